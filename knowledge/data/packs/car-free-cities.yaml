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
    impact: A high street cannot beat the internet on convenience. Its traders survive only if it is somewhere people enjoy spending an afternoon.
    example: Strøget in Copenhagen was closed to cars despite shopkeepers' fears, and is now a famously busy shopping street.
    rebuttals:
      - kind: shrink
        text: Traffic-free shopping works in a handsome capital full of tourists. In an ordinary town with poor buses, it can leave an empty precinct.
      - kind: deny
        text: The cafes gain, and the shops selling anything heavy move out. You have swapped one kind of trade for another without adding to it.
    defence: A shop can have only a few cars parked outside, but a whole crowd can walk past it. Even the malls make their customers get out and walk.
    question: Would you rather sit down to lunch beside a fountain or a traffic jam?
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
    impact: A charge removes the needless trip and still lets you fetch a sick parent. A ban cannot tell the two apart.
    example: Stockholm cut the traffic in its centre with a congestion charge.
    rebuttals:
      - kind: turn
        text: A charge is a ban for the poor and a clear road for the rich. Closing the streets at least treats every driver alike.
      - kind: shrink
        text: Charges trim the traffic and emission rules clean it up a little. A paid-up electric car still fills the street and can still knock down a child.
    defence: The money from a charge goes into the buses that poorer people use. A ban raises nothing, and leaves them no way in by car even in an emergency.
    question: Why forbid a clean car on an empty street late at night?
