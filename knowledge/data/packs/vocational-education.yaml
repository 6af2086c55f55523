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
    impact: A worker made redundant at forty-five has decades left to give. Without a new skill, the whole family may spend them on the breadline.
    rebuttals:
      - kind: deny
        text: When a town loses its industry, what it lacks is employers. Retraining gives people certificates for jobs that exist somewhere else.
      - kind: shrink
        text: Few redundant workers with children can spend years on a course and restart on a beginner's wage. Help with finding a job reaches far more of them.
    defence: New employers go where they can find the skills. And a machinist does not start from nothing, so a short course can be enough to cross into a growing trade.
    question: What should a redundant worker do when every local vacancy needs a certificate that she cannot afford?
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
    impact: Young people take a funded course as a promise of work. They qualify together and find a crowd chasing each vacancy.
    rebuttals:
      - kind: deny
        text: It takes no prophet to see that we will need electricians, carers and plumbers. Those vacancies have stood open for years.
      - kind: shrink
        text: Governments need not pick the trades. Let the money follow an apprentice whom a firm has agreed to take on, and real demand does the choosing.
    defence: Once a college has hired the staff and built the workshop, it has to fill them. The course keeps running long after the jobs have gone.
    question: What would an official know about next year's hiring that the firms doing it do not?
