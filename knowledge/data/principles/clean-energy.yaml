format: 1
id: clean-energy
name: Clean energy
first:
  text: Burning fossil fuels is heating the planet. Moving to clean energy is a duty, and it gets harder with every year that we wait.
  weighing:
    - An economy can recover from a costly decade. The carbon that we release will be warming the world for centuries.
    - The bill does not disappear if we refuse it. It grows, and goes to people who did the least to cause it.
  points:
    - id: climate
      label: climate damage
      claim: We must cut emissions quickly to avoid the worst of climate change.
      paraphrases:
        - Global warming is an emergency and fossil fuels are the cause.
        - We're running out of time to reach net zero.
        - Burning coal means more floods and droughts.
        - Unless we get off petrol cars, island nations will go under.
      paths:
        - chain: '[SUBJECT] | - cuts | carbon emissions | + drive | climate change'
          because: less of our energy comes from coal and oil and gas
          ends: bad
        - chain: '[SUBJECT] | + locks in | carbon emissions | + drive | climate change'
          because: fossil fuels stay in use for years longer
          ends: bad
      impact: Failed harvests and flooded homes come first to the people who can least afford to move.
      rebuttals:
        - kind: shrink
          text: The climate responds to the whole world's emissions. This one step barely changes the total while the largest emitters carry on.
        - kind: turn
          text: Rushing to cut emissions makes people poorer and angrier. They then vote out climate policy altogether, and you lose more time than you saved.
      defence: Every source of emissions looks small taken alone. Each bit of warming avoided is damage avoided, and nobody follows a country that will not move.
      question: If this is not the place to cut emissions, where is?
    - id: clean-air
      label: the air we breathe
      claim: Dirty energy poisons the air and makes people ill.
      paraphrases:
        - Pollution from fossil fuels kills people every year.
        - Clean power means healthier lungs.
        - Kids near busy roads get asthma from exhaust fumes.
        - Towns next to coal plants are choked with smog.
      paths:
        - chain: '[SUBJECT] | - reduces | air pollution | - damages | public health'
          because: less fuel gets burned near where people live
          ends: good
        - chain: '[SUBJECT] | + prolongs | air pollution | - damages | public health'
          because: more fuel gets burned near where people live
          ends: good
      impact: Children and the old pay with their lungs for energy that only looks cheap.
      rebuttals:
        - kind: shrink
          text: Filters and modern engines remove much of the dirt from the air. We can have that gain without replacing the whole energy system.
        - kind: outweigh
          text: Dirty air harms health, and so does a home that you cannot afford to heat. Cheap power keeps people alive too.
      defence: Filters catch only part of it, and they cost money for as long as you keep burning. Fuel that is never burned needs no filter.
      question: Would you raise your own children downwind of a coal plant?
    - id: green-growth
      label: the new energy economy
      claim: Investing in clean energy brings new industries and falling costs.
      paraphrases:
        - The green transition creates loads of jobs.
        - Renewables are getting cheaper than fossil fuels anyway.
        - Solar panel prices collapsed once we built them at scale.
        - Whoever leads on electric cars will own the future market.
      paths:
        - chain: '[SUBJECT] | + attracts | clean investment | + creates | skilled jobs'
          because: firms build where they can count on future demand
          ends: good
        - chain: '[SUBJECT] | - deters | clean investment | + creates | skilled jobs'
          because: firms see that the old fuels will keep their advantage
          ends: good
      impact: Those who move early get the factories and the skills. Those who wait will be buying from them.
      rebuttals:
        - kind: deny
          text: Green jobs that rely on public support are paid for by jobs lost elsewhere. The factories tend to go wherever labour is cheapest.
        - kind: turn
          text: If clean energy is getting cheaper so fast, it pays to wait. Hurrying means buying today's dear version in place of tomorrow's cheap one.
      defence: Costs fall because somebody builds and learns. And the work of fitting and maintaining things cannot be shipped abroad.
      question: Which do you expect to be growing in thirty years, clean energy or fossil fuels?
    - id: independence
      label: energy independence
      claim: Relying on fossil fuels leaves us exposed to shortages and price shocks.
      paraphrases:
        - Oil and gas will run out one day.
        - We shouldn't depend on dictators for our energy.
        - Bills soared when Russia cut off the gas.
        - Nobody can put an embargo on our wind and sunshine.
      paths:
        - chain: '[SUBJECT] | - reduces | fossil fuel dependence | + brings | price shocks'
          because: more of our needs are met without oil or gas
          ends: bad
        - chain: '[SUBJECT] | + deepens | fossil fuel dependence | + brings | price shocks'
          because: we stay tied to markets that we cannot control
          ends: bad
      impact: A war on the other side of the world should not decide whether a pensioner can heat her home.
      example: When Russia cut gas supplies to Europe in 2022, energy bills soared across the continent.
      rebuttals:
        - kind: turn
          text: Clean energy swaps one dependence for another. The minerals and equipment come from even fewer countries than oil does.
        - kind: deny
          text: Security of supply comes from having many sources and good reserves. Giving up fuels leaves us with fewer options in a crisis.
      defence: If the supply of equipment stops, what we have built keeps running. If the supply of fuel stops, everything stops.
      question: What is your plan for the next time that oil and gas prices spike?
    - id: polluter-pays
      label: who pays for emissions
      claim: Those who profit from fossil fuels are passing the cost to people who did not.
      paraphrases:
        - The polluter should pay.
        - The people who emitted least are suffering most.
        - Pacific islands are drowning for the rich world's emissions.
        - Oil firms keep the profits while we pay for the floods.
      paths:
        - chain: '[SUBJECT] | - shrinks | unpaid climate damage | + deepens | global poverty'
          because: big emitters have to face the cost of what they burn
          ends: bad
        - chain: '[SUBJECT] | + swells | unpaid climate damage | + deepens | global poverty'
          because: big emitters carry on without paying for what they burn
          ends: bad
      impact: A farmer who has burned almost nothing loses the harvest, so that somebody far richer can go on calling their fuel cheap.
      rebuttals:
        - kind: deny
          text: Fossil fuels did not profit only a guilty few. They make the fertiliser, medicine and transport that poor people everywhere depend on.
        - kind: turn
          text: Send the bill to fossil fuel producers and they add it to the price. It ends up with whoever has an old car and a cold house.
      defence: Everyone gained a little, but some gained vastly more and kept going once they knew the damage. Money taken from them can protect those who cannot pay.
      question: If those who caused the damage should not pay for it, who should?
