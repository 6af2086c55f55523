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
    impact: A war on the other side of the world need not decide whether a pensioner can afford to heat her flat.
    rebuttals:
      - kind: turn
        text: Great rivers cross borders. A dam can leave you dependent on the country upstream, and make an enemy of the one downstream.
      - kind: shrink
        text: Wind and sunshine need no imported fuel either. They are also spread over many sites, while a dam is one large target.
    defence: Many rivers lie within one country, and shared ones can be run by treaty. Wind and sun alone still leave you importing gas for the gaps.
    question: Would you rather depend on your own rainfall or on a foreign pipeline?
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
    impact: The wall is designed for the rainfall of the past. With too little the country goes dark, and with too much the towns below are in danger.
    example: Drought at the Kariba Dam has left Zambia and Zimbabwe with long daily power cuts.
    rebuttals:
      - kind: turn
        text: Wilder rainfall is a reason to store more water. A reservoir catches the storm and carries you into the drought.
      - kind: shrink
        text: Well-maintained modern dams very seldom fail. Dry years are handled by sharing a grid with other regions and other sources.
    defence: A reservoir smooths one bad season, but it cannot survive several in a row. And it must be maintained for ever, through every war and budget crisis.
    question: How do you design a dam for a river whose future flow nobody knows?
