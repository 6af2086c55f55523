format: 1
id: purpose-of-education
name: What school is for
first:
  text: School is there to prepare a whole person for a whole life, and there is far more to life than passing exams.
  weighing:
    - Most of what we memorise at school fades. The habits and the character that we form there last.
    - Well-off families can supply whatever school leaves out. For every other child, it is school or nowhere.
  points:
    - id: real-life-skills
      stance: pro
      label: preparing for adult life
      claim: It gives young people skills that they will need in adult life.
      paraphrases:
        - It prepares students for the real world.
        - They'll be more employable when they leave.
        - Everyone needs to know how a mortgage works, and nobody needs trigonometry.
        - Learning to code sets kids up for the jobs of the future.
      paths:
        - chain: '[SUBJECT] | + builds | practical skills | + open up | job opportunities'
          because: young people get to practise before mistakes become costly
          ends: good
      impact: Some children pick these things up at home. The rest find out by getting them wrong as adults.
      rebuttals:
        - kind: deny
          text: Nobody knows which skills today's children will need in twenty years. The practical ones date fastest.
        - kind: shrink
          text: Skills for adult life are best learned when they are needed. Taught years ahead, they are mostly forgotten before they are used.
      defence: The details change, but the confidence and the basic habits carry over. It is far easier to update a skill than to start from nothing.
      question: Where should a young person learn this if their family cannot teach it?
    - id: critical-thinking
      stance: pro
      label: thinking for yourself
      claim: It teaches young people to question things and think for themselves.
      paraphrases:
        - It develops critical thinking.
        - Students learn to reason instead of just memorising.
        - Philosophy lessons help kids spot a bad argument online.
        - Studying the ugly parts of our history makes pupils challenge what they're told.
      paths:
        - chain: '[SUBJECT] | + develops | critical thinking | - guards against | manipulation'
          because: learners have to weigh ideas and reach their own conclusions
          ends: bad
      impact: They will spend their lives being sold things and told things, with no teacher there to say which are true.
      rebuttals:
        - kind: deny
          text: Critical thinking is not a skill that floats free of knowledge. You can only question a claim well if you already know the subject.
        - kind: turn
          text: Teach the young to question everything and many learn only to dismiss things. That makes cynics, who are very easy to mislead.
      defence: Knowledge and questioning grow together. People remember best what they have had to argue about.
      question: When are they meant to start thinking for themselves, if not while they are learning?
    - id: motivation
      stance: pro
      label: wanting to learn
      claim: It makes students want to learn.
      paraphrases:
        - Pupils will be more engaged and motivated.
        - You learn more when you aren't bored.
        - Let kids choose their own books and they'll actually read.
        - Games in maths lessons keep the whole class interested.
      paths:
        - chain: '[SUBJECT] | + sparks | curiosity | + drives | learning'
          because: students work harder when they can see the point
          ends: good
      impact: A bored child can sit through years of lessons and take in almost nothing. An interested one carries on after the bell.
      rebuttals:
        - kind: shrink
          text: A boost in motivation is usually novelty. It wears off within a term, and the hard parts still have to be learned.
        - kind: deny
          text: Looking engaged is not the same as learning. Students often come to love a subject only after dull practice has made them good at it.
      defence: Hard practice is exactly what needs motivation. Nobody keeps at something difficult for long without a reason of their own.
      question: How much do you remember from the lessons that you hated?
    - id: character
      label: character and citizenship
      claim: Schools must help children to become decent people and good citizens.
      paraphrases:
        - Education is about values and character as well as grades.
        - Children need to learn empathy, resilience and how to live with others.
        - Volunteering teaches pupils a responsibility that no textbook can.
        - We cannot expect people to vote wisely if school never taught them civics.
      paths:
        - chain: '[SUBJECT] | + develops | good character | + strengthens | community life'
          because: children get practice at cooperating and taking responsibility
          ends: good
        - chain: '[SUBJECT] | - neglects | good character | + strengthens | community life'
          because: children get little practice at cooperating and taking responsibility
          ends: good
      impact: Few pupils will become scholars. All of them will be somebody's neighbour, colleague or parent, and we all live with how they turn out.
      rebuttals:
        - kind: deny
          text: Decency cannot be taught as a subject. Children learn to recite the approved answers, and take their real character from home and friends.
        - kind: turn
          text: Good citizens are made by knowing things, and good character by sticking at hard work. Ordinary lessons do both better than lessons about being good.
      defence: Children spend most of their waking week at school, so it shapes their character whatever we intend. I want that done with care.
      question: Has a school succeeded if its pupils leave with top marks and no idea how to treat people?
    - id: many-talents
      label: finding every talent
      claim: A broad education lets each child discover what they are good at.
      paraphrases:
        - Not every child is academic, and a narrow curriculum brands the rest as failures.
        - Pupils need to try many things to find their strengths.
        - A boy who fails algebra may shine in the workshop.
        - Poor children will never touch an instrument unless school offers music.
      paths:
        - chain: '[SUBJECT] | + widens | chances to shine | + reveal | hidden talent'
          because: children get to try things that home could never offer
          ends: good
        - chain: '[SUBJECT] | - narrows | chances to shine | + reveal | hidden talent'
          because: children are measured on only a few kinds of ability
          ends: good
      impact: A child who is only tested on what they do badly concludes that they are stupid. They can carry that mistake for life.
      rebuttals:
        - kind: turn
          text: Telling children that their talents lie elsewhere is how schools give up on them. It is usually the poorer ones who get steered away from the subjects that open doors.
        - kind: shrink
          text: A broad timetable gives a taste of everything and mastery of nothing. An hour a week is too little to turn a knack into a future.
      defence: A taste is all that it takes to find out. And a child who is good at one thing has a reason to turn up for all the others.
      question: How does a child discover a gift for something that they never get to try?
