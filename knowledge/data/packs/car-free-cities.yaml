format: 1
id: car-free-cities
motion: We should ban cars from city centres
topic_side: against
same: [We should ban private cars from city centres, We should ban cars in city centres, We should ban driving in city centres, City centres should be car-free, We should make city centres car-free, We should pedestrianise city centres, We should ban cars from town centres, We should ban cars from downtown areas, We support car-free city centres, Cars in city centres do more harm than good, We oppose cars in city centres]
opposite: [We should allow cars in city centres, We should keep city centres open to cars, We oppose car-free city centres, Car-free city centres do more harm than good]
author: model-written
points:
  - id: clean-air
    side: for
    label: air pollution
    claim: Cars poison the air in the streets where most people breathe it.
    principle: public-health/first
    paraphrases:
      - Exhaust fumes give city children asthma.
      - Taking traffic out of town would clear the smog.
      - Vehicle emissions cause lung and heart disease.
      - Residents should not have to inhale other people's diesel.
    paths:
      - chain: city traffic | + causes | air pollution | - damages | public health
        because: tall buildings trap the fumes of queuing engines
        starts: topic
        ends: good
      - chain: city traffic | + throws up | fine dust | + worsens | asthma
        because: tyres and brakes wear away at every junction
        starts: topic
        ends: bad
    impact: A child in a pushchair rides close to the exhaust pipes, and lungs that grow badly stay weak for life.
    rebuttals:
      - kind: shrink
        text: Exhaust fumes are a problem of old engines. A clean air zone removes the dirty vehicles without shutting out the electric ones.
      - kind: turn
        text: Drivers who cannot cross the centre will take a longer way round it. That burns more fuel, and burns it outside people's homes.
    defence: Replacing every engine will take many years, and electric cars still shed dust from their tyres. Children are breathing this air today.
    question: Why should someone who walks to work have to breathe the fumes of someone who drives?
  - id: safe-streets
    side: for
    label: road deaths
    claim: Keeping cars out of crowded streets would save pedestrians and cyclists.
    principle: the-vulnerable/first
    paraphrases:
      - Fewer people would be run over.
      - Most serious accidents in town involve a motor vehicle.
      - Kids could cross the road without danger.
      - Heavy SUVs and busy pavements are a deadly mix.
    paths:
      - chain: banning cars | - prevents | road collisions | + cause | serious injuries
        because: heavy vehicles no longer share the street with crowds
        starts: motion
        ends: bad
      - chain: city traffic | + creates | fear of the road | - prevents | outdoor play
        because: one wrong step off a kerb can kill a child
        starts: topic
        ends: good
    impact: The driver has a steel cage and an airbag. The pensioner on the crossing has nothing, and pays for the driver's mistake.
    rebuttals:
      - kind: shrink
        text: What kills pedestrians is speed. Low limits, raised crossings and protected cycle lanes prevent most of those deaths with the streets still open.
      - kind: deny
        text: Closing the centre will not make walking safe. The buses and lorries stay, and so do the fast outer roads where crashes are worst.
    defence: Even a slow car can crush a child, and a speed limit depends on every driver obeying it. An absent car cannot hit anyone.
    question: How many people knocked down is a fair price for driving to the shops?
  - id: public-space
    side: for
    label: space for people
    claim: Land now given to roads and parking could become places for people.
    paraphrases:
      - We could turn car parks into gardens and playgrounds.
      - Cars take up far too much room in a city.
      - Quiet streets with trees and benches are nicer to live in.
      - Cities should be designed around humans rather than vehicles.
    paths:
      - chain: banning cars | + frees up | public space | + supports | community life
        because: traffic lanes and parking bays are no longer needed
        starts: motion
        ends: good
      - chain: banning cars | + releases | land for housing | - eases | the housing shortage
        because: central car parks lose their purpose and can be built on
        starts: motion
        ends: bad
    impact: For a family in a small flat, the street is the only garden they have. At present we use it to store empty vehicles.
    example: Copenhagen turned central squares that had been car parks into places to sit and meet.
    rebuttals:
      - kind: shrink
        text: You can reclaim a square or a shopping street without closing a whole district. Most of the roads would still be needed for buses and deliveries anyway.
      - kind: turn
        text: Turn the roads into pretty promenades and the rents climb. The new space goes to tourists and the rich, while the old residents are priced out.
    defence: One closed square is an island in the traffic. A bus needs a single lane, and everything else can be given back.
    question: Is storing a car really the best use of the most valuable land in the city?
  - id: congestion
    side: for
    label: getting the city moving
    claim: Without cars in the way, buses and ambulances would move much faster.
    principle: greater-good/first
    paraphrases:
      - A ban would put an end to gridlock.
      - Buses are late because they sit in traffic jams.
      - Emergency services get stuck behind commuters.
      - One person per vehicle clogs the roads for everybody.
    paths:
      - chain: city traffic | + causes | congestion | - slows | public transport
        because: each lone driver takes the room of many bus passengers
        starts: topic
        ends: good
      - chain: banning cars | + speeds up | ambulances | + save | lives
        because: crews no longer have to force a way through queues
        starts: motion
        ends: good
    impact: A full bus now waits behind a handful of drivers. Clear the road and all those passengers get time back every day.
    rebuttals:
      - kind: shrink
        text: Bus lanes and a congestion charge would get buses and ambulances through. You need only thin the traffic to cure a jam.
      - kind: turn
        text: Buses and ambulances have to come in from outside the centre. They will be stuck in the new queues that form at its edge.
    defence: Bus lanes run out in the narrow streets where they are needed most. A charge just reserves those streets for drivers who can pay.
    question: Why should a full bus wait behind a car with one person in it?
  - id: habits
    side: for
    label: greener ways to travel
    claim: A car-free centre would shift people to greener ways of travelling.
    principle: environment/first
    paraphrases:
      - People would walk and cycle instead of driving.
      - Less driving means less carbon and helps the climate.
      - Commuters would finally switch to the train or the bus.
      - We have to break our dependence on cars to fight global warming.
    paths:
      - chain: banning cars | + encourages | walking and cycling | - cut | carbon emissions
        because: nervous riders no longer have to brave the traffic
        starts: motion
        ends: bad
      - chain: banning cars | - reduces | car ownership | + drives | carbon emissions
        because: a household stops paying for a vehicle that it seldom uses
        starts: motion
        ends: bad
    impact: A commuter who gives up the car saves fuel along the whole journey, every working day, and gets some exercise into the bargain.
    rebuttals:
      - kind: shrink
        text: The centre accounts for a small part of all driving. The carbon comes from motorways and suburbs, which your ban does not touch.
      - kind: turn
        text: People who like driving will change their destination before they change their transport. They will drive further, to an office park or a mall.
    defence: The centre is where the journey ends, so it decides how the whole journey is made. Someone who cannot drive the last mile takes the train for all of them.
    question: What will get people out of their cars while driving remains the easiest choice?
  - id: footfall
    side: for
    label: livelier shopping streets
    claim: Shops and cafes do better on streets without traffic.
    principle: jobs-and-growth/first
    paraphrases:
      - Pedestrian zones bring in more customers.
      - People on foot linger and spend more money.
      - Walkable centres attract tourists and boost the local economy.
      - Pedestrianisation would revive the high street.
    paths:
      - chain: banning cars | + attracts | shoppers | + support | local businesses
        because: people linger where they can stroll and hear each other
        starts: motion
        ends: good
      - chain: banning cars | + attracts | tourists | + support | local jobs
        because: old squares fill with cafe tables instead of parked vehicles
        starts: motion
        ends: good
    impact: A high street cannot beat the internet on convenience. Its traders survive only if it is somewhere people enjoy spending an afternoon.
    example: Strøget in Copenhagen was closed to cars despite shopkeepers' fears, and is now a famously busy shopping street.
    rebuttals:
      - kind: shrink
        text: Traffic-free shopping works in a handsome capital full of tourists. In an ordinary town with poor buses, it can leave an empty precinct.
      - kind: deny
        text: The cafes gain, and the shops selling anything heavy move out. You have swapped one kind of trade for another without adding to it.
    defence: A shop can have only a few cars parked outside, but a whole crowd can walk past it. Even the malls make their customers get out and walk.
    question: Would you rather sit down to lunch beside a fountain or a traffic jam?
  - id: noise
    side: for
    label: traffic noise
    claim: Taking cars out of the centre would end the noise that wears residents down.
    principle: public-health/first
    paraphrases:
      - Engines and horns keep people awake all night.
      - Cities aren't loud, cars are loud.
      - Noise pollution causes stress and heart problems.
    paths:
      - chain: city traffic | + creates | constant noise | - ruins | sleep
        because: engines and tyres pass a few steps from bedroom windows
        starts: topic
        ends: good
    impact: People on a main road cannot open a window in summer. They are often the ones who cannot afford to move.
    rebuttals:
      - kind: shrink
        text: Electric cars are almost silent at city speeds. The noise is fading without any ban.
      - kind: turn
        text: The loudest things in a centre are buses, lorries and late-night drinkers. Turn the roads into bar terraces and residents will sleep less.
    defence: An electric car still has tyres and a horn. A bus passes now and then, but a stream of cars never lets up.
    question: Would you put your child's bedroom over a main road if you had the choice?
  - id: non-drivers
    side: for
    label: people without cars
    claim: Centres built round cars are unfair to the many people who cannot drive.
    principle: the-vulnerable/first
    paraphrases:
      - The poorest households don't even own a car.
      - Kids, pensioners and blind people get the fumes and none of the benefit.
      - A minority of drivers hog the city at everyone else's expense.
    paths:
      - chain: city traffic | + creates | barriers to walking | - limit | children's independence
        because: every journey on foot means crossing lanes of moving vehicles
        starts: topic
        ends: good
    impact: A child or a pensioner on foot waits at the kerb for somebody richer to pass. The street belongs to them just as much.
    rebuttals:
      - kind: deny
        text: People who cannot drive still travel by car. They get lifts from relatives and friends, and a ban takes those away.
      - kind: turn
        text: The well-off live near the centre and can walk. It is the cleaner priced out to the edge of town who depends on an old car.
    defence: Car ownership rises with income, and the cleaner is far more likely to be on the bus. I am clearing the road for her.
    question: Why should those who cannot afford a car get the narrowest strip of the street?
  - id: exercise
    side: for
    label: everyday exercise
    claim: A car-free centre builds exercise into everybody's day.
    principle: public-health/first
    paraphrases:
      - People would walk more and get fitter.
      - It would help with obesity and save the health service money.
      - Sitting in a car makes us unhealthy.
    paths:
      - chain: banning cars | + encourages | daily walking | - prevents | heart disease
        because: the last part of every trip is made on foot
        starts: motion
        ends: bad
    impact: Most people will never keep up a gym habit. A walk that is simply part of getting to work lasts for decades.
    rebuttals:
      - kind: shrink
        text: Swapping a car seat for a bus seat adds only a few minutes on foot. Those who would gain most will just drive to a retail park.
      - kind: outweigh
        text: A forced walk is exercise for the fit and pain for someone with arthritis. A council has no business closing roads to make adults keep fit.
    defence: A few minutes twice a day is exactly what the least active people lack. They gain the most from the first small step.
    question: What other health measure gets a whole workforce walking every day?
  - id: greenery
    side: for
    label: heat and flooding
    claim: Replacing tarmac with trees would protect the centre from heat and floods.
    principle: environment/first
    paraphrases:
      - Roads and car parks create an urban heat island.
      - We could plant trees where the traffic lanes are.
      - All that asphalt means the rain has nowhere to go.
    paths:
      - chain: banning cars | + makes room for | street trees | - reduce | dangerous heat
        because: parking bays can be dug up and planted
        starts: motion
        ends: bad
    impact: Heatwaves kill old people in city flats. Shade outside the window protects those who have no air conditioning.
    example: Seoul tore down an elevated motorway and restored the Cheonggyecheon stream beneath it.
    rebuttals:
      - kind: deny
        text: The tarmac has to stay for buses, fire engines and deliveries. Banning cars leaves the same hot road with less on it.
      - kind: shrink
        text: Trees can line a street that has cars in it, and roofs can be planted too. Plenty of leafy avenues carry traffic.
    defence: A fire engine needs one lane. It does not need four, with a row of parked cars down each side.
    question: Where in a crowded centre will you find room for trees if the cars keep theirs?
  - id: disabled
    side: against
    label: people with limited mobility
    claim: Many disabled and elderly people cannot reach the centre without a car.
    principle: the-vulnerable/second
    paraphrases:
      - Not everyone is able to walk or ride a bike.
      - Wheelchair users depend on driving from door to door.
      - My grandmother could never get from the bus stop to her doctor.
      - A ban discriminates against the frail and the sick.
    paths:
      - chain: banning cars | - restricts | access for disabled people | - prevents | social isolation
        because: the nearest stop may be too far to walk
        starts: motion
        ends: bad
      - chain: banning cars | - cuts off | lifts from relatives | + support | independent living
        because: a daughter can no longer drop her frail father at the door
        starts: motion
        ends: good
    impact: For someone who can manage only a few steps, a car is independence. Without it the clinic, the bank and the theatre are all out of reach.
    rebuttals:
      - kind: deny
        text: Car-free centres give permits to disabled drivers and let taxis in. Those who really need a vehicle would have the roads almost to themselves.
      - kind: turn
        text: Many disabled and elderly people cannot drive at all. For them the barrier is the traffic, and the cars parked across the pavement.
    defence: Permits go to those who pass an official test. They miss the woman recovering from surgery, and the old man who relies on a neighbour for a lift.
    question: What happens to someone too frail for the bus but not disabled enough for a permit?
  - id: lost-trade
    side: against
    label: losing customers
    claim: City centre businesses would lose the customers who come by car.
    principle: jobs-and-growth/second
    paraphrases:
      - Shoppers would go to out-of-town malls with free parking.
      - A ban would kill the high street.
      - Small shops will close if nobody can drive to them.
      - People will just order online, and downtown jobs will vanish.
    paths:
      - chain: banning cars | - deters | shoppers | + support | local businesses
        because: nobody wants to carry heavy bags home on the bus
        starts: motion
        ends: good
      - chain: banning cars | + boosts | retail parks | - drain | the high street
        because: drivers take their money to wherever they can still park
        starts: motion
        ends: good
    impact: A chain can move to the retail park. A family shop on thin margins just closes, and its staff lose their jobs.
    rebuttals:
      - kind: deny
        text: Shopkeepers tend to overestimate how many customers drive. In a big city most already arrive on foot, by bus or by train.
      - kind: turn
        text: Traffic is what drives customers away. For each motorist you lose, a quiet and pleasant street draws in people who stay longer.
    defence: Drivers need not be most of the customers to matter. They make the big purchases, and losing those turns a small profit into a loss.
    question: Why would a family struggle in by bus when the retail park lets them drive to the door?
  - id: no-alternative
    side: against
    label: no other way in
    claim: Public transport is not good enough to replace people's cars.
    paraphrases:
      - Commuters from rural areas have no bus or train to catch.
      - Night shift workers would be stranded.
      - The trains are already overcrowded and unreliable.
      - Most cities lack the infrastructure to cope with a ban.
    paths:
      - chain: banning cars | + creates | long commutes | - erode | family life
        because: buses from the outskirts are slow and stop early
        starts: motion
        ends: good
      - chain: banning cars | + causes | overcrowded buses | - drive away | regular passengers
        because: thousands of drivers join a network that is already full
        starts: motion
        ends: good
    impact: Nurses and cleaners live far out because they cannot afford the centre. They are the ones left waiting at a dark stop after a late shift.
    rebuttals:
      - kind: shrink
        text: The centre is the one place that every bus and train already serves. Anyone with no service at home can drive to the edge and ride the last stretch.
      - kind: turn
        text: Buses are poor because cars block their way and take their passengers. Remove the cars and you get both the speed and the fares for a better service.
    defence: A park and ride is no use once the last bus has gone. New lines take years to build, and people have to get to work the morning after the ban.
    question: How does a cleaner get in from a village before the first bus runs?
  - id: displacement
    side: against
    label: pushing traffic outwards
    claim: A ban would only push the traffic into surrounding neighbourhoods.
    paraphrases:
      - The jams would just move to the ring road.
      - Drivers will take longer detours and pollute more.
      - Suburban side streets would fill up with parked cars.
      - You are shifting the fumes somewhere else.
    paths:
      - chain: banning cars | + creates | long detours | + add to | air pollution
        because: drivers still have to reach the other side of town
        starts: motion
        ends: bad
      - chain: banning cars | + causes | jams in residential streets | - endanger | local children
        because: drivers circle the edge of the zone hunting for parking
        starts: motion
        ends: good
    impact: The offices in the middle get clean air, and the homes and schools along the ring road get their fumes.
    rebuttals:
      - kind: deny
        text: Traffic is not a fixed amount that has to go somewhere. When driving gets harder, people walk, take the bus or combine trips, and much of it disappears.
      - kind: turn
        text: The surrounding neighbourhoods already suffer the cars that are heading for the centre. Close the destination and those cars stop coming through.
    defence: Some short trips may vanish, but the journeys across town do not. They all end up on the few roads that are left.
    question: What do you say to the family who live on the first street outside the zone?
  - id: working-vehicles
    side: against
    label: working from a car
    claim: Many people need their own vehicle to do their jobs in the centre.
    paraphrases:
      - A plumber cannot take his tools on the bus.
      - How would shops and restaurants get their deliveries?
      - Carers have to drive between home visits.
      - Tradespeople and couriers would lose their living.
    paths:
      - chain: banning cars | - hampers | tradespeople | + provide | essential repairs
        because: ladders and toolboxes cannot be carried on a tram
        starts: motion
        ends: good
      - chain: banning cars | - slows | home care visits | + support | frail residents
        because: a carer must walk between clients with all her equipment
        starts: motion
        ends: good
    impact: A carer who loses time between visits sees fewer people each day. The residents who depend on her wait longer and pay more.
    rebuttals:
      - kind: deny
        text: Pedestrian zones already manage working vehicles with loading hours and trade permits. Their shops are stocked and their boilers get mended.
      - kind: turn
        text: People who drive for a living lose the most to jams and the hunt for parking. Take away the commuters and they fit more jobs into a day.
    defence: A pipe does not burst during loading hours. Either the permits are tight and stop real work, or they are loose and the traffic comes back.
    question: Who decides which jobs are important enough to be allowed a car?
  - id: charge-instead
    side: against
    label: charging instead of banning
    claim: Charges and emission rules can tame traffic while leaving people the choice.
    principle: fixable/first
    paraphrases:
      - A congestion charge would work better than a ban.
      - Electric cars will solve the pollution anyway.
      - Just make parking dearer and let drivers decide for themselves.
      - Low emission zones are enough without taking away our freedom to drive.
    paths:
      - chain: charging drivers | + raises | public revenue | + funds | public transport
        because: everyone who brings a car in pays for the space
        starts: opposite
        ends: good
      - chain: charging drivers | - deters | needless trips | + cause | congestion
        because: people with an easy alternative will not pay the fee
        starts: opposite
        ends: bad
    impact: A charge removes the needless trip and still lets you fetch a sick parent. A ban cannot tell the two apart.
    example: Stockholm cut the traffic in its centre with a congestion charge.
    rebuttals:
      - kind: turn
        text: A charge is a ban for the poor and a clear road for the rich. Closing the streets at least treats every driver alike.
      - kind: shrink
        text: Charges trim the traffic and emission rules clean it up a little. A paid-up electric car still fills the street and can still knock down a child.
    defence: The money from a charge goes into the buses that poorer people use. A ban raises nothing, and leaves them no way in by car even in an emergency.
    question: Why forbid a clean car on an empty street late at night?
  - id: night-safety
    side: against
    label: getting home at night
    claim: A ban would make the centre less safe for people travelling at night.
    principle: the-vulnerable/second
    paraphrases:
      - Women don't want to walk alone to a bus stop at midnight.
      - Empty pedestrian streets attract muggers after dark.
      - A nurse finishing a late shift needs her car nearby.
    paths:
      - chain: banning cars | + forces | long walks after dark | + increase | fear of attack
        because: late workers must leave their vehicles outside the zone
        starts: motion
        ends: bad
    impact: Bar staff and nurses finish when the streets are deserted. For them a locked car door is the safest thing in the city.
    rebuttals:
      - kind: turn
        text: Streets are safe when they are full of people, and car-free streets stay busy later. A multi-storey car park is the place that everyone dreads.
      - kind: shrink
        text: Licensed taxis and night buses can still come to the door. Late workers need a safe ride, and it need not be their own car.
    defence: No street is full at four in the morning. A taxi after every shift would swallow a good part of a barmaid's pay.
    question: How does a waitress get home safely once the last bus has gone?
  - id: freedom
    side: against
    label: freedom to drive
    claim: People have a right to choose how they travel on roads that they pay for.
    paraphrases:
      - It's my car and I'll drive where I like.
      - Motorists pay road tax and fuel duty.
      - This is a nanny state war on drivers.
    paths:
      - chain: banning cars | - restricts | freedom of movement | + supports | personal independence
        because: every journey must fit somebody else's route and timetable
        starts: motion
        ends: good
    impact: A parent with a school run, a job and a sick mother knows her day better than any planner does.
    rebuttals:
      - kind: outweigh
        text: Your freedom to drive stops at other people's lungs. Everyone can still go anywhere in the centre, only without a tonne of metal.
      - kind: deny
        text: City streets are paid for by all taxpayers, including those with no car. Owning a vehicle has never given anyone a right to take it everywhere.
    defence: Harm to others justifies speed limits and clean engines. It does not justify shutting out a careful driver in an electric car.
    question: Why should a planner decide that my journey is not important enough?
  - id: council-cost
    side: against
    label: the bill for the city
    claim: Going car-free would cost cities a fortune while wiping out their parking income.
    paraphrases:
      - Who pays for all the new trams and buses?
      - Councils rely on parking fees.
      - Rebuilding the infrastructure would cost taxpayers billions.
    paths:
      - chain: banning cars | - wipes out | parking revenue | + funds | local services
        because: nobody pays for a space that cannot be reached
        starts: motion
        ends: good
    impact: The city loses an income on the very day that it needs new buses. Libraries and social care will make up the difference.
    rebuttals:
      - kind: turn
        text: A central car park is prime land earning very little. Let it for homes and shops, and the city gains rent and taxes.
      - kind: shrink
        text: Closing a street takes signs, bollards and cameras. Buses freed from jams make more trips with the same drivers, and collect more fares.
    defence: Bollards are cheap, but carrying all those drivers is not. Most bus networks lose money, and you need a much bigger one.
    question: Which service would you cut to pay for the extra buses?
  - id: enclave
    side: against
    label: a centre for the rich
    claim: A car-free centre becomes an enclave that prices ordinary people out.
    principle: the-vulnerable/second
    paraphrases:
      - Pedestrianisation just leads to gentrification.
      - Rents shoot up and locals have to leave.
      - It turns downtown into a playground for tourists and the urban elite.
    paths:
      - chain: banning cars | + drives up | central rents | - squeeze out | ordinary families
        because: wealthy buyers compete for the only quiet streets in town
        starts: motion
        ends: good
    impact: The landlord collects the value of the clean air. His old tenants end up beside the ring road.
    rebuttals:
      - kind: turn
        text: Rents rise on car-free streets because people love them and there are so few. Make more, and they stop being a luxury.
      - kind: outweigh
        text: Keeping a street dirty and dangerous is a cruel way to keep it cheap. Protect the tenants, and build homes on the car parks.
    defence: A city has only one centre, so it will always be scarce. The rents go up at once, and the promised housing comes years later if at all.
    question: What does a tenant gain from a pleasant street that she can no longer afford?
  - id: exemptions
    side: for
    answer_only: true
    label: permits for essential journeys
    claim: Disabled people and essential vehicles would be exempt.
    paraphrases:
      - Blue badge holders can still drive in.
      - Obviously ambulances and taxis are allowed.
      - Residents and tradespeople would get permits.
    rebuttals:
      - text: Many frail or injured people qualify for no permit. Draw the list tightly and you strand them, or draw it generously and the traffic is back.
  - id: transit-first
    side: for
    answer_only: true
    label: buses and trams first
    claim: The ban would come with much better public transport.
    paraphrases:
      - We'd invest in trams and make buses free.
      - It would be phased in once the alternatives are ready.
      - More passengers means more frequent services.
    rebuttals:
      - text: Bollards go up in a weekend, and a tram line takes a decade. If the service really becomes that good, people will choose it with no ban.
  - id: park-and-ride
    side: for
    answer_only: true
    label: park and ride
    claim: Drivers can park at the edge and ride into the centre.
    paraphrases:
      - Just use park and ride.
      - Rural people can leave the car at a station.
      - It's only the last mile, nobody is taking your car away.
    rebuttals:
      - text: That turns one journey into a drive, a wait and a bus ride with the bags. Someone who is already in the car will carry on to a place that lets her park.
  - id: european-cities
    side: for
    answer_only: true
    label: cities that have done it
    claim: Cities that have pushed cars out of their centres are thriving.
    paraphrases:
      - Look at Oslo, Ghent and Pontevedra.
      - Amsterdam used to be full of cars too.
      - People protested in Ljubljana and now nobody wants to go back.
    rebuttals:
      - text: Those are compact cities that were easy to walk already, and most of them restrict cars and still let some in. Many American towns closed their main streets, watched them die and reopened them.
  - id: evaporation
    side: for
    answer_only: true
    label: disappearing traffic
    claim: Much of the traffic disappears when roads are closed.
    paraphrases:
      - It's called traffic evaporation.
      - More lanes just create more cars, and it works in reverse.
      - The gridlock that people predict on the ring road never happens.
    rebuttals:
      - text: Some of those vanished trips were a visit to a shop or a grandparent, and that is a loss. The journeys that cannot be dropped still go round, past other people's homes.
  - id: electric-not-enough
    side: for
    answer_only: true
    label: the limits of electric cars
    claim: Electric cars do not solve the problems of city traffic.
    paraphrases:
      - A Tesla takes up just as much room.
      - EVs still give off tyre dust and still run people over.
      - It'll be decades before everyone has gone electric.
    rebuttals:
      - text: They remove the exhaust, which is the main harm that you complain of. Low speed limits and dearer parking can deal with the rest, and people keep their transport.
  - id: charges-unfair
    side: for
    answer_only: true
    label: the unfairness of charges
    claim: A congestion charge only reserves the streets for the rich.
    paraphrases:
      - Wealthy drivers just pay and carry on.
      - London has a charge and it's still jammed.
      - A ban treats the banker and the cleaner the same.
    rebuttals:
      - text: A charge lets anyone drive on the one day that it really matters, and the rich driver's money pays for buses. A ban raises nothing, and he simply takes a taxi.
  - id: deliveries
    side: for
    answer_only: true
    label: delivery hours
    claim: Shops can be supplied without all-day traffic.
    paraphrases:
      - Vans can come in early in the morning.
      - Cargo bikes can do the last mile.
      - If you buy a sofa you get it delivered anyway.
    rebuttals:
      - text: A small shop must then pay someone to be there at dawn, and a fridge will not go on a bicycle. Every purchase that is delivered also puts another van on the street.
  - id: overestimate
    side: for
    answer_only: true
    label: how shoppers arrive
    claim: Shopkeepers overestimate how many of their customers drive.
    paraphrases:
      - Most people already come into town on foot or by bus.
      - Cyclists visit more often and spend more overall.
      - Cars don't buy things, people do.
    rebuttals:
      - text: That may hold for a cafe, but a furniture shop or a specialist draws people from miles around. On thin margins, losing even a minority of customers closes the door.
  - id: smoking-ban
    side: for
    answer_only: true
    label: the comparison with smoking
    claim: Banning cars from centres is like banning smoking indoors.
    paraphrases:
      - Exhaust is just second-hand smoke.
      - Everyone moaned about the smoking ban and then got used to it.
      - You have no right to make me breathe your fumes.
    rebuttals:
      - text: Nobody needs a cigarette to get to work or to a hospital. Exhaust can also be taken out of a car, so ban the dirty engine and leave the journey.
  - id: short-trips
    side: for
    answer_only: true
    label: short journeys
    claim: Most car trips in a centre are short enough to walk or cycle.
    paraphrases:
      - People drive a mile out of pure laziness.
      - An e-bike is quicker across town than a car.
      - Everything downtown is within fifteen minutes on foot.
    rebuttals:
      - text: A mile is short for a fit adult on a dry day with nothing to carry. Your ban cannot tell him from the parent with two toddlers, or the driver who has come from a distant village.
  - id: old-buildings
    side: for
    answer_only: true
    label: historic streets
    claim: Traffic ruins historic centres that were never built for it.
    paraphrases:
      - Fumes blacken the cathedral and vibration cracks old buildings.
      - Medieval streets are too narrow for SUVs.
      - Venice is beautiful because it has no cars.
    rebuttals:
      - text: Close the few old lanes that need it, as most towns already have. That is no case for shutting the wide modern roads where people work and shop.
  - id: electric
    side: against
    answer_only: true
    label: cleaner cars
    claim: Electric cars will clean up city air without a ban.
    paraphrases:
      - Just ban diesels and let EVs in.
      - Engines get cleaner every year.
      - Why punish someone whose car has zero emissions?
    rebuttals:
      - text: An electric car fills the same lane, blocks the same bus and hits a child just as hard. It sheds dust from its tyres too.
  - id: emergency
    side: against
    answer_only: true
    label: emergency access
    claim: Closing streets would delay help in an emergency.
    paraphrases:
      - How does an ambulance get past the bollards?
      - Fire engines need roads.
      - What if my wife goes into labour and I have to drive her to hospital?
    rebuttals:
      - text: Emergency vehicles keep full access, and a camera or a sinking bollard lets them through. What holds up an ambulance today is a queue of private cars.
  - id: weather
    side: against
    answer_only: true
    label: weather and hills
    claim: Walking and cycling are not realistic in every climate.
    paraphrases:
      - Nobody wants to bike in the rain or snow.
      - Try walking across Dubai in August.
      - Our city is far too hilly for bicycles.
    rebuttals:
      - text: People cycle through the winter in Copenhagen, and an electric bike flattens a hill. On the worst days there is a dry seat on a bus that is no longer stuck in traffic.
  - id: not-amsterdam
    side: against
    answer_only: true
    label: sprawling cities
    claim: What works in compact European cities will not work in sprawling ones.
    paraphrases:
      - Not everywhere is Amsterdam.
      - Houston and Los Angeles were built around the car.
      - Oslo is small and rich and already had a metro.
    rebuttals:
      - text: Even a sprawling city has a dense core where its bus routes meet, and only that would close. Amsterdam was choked with cars too, until it chose to change.
  - id: families
    side: against
    answer_only: true
    label: children and shopping
    claim: Families need a car to manage children and heavy shopping.
    paraphrases:
      - Try taking three kids and a pushchair on the bus.
      - How do I get a week's groceries home?
      - You can't carry a television on a bike.
    rebuttals:
      - text: The big weekly shop is mostly done outside the centre, and bulky goods are delivered. What a parent gains in town is a street where she can let go of a child's hand.
  - id: rural
    side: against
    answer_only: true
    label: people from the countryside
    claim: A ban shuts out people who live in the countryside.
    paraphrases:
      - My village gets two buses a day.
      - Commuters from outside town have no option but to drive.
      - This is a policy by city people for city people.
    rebuttals:
      - text: They can still drive nearly all the way, and ride the last stretch from a car park at the edge. That is often quicker than crawling in and hunting for a space.
  - id: tiny-climate
    side: against
    answer_only: true
    label: a small climate gain
    claim: Closing city centres would barely touch carbon emissions.
    paraphrases:
      - Most miles are driven on motorways.
      - Factories and planes pollute far more than a few cars downtown.
      - One car-free zone won't stop global warming.
    rebuttals:
      - text: The centre holds a small share of the miles and a great share of the lungs. Change how a commute ends, and many people take the train for the whole of it.
  - id: calm-instead
    side: against
    answer_only: true
    label: calming the traffic
    claim: Speed limits and cycle lanes can make streets safe without a ban.
    paraphrases:
      - Just make it twenty miles an hour.
      - Pedestrianise a few streets or try car-free Sundays.
      - Build better crossings and share the road.
    rebuttals:
      - text: A slow car takes up as much room as a fast one, and an old street cannot fit a lane for everybody. The wide pavement and the cycle track need the space that the cars are using.
  - id: carrots
    side: against
    answer_only: true
    label: better buses instead
    claim: Better public transport would tempt people out of cars without forcing them.
    paraphrases:
      - Use the carrot and not the stick.
      - Make buses cheap and reliable first.
      - If the trains were any good nobody would drive in.
    rebuttals:
      - text: A bus cannot be reliable while it sits behind the cars. Each driver whom you tempt out also leaves a gap that another one fills.
  - id: permit-mess
    side: against
    answer_only: true
    label: a maze of permits
    claim: Exemptions would make the ban a bureaucratic mess.
    paraphrases:
      - Who decides who gets a permit?
      - With taxis, residents and vans allowed it's hardly car-free.
      - It will take cameras everywhere and people will cheat with fake badges.
    rebuttals:
      - text: Cities already run residents' permits and bus lane cameras every day. Letting in the few who need to drive still removes most of the traffic, and gives them a clear road.
  - id: backlash
    side: against
    answer_only: true
    label: angry voters
    claim: Car bans are so unpopular that they get reversed.
    paraphrases:
      - Look at the fury over low traffic neighbourhoods.
      - Berlin let cars back onto Friedrichstrasse.
      - Drivers will revolt and vote against every green policy.
    rebuttals:
      - text: The anger peaks before people have tried the street, and a few half-hearted trials die then. Where a whole centre has changed, as in Pontevedra, voters have kept returning the mayor who did it.
  - id: employers-leave
    side: against
    answer_only: true
    label: employers moving out
    claim: Employers would leave a centre that their staff cannot drive to.
    paraphrases:
      - Offices will relocate to business parks.
      - Everyone will just work from home and downtown dies.
      - Companies won't invest where clients can't park.
    rebuttals:
      - text: The dearest offices in the world are in districts where hardly anyone drives to work. Firms pay to be near a station and streets that their staff enjoy.
