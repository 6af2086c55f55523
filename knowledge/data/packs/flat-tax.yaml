format: 1
id: flat-tax
motion: We should introduce a flat tax
topic_side: for
same: [We should adopt a flat tax, We should implement a flat income tax, We should have a single rate of income tax, Everyone should pay the same rate of income tax, We should replace progressive taxation with a flat tax, We should abolish progressive income tax, A flat tax is better than a progressive tax, We prefer a flat tax to progressive taxation, We support a flat tax, Flat taxes do more good than harm]
opposite: [We oppose a flat tax, We should keep progressive taxation, Flat taxes do more harm than good, The rich should pay a higher rate of income tax]
author: model-written
points:
  - id: simplicity
    side: for
    label: a simple tax return
    claim: A single rate makes income tax simple to understand and cheap to pay.
    paraphrases:
      - You could do your taxes on a postcard.
      - Nobody should need an accountant to work out what they owe.
      - It gets rid of all the brackets and red tape.
      - The tax code is far too complicated.
    paths:
      - chain: a flat tax | - cuts | paperwork | - burdens | small businesses
        because: every kind of income can be taxed alike at source
        starts: topic
        ends: good
      - chain: a flat tax | - reduces | filing mistakes | + lead to | fines
        because: anyone can check the bill with a single sum
        starts: topic
        ends: bad
    impact: A plumber gets back the evenings and the fees that now go on forms, and stops fearing a fine for an honest mistake.
    example: Estonia adopted a flat income tax, and most people there file their returns online in minutes.
    rebuttals:
      - kind: deny
        text: Applying the brackets takes a computer an instant. The hard part is deciding what counts as income and expenses, and that is just as hard with one rate.
      - kind: shrink
        text: Most employees already have tax taken from their pay without filling in a thing. Pre-filled returns would help the rest, with no change to who pays what.
    defence: With brackets, the state must add up all your income before it knows the rate on any of it. With one rate, your bank or employer takes the right sum and you are done.
    question: Could you work out your own tax bill today without help?
  - id: equal-treatment
    side: for
    label: one rate for all
    claim: Fairness means that everyone gives up the same share of what they earn.
    principle: discrimination/second
    paraphrases:
      - The law should treat all taxpayers equally.
      - Higher brackets punish success.
      - Earn ten times as much and you pay ten times as much.
      - Why should I lose a bigger percentage for working harder?
    paths:
      - chain: a flat tax | + ensures | equal treatment | - eases | class resentment
        because: no group can be singled out for a steeper rate
        starts: topic
        ends: bad
    impact: Someone who trains for years or works longer hours already pays more. Charging a steeper rate as well treats their effort as less their own.
    rebuttals:
      - kind: deny
        text: The same share is not the same sacrifice. It comes out of one person's heating and another person's third holiday.
      - kind: shrink
        text: Brackets already treat everyone alike. We all pay the same rate on the same slice of income, and anyone who reaches the top slice meets the same rule.
    defence: A tax-free allowance protects the heating and the food. Above that, an equal share is a rule that you can state, while the steepness of brackets is whatever a majority fancies.
    question: If the same share is not fair, what share is, and how would you know?
  - id: incentives
    side: for
    label: rewarding extra work
    claim: A flat tax encourages people to work more and build businesses.
    principle: jobs-and-growth/first
    paraphrases:
      - People turn down overtime because of the higher bracket.
      - Lower marginal rates boost growth.
      - You keep more of each pay rise, so you try harder.
      - Entrepreneurs would have more reason to expand.
    paths:
      - chain: a flat tax | + rewards | enterprise | + creates | jobs
        because: extra earnings never meet a steeper rate
        starts: topic
        ends: good
      - chain: a flat tax | + encourages | saving | + funds | business investment
        because: people keep more of what their money earns
        starts: topic
        ends: good
    impact: When a surgeon takes the extra shift or a shopkeeper opens a second branch, patients and jobseekers gain too.
    rebuttals:
      - kind: deny
        text: Top earners already work full weeks, and do it for standing as much as for pay. A lower rate mostly rewards them for what they would have done anyway.
      - kind: turn
        text: To raise the same money, the single rate must be higher than most workers pay now. You weaken the reward for extra work for many to strengthen it for a few.
    defence: High earners have the most choice about whether to take a risk or retire early. The rate on their next effort is what tips that decision.
    question: Why put the heaviest tax on exactly the extra work that we want people to do?
  - id: loopholes
    side: for
    label: closing loopholes
    claim: One rate with no special reliefs leaves the rich less room to avoid tax.
    paraphrases:
      - The wealthy use deductions to pay less than the rest of us.
      - People stop cheating when the rate is low and clear.
      - A broad base would actually bring in more revenue.
      - There would be no point in shifting income around.
    paths:
      - chain: a flat tax | - curbs | tax avoidance | - drains | tax revenue
        because: relabelling income no longer changes the rate
        starts: topic
        ends: good
      - chain: a flat tax | - closes | tax shelters | - divert | productive investment
        because: no special relief is left to build a scheme around
        starts: topic
        ends: good
    impact: A steep rate on paper is paid by salaried people who cannot escape it. A modest one with no exits reaches those with advisers too.
    rebuttals:
      - kind: deny
        text: Loopholes and brackets are separate things. We can scrap every special relief and still ask more of a millionaire.
      - kind: shrink
        text: The richest avoid tax by moving money offshore or never cashing in their gains. Nothing is still less than your single rate, so they will carry on.
    defence: Different rates are themselves the loophole. They are why income gets moved to a spouse, a company or another year.
    question: What good is a high top rate that the richest people do not pay?
  - id: attract-talent
    side: for
    label: attracting talent
    claim: A low single rate draws skilled workers and investors into the country.
    principle: globalisation/first
    paraphrases:
      - High earners move to wherever tax is lowest.
      - It would make us internationally competitive.
      - Steep top rates cause a brain drain.
      - Foreign companies like a clear and predictable tax system.
    paths:
      - chain: a flat tax | + attracts | skilled workers | + drive | economic growth
        because: people with a choice of countries compare their take-home pay
        starts: topic
        ends: good
      - chain: a flat tax | - slows | the brain drain | - weakens | the tax base
        because: doctors and engineers gain less by moving abroad
        starts: topic
        ends: good
    impact: An engineer who settles here pays tax here and builds a team here. One who goes elsewhere gives us nothing at any rate.
    rebuttals:
      - kind: deny
        text: Skilled people move for good jobs, safe streets and schools. They crowd into London and California despite steep top rates.
      - kind: turn
        text: Compete for the rich on tax and your neighbours cut their rates too. Everyone ends up with the same people and less money.
    defence: A few famous cities can charge a premium. A country without their pull needs to offer a reason to come, and tax is one that it can change tomorrow.
    question: Between two similar countries, why would a founder pick the one that takes more of her pay?
  - id: accountability
    side: for
    label: honest tax politics
    claim: A single rate stops politicians buying votes with taxes that only others pay.
    principle: checks-on-power/first
    paraphrases:
      - Everyone should have skin in the game.
      - It's easy to vote for spending when someone else gets the bill.
      - No more stealth rises by freezing the higher thresholds.
      - Governments couldn't play one income group against another.
    paths:
      - chain: a flat tax | + strengthens | accountability | - curbs | wasteful spending
        because: any rise shows up on every taxpayer's payslip
        starts: topic
        ends: bad
      - chain: a flat tax | + creates | predictable tax bills | + encourage | investment
        because: no government can raise the rate without angering every voter
        starts: topic
        ends: good
    impact: Voters see one price for government, and can judge whether what they get is worth it.
    rebuttals:
      - kind: deny
        text: Politicians can still hand out favours through spending, allowances and other taxes. Fixing one rate just moves the bargaining somewhere less visible.
      - kind: turn
        text: Voters deciding that the rich should pay more is democracy at work. Tie the millionaire's rate to the cleaner's and he gets to hide behind her at every budget.
    defence: Against one plain rate, every exception stands out and has to be explained. Among dozens of bands and tapers, nobody notices another.
    question: Should I be able to vote for a tax rise that I will never have to pay?
  - id: lobbying
    side: for
    label: lobbying for tax favours
    claim: A flat tax leaves lobbyists with no special favours to buy.
    paraphrases:
      - The tax code is written by special interests.
      - Every deduction is there because some industry paid for it.
      - Take away carve-outs and you take away the corruption.
    paths:
      - chain: a flat tax | - shuts down | tax lobbying | + breeds | corruption
        because: any exception stands out in a law with one rule
        starts: topic
        ends: bad
    impact: A favour hidden in a vast tax code is paid for by everyone without a lobbyist. They never even learn that it is there.
    rebuttals:
      - kind: deny
        text: Lobbyists seek exemptions, and can seek them under one rate as easily as under five. The next parliament will be asked for them on its first day.
      - kind: turn
        text: A single low rate is the biggest favour that wealthy lobbyists ever asked for. You would end their lobbying by giving them the prize.
    defence: In a code full of exceptions, one more goes unnoticed. When there are none, a politician has to defend the first in public.
    question: How many of today's tax breaks were written for people on ordinary wages?
  - id: shadow-economy
    side: for
    label: the cash economy
    claim: A low flat rate brings undeclared earnings into the open.
    paraphrases:
      - People stop cheating when the rate feels fair.
      - Russia collected more after it went flat.
      - Evasion isn't worth the risk at a low rate.
    paths:
      - chain: a flat tax | + encourages | honest tax returns | + raise | tax revenue
        because: hiding income saves too little to be worth the risk
        starts: topic
        ends: good
    impact: Workers paid in envelopes build up no pension, and their honest neighbours cover the bill. Both gain when the wages are declared.
    rebuttals:
      - kind: deny
        text: Countries that collected more after a flat tax usually tightened enforcement too. Someone who safely pays nothing will not volunteer because the rate has fallen.
      - kind: shrink
        text: In a rich country most wages are taxed before the worker sees them. There is too little hidden income to pay for your cut.
    defence: Inspectors can only ever check a few people. A tax system depends on the rest deciding that it is easier to pay.
    question: Is a high rate that people dodge worth more than a low one that they pay?
  - id: bracket-creep
    side: for
    label: bracket creep
    claim: Tax bands let inflation drag ordinary workers into rates meant for the rich.
    paraphrases:
      - Fiscal drag is a stealth tax.
      - Nurses and teachers now pay the higher rate.
      - Freeze the thresholds and taxes go up without a vote.
    paths:
      - chain: a flat tax | - ends | bracket creep | - erodes | take-home pay
        because: a pay rise that only matches prices meets no new rate
        starts: topic
        ends: good
    impact: A senior nurse can be no better off than ten years ago, and find herself taxed as though she were wealthy.
    rebuttals:
      - kind: deny
        text: Bracket creep is cured by raising the thresholds with prices, as many countries do. The bands themselves can stay.
      - kind: shrink
        text: A flat tax still has a tax-free allowance, and a government can freeze that just as quietly. The stealth rise then lands on the poorest.
    defence: Governments suspend that uprating whenever they are short of money. Every extra threshold is another place to hide a rise.
    question: When did anyone vote to put teachers in the band designed for the rich?
  - id: same-income
    side: for
    label: same income, different bills
    claim: Tax bands charge different amounts to families with the same total income.
    paraphrases:
      - One earner pays more than two who make the same between them.
      - It gets rid of the marriage penalty.
      - A freelancer with one good year gets hammered.
    paths:
      - chain: a flat tax | + helps | single-earner families | + provide | care at home
        because: a wage meets the same rate however a couple divides the work
        starts: topic
        ends: good
    impact: A man whose wife stops work to nurse her mother pays more than the couple next door on the same money. Nobody would design that on purpose.
    rebuttals:
      - kind: deny
        text: Couples can be allowed to share their bands, and freelancers to average their years. Neither needs a tax cut for millionaires.
      - kind: outweigh
        text: An oddity between two comfortable households is a small unfairness. Charging a cleaner the same rate as a banker is a large one.
    defence: Each of those patches adds rules and creates a new loser, such as the second earner. One rate deals with the cause.
    question: Why should two families on the same income face different rates?
  - id: ability-to-pay
    side: against
    label: ability to pay
    claim: The same tax rate hurts a low earner far more than a high earner.
    principle: the-vulnerable/second
    paraphrases:
      - A flat tax is regressive in practice.
      - Those with the broadest shoulders should carry more.
      - The poor pay out of their food money and the rich out of spare cash.
      - An equal percentage is not an equal sacrifice.
    paths:
      - chain: a flat tax | - squeezes | low earners
        because: the same share comes out of money needed for rent
        starts: topic
        ends: good
      - chain: a flat tax | + increases | hardship | + leads to | household debt
        because: the lowest band has to rise to meet the single rate
        starts: topic
        ends: bad
    impact: One family cuts back on meals to pay its share. Another notices only that its savings grew a little more slowly.
    rebuttals:
      - kind: deny
        text: A flat tax can start above a generous allowance. The lowest earners then pay nothing, and the share of total income paid still rises as you earn more.
      - kind: shrink
        text: Low earners are helped mostly by what the state spends on them. Collect the tax simply, and do the helping through benefits.
    defence: An allowance admits that ability to pay matters, and then stops halfway. It still treats a care worker's overtime like a banker's bonus.
    question: Do you really think that losing a fifth of their pay feels the same to a cleaner and a millionaire?
  - id: middle-squeeze
    side: against
    label: the squeezed middle
    claim: A flat tax shifts the bill from top earners to the middle class.
    paraphrases:
      - It's a tax cut for the rich paid for by everyone else.
      - Ordinary workers would see their rate go up.
      - If the top pays less then teachers and nurses pay more.
      - Average families lose their deductions and gain nothing.
    paths:
      - chain: a flat tax | - burdens | middle earners | + sustain | consumer spending
        because: someone must replace what the top brackets used to raise
        starts: topic
        ends: good
      - chain: a flat tax | - erodes | family savings | + enable | home ownership
        because: ordinary salaries lose their reliefs and gain no cut in rate
        starts: topic
        ends: good
    impact: A couple on ordinary salaries pay more for the same services, so that their chief executive can pay less.
    rebuttals:
      - kind: deny
        text: The middle need not make up the difference. Most special reliefs go to the well off, and scrapping them pays for the lower rate.
      - kind: turn
        text: Middle earners are the ones whom brackets catch. Inflation drags them into rates meant for the rich, and one rate ends that for good.
    defence: If the poor are exempt, the rich pay less and the total stays the same, only one group is left. The biggest reliefs, such as those on pensions, are used by that group too.
    question: If top earners pay less and revenue stays the same, who pays more?
  - id: lost-revenue
    side: against
    label: lost revenue
    claim: A flat rate low enough to be popular would starve public services.
    principle: welfare-state/first
    paraphrases:
      - It would blow a hole in the budget.
      - Schools and hospitals would face cuts.
      - Tax cuts don't pay for themselves.
      - Top earners supply much of the government's income.
    paths:
      - chain: a flat tax | - reduces | tax revenue | + funds | public services
        because: the biggest taxpayers all get a large cut
        starts: topic
        ends: good
      - chain: a flat tax | + widens | the deficit | + forces | spending cuts
        because: the top rates bring in money that nothing else replaces
        starts: topic
        ends: bad
    impact: Those who gained can buy private care and schooling. Everyone else gets the longer queue and the larger class.
    example: Slovakia adopted a flat tax, then brought back a higher rate when it needed to cut its deficit.
    rebuttals:
      - kind: deny
        text: Revenue depends on how much income is taxed as well as on the rate. Remove the exemptions and a moderate single rate can fund the same services.
      - kind: turn
        text: A rate that people find reasonable brings hidden earnings onto the books. Services gain from money that steep rates never collected.
    defence: Where most income is already declared, there is no hidden hoard to bring in. The loss at the top is certain, and the gain is only a hope.
    question: What rate would you set, and what would you cut if it fell short?
  - id: inequality
    side: against
    label: the income gap
    claim: Flattening income tax widens the gap between rich and poor.
    principle: wealth-distribution/first
    paraphrases:
      - Progressive taxes are how we redistribute.
      - The rich would get even richer.
      - Millionaires are the big winners from a single rate.
      - Inequality would soar without higher bands.
    paths:
      - chain: a flat tax | + widens | inequality | - undermines | social mobility
        because: the highest incomes receive by far the largest cut
        starts: topic
        ends: good
      - chain: a flat tax | + swells | top incomes | + drive up | house prices
        because: the saving grows with every extra pound that someone earns
        starts: topic
        ends: bad
    impact: Each year's saving at the top becomes property, schooling and influence, and the next generation starts further apart.
    rebuttals:
      - kind: shrink
        text: Most of the gap is closed by pensions, benefits and free services, not by top rates. Under one rate the rich still put in far more than they take out.
      - kind: outweigh
        text: What matters to a poor family is its own income, not its distance from the top. A wider gap is worth having if it comes with more jobs and better pay.
    defence: The gap itself does harm, because rich and poor bid for the same homes and the same politicians. And spending can only share out what the tax has raised.
    question: Who gains more from your single rate, a shop assistant or the owner of the chain?
  - id: useful-reliefs
    side: against
    label: losing useful reliefs
    claim: A pure flat tax scraps reliefs that support charities, pensions and families.
    principle: subsidies/first
    paraphrases:
      - Donations would fall without the deduction.
      - People rely on tax breaks for their mortgages and children.
      - We need the tax system to encourage saving for retirement.
      - One size fits all ignores medical bills and dependants.
    paths:
      - chain: a flat tax | - discourages | charitable giving | + supports | vulnerable people
        because: donors can no longer deduct their gifts
        starts: topic
        ends: good
      - chain: a flat tax | - discourages | pension saving | - prevents | poverty in old age
        because: money put aside for retirement loses its tax relief
        starts: topic
        ends: bad
    impact: A hospice loses donors, and a parent with heavy care costs is taxed as if that money were free to spend.
    rebuttals:
      - kind: turn
        text: Reliefs are worth most to those in the top bracket, and nothing to those too poor to pay tax. Scrapping them ends a hidden subsidy to the well off.
      - kind: deny
        text: Charities and families do not need their help to come through the tax code. Give a direct grant, where everyone can see what it costs.
    defence: Replace each relief with a grant and you have the same forms at another office. You have also spent the money that was meant to keep your rate low.
    question: Will you keep the relief for charities and pensions, and if so, how flat is your tax?
  - id: no-growth
    side: against
    label: the promised growth
    claim: Cutting top rates to a flat level does not deliver the promised growth.
    principle: framework/second
    paraphrases:
      - Trickle-down economics doesn't work.
      - The rich just save their tax cuts.
      - Countries that went flat have been switching back.
      - The economy grows when ordinary people have money to spend.
    paths:
      - chain: a flat tax | - weakens | consumer demand | + sustains | jobs
        because: money moves from households that spend to households that save
        starts: topic
        ends: good
      - chain: a flat tax | - starves | public investment | + drives | economic growth
        because: the cut is paid for out of roads and research
        starts: topic
        ends: good
    impact: The gain at the top arrives on the first payday. The jobs promised to everyone else in return may never come.
    example: Kansas cut its income tax rates in the hope of a boom, then reversed much of the cut after budget shortfalls.
    rebuttals:
      - kind: deny
        text: Money that top earners keep does not vanish from the economy. Their savings finance the machines and new firms from which growth comes.
      - kind: shrink
        text: Top rate cuts disappoint when they are paid for by borrowing and the old distortions stay. A flat tax removes those too, so investment follows returns and not reliefs.
    defence: Firms expand when they see customers, not when their owners have spare cash. Without the customers, the saving just bids up houses and shares.
    question: Why would a business hire more staff just because its owner's tax bill fell?
  - id: not-simpler
    side: against
    label: where the complexity lies
    claim: Tax is complicated because of how income is defined, whatever the number of rates.
    paraphrases:
      - Brackets are one line of arithmetic.
      - You still have to work out expenses and capital gains.
      - Software already does the bands for you.
    paths:
      - chain: a flat tax | - distracts from | real tax reform | + saves | taxpayers' time
        because: the argument over rates leaves the rules on expenses untouched
        starts: topic
        ends: good
    impact: The shopkeeper still spends her weekend sorting receipts. She was promised simplicity, and somebody richer got the benefit.
    rebuttals:
      - kind: deny
        text: Much of the rulebook exists to stop people shifting income between bands, years and relatives. With one rate, those rules have nothing left to do.
      - kind: shrink
        text: Some questions about expenses would remain. Most people would still lose the reliefs and tapers that make their returns a puzzle.
    defence: Nordic taxpayers approve a ready-made return in minutes, with progressive rates. Simplicity is available without flattening anything.
    question: Which hard question about business expenses does a single rate answer?
  - id: recessions
    side: against
    label: a cushion in recessions
    claim: Progressive rates cushion the economy in a way that a flat tax cannot.
    paraphrases:
      - Tax bands are an automatic stabiliser.
      - When your income drops you fall into a lower bracket.
      - A flat rate makes booms and busts worse.
    paths:
      - chain: a flat tax | + deepens | recessions | - destroy | jobs
        because: people whose earnings fall no longer drop into a gentler band
        starts: topic
        ends: good
    impact: When hours are cut, a family's tax bill should fall faster than its pay. That keeps it spending, and keeps the next person in work.
    rebuttals:
      - kind: shrink
        text: A flat tax bill also falls when income falls. Most of the cushioning comes from benefits and interest rates, which would remain.
      - kind: turn
        text: Steep rates make the budget depend on a few people's bonuses. Those vanish in a crash, and force cuts at the worst moment.
    defence: A government can borrow through a bad year, and a family often cannot. Bands move the shock to the one that can bear it, without waiting for a vote.
    question: Why weaken a protection that starts working the day a recession begins?
  - id: debt-to-society
    side: against
    label: what the rich owe
    claim: Those who gain most from society should pay a higher share towards it.
    paraphrases:
      - Nobody gets rich on their own.
      - Billionaires rely on public roads, courts and educated workers.
      - A lot of wealth is just luck.
    paths:
      - chain: a flat tax | - weakens | the social contract | + sustains | public trust
        because: the biggest winners hand back no greater share than anyone else
        starts: topic
        ends: good
    impact: A fortune rests on patents that courts enforce and staff whom schools taught. Those who put the least aside should not subsidise that.
    rebuttals:
      - kind: deny
        text: Under one rate, someone who earns a hundred times as much pays at least a hundred times as much. That already covers whatever extra they gained.
      - kind: turn
        text: High earners often use less of the state's schools, hospitals and benefits than anyone. Charge by what people receive and their bills would fall.
    defence: The same talent would earn very little in a country without law or schools. The higher the income, the more of it is owed to the setting.
    question: How much would a billionaire have made with no courts to enforce a contract?
  - id: political-power
    side: against
    label: fortunes and political power
    claim: A flat tax lets great fortunes grow into political power.
    paraphrases:
      - You end up with an oligarchy.
      - The rich will use their tax cut to buy politicians and newspapers.
      - Progressive tax is what stops dynasties forming.
    paths:
      - chain: a flat tax | + concentrates | elite power | - undermines | democracy
        because: the millions saved can be spent on newspapers and election campaigns
        starts: topic
        ends: good
    impact: Past a certain point, money buys no more comfort and starts buying influence. Everyone else's vote is then worth less.
    rebuttals:
      - kind: deny
        text: The greatest fortunes are held in shares, which income tax barely touches. High rates catch surgeons and leave the billionaires alone.
      - kind: shrink
        text: If money buys politics, limit donations and media ownership. Income tax is a clumsy way to police elections.
    defence: Those fortunes pay out dividends and gains, and you would cut the rate on them for good. Rules on donations seldom last against people rich enough to rewrite them.
    question: Once the richest have that much more to spend on politics, who will ever raise the rate again?
  - id: allowance
    side: for
    answer_only: true
    label: a tax-free allowance
    claim: A generous tax-free allowance would protect the poor under a flat tax.
    paraphrases:
      - Nobody pays anything on the first twenty thousand.
      - Low earners would be taken out of tax altogether.
      - With an exemption it's still progressive in effect.
    rebuttals:
      - text: If the poor pay less and the rich pay less, either the middle pays more or services are cut. The bigger you make the allowance, the higher the rate on a nurse's wage.
  - id: still-pay-more
    side: for
    answer_only: true
    label: the rich still paying more
    claim: The rich still pay far more money under a single rate.
    paraphrases:
      - Earn ten times as much and you pay ten times the tax.
      - Twenty per cent of a million is a lot more than of a small wage.
      - It's proportional, so it isn't regressive.
    rebuttals:
      - text: They pay more pounds and give up less that matters. The same share takes a holiday home from one family and the heating from another.
  - id: estonia
    side: for
    answer_only: true
    label: the Estonian example
    claim: Countries that adopted a flat tax have prospered.
    paraphrases:
      - Look at Estonia, where you file in five minutes.
      - Eastern Europe boomed after going flat.
      - Bulgaria and Hungary make it work.
    rebuttals:
      - text: Those countries were leaving communism and joining Europe's market, and Poland boomed with tax bands. They also lean on heavy payroll and sales taxes, which fall on ordinary workers.
  - id: laffer
    side: for
    answer_only: true
    label: paying for itself
    claim: A lower single rate would pay for itself through growth.
    paraphrases:
      - It's the Laffer curve.
      - A bigger pie means more revenue.
      - Reagan cut rates and tax receipts went up.
    rebuttals:
      - text: Cuts pay for themselves only when rates start extremely high. Reagan's were followed by large deficits and then by tax rises, and Kansas had to reverse its own.
  - id: broad-base
    side: for
    answer_only: true
    label: scrapping the deductions
    claim: Scrapping deductions would replace the revenue lost from the top rates.
    paraphrases:
      - Broaden the base and lower the rate.
      - We'd set it to be revenue neutral.
      - Most tax breaks go to the wealthy anyway.
    rebuttals:
      - text: The costly reliefs are for pensions, homes and health, and ordinary families rely on them. If the total stays the same and the top pays less, those families make up the difference.
  - id: punishing-success
    side: for
    answer_only: true
    label: punishing success
    claim: Higher rates punish people for succeeding.
    paraphrases:
      - Why should I be penalised for working harder?
      - Progressive tax is the politics of envy.
      - It's my money and I earned it.
    rebuttals:
      - text: A higher band touches only the slice above the line, so earning more still leaves you richer. And pay is a poor measure of effort, as any care worker can tell you.
  - id: paper-rates
    side: for
    answer_only: true
    label: top rates on paper
    claim: The very rich do not really pay today's top rates.
    paraphrases:
      - Warren Buffett pays a lower rate than his secretary.
      - Billionaires have accountants so the system is only progressive on paper.
      - They'd actually pay more under a flat tax.
    rebuttals:
      - text: That happens because gains are taxed lightly, or never cashed in. We can tax them like wages and keep the higher bands, which would raise far more than your plan.
  - id: spend-instead
    side: for
    answer_only: true
    label: helping through spending
    claim: The poor are better helped through spending than through tax bands.
    paraphrases:
      - Pair the flat tax with a basic income.
      - Tax is for raising money and welfare is for redistribution.
      - We can give credits to those who lose out.
    rebuttals:
      - text: Those payments need revenue, and you have just given it to the top earners. Fund a decent basic income from one rate, and the rate is no longer low.
  - id: compliance-industry
    side: for
    answer_only: true
    label: the tax advice industry
    claim: A flat tax would save the fortune now spent on administering tax.
    paraphrases:
      - You could file on a postcard.
      - No more paying accountants and tax lawyers.
      - We could shrink the tax office.
    rebuttals:
      - text: Most employees never hire an accountant. Businesses do so to work out their profit, and must still work it out whether there is one rate or four.
  - id: already-flat
    side: for
    answer_only: true
    label: other flat taxes
    claim: We already accept a single rate for many other taxes.
    paraphrases:
      - VAT is the same for everyone.
      - Plenty of US states have a flat income tax.
      - Even the church tithe was a flat tenth.
    rebuttals:
      - text: Sales taxes take most from those who must spend all that they earn. Progressive income tax is what balances them, and you would remove it.
  - id: trickle
    side: for
    answer_only: true
    label: investment by the rich
    claim: Money left with high earners is invested and benefits everyone.
    paraphrases:
      - The rich are the job creators.
      - Entrepreneurs spend it better than the government.
      - Who cares about the gap if everyone gets richer?
    rebuttals:
      - text: Firms hire when they have customers, and a tax cut for the owner brings in none. The money can as easily go into property or overseas shares.
  - id: high-flat-rate
    side: for
    answer_only: true
    label: choosing the rate
    claim: A flat tax can be set high enough to fund public services.
    paraphrases:
      - Flat doesn't have to mean low.
      - I'm arguing about the structure and not the level.
      - If we need more revenue we raise the one rate.
    rebuttals:
      - text: A rate high enough to replace the top bands is a tax rise for most workers. You then lose the incentives that you promised, and keep the unfairness.
  - id: close-loopholes
    side: against
    answer_only: true
    label: closing loopholes instead
    claim: We can close loopholes without giving up progressive rates.
    paraphrases:
      - Just scrap the deductions and keep the brackets.
      - Fund the tax office to go after avoiders.
      - Simplify the code but leave the top rate alone.
    rebuttals:
      - text: The gap between the bands is itself the loophole. While one pound is taxed more than another, people will move income to a spouse, a company or a different year.
  - id: reversals
    side: against
    answer_only: true
    label: countries that went back
    claim: Many countries that tried a flat tax have abandoned it.
    paraphrases:
      - Slovakia and the Czech Republic brought back a higher rate.
      - Even Russia gave up on it.
      - Hardly any rich country uses one.
    rebuttals:
      - text: Politicians short of money will always be tempted to tax a minority, which says little about what works. Estonia has kept one rate for decades, and built a thriving economy on it.
  - id: rich-stay
    side: against
    answer_only: true
    label: whether the rich move
    claim: Top earners rarely move countries because of income tax.
    paraphrases:
      - Millionaires have families and businesses here.
      - London and New York are full of rich people despite high rates.
      - Talent comes for good schools and safe streets.
    rebuttals:
      - text: The settled may stay, while the young founder chooses where to begin. So much tax comes from so few people that losing even a handful hurts.
  - id: marginal-rates
    side: against
    answer_only: true
    label: how tax bands work
    claim: Higher bands do not stop people from working.
    paraphrases:
      - You only pay the top rate on the extra bit.
      - Nobody turns down a promotion because of tax.
      - America boomed in the fifties with huge top rates.
    rebuttals:
      - text: The extra slice is exactly what someone weighs when offered another shift or a risky venture. Take half of it and the consultant goes home, or retires early.
  - id: allowance-concedes
    side: against
    answer_only: true
    label: the allowance as a band
    claim: A tax-free allowance concedes the case for progressive tax.
    paraphrases:
      - With a threshold you really have two rates.
      - So it isn't flat at all.
      - If ability to pay matters at the bottom why not at the top?
    rebuttals:
      - text: One allowance protects what everybody needs to live on, and everybody gets it. Above that line there is one rule, with no steps for politicians to play with.
  - id: nordics
    side: against
    answer_only: true
    label: the Nordic model
    claim: The most successful societies use progressive taxes.
    paraphrases:
      - Look at Denmark and Sweden.
      - Scandinavia taxes the rich and is happy and prosperous.
      - Germany has brackets and a strong economy.
    rebuttals:
      - text: The Nordic states are paid for by high, broad taxes that nearly everyone faces, including a heavy sales tax. Their lesson is to tax widely, which is what one rate does.
  - id: trickle-fails
    side: against
    answer_only: true
    label: failed tax cuts
    claim: Tax cuts for the rich have repeatedly failed to pay for themselves.
    paraphrases:
      - Trickle-down economics is a myth.
      - Kansas tried it and wrecked its budget.
      - Remember what happened with Liz Truss.
    rebuttals:
      - text: Those governments cut rates and left the loopholes in, or opened new ones. A flat tax pays for its rate by taxing income that now escapes.
  - id: still-dodge
    side: against
    answer_only: true
    label: avoidance at any rate
    claim: The rich will avoid tax whatever the rate is.
    paraphrases:
      - Zero in the Cayman Islands still beats your flat rate.
      - They borrow against shares and take no income.
      - Loopholes will creep back in anyway.
    rebuttals:
      - text: Avoidance costs fees and carries risk, so it is done only when the saving is large. Lower the rate and remove the reliefs, and most schemes stop being worth it.
  - id: other-taxes
    side: against
    answer_only: true
    label: the whole tax burden
    claim: A flat income tax would make the whole tax system regressive.
    paraphrases:
      - The poor already pay more of their income in VAT.
      - Add payroll taxes and the cleaner pays a higher share.
      - They'll raise sales tax to fill the hole.
    rebuttals:
      - text: A generous allowance leaves the poorest with no income tax at all. If sales or payroll taxes are unfair, mend those, instead of building a second distortion to offset the first.
  - id: which-rate
    side: against
    answer_only: true
    label: naming the rate
    claim: No single rate can be both affordable for workers and enough for the state.
    paraphrases:
      - So what would your rate be?
      - Too high crushes the poor and too low bankrupts us.
      - Tell me who pays more under your plan.
    rebuttals:
      - text: I would set whatever rate raises today's revenue once the special reliefs are gone. The people who pay more are those who now shelter the most.
  - id: capital-exempt
    side: against
    answer_only: true
    label: income from wealth
    claim: Flat tax plans usually let income from wealth off lightly.
    paraphrases:
      - Dividends and capital gains get exempted.
      - An heir living off investments would pay nothing.
      - It's really just a tax on wages.
    rebuttals:
      - text: It is today's system that taxes gains more lightly than wages. I would charge the one rate on every kind of income, so the investor pays as the plumber does.
  - id: race-to-bottom
    side: against
    answer_only: true
    label: a race to the bottom
    claim: Competing on low flat rates leaves every country poorer.
    paraphrases:
      - The neighbours will just undercut us.
      - We'd be turning into a tax haven.
      - It's a race to the bottom that only the rich win.
    rebuttals:
      - text: Other countries will compete for our best people whether we join in or not. That pressure is healthy, since it makes governments show value for what they take.
