format: 1
id: european-union
motion: The European Union does more harm than good
topic_side: against
same: [The EU does more harm than good, We oppose the European Union, We regret the European Union, We should abolish the European Union, We should dissolve the EU, We should disband the European Union, The European Union has failed, The EU is bad for Europe, Europe would be better off without the EU, The European Union was a mistake]
opposite: [The European Union does more good than harm, We support the European Union, We should keep the EU, The EU is a force for good, The European Union has been a success]
author: model-written
points:
  - id: democratic-deficit
    side: for
    label: the democratic deficit
    claim: The EU's laws are made by people whom voters cannot easily remove.
    principle: democratic-legitimacy/first
    paraphrases:
      - Unelected bureaucrats in Brussels run everything.
      - Nobody voted for the Commission.
      - The European Parliament cannot even propose its own laws.
      - When a referendum goes the wrong way they make you vote again.
    paths:
      - chain: the European Union | - weakens | democratic accountability | + sustains | public trust
        because: appointed officials draft laws that are settled in private talks
        starts: topic
        ends: good
    impact: When people change their government and find that the policy stays the same, they give up on voting or turn to those who would wreck the system.
    example: French and Dutch voters rejected the European constitution, and much of it returned in the Lisbon Treaty.
    rebuttals:
      - kind: deny
        text: European laws are passed by national ministers and a directly elected parliament. That parliament can also dismiss the Commission.
      - kind: shrink
        text: Unelected officials draft the laws in every country. Where Brussels is too remote, the cure is to give its parliament more power.
    defence: Having elections somewhere in the chain is not enough. There is no day on which Europeans can throw out one programme and put in another.
    question: Whom do I vote for if I want a European law repealed?
  - id: sovereignty
    side: for
    label: national sovereignty
    claim: The EU takes away each nation's right to make its own laws.
    principle: localism/first
    paraphrases:
      - Countries should govern themselves.
      - Foreign judges can overrule our parliament.
      - Ever closer union is turning into a superstate.
      - One size cannot fit such different peoples.
    impact: People accept losing a vote to their fellow citizens. It is another thing to win the argument at home and be overruled by governments that owe you nothing.
    example: European law takes priority over a conflicting law passed by a national parliament.
    rebuttals:
      - kind: deny
        text: Nothing was taken from those nations. Each chose to join, signed every treaty and may leave, as Britain did.
      - kind: turn
        text: A small country outside the EU ends up following its laws anyway, as Norway does. Membership is what gives it a say in them.
    defence: One generation agreed to a market, and the powers have grown ever since. A choice between obeying everything and a ruinous exit is hardly self-government.
    question: When a nation's voters want one thing and Brussels another, who should win?
  - id: euro
    side: for
    label: the euro and austerity
    claim: The euro traps weaker economies in austerity and unemployment.
    principle: jobs-and-growth/second
    paraphrases:
      - Look at what was done to Greece.
      - One interest rate cannot suit both Germany and Spain.
      - Countries in the single currency cannot devalue in a crisis.
      - Brussels forces spending cuts on the south.
    paths:
      - chain: the European Union | + imposes | austerity | + causes | unemployment
        because: a country without its own currency must cut wages and spending
        starts: topic
        ends: bad
    impact: A generation in southern Europe spent its twenties out of work or abroad, and those years do not come back.
    example: Greek voters rejected the terms of a bailout in a referendum, and their government accepted harsh terms days later.
    rebuttals:
      - kind: deny
        text: Austerity came from debts that national governments and banks ran up. Without European loans, the cuts would have been immediate and deeper.
      - kind: outweigh
        text: The euro also gave weaker economies stable prices and safe savings. Even at the worst of the crisis, most Greeks wanted to keep it.
    defence: Iceland had a terrible crash too, let its currency fall, and recovered far sooner than Greece. Fearing the exit does not show that the trap was good for you.
    question: What can a eurozone country do when the interest rate is wrong for it?
  - id: red-tape
    side: for
    label: red tape from Brussels
    claim: European regulation smothers small firms and new industries.
    principle: innovation/first
    paraphrases:
      - Businesses are drowning in EU bureaucracy.
      - Europe regulates while America and China innovate.
      - Corporate lobbyists write rules that start-ups cannot afford.
      - Endless directives hold back growth.
    paths:
      - chain: the European Union | + produces | red tape | - stifles | innovation
        because: officials with a small budget make their mark by writing rules
        starts: topic
        ends: good
    impact: A giant hires another lawyer, while a founder gives up or moves abroad and takes the next decade's jobs with her.
    rebuttals:
      - kind: turn
        text: One European rule replaces a different rule in every country. A small exporter would face far more paperwork without it.
      - kind: outweigh
        text: Those regulations are why the food is safe and the toys are not toxic. Some cost to firms is a fair price for that.
    defence: Most small firms never export, and still carry the whole rulebook. And a bad rule agreed by so many governments is almost impossible to repeal.
    question: Why has so large and educated a market produced so few great technology firms?
  - id: migration
    side: for
    label: control of migration
    claim: Free movement leaves countries unable to manage the pace of migration.
    principle: immigration/second
    paraphrases:
      - Members cannot control their own borders.
      - Cheap labour from abroad undercuts local wages.
      - Sudden arrivals put pressure on housing and schools.
      - Poorer states lose their doctors and young people to richer ones.
    paths:
      - chain: the European Union | + drives | sudden population shifts | - strain | public services
        because: wide gaps in pay draw workers across open borders
        starts: topic
        ends: good
    impact: One town runs short of homes while another loses its last doctor, and neither can vote to slow things down.
    example: Romania and Bulgaria have lost many of their doctors and nurses to richer member states.
    rebuttals:
      - kind: turn
        text: People who use free movement are mostly young and working. They pay taxes and staff the very services that they are said to strain.
      - kind: shrink
        text: The pace of migration settles by itself as poorer members catch up. Many Poles have gone home, and Britain's immigration rose after it left.
    defence: The gains show up in national accounts, while the pressure lands on particular streets. The people there should be able to choose the pace.
    question: Should a country's voters have any say in how many people move there?
  - id: waste
    side: for
    label: the wasteful budget
    claim: The EU wastes taxpayers' money on subsidies for the well connected.
    principle: subsidies/second
    paraphrases:
      - The Common Agricultural Policy pays rich landowners.
      - Net contributors put in far more than they get back.
      - Brussels is a gravy train.
      - European funds get lost to fraud and vanity projects.
    paths:
      - chain: the European Union | + funds | wasteful subsidies | - drain | public money
        because: every government guards its own share of the common pot
        starts: topic
        ends: good
    impact: A cleaner's taxes go to the owner of a great estate, and then she pays again through tariffs on her food.
    example: Farm payments are based largely on land area, so the biggest landowners receive the most.
    rebuttals:
      - kind: shrink
        text: The whole European budget is tiny beside what national governments spend. They would subsidise their farmers anyway, as Switzerland and Norway do.
      - kind: outweigh
        text: Some subsidies are wasted, but even the countries that pay most earn far more from the market than they put in.
    defence: Trade does not require paying landowners for owning land. The waste survives because those who receive it have a say over every budget.
    question: Why should a low-paid worker in one country subsidise a wealthy landowner in another?
  - id: peace
    side: against
    label: peace in Europe
    claim: The EU has made war between its members almost unthinkable.
    principle: alliances/first
    paraphrases:
      - It has kept the peace since the Second World War.
      - France and Germany went from enemies to partners.
      - Countries whose economies are tied together do not fight.
      - Disputes get settled in meeting rooms instead of trenches.
    paths:
      - chain: the European Union | + deepens | economic interdependence | - discourages | war in Europe
        because: factories in each country rely on parts from the others
        starts: topic
        ends: bad
    impact: Generation after generation of Europeans was sent to kill its neighbours. A tedious summit about fish is what has replaced that.
    example: The project began by pooling French and German coal and steel, the raw materials of war.
    rebuttals:
      - kind: deny
        text: Peace came from NATO, democracy and the memory of ruin. Norway and Switzerland are outside the EU, and nobody fears war with them.
      - kind: turn
        text: Forcing nations into one system breeds quarrels. The debt crisis set Greeks and Germans against each other as nothing had for decades.
    defence: An alliance can stop an invader, but it does not reconcile enemies. The memory of ruin did not prevent a second world war, and shared institutions are what changed.
    question: When before did France and Germany go so long without fighting?
  - id: single-market
    side: against
    label: the single market
    claim: The single market makes Europeans richer by removing barriers to trade.
    principle: globalisation/first
    paraphrases:
      - There are no tariffs or customs checks between members.
      - Millions of jobs depend on selling across Europe.
      - Brexit showed how much it costs to be outside.
      - Shoppers get lower prices and more choice.
    paths:
      - chain: the European Union | + boosts | trade | + creates | jobs
        because: a product approved in one country can be sold in all
        starts: topic
        ends: good
    impact: A workshop in a small country has a whole continent for its home market, and can hire accordingly.
    example: British exporters faced new customs forms and border checks after leaving the single market.
    rebuttals:
      - kind: deny
        text: Removing trade barriers does not take a political union. Switzerland trades heavily with its neighbours by treaty, and is richer than nearly all of them.
      - kind: shrink
        text: The single market frees trade inside a wall of tariffs and rules against everyone else. Its members have still grown slowly for decades.
    defence: The costly barriers are differing rules, and removing those takes common laws and a court. Switzerland gets its access by copying the laws that the EU makes.
    question: If the market adds so little, why did Britain bargain so hard for access to it?
  - id: free-movement
    side: against
    label: freedom to move
    claim: The EU gives ordinary people the freedom to live and work across a continent.
    principle: immigration/first
    paraphrases:
      - You can study, retire or take a job anywhere without a visa.
      - Erasmus opens up Europe to young people.
      - Travelling with no border checks brings people together.
      - Employers can fill shortages with workers from other member states.
    paths:
      - chain: the European Union | + guarantees | free movement | + widens | opportunity
        because: citizens of one member state may take jobs in any other
        starts: topic
        ends: good
    impact: The rich could always live where they pleased. Now a waiter or a nurse can follow a job or a partner without begging for a permit.
    rebuttals:
      - kind: shrink
        text: Most Europeans never move to another country. The freedom serves a mobile minority, while those who stay face the competition for homes and work.
      - kind: deny
        text: Freedom to move can be agreed without a union. The Nordic countries arranged it among themselves, as did Britain and Ireland.
    defence: Those who stay are nursed and housed by those who move. And a worker tied to a visa is far easier to underpay than one who is there by right.
    question: Who is better off when a young Spaniard needs a permit to take a job in Berlin?
  - id: clout
    side: against
    label: weight in the world
    claim: Together, European countries can stand up to superpowers and global corporations.
    principle: alliances/first
    paraphrases:
      - Small nations alone would be pushed around by China and America.
      - A big bloc negotiates better trade deals.
      - Only Brussels is large enough to take on the tech giants.
      - Europe is stronger when it speaks with one voice.
    paths:
      - chain: the European Union | + builds | bargaining power | + protects | national interests
        because: no company or country can afford to lose so many customers
        starts: topic
        ends: good
    impact: On its own, a small country takes the terms that it is offered. Inside the union, its citizens have a continent behind them.
    example: Apple changed the iPhone's charging port after the EU required a common charger.
    rebuttals:
      - kind: deny
        text: On the great questions Europe seldom stands together. One government can block a common foreign policy, so a superpower need only court that one.
      - kind: turn
        text: A bloc bargains slowly, and for its loudest lobbies. A country on its own can strike the deal that suits it, years sooner.
    defence: A quick deal with a giant is quick because you gave in. On trade and competition the union does act as one, and the giants comply.
    question: What could Portugal or Slovenia do alone if China decided to punish it?
  - id: standards
    side: against
    label: common protections
    claim: Common European standards protect people from a race to the bottom.
    principle: workers-rights/first
    paraphrases:
      - EU law guarantees paid holidays and maternity leave.
      - Pollution crosses borders, so the rules have to as well.
      - We have safer food and cleaner beaches thanks to Brussels.
      - Countries cannot undercut each other on workers' rights.
    paths:
      - chain: the European Union | + enforces | minimum standards | + protect | workers
        because: one shared law stops firms from playing governments against each other
        starts: topic
        ends: good
    impact: A government can protect its workers and its rivers without watching the factories move next door.
    example: European law guarantees paid annual leave to workers in every member state.
    rebuttals:
      - kind: deny
        text: Voters win those protections at home. Many countries go well beyond the European minimum, and nobody has raced them to the bottom.
      - kind: turn
        text: The EU runs its own race to the bottom. It lets firms move freely to wherever wages and taxes are lowest, and forbids governments to stop them.
    defence: Countries can afford to go higher because their neighbours cannot go far lower. And no national vote can clean a river that is polluted upstream.
    question: How does one country, acting alone, stop its neighbour from fouling the air they share?
  - id: enlargement
    side: against
    label: lifting the newer members
    claim: The EU has helped former dictatorships become prosperous democracies.
    principle: development/first
    paraphrases:
      - Look how Poland and the Baltic states have grown since joining.
      - Candidates must respect human rights and the rule of law to get in.
      - Cohesion funds build up the poorer regions.
      - It anchored Spain, Portugal and Eastern Europe in freedom.
    paths:
      - chain: the European Union | + promotes | the rule of law | + attracts | investment
        because: candidates must reform their courts before they can join
        starts: topic
        ends: good
    impact: People who grew up with secret police and empty shops have raised children who know neither. That is why other countries are still queuing.
    example: Spain and Portugal joined after their dictatorships ended, and have been democracies ever since.
    rebuttals:
      - kind: deny
        text: Those nations freed themselves and reformed their own economies. The EU admitted them afterwards and took the credit.
      - kind: turn
        text: Once a country is in, European money can bankroll its slide away from democracy. In Hungary it enriched the friends of a government that was weakening the courts.
    defence: The prize of membership kept painful reforms going through one change of government after another. Neighbours who were never offered it fared much worse.
    question: Why do people in Ukraine and Moldova want so badly to join?
