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
    impact: Able pupils drop the hard subject that they might have loved, because it would spoil their record.
    rebuttals:
      - kind: shrink
        text: Leave drafts unmarked and give extra credit for harder courses. That makes room for mistakes without losing the final grade.
      - kind: deny
        text: The top grades in essays, art and science go to ambitious work. Playing safe is how you get a middling one.
    defence: Ambition gets the top grade only when it comes off. A pupil who needs that grade cannot afford to find out.
    question: Would you advise a pupil to take the harder course if it would cost them their A?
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
    impact: It is kinder to meet your first poor result in a spelling test than in a job that pays your rent.
    rebuttals:
      - kind: deny
        text: Adults are rarely handed a letter for their work. They get comments and are told to redo it, which is just how a school without grades runs.
      - kind: turn
        text: Resilience comes from failing and being allowed another go. A mark that stays on your record teaches you to dread failure.
    defence: Adults face driving tests, professional exams and ranked shortlists. Plenty of verdicts come with no second draft.
    question: When should a young person first hear that their work fell short of the standard?
