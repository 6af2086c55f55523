format: 1
id: privatization
name: Privatization
first:
  text: A provider that can lose its customers works harder than one that cannot. That is why private hands run things better than the state.
  weighing:
    - Both firms and governments make mistakes. Only a firm has to fix them or close.
    - People need a service that works, far more than they need to own it on paper.
  points:
    - id: competition
      label: competition between providers
      claim: Competition forces private providers to offer a better service.
      paraphrases:
        - When companies have to fight for customers, quality goes up.
        - A government monopoly has no reason to improve.
        - Private schools have to get results or parents take their kids elsewhere.
        - Flights got cheaper and better once private airlines could compete.
      paths:
        - chain: '[SUBJECT] | + opens up | competition | + drives up | service quality'
          because: rival firms get to bid for the same customers
          ends: good
        - chain: '[SUBJECT] | - stifles | competition | + drives up | service quality'
          because: private rivals cannot hold their ground against the state
          ends: good
      impact: The people who gain most are those who now have to put up with whatever they are given.
      rebuttals:
        - kind: deny
          text: Competition needs real rivals, and essential services rarely have many. You end up with one or two firms that know you cannot leave.
        - kind: turn
          text: Firms compete on what the buyer can see. They win on the headline price by cutting the quality that nobody can check.
      defence: Even where there is room for just one provider, firms can compete for the contract. A state monopoly never has to win anything.
      question: What happens to a state provider when it treats its users badly?
    - id: efficiency
      label: waste in the state
      claim: Private firms waste less because their own money is at stake.
      paraphrases:
        - The public sector is bloated and inefficient.
        - Businesses keep costs down because they have to make a profit.
        - State hospitals spend a fortune on managers and paperwork.
        - Government rail projects always run late and over budget.
      paths:
        - chain: '[SUBJECT] | - cuts | bureaucratic waste | - drains | public money'
          because: owners pay for every needless cost out of their own pockets
          ends: good
        - chain: '[SUBJECT] | + breeds | bureaucratic waste | - drains | public money'
          because: officials keep their budgets however badly they spend them
          ends: good
      impact: Whatever is wasted was taken from a taxpayer, and it buys nothing for anyone.
      rebuttals:
        - kind: deny
          text: Private firms have waste of their own, in advertising, bonuses and dividends. They also pay more to borrow than a government does.
        - kind: turn
          text: What you call private efficiency is often lower wages and skipped maintenance. The public picks up that bill later.
      defence: A firm that takes too much profit can be undercut. A department that overspends just asks for more next year.
      question: Who in a government department loses their own money when a project overruns?
    - id: investment
      label: private investment
      claim: Private owners bring investment and new ideas that the state cannot.
      paraphrases:
        - The profit motive drives innovation.
        - Governments never have the money to modernise anything.
        - Drug companies invent new medicines because they can earn from them.
        - Private firms made rocket launches far cheaper.
      paths:
        - chain: '[SUBJECT] | + attracts | private investment | + pays for | innovation'
          because: backers can earn a return on improving the service
          ends: good
        - chain: '[SUBJECT] | - deters | private investment | + pays for | innovation'
          because: few backers will risk their savings where the state dominates
          ends: good
      impact: Without fresh capital, the next generation inherits the same worn equipment and the same old methods.
      rebuttals:
        - kind: deny
          text: Private investment is no gift. Users repay all of it through their bills, with a profit on top.
        - kind: shrink
          text: Investors back the ideas that pay quickly. The slow and risky research behind them is very often funded by the state.
      defence: Investors are repaid only if the idea works. When a ministry bets wrongly, everyone pays regardless.
      question: When the budget is tight, what does a minister cut first, wages today or investment for ten years' time?
    - id: politics
      label: political meddling
      claim: State services get run for politicians rather than for their users.
      paraphrases:
        - Ministers only think as far as the next election.
        - Public companies end up full of political appointees.
        - State oil firms get used as the government's piggy bank.
        - Every new education minister tears up the school system again.
      paths:
        - chain: '[SUBJECT] | - curbs | political meddling | - wrecks | long-term planning'
          because: ministers lose their say over everyday business decisions
          ends: good
        - chain: '[SUBJECT] | + invites | political meddling | - wrecks | long-term planning'
          because: ministers gain a say over jobs and prices
          ends: good
      impact: Resources go where the votes are, and people in the wrong district wait for years.
      rebuttals:
        - kind: turn
          text: What you call political meddling is voters having a say. I would rather a service feared an election than a shareholders' meeting.
        - kind: deny
          text: Going private does not get the politics out. It moves it into lobbying and contracts for friends.
      defence: One vote every few years has to cover every issue at once. It is far too blunt to keep one service honest.
      question: Would a minister take a necessary but unpopular decision in an election year?
    - id: taxpayer-risk
      label: sparing the taxpayer
      claim: Private ownership puts losses on investors instead of on taxpayers.
      paraphrases:
        - State firms are a bottomless pit for public money.
        - Selling it frees up money for things that matter more.
        - Why should people who never fly cover the national airline's losses?
        - If the contractor overruns, its shareholders pay.
      paths:
        - chain: '[SUBJECT] | - reduces | public liabilities | - drain | essential services'
          because: investors have to cover the cost of a failing business
          ends: good
        - chain: '[SUBJECT] | + swells | public liabilities | - drain | essential services'
          because: the treasury has to cover the cost of a failing business
          ends: good
      impact: Every loss at a state enterprise comes out of the same purse as schools and hospitals, and taxpayers never chose to take that risk.
      rebuttals:
        - kind: deny
          text: Investors do not really carry the losses on a service that cannot be allowed to stop. They keep the profits, and the taxpayer still gets the rescue.
        - kind: turn
          text: Investors charge handsomely for bearing risk, and they borrow at higher rates than the state. The public pays for both through its bills.
      defence: We can keep a service running while its owners lose every penny. A state firm has no owners to wipe out, so the public pays from the first pound.
      question: Why should a taxpayer cover losses that an investor has volunteered to risk?
