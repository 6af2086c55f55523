format: 1
id: basic-income
motion: We should introduce a universal basic income
topic_side: for
same:
  - We should introduce a basic income
  - We should adopt a universal basic income
  - We should implement universal basic income
  - We should provide a universal basic income
  - We should introduce UBI
  - We should implement a UBI
  - We should introduce an unconditional basic income
  - We should introduce a citizen's income
  - The government should pay every citizen a basic income
  - Everyone should receive a basic income
  - We support universal basic income
  - We support UBI
opposite:
  - We should reject universal basic income
  - We should not introduce a universal basic income
  - We should abandon universal basic income
  - Universal basic income is a bad idea
  - Universal basic income does more harm than good
  - We oppose universal basic income
  - We oppose a basic income
  - We oppose UBI
author: model-written
points:
  - id: floor
    side: for
    label: an end to destitution
    claim: A basic income would lift people out of poverty.
    principle: welfare-state/first
    paraphrases:
      - Everyone could afford food and rent.
      - Nobody would fall through the safety net.
      - It guarantees a minimum standard of living.
      - Giving people cash is the simplest way to end hardship.
    paths:
      - chain: a basic income | + guarantees | financial security | - prevents | poverty
        because: money arrives every month whatever else goes wrong
        starts: topic
        ends: bad
      - chain: a basic income | - reduces | child poverty | - holds back | learning
        because: parents can buy food and heating even when work dries up
        starts: topic
        ends: good
    impact: A lost shift or a broken boiler would stop being the start of debt, hunger and eviction.
    rebuttals:
      - kind: turn
        text: Spreading the budget over everyone leaves less for the poor. The same money, aimed at those in need, would lift far more of them.
      - kind: shrink
        text: Any payment that a country could afford would be too small to live on. Poverty caused by high rent or disability would remain.
    defence: Targeted help misses the many who never claim or are wrongly refused. A payment to all reaches them, and tax takes it back from the rich.
    question: What happens today to someone whose claim is refused and whose rent is due?
  - id: automation
    side: for
    label: jobs lost to machines
    claim: A basic income would protect people as machines take over jobs.
    paraphrases:
      - AI and robots are going to replace workers.
      - There won't be enough jobs for everyone.
      - Gig work is too insecure to live on.
      - People need a cushion while they retrain.
    paths:
      - chain: a basic income | + funds | retraining | - reduces | long-term unemployment
        because: a displaced worker can study without losing the means to live
        starts: topic
        ends: bad
      - chain: a basic income | + sustains | consumer spending | + supports | local businesses
        because: households still have money when machines take their shifts
        starts: topic
        ends: good
    impact: The gains from automation go to those who own the machines, while the driver or clerk loses everything at once.
    rebuttals:
      - kind: deny
        text: Machines have been replacing jobs for two centuries, and new work has kept appearing. You are paying for mass unemployment that has not come.
      - kind: shrink
        text: A small flat payment does not replace a lost salary. Displaced workers need proper insurance and training, aimed at them.
    defence: New jobs appear years later and in other towns. The people caught in between need something to live on.
    question: What should a fifty-year-old live on while learning a whole new trade?
  - id: trap
    side: for
    label: the benefits trap
    claim: A basic income removes the trap that makes claimants lose money by working.
    paraphrases:
      - You don't lose it when you take a job.
      - Means-tested welfare punishes people for earning.
      - Work would always pay.
      - People are scared to take extra hours in case their benefits stop.
    paths:
      - chain: a basic income | - removes | the benefits trap | - discourages | paid work
        because: the payment stays the same when someone takes a job
        starts: topic
        ends: good
      - chain: a basic income | + encourages | casual and part-time work | + leads to | lasting employment
        because: a few shifts no longer put a whole claim at risk
        starts: topic
        ends: good
    impact: Someone offered a fortnight's work could simply say yes, without risking weeks of waiting to get their support back.
    rebuttals:
      - kind: deny
        text: The payment is still clawed back, only through tax. The high rates needed to fund it eat into every extra hour's pay.
      - kind: shrink
        text: The benefits trap can be eased by withdrawing support more gently. That costs a fraction of paying everybody.
    defence: Withdrawal and tax together now take more from a cleaner's extra hour than from a banker's. A steady payment ends that, and the fear of reapplying.
    question: Why should the poorest workers keep the least of each extra hour's pay?
  - id: simplicity
    side: for
    label: forms and stigma
    claim: One universal payment would end the cost and humiliation of means tests.
    paraphrases:
      - It cuts welfare bureaucracy.
      - There's no stigma if everybody gets it.
      - It replaces a maze of benefits with one cheque.
      - No more sanctions and endless assessments.
    paths:
      - chain: a basic income | - replaces | means testing | + causes | stigma
        because: nobody has to prove to an official that they are poor
        starts: topic
        ends: bad
      - chain: a basic income | - ends | delays in payment | + push up | household debt
        because: nobody waits for an official to assess a claim
        starts: topic
        ends: bad
    impact: People at the worst moment of their lives would be spared the interviews, the suspicion and the wait.
    rebuttals:
      - kind: deny
        text: Rents and disabilities differ, so extra help would still need assessing. You would be running the old system alongside the new one.
      - kind: shrink
        text: Administration is a small part of the welfare bill. Saving all of it would barely begin to pay for cheques to everyone.
    defence: Some would still claim extras, but far fewer, and none would be left with nothing while an office decided.
    question: Why do so many people who are entitled to help never claim it?
  - id: bargaining
    side: for
    label: the power to say no
    claim: A basic income lets people walk away from exploitation.
    paraphrases:
      - Workers could quit abusive bosses.
      - Employers would have to offer better pay and conditions.
      - It gives people freedom to start a business or change career.
      - Women could afford to leave violent partners.
    paths:
      - chain: a basic income | + strengthens | bargaining power | + improves | working conditions
        because: quitting a bad job no longer means going hungry
        starts: topic
        ends: good
      - chain: a basic income | + encourages | whistleblowing | - curbs | workplace abuse
        because: a worker who speaks up can survive being sacked
        starts: topic
        ends: bad
    impact: Anyone who depends on one boss or one partner for their next meal has to put up with whatever that person does.
    rebuttals:
      - kind: turn
        text: Employers may treat the payment as a reason to offer less. The taxpayer ends up subsidising bad wages.
      - kind: shrink
        text: A modest payment will not cover a family's rent, so few could really walk out. Wage laws and unions protect workers more directly.
    defence: You do not need enough to retire on. You need enough to last until the next job, and for your boss to know it.
    question: How freely does anyone agree to a job when the alternative is eviction?
  - id: carers
    side: for
    label: unpaid care
    claim: A basic income would support the unpaid work of carers.
    paraphrases:
      - Stay-at-home parents work hard and earn nothing.
      - People could afford to look after elderly relatives.
      - It values volunteering and raising children.
      - Not all useful work comes with a wage.
    paths:
      - chain: a basic income | + supports | unpaid care | + sustains | family life
        because: people can cut their paid hours when a relative needs them
        starts: topic
        ends: good
      - chain: a basic income | + enables | care at home | - eases | pressure on hospitals
        because: a son can afford time off when his mother is discharged
        starts: topic
        ends: bad
    impact: A daughter who leaves work to nurse her father saves the state a fortune, and is now rewarded with poverty.
    rebuttals:
      - kind: deny
        text: A payment that goes equally to someone who cares for nobody does not recognise care. A decent carer's allowance would.
      - kind: turn
        text: Cash for staying at home can harden the expectation that women do the caring. They lose careers while services go unbuilt.
    defence: Allowances demand proof of hours and diagnoses, and most everyday care never qualifies. Money of her own gives a carer choices either way.
    question: Why does looking after a stranger count as work, when looking after your mother does not?
  - id: enterprise
    side: for
    label: starting a business
    claim: A basic income would let more people start businesses.
    paraphrases:
      - You can take a risk if you know you won't starve.
      - Right now only rich kids can afford to be entrepreneurs.
      - Artists and inventors would have time to try their ideas.
    paths:
      - chain: a basic income | + encourages | new businesses | + create | jobs
        because: a founder can still eat during the first year without profit
        starts: topic
        ends: good
    impact: Good ideas turn up in every kind of family. At present we hear mainly from those whose parents can cover a failure.
    rebuttals:
      - kind: deny
        text: A business needs premises, stock and customers, and grocery money buys none of them. What founders lack is capital.
      - kind: turn
        text: The taxes behind a basic income fall on every venture that succeeds. You would cushion the attempt and take away the reward.
    defence: Most small firms begin with a laptop or a van. The hard part is giving up a wage before the first customer pays.
    question: How many people would try working for themselves if failing did not mean losing their home?
  - id: health
    side: for
    label: relief from money worries
    claim: A guaranteed income would improve people's health.
    principle: welfare-state/first
    paraphrases:
      - Money stress causes depression and anxiety.
      - People in the pilots were happier and slept better.
      - We would save on hospitals if nobody was panicking about bills.
    paths:
      - chain: a basic income | - eases | constant money worries | - damage | mental health
        because: next month's payment cannot be stopped or sanctioned
        starts: topic
        ends: good
    impact: Doctors keep treating the sleeplessness and then sending the patient home to the same unpaid bills.
    rebuttals:
      - kind: outweigh
        text: If health is the aim, a fraction of the money would pay for all the nurses and therapists that we lack. Cash for healthy people is poor medicine.
      - kind: deny
        text: Extra cash brings a lift that soon fades. Illness also comes from damp homes, loneliness and addiction, and a monthly payment treats none of them.
    defence: No therapist can talk someone out of a fear of eviction that is well founded. A secure income removes the thing that they fear.
    question: What should a doctor prescribe for a patient who is ill from worrying about the rent?
  - id: leaving-abuse
    side: for
    label: money of one's own
    claim: An income of their own would help people to leave abusive partners.
    paraphrases:
      - Women stay in violent homes because they have no money.
      - Benefits go to the household so he controls everything.
      - It gives everyone financial independence from their family.
    paths:
      - chain: a basic income | + provides | financial independence | - protects against | domestic abuse
        because: each adult is paid separately whatever a partner earns
        starts: topic
        ends: bad
    impact: Someone with a well-paid partner can count as comfortable and not have the bus fare to leave.
    rebuttals:
      - kind: deny
        text: A partner who controls the wages will control this payment too. It gives him one more bank card to take.
      - kind: outweigh
        text: Someone fleeing violence needs a refuge, a lawyer and a deposit that week. We could fund all three without paying every adult in the country.
    defence: The payment follows her the day that she walks out. She need not apply, wait or prove to a stranger what happened.
    question: What does a woman live on between leaving home and having her claim approved?
  - id: common-wealth
    side: for
    label: a share of common wealth
    claim: Everyone is owed a share of the wealth that society holds in common.
    paraphrases:
      - It's a dividend not a handout.
      - Nobody made the land or the oil.
      - Tech fortunes are built on public research and all our data.
    paths:
      - chain: a basic income | + spreads | ownership of wealth | - reduces | inequality
        because: the returns on land and resources reach every citizen
        starts: topic
        ends: bad
    impact: Some people already live on an inheritance that they did nothing to earn. This gives the rest of us ours.
    example: Alaska pays its residents a yearly dividend from a fund built on oil revenue.
    rebuttals:
      - kind: deny
        text: Most national income comes from people going to work, and that is what you would have to tax. Calling a nurse's overtime common wealth does not make it so.
      - kind: shrink
        text: We already draw our common share as schools, roads and hospitals. What land and resources could add would be nowhere near a living.
    defence: The same effort earns many times more here than in a poor country. That difference was left to all of us by earlier generations.
    question: Why is unearned income respectable for an heir and shameful for everybody else?
  - id: cost
    side: against
    label: the enormous bill
    claim: Paying every adult enough to live on would be unaffordable.
    paraphrases:
      - Where would the money come from?
      - Taxes would have to go through the roof.
      - It would blow up the national debt.
      - We'd have to cut health and education to fund it.
    paths:
      - chain: a basic income | + requires | steep tax rises | - slow | economic growth
        because: even a modest sum is multiplied by the whole adult population
        starts: topic
        ends: good
      - chain: a basic income | + swells | public debt | - burdens | future generations
        because: no government dares to raise all the tax required
        starts: topic
        ends: good
    impact: The rich alone cannot cover it, so the bill lands on ordinary wages or comes out of hospitals and schools.
    rebuttals:
      - kind: shrink
        text: The headline cost is misleading, because most people would pay in about what they get back. The real cost is only the transfer to the poorest.
      - kind: outweigh
        text: We already pay for poverty in emergency wards, shelters and prisons. Preventing it is worth a large bill.
    defence: Money that goes out and comes back still has to be taxed on the way. Those higher rates apply to every extra hour that anyone works.
    question: How much would you pay each person, and which tax would raise it?
  - id: work
    side: against
    label: the incentive to work
    claim: Unconditional money would lead people to work less.
    principle: welfare-state/second
    paraphrases:
      - Why get a job if you're paid anyway?
      - Free cash makes people lazy and dependent.
      - Nobody would do the unpleasant jobs.
      - There would be labour shortages.
    paths:
      - chain: a basic income | - reduces | paid work | + generates | tax revenue
        because: people can drop hours and still cover the bills
        starts: topic
        ends: good
      - chain: a basic income | + causes | staff shortages | - cripple | essential services
        because: night shifts and dirty jobs are the first that people drop
        starts: topic
        ends: good
    impact: The scheme is paid for by work, so each person who steps back raises the burden on those who carry on.
    rebuttals:
      - kind: deny
        text: In cash trials most people have kept working. A bare minimum does not satisfy anyone who wants a home, a holiday or a purpose.
      - kind: turn
        text: Those who do cut their hours are often studying, raising babies or looking for a job that suits them. That time pays society back.
    defence: People in a trial know that the money will stop, so they keep their jobs. A promise for life is a very different offer.
    question: If it is enough to live on, why would nobody choose to live on it?
  - id: targeting
    side: against
    label: help for the neediest
    claim: A universal payment diverts money from those who need it most.
    paraphrases:
      - Why give cash to millionaires?
      - Targeted benefits help the poor more.
      - Disabled people would lose out under a flat rate.
      - The money is better spent on services for the vulnerable.
    paths:
      - chain: a basic income | - crowds out | targeted support | + protects | vulnerable people
        because: one budget is spread across rich and poor alike
        starts: topic
        ends: good
      - chain: a basic income | - displaces | disability benefits | - prevent | severe hardship
        because: the flat payment is funded by scrapping help for special needs
        starts: topic
        ends: bad
    impact: A disabled single mother needs far more than a healthy graduate living with his parents, and you would send them the same sum.
    rebuttals:
      - kind: deny
        text: The rich gain nothing, since they pay far more in tax than they receive. Extra help for disability can stay on top.
      - kind: turn
        text: Benefits for the poor alone are the easiest to cut. A payment that every voter gets is defended like the state pension.
    defence: Keep all the extras and you lose the savings that were meant to fund it. Scrap them and the neediest pay for everyone else's cheque.
    question: Which existing benefits would you abolish?
  - id: prices
    side: against
    label: rising prices
    claim: A basic income would be swallowed by higher rents and prices.
    paraphrases:
      - It would cause inflation.
      - Landlords will just put the rent up.
      - If everyone has more money it's worth less.
      - The cost of living would rise to cancel it out.
    paths:
      - chain: a basic income | + fuels | inflation | - erodes | living standards
        because: more spending chases the same homes and goods
        starts: topic
        ends: good
      - chain: a basic income | + pushes up | rents | - squeeze | poor tenants
        because: every landlord knows exactly how much extra each tenant has
        starts: topic
        ends: good
    impact: The tenant ends up where she began, and the public money ends up with her landlord.
    rebuttals:
      - kind: deny
        text: A payment funded by tax moves money around without creating any. Some spend more and others less, so prices overall need not rise.
      - kind: shrink
        text: Some rents may rise, but not by the whole payment. An income that follows you anywhere also makes it easier to move somewhere cheaper.
    defence: You are moving money from people who would save it to people who will spend it, largely on housing that is already scarce.
    question: What stops a landlord raising the rent when he knows that every tenant has more?
  - id: reciprocity
    side: against
    label: something for nothing
    claim: It is unfair to make workers support people who choose not to work.
    paraphrases:
      - People should earn their money.
      - Why should my taxes fund freeloaders?
      - Benefits ought to come with obligations.
      - It rewards those who contribute nothing.
    paths:
      - chain: a basic income | + breeds | resentment among workers | - erodes | support for welfare
        because: people on early shifts pay for neighbours who choose to stay home
        starts: topic
        ends: good
    impact: A cleaner on the early bus would be taxed to keep a healthy neighbour who has decided to stay in bed.
    rebuttals:
      - kind: shrink
        text: Very few people choose to do nothing. Hunting them down means testing and sanctioning a great many who are ill or caring for someone.
      - kind: deny
        text: Much wealth comes from land and inventions that nobody alive created. A share of that is an inheritance, and we do not ask heirs to earn theirs.
    defence: People gladly support those who cannot work, because they trust that the rest are trying. Drop that condition and the goodwill goes.
    question: What does an able adult owe to the people who pay for their keep?
  - id: purpose
    side: against
    label: work and purpose
    claim: A basic income would leave jobless people isolated instead of helping them into work.
    principle: welfare-state/second
    paraphrases:
      - People need purpose and not just a cheque.
      - Jobs give dignity and structure.
      - It writes people off and pays them to stay home.
      - We should guarantee work or training instead.
    paths:
      - chain: a basic income | + prolongs | joblessness | + deepens | isolation
        because: nobody checks on a person who stops looking for work
        starts: topic
        ends: bad
      - chain: a basic income | + encourages | youth unemployment | - damages | lifelong prospects
        because: a school leaver can put off the first job year after year
        starts: topic
        ends: good
    impact: A young man can drift for years in his bedroom, and by the time he wants a job he has nothing to show an employer.
    rebuttals:
      - kind: deny
        text: An income does not stop anyone working or getting advice. It is being penniless that keeps people indoors and alone.
      - kind: turn
        text: Security lets people find work that means something. There is little dignity in a job taken under threat of sanctions.
    defence: Those who most need a push are the least likely to ask for advice. Once the money is sent, the state will consider its job done.
    question: Who knocks on the door of someone who has given up?
  - id: services
    side: against
    label: cuts to public services
    claim: A basic income would be paid for by cutting public services.
    paraphrases:
      - It's an excuse to dismantle the welfare state.
      - I'd rather spend it on hospitals and schools.
      - They'll hand you a cheque and privatise everything.
    paths:
      - chain: a basic income | - starves | public services | + support | poor families
        because: the monthly payments take first call on every budget
        starts: topic
        ends: good
    impact: A family can lose a clinic, a bus route and a nursery place, and be handed too little to buy any of them back.
    rebuttals:
      - kind: deny
        text: A basic income is funded by taxing it back from those who do not need it. It replaces cash benefits, and the hospital budget stays where it is.
      - kind: turn
        text: Public services spend much of their time mopping up after poverty. Put money in people's pockets and there is less for them to mop up.
    defence: There is a limit to what voters will pay in tax. When money is short, ministers will let a hospital decay before they cut a payment that every voter sees.
    question: What would you cut in the first recession, the payment or the hospitals?
  - id: wage-subsidy
    side: against
    label: subsidising low pay
    claim: A basic income would let employers get away with paying less.
    paraphrases:
      - It's a subsidy for Amazon and Uber.
      - Bosses will just cut wages because the state tops them up.
      - That's why tech billionaires love the idea.
    paths:
      - chain: a basic income | + subsidises | low-paying employers | + entrench | insecure work
        because: staff can accept a wage that nobody could live on
        starts: topic
        ends: bad
    impact: The worker ends up no better off, and the taxpayer picks up part of a rich company's wage bill.
    rebuttals:
      - kind: turn
        text: Today's benefits subsidise bad employers, because claimants must take whatever job is offered. Money that you keep when you resign forces wages up.
      - kind: deny
        text: The minimum wage would still be the law under a basic income. No employer gets to knock the payment off it.
    defence: Any payment that we could afford is too small to resign on. It is just large enough to weaken the case for the next pay rise.
    question: Why would a firm offer a living wage once the state has promised the living?
  - id: who-counts
    side: against
    label: who qualifies
    claim: A basic income would force a harsh choice about which residents qualify.
    paraphrases:
      - Everyone would move here for the free money.
      - Do immigrants get it or not?
      - You'd create second-class workers who pay in and get nothing.
    paths:
      - chain: a basic income | + sharpens | disputes over immigration | - erode | social cohesion
        because: every new resident is either another bill or left out
        starts: topic
        ends: good
    impact: Pay newcomers and voters will demand closed borders. Refuse, and the poorest workers are taxed to pay their richer neighbours.
    rebuttals:
      - kind: deny
        text: Pensions and child benefit already have residence rules. A basic income would use the same ones, and the border would be no more open than before.
      - kind: shrink
        text: People move for jobs and family, and a payment that takes years to qualify for will draw very few. They would have paid tax all that while.
    defence: Those rules cover a small part of most people's income. Here the waiting worker pays far higher taxes and gets nothing back for years.
    question: Does a care worker who arrived last year get the payment that her taxes fund?
  - id: auction
    side: against
    label: an election auction
    claim: A basic income would turn elections into bidding wars over the payment.
    paraphrases:
      - Politicians will just buy votes by raising it.
      - Once it's in you can never take it away.
      - Everybody's income would depend on whoever is in power.
    paths:
      - chain: a basic income | + invites | reckless election promises | + drive up | public debt
        because: every voter gains at once from a rise in the payment
        starts: topic
        ends: bad
    impact: If the scheme turns out to be a mistake, no government will dare to undo it. Our children will get the bill.
    rebuttals:
      - kind: deny
        text: Voters pay for a basic income as well as receiving it, and many would lose from a rise. They can see both lines on a payslip.
      - kind: shrink
        text: The payment can be tied to earnings and set by an independent body. We already keep interest rates away from election campaigns that way.
    defence: The rise arrives before polling day and the borrowing falls due long after. Look at how hard it is to touch pensions, and then make everyone a pensioner.
    question: Which party will go into an election promising to cut every voter's income?
  - id: pilots
    side: for
    answer_only: true
    label: the trials
    claim: Trials show that people keep working when given a basic income.
    paraphrases:
      - In Finland employment didn't fall.
      - Look at the pilots in Kenya and Stockton.
      - In Manitoba only students and new mothers worked less.
    rebuttals:
      - text: Those trials were limited in time, and nobody in them paid the taxes to fund it. People do not give up a career for a payment that they know will stop.
  - id: tax-the-rich
    side: for
    answer_only: true
    label: taxing the rich
    claim: A basic income can be funded by taxing wealth and big companies.
    paraphrases:
      - Make the billionaires pay.
      - Close the loopholes and tax the robots.
      - A carbon tax or land tax would cover it.
    rebuttals:
      - text: There are too few fortunes and too many adults, and the bill comes back every year. Those taxes would cover a corner of it, and the rest falls on ordinary wages.
  - id: net-cost
    side: for
    answer_only: true
    label: the net cost
    claim: The true cost is far lower because the better-off repay it in tax.
    paraphrases:
      - The headline figure is misleading.
      - Millionaires get it but we tax it straight back.
      - You save on all the benefits it replaces.
    rebuttals:
      - text: Existing benefits cover only part of the bill, and taking back the rest means much higher tax on each pound earned. People decide whether to work the extra shift by that rate.
  - id: want-to-work
    side: for
    answer_only: true
    label: the wish to work
    claim: People want more from life than a basic income would buy.
    paraphrases:
      - Would you quit your job to live on the bare minimum?
      - Humans aren't naturally lazy.
      - Rich people still work because it gives them purpose.
    rebuttals:
      - text: Few need to quit outright for the sums to fail. It is enough that many drop a day a week or retire a little sooner, and plenty of jobs offer no joy to stay for.
  - id: no-new-money
    side: for
    answer_only: true
    label: no new money
    claim: A basic income funded by taxes would not cause inflation.
    paraphrases:
      - We're not printing money, just moving it.
      - Competition will keep prices down.
      - If demand goes up firms will produce more.
    rebuttals:
      - text: You move money from people who would save it to people who will spend it, while fewer hours are worked. Homes cannot be built fast enough to meet that, so rents take the strain.
  - id: alaska
    side: for
    answer_only: true
    label: the Alaskan dividend
    claim: Alaska shows that paying everyone can work.
    paraphrases:
      - Alaskans get a cheque every year and still go to work.
      - The Permanent Fund has lasted for decades.
      - Even conservatives love the oil dividend.
    rebuttals:
      - text: Alaska shares out oil money among a small population, and nobody could live on the cheque. You propose a living for everyone, with no oil well to pay for it.
  - id: top-ups
    side: for
    answer_only: true
    label: keeping extra support
    claim: Extra help for disability and housing would stay on top of the payment.
    paraphrases:
      - I'm not scrapping disability benefits.
      - Nobody would be worse off under my model.
      - People with higher needs still get more.
    rebuttals:
      - text: Then the forms, the assessments and the officials all stay, and so does their cost. You have lost the simplicity and the savings that were meant to pay for it.
  - id: spent-well
    side: for
    answer_only: true
    label: trusting people with cash
    claim: Poor people spend cash sensibly when they are trusted with it.
    paraphrases:
      - It goes on food and rent, not booze.
      - People know their own needs better than the government.
      - Cash transfers don't increase drug use.
    rebuttals:
      - text: I trust poor people with cash, which is why I want to give them more of it. Your scheme sends most of its payments to people who are not poor.
  - id: stimulus
    side: for
    answer_only: true
    label: spending in local shops
    claim: A basic income would boost the economy as people spend it.
    paraphrases:
      - The money goes straight back into local shops.
      - It pays for itself through growth.
      - More customers means more jobs.
    rebuttals:
      - text: Every pound that one person spends from it was first taxed from someone who would have spent or invested it. Passing money round does not make more goods.
  - id: like-pensions
    side: for
    answer_only: true
    label: the comparison with pensions
    claim: We already pay pensions and child benefit, and this just extends the idea.
    paraphrases:
      - The state pension is a basic income for old people.
      - Schools are free for the rich too.
      - Universal programmes like the NHS are the most popular ones.
    rebuttals:
      - text: We can support the young, the old and the sick because the people in between are paying. Put them on the books too, and there is nobody left outside to carry it.
  - id: pandemic
    side: for
    answer_only: true
    label: the pandemic payments
    claim: The pandemic showed that governments can pay everyone when they want to.
    paraphrases:
      - We found the money for furlough.
      - Stimulus cheques cut poverty overnight.
      - There was always cash in covid so why not now?
    rebuttals:
      - text: Those payments were borrowed for an emergency, and they left a mountain of debt. What strained us for a year or two cannot be done for ever.
  - id: missed-claimants
    side: for
    answer_only: true
    label: people whom welfare misses
    claim: Targeted benefits miss many of the people who need them.
    paraphrases:
      - Billions go unclaimed every year.
      - Gig workers and the homeless fall through the cracks.
      - People get sanctioned and end up at food banks.
    rebuttals:
      - text: Then enrol people automatically and stop the harsh sanctions. We can find those who are missed for far less than it costs to pay the entire country.
  - id: negative-tax
    side: against
    answer_only: true
    label: topping up low incomes
    claim: Topping up low incomes would end poverty more cheaply.
    paraphrases:
      - A negative income tax is better.
      - Just raise existing benefits and tax credits.
      - Fix the welfare system we already have.
    rebuttals:
      - text: A top-up has to find out what you earn, and that changes week by week. It arrives late, misses people and chases them for overpayments, while a basic income is already in the bank.
  - id: job-guarantee
    side: against
    answer_only: true
    label: a job guarantee
    claim: The state should guarantee jobs instead of income.
    paraphrases:
      - Pay people to do useful public work.
      - Spend it on training and apprenticeships.
      - Give a hand up, not a handout.
    rebuttals:
      - text: Schemes for jobs and training do nothing for someone who is ill or caring for a parent. They also need an official to decide what is useful, and a penalty for those who disagree.
  - id: new-jobs
    side: against
    answer_only: true
    label: new jobs after automation
    claim: Automation creates new jobs, so a basic income is not needed.
    paraphrases:
      - The Luddites said the same thing.
      - AI isn't causing mass unemployment.
      - Cash machines didn't get rid of bank staff.
    rebuttals:
      - text: The new jobs come years later, in other towns and to other people. The driver who is replaced has to eat in the meantime.
  - id: small-trials
    side: against
    answer_only: true
    label: the limits of trials
    claim: Small trials cannot show that a national basic income would work.
    paraphrases:
      - Finland dropped its experiment.
      - No country has made it work permanently.
      - The pilots were temporary and funded from outside.
    rebuttals:
      - text: No country had a state pension until one went first. Trials on several continents keep failing to find the mass idleness that was predicted, and we can raise the payment in steps.
  - id: wasted
    side: against
    answer_only: true
    label: wasting the money
    claim: Some people would waste a basic income on drink, drugs or gambling.
    paraphrases:
      - You're handing cash to addicts.
      - They'll blow it in a week and still need help.
      - Vouchers would make sure it goes on food.
    rebuttals:
      - text: People who are given cash mostly spend it on food, bills and their children. Addiction needs treatment, and keeping everyone else short of money has never cured it.
  - id: millionaires
    side: against
    answer_only: true
    label: paying millionaires
    claim: It is absurd to pay a basic income to the rich.
    paraphrases:
      - Why should a billionaire get a cheque?
      - Bankers don't need free money.
      - You tax people just to hand it back to them.
    rebuttals:
      - text: The rich would pay far more in tax than they received. It is simpler to check their income once, at the tax office, than to make the poor prove theirs every month.
  - id: too-little
    side: against
    answer_only: true
    label: too little to live on
    claim: Any affordable basic income would be too small to live on.
    paraphrases:
      - It's either inadequate or unaffordable.
      - What amount are you actually proposing?
      - A few hundred a month won't even cover rent.
    rebuttals:
      - text: Even a modest sum changes life when it is certain and comes on top of wages. It is the difference between a bad month and a debt that never ends.
  - id: flight
    side: against
    answer_only: true
    label: taxpayers leaving
    claim: The taxpayers needed to fund a basic income would leave.
    paraphrases:
      - The rich will move to Dubai.
      - Companies will go offshore.
      - Wealth taxes never raise what you expect.
    rebuttals:
      - text: Land cannot emigrate, and a firm that wants our customers must sell to them here. A basic income can rest on taxes like those, and few people abandon their home over a tax rate.
  - id: swiss-vote
    side: against
    answer_only: true
    label: lack of public support
    claim: Voters do not want a basic income.
    paraphrases:
      - The Swiss rejected it in a referendum.
      - People will never accept money for nothing.
      - It's politically impossible.
    rebuttals:
      - text: Swiss voters once rejected votes for women too. A first defeat does not settle whether an idea is right, and universal payments become very popular once people have them.
  - id: regional-costs
    side: against
    answer_only: true
    label: different living costs
    claim: One flat payment ignores how much living costs vary.
    paraphrases:
      - It's plenty in a village and nothing in London.
      - A single mum needs more than a student living at home.
      - One size doesn't fit all.
    rebuttals:
      - text: A floor does not have to be the whole house, and help with rent or children can sit on top. A payment that goes further in poor towns also sends money where it is most needed.
  - id: minimum-wage
    side: against
    answer_only: true
    label: raising wages instead
    claim: Higher wages would do more for the poor than a basic income.
    paraphrases:
      - Just raise the minimum wage.
      - Strengthen unions instead.
      - Make employers pay properly.
    rebuttals:
      - text: A wage rise reaches only those who have a job and enough hours. Carers, the sick and the newly redundant get nothing from it.
  - id: keeps-women-home
    side: against
    answer_only: true
    label: keeping women at home
    claim: A basic income would push women out of paid work.
    paraphrases:
      - Mothers will be expected to stay home.
      - It entrenches old gender roles.
      - Free childcare would do more for equality.
    rebuttals:
      - text: Women already do most of the caring, and they do it for nothing. An income of her own can pay a nursery just as well as it can pay for time at home, and she decides which.
