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
        because: growth in passengers outruns every gain in engine efficiency
        starts: opposite
        ends: bad
    impact: A jet bought today will still be burning kerosene decades from now. Each year of waiting locks in another fleet.
    rebuttals:
      - kind: deny
        text: Jet fuel is barely taxed in most places, so taxes have hardly been tried. Budget passengers respond very quickly to price.
      - kind: turn
        text: Short routes are the only ones that electric planes could fly at first. Close them and you delay the very technology that you say is too slow.
    defence: A tax high enough to empty the planes is a ban with an exception for the rich. We can reopen the routes when a clean airliner exists.
    question: How many more years of promises would you give the airlines?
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
    impact: A ban cuts flights in one country. A clean plane can be sold to every country, including those that will never build fast railways.
    rebuttals:
      - kind: deny
        text: Batteries are too heavy for a full airliner, and clean fuel is scarce and dear. Neither will be ready when the cuts are needed.
      - kind: turn
        text: Ban the jets and exempt any plane with no emissions. Nothing would hurry clean flying more than having those routes to itself.
    defence: Clean planes will need airports, airlines and passengers still to be there. A rising fuel tax pushes them along without dismantling all that first.
    question: Who will develop an electric airliner once the routes that it could fly have closed?
