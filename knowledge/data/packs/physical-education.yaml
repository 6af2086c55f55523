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
      - chain: compulsory PE | - breaks up | long hours of sitting | + contribute to | childhood obesity
        because: even a child glued to a screen must get up and run
        starts: motion
        ends: bad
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
      - chain: compulsory PE | + builds | physical confidence | + encourages | adult sport
        because: nobody leaves school without knowing how to join a game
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
      - chain: compulsory PE | - burns off | restlessness | - disrupts | lessons
        because: fidgety children get a proper chance to run about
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
      - chain: compulsory PE | + guarantees | breaks from revision | - prevent | burnout
        because: anxious pupils cannot trade their only exercise for more study
        starts: motion
        ends: bad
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
      - chain: compulsory PE | + protects | school playing fields | + serve | children without gardens
        because: a head cannot sell land that a required subject needs
        starts: motion
        ends: good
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
      - chain: compulsory PE | + gives practice in | losing gracefully | + builds | resilience
        because: every pupil gets beaten sometimes and has to play on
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
  - id: swimming
    side: for
    label: learning to swim
    claim: Compulsory PE teaches physical skills that can save a child's life.
    paraphrases:
      - Every kid should learn to swim.
      - School lessons prevent drownings.
      - They learn water safety, first aid and how to fall.
    paths:
      - chain: compulsory PE | + spreads | swimming skills | - prevent | drowning
        because: children who fear the water cannot skip the pool
        starts: motion
        ends: bad
    impact: A child who falls into a canal has only what they were taught. The ones who would have opted out are the ones who cannot swim.
    rebuttals:
      - kind: shrink
        text: Swimming takes a term or two to learn in primary school. It cannot justify ten years of compulsory hockey.
      - kind: deny
        text: Many pupils finish compulsory PE unable to swim, because their school has no pool. What saves them is a funded course of lessons.
    defence: Schools pay for the pool and the coach because the subject is required. Make it optional and swimming is the first thing to go.
    question: Which children would you be content to see leave school unable to swim?
  - id: health-costs
    side: for
    label: savings for hospitals
    claim: Active children become adults who cost the health service less.
    principle: public-health/first
    paraphrases:
      - Obesity and diabetes cost the NHS billions.
      - Prevention is cheaper than cure.
      - Taxpayers pick up the bill for inactivity.
    paths:
      - chain: compulsory PE | - prevents | chronic illness | - strains | health services
        because: strong hearts and bones are built in the growing years
        starts: motion
        ends: good
    impact: A games teacher costs little beside decades of treating diabetes. Everyone who needs a hospital bed gains from that.
    rebuttals:
      - kind: deny
        text: Fitness fades within months of stopping. Two lessons a week at fourteen do nothing for the heart of someone who is sixty.
      - kind: shrink
        text: Diet, smoking and poverty drive those illnesses far more than school sport. Countries with compulsory PE have the same crowded wards.
    defence: The bone that you build as a teenager has to last your life, and unfit children mostly become unfit adults. School is our one chance to reach them all.
    question: Would you prefer to pay for the sports hall now or the diabetes clinic later?
  - id: girls
    side: for
    label: keeping girls active
    claim: Optional PE would let social pressure push girls out of sport.
    paraphrases:
      - Teenage girls drop out first.
      - If her friends quit she'll quit too.
      - Sport would go back to being a boys' thing.
    paths:
      - chain: compulsory PE | - counters | peer pressure | - discourages | girls' sport
        because: nobody has to be the only one of her friends who joins in
        starts: motion
        ends: good
    impact: Many girls who loved running at ten feel watched at thirteen. A rule for everyone lets them carry on without having to explain.
    rebuttals:
      - kind: turn
        text: For many girls, school PE is what spoiled sport, with its kit, its changing rooms and its audience. More of it will not win them back.
      - kind: deny
        text: A girl can be made to attend and still stand at the edge of the pitch. Offer something that she wants to do and you need no rule.
    defence: A school that must teach every girl has to fix the kit and the changing rooms. One that can let them leave will just let them leave.
    question: If most of the girls opted out, would you call that a free choice?
  - id: talent
    side: for
    label: finding hidden talent
    claim: Compulsory PE uncovers talent that would never have volunteered.
    paraphrases:
      - Future Olympians get spotted by their PE teacher.
      - You don't know you love a sport until you try it.
      - It gives non-academic kids a place to shine.
    paths:
      - chain: compulsory PE | + reveals | hidden talent | + builds | confidence
        because: every child tries sports that their family never played
        starts: motion
        ends: good
    impact: For a pupil who struggles at a desk, this may be the one hour in which they are the best in the room.
    example: Mo Farah's running talent was spotted by his PE teacher.
    rebuttals:
      - kind: outweigh
        text: Only a handful will ever be athletes. We should not make millions miserable in order to scout them.
      - kind: shrink
        text: A few taster sessions will show who can run. By the teenage years everyone knows, and the gifted would choose PE anyway.
    defence: I mean the child who finds that she is good at badminton, as well as the champion. Bodies change so much that talent can appear at fifteen.
    question: How can a child choose a sport that they have never been shown?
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
      - chain: compulsory PE | + creates | a playground pecking order | + leads to | social exclusion
        because: the same children are picked last week after week
        starts: motion
        ends: bad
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
      - chain: compulsory PE | + teaches | a sense of failure | - deters | adult exercise
        because: slow children are ranked against the fastest for years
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
      - chain: compulsory PE | - squeezes out | music and languages | + broaden | pupils' futures
        because: a full timetable has room for only a few options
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
    paths:
      - chain: compulsory PE | - overrides | bodily autonomy | + underpins | self-respect
        because: a teenager is punished for refusing to run or be tackled
        starts: motion
        ends: good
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
      - chain: compulsory PE | + aggravates | hidden illnesses | + cause | pain and collapse
        because: teachers mistake real symptoms for excuses
        starts: motion
        ends: bad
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
      - chain: compulsory PE | + forces | teaching by non-specialists | - lowers | lesson quality
        because: there are too few trained staff to cover every class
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
  - id: body-image
    side: against
    label: body image
    claim: Compulsory PE makes vulnerable pupils more anxious about their bodies.
    paraphrases:
      - Weigh-ins and bleep tests trigger eating disorders.
      - Tight kit makes teenagers feel exposed.
      - Getting changed is hell during puberty.
    paths:
      - chain: compulsory PE | + fuels | body shame | + feeds | eating disorders
        because: pupils are measured and compared in kit that hides nothing
        starts: motion
        ends: bad
    impact: A teenager who already hates the mirror is put on show twice a week. Some will starve themselves to make it bearable.
    rebuttals:
      - kind: deny
        text: Weigh-ins and skimpy kit are no part of what I require. Give pupils tracksuits and cubicles, and keep the exercise.
      - kind: turn
        text: Sport teaches you to value your body for what it can do. Active teenagers tend to feel better about how they look.
    defence: That is true of teenagers who choose sport. For the one who dreads being seen, no tracksuit removes the audience.
    question: What do you say to a pupil who stops eating on the days that she has PE?
  - id: little-exercise
    side: against
    label: standing around
    claim: PE lessons involve too little exercise to improve anyone's health.
    paraphrases:
      - Half the lesson is changing and queueing.
      - Unwilling kids just stand at the back.
      - We've had it for decades and obesity still went up.
    paths:
      - chain: compulsory PE | + breeds | complacency | - delays | real health reform
        because: ministers can point to the timetable and call the job done
        starts: motion
        ends: good
    impact: The fit children get the ball, and the unfit ones get cold. Meanwhile nobody touches the canteen or the unsafe walk to school.
    rebuttals:
      - kind: turn
        text: Too little movement is an argument for more and better PE. Making it optional takes the least active child from a little to nothing.
      - kind: deny
        text: Exercise strengthens the heart and bones even when weight does not change. Those who do least gain the most from a small amount.
    defence: You can compel attendance, but never effort. However long the lesson, a pupil who does not want to run will not.
    question: How much fitter does a child get by waiting to bat?
  - id: truancy
    side: against
    label: skipping school
    claim: Pupils who dread PE miss school to avoid it.
    principle: coercion/second
    paraphrases:
      - Kids fake being ill on games day.
      - They forge notes or bunk off altogether.
      - Forgetting your kit gets you detention and it spirals.
    paths:
      - chain: compulsory PE | + provokes | truancy | - damages | learning
        because: staying at home is the only way out of the lesson
        starts: motion
        ends: good
    impact: To escape one hour of games, a child loses a day of maths and English. They also learn that lying is how you get heard.
    rebuttals:
      - kind: deny
        text: A child who dreads a lesson that much is usually being bullied. Deal with the bully, since he will still be there in the corridor.
      - kind: turn
        text: For plenty of restless pupils, PE is the reason to come in at all. And avoiding a fear only makes it grow.
    defence: Those who love PE would still have it. I am asking only for a way out that does not cost the rest of the day.
    question: Is a pupil better off in the library during games, or at home pretending to be ill?
  - id: sporty-pupils
    side: against
    label: spoiling it for others
    claim: Unwilling pupils spoil PE for those who want to be there.
    paraphrases:
      - Half the class isn't trying so the game is rubbish.
      - Teachers waste the lesson chasing kids with no kit.
      - Athletes are bored and beginners are lost.
    paths:
      - chain: compulsory PE | + creates | disrupted lessons | - hold back | keen pupils
        because: a team game collapses when half the side will not play
        starts: motion
        ends: good
    impact: The keen child with no money for a club gets a poor lesson, and the reluctant child gets shouted at by teammates. Neither is served.
    rebuttals:
      - kind: deny
        text: Schools can group pupils by ability and interest, as they do in maths. One half plays the match while the other does circuits.
      - kind: outweigh
        text: The sporty already have teams and clubs. PE exists for the others, and should not be improved by getting rid of them.
    defence: Separate groups need more staff and halls than most schools have. And a group made of those who refuse is still not exercising.
    question: Who gains from a match in which half the players wish that they were elsewhere?
  - id: like-maths
    side: for
    answer_only: true
    label: other required subjects
    claim: We require maths of pupils who dislike it, and PE is no different.
    paraphrases:
      - Kids don't get to drop English.
      - Children don't know what's good for them.
      - School should educate the body as well as the mind.
    rebuttals:
      - text: You can learn fractions while hating them, and your marks stay private. PE is meant to make you want to exercise, so a pupil who hates it has learnt the opposite.
  - id: menu
    side: for
    answer_only: true
    label: a choice of activities
    claim: Pupils could choose from many kinds of activity.
    paraphrases:
      - It doesn't have to be rugby, offer yoga or dance.
      - Let them pick something non-competitive.
      - There's a sport for everyone.
    rebuttals:
      - text: Most schools have one hall and a couple of teachers, so the menu comes down to football or netball. If you really could offer what every pupil enjoys, you would not need to force them.
  - id: adapted
    side: for
    answer_only: true
    label: adapted lessons
    claim: PE can be adapted for disabled or unwell pupils.
    paraphrases:
      - There would be medical exemptions.
      - Bring a doctor's note and you're excused.
      - Look at wheelchair basketball and the Paralympics.
    rebuttals:
      - text: Adapted PE too often means holding the stopwatch. And pain or panic can take years to diagnose, during which the child is treated as a shirker.
  - id: fix-bullying
    side: for
    answer_only: true
    label: tackling the bullying
    claim: Bullying in PE should be tackled without dropping the subject.
    paraphrases:
      - Stop letting captains pick teams.
      - Put in private changing cubicles.
      - Bullying happens in every class, punish the bullies.
    rebuttals:
      - text: Schools have promised that for generations, and no teacher can police every glance and snigger. Until you have fixed it, let the victim leave.
  - id: guidelines
    side: for
    answer_only: true
    label: an inactive generation
    claim: Most children get far less exercise than doctors advise.
    paraphrases:
      - The WHO says an hour a day.
      - Kids are on screens all evening.
      - We have a childhood obesity epidemic.
    rebuttals:
      - text: Most of those children have compulsory PE already, so it is plainly not the cure. Daily activity comes from walking, cycling and play that they choose for themselves.
  - id: wont-at-home
    side: for
    answer_only: true
    label: exercise outside school
    claim: Children left to choose will not exercise in their own time.
    paraphrases:
      - The ones who opt out need it most.
      - Parents are too busy to make them.
      - If it's optional they'll just sit on their phones.
    rebuttals:
      - text: Plenty who loathe PE will happily skate, dance or walk for miles. The rest do as little as they can in your lesson, and leave it more determined never to exercise.
  - id: effort-grades
    side: for
    answer_only: true
    label: marks for effort
    claim: PE can be marked on effort and progress.
    paraphrases:
      - Nobody fails for being slow.
      - Make it pass or fail so it doesn't hurt your GPA.
      - You only compete against yourself.
    rebuttals:
      - text: It is the class watching that a slow child dreads, whatever the report says. And a teacher cannot see effort, so the one who is struggling looks like the one who is slacking.
  - id: two-hours
    side: for
    answer_only: true
    label: only two hours
    claim: PE takes only a small part of the school week.
    paraphrases:
      - It's just two hours.
      - Grades don't drop when schools add sport.
      - Nobody fails exams because of one games lesson.
    rebuttals:
      - text: Two hours a week is a whole exam subject for some pupils. It is also too little to make anyone fit, and quite enough to dread.
  - id: character
    side: for
    answer_only: true
    label: building character
    claim: Being pushed physically builds discipline and grit.
    paraphrases:
      - Kids need to get out of their comfort zone.
      - Life is competitive so get used to it.
      - We can't wrap them in cotton wool.
    rebuttals:
      - text: Grit comes from struggling towards something that you care about, whether a race or a violin piece. Coming last on command mostly teaches a child to stop trying.
  - id: abroad
    side: for
    answer_only: true
    label: active schools abroad
    claim: Countries that take school exercise seriously have healthier children.
    paraphrases:
      - Japan has lots of PE and little obesity.
      - Finland gets kids moving and tops the tables.
      - The Daily Mile worked in Scotland.
    rebuttals:
      - text: Japanese children walk to school and eat carefully planned lunches, and Finnish ones get frequent free play. Countries with far worse health have compulsory PE too, so that is not the difference.
  - id: body-knowledge
    side: for
    answer_only: true
    label: learning about health
    claim: PE teaches pupils how to look after their bodies.
    paraphrases:
      - It covers nutrition and how to train safely.
      - It's education, not just running around.
      - Physical literacy is as basic as reading.
    rebuttals:
      - text: How the body works can be taught in science, to everyone and without a changing room. Very little of it is learnt in another term of rounders.
  - id: status
    side: for
    answer_only: true
    label: a subject that gets cut
    claim: Schools will neglect PE unless it is required.
    paraphrases:
      - Heads only care about exam league tables.
      - Optional subjects get cut first.
      - Pushy parents would swap it for extra maths.
    rebuttals:
      - text: Then require every school to offer good PE, and inspect it. A duty on the school does not have to be a duty on the child.
  - id: clubs-instead
    side: against
    answer_only: true
    label: voluntary sport instead
    claim: Schools should offer good voluntary sport in place of compulsory PE.
    paraphrases:
      - Make it an elective.
      - Fund after-school clubs.
      - Make it fun and they'll come by choice.
    rebuttals:
      - text: Clubs fill with children who are active already and have a lift home. The unfit and the unsure stay away, and they are the ones that PE is for.
  - id: diet
    side: against
    answer_only: true
    label: diet matters more
    claim: Childhood obesity is about food more than exercise.
    paraphrases:
      - You can't outrun a bad diet.
      - Fix school dinners and tax sugar.
      - One chocolate bar cancels a whole lesson.
    rebuttals:
      - text: By all means fix the dinners too. Exercise builds the heart, bones and mood whatever a child weighs, and no salad does that for them.
  - id: already-active
    side: against
    answer_only: true
    label: pupils who already train
    claim: Pupils who train outside school do not need PE.
    paraphrases:
      - I swim five times a week already.
      - Why make a club gymnast play dodgeball?
      - Outside sport should count instead.
    rebuttals:
      - text: A child who trains in one sport gains from trying others, and loses little by two more active hours. The rule has to be written for the many who do nothing.
  - id: parents-job
    side: against
    answer_only: true
    label: a job for parents
    claim: Keeping children fit is the job of parents.
    paraphrases:
      - School is for academics.
      - Teachers aren't personal trainers.
      - Families can take them to the park.
    rebuttals:
      - text: Some parents have no time, no money and no safe park. School keeps children sitting for most of the day, so it owes them the chance to move.
  - id: grades
    side: against
    answer_only: true
    label: marks for athletic ability
    claim: It is unfair to grade pupils on their athletic ability.
    paraphrases:
      - PE drags down my GPA.
      - It's all genetics and who hit puberty first.
      - A bad mile time shouldn't affect university.
    rebuttals:
      - text: I am asking pupils to take part, and that needs no grade for speed. Mark them on their own progress, or do not mark them at all.
  - id: disability
    side: against
    answer_only: true
    label: disabled pupils
    claim: Compulsory PE leaves out pupils with disabilities or illnesses.
    paraphrases:
      - What about kids with asthma?
      - Wheelchair users just keep score.
      - A noisy gym is overwhelming if you're autistic.
    rebuttals:
      - text: Disabled children have the fewest chances to be active outside school. A requirement obliges the school to adapt for them, and an opt-out lets it send them to the library.
  - id: modesty
    side: against
    answer_only: true
    label: modesty and privacy
    claim: Compulsory PE conflicts with some pupils' faith or need for privacy.
    paraphrases:
      - Some Muslim girls can't do mixed swimming.
      - Trans students dread the changing rooms.
      - What about fasting or being on your period?
    rebuttals:
      - text: Private changing, modest kit and a gentler session on a hard day meet nearly all of those needs. Those pupils deserve health and friendship as much as anyone.
  - id: older-pupils
    side: against
    answer_only: true
    label: older pupils
    claim: Older pupils should be allowed to drop PE.
    paraphrases:
      - Keep it for primary but not exam years.
      - At sixteen you can choose your other subjects.
      - Sixth formers are nearly adults.
    rebuttals:
      - text: The teenage years are just when activity collapses and stress peaks. You would remove the exercise at the moment when it is most needed.
  - id: bad-teaching
    side: against
    answer_only: true
    label: badly taught lessons
    claim: PE is too badly taught to be worth requiring.
    paraphrases:
      - Teachers only care about the sporty kids.
      - It's just dodgeball and laps in the rain.
      - Running gets used as punishment.
    rebuttals:
      - text: When reading is badly taught we improve the teaching, and never make reading optional. Let the unsporty leave and the teachers will have no reason to change.
  - id: other-teamwork
    side: against
    answer_only: true
    label: teamwork in other subjects
    claim: Pupils can learn teamwork without playing sport.
    paraphrases:
      - Drama and orchestra teach cooperation too.
      - We do group projects all the time.
      - Debating builds just as much character.
    rebuttals:
      - text: A group project can be left to one keen pupil, and an orchestra takes only those who can play. A game needs everybody at once, and gets them fit as it does so.
  - id: active-day
    side: against
    answer_only: true
    label: movement through the day
    claim: Everyday movement would do more good than PE lessons.
    paraphrases:
      - Give them longer breaks instead.
      - Get kids walking or cycling to school.
      - Have short activity breaks in class.
    rebuttals:
      - text: At break the active children run and the rest sit down. Walking is welcome, but it will not teach anyone to swim, catch or train safely.
  - id: no-career
    side: against
    answer_only: true
    label: no use in later life
    claim: PE teaches nothing that most pupils will use in a career.
    paraphrases:
      - I'm never going to be a footballer.
      - When will I need the long jump?
      - Universities don't care about it.
    rebuttals:
      - text: You may never use the long jump, but you will use your back and your heart in every job. Poor health ends a great many careers.
