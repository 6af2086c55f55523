format: 1
id: renewables
motion: We should subsidise renewable energy
topic_side: for
same: [We should subsidise renewables, We should subsidise green energy, We should subsidise clean energy, We should subsidise wind and solar power, The government should fund renewable energy, We should increase subsidies for renewable energy, We should give tax breaks to renewable energy, We should invest public money in renewable energy, Renewable energy subsidies do more good than harm, We support subsidies for renewable energy]
opposite: [We should end subsidies for renewable energy, We oppose green energy subsidies, Renewable energy subsidies do more harm than good, We regret subsidies for wind and solar power]
author: model-written
points:
  - id: climate
    side: for
    label: replacing fossil fuels faster
    claim: Subsidising renewables speeds up the cuts in emissions that we need.
    principle: clean-energy/first
    paraphrases:
      - Wind and solar are how we stop global warming.
      - The market alone is too slow to get us to net zero.
      - Public support gets coal and gas off the grid sooner.
      - Paying for green power now is cheaper than paying for floods later.
    paths:
      - chain: subsidising renewables | - displaces | fossil fuels | + drive | climate change
        because: wind farms get built years before they otherwise would
        starts: motion
        ends: bad
      - chain: subsidising renewables | - heads off | new gas plants | + lock in | decades of emissions
        because: a utility replacing an old station picks whichever option pays best
        starts: motion
        ends: bad
    impact: Carbon builds up, so the date of the switch matters. Every extra year of coal leaves warming that our grandchildren will still be living with.
    example: Guaranteed prices helped Britain to build one of the world's largest fleets of offshore wind farms.
    rebuttals:
      - kind: deny
        text: What holds up wind and solar now is planning permission and the queue to join the grid. More subsidy only makes the queue longer.
      - kind: shrink
        text: Paying for renewables does not close a coal plant. Germany spent heavily on them and went on burning lignite while it shut its reactors.
    defence: Every unit of wind power on the grid is a unit that some other station does not generate. Faster permits help, but a permitted project still needs its finance.
    question: How many more years of coal and gas will you accept while the market takes its time?
  - id: learning
    side: for
    label: driving down costs
    claim: Early subsidies make clean energy cheaper for everyone later.
    principle: subsidies/first
    paraphrases:
      - Solar panels are cheap today because governments backed them.
      - New green technologies need help to reach scale.
      - Support for tidal and geothermal will pay off in innovation.
      - Mass production brings the price of turbines down.
    paths:
      - chain: subsidising renewables | + encourages | mass production | - lowers | the cost of power
        because: guaranteed buyers give manufacturers a reason to build large factories
        starts: motion
        ends: bad
      - chain: subsidising renewables | + builds | engineering experience | + delivers | cheap clean power
        because: crews get quicker with every wind farm that they put up
        starts: motion
        ends: good
    impact: Once a clean technology is the cheapest, poorer countries choose it without being asked. Our spending cuts emissions far beyond our borders.
    example: German support for solar power helped to create the mass market in which panel prices collapsed.
    rebuttals:
      - kind: turn
        text: If wind and solar are now the cheapest power, the subsidy has done its job. Their success is the reason to stop paying.
      - kind: shrink
        text: Not every green technology gets cheap with scale, and wave power has had decades of grants. Fund the research, and leave buying the equipment to investors.
    defence: Floating wind, deep geothermal and long-term storage are where solar once was. Their costs will fall by building them, and support can taper as they do.
    question: Would solar be cheap today if nobody had paid for it while it was expensive?
  - id: level-field
    side: for
    label: fossil fuels' head start
    claim: Renewables deserve support because fossil fuels do not pay their true costs.
    principle: price-interference/first
    paraphrases:
      - Oil and gas have had handouts for a century.
      - Subsidies just level the playing field.
      - Coal only looks cheap because it pollutes for free.
      - Clean power gives us benefits that the market never pays for.
    paths:
      - chain: subsidising renewables | + restores | fair competition | + rewards | clean producers
        because: coal and gas are never billed for the damage that they do
        starts: motion
        ends: good
    impact: A wind farm spares everyone the smoke and carbon, and earns nothing for it. Unless we correct that, the dirtier plant wins by sending its bill to the public.
    rebuttals:
      - kind: deny
        text: If fossil fuels are underpriced, end their tax breaks and charge for their pollution. A second set of handouts leaves the first one standing.
      - kind: turn
        text: Subsidise both clean and dirty power, and all energy looks cheaper than it is. People then waste more of it, and the taxpayer pays twice.
    defence: Governments have tried for decades to charge fossil fuels in full, and voters keep refusing. Rewarding clean power closes the same gap and can actually be passed.
    question: How is it a fair contest when one power station dumps its waste in the air for nothing?
  - id: security
    side: for
    label: home-grown power
    claim: Home-grown renewable power protects us from shocks in fuel prices.
    principle: self-interest/first
    paraphrases:
      - No dictator can switch off the wind or the sun.
      - Green energy makes us independent of imported oil and gas.
      - Sunshine is free and never runs out, so bills stay stable.
      - We would not be at the mercy of Russia or the oil cartel.
    paths:
      - chain: subsidising renewables | - reduces | dependence on imports | - weakens | energy security
        because: a turbine needs no fuel once it is standing
        starts: motion
        ends: good
      - chain: subsidising renewables | - cuts | oil and gas revenues | + fund | hostile regimes
        because: every unit of home-made power replaces fuel bought from abroad
        starts: motion
        ends: bad
    impact: A war far away should not decide whether a pensioner can heat the house. Supporting wind costs less than rescuing every household in each gas crisis.
    example: European energy bills soared when Russia cut its gas supplies.
    rebuttals:
      - kind: turn
        text: Most solar panels and many turbine magnets come from China. Subsidising them swaps one foreign dependence for another.
      - kind: shrink
        text: On still, dark days a renewable grid falls back on gas, and gas sets the price. The shock gets through when we can least bear it.
    defence: If panel deliveries stop, the panels that we have keep working for decades. If gas deliveries stop, we are cold within weeks.
    question: Who can put an embargo on the wind?
  - id: jobs
    side: for
    label: green jobs
    claim: Backing renewables builds new industries and skilled jobs.
    principle: jobs-and-growth/first
    paraphrases:
      - Someone has to make, install and maintain all those turbines.
      - Clean energy can revive old ports and coal towns.
      - If we do not invest, other countries will own the green economy.
      - Solar fitting is work that cannot be sent abroad.
    paths:
      - chain: subsidising renewables | + creates | skilled jobs | + sustain | local communities
        because: steady orders bring blade factories and service crews to old ports
        starts: motion
        ends: good
      - chain: subsidising renewables | + brings in | rent for farmers | + supports | rural economies
        because: each turbine pays for its patch of land every year
        starts: motion
        ends: good
    impact: Work in oil and coal is going to shrink whatever we do. Those welders and engineers need an industry to move into before it does.
    example: Denmark's early backing for wind power helped to make it a leading exporter of turbines.
    rebuttals:
      - kind: deny
        text: A subsidised green job is paid for by taxes or bills that destroy jobs elsewhere. You can see the turbine fitter, but not the factory that closed over its power costs.
      - kind: shrink
        text: The panels are mostly made abroad, and a finished solar farm employs almost nobody. Germany paid for a solar boom and still lost most of its manufacturers.
    defence: We have to spend money on energy in any case. With wind, much of it goes to local building and maintenance, and with imported gas it simply leaves.
    question: Where do you want offshore oil workers to go when the fields run down?
  - id: clean-air
    side: for
    label: smoke from power stations
    claim: Supporting renewables saves lives by cleaning the air.
    principle: public-health/first
    paraphrases:
      - Wind and solar produce no smog.
      - Coal smoke gives children asthma.
      - The savings on hospital care repay the subsidy.
      - Fewer people die of lung disease when dirty plants close.
    paths:
      - chain: subsidising renewables | - reduces | air pollution | + causes | lung disease
        because: coal plants run less whenever wind and sun are available
        starts: motion
        ends: bad
      - chain: subsidising renewables | - shuts down | coal plants | - pollute | rivers and soil
        because: power with no fuel bill is always bought first
        starts: motion
        ends: good
    impact: The families downwind of a power station are seldom rich enough to move. They breathe more easily from the day it stops.
    rebuttals:
      - kind: shrink
        text: In many countries the bad air now comes mostly from traffic, stoves and farms. Another subsidised wind farm does little about those.
      - kind: deny
        text: Cleaning up power stations does not take a subsidy. Make their owners fit filters or close, at their own expense.
    defence: You cannot close a dirty plant until something replaces its power. Clean electricity is also what lets us get rid of exhaust pipes and boilers.
    question: Have you counted the hospital bills in the price of coal power?
  - id: upfront
    side: for
    label: the cost of borrowing
    claim: Public guarantees let clean projects borrow the money that they need up front.
    principle: subsidies/first
    paraphrases:
      - Nearly all the cost of a wind farm comes on day one.
      - Investors won't commit without a guaranteed price.
      - Contracts for difference take the risk out and make it cheaper.
    paths:
      - chain: subsidising renewables | - lowers | borrowing costs | - hold back | clean power projects
        because: banks lend cheaply against an income that the state has guaranteed
        starts: motion
        ends: good
    impact: With free fuel, the price of power is mostly the price of the loan. A public promise cuts that for every customer for decades.
    rebuttals:
      - kind: turn
        text: A guarantee does not remove the risk, it hands it to the public. When power gets cheaper, households are stuck paying the old price for years.
      - kind: deny
        text: Mines, railways and data centres all cost a fortune up front and find private backers. Big customers already sign long contracts for wind and solar.
    defence: A good contract works both ways. When gas prices soared, British wind farms on those contracts paid money back.
    question: Why make customers pay a banker's risk premium that the state could remove?
  - id: households
    side: for
    label: panels for ordinary homes
    claim: Grants let ordinary households cut their bills by making their own power.
    principle: subsidies/first
    paraphrases:
      - Most families can't afford solar panels without help.
      - Put panels on council houses and schools.
      - Community energy and village mini-grids need a leg up.
    paths:
      - chain: subsidising renewables | + spreads | rooftop solar | - reduces | fuel poverty
        because: a grant covers the installation that a family could never save for
        starts: motion
        ends: bad
    impact: The people who most need a lower bill are the least able to buy one. Help them once and the saving comes every month for decades.
    rebuttals:
      - kind: turn
        text: Solar grants go to people who own a roof and can pay the rest. Tenants in flats are left funding them, and covering more of the grid's costs too.
      - kind: deny
        text: Panels on single roofs are a costly way to make power, and give least on winter evenings. Insulation would do far more for a cold family.
    defence: Who benefits depends on how you aim the grant. Put the panels on social housing first, and tenants are the first to gain.
    question: How does a family with no savings get the cheap power that its richer neighbour enjoys?
  - id: new-tech
    side: for
    label: the next technologies
    claim: Tidal, geothermal and storage technologies need support to get off the ground.
    principle: subsidies/first
    paraphrases:
      - It's not just wind and solar.
      - Floating wind and green hydrogen are still infant industries.
      - Nobody will build the first one without government help.
    paths:
      - chain: subsidising renewables | + funds | pioneering projects | + unlock | round-the-clock clean power
        because: the first plant of any kind costs more than it can earn
        starts: motion
        ends: good
    impact: Tides and hot rocks do not depend on the weather. They could fill the last gap in a clean grid, but only if someone builds the costly first ones.
    rebuttals:
      - kind: deny
        text: Some technologies are dear because they are poor, and stay so. Wave power has had grants for decades and still supplies next to nothing.
      - kind: shrink
        text: That justifies a modest research budget. The bulk of subsidy goes on building more of what was invented long ago.
    defence: Offshore wind was called hopelessly dear as well. Its cost fell through building at sea, which no laboratory could have taught.
    question: Which private firm will pay for a first attempt that all its rivals can learn from?
  - id: race
    side: for
    label: the race with China
    claim: Countries that do not back clean energy will lose the industry to rivals.
    principle: jobs-and-growth/first
    paraphrases:
      - China is subsidising and dominating solar.
      - The Inflation Reduction Act pulled factories to America.
      - We'll be buying the technology instead of selling it.
    paths:
      - chain: subsidising renewables | + attracts | turbine factories | + earn | export income
        because: manufacturers settle where they can count on years of orders
        starts: motion
        ends: good
    impact: The world will be buying this equipment for the rest of the century. Supply chains settle early, and are very hard to move afterwards.
    example: Denmark backed wind power early and became a leading exporter of turbines.
    rebuttals:
      - kind: turn
        text: If other governments want to pay for our cheap panels, we should let them. A subsidy race only enriches the firms that play countries off against each other.
      - kind: deny
        text: Germany spent lavishly on solar power and its panel makers still lost to China. Subsidising electricity does not decide where the factory goes.
    defence: Panels fit in a container, but towers, blades and foundations are best built near where they stand. A country with no orders gets none of that.
    question: Do you want to depend on one foreign power for all our energy equipment?
  - id: cost
    side: against
    label: who pays for subsidies
    claim: Renewable subsidies load costs onto households that can least afford them.
    principle: the-vulnerable/second
    paraphrases:
      - Green levies push up everyone's electricity bills.
      - Poor tenants pay for rich people's solar panels.
      - Taxpayers are handing billions to wind developers and landowners.
      - That money is needed for schools and hospitals.
    paths:
      - chain: subsidising renewables | + raises | energy bills | + deepen | poverty
        because: guaranteed prices are usually recovered through a levy on customers
        starts: motion
        ends: bad
      - chain: subsidising renewables | + creates | windfalls for landowners | + widen | inequality
        because: the payments go to whoever has acres or a large roof
        starts: motion
        ends: bad
    impact: You need a roof or a field to collect the subsidy, and only a meter to pay it. The money flows from the flat to the country estate.
    example: For years German households paid a large surcharge on their electricity to fund renewables.
    rebuttals:
      - kind: turn
        text: Wind and solar have no fuel cost, so they push the dearest gas plants off the market. It was gas that sent bills soaring, and renewables that softened the blow.
      - kind: shrink
        text: Who pays for renewables is a matter of design. Fund them from income tax and put the panels on social housing, and the poorest gain.
    defence: A low wholesale price is no comfort once the levies, backup and new cables are added to the bill. Moving that cost into taxes hides it without removing it.
    question: Why should a tenant help to pay for the panels on a landlord's own house?
  - id: mature
    side: against
    label: renewables standing alone
    claim: Wind and solar are now cheap enough to succeed without subsidies.
    principle: subsidies/second
    paraphrases:
      - If green power is the cheapest, why does it need handouts?
      - Private investors would build these projects anyway.
      - The industry is grown up and should stand on its own feet.
      - We are just padding the profits of big energy firms.
    paths:
      - chain: subsidising renewables | - drains | public money | + funds | public services
        because: developers get paid for projects that were profitable already
        starts: motion
        ends: good
      - chain: subsidising renewables | + inflates | the price of sites | - holds back | new developers
        because: landlords raise the rent to capture whatever the state pays
        starts: motion
        ends: good
    impact: Money paid for a solar farm that would have been built anyway cuts no carbon at all. It is a gift to shareholders.
    example: Large solar farms have been built in Spain without any subsidy.
    rebuttals:
      - kind: deny
        text: A wind farm must be paid for up front, and power prices fall just when it is windiest. Without a guaranteed price, lenders charge more or walk away.
      - kind: shrink
        text: The best solar sites can pay their way, but they will not run a country in winter. Offshore wind, geothermal and storage still need help.
    defence: Every business faces uncertain prices, and wind farms can sign long contracts with private buyers. If power is worthless when they produce it, we should not pay for more of it.
    question: How cheap must wind and solar get before you would end the subsidy?
  - id: intermittent
    side: against
    label: unreliable supply
    claim: Subsidising weather-dependent power makes the grid less reliable.
    principle: clean-energy/second
    paraphrases:
      - The sun does not shine at night and the wind often drops.
      - We end up paying twice, for turbines and for backup.
      - Intermittent energy risks blackouts.
      - Batteries cannot store enough for a calm winter week.
    paths:
      - chain: subsidising renewables | - undercuts | dependable power stations | - prevent | blackouts
        because: wind farms earn their payment whether or not power is needed
        starts: motion
        ends: bad
      - chain: subsidising renewables | + causes | swings in supply | + trigger | price spikes
        because: all the turbines in a region go still at the same time
        starts: motion
        ends: bad
    impact: Demand peaks on cold, dark evenings, and those can be windless. Hospitals and homes then rely on the very plants that the subsidy made unprofitable.
    example: Britain pays wind farms to switch off when the grid cannot carry their power, and pays gas plants to run instead.
    rebuttals:
      - kind: deny
        text: Weather can be forecast, and grids balance it with storage and links to their neighbours. Denmark gets much of its power from wind and has a very reliable supply.
      - kind: turn
        text: Gaps in the wind are a reason to support geothermal, tidal power and storage as well. Left alone, the market builds only the cheapest and most variable kind.
    defence: Denmark leans on its neighbours' dams and power stations, and not everybody can be the one who leans. Batteries cover hours, while a calm spell can last for weeks.
    question: What powers the country on a still night in midwinter?
  - id: winners
    side: against
    label: picking energy winners
    claim: Governments waste money when they pick which energy technologies to back.
    principle: big-government/second
    paraphrases:
      - Green handouts go to whoever lobbies best.
      - Remember the solar firms that took public loans and went bust.
      - Subsidies distort the energy market and breed dependence.
      - Politicians are bad at guessing the future of power generation.
    paths:
      - chain: subsidising renewables | + rewards | lobbying | + leads to | wasteful spending
        because: a generator's profit depends on the rate that ministers set
        starts: motion
        ends: bad
      - chain: subsidising renewables | + locks in | today's technology | - crowds out | new inventions
        because: only the methods on the official list can claim the money
        starts: motion
        ends: good
    impact: The public is tied into bad contracts for decades, while a better way to make power goes unfunded because it is not on the list.
    example: Northern Ireland's renewable heat scheme paid more than the fuel cost, so that users earned money by burning more.
    rebuttals:
      - kind: deny
        text: Ministers need not pick any company. Hold an auction for clean power, pay only for what is delivered, and the lowest bidder wins.
      - kind: outweigh
        text: Some green bets fail, as some of any investor's do. The same policies gave us cheap solar and offshore wind, which are worth far more than the losses.
    defence: Officials still decide who may enter the auction and what counts as green. That is how burning imported wood came to be paid as clean power.
    question: What does a minister know about the next energy technology that investors do not?
  - id: carbon-price
    side: against
    label: pricing carbon instead
    claim: Charging for pollution would cut emissions more cheaply than subsidising renewables.
    principle: subsidies/second
    paraphrases:
      - A carbon tax is more efficient than green handouts.
      - Let nuclear, insulation and wind compete on equal terms.
      - Punish the dirty fuel instead of paying the clean one.
      - Solar grants are an expensive way to save a tonne of carbon.
    paths:
      - chain: subsidising renewables | - undercuts | nuclear power | - cuts | carbon emissions
        because: wind and solar get a payment that equally clean reactors do not
        starts: motion
        ends: bad
      - chain: subsidising renewables | - delays | carbon pricing | + rewards | energy saving
        because: ministers would sooner hand out grants than make polluters pay
        starts: motion
        ends: good
    impact: A subsidy does not care whether it displaces a coal plant or a reactor, and it pays nothing for energy saved. We get less climate protection for the same money.
    rebuttals:
      - kind: deny
        text: A carbon price high enough to do the job keeps being voted down or repealed. A subsidy that builds real turbines beats a tax that never passes.
      - kind: turn
        text: People accept a charge on pollution only when they have something affordable to switch to. Subsidising renewables is what makes that charge possible.
    defence: Subsidies cost voters money too, and are popular only while the cost is hidden. A carbon price raises revenue that can be handed back.
    question: Why pay for a tonne saved by a solar panel, but not for one saved by a reactor?
  - id: footprint
    side: against
    label: land and mining
    claim: Subsidised wind and solar farms damage landscapes and wildlife.
    principle: environment/first
    paraphrases:
      - Turbines kill birds and bats and spoil the view.
      - Panels are covering good farmland.
      - Mining the metals for green energy is filthy.
      - Old blades and solar modules end up in landfill.
    paths:
      - chain: subsidising renewables | + drives | habitat loss | - harms | wildlife
        because: guaranteed payments make even moors and marshes worth building on
        starts: motion
        ends: good
      - chain: subsidising renewables | + multiplies | wind turbines | - kill | bats and seabirds
        because: even poor sites turn a profit once the state tops it up
        starts: motion
        ends: good
    impact: Wind and sunlight are spread thin, so gathering them takes a great deal of ground. Rural people lose their surroundings to supply distant cities.
    example: The wind turbines at Altamont Pass in California became notorious for killing golden eagles.
    rebuttals:
      - kind: outweigh
        text: Coal and gas need digging and drilling every day that they run, and warming threatens whole habitats. A wind farm's damage is small beside what it replaces.
      - kind: shrink
        text: Harm from turbines and panels depends on where you put them. Subsidies can favour rooftops, car parks and sites away from migration routes.
    defence: Developers go where land is cheap, and that means moors and fields. Coal is not the only comparison, since a reactor makes as much clean power on a sliver of the ground.
    question: How much countryside are you prepared to cover?
  - id: grid-costs
    side: against
    label: the hidden cost of the grid
    claim: Subsidised renewables bring huge hidden costs in cables and backup.
    principle: clean-energy/second
    paraphrases:
      - We pay wind farms to switch off.
      - The grid can't take any more and projects queue for years.
      - The headline price ignores storage and transmission.
    paths:
      - chain: subsidising renewables | + worsens | grid congestion | + raises | energy bills
        because: developers are paid to build where the cables are already full
        starts: motion
        ends: bad
    impact: Customers pay once for the wind farm, again to turn it off, and a third time for the gas plant that runs instead.
    example: Britain pays Scottish wind farms to stop generating when the grid cannot carry their power south.
    rebuttals:
      - kind: deny
        text: Congestion shows that we were slow to build cables. An ageing grid needs renewing whatever feeds it, and the new lines will last for generations.
      - kind: outweigh
        text: Cables are bought once and fuel is bought for ever. One gas crisis costs far more than all the payments to switch turbines off.
    defence: If cables are the bottleneck, put the money into cables. Paying for more power that cannot be delivered cuts no emissions.
    question: Why subsidise another wind farm while we are paying the last one to stop?
  - id: minerals
    side: against
    label: mining and supply chains
    claim: Renewable subsidies fund dirty mining and abusive supply chains.
    principle: environment/first
    paraphrases:
      - Children dig cobalt in the Congo.
      - Solar panels are made with forced labour and coal power in China.
      - Lithium and rare earth mines poison the water.
    paths:
      - chain: subsidising renewables | + drives | a mining rush | - pollutes | water supplies
        because: turbines and batteries need great quantities of copper and rare metals
        starts: motion
        ends: good
    impact: We get the clean air and the good conscience. A village on another continent gets the toxic pond, paid for with our taxes.
    rebuttals:
      - kind: outweigh
        text: Coal, oil and gas mean digging up vastly more, every year, and burning it. A metal is mined once, works for decades and can be recycled.
      - kind: turn
        text: Public money can come with conditions on labour and sourcing. An unsubsidised developer simply buys whatever is cheapest.
    defence: Deadlines for subsidies create a scramble, and nobody in a scramble checks the mine. Most of the refining is done where our inspectors cannot go.
    question: Can you tell me who mined the metals that you want taxpayers to buy?
  - id: dependence
    side: against
    label: firms hooked on support
    claim: Subsidies make energy firms dependent on politicians instead of customers.
    principle: subsidies/second
    paraphrases:
      - Temporary support never ends.
      - Spain's solar industry crashed when the money stopped.
      - Why innovate when the government pays you anyway?
    paths:
      - chain: subsidising renewables | + creates | boom and bust | - destroys | stable jobs
        because: firms rush in for a payment that the next budget can cancel
        starts: motion
        ends: good
    impact: People train, borrow and build on a minister's promise. When it is withdrawn they are ruined, and investors avoid the sector for years.
    example: Spain's solar boom collapsed when the government cut its generous tariffs.
    rebuttals:
      - kind: deny
        text: Modern support is auctioned, so firms must underbid each other to get it. That has driven costs down round after round.
      - kind: turn
        text: The bust comes from cutting support suddenly, which is what you propose. Steady contracts that shrink on a known timetable avoid it.
    defence: No parliament can bind the next, so the steady timetable never lasts. Only an industry that lives on its customers is safe from an election.
    question: In which year will this industry be ready to stand alone?
  - id: industry-flight
    side: against
    label: industry driven abroad
    claim: Paying for renewable subsidies drives heavy industry abroad.
    paraphrases:
      - Green levies make our factories uncompetitive.
      - Steel and chemicals move to countries that burn coal.
      - We lose more jobs than we create and just export the emissions.
    paths:
      - chain: subsidising renewables | + raises | industrial power prices | - threaten | factory jobs
        because: the scheme is paid for by a charge on each unit used
        starts: motion
        ends: good
    impact: The town loses its steelworks, and we import the same steel from a dirtier furnace. The climate gains nothing.
    rebuttals:
      - kind: deny
        text: What crippled Europe's factories was the price of gas. Heavy industry is usually excused from green levies, and they can be paid from general taxes instead.
      - kind: turn
        text: Industry goes where power is plentiful and steady in price. Smelters settled in Norway and Iceland for their renewable electricity.
    defence: Excuse the big factories and the bill lands on small firms and families. Somebody who competes with the world still has to pay it.
    question: What does the planet gain when our factory reopens beside a foreign coal plant?
  - id: fossil-subsidies
    side: for
    answer_only: true
    label: subsidies for fossil fuels
    claim: Fossil fuels already get huge subsidies, which should go to renewables.
    paraphrases:
      - Oil and gas get trillions a year.
      - Just redirect the tax breaks.
      - Every energy source including nuclear was built with public money.
    rebuttals:
      - text: Then end the handouts to oil and gas, and I will help you. One bad subsidy is no reason for a second, and renewables would win a fair fight.
  - id: batteries
    side: for
    answer_only: true
    label: storage for still days
    claim: Storage and connected grids can cover the gaps in wind and sun.
    paraphrases:
      - Batteries are getting cheaper every year.
      - It's always windy somewhere.
      - South Australia's big battery keeps the lights on.
    rebuttals:
      - text: Batteries cover an evening, and a still winter spell can last for weeks across a continent. Paying for more turbines does nothing to fill that gap.
  - id: inaction-costs
    side: for
    answer_only: true
    label: the cost of doing nothing
    claim: Subsidies cost far less than the damage from climate change.
    paraphrases:
      - Floods and wildfires will cost trillions.
      - It's an investment that pays for itself.
      - There's no economy on a dead planet.
    rebuttals:
      - text: The size of the danger is the reason to get the most from every pound. Paying for projects that would be built anyway prevents no floods.
  - id: carbon-tax-unpopular
    side: for
    answer_only: true
    label: the politics of carbon taxes
    claim: Subsidies can pass where carbon taxes cannot.
    paraphrases:
      - Look at the yellow vests in France.
      - Australia repealed its carbon tax.
      - Carrots work better than sticks and we can do both.
    rebuttals:
      - text: A subsidy is a tax with the bill hidden, and voters turn on it when they notice. Europe has priced carbon for years, and such a price helped to drive coal out of Britain.
  - id: nuclear-slow
    side: for
    answer_only: true
    label: nuclear delays
    claim: Renewables are quicker and cheaper to build than nuclear power.
    paraphrases:
      - Hinkley Point is years late and over budget.
      - A solar farm goes up in months.
      - Nuclear leaves waste and needs even bigger subsidies.
    rebuttals:
      - text: If they are so quick and cheap, they can win without favours. Reward all clean power alike, and let a reactor earn something for running on a still night.
  - id: success-stories
    side: for
    answer_only: true
    label: countries that led the way
    claim: Subsidies have worked in the countries that tried them.
    paraphrases:
      - Germany's feed-in tariff made solar cheap for the world.
      - Denmark gets most of its power from wind.
      - Britain has quit coal thanks to offshore wind.
    rebuttals:
      - text: Those countries also have some of the dearest electricity in Europe. Whatever early support achieved, the technology is grown up now and the case for paying has gone.
  - id: sunset
    side: for
    answer_only: true
    label: support that tapers off
    claim: Subsidies can be auctioned and phased out as costs fall.
    paraphrases:
      - It's only temporary until they can compete.
      - Put in a sunset clause.
      - Competitive bidding stops firms being overpaid.
    rebuttals:
      - text: America's temporary tax credit for wind was renewed again and again for decades. Every subsidy builds a lobby, and the contracts signed today bind us long after any sunset.
  - id: tax-the-polluters
    side: for
    answer_only: true
    label: who pays for it
    claim: Subsidies can be funded without burdening poor households.
    paraphrases:
      - Pay for it with a windfall tax on oil companies.
      - Use general taxation instead of bills.
      - Make the rich and the polluters pay.
    rebuttals:
      - text: Windfalls come and go, while these contracts run for decades. Whatever tax you raise could have gone to hospitals or to insulating homes, so the cost is still real.
  - id: running-out
    side: for
    answer_only: true
    label: fuels that run out
    claim: Fossil fuels will run out, so we must build the replacement now.
    paraphrases:
      - Oil and gas are finite.
      - The sun and wind last for ever.
      - We have to switch eventually so why wait?
    rebuttals:
      - text: We have far more coal and gas than we could safely burn. If they ever grew scarce their price would rise, and investors would switch without being paid to.
  - id: too-slow
    side: for
    answer_only: true
    label: the need for speed
    claim: The market alone will not switch to clean energy fast enough.
    paraphrases:
      - We have to hit net zero by 2050.
      - Cheap isn't enough when old coal plants are already paid for.
      - Tipping points won't wait for investors.
    rebuttals:
      - text: Investors are already queuing with more projects than the grid can connect. What slows them is permits and cables, and a subsidy only lengthens the queue.
  - id: lesser-harm
    side: for
    answer_only: true
    label: the smaller footprint
    claim: Renewables do far less damage to nature than fossil fuels.
    paraphrases:
      - Cats kill more birds than turbines.
      - Compare a solar farm with an oil spill.
      - Put them on roofs and out at sea and recycle them.
    rebuttals:
      - text: Beating coal is a low bar, since reactors and saving energy do it with far less land. A subsidy pays the same on a peat bog as on a car park, so it invites the careless choice.
  - id: just-transition
    side: for
    answer_only: true
    label: work for oil and coal workers
    claim: Backing renewables gives fossil fuel workers somewhere to go.
    paraphrases:
      - Oil rig crews can move to offshore wind.
      - We can retrain the miners.
      - A just transition needs public money.
    rebuttals:
      - text: A finished solar farm employs hardly anyone, and seldom stands where the mine was. If you want to help those workers, give the money to them and not to developers.
  - id: nuclear
    side: against
    answer_only: true
    label: nuclear power instead
    claim: The money would be better spent on nuclear power.
    paraphrases:
      - France cleaned up its grid with reactors.
      - Nuclear runs day and night on little land.
      - Small modular reactors are the future.
    rebuttals:
      - text: Recent reactors in the West have come many years late and needed far bigger guarantees. Wind and solar cut emissions while the reactor is still being argued over.
  - id: germany
    side: against
    answer_only: true
    label: Germany's experience
    claim: Germany spent a fortune on renewables and has little to show for it.
    paraphrases:
      - The Energiewende gave them the highest bills in Europe.
      - They still burn lignite.
      - They ended up hooked on Russian gas.
    rebuttals:
      - text: Germany's mistakes were closing its reactors and trusting Russian gas. Its renewables now supply about half its power, and its early orders made panels cheap for everybody.
  - id: solyndra
    side: against
    answer_only: true
    label: failed green firms
    claim: Green subsidies have been lost to failures and scandals.
    paraphrases:
      - Remember Solyndra.
      - Cash for ash in Northern Ireland.
      - Drax gets billions for burning forests.
    rebuttals:
      - text: Some schemes were badly drawn, and the programme that lost on Solyndra also backed Tesla. Pay only for clean power actually delivered, and a failed firm gets nothing.
  - id: china-emits
    side: against
    answer_only: true
    label: other countries' emissions
    claim: Our subsidies make no difference while bigger countries keep polluting.
    paraphrases:
      - China builds a coal plant every week.
      - We're only one percent of emissions.
      - Why should we pay when India doesn't?
    rebuttals:
      - text: China builds more wind and solar than anyone, because subsidies in many countries made them cheap. Lowering the price is the one way that a small country changes what big ones do.
  - id: free-market
    side: against
    answer_only: true
    label: leaving it to the market
    claim: The market should decide which energy we use.
    paraphrases:
      - If renewables are so good they don't need handouts.
      - Subsidies distort prices.
      - End all energy subsidies and let them compete.
    rebuttals:
      - text: The market is distorted already, since one side dumps its waste in the air for nothing. Its plants and pipelines were also built with a century of public help.
  - id: permits
    side: against
    answer_only: true
    label: planning and permits
    claim: Renewables are held back by planning rules more than by money.
    paraphrases:
      - Fix permitting instead.
      - It takes ten years to get approval for a wind farm.
      - Cut the red tape and it costs nothing.
    rebuttals:
      - text: Speed up the permits by all means, but a permit does not raise a loan. When Britain offered too low a price for offshore wind, approved projects made no bids at all.
  - id: hospitals
    side: against
    answer_only: true
    label: other calls on the budget
    claim: The money is needed more for hospitals and schools.
    paraphrases:
      - The country is already in debt.
      - Taxpayers can't afford it in a cost of living crisis.
      - There are more urgent priorities.
    rebuttals:
      - text: Governments spent vast sums paying people's gas bills in a single crisis, and had nothing to show afterwards. Home-grown power protects the budget that hospitals depend on.
  - id: fossil-jobs
    side: against
    answer_only: true
    label: coal and oil towns
    claim: Subsidising renewables destroys jobs in coal, oil and gas.
    paraphrases:
      - What happens to the miners?
      - Whole towns depend on those industries.
      - Green jobs are fewer and pay less.
    rebuttals:
      - text: Those jobs are going as fields run down and customers switch, whatever we do. Support decides whether the replacement industry comes to those ports and towns or goes abroad.
  - id: panel-waste
    side: against
    answer_only: true
    label: worn-out panels and blades
    claim: Panels and turbines create pollution of their own.
    paraphrases:
      - The blades end up in landfill.
      - Old solar panels are toxic waste.
      - It takes loads of energy to make them.
    rebuttals:
      - text: A turbine or panel repays the energy used to make it early in its life, and most of it can be recycled. A coal plant's waste goes into the air every hour that it runs.
  - id: research-only
    side: against
    answer_only: true
    label: research instead
    claim: Governments should fund energy research and not pay for deployment.
    paraphrases:
      - Put it into fusion or carbon capture.
      - Invent something better and it will sell itself.
      - Today's panels are too inefficient.
    rebuttals:
      - text: Solar cells sat in laboratories for decades and grew cheap only when factories made them by the million. We cannot leave the coal burning while we wait for a miracle.
  - id: insulate
    side: against
    answer_only: true
    label: saving energy first
    claim: Saving energy would do more good than subsidising new supply.
    paraphrases:
      - Insulate homes instead.
      - The greenest power is the power you don't use.
      - Spend it on efficiency and public transport.
    rebuttals:
      - text: A well-insulated home still needs power, and cars and heating are turning electric. However much we save, what remains has to come from something clean.
  - id: blackouts
    side: against
    answer_only: true
    label: recent blackouts
    claim: Grids that lean on renewables have suffered blackouts.
    paraphrases:
      - Look at Spain and Portugal.
      - Texas froze and California had rolling outages.
      - What happens when the wind doesn't blow and the sun doesn't shine?
    rebuttals:
      - text: Grids of every kind fail when they are badly prepared, and in Texas the largest failure was frozen gas supply. Denmark leans heavily on wind and has very reliable power, because it planned the backup.
