format: 1
id: education
points:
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
      - chain: '[SUBJECT] | - narrows | the attainment gap | - blocks | social mobility'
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
      - chain: '[SUBJECT] | - reduces | classroom disruption | - holds back | learning'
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
      - chain: '[SUBJECT] | - lowers | academic standards | + sustain | trust in qualifications'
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
      - chain: '[SUBJECT] | + widens | the attainment gap | - blocks | social mobility'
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
      - chain: '[SUBJECT] | - overrides | parental judgement | + protects | children''s welfare'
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
