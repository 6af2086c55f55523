format: 1
id: school-vouchers
motion: We should introduce school vouchers
topic_side: for
same: [We should adopt a school voucher system, We should introduce education vouchers, The government should give parents school vouchers, We should fund education through vouchers, We should expand school voucher programmes, We should provide vouchers for private school tuition, Parents should be able to spend public education money at private schools, We support school vouchers, School vouchers do more good than harm, School vouchers are a good idea]
opposite: [We oppose school vouchers, We should abolish school vouchers, School vouchers do more harm than good, We regret the rise of school vouchers]
author: model-written
points:
  - id: parents
    side: for
    label: parents' right to choose
    claim: Parents should decide which school receives the money for their child's education.
    principle: parental-rights/first
    paraphrases:
      - Funding should follow the student.
      - Families know their kids better than bureaucrats do.
      - School choice is a basic freedom.
      - It's our tax money, so we shouldn't have to pay twice to go private.
    impact: Few decisions shape a child more than their school. It should be made by someone who loves them, and not by a line on a map.
    rebuttals:
      - kind: deny
        text: The money comes from every taxpayer, including those with no children, to provide schools open to all. It is no more a personal account than your share of the library is.
      - kind: shrink
        text: Parents can be given a choice among state schools. That respects their judgement without sending public money to private owners.
    defence: The public pays so that children are educated, and any good school fulfils that purpose. We already let students take public support to the university they choose.
    question: Is the money there for the child, or for the school that they happen to live near?
  - id: escape
    side: for
    label: escaping failing schools
    claim: Vouchers give poor children a way out of failing schools.
    principle: the-vulnerable/first
    paraphrases:
      - Your postcode shouldn't determine your education.
      - The rich already have school choice, and everyone else deserves it.
      - Low-income kids are trapped in terrible districts.
      - Vouchers put private education within reach of ordinary families.
    paths:
      - chain: school vouchers | + widen | access to good schools | + drives | social mobility
        because: a family no longer needs savings or the right address
        starts: topic
        ends: good
    impact: A child cannot wait ten years for the local school to be turned round. Their education is happening now.
    rebuttals:
      - kind: deny
        text: A voucher rarely covers the fees, uniform and travel of a good private school. The poorest families get a discount on something that they still cannot buy.
      - kind: outweigh
        text: A few children with determined parents get out. Most stay behind, in a school that has lost both their funding and those parents.
    defence: Make the voucher larger for poorer children, and require schools to take it as full payment. Keeping every child in a bad school rescues none of them.
    question: What do you tell a mother whose only local school is failing and who cannot afford to move?
  - id: competition
    side: for
    label: competition between schools
    claim: Schools improve when they have to compete for pupils.
    principle: privatization/first
    paraphrases:
      - Vouchers break the state monopoly on education.
      - Public schools will raise their game if families can leave.
      - Market pressure drives up standards for everyone.
      - Bad schools should lose students and good ones should grow.
    paths:
      - chain: school vouchers | + create | competition | + raises | educational standards
        because: every family that leaves takes its funding along
        starts: topic
        ends: good
    impact: Even the child who never moves gains, because the head now has a reason to return their parents' calls.
    rebuttals:
      - kind: deny
        text: Parents cannot easily see good teaching, and hate to uproot a child. So schools compete on advertising, generous marks and attracting easy pupils.
      - kind: turn
        text: A school that loses the contest does not vanish overnight. It declines for years, with children still inside it.
    defence: Parents know quickly whether their child is safe and learning. Only a few need to leave before a school takes notice.
    question: What makes a bad school change when its seats are filled whatever it does?
  - id: fit
    side: for
    label: the right school
    claim: Vouchers let families find a school that suits their child's particular needs.
    paraphrases:
      - One size doesn't fit all in education.
      - A bullied or autistic kid may need a smaller setting.
      - Families can pick an arts, technical or Montessori school.
      - Different children thrive in different environments.
    paths:
      - chain: school vouchers | + support | specialist schools | + improve | children's wellbeing
        because: families from a wide area can pool their funding
        starts: topic
        ends: good
    impact: A school can be good for most pupils and wretched for one. That child needs somewhere different, without years of appeals.
    rebuttals:
      - kind: deny
        text: Children with unusual needs cost more to teach than a voucher is worth. They are the pupils whom private schools are least keen to take.
      - kind: shrink
        text: State systems can run special, technical and arts schools too. Variety does not depend on private fees.
    defence: A voucher can carry extra money for extra needs. In the state system an official rations the special places, and that official has a budget to protect.
    question: How long should a miserable child stay in the wrong school because it suits the others?
  - id: innovation
    side: for
    label: new kinds of school
    claim: Vouchers let teachers open new schools and try better methods.
    principle: innovation/first
    paraphrases:
      - Independent schools can innovate without red tape.
      - The state system is too bureaucratic to change.
      - Educators with fresh ideas could start their own academies.
      - New providers will spring up to meet demand.
    paths:
      - chain: school vouchers | + encourage | innovation | + improves | teaching methods
        because: a founder needs only to persuade parents to get funded
        starts: topic
        ends: good
    impact: An idea can be tried in one school with willing families. If it works, every other school can copy it.
    rebuttals:
      - kind: turn
        text: Easy funding attracts chancers as well as pioneers. When their experiment collapses, the children have lost a year that they cannot get back.
      - kind: deny
        text: Parents choosing for their only chance tend to want the familiar. Private schools mostly sell tradition, and teach much as everyone else does.
    defence: The state experiments too, and imposes each fashion on every child at once. A small school's mistake is one that parents can walk away from.
    question: Where does a brilliant teacher go when the local authority says no to their idea?
  - id: value
    side: for
    label: value for taxpayers
    claim: Vouchers can educate children at a lower cost to the taxpayer.
    principle: big-government/second
    paraphrases:
      - A voucher is worth less than the state spends per pupil.
      - Many private schools do more with less.
      - Money goes to classrooms instead of district administrators.
      - It relieves overcrowding without building new public schools.
    paths:
      - chain: school vouchers | - cut | bureaucracy | - drains | public money
        because: funds go straight to the school without passing through district offices
        starts: topic
        ends: good
    impact: Each child taught well for less leaves something over for the children who cost more to help.
    rebuttals:
      - kind: deny
        text: Cheap private schools look efficient because they leave the costly pupils, the buses and the special needs staff to the state. The cost has only moved.
      - kind: turn
        text: Vouchers also go to children whose parents were paying fees already. Each of those is a new bill for the taxpayer.
    defence: Aim the vouchers at pupils who move from state schools, and set them below what those same pupils cost. Then each move is a saving.
    question: If a school can teach the same child as well for less, why insist on paying more?
  - id: drain
    side: against
    label: draining state schools
    claim: Vouchers drain money from the state schools that most children attend.
    principle: privatization/second
    paraphrases:
      - They defund public education.
      - The kids left behind get fewer resources.
      - We should fix our local schools rather than abandon them.
      - Losing students starts a spiral of cuts and closures.
    paths:
      - chain: school vouchers | - drain | state school budgets | + pay for | good teaching
        because: funding leaves with each pupil while the building costs the same
        starts: topic
        ends: good
    impact: Lose two pupils from every class and you save no salary and no heating. The music teacher goes, and the children who stayed pay for it.
    rebuttals:
      - kind: deny
        text: The school loses the cost of teaching a child along with the money. If the voucher is worth less than the place, more is left for each pupil who stays.
      - kind: outweigh
        text: A school loses the same money when a rich family moves house, and nobody forbids that. Poor children should not be held in place to balance its books.
    defence: Costs do not leave one pupil at a time. You cannot employ most of a teacher or heat most of a classroom.
    question: What should a head cut when the pupils leave and the bills do not?
  - id: subsidy
    side: against
    label: a discount for the rich
    claim: Vouchers mostly subsidise families who could already afford private school.
    principle: subsidies/second
    paraphrases:
      - The voucher doesn't cover full tuition, so the poor can't use it.
      - It's a handout to wealthy parents.
      - Most of the money goes to kids who were already private.
      - Elite schools will just raise their fees by the same amount.
    paths:
      - chain: school vouchers | + subsidise | private school fees | + entrench | inequality
        because: parents who were paying already can claim on the first day
        starts: topic
        ends: bad
    impact: A family that cannot pay the rest of the fee gets nothing, while its taxes lower the bill for one that can.
    rebuttals:
      - kind: shrink
        text: Limit vouchers by income and forbid top-up fees. Then the money reaches only families who could not have paid.
      - kind: turn
        text: The present system is the one that favours the rich, who buy the best state schools through house prices. A voucher is worth most to a family with no such option.
    defence: Forbid top-ups and the best schools will not take part. Income limits also tend to be lifted once better-off voters ask for their share.
    question: What use is half a school fee to a family that cannot find the other half?
  - id: selection
    side: against
    label: schools picking pupils
    claim: Voucher schools can pick the easiest pupils and turn away the rest.
    principle: the-vulnerable/second
    paraphrases:
      - Private schools cherry-pick the best students.
      - They can reject children with disabilities.
      - It's the school that gets the choice, not the parent.
      - Vouchers increase segregation by class and ability.
    paths:
      - chain: school vouchers | + encourage | selective admissions | + deepen | segregation
        because: an easy pupil brings the same money for less work
        starts: topic
        ends: bad
    impact: Children with disabilities or troubled homes end up concentrated in the schools that may not refuse them.
    example: Chile's nationwide voucher system left its schools sharply divided by income.
    rebuttals:
      - kind: shrink
        text: Make admission by lottery a condition of taking vouchers, and pay more for pupils with greater needs. Then schools have reason to want them.
      - kind: turn
        text: Catchment areas already select pupils, by what their parents can pay for a house. Vouchers let a child cross that line.
    defence: A lottery does not stop a school hinting that a child would be happier elsewhere, or expelling them later. It gains from every costly pupil it sheds.
    question: What is a voucher worth to a child whom no private school will take?
  - id: oversight
    side: against
    label: money without oversight
    claim: Vouchers hand public money to schools that escape public scrutiny.
    principle: transparency/first
    paraphrases:
      - Private schools don't have to meet the same standards.
      - There's no accountability, so fraud flourishes.
      - Fly-by-night operators hire unqualified teachers and pocket the cash.
      - Voucher students can end up with worse results and nobody checks.
    paths:
      - chain: school vouchers | - weaken | public oversight | + protects | educational standards
        because: private owners need not open their books or face election
        starts: topic
        ends: good
    impact: Parents may discover that a school was no good only when it shuts in the middle of term, with the money gone.
    rebuttals:
      - kind: deny
        text: A voucher school answers to every parent, since each can take their money away. That is sharper scrutiny than a failing state school ever faces.
      - kind: shrink
        text: Audits, inspections and published results can be conditions of taking the voucher. The state can check a school without owning it.
    defence: Parents cannot audit accounts, and they find out about bad teaching years late. Impose all the state's rules and the best private schools stay out.
    question: Would you make voucher schools follow every rule that state schools do?
  - id: religion
    side: against
    label: funding religious teaching
    claim: Vouchers make taxpayers fund religious teaching that they may reject.
    principle: religion/second
    paraphrases:
      - They violate the separation of church and state.
      - Much of the voucher money ends up in faith schools.
      - My taxes shouldn't pay for creationism.
      - It is a back door for subsidising churches.
    impact: A citizen can be made to pay for a school that preaches against them, and would refuse to hire them or admit their child.
    rebuttals:
      - kind: deny
        text: The state gives the voucher to the parent, who may spend it at any school. It no more endorses a religion than when a pensioner gives to a church.
      - kind: turn
        text: Religious families pay tax for schools whose outlook they reject. Funding every choice except theirs is the real departure from neutrality.
    defence: A pension is yours to spend on anything. A voucher is public money for a public purpose, and passing it through a parent's hands does not change what it buys.
    question: Would you be content to fund a school of any sect at all, whatever it preached?
  - id: rural
    side: against
    label: places with one school
    claim: Vouchers offer nothing to families with no other school within reach.
    principle: framework/second
    paraphrases:
      - There are no private schools in most rural areas.
      - Choice is meaningless if you can't get there.
      - Parents without a car can't drive across town twice a day.
      - Small towns would pay for a scheme that only cities can use.
    paths:
      - chain: school vouchers | + widen | regional inequality | - harms | rural communities
        because: the new money flows to cities where private schools cluster
        starts: topic
        ends: good
    impact: Country families help to pay for other people's choices, while the one school that they rely on gets no better.
    rebuttals:
      - kind: deny
        text: There are few alternatives now because few families can pay. Once each child brings funding, small schools can open where none could before.
      - kind: shrink
        text: Where there is only one school, it keeps its pupils and its money. That is no reason to deny a choice to the many who live in towns.
    defence: Split a village's children between two schools and neither can afford a science teacher. No voucher makes the next town any nearer.
    question: Where does a child spend a voucher when the next school is an hour away?
