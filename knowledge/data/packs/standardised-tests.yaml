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
        because: a predictable paper can be coached by anyone paid to study it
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
    impact: The child with no hope of passing becomes a threat to the school's figures. She needs the most teaching, and it pays to give her the least.
    example: Teachers and officials in Atlanta were convicted over a scheme to change pupils' test answers.
    rebuttals:
      - kind: turn
        text: Results are far easier to game when schools mark their own pupils. An outside test is the one figure that a head cannot simply award.
      - kind: shrink
        text: Gaming comes from crude pass rates. Judge schools on every child's progress, counting those who leave, and neglecting the weakest stops paying.
    defence: Each new formula for ranking schools has brought a new way to play it. While careers hang on a test score, effort will go into the score instead of the child.
    question: Why would a school that is ranked by its scores want to admit a child who will lower them?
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
        because: students cannot charm or copy their way through a supervised paper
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
