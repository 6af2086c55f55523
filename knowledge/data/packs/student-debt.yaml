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
      - chain: student debt | - crowds out | pension saving | - prevents | poverty in old age
        because: repayments take the early years when savings would grow most
        starts: topic
        ends: bad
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
      - chain: cancelling student debt | + encourages | new businesses | + create | jobs
        because: a founder with no monthly bill can risk a lean year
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
      - chain: student debt | - delays | saving | + builds | family wealth
        because: poorer graduates spend years repaying what richer classmates were given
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
    paths:
      - chain: student debt | + breeds | a sense of betrayal | - erodes | trust in government
        because: schools and ministers told teenagers that the loan would pay for itself
        starts: topic
        ends: good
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
      - chain: student debt | + creates | fear of changing jobs | + prolongs | misery at work
        because: one missed payment can add penalties to a growing balance
        starts: topic
        ends: bad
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
      - chain: student debt | + worsens | rural doctor shortages | - harm | patients
        because: new doctors need city salaries to meet their repayments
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
  - id: public-good
    side: for
    label: education as a public good
    claim: Society gains from educated people and should not bill them for it.
    paraphrases:
      - Education is a right, not a product.
      - We all need doctors and engineers.
      - We don't charge for high school so why university?
    paths:
      - chain: student debt | - punishes | higher learning | + benefits | the whole country
        because: one person is billed for skills that everybody relies on
        starts: topic
        ends: good
    impact: Graduates already pay more tax on whatever extra they earn. The loan charges them a second time for becoming useful.
    rebuttals:
      - kind: deny
        text: Society gains something, and the graduate gains most, in a lifetime of higher pay. Sharing the cost is fair, and the taxpayer already pays a share.
      - kind: shrink
        text: If education is a public good, spend the money on educating somebody. A write-off does not produce one more graduate.
    defence: Those who gain most pay most through income tax, with no loan needed. If the charge was wrong, we should stop collecting it.
    question: Why is the last year of school a public service and the next year a private debt?
  - id: dropouts
    side: for
    label: debt without a degree
    claim: Many borrowers carry the debt without the degree or the salary.
    principle: wealth-distribution/first
    paraphrases:
      - People who dropped out are the ones who default.
      - Scam colleges left students with worthless diplomas.
      - Not every borrower is a rich graduate.
    paths:
      - chain: student debt | + causes | loan defaults | + deepen | poverty
        because: a student who leaves early owes money on an unskilled wage
        starts: topic
        ends: bad
    impact: They left because a parent fell ill or the money ran out. Now a ruined credit record follows them to every landlord.
    example: Corinthian Colleges collapsed after misleading its students, and left them with their loans.
    rebuttals:
      - kind: shrink
        text: Those who dropped out usually owe small sums, and we can clear them cheaply. They are no reason to pay off a dentist's loan.
      - kind: deny
        text: Cheated students can already have their loans discharged, and low earners can pay according to income. Make those schemes automatic.
    defence: The people who could not finish a course are the least likely to get through a relief application. Only a general write-off reaches them all.
    question: What graduate premium is a dropout supposed to repay from?
  - id: generations
    side: for
    label: fairness between generations
    claim: Today's borrowers were charged for what their elders got cheaply or free.
    paraphrases:
      - Boomers paid tuition with a summer job.
      - The politicians who brought in fees went for nothing.
      - They pulled up the ladder behind them.
    paths:
      - chain: student debt | + widens | the generational divide | - erodes | trust in politics
        because: the young repay fees imposed by people who never paid any
        starts: topic
        ends: good
    impact: Two colleagues do the same job with the same degree, and one takes home less for decades because of the year of her birth.
    example: England charged no tuition fees to most home students for decades, until the late nineties.
    rebuttals:
      - kind: deny
        text: University was free when only a small elite went. Loans are what paid for opening it to so many more.
      - kind: turn
        text: A write-off goes on the national debt, which the young will repay. That includes the young who never went to university.
    defence: We opened secondary school to everyone without billing the children. The cost can be met by taxing wealth, most of which the older generation holds.
    question: Why should the year you were born decide whether your degree was free?
  - id: racial-gap
    side: for
    label: unequal burdens
    claim: Student debt falls hardest on women and minority graduates.
    principle: wealth-distribution/first
    paraphrases:
      - Black borrowers owe more and take longer to repay.
      - Cancelling would narrow the racial wealth gap.
      - Women pay more interest because of the pay gap.
    paths:
      - chain: student debt | + compounds | pay discrimination | + entrenches | racial and gender inequality
        because: a smaller wage means more years of interest on the same loan
        starts: topic
        ends: bad
    impact: They were told that education was the way past discrimination. It has become one more way of charging them for it.
    rebuttals:
      - kind: shrink
        text: Most of the money would go to borrowers who are not in a minority, and none to the many who never reached college. It is a poor tool for racial justice.
      - kind: deny
        text: Those gaps come from unequal pay and inherited wealth. Cancel the loans and both are still there the next morning.
    defence: Measure the relief against what a family owns, and it means most to those who have least. It is one cause of the gap that the state can remove at a stroke.
    question: Is it fair that being paid less should make the same degree cost more?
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
      - chain: cancelling student debt | + raises | taxes on non-graduates | + deepen | hardship
        because: cleaners and drivers must help to cover the unpaid loans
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
    paths:
      - chain: cancelling student debt | - penalises | thrift | + builds | financial security
        because: whoever scrimped to repay early gets nothing back
        starts: motion
        ends: good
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
    paths:
      - chain: cancelling student debt | - weakens | the duty to repay | + sustains | lending to future students
        because: a signed agreement turns out to depend on the next election
        starts: motion
        ends: good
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
      - chain: cancelling student debt | + adds to | the national debt | - burdens | future taxpayers
        because: the state must borrow to replace the lost repayments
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
      - chain: cancelling student debt | + invites | withheld repayments | - drain | public finances
        because: paying early looks foolish once another amnesty seems likely
        starts: motion
        ends: good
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
      - chain: cancelling student debt | + creates | an arbitrary cut-off | + breeds | resentment
        because: next year's students borrow the same sums and get no relief
        starts: motion
        ends: bad
    impact: A student who enrols the day after gets the same fees and the same interest. In a generation the debt is back, and the money for fixing it is gone.
    rebuttals:
      - kind: outweigh
        text: Lower fees would do nothing for the people who have already borrowed. They need relief whatever we decide about future students.
      - kind: turn
        text: Cancellation is a public admission that the fees were a mistake. A government that has borne that loss has every reason to bring them down.
    defence: Today's borrowers are the loudest voice for cheaper tuition. Pay them off, and universities can carry on charging in peace.
    question: What changes for the student who takes out a loan the morning after?
  - id: inflation
    side: against
    label: rising prices
    claim: Cancelling student debt would push up prices for everyone else.
    principle: subsidies/second
    paraphrases:
      - It'll fuel inflation.
      - Graduates will just bid up house prices.
      - Interest rates would have to rise.
    paths:
      - chain: cancelling student debt | + fuels | inflation | - erodes | living standards
        because: millions get more to spend while nothing more is produced
        starts: motion
        ends: good
    impact: The renter who never went to college gets no relief, and now bids for the same flat against someone who did.
    rebuttals:
      - kind: shrink
        text: Nobody receives a lump sum. Borrowers keep a monthly payment, spread over decades, which is too little to move prices much.
      - kind: deny
        text: A write-off paid for by taxes adds no new money to the economy. It moves spending from the wealthy to the young.
    defence: You cannot call it a great boost to spending and also too small to affect prices. Whatever lifts demand for homes lifts their cost.
    question: If millions of graduates can suddenly offer more for a house, what happens to its price?
  - id: targeted
    side: against
    label: help by income
    claim: Repayment based on income helps struggling borrowers without a blanket write-off.
    principle: the-vulnerable/second
    paraphrases:
      - Just means-test the relief.
      - In Britain and Australia you only pay when you earn enough.
      - Help those in hardship and let the rest pay.
    paths:
      - chain: income-based repayment | - prevents | loan defaults | + deepen | poverty
        because: the monthly bill falls to nothing when wages are low
        starts: opposite
        ends: bad
    impact: The same money goes much further when none of it is spent on people who are doing well. It also protects next year's students.
    example: Australia collects student loans only from those earning above a threshold.
    rebuttals:
      - kind: deny
        text: America has had income-based plans for years, and borrowers were lost in paperwork while their balances grew. Targeting keeps missing the people that it is for.
      - kind: shrink
        text: Paying by income turns the loan into an extra tax for most of a working life. The rich clear it early, and middle earners pay the most.
    defence: Collect it through the tax system and there is no form to lose. Bad administration is far cheaper to fix than to buy out.
    question: Why cancel the loan of someone who can comfortably repay it?
  - id: other-debts
    side: against
    label: other kinds of debt
    claim: There is no good reason to put student loans ahead of other debts.
    principle: the-vulnerable/second
    paraphrases:
      - What about medical bills or credit cards?
      - Why not pay off my mortgage too?
      - A plumber's van loan doesn't get forgiven.
    paths:
      - chain: cancelling student debt | + breeds | resentment among non-graduates | - erodes | support for universities
        because: a tradesman's loan for his tools still has to be repaid
        starts: motion
        ends: good
    impact: People in debt for rent or an operation pay higher interest and have no degree to show for it. They are told to keep paying.
    rebuttals:
      - kind: deny
        text: Other debts can be cleared in bankruptcy, and student loans mostly cannot. The state also made these loans itself, so they are its own to put right.
      - kind: outweigh
        text: I would gladly tackle medical debt as well. Leaving graduates in trouble does nothing for anyone else who is.
    defence: Then let student loans into bankruptcy like the rest. There is only so much money, and you have put the best educated debtors first.
    question: Why does a law graduate deserve relief before someone who borrowed to feed their children?
  - id: universities
    side: against
    label: letting universities off
    claim: A write-off lets universities escape the blame for overpriced courses.
    principle: moral-hazard/second
    paraphrases:
      - Colleges keep the money and taxpayers get the bill.
      - Make Harvard pay from its endowment.
      - It's a bailout for useless degrees.
    paths:
      - chain: cancelling student debt | + shields | poor-value courses | - waste | students' years
        because: unpaid loans are the clearest sign that a degree has failed
        starts: motion
        ends: good
    impact: The college that sold a worthless course keeps every penny, and enrols a new class in the autumn.
    rebuttals:
      - kind: deny
        text: Universities were paid long ago, and lose nothing whether or not the student repays. Keeping borrowers in debt punishes the wrong party.
      - kind: turn
        text: Once the treasury bears the loss, it has every reason to police fees and close bad courses. It is easy to ignore while students pay.
    defence: They lose nothing now, which is why I would make them share the losses. Your write-off settles the bill before anyone asks them to.
    question: What does a university that overcharged have to give back under your plan?
  - id: bailouts
    side: for
    answer_only: true
    label: the bank bailouts
    claim: We bailed out banks and businesses, so we can bail out students.
    paraphrases:
      - PPP loans were forgiven.
      - There's always money for tax cuts and wars.
      - Why is it only a handout when it goes to ordinary people?
    rebuttals:
      - text: The banks were rescued to stop a collapse, and much of that money was paid back. If other giveaways to the comfortable were wrong, they are no reason for another.
  - id: cure-analogy
    side: for
    answer_only: true
    label: past suffering
    claim: That others had to repay is no reason to keep people suffering.
    paraphrases:
      - Is curing cancer unfair to those who died of it?
      - Every reform starts somewhere.
      - I paid mine off and I still support it.
    rebuttals:
      - text: A cure costs past patients nothing. Here the person who went without to repay their own loan is taxed to repay a classmate's.
  - id: free-tuition
    side: for
    answer_only: true
    label: free tuition as well
    claim: Cancellation can come together with free university.
    paraphrases:
      - We'd abolish fees too so it never builds up again.
      - Germany and Norway don't charge.
      - Fix the system and clear the old debt.
    rebuttals:
      - text: Then you have two enormous bills, and only one of them educates anybody. If there is money for free tuition, spend it on that and on poorer students' living costs.
  - id: tax-rich
    side: for
    answer_only: true
    label: taxing the rich
    claim: Taxes on the rich can pay for cancelling student debt.
    paraphrases:
      - Put a levy on Wall Street.
      - No plumber has to pay a penny.
      - A wealth tax would cover it.
    rebuttals:
      - text: Whatever you can raise from the rich could go to poor children or the homeless. You still have to say why graduates come first.
  - id: cap
    side: for
    answer_only: true
    label: a capped write-off
    claim: Cancellation can be capped so that the rich gain little.
    paraphrases:
      - Only forgive the first ten or twenty thousand.
      - Put an income limit on it like Biden did.
      - Surgeons and bankers would be excluded.
    rebuttals:
      - text: A young doctor passes an income test today and is rich in ten years. Even capped, the money all goes to people who went to college and none to those who never could.
  - id: never-repaid
    side: for
    answer_only: true
    label: loans that will never be repaid
    claim: Much student debt will never be repaid anyway.
    paraphrases:
      - It's just numbers on a government spreadsheet.
      - It gets written off after thirty years regardless.
      - Chasing it costs more than it's worth.
    rebuttals:
      - text: The part that would never be repaid belongs to low earners, so cancelling it changes little for them. The real cost is the part that would be repaid, by those who can afford it.
  - id: interest
    side: for
    answer_only: true
    label: runaway interest
    claim: Many borrowers have repaid what they borrowed and still owe more.
    paraphrases:
      - I've paid for ten years and my balance went up.
      - The interest rates are predatory.
      - The government shouldn't profit from students.
    rebuttals:
      - text: Runaway interest is a reason to cap the interest, and I would. It gives no reason to wipe out the sum that was actually borrowed and spent.
  - id: no-bankruptcy
    side: for
    answer_only: true
    label: no escape through bankruptcy
    claim: Student loans are harsher than any other kind of debt.
    paraphrases:
      - You can't discharge them in bankruptcy.
      - They garnish your wages.
      - A gambler gets a fresh start but a student doesn't.
    rebuttals:
      - text: Then let student loans be cleared in bankruptcy, where a judge checks who really cannot pay. That frees the desperate without a gift to everyone else.
  - id: no-choice
    side: for
    answer_only: true
    label: no real choice
    claim: Young people had no real choice but to borrow.
    paraphrases:
      - Every decent job needs a degree now.
      - At eighteen you can't even buy a beer in America.
      - Parents and teachers all said to sign.
    rebuttals:
      - text: Many people of the same age chose a trade, a cheaper college or a job. We trust eighteen-year-olds to vote and enlist, and for most of them this choice paid well.
  - id: schemes-failed
    side: for
    answer_only: true
    label: failed relief schemes
    claim: Existing relief schemes have failed the borrowers they promised to help.
    paraphrases:
      - Public Service Loan Forgiveness rejected nearly everyone.
      - Servicers lose your paperwork.
      - Means tests always miss the neediest.
    rebuttals:
      - text: When America repaired its public service scheme, great numbers of teachers and nurses had their loans cleared. Broken paperwork can be mended for far less than cancelling everything.
  - id: pays-back
    side: for
    answer_only: true
    label: paying for itself
    claim: Cancelling student debt would pay for itself through growth.
    paraphrases:
      - The GI Bill returned far more than it cost.
      - More spending means more tax revenue.
      - It's an investment, not a cost.
    rebuttals:
      - text: The GI Bill bought new education, and these degrees have been earned already. A write-off costs a fortune and releases it in small monthly sums, which makes it a feeble stimulus.
  - id: rich-dont-borrow
    side: for
    answer_only: true
    label: who really borrows
    claim: Cancellation helps ordinary workers, because the rich never needed loans.
    paraphrases:
      - Billionaires' kids don't have student debt.
      - Most borrowers are teachers and nurses.
      - Having a degree doesn't make you wealthy.
    rebuttals:
      - text: The very rich do not borrow, and the very poor mostly never enrol. The money goes to the middle and above, with the biggest sums for those who studied law and medicine.
  - id: plumber
    side: against
    answer_only: true
    label: taxpayers without degrees
    claim: People who never went to university should not pay for those who did.
    paraphrases:
      - Why should a trucker fund your degree?
      - Most adults don't have one.
      - There's no such thing as cancelling, someone else pays.
    rebuttals:
      - text: People without children pay for schools, and the trucker relies on nurses and engineers. Taxes fall mostly on high earners, and his own daughter may be one of the borrowers.
  - id: premium
    side: against
    answer_only: true
    label: the graduate premium
    claim: Graduates earn enough extra to repay their loans.
    paraphrases:
      - A degree adds hundreds of thousands over a lifetime.
      - It's still the best investment you can make.
      - You got the benefit so you pay.
    rebuttals:
      - text: That average blends bankers with social workers and leaves out those who never finished. Anyone who does earn more will pay more in income tax.
  - id: bad-degrees
    side: against
    answer_only: true
    label: poorly chosen degrees
    claim: Taxpayers should not rescue people who chose unprofitable degrees.
    paraphrases:
      - Should have done engineering, not art history.
      - Nobody made you pick an expensive private college.
      - They could have gone to community college.
    rebuttals:
      - text: Teachers, nurses and social workers took just the courses that we begged them to take, and they are struggling too. No teenager can forecast the job market for thirty years.
  - id: cut-interest
    side: against
    answer_only: true
    label: cutting the interest
    claim: Lowering the interest would be fairer than cancelling the debt.
    paraphrases:
      - Make the loans interest free.
      - Let people refinance.
      - Pay back what you borrowed and no more.
    rebuttals:
      - text: Lower interest shortens the last years of a loan, and often leaves this month's payment just the same. Someone who cannot repay the principal is as stuck as before.
  - id: fund-future
    side: against
    answer_only: true
    label: helping future students
    claim: The money would do more good spent on future students.
    paraphrases:
      - Give grants to poor kids instead.
      - Fund apprenticeships and early years.
      - Lower tuition going forward.
    rebuttals:
      - text: I want cheaper education from now on as well. To admit that the fees were wrong and keep collecting them would abandon the one generation that had to pay them.
  - id: like-a-tax
    side: against
    answer_only: true
    label: more tax than debt
    claim: Student loans work like a modest tax and not a real debt.
    paraphrases:
      - You pay nothing below the threshold.
      - No bailiffs come and it's wiped in the end.
      - It doesn't even affect your credit score in the UK.
    rebuttals:
      - text: It is a strange tax that the children of the rich can skip by paying up front. It takes a slice of every pay rise for decades, and mortgage lenders count it.
  - id: vote-buying
    side: against
    answer_only: true
    label: buying votes
    claim: Cancelling student debt is a bribe to young voters.
    paraphrases:
      - It's pure electioneering.
      - Politicians are paying off their base.
      - The Supreme Court said Biden had no authority.
    rebuttals:
      - text: By that test every pension rise and tax cut is a bribe. Pass it openly through the legislature, and judge it by whether it lifts an unfair burden.
  - id: service
    side: against
    answer_only: true
    label: forgiveness for service
    claim: Loans should be forgiven only in return for public service.
    paraphrases:
      - Teach in a poor school for ten years and earn it.
      - Veterans served to pay for college.
      - Write it off for nurses, not everybody.
    rebuttals:
      - text: Those schemes tie people to one kind of employer for a decade, and have often failed to pay out. They also skip the carer and the dropout, who are in the worst trouble.
  - id: bankruptcy
    side: against
    answer_only: true
    label: bankruptcy instead
    claim: Struggling borrowers should use bankruptcy instead of a general write-off.
    paraphrases:
      - Treat it like any other debt.
      - Let a judge decide who really can't pay.
      - Restore discharge rights and leave it there.
    rebuttals:
      - text: Bankruptcy takes a lawyer and wrecks your credit for years. Nobody should have to be ruined in court to escape the cost of going to college.
  - id: weak-stimulus
    side: against
    answer_only: true
    label: a weak stimulus
    claim: Cancelling student debt is a poor way to boost the economy.
    paraphrases:
      - The benefit trickles out over decades.
      - Graduates would just save it.
      - Cash for the poor gets spent faster.
    rebuttals:
      - text: I am after more than a quick boost. People free of debt move to better jobs, start firms and buy homes, and those gains last a working life.
  - id: budget
    side: against
    answer_only: true
    label: living within one's means
    claim: Borrowers could repay if they managed their money better.
    paraphrases:
      - Cut back on holidays and lattes.
      - I worked two jobs and paid mine.
      - This generation wants everything for free.
    rebuttals:
      - text: Fees and rents have risen far faster than young people's pay. No amount of skipped coffee clears a balance whose interest outruns the payments.
  - id: private-lenders
    side: against
    answer_only: true
    label: the lenders' money
    claim: Cancelling loans would wrong the lenders and frighten off future ones.
    paraphrases:
      - You can't just tear up contracts.
      - Pension funds own some of that debt.
      - Who would ever lend to a student again?
    rebuttals:
      - text: The main lender is the government, and a lender is free to forgive what it is owed. Private loans can be bought out, so no contract is broken.
