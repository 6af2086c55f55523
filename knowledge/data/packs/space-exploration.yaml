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
      - chain: space exploration | + improves | water purification | + protects | public health
        because: crews far from home must recycle every drop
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
      - chain: funding space exploration | + sustains | decades-long missions | + deepen | human understanding
        because: a state can wait for results that no investor would
        starts: motion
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
      - chain: space exploration | + improves | climate monitoring | + guides | action on emissions
        because: one instrument in orbit can measure every ice sheet and forest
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
      - chain: space exploration | + improves | solar storm forecasts | - prevent | mass blackouts
        because: probes near the Sun see an eruption before it reaches us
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
      - chain: space exploration | + creates | shared moments of wonder | + build | public support for science
        because: millions of people watch the same landing at the same time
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
      - chain: space exploration | + builds | ties between rival scientists | + keep open | diplomatic channels
        because: crews and controllers depend on each other to stay alive
        starts: topic
        ends: good
    impact: Governments that depend on each other to keep a crew alive have a reason to go on talking when everything else has broken down.
    example: American and Soviet crews docked in orbit and shook hands in the middle of the Cold War.
    rebuttals:
      - kind: deny
        text: Joint space missions follow good relations and do not create them. Sharing a space station did not stop Russia from invading Ukraine.
      - kind: turn
        text: National space programmes were born as a contest between missile builders. The new race to the Moon is splitting the world into rival camps again.
    defence: No space station can stop a war by itself. Yet Russians and Americans went on flying together when most other ties were cut, and a channel that survives so much is worth having.
    question: Where else do rival powers trust each other with their people's lives every day?
  - id: industry
    side: for
    label: a high-skill industry
    claim: Public space budgets build industries and skilled jobs at home.
    principle: subsidies/first
    paraphrases:
      - The money is spent on Earth and not in space.
      - NASA supports thousands of engineers and suppliers.
      - Every pound invested comes back several times over.
    paths:
      - chain: space exploration | + sustains | advanced manufacturing | + provides | skilled jobs
        because: each mission orders precision parts from hundreds of firms
        starts: topic
        ends: good
    impact: A country that can build a spacecraft can build almost anything. Without such work, its best engineers go abroad.
    rebuttals:
      - kind: deny
        text: Any large budget employs people, whatever it is spent on. The same money would employ more of them building railways or power lines, and we would have those too.
      - kind: turn
        text: Space engineers would never be short of work. Public missions draw them away from energy and medicine, where we need them more.
    defence: Ordinary projects use the skills that we have, and missions force firms to learn new ones. They then sell those skills to the world for decades.
    question: Where do you expect our best engineers to go when the hardest work is all abroad?
  - id: resources
    side: for
    label: resources beyond Earth
    claim: Exploring space opens up resources that could relieve our own planet.
    paraphrases:
      - Asteroids are full of platinum and rare metals.
      - We could mine the Moon instead of the rainforest.
      - Solar power from orbit could give us endless clean energy.
    paths:
      - chain: space exploration | + locates | new sources of metal | + spare | fragile landscapes
        because: probes can survey asteroids that no company could afford to reach
        starts: topic
        ends: good
    impact: Everything that we use is dug out of somebody's home. Our grandchildren could take it from dead rock, if we do the surveying now.
    rebuttals:
      - kind: deny
        text: Fetching metal from an asteroid costs far more than the metal is worth. The firms that were set up to try it have folded.
      - kind: turn
        text: If there is a fortune up there, mining companies can pay to find it. Otherwise the public takes the risk and a few owners take the platinum.
    defence: It is too far off for any investor, and that is exactly when governments should act. States mapped the oceans long before shipping lines made money on them.
    question: Would you rather the next century's mines were in a rainforest or on a lifeless rock?
  - id: not-billionaires
    side: for
    label: not leaving it to billionaires
    claim: Without public programmes, space will belong to a few billionaires.
    principle: subsidies/first
    paraphrases:
      - Do you want Elon Musk making the rules on Mars?
      - Companies will keep their discoveries secret.
      - Space should be for all humanity and not for profit.
    paths:
      - chain: funding space exploration | + guarantees | open scientific data | + benefits | researchers everywhere
        because: public agencies must publish what their missions find
        starts: motion
        ends: good
    impact: Whoever gets there first writes the rules and owns the knowledge. I want that to be someone whom we can vote out.
    example: Data from the Hubble telescope is free for anyone in the world to use.
    rebuttals:
      - kind: deny
        text: Governments control companies through launch licences and treaties. They need not own rockets to set the rules, any more than they need to own airlines.
      - kind: turn
        text: Public space budgets are what made those billionaires powerful. Their rocket firms grew on government contracts.
    defence: A regulator with no engineers and no missions must take the company's word for everything. As a customer, the state can insist that the results belong to everyone.
    question: If one man owns the only way to reach the Moon, who tells him no?
  - id: medicine
    side: for
    label: medicine in orbit
    claim: Research in orbit teaches us things about the body that help patients.
    paraphrases:
      - Astronauts' bone loss helps us understand osteoporosis.
      - You can grow better protein crystals for drugs in zero gravity.
      - The space station is a lab we can't build on Earth.
    paths:
      - chain: space exploration | + enables | experiments without gravity | + advance | medical research
        because: an orbiting laboratory stays weightless for months on end
        starts: topic
        ends: good
    impact: Bones and muscles waste in orbit as they do in old age, only faster. What protects an astronaut can help a grandmother to stay on her feet.
    rebuttals:
      - kind: shrink
        text: Decades of medical work in orbit have produced very few treatments. Most of it is about keeping astronauts well, a problem that we created by sending them.
      - kind: outweigh
        text: One space station costs as much as thousands of laboratories on the ground. If cures are the aim, those would find far more.
    defence: A thousand more laboratories would all have gravity. Some questions can be answered only by taking it away.
    question: Where on Earth would you run an experiment that needs months without gravity?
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
      - chain: funding space exploration | - crowds out | spending on vaccines | + saves | children's lives
        because: a single launch costs as much as a national health campaign
        starts: motion
        ends: good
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
      - chain: private spaceflight | + attracts | investors' money | + spares | the taxpayer
        because: backers will risk their own fortunes for a share of the market
        starts: opposite
        ends: good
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
      - chain: funding space exploration | + invites | political meddling | - derails | serious science
        because: each new leader wants a different destination to announce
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
      - chain: space exploration | + releases | rocket soot | - damages | the ozone layer
        because: every launch burns fuel high in the atmosphere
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
      - chain: space exploration | + causes | radiation exposure | + leads to | cancer
        because: crews spend months beyond the shelter of the atmosphere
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
      - chain: funding space exploration | + sparks | claims on the Moon | + provoke | international disputes
        because: rival states all want the same few sites with ice
        starts: motion
        ends: bad
    impact: Each power reads the other's Moon base as a land grab. The countries with no rockets get no share, and still live under whatever follows.
    example: The rocket that launched Sputnik was developed as a nuclear missile.
    rebuttals:
      - kind: turn
        text: Armies will be in space whether or not scientists are. Cut the civilian programmes and you remove the part that is open, shared and peaceful.
      - kind: deny
        text: Great powers are rivals for reasons that lie on Earth, and they have their missiles already. A race to the Moon is about the most harmless way that they could compete.
    defence: Civilian missions keep the same contractors and rocket factories busy that the military relies on. A rival cannot tell where the science ends, so it arms for the worst.
    question: If space budgets are about science, why are they so often sold as a way to beat China?
  - id: overruns
    side: against
    label: runaway budgets
    claim: Government space projects run years late and far over budget.
    principle: subsidies/second
    paraphrases:
      - The Space Launch System is a money pit.
      - James Webb cost many times the original estimate.
      - Contractors get paid more the longer they take.
    paths:
      - chain: funding space exploration | + rewards | cost overruns | - drain | public budgets
        because: no politician dares cancel a half-built rocket
        starts: motion
        ends: good
    impact: Voters agree to one price and are charged several times that. The difference comes out of things that they were never asked about.
    example: The James Webb telescope was launched many years late, at several times its planned cost.
    rebuttals:
      - kind: shrink
        text: Nobody can price exactly a thing that has never been built. Webb was late, and it now works better than its designers promised.
      - kind: deny
        text: Overruns come from contracts that pay whatever a firm spends. Agencies now buy launches at a fixed price, and the cost has plunged.
    defence: If the estimates were honest mistakes, some would be too high. They are always too low, because that is how a project gets approved.
    question: At what price would you ever agree to cancel a mission?
  - id: no-planet-b
    side: against
    label: the myth of escape
    claim: Dreams of settling other planets distract us from saving this one.
    principle: environment/first
    paraphrases:
      - There is no planet B.
      - Fix the climate before you terraform Mars.
      - Even a ruined Earth is easier to live on than Mars.
    paths:
      - chain: space exploration | + feeds | fantasies of escape | - weaken | action on climate change
        because: people are told that another planet can be our backup
        starts: topic
        ends: good
    impact: Mars has no air to breathe and no soil to farm. At best a handful would live there underground, while billions stay with whatever we failed to fix.
    rebuttals:
      - kind: turn
        text: Space gave the environmental movement its picture of a fragile Earth, and its measurements of the melting ice. Nobody knows better than a planetary scientist that we have no spare.
      - kind: deny
        text: No government has dropped a climate policy because it planned to move to Mars. Oil and money explain the delay, and rockets do not.
    defence: The weather satellites are not what gets sold to the public. The sales pitch is a second home, and it tells the powerful that there is a way out.
    question: If we cannot keep a living planet habitable, how will we make a dead one so?
  - id: talent
    side: against
    label: brilliant minds misdirected
    claim: Space programmes draw scarce scientists away from more useful research.
    principle: subsidies/second
    paraphrases:
      - Those engineers could be working on clean energy.
      - Fund cancer research directly instead of hoping for spin-offs.
      - We haven't even explored our own oceans.
    paths:
      - chain: funding space exploration | - diverts | scientific talent | + delivers | cures and clean energy
        because: glamorous missions recruit the ablest graduates for decades at a time
        starts: motion
        ends: good
    impact: A gifted engineer has one career. If it goes on landing a rover, it does not go on a cheaper battery or a clean water supply.
    rebuttals:
      - kind: deny
        text: Talent is not a fixed stock, and an astronomer would not otherwise be curing cancer. Space draws people into science who then spread into every field.
      - kind: turn
        text: Solar cells and water recycling were pushed forward because spacecraft needed them. Hard problems far away keep solving problems at home.
    defence: Graduates go where the grants are, and the grants are ours to direct. Aiming at a problem must beat hoping to hit it by accident.
    question: If you wanted a better battery, would you fund battery research or a trip to Mars?
  - id: taxpayer-consent
    side: against
    label: an enthusiasts' hobby
    claim: People should not be taxed to satisfy other people's curiosity about space.
    principle: privatization/first
    paraphrases:
      - Pretty pictures of galaxies do nothing for me.
      - If space fans want it they can crowdfund it.
      - It's a hobby for the educated paid for by the poor.
    paths:
      - chain: funding space exploration | + adds to | the tax burden | - squeezes | ordinary households
        because: missions that earn nothing must be paid for out of wages
        starts: motion
        ends: good
    impact: Tax is taken under threat of prison, from people who are short of money. It should go on what they need, and a photograph of Pluto is not that.
    example: The great American observatories at Mount Wilson and Palomar were built with private gifts.
    rebuttals:
      - kind: deny
        text: Space agencies are among the most popular things that governments run, and their budgets are voted on like any other. Wonder is not confined to the rich.
      - kind: outweigh
        text: Discoveries are free to everyone once made, so donations will always fall short. By your rule we would have had no museums and no basic science.
    defence: People like space in general and put it near the bottom when asked to rank it. If the enthusiasm is real, it will show up in gifts.
    question: What has a cleaner on the minimum wage gained from knowing the age of a distant galaxy?
  - id: tiny-budget
    side: for
    answer_only: true
    label: a tiny share of spending
    claim: Space takes only a tiny share of public spending.
    paraphrases:
      - NASA gets less than half a percent of the budget.
      - We spend far more on the military.
      - It costs each of us less than a streaming subscription.
    rebuttals:
      - text: A small share of an enormous budget is still billions, enough to protect millions of children from malaria. That we waste more elsewhere does not make this well spent.
  - id: do-both
    side: for
    answer_only: true
    label: doing both
    claim: We can explore space and tackle poverty at the same time.
    paraphrases:
      - It's a false choice.
      - Cutting NASA wouldn't send a penny to the poor.
      - If we waited to fix everything on Earth we'd never do anything.
    rebuttals:
      - text: Each pound is spent only once, and clinics are told every year that there is no more. If we really can afford both, fund the urgent one fully first, since the planets will wait.
  - id: spacex-needs
    side: for
    answer_only: true
    label: public money behind private rockets
    claim: Private space firms depend on government funding.
    paraphrases:
      - SpaceX would have gone bust without NASA contracts.
      - Companies build on decades of public research.
      - The state goes first and business follows.
    rebuttals:
      - text: Public contracts helped to start that industry, and it now earns its living from commercial satellites. A subsidy that has done its job should end.
  - id: gps
    side: for
    answer_only: true
    label: everyday inventions
    claim: We use the products of space programmes every day.
    paraphrases:
      - You wouldn't have GPS without it.
      - Memory foam and phone cameras came from NASA.
      - Think of satellite TV and scratch-proof lenses.
    rebuttals:
      - text: Satellite navigation was a military project, and useful satellites pay their way without anyone visiting Mars. Spend that much on any engineering and you will get by-products, so spend it where the main product is useful too.
  - id: human-nature
    side: for
    answer_only: true
    label: the urge to explore
    claim: Exploring is part of what makes us human.
    paraphrases:
      - Where would we be if Columbus had stayed home?
      - The Moon landing was our greatest achievement.
      - A civilisation that stops exploring stagnates.
    rebuttals:
      - text: The old explorers sailed to places with air, water and something to trade. People who feel the urge are welcome to follow it, but it gives them no claim on a nurse's taxes.
  - id: china-race
    side: for
    answer_only: true
    label: falling behind rivals
    claim: If we stop funding space, rival powers will control it.
    paraphrases:
      - China is going to the Moon whether we do or not.
      - Space is vital for national security.
      - Whoever gets there first sets the rules.
    rebuttals:
      - text: Defence satellites have their own budget, and a base on the Moon protects nobody. The last race ended with a flag, a vast bill and no return visit for half a century.
  - id: mars-backup
    side: for
    answer_only: true
    label: a second home
    claim: Humanity needs a second planet in case Earth fails.
    paraphrases:
      - We can't keep all our eggs in one basket.
      - A Mars colony is our insurance policy.
      - One day the Sun will swallow the Earth.
    rebuttals:
      - text: Earth after almost any disaster would still be kinder than Mars on its best day, and a colony would die without our supply ships. Preventing pandemics and wars buys far more safety.
  - id: dart
    side: for
    answer_only: true
    label: deflecting asteroids
    claim: We have already shown that an asteroid can be deflected.
    paraphrases:
      - NASA's DART mission moved one.
      - The dinosaurs didn't have a space programme.
      - One big rock could end everything.
    rebuttals:
      - text: Watching for asteroids takes a sliver of the space budget, and I would pay for it as civil defence. It cannot justify the Moon bases and space stations that take the bulk.
  - id: robots
    side: for
    answer_only: true
    label: sending robots
    claim: Robotic missions explore cheaply without risking lives.
    paraphrases:
      - We can fund probes and telescopes and not astronauts.
      - Voyager and the Mars rovers were bargains.
      - India reached Mars for less than a Hollywood film.
    rebuttals:
      - text: The leading probes and telescopes still cost billions each, and feed nobody. And space budgets never stay with the robots, because politicians pay for astronauts and flags.
  - id: volunteers
    side: for
    answer_only: true
    label: astronauts' own choice
    claim: Astronauts freely accept the risks of spaceflight.
    paraphrases:
      - They're volunteers who know the dangers.
      - Thousands apply for every place.
      - Early aviation killed people too and we didn't stop.
    rebuttals:
      - text: The Challenger crew were never told what the engineers feared, and the launch went ahead to keep a schedule. A volunteer's courage does not show that the errand is worth a life.
  - id: clean-up
    side: for
    answer_only: true
    label: cleaning up orbit
    claim: Public agencies are the ones who can keep space clean.
    paraphrases:
      - Rocket emissions are tiny next to aviation.
      - Most of the clutter is commercial satellites.
      - ESA is funding missions to remove debris.
    rebuttals:
      - text: Much of the worst debris is old government rockets and the wreckage of government weapons tests. Keeping orbit clean takes rules for launchers, and more missions only add to the traffic.
  - id: alien-life
    side: for
    answer_only: true
    label: the search for life
    claim: Finding life beyond Earth would change how we see ourselves.
    paraphrases:
      - Don't you want to know if we're alone?
      - There could be microbes on Mars or Europa.
      - It would be the biggest discovery in history.
    rebuttals:
      - text: I would love to know, but decades of searching have found nothing, and any microbes will still be there in a century. The people who need that money will not.
  - id: spin-off-myth
    side: against
    answer_only: true
    label: exaggerated spin-offs
    claim: The spin-offs from space are exaggerated.
    paraphrases:
      - NASA didn't invent Velcro or Teflon.
      - We'd have invented those things anyway.
      - Billions is a lot to pay for memory foam.
    rebuttals:
      - text: Forget Velcro, and look at weather satellites and the sensor in your phone's camera. Nobody would have set out to fund those, because nobody knew to ask until a mission needed them.
  - id: satellites-only
    side: against
    answer_only: true
    label: useful satellites only
    claim: We can fund useful satellites without exploring other worlds.
    paraphrases:
      - GPS and weather forecasts aren't exploration.
      - Keep the Earth observation and scrap the Mars missions.
      - Satellites pay for themselves commercially.
    rebuttals:
      - text: Today's useful satellites were yesterday's pointless exploration, and they come from the same engineers and laboratories. Stop at what is useful now, and you never find the next thing.
  - id: robots-enough
    side: against
    answer_only: true
    label: astronauts are unnecessary
    claim: Sending people into space is a waste when robots can go.
    paraphrases:
      - Rovers do the same science for a fraction of the cost.
      - Why go back to the Moon when we've already been?
      - The space station has produced hardly anything.
    rebuttals:
      - text: Those robots are publicly funded exploration, so you are only arguing about how to spend my budget. And people still do what machines cannot, as they showed by repairing Hubble.
  - id: too-far
    side: against
    answer_only: true
    label: nowhere to go
    claim: Other worlds are too distant and hostile ever to be useful.
    paraphrases:
      - Mars is a frozen radioactive desert.
      - The nearest star would take thousands of years to reach.
      - There's nothing out there but rocks.
    rebuttals:
      - text: A place need not be habitable to be worth studying. Nobody settles Antarctica, yet research there found the ozone hole, and Venus taught us what a runaway greenhouse does.
  - id: can-wait
    side: against
    answer_only: true
    label: waiting for better times
    claim: Space exploration can wait until we can better afford it.
    paraphrases:
      - The stars aren't going anywhere.
      - Not during a cost of living crisis with record debt.
      - Let future generations do it with better technology.
    rebuttals:
      - text: The technology improves only because someone is building it, and there has never been a year without a crisis. Disband the teams, and you pay again to relearn it all, as America did after Apollo.
  - id: poor-nations
    side: against
    answer_only: true
    label: rockets in poor countries
    claim: Countries with widespread poverty have no business funding space missions.
    paraphrases:
      - India sends rockets to the Moon while millions lack clean water.
      - Developing nations should build schools first.
      - Let the superpowers pay and use their results.
    rebuttals:
      - text: India's space programme warns its coast of cyclones, guides its farmers and sells launches abroad. A country does not escape poverty by leaving advanced technology to others.
  - id: spacex
    side: against
    answer_only: true
    label: what SpaceX has shown
    claim: Billionaires are already willing to pay for space themselves.
    paraphrases:
      - Let Musk and Bezos spend their own money.
      - SpaceX built reusable rockets when NASA couldn't.
      - Space tourism can fund it.
    rebuttals:
      - text: SpaceX was kept alive by a NASA contract, and companies go only where there is a customer. They will sell launches and joyrides, and none will send a probe to Neptune for nothing.
  - id: colonialism
    side: against
    answer_only: true
    label: a new land grab
    claim: Space exploration repeats the mistakes of colonialism.
    paraphrases:
      - We'll just wreck other planets like we wrecked this one.
      - Rich countries will grab the Moon's resources.
      - We could contaminate Mars with our microbes.
    rebuttals:
      - text: There is nobody on the Moon to dispossess, and public agencies are bound by treaty to claim no territory and to avoid contamination. Withdraw them, and you leave it to those with the fewest scruples.
  - id: oceans
    side: against
    answer_only: true
    label: the unexplored ocean
    claim: The oceans deserve exploration money more than space does.
    paraphrases:
      - We know more about Mars than the sea floor.
      - The deep sea could give us new medicines.
      - Explore our own planet first.
    rebuttals:
      - text: Our maps of the whole sea floor, and our measurements of its currents and rising level, come largely from satellites. The two sciences help each other, and neither is poor because of the other.
  - id: teachers-inspire
    side: against
    answer_only: true
    label: cheaper inspiration
    claim: There are cheaper ways to inspire children than space missions.
    paraphrases:
      - Spend it on science teachers and school labs.
      - Kids don't even watch launches any more.
      - Curing a disease is inspiring too.
    rebuttals:
      - text: A good teacher needs something to point at, and few things hold a class like a rover on Mars. One mission reaches every school on Earth at once, and goes on doing so for decades.
  - id: failures
    side: against
    answer_only: true
    label: missions that fail
    claim: Space missions often fail and leave nothing to show for the money.
    paraphrases:
      - Billions blow up on the launch pad.
      - They lost a Mars probe by mixing up units.
      - It's a gamble with no guaranteed return.
    rebuttals:
      - text: Most missions succeed, and many outlast their plans by years, as Voyager and the Mars rovers have. Research that could not fail would not be finding out anything new.
  - id: asteroid-odds
    side: against
    answer_only: true
    label: a remote danger
    claim: A killer asteroid is too unlikely to justify space budgets.
    paraphrases:
      - The last big one was millions of years ago.
      - Pandemics and nuclear war are far bigger risks.
      - That's science fiction scaremongering.
    rebuttals:
      - text: We know that the odds are low only because public money paid to look. A rock that could flatten a city struck Siberia in modern times, and this is the one natural disaster that we could prevent outright.
