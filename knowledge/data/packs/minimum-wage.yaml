format: 1
id: minimum-wage
motion: We should raise the minimum wage
topic_side: for
same:
  - We should increase the minimum wage
  - We should significantly raise the minimum wage
  - We should raise the federal minimum wage
  - We should raise the national minimum wage
  - We should raise the minimum wage to a living wage
  - We should introduce a higher minimum wage
  - The minimum wage should be raised
  - The minimum wage should be increased
  - The minimum wage should be higher
  - The minimum wage should be a living wage
  - We support raising the minimum wage
  - We support a higher minimum wage
  - We support a minimum wage increase
  - Raising the minimum wage does more good than harm
opposite:
  - We should not raise the minimum wage
  - We should not increase the minimum wage
  - The minimum wage should not be raised
  - We oppose raising the minimum wage
  - We oppose a higher minimum wage
  - Raising the minimum wage does more harm than good
author: model-written
points:
  - id: working-poverty
    side: for
    label: poverty in work
    claim: A higher minimum wage lifts working families out of poverty.
    principle: wealth-distribution/first
    paraphrases:
      - Nobody who works full time should be poor.
      - You can't pay rent and feed your kids on the current minimum.
      - Pay at the bottom hasn't kept up with the cost of living.
      - People are holding down two jobs and still going to food banks.
    paths:
      - chain: raising the minimum wage | + lifts | household incomes | - prevent | poverty
        because: the lowest paid take home more for every hour they work
        starts: motion
        ends: bad
      - chain: raising the minimum wage | - reduces | payday borrowing | + leads to | spiralling debt
        because: wages stretch to the end of the month
        starts: motion
        ends: bad
    impact: For a cleaner or a carer, that rise is the heating switched on, or a second job given up and an evening with the children.
    rebuttals:
      - kind: shrink
        text: The poorest families often have nobody in work, so a higher minimum wage passes them by. Those who do get it lose much of it as their benefits are withdrawn.
      - kind: turn
        text: A higher hourly rate is no way out of poverty if the shifts are cut to pay for it. The worker who loses her hours ends up poorer than she began.
    defence: A great many poor children have a parent in work. The wage is what is failing those families, so the wage is what has to rise.
    question: What should someone do who already works full time and still cannot cover the rent?
  - id: bargaining
    side: for
    label: workers' bargaining power
    claim: Low-paid workers lack the power to bargain for what their work is worth.
    principle: price-interference/first
    paraphrases:
      - Employers exploit people who are too desperate to say no.
      - Profits and bosses' pay have soared while wages at the bottom stood still.
      - Workers produce more than ever and deserve a fair share of it.
      - Big firms have monopsony power and use it to hold pay down.
    paths:
      - chain: raising the minimum wage | - limits | exploitation | + widens | inequality
        because: no employer can offer less to someone too desperate to refuse
        starts: motion
        ends: bad
      - chain: raising the minimum wage | - stops | undercutting on pay | - punishes | decent employers
        because: no firm can win a contract by paying its staff less
        starts: motion
        ends: good
    impact: A shelf-stacker with no union and no savings takes what is offered. The gap between that and what she earns for the firm goes to people far richer than her.
    rebuttals:
      - kind: deny
        text: Low-paid workers bargain with their feet, and they change jobs all the time. When shops and warehouses are short of staff, pay rises above the minimum with no law at all.
      - kind: shrink
        text: Workers may be underpaid in a town with one big employer. Most low-wage jobs are in cafes and shops with rivals next door, and no hoard of profit to share out.
    defence: Walking out takes savings, transport and childcare that fits the new shifts. Employers know how few of their staff have all three, and set pay accordingly.
    question: How does a cleaner with rent due on Friday hold out for a better offer?
  - id: spending
    side: for
    label: spending in local shops
    claim: A higher minimum wage boosts the economy, because low earners spend what they get.
    paraphrases:
      - More money in workers' pockets means more customers for businesses.
      - Raising pay at the bottom stimulates demand.
      - Poor people spend every extra dollar, while the rich just save it.
      - Better wages go straight back into the local high street.
    paths:
      - chain: raising the minimum wage | + boosts | consumer spending | + supports | local jobs
        because: people on low pay have a list of things they need
        starts: motion
        ends: good
      - chain: raising the minimum wage | + brings | money to poor towns | + revives | high streets
        because: cash that went to distant shareholders is paid to local staff
        starts: motion
        ends: good
    impact: The poorest towns have the most low-paid workers, so the extra custom lands on the high streets that need it most.
    rebuttals:
      - kind: deny
        text: The extra wages are not new money. Every pound that a worker gains to spend is a pound that a customer or an owner no longer has.
      - kind: shrink
        text: Low earners' extra spending goes largely on rent, fuel and imported goods. The cafe that pays the higher wage sees only a sliver come back through its door.
    defence: It matters who holds the money. A distant shareholder may leave it in an account, while a kitchen porter spends it in town that week.
    question: Who are local shops meant to sell to, if local workers have nothing left after the rent?
  - id: taxpayer-subsidy
    side: for
    label: subsidising low pay
    claim: Taxpayers should not have to top up the wages that employers refuse to pay.
    paraphrases:
      - Staff at hugely profitable chains are living on food stamps.
      - If people earned more they wouldn't need welfare.
      - In-work benefits are a handout to stingy corporations.
      - Higher wages would save the government money on tax credits.
    paths:
      - chain: raising the minimum wage | - reduces | reliance on benefits | - drains | public money
        because: people who earn enough no longer need a top-up
        starts: motion
        ends: good
      - chain: raising the minimum wage | + increases | tax receipts | + fund | public services
        because: workers who earn more pay more in tax
        starts: motion
        ends: good
    impact: A firm that pays properly is taxed to keep its rival's staff fed. That money could have gone to people who cannot work at all.
    rebuttals:
      - kind: deny
        text: Top-ups reflect how many children a worker has and what her rent is, and no employer sets those. Supporting families is a job for all taxpayers, not just the ones who hire the low-paid.
      - kind: turn
        text: Topping up a low wage costs the taxpayer far less than replacing it. Price that worker out of a job and the state pays for everything.
    defence: When even a single adult in full-time work needs help with the rent, family size is no explanation. The employer is getting a whole week's labour and paying for part of it.
    question: Why should a nurse's taxes cover part of a profitable supermarket's wage bill?
  - id: turnover
    side: for
    label: keeping good staff
    claim: Better pay makes workers stay longer and work better.
    paraphrases:
      - Higher wages cut staff turnover.
      - Well-paid employees are more motivated and productive.
      - Firms save on hiring and training when people stop quitting.
      - A raise pays for itself in morale and fewer sick days.
    paths:
      - chain: raising the minimum wage | - reduces | staff turnover | - lowers | productivity
        because: a job that covers the bills is worth holding on to
        starts: motion
        ends: good
      - chain: raising the minimum wage | + encourages | investment in staff | + raises | productivity
        because: firms can no longer get by on cheap and disposable labour
        starts: motion
        ends: good
    impact: In a care home, that means residents are looked after by someone who knows them, instead of a new stranger every month.
    example: Henry Ford raised his factory workers' pay sharply, and far fewer of them quit.
    rebuttals:
      - kind: deny
        text: Better pay buys loyalty when it is better than the firm next door offers. Raise the minimum for everyone and no job stands out.
      - kind: shrink
        text: Keeping staff longer wins back only a part of a pay rise. If it covered the whole cost, employers would have raised wages without being told.
    defence: People also quit because they cannot afford the bus fare or the childminder. A higher wage fixes that, whatever the firm next door pays.
    question: How well would you do your job if you had come straight from a night shift at another one?
  - id: pay-gaps
    side: for
    label: closing pay gaps
    claim: A higher minimum wage narrows pay gaps for women and minorities.
    paraphrases:
      - Women are more likely to be stuck in the lowest-paid jobs.
      - Raising the floor would shrink the racial wage gap.
      - Care work and cleaning have always been undervalued because of who does them.
      - Single mothers and migrants would gain the most from the raise.
    paths:
      - chain: raising the minimum wage | - narrows | the gender pay gap | + deepens | inequality
        because: women do much of the worst-paid caring and cleaning
        starts: motion
        ends: bad
      - chain: raising the minimum wage | - limits | pay discrimination | - holds back | minority workers
        because: a prejudiced employer has less room to offer some people less
        starts: motion
        ends: good
    impact: A woman who is underpaid for her whole working life retires on less as well. A higher floor reaches her without a complaint or a court case.
    rebuttals:
      - kind: shrink
        text: The widest pay gaps are in senior jobs, and come from who is promoted and who steps back for children. The minimum wage touches none of that.
      - kind: turn
        text: A higher minimum means more applicants for fewer posts, which lets a prejudiced manager be choosier. The groups that you want to help are the first to be turned away.
    defence: A gap in the boardroom costs someone a bonus, and a gap at the bottom costs someone the rent. A legal floor closes the one that hurts most.
    question: Why is looking after our parents among the worst-paid work that there is?
  - id: erosion
    side: for
    label: pay falling behind
    claim: The minimum wage must rise to keep up with prices and productivity.
    paraphrases:
      - Rent and food have soared while pay stood still.
      - A frozen minimum is a pay cut every year.
      - Workers produce far more than they used to and see none of it.
    paths:
      - chain: raising the minimum wage | + restores | purchasing power | + protects | living standards
        because: every year of rising prices eats into a fixed hourly rate
        starts: motion
        ends: good
    impact: The cleaner works the same hours as before and can buy less with them. Nobody decided that she deserved a cut, and she got one anyway.
    rebuttals:
      - kind: deny
        text: The gains in productivity came in software and factories. A cafe serves about as many coffees an hour as it ever did, and it has to find the money.
      - kind: turn
        text: Chasing prices with wages pushes prices up again. If rent is the problem, build homes, or the rise goes straight to the landlord.
    defence: The cafe's prices have risen with everything else. If it could pay that real wage years ago, it can pay it in a richer country now.
    question: Why should an hour of the same work buy less than it used to?
  - id: health
    side: for
    label: health and family life
    claim: Higher pay improves the health of workers and their children.
    paraphrases:
      - People wouldn't need three jobs to survive.
      - Money worries cause depression and illness.
      - Parents could afford proper food and time with their kids.
    paths:
      - chain: raising the minimum wage | - relieves | money worries | - damage | family health
        because: one job comes closer to covering the rent and the shopping
        starts: motion
        ends: good
    impact: A parent who can drop the night shift is home for bedtime. That child sleeps, eats and learns better, and the gain lasts for life.
    rebuttals:
      - kind: turn
        text: Employers recover the cost with thinner staffing and shifts that change at a day's notice. That is worse for health and for family life.
      - kind: outweigh
        text: Nothing harms health like unemployment. A small gain for those who keep their jobs does not make up for those who lose them.
    defence: Employers already staff as thinly as they can. What changes is that a worker can afford to turn down the extra shift.
    question: When is a parent with two jobs supposed to raise her children?
  - id: worth-working
    side: for
    label: making work worthwhile
    claim: A higher minimum wage draws people back into work.
    paraphrases:
      - It makes a job pay better than benefits.
      - There's no labour shortage, just a wage shortage.
      - Decent pay beats crime or sitting at home.
    paths:
      - chain: raising the minimum wage | + attracts | new workers | - ease | staff shortages
        because: a job starts to pay clearly more than staying at home
        starts: motion
        ends: bad
    impact: Someone who returns to work gains skills, friends and a pension. The care home gets the staff that it could never find.
    rebuttals:
      - kind: deny
        text: An employer who is short of staff is free to offer more today. The law only bites where there are already more applicants than jobs.
      - kind: turn
        text: Better pay draws in students and the comfortably retired. They take the posts from the least qualified, who needed them most.
    defence: One care home cannot raise pay alone while its rivals undercut it for the contract. A legal floor lets them all move together.
    question: Why would anyone take a job that barely covers the childcare and the bus fare?
  - id: ripple
    side: for
    label: rises further up the scale
    claim: Raising the wage floor shifts income from profits to millions of ordinary workers.
    principle: wealth-distribution/first
    paraphrases:
      - CEOs make hundreds of times what their staff do.
      - Corporations have record profits and can afford it.
      - People just above the minimum get a rise too.
    paths:
      - chain: raising the minimum wage | + lifts | pay above the minimum | - narrows | inequality
        because: firms have to keep supervisors ahead of new starters
        starts: motion
        ends: bad
    impact: The people who stock the shelves helped to make those profits. This gives them a share in their pay packets, with no form to fill in.
    rebuttals:
      - kind: deny
        text: The great profits are in technology and finance, which hire hardly anyone on the minimum. The bill lands on care homes and cafes with the thinnest margins.
      - kind: turn
        text: Firms pay for a higher floor by freezing the grades above it. Years of experience end up earning pennies more than a first day.
    defence: Some of the biggest employers of low-paid staff are supermarket and fast food giants. They find the money for dividends every year.
    question: If a company can afford to buy back its own shares, why can it not afford its cleaners?
  - id: job-losses
    side: against
    label: lost jobs and hours
    claim: A higher minimum wage makes employers cut jobs and hours.
    principle: price-interference/second
    paraphrases:
      - Raising the minimum wage causes unemployment.
      - If labour costs more, firms will hire fewer people.
      - Bosses will lay people off or slash their shifts.
      - Companies will swap cashiers for kiosks and robots.
    paths:
      - chain: raising the minimum wage | + speeds up | automation | + causes | job losses
        because: a self-service till starts to cost less than a cashier
        starts: motion
        ends: bad
      - chain: raising the minimum wage | + triggers | cuts in hours | + cause | financial hardship
        because: a manager with a fixed wage budget has to trim the rota
        starts: motion
        ends: bad
    impact: Some workers get a little more each hour, and others lose their whole income. The losers are those with the fewest other places to go.
    rebuttals:
      - kind: deny
        text: Mass job losses were predicted when Britain and Germany brought in minimum wages, and they did not come. The tables still need clearing, so firms adjust through prices, profits and lower turnover.
      - kind: outweigh
        text: Even if some hours are trimmed, far more workers gain from a higher rate than lose. Earning as much in fewer shifts is hardly a disaster.
    defence: That a cautious minimum did little harm does not show that a higher one is safe. The loss seldom comes as a sacking, but as a vacancy that is never posted.
    question: If a higher minimum costs no jobs, why not make it ten times higher?
  - id: small-business
    side: against
    label: small employers
    claim: Small businesses cannot afford a higher wage bill.
    paraphrases:
      - Family shops and restaurants run on razor-thin margins.
      - Mom-and-pop stores will be forced to close.
      - Big chains can absorb a raise but the little guy can't.
      - Many owners already take home less than their staff do.
    paths:
      - chain: raising the minimum wage | - squeezes | small businesses | + sustain | competition
        because: an independent cafe has little profit from which to pay more
        starts: motion
        ends: good
      - chain: raising the minimum wage | + favours | big chains | - drive out | independent shops
        because: only large firms can spread the cost of new machines
        starts: motion
        ends: good
    impact: The owner loses her savings, the staff lose their jobs, and the chain down the road picks up the customers.
    rebuttals:
      - kind: deny
        text: A small firm's rivals all face the same rise in wages on the same day. It can add a little to its prices without being undercut.
      - kind: outweigh
        text: A small business has no right to stay open on wages that its staff cannot live on. Their rent matters as much as the owner's.
    defence: A chain can spread the cost over its branches and install machines, and an online seller needs hardly any staff. The same wage law lands far harder on the corner cafe.
    question: Where does a cafe that barely breaks even find the extra wages?
  - id: prices
    side: against
    label: rising prices
    claim: Higher minimum wages are passed on as higher prices.
    paraphrases:
      - Raising wages will just cause inflation.
      - Businesses will charge customers more to cover the payroll.
      - The raise gets eaten up when groceries and childcare go up too.
      - Everyone above the minimum will want more as well, and you get a wage-price spiral.
    paths:
      - chain: raising the minimum wage | + pushes up | everyday prices | - erode | living standards
        because: staff are a large part of what shops and nurseries pay for
        starts: motion
        ends: good
      - chain: raising the minimum wage | + raises | childcare fees | - strain | working parents
        because: a nursery cannot legally manage with fewer staff
        starts: motion
        ends: good
    impact: Pensioners and people out of work get no pay rise, yet they pay more for food and care like everyone else.
    rebuttals:
      - kind: shrink
        text: Minimum-wage pay is a small part of the price of most things. A burger goes up by pennies, while the person who cooks it gains far more.
      - kind: outweigh
        text: Slightly higher prices are shared by every customer, including the rich, while the higher wage goes to the low-paid. That is a fair exchange.
    defence: In a nursery or a care home, wages are most of the bill. Those prices rise by far more than pennies, and families cannot do without them.
    question: Who makes up the difference for a pensioner whose home help now costs more?
  - id: first-job
    side: against
    label: getting a first job
    claim: A high minimum wage shuts young and unskilled people out of their first job.
    paraphrases:
      - Nobody will hire a teenager with no experience at that rate.
      - Entry-level jobs are a stepping stone, not a career.
      - You are sawing off the bottom rung of the ladder.
      - School leavers and ex-prisoners will be priced out of work.
    paths:
      - chain: raising the minimum wage | - reduces | entry-level jobs | + build | work experience
        because: an employer who must pay more looks for someone already trained
        starts: motion
        ends: good
      - chain: raising the minimum wage | + increases | youth unemployment | - damages | lifetime earnings
        because: a beginner costs as much as someone with years of practice
        starts: motion
        ends: good
    impact: A first job gives you a reference and a route to a better one. Someone who misses it at eighteen can still be behind at thirty.
    rebuttals:
      - kind: shrink
        text: A lower rate for apprentices and teenagers keeps first jobs open. Beginners are no reason to hold down the pay of every adult.
      - kind: deny
        text: Employers hire beginners because the shifts need filling, and that need survives a pay rise. Better wages also draw in young people who thought that work was not worth it.
    defence: A youth rate admits that a high minimum prices people out. And it does nothing for the adult who is starting again after prison or illness.
    question: At the same high wage, why would anyone hire a school leaver over an experienced applicant?
  - id: regions
    side: against
    label: poorer regions
    claim: A minimum wage that suits rich cities is too high for poorer regions.
    paraphrases:
      - The cost of living is different in different parts of the country.
      - What works in New York would wreck a small rural town.
      - One national rate can't fit every local economy.
      - Let each state or city set its own wage floor.
    paths:
      - chain: raising the minimum wage | - deters | investment in poor regions | + creates | local jobs
        because: a struggling town can no longer attract firms with low costs
        starts: motion
        ends: good
      - chain: raising the minimum wage | + causes | small-town closures | - hollow out | local communities
        because: customers in poor areas cannot pay city prices
        starts: motion
        ends: good
    impact: The capital barely notices, since it pays above the minimum already. The whole shock falls on towns where a lost employer is not replaced.
    rebuttals:
      - kind: deny
        text: Food, fuel and electricity cost much the same in a poor region, and workers there often need a car as well. A decent minimum is set by those bills, and rich cities can go above it.
      - kind: turn
        text: Poorer regions have the most low-paid workers, so they gain the most from a rise. National chains would have to leave more of their takings in those towns.
    defence: A wage has to come out of what local customers can pay. A village hairdresser cannot charge city prices just because the law has set city wages.
    question: Why should the legal wage be the same in a town where rents and takings are so much lower?
  - id: targeting
    side: against
    label: targeting poor households
    claim: Tax credits reach poor families better than a higher minimum wage does.
    paraphrases:
      - Lots of minimum-wage earners are students or second earners in comfortable homes.
      - We should expand the earned income tax credit instead.
      - The minimum wage is a blunt tool against poverty.
      - Cut taxes on low earners or top up their income rather than loading it on employers.
    paths:
      - chain: targeted wage support | + lifts | poor families' incomes | - reduce | child poverty
        because: the help follows what a household needs rather than an hourly rate
        starts: opposite
        ends: bad
      - chain: targeted wage support | + preserves | low-skilled jobs | + provide | a route from poverty
        because: incomes rise without making anyone dearer to hire
        starts: opposite
        ends: good
    impact: A wage rise gives the same to a lawyer's teenage son as to a mother of three. She needs far more, and he needs nothing.
    rebuttals:
      - kind: turn
        text: Tax credits without a strong wage floor let employers pay less and leave the state to fill the gap. Part of the help meant for poor families ends up as profit.
      - kind: deny
        text: Tax credits miss many poor families, who never claim or get lost in the forms. A higher wage arrives in every pay packet without being asked for.
    defence: The minimum that we already have stops employers from pocketing the credit. Beyond that, help should go by need and be paid for by the richest taxpayers.
    question: If poverty is the problem, why choose a tool that cannot tell a poor household from a rich one?
  - id: off-books
    side: against
    label: work off the books
    claim: A higher minimum wage pushes workers into informal jobs with no protection.
    paraphrases:
      - Bosses will just pay cash in hand.
      - Staff get relabelled as self-employed gig workers.
      - In poor countries it drives everyone into the black economy.
    paths:
      - chain: raising the minimum wage | + encourages | cash-in-hand work | - strips away | employment rights
        because: hiding a worker saves more as the legal rate climbs
        starts: motion
        ends: good
    impact: She does the same job for the same money, and now has no sick pay, no pension and no contract to show a landlord.
    rebuttals:
      - kind: shrink
        text: Supermarkets, hospitals and restaurant chains cannot pay their staff from a drawer. Most low-paid people work for employers who will simply comply.
      - kind: deny
        text: Employers who cheat do so at any rate of pay. The answer is inspectors and penalties, as it is for those who dodge tax.
    defence: No law need be broken. The firm ends the job and buys the same work from a contractor who is paid by the parcel.
    question: Who reports the boss, when reporting him means losing the only job on offer?
  - id: perks
    side: against
    label: conditions at work
    claim: Employers recover a higher wage by making the job worse.
    paraphrases:
      - They'll cut training, breaks and staff meals.
      - You get zero-hours contracts and double the workload.
      - The bonus and overtime rate vanish so you're no better off.
    paths:
      - chain: raising the minimum wage | - squeezes | training budgets | + support | career progress
        because: firms save on whatever the law does not require
        starts: motion
        ends: good
    impact: The payslip looks better and the job is harder, less secure and leads nowhere. None of that shows in the employment figures.
    rebuttals:
      - kind: shrink
        text: Minimum wage jobs have few perks to take away. A free sandwich is worth far less than a rise on every hour.
      - kind: turn
        text: A firm that pays more for someone has more reason to train her and keep her. It is cheap labour that gets treated as disposable.
    defence: There is always the pace and the rota. Four people do the work of five, and are sent home whenever the shop is quiet.
    question: If prices, jobs and conditions all stay the same, where does the money come from?
  - id: care-sector
    side: against
    label: care homes and charities
    claim: A higher minimum wage forces cuts in care and other services on fixed budgets.
    paraphrases:
      - Care homes can't just put up their fees.
      - Charities and nurseries will have to close.
      - Councils get the bill with no extra funding.
    paths:
      - chain: raising the minimum wage | - strains | care budgets | + provide | help for frail people
        because: wages are most of the cost and councils pay a fixed fee
        starts: motion
        ends: good
    impact: There is no shareholder to absorb it. An old woman's half-hour visit becomes a quarter of an hour.
    rebuttals:
      - kind: turn
        text: Care is collapsing because staff leave for better pay elsewhere. Low wages are the reason that the visits go unfilled.
      - kind: outweigh
        text: If care is underfunded, taxpayers should fund it. It is indecent to balance that budget on the wages of the carers.
    defence: A general rise lifts the supermarket's pay too, so care gains no recruits. It just gets the bill, and the promised funding never quite follows.
    question: Which visits should a council cancel when its wage bill rises and its budget does not?
  - id: free-contract
    side: against
    label: the freedom to agree terms
    claim: Adults should be free to agree their own wage with an employer.
    principle: price-interference/second
    paraphrases:
      - Government has no business setting the price of labour.
      - Let supply and demand decide.
      - If I want to work for less that's my choice.
    paths:
      - chain: raising the minimum wage | - outlaws | voluntary job offers | + give | a way into work
        because: two willing people may no longer agree on a lower rate
        starts: motion
        ends: good
    impact: A man with a prison record may have one way to get a chance, which is to offer to start for less. You make his offer illegal.
    rebuttals:
      - kind: deny
        text: Someone who must pay the rent on Friday is not bargaining freely. The employer can wait, and she cannot.
      - kind: outweigh
        text: One person's freedom to work for less drags down everyone who competes with him. We do not let people bargain away safety rules either.
    defence: If a person has few options, removing one of them does not help. What protects a worker is another employer down the road.
    question: How is someone better off with no job at your rate than with a job at the rate that he accepted?
  - id: no-job-losses
    side: for
    answer_only: true
    label: the evidence on jobs
    claim: Past rises in the minimum wage did not cause the predicted job losses.
    paraphrases:
      - Card and Krueger found no effect in New Jersey.
      - Britain and Germany brought one in and employment grew.
      - Business cries wolf every single time.
    rebuttals:
      - text: Those rises were cautious and mostly came in growing economies, and the cost often showed up in hours and slower hiring. That a small dose was safe does not show that the next one is.
  - id: phase-in
    side: for
    answer_only: true
    label: a gradual rise
    claim: The rise can be phased in so that businesses have time to adjust.
    paraphrases:
      - We'd do it in steps over five years.
      - An independent commission can pause it if jobs suffer.
      - I'm proposing a moderate increase and not doubling it overnight.
    rebuttals:
      - text: Notice gives a firm time to order the kiosks and stop replacing leavers. The jobs go too quietly for any commission to see, and no government ever lowers the rate again.
  - id: small-prices
    side: for
    answer_only: true
    label: a small effect on prices
    claim: A higher minimum wage adds very little to prices.
    paraphrases:
      - A burger goes up by a few cents.
      - Wages rise far more than prices do.
      - Labour is only part of the cost so there's no inflation spiral.
    rebuttals:
      - text: The effect is small across the whole economy and large in childcare, care and cheap meals. Pensioners and the unemployed pay those prices and get no rise.
  - id: robots-anyway
    side: for
    answer_only: true
    label: automation that comes anyway
    claim: Automation will happen whatever the minimum wage is.
    paraphrases:
      - Self-checkouts arrived even where pay is rock bottom.
      - You can't outbid a robot by staying poor.
      - It's good if machines take the drudgery.
    rebuttals:
      - text: A firm buys a machine when it costs less than the person, and you are moving that date forward. Workers who might have had ten years to adapt get two.
  - id: dignity
    side: for
    answer_only: true
    label: a wage to live on
    claim: Nobody who works full time should be unable to live on it.
    paraphrases:
      - It's about basic dignity.
      - Could you survive on the minimum wage?
      - We clapped for key workers so now pay them.
    rebuttals:
      - text: I want that worker to have enough as well, and what is enough depends on her rent and her children. Society should top up her income, instead of making it dearer to employ her.
  - id: bad-business
    side: for
    answer_only: true
    label: firms that rely on low pay
    claim: A business that cannot pay a living wage should not be in business.
    paraphrases:
      - If your model needs poverty pay it's a bad model.
      - Let them close and better firms will take over.
      - Nobody has a right to cheap staff.
    rebuttals:
      - text: When that business closes, its staff go from a low wage to none. In a struggling town there is no better firm waiting for the premises.
  - id: not-teens
    side: for
    answer_only: true
    label: who earns the minimum
    claim: Most low-paid workers are adults with real responsibilities.
    paraphrases:
      - It's not teenagers earning pocket money.
      - These are single mums and carers.
      - People are stuck in so-called starter jobs for decades.
    rebuttals:
      - text: Many of those adults live with a better-paid partner, while the poorest homes have nobody in work at all. An hourly rate cannot tell them apart, and a tax credit can.
  - id: australia
    side: for
    answer_only: true
    label: countries with high wages
    claim: Countries with high wage floors have thriving economies.
    paraphrases:
      - Australia has a high minimum and low unemployment.
      - McDonald's pays well in Denmark and still makes money.
      - Seattle raised it and the restaurants are full.
    rebuttals:
      - text: Rich places can afford high wages, and the law did not make them rich. Australia allows far lower rates for the young, and Denmark has no legal minimum at all.
  - id: small-firm-help
    side: for
    answer_only: true
    label: relief for small firms
    claim: Small businesses can be helped to meet a higher wage.
    paraphrases:
      - Give them a tax break to cover it.
      - Let small employers have longer to comply.
      - We'd cut their payroll tax and business rates.
    rebuttals:
      - text: Then taxpayers are funding the rise after all, and might as well pay the worker directly. A special deal for small firms also punishes any that dare to grow.
  - id: varied-rates
    side: for
    answer_only: true
    label: different rates for different workers
    claim: The minimum can vary by age and region to protect vulnerable jobs.
    paraphrases:
      - Keep a lower youth and apprentice rate.
      - Peg it to local living costs.
      - London can have one rate and poorer areas another.
    rebuttals:
      - text: Each lower rate admits that the higher one costs jobs. It also gives a firm a reason to drop a worker on her birthday, or to move just across the boundary.
  - id: credits-subsidise
    side: for
    answer_only: true
    label: the flaw in tax credits
    claim: Tax credits without a higher wage floor just let employers pay less.
    paraphrases:
      - Top-ups are a subsidy to Walmart.
      - Lots of people never claim them.
      - People want a proper wage and not a handout.
    rebuttals:
      - text: Tax credits go only to people in work and rise with the family's needs, so most of the gain stays with them. Everyone shares that cost, whereas yours falls on whoever hires the unskilled.
  - id: level-field
    side: for
    answer_only: true
    label: the same rule for rivals
    claim: Firms can bear a higher wage when all their competitors must pay it too.
    paraphrases:
      - It's a level playing field.
      - Every cafe on the street has the same cost.
      - You can't offshore a haircut or a cleaning job.
    rebuttals:
      - text: A cafe also competes with the kettle at home, and a shop with a website. When they all put up their prices, people go out less and all of them need fewer staff.
  - id: why-not-more
    side: against
    answer_only: true
    label: why stop there
    claim: If raising the minimum wage were harmless, we could set it at any level.
    paraphrases:
      - Why not make it a hundred an hour?
      - You can't legislate prosperity.
      - Basic economics says a price floor creates a surplus.
    rebuttals:
      - text: Too much of any medicine is harmful, and the right dose still works. Employers with the upper hand pay less than the work brings in, and a sensible rise closes that gap.
  - id: seattle
    side: against
    answer_only: true
    label: rises that went wrong
    claim: Sharp rises have already cost workers jobs and hours.
    paraphrases:
      - Seattle workers had their shifts cut.
      - California's fast food chains laid people off.
      - Look at South Korea or American Samoa.
    rebuttals:
      - text: Seattle's experienced low-paid staff came out ahead, and the other cases are disputed or were huge jumps in weak economies. Across many rises in many countries, pay went up and employment barely moved.
  - id: kiosks
    side: against
    answer_only: true
    label: machines replacing staff
    claim: Dearer staff will be replaced by machines.
    paraphrases:
      - McDonald's will just put in more kiosks.
      - Say hello to self-checkouts and AI.
      - Robots don't ask for a rise.
    rebuttals:
      - text: Kiosks arrived in places with rock-bottom wages too, so low pay does not hold them off. Most low-paid work is caring, cleaning and cooking, which machines still do badly.
  - id: skills
    side: against
    answer_only: true
    label: skills instead of mandates
    claim: Training is a better route to higher pay than a legal minimum.
    paraphrases:
      - Wages follow productivity.
      - Invest in education and apprenticeships instead.
      - If you want more money get more skills.
    rebuttals:
      - text: However many people we train, somebody will still clean the wards and stack the shelves. Whoever does it needs to pay the rent.
  - id: starter-jobs
    side: against
    answer_only: true
    label: jobs meant for beginners
    claim: Minimum wage jobs are a first step and were never meant to support a family.
    paraphrases:
      - It's mostly students and teenagers.
      - People move up within a year or two.
      - Flipping burgers isn't a career.
    rebuttals:
      - text: Those shops are open during school hours, and adults are running them. Many stay near the minimum for years, with children to feed in the meantime.
  - id: nordic-bargaining
    side: against
    answer_only: true
    label: bargaining instead of law
    claim: Collective bargaining sets pay better than a legal minimum.
    paraphrases:
      - Denmark and Sweden have no minimum wage at all.
      - Strengthen the unions instead.
      - Let each sector negotiate what it can afford.
    rebuttals:
      - text: That works where most workers are covered by a union deal, which took generations to build. A cleaner with no union needs a rise this year.
  - id: cut-costs
    side: against
    answer_only: true
    label: cutting living costs instead
    claim: Lowering living costs would help the low paid more than a wage rise.
    paraphrases:
      - The real problem is rent so build houses.
      - Cut their taxes instead.
      - Landlords will swallow any increase.
    rebuttals:
      - text: The lowest earners pay little income tax to cut, and new homes take years. I would build them too, and a rise reaches the pay packet next month.
  - id: spiral
    side: against
    answer_only: true
    label: a spiral of wages and prices
    claim: A higher minimum wage sets off inflation that cancels the gain.
    paraphrases:
      - Everything goes up and you're back where you started.
      - Everyone else will demand a rise too.
      - It's a wage-price spiral.
    rebuttals:
      - text: The lowest wages are a small part of the country's total costs. Prices rise by a sliver and that worker's pay by far more, so she ends up well ahead.
  - id: differentials
    side: against
    answer_only: true
    label: fairness to skilled staff
    claim: Raising the floor is unfair to people who trained to earn a little more.
    paraphrases:
      - Why should a cashier get what a paramedic does?
      - Nobody will take the supervisor job for a few pence extra.
      - It squashes the pay scale.
    rebuttals:
      - text: A paramedic is made no richer by a cashier staying poor. A higher floor gives her a stronger case for her own rise, because she now has somewhere else to go.
  - id: abroad
    side: against
    answer_only: true
    label: jobs moving abroad
    claim: Higher wage costs will send jobs to cheaper countries.
    paraphrases:
      - Factories and call centres will offshore.
      - We won't be able to compete with Asia.
      - Investors will take their money elsewhere.
    rebuttals:
      - text: Most minimum wage work is in shops, kitchens and care homes, which have to be where the customers are. Work that could leave for cheap labour left long ago.
  - id: clawback
    side: against
    answer_only: true
    label: benefits clawed back
    claim: Workers lose much of a wage rise in tax and withdrawn benefits.
    paraphrases:
      - The treasury gains more than the worker.
      - They'll fall off the benefits cliff.
      - People will cut their hours to keep their support.
    rebuttals:
      - text: Benefits are mostly withdrawn gradually, so she still ends up with more, and it is money that no official can suspend. What the state saves can go to families with no earner.
  - id: bad-timing
    side: against
    answer_only: true
    label: a fragile economy
    claim: Businesses are under too much strain to face a wage rise now.
    paraphrases:
      - Pubs are already closing over energy bills and taxes.
      - Not in the middle of a downturn.
      - Wait until the economy is stronger.
    rebuttals:
      - text: Their staff face the same bills with far less to fall back on. We are told to wait in a slump because of jobs and in a boom because of inflation, so the day never comes.
