format: 1
id: standardised-tests
motion: We should abolish standardised tests
topic_side: against
same:
  - We should abolish standardised testing
  - We should abolish standardized testing
  - We should abolish standardised exams
  - We should abolish standardised testing in schools
  - We should ban standardised tests
  - We should ban standardized testing
  - We should scrap standardised tests
  - We should get rid of standardized tests
  - We should end standardised testing
  - We should abolish the SAT
  - We should abolish national exams
  - Schools should stop using standardised tests
  - Standardized tests should be abolished
  - Standardised tests do more harm than good
  - Standardised testing does more harm than good
  - We oppose standardised tests
  - We oppose standardised testing
  - We regret standardised testing
opposite:
  - We should keep standardised tests
  - We should keep standardized testing
  - We should keep national exams
  - We should require standardised tests
  - Schools should use standardised tests
  - Standardized tests should be mandatory
  - We support standardised tests
  - We support standardised testing
  - Standardised tests are necessary
  - Standardized testing is beneficial
  - Standardised tests do more good than harm
author: model-written
points:
  - id: teaching-to-the-test
    side: for
    label: teaching to the test
    claim: Standardised tests narrow lessons to whatever will be on the paper.
    paraphrases:
      - Teachers just teach to the test.
      - Art, music and sport get squeezed out by exam prep.
      - Kids memorise and drill instead of really learning.
      - Months of class time are lost to practice papers.
    paths:
      - chain: standardised tests | + encourage | exam drilling | - stifles | curiosity
        because: schools are judged on scores and on little else
        starts: topic
        ends: good
      - chain: standardised tests | - squeeze out | art and music | + enrich | children's lives
        because: schools give their hours to the subjects that are scored
        starts: topic
        ends: good
    impact: Children give up the novel for the extract and the experiment for the worksheet. The struggling schools drill hardest, so their pupils get the thinnest education.
    rebuttals:
      - kind: turn
        text: If the paper asks children to read well and solve problems, then teaching to it is teaching them to read well and solve problems. That focus is what a drifting school needs.
      - kind: shrink
        text: Lessons narrow when jobs and funding hang on one score. Lower those stakes and vary the questions, and you keep the test without the drilling.
    defence: Any paper that must be marked the same way everywhere has a pattern. Teaching the pattern raises scores faster than teaching the subject, so schools will always be drawn to it.
    question: What happens to music and history in the term before the maths test?
  - id: stress
    side: for
    label: exam stress
    claim: High-stakes tests put harmful pressure on children.
    paraphrases:
      - Exams cause anxiety and depression in students.
      - Kids are losing sleep and having panic attacks over their scores.
      - It is cruel to hang a child's whole future on one morning.
      - A bad result makes young people feel like failures.
    paths:
      - chain: standardised tests | + cause | exam anxiety | - damages | mental health
        because: years of work are judged in a single sitting
        starts: topic
        ends: good
      - chain: standardised tests | + encourage | late-night cramming | - ruins | teenagers' sleep
        because: every extra hour of revision might lift a pupil above a rival
        starts: topic
        ends: good
    impact: A child who is told by a number that she is below standard often believes it. She can go on avoiding that subject for the rest of her life.
    rebuttals:
      - kind: turn
        text: The pressure comes from competing for places, and that stays when the test goes. Judge children on coursework, and every week of the year becomes high-stakes.
      - kind: shrink
        text: For most children, exam nerves pass in days and teach them that they can cope. Resits and extra support can protect the few who really suffer.
    defence: When work is judged across a year, one bad day can be put right on the next. It is the single chance that makes an exam so frightening.
    question: What do we learn from a child's test score that is worth her lying awake over it?
  - id: wealth
    side: for
    label: tutoring and privilege
    claim: Standardised tests reward the families who can pay for preparation.
    paraphrases:
      - Scores mostly measure how rich your parents are.
      - Wealthy kids get tutors, prep courses and retakes.
      - The SAT is biased against poor and minority students.
      - The questions assume a middle-class background and native English.
    paths:
      - chain: standardised tests | + reward | private tutoring | + widens | inequality
        because: families with money can buy coaching for a predictable paper
        starts: topic
        ends: bad
      - chain: standardised tests | + create | an illusion of merit | + excuses | inherited privilege
        because: a score hides all the paid help that went into it
        starts: topic
        ends: bad
    impact: A bought advantage comes out looking like merit. The poorer child loses the place, and is told that the contest was fair.
    example: South Korea's university entrance exam supports a vast industry of private cramming schools.
    rebuttals:
      - kind: turn
        text: Money buys far more in whatever replaces a test. A parent can pay for the essay, the internship and the violin lessons, but cannot come into the exam hall.
      - kind: deny
        text: Coaching moves a score less than tutors like to claim. The gap mostly reflects years of unequal schooling, which the test reports and did not cause.
    defence: When places turn on a few marks, a small bought edge decides them. Ranking pupils within their own school would compare them with others who had similar chances.
    question: If preparation cannot buy a higher score, why do wealthy parents spend so much on it?
  - id: poor-measure
    side: for
    label: what a score misses
    claim: One timed test cannot show what a student is able to do.
    principle: framework/second
    paraphrases:
      - Exams don't measure creativity or real intelligence.
      - Some bright people are just bad test takers.
      - Grades and portfolios over years say more than a single day's snapshot.
      - Real life isn't multiple choice.
    paths:
      - chain: standardised tests | + favour | speed and recall | - overshadow | other talents
        because: a paper marked in bulk needs short answers written against the clock
        starts: topic
        ends: good
      - chain: standardised tests | + magnify | bad luck | - distorts | fair admissions
        because: one illness or bereavement can spoil the only day that counts
        starts: topic
        ends: good
    impact: The slow, deep thinker and the gifted maker are marked as ordinary. Doors close on them over a skill that adult life hardly ever asks for.
    rebuttals:
      - kind: deny
        text: A timed test shows a good deal of what a student can do. Scores help to predict who will cope at university, even when you already know the school grades.
      - kind: shrink
        text: No test shows everything, and it does not have to. Read the score beside coursework and references, and you know more than you would without it.
    defence: A score never stays one piece of evidence among many. It is the easiest thing to sort by, so it decides whose other work gets read at all.
    question: When did your own work last require you to answer alone, from memory, against a clock?
  - id: one-size
    side: for
    label: children who learn differently
    claim: Giving every child the same test is unfair to those who learn differently.
    principle: discrimination/first
    paraphrases:
      - One size doesn't fit all in education.
      - Students with dyslexia or ADHD are set up to fail these exams.
      - Kids still learning English get marked down in every subject.
      - Children develop at different speeds but sit the same paper at the same age.
    paths:
      - chain: standardised tests | - disadvantage | pupils with dyslexia
        because: even a science question becomes a trial of reading speed
        starts: topic
        ends: good
      - chain: standardised tests | + create | language barriers | - hold back | migrant pupils
        because: even maths questions are wrapped in wording that assumes a native speaker
        starts: topic
        ends: good
    impact: A boy who understands the science and reads slowly is recorded as bad at science. He is then put in a lower set and taught less of it.
    rebuttals:
      - kind: shrink
        text: Pupils who learn differently can have extra time, a reader or a separate room. We can adjust how a test is sat without giving up a common standard.
      - kind: turn
        text: Children who learn differently are the easiest to write off with kind words and low expectations. A common test obliges the school to teach them as seriously as the rest.
    defence: Extra time goes to the children who have a diagnosis, which often means parents who could push for one. And longer with the wrong kind of task is still the wrong task.
    question: If a child can explain the answer aloud but cannot write it in time, does she know it or not?
  - id: gaming
    side: for
    label: gaming the league tables
    claim: Judging schools by test scores pushes them to game the results.
    paraphrases:
      - Schools push out weak pupils to protect their ranking.
      - Tying pay and funding to scores leads to cheating.
      - League tables punish teachers for working in poor areas.
      - Staff focus on the borderline kids and ignore everyone else.
    paths:
      - chain: standardised tests | + encourage | the gaming of results | - harms | struggling pupils
        because: a head's job can depend on the school's pass rate
        starts: topic
        ends: good
      - chain: standardised tests | + encourage | exclusions from school | + lead to | youth unemployment
        because: a school's average rises when its lowest scorers leave
        starts: topic
        ends: bad
    impact: The child with no hope of passing becomes a threat to the school's figures. She needs the most teaching, and it pays to give her the least.
    example: Teachers and officials in Atlanta were convicted over a scheme to change pupils' test answers.
    rebuttals:
      - kind: turn
        text: Results are far easier to game when schools mark their own pupils. An outside test is the one figure that a head cannot simply award.
      - kind: shrink
        text: Gaming comes from crude pass rates. Judge schools on every child's progress, counting those who leave, and neglecting the weakest stops paying.
    defence: Each new formula for ranking schools has brought a new way to play it. While careers hang on a test score, effort will go into the score instead of the child.
    question: Why would a school that is ranked by its scores want to admit a child who will lower them?
  - id: labels
    side: for
    label: children labelled as failures
    claim: Test scores label children as failures at an early age.
    paraphrases:
      - Kids decide they're stupid at eleven.
      - A number follows you around and becomes self-fulfilling.
      - Late bloomers get written off and put in the bottom set.
    paths:
      - chain: standardised tests | + create | early labels of failure | - destroy | children's confidence
        because: a ranking must put somebody's child at the bottom
        starts: topic
        ends: good
    impact: A child who is told at ten that she is below standard stops trying, and her teachers expect less. The score then makes itself come true.
    rebuttals:
      - kind: deny
        text: Children know who is struggling without any test, and teachers sort them anyway. A score can at least be beaten next year, while a reputation sticks.
      - kind: outweigh
        text: It hurts to learn at ten that you read poorly. It hurts far more to find out at twenty, when nobody is paid to help.
    defence: A teacher can say what to work on next. An official grade says what you are, and sends it to your parents and your next school.
    question: What does a child gain from being told every year that most people are better than she is?
  - id: teachers-quit
    side: for
    label: driving teachers out
    claim: Testing drives good teachers out of the profession.
    paraphrases:
      - Teachers are sick of being judged on data.
      - It takes away their autonomy and creativity.
      - Nobody went into teaching to drill past papers.
    paths:
      - chain: standardised tests | + cause | teacher burnout | - damages | teaching quality
        because: a career can hang on how one class performs on one morning
        starts: topic
        ends: good
    impact: The schools with the hardest intake post the worst scores, so they lose their staff first. The neediest children get a new stranger every term.
    rebuttals:
      - kind: turn
        text: Abolish outside tests and teachers must set, mark and defend every grade themselves. That means more work, and every angry parent at their door.
      - kind: deny
        text: Teachers leave over pay, behaviour and paperwork. If scores are used to bully staff, change the management and keep the information.
    defence: Teachers mark work already, and do not resent it. What wears them down is being made to teach badly in order to move a number.
    question: Why would a good teacher stay in a tough school if its scores are held against her?
  - id: better-assessment
    side: for
    label: better ways to assess
    claim: Coursework and projects show ability better than standardised tests.
    principle: framework/second
    paraphrases:
      - Use portfolios and continuous assessment.
      - Teachers who see you all year know what you can do.
      - Real jobs need research and teamwork, not bubble sheets.
    paths:
      - chain: abolishing standardised tests | + encourages | extended projects | + build | skills for working life
        because: schools can give credit for research and redrafting over many weeks
        starts: motion
        ends: good
    impact: No employer locks you in a hall without books or colleagues. We should assess the kind of work that people will spend their lives doing.
    rebuttals:
      - kind: deny
        text: Nobody can tell who wrote a project. It may be the work of a parent, a tutor or a chatbot, and only a supervised test rules that out.
      - kind: turn
        text: Coursework rewards a quiet bedroom and educated parents even more than exams do. It also spreads the pressure over every week of the year.
    defence: A teacher who has watched the drafts and questioned the student knows whose work it is. That is how universities award their highest degrees.
    question: If a timed paper is the best measure of ability, why is a doctorate not awarded by one?
  - id: time-and-money
    side: for
    label: the cost of testing
    claim: Standardised testing takes time and money away from teaching.
    paraphrases:
      - Weeks of the year are lost to mocks and test prep.
      - Pearson and the College Board make a fortune.
      - Weighing the pig doesn't fatten it.
    paths:
      - chain: standardised tests | - use up | teaching time | + builds | real understanding
        because: schools stop new lessons for weeks of mocks and practice papers
        starts: topic
        ends: good
    impact: Over a school career that adds up to months in which nothing new is learned. The result arrives in the holidays, too late to help.
    rebuttals:
      - kind: shrink
        text: Tests take a few days and a sliver of the school budget. That is a small price for knowing whether all the rest is working.
      - kind: deny
        text: Revision is not lost time. Recalling what you have learned is one of the best ways to make it stay.
    defence: The paper takes a morning, but the rehearsals take a term. Practising how to please a mark scheme teaches nothing that outlasts the exam.
    question: What does the test tell a teacher that she had not learned in a year with the child?
  - id: common-yardstick
    side: against
    label: a common yardstick
    claim: Only a common test lets us compare students from different schools fairly.
    principle: discrimination/second
    paraphrases:
      - Everyone sits the same paper under the same rules.
      - An A at one school isn't the same as an A at another.
      - Without external exams we would get rampant grade inflation.
      - Colleges and employers need an objective way to rank applicants.
    paths:
      - chain: standardised tests | - restrain | grade inflation | - undermines | fair admissions
        because: no school can mark its own pupils up on an outside paper
        starts: topic
        ends: good
      - chain: abolishing standardised tests | + increases | reliance on school reputation | - disadvantages | pupils from unknown schools
        because: admissions tutors cannot tell what each teacher's top grade means
        starts: motion
        ends: good
    impact: When every applicant has top grades, selectors go by the name of the school. The student from a place that they have never heard of loses out.
    example: When England replaced exams with teachers' grades during the pandemic, the share of top grades rose sharply.
    rebuttals:
      - kind: deny
        text: The same paper is no fair comparison when one student had a tutor and another had no maths teacher. It compares their circumstances as much as their ability.
      - kind: shrink
        text: Schools can be held to one standard without one test. Outside moderators can check samples of marked work, as they do for university degrees.
    defence: You can allow for a hard background only if you have a common score to adjust. Moderators see a sample of coursework, and cannot tell how much help went into it.
    question: How would you choose between two students with top grades from schools that you know nothing about?
  - id: accountability
    side: against
    label: exposing failing schools
    claim: Standardised tests reveal which schools are failing their pupils.
    paraphrases:
      - Testing holds teachers and schools accountable.
      - Parents deserve to know how well a school is doing.
      - Without the data we couldn't see achievement gaps between groups.
      - Scores tell the government where to send extra resources.
    paths:
      - chain: standardised tests | + strengthen | school accountability | + raises | teaching standards
        because: parents can see when similar children do better down the road
        starts: topic
        ends: good
      - chain: standardised tests | + reveal | successful teaching methods | + improve | children's reading
        because: schools that teach differently can be compared on the same paper
        starts: topic
        ends: good
    impact: Well-off parents find out about a bad school and move. Poor parents have only the published results to prove that their children are being let down.
    rebuttals:
      - kind: deny
        text: A school's scores mostly reveal who lives near it. An excellent school in a poor area gets called failing, while a lazy one in a rich suburb looks fine.
      - kind: shrink
        text: Finding weak schools does not take a test of every child. Inspectors can watch the lessons and read the books, and say why things are going wrong.
    defence: Test the same children over time and you see what the school added, wherever they started. An inspector sees a day or two of best behaviour.
    question: Without a common test, how would you find out that a school's pupils cannot read?
  - id: hidden-talent
    side: against
    label: a ladder for outsiders
    claim: Tests give talented poor students a way to prove themselves.
    paraphrases:
      - A high score can get a kid from nowhere into a top university.
      - Essays and extracurriculars favour the rich even more than exams do.
      - Going test-optional hurts disadvantaged applicants.
      - You don't need connections to ace the SAT.
    paths:
      - chain: standardised tests | + uncover | overlooked talent | + drives | social mobility
        because: a high score needs no contacts or costly hobbies
        starts: topic
        ends: good
      - chain: abolishing standardised tests | + rewards | polished applications | + favour | inherited privilege
        because: universities must fall back on essays and references and costly hobbies
        starts: motion
        ends: bad
    impact: A student who works evenings has no orchestra tour to write about. One morning in an exam hall may be her only chance to beat those who do.
    example: MIT brought back its test requirement, saying that scores helped it to find well-prepared students from poorer backgrounds.
    rebuttals:
      - kind: outweigh
        text: For each poor student whom a test lifts, it screens out many more who never had the coaching. A few famous escapes do not make up for that.
      - kind: deny
        text: Talented poor students prove themselves every day by coming top of their own schools. Admit the best from every school and you find them without a test.
    defence: Richer students do better on nearly every measure, so what matters is which is hardest to buy. A library book can prepare you for an exam, and it cannot get you an internship.
    question: What does a brilliant student at an unknown school show a university, once you take away her score?
  - id: teacher-bias
    side: against
    label: anonymous marking
    claim: Anonymous tests protect students from their teachers' biases.
    paraphrases:
      - Teacher assessment is subjective and open to favouritism.
      - The examiner doesn't know your name, race or accent.
      - Your future shouldn't depend on whether a teacher likes you.
      - Pushy parents can lean on staff for better grades, but not on an exam board.
    paths:
      - chain: standardised tests | - limit | bias in marking | - undermines | equal opportunity
        because: the examiner sees the answers and never meets the child
        starts: topic
        ends: good
      - chain: abolishing standardised tests | + invites | pressure from pushy parents | - distorts | fair marking
        because: the person who awards the grade can be lobbied at the school gate
        starts: motion
        ends: good
    impact: The quiet child, the awkward child and the child of whom little was expected all get one chance to prove the staffroom wrong.
    rebuttals:
      - kind: shrink
        text: Coursework can be marked anonymously too, by a teacher from another school. Guarding against favourites does not require a standardised test.
      - kind: outweigh
        text: One teacher's bias is diluted by all the others who grade a student over the years. A bias in the wording of a national test hits every such child at once.
    defence: Teachers share a staffroom, and a child's reputation follows her from class to class. Test questions can be checked for bias in advance, which a private impression never is.
    question: Would you want your future decided by the teacher who liked you least?
  - id: early-warning
    side: against
    label: spotting who needs help
    claim: Standardised tests catch children who are falling behind while there is time to help.
    principle: framework/first
    paraphrases:
      - Tests show teachers where the learning gaps are.
      - Struggling kids would slip through the cracks without them.
      - Parents need to know if their child is at grade level.
      - Regular assessment tracks progress so that support goes to the right pupils.
    paths:
      - chain: standardised tests | + prompt | early support | - prevents | illiteracy
        because: each child's reading is checked against what is normal for that age
        starts: topic
        ends: bad
      - chain: standardised tests | + give | honest information to parents | + prompts | help at home
        because: a kind school report can hide how far behind a child is
        starts: topic
        ends: good
    impact: A reading problem found at six can be put right. Found at fourteen, it has already cost the child years of every other subject.
    example: England checks young children's phonics, and those who fall short are checked again the next year.
    rebuttals:
      - kind: deny
        text: A teacher who hears a child read every week already knows who is behind. The official score often comes months later, when the child has left that class.
      - kind: shrink
        text: Spotting who needs help takes only a quiet classroom quiz. It cannot justify a national exam with rankings and a child's future attached.
    defence: A teacher judges a child against the rest of the room. Where the whole class is behind, only an outside standard shows that the average pupil needs help.
    question: How does a parent learn that a child with glowing reports is a year behind in reading?
  - id: motivation
    side: against
    label: a reason to study
    claim: Preparing for an outside exam makes students work harder and remember more.
    paraphrases:
      - Tests motivate kids to study.
      - Revising for exams is how knowledge really sticks.
      - Students would slack off with no final to aim for.
      - Exams set clear standards and teach you to perform under pressure.
    paths:
      - chain: standardised tests | + encourage | regular revision | + builds | lasting knowledge
        because: students know that they must face the paper without any help
        starts: topic
        ends: good
      - chain: standardised tests | + set | clear goals | + encourage | hard work
        because: every pupil knows what must be learned and by when
        starts: topic
        ends: good
    impact: Children from bookish homes will learn anyway. The rest most need a clear goal, and a reason to master the dull parts on which everything else is built.
    rebuttals:
      - kind: deny
        text: Exams make students cram, and what is crammed in spring is gone by autumn. Knowledge lasts when it is used, in projects and regular classwork.
      - kind: turn
        text: An exam spurs on those who expect to pass. Those who expect to fail stop trying, and the rest learn to ask only whether it will be on the test.
    defence: A project covers one topic, and a chatbot can now write it. An exam makes you go back over the whole course and recall it yourself, and recalling is what fixes it in memory.
    question: How many teenagers would go back over last year's algebra if nobody was ever going to test it?
  - id: cheating
    side: against
    label: work that is your own
    claim: Supervised tests are the only proof that work is a student's own.
    paraphrases:
      - ChatGPT can write any coursework.
      - Parents and tutors do the projects.
      - You can buy an essay but you can't buy your way through an exam hall.
    paths:
      - chain: standardised tests | - prevent | ghostwritten work | - undermines | trust in qualifications
        because: every candidate writes alone under the eye of an invigilator
        starts: topic
        ends: good
    impact: When any essay can be produced in seconds, the honest student is the one who loses. The exam hall is the last place where she is safe.
    rebuttals:
      - kind: deny
        text: A school can have work written in class, or question the student about it. Supervision does not require one national paper.
      - kind: turn
        text: High-stakes tests breed cheating of their own, from leaked papers to hired stand-ins. The more that rests on one score, the more it is worth stealing.
    defence: In class, the person supervising is the one whose results are at stake. Exam fraud makes headlines because it is hard to do and gets caught.
    question: How will you know who wrote the essay that was done at home?
  - id: gaps-visible
    side: against
    label: making inequality visible
    claim: Standardised tests expose gaps between groups that would otherwise stay hidden.
    principle: framework/first
    paraphrases:
      - Don't shoot the messenger.
      - Without data we can't see that poor kids are being failed.
      - Scrapping the test is like breaking the thermometer.
    paths:
      - chain: standardised tests | + guide | funding for poorer pupils | - narrows | the attainment gap
        because: ministers can see exactly which children are being left behind
        starts: topic
        ends: bad
    impact: A gap that nobody measures is one that nobody has to close. Every school would report that its children were doing nicely.
    example: Leading American civil rights groups have campaigned to keep annual testing.
    rebuttals:
      - kind: deny
        text: We can measure those gaps by testing a small sample with nothing at stake. There is no need to rank every child.
      - kind: turn
        text: We have measured the same gaps for decades without closing them. Low scores mostly bring poor schools sanctions and more drilling.
    defence: A sample shows that there is a problem somewhere. It cannot show which school has it, or which one has solved it.
    question: How would you prove that poor children were being failed once the scores were gone?
  - id: competence
    side: against
    label: proof of competence
    claim: The public needs standard proof that qualified people know their subject.
    paraphrases:
      - Would you want a surgeon who never passed an exam?
      - Employers need grades they can trust.
      - Pilots and drivers all take the same test for a reason.
    paths:
      - chain: standardised tests | + guarantee | minimum standards | + protect | public safety
        because: nobody qualifies without showing the same knowledge to an outside examiner
        starts: topic
        ends: good
    impact: A stranger has to be able to rely on your certificate. If it means something different at every school, employers will go by the school's name.
    rebuttals:
      - kind: shrink
        text: Licensing an adult to fly or to operate is a different matter from ranking schoolchildren. Professions can keep their own checks.
      - kind: deny
        text: We trust surgeons and pilots because experts have watched them work for years. That is continuous assessment, which is what I am asking for.
    defence: Those professions watch the work and still insist on the exam. If a common standard is right for the nurse's drug sums, it is right for the maths that comes before them.
    question: Would you board a plane whose pilot had been passed only by his own instructor?
  - id: predicts
    side: against
    label: predicting who will cope
    claim: Test scores help universities to tell who will cope with a course.
    paraphrases:
      - The SAT predicts college success.
      - MIT brought it back because going test optional failed.
      - Everyone has straight As so grades tell you nothing.
    paths:
      - chain: standardised tests | + support | accurate admissions | - reduce | dropout rates
        because: a common score shows who is ready for a demanding course
        starts: topic
        ends: bad
    impact: Admitting someone to a course that she cannot follow is no kindness. She leaves with debt and no degree, and another applicant lost the place.
    example: MIT and several Ivy League universities dropped their test requirements and then restored them.
    rebuttals:
      - kind: deny
        text: Years of school grades predict who will graduate at least as well. They capture persistence, which a single morning cannot.
      - kind: shrink
        text: A few elite universities need to split hairs among brilliant applicants. That is no reason to put every child in the country through testing.
    defence: Grades and scores together predict better than either alone. School grades also tell us less each year, as more pupils get the top one.
    question: Why would universities that had dropped the tests bring them back, if the scores told them nothing?
  - id: finland
    side: for
    answer_only: true
    label: the example of Finland
    claim: Finland succeeds with hardly any standardised testing.
    paraphrases:
      - Finnish kids don't take tests and they top the rankings.
      - They trust their teachers instead.
      - The best school systems test the least.
    rebuttals:
      - text: Finland ends school with a demanding national exam, and we only know of its success from a standardised test. Its scores have since slipped, while Singapore tests heavily and leads.
  - id: test-optional
    side: for
    answer_only: true
    label: test-optional universities
    claim: Many universities have dropped entrance tests and do fine.
    paraphrases:
      - The University of California went test blind.
      - Test optional colleges got more diverse.
      - GPA predicts success better than the SAT.
    rebuttals:
      - text: Several of the most selective tried that and brought the tests back. They found that poorer applicants were withholding scores that would have won them a place.
  - id: sampling
    side: for
    answer_only: true
    label: testing a sample
    claim: Schools can be monitored by sampling and inspection.
    paraphrases:
      - Just test a random sample like PISA does.
      - Send inspectors to look at real lessons.
      - You don't need to test every child to check the system.
    rebuttals:
      - text: A sample tells a minister about the country, and tells no parent about her child. An inspector sees two well-rehearsed days, which is far easier to stage than a class that can read.
  - id: moderation
    side: for
    answer_only: true
    label: moderated teacher grades
    claim: Outside moderation can keep teachers' grades fair.
    paraphrases:
      - Have a second marker from another school.
      - Use common rubrics and anonymous marking.
      - Train teachers to avoid bias.
    rebuttals:
      - text: A moderator sees a few scripts and cannot tell how much help went into them. Make the task, the conditions and the marking the same for all, and you have rebuilt the standardised test.
  - id: cultural-bias
    side: for
    answer_only: true
    label: biased questions
    claim: Test questions are biased towards the majority culture.
    paraphrases:
      - The SAT was invented by a eugenicist.
      - Remember the regatta question.
      - Minority students score lower because the tests are written for white middle class kids.
    rebuttals:
      - text: Test questions are published, checked for bias and thrown out when they fail. Nobody can audit a teacher's impression that way, and most of the gap reflects unequal schooling that we need to see.
  - id: east-asia
    side: for
    answer_only: true
    label: exam pressure in Asia
    claim: China and South Korea show where a testing culture leads.
    paraphrases:
      - The gaokao ruins childhoods.
      - Korean kids are in cram schools until midnight.
      - Students take their own lives over exam results.
    rebuttals:
      - text: That pressure is real, and it comes from a whole future resting on a few university places. Remove the exam and the same contest is fought with connections and money, which is why many poor families defend it.
  - id: fish-tree
    side: for
    answer_only: true
    label: different kinds of talent
    claim: Standardised tests ignore most kinds of intelligence.
    paraphrases:
      - Don't judge a fish by its ability to climb a tree.
      - They can't measure creativity or kindness.
      - Lots of successful people failed their exams.
    rebuttals:
      - text: A reading test claims only to measure reading, and the artist and the entrepreneur need to read too. Use other evidence for other gifts, and keep the evidence for this one.
  - id: cram-forget
    side: for
    answer_only: true
    label: cramming and forgetting
    claim: Students cram for tests and then forget everything.
    paraphrases:
      - It's just memorising and regurgitating.
      - Why learn facts when you can Google them?
      - They study for the grade and lose the love of learning.
    rebuttals:
      - text: You cannot cram for an unseen passage or an unfamiliar problem, and good tests set those. Thinking needs knowledge in your head, and what was never revised is forgotten faster still.
  - id: teachers-know
    side: for
    answer_only: true
    label: what teachers already know
    claim: Teachers can spot struggling pupils without a national test.
    paraphrases:
      - They see the kids every day.
      - Ordinary class quizzes do the job.
      - Results come back months too late to help anyone.
    rebuttals:
      - text: A teacher knows who is behind in her own class. She cannot see that the whole class is behind the rest of the country, and in the weakest schools it is.
  - id: nclb
    side: for
    answer_only: true
    label: decades of testing
    claim: Decades of high-stakes testing have not improved schools.
    paraphrases:
      - No Child Left Behind was a failure.
      - The achievement gap is as wide as ever.
      - In Atlanta teachers just changed the answers.
    rebuttals:
      - text: You know how little or much has changed only because of the tests. Crude punishments were a mistake, but Mississippi used its reading scores to direct help, and its children leapt ahead.
  - id: covid-grades
    side: for
    answer_only: true
    label: the years without exams
    claim: The pandemic showed that we can manage without exams.
    paraphrases:
      - They were cancelled in Covid and people still went to uni.
      - Teacher assessed grades worked fine.
      - The sky didn't fall in 2020.
    rebuttals:
      - text: Top grades soared in the very years when children had learned least, and in England private schools gained most. That was the trial of your idea, and exams were brought back as soon as possible.
  - id: league-tables
    side: for
    answer_only: true
    label: misleading league tables
    claim: Test rankings measure a school's intake more than its teaching.
    paraphrases:
      - League tables just show which area is rich.
      - Scores track postcode and parental income.
      - Good schools in poor areas get branded as failing.
    rebuttals:
      - text: Then rank schools by the progress that their pupils make, which takes a test at each end. Without that, the excellent school in a poor district is judged on its address alone.
  - id: reform-tests
    side: against
    answer_only: true
    label: better tests
    claim: We should improve standardised tests instead of abolishing them.
    paraphrases:
      - Lower the stakes and allow resits.
      - Write questions that test real thinking.
      - Use them as one factor among many.
    rebuttals:
      - text: Reform is promised every decade, and the drilling survives it. Any single number that compares children and schools will be ranked, and will then swallow everything beside it.
  - id: life-pressure
    side: against
    answer_only: true
    label: learning to handle pressure
    claim: Exams prepare children for the pressure of adult life.
    paraphrases:
      - Stress is part of life.
      - You'll face interviews and deadlines anyway.
      - We can't wrap kids in cotton wool.
    rebuttals:
      - text: Adults work with notes and colleagues, and can usually try again next week. A performance or a project deadline teaches that kind of pressure, without staking a child's future on one morning.
  - id: free-prep
    side: against
    answer_only: true
    label: free preparation
    claim: Anyone can prepare for a test without paying.
    paraphrases:
      - Khan Academy and past papers are free.
      - Coaching only adds a few points.
      - Rich kids have a bigger edge in essays and extracurriculars.
    rebuttals:
      - text: A free website does not supply a quiet room, spare evenings or years of tutors. Wealthy parents spend heavily on preparation because it works, and a few marks decide the place.
  - id: extra-time
    side: against
    answer_only: true
    label: adjustments for disability
    claim: Tests already make allowances for pupils who need them.
    paraphrases:
      - Dyslexic students get extra time.
      - You can have a reader or a separate room.
      - There's special consideration if you're ill.
    rebuttals:
      - text: Those allowances go most to families who can pay for a diagnosis. Extra minutes also do little for a child whose difficulty is the silent, written, one-chance format itself.
  - id: whats-instead
    side: against
    answer_only: true
    label: the lack of an alternative
    claim: No practical alternative can assess millions of students.
    paraphrases:
      - What would you replace them with?
      - Portfolios and interviews are too slow and expensive.
      - Tests are the least bad option.
    rebuttals:
      - text: Teachers already assess every one of those students, all year, and we can check their marks across schools. Canadian universities admit largely on school grades, and manage very well.
  - id: singapore
    side: against
    answer_only: true
    label: high-scoring countries
    claim: The best-performing countries rely on standardised exams.
    paraphrases:
      - Look at Singapore, China and Korea.
      - Even Finland has a matriculation exam.
      - We'd fall behind internationally.
    rebuttals:
      - text: Countries that drill for tests do well on tests, and their children pay in sleep and cram-school fees. Singapore has been scrapping exams for younger pupils because it saw the cost.
  - id: covid-inflation
    side: against
    answer_only: true
    label: grades in the pandemic
    claim: Teacher grading in the pandemic was a fiasco.
    paraphrases:
      - Grades shot up when exams were cancelled.
      - Everyone got an A in 2021.
      - Private schools inflated their marks the most.
    rebuttals:
      - text: Teachers were asked, in an emergency, to guess at exams that nobody sat, with hardly any cross-checking. A planned system of moderated work is a different thing, and universities have long run on one.
  - id: good-drilling
    side: against
    answer_only: true
    label: teaching what matters
    claim: Teaching to a good test is simply teaching the curriculum.
    paraphrases:
      - What's wrong with making sure kids can read and add up?
      - If the test covers the right things then prep is learning.
      - Tests keep every school on the same syllabus.
    rebuttals:
      - text: A test samples the small part of a subject that is easy to mark, and schools soon learn which part. Children then practise extracts and model answers, and never read the whole book.
  - id: corruption
    side: against
    answer_only: true
    label: exams against favouritism
    claim: Common exams stop places being handed out through bribes and connections.
    paraphrases:
      - The gaokao is a poor villager's only fair shot.
      - Civil service exams ended patronage.
      - Without tests it's all about who you know.
    rebuttals:
      - text: Money finds its way into exams too, through coaching academies and leaked papers. Offering places to the top pupils of every school beats both the bribe and the crammer.
  - id: own-exams
    side: against
    answer_only: true
    label: entrance exams instead
    claim: Universities and employers would just set their own tests.
    paraphrases:
      - You'd sit ten entrance exams instead of one.
      - Private tests would fill the gap.
      - Selection has to happen somehow.
    rebuttals:
      - text: Most courses and jobs need only to know that you are ready, and a school record shows that. An audition or a task for one chosen course does not bend every child's schooling around it.
  - id: wales
    side: against
    answer_only: true
    label: places that dropped tests
    claim: Standards fell where national tests were scrapped.
    paraphrases:
      - Wales got rid of SATs and league tables and dropped behind.
      - Scotland slid down the PISA rankings.
      - England kept testing and its reading improved.
    rebuttals:
      - text: Those countries differ in poverty, funding and curriculum, so you cannot pin it on tests. Wales brought national tests back years ago, and the gap did not close.
  - id: one-shot-suits
    side: against
    answer_only: true
    label: pupils who prefer exams
    claim: Continuous assessment is more stressful than a final exam.
    paraphrases:
      - I'd rather have one test than be judged all year.
      - Every homework would count.
      - Exams give late starters a chance to catch up.
    rebuttals:
      - text: When there are many pieces of work, no single one can ruin you, and we can count the best and latest. It is having everything ride on one day that makes children ill.
