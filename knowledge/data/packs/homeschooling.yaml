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
      - chain: homeschooling | - cuts off | chances to seek help | - stop | ongoing abuse
        because: a frightened child may never be alone with another adult
        starts: topic
        ends: bad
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
      - chain: homeschooling | + causes | loneliness | + leads to | depression
        because: other children make their friends in classrooms and playgrounds every day
        starts: topic
        ends: bad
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
      - chain: homeschooling | + causes | parental burnout | + leads to | abandoned lessons
        because: one adult must teach several ages while running a household
        starts: topic
        ends: bad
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
      - chain: homeschooling | + shelters | false beliefs about science | - undermine | public health
        because: a parent can leave out evolution and vaccines without challenge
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
      - chain: homeschooling | - hinders | regular inspection | + upholds | educational standards
        because: lessons are scattered across countless private living rooms
        starts: topic
        ends: good
      - chain: homeschooling | + provides | cover for illegal schools | - endangers | children's safety
        because: pupils at an unregistered school can be listed as taught at home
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
      - chain: homeschooling | - weakens | pressure on local schools | + raises | educational standards
        because: the most committed parents leave instead of demanding better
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
  - id: childs-right
    side: for
    label: the child's own right
    claim: A child's right to an education outweighs a parent's wish to control it.
    principle: parental-rights/second
    paraphrases:
      - Children aren't their parents' property.
      - The kid never gets a say in being kept home.
      - Every child deserves an open future.
    paths:
      - chain: homeschooling | - weakens | the child's own voice | + protects | children's rights
        because: the only teacher to complain to is the parent who chose it
        starts: topic
        ends: good
    impact: The parent makes the choice and the child lives with it for sixty years. By the time that she can object, her schooldays are over.
    rebuttals:
      - kind: deny
        text: The right is to an education, and a school is only one way to get it. A child who is taught well at home has been denied nothing.
      - kind: turn
        text: A ban gives the child no say either. Many children beg to be taken out of school, and you would forbid their parents to listen.
    defence: A child at school has two sets of adults, and each is a check on the other. At home one adult is teacher, examiner and court of appeal.
    question: Where does a homeschooled child go if she wants to attend school and her parents say no?
  - id: qualifications
    side: for
    label: leaving without qualifications
    claim: Homeschooled children risk reaching adulthood without recognised qualifications.
    paraphrases:
      - Lots of them never sit GCSEs.
      - A diploma signed by your mum means nothing to employers.
      - They struggle to get into college without grades or references.
    paths:
      - chain: homeschooling | - limits | access to public exams | + opens up | career opportunities
        because: families must find and pay for an exam centre themselves
        starts: topic
        ends: good
    impact: She may have read widely, but she has nothing to show an employer. She stays dependent on the family that made that choice.
    rebuttals:
      - kind: deny
        text: Homeschooled children sit the same exams as private candidates, and universities admit them every year. If the fee is a barrier, the state can pay it.
      - kind: turn
        text: Schools send out great numbers of teenagers with no useful grades after a decade of attendance. A desk in a classroom guarantees nothing.
    defence: A school enters every pupil as a matter of course. At home it happens only if a parent has the will, the money and the knowledge.
    question: What does an eighteen-year-old show an employer if her parents never entered her for an exam?
  - id: facilities
    side: for
    label: what a school provides
    claim: No home can match the facilities and activities of a school.
    paraphrases:
      - You can't have a chemistry lab in your kitchen.
      - They miss team sports, orchestra and drama.
      - Schools have workshops, libraries and trips.
    paths:
      - chain: homeschooling | - limits | access to laboratories | + inspires | careers in science
        because: no single family can afford what hundreds of pupils share
        starts: topic
        ends: good
    impact: Children find their gifts by stumbling on things that their parents never cared for. At home the menu stops where the family's money and interests do.
    rebuttals:
      - kind: deny
        text: Home educators use museums, sports clubs, youth orchestras and shared science classes. They have the whole town, and the free hours to enjoy it.
      - kind: shrink
        text: Many schools have sold the playing field and hardly use the laboratory. The real pupil spends most of the week at a desk.
    defence: All of that needs a car, a fee and a parent who thinks of it. School puts it in front of every child without her having to ask.
    question: How does a child discover a gift for chemistry in a house where nobody likes science?
  - id: missed-needs
    side: for
    label: needs that go unnoticed
    claim: Children taught at home miss the professionals who spot health and learning problems.
    paraphrases:
      - Teachers notice dyslexia and autism early.
      - Schools do eye tests, vaccinations and free meals.
      - At home there's no counsellor or nurse.
    paths:
      - chain: homeschooling | - delays | diagnosis of learning difficulties | + unlocks | specialist help
        because: a parent has no class of other children to compare with
        starts: topic
        ends: good
    impact: A loving parent can take dyslexia for slowness or poor hearing for daydreaming. The years in which help works best go by.
    rebuttals:
      - kind: turn
        text: It is usually the parent who notices and the school that stalls. Many families teach at home because they waited years for an assessment.
      - kind: deny
        text: Homeschooled children still have doctors, dentists and opticians. An adult who hears one child read each day sees more than a teacher with thirty.
    defence: A doctor sees a child for minutes, and only if she is brought. A teacher has watched hundreds of that age, and knows when something is off.
    question: How would a parent know that a child is falling behind with nobody to compare her with?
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
    paths:
      - chain: homeschooling | + strengthens | family bonds | + support | children's wellbeing
        because: parents and children share the best hours of the day
        starts: topic
        ends: good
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
      - chain: homeschooling | + feeds | curiosity | + drives | lifelong learning
        because: a child can follow an interest for weeks without a bell ringing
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
      - chain: banning homeschooling | + prolongs | fear of school | + leads to | self-harm
        because: a tormented child must go back to the same place each morning
        starts: motion
        ends: bad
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
      - chain: homeschooling | + allows | flexible hours | + help | chronically ill children
        because: lessons can wait until the pain or the treatment has passed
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
      - chain: banning homeschooling | + entrenches | the postcode lottery | + widens | inequality
        because: only families who can move house or pay fees could escape
        starts: motion
        ends: bad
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
        because: families will register with the council if they are not breaking the law
        starts: opposite
        ends: good
      - chain: regulating homeschooling | + allows | yearly assessments | - prevent | gaps in learning
        because: permission to teach at home can depend on showing progress
        starts: opposite
        ends: bad
    impact: The child who is being failed gets found and sent to school, and the child who is thriving is left to thrive.
    rebuttals:
      - kind: deny
        text: The families who register and welcome checks are seldom the worry. Those with something to hide cancel visits, coach the child or move away.
      - kind: shrink
        text: A check sees a child for an hour or two in a year. It cannot supply the classmates or the other views that are missing for the rest of it.
    defence: A missed visit can trigger an order to attend school. Parents who would flee an inspector would flee a ban as well, so a ban adds only the innocent.
    question: What is your objection to a family that passes every inspection?
  - id: results
    side: against
    label: how homeschoolers turn out
    claim: Homeschooled children often do as well as school pupils or better.
    paraphrases:
      - Studies show they score higher on tests.
      - Top universities love homeschoolers.
      - They're more self-motivated and do great at college.
    paths:
      - chain: homeschooling | + develops | independent study habits | + lead to | success at university
        because: children learn to plan their own work without bells or supervision
        starts: topic
        ends: good
    impact: To ban something you must show that it does harm. You would be outlawing an education that is plainly working for a great many children.
    rebuttals:
      - kind: deny
        text: The glowing results come from families who volunteer to be tested. The children who are learning nothing never appear in the figures.
      - kind: shrink
        text: Children of devoted, educated parents do well anywhere, and would thrive at school too. The law has to be made for the ones whose parents are neither.
    defence: If the untested children worry you, test them. You cannot claim that we lack evidence and also that the evidence justifies a ban.
    question: What harm are you preventing when you force a thriving child into school?
  - id: state-monopoly
    side: against
    label: a state monopoly on childhood
    claim: Compulsory schooling gives the state too much power over young minds.
    principle: parental-rights/first
    paraphrases:
      - Schools indoctrinate too.
      - Authoritarian regimes always want control of education.
      - Minorities need a way to pass on their own faith and values.
    paths:
      - chain: banning homeschooling | + strengthens | state control of ideas | - threatens | freedom of thought
        because: every child must attend lessons that the government has approved
        starts: motion
        ends: good
    impact: You may trust today's curriculum. The same power passes to the next government, and you will have removed the only exit.
    example: Canada forced Indigenous children into residential schools in order to erase their cultures.
    rebuttals:
      - kind: deny
        text: A pupil meets dozens of teachers and then goes home to her parents, who can dispute every word. Only homeschooling gives anyone a monopoly.
      - kind: shrink
        text: A public curriculum is published, argued over and changed by voters. Families can also choose a faith school or an independent one.
    defence: A mistaken parent misleads one household, and a mistaken ministry misleads a generation. Independent schools are an exit only for those who can pay.
    question: Would you still want school to be compulsory if your worst political opponent wrote the lessons?
  - id: remote-families
    side: against
    label: families far from a school
    claim: Some families live too remotely or move too often to attend school.
    paraphrases:
      - What about kids on outback farms?
      - Military and travelling families are always relocating.
      - Young athletes and performers need a flexible timetable.
    paths:
      - chain: homeschooling | + provides | unbroken lessons | + help | children who move often
        because: the same teacher and books go wherever the family goes
        starts: topic
        ends: good
    impact: For these children the alternative is hours on a bus, a new class each term or boarding at six. None of that is better than the kitchen table.
    rebuttals:
      - kind: shrink
        text: Such families are few, and they can enrol in a distance school with qualified teachers. Australia has taught its outback that way for generations.
      - kind: outweigh
        text: Children who live remotely or keep moving are the easiest to lose sight of. They have the greatest need of a school that knows their names.
    defence: A distance school is a child at home with a parent supervising the work. If that is safe and sound, you have conceded my case.
    question: Would you send a six-year-old away to board because her parents farm far from town?
  - id: enforcement
    side: against
    label: punishing good parents
    claim: Enforcing a ban would mean punishing loving parents and their children.
    paraphrases:
      - Are you going to jail mums for teaching?
      - Germany has sent police to take children away.
      - Families would go into hiding or flee abroad.
    paths:
      - chain: banning homeschooling | + leads to | prosecutions of parents | - damage | family life
        because: committed families will refuse to obey however high the fine
        starts: motion
        ends: good
    impact: A happy, well-taught child watches the police come for her parents. The social workers on that case are not visiting a child who is really in danger.
    example: German authorities have removed children from their homes because the parents would not send them to school.
    rebuttals:
      - kind: shrink
        text: Where school is compulsory, nearly everyone simply sends their children. The few who refuse meet the same warnings and fines as any parent of a truant.
      - kind: outweigh
        text: Every law that protects children must sometimes be enforced on parents who mean well. Their sincerity does not give the child back her education.
    defence: Parents who believe that school is harming their child do not give way to a fine. You must then either drop your law or take the child.
    question: What will you do to the mother who has paid every fine and still says no?
  - id: germany
    side: for
    answer_only: true
    label: Germany and Sweden
    claim: Germany and Sweden show that a free country can require school.
    paraphrases:
      - It's already illegal in Germany.
      - The European Court of Human Rights upheld the ban.
      - Sweden barely allows it and their kids are fine.
    rebuttals:
      - text: Germany enforces its ban with fines and police, and families have fled abroad to escape it. Finland and Canada allow homeschooling, and their children are no less safe or well taught.
  - id: abuse-cases
    side: for
    answer_only: true
    label: the notorious cases
    claim: Terrible abuse cases show what homeschooling can hide.
    paraphrases:
      - Look at the Turpin family.
      - Sara Sharif was pulled out of school before she was killed.
      - Even one child dying unseen is too many.
    rebuttals:
      - text: Those crimes are a reason to refuse homeschooling to any family under suspicion, and to visit all the rest. They do not justify treating every parent who teaches as a torturer.
  - id: checks-fail
    side: for
    answer_only: true
    label: the weakness of home visits
    claim: An occasional inspection cannot replace a teacher's daily attention.
    paraphrases:
      - Parents can put on a show for one visit a year.
      - The worst families just won't register.
      - The homeschool lobby fights every attempt at regulation.
    rebuttals:
      - text: Visits can be unannounced, the child can be seen alone, and reading cannot be faked. A family that would hide from a register would hide from your ban too.
  - id: fix-schools
    side: for
    answer_only: true
    label: fixing schools instead
    claim: Bullying and bad teaching should be fixed within schools.
    paraphrases:
      - Deal with the bully, don't remove the victim.
      - You can always change schools.
      - Invest in special needs support so nobody has to leave.
    rebuttals:
      - text: By all means fix them, but that takes years and this child has to walk in on Monday. When schools are good enough, families will come back without being forced.
  - id: exemptions
    side: for
    answer_only: true
    label: medical exemptions
    claim: A ban can exempt children who truly cannot attend school.
    paraphrases:
      - I'd allow exceptions for serious illness.
      - Disabled kids would get a state tutor at home.
      - Remote families could use an official online school.
    rebuttals:
      - text: Then a desperate family must prove its case to the same authority that has already failed it. Those assessments take months or years, and the parents are lawbreakers while they wait.
  - id: evenings
    side: for
    answer_only: true
    label: teaching after school
    claim: Parents can still teach their own values outside school hours.
    paraphrases:
      - They have evenings, weekends and holidays.
      - Nobody is stopping you taking them to church.
      - If you want something different pick a faith or Montessori school.
    rebuttals:
      - text: Evenings cannot undo a day that is making a child ill or teaching her nothing. Most towns have no alternative school, and most families could not pay for one.
  - id: skewed-studies
    side: for
    answer_only: true
    label: flattering studies
    claim: Studies that praise homeschooling look only at the successful families.
    paraphrases:
      - It's selection bias.
      - The research is funded by homeschool advocates.
      - Those kids do well because their parents are rich and educated.
    rebuttals:
      - text: At worst that shows that the evidence is incomplete, and it is you who must prove harm to justify a ban. Assess every homeschooled child, and act on the ones who are behind.
  - id: clubs-not-enough
    side: for
    answer_only: true
    label: hand-picked company
    claim: Clubs and meet-ups cannot replace the daily mix of a school.
    paraphrases:
      - An hour of football a week isn't socialisation.
      - Co-ops are just people exactly like your parents.
      - Kids need to learn to handle people they don't like.
    rebuttals:
      - text: A school is thirty children of one age from one neighbourhood, mostly told to keep quiet. Scouts, teams and volunteering mix ages and backgrounds, and have their share of difficult people.
  - id: lockdown
    side: for
    answer_only: true
    label: the lesson of lockdown
    claim: Lockdown showed how badly children learn at home.
    paraphrases:
      - We all tried homeschooling in Covid and it was a disaster.
      - Kids fell months behind in the pandemic.
      - Online lessons wrecked children's mental health.
    rebuttals:
      - text: Lockdown was unplanned and unwanted, with parents at work and every club and library shut. It tells you no more about homeschooling than a shipwreck does about sailing.
  - id: licence
    side: for
    answer_only: true
    label: a licence to teach
    claim: We require teachers to qualify, yet let any parent teach.
    paraphrases:
      - You wouldn't let parents do surgery at home.
      - Loving your child doesn't make you a physics teacher.
      - Teachers train for years for a reason.
    rebuttals:
      - text: Much of a teacher's training is in managing thirty strangers at once. A parent has one child to teach, and can bring in a course or a tutor when the subject outruns her.
  - id: mothers
    side: for
    answer_only: true
    label: the cost to mothers
    claim: Homeschooling keeps women and girls in the home.
    paraphrases:
      - It's nearly always mum who gives up her career.
      - Daughters end up minding siblings instead of studying.
      - Only families who can live on one income can do it.
    rebuttals:
      - text: How a couple share work and teaching is their decision, and no woman is freed by being forbidden her choice. A daughter who is denied lessons is being neglected, which is already unlawful.
  - id: real-world
    side: for
    answer_only: true
    label: preparing for working life
    claim: School teaches the routine and resilience that adult life demands.
    paraphrases:
      - Homeschooled kids live in a bubble.
      - You have to learn deadlines and dealing with a boss.
      - They get a huge shock when they reach the real world.
    rebuttals:
      - text: Adult life mostly asks you to manage your own time and deal with people of all ages, which homeschooled children do daily. No adult is made to stay in a job where he is tormented.
  - id: coops
    side: against
    answer_only: true
    label: clubs and co-ops
    claim: Homeschooled children socialise through clubs, teams and co-ops.
    paraphrases:
      - They aren't locked in the house all day.
      - They do scouts, church and sports.
      - The awkward homeschooler is just a stereotype.
    rebuttals:
      - text: They do if their parents arrange it, and with the people whom their parents pick. The child whose parents want her isolated gets none of it, and she is the one who needs the law.
  - id: online-help
    side: against
    answer_only: true
    label: online courses and tutors
    claim: Online courses and tutors can teach whatever parents cannot.
    paraphrases:
      - There's Khan Academy and YouTube.
      - You can buy a full curriculum.
      - Parents don't need to be experts in everything.
    rebuttals:
      - text: A video cannot see that a child is lost, and tutors in every subject cost as much as a private school. Lockdown showed us how much children learn from a screen at home.
  - id: abuse-at-school
    side: against
    answer_only: true
    label: harm inside schools
    claim: Children are abused and hurt at school as well.
    paraphrases:
      - What about school shootings and drugs?
      - Teachers miss abuse all the time.
      - Plenty of predators work in schools.
    rebuttals:
      - text: When something goes wrong at school, the child goes home and tells a parent. When it goes wrong at home and there is no school, she has nobody to tell.
  - id: few-bad
    side: against
    answer_only: true
    label: punishing the many
    claim: A few abusive parents do not justify a ban on all.
    paraphrases:
      - Most homeschoolers are loving and dedicated.
      - That's collective punishment.
      - Abuse is already illegal so go after the abusers.
    rebuttals:
      - text: We cannot go after the abusers if nobody sees the child, and from outside the good home and the bad look alike. Sending a child to school is no punishment, since nearly every family does it.
  - id: famous
    side: against
    answer_only: true
    label: famous homeschoolers
    claim: Many successful people were educated at home.
    paraphrases:
      - Thomas Edison was taught by his mother.
      - Look at Billie Eilish and the Williams sisters.
      - Homeschoolers keep winning spelling bees.
    rebuttals:
      - text: You know those names because they succeeded. Nobody writes about the adult who left home unable to do fractions, and the law must be made for her too.
  - id: know-best
    side: against
    answer_only: true
    label: knowing your own child
    claim: Parents know their child better than any teacher can.
    paraphrases:
      - Nobody cares about a kid more than their mum and dad.
      - A teacher has thirty others to worry about.
      - Parents already taught them to walk and talk.
    rebuttals:
      - text: Knowing a child is different from knowing chemistry, and love makes a poor examiner. A child at school keeps her parents' care and gains a dozen specialists.
  - id: faith
    side: against
    answer_only: true
    label: religious upbringing
    claim: Families have a right to educate children in their own faith.
    paraphrases:
      - A ban violates religious freedom.
      - Schools teach things that go against our beliefs.
      - The Amish won that right in the Supreme Court.
    rebuttals:
      - text: Parents can teach their faith every day, and can choose a faith school. Freedom of religion belongs to the child as well, and she cannot use it if she never hears of another view.
  - id: crowded-schools
    side: against
    answer_only: true
    label: extra pupils for full schools
    claim: A ban would add pupils to schools that are already overstretched.
    paraphrases:
      - Homeschoolers save the taxpayer money.
      - Classes are overcrowded as it is.
      - Where will you find the extra teachers and places?
    rebuttals:
      - text: Spread across the country, it comes to a child or so in each class. The state already owes every one of them a place, and saving money by not educating children is a false economy.
  - id: factory-model
    side: against
    answer_only: true
    label: school as a factory
    claim: Conventional school crushes creativity and wastes children's time.
    paraphrases:
      - It's a factory model built on tests.
      - At home you can finish the work in two hours.
      - Unschooling lets kids learn real life skills.
    rebuttals:
      - text: A child who studies only what she enjoys never finds out what she might have enjoyed. Dull lessons need improving, and they still cover the fractions that nobody chooses.
  - id: legal-elsewhere
    side: against
    answer_only: true
    label: legal in most democracies
    claim: Most free countries allow homeschooling without trouble.
    paraphrases:
      - Millions do it in America.
      - It's legal in Britain, Canada and Australia.
      - Germany's ban dates back to the Nazis.
    rebuttals:
      - text: Those countries often cannot say how many children are at home, let alone how they are doing, and France has sharply tightened its law. Compulsory schooling is far older than any modern dictatorship.
  - id: abusers-adapt
    side: against
    answer_only: true
    label: abusers who evade the law
    claim: Abusive parents would get round a ban anyway.
    paraphrases:
      - They'd just move and never enrol the child.
      - Kids are still home every night and all summer.
      - Criminals don't follow laws.
    rebuttals:
      - text: Under a ban, an empty desk sets off an alarm and somebody knocks at the door. Today the abuser writes one letter, and the absence is lawful.
  - id: peer-pressure
    side: against
    answer_only: true
    label: bad influences at school
    claim: Homeschooling protects children from harmful peer pressure.
    paraphrases:
      - School socialisation means vaping, phones and cliques.
      - Why would I want my child copying other thirteen year olds?
      - Kids can be themselves at home.
    rebuttals:
      - text: They will meet all of that at eighteen, with no practice and no parent near. It is safer to learn to say no while you still come home each afternoon.
