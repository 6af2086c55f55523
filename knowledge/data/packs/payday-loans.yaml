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
    impact: A payment plan or an instalment loan takes a little longer to arrange, but it can actually end the problem.
    example: New York prohibits payday lending, and its credit unions offer small loans at far lower rates.
    rebuttals:
      - kind: deny
        text: Many payday borrowers have already tried the bank and their relatives. A credit union cannot take on all those risky loans at a low rate and stay open.
      - kind: turn
        text: If cheaper help can do the job, build it and customers will come. Banning the loans first leaves people with nothing while they wait.
    defence: The cheaper help is often there already, but it cannot outspend the lenders on adverts. People find it once the instant offer is gone.
    question: Why is borrowing at a huge rate better than asking the energy company for time to pay?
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
    impact: The shops vanish from the high street and the problem looks solved. The same families now go without where nobody can see them.
    rebuttals:
      - kind: deny
        text: Payday loans are a cause of poverty as well as a symptom. Every fee makes a poor household poorer.
      - kind: turn
        text: Easy credit is what lets employers and governments ignore low incomes. While a lender plugs the gap, nobody else has to.
    defence: Raise incomes first and these lenders will run out of customers. Start with the ban, and the poorest bear the wait for help that may never come.
    question: On the day after your ban, who has any more money for the rent?
