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
    impact: Without newcomers, fewer workers carry more pensioners every year. That means later retirement, higher taxes, and nobody to answer the bell in the care home.
    example: Japan long kept immigration low, and is now recruiting carers from abroad as its population shrinks.
    rebuttals:
      - kind: shrink
        text: Migrants grow old and draw pensions too. You would need ever larger arrivals to support the last ones, so the problem is only put off.
      - kind: deny
        text: Migrants shore up pensions only if they pay in more than they take out. A visa system can choose young earners, and an open border cannot choose at all.
    defence: Those who uproot themselves for work are mostly young already, and another country has paid for their schooling. Their decades of taxes arrive just when the largest generation retires.
    question: Who will staff the care homes when more people retire each year than leave school?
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
        because: employers can always find someone for whom low pay is a rise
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
    impact: A village loses its only midwife to a city that already has hundreds. Those too old or too ill to follow her are worse off than before.
    example: Romania lost many of its doctors to western Europe after it joined the European Union.
    rebuttals:
      - kind: turn
        text: The chance to work abroad leads more people to train, and many stay or come back with savings and skills. India's software industry grew on its links with those who left.
      - kind: shrink
        text: Rich countries already hand visas to doctors and engineers, so that drain is happening now. Opening the border mainly adds the labourers who are shut out today.
    defence: A huge country can spare some engineers, but a small one cannot spare its few surgeons. Money sent home cannot perform an operation.
    question: Who runs the hospitals in Malawi when every nurse is free to earn far more in Manchester?
