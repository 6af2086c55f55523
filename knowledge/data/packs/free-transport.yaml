format: 1
id: free-transport
motion: We should make public transport free
topic_side: for
same: [Public transport should be free, Public transportation should be free, Public transit should be free, We should abolish public transport fares, We should make buses and trains free, Governments should provide free public transport, Public transport should be free for everyone, We should introduce fare-free transit, We support free public transport, Free public transport does more good than harm]
opposite: [We should keep public transport fares, Passengers should pay for public transport, We oppose free public transport, Free public transport does more harm than good]
author: model-written
points:
  - id: low-incomes
    side: for
    label: the burden of fares
    claim: Free travel would help the poorer households that depend on buses most.
    principle: the-vulnerable/first
    paraphrases:
      - Fares eat up a big share of a low wage.
      - Nobody should have to choose between a ticket and a meal.
      - It would ease the cost of living for families without a car.
      - Scrapping ticket prices reduces inequality.
    paths:
      - chain: free public transport | - cuts | living costs | - strain | family budgets
        because: the daily trip to work no longer needs a ticket
        starts: motion
        ends: good
      - chain: free public transport | + frees up | money for food | + improves | children's health
        because: a low earner no longer loses an hour's pay to fares
        starts: motion
        ends: good
    impact: The cleaner pays the same fare as the banker, and it can take her first hour's wages just to get to work and back.
    rebuttals:
      - kind: shrink
        text: Poorer passengers can be given a free pass. Helping them does not require paying everybody else's fare too.
      - kind: turn
        text: The biggest savings go to well-paid commuters with long rail journeys. Poor families in places with no service pay the tax and get nothing.
    defence: Means-tested passes miss the people who never apply and those who earn just too much. The well-off can pay their share through tax.
    question: Why should it cost a low-paid worker an hour's wages to go to work?
  - id: emissions
    side: for
    label: cutting emissions
    claim: Free buses and trains would cut pollution by tempting people out of cars.
    principle: environment/first
    paraphrases:
      - Less driving means less carbon.
      - It would help us fight climate change.
      - The air would be cleaner if motorists took the tram.
      - People will pick the green option when it costs nothing.
    paths:
      - chain: free public transport | - reduces | car use | + causes | air pollution
        because: a ride that costs nothing always undercuts petrol and parking
        starts: motion
        ends: bad
      - chain: free public transport | - discourages | second cars | + add to | carbon emissions
        because: a household can rely on the bus for everyday errands
        starts: motion
        ends: bad
    impact: Every commute moved onto a bus that was running anyway is one less exhaust pipe outside a school.
    rebuttals:
      - kind: deny
        text: Drivers already pay extra to go by car, because it is quick and goes from door to door. A free bus is still the slow bus that they turned down.
      - kind: turn
        text: The people most tempted by a free ride are those who now walk or cycle. Putting them on a bus adds to pollution.
    defence: Once you own a car, one more trip costs only the fuel, and tickets for a whole family cost more. Free travel reverses that sum.
    question: How do we ask people to leave the car at home while the train costs more than the petrol?
  - id: congestion
    side: for
    label: clearing the roads
    claim: Free public transport would ease traffic jams for everyone.
    principle: subsidies/first
    paraphrases:
      - One full bus takes dozens of cars off the road.
      - There would be less congestion at rush hour.
      - Even motorists gain from emptier streets.
      - We would need fewer new roads and car parks.
    paths:
      - chain: free public transport | - eases | congestion | - holds back | economic growth
        because: one full bus replaces a long queue of cars
        starts: motion
        ends: good
      - chain: free public transport | - cuts | demand for parking | - swallows | valuable city land
        because: shoppers and commuters leave their cars at home
        starts: motion
        ends: good
    impact: Each passenger leaves room for the van, the lorry and the ambulance. We are charging people for doing the rest of us a favour.
    rebuttals:
      - kind: deny
        text: Road space that is freed soon fills up again. As the jams ease, driving gets more attractive and new drivers take the gap.
      - kind: shrink
        text: Free tickets do little about jams, because driving costs no more than before. A congestion charge does far more, and it raises money.
    defence: People put up with a jam only while it beats the alternative. Make the alternative free, and they give up on the queue sooner.
    question: If each passenger makes the roads clearer for drivers, why is the passenger the one who pays?
  - id: access
    side: for
    label: reaching jobs and services
    claim: Free travel would connect people to jobs, colleges and each other.
    paraphrases:
      - Unemployed people could afford to get to interviews.
      - Students and lonely pensioners would get out more.
      - More trips into town would boost shops and the economy.
      - Workers could take a better job further from home.
    paths:
      - chain: free public transport | + widens | access to work | - reduces | poverty
        because: a jobseeker can cross the city with empty pockets
        starts: motion
        ends: bad
      - chain: free public transport | + raises | college attendance | + improves | job prospects
        because: students can go in every day without counting the cost
        starts: motion
        ends: good
    impact: Someone who cannot afford the trip to an interview stays out of work, and that costs us all much more than the ticket.
    rebuttals:
      - kind: deny
        text: What cuts people off from jobs is that no bus goes there when the shift starts. Removing the fare does not create the route.
      - kind: shrink
        text: Students, pensioners and jobseekers already get cheap or free travel in many places. Most of the new spending would go on trips that people make anyway.
    defence: Plenty of people live beside a bus stop and still ration their journeys. A jobseeker's pass runs out just when they start work and have yet to be paid.
    question: How does someone with no money get to work in the month before their first payday?
  - id: ticketing
    side: for
    label: the cost of ticketing
    claim: Collecting fares wastes time and money that could go into the service.
    paraphrases:
      - We would save on ticket machines, barriers and inspectors.
      - Boarding is quicker when nobody has to pay the driver.
      - No more fines or fights over fare dodging.
      - You could just hop on without puzzling over zones and prices.
    paths:
      - chain: charging fares | + causes | boarding delays | - undermine | reliable service
        because: every passenger has to queue at one door to pay
        starts: opposite
        ends: good
      - chain: charging fares | + requires | gates and inspectors | - use up | the transport budget
        because: every ticket has to be sold and then checked
        starts: opposite
        ends: good
    impact: Passengers get home sooner, and drivers no longer risk abuse for challenging someone who has not paid.
    rebuttals:
      - kind: outweigh
        text: On any busy network, tickets bring in far more than they cost to collect. You would throw away the income to save the price of the till.
      - kind: shrink
        text: Paying now takes one tap of a card. Put a reader at each door and the delay is all but gone.
    defence: Card readers need contracts, repairs and inspectors of their own. The tax system already exists, and can raise the same money without any of that.
    question: Why run a whole system of gates and fines to collect money that tax could raise?
  - id: public-service
    side: for
    label: transport as public service
    claim: Getting around is a basic need that we should pay for together.
    principle: big-government/first
    paraphrases:
      - Mobility is a human right.
      - Buses should be funded from taxes like schools and libraries.
      - Roads are free to use, so trains should be too.
      - Transit is a public good rather than a business.
    paths:
      - chain: free public transport | + guarantees | freedom of movement | + supports | equal citizenship
        because: every part of the city is open to every resident
        starts: motion
        ends: good
    impact: A free school or clinic is not really free if you have to pay to reach its door.
    example: Luxembourg has made its buses, trams and standard-class trains free to all.
    rebuttals:
      - kind: deny
        text: Food, water and heating are more basic needs than travel, and we pay for those. We help the people who cannot afford them and charge the rest.
      - kind: outweigh
        text: A right to travel is worth only as much as the service behind it. A bus that you pay for and that turns up beats a free one that does not.
    defence: A loaf feeds only the person who buys it, but a network serves a whole city. That is why we do not put a turnstile on the pavement.
    question: Why is it normal to provide a street free to a driver, but not a bus to a passenger?
  - id: fare-policing
    side: for
    label: punishing fare dodgers
    claim: Enforcing fares turns people who cannot afford a ticket into offenders.
    principle: the-vulnerable/first
    paraphrases:
      - People get a criminal record over a bus fare.
      - Ticket inspectors pick on poor and minority kids.
      - We spend a fortune chasing fare dodgers through the courts.
    paths:
      - chain: charging fares | + leads to | fines and prosecutions | + deepen | poverty
        because: people with no money still have to get to work
        starts: opposite
        ends: bad
    impact: Someone who lacked the price of a ticket is handed a fine many times larger. A court and a bailiff then spend months failing to collect it.
    rebuttals:
      - kind: deny
        text: Plenty of fare dodgers could pay and choose not to. Those who really cannot can be given a pass, while everyone else buys a ticket.
      - kind: shrink
        text: If the penalties are too harsh, treat a missed fare like a parking ticket. We do not make groceries free in order to end shoplifting.
    defence: An inspector cannot tell who is broke and who is chancing it, so he fines them both. With no fare there is no offence to police.
    question: What does the public gain by prosecuting someone who could not afford the bus?
  - id: high-streets
    side: for
    label: busier town centres
    claim: Free travel would bring customers back to town centres.
    principle: subsidies/first
    paraphrases:
      - Money saved on fares gets spent in local shops.
      - More footfall means more business for cafes and markets.
      - It would boost tourism and the night-time economy.
    paths:
      - chain: free public transport | + encourages | trips into town | + support | local businesses
        because: a family outing no longer starts with four return tickets
        starts: motion
        ends: good
    impact: A high street needs people passing its doors. When getting there costs more than a delivery, they stay at home and order online.
    rebuttals:
      - kind: deny
        text: The money that passengers save is taken from taxpayers, who would have spent it in the shops too. You have moved it about and added nothing.
      - kind: turn
        text: Free rides into the centre carry customers past their own local shops. The big chains gain, and the neighbourhood parade loses.
    defence: The bus runs whether its seats are full or empty. Filling them costs almost nothing, and each one is a customer who would have stayed at home.
    question: If shops find it worth offering free parking, why is a free bus not worth offering?
  - id: isolation
    side: for
    label: getting out of the house
    claim: Free travel keeps lonely and housebound people in touch with others.
    principle: the-vulnerable/first
    paraphrases:
      - My gran's bus pass is the only reason she gets out.
      - People skip visits and hospital appointments to save the fare.
      - It's good for mental health when you can go and see your friends.
    paths:
      - chain: free public transport | + encourages | visits to friends | - relieve | loneliness
        because: social trips are the first that people drop when money is short
        starts: motion
        ends: bad
    impact: People find the fare for work because they must. It is the visit to a sister or a friend that goes, and their world shrinks to one room.
    example: Older people across Britain already travel free on local buses.
    rebuttals:
      - kind: shrink
        text: Many elderly and disabled people have free passes already. Extending them to every commuter does nothing more for the lonely.
      - kind: deny
        text: The most isolated people have no bus nearby, or cannot walk to the stop. They need a door-to-door service, which this money could have bought.
    defence: Loneliness does not wait for pension age. Young parents, carers and the unemployed get no pass, and they need company as much.
    question: If a free pass does so much good at seventy, why would it do none at thirty?
  - id: safer-streets
    side: for
    label: safer streets
    claim: Free public transport would mean fewer deaths on the roads.
    principle: environment/first
    paraphrases:
      - Buses and trains are far safer than cars.
      - People won't drink and drive if the ride home is free.
      - Teenagers wouldn't need to buy a moped or a banger.
    paths:
      - chain: free public transport | - cuts | risky car journeys | + cause | road deaths
        because: young drivers and drinkers always have a ride that costs nothing
        starts: motion
        ends: bad
    impact: The person killed is often a child on a crossing, who never chose to take the risk. Every trip moved onto a bus makes that less likely.
    rebuttals:
      - kind: deny
        text: People drive home drunk because the last bus has gone. A night service would stop them, and a free daytime one will not.
      - kind: shrink
        text: Free fares take few cars off the road, and seldom the reckless ones. Speed limits and safer junctions save more lives for far less.
    defence: A teenager who can already get everywhere free has less reason to buy a car. Those first years of driving are the deadliest of all.
    question: Why put a price on the safest way of getting home?
  - id: tax-bill
    side: against
    label: the bill for taxpayers
    claim: Replacing fares would mean higher taxes or cuts to other services.
    principle: subsidies/second
    paraphrases:
      - Nothing is free, and taxpayers would foot the bill.
      - The government cannot afford to lose the ticket revenue.
      - That money is better spent on hospitals and schools.
      - It would blow a huge hole in the city budget.
    paths:
      - chain: free public transport | - drains | public funds | + pay for | essential services
        because: drivers and fuel must still be paid for without ticket income
        starts: motion
        ends: good
      - chain: free public transport | + forces | tax rises | - squeeze | family budgets
        because: the whole cost of every journey falls on the treasury
        starts: motion
        ends: good
    impact: The hole has to be filled every year, from the same budget that pays for care homes and classrooms.
    rebuttals:
      - kind: shrink
        text: Taxes already cover much of the cost of most networks, and the public pays the rest in fares. We would be paying the same bill in a fairer way.
      - kind: outweigh
        text: Taxpayers also pay for jams, crashes and new roads. Money spent on filling the buses buys some of that cost back.
    defence: The bill does not stay the same, because free travel brings more trips to provide. And visitors who now buy tickets would stop contributing.
    question: Which tax would you raise, or which service would you cut, to replace the fares?
  - id: decline
    side: against
    label: a starved network
    claim: Without fare income the network would be starved of investment.
    paraphrases:
      - The quality of the service would go down.
      - There would be no money for maintenance or new routes.
      - Politicians would slash the timetable in the next budget crisis.
      - Operators have no reason to improve if riders do not pay.
    paths:
      - chain: charging fares | + provides | steady income | + pays for | track and vehicle repairs
        because: ticket money arrives whatever politicians decide in the budget
        starts: opposite
        ends: good
      - chain: free public transport | + invites | route closures | - cut off | outlying estates
        because: every bus becomes a pure cost when the council needs savings
        starts: motion
        ends: good
    impact: When the service decays, people with cars go back to them. People without are left with a free bus that never comes.
    example: Hasselt in Belgium made its buses free, then brought fares back as the cost grew.
    rebuttals:
      - kind: deny
        text: Fare income is not secure either. It collapses in a downturn, and then routes are cut and more passengers leave. A dedicated tax is steadier.
      - kind: turn
        text: A free network is used by far more voters, so it is much harder to starve. The services that get cut are those that only the poor rely on.
    defence: In a hard year buses will always lose to hospitals. Fares give the network money of its own, and that money grows as the passengers do.
    question: When each new passenger is a cost and brings no income, why would anyone add a route?
  - id: drivers-stay
    side: against
    label: what drivers really want
    claim: Drivers will switch for a better service, not for a free one.
    principle: framework/second
    paraphrases:
      - People drive for convenience and price is not the issue.
      - Spend the money on more frequent and reliable buses instead.
      - The extra riders would mostly be walkers and cyclists.
      - Free tickets will not get anybody out of their car.
    paths:
      - chain: free public transport | - crowds out | service improvements | - reduce | car use
        because: the subsidy is used up replacing the lost ticket money
        starts: motion
        ends: bad
      - chain: charging fares | + funds | frequent services | - reduce | car dependence
        because: each extra passenger brings in money for another bus
        starts: opposite
        ends: bad
    impact: We would spend the whole transport budget and find the same cars in the same queues.
    rebuttals:
      - kind: deny
        text: Price does matter to drivers, especially to a family buying several tickets or wondering whether to keep a second car.
      - kind: turn
        text: Free travel is how a driver comes to try the bus at all. It also makes the service better, since nobody holds it up by paying.
    defence: Running a car already costs far more than a bus pass, and people still do it. They are paying for time, and a free ticket saves them hardly any.
    question: Would you give up your car for a free bus that comes once an hour?
  - id: crowding
    side: against
    label: overcrowding
    claim: Free travel would overcrowd buses and trains that are already full.
    principle: price-interference/second
    paraphrases:
      - The system could not cope with the extra demand.
      - Rush hour would be even more packed.
      - People would ride for one stop just because it costs nothing.
      - Commuters would never get a seat.
    paths:
      - chain: free public transport | + causes | overcrowding | - undermines | reliable service
        because: there is no longer a cheap fare to wait for after rush hour
        starts: motion
        ends: good
      - chain: free public transport | + creates | packed buses | - shut out | wheelchair users
        because: demand jumps long before any new vehicles arrive
        starts: motion
        ends: good
    impact: A full bus drives past the stop. The first people left behind are those with a wheelchair or a pram.
    rebuttals:
      - kind: shrink
        text: Nobody joins the morning crush for fun. Most extra trips would come at midday and weekends, when the seats are empty.
      - kind: turn
        text: Full buses mean that people are getting where they need to go. The answer is to run more, instead of pricing the poorest off them.
    defence: Cheap off-peak tickets are what now keep flexible travellers out of the rush. Abolish fares and you lose that tool, along with the money for more buses.
    question: How would you spread out the rush hour with no price to do it?
  - id: unfair
    side: against
    label: who gets the subsidy
    claim: It is unfair to make non-users pay for commuters who can afford tickets.
    paraphrases:
      - Rural taxpayers would fund buses that they never see.
      - Why give free rides to rich bankers?
      - Those who use the service should be the ones who pay.
      - Target the discounts at people who really need them.
    paths:
      - chain: free public transport | + creates | handouts for rich commuters | + add to | the burden on taxpayers
        because: the dearest season tickets belong to people with city salaries
        starts: motion
        ends: bad
    impact: A farm worker with no bus must run a car at her own expense. She would also be buying a city lawyer's season ticket.
    rebuttals:
      - kind: deny
        text: Well-off commuters would not ride for nothing. They would pay through their taxes, and pay more than poorer passengers do.
      - kind: outweigh
        text: Non-users gain from clearer roads and cleaner air, and they rely on staff who come by bus. City dwellers pay for country roads on the same reasoning.
    defence: Whatever tax you raise from the rich could go to people in need. Handing it back as free rail travel rewards those who live near a station.
    question: What does a village with no bus get in return for its taxes?
  - id: disorder
    side: against
    label: disorder on board
    claim: Removing fares would bring more antisocial behaviour onto buses and trains.
    paraphrases:
      - People do not respect what they get for free.
      - There would be more vandalism and crime on the network.
      - Without barriers, troublemakers could ride around all day.
      - Carriages would get dirty and passengers would feel unsafe.
    paths:
      - chain: free public transport | + invites | antisocial behaviour | - erodes | passenger safety
        because: no gate or ticket check stops people boarding just to loiter
        starts: motion
        ends: good
      - chain: free public transport | + attracts | troublemakers | - scare off | ordinary passengers
        because: a bus becomes a warm place to hang about all evening
        starts: motion
        ends: good
    impact: Someone who has been frightened on a late train pays for a taxi next time, or stays at home.
    rebuttals:
      - kind: deny
        text: A fare is no test of good behaviour, and troublemakers already jump the gate. Staff freed from checking tickets can keep order instead.
      - kind: turn
        text: Arguments over fares are a common cause of attacks on drivers. Free travel ends those, and a busy carriage is safer than an empty one.
    defence: A ticket check gives staff a simple reason to remove someone before the trouble starts. Without it they must wait until a passenger has been harassed.
    question: Who keeps order on the last train once the gates and inspectors have gone?
  - id: rural-left-out
    side: against
    label: places with no bus
    claim: Free fares do nothing for people who have no service to use.
    principle: subsidies/second
    paraphrases:
      - A free bus is useless if it comes twice a week.
      - This is a gift to big cities paid for by the countryside.
      - There's no train station anywhere near my village.
    paths:
      - chain: free public transport | - drains | money for rural routes | + connects | remote villages
        because: the subsidy goes wherever the most tickets used to be sold
        starts: motion
        ends: good
    impact: A villager on low pay must still run a car, and now pays for the city's trains as well. Those with the best transport get the most help.
    rebuttals:
      - kind: deny
        text: Rural buses are withdrawn because their fares do not cover the cost. Once routes are funded by need, that reason for cutting them is gone.
      - kind: shrink
        text: Free travel in a city can be paid for by that city's own taxes. A village loses nothing because a town has free buses.
    defence: Replacing a city's fares buys not one extra mile of route. The same money could put a bus in every village that has lost one.
    question: What is a free ticket worth to someone whose last bus was cancelled years ago?
  - id: walkers-switch
    side: against
    label: walkers and cyclists
    claim: Free fares mostly attract people who would otherwise walk or cycle.
    principle: price-interference/second
    paraphrases:
      - People will hop on for one stop instead of walking.
      - In Tallinn the new riders were pedestrians and not drivers.
      - It makes us lazier and doesn't help the climate.
    paths:
      - chain: free public transport | - discourages | walking and cycling | + improve | public health
        because: hopping on for two stops no longer costs anything
        starts: motion
        ends: good
    impact: We would pay to move people from the cleanest and healthiest way of travelling onto a diesel bus. Then we would count it as a success.
    example: When Tallinn made travel free, walking fell much more than driving did.
    rebuttals:
      - kind: deny
        text: Passengers walk to and from every stop, so they get more exercise than drivers do. Nobody waits ten minutes for a bus to save a five-minute stroll.
      - kind: turn
        text: Many people walk for miles in the rain or the dark because they cannot spare the fare. Letting them ride is one of the benefits.
    defence: A driver has already shown that he will pay more for comfort. The person whom a small fare sways is the one on foot.
    question: If the new passengers were walking before, what pollution have you saved?
  - id: target-help
    side: against
    label: passes for those in need
    claim: Targeted passes would help the poor for a fraction of the cost.
    principle: subsidies/second
    paraphrases:
      - Just give free travel to students, pensioners and people on benefits.
      - Means-test it.
      - Cheap fares for low earners make more sense than free fares for all.
    paths:
      - chain: charging fares | + pays for | passes for the poor | - relieve | hardship
        because: passengers who can afford a ticket go on buying one
        starts: opposite
        ends: bad
    impact: With the banker's fare still coming in, we can carry the cleaner free and run her an earlier bus too.
    rebuttals:
      - kind: deny
        text: Means-tested passes miss many of those who qualify, through forms and shame. They also miss the worker who earns just too much and still struggles.
      - kind: turn
        text: A service that is free only for the poor is easy to cut. When everybody rides free, everybody defends it.
    defence: A pass can be sent automatically with a benefit or a tax code, and it looks like any other card. That is far cheaper than paying for everyone so as to miss no one.
    question: Why buy a ticket for every rich commuter in order to reach the poor ones?
  - id: passenger-power
    side: against
    label: the paying customer
    claim: Operators stop caring about passengers when passengers stop paying.
    paraphrases:
      - There's no incentive to run on time if the money comes anyway.
      - You can't ask for a refund on a free train.
      - A state-funded monopoly will just get lazy.
    paths:
      - chain: free public transport | + breeds | complacent operators | - neglect | punctuality and cleanliness
        because: an empty bus earns the same grant as a full one
        starts: motion
        ends: good
    impact: Managers start pleasing the ministry and stop pleasing the rider. Anyone who complains is told to be grateful that it is free.
    rebuttals:
      - kind: deny
        text: Operators can be paid for each passenger and fined for each late bus. London's bus firms do not keep the fares, and are paid for reliability.
      - kind: shrink
        text: Most passengers have only one route to work, so their fare never gave them any power. They pay today, and the train is still late.
    defence: Under those contracts, somebody still loses money when riders leave. Abolish fares, and every passenger driven away is a saving.
    question: Why would anyone work to attract a passenger who brings only costs?
  - id: luxembourg
    side: for
    answer_only: true
    label: places that have done it
    claim: Free public transport already works in several places.
    paraphrases:
      - Luxembourg made everything free nationwide.
      - Ridership shot up in Dunkirk.
      - Tallinn has done it for years.
    rebuttals:
      - text: Those are small places where fares covered little of the cost to begin with, and their roads are still full of cars. A great city that lives on ticket income would lose far more.
  - id: tax-drivers
    side: for
    answer_only: true
    label: making drivers pay
    claim: Charges on driving can pay for free travel.
    paraphrases:
      - Fund it with a congestion charge.
      - Put up fuel duty and parking fees.
      - Move the money from road building.
    rebuttals:
      - text: If those charges get people out of their cars, the income dries up just as the buses fill. And whatever they raise would do more good buying extra services than replacing fares.
  - id: tax-employers
    side: for
    answer_only: true
    label: taxing employers and the rich
    claim: Employers and the wealthy should fund the network through tax.
    paraphrases:
      - France uses a payroll levy on businesses.
      - A small tax on the rich would cover it.
      - Most families would save more in fares than they'd pay in tax.
    rebuttals:
      - text: A tax on payrolls comes out of wages in the end, and every cause has its eye on the rich. Paris has that levy, and still needs its fares to keep the trains running.
  - id: already-subsidised
    side: for
    answer_only: true
    label: the subsidy already paid
    claim: Taxes already cover much of the cost of public transport.
    paraphrases:
      - Fares are only a small share of the budget.
      - We subsidise it anyway so go the whole way.
      - The extra cost is tiny next to total government spending.
    rebuttals:
      - text: Fares bring in little on tiny networks, but on busy ones they are a main source of income. Lose them, and you must find that sum every year just to run the same buses.
  - id: roads-free
    side: for
    answer_only: true
    label: free roads for drivers
    claim: Drivers get roads free, so passengers should get buses free.
    paraphrases:
      - Nobody asks a motorway to make a profit.
      - Cars are subsidised far more than trains.
      - We don't charge for pavements or street lights.
    rebuttals:
      - text: Drivers buy their own vehicle and pay heavy tax on its fuel. And free road space is exactly why we have traffic jams, so it is a poor model to copy.
  - id: expand-too
    side: for
    answer_only: true
    label: more buses as well
    claim: We can make transport free and improve it at the same time.
    paraphrases:
      - If it's crowded just add more buses.
      - My model includes new routes for rural areas.
      - More riders means more pressure on politicians to invest.
    rebuttals:
      - text: You have removed the income and now promise to raise the spending too. Whatever budget you find, I can run more buses with that budget and the fares together.
  - id: means-test-fails
    side: for
    answer_only: true
    label: the trouble with means tests
    claim: Discount schemes miss many of the people who need them.
    paraphrases:
      - Means-testing is humiliating and full of paperwork.
      - The working poor earn just too much to qualify.
      - Universal is simpler and the rich pay through tax anyway.
    rebuttals:
      - text: A pass can go out automatically to anyone on low pay, and the discount can taper as pay rises. Mending the scheme costs far less than buying every well-off commuter a season ticket.
  - id: safety-in-numbers
    side: for
    answer_only: true
    label: safety in numbers
    claim: Fuller buses with no fare disputes would be safer.
    paraphrases:
      - Most attacks on drivers start with an argument over a ticket.
      - Busy carriages put off troublemakers.
      - Inspectors could become safety staff.
    rebuttals:
      - text: A fare gives staff a simple reason to keep a troublemaker off before he does anything. When Austin tried free buses, its own drivers asked for the fares back.
  - id: pays-back
    side: for
    answer_only: true
    label: wider savings
    claim: Free transport pays for itself through wider savings.
    paraphrases:
      - Cleaner air means lower hospital bills.
      - We'd spend less on roads and unemployment benefit.
      - It's an investment and not a cost.
    rebuttals:
      - text: Those savings come only if drivers switch in great numbers, and where fares were scrapped they mostly have not. The bill is certain and arrives every year.
  - id: fares-too-high
    side: for
    answer_only: true
    label: the price of a ticket
    claim: Fares are now so high that driving is cheaper.
    paraphrases:
      - A train ticket costs more than a flight.
      - For a family of four the car wins every time.
      - Prices go up every year in a cost of living crisis.
    rebuttals:
      - text: Fares that are too high can be capped, and children can ride free with a parent. That beats the car on price and still leaves money to run the service.
  - id: young-habits
    side: for
    answer_only: true
    label: habits formed young
    claim: Free travel teaches young people to live without a car.
    paraphrases:
      - Scotland's free buses for under-22s are hugely popular.
      - Kids wouldn't depend on their parents for lifts.
      - Get them on the bus early and they stay for life.
    rebuttals:
      - text: That is a case for a youth pass, which costs a small part of what you propose. Whether they stay on the bus as adults depends on whether it gets them to work on time.
  - id: simple
    side: for
    answer_only: true
    label: just stepping aboard
    claim: Abolishing tickets makes transport simple enough for anyone to try.
    paraphrases:
      - No more confusing zones and apps.
      - Free has a psychological pull that cheap doesn't.
      - Germany's nine-euro ticket showed people flock to it when it's easy.
    rebuttals:
      - text: A flat fare and a tap of a bank card are just as simple, and keep the income. Germany's nearly free summer packed the trains with day trips and took few commuters out of their cars.
  - id: nothing-free
    side: against
    answer_only: true
    label: no free ride
    claim: Free transport is not really free, since somebody must pay.
    paraphrases:
      - There's no such thing as a free lunch.
      - Who pays the drivers' wages?
      - Where is the money coming from?
    rebuttals:
      - text: We pay for the buses already, partly through a fare that takes as much from a cleaner as from a banker. I would raise the same money by ability to pay, and save the cost of collecting it.
  - id: luxembourg-small
    side: against
    answer_only: true
    label: unrepresentative examples
    claim: Tiny, rich places prove nothing about free transport elsewhere.
    paraphrases:
      - Luxembourg is the size of a county and still has traffic jams.
      - Tallinn is not London or New York.
      - It just doesn't scale to a big country.
    rebuttals:
      - text: A large city has a larger bill, and a larger tax base to meet it. It also has worse air, worse jams and more people priced off the bus, so it has more to gain.
  - id: abandoned
    side: against
    answer_only: true
    label: schemes that were dropped
    claim: Cities that tried free fares have had to bring them back.
    paraphrases:
      - Hasselt gave up because of the cost.
      - Portland scrapped its free zone.
      - Trials always collapse when the money runs out.
    rebuttals:
      - text: Hasselt's buses filled many times over, and it stopped because it had no secure funding. Dunkirk tied its scheme to a tax on employers, and that is the model that I would copy.
  - id: cheap-not-free
    side: against
    answer_only: true
    label: cheap fares instead
    claim: Low fares would bring most of the benefit at much less cost.
    paraphrases:
      - Just cap it at two pounds.
      - Vienna's cheap annual pass works fine.
      - Make it affordable and not free.
    rebuttals:
      - text: A token fare keeps all the gates, queues and inspectors while raising little to pay for them. And even a small fare, twice a day for a whole family, keeps the poorest at home.
  - id: price-cars
    side: against
    answer_only: true
    label: pricing cars instead
    claim: Making driving dearer cuts traffic better than making buses free.
    paraphrases:
      - Use a congestion charge like London or Singapore.
      - Bus lanes and parking fees are what really work.
      - If it's about climate then tax petrol.
    rebuttals:
      - text: Charging drivers without giving them another way to travel hits the poor and gets voted down. A free bus is what makes the charge fair, and the charge helps to pay for the bus.
  - id: need-cars
    side: against
    answer_only: true
    label: journeys that need a car
    claim: Many people need a car whatever the bus costs.
    paraphrases:
      - A plumber can't take his tools on the tram.
      - Try doing the school run and the weekly shop by bus.
      - People like the comfort and privacy of driving.
    rebuttals:
      - text: I don't need every driver to switch. When the ones who can take the bus do so, the plumber and the parent get a clearer road.
  - id: not-valued
    side: against
    answer_only: true
    label: valuing what is free
    claim: People do not respect what they get for nothing.
    paraphrases:
      - Free buses will be trashed and covered in graffiti.
      - It breeds a sense of entitlement.
      - Paying makes you look after things.
    rebuttals:
      - text: People cherish their free parks, libraries and museums. Vandals seldom buy a ticket today, so a fare is doing little to stop them.
  - id: shelters
    side: against
    answer_only: true
    label: buses as shelters
    claim: Free buses and trains would become shelters for homeless people.
    paraphrases:
      - People will ride all day just to keep warm.
      - Carriages will be full of rough sleepers and drug users.
      - Drivers aren't social workers.
    rebuttals:
      - text: People sleep on trains in cities that charge fares too, because they have nowhere else. Rules of conduct still apply on a free bus, and a ticket barrier never housed anybody.
  - id: ticket-jobs
    side: against
    answer_only: true
    label: ticket staff
    claim: Abolishing fares would put ticket staff out of work.
    paraphrases:
      - What happens to conductors and inspectors?
      - Ticket offices would all close.
      - Thousands of jobs depend on fare collection.
    rebuttals:
      - text: A busier network needs more drivers and more people helping on platforms. I would rather pay the same staff to look after passengers than to check up on them.
  - id: why-not-food
    side: against
    answer_only: true
    label: other necessities
    claim: We charge for other necessities, so transport need not be free.
    paraphrases:
      - Why not make food and electricity free too?
      - Travel isn't a human right.
      - You pay for what you use, that's how everything else works.
    rebuttals:
      - text: When I eat a loaf, nobody else can have it, but a half-empty bus runs anyway. And every person who boards leaves cleaner air and a clearer road for the rest.
  - id: tourists-free
    side: against
    answer_only: true
    label: free rides for visitors
    claim: Visitors would ride free at local taxpayers' expense.
    paraphrases:
      - Why should we pay for tourists?
      - Commuters from outside the city contribute nothing.
      - You're throwing away all the money that foreigners spend on tickets.
    rebuttals:
      - text: A small levy on hotel beds collects from visitors far more simply than a ticket machine does. Those who come in to work or shop leave their money here, and I would rather they left the car behind.
  - id: taxis
    side: against
    answer_only: true
    label: taxis and private operators
    claim: Free state transport would ruin taxis and private operators.
    paraphrases:
      - Nobody can compete with free.
      - Coach firms and bike hire schemes would go bust.
      - It kills private investment in transport.
    rebuttals:
      - text: Private firms can still run the routes under contract, as many do today. And people who give up a car take more taxis and hire more bikes than people who own one.
