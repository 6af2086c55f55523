format: 1
id: hydroelectric-dams
motion: We should build more hydroelectric dams
topic_side: for
same: [We should build hydroelectric dams, We should expand hydropower, We should invest in hydroelectric power, We should build more hydropower plants, We should dam more rivers for electricity, We should use more hydroelectricity, We support hydroelectric dams, We support hydropower, Hydroelectric dams do more good than harm, The benefits of hydroelectric dams outweigh the costs]
opposite: [We should stop building hydroelectric dams, We should ban new hydroelectric dams, We oppose hydroelectric dams, Hydroelectric dams do more harm than good]
author: model-written
points:
  - id: low-carbon
    side: for
    label: replacing coal and gas
    claim: Dams make large amounts of electricity without burning fossil fuels.
    principle: clean-energy/first
    paraphrases:
      - Hydropower is clean and renewable.
      - We need it to fight climate change.
      - Every new dam lets us shut a coal plant.
      - Falling water gives off no smoke or carbon.
    paths:
      - chain: hydroelectric dams | - displace | coal power | + drives | climate change
        because: falling water turns the turbines with nothing burned
        starts: topic
        ends: bad
      - chain: hydroelectric dams | + power | electric transport | - cuts | oil consumption
        because: a big river can supply trains and chargers around the clock
        starts: topic
        ends: bad
    impact: A dam changes one valley. The coal that we would burn instead changes the climate for every valley on Earth.
    example: Norway makes most of its electricity from water.
    rebuttals:
      - kind: deny
        text: Burning nothing is not the same as emitting nothing. Plants rot under a reservoir and give off methane, especially in the tropics.
      - kind: shrink
        text: Coal is no longer the only other choice. Wind and solar avoid the same fossil fuels, and they are running years before a dam is finished.
    defence: The bad cases are shallow reservoirs over tropical forest, and we know to avoid them. A well-sited dam emits a small fraction of what coal does over its life.
    question: What would the countries that run on hydropower be burning without it?
  - id: on-demand
    side: for
    label: power on demand
    claim: Dams supply power on demand when the wind and sun fail.
    paraphrases:
      - Hydro is reliable day and night.
      - A reservoir works like a giant battery.
      - Solar and wind are intermittent and need a backup.
      - Pumped storage keeps the grid stable at peak times.
    paths:
      - chain: hydroelectric dams | + provide | energy storage | - prevents | blackouts
        because: water can wait in a reservoir until it is needed
        starts: topic
        ends: bad
      - chain: hydroelectric dams | + back up | wind and solar power | + protect | the climate
        because: turbines can start within minutes when the weather changes
        starts: topic
        ends: good
    impact: Hospitals and homes need power on a still winter night. Without stored water, we keep the gas plants for that night.
    rebuttals:
      - kind: deny
        text: Hydropower depends on the weather too. A calm spell passes in days, but a drought can leave the turbines idle for a year.
      - kind: shrink
        text: Backing up wind and sun does not need new dams across rivers. Batteries, wider grids and the reservoirs that we already have can do it.
    defence: Batteries cover an evening, and a reservoir can cover a season. You can also see a low reservoir coming months ahead, and plan for it.
    question: What keeps the lights on through a dark week with no wind?
  - id: cheap-power
    side: for
    label: cheap power for generations
    claim: Once built, a dam gives cheap electricity for generations.
    principle: future-generations/first
    paraphrases:
      - Running costs are tiny because the water is free.
      - Hydro plants last far longer than panels or wind turbines.
      - It brings down energy bills in the long run.
      - The investment pays for itself many times over.
    paths:
      - chain: hydroelectric dams | - lower | energy bills | - strain | family budgets
        because: there is no fuel to buy once the wall is built
        starts: topic
        ends: good
      - chain: hydroelectric dams | + ensure | stable power prices | + attract | long-term investment
        because: the cost of rain does not jump when oil markets panic
        starts: topic
        ends: good
    impact: One generation pays for the wall, and its grandchildren still heat their homes from it.
    example: The Hoover Dam was built during the Great Depression and still generates power.
    rebuttals:
      - kind: deny
        text: A dam looks cheap only if you leave out building it. Big dams run far over budget, and customers pay off the debt for decades.
      - kind: shrink
        text: Old dams are cheap because they took the best sites. New ones go in harder places, and silt starts filling them from the first day.
    defence: Even a late dam outlives its loan by decades. In that time you would have bought and replaced a wind farm more than once.
    question: What other power station could our great-grandchildren still be using?
  - id: water-control
    side: for
    label: floods and water supply
    claim: Dams hold back floods and save the water for dry seasons.
    paraphrases:
      - Reservoirs give farmers irrigation.
      - They protect towns downstream from flooding.
      - Cities get a secure supply of drinking water.
      - Controlling the river helps us through droughts.
    paths:
      - chain: hydroelectric dams | + provide | irrigation | + protects | food security
        because: the wet season's rain is held until the fields need it
        starts: topic
        ends: good
      - chain: hydroelectric dams | - prevent | seasonal floods | - destroy | homes and harvests
        because: operators can catch a surge and let it out slowly
        starts: topic
        ends: good
    impact: As rainfall grows more erratic, a farmer needs protection from too much water in one month and too little in the next.
    example: The Aswan High Dam kept Egypt supplied with water through years of drought upstream.
    rebuttals:
      - kind: deny
        text: Power needs a full reservoir and flood control needs an empty one. When the storm comes, a dam kept full for profit has to open its gates.
      - kind: turn
        text: Seasonal floods are what feed the fields with silt. Hold them back and the soil downstream gets poorer while the delta sinks.
    defence: Operators lower the level before the rains and let it fill as they end. An undammed river gives you no such choice at all.
    question: How would you store a wet season's rain without a reservoir?
  - id: development
    side: for
    label: powering poorer countries
    claim: Dams give poor countries the electricity they need to develop.
    principle: environment/second
    paraphrases:
      - Hydropower brings light to villages that have none.
      - Big projects create jobs and attract industry.
      - Rich nations dammed their rivers and now deny others the same chance.
      - Selling surplus power to neighbours grows the economy.
    paths:
      - chain: hydroelectric dams | + support | industry | - reduces | poverty
        because: factories go where the current flows day and night
        starts: topic
        ends: bad
      - chain: hydroelectric dams | + expand | access to electricity | + improves | health and education
        because: one big river can light millions of homes and clinics
        starts: topic
        ends: good
    impact: Without electricity a clinic cannot chill its vaccines and a town cannot attract a factory. For some countries a river is the one great resource they have.
    example: Bhutan earns much of its export income by selling hydropower to India.
    rebuttals:
      - kind: deny
        text: A big dam's power tends to go to mines, cities and foreign buyers. The poorest villages are off the grid, and watch the cables pass overhead.
      - kind: turn
        text: A poor country has to borrow heavily abroad to build a dam. If it runs late or the rains fail, the repayments come out of schools and clinics.
    defence: A rooftop panel can light a bulb, but it cannot run a steelworks. Big customers are what pay for the grid that later reaches the village.
    question: Why should a poor country leave its rivers unused when rich ones grew on theirs?
  - id: independence
    side: for
    label: energy independence
    claim: Hydropower frees a country from relying on imported fuel.
    paraphrases:
      - Our own rivers give us energy security.
      - We would not be at the mercy of foreign oil and gas.
      - No dictator can put an embargo on the rain.
      - Home-grown electricity shields us from world price shocks.
    paths:
      - chain: hydroelectric dams | - reduce | fuel imports | - undermine | energy security
        because: the power comes from rain on a country's own hills
        starts: topic
        ends: good
      - chain: hydroelectric dams | - prevent | energy blackmail | - threatens | national independence
        because: no foreign supplier can turn off a country's own rain
        starts: topic
        ends: good
    impact: A war on the other side of the world need not decide whether a pensioner can afford to heat her flat.
    rebuttals:
      - kind: turn
        text: Great rivers cross borders. A dam can leave you dependent on the country upstream, and make an enemy of the one downstream.
      - kind: shrink
        text: Wind and sunshine need no imported fuel either. They are also spread over many sites, while a dam is one large target.
    defence: Many rivers lie within one country, and shared ones can be run by treaty. Wind and sun alone still leave you importing gas for the gaps.
    question: Would you rather depend on your own rainfall or on a foreign pipeline?
  - id: clean-air
    side: for
    label: cleaner air
    claim: Hydropower saves lives by replacing the fuels that pollute the air.
    principle: clean-energy/first
    paraphrases:
      - No smog and no soot from a dam.
      - Coal smoke kills millions every year.
      - People could stop running diesel generators and cooking on charcoal.
    paths:
      - chain: hydroelectric dams | - cut | air pollution | + causes | lung disease
        because: every turbine lets a coal boiler or diesel generator shut down
        starts: topic
        ends: bad
    impact: This benefit does not wait for the rest of the world to act. Children in the nearest city breathe it as soon as the chimneys stop.
    rebuttals:
      - kind: deny
        text: Wind and solar clean the air just as well, and years sooner. A city breathes coal smoke for the whole decade that a dam takes to build.
      - kind: turn
        text: When drought empties the reservoir, the coal and diesel come straight back. A country that leans on dams has to keep them ready.
    defence: The dirtiest plants are the ones kept for still, dark evenings. A dam is what lets you close those too.
    question: What would you burn on a windless night in place of the dam?
  - id: drinking-water
    side: for
    label: water for cities
    claim: Reservoirs give growing cities a dependable supply of drinking water.
    paraphrases:
      - Las Vegas couldn't exist without the Hoover Dam.
      - With glaciers melting we need to store water somewhere.
      - A solar farm can't fill your taps.
    paths:
      - chain: hydroelectric dams | + secure | clean drinking water | - prevents | waterborne disease
        because: a reservoir keeps the mains full when the river runs low
        starts: topic
        ends: bad
    impact: When the taps fail, the rich buy from tankers and the poor drink from ditches. The sale of electricity pays for the storage that prevents it.
    example: Lake Mead, behind the Hoover Dam, supplies most of the water for Las Vegas.
    rebuttals:
      - kind: turn
        text: A reservoir in a hot country loses huge amounts of water to the sun. It also tempts cities to grow beyond what the river can ever supply.
      - kind: deny
        text: Power companies release water when electricity is dear, not when towns are thirsty. Fixing leaks and refilling aquifers secures drinking water with no dam.
    defence: Some water evaporates from a lake, but all of a flood is lost to the sea. You cannot save in the dry season what you did not catch in the wet.
    question: Where will a growing city keep its water once the glaciers have gone?
  - id: exports
    side: for
    label: selling power abroad
    claim: Dams let countries earn a steady income by exporting electricity.
    paraphrases:
      - Bhutan pays for its schools by selling hydro to India.
      - Laos wants to be the battery of Asia.
      - Paraguay makes a fortune from Itaipu.
    paths:
      - chain: hydroelectric dams | + earn | export income | + funds | schools and clinics
        because: neighbours will pay for whatever power a small country cannot use
        starts: topic
        ends: good
    impact: A landlocked mountain state has few things to sell. Unlike a mine, its river is still there after it has been sold for a century.
    example: Electricity from its rivers is one of Bhutan's main exports.
    rebuttals:
      - kind: deny
        text: The income from exported power goes first to the foreign lenders. Laos built dams to get rich and ended up deep in debt.
      - kind: shrink
        text: A dam usually has one big neighbour as its only buyer, and that neighbour names the price. The villagers under the pylons see little of it.
    defence: The loans are paid off and the dam keeps turning. A bad contract can be renegotiated, as Paraguay has done.
    question: What else should a poor, mountainous country sell to the world?
  - id: jobs
    side: for
    label: jobs and roads
    claim: Building dams brings jobs and infrastructure to remote regions.
    principle: environment/second
    paraphrases:
      - The Hoover Dam put thousands to work in the Depression.
      - You get roads, bridges and skilled workers.
      - It boosts the local economy for years.
    paths:
      - chain: hydroelectric dams | + bring | roads and skilled jobs | + revive | remote regions
        because: a vast building site needs local labour and a way in
        starts: topic
        ends: good
    impact: Young people can learn a trade without leaving for the capital, and the road to market stays when the builders go.
    example: The Tennessee Valley dams brought work and electricity to one of America's poorest regions.
    rebuttals:
      - kind: shrink
        text: Construction jobs go to outside contractors and end with the concrete. A finished dam employs a few dozen people where thousands once farmed and fished.
      - kind: turn
        text: The roads to a remote dam bring loggers and land grabbers behind them. The boom town is left with crime and no work.
    defence: The lasting jobs are in the workshops and mills that follow the road and the power. No investor comes to a valley that has neither.
    question: What other project would bring that much investment to a remote valley?
  - id: ecosystems
    side: against
    label: fish and river life
    claim: Dams destroy the wildlife of rivers and their valleys.
    principle: environment/first
    paraphrases:
      - Salmon cannot get upstream to spawn.
      - Reservoirs drown forests and habitats.
      - Blocking a river wrecks its ecosystem.
      - Freshwater species are being driven extinct.
    paths:
      - chain: hydroelectric dams | - block | fish migration | + sustains | river ecosystems
        because: a concrete wall stands between the sea and the spawning grounds
        starts: topic
        ends: good
      - chain: hydroelectric dams | - flood | valley forests | - guard against | extinction
        because: the water rises over the richest habitat in the region
        starts: topic
        ends: bad
    impact: There are many ways to make electricity. A species that lives in one river has nowhere else to go.
    example: The Grand Coulee Dam shut salmon out of the upper Columbia River.
    rebuttals:
      - kind: shrink
        text: Much of the harm to wildlife can be designed out. We can build above natural waterfalls, add fish passes and release water to match the seasons.
      - kind: outweigh
        text: A dam harms life in one river. Warming threatens life in all of them, and the dam helps to hold it back.
    defence: Fish passes help a few strong swimmers and fail many of the rest. No ladder turns a still lake back into a running river.
    question: How do you replace a species whose only river you have dammed?
  - id: displacement
    side: against
    label: drowned homes
    claim: Reservoirs force whole communities off their land.
    principle: the-vulnerable/second
    paraphrases:
      - Villages are flooded and families evicted.
      - Indigenous peoples lose their ancestral territory.
      - Resettled farmers rarely get fair compensation.
      - Sacred sites and heritage vanish under the water.
    paths:
      - chain: hydroelectric dams | + cause | forced resettlement | + deepens | poverty
        because: the reservoir covers the valley floor where people farm
        starts: topic
        ends: bad
      - chain: hydroelectric dams | - break up | close communities | + support | the old and poor
        because: neighbours are scattered to wherever land can be found
        starts: topic
        ends: good
    impact: Those families lose their fields, their neighbours and their parents' graves, so that a distant city can have cheaper power.
    example: China's Three Gorges Dam submerged entire towns, and their people had to move.
    rebuttals:
      - kind: shrink
        text: Many good sites are in steep gorges where almost nobody lives. Elsewhere we can require consent, new land and a share of the income.
      - kind: outweigh
        text: Moving a village is a real loss, and it can be planned and paid for. Rising seas will move far more people, with no compensation at all.
    defence: Fair resettlement is promised with nearly every dam. Once the water rises, the people have nothing left to bargain with.
    question: If the people of the valley say no, does your dam still get built?
  - id: methane
    side: against
    label: methane from reservoirs
    claim: Reservoirs give off methane that heats the planet.
    paraphrases:
      - Hydropower is not as green as it looks.
      - Rotting vegetation under the water releases greenhouse gases.
      - Some tropical dams are as dirty as fossil fuels.
      - Add the concrete and the drowned forest and the carbon footprint is large.
    paths:
      - chain: hydroelectric dams | + release | methane | + drives | climate change
        because: drowned plants rot in water with little oxygen
        starts: topic
        ends: bad
      - chain: hydroelectric dams | - destroy | carbon-storing forests | - slow | climate change
        because: every tree below the new waterline is felled or drowned
        starts: topic
        ends: bad
    impact: The gas comes fastest in a reservoir's early years, which are just the years in which we most need emissions to fall.
    rebuttals:
      - kind: shrink
        text: Methane is mainly a problem of warm, shallow reservoirs. A deep one in cold mountains gives off very little.
      - kind: outweigh
        text: Count all the methane, and a typical dam is still far cleaner than coal or gas. Mines and gas wells leak methane too.
    defence: The cool countries have already used most of their best sites. Many of the new dams are planned in the tropics, where the problem is worst.
    question: Why count a reservoir as clean while it bubbles out greenhouse gas?
  - id: better-options
    side: against
    label: cheaper and quicker options
    claim: Wind and solar are cheaper and quicker to build than dams.
    paraphrases:
      - Big dams always run late and over budget.
      - Put the money into panels and batteries instead.
      - These megaprojects saddle countries with debt.
      - Other renewables give more power for the price.
    paths:
      - chain: hydroelectric dams | - crowd out | wind and solar power | - cut | carbon emissions
        because: one vast project ties up the energy budget for years
        starts: topic
        ends: bad
      - chain: hydroelectric dams | + prolong | coal burning | + drives | climate change
        because: no power flows until the whole wall is finished
        starts: topic
        ends: bad
    impact: A half-built solar farm can already sell power. A half-built dam gives you only debt, and the coal keeps burning while you wait.
    example: Canada's Muskrat Falls dam was finished years late and far over budget.
    rebuttals:
      - kind: deny
        text: Wind and solar look cheaper only if you leave out storage and replacement. A dam includes its own storage and lasts several times as long.
      - kind: turn
        text: The more wind and solar you build, the more you need something to fill their gaps. Dams are what let a grid take so much of them.
    defence: Panels and batteries keep getting cheaper, and concrete does not. A dam begun today must compete with the prices of the year when it finally opens.
    question: Why wait a decade for power that we could have in a year or two?
  - id: downstream
    side: against
    label: people downstream
    claim: Dams take water and silt from the people who live downstream.
    paraphrases:
      - Farmers and fishermen further down the river lose their living.
      - Trapped sediment makes deltas shrink.
      - Controlling a shared river causes conflict between countries.
      - Upstream governments can turn off their neighbours' tap.
    paths:
      - chain: hydroelectric dams | - trap | river silt | + nourishes | farmland
        because: mud settles as soon as the current stops
        starts: topic
        ends: good
      - chain: hydroelectric dams | + provoke | water disputes | + risk | regional conflict
        because: the country upstream gains a tap on its neighbour's river
        starts: topic
        ends: bad
    impact: A rice farmer in the delta has no vote in the country that builds the dam. She just finds the sea creeping into her fields.
    example: Ethiopia's great dam on the Blue Nile has caused a long dispute with Egypt.
    rebuttals:
      - kind: deny
        text: A turbine does not use water up. It has to send the water downstream to make any power, and sluices can flush silt through as well.
      - kind: turn
        text: People downstream gain a steady river in place of flood and drought. That can give them a second harvest in the dry season.
    defence: The water comes when the grid wants it, which is not when crops and fish need it. Most of the silt stays behind the wall.
    question: What can a country downstream do when its neighbour shuts the gates?
  - id: extreme-weather
    side: against
    label: droughts and dam failures
    claim: A changing climate makes dams a dangerous thing to depend on.
    principle: risk/second
    paraphrases:
      - Droughts empty reservoirs and cause power cuts.
      - If a dam bursts, whole towns are swept away.
      - Shrinking glaciers make river flows unreliable.
      - Extreme storms and landslides can bring a catastrophic collapse.
    paths:
      - chain: relying on dams | + risks | blackouts | - disrupt | essential services
        because: one dry year can lower every reservoir at once
        starts: motion
        ends: good
      - chain: hydroelectric dams | + deepen | dependence on rainfall | + brings | power rationing
        because: the turbines were sized for river flows that are now changing
        starts: topic
        ends: bad
    impact: The wall is designed for the rainfall of the past. With too little the country goes dark, and with too much the towns below are in danger.
    example: Drought at the Kariba Dam has left Zambia and Zimbabwe with long daily power cuts.
    rebuttals:
      - kind: turn
        text: Wilder rainfall is a reason to store more water. A reservoir catches the storm and carries you into the drought.
      - kind: shrink
        text: Well-maintained modern dams very seldom fail. Dry years are handled by sharing a grid with other regions and other sources.
    defence: A reservoir smooths one bad season, but it cannot survive several in a row. And it must be maintained for ever, through every war and budget crisis.
    question: How do you design a dam for a river whose future flow nobody knows?
  - id: collapse
    side: against
    label: dam failures
    claim: A dam that fails can kill thousands of people within hours.
    principle: risk/second
    paraphrases:
      - Look at Banqiao in China.
      - One earthquake or landslide and whole towns are washed away.
      - They're targets in war, like Kakhovka in Ukraine.
    paths:
      - chain: hydroelectric dams | + risk | catastrophic floods | + cause | mass deaths
        because: a single wall holds a whole lake above the towns below
        starts: topic
        ends: bad
    impact: The people below must trust every government for the next century to keep up the repairs and keep the peace.
    example: A landslide into Italy's Vajont reservoir sent a wave over the dam and destroyed the town of Longarone.
    rebuttals:
      - kind: shrink
        text: Dam disasters are very rare, and mostly involve old or neglected structures. For the power that it makes, hydro kills far fewer people than coal.
      - kind: turn
        text: Untamed rivers drown people every year. Dams have prevented far more floods than they have caused.
    defence: Every new dam becomes an old one, and many of the remaining sites are in earthquake country. A failed wind turbine flattens a hedge.
    question: Would you move your family to the foot of a dam in an earthquake zone?
  - id: debt
    side: against
    label: overruns and debt
    claim: Big dams run far over budget and leave countries in debt.
    paraphrases:
      - They always cost double and take a decade longer.
      - Megaprojects are magnets for corruption.
      - Poor nations end up owing China for white elephants.
    paths:
      - chain: hydroelectric dams | + pile up | public debt | - squeezes | health and education
        because: builders find the real geology only after the contracts are signed
        starts: topic
        ends: good
    impact: Half a dam makes no electricity, so the government has to keep paying. The people repay it whether or not the power ever comes.
    example: The Muskrat Falls project in Canada finished years late and far over budget.
    rebuttals:
      - kind: outweigh
        text: A dam's overrun is paid once, and the power flows for a century. Dams that were called ruinous in their day now make the cheapest electricity that we have.
      - kind: deny
        text: Railways and nuclear stations overrun as well. That calls for open tenders and honest surveys, not for leaving the river unused.
    defence: Cheap power in fifty years does not pay this year's interest. A solar farm can be built in pieces and earns from the first one.
    question: Why should we believe this dam's budget when so many others were wrong?
  - id: heritage
    side: against
    label: drowned heritage
    claim: Reservoirs drown sacred places and history that can never be replaced.
    principle: the-vulnerable/second
    paraphrases:
      - Indigenous people lose their ancestral lands and graves.
      - The ancient town of Hasankeyf is under water now.
      - You can't compensate a tribe for a holy river.
    paths:
      - chain: hydroelectric dams | - drown | sacred and ancient sites | + sustain | cultural identity
        because: people have always built their shrines and towns beside rivers
        starts: topic
        ends: good
    impact: Electricity can be made in many places. A people's burial ground exists in only one.
    example: Turkey's Ilisu Dam flooded the ancient town of Hasankeyf.
    rebuttals:
      - kind: shrink
        text: Heritage can be surveyed first, and sites avoided or moved. Egypt lifted the temples of Abu Simbel above the water and still built its dam.
      - kind: outweigh
        text: Old stones matter, and so does a maternity ward with the lights on. A country cannot keep millions in the dark to preserve every valley.
    defence: Famous temples get moved, and a small people's graves do not. What they hold sacred is the place itself.
    question: Which of your own country's cathedrals would you flood for electricity?
  - id: disease
    side: against
    label: disease from reservoirs
    claim: Reservoirs spread disease among the people who live around them.
    paraphrases:
      - Still water breeds malaria mosquitoes.
      - Bilharzia exploded after the dams in Ghana and Egypt.
      - Flooded soil puts mercury in the fish.
    paths:
      - chain: hydroelectric dams | + breed | mosquitoes and snails | + spread | tropical diseases
        because: a fast river becomes miles of warm and shallow shoreline
        starts: topic
        ends: bad
    impact: The power goes to a distant city and the parasites stay in the village. That cost never appears in the price of the electricity.
    example: Bilharzia spread widely around Lake Volta after Ghana built the Akosombo Dam.
    rebuttals:
      - kind: deny
        text: Operators can raise and lower a reservoir to strand mosquito larvae. The Tennessee Valley did that, and malaria disappeared there.
      - kind: outweigh
        text: Reservoir diseases can be treated cheaply, and electricity transforms health. It keeps vaccines cold and pumps clean water.
    defence: Health programmes last as long as the lender is watching. The lake is there for a century.
    question: Who pays for treating the lakeside villages fifty years from now?
  - id: fish-ladders
    side: for
    answer_only: true
    label: fish ladders
    claim: Modern dams can be designed to protect wildlife.
    paraphrases:
      - Just add fish ladders.
      - New turbines are fish friendly and we can release natural flows.
      - Proper impact assessments deal with the ecology.
    rebuttals:
      - text: Ladders help a few strong swimmers such as salmon, and most species never get through. No design turns a deep, still lake back into a river.
  - id: compensation
    side: for
    answer_only: true
    label: fair resettlement
    claim: People who are moved for a dam can be properly compensated.
    paraphrases:
      - Give them new homes and a share of the revenue.
      - We'd consult the locals first.
      - Relocation can leave them better off than before.
    rebuttals:
      - text: That promise is made for every dam, and the people moved usually end up poorer. The good land is already taken, and cash does not replace a fishery or a village.
  - id: greater-number
    side: for
    answer_only: true
    label: the needs of the many
    claim: A dam's benefits to millions outweigh the losses of one valley.
    paraphrases:
      - A few thousand move and a whole nation gets power.
      - Climate change will displace far more people.
      - Every energy source has some cost.
    rebuttals:
      - text: The losers include everyone who fishes or farms for hundreds of miles downstream. And a sacrifice can be justified only if it is needed, which it is not when other clean power is on offer.
  - id: norway
    side: for
    answer_only: true
    label: countries that run on hydro
    claim: Countries that rely on hydropower have clean and cheap electricity.
    paraphrases:
      - Norway gets nearly all its power from dams.
      - Look at Quebec, Iceland and Brazil.
      - It's the biggest renewable in the world and proven for a century.
    rebuttals:
      - text: Norway has cold, steep and nearly empty valleys, and it dammed the best of them long ago. The sites left today are mostly warm, crowded and full of life, so the next dam will not be like those.
  - id: small-hydro
    side: for
    answer_only: true
    label: small and off-river schemes
    claim: New hydropower need not mean giant reservoirs.
    paraphrases:
      - Run-of-river schemes barely flood anything.
      - I'd build small and micro dams.
      - Pumped storage can go away from rivers altogether.
    rebuttals:
      - text: Small river schemes store next to nothing, so you lose the reliability that was your best argument. You also need hundreds of them, and each one cuts another stream.
  - id: batteries-short
    side: for
    answer_only: true
    label: the limits of batteries
    claim: Batteries cannot replace the storage that dams provide.
    paraphrases:
      - They only last a few hours.
      - Lithium and cobalt mining is filthy too.
      - What do you do in a windless week in winter?
    rebuttals:
      - text: Batteries cover the evening peak and get cheaper every year. For longer lulls we have links between grids and the dams already built, so we need not drown another valley.
  - id: methane-small
    side: for
    answer_only: true
    label: emissions over a lifetime
    claim: Dams emit far less over their lives than fossil fuel plants.
    paraphrases:
      - Methane is only an issue in shallow tropical lakes.
      - You can clear the vegetation before flooding.
      - Even counting concrete it beats coal by miles.
    rebuttals:
      - text: The tropics are where many of the new dams are planned, and rivers keep washing in fresh matter to rot. Beating coal is a low bar when the real rival is wind and sun.
  - id: ethiopia
    side: for
    answer_only: true
    label: the right to build
    claim: Poor countries have the right to use their rivers as rich ones did.
    paraphrases:
      - Ethiopia needs the Renaissance Dam.
      - Africa has barely tapped its hydro potential.
      - It's hypocritical for the West to say no after damming everything.
    rebuttals:
      - text: The people who fight these dams are mostly poor citizens of those same countries. Their villages are far from any grid, and solar panels would reach them years before the pylons do.
  - id: three-gorges
    side: for
    answer_only: true
    label: the Three Gorges Dam
    claim: A single great dam can replace many coal power stations.
    paraphrases:
      - Three Gorges powers tens of millions of homes.
      - Itaipu runs most of Paraguay and a chunk of Brazil.
      - You'd need thousands of wind turbines to match one.
    rebuttals:
      - text: The Three Gorges Dam drove more than a million people from their homes and brought landslides to its banks. The same power can be spread across roofs, deserts and seas without moving a city.
  - id: recreation
    side: for
    answer_only: true
    label: lakes and tourism
    claim: Reservoirs create lakes that people and wildlife can enjoy.
    paraphrases:
      - You get boating, fishing and tourism.
      - The Hoover Dam draws millions of visitors.
      - The new lake is a habitat for birds and lets ships go upriver.
    rebuttals:
      - text: A wild river draws visitors too, and holds species that live nowhere else. You swap it for an ordinary lake with a ring of bare mud.
  - id: not-nuclear
    side: for
    answer_only: true
    label: the comparison with nuclear
    claim: Dams provide steady clean power without the drawbacks of nuclear.
    paraphrases:
      - There's no radioactive waste.
      - Hydro can't melt down.
      - Reactors cost more and nobody wants one nearby.
    rebuttals:
      - text: The worst dam failures have killed more people outright than any reactor accident. And a nuclear station takes up a field, where a dam takes a valley and the river below it.
  - id: share-rivers
    side: for
    answer_only: true
    label: treaties on shared rivers
    claim: Treaties can share a dammed river fairly between countries.
    paraphrases:
      - The water still flows downstream after the turbines.
      - Brazil and Paraguay run Itaipu together.
      - Neighbours can agree on minimum releases.
    rebuttals:
      - text: Those agreements are tested in a drought, when the country upstream serves itself first. And no treaty sends on the silt or the fish.
  - id: three-gorges-cost
    side: against
    answer_only: true
    label: the cost of Three Gorges
    claim: The world's most famous dams have been social and environmental disasters.
    paraphrases:
      - Three Gorges displaced over a million people.
      - Belo Monte wrecked the Xingu in the Amazon.
      - Look at the Narmada protests in India.
    rebuttals:
      - text: Those projects show why sites and resettlement must be handled far better, and many dams have been. Count also the mountains of coal that would have been burned in their place, and the lives that would have cost.
  - id: nile
    side: against
    answer_only: true
    label: Egypt and the Nile
    claim: Dams on shared rivers set countries against each other.
    paraphrases:
      - Egypt has threatened Ethiopia over the Nile.
      - China controls the Mekong's tap.
      - We'll end up with water wars.
    rebuttals:
      - text: Shared rivers have produced far more treaties than wars. A power dam passes the water on once it is full, and can give its neighbours a steadier flow and cheap electricity.
  - id: removal
    side: against
    answer_only: true
    label: dams being removed
    claim: Rich countries are tearing dams down because they proved a mistake.
    paraphrases:
      - America removed the Klamath dams.
      - Salmon came straight back on the Elwha.
      - Europe is demolishing hundreds of river barriers.
    rebuttals:
      - text: The dams being removed are mostly small, old and of little use. Those same countries keep their big hydro stations and would never dream of doing without them.
  - id: silting
    side: against
    answer_only: true
    label: reservoirs silting up
    claim: Reservoirs fill with silt, so dams do not last as promised.
    paraphrases:
      - They clog up within decades.
      - Hydro isn't really renewable if the lake turns to mud.
      - Who pays to dismantle it at the end?
    rebuttals:
      - text: Modern dams have gates to flush silt through, and many old ones are still generating after a century. Panels and batteries would have been replaced several times over by then.
  - id: upgrade
    side: against
    answer_only: true
    label: upgrading existing dams
    claim: We should upgrade existing dams before building new ones.
    paraphrases:
      - Most dams don't even have turbines so retrofit them.
      - Put floating solar on the reservoirs we have.
      - Modernise old plants and save energy instead.
    rebuttals:
      - text: Upgrades are worth doing, and they add only a little while demand for electricity soars. The countries that most need power have few dams to upgrade.
  - id: batteries
    side: against
    answer_only: true
    label: batteries and wider grids
    claim: Batteries and wider grids can balance wind and solar without new dams.
    paraphrases:
      - Storage prices are plummeting.
      - The wind is always blowing somewhere.
      - South Australia does it with giant batteries.
    rebuttals:
      - text: Grid batteries run for hours, and a reservoir runs for months. The places that boast of them still burn gas through a calm week, or import somebody else's hydropower.
  - id: nuclear
    side: against
    answer_only: true
    label: nuclear power instead
    claim: Nuclear and geothermal power give steady electricity without harming rivers.
    paraphrases:
      - Just build reactors for baseload.
      - France did it with nuclear.
      - Kenya gets reliable power from geothermal.
    rebuttals:
      - text: Few poor countries can finance or staff a reactor, and geothermal needs the right rocks. Neither holds back a flood or stores water for the dry season.
  - id: ladders-fail
    side: against
    answer_only: true
    label: failed fish passes
    claim: Fish ladders and other fixes do not save a dammed river.
    paraphrases:
      - Salmon runs on the Columbia collapsed anyway.
      - The young get minced in the turbines.
      - Mekong catfish can't climb a ladder.
    rebuttals:
      - text: Where a migration really cannot be protected, we should build elsewhere, above natural waterfalls or on rivers already dammed. Warming water threatens fish in every river, and clean power is part of their defence.
  - id: broken-promises
    side: against
    answer_only: true
    label: unpaid compensation
    claim: Promises to compensate people displaced by dams are routinely broken.
    paraphrases:
      - They get dumped in slums with nothing.
      - Villagers without title deeds never see a penny.
      - The Tonga moved for Kariba waited decades for electricity.
    rebuttals:
      - text: That is a wrong done by governments, and lenders can withhold the money until people are rehoused. In Quebec the Cree won a lasting share of the benefits, so it can be done.
  - id: sites-gone
    side: against
    answer_only: true
    label: the best sites taken
    claim: The good sites for dams have already been used.
    paraphrases:
      - There aren't many suitable rivers left.
      - Flat or dry countries can't do hydro.
      - We should keep the last wild rivers free.
    rebuttals:
      - text: The best sites are taken in Europe and North America. Africa and the Himalayas have used only a small part of theirs, and that is where people lack power.
  - id: who-benefits
    side: against
    answer_only: true
    label: power for the few
    claim: Power from big dams goes to mines and cities while villages stay dark.
    paraphrases:
      - The pylons pass right over the locals' heads.
      - It's all for aluminium smelters and export.
      - Off-grid solar helps the rural poor more.
    rebuttals:
      - text: Mines and factories are the customers that pay for a national grid, which then reaches the villages. A rooftop panel charges a phone, but it will not run the plant that gives someone a wage.
  - id: concrete
    side: against
    answer_only: true
    label: concrete and construction
    claim: Building a dam releases huge amounts of carbon before it makes any power.
    paraphrases:
      - Cement is one of the dirtiest industries.
      - Think of all that concrete and steel.
      - Years of diggers and lorries aren't exactly green.
    rebuttals:
      - text: The concrete is poured once and the dam runs for generations. A well-sited one repays that carbon early in its life, while a coal plant emits more every day.
