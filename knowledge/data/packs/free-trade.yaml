format: 1
id: free-trade
motion: We should support free trade
topic_side: for
same: [We support free trade, Free trade does more good than harm, Free trade is good for the economy, Free trade is better than protectionism, We prefer free trade to protectionism, We should abolish tariffs, We should remove trade barriers, We should liberalise trade, We should sign more free trade agreements, We oppose protectionism]
opposite: [Free trade does more harm than good, We oppose free trade, We regret free trade, We support protectionism, We should protect domestic industries with tariffs]
author: model-written
points:
  - id: prices
    side: for
    label: lower prices
    claim: Free trade makes everyday goods cheaper for every household.
    principle: globalisation/first
    paraphrases:
      - Tariffs are just a tax on consumers.
      - Imports give shoppers lower prices and more choice.
      - Protectionism pushes up the cost of living.
      - Poor families gain most from cheap food and clothes from abroad.
    paths:
      - chain: free trade | - lowers | living costs | - strain | family budgets
        because: shops can buy from the cheapest maker without paying duty
        starts: topic
        ends: good
      - chain: free trade | + widens | consumer choice | + improves | everyday life
        because: shops can stock what cannot be grown or made at home
        starts: topic
        ends: good
    impact: Poorer families spend more of their income on food, shoes and clothes. A tariff takes most from those with least.
    example: Britain's Corn Laws kept foreign grain out and bread dear until they were repealed.
    rebuttals:
      - kind: outweigh
        text: Households are workers as well as shoppers. A small saving at the till is no comfort to one that has lost its wage.
      - kind: shrink
        text: The bills that really crush households are rent, childcare and healthcare. Cheap imports do very little about any of those.
    defence: The saving is on thousands of goods, for everyone, every year. Shoppers often pay more to protect a job than the job itself pays.
    question: Why should a poor family pay extra for shoes to protect somebody else's profits?
  - id: specialisation
    side: for
    label: doing what we do best
    claim: Countries grow richer when each makes what it is best at.
    principle: jobs-and-growth/first
    paraphrases:
      - Comparative advantage means that both sides gain.
      - Specialisation makes the whole economy more efficient.
      - Open markets boost growth and create export jobs.
      - Our businesses can expand by selling to the entire world.
    paths:
      - chain: free trade | + encourages | specialisation | + raises | productivity
        because: a good firm can sell far beyond its home market
        starts: topic
        ends: good
      - chain: free trade | + allows | large-scale production | + creates | affordable goods
        because: one factory can spread its costs over customers in many countries
        starts: topic
        ends: good
    impact: The same hours of work buy more for people on both sides of the border. That is where better wages and the taxes for hospitals come from.
    rebuttals:
      - kind: deny
        text: What a country is best at can be built. If South Korea had stuck to its advantages, it would be exporting fish and wigs instead of ships and chips.
      - kind: shrink
        text: The country may grow richer while most of its people do not. The gains from specialising go to owners, and the losers are seldom compensated.
    defence: Countries do move up, and they do it by selling abroad and buying the best machines. If the gains are badly shared, tax them instead of throwing them away.
    question: If blocking trade makes a place richer, why not put tariffs between our own cities?
  - id: poor-countries
    side: for
    label: trading out of poverty
    claim: Open markets let poor countries export their way out of poverty.
    principle: development/first
    paraphrases:
      - Trade does more for developing nations than aid.
      - Rich countries' tariffs shut out African farmers.
      - Export industries have lifted millions in Asia.
      - Selling abroad brings jobs and investment to the poorest places.
    paths:
      - chain: free trade | + creates | export jobs | - reduce | poverty
        because: poor producers can reach customers who have money to spend
        starts: topic
        ends: bad
      - chain: free trade | + creates | paid work for women | + supports | girls' education
        because: export factories hire people who had only unpaid work on the land
        starts: topic
        ends: good
    impact: A farmer or a machinist asks only to sell us her work. Our tariff takes away her customer, and she is poorer than anyone that it protects.
    example: Poverty fell sharply in Vietnam as it opened up to world trade.
    rebuttals:
      - kind: turn
        text: Opening markets cuts both ways, and poor countries' farmers get swamped by subsidised crops. Haiti cut its rice tariff and its growers were ruined.
      - kind: deny
        text: The great exporters of Asia did not practise free trade. They sold abroad while carefully guarding their markets at home.
    defence: Those exporters grew because other countries let their goods in. Rich countries' farm subsidies are protectionism too, and I would end them.
    question: How is a poor country to earn its way if we will not buy what it makes?
  - id: competition
    side: for
    label: keeping firms sharp
    claim: Foreign competition forces firms to improve instead of lobbying for protection.
    principle: innovation/first
    paraphrases:
      - Sheltered industries become lazy and inefficient.
      - Rivals from overseas drive innovation and quality.
      - Tariffs reward cronies and special interests.
      - Imports break up domestic monopolies.
    paths:
      - chain: free trade | + increases | competition | + drives | innovation
        because: customers can turn to a foreign maker when local ones disappoint
        starts: topic
        ends: good
      - chain: free trade | - breaks up | local monopolies | - exploit | captive customers
        because: the only maker in the country is no longer the only seller
        starts: topic
        ends: good
    impact: Behind a tariff wall, the best investment that a firm can make is a friend in government. Its customers are stuck with whatever it cares to sell.
    example: Behind India's import barriers, the Ambassador car was sold for decades with little change.
    rebuttals:
      - kind: deny
        text: Foreign rivals often win through state subsidies or lower wages. A well-run firm cannot improve its way past those, so it just closes.
      - kind: turn
        text: World markets favour the biggest firms. Once the local makers are gone, a few giants remain, and there is less competition than before.
    defence: Every firm that is losing says that the contest is unfair. Even a giant must watch its rivals abroad, while a protected firm need watch nobody.
    question: Why would a company improve its product when the law keeps better ones out?
  - id: peace
    side: for
    label: trade and peace
    claim: Countries that trade freely have strong reasons to keep the peace.
    principle: engagement/first
    paraphrases:
      - You do not go to war with your best customer.
      - Commerce builds friendly relations between nations.
      - Economic interdependence prevents conflict.
      - The common market helped to end Europe's wars.
    paths:
      - chain: free trade | + deepens | economic ties | - discourage | war
        because: each country's firms come to rely on the other's customers
        starts: topic
        ends: bad
      - chain: free trade | + creates | business lobbies for peace | + encourage | diplomacy
        because: exporters stand to lose everything if the border closes
        starts: topic
        ends: good
    impact: A country that can buy the oil and grain it needs has much less reason to send its young people to seize them.
    example: The European common market was founded in part to make another war between its members unthinkable.
    rebuttals:
      - kind: deny
        text: Trade follows peace more than it causes it. Russia and Ukraine traded heavily, and that did not stop an invasion.
      - kind: turn
        text: Free trade with a hostile power pays for its weapons and gives it a hold over us. That can make it bolder.
    defence: No tie will stop every ruler, but trade gives each country merchants and workers who lose by war. Barriers give it people who gain by hostility.
    question: Do rivals become friendlier when they stop buying from each other?
  - id: retaliation
    side: for
    label: trade wars
    claim: Tariffs start trade wars that destroy more jobs than they save.
    paraphrases:
      - Other countries will retaliate against our exporters.
      - Protectionism made the Great Depression worse.
      - Taxing imported steel hurts every factory that uses it.
      - Tit-for-tat duties leave everybody worse off.
    paths:
      - chain: protectionism | + provokes | retaliation | - destroys | export jobs
        because: no government can be seen to accept a tariff meekly
        starts: opposite
        ends: good
      - chain: protectionism | + creates | business uncertainty | - deters | investment
        because: no firm knows which product the next round of tariffs will hit
        starts: opposite
        ends: good
    impact: The job saved at the steelworks gets a photograph. The jobs lost on farms and in car plants are scattered, and nobody counts them.
    example: When the United States raised tariffs on Chinese goods, China hit back at American soya bean farmers.
    rebuttals:
      - kind: turn
        text: The threat of a tariff is what makes other countries play fair. Give it up and you have nothing to bargain with when they shut you out.
      - kind: shrink
        text: A targeted tariff seldom starts a trade war. Nearly every country protects a few industries, and its partners go on trading with it.
    defence: Each side always thinks that its own tariff is the fair and targeted one. Barriers have come down mainly through agreements to lower them together.
    question: What do you tell our exporters when the other country answers with tariffs of its own?
  - id: inputs
    side: for
    label: imported parts and materials
    claim: Our own manufacturers depend on cheap imported parts and materials.
    paraphrases:
      - Steel tariffs hurt every firm that uses steel.
      - A car crosses borders many times before it's finished.
      - Tax the components and you make our exports uncompetitive.
    paths:
      - chain: free trade | - cuts | manufacturers' costs | - threaten | factory jobs
        because: parts and raw materials cross the border without a charge
        starts: topic
        ends: good
    impact: Far more people work in firms that use steel than in firms that make it. Protect the few, and the many lose their orders.
    rebuttals:
      - kind: shrink
        text: We can let parts and materials in freely and protect finished goods. Countries that industrialised have long done exactly that.
      - kind: turn
        text: Buy all the parts abroad and we lose the skill to make them. The suppliers then move on to the whole product, and we are left with a warehouse.
    defence: One firm's finished good is another's equipment, from vans to computers. There is no tariff that does not land on somebody's costs.
    question: How does our carmaker win orders abroad while paying more for steel than all its rivals?
  - id: cronyism
    side: for
    label: favours at the border
    claim: Trade barriers breed lobbying and corruption.
    paraphrases:
      - Tariffs go to whoever has friends in government.
      - Every exemption is a favour to sell.
      - Import licences made officials rich in India's licence raj.
    paths:
      - chain: protectionism | + breeds | political favouritism | - corrodes | honest government
        because: one minister's signature can make or ruin an importer
        starts: opposite
        ends: good
    impact: The large firm hires a lobbyist and gets its exemption. The small one pays in full, and so does every shopper.
    rebuttals:
      - kind: deny
        text: Trade deals are written with lobbyists in the room too, which is why they run to thousands of pages. Open borders for goods do not remove the favours.
      - kind: shrink
        text: Any tax can be abused, and we do not abolish them all. A published tariff with few exemptions leaves an official nothing to sell.
    defence: A tariff gives a fortune to a few firms and takes a little from everyone else. Only one of those groups will turn up to argue.
    question: Who do you think gets protected, the industry that most deserves it or the one that gives most to the party?
  - id: resilience
    side: for
    label: many sources of supply
    claim: Trading with many countries protects us when supplies fail at home.
    paraphrases:
      - If our harvest fails we can buy elsewhere.
      - Self-sufficiency puts all your eggs in one basket.
      - Diverse suppliers make us more resilient not less.
    paths:
      - chain: free trade | + provides | alternative suppliers | - prevent | shortages
        because: a drought or a factory fire seldom strikes every country at once
        starts: topic
        ends: bad
    impact: A country that feeds only itself is one bad summer from hunger. A trading country has every harvest on earth to draw on.
    example: America ran short of baby formula when one home factory closed, and had to fly in foreign supplies.
    rebuttals:
      - kind: deny
        text: Free trade gathers production wherever it is cheapest. That is how the world came to rely on one island for its best chips.
      - kind: shrink
        text: Foreign suppliers help in a local mishap. In a global crisis they ban exports and serve their own people first.
    defence: Even in the pandemic, imports refilled the shelves faster than new home factories could. Where one supplier dominates, the cure is more trading partners.
    question: When the one protected factory shuts, where do you buy?
  - id: know-how
    side: for
    label: the spread of ideas
    claim: Trade spreads technology and know-how between countries.
    paraphrases:
      - Foreign investment brings new skills and methods.
      - Poor countries catch up by importing machines.
      - Closed economies get stuck with outdated technology.
    paths:
      - chain: free trade | + spreads | new technology | + raises | wages
        because: foreign buyers and investors teach local firms their methods
        starts: topic
        ends: good
    impact: No country can invent everything for itself. A worker with the world's best tools can earn what her parents never could.
    example: Bangladesh's clothing industry grew from staff who were trained by a South Korean firm.
    rebuttals:
      - kind: deny
        text: Foreign firms keep the design and the patents at home, and send out only the assembly. Stitching a shoe teaches nobody how to build an industry.
      - kind: turn
        text: The countries that really gained technology demanded it as the price of entering their markets. Free trade rules forbid that bargain.
    defence: Knowledge walks out of the gate with every manager who leaves to start a firm. No patent can hold that in.
    question: Which country ever caught up by keeping the world's best products out?
  - id: lost-jobs
    side: against
    label: factory closures
    claim: Cheap imports wipe out industries and the towns that rely on them.
    principle: jobs-and-growth/second
    paraphrases:
      - Free trade ships our manufacturing jobs overseas.
      - Local workers cannot compete with low foreign wages.
      - Tariffs protect domestic producers and employment.
      - Trade deals hollowed out the rust belt and widened inequality.
    paths:
      - chain: free trade | + causes | factory closures | - devastate | local communities
        because: home producers cannot match goods made on far lower wages
        starts: topic
        ends: good
      - chain: free trade | + causes | long-term unemployment | + feeds | addiction and despair
        because: the new jobs appear far from the towns that lost the old ones
        starts: topic
        ends: bad
    impact: A machinist in his fifties does not become a programmer in another city. He takes worse work or none, and his children leave.
    example: Furniture towns in North Carolina lost many of their factories as imports from China grew.
    rebuttals:
      - kind: shrink
        text: Automation has been shrinking factory workforces in exporting countries too. A tariff may keep the plant here, but robots will do the work.
      - kind: outweigh
        text: Imports cost some jobs and support many others, in every firm that uses them or sells abroad. It is cheaper to help the town than to tax the whole country's shopping.
    defence: Retraining is promised with every deal, and the towns are still waiting. Machines arrive gradually, but a flood of imports closes everything at once.
    question: What work is there for the people of that town once the plant has gone?
  - id: infant-industry
    side: against
    label: sheltering young industries
    claim: Developing countries need protection to build industries of their own.
    principle: globalisation/second
    paraphrases:
      - Infant industries cannot survive against established giants.
      - Rich nations grew behind tariffs and then kicked away the ladder.
      - Free trade traps poor countries in exporting raw materials.
      - New manufacturers need time to learn before facing the world.
    paths:
      - chain: free trade | - stifles | young industries | + drive | economic development
        because: a beginner must face the world's best firms from the first day
        starts: topic
        ends: good
      - chain: free trade | + entrenches | reliance on raw materials | - holds back | poor countries
        because: crops and ore are all that a beginner can sell competitively
        starts: topic
        ends: good
    impact: A country that may never shelter a factory goes on selling cocoa and buying chocolate, and the skilled jobs stay abroad.
    example: The United States and South Korea both built up their industries behind high tariffs.
    rebuttals:
      - kind: deny
        text: Protected industries seldom grow up. Brazil sheltered its computer makers for years, and got costly machines that lagged behind the world.
      - kind: turn
        text: A young industry needs cheap parts and machines from abroad. Today countries start by joining a supply chain, and tariffs keep them out of it.
    defence: Protection fails when it comes with no deadline and no conditions. Korea made its firms export or lose their support, and they became world leaders.
    question: Why should poor countries be denied the tariffs that rich ones used?
  - id: labour-standards
    side: against
    label: undercutting labour standards
    claim: Free trade rewards the countries that treat their workers worst.
    principle: workers-rights/first
    paraphrases:
      - It sets off a race to the bottom on wages and safety.
      - We end up buying from sweatshops and forced labour.
      - Bosses threaten to move abroad whenever unions ask for more.
      - Trade should be fair rather than free.
    paths:
      - chain: free trade | - weakens | labour standards | + protect | worker safety
        because: goods from dangerous factories enter on the same terms as any others
        starts: topic
        ends: good
      - chain: free trade | + encourages | union busting | - holds down | factory wages
        because: buyers move their orders wherever workers cannot strike
        starts: topic
        ends: good
    impact: We ban locked fire doors and child labour at home, then give our custom to whoever still allows them. Workers in both countries lose.
    rebuttals:
      - kind: turn
        text: Export factories usually pay better than the other work around them. Block their goods and you send those workers to something worse.
      - kind: deny
        text: The countries that treat workers worst are not the ones winning at trade. Germany and the Netherlands are great exporters with strong labour laws.
    defence: Skilled niches can bear high standards, but in clothing or assembly the cheapest bid wins. Making access depend on decent conditions gives those workers a lever.
    question: If it is illegal to make a shirt that way here, why is it legal to sell it here?
  - id: security
    side: against
    label: depending on rivals
    claim: Free trade leaves us dependent on other countries for essentials.
    principle: risk/second
    paraphrases:
      - We must be able to make our own steel, chips and medicine.
      - Relying on imports is a national security risk.
      - A country should grow its own food.
      - Hostile states can cut off our supplies in a crisis.
    paths:
      - chain: free trade | + creates | dependence on imports | - threatens | national security
        because: production gathers in whichever country makes a thing cheapest
        starts: topic
        ends: good
      - chain: free trade | - hollows out | heavy industry | + underpins | national defence
        because: shipyards and steelworks close when imports are cheaper in peacetime
        starts: topic
        ends: good
    impact: A factory takes years to rebuild, and a crisis gives you days. Whoever holds your medicine or fuel can then name their terms.
    example: Early in the pandemic, countries that imported their masks found that suppliers had stopped exporting them.
    rebuttals:
      - kind: turn
        text: Safety comes from having many suppliers. A country that makes its own essentials is one failed harvest or one factory fire from having none.
      - kind: shrink
        text: Only a few goods are truly essential, and stockpiles and allies can cover them. That is no case for taxing shoes and washing machines.
    defence: The market does not keep many suppliers. It keeps the cheapest, which is why the most advanced chips come mostly from one island.
    question: What do we do when the country that makes our medicines decides to keep them?
  - id: pollution
    side: against
    label: importing pollution
    claim: Free trade moves production to wherever polluting is cheapest.
    principle: environment/first
    paraphrases:
      - Dirty factories relocate to dodge environmental rules.
      - Shipping everything across oceans raises emissions.
      - Trade deals encourage clearing forests for beef and soya.
      - Our greener farmers get undercut by imports with lower standards.
    paths:
      - chain: free trade | + rewards | weak pollution rules | - endanger | the environment
        because: a dirty plant abroad can undersell a clean one at home
        starts: topic
        ends: good
      - chain: free trade | + speeds up | deforestation | + drives | extinction
        because: distant buyers will take all the beef that cleared land can produce
        starts: topic
        ends: bad
    impact: We pass a climate law, the clean steelworks closes, and we import steel made with more coal. We lose the jobs and the air gets worse.
    rebuttals:
      - kind: shrink
        text: Pollution rules are a small part of most firms' costs. They choose a site for its skills, ports and customers.
      - kind: turn
        text: Free trade is how clean technology gets cheap. Tariffs on solar panels and electric cars keep people burning fuel for longer.
    defence: The rules cost most in steel, cement and chemicals, which are the very industries that pollute most. Without a charge at the border, no country dares to be strict with them.
    question: How can a clean producer compete with one that dumps its waste for nothing?
  - id: sovereignty
    side: against
    label: who writes the rules
    claim: Trade agreements let corporations override what voters decide.
    principle: democratic-legitimacy/first
    paraphrases:
      - Companies can sue governments in private tribunals.
      - We give up our sovereignty to bodies like the WTO.
      - Deals are negotiated in secret for big business.
      - We would be forced to accept lower food safety standards.
    paths:
      - chain: free trade deals | - constrain | elected governments | + protect | the public interest
        because: a new safety law can be challenged as a barrier
        starts: topic
        ends: good
      - chain: free trade deals | + enable | corporate lawsuits | - deter | public health laws
        because: foreign investors can claim damages before a private tribunal
        starts: topic
        ends: good
    impact: A small country may drop a good law at the mere threat of a claim, and the next election cannot easily undo the treaty.
    example: The tobacco firm Philip Morris used an investment treaty to challenge Australia's plain packaging law.
    rebuttals:
      - kind: deny
        text: Elected governments sign trade agreements and can leave them. They remain free to set health rules, so long as foreign and home goods are treated alike.
      - kind: shrink
        text: Special courts for investors are an extra that can be left out. You can scrap a tariff without giving any company the right to sue.
    defence: Modern deals are mostly about rules, since tariffs are often low already. Leaving one costs so much that the right to leave is little protection.
    question: Why should a foreign company have a way to challenge our laws that our own citizens lack?
  - id: inequality
    side: against
    label: who gets the gains
    claim: The gains from free trade go to the rich while ordinary wages stall.
    paraphrases:
      - Shareholders win and workers lose.
      - Bosses use the threat of offshoring to hold down pay.
      - GDP goes up but it never trickles down.
    paths:
      - chain: free trade | - weakens | workers' bargaining power | - restrains | inequality
        because: an employer can answer any pay claim by threatening to move abroad
        starts: topic
        ends: bad
    impact: The factory need not even leave. Everyone who stays accepts less, and the difference goes to people who were already rich.
    rebuttals:
      - kind: deny
        text: Pay has been held back mainly by automation and weak unions. Denmark is wide open to trade and among the most equal countries on earth.
      - kind: turn
        text: Poor families spend the largest share of their money on traded goods such as food and clothes. A tariff hits them hardest of all.
    defence: Money can cross a border in a second, and a worker cannot. Cheaper trainers do not make up for a lifetime of weaker pay.
    question: If the gains are so widely shared, why do the boardrooms want these deals so much more than the shop floor does?
  - id: dumping
    side: against
    label: subsidised foreign rivals
    claim: Open markets let subsidised foreign firms destroy honest competitors.
    paraphrases:
      - China dumps steel below cost.
      - It's not free trade when the other side cheats.
      - They rig their currency and steal our technology while we play by the rules.
    paths:
      - chain: free trade | + rewards | state-backed dumping | - destroys | efficient local firms
        because: a foreign treasury can cover losses for longer than any business can
        starts: topic
        ends: good
    impact: The better firm loses to the better-funded one. Once it has closed, the survivor can charge what it likes.
    example: Most of Europe's solar panel makers closed or shrank in the face of state-backed Chinese rivals.
    rebuttals:
      - kind: turn
        text: If foreign taxpayers want to pay part of our bills, we gain. Cheap steel and solar panels help every firm that builds with them.
      - kind: shrink
        text: Trade rules already allow duties against proven dumping. That deals with the cheat without taxing every honest partner.
    defence: A dumping case takes years, and a furnace that goes cold stays cold. The bargain lasts only until our last producer has gone.
    question: How should a private firm compete with a rival that never has to make a profit?
  - id: small-farmers
    side: against
    label: small farmers
    claim: Free trade ruins small farmers by flooding their markets with cheap food.
    paraphrases:
      - Mexican corn growers were wiped out after NAFTA.
      - Family farms can't compete with giant agribusiness.
      - Haiti used to grow its own rice.
    paths:
      - chain: free trade | - undercuts | small farms | + sustain | rural communities
        because: vast foreign estates can sell grain for less than it costs locally
        starts: topic
        ends: good
    impact: A farmer who loses her market loses her land and home with it. The village empties into the city's slums.
    example: Haiti's rice growers lost much of their market to American imports after tariffs were cut.
    rebuttals:
      - kind: outweigh
        text: The poorest people spend most of their money on food. Keeping it dear to protect growers means that children in the cities eat less.
      - kind: turn
        text: What hurts poor farmers is the subsidies and barriers of rich countries. Real free trade would open those markets to their crops.
    defence: In poor countries the growers are the poor. Cheap grain is little help to a family whose only income came from selling grain.
    question: What does a farmer of fifty with two acres retrain as?
  - id: food-standards
    side: against
    label: food and product standards
    claim: Free trade lets in goods made to standards that we have banned at home.
    paraphrases:
      - We'll get chlorinated chicken and hormone beef.
      - Our animal welfare rules get undercut by imports.
      - Unsafe toys and fake medicines flood in.
    paths:
      - chain: free trade | + creates | pressure to cut standards | - weakens | consumer protection
        because: home producers must match the prices of rivals with looser rules
        starts: topic
        ends: good
    impact: We vote to end a cruel or risky practice, and then eat its products anyway. The only people punished are the farmers who obeyed.
    rebuttals:
      - kind: deny
        text: Removing a tariff does not remove a safety law. Imports must still pass the same tests as anything else on our shelves.
      - kind: turn
        text: Exporters raise their standards to get into demanding markets. Trade carries our rules into factories that our laws could never reach.
    defence: A border test cannot show how a hen was kept or what was sprayed on a field. And each new deal puts those rules on the table.
    question: If it is wrong to produce it that way here, why is it right to sell it here?
  - id: compensate
    side: for
    answer_only: true
    label: helping those who lose
    claim: We can use the gains from trade to help the workers who lose out.
    paraphrases:
      - Retrain them instead of blocking imports.
      - Denmark has open markets and a strong safety net.
      - The winners can compensate the losers.
    rebuttals:
      - text: That help is promised with every deal and is gone by the next budget. A short course does not give a machinist of fifty his wage back, or his town its purpose.
  - id: automation
    side: for
    answer_only: true
    label: machines and lost jobs
    claim: Technology destroyed far more factory jobs than trade did.
    paraphrases:
      - It's robots not China.
      - Those jobs aren't coming back whatever the tariff.
      - We make more than ever with fewer workers.
    rebuttals:
      - text: Machines thin a workforce over decades and leave the plant in town. A surge of imports shuts the whole place in a few years, and the job losses followed the imports.
  - id: asia
    side: for
    answer_only: true
    label: the rise of Asia
    claim: Asia's escape from poverty shows that free trade works.
    paraphrases:
      - China lifted hundreds of millions by opening up.
      - Compare South Korea with North Korea.
      - Look at Vietnam, Singapore and India after the reforms.
    rebuttals:
      - text: Korea, Taiwan and China sold abroad while guarding their home markets and steering credit to chosen industries. They opened up as they grew strong, which is my policy.
  - id: smoot-hawley
    side: for
    answer_only: true
    label: the tariffs of the thirties
    claim: The tariffs of the thirties show where protection leads.
    paraphrases:
      - Smoot-Hawley made the Great Depression worse.
      - World trade collapsed and then came the war.
      - We built the postwar boom by tearing those walls down.
    rebuttals:
      - text: The Depression came from failing banks and tight money, and was under way before those tariffs. The great post-war boom ran on far more protection than we have now.
  - id: who-pays-tariffs
    side: for
    answer_only: true
    label: who pays a tariff
    claim: Tariffs are a tax on our own people.
    paraphrases:
      - Foreigners don't pay them, we do.
      - Trump's tariffs just made washing machines dearer.
      - Each job saved costs consumers many times its wage.
    rebuttals:
      - text: A tariff costs each shopper a little, and the money goes to our own treasury. We also pay for a closed factory, in benefits, sickness and a ruined town.
  - id: infants-never-grow
    side: for
    answer_only: true
    label: industries that never grow up
    claim: Protected industries never become competitive.
    paraphrases:
      - Infant industries stay infants forever.
      - Import substitution failed in Latin America.
      - India made the same bad car for decades behind its tariffs.
    rebuttals:
      - text: Toyota and Hyundai both grew up behind trade barriers. Protection fails when it is unconditional, and works when firms must hit export targets to keep it.
  - id: sweatshops-better
    side: for
    answer_only: true
    label: factory work and the alternative
    claim: Export factory jobs are better than the alternatives that poor workers have.
    paraphrases:
      - Sweatshops beat subsistence farming.
      - People queue up for those jobs.
      - Block the imports and the workers just end up poorer.
    rebuttals:
      - text: Being desperate enough to take a job does not make its locked fire doors acceptable. Make safety a condition of selling here, and the jobs stay while the deaths stop.
  - id: exceptions
    side: for
    answer_only: true
    label: exceptions for essentials
    claim: We can protect a few vital industries and trade freely in the rest.
    paraphrases:
      - Stockpile medicines and make an exception for defence.
      - Security doesn't justify tariffs on T-shirts.
      - Just buy the critical stuff from allies.
    rebuttals:
      - text: Nobody had face masks on the vital list until the pandemic came. A country needs a broad base of factories and skills, because it cannot know what it will suddenly have to make.
  - id: clauses
    side: for
    answer_only: true
    label: standards written into deals
    claim: Trade deals can require decent labour and environmental standards.
    paraphrases:
      - We'd put workers' rights in the agreement.
      - Market access gives us leverage to raise standards.
      - Modern treaties have climate chapters.
    rebuttals:
      - text: Those chapters are seldom enforced, while the ones that protect investors have teeth. And once you shut out goods for how they were made, you have accepted my case for conditions.
  - id: brexit
    side: for
    answer_only: true
    label: the lesson of Brexit
    claim: Europe shows the gains of free trade and the cost of leaving it.
    paraphrases:
      - Brexit put up barriers and Britain got poorer.
      - The single market transformed Poland and Ireland.
      - Small exporters are drowning in customs forms since we left.
    rebuttals:
      - text: Europe's market comes with common labour laws, aid for poor regions and a tariff wall around it. It shows that trade works when it is closely managed among neighbours.
  - id: liberty
    side: for
    answer_only: true
    label: the freedom to buy
    claim: People have a right to trade with whomever they choose.
    paraphrases:
      - Why should the government tell me who to buy from?
      - Both sides gain from a voluntary exchange.
      - A border doesn't make a fair deal wrong.
    rebuttals:
      - text: A purchase affects more people than the buyer and the seller. We regulate wages and pollution in every deal made at home, and crossing a border should not be a way round that.
  - id: deficits-fine
    side: for
    answer_only: true
    label: harmless trade deficits
    claim: A trade deficit does not mean that a country is losing.
    paraphrases:
      - I run a deficit with my supermarket and I'm fine.
      - The money comes back as investment.
      - Trade isn't zero sum, imports are the whole point.
    rebuttals:
      - text: The money comes back to buy our houses, firms and debt. Paying for decades of imports by selling assets suits the financiers, and leaves the industrial towns with nothing.
  - id: fair-trade
    side: against
    answer_only: true
    label: fair trade instead
    claim: We should trade only on fair conditions rather than freely.
    paraphrases:
      - I want fair trade not free trade.
      - Access to our market should depend on wages and standards.
      - I'm not against trade, I want it managed.
    rebuttals:
      - text: The conditions get written by our own producers, and somehow the poorest countries never meet them. Low costs are the one advantage that those countries have.
  - id: ladder
    side: against
    answer_only: true
    label: how rich countries grew
    claim: Today's rich countries grew up behind tariffs.
    paraphrases:
      - Britain and America were protectionist first.
      - They're kicking away the ladder.
      - Korea and Japan sheltered their carmakers for decades.
    rebuttals:
      - text: Dozens of countries tried the same tariffs and stagnated. America had a continent of free trade inside its borders, and Korea took off when it turned to exporting.
  - id: russia
    side: against
    answer_only: true
    label: trade with aggressors
    claim: Trade has failed to make hostile states peaceful.
    paraphrases:
      - Buying Russian gas didn't stop the invasion of Ukraine.
      - We made China rich and it got more authoritarian.
      - Britain and Germany were huge trading partners before the First World War.
    rebuttals:
      - text: Trade raises the price of war, though some rulers will pay any price. It made war between France and Germany unthinkable, and isolation has done nothing to tame North Korea.
  - id: covid
    side: against
    answer_only: true
    label: the pandemic shortages
    claim: The pandemic showed how fragile global supply chains are.
    paraphrases:
      - We couldn't even make our own masks.
      - One ship stuck in Suez held up the world.
      - The chip shortage shut our car plants.
    rebuttals:
      - text: Home factories shut in the pandemic too, and imports filled the gap within months. The vaccines themselves needed ingredients from many countries.
  - id: retraining-fails
    side: against
    answer_only: true
    label: the promise of retraining
    claim: Workers who lose their jobs to imports are never really compensated.
    paraphrases:
      - You can't tell a steelworker to learn to code.
      - Look at the Rust Belt after NAFTA.
      - They end up in warehouses on half the pay.
    rebuttals:
      - text: That is a failure of our own welfare and training policy, and other open economies do it well. A tariff does not reopen the mill, and it raises that same worker's bills.
  - id: rigged
    side: against
    answer_only: true
    label: rules written by the rich
    claim: Rich countries preach free trade and rig it in their own favour.
    paraphrases:
      - The EU and US subsidise their farmers while Africa must open up.
      - The WTO serves the powerful.
      - It's neocolonialism forced on them by the IMF.
    rebuttals:
      - text: Those farm subsidies and barriers are protectionism, and I want them gone. Without common trade rules, a small country would face the great powers with no court at all.
  - id: trade-deficit
    side: against
    answer_only: true
    label: the trade deficit
    claim: Free trade leaves us buying far more than we sell.
    paraphrases:
      - Our money is all flowing to China.
      - We don't make anything any more.
      - The trade deficit keeps growing and we're living on debt.
    rebuttals:
      - text: A trade deficit reflects how much a country saves and invests, and tariffs barely move it. The money that we spend abroad returns as orders for our services or as investment here.
  - id: cheap-no-job
    side: against
    answer_only: true
    label: cheap goods without wages
    claim: Cheap goods are no use to someone without a job.
    paraphrases:
      - I'd pay a bit more to keep my neighbour employed.
      - We're workers as well as consumers.
      - A cheaper TV doesn't pay the rent.
    rebuttals:
      - text: What people save on imports they spend on builders, cafes and care, which employs their neighbours. Open economies have no more unemployment than closed ones, and their wages go further.
  - id: targeted
    side: against
    answer_only: true
    label: targeted tariffs
    claim: A few targeted tariffs can protect key industries at little cost.
    paraphrases:
      - I'd only shield steel, chips and food.
      - Temporary protection with a sunset clause.
      - Smart industrial policy isn't the same as closing the border.
    rebuttals:
      - text: Every industry discovers that it is strategic, and no temporary tariff wants to end. America's tariff on pickup trucks began in a quarrel over chicken and has outlived it by generations.
  - id: bargaining-chip
    side: against
    answer_only: true
    label: tariffs as leverage
    claim: We need tariffs as leverage over other countries.
    paraphrases:
      - Why open our market when they keep theirs shut?
      - Dropping barriers first is unilateral disarmament.
      - The threat of tariffs gets us better deals.
    rebuttals:
      - text: A tariff is a threat to tax our own shoppers, and it usually brings retaliation instead of concessions. Barriers came down through decades of patient agreements to cut them together.
  - id: shipping
    side: against
    answer_only: true
    label: goods shipped round the world
    claim: Shipping goods around the world damages the climate.
    paraphrases:
      - Think of the food miles.
      - Container ships burn the filthiest fuel there is.
      - Buying local is greener.
    rebuttals:
      - text: Transport by sea is a small part of most products' emissions. A tomato shipped from a sunny country is often cleaner than one from a heated greenhouse down the road.
  - id: theory
    side: against
    answer_only: true
    label: the textbook theory
    claim: The theory behind free trade does not fit the real world.
    paraphrases:
      - Ricardo assumed capital couldn't move.
      - Comparative advantage only works in textbooks.
      - The models pretend workers switch jobs instantly.
    rebuttals:
      - text: I can leave the models aside and look at the record. From India to Vietnam to Poland, countries grew faster after they opened than they had when they were closed.
