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
      - chain: performance pay | + encourages | extra help for pupils | + raises | exam results
        because: staying late with a struggling class finally counts for something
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
    paths:
      - chain: performance pay | + brings | recognition | + lifts | teacher morale
        because: a school shows in the pay packet that it noticed good work
        starts: topic
        ends: good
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
      - chain: performance pay | + raises | the status of teaching | + attracts | skilled career changers
        because: people respect a profession in which excellence leads somewhere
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
      - chain: performance pay | - reduces | early resignations | - disrupt | children's schooling
        because: a gifted young teacher need not wait a decade for decent money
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
      - chain: performance pay | + prompts | early coaching | + improves | weak lessons
        because: a missed target shows up within a year and demands a plan
        starts: topic
        ends: good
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
      - chain: performance pay | + strengthens | teaching in poor schools | - narrows | the attainment gap
        because: the largest bonuses can be offered for the hardest classes
        starts: topic
        ends: bad
    impact: When every post pays the same, experienced staff drift to comfortable schools. The children who need an expert get a string of beginners.
    rebuttals:
      - kind: deny
        text: Children who are behind often progress slowly too, because whatever held them back is still there. A teacher chasing a progress bonus will steer clear of them.
      - kind: shrink
        text: To get good teachers to struggling children, pay an allowance for taking the post. That needs no ranking of anyone's performance.
    defence: An allowance pays anyone who turns up. Compare progress among similar pupils, and the money goes to those who actually help them catch up.
    question: What does a fixed scale offer a teacher who takes the bottom set and turns it round?
  - id: weak-leave
    side: for
    label: moving on weak teachers
    claim: Performance pay encourages persistently weak teachers to leave.
    paraphrases:
      - Bad teachers are almost impossible to sack.
      - No more automatic rises for coasting until your pension.
      - The ones who can't teach will find another job.
    paths:
      - chain: performance pay | - drives out | coasting teachers | - hold back | pupils' progress
        because: staying another year no longer brings an automatic rise
        starts: topic
        ends: good
    impact: A child gets one chance at each school year. One poor teacher can take that from class after class for decades.
    rebuttals:
      - kind: deny
        text: Schools that are short of staff have nobody better waiting. The teacher who leaves is replaced by a string of temporary cover.
      - kind: turn
        text: A teacher denied a rise usually stays, and is now bitter as well. Real incompetence calls for training or dismissal, since a cheaper bad teacher is no use to a child.
    defence: Dismissal takes years, so heads rarely try. Frozen pay gives an honest signal early, and frees money to attract a replacement.
    question: Why should a teacher whose classes learn little get a rise every year?
  - id: spread-practice
    side: for
    label: learning from the best
    claim: Rewarding results shows schools which teachers the others should learn from.
    paraphrases:
      - It identifies best practice.
      - Teachers will seek out training that really works.
      - Top performers can be made mentors.
    paths:
      - chain: performance pay | + identifies | outstanding teachers | + spread | effective methods
        because: schools must find out whose pupils are really moving ahead
        starts: topic
        ends: good
    impact: The best teacher in a school may work unnoticed behind a closed door. Find her, and every class can gain from what she knows.
    rebuttals:
      - kind: deny
        text: A school can watch lessons and share good ideas without attaching money. People are more honest about what works when their salary is not at stake.
      - kind: turn
        text: Once pay depends on looking good, nobody admits a weakness or risks a new method. You end the very conversations in which teachers improve.
    defence: Schools have always been free to do that, and mostly rate everyone as satisfactory. The question gets asked properly when something hangs on the answer.
    question: How does a new teacher know whom to copy if everyone is rated the same?
  - id: value-for-money
    side: for
    label: value for taxpayers
    claim: Paying for results gets more learning from the same school budget.
    paraphrases:
      - Taxpayers deserve to see what they get.
      - Across-the-board rises cost a fortune and change nothing.
      - We pay for seniority and master's degrees that don't help kids.
    paths:
      - chain: performance pay | + builds | taxpayers' confidence | + sustains | school funding
        because: voters can see that each rise was earned in the classroom
        starts: topic
        ends: good
    impact: Salaries are most of what a school spends. Handing them out by length of service ignores the one thing that parents are paying for.
    rebuttals:
      - kind: deny
        text: Measuring every teacher takes tests, observers and appeals, which all cost money. Much of the bonus then goes to people who would have done just as well without it.
      - kind: turn
        text: When budgets tighten, heads discover that few staff have met their targets. The scheme becomes a polite way to cut pay.
    defence: No treasury will give every teacher a large rise. It might give one to those who can show results, and that is how more money gets in.
    question: What does a pupil gain when we pay more for a twentieth year of service than for a brilliant third?
  - id: turning-up
    side: for
    label: teachers who turn up
    claim: Linking pay to performance cuts teacher absence where schools are weakest.
    paraphrases:
      - In many poor countries teachers just don't show up.
      - Bonus trials in India raised test scores.
      - If you're paid regardless why come to class?
    paths:
      - chain: performance pay | - reduces | teacher absence | - disrupts | children's learning
        because: an empty classroom now costs the missing teacher money
        starts: topic
        ends: good
    impact: A child can walk an hour to school and find nobody there to teach her. Her parents have no other school and no way to complain.
    rebuttals:
      - kind: shrink
        text: Absence is a problem of basic supervision in some school systems. Dock pay for missed days there, and leave test scores out of it.
      - kind: deny
        text: Teachers miss class because they are ill, unpaid for months or sent on official errands. A bonus cures none of that.
    defence: An attendance register can be signed by someone who then teaches nothing. Paying for learning rewards being there and doing the job.
    question: What happens now to a teacher who is paid the same whether or not the lesson takes place?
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
      - chain: performance pay | - discourages | adventurous lessons | + build | independent thinking
        because: an experiment that flops now comes out of the teacher's salary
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
      - chain: performance pay | + rewards | lucky class lists | - undermine | fair pay
        because: some pupils arrive with private tutors and others without breakfast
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
      - chain: performance pay | - discourages | mentoring | + supports | new teachers
        because: an hour spent on a colleague's class does nothing for your own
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
      - chain: performance pay | + increases | turnover in poor schools | - disrupts | vulnerable children's learning
        because: staff who miss their bonus apply to somewhere easier
        starts: topic
        ends: good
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
      - chain: performance pay | + encourages | doctored test results | + hide | children's reading problems
        because: the adult supervising the test has money riding on it
        starts: topic
        ends: bad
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
      - chain: performance pay | + multiplies | paperwork | - eats into | lesson preparation
        because: every claim for a rise has to be documented and checked
        starts: topic
        ends: good
    impact: When a teacher quits in the middle of the year, the class gets a run of stand-ins who barely learn their names.
    rebuttals:
      - kind: shrink
        text: A bonus sits on top of a guaranteed salary, so nobody's living depends on a target. Teachers are appraised every year as it is.
      - kind: turn
        text: What wears good teachers down is carrying weak colleagues without thanks. Recognise their work in their pay and more of them will stay.
    defence: A bonus soon takes the place of ordinary rises, and missing it feels like a public verdict. The most conscientious teachers take that hardest.
    question: When schools cannot fill their posts, why make the job more frightening?
  - id: vocation
    side: against
    label: a sense of vocation
    claim: Bonuses weaken the sense of vocation that makes teachers give extra.
    paraphrases:
      - Nobody goes into teaching for the money.
      - Extrinsic rewards crowd out intrinsic motivation.
      - Who will run the choir or comfort a crying child if it isn't counted?
    paths:
      - chain: performance pay | - erodes | goodwill | + sustains | clubs and pastoral care
        because: putting a price on some tasks marks the rest as worthless
        starts: topic
        ends: good
    impact: Schools run on hours that nobody pays for. Treat teachers as people who work only for rewards, and they will start counting.
    rebuttals:
      - kind: deny
        text: Surgeons and scientists love their work and are still paid more for excelling. Recognition does not make people care less.
      - kind: turn
        text: What kills goodwill is giving everything and being paid the same as a colleague who gives nothing. Vocation has long been the excuse for underpaying the best.
    defence: A bonus assumes that teachers are holding effort back until the price is right. Most are at their limit, so all it can do is move effort away from the child who needs a talk.
    question: What is the bonus for noticing that a child is being hurt at home?
  - id: borderline
    side: against
    label: pupils who do not count
    claim: Performance pay makes teachers neglect pupils who will not improve their figures.
    principle: the-vulnerable/second
    paraphrases:
      - They'll focus on kids just below the pass mark.
      - Special needs students become a threat to your salary.
      - Weak pupils get pushed out before the exam.
    paths:
      - chain: performance pay | + encourages | cherry-picking of pupils | + deepens | educational inequality
        because: an hour with a borderline child earns more than one with a struggler
        starts: topic
        ends: bad
    impact: The child who is ill, grieving or far behind becomes a cost to her own teacher. Children can tell when they are not wanted.
    rebuttals:
      - kind: deny
        text: That happens when you reward a pass mark. Reward every pupil's progress from their own starting point, and each child counts.
      - kind: turn
        text: Under flat pay a teacher loses nothing by leaving the difficult child at the back. A scheme can give that child's progress extra weight.
    defence: Teachers know who is likely to progress far better than any formula does. However you set the weights, some children will be bad bets.
    question: Who will volunteer to take the pupil who is likeliest to lower their pay?
  - id: favouritism
    side: against
    label: the head's favourites
    claim: Performance pay lets head teachers reward their favourites.
    principle: merit/second
    paraphrases:
      - Lesson observations are totally subjective.
      - You get the bonus for sucking up to management.
      - Women and minority staff get marked down by biased appraisers.
    paths:
      - chain: performance pay | + invites | favouritism | - silences | honest staff
        because: one manager's opinion of a lesson decides a colleague's salary
        starts: topic
        ends: good
    impact: The teacher who questions a bad policy or reports a problem now risks her rise. Schools need exactly those people to speak.
    rebuttals:
      - kind: deny
        text: Use outside observers, published criteria and an appeal. No single manager need decide anything.
      - kind: shrink
        text: Heads already choose who is hired, promoted and given the best classes. Tying rewards to evidence leaves less room for favourites than today.
    defence: Trained observers often give the same lesson different grades. Where judgement is that loose, liking fills the gap.
    question: Would you challenge your head teacher in the month that she sets your pay?
  - id: untested-subjects
    side: against
    label: subjects without tests
    claim: Much teaching has no result that could fairly set a salary.
    principle: purpose-of-education/first
    paraphrases:
      - How do you measure an art or PE teacher?
      - There are no exams in nursery or special schools.
      - Maths and English get the bonuses and everything else is sidelined.
    paths:
      - chain: performance pay | - sidelines | music and art | + enrich | children's lives
        because: rewards flow to the subjects that have standard tests
        starts: topic
        ends: good
    impact: Either those teachers are shut out of the rewards, or we invent exams for five-year-olds and for painting. Children lose both ways.
    rebuttals:
      - kind: deny
        text: Music and art teachers assess their pupils' work every week, and inspectors judge their lessons. Performance means more than a written test.
      - kind: shrink
        text: Different jobs are appraised in different ways in every large workplace. That some are harder to score is no reason to reward nobody.
    defence: Then one teacher is paid on hard exam marks and the next on a friendly opinion, out of the same pot. Nobody in that staffroom will think it fair.
    question: How would you rank a drama teacher against a physics teacher for the same bonus?
  - id: value-added
    side: for
    answer_only: true
    label: measuring progress
    claim: We can measure pupils' progress instead of their raw grades.
    paraphrases:
      - Use value-added scores.
      - Adjust for poverty and starting point.
      - Compare teachers with similar classes.
    rebuttals:
      - text: With one class to go on, progress scores swing so much that this year's star is next year's failure. No formula knows whose parents split up or who got a tutor.
  - id: many-measures
    side: for
    answer_only: true
    label: a mix of measures
    claim: Performance can be judged on much more than test scores.
    paraphrases:
      - Use lesson observations and peer review.
      - Add student and parent feedback.
      - My model is a balanced scorecard.
    rebuttals:
      - text: Observations reward a rehearsed show, and surveys reward the generous marker. Adding weak measures together gives you more paperwork without giving you the truth.
  - id: other-jobs
    side: for
    answer_only: true
    label: pay in other professions
    claim: Other professions are paid by performance, and teaching should be too.
    paraphrases:
      - Lawyers and salespeople get bonuses.
      - In the private sector you earn your rise.
      - Why should teachers be special?
    rebuttals:
      - text: A salesman's result is his own and can be counted by Friday. A child's is the work of many teachers and a family over years, so any bonus will often go to the wrong person.
  - id: bonus-on-top
    side: for
    answer_only: true
    label: a bonus on top
    claim: Performance pay would be a bonus on top of a secure salary.
    paraphrases:
      - Nobody's pay gets cut.
      - The base stays the same so there's nothing to fear.
      - It's a carrot not a stick.
    rebuttals:
      - text: The bonus comes from money that could have raised everyone's pay, and the base is then left to wither. If it is big enough to change behaviour, it is big enough to distort it.
  - id: washington
    side: for
    answer_only: true
    label: schemes that worked
    claim: Performance pay has raised results where it was done properly.
    paraphrases:
      - Look at IMPACT in Washington DC.
      - Dallas turned its schools around with merit pay.
      - Singapore gives teachers performance bonuses.
    rebuttals:
      - text: Those systems also brought in much higher pay, coaching and new leadership. When bonuses were tested alone, in Nashville and New York, pupils did no better.
  - id: team-bonus
    side: for
    answer_only: true
    label: rewards for teams
    claim: Shared bonuses would keep teachers working together.
    paraphrases:
      - Reward the whole department or school.
      - Make collaboration one of the criteria.
      - Everyone who meets the standard gets it so it's not a competition.
    rebuttals:
      - text: Spread a bonus over a whole staff and no one person's effort changes it, so the weak collect with the strong. It becomes a prize for working at a fortunate school.
  - id: audits
    side: for
    answer_only: true
    label: guarding against cheating
    claim: Independent marking and audits would prevent cheating.
    paraphrases:
      - Teachers wouldn't grade their own pupils.
      - Use external exams and sack anyone who fiddles.
      - Most teachers are honest.
    rebuttals:
      - text: Outside markers can stop altered answers, but most gaming breaks no rule. No audit catches the dropped topic or the weak pupil steered off the course.
  - id: good-tests
    side: for
    answer_only: true
    label: tests worth teaching to
    claim: Teaching to a good test is simply teaching.
    paraphrases:
      - If the exam covers reading and maths then drill away.
      - Design better assessments.
      - Grades are what get kids into university.
    rebuttals:
      - text: Any test samples a small part of a subject, and tells you about the rest only while nobody is paid to target it. Scores then rise while real knowledge stands still.
  - id: seniority
    side: for
    answer_only: true
    label: pay by length of service
    claim: Paying by years of service is more arbitrary than any performance measure.
    paraphrases:
      - Seniority just rewards getting older.
      - Experience stops mattering after a few years.
      - Unions protect time-servers.
    rebuttals:
      - text: Teachers do keep improving with experience, and a scale keeps them in the job. It is also something that nobody can fake, or win by neglecting a child.
  - id: everyone-knows
    side: for
    answer_only: true
    label: knowing who is good
    claim: Everybody in a school already knows who the good teachers are.
    paraphrases:
      - Ask any pupil or parent.
      - We all had one great teacher and one useless one.
      - Teachers grade us so why can't they be graded?
    rebuttals:
      - text: People agree about the few stars and disasters, and a pay scheme must rank everyone between. Reputation also favours the entertaining over the strict teacher whom you thank years later.
  - id: children-first
    side: for
    answer_only: true
    label: pupils before staff
    claim: Pupils' futures matter more than teachers' comfort.
    paraphrases:
      - Schools exist for the kids.
      - A great teacher raises your lifetime earnings.
      - A bit of pressure is worth it for better results.
    rebuttals:
      - text: Teachers matter enormously, which is why we should not drive them out or bend their work. An anxious teacher passes the pressure straight to the children.
  - id: money-matters
    side: for
    answer_only: true
    label: teachers and money
    claim: Teachers respond to money like everybody else.
    paraphrases:
      - Passion doesn't pay the mortgage.
      - If they don't care about pay why do they strike?
      - Incentives work.
    rebuttals:
      - text: Teachers want a salary that they can live on and count on, which a bonus is not. Money can buy more effort, but it cannot tell a hard-working teacher how to teach better.
  - id: raise-all
    side: against
    answer_only: true
    label: a rise for everyone
    claim: We should raise every teacher's pay instead.
    paraphrases:
      - They're all underpaid.
      - A decent base salary is what attracts graduates.
      - Bonuses are a distraction from low wages.
    rebuttals:
      - text: A rise spread over everybody is too thin to keep the best, and pays the worst to stay. Indonesia doubled many teachers' salaries, and pupils learnt no more.
  - id: trials-failed
    side: against
    answer_only: true
    label: trials that failed
    claim: Performance pay has been tried and did not improve results.
    paraphrases:
      - New York scrapped its bonus scheme.
      - The Nashville experiment found nothing.
      - England dropped performance-related pay.
    rebuttals:
      - text: Those schemes were brief, muddled or handed to nearly everyone. Where the rewards were large and lasting, as in Washington, strong teachers improved and weak ones left.
  - id: finland
    side: against
    answer_only: true
    label: Finland's example
    claim: The best school systems trust teachers instead of paying for results.
    paraphrases:
      - Finland has no merit pay.
      - Top countries rely on training and respect.
      - Treat them as professionals.
    rebuttals:
      - text: Finland can rely on trust because it picks its teachers from a crowd of strong applicants. Singapore does at least as well, and it appraises every teacher and pays bonuses.
  - id: atlanta
    side: against
    answer_only: true
    label: the Atlanta scandal
    claim: High stakes have already produced cheating scandals.
    paraphrases:
      - Teachers in Atlanta went to prison for changing answers.
      - No Child Left Behind led to gaming everywhere.
      - It's Goodhart's law.
    rebuttals:
      - text: Atlanta let schools handle their own answer sheets and hung everything on one score. We guard exams against pupils' cheating without abolishing grades, and can do the same here.
  - id: smaller-classes
    side: against
    answer_only: true
    label: better uses for the money
    claim: The money would do more good in training and smaller classes.
    paraphrases:
      - Hire teaching assistants instead.
      - Give teachers resources and mentoring.
      - The scheme would cost a fortune to run.
    rebuttals:
      - text: Smaller classes are very costly and need more teachers when good ones are scarce. Training works best when people have a reason to use it, and performance pay supplies one.
  - id: not-a-factory
    side: against
    answer_only: true
    label: schools as businesses
    claim: Schools are not businesses and children are not products.
    paraphrases:
      - Teaching isn't sales.
      - You can't put a number on inspiring someone.
      - A teacher's impact shows up twenty years later.
    rebuttals:
      - text: Not everything can be counted, but whether a child learnt to read this year can be. It matters more than any sale, which is a reason to reward it.
  - id: who-judges
    side: against
    answer_only: true
    label: defining performance
    claim: Nobody can agree on what good teaching performance is.
    paraphrases:
      - Who decides and by what criteria?
      - Value-added scores jump around every year.
      - Student surveys are a popularity contest.
    rebuttals:
      - text: Several years of progress, combined with independent observation, pick out the strongest and weakest quite well. The measure need only beat the present one, which is the date you started.
  - id: shared-credit
    side: against
    answer_only: true
    label: who gets the credit
    claim: A pupil's progress cannot be credited to one teacher.
    paraphrases:
      - Kids have ten teachers and maybe a tutor.
      - The history teacher improves their English too.
      - You inherit whatever last year's teacher did.
    rebuttals:
      - text: One pupil's result has many causes. When a teacher's classes outgrow similar classes year after year, the thing that they have in common is her.
  - id: pupil-pressure
    side: against
    answer_only: true
    label: pressure on pupils
    claim: Teachers will pass the pressure of performance pay on to children.
    paraphrases:
      - Kids will face even more tests.
      - Imagine knowing your teacher's rent depends on your grade.
      - Student anxiety is bad enough already.
    rebuttals:
      - text: We can use the assessments that pupils sit already, and frightening children is a poor way to make them learn. The lasting stress is leaving school unable to read or count.
  - id: strikes
    side: against
    answer_only: true
    label: resistance from teachers
    claim: Teachers oppose performance pay and would fight it.
    paraphrases:
      - The unions will strike.
      - You can't impose it in a recruitment crisis.
      - Denver teachers walked out over their bonus system.
    rebuttals:
      - text: A union speaks for those who stayed under the present scale, and not for the able people whom it put off. Let existing staff opt in, and see how many of the best do.
  - id: already-accountable
    side: against
    answer_only: true
    label: existing checks
    claim: Schools can already reward good teachers and remove bad ones.
    paraphrases:
      - We have inspections and appraisals.
      - Good teachers get promoted.
      - If someone is useless just sack them.
    rebuttals:
      - text: Promotion takes the best teachers out of the classroom, and dismissal is kept for disasters. For everyone between, teaching better changes nothing.
  - id: pupils-effort
    side: against
    answer_only: true
    label: pupils who will not work
    claim: Teachers should not lose pay because pupils refuse to work.
    paraphrases:
      - You can lead a horse to water.
      - Some kids just don't turn up or revise.
      - A class could fail on purpose to spite a teacher.
    rebuttals:
      - text: Every class has reluctant pupils, and getting them to work is a large part of the job. Some teachers manage it year after year with the same children, and they deserve the credit.
