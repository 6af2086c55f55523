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
    impact: The families downwind of a power station are seldom rich enough to move. They breathe more easily from the day it stops.
    rebuttals:
      - kind: shrink
        text: In many countries the bad air now comes mostly from traffic, stoves and farms. Another subsidised wind farm does little about those.
      - kind: deny
        text: Cleaning up power stations does not take a subsidy. Make their owners fit filters or close, at their own expense.
    defence: You cannot close a dirty plant until something replaces its power. Clean electricity is also what lets us get rid of exhaust pipes and boilers.
    question: Have you counted the hospital bills in the price of coal power?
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
        because: only some kinds of clean electricity qualify for the payment
        starts: motion
        ends: bad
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
      - chain: subsidising renewables | + drives | habitat loss | - harms | wild populations
        because: guaranteed payments make even sensitive sites worth building on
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
