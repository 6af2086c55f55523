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
    impact: While support is optional, the kindest child loses their savings and their sleep, and the others lose nothing.
    rebuttals:
      - kind: turn
        text: Making siblings liable gives them something to sue each other over. The one who does the caring now has a lawsuit to handle as well.
      - kind: shrink
        text: What wears a carer down is the nights and the lifting, which no sibling's cheque shares. Public respite care would help far more, and would help only children too.
    defence: A brother's cheque pays for the night nurse. At present the sibling who cares can only plead for it.
    question: What can a sole carer do today when her siblings refuse to give a penny?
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
    impact: A woman who leaves work at fifty to nurse a parent rarely gets her career back, and she reaches her own old age poor.
    rebuttals:
      - kind: turn
        text: Daughters carry the load now because custom is the only rule. A law binds sons equally, for the first time in many families.
      - kind: deny
        text: A duty of support is a duty to contribute money. Nobody is ordered to leave a job, and a job is how most would meet it.
    defence: The law may be neutral, but a household facing fees sends its lower earner home to do the work. That is still usually a woman.
    question: When a couple cannot afford a carer, which of them do you expect to resign?
