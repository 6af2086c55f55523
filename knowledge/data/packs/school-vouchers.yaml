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
    paths:
      - chain: school vouchers | + strengthen | parental choice | + protects | children's interests
        because: the money follows the decision of those who know the child best
        starts: topic
        ends: good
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
      - chain: school vouchers | - prevent | wasted school years | + lead to | lifelong poverty
        because: a child can move this term without waiting for reform
        starts: topic
        ends: bad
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
      - chain: school vouchers | + increase | demand for good teachers | + raises | teachers' pay
        because: rival schools have to bid for the staff whom parents want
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
      - chain: school vouchers | + fund | specialist teaching | + helps | children with dyslexia
        because: parents can take their funding to whoever understands the difficulty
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
      - chain: school vouchers | + widen | teachers' freedom | + attracts | talented staff
        because: an independent school can set its own timetable and syllabus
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
      - chain: school vouchers | - ease | classroom overcrowding | - strains | education budgets
        because: pupils fill empty private desks that the state need not build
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
  - id: postcode
    side: for
    label: schools sold with houses
    claim: Vouchers break the link between house prices and good schools.
    principle: the-vulnerable/first
    paraphrases:
      - Your zip code shouldn't decide your education.
      - The rich already have school choice by moving house.
      - Catchment areas are segregation by mortgage.
    paths:
      - chain: school vouchers | - weaken | catchment boundaries | + entrench | segregation by income
        because: a child's funding can cross the line that her family cannot
        starts: topic
        ends: bad
    impact: The best state schools already charge a fee, and it is paid to the estate agent. A cleaner's child is kept out as firmly as by any entrance exam.
    rebuttals:
      - kind: deny
        text: A good school is full, and it is still across town. The family with a car and money for the extras gets there first.
      - kind: shrink
        text: We can redraw catchments or allocate state places by ballot. That breaks the link without sending any money to private schools.
    defence: Homeowners fight every redrawn boundary, and they usually win. A voucher needs nobody's permission, and it pays for new places where the poor live.
    question: Why is it acceptable to buy a school place with a house, and wrong to claim one with a voucher?
  - id: safety
    side: for
    label: escaping unsafe schools
    claim: Vouchers let children leave schools where they are bullied or unsafe.
    principle: parental-rights/first
    paraphrases:
      - My kid shouldn't be stuck with her bullies.
      - Parents want discipline and no gangs.
      - Voucher families say safety is why they moved.
    paths:
      - chain: school vouchers | - cut short | bullying | - damages | children's mental health
        because: a family can move a frightened child without moving house
        starts: topic
        ends: good
    impact: No adult would be ordered to go back each morning to the place where he was beaten up. We do it to children because their parents cannot pay.
    rebuttals:
      - kind: deny
        text: Private schools have bullies too, and a reputation to protect by keeping quiet. A transfer to another state school needs no voucher.
      - kind: turn
        text: Helping the victim to leave does nothing about the bully. He picks another child, in a school that now has less money for counsellors.
    defence: A transfer depends on the goodwill of the same officials who ignored the complaints. A school that loses money with each frightened child starts to listen.
    question: How long should a child stay in a school that frightens her while you work on improving it?
  - id: attainment
    side: for
    label: finishing school
    claim: Poor pupils who use vouchers are more likely to finish school.
    paraphrases:
      - Graduation rates rose in the Washington programme.
      - More of them go to college.
      - Catholic schools get better results with the same kids.
    paths:
      - chain: school vouchers | + raise | graduation rates | + improve | life chances
        because: pupils can move to small schools that notice when they drift
        starts: topic
        ends: good
    impact: A test score is forgotten in a year. Whether you finished school follows you to every interview of your life.
    example: Washington's voucher lottery winners were more likely to finish high school than those who lost.
    rebuttals:
      - kind: deny
        text: The families who apply are the most determined ones, and their children would do better anywhere. Large statewide schemes have seen results fall.
      - kind: shrink
        text: Those gains come from small schemes that filled spare seats in good schools. Expand them, and the good seats run out.
    defence: Where places were given by lottery, the losers had equally determined parents. The difference was the school.
    question: If the new schools do nothing for these children, why do their parents queue for them?
  - id: parent-power
    side: for
    label: a voice for parents
    claim: Vouchers make schools answer to parents instead of unions and officials.
    principle: parental-rights/first
    paraphrases:
      - Teachers' unions protect bad teachers.
      - The district ignores you because you can't leave.
      - Parents get more involved when they choose.
    paths:
      - chain: school vouchers | + encourage | parental involvement | + improves | children's learning
        because: a head must listen to a family that can take its money elsewhere
        starts: topic
        ends: good
    impact: A rich parent's complaint gets a meeting, and a poor parent's gets a form. The difference is that one of them can leave.
    rebuttals:
      - kind: turn
        text: The parents who push hardest will be the first to leave. The school loses the very people who were holding it to account.
      - kind: deny
        text: At an oversubscribed private school, the parent who complains is shown the door. A state school has elected overseers and a duty to keep her child.
    defence: Most would never need to leave, because being able to is enough. One vote in a school board election has never got a bad teacher moved.
    question: What can a poor mother do today when the head simply ignores her?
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
      - chain: school vouchers | + trigger | local school closures | - weaken | neighbourhoods
        because: losing a few pupils from each class can sink a budget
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
      - chain: school vouchers | + create | a huge new bill | - squeezes | other public services
        because: the state starts paying for children it never had to fund
        starts: topic
        ends: good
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
      - chain: school vouchers | + encourage | cherry-picking | + leads to | neglect of disabled pupils
        because: a private school may refuse any child who is costly to teach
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
      - chain: school vouchers | + fund | unqualified teaching | - harms | children's learning
        because: private schools can often hire anyone and skip state tests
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
    paths:
      - chain: school vouchers | + fund | religious instruction | - erodes | the state's neutrality
        because: most of the private places on offer are run by faith groups
        starts: topic
        ends: good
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
      - chain: school vouchers | - starve | village schools | + sustain | rural communities
        because: the scheme is paid for from the pot that all districts share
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
  - id: results
    side: against
    label: falling test scores
    claim: Large voucher schemes have failed to improve children's results.
    paraphrases:
      - Scores dropped in Louisiana and Indiana.
      - The evidence shows they don't work.
      - Private schools only look better because of their intake.
    paths:
      - chain: school vouchers | + prop up | weak private schools | - lower | pupils' results
        because: the places with empty seats are the keenest to take part
        starts: topic
        ends: good
    impact: The child gives up a school that was teaching her for one with a nicer uniform. She does not get those years of mathematics back.
    example: Pupils who won Louisiana's voucher lottery did worse in mathematics than those who lost.
    rebuttals:
      - kind: deny
        text: Scores dip when a child changes school and sits a test on another syllabus. On finishing school and reaching college, voucher pupils do as well or better.
      - kind: shrink
        text: Louisiana's rules put off the best private schools, and left the desperate ones. That shows how to design a scheme badly.
    defence: Higher scores were the promise until the scores came in. Any large scheme has to use the schools that have room, and there is a reason why they have it.
    question: How far would results have to fall before you called a voucher scheme a failure?
  - id: top-up
    side: against
    label: fees beyond the voucher
    claim: A voucher does not cover what a good private school costs.
    principle: subsidies/second
    paraphrases:
      - Poor families can't pay the difference.
      - Schools just raise their fees by the same amount.
      - Then there's uniforms, lunch and transport.
    paths:
      - chain: school vouchers | + push up | private school fees | - shut out | poor families
        because: schools know that every customer has just been handed extra money
        starts: topic
        ends: good
    impact: The comfortable family gets a discount, and the poor one gets a coupon that it cannot use. It was the poor one whose picture sold the scheme.
    rebuttals:
      - kind: deny
        text: Most private schools are modest local ones, which often spend less on a pupil than the state does. A full voucher covers those.
      - kind: shrink
        text: We can forbid top-up fees, as Sweden does, or give poorer children a larger voucher. That is a detail of design.
    defence: Forbid top-ups and the best schools stay out, and allow them and the poor stay out. Either way she does not get the school in the brochure.
    question: Where does a family with nothing spare find the rest of the fee?
  - id: closures
    side: against
    label: schools that go bust
    claim: Vouchers attract profiteers whose schools can close overnight.
    principle: privatization/second
    paraphrases:
      - Pop-up schools take the money and vanish.
      - Education shouldn't be run for profit.
      - Swedish chains went bankrupt and stranded pupils.
    paths:
      - chain: school vouchers | + attract | fly-by-night operators | - disrupt | children's education
        because: anyone who can rent a building can start collecting public money
        starts: topic
        ends: good
    impact: When a cafe fails, you eat somewhere else. When a school fails in the spring, a child loses her teachers, her friends and her exam year.
    example: The Swedish chain JB Education went bankrupt, leaving thousands of pupils to find new schools.
    rebuttals:
      - kind: turn
        text: A bad school that closes stops doing harm. A bad state school stays open and fails one year group after another.
      - kind: shrink
        text: We can demand audited accounts and a bond before a school takes a voucher. Most that take part are long-established charities.
    defence: The market finds out that a school is bad by using up real children. And it relies on the state school still being there to take them back.
    question: Who teaches those pupils on the Monday after the owner locks the doors?
  - id: common-school
    side: against
    label: learning side by side
    claim: Vouchers split children into separate schools by faith, class and politics.
    principle: privatization/second
    paraphrases:
      - Public schools are where a society mixes.
      - Everyone retreats into their own bubble.
      - Vouchers were used to dodge desegregation.
    paths:
      - chain: school vouchers | + encourage | separate schooling | - weakens | social cohesion
        because: parents tend to pick places full of families like their own
        starts: topic
        ends: good
    impact: School is the one time when we must get along with people whom we did not choose. Children who miss that grow up as strangers in one country.
    example: Southern American states offered tuition grants so that white families could avoid integrated schools.
    rebuttals:
      - kind: deny
        text: A neighbourhood school mixes only those who can afford the same street. A school that draws from a whole city is often more varied.
      - kind: turn
        text: One school for everybody means endless fights over what it teaches. Let families choose, and neighbours can disagree in peace.
    defence: A catchment can be redrawn to mix children, but nobody can redraw private preference. We would be paying people to sort themselves.
    question: Where will children of different faiths meet once each faith has its own funded school?
  - id: money-follows
    side: for
    answer_only: true
    label: money follows the child
    claim: State schools lose only the money for pupils whom they no longer teach.
    paraphrases:
      - Fund students and not systems.
      - The voucher is less than the per-pupil cost so they keep the rest.
      - Why pay a school for an empty desk?
    rebuttals:
      - text: When two children leave a class, the teacher, the boiler and the bus cost exactly the same. The income goes and the bills stay, so the others get less.
  - id: means-test
    side: for
    answer_only: true
    label: vouchers for the poorest
    claim: Vouchers can be aimed at poor families alone.
    paraphrases:
      - I would means-test them.
      - Give bigger vouchers to disadvantaged and disabled kids.
      - Millionaires wouldn't qualify under my model.
    rebuttals:
      - text: Arizona and Florida began with the needy, and ended by paying for everyone. Even a targeted voucher goes to the best-organised poor families, and leaves the rest in a weaker school.
  - id: conditions
    side: for
    answer_only: true
    label: conditions on voucher schools
    claim: Schools that take vouchers can be required to meet public standards.
    paraphrases:
      - Make them admit by lottery.
      - They'd sit the same tests and be inspected.
      - No top-up fees allowed.
    rebuttals:
      - text: The sought-after private schools will refuse those terms, because they do not need the money. You will be left with the ones that cannot fill their seats.
  - id: sweden-dutch
    side: for
    answer_only: true
    label: school choice abroad
    claim: Other countries fund school choice successfully.
    paraphrases:
      - The Netherlands has done it for a century.
      - Sweden has vouchers and it's hardly right-wing.
      - Denmark pays for free schools.
    rebuttals:
      - text: Dutch schools are so tightly regulated that they are state schools in all but name, and they are still sharply segregated. Sweden's market brought inflated grades and bankrupt chains.
  - id: more-money-failed
    side: for
    answer_only: true
    label: spending that has failed
    claim: More money has not fixed failing state schools.
    paraphrases:
      - Spending has doubled and scores are flat.
      - Baltimore spends a fortune and kids can't read.
      - How long are families supposed to wait?
    rebuttals:
      - text: Those schools teach the children with the greatest needs, and money that reaches their classrooms does raise results. A voucher moves a few pupils and has no plan for the rest.
  - id: like-grants
    side: for
    answer_only: true
    label: grants in other services
    claim: We already let people spend public money with private providers.
    paraphrases:
      - Pell grants work at private colleges.
      - Food stamps don't make you use a government shop.
      - We do it for nurseries and doctors.
    rebuttals:
      - text: A bad shop is found out in a day, and a bad school only after years. Student aid is a warning too, since it fed colleges that took the money and taught very little.
  - id: pay-twice
    side: for
    answer_only: true
    label: paying twice
    claim: Parents who go private should not have to pay twice.
    paraphrases:
      - It's their own tax money.
      - They pay for a state place they never use.
      - They're just getting their share back.
    rebuttals:
      - text: School taxes are no fee for your own child, which is why people without children pay them. You get no refund on the park for having a garden.
  - id: neutral-funding
    side: for
    answer_only: true
    label: neutrality about religion
    claim: Vouchers are neutral on religion because parents make the choice.
    paraphrases:
      - The Supreme Court upheld them.
      - The money goes to the family and not the church.
      - Excluding faith schools is discrimination.
    rebuttals:
      - text: Passing the cheque through a parent's hands does not change what it buys. The taxpayer still funds a school that may preach against her and refuse her child.
  - id: parents-judge
    side: for
    answer_only: true
    label: parents as inspectors
    claim: Parents can judge a school better than officials can.
    paraphrases:
      - Walking away is the real accountability.
      - It's patronising to say poor parents can't choose.
      - Bad schools will lose customers.
    rebuttals:
      - text: No parent, rich or poor, can see the teaching from an open day. Schools learn to compete on brochures and generous marks, and the truth comes out too late.
  - id: popular
    side: for
    answer_only: true
    label: demand from parents
    claim: Parents want vouchers and are happier when they get them.
    paraphrases:
      - Look at the waiting lists.
      - Black and Hispanic families support school choice.
      - Satisfaction is much higher.
    rebuttals:
      - text: People like what they have chosen, even when their children learn less there. When vouchers are put to a public vote they are regularly defeated, even in conservative states.
  - id: hypocrisy
    side: for
    answer_only: true
    label: choice for politicians
    claim: Many who oppose vouchers choose private schools for their own children.
    paraphrases:
      - Politicians go private and deny it to everyone else.
      - Choice for me but not for thee.
      - Even union leaders do it.
    rebuttals:
      - text: They pay for that themselves, and no voucher would buy a place at the schools that they use. Their hypocrisy is a reason to make them improve the state school.
  - id: supply-grows
    side: for
    answer_only: true
    label: new schools will open
    claim: New schools will open wherever families hold vouchers.
    paraphrases:
      - Supply follows demand.
      - Rural areas can use microschools and online classes.
      - Give it time and places will expand.
    rebuttals:
      - text: New schools open where pupils are plentiful and cheap to teach. A village cannot support two, and a laptop in a spare room is no replacement for the one that it has.
  - id: fix-state
    side: against
    answer_only: true
    label: improving state schools
    claim: The money should go to improving state schools instead.
    paraphrases:
      - Pay teachers more and cut class sizes.
      - Make every local school good.
      - Fix the system and don't abandon it.
    rebuttals:
      - text: That has been promised to the same neighbourhoods for generations. A child has only one education, and she should be able to leave while you try again.
  - id: left-behind
    side: against
    answer_only: true
    label: the children left behind
    claim: Vouchers rescue a few children and leave the rest worse off.
    paraphrases:
      - It's a lifeboat for the lucky.
      - What about kids whose parents don't apply?
      - The motivated families leave and you get sink schools.
    rebuttals:
      - text: Where it has been studied, nearby state schools have tended to improve a little once families could leave. And no child should be kept in a bad school as a resource for the others.
  - id: special-needs
    side: against
    answer_only: true
    label: disabled pupils' rights
    claim: Disabled children lose their legal protections in voucher schools.
    paraphrases:
      - Private schools don't have to follow special needs law.
      - Who takes the autistic kid?
      - Parents sign away their rights.
    rebuttals:
      - text: Many parents spend years fighting the state for support that exists only on paper. Some of the most popular voucher schemes are for disabled children, and the state place stays open to them.
  - id: chile
    side: against
    answer_only: true
    label: Chile and Sweden
    claim: Countries that adopted vouchers became more divided without doing better.
    paraphrases:
      - Chile ended up hugely segregated.
      - Sweden slid down the PISA rankings.
      - Students rioted against the system in Santiago.
    rebuttals:
      - text: Chile let schools select and charge extra, and poor pupils gained once it gave them larger vouchers. Sweden's slide took in its state schools, which taught most of its children.
  - id: finland
    side: against
    answer_only: true
    label: the Finnish example
    claim: Excellent school systems have been built without vouchers.
    paraphrases:
      - Look at Finland.
      - Top countries invest in teachers and not markets.
      - Estonia and Canada do it with public schools.
    rebuttals:
      - text: The Netherlands and Hong Kong do well by funding independently run schools, so there is more than one road. A family in a failing district cannot move to Finland.
  - id: public-choice
    side: against
    answer_only: true
    label: choice among state schools
    claim: Families can have choice within the state system.
    paraphrases:
      - Use charter and magnet schools.
      - Allow open enrolment across districts.
      - You don't need private schools for choice.
    rebuttals:
      - text: Then we agree that choice helps, and the good state options have long waiting lists. There is no sense in leaving a seat empty across the road because of who owns the building.
  - id: not-a-market
    side: against
    answer_only: true
    label: schools are not shops
    claim: Education is a public good and does not work like a market.
    paraphrases:
      - Schools aren't supermarkets.
      - Children aren't customers.
      - This is privatisation by the back door.
    rebuttals:
      - text: The public good is an educated child, and the state would still pay for every one. Nothing in that requires it to own all the classrooms.
  - id: discrimination
    side: against
    answer_only: true
    label: discrimination with public money
    claim: Voucher schools can discriminate while taking public money.
    paraphrases:
      - They expel gay students.
      - They sack teachers for their beliefs.
      - My taxes would fund a school that rejects my kid.
    rebuttals:
      - text: We can make equal treatment a condition of taking the voucher. Choice also lets a gay child leave the assigned school where he is being tormented.
  - id: creationism
    side: against
    answer_only: true
    label: what gets taught
    claim: Vouchers would fund schools that teach nonsense.
    paraphrases:
      - Some teach creationism as science.
      - There's no required curriculum.
      - Extremists could open a school on our money.
    rebuttals:
      - text: A school can be required to teach the core subjects and sit the common exams before it gets a penny. Beyond that, a single official syllabus is a risk too, since its mistakes reach every child.
  - id: hard-to-choose
    side: against
    answer_only: true
    label: parents who cannot shop around
    claim: The neediest parents are least able to use school choice.
    paraphrases:
      - A mum with two jobs can't drive across town.
      - They don't have the information.
      - Sharp-elbowed families will game it.
    rebuttals:
      - text: Sharp elbows already win, by buying the right house. Give parents a bus pass and clear results, and a hard choice is still better than none.
  - id: teachers
    side: against
    answer_only: true
    label: teachers' pay and security
    claim: Vouchers would drive down teachers' pay and conditions.
    paraphrases:
      - It's really about busting unions.
      - Private schools pay less and hire anyone.
      - Public school teachers will be laid off.
    rebuttals:
      - text: The same children will need just as many teachers. A good teacher gains from having several employers who want her, where now she has one.
  - id: fraud
    side: against
    answer_only: true
    label: misspent vouchers
    claim: Voucher money is easily misspent or stolen.
    paraphrases:
      - Arizona parents bought ski passes and Lego.
      - Schools claim for pupils who don't exist.
      - It's an invitation to fraud.
    rebuttals:
      - text: Pay the money straight to an approved school, and audit the register. School districts have their scandals too, and families there cannot take the money away.
