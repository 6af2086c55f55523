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
    impact: Voters see one price for government, and can judge whether what they get is worth it.
    rebuttals:
      - kind: deny
        text: Politicians can still hand out favours through spending, allowances and other taxes. Fixing one rate just moves the bargaining somewhere less visible.
      - kind: turn
        text: Voters deciding that the rich should pay more is democracy at work. Tie the millionaire's rate to the cleaner's and he gets to hide behind her at every budget.
    defence: Against one plain rate, every exception stands out and has to be explained. Among dozens of bands and tapers, nobody notices another.
    question: Should I be able to vote for a tax rise that I will never have to pay?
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
    impact: The gain at the top arrives on the first payday. The jobs promised to everyone else in return may never come.
    example: Kansas cut its income tax rates in the hope of a boom, then reversed much of the cut after budget shortfalls.
    rebuttals:
      - kind: deny
        text: Money that top earners keep does not vanish from the economy. Their savings finance the machines and new firms from which growth comes.
      - kind: shrink
        text: Top rate cuts disappoint when they are paid for by borrowing and the old distortions stay. A flat tax removes those too, so investment follows returns and not reliefs.
    defence: Firms expand when they see customers, not when their owners have spare cash. Without the customers, the saving just bids up houses and shares.
    question: Why would a business hire more staff just because its owner's tax bill fell?
