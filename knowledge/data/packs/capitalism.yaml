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
      - chain: capitalism | + creates | inherited fortunes | - undermine | fair competition
        because: one generation's winnings become the next one's head start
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
      - chain: capitalism | + spreads | insecure work | - damages | family life
        because: employers save money by paying only for the hours they need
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
      - chain: capitalism | + demands | endless growth | + drives | climate change
        because: investors abandon any firm that stops expanding
        starts: topic
        ends: bad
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
      - chain: capitalism | + encourages | property speculation | + worsens | homelessness
        because: a house can earn its owner money while standing empty
        starts: topic
        ends: bad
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
      - chain: capitalism | + breeds | monopolies | + drive up | prices
        because: buying a competitor is easier than beating it
        starts: topic
        ends: bad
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
      - chain: capitalism | + leads to | bank bailouts | - drain | public services
        because: lenders keep their winnings and grow too big to fail
        starts: topic
        ends: good
    impact: People who never placed a bet lose their jobs and their homes, while those who did keep the bonuses.
    example: In the global financial crisis, banks were rescued with public money while families lost their homes.
    rebuttals:
      - kind: outweigh
        text: Market economies recover from crashes and go on to new heights. A bad year in one of them is still better than a good year under central planning.
      - kind: shrink
        text: Crashes come from badly regulated banking, which can be put right. Canada was just as capitalist as its neighbour, and its banks came through the financial crisis.
    defence: After each crash the rules are tightened, and in each boom they are lobbied away. The economy recovers, but the person who lost a home often does not.
    question: Why are the profits private when the losses belong to all of us?
  - id: consumerism
    side: for
    label: endless consumption
    claim: Capitalism keeps people dissatisfied so that they go on buying.
    paraphrases:
      - Adverts make us want junk that we don't need.
      - We have more stuff than ever and we're more miserable.
      - It teaches people that they are what they own.
    paths:
      - chain: capitalism | + fuels | status anxiety | - erodes | mental health
        because: advertisers sell more when people feel they are falling behind
        starts: topic
        ends: good
    impact: People give up their evenings and their health to pay for things that were designed to stop satisfying them.
    rebuttals:
      - kind: deny
        text: People envied their neighbours long before there were advertisements. Soviet shoppers longed for jeans that nobody was marketing to them.
      - kind: outweigh
        text: Having too much to buy is a problem that our ancestors would have loved. The richer market countries are where people say that they are happiest.
    defence: Envy is old, but an industry paid to inflame it every waking hour is new. Firms would not spend so much on it if it did not work.
    question: What would happen to this system if everyone decided that they had enough?
  - id: poor-countries
    side: for
    label: plundering poor countries
    claim: Capitalism enriches wealthy countries at the expense of poor ones.
    principle: workers-rights/first
    paraphrases:
      - Our cheap clothes come from sweatshops in Bangladesh.
      - It was built on slavery and colonialism.
      - Multinationals strip Africa of its minerals and leave nothing behind.
    paths:
      - chain: capitalism | + drives | resource grabs | - ruin | poor communities
        because: investors seek out places too weak to demand a fair price
        starts: topic
        ends: good
    impact: The comfort that we credit to the system is paid for by miners and seamstresses whom we never have to see.
    example: Over a thousand people died when Rana Plaza collapsed on workers sewing for Western brands.
    rebuttals:
      - kind: turn
        text: South Korea and Taiwan began with cheap export factories and are now rich. The countries that stayed poorest are those that investors passed by.
      - kind: deny
        text: Empires plundered the weak for thousands of years before capitalism. Trade is what finally made it pay better to buy from people than to conquer them.
    defence: The East India Company had shareholders, and it conquered for their dividends. Capital still moves on as soon as a country asks for better terms.
    question: Why are the people who dig the cobalt for our phones still so poor?
  - id: harmful-products
    side: for
    label: profit from harm
    claim: Capitalism rewards firms for selling things that they know are harmful.
    paraphrases:
      - Tobacco companies hid the cancer risk for decades.
      - Drug firms got people hooked on opioids for profit.
      - Apps and junk food are designed to be addictive because it pays.
    paths:
      - chain: capitalism | + rewards | addictive products | - damage | public health
        because: a customer who cannot stop is the most profitable kind
        starts: topic
        ends: good
    impact: A firm with a conscience loses its market to one without. So the harm does not depend on anyone being unusually wicked.
    example: Purdue Pharma pleaded guilty over the way that it marketed OxyContin.
    rebuttals:
      - kind: deny
        text: State-owned firms sell cigarettes and vodka just as eagerly. At least a private firm can be sued by a government that is not also its owner.
      - kind: shrink
        text: Most firms prosper by selling things that work to customers who come back. Those that poison people make the news and end up in court.
    defence: The fines come decades late and are smaller than the takings. Investors learn that the harm was worth it.
    question: When the truth about a product would wreck its sales, what does the market tell the seller to do?
  - id: unpaid-care
    side: for
    label: care and community
    claim: Capitalism wears down the parts of life that make no money.
    paraphrases:
      - It rewards selfishness and greed over community.
      - Raising children counts for nothing because it isn't profitable.
      - Everyone is too overworked to look after family or neighbours.
    paths:
      - chain: capitalism | - uproots | close communities | - protect against | loneliness
        because: people must follow the jobs wherever investors move them
        starts: topic
        ends: bad
    impact: Children and the old need time from people who love them, and the market pays those people to be somewhere else.
    rebuttals:
      - kind: turn
        text: Market economies gave people washing machines, shorter hours and years of retirement. We have more time for our families than any peasant had.
      - kind: deny
        text: Trade makes you ask what a stranger needs and keep your word to him. It was in the planned economies that neighbours learned to distrust each other.
    defence: The weekend was won by strikes, against employers who fought it. Left alone, the market takes every hour that it can buy.
    question: Why does someone who trades currencies earn so much more than someone who nurses the dying?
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
      - chain: capitalism | + encourages | mass production | + provides | affordable goods
        because: the biggest profits come from selling to ordinary people
        starts: topic
        ends: good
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
      - chain: capitalism | + funds | medical breakthroughs | + extend | human lives
        because: investors will risk many failures for one successful drug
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
      - chain: capitalism | + creates | rival employers | + give | workers a choice
        because: anyone may set up a firm and bid for staff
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
      - chain: capitalism | + encourages | competition | + improves | quality and service
        because: an unhappy customer can take her money next door
        starts: topic
        ends: good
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
      - chain: abolishing capitalism | - destroys | farmers' incentives | - guard against | famine
        because: a bigger harvest no longer belongs to whoever grew it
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
      - chain: capitalism | + finances | clean technology | - cuts | carbon emissions
        because: investors race to back whatever makes energy cheaper
        starts: topic
        ends: bad
    impact: A pensioner's income and a child's operation both rest on a productive economy. Lose that, and there is only scarcity to share out.
    example: Sweden and Denmark fund generous welfare states from economies of mostly private firms.
    rebuttals:
      - kind: deny
        text: The wealth does not stay around to pay for repairs. Owners move it offshore, and threaten to leave any country that taxes them properly.
      - kind: shrink
        text: Some of capitalism's faults cannot be paid off afterwards. No tax revenue brings back a species or a worker's ruined lungs.
    defence: Rich market democracies collect more tax than any societies before them. They have also cleaned their rivers and made work far safer, so the repairs do get done.
    question: Which generous welfare state is not paid for by a market economy?
  - id: peace
    side: against
    label: peace through trade
    claim: Capitalism makes war less likely by tying countries together through trade.
    paraphrases:
      - You don't bomb your own customers.
      - Free markets make nations cooperate.
      - France and Germany trade now instead of fighting.
    paths:
      - chain: capitalism | + expands | international trade | - discourages | war
        because: firms look for customers and suppliers across every border
        starts: topic
        ends: bad
    impact: For most of history the way to get rich was to take a neighbour's land. Now his prosperity is worth more to us than his ruin.
    rebuttals:
      - kind: deny
        text: Britain and Germany were great trading partners on the eve of the First World War. Commerce did not stop them for a day.
      - kind: turn
        text: Countries have gone to war for oil, for markets and for the right to sell opium. Arms makers have shareholders to please as well.
    defence: Trade cannot stop every war, but it raises the price of each one. It gives powerful people on both sides a reason to want peace.
    question: Why is a war between the rich market democracies now so hard to imagine?
  - id: dissent
    side: against
    label: room for dissent
    claim: Private enterprise gives people the independence that democracy needs.
    principle: freedom-of-choice/first
    paraphrases:
      - Every democracy in the world has a market economy.
      - You can't criticise the government if it is the only employer.
      - A free press needs privately owned presses.
    paths:
      - chain: capitalism | + sustains | independent newspapers | + strengthen | democracy
        because: a publisher can live on readers without asking the state for money
        starts: topic
        ends: good
    impact: A critic who is sacked can find another employer, another printer and another hall. Without that, free speech is only a line in a constitution.
    rebuttals:
      - kind: deny
        text: Pinochet's Chile had private enterprise, and so does China today. Business gets along very well with dictators.
      - kind: turn
        text: Private ownership hands the newspapers to a few billionaires. And most people dare not criticise the boss who rules their working day.
    defence: Markets do not guarantee democracy, but no lasting democracy has done without them. Many rival owners are safer than a single one with an army.
    question: Can you name a free country in which the state owned all the businesses?
  - id: mobility
    side: against
    label: a way up for outsiders
    claim: Capitalism lets people rise by effort instead of birth or political favour.
    principle: wealth-distribution/second
    paraphrases:
      - Anyone can start a business and make it.
      - Hard work and talent get rewarded.
      - Immigrants arrive with nothing and build fortunes.
    paths:
      - chain: capitalism | + opens up | business ownership | + promotes | social mobility
        because: customers care more about the product than the seller's family
        starts: topic
        ends: good
    impact: People shut out of every office and club have always been able to open a shop. It is the one ladder that needs nobody's blessing.
    example: Andrew Carnegie started work as a boy in a cotton mill.
    rebuttals:
      - kind: deny
        text: Starting a business takes savings and a family that can catch you if you fall. We remember the few who rose from nothing because they are so few.
      - kind: shrink
        text: Cleaners and farmhands work as hard as anyone and stay poor. A ladder that lifts one in a crowd does little for the crowd.
    defence: The rise is usually a modest one, from a market stall to a child at university. That happens every day, and under lords or party bosses it needed a patron.
    question: Under what other system could a penniless refugee end up employing the locals?
  - id: self-correcting
    side: against
    label: letting failures fail
    claim: Capitalism corrects its mistakes because bad businesses go bust.
    paraphrases:
      - Inefficient firms die and better ones replace them.
      - State industries lose money for ever and nobody can close them.
      - Creative destruction moves resources to where they are useful.
    paths:
      - chain: capitalism | - weeds out | failing firms | - waste | scarce resources
        because: owners who keep losing their own money have to stop
        starts: topic
        ends: good
    impact: Every system makes bad bets. What matters to ordinary people is whether they have to go on paying for them for decades.
    example: East Germany made much the same Trabant for decades, while Western carmakers had to improve or close.
    rebuttals:
      - kind: deny
        text: The biggest firms do not go bust. When the banks failed they were rescued, and the public paid for their mistakes.
      - kind: outweigh
        text: When a firm is weeded out, the owners move their money and the town stays behind. Some places have never recovered from that kind of correction.
    defence: We can support the worker without preserving the firm. Rescues cause outrage because failure is the rule everywhere else in the market.
    question: Who closes a useless factory when the government that built it would have to admit the error?
  - id: not-stalin
    side: for
    answer_only: true
    label: a democratic alternative
    claim: Rejecting capitalism does not mean copying the Soviet Union.
    paraphrases:
      - I'm arguing for democratic socialism, not Stalin.
      - Those dictatorships were never real socialism.
      - Pointing at Venezuela or North Korea is a straw man.
    rebuttals:
      - text: Those revolutions promised democracy too. Taking everyone's business needs enormous power, and you must explain why your version would be the first to hand it back.
  - id: cooperatives
    side: for
    answer_only: true
    label: worker cooperatives
    claim: Businesses could be owned and run by their workers.
    paraphrases:
      - Look at Mondragon in Spain.
      - Co-ops share the profit and need no shareholders.
      - We should have democracy in the workplace.
    rebuttals:
      - text: Anyone may found a cooperative under capitalism today, and some do well. Most workers prefer a steady wage to staking their savings on the firm that employs them.
  - id: state-science
    side: for
    answer_only: true
    label: publicly funded invention
    claim: The great inventions came from public research instead of the profit motive.
    paraphrases:
      - The internet and GPS were government projects.
      - Jonas Salk never patented the polio vaccine.
      - Companies just cash in on what universities discover.
    rebuttals:
      - text: The Soviet Union had superb scientists and empty shops. It takes competing firms to turn a discovery into something that everyone can afford and use.
  - id: china-state
    side: for
    answer_only: true
    label: credit for falling poverty
    claim: Poverty fell because of science and state action, not free markets.
    paraphrases:
      - Most of that progress was in China, which is run by communists.
      - Vaccines and sewers did that, not capitalism.
      - South Korea grew through government planning.
    rebuttals:
      - text: China had the same party and the same science under Mao, and it starved. It began to grow rich when farmers could sell their crops and people could start firms.
  - id: unions-won
    side: for
    answer_only: true
    label: gains won by workers
    claim: Decent working conditions were won by fighting against capitalism.
    paraphrases:
      - Unions gave us the weekend, not the bosses.
      - Left alone the market sent children down mines.
      - The good parts of Sweden are the socialist parts.
    rebuttals:
      - text: Unions could win a share only because there was a growing surplus to share. They won it in capitalist countries, while communist Poland locked up its strikers.
  - id: work-or-starve
    side: for
    answer_only: true
    label: no real choice
    claim: A choice between a bad job and hunger is not freedom.
    paraphrases:
      - Workers only agree because they have rent to pay.
      - It's wage slavery.
      - Freedom to choose means nothing if you have no money.
    rebuttals:
      - text: People have had to work in order to eat under every system. This one lets you walk out on one employer and go to another, or work for yourself.
  - id: rules-captured
    side: for
    answer_only: true
    label: why regulation fails
    claim: Regulation cannot tame capitalism because business captures the regulators.
    paraphrases:
      - Every reform gets rolled back by lobbyists.
      - Firms just move abroad to dodge the rules.
      - Cronyism is what capitalism always turns into.
    rebuttals:
      - text: Business fought the bans on child labour and leaded petrol, and it lost. If officials are so easily captured, I would hardly give them the whole economy to run.
  - id: no-trickle
    side: for
    answer_only: true
    label: stagnant wages
    claim: Growth under capitalism no longer reaches ordinary workers.
    paraphrases:
      - Trickle-down is a myth.
      - Profits soar while wages stay flat.
      - My generation will be poorer than our parents and never own a home.
    rebuttals:
      - text: Few workers would swap today's medicine, travel and comforts for their grandparents'. Where the young are squeezed it is mostly by housing, which governments will not let people build.
  - id: us-healthcare
    side: for
    answer_only: true
    label: American healthcare
    claim: American healthcare shows what happens when profit comes first.
    paraphrases:
      - People ration insulin in the richest country on earth.
      - Getting cancer can bankrupt you in the US.
      - Insurers make money by refusing treatment.
    rebuttals:
      - text: Switzerland, Japan and the Netherlands are capitalist too, and they cover everyone. You have found one country's bad health policy, which the rest avoid.
  - id: waste
    side: for
    answer_only: true
    label: waste amid want
    claim: Capitalism wastes enormous amounts while people go without.
    paraphrases:
      - Supermarkets bin food while children are hungry.
      - Phones are built to break so that you buy another.
      - Fashion brands burn unsold clothes, so how is that efficient?
    rebuttals:
      - text: A firm pays for everything that it throws away, so it has every reason to waste less. Planned economies let harvests rot in the fields, because the loss was nobody's.
  - id: not-greedy
    side: for
    answer_only: true
    label: human nature
    claim: People are naturally cooperative and do not need profit to make them work.
    paraphrases:
      - Nurses and teachers aren't in it for the money.
      - Volunteers built Wikipedia and Linux.
      - Greed is something that the system teaches us.
    rebuttals:
      - text: People will write an encyclopaedia for love, but few will clear a sewer at night for it. A market leaves room for the generous and gets useful work out of everyone else.
  - id: surplus-value
    side: for
    answer_only: true
    label: profit as unpaid labour
    claim: Profit is value that workers create and owners take.
    paraphrases:
      - Marx was right about surplus value.
      - Nobody earns a billion, they take it from their staff.
      - Shareholders get paid for doing nothing.
    rebuttals:
      - text: The owner buys the machines, pays wages before anything is sold and loses the lot if it fails. If that added nothing, workers would simply set up without one.
  - id: nordic
    side: against
    answer_only: true
    label: the Nordic countries
    claim: The Nordic countries show that capitalism can be fair.
    paraphrases:
      - Denmark and Sweden are market economies with a safety net.
      - I'm defending regulated capitalism, not a free-for-all.
      - A mixed economy gives you the best of both.
    rebuttals:
      - text: What you admire there is whatever was taken out of the market, such as health, schools and care. You are crediting capitalism with the restraints that were forced on it.
  - id: two-koreas
    side: against
    answer_only: true
    label: the two Koreas
    claim: Divided countries show that people do better under capitalism.
    paraphrases:
      - Just compare North and South Korea.
      - Nobody climbed the Berlin Wall to get into the East.
      - People flee Cuba for Florida, never the other way.
    rebuttals:
      - text: Those people were fleeing police states, and I would flee one too. People also flee Haiti and Honduras, which have all the private enterprise that you could ask for.
  - id: what-instead
    side: against
    answer_only: true
    label: the missing alternative
    claim: Critics of capitalism have no workable system to put in its place.
    paraphrases:
      - What's your alternative?
      - It's the worst system except for all the others.
      - Name one country that has done better without it.
    rebuttals:
      - text: We already run hospitals, libraries and cooperatives without profit, and I would build on those. Defenders of feudalism could not picture anything else either.
  - id: cronyism
    side: against
    answer_only: true
    label: blaming cronyism
    claim: The abuses blamed on capitalism are really caused by government favours.
    paraphrases:
      - That's crony capitalism, not the real thing.
      - Bailouts are the opposite of a free market.
      - Monopolies only last when the state protects them.
    rebuttals:
      - text: When buying a favour is the best investment going, a firm that seeks profit will buy it. I am judging the capitalism that exists, as you would judge the socialism that existed.
  - id: bigger-pie
    side: against
    answer_only: true
    label: a growing pie
    claim: Inequality does not matter so long as the poor are getting richer.
    paraphrases:
      - Wealth isn't a zero-sum game.
      - A rising tide lifts all boats.
      - Bezos being rich doesn't make me poor.
    rebuttals:
      - text: Land, homes and political influence do not grow with the pie. When the rich pull away they outbid everyone else for those, however cheap televisions become.
  - id: price-carbon
    side: against
    answer_only: true
    label: green markets
    claim: Markets can protect the environment once pollution has a price.
    paraphrases:
      - Just bring in a carbon tax.
      - Competition is what made solar panels cheap.
      - Rich capitalist countries have the cleanest air and rivers.
    rebuttals:
      - text: We have known about pricing pollution for generations, and the polluters have paid to keep the price low. Rich countries look clean because their dirty factories moved abroad.
  - id: soviet-pollution
    side: against
    answer_only: true
    label: pollution under other systems
    claim: Pollution comes from industry under any economic system.
    paraphrases:
      - The Soviets drained the Aral Sea.
      - Chernobyl wasn't built by capitalists.
      - The biggest oil producers are owned by states.
    rebuttals:
      - text: The Soviets chose to chase output at any cost, and could have chosen otherwise. A competing firm has no such choice, since the one that holds back is bought by one that does not.
  - id: self-interest
    side: against
    answer_only: true
    label: harnessing self-interest
    claim: Capitalism works because it turns natural self-interest to everyone's benefit.
    paraphrases:
      - People are greedy and you can't change human nature.
      - The baker feeds you because it pays him, that's the invisible hand.
      - Why work hard if everyone gets the same?
    rebuttals:
      - text: Self-interest serves us only when the best way to profit is to be useful. It often pays better to mislead, to corner a market or to dump the waste, and the system rewards those just as gladly.
  - id: voluntary
    side: against
    answer_only: true
    label: voluntary exchange
    claim: Every deal in a market is one that both sides agreed to.
    paraphrases:
      - Nobody forces you to take the job.
      - Trade is win-win or it wouldn't happen.
      - How is it exploitation if you can quit?
    rebuttals:
      - text: An owner can wait months for a better deal, and a worker with rent due cannot wait a week. Agreement on those terms shows who was desperate, and proves nothing about fairness.
  - id: factory-ladder
    side: against
    answer_only: true
    label: factories as a first step
    claim: Low-paid factory work is how poor countries start to get rich.
    paraphrases:
      - Sweatshop jobs beat subsistence farming.
      - People queue up for those jobs in Vietnam.
      - Britain and Taiwan went through the same stage.
    rebuttals:
      - text: Being better than hunger is a very low bar. The brands could pay for fire exits and a living wage for pennies on a shirt, and competition is why they do not.
  - id: your-phone
    side: against
    answer_only: true
    label: enjoying capitalism's products
    claim: Even critics of capitalism rely on what it produces.
    paraphrases:
      - You typed that on an iPhone.
      - It's easy to attack the system while enjoying its comforts.
      - If it's so bad why do you shop on Amazon?
    rebuttals:
      - text: A serf who complained of feudalism ate bread grown under it. Workers made my phone, and having nowhere else to buy one is hardly an endorsement.
  - id: older-evils
    side: against
    answer_only: true
    label: evils older than capitalism
    claim: Poverty, greed and slavery all existed long before capitalism.
    paraphrases:
      - Poverty is the natural state of mankind.
      - You're blaming markets for everything bad in history.
      - Life under feudalism was far more unequal and brutal.
    rebuttals:
      - text: Earlier ages went hungry because there was too little food. We have enough for everyone and still let people go without, and that is the doing of the system that shares it out.
