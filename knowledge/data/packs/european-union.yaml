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
      - chain: the European Union | + breeds | a sense of powerlessness | + fuels | populism
        because: voters change their government and still get the same policies
        starts: topic
        ends: bad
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
    paths:
      - chain: the European Union | + imposes | uniform laws | - override | local needs
        because: a country that is outvoted must obey all the same
        starts: topic
        ends: good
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
      - chain: the European Union | + imposes | a single interest rate | + fuels | property bubbles
        because: one central bank must serve both booming and stagnant economies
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
        because: each new rule must satisfy the worries of every member state
        starts: topic
        ends: good
      - chain: the European Union | + raises | compliance costs | - squeeze out | small firms
        because: a tiny business must master the same rulebook as a giant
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
      - chain: the European Union | + speeds up | emigration | - hollows out | poor regions
        because: young doctors and builders can leave for richer members at will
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
      - chain: the European Union | + inflates | land prices | - shut out | young farmers
        because: farm payments grow with the amount of land that someone holds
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
  - id: paralysis
    side: for
    label: paralysis in a crisis
    claim: The EU is too slow and divided to act in a crisis.
    paraphrases:
      - One country like Hungary can veto everything.
      - Twenty-seven governments take months to agree on anything.
      - It dithered over Ukraine, Bosnia and the vaccine rollout.
    paths:
      - chain: the European Union | + invites | national vetoes | - delay | urgent action
        because: its biggest decisions need the agreement of every government
        starts: topic
        ends: good
    impact: Countries wait for a common answer instead of acting alone. People under fire or short of medicine pay for every summit that fails.
    example: Hungary held up a large package of European aid for Ukraine for weeks.
    rebuttals:
      - kind: deny
        text: The EU agreed its first sanctions within days of the invasion of Ukraine, and borrowed jointly in the pandemic. Separate states would have had the same quarrels and no table to settle them at.
      - kind: outweigh
        text: Agreement takes time because small countries get a say. A slower decision that a whole continent keeps is worth more than many quick ones that clash.
    defence: Each of those deals was watered down to buy off the last objector. A hostile power needs to befriend only one capital to stall the lot.
    question: Why should one prime minister be able to hold up a whole continent?
  - id: fortress
    side: for
    label: Fortress Europe
    claim: The EU pays other states to keep refugees out by brutal means.
    paraphrases:
      - It funds the Libyan coastguard to drag people back.
      - Thousands drown in the Mediterranean while Frontex watches.
      - Free movement for Europeans means razor wire for everyone else.
    paths:
      - chain: the European Union | + funds | offshore border crackdowns | + cause | abuse of refugees
        because: paying neighbours to stop boats keeps the problem out of sight
        starts: topic
        ends: bad
    impact: People fleeing war are returned to cells where they are beaten and held to ransom. It is done with European money, and no voter knows whom to blame.
    example: The EU has funded and trained the Libyan coastguard, which returns migrants to detention.
    rebuttals:
      - kind: deny
        text: It is national governments that demand the fences and the deals. Without the EU they would do the same, with no common court to restrain them.
      - kind: turn
        text: European law gives asylum seekers rights that they can enforce against a member state. It also opened every member's door to people fleeing Ukraine.
    defence: The Union supplies money and bargaining power that no single state had. Its asylum rules also dump the task on the coastal countries, and then it acts surprised.
    question: Which European value is served by sending people back to a Libyan prison?
  - id: protectionism
    side: for
    label: barriers against poor countries
    claim: The EU's trade barriers hurt producers in poorer countries.
    paraphrases:
      - It's a protectionist club that shuts out African farmers.
      - Subsidised milk powder gets dumped on West Africa.
      - Its tariffs make food dearer and keep the developing world poor.
    paths:
      - chain: the European Union | - undercuts | African farms | + support | rural families
        because: subsidised European food sells abroad for less than local produce
        starts: topic
        ends: good
    impact: A herder in West Africa has to compete with the treasury of a rich continent. European shoppers pay for the privilege at the till.
    rebuttals:
      - kind: deny
        text: The EU lets the very poorest countries sell it everything but weapons without tariffs. Few rich markets are as open to them.
      - kind: shrink
        text: Rich countries protect their farmers whether or not they are in the EU. Norway and Switzerland do it more fiercely outside.
    defence: A zero tariff is little use when the paperwork and standards are beyond a small exporter. Meanwhile the subsidised goods keep arriving in his own market.
    question: How is a farmer in Senegal meant to compete with European subsidies?
  - id: lobbyists
    side: for
    label: lobbying in Brussels
    claim: The EU lets corporate lobbyists shape laws far from public view.
    paraphrases:
      - Brussels is crawling with lobbyists.
      - Look at Qatargate and the suitcases of cash.
      - It's a club for banks and multinationals.
    paths:
      - chain: the European Union | + concentrates | corporate lobbying | - weakens | public protections
        because: winning over one committee changes the law for a whole continent
        starts: topic
        ends: good
    impact: A multinational can keep a permanent office beside the lawmakers. The patients and shoppers affected do not even know that the vote is happening.
    rebuttals:
      - kind: turn
        text: A big employer can bully one national government by threatening to leave. The EU is the body that has fined the technology giants and made it stick.
      - kind: shrink
        text: Every capital has lobbyists. In Brussels they must get past a commission, a parliament and many governments, which is harder than lunching one minister.
    defence: At home a newspaper is watching the minister. In Brussels the detail is settled in closed meetings that hardly any voter hears about.
    question: Who speaks for ordinary shoppers when the small print is settled in Brussels?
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
      - chain: the European Union | + builds | habits of negotiation | - defuse | national quarrels
        because: ministers from rival states must meet and bargain every month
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
      - chain: the European Union | + sharpens | competition | - holds down | prices
        because: firms from every member state can chase the same customers
        starts: topic
        ends: bad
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
      - chain: the European Union | + opens up | jobs abroad | - relieve | youth unemployment
        because: a school leaver in a slump needs no visa to move
        starts: topic
        ends: bad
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
      - chain: the European Union | + organises | joint retaliation | - deters | foreign bullying
        because: a trade attack on one member is answered by all
        starts: topic
        ends: bad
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
      - chain: the European Union | + guarantees | consumer rights | + protect | travellers and shoppers
        because: an airline or a shop faces the same law in every member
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
      - chain: the European Union | + rewards | anti-corruption reform | - curbs | abuse of power
        because: governments must clean up before they get the benefits of joining
        starts: topic
        ends: bad
    impact: People who grew up with secret police and empty shops have raised children who know neither. That is why other countries are still queuing.
    example: Spain and Portugal joined after their dictatorships ended, and have been democracies ever since.
    rebuttals:
      - kind: deny
        text: Those nations freed themselves and reformed their own economies. The EU admitted them afterwards and took the credit.
      - kind: turn
        text: Once a country is in, European money can bankroll its slide away from democracy. In Hungary it enriched the friends of a government that was weakening the courts.
    defence: The prize of membership kept painful reforms going through one change of government after another. Neighbours who were never offered it fared much worse.
    question: Why do people in Ukraine and Moldova want so badly to join?
  - id: climate
    side: against
    label: joint action on pollution
    claim: The EU tackles pollution that no country could deal with alone.
    paraphrases:
      - Climate change doesn't stop at borders.
      - The Green Deal and carbon trading cut emissions across the continent.
      - Our beaches and rivers are cleaner because of EU law.
    paths:
      - chain: the European Union | + enforces | shared pollution limits | - cut | carbon emissions
        because: each country will act once its competitors are bound as well
        starts: topic
        ends: bad
    impact: Smoke and rivers cross frontiers. A family downwind has no vote in the country that poisons it, and European law is its only remedy.
    rebuttals:
      - kind: deny
        text: Countries can fight pollution by treaty without a political union. That is how the world saved the ozone layer.
      - kind: turn
        text: The EU pushed diesel cars, rewarded intensive farming and made fishermen throw dead fish overboard. A shared mistake damages a whole continent at once.
    defence: Climate treaties are broken without penalty. The EU can take a government to court and fine it until the pollution stops.
    question: How would the Netherlands keep the Rhine clean by itself?
  - id: poor-regions
    side: against
    label: investment in poor regions
    claim: The EU invests in poor regions that their own capitals neglect.
    principle: development/first
    paraphrases:
      - Cohesion funds built the roads in Poland and Portugal.
      - Ireland was transformed by European money.
      - Rich members help the poorer ones catch up.
    paths:
      - chain: the European Union | + funds | roads and railways | + revive | poor regions
        because: the common budget sends most help to places with low incomes
        starts: topic
        ends: good
    impact: A young person in a remote province can find work without leaving it. The richer countries gain a customer in return.
    rebuttals:
      - kind: deny
        text: Southern Italy has had European money for decades and is still far behind. Regions catch up through good government, which grants cannot buy.
      - kind: turn
        text: Regional funds are handed out by those in power, who pass them to their friends. They have paid for empty airports and entrenched corrupt leaders.
    defence: Some projects fail, as they do in any budget. The countries that joined from the east have still closed much of the gap within a generation.
    question: Who else would have paid for Poland's motorways?
  - id: crime
    side: against
    label: catching criminals across borders
    claim: The EU helps police catch criminals who cross borders.
    principle: alliances/first
    paraphrases:
      - The European Arrest Warrant brings fugitives back in weeks.
      - Europol shares intelligence on terrorists and traffickers.
      - Gangs are international so policing has to be.
    paths:
      - chain: the European Union | + speeds up | extradition | - disrupts | organised crime
        because: a judge's warrant in one member state is valid in all
        starts: topic
        ends: bad
    impact: A victim used to wait years while a suspect sunned himself abroad. Now a frontier is no longer a hiding place.
    example: A man who tried to bomb the London Underground was returned from Italy within weeks under a European Arrest Warrant.
    rebuttals:
      - kind: turn
        text: The EU removed the border checks that used to stop guns and fugitives. Its police schemes only patch a hole that it made.
      - kind: deny
        text: Police share information through Interpol and ordinary treaties. The closest intelligence partnership in the world joins countries that have no union at all.
    defence: Criminals crossed guarded borders easily enough. What they fear is a shared database and a warrant that no minister can sit on.
    question: Why did Britain try so hard to keep European police cooperation when it left?
  - id: science
    side: against
    label: shared science and study
    claim: The EU lets scientists and students achieve more together than apart.
    paraphrases:
      - Erasmus lets young people study abroad.
      - Horizon funds research no single country could afford.
      - Galileo and joint cancer trials come from pooling resources.
    paths:
      - chain: the European Union | + funds | joint research | + produces | new treatments
        because: one grant can unite laboratories and patients from many countries
        starts: topic
        ends: good
    impact: A small country has too few patients to study a rare disease and too few experts to try. Together they have enough of both.
    rebuttals:
      - kind: deny
        text: Science needs no political union. CERN is not an EU body, and countries outside the EU pay to join its research schemes.
      - kind: shrink
        text: Research and exchanges are a small part of what the EU does, and mostly help graduates. They cannot excuse what it costs everyone else.
    defence: Outsiders can buy into those schemes only because the Union built them. They queue to do it because nothing else comes close.
    question: Why did British scientists plead to be let back into Horizon?
  - id: nato-peace
    side: for
    answer_only: true
    label: who kept the peace
    claim: Peace in Europe is owed to NATO and not to the EU.
    paraphrases:
      - American troops and nuclear weapons kept the peace.
      - Democracies don't fight each other anyway.
      - The EU didn't stop war in Yugoslavia or Ukraine.
    rebuttals:
      - text: NATO deters enemies outside, but it never made friends of Greece and Turkey. It was shared industry and law that reconciled France and Germany, and Europe's wars since have been outside the Union.
  - id: trade-only
    side: for
    answer_only: true
    label: trade without the union
    claim: Countries can trade and cooperate without a political union.
    paraphrases:
      - Just have a free trade area.
      - Go back to the Common Market.
      - You don't need a flag and a parliament to sell cars.
    rebuttals:
      - text: The real barriers to trade are differing rules, and removing them takes common laws and a court. Once you have those, you will want a parliament to answer for them.
  - id: norway
    side: for
    answer_only: true
    label: prosperous outsiders
    claim: Countries outside the EU do perfectly well.
    paraphrases:
      - Switzerland and Norway are the richest in Europe.
      - Iceland never joined and it's fine.
      - Britain didn't collapse after Brexit.
    rebuttals:
      - text: The outsiders who thrive do it by selling into the EU's market and copying its rules, with no vote on them. Britain stepped further away and got more paperwork and weaker trade.
  - id: greece
    side: for
    answer_only: true
    label: the treatment of Greece
    claim: The EU punished its weakest members in the debt crisis.
    paraphrases:
      - Greeks voted no and got austerity anyway.
      - The bailouts saved French and German banks.
      - The Troika wrecked a generation in southern Europe.
    rebuttals:
      - text: Those countries had run out of lenders, and without European loans the cuts would have come overnight. Even at the worst moment they chose to keep the euro.
  - id: referendums
    side: for
    answer_only: true
    label: ignored referendums
    claim: The EU presses on towards a superstate whatever voters say.
    paraphrases:
      - Ireland was made to vote again.
      - France and the Netherlands rejected the constitution and got Lisbon.
      - We signed up for a market and got ever closer union.
    rebuttals:
      - text: Every treaty had to be ratified by each member under its own constitution, and objectors won guarantees and opt-outs. A superstate would not let a country vote to leave and go.
  - id: weak-parliament
    side: for
    answer_only: true
    label: a weak parliament
    claim: European elections do not give voters real control.
    paraphrases:
      - MEPs can't even propose laws.
      - Nobody knows who their MEP is.
      - When did I vote for von der Leyen?
    rebuttals:
      - text: The Parliament elects the Commission's president, can dismiss the whole Commission, and amends or blocks most laws. Your own elected ministers must agree to them as well.
  - id: big-states
    side: for
    answer_only: true
    label: rule by the big members
    claim: The EU is run for the benefit of its largest members.
    paraphrases:
      - Germany and France call the shots.
      - Small countries just get outvoted.
      - Paris breaks the budget rules and nothing happens.
    rebuttals:
      - text: Germany and France would be big with or without the EU. Inside it Malta has a commissioner, a judge and sometimes a veto, and outside it would simply be told.
  - id: hungary
    side: for
    answer_only: true
    label: backsliding members
    claim: The EU has failed to protect democracy among its own members.
    paraphrases:
      - Orban built an autocracy with EU money.
      - Once you're in they can't do anything.
      - It talked about values while Poland's courts were packed.
    rebuttals:
      - text: The EU froze funds, imposed fines and backed the judges, which nobody else could do. Those countries' democrats wave its flag because they know how they would fare without it.
  - id: net-payers
    side: for
    answer_only: true
    label: the membership bill
    claim: Richer members pay in far more than they get back.
    paraphrases:
      - We could spend that money on our own hospitals.
      - Why should Dutch taxpayers fund roads in Romania?
      - EU grants are just our own money with a flag on.
    rebuttals:
      - text: The contribution is a sliver of national spending, and it buys entry to a vast market. The countries that pay most are the ones whose exporters gain most.
  - id: identity
    side: for
    answer_only: true
    label: national identity
    claim: The EU erodes national identity and culture.
    paraphrases:
      - There is no such thing as a European people.
      - Finland and Greece are too different to share a government.
      - Brussels forces its values on everyone.
    rebuttals:
      - text: After decades of membership the French are no less French and the Irish no less Irish. Small languages have official standing in the EU that they get nowhere else.
  - id: falling-behind
    side: for
    answer_only: true
    label: falling behind America
    claim: Europe's economy has fallen behind under the EU.
    paraphrases:
      - Where is the European Google?
      - America and China innovate while Europe regulates.
      - Growth has been stagnant for twenty years.
    rebuttals:
      - text: America and China grow giants because each has one huge home market. Europe's weakness is the national barriers that remain, and breaking up would multiply them.
  - id: gravy-train
    side: for
    answer_only: true
    label: the Brussels bureaucracy
    claim: The EU is a bloated bureaucracy that looks after itself.
    paraphrases:
      - The Parliament moves to Strasbourg every month.
      - Eurocrats get huge salaries and low taxes.
      - They waste time regulating bendy bananas.
    rebuttals:
      - text: The Commission employs fewer people than many a big city, and administration is a small part of its budget. One office writing one rule is cheaper than every capital writing its own.
  - id: brexit
    side: against
    answer_only: true
    label: the lesson of Brexit
    claim: Brexit shows how much a country loses by leaving.
    paraphrases:
      - Britain is poorer and most people regret it.
      - Look at the lorry queues at Dover.
      - Nobody talks about Frexit any more.
    rebuttals:
      - text: Unpicking half a century of law was bound to hurt, and much of the pain comes from barriers that the EU puts up against outsiders. A costly exit does not prove a good club.
  - id: is-elected
    side: against
    answer_only: true
    label: elected institutions
    claim: The EU is run by elected governments and an elected parliament.
    paraphrases:
      - We vote for MEPs every five years.
      - The Commission is just a civil service.
      - The Council is made up of our own ministers.
    rebuttals:
      - text: The body that proposes the laws is appointed, and the ministers bargain out of sight. No election lets Europeans throw out one programme and put in another.
  - id: voluntary
    side: against
    answer_only: true
    label: sovereignty freely pooled
    claim: Members choose to share sovereignty and are free to leave.
    paraphrases:
      - Nobody was forced to join.
      - Every treaty limits what you can do.
      - Article 50 exists so it's hardly a prison.
    rebuttals:
      - text: One generation agreed to a market, and later ones are bound by powers that it never imagined. A choice between obeying everything and tearing up your economy is not much of a choice.
  - id: queue
    side: against
    answer_only: true
    label: the queue to join
    claim: Countries are queuing to join, which shows the EU's worth.
    paraphrases:
      - Ukrainians died waving the EU flag.
      - Moldova and the Balkans are desperate to get in.
      - Most Europeans say they support membership.
    rebuttals:
      - text: Poor countries beside Russia naturally want grants and a way through the tariff wall. The rich ones with a free choice, like Norway and Switzerland, have said no.
  - id: reform
    side: against
    answer_only: true
    label: reform from within
    claim: The EU's faults are reasons to reform it.
    paraphrases:
      - No institution is perfect.
      - Fix the veto and the farm policy but keep the union.
      - It has learned since the euro crisis.
    rebuttals:
      - text: Deep reform needs every member to agree, including whoever profits from the fault. Farm subsidies and the trek to Strasbourg have been about to be reformed for decades.
  - id: roaming
    side: against
    answer_only: true
    label: everyday benefits
    claim: The EU makes everyday life cheaper and easier.
    paraphrases:
      - No more roaming charges.
      - One charger for every phone and compensation for late flights.
      - You get healthcare on holiday with one card.
    rebuttals:
      - text: Those are pleasant perks for people who travel, and ordinary agreements could deliver them. They weigh little against losing control of your laws or your currency.
  - id: one-rulebook
    side: against
    answer_only: true
    label: one rulebook for all
    claim: Common European rules cut red tape by replacing many national ones.
    paraphrases:
      - One standard is easier than twenty-seven.
      - Countries would regulate anyway.
      - The bendy banana stuff is a myth.
    rebuttals:
      - text: Most small firms never export, yet they must follow the whole European rulebook. A bad national rule can be repealed next year, and a bad European one is almost permanent.
  - id: euro-works
    side: against
    answer_only: true
    label: the benefits of the euro
    claim: The euro has brought stability and easier trade.
    paraphrases:
      - No more changing money or exchange rate risk.
      - Italy had terrible inflation with the lira.
      - Greece's debts were its own fault and it has recovered.
    rebuttals:
      - text: Saving a fee at the exchange desk is little comfort for a lost decade of work. A country with its own currency can devalue after a mistake, and one in the euro can only cut.
  - id: ukraine
    side: against
    answer_only: true
    label: standing up to Russia
    claim: The EU has united Europe against Russian aggression.
    paraphrases:
      - It imposed sanctions and sent billions to Ukraine.
      - Putin would love to see it break up.
      - With America unreliable we need Europe together.
    rebuttals:
      - text: The EU's biggest members spent years growing dependent on Russian gas. When the invasion came, individual nations sent weapons first while Brussels bargained over exemptions.
  - id: migrants-contribute
    side: against
    answer_only: true
    label: what European workers contribute
    claim: Workers from other member states give more than they take.
    paraphrases:
      - EU migrants pay more in tax than they claim.
      - Who would staff the hospitals and pick the fruit?
      - Britain left and immigration went up.
    rebuttals:
      - text: A country can invite every nurse and picker that it needs with visas. What membership removes is the voters' power to decide how many come and how fast.
  - id: pandemic
    side: against
    answer_only: true
    label: help in the pandemic
    claim: The EU supports its members when disaster strikes.
    paraphrases:
      - It bought Covid vaccines for everyone together.
      - The recovery fund rescued Italy and Spain.
      - Small countries would have been at the back of the queue.
    rebuttals:
      - text: When the pandemic struck, members shut their borders and held on to their masks. The joint vaccine scheme started slower than Britain's, and the recovery fund is debt that has still to be repaid.
  - id: scapegoat
    side: against
    answer_only: true
    label: Brussels as a scapegoat
    claim: National politicians blame the EU for their own failures.
    paraphrases:
      - Brussels doesn't run your schools or hospitals.
      - Governments vote for a rule and then complain about it at home.
      - Those problems would exist without the EU.
    rebuttals:
      - text: A system that lets ministers pass a law in private and disown it in public is itself the harm. Voters cannot punish anyone when they cannot tell who decided.
