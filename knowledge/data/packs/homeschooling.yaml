format: 1
id: homeschooling
motion: We should ban homeschooling
topic_side: against
same: [We should ban home schooling, We should ban home education, We should abolish homeschooling, We should outlaw homeschooling, Homeschooling should be illegal, Parents should not be allowed to homeschool their children, We should require all children to attend school, Homeschooling does more harm than good, We oppose homeschooling, We regret the rise of homeschooling]
opposite: [We should allow homeschooling, We should keep homeschooling legal, We support homeschooling, Parents should have the right to educate their children at home]
author: model-written
points:
  - id: hidden-abuse
    side: for
    label: hidden abuse
    claim: Homeschooling lets abusive parents keep children out of sight.
    principle: parental-rights/second
    paraphrases:
      - Teachers are the ones who spot neglect.
      - Kids taught at home can vanish from the system.
      - Nobody sees the bruises if a child never goes to school.
      - It is a safeguarding loophole.
    paths:
      - chain: homeschooling | - removes | daily contact with teachers | + protects | children's safety
        because: a pupil taken off the register need never leave the house
        starts: topic
        ends: good
    impact: For a child who is being hurt at home, school is the one place with an adult to tell. The person hurting them can now take that away.
    example: The Turpins in California held their children captive in a house registered as a private school.
    rebuttals:
      - kind: shrink
        text: Abusers are a tiny minority of homeschooling parents. A register and regular welfare visits would reach them without punishing the rest.
      - kind: deny
        text: In many of the worst abuse cases, the authorities had been warned already and failed to act. Most abused children attend school, and it does not save them.
    defence: A yearly visit can be rehearsed, with the parent standing in the room. A teacher sees the hunger and the flinching every day.
    question: Whom does a homeschooled child tell when the abuser is also the teacher?
  - id: isolation
    side: for
    label: growing up with peers
    claim: Homeschooled children miss out on learning to get along with their peers.
    principle: purpose-of-education/first
    paraphrases:
      - Kids need to socialise with others their age.
      - Learning at the kitchen table is lonely.
      - They never practise teamwork or handling conflict.
      - School is where you make friends.
    paths:
      - chain: homeschooling | - limits | daily contact with peers | + builds | social skills
        because: most of the week is spent within one family
        starts: topic
        ends: good
    impact: Adult life is full of people that your parents did not pick. It is much harder to learn how to deal with them at twenty than at seven.
    rebuttals:
      - kind: deny
        text: Homeschooled children meet their peers in teams, clubs and shared classes. They also mix with other ages, which is more like adult life than a classroom is.
      - kind: turn
        text: Being surrounded by peers is not the same as getting along with them. For a child who is picked on, school teaches fear of other people.
    defence: A weekly club, chosen by a parent and dropped at the first quarrel, is a different thing. School makes you fall out, turn up the next day and mend it.
    question: When does a homeschooled child learn to work with someone they dislike?
  - id: unqualified
    side: for
    label: untrained teachers
    claim: Most parents cannot teach a full curriculum as well as trained teachers.
    paraphrases:
      - Mum and dad are not qualified to teach chemistry.
      - Children taught at home end up with gaps in their knowledge.
      - A house has no labs or specialist staff.
      - Without exams or standards they fall behind.
    paths:
      - chain: homeschooling | + creates | gaps in learning | - limit | career prospects
        because: one adult cannot master every subject that a school covers
        starts: topic
        ends: good
    impact: The child discovers what was missed only on applying for a course or a job, when the years for learning it have gone.
    rebuttals:
      - kind: deny
        text: Parents do not have to teach the whole curriculum themselves. They use tutors, online courses and shared classes, and their children go on to university.
      - kind: outweigh
        text: A trained teacher knows more, but divides it among thirty pupils. An attentive parent notices at once when one child has not understood.
    defence: We hear about the families with tutors and university places. Those whose children can barely read sit no exams, and so appear in nobody's results.
    question: How does a parent who struggled with algebra notice that they are teaching it wrongly?
  - id: one-worldview
    side: for
    label: a single worldview
    claim: Homeschooling lets parents shut children off from every view but their own.
    principle: parental-rights/second
    paraphrases:
      - It is a licence for indoctrination.
      - Some families refuse to teach evolution or sex education.
      - These kids grow up in a bubble.
      - Children have a right to hear other ideas and think for themselves.
    paths:
      - chain: homeschooling | - restricts | exposure to other views | + develops | independent thought
        because: the same adults choose every book and every companion
        starts: topic
        ends: good
    impact: A child cannot choose a life that they have never heard of. Their beliefs are settled for them before they know that there was a question.
    rebuttals:
      - kind: turn
        text: A ban gives one authority control over what every child is taught. Families who teach differently keep more views alive than a single state curriculum does.
      - kind: shrink
        text: Many parents homeschool because of bullying or special needs, with no creed involved. The few who shut out other views can be required to teach core subjects.
    defence: A pupil hears the school by day and the family by night, and can compare them. Only at home can one voice have both.
    question: How does a child find out that their parents are wrong about something?
  - id: no-oversight
    side: for
    label: checking on standards
    claim: The state cannot reliably check what is taught in private homes.
    principle: fixable/second
    paraphrases:
      - Home education is almost completely unregulated.
      - Some of these children get no lessons at all.
      - Inspectors cannot visit every kitchen.
      - Officials do not even know how many kids are out of school.
    paths:
      - chain: homeschooling | - evades | regular inspection | + upholds | educational standards
        because: lessons are scattered across countless private living rooms
        starts: topic
        ends: good
    impact: Every child has a right to an education. For these children, the only judge of whether they are getting one is the person who is meant to provide it.
    rebuttals:
      - kind: deny
        text: You can check home education by testing the child. Austria requires a yearly exam, and those who fail it go back to school.
      - kind: turn
        text: Families who fear a ban will hide from the state altogether. Keep homeschooling legal and they have a reason to register and be checked.
    defence: A yearly test tells you only after a year has been lost. Checking each home as closely as a school would take an army of inspectors.
    question: Who notices when the lessons at home quietly stop?
  - id: common-school
    side: for
    label: a shared upbringing
    claim: Society holds together better when children of all backgrounds attend school together.
    principle: polarisation/second
    paraphrases:
      - Classrooms teach tolerance of different cultures.
      - Home education creates parallel societies.
      - Citizens need some common experience.
      - When committed parents opt out, local schools lose their champions.
    paths:
      - chain: homeschooling | + deepens | social separation | - erodes | public trust
        because: families withdraw into circles of people like themselves
        starts: topic
        ends: good
    impact: These children will share juries, workplaces and elections. It is harder to fear a group when one of them sat beside you for years.
    example: Germany requires school attendance, and its courts have upheld the rule as a guard against parallel societies.
    rebuttals:
      - kind: deny
        text: Schools are sorted by house prices, faith and fees, so they seldom mix all backgrounds. Homeschooling families volunteer and vote like their neighbours.
      - kind: outweigh
        text: Homeschoolers are too few to pull a society apart. A child who is miserable at school should not be kept there for the sake of a faint gain in togetherness.
    defence: Even a poorly mixed school holds more kinds of people than one household. The families keenest to avoid other people are the ones whose children most need to meet them.
    question: Where else do children spend years among people unlike their own family?
  - id: parents-right
    side: against
    label: the rights of parents
    claim: Parents have the right to choose how their children are educated.
    principle: parental-rights/first
    paraphrases:
      - Children do not belong to the government.
      - Mothers and fathers know their own kids best.
      - It is the family's decision where a child learns.
      - The state should not force everyone into its classrooms.
    impact: A ban means fines, and in the end the threat of removal, for loving parents whose children are safe and learning well.
    example: The Universal Declaration of Human Rights gives parents a prior right to choose the kind of education their children receive.
    rebuttals:
      - kind: outweigh
        text: The right that matters most in education belongs to the child. Parents make the choice, but someone else lives with it for a lifetime.
      - kind: shrink
        text: Parents would still choose the school, and keep every evening, weekend and holiday. They lose only the power to be the sole influence.
    defence: We trust parents with feeding, housing and nursing a child, and step in when there is evidence of harm. Teaching deserves the same presumption.
    question: If a child is happy and learning well at home, what entitles the state to intervene?
  - id: tailored
    side: against
    label: learning at their pace
    claim: Homeschooling lets teaching fit the pace and interests of one child.
    paraphrases:
      - One-to-one attention beats a class of thirty.
      - Gifted kids are bored stiff at school.
      - Home-educated pupils often do very well academically.
      - One size does not fit all learners.
    paths:
      - chain: homeschooling | + provides | individual attention | + improves | learning
        because: a lesson moves on only when the child has understood
        starts: topic
        ends: good
    impact: The quick child stops waiting and the slower one stops being left behind, so both can keep their curiosity.
    rebuttals:
      - kind: shrink
        text: Tailored teaching works for educated parents with time and money, whose children would do well anywhere. They can give the same help after school.
      - kind: turn
        text: Following one child's interests makes it easy to drop whatever they find hard. School insists on the fractions that they would rather avoid.
    defence: Families who can pay for a private tutor do so because individual teaching works. An hour of it after a tiring day cannot repair six hours at the wrong pace.
    question: How can one teacher move at the right speed for thirty children at once?
  - id: bullying
    side: against
    label: escape from bullying
    claim: Homeschooling is a refuge for children who are bullied or unsafe at school.
    principle: the-vulnerable/second
    paraphrases:
      - Some kids are tormented every day in class.
      - School anxiety can make a child suicidal.
      - Home protects them from violence and peer pressure.
      - You would force victims back in with their bullies.
    paths:
      - chain: homeschooling | - ends | daily bullying | - damages | mental health
        because: the child no longer shares a corridor with the tormentors
        starts: topic
        ends: good
    impact: An adult who is assaulted at work may leave. A ban tells a terrified child that they must go back on Monday.
    rebuttals:
      - kind: turn
        text: When bullied children can be withdrawn, schools get an easy way out. The victim loses an education and the bully finds someone new.
      - kind: shrink
        text: A bullied child can change class or change school. Escaping a few classmates does not require giving up all of them.
    defence: Most of these parents have begged the school for months, and many have tried a second one. A child in crisis cannot wait for the system to improve.
    question: What should a parent do when the school has failed to stop it and the child is self-harming?
  - id: special-needs
    side: against
    label: special needs
    claim: Some disabled or ill children can only learn well at home.
    principle: the-vulnerable/second
    paraphrases:
      - Mainstream classrooms overwhelm many autistic pupils.
      - Schools fail kids with learning difficulties.
      - Children with chronic illness cannot manage a full timetable.
      - There are not enough special school places.
    paths:
      - chain: homeschooling | + provides | a calm setting | + helps | children with disabilities
        because: noise and routine can be adjusted to one pupil
        starts: topic
        ends: good
    impact: A child who spends the day in pain or panic is marked present and learns nothing.
    rebuttals:
      - kind: shrink
        text: A child too ill for school can be taught at home by qualified staff, under a medical exemption. That is no reason to let any parent opt out.
      - kind: turn
        text: Homeschooling lets the state shed its duty to disabled children. Schools nudge them out, and an untrained parent gives up work to replace the specialists.
    defence: Families wait years for a diagnosis and then fight for the support. An exemption would be granted by the same officials who are refusing them now.
    question: Where does an autistic child learn while waiting for a special school place?
  - id: bad-schools
    side: against
    label: failing local schools
    claim: Families need a way out when the local school is failing.
    paraphrases:
      - Many state schools are overcrowded and poor.
      - Not everyone can afford to go private or move house.
      - In remote areas there is no decent school nearby.
      - A ban would cram more pupils into struggling classrooms.
    paths:
      - chain: banning homeschooling | - removes | pressure on failing schools | + raises | educational standards
        because: pupils must keep attending however poor the teaching is
        starts: motion
        ends: good
    impact: The rich can pay fees or move. For everyone else, teaching at home may be the only exit there is.
    rebuttals:
      - kind: shrink
        text: Homeschooling is a way out only for households that can spare an adult all day. Most children in a failing school are left exactly where they were.
      - kind: turn
        text: A failing school improves when determined parents make a fuss. Let them leave and it loses the very people who would have forced a change.
    defence: Turning a school round takes years, and a child learns to read only once. Many families on modest incomes make the sacrifice for that reason.
    question: Why is a bad education at school lawful if a good one at home is not?
  - id: regulate
    side: against
    label: registers and visits
    claim: Registration and regular checks can protect homeschooled children without a ban.
    principle: fixable/first
    paraphrases:
      - Just inspect home educators and test the kids each year.
      - Require a curriculum instead of outlawing it.
      - Do not punish good families for a few bad ones.
      - Send children back to school only if they are falling behind.
    paths:
      - chain: keeping homeschooling legal | + allows | regular inspection | + protects | children's safety
        because: families will register when they have nothing to fear
        starts: opposite
        ends: good
    impact: The child who is being failed gets found and sent to school, and the child who is thriving is left to thrive.
    rebuttals:
      - kind: deny
        text: The families who register and welcome checks are seldom the worry. Those with something to hide cancel visits, coach the child or move away.
      - kind: shrink
        text: A check sees a child for an hour or two in a year. It cannot supply the classmates or the other views that are missing for the rest of it.
    defence: A missed visit can trigger an order to attend school. Parents who would flee an inspector would flee a ban as well, so a ban adds only the innocent.
    question: What is your objection to a family that passes every inspection?
