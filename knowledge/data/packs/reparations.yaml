format: 1
id: reparations
motion: We should pay reparations for slavery
topic_side: for
same: [We should pay slavery reparations, We should compensate the descendants of slaves, We should pay reparations to the descendants of enslaved people, Governments should pay reparations for slavery, We should pay reparations for the slave trade, We support reparations for slavery, Reparations for slavery do more good than harm, Descendants of slaves deserve reparations, Former slave-trading nations should pay reparations, The United States should pay reparations for slavery]
opposite: [We oppose reparations for slavery, Reparations for slavery do more harm than good, We should reject demands for slavery reparations, We regret the campaign for slavery reparations]
author: model-written
points:
  - id: debt
    side: for
    label: the unpaid debt
    claim: The labour stolen from enslaved people is a debt that was never paid.
    principle: past-wrongs/first
    paraphrases:
      - Generations worked for nothing and their wages are still owed.
      - If you steal something you have to give it back.
      - The slave owners got compensation and the slaves got none.
      - Justice demands restitution for a crime that large.
    impact: Those wages would have been left to children and grandchildren. To refuse them is to say that a theft becomes lawful if the thief stalls for long enough.
    example: When Britain abolished slavery in its Caribbean colonies, it compensated the owners and paid the enslaved nothing.
    rebuttals:
      - kind: deny
        text: That debt was owed to the people who were enslaved, and they are beyond our reach. Paying someone born long afterwards does not repay them.
      - kind: outweigh
        text: Nearly every border and fortune has an old crime behind it. The law lets claims lapse because nobody could be secure in anything if they ran for ever.
    defence: We return looted paintings to heirs who never saw them. Freed people asked for payment while they lived, and the state cannot plead a delay that it caused.
    question: In which year did those wages stop being owed?
  - id: wealth-gap
    side: for
    label: the racial wealth gap
    claim: Reparations would narrow the wealth gap that slavery left behind.
    principle: wealth-distribution/first
    paraphrases:
      - Black families were denied the chance to build generational wealth.
      - Slavery, segregation and redlining still shape who is poor today.
      - Equal rights mean little when one group starts with nothing.
      - The money would let descendants buy homes and start businesses.
    paths:
      - chain: reparations | + build | family wealth | + opens up | opportunity
        because: descendants gain the deposit or savings they never inherited
        starts: topic
        ends: good
    impact: Inherited money decides who can study, buy a home or survive a lost job. Without it, each new generation starts behind again.
    rebuttals:
      - kind: shrink
        text: A payment narrows the gap once. If wages, schools and lending stay unequal, it opens again within a generation.
      - kind: deny
        text: Today's wealth gap has many causes, and much of it lies in the fortunes at the very top. No sum that a treasury could afford would move it far.
    defence: Two families on the same wage stay far apart when one inherits a house. Fairer wages cannot fix a gap in capital, and capital can.
    question: If wealth passes down through families, why would the lack of it stop doing so?
  - id: state-guilt
    side: for
    label: the state's responsibility
    claim: The states that enforced slavery still exist and must answer for it.
    principle: past-wrongs/first
    paraphrases:
      - It is the government that owes, not any individual.
      - Slavery was written into law and protected by the courts.
      - A country cannot inherit the profits and disown the guilt.
      - The same institutions that grew rich from the trade are still here.
    impact: If a state can escape its crimes by outliving its victims, then every government has a reason to wait rather than make amends.
    example: The United States passed laws requiring that people who escaped slavery be returned to their owners.
    rebuttals:
      - kind: deny
        text: A state has no money of its own. Whatever it is made to pay for slavery comes from living people, including the descendants of those who fought to end it.
      - kind: shrink
        text: The states that enforced slavery also abolished it, and went on to outlaw discrimination. They have been answering for it through reform ever since.
    defence: Taxpayers honour treaties and debts made before they were born, and nobody calls that blame. Stopping a wrong is also not the same as repairing it.
    question: Why does a state's old bond still bind it, when its old crime does not?
  - id: apology
    side: for
    label: a sincere apology
    claim: Paying for slavery would make an apology mean something.
    principle: peace-or-justice/second
    paraphrases:
      - Saying sorry is empty unless it costs you.
      - The country cannot heal until it makes amends.
      - Reparations would finally acknowledge what was done.
      - Payment is a step towards racial reconciliation.
    paths:
      - chain: reparations | + show | real remorse | + fosters | reconciliation
        because: a country gives up something it values to admit a wrong
        starts: topic
        ends: good
    impact: Descendants are asked to trust a state that once treated their families as property. They deserve evidence that it knows what it did.
    rebuttals:
      - kind: deny
        text: Money taken from unwilling taxpayers expresses no remorse. An apology means something when people believe it, and a bill will not make them believe it.
      - kind: turn
        text: Paying for slavery means naming a price for it. Any sum will be so small beside the crime that it insults the people it is meant to honour.
    defence: No damages equal a lost life either, yet courts award them and families feel recognised. Nothing is the most insulting sum of all.
    question: Would you believe an apology from someone who kept what they took?
  - id: precedent
    side: for
    label: other compensated victims
    claim: Other victims of state crimes were compensated, and slavery deserves the same.
    paraphrases:
      - Germany paid Holocaust survivors.
      - Interned Japanese Americans received a cheque and an apology.
      - There is plenty of precedent showing it can be done.
      - It is a double standard to pay other groups and refuse this one.
    impact: When a country pays for its other wrongs and refuses this one, it tells black families that their suffering ranks lower.
    example: The United States paid compensation to Japanese Americans whom it had interned during the Second World War.
    rebuttals:
      - kind: deny
        text: Those other payments went mainly to living survivors, for what was done to them personally. Paying distant descendants would be something new.
      - kind: shrink
        text: Compensation has been the rare exception. Serfs, conquered peoples and their heirs mostly got nothing, so there is no settled rule from which slavery was left out.
    defence: Heirs have recovered seized property, and native nations have been paid for land taken generations earlier. The death of the first victim has not always closed the case.
    question: What makes slavery less worthy of compensation than internment?
  - id: communities
    side: for
    label: rebuilding plantation societies
    claim: Reparations would rebuild the places that slavery left poor.
    principle: development/first
    paraphrases:
      - Caribbean countries were drained to enrich Europe.
      - The funds could go into schools and clinics in neglected black communities.
      - Former slave colonies began independence with nothing.
      - It need not be cheques, it can be investment and debt relief.
    paths:
      - chain: reparations | + fund | schools and clinics | - reduce | poverty
        because: money flows back to the places it was taken from
        starts: topic
        ends: bad
    impact: Plantations sent their profits away and built almost nothing for those who worked them. Children born in those places still go without.
    example: Haiti had to pay France for its former slaveholders' losses in return for recognition of its independence.
    rebuttals:
      - kind: deny
        text: Large transfers have a poor record of making places prosper. The money goes to governments and contractors, and it cannot buy good institutions.
      - kind: shrink
        text: Poor places can be given investment because they are poor. Calling it reparations builds no extra school, and makes the money harder to win.
    defence: Aid comes on the donor's terms and stops at the donor's whim. A settled debt gives a community money that it can plan around and spend for itself.
    question: If slave profits could build Bristol and Liverpool, why could that money not build Kingston?
  - id: innocent
    side: against
    label: charging the innocent
    claim: People alive today should not pay for slavery they had no part in.
    principle: past-wrongs/second
    paraphrases:
      - I never owned slaves, so why should I pay?
      - Guilt is not inherited from your ancestors.
      - Many taxpayers' families arrived long after abolition.
      - The perpetrators and the victims are all long dead.
    impact: The bill would reach a newly arrived refugee and a miner's granddaughter, whose families never gained a penny from a plantation.
    rebuttals:
      - kind: deny
        text: Paying a public debt is not a confession of personal guilt. You pay for your government's other liabilities without having caused them.
      - kind: turn
        text: Innocent people are paying for slavery already. The descendants of its victims bear the whole loss, and reparations would share it out.
    defence: A public debt has a named creditor and an agreed sum. This one is being drawn up now, between people who never wronged each other.
    question: What does an immigrant who arrived last year owe for slavery?
  - id: eligibility
    side: against
    label: who would qualify
    claim: There is no fair way to decide who receives reparations.
    paraphrases:
      - The records are too patchy to prove descent.
      - What about people descended from both slaves and owners?
      - Working out who gets how much would be a bureaucratic nightmare.
      - Officials would end up running ancestry tests on citizens.
    paths:
      - chain: reparations | + require | ancestry tests | + produce | arbitrary exclusions
        because: officials must trace families that were recorded without surnames
        starts: topic
        ends: bad
    impact: The families that slavery broke up most completely have the fewest papers, so they would be the likeliest to be turned away.
    rebuttals:
      - kind: deny
        text: Censuses and plantation registers survive, and a claimant can be given the benefit of the doubt. States already trace descent to award passports.
      - kind: outweigh
        text: Any compensation scheme has hard cases at its edge. Paying nobody gets every deserving case wrong.
    defence: Loosen the proof and you pay people with no claim, and tighten it and you refuse true heirs. After so many generations, hard cases are most of the cases.
    question: What would you tell a true descendant who cannot find the documents?
  - id: resentment
    side: against
    label: racial resentment
    claim: Reparations would deepen racial division.
    principle: polarisation/second
    paraphrases:
      - Payments would provoke a huge backlash.
      - It sorts citizens into debtors and victims by colour.
      - Struggling families who get nothing will resent their neighbours.
      - Reopening old wounds will make race relations worse.
    paths:
      - chain: reparations | + stir up | resentment | - erodes | social cohesion
        because: equally poor neighbours are treated differently over their ancestry
        starts: topic
        ends: good
    impact: Demagogues would feed on that grievance for a generation, and black citizens would bear the brunt of it.
    rebuttals:
      - kind: outweigh
        text: Abolition and civil rights were called divisive too. If justice must wait until nobody resents it, it never comes.
      - kind: turn
        text: The division is there already, in separate neighbourhoods and unequal fortunes. Leaving the wrong unrepaired is what keeps it alive.
    defence: Civil rights asked for one rule for everyone, which is why opponents could come round. A payment by bloodline offers them no such common ground.
    question: How would you explain the payment to an equally poor family next door who get nothing?
  - id: need
    side: against
    label: helping by need
    claim: Help should follow present need rather than ancestry.
    principle: discrimination/second
    paraphrases:
      - Spend the money on fighting poverty for everyone.
      - A millionaire descendant would get a cheque while a homeless man got none.
      - Better schools and housing for all would do more.
      - Support should be based on class instead of race.
    paths:
      - chain: reparations | - crowd out | anti-poverty programmes | + protect | poor families
        because: the same budget must also pay descendants who are already wealthy
        starts: topic
        ends: good
    impact: A hungry child is no less hungry because her family's misfortune had some other cause.
    rebuttals:
      - kind: deny
        text: Meeting need and repaying a debt are separate duties. Nobody asks whether the victim of a theft is poor before returning what was stolen.
      - kind: shrink
        text: Help by need has been tried for generations, and the racial gap in wealth remains. It tops up incomes without ever restoring the lost assets.
    defence: Help by need reaches descendants exactly as far as they are still held back. It leaves out only those who are doing well.
    question: Why should a wealthy descendant be paid before a destitute child who is not one?
  - id: cost
    side: against
    label: the size of the bill
    claim: Meaningful reparations would cost more than the country can afford.
    principle: subsidies/second
    paraphrases:
      - The sums being demanded would bankrupt the government.
      - Taxes would have to soar to cover the payouts.
      - It would pile debt on to our children.
      - Once we pay for slavery, every other historic claim will follow.
    paths:
      - chain: reparations | + swell | public debt | - squeezes | public services
        because: centuries of lost wages would fall due in one generation
        starts: topic
        ends: good
    impact: The cuts would land on those who rely on public schools and hospitals, including many of the descendants themselves.
    rebuttals:
      - kind: shrink
        text: The cost can be spread over decades. Britain borrowed heavily to compensate slave owners, and it carried that debt without ruin.
      - kind: turn
        text: If the bill for slavery is vast, that is because the theft was vast. Its size is a reason to start paying.
    defence: Instalments do not shrink a bill, they just pass it to children. A sum small enough to go unnoticed would repair nothing.
    question: Which tax would you raise, or which service would you cut, to pay the descendants?
  - id: closed-book
    side: against
    label: paid in full
    claim: A payout would let the country declare racism settled.
    principle: gradual-reform/second
    paraphrases:
      - People will say you have had your money, now stop complaining.
      - A cheque does nothing about biased policing or failing schools.
      - It is a way to buy off guilt without real change.
      - One payment would kill support for tackling systemic discrimination.
    paths:
      - chain: reparations | + breed | complacency | - stalls | civil rights reform
        because: voters who have paid will consider the account closed
        starts: topic
        ends: good
    impact: A child born the year after the payment would face the same biased employers and police, in a country that had stopped listening.
    rebuttals:
      - kind: turn
        text: Paying would put the country's responsibility on the official record. That makes racism harder to deny, and gives its targets the means to fight it.
      - kind: shrink
        text: Those who would call racism settled are saying so already. Descendants would lose very little sympathy, and gain something solid.
    defence: The people I fear losing are the well-meaning majority. A settlement is by its nature final, and that is how it would be sold to them.
    question: Once the money is paid, how will you persuade voters that anything more is owed?
