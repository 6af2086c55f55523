format: 1
id: filial-responsibility
motion: We should require adults to support their elderly parents
topic_side: for
same: [We should introduce filial responsibility laws, We support filial responsibility laws, We should make adult children support their parents, We should force children to care for their elderly parents, Adults should be legally required to support their elderly parents, Children should be legally responsible for their ageing parents, We should make it compulsory to support elderly parents, We should require adults to pay for their parents' care, We should allow elderly parents to sue their children for maintenance, Filial responsibility laws do more good than harm]
opposite: [We should abolish filial responsibility laws, We oppose filial responsibility laws, Filial responsibility laws do more harm than good, Supporting elderly parents should be voluntary]
author: model-written
points:
  - id: debt-of-care
    side: for
    label: what we owe our parents
    claim: Adults owe support to the parents who raised them.
    principle: loyalty/first
    paraphrases:
      - They looked after you when you were helpless, and now it's your turn.
      - Mothers and fathers sacrifice everything and deserve something back.
      - The law makes parents provide for kids, so it should work both ways.
      - Caring for your mum and dad is a basic moral duty.
    paths:
      - chain: filial responsibility laws | + reward | devoted parenting | + benefits | children
        because: what was spent on a child comes back in old age
        starts: topic
        ends: good
    impact: People give their best years and their savings to a child. They should not have to beg that child for help at the end.
    rebuttals:
      - kind: deny
        text: Parents choose to have a child, and that choice is why they must provide. A baby agrees to nothing, so it cannot run up a debt by being fed.
      - kind: shrink
        text: I may well owe my parents gratitude. I also owe loyalty to my friends, and nobody thinks a bailiff should collect it.
    defence: Duties do not all come from contracts. I never agreed to be born into my country either, and I still owe it taxes for what it gave me.
    question: If you owe nothing to the people who raised you, who could you owe anything to?
  - id: abandonment
    side: for
    label: abandoned parents
    claim: A legal duty protects old people from being abandoned in poverty.
    principle: the-vulnerable/first
    paraphrases:
      - Pensioners go cold and hungry while their kids live in comfort.
      - Too many elderly people are neglected by their families.
      - A widow with no pension needs someone she can claim from.
      - It stops sons and daughters from just walking away.
    paths:
      - chain: filial responsibility laws | + secure | maintenance payments | - relieve | poverty in old age
        because: a court can order a comfortable son or daughter to pay
        starts: topic
        ends: bad
      - chain: filial responsibility laws | - deter | abandonment | + leads to | destitution
        because: walking away from a frail parent carries a legal price
        starts: topic
        ends: bad
    impact: Someone too frail to work cannot earn their way out of hardship. If nobody has to help, they go without heat or food.
    example: In Singapore, elderly parents who cannot support themselves can apply to a tribunal for maintenance from their children.
    rebuttals:
      - kind: deny
        text: Most parents would go hungry before they took their own child to court. A right that the abandoned are too ashamed to use will not feed them.
      - kind: shrink
        text: The old people most at risk of destitution have poor children or none at all. A claim on the family gives them nothing, and a pension would.
    defence: Few parents ever need to reach a courtroom. One call from a mediator works when the child knows that an order could follow.
    question: What should a destitute mother do when her wealthy son stops answering the phone?
  - id: ageing-population
    side: for
    label: the cost of ageing
    claim: The state cannot afford to support an ageing population alone.
    paraphrases:
      - There are more and more pensioners and fewer workers to pay for them.
      - Social care budgets are at breaking point.
      - It would take the strain off the welfare system.
      - Families chipping in saves public money for those with nobody.
    paths:
      - chain: filial responsibility laws | - cut | public care bills | - drain | public finances
        because: families with money pay before the taxpayer is asked
        starts: topic
        ends: good
      - chain: filial responsibility laws | - restrain | tax rises | - burden | young workers
        because: a shrinking workforce no longer funds every pensioner's care
        starts: topic
        ends: good
    impact: When care budgets run out, help is rationed for everyone, including the old people who have no family to turn to.
    rebuttals:
      - kind: deny
        text: Care costs the same whoever gets the bill, and the same shrinking workforce pays it. Moving it from taxes to families just makes it a lottery.
      - kind: turn
        text: People who must support a parent often cut their hours to do the caring themselves. The state loses their taxes just when it needs every worker.
    defence: A family can offer a spare room and a place at the table for very little. The state has to buy both at care home prices.
    question: How high would you raise taxes on young workers before asking well-off families to contribute?
  - id: inheritance
    side: for
    label: heirs and taxpayers
    claim: Taxpayers should not fund parents whose own children can afford to help.
    paraphrases:
      - Why should I pay for a rich man's mother?
      - Kids expect the inheritance but leave the bills to everyone else.
      - People sign the house over to the family and then claim state care.
      - Your own relatives should come before strangers are asked to pay.
    paths:
      - chain: filial responsibility laws | - discourage | asset transfers | - drain | care budgets
        because: heirs who are handed the house still get the bill
        starts: topic
        ends: good
      - chain: filial responsibility laws | + free up | public funds | + support | the poorest pensioners
        because: well-off families stop sending their bills to the council
        starts: topic
        ends: good
    impact: A cleaner who will inherit nothing ends up paying tax so that a richer family can keep its fortune whole.
    rebuttals:
      - kind: deny
        text: Well-off children already pay for their parents' care, and for other people's, through higher taxes. They are not riding free.
      - kind: shrink
        text: If heirs are profiting from public care, recover the cost from the estate. That needs no claim on the wages of children who inherit nothing.
    defence: An estate can be given away years before anyone sends a bill. A duty on the children follows the money to where it went.
    question: Why should children have a claim on their parents' house but no share in their keep?
  - id: family-care
    side: for
    label: staying with family
    claim: A duty of support keeps old people close to their families.
    principle: loyalty/first
    paraphrases:
      - Grandparents are happier at home than in an institution.
      - It would stop people dumping their parents in nursing homes.
      - Relatives give better care than paid strangers.
      - It brings the generations together and fights loneliness.
    paths:
      - chain: filial responsibility laws | + encourage | family care | - eases | loneliness
        because: children who share the cost have reason to help in person
        starts: topic
        ends: bad
      - chain: filial responsibility laws | + encourage | shared households | + bring together | the generations
        because: making room for a parent costs less than a care home
        starts: topic
        ends: good
    impact: A person's last years can be spent among people who know their stories, or with a different agency worker every week.
    rebuttals:
      - kind: deny
        text: A court can order a bank transfer, and it cannot order affection. A child who stayed away will pay and go on staying away.
      - kind: turn
        text: Pushing a frail parent into the home of a child who does not want them is dangerous. Resentment behind a closed door is how abuse begins.
    defence: Most neglect comes from drift, and very little from hatred. Once you have to deal with your father's needs, you are back in his life.
    question: Who is more likely to notice that your mother is fading, you or a rota of strangers?
  - id: siblings
    side: for
    label: fairness between siblings
    claim: A legal duty makes every sibling share the burden of care.
    paraphrases:
      - One daughter ends up doing everything while her brothers do nothing.
      - The child who lives nearest gets stuck with all the costs.
      - It forces the selfish ones in the family to pull their weight.
      - Brothers and sisters should split the bills fairly.
    paths:
      - chain: filial responsibility laws | + enforce | cost sharing | - eases | carer burnout
        because: an absent brother or sister can be made to contribute
        starts: topic
        ends: bad
      - chain: filial responsibility laws | + set | clear shares | - prevent | family feuds
        because: a tribunal divides the cost by what each child earns
        starts: topic
        ends: bad
    impact: While support is optional, the kindest child loses their savings and their sleep, and the others lose nothing.
    rebuttals:
      - kind: turn
        text: Making siblings liable gives them something to sue each other over. The one who does the caring now has a lawsuit to handle as well.
      - kind: shrink
        text: What wears a carer down is the nights and the lifting, which no sibling's cheque shares. Public respite care would help far more, and would help only children too.
    defence: A brother's cheque pays for the night nurse. At present the sibling who cares can only plead for it.
    question: What can a sole carer do today when her siblings refuse to give a penny?
  - id: respect
    side: for
    label: respect for elders
    claim: A legal duty upholds the custom of honouring our elders.
    principle: loyalty/first
    paraphrases:
      - We've become a selfish society that throws old people away.
      - The law sends a message that family matters.
      - Filial piety is a value worth protecting.
    paths:
      - chain: filial responsibility laws | + reinforce | respect for elders | + strengthens | family bonds
        because: children grow up watching their parents provide for their grandparents
        starts: topic
        ends: good
    impact: Most people will never see a court. They will simply plan their lives knowing that their parents are part of the plan.
    rebuttals:
      - kind: deny
        text: Respect that comes by court order is only compliance. Countries pass these laws when the custom is fading, and the fading goes on.
      - kind: turn
        text: Set a legal minimum and it becomes the standard. A son who has paid his instalment feels that he has done his bit.
    defence: Law and custom hold each other up. Child maintenance laws helped to make walking out on a child shameful.
    question: What does it teach when the law makes you pay your landlord and lets you ignore your mother?
  - id: no-pension
    side: for
    label: parents without pensions
    claim: Where there are no pensions, children are an old person's only security.
    principle: the-vulnerable/first
    paraphrases:
      - Most workers in developing countries have no retirement savings.
      - There's no welfare state in rural India.
      - Kids move to the city and leave their parents with nothing.
    paths:
      - chain: filial responsibility laws | + secure | payments from the city | - relieve | rural poverty
        because: the duty follows a son who has left the village
        starts: topic
        ends: bad
    impact: These parents sold land to pay for schooling, and they cannot wait decades for a welfare state to be built.
    example: India lets elderly parents claim maintenance from their children before a local tribunal.
    rebuttals:
      - kind: deny
        text: A state that cannot deliver a pension cannot collect payments from a labourer paid in cash. The parent gets an order and no money.
      - kind: turn
        text: Tell people that children are their only pension and they will want more children, and sons above all. Even poor countries such as Lesotho have chosen a basic pension.
    defence: Tracing one son takes far less than funding a nation's retirement. Often the summons alone gets the money flowing.
    question: What should a widow with no pension live on until your welfare state arrives?
  - id: hospital-beds
    side: for
    label: stranded in hospital
    claim: Old people are left in hospital because no relative will take responsibility.
    paraphrases:
      - Bed blocking is crippling the NHS.
      - Families dump granny on the ward and disappear.
      - Patients fit to leave have nobody to arrange their care.
    paths:
      - chain: filial responsibility laws | + free up | hospital beds | + save | lives
        because: somebody is obliged to arrange care once treatment ends
        starts: topic
        ends: good
    impact: A frail person loses strength with every week on a ward, while somebody else waits for that bed in a corridor.
    rebuttals:
      - kind: deny
        text: Patients are stuck because there are too few carers and care home places. A legal duty on a daughter creates neither.
      - kind: turn
        text: Press families to take in someone whom they cannot nurse and the patient will be back within days, after a fall.
    defence: Much of the delay is an argument over who will arrange and pay for the care. Settle that in advance and people go home sooner.
    question: Why should a ward become someone's home because their children will not answer the phone?
  - id: right-to-ask
    side: for
    label: not having to beg
    claim: A legal right spares old people from begging their children for help.
    principle: the-vulnerable/first
    paraphrases:
      - Parents shouldn't have to depend on charity and moods.
      - It gives the elderly bargaining power.
      - They go without because they feel like a burden.
    paths:
      - chain: filial responsibility laws | + create | a firm entitlement | + protects | dignity in old age
        because: support can no longer be cut off after a quarrel
        starts: topic
        ends: good
    impact: A mother who lives on favours dares not complain about anything. One who has a right can speak her mind in her own family.
    rebuttals:
      - kind: deny
        text: A parent too proud to ask her son will never take him to court. The right would sit unused by those who need it most.
      - kind: turn
        text: If asking the state for help sends a bill to the children, loving parents will stop asking. They will go cold and hungry in silence.
    defence: A right does its work without being used. When both sides know what a tribunal would say, the parent need not plead.
    question: Would you want your next meal to depend on staying in your son's good books?
  - id: abusive-parents
    side: against
    label: abusive parents
    claim: Nobody should be forced to support a parent who mistreated them.
    paraphrases:
      - Some mothers and fathers were violent and deserve nothing.
      - Victims would have to pay their own abusers.
      - What about a dad who walked out when you were a baby?
      - People cut contact with toxic families for good reasons.
    paths:
      - chain: filial responsibility laws | + hand power to | abusive parents | + cause | trauma
        because: a claim for money reaches even a child who fled
        starts: topic
        ends: bad
      - chain: filial responsibility laws | + force | painful court hearings | + reopen | childhood wounds
        because: a survivor must prove the abuse to escape the bill
        starts: topic
        ends: bad
    impact: Someone who spent years escaping a cruel home would be tied to it again by a payment every month.
    rebuttals:
      - kind: deny
        text: Parents who abused or deserted their children can be barred from claiming. The duty rests on care given, so where there was none there is no duty.
      - kind: outweigh
        text: Cruel parents are the exception, and judges can deal with exceptions. They are no reason to leave all the decent ones without protection.
    defence: An exemption has to be proved. Most cruelty at home leaves no record, so the victim must relive it in court and may still lose.
    question: How does someone of fifty prove what was done to them at seven?
  - id: no-consent
    side: against
    label: a duty never chosen
    claim: Children never chose to be born, so they owe no legal debt for it.
    principle: loyalty/second
    paraphrases:
      - I didn't ask to be brought into the world.
      - Kids are not a retirement plan.
      - Raising a child is the parent's decision and not a loan.
      - Grown-ups have the right to live their own lives and keep their own wages.
    paths:
      - chain: filial responsibility laws | + impose | unchosen debts | - restrict | personal freedom
        because: a person becomes liable simply by being born
        starts: topic
        ends: good
    impact: Every child would start life liable for two other adults, whose spending and saving they had no say in.
    rebuttals:
      - kind: deny
        text: You did not choose your parents, but you keep the health, schooling and earning power that they gave you. It is fair that a duty comes with them.
      - kind: turn
        text: Somebody has to support a penniless parent. The taxpayer did not choose that either, and got nothing from them at all.
    defence: Feeding and schooling me was what my parents already owed me. Doing your duty to someone does not put them in your debt.
    question: At what age did the child agree to this bargain?
  - id: poor-families
    side: against
    label: struggling families
    claim: Making children pay for their parents passes poverty down the generations.
    principle: the-vulnerable/second
    paraphrases:
      - Young people can barely afford rent as it is.
      - The sandwich generation is already squeezed by raising its own kids.
      - Rich parents need nothing, so only working-class children get the bill.
      - Nursing home fees would bankrupt ordinary households.
    paths:
      - chain: filial responsibility laws | - drain | family savings | + support | social mobility
        because: the bill falls on those whose parents have nothing
        starts: topic
        ends: good
      - chain: filial responsibility laws | + widen | the wealth gap | + entrenches | class divisions
        because: rich children inherit a house while poor children inherit a bill
        starts: topic
        ends: bad
    impact: The first person in a family to earn a decent wage loses the deposit for a home, while a colleague with rich parents inherits one.
    rebuttals:
      - kind: deny
        text: Support for a parent would be set by what the child can afford. Germany only pursues high earners for their parents' care costs.
      - kind: turn
        text: Poor families mostly support their parents already. A legal duty catches the comfortable children who do not, and frees public help for the rest.
    defence: Even with a means test, two people on the same salary pay differently because one was born poor. That is a tax on climbing out.
    question: Why should you owe more because your parents had less?
  - id: resentment
    side: against
    label: love under compulsion
    claim: Forcing children to support their parents poisons family relationships.
    principle: coercion/second
    paraphrases:
      - You can't legislate love.
      - Parents would end up suing their own sons and daughters.
      - Old people would feel like a burden.
      - Unwilling carers grow bitter and take it out on the elderly.
    paths:
      - chain: filial responsibility laws | + breed | resentment | - destroys | family bonds
        because: help once given freely becomes a debt to be collected
        starts: topic
        ends: good
      - chain: filial responsibility laws | + deepen | parents' guilt | + leads to | hidden suffering
        because: every request for care sends a bill to a child
        starts: topic
        ends: bad
    impact: A frail father may hide that he needs care, because he knows that asking for it will send his daughter a demand.
    rebuttals:
      - kind: deny
        text: Parents are legally bound to support their children, and they love them no less for it. A loving family never notices the law.
      - kind: outweigh
        text: Where a child leaves a parent in want, the relationship is broken already. The parent can be estranged and fed, or estranged and hungry.
    defence: Many families are neither perfect nor broken. They manage a Sunday phone call, and a summons would end even that.
    question: What is the next family visit like after a mother has sued her son?
  - id: state-duty
    side: against
    label: the state's responsibility
    claim: Supporting the elderly is a job for the whole of society.
    principle: welfare-state/first
    paraphrases:
      - Pensioners paid taxes all their lives and have earned state care.
      - The government is just passing the buck to families.
      - What happens to old people who have no kids?
      - We should fund proper pensions and care homes instead.
    paths:
      - chain: filial responsibility laws | - undermine | public elder care | + provides | security in old age
        because: ministers can tell anyone in need to ask their children
        starts: topic
        ends: good
      - chain: filial responsibility laws | - erode | support for pensions | - prevents | poverty in old age
        because: voters who pay for their own parents resent paying twice
        starts: topic
        ends: bad
    impact: Your comfort at ninety would depend on how many children you had, what they earn and whether they outlived you.
    rebuttals:
      - kind: deny
        text: Family support and public support can exist together. The state still pays child benefit, although parents must feed their children.
      - kind: turn
        text: Public care is spread thin because it tries to cover everyone. Ask able families to help, and there is more for those who have nobody.
    defence: Once better-off families pay privately, they stop voting to fund the public system. What is left is a poor service for poor people.
    question: Why should one only child bear the cost of a dementia that could have struck any family?
  - id: women-carers
    side: against
    label: the burden on women
    claim: A duty to support parents would push women out of work.
    principle: gender-equality/first
    paraphrases:
      - In practice it's daughters who end up doing the caring.
      - Wives will be expected to nurse their in-laws.
      - It sends women back into unpaid labour at home.
      - Carers give up their careers and their own pensions.
    paths:
      - chain: filial responsibility laws | + increase | unpaid care work | - holds back | women's careers
        because: households that cannot pay fees do the nursing themselves
        starts: topic
        ends: good
      - chain: filial responsibility laws | - shrink | daughters' pensions | - prevent | poverty in old age
        because: the lower earner gives up work to do the caring
        starts: topic
        ends: bad
    impact: A woman who leaves work at fifty to nurse a parent rarely gets her career back, and she reaches her own old age poor.
    rebuttals:
      - kind: turn
        text: Daughters carry the load now because custom is the only rule. A law binds sons equally, for the first time in many families.
      - kind: deny
        text: A duty of support is a duty to contribute money. Nobody is ordered to leave a job, and a job is how most would meet it.
    defence: The law may be neutral, but a household facing fees sends its lower earner home to do the work. That is still usually a woman.
    question: When a couple cannot afford a carer, which of them do you expect to resign?
  - id: sandwich
    side: against
    label: the sandwich generation
    claim: Adults raising their own children cannot also carry their parents.
    paraphrases:
      - People can barely afford rent and childcare as it is.
      - The sandwich generation is already at breaking point.
      - You're taking food from the grandchildren.
    paths:
      - chain: filial responsibility laws | - squeeze | young families' budgets | + provide for | growing children
        because: parents often grow frail while the grandchildren are still at school
        starts: topic
        ends: good
    impact: A couple with two children and four ageing parents could have six dependants. Many will decide that they cannot afford the children.
    rebuttals:
      - kind: deny
        text: A tribunal looks at what you can afford after your own household is provided for. Those with nothing to spare pay nothing.
      - kind: turn
        text: The same generation pays for elder care anyway, through tax. Under your plan a struggling family also pays for the parents of the rich.
    defence: Tax spreads the cost over a whole working life and a whole country. Your bill arrives all at once, in the most expensive years that a family has.
    question: When the money will cover the nursery or the care home, which does your law choose?
  - id: lottery
    side: against
    label: a lottery of birth
    claim: A family duty makes the cost of old age a matter of luck.
    principle: welfare-state/first
    paraphrases:
      - An only child pays everything while five siblings split it.
      - What about old people with no kids?
      - If your dad gets dementia you're ruined and your neighbour pays nothing.
    paths:
      - chain: filial responsibility laws | + impose | ruinous care bills | - wipe out | life savings
        because: one parent's long illness falls on a single household
        starts: topic
        ends: good
    impact: Nobody chooses how many brothers they have or how slowly their mother declines. That is just the kind of risk that we should share.
    example: A Pennsylvania court made a son pay his mother's nursing home bill under a filial support law.
    rebuttals:
      - kind: deny
        text: Payments can be capped by income, with the state covering the rest and caring for the childless. Nobody need be ruined.
      - kind: outweigh
        text: An only child also had all the attention and gets all the inheritance. We accept the luck of family when it pays out.
    defence: Even with a cap, two people on the same wage pay wildly different sums for something that neither controls. Many parents leave nothing to inherit.
    question: Why should I pay more than you because my father lived longer?
  - id: elder-abuse
    side: against
    label: unwilling carers
    claim: Forcing unwilling children to provide care puts old people at risk of abuse.
    principle: coercion/second
    paraphrases:
      - Most elder abuse happens inside the family.
      - Relatives aren't trained to handle dementia.
      - They'll stick mum in the box room to save on fees.
    paths:
      - chain: filial responsibility laws | + create | reluctant carers | + commit | elder abuse
        because: moving a parent in is the cheapest way to comply
        starts: topic
        ends: bad
    impact: A care home has inspectors and a change of shift. A back bedroom has one exhausted relative and no witness.
    rebuttals:
      - kind: deny
        text: The duty can be met with money, so nobody has to nurse a parent against their will. It pays for the professional.
      - kind: turn
        text: Neglect thrives when nobody is answerable for an old person. A legal duty gives social workers somebody to hold to account.
    defence: Few families can afford professional fees, so the choice is on paper only. The parent ends up living with whoever could not buy their way out.
    question: Would you want to be washed and fed by someone who was ordered to keep you?
  - id: enforcement
    side: against
    label: chasing the children
    claim: A duty to support parents would be costly and hard to enforce.
    paraphrases:
      - Courts would be clogged with family disputes.
      - What if the children live abroad or hide their income?
      - We can't even collect child support properly.
    paths:
      - chain: filial responsibility laws | + generate | family lawsuits | - waste | public money
        because: every claim means tracing relatives and checking their incomes
        starts: topic
        ends: good
    impact: An old woman needs her care this week, and the case will take a year. The honest child pays while the one who emigrated does not.
    example: Many American states have filial support laws and hardly ever enforce them.
    rebuttals:
      - kind: deny
        text: Singapore sends these claims to conciliation first, and most are settled there. It takes neither lawyers nor years.
      - kind: shrink
        text: The tax office already knows what people earn, and most will pay once asked. We do not scrap child maintenance because some fathers dodge it.
    defence: Those who pay when asked were mostly helping already. Your law adds only the hard cases, which cost the most to chase.
    question: Would you jail a son who refuses, and how would that feed his mother?
  - id: abuse-exemption
    side: for
    answer_only: true
    label: exempting abused children
    claim: Children who were abused or abandoned would be exempt.
    paraphrases:
      - Obviously it wouldn't apply to bad parents.
      - A court can waive the duty for neglect.
      - My model has an opt-out for estrangement.
    rebuttals:
      - text: Most cruelty at home leaves no record, so the survivor must prove it decades later with the parent across the room. Many will pay to avoid that.
  - id: means-test
    side: for
    answer_only: true
    label: paying what you can
    claim: Adults would pay only what they can afford.
    paraphrases:
      - It would be means-tested.
      - Low earners are exempt.
      - We're talking about a small percentage of income.
    rebuttals:
      - text: Poor parents mostly have children who are not well off. Exempt them and the law raises next to nothing, and include them and it hurts.
  - id: child-support
    side: for
    answer_only: true
    label: the child maintenance parallel
    claim: Parents must support children by law, so the duty should run both ways.
    paraphrases:
      - It's just child support in reverse.
      - We already make spouses pay maintenance.
      - They'd have been jailed for neglecting you.
    rebuttals:
      - text: Parents chose to have a child, and spouses chose to marry. The child chose nothing, and the parent had a whole adult life in which to prepare.
  - id: singapore
    side: for
    answer_only: true
    label: countries with the duty
    claim: Several successful countries already require support for parents.
    paraphrases:
      - Singapore has the Maintenance of Parents Act.
      - Germany and France do this.
      - China even makes you visit.
    rebuttals:
      - text: Germany found its duty so burdensome that it stopped billing all but high earners. In Singapore few parents bring a claim, since few can bear to sue their own child.
  - id: money-only
    side: for
    answer_only: true
    label: money and not nursing
    claim: The duty could be met with money and need not involve personal care.
    paraphrases:
      - Nobody has to move in with their mum.
      - Just set up a monthly transfer.
      - No woman has to quit her job, she can pay a carer.
    rebuttals:
      - text: Full-time care can cost more than a whole salary. For an ordinary family, being told to pay or provide means that somebody gives up work.
  - id: state-backstop
    side: for
    answer_only: true
    label: the state as backstop
    claim: The state would still help where the family cannot.
    paraphrases:
      - Pensions stay, this is on top.
      - Childless people would get public care.
      - Family first and government as the safety net.
    rebuttals:
      - text: Then every old person must show that their children cannot pay before help arrives. That means months of forms, and a ready excuse to cut the public share.
  - id: only-shirkers
    side: for
    answer_only: true
    label: only the neglectful
    claim: The law would affect only the few who neglect their parents.
    paraphrases:
      - Good children have nothing to worry about.
      - Most people do it anyway.
      - It's a last resort for deadbeats.
    rebuttals:
      - text: People rarely cut off a parent for no reason. The few whom you catch will include the beaten and the disowned, and a tribunal cannot easily tell which they are.
  - id: unchosen-duties
    side: for
    answer_only: true
    label: duties nobody chose
    claim: We have many duties that we never consented to.
    paraphrases:
      - I didn't choose to pay taxes either.
      - You'd have to save a drowning child without signing a contract.
      - You took the benefits of being raised.
    rebuttals:
      - text: Taxes fall on everyone by one rule, and we vote on them. This is a private debt to one person, for care that they were already obliged to give.
  - id: care-homes
    side: for
    answer_only: true
    label: the state of care homes
    claim: Families look after old people better than institutions do.
    paraphrases:
      - Care homes are grim and understaffed.
      - Look at what happened in nursing homes during Covid.
      - Nobody wants to die among strangers.
    rebuttals:
      - text: Family care is good when it is given out of love, and those families need no law. You would add only the unwilling ones, who will choose the cheapest bed going.
  - id: could-not-save
    side: for
    answer_only: true
    label: parents who could not save
    claim: Many parents cannot save because they spent everything on their children.
    paraphrases:
      - Mum gave up her career to raise you.
      - They paid for your university instead of a pension.
      - It's not their fault they have nothing left.
    rebuttals:
      - text: Those children grew into taxpayers who benefit everyone, so everyone should fund that mother's pension. She made her sacrifices to give them a start, and never meant it as a loan.
  - id: commandment
    side: for
    answer_only: true
    label: a shared moral teaching
    claim: Almost every moral tradition tells us to care for our parents.
    paraphrases:
      - Honour thy father and mother.
      - Confucius taught it and so does Islam.
      - It's simply the right thing to do.
    rebuttals:
      - text: Those traditions also tell us to be faithful and forgiving, and we send no bailiffs to enforce that. A thing can be right without being the state's business.
  - id: better-parents
    side: for
    answer_only: true
    label: an incentive for parents
    claim: Expecting support would make parents invest more in their children.
    paraphrases:
      - People would have more kids if it secured their old age.
      - It gives you a reason to be a good parent.
      - They'd spend on education knowing it comes back.
    rebuttals:
      - text: A parent whose income hangs on a child's salary has a reason to dictate that child's career and marriage. Children should not be raised as pension plans.
  - id: should-save
    side: against
    answer_only: true
    label: saving for retirement
    claim: People should save for their own old age.
    paraphrases:
      - They had forty years to build a pension.
      - Why should I pay because my dad gambled it all?
      - It rewards parents for being irresponsible.
    rebuttals:
      - text: A low wage or a long illness can defeat the most careful saver. Once the money is gone somebody must pay, and a stranger has less reason to than a son.
  - id: raise-taxes
    side: against
    answer_only: true
    label: taxing to fund care
    claim: Taxes or social insurance can pay for elder care instead.
    paraphrases:
      - Just tax the rich.
      - Japan has long-term care insurance.
      - Scandinavia looks after its old without billing the kids.
    rebuttals:
      - text: Those systems are straining as the old multiply and the workers dwindle. Your tax lands on the same adult children, including the ones who are already caring at home.
  - id: moral-not-legal
    side: against
    answer_only: true
    label: morality and law
    claim: Caring for parents is a moral matter that the law should leave alone.
    paraphrases:
      - You can't legislate love.
      - The government should stay out of family life.
      - It should come from the heart.
    rebuttals:
      - text: I am not ordering anyone to feel love, only to see that a parent eats. We do not leave child maintenance to the heart either.
  - id: already-care
    side: against
    answer_only: true
    label: families who already help
    claim: Most adults already help their parents without any law.
    paraphrases:
      - This solves a problem that doesn't exist.
      - Abandonment is really rare.
      - People love their mums and dads anyway.
    rebuttals:
      - text: Most parents feed their children too, and we still have a law against neglect. It costs the decent nothing and protects those whose families are not.
  - id: boomers
    side: against
    answer_only: true
    label: a richer older generation
    claim: The old are often richer than the children who would pay.
    paraphrases:
      - Boomers own all the houses.
      - Millennials have student debt and can't buy a flat.
      - It's another transfer from young to old.
    rebuttals:
      - text: A parent with a house and a good pension would have no claim at all. The duty arises only when the parent is in need and the child has money to spare.
  - id: prove-abuse
    side: against
    answer_only: true
    label: proving past abuse
    claim: An exemption for abuse would fail those who cannot prove it.
    paraphrases:
      - Emotional abuse leaves no evidence.
      - You'd make victims relive it in court.
      - Who decides if a parent was bad enough?
    rebuttals:
      - text: A tribunal can hear the child in private and accept long estrangement as evidence. Hard cases call for a generous exemption, and do not excuse those who were lovingly raised.
  - id: incentives
    side: against
    answer_only: true
    label: rewarding family carers
    claim: The state should reward family care and not compel it.
    paraphrases:
      - Give tax breaks instead.
      - Pay carers a proper allowance.
      - Offer paid leave to look after parents.
    rebuttals:
      - text: Allowances go to the children who are helping already, at yet more public cost. They do nothing for the parent whose children have walked away.
  - id: wont-sue
    side: against
    answer_only: true
    label: parents who will not sue
    claim: Few parents would ever take their own children to court.
    paraphrases:
      - No mother is going to sue her son.
      - They'd be too ashamed to use it.
      - India has this law and old people are still abandoned.
    rebuttals:
      - text: A welfare officer can bring the claim for them, and most cases end in a quiet agreement. The knowledge that it could be brought is usually enough.
  - id: define-support
    side: against
    answer_only: true
    label: what support means
    claim: The law cannot sensibly define what a child owes a parent.
    paraphrases:
      - How much is enough?
      - Do step-parents and in-laws count?
      - Is it money, visits or a spare room?
    rebuttals:
      - text: Family courts set maintenance every day by weighing need against means. It would cover food, housing and care, for whoever legally raised you.
  - id: paid-in
    side: against
    answer_only: true
    label: a lifetime of taxes
    claim: Old people have already paid for their care through their taxes.
    paraphrases:
      - They paid national insurance all their lives.
      - The government is breaking its promise.
      - Families would be paying twice.
    rebuttals:
      - text: Those taxes were spent at the time, on an older generation that was smaller and died sooner. No pot is waiting, so today's workers pay either way.
  - id: own-life
    side: against
    answer_only: true
    label: a life of one's own
    claim: Adults should be free to live their own lives.
    paraphrases:
      - I might want to move abroad or be an artist.
      - It's my money and my choice.
      - Children aren't a retirement plan.
    rebuttals:
      - text: You can live where you like and work at what you like, while sending a share of what you can spare. Your freedom was built on years in which somebody gave up theirs.
  - id: other-cultures
    side: against
    answer_only: true
    label: borrowing another culture's law
    claim: Filial laws from other cultures would not suit our society.
    paraphrases:
      - We're not Singapore.
      - China's visiting law is authoritarian.
      - Families here are scattered and independent.
    rebuttals:
      - text: France has had this duty since Napoleon, and England had it for centuries. It is scattered families that need it, since the neighbours are no longer there to shame anyone.