second:
  text: A school cannot do everything, so it must do the one thing that nobody else will. Children are there to master knowledge.
  weighing:
    - Children can pick up life's other lessons in many places. If they miss reading and mathematics at school, they miss them for good.
    - We know how to teach knowledge and how to check that it was learned. Your wider benefits are hopes that nobody can measure.
  points:
    - id: crowds-out-basics
      stance: con
      label: time for the basics
      claim: It takes time away from the core learning that everything else depends on.
      paraphrases:
        - The timetable is already full.
        - Schools should stick to reading, writing and maths.
        - Every hour of mindfulness is an hour less of science.
        - Teenagers with part-time jobs fall behind on their studies.
      paths:
        - chain: '[SUBJECT] | - crowds out | core learning | + opens up | job opportunities'
          because: a student has only so many hours and so much attention
          ends: good
      impact: A child who leaves school unable to read or count well is shut out of nearly everything else.
      rebuttals:
        - kind: deny
          text: Core skills are not learned only in core lessons. Children read, write and reason in whatever else they do.
        - kind: shrink
          text: More hours on the basics bring less and less. A pupil who is stuck gains little from yet another hour of the same.
      defence: The basics need direct teaching and a lot of practice. Strong pupils may pick them up along the way, but weak ones do not.
      question: Which lesson would you give up for this?
    - id: indoctrination
      stance: con
      label: indoctrinating children
      claim: It lets adults press their own beliefs on children too young to judge.
      paraphrases:
        - That's brainwashing.
        - Schools should be neutral and not push an agenda.
        - Patriotism classes are just government propaganda.
        - A teacher's politics will leak into every civics lesson.
      paths:
        - chain: '[SUBJECT] | + enables | indoctrination | - stifles | independent thought'
          because: children tend to believe whoever is in charge of them
          ends: good
      impact: A belief planted early feels like common sense ever after. The child never gets to choose it.
      rebuttals:
        - kind: deny
          text: No upbringing is free of values, and silence teaches some too. Showing children an idea is not indoctrination while they are free to question it.
        - kind: shrink
          text: Children are harder to indoctrinate than you think. They hear from family, friends and the internet, and delight in disagreeing with adults.
      defence: A child is hardly free to question the adult who marks or disciplines them. They learn which answer is wanted.
      question: Would you be as keen if the adults in charge held the opposite views to yours?
    - id: teacher-workload
      stance: con
      label: the load on teachers
      claim: It piles more work on teachers who are already overstretched.
      paraphrases:
        - Schools don't have the staff for this.
        - Teachers will burn out and quit.
        - Who is going to mark all that coursework if exams go?
        - You can't expect a maths teacher to be a counsellor as well.
      paths:
        - chain: '[SUBJECT] | + adds to | teacher workload | + drives | staff shortages'
          because: schools get new duties without losing any old ones
          ends: bad
      impact: When a good teacher leaves, every class that they would have taught pays for it.
      rebuttals:
        - kind: shrink
          text: The extra work for teachers comes mostly at the start. Once it is routine, it replaces other work and need not add to it.
        - kind: outweigh
          text: Schools exist for their pupils. If something helps children, teachers' workload is a reason to staff it properly and no reason to refuse it.
      defence: The extra staff are always promised and seldom arrive. The work gets done on Sunday night, or it gets done badly.
      question: What should teachers stop doing to make time for it?
    - id: knowledge-first
      label: knowledge before skills
      claim: Children cannot think well about anything until they know a good deal about it.
      paraphrases:
        - Skills like creativity and critical thinking are built on facts.
        - A solid academic grounding lasts, while fashionable skills go out of date.
        - You cannot spot fake history if you know no history.
        - Pupils who have their times tables by heart can work out a loan for themselves.
      paths:
        - chain: '[SUBJECT] | + builds | solid knowledge | + enables | independent thought'
          because: pupils get the time and teaching to master a subject
          ends: good
        - chain: '[SUBJECT] | - weakens | solid knowledge | + enables | independent thought'
          because: pupils move on before they have mastered the subject
          ends: good
      impact: A child with no facts to reason from can only repeat opinions. Those without books at home are left furthest behind.
      rebuttals:
        - kind: deny
          text: Children do not have to know first and think later. Facts stick when they are used on a real problem, and those learned by rote are gone after the exam.
        - kind: shrink
          text: Children need some knowledge in order to think, but far less than we cram into them. Facts are easy to find now, and judgement is what is scarce.
      defence: You need knowledge even to know what to look up, and whether to believe the answer. Judgement is what knowing a subject well feels like.
      question: How does a child think critically about a subject that they know nothing about?
    - id: not-schools-job
      label: what belongs at home
      claim: Schools cannot fix every social problem, and families teach life's lessons better.
      paraphrases:
        - That is a job for parents, not teachers.
        - Every time society has a problem, somebody adds it to the curriculum.
        - Cooking and budgeting are learned at home and by doing them.
        - A maths teacher is not a therapist and should not play at being one.
      paths:
        - chain: '[SUBJECT] | + reinforces | family responsibility | + supports | a sound upbringing'
          because: parents know which parts of raising a child are theirs
          ends: good
        - chain: '[SUBJECT] | - displaces | family responsibility | + supports | a sound upbringing'
          because: parents assume that the classroom has it covered
          ends: good
      impact: The child gets a token lesson from someone never trained to give it. Everyone else ticks the problem off and steps back.
      rebuttals:
        - kind: deny
          text: Many families cannot teach those lessons, because nobody taught them. Leaving it to the home abandons exactly the children who need it most.
        - kind: turn
          text: Social problems walk into school whether they are invited or not. A child who is frightened or lost learns no algebra until somebody helps.
      defence: A struggling family needs real help from people trained to give it. A weekly lesson for the whole class is how governments avoid paying for that.
      question: Is there any part of growing up that you would not hand to schools?
