format: 1
id: education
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
      - chain: "[SUBJECT] | + builds | practical skills | + open up | job opportunities"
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
  - id: level-field
    stance: pro
    label: closing the gap
    claim: It gives children from poorer homes a fairer chance to learn.
    paraphrases:
      - It levels the playing field between rich and poor students.
      - Your education shouldn't depend on your parents.
      - Homework favours kids with a quiet room and a tutor.
      - With free tuition a cleaner's daughter can study medicine.
    paths:
      - chain: "[SUBJECT] | - narrows | the attainment gap | - blocks | social mobility"
        because: success depends less on what parents can provide
        ends: good
    impact: A child does not choose their home. When it decides their results, they lose a future and we lose their talent.
    rebuttals:
      - kind: deny
        text: Better-off parents will find another way to keep their children ahead. Remove one advantage and they buy the next.
      - kind: shrink
        text: The gap between rich and poor children opens before they start school. It comes from housing, health and income, which this leaves as they were.
    defence: I do not have to close the whole gap. Every advantage that money cannot buy is one more chance for a child without it.
    question: Why should a child's prospects depend on what their parents earn?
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
      - chain: "[SUBJECT] | + develops | critical thinking | - guards against | manipulation"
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
      - chain: "[SUBJECT] | + sparks | curiosity | + drives | learning"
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
  - id: mixing
    stance: pro
    label: learning to live together
    claim: It teaches young people to get on with those unlike themselves.
    paraphrases:
      - Children learn tolerance by mixing.
      - It gets students out of their bubble.
      - In mixed schools boys and girls learn to see each other as equals.
      - National service puts rich and poor teenagers on the same team.
    paths:
      - chain: "[SUBJECT] | + builds | mutual understanding | - reduces | prejudice"
        because: stereotypes are hard to keep up about a familiar face
        ends: bad
    impact: They will be each other's neighbours, colleagues and jurors. Suspicion is much harder to unlearn at forty.
    rebuttals:
      - kind: deny
        text: Meeting different people does not mean befriending them. The young sort themselves into the same groups wherever you put them.
      - kind: turn
        text: Lessons in getting along are often paid for by the child who is different. They become the exhibit, or the target.
    defence: They do not all have to be friends. Just working beside someone makes it harder to believe the worst about them.
    question: How do children learn to respect people they never have anything to do with?
  - id: focus
    stance: pro
    label: order in the classroom
    claim: It helps to create calm classrooms where pupils can concentrate.
    paraphrases:
      - There'll be fewer distractions and better behaviour.
      - Teachers can teach instead of doing crowd control.
      - Without phones, kids actually listen in lessons.
      - Uniforms put students in the mood to work.
    paths:
      - chain: "[SUBJECT] | - reduces | classroom disruption | - holds back | learning"
        because: pupils settle faster when less is competing for their attention
        ends: good
    impact: A few lost minutes in every lesson add up to weeks. The pupils who lose most are those with no help at home.
    rebuttals:
      - kind: deny
        text: Disruption comes from pupils who are lost, bored or unhappy. Remove one distraction and they will find another.
      - kind: outweigh
        text: A quiet classroom is not always one where anyone is thinking. Pupils kept in order from outside never learn to manage themselves.
    defence: Whatever one pupil's reasons for playing up, the rest of the class has a right to the lesson. Calm comes first, and everything else is built on it.
    question: How does anyone learn in a room where they cannot concentrate?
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
      - chain: "[SUBJECT] | + adds to | teacher workload | + drives | staff shortages"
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
      - chain: "[SUBJECT] | - crowds out | core learning | + opens up | job opportunities"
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
  - id: standards
    stance: con
    label: academic standards
    claim: It lowers standards, so that qualifications mean less.
    paraphrases:
      - This is dumbing down.
      - Employers won't be able to tell who is actually good.
      - If everyone passes, a degree is worthless.
      - Letting students use AI means the grade says nothing about them.
    paths:
      - chain: "[SUBJECT] | - lowers | academic standards | + sustain | trust in qualifications"
        because: students aim only as high as they are asked to
        ends: good
    impact: When results tell employers nothing, they go by contacts and polish. The able student without either loses most.
    rebuttals:
      - kind: deny
        text: Changing what we ask of students is not the same as asking less. Old standards often measured coaching and memory more than ability.
      - kind: outweigh
        text: A standard that mainly sorts children is worth less than one that teaches them. I care more about what they learn than how easily we rank them.
    defence: Students will be sorted anyway, by universities and employers. A demanding public standard is the fairest way we have of doing it.
    question: How will anyone know who has really mastered the subject?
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
      - chain: "[SUBJECT] | + enables | indoctrination | - stifles | independent thought"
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
  - id: left-behind
    stance: con
    label: students left behind
    claim: It suits confident students and leaves the struggling ones further behind.
    paraphrases:
      - The weaker pupils will fall through the cracks.
      - It only works for kids who are already doing well.
      - Online lessons are fine if you're organised, but others just switch off.
      - Streaming tells the bottom set to give up.
    paths:
      - chain: "[SUBJECT] | + widens | the attainment gap | - blocks | social mobility"
        because: those with ability and help at home adapt the fastest
        ends: good
    impact: Learning builds on itself. A child who slips behind this year understands even less of the next.
    rebuttals:
      - kind: turn
        text: Struggling students are the ones worst served by the usual way of doing things. They have the most to gain from something different.
      - kind: shrink
        text: Some students will need extra help under any approach. Give it to them, and do not hold back all the rest.
    defence: Extra help goes to those whose parents know how to ask. The quiet child who is lost gets noticed last.
    question: What happens to the pupil who cannot keep up and has nobody at home to help?
  - id: parents
    stance: con
    fits: [restrict, abolish, permit, require, fund, policy]
    label: the say of parents
    claim: It overrides parents, who know their own children best.
    paraphrases:
      - It should be up to the family to decide.
      - The state shouldn't tell people how to raise their kids.
      - Mums and dads should choose when their child learns about sex.
      - If school is failing my son, I should be able to teach him at home.
    paths:
      - chain: "[SUBJECT] | - overrides | parental judgement | + protects | children's welfare"
        because: officials decide for families they have never met
        ends: good
    impact: An official moves on to the next file. The parent lives with the result, and so does the child.
    rebuttals:
      - kind: outweigh
        text: Children have interests of their own, and do not belong to their parents. Where the two conflict, the child's future comes first.
      - kind: deny
        text: Knowing your child is not the same as knowing what will help them. Loving parents can be mistaken, and some are not paying attention.
    defence: We already step in when parents are neglectful. That is no reason to overrule the great majority who are not.
    question: Who is more likely to notice that something is wrong for a child, a parent or a ministry?
