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
      - chain: online learning | - relieves | boredom | - stifles | gifted pupils
        because: a child who has mastered a topic can move straight on
        starts: topic
        ends: good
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
      - chain: online learning | - eases | teacher shortages | - hold back | rural pupils
        because: a specialist no longer has to move house to take a class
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
      - chain: online learning | + frees up | time for other interests | + develops | young talent
        because: lessons can be fitted around training or rehearsals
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
      - chain: online learning | + frees up | money for tutoring | + helps | struggling pupils
        because: one recorded lesson can be used again at almost no cost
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
      - chain: online learning | - eases | social anxiety | - silences | shy pupils
        because: a question can be typed without the whole class staring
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
      - chain: online learning | - slows | the spread of infections | + endangers | frail children
        because: pupils no longer breathe the same air all day
        starts: topic
        ends: bad
    impact: A child with a long illness now loses her education along with her health. In an online school she is in the same class as everyone else.
    rebuttals:
      - kind: shrink
        text: Pupils who are too ill to attend should have an online option. That is no reason to take the classroom from all those who can.
      - kind: turn
        text: Many disabled pupils depend on the assistants and therapists that they meet at school. Move it online and they lose more than anyone.
    defence: While the classroom is the real school, the online option is an afterthought and a few emailed worksheets. Sick children get equal lessons when the lessons are designed for a distance.
    question: What does a classroom offer a child who is too ill to get to it?
  - id: subject-choice
    side: for
    label: a wider choice of subjects
    claim: Online learning lets pupils study subjects that their local school cannot offer.
    principle: virtual-life/first
    paraphrases:
      - You could take Mandarin or astronomy from anywhere.
      - My school doesn't even teach computer science.
      - Small schools can't run a class for three students.
    paths:
      - chain: online learning | + widens | subject choice | + uncovers | hidden talent
        because: a few keen pupils from many towns can fill one class
        starts: topic
        ends: good
    impact: A child's future now depends on which teachers happen to live nearby. The born physicist in a school without physics never finds out.
    rebuttals:
      - kind: shrink
        text: A pupil can take one rare subject online from the school library. That calls for a few computers, and no closed classrooms.
      - kind: deny
        text: A long menu is no use if pupils do not finish the course. Most people who start an online class alone drift away from it.
    defence: If online teaching is good enough for the hardest subjects, it is good enough for the rest. And pupils stick with what they have chosen for themselves.
    question: What do you offer the pupil whose school has nobody to teach the subject that she loves?
  - id: digital-skills
    side: for
    label: preparing for modern work
    claim: Learning online prepares pupils for the way that adults now work.
    principle: technology/first
    paraphrases:
      - Jobs are remote and digital now.
      - It teaches self-discipline and time management.
      - Bells and rows of desks were designed for factory workers.
    paths:
      - chain: online learning | + builds | independent study habits | + improve | job prospects
        because: pupils must plan their own week and find their own answers
        starts: topic
        ends: good
    impact: These children will have to retrain many times, with nobody standing over them. Better to learn how at school age than to fail at it in a first job.
    rebuttals:
      - kind: deny
        text: Self-discipline is built slowly, with an adult close by. Leaving a child alone with a laptop tests it without teaching it.
      - kind: turn
        text: Children already have plenty of practice with screens. What employers miss is the ability to turn up, speak to a stranger and work in a team.
    defence: Tutors can hand over responsibility a little at a time. A bell that makes every decision until you are eighteen hands over none.
    question: When does a pupil who is always supervised learn to work unsupervised?
  - id: instant-feedback
    side: for
    label: instant marking
    claim: Online platforms show at once what each pupil has misunderstood.
    principle: technology/first
    paraphrases:
      - Quizzes get marked instantly.
      - Teachers get data on who is struggling.
      - Software does the marking so teachers have time to help.
    paths:
      - chain: online learning | + provides | instant feedback | - corrects | lasting misunderstandings
        because: every answer is checked the moment that it is given
        starts: topic
        ends: bad
    impact: In a classroom a quiet child can nod along for a term. Online her first wrong answer is seen, and her teacher has the evening free to deal with it.
    rebuttals:
      - kind: shrink
        text: Software can mark sums and spellings. It cannot judge an argument, or tell whether a wrong answer came from confusion or from trouble at home.
      - kind: deny
        text: Pupils can use the same quizzes at a classroom desk. There a teacher can also see that they did the work themselves.
    defence: Let the machine take the sums, and the teacher has time for the essays. In a classroom she cannot act on what it shows, because the whole room must move on together.
    question: What use is a correction that arrives a week after the mistake?
  - id: disruption
    side: for
    label: disrupted lessons
    claim: Online lessons free pupils from disruptive classmates.
    paraphrases:
      - Half of every lesson is spent on crowd control.
      - One kid messing about ruins it for thirty.
      - Teachers can just mute the troublemakers.
    paths:
      - chain: online learning | - cuts | classroom disruption | - wastes | teaching time
        because: a pupil who plays up no longer has an audience
        starts: topic
        ends: good
    impact: The worst disorder is often in the poorest schools, where keen pupils have no way out. It drives their teachers from the profession too.
    rebuttals:
      - kind: turn
        text: You swap one noisy classmate for a console, a television and a crying baby brother. At least in school an adult can restore order.
      - kind: deny
        text: The disruptive child has not been taught, only hidden. He logs off, and the pupil who most needed a school no longer has one.
    defence: Much bad behaviour comes from being lost or bored in front of your friends. Give that child work at his level, in private, and he has less to rebel against.
    question: Why should a keen pupil's education depend on the mood of the worst-behaved child in the room?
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
      - chain: online learning | - limits | playing together | + teaches | cooperation
        because: classmates only meet on calls that an adult controls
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
      - chain: online learning | + causes | missed lessons | + lead to | dropping out
        because: brothers and sisters in poor homes must share one phone
        starts: topic
        ends: bad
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
      - chain: online learning | + hides | confusion | - stalls | academic progress
        because: a teacher cannot read faces when the cameras are off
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
      - chain: online learning | - cuts short | mothers' careers | + advance | gender equality
        because: the lower earner is usually the one who stays home to supervise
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
      - chain: online learning | - removes | school meals | - prevent | child hunger
        because: a canteen cannot serve lunch over a video call
        starts: topic
        ends: bad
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
      - chain: online learning | - ends | school bands and teams | + build | confidence
        because: nobody can rehearse or pass a ball over a video link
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
  - id: screen-health
    side: against
    label: a childhood at a screen
    claim: Spending the school day at a screen damages children's health.
    principle: technology/second
    paraphrases:
      - Kids already have too much screen time.
      - It causes eye strain, headaches and obesity.
      - No PE, no playground and no walk to school.
    paths:
      - chain: online learning | + encourages | sitting indoors | - harms | children's health
        because: the walk to school and the playground both disappear
        starts: topic
        ends: good
    impact: Growing bodies need daylight and running about. For a child in a flat with no garden, school is where both happen.
    rebuttals:
      - kind: deny
        text: Classrooms keep children sitting for most of the day already. Online lessons take less time, which leaves more daylight for sport.
      - kind: shrink
        text: An online timetable can include books, paper and breaks outdoors. Nobody has to stare at a screen from morning to night.
    defence: We saw what children did with the spare hours in lockdown, and it was more screens. Exercise happens when there are friends to chase.
    question: Who takes a child outside when both parents are working and the lessons are on a laptop?
  - id: cheating
    side: against
    label: cheating at home
    claim: Online learning makes cheating easy and grades meaningless.
    principle: technology/second
    paraphrases:
      - Everyone just uses ChatGPT.
      - You can google the answers in another tab.
      - How do you know who actually did the test?
    paths:
      - chain: online learning | + enables | cheating | - devalues | qualifications
        because: nobody can see who or what is writing the answers
        starts: topic
        ends: good
    impact: The cheat learns nothing, and the honest pupil is ranked below him. Their teacher believes that both are doing well until it is too late.
    rebuttals:
      - kind: deny
        text: Pupils can be questioned live about their work, and sit final exams at a supervised centre. Distance universities have done that for decades.
      - kind: shrink
        text: Homework is already done out of sight, with the same chatbots to hand. Every school has to solve that, whether it has classrooms or not.
    defence: A final exam only reveals that years were wasted. In a classroom the teacher sees each day what a child can do unaided.
    question: How would a teacher know that a pupil cannot write, when every essay arrives perfect?
  - id: early-years
    side: against
    label: the youngest children
    claim: Young children cannot learn to read and write through a screen.
    principle: purpose-of-education/first
    paraphrases:
      - Try teaching a five-year-old over Zoom.
      - Little kids can't even log in by themselves.
      - Infants learn by playing and touching things.
    paths:
      - chain: online learning | - delays | early reading | + underpins | all later study
        because: a small child needs an adult beside her to follow each word
        starts: topic
        ends: good
    impact: Everything else in education rests on those first years. A child who misses them cannot even read the instructions for catching up.
    rebuttals:
      - kind: shrink
        text: The youngest can have short live lessons in tiny groups, with a parent or childminder nearby. Most school years are spent well past that stage.
      - kind: deny
        text: Good reading programs listen to each child and correct every sound. An infant in a full class reads aloud to the teacher for only minutes a week.
    defence: If an adult has to sit beside each child, you have not replaced the teacher. You have given her job to a parent with no training and no pay.
    question: Who shows a five-year-old how to hold the pencil?
  - id: role-models
    side: against
    label: teachers who know you
    claim: Pupils lose the personal bond with a teacher when lessons go online.
    principle: virtual-life/second
    paraphrases:
      - Everyone remembers one teacher who believed in them.
      - You can't be inspired by a video.
      - Teachers end up talking to a wall of black squares.
    paths:
      - chain: online learning | - weakens | bonds with teachers | + inspire | ambition
        because: there is no chance of a quiet word after the lesson
        starts: topic
        ends: good
    impact: Children work for a person long before they work for a subject. For some, a teacher is the only adult who has ever expected anything of them.
    rebuttals:
      - kind: deny
        text: A teacher who faces several full classes a day hardly knows the quiet ones. Put the lectures on video, and her time can go on talking to pupils one by one.
      - kind: shrink
        text: We remember one inspiring teacher because the rest were not. Online a child can find that person, without relying on the luck of the timetable.
    defence: Trust grows out of small unplanned moments, such as a joke in the corridor. A struggling child will never book a call to say so.
    question: Which recorded lesson ever noticed that you were having a bad week?
  - id: free-laptops
    side: for
    answer_only: true
    label: a laptop for every child
    claim: The state can give every pupil a laptop and a connection.
    paraphrases:
      - Use the money saved on buildings to buy devices.
      - Nearly everyone has a smartphone now.
      - Starlink can reach remote areas.
    rebuttals:
      - text: You can post a laptop, but you cannot post a quiet room or an adult with time to help. Those are what the poorest children would be missing.
  - id: not-lockdown
    side: for
    answer_only: true
    label: lockdown as a poor test
    claim: Lockdown schooling was not a fair test of online learning.
    paraphrases:
      - That was emergency Zoom with no preparation.
      - Kids were stressed by a pandemic.
      - Properly designed courses are totally different.
    rebuttals:
      - text: America had purpose-built online schools for years before the pandemic, and their pupils fell far behind too. The difficulty is a child alone at a screen, however well the course is designed.
  - id: clubs
    side: for
    answer_only: true
    label: friends outside school
    claim: Children can make friends through clubs and activities outside school.
    paraphrases:
      - They can join sports teams or scouts.
      - We'd organise weekly meet-ups.
      - Kids already socialise online all the time.
    rebuttals:
      - text: Clubs need fees, lifts and a child who is confident enough to go. School gives every child company every day, including the ones whom nobody would think to invite.
  - id: khan-academy
    side: for
    answer_only: true
    label: proven online courses
    claim: Millions already learn successfully online.
    paraphrases:
      - Khan Academy and Duolingo work.
      - The Open University has done it for decades.
      - I learned more from YouTube than from my teacher.
    rebuttals:
      - text: Those are volunteers, mostly adults or pupils topping up what school taught them, and a great many give up. A school system must also work for the child who would rather not.
  - id: ai-tutors
    side: for
    answer_only: true
    label: an AI tutor each
    claim: AI can give every pupil a personal tutor.
    paraphrases:
      - A chatbot never loses patience.
      - One-to-one teaching beats a class of thirty.
      - You can ask questions at any hour.
    rebuttals:
      - text: A human tutor works because the child does not want to let her down. A chatbot can be closed, ignored or asked for the answer, and it can be used in a classroom anyway.
  - id: virtual-labs
    side: for
    answer_only: true
    label: virtual laboratories
    claim: Simulations and home kits can teach practical subjects.
    paraphrases:
      - VR labs let you do any experiment safely.
      - Post them a science kit.
      - Pilots train on simulators.
    rebuttals:
      - text: A simulation always behaves, and real things leak, slip and burn. Pilots use simulators alongside real flying, and nobody would hire a welder who had only clicked on one.
  - id: interactive
    side: for
    answer_only: true
    label: lively online lessons
    claim: Online lessons can be interactive enough to hold attention.
    paraphrases:
      - Use breakout rooms, polls and games.
      - Make them keep cameras on and track logins.
      - Kids daydream in classrooms too.
    rebuttals:
      - text: A login shows that a laptop is awake. Your quiz is competing with the best games ever made, on the same screen, and a daydreamer in class can at least be called back.
  - id: hubs
    side: for
    answer_only: true
    label: local study hubs
    claim: Community hubs can supervise children whose parents work.
    paraphrases:
      - They could log in from a library.
      - Set up learning pods with a few families.
      - Local centres would provide meals and a quiet desk.
    rebuttals:
      - text: A building where children go each day to be supervised and fed is a school. You have kept its costs and removed its teachers.
  - id: older-only
    side: for
    answer_only: true
    label: starting with older students
    claim: Online learning can begin with students old enough to manage it.
    paraphrases:
      - I'm talking about secondary and university.
      - Keep primary schools for now.
      - Teenagers can stay home alone.
    rebuttals:
      - text: Teenagers are the ones who most need their friends and most easily slip away. Even university students, who chose their courses, begged to get back on campus.
  - id: greener
    side: for
    answer_only: true
    label: the end of the school run
    claim: Learning at home would cut traffic and emissions.
    paraphrases:
      - No more school run.
      - It saves paper and bus fuel.
      - It's better for the environment.
    rebuttals:
      - text: Heating hundreds of homes all day can use more energy than heating one school. If the school run is the trouble, give children a bus or a safe cycle path.
  - id: danger
    side: for
    answer_only: true
    label: schools in dangerous places
    claim: Online lessons reach children when going to school is unsafe.
    paraphrases:
      - There are no school shootings at home.
      - Afghan girls and Ukrainian kids study online.
      - Classes carry on through snow, floods and pandemics.
    rebuttals:
      - text: It is a valuable fallback when a school cannot open, and those children long to go back to one. Ukraine has built classrooms underground rather than leave its pupils at home.
  - id: welfare-checks
    side: for
    answer_only: true
    label: checking on children at home
    claim: Welfare visits and food vouchers can replace the school's safety net.
    paraphrases:
      - Teachers aren't social workers.
      - Counsellors can check in by video.
      - Deliver the free meals to their homes.
    rebuttals:
      - text: Social workers visit the children whom somebody has reported, and that somebody is very often a teacher. No child will speak up on a call with the abuser in the next room.
  - id: covid
    side: against
    answer_only: true
    label: what lockdown showed
    claim: The pandemic showed that online schooling fails.
    paraphrases:
      - We tried this in Covid and it was a disaster.
      - Test scores plunged and haven't recovered.
      - Everyone hated Zoom school.
    rebuttals:
      - text: That was classroom teaching pushed onto a webcam overnight, among frightened children who were forbidden to see their friends. It tells us about lockdown, and little about a system designed for the purpose.
  - id: blended
    side: against
    answer_only: true
    label: mixing the two
    claim: Technology should support classrooms rather than replace them.
    paraphrases:
      - Why not hybrid?
      - Use online tools for homework and keep schools.
      - Blended learning is the best of both worlds.
    rebuttals:
      - text: A mixture pays for both systems and keeps the classroom's main fault, which is one pace for everybody. Schools have added screens for years, and the timetable has swallowed each one.
  - id: special-needs
    side: against
    answer_only: true
    label: pupils with special needs
    claim: Pupils with special needs depend on support in person.
    paraphrases:
      - A child with ADHD can't focus on a screen.
      - Autistic kids need routine and their teaching assistant.
      - You can't do physio or speech therapy through a laptop.
    rebuttals:
      - text: Many such children find a noisy classroom unbearable, and do better with captions, a pause button and their own room. Those who need hands-on help can have it brought to them.
  - id: dropouts
    side: against
    answer_only: true
    label: unfinished online courses
    claim: Most people who start online courses never finish them.
    paraphrases:
      - MOOC completion rates are tiny.
      - Virtual charter schools have awful results.
      - Kids would just stop logging in.
    rebuttals:
      - text: Free courses are sampled by people with nothing at stake, and online schools often take in pupils whom classrooms have already failed. A required course with a tutor who rings you is quite different.
  - id: glitches
    side: against
    answer_only: true
    label: when the connection fails
    claim: Technical failures would keep interrupting lessons.
    paraphrases:
      - The wifi drops and you miss everything.
      - What about power cuts and hackers?
      - Half the lesson is you're on mute.
    rebuttals:
      - text: A recorded lesson is still there when the connection returns, and work can be downloaded in advance. A lesson lost to snow, a late bus or an absent teacher is gone for good.
  - id: cyberbullying
    side: against
    answer_only: true
    label: bullying online
    claim: Bullying would simply move online.
    paraphrases:
      - Cyberbullying is worse because it follows you home.
      - Group chats can be vicious.
      - More time online means more exposure to predators.
    rebuttals:
      - text: Most online bullying grows out of quarrels among children who are shut in together all day. A school platform keeps a record and has a block button, which no corridor does.
  - id: big-tech
    side: against
    answer_only: true
    label: children's data
    claim: Online schooling hands children's data to technology companies.
    paraphrases:
      - Google would own education.
      - Webcams in kids' bedrooms are creepy.
      - Every click gets tracked and sold.
    rebuttals:
      - text: Classrooms already run on those companies' software. A public platform, under a law against selling pupils' data, would protect them better than they are protected now.
  - id: staff-jobs
    side: against
    answer_only: true
    label: school staff
    claim: Closing classrooms would put teachers and school staff out of work.
    paraphrases:
      - One video replaces a thousand teachers.
      - What about dinner ladies, caretakers and bus drivers?
      - The profession would be gutted.
    rebuttals:
      - text: Teachers would be needed as tutors, doing the part of the job that they like best. And schools exist for children, so we cannot keep a worse method for the sake of the payroll.
  - id: mixing
    side: against
    answer_only: true
    label: meeting other kinds of people
    claim: Schools bring together children from different backgrounds.
    paraphrases:
      - At home you only hear your parents' views.
      - That's where immigrant kids learn the language.
      - The school is the heart of the community.
    rebuttals:
      - text: A school takes its pupils from the nearest streets, so house prices sort them before they arrive. An online class can mix children from a tower block, a farm and a suburb.
  - id: tech-parents
    side: against
    answer_only: true
    label: what tech bosses choose
    claim: The people who know technology best choose classrooms for their own children.
    paraphrases:
      - Silicon Valley parents pick screen-free schools.
      - The rich will just pay for real teachers.
      - Sweden is going back to textbooks.
    rebuttals:
      - text: The rich can buy tiny classes with superb teachers, and most families never will. The fair comparison is with a crowded room and a supply teacher.
  - id: routine
    side: against
    answer_only: true
    label: a reason to get up
    claim: Children need the routine of going to school.
    paraphrases:
      - They'd stay in bed all day.
      - Kids don't have the self-discipline.
      - Home and school need to be separate places.
    rebuttals:
      - text: An online day can have a register, live lessons and deadlines, with a call home when someone is missing. Children need a routine, and it need not involve a bus at dawn.
  - id: poor-countries
    side: against
    answer_only: true
    label: places without the internet
    claim: Much of the world lacks the electricity and internet for online schooling.
    paraphrases:
      - Rural villages have no broadband.
      - Billions of people are still offline.
      - Wiring up every home would cost more than schools do.
    rebuttals:
      - text: The places without a connection often lack trained teachers and textbooks as well. A mast and solar tablets can arrive in months, and we would switch only once they had.
