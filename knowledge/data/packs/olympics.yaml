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
    impact: A cafe behind the barriers can lose the one season that pays its rent for the year.
    rebuttals:
      - kind: shrink
        text: The closures last a few weeks and are announced long in advance. People plan around them, and then the fences come down.
      - kind: outweigh
        text: A summer of checkpoints and diversions is a small price for transport that residents will use for the rest of their lives.
    defence: The barriers are the end of years of roadworks. A small shop cannot wait for a legacy when the wages are due on Friday.
    question: Who compensates the shopkeeper whose street has been sealed off?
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
    impact: For a wheelchair user, a lift at the local station can decide whether it is possible to hold a job.
    example: Tokyo added lifts and step-free routes to its stations ahead of the Paralympics.
    rebuttals:
      - kind: shrink
        text: The ramps go in along the routes to the venues. Paris hosted the Paralympics with most of its Metro still closed to wheelchairs.
      - kind: deny
        text: Cheering a Paralympian does not change how an employer treats a disabled applicant. Access comes from laws, which need no Games.
    defence: Campaigners ask for those lifts for decades and are told to wait. The work gets done when the world's disabled athletes are about to arrive.
    question: What else makes a mayor put wheelchair access at the top of the list?
