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
    impact: Once foreigners count for less, a small comfort at home can outweigh a famine on the other side of a line.
    rebuttals:
      - kind: deny
        text: Putting your own nation first does not mean that foreigners are worth less. I feed my own children first without thinking yours inferior.
      - kind: turn
        text: People who are told to love all humanity equally tend to do little for anyone. Lives are best protected when each has a nation that feels responsible for it.
    defence: You know your children, but your compatriots are millions of strangers. Preferring one stranger to another by birthplace is no family duty.
    question: Why should a child just across the border matter less than a child just inside it?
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
    impact: Railways and schools take a generation to repay. Poor families get them only when those in charge care about the country's future as well as their own.
    example: South Korea made industrial growth a national mission as it rose out of poverty.
    rebuttals:
      - kind: turn
        text: National ambition also builds tariff walls, prestige projects and oversized armies. Countries that chase self-sufficiency make their own people poorer.
      - kind: deny
        text: Nearly every government talks of national greatness, and only some deliver growth. Trade, schooling and honest courts make the difference.
    defence: Good schools and honest courts need officials who would rather build the country than loot it. Devotion to the nation gives them that motive.
    question: Why would a talented graduate stay and build a poor country without some loyalty to it?
