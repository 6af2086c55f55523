format: 1
id: open-borders
motion: We should have open borders
topic_side: for
same:
  - We should adopt open borders
  - We should adopt an open borders policy
  - We should allow open borders
  - We should introduce open borders
  - We should open our borders
  - We should open the borders
  - We should open all borders
  - We should abolish immigration controls
  - We should abolish immigration restrictions
  - We should abolish border controls
  - We should abolish borders
  - We should allow unrestricted immigration
  - We should allow unlimited immigration
  - We should allow free migration
  - We should allow free movement of people across borders
  - Countries should have open borders
  - Borders should be open
  - People should be free to live in any country
  - Open borders do more good than harm
  - We prefer a world with open borders
  - We support open borders
  - We support global freedom of movement
opposite:
  - We should reject open borders
  - We should not have open borders
  - We should keep immigration controls
  - We should keep border controls
  - We should keep immigration restrictions
  - Open borders do more harm than good
  - We oppose open borders
  - We oppose unrestricted immigration
  - We support immigration controls
  - We support border controls
author: model-written
points:
  - id: birthplace
    side: for
    label: the lottery of birth
    claim: Where you were born should not decide where you may live.
    principle: immigration/first
    paraphrases:
      - Freedom of movement is a human right.
      - Borders are arbitrary lines on a map.
      - Nobody earned their passport, it's just luck.
      - It is discrimination to shut people out for being born abroad.
    paths:
      - chain: immigration controls | + entrench | inherited privilege | + widens | global inequality
        because: the passport that you are born with fixes what you can earn
        starts: opposite
        ends: bad
    impact: An employer wants to hire her and a landlord wants to rent to her. Armed guards stop her all the same, for something settled on the day that she was born.
    rebuttals:
      - kind: deny
        text: Nobody earns their family either, and that gives no stranger a right to move in. The luck of birthplace creates a duty to help people, which is not a right to settle anywhere.
      - kind: outweigh
        text: A wish to live in another country matters, but so does the say of those who built and sustain it. A people that cannot decide who joins it no longer governs itself.
    defence: A country is not a private house, and a newcomer only asks to deal with those who want her. We would be outraged if a rich city barred people born in a poor town.
    question: What did you do to deserve your passport?
  - id: poverty
    side: for
    label: escaping poverty
    claim: Letting people move for work is the fastest way to reduce world poverty.
    principle: immigration/first
    paraphrases:
      - The same worker earns many times more in a rich country.
      - Remittances do more than foreign aid ever has.
      - People deserve the chance to go and find a better life.
      - Migration controls lock in global inequality.
    paths:
      - chain: open borders | + raise | migrants' earnings | - reduce | poverty
        because: the same work pays far more in a rich country
        starts: topic
        ends: bad
      - chain: open borders | + strengthen | poor workers' bargaining power | - reduces | sweatshop exploitation
        because: a factory must offer more when its staff can leave the country
        starts: topic
        ends: bad
    impact: One builder's wage abroad can feed a family and put its children through school back home. Nobody has to give him anything except permission.
    example: Migrants send home more money each year than all governments give in foreign aid.
    rebuttals:
      - kind: shrink
        text: Moving abroad takes savings, health and contacts. The very poorest have none of those, so they are the ones left behind.
      - kind: turn
        text: Poor countries get rich when their ablest people build firms and institutions at home. Draw those people away, and the country lives on money transfers instead of developing.
    defence: Migration is costly largely because it is forbidden, and a bus fare is far cheaper than a smuggler. The money sent home reaches the villages that aid never does.
    question: Which aid programme can multiply a family's income as quickly as a job abroad?
  - id: growth
    side: for
    label: jobs and growth
    claim: Free movement makes economies richer by letting workers go where they are needed.
    principle: immigration/first
    paraphrases:
      - Immigrants fill labour shortages and do the jobs locals won't.
      - Open borders would hugely increase world GDP.
      - Newcomers start businesses and bring fresh skills and ideas.
      - Goods and capital cross borders freely so labour should too.
    paths:
      - chain: open borders | - ease | labour shortages | - hold back | economic growth
        because: employers can hire a willing worker from anywhere
        starts: topic
        ends: good
      - chain: open borders | + raise | productivity | + lifts | living standards
        because: the same worker produces more with good machines and reliable power
        starts: topic
        ends: good
    impact: Crops rot and houses go unbuilt on one side of a border, while people who could do the work sit idle on the other. Both sides are poorer for it.
    rebuttals:
      - kind: shrink
        text: More workers make a bigger economy, but not necessarily a richer person. The gains go mostly to the migrants and their employers, while others get the higher rents.
      - kind: deny
        text: Getting the workers that a country needs takes work visas, not an open door. Without any selection, nothing matches those who arrive to the jobs that are short.
    defence: Visa lists are officials guessing at last year's shortages, and they would have turned away many a future founder. Workers follow vacancies far faster than a ministry can.
    question: Would America be richer if workers needed a visa to move from Ohio to Texas?
  - id: deadly-crossings
    side: for
    label: deaths at the border
    claim: Closed borders force migrants into the hands of smugglers and onto deadly routes.
    principle: black-market/second
    paraphrases:
      - People drown in small boats because there is no legal way in.
      - Walls don't stop migration, they just make it more dangerous.
      - Refugees fleeing war need a safe route.
      - Open borders would put the people traffickers out of business.
    paths:
      - chain: open borders | - undercut | people smuggling | + causes | migrant deaths
        because: nobody pays for a dinghy when a ferry ticket will do
        starts: topic
        ends: bad
      - chain: immigration controls | + enrich | criminal gangs | + spread | violence and extortion
        because: every new fence raises the price of being smuggled past it
        starts: opposite
        ends: bad
    impact: Families fleeing war drown within sight of ferries that they could afford but may not board. Each new fence sends the next family by a worse route.
    example: When the European Union let Ukrainians in freely after the invasion, they came by train and car, with no need for smugglers.
    rebuttals:
      - kind: shrink
        text: Deadly crossings are a reason to offer refugees visas and safe passage. They do not show that everyone on earth should be free to settle anywhere.
      - kind: deny
        text: People pay smugglers because they expect to be allowed to stay on arrival. When Australia made it certain that they would not, the boats all but stopped.
    defence: Any quota leaves people outside it, and those are the smuggler's customers. Sealing one route only moves the deaths to another sea or desert.
    question: Why would anyone put their child in a dinghy if they were allowed on the ferry?
  - id: undocumented
    side: for
    label: life without papers
    claim: Immigration controls leave undocumented people living in fear and open to abuse.
    principle: immigration/first
    paraphrases:
      - Bosses exploit illegal workers who can't go to the police.
      - Detention and deportation tear families apart.
      - Tied visas trap migrants with abusive employers.
      - Legal status would bring millions out of the shadows.
    paths:
      - chain: immigration controls | + create | an undocumented workforce | + attracts | abusive employers
        because: people who live and work without permission must hide
        starts: opposite
        ends: bad
      - chain: open borders | + encourage | the reporting of crime | + improves | public safety
        because: a victim can go to the police without fear of deportation
        starts: topic
        ends: good
    impact: A cleaner without papers cannot report stolen wages or an assault, since the call could end with her deported and her children left behind.
    example: In the Windrush scandal, Britain detained and deported lawful residents who could not produce the right papers.
    rebuttals:
      - kind: shrink
        text: Undocumented workers can be protected by letting them report abuse in confidence, and by giving status to the long settled. Neither requires admitting everyone who wants to come.
      - kind: deny
        text: Migrants are exploited because they are poor, new and easily replaced, with or without papers. Gangmasters abused European farm workers who had every right to be in Britain.
    defence: An amnesty clears the backlog once, and the same controls then create the next hidden workforce. A worker who cannot be deported can walk out and go to the police.
    question: How does a worker report her employer when he can have her deported with one phone call?
  - id: ageing
    side: for
    label: ageing populations
    claim: Ageing countries need young migrants to support their pensions and care.
    principle: immigration/first
    paraphrases:
      - Birth rates are falling and the workforce is shrinking.
      - Immigrants pay the taxes that fund our retirement.
      - Hospitals and care homes would collapse without foreign staff.
      - Rich nations are getting old while poor ones are full of young people.
    paths:
      - chain: open borders | + expand | the tax base | + funds | pensions
        because: most migrants arrive young with their working lives ahead
        starts: topic
        ends: good
      - chain: open borders | + supply | care workers | + support | frail old people
        because: young adults abroad want the jobs that care homes cannot fill
        starts: topic
        ends: good
    impact: Without newcomers, fewer workers carry more pensioners every year. That means later retirement, higher taxes, and nobody to answer the bell in the care home.
    example: Japan long kept immigration low, and is now recruiting carers from abroad as its population shrinks.
    rebuttals:
      - kind: shrink
        text: Migrants grow old and draw pensions too. You would need ever larger arrivals to support the last ones, so the problem is only put off.
      - kind: deny
        text: Migrants shore up pensions only if they pay in more than they take out. A visa system can choose young earners, and an open border cannot choose at all.
    defence: Those who uproot themselves for work are mostly young already, and another country has paid for their schooling. Their decades of taxes arrive just when the largest generation retires.
    question: Who will staff the care homes when more people retire each year than leave school?
  - id: refuge
    side: for
    label: escape from persecution
    claim: Open borders would let people escape war and persecution in time.
    principle: immigration/first
    paraphrases:
      - Refugees wait years in camps for a visa.
      - Jews fleeing the Nazis were turned away.
      - Climate refugees don't even qualify for asylum.
    paths:
      - chain: open borders | + provide | escape routes | + save | persecuted people
        because: a family in danger can leave without waiting for a visa
        starts: topic
        ends: good
    impact: You can claim asylum only once you arrive, and visa rules exist to stop you arriving. People die while their papers are being considered.
    example: The St Louis, carrying Jewish refugees, was turned away from Cuba, the United States and Canada.
    rebuttals:
      - kind: deny
        text: Protecting refugees takes a generous asylum system, with visas for those in danger. It does not require admitting everyone who would like a better wage.
      - kind: turn
        text: When anyone may come, the homes and the goodwill go to those who can travel most easily. The refugee loses her special claim and joins the back of the crowd.
    defence: Every system that sorts the deserving takes years and makes fatal mistakes. Europe simply let Ukrainians in, and they were safe within days.
    question: How does someone hunted by her own government collect the papers for your visa?
  - id: remittances
    side: for
    label: money sent home
    claim: Migrants send home money that does more good than foreign aid.
    principle: immigration/first
    paraphrases:
      - Remittances are several times bigger than all aid.
      - Nepal and the Philippines rely on workers abroad.
      - The cash goes straight to families and not to corrupt governments.
    paths:
      - chain: open borders | + increase | remittances | + pay for | schooling and medicine
        because: each worker abroad can support several relatives at home
        starts: topic
        ends: good
    impact: One person moves and a whole household eats better. No official takes a cut, and no taxpayer is asked for a penny.
    rebuttals:
      - kind: deny
        text: Money is sent home because the family is still there. With open borders the family moves too, and the payments to the village stop.
      - kind: turn
        text: A country that lives on money from abroad exports its young instead of reforming. Those with no relative overseas just face higher prices.
    defence: Most people never want to leave home, and there are always parents and cousins who stay. The money also rises after a flood or a slump, just when investors flee.
    question: Which aid programme reaches a poor family as directly as a daughter's wages?
  - id: enforcement
    side: for
    label: the cruelty of enforcement
    claim: Enforcing borders means locking up and deporting people who have harmed nobody.
    principle: immigration/first
    paraphrases:
      - Children were put in cages and taken from their parents.
      - We spend billions on walls, raids and detention centres.
      - People get deported to countries they don't even remember.
    paths:
      - chain: immigration controls | + require | detention and deportation | + cause | broken families
        because: people who have built a life somewhere will not leave willingly
        starts: opposite
        ends: bad
    impact: A child comes home from school to find that her father has been taken. His offence was to work in the wrong place.
    example: In the Windrush scandal, Britain detained and deported people who had lived there lawfully for decades.
    rebuttals:
      - kind: deny
        text: A country can control entry with visas, checks on employers and quick fair hearings. Cruel detention is a choice that we can stop making.
      - kind: outweigh
        text: Every law is backed by force in the end, including tax and planning law. That some people must be made to comply does not mean that we should have no rule.
    defence: However polite the paperwork, someone will refuse to go. Then you either send officers to drag him from his home or accept my position.
    question: What would you do to a peaceful neighbour who will not leave?
  - id: new-ideas
    side: for
    label: new ideas and businesses
    claim: Migrants bring the ideas and drive that create new businesses.
    principle: immigration/first
    paraphrases:
      - So many Silicon Valley firms were founded by immigrants.
      - Diversity makes a country more creative.
      - Think how much genius is wasted because it was born in the wrong place.
    paths:
      - chain: open borders | + attract | entrepreneurs | + create | jobs
        because: people bold enough to move are often bold enough to start firms
        starts: topic
        ends: good
    impact: A gifted child with no laboratory or bank within reach invents nothing. The whole world goes without what she would have made.
    example: The couple behind BioNTech's Covid vaccine both come from Turkish families who moved to Germany.
    rebuttals:
      - kind: deny
        text: A country can welcome scientists and founders through visas. Their success is an argument for choosing migrants, which open borders forbid.
      - kind: shrink
        text: Famous founders are a tiny share of those who move. A policy for everyone has to be judged by the ordinary case, and by the homes and schools that it needs.
    defence: No points system would have picked the car worker whose son made a vaccine. Officials cannot spot talent a generation ahead.
    question: How does a visa officer tell which child will found a company?
  - id: wages
    side: against
    label: wages for local workers
    claim: Unlimited immigration would push down the wages of the lowest-paid workers.
    principle: immigration/second
    paraphrases:
      - Migrants would take jobs from local people.
      - Big business wants open borders for the cheap labour.
      - An endless supply of workers undercuts pay and unions.
      - The working class would face a race to the bottom with the whole world.
    paths:
      - chain: open borders | - weaken | workers' bargaining power | + lifts | wages
        because: employers can always find a newcomer who will work for less
        starts: topic
        ends: good
      - chain: open borders | - discourage | staff training | + improves | local workers' prospects
        because: hiring a ready-made worker abroad is cheaper than teaching one
        starts: topic
        ends: good
    impact: The lawyer gets a cheaper cleaner, and the cleaner gets a pay cut. Those hit hardest are often the migrants who arrived just before.
    rebuttals:
      - kind: deny
        text: Migrants spend their wages and start firms, so they create jobs as well as filling them. Large past arrivals have moved local pay very little.
      - kind: outweigh
        text: A small dip in some local wages can be made up through tax credits and a minimum wage. The migrant's income is multiplied, and she began far poorer.
    defence: The mild effects seen so far come from migration that was limited. They tell us little about a labour market open to everyone who earns less than our worst-paid worker.
    question: Why would a warehouse ever raise its pay if it could recruit from the whole world?
  - id: housing
    side: against
    label: housing and services
    claim: Housing and public services could not keep up with unlimited arrivals.
    principle: immigration/second
    paraphrases:
      - The country is full and we don't have enough homes as it is.
      - Schools and hospitals would be overwhelmed.
      - Hundreds of millions would come and the infrastructure would collapse.
      - Mass migration drives up rents and waiting lists.
    paths:
      - chain: open borders | + worsen | housing shortages | + drive up | rents
        because: people can arrive far faster than homes can be built
        starts: topic
        ends: bad
      - chain: open borders | + cause | overcrowded schools | - hold back | children's learning
        because: councils cannot plan places without knowing how many will come
        starts: topic
        ends: good
    impact: Newcomers settle where rooms are cheapest, so the poorest districts take the strain. It is their tenants who are outbid, and their classrooms that overflow.
    example: Canada cut its immigration targets after rapid population growth outran its housebuilding.
    rebuttals:
      - kind: turn
        text: Migrants are the builders and nurses who supply homes and services. Keep them out and the queue gets longer, because there is nobody to staff it.
      - kind: shrink
        text: Most people never leave home even when they may, and high rents put off many who would. Greeks were free to move to Germany throughout their slump, and the great majority stayed.
    defence: The gap between Greece and Germany is tiny beside the gap between the poorest countries and the richest. Even a builder needs a bed tonight, and the flats that he builds take years.
    question: If several million people arrived next year, where would they sleep?
  - id: welfare
    side: against
    label: paying for welfare
    claim: A generous welfare state cannot survive if anyone may move in and claim.
    principle: immigration/second
    paraphrases:
      - You can have open borders or a safety net but not both.
      - People would come for the benefits and free healthcare.
      - Taxpayers would be supporting newcomers who never paid in.
      - Low-earning migrants would cost more than they contribute.
    paths:
      - chain: open borders | - strain | the welfare state | + protects | poor families
        because: anyone in need abroad could qualify simply by arriving
        starts: topic
        ends: good
      - chain: open borders | - erode | willingness to pay tax | + sustains | the safety net
        because: people share most readily with those who have also paid in
        starts: topic
        ends: good
    impact: When the bill has no limit, voters cut the benefits. The sick and the poor who are already here lose the safety net that they paid for.
    rebuttals:
      - kind: deny
        text: A right to move is not a right to claim. Newcomers can be made to work and pay tax for some years before they qualify for benefits.
      - kind: turn
        text: People cross the world for wages, and they do it at the age when they need the state least. Their taxes help to keep the welfare state afloat.
    defence: No decent country will leave a newcomer's child untreated or out of school. Either you pay for everyone who comes, or you create a class of residents with fewer rights than their neighbours.
    question: Would you turn a sick newcomer away from the hospital, or pay for everyone who can reach it?
  - id: security
    side: against
    label: checking who comes in
    claim: Without border controls, a country cannot keep out criminals and terrorists.
    principle: national-security/first
    paraphrases:
      - We need to vet the people who are entering.
      - Open borders are a threat to national security.
      - Gangs would move drugs and guns in freely.
      - A deported offender could just walk straight back in.
    paths:
      - chain: open borders | + ease | cross-border crime | - threatens | public safety
        because: a wanted man can enter without anyone checking his name
        starts: topic
        ends: good
      - chain: open borders | + assist | human trafficking | + feeds | forced labour
        because: no officer asks why a frightened girl is travelling with a stranger
        starts: topic
        ends: bad
    impact: Nearly everyone who crosses is harmless, but the border is the one place where the few who are not must show their faces. Lose that, and the police first hear of them from a victim.
    example: The ringleader of the Bataclan attacks was a wanted man who had slipped back into Europe from Syria undetected.
    rebuttals:
      - kind: deny
        text: Freedom to migrate does not mean that nobody looks at a passport. A country can stop wanted criminals at the gate and let everybody else through.
      - kind: turn
        text: Today dangerous people hide among the crowds who cross in secret just to work. Let the workers use the front door, and guards can concentrate on the few who still avoid it.
    defence: A glance at a passport catches only those already on a list. Real vetting needs an application, records from home and the power to refuse when in doubt, and that is a visa system.
    question: What would you do with someone at the border whose identity and record cannot be checked?
  - id: cohesion
    side: against
    label: integration and consent
    claim: Uncontrolled migration would change communities faster than people can integrate or agree to.
    principle: immigration/second
    paraphrases:
      - We would lose our national identity and culture.
      - A nation has the sovereign right to decide who joins it.
      - Too many arrivals at once leads to segregation and tension.
      - Voters would feel ignored and turn to the far right.
    paths:
      - chain: open borders | - overwhelm | integration | + builds | social trust
        because: newcomers can arrive faster than languages are learned and friendships made
        starts: topic
        ends: good
      - chain: open borders | + create | separate enclaves | + breed | mutual suspicion
        because: a very large group can live without ever meeting its neighbours
        starts: topic
        ends: bad
    impact: Neighbours who cannot talk to each other stop acting together. When voters feel that they have no say over who settles, they turn on the migrants who are already here.
    rebuttals:
      - kind: deny
        text: Each wave of migrants was said to be too large to absorb, from the Irish to the Italians in America. Their children spoke the language and married the neighbours.
      - kind: outweigh
        text: Unease at a changing street is real, but it is a small loss beside a lifetime of poverty or danger. We do not let towns ban newcomers from other regions to stay as they were.
    defence: Those earlier arrivals took generations to be accepted, and provoked a backlash that shut America's door for decades. Integration works when the public trusts that it can set the pace.
    question: If most citizens wanted migration to slow down, would you allow them to vote for that?
  - id: brain-drain
    side: against
    label: the brain drain
    claim: Open borders would drain poor countries of their skilled people.
    paraphrases:
      - All the doctors and engineers would leave for the West.
      - Developing nations pay to train people and rich ones poach them.
      - The young and ambitious go and the old are left behind.
      - We should help countries develop instead of taking their best talent.
    paths:
      - chain: open borders | + speed up | the brain drain | - weakens | poor countries' hospitals
        because: a nurse can multiply her pay by boarding a plane
        starts: topic
        ends: good
      - chain: open borders | - shrink | poor countries' tax revenue | + funds | basic services
        because: the best earners leave after their schooling has been paid for
        starts: topic
        ends: good
    impact: A village loses its only midwife to a city that already has hundreds. Those too old or too ill to follow her are worse off than before.
    example: Romania lost many of its doctors to western Europe after it joined the European Union.
    rebuttals:
      - kind: turn
        text: The chance to work abroad leads more people to train, and many stay or come back with savings and skills. India's software industry grew on its links with those who left.
      - kind: shrink
        text: Rich countries already hand visas to doctors and engineers, so that drain is happening now. Opening the border mainly adds the labourers who are shut out today.
    defence: A huge country can spare some engineers, but a small one cannot spare its few surgeons. Money sent home cannot perform an operation.
    question: Who runs the hospitals in Malawi when every nurse is free to earn far more in Manchester?
  - id: self-government
    side: against
    label: a people's right to decide
    claim: Citizens have a right to decide together who joins their country.
    principle: immigration/second
    paraphrases:
      - A nation without borders isn't a nation.
      - Sovereignty means controlling who comes in.
      - A government's first duty is to its own people and they never voted for this.
    paths:
      - chain: open borders | - remove | control over membership | + underpins | self-government
        because: voters lose any say over who will share their laws
        starts: topic
        ends: good
    impact: A small nation could be outnumbered in its own homeland within a generation. Its language and its laws would then be for others to decide.
    rebuttals:
      - kind: outweigh
        text: A majority may decide many things, but not that others must stay poor or in danger. The people most affected by a border get no vote on it.
      - kind: deny
        text: Letting someone live and work here does not hand them the government. Citizens still make the laws and set the terms for citizenship.
    defence: People who settle for good must in the end get the vote, or you have a caste system. So deciding who settles is deciding who governs.
    question: May a small nation do nothing at all to remain itself?
  - id: backlash
    side: against
    label: a political backlash
    claim: Open borders would provoke a backlash that brings extremists to power.
    principle: immigration/second
    paraphrases:
      - Look at the rise of the AfD after 2015.
      - Brexit and Trump were reactions to immigration.
      - Voters would turn on the migrants who are already here.
    paths:
      - chain: open borders | + fuel | far-right parties | - threaten | minority rights
        because: voters who feel ignored turn to whoever promises control
        starts: topic
        ends: good
    impact: The borders would be shut again within one election, by people who will not stop there. Settled minorities would pay first.
    rebuttals:
      - kind: deny
        text: Hostility is often strongest in places with the fewest migrants. What alarms voters is the chaos of boats and camps, which legal travel would end.
      - kind: outweigh
        text: Every extension of equal rights has met a backlash. We do not let the threat of bigotry decide who gets to be free.
    defence: People accept high migration when they believe that it is controlled. It is the sense that nobody can say stop that turns them.
    question: How long would your policy survive the first election after it?
  - id: weaponised
    side: against
    label: migration as a weapon
    claim: Hostile states could exploit open borders to destabilise their neighbours.
    principle: national-security/first
    paraphrases:
      - Belarus pushed migrants at the Polish border.
      - Russia could just move its people into Estonia.
      - Spies and saboteurs would walk straight in.
    paths:
      - chain: open borders | + invite | hostile interference | - threatens | small democracies
        because: a large neighbour can send in as many people as it likes
        starts: topic
        ends: good
    impact: A big power could settle its citizens in a border province and then arrive to protect them. The small country would have no lawful way to object.
    example: Belarus flew in migrants and steered them to the borders of Poland and Lithuania.
    rebuttals:
      - kind: turn
        text: Migrants work as a weapon only because a fence turns them into a crisis. If they could fly in and find work, a dictator would have nothing to threaten us with.
      - kind: deny
        text: Open borders are for peaceful people, and a state can still arrest agents and repel invaders. Spies already arrive with excellent visas.
    defence: An organised influx looks just like peaceful people until it is complete. If you may stop it on suspicion, you have brought back border control.
    question: Should Estonia have to admit everyone whom Moscow cares to send?
  - id: disease
    side: against
    label: disease at the border
    claim: Countries need border controls to keep out dangerous diseases.
    paraphrases:
      - What happens in the next pandemic?
      - New Zealand saved lives by closing its border.
      - There would be no health screening or quarantine.
    paths:
      - chain: open borders | + speed up | the spread of epidemics | - endangers | public health
        because: nobody is screened or held back on arriving from an outbreak
        starts: topic
        ends: good
    impact: Even a delay of weeks lets hospitals prepare. A country that has dismantled its border cannot rebuild it in the days that a virus allows.
    example: New Zealand kept Covid largely out until most of its people had been vaccinated.
    rebuttals:
      - kind: deny
        text: A right to settle is compatible with quarantine in an emergency. We restricted travel between our own towns in the pandemic without giving up the freedom to move house.
      - kind: turn
        text: People who fear deportation avoid doctors and slip past every health check. Legal travellers can be tested, traced and vaccinated.
    defence: Quarantine needs guarded crossings, records and the power to refuse entry. Those are exactly the things that you would let wither.
    question: Who stops an infected traveller when there is nobody at the border?
  - id: schengen
    side: for
    answer_only: true
    label: free movement in Europe
    claim: Europe shows that open borders can work.
    paraphrases:
      - Schengen has no passport checks.
      - Poland didn't empty when it joined the EU.
      - You can move freely from Texas to California and it's fine.
    rebuttals:
      - text: Europe opened its borders among fairly rich countries after years of preparation, and guards the outer edge fiercely. Even that was enough to help push Britain out.
  - id: screening
    side: for
    answer_only: true
    label: checks without quotas
    claim: Open borders can still include checks for dangerous people.
    paraphrases:
      - We'd keep passport control and stop terrorists.
      - Open doesn't mean no border, it means no quotas.
      - Police can focus on real criminals instead of cleaners.
    rebuttals:
      - text: A check is only as good as the records behind it, and many states keep none that we could trust. With unlimited numbers, vetting becomes a glance at a passport.
  - id: benefit-wait
    side: for
    answer_only: true
    label: a wait for benefits
    claim: Newcomers could be made to wait before claiming benefits.
    paraphrases:
      - Build a wall around the welfare state and not the country.
      - No welfare or vote for the first five years.
      - They come to work and pay more tax than they take.
    rebuttals:
      - text: No decent country will leave a sick child outside the hospital because her parents came last year. Either you pay after all, or you create a class of destitute neighbours.
  - id: few-would-move
    side: for
    answer_only: true
    label: how many would come
    claim: Most people would stay at home even if borders were open.
    paraphrases:
      - There won't be a flood.
      - People love their families and their language.
      - Migration slows by itself when the jobs run out.
    rebuttals:
      - text: A small share of the world is still many times our population, and each arrival makes the move easier for the next. It slows only when life here is no better than life there.
  - id: no-job-theft
    side: for
    answer_only: true
    label: jobs for locals
    claim: Migrants create as many jobs as they take.
    paraphrases:
      - That's the lump of labour fallacy.
      - They do the work that locals won't.
      - Studies like the Mariel boatlift show wages don't fall.
    rebuttals:
      - text: That evidence comes from limited flows, and even then the gains and losses fall on different people. The employer gets a cheaper cleaner, and the cleaner gets a rival.
  - id: low-crime
    side: for
    answer_only: true
    label: migrants and crime
    claim: Migrants are no more likely to commit crime than locals.
    paraphrases:
      - Immigrants actually offend less.
      - Most terrorists are home-grown.
      - The crime scare is just racism.
    rebuttals:
      - text: Most migrants are law-abiding, and most have passed checks and can be removed if they offend. That record was achieved with controls, and is no argument for dropping them.
  - id: ellis-island
    side: for
    answer_only: true
    label: the age of open migration
    claim: Borders were largely open for most of history.
    paraphrases:
      - America was built by immigrants through Ellis Island.
      - Passports are a modern invention.
      - Borders are just made-up lines on a map.
    rebuttals:
      - text: In those days the ocean was the barrier, and a newcomer could claim almost nothing from the state. Cheap flights and public services have changed both halves of that bargain.
  - id: colonial-debt
    side: for
    answer_only: true
    label: what rich countries owe
    claim: Rich countries owe entry to people whose homelands they damaged.
    paraphrases:
      - We colonised them and now we shut the door.
      - Our wars and emissions drive people to move.
      - They are here because we were there.
    rebuttals:
      - text: A debt to a country should be paid to that country, including those too poor or old to leave. Taking its most able workers is a strange kind of repayment.
  - id: goods-move
    side: for
    answer_only: true
    label: free goods and unfree people
    claim: If money and goods can cross borders freely, people should too.
    paraphrases:
      - Capital moves but workers can't.
      - The rich already have open borders with golden visas.
      - Free trade should include labour.
    rebuttals:
      - text: A crate of bananas needs no home, school or vote. People become members of a society, and that is why its members get a say.
  - id: brain-gain
    side: for
    answer_only: true
    label: migrants who return
    claim: Free movement lets migrants go home again with skills and savings.
    paraphrases:
      - It's brain gain not brain drain.
      - Hard borders trap people who would come and go.
      - More Filipinos train as nurses because they can emigrate.
    rebuttals:
      - text: People go back to countries that are already doing well. The poorest and smallest lose most of their doctors for good, and money sent home cannot perform an operation.
  - id: gradual
    side: for
    answer_only: true
    label: opening in stages
    claim: Borders could be opened gradually so that countries can adjust.
    paraphrases:
      - Phase it in over twenty years.
      - Start with regional agreements and expand.
      - We can build homes as people come, and migrants build them.
    rebuttals:
      - text: If you would pause when the homes run short, you believe in immigration control as I do. If you would not, you have only postponed the same problem.
  - id: culture-enriched
    side: for
    answer_only: true
    label: a richer culture
    claim: Migration enriches a culture and newcomers integrate in time.
    paraphrases:
      - Look at the food and music in London or New York.
      - People said the same about the Irish and Italians.
      - Their kids grow up speaking the language.
    rebuttals:
      - text: Newcomers do enrich a country when they arrive at a pace that lets everyone mix. Those successes took generations, and tell us little about arrivals with no limit at all.
  - id: points-system
    side: against
    answer_only: true
    label: controlled immigration
    claim: Managed immigration gives the benefits without the risks of open borders.
    paraphrases:
      - Use a points system like Australia or Canada.
      - I'm pro-immigration but with limits.
      - Just expand work visas and asylum.
    rebuttals:
      - text: A points system admits the graduates who would do well anywhere, and shuts out the poor who have most to gain. They are left with the smugglers, just as now.
  - id: front-door
    side: against
    answer_only: true
    label: the comparison with a home
    claim: A country may shut its border just as you lock your door.
    paraphrases:
      - Would you let anyone move into your house?
      - Why do you have a front door then?
      - A lifeboat sinks if everyone climbs in.
    rebuttals:
      - text: Your house is yours, and nobody asks you to share it. A border stops me from letting my own flat or offering my own job to a willing stranger.
  - id: sheer-numbers
    side: against
    answer_only: true
    label: the sheer numbers
    claim: Far more people would come than any country could absorb.
    paraphrases:
      - Hundreds of millions say they want to move.
      - Everyone would head for the same few rich countries.
      - We're full already.
    rebuttals:
      - text: Wishing to move is very different from going, and people follow jobs and affordable rooms. Greeks could all have left for Germany in their slump, and the great majority stayed.
  - id: europe-2015
    side: against
    answer_only: true
    label: Europe's refugee crisis
    claim: Europe's refugee crisis shows what uncontrolled arrivals do.
    paraphrases:
      - Merkel opened the doors and look what happened.
      - Sweden has gang violence and changed its mind.
      - Even Schengen countries brought back checks.
    rebuttals:
      - text: That was a sudden flight from war, forced through dinghies and camps, with people long kept from working. Most of the men who reached Germany then have since found jobs.
  - id: help-at-home
    side: against
    answer_only: true
    label: helping people where they are
    claim: It is better to help poor countries than to move their people.
    paraphrases:
      - Fix the root causes.
      - Give aid and trade instead.
      - The very poorest can't afford to migrate anyway.
    rebuttals:
      - text: We have been promising that for generations, and a person has only one life in which to wait. Migration helps at once, and sends home far more than aid does.
  - id: drugs-guns
    side: against
    answer_only: true
    label: drugs and guns
    claim: Open borders would let drugs and weapons flow in.
    paraphrases:
      - Fentanyl would pour across.
      - Cartels would have a field day.
      - Without customs how do you stop smuggling?
    rebuttals:
      - text: Letting people settle does not mean that nobody searches a lorry. Most hard drugs come through official ports, and officers could watch those better if they were not chasing fruit pickers.
  - id: values
    side: against
    answer_only: true
    label: liberal values
    claim: Mass migration could erode a country's values and identity.
    paraphrases:
      - Some arrivals won't accept women's or gay rights.
      - Our language and traditions would disappear.
      - Not every culture is compatible.
    rebuttals:
      - text: Everyone who comes must obey the same laws, and many come precisely for those freedoms. The same was feared of each earlier group, whose grandchildren now call the culture their own.
  - id: going-first
    side: against
    answer_only: true
    label: opening alone
    claim: No country can open its borders unless all the others do.
    paraphrases:
      - Whoever goes first gets everyone.
      - The world will never agree to it.
      - It's a utopian fantasy.
    rebuttals:
      - text: Countries can open to each other by treaty and widen the circle, as Europe did and as Australia and New Zealand have. Those that go first gain the workers that others are short of.
  - id: queue
    side: against
    answer_only: true
    label: those who waited
    claim: Open borders are unfair to people who earned their place.
    paraphrases:
      - Legal immigrants waited years and paid fees.
      - It rewards queue jumpers.
      - Citizens paid taxes all their lives to build this country.
    rebuttals:
      - text: For most of the world there is no queue to join, and newcomers pay taxes from their first wage. That some people suffered a needless wait is no reason to inflict it on more.
  - id: cheap-labour
    side: against
    answer_only: true
    label: a gift to employers
    claim: Open borders would give big business an underclass to exploit.
    paraphrases:
      - Bernie Sanders called it a Koch brothers proposal.
      - Migrants would end up in slums on poverty pay.
      - Look at the workers in Dubai and Qatar.
    rebuttals:
      - text: Workers are exploited when a boss controls their visa or can have them deported. Someone with a right to stay can quit, join a union and demand the minimum wage.
  - id: environment
    side: against
    answer_only: true
    label: pressure on land and water
    claim: Unlimited migration would put too much strain on the environment.
    paraphrases:
      - We'd have to concrete over the countryside.
      - There isn't enough water or farmland.
      - People emit more carbon when they move to rich countries.
    rebuttals:
      - text: Those people need water and shelter wherever they live, and many would leave places that are running dry. Keeping them poor is no decent way to protect nature.
  - id: automation
    side: against
    answer_only: true
    label: the need for workers
    claim: Rich countries do not need unlimited migrants to fill jobs.
    paraphrases:
      - AI and robots will do that work.
      - Train our own unemployed first.
      - Migrants grow old too so it's a Ponzi scheme.
    rebuttals:
      - text: No robot is close to bathing a frail patient or rewiring an old house, and those posts are empty now. If the work does dry up, people will stop coming for it.
