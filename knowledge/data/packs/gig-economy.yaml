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
      - chain: the gig economy | - strips away | sick pay | + protects | workers' health
        because: a contractor earns nothing on a day spent in bed
        starts: topic
        ends: good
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
      - chain: the gig economy | + forces | long hours | + cause | exhaustion
        because: apps sign up far more drivers than there are jobs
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
      - chain: the gig economy | + relies on | customer ratings | + spread | discrimination
        because: the firm has no managers who ever see the work
        starts: topic
        ends: bad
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
      - chain: the gig economy | + spreads | casual contracts | - erode | job security
        because: rival firms must copy the cheapest model to survive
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
      - chain: the gig economy | + encourages | driving while exhausted | + causes | crashes
        because: nobody adds up the hours worked across several apps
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
      - chain: the gig economy | - erodes | pension saving | - holds down | the welfare bill
        because: no employer pays into a contractor's retirement fund
        starts: topic
        ends: bad
    impact: Workers still fall ill and grow old. The bill goes to everyone, including people who could never afford to have dinner delivered.
    rebuttals:
      - kind: turn
        text: Gig earnings leave a digital record, where the same jobs were once done for cash. They bring work into the tax system, and take people off benefits.
      - kind: shrink
        text: The gap in contributions comes from how governments chose to tax the self-employed. One budget could close it with every app still running.
    defence: A record of low earnings pays for nobody's retirement. Avoiding those contributions is how the platforms keep prices down, which is why they lobby so hard to go on doing it.
    question: Who supports a courier who is too old to ride and was never paid a pension contribution?
  - id: insecurity
    side: for
    label: unpredictable earnings
    claim: Gig workers cannot plan their lives on an income that changes every week.
    paraphrases:
      - You never know if you'll make rent.
      - Try getting a mortgage as an Uber driver.
      - The constant insecurity wrecks people's mental health.
    paths:
      - chain: the gig economy | + creates | unpredictable incomes | - damage | mental health
        because: a quiet week is the worker's loss and never the firm's
        starts: topic
        ends: good
    impact: The rent is the same each month, whatever the app sends. People put off leases and children because they cannot see a fortnight ahead.
    rebuttals:
      - kind: deny
        text: A gig worker can add hours or open a second app when trade is slow. A shop assistant whose shifts are cut can do neither.
      - kind: shrink
        text: Most people use gig work to top up another income. For them it is the thing that evens out a bad month.
    defence: When trade is slow, everyone adds hours at once and the same orders are spread more thinly. The ones with no other wage do most of that work.
    question: How do you sign a year's lease when you cannot predict next week's pay?
  - id: no-voice
    side: for
    label: workers kept apart
    claim: Gig work isolates people so that they cannot bargain together.
    principle: workers-rights/first
    paraphrases:
      - You can't form a union when you never meet a colleague.
      - The apps pit drivers against each other.
      - If riders strike the platform just signs up more.
    paths:
      - chain: the gig economy | - weakens | trade unions | + win | fair pay
        because: workers share no workplace and compete for every order
        starts: topic
        ends: good
    impact: A platform can cut its rates overnight for a whole city. Each rider faces that decision alone with a phone.
    rebuttals:
      - kind: deny
        text: Drivers organise through group chats, and have staged strikes and won in court. Uber now recognises a union in Britain.
      - kind: shrink
        text: Minicab drivers and takeaway couriers seldom had unions before the apps. One large platform is easier to organise against than a thousand small bosses.
    defence: Those wins took years of lawsuits, and seldom touch the rate for a job. When riders log off together, the app offers a bonus to whoever breaks ranks.
    question: Who sits across the table when a platform decides to cut its rates?
  - id: monopoly
    side: for
    label: cheap until rivals die
    claim: Gig platforms price below cost to kill rivals, and then squeeze everyone.
    paraphrases:
      - Cheap rides were just subsidised by venture capital.
      - Now Uber has the market, fares have shot up.
      - Delivery apps take a huge cut from restaurants.
    paths:
      - chain: the gig economy | + breeds | monopolies | + drive up | prices
        because: investors cover the losses until local competitors have closed
        starts: topic
        ends: bad
    impact: The local cab firm and the restaurant's own driver are gone. Customers pay more, workers get less, and the difference leaves town.
    rebuttals:
      - kind: deny
        text: Switching apps takes seconds, for drivers and for customers. A platform that overcharges soon loses both to a rival.
      - kind: turn
        text: The real monopoly was the licensed taxi trade, which capped its numbers and fixed its fares. The apps broke it.
    defence: Customers go where the drivers are, and drivers go where the customers are. That is why most cities end up with two or three apps charging much the same.
    question: Why did investors bear years of losses, unless they expected to control the market afterwards?
  - id: dead-end
    side: for
    label: work that leads nowhere
    claim: Gig work offers no training and no way up.
    paraphrases:
      - It's a dead-end job with no promotion.
      - After five years on a bike you have nothing on your CV.
      - Young people get stuck and never learn a trade.
    paths:
      - chain: the gig economy | - displaces | workplace training | + builds | careers
        because: no firm teaches skills to people it does not employ
        starts: topic
        ends: good
    impact: A shelf-stacker can become a store manager. A courier in his tenth year is paid the same as one on his first day, with worse knees.
    rebuttals:
      - kind: turn
        text: Gig work is how many people pay their way through a course or start a business. The free hours are what let them move up.
      - kind: deny
        text: For many couriers the alternative is an empty year, with no apprenticeship on offer. A record of reliable work is better than that.
    defence: People mean to stay for a few months, and then need every hour to pay the bills. The stopgap takes the time in which they would have trained.
    question: What is the next step up from delivering for an app?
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
      - chain: the gig economy | + opens up | work for disabled people | + brings | independence
        because: a bad day can be taken off without asking anyone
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
      - chain: the gig economy | + provides | first jobs for migrants | + speed up | integration
        because: an app does not judge an accent or a foreign diploma
        starts: topic
        ends: good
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
      - chain: the gig economy | - cushions | job losses | + lead to | evictions
        because: someone laid off on Friday can be earning the next week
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
      - chain: the gig economy | + increases | competition | + improves | customer service
        because: taxi firms can no longer count on passengers having no choice
        starts: topic
        ends: good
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
      - chain: the gig economy | + boosts | restaurant orders | + sustain | local jobs
        because: a small kitchen can deliver without hiring its own driver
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
      - chain: the gig economy | + ensures | recorded payments | - prevent | wage theft
        because: the app takes the customer's money before the job is done
        starts: topic
        ends: bad
    impact: A motorbike taxi rider who once haggled at the kerb gets a set fare, a traceable passenger and proof of income to show a bank.
    example: In Indonesia, Gojek brought informal motorbike taxi riders onto one booking platform.
    rebuttals:
      - kind: turn
        text: The informal driver kept the whole fare and had his own regulars. Now a distant company takes a cut and can switch him off, and he still has no benefits.
      - kind: shrink
        text: Beating cash work is a low bar, and it is no defence in countries where the alternative was a proper job. There the movement is backwards.
    defence: He kept the whole fare, but waited half the day to get one. Most of the world's workers are informal, so theirs is the comparison that matters most.
    question: If the street corner was better, why did so many riders leave it for the apps?
  - id: own-boss
    side: against
    label: freedom from a boss
    claim: Gig work frees people from depending on a single boss.
    principle: workers-rights/second
    paraphrases:
      - I like being my own boss.
      - You can run three apps and take the best offer.
      - No manager breathing down your neck or bullying you.
    paths:
      - chain: the gig economy | + creates | alternatives to bad jobs | + strengthen | bargaining power
        because: anyone can walk out and be earning again within days
        starts: topic
        ends: good
    impact: A waitress with a bullying manager used to have to put up with him or miss the rent. Now she can leave.
    rebuttals:
      - kind: deny
        text: A worker who cannot set the price or keep the customer is nobody's boss. The manager has just been replaced by one who cannot be argued with.
      - kind: shrink
        text: A few apps offering the same poor rates are not much of a choice. Being free to leave is worth little when every door leads to the same room.
    defence: A driver can turn down a job, work for a competitor and vanish for a month. Any employee would be sacked for each of those.
    question: What other low-paid job lets you work for the rival firm on the same afternoon?
  - id: safer-rides
    side: against
    label: safer journeys home
    claim: Ride apps have made getting home at night safer.
    principle: technology/first
    paraphrases:
      - Fewer people drink and drive since Uber.
      - Every trip is tracked and you know who your driver is.
      - Women can share their location and not wait on the street.
    paths:
      - chain: the gig economy | - reduces | drink-driving | + causes | road deaths
        because: a lift home is minutes away when the pubs close
        starts: topic
        ends: bad
    impact: The person who would have risked the drive, or the walk, now has a named driver and a recorded route.
    rebuttals:
      - kind: deny
        text: Passengers have been assaulted by app drivers, and accounts get rented to people whom nobody has checked. London refused Uber a licence over safety.
      - kind: shrink
        text: Tracking and booking by phone are features of the technology. A firm with properly employed drivers could offer both.
    defence: Those cases come to light because every trip is recorded. And enough cars appear at closing time only because drivers can log on for the rush.
    question: Would you rather your sister took a tracked car home, or an unknown one from the kerb?
  - id: global-freelance
    side: against
    label: freelancers in poorer countries
    claim: Online gig work lets people in poor countries earn from rich ones.
    principle: jobs-and-growth/first
    paraphrases:
      - A designer in Nairobi can work for clients in London.
      - Upwork pays far more than local jobs in the Philippines.
      - You don't have to emigrate to get a decent wage.
    paths:
      - chain: the gig economy | + brings | foreign earnings | - relieve | poverty
        because: a laptop reaches clients whom no visa would let you meet
        starts: topic
        ends: bad
    impact: A graduate in a town with no employers can support her parents without leaving them. That money is spent locally.
    rebuttals:
      - kind: turn
        text: A worldwide auction pushes each fee down to what the most desperate bidder will take. Much of the work is piecework for pennies.
      - kind: shrink
        text: A few freelancers with good English and early reviews win most of the contracts. The rest spend unpaid days bidding for nothing.
    defence: A fee that looks small in London can beat every wage in her town. She knows her alternatives, and she keeps choosing this one.
    question: What better job was waiting for that graduate before the platforms came?
  - id: housebound
    side: against
    label: help for the housebound
    claim: Gig deliveries let housebound people live independently.
    principle: technology/first
    paraphrases:
      - Couriers kept us fed during lockdown.
      - My disabled gran gets her shopping and medicine by app.
      - They were a lifeline for people shielding in the pandemic.
    paths:
      - chain: the gig economy | + expands | home delivery | + supports | independent living
        because: even a corner shop can call on a courier within minutes
        starts: topic
        ends: good
    impact: Someone who cannot manage the stairs no longer has to beg a neighbour for every pint of milk.
    rebuttals:
      - kind: shrink
        text: Most app orders are takeaways for people who could walk. The housebound are often the least able to pay the fees.
      - kind: deny
        text: Supermarkets and chemists deliver using employed drivers. Helping frail customers does not require denying the courier sick pay.
    defence: A weekly van slot is no use when you need medicine tonight. It is the ordinary takeaway orders that keep a courier nearby for that moment.
    question: Who brought a housebound person something at an hour's notice before these apps?
  - id: false-flexibility
    side: for
    answer_only: true
    label: flexibility in name only
    claim: The flexibility of gig work is largely an illusion.
    paraphrases:
      - You have to work the peak hours or you earn nothing.
      - Turn down jobs and the app punishes you.
      - Being free to work seventy hours isn't freedom.
    rebuttals:
      - text: Some hours pay better, as in any trade. A courier can still stop for a sick child or an exam without asking anybody, and no shift worker can.
  - id: no-real-choice
    side: for
    answer_only: true
    label: a choice made in desperation
    claim: People take gig work because they have no better option.
    paraphrases:
      - It's not a choice when the alternative is starving.
      - Most would take a proper job tomorrow.
      - The apps prey on desperate migrants.
    rebuttals:
      - text: If this is the best option that someone has, a world without it leaves them with a worse one. The platforms did not cause the lack of other offers.
  - id: both
    side: for
    answer_only: true
    label: flexibility with rights
    claim: Workers could have flexible hours and employment rights together.
    paraphrases:
      - Part-time and flexitime jobs already exist.
      - Nothing stops Uber giving sick pay and letting people pick shifts.
      - The apps could have come with proper contracts.
    rebuttals:
      - text: A firm that must pay for every hour will decide who works and when. You get rotas and a cap on numbers, and the people who needed odd hours are dropped first.
  - id: courts
    side: for
    answer_only: true
    label: what the courts found
    claim: Courts have found that gig firms wrongly classed their workers.
    paraphrases:
      - Uber lost in the UK Supreme Court.
      - Spain had to pass a riders' law.
      - The whole business model is based on dodging the law.
    rebuttals:
      - text: Uber's British drivers gained holiday pay and pensions, and still log on when they like. That shows the law catching up, with the benefits of gig work intact.
  - id: lobbying
    side: for
    answer_only: true
    label: rewriting the rules
    claim: Gig companies use their money to block regulation.
    paraphrases:
      - They spent a fortune on Prop 22 in California.
      - You say regulate them but they just threaten to leave.
      - The Uber Files showed how they lobby politicians.
    rebuttals:
      - text: They have lobbied hard and still lost in Britain, Spain and Brussels. The taxi owners lobbied too, for decades, to keep newcomers out and fares high.
  - id: full-timers
    side: for
    answer_only: true
    label: those who depend on it
    claim: Much gig work is done by people who depend on it for a living.
    paraphrases:
      - It's not a side hustle for most of the riders you see.
      - These are parents working full time, not students after pocket money.
      - The side gig has become the main job.
    rebuttals:
      - text: Full-time drivers chose the app over the warehouse or the minicab office, and can go back. Their needs call for a floor under pay, and give no reason to wish the work away.
  - id: convenience
    side: for
    answer_only: true
    label: convenience at others' cost
    claim: Customers' convenience does not justify poor treatment of workers.
    paraphrases:
      - Your cheap takeaway is paid for by the rider.
      - We have created a new servant class.
      - Shareholders get billions while couriers get scraps.
    rebuttals:
      - text: Low prices are what bring in the orders that riders live on. And the customers include night cleaners and people with no car, who could never afford a taxi.
  - id: congestion
    side: for
    answer_only: true
    label: traffic and pollution
    claim: Gig platforms fill cities with extra traffic.
    paraphrases:
      - Ubers circle around empty all day.
      - They pull people off buses and trains.
      - A moped trip for one burger is terrible for the planet.
    rebuttals:
      - text: A ride on demand lets a household do without a car, and many couriers cycle. Traffic is best handled by charging every vehicle for the road.
  - id: vehicle-debt
    side: for
    answer_only: true
    label: debts for the vehicle
    claim: Gig workers carry all the business risk and none of the profit.
    paraphrases:
      - Drivers take out car loans and then the rates get cut.
      - If your bike is stolen that's your problem.
      - They pay for their own insurance and repairs.
    rebuttals:
      - text: Most start with a car or bicycle that they already own, and can stop at any time. The old cab driver owed rent on his licence before he had earned a penny.
  - id: spreading
    side: for
    answer_only: true
    label: gig work spreading
    claim: The gig model is spreading into skilled and caring professions.
    paraphrases:
      - Now it's nurses and teachers on apps.
      - Every job is being Uberised.
      - We are going back to Victorian day labour.
    rebuttals:
      - text: After many years of apps, the great majority of workers are still employees. Agency nurses and supply teachers existed long before, and many choose it for the control.
  - id: second-job
    side: for
    answer_only: true
    label: needing a second job
    claim: Side gigs hide the fact that ordinary wages are too low.
    paraphrases:
      - Nobody should need to drive at night after a day's work.
      - Hustle culture is burning people out.
      - It makes the unemployment figures look better than they are.
    rebuttals:
      - text: Low wages and high rents came before the apps. Take away the side gig and the bill is still due, with only a payday lender to turn to.
  - id: surveillance
    side: for
    answer_only: true
    label: watched at work
    claim: Gig apps monitor and manipulate the people who work for them.
    paraphrases:
      - They track your every move.
      - Bonuses are gamified to keep you driving.
      - The algorithm works out the lowest pay you'll accept.
    rebuttals:
      - text: Tracking is how the job finds the driver and how she proves that she did it. She can refuse the offer or switch off, which nobody watched in a warehouse can.
  - id: regulate
    side: against
    answer_only: true
    label: mending gig work
    claim: The faults of gig work can be fixed by regulation.
    paraphrases:
      - Give them a minimum rate and portable benefits.
      - New York set a pay floor and the apps still run.
      - Regret the weak laws and not the gig economy.
    rebuttals:
      - text: Avoiding those rules is where the platforms' advantage comes from, so they fight each one for years. If the cure is to make gigs like jobs, you agree with me about what was lost.
  - id: they-choose
    side: against
    answer_only: true
    label: workers' own choice
    claim: Gig workers choose this work and many of them like it.
    paraphrases:
      - Nobody forces you to drive for Uber.
      - Surveys show most don't want to be employees.
      - If it's so bad why do millions sign up?
    rebuttals:
      - text: People sign up for the advertised rate, and many leave once they have counted the costs. Liking the hours does not mean that they chose to go without sick pay.
  - id: side-hustle
    side: against
    answer_only: true
    label: only a side job
    claim: Most gig workers are part-timers who have security from elsewhere.
    paraphrases:
      - It's students and retirees making a bit extra.
      - It was never meant to be a career.
      - They already get benefits from their main job.
    rebuttals:
      - text: Count the trips instead of the accounts, and a core of full-timers does much of the work. The casual crowd is what lets the firm hold their rates down.
  - id: old-jobs
    side: against
    answer_only: true
    label: the jobs that came before
    claim: The alternative to gig work was never a secure, well-paid job.
    paraphrases:
      - Taxi drivers were always self-employed.
      - Fast food and warehouse shifts are worse.
      - Without the apps these people would be unemployed.
    rebuttals:
      - text: People ate and travelled before the apps, and someone was paid to serve them. Even a dull shop job came with a minimum wage for every hour, and paid leave.
  - id: reclassify
    side: against
    answer_only: true
    label: when the rules tightened
    claim: Forcing gig firms to employ people destroys the work.
    paraphrases:
      - Deliveroo pulled out of Spain.
      - California's AB5 law hurt freelancers.
      - Make them employees and half lose their income.
    rebuttals:
      - text: When one firm leaves, its orders go to another, and Just Eat served Spain with employed riders. A business that cannot survive paying the legal minimum was living off its workers.
  - id: good-pay
    side: against
    answer_only: true
    label: decent earnings
    claim: Many gig workers earn more than they would in an ordinary job.
    paraphrases:
      - Drivers can beat the minimum wage at peak times.
      - Top freelancers make great money.
      - The harder you work the more you earn.
    rebuttals:
      - text: Those rates come from the best hours and the best-placed people. Take off fuel, insurance, waiting and unpaid holidays, and the ordinary week looks very different.
  - id: ratings
    side: against
    answer_only: true
    label: ratings and accountability
    claim: Ratings and algorithms are fairer than human managers.
    paraphrases:
      - The app doesn't play favourites.
      - Reviews keep quality high and weed out bad drivers.
      - Software doesn't care about your race or accent.
    rebuttals:
      - text: The software acts on customers' scores, with all their prejudices in them. A manager can at least be asked for a reason and taken to a tribunal.
  - id: inevitable
    side: against
    answer_only: true
    label: the future of work
    claim: Gig work is a natural result of technological progress.
    paraphrases:
      - You can't turn back the clock.
      - The nine-to-five job for life is dead anyway.
      - People complained about every innovation.
    rebuttals:
      - text: Booking by phone is new, and paying by the piece with no security is very old. We could have had the first without bringing back the second.
  - id: just-a-platform
    side: against
    answer_only: true
    label: only a marketplace
    claim: Platforms only connect independent workers with customers.
    paraphrases:
      - Uber is a tech company and not an employer.
      - Plumbers don't get sick pay either.
      - Contractors know the deal when they sign up.
    rebuttals:
      - text: A plumber sets his own price and keeps his own customers. A platform fixes the fare, assigns the job and can dismiss you, which is everything that an employer does.
  - id: growth
    side: against
    answer_only: true
    label: new economic activity
    claim: The gig economy has created a great deal of new economic activity.
    paraphrases:
      - It adds billions to GDP.
      - Idle cars and spare hours get put to use.
      - Firms can scale up quickly without hiring.
    rebuttals:
      - text: Much of that trade was moved from taxi firms and restaurants that already existed. Having a man wait unpaid on a corner is not efficiency just because the firm no longer counts his time.
  - id: perks
    side: against
    answer_only: true
    label: protections from platforms
    claim: Platforms already offer their workers insurance and other protections.
    paraphrases:
      - Deliveroo gives riders accident cover.
      - Competition for drivers makes the apps treat them better.
      - Uber pays holiday and pensions now.
    rebuttals:
      - text: Much of that came only after lawsuits and strikes, and it varies from country to country. A perk that the firm can withdraw in an update is no substitute for a right.
  - id: women
    side: against
    answer_only: true
    label: work for mothers
    claim: Gig work brings in women whom fixed hours had shut out.
    paraphrases:
      - Mums can earn between school runs.
      - In India it gives women their first income of their own.
      - You can freelance from home while caring for a baby.
    rebuttals:
      - text: It offers them work with no maternity pay and no pension, and pays best at the hours when children need them. It also lets ordinary employers off making real jobs flexible.
