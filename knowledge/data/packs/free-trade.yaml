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
    impact: The job saved at the steelworks gets a photograph. The jobs lost on farms and in car plants are scattered, and nobody counts them.
    example: When the United States raised tariffs on Chinese goods, China hit back at American soya bean farmers.
    rebuttals:
      - kind: turn
        text: The threat of a tariff is what makes other countries play fair. Give it up and you have nothing to bargain with when they shut you out.
      - kind: shrink
        text: A targeted tariff seldom starts a trade war. Nearly every country protects a few industries, and its partners go on trading with it.
    defence: Each side always thinks that its own tariff is the fair and targeted one. Barriers have come down mainly through agreements to lower them together.
    question: What do you tell our exporters when the other country answers with tariffs of its own?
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
    impact: A small country may drop a good law at the mere threat of a claim, and the next election cannot easily undo the treaty.
    example: The tobacco firm Philip Morris used an investment treaty to challenge Australia's plain packaging law.
    rebuttals:
      - kind: deny
        text: Elected governments sign trade agreements and can leave them. They remain free to set health rules, so long as foreign and home goods are treated alike.
      - kind: shrink
        text: Special courts for investors are an extra that can be left out. You can scrap a tariff without giving any company the right to sue.
    defence: Modern deals are mostly about rules, since tariffs are often low already. Leaving one costs so much that the right to leave is little protection.
    question: Why should a foreign company have a way to challenge our laws that our own citizens lack?
