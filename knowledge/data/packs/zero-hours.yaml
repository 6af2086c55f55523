format: 1
id: zero-hours
motion: We should ban zero-hours contracts
topic_side: against
same: [We should abolish zero-hours contracts, We should ban zero hour contracts, Zero-hours contracts should be illegal, We should outlaw contracts with no guaranteed hours, Employers should have to guarantee minimum hours, We should end zero-hours work, Zero-hours contracts do more harm than good, Zero-hours contracts are exploitative, We oppose zero-hours contracts, We regret the rise of zero-hours contracts]
opposite: [We should allow zero-hours contracts, We should keep zero-hours contracts, We support zero-hours contracts, Zero-hours contracts do more good than harm]
author: model-written
points:
  - id: unstable-income
    side: for
    label: unpredictable pay
    claim: Workers with no guaranteed hours cannot count on paying their bills.
    principle: workers-rights/first
    paraphrases:
      - You never know how much you'll earn next week.
      - It's impossible to budget when your shifts keep changing.
      - One quiet month and you're at the food bank.
      - The rent is fixed but the wages aren't.
    paths:
      - chain: zero-hours contracts | + create | income insecurity | + leads to | debt
        because: a full week can be followed by no shifts at all
        starts: topic
        ends: bad
    impact: These are mostly low-paid people with no savings. One empty week means a loan, and the next full week goes on repaying it.
    rebuttals:
      - kind: shrink
        text: Many people on these contracts are students or have another income, and many work much the same hours each week. Those who depend on them can be offered fixed terms.
      - kind: deny
        text: A ban does not guarantee enough hours to pay the bills. Firms will promise a token few and vary the rest as before.
    defence: If the hours really are regular, it costs the employer nothing to write them down. Base the guarantee on what a person usually works, and a token offer will not do.
    question: How would you budget for a month in which you might earn nothing?
  - id: fear
    side: for
    label: fear of speaking up
    claim: Managers can punish zero-hours workers simply by giving them no shifts.
    principle: the-vulnerable/first
    paraphrases:
      - Complain once and your hours dry up.
      - They can sack you without ever sacking you.
      - Staff daren't turn down a shift or report harassment.
      - It gives the boss all the power.
    paths:
      - chain: zero-hours contracts | - silence | staff complaints | - curb | workplace abuse
        because: a manager can empty the rota without giving a reason
        starts: topic
        ends: bad
    impact: Every other right at work depends on daring to use it. A waitress will not report the man who decides whether she works next week.
    example: A British parliamentary inquiry condemned the treatment of workers at Sports Direct, which relied heavily on contracts with few or no guaranteed hours.
    rebuttals:
      - kind: shrink
        text: Cutting shifts in revenge can be outlawed by itself. A bullying manager has plenty of weapons under a fixed contract too.
      - kind: deny
        text: The freedom runs both ways. A worker who owes no hours can take shifts elsewhere tomorrow, and a manager who plays games soon cannot fill the rota.
    defence: Revenge cannot be proved when no hours were ever promised. The manager only has to say that it was a quiet week.
    question: Would you report your manager if he could stop your pay without explaining why?
  - id: on-call
    side: for
    label: life on call
    claim: Last-minute shifts make it impossible to plan a life outside work.
    principle: mental-wellbeing/second
    paraphrases:
      - You can't arrange childcare at a few hours' notice.
      - People sit by the phone waiting for a text.
      - Never knowing when you're working causes stress and anxiety.
      - Shifts get cancelled when you're already on the bus.
    paths:
      - chain: zero-hours contracts | - disrupt | family life | + supports | mental health
        because: shifts are offered and cancelled at short notice
        starts: topic
        ends: good
    impact: A mother pays for the childminder and the bus, then is sent home unpaid. She has lost money by trying to work.
    rebuttals:
      - kind: shrink
        text: Short notice is cured by publishing rotas early and paying for cancelled shifts. Neither requires fixed hours.
      - kind: turn
        text: A zero-hours worker can refuse the shift that clashes with the school play. With contracted hours, the employer chooses the rota and you must turn up.
    defence: Refusing is easy only if you know that more work is coming. Without that promise, you keep every day free and accept whatever arrives.
    question: How do you book a childminder for a shift that you will hear about that morning?
  - id: risk-shift
    side: for
    label: who carries the risk
    claim: Zero-hours contracts unfairly move the risk of slow trade from owners to workers.
    principle: corporate-responsibility/first
    paraphrases:
      - The flexibility is all one-sided.
      - Firms want staff on tap without paying for them.
      - Big chains protect their profits by sending people home.
      - The company expects commitment and gives none back.
    impact: Owners keep the profit of a busy week because they are meant to bear the quiet one. Here the cleaner bears it, with no share of the profit.
    rebuttals:
      - kind: deny
        text: The owner still pays for rent and stock when trade is slow, and can lose everything. The worker is paid for every hour worked and is free in the others.
      - kind: turn
        text: The risk of slow trade reaches workers either way. Make firms pay for empty hours and it arrives as redundancy instead of a short week.
    defence: A company can spread a bad week over a year's takings and many branches. A worker has one pay packet, so the risk is being put where it hurts most.
    question: Why should a waiter lose his wages because it rained, when he gets no more of the profit when it is sunny?
  - id: shut-out
    side: for
    label: leases and mortgages
    claim: Without contracted hours, workers struggle to get a lease or a mortgage.
    paraphrases:
      - Banks won't lend to someone on zero hours.
      - Landlords want proof of a steady income.
      - Young people can't move out or settle down.
      - You can work full time for years and still fail a credit check.
    paths:
      - chain: zero-hours contracts | - hinder | home ownership | + provides | financial security
        because: lenders look for income that is promised in writing
        starts: topic
        ends: good
    impact: Someone can work every week for years and still look jobless on paper. Moving out and starting a family are put off indefinitely.
    rebuttals:
      - kind: deny
        text: Many lenders and landlords accept a year of payslips, as they accept accounts from the self-employed. A fixed contract is not the only proof of income.
      - kind: shrink
        text: What keeps these workers from a home is low pay and high prices. A promise of a few hours at the minimum wage will not get anyone a mortgage.
    defence: A landlord with ten applicants picks the one with a guaranteed wage. The rest need a guarantor or months of rent in advance, which the low paid seldom have.
    question: Would you let your flat to someone whose contract promises them nothing?
  - id: disposable-staff
    side: for
    label: a disposable workforce
    claim: Treating staff as casual labour leads to poor training and poor service.
    paraphrases:
      - Employers don't invest in people they can drop tomorrow.
      - Turnover is huge in zero-hours jobs.
      - Elderly people get a different carer every day.
      - These are dead-end jobs with no progression.
    paths:
      - chain: zero-hours contracts | + increase | staff turnover | - lowers | quality of care
        because: people leave as soon as anyone offers steady pay
        starts: topic
        ends: good
    impact: The worker never builds a career, and a man with dementia is washed by a different stranger each morning.
    rebuttals:
      - kind: deny
        text: Training and service are poor where pay and funding are poor. Changing the contract puts no more money into a care visit.
      - kind: turn
        text: Casual terms keep experienced people who would otherwise leave altogether. A retired nurse who covers odd shifts is better than a gap in the rota.
    defence: Once a firm has to pay for someone's hours, it has a reason to make them skilled and keep them. It also stops paying to recruit for the same post again and again.
    question: Why would a firm train someone to whom it will not promise a single hour?
  - id: flexibility
    side: against
    label: freedom to refuse shifts
    claim: Many workers want the freedom to accept or refuse each shift.
    principle: workers-rights/second
    paraphrases:
      - Students can work in the holidays and stop for exams.
      - These contracts suit carers and semi-retired people.
      - Lots of people on zero hours are happy with it.
      - I like picking when I work.
    paths:
      - chain: zero-hours contracts | + allow | flexible working | + helps | students and carers
        because: staff can turn down any shift that does not fit
        starts: topic
        ends: good
    impact: A person who cannot promise the same hours every week may have to give up work altogether once a contract demands it.
    rebuttals:
      - kind: deny
        text: The right to refuse exists mostly on paper. Say no twice and the manager stops calling, so people take shifts that they cannot manage.
      - kind: shrink
        text: Workers who want freedom can have a small guarantee, shift swaps and term-time hours. Nobody needs the possibility of earning nothing in order to be flexible.
    defence: A guarantee binds both sides, since no firm promises hours that you need not work. Even a small one is too much for someone whose illness or caring duties change daily.
    question: What do you offer the student who wants thirty hours this week and none during exams?
  - id: demand
    side: against
    label: unpredictable demand
    claim: Businesses with unpredictable demand need to vary their staffing from week to week.
    principle: jobs-and-growth/second
    paraphrases:
      - A seaside cafe can't pay people to stand around in the rain.
      - Hospitality and events are seasonal.
      - Small firms would go bust with a fixed wage bill.
      - Caterers don't know their bookings months ahead.
    paths:
      - chain: zero-hours contracts | + sustain | small businesses | + provide | local jobs
        because: the wage bill falls when the bookings do
        starts: topic
        ends: good
    impact: A caterer who must pay a full team in a month with no weddings closes, and the permanent staff lose their jobs too.
    rebuttals:
      - kind: shrink
        text: The biggest users include large chains that can forecast trade very closely. Real peaks can be met with overtime and seasonal contracts.
      - kind: deny
        text: Demand varies in every country, and many manage without these contracts. New Zealand outlawed them and still has cafes and hotels.
    defence: A seasonal contract covers a summer, but cannot tell you which Saturday will be wet. Countries without these contracts use casual or agency labour for the same purpose.
    question: How many hours can a wedding caterer honestly guarantee for next February?
  - id: job-losses
    side: against
    label: jobs that would vanish
    claim: Employers would hire fewer people if they had to guarantee hours.
    principle: jobs-and-growth/second
    paraphrases:
      - Some hours are better than no job.
      - A ban would push up unemployment.
      - Firms would give the work to a few staff and let the rest go.
      - Flexible contracts keep people in work during a recession.
    paths:
      - chain: banning zero-hours contracts | - discourages | hiring | - reduces | unemployment
        because: each recruit becomes a fixed cost before the work is certain
        starts: motion
        ends: bad
    impact: Some workers gain a guarantee, and the rest go from uncertain hours to certainly none.
    rebuttals:
      - kind: deny
        text: The shelves still need stacking and the patients still need care. Customers decide how much work there is, whatever the contract says.
      - kind: outweigh
        text: Firms may keep fewer names on the books, but a name on a list is not a living. Jobs that people can live on matter more than a flattering headcount.
    defence: Work that is uncertain does go undone, as the restaurant closes on Mondays or turns down the booking. And the names dropped from the list were people earning money that they needed.
    question: When a firm keeps six of its ten casual staff, what happens to the other four?
  - id: stepping-stone
    side: against
    label: a first step
    claim: Zero-hours jobs give inexperienced people a route into permanent work.
    paraphrases:
      - They are a stepping stone to a proper contract.
      - Young people get their first experience that way.
      - Bosses will take a chance on someone with a gap in their CV.
      - It eases the long-term unemployed back into a job.
    paths:
      - chain: zero-hours contracts | + provide | work experience | + improves | job prospects
        because: an employer risks little by trying an untested applicant
        starts: topic
        ends: good
    impact: A school leaver or someone just out of prison gets to show that they are reliable, which no application form would let them do.
    rebuttals:
      - kind: turn
        text: A firm that already has you on call has no reason to make you permanent. People stay on that first step for years, unable even to book a course.
      - kind: shrink
        text: Employers can already try a beginner through a probation period. They do not need to withhold guaranteed hours for ever to do that.
    defence: Probation begins only after you have beaten everyone else to a vacancy. Casual shifts need no vacancy, and the reference counts with every other employer.
    question: If each post carries a guarantee, why would a firm pick the applicant who has never worked?
  - id: worse-alternatives
    side: against
    label: worse kinds of work
    claim: A ban would push casual staff into arrangements with even fewer rights.
    principle: enforceability/second
    paraphrases:
      - Firms will just use agencies instead.
      - They'll offer one-hour contracts to get round it.
      - People will be made to go self-employed.
      - The work will become cash in hand.
    paths:
      - chain: banning zero-hours contracts | + encourages | false self-employment | - erodes | employment rights
        because: firms still want labour that they can call on at will
        starts: motion
        ends: good
    impact: A zero-hours worker at least has the minimum wage and paid holiday. Rehired as a contractor, she has the same uncertainty and neither of those.
    rebuttals:
      - kind: deny
        text: The law can cover agency staff and tie the guarantee to hours really worked. Then a token contract or a new label gains the firm nothing.
      - kind: shrink
        text: A few employers will cheat, but a chain cannot plausibly call its till staff freelancers. Most will find it cheaper to plan a rota than to pay an agency.
    defence: Tie the guarantee to past hours and firms will drop people just before they qualify. The uneven demand is still there, so each patch produces another dodge.
    question: What stops an employer from replacing its casual staff with freelancers from an app?
  - id: fix-abuses
    side: against
    label: fixing the abuses
    claim: The abuses of zero-hours contracts can be stopped without banning them.
    principle: fixable/first
    paraphrases:
      - Give people a right to ask for fixed hours.
      - Make employers pay for cancelled shifts.
      - Just outlaw exclusivity clauses and require notice.
      - Go after bad bosses and leave the contract alone.
    paths:
      - chain: regulating zero-hours contracts | - curbs | late cancellations | + cause | income insecurity
        because: employers must pay for any shift that they withdraw
        starts: opposite
        ends: bad
    impact: The worker who wants steady hours can get them, and the one who likes casual shifts keeps them. A ban serves only the first.
    example: Britain stopped employers from using zero-hours contracts to forbid staff from working elsewhere.
    rebuttals:
      - kind: deny
        text: Each of those safeguards has to be claimed by someone whose shifts can vanish for claiming it. The lack of a guarantee is itself the abuse.
      - kind: shrink
        text: Notice and cancellation pay protect only the shifts that you were offered. A month's warning that you have no work still leaves the rent unpaid.
    defence: Make the offer of regular hours automatic after a few months, and nobody has to ask. The choice then belongs to the worker.
    question: If a worker is offered fixed hours and prefers to stay casual, why should the law forbid it?
