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
    impact: A free school or clinic is not really free if you have to pay to reach its door.
    example: Luxembourg has made its buses, trams and standard-class trains free to all.
    rebuttals:
      - kind: deny
        text: Food, water and heating are more basic needs than travel, and we pay for those. We help the people who cannot afford them and charge the rest.
      - kind: outweigh
        text: A right to travel is worth only as much as the service behind it. A bus that you pay for and that turns up beats a free one that does not.
    defence: A loaf feeds only the person who buys it, but a network serves a whole city. That is why we do not put a turnstile on the pavement.
    question: Why is it normal to provide a street free to a driver, but not a bus to a passenger?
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
        because: nobody saves anything by walking or waiting until after rush hour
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
    impact: Someone who has been frightened on a late train pays for a taxi next time, or stays at home.
    rebuttals:
      - kind: deny
        text: A fare is no test of good behaviour, and troublemakers already jump the gate. Staff freed from checking tickets can keep order instead.
      - kind: turn
        text: Arguments over fares are a common cause of attacks on drivers. Free travel ends those, and a busy carriage is safer than an empty one.
    defence: A ticket check gives staff a simple reason to remove someone before the trouble starts. Without it they must wait until a passenger has been harassed.
    question: Who keeps order on the last train once the gates and inspectors have gone?
