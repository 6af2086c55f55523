format: 1
id: big-government
name: Big government
first:
  text: Some things can only be done well when we do them together. Government can see the whole picture, and it answers to everyone.
  weighing:
    - A clumsy government can be voted out. You get no vote on a company that fails you.
    - I would accept a little waste to make sure that nobody is left out. Efficiency is no comfort to the people it skips.
  points:
    - id: market-failure
      label: unchecked profit
      claim: Left alone, businesses chase profit at the public's expense.
      paraphrases:
        - Companies only care about their shareholders.
        - Someone has to keep corporations in check.
        - Deregulated banks gambled and crashed the economy.
        - Private water firms dump sewage because it's cheaper.
      paths:
        - chain: '[SUBJECT] | - restrains | corporate abuse | - harms | ordinary people'
          because: firms must answer to someone stronger than a lone customer
          ends: good
        - chain: '[SUBJECT] | + unleashes | corporate abuse | - harms | ordinary people'
          because: cutting corners pays when nobody powerful is watching
          ends: good
      impact: The gain goes to a few owners, and the bill goes to people who never agreed to the deal.
      rebuttals:
        - kind: deny
          text: A business makes its profit by pleasing customers who can leave. One that mistreats the public hands them to its rivals.
        - kind: turn
          text: The firms you distrust are the best at lobbying. Give the state more power over them and they will use it to shut out competitors.
      defence: Walking away only helps if you can see the harm and have somewhere else to go. Often the victim is not even the customer.
      question: When doing harm is profitable, what stops a company from doing it?
    - id: universal
      label: reaching everyone
      claim: Only government will provide for the people whom it does not pay to serve.
      paraphrases:
        - Essential services should be there for all, rich or poor.
        - The market leaves the vulnerable behind.
        - No private firm would run a bus to a remote village.
        - Insurers won't cover people who are already ill.
      paths:
        - chain: '[SUBJECT] | + widens | access to essentials | - reduces | inequality'
          because: the cost is shared across the whole population
          ends: bad
        - chain: '[SUBJECT] | - narrows | access to essentials | - reduces | inequality'
          because: providers go where the paying customers are
          ends: bad
      impact: The poor, the sick and the remote need the most and can pay the least, so they are the first to be dropped.
      rebuttals:
        - kind: deny
          text: Helping the poor does not require the state to run things. Give people the money and let them choose, as we do with food.
        - kind: turn
          text: A state promise to serve everyone often means a queue for everyone. The rich buy their way out, and the poor are stuck with it.
      defence: Cash is no help if no provider wants you as a customer. Somebody has to have a duty to say yes.
      question: Who serves the person on whom no profit can ever be made?
    - id: coordination
      label: planning for the whole
      claim: Large problems need one body that can plan for the long term.
      paraphrases:
        - You need central coordination, not a patchwork.
        - Only the state has the scale to invest for decades ahead.
        - A national grid can't be built by firms each doing their own thing.
        - One health service can bargain for much cheaper drugs.
      paths:
        - chain: '[SUBJECT] | + enables | long-term planning | + delivers | reliable services'
          because: one body can pool resources and wait decades for a return
          ends: good
        - chain: '[SUBJECT] | - breaks up | long-term planning | + delivers | reliable services'
          because: each player looks after only its own patch
          ends: good
      impact: When everybody waits for someone else to pay, the things that we all need never get built.
      rebuttals:
        - kind: deny
          text: Governments do not plan for the long term. They plan for the next election, and the next minister tears the plan up.
        - kind: turn
          text: One central plan means one mistake made everywhere at once. Many separate attempts let us find out what works.
      defence: For all their faults, governments built the sewers and the motorways. Few investors will wait a generation for benefits that go to other people.
      question: Who takes charge of a problem that belongs to everyone and pays no one?
    - id: accountability
      label: democratic control
      claim: Decisions that affect everyone should be made by people we can vote out.
      paraphrases:
        - The government is accountable to voters and companies aren't.
        - Nobody elected these billionaires.
        - If the state runs the railways you can complain to your MP.
        - Private prisons hide behind commercial confidentiality.
      paths:
        - chain: '[SUBJECT] | + strengthens | democratic control | - checks | abuse of power'
          because: those in charge must explain themselves to voters
          ends: bad
        - chain: '[SUBJECT] | - weakens | democratic control | - checks | abuse of power'
          because: big decisions move to people whom nobody elected
          ends: bad
      impact: In a market, your voice is as big as your wallet. At the ballot box, the cleaner counts the same as the owner.
      rebuttals:
        - kind: shrink
          text: One vote every few years has to cover every issue at once. It gives you almost no control over the officials who really decide.
        - kind: turn
          text: A customer holds a firm to account every day, by being free to leave. It is the state that gets your money however badly it does.
      defence: Ministers do lose their jobs over failing services, and they know it. They also have to open their books and answer questions in public.
      question: How does someone with no money hold a private owner to account?
    - id: stability
      label: steadying the economy
      claim: Only the state is big enough to hold things together in a crisis.
      paraphrases:
        - When markets crash, everyone runs to the government.
        - You need a strong state to get through a recession or a disaster.
        - Without the bailout the cash machines would have stopped.
        - The government paid people's wages through the pandemic.
      paths:
        - chain: '[SUBJECT] | + builds | state capacity | - contains | economic crises'
          because: the staff and funds are in place before trouble comes
          ends: bad
        - chain: '[SUBJECT] | - weakens | state capacity | - contains | economic crises'
          because: the staff and funds are missing when trouble comes
          ends: bad
      impact: In a panic every firm and household cuts back at once. Unless somebody spends against the tide, people who did nothing wrong lose their jobs and homes.
      rebuttals:
        - kind: turn
          text: A state that promises to rescue everyone makes the next crisis more likely. Firms take wild risks when they know who will pick up the bill.
        - kind: shrink
          text: A crisis justifies a state that can step in briefly. It does not justify one that runs things in all the ordinary years between.
      defence: You cannot build a fire brigade once the house is alight. The ability to act in a bad year has to be kept up through the good ones.
      question: When everyone else is pulling their money out, who do you expect to step in?
