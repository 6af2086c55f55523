format: 1
id: pay-for-parents
motion: We should pay stay-at-home parents a wage
topic_side: for
same: [We should pay stay-at-home parents, We should pay stay-at-home parents a salary, The government should pay stay-at-home parents, Stay-at-home parents should be paid, We should subsidise stay-at-home parents, We should pay stay-at-home mothers a wage, The state should pay parents to raise their children at home, We should introduce a wage for full-time parents, We support a wage for stay-at-home parents, Paying stay-at-home parents does more good than harm]
opposite: [We should not pay stay-at-home parents, Stay-at-home parents should not be paid, We oppose a wage for stay-at-home parents, Paying stay-at-home parents does more harm than good]
author: model-written
points:
  - id: real-work
    side: for
    label: care as real work
    claim: Raising children is work that benefits everyone, and it deserves pay.
    principle: subsidies/first
    paraphrases:
      - Being a full-time parent is a proper job.
      - The economy runs on unpaid labour in the home.
      - We pay nannies and nurseries to do exactly the same thing.
      - A salary would show that society values caregiving.
    impact: Those children will staff our hospitals and pay our pensions. We all take the benefit, and leave one person to bear the cost.
    rebuttals:
      - kind: deny
        text: A wage is for work done for someone else, on their terms. Raising your own child is a responsibility that you chose, however hard it is.
      - kind: shrink
        text: Parents with jobs raise future citizens too. The value of that work argues for helping every parent, and gives no special claim to those at home.
    defence: Nurses choose their work and love it too, and we still pay them. The hours that a parent covers at home are hours that anyone else would charge for.
    question: Why is it work when two neighbours mind each other's children, but not when each minds their own?
  - id: independence
    side: for
    label: money of their own
    claim: A wage frees stay-at-home parents from depending on a partner's money.
    paraphrases:
      - No adult should have to ask their spouse for cash.
      - An income makes it possible to leave an abusive marriage.
      - Carers are left with no savings or pension after a divorce.
      - It gives mothers at home financial security and an equal say.
    paths:
      - chain: a wage for parents | + provides | financial independence | - protects against | domestic abuse
        because: the money goes into the carer's own account
        starts: topic
        ends: bad
    impact: Someone with no income has to ask permission for a bus fare. If the relationship turns cruel, they cannot afford to take the children and go.
    rebuttals:
      - kind: turn
        text: Lasting independence comes from a career. This wage stops when the children grow up, and leaves the parent more dependent than if they had kept a job.
      - kind: deny
        text: A controlling partner will simply take the wage. It also gives them one more reason to insist that the other stays at home.
    defence: Many parents are already at home with nothing in their name. A payment that follows them out of the door is what makes leaving possible.
    question: How does a parent with no income pay the deposit on somewhere safe to live?
  - id: early-years
    side: for
    label: time with young children
    claim: Young children benefit when a parent can afford to stay with them.
    paraphrases:
      - Kids do best when raised by their own mum or dad.
      - Babies need secure attachment in the early years.
      - No crowded nursery can match one-to-one care.
      - Parents are forced back to work far too soon.
    paths:
      - chain: a wage for parents | + increases | family time | + supports | child development
        because: the bills no longer force an early return to work
        starts: topic
        ends: good
    impact: The first years shape how a child talks, trusts and copes. They should not be spent with whoever was cheapest, seeing two tired parents at bedtime.
    rebuttals:
      - kind: deny
        text: Children of working parents form bonds just as secure. What matters is warm and steady care, and a good nursery gives that too.
      - kind: turn
        text: The cash is most tempting to struggling families, whose children gain most from nursery. You would be paying to keep them out of early education.
    defence: Good nurseries are scarce and dear, and not every child settles in one. A parent who can see that their child needs them should be able to act on it.
    question: Who is better off when a parent who longs to be with their baby has to hand it to a stranger?
  - id: poverty
    side: for
    label: poverty in young families
    claim: Paying parents at home would lift many children out of poverty.
    principle: welfare-state/first
    paraphrases:
      - Families can't survive on a single income any more.
      - Childcare costs more than some parents could earn.
      - Single parents would have enough for food and rent.
      - Those caring for a disabled child have no way to take a job.
    paths:
      - chain: a wage for parents | + raises | household income | - reduces | child poverty
        because: the adult who cannot go out to work now earns something
        starts: topic
        ends: bad
    impact: A family's earnings fall just when its needs rise. Children who start life cold and badly fed carry the effects into school and beyond.
    rebuttals:
      - kind: shrink
        text: Much of the wage would go to comfortable homes with one high earner. A benefit aimed at poor children would do far more with the same money.
      - kind: turn
        text: A second earner is a family's best protection against poverty. Paying that person to leave work makes the household poorer in the long run.
    defence: Many poor parents have no job to give up, because childcare would cost more than it paid. The wage can be taxed back from rich households.
    question: What is a parent meant to live on when nursery costs more than they can earn?
  - id: real-choice
    side: for
    label: a real choice
    claim: The state should support care at home just as it supports nursery care.
    principle: parental-rights/first
    paraphrases:
      - Only rich families get the option of staying home.
      - We subsidise daycare but give nothing to those who do it themselves.
      - Let the childcare money follow the child.
      - Government shouldn't push every parent into a job.
    paths:
      - chain: a wage for parents | + widens | parental choice | + improves | family wellbeing
        because: public help no longer depends on using a nursery
        starts: topic
        ends: good
    impact: Families who look after their own children pay tax towards everyone else's childcare. Only the well-off can afford to make that choice.
    example: Finland pays a home care allowance to parents of young children who do not use public daycare.
    rebuttals:
      - kind: deny
        text: The two are not alike. A nursery subsidy partly pays for itself through the parent's taxes, while a wage at home costs money and loses those taxes too.
      - kind: turn
        text: Once staying home is paid, partners and relatives will expect it. A parent who wants a career will have to justify turning down the money.
    defence: Families do not exist to raise the tax take. A parent at home also frees a subsidised nursery place, which can cost as much as a low earner makes.
    question: Why will you pay for anyone to look after a child except that child's own parent?
  - id: birth-rate
    side: for
    label: falling birth rates
    claim: A parenting wage lets people afford the children that they want.
    principle: future-generations/first
    paraphrases:
      - It would boost the birth rate.
      - Couples put off having kids because they can't lose a salary.
      - An ageing country needs more babies.
      - People would have bigger families if staying home were paid.
    paths:
      - chain: a wage for parents | + encourages | childbearing | + sustains | the future workforce
        because: another baby no longer means losing a whole income
        starts: topic
        ends: good
    impact: Couples give up on a child that they hoped for, and the country is left with fewer young people to care for its old.
    rebuttals:
      - kind: deny
        text: Finland pays parents to stay home, and its birth rate is still very low. Cash tends to change when people have children more than how many.
      - kind: turn
        text: People have children more readily when they need not choose between a family and a career. A wage that requires leaving work sharpens that very choice.
    defence: Small allowances do little because they come nowhere near a lost salary. A real wage meets the cost that actually puts couples off.
    question: How does a couple who need both salaries for the rent afford another child?
  - id: cost
    side: against
    label: the bill for taxpayers
    claim: A real wage for every parent at home would be hugely expensive.
    principle: subsidies/second
    paraphrases:
      - Taxes would have to soar to pay all those salaries.
      - The government can't afford to employ millions of parents.
      - It would take money from schools and hospitals.
      - We would be paying for something that people already do for free.
    paths:
      - chain: a wage for parents | - drains | public budgets | + fund | public services
        because: every family already at home qualifies from the first day
        starts: topic
        ends: good
    impact: Either the wage is too small to live on, or it takes money from the schools and clinics that the same children need.
    rebuttals:
      - kind: shrink
        text: The wage would replace some benefits and nursery subsidies, and could be limited to the early years. The extra cost is far below the headline.
      - kind: outweigh
        text: Raising children is already hugely expensive, and parents at home bear it alone in lost earnings. A whole country can carry that cost better than one person can.
    defence: Most parents at home use no nursery place, so there is nothing to save on them. Each one who leaves a job to claim also stops paying tax.
    question: Which tax would you raise to put all those parents on the public payroll?
  - id: gender-roles
    side: against
    label: setting women back
    claim: Paying parents to stay home would push women out of their careers.
    principle: gender-equality/first
    paraphrases:
      - It reinforces traditional gender roles.
      - In practice it will be mothers who quit their jobs.
      - Years at home make it hard to get hired again and widen the pay gap.
      - It is a bribe to send women back to the kitchen.
    paths:
      - chain: a wage for parents | + prolongs | career breaks | + widen | the gender pay gap
        because: the lower earner in a couple is paid to stay away
        starts: topic
        ends: bad
    impact: The wage lasts a few years. The lost promotions and stale skills follow a woman all the way to her pension.
    example: Finland's home care allowance is open to either parent, and is claimed overwhelmingly by mothers.
    rebuttals:
      - kind: turn
        text: Women already do most of this work for nothing. Paying for it moves money to women, and makes staying home more attractive to men.
      - kind: deny
        text: An offer pushes nobody out of a career. A woman who prefers her job will keep it, and one who prefers home is entitled to that view.
    defence: Couples do the sums, and the lower earner stays home. Employers then expect it of every young woman, whatever she wants.
    question: In most couples, which parent do you honestly expect to give up their job?
  - id: workforce
    side: against
    label: losing workers
    claim: A wage for staying home would draw needed workers out of the economy.
    principle: jobs-and-growth/second
    paraphrases:
      - It takes away the incentive to get a job.
      - Labour shortages would get worse.
      - People would become dependent on state handouts.
      - Fewer parents working means less growth and less tax.
    paths:
      - chain: a wage for parents | - shrinks | the workforce | + drives | economic growth
        because: a modest job pays little more than staying at home
        starts: topic
        ends: good
    impact: Care homes, shops and hospitals lose trained staff, and those who remain must pay more tax to support the ones who left.
    rebuttals:
      - kind: deny
        text: A parent at home has not stopped producing. They do the work that nursery staff would otherwise do, and the statistics simply fail to count it.
      - kind: shrink
        text: Few people will give up a career for a modest wage, and those who do will mostly return when school starts.
    defence: One nursery worker looks after several children and frees several parents. And the longer people are away from work, the fewer find their way back.
    question: Who covers the shifts of the care workers who take your wage and leave?
  - id: working-parents
    side: against
    label: fairness to working parents
    claim: It is unfair to tax working families to pay those who stay home.
    paraphrases:
      - Parents with jobs raise their kids too and would get nothing.
      - Having children is a personal choice that others shouldn't fund.
      - A cleaner would be subsidising a banker's spouse.
      - Childless people shouldn't pay for someone else's lifestyle.
    impact: A single mother works all day and then does the cooking, washing and bedtime unpaid. Her taxes would go to a household that could already spare an earner.
    rebuttals:
      - kind: turn
        text: Families with a parent at home already pay tax towards other people's nursery places. A wage evens up support that now runs one way.
      - kind: deny
        text: Working parents would have the same offer open to them. Those who keep their jobs do so because the salary and prospects are worth more.
    defence: The offer is no use to a family that needs two full salaries to keep its home. They get the tax bill and never the wage.
    question: Why should a cleaner with children pay towards the wage of a surgeon's spouse?
  - id: childcare-instead
    side: against
    label: funding childcare instead
    claim: The money would help families more if it paid for good childcare.
    paraphrases:
      - Give us free nurseries instead.
      - Many parents only stay home because daycare is so dear.
      - Disadvantaged kids gain most from preschool.
      - Paying people to keep toddlers at home means they start school behind.
    paths:
      - chain: a wage for parents | - crowds out | early education | + improves | school readiness
        because: a family loses the money by taking up a nursery place
        starts: topic
        ends: good
    impact: A nursery place helps twice. The parent keeps a career, and the child gets friends, language and a trained eye on any problems.
    rebuttals:
      - kind: deny
        text: A nursery place is no help to a parent who works nights, lives far from one or has a child too ill to attend. Money helps all of them.
      - kind: outweigh
        text: Childcare may raise employment more, but many parents want to raise their own small children. Their judgement should count for more than the ministry's.
    defence: Where nurseries are good and cheap, most families choose to use them. Build the missing places before paying people to do without.
    question: For a parent who is at home only because nursery costs too much, what does your wage solve?
  - id: state-as-boss
    side: against
    label: the state as employer
    claim: A parenting wage invites the state to supervise family life.
    principle: right-to-privacy/first
    paraphrases:
      - If the government pays you it will want to inspect you.
      - There is no way to check that the money is being earned.
      - Love for your kids shouldn't be turned into a job contract.
      - Stopping fraud would mean officials snooping in people's homes.
    paths:
      - chain: a wage for parents | + invites | home inspections | - erode | privacy
        because: taxpayers will demand proof that the job is being done
        starts: topic
        ends: good
    impact: Either neglectful parents draw the same pay as devoted ones, or officials start marking how you raise your child. Poor families will be watched most closely.
    rebuttals:
      - kind: deny
        text: We already pay child benefit and maternity pay without grading anyone's parenting. Tax records show who is at home, and neglect is covered by existing law.
      - kind: outweigh
        text: A few forms are a small intrusion beside having no income. Any parent who finds the conditions too much can decline the wage.
    defence: Child benefit is help with costs, but a wage is payment for a job. After the first scandal, voters will want to know who was checking the work.
    question: Could a parent be sacked from this job, and who would decide?