second:
  text: Affordable, reliable energy is what everything else runs on. Forcing the pace of change puts a heavy burden on ordinary people.
  weighing:
    - The bills and the lost jobs are certain, and they come now. The gain to the climate depends on what the rest of the world does.
    - A prosperous society can invent and adapt its way through climate change. A poorer one can do neither.
  points:
    - id: bills
      label: energy bills
      claim: Forcing a switch to clean energy raises the cost of living.
      paraphrases:
        - Going green is too expensive for normal people.
        - The poor get hit hardest by higher energy prices.
        - A carbon tax makes it dearer just to drive to work.
        - Most families can't afford a heat pump.
      paths:
        - chain: '[SUBJECT] | - holds down | energy bills | + deepen | poverty'
          because: people can keep using what is already built and paid for
          ends: bad
        - chain: '[SUBJECT] | + raises | energy bills | + deepen | poverty'
          because: the cost of replacing working equipment is passed to households
          ends: bad
      impact: Energy is in the price of food, travel and warmth, and it takes the biggest share from the smallest incomes.
      rebuttals:
        - kind: deny
          text: Clean energy is no longer the expensive option. Wind and solar are among the cheapest new power, and they have no fuel bill.
        - kind: outweigh
          text: Higher bills can be offset for those in need. Nobody can send a rebate for a failed harvest or a flooded town.
      defence: The price of a panel is not the price of a system. Households also pay for the new cables, the storage and the backup.
      question: How much more should a struggling family have to pay?
    - id: jobs
      label: industrial jobs
      claim: A rushed energy transition destroys jobs in the places that depend on them.
      paraphrases:
        - Whole industries will shut and workers will be laid off.
        - Climate rules make our businesses uncompetitive.
        - Mining towns die when the pit closes.
        - Steelworks will just move to China and pollute there.
      paths:
        - chain: '[SUBJECT] | + protects | industrial jobs | + sustain | local communities'
          because: employers can count on energy at a price they can bear
          ends: good
        - chain: '[SUBJECT] | - destroys | industrial jobs | + sustain | local communities'
          because: heavy energy users move to wherever costs are lowest
          ends: good
      impact: When the main employer goes, the shops and the young people follow, and the town may never recover.
      rebuttals:
        - kind: turn
          text: Jobs tied to fossil fuels are going whatever we decide. Starting early gives workers a planned change in place of a sudden collapse.
        - kind: outweigh
          text: Jobs lost in the energy transition can be replaced, and we should pay to do it. They are far fewer than the livelihoods that a hotter world would wreck.
      defence: Workers have heard promises of a fair transition before. The closures come on time and the new jobs do not.
      question: What job, in which town, are you offering the people who lose theirs?
    - id: reliability
      label: keeping the lights on
      claim: Clean technology cannot yet meet our energy needs reliably.
      paraphrases:
        - The technology and the infrastructure just aren't ready.
        - We still need fossil fuels as a backup.
        - Solar is useless at night and the wind doesn't always blow.
        - The grid can't cope with everyone charging electric cars.
      paths:
        - chain: '[SUBJECT] | + secures | a steady supply | - prevents | blackouts'
          because: stored fuel can be burned whenever demand peaks
          ends: bad
        - chain: '[SUBJECT] | - strains | a steady supply | - prevents | blackouts'
          because: proven sources are pushed out before their replacements are ready
          ends: bad
      impact: Hospitals, factories and homes need power on the worst day of winter, not just on average.
      rebuttals:
        - kind: deny
          text: Clean power is more than sun and wind. With storage, hydro, nuclear and links between regions, it can run day and night.
        - kind: shrink
          text: Reliability is a problem for the last slice of the switch. We can cut most of our fuel use while keeping a reserve for the worst days.
      defence: Dams and reactors take many years to build, and batteries last for hours. A reserve that stands idle still has to be paid for.
      question: What keeps the power on through a cold, dark, windless week?
    - id: development
      label: the right to develop
      claim: Poorer countries need cheap energy to escape poverty.
      paraphrases:
        - The West got rich on fossil fuels and now pulls up the ladder.
        - Developing nations can't afford to go green.
        - India needs coal to bring electricity to everyone.
        - Why shouldn't Nigeria use its own gas?
      paths:
        - chain: '[SUBJECT] | + supports | cheap energy | - reduces | global poverty'
          because: fuel stays plentiful for those who can pay least
          ends: bad
        - chain: '[SUBJECT] | - restricts | cheap energy | - reduces | global poverty'
          because: costly standards set by the rich spread to everyone else
          ends: bad
      impact: Power means a fridge for medicine, light to study by and a factory wage. People should not have to wait for those.
      rebuttals:
        - kind: turn
          text: Poor countries have the most to lose from a hotter world. Growth built on fossil fuels is undone by each drought and flood.
        - kind: deny
          text: Development does not have to repeat the dirty route. Poorer countries can go straight to clean power, as many went straight to mobile phones.
      defence: A rooftop panel can light a home, but it cannot run a steelworks. And wealth is what lets a country survive a flood.
      question: Which country has become rich without plenty of cheap energy?
    - id: leakage
      label: emissions moving abroad
      claim: Cutting emissions in one country just moves them somewhere else.
      paraphrases:
        - It makes no difference unless the big emitters act too.
        - That only causes carbon leakage.
        - Close our steelworks and we import dirtier steel.
        - If we don't drill the oil, another country will.
      paths:
        - chain: '[SUBJECT] | - limits | offshoring | + raises | global emissions'
          because: factories can afford to stay where the rules are cleaner
          ends: bad
        - chain: '[SUBJECT] | + encourages | offshoring | + raises | global emissions'
          because: factories move to wherever fuel is cheap and rules are loose
          ends: bad
      impact: A country takes all the pain and the atmosphere gains nothing. The same goods are made in dirtier plants and shipped back.
      rebuttals:
        - kind: shrink
          text: Most emissions cannot move abroad. Nobody heats their home or drives to work in another country, and imported goods can be charged at the border.
        - kind: turn
          text: A country that cuts first makes the cuts easier everywhere else. It pays to develop the technology, and others then buy it cheaply.
      defence: Fuel is sold on a world market. Whatever one country declines to burn becomes a little cheaper for the next.
      question: How does it help the climate if the same fuel is burned across a border?
