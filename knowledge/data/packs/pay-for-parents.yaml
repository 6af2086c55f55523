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
    paths:
      - chain: a wage for parents | + raises | the status of care | + strengthens | parents' self-respect
        because: people take work seriously when it comes with a payslip
        starts: topic
        ends: good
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
      - chain: a wage for parents | + gives carers | a say over money | + supports | equal partnerships
        because: nobody has to ask a partner for the price of a haircut
        starts: topic
        ends: good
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
      - chain: a wage for parents | - eases | parental stress | - harms | young children
        because: nobody has to fit a baby around shifts and broken nights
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
      - chain: a wage for parents | + provides | a steady income | - prevents | debt and eviction
        because: the payment still arrives if a partner leaves or is laid off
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
      - chain: a wage for parents | + supports | rural families | + sustain | village life
        because: help arrives even where there is no nursery for miles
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
      - chain: a wage for parents | + brings forward | first births | - slow | population decline
        because: couples need not save for years before starting a family
        starts: topic
        ends: bad
    impact: Couples give up on a child that they hoped for, and the country is left with fewer young people to care for its old.
    rebuttals:
      - kind: deny
        text: Finland pays parents to stay home, and its birth rate is still very low. Cash tends to change when people have children more than how many.
      - kind: turn
        text: People have children more readily when they need not choose between a family and a career. A wage that requires leaving work sharpens that very choice.
    defence: Small allowances do little because they come nowhere near a lost salary. A real wage meets the cost that actually puts couples off.
    question: How does a couple who need both salaries for the rent afford another child?
  - id: pensions
    side: for
    label: poverty in old age
    claim: Unpaid years at home leave parents poor in old age.
    principle: welfare-state/first
    paraphrases:
      - Mothers retire with tiny pensions.
      - After a divorce she has no savings and no contributions.
      - A wage would let carers build up a pension like anyone else.
    paths:
      - chain: a wage for parents | + builds | pension savings | - prevent | poverty in old age
        because: contributions keep being paid through the years at home
        starts: topic
        ends: bad
    impact: She raised the people whose taxes pay everyone else's pension. Her reward is the smallest pension on the street.
    rebuttals:
      - kind: shrink
        text: The state can credit years of caring towards a pension, and many countries do. That solves the problem without paying a wage today.
      - kind: turn
        text: A wage keeps a parent out of work for longer, and lost promotions are what really shrink a pension. She would retire poorer still.
    defence: Credits earn only the bare state minimum. A wage brings savings and a workplace pension in her own name, and those survive a divorce.
    question: Why should twenty years of raising children earn a smaller pension than twenty years of minding someone else's?
  - id: disabled-children
    side: for
    label: children who need more
    claim: Parents of disabled children often have no choice but to stay home.
    principle: welfare-state/first
    paraphrases:
      - No nursery will take a child with complex needs.
      - My sister had to quit her job to care for her autistic son.
      - These carers save the state a fortune and get almost nothing.
    paths:
      - chain: a wage for parents | + supports | full-time family carers | - prevent | placements in institutions
        because: a parent who cannot take a job still has an income
        starts: topic
        ends: bad
    impact: These parents work nights and weekends as nurses, for years. If they collapse, the state pays far more for care that the child likes far less.
    rebuttals:
      - kind: shrink
        text: Those families need a proper carer's allowance, and I would raise it. They are no reason to pay every parent of a healthy child.
      - kind: turn
        text: Spread the money over every household, and the parents with the heaviest load get the same as those with the lightest. They need respite and specialist help, which this would starve.
    defence: A carer's allowance comes after a diagnosis, and families wait years for one. A wage for every parent reaches them from the first day.
    question: What job do you expect a mother to hold when the school rings her to collect him three times a week?
  - id: nursery-pressure
    side: for
    label: overstretched nurseries
    claim: Paying parents at home would relieve an overstretched childcare system.
    principle: subsidies/first
    paraphrases:
      - Nursery waiting lists are endless.
      - Subsidising a baby's nursery place costs more than paying the mum.
      - It frees up places for families that really need them.
    paths:
      - chain: a wage for parents | - shortens | nursery waiting lists | - hold back | working families
        because: parents who would rather be at home give up their places
        starts: topic
        ends: good
    impact: Today one parent cries at the nursery door while another cannot get a place at all. This lets both have what they want.
    rebuttals:
      - kind: deny
        text: Nurseries that lose children lose income and close. The parents who still need a place would have fewer to choose from.
      - kind: outweigh
        text: One nursery worker looks after several children while their parents earn and pay tax. Paying one adult for each household is a far dearer way to provide care.
    defence: Babies need so many staff that there is little saving in numbers. And nurseries cannot recruit enough people for the demand that they already have.
    question: Why pay a stranger to look after a baby whose own parent is longing to do it?
  - id: fathers
    side: for
    label: fathers at home
    claim: A wage would let more fathers stay home with their children.
    paraphrases:
      - Dads would do it if it came with a pay cheque.
      - It's gender neutral so either parent can claim.
      - Paying for care makes it a respectable job for men too.
    paths:
      - chain: a wage for parents | + encourages | hands-on fatherhood | + strengthens | equality between parents
        because: a family can spare a man's salary when something replaces it
        starts: topic
        ends: good
    impact: Children get a father who knows their daily life, and mothers get a turn at their careers.
    example: Fathers in Sweden and Iceland took far more leave once well-paid months were set aside for them.
    rebuttals:
      - kind: deny
        text: Finland's allowance for care at home is open to both parents, and mothers take nearly all of it. A flat wage goes to whichever partner earns less.
      - kind: shrink
        text: Fathers take leave when it is short, tied to their salary and lost if unused. That calls for paternity leave, and an open-ended wage offers none of it.
    defence: A token allowance cannot replace a man's pay, so of course men ignore it. Make it a real wage, and reserve part of it for the second parent.
    question: How many fathers can afford to stay at home while the pay for it is nothing?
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
      - chain: a wage for parents | + forces | tax rises | - squeeze | working families
        because: millions of new salaries must be found every year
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
      - chain: a wage for parents | + feeds | employers' prejudice | - blocks | women's promotion
        because: managers expect any young woman to disappear for years
        starts: topic
        ends: good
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
      - chain: a wage for parents | + worsens | staff shortages | - cripple | care homes and schools
        because: the modestly paid have the most reason to resign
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
    paths:
      - chain: a wage for parents | + breeds | resentment | - erodes | support for family benefits
        because: working parents do the same chores at night for nothing
        starts: topic
        ends: good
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
      - chain: funding childcare | + keeps up | parents' earnings | - prevent | child poverty
        because: a mother can hold on to her job through the early years
        starts: opposite
        ends: bad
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
      - chain: a wage for parents | + brings | official parenting standards | - restrict | family freedom
        because: whoever pays a salary soon writes a job description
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
  - id: rich-families
    side: against
    label: paying the comfortable
    claim: A parenting wage would go to many families that do not need it.
    principle: subsidies/second
    paraphrases:
      - Why pay a banker's wife to stay home?
      - Most of the money goes to people who were doing it anyway.
      - Single mums would still have to work while rich couples cash in.
    paths:
      - chain: a wage for parents | + creates | handouts for the rich | + add to | the burden on taxpayers
        because: couples who can already live on one salary qualify at once
        starts: topic
        ends: bad
    impact: A lone mother cannot live on this wage, so she keeps working and gets nothing. The couple with a large salary gets a second one.
    rebuttals:
      - kind: deny
        text: Many parents at home are there because their pay would not cover childcare. They are more often poor than rich.
      - kind: shrink
        text: Tax can take the money back from the richest households. We do not refuse a teacher her salary because her husband earns well.
    defence: Claw it back by household income, and it is no longer a wage or her own. Leave it universal, and you pay a fortune to change nothing.
    question: Why should a cleaner's taxes go to a household that earns five times what she does?
  - id: isolation
    side: against
    label: families cut off
    claim: Paying parents to stay home isolates the families who most need contact.
    paraphrases:
      - Migrant mothers would never learn the language.
      - At-risk kids won't be seen by anyone until they start school.
      - Being stuck at home all day is lonely and depressing.
    paths:
      - chain: a wage for parents | + deepens | isolation at home | - holds back | children's language skills
        because: the poorest families gain most by giving up work and nursery
        starts: topic
        ends: good
    impact: A nursery is where a speech delay or a bruise gets noticed. The money is most tempting to the families for whom that matters most.
    example: Norway restricted its cash-for-care benefit amid concern that it was keeping immigrant families apart from society.
    rebuttals:
      - kind: turn
        text: What keeps a parent indoors is having no money for the bus, the playgroup or a coffee. A wage gets her out of the house.
      - kind: deny
        text: Staying at home does not mean staying unseen. Health visitors, toddler groups and language classes can all come with the payment.
    defence: A weekly playgroup is no match for colleagues and a full day among other children. The parents who most need those groups are the least likely to go.
    question: Who notices that a three-year-old is not talking, if you pay the family to keep him at home?
  - id: love-not-labour
    side: against
    label: care is not employment
    claim: Raising your own children is a personal responsibility, not a job for the state.
    paraphrases:
      - You chose to have kids so you pay for them.
      - You can't put a price on a mother's love.
      - Should I get paid for cooking my own dinner too?
    paths:
      - chain: a wage for parents | + puts | a price on care | - cheapens | family bonds
        because: a duty done for love becomes a service sold to the state
        starts: topic
        ends: good
    impact: A wage says that you are doing it for someone else and may hand in your notice. Neither is true of a parent.
    rebuttals:
      - kind: deny
        text: Nurses and foster parents are paid, and they care no less for it. Love has never bought a week's shopping.
      - kind: turn
        text: If children are a private hobby, then their future taxes should be private too. Society takes the return, so it should share the cost.
    defence: A foster parent looks after a child for whom the state is responsible. We share the cost of all children through schools and child benefit, without making their parents our staff.
    question: If a parent is an employee, who is the employer, and can she be sacked?
  - id: dependency
    side: against
    label: a trap for young parents
    claim: A parenting wage would trap people in dependence on the state.
    principle: jobs-and-growth/second
    paraphrases:
      - People will have babies just to keep the money coming.
      - What happens when the kids grow up and the wage stops?
      - A teenager with no prospects will see it as a career.
    paths:
      - chain: a wage for parents | + encourages | years out of work | + lead to | long-term poverty
        because: taking any job means giving up a secure monthly payment
        starts: topic
        ends: bad
    impact: The wage ends when the youngest child grows up. She is then forty, with no references and no income.
    rebuttals:
      - kind: deny
        text: A baby costs more in money and sleep than any modest wage repays. Countries with generous family payments struggle to raise their birth rates at all.
      - kind: shrink
        text: The wage can cover just the early years, and taper as a parent returns to work. Training can be part of it.
    defence: Nobody need have a baby for the money for this to happen. It is enough that going back to work never quite pays, one year after another.
    question: What does she live on in the month after the wage stops?
  - id: early-years-only
    side: for
    answer_only: true
    label: a wage for the early years
    claim: The wage can be modest and limited to the early years.
    paraphrases:
      - I'd pay minimum wage until the child turns three.
      - It stops when they start school.
      - One parent per household with a cap on the number of kids.
    rebuttals:
      - text: Even a few years at the minimum wage is a vast bill, and with two children it means most of a decade away from work. Those are the very years in which careers are made.
  - id: finland
    side: for
    answer_only: true
    label: allowances abroad
    claim: Other countries already pay parents to care at home.
    paraphrases:
      - Finland has a home care allowance.
      - Norway does cash-for-care.
      - Hungary and Poland give parents big payments.
    rebuttals:
      - text: Those are allowances far below a wage, and even so they drew mothers out of work. Finland's birth rate has fallen to record lows despite its scheme.
  - id: nanny
    side: for
    answer_only: true
    label: the nanny comparison
    claim: We pay everyone who cares for a child except its own parent.
    paraphrases:
      - A nanny gets a salary for exactly the same work.
      - If two mums swapped kids it would count in GDP.
      - Add up the cook, cleaner and driver and it's worth a fortune.
    rebuttals:
      - text: A nanny is paid by the family, because she works for someone else. A decorator is paid too, and the state still owes me nothing for painting my own house.
  - id: pays-back
    side: for
    answer_only: true
    label: savings later on
    claim: A parenting wage would largely pay for itself.
    paraphrases:
      - It replaces childcare subsidies and benefits that we already pay.
      - Well-raised kids mean less crime and more taxes later.
      - Parents will spend it straight back into the economy.
    rebuttals:
      - text: A childcare subsidy is partly repaid by the taxes of the parent who works, and this loses those taxes as well. Children of working parents turn out just as well, so the later savings are wishful.
  - id: feminist
    side: for
    answer_only: true
    label: women's own choice
    claim: Paying for care respects women's choices and does not limit them.
    paraphrases:
      - Nobody is forced to stay home.
      - Feminism means valuing what women already do.
      - Women are doing it anyway so at least pay them.
    rebuttals:
      - text: Money is never neutral, and this is paid only on condition that she gives up her job. A woman who wants to work will now have to explain to her family why she turned it down.
  - id: work-doesnt-pay
    side: for
    answer_only: true
    label: wages eaten by childcare
    claim: Many parents gain nothing by working once childcare is paid for.
    paraphrases:
      - My whole salary would go on nursery fees.
      - Daycare costs more than rent.
      - They're already priced out of work so the economy loses nothing.
    rebuttals:
      - text: That parent wants to work and is being stopped by the fees. Bring the fees down, and she keeps both her pay and her career, where your wage just pays her to give up.
  - id: no-inspectors
    side: for
    answer_only: true
    label: no inspections needed
    claim: The wage can be paid without monitoring families.
    paraphrases:
      - We don't inspect people who get child benefit.
      - Just check they're not in a job and trust them.
      - Social services already deal with neglect.
    rebuttals:
      - text: Child benefit asks nothing about how you spend your day, but this is pay for doing a job at home. Someone must check for secret work and secret childminders, and after the first scandal they will check far more.
  - id: way-back
    side: for
    answer_only: true
    label: a way back to work
    claim: Parents can be helped back into work when the wage ends.
    paraphrases:
      - We'd guarantee their old job.
      - Add free training and let them work part time.
      - Paid caring would count on a CV.
    rebuttals:
      - text: No small employer can hold a post open for years, and those told to will avoid hiring likely mothers. A course does not replace the promotions that went to someone else.
  - id: everyone-benefits
    side: for
    answer_only: true
    label: why the childless should pay
    claim: People without children depend on other people's, so they should contribute.
    paraphrases:
      - Who do you think will pay your pension?
      - We all fund schools whether or not we have kids.
      - Children are a public good.
    rebuttals:
      - text: Working parents raise future taxpayers too, and you would pay them nothing. If children benefit us all, give the money for every child, whoever looks after it in the daytime.
  - id: tax-rich
    side: for
    answer_only: true
    label: finding the money
    claim: A parenting wage is affordable if we choose to fund it.
    paraphrases:
      - Tax the rich and big corporations.
      - We found the money for bank bailouts and furlough.
      - Cut defence spending and pay mums.
    rebuttals:
      - text: Bailouts and furlough ended, and this bill comes every year while shrinking the workforce that pays it. Whatever you can raise would still help more children through schools and nurseries.
  - id: burnout
    side: for
    answer_only: true
    label: exhausted parents
    claim: Juggling jobs and small children is making parents ill.
    paraphrases:
      - Mums are sent back to work weeks after giving birth.
      - Families are burnt out doing a double shift.
      - A wage would cut stress and postnatal depression.
    rebuttals:
      - text: Exhausted parents need proper leave and shorter, flexible hours. Your wage helps only those who quit altogether, and being alone with a toddler all day has its own toll.
  - id: volunteers
    side: for
    answer_only: true
    label: parents in the community
    claim: Parents at home hold their communities together.
    paraphrases:
      - They run the playgroups and help at school.
      - They look after elderly relatives and neighbours too.
      - Someone is there when teenagers get home.
    rebuttals:
      - text: Some do and some do not, and the wage is paid either way. If we want playgroups run and the elderly visited, we can fund exactly that, whoever does it.
  - id: child-benefit
    side: against
    answer_only: true
    label: child benefit instead
    claim: Raising child benefit for all would be fairer than a wage.
    paraphrases:
      - Give every family the cash and let them decide.
      - We already have tax credits for this.
      - Target poor children and not stay-at-home parents.
    rebuttals:
      - text: Child benefit pays for the child's food and shoes, and nothing for the adult's time. Spread over every family, it will never be enough to replace the income that a carer gives up.
  - id: leave-instead
    side: against
    answer_only: true
    label: parental leave instead
    claim: Paid leave and flexible hours would serve parents better than a wage.
    paraphrases:
      - Copy Sweden's shared parental leave.
      - Let people work from home or part time.
      - Leave keeps your job open and a wage doesn't.
    rebuttals:
      - text: Leave runs out while the child is still a baby, and it goes only to those who had a secure job. A cleaner cannot work from home, and nobody can do a job and mind a toddler at once.
  - id: fraud
    side: against
    answer_only: true
    label: cheating the scheme
    claim: A parenting wage would be easy to abuse.
    paraphrases:
      - People will claim it and work cash in hand.
      - Some will spend it on themselves and park the kids in front of the TV.
      - How do you know they're actually parenting?
    rebuttals:
      - text: A birth certificate and a tax record make this easier to check than most benefits. A small child demands care whether anyone is checking or not, and we already have laws for neglect.
  - id: how-much
    side: against
    answer_only: true
    label: setting the wage
    claim: There is no sensible way to set a wage for parenting.
    paraphrases:
      - How much, and for how many hours?
      - Do you get more for three kids?
      - Too low is an insult and too high is unaffordable.
    rebuttals:
      - text: We already set a rate for foster care and for maternity pay, and the minimum wage is an obvious place to start. Any reasonable figure is nearer the truth than nothing.
  - id: germany
    side: against
    answer_only: true
    label: schemes that backfired
    claim: Home care allowances abroad have set women back.
    paraphrases:
      - Germany's version was nicknamed the stove bonus and scrapped.
      - In Finland nearly all the claimants are mothers.
      - Sweden dropped its allowance.
    rebuttals:
      - text: Those were small allowances, too low for a father to take or for a mother to be independent on. Many families still chose them, which shows how much they wanted the time.
  - id: nursery-good
    side: against
    answer_only: true
    label: what nursery gives children
    claim: Children do as well or better in nursery than at home.
    paraphrases:
      - Kids need to socialise with other kids.
      - Trained staff teach more than a tired parent can.
      - Children of working mums turn out fine.
    rebuttals:
      - text: Nursery suits many older children, but a baby needs one steady adult more than it needs classmates. Parents know which child they have, and I would let them afford either answer.
  - id: childless
    side: against
    answer_only: true
    label: people without children
    claim: People without children should not fund other people's choices.
    paraphrases:
      - I don't have kids so why should I pay?
      - It's unfair on couples who can't conceive.
      - Having a family is a lifestyle choice.
    rebuttals:
      - text: Everyone who grows old will be nursed, fed and pensioned by somebody's children. Those without any get that benefit too, and at present a parent bears most of the cost.
  - id: other-carers
    side: against
    answer_only: true
    label: other unpaid carers
    claim: Paying parents would oblige us to pay for all unpaid work.
    paraphrases:
      - What about people looking after elderly parents?
      - Grandparents and volunteers work for free too.
      - Where does it stop, wages for housework?
    rebuttals:
      - text: Anyone who gives up a living to care for someone helpless has a good claim, and many countries already pay carers of the old. Neglecting one group is no reason to neglect another.
  - id: births-unmoved
    side: against
    answer_only: true
    label: cash and the birth rate
    claim: Cash payments do not persuade people to have more children.
    paraphrases:
      - Hungary spends a fortune and its birth rate is still low.
      - South Korea tried baby bonuses and failed.
      - It's housing and careers that put people off.
    rebuttals:
      - text: A one-off bonus is tiny beside years of lost pay, so it is no test of a wage. And if it brought no extra babies at all, the parents of those we have would still have earned it.
  - id: partner-takes
    side: against
    answer_only: true
    label: a controlling partner
    claim: A wage for staying home could strengthen a controlling partner's hand.
    paraphrases:
      - He'll just take her money.
      - Now he has an excuse to make her quit her job.
      - A job gives her friends and a way out, and this doesn't.
    rebuttals:
      - text: A controlling partner already keeps her at home, and today she has nothing at all. A wage in her own name follows her out of the door on the day that she leaves.
  - id: inflation
    side: against
    answer_only: true
    label: rising prices
    claim: Paying millions of parents would push up prices.
    paraphrases:
      - You're pumping in money with nothing extra produced.
      - Landlords will just raise the rent.
      - Fewer workers and more cash means inflation.
    rebuttals:
      - text: A wage paid for by tax moves money from one pocket to another and prints none. We pay pensions to far more people, and nobody calls that a cause of inflation.
  - id: family-shares
    side: against
    answer_only: true
    label: a family's own arrangement
    claim: A parent at home is already supported by the family's income.
    paraphrases:
      - The working partner's salary belongs to both of them.
      - They save on childcare so that's their pay.
      - Couples have always managed without a government wage.
    rebuttals:
      - text: Sharing a partner's pay lasts just as long as the partner's goodwill, and a lone parent has none to share. One salary also no longer keeps a family as it once did.
