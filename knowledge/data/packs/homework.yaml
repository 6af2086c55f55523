format: 1
id: homework
motion: We should ban homework
topic_side: against
same:
  - We should abolish homework
  - We should scrap homework
  - We should get rid of homework
  - We should end homework
  - Schools should stop setting homework
  - Teachers should not assign homework
  - Students should not have homework
  - Homework does more harm than good
  - Homework is a waste of time
  - We oppose homework
opposite:
  - We should keep homework
  - Schools should set homework
  - Teachers should assign homework
  - Students should have homework
  - Homework should be compulsory
  - Homework is necessary
  - Homework is beneficial
  - Homework does more good than harm
  - We support homework
author: model-written
points:
  - id: stress
    side: for
    label: stress and sleep
    claim: Homework leaves children stressed and short of sleep.
    paraphrases:
      - Kids stay up late finishing assignments.
      - The workload causes anxiety and burnout.
      - Students are exhausted after a full day at school.
      - It is bad for young people's mental health.
    paths:
      - chain: homework | + causes | sleep loss | - harms | mental health
        because: deadlines from several teachers land on the same evening
        starts: topic
        ends: good
      - chain: homework | + creates | constant pressure | + leads to | burnout
        because: there is always another task due and never an evening off
        starts: topic
        ends: bad
    impact: A child who works until bedtime arrives next morning too tired to take in the lessons that matter most.
    rebuttals:
      - kind: shrink
        text: Exhaustion comes from too much homework. Cap it at a sensible length and nobody needs to be up late.
      - kind: turn
        text: Steady work through the year is what keeps panic away. Without it, all the stress arrives in the week before the exam.
    defence: Limits fail because each teacher sees only their own task. A short exercise for a quick pupil is also a whole evening for a slow one.
    question: When is a child's working day allowed to end?
  - id: unequal-homes
    side: for
    label: unequal homes
    claim: Homework widens the gap between rich and poor pupils.
    paraphrases:
      - Some kids have no quiet place to study.
      - Wealthy parents can hire tutors to help.
      - Not everyone has a computer and internet at home.
      - It is unfair on students who have jobs or care for siblings.
    paths:
      - chain: homework | + rewards | family advantage | - undermines | equal opportunity
        because: only some children have a desk and an adult to help
        starts: topic
        ends: good
      - chain: homework | + widens | the digital divide | + entrenches | inequality
        because: online tasks assume a laptop and a connection in every home
        starts: topic
        ends: bad
    impact: One child gets praise for having a helpful parent, and another gets detention for sharing a bedroom.
    rebuttals:
      - kind: turn
        text: Well-off parents will buy tutors and workbooks whatever the school does. Ban homework and only the poor child stops studying.
      - kind: shrink
        text: A noisy home is a problem that a homework club can solve, with a desk and a teacher after school.
    defence: Private tutoring will exist either way. The school need not add to it by building tomorrow's lesson on what only some could do last night.
    question: How is a child with no desk and no help supposed to earn the same mark?
  - id: childhood
    side: for
    label: time to be children
    claim: Homework takes away the time children need for play and family.
    paraphrases:
      - Kids have no free time for hobbies or sport.
      - Evenings should be spent with family.
      - Six hours of school is enough.
      - Let children go outside and see their friends.
    paths:
      - chain: homework | - crowds out | free play | + supports | child development
        because: only a few hours lie between school and bedtime
        starts: topic
        ends: good
      - chain: homework | - squeezes out | hobbies | + build | confidence
        because: music and clubs are dropped first when deadlines pile up
        starts: topic
        ends: good
    impact: Football, music and talk at the dinner table teach things that no worksheet can, and nobody gets those years again.
    rebuttals:
      - kind: deny
        text: The hour freed from homework will not all go on football and family talk. Much of it will go to a screen.
      - kind: shrink
        text: A modest task leaves most of the evening free, along with weekends and long holidays.
    defence: Take out the journey, dinner and a bath, and that hour is most of what is left. Children are entitled to rest in it, just as adults are.
    question: Would you accept a boss who sent work home with you every night?
  - id: busywork
    side: for
    label: pointless busywork
    claim: Most homework adds little to what children learn in class.
    principle: framework/second
    paraphrases:
      - It's just busywork.
      - Homework doesn't actually improve grades.
      - If you're stuck at home there is no teacher to ask.
      - Young children gain nothing from worksheets.
    paths:
      - chain: homework | + reinforces | mistakes | - hold back | learning
        because: a child can repeat a wrong method all evening with nobody correcting it
        starts: topic
        ends: good
      - chain: homework | + encourages | mindless box-ticking | - displaces | real understanding
        because: tired pupils only want to get the sheet finished
        starts: topic
        ends: good
    impact: Those who understood the lesson repeat what they know, and those who did not spend an evening getting it wrong.
    rebuttals:
      - kind: deny
        text: Recalling something hours later, without help, is what fixes it in memory. A lesson alone cannot give that gap.
      - kind: shrink
        text: Weak worksheets for small children tell us little about essays and problem sets for teenagers. Drop the bad tasks and keep the useful ones.
    defence: Recall can be practised with a quiz at the start of the next lesson, where someone is on hand to put errors right.
    question: What does a child learn from staring at a question they cannot do?
  - id: curiosity
    side: for
    label: love of learning
    claim: Homework makes children hate learning.
    paraphrases:
      - It turns reading into a chore.
      - Kids lose motivation and resent school.
      - Forced assignments kill curiosity.
      - Every night ends in tears and nagging over schoolwork.
    paths:
      - chain: homework | + breeds | resentment | - kills | curiosity
        because: study becomes the chore that stands between a child and play
        starts: topic
        ends: good
      - chain: homework | - displaces | reading for pleasure | + feeds | curiosity
        because: a child who has finished the worksheets wants no more books
        starts: topic
        ends: good
    impact: A child who learns that books are a punishment will stop opening them on the day that nobody checks.
    rebuttals:
      - kind: turn
        text: Children enjoy what they are good at, and they get good by practising. Falling behind is what makes them hate a subject.
      - kind: outweigh
        text: Few children love learning their times tables. They need them anyway, and a little grumbling is a fair price.
    defence: Practice that a tired child is nagged through builds dread long before it builds skill.
    question: How many people came to love books by filling in a reading log?
  - id: copying
    side: for
    label: copied answers
    claim: Homework is so easily copied that it no longer shows what pupils know.
    paraphrases:
      - Students just get AI to write it.
      - Everyone copies from a friend before class.
      - Parents end up doing the projects.
      - Teachers waste hours marking answers from the internet.
    paths:
      - chain: homework | + invites | cheating | - undermines | fair assessment
        because: nobody sees who really wrote the answers
        starts: topic
        ends: good
      - chain: homework | + produces | misleading marks | - delay | extra help
        because: a chatbot can make a lost pupil look fluent
        starts: topic
        ends: good
    impact: Honest pupils get the lower marks, while teachers give up their evenings to correct a chatbot.
    rebuttals:
      - kind: deny
        text: Copied homework is easy to expose with two questions in class. Nobody can get a chatbot to learn their vocabulary for them.
      - kind: shrink
        text: Some pupils have always copied. That is no reason to take the practice away from those who do it properly.
    defence: If you have to test it again in class before you can believe it, the work might as well be done there.
    question: How does a teacher know who wrote an essay that was done at home?
  - id: marking
    side: for
    label: teachers' marking load
    claim: Setting and marking homework wastes teachers' time.
    paraphrases:
      - Teachers spend every night marking.
      - That time could go on planning better lessons.
      - Half the lesson goes on chasing who hasn't handed it in.
    paths:
      - chain: homework | + adds to | teachers' workload | - drives out | good teachers
        because: every task set comes back as a whole class's books to mark
        starts: topic
        ends: good
    impact: The hours spent ticking worksheets come out of tomorrow's lesson, and every child in the room gets a more tired teacher.
    rebuttals:
      - kind: shrink
        text: A quiz can mark itself, and a class can check its answers in five minutes. Homework need not mean a pile of books.
      - kind: turn
        text: Without homework the same essays must be written in class, and they still need marking. The teacher just loses the lesson as well.
    defence: The homework that marks itself is the kind that teaches least. Anything worth a child's evening takes a teacher's evening too.
    question: Would you rather a teacher spent Sunday marking worksheets or planning Monday's lesson?
  - id: family-rows
    side: for
    label: rows at home
    claim: Homework causes conflict between parents and children.
    paraphrases:
      - Every night ends in tears at the kitchen table.
      - Parents become the homework police.
      - Mum comes home from work and has to nag about fractions.
    paths:
      - chain: homework | + provokes | nightly arguments | - strain | family relationships
        because: tired parents must enforce tasks that they did not set
        starts: topic
        ends: good
    impact: A working parent may get two hours a day with a child. School should not get to fill them with a quarrel.
    rebuttals:
      - kind: deny
        text: Families argue over bedtime, screens and washing-up too. The row is about doing something that takes effort, and it will find another subject.
      - kind: shrink
        text: Tears over homework mean that the task was too long or too hard. A word with the teacher fixes that without a ban.
    defence: Parents choose the bedtime and can change it. With homework they must fight for someone else's rule, often by a method that they were never taught.
    question: What does a child learn from crying over fractions with an exhausted parent?
  - id: exercise
    side: for
    label: sitting all evening
    claim: Homework keeps children sitting still when they need exercise.
    paraphrases:
      - They've been at a desk all day already.
      - Kids drop sport because they have too much work.
      - It's more hours hunched over a screen.
    paths:
      - chain: homework | - crowds out | sport and exercise | + protect | children's health
        because: training sessions and daylight fall in the same few hours
        starts: topic
        ends: good
    impact: A teenager who gives up her team to keep up with worksheets seldom goes back to it.
    rebuttals:
      - kind: deny
        text: It is phones and games that keep children on the sofa. Take away the homework and most will sit just as still.
      - kind: shrink
        text: An hour of study leaves plenty of the day for football. Many of the keenest athletes in a school hand everything in.
    defence: When the evening is short, the compulsory thing wins and the healthy thing goes. Nobody gets a detention for missing a swim.
    question: After a whole day at a desk, why is more sitting the best thing for a child?
  - id: slower-pupils
    side: for
    label: pupils who work slowly
    claim: Homework falls hardest on children with learning difficulties.
    paraphrases:
      - A twenty minute task takes a dyslexic kid two hours.
      - Children with ADHD are exhausted by home time.
      - They get support in class and none at home.
    paths:
      - chain: homework | + creates | a sense of failure | - destroys | confidence
        because: a dyslexic child faces the hardest tasks with no support at hand
        starts: topic
        ends: good
    impact: The child who finds school hardest gets the longest evening, and then a detention for not finishing.
    rebuttals:
      - kind: turn
        text: A slower pupil needs more time than a lesson gives. At home she can go at her own pace, with nobody watching her finish last.
      - kind: shrink
        text: A teacher can set a shorter task or a time limit for a child who struggles. That is no reason to stop everyone else practising.
    defence: Extra time helps only if there is someone to explain. Alone, she spends it being stuck and deciding that she is stupid.
    question: Why should the child who is most worn out by school have to do the most hours after it?
  - id: practice
    side: against
    label: practice and memory
    claim: Homework gives pupils the practice that makes lessons stick.
    principle: framework/first
    paraphrases:
      - It reinforces what was taught in class.
      - You can't master maths without repetition.
      - Students who do their assignments get better grades.
      - Going over things at home helps you remember them for exams.
    paths:
      - chain: homework | + provides | regular practice | + strengthens | learning
        because: pupils must recall a lesson just as it starts to fade
        starts: topic
        ends: good
      - chain: homework | + builds | fluency in the basics | + unlocks | advanced work
        because: times tables and vocabulary need a few minutes every day
        starts: topic
        ends: good
    impact: In maths and languages each step rests on the last, so what is forgotten this week becomes confusion next month.
    rebuttals:
      - kind: deny
        text: Practice helps only when you are doing it right. Alone at home, a confused child just rehearses the mistake.
      - kind: shrink
        text: The gain from extra practice is mostly for older pupils, and it fades as they tire. A short review in class captures much of it.
    defence: Homework rehearses what the teacher has already shown, and is checked the next day. Errors get caught while they are still small.
    question: Would you expect anyone to learn the piano without playing between lessons?
  - id: independence
    side: against
    label: independent study
    claim: Homework teaches young people to manage their own work.
    paraphrases:
      - It builds responsibility and self-discipline.
      - Kids learn time management and meeting deadlines.
      - It prepares students for university and jobs.
      - You learn to solve problems without a teacher.
    paths:
      - chain: homework | + builds | self-discipline | + supports | success at work
        because: pupils must plan a task with nobody standing over them
        starts: topic
        ends: good
      - chain: homework | + builds | study habits | + support | success at university
        because: pupils learn to meet deadlines while the stakes are still low
        starts: topic
        ends: good
    impact: It is far kinder to learn about deadlines from a missed worksheet than from a failed degree or a lost job.
    rebuttals:
      - kind: deny
        text: In most homes it is the parent who remembers the homework and enforces it. The child learns to wait to be nagged.
      - kind: turn
        text: Filling the evening with set tasks leaves a child nothing to manage. Independence grows from having time of your own to plan.
    defence: Parents remind a young child and then step back. That gradual handover needs something to practise on.
    question: When would a student first learn to work unsupervised?
  - id: curriculum
    side: against
    label: limited class time
    claim: There is too little class time to cover everything without homework.
    paraphrases:
      - Teachers can't get through the syllabus in lessons alone.
      - The school day would have to be longer.
      - You need to read the novel at home.
      - Essays and projects take more than one period.
    paths:
      - chain: homework | + frees up | lesson time | + allows | class discussion
        because: reading and drafting can be done before pupils arrive
        starts: topic
        ends: good
      - chain: banning homework | - squeezes out | art and sport | + enrich | school life
        because: all the maths practice must be fitted into the timetable
        starts: motion
        ends: good
    impact: If every chapter must be read in class, pupils either study fewer books or lose the hours in which a teacher explains them.
    rebuttals:
      - kind: deny
        text: Children already spend most of the day in lessons. If the syllabus does not fit, the syllabus is too full.
      - kind: turn
        text: Homework uses up class time too. Setting it, collecting it and chasing it takes a slice out of every lesson.
    defence: Trimming the syllabus just means that children leave knowing less. Collecting an essay takes a moment, and writing it takes a whole lesson.
    question: Which books or topics would you cut to make the rest fit?
  - id: feedback
    side: against
    label: spotting who is struggling
    claim: Homework shows teachers which pupils have not understood.
    paraphrases:
      - It lets teachers check progress.
      - Marked work gives students feedback.
      - You find your weak spots before the test.
      - Quiet kids who are lost get noticed.
    paths:
      - chain: homework | + provides | early feedback | + prompts | extra help
        because: each pupil has to attempt the questions alone
        starts: topic
        ends: good
      - chain: homework | - exposes | hidden gaps in knowledge | - hold back | learning
        because: a quiet pupil cannot nod along with the rest of the class
        starts: topic
        ends: good
    impact: A quiet child can nod through a whole term. A page of wrong answers gets them help this week.
    rebuttals:
      - kind: deny
        text: Homework may be the work of a parent, a friend or a chatbot. A short quiz in class tells the teacher far more.
      - kind: turn
        text: Marking piles of homework takes the very hours that a teacher could spend helping those who are behind.
    defence: A quick quiz checks facts. It cannot show whether a pupil can build an essay or see a long problem through.
    question: How would you find the child who copies the board neatly and understands none of it?
  - id: parents
    side: against
    label: involving parents
    claim: Homework keeps parents involved in their child's education.
    paraphrases:
      - Mums and dads can see what is being taught.
      - It links home and school.
      - Families bond by reading and working together.
      - Parents notice early if their kid is falling behind.
    paths:
      - chain: homework | + encourages | parental involvement | + supports | learning
        because: the week's lessons turn up on the kitchen table
        starts: topic
        ends: good
      - chain: homework | + prompts | talks with teachers | + lead to | extra help
        because: parents see a child struggling months before the school report
        starts: topic
        ends: good
    impact: A parent who hears their child stumble over a page can act that night, months before any report arrives.
    rebuttals:
      - kind: turn
        text: Homework makes the parent an enforcer. The one hour that the family has together is spent quarrelling over fractions.
      - kind: shrink
        text: Parents can follow a child's schooling through a weekly note or a look at the exercise books. Nobody needs a nightly task for that.
    defence: A note says what was taught. Only watching your child try it shows you what was learned.
    question: How much does a parent find out by asking what happened at school today?
  - id: tutoring
    side: against
    label: the tutoring gap
    claim: Without homework, only children from well-off homes would keep studying after school.
    paraphrases:
      - Rich families would just hire tutors.
      - Poor kids would fall further behind.
      - Homework is the only extra study some children get.
      - Private schools and ambitious parents would carry on regardless.
    paths:
      - chain: banning homework | + boosts | private tutoring | + widens | inequality
        because: anxious parents buy the practice that schools stop giving
        starts: motion
        ends: bad
      - chain: banning homework | - removes | free guided study | - narrows | the attainment gap
        because: a teacher's task is the only tuition that some children get
        starts: motion
        ends: bad
    impact: They all sit the same exam in the end, and the child who relied on the school has had years less practice.
    rebuttals:
      - kind: turn
        text: Homework already favours the well-off, who have the quiet room and the help. Keeping the work in class gives everyone the same teacher.
      - kind: shrink
        text: Families who can afford tutors hire them already, often to get the homework done. A ban changes little for them.
    defence: Help at home is unequal, but a task chosen and marked by a teacher is free to all. Removing it hurts most those who have nothing else.
    question: Who sets extra practice for a child whose parents cannot?
  - id: exams
    side: against
    label: preparing for exams
    claim: Pupils need homework to prepare for important exams.
    principle: framework/first
    paraphrases:
      - You can't pass GCSEs without revising at home.
      - Past papers are how you get the grades.
      - Results would drop and they'd miss out on university.
    paths:
      - chain: homework | + builds | exam technique | + improves | results
        because: pupils get through far more practice questions than lessons allow
        starts: topic
        ends: good
    impact: The exams will be just as hard after your ban. The pupil who meets them unrehearsed carries those grades for life.
    rebuttals:
      - kind: deny
        text: A ban on homework does not forbid revision. Pupils can still study for an exam, and choose the topics that they are weak in.
      - kind: shrink
        text: The big exams come at the very end of school. They cannot justify worksheets for a child of seven.
    defence: Few teenagers know what to revise or start in time. Set work spreads the load over two years instead of one frantic fortnight.
    question: Would you send a pupil into an exam who had never written an essay without a teacher in the room?
  - id: reading
    side: against
    label: reading at home
    claim: Children become fluent readers only by reading at home as well.
    principle: framework/first
    paraphrases:
      - Ten minutes with a reading book every night makes a huge difference.
      - A teacher can't listen to thirty kids read.
      - You can't get through a novel in class.
    paths:
      - chain: homework | + builds | a reading habit | + improves | literacy
        because: a book comes home each night with someone expected to listen
        starts: topic
        ends: good
    impact: A child who reads haltingly struggles in every other subject. For some, the school's book is the only one in the house.
    rebuttals:
      - kind: turn
        text: Making reading a task with a log to sign is how you put a child off it. Send books home as a treat and demand nothing.
      - kind: deny
        text: The homes that listen to a child read would do it without being told. The others sign the diary, so that child needs an adult at school.
    defence: Plenty of busy parents do it just because the school asks and checks. Stop asking and it slips off the end of the day.
    question: When will a teacher find time to hear every child in the class read every day?
  - id: own-pace
    side: against
    label: working at one's own pace
    claim: Homework lets pupils work at their own pace.
    paraphrases:
      - Some kids can't concentrate in a noisy classroom.
      - At home you can reread it until you get it.
      - Projects let you go deeper into what interests you.
    paths:
      - chain: homework | + allows | unhurried thinking | + deepens | understanding
        because: no bell rings and no classmate shouts out the answer
        starts: topic
        ends: good
    impact: A lesson moves at one speed for the whole class. The quiet child often does her best work when she finally has the problem to herself.
    rebuttals:
      - kind: deny
        text: Many homes are noisier than any classroom, and the work is due in the morning. That is a race against bedtime, with nobody to ask.
      - kind: shrink
        text: A pupil who wants longer with a topic can always take the book home. You need compulsion only for the ones who gain nothing by it.
    defence: The child who needs another look is seldom the one who volunteers for it. A set task gives her the time without singling her out.
    question: When does a pupil who was lost in the lesson get the chance to work it through?
  - id: teacher-judgement
    side: against
    label: trusting teachers
    claim: Teachers should decide whether their own pupils need homework.
    paraphrases:
      - A blanket ban is one size fits all.
      - Politicians shouldn't micromanage classrooms.
      - What suits a six-year-old doesn't suit a sixth former.
    paths:
      - chain: banning homework | - overrides | teachers' judgement | + improves | learning
        because: one rule must cover every age and every subject
        starts: motion
        ends: good
    impact: A French teacher who knows that her class needs ten minutes of vocabulary would be forbidden to ask for it.
    rebuttals:
      - kind: deny
        text: Many teachers set homework because a school policy demands it every week. A ban would free them from work that they know is pointless.
      - kind: outweigh
        text: Each teacher sees only her own subject, and nobody adds up the child's evening. Her authority should end when the school day does.
    defence: If a school forces teachers to set needless work, scrap that policy. You would replace one blind rule with another.
    question: Who knows better what a class needs tonight, its teacher or a minister?
  - id: finland
    side: for
    answer_only: true
    label: the Finnish example
    claim: Finland gets excellent results with very little homework.
    paraphrases:
      - Finnish kids barely get any and they top the tables.
      - Look at Scandinavia.
      - Countries that set the most don't do the best.
    rebuttals:
      - text: Finnish pupils do get homework, along with highly trained teachers and little child poverty. Singapore sets a great deal and does better still, so a league table will not settle this.
  - id: overtime
    side: for
    answer_only: true
    label: unpaid overtime
    claim: Homework is unpaid overtime that adults would not accept.
    paraphrases:
      - Kids already do a full day at school.
      - Grown-ups get to clock off.
      - Children deserve a right to disconnect too.
    rebuttals:
      - text: Overtime is work for someone else's profit, and homework is for the child's own gain. The school day also ends hours before most jobs do, with long holidays besides.
  - id: in-school
    side: for
    answer_only: true
    label: practice in school hours
    claim: Practice can be done at school with a teacher on hand.
    paraphrases:
      - Add a study period to the day.
      - Seven hours is enough if it's used well.
      - Just make lessons more efficient.
    rebuttals:
      - text: A study period either pushes out another subject or keeps everyone at school for longer. That is the same homework, with a bigger wage bill and no choice about when to do it.
  - id: voluntary
    side: for
    answer_only: true
    label: studying by choice
    claim: Pupils could still study at home if they chose to.
    paraphrases:
      - I'm only banning compulsory homework.
      - Make it optional.
      - Nobody is stopping them revising or reading.
    rebuttals:
      - text: Optional work gets done by the pupils who are already ahead, or whose parents insist. The ones who most need the practice are the first to opt out.
  - id: primary
    side: for
    answer_only: true
    label: young children
    claim: Homework does almost nothing for primary school children.
    paraphrases:
      - The research shows no benefit for little kids.
      - Why does a six-year-old need worksheets?
      - Hattie found the effect is near zero at that age.
    rebuttals:
      - text: That is a case for keeping it to reading and times tables in the early years. The benefit grows as pupils get older, and your ban takes it from them too.
  - id: parents-do-it
    side: for
    answer_only: true
    label: parents doing the work
    claim: Much homework is really done by parents.
    paraphrases:
      - Dad built the volcano.
      - You're grading the mum, not the child.
      - Parents just give them the answers to get it over with.
    rebuttals:
      - text: A teacher who sees a child every day can spot an adult's handiwork at once. Set things to learn and test them in class, and no parent can do that for them.
  - id: other-duties
    side: for
    answer_only: true
    label: jobs and caring duties
    claim: Some pupils have jobs or caring duties that leave no time for homework.
    paraphrases:
      - Some kids look after their siblings every night.
      - Teenagers work shifts to help with rent.
      - Young carers get punished for things they can't control.
    rebuttals:
      - text: Those pupils need a school that knows their situation, with flexible deadlines and time at lunch. Stopping everyone else from studying lifts none of their burden.
  - id: discipline-elsewhere
    side: for
    answer_only: true
    label: responsibility learnt elsewhere
    claim: Children can learn responsibility without homework.
    paraphrases:
      - Chores and sport teach discipline.
      - Doing what you're told isn't independence.
      - They'd learn time management better by running their own evenings.
    rebuttals:
      - text: Football and washing-up teach a good deal, but not how to sit alone with a hard page until it makes sense. College and most careers will demand exactly that.
  - id: limits-fail
    side: for
    answer_only: true
    label: limits that are ignored
    claim: Limits on homework never hold in practice.
    paraphrases:
      - Every teacher thinks theirs is the only subject.
      - Half an hour always turns into three.
      - Schools have guidelines already and ignore them.
    rebuttals:
      - text: A shared calendar shows every teacher what has been set, and parents can complain when it is exceeded. A school that could enforce your ban could enforce a limit.
  - id: poland
    side: for
    answer_only: true
    label: places that dropped homework
    claim: Places that have dropped homework are doing fine.
    paraphrases:
      - Poland scrapped it in primary schools.
      - Some schools went homework free and grades didn't fall.
      - The kids there are happier.
    rebuttals:
      - text: Those changes mostly cover young children, and are too recent or too small to show the cost. Children are happier at once, while the missing practice shows up years later.
  - id: east-asia
    side: for
    answer_only: true
    label: pressure in East Asia
    claim: Countries with heavy homework pay for it in miserable children.
    paraphrases:
      - Look at the pressure in South Korea.
      - China had to cut back on homework.
      - Top scores aren't worth the depression.
    rebuttals:
      - text: That pressure comes from make-or-break exams and late-night cram schools. Ban homework and leave the exams, and the cram schools will get even fuller.
  - id: detentions
    side: for
    answer_only: true
    label: punishments for missed work
    claim: Punishing missed homework turns children against their teachers.
    paraphrases:
      - Kids get detention for forgetting a worksheet.
      - Some skip school because they haven't done it.
      - Every morning starts with being told off.
    rebuttals:
      - text: A school can answer missed work with a chance to catch up instead of a punishment. That is a fault in its discipline policy, and says nothing against the work.
  - id: cap-it
    side: against
    answer_only: true
    label: a limit on homework
    claim: Homework should be limited instead of banned.
    paraphrases:
      - Ten minutes per year group is reasonable.
      - Just set less of it.
      - Cap it and keep weekends free.
    rebuttals:
      - text: Schools have had such guidelines for years, and the load creeps back because nobody at school sees the clock at home. The same task takes one child ten minutes and another an hour.
  - id: better-tasks
    side: against
    answer_only: true
    label: better homework
    claim: The answer to bad homework is better homework.
    paraphrases:
      - Quality over quantity.
      - Set creative projects instead of worksheets.
      - Flipped learning makes it useful.
    rebuttals:
      - text: The richer the task, the more it depends on a parent with time, materials and a good connection. If it is that valuable, do it in class where every child gets the benefit.
  - id: clubs
    side: against
    answer_only: true
    label: homework clubs
    claim: Homework clubs can help pupils who cannot work at home.
    paraphrases:
      - Keep the library open after school.
      - Give poor kids laptops.
      - Help the disadvantaged instead of holding everyone back.
    rebuttals:
      - text: Then the poor child stays late and misses the bus, while the rich one has a parent at her elbow. If the work needs a school room and a teacher, put it in the school day.
  - id: screens
    side: against
    answer_only: true
    label: more time on screens
    claim: Children would spend the freed time on screens.
    paraphrases:
      - They'll just be on TikTok all night.
      - Nobody's going to go and climb trees.
      - Homework keeps them off the Xbox and out of trouble.
    rebuttals:
      - text: Much homework is now done on a screen, with the games one click away. How children relax is for their families to decide, and keeping them occupied is a poor reason to set work.
  - id: research
    side: against
    answer_only: true
    label: evidence on grades
    claim: Pupils who do homework get better grades.
    paraphrases:
      - Studies show it works in secondary school.
      - The top students all do theirs.
      - The evidence says it adds months of progress.
    rebuttals:
      - text: Keen pupils from settled homes both do their homework and get good grades, so much of that link proves little. What gain there is shrinks as the hours grow, and barely shows in young children.
  - id: competitors
    side: against
    answer_only: true
    label: keeping up with other countries
    claim: Without homework our pupils would fall behind other countries.
    paraphrases:
      - Singapore and China set loads.
      - We're competing in a global economy.
      - Asian students will leave ours behind.
    rebuttals:
      - text: China has itself cut back on homework because of what it was doing to children. Countries rise through good teaching, and piling on hours does not lift a whole school system.
  - id: resilience
    side: against
    answer_only: true
    label: learning to cope
    claim: A little pressure from homework prepares children for adult life.
    paraphrases:
      - The real world has deadlines.
      - We shouldn't wrap kids in cotton wool.
      - Sometimes you have to do things you don't like.
    rebuttals:
      - text: School already gives children a full day of deadlines and things that they would rather not do. Adult life also requires knowing when to stop work, and homework teaches the opposite.
  - id: like-piano
    side: against
    answer_only: true
    label: the comparison with training
    claim: Schoolwork needs practice at home just as music and sport do.
    paraphrases:
      - You can't learn piano in one lesson a week.
      - Athletes train between matches.
      - Practice makes perfect.
    rebuttals:
      - text: A piano pupil has half an hour of teaching a week, so of course she practises at home. A school pupil has had the whole day, and any coach will tell you that rest is part of training.
  - id: beat-ai
    side: against
    answer_only: true
    label: designing around cheating
    claim: Homework can be designed so that cheating does not pay.
    paraphrases:
      - Quiz them on it the next day.
      - Copying existed before ChatGPT.
      - Cheats only cheat themselves and get found out in the exam.
    rebuttals:
      - text: If you must test it all again in class to know who did it, the class is where the real work is happening. Meanwhile the honest child loses an evening and the cheat loses a minute.
  - id: older-only
    side: against
    answer_only: true
    label: keeping it for older pupils
    claim: Homework should be dropped for young children only.
    paraphrases:
      - Ban it in primary but keep it in secondary.
      - Sixth formers obviously need it.
      - It depends on the age.
    rebuttals:
      - text: Teenagers carry the heaviest load, and are the shortest of sleep. They are also old enough to choose their own revision, which is better training for university than another set task.
  - id: other-stress
    side: against
    answer_only: true
    label: other causes of stress
    claim: Homework is not the main cause of children's stress.
    paraphrases:
      - Blame social media and exams.
      - They're up late on their phones, not their essays.
      - It only piles up if you procrastinate.
    rebuttals:
      - text: Children have other worries, but this is the one that schools create and could stop tomorrow. A child already anxious about exams and friends has all the more need of a free evening.
  - id: relabelled
    side: against
    answer_only: true
    label: homework by another name
    claim: Schools would get round a ban by renaming homework.
    paraphrases:
      - They'll call it revision or recommended reading.
      - How would you even enforce it?
      - Teachers will just set more tests instead.
    rebuttals:
      - text: 'The rule is simple: nothing done at home may be demanded, marked or punished. Every pupil and parent will know when that is broken, and will be quick to say so.'
