format: 1
id: online-learning
motion: We should replace classrooms with online learning
topic_side: for
same: [We should replace traditional schools with online learning, Online learning should replace classroom teaching, We should move all schooling online, We should replace in-person classes with online classes, Online education is better than classroom education, Virtual schools should replace physical schools, We should replace face-to-face teaching with remote learning, We prefer online learning to traditional classrooms, E-learning should replace traditional classrooms, We support replacing classrooms with distance learning]
opposite: [Classroom learning is better than online learning, We oppose replacing classrooms with online learning, We should keep teaching in classrooms rather than online, Replacing classrooms with online learning does more harm than good]
author: model-written
points:
  - id: own-pace
    side: for
    label: learning at your pace
    claim: Online learning lets each pupil move at their own pace.
    principle: technology/first
    paraphrases:
      - You can pause and rewind a lesson until you get it.
      - Software personalises the work to each student's level.
      - Bright kids aren't held back and slower ones aren't left behind.
      - A classroom forces everyone through at one speed.
    paths:
      - chain: online learning | + enables | personalised practice | - closes | gaps in knowledge
        because: the next task depends on how the last one went
        starts: topic
        ends: bad
    impact: A child who misses fractions in class is marched on to algebra anyway, and decides that she is stupid. She only needed another week.
    rebuttals:
      - kind: turn
        text: For many children, their own pace is a standstill. Without a class to keep up with, the strong race off and the weak drift further back.
      - kind: shrink
        text: Pupils can use software that adapts to their pace while sitting in a classroom. That benefit needs a laptop, and gives no reason to close the school.
    defence: Pupils stall when the work is too hard or too easy, and a class is bound to one timetable. Online, the work fits, and a tutor sees the same day if it stops.
    question: Which child in a class of thirty is the lesson going at the right speed for?
  - id: best-teachers
    side: for
    label: great teaching everywhere
    claim: Online lessons bring the best teachers to pupils wherever they live.
    principle: virtual-life/first
    paraphrases:
      - Your postcode shouldn't decide the quality of your education.
      - Rural students could take subjects that their school can't offer.
      - One brilliant lecturer can reach millions over the internet.
      - It solves the shortage of specialist staff in remote areas.
    paths:
      - chain: online learning | + widens | access to expert teachers | + promotes | equal opportunity
        because: one lesson can reach a village and a city at once
        starts: topic
        ends: good
    impact: Today, good teaching goes to families who can afford to live near it. A gifted child in a town with no physics teacher simply never becomes a physicist.
    example: Australia's School of the Air has long taught children in the outback at a distance.
    rebuttals:
      - kind: deny
        text: The best teachers are good because they notice you and respond. Share one among thousands of pupils and all that is left is a video.
      - kind: shrink
        text: A school that lacks a specialist can stream that one subject. It need not send every pupil home for all the others.
    defence: Let the finest explainer give the lesson, and the other teachers are freed to tutor small groups online. Pupils get both, whatever their address.
    question: Why should a child be limited to the teachers who happen to live nearby?
  - id: flexibility
    side: for
    label: time and flexibility
    claim: Studying from home frees pupils from commuting and rigid timetables.
    paraphrases:
      - No more hours wasted on the school bus.
      - You can study whenever and wherever suits you.
      - Teenagers could get enough sleep for once.
      - It's easier to fit lessons around sport, work or family.
    paths:
      - chain: online learning | - eliminates | early commutes | - cut into | sleep
        because: lessons begin wherever the pupil already is
        starts: topic
        ends: good
    impact: Some children leave in the dark and come home in the dark. They could have those hours back for rest, family and the things they love.
    rebuttals:
      - kind: turn
        text: A fixed timetable is what gets children up, dressed and working. Without it, lessons slide into the night and the school day never really ends.
      - kind: outweigh
        text: For most pupils the commute is a short walk or bus ride with friends. Saving it is a poor trade for spending all day in a bedroom.
    defence: An online school can still have deadlines and a daily check-in. It just builds the routine around the child, where today it is built around the buses.
    question: What does a pupil learn from an hour on a bus before dawn?
  - id: savings
    side: for
    label: the cost of buildings
    claim: Teaching online frees the money that is now spent on school buildings.
    paraphrases:
      - Virtual school is much cheaper to run.
      - No more paying for heating, repairs and buses.
      - Digital courses can be reused at almost no cost.
      - Families save on uniforms, textbooks and transport.
    paths:
      - chain: online learning | - cuts | building costs | - drain | education budgets
        because: there are no classrooms to heat and clean and repair
        starts: topic
        ends: good
    impact: Money that now goes on roofs and boilers could buy each child a laptop and time with a personal tutor.
    rebuttals:
      - kind: deny
        text: The cost of the building is only moved. Every family must now provide the room, the heating and an adult to stay at home.
      - kind: shrink
        text: Most of a school's budget goes on staff. Closing buildings saves the smaller part, and devices and technical support eat into that.
    defence: Families already have the home, while we keep up a second building that stands empty every night and all summer. Selling that land would equip pupils for years.
    question: Why spend education money on car parks and corridors when it could go on teaching?
  - id: refuge
    side: for
    label: escaping bullies
    claim: Learning at home spares children the bullying and anxiety of school.
    principle: mental-wellbeing/first
    paraphrases:
      - Nobody gets beaten up in a virtual corridor.
      - Shy students find it easier to speak up in a chat box.
      - There is less peer pressure and classroom disruption online.
      - Anxious kids feel safer studying in their own room.
    paths:
      - chain: online learning | - reduces | face-to-face bullying | - damages | mental health
        because: pupils no longer share unsupervised corridors and changing rooms
        starts: topic
        ends: good
    impact: Some children feel sick every school morning for years. They cannot learn while they are planning how to get through break.
    rebuttals:
      - kind: deny
        text: Bullying follows children online, through group chats and screenshots. At home there is no teacher to see it and no friend beside them.
      - kind: turn
        text: Anxiety grows when you avoid what you fear. A nervous child who never has to leave the bedroom finds it harder every month.
    defence: Online, a bully can be muted, and what he writes is evidence. In a school the victim is ordered back into the same room with him every day.
    question: Why must a child face her bullies in order to get an education?
  - id: illness
    side: for
    label: sick and disabled pupils
    claim: Online schooling includes pupils whose health keeps them out of classrooms.
    paraphrases:
      - Disabled students can learn with captions and screen readers at home.
      - Kids with chronic illness wouldn't fall behind.
      - Lessons carry on through a pandemic or a hospital stay.
      - Noisy crowded buildings are inaccessible for many children.
    paths:
      - chain: online learning | - reduces | missed lessons | - hold back | children with illnesses
        because: a recorded class waits until the pupil is well enough
        starts: topic
        ends: good
    impact: A child with a long illness now loses her education along with her health. In an online school she is in the same class as everyone else.
    rebuttals:
      - kind: shrink
        text: Pupils who are too ill to attend should have an online option. That is no reason to take the classroom from all those who can.
      - kind: turn
        text: Many disabled pupils depend on the assistants and therapists that they meet at school. Move it online and they lose more than anyone.
    defence: While the classroom is the real school, the online option is an afterthought and a few emailed worksheets. Sick children get equal lessons when the lessons are designed for a distance.
    question: What does a classroom offer a child who is too ill to get to it?
  - id: isolation
    side: against
    label: friends and social skills
    claim: Children need to be together to make friends and learn social skills.
    principle: virtual-life/second
    paraphrases:
      - Kids get lonely and depressed stuck at home.
      - You can't learn teamwork through a webcam.
      - School is about socialising as much as studying.
      - Students would miss the playground and meeting people from other backgrounds.
    paths:
      - chain: online learning | + increases | isolation | - harms | mental health
        because: the call ends without a break time or a walk home
        starts: topic
        ends: good
    impact: Sharing, falling out and making up are learned by doing them daily. A shy child can finish an online school without making one friend.
    rebuttals:
      - kind: deny
        text: Children can be together in teams, clubs and their own street. With lessons done sooner, they have more time for friends than a short break allows.
      - kind: turn
        text: Being shut in with the same age group for years leaves many children lonely in a crowd. Online they can find friends who share their interests.
    defence: Clubs need fees, lifts and a parent who organises them. School is the one place where every child gets company without having to ask.
    question: Where does an only child with busy parents make a first friend?
  - id: digital-divide
    side: against
    label: the digital divide
    claim: Online learning leaves behind children who lack equipment or a quiet room.
    principle: the-vulnerable/second
    paraphrases:
      - Not every family has a laptop and good internet.
      - Poor students would fall even further behind the rich.
      - Try studying in a crowded flat with one shared phone.
      - Rural broadband can't handle video lessons.
    paths:
      - chain: online learning | + widens | the attainment gap | - blocks | social mobility
        because: each lesson is only as good as the home it reaches
        starts: topic
        ends: good
    impact: A classroom gives every child the same desk, warmth and quiet. Take it away and the poorest bring their housing into every lesson.
    example: When schools closed during the Covid pandemic, many poorer pupils struggled to join lessons at all.
    rebuttals:
      - kind: deny
        text: A laptop and a connection cost far less than a place in a building. The state can supply both, and keep library desks for those who need quiet.
      - kind: turn
        text: Classrooms are unequal already, since poor districts get the weakest schools. Online, a child from a cramped flat can join the same lesson as a rich one.
    defence: You can post a child a laptop, but you cannot post her a spare room or a parent with time. Gather those children at supervised desks and you have rebuilt the classroom.
    question: Where do three children in a one-bedroom flat take three different lessons?
  - id: attention
    side: against
    label: keeping pupils engaged
    claim: Pupils learn less without a teacher in the room to keep them engaged.
    principle: technology/second
    paraphrases:
      - Kids turn off the camera and play games.
      - Lockdown showed that remote lessons don't work.
      - A teacher can't see who is confused or cheating through a screen.
      - Most students lack the self-discipline to study alone.
    paths:
      - chain: online learning | + invites | distraction | - undermines | academic progress
        because: games are one click away and no adult is watching
        starts: topic
        ends: good
    impact: The pupils who drift off are the ones who were already struggling. Behind a blank square, they can be lost for a term.
    example: Many pupils fell behind during the months of remote teaching in the Covid pandemic.
    rebuttals:
      - kind: deny
        text: Pupils can daydream unnoticed at the back of a room. A well-built online course makes each one answer every few minutes, and flags anyone who stops.
      - kind: shrink
        text: Our picture of disengaged pupils comes from lessons thrown online overnight in a pandemic. It says little about courses designed for the purpose.
    defence: Software can report that a child has stopped, but it cannot crouch by the desk and get her going. Children work for people who are there with them.
    question: What does an online teacher do when a seven-year-old shuts the laptop?
  - id: childcare
    side: against
    label: working parents
    claim: Parents cannot go out to work if their children are learning at home.
    principle: jobs-and-growth/second
    paraphrases:
      - Who looks after the kids all day?
      - Mums and dads would have to quit their jobs to supervise.
      - Schools provide childcare that families depend on.
      - Single parents can't be full-time teaching assistants.
    paths:
      - chain: online learning | - disrupts | parents' employment | + supports | living standards
        because: a young child cannot be left alone with a laptop
        starts: topic
        ends: good
    impact: A nurse or a bus driver cannot work from the kitchen. She must give up her wage or leave her child alone.
    rebuttals:
      - kind: shrink
        text: Older pupils can study without a parent at home, and families can share the care of younger ones. School hours never matched a working day anyway.
      - kind: deny
        text: Minding children and teaching them are separate jobs. Local childcare can cover parents' real shifts while the lessons come online.
    defence: Someone still has to be paid to watch those children, in some building. Either parents get that bill, or the state pays for a school with the teachers taken out.
    question: Who stays with a six-year-old while her only parent is on shift?
  - id: safety-net
    side: against
    label: noticing children at risk
    claim: Schools are where hungry or abused children get noticed and helped.
    principle: the-vulnerable/second
    paraphrases:
      - Teachers can't spot bruises or neglect over a video call.
      - For some kids school is the only safe place.
      - Many pupils rely on free lunches and the school nurse.
      - Children in violent homes would be trapped there all day.
    paths:
      - chain: online learning | - weakens | child protection | + shields | vulnerable children
        because: teachers see only what the camera is pointed at
        starts: topic
        ends: good
    impact: A child cannot say what is happening at home while the person doing it sits just out of view.
    rebuttals:
      - kind: deny
        text: Finding hungry and abused children is a job for health visitors and social workers. Fund regular visits, and they are protected in the holidays too.
      - kind: shrink
        text: Meals can be delivered, and children at risk can be given a supervised place to study. Their needs do not require a classroom for everyone.
    defence: Social workers visit the children that someone has reported, and that someone is very often a teacher. You cannot target help at a child whom nobody has noticed.
    question: Who notices the bruise when the camera is off?
  - id: hands-on
    side: against
    label: learning by doing
    claim: Practical subjects cannot be learned by sitting at a screen.
    principle: purpose-of-education/first
    paraphrases:
      - You can't do chemistry experiments or woodwork on Zoom.
      - What happens to PE, drama and the school band?
      - Kids need to move and use their hands instead of staring at a computer.
      - Students would lose labs, workshops and playing fields.
    paths:
      - chain: online learning | - limits | hands-on practice | + builds | practical skills
        because: few homes have a laboratory or a gym or a workshop
        starts: topic
        ends: good
    impact: Many children find their talent at a workbench, on a stage or on a pitch. They would be left with only the part of school that they are worst at.
    rebuttals:
      - kind: shrink
        text: Practical work is a small part of the week. Home kits, sports clubs and occasional workshop days can cover it.
      - kind: turn
        text: Many schools can barely afford practical lessons, so pupils watch the teacher do them. A simulation lets each one run the experiment and repeat it.
    defence: A simulation never teaches your hands anything. Skill with a saw or a violin takes weekly practice, with someone there to correct your grip.
    question: Would you trust a swimmer or a welder who had learned only from videos?
