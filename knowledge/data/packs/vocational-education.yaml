format: 1
id: vocational-education
motion: We should subsidise vocational education
topic_side: for
same: [We should subsidize vocational education, We should subsidise vocational training, We should fund vocational education, The government should pay for vocational training, We should subsidise trade schools, We should subsidise technical education, We should increase funding for vocational education, The state should invest in vocational training, We support subsidies for vocational education, Subsidising vocational education does more good than harm]
opposite: [We should stop subsidising vocational education, We oppose subsidies for vocational training, We should cut funding for trade schools, Subsidising vocational education does more harm than good]
author: model-written
points:
  - id: shortages
    side: for
    label: skills shortages
    claim: Subsidised training supplies the skilled workers that the economy is short of.
    principle: jobs-and-growth/first
    paraphrases:
      - We need more plumbers, electricians and welders.
      - Businesses can't find qualified tradespeople.
      - Funding trade schools closes the skills gap.
      - Someone has to build the houses and fix the power lines.
    paths:
      - chain: subsidising vocational education | - eases | skills shortages | - hold back | economic growth
        because: more people learn a trade when the course is affordable
        starts: motion
        ends: good
      - chain: subsidising vocational education | + supplies | qualified tradespeople | - bring down | repair bills
        because: colleges can afford to take everyone who wants to learn
        starts: motion
        ends: bad
    impact: Homes go unbuilt and boilers go unmended for want of people who know how. Every household pays for that in bills and delays.
    rebuttals:
      - kind: deny
        text: Subsidy fills the courses that are popular and cheap to run. It does not steer anyone to the trades that are short of workers.
      - kind: shrink
        text: When a trade is short of workers, wages rise and firms start training. Where the shortage lasts, it is usually the pay and conditions that put people off.
    defence: A high wage three years away does not pay this term's fees. And a subsidy can be aimed at exactly the trades where the vacancies are.
    question: Who will wire the new homes when today's electricians retire?
  - id: access
    side: for
    label: affording a trade
    claim: Subsidy lets people from poor families afford the training for a well-paid trade.
    principle: subsidies/first
    paraphrases:
      - Course fees and tools are out of reach on a low income.
      - Learning a skill is a ladder out of poverty.
      - Nobody should have to go into debt to become a mechanic.
      - Free technical college gives disadvantaged kids a shot at a good wage.
    paths:
      - chain: subsidising vocational education | + opens up | skilled careers | - reduce | poverty
        because: trainees no longer need savings to cover fees and tools
        starts: motion
        ends: bad
      - chain: subsidising vocational education | - reduces | dropping out | + leads to | dead-end jobs
        because: a trainee with help for rent and fares can finish the course
        starts: motion
        ends: bad
    impact: Without help, a capable teenager takes whatever job pays this week, and may still be in it at forty.
    rebuttals:
      - kind: deny
        text: If the trade is well paid, a loan repaid from later wages removes the barrier. Poor trainees need the money up front, but it need not be a gift.
      - kind: shrink
        text: What keeps the poorest out of training is rent and lost wages. Cheaper courses mostly help those whose families can already support them.
    defence: A family with no savings cannot risk a debt for a course that might not work out. Loans put off the very people we are trying to reach.
    question: How is a school leaver with no money supposed to pay for a welding course?
  - id: parity
    side: for
    label: parity with university
    claim: People who learn a trade deserve the same public support as university students.
    paraphrases:
      - We fund degrees, so it's only fair to fund apprenticeships.
      - College isn't for everyone and the rest get nothing.
      - Paying only for academic study tells kids that manual work is second class.
      - Bricklayers pay taxes for other people's universities.
    paths:
      - chain: subsidising vocational education | + raises | respect for trades | + strengthens | social equality
        because: public money shows which kinds of learning a country values
        starts: motion
        ends: good
    impact: Two friends leave school on the same day. The state invests in the one who studies law and tells the future carpenter to manage alone.
    rebuttals:
      - kind: deny
        text: A degree gives a general education that no one employer would pay for. A trade is learned while doing saleable work, so it has a natural sponsor already.
      - kind: turn
        text: Subsidising university gave us rising fees and courses of doubtful worth. That is a reason to spare the trades the same treatment.
    defence: Degrees in medicine, law and engineering are job training too, and we support them gladly. The only difference is the standing of the job.
    question: Why is a future architect worth public money when a future bricklayer is not?
  - id: youth-jobs
    side: for
    label: getting school leavers work
    claim: Vocational courses get young people into work who would otherwise drop out.
    paraphrases:
      - Job training cuts youth unemployment.
      - Hands-on learning keeps teenagers engaged when books don't.
      - You come out with a qualification that employers will hire you for.
      - It's cheaper to teach someone a skill than to keep them on benefits.
    paths:
      - chain: vocational education | + provides | work experience | - reduces | youth unemployment
        because: students practise the job in real workshops and on placements
        starts: topic
        ends: bad
      - chain: vocational education | + rekindles | interest in learning | - prevents | early school leaving
        because: sums make sense when they are needed to build a roof
        starts: topic
        ends: bad
    impact: A year of doing nothing at eighteen can mark a whole working life. A trade gives that person a wage and a reason to get up.
    example: In Germany and Switzerland, apprenticeships backed by publicly funded schools are a normal route into work.
    rebuttals:
      - kind: deny
        text: A course does not create a vacancy. Where firms are not hiring, it parks young people for a year and returns them to the same queue.
      - kind: shrink
        text: Vocational routes lead to work where employers design them and compete for the trainees. Public money alone does not buy that commitment.
    defence: Firms often have vacancies in the same towns where young people sit idle. What separates them is a skill that can be taught.
    question: What do you offer a teenager who hates essays and is brilliant with engines?
  - id: poaching
    side: for
    label: why firms undertrain
    claim: Employers will not pay for enough training because rivals can poach the workers.
    principle: big-government/first
    paraphrases:
      - No company wants to train someone who then leaves.
      - Small businesses can't afford to take on apprentices.
      - Skills are a public good that the market underprovides.
      - Every firm waits for another to do the teaching.
    paths:
      - chain: subsidising vocational education | + expands | apprenticeships | + raise | productivity
        because: a firm risks less of its own money on each beginner
        starts: motion
        ends: good
      - chain: subsidising vocational education | + widens | the pool of skills | + supports | small businesses
        because: the cost is shared among all the firms that will later hire
        starts: motion
        ends: good
    impact: Every advert asks for experience and nobody offers it. Beginners are locked out while the whole industry grows old.
    rebuttals:
      - kind: deny
        text: Firms recover their training costs through an apprentice's lower wages, or an agreement to stay. Poaching is a problem that a contract can solve.
      - kind: shrink
        text: If poaching is the trouble, let each industry share the cost through a levy. It gives no reason to send the bill to the public.
    defence: A small garage cannot chase a former apprentice through the courts. Trained workers move between firms and industries, so the cost should be shared as widely as the gain.
    question: Why would a small builder spend years training someone whom a rival can hire the day they qualify?
  - id: retraining
    side: for
    label: retraining adults
    claim: Funded courses let workers start again when their old jobs disappear.
    principle: welfare-state/first
    paraphrases:
      - People replaced by automation need new skills.
      - When the factory closes, the town needs a way to retrain.
      - Laid-off adults can't pay for a career change themselves.
      - Miners and oil workers need a route into green jobs.
    paths:
      - chain: subsidising vocational education | + enables | adult retraining | - reduces | long-term unemployment
        because: someone who has just lost a wage cannot pay fees
        starts: motion
        ends: bad
      - chain: subsidising vocational education | + attracts | new employers | + revive | former factory towns
        because: a company will move to where trained people are waiting
        starts: motion
        ends: good
    impact: A worker made redundant at forty-five has decades left to give. Without a new skill, the whole family may spend them on the breadline.
    rebuttals:
      - kind: deny
        text: When a town loses its industry, what it lacks is employers. Retraining gives people certificates for jobs that exist somewhere else.
      - kind: shrink
        text: Few redundant workers with children can spend years on a course and restart on a beginner's wage. Help with finding a job reaches far more of them.
    defence: New employers go where they can find the skills. And a machinist does not start from nothing, so a short course can be enough to cross into a growing trade.
    question: What should a redundant worker do when every local vacancy needs a certificate that she cannot afford?
  - id: pays-back
    side: for
    label: a return for the taxpayer
    claim: Subsidised training pays for itself through higher taxes and lower benefits.
    principle: subsidies/first
    paraphrases:
      - It's an investment and not a cost.
      - A qualified electrician pays tax for forty years.
      - It's cheaper than keeping someone on the dole.
    paths:
      - chain: subsidising vocational education | + raises | lifetime earnings | + boost | tax revenue
        because: a labourer who could not afford the course can now qualify
        starts: motion
        ends: good
    impact: The course is paid for once, and the returns come in every payday for decades. Refusing it saves a little now and costs far more later.
    rebuttals:
      - kind: deny
        text: Many of those trainees would have qualified anyway, and many low-level courses add nothing to wages. The treasury gains only on the few whose lives were really changed.
      - kind: turn
        text: If the course raises earnings that much, the trainee can repay a loan from them. A shop worker need not pay for someone who will out-earn her.
    defence: Part of the gain goes to the treasury, so people left to themselves buy too little training. It is only sensible for the state to pay for its share.
    question: Would you sooner fund two years of training or twenty of low pay and benefits?
  - id: green-homes
    side: for
    label: building homes and clean energy
    claim: We cannot build homes or clean energy without training far more tradespeople.
    principle: jobs-and-growth/first
    paraphrases:
      - Who is going to install the heat pumps and solar panels?
      - The housing crisis needs bricklayers.
      - Net zero depends on electricians and welders.
    paths:
      - chain: subsidising vocational education | + supplies | builders and electricians | - ease | the housing shortage
        because: colleges can open workshops that fees alone would never cover
        starts: motion
        ends: bad
    impact: A government can announce all the homes and wind farms that it likes. Families go on waiting until somebody knows how to wire them.
    rebuttals:
      - kind: deny
        text: Homes are held up by land and planning permission. Give builders a steady flow of work and they will train the people to do it.
      - kind: turn
        text: Green schemes come and go with each budget. Train thousands for one, and they are stranded when ministers cancel it.
    defence: Building is done by tiny firms that cannot carry a learner through a slump. An electrician takes years to train, so we must start before the orders come.
    question: Who will fit all this equipment when today's tradespeople retire?
  - id: degree-pressure
    side: for
    label: an alternative to needless degrees
    claim: Funded trade courses spare young people degrees that they do not need.
    paraphrases:
      - Too many graduates have huge debts and work in coffee shops.
      - University isn't for everyone.
      - Kids only go to uni because it's the one route with funding.
    paths:
      - chain: subsidising vocational education | - reduces | needless university study | + creates | heavy debt
        because: school leavers can afford the route that really suits them
        starts: motion
        ends: bad
    impact: A young person who loves engines spends three years on essays, and ends with a debt and no trade. The public often writes off the loan as well.
    rebuttals:
      - kind: deny
        text: Graduates still earn more on average and are less often out of work. Young people choose university because it pays.
      - kind: turn
        text: If we overfund weak degrees, the cure is to stop. Subsidising a second set of courses just repeats the mistake.
    defence: The average hides a great many degrees that never pay. Those students would do better in a trade, and the funding points them the other way.
    question: How is it a free choice when only one of the two routes is paid for?
  - id: reoffending
    side: for
    label: a way out of crime
    claim: Funded trade training steers people away from crime.
    principle: welfare-state/first
    paraphrases:
      - Prisoners who learn a trade don't reoffend as much.
      - It keeps at-risk teens off the streets.
      - A skill is cheaper than a prison cell.
    paths:
      - chain: subsidising vocational education | + opens up | honest work | - reduces | reoffending
        because: someone leaving prison has no savings and no willing lender
        starts: motion
        ends: bad
    impact: A man with a trade can work for himself when nobody will hire him. Every one who does means fewer victims.
    rebuttals:
      - kind: deny
        text: The offenders who finish a course are the ones who had already decided to change. A certificate does not cure addiction or erase a record.
      - kind: shrink
        text: That supports a small programme in prisons. It is no reason to pay the fees of every trainee in the country.
    defence: Deciding to change is not enough if there is no lawful way to pay the rent. It is better still to offer the trade before the first offence.
    question: What do you expect someone with no skill and no income to do?
  - id: employers-pay
    side: against
    label: making employers pay
    claim: Employers profit from trained workers, so they should pay for the training.
    principle: subsidies/second
    paraphrases:
      - This is corporate welfare dressed up as education.
      - Companies will just shift their training bills on to taxpayers.
      - We'd be funding courses that businesses would have run anyway.
      - If industry needs welders, industry can pay to teach them.
    paths:
      - chain: subsidising vocational education | - displaces | employer investment | + builds | workforce skills
        because: firms stop buying what the state will give them free
        starts: motion
        ends: good
      - chain: subsidising vocational education | + encourages | sham apprenticeships | - waste | young people's time
        because: a firm can collect the grant by relabelling an ordinary job
        starts: motion
        ends: good
    impact: A cleaner's taxes end up covering a large company's staff costs, and hardly anyone extra gets trained.
    example: In England, employers have used apprenticeship funds to put existing managers through business degrees.
    rebuttals:
      - kind: deny
        text: The skill belongs to the worker, who can take it to a rival tomorrow. That is why employers do not pay, however often you tell them that they should.
      - kind: shrink
        text: Large employers can be made to match the subsidy. Most trades are carried on by tiny firms that could never fund a workshop and an instructor.
    defence: Firms trained apprentices for centuries, because they could not do business without them. Offer to pay, and of course they will say that they cannot.
    question: Why would a firm keep its own training budget once the state offers to cover it?
  - id: cost
    side: against
    label: the cost of workshops
    claim: Vocational subsidies take money that would do more good in schools.
    principle: subsidies/second
    paraphrases:
      - Taxpayers can't afford to fund trade courses as well.
      - Workshops and machinery are hugely expensive.
      - The education budget should go on reading and maths first.
      - Other public services would be cut to pay for job training.
    paths:
      - chain: subsidising vocational education | - drains | school budgets | + support | basic literacy
        because: costly machines and instructors are paid for from the same pot
        starts: motion
        ends: good
      - chain: subsidising vocational education | - squeezes | early years funding | + improves | life chances
        because: a fixed education budget is spent on teenagers before toddlers
        starts: motion
        ends: good
    impact: A child who never learns to read well is shut out of every trade. She has no employer or future wage to call on, as an adult trainee does.
    rebuttals:
      - kind: turn
        text: A qualified electrician pays more tax for a whole career, and claims fewer benefits. Training her leaves more money for schools.
      - kind: outweigh
        text: Money for schools is half wasted if pupils leave with no way into work. The last step to a job is worth paying for too.
    defence: That return only comes from trainees who finish, enter the trade and would not have trained anyway. We pay for all the others as well.
    question: Why buy lathes for adults while children are leaving primary school unable to read?
  - id: obsolete
    side: against
    label: skills that date
    claim: Narrow job training leaves workers stranded when technology changes.
    paraphrases:
      - We would be training people for jobs that robots will take.
      - A broad education makes you more adaptable.
      - Trade skills go out of date quickly.
      - Learn only one occupation and you're stuck when it vanishes.
    paths:
      - chain: vocational education | + encourages | early specialisation | - limits | career flexibility
        because: courses are built around the tools of one occupation
        starts: topic
        ends: good
      - chain: vocational education | - crowds out | general education | - guards against | unemployment in middle age
        because: hours in the workshop replace hours of maths and writing
        starts: topic
        ends: bad
    impact: The head start comes at twenty and the bill at fifty, when the trade has gone and there is little general education to fall back on.
    example: Typesetters served long apprenticeships for a craft that computers all but wiped out.
    rebuttals:
      - kind: deny
        text: Skilled manual work is among the hardest to automate. Software can draft a report, but it cannot rewire an old house.
      - kind: turn
        text: If technology keeps changing jobs, workers will need to train more than once. That makes affordable courses more necessary.
    defence: Nobody knows which trades will last a whole career. Strong maths and writing are what let a person retrain, and a narrow course cuts them short.
    question: Which job skills can you promise will still be wanted when today's trainees are fifty?
  - id: tracking
    side: against
    label: sorting children by class
    claim: Subsidised vocational tracks steer poorer pupils away from university.
    principle: the-vulnerable/second
    paraphrases:
      - It creates a two-tier education system.
      - Working-class kids get pushed into trades while the rich get degrees.
      - Schools will dump struggling students on practical courses.
      - Teenagers get pigeonholed before they know what they could do.
    paths:
      - chain: subsidising vocational education | + entrenches | sorting by class | - blocks | social mobility
        because: families short of money take whichever route is cheapest
        starts: motion
        ends: good
      - chain: subsidising vocational education | + encourages | low expectations | - hold back | bright poor children
        because: schools gain an easy place to send pupils whom they find difficult
        starts: motion
        ends: good
    impact: A girl who could have been an engineer is told that the technician's course is the sensible choice. Nobody says that to a surgeon's daughter.
    rebuttals:
      - kind: deny
        text: Funding a vocational course closes no door to university. Most who take one were choosing between a skilled job and an unskilled one.
      - kind: turn
        text: It is underfunding that makes the vocational track a dead end. Pay for it properly, and it leads to good wages and to higher study.
    defence: Nobody needs to lock the door. A cheap course and a teacher's low expectations are enough, and the subjects dropped at sixteen are hard to get back.
    question: Whose children do you expect to fill these courses?
  - id: course-mills
    side: against
    label: worthless certificates
    claim: Training subsidies attract providers who sell worthless courses.
    paraphrases:
      - Dodgy colleges will spring up to milk the funding.
      - Trade schools will raise their fees and pocket the grant.
      - Government schemes churn out qualifications that no employer respects.
      - Providers get paid for enrolments whether or not anyone learns.
    paths:
      - chain: subsidising vocational education | + attracts | low-quality providers | - waste | public money
        because: a college is paid for each person that it signs up
        starts: motion
        ends: good
      - chain: subsidising vocational education | + multiplies | worthless certificates | - undermine | employers' trust
        because: a provider paid for each pass has no reason to fail anyone
        starts: motion
        ends: good
    impact: The trainee gives up a year and learns at the first interview that the certificate means nothing. Honest qualifications lose their value alongside it.
    example: England shut down its Individual Learning Accounts scheme after fraud by training providers.
    rebuttals:
      - kind: deny
        text: Fund only accredited colleges, and hold back payment until trainees pass an outside test. A worthless course then earns nothing.
      - kind: turn
        text: Bad providers thrive where people must buy training alone, on the strength of an advert. Public funding brings inspectors with it.
    defence: Providers learn to satisfy a checklist faster than inspectors can rewrite it. The one reliable check is an employer who is spending its own money.
    question: Why would a college turn away a student for a useless course when the state pays for every seat?
  - id: mismatch
    side: against
    label: funding the wrong trades
    claim: Governments cannot tell which trades will need workers.
    principle: big-government/second
    paraphrases:
      - Let the market decide what skills are wanted.
      - Subsidies flood some occupations with more trainees than there are jobs.
      - Officials are always years behind what industry needs.
      - We'll end up with too many hairdressers and no engineers.
    paths:
      - chain: subsidising vocational education | + creates | skills mismatches | + cause | unemployment
        because: places follow official forecasts instead of real job offers
        starts: motion
        ends: bad
      - chain: subsidising vocational education | + creates | gluts in popular trades | - depress | wages
        because: colleges fill the courses that are cheap to run and easy to sell
        starts: motion
        ends: good
    impact: Young people take a funded course as a promise of work. They qualify together and find a crowd chasing each vacancy.
    rebuttals:
      - kind: deny
        text: It takes no prophet to see that we will need electricians, carers and plumbers. Those vacancies have stood open for years.
      - kind: shrink
        text: Governments need not pick the trades. Let the money follow an apprentice whom a firm has agreed to take on, and real demand does the choosing.
    defence: Once a college has hired the staff and built the workshop, it has to fill them. The course keeps running long after the jobs have gone.
    question: What would an official know about next year's hiring that the firms doing it do not?
  - id: loans
    side: against
    label: loans instead of gifts
    claim: Trainees who will earn good wages should repay the cost of their training.
    principle: subsidies/second
    paraphrases:
      - Plumbers earn more than the taxpayers funding them.
      - Offer income-contingent loans instead.
      - Why should a cleaner pay for someone else's career?
    paths:
      - chain: subsidising vocational education | + increases | taxes on low earners | + deepen | hardship
        because: people who never get a course must still help to pay for it
        starts: motion
        ends: bad
    impact: A loan repaid from later wages opens the same door. The money then comes back to train the next person.
    rebuttals:
      - kind: deny
        text: People from poor homes are the most afraid of debt. When England replaced grants with loans for adult learners, enrolments fell.
      - kind: shrink
        text: Many vital trades, like care and childcare, never pay enough to clear a loan. Those that do pay well return the cost in tax.
    defence: If you earn little, you repay nothing, so there is no risk to fear. The only people who gain from a gift instead are those who end up well paid.
    question: Why should a shelf-stacker pay for the training of someone who will earn double her wage?
  - id: fee-rises
    side: against
    label: colleges pocketing the subsidy
    claim: Colleges respond to subsidies by raising their prices.
    principle: subsidies/second
    paraphrases:
      - Look at what student aid did to university tuition.
      - Providers just charge whatever the government will pay.
      - The money goes to administrators and not students.
    paths:
      - chain: subsidising vocational education | + inflates | course fees | - drain | public money
        because: students stop comparing prices when someone else is paying
        starts: motion
        ends: good
    impact: The taxpayer spends more and the same number of people are trained. Anyone who misses out on the grant now faces a far higher price.
    example: Course fees soared in Australia after public loans were opened to private vocational colleges.
    rebuttals:
      - kind: deny
        text: The state can fix the price that it pays for each course and forbid top-up fees. A single big buyer drives a harder bargain than a teenager.
      - kind: shrink
        text: Public technical colleges are hardly living in luxury. Most struggle to pay an instructor what he could earn on a building site.
    defence: Fix a price and every provider charges exactly that, then trims the teaching hours. The padding moves to where you cannot see it.
    question: Why would a college charge less than the most that the state will pay?
  - id: on-the-job
    side: against
    label: learning at work
    claim: Trades are learnt better at work than on subsidised college courses.
    paraphrases:
      - Colleges teach on outdated equipment.
      - Employers have to retrain them anyway.
      - Six months on site beats two years in a classroom.
    paths:
      - chain: subsidising vocational education | - displaces | learning on the job | + builds | practical skill
        because: public money follows enrolment at a college
        starts: motion
        ends: good
    impact: A young person gives up two years of wages to practise on yesterday's machines. Then the first employer starts again from the beginning.
    rebuttals:
      - kind: deny
        text: A subsidy can pay for apprenticeships, with most of the week spent at work. The college adds the theory and safety that a busy foreman skips.
      - kind: turn
        text: A firm teaches only what it needs for its own jobs. A recognised qualification is what lets a worker leave for a better one.
    defence: Public money needs paperwork, so it flows to the institutions that are good at paperwork. The small workshop with most to teach never applies.
    question: Would you hire the mechanic with the certificate or the one with two years in a garage?
  - id: credentials
    side: against
    label: needless certificates
    claim: Subsidies turn certificates into requirements for jobs that never needed them.
    principle: big-government/second
    paraphrases:
      - Soon you need a diploma to wash hair or stack shelves.
      - It's credential inflation all over again.
      - If everyone has the qualification it's worth nothing.
    paths:
      - chain: subsidising vocational education | + fuels | demand for certificates | - shuts out | self-taught workers
        because: employers can insist on a diploma once the state supplies them free
        starts: motion
        ends: good
    impact: Someone who could have started on Monday must now sit through a year of classes. Those who hated school are barred from the very jobs that used to save them.
    rebuttals:
      - kind: deny
        text: A welding or wiring certificate shows a skill that can be tested. Employers ask for it because bad work kills people.
      - kind: turn
        text: Without trusted qualifications, jobs go to whoever knows the boss. A certificate lets an outsider prove what she can do.
    defence: Gas fitters need testing, but subsidy spreads to retail, cleaning and reception work. There the paper only reshuffles the queue for the same jobs.
    question: If every applicant has the certificate, who is better off?
  - id: germany
    side: for
    answer_only: true
    label: Germany and Switzerland
    claim: Countries that fund vocational training have strong industry and low youth unemployment.
    paraphrases:
      - Look at Germany's dual system.
      - Most Swiss teenagers do apprenticeships.
      - Singapore invests heavily in technical education.
    rebuttals:
      - text: In Germany and Switzerland employers carry much of the cost and choose how many to train. That rests on generations of cooperation between firms, which a government cheque cannot buy.
  - id: ai-proof
    side: for
    answer_only: true
    label: jobs that machines cannot do
    claim: Skilled trades are safer from automation than office jobs.
    paraphrases:
      - AI can't fix your toilet.
      - You can't outsource an electrician to another country.
      - We'll always need mechanics and carers.
    rebuttals:
      - text: Typesetters and machinists were once told the same, and electric cars are already changing the mechanic's job. If a trade really is secure and well paid, people will train for it without a subsidy.
  - id: outcome-funding
    side: for
    answer_only: true
    label: paying for results
    claim: Funding can be tied to quality and to real jobs.
    paraphrases:
      - Only accredited colleges would get the money.
      - Pay providers when graduates are employed.
      - Inspect them and cut off the bad ones.
    rebuttals:
      - text: Pay for job outcomes, and colleges pick the students who would have been hired anyway. Every scheme that was looted had accreditation and inspectors too.
  - id: employer-led
    side: for
    answer_only: true
    label: courses designed with employers
    claim: Employers can help to aim subsidies at the skills that they need.
    paraphrases:
      - Let industry design the curriculum.
      - Only fund shortage occupations.
      - Update the list every year from vacancy data.
    rebuttals:
      - text: Employers always report a shortage, since a surplus keeps wages down. Let them write the course and the public ends up paying for their staff induction.
  - id: levy
    side: for
    answer_only: true
    label: a levy on employers
    claim: A levy on employers can share the cost of training fairly.
    paraphrases:
      - Make big firms pay into a training fund.
      - Split it between business and the state.
      - Companies that don't train should pay for those that do.
    rebuttals:
      - text: England tried a levy, and apprenticeships for the young fell while firms spent it on courses for their managers. A tax on payrolls also comes out of wages in the end.
  - id: ladders
    side: for
    answer_only: true
    label: routes that stay open
    claim: Vocational courses need not close the door to university.
    paraphrases:
      - You can do a degree apprenticeship later.
      - Keep maths and English in the course.
      - Nobody is forced, it's just another option.
    rebuttals:
      - text: The bridge exists on paper and few ever cross it. A sixteen-year-old who has dropped academic subjects finds the way back longer every year.
  - id: hands-on
    side: for
    answer_only: true
    label: practical learners
    claim: Many young people learn best by doing practical work.
    paraphrases:
      - Not everyone is academic.
      - Some kids hate classrooms but shine in a workshop.
      - Schools shouldn't treat them as failures.
    rebuttals:
      - text: The label of practical child gets stuck on poor pupils far more often than on rich ones. Many were simply taught badly, and need help with reading and maths that every trade demands.
  - id: home-grown
    side: for
    answer_only: true
    label: training our own workers
    claim: Training our own people would reduce reliance on migrant labour.
    paraphrases:
      - We import builders and carers while our kids are jobless.
      - After Brexit we ran out of lorry drivers.
      - Stop poaching skilled workers from poorer countries.
    rebuttals:
      - text: Those jobs go to migrants mainly because the pay and hours put locals off. Plenty of people hold the licence or certificate already and have left the work.
  - id: loans-deter
    side: for
    answer_only: true
    label: the fear of debt
    claim: Loans put poorer people off training in a way that grants do not.
    paraphrases:
      - Banks won't lend to a seventeen-year-old.
      - A parent with rent to pay can't take on debt.
      - Care workers would never earn enough to repay.
    rebuttals:
      - text: A public loan needs no credit record, and is repaid only once you earn well. Poorer students have gone to university in growing numbers on just those terms.
  - id: essential-work
    side: for
    answer_only: true
    label: work that everyone relies on
    claim: Everyone benefits from well-trained tradespeople, so everyone should contribute.
    paraphrases:
      - Society can't run without plumbers and carers.
      - They were the key workers in the pandemic.
      - Skills are a public good.
    rebuttals:
      - text: We all rely on them, and we pay for that every time we settle the bill. Being useful earns a wage, and does not show that the training needs a subsidy too.
  - id: self-employed
    side: for
    answer_only: true
    label: starting a business
    claim: Learning a trade lets people start businesses of their own.
    paraphrases:
      - Today's apprentice is tomorrow's employer.
      - A hairdresser or joiner can be their own boss.
      - Small firms create local jobs.
    rebuttals:
      - text: Then the course is a business investment, like the van and the tools, and the owner keeps the profit. We do not ask taxpayers to buy the van.
  - id: snobbery
    side: for
    answer_only: true
    label: snobbery about trades
    claim: Treating vocational study as second best is snobbery.
    paraphrases:
      - What's wrong with being a plumber?
      - Electricians out-earn plenty of graduates.
      - Funding it would end the stigma.
    rebuttals:
      - text: I respect the trades, and their status comes from good pay and high standards. Filling colleges with free courses that anyone can pass is how the certificate got its poor name.
  - id: wages-signal
    side: against
    answer_only: true
    label: letting wages do the work
    claim: Rising wages will fix skills shortages without any subsidy.
    paraphrases:
      - If we need welders, pay welders more.
      - The market sorts it out.
      - A shortage just means bosses are too cheap.
    rebuttals:
      - text: Wages in many trades have been high for years and the shortages remain. A good wage later does not pay this year's fees and rent, or open a workshop in your town.
  - id: degrees-pay
    side: against
    answer_only: true
    label: the value of degrees
    claim: University is a better investment than vocational training.
    paraphrases:
      - Graduates earn more over a lifetime.
      - We live in a knowledge economy.
      - The future needs scientists and not bricklayers.
    rebuttals:
      - text: Many young people will never go to university, so their real alternative is unskilled work. The scientist also needs a technician to build the laboratory and keep it running.
  - id: robots
    side: against
    answer_only: true
    label: trades lost to robots
    claim: Automation will wipe out the jobs that these courses train for.
    paraphrases:
      - Robots will do the welding.
      - Why train lorry drivers when trucks will drive themselves?
      - We're preparing kids for the last century.
    rebuttals:
      - text: Software is taking on desk work much faster than robots are learning to rewire an old house. Where machines do arrive, trained technicians install and mend them.
  - id: not-germany
    side: against
    answer_only: true
    label: copying Germany
    claim: The German model cannot be copied by spending money.
    paraphrases:
      - Their system is built on centuries of guilds and unions.
      - German firms pay for most of it.
      - We don't have that culture or industry.
    rebuttals:
      - text: The German state pays for the vocational schools on which those firms rely. Singapore had no such tradition, and built respected technical colleges within a generation by funding them.
  - id: scandals
    side: against
    answer_only: true
    label: past training scandals
    claim: Training subsidies have a record of fraud and failure.
    paraphrases:
      - Australia's VET FEE-HELP was a disaster.
      - Britain's Individual Learning Accounts were looted.
      - Government job schemes never work.
    rebuttals:
      - text: Those schemes let almost anyone sign up students and collect the cash. Fund established colleges and real apprenticeships, as much of Europe has for decades, and that door is shut.
  - id: dropouts
    side: against
    answer_only: true
    label: unfinished courses
    claim: Many subsidised trainees drop out or never work in the trade.
    paraphrases:
      - Completion rates are terrible.
      - People don't value what they get for free.
      - They sign up just to have something to do.
    rebuttals:
      - text: Trainees often leave because they cannot live on the pay or afford the bus, which support puts right. Those who change trade take their skills and work habits with them.
  - id: means-test
    side: against
    answer_only: true
    label: help for the poorest only
    claim: Help should go only to trainees who cannot pay.
    paraphrases:
      - Most would have taken the course anyway.
      - Use targeted scholarships instead.
      - A blanket subsidy is deadweight loss.
    rebuttals:
      - text: A scholarship is a subsidy, so we now differ only on its size. A few bursaries cannot keep a workshop open, and a means test misses the family just above the line.
  - id: stigma
    side: against
    answer_only: true
    label: a problem of status
    claim: People avoid vocational courses because of stigma and not cost.
    paraphrases:
      - Parents want their kids at university.
      - Free places already go unfilled.
      - Money won't change attitudes.
    rebuttals:
      - text: Parents look down on those courses because they can see the worn-out workshops and the missing teachers. Fund them well, and the jobs that follow will change their minds.
  - id: cannot-afford
    side: against
    answer_only: true
    label: the burden on taxpayers
    claim: The state cannot afford another education subsidy.
    paraphrases:
      - Where is the money coming from?
      - Taxes and debt are too high already.
      - Healthcare should come first.
    rebuttals:
      - text: We already pay for the lack of skills, in benefits and in public projects that run late. Hospitals themselves cannot work without trained technicians and care staff.
  - id: no-jobs
    side: against
    answer_only: true
    label: training without jobs
    claim: Training does not create jobs where there are none.
    paraphrases:
      - You just get better qualified unemployed people.
      - Retraining failed in the Rust Belt.
      - The miners were given courses and no work.
    rebuttals:
      - text: Employers are turning down orders for want of welders and electricians, so those jobs exist now. A town without skills has no hope of attracting the next employer either.
  - id: online
    side: against
    answer_only: true
    label: cheap ways to learn
    claim: People can already learn job skills cheaply without state help.
    paraphrases:
      - It's all on YouTube.
      - Bootcamps and online certificates cost very little.
      - Apprentices get paid while they learn.
    rebuttals:
      - text: Nobody should learn to fit a gas boiler from a video. Trades need equipment, supervision and a test, and good apprenticeships have far more applicants than places.
  - id: no-instructors
    side: against
    answer_only: true
    label: a shortage of instructors
    claim: Colleges lack the instructors to expand vocational courses.
    paraphrases:
      - A good electrician earns more on site than teaching.
      - More students just means worse classes.
      - The workshops and placements aren't there.
    rebuttals:
      - text: Instructors are scarce because colleges cannot match the wages of the trade. That is a shortage of money, and it is just what a subsidy cures.
