format: 1
id: physical-education
motion: We should make physical education compulsory
topic_side: for
same:
  - We should make physical education mandatory
  - We should mandate physical education
  - We should require physical education in schools
  - Physical education should be compulsory in schools
  - We should make PE compulsory
  - PE should be mandatory
  - We should make gym class mandatory
  - We should make school sport compulsory
  - We should make sports mandatory in schools
  - We support compulsory physical education
  - We support mandatory physical education
  - We support physical education
opposite:
  - We should make physical education optional
  - Physical education should be voluntary
  - PE should be optional
  - Gym class should be optional
  - We should abolish compulsory physical education
  - We should abolish mandatory physical education
  - We should abolish physical education
  - We oppose compulsory physical education
  - We oppose mandatory physical education
  - We oppose physical education
author: model-written
points:
  - id: fitness
    side: for
    label: children's fitness
    claim: Compulsory PE gets inactive children the exercise that they need.
    principle: public-health/first
    paraphrases:
      - It fights childhood obesity.
      - Kids sit in front of screens all day.
      - Gym class keeps students healthy.
      - For some pupils it is the only time they move.
    paths:
      - chain: compulsory PE | + ensures | regular exercise | + protects | children's health
        because: the least active pupils are the first to opt out
        starts: motion
        ends: good
    impact: Bones and hearts are built in childhood. A child who sits through those years carries the cost into middle age.
    rebuttals:
      - kind: shrink
        text: Once you take out changing and queuing, a PE lesson holds very little exercise. It cannot undo a week of poor food and screens.
      - kind: deny
        text: You can compel attendance at PE, but not effort. The inactive child stands at the edge of the pitch and stays inactive.
    defence: The biggest gain in health comes from going from nothing to something. For the child who does nothing else, those lessons are the something.
    question: If PE is optional, which children do you think will drop it first?
  - id: habits
    side: for
    label: habits for life
    claim: PE teaches the skills that keep people active as adults.
    paraphrases:
      - Healthy habits start young.
      - Children discover a sport they love.
      - Everyone should learn to swim and look after their body.
      - Kids will not know what they enjoy until they try it.
    paths:
      - chain: compulsory PE | + teaches | movement skills | + encourage | lifelong exercise
        because: every child gets practice at swimming and throwing and balancing
        starts: motion
        ends: good
    impact: An adult who never learned to swim or catch rarely starts. A door closes for life on the whim of a child.
    rebuttals:
      - kind: turn
        text: The habit that forced PE leaves in many people is avoiding sport. They remember the cold and the shame for decades.
      - kind: deny
        text: Adults keep fit by walking, cycling and going to the gym. Years of school hockey have little to do with it.
    defence: Most things are unpleasant until you are competent at them. Let children quit at the clumsy stage, and they never reach the enjoyable one.
    question: How does a child find the sport that suits them without ever having to try one?
  - id: focus
    side: for
    label: concentration in class
    claim: Exercise during the school day helps pupils to learn.
    paraphrases:
      - Active kids get better grades.
      - Children need to burn off energy.
      - Running about improves focus and behaviour.
      - A healthy body means a sharper mind.
    paths:
      - chain: compulsory PE | + improves | concentration | + supports | learning
        because: a burst of movement breaks up hours of sitting still
        starts: motion
        ends: good
    impact: The restless child gets more from the afternoon, and so does everyone who sits near them.
    rebuttals:
      - kind: shrink
        text: Any lift in attention is brief, and a brisk break would supply it. It does not need a whole subject with kit and grades.
      - kind: deny
        text: Pupils often come back from PE late, sweaty and wound up. A child who spent the morning dreading it learned no better either.
    defence: At break the children who most need to move sit with their phones. A lesson is the only way to be sure that they all get up.
    question: How well do you think after sitting at a desk all day?
  - id: mood
    side: for
    label: stress and mood
    claim: Regular PE protects pupils' mental health.
    paraphrases:
      - Exercise relieves anxiety and depression.
      - Sport is a break from exam pressure.
      - Being active releases endorphins.
      - Getting stronger builds a teenager's confidence.
    paths:
      - chain: compulsory PE | - relieves | stress | - harms | mental health
        because: hard exercise lifts the mood and helps teenagers to sleep
        starts: motion
        ends: good
    impact: Anxious teenagers withdraw from the very activity that would help. A place on the timetable keeps it in their week.
    rebuttals:
      - kind: turn
        text: For an anxious pupil, performing in front of the class is the worst hour of the week. You are prescribing the cause of the stress.
      - kind: deny
        text: Exercise lifts the mood most when it is chosen and enjoyed. Laps run under orders are a different medicine.
    defence: Low mood takes away the wish to move, so waiting for pupils to volunteer fails those who are lowest. Let them pick the activity, but keep the hour.
    question: Would you let a stressed pupil swap their only exercise for more revision?
  - id: access
    side: for
    label: sport for poorer children
    claim: School PE is the only sport that many poorer children can get.
    paraphrases:
      - Not every family can afford clubs.
      - Some kids have no garden or safe park.
      - It gives everyone equal access to coaching.
      - If it is optional, poor schools will cut it.
    paths:
      - chain: compulsory PE | + guarantees | free coaching | - narrows | health inequality
        because: schools must keep staff and pitches for a required subject
        starts: motion
        ends: bad
    impact: Well-off children will have their tennis and swimming whatever we decide. The child in a high-rise flat has the school hall or nothing.
    rebuttals:
      - kind: deny
        text: Giving poorer children access means offering sport free of charge. It does not mean forcing it on those who say no.
      - kind: shrink
        text: A rule does not build a pool or a pitch. The poorest schools will meet it with a crowded yard and a bag of balls.
    defence: When budgets are tight, optional subjects are cut first. A duty on every pupil is what obliges every school to provide it.
    question: Where else does a child with no money for clubs learn to swim?
  - id: teamwork
    side: for
    label: learning teamwork
    claim: PE teaches children to cooperate and to lose well.
    paraphrases:
      - Sport builds character and discipline.
      - Team games develop social skills.
      - Kids learn leadership and fair play.
      - They make friends outside their usual group.
    paths:
      - chain: compulsory PE | + teaches | teamwork | + builds | friendships
        because: pupils must rely on classmates they would never have picked
        starts: motion
        ends: good
    impact: Most of school is done alone at a desk. Games are where a child practises failing in public and carrying on.
    rebuttals:
      - kind: shrink
        text: Bands, plays and group projects teach cooperation too. Nothing about it requires a ball.
      - kind: turn
        text: What a weak player learns from team games is that nobody passes to them. The strong ones learn to blame them for losing.
    defence: A match gives you a setback every minute, with a teacher there to show you how to take it. No group project gives that much practice.
    question: Which other lesson has a child lose and then shake hands?
  - id: humiliation
    side: against
    label: humiliation in PE
    claim: Compulsory PE exposes unathletic children to humiliation.
    paraphrases:
      - Kids get bullied in the changing rooms.
      - Being picked last destroys your self-esteem.
      - Overweight students are mocked in gym class.
      - Teenagers feel ashamed of their bodies.
    paths:
      - chain: compulsory PE | + invites | bullying | - damages | self-esteem
        because: self-conscious children must undress and fail in front of classmates
        starts: motion
        ends: good
    impact: A bad maths mark is private. In PE the thing being judged is your body, and the whole class is watching.
    rebuttals:
      - kind: shrink
        text: Humiliation comes from bad teaching, and it can be fixed. Use private cubicles, group by ability and stop letting captains pick teams.
      - kind: turn
        text: Excusing unathletic children tells them that sport is for other people. They get less fit, and more ashamed of it.
    defence: No teacher can hide who finishes last, or hear every whisper. Until schools can make it safe, a child needs a way out.
    question: What does a child gain from being picked last every week?
  - id: put-off
    side: against
    label: putting children off exercise
    claim: Forcing children into sport puts them off exercise for life.
    principle: coercion/second
    paraphrases:
      - Making it mandatory makes kids hate it.
      - You cannot force someone to enjoy running.
      - Many adults avoid the gym because of school.
      - Reluctant pupils just stand around or skip class.
    paths:
      - chain: compulsory PE | + breeds | dislike of sport | - discourages | lifelong exercise
        because: children come to link moving with orders and embarrassment
        starts: motion
        ends: good
    impact: You win a few grudging hours at school, and lose the decades afterwards when exercise matters most.
    rebuttals:
      - kind: deny
        text: Children who dislike PE would not grow to love exercise by doing none. We do not let them drop reading for fear of spoiling books.
      - kind: shrink
        text: What puts pupils off is a narrow diet of competitive games. Offer dance, climbing or yoga within the requirement.
    defence: A department with a captive audience has no need to improve. If it had to attract pupils, the dance and climbing would soon appear.
    question: If years of compulsory PE create a love of exercise, why are so many adults inactive?
  - id: timetable
    side: against
    label: lost lesson time
    claim: Compulsory PE takes time from subjects that matter more to pupils' futures.
    paraphrases:
      - School is for academic learning.
      - Students could use those hours for maths or science.
      - The timetable is already overcrowded.
      - Gym will not get you a job or into college.
    paths:
      - chain: compulsory PE | - uses up | study time | + improves | exam results
        because: each session also swallows minutes for changing and setting up
        starts: motion
        ends: good
    impact: A pupil gives up a language, or the extra help that would get them a pass, for an hour of waiting to bat.
    rebuttals:
      - kind: turn
        text: Time for exercise pays itself back in attention. One more hour at a desk does little for a child who has stopped taking things in.
      - kind: outweigh
        text: Few things matter more to a pupil's future than their health. They will use their body every day, long after the algebra has gone.
    defence: A child can run about after school with no teacher at all. They cannot get a chemistry lesson in the park.
    question: Why should a pupil who is failing maths spend that hour on rounders?
  - id: own-body
    side: against
    label: pupils' own choice
    claim: Pupils and their families should decide how they exercise.
    principle: freedom-of-choice/first
    paraphrases:
      - Students should get to choose their classes.
      - Fitness is the parents' responsibility.
      - Many kids already play sport outside school.
      - Nobody should be made to use their body that way.
    impact: A teenager who dances every evening is still ordered on to the pitch, and learns that their own judgement about their body counts for nothing.
    rebuttals:
      - kind: deny
        text: Children do not get to opt out of what they need, whether it is maths or movement. They are too young to weigh the cost in middle age.
      - kind: outweigh
        text: Leaving exercise to families works for children with active parents. The others lose their health, which matters more than a free period.
    defence: We trust teenagers to choose the subjects that shape their careers. They can be trusted to choose between football and cycling to school.
    question: What does compulsory PE add for someone who already trains every night?
  - id: injury
    side: against
    label: injury and disability
    claim: Compulsory PE pushes some children beyond what their bodies can safely do.
    paraphrases:
      - Kids get hurt in gym class.
      - It is unfair on pupils with asthma or disabilities.
      - One size does not fit all bodies.
      - Teachers ignore pain and hidden conditions.
    paths:
      - chain: compulsory PE | + causes | sports injuries | - disrupt | schooling
        because: children of very different sizes are thrown into one game
        starts: motion
        ends: good
    impact: A child with pain that nobody has diagnosed is called lazy and told to keep running.
    rebuttals:
      - kind: shrink
        text: Children with medical needs already get adapted activities or an exemption. Their case is no reason to excuse everyone else.
      - kind: outweigh
        text: A supervised lesson brings the odd sprain. A childhood without exercise brings weak bones and lasting illness.
    defence: An exemption needs a diagnosis, and that can take years. One teacher with a whole class cannot tell who is shirking and who is hurting.
    question: Who should decide that a child is in too much pain to go on?
  - id: cost
    side: against
    label: the cost of facilities
    claim: Compulsory PE strains schools that lack the staff and space.
    paraphrases:
      - Gyms and equipment are expensive.
      - Many schools have no playing field.
      - The money should go on books and teachers.
      - Huge classes mean nobody gets proper coaching.
    paths:
      - chain: compulsory PE | - strains | school budgets | + pay for | classroom support
        because: every pupil needs hall space and equipment and a trained coach
        starts: motion
        ends: good
    impact: A cramped city school ends up hiring buses and pitches for unwilling pupils, while its reading help is cut.
    rebuttals:
      - kind: deny
        text: Good PE needs little more than a yard and a teacher. Running, dance and circuits cost far less than a science laboratory.
      - kind: outweigh
        text: A sports hall is cheap beside decades of treating diabetes. The public pays for inactivity either way.
    defence: Laps of a bare yard are just the kind of PE that does no good. Doing it well costs money, and any saving to hospitals never reaches the school.
    question: What should a school with no field cut to pay for it?
