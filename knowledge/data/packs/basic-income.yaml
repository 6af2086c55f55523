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
    impact: A daughter who leaves work to nurse her father saves the state a fortune, and is now rewarded with poverty.
    rebuttals:
      - kind: deny
        text: A payment that goes equally to someone who cares for nobody does not recognise care. A decent carer's allowance would.
      - kind: turn
        text: Cash for staying at home can harden the expectation that women do the caring. They lose careers while services go unbuilt.
    defence: Allowances demand proof of hours and diagnoses, and most everyday care never qualifies. Money of her own gives a carer choices either way.
    question: Why does looking after a stranger count as work, when looking after your mother does not?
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
    impact: A young man can drift for years in his bedroom, and by the time he wants a job he has nothing to show an employer.
    rebuttals:
      - kind: deny
        text: An income does not stop anyone working or getting advice. It is being penniless that keeps people indoors and alone.
      - kind: turn
        text: Security lets people find work that means something. There is little dignity in a job taken under threat of sanctions.
    defence: Those who most need a push are the least likely to ask for advice. Once the money is sent, the state will consider its job done.
    question: Who knocks on the door of someone who has given up?
