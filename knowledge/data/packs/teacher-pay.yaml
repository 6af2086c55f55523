format: 1
id: teacher-pay
motion: We should pay teachers by performance
topic_side: for
same: [We should introduce merit pay for teachers, We should introduce performance-related pay for teachers, We should pay teachers by results, Teachers should be paid according to their performance, We should link teacher pay to student performance, We should base teachers' salaries on their pupils' results, We should give teachers performance bonuses, We support merit pay for teachers, Performance pay for teachers does more good than harm, Teachers should be paid on merit rather than seniority]
opposite: [We should abolish performance-related pay for teachers, We oppose merit pay for teachers, Performance pay for teachers does more harm than good, We regret paying teachers by results]
author: model-written
points:
  - id: incentive
    side: for
    label: a reason to improve
    claim: Teachers work harder at improving their lessons when improvement is rewarded.
    paraphrases:
      - Bonuses would motivate staff to put in more effort.
      - Why go the extra mile if your salary is the same either way?
      - Financial incentives for teachers push up student achievement.
      - Guaranteed raises let people coast through the same old worksheets.
    paths:
      - chain: performance pay | + encourages | careful lesson planning | + improves | learning
        because: a teacher gains something whenever the class moves forward
        starts: topic
        ends: good
    impact: A child gets one go at learning to read or to handle fractions. A teacher who coasts that year leaves a gap that lasts.
    rebuttals:
      - kind: deny
        text: Teachers are not holding back their best lessons until someone offers a bonus. Those who struggle need coaching and time, and a cash prize supplies neither.
      - kind: turn
        text: Most people teach out of a sense of duty. Put a price on some parts of the job, and they start asking why they run the choir for nothing.
    defence: Teachers may be busy already, but changing a familiar method takes a special effort. A reward gives them a reason to seek the coaching and act on it.
    question: What does a teacher on a fixed scale gain by getting better?
  - id: fair-reward
    side: for
    label: rewarding the best teachers
    claim: Excellent teachers deserve to earn more than those who merely serve their time.
    principle: merit/first
    paraphrases:
      - It's unfair that a lazy teacher gets the same as a brilliant one.
      - Salary should reflect how good you are and not your seniority.
      - Other professionals are paid on merit, so why not educators?
      - Hard work in the classroom ought to be recognised.
    impact: A young teacher who transforms a class can earn far less than a colleague who gave up years ago. Every payslip tells her that nobody noticed.
    rebuttals:
      - kind: deny
        text: A pupil's success is built by years of teachers, assistants and parents. Paying whoever had the class last does not give credit where it is due.
      - kind: shrink
        text: Excellent teachers can already earn more by leading a subject or mentoring others. Time served counts too because experience really does improve teaching.
    defence: Credit for a pupil's success is shared, but some teachers lift every class they are given. Year after year, that is their own doing.
    question: Why should the best teacher in a school earn less than the worst, just for being younger?
  - id: recruitment
    side: for
    label: attracting talented graduates
    claim: Performance pay would draw ambitious graduates into teaching.
    paraphrases:
      - Top students avoid a career where you wait decades for a decent salary.
      - Merit pay helps schools compete with industry for talent.
      - More high flyers would train as teachers if they could get ahead quickly.
      - It would help to recruit people who are good at maths and science.
    paths:
      - chain: performance pay | + attracts | talented graduates | + strengthen | state education
        because: able recruits can reach a good salary within a few years
        starts: topic
        ends: good
    impact: When physics graduates all go elsewhere, children are taught physics by someone who is one chapter ahead of them.
    rebuttals:
      - kind: deny
        text: Graduates who want big bonuses will still choose a bank. What puts the rest off teaching is low basic pay and the workload.
      - kind: turn
        text: A secure income is one of the few things that teaching can offer a graduate. Make it depend on a class of teenagers and fewer will apply.
    defence: Schools need not match a bank. They need only let someone who would love to teach, and would be good at it, afford a home before middle age.
    question: Why would an outstanding graduate choose a job where being outstanding earns nothing?
  - id: retention
    side: for
    label: keeping good teachers
    claim: Paying for performance keeps the strongest teachers in the classroom.
    paraphrases:
      - Great teachers quit because they feel undervalued.
      - Right now the only way to get a raise is to move into management.
      - The good ones would stay and the weak ones would leave.
      - Merit raises stop our best staff being poached.
    paths:
      - chain: performance pay | + retains | skilled teachers | + improve | learning
        because: staff can earn a rise without moving into management
        starts: topic
        ends: good
    impact: Each gifted teacher who leaves for an office takes away decades of lessons that children would have had.
    rebuttals:
      - kind: deny
        text: Strong teachers mostly leave over paperwork, bad behaviour and exhaustion. A bonus does not give them their evenings back.
      - kind: turn
        text: Only a few can win the top award. Every sound teacher who misses it has just been given a reason to leave, and schools cannot spare them.
    defence: People weigh a hard job against what it pays. The best teachers have the best offers elsewhere, so they are the ones for whom a rise tips the balance.
    question: Why should a great teacher have to teach less in order to earn more?
  - id: accountability
    side: for
    label: spotting weak teaching
    claim: Linking pay to performance forces schools to confront poor teaching.
    paraphrases:
      - Bad teachers would finally be held accountable.
      - Ineffective staff get automatic raises and nobody checks.
      - Taxpayers should get results for the salaries they fund.
      - Appraisals are a box-ticking exercise unless money rides on them.
    paths:
      - chain: performance pay | + encourages | serious appraisal | - curbs | poor teaching
        because: heads must justify each rise with evidence from the classroom
        starts: topic
        ends: bad
    impact: Well-off parents hire a tutor when their child gets a weak teacher. Everyone else depends on the school doing something about it.
    rebuttals:
      - kind: turn
        text: Poor teaching gets fixed when a teacher can admit to struggling. Tie the appraisal to their salary and they will hide every weakness.
      - kind: shrink
        text: Heads can already observe, retrain and dismiss a poor teacher. Paying that teacher slightly less leaves the same person in front of the same class.
    defence: Dismissal is so drastic that heads put it off for years. A yearly pay decision makes them have the awkward conversation while there is still time to help.
    question: Should a teacher whose classes fall behind every year get a rise every year?
  - id: struggling-pupils
    side: for
    label: pupils who are behind
    claim: Rewarding pupils' progress draws good teachers to the children who are furthest behind.
    principle: the-vulnerable/first
    paraphrases:
      - Bonuses for improvement would get top staff into failing schools.
      - Paying for growth helps to close the achievement gap.
      - Teachers would have a stake in not giving up on weak students.
      - Disadvantaged kids have the most room to improve, so teaching them would pay.
    paths:
      - chain: performance pay | + rewards | catch-up teaching | + promotes | social mobility
        because: a child who starts behind has the most ground to gain
        starts: topic
        ends: good
    impact: When every post pays the same, experienced staff drift to comfortable schools. The children who need an expert get a string of beginners.
    rebuttals:
      - kind: deny
        text: Children who are behind often progress slowly too, because whatever held them back is still there. A teacher chasing a progress bonus will steer clear of them.
      - kind: shrink
        text: To get good teachers to struggling children, pay an allowance for taking the post. That needs no ranking of anyone's performance.
    defence: An allowance pays anyone who turns up. Compare progress among similar pupils, and the money goes to those who actually help them catch up.
    question: What does a fixed scale offer a teacher who takes the bottom set and turns it round?
  - id: teaching-to-test
    side: against
    label: teaching to the test
    claim: Paying for results makes teachers drill for tests instead of teaching for understanding.
    principle: purpose-of-education/first
    paraphrases:
      - Lessons would turn into endless exam practice.
      - Art, music and anything else that isn't measured gets dropped.
      - Merit pay narrows the curriculum.
      - Kids would just memorise answers so that staff hit their targets.
    paths:
      - chain: performance pay | + encourages | exam drilling | - stifles | curiosity
        because: only what appears on the paper counts towards a bonus
        starts: topic
        ends: good
    impact: Children lose the experiments, the stories and the questions that make a subject worth knowing. They forget the drills by the autumn.
    rebuttals:
      - kind: deny
        text: Performance need not mean test scores alone. Count lesson observations and pupils' written work too, and a teacher who only drills will be marked down.
      - kind: turn
        text: A good test asks a child to read something new or solve an unseen problem. Teaching them to do that is teaching for understanding.
    defence: Whatever else is on the form, the test score is the one number that nobody can argue with. That is the number that teachers will chase.
    question: With a bonus at stake, who spends an afternoon on something that will not be examined?
  - id: unmeasurable
    side: against
    label: factors outside school
    claim: Pupils' results depend too much on home life to measure a teacher fairly.
    principle: merit/second
    paraphrases:
      - Teachers can't control poverty, absence or parents.
      - There is no objective way to tell who is teaching well.
      - Your salary would come down to which students you happened to get.
      - Grades reflect family background more than classroom skill.
    paths:
      - chain: performance pay | + produces | arbitrary rewards | - erode | teacher morale
        because: a few troubled homes can sink the scores of a class
        starts: topic
        ends: good
    impact: The teacher who keeps a grieving child in school may have done the best work in the building, and be marked down for it.
    rebuttals:
      - kind: deny
        text: Measure how far each child moves from their own starting point, over several years. That allows for home life and evens out an unlucky class.
      - kind: outweigh
        text: No measure of a teacher is perfect. A rough look at how pupils do is still fairer than counting years of service, which ignores them altogether.
    defence: A starting score cannot foresee an eviction, a divorce or a private tutor. In a group as small as one class, those things swamp the teacher's part.
    question: How much pay should a teacher lose because a pupil came to the exam hungry?
  - id: rivalry
    side: against
    label: teamwork among teachers
    claim: Competing for bonuses stops teachers from helping each other.
    paraphrases:
      - Merit pay pits colleagues against one another.
      - Nobody will share lesson plans with a rival.
      - It breeds jealousy and resentment in the staffroom.
      - Schools run on collaboration and this would wreck it.
    paths:
      - chain: performance pay | - discourages | staffroom cooperation | + improves | learning
        because: colleagues are competing for one limited pot of money
        starts: topic
        ends: good
    impact: New teachers learn the job from the colleague next door. When that help dries up, their pupils bear every beginner's mistake.
    rebuttals:
      - kind: deny
        text: Bonuses need not be a contest. Pay everyone who reaches the standard, and helping a colleague costs a teacher nothing.
      - kind: turn
        text: Tie part of the bonus to the whole department's results, and teachers have more reason to help each other than they do today.
    defence: A school's budget is fixed, so it cannot promise everyone the top award. However the scheme is described, staff know that they are being ranked.
    question: Why would I give my best lessons to someone who could use them to take my bonus?
  - id: tough-schools
    side: against
    label: staffing tough schools
    claim: Performance pay drives teachers away from the schools that need them most.
    principle: the-vulnerable/second
    paraphrases:
      - Everyone will want to work in rich areas where grades come easily.
      - No one would take the special needs class or the bottom set.
      - It widens the gap between poor and wealthy districts.
      - Difficult children become a threat to your income.
    paths:
      - chain: performance pay | + worsens | shortages in poor schools | + deepen | inequality
        because: targets are easiest to hit with settled and well-supported pupils
        starts: topic
        ends: bad
    impact: The children with least help at home end up with whichever teachers could not get a post elsewhere.
    rebuttals:
      - kind: turn
        text: Teachers already leave tough schools, since an easier job pays the same. Put the biggest awards there, and the best have a reason to go.
      - kind: deny
        text: Compare teachers only with others who have similar pupils. Moving to a leafy suburb then just means a higher target.
    defence: In a tough school, pupils come and go and results swing wildly. However you set the target, a teacher with a mortgage will choose the predictable class.
    question: Would you stake your rent on a class where the pupils change every term?
  - id: cheating
    side: against
    label: fiddled results
    claim: Tying salaries to scores tempts teachers to fiddle the results.
    paraphrases:
      - Staff will inflate grades to get the money.
      - It gives schools an incentive to cheat.
      - Weak students will be kept out of exams to flatter the numbers.
      - People will game the system by doing the coursework for their pupils.
    paths:
      - chain: performance pay | + encourages | grade inflation | - undermines | fair assessment
        because: the person marking the coursework profits from a high mark
        starts: topic
        ends: good
    impact: A child whose marks are faked looks as if she needs no help, so she gets none.
    example: In Atlanta, educators under pressure to meet test targets were convicted over a scheme to change pupils' answers.
    rebuttals:
      - kind: deny
        text: Have the papers set, supervised and marked by outsiders. Teachers cannot fiddle a score that never passes through their hands.
      - kind: shrink
        text: Very few teachers would risk their whole career by faking results for a bonus. Those few can be caught by ordinary checks.
    defence: Outside marking only stops the crudest fraud. It does not catch the hint before the exam, or the weak pupil quietly steered off the course.
    question: How can parents trust a grade when the teacher is paid for its being high?
  - id: burnout
    side: against
    label: pressure on teachers
    claim: Making pay depend on targets adds stress that pushes teachers out of the profession.
    principle: mental-wellbeing/second
    paraphrases:
      - Teachers are burnt out enough without worrying about their income.
      - Proving your performance means mountains of extra paperwork.
      - Constant evaluation will make more staff resign.
      - Anxious teachers pass the pressure on to the kids.
    paths:
      - chain: performance pay | + fuels | teacher burnout | + worsens | staff shortages
        because: every rise must be earned again with folders of evidence
        starts: topic
        ends: bad
    impact: When a teacher quits in the middle of the year, the class gets a run of stand-ins who barely learn their names.
    rebuttals:
      - kind: shrink
        text: A bonus sits on top of a guaranteed salary, so nobody's living depends on a target. Teachers are appraised every year as it is.
      - kind: turn
        text: What wears good teachers down is carrying weak colleagues without thanks. Recognise their work in their pay and more of them will stay.
    defence: A bonus soon takes the place of ordinary rises, and missing it feels like a public verdict. The most conscientious teachers take that hardest.
    question: When schools cannot fill their posts, why make the job more frightening?
