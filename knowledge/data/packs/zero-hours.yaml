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
      - chain: zero-hours contracts | + cause | constant money worries | + lead to | depression
        because: nobody knows on Monday what Friday's pay will be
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
      - chain: zero-hours contracts | - discourage | union membership | + protects | workers' rights
        because: anyone seen organising can be quietly dropped from the rota
        starts: topic
        ends: good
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
      - chain: zero-hours contracts | + cause | wasted childcare fees | + deepen | family poverty
        because: a nursery must be paid even when the shift is cancelled
        starts: topic
        ends: bad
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
    paths:
      - chain: zero-hours contracts | + reward | careless planning | - lowers | productivity
        because: a manager pays nothing for calling in people who are not needed
        starts: topic
        ends: good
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
      - chain: zero-hours contracts | + encourage | payday loans | + lead to | spiralling debt
        because: ordinary banks turn away anyone without a guaranteed wage
        starts: topic
        ends: bad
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
      - chain: zero-hours contracts | - discourage | staff training | + improves | career prospects
        because: firms will not invest in someone who may be gone next week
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
  - id: lost-rights
    side: for
    label: rights lost in practice
    claim: Zero-hours workers miss out on sick pay, leave and redundancy money.
    principle: workers-rights/first
    paraphrases:
      - If you're ill you just don't get paid.
      - No maternity pay and no pension.
      - Firms use these contracts to dodge employment rights.
    paths:
      - chain: zero-hours contracts | + encourage | working while ill | - endangers | public health
        because: a missed shift means lost pay and perhaps no more offers
        starts: topic
        ends: good
    impact: A carer with a fever goes to work among frail people because she cannot afford to stay at home. Nobody need ever make her redundant, since the shifts just stop.
    rebuttals:
      - kind: deny
        text: Zero-hours workers are entitled to the minimum wage, paid holiday and protection from discrimination. A firm that withholds those is breaking the law already.
      - kind: shrink
        text: Any gap in sick pay or pensions can be closed by changing who qualifies. That helps every low earner and takes away nobody's flexibility.
    defence: A right is only real if you dare to use it. Nobody books a holiday or calls in sick when next week's rota is the reply.
    question: What is a right to redundancy pay worth if the employer can simply offer no hours for ever?
  - id: taxpayer
    side: for
    label: the bill for the taxpayer
    claim: Taxpayers cover the wages that zero-hours employers will not guarantee.
    principle: corporate-responsibility/first
    paraphrases:
      - Universal Credit tops up the empty weeks.
      - We're subsidising big companies' business model.
      - People in work are ending up at food banks.
    paths:
      - chain: zero-hours contracts | + increase | benefit claims | - drain | public funds
        because: the state must fill the gap in every week without shifts
        starts: topic
        ends: good
    impact: The firm keeps a workforce waiting for nothing, and the public feeds it in the meantime. That is a subsidy that nobody voted for.
    rebuttals:
      - kind: turn
        text: A person with some shifts claims less than a person with none. Destroy those jobs and the benefit bill goes up.
      - kind: deny
        text: Benefits top up low earnings on every kind of contract. Someone with a guaranteed ten hours would be claiming too.
    defence: The beds still need making and the parcels packing, so the work will not vanish. The only question is who pays for the slack weeks.
    question: Why should the public pay to keep a profitable firm's staff on standby?
  - id: undercutting
    side: for
    label: good employers undercut
    claim: Zero-hours contracts let bad employers undercut good ones.
    principle: corporate-responsibility/first
    paraphrases:
      - It's a race to the bottom.
      - Decent firms lose contracts to cheaper rivals.
      - Secure jobs get replaced with casual ones.
    paths:
      - chain: zero-hours contracts | - undercut | responsible employers | + provide | secure jobs
        because: a firm that pays nothing for quiet hours can bid lower
        starts: topic
        ends: good
    impact: The care firm that guarantees hours loses the council's contract to one that does not. In the end it must copy its rival or close.
    rebuttals:
      - kind: deny
        text: These contracts have stayed a small share of all jobs for years. Most employers guarantee hours because that is how they keep good staff.
      - kind: turn
        text: A big chain can absorb idle hours and move staff between branches. It is the small independent that a ban would drive out.
    defence: They are a small share of all work, but a large share in care and hospitality. Where price decides everything, only a common rule lets anyone be decent.
    question: How can a firm that guarantees hours win a tender against one that guarantees nothing?
  - id: no-real-choice
    side: for
    label: flexibility for one side
    claim: Most of the flexibility in a zero-hours contract belongs to the employer.
    principle: the-vulnerable/first
    paraphrases:
      - People only sign because there's nothing else.
      - Turn down one shift and you never get called again.
      - It's young people and migrants with no bargaining power.
    paths:
      - chain: zero-hours contracts | + create | unpaid waiting time | - blocks | second jobs
        because: staff must keep every day free in case the manager rings
        starts: topic
        ends: good
    impact: The worker gives up her whole week and the firm promises nothing in return. Those who sign are the ones least able to say no.
    rebuttals:
      - kind: deny
        text: Most people on these contracts say that they do not want more hours. Students and the semi-retired turn down shifts all the time.
      - kind: outweigh
        text: If someone took this job because there was nothing else, then it was her best option. Removing it does not create a better one.
    defence: A student can afford to refuse because she does not live on the money. The law must be written for the person who does.
    question: How free are you to refuse a shift from the person who decides whether you get another?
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
      - chain: zero-hours contracts | + protect | study time | + improves | students' results
        because: a student can drop every shift during exams and return afterwards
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
        because: a cafe need not pay for staff in a week without customers
        starts: topic
        ends: good
      - chain: zero-hours contracts | + support | seasonal events | + boost | local economies
        because: a festival can take on hundreds of staff for one weekend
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
      - chain: zero-hours contracts | - prevent | redundancies in a downturn | + cause | long-term unemployment
        because: a firm can share out fewer shifts instead of dismissing people
        starts: topic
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
      - chain: banning zero-hours contracts | + encourages | cautious hiring | + worsens | youth unemployment
        because: a firm that must promise hours picks the applicant with a record
        starts: motion
        ends: bad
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
      - chain: banning zero-hours contracts | + encourages | cash-in-hand work | - undermines | the minimum wage
        because: an occasional shift becomes easier to hide than to put in writing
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
      - chain: regulating zero-hours contracts | + guarantees | notice of shifts | + protects | family life
        because: employers can be made to publish rotas weeks ahead
        starts: opposite
        ends: good
    impact: The worker who wants steady hours can get them, and the one who likes casual shifts keeps them. A ban serves only the first.
    example: Britain stopped employers from using zero-hours contracts to forbid staff from working elsewhere.
    rebuttals:
      - kind: deny
        text: Each of those safeguards has to be claimed by someone whose shifts can vanish for claiming it. The lack of a guarantee is itself the abuse.
      - kind: shrink
        text: Notice and cancellation pay protect only the shifts that you were offered. A month's warning that you have no work still leaves the rent unpaid.
    defence: Make the offer of regular hours automatic after a few months, and nobody has to ask. The choice then belongs to the worker.
    question: If a worker is offered fixed hours and prefers to stay casual, why should the law forbid it?
  - id: hospital-cover
    side: against
    label: cover in hospitals and schools
    claim: Hospitals and schools rely on casual staff to cover sudden gaps.
    paraphrases:
      - NHS bank nurses are on zero hours.
      - What about supply teachers?
      - Care homes can't predict who'll be off sick.
    paths:
      - chain: zero-hours contracts | + provide | emergency cover | + protects | patient safety
        because: a ward can ring a trained nurse on the morning of a shortage
        starts: topic
        ends: good
    impact: Nobody can say in advance which ward will be short next Tuesday. Without a staff bank, the shift goes unfilled or an agency charges far more.
    example: NHS hospitals fill gaps from their own banks of staff with no guaranteed hours.
    rebuttals:
      - kind: deny
        text: A large hospital is short of people every single day. It can employ a permanent pool and send them wherever the gap is.
      - kind: shrink
        text: Many bank nurses already have a contracted job and are picking up extra shifts. Overtime on top of guaranteed hours would still be allowed.
    defence: Many joined the bank because they could not manage a fixed rota. Offer them a permanent pool or nothing, and the hospital loses them altogether.
    question: Who covers the night shift when two nurses ring in sick at teatime?
  - id: health-and-age
    side: against
    label: people who cannot promise hours
    claim: Zero-hours contracts keep people in work who cannot promise regular hours.
    principle: workers-rights/second
    paraphrases:
      - With a chronic illness I never know which days I can work.
      - Retired people like doing the odd shift.
      - Unpaid carers would have to quit altogether.
    paths:
      - chain: zero-hours contracts | + open up | work for disabled people | - reduces | social isolation
        because: nobody is disciplined for turning down a shift on a bad day
        starts: topic
        ends: bad
    impact: A guarantee binds both sides. Someone whose illness comes and goes would break it within a month, and be out of work entirely.
    rebuttals:
      - kind: deny
        text: The law can bind the employer to offer hours and still allow for illness. Disabled workers are already owed such adjustments.
      - kind: turn
        text: People with poor health need a steady income and sick pay more than anyone. These contracts leave them with nothing in the very weeks when they are ill.
    defence: No firm will promise hours to someone who cannot promise to work them. It will quietly hire the other applicant.
    question: Which fixed hours should a woman sign up for when she cannot tell how she will feel tomorrow?
  - id: free-contract
    side: against
    label: an agreement between adults
    claim: Adults should be free to agree their own working terms.
    principle: workers-rights/second
    paraphrases:
      - Nobody is forced to sign.
      - Most people on zero hours say they're happy with it.
      - The government shouldn't tear up a contract that suits both sides.
    paths:
      - chain: banning zero-hours contracts | + imposes | fixed schedules | - reduce | job satisfaction
        because: people who chose casual work must commit to set hours or leave
        starts: motion
        ends: good
    impact: You would tell a contented worker that she has misunderstood her own life. She loses an arrangement that she chose, for a security that she did not ask for.
    rebuttals:
      - kind: deny
        text: A deal between a firm and someone who needs this week's rent is hardly free. We do not let people agree to less than the minimum wage either.
      - kind: shrink
        text: A contented worker can have a small guarantee and add shifts as she pleases. All that she loses is the chance of being given nothing.
    defence: Nobody prefers a lower wage, so a minimum overrules no one. Plenty of people do prefer no commitment, and you are overruling them.
    question: What do you say to the worker who is offered fixed hours and tells you that she does not want them?
  - id: prices
    side: against
    label: higher prices and shorter opening
    claim: Paying for idle hours would raise prices and cut services.
    principle: jobs-and-growth/second
    paraphrases:
      - Pubs and cafes run on tiny margins.
      - Customers will end up paying.
      - Councils couldn't afford as much home care.
    paths:
      - chain: banning zero-hours contracts | + raises | the cost of care | - limits | help for older people
        because: providers must pay staff even when visits are cancelled
        starts: motion
        ends: good
    impact: The money for empty hours has to come from somewhere. It means a dearer meal, a pub shut on Mondays or a shorter visit to someone's mother.
    rebuttals:
      - kind: deny
        text: Steady staff stay longer and make fewer mistakes, which saves on hiring and training. Plenty of shops guarantee hours and keep their prices low.
      - kind: outweigh
        text: The cost of quiet hours exists already, and the poorest person in the building pays it. A few pence from each customer is a fairer way to share it.
    defence: If guarantees saved money, firms would need no law to offer them. In care there is no customer with spare pence, only a fixed budget that buys fewer visits.
    question: When the care budget is fixed and each hour costs more, whose visit gets cut?
  - id: new-zealand
    side: for
    answer_only: true
    label: bans in other countries
    claim: New Zealand banned zero-hours contracts and its economy coped.
    paraphrases:
      - Ireland has mostly banned them too.
      - Much of Europe manages without them.
      - Other countries still have cafes and hotels.
    rebuttals:
      - text: New Zealand and Ireland both kept casual work that either side can refuse. What they stopped was making people stay available for nothing, and that is the reform that I support.
  - id: minimum-hours
    side: for
    answer_only: true
    label: a minimum with extra shifts
    claim: A guaranteed minimum of hours still leaves room for flexibility.
    paraphrases:
      - Give people a core contract and let them pick up overtime.
      - Students can do part-time or flexitime.
      - Base the contract on the hours they usually work.
    rebuttals:
      - text: A tiny minimum gives no security, and a large one shuts out anyone who cannot commit to it. Tie it to past hours and managers will ration shifts to keep the average down.
  - id: sports-direct
    side: for
    answer_only: true
    label: big firms that abuse them
    claim: Big profitable firms use zero-hours contracts for permanent work.
    paraphrases:
      - Look at Sports Direct.
      - McDonald's can afford to guarantee hours.
      - People do the same shifts for years with no security.
    rebuttals:
      - text: Someone who works regular hours for months should have the right to a contract that says so. When McDonald's offered its British staff that choice, most kept the flexible deal, and a ban would deny it to them.
  - id: same-scare
    side: for
    answer_only: true
    label: old warnings about jobs
    claim: Warnings of job losses were wrong about the minimum wage too.
    paraphrases:
      - Business always cries wolf.
      - The work still needs doing so they'll still hire.
      - They said paid holidays would wreck the economy.
    rebuttals:
      - text: A minimum wage raises the price of hours that a firm needs, and this makes it buy hours that it does not. The work will be done, by fewer people on longer weeks, and the occasional worker is out.
  - id: plan-ahead
    side: for
    answer_only: true
    label: planning for busy periods
    claim: Businesses can forecast demand and plan their staffing.
    paraphrases:
      - Everyone knows Christmas and Saturdays are busy.
      - Use seasonal or annualised hours contracts.
      - Shops managed before zero hours existed.
    rebuttals:
      - text: A supermarket can forecast, but a caterer cannot know next month's bookings or a beach cafe next week's weather. Such firms always used casual staff, only with less written down.
  - id: dead-end
    side: for
    answer_only: true
    label: a trap and not a step
    claim: Zero-hours jobs trap people instead of leading to permanent work.
    paraphrases:
      - The stepping stone is a myth.
      - People are stuck on them for years.
      - There's no training or promotion.
    rebuttals:
      - text: Many who stay for years do so because it fits round study, caring or retirement. For the rest, the fair comparison is with having no job, and employers much prefer an applicant who is working.
  - id: reform-fails
    side: for
    answer_only: true
    label: rights that nobody dares use
    claim: A right to request fixed hours is useless to a frightened worker.
    paraphrases:
      - Ask for a contract and your shifts vanish.
      - Banning exclusivity clauses changed nothing.
      - Regulation relies on people daring to complain.
    rebuttals:
      - text: Then put the duty on the employer to offer regular hours without being asked. The worker has only to say yes, and the one who likes things as they are can say no.
  - id: close-loopholes
    side: for
    answer_only: true
    label: closing the loopholes
    claim: The law can stop firms from dodging a ban.
    paraphrases:
      - We'd cover agency work and fake self-employment too.
      - Set a proper floor so there are no one-hour contracts.
      - The Uber case shows courts see through shams.
    rebuttals:
      - text: Each loophole that you close outlaws another honest kind of occasional work. The Uber case took years, and a waitress paid in cash will never bring one.
  - id: dockers
    side: for
    answer_only: true
    label: a return to casual labour
    claim: Zero-hours contracts are a return to Victorian casual labour.
    paraphrases:
      - It's like dockers queuing at the gate.
      - It's modern slavery by text message.
      - People aren't tools to be switched on and off.
    rebuttals:
      - text: The docker had no minimum wage, no paid holiday and no other employer in reach. Today's worker has all three and can turn the shift down, which is why many choose it.
  - id: care-workers
    side: for
    answer_only: true
    label: home care workers
    claim: Care workers and their clients suffer most from zero-hours contracts.
    paraphrases:
      - Carers aren't paid between visits.
      - Old people see a different face every day.
      - No wonder social care can't recruit.
    rebuttals:
      - text: Care firms use these contracts because councils buy visits by the minute and pay too little. Ban the contract without changing the budget and providers will hand the work back.
  - id: viable-business
    side: for
    answer_only: true
    label: firms that cannot guarantee hours
    claim: A business that cannot guarantee any hours does not deserve to survive.
    paraphrases:
      - If you can't pay staff properly you aren't viable.
      - Profit is the reward for taking risk.
      - Good riddance to exploitative jobs.
    rebuttals:
      - text: A wedding caterer with work on some weekends is a sound business that pays for every hour worked. Close it and its staff get no security, only fewer places to earn.
  - id: hidden-jobless
    side: for
    answer_only: true
    label: hidden underemployment
    claim: Zero-hours contracts disguise how many people lack enough work.
    paraphrases:
      - They make the unemployment figures look good.
      - You count as employed with one shift a week.
      - Loads of them want more hours and can't get them.
    rebuttals:
      - text: Most people on these contracts work a substantial week and are not looking for more. For those who are, a ban creates no extra hours, and only gathers the same ones into fewer hands.
  - id: students
    side: against
    answer_only: true
    label: students who like them
    claim: Students depend on work that they can fit around their courses.
    paraphrases:
      - I can drop shifts in exam season.
      - My zero hours job is perfect for uni.
      - I go home in the holidays and pick it up again after.
    rebuttals:
      - text: A student can have a few guaranteed hours in term time and swap or add shifts. Her convenience does not require that the parent working beside her be promised nothing.
  - id: surveys
    side: against
    answer_only: true
    label: contented workers
    claim: Surveys show that most zero-hours workers are satisfied.
    paraphrases:
      - They report better work-life balance.
      - McDonald's offered fixed hours and most staff said no.
      - The majority don't want more hours.
    rebuttals:
      - text: Those averages mix people earning pocket money with people trying to pay rent. The contented lose little from a guarantee, while the rest cannot live without one.
  - id: any-job
    side: against
    answer_only: true
    label: better than no job
    claim: A zero-hours job is better than no job at all.
    paraphrases:
      - Some hours beat being on the dole.
      - These contracts kept unemployment low after the crash.
      - Look at youth unemployment in Spain and France.
    rebuttals:
      - text: Firms hire because they have customers to serve, and the customers will still be there. The choice is between the same work with a guarantee and without one.
  - id: right-to-switch
    side: against
    answer_only: true
    label: a right to fixed hours
    claim: Workers should get the option of fixed hours instead of a ban.
    paraphrases:
      - Give them a right to request a contract after twelve weeks.
      - Let each person choose.
      - Add notice periods and pay for cancelled shifts.
    rebuttals:
      - text: An option is only as strong as the person who must take it up. The manager who writes the rota will make it known which choice he prefers, or let people go just before they qualify.
  - id: have-rights
    side: against
    answer_only: true
    label: rights that already exist
    claim: Zero-hours workers already have legal protection.
    paraphrases:
      - They get minimum wage and holiday pay.
      - Exclusivity clauses are already banned.
      - They're free to work for someone else too.
    rebuttals:
      - text: A minimum wage for each hour is worth nothing in a week with no hours. And anyone who claims a right, or takes a shift elsewhere, can be left off the rota with no reason given.
  - id: one-hour
    side: against
    answer_only: true
    label: token contracts
    claim: Employers would just offer contracts for one hour a week.
    paraphrases:
      - They'll switch to four-hour contracts and nothing changes.
      - A ban is easy to get round.
      - How many hours would you even guarantee?
    rebuttals:
      - text: The guarantee should match the hours that a person regularly works, as Ireland's law allows. A firm that uses someone for thirty hours could not then promise her one.
  - id: tiny-share
    side: against
    answer_only: true
    label: a small share of workers
    claim: Too few people are on zero-hours contracts to justify a ban.
    paraphrases:
      - It's only about three percent of the workforce.
      - The problem is blown out of proportion.
      - A few bad employers like Sports Direct aren't typical.
    rebuttals:
      - text: In Britain that small share is about a million people, many of them among the worst paid. If the contracts are so marginal, the economy can easily do without them.
  - id: automation
    side: against
    answer_only: true
    label: machines instead of staff
    claim: A ban would push firms to replace casual staff with machines.
    paraphrases:
      - They'll put in self-checkouts and ordering kiosks.
      - Make labour dearer and you get robots.
      - Companies will automate or outsource.
    rebuttals:
      - text: The kiosks arrived while these contracts were perfectly legal. No machine is about to wash a frail man or clear a wedding marquee, and that is where this work is.
  - id: gig-apps
    side: against
    answer_only: true
    label: gig work and freelancing
    claim: A ban would also wipe out gig work and freelancing.
    paraphrases:
      - What about Uber and Deliveroo riders?
      - Freelancers have no guaranteed hours either.
      - People like having a side hustle.
    rebuttals:
      - text: A real freelancer sets her own price and chooses her clients, and the ban leaves her alone. It covers people who have a boss, a uniform and a rota, and lack only the wage.
  - id: casual-exception
    side: against
    answer_only: true
    label: exceptions in other countries
    claim: Countries said to have banned these contracts still allow casual work.
    paraphrases:
      - New Zealand didn't really ban them.
      - Ireland has exemptions for casual and emergency cover.
      - Australia just pays casuals a higher rate.
    rebuttals:
      - text: Those countries allow a true one-off, and I would too. What New Zealand and Ireland stopped is keeping regular staff on call with nothing promised, which is the contract that we are debating.
  - id: low-pay-real
    side: against
    answer_only: true
    label: low pay as the real problem
    claim: The real problem is low pay and bad managers, not the contract.
    paraphrases:
      - Raise the minimum wage instead.
      - A bad boss will mistreat you on any contract.
      - Fix the benefits system so it copes with changing income.
    rebuttals:
      - text: A higher rate multiplied by no hours is still nothing. Bad managers exist everywhere, but only this contract lets one stop your income without a reason or a hearing.
  - id: just-leave
    side: against
    answer_only: true
    label: finding another job
    claim: Anyone who dislikes a zero-hours contract can find another job.
    paraphrases:
      - There are plenty of vacancies with fixed hours.
      - Just quit if it doesn't suit you.
      - You knew the terms when you signed.
    rebuttals:
      - text: In many towns every care home, hotel and warehouse offers the same terms. Someone with no savings cannot leave to search, or even book an interview when a shift may come.
