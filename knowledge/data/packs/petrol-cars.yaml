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
      - chain: banning petrol cars | - cuts | demand for oil | + drives | global warming
        because: drivers could run on wind and sunshine instead
        starts: motion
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
      - chain: petrol and diesel cars | + worsen | childhood asthma | - disrupts | children's schooling
        because: engines idle at the school gate at the height of a pushchair
        starts: topic
        ends: good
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
      - chain: banning petrol cars | + speeds up | charger building | + improves | drivers' confidence
        because: investors know that every street will soon have customers
        starts: motion
        ends: good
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
      - chain: petrol cars | + enrich | oil-rich dictators | + fund | wars and repression
        because: every fill-up adds to the demand for their main export
        starts: topic
        ends: bad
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
      - chain: petrol cars | + bring | big repair bills | - drain | family savings
        because: an engine and gearbox have hundreds of parts that wear out
        starts: topic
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
      - chain: delaying the ban | + encourages | outdated car making | - loses | export markets
        because: firms put off retooling while their foreign customers go electric
        starts: opposite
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
  - id: noise
    side: for
    label: engine noise
    claim: Ending petrol cars would make our streets quieter.
    principle: public-health/first
    paraphrases:
      - Traffic noise wrecks people's sleep.
      - Electric cars are nearly silent.
      - No more revving engines outside schools and bedrooms.
    paths:
      - chain: petrol cars | + create | traffic noise | - disturbs | sleep
        because: an engine roars every time its driver pulls away
        starts: topic
        ends: good
    impact: The cheapest homes are on the busiest roads. The people in them cannot open a window, and their hearts pay for the broken nights.
    rebuttals:
      - kind: shrink
        text: Above town speeds, most of the noise comes from the tyres. A main road full of heavy electric cars would be about as loud.
      - kind: turn
        text: A silent car is a danger to blind people and children. That is why electric cars have to be fitted with artificial noise.
    defence: Town speeds are where people live. At the lights and on the hill outside your bedroom, it is the engine that you hear.
    question: Would you rather live beside a queue of idling diesels or a queue of electric cars?
  - id: drilling
    side: for
    label: the damage from drilling
    claim: Drilling and shipping oil for cars devastates land and sea.
    paraphrases:
      - Remember Deepwater Horizon.
      - The Niger Delta is poisoned for our petrol.
      - Refineries and tar sands wreck whole regions.
    paths:
      - chain: petrol cars | + drive | oil drilling | - pollutes | coasts and rivers
        because: every tankful is burned once and has to be replaced
        starts: topic
        ends: good
    impact: Fishing villages lose their water and their living so that we can fill up. None of it appears on the price at the pump.
    example: The Deepwater Horizon blowout fouled the coast of the Gulf of Mexico.
    rebuttals:
      - kind: turn
        text: You would swap oil wells for lithium and nickel mines, which tear up deserts and rainforest. The damage only moves.
      - kind: shrink
        text: We would still drill for planes, ships and plastics. Spills are prevented by strict safety law, whoever uses the oil.
    defence: A battery's metals are dug once and can be used again. A petrol car burns many times its own weight in fuel, and none of that comes back.
    question: How much of last year's petrol has been recycled?
  - id: grid-storage
    side: for
    label: cars as batteries
    claim: Electric cars can help the grid to use more wind and solar power.
    principle: clean-energy/first
    paraphrases:
      - They charge overnight when power is spare.
      - Vehicle to grid turns every car into storage.
      - Your car can run your house in a blackout.
    paths:
      - chain: banning petrol cars | + expands | battery storage | + supports | renewable energy
        because: millions of parked vehicles could soak up spare wind at night
        starts: motion
        ends: good
    impact: We now pay wind farms to switch off when nobody wants the power. That wasted energy could be taking people to work.
    rebuttals:
      - kind: deny
        text: Few cars or chargers can send power back, and owners will not wear out their batteries for the grid. They want a full car in the morning.
      - kind: shrink
        text: Cars can shift demand by a few hours. They are no help in a windless winter week, when they all still need charging.
    defence: A car need not send anything back to be useful. It only has to charge when power is plentiful, and a cheap night rate already makes owners do that.
    question: What can a tank of petrol do for the grid while the car is parked all day?
  - id: lock-in
    side: for
    label: cars that last for years
    claim: Every new petrol car locks in many more years of pollution.
    principle: coercion/first
    paraphrases:
      - A car sold today is still on the road in fifteen years.
      - The market is too slow for net zero.
      - We can't wait for people to switch by themselves.
    paths:
      - chain: delaying the ban | + prolongs | sales of new engines | + lock in | future emissions
        because: makers keep selling whatever their old factories can build
        starts: opposite
        ends: bad
    impact: Stopping sales early lets old cars wear out naturally. Leave it late, and we must either miss our targets or scrap cars that people have just paid for.
    rebuttals:
      - kind: turn
        text: Announce a ban and people rush to buy the last engines, then nurse them for decades. You lock in the oldest and dirtiest cars.
      - kind: deny
        text: Electric cars are getting cheaper and better each year. Buyers will switch when it suits them, as they did to smartphones.
    defence: Some will keep an old car going, but every engine wears out in the end. Without a ban it is replaced by another, and the clock starts again.
    question: If the roads must be clean by mid-century, when should the last new engine be sold?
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
      - chain: banning petrol cars | + raises | second-hand prices | - squeeze | low-paid workers
        because: a shrinking stock of cheap old vehicles has to go round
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
      - chain: banning petrol cars | - limits | rural travel | + sustains | village life
        because: charging firms will not build where customers are few
        starts: motion
        ends: good
      - chain: banning petrol cars | + forces | reliance on public chargers | + raises | renters' living costs
        because: people in flats have no driveway on which to plug in
        starts: motion
        ends: bad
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
      - chain: banning petrol cars | + requires | costly grid upgrades | - strain | household budgets
        because: street cables were never laid to charge a vehicle at every house
        starts: motion
        ends: good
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
      - chain: banning petrol cars | + drives | a rush for cobalt | + fuels | child labour
        because: every maker needs battery metals by the same deadline
        starts: motion
        ends: bad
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
    paths:
      - chain: banning petrol cars | - weakens | competition | + improves | electric cars
        because: battery models no longer have to beat the engine to win buyers
        starts: motion
        ends: good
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
      - chain: banning petrol cars | - closes | independent garages | + provide | skilled local jobs
        because: exhausts and clutches and oil changes are their daily work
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
  - id: dirty-power
    side: against
    label: where the power comes from
    claim: Electric cars are only as clean as the power that charges them.
    principle: clean-energy/second
    paraphrases:
      - You're just burning coal somewhere else.
      - It moves the exhaust pipe to the power station.
      - Most electricity still comes from fossil fuels.
    paths:
      - chain: banning petrol cars | + prolongs | coal and gas burning | + drives | climate change
        because: extra demand for power keeps old stations running
        starts: motion
        ends: bad
    impact: Drivers would pay a fortune for a far smaller saving than they were promised. The same money would do more if it cleaned up the power stations.
    rebuttals:
      - kind: deny
        text: An electric motor wastes so little that it beats an engine on almost any grid. Most of the energy in petrol is lost as heat.
      - kind: turn
        text: An electric car gets cleaner each year as the grid does. A petrol car will be as dirty on its last day as on its first.
    defence: On a coal grid the gain over a good hybrid is slight, and the battery starts with a carbon debt. Clean the power first, and the cars can follow.
    question: What is burned to charge all those cars on a still, dark evening?
  - id: china
    side: against
    label: dependence on China
    claim: A ban would make us depend on China for our cars.
    paraphrases:
      - China controls the battery supply chain.
      - We'd swap OPEC for Beijing.
      - Cheap Chinese EVs will wipe out our makers.
    paths:
      - chain: banning petrol cars | + deepens | dependence on China | - weakens | national security
        because: one country refines most of the minerals that batteries need
        starts: motion
        ends: good
    impact: Oil can be bought from dozens of countries. We would be making it illegal to build a car without parts that one rival can withhold.
    example: China has restricted exports of graphite and rare earths.
    rebuttals:
      - kind: shrink
        text: If oil is cut off, the cars stop within weeks. If batteries are cut off, every car that we already own keeps running on our own power.
      - kind: turn
        text: China leads because it committed early while we dithered. A firm date is what gets battery plants built here.
    defence: Mines and refineries take far longer to build than your deadline allows. A rushed ban sends the orders to whoever is ready now.
    question: Whose batteries will we buy in the year that your ban begins?
  - id: other-fuels
    side: against
    label: other clean fuels
    claim: A ban on engines shuts out other ways of cutting emissions.
    paraphrases:
      - What about synthetic fuels and biofuels?
      - Hybrids are a sensible middle way.
      - Government shouldn't pick the winning technology.
    paths:
      - chain: banning petrol cars | - holds back | low-carbon fuels | - cut | carbon emissions
        because: nobody invests in supplying a machine that is being outlawed
        starts: motion
        ends: bad
    impact: The world will have engines on its roads for decades. A clean fuel could help all of them, and nobody will develop it for a market that has been outlawed.
    rebuttals:
      - kind: deny
        text: Synthetic fuel takes several times the electricity to go the same distance. It will be scarce and dear, and aircraft will need all that there is.
      - kind: shrink
        text: A hybrid still gets its miles from petrol unless it is plugged in, and many never are. It trims emissions that we need to end.
    defence: If those fuels are hopeless, they will lose without a ban. Governments once pushed us all into diesel, and they were just as sure then.
    question: If an engine could run with no net carbon, why should it be illegal?
  - id: long-trips
    side: against
    label: long journeys and heavy loads
    claim: Electric cars cannot yet do the hardest jobs that petrol cars do.
    principle: clean-energy/second
    paraphrases:
      - Range anxiety is real.
      - Try towing a trailer or driving in a freezing winter.
      - I can fill up in five minutes but charging takes an hour.
    paths:
      - chain: banning petrol cars | + imposes | long charging stops | - cut into | working drivers' earnings
        because: batteries drain quickly in the cold or with a heavy load
        starts: motion
        ends: good
    impact: A commuter will manage. The farmer with a trailer and the vet on a winter night will be left with a tool that does not do the job.
    rebuttals:
      - kind: shrink
        text: Most people drive far less in a day than one charge allows. On a long trip the car charges while you take the break that you need anyway.
      - kind: deny
        text: Norway is cold, long and mountainous, and nearly all its new cars are electric. Range grows with each new model.
    defence: People buy a car for the hardest trip that they must make, and a ban covers everyone. Many Norwegian households keep an engine for those trips.
    question: What should someone buy who tows livestock a long way in winter?
  - id: new-sales
    side: for
    answer_only: true
    label: new sales only
    claim: The ban would cover only new cars, after years of notice.
    paraphrases:
      - Nobody is taking your car away.
      - We'd phase it in by 2035.
      - You can still buy second-hand petrol.
    rebuttals:
      - text: Today's new cars are the only source of tomorrow's cheap used ones, and filling stations will close as the numbers fall. The cost reaches the poorer driver late, but it reaches him.
  - id: norway
    side: for
    answer_only: true
    label: the Norwegian example
    claim: Other countries show that the switch to electric can be done.
    paraphrases:
      - Nearly every new car in Norway is electric.
      - China is already halfway there.
      - The EU and California set dates.
    rebuttals:
      - text: Norway got there with vast tax breaks, oil wealth and cheap hydro power, and without a ban. It shows that people switch when the offer is good.
  - id: prices-falling
    side: for
    answer_only: true
    label: falling battery prices
    claim: Electric cars are quickly becoming as cheap as petrol ones.
    paraphrases:
      - Battery prices have collapsed.
      - There'll be plenty of used EVs by then.
      - BYD already sells cheap ones.
    rebuttals:
      - text: If that forecast is right, people will switch and you need no ban. The ban only bites if it is wrong, and then it bites those with the least money.
  - id: grants
    side: for
    answer_only: true
    label: help with the cost
    claim: Grants can help poorer drivers to switch.
    paraphrases:
      - We'd run a scrappage scheme.
      - Subsidise EVs with the money we give oil companies.
      - Offer cheap leases to low earners.
    rebuttals:
      - text: A grant helps those who could nearly afford a new car anyway. The cleaner who takes the bus ends up paying towards her employer's.
  - id: build-chargers
    side: for
    answer_only: true
    label: building the chargers
    claim: We can build the chargers and the grid before the ban begins.
    paraphrases:
      - Put them in lamp posts and car parks.
      - There were no petrol stations once either.
      - Demand rises gradually so we can plan for it.
    rebuttals:
      - text: Petrol stations spread without anybody banning the horse. Build the network first, because a deadline arrives on time and public works seldom do.
  - id: range-enough
    side: for
    answer_only: true
    label: enough range already
    claim: Electric cars already go far enough for nearly every journey.
    paraphrases:
      - The average trip is a few miles.
      - New ones do three hundred miles.
      - Fast charging takes twenty minutes.
    rebuttals:
      - text: The long range belongs to the dear models, in mild weather. A family with one cheap car needs it for the holiday and the emergency as well as the average day.
  - id: lifecycle
    side: for
    answer_only: true
    label: lifetime emissions
    claim: Electric cars are cleaner over their whole life, even counting the battery.
    paraphrases:
      - The carbon debt is paid off in a couple of years.
      - They win even on a dirty grid.
      - Power is getting greener all the time.
    rebuttals:
      - text: That depends on the size of the battery, the grid and the miles driven. For someone who drives little, a small hybrid can come close, and your ban cannot tell the difference.
  - id: recycling
    side: for
    answer_only: true
    label: recycled batteries
    claim: Recycling and new batteries will solve the mining problem.
    paraphrases:
      - Lithium can be reused.
      - Many batteries have no cobalt now.
      - Sodium cells are coming.
    rebuttals:
      - text: You cannot recycle batteries that have not yet been made. The whole first fleet has to come out of the ground, and a deadline means digging in a hurry.
  - id: leaded
    side: for
    answer_only: true
    label: the end of leaded petrol
    claim: We have banned harmful technologies before and industry adapted.
    paraphrases:
      - They said the same about leaded petrol.
      - Look at CFCs.
      - Car makers fought seatbelts and catalytic converters too.
    rebuttals:
      - text: Unleaded fuel came from the same pump at much the same price. This ban needs a new car, a new grid and somewhere to plug in, so it is a far bigger gamble.
  - id: no-right-pollute
    side: for
    answer_only: true
    label: other people's lungs
    claim: Freedom of choice does not include polluting other people's air.
    paraphrases:
      - Your exhaust goes in my child's lungs.
      - It's like the smoking ban.
      - You can still drive, just not poison people.
    rebuttals:
      - text: We stopped smoking indoors and did not outlaw it on a hillside. Keep dirty cars out of crowded streets, and leave the country driver alone.
  - id: buses-bikes
    side: for
    answer_only: true
    label: buses and bicycles
    claim: A ban would move people towards public transport and cycling.
    paraphrases:
      - Not everyone needs a car.
      - Invest in trains and buses.
      - We'd get walkable cities.
    rebuttals:
      - text: That is a polite way of saying that some people will be priced off the road. Provide the bus first, since much of the country has none to move to.
  - id: dieselgate
    side: for
    answer_only: true
    label: cheating on emissions
    claim: Car makers cannot be trusted to clean up their engines.
    paraphrases:
      - Remember Volkswagen and dieselgate.
      - Emissions standards just get gamed.
      - Efficiency gains went into bigger SUVs.
    rebuttals:
      - text: The cheats were caught and fined, and cars are now tested on real roads. A new engine is far cleaner than an old one, and it was standards that did that.
  - id: carbon-tax
    side: against
    answer_only: true
    label: taxes and incentives
    claim: Taxes and incentives would work better than a ban.
    paraphrases:
      - Use carrots and not sticks.
      - Put a price on carbon.
      - Subsidise EVs and let people choose.
    rebuttals:
      - text: Fuel is heavily taxed in many countries, and every rise brings protests and a retreat. A tax can change at each budget, so nobody builds a factory on it.
  - id: market-anyway
    side: against
    answer_only: true
    label: a switch already under way
    claim: People will switch by themselves once electric cars are better.
    paraphrases:
      - Nobody had to ban the horse.
      - If they're so good why force it?
      - Let the market decide.
    rebuttals:
      - text: A buyer counts his own costs and leaves out everyone else's lungs and climate. So the market will switch too late, and its progress so far came from rules and deadlines.
  - id: small-share
    side: against
    answer_only: true
    label: a small share of emissions
    claim: Our cars are too small a share of world emissions to matter.
    paraphrases:
      - China is building coal plants every week.
      - What about planes, ships and factories?
      - One country's ban changes nothing.
    rebuttals:
      - text: Cars are among our largest sources, and one of the few with a replacement ready. Each market that switches makes batteries cheaper for all the others.
  - id: tyres
    side: against
    answer_only: true
    label: tyres and weight
    claim: Heavy electric cars still pollute and wear out the roads.
    paraphrases:
      - Tyre dust is worse than exhaust.
      - They weigh half a tonne more.
      - They'll cause potholes and deadlier crashes.
    rebuttals:
      - text: Petrol cars have tyres too, and add exhaust and far more brake dust. Lorries do most of the road damage, and if weight worries you we can tax it.
  - id: fires
    side: against
    answer_only: true
    label: battery fires
    claim: Electric car batteries are a fire risk.
    paraphrases:
      - They explode.
      - Firefighters can't put them out.
      - I wouldn't park a Tesla in my garage.
    rebuttals:
      - text: A tank of petrol is hardly fireproof, and engines catch light more often than batteries do. Battery fires make the news because they are unusual.
  - id: battery-life
    side: against
    answer_only: true
    label: worn-out batteries
    claim: Batteries wear out and leave huge bills and toxic waste.
    paraphrases:
      - A replacement costs more than the car.
      - Who would buy a ten-year-old EV?
      - They all end up in landfill.
    rebuttals:
      - text: Modern car batteries generally last as long as the car. After that they are too valuable to bury, and go to store power or to be stripped for their metals.
  - id: scrapping
    side: against
    answer_only: true
    label: scrapping working cars
    claim: Replacing working petrol cars wastes the energy that built them.
    paraphrases:
      - The greenest car is the one you already own.
      - What happens to millions of scrapped vehicles?
      - Our old cars will just be dumped in Africa.
    rebuttals:
      - text: Cars wear out and are replaced in any case, and the ban decides what replaces them. Most of a petrol car's damage comes from its fuel and not from its making.
  - id: transit-first
    side: against
    answer_only: true
    label: public transport first
    claim: The money would be better spent on public transport.
    paraphrases:
      - An electric traffic jam is still a traffic jam.
      - We need fewer cars and not different ones.
      - Build trains and bike lanes instead.
    rebuttals:
      - text: I want the buses too, but even countries with superb railways make most of their journeys by car. Those cars have to stop burning oil.
  - id: city-zones
    side: against
    answer_only: true
    label: clean air zones
    claim: Clean air zones can deal with fumes without a national ban.
    paraphrases:
      - Just keep old diesels out of cities.
      - London's ULEZ is enough.
      - Modern engines are really clean.
    rebuttals:
      - text: A zone moves the dirty car to the next town, and a filter does not catch carbon. The climate is warmed just as much from a country lane.
  - id: backlash
    side: against
    answer_only: true
    label: a backlash from voters
    claim: A ban would turn voters against climate action.
    paraphrases:
      - Remember the yellow vests.
      - Governments keep pushing the date back.
      - People hate being forced.
    rebuttals:
      - text: The yellow vests rose against a tax on the fuel that they had to buy each week. A rule for new cars leaves today's driver alone, and few who go electric want to go back.
  - id: poor-countries
    side: against
    answer_only: true
    label: poorer countries
    claim: Poorer countries cannot manage without petrol cars.
    paraphrases:
      - Lots of places don't have reliable electricity.
      - It's a rich world fantasy.
      - How do you charge a car in rural Africa?
    rebuttals:
      - text: Poor countries are drained by paying for imported fuel, which is why Ethiopia stopped importing petrol cars. They can take longer, and they gain when rich markets make batteries cheap.
  - id: fuel-duty
    side: against
    answer_only: true
    label: lost fuel duty
    claim: A ban would leave a hole where fuel duty used to be.
    paraphrases:
      - Who pays for the roads?
      - The Treasury gets billions from petrol.
      - They'll just tax EVs and the savings will vanish.
    rebuttals:
      - text: We can charge by the mile, and electric cars will still use far less energy. Nobody would keep people smoking for the sake of the tobacco duty.
