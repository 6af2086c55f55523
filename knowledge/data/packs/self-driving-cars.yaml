format: 1
id: self-driving-cars
motion: We should ban self-driving cars
topic_side: against
same:
  - We should ban driverless cars
  - We should ban autonomous vehicles
  - We should ban autonomous cars
  - We should ban self-driving vehicles
  - We should keep driverless cars off public roads
  - We should stop the development of self-driving cars
  - Self-driving cars should be illegal
  - Self-driving cars do more harm than good
  - We oppose self-driving cars
  - We regret the rise of self-driving cars
opposite:
  - We should allow self-driving cars
  - We should legalise driverless cars
  - We support self-driving cars
  - Autonomous vehicles do more good than harm
author: model-written
points:
  - id: unexpected
    side: for
    label: software failures
    claim: Self-driving cars fail dangerously when they meet something unexpected.
    principle: technology/second
    paraphrases:
      - The technology just isn't safe enough for real roads.
      - Sensors get confused by snow, fog and roadworks.
      - Driverless cars have already killed people.
      - One glitch at speed and a pedestrian is dead.
    paths:
      - chain: self-driving cars | + introduce | software failures | + cause | road deaths
        because: no training data covers everything that happens on a street
        starts: topic
        ends: bad
      - chain: self-driving cars | + risk | sensor errors | - endanger | pedestrians
        because: fog and glare and snow can blind the cameras
        starts: topic
        ends: good
    impact: The cyclist and the child on the crossing never agreed to take part in a product test, and they have no airbag.
    example: An Uber test car killed a woman in Arizona as she wheeled her bicycle across the road.
    rebuttals:
      - kind: outweigh
        text: A self-driving car may fail in a rare situation. Human drivers fail in perfectly ordinary ones, every day, because they are drunk or looking at a phone.
      - kind: turn
        text: When one self-driving car meets something unexpected, the whole fleet can learn from it. Each human driver has to make the mistake afresh.
    defence: Across a whole country, rare situations happen every hour. And a fleet that shares its lessons also shares its blind spots, in every car at once.
    question: How do you test a car for the situation that nobody has thought of?
  - id: liability
    side: for
    label: who answers for crashes
    claim: Nobody is properly held responsible when a self-driving car kills.
    paraphrases:
      - Who is to blame in a crash, the owner or the manufacturer?
      - You can't send an algorithm to prison.
      - Liability and insurance would be a legal nightmare.
      - Victims would have to fight a tech giant for compensation.
    paths:
      - chain: self-driving cars | - weaken | accountability | + protects | crash victims
        because: blame is scattered among owners and makers and programmers
        starts: topic
        ends: good
      - chain: self-driving cars | + create | costly legal battles | - delay | victims' compensation
        because: the evidence sits in code that only the maker can read
        starts: topic
        ends: good
    impact: A bereaved family faces a company that holds all the evidence, and for which their loss is a cost of doing business.
    rebuttals:
      - kind: deny
        text: The law can make the operator responsible whenever the car is driving itself. We already hold makers to account for faulty brakes.
      - kind: turn
        text: Responsibility is easier to prove with a self-driving car. It records every moment of the crash, and it cannot lie about its speed.
    defence: A dangerous driver can lose his liberty, while a company writes a cheque. The recordings are on its servers, and its own engineers explain what they mean.
    question: Who goes to prison when a driverless car runs a red light and kills someone?
  - id: hacking
    side: for
    label: hacked cars
    claim: Hackers could turn self-driving cars into weapons.
    principle: risk/second
    paraphrases:
      - Anything connected to the internet can be broken into.
      - Terrorists could take control of a car remotely.
      - One cyberattack could crash a whole fleet.
      - Criminals could hijack your vehicle with you inside.
    paths:
      - chain: self-driving cars | + invite | cyberattacks | - endanger | public safety
        because: a whole fleet takes its instructions from the same network
        starts: topic
        ends: good
      - chain: self-driving cars | + enable | remote sabotage | - threatens | national security
        because: a hostile state could halt every vehicle through one flaw
        starts: topic
        ends: good
    impact: A stolen password can be changed. A city's cars sent through red lights together would kill before anyone knew that there had been a breach.
    example: Security researchers remotely cut the transmission of a Jeep on a highway, which led to a mass recall.
    rebuttals:
      - kind: shrink
        text: Ordinary new cars are already online, with computers working the brakes and steering. Banning the self-driving ones leaves that door open to hackers.
      - kind: deny
        text: A car's driving system can be walled off from the internet and built to stop if it is tampered with. It is far easier for an attacker to hire a van.
    defence: An ordinary car has a driver who can fight back, and it cannot find its own way to a crowd. Any system that accepts remote updates has a way in.
    question: What does a passenger with no steering wheel do when somebody else takes control?
  - id: driving-jobs
    side: for
    label: drivers' livelihoods
    claim: Self-driving vehicles would put professional drivers out of work.
    principle: jobs-and-growth/second
    paraphrases:
      - Taxi and lorry drivers will lose their jobs.
      - Robotaxis will wipe out cabbies.
      - Millions of people drive for a living.
      - Delivery workers get replaced so that tech firms can keep the fares.
    paths:
      - chain: self-driving vehicles | - destroy | driving jobs | + support | working families
        because: wages are the largest cost that a taxi firm can cut
        starts: topic
        ends: good
      - chain: self-driving vehicles | + increase | corporate power | + widens | inequality
        because: fares that fed local drivers go to a few technology firms
        starts: topic
        ends: bad
    impact: Driving is one of the last ways to support a family without a degree. The fares that fed a neighbourhood would go to a distant software firm.
    rebuttals:
      - kind: shrink
        text: Driverless fleets spread slowly, one city at a time, while hauliers struggle to recruit. Many drivers will retire before their route is automated.
      - kind: outweigh
        text: Drivers who lose work deserve help to find more. We cannot ask other people to go on dying on the roads to keep those jobs in being.
    defence: It may be slow across a country, but it is sudden in the city where the fleet arrives. The cab driver there still owes the loan on his car.
    question: What work do you have for a taxi driver in his fifties?
  - id: moral-choices
    side: for
    label: programming who dies
    claim: A car's software should not decide whose life to risk in a crash.
    paraphrases:
      - Should it save the passenger or the pedestrian?
      - It is the trolley problem on real streets.
      - A computer can't make ethical decisions.
      - Programmers have no right to choose who gets hit.
    paths:
      - chain: self-driving cars | + encourage | buyer-first programming | - endangers | pedestrians
        because: nobody will pay for a vehicle that would sacrifice its owner
        starts: topic
        ends: good
    impact: A company would settle in advance how much a stranger's life weighs against its customer's, and the stranger would have no say.
    rebuttals:
      - kind: shrink
        text: Crashes that force a choice between lives are vanishingly rare. The right answer is nearly always to brake hard, and software does that sooner.
      - kind: turn
        text: A human in a crash makes no moral choice at all, and just panics. Rules for software can at least be debated calmly and set by law.
    defence: The choice is made on every journey, in how close the car passes a cyclist and how fast it goes by a school. Its maker has a paying passenger to please.
    question: Would anyone buy a car that was programmed to put a stranger's life before theirs?
  - id: empty-miles
    side: for
    label: empty cars in traffic
    claim: Self-driving cars would fill our streets with more traffic.
    principle: environment/first
    paraphrases:
      - Empty robotaxis will circle the block all day.
      - People will abandon buses and trains.
      - Effortless commutes mean more sprawl and more miles driven.
      - Driverless vehicles will make congestion and pollution worse.
    paths:
      - chain: self-driving cars | + increase | traffic | - harms | urban life
        because: cruising around empty can cost less than paying to park
        starts: topic
        ends: good
      - chain: self-driving cars | + encourage | urban sprawl | - destroys | countryside
        because: a long commute is painless for someone who can sleep through it
        starts: topic
        ends: good
    impact: Those who cannot afford the fare wait on a slower bus, behind a queue of cars with nobody in them.
    rebuttals:
      - kind: shrink
        text: Extra traffic can be priced away with a charge on empty miles. A fleet that logs every trip is the easiest thing on the road to tax.
      - kind: turn
        text: A cheap driverless ride to the station lets a family give up its car. That can mean fuller trains and less traffic.
    defence: We were promised that taxi apps would empty the roads, and they added cars. Make a door-to-door ride effortless and people will stay in it past the station.
    question: What stops people from taking more car journeys once they can sleep through them?
  - id: surveillance
    side: for
    label: cameras on every street
    claim: Self-driving cars would record everyone's movements.
    principle: technology/second
    paraphrases:
      - They're surveillance cameras on wheels.
      - The company knows everywhere you go.
      - Police can pull footage of anyone walking past.
    paths:
      - chain: self-driving cars | + spread | constant surveillance | - destroys | privacy
        because: each vehicle films the street in every direction as it drives
        starts: topic
        ends: good
    impact: The passenger may have ticked a box. The woman filmed walking into a clinic or a protest agreed to nothing.
    example: Police in San Francisco have obtained footage from driverless taxis.
    rebuttals:
      - kind: deny
        text: Footage can be blurred, deleted quickly and released only under a warrant. That takes a privacy law, and the cars can stay.
      - kind: shrink
        text: Phones, doorbells and ordinary new cars track us already. Banning one kind of vehicle would give nobody their privacy back.
    defence: These cars cannot work without watching, and the firms keep the recordings to train them. Once such a store exists, governments find reasons to open it.
    question: How does a pedestrian opt out of being filmed by your fleet?
  - id: handover
    side: for
    label: the sudden handover
    claim: People cannot safely take over when a self-driving system gives up.
    principle: technology/second
    paraphrases:
      - Drivers fall asleep on Autopilot.
      - You get two seconds to grab the wheel.
      - We'll forget how to drive.
    paths:
      - chain: self-driving cars | + breed | inattention | + causes | fatal crashes
        because: nobody can stay alert for hours with nothing to do
        starts: topic
        ends: bad
    impact: The machine handles the easy miles and hands back the emergency, to someone who is out of practice and looking at a phone.
    example: An Uber test car killed a pedestrian in Arizona while its safety driver was looking away.
    rebuttals:
      - kind: deny
        text: A true self-driving car never hands over, and stops safely by itself. You are describing driver assistance, which is a different product.
      - kind: turn
        text: If people are that bad at paying attention, we should want them out of the driving seat. Your ban keeps them in it for ever.
    defence: Cars that need no help work only in mapped areas and fair conditions. Everywhere else, what is sold will rely on a human whom it has lulled.
    question: How quickly could you look up from a film and avoid a crash?
  - id: public-transport
    side: for
    label: undermining buses and trains
    claim: Self-driving cars would drain riders and money from public transport.
    principle: environment/first
    paraphrases:
      - Robotaxis will kill the bus.
      - We need trains and bike lanes, not smarter cars.
      - Cities use the hype as an excuse not to build transit.
    paths:
      - chain: self-driving cars | - undermine | bus services | + connect | poor neighbourhoods
        because: better-off passengers leave and take their fares with them
        starts: topic
        ends: good
    impact: When the route closes, the cleaner who cannot afford a robot taxi has no way to work at all.
    rebuttals:
      - kind: turn
        text: The driver is the largest cost of a bus. Automate it and we can run small buses all night to places that have none.
      - kind: deny
        text: Driverless taxis can carry people to the station and make the train more useful. How we fund buses is our own decision.
    defence: The investment is going into private rides, because that is where the profit is. Ride-hailing made the same promise and drew people off the buses.
    question: Who keeps the bus running once half of its passengers have left?
  - id: blocked-streets
    side: for
    label: blocking emergency crews
    claim: Driverless cars freeze in the road and obstruct emergency services.
    principle: risk/second
    paraphrases:
      - Robotaxis have blocked fire engines in San Francisco.
      - They can't understand a police officer waving.
      - One network outage and the whole fleet stalls.
    paths:
      - chain: self-driving cars | + cause | blocked streets | - delay | emergency help
        because: confused software stops dead wherever it happens to be
        starts: topic
        ends: good
    impact: A firefighter can shout at a driver to move. With an empty car she has to wait on a helpline while the house burns.
    example: San Francisco's fire department complained repeatedly about driverless taxis obstructing its crews.
    rebuttals:
      - kind: shrink
        text: Human drivers block ambulances every day, by crashing and parking badly. A stalled robot makes the news because it is unusual.
      - kind: deny
        text: Operators can be required to let crews move a car and to keep their fleets away from an incident. That is a condition for a permit.
    defence: Human mistakes come one at a time. In a blackout or an earthquake, these cars all get confused together, just when the roads must be clear.
    question: What happens to an evacuation when every car in it loses its signal?
  - id: human-error
    side: against
    label: human error
    claim: Self-driving cars save lives by removing human error.
    principle: technology/first
    paraphrases:
      - Most accidents are caused by drivers' mistakes.
      - A computer never gets drunk, tired or distracted.
      - Autonomous vehicles are safer than people.
      - They see in every direction and react faster than we can.
    paths:
      - chain: self-driving cars | - reduce | human error | + causes | road deaths
        because: software never drinks or dozes or checks its messages
        starts: topic
        ends: bad
      - chain: self-driving cars | - reduce | speeding | + causes | pedestrian deaths
        because: software is never late or angry or showing off
        starts: topic
        ends: bad
    impact: Road crashes are among the leading killers of young people. A ban keeps every drunk and exhausted driver behind the wheel.
    rebuttals:
      - kind: deny
        text: Self-driving cars swap the driver's errors for the programmer's. They can make mistakes that no sober person would, such as failing to recognise a lorry.
      - kind: shrink
        text: Automatic braking and alcohol locks can catch much human error already. We can have those and still keep a person in charge.
    defence: The software need not be perfect to beat us. Its faults get found and fixed, while we have been begging people not to drink and drive for generations.
    question: If these cars kill fewer people than human drivers do, would you still ban them?
  - id: mobility
    side: against
    label: people who cannot drive
    claim: Self-driving cars give independence to people who cannot drive.
    principle: the-vulnerable/first
    paraphrases:
      - Blind and disabled people could travel on their own.
      - Elderly people wouldn't be stranded when they give up their licence.
      - Someone with epilepsy could get to work without begging a lift.
      - Driverless vehicles make transport accessible to all.
    paths:
      - chain: self-driving cars | + provide | independent travel | - reduces | loneliness
        because: a passenger needs neither good eyesight nor a licence
        starts: topic
        ends: bad
      - chain: self-driving cars | + open up | job opportunities | + support | disabled people's independence
        because: a blind worker can commute without asking for a lift
        starts: topic
        ends: good
    impact: For someone far from a bus route, losing a licence can mean losing work, friends and finally their own home.
    rebuttals:
      - kind: deny
        text: Many people who cannot drive also need help to the door, or with a wheelchair. A driverless car takes away the person who gave that help.
      - kind: shrink
        text: Taxis and community buses already carry people who cannot drive. The barrier is the fare, and a car covered in sensors is not cheap.
    defence: Those who need a helper can still have one. A blind commuter needs only the ride, and a ride with no wage to pay can become cheap enough for every day.
    question: Why should a blind adult have to depend on somebody else for every car journey?
  - id: smooth-traffic
    side: against
    label: smoother traffic
    claim: Self-driving cars cut congestion and emissions by driving more efficiently.
    paraphrases:
      - Cars that talk to each other won't cause traffic jams.
      - They use less fuel, so they are better for the environment.
      - Computers pick the best route and keep the road flowing.
      - No more stop-start queues from people braking too late.
    paths:
      - chain: self-driving cars | - smooth out | stop-start traffic | + causes | air pollution
        because: software keeps a steady speed and an even gap
        starts: topic
        ends: bad
      - chain: self-driving cars | - prevent | minor collisions | + cause | traffic jams
        because: sensors react at once when the vehicle ahead brakes
        starts: topic
        ends: bad
    impact: The same roads carry more people without another lane being built, and the families living beside them breathe cleaner air.
    rebuttals:
      - kind: turn
        text: Make driving more efficient and people do more of it. The space saved fills up with new trips, some of them by empty cars.
      - kind: shrink
        text: The big gains in traffic flow need nearly every car to be automated. For decades they will mix with human drivers, hesitating at junctions and holding everyone up.
    defence: Even a few steady cars can damp the waves of braking that start a jam. Everyone behind them benefits, whoever is at the wheel.
    question: How else would you get more out of our roads without widening them?
  - id: time-back
    side: against
    label: time behind the wheel
    claim: Self-driving cars give people back the hours that they spend driving.
    paraphrases:
      - You could work, read or sleep on your commute.
      - Travel would be far more convenient.
      - It takes the stress out of long journeys.
      - Staring at the road is a huge waste of productive time.
    paths:
      - chain: self-driving cars | + create | free time | + improves | quality of life
        because: a commuter can read or rest instead of watching the road
        starts: topic
        ends: good
      - chain: self-driving cars | - ease | commuting stress | - harms | family life
        because: nobody arrives home drained from fighting the traffic
        starts: topic
        ends: good
    impact: A daily commute adds up to weeks of every year. A nurse coming off nights could sleep on the way home and be awake for her children.
    rebuttals:
      - kind: turn
        text: Once you can work in the car, your employer will expect it. The hours saved from driving become a longer working day.
      - kind: outweigh
        text: The passenger gets the spare hour, and the people outside the car carry the risk. A train gives you the same time to read without that bargain.
    defence: Most journeys have no train, and never will. Even an hour spent on emails is an hour that you need not spend on them at home.
    question: Why should someone be forced to steer through a traffic jam if the car can do it for them?
  - id: driving-test
    side: against
    label: licensing driverless cars
    claim: Self-driving cars can be tested and licensed rather than banned.
    principle: fixable/first
    paraphrases:
      - Just set strict safety standards for autonomous vehicles.
      - Make the software pass a driving test.
      - Start in limited areas and expand as they prove themselves.
      - Regulators can pull an unsafe fleet off the road.
    paths:
      - chain: licensing self-driving cars | + enables | regular inspection | + protects | road safety
        because: operators must hand over their crash records to keep a permit
        starts: opposite
        ends: good
      - chain: licensing self-driving cars | + rewards | careful operators | + protect | road safety
        because: a firm earns more streets only by proving its record
        starts: opposite
        ends: good
    impact: A careless firm loses its permit and a careful one earns more streets. A ban gives neither any reason to build a safer car.
    example: California suspended Cruise's driverless permits after one of its cars dragged a pedestrian.
    rebuttals:
      - kind: deny
        text: A licence covers the software that was tested, and the next update changes it overnight. Regulators end up relying on the maker's word.
      - kind: shrink
        text: A driverless fleet tends to lose its licence only after somebody has been hurt. The real test is still being run on the public.
    defence: We license a teenager for life after one short drive. A fleet can be watched on every mile, made to justify every update and stopped in a day.
    question: Is there any driving test that a self-driving car could pass to satisfy you?
  - id: industry
    side: against
    label: the future car industry
    claim: Banning self-driving cars would hand a major industry to other countries.
    principle: innovation/first
    paraphrases:
      - China and America will build them whether we do or not.
      - A ban would kill innovation in transport.
      - Our carmakers would be left behind.
      - Autonomous vehicles bring investment and engineering jobs.
    paths:
      - chain: banning self-driving cars | - deters | investment | + creates | skilled jobs
        because: firms develop vehicles where they are allowed to run them
        starts: motion
        ends: good
      - chain: banning self-driving cars | - drives away | robotics engineers | + build | new industries
        because: researchers move to wherever their work can be tested
        starts: motion
        ends: good
    impact: Our car plants would be making yesterday's product. When the ban finally fell, we would import vehicles trained on other people's roads.
    rebuttals:
      - kind: deny
        text: The driverless industry already belongs to a few foreign giants. Opening our roads makes us their customers, and brings few of their jobs.
      - kind: outweigh
        text: Let other countries have the driverless industry, along with its early crashes. Ford and General Motors both gave up on robotaxi ventures after heavy losses.
    defence: Fleets need depots, mapping, sensors and engineers wherever they run. Those skills grow up around the first cities to say yes, and they seldom move.
    question: How will our carmakers compete abroad with a product that is illegal at home?
  - id: parking
    side: against
    label: reclaiming car parks
    claim: Shared self-driving cars would free the land that we waste on parking.
    paraphrases:
      - Cars sit idle nearly all day.
      - One robotaxi could replace several private cars.
      - We could turn car parks into homes and parks.
    paths:
      - chain: self-driving cars | + free up | city land | + makes room for | new homes
        because: a shared vehicle drives off to its next passenger without parking
        starts: topic
        ends: good
    impact: Some of the best land in every town is used to store empty metal. People who never ride in one of these cars would get it back.
    rebuttals:
      - kind: deny
        text: People like owning a car and leaving their things in it. Taxis have long existed without emptying the car parks.
      - kind: turn
        text: A car that does not park is a car that is still on the road. You swap full car parks for full streets.
    defence: Taxis are too dear for daily use because of the driver. Make them cheap and the second car is the first thing that a family sells.
    question: Why give so much of a city to vehicles that are doing nothing?
  - id: cheap-rides
    side: against
    label: affordable transport
    claim: Self-driving vehicles would bring cheap transport to places that lack it.
    principle: the-vulnerable/first
    paraphrases:
      - No driver means much lower fares.
      - Villages could have shuttles all night.
      - You wouldn't need to own a car to get to work.
    paths:
      - chain: self-driving vehicles | + provide | affordable rides | + widen | access to jobs
        because: a fare no longer has to cover a driver's wage
        starts: topic
        ends: good
    impact: Outside the cities, you either pay for a car or turn down the job. That bill falls hardest on the lowest paid.
    rebuttals:
      - kind: deny
        text: Sensors, remote staff and cleaning cost money too, and driverless taxis have been no bargain so far. Firms run them in rich cities where the fares are.
      - kind: turn
        text: Fares will be low until the taxis and buses are gone. Then one or two companies will charge what they like.
    defence: Sensors get cheaper every year, as electronics do, and wages do not. A ban freezes the price where it is.
    question: How else will a village get a ride at midnight that a care worker can afford?
  - id: freight
    side: against
    label: moving goods
    claim: Self-driving vehicles would make moving goods cheaper and more dependable.
    principle: innovation/first
    paraphrases:
      - There's a huge shortage of lorry drivers.
      - Autonomous trucks can run all night.
      - Cheaper deliveries mean lower prices in shops.
    paths:
      - chain: self-driving vehicles | - cut | freight costs | + push up | food prices
        because: a lorry need not stop for its driver to sleep
        starts: topic
        ends: bad
    impact: Everything on a shop shelf came by road. A saving there reaches every household, including those with no car.
    rebuttals:
      - kind: outweigh
        text: A little off the price of a parcel is not worth a laden lorry with nobody at the wheel. One software fault could crush a queue of cars.
      - kind: deny
        text: Driver shortages come from poor pay and conditions. Drivers also load, guard and check the cargo, so somebody still has to be paid.
    defence: The frightening lorry is the one whose driver has been awake since yesterday. Machines can take the long motorway nights and leave people the local work.
    question: Who will drive the night freight as today's drivers retire?
  - id: fleet-learning
    side: against
    label: cars that keep improving
    claim: Self-driving cars keep improving, and a ban would stop that progress.
    principle: technology/first
    paraphrases:
      - When one car learns, they all learn.
      - This is the worst the technology will ever be.
      - Early planes were dangerous too.
    paths:
      - chain: self-driving cars | + share | safety improvements | - prevent | repeat crashes
        because: one software update reaches every vehicle in the fleet
        starts: topic
        ends: bad
    impact: Every human learner starts from nothing and makes the same old mistakes. Ban the one driver that need not, and we keep today's death toll for good.
    rebuttals:
      - kind: turn
        text: One update can also give every car the same new fault overnight. A bad human driver is only ever in one place.
      - kind: outweigh
        text: Those lessons are learnt by hitting people who never volunteered. Aircraft were not tested among pedestrians.
    defence: Updates are tried in simulation and released to a few cars first, and a bad one can be withdrawn in a day. Nobody can recall a bad habit from millions of people.
    question: If these cars became far safer than us, how would you find out under your ban?
  - id: tesla-crashes
    side: for
    answer_only: true
    label: crashes so far
    claim: Self-driving cars have already killed and injured people.
    paraphrases:
      - Teslas on Autopilot have hit parked fire trucks.
      - Uber's car killed a woman in Arizona.
      - A Cruise taxi dragged a pedestrian.
    rebuttals:
      - text: You can list those crashes because they are few, and most involved a human who was meant to be watching. Human drivers kill thousands every day without a headline.
  - id: biased-data
    side: for
    answer_only: true
    label: the companies' own figures
    claim: The safety claims for self-driving cars rest on misleading figures.
    paraphrases:
      - The data comes from the companies.
      - They only drive in sunny, easy cities.
      - They haven't done enough miles to prove anything.
    rebuttals:
      - text: That is a reason for independent audits, and for allowing them only where they have proved themselves. A ban ensures that the evidence is never gathered.
  - id: guinea-pigs
    side: for
    answer_only: true
    label: testing on the public
    claim: The public never agreed to be test subjects for driverless cars.
    paraphrases:
      - We're guinea pigs for Silicon Valley.
      - Pedestrians didn't sign up for a beta test.
      - Keep them on closed tracks.
    rebuttals:
      - text: Nobody signs up to share the road with learner drivers either. Elected authorities license both, step by step, because a closed track cannot teach a real street.
  - id: assist-instead
    side: for
    answer_only: true
    label: assistance for human drivers
    claim: Driver assistance can give us the safety without removing the driver.
    paraphrases:
      - Keep automatic braking and lane warnings.
      - Fit speed limiters and alcohol locks.
      - The human stays in charge with tech as backup.
    rebuttals:
      - text: I want those aids too, but they leave a tired or reckless person in command. They also do nothing for someone who cannot drive at all.
  - id: until-proven
    side: for
    answer_only: true
    label: a ban until proven
    claim: Self-driving cars should be banned until they are proven safe.
    paraphrases:
      - The technology just isn't ready.
      - I'm asking for a moratorium.
      - Medicines have to pass trials first.
    rebuttals:
      - text: Medicines are proved by supervised trials on real people, and limited permits are the same thing for cars. You demand a proof and forbid the only way to get it.
  - id: intuition
    side: for
    answer_only: true
    label: human judgement
    claim: Driving needs a human understanding that software lacks.
    paraphrases:
      - A computer can't make eye contact.
      - I know a child will follow that ball.
      - AI has no common sense.
    rebuttals:
      - text: A self-driving car watches in every direction at once and slows for the ball too. What counts is who hits fewer people, and human intuition has a dreadful record.
  - id: mixed-traffic
    side: for
    answer_only: true
    label: sharing roads with people
    claim: Self-driving cars cannot mix safely with human drivers.
    paraphrases:
      - They brake suddenly and get rear-ended.
      - The benefits only come if every car is automated.
      - People will bully them and step out in front.
    rebuttals:
      - text: They already share city streets with human drivers every day. Each one that keeps to the limit and never looks away removes a risk, whatever the others do.
  - id: rich-toy
    side: for
    answer_only: true
    label: a toy for the rich
    claim: Only the rich will be able to afford self-driving cars.
    paraphrases:
      - The sensors cost a fortune.
      - Poor areas will never get them.
      - We'll all pay to rebuild roads for a luxury.
    rebuttals:
      - text: Nobody has to buy one to hail one, and they use the roads that we have. Airbags and mobile phones began as luxuries too.
  - id: disabled-need-help
    side: for
    answer_only: true
    label: help beyond the driving
    claim: Disabled passengers need a human helper more than a driverless car.
    paraphrases:
      - Who loads the wheelchair?
      - A robot can't walk my gran to the door.
      - Fund dial-a-ride instead.
    rebuttals:
      - text: Some passengers need a helper and should have one. Many who are blind or have epilepsy need only the ride, from a car that will never refuse their guide dog.
  - id: regulators-weak
    side: for
    answer_only: true
    label: outmatched regulators
    claim: Regulators cannot properly check self-driving software.
    paraphrases:
      - It's a black box even to its makers.
      - Tech firms lobby and hide their crashes.
      - Boeing shows what self-certification does.
    rebuttals:
      - text: A regulator can count crashes without reading the code, just as an examiner does not scan your brain. California took Cruise off the road within weeks of a serious one.
  - id: love-driving
    side: for
    answer_only: true
    label: the freedom to drive
    claim: Self-driving cars will end our freedom to drive ourselves.
    paraphrases:
      - Next they'll ban human drivers.
      - I enjoy being behind the wheel.
      - A company could decide where I'm allowed to go.
    rebuttals:
      - text: Allowing these cars takes nobody's licence away. You are the only one here who proposes to forbid a way of travelling.
  - id: detection-bias
    side: for
    answer_only: true
    label: people the sensors miss
    claim: Self-driving cars are worse at detecting some people than others.
    paraphrases:
      - The AI misses darker skin at night.
      - It struggles with children and wheelchairs.
      - Biased training data puts minorities at risk.
    rebuttals:
      - text: Lasers and radar detect a body whatever its colour, and a licence test can require equal performance for children and wheelchairs. Human drivers have blind spots that no update can fix.
  - id: waymo
    side: against
    answer_only: true
    label: the record of robotaxis
    claim: Driverless taxis already crash less often than human drivers.
    paraphrases:
      - Waymo has done millions of miles.
      - Insurance data shows far fewer injuries.
      - They work fine in Phoenix and San Francisco.
    rebuttals:
      - text: That is one careful firm, on mapped streets in chosen cities, with remote staff on call. It says little about every maker on every icy road.
  - id: not-perfect
    side: against
    answer_only: true
    label: better than humans
    claim: Self-driving cars need only be safer than people.
    paraphrases:
      - Over a million die on the roads each year.
      - Nearly all crashes are human error.
      - Don't make perfect the enemy of good.
    rebuttals:
      - text: The human average includes the drunk and the reckless, so beating it may still be worse than a sober driver. Lower speeds and safer streets save those lives without the gamble.
  - id: new-jobs
    side: against
    answer_only: true
    label: new jobs for drivers
    claim: Drivers will find new work, as they did after earlier inventions.
    paraphrases:
      - We didn't ban cars to save horse carriages.
      - There'll be jobs in maintenance and software.
      - We can retrain them.
    rebuttals:
      - text: The whole point of these vehicles is to employ fewer people. A lorry driver of fifty-five will not become a robotics engineer, and mining towns know what promises of retraining are worth.
  - id: maker-pays
    side: against
    answer_only: true
    label: making the maker liable
    claim: The law can simply hold the manufacturer liable for crashes.
    paraphrases:
      - Insurance will sort it out.
      - Britain has already passed a law on who's responsible.
      - The car records everything so fault is easy to prove.
    rebuttals:
      - text: A driver who kills can go to prison, while a company pays a sum that it has already budgeted for. That turns a death into a running cost.
  - id: autopilot
    side: against
    answer_only: true
    label: planes and lifts
    claim: We already trust automation in planes, trains and lifts.
    paraphrases:
      - Autopilot flies most of your flight.
      - People were scared of lifts without operators.
      - Driverless metros are perfectly safe.
    rebuttals:
      - text: A lift has a shaft and a metro has a sealed track, and a plane still carries two pilots. None of them has to guess what a child on the kerb will do.
  - id: trolley-rare
    side: against
    answer_only: true
    label: unrealistic dilemmas
    claim: Trolley problems almost never arise on real roads.
    paraphrases:
      - The car just brakes.
      - Humans don't do philosophy in a split second either.
      - It's a thought experiment, not a real issue.
    rebuttals:
      - text: The choice is made on every journey, in how close to pass a cyclist and how fast to pass a school. A company is trading other people's safety against its customers' time, in secret.
  - id: encryption
    side: against
    answer_only: true
    label: securing the software
    claim: Self-driving cars can be secured against hackers.
    paraphrases:
      - Banks and planes run on software too.
      - Normal cars can already be hacked.
      - Nobody has ever hijacked a robotaxi remotely.
    rebuttals:
      - text: Banks get hacked, and they can refund the money. A fleet needs to be breached only once, and there is nobody at the wheel to fight back.
  - id: inevitable
    side: against
    answer_only: true
    label: unstoppable progress
    claim: Self-driving cars are coming whether we ban them or not.
    paraphrases:
      - You can't stop progress.
      - China will do it anyway.
      - This is the red flag act all over again.
    rebuttals:
      - text: Few things are easier to ban than a car, which needs a number plate and a public road. Other countries can run the experiment, and we can watch what it costs them.
  - id: my-choice
    side: against
    answer_only: true
    label: the passenger's choice
    claim: People should be free to choose a self-driving car.
    paraphrases:
      - If you don't trust them don't ride in one.
      - It's my risk to take.
      - Let the market decide.
    rebuttals:
      - text: The passenger is the best protected person on the street. The risk falls on the cyclist and the child at the crossing, who were given no choice.
  - id: night-rides
    side: against
    answer_only: true
    label: safe rides at night
    claim: Driverless taxis offer a safer way home at night.
    paraphrases:
      - Women don't have to get in with a stranger.
      - No more drink-driving after the pub.
      - A robot won't harass you or refuse your fare.
    rebuttals:
      - text: Taxis already take drinkers home. An empty car can be trapped by anyone who stands in front of it, and the passenger cannot even drive away.
  - id: remote-backup
    side: against
    answer_only: true
    label: backup systems
    claim: Backup systems make a self-driving failure safe.
    paraphrases:
      - They have lidar, radar and cameras.
      - A remote operator can step in.
      - If it's confused it just pulls over.
    rebuttals:
      - text: All those sensors feed one program, which can be confidently wrong and never ask for help. A remote operator on a mobile signal cannot act in the second that matters.
  - id: electric
    side: against
    answer_only: true
    label: cleaner fleets
    claim: Self-driving fleets will be electric and better for the climate.
    paraphrases:
      - Robotaxis are all EVs.
      - They'll speed up the end of petrol.
      - They can charge themselves on spare green power.
    rebuttals:
      - text: It is the battery that makes a car clean, and we can have that with a driver. Automation adds power-hungry computers and miles driven with nobody aboard.
