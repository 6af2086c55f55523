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
      - chain: nuclear power | + hastens | coal plant closures | - cut | carbon emissions
        because: a reactor can take over the same round-the-clock job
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
      - chain: nuclear power | - reduces | reliance on backup gas | + causes | winter price spikes
        because: reactors keep generating through weeks of dark and windless weather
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
      - chain: nuclear power | - displaces | coal mining | + causes | miners' deaths
        because: a lorry of uranium does the work of many coal trains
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
      - chain: nuclear power | - blunts | energy blackmail | - threatens | national independence
        because: no foreign ruler can turn off a fuelled reactor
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
      - chain: nuclear power | + spares | farmland | + supports | food production
        because: one site replaces many square miles of solar panels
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
      - chain: nuclear power | + leaves behind | paid-off plants | - hold down | energy bills
        because: a reactor runs for decades after its loans are cleared
        starts: topic
        ends: bad
    impact: Our grandchildren would inherit paid-off power stations, and the factories and skilled work that gather around them.
    rebuttals:
      - kind: deny
        text: Cheap running never makes up for the interest on a huge, late building project. New reactors need guaranteed high prices to get built at all.
      - kind: outweigh
        text: A very long life is also a very long bet. It ties customers to today's costs while other sources keep getting cheaper.
    defence: The first of a design is always dear. South Korea kept costs down by building the same reactor again and again.
    question: How many times would you have to replace a wind farm during one reactor's life?
  - id: demand
    side: for
    label: soaring demand for electricity
    claim: We need nuclear power to meet the coming surge in electricity demand.
    principle: clean-energy/first
    paraphrases:
      - Electric cars and heat pumps will double what we use.
      - AI data centres need huge amounts of power.
      - Renewables alone can't grow fast enough.
    paths:
      - chain: expanding nuclear power | + supports | electric heating and transport | - cut | carbon emissions
        because: each reactor adds enough steady supply for a large city
        starts: motion
        ends: bad
    impact: If clean supply only keeps up with new demand, the old gas plants never close. We have to replace today's grid and build another besides.
    rebuttals:
      - kind: deny
        text: Demand is rising now, and a reactor ordered today will miss it by a decade or more. Solar panels and batteries can be running next year.
      - kind: shrink
        text: Electric cars and heat pumps use far less energy than what they replace, and can draw it when the wind blows. The surge is smaller than it looks.
    defence: Demand will still be growing when those reactors open. The best sites for wind go first, so the last stretch is the hardest.
    question: What will run the heat pumps and the steelworks on a still January night?
  - id: skilled-jobs
    side: for
    label: jobs for industrial towns
    claim: Nuclear plants bring skilled jobs that last for generations.
    paraphrases:
      - It creates thousands of well-paid union jobs.
      - Coal workers can move to a reactor on the same site.
      - It rebuilds our engineering industry.
    paths:
      - chain: nuclear power | + creates | skilled jobs | + sustain | industrial towns
        because: a plant needs hundreds of trained staff for its whole life
        starts: topic
        ends: good
    impact: A solar farm is built in a season and then employs almost nobody. A reactor gives a former coal town a reason for its children to stay.
    rebuttals:
      - kind: turn
        text: All those salaries end up on the electricity bill. Needing more people to make the same power is a weakness.
      - kind: outweigh
        text: The same billions spent on insulation and wind would employ more people, sooner and in every town.
    defence: People will not vote to close a coal plant for a few months of fitting panels. Offer a career and you win their consent.
    question: What lasting work does your plan offer the town whose power station you close?
  - id: materials
    side: for
    label: less mining
    claim: Nuclear power needs far less mining than wind, solar and batteries.
    paraphrases:
      - Think of all the lithium and cobalt.
      - A pellet of uranium equals a tonne of coal.
      - Panels and turbine blades get dumped after twenty-five years.
    paths:
      - chain: nuclear power | - reduces | mining for metals | - scars | landscapes
        because: one reactor does the work of hundreds of turbines and their batteries
        starts: topic
        ends: good
    impact: Those metals are often dug in poor countries, where the poisoned rivers are out of our sight. Clean power should ask as little of them as it can.
    rebuttals:
      - kind: turn
        text: Uranium is mined too, and leaves radioactive spoil behind. Navajo communities are still living with it.
      - kind: deny
        text: The metal in a battery can be recycled, and many now use no cobalt at all. Uranium is dug up afresh for every refuelling.
    defence: Uranium is so dense in energy that a few mines supply the world. You cannot recycle a fleet of batteries until you have mined it.
    question: How much rock must be dug to store a week of a nation's electricity?
  - id: heavy-industry
    side: for
    label: clean heat for industry
    claim: Reactors can supply the heat that industry now gets from fossil fuels.
    principle: clean-energy/first
    paraphrases:
      - You can't run a chemical works on sunshine.
      - Nuclear can make clean hydrogen and desalinate water.
      - Waste heat can warm whole cities.
    paths:
      - chain: nuclear power | + supplies | clean industrial heat | - cuts | factory emissions
        because: a reactor makes steam around the clock without a flame
        starts: topic
        ends: bad
    impact: Much of the fuel that we burn goes to make heat. Unless we replace that, our factories either keep polluting or leave.
    example: The Beznau nuclear plant in Switzerland has heated nearby homes for decades.
    rebuttals:
      - kind: deny
        text: Today's reactors are not hot enough for steel or cement, and they stand far from the factories. Electric furnaces can run on any clean power.
      - kind: shrink
        text: Nuclear heat has been promised for half a century and remains a rarity. Few towns want a reactor close enough to pipe it.
    defence: Paper, food and many chemicals need only steam, which reactors make already. It is rare because gas was cheap and its pollution was free.
    question: What clean source will give a chemical works steam for every hour of the year?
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
      - chain: nuclear power | + locks in | high electricity prices | + deepen | fuel poverty
        because: investors demand decades of guaranteed payments before they build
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
      - chain: nuclear power | + fills | temporary waste stores | - endanger | nearby communities
        because: hardly any country has opened a permanent site for spent fuel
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
      - chain: nuclear power | + risks | mass evacuations | + cause | lasting trauma
        because: a radioactive plume goes wherever the wind takes it
        starts: topic
        ends: bad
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
      - chain: expanding nuclear power | - ties up | climate funding | + pays for | quick emission cuts
        because: billions sit in a building site for over a decade
        starts: motion
        ends: good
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
      - chain: nuclear power | + forces | wind farm shutdowns | - waste | cheap clean power
        because: a reactor must run flat out to repay its cost
        starts: topic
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
      - chain: nuclear power | + produces | plutonium stockpiles | - threaten | global security
        because: spent fuel can be reprocessed into material for bombs
        starts: topic
        ends: good
    impact: A plant has to stay in safe hands for generations, through whatever wars and governments those years bring.
    example: India's first nuclear test used plutonium from a reactor supplied for peaceful research.
    rebuttals:
      - kind: deny
        text: Reactor fuel is far too weak for a bomb, and most countries with reactors have never built one. They buy their fuel and accept inspectors.
      - kind: shrink
        text: A reactor is among the hardest targets there is, behind thick concrete and armed guards. Attackers have far easier choices.
    defence: Inspectors can be expelled, and guards do not stop an army. Ukraine's largest plant was seized in the middle of a war.
    question: Would you be content for every country to have the programme that you want for ours?
  - id: uranium
    side: against
    label: uranium mining
    claim: Mining uranium poisons land and the people who live on it.
    principle: environment/first
    paraphrases:
      - Look at what happened to the Navajo.
      - Nuclear isn't clean if you count the fuel cycle.
      - Radioactive tailings leak into groundwater.
    paths:
      - chain: nuclear power | + expands | uranium mining | - contaminates | drinking water
        because: every reactor needs fresh fuel for as long as it runs
        starts: topic
        ends: good
    impact: The electricity goes to distant cities. The dust and the cancers stay with people who were seldom asked.
    example: Hundreds of abandoned uranium mines still contaminate Navajo land.
    rebuttals:
      - kind: deny
        text: Those mines date from the weapons rush, before there were proper rules. Modern mines in Canada and Australia are closely monitored.
      - kind: outweigh
        text: Every energy source starts in a mine, and nuclear needs less digging than almost any. Batteries and panels have their poisoned rivers too.
    defence: Much of today's uranium comes from countries with weak oversight. The spoil stays radioactive long after the company has gone.
    question: Would you drink from a well beside the mine that fuels your reactor?
  - id: war-target
    side: against
    label: reactors as targets
    claim: Nuclear plants become targets and hostages in a conflict.
    paraphrases:
      - Look at Zaporizhzhia.
      - What if terrorists fly a plane into one?
      - A cyberattack could knock out the cooling.
    paths:
      - chain: nuclear power | + creates | military targets | - threaten | national security
        because: an enemy can menace a whole region by shelling one site
        starts: topic
        ends: good
    impact: To build a reactor is to bet on peace for the rest of the century. Nobody ever held a country to ransom with a wind farm.
    example: Russian forces seized the Zaporizhzhia nuclear plant, which then repeatedly lost its outside power.
    rebuttals:
      - kind: turn
        text: Ukraine's reactors kept its lights on while its other power stations were bombed to pieces. They were the plants that Russia hesitated to destroy.
      - kind: shrink
        text: A reactor sits under thick reinforced concrete with armed guards around it. A dam or a chemical works is a far softer target.
    defence: Nobody needs to break the dome. Cut the power lines and the cooling water, and the fuel does the rest.
    question: Can you promise that no war will reach that site in the next sixty years?
  - id: cooling-water
    side: against
    label: cooling water
    claim: Reactors depend on cooling water that a warming world cannot guarantee.
    principle: environment/first
    paraphrases:
      - France had to turn plants down in the heatwave.
      - They dump hot water into rivers and kill fish.
      - Droughts and rising seas put the sites at risk.
    paths:
      - chain: nuclear power | + causes | river warming | - kills | fish
        because: much of a reactor's heat is carried off in its cooling water
        starts: topic
        ends: good
    impact: In a heatwave we must choose between the river and the grid, just when both are under most strain.
    example: France has had to cut reactor output in hot summers to protect its rivers.
    rebuttals:
      - kind: shrink
        text: Heatwaves cost reactors a sliver of their yearly output. Solar power loses all of its output every night.
      - kind: deny
        text: Reactors can use the sea or cooling towers. One of America's largest runs in the Arizona desert on treated sewage.
    defence: Those fixes add to a cost that is already too high, and coasts have floods of their own. These plants must cope with the climate at the end of the century.
    question: Which river can you guarantee will still be cool and full in fifty years?
  - id: clean-up
    side: against
    label: the hidden public bill
    claim: Taxpayers are left with the clean-up and the risks of nuclear power.
    paraphrases:
      - Decommissioning costs billions.
      - No private insurer will cover a meltdown.
      - It only survives on subsidies and bailouts.
    paths:
      - chain: nuclear power | + leaves | huge clean-up bills | - drain | public finances
        because: a dead reactor takes decades to dismantle and earns nothing
        starts: topic
        ends: good
    impact: Investors take the income, and people not yet born get the bill for electricity that they never used.
    example: Cleaning up Sellafield is expected to take Britain about a century.
    rebuttals:
      - kind: deny
        text: Modern operators pay into a clean-up fund with every unit that they sell. The notorious bills come from early sites built for weapons.
      - kind: outweigh
        text: Wind and solar were built on subsidy too, and fossil fuels pay nothing for the climate. Clean, steady power is worth public money.
    defence: Those funds rest on the industry's own estimates, which keep proving too low. When the fund runs out, the state cannot walk away.
    question: If reactors are such a sound investment, why must the law cap their owners' liability?
  - id: france
    side: for
    answer_only: true
    label: the French example
    claim: France shows that nuclear power can clean up a grid quickly.
    paraphrases:
      - They get about seventy per cent from reactors.
      - Sweden and Ontario did it too.
      - The French built dozens in fifteen years.
    rebuttals:
      - text: That was half a century ago, and France cannot repeat it. Its newest reactor, at Flamanville, came in over a decade late and at several times its budget.
  - id: germany
    side: for
    answer_only: true
    label: Germany's phase-out
    claim: Germany shows the cost of turning away from nuclear power.
    paraphrases:
      - They shut their reactors and burned coal.
      - The Energiewende made them depend on Russian gas.
      - German power is dirtier than French after all that spending.
    rebuttals:
      - text: Closing reactors that were already paid for is a different question from building new ones. Germany's coal use has still fallen, because renewables grew faster than any reactor could.
  - id: small-reactors
    side: for
    answer_only: true
    label: small modular reactors
    claim: Small modular reactors will be cheaper and quicker to build.
    paraphrases:
      - SMRs come off a factory line.
      - Rolls-Royce is designing mini reactors.
      - Mass production solves the overruns.
    rebuttals:
      - text: Hardly any small reactors are running, and America's flagship project was cancelled as its price soared. We cannot plan a grid around a brochure.
  - id: waste-small
    side: for
    answer_only: true
    label: manageable waste
    claim: Nuclear waste is small in volume and can be safely buried.
    paraphrases:
      - All of it would fit on a football pitch.
      - Finland has built a deep repository.
      - Dry casks have never hurt anybody.
    rebuttals:
      - text: The trouble is how long it lasts, however little room it takes. After generations of reactors, nearly all spent fuel is still in temporary stores because no community will have it.
  - id: modern-safe
    side: for
    answer_only: true
    label: safer modern designs
    claim: Modern reactors cannot fail as Chernobyl did.
    paraphrases:
      - That was a Soviet design with no containment.
      - New plants have passive safety and shut themselves down.
      - Almost nobody died from radiation at Fukushima.
    rebuttals:
      - text: Japan was told that its reactors were nothing like Chernobyl, and whole towns were still emptied for years. Each design is proof against the last accident.
  - id: thorium
    side: for
    answer_only: true
    label: new fuels
    claim: Advanced reactors will solve the problems of fuel and waste.
    paraphrases:
      - Thorium can't melt down.
      - Fast breeders burn old waste.
      - We can recycle spent fuel like the French.
    rebuttals:
      - text: Breeders and thorium have been nearly ready for decades, and most attempts were closed as costly failures. The reactors that you would really order are the ordinary kind.
  - id: batteries
    side: for
    answer_only: true
    label: the limits of batteries
    claim: Batteries cannot store enough to cover long spells without wind.
    paraphrases:
      - They last four hours, not two weeks.
      - Solar only looks cheap if you ignore storage.
      - Count the full system cost and nuclear wins.
    rebuttals:
      - text: Long lulls are met by linking distant grids, by hydro and by stored fuel in cheap standby plants. A reactor has to run all year, so it is a ruinous way to cover a fortnight.
  - id: both
    side: for
    answer_only: true
    label: nuclear alongside renewables
    claim: We should build nuclear power and renewables together.
    paraphrases:
      - It's not either or.
      - We need every low-carbon tool.
      - Don't put all your eggs in one basket.
    rebuttals:
      - text: Each pound can be spent only once. Put into wind and solar, it buys more clean power and buys it years sooner.
  - id: korea
    side: for
    answer_only: true
    label: building in series
    claim: Reactors are affordable where countries build them in series.
    paraphrases:
      - South Korea does it on time and on budget.
      - China builds one in five or six years.
      - It's red tape that makes them expensive.
    rebuttals:
      - text: Korea's record came with a scandal over forged safety certificates, and China has cheap state loans and no objectors. Even in France, costs rose as the series went on.
  - id: fear
    side: for
    answer_only: true
    label: exaggerated fears
    claim: Fear of nuclear power is out of all proportion to the risk.
    paraphrases:
      - You get more radiation from a flight or a banana.
      - It's like being scared of planes.
      - People confuse reactors with bombs.
    rebuttals:
      - text: A reactor on a normal day does not worry me. It takes a vast and costly effort to keep every day normal, and one failure can empty a province.
  - id: safeguards
    side: for
    answer_only: true
    label: inspected fuel
    claim: Civil nuclear power can be kept separate from weapons.
    paraphrases:
      - Reactor fuel is nowhere near weapons grade.
      - The IAEA inspects everything.
      - Japan and Canada have reactors and no bombs.
    rebuttals:
      - text: Inspectors can be expelled, and the skills and machines stay behind. India made its first bomb with a reactor supplied for peaceful use.
  - id: start-now
    side: for
    answer_only: true
    label: starting now
    claim: Long building times are a reason to start on reactors now.
    paraphrases:
      - We'll still need clean power in 2040.
      - People said it was too slow twenty years ago.
      - Net zero is a marathon.
    rebuttals:
      - text: Carbon saved this decade counts for more than carbon saved in the next. By the time that your reactor opens, it will face rivals that have been getting cheaper all along.
  - id: chernobyl
    side: against
    answer_only: true
    label: Chernobyl and Fukushima
    claim: Chernobyl and Fukushima prove that reactors cannot be made safe.
    paraphrases:
      - Pripyat is still a ghost town.
      - If Japan can't do it safely who can?
      - Human error and earthquakes will always happen.
    rebuttals:
      - text: Count both disasters in full and nuclear power has still killed about as few for its output as wind has. Fossil fuels kill more every week just by working as designed.
  - id: hinkley
    side: against
    answer_only: true
    label: recent building fiascos
    claim: Recent reactor projects have been financial fiascos.
    paraphrases:
      - Hinkley Point C is years late and billions over.
      - Look at Vogtle and Flamanville.
      - Westinghouse went bankrupt.
    rebuttals:
      - text: Those were first attempts by countries that had not built for a generation. South Korea kept its teams together and repeated one design, at a fraction of the cost.
  - id: solar-cheap
    side: against
    answer_only: true
    label: ever cheaper solar
    claim: Solar, wind and batteries keep getting cheaper while nuclear does not.
    paraphrases:
      - Solar is the cheapest electricity in history.
      - Battery prices have collapsed.
      - The market has already chosen renewables.
    rebuttals:
      - text: That is the price of power when the weather provides it. Add the storage and cables for a dark, still fortnight, and a grid with some reactors can be the cheaper one.
  - id: finite
    side: against
    answer_only: true
    label: limited uranium
    claim: Uranium is a finite fuel that will run out.
    paraphrases:
      - Nuclear isn't renewable.
      - We only have about a century of reserves.
      - You're swapping one mined fuel for another.
    rebuttals:
      - text: Known reserves last for generations, and more is found whenever anyone looks. Beyond that, spent fuel can be reused and the sea holds a vast supply.
  - id: russian-fuel
    side: against
    answer_only: true
    label: imported reactor fuel
    claim: Nuclear power leaves us dependent on foreign fuel.
    paraphrases:
      - Russia dominates enrichment.
      - The uranium comes from Kazakhstan and Niger.
      - Nobody can embargo the wind.
    rebuttals:
      - text: Canada and Australia have plenty of uranium, and we can enrich it ourselves and stock years of it. Most solar panels, meanwhile, come from a single country.
  - id: nimby
    side: against
    answer_only: true
    label: local opposition
    claim: People do not want a reactor near their homes.
    paraphrases:
      - Would you live next to one?
      - House prices would collapse.
      - Protests and lawsuits will block every site.
    rebuttals:
      - text: Support is often strongest in the towns that already have a plant, because they know the people who work there. We can build on those sites first.
  - id: efficiency
    side: against
    answer_only: true
    label: using less energy
    claim: Saving energy is better than building reactors.
    paraphrases:
      - Insulate homes instead.
      - The cheapest power is the power you don't use.
      - Smart grids can shift demand.
    rebuttals:
      - text: Insulate every house and we will still need far more electricity, because cars, heating and factories are all switching to it. Saving shrinks the gap and cannot close it.
  - id: inflexible
    side: against
    answer_only: true
    label: inflexible reactors
    claim: Large reactors are too inflexible for a modern grid.
    paraphrases:
      - Baseload is an outdated idea.
      - You can't ramp them up and down.
      - When one trips you lose a gigawatt at once.
    rebuttals:
      - text: French reactors turn up and down every day to follow demand. Their outages are mostly planned and come one at a time, while the sun sets on every panel together.
  - id: radiation
    side: against
    answer_only: true
    label: living with radiation
    claim: Routine radiation from nuclear plants harms people nearby.
    paraphrases:
      - There are leukaemia clusters around them.
      - They leak tritium into the water.
      - Workers get cancer.
    rebuttals:
      - text: A plant's neighbours get a tiny fraction of the dose that they get from the ground beneath them. Decades of searching have not shown that it makes anyone ill.
  - id: concrete
    side: against
    answer_only: true
    label: emissions from construction
    claim: Nuclear power is not carbon free once construction is counted.
    paraphrases:
      - Think of all that concrete and steel.
      - Enrichment uses loads of energy.
      - The lifecycle emissions are hidden.
    rebuttals:
      - text: Count the mine, the concrete and the demolition, and nuclear comes out about level with wind. It makes so much power for so long that the building hardly registers.
  - id: unproven
    side: against
    answer_only: true
    label: unproven new designs
    claim: The promised new reactors do not yet exist.
    paraphrases:
      - SMRs are vapourware.
      - NuScale got cancelled.
      - Thorium is always twenty years away.
    rebuttals:
      - text: My case needs no new invention. Hundreds of ordinary reactors are running today, and I would build more of the best of them.
  - id: weak-states
    side: against
    answer_only: true
    label: countries with weak regulators
    claim: Many countries lack the institutions to run reactors safely.
    paraphrases:
      - What about corrupt or unstable states?
      - Poor nations can't afford them.
      - There aren't enough trained engineers and inspectors.
    rebuttals:
      - text: Most emissions come from countries that already run reactors, so expansion can begin there. Newcomers can train up under international inspection, as the Emirates did.