second:
  text: People know their own needs better than any official can. We do best when we are free to deal with each other, and the state keeps to its limits.
  weighing:
    - When a business gets it wrong, it shrinks and others take over. When the state gets it wrong, we all have to keep paying.
    - Compare real governments with real markets. Your case needs officials who are wiser and less selfish than the rest of us.
  points:
    - id: waste
      label: bureaucratic waste
      claim: Government wastes money because it faces no competition.
      paraphrases:
        - The state is slow, bloated and inefficient.
        - Bureaucrats don't care because it's not their money.
        - Public rail projects always run late and over budget.
        - State hospitals have endless waiting lists and too many managers.
      paths:
        - chain: '[SUBJECT] | - cuts | bureaucracy | - drains | public money'
          because: people are more careful when their own money is at stake
          ends: good
        - chain: '[SUBJECT] | + swells | bureaucracy | - drains | public money'
          because: an agency that fails gets a bigger budget instead of closing
          ends: good
      impact: Everything that is wasted was first earned by somebody, who had a better use for it.
      rebuttals:
        - kind: deny
          text: Waste is not special to government. Private providers have advertising, bonuses and dividends to pay for before they serve anyone.
        - kind: outweigh
          text: Much of what you call government waste is the cost of serving hard cases and being fair. It is easy to look lean when you can turn people away.
      defence: Firms waste money too, but a wasteful firm loses to a better one. Nothing comes along to replace a wasteful ministry.
      question: What happens to a government department that does its job badly?
    - id: knowledge
      label: what planners cannot know
      claim: Distant officials cannot know what millions of different people need.
      paraphrases:
        - One size doesn't fit all.
        - Central planning always gets supply and demand wrong.
        - Soviet planners left the shops empty.
        - Parents know better than a ministry which school suits their child.
      paths:
        - chain: '[SUBJECT] | + frees | local decisions | - prevent | costly mistakes'
          because: those closest to a problem get to act on it
          ends: bad
        - chain: '[SUBJECT] | - overrides | local decisions | - prevent | costly mistakes'
          because: one answer is chosen far away for very different cases
          ends: bad
      impact: Anyone whose life does not match the official form gets the wrong thing, and has nowhere else to go.
      rebuttals:
        - kind: shrink
          text: Officials need not know everybody's tastes. The basic things that people need, such as safety and health, are much the same everywhere.
        - kind: turn
          text: Often it is the individual who lacks the knowledge. A government can gather evidence and hire experts that no household could.
      defence: Knowing that people need something does not tell you how much, where, or at what cost. Those facts change daily, and only the people on the spot have them.
      question: How would an official find out that the plan was wrong for you?
    - id: enterprise
      label: stifled enterprise
      claim: A heavy state smothers the enterprise that makes people better off.
      paraphrases:
        - Red tape and high taxes kill innovation.
        - Free markets are what create growth.
        - Small shops can't afford all the licences and paperwork.
        - Phones only got good once the state monopoly ended.
      paths:
        - chain: '[SUBJECT] | + frees | enterprise | + drives | economic growth'
          because: people can try an idea without waiting for permission
          ends: good
        - chain: '[SUBJECT] | - stifles | enterprise | + drives | economic growth'
          because: every new idea must first get past an official
          ends: good
      impact: We never see the business that did not open or the job that was not offered, but we are all poorer for it.
      rebuttals:
        - kind: turn
          text: Enterprise stands on what the state provides, from roads and schools to basic research. The internet itself began as a government project.
        - kind: deny
          text: A large state does not smother business. Denmark and Sweden tax heavily, and are full of successful firms.
      defence: The state can lay foundations without directing what gets built. Rich countries with big budgets got rich by leaving people free to trade.
      question: Who can better afford another layer of rules, the giant or the newcomer?
    - id: overreach
      label: state overreach
      claim: Power handed to the state gets abused and is rarely given back.
      paraphrases:
        - Big government is a threat to our freedom.
        - Politicians are corrupt and will use it to help their friends.
        - State oil companies become slush funds for the ruling party.
        - A government that licenses broadcasters can silence its critics.
      paths:
        - chain: '[SUBJECT] | - limits | state power | - threatens | personal freedom'
          because: politicians have fewer favours to grant or withhold
          ends: good
        - chain: '[SUBJECT] | + concentrates | state power | - threatens | personal freedom'
          because: more of life comes to depend on an official's approval
          ends: good
      impact: Whatever you build for a government that you trust will be inherited by one that you fear.
      rebuttals:
        - kind: shrink
          text: State power in a democracy is watched by courts, journalists and voters. Many of the freest countries have large governments.
        - kind: turn
          text: Power does not vanish when the state steps back. It passes to employers, landlords and monopolies, who are harder to remove.
      defence: No company can tax you or lock you up. And the more a state controls, the more its watchdogs depend on its favour.
      question: Would you be happy to see this power in the hands of the party you trust least?
    - id: own-money
      label: keeping what you earn
      claim: A growing state takes money that people have a right to spend themselves.
      paraphrases:
        - Taxes are too high already.
        - There is no government money, only taxpayers' money.
        - Why should a cleaner's wages pay for a minister's pet project?
        - Let families keep their pay instead of funding another agency.
      paths:
        - chain: '[SUBJECT] | - lightens | the tax burden | - squeezes | household budgets'
          because: officials have fewer schemes to find the money for
          ends: good
        - chain: '[SUBJECT] | + raises | the tax burden | - squeezes | household budgets'
          because: every new official task has to be paid for by someone
          ends: good
      impact: Tax is hours of somebody's working life. What the state spends for a family, that family cannot put towards its own home or children.
      rebuttals:
        - kind: deny
          text: Nobody earns their money without the state. Your pay depends on roads, courts and schools, and tax is the bill for them.
        - kind: turn
          text: Cutting the state does not leave people with more to spend. They buy the same services alone, and lose the bargaining power of buying together.
      defence: Courts and roads are a small part of what governments spend. They cannot be the excuse for everything else on the bill.
      question: How much of a person's pay may the state take before you would call it too much?
