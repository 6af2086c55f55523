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
    impact: A family can lose its income over a decision on another continent, which its own government could neither see nor stop.
    example: Bad mortgages in the United States set off a financial crisis around the world.
    rebuttals:
      - kind: turn
        text: Connection is how a country survives a local shock. A failed harvest once meant famine, and now it means buying grain from elsewhere.
      - kind: outweigh
        text: Plagues and panics crossed borders long before container ships. What is new is that the vaccine and the rescue can cross them too.
    defence: That insurance works only while the trouble stays local. When everyone is hit together, countries hoard, and we find that we can no longer make our own masks.
    question: Why should a bad loan in Florida cost someone in Spain their job?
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
    impact: Where you were born used to settle what you could become. Now one daughter working abroad can put a whole family through school.
    example: Money sent home by workers abroad is a mainstay of the economies of Nepal and the Philippines.
    rebuttals:
      - kind: turn
        text: Those opportunities drain poor countries of the doctors and engineers they paid to train. Rich countries get the talent for nothing.
      - kind: shrink
        text: Moving freely is a privilege of people with degrees and the right passport. The poor meet fences, or jobs where the boss keeps their papers.
    defence: The chance of working abroad leads more people to train, and many stay or come back with savings and skills. A nurse is not her country's property.
    question: Why should the place where you were born decide how far you can go?
