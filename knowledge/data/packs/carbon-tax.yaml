format: 1
id: carbon-tax
motion: We should introduce a carbon tax
topic_side: for
same: [We should tax carbon, We should tax carbon emissions, We should impose a carbon tax, We should tax greenhouse gas emissions, We should put a price on carbon, We should adopt a carbon levy, We should tax carbon dioxide, Carbon emissions should be taxed, Carbon taxes do more good than harm, We support a carbon tax]
opposite: [We should abolish the carbon tax, We oppose a carbon tax, Carbon taxes do more harm than good, We regret carbon taxes]
author: model-written
points:
  - id: emissions
    side: for
    label: cutting emissions
    claim: A carbon tax cuts emissions by making fossil fuels dearer.
    principle: clean-energy/first
    paraphrases:
      - Firms pollute less when every tonne costs them money.
      - Pricing carbon is how we fight global warming.
      - It pushes power stations off coal.
      - People save energy once the dirty option is the expensive one.
    paths:
      - chain: a carbon tax | - discourages | burning fossil fuels | + drives | climate change
        because: every tonne released shows up on somebody's bill
        starts: topic
        ends: bad
      - chain: a carbon tax | + speeds up | coal plant closures | - cut | carbon emissions
        because: the dirtiest power stations become the dearest to run
        starts: topic
        ends: bad
    impact: Carbon released today warms the planet for centuries. Each tonne avoided means less heat and flooding for people who are not yet born.
    example: Britain's carbon price floor helped to push coal out of its power stations.
    rebuttals:
      - kind: deny
        text: People still have to get to work and heat their homes when fuel gets dearer. Without an affordable alternative, they pay the tax and emit the same.
      - kind: shrink
        text: A carbon tax high enough to transform the economy never gets passed. The ones that exist are mostly low and full of exemptions.
    defence: A commuter may not change tomorrow, but a power company changes fuel as soon as the sums do. Households follow when they next replace the car or the boiler.
    question: Why would a company stop emitting while it can do so for free?
  - id: polluter-pays
    side: for
    label: making polluters pay
    claim: Those who emit carbon should pay for the damage that it does.
    principle: price-interference/first
    paraphrases:
      - Nobody should get to use the sky as a free dump.
      - Fossil fuel prices leave out the cost of floods and droughts.
      - A carbon price corrects a market failure.
      - Oil companies take the profit and leave us the climate bill.
    paths:
      - chain: a carbon tax | + creates | honest prices | - discourage | careless pollution
        because: the cost of floods and droughts is added to the fuel
        starts: topic
        ends: bad
    impact: The cost of carbon is being paid already, by the flooded household and the farmer in a drought. They are seldom the ones who burned it.
    rebuttals:
      - kind: deny
        text: The oil company will pass a carbon tax straight on. The polluter who ends up paying is a pensioner with a gas boiler.
      - kind: shrink
        text: Nobody can say what the damage from one tonne is worth, and the money goes to a treasury. The flooded farmer abroad receives none of it.
    defence: Whoever burns most pays most, and that is the frequent flyer far more than the pensioner. The exact damage is uncertain, but we know that it is not zero.
    question: If the emitter should not pay for climate damage, who should?
  - id: cheapest
    side: for
    label: the cheapest cuts first
    claim: A carbon tax cuts pollution more cheaply than regulations or subsidies.
    principle: price-interference/first
    paraphrases:
      - Economists see pricing emissions as the most efficient approach.
      - It lets the market find the best way to decarbonise.
      - One simple levy beats a thousand green rules.
      - Government does not have to pick which clean technology wins.
    paths:
      - chain: a carbon tax | - replaces | red tape | - holds back | economic growth
        because: each firm works out its own cheapest way to cut emissions
        starts: topic
        ends: good
      - chain: a carbon tax | - replaces | costly subsidies | - drain | public money
        because: clean power can win on price without a grant
        starts: topic
        ends: good
    impact: People will bear only so much cost for the climate. The less we waste on each tonne, the more tonnes we can stop.
    rebuttals:
      - kind: deny
        text: In practice the carbon tax is piled on top of the regulations, and lobbyists win exemptions from it. The neat, cheap version exists only in textbooks.
      - kind: shrink
        text: A carbon price finds the easy savings and misses the hard ones. It does not build a power line, or make a landlord insulate a flat where the tenant pays the bill.
    defence: Carbon can be charged at a small number of mines, wells and ports, and the price then reaches everything. No rule book could find all those savings.
    question: How would a regulator know the cheapest way for every factory to cut its emissions?
  - id: innovation
    side: for
    label: rewarding clean technology
    claim: A carbon tax drives investment in clean technology.
    principle: innovation/first
    paraphrases:
      - Wind and solar win when coal has to pay its way.
      - A predictable price on emissions gives green investors certainty.
      - It creates a market for low-carbon steel and cement.
      - Businesses will invent cleaner methods to avoid the charge.
    paths:
      - chain: a carbon tax | + rewards | clean technology | - cuts | carbon emissions
        because: any invention that saves fuel also saves its buyer money
        starts: topic
        ends: bad
      - chain: a carbon tax | + attracts | green investment | + creates | skilled jobs
        because: lenders can see that dirty plants will only get dearer to run
        starts: topic
        ends: good
    impact: A factory built now will run for decades. Change the sums today, and the clean design is the one that gets built and copied abroad.
    example: Norway's carbon tax prompted the storage of carbon dioxide beneath the Sleipner gas field.
    rebuttals:
      - kind: deny
        text: Nobody builds a clean steelworks on the strength of a tax that the next election may repeal. Solar became cheap through guaranteed contracts and mass production.
      - kind: turn
        text: A carbon tax drains cash from the very firms that need to rebuild their plants. They pay the treasury what they might have spent on new furnaces.
    defence: A grant helps the one technology that a minister has heard of. A rising carbon price promises a customer to every clean idea, including those that nobody has had yet.
    question: Who will buy clean cement while the dirty kind is always cheaper?
  - id: dividend
    side: for
    label: the carbon dividend
    claim: Carbon tax revenue can be returned to leave poorer households better off.
    principle: wealth-distribution/first
    paraphrases:
      - Give the money back as an equal rebate for everyone.
      - The rich have bigger footprints, so they would pay the most.
      - We could tax pollution and cut taxes on work.
      - The proceeds can fund insulation and buses for those on low incomes.
    paths:
      - chain: a carbon tax | + funds | household rebates | - reduce | poverty
        because: people with big houses and frequent flights pay in the most
        starts: topic
        ends: bad
      - chain: a carbon tax | + pays for | an equal dividend | + builds | support for climate action
        because: the money collected can be split among all citizens
        starts: topic
        ends: good
    impact: A family in a small flat gets back more than it pays. Green regulations raise prices too, and they send nobody a cheque.
    example: Switzerland returns much of its levy on heating fuels to residents in equal shares.
    rebuttals:
      - kind: deny
        text: The carbon revenue will be too tempting to hand back for long. In the first hard budget, the rebate shrinks and the tax stays.
      - kind: shrink
        text: An equal rebate suits the average household. A poor family with a long drive and an oil boiler still loses heavily.
    defence: A payment that reaches every voter is hard to take away while the tax remains. It can be topped up for rural homes without making fuel any cheaper to waste.
    question: If a poor family gets back more than it pays in carbon tax, how is it harmed?
  - id: clean-air
    side: for
    label: cleaner air
    claim: Taxing carbon saves lives by cleaning the air.
    principle: public-health/first
    paraphrases:
      - Burning less coal and diesel means less smog.
      - Fewer children would get asthma.
      - The same chimneys that emit carbon also pour out soot.
      - Hospitals would treat less lung and heart disease.
    paths:
      - chain: a carbon tax | - reduces | air pollution | + causes | lung disease
        because: the sootiest fuels face the heaviest charge
        starts: topic
        ends: bad
      - chain: a carbon tax | - cuts | traffic fumes | - damage | children's lungs
        because: delivery firms save money by switching to electric vans
        starts: topic
        ends: good
    impact: People living beside power stations and main roads breathe better at once. That gain stays at home, whatever other countries do.
    rebuttals:
      - kind: shrink
        text: Soot and fumes are dealt with directly by filters and exhaust standards. Those have cleaned city air without a tax on carbon.
      - kind: turn
        text: Make gas heating dearer, and people light wood stoves. Their smoke is far worse for the lungs of the street.
    defence: A filter catches some of the fumes, and fuel that is never burned makes none. Air pollution still kills in countries with strict exhaust rules.
    question: What do you count the asthma near a coal plant as costing?
  - id: tax-swap
    side: for
    label: taxing pollution instead of work
    claim: A carbon tax lets us cut taxes on work.
    paraphrases:
      - Tax what we burn not what we earn.
      - Use the money to lower income and payroll tax.
      - Make it revenue neutral so we tax bads instead of goods.
    paths:
      - chain: a carbon tax | - replaces | payroll taxes | - discourage | hiring
        because: the treasury gets the same money from fuel instead
        starts: topic
        ends: good
    impact: The state has to tax something. Today it penalises a firm for taking on a worker and lets it foul the air for nothing.
    example: British Columbia cut income and business taxes when it brought in its carbon tax.
    rebuttals:
      - kind: deny
        text: If the tax works, its revenue dries up. Then the taxes on work come back, and we are left with both.
      - kind: turn
        text: A cut in income tax is worth nothing to a poor pensioner. She pays more to heat her flat so that high earners can keep more.
    defence: The rate rises as emissions fall, so the money lasts for decades. Those are decades in which work is cheaper to offer.
    question: Would you rather that people did less working or less polluting?
  - id: green-funding
    side: for
    label: paying for the transition
    claim: A carbon tax raises the money to build clean alternatives.
    paraphrases:
      - Spend the revenue on buses, trains and insulation.
      - It can fund renewables and flood defences.
      - How else do we pay for the green transition?
    paths:
      - chain: a carbon tax | + pays for | home insulation | - cuts | fuel poverty
        because: every tonne burned puts money in the public purse
        starts: topic
        ends: bad
    impact: The families who most need a warm house and a decent bus cannot buy them alone. This puts the cost on the fuel that made them necessary.
    rebuttals:
      - kind: deny
        text: Treasuries do not keep money in labelled jars. Fuel duty has been collected for generations, and the buses still do not come.
      - kind: outweigh
        text: The bills go up this winter and the new railway opens in fifteen years. Borrow and build it first, before you charge people for not using it.
    defence: Insulation and bus routes take months, and a law can tie the money to them. Borrowing only sends the same bill to people who burned nothing.
    question: If the polluters do not pay for the clean-up, who do you have in mind?
  - id: energy-security
    side: for
    label: dependence on imported fuel
    claim: A carbon tax weans us off imported oil and gas.
    paraphrases:
      - Stop sending our money to Putin and the petrostates.
      - It makes us energy independent.
      - Home-grown wind and sun protect us from price shocks.
    paths:
      - chain: a carbon tax | - reduces | fuel imports | - weaken | energy security
        because: local wind and sunshine become the cheaper buy
        starts: topic
        ends: good
    impact: A foreign ruler can double our heating bills by closing a valve. Nobody can put an embargo on the wind.
    example: Europe's energy bills soared when Russia cut its gas supplies after invading Ukraine.
    rebuttals:
      - kind: turn
        text: The tax closes our own mines and wells first. We end up importing gas for the still days, and the panels and batteries as well.
      - kind: outweigh
        text: You would protect people from an occasional price shock by giving them a permanent one.
    defence: Our own oil is sold at the world price, so it shields nobody. A panel is imported once, and fuel is imported every day.
    question: How many more winters should our bills be set in a foreign capital?
  - id: certainty
    side: for
    label: a predictable price
    claim: A carbon tax gives businesses a predictable price to plan around.
    paraphrases:
      - Permit prices under cap and trade swing all over the place.
      - Firms want one clear rule and a schedule.
      - Even oil companies prefer a steady tax to ever-changing regulations.
    paths:
      - chain: a carbon tax | + gives | price certainty | + encourages | long-term investment
        because: the rate for each coming year is written into law
        starts: topic
        ends: good
    impact: A furnace or power station built today will run for decades. Its owner chooses the clean one only if the sums are clear now.
    rebuttals:
      - kind: deny
        text: A tax is only as certain as the next election. Australia repealed its carbon price within a few years of bringing it in.
      - kind: outweigh
        text: A fixed price leaves the amount of pollution uncertain. I would rather give the certainty to the climate than to the accountants.
    defence: Any climate policy can be repealed. One that brings in revenue is the hardest for a treasury to give up.
    question: How does a firm plan a thirty-year plant around a permit price that can halve in a year?
  - id: regressive
    side: against
    label: household energy bills
    claim: A carbon tax falls hardest on poor households.
    principle: the-vulnerable/second
    paraphrases:
      - It drives up the cost of heating, petrol and food.
      - Low earners spend more of their income on energy.
      - Pensioners would have to choose between warmth and meals.
      - Pricing emissions is regressive and worsens the cost of living.
    paths:
      - chain: a carbon tax | + raises | energy bills | + deepen | poverty
        because: suppliers pass the charge on to their customers
        starts: topic
        ends: bad
      - chain: a carbon tax | + leads to | cold homes | + cause | winter illness
        because: people on tight budgets can only respond by turning the heating off
        starts: topic
        ends: bad
    impact: A wealthy family buys a heat pump and escapes the tax. A poor one turns the heating off and sits in the cold.
    rebuttals:
      - kind: turn
        text: The rich burn far more carbon than the poor. Hand the revenue back in equal shares, and most poor households make a profit.
      - kind: outweigh
        text: Poor households are also the least able to escape floods, heatwaves and failed harvests. We can compensate a fuel bill far more easily than a ruined climate.
    defence: Fuel is bought every week, and the rebate is a promise that any budget can break. Those in the draughtiest homes lose even when it is kept.
    question: What should a pensioner in a cold house cut back on?
  - id: leakage
    side: against
    label: industry moving abroad
    claim: A carbon tax drives industry to countries with weaker rules.
    principle: jobs-and-growth/second
    paraphrases:
      - Our manufacturers could not compete with untaxed rivals.
      - We would export the jobs and import the emissions.
      - Steel and cement plants would close and reopen overseas.
      - Higher energy costs hurt growth and cause carbon leakage.
    paths:
      - chain: a carbon tax | + encourages | offshoring | - destroys | industrial jobs
        because: foreign rivals make the same steel without paying the charge
        starts: topic
        ends: good
      - chain: a carbon tax | + favours | dirty imports | + raise | global emissions
        because: goods made with untaxed coal undercut our cleaner factories
        starts: topic
        ends: bad
    impact: A town loses its steelworks, and the same steel is made with dirtier power and shipped back. The atmosphere gains nothing.
    rebuttals:
      - kind: deny
        text: Charge imports for their carbon at the border, and a factory gains nothing by leaving. That is the approach that the European Union has adopted.
      - kind: shrink
        text: For most firms, energy is a small cost beside wages and being near customers. A few heavy industries need help, and power stations and buses cannot emigrate.
    defence: A border charge means tracing the carbon in every imported part, and it invites retaliation. It also does nothing for our exporters in markets with no such tax.
    question: How does the climate gain when our steel is made abroad with coal?
  - id: no-alternative
    side: against
    label: people with no alternative
    claim: A carbon tax punishes people who have no way to use less fuel.
    principle: clean-energy/second
    paraphrases:
      - Rural drivers have no bus to switch to.
      - Tenants cannot replace the landlord's boiler.
      - Demand for energy hardly responds to price.
      - Farmers and hauliers will just pay more and burn the same diesel.
    paths:
      - chain: a carbon tax | + raises | transport costs | - hurt | rural communities
        because: long journeys by car remain the only way to reach work
        starts: topic
        ends: good
      - chain: a carbon tax | + inflates | tenants' heating bills | - drain | family budgets
        because: only the landlord can replace the boiler or insulate the walls
        starts: topic
        ends: good
    impact: A care worker who drives between villages emits just as much as before and takes home less. For her it is simply a pay cut.
    rebuttals:
      - kind: shrink
        text: Few people can change their fuel overnight, but nearly everyone replaces a car or a boiler in time. A carbon tax that rises slowly lets them plan for that day.
      - kind: turn
        text: Alternatives are missing because cheap fossil fuel leaves no market for them. A carbon tax creates the customers and raises the money to build them.
    defence: Taking money from people each week makes it harder to save for the electric car. Build the bus route and the charger first, and then talk about prices.
    question: What is a tenant with a gas boiler and no bus route supposed to do differently?
  - id: alone
    side: against
    label: acting alone on carbon
    claim: One country's carbon tax makes little difference to the global climate.
    principle: self-interest/second
    paraphrases:
      - It is pointless while the biggest emitters keep building coal plants.
      - We produce only a small share of the world's greenhouse gases.
      - Other nations will free ride on our sacrifice.
      - Any oil that we do not burn will be bought by somebody else.
    paths:
      - chain: a carbon tax | + encourages | free riding | - undermines | climate cooperation
        because: other countries enjoy our cuts without making their own
        starts: topic
        ends: good
      - chain: a carbon tax | + frees up | cheap oil for others | + raises | emissions abroad
        because: every barrel that we give up stays on the world market
        starts: topic
        ends: bad
    impact: Our households bear the whole cost, and they face very nearly the same floods and heatwaves afterwards.
    rebuttals:
      - kind: turn
        text: A carbon tax with a border charge gives trading partners a reason to price carbon too. They would rather collect that money themselves than pay it to us.
      - kind: deny
        text: We would not be acting alone, since Europe and China already put a price on some of their carbon. Every country can call its own share small, and together those shares are the whole problem.
    defence: Most of the world's emissions still carry no price or a token one. Growing economies will go clean when it is cheap, so our effort belongs in making it cheap.
    question: How much cooler will the world be because of our tax alone?
  - id: backlash
    side: against
    label: revolt over fuel prices
    claim: Carbon taxes turn voters against climate action.
    principle: backlash/second
    paraphrases:
      - Look at the yellow vest protests in France.
      - The next government will just repeal it.
      - People see a levy on fuel as a cash grab dressed in green.
      - Dearer petrol is a gift to climate sceptics.
    paths:
      - chain: a carbon tax | + provokes | public anger | - undermines | climate policy
        because: drivers see the cost every time they fill the tank
        starts: topic
        ends: good
      - chain: a carbon tax | + strengthens | climate sceptic parties | - repeal | green laws
        because: scrapping a charge on petrol is an easy election promise
        starts: topic
        ends: good
    impact: Cutting emissions takes decades of steady consent. Lose an election over fuel prices, and the popular green measures are swept out along with the tax.
    example: France suspended a rise in its carbon tax after the yellow vest protests, and Australia repealed its carbon price.
    rebuttals:
      - kind: deny
        text: Sweden has kept a high carbon tax for decades, under governments of left and right. Voters accept one that arrives gradually and comes with other taxes cut.
      - kind: shrink
        text: Boiler bans and wind farms provoke anger too. Any serious climate measure has a cost, and hiding it only postpones the row.
    defence: Canada sent households rebates and still dropped its consumer carbon tax. People notice the pump far more than the refund.
    question: What good is a carbon tax that is repealed at the next election?
  - id: no-guarantee
    side: against
    label: paying to pollute
    claim: Firm limits on emissions work better than letting polluters pay a tax.
    principle: coercion/first
    paraphrases:
      - Rich corporations will treat it as a cost of doing business.
      - Cap and trade guarantees the reduction and a levy does not.
      - It is just a licence to keep polluting.
      - We should set standards and close coal plants directly.
    paths:
      - chain: a carbon tax | - displaces | firm pollution limits | - cut | carbon emissions
        because: ministers who have priced emissions feel no need to cap them
        starts: topic
        ends: bad
      - chain: a carbon tax | + permits | luxury emissions | + worsen | climate change
        because: the owner of a private jet can simply pay and fly
        starts: topic
        ends: bad
    impact: The climate responds to tonnes, whatever was paid for them. If the rate is set too low, we find out after the carbon is in the air.
    example: The ozone layer was protected by a treaty that phased out the chemicals damaging it.
    rebuttals:
      - kind: deny
        text: Companies work hard to remove any cost of doing business. A limit stops mattering once it is met, while a carbon tax rewards every further tonne saved.
      - kind: shrink
        text: A carbon tax can be written to rise automatically when targets are missed. Caps have their own record of being set too loose and given away free.
    defence: Raising the rate means winning a fresh fight over fuel bills every time. A closing date for a coal plant is settled once, and everyone can plan around it.
    question: What happens to your climate target if the polluters simply pay?
  - id: all-prices
    side: against
    label: the price of everything
    claim: A carbon tax pushes up the price of almost everything.
    paraphrases:
      - Companies will just pass it on to consumers.
      - It's inflationary in a cost of living crisis.
      - Food, building and deliveries all get dearer.
    paths:
      - chain: a carbon tax | + pushes up | shop prices | - erode | living standards
        because: everything on the shelf was made and moved with energy
        starts: topic
        ends: good
    impact: People can see the tax at the pump, but they also pay it in their bread and their rent. No household can step out of its way.
    rebuttals:
      - kind: shrink
        text: Energy is a small part of the cost of most goods, so most prices barely move. The few that jump are the dirtiest, and that is the purpose.
      - kind: turn
        text: Droughts and floods are already raising the price of food and insurance. That charge grows every year, and nobody gets it refunded.
    defence: Small rises at the farm, the factory and the depot all land in the same basket. If nobody noticed them, the tax would change nothing.
    question: Which part of the weekly shop reaches us without using fuel?
  - id: farmers
    side: against
    label: the burden on farms
    claim: A carbon tax would drive family farms out of business.
    paraphrases:
      - Farmers need diesel and fertiliser and can't pass the cost on.
      - There is no electric combine harvester.
      - We'd end up growing less food at home.
    paths:
      - chain: a carbon tax | - squeezes | family farms | + sustain | home-grown food
        because: diesel and fertiliser cost more while world grain prices stay the same
        starts: topic
        ends: good
    impact: A farmer cannot set her own prices or put off the harvest. When the margin goes, so does a farm that took generations to build.
    rebuttals:
      - kind: shrink
        text: Farms can be given a rebate for each acre and paid for the carbon that they store. They keep their income and still gain by saving fuel.
      - kind: outweigh
        text: No trade has more to lose from a hotter climate than farming. One flooded harvest costs more than years of dearer diesel.
    defence: The farmer gets the floods whether or not we tax her, because the world's emissions cause them. You only add a second blow.
    question: What should a farmer run her harvester on once you have taxed the diesel?
  - id: cash-grab
    side: against
    label: a tax that never ends
    claim: Governments will treat a carbon tax as just another source of cash.
    paraphrases:
      - They'll never really give the money back.
      - It's a tax grab painted green.
      - The treasury gets hooked on the revenue and wants us to keep burning.
    paths:
      - chain: a carbon tax | + creates | reliance on fuel revenue | - delays | the switch to renewables
        because: ministers soon build the new income into their budgets
        starts: topic
        ends: good
    impact: The rebate lasts until the first hard budget, and the tax stays. People are left poorer, under a state that now profits from pollution.
    rebuttals:
      - kind: deny
        text: The state earns a fortune from tobacco and has still driven smoking down. Revenue does not stop a government from finishing the job.
      - kind: shrink
        text: A rebate paid into every bank account is very hard to take away. Voters would notice in the first month.
    defence: Nobody has to cancel the rebate. They need only leave it frozen while the tax climbs.
    question: What stops the next finance minister from keeping the money?
  - id: carrots
    side: against
    label: making clean energy cheap
    claim: Making clean energy cheap works better than making fossil fuels dear.
    paraphrases:
      - Use carrots not sticks.
      - Subsidise solar and build nuclear instead.
      - America and China got their green booms from investment and not from a tax.
    paths:
      - chain: direct green investment | + creates | cheap clean technology | - cuts | global emissions
        because: factories learn to cut costs when their orders are guaranteed
        starts: opposite
        ends: bad
    impact: A tax stops at our border. A cheaper battery is bought in every country, including those that will never tax carbon.
    example: Subsidies in Germany and China helped to make solar panels cheap around the world.
    rebuttals:
      - kind: deny
        text: Subsidies add clean power without closing the dirty kind. China builds solar farms and coal plants side by side.
      - kind: turn
        text: Somebody is taxed to pay for every subsidy. You would charge a bus passenger for a rich man's electric car, and I would charge the polluter.
    defence: Coal plants run less as soon as something cheaper is on the grid. And the subsidy can end once that happens, while your tax must keep rising.
    question: Did solar panels become cheap because of a carbon tax, or because governments paid to build them?
  - id: border-charge
    side: for
    answer_only: true
    label: a charge at the border
    claim: A border charge on imports stops industry from moving abroad.
    paraphrases:
      - We'd put a carbon tariff on dirty goods.
      - The EU's border adjustment solves leakage.
      - Foreign steel pays the same price so there's a level playing field.
    rebuttals:
      - text: A border charge means tracing the carbon in every part through foreign factories that we cannot inspect. It invites retaliation, and does nothing for our exporters abroad.
  - id: sweden
    side: for
    answer_only: true
    label: countries that tax carbon
    claim: Countries with carbon taxes have cut emissions and kept growing.
    paraphrases:
      - Sweden has had one since the nineties and is thriving.
      - It worked in British Columbia.
      - Britain's carbon price killed off coal.
    rebuttals:
      - text: The successes came where a cleaner option was ready, such as hydro, nuclear or cheap gas, and heavy industry was given relief. Without those cushions the same tax just hurts.
  - id: economists
    side: for
    answer_only: true
    label: agreement among economists
    claim: Economists of left and right agree on taxing carbon.
    paraphrases:
      - Dozens of Nobel winners signed a letter backing it.
      - It's the textbook fix for an externality.
      - The IMF and World Bank both recommend it.
    rebuttals:
      - text: Economists endorse a perfect tax, with no exemptions and the whole world joining in. No parliament has ever passed that one, and I am judging the kind that we would get.
  - id: start-low
    side: for
    answer_only: true
    label: a gradual start
    claim: A carbon tax can start low and rise slowly.
    paraphrases:
      - We'd phase it in so that people have time to adapt.
      - Nobody has to change their car overnight.
      - A small yearly increase avoids any shock.
    rebuttals:
      - text: While the tax is low it changes nothing, and once it is high enough to work it hurts just as much. Each yearly rise is another chance for voters to kill it.
  - id: lead
    side: for
    answer_only: true
    label: leading by example
    claim: Other countries will price carbon only if countries like ours go first.
    paraphrases:
      - If everyone waits for China nobody acts.
      - Rich nations caused this so we should lead.
      - Every country can say it is too small to matter.
    rebuttals:
      - text: Some countries have taxed carbon for a generation, and the biggest polluters have not copied their rates. Poorer nations follow whatever makes energy cheap, and an example of dear energy puts them off.
  - id: cost-of-inaction
    side: for
    answer_only: true
    label: the cost of doing nothing
    claim: Climate change will cost far more than a carbon tax.
    paraphrases:
      - There are no jobs on a dead planet.
      - We're already paying in floods and wildfires.
      - It's an emergency and the poor get hit worst by warming.
    rebuttals:
      - text: I agree that warming is costly, and that does not show that this tax will stop it. If the emissions just move abroad, we pay for the tax and the floods as well.
  - id: like-tobacco
    side: for
    answer_only: true
    label: the comparison with tobacco
    claim: Taxes changed behaviour on other harmful things and will do so on carbon.
    paraphrases:
      - It worked for cigarettes.
      - A few pence on plastic bags and they vanished.
      - People do respond to prices, look at the sugar tax.
    rebuttals:
      - text: Anyone can do without a cigarette, a fizzy drink or a plastic bag. Nobody can give up heating or getting to work, so people pay your tax and burn much the same.
  - id: simple
    side: for
    answer_only: true
    label: ease of collection
    claim: A carbon tax is simple to collect and hard to dodge.
    paraphrases:
      - Just charge it at the mine, the well and the port.
      - We already tax fuel so there's no new bureaucracy.
      - No dodgy offsets or permit trading to game.
    rebuttals:
      - text: It is simple until every industry has won its exemption and every import needs a carbon audit. Add the rebates, and you have built a second tax code.
  - id: rural-help
    side: for
    answer_only: true
    label: help for rural households
    claim: People with no alternative can be given extra help.
    paraphrases:
      - We'd add a rural top-up to the rebate.
      - Exempt pensioners' heating and farm diesel.
      - Give grants for heat pumps to those who are stuck.
    rebuttals:
      - text: Two neighbours on the same income can have very different boilers and commutes, so any formula misses many of them. Widen the relief to cover them all and little is left of the tax.
  - id: green-jobs
    side: for
    answer_only: true
    label: new work for fuel workers
    claim: Clean industries will replace the jobs that a carbon tax ends.
    paraphrases:
      - Solar already employs more people than coal.
      - We can retrain miners and oil workers.
      - Those jobs are dying anyway so let's manage the transition.
    rebuttals:
      - text: The new jobs come in other places, for other people, and often on lower pay. Mining towns have been promised retraining before, and many are still waiting.
  - id: design-wins-voters
    side: for
    answer_only: true
    label: winning voters over
    claim: Voters accept a carbon tax when they can see the money coming back.
    paraphrases:
      - France failed because it kept the cash.
      - Send everyone a cheque and it becomes popular.
      - Backlash is just bad design and bad messaging.
    rebuttals:
      - text: Canada sent households the money, and its consumer carbon tax still became so unpopular that it was scrapped. People see the pump every week and do not believe the cheque.
  - id: do-both
    side: for
    answer_only: true
    label: a tax alongside other measures
    claim: A carbon tax works alongside regulation and subsidies.
    paraphrases:
      - It's not either or.
      - I never said it was a silver bullet.
      - We can keep the standards and price carbon too.
    rebuttals:
      - text: Then you have given up the claim that it replaces costlier rules, and people pay twice. A government has only so much goodwill, and this tax uses up what the better measures need.
  - id: yellow-vests
    side: against
    answer_only: true
    label: carbon taxes that collapsed
    claim: Carbon taxes have collapsed in country after country.
    paraphrases:
      - Look at the yellow vests in France.
      - Australia repealed theirs and Canada axed the consumer one.
      - Even Washington state voted it down twice.
    rebuttals:
      - text: Sweden, Finland and Norway have kept theirs through decades of changing governments. It lasts when it starts gently and other taxes visibly come down.
  - id: cap-and-trade
    side: against
    answer_only: true
    label: trading permits instead
    claim: Cap and trade is a better way to price carbon.
    paraphrases:
      - I'd use an emissions trading scheme.
      - Permits fixed acid rain without a tax.
      - Set the quantity and let the market find the price.
    rebuttals:
      - text: Permits raise bills just as a tax does, only unpredictably. Europe handed them to polluters for free, and the price sat uselessly low for years.
  - id: pay-and-burn
    side: against
    answer_only: true
    label: paying and carrying on
    claim: People will pay the tax and burn just as much fuel.
    paraphrases:
      - Demand for petrol is inelastic.
      - Prices doubled and everyone kept driving.
      - Big firms will treat it as a cost of doing business.
    rebuttals:
      - text: Habits change little in a month, but every car, boiler and furnace is replaced in the end. Countries with dear fuel drive much thriftier cars than countries with cheap fuel.
  - id: rebate-pointless
    side: against
    answer_only: true
    label: the money-go-round
    claim: Handing the money back defeats the purpose of a carbon tax.
    paraphrases:
      - Why take it just to return it?
      - People will spend the rebate on the same petrol.
      - You can't both make it hurt and promise nobody loses.
    rebuttals:
      - text: The rebate is the same whatever you burn, while the tax grows with every litre. So you still gain by using less, even though the average family is no poorer.
  - id: rebate-misses
    side: against
    answer_only: true
    label: families the rebate misses
    claim: Rebates leave many struggling households out of pocket.
    paraphrases:
      - The cheque comes months after the bill.
      - Averages hide the carer with a long commute and a draughty house.
      - The poorest often never claim what they're owed.
    rebuttals:
      - text: The rebate can be paid automatically and in advance, with extra for rural homes. Most poor households burn less than the average, so they come out ahead.
  - id: border-fails
    side: against
    answer_only: true
    label: trouble at the border
    claim: A carbon charge on imports would be unworkable and start trade disputes.
    paraphrases:
      - How do you measure the carbon in a phone from ten countries?
      - Border adjustment is just green protectionism.
      - India and China will retaliate.
    rebuttals:
      - text: The charge need only cover a few bulk goods, such as steel, cement and fertiliser, whose emissions are well known. Any country can escape it by pricing carbon itself.
  - id: loopholes
    side: against
    answer_only: true
    label: exemptions for big polluters
    claim: Lobbyists will win exemptions for the biggest polluters.
    paraphrases:
      - Airlines and steel always get a carve-out.
      - The corporations dodge it and small firms pay.
      - Why do you think Exxon supports it?
    rebuttals:
      - text: Lobbyists feast on subsidies and technical standards, where favours are easy to hide. With one rate for every tonne, any exemption is there for all to see.
  - id: right-price
    side: against
    answer_only: true
    label: setting the rate
    claim: Nobody knows the right price for a tonne of carbon.
    paraphrases:
      - Too low does nothing and too high wrecks the economy.
      - The social cost of carbon is guesswork.
      - So what rate would you actually set?
    rebuttals:
      - text: We may not know the exact cost of a tonne, but we know that it is not zero. Start with a moderate rate, and raise it if emissions miss the target.
  - id: already-taxed
    side: against
    answer_only: true
    label: existing fuel duties
    claim: Fuel is heavily taxed already.
    paraphrases:
      - Half the price of petrol goes to the government.
      - We've got green levies on our bills as it is.
      - This is double taxation on motorists.
    rebuttals:
      - text: Petrol is taxed heavily, while coal, industrial gas and jet fuel often pay little or nothing. A carbon tax reaches the polluters who have been let off.
  - id: happening-anyway
    side: against
    answer_only: true
    label: a change already under way
    claim: Clean technology is winning without a carbon tax.
    paraphrases:
      - Solar is already cheaper than coal.
      - Emissions are falling anyway.
      - The market and innovation will sort it out.
    rebuttals:
      - text: Clean power is winning in electricity, and far too slowly in cement, steel and heating. Old dirty plants will run for decades as long as their smoke is free.
  - id: poor-countries
    side: against
    answer_only: true
    label: energy for poorer countries
    claim: Developing countries need cheap energy more than a carbon tax.
    paraphrases:
      - The West got rich on coal and now pulls up the ladder.
      - You can't tax fuel where people have no electricity.
      - It would push families back to cooking on wood.
    rebuttals:
      - text: A poorer country can set a lower rate, spare cooking fuel and keep all the revenue. It has most to gain by not building coal plants that it will have to scrap.
  - id: blame-companies
    side: against
    answer_only: true
    label: going after the producers
    claim: We should go after fossil fuel companies instead of taxing consumers.
    paraphrases:
      - A hundred companies cause most of the emissions.
      - End their subsidies and tax their windfall profits.
      - Why should I pay for what Shell did?
    rebuttals:
      - text: A carbon tax is charged to those very companies, on every tonne that they sell. A levy on their profits leaves the fuel just as cheap to burn.
