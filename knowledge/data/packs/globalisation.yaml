format: 1
id: globalisation
motion: Globalisation does more harm than good
topic_side: against
same: [Globalization does more harm than good, Globalisation is harmful, Globalisation is bad for the world, Globalisation has failed, Economic globalisation does more harm than good, The costs of globalisation outweigh the benefits, We oppose globalisation, We regret globalisation, We regret the rise of globalisation, We should reverse globalisation]
opposite: [Globalisation does more good than harm, Globalisation is a force for good, The benefits of globalisation outweigh the costs, We support globalisation]
author: model-written
points:
  - id: offshoring
    side: for
    label: jobs moving abroad
    claim: Globalisation has gutted industrial towns by sending their jobs abroad.
    principle: jobs-and-growth/second
    paraphrases:
      - Companies outsource work to wherever labour is cheapest.
      - Factories moved to China and left a rust belt behind.
      - Offshoring holds down working-class wages.
      - Big cities won while manufacturing regions were abandoned.
    paths:
      - chain: globalisation | + encourages | offshoring | - destroys | local jobs
        because: a factory can move to cheap labour and ship its goods back
        starts: topic
        ends: good
      - chain: globalisation | + causes | factory closures | + spread | despair and addiction
        because: a town's main employer cannot match wages on the other side of the world
        starts: topic
        ends: bad
    impact: When the works closes, the shops and the football club follow. The gains go to other people in other places, and the town never sees them.
    rebuttals:
      - kind: deny
        text: Machines took many of those industrial jobs. Rich countries still make a great deal with far fewer hands, and closed borders would not have stopped that.
      - kind: outweigh
        text: The jobs that moved went to people who were far poorer, and transformed their lives. A rich country can afford to help its own towns.
    defence: A factory that buys machines stays in town with its engineers and suppliers. One that moves takes everything, and the promised help has been awaited for decades.
    question: What did globalisation give the town that lost its only large employer?
  - id: sweatshops
    side: for
    label: racing to the bottom
    claim: Global firms play poor countries against each other to exploit their workers.
    principle: workers-rights/first
    paraphrases:
      - Our goods are made in sweatshops with child labour.
      - It is a race to the bottom on pay and safety.
      - Multinationals take advantage of weak labour laws overseas.
      - The West gets rich off the developing world like a new colonialism.
    paths:
      - chain: globalisation | - weakens | labour standards | + protect | worker safety
        because: buyers can shift their orders to any country with looser rules
        starts: topic
        ends: good
      - chain: globalisation | + lengthens | supply chains | + hide | forced labour
        because: each supplier passes the order on to a cheaper one
        starts: topic
        ends: bad
    impact: A woman who asks for a fire exit or a union is told that the orders will go elsewhere. Her government is told the same.
    example: The garment workers killed at Rana Plaza in Bangladesh were sewing for Western brands.
    rebuttals:
      - kind: turn
        text: Global firms usually pay more than local employers, and they bid against each other for staff. Factory wages in China rose as the orders came in.
      - kind: shrink
        text: Work in poor countries was harsh long before foreign firms arrived. A global brand can at least be shamed into improving, as a village landlord cannot.
    defence: Being better than destitution is a very low bar for firms so rich. And when wages do rise, the orders move to somewhere poorer.
    question: Why should a company be allowed to do abroad what would be a crime at home?
  - id: corporate-power
    side: for
    label: firms beyond democratic control
    claim: Globalisation lets corporations and the rich escape democratic control.
    principle: democratic-legitimacy/first
    paraphrases:
      - Multinationals hide their profits in tax havens.
      - Nations have lost their sovereignty to markets and unelected bodies.
      - Big companies are more powerful than governments.
      - A global elite takes the gains and inequality grows.
    paths:
      - chain: globalisation | + enables | tax avoidance | - drains | public funds
        because: profits can be booked in whichever country charges least
        starts: topic
        ends: good
      - chain: globalisation | + empowers | foreign investors | - override | voters' choices
        because: trade treaties let companies sue governments over new laws
        starts: topic
        ends: good
    impact: Money can leave and voters cannot. So the tax falls on the nurse and the corner shop, and elections change less and less.
    example: Apple routed its profits through Irish companies for years and paid very little tax on them.
    rebuttals:
      - kind: deny
        text: Governments can still control firms that want their customers. The European Union fines the largest companies in the world, and they pay and stay.
      - kind: turn
        text: Corporations have most power in a closed economy, where a few well-connected families own everything. Foreign rivals break that grip.
    defence: It takes a bloc the size of a continent to stand up to them. An ordinary country that tries is told that the investment will go next door.
    question: What is a vote for higher company taxes worth if the profits can leave overnight?
  - id: culture
    side: for
    label: losing local cultures
    claim: Globalisation is replacing local cultures with the same few brands.
    principle: globalisation/second
    paraphrases:
      - Every city now has the same McDonald's and Starbucks.
      - Small languages and traditions are dying out.
      - It is really just Westernisation.
      - Hollywood and global chains erase national identity.
    paths:
      - chain: globalisation | + spreads | global brands | - crowd out | local traditions
        because: a firm selling worldwide can outspend any local rival
        starts: topic
        ends: good
      - chain: globalisation | - wipes out | small languages | + carry | ancestral knowledge
        because: young people need a world tongue to get a good job
        starts: topic
        ends: good
    impact: A craft or a language needs to skip only one generation to be gone. Then grandparents have no way to pass on what they know.
    rebuttals:
      - kind: turn
        text: Local cultures now reach the whole world. Korean drama and Nigerian music are thriving because they have found audiences abroad.
      - kind: deny
        text: People add foreign things to their culture without giving up their own. Eating a burger has not stopped anyone in India from celebrating Diwali.
    defence: A few large countries get to export a polished version of themselves. The small cultures have no such industry, and their children grow up on someone else's stories.
    question: Why do high streets on different continents now look so alike?
  - id: environment
    side: for
    label: exporting pollution
    claim: Global supply chains spread environmental damage and hide it from buyers.
    principle: environment/first
    paraphrases:
      - Shipping goods around the planet burns huge amounts of fuel.
      - Rich nations outsource their emissions and waste.
      - Rainforests are cleared to feed world markets.
      - Dirty industries move to where the green rules are weakest.
    paths:
      - chain: globalisation | + drives | deforestation | - destroys | wildlife habitats
        because: one region's land must meet the whole world's appetite
        starts: topic
        ends: good
      - chain: globalisation | + multiplies | long-distance freight | + adds to | climate change
        because: parts cross several oceans before a product reaches the shop
        starts: topic
        ends: bad
    impact: The shopper sees a clean shelf. The smoke and the stumps are left with people far away, who have no vote on what we buy.
    example: Rainforest in Indonesia has been cleared to grow palm oil for export.
    rebuttals:
      - kind: turn
        text: Global supply chains are what made solar panels and batteries cheap. No country could have built clean energy so fast alone.
      - kind: deny
        text: The damage comes from how much we consume and how it is made. Each country making everything for itself would use more land and fuel.
    defence: When the damage is at home, voters demand that it stops. Globalisation lets us pass a clean law and then import from wherever there is none.
    question: Has a country cut its pollution if it has only moved its factories abroad?
  - id: contagion
    side: for
    label: crises that spread
    claim: A tightly connected world turns local shocks into global crises.
    principle: risk/second
    paraphrases:
      - Pandemics now race around the planet in days.
      - A banking crash in one country drags down all the others.
      - Fragile supply chains leave us short of essentials.
      - We have become too dependent on other nations.
    paths:
      - chain: globalisation | + spreads | economic shocks | + cause | unemployment
        because: banks and factories everywhere rely on the same few partners
        starts: topic
        ends: bad
      - chain: globalisation | + spreads | new diseases | + cause | mass deaths
        because: an infected traveller can reach any continent within a day
        starts: topic
        ends: bad
    impact: A family can lose its income over a decision on another continent, which its own government could neither see nor stop.
    example: Bad mortgages in the United States set off a financial crisis around the world.
    rebuttals:
      - kind: turn
        text: Connection is how a country survives a local shock. A failed harvest once meant famine, and now it means buying grain from elsewhere.
      - kind: outweigh
        text: Plagues and panics crossed borders long before container ships. What is new is that the vaccine and the rescue can cross them too.
    defence: That insurance works only while the trouble stays local. When everyone is hit together, countries hoard, and we find that we can no longer make our own masks.
    question: Why should a bad loan in Florida cost someone in Spain their job?
  - id: wage-gap
    side: for
    label: who gets the gains
    claim: Globalisation sends its gains to the rich while ordinary wages stagnate.
    principle: workers-rights/first
    paraphrases:
      - The top one per cent took nearly everything.
      - Bosses just threaten to move abroad if you ask for a rise.
      - GDP goes up but inequality explodes.
    paths:
      - chain: globalisation | - weakens | workers' bargaining power | + secures | fair wages
        because: an employer can answer any pay claim by threatening to move
        starts: topic
        ends: good
    impact: Money can cross a border in a second, and a worker with a family cannot. So even those who keep their jobs take home less of what they make.
    rebuttals:
      - kind: deny
        text: Denmark and the Netherlands are wide open to trade and far more equal than America. The gap is set by taxes, unions and schools at home.
      - kind: outweigh
        text: Count everyone on earth, and the gap has narrowed, because Asia's workers have been catching up. That matters more than the spread of incomes within rich countries.
    defence: Taxes and unions are the very things that footloose money weakens. The winners were supposed to compensate the losers, and they moved their winnings instead.
    question: If everybody gains, why have profits raced so far ahead of pay?
  - id: hostile-suppliers
    side: for
    label: depending on rivals
    claim: Globalisation makes us depend on hostile states for essential goods.
    principle: risk/second
    paraphrases:
      - Europe was hooked on Russian gas.
      - We can't even make our own chips or medicines.
      - China controls the rare earths and can cut us off.
    paths:
      - chain: globalisation | + creates | dependence on dictatorships | - threatens | national security
        because: buyers choose the cheapest supplier whoever rules there
        starts: topic
        ends: good
    impact: A country that cannot heat its homes without a tyrant's leave is not free to oppose him. We paid for his army while we were at it.
    example: Russia cut gas supplies to Europe after it invaded Ukraine.
    rebuttals:
      - kind: turn
        text: Europe got through the loss of Russian gas by buying from the rest of the world. A global market is what gives you somewhere else to go.
      - kind: shrink
        text: Only a handful of goods are truly strategic. We can stockpile those or make them with allies, and trade freely in everything else.
    defence: Europe got through by paying ruinous prices and outbidding poorer countries. For some minerals and medicines there is no second seller to turn to.
    question: How do we stand up to a country that makes our antibiotics?
  - id: infant-industries
    side: for
    label: industries that never grow
    claim: Open markets crush poor countries' own farms and young industries.
    paraphrases:
      - Local producers can't compete with multinationals.
      - Subsidised American corn ruined Mexican farmers.
      - Rich countries grew behind tariffs and then kicked away the ladder.
    paths:
      - chain: globalisation | - smothers | young local industries | + drive | economic development
        because: a new factory must face the world's giants from its first day
        starts: topic
        ends: good
    impact: Such countries are left selling raw cocoa and copper, and buying back chocolate and cables. The profitable step always happens somewhere else.
    example: Britain and America both built their industries behind high tariffs.
    rebuttals:
      - kind: deny
        text: India and much of Latin America sheltered their industries for decades, and got costly goods and firms that never grew up. India grew faster after it opened.
      - kind: turn
        text: Global supply chains let a poor country begin with one simple part and learn from there. Vietnam did not have to invent a whole phone in order to start making them.
    defence: Korea and China sheltered their firms first and opened when they could win. Today's trade rules deny that same path to those who come after.
    question: Which great industrial power got there with its markets open from the start?
  - id: backlash
    side: for
    label: the populist backlash
    claim: Globalisation has fuelled an angry nationalism that is tearing democracies apart.
    principle: democratic-legitimacy/first
    paraphrases:
      - It gave us Trump and Brexit.
      - Left-behind voters turn to the far right.
      - People feel they've lost control so they back extremists.
    paths:
      - chain: globalisation | + breeds | political resentment | - destabilises | democracy
        because: voters are told that no government can resist the world market
        starts: topic
        ends: good
    impact: When every respectable party says that nothing can be done, people try the other kind. Migrants and minorities then take the blame.
    rebuttals:
      - kind: deny
        text: Nationalists also thrive in places that trade has made much richer, such as Poland. The anger has more to do with culture and social media than with imports.
      - kind: turn
        text: The harm there comes from those who attack globalisation. When the world put up barriers between the wars, it got depression and far worse extremists.
    defence: Look at where the factories closed, and then at where the votes swung. A system that keeps producing its own wreckers must answer for them.
    question: Why have so many of the supposed winners from open markets voted to close them?
  - id: poverty
    side: against
    label: the fall in world poverty
    claim: Globalisation has lifted vast numbers of people out of poverty.
    principle: development/first
    paraphrases:
      - Foreign investment creates jobs in developing countries.
      - China, India and Vietnam got richer by joining the world economy.
      - Export factories pay better than subsistence farming.
      - Poor nations are finally catching up with the West.
    paths:
      - chain: globalisation | + creates | export jobs | - reduce | poverty
        because: workers in poor countries can sell to customers in rich ones
        starts: topic
        ends: bad
      - chain: globalisation | + brings | foreign investment | + raises | wages in poor countries
        because: firms can build factories wherever people most need work
        starts: topic
        ends: good
    impact: A steady wage means a child who stays at school and sees a doctor. That has happened to more families, more quickly, than ever before.
    example: South Korea went from deep poverty to wealth within a lifetime by making goods for the world.
    rebuttals:
      - kind: deny
        text: The countries that escaped poverty controlled foreign money and sheltered their industries. Many that simply opened up, as they were told to, stagnated.
      - kind: shrink
        text: Much of the fall in poverty happened in China. Many other countries still ship out raw materials and see little of the profit.
    defence: Whatever else those governments did, their plans depended on foreign customers and foreign know-how. The countries left behind are mostly the least connected.
    question: Which country has escaped poverty by cutting itself off from the world?
  - id: prices
    side: against
    label: affordable goods
    claim: Globalisation gives ordinary people cheaper goods and far more choice.
    principle: globalisation/first
    paraphrases:
      - Clothes and electronics cost much less than they used to.
      - We can buy products from all over the world.
      - International competition keeps prices down for consumers.
      - Each country makes what it is best at and everyone saves.
    paths:
      - chain: globalisation | - lowers | living costs | - strain | family budgets
        because: each thing is made wherever it can be made best
        starts: topic
        ends: good
      - chain: globalisation | + widens | consumer choice | + improves | everyday life
        because: shops can stock whatever is in season anywhere on earth
        starts: topic
        ends: good
    impact: The rich could always afford fruit in winter and new shoes. Now a cleaner can too, and a farmer in Kenya can own a phone.
    rebuttals:
      - kind: outweigh
        text: Cheap goods are poor compensation for a secure job. A bargain television does not pay the rent.
      - kind: deny
        text: Those goods have not really become cheaper. Part of the price is paid by an underpaid worker and a poisoned river that the shopper never sees.
    defence: Every household gains on every shopping trip, and the poorest gain most. The things that have grown dear, like housing, are the ones that we cannot import.
    question: What would a phone cost if every part had to be made in one country?
  - id: knowledge
    side: against
    label: sharing knowledge
    claim: Globalisation spreads medicine, technology and ideas to everyone faster.
    principle: innovation/first
    paraphrases:
      - Scientists collaborate across borders.
      - Vaccines and mobile phones now reach the remotest places.
      - Poorer nations can leapfrog by importing know-how.
      - An invention in one place soon benefits the whole planet.
    paths:
      - chain: globalisation | + spreads | medical knowledge | + improves | public health
        because: researchers and manufacturers work together across borders
        starts: topic
        ends: good
      - chain: globalisation | + spreads | mobile phones | + open up | banking for the poor
        because: a device made for the whole world becomes cheap enough for a village
        starts: topic
        ends: good
    impact: No country has to invent everything for itself. A child can be saved by a drug discovered on one continent and made on another.
    example: Generic drugs made in India brought HIV treatment to patients across Africa.
    rebuttals:
      - kind: turn
        text: Global trade rules spread patents along with the technology. They stop poor countries from copying medicines that they could make cheaply.
      - kind: deny
        text: Ideas can travel without factories and money doing so. Smallpox was wiped out in a world split by the Cold War.
    defence: Know-how travels in people, machines and supply contracts far more than in journals. Even with patents, new tools reach poor countries sooner than they ever did.
    question: How much of the medicine that you rely on was invented and made in your own country?
  - id: peace
    side: against
    label: peace through interdependence
    claim: Countries whose economies are bound together are less likely to fight.
    principle: engagement/first
    paraphrases:
      - Nations do not bomb their own customers.
      - Interdependence makes war too costly.
      - Economic ties have kept the peace between great powers.
      - Doing business together builds international cooperation.
    paths:
      - chain: globalisation | + deepens | economic ties | - discourage | war
        because: each country comes to own and supply parts of the others
        starts: topic
        ends: bad
      - chain: globalisation | + strengthens | international institutions | - defuse | conflicts
        because: countries that trade need shared rules and somewhere to settle quarrels
        starts: topic
        ends: bad
    impact: One war between great powers would cost more than every factory closure put together. Anything that makes it less likely is worth a great deal.
    example: France and West Germany pooled their coal and steel after the Second World War, and have not fought since.
    rebuttals:
      - kind: deny
        text: Economic ties do not stop determined rulers. Britain and Germany were major trading partners on the eve of the First World War.
      - kind: turn
        text: Dependence can embolden an aggressor. Europe's gas payments funded Russia's army, and made Europe slower to stand up to it.
    defence: Ties do not make war impossible, but they raise its price and give powerful people a reason to oppose it. Cut them and one more restraint is gone.
    question: Would China and America be less likely to fight if they had no business to lose?
  - id: exchange
    side: against
    label: cultural exchange
    claim: Contact between cultures makes life richer and people more tolerant.
    paraphrases:
      - We enjoy food, music and films from everywhere.
      - Diversity broadens our minds.
      - K-pop and Bollywood show that influence flows both ways.
      - Ideas like human rights and equality spread across borders.
    paths:
      - chain: globalisation | + creates | contact between cultures | - reduces | prejudice
        because: people share workplaces and stories with those born far away
        starts: topic
        ends: bad
      - chain: globalisation | + inspires | new music and food | + enrich | cultural life
        because: artists and cooks can borrow from every tradition on earth
        starts: topic
        ends: good
    impact: A teenager in a narrow town can find out that there are other ways to live, and that somewhere people like her are accepted.
    rebuttals:
      - kind: shrink
        text: The exchange is very uneven. A few rich countries do most of the talking, and the rest contribute a dish to the menu.
      - kind: turn
        text: Rapid change that nobody voted for makes people less tolerant. The age of global contact has brought a surge of angry nationalism.
    defence: The places with the most contact, the great ports and mixed cities, tend to be the most tolerant. Fear of foreigners thrives where people seldom meet one.
    question: Which of the foreign foods, songs and ideas in your life would you hand back?
  - id: mobility
    side: against
    label: opportunities abroad
    claim: Globalisation lets people find work and education beyond their birthplace.
    principle: immigration/first
    paraphrases:
      - You can study or build a career in another country.
      - Migrants send money home to their families.
      - Talent can go wherever it is needed.
      - A programmer in Nairobi can work for clients in London.
    paths:
      - chain: globalisation | + increases | remittances | - reduce | poverty
        because: people can earn in rich countries and send wages home
        starts: topic
        ends: bad
      - chain: globalisation | + opens up | study abroad | + spreads | valuable skills
        because: universities recruit talent from every country
        starts: topic
        ends: good
    impact: Where you were born used to settle what you could become. Now one daughter working abroad can put a whole family through school.
    example: Money sent home by workers abroad is a mainstay of the economies of Nepal and the Philippines.
    rebuttals:
      - kind: turn
        text: Those opportunities drain poor countries of the doctors and engineers they paid to train. Rich countries get the talent for nothing.
      - kind: shrink
        text: Moving freely is a privilege of people with degrees and the right passport. The poor meet fences, or jobs where the boss keeps their papers.
    defence: The chance of working abroad leads more people to train, and many stay or come back with savings and skills. A nurse is not her country's property.
    question: Why should the place where you were born decide how far you can go?
  - id: competition
    side: against
    label: competition from abroad
    claim: Global competition forces companies to improve.
    principle: innovation/first
    paraphrases:
      - Without foreign rivals we'd be stuck with lazy monopolies.
      - Japanese cars made everyone else raise their game.
      - Protected firms make expensive rubbish.
    paths:
      - chain: globalisation | - breaks up | local monopolies | - stifle | innovation
        because: customers can turn to a foreign rival when a firm gets lazy
        starts: topic
        ends: good
    impact: Behind a closed border, a few well-connected families sell what they like at any price. Openness takes that power away from them.
    example: Competition from Japan pushed Western carmakers to build more reliable cars.
    rebuttals:
      - kind: turn
        text: World markets have swapped national champions for global giants. A few firms now control search, seeds and shipping, and no country is big enough to discipline them.
      - kind: deny
        text: Foreign rivals often win through state subsidies or cheap labour, with no better product. That kills good firms along with lazy ones.
    defence: Even the giants get overtaken from abroad, as Nokia and Detroit found. A protected national firm never has to fear that.
    question: Would your car or your phone be better if only one country were allowed to make it?
  - id: green-tech
    side: against
    label: cheap clean energy
    claim: Global supply chains have made clean energy cheap.
    principle: innovation/first
    paraphrases:
      - Solar panels are affordable because of world trade.
      - No country can build batteries on its own.
      - We can't solve climate change without globalisation.
    paths:
      - chain: globalisation | + spreads | cheap solar power | - cuts | carbon emissions
        because: factories serving the whole world can make each panel for very little
        starts: topic
        ends: bad
    impact: A poor country can now choose sunlight over coal because it costs less. No treaty could have persuaded it so well.
    example: Solar panels became cheap through American research, German demand and Chinese manufacturing.
    rebuttals:
      - kind: outweigh
        text: The same system moved the world's industry onto coal-fired grids, and emissions soared. Cheap panels mend only part of the damage that it did.
      - kind: deny
        text: Clean energy got cheap because governments subsidised it for years. The credit belongs to public policy, which trade rules have often obstructed.
    defence: Poor countries were going to want power in any case. Subsidies worked because one country's spending cut the price for all the rest.
    question: How fast would we leave coal behind if every country had to build its own panels and batteries?
  - id: food-security
    side: against
    label: food from everywhere
    claim: World trade in food protects countries from famine.
    principle: globalisation/first
    paraphrases:
      - When one harvest fails you can import from elsewhere.
      - Egypt and Singapore could never feed themselves.
      - Self-sufficiency means starving in a drought.
    paths:
      - chain: globalisation | + secures | food supplies | - prevent | famine
        because: harvests rarely fail on every continent in the same year
        starts: topic
        ends: bad
    impact: For most of history a bad summer meant burying children. Now it means that a ship arrives from somewhere with a good one.
    rebuttals:
      - kind: turn
        text: Cheap imports drive local farmers off the land, and leave a country at the mercy of world prices. A war in Ukraine then means hunger in Africa.
      - kind: deny
        text: Food in a world market goes to whoever pays most. Hungry countries export flowers and animal feed while their own people go short.
    defence: When Ukraine's ports closed, other growers filled much of the gap and prices came down again. A country living on its own harvest has no second chance.
    question: What should a country eat in the year when its own rains fail?
  - id: rights-spread
    side: against
    label: the spread of rights
    claim: Globalisation spreads human rights and exposes abuses.
    principle: engagement/first
    paraphrases:
      - Dictators can't hide what they do any more.
      - Movements like MeToo go worldwide.
      - People see how others live and demand the same freedoms.
    paths:
      - chain: globalisation | + brings | foreign scrutiny | - restrains | abusive governments
        because: rulers who need customers abroad must care what those customers think
        starts: topic
        ends: bad
    impact: A jailed campaigner now has allies on every continent. The worst regimes on earth work hardest to keep the world out, and they know why.
    example: International boycotts and campaigns helped to end apartheid in South Africa.
    rebuttals:
      - kind: deny
        text: We were promised that trade would make China free. It made the ruling party richer and gave it better tools for watching its people.
      - kind: turn
        text: The pressure runs the other way. Studios, sports leagues and governments now keep quiet about abuses for fear of losing a market.
    defence: Openness guarantees nothing, but South Korea and Taiwan traded their way to a middle class that demanded the vote. Isolation has freed nobody in North Korea.
    question: Would you rather be a dissident in a country that the world watches, or one that it cannot see?
  - id: china-state
    side: for
    answer_only: true
    label: what China really did
    claim: China escaped poverty through state planning rather than free markets.
    paraphrases:
      - Take out China and poverty has barely fallen.
      - The Asian tigers broke all the free trade rules.
      - Africa opened up and got nothing.
    rebuttals:
      - text: China had state planning for decades and stayed desperately poor. What changed was selling to the world, and Vietnam, India and Bangladesh have since risen the same way.
  - id: cheap-junk
    side: for
    answer_only: true
    label: cheap goods and lost wages
    claim: Cheap imports do not make up for losing a decent job.
    paraphrases:
      - What good is a cheap TV if you're unemployed?
      - Rent and healthcare keep rising anyway.
      - We traded our livelihoods for plastic junk.
    rebuttals:
      - text: Cheap imports include food and children's shoes, and the poorest gain most from them. Tariffs charge every family in order to save a few jobs, and destroy others in firms that use the imports.
  - id: rana-plaza
    side: for
    answer_only: true
    label: the Rana Plaza collapse
    claim: Workers die making goods for global brands.
    paraphrases:
      - Look at Rana Plaza in Bangladesh.
      - Foxconn put up suicide nets.
      - Children dig the cobalt for your phone.
    rebuttals:
      - text: Those horrors are real, and so were the deaths in fields and local workshops that nobody filmed. It was the link to foreign buyers that forced safety inspections on Bangladesh's factories.
  - id: imf
    side: for
    answer_only: true
    label: rules written by the rich
    claim: Rich countries write the global rules to suit themselves.
    paraphrases:
      - The IMF forced austerity on Africa.
      - It's just colonialism with a new name.
      - The WTO lets the West subsidise farmers and hoard patents.
    rebuttals:
      - text: Poor countries queue to join the trading system, because without rules the strong simply dictate. Where the rich cheat, it is mostly by keeping their markets shut, and the cure is more openness.
  - id: brain-drain
    side: for
    answer_only: true
    label: the brain drain
    claim: Globalisation drains poor countries of their skilled people.
    paraphrases:
      - Their doctors and nurses all move to the West.
      - Malawi trains them and Britain hires them.
      - The brightest leave and never come back.
    rebuttals:
      - text: Those who leave send home money, contacts and skills, and the chance of going leads more people to train. A nurse is also a person with her own life, and no country owns her.
  - id: trade-no-peace
    side: for
    answer_only: true
    label: wars between traders
    claim: Trading with each other does not stop countries going to war.
    paraphrases:
      - Russia invaded Ukraine despite all the gas deals.
      - Britain and Germany were huge trading partners in 1914.
      - America and China are closer to conflict than ever.
    rebuttals:
      - text: Trade raises the price of war, and some rulers will pay any price. Look at France and Germany, who fought for generations and now could hardly imagine it.
  - id: retraining
    side: for
    answer_only: true
    label: the promise of retraining
    claim: The losers from trade are never really compensated.
    paraphrases:
      - Retraining schemes don't work.
      - A fifty-year-old steelworker isn't going to learn to code.
      - The new jobs are gig work in a different city.
    rebuttals:
      - text: Denmark does look after displaced workers, and it trades more freely than most. Where a government pockets the gains and neglects its towns, that government is to blame.
  - id: fair-trade
    side: for
    answer_only: true
    label: trade on fairer terms
    claim: We can trade and cooperate without today's unrestrained globalisation.
    paraphrases:
      - I'm not saying become North Korea.
      - Buy local and protect key industries.
      - We had trade and science long before hyperglobalisation.
    rebuttals:
      - text: The benefits that you want to keep come from the very openness that you would cut. Every industry calls itself key, and buying local here means laying off someone poorer abroad.
  - id: waste-dumping
    side: for
    answer_only: true
    label: exported rubbish
    claim: Rich countries use global trade to dump their waste on poor ones.
    paraphrases:
      - Our plastic ends up in Malaysia.
      - Ghana is buried in old electronics and fast fashion.
      - We export our pollution and call ourselves green.
    rebuttals:
      - text: Dumping waste is an abuse that countries can stop at the port, as China did. Places clean up as they grow richer, and trade is how they grow richer.
  - id: resource-grab
    side: for
    answer_only: true
    label: land and minerals
    claim: Multinationals strip poor countries of their land and resources.
    paraphrases:
      - Shell wrecked the Niger Delta.
      - Indigenous people are thrown off their land for mines.
      - The profits all flow back to Western shareholders.
    rebuttals:
      - text: Botswana and Chile sold their minerals to the same world and grew much richer for it. The difference lies in who governs, and oil left in the ground pays for no schools.
  - id: crime
    side: for
    answer_only: true
    label: crime without borders
    claim: Open trade and finance make life easy for international criminals.
    paraphrases:
      - Drugs and guns hide in shipping containers.
      - Oligarchs launder their money through London.
      - Human trafficking has gone global.
    rebuttals:
      - text: Smuggling thrives most where borders are closed and lawful trade is blocked. Dirty money is caught when countries share records, which takes more cooperation across borders.
  - id: overtourism
    side: for
    answer_only: true
    label: cities priced out
    claim: Global money and tourism price local people out of their own cities.
    paraphrases:
      - Foreign investors buy up all the flats.
      - Venice and Barcelona are theme parks now.
      - Lisbon is full of Airbnbs and digital nomads.
    rebuttals:
      - text: Housing is dear chiefly where too little is built, and a city can limit holiday lets whenever it likes. The places that visitors and investors ignore are much worse off.
  - id: automation
    side: against
    answer_only: true
    label: machines and lost jobs
    claim: Automation destroyed more factory jobs than trade did.
    paraphrases:
      - It's robots and not China.
      - Those jobs would have gone anyway.
      - We make more than ever with fewer workers.
    rebuttals:
      - text: Machines arrived gradually, and left the plant and its suppliers in town. Imports shut whole industries within a few years, in exactly the places that competed with them.
  - id: asian-tigers
    side: against
    answer_only: true
    label: the rise of Asia
    claim: Asia's economies took off when they opened to the world.
    paraphrases:
      - Compare South Korea with North Korea.
      - China boomed after it joined the WTO.
      - Look at Vietnam and Singapore.
    rebuttals:
      - text: Those countries controlled their banks, sheltered their industries and opened at their own pace. The ones that opened as they were told to, in Africa and Latin America, lost decades.
  - id: domestic-policy
    side: against
    answer_only: true
    label: failures at home
    claim: The harms blamed on globalisation are failures of domestic policy.
    paraphrases:
      - Just tax the winners and retrain the losers.
      - Scandinavia is open and equal.
      - Blame governments and not trade.
    rebuttals:
      - text: We have waited a generation for the winners to be taxed. They can move their money whenever a government tries, and globalisation is what gave them that exit.
  - id: tariffs-worse
    side: against
    answer_only: true
    label: the cost of protection
    claim: Protectionism does more harm than open trade.
    paraphrases:
      - Tariffs are just a tax on consumers.
      - Smoot-Hawley deepened the Depression.
      - Look what Brexit did to the economy.
    rebuttals:
      - text: Tearing up supply chains hurts because we were made so dependent on them. The West grew faster and more equally in the postwar years, with trade managed and money kept at home.
  - id: better-than-farm
    side: against
    answer_only: true
    label: better than the alternative
    claim: Factory jobs beat the alternatives in poor countries.
    paraphrases:
      - People queue up to work there.
      - It pays more than subsistence farming.
      - Every rich country went through a sweatshop stage.
    rebuttals:
      - text: Being better than hunger is a very low bar. The brands could pay for safe buildings and barely notice, and global competition is what punishes any supplier who tries.
  - id: culture-both-ways
    side: against
    answer_only: true
    label: culture flowing both ways
    claim: Globalisation carries local cultures to the world rather than erasing them.
    paraphrases:
      - K-pop and Afrobeats are everywhere.
      - Even McDonald's changes its menu in India.
      - Nobody forces people to watch Hollywood.
    rebuttals:
      - text: A few exportable styles make it, polished for the same few platforms. For each of them, many languages and crafts vanish because they do not sell abroad.
  - id: comparative-advantage
    side: against
    answer_only: true
    label: doing what we do best
    claim: Every country gains by specialising in what it does best.
    paraphrases:
      - It's basic comparative advantage.
      - Trade isn't zero sum.
      - Nearly all economists agree that it grows the pie.
    rebuttals:
      - text: The theory says that a country gains in total, and is silent on who within it loses. It also tells a poor nation to go on growing coffee for ever.
  - id: covid-vaccines
    side: against
    answer_only: true
    label: vaccines made together
    claim: Global cooperation gave us Covid vaccines in record time.
    paraphrases:
      - The Pfizer jab used parts from many countries.
      - Scientists shared the genome within days.
      - Plagues spread long before globalisation but cures didn't.
    rebuttals:
      - text: The virus went round the world in weeks, and the vaccines stopped at the rich countries for most of a year. Global patent rules helped to keep them there.
  - id: global-rules
    side: against
    answer_only: true
    label: better global rules
    claim: International agreements can curb the abuses of globalisation.
    paraphrases:
      - There's a global minimum corporate tax now.
      - Put labour and green standards in trade deals.
      - We fixed the ozone layer together.
    rebuttals:
      - text: Investors got courts and enforceable rights, while workers and forests got promises. The tax deal took decades and is full of holes, so judge the system that we actually have.
  - id: export-jobs
    side: against
    answer_only: true
    label: jobs from exports
    claim: Trade creates new jobs in rich countries as well.
    paraphrases:
      - Millions of our jobs depend on exports.
      - We moved up into services and tech.
      - Foreign firms like Nissan build plants here.
    rebuttals:
      - text: The new jobs went to graduates in a few big cities. The people who lost the old ones got warehouse shifts, and a national total hides that.
  - id: your-phone
    side: against
    answer_only: true
    label: the phone in your hand
    claim: Even critics of globalisation depend on it every day.
    paraphrases:
      - You're typing this on a phone made in ten countries.
      - Would you give up coffee and the internet?
      - Check the label on your shirt.
    rebuttals:
      - text: I buy what is on sale, since the local maker has closed. That I cannot avoid a system shows how far it reaches, and says nothing about whether it is fair.
  - id: never-better
    side: against
    answer_only: true
    label: longer and richer lives
    claim: People live longer and better than before globalisation.
    paraphrases:
      - Life expectancy and literacy have never been higher.
      - Child mortality has collapsed.
      - Would you really rather live in 1950?
    rebuttals:
      - text: Those gains came from vaccines, clean water and public schools, and were well under way before markets were thrown open. Happening at the same time does not earn globalisation the credit.
