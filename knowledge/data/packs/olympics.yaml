format: 1
id: olympics
motion: Hosting the Olympics does more harm than good
topic_side: against
same: [Hosting the Olympic Games does more harm than good, Hosting the Olympics is not worth it, Hosting the Olympics is a waste of money, Hosting the Olympics is a bad investment, We oppose hosting the Olympics, We regret hosting the Olympics, Cities should not host the Olympics, Countries should not bid for the Olympics, The Olympics are bad for host cities, The costs of hosting the Olympics outweigh the benefits]
opposite: [Hosting the Olympics does more good than harm, We should host the Olympics, We support hosting the Olympics, Hosting the Olympics is a good investment]
author: model-written
points:
  - id: debt
    side: for
    label: cost overruns
    claim: The Olympics run far over budget and leave taxpayers with the debt.
    principle: subsidies/second
    paraphrases:
      - The Games always cost much more than the bid promised.
      - Those billions should go to schools and hospitals.
      - Host cities spend decades paying off a fortnight's party.
      - The IOC takes the television money and the public gets the bill.
    paths:
      - chain: hosting the Olympics | + creates | public debt | - squeezes | public services
        because: builders can name their price when the deadline cannot move
        starts: topic
        ends: good
      - chain: hosting the Olympics | + forces | tax rises | - squeeze | household budgets
        because: the host must guarantee every overrun before building starts
        starts: topic
        ends: good
    impact: Residents who could never afford a ticket go on paying, in higher taxes and in clinics that are never built.
    example: Montreal took three decades to pay off its Olympic debt.
    rebuttals:
      - kind: shrink
        text: Much of the headline cost is railways and housing that the city needed anyway. Running the Games is largely paid for by broadcasters, sponsors and tickets.
      - kind: deny
        text: Olympic debt comes from choosing to build everything new. Los Angeles used the stadiums it had and finished with a surplus.
    defence: The host signs a guarantee to cover any shortfall. However the accounts are labelled, every surprise lands on the taxpayer.
    question: If the Games pay their way, why will the IOC not cover the overruns itself?
  - id: white-elephants
    side: for
    label: abandoned venues
    claim: Olympic venues stand empty once the Games are over.
    paraphrases:
      - The stadiums become white elephants.
      - Nobody needs a canoe slalom course afterwards.
      - Look at the arenas rotting in Athens and Rio.
      - They build huge facilities that get used for two weeks.
    paths:
      - chain: hosting the Olympics | + produces | empty stadiums | - drain | city budgets
        because: arenas are sized for crowds that will never come again
        starts: topic
        ends: good
      - chain: hosting the Olympics | + leaves | derelict venues | - blight | neighbourhoods
        because: few cities have any later use for a canoe slalom course
        starts: topic
        ends: good
    impact: The city loses the land, and then pays every year to guard and repair buildings that nobody enters.
    example: Several venues built for the Athens Games were left derelict.
    rebuttals:
      - kind: deny
        text: Venues do not have to be left empty. Paris staged most of its events in existing buildings or in temporary stands that came down afterwards.
      - kind: shrink
        text: A few derelict arenas get all the photographs. Most Olympic pools and stadiums go on serving clubs, schools and concerts.
    defence: Every bid comes with a plan for reuse. Very few cities can fill a velodrome or a bobsleigh track, whatever the brochure said.
    question: If the city needed those arenas, why had nobody built them before?
  - id: displacement
    side: for
    label: evicted residents
    claim: Olympic building pushes poor residents out of their homes.
    principle: the-vulnerable/second
    paraphrases:
      - Whole neighbourhoods are bulldozed to make room for the Games.
      - Gentrification prices the locals out.
      - Homeless people are swept off the streets before the cameras arrive.
      - Rents shoot up around the athletes' village.
    paths:
      - chain: hosting the Olympics | + prompts | evictions | - break up | local communities
        because: planners clear the cheapest land to make room for venues
        starts: topic
        ends: good
      - chain: hosting the Olympics | + drives up | rents | + cause | homelessness
        because: speculators buy up the streets around the new park
        starts: topic
        ends: bad
    impact: A family moved to the edge of town loses its work, its school and its neighbours in one day.
    example: Most of the Vila Autódromo neighbourhood in Rio was demolished before the Games.
    rebuttals:
      - kind: shrink
        text: Forced evictions are the choice of particular governments. A host can build on disused land and house its tenants in the athletes' village afterwards.
      - kind: turn
        text: Poor districts suffer most from being ignored. The Games bring them new homes and stations that would otherwise go to the rich side of town.
    defence: Even where no bulldozer comes, the rent rises. The district improves, and the people it was improved for have to leave.
    question: How many of the old tenants can afford a flat in an Olympic village?
  - id: sportswashing
    side: for
    label: sportswashing
    claim: Hosting the Olympics lets repressive governments polish their image.
    principle: engagement/second
    paraphrases:
      - Dictators use the Games as propaganda.
      - The spectacle distracts from human rights abuses.
      - Authoritarian hosts lock up critics and then pose for the world.
      - It is a giant advert for whichever regime pays.
    paths:
      - chain: hosting the Olympics | + enables | state propaganda | + strengthens | repressive regimes
        because: the government stages the pictures that the whole world sees
        starts: topic
        ends: bad
      - chain: hosting the Olympics | - silences | foreign criticism | + protects | dissidents
        because: sponsors and visiting leaders need the party to go well
        starts: topic
        ends: good
    impact: Dissidents watch the world's leaders applaud the people who jailed them.
    example: The Nazis used the Berlin Olympics as a showcase for their regime.
    rebuttals:
      - kind: turn
        text: A repressive host invites in the world's press. Abuses that were being ignored become front-page news for years.
      - kind: shrink
        text: Most Olympic hosts are democracies. Propaganda is a reason to choose hosts carefully, and it tells us nothing about Sydney or Paris.
    defence: The critical stories stop when the first race starts. At home, where the regime needs the applause, they never run at all.
    question: If the spotlight hurts dictators, why do they bid so eagerly for the Games?
  - id: environment
    side: for
    label: environmental damage
    claim: Building for the Olympics does lasting damage to the environment.
    principle: environment/first
    paraphrases:
      - All that concrete and flying has a huge carbon footprint.
      - Forests get cut down for ski runs.
      - The green Games are just greenwashing.
      - The event leaves pollution and mountains of waste.
    paths:
      - chain: hosting the Olympics | + drives | rushed construction | - destroys | natural habitats
        because: planning rules are waived to be ready for the opening night
        starts: topic
        ends: good
      - chain: hosting the Olympics | + increases | carbon emissions | + drive | climate change
        because: teams and spectators fly in from every country on earth
        starts: topic
        ends: bad
    impact: A ski race lasts a couple of minutes. The woodland felled for it takes centuries to grow back.
    example: Ancient forest on Mount Gariwang was cleared for the Pyeongchang Winter Games.
    rebuttals:
      - kind: turn
        text: The Games often pay for an environmental clean-up. Sydney and London both turned poisoned industrial land into parks.
      - kind: shrink
        text: Olympic building is a sliver of what a large city puts up anyway, and it is watched far more closely than any office block.
    defence: A city can plant a park without pouring concrete for a stadium beside it. When a green pledge clashes with the deadline, the pledge gives way.
    question: What is sustainable about building the same set of arenas in one city after another?
  - id: disruption
    side: for
    label: disruption for locals
    claim: Olympic security and road closures disrupt local life and trade.
    paraphrases:
      - The city goes into lockdown for the summer.
      - Regular tourists stay away and small shops lose customers.
      - Residents put up with traffic chaos, police and checkpoints.
      - Sponsors get the sales while neighbourhood cafes are fenced off.
    paths:
      - chain: hosting the Olympics | + brings | security cordons | - hurt | small businesses
        because: so famous an event is an obvious target for attack
        starts: topic
        ends: good
      - chain: hosting the Olympics | - scares off | regular visitors | + sustain | shops and theatres
        because: people expect packed trains and inflated hotel prices
        starts: topic
        ends: good
    impact: A cafe behind the barriers can lose the one season that pays its rent for the year.
    rebuttals:
      - kind: shrink
        text: The closures last a few weeks and are announced long in advance. People plan around them, and then the fences come down.
      - kind: outweigh
        text: A summer of checkpoints and diversions is a small price for transport that residents will use for the rest of their lives.
    defence: The barriers are the end of years of roadworks. A small shop cannot wait for a legacy when the wages are due on Friday.
    question: Who compensates the shopkeeper whose street has been sealed off?
  - id: ioc-deal
    side: for
    label: the committee's one-sided deal
    claim: The Olympic committee takes the income while the host carries the risk.
    paraphrases:
      - The IOC keeps the TV money.
      - Sponsors get tax exemptions and the city gets the bill.
      - The host contract makes taxpayers cover every loss.
    paths:
      - chain: hosting the Olympics | + requires | tax breaks for sponsors | - drain | public revenue
        because: a city must accept the committee's terms or lose the Games
        starts: topic
        ends: good
    impact: The people who decide how grand the Games must be pay nothing when they overrun. Residents who never saw the contract pay it all.
    example: Tokyo bore most of the cost of postponing its Games, and then held them in empty stadiums.
    rebuttals:
      - kind: deny
        text: The committee passes a large share of its television and sponsor income to the host's organisers. That is foreign money which would never otherwise arrive.
      - kind: shrink
        text: Cities now have the upper hand, because fewer are bidding. Los Angeles negotiated better terms before it agreed to host.
    defence: That contribution helps to run the fortnight. The building and the policing, where the real money goes, are left to the host.
    question: If the Games are such a good investment, why will the committee not guarantee the losses?
  - id: corruption
    side: for
    label: bribes and contracts
    claim: Olympic bids and building contracts breed corruption.
    paraphrases:
      - Cities bribe officials to win the vote.
      - Sochi's budget went to Putin's friends.
      - Developers and politicians line their pockets.
    paths:
      - chain: hosting the Olympics | + breeds | corruption | - erodes | public trust
        because: huge contracts are handed out in a hurry with little scrutiny
        starts: topic
        ends: good
    impact: Money voted for sport ends up with whoever knows the minister. Those networks are still there when the flame goes out.
    example: The bid that brought the Games to Salt Lake City led to a bribery scandal.
    rebuttals:
      - kind: deny
        text: Corrupt countries have corrupt Games, just as they have corrupt road schemes. London built its park under open audit.
      - kind: turn
        text: We know about those bribes because the Olympics draw investigators and reporters from everywhere. Ordinary contracts never get such attention.
    defence: Japan and the United States have strong courts, and both had Olympic bribery scandals. A secret contest followed by a rushed building spree tempts people anywhere.
    question: Why did Rio and Tokyo both end with Olympic officials in court?
  - id: builders
    side: for
    label: the workers on site
    claim: Olympic deadlines lead to the abuse of construction workers.
    principle: the-vulnerable/second
    paraphrases:
      - Migrant labourers in Sochi went unpaid.
      - People die building these stadiums.
      - Safety gets ignored in the rush to finish.
    paths:
      - chain: hosting the Olympics | + encourages | unsafe shifts | + cause | workers' deaths
        because: a late stadium must be finished whatever it takes
        starts: topic
        ends: bad
    impact: The men who build the arena are often migrants who cannot complain. Some are sent home unpaid before the first race.
    rebuttals:
      - kind: deny
        text: London built its Olympic Park without a fatal accident. Abuse comes from a country's labour laws, and happens on its other sites too.
      - kind: turn
        text: An Olympic site is watched by unions and reporters from around the world. It is likely to be the best inspected job that a labourer there ever has.
    defence: A rich host with years to spare can manage it. Once any host falls behind, no inspector dares to close the site and delay the Games.
    question: When safety and the opening date conflict, which one gives way?
  - id: crackdown
    side: for
    label: policing that stays
    claim: The Olympics bring surveillance and police powers that outlast the Games.
    paraphrases:
      - Paris brought in AI cameras for the Olympics.
      - Protest gets banned and the homeless are swept off the streets.
      - Rio sent troops into the favelas.
    paths:
      - chain: hosting the Olympics | + expands | police surveillance | - erodes | civil liberties
        because: emergency powers pass easily when the world is about to arrive
        starts: topic
        ends: good
    impact: The visitors go home and the cameras stay. They are then pointed at the residents who were least welcome at the party.
    rebuttals:
      - kind: shrink
        text: Special Olympic powers usually come with an end date. Keeping them takes a new law, which voters and courts can resist.
      - kind: outweigh
        text: Great cities face terrorism with or without the Games. Better trained and better coordinated police go on protecting people for years.
    defence: No police force gives back equipment that it has been bought. The Games are called a trial, and the trial is always declared a success.
    question: Would residents have accepted those powers without the Olympics as the excuse?
  - id: tourism
    side: against
    label: tourism and jobs
    claim: Hosting the Olympics brings visitors and jobs to the city.
    principle: jobs-and-growth/first
    paraphrases:
      - The Games boost the local economy.
      - Hotels and restaurants fill up with fans.
      - Thousands of people find work in construction and hospitality.
      - Tourists keep coming for years after seeing the place on television.
    paths:
      - chain: hosting the Olympics | + promotes | tourism | + creates | jobs
        because: viewers in every country spend a fortnight admiring the city
        starts: topic
        ends: good
      - chain: hosting the Olympics | + creates | building work | + trains | local apprentices
        because: years of construction come before the opening night
        starts: topic
        ends: good
    impact: That work goes to builders, cooks and drivers, including young people who need a first employer.
    example: Barcelona became one of Europe's leading tourist destinations after its Games.
    rebuttals:
      - kind: deny
        text: Olympic visitors mostly replace the usual ones, who avoid the crowds and the prices. The hotels would have been full in summer anyway.
      - kind: shrink
        text: Olympic jobs end with the closing ceremony. The same money spent on almost anything lasting would employ people for longer.
    defence: The fortnight is only the advertisement. The return comes from the holidays and conferences booked over the following years.
    question: What other event puts a city on every television in the world?
  - id: infrastructure
    side: against
    label: lasting infrastructure
    claim: The Olympics leave a city with better transport and renewed neighbourhoods.
    paraphrases:
      - The Games regenerate run-down areas.
      - You get new metro lines, roads and airports out of it.
      - The deadline makes politicians finish projects they have put off.
      - The athletes' village turns into housing.
    paths:
      - chain: hosting the Olympics | + speeds up | urban renewal | + improves | quality of life
        because: a fixed deadline forces politicians to fund stalled plans
        starts: topic
        ends: good
      - chain: hosting the Olympics | + adds | new homes | - ease | housing shortages
        because: the athletes' village is turned into flats afterwards
        starts: topic
        ends: bad
    impact: A commuter who never watched a race gets a shorter journey every working day.
    example: The London Games turned industrial land in Stratford into a park, homes and sports centres.
    rebuttals:
      - kind: deny
        text: A city that needs a railway can just build one. It does not have to buy a set of stadiums as well.
      - kind: turn
        text: Olympic transport is designed to link the airport, the hotels and the arenas. It takes the money from the routes that residents really need.
    defence: Cities could build these things anyway, and for decades they do not. The Games give them a date that no new government can cancel.
    question: If the renewal would have happened without the Games, why had it not happened already?
  - id: pride
    side: against
    label: national pride
    claim: Hosting the Olympics unites a country in shared pride.
    principle: national-identity/first
    paraphrases:
      - The whole nation comes together to celebrate.
      - You can't put a price on the feel-good factor.
      - Volunteering at the Games builds community spirit.
      - A home Games gives people memories for life.
    paths:
      - chain: hosting the Olympics | + builds | civic pride | + strengthens | social cohesion
        because: strangers volunteer together and cheer for the same team
        starts: topic
        ends: good
      - chain: hosting the Olympics | + inspires | volunteering | + strengthens | local communities
        because: thousands of residents get their first taste of helping out
        starts: topic
        ends: good
    impact: People who agree on little else get a happy memory in common, and a divided country has few of those.
    example: Australians celebrated together when Cathy Freeman won gold in Sydney.
    rebuttals:
      - kind: shrink
        text: The glow of a home Games fades within months. The divisions it covered are still there, and so are the repayments.
      - kind: turn
        text: The Games can split a country as easily as unite it. Distant regions resent paying for one city's party, and locals march against the cost.
    defence: Nobody calls a wedding wasted because it lasts a day. People talk about their home Games for the rest of their lives.
    question: What else gets a whole country cheering in the streets for a fortnight?
  - id: participation
    side: against
    label: inspiring young athletes
    claim: A home Olympics inspires people to take up sport.
    paraphrases:
      - Kids see champions up close and want to copy them.
      - The Games get a generation off the sofa.
      - Grassroots clubs gain members and funding.
      - Local people get world-class pools and tracks to train in.
    paths:
      - chain: hosting the Olympics | + encourages | grassroots sport | + improves | public health
        because: children watch champions compete in their own city
        starts: topic
        ends: good
      - chain: hosting the Olympics | + leaves | public pools and tracks | + improve | children's fitness
        because: venues built for champions open to local schools afterwards
        starts: topic
        ends: good
    impact: A child who finds a sport that summer may keep the habit, and the health, into old age.
    rebuttals:
      - kind: deny
        text: Watching elite athletes does not make inactive people active. Clubs see a brief rush, and by winter it has gone.
      - kind: turn
        text: Olympic bills get paid by raiding the budget for community sport. An inspired child then finds the local pool closed.
    defence: Hosts spend years building up coaching in sports that they had ignored. Those coaches and clubs are still there when the next child walks in.
    question: When else does a child get to see rowing, fencing and judo in their own town?
  - id: standing
    side: against
    label: international standing
    claim: A successful Olympics raises the host country's standing in the world.
    principle: self-interest/first
    paraphrases:
      - The Games put a country on the map.
      - Hosting is a great source of soft power.
      - It shows investors that the nation is open for business.
      - A host gets to show off its culture and change its image.
    paths:
      - chain: hosting the Olympics | + builds | international prestige | + attracts | foreign investment
        because: a country proves it can deliver a vast project on time
        starts: topic
        ends: good
      - chain: hosting the Olympics | + builds | business contacts | + boost | exports
        because: foreign ministers and company chiefs all visit in the same month
        starts: topic
        ends: good
    impact: A country known abroad only for war or poverty gets to be seen as it is now, and its exporters find doors open.
    example: The Seoul Games showed the world a South Korea that had rebuilt itself after war.
    rebuttals:
      - kind: turn
        text: The Games advertise a host's failures too. Rio hoped for prestige and got years of headlines about sewage and corruption.
      - kind: shrink
        text: Most hosts are famous already. Investors look at taxes, courts and skills, and an opening ceremony changes none of them.
    defence: Being famous is not the same as being understood. Old impressions of a country last until something big enough replaces them.
    question: What did more than the Games to change how the world saw Seoul?
  - id: paralympics
    side: against
    label: the Paralympic legacy
    claim: Hosting the Games makes a city more open to disabled people.
    principle: representation/first
    paraphrases:
      - The Paralympics change attitudes to disability.
      - Stations finally get lifts and ramps.
      - Host cities have to become wheelchair accessible.
      - Para athletes become household names.
    paths:
      - chain: hosting the Olympics | + expands | accessible transport | + supports | independent living
        because: the same city must be ready to welcome the Paralympics
        starts: topic
        ends: good
      - chain: hosting the Olympics | + showcases | disabled athletes | - challenge | prejudice
        because: home crowds fill the same stadiums for the Paralympics
        starts: topic
        ends: bad
    impact: For a wheelchair user, a lift at the local station can decide whether it is possible to hold a job.
    example: Tokyo added lifts and step-free routes to its stations ahead of the Paralympics.
    rebuttals:
      - kind: shrink
        text: The ramps go in along the routes to the venues. Paris hosted the Paralympics with most of its Metro still closed to wheelchairs.
      - kind: deny
        text: Cheering a Paralympian does not change how an employer treats a disabled applicant. Access comes from laws, which need no Games.
    defence: Campaigners ask for those lifts for decades and are told to wait. The work gets done when the world's disabled athletes are about to arrive.
    question: What else makes a mayor put wheelchair access at the top of the list?
  - id: peace
    side: against
    label: bringing nations together
    claim: Hosting the Olympics brings rival nations together in peace.
    paraphrases:
      - North and South Korea marched under one flag.
      - It's the one time the whole world meets as friends.
      - Cultural exchange breaks down prejudice.
    paths:
      - chain: hosting the Olympics | + opens | diplomatic channels | - ease | international tension
        because: rival leaders can meet as guests without conceding anything
        starts: topic
        ends: bad
    impact: Enemies have very few places where they can be seen together without losing face. A host gives the world one of them.
    example: The two Koreas marched together at the Winter Games in Pyeongchang.
    rebuttals:
      - kind: deny
        text: Russia seized Crimea within days of closing its own Games, and Korea's thaw soon froze again. A parade changes no country's interests.
      - kind: turn
        text: The choice of host gives nations something new to quarrel about. Moscow and Los Angeles are remembered for their boycotts.
    defence: No festival can end a conflict. It can get talks started, and show ordinary people an enemy with a human face.
    question: Where else do nearly all the world's nations gather to celebrate the same thing?
  - id: spotlight
    side: against
    label: scrutiny of the host
    claim: The Olympic spotlight pushes host governments to reform.
    paraphrases:
      - Seoul 1988 helped South Korea become a democracy.
      - The world's press exposes abuses that were ignored before.
      - Activists get a platform they would never have had.
    paths:
      - chain: hosting the Olympics | + attracts | foreign scrutiny | - restrains | state repression
        because: thousands of reporters arrive whom the government cannot control
        starts: topic
        ends: bad
    impact: A government that has staked its name on the Games has something to lose. For a few years, its critics have a lever.
    example: South Korea's rulers conceded direct elections in the year before the Seoul Games.
    rebuttals:
      - kind: deny
        text: China promised more freedom to win the Games, and was more repressive by the time that it hosted again. The reporters leave after a fortnight.
      - kind: turn
        text: Hosts lock up their critics before the cameras come. Mexico's army shot student protesters days before its Games opened.
    defence: Scrutiny does not always win, and obscurity never does. Far more people heard about Tibet and Xinjiang because China was the host.
    question: Are dissidents safer when nobody is looking at their country?
  - id: reuse
    side: against
    label: Games without new stadiums
    claim: A host that uses existing venues can stage the Games at a modest cost.
    paraphrases:
      - Los Angeles made a profit in 1984.
      - Paris used temporary and existing sites for nearly everything.
      - The IOC has reformed so you don't need to build much.
    paths:
      - chain: hosting the Olympics | + funds | upgrades to old venues | + serve | local clubs
        because: ticket and sponsor money flows into arenas that already stand
        starts: topic
        ends: good
    impact: The city gets the visitors and the celebration, and its own pools and tracks are left in better repair.
    example: Los Angeles relied on existing venues in 1984 and finished with a surplus.
    rebuttals:
      - kind: shrink
        text: Los Angeles could dictate terms because it was the only bidder, and few cities own so many arenas. We have to judge the usual host.
      - kind: deny
        text: The budget that balances is the organisers' own. Policing, transport and clean-up sit in other accounts, and taxpayers still meet them.
    defence: What was once the exception is now the committee's policy. Paris followed it, and Los Angeles is planning to do so again.
    question: If a city builds almost nothing new, where is the ruinous bill?
  - id: athletes
    side: against
    label: a stage for athletes
    claim: Hosting the Olympics gives athletes in neglected sports funding and a stage.
    paraphrases:
      - Somebody has to host or there are no Games.
      - Home teams get investment and win more medals.
      - It's the only time anyone watches rowing or women's judo.
    paths:
      - chain: hosting the Olympics | + raises | funding for minor sports | + sustains | athletes' careers
        because: no government wants to lose in front of its own crowd
        starts: topic
        ends: good
    impact: A gifted canoeist has no rich league to join. Home Games bring the coaches and the pay that let someone without family money compete.
    rebuttals:
      - kind: outweigh
        text: A few hundred athletes gain, and millions of residents pay. We could fund every one of them for life with the cost of the security alone.
      - kind: deny
        text: Athletes need the Games to be held somewhere, and a permanent site would do. They gain nothing from a new city running up debts each time.
    defence: That money is never voted without the deadline of a home Games. Britain's team kept winning long after London, on the system built for it.
    question: What else has ever made a government take those sports seriously?
  - id: athens-montreal
    side: for
    answer_only: true
    label: Athens, Montreal and Rio
    claim: Past hosts have been left paying for the Games for decades.
    paraphrases:
      - Montreal took thirty years to clear its debt.
      - Athens 2004 helped bankrupt Greece.
      - Rio couldn't pay its nurses after the Olympics.
    rebuttals:
      - text: Those cities overbuilt, and Greece and Brazil had far bigger troubles than a sports bill. Barcelona, Los Angeles and Paris show what happens when a host plans sensibly.
  - id: build-anyway
    side: for
    answer_only: true
    label: building without the Games
    claim: A city can build its transport and housing without hosting the Olympics.
    paraphrases:
      - If you need a metro just build a metro.
      - Olympic lines go to stadiums and not where people live.
      - You'd get the regeneration for half the price.
    rebuttals:
      - text: It could, and for decades it does not. East London lay polluted and Athens waited for its transport, until a deadline made rival politicians agree and pay.
  - id: schools-hospitals
    side: for
    answer_only: true
    label: better uses for the money
    claim: Olympic money would do more good in schools and hospitals.
    paraphrases:
      - Billions for a two-week party while people are homeless.
      - Think of the opportunity cost.
      - Poor countries have more urgent needs.
    rebuttals:
      - text: Much of the running cost comes from broadcasters, sponsors and tickets, and none of that was on offer to hospitals. Most of the rest buys railways and homes that last for generations.
  - id: no-boom
    side: for
    answer_only: true
    label: the missing boom
    claim: The promised economic boost from the Olympics never arrives.
    paraphrases:
      - Economists find no lasting effect on growth.
      - The jobs are temporary and low paid.
      - Olympic tourists just replace the normal ones.
    rebuttals:
      - text: One summer will hardly show in a whole nation's accounts. Look at the district that was rebuilt, and at the visitors and employers who keep coming years afterwards.
  - id: no-bidders
    side: for
    answer_only: true
    label: cities pulling out
    claim: Cities are refusing to bid because they know that hosting is a bad deal.
    paraphrases:
      - Boston, Hamburg and Oslo all withdrew.
      - Whenever there's a referendum people vote no.
      - Only dictators want it now.
    rebuttals:
      - text: Those refusals forced the committee to accept cheaper Games. France, the United States, Italy and Australia then all signed up, and they are hardly dictatorships.
  - id: permanent-site
    side: for
    answer_only: true
    label: a permanent home
    claim: The Games should have one permanent home.
    paraphrases:
      - Just hold them in Greece every time.
      - Rotate between a few cities that have the venues.
      - Why rebuild everything every four years?
    rebuttals:
      - text: One country would then carry the burden for ever, with arenas idle for years between Games. Every other nation would lose its chance to welcome the world and renew a city.
  - id: pride-fades
    side: for
    answer_only: true
    label: a passing glow
    claim: The good feeling from hosting fades within months.
    paraphrases:
      - You can't eat national pride.
      - It's bread and circuses.
      - Britain was bitterly divided a few years after 2012.
    rebuttals:
      - text: A wedding lasts a day and nobody calls it worthless. People remember a home Games all their lives, and shared memories are much of what makes a country.
  - id: sofa
    side: for
    answer_only: true
    label: watching from the sofa
    claim: Hosting does not get more people playing sport.
    paraphrases:
      - Participation barely moved after London 2012.
      - Kids are just as inspired watching it from abroad.
      - Grassroots budgets get raided to pay for the stadium.
    rebuttals:
      - text: Clubs are flooded with enquiries after a home Games, and the interest lasts where there are coaches and pools to meet it. That calls for following through on the chance that hosting creates.
  - id: barcelona-exception
    side: for
    answer_only: true
    label: Barcelona as an exception
    claim: The few successful Olympics are exceptions that others cannot copy.
    paraphrases:
      - Barcelona would have boomed anyway.
      - Los Angeles only profited because nobody else bid.
      - For every success there are five disasters.
    rebuttals:
      - text: Sydney, Seoul, London and Paris make a long list of exceptions. They had a plan for the day after, and any city can copy that.
  - id: for-the-rich
    side: for
    answer_only: true
    label: a party for the rich
    claim: The benefits of hosting go to the wealthy while everybody pays.
    paraphrases:
      - Locals can't even afford tickets.
      - Hotel chains and sponsors take the profit.
      - The rest of the country pays for the capital's party.
    rebuttals:
      - text: Anyone can ride the new railway, use the park or line the marathon route. The contracts go to firms across the country, and the dearest tickets bring in foreign money.
  - id: terror-target
    side: for
    answer_only: true
    label: a target for attack
    claim: Hosting the Olympics makes a city a target for terrorists.
    paraphrases:
      - Remember Munich in 1972.
      - Atlanta was bombed during its Games.
      - Security alone costs billions now.
    rebuttals:
      - text: Recent Games have been among the best protected places on earth. If we gave up every gathering that someone might attack, we would have no marathons or concerts either.
  - id: bad-publicity
    side: for
    answer_only: true
    label: bad publicity
    claim: Hosting can damage a country's reputation as easily as improve it.
    paraphrases:
      - Rio became known for crime and dirty water.
      - Paris and London were famous already.
      - All anyone remembers about Sochi is doping.
    rebuttals:
      - text: The scare stories come beforehand, and what viewers keep is the pictures of the city. Tokyo in the sixties and Seoul in the eighties changed how the world saw their countries.
  - id: barcelona
    side: against
    answer_only: true
    label: Barcelona and London
    claim: Well-planned Games have transformed their cities.
    paraphrases:
      - Barcelona got its beaches and became a top destination.
      - London 2012 regenerated Stratford.
      - Sydney turned a dump into a park.
    rebuttals:
      - text: Those gains came from public spending on land and transport, which needed no stadium. Many locals were then priced out, and the same few cities are always named because so many others lost.
  - id: bad-management
    side: against
    answer_only: true
    label: blaming bad management
    claim: Olympic failures come from bad management rather than from hosting.
    paraphrases:
      - Athens and Rio were just badly run.
      - Plan the legacy properly and it works.
      - You are cherry-picking the worst cases.
    rebuttals:
      - text: Japan and Britain are well-run countries, and both spent far more than their bids said. When nearly every host overruns, the fault is in the event.
  - id: private-money
    side: against
    answer_only: true
    label: who really pays
    claim: Sponsors, broadcasters and ticket buyers cover much of the cost.
    paraphrases:
      - The Games are mostly privately funded.
      - TV rights bring in billions.
      - The organising committee usually breaks even.
    rebuttals:
      - text: That income covers the show itself, and the committee keeps much of the television money. The venues, the police and every overrun are charged to the taxpayer.
  - id: priceless
    side: against
    answer_only: true
    label: more than money
    claim: The joy of hosting cannot be measured in money.
    paraphrases:
      - Not everything has to make a profit.
      - It's a once in a lifetime experience.
      - People were happier in London that summer than ever.
    rebuttals:
      - text: The joy is real, and most people get it from a television, wherever the Games are held. The family evicted for a car park pays for it in something more than money too.
  - id: second-life
    side: against
    answer_only: true
    label: venues with a second life
    claim: Olympic venues can be put to good use afterwards.
    paraphrases:
      - West Ham play in the London stadium.
      - The athletes' village becomes student or social housing.
      - Temporary arenas get taken down and reused.
    rebuttals:
      - text: London's stadium needed a costly conversion and still loses public money. Finding a tenant for something that you did not need is only cutting your losses.
  - id: long-term
    side: against
    answer_only: true
    label: a long-term investment
    claim: Olympic spending is an investment that pays back over decades.
    paraphrases:
      - You can't count a railway as a cost of two weeks of sport.
      - The city needed that infrastructure anyway.
      - The money goes to local workers and comes back in tax.
    rebuttals:
      - text: If the city needed it anyway, the Games cannot take the credit. They add a rush premium, and bend the route towards the stadium instead of the commuter.
  - id: green-games
    side: against
    answer_only: true
    label: greener Games
    claim: Hosting pushes cities to clean up their environment.
    paraphrases:
      - Paris cleaned up the Seine.
      - Beijing tackled its smog for 2008.
      - New Games have to meet strict sustainability targets.
    rebuttals:
      - text: Green promises are the first to go when time runs short, as Rio's polluted bay showed. A city can mend its sewers without flying in the whole world to watch.
  - id: developing
    side: against
    answer_only: true
    label: a chance for rising nations
    claim: Developing countries deserve their chance to host the Games.
    paraphrases:
      - It's a coming-out party for an emerging economy.
      - Why should only rich Western cities get it?
      - An African Olympics would change how the continent is seen.
    rebuttals:
      - text: A poorer country has the most to build and the least to spare. Handing it the bill for the world's party is a strange way to show respect.
  - id: willing-hosts
    side: against
    answer_only: true
    label: cities that volunteer
    claim: Cities bid for the Games because they judge them to be worth it.
    paraphrases:
      - Nobody is forced to host.
      - Most residents say afterwards that they were glad.
      - If it's so harmful why do India and Qatar want it?
    rebuttals:
      - text: Bids are driven by builders and by politicians who will have left before the bill comes. When residents get a vote, as in Hamburg and Calgary, they often say no.
  - id: share-hosting
    side: against
    answer_only: true
    label: sharing the Games
    claim: Spreading the Games across several cities removes most of the burden.
    paraphrases:
      - Let regions or countries co-host.
      - Milan and Cortina split the events.
      - Use whatever stadiums exist around the country.
    rebuttals:
      - text: More sites mean more cordons to police and more journeys between them. Italy spread its Games widely, and still built a costly new bobsleigh track.
  - id: compensation
    side: against
    answer_only: true
    label: rehousing residents
    claim: Residents who have to move can be fairly compensated.
    paraphrases:
      - Every big project displaces someone.
      - Most Olympic sites are derelict land.
      - The new housing outnumbers what was knocked down.
    rebuttals:
      - text: Compensation goes to owners, while tenants and those without deeds get little. The new flats are priced for other people, and a railway at least has a better excuse than a fortnight of sport.
  - id: brief-disruption
    side: against
    answer_only: true
    label: a few weeks' disruption
    claim: The disruption of hosting lasts only a few weeks.
    paraphrases:
      - It's a bit of traffic for a fortnight.
      - The predicted chaos in London never happened.
      - Locals can work from home and enjoy the party.
    rebuttals:
      - text: The building sites and closures begin years before the opening night. The streets are calm during the Games because the usual customers have fled, and a small shop may not survive that summer.
