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
    impact: An oil company can outbid any farmer in a dry year. The farm's borehole runs low, and it stays low after the drillers have gone.
    rebuttals:
      - kind: shrink
        text: Fracking uses very little water beside irrigation or the cooling of power stations. Where supplies are tight, a permit can cap what drillers take.
      - kind: deny
        text: Fracking does not need drinking water. Operators can use brine and recycle fluid from earlier wells, and many already do.
    defence: National totals hide the problem, because the water is taken from one district all at once. Unlike irrigation water, much of it is then buried for good.
    question: In a drought, who gets the water, the farm or the drilling rig?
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
    impact: We manage refineries and chemical works by setting standards. Doing the same for shale keeps the fuel, and keeps its production under our own inspectors.
    rebuttals:
      - kind: deny
        text: No inspector can watch thousands of wells underground for ever. Cement decays long after the company that poured it has gone bankrupt.
      - kind: shrink
        text: A perfectly regulated well still produces fuel to be burned. Rules on casings do nothing about the carbon.
    defence: Make drillers post a bond for sealing and monitoring before they start. The faults are known ones, and a great many wells have been drilled without them.
    question: Why ban a well that passes every test for leaks and tremors?
