format: 1
id: capitalism
motion: Capitalism does more harm than good
topic_side: against
same: [Capitalism is harmful, Capitalism is bad for society, Capitalism has failed, Free-market capitalism does more harm than good, The capitalist system does more harm than good, The costs of capitalism outweigh the benefits, We oppose capitalism, We regret capitalism, We would be better off without capitalism, We should abolish capitalism]
opposite: [Capitalism does more good than harm, Capitalism is a force for good, Capitalism is the best economic system, We support capitalism]
author: model-written
points:
  - id: inequality
    side: for
    label: the wealth gap
    claim: Capitalism piles up wealth in the hands of those who already own it.
    principle: wealth-distribution/first
    paraphrases:
      - The rich get richer while the poor fall behind.
      - A few billionaires hoard fortunes as others go hungry.
      - The system creates massive inequality.
      - Your parents' money matters more than how hard you work.
    paths:
      - chain: capitalism | + widens | inequality | - undermines | equal opportunity
        because: owning assets brings an income that buys still more assets
        starts: topic
        ends: good
    impact: One child inherits a block of flats and another will spend her life paying rent on one. Neither did anything to deserve it.
    rebuttals:
      - kind: outweigh
        text: The gap matters less than how well the poorest live. They are better off in rich market economies than in places where everyone is equally short.
      - kind: deny
        text: Wealth was hoarded under kings and party bosses too, and far more securely. In a market, newcomers keep displacing the old fortunes.
    defence: The gap itself does harm, because the rich outbid everyone else for homes and schools. A few famous newcomers do not change the odds for the rest.
    question: Why should owning things pay better than a lifetime of work?
  - id: exploitation
    side: for
    label: exploiting workers
    claim: Capitalism rewards employers for squeezing their workers.
    principle: workers-rights/first
    paraphrases:
      - Bosses profit by paying staff less than they produce.
      - The drive for cheap labour creates sweatshops.
      - Work or starve is not a free choice.
      - Companies treat employees as disposable costs.
    paths:
      - chain: capitalism | + rewards | cost cutting | - erodes | working conditions
        because: the firm that spends least on staff can undercut the rest
        starts: topic
        ends: good
    impact: The owner can wait for another applicant, but the worker cannot wait for the rent. So people accept hours and dangers that wear their bodies out.
    example: British mills and mines employed young children until the law stopped them.
    rebuttals:
      - kind: turn
        text: Employers compete for workers as well as for customers. That is why pay has risen so far in market economies, and why people move to them for work.
      - kind: shrink
        text: Unions and labour laws can stop the squeeze, and they flourish in capitalist democracies. Where the state is the only employer, there is nowhere else to go.
    defence: The weekend and the safety guard were won by fighting the owners. Wherever that pressure weakens, or the factory can move abroad, the old conditions return.
    question: How free is a bargain when only one side needs it in order to eat?
  - id: planet
    side: for
    label: profit and the planet
    claim: The pursuit of profit is destroying the natural world.
    principle: environment/first
    paraphrases:
      - You cannot have endless growth on a finite planet.
      - Corporations pollute because it is cheaper.
      - Capitalism caused the climate crisis.
      - Consumerism burns through resources and creates mountains of waste.
    paths:
      - chain: capitalism | + rewards | pollution | - damages | the environment
        because: a firm keeps its profits while others pay for its waste
        starts: topic
        ends: good
    impact: A forest appears in the accounts only once it is cut down. The people who will miss it are not yet born, and cannot bid for it.
    rebuttals:
      - kind: deny
        text: Nature is damaged by industry, whoever owns it. Soviet planners drained the Aral Sea without a shareholder in sight.
      - kind: turn
        text: The pursuit of profit is what made solar panels and batteries cheap. Put a price on pollution and firms race to cut it.
    defence: Planners could be reckless, but a firm that holds back is punished for it by its rivals. And the polluters spend their profits fighting any price on pollution.
    question: Which oil company will choose to leave profitable oil in the ground?
  - id: needs
    side: for
    label: profit before need
    claim: Markets serve those who can pay instead of those in need.
    principle: privatization/second
    paraphrases:
      - People die because they cannot afford medicine.
      - Homes stand empty while families sleep on the street.
      - Capitalism puts profit before people.
      - Basic necessities like healthcare are treated as commodities.
    paths:
      - chain: capitalism | - restricts | access to essentials | + protects | human dignity
        because: medicine and housing go to whoever offers the most money
        starts: topic
        ends: good
    impact: To a market, a sick child with no money is not a customer. Her need does not register at all.
    example: People with diabetes in the United States have rationed insulin because of its price.
    rebuttals:
      - kind: turn
        text: Selling to those who can pay is how goods become plentiful and cheap. Where prices were abolished, people in need got queues and empty shelves.
      - kind: shrink
        text: A market economy can tax its wealth and provide for people in need. Denmark has private business and universal healthcare, and the one pays for the other.
    defence: Those countries look after people by taking healthcare out of the market. You are crediting capitalism for the places where it was kept out.
    question: What does the market offer a person who has nothing to pay with?
  - id: power
    side: for
    label: money buying power
    claim: Capitalism lets giant firms and fortunes buy political power.
    principle: market-power/first
    paraphrases:
      - Corporate lobbyists write the laws.
      - Billionaires own the media and fund the politicians.
      - Competition ends in monopolies that rig the rules.
      - Big business has corrupted democracy.
    paths:
      - chain: capitalism | + concentrates | corporate power | - undermines | democracy
        because: winning firms buy up their rivals and then hire lobbyists
        starts: topic
        ends: good
    impact: You have one vote. Someone else has a vote, a newspaper and the minister's phone number, and uses them to block the reforms that you voted for.
    rebuttals:
      - kind: turn
        text: Private wealth is divided among rivals, and it can fund a free press and an opposition. Give the economy to the state, and money and power sit in the same hands.
      - kind: shrink
        text: Bought influence can be curbed by limits on donations and by competition law. Democracies have broken up giants such as Standard Oil before.
    defence: The rich may be rivals in business, but they agree about taxes and unions. Any limit on their influence has to be passed by the politicians whom they fund.
    question: Why would companies spend so much on lobbying if it bought them nothing?
  - id: crises
    side: for
    label: booms and crashes
    claim: Capitalism keeps producing crashes that ordinary people pay for.
    paraphrases:
      - The system lurches from boom to bust.
      - Bankers gamble and taxpayers bail them out.
      - Recessions throw millions out of work.
      - Greed and speculation make the economy unstable.
    paths:
      - chain: capitalism | + fuels | financial bubbles | + lead to | mass unemployment
        because: lenders chase rising prices for fear of losing out to rivals
        starts: topic
        ends: bad
    impact: People who never placed a bet lose their jobs and their homes, while those who did keep the bonuses.
    example: In the global financial crisis, banks were rescued with public money while families lost their homes.
    rebuttals:
      - kind: outweigh
        text: Market economies recover from crashes and go on to new heights. A bad year in one of them is still better than a good year under central planning.
      - kind: shrink
        text: Crashes come from badly regulated banking, which can be put right. Canada was just as capitalist as its neighbour, and its banks came through the financial crisis.
    defence: After each crash the rules are tightened, and in each boom they are lobbied away. The economy recovers, but the person who lost a home often does not.
    question: Why are the profits private when the losses belong to all of us?
  - id: prosperity
    side: against
    label: the escape from poverty
    claim: Capitalism has lifted more people out of poverty than any other system.
    principle: wealth-distribution/second
    paraphrases:
      - Living standards have soared wherever markets were allowed.
      - Free enterprise creates wealth and jobs.
      - Ordinary people now live better than kings once did.
      - Economic growth has given us longer and healthier lives.
    paths:
      - chain: capitalism | + drives | economic growth | - reduces | poverty
        because: people invest when they can keep what they build
        starts: topic
        ends: bad
    impact: For most of history nearly everyone was poor, and parents expected to bury some of their children. Growth is what ended that.
    example: Poverty fell steeply in China and Vietnam after they allowed private farming and business.
    rebuttals:
      - kind: deny
        text: Much of the escape from poverty came from science, sewers, public schools and unions. Capitalism was there at the time, and often resisted paying for them.
      - kind: outweigh
        text: That wealth was built with fossil fuels and plundered colonies. The climate bill is still arriving, and it falls on the poor.
    defence: The science was open to every country, yet people got richer where they could own and trade. Schools and sewers have to be paid for out of something.
    question: Why did China's poverty fall so fast after it allowed markets?
  - id: innovation
    side: against
    label: the reward for invention
    claim: The chance of profit drives people to invent and improve things.
    principle: innovation/first
    paraphrases:
      - Capitalism gave us smartphones and modern medicine.
      - Entrepreneurs take risks because they can get rich.
      - Competition fuels innovation.
      - Technology stagnates without a financial incentive.
    paths:
      - chain: capitalism | + rewards | innovation | + raises | living standards
        because: anyone with a better product can win a rival's customers
        starts: topic
        ends: good
    impact: The washing machine and the mobile phone began as luxuries. Firms chasing customers made them cheap enough for ordinary homes.
    rebuttals:
      - kind: deny
        text: The deepest inventions often come from public research. The internet and satellite navigation were built with taxes, and firms arrived once the risk was gone.
      - kind: turn
        text: Profit steers inventors towards whatever pays. We get addictive apps and phones that cannot be mended, while new antibiotics go undeveloped.
    defence: The Soviet Union had superb public research and could not make a decent washing machine. It takes competing firms to turn a discovery into something that people can use.
    question: Who would stake their savings on a new idea if they could not gain from it?
  - id: freedom
    side: against
    label: economic freedom
    claim: Capitalism leaves people free to choose their work and own what they earn.
    principle: freedom-of-choice/first
    paraphrases:
      - Anyone can start a business without asking the state.
      - Markets rest on voluntary exchange.
      - Private property protects individual liberty.
      - Democracy survives only where the government does not control every job.
    paths:
      - chain: capitalism | + protects | private property | + supports | personal freedom
        because: people may own a home or business without official favour
        starts: topic
        ends: good
    impact: If you fall out with one employer, you can find another. Where the state owns every workplace and printing press, a critic cannot even earn a living.
    rebuttals:
      - kind: shrink
        text: That freedom comes in proportion to your money. Someone a week from eviction can choose only which boss to obey.
      - kind: deny
        text: Private ownership does not make people free. Capitalism got along very well with Pinochet's dictatorship in Chile.
    defence: Markets do not guarantee liberty, but no lasting democracy has done without them. Even a poor choice of employers is more than a single one.
    question: If I want to open a bakery and my neighbour wants to work in it, who should stop us?
  - id: prices
    side: against
    label: what prices do
    claim: Competing firms meet people's wants better than any planner can.
    principle: price-interference/second
    paraphrases:
      - Supply and demand allocate resources efficiently.
      - Competition gives consumers lower prices and more choice.
      - Businesses that waste money or ignore customers go bust.
      - No bureaucrat could know what millions of people need.
    paths:
      - chain: capitalism | + relies on | market prices | - prevent | shortages
        because: no office could track what millions of people want
        starts: topic
        ends: bad
    impact: A great city is fed every morning with nobody in charge of feeding it. Where officials took over that job, families spent their days in queues.
    rebuttals:
      - kind: shrink
        text: Competition works for bread and haircuts. In water, housing and medicine the customer cannot walk away, and firms charge whatever desperation will bear.
      - kind: deny
        text: Firms respond to spending power, which is a poor measure of what people want. That is how we get yachts and hunger in the same city.
    defence: If some people have too little to spend, give them money and let them choose. Take away the prices and nobody knows what to make for anyone.
    question: Without prices and profits, how would you know what to produce next week?
  - id: alternatives
    side: against
    label: the record of alternatives
    claim: Attempts to replace capitalism have left people poorer and less free.
    principle: conservatism/first
    paraphrases:
      - Socialism has failed everywhere it was tried.
      - Communism brought famine and dictatorship.
      - Just compare North and South Korea.
      - It is flawed, but nobody has found a better system.
    paths:
      - chain: abolishing capitalism | + concentrates | state power | + enables | repression
        because: someone must seize the businesses and stop people starting new ones
        starts: motion
        ends: bad
    impact: Harm has to be measured against what we would have instead. The people who lived under the alternative risked their lives to get out.
    example: East Germany built the Berlin Wall to stop its own people leaving for the West.
    rebuttals:
      - kind: deny
        text: Soviet dictatorship is not the only alternative. Worker cooperatives and public health services run well inside free countries, with no shareholders at all.
      - kind: shrink
        text: The failure of central planning does not clear capitalism's record. The slave trade and the colonial companies were run for private profit.
    defence: Cooperatives are legal now, and they live by trading in a market. Each time a whole country has banned private business, it has needed force to keep it banned.
    question: Which country without capitalism would you choose to live in?
  - id: welfare
    side: against
    label: paying for welfare
    claim: Capitalism creates the wealth that pays for fixing its faults.
    principle: fixable/first
    paraphrases:
      - Taxes on successful businesses fund schools and hospitals.
      - The Nordic countries combine markets with a strong safety net.
      - We can regulate the excesses and keep the system.
      - The problem is cronyism and bad policy rather than markets themselves.
    paths:
      - chain: capitalism | + generates | tax revenue | + funds | public services
        because: thriving firms pay wages and earn profits that governments can share
        starts: topic
        ends: good
    impact: A pensioner's income and a child's operation both rest on a productive economy. Lose that, and there is only scarcity to share out.
    example: Sweden and Denmark fund generous welfare states from economies of mostly private firms.
    rebuttals:
      - kind: deny
        text: The wealth does not stay around to pay for repairs. Owners move it offshore, and threaten to leave any country that taxes them properly.
      - kind: shrink
        text: Some of capitalism's faults cannot be paid off afterwards. No tax revenue brings back a species or a worker's ruined lungs.
    defence: Rich market democracies collect more tax than any societies before them. They have also cleaned their rivers and made work far safer, so the repairs do get done.
    question: Which generous welfare state is not paid for by a market economy?
