format: 1
id: payday-loans
motion: We should ban payday loans
topic_side: against
same: [We should ban payday lending, We should ban payday lenders, We should outlaw payday loans, We should abolish payday loans, We should ban high-interest short-term loans, Payday loans should be illegal, Payday loans do more harm than good, We oppose payday loans, We oppose payday lending, We regret the rise of payday lending]
opposite: [We should allow payday loans, Payday loans should be legal, We support payday lending, Payday loans do more good than harm]
author: model-written
points:
  - id: debt-trap
    side: for
    label: the debt trap
    claim: Payday loans trap borrowers in a cycle of debt.
    paraphrases:
      - People take out a new loan just to pay off the last one.
      - The loan gets rolled over again and again while the fees pile up.
      - A small advance spirals into something you can never clear.
      - If you are short this month you will be even shorter next month.
    paths:
      - chain: payday loans | + drive | repeat borrowing | + deepens | poverty
        because: repaying in one lump leaves too little for the next month
        starts: topic
        ends: bad
      - chain: payday loans | + encourage | borrowing from several lenders | + leads to | bankruptcy
        because: the quickest way to clear one loan is to take another
        starts: topic
        ends: bad
    impact: A family that was short for one week ends up short all year, and can pay more in fees than it ever borrowed.
    rebuttals:
      - kind: deny
        text: People borrow again because their wages still do not cover their bills. Take away the loan and the same debt builds up with the landlord.
      - kind: shrink
        text: The spiral comes from rolling a loan over. Limit rollovers and the total owed, and you stop it without refusing those who repay on time.
    defence: Limit rollovers and the borrower repays on Friday and takes a new loan on Monday. The lump sum itself creates the next shortfall.
    question: If someone cannot spare the money from this pay packet, how will they spare it plus a fee from the next?
  - id: interest
    side: for
    label: extortionate interest
    claim: Payday lenders charge extortionate rates to the people least able to pay.
    principle: price-interference/first
    paraphrases:
      - The interest rates are sky high.
      - It is just legalised loan sharking.
      - The poorest pay the most for credit.
      - Those fees are usury and a total rip-off.
    paths:
      - chain: payday loans | - drain | household budgets | + cover | basic needs
        because: a couple of weeks of credit carries an enormous fee
        starts: topic
        ends: good
      - chain: payday loans | - prevent | saving | - guards against | future hardship
        because: the fees swallow whatever a family might have put aside
        starts: topic
        ends: bad
    impact: Those charges come out of the money for food and heating, in homes that had none to spare.
    rebuttals:
      - kind: deny
        text: An annual rate makes a loan of two weeks look absurd, like pricing a hotel room by the year. Small unsecured loans cost a lot to arrange, and many are never repaid.
      - kind: outweigh
        text: The rate is high, but it has to be set against the cost of going without. A loan fee is far cheaper than losing a job because the car would not start.
    defence: The yearly rate is a fair guide, because so many borrowers stay in debt for months. If a loan only pays at that price, it should not be made.
    question: Is there any rate of interest that you would call too high?
  - id: desperation
    side: for
    label: preying on desperation
    claim: Payday lenders exploit people who are too desperate to say no.
    principle: the-vulnerable/first
    paraphrases:
      - These companies are predatory and target the vulnerable.
      - They set up shop in the poorest neighbourhoods.
      - It isn't a free choice when your kids are hungry.
      - They profit from other people's misery.
    paths:
      - chain: payday loans | + reward | predatory lenders | - exploit | vulnerable people
        because: someone with an empty meter will sign at any price
        starts: topic
        ends: good
    impact: Someone who needs the rent by morning will sign anything. The law exists to stop that moment being used against them.
    rebuttals:
      - kind: turn
        text: Desperate people are the ones who can least afford to lose an option. A ban leaves them just as desperate, with one door fewer to knock on.
      - kind: deny
        text: Serving people in need is not the same as exploiting them. These lenders open in poor areas because the banks will not lend there.
    defence: We do not let employers pay starvation wages just because someone hungry would accept them. Lenders should get no such licence either.
    question: What bargaining power does a borrower have on the night before the power is cut off?
  - id: misleading
    side: for
    label: the hidden cost
    claim: Payday loans are sold in ways that hide what they really cost.
    paraphrases:
      - Borrowers don't understand what they are signing.
      - The penalties are buried in the small print.
      - Cheerful adverts make it look like easy money.
      - You get approved in minutes with no time to think.
    paths:
      - chain: payday loans | + encourage | impulsive borrowing | + leads to | unmanageable debt
        because: adverts promise cash in minutes and show only the first fee
        starts: topic
        ends: bad
      - chain: payday loans | + carry | hidden charges | - wreck | household budgets
        because: the advertised price assumes that nothing is ever paid late
        starts: topic
        ends: good
    impact: People agree to one small charge and find themselves paying a string of them. They never chose the deal that they ended up with.
    rebuttals:
      - kind: deny
        text: A flat fee and one repayment date are easier to understand than any credit card. Borrowers know that it is expensive, and take it because they need it.
      - kind: shrink
        text: Misleading sales call for honest adverts and a clear statement of the total cost. We do that for mortgages without banning them.
    defence: The stated price assumes that you repay on time, which every borrower hopes to do. The lender knows how often that hope is wrong.
    question: Would anyone sign if the advert showed what a repeat customer pays in a year?
  - id: collection
    side: for
    label: raiding bank accounts
    claim: Payday lenders seize repayments before borrowers can pay for rent or food.
    paraphrases:
      - They empty your account the moment your wages arrive.
      - Lenders don't check affordability because they get paid first.
      - Their collectors harass and frighten people.
      - Repeated withdrawal attempts set off bank penalties and missed bills.
    paths:
      - chain: payday loans | + cause | rent arrears | + lead to | evictions
        because: the lender takes its money on the morning that wages arrive
        starts: topic
        ends: bad
      - chain: payday loans | + trigger | bank penalties | - eat into | money for food
        because: the lender keeps trying to collect from an empty account
        starts: topic
        ends: good
    impact: A lender that is first in the queue need not care whether you can afford the loan. It gets paid while the household goes under.
    example: Wonga chased its customers with letters from law firms that did not exist.
    rebuttals:
      - kind: shrink
        text: Abusive collection can be punished by itself. Limit attempts on a bank account, and make lenders refund loans that were never affordable.
      - kind: turn
        text: Automatic repayment is what lets someone with no assets borrow at all. Without it they must pawn their belongings, or face a collector at the door.
    defence: Getting to the wages first is the very thing that makes it a payday loan. Take that away and you have banned the product.
    question: Why should a lender be paid before the borrower's children are fed?
  - id: alternatives
    side: for
    label: safer kinds of help
    claim: Banning payday loans would steer people towards cheaper and safer help.
    paraphrases:
      - Credit unions can lend at fair rates instead.
      - People could ask for a payment plan or a wage advance.
      - Places without payday lenders manage perfectly well.
      - Quick cash just delays getting proper debt advice.
    paths:
      - chain: payday loans | - crowd out | credit unions | + provide | affordable credit
        because: worried borrowers take the fastest and most advertised offer
        starts: topic
        ends: good
      - chain: banning payday loans | + encourages | early debt advice | - prevents | unmanageable debt
        because: people can no longer put off the problem for another month
        starts: motion
        ends: bad
    impact: A payment plan or an instalment loan takes a little longer to arrange, but it can actually end the problem.
    example: New York prohibits payday lending, and its credit unions offer small loans at far lower rates.
    rebuttals:
      - kind: deny
        text: Many payday borrowers have already tried the bank and their relatives. A credit union cannot take on all those risky loans at a low rate and stay open.
      - kind: turn
        text: If cheaper help can do the job, build it and customers will come. Banning the loans first leaves people with nothing while they wait.
    defence: The cheaper help is often there already, but it cannot outspend the lenders on adverts. People find it once the instant offer is gone.
    question: Why is borrowing at a huge rate better than asking the energy company for time to pay?
  - id: despair
    side: for
    label: the strain of debt
    claim: Payday debt damages borrowers' mental health.
    principle: the-vulnerable/first
    paraphrases:
      - People get hounded by collectors day and night.
      - Borrowers have killed themselves over these loans.
      - The stress and shame tear families apart.
    paths:
      - chain: payday loans | + bring | relentless debt collection | - damages | mental health
        because: one missed payment sets off calls at home and at work
        starts: topic
        ends: good
    impact: People stop opening the post and hide the debt from those who love them. A small loan becomes the thing that keeps them awake.
    example: Wonga had to compensate customers after chasing them with letters from law firms that did not exist.
    rebuttals:
      - kind: deny
        text: It is having no money that keeps people awake. Take away the loan, and the letters come from the landlord and the energy company instead.
      - kind: shrink
        text: Harassing a debtor is already against the law. Punish the firms that do it, and leave the borrower who repays on time alone.
    defence: The rent arrears are still there after the loan is spent. All that has been added is one more creditor, and the most insistent of them.
    question: How does owing more next month relieve someone who is frightened about this month?
  - id: poor-areas
    side: for
    label: draining poor neighbourhoods
    claim: Payday lenders drain money out of the poorest neighbourhoods.
    paraphrases:
      - Their shops cluster in deprived areas.
      - They target minority communities and military bases.
      - Every fee is money not spent on the local high street.
    paths:
      - chain: payday loans | - drain | local spending | + supports | neighbourhood shops
        because: part of each pay packet goes straight to a distant lender
        starts: topic
        ends: good
    impact: The streets with the least money end up sending a steady stream of it to shareholders who would never live there.
    rebuttals:
      - kind: deny
        text: Lenders open where the banks have closed, because that is where people need them. The poverty came first and the shop followed.
      - kind: turn
        text: A payday loan is spent at once at the local garage or grocer. Without it that sale is lost, and sometimes the borrower's job as well.
    defence: The loan is spent once and the fees are paid again and again. Over a year, more must leave the street than entered it, or there would be no business.
    question: If these loans help a neighbourhood, why does no thriving one want the shops?
  - id: credit-record
    side: for
    label: a stained credit record
    claim: Payday loans shut borrowers out of cheaper credit later.
    paraphrases:
      - One loan wrecks your credit score.
      - Mortgage lenders reject you if they see one.
      - Students take them out and regret it for years.
    paths:
      - chain: payday loans | - damage | credit records | + unlock | affordable borrowing
        because: banks read such a loan as a sign of distress
        starts: topic
        ends: good
    impact: Someone borrows for a fortnight at twenty, and finds out the real price years later when a mortgage is refused.
    rebuttals:
      - kind: deny
        text: People turn to payday lenders because their credit record is already poor. The loan reveals the trouble and does not cause it.
      - kind: turn
        text: An unpaid bill or a court judgment marks a record far worse. A loan that prevents one leaves the borrower better placed.
    defence: Some lenders hold it against you even when you repaid on time. No advert mentions that part of the cost.
    question: How many borrowers are told that repaying in full may still cost them a mortgage?
  - id: addiction
    side: for
    label: feeding addictions
    claim: Instant payday loans feed gambling and other addictions.
    principle: the-vulnerable/first
    paraphrases:
      - You can borrow at 3am and lose it by 4.
      - Gamblers chase losses with payday money.
      - People in a manic episode can get cash in minutes.
    paths:
      - chain: payday loans | + fuel | problem gambling | - wrecks | family finances
        because: fresh cash arrives within minutes of the last lost bet
        starts: topic
        ends: good
    impact: An empty account used to be the thing that made a gambler stop. Now he can lose next month's wages too.
    rebuttals:
      - kind: shrink
        text: Most payday borrowers are paying for food, bills or repairs. Block gambling with borrowed money, and leave their loans alone.
      - kind: deny
        text: An addict who is refused one loan will sell something or find a worse lender. He needs treatment, and a ban provides none.
    defence: Once the cash is in a bank account, nobody can tell what it is for. Every slower way of finding money gives a person time to think again.
    question: What sound reason is there to lend a stranger money in minutes in the middle of the night?
  - id: emergency
    side: against
    label: cash in an emergency
    claim: Payday loans cover emergencies for people whom banks turn away.
    paraphrases:
      - People with bad credit have nowhere else to go.
      - Sometimes you need money today to fix the car.
      - They are a lifeline for those with no savings.
      - A ban cuts the poor off from borrowing altogether.
    paths:
      - chain: payday loans | + provide | emergency cash | - prevents | hardship
        because: a payslip is enough to be approved the same day
        starts: topic
        ends: bad
      - chain: payday loans | - prevent | disconnections | - endanger | children's health
        because: the meter can be topped up on the night that it runs out
        starts: topic
        ends: good
    impact: A broken car can mean a lost job, and then a lost home. A small sum on the right day stops all of that.
    rebuttals:
      - kind: shrink
        text: Much payday borrowing goes on ordinary bills that will come again next month. The one-off emergency is the advert more than the business.
      - kind: turn
        text: Banks turn those people away because they cannot afford more debt. The most expensive debt of all turns one emergency into a monthly one.
    defence: Plenty of people earn enough over a year and still get caught in a bad week. A poor credit record does not mean that they cannot repay.
    question: Where does someone with no savings and bad credit get a boiler fixed tomorrow?
  - id: loan-sharks
    side: against
    label: loan sharks
    claim: Banning payday loans would drive borrowers to illegal loan sharks.
    principle: black-market/second
    paraphrases:
      - The lending will just go underground.
      - People will borrow from criminals instead.
      - Unlicensed offshore websites would fill the gap.
      - At least a legal lender won't break your legs.
    paths:
      - chain: banning payday loans | + fuels | illegal lending | + leads to | violence
        because: the bills still fall due after the licensed shops close
        starts: motion
        ends: bad
      - chain: banning payday loans | + boosts | offshore lenders | - evade | consumer protection
        because: a foreign website is one search away for anyone refused
        starts: motion
        ends: good
    impact: A licensed lender can be reported to a regulator. A loan shark knows where your children go to school.
    rebuttals:
      - kind: deny
        text: Someone who would tap an app for a loan will not usually seek out a gangster. Most cut back, ask family or arrange to pay late.
      - kind: turn
        text: Payday debt is one of the things that sends people to loan sharks. They go once the legal lenders have taken everything and still want more.
    defence: Those with family to ask will manage. Those with nobody need not go looking, since illegal lenders find them at the school gate and online.
    question: Who does a borrower complain to when the lender is a criminal?
  - id: choice
    side: against
    label: the borrower's own choice
    claim: Adults have the right to decide whether a loan is worth its price.
    principle: freedom-of-choice/first
    paraphrases:
      - Nobody is forced to take out a payday loan.
      - It is patronising to tell poor people how to manage their money.
      - Borrowers agree to the terms and should take responsibility.
      - The government has no business in a private lending contract.
    paths:
      - chain: banning payday loans | + entrenches | paternalism | - erodes | poor people's independence
        because: officials overrule a borrower who knows her own budget
        starts: motion
        ends: good
    impact: People on tight budgets know to the penny what they can manage. A ban hands their decision to officials who have never been short of the rent.
    rebuttals:
      - kind: deny
        text: A loan signed in a panic, with the rent overdue, is hardly a free decision. The lender has all the time and all the information.
      - kind: outweigh
        text: The freedom to take one ruinous loan costs months of freedom afterwards. We refuse to allow unsafe wiring or rotten meat, however willing the buyer.
    defence: Choosing between bad options is still choosing, and it is when your own judgement matters most. The better-off are allowed to run up credit cards unsupervised.
    question: What do you know about a borrower's week that they do not?
  - id: cheaper-than-penalties
    side: against
    label: the cost of missed bills
    claim: A payday loan can cost less than the penalties for missing a bill.
    paraphrases:
      - Overdraft charges are often even worse.
      - Late fees and bounced payments add up to more than the interest.
      - Getting the power reconnected is dearer than borrowing.
      - The annual rate is misleading for a two-week loan.
    paths:
      - chain: payday loans | - prevent | late payment penalties | - drain | household budgets
        because: the bill gets paid on the day that it is due
        starts: topic
        ends: good
      - chain: banning payday loans | + increases | bounced payments | + pile up | bank charges
        because: the direct debits still go out before the wages come in
        starts: motion
        ends: bad
    impact: Without the loan, the same family pays more to the bank and the utility company, and gets a default on its record too.
    rebuttals:
      - kind: deny
        text: The loan only beats a late fee if it is repaid first time. When the repayment empties the account, the borrower gets the bank's penalties as well.
      - kind: shrink
        text: Many landlords and utilities will agree a payment plan for nothing. Where penalties are outrageous, the answer is to cap them too.
    defence: A borrower has to deal with the penalties that exist today. One known fee can be a sensible way to avoid several bounced payments.
    question: How is a family better off paying a bigger charge to a bank instead?
  - id: regulate
    side: against
    label: capping the cost
    claim: Cost caps and affordability checks can make payday loans safe without a ban.
    principle: fixable/first
    paraphrases:
      - Just put a limit on the interest.
      - Regulate the lenders rather than outlawing them.
      - Stop rollovers and make the terms clear.
      - Go after the bad firms and leave the responsible ones.
    paths:
      - chain: licensing payday lenders | + enables | consumer protection | - prevents | unmanageable debt
        because: a firm that breaks the rules can lose its right to trade
        starts: opposite
        ends: bad
      - chain: licensing payday lenders | + enforces | cost caps | - prevent | spiralling debt
        because: a firm must keep to the legal price to stay open
        starts: opposite
        ends: bad
    impact: Those who can repay keep their source of credit, and those who cannot are protected from a bill that grows for ever.
    example: Britain capped payday loan charges so that nobody repays more than twice what they borrowed.
    rebuttals:
      - kind: deny
        text: Lenders get round caps by renaming fees and repackaging loans. A cap tight enough to make the loan safe would close the business anyway.
      - kind: shrink
        text: A cap limits how bad each loan can get. It still leaves a struggling borrower owing a large lump of next month's wages.
    defence: A cap on the total cost covers every fee, whatever it is called. A lender clever enough to dodge that would dodge a ban too.
    question: What is wrong with a small loan whose cost is capped and whose borrower can afford it?
  - id: root-cause
    side: against
    label: why people run short
    claim: Banning payday loans does nothing about the poverty that makes people borrow.
    paraphrases:
      - The loans are a symptom and not the cause.
      - The real problem is low wages and high rents.
      - Fix the safety net and the demand will disappear.
      - A ban lets politicians look caring without spending anything.
    paths:
      - chain: banning payday loans | - delays | welfare reform | - reduces | poverty
        because: ministers can claim a victory without raising anyone's income
        starts: motion
        ends: bad
      - chain: banning payday loans | + hides | financial distress | - harms | poor families
        because: missed meals appear in no lender's records
        starts: motion
        ends: good
    impact: The shops vanish from the high street and the problem looks solved. The same families now go without where nobody can see them.
    rebuttals:
      - kind: deny
        text: Payday loans are a cause of poverty as well as a symptom. Every fee makes a poor household poorer.
      - kind: turn
        text: Easy credit is what lets employers and governments ignore low incomes. While a lender plugs the gap, nobody else has to.
    defence: Raise incomes first and these lenders will run out of customers. Start with the ban, and the poorest bear the wait for help that may never come.
    question: On the day after your ban, who has any more money for the rent?
  - id: keep-job
    side: against
    label: getting to work
    claim: A quick loan can save a borrower's job.
    paraphrases:
      - If the car breaks down you can't get to work.
      - You need the bus fare or childcare before your first pay cheque.
      - The fee is nothing next to lost wages.
    paths:
      - chain: payday loans | + fund | urgent car repairs | - prevent | job losses
        because: a garage wants paying today and wages come next week
        starts: topic
        ends: bad
    impact: A carer who cannot drive to her clients loses the week's pay, and perhaps the post. Beside that, the fee is small.
    rebuttals:
      - kind: shrink
        text: The broken car is the story in the adverts. Most payday loans go on ordinary bills, which will be back next month with a fee on top.
      - kind: deny
        text: An employer who needs a worker can advance her wages for nothing. She does not need a lender to sell her her own pay.
    defence: Many employers will not advance a penny, and an agency worker has nobody to ask. Even if such cases are a minority, your ban catches every one.
    question: What should a worker do on Monday when the car will not start and payday is Friday?
  - id: dignity
    side: against
    label: borrowing without begging
    claim: Payday loans let people cope without begging from family or charity.
    principle: freedom-of-choice/first
    paraphrases:
      - Not everyone has parents to ask.
      - It's humiliating to go to your boss for an advance.
      - Some would rather pay a fee than use a food bank.
    paths:
      - chain: payday loans | + protect | financial privacy | + preserves | personal dignity
        because: no relative or employer has to be told about the shortfall
        starts: topic
        ends: good
    impact: A loan from a relative or an ex-partner can come with strings that last for years. A lender wants only the money.
    rebuttals:
      - kind: turn
        text: Secrecy is how a small debt grows into a ruinous one. The family ends up paying anyway, only later and far more.
      - kind: outweigh
        text: An awkward conversation is over in ten minutes. There is much less dignity in having collectors ring you at work.
    defence: People with savings never have to explain their lives to anyone. I will not tell the poor that privacy is a luxury that they may not buy.
    question: Whom should someone ask when their family is as broke as they are?
  - id: substitutes
    side: against
    label: worse legal substitutes
    claim: A ban would push borrowers into other costly but legal credit.
    paraphrases:
      - They'll just go to pawnshops.
      - Rent to own and logbook loans are worse.
      - Lenders will rebrand as instalment loans or buy now pay later.
    paths:
      - chain: banning payday loans | + boosts | secured lending | - endangers | family possessions
        because: people with no credit must pledge a ring or a car instead
        starts: motion
        ends: good
    impact: A payday borrower who cannot pay owes money. Someone who has pledged the car loses the way to earn it.
    rebuttals:
      - kind: deny
        text: A ban can be written as a ceiling on the cost of all small loans. Then changing the name or taking a pledge gets a lender nowhere.
      - kind: shrink
        text: A pawn ends when you walk away from the item. It cannot empty your bank account month after month as a payday loan does.
    defence: Ban every dear loan and you have banned all lending to risky borrowers. Ban only one and they move to the next, which they liked less.
    question: How is a family better off for pawning its wedding rings?
  - id: true-cost
    side: against
    label: the cost of small loans
    claim: Payday loans are dear because small risky loans cost a lot to make.
    paraphrases:
      - APR is meaningless on a two week loan.
      - Lots of borrowers default so the fee has to cover it.
      - If it's so profitable why don't banks undercut them?
    paths:
      - chain: payday loans | + widen | access to credit | - reduces | financial exclusion
        because: the fee covers the checks and defaults that put banks off
        starts: topic
        ends: bad
    impact: Outlaw the price and you do not get the same loan cheaper. You get no loan for anyone who looks like a risk.
    rebuttals:
      - kind: turn
        text: If so many borrowers default that the price must be that high, the loans should not be made. The poor who repay are being charged for the poor who were ruined.
      - kind: deny
        text: Credit unions make small loans to people on low incomes for a fraction of the price. The difference goes on advertising and profit.
    defence: Credit unions rely on volunteers and subsidy, and still refuse many of these borrowers. Checking a tiny loan takes nearly as much work as checking a large one.
    question: Would you lend a stranger with bad credit a hundred pounds for a month to earn one pound?
  - id: public-loans
    side: for
    answer_only: true
    label: interest-free public loans
    claim: The state should offer interest-free emergency loans instead.
    paraphrases:
      - Australia has a no interest loan scheme.
      - Expand hardship grants.
      - Let the post office lend at cost.
    rebuttals:
      - text: Set that up, and payday lenders will lose their customers without any ban. Public schemes are slow, rationed and easily cut, and you would remove the fallback for everyone they refuse.
  - id: wage-advance
    side: for
    answer_only: true
    label: advances and payment plans
    claim: Borrowers can ask for wage advances or time to pay instead.
    paraphrases:
      - Employers can pay you early.
      - Energy companies have to offer payment plans.
      - People borrow from family or just cut back.
    rebuttals:
      - text: Borrowers know that asking is cheaper, and many have already asked. A loan is for the person whose boss, landlord and family have all said no.
  - id: state-bans
    side: for
    answer_only: true
    label: places with bans
    claim: Places that banned payday loans have managed well without them.
    paraphrases:
      - New York and North Carolina don't allow them.
      - Quebec's rate cap keeps them out.
      - People there say they're better off.
    rebuttals:
      - text: People in those places still run short, and they turn to overdrafts, pawnshops and lenders over the border. The shops have gone from view, which is not the same as the need being met.
  - id: no-shark-wave
    side: for
    answer_only: true
    label: the loan shark scare
    claim: Few payday borrowers would ever turn to a loan shark.
    paraphrases:
      - That's an industry scare story.
      - When Wonga collapsed there was no wave of illegal lending.
      - Most people wouldn't know where to find one.
    rebuttals:
      - text: Victims of loan sharks do not report them, so a quiet record proves little. It takes only a small share of refused borrowers, and illegal lenders now find them on social media.
  - id: wonga
    side: for
    answer_only: true
    label: the Wonga scandal
    claim: Wonga showed what the payday industry is really like.
    paraphrases:
      - They charged thousands of percent.
      - They sent fake legal letters.
      - It went bust under compensation claims.
    rebuttals:
      - text: Wonga was capped, made to pay compensation and driven out of business, all without a ban. That is a story about regulation catching a bad lender.
  - id: loopholes
    side: for
    answer_only: true
    label: lenders evading rules
    claim: Payday lenders find a way round every regulation.
    paraphrases:
      - Cap the interest and they add fees.
      - Ohio's lenders just relicensed as mortgage firms.
      - Regulators are always a step behind.
    rebuttals:
      - text: A cap on the total cost, whatever the charges are called, has held in Britain. A lender slippery enough to dodge that would dodge your ban by renaming the loan.
  - id: repeat-profit
    side: for
    answer_only: true
    label: profit from repeat borrowers
    claim: Payday lenders make their money from customers who cannot repay on time.
    paraphrases:
      - The business model is rollovers.
      - A one-off borrower isn't profitable.
      - They want you to fail.
    rebuttals:
      - text: Then limit renewals and stop the total owed from passing a fixed ceiling, as some countries do. That takes the profit out of failure and keeps the loan for those who use it once.
  - id: unsafe-product
    side: for
    answer_only: true
    label: an unsafe product
    claim: Payday loans should be banned like any other dangerous product.
    paraphrases:
      - We don't let people buy exploding toasters.
      - You can't choose to work below minimum wage either.
      - Consumer protection isn't paternalism.
    rebuttals:
      - text: A faulty toaster is no use to anyone, while the same loan that sinks one borrower rescues another. Products like that get limits and checks, as cars and medicines do.
  - id: usury
    side: for
    answer_only: true
    label: the old ban on usury
    claim: Societies have always condemned lending at such rates.
    paraphrases:
      - Usury is a sin in every major religion.
      - Islam forbids interest altogether.
      - We had usury laws for centuries.
    rebuttals:
      - text: Those old bans never stopped the poor from borrowing. They left them to back-street lenders, which is why reformers brought in licensed small loans.
  - id: everyday-bills
    side: for
    answer_only: true
    label: loans for everyday bills
    claim: Most payday loans cover everyday bills and not emergencies.
    paraphrases:
      - People use them for rent and groceries.
      - If you're short this month you'll be shorter next month.
      - You can't borrow your way out of a low wage.
    rebuttals:
      - text: An ordinary bill is an emergency in the week when your shifts are cut. Many people earn enough across the year but unevenly, and a short loan bridges that.
  - id: military
    side: for
    answer_only: true
    label: the protection given to soldiers
    claim: Everyone deserves the protection from payday loans that American soldiers get.
    paraphrases:
      - The US caps rates for the military.
      - The Pentagon said they harm readiness.
      - Just extend the 36 percent cap to all.
    rebuttals:
      - text: A soldier has a guaranteed wage, housing and relief funds to fall back on. Apply that cap to a cleaner on casual hours, and she gets the refusal without any of the support.
  - id: both
    side: for
    answer_only: true
    label: tackling poverty as well
    claim: We can ban payday loans and tackle poverty at the same time.
    paraphrases:
      - It's not either or.
      - Raise wages and benefits too.
      - A ban doesn't have to fix everything to stop things getting worse.
    rebuttals:
      - text: The ban takes effect in a day, and the higher wages are a promise for some later year. Deliver those first, and see whether there is anything left to ban.
  - id: union-limits
    side: against
    answer_only: true
    label: the limits of credit unions
    claim: Credit unions and charities cannot replace payday lenders.
    paraphrases:
      - They take days and you have to be a member.
      - There isn't one in every town.
      - They turn down risky borrowers too.
    rebuttals:
      - text: Credit unions stay small while lenders with huge advertising budgets reach their customers first, and many now lend online within a day. When they do refuse, it is usually because another debt would do harm.
  - id: most-repay
    side: against
    answer_only: true
    label: satisfied borrowers
    claim: Most payday borrowers repay and are glad of the loan.
    paraphrases:
      - Plenty of people use them responsibly.
      - Why punish everyone for a few who get in trouble?
      - Customers keep coming back so they must like it.
    rebuttals:
      - text: Many of those who repay do it by borrowing again days later, and the lender counts that as success. Coming back every month is what being trapped looks like.
  - id: clear-terms
    side: against
    answer_only: true
    label: clear terms
    claim: Payday borrowers are told exactly what they will pay.
    paraphrases:
      - The fee is right there on the screen.
      - They signed the contract.
      - It's simpler than a credit card.
    rebuttals:
      - text: The screen shows the cost of one loan, repaid on time. It does not show the five more that the lender expects you to need, and a frightened person would sign even if it did.
  - id: education
    side: against
    answer_only: true
    label: financial education
    claim: Financial education would help more than a ban.
    paraphrases:
      - Teach budgeting in schools.
      - Put warnings on the adverts.
      - People just need to understand interest.
    rebuttals:
      - text: Most borrowers know perfectly well that the loan is dear. No lesson in percentages helps when the children need feeding tonight, and the lender is counting on that.
  - id: uk-cap
    side: against
    answer_only: true
    label: the British price cap
    claim: Britain's price cap has already fixed payday lending.
    paraphrases:
      - You can never owe more than double.
      - The FCA cleaned up the market.
      - The worst firms are gone now.
    rebuttals:
      - text: Paying back double is still ruinous for someone who could not find the first sum. The cap did its good by stopping a great many loans, and I would finish the job.
  - id: staff
    side: against
    answer_only: true
    label: jobs in lending
    claim: A ban would destroy a legal industry and its jobs.
    paraphrases:
      - Thousands work in those shops.
      - More empty units on the high street.
      - They pay tax like any business.
    rebuttals:
      - text: Those wages are paid out of the fees of people poorer than the staff. Leave that money with the borrowers and they will spend it in other shops, which hire people too.
  - id: other-credit
    side: against
    answer_only: true
    label: other dear credit
    claim: It is inconsistent to ban payday loans and allow other costly credit.
    paraphrases:
      - Credit cards trap people too.
      - Why not ban overdrafts and Klarna?
      - Banks are just as greedy.
    rebuttals:
      - text: I would rein in the others as well. The payday loan comes first because it joins the highest price to a demand for everything at once, from the people with least.
  - id: online
    side: against
    answer_only: true
    label: lending over the internet
    claim: A ban cannot be enforced against online lenders.
    paraphrases:
      - They'll just operate from abroad.
      - Apps don't respect borders.
      - Tribal and offshore sites already get round state bans.
    rebuttals:
      - text: An online lender needs our banks to collect and our courts to sue. Make the debt unenforceable and block the payments, and he is just giving money away.
  - id: taxpayer
    side: against
    answer_only: true
    label: the cost of public lending
    claim: Replacing payday loans with public lending would cost taxpayers dearly.
    paraphrases:
      - Who covers the defaults?
      - The government would be a terrible lender.
      - State hardship funds always run out.
    rebuttals:
      - text: Taxpayers already pay for the evictions and illness that follow these debts. A public loan can be repaid in small amounts through wages or benefits, so most of the money comes back.
  - id: responsibility
    side: against
    answer_only: true
    label: borrowers' own responsibility
    claim: People who misuse payday loans have only themselves to blame.
    paraphrases:
      - Don't borrow what you can't repay.
      - They should budget and save.
      - It's not the lender's fault if you blow it on a night out.
    rebuttals:
      - text: The lender has seen the bank statements and knows the odds far better than the borrower. When a firm profits from a mistake that it can predict, the blame is not all on one side.
  - id: build-credit
    side: against
    answer_only: true
    label: a first step in credit
    claim: Payday loans give people with no credit history a way to start one.
    paraphrases:
      - Young people and migrants can't get a card.
      - Repaying shows you're reliable.
      - It's the first rung on the ladder.
    rebuttals:
      - text: Many payday lenders never report a good repayment, and banks that do see the loan often treat it as a warning. A small credit union loan builds a record without the stain.
  - id: small-sums
    side: against
    answer_only: true
    label: small and short loans
    claim: Payday loans are too small and short to ruin anyone.
    paraphrases:
      - It's only a couple of hundred quid.
      - Mortgages and student debt are far bigger.
      - It's over in a month.
    rebuttals:
      - text: A small sum is huge to someone who has nothing left at the end of the month. Renewed again and again, it can cost more in fees than was ever borrowed.
