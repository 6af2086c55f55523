format: 1
id: streaming
motion: We should abolish streaming by ability in schools
topic_side: against
same: [We should abolish streaming in schools, We should ban ability grouping in schools, We should abolish academic tracking, We should end setting by ability, Schools should stop grouping students by ability, All classes should be mixed-ability, We should replace streaming with mixed-ability teaching, Streaming by ability does more harm than good, We oppose streaming by ability, We regret ability grouping in schools]
opposite: [We should keep streaming by ability in schools, Schools should group students by ability, We support ability grouping, We should separate students by academic ability]
author: model-written
points:
  - id: labels
    side: for
    label: the bottom-set label
    claim: Putting children in a low stream teaches them that they are stupid.
    principle: mental-wellbeing/first
    paraphrases:
      - Being in the bottom set destroys self-esteem.
      - The label becomes a self-fulfilling prophecy.
      - Kids in the low track stop trying.
      - Everyone knows which is the dumb class.
    paths:
      - chain: streaming | + creates | stigma | - damages | children's confidence
        because: the whole school can see who was placed at the bottom
        starts: topic
        ends: good
    impact: A child who has been officially told that they are slow has little reason to try, and may believe it for life.
    rebuttals:
      - kind: turn
        text: Children measure themselves against the people beside them. Coming last in a mixed class every day hurts more than keeping up in a slower one.
      - kind: shrink
        text: Group pupils subject by subject and there is no single label. A child can be in a low set for maths and a high one for English.
    defence: Finding a lesson hard is private, and can change next week. A stream is the school's public verdict, and it is often the same children at the bottom of every list.
    question: What do you think children call the bottom stream when no teacher is listening?
  - id: background
    side: for
    label: sorting by background
    claim: Streaming sorts children by their background as much as by their ability.
    principle: merit/second
    paraphrases:
      - Poor and minority students end up in the lower tracks.
      - Pushy parents and tutors get kids into the top set.
      - Placement reflects teacher bias.
      - Tracking reproduces class inequality.
    paths:
      - chain: streaming | + rewards | family advantage | + entrenches | inequality
        because: a head start at home is mistaken for talent
        starts: topic
        ends: bad
    impact: School should close the gap that children arrive with. Streaming gives the faster lessons to those who were ahead already.
    rebuttals:
      - kind: turn
        text: A top stream is the only advanced teaching that a bright, poor child will get. Abolish it and richer parents buy tutors or leave.
      - kind: shrink
        text: Biased placement can be fixed by testing every child and ignoring parents' lobbying. The gaps that remain are real, and mixing classes only hides them.
    defence: A test records the tutoring as faithfully as the talent. For each poor child lifted into the top stream, others just as able are left below.
    question: Why do bottom streams hold so many poor children, if all they measure is ability?
  - id: teaching
    side: for
    label: worse teaching lower down
    claim: Lower streams get weaker teaching and easier work, so they fall further behind.
    principle: the-vulnerable/first
    paraphrases:
      - The best teachers are given the top sets.
      - Bottom groups get a dumbed-down curriculum.
      - Staff expect less of the low track.
      - Ability grouping widens the achievement gap.
    paths:
      - chain: streaming | + breeds | low expectations | - hold back | learning
        because: teachers plan for the label on the class
        starts: topic
        ends: good
    impact: The children who most need an expert get a supply teacher and a worksheet, and are never shown the material for a higher grade.
    rebuttals:
      - kind: shrink
        text: Who teaches the lower stream is the head's decision. Give it the best teacher and the smallest class, and keep the grouping.
      - kind: deny
        text: Simpler work is often just what a pupil needs to catch up. Sitting through algebra before you grasp fractions teaches you nothing.
    defence: Heads have always been free to do better by the bottom stream. Senior staff and vocal parents pull the other way, and only a shared class gives everyone the same teacher.
    question: How does a class catch up by going more slowly?
  - id: locked-in
    side: for
    label: late developers
    claim: Streaming locks children into a level chosen when they were very young.
    principle: fixable/second
    paraphrases:
      - Hardly anyone ever moves up a set.
      - Late bloomers get stuck in the wrong track.
      - One test at eleven decides your future.
      - Ability isn't fixed, and kids mature at different rates.
    paths:
      - chain: streaming | - holds back | late developers
        because: the class above covers new material while they wait
        starts: topic
        ends: good
    impact: Being young for your year, or ill in the week of a test, can settle which exams you are allowed to sit years later.
    rebuttals:
      - kind: shrink
        text: Review the groups every term and give catch-up lessons to those who move. A wrong placement need not last.
      - kind: deny
        text: Children tend to stay in a stream because gaps in knowledge last. The same pupils stay behind in mixed classes, where it is less visible.
    defence: Each term apart adds topics that the lower group has never seen. Moving one child up also means moving another down, so schools seldom do it.
    question: How does a child earn promotion to a class whose work they have never been taught?
  - id: peers
    side: for
    label: learning from classmates
    claim: Pupils learn from each other when abilities are mixed.
    paraphrases:
      - Stronger students lift the weaker ones.
      - Explaining something to a friend deepens your own understanding.
      - Struggling kids need role models in the room.
      - Putting all the disengaged pupils together makes behaviour worse.
    paths:
      - chain: mixed-ability classes | + encourage | peer teaching | + deepens | understanding
        because: a pupil who is stuck sits near one who can explain
        starts: motion
        ends: good
    impact: In a bottom stream a child may never hear a classmate give a really good answer, or see that trying is normal.
    rebuttals:
      - kind: deny
        text: When the gap is wide, the quick pupil does the task and the other one copies. Children learn most from classmates who are near their own level.
      - kind: outweigh
        text: An able child is not an unpaid teaching assistant. Time spent explaining old material is time that they are owed for learning something new.
    defence: Having to explain an idea is how you find out whether you understand it. The helper is doing harder work than another page of exercises.
    question: Who sets the example in a class made up entirely of pupils who have lost heart?
  - id: division
    side: for
    label: a divided school
    claim: Streaming splits a school into groups that rarely mix.
    principle: purpose-of-education/first
    paraphrases:
      - Tracking is segregation inside one building.
      - Top sets learn to look down on everyone else.
      - Kids only make friends within their own level.
      - In real life you work with people of all abilities.
    paths:
      - chain: streaming | + deepens | segregation | + breeds | prejudice
        because: friendships form among children who share lessons all day
        starts: topic
        ends: bad
    impact: Future managers and the people they will manage learn at twelve to see each other as different kinds of person.
    rebuttals:
      - kind: shrink
        text: Pupils still share sport, art, lunch and their form room. Separate maths lessons do not make them strangers.
      - kind: turn
        text: Without streams, ambitious parents move their children to other schools. Then they do not even share a playground.
    defence: Sets in a few subjects end up shaping the whole timetable. Respect comes from working on something together, and a shared lunch queue does not give that.
    question: When does a top-stream pupil find out what a bottom-stream pupil is good at?
  - id: stretch
    side: against
    label: stretching able pupils
    claim: Able pupils are held back when they cannot be taught at a faster pace.
    principle: ambition/first
    paraphrases:
      - Gifted kids get bored in mixed classes.
      - Top students need to be challenged.
      - Everyone gets dragged down to the average.
      - Advanced classes let high achievers reach their potential.
    paths:
      - chain: streaming | + enables | advanced lessons | + develop | talent
        because: a class that has mastered the basics can move straight on
        starts: topic
        ends: good
    impact: A child who finishes in ten minutes and then waits learns to coast. They are owed something new each day, like everyone else.
    rebuttals:
      - kind: deny
        text: Stretch comes from depth as well as speed. One good essay question or open problem can take the ablest pupil in a mixed class as far as they can go.
      - kind: outweigh
        text: Able pupils tend to do well under either system. Their small gain does not justify the loss to the children placed at the bottom.
    defence: An extension sheet in the corner is not teaching. Nobody learns calculus from a lesson on percentages, however deep it goes.
    question: What should a child do all year in a class whose work they have already mastered?
  - id: support
    side: against
    label: time to catch up
    claim: Struggling pupils get more help in a class that moves at their pace.
    principle: the-vulnerable/second
    paraphrases:
      - Weaker students get lost when the lesson goes too fast.
      - Lower sets can be smaller with extra support.
      - Some kids need longer on the basics.
      - Slower learners are left behind in mixed groups.
    paths:
      - chain: streaming | + allows | targeted teaching | + builds | basic skills
        because: the teacher can stay on a topic until it is understood
        starts: topic
        ends: good
    impact: In maths each step rests on the last. A child rushed past one of them can be lost for years.
    rebuttals:
      - kind: turn
        text: Gather every struggling and disaffected pupil in one room, and the lesson goes on keeping order. They end up with less help than before.
      - kind: shrink
        text: A child who missed a step needs a few weeks of extra tuition. That can be given alongside the main class, without a permanent slow lane.
    defence: A pupil who is years behind cannot be mended in a few lunchtimes. Much bad behaviour starts with not being able to follow the lesson.
    question: What does a child who cannot yet multiply get from a lesson on quadratic equations?
  - id: workload
    side: against
    label: one teacher, many levels
    claim: One teacher cannot teach every level well in the same lesson.
    paraphrases:
      - Mixed classes force you to teach to the middle.
      - Differentiating for thirty kids is unrealistic.
      - It is easier to plan for students at a similar standard.
      - Staff would burn out preparing three lessons in one.
    paths:
      - chain: abolishing streaming | + increases | teacher workload | + drives | burnout
        because: each lesson must be prepared at several levels
        starts: motion
        ends: bad
    impact: The teacher aims at the middle to survive, and the children at both ends lose their hour.
    rebuttals:
      - kind: deny
        text: Primary teachers handle the full range every day. They teach one idea to everyone, and vary how much help each child gets.
      - kind: turn
        text: Every stream holds a wide range too. The label tempts the teacher to treat them as alike, and to stop checking who is lost.
    defence: The gaps grow with age. By fourteen, one room can hold a child who struggles to read and another who is ready for university books.
    question: Whom does the teacher speak to when a third of the class is lost and a third is bored?
  - id: confidence
    side: against
    label: daring to speak up
    claim: Children are more confident among classmates at a similar level.
    principle: mental-wellbeing/second
    paraphrases:
      - It is demoralising to always be the slowest in the room.
      - Kids won't ask questions in front of the class genius.
      - In a lower set you get a chance to shine.
      - Keen students aren't mocked when they are grouped together.
    paths:
      - chain: streaming | + encourages | class participation | + builds | confidence
        because: the same few quick pupils no longer answer everything first
        starts: topic
        ends: good
    impact: A child who is ashamed to say that they are lost stays lost, and learns to get through school by hiding.
    rebuttals:
      - kind: deny
        text: Children know exactly where their group ranks. Being best in the bottom stream is little comfort, and being last in the top one is miserable.
      - kind: shrink
        text: Whether a child dares to ask depends on the teacher. Thinking time and work in pairs give everyone a turn without separating them.
    defence: A child hears which set they are in once a year. In a mixed class they watch others finish first in every lesson.
    question: Would you put your hand up if you knew that everyone else had understood long ago?
  - id: flight
    side: against
    label: families buying their way out
    claim: Without top streams, advanced teaching would go only to families who can pay.
    principle: merit/first
    paraphrases:
      - Middle-class parents would leave for private schools.
      - The top set is a bright poor kid's ladder up.
      - Rich families will just hire tutors.
      - Detracking hurts talented students who have only the state school.
    paths:
      - chain: abolishing streaming | + drives | private tutoring | + widens | inequality
        because: parents with money buy the challenge that school stops offering
        starts: motion
        ends: bad
    impact: The gifted child from a poor home is left to compete for university against pupils who were taught what they never saw.
    rebuttals:
      - kind: turn
        text: Top streams are already full of children whose parents could pay. Bright, poor children are often placed lower, and would gain from the full course being taught to all.
      - kind: outweigh
        text: Some parents will always buy extra. A state school should not give other children a thinner education to persuade those families to stay.
    defence: If able poor children are being missed, look harder for them. Closing the top stream takes it from the ones who did get in.
    question: Where does a gifted child with no money go for harder work?
  - id: flexible
    side: against
    label: flexible sets
    claim: Flexible sets can fix the faults of streaming without abolishing ability groups.
    principle: fixable/first
    paraphrases:
      - Just let students move up and down more often.
      - Group by subject instead of across the board.
      - The problem is bad implementation, not tracking itself.
      - Retest regularly and put strong teachers with the lower groups.
    paths:
      - chain: flexible ability grouping | + rewards | effort | + drives | learning
        because: a pupil who improves can move up the next term
        starts: opposite
        ends: good
    impact: A child who is strong in maths and weak in French can get the right lesson in both. One rule of mixed classes gives them neither.
    rebuttals:
      - kind: deny
        text: Schools already call their sets flexible, and few children move. The groups cover different work, and the timetable ties one subject to another.
      - kind: shrink
        text: Shuffling the sets changes who is at the bottom. There is still a bottom set, with the same stigma and the same low expectations.
    defence: Teach the same topics in the same order at different depths, and moving is easy. Swimming and music lessons move children between levels all the time.
    question: If we group children by level for swimming, why not for maths?
