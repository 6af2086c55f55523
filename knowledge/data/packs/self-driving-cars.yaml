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
    impact: Those who cannot afford the fare wait on a slower bus, behind a queue of cars with nobody in them.
    rebuttals:
      - kind: shrink
        text: Extra traffic can be priced away with a charge on empty miles. A fleet that logs every trip is the easiest thing on the road to tax.
      - kind: turn
        text: A cheap driverless ride to the station lets a family give up its car. That can mean fuller trains and less traffic.
    defence: We were promised that taxi apps would empty the roads, and they added cars. Make a door-to-door ride effortless and people will stay in it past the station.
    question: What stops people from taking more car journeys once they can sleep through them?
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
    impact: Our car plants would be making yesterday's product. When the ban finally fell, we would import vehicles trained on other people's roads.
    rebuttals:
      - kind: deny
        text: The driverless industry already belongs to a few foreign giants. Opening our roads makes us their customers, and brings few of their jobs.
      - kind: outweigh
        text: Let other countries have the driverless industry, along with its early crashes. Ford and General Motors both gave up on robotaxi ventures after heavy losses.
    defence: Fleets need depots, mapping, sensors and engineers wherever they run. Those skills grow up around the first cities to say yes, and they seldom move.
    question: How will our carmakers compete abroad with a product that is illegal at home?
