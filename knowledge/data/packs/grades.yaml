format: 1
id: grades
motion: We should abolish grades in schools
topic_side: against
same: [We should abolish grades, We should abolish school grades, We should abolish letter grades, We should abolish the grading system, Schools should stop grading students, We should get rid of marks in schools, We should replace grades with written feedback, Grades do more harm than good, We oppose grades in schools, We regret the use of grades in schools]
opposite: [We should keep grades in schools, We support grades in schools, Schools should grade students, Grades do more good than harm]
author: model-written
points:
  - id: anxiety
    side: for
    label: anxiety over marks
    claim: Constant grading makes children anxious and miserable.
    principle: mental-wellbeing/first
    paraphrases:
      - Students are stressed out about their marks.
      - The pressure to get straight As causes burnout.
      - Kids tie their self-worth to a letter.
      - Teenagers lose sleep dreading their report cards.
    paths:
      - chain: grades | + fuel | anxiety | - damages | mental health
        because: every piece of work becomes a verdict on the child
        starts: topic
        ends: good
      - chain: grades | + encourage | late-night cramming | - ruins | children's sleep
        because: one weak test can drag down a whole year's average
        starts: topic
        ends: good
    impact: The child at the bottom dreads each result, and the child at the top dreads slipping. Neither gets a week off.
    rebuttals:
      - kind: deny
        text: The anxiety comes from competing for university places and jobs. Remove the grades and the competition remains, with pupils guessing where they stand.
      - kind: outweigh
        text: Some nerves over a mark are part of caring about your work. School is the safest place to learn that you can get a poor result and recover.
    defence: Competition for jobs comes at the end of school. Grades bring it into every week of childhood, years before it need matter.
    question: What does a nine-year-old gain from lying awake over a letter?
  - id: curiosity
    side: for
    label: chasing marks
    claim: Grades make pupils chase marks instead of understanding.
    paraphrases:
      - Students cram for the test and forget it all afterwards.
      - Grading kills the love of learning.
      - All anyone asks is whether this will count.
      - Kids memorise or cheat just to get the A.
    paths:
      - chain: grades | - crowd out | curiosity | + drives | learning
        because: anything that earns no credit looks like wasted time
        starts: topic
        ends: good
      - chain: grades | + reward | rote memorising | - displaces | real understanding
        because: repeating the textbook is the quickest way to score
        starts: topic
        ends: good
    impact: Children arrive at school asking why about everything. They leave asking only whether it will be on the test.
    rebuttals:
      - kind: deny
        text: A well-set task gives marks for understanding, so chasing one means gaining the other. If cramming earns an A, change the task.
      - kind: turn
        text: Interest often comes after competence. The mark gets a pupil through the dull basics, to the point where the subject becomes a pleasure.
    defence: However good the task, pupils will look for the shortest way to the reward. When the reward stops at the end of school, so does the reading.
    question: Why would a pupil copy homework, unless the mark mattered more than the learning?
  - id: feedback
    side: for
    label: useful feedback
    claim: Written feedback helps pupils improve more than a grade does.
    paraphrases:
      - A letter doesn't tell you what you got wrong.
      - Students look at the score and ignore the comments.
      - Narrative reports and portfolios say much more.
      - You can't sum up a child's strengths in one number.
    paths:
      - chain: grades | - drown out | teachers' advice | + improves | learning
        because: pupils look at the letter and put the page away
        starts: topic
        ends: good
      - chain: abolishing grades | + encourages | redrafting | + improves | pupils' work
        because: an essay comes back with a next step instead of a verdict
        starts: motion
        ends: good
    impact: Two pupils can get the same C for opposite reasons, and neither finds out what to do next.
    rebuttals:
      - kind: deny
        text: Nothing stops a teacher giving both. The grade says how far there is to go, and the comment says how to get there.
      - kind: shrink
        text: Rich feedback needs time that few teachers have. In a full classroom it soon shrinks to stock phrases that say less than a mark.
    defence: Put both on the page and the grade wins. The pupil with an A sees no need to read on, and the pupil with a D cannot bear to.
    question: What does a C tell a pupil to do differently tomorrow?
  - id: labels
    side: for
    label: being branded a failure
    claim: Low grades convince struggling children to give up.
    principle: the-vulnerable/first
    paraphrases:
      - Bad marks make kids believe that they are stupid.
      - Failing again and again destroys confidence.
      - Weaker students stop trying and drop out.
      - Late bloomers get written off by their report cards.
    paths:
      - chain: grades | - erode | struggling pupils' confidence | + sustains | effort
        because: a child can improve all year and still come last
        starts: topic
        ends: good
      - chain: grades | + fix | low expectations | - hold back | late developers
        because: each new teacher sees the old marks before meeting the child
        starts: topic
        ends: good
    impact: A child who decides at ten that they are bad at maths may avoid it for the rest of their life.
    rebuttals:
      - kind: deny
        text: Children know who reads fluently and who stumbles, with or without grades. It is the struggle that discourages them, and hiding the mark does not end it.
      - kind: turn
        text: A grade can also prove to a doubting child that they are getting better. Moving from a D to a C is more convincing than any kind remark.
    defence: Finding something hard is different from having it stamped on you every term. The stamp makes a passing difficulty look like who you are.
    question: How many failing marks would you take before you stopped trying?
  - id: unfair-measure
    side: for
    label: what grades really measure
    claim: Grades are an unfair measure of what a child can do.
    principle: merit/second
    paraphrases:
      - Different teachers give the same essay different marks.
      - Scores reflect tutors and family income rather than intelligence.
      - Marking is subjective and biased.
      - Bright kids who test badly get poor results.
    paths:
      - chain: grades | + reward | family advantage | + entrenches | inequality
        because: tutors and quiet bedrooms show up in the marks as talent
        starts: topic
        ends: bad
      - chain: grades | - penalise | dyslexic pupils | + bring | valuable talents
        because: timed written tests measure speed as much as understanding
        starts: topic
        ends: good
    impact: Doors close on a child because of a number that looks exact, and that partly records their home and who did the marking.
    rebuttals:
      - kind: turn
        text: A written opinion of a child leaves far more room for bias than a mark does. A grade can be checked against a scheme and appealed.
      - kind: shrink
        text: Unfair marking can be reduced by hiding names and using a second marker. The gaps that remain are real gaps in learning, which we need to see.
    defence: A description can say what a child achieved and against what odds. A grade strips that out, and then gets treated as fact.
    question: Does the same B mean the same thing from a tutored child and from one who cares for a sick parent?
  - id: playing-safe
    side: for
    label: fear of mistakes
    claim: Grades teach pupils to avoid challenges in case they make mistakes.
    paraphrases:
      - Students pick easy classes to protect their average.
      - Grading stifles creativity.
      - Kids write what the teacher wants instead of trying something original.
      - Nobody experiments when every error costs points.
    paths:
      - chain: grades | - discourage | experiment | + feeds | creativity
        because: an ambitious failure scores below a safe success
        starts: topic
        ends: good
      - chain: grades | + encourage | easy subject choices | - limit | pupils' horizons
        because: a hard course puts a good average at risk
        starts: topic
        ends: good
    impact: Able pupils drop the hard subject that they might have loved, because it would spoil their record.
    rebuttals:
      - kind: shrink
        text: Leave drafts unmarked and give extra credit for harder courses. That makes room for mistakes without losing the final grade.
      - kind: deny
        text: The top grades in essays, art and science go to ambitious work. Playing safe is how you get a middling one.
    defence: Ambition gets the top grade only when it comes off. A pupil who needs that grade cannot afford to find out.
    question: Would you advise a pupil to take the harder course if it would cost them their A?
  - id: cheating
    side: for
    label: a reason to cheat
    claim: Grades give pupils a reason to cheat.
    paraphrases:
      - Kids copy homework just to get the mark.
      - Everyone uses ChatGPT because only the A matters.
      - Nobody would plagiarise if there were no score.
    paths:
      - chain: grades | + reward | cheating | - undermines | real learning
        because: a copied answer scores the same as an understood one
        starts: topic
        ends: good
    impact: The pupil hides the very gap that the teacher needed to see. And the honest child beside him comes second.
    rebuttals:
      - kind: deny
        text: Pupils mostly copy to save effort. They would copy just as readily for a kind comment, or to get the homework over with.
      - kind: turn
        text: A graded exam in a supervised hall is the hardest thing to fake. Portfolios done at home are where parents and chatbots do the work.
    defence: Nobody cheats in a driving lesson, only in the test. When the sole result is advice, a faked answer gets you useless advice.
    question: What would a pupil gain by copying if there were no mark to win?
  - id: rivalry
    side: for
    label: classmates as rivals
    claim: Grades turn classmates into rivals.
    paraphrases:
      - Everyone compares marks and it gets toxic.
      - Ranking kids leads to bullying and jealousy.
      - On a curve, helping your friend hurts you.
    paths:
      - chain: grades | + breed | rivalry | - discourages | cooperation
        because: every returned test tells children who beat whom
        starts: topic
        ends: good
    impact: Children learn a great deal by explaining things to each other. They stop when a friend's success feels like their own defeat.
    rebuttals:
      - kind: deny
        text: A grade can measure work against a fixed standard, so that the whole class may earn an A. Nobody loses by helping a friend.
      - kind: turn
        text: Friendly rivalry pulls a class upwards. Seeing a classmate get a top grade shows a child that it can be done.
    defence: Whatever the scheme intends, the first question in the corridor is what did you get. Nobody can line up a class by its written comments.
    question: If the whole class got an A, would you celebrate or call it inflation?
  - id: narrow-teaching
    side: for
    label: teaching to the test
    claim: Grades narrow teaching to whatever is easy to mark.
    paraphrases:
      - Teachers just teach to the test.
      - Art, teamwork and life skills get squeezed out.
      - Lessons are all exam technique and mark schemes.
    paths:
      - chain: grades | + encourage | teaching to the test | - narrows | children's education
        because: teachers are judged by the marks that their classes get
        starts: topic
        ends: good
    impact: Pupils spend years learning what an examiner wants from a paragraph. They leave without having made a speech or run a project.
    rebuttals:
      - kind: deny
        text: Music, speaking and design can all be graded, and they are. If a test is narrow, write a better test.
      - kind: turn
        text: Teaching to a good test means that every child is taught the syllabus. Without one, pupils get whatever their teacher happens to enjoy.
    defence: Anything graded has to be broken into boxes that two markers will tick alike. Then the boxes get taught, however good the test was.
    question: How often have you heard a good question dismissed because it will not be in the exam?
  - id: moving-on
    side: for
    label: gaps left unfilled
    claim: Grades let schools move on before a child has mastered the work.
    paraphrases:
      - You get a D and the class just starts the next topic.
      - Pupils should redo it until they get it.
      - Mastery learning lets everyone go at their own pace.
    paths:
      - chain: grades | + leave | gaps in knowledge | - block | later learning
        because: a low mark closes the topic instead of reopening it
        starts: topic
        ends: good
    impact: A child who scraped through fractions meets algebra with nothing to stand on. We record the failure every term and never repair it.
    rebuttals:
      - kind: deny
        text: Classes move on because the year is short and the teacher has many pupils. Removing the grade does not add a single lesson.
      - kind: turn
        text: To know whether a child has mastered something, you must test it against a standard. That is a grade, and you need more of them.
    defence: A grade says that the work is finished, however poor it was. Not yet tells the child and the teacher that something is still owed.
    question: Why is a C an acceptable place to stop teaching someone to read?
  - id: motivation
    side: against
    label: a reason to work
    claim: Grades give pupils a reason to work hard.
    principle: ambition/first
    paraphrases:
      - Without marks students would slack off.
      - Aiming for an A motivates kids.
      - Nobody does the assignment if it doesn't count.
      - Healthy competition pushes people to do their best.
    paths:
      - chain: grades | + reward | effort | + drives | learning
        because: a result next week feels more real than a distant career
        starts: topic
        ends: good
      - chain: grades | + encourage | regular revision | + builds | lasting knowledge
        because: a marked test gives pupils a date to be ready by
        starts: topic
        ends: good
    impact: No child is curious about every subject. Without a target, the ones with nobody pushing at home drift first.
    rebuttals:
      - kind: turn
        text: Grades spur on the pupils who already win. For those who keep losing, they are the best reason to stop trying.
      - kind: deny
        text: Children practise football, music and games for hours with no grade in sight. Seeing yourself improve, and having an adult notice, is what keeps you going.
    defence: Children choose their hobbies, and they do not choose algebra. Even their games keep score.
    question: What gets a tired teenager to revise a subject that they dislike?
  - id: clear-signal
    side: against
    label: knowing where you stand
    claim: Grades tell pupils and parents clearly how well a child is doing.
    principle: truth/first
    paraphrases:
      - Families need a simple way to track progress.
      - A bad mark is an early warning that a kid needs help.
      - Written comments are vague and sugar-coated.
      - Students have to know their strengths and weaknesses.
    paths:
      - chain: grades | + prompt | early help | - prevents | school failure
        because: any parent can spot a slide from B to D
        starts: topic
        ends: bad
      - chain: abolishing grades | + encourages | vague reports | - weaken | parents' involvement
        because: teachers soften bad news when they must put it in words
        starts: motion
        ends: good
    impact: A parent with little time or little English can read a grade. A page of tactful prose may hide the problem until it is too late.
    rebuttals:
      - kind: deny
        text: A grade only looks clear. It blends effort, neatness and knowledge, so a comfortable B can hide a serious gap.
      - kind: shrink
        text: A report can say plainly that a child cannot yet divide and needs help. That gives parents the warning without a grade.
    defence: Parents still need to know whether that gap is normal for the age or alarming. Once you tell them on a common scale, you have given a grade.
    question: How does a parent tell from two kindly worded reports that their child is slipping?
  - id: selection
    side: against
    label: fair university admissions
    claim: Without grades, universities and employers would choose people by background and connections.
    principle: merit/first
    paraphrases:
      - Colleges need an objective way to compare applicants.
      - Good marks are a poor student's ticket up.
      - References and portfolios favour rich kids.
      - Hiring would come down to who you know and which school you went to.
    paths:
      - chain: grades | - curb | favouritism | - blocks | social mobility
        because: an unknown applicant can show the same A as anyone else
        starts: topic
        ends: good
      - chain: abolishing grades | + rewards | polished CVs | + entrench | privilege
        because: selectors fall back on internships and hobbies that cost money
        starts: motion
        ends: bad
    impact: A gifted pupil from a school that nobody has heard of loses the one piece of proof that cannot be waved away.
    rebuttals:
      - kind: deny
        text: Selectors can set their own task and judge it without names. That tests what they need, and does not take a whole childhood of grading.
      - kind: turn
        text: Grades already follow background, through tutors and expensive catchments. They let selectors pick the privileged and call it merit.
    defence: Separate entrance tests bring separate coaching, fees and travel. Money helps with grades, but it helps far more with those.
    question: How would a university compare thousands of applicants fairly from their teachers' descriptions?
  - id: workload
    side: against
    label: teachers' time
    claim: Replacing grades with written reports would overload teachers.
    paraphrases:
      - Nobody has time to write an essay about every student.
      - Marks are quick and practical for big classes.
      - Narrative assessment only works in small, rich schools.
      - Staff would burn out or just copy and paste comments.
    paths:
      - chain: abolishing grades | + increases | teacher workload | + drives | burnout
        because: each quick mark has to become a personal paragraph
        starts: motion
        ends: bad
      - chain: abolishing grades | + multiplies | paperwork | - crowds out | lesson planning
        because: one teacher must describe hundreds of pupils in prose
        starts: motion
        ends: good
    impact: The hours come out of planning lessons, and most of all in the schools with the largest classes.
    rebuttals:
      - kind: turn
        text: Grading is itself a huge burden, with all its recording, moderating and disputes. Drop it and teachers get those hours back.
      - kind: deny
        text: Feedback does not have to be a long report. A word at the desk, or going over common errors with the class, is quicker than scoring every book.
    defence: A word at the desk leaves no record for parents or next year's teacher. Someone still has to write down how each child is doing.
    question: When does a teacher with six classes write all those reports?
  - id: accountability
    side: against
    label: spotting failing schools
    claim: Grades reveal when a school is failing its pupils.
    principle: transparency/first
    paraphrases:
      - We need results to hold teachers accountable.
      - Standards would slip and nobody would notice.
      - You can't see achievement gaps without data.
      - Marks show which teaching methods are working.
    paths:
      - chain: grades | + enable | school accountability | + protects | educational standards
        because: results can be compared across classes and years
        starts: topic
        ends: good
      - chain: grades | + expose | achievement gaps | + prompt | help for poorer pupils
        because: marks can be added up to show who is falling behind
        starts: topic
        ends: good
    impact: Children get one education. If a school teaches them badly and nobody can show it, they never get those years back.
    rebuttals:
      - kind: turn
        text: Judge schools by grades and they learn to produce grades. They mark generously and steer weak pupils away from hard subjects, which hides the failure.
      - kind: deny
        text: You can check a school by inspecting lessons and sampling pupils' work. None of that needs a label on each child.
    defence: Inflated marks can be caught by outside marking. An inspector sees a few rehearsed days, while grades cover every child in every year.
    question: How would you notice that one class had been falling behind for three years?
  - id: adult-life
    side: against
    label: preparing for being judged
    claim: Grades prepare children for being judged on their work as adults.
    principle: purpose-of-education/first
    paraphrases:
      - In the real world your performance gets evaluated.
      - Kids need to learn to cope with failure.
      - Getting a bad mark builds resilience.
      - Shielding students from scores sets them up for a shock at college.
    paths:
      - chain: grades | + build | resilience | + supports | success at work
        because: pupils practise recovering from poor results while help is near
        starts: topic
        ends: good
      - chain: grades | + teach | respect for deadlines | + improves | job prospects
        because: late or careless work has a cost that pupils can see
        starts: topic
        ends: good
    impact: It is kinder to meet your first poor result in a spelling test than in a job that pays your rent.
    rebuttals:
      - kind: deny
        text: Adults are rarely handed a letter for their work. They get comments and are told to redo it, which is just how a school without grades runs.
      - kind: turn
        text: Resilience comes from failing and being allowed another go. A mark that stays on your record teaches you to dread failure.
    defence: Adults face driving tests, professional exams and ranked shortlists. Plenty of verdicts come with no second draft.
    question: When should a young person first hear that their work fell short of the standard?
  - id: recognition
    side: against
    label: recognition for achievement
    claim: Pupils who do excellent work deserve to have it recognised.
    principle: merit/first
    paraphrases:
      - It's unfair if the hard worker and the slacker get the same.
      - Getting an A makes you proud.
      - Bright kids need something to aim for.
    paths:
      - chain: grades | + provide | visible success | + builds | self-belief
        because: a quiet child gets proof of being good at something
        starts: topic
        ends: good
    impact: The athlete has her medal and the actor has his applause. For the studious child, that grade may be the only cheer she gets.
    rebuttals:
      - kind: deny
        text: A teacher who says exactly what was brilliant gives more recognition than a letter can. Good work can be read aloud, shown and published.
      - kind: turn
        text: Top grades trap able children too. They stop at the A when they could go further, and come to dread the first B.
    defence: Children know that teachers find something kind to say to everyone. They believe a grade because it might have been lower.
    question: What do you say to the pupil who worked all year and has no more to show than one who did not?
  - id: teacher-bias
    side: against
    label: bias in written judgements
    claim: Written judgements are more open to prejudice than grades are.
    principle: merit/first
    paraphrases:
      - Comments depend on whether the teacher likes you.
      - At least exams are marked anonymously.
      - Narrative reports are totally subjective.
    paths:
      - chain: abolishing grades | + magnifies | teachers' biases | - harm | disadvantaged pupils
        because: a personal impression replaces a common mark scheme
        starts: motion
        ends: good
    impact: A child whom the teacher has underrated can now prove her wrong on paper. Take that away and her opinion is the whole record.
    rebuttals:
      - kind: deny
        text: Most school grades are already the teacher's opinion, with a letter to make it look exact. Two markers often give one essay different grades.
      - kind: turn
        text: A written judgement has to give its reasons, so a parent can challenge them. A biased C gives nothing away.
    defence: A mark can be given blind and checked by a second marker. Nobody can write a character sketch without knowing whose it is.
    question: How does a pupil appeal against being described as pleasant but limited?
  - id: entrance-tests
    side: against
    label: entrance exams instead
    claim: Without school grades, everything would hang on outside entrance tests.
    paraphrases:
      - Universities would just set their own exams.
      - The SAT would matter even more.
      - You only move the pressure to one big day.
    paths:
      - chain: abolishing grades | + multiplies | entrance exams | - undermine | fair admissions
        because: universities must still sort applicants and will set their own papers
        starts: motion
        ends: good
    impact: Schools will not prepare anyone for those papers, so private tutors will. A poor pupil meets her first real mark on the day that decides her future.
    rebuttals:
      - kind: deny
        text: Art schools already choose from portfolios, and other courses can look at real work too. Universities adapt to what schools send them.
      - kind: outweigh
        text: One entrance test at the end of school is a small thing beside being graded from early childhood. I would take that trade gladly.
    defence: A large university cannot read a portfolio from every applicant. It will buy a test, and schools will be drilling for it within a year.
    question: Is a child less anxious when one morning counts for everything?
  - id: competence
    side: against
    label: proof of competence
    claim: Grades guarantee that pupils have reached a real standard.
    principle: truth/first
    paraphrases:
      - Would you want a doctor who was never graded?
      - Without marks kids get passed along unable to read.
      - Employers need to know you can actually do maths.
    paths:
      - chain: grades | + enforce | minimum standards | + protect | trust in qualifications
        because: nobody passes without showing the required knowledge
        starts: topic
        ends: good
    impact: Someone will rely on that school leaver to work out a dose or wire a house. They need more than word that he tried his best.
    rebuttals:
      - kind: deny
        text: Doctors and electricians are licensed by their professions, long after school. Many medical schools teach without letter grades.
      - kind: turn
        text: A pass grade can hide whole topics that the pupil got wrong. A list of skills actually shown is a far better guarantee.
    defence: Those professions pick their trainees by school grades, and build on what the grades certify. And ticking off skills as passed or failed is still grading.
    question: Under your system, how does anyone find out that a pupil is not good enough yet?
  - id: finland
    side: for
    answer_only: true
    label: the Finnish example
    claim: Schools that do without grades get excellent results.
    paraphrases:
      - Finland barely grades young children.
      - Montessori and Steiner schools manage fine.
      - Some top colleges use written evaluations only.
    rebuttals:
      - text: Finland grades its older pupils and ends school with a demanding national exam. The schools that go without tend to have small classes and keen families, who would do well under any system.
  - id: portfolios
    side: for
    answer_only: true
    label: portfolios and interviews
    claim: Universities and employers could judge pupils by their actual work.
    paraphrases:
      - Use portfolios and projects instead.
      - They can interview people.
      - A teacher's reference says more than a transcript.
    rebuttals:
      - text: Portfolios, interviews and references all favour the child with confident manners and helpful parents. And whoever must compare thousands of them will end up giving each a score.
  - id: still-assess
    side: for
    answer_only: true
    label: assessment without marks
    claim: Abolishing grades does not mean abolishing assessment.
    paraphrases:
      - Teachers would still check progress.
      - Parents would get meetings and detailed reports.
      - We'd use a checklist of skills mastered.
    rebuttals:
      - text: If your reports say plainly how good the work is, pupils will read them as grades. If they do not, families are left guessing, and you have lost the one thing that they wanted to know.
  - id: natural-learners
    side: for
    answer_only: true
    label: learning without rewards
    claim: Children do not need grades to want to learn.
    paraphrases:
      - Toddlers learn to talk without marks.
      - Kids spend hours mastering games and guitar for fun.
      - Real motivation comes from inside.
    rebuttals:
      - text: Children learn what they enjoy without a push. School exists for the rest, and few teenagers practise algebra or French verbs for the love of it.
  - id: adults-ungraded
    side: for
    answer_only: true
    label: feedback at work
    claim: Adult life does not hand out grades.
    paraphrases:
      - No boss gives you a B minus.
      - At work you get feedback and try again.
      - Nobody asks about your GCSEs after your first job.
    rebuttals:
      - text: Adults face appraisals, sales targets, customer ratings and professional exams. The letter may be missing, but the verdict is there, with a wage hanging on it.
  - id: dropouts
    side: for
    answer_only: true
    label: success despite bad marks
    claim: Grades do not predict success in life.
    paraphrases:
      - Richard Branson did badly at school.
      - Plenty of straight-A students go nowhere.
      - Marks don't measure intelligence.
    rebuttals:
      - text: We remember the famous failures because they are exceptions. Across whole populations, school grades are among the best guides that we have to who will finish a degree or a training.
  - id: inflation
    side: for
    answer_only: true
    label: inconsistent marking
    claim: Grades are too inconsistent to mean much.
    paraphrases:
      - The same essay gets an A from one teacher and a C from another.
      - With grade inflation everybody gets top marks.
      - One point either side of a boundary changes your life.
    rebuttals:
      - text: Inconsistent marking calls for common standards and second markers. A teacher's written opinion varies far more, and nobody can even measure by how much.
  - id: bad-day
    side: for
    answer_only: true
    label: one bad day
    claim: A grade captures only how a pupil did on one day.
    paraphrases:
      - What if you are ill or panic in the exam?
      - Some clever people just test badly.
      - Three hours shouldn't decide your future.
    rebuttals:
      - text: That is a fault of resting everything on one exam. Grades gathered over a year, with a chance to resit, are what stop a bad day from deciding things.
  - id: time-saved
    side: for
    answer_only: true
    label: time freed from marking
    claim: Teachers would have time for feedback if they stopped grading.
    paraphrases:
      - They already waste hours entering scores.
      - Feedback can be spoken in class.
      - Software and peer review can handle the comments.
    rebuttals:
      - text: Writing the letter takes a second, and it is the useful comment that takes the time. Advice given in passing, or by a classmate or a program, leaves no record that a family can rely on.
  - id: both-fails
    side: for
    answer_only: true
    label: comments beside a grade
    claim: Giving comments alongside grades does not work.
    paraphrases:
      - Once there is a mark nobody reads the feedback.
      - You can't have both.
      - The number always drowns out the advice.
    rebuttals:
      - text: Then hand back the comments first, and release the grade once the pupil has acted on them. That takes a small change of routine, and nothing need be abolished.
  - id: factory
    side: for
    answer_only: true
    label: an outdated system
    claim: Grading is a relic of factory-age schooling.
    paraphrases:
      - We grade children like eggs.
      - You can't judge a fish by how it climbs a tree.
      - A child is more than a letter.
    rebuttals:
      - text: A grade describes one piece of work in one subject, and has never claimed to sum up a child. It has lasted because every age needs to know who has learnt what.
  - id: home-pressure
    side: for
    answer_only: true
    label: pressure from parents
    claim: Grades poison children's relationships with their parents.
    paraphrases:
      - Kids get punished for a bad report card.
      - In Korea families push children to breaking point over marks.
      - All my parents ask is what I got.
    rebuttals:
      - text: Parents push because good university places and jobs are scarce. Remove the grade and they will push just as hard, over portfolios and prizes, with no way to know when the child has done enough.
  - id: both
    side: against
    answer_only: true
    label: grades with comments
    claim: Pupils can have both a grade and written feedback.
    paraphrases:
      - It's a false choice.
      - Good teachers already add comments to the mark.
      - The grade says where you are and the comment says how to improve.
    rebuttals:
      - text: Watch a class get its essays back. The pupil with an A sees no need to read on, and the one with a D cannot bear to, so the advice is wasted on both.
  - id: reform
    side: against
    answer_only: true
    label: reforming grades instead
    claim: We should improve grading instead of abolishing it.
    paraphrases:
      - Allow retakes and count coursework.
      - Give marks for effort and progress.
      - Just drop grades for the youngest children.
    rebuttals:
      - text: Schools have been adjusting grades for generations, and each new version becomes the thing that pupils chase. As long as work ends in a score, the score is what they will care about.
  - id: what-instead
    side: against
    answer_only: true
    label: the missing replacement
    claim: There is no workable replacement for grades.
    paraphrases:
      - What would you use instead?
      - How does a university compare fifty thousand essays about pupils?
      - Portfolios don't scale.
    rebuttals:
      - text: I would use a short record of what each pupil has shown that they can do, with samples of the work. A selector can check that against the course, and learns more than a B would tell her.
  - id: by-another-name
    side: against
    answer_only: true
    label: grades in disguise
    claim: Any replacement would turn into grades by another name.
    paraphrases:
      - Exceeds expectations is just an A.
      - Pass or fail is still a grade.
      - Kids will rank themselves anyway.
    rebuttals:
      - text: Saying that a child can add fractions but cannot yet divide them names a next step. It cannot be averaged or turned into a place in the class, and that is the difference.
  - id: good-stress
    side: against
    answer_only: true
    label: useful pressure
    claim: Some pressure is good for children.
    paraphrases:
      - We can't wrap kids in cotton wool.
      - Failure builds character.
      - This is the everyone gets a trophy mentality.
    rebuttals:
      - text: Being told to redo work until it is right is more demanding than taking a C and moving on. Children grow from failures that they can mend, and a grade stays on the record.
  - id: other-stress
    side: against
    answer_only: true
    label: other causes of anxiety
    claim: Grades are not the real cause of pupils' anxiety.
    paraphrases:
      - Blame social media and pushy parents.
      - The competition for university would still be there.
      - Hire more counsellors instead.
    rebuttals:
      - text: Children have other worries, but ask them and marks come near the top. This is the one that schools create themselves, and so the one that they can stop.
  - id: top-systems
    side: against
    answer_only: true
    label: high-performing countries
    claim: The best school systems in the world use grades.
    paraphrases:
      - Look at Singapore and South Korea.
      - Even Finland has a final exam.
      - No country has abolished them.
    rebuttals:
      - text: The worst school systems use grades too, so grades cannot be what makes the difference. Singapore itself has dropped exams for its youngest pupils to ease the obsession with marks.
  - id: pandemic
    side: against
    answer_only: true
    label: the pandemic experiment
    claim: Dropping grades has been tried and pupils stopped working.
    paraphrases:
      - Look what happened when exams were cancelled in Covid.
      - With pass-fail everyone did the bare minimum.
      - Sweden cut back on grades and then brought them back.
    rebuttals:
      - text: Take away marks and put nothing in their place, and pupils raised on marks will coast. I would replace them with work that comes back until it is good, which leaves no bare minimum to aim at.
  - id: setting
    side: against
    answer_only: true
    label: matching pupils to classes
    claim: Schools need grades to place pupils in the right classes.
    paraphrases:
      - How do you decide who goes in the top set?
      - Marks identify gifted kids.
      - They help you choose which subjects to take.
    rebuttals:
      - text: A teacher who reads a child's work every week knows what she is ready for. Sorting by marks tends to fix children in a set that they never leave.
  - id: scholarships
    side: against
    answer_only: true
    label: scholarships and study abroad
    claim: Pupils without grades would lose out on scholarships and places abroad.
    paraphrases:
      - Foreign universities demand a GPA.
      - How do you award merit scholarships?
      - Our students would be at a disadvantage internationally.
    rebuttals:
      - text: Universities already admit home-educated pupils and those from schools with written transcripts. Anyone who needs a score for one application can sit a test, without every child being graded for years.
  - id: messenger
    side: against
    answer_only: true
    label: blaming the messenger
    claim: Grades reveal inequality rather than cause it.
    paraphrases:
      - Don't shoot the messenger.
      - Breaking the thermometer won't cure the fever.
      - Poor kids will still be behind, you just won't see it.
    rebuttals:
      - text: A thermometer does not make the patient worse, but a low grade shuts doors and saps effort. We can track gaps with anonymous sample tests, without stamping the result on a child.
  - id: pupils-want
    side: against
    answer_only: true
    label: pupils who want marks
    claim: Pupils and parents want grades.
    paraphrases:
      - I like knowing exactly where I stand.
      - Families would demand them back.
      - Not knowing your level is more stressful.
    rebuttals:
      - text: People ask for grades because that is the only signal they have ever been given. What they want to know is whether the work is on track and what to do next, and plain words tell them both.
