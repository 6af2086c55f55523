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
      - chain: streaming | - discourages | effort | + drives | learning
        because: a child ranked at the bottom sees no point in trying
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
      - chain: streaming | + magnifies | teachers' unconscious bias | + entrenches | inequality
        because: borderline children are placed by how they speak and behave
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
      - chain: streaming | - diverts | experienced teachers | + help | struggling pupils
        because: senior staff tend to claim the classes that are pleasant to teach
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
      - chain: streaming | - caps | exam grades | + open up | career choices
        because: lower classes are entered for easier papers with a ceiling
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
      - chain: mixed-ability classes | + provide | role models | + raise | children's ambitions
        because: every pupil sees what excellent work looks like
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
      - chain: streaming | + breeds | snobbery | - weakens | school community
        because: children learn to rank each other by the class they are in
        starts: topic
        ends: good
    impact: Future managers and the people they will manage learn at twelve to see each other as different kinds of person.
    rebuttals:
      - kind: shrink
        text: Pupils still share sport, art, lunch and their form room. Separate maths lessons do not make them strangers.
      - kind: turn
        text: Without streams, ambitious parents move their children to other schools. Then they do not even share a playground.
    defence: Sets in a few subjects end up shaping the whole timetable. Respect comes from working on something together, and a shared lunch queue does not give that.
    question: When does a top-stream pupil find out what a bottom-stream pupil is good at?
  - id: no-gain
    side: for
    label: no overall gain
    claim: Streaming does not raise a school's results overall.
    paraphrases:
      - The research shows no benefit on average.
      - Small gains at the top are cancelled by losses at the bottom.
      - Finland got rid of it and did brilliantly.
    paths:
      - chain: streaming | - distracts from | good teaching | + raises | school results
        because: sorting the pupils feels like a solution and changes no lesson
        starts: topic
        ends: good
    impact: We put children through the ranking and the shame, and the school as a whole has nothing to show for it.
    example: Finland ended ability streams in its comprehensive schools and went on to lead international tests.
    rebuttals:
      - kind: deny
        text: Grouping shows little gain where every class is still given the same lesson. Where the teaching is really matched to the group, pupils at each level do better.
      - kind: shrink
        text: Finland has small schools, highly trained teachers and a great deal of extra help. Singapore groups by ability and gets even higher results.
    defence: Schools have had generations to do it properly. If it works only in ideal conditions, it does not work for the children who are in it now.
    question: If streaming works, why do the systems that sort children earliest not come out on top?
  - id: behaviour
    side: for
    label: the bottom stream
    claim: Streaming concentrates bad behaviour in the lowest classes.
    principle: the-vulnerable/first
    paraphrases:
      - Bottom sets become dumping grounds.
      - Nobody can learn when all the disruptive kids are together.
      - A quiet child who struggles is stuck in chaos.
    paths:
      - chain: streaming | + concentrates | classroom disruption | - wrecks | learning
        because: pupils who have given up are all put in one room
        starts: topic
        ends: good
    impact: The quiet child who finds reading hard needs calm more than anyone. We give her the noisiest room in the school.
    rebuttals:
      - kind: turn
        text: Pupils often misbehave because the lesson is beyond them. Put them in a mixed class and they are lost all day, and disrupt everyone.
      - kind: deny
        text: A rowdy bottom stream means that the school is sorting by behaviour. Sort by attainment, keep that class small, and it is as calm as any.
    defence: Children take their cue from the room. One restless pupil among workers settles down, and ten together set the tone.
    question: Would you be content for your own child to spend five years in the bottom stream?
  - id: top-pressure
    side: for
    label: pressure at the top
    claim: Streaming puts harmful pressure on pupils in the top classes.
    principle: mental-wellbeing/first
    paraphrases:
      - Top set kids are terrified of being moved down.
      - It makes school a constant competition.
      - Bright children burn out or feel dumb next to geniuses.
    paths:
      - chain: streaming | + creates | fear of demotion | - harms | children's mental health
        because: one bad test can cost a child her class and her friends
        starts: topic
        ends: good
    impact: A child who has been labelled clever has something to lose. She stops asking questions in case they give her away.
    rebuttals:
      - kind: turn
        text: Bright pupils are often unhappier in a mixed class, bored and mocked for trying. A top stream is where they can stop hiding.
      - kind: shrink
        text: The pressure on able pupils comes from exams and parents. It would be there in any classroom.
    defence: An exam comes once, but a place in the top stream must be defended every week. The class races on, and nobody dares to ask it to slow down.
    question: How freely does a child admit to being confused when it might get her moved down?
  - id: crude-test
    side: for
    label: measuring ability
    claim: Ability cannot be measured well enough to sort children by it.
    principle: merit/second
    paraphrases:
      - One test on one day decides everything.
      - Summer-born kids end up in lower sets.
      - You can be great at maths and bad at English.
    paths:
      - chain: streaming | + relies on | crude tests | - overlook | hidden talent
        because: a whole year group must be ranked from a few papers
        starts: topic
        ends: good
    impact: Two children a mark apart are given different educations. One of them may just be younger, or dyslexic, or new to the language.
    rebuttals:
      - kind: deny
        text: Schools place pupils on a year's work and several teachers' judgement, and can do it subject by subject. They know very well who has mastered fractions.
      - kind: shrink
        text: Any grouping misplaces a few pupils at the borders. One mixed lesson is the wrong level for far more.
    defence: Teachers' judgement brings its own bias, and the error then proves itself. The child who is placed low is taught less, and duly scores less.
    question: How different are the last child in one stream and the first child in the next?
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
      - chain: abolishing streaming | + causes | boredom | - kills | love of learning
        because: quick pupils spend much of each lesson waiting for the rest
        starts: motion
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
      - chain: abolishing streaming | - discourages | basic questions | + lead to | real understanding
        because: a struggling child hates to hold up a quicker class
        starts: motion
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
      - chain: abolishing streaming | + encourages | teaching to the middle | - neglects | struggling pupils
        because: one explanation has to serve the entire room
        starts: motion
        ends: good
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
      - chain: abolishing streaming | + forces | daily comparison | - damages | children's confidence
        because: the slowest pupil sits beside someone who always finishes first
        starts: motion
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
      - chain: abolishing streaming | - drives away | ambitious families | + strengthen | state schools
        because: parents who fear a slow pace will move house or pay fees
        starts: motion
        ends: good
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
      - chain: flexible ability grouping | + recognises | different strengths | + build | children's confidence
        because: a pupil can be high in maths and get help in English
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
  - id: belonging
    side: against
    label: a place for keen pupils
    claim: Top streams give keen pupils a place where effort is respected.
    principle: ambition/first
    paraphrases:
      - Smart kids get bullied as nerds in mixed classes.
      - They dumb themselves down to fit in.
      - Being around other motivated students pushes you.
    paths:
      - chain: streaming | + creates | a culture of effort | + raises | achievement
        because: keen pupils sit among others who admire hard work
        starts: topic
        ends: good
    impact: In a tough school, a bookish child may have only one room where it is safe to put up her hand. Take it away and she learns to keep quiet.
    rebuttals:
      - kind: turn
        text: Streaming gathers the keen pupils in one room and strips every other room of them. That is how trying comes to be despised in the rest of the school.
      - kind: deny
        text: Mockery of clever children is bullying, and a school should stop it. Labelling them as the top stream only paints the target.
    defence: Two keen children cannot change a class of thirty, and it is the class that changes them. They are at school to learn, and owe nobody a good influence.
    question: Where does a child who loves algebra find friends who love it too?
  - id: ladders
    side: against
    label: subjects that build
    claim: Subjects such as maths cannot be taught to pupils who are years apart.
    paraphrases:
      - You can't do calculus with kids who can't do fractions.
      - Languages build step by step.
      - Beginners and fluent speakers need different lessons.
    paths:
      - chain: abolishing streaming | + leaves | gaps in basic knowledge | + lead to | exam failure
        because: the class starts algebra before some pupils have grasped fractions
        starts: motion
        ends: bad
    impact: A pupil who misses one step in maths cannot follow the next. She then sits through years of lessons that might as well be in another language.
    rebuttals:
      - kind: deny
        text: Japan teaches maths to mixed classes until the mid-teens, and does it superbly. The class stays on one idea, and quick pupils go deeper into it.
      - kind: turn
        text: Pupils end up years apart in maths partly because streams teach them different things. Keep them together and help early, and the gap stays small.
    defence: The gap is already years wide on the first day of secondary school. Japanese families close it by paying for cram schools in the evening.
    question: What single maths lesson suits both a child who cannot multiply and one who is ready for trigonometry?
  - id: resources
    side: against
    label: targeting extra help
    claim: Streaming lets a school put its resources where they are most needed.
    principle: the-vulnerable/second
    paraphrases:
      - Bottom sets can be much smaller.
      - You can give them the teaching assistants and specialists.
      - Support gets spread too thin in mixed classes.
    paths:
      - chain: streaming | + allows | small catch-up classes | + build | basic skills
        because: confident pupils can be taught in larger groups to free up staff
        starts: topic
        ends: good
    impact: A weak reader can have a specialist and a class of twelve. In a mixed school she is one of thirty, waiting with her hand up.
    rebuttals:
      - kind: deny
        text: In practice the best teachers are given the top streams, and the bottom gets whoever is left. The resources flow the wrong way.
      - kind: shrink
        text: A school can give small-group tuition for a few hours a week and keep its classes mixed. Extra help needs no permanent stream.
    defence: A head can reassign teachers with one timetable. Pulling a child out for tuition makes her miss the lesson, and marks her out just as plainly.
    question: How does one specialist help pupils who are scattered across eight classrooms?
  - id: talent
    side: against
    label: future specialists
    claim: A country needs streaming to develop its future scientists and engineers.
    principle: ambition/first
    paraphrases:
      - We have to compete with Singapore and China.
      - Top sets produce the doctors and innovators.
      - Levelling down hurts the whole economy.
    paths:
      - chain: streaming | + develops | advanced mathematical skill | + drives | innovation
        because: a school can gather enough strong pupils to teach the hardest courses
        starts: topic
        ends: good
    impact: Everyone gains from the medicine or the bridge. The person who might have designed it needs to meet hard problems at thirteen.
    rebuttals:
      - kind: turn
        text: Streaming writes off future engineers before they have shown what they can do. A country gets more talent by teaching demanding work to everybody.
      - kind: deny
        text: Estonia, Finland and Japan produce plenty of scientists from mixed classes. Pupils can specialise at sixteen, by their own choice.
    defence: A pupil can choose advanced maths at sixteen only if she was prepared for it earlier. Years of coasting close that door before she reaches it.
    question: Why do we coach our best young footballers together and refuse the same to our best mathematicians?
  - id: differentiate
    side: for
    answer_only: true
    label: teaching a mixed class
    claim: Good teachers can teach several levels in one class.
    paraphrases:
      - It's called differentiation.
      - Primary schools do it every day.
      - Give extension tasks to the quick ones and scaffolding to the rest.
    rebuttals:
      - text: Several worksheets still come with only one explanation and one teacher. The gap at fifteen is far wider than at six, and a system has to work for an ordinary teacher on a tired afternoon.
  - id: bright-fine
    side: for
    answer_only: true
    label: how able pupils fare
    claim: Able pupils do just as well in mixed classes.
    paraphrases:
      - Smart kids succeed anywhere.
      - Explaining to others deepens their own understanding.
      - They can do enrichment clubs and olympiads.
    rebuttals:
      - text: Able pupils still pass, which hides how much more they could have learned. Explaining old work and attending a lunchtime club are no substitute for being taught something new.
  - id: nobody-moves
    side: for
    answer_only: true
    label: movement between sets
    claim: Pupils hardly ever move between sets in practice.
    paraphrases:
      - Flexible setting is a myth.
      - Someone has to go down for you to go up.
      - The timetable doesn't allow it and you've missed the content.
    rebuttals:
      - text: Then require a review every term, teach the same core to each set, and timetable them together. That is a far smaller change than retraining every teacher for mixed classes.
  - id: finland
    side: for
    answer_only: true
    label: countries without streams
    claim: The best school systems do without streaming.
    paraphrases:
      - Finland teaches everyone together.
      - Poland improved when it delayed selection.
      - Even Singapore is scrapping its streams.
    rebuttals:
      - text: Singapore replaced its streams with ability bands in each subject, and Finland's results have been sliding for years. Whole countries differ in too many ways to credit mixed classes.
  - id: extra-help
    side: for
    answer_only: true
    label: tutoring instead
    claim: Extra support can replace streaming.
    paraphrases:
      - Use small catch-up groups and teaching assistants.
      - I'd cut class sizes and train teachers.
      - Adaptive software lets each child go at their own pace.
    rebuttals:
      - text: With that much money and staff, streamed classes would improve too. And once you take the weaker pupils aside for different work, you are grouping by ability under another name.
  - id: prophecy
    side: for
    answer_only: true
    label: self-fulfilling labels
    claim: Children live up or down to the stream that they are given.
    paraphrases:
      - It's a self-fulfilling prophecy.
      - Look at the Pygmalion effect.
      - Streaming teaches a fixed mindset.
    rebuttals:
      - text: Children in a mixed class know exactly who is struggling, and so does the teacher. Belief in yourself comes from getting things right, which needs work at your own level.
  - id: race
    side: for
    answer_only: true
    label: sorting by race
    claim: Streaming puts minority pupils in the lower classes.
    paraphrases:
      - Black students get placed lower with the same scores.
      - Tracking is segregation inside one building.
      - Immigrant kids are mistaken for slow.
    rebuttals:
      - text: Biased placement is cured by placing on marks alone and admitting everyone who qualifies. Abolish the top stream and the gifted minority pupil loses the one advanced class that costs nothing.
  - id: germany
    side: for
    answer_only: true
    label: early selection
    claim: Systems that sort children early are the most unequal.
    paraphrases:
      - Germany decides your future at ten.
      - The eleven-plus branded kids as failures.
      - Grammar schools never helped the poor.
    rebuttals:
      - text: Those systems send children to separate schools with no easy way back. Streams inside one school share a building and a staff, and a pupil can move by crossing the corridor.
  - id: real-world
    side: for
    answer_only: true
    label: working with everyone
    claim: Mixed classes prepare children for adult life.
    paraphrases:
      - Workplaces aren't streamed.
      - You have to cooperate with all kinds of people.
      - School is about empathy and not just grades.
    rebuttals:
      - text: Pupils can mix in sport, drama, tutor groups and lunch. Universities and employers do select by attainment, and a child is best prepared for that by having learned as much as possible.
  - id: equal-right
    side: for
    answer_only: true
    label: the same education
    claim: Every child has a right to the same curriculum.
    paraphrases:
      - Streaming creates first and second class pupils.
      - A state school shouldn't pick winners.
      - Bottom sets never even get to read Shakespeare.
    rebuttals:
      - text: Giving the same lesson to children who need different ones is equal only on paper. Each is owed the teaching that takes her furthest, and every stream can read Shakespeare at its own pace.
  - id: worst-off
    side: for
    answer_only: true
    label: who matters most
    claim: The harm to weaker pupils outweighs streaming's gains for the able.
    paraphrases:
      - Top kids will be fine anyway.
      - We should prioritise those at the bottom.
      - A few extra A grades aren't worth writing off a third of the school.
    rebuttals:
      - text: Weaker pupils gain nothing from sitting through lessons that they cannot follow. And the able child from a poor home will not be fine anyway, because school is all that she has.
  - id: special-needs
    side: for
    answer_only: true
    label: pupils with special needs
    claim: Streaming shuts pupils with special needs away from their classmates.
    paraphrases:
      - Dyslexic kids get dumped in the bottom set.
      - It goes against inclusion.
      - A disability isn't low ability.
    rebuttals:
      - text: A bright dyslexic pupil belongs in a high stream with support, and placing her lower is a mistake to correct. For a child who really needs a slower pace, being lost in a mixed room is no kind of inclusion.
  - id: sport
    side: against
    answer_only: true
    label: teams and music grades
    claim: We group by ability in sport and music, so why not in lessons?
    paraphrases:
      - Nobody objects to a first team.
      - You don't put beginners in the advanced swimming class.
      - Piano has grades.
    rebuttals:
      - text: Those are chosen activities, and the child who is dropped usually gives up. We cannot afford to have a child give up on reading or maths.
  - id: unpaid-tutors
    side: against
    answer_only: true
    label: pupils as assistants
    claim: Able pupils should not be used as unpaid teachers.
    paraphrases:
      - It's not my job to explain things to others.
      - In group work the smart kid does everything.
      - The weaker ones just copy.
    rebuttals:
      - text: Explaining an idea is the hardest test of whether you understand it, so the helper gains too. Copying is a sign of a badly set task, and it goes on in top streams as well.
  - id: singapore
    side: against
    answer_only: true
    label: high-scoring countries
    claim: Some of the best school systems group pupils by ability.
    paraphrases:
      - Singapore tops the PISA tables.
      - Germany and the Netherlands track and have strong economies.
      - Private schools all use sets.
    rebuttals:
      - text: Singapore has dropped its fixed streams because of the stigma, and in Germany results depend heavily on a child's background. Estonia and Japan reach the top while teaching children together.
  - id: san-francisco
    side: against
    answer_only: true
    label: failed experiments
    claim: Schools that abolished ability groups have regretted it.
    paraphrases:
      - San Francisco delayed algebra and had to bring it back.
      - Detracking didn't close any gaps.
      - Mixed ability failed in the seventies.
    rebuttals:
      - text: Those schemes tended to remove the hard course and put nothing in its place. Where schools gave everyone the demanding course, with extra help, more pupils passed it.
  - id: kids-know
    side: against
    answer_only: true
    label: what children already know
    claim: Children know who is clever whether or not there are streams.
    paraphrases:
      - You can't hide it by mixing them.
      - They work out what the red table means.
      - It's more humiliating to be last in the room every day.
    rebuttals:
      - text: Knowing that a friend is quicker at fractions is one thing. It is quite another for the school to make it official, print it on your timetable and teach you less because of it.
  - id: best-teachers
    side: against
    answer_only: true
    label: fixing the lower streams
    claim: Poor teaching in lower streams can be fixed without abolishing them.
    paraphrases:
      - Give the bottom set the best teachers.
      - That's bad implementation and not streaming itself.
      - Keep expectations high for every group.
    rebuttals:
      - text: Schools have promised that for generations, and the pull is always the other way. Senior staff and forceful parents both want the top stream, and only mixing gives them a stake in every class.
  - id: fair-tests
    side: against
    answer_only: true
    label: objective placement
    claim: Objective tests can make streaming fair.
    paraphrases:
      - Use blind marking instead of teacher opinion.
      - A test doesn't know your parents' income.
      - Screen every child and allow appeals.
    rebuttals:
      - text: A test faithfully records years of tutoring, books and quiet bedrooms. It makes the advantage look earned, and the families who appeal are the ones who had it.
  - id: by-subject
    side: against
    answer_only: true
    label: setting by subject
    claim: Pupils can be grouped subject by subject instead of across the board.
    paraphrases:
      - Setting isn't the same as streaming.
      - Just do it for maths and science.
      - You can be top in French and bottom in physics.
    rebuttals:
      - text: In practice the same children land in the bottom set for nearly everything, and the timetable ties one subject to the next. They get the same label and the same thin lessons, several times over.
  - id: not-equal
    side: against
    answer_only: true
    label: real differences in ability
    claim: Children differ in ability, and schools should not pretend otherwise.
    paraphrases:
      - One size doesn't fit all.
      - Equality doesn't mean treating everyone the same.
      - You're dragging everyone down to the same level.
    rebuttals:
      - text: Children do differ, by topic and from year to year, and far too finely for three boxes. A stream treats thirty of them as one type and then makes the guess come true.
  - id: competition
    side: against
    answer_only: true
    label: something to aim for
    claim: Streaming motivates pupils to work for a higher place.
    paraphrases:
      - Competition is healthy.
      - Hard work should be rewarded.
      - Life ranks you so get used to it.
    rebuttals:
      - text: The race excites the few who are near a boundary. Those far below can see that they will not win, and protect their pride by ceasing to try.
  - id: disruption
    side: against
    answer_only: true
    label: disruptive classmates
    claim: Streaming protects hard-working pupils from disruptive ones.
    paraphrases:
      - Why should I suffer because others mess about?
      - The teacher spends all lesson on behaviour.
      - Kids who want to learn deserve a calm room.
    rebuttals:
      - text: Plenty of children work hard and still find the subject difficult, and you would put all the disruption in with them. Bad behaviour needs discipline, in every classroom.
  - id: teachers-prefer
    side: against
    answer_only: true
    label: what teachers prefer
    claim: Teachers and parents prefer ability groups.
    paraphrases:
      - Nearly every secondary sets for maths.
      - Let schools decide for themselves.
      - The professionals know what works.
    rebuttals:
      - text: Streaming is easier to plan for, and the parents who are heard expect their children to be at the top. Nobody campaigns to have a child put in the bottom stream.
