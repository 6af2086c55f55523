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
    impact: A woman who is underpaid for her whole working life retires on less as well. A higher floor reaches her without a complaint or a court case.
    rebuttals:
      - kind: shrink
        text: The widest pay gaps are in senior jobs, and come from who is promoted and who steps back for children. The minimum wage touches none of that.
      - kind: turn
        text: A higher minimum means more applicants for fewer posts, which lets a prejudiced manager be choosier. The groups that you want to help are the first to be turned away.
    defence: A gap in the boardroom costs someone a bonus, and a gap at the bottom costs someone the rent. A legal floor closes the one that hurts most.
    question: Why is looking after our parents among the worst-paid work that there is?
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
      - chain: raising the minimum wage | - discourages | hiring | - reduces | unemployment
        because: a self-service till starts to cost less than a cashier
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
    impact: A wage rise gives the same to a lawyer's teenage son as to a mother of three. She needs far more, and he needs nothing.
    rebuttals:
      - kind: turn
        text: Tax credits without a strong wage floor let employers pay less and leave the state to fill the gap. Part of the help meant for poor families ends up as profit.
      - kind: deny
        text: Tax credits miss many poor families, who never claim or get lost in the forms. A higher wage arrives in every pay packet without being asked for.
    defence: The minimum that we already have stops employers from pocketing the credit. Beyond that, help should go by need and be paid for by the richest taxpayers.
    question: If poverty is the problem, why choose a tool that cannot tell a poor household from a rich one?
