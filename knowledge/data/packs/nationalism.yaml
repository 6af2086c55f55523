format: 1
id: nationalism
motion: Nationalism does more harm than good
topic_side: against
same: [We oppose nationalism, We regret nationalism, We regret the rise of nationalism, We should reject nationalism, Nationalism is bad for society, Nationalism is harmful, Nationalism is a force for evil, We prefer a world without nationalism, We should abandon nationalism, We condemn nationalism]
opposite: [Nationalism does more good than harm, We support nationalism, Nationalism is a force for good, We should embrace nationalism]
author: model-written
points:
  - id: war
    side: for
    label: nationalism and war
    claim: Nationalism turns quarrels between countries into wars.
    paraphrases:
      - Both world wars grew out of national rivalry.
      - Leaders wave the flag to send young people off to die.
      - Believing your country is the greatest makes you ready to invade others.
      - Nationalists will fight over any scrap of land they think is theirs.
    paths:
      - chain: nationalism | + inflames | border disputes | + lead to | war
        because: giving up any land comes to look like treason
        starts: topic
        ends: bad
      - chain: nationalism | + fuels | arms races | + raise | the risk of war
        because: each country takes its neighbour's strength as an insult
        starts: topic
        ends: bad
    impact: Conscripts and civilians die over ground that two calmer governments could have divided at a table.
    example: Rival nationalisms tore Yugoslavia apart, and set former neighbours at war with each other.
    rebuttals:
      - kind: deny
        text: People fought for kings, gods and plunder long before they fought for nations. The hunger for power starts wars, and it borrows whatever banner is nearest.
      - kind: turn
        text: Nationalism is what made conquest stop paying. An invader who knows that a whole people will resist has a reason to stay at home.
    defence: A greedy king could trade a province and go home. Once the soil is sacred to millions, no leader dares to settle.
    question: When two nations each call the same valley their homeland, what does nationalism tell them to do?
  - id: minorities
    side: for
    label: minorities as outsiders
    claim: Nationalism treats minorities as outsiders in their own country.
    principle: national-identity/second
    paraphrases:
      - It breeds racism and xenophobia.
      - Immigrants get told they will never really belong.
      - It splits people into us and them by blood or religion.
      - The dream of a pure nation ends in ethnic cleansing.
    paths:
      - chain: nationalism | + feeds | suspicion of minorities | + drives | discrimination
        because: defining the true people means deciding who does not count
        starts: topic
        ends: bad
      - chain: nationalism | + drives | forced assimilation | - destroys | minority cultures
        because: a second language or faith looks like divided loyalty
        starts: topic
        ends: good
    impact: Families who have never lived anywhere else must keep proving their loyalty, and are the first to be blamed when times turn hard.
    example: Nazi Germany stripped its Jews of citizenship in the name of the nation.
    rebuttals:
      - kind: deny
        text: A nation can be defined by citizenship and shared values. That kind of nationalism tells a minority that they belong as fully as anyone.
      - kind: turn
        text: Take away the nation and people fall back on race, clan and sect. A minority is far more of an outsider there, since those are clubs it cannot join.
    defence: Even a nation of shared values has someone setting the loyalty test. It is always the same families who are asked to sit it.
    question: Who decides which citizens are real members of the nation?
  - id: cooperation
    side: for
    label: problems that cross borders
    claim: Nationalism stops countries from solving shared problems together.
    principle: alliances/first
    paraphrases:
      - Climate change cannot be fixed if everyone puts their own country first.
      - Nationalists walk out of treaties and international bodies.
      - Rich states hoarded vaccines during the pandemic.
      - Global challenges need us to think as one humanity.
    paths:
      - chain: nationalism | - undermines | international cooperation | + protects | the climate
        because: every concession to foreigners is attacked at home as surrender
        starts: topic
        ends: good
      - chain: nationalism | + encourages | vaccine hoarding | + prolongs | pandemics
        because: leaders are rewarded only for protecting their own citizens
        starts: topic
        ends: bad
    impact: Carbon and viruses pass through any frontier. While each country waits for the others to pay, all of them suffer.
    rebuttals:
      - kind: deny
        text: Proud nations cooperate whenever it serves their people. They disagree over who pays, and that quarrel would be there without a single flag.
      - kind: turn
        text: Treaties last when voters believe that their government fought their corner. Ignore national feeling and the deal is torn up at the next election.
    defence: The hardest agreements need someone to pay first and trust the rest to follow. Nationalism makes that first step political suicide.
    question: Why would a government that puts its own nation first cut emissions to save someone else's coast?
  - id: strongmen
    side: for
    label: cover for strongmen
    claim: Nationalism lets leaders silence their critics by calling them traitors.
    principle: checks-on-power/first
    paraphrases:
      - Dictators always wrap themselves in the flag.
      - It demands blind loyalty to the state.
      - Demagogues use it to distract from their own corruption.
      - Anyone who questions the government is branded unpatriotic.
    paths:
      - chain: nationalism | - stifles | dissent | - checks | abuse of power
        because: rulers can present an attack on them as disloyalty to the country
        starts: topic
        ends: bad
      - chain: nationalism | + empowers | strongmen | - dismantle | independent courts
        because: one leader can claim to speak for the whole people
        starts: topic
        ends: good
    impact: When judges and reporters can be dismissed as foreign agents, ordinary citizens have nobody left to take their side.
    rebuttals:
      - kind: shrink
        text: Tyrants have silenced critics in the name of God and of the workers too. What stops them is free courts and elections, which many proud nations have.
      - kind: turn
        text: Nationalism says that the country belongs to its people rather than its ruler. That is why crowds who topple dictators so often carry the national flag.
    defence: A nation cannot speak, so somebody always claims to speak for it. The one who controls the army and the broadcasts usually wins that claim.
    question: How do you oppose a leader who has persuaded people that he is the nation?
  - id: myths
    side: for
    label: national myths
    claim: Nationalism teaches people a false and flattering version of their history.
    principle: truth/second
    paraphrases:
      - Countries whitewash their atrocities to protect their pride.
      - School textbooks become patriotic propaganda.
      - It sells a golden age that never existed.
      - Nationalists can never admit that their side did wrong.
    paths:
      - chain: nationalism | + encourages | denial of atrocities | - blocks | reconciliation
        because: admitting an old crime feels like insulting the homeland
        starts: topic
        ends: good
      - chain: nationalism | + sustains | ancient grievances | + feed | hatred of neighbours
        because: schoolbooks record every wrong suffered and none committed
        starts: topic
        ends: bad
    impact: Survivors are called liars, and children on both sides of a border grow up sure that their people were only ever the victims.
    rebuttals:
      - kind: turn
        text: You can only be ashamed of your country's history if you feel that it is yours. National feeling is what makes people apologise for crimes older than they are.
      - kind: outweigh
        text: National stories do simplify. They also give a people heroes and ideals, which reformers use to shame the country into doing better.
    defence: Honest reckonings with the past are nearly always won over the protests of nationalists. They are the ones who want the chapter cut.
    question: When the archives contradict the national story, which does a nationalist want taught?
  - id: birth
    side: for
    label: the accident of birth
    claim: A person's life is worth no less because they were born abroad.
    principle: loyalty/second
    paraphrases:
      - Borders are arbitrary lines on a map.
      - We are all human beings before we are citizens.
      - It is irrational to favour people just for sharing your passport.
      - Nobody earns their nationality, so it makes nobody superior.
    paths:
      - chain: nationalism | + breeds | indifference to foreigners | + prolongs | global poverty
        because: suffering beyond the border is treated as somebody else's business
        starts: topic
        ends: bad
    impact: Once foreigners count for less, a small comfort at home can outweigh a famine on the other side of a line.
    rebuttals:
      - kind: deny
        text: Putting your own nation first does not mean that foreigners are worth less. I feed my own children first without thinking yours inferior.
      - kind: turn
        text: People who are told to love all humanity equally tend to do little for anyone. Lives are best protected when each has a nation that feels responsible for it.
    defence: You know your children, but your compatriots are millions of strangers. Preferring one stranger to another by birthplace is no family duty.
    question: Why should a child just across the border matter less than a child just inside it?
  - id: protectionism
    side: for
    label: trade barriers
    claim: Nationalism makes countries poorer by turning them against trade.
    paraphrases:
      - Tariffs just put prices up.
      - Look what Brexit did to the economy.
      - America First trade wars hurt everyone.
    paths:
      - chain: nationalism | + encourages | trade barriers | - lower | living standards
        because: buying from foreigners comes to look like losing to them
        starts: topic
        ends: good
    impact: The neighbour retaliates, and both peoples pay more for less. The poorest notice first, at the till.
    example: The tariff wars between the two world wars deepened the Depression.
    rebuttals:
      - kind: deny
        text: Some of the proudest nations are the keenest traders. Japan and South Korea made exporting a patriotic mission.
      - kind: outweigh
        text: The cheapest supplier is not everything. A country that can make its own food and medicine is glad of it when the borders close.
    defence: Those exporters grew rich because other countries kept their markets open. If every nation had put itself first, they would have had nobody to sell to.
    question: What happens to our exporters when every other country follows your advice?
  - id: refugees
    side: for
    label: closed doors
    claim: Nationalism turns countries against refugees and migrants.
    principle: loyalty/second
    paraphrases:
      - It's why we build walls and let boats sink.
      - Immigrants get blamed for everything.
      - Xenophobia shuts out people fleeing war.
    paths:
      - chain: nationalism | + hardens | hostility to refugees | - closes | routes to safety
        because: a stranger in need is seen as a threat to the homeland
        starts: topic
        ends: good
    impact: People who have done nothing wrong are sent back to the danger that they fled, because they were born on the wrong side of a line.
    example: The liner St Louis, carrying Jewish refugees, was turned away from Cuba and North America.
    rebuttals:
      - kind: deny
        text: A confident nation can welcome people and make them its own. Scottish nationalists campaign for more immigration.
      - kind: turn
        text: Voters accept newcomers when they trust that the border is theirs to control. Sneer at that wish and the backlash shuts the door altogether.
    defence: The welcome lasts while times are good. In a crisis, the rule that our own come first is always there to be used, and a crisis is when refugees knock.
    question: What does putting our own people first mean for the family in the boat?
  - id: distraction
    side: for
    label: a distraction from real problems
    claim: Nationalism distracts people from the failures of their own rulers.
    paraphrases:
      - Politicians wave the flag to hide corruption.
      - It gets workers blaming foreigners instead of the rich.
      - Start a quarrel abroad and nobody asks about the economy.
    paths:
      - chain: nationalism | + supplies | foreign scapegoats | - weaken | pressure for reform
        because: people are eager to believe that their troubles come from outside
        starts: topic
        ends: good
    impact: Wages stay low and hospitals stay broken. The public is paid in pride, which costs the government nothing.
    example: Argentina's junta invaded the Falklands in the middle of an economic crisis.
    rebuttals:
      - kind: turn
        text: Love of country is what makes people furious at those who loot it. Crowds that bring down corrupt rulers usually carry the national flag.
      - kind: shrink
        text: A failing ruler will always find a scapegoat. Soviet leaders blamed class enemies, and theocrats blame heretics.
    defence: Other excuses work on a faction, but the flag works on nearly everyone. Even the ruler's rivals feel obliged to rally round.
    question: Why do governments so often discover a foreign enemy just as prices rise?
  - id: separatism
    side: for
    label: countries torn apart
    claim: Nationalism tears mixed countries apart.
    principle: self-determination/second
    paraphrases:
      - Look at Yugoslavia.
      - Every group wanting its own state means civil war.
      - Partition in India killed and uprooted millions.
    paths:
      - chain: nationalism | + fuels | separatism | + leads to | ethnic cleansing
        because: each people is told that it needs a state of its own
        starts: topic
        ends: bad
    impact: Peoples do not live in tidy blocks. To make the map match the idea, somebody's neighbours have to be driven out.
    example: Yugoslavia broke up in wars between peoples who had long lived side by side.
    rebuttals:
      - kind: deny
        text: Norway left Sweden in peace, and Czechs and Slovaks parted with a handshake. The bloodshed comes when a people is held by force.
      - kind: turn
        text: Yugoslavia fell because too few people felt Yugoslav. A strong shared nationhood is what holds a mixed country together.
    defence: The peaceful partings happened where the populations were already separate. Most of the world is mixed, street by street.
    question: When two nations claim the same town, what does nationalism tell them to do?
  - id: solidarity
    side: against
    label: solidarity among strangers
    claim: Nationalism makes people willing to sacrifice for fellow citizens they have never met.
    principle: loyalty/first
    paraphrases:
      - We pay taxes for each other because we feel like one people.
      - Welfare states rest on a sense of national community.
      - Love of country makes people pull together in a crisis.
      - Patriotic feeling inspires service and civic duty.
    paths:
      - chain: nationalism | + builds | solidarity | + sustains | public services
        because: people see a distant stranger as one of their own
        starts: topic
        ends: good
      - chain: nationalism | + inspires | volunteering | + speeds | recovery from disasters
        because: a flood in a distant province feels like trouble at home
        starts: topic
        ends: good
    impact: The sick and the poor depend on richer people, in richer regions, agreeing that their troubles are a shared concern.
    rebuttals:
      - kind: deny
        text: People pay for hospitals and pensions because they expect to need them and trust the system. Plenty of fiercely nationalist countries neglect their poor.
      - kind: turn
        text: Generosity that rests on being one of us is withdrawn from anyone who seems not to be. Nationalism hands people a reason to refuse their own neighbours.
    defence: Self-interest cannot explain why a rich region supports a poor one for generations. Ask it to do the same for a foreign one and see what happens.
    question: Why do people accept taxes for their compatriots that they would never pay for foreigners?
  - id: liberation
    side: against
    label: freedom from empire
    claim: Nationalism gives peoples the strength to throw off foreign rule.
    principle: self-determination/first
    paraphrases:
      - Anti-colonial movements were nationalist movements.
      - It is how the colonies won their independence.
      - Small countries resist invasion because they believe in their nation.
      - Every people deserves a homeland that it governs itself.
    paths:
      - chain: nationalism | + inspires | independence movements | - end | colonial rule
        because: scattered subjects come to see themselves as one people
        starts: topic
        ends: bad
      - chain: nationalism | + sustains | resistance to occupation | + wins | self-government
        because: a people remembers who it is through generations of foreign rule
        starts: topic
        ends: good
    impact: Much of humanity was once ruled from distant capitals for someone else's profit. The demand to be a nation is what changed that.
    example: Indian nationalists built the mass movement that won independence from Britain.
    rebuttals:
      - kind: turn
        text: The empires that those peoples fought were driven by national glory themselves. You are crediting nationalism with curing a disease that it spread.
      - kind: outweigh
        text: Independence is won once, and the nationalism stays. It has often gone on to partition the country and turn on the minorities inside it.
    defence: Empires existed for thousands of years before nationalism. They became impossible to hold only once their subjects thought of themselves as nations.
    question: What would you have had colonised peoples rally around, if not their nation?
  - id: unity
    side: against
    label: bridging divisions
    claim: A national identity unites people across class, religion and ethnicity.
    principle: national-identity/first
    paraphrases:
      - One flag brings very different communities together.
      - Without nation-building a country breaks into rival factions.
      - It gives a diverse society something in common.
      - National pride creates cohesion and stability.
    paths:
      - chain: nationalism | + creates | a shared identity | - restrains | sectarian conflict
        because: rival groups learn the same language and celebrate the same days
        starts: topic
        ends: bad
      - chain: nationalism | - weakens | clan favouritism | + feeds | corruption
        because: officials learn to serve the whole country before their relatives
        starts: topic
        ends: bad
    impact: Where people trust only their own sect, every election is a headcount and every defeat is a threat to their safety.
    example: Tanzania used Swahili and a common national identity to bind together its many ethnic groups.
    rebuttals:
      - kind: turn
        text: The national identity is usually the largest group's identity with a flag on it. Pressing it on everyone else is how separatist revolts begin.
      - kind: shrink
        text: Nationalism unites people mainly by giving them a common enemy. That only moves the hostility to the border.
    defence: A nation is one of the few identities that a person can join while keeping their faith and family. No sect or ethnic group can offer that.
    question: What else makes a rich city banker and a poor farmer of another faith say we?
  - id: self-government
    side: against
    label: democratic self-government
    claim: Nationalism keeps power with governments that their own people can remove.
    principle: democratic-legitimacy/first
    paraphrases:
      - Democracy only works within a nation state.
      - Our laws should not be made by unelected international bodies.
      - Sovereignty lets voters control their own affairs.
      - Someone has to stand up to distant global elites.
    paths:
      - chain: nationalism | + defends | national sovereignty | + protects | democratic accountability
        because: voters refuse to hand decisions to distant foreign bodies
        starts: topic
        ends: good
      - chain: nationalism | + encourages | civic duty | + strengthens | democracy
        because: people take trouble over a country that they feel is theirs
        starts: topic
        ends: good
    impact: Corporations can lobby in any capital. An ordinary worker has one vote, and it counts only while decisions stay where that vote is cast.
    rebuttals:
      - kind: deny
        text: Keeping power inside the country does not put it in the people's hands. Many of the loudest champions of sovereignty never face a fair election.
      - kind: turn
        text: A small country standing alone takes the rules that great powers and markets set. Pooling sovereignty gives its voters more control.
    defence: Sovereignty does not guarantee democracy, but nobody has built one without it. There is no global public that can throw out a global official.
    question: How does a voter get rid of an international body that governs badly?
  - id: culture
    side: against
    label: languages and heritage
    claim: Nationalism keeps distinct languages and cultures alive.
    principle: tradition/first
    paraphrases:
      - Globalisation would make everywhere the same.
      - National pride preserves our customs and traditions.
      - Small peoples would lose their mother tongue without it.
      - People need roots and a heritage to belong to.
    paths:
      - chain: nationalism | + revives | native languages | + carry | cultural heritage
        because: people demand schools and broadcasts in their own tongue
        starts: topic
        ends: good
      - chain: nationalism | + inspires | music and literature | + enrich | the world's culture
        because: artists turn to their own people's songs and stories
        starts: topic
        ends: good
    impact: When a language goes, its songs and stories go with it, and children lose the thread that ties them to their grandparents.
    example: Welsh nationalists campaigned for years to win a television channel in Welsh.
    rebuttals:
      - kind: turn
        text: Nationalism is a great destroyer of languages. France shamed Breton and Occitan out of its classrooms in order to make one nation.
      - kind: deny
        text: People sang their songs and cooked their food long before there were nationalists. A culture lives by being enjoyed, and by borrowing from its neighbours.
    defence: Affection alone cannot hold out against a bigger language that brings all the jobs. It takes schools and laws, and those take a national movement.
    question: Who will fight for a small language if its speakers stop caring about being a people?
  - id: development
    side: against
    label: building the country
    claim: National ambition drives countries to develop their economies.
    principle: jobs-and-growth/first
    paraphrases:
      - Pride in the nation motivates people to work and build.
      - Putting your country first protects its industries and jobs.
      - Rivalry between nations spurs progress and invention.
      - Patriotic leaders invest at home instead of selling out to foreigners.
    paths:
      - chain: nationalism | + spurs | public investment | + drives | economic growth
        because: leaders feel shamed when their country lags behind its rivals
        starts: topic
        ends: good
      - chain: nationalism | + spurs | mass education | + raises | living standards
        because: a country that wants to be strong needs every child to read
        starts: topic
        ends: good
    impact: Railways and schools take a generation to repay. Poor families get them only when those in charge care about the country's future as well as their own.
    example: South Korea made industrial growth a national mission as it rose out of poverty.
    rebuttals:
      - kind: turn
        text: National ambition also builds tariff walls, prestige projects and oversized armies. Countries that chase self-sufficiency make their own people poorer.
      - kind: deny
        text: Nearly every government talks of national greatness, and only some deliver growth. Trade, schooling and honest courts make the difference.
    defence: Good schools and honest courts need officials who would rather build the country than loot it. Devotion to the nation gives them that motive.
    question: Why would a talented graduate stay and build a poor country without some loyalty to it?
  - id: defence
    side: against
    label: the will to resist
    claim: Nationalism gives people the courage to defend their country from invasion.
    principle: loyalty/first
    paraphrases:
      - Ukraine would have fallen without it.
      - National spirit is what beat Hitler.
      - Nobody dies for a trade bloc.
    paths:
      - chain: nationalism | + stiffens | resistance to invaders | - deters | aggression
        because: people will risk their lives for a homeland they love
        starts: topic
        ends: bad
    impact: A small country cannot outspend an empire. Its only protection is that its people will not give in, and that the empire knows it.
    example: Ukrainians volunteered in great numbers when Russia invaded.
    rebuttals:
      - kind: turn
        text: The invader is driven by nationalism too. You are praising it for helping to survive the wars that it starts.
      - kind: deny
        text: People fight for their homes, their families and their freedom. They need no doctrine about the nation to resist a tank in their street.
    defence: A man who cared only for his family would put them in the car and leave. Conquerors existed long before nations, and it is nations that have stopped them.
    question: What makes someone go back to fight for a city where he knows nobody?
  - id: belonging
    side: against
    label: a sense of belonging
    claim: Nationalism gives ordinary people belonging and pride.
    principle: national-identity/first
    paraphrases:
      - Humans need to be part of something bigger.
      - Think how a country feels during the World Cup.
      - Without it we're just lonely consumers.
    paths:
      - chain: nationalism | + creates | a sense of belonging | - eases | loneliness
        because: everyone shares in the country's story whatever their wealth or talent
        starts: topic
        ends: bad
    impact: The successful have careers and networks to tell them who they are. For many other people, their country is the one great thing that they own.
    rebuttals:
      - kind: deny
        text: People find belonging in family, faith, town and club. None of those comes with an army.
      - kind: outweigh
        text: The warmth inside the circle is bought by shutting others out. A good feeling cannot balance what is done to those who do not belong.
    defence: Clubs and congregations are shrinking, and each holds only its own sort. The nation is the one home that nobody has to qualify for.
    question: What would you offer in its place to someone with no career, church or fortune?
  - id: equal-citizens
    side: against
    label: from subjects to citizens
    claim: Nationalism turned the subjects of kings into equal citizens.
    principle: democratic-legitimacy/first
    paraphrases:
      - Modern democracy was born with the nation state.
      - The French Revolution was nationalist.
      - It says the country belongs to the people.
    paths:
      - chain: nationalism | + spreads | equal citizenship | - ends | aristocratic privilege
        because: the peasant belongs to the country as fully as the duke
        starts: topic
        ends: bad
    impact: Before it, provinces and their people were handed over as wedding presents. We owe it the very thought that a state needs our consent.
    example: French revolutionaries swept away noble privilege in the name of the nation.
    rebuttals:
      - kind: deny
        text: Equal citizenship came from the idea of human rights. Nationalism has served kaisers and dictators just as happily as parliaments.
      - kind: shrink
        text: Whatever it did against kings two centuries ago, that work is finished. Today it is mostly used to say which citizens do not really count.
    defence: Philosophers wrote about rights, but it took peoples to win them. Democracy has lasted only where there was a people who felt that they could lose a vote to each other.
    question: Can you name a lasting democracy whose citizens do not think of themselves as a nation?
  - id: globalisation
    side: against
    label: a shield against global markets
    claim: Nationalism protects workers and resources from global corporations.
    principle: loyalty/first
    paraphrases:
      - Globalisation gutted our factory towns.
      - A government should put its own workers first.
      - It stops foreign companies from looting poor countries.
    paths:
      - chain: nationalism | + protects | home industries | + sustain | working communities
        because: voters insist that their government puts its own people first
        starts: topic
        ends: good
    impact: Capital can move anywhere and a welder cannot. His only hold on the powerful is that they owe him something as a countryman.
    example: Norway kept its oil wealth under national control and saved it for its citizens.
    rebuttals:
      - kind: turn
        text: Global firms love rival nations, because they can play them off over tax and wages. Only countries that act together can bring them to heel.
      - kind: deny
        text: Protection mostly enriches well-connected owners at home. The worker pays higher prices, and loses his job when other countries hit back.
    defence: Global bodies have had decades to defend that worker, and wrote rules for investors instead. What protection he has was won from his own state.
    question: If a government will not put its own workers first, who will?
  - id: fascism
    side: for
    answer_only: true
    label: fascism and genocide
    claim: Nationalism produced fascism and the worst genocides in history.
    paraphrases:
      - Look at Nazi Germany.
      - Two world wars and the Holocaust.
      - Think of Rwanda and the Armenians.
    rebuttals:
      - text: Those were creeds of racial supremacy, which denied other nations the right to exist. Poles, Greeks and many more resisted them out of national feeling, and Stalin killed millions in the name of class.
  - id: not-patriotism
    side: for
    answer_only: true
    label: patriotism is different
    claim: The good that you describe is patriotism and not nationalism.
    paraphrases:
      - Patriots love their country and nationalists hate others.
      - You can be proud without feeling superior.
      - Nationalism means my country right or wrong.
    rebuttals:
      - text: You cannot win by giving everything good another name. Nationalism is the belief that a people should govern itself and look after its own, and Gandhi called himself a nationalist.
  - id: putin
    side: for
    answer_only: true
    label: Russia's invasion
    claim: Nationalism is driving today's most dangerous governments.
    paraphrases:
      - Putin invaded Ukraine for Russian greatness.
      - China is threatening Taiwan.
      - It's behind every flashpoint from Kashmir to Gaza.
    rebuttals:
      - text: A ruler who denies that his neighbour is a nation is building an empire. The principle that each people may govern itself is exactly what condemns him.
  - id: populists
    side: for
    answer_only: true
    label: the far right today
    claim: Nationalism is fuelling the far right and hate crime.
    paraphrases:
      - Look at Trump, Orban and Le Pen.
      - Hindu nationalism gets Muslims attacked.
      - White nationalists are marching again.
    rebuttals:
      - text: Extremists grab the flag when moderate leaders are too embarrassed to hold it. The answer that has beaten them is a national story which includes every citizen.
  - id: liberation-sours
    side: for
    answer_only: true
    label: after independence
    claim: Nationalist liberators often become oppressors themselves.
    paraphrases:
      - Look at Mugabe.
      - Burma won independence and turned on its minorities.
      - They just swap a foreign tyrant for a local one.
    rebuttals:
      - text: Some did, in states that empire had left with no democratic institutions. Hardly any of those peoples would take the empire back, and many have since removed their own rulers.
  - id: empire-too
    side: for
    answer_only: true
    label: the cause of empire
    claim: Colonialism was itself a product of nationalism.
    paraphrases:
      - The empires were built for national glory.
      - It only solves a problem that it created.
      - The scramble for Africa was flag-planting.
    rebuttals:
      - text: Romans, Mongols and Ottomans built empires long before nationalism existed. Empire is the old habit of mankind, and nationalism is the idea that made it impossible to keep.
  - id: civic-slides
    side: for
    answer_only: true
    label: civic nationalism under strain
    claim: Inclusive nationalism slides into the ethnic kind under pressure.
    paraphrases:
      - Civic nationalism is a myth.
      - There is always an us and a them.
      - America interned its Japanese citizens.
    rebuttals:
      - text: When that happens, the victims' strongest reply is that they belong to the nation too. That appeal won civil rights, and countries have grown more inclusive by it.
  - id: other-bonds
    side: for
    answer_only: true
    label: solidarity without nations
    claim: People can care for each other without nationalism.
    paraphrases:
      - We can unite around human rights.
      - I'm a citizen of the world.
      - I pay tax because it's fair and not because of a flag.
    rebuttals:
      - text: Compare what any country spends on its own poor with what it gives abroad. Love of humanity is real, but it has never paid for a health service.
  - id: european-peace
    side: for
    answer_only: true
    label: peace in Europe
    claim: Europe found peace by putting nationalism aside.
    paraphrases:
      - The EU ended centuries of war.
      - France and Germany pooled their sovereignty.
      - Open borders made everyone richer.
    rebuttals:
      - text: Europe became peaceful once its empires had gone and its nations were secure in their borders. Its union is a club of proud countries, and the Poles and Balts joined to protect their independence.
  - id: invented
    side: for
    answer_only: true
    label: invented nations
    claim: Nations are inventions that deserve no special loyalty.
    paraphrases:
      - Borders are just lines on a map.
      - Why be proud of an accident of birth?
      - They're imagined communities.
    rebuttals:
      - text: Money and human rights are inventions too, and they do great good. You did not choose your family either, and you still owe it something.
  - id: cannon-fodder
    side: for
    answer_only: true
    label: dying for a flag
    claim: Nationalism persuades the young to die for their rulers' ambitions.
    paraphrases:
      - Boys queued up for the trenches.
      - It's brainwashing from the school pledge onwards.
      - Blind loyalty makes people follow any order.
    rebuttals:
      - text: Kings marched peasants to war for centuries without asking what they felt. Once soldiers were fellow citizens, their deaths had to be justified to the country.
  - id: scale-of-harm
    side: for
    answer_only: true
    label: weighing the harm
    claim: The horrors of nationalism outweigh any comfort that it gives.
    paraphrases:
      - Millions dead against a nice feeling.
      - No anthem is worth a genocide.
      - In a nuclear age once is enough.
    rebuttals:
      - text: The other side of the scale holds the freedom of most of mankind from empire, and every welfare state. You count the disasters because they have dates, and miss the good because it happens daily.
  - id: civic
    side: against
    answer_only: true
    label: civic nationalism
    claim: Nationalism can rest on shared values and welcome anyone.
    paraphrases:
      - I'm defending civic nationalism and not the ethnic kind.
      - Look at Canada or Scotland.
      - Anyone can become an American.
    rebuttals:
      - text: The gentle version is what nationalism says in good times. Once there is a test of who truly shares our values, it is always the same minorities who are asked to sit it.
  - id: extremes
    side: against
    answer_only: true
    label: judging by the extremes
    claim: It is unfair to judge nationalism by its extremists.
    paraphrases:
      - Nazism was racism and imperialism.
      - Anything is bad taken too far.
      - You're confusing it with fascism.
    rebuttals:
      - text: An idea must answer for where it regularly leads. This one has ended in massacre on almost every continent, which is too often to be called a misunderstanding.
  - id: just-love
    side: against
    answer_only: true
    label: love of one's country
    claim: Loving your own country does not mean hating others.
    paraphrases:
      - It's just being proud of where you're from.
      - What's wrong with flying the flag?
      - Cheering for your team hurts nobody.
    rebuttals:
      - text: Fondness for home needs no ideology, and I have no quarrel with it. Nationalism adds that the nation's interest comes before other claims, and that is what does the harm.
  - id: like-family
    side: against
    answer_only: true
    label: the nation as a family
    claim: Putting your own nation first is like putting your family first.
    paraphrases:
      - You feed your own kids before the neighbour's.
      - Charity begins at home.
      - A government's first duty is to its citizens.
    rebuttals:
      - text: A parent may favour her child, but she may not rob the neighbours for him. A nation is millions of strangers with an army, and the family talk is how it gets excused.
  - id: gandhi
    side: against
    answer_only: true
    label: Gandhi and Mandela
    claim: Some of history's greatest heroes were nationalists.
    paraphrases:
      - Gandhi freed India.
      - Mandela united South Africa.
      - What about Bolivar or the Irish?
    rebuttals:
      - text: They are admired because they appealed to rights that belong to everyone. Gandhi was murdered by a nationalist, for being too generous to the other side.
  - id: wars-anyway
    side: against
    answer_only: true
    label: wars before nations
    claim: People fought wars long before nationalism.
    paraphrases:
      - Wars are really about resources and power.
      - Religion and communism killed just as many.
      - Humans are tribal and would find another excuse.
    rebuttals:
      - text: Greed may start a quarrel, but a quarrel over money can be settled. Nationalism makes the land sacred and every civilian an enemy, so the wars become total.
  - id: failed-states
    side: against
    answer_only: true
    label: states without a nation
    claim: Countries without a strong national identity fall apart.
    paraphrases:
      - Look at Lebanon, Iraq or Afghanistan.
      - Tanzania built a nation and avoided tribal war.
      - Singapore made one people out of many.
    rebuttals:
      - text: Those that fell apart were also invaded or misruled, and often had several nationalisms at once. What holds a mixed country together is a state that treats its groups fairly.
  - id: no-alternative
    side: against
    answer_only: true
    label: the lack of an alternative
    claim: There is no workable alternative to a world of nations.
    paraphrases:
      - Do you want a world government?
      - The UN is useless.
      - Nobody feels loyalty to Brussels or to humanity.
    rebuttals:
      - text: We can keep countries as we keep counties, as a way to get things run. That requires no belief that ours is special or that its interest always comes first.
  - id: cooperate-anyway
    side: against
    answer_only: true
    label: proud nations cooperating
    claim: Proud nations cooperate whenever it serves them.
    paraphrases:
      - NATO is made of patriotic countries.
      - You can put your country first and still sign treaties.
      - Climate action is in the national interest.
    rebuttals:
      - text: They cooperate while it costs them nothing. The hardest problems need each country to give something up, and then every nationalist waits for the others to go first.
  - id: rivalry
    side: against
    answer_only: true
    label: friendly rivalry
    claim: Competition between nations spurs great achievements.
    paraphrases:
      - National pride put a man on the moon.
      - The Olympics push everyone to be better.
      - Rival countries race to innovate.
    rebuttals:
      - text: The rockets of the space race were built to carry warheads. Science moves fastest when it crosses borders, and rivalry keeps it secret.
  - id: borders
    side: against
    answer_only: true
    label: control of borders
    claim: A nation has the right to control its borders and keep its character.
    paraphrases:
      - Wanting less immigration isn't racist.
      - A country without borders isn't a country.
      - Newcomers should integrate.
    rebuttals:
      - text: A state can set an immigration policy on plain grounds such as housing and jobs. Nationalism makes it a matter of who is really one of us, and that question never stops at the border.
  - id: stateless
    side: against
    answer_only: true
    label: peoples without a state
    claim: Persecuted peoples need a nation state to be safe.
    paraphrases:
      - Ask the Kurds if nationalism is bad.
      - Palestinians and Tibetans just want a homeland.
      - Jews learned what having no country means.
    rebuttals:
      - text: Those peoples were persecuted by somebody else's nationalism. Each new homeland makes a new minority inside it, so the only lasting safety is equal rights wherever you live.
