format: 1
id: gig-economy
motion: We regret the gig economy
topic_side: against
same: [We regret the rise of the gig economy, We regret the growth of gig work, We regret the rise of app-based work, We oppose the gig economy, The gig economy does more harm than good, Gig work does more harm than good, The gig economy is bad for workers, The gig economy is bad for society, The gig economy exploits workers, We prefer a world without the gig economy]
opposite: [We support the gig economy, We welcome the rise of the gig economy, The gig economy does more good than harm, The gig economy is good for workers]
author: model-written
points:
  - id: no-rights
    side: for
    label: false self-employment
    claim: Gig platforms call workers self-employed in order to deny them basic rights.
    principle: workers-rights/first
    paraphrases:
      - Drivers get no sick pay, holiday or pension.
      - They are employees in everything but name.
      - The apps misclassify staff as independent contractors.
      - It's a way of dodging labour law.
    paths:
      - chain: the gig economy | - erodes | employment rights | - prevent | hardship
        because: firms owe almost nothing to people classed as contractors
        starts: topic
        ends: bad
    impact: A courier who breaks a wrist loses her whole income that day, after years of working for one company.
    example: Britain's Supreme Court ruled that Uber drivers were workers, though the company had treated them as self-employed.
    rebuttals:
      - kind: deny
        text: Someone who picks their own hours and can work for two rivals in one evening really is self-employed. No employee has that freedom.
      - kind: shrink
        text: Most taxi drivers and couriers had no sick pay before the apps either. The platforms gave the law someone to hold responsible, and rights are now being added.
    defence: A real business sets its prices and has its own customers. These workers do neither, and the platforms have fought each new right through the courts.
    question: In what sense do I run my own business if the app sets my price and can sack me?
  - id: low-pay
    side: for
    label: pay after costs
    claim: Gig work often pays too little to live on once costs are counted.
    principle: the-vulnerable/second
    paraphrases:
      - After fuel and insurance it's below the minimum wage.
      - Riders aren't paid for the time spent waiting.
      - You never know what you'll earn from week to week.
      - The platform takes its cut and the worker carries all the expenses.
    paths:
      - chain: the gig economy | - drives down | hourly earnings | - protect against | poverty
        because: workers buy their own fuel and wait unpaid between jobs
        starts: topic
        ends: bad
    impact: A driver can be out all day and clear almost nothing, while the loan on the car keeps him from quitting.
    rebuttals:
      - kind: deny
        text: Drivers know what their fuel costs, and can stop at any moment. A platform that pays less than their other options soon has nobody on the road.
      - kind: shrink
        text: Many people use gig work to top up a wage or a student loan, with a bike or car that they already own. They are not trying to live on it.
    defence: Much of the work is done by full-timers with few other options. An extra idle driver costs the app nothing, so it keeps recruiting until nobody earns enough.
    question: Who should pay for the hour that a rider spends waiting for the app to send an order?
  - id: algorithm
    side: for
    label: an algorithm as boss
    claim: Gig workers are controlled and dismissed by algorithms that they cannot challenge.
    principle: checks-on-power/first
    paraphrases:
      - One bad rating and you're deactivated.
      - There's no human being to appeal to.
      - The app tracks your every move and punishes you for refusing jobs.
      - Nobody knows how the software decides their pay.
    paths:
      - chain: the gig economy | + enables | arbitrary dismissal | - destroys | livelihoods
        because: software can close an account without a hearing
        starts: topic
        ends: good
    impact: One false complaint can end a living overnight. So workers smile through abuse, in case the passenger takes away a star.
    rebuttals:
      - kind: turn
        text: Before the algorithm there was a dispatcher who gave the good jobs to his friends. Many workers prefer an app that does not shout or play favourites.
      - kind: shrink
        text: A worker dropped by one app can sign up to another that week. A right to human review would fix the mistakes, and some places already require it.
    defence: You could at least argue with a dispatcher and see what he was doing. Most cities have only a few apps, and none will show you its rules.
    question: Would you accept being sacked by a notification, with no reason given?
  - id: undercutting
    side: for
    label: undercutting secure jobs
    claim: Gig platforms destroy secure jobs by undercutting employers who treat staff properly.
    principle: jobs-and-growth/second
    paraphrases:
      - It's a race to the bottom.
      - Licensed taxi drivers were put out of business.
      - Stable careers are being chopped into piecework.
      - The apps use investors' cash to kill off local competitors.
    paths:
      - chain: the gig economy | - displaces | secure jobs | + support | family life
        because: firms that pay for pensions and holidays lose on price
        starts: topic
        ends: good
    impact: People who never chose gig work find that it is all that is left of their trade, with no promotion and nothing to show a mortgage lender.
    example: The value of New York taxi licences collapsed after ride-hailing apps arrived, leaving many drivers deep in debt.
    rebuttals:
      - kind: deny
        text: Most gig work is new work, such as meals and rides that nobody ordered before. Ordinary employment is still how the great majority earn a living.
      - kind: turn
        text: The secure trades that lost out were often closed shops, protected by scarce licences. Opening them gave work to far more people than it displaced.
    defence: It began with taxis, and has moved into care, warehouses and shop work. Once one firm sheds the cost of employing people, its rivals have to follow.
    question: How can a firm that gives sick pay compete with one that does not?
  - id: danger
    side: for
    label: rushing on the roads
    claim: Paying by the job pushes gig workers to risk their safety.
    paraphrases:
      - Couriers jump red lights to make enough deliveries.
      - Drivers stay out until they are exhausted.
      - Riders get bonuses for going out in storms.
      - They keep working while ill or injured because they can't afford to stop.
    paths:
      - chain: the gig economy | + rewards | dangerous driving | + causes | road accidents
        because: every minute saved means another paid delivery
        starts: topic
        ends: bad
    impact: The platform keeps the gain from a fast delivery. The rider and the pedestrian bear the crash.
    rebuttals:
      - kind: shrink
        text: Cabbies and dispatch riders were paid by the job long before the apps. The rush belongs to the trade, and platforms did not invent it.
      - kind: turn
        text: An app logs each trip, identifies the customer and can force a driver to rest. That is safer than picking up strangers with a pocket full of cash.
    defence: A tired driver who is timed out of one app just opens another. The platforms have put far more people on piece rates, and answer for none of their hours.
    question: If riding carefully means earning less, what do you expect a rider to do?
  - id: public-bill
    side: for
    label: the taxpayer's bill
    claim: Gig companies shift the cost of their workforce onto the taxpayer.
    principle: corporate-responsibility/first
    paraphrases:
      - Platforms avoid payroll taxes and national insurance.
      - The state ends up topping up their workers' incomes.
      - A generation will retire with no pension.
      - We are all subsidising those cheap deliveries.
    paths:
      - chain: the gig economy | - erodes | tax revenue | + funds | public services
        because: platforms pay no employer contributions for their contractors
        starts: topic
        ends: good
    impact: Workers still fall ill and grow old. The bill goes to everyone, including people who could never afford to have dinner delivered.
    rebuttals:
      - kind: turn
        text: Gig earnings leave a digital record, where the same jobs were once done for cash. They bring work into the tax system, and take people off benefits.
      - kind: shrink
        text: The gap in contributions comes from how governments chose to tax the self-employed. One budget could close it with every app still running.
    defence: A record of low earnings pays for nobody's retirement. Avoiding those contributions is how the platforms keep prices down, which is why they lobby so hard to go on doing it.
    question: Who supports a courier who is too old to ride and was never paid a pension contribution?
  - id: flexibility
    side: against
    label: choosing your own hours
    claim: Gig work lets people choose when and how much they work.
    principle: workers-rights/second
    paraphrases:
      - You can be your own boss.
      - Parents and students can fit it around their lives.
      - You log on and off whenever you like.
      - Not everybody wants a nine-to-five.
    paths:
      - chain: the gig economy | + offers | flexible hours | + help | carers
        because: nobody needs permission to log on or off
        starts: topic
        ends: good
    impact: Someone with a sick child or an illness that comes and goes cannot promise to keep a rota. Now they can still earn on the good days.
    rebuttals:
      - kind: deny
        text: You may log on when you like, but you earn only when the orders come. Anyone who needs the money works the nights and weekends that the app chooses.
      - kind: outweigh
        text: Choosing your hours is worth something, but not the loss of sick pay, a pension and a wage floor. An employer can offer flexible hours along with all of those.
    defence: Some hours pay better, but you can miss them without begging anyone or losing the job. Hardly any low-paid employee has ever been offered that.
    question: Which ordinary employer lets you leave mid-shift and come back next month with no questions asked?
  - id: easy-entry
    side: against
    label: an easy way in
    claim: Gig platforms give work to people whom ordinary employers turn away.
    principle: jobs-and-growth/first
    paraphrases:
      - You need no CV or interview to get started.
      - It creates jobs for migrants and young people.
      - A gig is better than being unemployed.
      - Anyone with a phone and a bike can earn.
    paths:
      - chain: the gig economy | - reduces | unemployment | + causes | poverty
        because: people can start earning without references or an interview
        starts: topic
        ends: bad
    impact: A newcomer whose qualifications are not recognised can be supporting a family within days, instead of collecting rejections.
    rebuttals:
      - kind: turn
        text: People with nowhere else to go are the easiest to underpay. Gig work gives them no training, colleagues or reference, so it keeps them outside ordinary employment.
      - kind: shrink
        text: Kitchens, warehouses and cleaning firms have always hired people without qualifications. Those jobs at least came with a legal minimum wage.
    defence: Those who take gig work know about the kitchens and warehouses, and were refused or preferred this. Removing their best option does not create a better one.
    question: What would those riders be doing today if the apps had never existed?
  - id: extra-income
    side: against
    label: a financial cushion
    claim: Gig work gives households a quick way to cover a sudden shortfall.
    paraphrases:
      - A side hustle helps pay the bills.
      - It tides you over between jobs.
      - You can drive for a few evenings instead of taking a payday loan.
      - People can top up their wages whenever they need to.
    paths:
      - chain: the gig economy | + provides | extra income | - prevents | problem debt
        because: a spare evening can be turned into cash that week
        starts: topic
        ends: bad
    impact: When the boiler breaks or the factory closes, a family can bridge the gap without borrowing or missing the rent.
    rebuttals:
      - kind: deny
        text: The cushion fails when it is most needed. In a downturn everyone logs on just as customers stop ordering, and if you are ill you cannot use it at all.
      - kind: turn
        text: Side gigs make it normal for one job not to cover the bills. People give up their evenings, and the pressure for decent wages and benefits fades.
    defence: Most money troubles strike one household at a time, while customers are still ordering. Those bills came before the apps did, and people met them at the pawnshop.
    question: Where else can someone earn an extra week's shopping by Friday?
  - id: consumers
    side: against
    label: cheap and handy services
    claim: Gig platforms make rides and deliveries cheaper and easier to get.
    principle: technology/first
    paraphrases:
      - Customers love the convenience.
      - The apps broke the taxi monopoly.
      - You can get home safely at night from anywhere.
      - Housebound people can have anything brought to the door.
    paths:
      - chain: the gig economy | + expands | affordable transport | - reduces | isolation
        because: an app matches each passenger with the nearest free driver
        starts: topic
        ends: bad
    impact: A cleaner finishing at midnight, or a blind man in a suburb that cabs ignored, can get a ride at a price known in advance.
    rebuttals:
      - kind: outweigh
        text: The ride is cheap because the driver goes without sick pay and a fair wage. A few minutes of my convenience cannot justify that.
      - kind: shrink
        text: The low prices were paid for by investors buying up the market. Fares and fees have climbed since, and the best customers are people who were well served already.
    defence: The lasting saving comes from cutting the time that cars spend empty. That is why the service reaches streets and hours that the old firms never covered.
    question: Would you tell a night worker to go back to hoping that a cab comes past?
  - id: small-business
    side: against
    label: reaching new customers
    claim: Gig platforms let freelancers and small businesses reach customers they could never find alone.
    principle: innovation/first
    paraphrases:
      - It encourages entrepreneurship.
      - A designer in a poor country can work for clients worldwide.
      - Little restaurants can deliver without hiring drivers.
      - You can start out on your own with no advertising budget.
    paths:
      - chain: the gig economy | + supports | small businesses | + drive | economic growth
        because: reviews and secure payments let strangers trust a newcomer
        starts: topic
        ends: good
    impact: A translator in a town with no good employers can earn from the whole world without leaving her family.
    rebuttals:
      - kind: turn
        text: The platform keeps the customers and rents them back for a steep commission. A business that was independent ends up unable to leave.
      - kind: shrink
        text: Reaching every customer means bidding against every freelancer on earth. A few with top ratings thrive, and the rest cut their prices to be noticed.
    defence: A commission is paid only once you have a sale, unlike a shopfront or an advert. A rate that looks low in London can be a very good living elsewhere.
    question: How else does an unknown freelancer in a small town find a first client abroad?
  - id: formal-work
    side: against
    label: better than cash work
    claim: Gig platforms improve on the informal cash work that came before them.
    principle: technology/first
    paraphrases:
      - In developing countries the alternative is not a salaried job.
      - Casual labour always existed and the apps made it safer.
      - Drivers now get a record of earnings and reliable payment.
      - It brings people out of the shadow economy.
    paths:
      - chain: the gig economy | + creates | earnings records | + improve | access to credit
        because: each job is booked and paid through an app
        starts: topic
        ends: good
    impact: A motorbike taxi rider who once haggled at the kerb gets a set fare, a traceable passenger and proof of income to show a bank.
    example: In Indonesia, Gojek brought informal motorbike taxi riders onto one booking platform.
    rebuttals:
      - kind: turn
        text: The informal driver kept the whole fare and had his own regulars. Now a distant company takes a cut and can switch him off, and he still has no benefits.
      - kind: shrink
        text: Beating cash work is a low bar, and it is no defence in countries where the alternative was a proper job. There the movement is backwards.
    defence: He kept the whole fare, but waited half the day to get one. Most of the world's workers are informal, so theirs is the comparison that matters most.
    question: If the street corner was better, why did so many riders leave it for the apps?
