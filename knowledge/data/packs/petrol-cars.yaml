format: 1
id: petrol-cars
motion: We should ban petrol and diesel cars
topic_side: against
same: [We should ban petrol cars, We should ban the sale of new petrol and diesel cars, We should phase out petrol and diesel vehicles, We should ban gasoline cars, We should ban gas-powered cars, We should ban combustion engine cars, We should ban fossil fuel cars, We should require all new cars to be electric, Petrol and diesel cars do more harm than good, We oppose petrol and diesel cars]
opposite: [We should keep petrol and diesel cars, We should allow the sale of petrol and diesel cars, We should scrap the ban on petrol cars, We oppose the ban on petrol and diesel cars]
author: model-written
points:
  - id: climate
    side: for
    label: carbon from cars
    claim: We cannot stop climate change while our cars burn oil.
    principle: clean-energy/first
    paraphrases:
      - Road transport is one of the biggest sources of emissions.
      - Electric vehicles have a much smaller carbon footprint over their lives.
      - Net zero means getting rid of the combustion engine.
      - Every new petrol car locks in years of greenhouse gases.
    paths:
      - chain: petrol cars | + produce | carbon emissions | + drive | climate change
        because: every tank of fuel ends up in the atmosphere
        starts: topic
        ends: bad
    impact: A car sold today will still be burning fuel when today's toddlers learn to drive. They will live with the heat and floods that it helps to cause.
    rebuttals:
      - kind: shrink
        text: An electric car starts life with a large carbon debt from its battery, and is only as clean as its grid. Where power comes from coal, the saving is small.
      - kind: deny
        text: The trouble is the fossil fuel, and an engine can run on other things. Hybrids and synthetic fuels can cut carbon without outlawing it.
    defence: On most grids the battery's carbon is repaid within a few years of driving. After that the electric car gets cleaner as the grid does, and the petrol car never will.
    question: How do you reach net zero with millions of engines still burning petrol?
  - id: fumes
    side: for
    label: exhaust fumes
    claim: Exhaust fumes from petrol and diesel cars make people ill.
    principle: public-health/first
    paraphrases:
      - Traffic pollution gives children asthma.
      - Dirty air in cities causes thousands of early deaths.
      - Diesel engines pump out nitrogen dioxide and soot.
      - Nobody should have to breathe what comes out of someone else's tailpipe.
    paths:
      - chain: petrol and diesel cars | + cause | air pollution | + causes | lung disease
        because: exhaust pipes release fumes right beside homes and pavements
        starts: topic
        ends: bad
    impact: A child in a pushchair sits at the height of the exhaust. The families on the busiest roads often do not even own a car.
    example: A London coroner found that air pollution contributed to the death of a young girl, Ella Adoo-Kissi-Debrah.
    rebuttals:
      - kind: shrink
        text: The worst fumes come from old vehicles in crowded streets. Clean air zones deal with those, without banning a modern petrol car in the countryside.
      - kind: deny
        text: Much of the dust from modern traffic comes from tyres and road wear. Heavy electric cars produce that too, so losing the exhaust will not make the air safe.
    defence: Every car has tyres, but only engines add nitrogen dioxide. And today's clean new engine is the worn, smoky one of fifteen years from now.
    question: How much exhaust is it safe for a child to breathe on the way to school?
  - id: deadline
    side: for
    label: a deadline for carmakers
    claim: A firm ban makes industry invest in electric cars and chargers.
    principle: coercion/first
    paraphrases:
      - Manufacturers will drag their feet until they are forced to switch.
      - A clear end date gives businesses certainty.
      - Mass production will bring battery prices down.
      - Nobody builds charging points until they know the cars are coming.
    paths:
      - chain: banning petrol cars | + spurs | investment in batteries | - lowers | electric car prices
        because: manufacturers know that every future customer will need one
        starts: motion
        ends: bad
    impact: Drivers wait for chargers, and charging firms wait for drivers. A date in law lets everybody move at once, and brings cheap models years sooner.
    example: Catalytic converters became standard once emissions laws demanded them.
    rebuttals:
      - kind: deny
        text: A deadline that buyers are not ready for gives no certainty, because everyone expects it to slip. Britain has already moved its date back and forth.
      - kind: turn
        text: Petrol cars are the competition that forces electric ones to get cheaper and better. Remove them, and makers have captive customers.
    defence: Electric carmakers still have to compete with one another. The firms lobbying against the date are showing that it changes what they have to build.
    question: Why would a carmaker give up its most profitable engines unless it had to?
  - id: oil
    side: for
    label: dependence on oil
    claim: Ending petrol cars would free us from dependence on foreign oil.
    principle: self-interest/first
    paraphrases:
      - Filling the tank funds dictators and wars.
      - We can make our own electricity but have to import crude.
      - Drivers would no longer be hostage to prices at the pump.
      - Oil is finite and controlled by a cartel.
    paths:
      - chain: petrol cars | + deepen | dependence on oil | - weakens | energy security
        because: an engine runs on one fuel priced on the world market
        starts: topic
        ends: good
    impact: A crisis in a distant strait raises the cost of every school run. Electricity can be made at home in many different ways.
    example: The Arab oil embargo left drivers queuing for fuel across the United States.
    rebuttals:
      - kind: turn
        text: China dominates the making of batteries and the refining of their minerals. You would swap many oil suppliers for one battery supplier.
      - kind: shrink
        text: Planes, ships, lorries and plastics would still need oil. And where electricity comes from imported gas, the driver is still exposed to foreign crises.
    defence: A battery is bought once, lasts for years and can be recycled here. Oil has to be bought again every week, and an interruption stops the cars that we already own.
    question: Would you rather run our cars on our own wind or on somebody else's oil?
  - id: running-costs
    side: for
    label: cheaper motoring
    claim: Switching to electric cars would save drivers money over time.
    principle: technology/first
    paraphrases:
      - Charging at home costs far less than filling up.
      - Electric motors have few moving parts and need little servicing.
      - Battery cars are already good enough and cheaper to run.
      - More new EVs now means affordable second-hand ones later.
    paths:
      - chain: banning petrol cars | - cuts | running costs | - strain | household budgets
        because: electric motors waste little energy and need no oil changes
        starts: motion
        ends: good
    impact: Most families buy used, so they drive whatever fleets and richer buyers chose years before. Make the new cars electric, and the savings are handed down.
    rebuttals:
      - kind: shrink
        text: The savings go to people who can charge on their own driveway. Public chargers can cost as much as petrol, and governments will soon tax electric miles too.
      - kind: turn
        text: If electric cars really are the better bargain, people will buy them unprompted. A ban binds only the drivers for whom the sums do not work.
    defence: Buyers notice the price on the windscreen and overlook ten years of fuel. The first owner makes that mistake, and every later owner pays for it.
    question: Why keep building cars that waste most of their fuel as heat?
  - id: industry
    side: for
    label: the car industry's future
    claim: Our car industry will survive only if it goes electric in time.
    principle: jobs-and-growth/first
    paraphrases:
      - China is racing ahead on electric vehicles.
      - Battery factories are where the new jobs will be.
      - Clinging to the engine will leave our manufacturers behind.
      - Export markets are closing to petrol models anyway.
    paths:
      - chain: banning petrol cars | + attracts | battery factories | + create | skilled jobs
        because: investors build where they can count on customers
        starts: motion
        ends: good
    impact: The plants of the next half century are being placed now. A car town that misses them will be left making engines that nobody orders.
    example: China pushed its carmakers towards electric vehicles and became the world's largest producer of them.
    rebuttals:
      - kind: turn
        text: A ban outlaws the cars that our factories are best at and sends buyers to cheaper electric imports. It removes the profits that would pay for retooling.
      - kind: deny
        text: Carmakers can read their own markets. Much of the world will want hybrids and engines for decades, and a firm that makes both is the safer one.
    defence: Engine profits are exactly what tempts a firm to wait too long. Sheltering the old product at home will not stop rivals taking our customers abroad.
    question: Who will be buying our petrol engines in twenty years?
  - id: price
    side: against
    label: the price of switching
    claim: Banning petrol cars would price poorer people out of driving.
    principle: the-vulnerable/second
    paraphrases:
      - Electric cars are too expensive for ordinary families.
      - Not everyone can afford a Tesla.
      - A used EV with a worn battery is a gamble that low earners cannot take.
      - Working people rely on cheap old runabouts to get to their jobs.
    paths:
      - chain: banning petrol cars | + raises | car prices | - limit | access to work
        because: a large battery costs more to make than a small engine
        starts: motion
        ends: good
    impact: For a cleaner on an early shift, a cheap car is what makes the job possible. Losing it means losing the wage as well.
    rebuttals:
      - kind: shrink
        text: Poorer drivers buy second-hand, and a ban can begin with new sales. Used petrol cars would be around for years while used electric ones get cheap.
      - kind: turn
        text: Fuel and repairs are what drain a poor driver's budget, and electric cars cut both. A ban speeds up the mass production that brings them within reach.
    defence: Dearer new cars mean dearer used ones a few years later. Low running costs are no help to someone who cannot raise the purchase price or risk a failed battery.
    question: What should a care worker buy when her old petrol car finally dies?
  - id: charging
    side: against
    label: nowhere to charge
    claim: Many drivers have no practical way to charge an electric car.
    principle: clean-energy/second
    paraphrases:
      - There are not enough charging points.
      - People in flats have no driveway to plug in on.
      - Range is too short for rural areas, towing and cold winters.
      - Filling a tank takes minutes and recharging takes ages.
    paths:
      - chain: banning petrol cars | - limits | personal mobility | + sustains | rural communities
        because: charging firms avoid places with few customers
        starts: motion
        ends: good
    impact: The homeowner plugs in overnight at a cheap rate. The tenant and the villager queue for a dearer charger, if there is one that works.
    rebuttals:
      - kind: turn
        text: Chargers get built where there are sure to be customers. A date for ending petrol cars is what makes them worth installing on every street.
      - kind: shrink
        text: Most daily journeys use a small part of a battery, so a weekly charge will do. Norway is cold and thinly settled, and most of its new cars are electric.
    defence: Norway had oil wealth and years of generous tax breaks, and it got there without a ban. Build the chargers first, and people will switch by themselves.
    question: Where does someone on the tenth floor plug in?
  - id: grid
    side: against
    label: strain on the grid
    claim: The electricity grid is not ready for every car to plug in.
    principle: clean-energy/second
    paraphrases:
      - Millions of vehicles charging at once would cause blackouts.
      - Where will all the extra power come from?
      - We would just burn more coal and gas to run them.
      - Local cables and substations would need hugely expensive upgrades.
    paths:
      - chain: banning petrol cars | + raises | peak electricity demand | + risks | blackouts
        because: commuters come home and plug in at the same hour
        starts: motion
        ends: bad
    impact: Cars can be sold much faster than power lines can be built. The gap is filled by fossil plants and higher bills, including for people who do not drive.
    example: During a heatwave, California asked drivers to avoid charging their cars in the early evening.
    rebuttals:
      - kind: turn
        text: Cars sit parked for most of the day and can charge when power is spare. Their batteries soak up night-time wind and can help to steady the grid.
      - kind: shrink
        text: Replacing a country's cars takes a couple of decades, so demand rises a little each year. Grids coped with air conditioning in just that way.
    defence: Heating and industry are being electrified in the same years, and new connections already wait in long queues. A timer cannot produce power in a windless week.
    question: Which power stations will charge all those cars on a still winter night?
  - id: mining
    side: against
    label: mining for batteries
    claim: Making batteries for every car would cause serious damage through mining.
    principle: environment/first
    paraphrases:
      - Electric cars are not as green as they look.
      - Cobalt is dug by children in the Congo.
      - Lithium extraction drains water from dry regions.
      - We would just move the pollution to poorer countries and pile up dead batteries.
    paths:
      - chain: banning petrol cars | + expands | metal mining | - destroys | natural habitats
        because: every replacement needs a large battery full of minerals
        starts: motion
        ends: good
    impact: Our streets get cleaner while somebody else's forest and river are ruined. Those people will never own the cars.
    example: Rainforest in Indonesia has been cleared to mine nickel, which is used in many car batteries.
    rebuttals:
      - kind: outweigh
        text: A petrol car burns many times its own weight in fuel, all of it drilled from somewhere. Battery metals are dug once and can be recycled.
      - kind: shrink
        text: Many electric cars already use batteries with no cobalt or nickel. Sourcing rules can clean up a mine, and nothing can make burning oil clean.
    defence: There is little to recycle until the first generation has been mined, and a deadline makes buyers take metal from anywhere. Hybrids would save much fuel with far smaller batteries.
    question: Would you accept a nickel mine beside your own town?
  - id: choice
    side: against
    label: drivers choosing for themselves
    claim: Drivers should be free to choose the kind of car that suits them.
    principle: freedom-of-choice/first
    paraphrases:
      - If electric cars are so good, nobody needs to be forced.
      - The government should not dictate what I drive.
      - Use incentives and let the market choose between batteries, hybrids and new fuels.
      - Tax the fuel if you must but leave the decision to the buyer.
    impact: One person tows a trailer across the hills, and another drives once a week. Each knows what will work far better than a ministry does.
    rebuttals:
      - kind: deny
        text: Choosing an engine is not a private matter, because other people breathe the result. We banned leaded petrol for the same reason.
      - kind: shrink
        text: You could still pick any size or make of car and drive it wherever you liked. All that changes is what turns the wheels.
    defence: Unleaded petrol did the same job from the same pump, and a battery does not yet do that for everyone. Charge drivers for their pollution, and let those who really need an engine pay for one.
    question: If electric cars are better for everyone, why must the alternative be illegal?
  - id: jobs
    side: against
    label: engine makers and mechanics
    claim: A ban would destroy jobs in engine plants and garages.
    principle: jobs-and-growth/second
    paraphrases:
      - Car workers and parts suppliers would be laid off.
      - Mechanics and filling stations would go out of business.
      - We would hand our motor industry to China.
      - Electric drivetrains need fewer parts and fewer people.
    paths:
      - chain: banning petrol cars | - destroys | industrial jobs | + sustain | local communities
        because: electric motors need no pistons or exhausts or fuel pumps
        starts: motion
        ends: good
    impact: A firm that makes pistons cannot simply start making battery cells. When it closes, the town loses its best wages and its apprenticeships.
    rebuttals:
      - kind: turn
        text: The world is moving to electric cars whatever we decide. Engine workers are safest where a clear date gets their plants converted before the orders dry up.
      - kind: shrink
        text: Electric cars still need bodies, seats, tyres and repairs, and someone must install the chargers. Existing engines will keep mechanics busy for many years.
    defence: The battery jobs go to different people in different places, often abroad. A gradual shift lets an engine plant shrink by retirement, and a deadline does it by redundancy.
    question: What happens to a town whose main employer makes diesel engines?
