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
    paths:
      - chain: reparations | + restore | lost inheritances | - protect against | poverty
        because: the enslaved would have left their wages to their children
        starts: topic
        ends: bad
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
      - chain: reparations | + provide | start-up capital | + builds | Black-owned businesses
        because: descendants no longer depend on lenders who demand family assets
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
    paths:
      - chain: reparations | + establish | state accountability | - deters | future atrocities
        because: governments learn that waiting does not cancel what they owe
        starts: topic
        ends: bad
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
      - chain: reparations | + require | a public reckoning | - dispels | myths about slavery
        because: a country must set out what it did before it can pay
        starts: topic
        ends: bad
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
    paths:
      - chain: reparations | + uphold | equal treatment | + builds | trust in the law
        because: the rule applied to other victims is finally applied to these
        starts: topic
        ends: good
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
      - chain: reparations | - cancel | Caribbean debts | - hold back | development
        because: former slave colonies had to borrow for the most basic services
        starts: topic
        ends: good
    impact: Plantations sent their profits away and built almost nothing for those who worked them. Children born in those places still go without.
    example: Haiti had to pay France for its former slaveholders' losses in return for recognition of its independence.
    rebuttals:
      - kind: deny
        text: Large transfers have a poor record of making places prosper. The money goes to governments and contractors, and it cannot buy good institutions.
      - kind: shrink
        text: Poor places can be given investment because they are poor. Calling it reparations builds no extra school, and makes the money harder to win.
    defence: Aid comes on the donor's terms and stops at the donor's whim. A settled debt gives a community money that it can plan around and spend for itself.
    question: If slave profits could build Bristol and Liverpool, why could that money not build Kingston?
  - id: enrichment
    side: for
    label: inherited profits
    claim: Nations and institutions still hold wealth that slavery created.
    principle: past-wrongs/first
    paraphrases:
      - Banks, universities and country houses were built on slave money.
      - You can't keep the inheritance and disown the debt.
      - Sugar and cotton made Britain and America rich.
    paths:
      - chain: reparations | - reclaim | the profits of slavery | + entrench | unearned privilege
        because: fortunes made on plantations can still be traced to their heirs
        starts: topic
        ends: bad
    impact: Nobody has to be guilty for this to matter. Someone who inherits a stolen painting has done no wrong, and still has to give it back.
    example: The University of Glasgow and the Church of England have both acknowledged gaining from slavery.
    rebuttals:
      - kind: deny
        text: Modern wealth comes mostly from later invention and work. Portugal and Brazil were deep in slavery and stayed poor, while Switzerland grew rich with no plantations.
      - kind: shrink
        text: Where a family or a college still holds slave money, let it pay. That is no claim on a taxpayer whose ancestors were down a mine.
    defence: Those profits were taxed, lent and built into ports and banks that the whole country uses. Later work grew from that capital, and the enslaved got none of the growth.
    question: If the money can be inherited, why can the debt not be?
  - id: living-victims
    side: for
    label: harm within living memory
    claim: The injustice that began with slavery continued into the lives of people alive today.
    principle: past-wrongs/first
    paraphrases:
      - After slavery came Jim Crow and redlining.
      - Black veterans were shut out of the GI Bill's benefits.
      - It isn't ancient history when my grandmother lived under segregation.
    paths:
      - chain: reparations | + fund | home ownership | + builds | family security
        because: grants can replace the mortgages that Black families were refused
        starts: topic
        ends: good
    impact: People who were turned away from schools and mortgages by law are still with us. Each year of delay lets more of them die unpaid.
    example: Evanston in Illinois pays housing reparations to Black residents harmed by its past discrimination.
    rebuttals:
      - kind: shrink
        text: Living victims of segregation should be compensated for what was done to them. That is a claim with names and records, and a different one from paying for slavery.
      - kind: deny
        text: Later discrimination hit many people whose ancestors were never enslaved, and missed some whose ancestors were. A payment for slavery would not match that harm.
    defence: Segregation was built to keep freed people where slavery had left them. It is one continuous wrong, and you cannot use its length as a reason to ignore its beginning.
    question: In which year did the harm stop and the fair start begin?
  - id: owners-paid
    side: for
    label: compensation for slave owners
    claim: Governments compensated the slave owners and gave the enslaved nothing.
    principle: past-wrongs/first
    paraphrases:
      - Britain paid the slaveholders and only recently cleared the loan.
      - Haiti had to pay France for its own freedom.
      - Freed people were promised forty acres and a mule and never got it.
    paths:
      - chain: reparations | - end | a double standard | - undermines | trust in government
        because: the state finally pays for the victims as it paid the owners
        starts: topic
        ends: good
    impact: States found the money and the paperwork when the claimants were slaveholders. The descendants of the enslaved were then taxed to help cover it.
    example: Britain compensated slave owners at abolition, and paid the people whom they had enslaved nothing.
    rebuttals:
      - kind: deny
        text: Paying the owners was the ugly price of getting abolition passed. It bought freedom sooner, and does not create a second bill for people born centuries later.
      - kind: shrink
        text: The freed people should certainly have been paid, and that chance died with them. Money given to someone else now does not reach them.
    defence: They asked at the time and were refused, and so were their children. A debtor cannot stall until the creditor dies and then call the matter closed.
    question: Why was compensation practical for the owners and impossible for the people they owned?
  - id: health
    side: for
    label: the health gap
    claim: Reparations would help to close the health gap that slavery and segregation left.
    paraphrases:
      - Black mothers still die in childbirth far more often.
      - The trauma gets passed down through generations.
      - Descendants live shorter lives in more polluted neighbourhoods.
    paths:
      - chain: reparations | - relieve | financial stress | + causes | chronic illness
        because: a family with savings can afford a safe home and a doctor
        starts: topic
        ends: bad
    impact: This legacy is counted in years of life. A child born on the wrong side of an old segregation line can still expect fewer of them.
    rebuttals:
      - kind: deny
        text: Even wealthy Black mothers face higher risks in childbirth, so a payment will not close that gap. It takes changes in how hospitals treat people.
      - kind: turn
        text: Poor health calls for good clinics and clean air for everyone who lacks them. Making patients prove their ancestry first would only slow that down.
    defence: Reparations can pay for clinics and doctors as well as cheques. General programmes have run for decades, and have reached these neighbourhoods last.
    question: If the past is over, why can we still see its map in who dies young?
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
    paths:
      - chain: reparations | + raise | taxes | - burden | blameless families
        because: the bill reaches recent immigrants and the descendants of abolitionists alike
        starts: topic
        ends: good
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
      - chain: reparations | + provoke | endless lawsuits | - waste | public money
        because: every rejected claimant has a family story and a reason to appeal
        starts: topic
        ends: good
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
      - chain: reparations | + fuel | extremist parties | - endanger | minority rights
        because: demagogues can tell struggling voters that their taxes go to another race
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
      - chain: reparations | + create | unequal help | - wrongs | other poor families
        because: a refugee with nothing has no enslaved ancestor to point to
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
      - chain: reparations | + stoke | inflation | - erodes | living standards
        because: a vast sum of borrowed money would be spent all at once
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
      - chain: reparations | - weaken | support for equality laws | + protects | minorities
        because: every new complaint would be met with a receipt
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
  - id: endless-claims
    side: against
    label: endless historical claims
    claim: Paying for slavery would open endless claims over every historical wrong.
    principle: past-wrongs/second
    paraphrases:
      - Where does it stop, the Romans or the Vikings?
      - Every people has been conquered or enslaved at some point.
      - The Irish and Native Americans would be next in line.
    paths:
      - chain: reparations | + invite | rival historical claims | - poison | present-day politics
        because: every group with a wronged ancestor gains a reason to demand payment
        starts: topic
        ends: good
    impact: Nearly everyone descends from both victims and oppressors. A politics of settling those accounts never finishes, and pays people to keep old wounds open.
    rebuttals:
      - kind: deny
        text: The test is a state that still exists, a wrong that it wrote into law and a harm that can still be measured. The Vikings fail all three.
      - kind: turn
        text: If other peoples have claims as strong, they deserve a hearing too. Owing several debts is no excuse for paying none.
    defence: Famines, conquests and expulsions by the dozen would pass any test that slavery passes. You must either pay them all or tell their heirs that they count for less.
    question: Which historical atrocity would you refuse to pay for, and why?
  - id: no-cure
    side: against
    label: what money cannot mend
    claim: A one-off payment would leave the causes of racial inequality untouched.
    paraphrases:
      - A cheque won't fix bad schools or biased policing.
      - The gap would just open up again in a generation.
      - Change the system instead of handing out cash.
    paths:
      - chain: reparations | - displace | school and housing reform | + widens | opportunity
        because: years of political effort go into winning a single payment
        starts: topic
        ends: good
    impact: The morning after the payment, the same child goes to the same school and the same employer skips her father's application.
    rebuttals:
      - kind: deny
        text: Wealth is what buys a home near a good school, a lawyer and a second chance. Lack of it is one of the causes, and no reform of policing supplies it.
      - kind: turn
        text: Reparations can be trusts, scholarships and investment over decades. If a single cheque is too little, that is an argument for doing more.
    defence: If pay and lending stay unequal, any sum drains away again. If we make them equal, that is what closed the gap, and we should start there.
    question: What stops the gap from reopening once the money has been paid?
  - id: wrong-hands
    side: against
    label: money for governments
    claim: Reparations paid between countries would enrich governments instead of descendants.
    paraphrases:
      - Corrupt politicians would pocket it.
      - It would go the same way as foreign aid.
      - Ordinary Haitians would never see a penny.
    paths:
      - chain: reparations | + create | unaccountable windfalls | + feed | corruption
        because: money paid as a debt cannot come with conditions attached
        starts: topic
        ends: bad
    impact: A cleaner in the paying country is taxed, and a minister in the receiving one decides who benefits. The cane cutter's family is still waiting.
    rebuttals:
      - kind: deny
        text: Barbados and Jamaica are long-standing democracies with courts and auditors. They have asked for clinics, schools and debt relief, all of which can be checked.
      - kind: outweigh
        text: A debtor does not get to keep the money because he doubts that it will be well spent. Coming from the countries that did the plundering, that excuse is especially poor.
    defence: Sudden windfalls have damaged honest governments all over the world. And if the debt is owed to descendants, paying a treasury does not settle it.
    question: How will you make sure that the money reaches descendants, without telling those countries how to spend it?
  - id: demeaning
    side: against
    label: a price on suffering
    claim: Reparations would demean descendants by pricing their history and casting them as victims.
    paraphrases:
      - No amount of money can make up for slavery.
      - It's insulting to put a figure on my ancestors' pain.
      - It tells Black people that they can't succeed without a handout.
    paths:
      - chain: reparations | + create | a lasting stigma | - undermines | equal standing
        because: every later success can be put down to the payment
        starts: topic
        ends: good
    impact: People who built their lives against the odds would be officially listed as damaged. Their neighbours would feel entitled to ask what they did with the money.
    rebuttals:
      - kind: deny
        text: Nobody thinks less of a person who wins damages in court. Collecting what you are owed is the act of an equal.
      - kind: turn
        text: Money cannot match the wrong, and paying nothing prices it at nothing. It is descendants themselves who have led this demand for generations.
    defence: A court pays you for an injury of your own. This pays you for your bloodline, and fixes in law the very division that slavery invented.
    question: What sum would you be willing to call a fair price for slavery?
  - id: holocaust
    side: for
    answer_only: true
    label: Germany and the internment camps
    claim: Germany and America have both paid reparations successfully.
    paraphrases:
      - Germany paid Holocaust survivors and Israel.
      - Reagan compensated interned Japanese Americans.
      - Britain paid the Kenyans tortured during Mau Mau.
    rebuttals:
      - text: Those payments were made within the lifetime of the victims, by the generation responsible or its children. With slavery, everyone on both sides has been dead for generations.
  - id: not-guilt
    side: for
    answer_only: true
    label: responsibility without guilt
    claim: Reparations are a national obligation and imply no personal guilt.
    paraphrases:
      - Nobody is blaming you for owning slaves.
      - We honour old treaties and debts that we never signed.
      - If you take pride in your country's past you take its debts too.
    rebuttals:
      - text: A treaty or a bond has agreed terms and a named party to be paid. Here you would invent both, and the state has no money except what it takes from living people.
  - id: records
    side: for
    answer_only: true
    label: tracing descendants
    claim: Records and genealogy can establish who should receive reparations.
    paraphrases:
      - Slave owners kept detailed ledgers.
      - We have census data and DNA tests.
      - Being complicated is no excuse for not trying.
    rebuttals:
      - text: The ledgers often give only a first name, and DNA cannot show who was enslaved. The families that slavery scattered most would be the least able to prove it.
  - id: programmes
    side: for
    answer_only: true
    label: funds instead of cheques
    claim: Reparations could be paid through investment instead of individual cheques.
    paraphrases:
      - Fund scholarships, housing grants and business loans.
      - Put it in a trust for Black communities.
      - It doesn't have to be cash.
    rebuttals:
      - text: Then it is social spending, and it should go to every poor neighbourhood that needs it. Calling it reparations adds a test of ancestry and loses you most of the public.
  - id: commission
    side: for
    answer_only: true
    label: a commission first
    claim: An expert commission could work out the amount and the method.
    paraphrases:
      - Pass H.R. 40 and study it.
      - California's task force has already drawn up a plan.
      - Courts put a figure on pain and lost earnings every day.
    rebuttals:
      - text: The experts' estimates differ wildly, because each depends on guessing how centuries would otherwise have gone. A commission would raise hopes that no government will meet.
  - id: affordable
    side: for
    answer_only: true
    label: finding the money
    claim: A rich country can afford reparations if it chooses.
    paraphrases:
      - We found trillions for bank bailouts and wars.
      - Spread the payments over decades.
      - Nobody asked how we'd pay for the pandemic relief.
    rebuttals:
      - text: Bank rescues were largely repaid, and we are still carrying the debt from the other emergencies. Spreading the bill only hands it to children who are even further from the wrong.
  - id: head-start
    side: for
    answer_only: true
    label: an unequal start
    claim: Equal rights today do not undo a head start of centuries.
    paraphrases:
      - You can't unchain someone and call the race fair.
      - Wealth compounds so the gap never closes by itself.
      - Colour-blind policy just freezes the inequality in place.
    rebuttals:
      - text: Then give a stake to every child who is born with nothing. That reaches descendants wherever they are behind, and does not pay those who are already ahead.
  - id: caricom
    side: for
    answer_only: true
    label: the Caribbean claim
    claim: Caribbean nations have made a clear and reasonable claim for reparations.
    paraphrases:
      - CARICOM has a ten-point plan.
      - Britain left Jamaica and Barbados with nothing but poverty and debt.
      - Aid is charity and they are asking for justice.
    rebuttals:
      - text: Those countries have a good case for debt relief and help with storms, on the ground of need. Tie it to guilt and you get decades of argument, with Barbados ranked above far poorer places.
  - id: firms-pay
    side: for
    answer_only: true
    label: making the profiteers pay
    claim: The companies and families that profited from slavery should pay.
    paraphrases:
      - Lloyd's insured the slave ships.
      - Georgetown sold people to pay its debts.
      - Send the bill to the banks and the Crown, not ordinary workers.
    rebuttals:
      - text: They are free to give, and some have. Compel them and the cost falls on today's savers, students and staff, while raising a sliver of what you say is owed.
  - id: already-divided
    side: for
    answer_only: true
    label: division that already exists
    claim: Fear of a backlash is no reason to deny justice.
    paraphrases:
      - We are already divided by the wealth gap.
      - People resented abolition and civil rights too.
      - Why should white discomfort decide what Black people are owed?
    rebuttals:
      - text: Civil rights asked that everyone be treated alike, which is why they won people over. A payment by ancestry gives up that principle, and the anger would fall on those whom you meant to help.
  - id: unique
    side: for
    answer_only: true
    label: a unique wrong
    claim: Atlantic slavery was different from other historical wrongs.
    paraphrases:
      - It was racial, hereditary and on an industrial scale.
      - Nobody is poorer today because of the Vikings.
      - Immigrants chose to come and were never property.
    rebuttals:
      - text: It was monstrous, and so were serfdom, the conquest of the Americas and the famines of empire, whose marks also remain. A state that ranks them for payment will wrong everyone whom it ranks lower.
  - id: welfare-not-repair
    side: for
    answer_only: true
    label: welfare and repayment
    claim: General welfare programmes are no substitute for reparations.
    paraphrases:
      - Benefits go to everyone so they aren't repayment.
      - Affirmative action never returned a cent of stolen wages.
      - A debt is owed whether the creditor is rich or poor.
    rebuttals:
      - text: If the aim is to repay a debt, its creditors are long dead. If the aim is to mend today's disadvantage, then programmes that find the disadvantaged are exactly the right tool.
  - id: too-long-ago
    side: against
    answer_only: true
    label: the passing of time
    claim: Slavery ended too long ago for compensation to make sense.
    paraphrases:
      - Nobody alive today was a slave.
      - There has to be a statute of limitations.
      - It's time to move on and stop living in the past.
    rebuttals:
      - text: The claim was made at once, and it is old only because it was refused for so long. The homes and savings that were never passed down are missing from families today.
  - id: african-sellers
    side: against
    answer_only: true
    label: other slave traders
    claim: Many peoples practised slavery, so it is unfair to bill only the West.
    paraphrases:
      - African kingdoms sold the captives.
      - What about the Arab and Barbary slave trades?
      - Every civilisation had slaves.
    rebuttals:
      - text: Having accomplices has never cancelled anyone's share of a crime. Our state answers for the laws that it passed and the profits that it kept, whatever others owe.
  - id: paid-in-blood
    side: against
    answer_only: true
    label: the cost of abolition
    claim: The debt was paid by the sacrifices made to end slavery.
    paraphrases:
      - Hundreds of thousands of Union soldiers died.
      - The Royal Navy spent decades stopping slave ships.
      - We were the ones who abolished it.
    rebuttals:
      - text: Ceasing to rob someone is not the same as paying him back. The freed people, many of whom fought in that struggle themselves, walked away with nothing.
  - id: already-helped
    side: against
    answer_only: true
    label: help already given
    claim: Welfare, aid and affirmative action have already served as reparations.
    paraphrases:
      - We've spent trillions on anti-poverty programmes.
      - Those countries get foreign aid every year.
      - Quotas and scholarships have made up for it.
    rebuttals:
      - text: Welfare goes to citizens of every background, and descendants pay taxes for it too. Aid and preferences are small favours that can be withdrawn, and were never set against what was taken.
  - id: immigrants
    side: against
    answer_only: true
    label: immigrants and mixed families
    claim: Modern populations cannot be divided into payers and victims.
    paraphrases:
      - My family arrived long after slavery ended.
      - What about someone descended from both slaves and owners?
      - Most white people's ancestors never owned anyone.
    rebuttals:
      - text: The government pays, so nobody's family tree is sent a bill. Whoever joins a country takes on its debts along with its roads and its wealth.
  - id: no-figure
    side: against
    answer_only: true
    label: calculating the amount
    claim: Nobody can calculate what is owed for slavery.
    paraphrases:
      - How much, exactly?
      - The estimates run from billions to many trillions.
      - Whatever you pay will never be called enough.
    rebuttals:
      - text: Courts cannot price a lost limb exactly either, and they still make an award. A sum can be negotiated, and the one figure that we know to be wrong is nothing.
  - id: other-causes
    side: against
    answer_only: true
    label: other causes of the gap
    claim: Today's inequalities have many causes besides slavery.
    paraphrases:
      - You can't blame everything on something that ended generations ago.
      - Other groups arrived with nothing and did well.
      - It's about schools, family and lost factory jobs now.
    rebuttals:
      - text: Those later causes struck hardest where people had been kept from owning land and homes. Descendants who built something often saw it seized or burned, as in Tulsa.
  - id: apology-enough
    side: against
    answer_only: true
    label: apology and education
    claim: An apology and honest teaching are a better response than money.
    paraphrases:
      - Build museums and memorials instead.
      - Put slavery properly on the curriculum.
      - Acknowledge it without writing cheques.
    rebuttals:
      - text: Do all of that, and the family without a house still has no house. An apology from someone who keeps the proceeds is hard to believe.
  - id: unpopular
    side: against
    answer_only: true
    label: public opposition
    claim: Reparations lack the public support that they would need.
    paraphrases:
      - Most voters are against it.
      - It would never get through Congress or Parliament.
      - Pushing this just loses elections for people who could help.
    rebuttals:
      - text: Abolition and civil rights began as minority causes too. Whether a debt is owed is not settled by a poll of those who owe it.
  - id: legal-then
    side: against
    answer_only: true
    label: lawful at the time
    claim: We should not pay for what was legal at the time.
    paraphrases:
      - You can't apply laws retroactively.
      - Don't judge the past by today's standards.
      - No court would uphold the claim.
    rebuttals:
      - text: It was legal because the state made it so, and that is the very thing for which the state must answer. The enslaved knew that it was wrong, and so did many who watched.
  - id: race-law
    side: against
    answer_only: true
    label: sorting citizens by race
    claim: Paying people by race is itself discrimination.
    paraphrases:
      - Two wrongs don't make a right.
      - The law should be colour-blind.
      - It would be struck down as unconstitutional.
    rebuttals:
      - text: The payment follows an injury, and goes to the heirs of those who suffered it. They share a colour only because the state chose its victims by colour.
  - id: baby-bonds
    side: against
    answer_only: true
    label: help for every poor child
    claim: Universal programmes would close the gap better than reparations.
    paraphrases:
      - Give baby bonds to every poor child.
      - Why should Oprah get a cheque and not a poor white kid?
      - It's about class and not race.
    rebuttals:
      - text: I would support those as well, but a Black family typically has far less wealth than a white one on the same income. Help for everyone also admits no wrong and repays nothing.
