format: 1
id: nuclear-power
motion: We should expand nuclear power
topic_side: for
same:
  - We should expand nuclear energy
  - We should build more nuclear power stations
  - We should build more nuclear power plants
  - We should build new nuclear reactors
  - We should invest in nuclear power
  - We should invest in nuclear energy
  - We should use more nuclear power
  - We should increase the use of nuclear energy
  - We should embrace atomic energy
  - Nuclear power does more good than harm
  - We support nuclear power
  - We support nuclear energy
opposite:
  - We should ban nuclear power
  - We should ban nuclear energy
  - We should phase out nuclear power
  - We should abandon nuclear energy
  - We should abolish nuclear power
  - We should close nuclear power stations
  - We should shut down nuclear power plants
  - We should stop building nuclear reactors
  - Nuclear power does more harm than good
  - We oppose nuclear power
  - We oppose nuclear energy
author: model-written
points:
  - id: climate
    side: for
    label: cutting carbon
    claim: Nuclear power cuts the emissions that drive climate change.
    principle: clean-energy/first
    paraphrases:
      - Reactors produce almost no carbon dioxide.
      - We can't reach net zero without it.
      - It is clean energy that replaces coal and gas.
      - Nuclear helps fight global warming.
    paths:
      - chain: nuclear power | - displaces | fossil fuels | + drive | climate change
        because: a reactor makes electricity without burning anything
        starts: topic
        ends: bad
    impact: Cars, heating and factories all have to run on clean electricity, and whatever we fail to build will be made up with gas.
    example: France built a fleet of reactors and has some of the lowest-carbon electricity in Europe.
    rebuttals:
      - kind: turn
        text: The same money buys more clean power from wind and solar, years sooner. Coal keeps burning while we wait for a reactor.
      - kind: shrink
        text: Reactors ordered now will cut no carbon for well over a decade. They miss the years that matter most for the climate.
    defence: Wind and solar make the first cuts cheaply. It is the last stretch, getting rid of the gas backup, that needs reactors, and we must start them now.
    question: Why has France's electricity long been so much cleaner than Germany's?
  - id: reliable
    side: for
    label: power in all weathers
    claim: Nuclear power keeps running when the wind and sun do not.
    paraphrases:
      - Renewables are intermittent.
      - We need steady baseload electricity.
      - Reactors work day and night.
      - Batteries can't cover a calm winter week.
    paths:
      - chain: nuclear power | + provides | a steady supply | - prevents | blackouts
        because: reactors run day and night whatever the wind does
        starts: topic
        ends: bad
    impact: Hospitals and heat pumps need electricity most on a still, freezing evening, just when turbines and panels give least.
    rebuttals:
      - kind: deny
        text: A steady supply can come from storage, long-distance cables and flexible demand. The wind is always blowing somewhere.
      - kind: turn
        text: Reactors fail in very large lumps. France had much of its fleet offline at once, in the middle of an energy crisis.
    defence: Batteries cover hours, and a winter calm can sit over a continent for days. Reactor outages are mostly planned for when demand is low.
    question: What powers the country through a windless week in January?
  - id: safe
    side: for
    label: the safety record
    claim: Nuclear power kills far fewer people than the fuels it replaces.
    paraphrases:
      - It is one of the safest energy sources.
      - Air pollution from coal is much deadlier.
      - Modern reactors have excellent safety systems.
      - Fear of radiation is exaggerated.
    paths:
      - chain: nuclear power | - cuts | air pollution | + causes | early deaths
        because: a reactor sends no soot or fumes up a chimney
        starts: topic
        ends: bad
    impact: Smoke from power stations kills quietly every day, and nobody makes a television drama about it.
    rebuttals:
      - kind: deny
        text: Coal is the wrong comparison. The choice for new power is between reactors and renewables, and no solar farm ever emptied a city.
      - kind: shrink
        text: Counting deaths leaves out most of the damage from a nuclear accident. Whole towns lose their homes and land for decades.
    defence: Coal and gas are what really fill the gap. When Japan shut its reactors, it burned more of both.
    question: Why accept deaths from smoke every year to avoid an accident that may never come?
  - id: independence
    side: for
    label: energy security
    claim: Nuclear power frees a country from relying on imported gas.
    paraphrases:
      - We wouldn't depend on Russia for energy.
      - It gives us energy independence.
      - Uranium is easy to stockpile.
      - Bills would be protected from oil and gas price spikes.
    paths:
      - chain: nuclear power | - reduces | gas imports | - weaken | energy security
        because: years of reactor fuel can be stored in one building
        starts: topic
        ends: good
    impact: A family's heating bill should not be set by a war abroad or a ruler's hand on a pipeline.
    example: Energy bills soared across Europe when Russia cut gas supplies after invading Ukraine.
    rebuttals:
      - kind: deny
        text: Most countries import their reactor fuel too, and Russia is a leading enricher of uranium. You swap one dependence for another.
      - kind: shrink
        text: Wind and sunshine need no imports of fuel at all. They deliver the same independence sooner.
    defence: Canada and Australia mine uranium, and a stockpile buys years to change supplier. A gas cut bites within weeks.
    question: Which is easier to use as blackmail, a pipeline or a warehouse that we have already filled?
  - id: land
    side: for
    label: a small footprint
    claim: Nuclear power produces vast amounts of energy on very little land.
    paraphrases:
      - Wind and solar farms take up huge areas.
      - Uranium is incredibly energy dense.
      - One plant can power millions of homes.
      - It leaves more room for nature and farming.
    paths:
      - chain: nuclear power | - limits | energy sprawl | - destroys | wildlife habitats
        because: one compact site can supply a whole city
        starts: topic
        ends: good
    impact: In a crowded country, every hillside that is not needed for power can stay as farm or forest.
    rebuttals:
      - kind: shrink
        text: Land is seldom the limit. Panels go on roofs, turbines go out to sea, and sheep graze beneath both.
      - kind: deny
        text: A reactor's footprint goes well beyond its fence. Add the uranium mines, the waste sites and the water it takes for cooling.
    defence: Panels and batteries need mines as well, and far more material for the same power. Roofs alone will not run a steelworks.
    question: How much countryside would you cover to match a single reactor?
  - id: long-life
    side: for
    label: a lasting investment
    claim: A reactor repays its cost with generations of cheap electricity.
    paraphrases:
      - Once built they are cheap to run.
      - Plants last sixty years or more.
      - Nuclear creates skilled long-term jobs.
      - Building in series and small modular reactors bring costs down.
    paths:
      - chain: nuclear power | + delivers | stable electricity prices | + support | industrial jobs
        because: fuel is a tiny part of what a reactor costs
        starts: topic
        ends: good
    impact: Our grandchildren would inherit paid-off power stations, and the factories and skilled work that gather around them.
    rebuttals:
      - kind: deny
        text: Cheap running never makes up for the interest on a huge, late building project. New reactors need guaranteed high prices to get built at all.
      - kind: outweigh
        text: A very long life is also a very long bet. It ties customers to today's costs while other sources keep getting cheaper.
    defence: The first of a design is always dear. South Korea kept costs down by building the same reactor again and again.
    question: How many times would you have to replace a wind farm during one reactor's life?
  - id: cost
    side: against
    label: cost overruns
    claim: New reactors cost far more than other clean power.
    paraphrases:
      - Nuclear plants always go over budget.
      - Wind and solar are much cheaper.
      - It can't survive without huge subsidies.
      - The money would be better spent on renewables.
    paths:
      - chain: nuclear power | + brings | cost overruns | + raise | energy bills
        because: each plant is a giant project built on borrowed money
        starts: topic
        ends: bad
    impact: Households pay for the overrun for decades, and money sunk in one site cannot insulate a home or build a wind farm.
    example: Hinkley Point C in Britain and Vogtle in the United States both ran years late and far over budget.
    rebuttals:
      - kind: deny
        text: Wind and solar look cheaper only when you leave out the storage, cables and backup. Compare the cost of power that is there on demand.
      - kind: shrink
        text: The famous overruns were first attempts by countries that had forgotten how to build. A steady programme of one design costs much less.
    defence: We have been promised a cheaper next reactor for generations. Even in France they got dearer, while panels and batteries keep falling in price.
    question: If reactors are good value, why will investors not build them without public guarantees?
  - id: waste
    side: against
    label: radioactive waste
    claim: Nuclear power leaves waste that stays dangerous for thousands of years.
    principle: environment/first
    paraphrases:
      - There is nowhere safe to put spent fuel.
      - We are dumping toxic waste on future generations.
      - Radioactive material could leak into groundwater.
      - Nobody has solved the disposal problem.
    paths:
      - chain: nuclear power | + produces | radioactive waste | - endangers | future generations
        because: spent fuel outlasts any container or government yet made
        starts: topic
        ends: good
    impact: We get a few decades of electricity, and people who never used it inherit the danger and the bill.
    example: The United States chose Yucca Mountain for its spent fuel decades ago, and has never opened it.
    rebuttals:
      - kind: shrink
        text: Spent fuel is solid, small in volume and kept in sealed casks. Finland has dug a deep store for it in stable rock.
      - kind: outweigh
        text: Nuclear waste is contained and counted. The waste from burning gas goes straight into the sky, and will harm our descendants far more.
    defence: After all these decades, most countries still keep it in temporary stores. One site in Finland does not take anybody else's.
    question: Which town will take the waste, and has it agreed?
  - id: accident
    side: against
    label: the risk of disaster
    claim: A single nuclear accident can devastate a whole region.
    paraphrases:
      - Look at Chernobyl and Fukushima.
      - A meltdown would be catastrophic.
      - Radiation leaks cause cancer.
      - Earthquakes and human error can never be ruled out.
    paths:
      - chain: nuclear power | + risks | radioactive contamination | - destroys | communities
        because: a reactor core can melt when its cooling fails
        starts: topic
        ends: good
    impact: Families leave with one suitcase and never go home, and their farms are unusable for a generation.
    example: The meltdowns at Fukushima forced whole towns to be evacuated for years.
    rebuttals:
      - kind: shrink
        text: The great accidents happened in old designs. New reactors are built to contain a meltdown, and many can cool themselves without power.
      - kind: outweigh
        text: Even counting every accident, nuclear power has killed far fewer people than coal or gas for the energy it gives.
    defence: Every reactor that failed had been declared safe. Accidents come from what the designers did not think of.
    question: If the risk is so small, why do operators need a law to cap their liability?
  - id: slow
    side: against
    label: years of building
    claim: Reactors take too long to build to meet the climate emergency.
    paraphrases:
      - A new plant takes fifteen or twenty years.
      - We need to cut emissions now.
      - Solar farms can be up in months.
      - Nuclear projects are always delayed.
    paths:
      - chain: expanding nuclear power | + prolongs | fossil fuel burning | + drives | climate change
        because: old plants keep running through years of planning and construction
        starts: motion
        ends: bad
    impact: Carbon released while we wait stays in the air for centuries, however clean the reactor is when it opens.
    example: France's Flamanville reactor was connected to the grid more than a decade late.
    rebuttals:
      - kind: deny
        text: Reactors can be built quickly by a country that commits to them. France moved most of its electricity to nuclear in under twenty years.
      - kind: outweigh
        text: Demand for clean power will still be growing in twenty years. A long build is a reason to start today.
    defence: That speed came from an industry and a workforce that no longer exist. Rebuilding them is one more delay before the first concrete is poured.
    question: What cuts emissions in all the years before your first reactor opens?
  - id: renewables
    side: against
    label: the renewable alternative
    claim: Renewables with storage can supply clean power without new reactors.
    paraphrases:
      - Wind, solar and hydro can meet our needs.
      - Batteries are improving all the time.
      - Nuclear diverts investment from green energy.
      - Uranium runs out and sunshine doesn't.
    paths:
      - chain: expanding nuclear power | - crowds out | renewable investment | + delivers | clean electricity
        because: both draw on the same budgets and engineers
        starts: motion
        ends: good
    impact: If we can have clean power with no spent fuel and no evacuation plan, there is no reason to take on either.
    rebuttals:
      - kind: deny
        text: Big grids that run almost wholly on renewables rely on dams. Countries without the mountains still burn gas whenever the wind drops.
      - kind: turn
        text: Some nuclear makes renewables easier, by cutting the storage and spare capacity that they need. Ruling it out makes a clean grid dearer.
    defence: Storage is growing faster than almost anyone forecast. A reactor must run flat out to pay its debts, which makes it a poor partner for wind.
    question: Why order a reactor for twenty years' time on the bet that storage will not have improved?
  - id: weapons
    side: against
    label: bombs and sabotage
    claim: More nuclear power means more chances for nuclear material to be used in attacks.
    paraphrases:
      - Civil programmes lead to weapons proliferation.
      - Power plants are targets for terrorists.
      - Enriched uranium could end up in a bomb.
      - Reactors become hostages in a war.
    paths:
      - chain: nuclear power | + spreads | enrichment technology | + enables | nuclear proliferation
        because: the machines that make reactor fuel can also make bomb fuel
        starts: topic
        ends: bad
    impact: A plant has to stay in safe hands for generations, through whatever wars and governments those years bring.
    example: India's first nuclear test used plutonium from a reactor supplied for peaceful research.
    rebuttals:
      - kind: deny
        text: Reactor fuel is far too weak for a bomb, and most countries with reactors have never built one. They buy their fuel and accept inspectors.
      - kind: shrink
        text: A reactor is among the hardest targets there is, behind thick concrete and armed guards. Attackers have far easier choices.
    defence: Inspectors can be expelled, and guards do not stop an army. Ukraine's largest plant was seized in the middle of a war.
    question: Would you be content for every country to have the programme that you want for ours?
