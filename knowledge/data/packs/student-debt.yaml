format: 1
id: student-debt
motion: We should cancel student debt
topic_side: against
same: [We should forgive student loans, We should cancel all student loan debt, We should write off student loans, The government should forgive student debt, We should wipe out college debt, Student loan debt should be forgiven, We should write off graduates' university debts, We support student loan forgiveness, We support student debt cancellation, Cancelling student debt does more good than harm]
opposite: [We oppose student loan forgiveness, Cancelling student debt does more harm than good, Graduates should have to repay their student loans, We regret student debt cancellation]
author: model-written
points:
  - id: delayed-lives
    side: for
    label: lives on hold
    claim: Student debt stops young adults from buying homes and starting families.
    paraphrases:
      - You can't save a deposit while paying off college loans.
      - A whole generation is putting off marriage and kids.
      - Graduates are stuck living with their parents.
      - Monthly repayments leave nothing to build a future with.
    paths:
      - chain: student debt | - delays | home ownership | + supports | family life
        because: repayments swallow the money that would have become a deposit
        starts: topic
        ends: good
    impact: The repayments fall in the very years when people settle down. Some will clear the balance and find that it is too late for the children they wanted.
    rebuttals:
      - kind: deny
        text: Young adults without degrees cannot buy homes either, because there are too few. Give graduates more to bid with and prices just rise.
      - kind: shrink
        text: A degree usually adds more to a salary than the loan takes out. Even with their debt, graduates are better placed to settle down than their schoolmates.
    defence: Housing is dear for everyone, but a borrower faces that price with a slice of each wage already gone. This is one barrier that the state can lift at once.
    question: How does a nurse save for a deposit while paying both rent and a student loan?
  - id: economy
    side: for
    label: spending and new businesses
    claim: Cancelling student debt frees money for spending and new businesses.
    principle: jobs-and-growth/first
    paraphrases:
      - Loan forgiveness would stimulate the economy.
      - Graduates would spend that cash in local shops.
      - Nobody risks a start-up with a huge loan hanging over them.
      - More disposable income for borrowers means more jobs.
    paths:
      - chain: cancelling student debt | + boosts | consumer spending | + supports | local jobs
        because: borrowers keep more of their pay every month
        starts: motion
        ends: good
    impact: The graduate who can finally open her own practice hires other people, including some who never went to university.
    rebuttals:
      - kind: shrink
        text: Cancellation costs the whole balance and releases only a monthly payment. The same money given to poor households would be spent far sooner.
      - kind: deny
        text: What borrowers stop paying, taxpayers must pay instead. Spending moves from one household to another, and none is created.
    defence: The gain is more than a burst of shopping. People free of debt can move, take a risk and start a firm, and that pays back over a career.
    question: Who leaves a steady job to start a business with a student loan still to pay?
  - id: inequality
    side: for
    label: the poorest borrowers
    claim: Student debt makes people pay for having been born without rich parents.
    principle: wealth-distribution/first
    paraphrases:
      - Wealthy kids graduate owing nothing while the poor pay for decades.
      - Forgiveness would narrow the racial and class wealth gap.
      - Low-income students borrow the most and struggle the longest.
      - Loans turn the ladder out of poverty into a trap.
    paths:
      - chain: student debt | + widens | the wealth gap | - limits | social mobility
        because: only those without family money have to borrow and pay interest
        starts: topic
        ends: good
    impact: Two graduates do the same job for the same pay. One builds savings while the other services a loan, and their children inherit the difference.
    rebuttals:
      - kind: turn
        text: The people born poorest mostly never reach university, while the biggest balances belong to doctors and lawyers. Cancellation sends money up the ladder.
      - kind: shrink
        text: Hardship among borrowers from poor homes calls for relief based on need. It does not justify clearing the loans of those who now earn plenty.
    defence: Measure the debt against what a family owns. A small balance crushes a borrower with nothing behind her, and the truly rich have no loan to cancel.
    question: Why should the same degree cost more, with interest, for the student whose parents had less?
  - id: unfair-deal
    side: for
    label: what teenagers were promised
    claim: Teenagers were pushed into student loans on promises that were not kept.
    principle: adolescent-rights/first
    paraphrases:
      - At eighteen nobody understands compound interest.
      - These loans were predatory and mis-sold.
      - We were told a degree guaranteed a good job.
      - The older generation studied cheaply and then told us that borrowing was the only way.
    impact: Every adult they trusted told them to sign. The schools and governments that gave that advice have paid nothing for being wrong.
    example: The United States wrote off the federal loans of former Corinthian Colleges students, after the chain misled them about jobs.
    rebuttals:
      - kind: shrink
        text: Students who were lied to by a college should get their money back from it. Most got the degree that they were promised, on terms that they could read.
      - kind: deny
        text: At eighteen we trust people to vote and to enlist. A hope of a good job was never a guarantee, and plenty of their classmates weighed it and said no.
    defence: No bank would lend that much to a teenager with no income. The state did, and urged them to take it, so it should bear the loss as a reckless lender would.
    question: What other debt of that size would you urge a school leaver to take on?
  - id: debt-trap
    side: for
    label: balances that never shrink
    claim: Interest traps borrowers in years of anxiety over debts they can never clear.
    principle: mental-wellbeing/first
    paraphrases:
      - People pay for years and owe more than they started with.
      - Crushing loans cause stress and depression.
      - You can't even escape it through bankruptcy.
      - Much of that money will never be repaid anyway.
    paths:
      - chain: student debt | + causes | chronic stress | - damages | mental health
        because: interest can grow faster than a modest wage pays it off
        starts: topic
        ends: good
    impact: It is worst for those who fell ill or had to leave their course. They carry the loan without the degree that was meant to pay for it.
    example: In both Britain and the United States, student loans normally survive bankruptcy.
    rebuttals:
      - kind: shrink
        text: Runaway interest can be capped, and payments tied to income. That ends the trap without excusing those who can comfortably repay.
      - kind: turn
        text: If unpayable debt is the worry, start with payday loans and rent arrears. Money spent on graduates is kept from debtors in far deeper distress.
    defence: Payments tied to income are exactly how balances swell for decades. Where a loan will never be cleared, keeping it on the books buys little except dread.
    question: What is gained by pursuing someone for decades over a balance that only grows?
  - id: public-service
    side: for
    label: graduates in public service
    claim: Student debt pushes graduates away from useful but modestly paid work.
    paraphrases:
      - People can't afford to be teachers or social workers with those loans.
      - Young doctors avoid rural clinics because of what they owe.
      - Graduates chase corporate salaries just to keep up repayments.
      - Society benefits from educated nurses, so it shouldn't bill them.
    paths:
      - chain: student debt | - discourages | public service careers | + sustain | public services
        because: a large balance makes the highest salary hard to refuse
        starts: topic
        ends: good
    impact: The cost lands on the village with no doctor and the tenant who cannot find a legal aid lawyer.
    rebuttals:
      - kind: turn
        text: Forgive loans in return for years of useful service, and graduates have a reason to choose it. Cancel everyone's and that reason disappears.
      - kind: deny
        text: Graduates pass over those jobs because the pay is low, and it would still be low with no debt. Raise the wage if you want them filled.
    defence: Schemes that trade relief for service make people gamble years on the paperwork being honoured. Many want that work already, and only need to be able to afford it.
    question: Why train someone as a social worker and then make it unaffordable to be one?
  - id: regressive
    side: against
    label: a handout to graduates
    claim: Cancelling student debt makes poorer workers pay for better-off graduates.
    principle: the-vulnerable/second
    paraphrases:
      - Why should a truck driver pay off a lawyer's loans?
      - Forgiveness is regressive because degree holders earn more.
      - It's a giveaway to the middle class.
      - People who never went to college get stuck with the bill.
    paths:
      - chain: cancelling student debt | + increases | inequality
        because: the largest balances often belong to future doctors and lawyers
        starts: motion
        ends: bad
    impact: Someone who started stacking shelves at eighteen gets no degree and no relief, and is taxed so that her manager can have both.
    rebuttals:
      - kind: deny
        text: The best-off graduates never borrowed, or have already repaid. Those who still owe include carers, teachers and people who never finished.
      - kind: shrink
        text: Who pays depends on which tax you raise. Fund it from high incomes, and rich graduates cover the cost while poorer workers pay nothing.
    defence: Some borrowers struggle, but cancellation pays by the size of the loan and ignores need. Whatever tax you raise could have gone to people with less.
    question: Why should a newly qualified dentist get more help than the person who cleans the surgery?
  - id: already-paid
    side: against
    label: those who already repaid
    claim: Cancellation is unfair to people who sacrificed to repay or avoid student loans.
    paraphrases:
      - I paid mine off, so where is my refund?
      - It punishes families who saved for college.
      - Some chose a cheaper school or worked nights to stay out of debt.
      - The responsible ones are made to look like fools.
    impact: One graduate lived in a box room for years to clear her loan, and her classmate paid the minimum. She now gets to pay off his as well.
    rebuttals:
      - kind: outweigh
        text: Every reform comes too late for someone. That earlier borrowers suffered is no reason to make the rest suffer too.
      - kind: deny
        text: Clearing a loan early mostly reflects a high salary or family help. Those who still owe have often sacrificed just as much, on lower pay.
    defence: These are people from the same year, who were offered the same deal. You would reward one and charge the other purely because she paid up sooner.
    question: What do you offer the person who made her final repayment last week?
  - id: promise
    side: against
    label: repaying what you borrow
    claim: Adults who chose to borrow for a degree have a duty to repay.
    paraphrases:
      - You took out the loan, so you pay it back.
      - Nobody forced them to go to university.
      - A contract is a contract and it's about personal responsibility.
      - We don't forgive mortgages or car loans, so why this?
    impact: The public lent that money on a promise. The borrower keeps the degree for life, and the lender is entitled to the other half of the bargain.
    rebuttals:
      - kind: deny
        text: It is hardly a free choice when the borrower is just out of school and most decent careers demand a degree. They could not negotiate a single term.
      - kind: turn
        text: Other adults who borrow and cannot repay may go bankrupt and start again. Students are held to a harsher duty than a failed property developer.
    defence: Many people of the same age looked at the same loan and chose a job or a cheaper course. It was a real choice, and it brought a real benefit.
    question: Why should a loan for a degree be forgiven when a loan for a work van is not?
  - id: cost
    side: against
    label: the bill for cancellation
    claim: Writing off student loans takes vast sums from more urgent public needs.
    principle: subsidies/second
    paraphrases:
      - The country can't afford to forgive all that money.
      - It would add massively to the national debt and to inflation.
      - Those billions would be better spent on schools and hospitals.
      - The loans don't vanish, they just move to the taxpayer.
    paths:
      - chain: cancelling student debt | - drains | public money | + funds | public services
        because: the treasury loses decades of repayments that it was counting on
        starts: motion
        ends: good
    impact: That money could pay for nurseries and for grants to children who may never reach university. Cancellation educates nobody new.
    rebuttals:
      - kind: shrink
        text: The headline total includes loans that would never have been repaid. The real loss is smaller, and it is spread over decades.
      - kind: outweigh
        text: Governments find vast sums to rescue banks and cut taxes. Freeing a generation from its student loans is at least as urgent.
    defence: Take away the loans that would never be repaid, and what is left is money from graduates who can pay. That is the very part that we would be giving up.
    question: Why do graduates come ahead of patients on a waiting list?
  - id: moral-hazard
    side: against
    label: expecting the next write-off
    claim: One write-off encourages students to borrow more and universities to charge more.
    principle: moral-hazard/second
    paraphrases:
      - Future students will run up loans expecting another bailout.
      - Colleges will hike tuition if the government picks up the tab.
      - Forgiveness creates a moral hazard.
      - No one will bother repaying if they think it will be wiped again.
    paths:
      - chain: cancelling student debt | + encourages | reckless borrowing | + drives up | tuition fees
        because: new students expect their own loans to be forgiven too
        starts: motion
        ends: bad
    impact: The next students will pay higher prices in the hope of a rescue. If it never comes, they are worse off than the borrowers you set out to help.
    rebuttals:
      - kind: deny
        text: No sensible student bets decades of income on a future election. They borrow what the course costs, because they have no other way to pay.
      - kind: shrink
        text: Governments can cap both fees and loans. Do that alongside the write-off, and neither students nor universities have room to exploit it.
    defence: Every argument for this write-off will be just as true for the next class. Students and universities can both see that, whatever ministers say.
    question: Why would next year's students believe that this will only happen once?
  - id: no-cure
    side: against
    label: the price of tuition
    claim: Cancelling today's debt does nothing about the fees that created it.
    principle: framework/second
    paraphrases:
      - It's a sticking plaster on a broken system.
      - New students will start piling up loans the very next day.
      - The real problem is that college costs too much.
      - We should reform tuition instead of doing a one-off amnesty.
    paths:
      - chain: cancelling student debt | - delays | tuition reform | + widens | access to university
        because: one grand gesture uses up the money and the political will
        starts: motion
        ends: good
    impact: A student who enrols the day after gets the same fees and the same interest. In a generation the debt is back, and the money for fixing it is gone.
    rebuttals:
      - kind: outweigh
        text: Lower fees would do nothing for the people who have already borrowed. They need relief whatever we decide about future students.
      - kind: turn
        text: Cancellation is a public admission that the fees were a mistake. A government that has borne that loss has every reason to bring them down.
    defence: Today's borrowers are the loudest voice for cheaper tuition. Pay them off, and universities can carry on charging in peace.
    question: What changes for the student who takes out a loan the morning after?
