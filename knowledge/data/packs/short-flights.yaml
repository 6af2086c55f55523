format: 1
id: short-flights
motion: We should ban short-haul flights
topic_side: against
same: [We should ban short flights, We should ban short-distance flights, We should abolish short-haul flights, We should phase out short-haul flights, We should ban short-haul air travel, We should ban short domestic flights, We should ban flights that can be replaced by trains, Short-haul flights should be illegal, Short-haul flights do more harm than good, We oppose short-haul flights, We regret the rise of short-haul flights]
opposite: [We should allow short-haul flights, We should keep short-haul flights, We support short-haul flights, Short-haul flights do more good than harm]
author: model-written
points:
  - id: carbon
    side: for
    label: carbon from flying
    claim: Short flights are among the most polluting ways to travel.
    principle: environment/first
    paraphrases:
      - Planes emit far more carbon per passenger than trains.
      - Take-off burns a huge amount of fuel for a tiny hop.
      - Aviation is driving climate change.
      - We cannot reach net zero while jetting between nearby cities.
    paths:
      - chain: short-haul flights | + produce | carbon emissions | + drive | climate change
        because: a jet burns fuel fastest while taking off and climbing
        starts: topic
        ends: bad
      - chain: short-haul flights | + release | fumes at high altitude | + add to | global warming
        because: even a brief trip climbs to where exhaust traps extra heat
        starts: topic
        ends: bad
    impact: The traveller saves an hour or two. The carbon goes on warming the planet for centuries.
    rebuttals:
      - kind: shrink
        text: Most of aviation's carbon comes from long flights, which you leave untouched. The short ones are a sliver of the total.
      - kind: deny
        text: A short flight looks dirty only beside a full electric train. A person driving the same route alone can burn as much fuel as a seat on the plane.
    defence: Every source of carbon looks small when you slice it finely. We cannot yet cross an ocean cleanly, so we should start with the trips that we can replace.
    question: If we cannot give up even our shortest flights, which emissions will we give up?
  - id: train
    side: for
    label: taking the train
    claim: Trains can do short journeys about as quickly from door to door.
    paraphrases:
      - Add security and check-in and flying is no faster.
      - High-speed rail goes straight from centre to centre.
      - These flights are unnecessary when there are good alternatives.
      - You could easily go by rail or coach instead.
    paths:
      - chain: short-haul flights | + involve | airport queues | - waste | travellers' time
        because: every passenger must pass security and wait to board
        starts: topic
        ends: good
      - chain: banning short-haul flights | + increases | rail travel | + allows | useful working time
        because: the same passengers still have to get between the two cities
        starts: motion
        ends: good
    impact: Few things that we do for the climate ask so little. People still make the trip, and they can work or sleep on the way.
    example: The train from London to Paris carries far more people than the planes do.
    rebuttals:
      - kind: shrink
        text: Trains match planes between a few big cities with fast lines. Across mountains or water, or between smaller towns, they can take all day.
      - kind: turn
        text: Where the train really is as quick, people choose it without a ban. The ones still flying are those for whom it does not work.
    defence: People often fly out of habit, or because a booking site shows only the time in the air. The busiest short routes are the very ones with a railway beside them.
    question: How much time does a short flight save once you count both airports?
  - id: rail-investment
    side: for
    label: building up the railways
    claim: A ban would give railways the passengers they need to expand.
    paraphrases:
      - More demand would drive investment in high-speed lines.
      - Budget airlines have killed off the night trains.
      - Governments would finally have to improve the rail network.
      - Fuller trains would mean more services and lower fares.
    paths:
      - chain: banning short-haul flights | + raises | demand for trains | + attracts | rail investment
        because: former air passengers still need to make their journeys
        starts: motion
        ends: good
      - chain: banning short-haul flights | + revives | night trains | + connect | towns along the way
        because: sleepers lost their passengers to budget airlines and would regain them
        starts: motion
        ends: good
    impact: A plane serves only the two ends of its route. A better railway serves every town along the way.
    rebuttals:
      - kind: turn
        text: Airlines are the competition that keeps railways trying. Hand them captive passengers and they can raise fares without adding a seat.
      - kind: deny
        text: Many lines are already full, so passengers are not what they lack. New track takes decades and public money, and a ban supplies neither.
    defence: Nobody orders new trains while a budget airline might take the passengers. Certain demand is what unlocks the money, and fares can be regulated.
    question: Who will invest in a sleeper service while a cheap flight undercuts it?
  - id: frequent-flyers
    side: for
    label: frequent flyers
    claim: A few frequent flyers should not pollute at everyone else's expense.
    principle: greater-good/first
    paraphrases:
      - Most flights are taken by a wealthy minority.
      - Executives hop on planes for meetings that could be video calls.
      - The poor suffer climate damage so that the rich can have weekend breaks.
      - Nobody has a right to take a private jet to the next city.
    paths:
      - chain: short-haul flights | + encourage | habitual flying | + worsens | climate injustice
        because: cheap hops let the well-off go away every other weekend
        starts: topic
        ends: bad
    impact: Most people in the world seldom or never fly. They get the floods and failed harvests without ever getting the seat.
    rebuttals:
      - kind: turn
        text: Short flights are the ones that ordinary people can afford. You would stop a family's yearly holiday and leave the rich flying across oceans.
      - kind: shrink
        text: If frequent flyers are the problem, charge a levy that rises with each flight. There is no need to ground the person who flies once a year.
    defence: The rich will pay a levy and board as usual. A ban is the one rule that puts the executive on the same train as everyone else.
    question: Why should a farmer who has never flown bear the cost of someone's day trip?
  - id: noise
    side: for
    label: living under flight paths
    claim: Short flights burden airport neighbours with constant noise and fumes.
    principle: public-health/first
    paraphrases:
      - People near runways cannot sleep.
      - Fewer take-offs would mean cleaner local air.
      - Aircraft roar over homes and schools all day long.
      - Without these hops we would not need to expand airports.
    paths:
      - chain: short-haul flights | + create | aircraft noise | - disrupts | sleep
        because: the same plane takes off and lands several times a day
        starts: topic
        ends: good
      - chain: short-haul flights | + spread | fine soot | + aggravates | asthma
        because: jets taxi and take off right beside streets and schools
        starts: topic
        ends: bad
    impact: Families under the flight path are woken before dawn, and their children's lessons stop for each plane.
    rebuttals:
      - kind: turn
        text: Busy airports will give the freed slots to long-haul jets. The neighbours get bigger and louder planes overhead.
      - kind: shrink
        text: Night curfews, insulation and quieter engines can deal with the noise. The extra trains and cars would pass somebody's bedroom too.
    defence: We can retire the slots along with the flights. No amount of double glazing lets you open a window or sit in the garden.
    question: Would you live under a flight path so that a stranger could save an hour?
  - id: nothing-else-works
    side: for
    label: waiting for green planes
    claim: Taxes and green technology will not cut flying's emissions in time.
    principle: coercion/first
    paraphrases:
      - Electric airliners are decades away.
      - Carbon offsets and sustainable fuel are greenwashing.
      - People will never stop voluntarily while tickets are so cheap.
      - Airlines have had years to clean up and have failed.
    paths:
      - chain: allowing short-haul flights | + sustains | demand for jet fuel | + drives | carbon emissions
        because: airliners will go on burning kerosene for decades to come
        starts: opposite
        ends: bad
      - chain: allowing short-haul flights | - uses up | scarce green fuel | + cleans up | ocean crossings
        because: trips that could go by rail compete for the same small supply
        starts: opposite
        ends: good
    impact: A jet bought today will still be burning kerosene decades from now. Each year of waiting locks in another fleet.
    rebuttals:
      - kind: deny
        text: Jet fuel is barely taxed in most places, so taxes have hardly been tried. Budget passengers respond very quickly to price.
      - kind: turn
        text: Short routes are the only ones that electric planes could fly at first. Close them and you delay the very technology that you say is too slow.
    defence: A tax high enough to empty the planes is a ban with an exception for the rich. We can reopen the routes when a clean airliner exists.
    question: How many more years of promises would you give the airlines?
  - id: runways
    side: for
    label: no need for new runways
    claim: Ending short flights would remove the need to expand airports.
    paraphrases:
      - We wouldn't need a third runway at Heathrow.
      - Short hops clog up the slots.
      - Villages get bulldozed for flights that could be train trips.
    paths:
      - chain: short-haul flights | + drive | airport expansion | - destroys | homes and countryside
        because: a small plane takes up a runway slot just like a large one
        starts: topic
        ends: good
    impact: A new runway flattens homes and then has to be filled for decades to repay its cost. It locks in flying that we know we must cut.
    rebuttals:
      - kind: turn
        text: Airlines will fill each freed slot with a long-haul jet, which burns many times the fuel. The airport stays full and the emissions rise.
      - kind: deny
        text: Only a few great hubs are short of runways, and governments can simply refuse them. Most airports have room to spare.
    defence: The state hands out those slots, and it can retire them with the routes. Then the case for more concrete disappears.
    question: Why demolish a village to make room for journeys that a train already makes?
  - id: tax-breaks
    side: for
    label: fares that hide the cost
    claim: Short flights undercut trains only because they escape their true costs.
    paraphrases:
      - Jet fuel isn't even taxed.
      - It's absurd that a flight is cheaper than the train to the airport.
      - Taxpayers prop up regional airports and budget airlines.
    paths:
      - chain: short-haul flights | + prop up | loss-making airports | - drain | local budgets
        because: a few cheap routes persuade councils to keep a terminal open
        starts: topic
        ends: good
    impact: People who never fly help to pay for those who do. The cleaner way to travel loses a contest that was rigged.
    rebuttals:
      - kind: turn
        text: Railways take far more public money for each passenger than airlines do. Moving everyone onto trains would raise the taxpayer's bill.
      - kind: deny
        text: If flying is undertaxed, then tax it. A wrong price is a reason to correct the price, and people can then choose.
    defence: Fuel taxes have been blocked for decades by treaties and by airlines that can fill up abroad. Closing a route is something that one government can really do.
    question: Why does a nurse pay tax on her petrol when an airline pays none on its fuel?
  - id: signal
    side: for
    label: showing that we mean it
    claim: Banning needless flights shows that a government is serious about the climate.
    principle: coercion/first
    paraphrases:
      - It changes the norm about flying.
      - If we lead other countries will follow.
      - If we can't give up the easiest flights what will we give up?
    paths:
      - chain: banning short-haul flights | + sets | a visible example | + encourages | climate action abroad
        because: other governments see that travellers adapt and life goes on
        starts: motion
        ends: good
    impact: We are asking families to change their boilers and poor countries to give up coal. Neither will listen while we fly between neighbouring cities.
    rebuttals:
      - kind: turn
        text: A showy ban lets ministers look green while they dodge power stations and heating. It also hands their opponents proof that climate policy means taking things away.
      - kind: deny
        text: Countries copy policies that make life cheaper or better. No growing economy will ground its planes because we grounded ours.
    defence: Smoking bans began in a few places and were mocked. They spread because people could see them working.
    question: How do you ask a poor country for sacrifices if we will not even take a train?
  - id: business-trips
    side: for
    label: needless business trips
    claim: Many short flights are business trips that a video call could replace.
    paraphrases:
      - Just use Zoom.
      - Covid proved we don't need to fly to meetings.
      - Executives fly out and back in a day on expenses.
    paths:
      - chain: banning short-haul flights | + encourages | video meetings | + save | time and money
        because: a manager thinks twice when the trip takes a night away
        starts: motion
        ends: good
    impact: These journeys would not even need replacing. The firm keeps its money, and the employee gets home for dinner.
    rebuttals:
      - kind: deny
        text: Firms already use video wherever it works, since it is free. The trips that remain are for the engineer, the surgeon and the deal that needs a handshake.
      - kind: shrink
        text: Most short-haul passengers are on holiday or visiting family. Nobody can attend a wedding or lie on a beach by video.
    defence: People fly to the client because their rival does. Stop both, and neither loses the deal.
    question: Which of those meetings proved impossible when the planes were grounded in the pandemic?
  - id: remote
    side: against
    label: islands and remote regions
    claim: Many places have no practical alternative to a short flight.
    principle: the-vulnerable/second
    paraphrases:
      - Islanders would be cut off.
      - Not every country has high-speed rail.
      - Rural patients rely on planes to reach a hospital.
      - A one-hour hop would become a whole day on buses and ferries.
    paths:
      - chain: short-haul flights | + provide | access to hospitals | + protects | public health
        because: a plane needs no track across mountains or sea
        starts: topic
        ends: good
      - chain: short-haul flights | - ease | island isolation | - drives away | young families
        because: a ferry can take all night and stops in bad weather
        starts: topic
        ends: good
    impact: When a hospital appointment means a night on a ferry each way, families start to leave for good.
    example: Patients in Shetland fly to Aberdeen for specialist treatment, because the ferry takes all night.
    rebuttals:
      - kind: deny
        text: Lifeline routes to remote places can be exempted. France's ban applies only where a quick direct train exists.
      - kind: shrink
        text: Remote routes carry a tiny share of short-haul passengers. They are no reason to keep shuttles between big cities with a railway.
    defence: Once you exempt everywhere with a poor railway, very few flights are left to ban. And small routes rely on airlines and airports that the busy ones pay for.
    question: What train does an islander catch?
  - id: small-gain
    side: against
    label: a tiny carbon saving
    claim: Banning short flights would barely dent global emissions.
    principle: framework/second
    paraphrases:
      - Long-haul routes cause most of aviation's pollution.
      - Flying is only a small share of the world's carbon.
      - It is a symbolic gesture that will not help the climate.
      - We should go after coal plants and heavy industry instead.
    paths:
      - chain: banning short-haul flights | - drains | public goodwill | + sustains | climate action
        because: travellers feel a large sacrifice for a very small saving
        starts: motion
        ends: good
      - chain: banning short-haul flights | - diverts | political effort | + delivers | big emission cuts
        because: ministers spend years fighting over a sliver of the problem
        starts: motion
        ends: good
    impact: Voters will accept only so much disruption for the climate. Spend it here and there is less left for power stations and heating.
    rebuttals:
      - kind: outweigh
        text: The saving from short flights needs no new invention and comes back every year. We have to cut everywhere, so the easy cuts should come first.
      - kind: turn
        text: Grounding needless flights shows that the comfortable must change too. That makes it easier to ask everyone else to change their car or boiler.
    defence: We have to cut where each sacrifice buys the most. This one upsets a great many journeys and leaves the big intercontinental jets flying.
    question: Why ban the flights that burn the least fuel and keep those that burn the most?
  - id: detours
    side: against
    label: dirtier detours
    claim: Travellers would switch to cars and longer flights instead of trains.
    paraphrases:
      - People will just drive and clog the motorways.
      - Connecting passengers would fly through a foreign hub.
      - Holidaymakers would pick destinations further away.
      - Airlines will fill the empty slots with long-haul routes.
    paths:
      - chain: banning short-haul flights | + encourages | long car journeys | + cause | road deaths
        because: driving is often cheaper and simpler than changing trains
        starts: motion
        ends: bad
      - chain: banning short-haul flights | + encourages | long-haul holidays | + raise | carbon emissions
        because: a distant beach becomes easier to reach than a nearby one
        starts: motion
        ends: bad
    impact: The fuel still gets burned, and people are moved from one of the safest ways to travel onto one of the most dangerous.
    rebuttals:
      - kind: deny
        text: People who fly are in a hurry, and on the main routes a fast train beats a car easily. They will take the next quickest thing.
      - kind: shrink
        text: Some will drive, but a car with a family in it still burns less than their seats on a jet. Other trips will become video calls.
    defence: The train is quickest only if you live by one station and are going to another. Someone with a connection to catch will simply fly to a more distant hub.
    question: What stops an airline from using the freed slot for a much longer flight?
  - id: jobs
    side: against
    label: jobs and regional economies
    claim: A ban would cost jobs in aviation and the regions it serves.
    principle: jobs-and-growth/second
    paraphrases:
      - Pilots, cabin crew and ground staff would be laid off.
      - Regional airports would have to close.
      - Tourism and business travel would take a big hit.
      - Companies will not invest in a city without air links.
    paths:
      - chain: short-haul flights | + sustain | regional airports | + support | local jobs
        because: small terminals have few long routes to fall back on
        starts: topic
        ends: good
      - chain: banning short-haul flights | - bankrupts | regional airlines | + employ | crews and engineers
        because: small carriers own planes that cannot fly long routes
        starts: motion
        ends: good
    impact: The capital keeps its long-haul hub. It is the smaller city that loses its airport, and then the employers who came because of it.
    rebuttals:
      - kind: deny
        text: People will still travel and still spend. The jobs move to railways and stations, and the hotels keep their guests.
      - kind: turn
        text: Cheap short flights carry spending out of a region as well as in. Without them more people take their breaks near home.
    defence: A job on a railway somewhere else is no use to a baggage handler here. And a firm that cannot reach its clients in a day moves to where it can.
    question: What replaces the airport in a town where it is the biggest employer?
  - id: affordable
    side: against
    label: affordable travel
    claim: A ban would take away the only travel many people can afford.
    principle: freedom-of-choice/first
    paraphrases:
      - Train tickets cost far more than budget airlines.
      - Ordinary families would lose their holidays.
      - People should be free to choose the cheapest way to go.
      - Without competition from planes, rail fares would soar.
    paths:
      - chain: short-haul flights | - hold down | travel costs | - limit | family visits
        because: railways have to compete with budget airlines on price
        starts: topic
        ends: good
      - chain: banning short-haul flights | + creates | rail monopolies | - undermine | cheap and reliable travel
        because: most lines have one operator and the plane is its only rival
        starts: motion
        ends: good
    impact: A business traveller puts the train on expenses. A student or a migrant worker just sees their family less often.
    rebuttals:
      - kind: deny
        text: The bargain fare grows once you add bags and the trip to each airport. The really cheap way to travel is the coach, and that stays.
      - kind: outweigh
        text: Flights are cheap partly because nobody pays for the damage they do. We should bring down rail fares instead of passing that bill to our children.
    defence: A worker with two days off cannot spend both of them on a coach. Cheaper trains are only a hope, and the ban would be a fact.
    question: Why would a railway lower its fares once you have outlawed its rival?
  - id: cleaner-planes
    side: against
    label: cleaning up flying
    claim: We can make short flights cleaner instead of banning them.
    principle: fixable/first
    paraphrases:
      - Electric and hydrogen planes are on their way.
      - Tax jet fuel and let the market respond.
      - Sustainable aviation fuel can cut the emissions.
      - A ban would kill innovation in green aircraft.
    paths:
      - chain: keeping short routes | + encourages | electric aircraft | - cut | carbon emissions
        because: batteries can only power a plane over small distances
        starts: opposite
        ends: bad
      - chain: keeping short routes | + funds | fleet renewal | - cuts | fuel consumption
        because: airlines pay for new aircraft out of their ticket sales
        starts: opposite
        ends: bad
    impact: A ban cuts flights in one country. A clean plane can be sold to every country, including those that will never build fast railways.
    rebuttals:
      - kind: deny
        text: Batteries are too heavy for a full airliner, and clean fuel is scarce and dear. Neither will be ready when the cuts are needed.
      - kind: turn
        text: Ban the jets and exempt any plane with no emissions. Nothing would hurry clean flying more than having those routes to itself.
    defence: Clean planes will need airports, airlines and passengers still to be there. A rising fuel tax pushes them along without dismantling all that first.
    question: Who will develop an electric airliner once the routes that it could fly have closed?
  - id: rail-capacity
    side: against
    label: railways that cannot cope
    claim: The railways cannot absorb everyone who now takes short flights.
    paraphrases:
      - Trains are already packed, late and on strike.
      - High-speed lines take decades, look at HS2.
      - America and Australia barely have passenger rail.
    paths:
      - chain: banning short-haul flights | + worsens | overcrowding on trains | - harms | daily commuters
        because: displaced passengers arrive long before any new track is built
        starts: motion
        ends: good
    impact: The ban takes a day and a new line takes a generation. In between, people who never flew lose their seats.
    rebuttals:
      - kind: deny
        text: One long train carries as many people as several planes. On most routes, longer trains and a few more services would take them all.
      - kind: turn
        text: Railways stay poor while the most influential travellers can fly over them. Set a date for the ban and the upgrades will finally be made.
    defence: The main lines are full at just the hours when people need them. Each extra express pushes off a local train or a load of freight.
    question: Where do those passengers go on the day that the line is flooded or on strike?
  - id: connections
    side: against
    label: connecting flights
    claim: Short flights connect smaller cities to the rest of the world.
    paraphrases:
      - Lots of passengers are just transferring at a hub.
      - Long-haul routes depend on feeder flights.
      - Miss your connection because of a late train and nobody rebooks you.
    paths:
      - chain: short-haul flights | + feed | long-distance routes | + bring in | trade and investment
        because: a hub fills each big jet with passengers from many small cities
        starts: topic
        ends: good
    impact: A firm in a provincial city is now one change from anywhere. Cut that link and the next investor chooses the capital.
    rebuttals:
      - kind: deny
        text: A train can feed a hub as well as a plane. Frankfurt and Paris have fast trains under the terminal, sold on the same ticket.
      - kind: shrink
        text: Someone crossing the world can bear an extra hour at the start. That small nuisance is no reason to keep the dirtiest leg of the trip.
    defence: Few hubs have such a station, and few small cities have a line to it. Their travellers will just fly to a foreign hub instead.
    question: How does a family with suitcases catch a dawn departure from the other end of the country?
  - id: tourism
    side: against
    label: places that live on visitors
    claim: A ban would devastate places that depend on short-break tourism.
    principle: jobs-and-growth/second
    paraphrases:
      - Greek islands and Spanish resorts live on cheap flights.
      - Nobody takes a twelve-hour train for a weekend.
      - Hotels and restaurants would lose their customers.
    paths:
      - chain: short-haul flights | + bring in | weekend visitors | + sustain | hotels and restaurants
        because: a trip of two days only works if the journey is quick
        starts: topic
        ends: good
    impact: Many of these places have no other industry. The loss falls on waiters and cleaners who seldom fly themselves.
    rebuttals:
      - kind: deny
        text: People will still take holidays, and spend the money where trains go. Seaside towns that lost their trade to cheap flights would get it back.
      - kind: turn
        text: Floods of weekend visitors have priced locals out of Barcelona and Venice. Fewer guests who stay longer are what those cities are asking for.
    defence: A gain for a resort near the capital is no help to a poor coast far away. You would move money from the edges to the centre.
    question: What should a resort town live on once its visitors cannot reach it?
  - id: own-choice
    side: against
    label: the traveller's own choice
    claim: People should decide for themselves how to make their own journeys.
    principle: freedom-of-choice/first
    paraphrases:
      - It's nanny state overreach.
      - The government doesn't know why I need to get there fast.
      - What next, banning cars and steak?
    paths:
      - chain: banning short-haul flights | - takes away | same-day travel | + helps | carers and working parents
        because: the return trip by land often needs a night away
        starts: motion
        ends: good
    impact: A rule cannot tell a stag weekend from a dash to a dying parent. Only the traveller knows what those hours are worth.
    rebuttals:
      - kind: outweigh
        text: Your choice of transport stops being private when others breathe the fumes and suffer the heat. We banned leaded petrol although drivers liked it.
      - kind: shrink
        text: You can still go wherever you like, whenever you like. Losing one vehicle on one route is a very small loss of liberty.
    defence: Then charge me for the harm and let me decide. A ban says that no reason of mine could ever be good enough.
    question: Why may I drive a huge car there alone, but not take a seat on a full plane?
  - id: france
    side: for
    answer_only: true
    label: the French ban
    claim: France has already banned short flights, and it works.
    paraphrases:
      - The French did it where the train takes under two and a half hours.
      - Austria replaced Vienna to Salzburg with rail.
      - Spain is planning the same.
    rebuttals:
      - text: The French ban closed only a handful of routes and spared connecting flights, so it saved next to nothing. It was painless because it was tiny, and a real ban would be neither.
  - id: exemptions
    side: for
    answer_only: true
    label: exceptions for islands
    claim: Islands and emergencies would be exempt from the ban.
    paraphrases:
      - It only applies where there is a decent train.
      - Air ambulances can still fly.
      - Remote communities keep their lifeline routes.
    rebuttals:
      - text: Where the train is really good, most people take it already. Exempt everywhere else and your ban saves almost nothing, while every town lobbies over where the line falls.
  - id: bullet-trains
    side: for
    answer_only: true
    label: high-speed rail abroad
    claim: Fast trains have already replaced planes in other countries.
    paraphrases:
      - Look at Japan's Shinkansen and China.
      - Eurostar took over London to Paris.
      - Madrid to Barcelona is mostly rail now.
    rebuttals:
      - text: Those trains won their passengers by being better, and nobody had to ban anything. Build the line and people will come, but a ban without the line just strands them.
  - id: cheap-rail
    side: for
    answer_only: true
    label: cheaper train fares
    claim: Governments can make trains cheap enough to replace short flights.
    paraphrases:
      - Subsidise rail tickets alongside the ban.
      - Cap the fares.
      - Move the aviation tax breaks into railways.
    rebuttals:
      - text: If you can make the train cheap and good, do that and the ban is needless. The likelier result is that the ban arrives at once and the cheap fares never do.
  - id: every-bit
    side: for
    answer_only: true
    label: small cuts adding up
    claim: Every cut in emissions counts, and these are the easiest.
    paraphrases:
      - You could call any sector too small to matter.
      - It's low-hanging fruit.
      - We're in a climate emergency and have to start somewhere.
    rebuttals:
      - text: Small cuts are worth making when they are cheap, and this one costs a great many hours for each tonne. The same effort spent on heating or power would save far more.
  - id: private-jets
    side: for
    answer_only: true
    label: private jets
    claim: The rich take absurdly short flights that ought to be stopped.
    paraphrases:
      - Celebrities use private jets for ten-minute hops.
      - Football teams fly to matches down the road.
      - Billionaires emit more in a day than we do in months.
    rebuttals:
      - text: Then tax or ban private jets, and leave the full budget flight alone. Your rule lands on students and families, while the rich will hire a driver.
  - id: jobs-move
    side: for
    answer_only: true
    label: jobs on the railways
    claim: Aviation workers can move to jobs in rail.
    paraphrases:
      - We would retrain cabin crew and ground staff.
      - Trains create green jobs.
      - Airlines will still have long-haul.
    rebuttals:
      - text: One train crew replaces several air crews, and the new posts are in other cities. An aircraft engineer in a small airport town cannot simply become a signaller.
  - id: electric-far-off
    side: for
    answer_only: true
    label: the wait for clean planes
    claim: Clean aircraft are too far off to rely on.
    paraphrases:
      - Batteries are too heavy.
      - Sustainable fuel is a tiny fraction and mostly greenwash.
      - Offsets are a scam.
    rebuttals:
      - text: Small electric planes are flying already, and short routes are the only place where they can grow. Close those routes and their airports, and you ensure that they never arrive.
  - id: tax-unfair
    side: for
    answer_only: true
    label: fairer than a tax
    claim: A ban is fairer than a tax because it binds rich and poor alike.
    paraphrases:
      - The wealthy would just pay the levy.
      - Business travellers put it on expenses.
      - Taxes only price out ordinary families.
    rebuttals:
      - text: A tax can rise with each flight that you take, and it raises money for railways. A ban raises nothing, and hurts most the worker who cannot afford an extra day off.
  - id: comfort
    side: for
    answer_only: true
    label: the comfort of trains
    claim: Trains are a more pleasant way to travel than planes.
    paraphrases:
      - You get legroom, wifi and a view.
      - No security queues or baggage fees.
      - Take a sleeper and wake up there.
    rebuttals:
      - text: People who find the train nicer are free to take it today. Those on the plane have weighed the legroom against the fare and the hours, and chosen differently.
  - id: just-convenience
    side: for
    answer_only: true
    label: convenience against survival
    claim: A few hours' convenience cannot justify harming the climate.
    paraphrases:
      - Nobody has a right to a cheap weekend in Prague.
      - People are losing their homes to floods.
      - Flying is a luxury and not a need.
    rebuttals:
      - text: Those passengers include people going to work, to hospital and to their parents. If the harm is what matters, it is odd to ban their trip and allow a holiday in Bali.
  - id: phase-in
    side: for
    answer_only: true
    label: a gradual ban
    claim: The ban can be phased in as railways improve.
    paraphrases:
      - Start with routes under five hundred kilometres.
      - Give airlines five years' notice.
      - Extend it as each new line opens.
    rebuttals:
      - text: As each good line opens, passengers desert the plane of their own accord. Your ban would arrive just in time to trap the few with a real reason to fly.
  - id: tax-instead
    side: against
    answer_only: true
    label: taxing flights instead
    claim: Taxing flights would work better than banning them.
    paraphrases:
      - Use a frequent flyer levy.
      - Put duty on jet fuel and spend it on trains.
      - Carbon pricing lets people choose.
    rebuttals:
      - text: Ticket taxes have existed for years while flying kept growing, because the keenest flyers barely notice them. A tax high enough to work would be a ban for the poor alone.
  - id: long-haul
    side: against
    answer_only: true
    label: long flights matter more
    claim: Long flights cause most of aviation's emissions.
    paraphrases:
      - You're targeting the wrong planes.
      - One trip to Australia equals dozens of short hops.
      - Why not ban long-haul instead?
    rebuttals:
      - text: No train crosses the Pacific, so those flights are the hard part. That is why we should not spend our remaining carbon on the journeys that have a substitute.
  - id: token-france
    side: against
    answer_only: true
    label: a token in France
    claim: France's ban turned out to be an empty gesture.
    paraphrases:
      - It only hit three routes.
      - Connecting flights were exempt.
      - It's greenwashing that saved almost nothing.
    rebuttals:
      - text: France's ban did little because lobbying filled it with holes. It did show that the law can be passed and that travellers cope, so the next one can be wider.
  - id: rail-first
    side: against
    answer_only: true
    label: better trains first
    claim: We should improve trains until people choose them freely.
    paraphrases:
      - Build the railway first.
      - Use carrots and not sticks.
      - Italy's fast trains beat Alitalia without any ban.
    rebuttals:
      - text: Planes still fly between Madrid and Barcelona beside one of the best lines in the world. Good trains win most passengers, and it takes a rule to end the flights.
  - id: big-countries
    side: against
    answer_only: true
    label: countries without fast trains
    claim: A ban could not work in countries with difficult geography.
    paraphrases:
      - What about Indonesia or the Philippines?
      - Canada and Australia are too spread out.
      - Not everywhere is France.
    rebuttals:
      - text: The ban applies where there is a reasonable way by land, and lifeline routes stay. That Indonesia needs planes is no reason to fly from London to Manchester.
  - id: emergencies
    side: against
    answer_only: true
    label: urgent journeys
    claim: Some short journeys are too urgent for a train.
    paraphrases:
      - What about organ transplants and air ambulances?
      - You might need to reach a dying relative.
      - Urgent parts and medicines go by air.
    rebuttals:
      - text: Medical and rescue flights would carry on. For anyone else in a hurry, a train that leaves every hour is often sooner than the next free seat on a plane.
  - id: disabled
    side: against
    answer_only: true
    label: disabled and elderly travellers
    claim: Long journeys by land are too hard for some disabled and elderly people.
    paraphrases:
      - Many stations have no step-free access.
      - Try eight hours on a coach with chronic pain.
      - Families with toddlers can't manage three changes.
    rebuttals:
      - text: On a train you can stay in your own wheelchair, move about and reach a toilet, which a plane rarely allows. Where a station lacks a lift, the answer is a lift.
  - id: business-speed
    side: against
    answer_only: true
    label: time lost to business
    claim: Slower travel would damage business and productivity.
    paraphrases:
      - Time is money.
      - A one-hour flight becomes a six-hour train.
      - Some deals need face-to-face meetings.
    rebuttals:
      - text: The one-hour flight takes most of a morning once you add the transfers and queues, and little of it can be worked. On a train the laptop is open from one city centre to the other.
  - id: trains-pollute
    side: against
    answer_only: true
    label: the footprint of rail
    claim: Railways have a large environmental cost too.
    paraphrases:
      - Building high-speed lines takes concrete and destroys woodland.
      - Plenty of trains run on diesel or coal power.
      - A full plane beats an empty train.
    rebuttals:
      - text: Most of the track is already there, and a new line repays its carbon over a very long life. An electric train gets cleaner each year with the grid, while a jet goes on burning kerosene.
  - id: other-sectors
    side: against
    answer_only: true
    label: bigger polluters
    claim: Governments should tackle bigger polluters before short flights.
    paraphrases:
      - Aviation is only two or three percent of emissions.
      - Go after coal, cars and farming.
      - Why punish travellers instead of corporations?
    rebuttals:
      - text: We have to cut those as well, and in many countries they are already falling while aviation grows. Few other cuts need no new invention and can start next year.
  - id: arbitrary-line
    side: against
    answer_only: true
    label: where to draw the line
    claim: Any cut-off for short flights is arbitrary and easy to dodge.
    paraphrases:
      - What even counts as short-haul?
      - Airlines will just route via a further airport.
      - Why is 499 kilometres banned and 501 fine?
    rebuttals:
      - text: Speed limits are lines too, and they work. Draw this one by how long the train takes, and few people will fly a long detour to avoid a quicker journey.
  - id: family-abroad
    side: against
    answer_only: true
    label: family and study far away
    claim: Short flights keep families and cultures connected.
    paraphrases:
      - Migrant workers fly home to see their kids.
      - Students need to get back for the holidays.
      - Cheap travel opened up Europe to ordinary people.
    rebuttals:
      - text: Those visits would still happen, by train or coach, and young people crossed Europe that way long before budget airlines. Most seats are filled by a well-off minority who fly again and again.
