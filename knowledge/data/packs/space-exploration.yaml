format: 1
id: space-exploration
motion: Governments should fund space exploration
topic_side: for
same:
  - We should fund space exploration
  - We should subsidise space exploration
  - We should publicly fund space exploration
  - We should invest in space exploration
  - We should spend money on space exploration
  - We should spend more on space exploration
  - We should increase funding for space exploration
  - We should fund space programmes
  - We should fund space programs
  - We should fund space research
  - We should fund NASA
  - We should increase funding for NASA
  - We should explore space
  - Space exploration should be publicly funded
  - Space exploration is worth the cost
  - We support space exploration
  - We support public funding of space exploration
opposite:
  - We should stop funding space exploration
  - We should defund space exploration
  - We should cut funding for space exploration
  - We should end public funding for space exploration
  - We should not fund space exploration
  - We should abolish the space programme
  - We should defund NASA
  - We should leave space exploration to private companies
  - Space exploration is a waste of money
  - Space exploration does more harm than good
  - We oppose space exploration
author: model-written
points:
  - id: spin-offs
    side: for
    label: inventions from space
    claim: Space programmes produce technology that improves life on Earth.
    paraphrases:
      - Loads of everyday inventions are spin-offs from NASA.
      - We got memory foam and better water filters from going to space.
      - Solving problems for astronauts drives innovation in medicine and computing.
      - Money put into rockets comes back as new products and industries.
    paths:
      - chain: space exploration | + drives | innovation | + raises | living standards
        because: engineers must make everything lighter and tougher than ever before
        starts: topic
        ends: good
    impact: A mission is paid for once. What its engineers learn goes on working in hospitals and homes for generations.
    example: The kind of image sensor in most phone cameras was developed at a NASA laboratory.
    rebuttals:
      - kind: deny
        text: Give any army of engineers a vast budget and some useful things will fall out. If we want better medical scanners, funding scanners is a surer route than funding rockets.
      - kind: shrink
        text: Space gets the credit for many inventions that it only borrowed, such as Velcro and Teflon. Most of what a mission builds is no use anywhere but on a spacecraft.
    defence: You can only fund directly what you already know to ask for. Space sets problems that nobody on the ground would have set, and so finds answers that nobody was looking for.
    question: Which committee would have thought to order a phone camera before a spacecraft needed a tiny one?
  - id: knowledge
    side: for
    label: understanding the universe
    claim: Only public money will pay to answer our deepest questions about the universe.
    principle: subsidies/first
    paraphrases:
      - We need to find out whether there is life on other planets.
      - Humans are explorers, and knowledge of the cosmos is valuable in itself.
      - No company would build a space telescope, because there's no profit in it.
      - Probes tell us how the solar system formed and where we came from.
    paths:
      - chain: space exploration | + expands | scientific knowledge | + enriches | human life
        because: probes and telescopes see what cannot be seen from the ground
        starts: topic
        ends: good
    impact: We could be the generation that learns whether life exists anywhere else. That answer would belong to everyone who ever lives after us.
    example: The publicly funded Hubble telescope helped to establish the age of the universe.
    rebuttals:
      - kind: outweigh
        text: The secrets of the universe will keep. The galaxies will still be there in a century, and the patient waiting for treatment will not.
      - kind: deny
        text: Curiosity about the universe has long attracted private money. Many of the great observatories were built by donors, who chose to pay for their passion.
    defence: There has never been a century without urgent needs, so telling astronomy to wait means never doing it. And no donor will keep a probe flying for longer than a working life.
    question: Which company would pay for a probe to Neptune, and what would it sell?
  - id: satellites
    side: for
    label: watching over the Earth
    claim: Public space programmes give us the satellites that watch over our own planet.
    paraphrases:
      - We rely on space for weather forecasts and GPS.
      - You can't track climate change without observing it from orbit.
      - Satellite images warn us of hurricanes and help after disasters.
      - Studying other planets helps us understand and protect the Earth.
    paths:
      - chain: space exploration | + advances | satellite technology | + improves | storm warnings
        because: instruments built to study other planets also work on ours
        starts: topic
        ends: good
    impact: A fishing village that hears of a cyclone days ahead can leave. Before we could look down from orbit, many had only hours.
    example: NASA launched the first successful weather satellite.
    rebuttals:
      - kind: deny
        text: A weather satellite is not exploration. We can keep every instrument that looks at the Earth without sending anything to Mars.
      - kind: shrink
        text: Satellites needed public pioneers once, but they are an ordinary business now. Forecasters can buy their launches and their pictures like any other service.
    defence: The same laboratories build the instruments for Mars and for the Earth, and each mission teaches the next. End the exploring, and you will be watching the climate with yesterday's tools.
    question: Would we have weather satellites today if the first space budgets had been refused as a luxury?
  - id: survival
    side: for
    label: the survival of humanity
    claim: Exploring space protects humanity from being wiped out.
    paraphrases:
      - We need to be able to spot and deflect asteroids.
      - Colonising Mars gives us a backup if Earth is ruined.
      - The dinosaurs died out because they had no space programme.
      - Our species shouldn't keep all its eggs on one planet.
    paths:
      - chain: space exploration | + strengthens | asteroid defence | - reduces | the risk of catastrophe
        because: we learn to find and reach distant rocks years before impact
        starts: topic
        ends: bad
    impact: An asteroid strike is a natural disaster that we could actually prevent, but only if the skill exists before the rock is found.
    example: NASA's DART spacecraft struck a small asteroid and changed its orbit.
    rebuttals:
      - kind: shrink
        text: An asteroid big enough to wipe us out is extremely rare, and watching for one takes a sliver of a space budget. It cannot justify all the rest.
      - kind: outweigh
        text: The likeliest threats to humanity are pandemics, war and a heating climate. Those are fought on the ground, and even a damaged Earth is far kinder than Mars.
    defence: Spotting an asteroid is no use unless you can reach it. We can hit one only because we spent decades learning to fly to other worlds.
    question: If we found an asteroid heading for us, who would you want to have been practising?
  - id: inspiration
    side: for
    label: inspiring young scientists
    claim: Space missions inspire young people to become scientists and engineers.
    paraphrases:
      - The Moon landing got a whole generation into science.
      - Kids study maths and physics because they dream of being astronauts.
      - Nothing gets students excited about STEM like a rocket launch.
      - Seeing a rover on Mars makes children believe they can do great things.
    paths:
      - chain: space exploration | + inspires | future engineers | + drive | innovation
        because: a child who watches a landing wants to know how it works
        starts: topic
        ends: good
    impact: Hardly any of those children will reach orbit. They end up designing our bridges, batteries and medical scanners instead.
    rebuttals:
      - kind: deny
        text: Children already love rockets, and still drop physics when there is nobody good to teach it. What makes an engineer is a teacher and a laboratory.
      - kind: turn
        text: Space missions draw the brightest young engineers into building spacecraft. Those are the very people we need working on clean power and disease.
    defence: A teacher can explain the equations, but a child needs a reason to struggle through them. A robot driving on another planet is that reason.
    question: What else that a government does makes a child want to learn physics?
  - id: cooperation
    side: for
    label: nations working together
    claim: Public space missions bring rival nations together.
    paraphrases:
      - The space station shows that countries can cooperate peacefully.
      - Americans and Russians work side by side in orbit.
      - Exploring space unites humanity around a common goal.
      - Joint missions are good diplomacy and keep space from being carved up.
    paths:
      - chain: space exploration | + encourages | international cooperation | - eases | tension between nations
        because: the largest missions cost too much for one country alone
        starts: topic
        ends: bad
    impact: Governments that depend on each other to keep a crew alive have a reason to go on talking when everything else has broken down.
    example: American and Soviet crews docked in orbit and shook hands in the middle of the Cold War.
    rebuttals:
      - kind: deny
        text: Joint space missions follow good relations and do not create them. Sharing a space station did not stop Russia from invading Ukraine.
      - kind: turn
        text: National space programmes were born as a contest between missile builders. The new race to the Moon is splitting the world into rival camps again.
    defence: No space station can stop a war by itself. Yet Russians and Americans went on flying together when most other ties were cut, and a channel that survives so much is worth having.
    question: Where else do rival powers trust each other with their people's lives every day?
  - id: earth-first
    side: against
    label: needs here on Earth
    claim: Money spent on space is needed more urgently on Earth.
    principle: subsidies/second
    paraphrases:
      - Why send rockets to Mars while people are starving?
      - We should fix our own planet's problems first.
      - Those billions should go to hospitals, schools and housing.
      - Space is a luxury that we can't afford while there is poverty.
    paths:
      - chain: funding space exploration | - diverts | money for public services | - relieves | poverty
        because: rockets and clinics are paid for from the same budget
        starts: motion
        ends: bad
    impact: We already know how to house a family or prevent malaria. People go without those things while we pay for photographs of distant rocks.
    rebuttals:
      - kind: shrink
        text: Space takes a tiny share of public spending, far less than health or pensions. Cancel all of it and the hospitals would hardly notice.
      - kind: deny
        text: Money for space is spent on Earth, on wages, factories and research that go on paying back. And a cancelled mission is as likely to become a tax cut as a clinic.
    defence: A small share of a national budget is still an enormous sum. The price of one rover would change a great many lives, and those people would certainly notice.
    question: How would you explain the next Mars mission to a family with nowhere to live?
  - id: private-sector
    side: against
    label: private space companies
    claim: Private companies can explore space more cheaply than governments can.
    principle: privatization/first
    paraphrases:
      - SpaceX does it better and for less than NASA.
      - Let the billionaires pay for their own rockets.
      - Commercial firms innovate faster than a state space agency.
      - If mining asteroids is worthwhile, investors will fund it without the taxpayer.
    paths:
      - chain: private spaceflight | + sharpens | competition | - drives down | launch costs
        because: a firm that overcharges for a rocket loses its customers
        starts: opposite
        ends: bad
    impact: When a private rocket blows up, the loss falls on investors who chose the gamble, and the taxpayer keeps her money.
    example: SpaceX made it routine to land rocket boosters and fly them again.
    rebuttals:
      - kind: turn
        text: Private rocket firms grew up on public contracts, and a NASA deal helped to save SpaceX. Stop the funding and you starve the companies that you admire.
      - kind: deny
        text: Companies are cheap at carrying cargo to places where there are customers. Nobody is waiting to pay them at Saturn, so they will not explore it.
    defence: Public contracts may have started the launch business, but it now has paying customers of its own. An industry that can stand up no longer needs carrying.
    question: Why should taxpayers build rockets when some of the richest people alive are competing to do it?
  - id: prestige
    side: against
    label: prestige projects
    claim: Public space budgets are wasted on prestige projects that deliver little.
    principle: framework/second
    paraphrases:
      - Planting flags on the Moon is just national vanity.
      - Space missions always run years late and way over budget.
      - Politicians keep useless rockets alive to please contractors in their districts.
      - We have spent a fortune up there and have a few rocks to show for it.
    paths:
      - chain: funding space exploration | + feeds | prestige projects | - waste | public money
        because: politicians want a flag to plant and contracts for their districts
        starts: motion
        ends: good
    impact: The leader gets the photograph and the contractor gets paid for every delay. Ordinary researchers see their grants go to cover the overrun.
    example: The Space Shuttle was promised as a cheap way to reach orbit, and proved very expensive.
    rebuttals:
      - kind: deny
        text: Public space budgets gave us Voyager, Hubble and the Mars rovers, which worked for far longer than planned. They rewrote the textbooks, and none of them planted a flag.
      - kind: shrink
        text: Some showpiece rockets have been badly bought. That calls for fixed-price contracts and letting scientists choose the missions, and leaves the case for funding them intact.
    defence: The showpieces are what wins a space agency its budget, so they are the last thing that it cuts. When the big rocket overruns, the little probes are cancelled to feed it.
    question: What will another set of footprints on the Moon do for the people who pay for it?
  - id: pollution
    side: against
    label: rocket pollution and debris
    claim: Space missions pollute the atmosphere and litter orbit with debris.
    principle: environment/first
    paraphrases:
      - Rocket launches are terrible for the environment.
      - We are filling the sky with space junk.
      - Burning all that fuel damages the ozone layer and the climate.
      - We have trashed one planet and now we'll contaminate others.
    paths:
      - chain: space exploration | + leaves | debris in orbit | - endangers | working satellites
        because: spent rocket stages can go on circling for decades
        starts: topic
        ends: good
    impact: No rain washes soot out of the upper air, and nobody sweeps up in orbit. Each collision there makes fragments that can cause the next.
    rebuttals:
      - kind: shrink
        text: Exploration accounts for few launches, and all rockets together burn a tiny fraction of what airliners do. The crowding in orbit comes mostly from commercial and military activity.
      - kind: turn
        text: Public space agencies are the ones who study debris and develop ways to remove it. Cut their funding and orbit is left to firms with no reason to tidy up.
    defence: Rockets put their soot straight into the high atmosphere, where it lingers for years. And the stated aim of these programmes is to make launches far more common.
    question: Who is going to clear away the rocket stages that space agencies have already left up there?
  - id: crew-risk
    side: against
    label: the danger to crews
    claim: Space programmes risk human lives for discoveries that are not worth dying for.
    paraphrases:
      - Astronauts get killed when missions go wrong.
      - Radiation and weightlessness wreck the human body.
      - A trip to Mars could be a death sentence.
      - Manned spaceflight is far too dangerous to justify.
    paths:
      - chain: space exploration | + involves | dangerous missions | + lead to | avoidable deaths
        because: a crew far from home cannot be rescued when something fails
        starts: topic
        ends: bad
    impact: A firefighter takes risks to save someone. An astronaut's children can lose a parent for the sake of an experiment and a launch date.
    example: The shuttles Challenger and Columbia were both lost with everyone on board.
    rebuttals:
      - kind: shrink
        text: Most space exploration is done by robots, with no life at risk. The danger to crews is at most a reason to fund more probes.
      - kind: deny
        text: Whether a discovery is worth the risk is for the astronaut to judge. They understand the danger better than anyone, and they compete for years for a seat.
    defence: Astronauts accept the dangers of space, but not managers who overrule engineers to keep a launch on time. And as long as the budget depends on heroes, agencies will send people.
    question: What could we learn on Mars that would be worth losing a crew?
  - id: space-race
    side: against
    label: a new space race
    claim: National space programmes feed military rivalry between great powers.
    paraphrases:
      - Exploration is a cover for the militarisation of space.
      - The rocket that carries a probe could carry a warhead.
      - Countries will end up fighting over the Moon and its resources.
      - Racing China into orbit just starts another arms race.
    paths:
      - chain: funding space exploration | + fuels | military rivalry | - threatens | peace
        because: the skills that steer a probe can also steer a missile
        starts: motion
        ends: good
    impact: Each power reads the other's Moon base as a land grab. The countries with no rockets get no share, and still live under whatever follows.
    example: The rocket that launched Sputnik was developed as a nuclear missile.
    rebuttals:
      - kind: turn
        text: Armies will be in space whether or not scientists are. Cut the civilian programmes and you remove the part that is open, shared and peaceful.
      - kind: deny
        text: Great powers are rivals for reasons that lie on Earth, and they have their missiles already. A race to the Moon is about the most harmless way that they could compete.
    defence: Civilian missions keep the same contractors and rocket factories busy that the military relies on. A rival cannot tell where the science ends, so it arms for the worst.
    question: If space budgets are about science, why are they so often sold as a way to beat China?
