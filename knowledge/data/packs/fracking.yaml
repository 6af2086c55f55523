format: 1
id: fracking
motion: We should ban fracking
topic_side: against
same: [We should ban hydraulic fracturing, We should ban shale gas extraction, We should stop fracking, We should ban drilling for shale gas, We should impose a moratorium on fracking, We should phase out fracking, Fracking should be illegal, Fracking does more harm than good, We oppose fracking, We regret the fracking boom]
opposite: [We should allow fracking, We should lift the ban on fracking, We support fracking, The benefits of fracking outweigh the harms]
author: model-written
points:
  - id: water
    side: for
    label: polluted drinking water
    claim: Fracking can contaminate drinking water.
    principle: environment/first
    paraphrases:
      - Toxic chemicals leak into the groundwater.
      - People near the wells can set their taps on fire.
      - Salty, radioactive wastewater spills into rivers.
      - Once an aquifer is poisoned you cannot clean it.
    paths:
      - chain: fracking | + causes | water pollution | - threatens | public health
        because: well casings crack and waste fluid spills at the surface
        starts: topic
        ends: good
      - chain: fracking | + causes | chemical spills | - contaminate | household wells
        because: tankers of drilling fluid are filled and emptied on farmland
        starts: topic
        ends: good
    impact: A well pays out for some years, and an aquifer has to serve for ever. A family without safe water can neither stay in its home nor sell it.
    rebuttals:
      - kind: deny
        text: Shale usually lies far below drinking water, with thick layers of solid rock between. The fractures do not reach that high.
      - kind: shrink
        text: The known cases of tainted water come mostly from bad cement and careless spills. Those are rare faults that inspection can catch, as with any other kind of well.
    defence: However deep the shale lies, the well passes through the water on its way down. Drill thousands of them, and a rare failure becomes a regular event.
    question: How would you clean an aquifer once the chemicals are in it?
  - id: climate
    side: for
    label: methane and warming
    claim: Fracking worsens climate change.
    principle: clean-energy/first
    paraphrases:
      - Methane leaks wipe out any advantage over coal.
      - Shale gas is still a fossil fuel.
      - We need to leave oil and gas in the ground.
      - Opening new wells is incompatible with net zero.
    paths:
      - chain: fracking | + releases | methane | + drives | climate change
        because: gas escapes from wells and pipes before it is ever burned
        starts: topic
        ends: bad
      - chain: fracking | + unlocks | new fossil fuel reserves | + add to | global warming
        because: cracking the rock frees carbon that would have stayed buried
        starts: topic
        ends: bad
    impact: The reserves that we already have are more than we can safely burn. Cracking open new ones adds to the heat and floods that our children inherit.
    example: Satellites have detected large methane plumes over the shale fields of Texas and New Mexico.
    rebuttals:
      - kind: turn
        text: What matters for the climate is what fracked gas replaces. Where it pushes out coal, or gas shipped across an ocean, emissions fall.
      - kind: shrink
        text: Leaked methane is lost product, and cameras can now find it. Require drillers to fix leaks and stop flaring, and much of that warming goes away.
    defence: The coal that gas displaces can be sold and burned elsewhere. Even with no leaks, more fossil fuel on the market means more carbon in the air.
    question: Which other reserves will stay in the ground to make room for your shale gas?
  - id: earthquakes
    side: for
    label: man-made earthquakes
    claim: Fracking and its waste disposal set off earthquakes.
    principle: risk/second
    paraphrases:
      - Pumping fluid underground triggers tremors.
      - Houses near the drilling sites shake and crack.
      - Oklahoma hardly had quakes before the wastewater wells.
      - Nobody can predict when a hidden fault will slip.
    paths:
      - chain: fracking | + triggers | earth tremors | + cause | property damage
        because: fluid forced underground can make hidden faults slip
        starts: topic
        ends: bad
      - chain: fracking | + causes | repeated earthquakes | - depress | house prices
        because: waste pumped down disposal wells builds pressure on old faults
        starts: topic
        ends: good
    impact: Homes in those places were never built for shaking. Their owners are left trying to prove which company cracked the wall.
    example: England halted fracking after tremors at a site near Blackpool.
    rebuttals:
      - kind: shrink
        text: Nearly all fracking tremors are too faint to feel. We accept similar shaking from quarries and geothermal wells.
      - kind: deny
        text: The damaging quakes have come mainly from pumping wastewater into deep disposal wells. Recycle that water and avoid known faults, and the gas can be had without them.
    defence: The largest tremor near Blackpool came after the pumping had stopped. You cannot manage a fault that you discover only when it moves.
    question: Can any driller tell residents how large the next tremor will be?
  - id: neighbours
    side: for
    label: living beside the wells
    claim: Fracking damages the health of people who live near the wells.
    principle: public-health/first
    paraphrases:
      - Fumes from the sites give children asthma.
      - Residents put up with lorries, flares and noise all night.
      - Drilling turns quiet countryside into an industrial zone.
      - Local families breathe benzene while the company takes the profit.
    paths:
      - chain: fracking | + causes | air pollution | + causes | lung disease
        because: diesel pumps and flares run day and night beside homes
        starts: topic
        ends: bad
      - chain: fracking | + brings | constant noise | - ruins | residents' sleep
        because: drills and lorries work right through the night
        starts: topic
        ends: good
    impact: The landowner signs the lease, but the whole village breathes the air. Children and pregnant women are most exposed to the harm, and nobody asked them.
    example: New York State banned fracking after a review of its risks to public health.
    rebuttals:
      - kind: shrink
        text: The noisy, dirty stage of a well lasts some months, and then it is a quiet set of valves. Distance from homes and electric pumps deal with most of the exposure.
      - kind: outweigh
        text: Gas from those wells has closed coal plants whose smoke drifted over whole regions. Far more lungs have been spared than put at risk.
    defence: Shale wells fade fast, so the company must keep drilling new ones. For the district, those few dirty months never end.
    question: How close to your child's school would you allow a well?
  - id: lock-in
    side: for
    label: delaying clean energy
    claim: Fracking delays the switch to renewable energy.
    principle: clean-energy/first
    paraphrases:
      - That investment should go into wind and solar.
      - New pipelines lock us into gas for decades.
      - The so-called bridge fuel never reaches the other side.
      - Cheap shale undercuts green power.
    paths:
      - chain: fracking | - crowds out | renewable energy | - cuts | carbon emissions
        because: new pipelines must run for decades to repay their cost
        starts: topic
        ends: bad
      - chain: fracking | + strengthens | the gas lobby | - blocks | climate action
        because: every new field gives investors more to lose from clean energy
        starts: topic
        ends: good
    impact: Every new gas field creates owners and workers who need the transition to be slow. We end up either missing our targets or paying to scrap what we just built.
    rebuttals:
      - kind: turn
        text: Gas plants can start quickly when the wind drops, which lets a grid take on more renewables. Texas leads America in both fracking and wind power.
      - kind: deny
        text: Shale wells are drilled with private money and give most of their gas in a few years. Banning them does not build one extra turbine.
    defence: Backing up the wind needs a small and shrinking amount of gas. A shale industry needs a large and growing market, and it will lobby to keep one.
    question: In what year does your bridge fuel come to an end?
  - id: thirst
    side: for
    label: draining scarce water
    claim: Fracking uses up fresh water that farms and towns need.
    principle: environment/first
    paraphrases:
      - Each well swallows millions of litres.
      - Drillers compete with farmers during droughts.
      - The water comes back too dirty to use again.
      - Shale operations are draining rivers and aquifers in dry regions.
    paths:
      - chain: fracking | - depletes | local water supplies | + sustain | farming
        because: each well needs a flood of fluid to crack the rock
        starts: topic
        ends: good
      - chain: fracking | + worsens | water shortages | - threaten | rural towns
        because: most of the water pumped down never returns to any river
        starts: topic
        ends: good
    impact: An oil company can outbid any farmer in a dry year. The farm's borehole runs low, and it stays low after the drillers have gone.
    rebuttals:
      - kind: shrink
        text: Fracking uses very little water beside irrigation or the cooling of power stations. Where supplies are tight, a permit can cap what drillers take.
      - kind: deny
        text: Fracking does not need drinking water. Operators can use brine and recycle fluid from earlier wells, and many already do.
    defence: National totals hide the problem, because the water is taken from one district all at once. Unlike irrigation water, much of it is then buried for good.
    question: In a drought, who gets the water, the farm or the drilling rig?
  - id: countryside
    side: for
    label: industrialising the countryside
    claim: Fracking turns the countryside into an industrial site.
    principle: environment/first
    paraphrases:
      - You need hundreds of well pads, roads and pipelines.
      - Villages get lorries and floodlights day and night.
      - It carves up forests and drives out the wildlife.
    paths:
      - chain: fracking | - breaks up | natural habitats | + sustain | wildlife
        because: every well needs a cleared site and a road and a pipeline
        starts: topic
        ends: good
    impact: A shale field is never one well. It spreads until the farms and woods are just the gaps between the sites.
    rebuttals:
      - kind: turn
        text: One drilling pad can reach gas under miles of fields. Getting the same energy from wind or solar farms would cover far more countryside.
      - kind: shrink
        text: The rigs and lorries are there for months, and then they leave. What remains is a few valves behind a hedge.
    defence: Sheep graze under a turbine, and it does not run dry. Shale wells fade so fast that the rigs are always starting on the next field.
    question: How many well pads would you accept within sight of your own home?
  - id: abandoned-wells
    side: for
    label: abandoned wells
    claim: Fracking firms leave the public to pay for cleaning up old wells.
    paraphrases:
      - They take the profit, go bankrupt and walk away.
      - Orphaned wells keep leaking for decades.
      - Taxpayers get stuck with the clean-up bill.
    paths:
      - chain: fracking | + leaves behind | abandoned wells | - drain | public funds
        because: small drillers often go bust before the clean-up falls due
        starts: topic
        ends: good
    impact: The gas is burned in a few years, and the hole must stay sealed for ever. People who never saw the profit inherit the bill.
    example: The United States has had to set aside public money to plug oil and gas wells whose owners have vanished.
    rebuttals:
      - kind: deny
        text: Make each firm lodge the full cost of sealing a well before it drills. Then it does not matter who goes bankrupt.
      - kind: shrink
        text: Most abandoned wells were drilled generations ago, before there were proper rules or records. They are no guide to a modern shale site.
    defence: The industry fights every attempt to make it pay in advance, and tired wells are sold on to firms with no assets. Today's wells are going the same way.
    question: Who will be checking that cement when the company has been gone for a century?
  - id: boom-bust
    side: for
    label: boom and bust
    claim: Fracking booms leave towns worse off when the drilling stops.
    paraphrases:
      - The jobs go to outsiders and vanish in a few years.
      - Rents soar and then it's a ghost town.
      - It drives away the farming and tourism that would have lasted.
    paths:
      - chain: fracking | + creates | short-lived booms | - destabilise | local economies
        because: drilling crews leave as soon as the gas price falls
        starts: topic
        ends: good
    impact: Local people pay the boom's rents without earning its wages. Afterwards they are left with broken roads and empty motels.
    example: Williston in North Dakota saw rents soar in the shale boom, and then lost jobs when oil prices crashed.
    rebuttals:
      - kind: outweigh
        text: Many of these towns were dying before the drillers came. Some good years are better than none, and the schools and roads that they pay for remain.
      - kind: deny
        text: A bust hurts only if the windfall was wasted. North Dakota puts part of its oil taxes into a permanent fund, and any region can do likewise.
    defence: A town borrows to build for a crowd, and the crowd leaves before the debt does. By then the businesses that could not match drilling wages have closed.
    question: What does a shale town live on when the rigs move to the next county?
  - id: wastewater
    side: for
    label: toxic waste fluid
    claim: Fracking produces toxic waste that nobody can dispose of safely.
    principle: environment/first
    paraphrases:
      - The flowback is salty, radioactive and full of chemicals.
      - Companies won't even say what is in the fluid.
      - Sewage works can't treat it so it ends up in pits and rivers.
    paths:
      - chain: fracking | + produces | toxic wastewater | - poisons | soil and rivers
        because: the fluid comes back up carrying salt and radium from the rock
        starts: topic
        ends: good
    impact: Even a perfectly built well sends this waste back to the surface. It all has to be stored, driven through villages and put somewhere.
    rebuttals:
      - kind: deny
        text: Drillers increasingly reuse that water in the next well, and the rest can go to specialist plants. Open pits and secret recipes can simply be outlawed.
      - kind: shrink
        text: Mines and chemical works produce nastier waste, including those that make batteries and solar panels. We license its disposal and let them operate.
    defence: Reusing the fluid only concentrates the poison and puts off the day. Treatment leaves a radioactive sludge, and pumping it underground sets off tremors.
    question: Where exactly do you want the waste to end up?
  - id: bills
    side: against
    label: cheap gas
    claim: Fracking lowers energy bills.
    principle: clean-energy/second
    paraphrases:
      - Shale made natural gas far cheaper in America.
      - A ban would push up the cost of heating and electricity.
      - More supply means lower fuel prices for families.
      - Factories and fertiliser plants rely on affordable gas.
    paths:
      - chain: fracking | - lowers | energy bills | + deepen | poverty
        because: a large new supply of gas reaches the market
        starts: topic
        ends: bad
      - chain: fracking | - dampens | gas price spikes | + cause | winter hardship
        because: shale wells can be drilled quickly when supplies run short
        starts: topic
        ends: bad
    impact: Gas heats homes and makes the fertiliser behind our food. The poorest households gain most when it is cheap.
    example: Gas prices in the United States fell sharply during the shale boom.
    rebuttals:
      - kind: deny
        text: Fracked gas is sold to the highest bidder, at home or abroad. In a country tied to the international market, local wells barely move the bill.
      - kind: outweigh
        text: Shale gas looks cheap because the bill leaves out spoiled water, illness and a hotter climate. Households pay for those too.
    defence: Gas is costly to chill and ship, so it is cheapest near where it is produced. That is why American households and factories pay so much less than European ones.
    question: What happens to heating bills when you take that gas off the market?
  - id: security
    side: against
    label: energy independence
    claim: Fracking frees us from relying on hostile countries for fuel.
    principle: self-interest/first
    paraphrases:
      - Home-grown gas is better than buying from Russia.
      - Shale gives us energy security.
      - Why fund dictators when the fuel is under our feet?
      - Foreign suppliers cannot blackmail a country with its own wells.
    paths:
      - chain: fracking | - reduces | dependence on imports | - weakens | national security
        because: gas from our own rock cannot be shut off abroad
        starts: topic
        ends: good
      - chain: fracking | - cuts | dictators' gas earnings | + finance | wars of aggression
        because: buyers have a friendly supplier to turn to
        starts: topic
        ends: bad
    impact: A country that fears a cold winter cannot stand up to the ruler who controls its pipeline.
    example: Shipments of American shale gas helped Europe to replace Russian supplies after the invasion of Ukraine.
    rebuttals:
      - kind: turn
        text: Fracking keeps us hooked on fuels whose price jumps with every foreign war. Wind and insulation free us from that, and nobody can embargo them.
      - kind: shrink
        text: A new shale industry takes many years to produce much, and the rock may disappoint. Poland hoped for independence that way, and the drillers left with almost nothing.
    defence: Replacing every gas boiler will take decades, however fast we build turbines. In the meantime the gas comes either from us or from somebody with a hold over us.
    question: Whose gas would you rather buy while we still need it?
  - id: jobs
    side: against
    label: shale jobs
    claim: Fracking brings well-paid jobs to struggling regions.
    principle: jobs-and-growth/first
    paraphrases:
      - A ban would throw drillers and truckers out of work.
      - Shale has revived rural towns.
      - Royalties and taxes from the wells pay for local schools.
      - The gas industry offers good wages without a degree.
    paths:
      - chain: fracking | + creates | skilled jobs | + sustain | local communities
        because: every well needs welders and drivers and drilling crews
        starts: topic
        ends: good
      - chain: fracking | + boosts | local spending | + supports | small businesses
        because: well-paid crews need beds and meals and repairs
        starts: topic
        ends: good
    impact: These are wages that can support a family, in places where the young otherwise have to leave. A royalty cheque can save a farm.
    example: The Bakken shale boom drew workers from across America to North Dakota.
    rebuttals:
      - kind: shrink
        text: Drilling crews often come from outside and move on, and a finished well employs almost nobody. The town gets a short boom and a long bust.
      - kind: turn
        text: Rigs and lorries drive away the visitors and food buyers that a rural area lives on. Fracking trades lasting jobs for temporary ones.
    defence: Cheap gas also draws chemical plants and factories that stay for decades. An industry with ups and downs is better for a town than no industry.
    question: What job at the same wage are you offering a rig worker in the same town?
  - id: coal
    side: against
    label: replacing coal
    claim: Fracked gas cuts emissions by replacing coal.
    principle: gradual-reform/first
    paraphrases:
      - Natural gas burns much cleaner than coal.
      - Shale is a bridge fuel to a low-carbon future.
      - American power got greener thanks to the gas boom.
      - Stop drilling and the dirtiest power stations come back.
    paths:
      - chain: fracking | - displaces | coal power | + causes | air pollution
        because: utilities switch fuel as soon as gas is the cheaper one
        starts: topic
        ends: bad
      - chain: fracking | + speeds up | coal plant closures | - cut | carbon emissions
        because: old coal stations cannot compete with cheap gas
        starts: topic
        ends: bad
    impact: Each coal plant that closes means less carbon, soot and mercury straight away. Nobody has to wait for a treaty or a breakthrough.
    example: Gas overtook coal as the main source of American electricity during the shale boom.
    rebuttals:
      - kind: deny
        text: Gas beats coal at the power station, but that leaves out the methane lost on the way. In leaky shale fields much of the advantage disappears.
      - kind: shrink
        text: Beating coal is a low bar, and many countries have little coal left to replace. New gas there competes with wind and solar.
    defence: A leak can be fixed, and the carbon in coal cannot. When gas ran short in Europe, Germany brought coal plants back into service.
    question: If gas becomes scarce, what do you think power stations will burn?
  - id: backup
    side: against
    label: gas as backup
    claim: We still need shale gas for the times when renewables fall short.
    principle: clean-energy/second
    paraphrases:
      - The wind does not always blow and the sun does not always shine.
      - Batteries cannot get us through a calm winter week.
      - Green power is not ready to replace gas yet.
      - We would only end up importing the same fuel by tanker.
    paths:
      - chain: fracking | + supplies | backup power | - prevents | blackouts
        because: gas can be stored and burned whenever the wind drops
        starts: topic
        ends: bad
      - chain: fracking | + fuels | flexible power stations | + support | a renewable grid
        because: gas turbines can start within minutes on a still evening
        starts: topic
        ends: good
    impact: Hospitals and homes need power on the stillest, coldest night of the year. Banning the wells does not remove that need.
    rebuttals:
      - kind: shrink
        text: Occasional backup takes far less gas than we burn today. Conventional fields can cover that while storage and links between grids grow.
      - kind: deny
        text: Gas is not as dependable as you suggest. Frozen wells and pipes were a leading cause of the great winter blackout in Texas.
    defence: Conventional fields are running down, and heating and industry need gas too. The gap gets filled by tankers, often carrying gas that was fracked somewhere else.
    question: What keeps the heating on during a windless week in winter?
  - id: regulate
    side: against
    label: regulating the wells
    claim: Strict rules can make fracking safe without a ban.
    principle: fixable/first
    paraphrases:
      - Properly built wells do not leak.
      - Just monitor the sites and fine careless drillers.
      - The dangers of shale drilling are exaggerated and manageable.
      - Require strong casings and keep the rigs away from homes.
    paths:
      - chain: licensed fracking | + allows | regular inspection | - prevents | water pollution
        because: drillers must test each casing to keep their permit
        starts: opposite
        ends: bad
      - chain: licensed fracking | + allows | leak monitoring | - cuts | methane emissions
        because: a permit can require sensors on every well and valve
        starts: opposite
        ends: bad
    impact: We manage refineries and chemical works by setting standards. Doing the same for shale keeps the fuel, and keeps its production under our own inspectors.
    rebuttals:
      - kind: deny
        text: No inspector can watch thousands of wells underground for ever. Cement decays long after the company that poured it has gone bankrupt.
      - kind: shrink
        text: A perfectly regulated well still produces fuel to be burned. Rules on casings do nothing about the carbon.
    defence: Make drillers post a bond for sealing and monitoring before they start. The faults are known ones, and a great many wells have been drilled without them.
    question: Why ban a well that passes every test for leaks and tremors?
  - id: imports-dirtier
    side: against
    label: dirtier imported gas
    claim: A fracking ban would replace our own gas with dirtier imports.
    paraphrases:
      - We'd just ship in liquefied gas from Qatar or America.
      - Banning it here doesn't cut demand, it exports the pollution.
      - Tankers have a bigger carbon footprint than a local well.
    paths:
      - chain: banning fracking | + increases | liquefied gas imports | + add to | carbon emissions
        because: homes still need heating when local wells are closed
        starts: motion
        ends: bad
    impact: The same boilers burn the same amount, with the fuel for chilling and shipping it added on top. We feel cleaner and the air gets worse.
    example: Britain halted fracking at home while buying shale gas from America.
    rebuttals:
      - kind: deny
        text: Gas that we produce does not make anyone abroad leave theirs in the ground. They sell it to someone else, and the world burns both.
      - kind: shrink
        text: Imports are a stopgap that we can cut each year as we insulate homes and build wind farms. A shale industry of our own would fight to stay open.
    defence: We will burn gas for years on anybody's plan. I would rather it came from wells that our own inspectors can visit.
    question: If fracked gas is too dirty to produce, why is it clean enough to import?
  - id: industry
    side: against
    label: factories and fertiliser
    claim: Our factories need affordable gas to survive.
    principle: jobs-and-growth/first
    paraphrases:
      - Fertiliser, steel and glass all depend on gas.
      - Shale brought chemical plants back to America.
      - Without cheap gas manufacturing moves overseas.
    paths:
      - chain: fracking | + supplies | cheap industrial fuel | + sustains | manufacturing
        because: gas piped from nearby wells avoids the cost of shipping
        starts: topic
        ends: good
    impact: For a fertiliser works, gas is the raw material as well as the fuel. When it closes, the town loses its wages and farmers pay more to grow our food.
    example: Fertiliser plants across Europe cut production when gas prices soared after Russia invaded Ukraine.
    rebuttals:
      - kind: deny
        text: Drillers sell at the market price, and they will export if foreigners offer more. Our factories get no discount for being nearby.
      - kind: turn
        text: Tying factories to gas is what left them exposed to every price shock. Those that move to electric furnaces and hydrogen are the ones that will last.
    defence: Gas is costly to move, which is why American factories pay so much less than European ones. Ours have to survive long enough to make any switch.
    question: What will you make fertiliser from next year, if not gas?
  - id: revenue
    side: against
    label: taxes and royalties
    claim: Fracking brings in taxes and royalties that pay for public services.
    paraphrases:
      - Farmers get royalty cheques that save the family farm.
      - Shale money funds schools in Texas and New Mexico.
      - We could tax the gas and spend it on the green transition.
    paths:
      - chain: fracking | + generates | tax revenue | + funds | schools and hospitals
        because: the state takes a share of everything that a well produces
        starts: topic
        ends: good
    impact: Money spent on imported gas fills another country's treasury. The same spending at home would pay our own teachers.
    example: New Mexico pays for much of its schooling out of oil and gas revenue.
    rebuttals:
      - kind: turn
        text: A state that pays its teachers from gas wells can never afford to close them, or to police them properly. The revenue buys the industry its protection.
      - kind: shrink
        text: Take off the tax breaks, the ruined roads and the medical bills, and little of that revenue is left. It also collapses whenever the price does.
    defence: We can set the tax to cover the damage and save what remains, as Norway does with its oil. A ban collects nothing while we go on burning gas.
    question: Which tax would you raise to replace the money that you leave in the ground?
  - id: poor-nations
    side: against
    label: energy for poorer countries
    claim: Shale gas helps poorer countries to afford reliable energy.
    paraphrases:
      - Developing nations can't run on solar alone.
      - If we ban it we'll outbid Pakistan for every gas cargo.
      - More gas on the world market means less coal and firewood in Asia.
    paths:
      - chain: fracking | + expands | world gas supplies | - ease | energy poverty
        because: shale producers ship out what they do not burn at home
        starts: topic
        ends: bad
    impact: When gas is scarce, rich countries pay more and poor countries go dark. Their clinics and workshops bear the cost of our ban.
    example: Pakistan suffered blackouts when European buyers outbid it for liquefied gas.
    rebuttals:
      - kind: turn
        text: Depending on gas tankers is what puts poor countries at the mercy of richer bidders. Solar panels give them power that nobody can divert.
      - kind: outweigh
        text: Poorer countries suffer the worst floods and droughts as the planet warms. Selling them more fossil fuel is a strange way to help.
    defence: They are buying panels too, and they still need power after dark. When they cannot get gas for that, they burn coal.
    question: What should Bangladesh burn when we have bought the gas that it was counting on?
  - id: renewables-ready
    side: for
    answer_only: true
    label: renewables and batteries
    claim: Renewables and storage can replace fracked gas.
    paraphrases:
      - Wind and solar are already the cheapest power.
      - Batteries solve the problem of calm nights.
      - Put the money into heat pumps and insulation instead.
    rebuttals:
      - text: Batteries cover hours, and a still, dark spell in winter can last for weeks. Build all the renewables that you can, and we will still need gas from somewhere in the meantime.
  - id: no-bridge
    side: for
    answer_only: true
    label: the bridge fuel claim
    claim: Shale gas is no cleaner than coal once leaks are counted.
    paraphrases:
      - The bridge fuel idea is a myth.
      - Methane traps far more heat than carbon dioxide.
      - Swapping one fossil fuel for another isn't progress.
    rebuttals:
      - text: Leaks can be found and fixed, and coal mines leak methane too. Burning gas gives off far less carbon and almost no soot, and no repair can do that for coal.
  - id: world-price
    side: for
    answer_only: true
    label: the market price of gas
    claim: Fracking here would not bring down energy bills.
    paraphrases:
      - Gas is sold at the international price.
      - The companies will just export it and keep the profit.
      - We could never produce enough to move the market.
    rebuttals:
      - text: Gas is expensive to chill and ship, so it is cheapest near the wells, as Americans have found. Even at the same price, the wages and taxes would stay here.
  - id: weak-regulators
    side: for
    answer_only: true
    label: weak enforcement
    claim: Regulators have repeatedly failed to keep fracking safe.
    paraphrases:
      - The industry got itself exempted from water laws with the Halliburton loophole.
      - There are too many wells and too few inspectors.
      - Firms treat the fines as a cost of doing business.
    rebuttals:
      - text: Exemptions and feeble fines are choices that we need not copy. A government strong enough to ban the whole industry is strong enough to shut a leaking well.
  - id: others-banned
    side: for
    answer_only: true
    label: bans in other countries
    claim: Other countries have banned fracking and managed well.
    paraphrases:
      - France and Ireland outlawed it.
      - New York stopped it on health grounds.
      - England halted it after the Lancashire tremors.
    rebuttals:
      - text: Those places still burn gas, and much of it is fracked by somebody else. New York buys from the wells next door in Pennsylvania, which gets the jobs.
  - id: flaming-taps
    side: for
    answer_only: true
    label: flaming taps
    claim: Families near fracking sites have already had their water ruined.
    paraphrases:
      - People can set their tap water on fire.
      - Just watch Gasland.
      - Residents of Dimock had to live on bottled water for years.
    rebuttals:
      - text: Some of those taps drew on natural gas seeps, and others were spoiled by badly sealed wells. That calls for testing before drilling and strict rules on casings, as with any gas well.
  - id: green-jobs
    side: for
    answer_only: true
    label: green jobs instead
    claim: Fracking workers could move into clean energy jobs.
    paraphrases:
      - We'd retrain them as part of a just transition.
      - Wind and solar employ more people anyway.
      - Drillers can use their skills in geothermal.
    rebuttals:
      - text: Those jobs are often in other places and on lower pay, and coal towns have heard the promise of retraining before. If the new work is better, people will move without a ban.
  - id: precaution
    side: for
    answer_only: true
    label: the precautionary principle
    claim: Fracking should be banned until it is proved safe.
    paraphrases:
      - You can't clean an aquifer once it is poisoned.
      - We don't know the long-term effects.
      - Better safe than sorry when the damage is permanent.
    rebuttals:
      - text: No source of energy can be proved harmless, and fracking has been used and watched for decades. Cold homes and more coal are risks too, and your caution ignores them.
  - id: local-consent
    side: for
    answer_only: true
    label: local opposition
    claim: Fracking is forced on communities that do not want it.
    paraphrases:
      - Lancashire said no and was overruled.
      - They drill under your house without asking.
      - It's always poor and indigenous areas that get the wells.
    rebuttals:
      - text: Then give each community a vote and a share of the income. A national ban overrules the many places that want the work.
  - id: carbon-budget
    side: for
    answer_only: true
    label: climate targets
    claim: We cannot open new gas fields and still meet our climate targets.
    paraphrases:
      - Keep it in the ground.
      - Fracking breaks our Paris Agreement promises.
      - How can we tell other countries to cut back while we drill?
    rebuttals:
      - text: Plans for reaching net zero still use gas for years along the way. The target limits how much we burn, and buying it from abroad gets us no closer.
  - id: phase-out
    side: for
    answer_only: true
    label: a gradual phase-out
    claim: Fracking can be phased out without an energy shock.
    paraphrases:
      - Just stop issuing new permits.
      - Existing wells would run down while renewables scale up.
      - Nobody is turning off the gas tomorrow.
    rebuttals:
      - text: A shale well gives most of its gas in the first few years, so ending new permits cuts supply very fast. People cannot replace their boilers at that speed.
  - id: real-independence
    side: for
    answer_only: true
    label: independence from gas
    claim: True energy security comes from getting off gas altogether.
    paraphrases:
      - Putin can't switch off the wind.
      - No dictator controls the price of sunshine.
      - Home-grown renewables make us more independent than shale would.
    rebuttals:
      - text: That may be true in a generation, and we have to get through each winter until then. When Russia cut its supplies, it was American shale gas that helped keep Europe warm.
  - id: deep-rock
    side: against
    answer_only: true
    label: the depth of the shale
    claim: Fracking happens far too deep to reach drinking water.
    paraphrases:
      - There is a mile of solid rock between the shale and the aquifer.
      - Wells are lined with layers of steel and cement.
      - The cracks never get near the water table.
    rebuttals:
      - text: Every well has to pass through the water on its way down, and cement cracks with age. The spills at the surface have no rock in their way at all.
  - id: tiny-tremors
    side: against
    answer_only: true
    label: tiny tremors
    claim: Fracking tremors are almost always too small to matter.
    paraphrases:
      - It's like a lorry driving past.
      - Most of them can't even be felt.
      - Quarries and coal mines shake the ground more.
    rebuttals:
      - text: Nobody can tell in advance which fault will slip, or how far. In Oklahoma, pumping drilling waste underground brought quakes that damaged homes.
  - id: us-boom
    side: against
    answer_only: true
    label: the American shale boom
    claim: America shows that fracking brings cheaper energy and lower emissions.
    paraphrases:
      - Shale made the US the world's biggest gas producer.
      - Their carbon emissions fell while the economy grew.
      - Look at what it did for Texas and Pennsylvania.
    rebuttals:
      - text: Wind, solar and efficiency did much of that cutting, and the official count misses a good deal of leaked methane. America also has the poisoned wells and the earthquakes to show for it.
  - id: germany
    side: against
    answer_only: true
    label: Europe's gas crisis
    claim: Europe's gas crisis shows the cost of refusing to frack.
    paraphrases:
      - Germany banned fracking and ended up hooked on Putin.
      - They had to fire up coal plants again.
      - Bills went through the roof after Ukraine was invaded.
    rebuttals:
      - text: Europe's mistake was to depend on gas, whoever sold it. Poland welcomed the frackers, and they left after finding too little that would pay.
  - id: mostly-water
    side: against
    answer_only: true
    label: what is in the fluid
    claim: Fracking fluid is almost entirely water and sand.
    paraphrases:
      - The additives are things found under your kitchen sink.
      - The chemicals are hugely diluted.
      - Firms can publish the ingredients and use harmless ones.
    rebuttals:
      - text: A small share of such a huge volume is still lorryloads of chemicals. And however clean it goes down, it comes back with brine and radium from the rock.
  - id: renewables-dirty
    side: against
    answer_only: true
    label: the harms of other energy
    claim: Every source of energy damages the environment somehow.
    paraphrases:
      - Lithium and cobalt mining is filthy too.
      - Wind turbines kill birds and solar farms eat up land.
      - Why single out fracking and not dams or nuclear waste?
    rebuttals:
      - text: A turbine does its damage once and then gives clean power for decades. Gas has to be drilled and burned afresh every day, and it warms the planet each time.
  - id: long-record
    side: against
    answer_only: true
    label: a long track record
    claim: Decades of fracking show that serious accidents are rare.
    paraphrases:
      - We've been doing it since the forties.
      - There are huge numbers of wells and only a handful of incidents.
      - The scare stories are activist hype and the technology has improved.
    rebuttals:
      - text: Fracking shale at today's scale is recent, and many complaints are settled on condition of silence. With so many wells, even a rare failure ruins a lot of people's water.
  - id: capture-methane
    side: against
    answer_only: true
    label: capturing the emissions
    claim: Technology can deal with the emissions from fracked gas.
    paraphrases:
      - Satellites and drones now spot methane leaks.
      - Companies want to fix leaks because it's lost product.
      - Carbon capture will make gas clean.
    rebuttals:
      - text: The satellites keep finding more methane than the firms report, since a leak is often cheaper than its repair. Carbon capture has been promised for decades and still catches very little.
  - id: less-than-farms
    side: against
    answer_only: true
    label: water use in proportion
    claim: Fracking uses little water compared with other activities.
    paraphrases:
      - Farms and golf courses use far more.
      - Drillers can use recycled or salty water.
      - Coal power is thirstier than shale gas.
    rebuttals:
      - text: A national total is no comfort to a dry county where all the wells are drilled in one summer. Water on a field returns to the rivers and the clouds, while much of this is lost for good.
  - id: small-share
    side: against
    answer_only: true
    label: one country's emissions
    claim: One country's fracking ban would make no difference to the climate.
    paraphrases:
      - China is still building coal plants.
      - Our emissions are a drop in the ocean.
      - Other producers will just pump more.
    rebuttals:
      - text: Every gas field in the world can make that excuse, and together they are the problem. Our own water and air are protected whatever China does.
  - id: landowners
    side: against
    answer_only: true
    label: landowners' choice
    claim: Landowners and local people should decide whether to allow fracking.
    paraphrases:
      - It's my land and my mineral rights.
      - Let each community vote and share the profits.
      - Plenty of towns actually want the drilling.
    rebuttals:
      - text: Groundwater and fumes do not stop at the fence or the parish boundary. One owner takes the cheque, and neighbours who refused take the risk.
  - id: both-together
    side: against
    answer_only: true
    label: gas alongside renewables
    claim: We can build renewables and frack at the same time.
    paraphrases:
      - It isn't either or.
      - Texas leads in both shale and wind power.
      - Gas is only a stopgap until green energy is ready.
    rebuttals:
      - text: Nobody sinks a fortune into wells and pipelines in order to close them early. When the clean power is ready, those owners will cut prices and lobby to keep it out.