second:
  text: Some things matter too much to be run for profit. The state has to serve everyone, and a company only has to serve those who pay.
  weighing:
    - A slow public service is a nuisance. A service that shuts you out is no service at all.
    - A government that fails can be voted out. An asset in private hands is very hard to get back.
  points:
    - id: access
      label: access for the poor
      claim: Private providers leave out the people who are not profitable to serve.
      paraphrases:
        - Only the rich will be able to afford it.
        - Essential services should be there for everyone, whatever they earn.
        - Private hospitals turn you away if you have no insurance.
        - No company will run a bus to a tiny village.
      paths:
        - chain: '[SUBJECT] | + secures | universal access | - reduces | inequality'
          because: a public provider can serve people at a loss
          ends: bad
        - chain: '[SUBJECT] | - undermines | universal access | - reduces | inequality'
          because: firms drop the customers who cost more than they pay
          ends: bad
      impact: The poor, the remote and those with complex needs lose out first, and they have nowhere else to go.
      rebuttals:
        - kind: deny
          text: The state can pay for poorer users without running the service. Give them the money, and they become customers worth winning.
        - kind: turn
          text: State provision leaves people out too, through queues and postcodes. The rich buy their way round it while the poor are stuck.
      defence: Attach a payment to each user and firms still pick the cheap cases. Somebody has to be obliged to take the hard ones.
      question: Why would a company serve someone on whom it loses money?
    - id: corners
      label: profit before safety
      claim: Firms cut corners on quality and safety to increase their profits.
      paraphrases:
        - Companies care about shareholders, not people.
        - They will do the bare minimum and pocket the rest.
        - Private prisons save money by hiring too few guards.
        - Water companies dump sewage rather than fix the pipes.
      paths:
        - chain: '[SUBJECT] | - curbs | corner-cutting | - endangers | public safety'
          because: a state provider has no shareholders to pay first
          ends: good
        - chain: '[SUBJECT] | + rewards | corner-cutting | - endangers | public safety'
          because: whatever is saved on staff and upkeep goes to the owners
          ends: good
      impact: The saving goes to the owner, and the risk goes to a user who cannot see it until something fails.
      rebuttals:
        - kind: deny
          text: A firm that cuts corners can be sued, fined and stripped of its contract. Bad service is a poor way to stay in profit.
        - kind: turn
          text: Corners get cut most easily when the state is both provider and inspector. It is much tougher on a company than on itself.
      defence: Inspectors see a little and arrive late. The pressure to shave costs is there every single day.
      question: When safety and the dividend pull in different directions, which does the board choose?
    - id: monopoly
      label: private monopolies
      claim: Private owners of essential services can overcharge people who cannot go elsewhere.
      paraphrases:
        - You just swap a public monopoly for a private one.
        - Prices will shoot up because we have no choice but to pay.
        - You can't pick another set of water pipes if your bill doubles.
        - Drug firms charge what they like for medicine people need to live.
      paths:
        - chain: '[SUBJECT] | - restrains | monopoly pricing | - squeezes | household budgets'
          because: the state need only charge enough to cover its costs
          ends: good
        - chain: '[SUBJECT] | + allows | monopoly pricing | - squeezes | household budgets'
          because: people cannot walk away from something they need
          ends: good
      impact: A bill for a necessity works like a tax, and it takes the largest share from the smallest incomes.
      rebuttals:
        - kind: shrink
          text: Where a firm has no rivals, a regulator can cap its prices. Overcharging does not call for state ownership.
        - kind: turn
          text: The state is the one monopoly that nobody may challenge. It overcharges as well, and hides the price in your taxes.
      defence: The regulator gets its figures from the firm, and dare not let it fail. That is a bargain the firm keeps winning.
      question: If the only provider raises its price, what exactly is the customer meant to do?
    - id: accountability
      label: answering to the public
      claim: Public services answer to voters while private firms answer only to their owners.
      paraphrases:
        - You can't vote out a chief executive.
        - Vital services should be under democratic control.
        - Military contractors get away with things no soldier could.
        - When a private rail firm fails, everyone blames someone else and we bail it out.
      paths:
        - chain: '[SUBJECT] | + strengthens | democratic oversight | - checks | abuse of power'
          because: an elected minister has to answer for each failure
          ends: bad
        - chain: '[SUBJECT] | - weakens | democratic oversight | - checks | abuse of power'
          because: key decisions disappear behind commercial secrecy
          ends: bad
      impact: When things go wrong, the people harmed need someone who must give an answer and can be removed.
      rebuttals:
        - kind: deny
          text: Answering to voters sounds grand, but elections seldom turn on one badly run service. A customer who can leave gets heard much sooner.
        - kind: shrink
          text: Private providers still answer to courts, regulators and whoever signs the contract. The public keeps its say by setting the terms.
      defence: A contract cannot foresee everything, and it may outlast several governments. Voters can change their minds and still be bound.
      question: How does an ordinary user get rid of a company's board?
    - id: extraction
      label: profits leaking out
      claim: Money paid out to private owners is money taken out of the service.
      paraphrases:
        - Profits should be reinvested instead of going to shareholders.
        - We sell public assets cheap and pay for them for ever.
        - Water firms paid dividends while the pipes rotted.
        - Rail fares end up with foreign investors.
      paths:
        - chain: '[SUBJECT] | - stops | profit extraction | - starves | essential services'
          because: any surplus stays with the people who paid it in
          ends: good
        - chain: '[SUBJECT] | + feeds | profit extraction | - starves | essential services'
          because: owners take their share before anything is reinvested
          ends: good
      impact: Users pay once for the service and again for its owners. The repairs that were skipped are left for the next generation.
      rebuttals:
        - kind: deny
          text: A payout to owners is the price of the money that they put in. The state has to pay for its money too, and calls it interest.
        - kind: outweigh
          text: Owners take a small slice, and they earn it by cutting waste. A service with no profit can easily lose more than that through bad management.
      defence: The state borrows more cheaply than any company. Owners of a safe, essential service collect a risk-taker's reward while taking very little risk.
      question: What do users get in return for the part of their bill that goes to shareholders?
