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
    impact: People living beside power stations and main roads breathe better at once. That gain stays at home, whatever other countries do.
    rebuttals:
      - kind: shrink
        text: Soot and fumes are dealt with directly by filters and exhaust standards. Those have cleaned city air without a tax on carbon.
      - kind: turn
        text: Make gas heating dearer, and people light wood stoves. Their smoke is far worse for the lungs of the street.
    defence: A filter catches some of the fumes, and fuel that is never burned makes none. Air pollution still kills in countries with strict exhaust rules.
    question: What do you count the asthma near a coal plant as costing?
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
      - chain: a carbon tax | - displaces | binding limits | - cut | carbon emissions
        because: industry offers to pay in return for being left alone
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
