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
        because: no teacher is there to correct a wrong method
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
    impact: Honest pupils get the lower marks, while teachers give up their evenings to correct a chatbot.
    rebuttals:
      - kind: deny
        text: Copied homework is easy to expose with two questions in class. Nobody can get a chatbot to learn their vocabulary for them.
      - kind: shrink
        text: Some pupils have always copied. That is no reason to take the practice away from those who do it properly.
    defence: If you have to test it again in class before you can believe it, the work might as well be done there.
    question: How does a teacher know who wrote an essay that was done at home?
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
    impact: They all sit the same exam in the end, and the child who relied on the school has had years less practice.
    rebuttals:
      - kind: turn
        text: Homework already favours the well-off, who have the quiet room and the help. Keeping the work in class gives everyone the same teacher.
      - kind: shrink
        text: Families who can afford tutors hire them already, often to get the homework done. A ban changes little for them.
    defence: Help at home is unequal, but a task chosen and marked by a teacher is free to all. Removing it hurts most those who have nothing else.
    question: Who sets extra practice for a child whose parents cannot?
