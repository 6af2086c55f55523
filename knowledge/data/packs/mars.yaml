format: 1
id: mars
motion: We should colonise Mars
topic_side: for
same: [We should colonize Mars, Humanity should colonise Mars, Humans should settle Mars, We should build a colony on Mars, We should establish a permanent settlement on Mars, Humans should live on Mars, We should fund the colonisation of Mars, We support the colonisation of Mars, Colonising Mars is worth the cost, Colonising Mars would do more good than harm]
opposite: [We oppose the colonisation of Mars, We should abandon plans to colonise Mars, Colonising Mars is a waste of money, Colonising Mars would do more harm than good]
author: model-written
points:
  - id: backup
    side: for
    label: a second home
    claim: A second planet would protect humanity from extinction.
    principle: future-generations/first
    paraphrases:
      - We should not keep all our eggs in one basket.
      - An asteroid or nuclear war could wipe out life on Earth.
      - Mars is a backup plan for our species.
      - Becoming multiplanetary ensures our long-term survival.
    paths:
      - chain: colonising Mars | + creates | a refuge | - guards against | human extinction
        because: no plague or impact could strike both planets at once
        starts: motion
        ends: bad
      - chain: colonising Mars | + preserves | human knowledge | + speeds | recovery from catastrophe
        because: a second world keeps its libraries and engineers whatever happens here
        starts: motion
        ends: good
    impact: If we die out here, we lose everyone who would ever have been born, and everything that we have ever learned.
    example: An asteroid strike ended the age of the dinosaurs.
    rebuttals:
      - kind: deny
        text: A colony would depend on Earth for medicine, chips and spare parts. If we died out here, it would follow soon after.
      - kind: shrink
        text: Earth after an asteroid or a nuclear war would still be kinder than Mars on its best day. Shelters here would save more people for far less.
    defence: It will take generations for a colony to stand alone, which is why we must start early. You cannot begin building a lifeboat once the ship is going down.
    question: What is your plan for a disaster that reaches the whole Earth?
  - id: science
    side: for
    label: discoveries on Mars
    claim: People living on Mars could make discoveries that robots cannot.
    paraphrases:
      - We might find out whether life ever existed there.
      - A geologist can do in a day what takes a rover months.
      - A permanent base would transform scientific research.
      - Studying the red planet up close would teach us about our own.
    paths:
      - chain: colonising Mars | + enables | deep drilling | + advances | scientific knowledge
        because: crews on the spot can run and repair heavy equipment
        starts: motion
        ends: good
      - chain: colonising Mars | + speeds up | the search for life | + deepens | our understanding of biology
        because: a geologist covers in days what takes a rover months
        starts: motion
        ends: good
    impact: If life began twice around one star, it is probably common in the universe. The evidence may lie deeper than any rover can dig.
    example: The digging probe on NASA's InSight lander stalled just below the surface, and had to be given up.
    rebuttals:
      - kind: turn
        text: People carry microbes wherever they go. Settle Mars and we may never know whether the life that we discover came with us.
      - kind: shrink
        text: Robots improve every year, and we could send fleets of them for the price of one crew. Settlers would spend most of their time staying alive.
    defence: A rover can run only the tests chosen years before its launch. A scientist with a laboratory can be surprised in the morning and follow it up that afternoon.
    question: How much would we know about Earth if we had studied it with only a few slow rovers?
  - id: spin-offs
    side: for
    label: inventions for Earth
    claim: Learning to live on Mars would produce technology that helps Earth.
    principle: innovation/first
    paraphrases:
      - Space programmes give us useful spin-offs.
      - We would get breakthroughs in recycling water and growing food.
      - The challenge would drive innovation in energy and medicine.
      - Apollo sped up computing and this would do the same.
    paths:
      - chain: colonising Mars | + advances | water recycling | - eases | water shortages
        because: settlers cannot afford to waste a single drop
        starts: motion
        ends: bad
      - chain: colonising Mars | + improves | indoor farming | - reduces | hunger
        because: settlers must grow every meal with no rain or fertile soil
        starts: motion
        ends: bad
    impact: Whoever can feed a town with no rain, no rich soil and no oil has something to offer every dry region on Earth.
    example: The Apollo programme was an early large buyer of microchips, and helped that industry to grow.
    rebuttals:
      - kind: deny
        text: Technology for Mars is built to be light at any price. A poor village needs something cheap, which is a different problem.
      - kind: shrink
        text: Any huge research budget throws off some inventions. Aim it straight at Earth's needs and you get more of the useful ones.
    defence: On Earth a wasteful method is usually good enough, so nobody pays for the leap. Solar cells were a costly part for satellites before they were cheap on roofs.
    question: Who will perfect a life with no waste faster than people whose survival depends on it?
  - id: inspiration
    side: for
    label: inspiring a generation
    claim: Settling Mars would inspire the world with a great shared goal.
    principle: hope/first
    paraphrases:
      - Children would want to become scientists and engineers.
      - It would unite nations around a common project.
      - People need something hopeful to look forward to.
      - This would be our generation's Moon landing.
    paths:
      - chain: colonising Mars | + inspires | young scientists | + drive | innovation
        because: children can watch people building a home on another world
        starts: motion
        ends: good
      - chain: colonising Mars | + creates | a shared purpose | + strengthens | hope for the future
        because: the whole world follows the same crew on the same journey
        starts: motion
        ends: good
    impact: Very few of those children will go to Mars. The rest will take their science into hospitals and power stations here.
    example: Americans and Russians have worked together on the International Space Station through years of hostility on the ground.
    rebuttals:
      - kind: shrink
        text: Inspiration fades quickly. The public tired of Moon landings within a few missions, and a colony needs paying for long after the cheering stops.
      - kind: turn
        text: Mars is more likely to be a race than a shared goal. Rival powers would carry their quarrels there and compete for the best sites.
    defence: The Moon lost its hold because we visited and left. A settlement keeps giving us firsts, and it is too large a job for one country.
    question: What did more to draw children into science than seeing people walk on the Moon?
  - id: resources
    side: for
    label: resources beyond Earth
    claim: A Mars colony would open up the resources of the solar system.
    principle: jobs-and-growth/first
    paraphrases:
      - Earth is running out of room and raw materials.
      - Mars is a stepping stone to mining the asteroids.
      - It has ice and minerals that we could use.
      - A space economy would create new industries and jobs.
    paths:
      - chain: colonising Mars | + enables | asteroid mining | + supplies | raw materials
        because: weak gravity and local ice make rockets easier to launch and fuel
        starts: motion
        ends: good
      - chain: colonising Mars | + provides | a refuelling base | + opens up | the outer solar system
        because: rocket fuel can be made from Martian air and ice
        starts: motion
        ends: good
    impact: Our descendants could have the metals that they need without digging up another rainforest.
    rebuttals:
      - kind: deny
        text: No known resource out there is worth the cost of hauling it home. The poorest ore on Earth is a bargain by comparison.
      - kind: shrink
        text: Reaching the solar system's resources does not need a town on Mars. The Moon and some asteroids are nearer, and machines can do the mining.
    defence: Hauling is dear because every drop of fuel must be lifted from Earth. Mars has the water and carbon to make fuel, and to feed the people who run the mines.
    question: Where will our descendants get their materials if we never leave one finite planet?
  - id: exploration
    side: for
    label: the urge to explore
    claim: Reaching new worlds is a worthy human achievement in itself.
    principle: ambition/first
    paraphrases:
      - Exploring is in our nature.
      - Mars is the next frontier for mankind.
      - Our ancestors crossed oceans and we should cross space.
      - It is our destiny to spread life to the stars.
    paths:
      - chain: colonising Mars | + extends | the human frontier | + inspires | courage and ambition
        because: people get to stand where nobody has ever stood
        starts: motion
        ends: good
    impact: We would carry life and thought to a place that, as far as we know, has neither. There are volunteers who would gladly give their lives to that work.
    example: Polynesian navigators crossed the open Pacific to settle islands where nobody had ever lived.
    rebuttals:
      - kind: deny
        text: Earlier explorers were heading for places with air, water and food. Living in a buried tank is confinement, however far away it is.
      - kind: outweigh
        text: A grand achievement for a few would be paid for by everyone else. Ending a disease is just as great a feat, and people live because of it.
    defence: Humans could not survive an Arctic winter either, until they invented the clothes and shelters for it. Making a home where none seemed possible is what we do.
    question: Do you want humanity to stay on one planet for ever, and if not, when should we start?
  - id: cooperation
    side: for
    label: nations working together
    claim: Settling Mars would draw rival nations into cooperation.
    principle: hope/first
    paraphrases:
      - It would unite humanity.
      - Look at how the space station brought Russia and America together.
      - No country can do it alone so they'd have to team up.
    paths:
      - chain: colonising Mars | + builds | international partnerships | - ease | tension between powers
        because: no single country can carry the cost alone
        starts: motion
        ends: bad
    impact: Governments whose citizens depend on each other for air have a reason to keep talking. That channel stays open when the others close.
    example: American and Russian crews kept working together on the International Space Station after the invasion of Ukraine.
    rebuttals:
      - kind: deny
        text: Sharing a space station did not stop Russia going to war. Cooperation in orbit follows the politics on the ground.
      - kind: turn
        text: America and China are planning rival bases on the Moon already. Mars would give them one more territory to quarrel over.
    defence: No project ends all wars. But rivals who pour their pride and their rockets into Mars are doing something better with both.
    question: What else has kept Americans and Russians under one roof for decades?
  - id: industry
    side: for
    label: a new industry
    claim: A Mars programme would create skilled jobs and whole new industries.
    principle: jobs-and-growth/first
    paraphrases:
      - The money is spent on Earth and not in space.
      - Apollo employed hundreds of thousands of people.
      - It would be a massive boost to the economy.
    paths:
      - chain: colonising Mars | + expands | advanced manufacturing | + provides | skilled jobs
        because: every ship and habitat has to be built on Earth
        starts: motion
        ends: good
    impact: Welders, chemists and programmers get decades of steady work. The firms that train them go on to build other things.
    rebuttals:
      - kind: deny
        text: Any vast budget employs people. Spend it on railways or clean power and you get the jobs along with something that we can use.
      - kind: turn
        text: Good engineers are scarce. Each one designing a Martian greenhouse has been hired away from a problem here.
    defence: Routine projects buy skills that we already have. A task at the edge of the possible creates new ones, as Apollo did for the makers of microchips.
    question: Where do you think the wages for building a Mars ship get spent?
  - id: cheap-launch
    side: for
    label: cheaper access to space
    claim: Aiming for Mars makes all spaceflight cheaper.
    principle: innovation/first
    paraphrases:
      - SpaceX built reusable rockets because of Mars.
      - Launch costs are plummeting thanks to this goal.
      - Big rockets also give us better satellites and asteroid defence.
    paths:
      - chain: colonising Mars | + drives | reusable rocket design | + widens | access to space
        because: nobody can supply a settlement with ships that fly only once
        starts: motion
        ends: good
    impact: The same rockets lift the satellites that track storms and connect remote villages. Even a small country can then afford its own.
    example: SpaceX was founded with Mars as its goal, and made reusing boosters routine.
    rebuttals:
      - kind: deny
        text: Reusable rockets were paid for by satellite customers and government contracts. That market will keep cutting costs with no colony at all.
      - kind: shrink
        text: The rocket is the cheap part of settling Mars. The fortune spent on keeping people alive there does nothing for launch prices.
    defence: The satellite market was content with throwaway rockets for decades. It took someone aiming much further to change that.
    question: Why did nobody land and refly an orbital booster until a firm set out for Mars?
  - id: fresh-start
    side: for
    label: new kinds of society
    claim: A Mars settlement would let people try new ways of living together.
    principle: hope/first
    paraphrases:
      - It's a blank slate for humanity.
      - We could build a fairer society without old borders.
      - Frontiers are where new political ideas get tested.
    paths:
      - chain: colonising Mars | + allows | new forms of government | + inspire | reform on Earth
        because: settlers write their rules with no old interests to appease
        starts: motion
        ends: good
    impact: Every habitable place on Earth already belongs to a state. People with a better idea have nowhere left to show that it works.
    rebuttals:
      - kind: deny
        text: Settlers take their quarrels and their employers with them. A base that lives on supply ships will be run by whoever sends them.
      - kind: turn
        text: Where one careless person can kill everyone, life has to be watched and rationed. Mars would be more like a submarine than a free republic.
    defence: Orders from Earth arrive late and cannot be enforced, so settlers will have to govern themselves. And where everybody's skill is vital, everybody has to be heard.
    question: Where on Earth could anyone now found a new society?
  - id: cost
    side: against
    label: needs here on Earth
    claim: The money for a Mars colony would do more good on Earth.
    principle: subsidies/second
    paraphrases:
      - We should end poverty and hunger first.
      - It would cost trillions that hospitals and schools need.
      - Sending a handful of people there is far too expensive.
      - Taxpayers have more urgent problems at home.
    paths:
      - chain: colonising Mars | - drains | public funds | + pay for | essential services
        because: every tool and spare part must be sent by rocket
        starts: motion
        ends: good
      - chain: colonising Mars | - squeezes | aid budgets | - prevent | avoidable deaths
        because: governments must find the money for supply ships every year
        starts: motion
        ends: bad
    impact: What it costs to keep one settler breathing could bring clean water to whole towns, and the bill comes again with every supply ship.
    rebuttals:
      - kind: deny
        text: Money withheld from Mars does not go to the poor. Much of it is private, and the rest is small beside what we spend on weapons.
      - kind: outweigh
        text: Earth will always have urgent needs. If we had waited for them to end, we would have no weather satellites, and those now save lives every year.
    defence: The private rocket firms live largely on public contracts. And once people are living there, no government can ever stop paying.
    question: Why is keeping one person alive on Mars worth more than saving many here?
  - id: health
    side: against
    label: what Mars does to bodies
    claim: Mars is too hostile for people to live healthy lives there.
    principle: risk/second
    paraphrases:
      - Radiation would give the settlers cancer.
      - Low gravity wastes bones and muscles.
      - There is no breathable air, and it is freezing and toxic.
      - It is a suicide mission with no hope of rescue.
    paths:
      - chain: colonising Mars | + increases | radiation exposure | + causes | cancer
        because: the planet has thin air and no global magnetic shield
        starts: motion
        ends: bad
      - chain: colonising Mars | + imposes | years of confinement | - damage | mental health
        because: nobody can step outside or even phone home without a delay
        starts: motion
        ends: good
    impact: One failed seal or one failed crop could kill everyone, and the nearest help would be many months away.
    example: Astronauts lose bone on the space station, even with daily exercise.
    rebuttals:
      - kind: shrink
        text: The dangers of Mars are known, and we can build for them. Soil overhead blocks radiation, and we have already made oxygen from its air.
      - kind: outweigh
        text: The settlers would be volunteers who understood the danger. We let people climb mountains and test aircraft for much smaller prizes.
    defence: You can hide from radiation by living underground, but you cannot shield anyone from weak gravity. Nobody knows what a lifetime of it does.
    question: What happens when the life support fails and the next ship is a year away?
  - id: planet-b
    side: against
    label: the escape fantasy
    claim: Dreaming of Mars distracts us from protecting the Earth.
    principle: hope/second
    paraphrases:
      - There is no planet B.
      - We should fix climate change instead of running away.
      - It is an escape hatch for billionaires.
      - We would only wreck another world the way we wrecked this one.
    paths:
      - chain: colonising Mars | + encourages | complacency | - delays | climate action
        because: a promised second home makes the first seem replaceable
        starts: motion
        ends: good
      - chain: colonising Mars | - diverts | engineering talent | + advances | clean energy
        because: the most glamorous project hires the brightest graduates
        starts: motion
        ends: good
    impact: Almost everyone alive will stay here whatever happens. They need the richest people and the best engineers to believe that they are staying too.
    rebuttals:
      - kind: deny
        text: Nobody burns more coal because they expect to move to Mars. A world of billions can work on two problems at once.
      - kind: turn
        text: Going to space is what showed us how fragile Earth is. Watching people struggle for every breath on Mars would teach us to treasure it.
    defence: The colony is openly sold as our way out if Earth fails. That story draws in fortunes and talent that the climate needs right now.
    question: If we cannot keep a living planet habitable, how will we manage a dead one?
  - id: robots
    side: against
    label: sending robots instead
    claim: Robots can explore Mars far more cheaply and safely than settlers.
    paraphrases:
      - Rovers already do the science.
      - Machines need no food, air or ride home.
      - Unmanned probes put nobody's life at risk.
      - With better AI there is no reason to send humans.
    paths:
      - chain: colonising Mars | - crowds out | robotic missions | + advance | scientific knowledge
        because: keeping a crew alive swallows most of a space budget
        starts: motion
        ends: good
      - chain: colonising Mars | + risks | fatal accidents | - halt | space exploration
        because: a failed landing kills a crew instead of wrecking a machine
        starts: motion
        ends: good
    impact: For the price of one settlement we could search all over Mars and the moons of Jupiter too, and a crash would leave no orphans.
    example: The Opportunity rover was built to last months, and explored Mars for well over a decade.
    rebuttals:
      - kind: deny
        text: Robots are cheap because they do so little. A rover takes years to cover ground that a geologist could walk in days.
      - kind: shrink
        text: Robots can gather data, but that is only one reason to go. No machine gives humanity a second home.
    defence: A slow robot loses nothing, because the rocks can wait. Machines get more capable every year, and people will always need air.
    question: Which discovery on Mars needs families to live there permanently?
  - id: contamination
    side: against
    label: contaminating Mars
    claim: Settlers would contaminate Mars before we know whether it has life.
    principle: environment/first
    paraphrases:
      - Our bacteria could wipe out native Martian microbes.
      - We would ruin the evidence of alien life.
      - We have no right to spoil a pristine planet.
      - Mining and terraforming would destroy an untouched wilderness.
    paths:
      - chain: colonising Mars | + spreads | microbes from Earth | - compromise | the search for life
        because: a human body cannot be sterilised like a probe
        starts: motion
        ends: good
      - chain: colonising Mars | - disturbs | buried ice | + preserves | traces of ancient life
        because: settlers must dig for water just where microbes might survive
        starts: motion
        ends: good
    impact: We might destroy the only other life that we will ever meet, without even noticing that it was there.
    rebuttals:
      - kind: shrink
        text: The surface of Mars is harsh enough to kill most of our microbes. We can keep away from promising sites, and tell our own germs by their genes.
      - kind: outweigh
        text: We can never prove that a whole planet is lifeless, so that wait has no end. Possible microbes should not outrank a future for people.
    defence: Settlers have to go where the water is, and that is just where life would be. Mars will still be there after a careful search, but contamination cannot be undone.
    question: If we found living things there after the colony was built, how would you take our microbes back?
  - id: captive-settlers
    side: against
    label: the settlers' freedom
    claim: Colonists would be trapped under whoever controls their air.
    principle: checks-on-power/first
    paraphrases:
      - Mars would be a company town ruled by a billionaire.
      - No court or government could protect people so far away.
      - Children born there never consented and could not leave.
      - You cannot quit or strike when your boss owns the oxygen.
    paths:
      - chain: colonising Mars | + creates | unchecked power | - threatens | personal freedom
        because: one operator owns the oxygen and the only ship home
        starts: motion
        ends: good
      - chain: colonising Mars | + creates | company towns | + breed | exploitation
        because: a worker cannot resign when the employer owns every room
        starts: motion
        ends: bad
    impact: The first settlers may volunteer. Their children will be born into a place that they cannot walk out of, with bodies that may never cope with Earth.
    rebuttals:
      - kind: deny
        text: Whoever runs the colony will have offices and money on Earth, within reach of our courts. Space law already makes states answer for their companies.
      - kind: turn
        text: In a small colony the settlers are the ones who run the air supply. People who cannot be replaced have great power over their employer.
    defence: A judgment on Earth is little help when no police can arrive for months. Any order can be called a safety measure where one mistake kills everyone.
    question: How does a settler resign from the company that supplies her oxygen?
  - id: dependence
    side: against
    label: a colony on life support
    claim: A Mars colony could never survive without supplies from Earth.
    paraphrases:
      - It's no backup if it dies when we do.
      - They can't make microchips or medicine there.
      - One missed cargo ship and everyone starves.
    paths:
      - chain: colonising Mars | + creates | dependence on supply ships | + risks | mass starvation
        because: a small town cannot make every part that keeps it alive
        starts: motion
        ends: bad
    impact: Once people live there, we must pay for ever or let them die. One recession on Earth becomes a death sentence on Mars.
    rebuttals:
      - kind: deny
        text: Mars has ice, carbon and metal ores, and a rover has already made oxygen there. Each thing that settlers learn to make is one less to ship.
      - kind: shrink
        text: Every new settlement leans on home at first. That Mars will take generations to stand alone is a reason to begin early.
    defence: Making oxygen is a long way from making the machine that makes it. That takes mines, chemical works and chip factories, and millions of people to run them.
    question: How many people would Mars need before it could make its own computer chip?
  - id: billionaires
    side: against
    label: an escape for the rich
    claim: A Mars colony would serve a rich few at everyone else's expense.
    paraphrases:
      - It's a billionaire's vanity project.
      - Musk gets a lifeboat and we get left behind.
      - Who gets to go? Not the poor.
    paths:
      - chain: colonising Mars | + swells | billionaires' fortunes | + deepen | inequality
        because: public contracts flow to the few firms able to make the trip
        starts: motion
        ends: bad
    impact: Taxpayers fund the ships, and a handful of owners choose the passengers. Almost everyone who pays will never have a seat or a say.
    rebuttals:
      - kind: deny
        text: Life on Mars will be cramped and dangerous, which is no billionaire's idea of escape. The people sent will be engineers and doctors.
      - kind: shrink
        text: Air travel began as a toy for the rich. They paid for the costly early years, and everyone else got the benefit.
    defence: Whether or not the owners go, they will own the transport, the mines and the patents. The public takes the risk and ends up with no share.
    question: Who chooses the passengers, and who elected them?
  - id: children
    side: against
    label: children born on Mars
    claim: Raising children on Mars would be an experiment without their consent.
    principle: risk/second
    paraphrases:
      - We don't know if babies can develop in low gravity.
      - Kids born there might never be able to visit Earth.
      - The settlers volunteer but their children don't.
    paths:
      - chain: colonising Mars | + requires | pregnancies in low gravity | - endanger | children's health
        because: a settlement cannot last unless babies are born there
        starts: motion
        ends: good
    impact: A child would grow up underground, never feeling wind or rain. Her bones might never be strong enough to let her leave.
    rebuttals:
      - kind: deny
        text: Nobody would start a family on Mars until animals had bred there safely. Spinning habitats can supply more gravity if it is needed.
      - kind: shrink
        text: No child chooses where to be born, and parents have always raised families in harsh places. A child of Mars may love her home as we love ours.
    defence: Mice cannot tell you how a human grows over eighteen years. Some child has to be the first, and no ethics committee would allow that trial here.
    question: What do you tell a girl born on Mars who wants to leave and cannot?
  - id: land-grab
    side: against
    label: a scramble for territory
    claim: Colonising Mars would set off a dangerous scramble for territory.
    paraphrases:
      - Who owns Mars?
      - America and China will fight over it.
      - It's colonialism all over again and breaks the Outer Space Treaty.
    paths:
      - chain: colonising Mars | + provokes | rival land claims | + fuel | conflict between powers
        because: the best sites with ice and sunlight are few
        starts: motion
        ends: bad
    impact: The countries racing for those sites have nuclear weapons. A quarrel that starts there would be settled here.
    rebuttals:
      - kind: deny
        text: Mars has about as much land as all our continents, and nobody lives on it. Rival bases would need each other's help far more than each other's ground.
      - kind: shrink
        text: Antarctica has had rival claims and rival bases for decades without a war. A treaty can do the same for Mars.
    defence: Antarctica is peaceful because everyone agreed to leave it unsettled and unmined. You are proposing to do both.
    question: Which court decides when two powers want the same Martian glacier?
  - id: do-both
    side: for
    answer_only: true
    label: doing both
    claim: We can settle Mars and solve problems on Earth at once.
    paraphrases:
      - It's not either or.
      - NASA's budget is tiny next to the military's.
      - If we wait until Earth is perfect we'll never go.
    rebuttals:
      - text: Today's space budget buys probes, and a colony would cost many times more, every year, without end. Waste elsewhere does not make that the best use of the money.
  - id: private-money
    side: for
    answer_only: true
    label: private funding
    claim: Private companies would pay for Mars.
    paraphrases:
      - It's Elon's money and not taxpayers'.
      - SpaceX is doing it anyway.
      - Investors and ticket sales will cover the cost.
    rebuttals:
      - text: Rocket firms lean heavily on public contracts, and Mars has nothing to sell that would repay an investor. When the private money runs out, taxpayers will have to keep the settlers alive.
  - id: terraform
    side: for
    answer_only: true
    label: terraforming
    claim: Mars can be made habitable in time.
    paraphrases:
      - We can terraform it.
      - Melt the ice caps and thicken the atmosphere.
      - One day it will have oceans and forests.
    rebuttals:
      - text: Mars does not appear to have enough gas within reach to make a thick atmosphere, and any attempt would take centuries. If we could remake a climate, we should start with our own.
  - id: shielding
    side: for
    answer_only: true
    label: engineering round the dangers
    claim: Technology can protect settlers from the dangers of Mars.
    paraphrases:
      - They can live in lava tubes to block radiation.
      - Exercise deals with low gravity.
      - People already spend a year on the space station.
    rebuttals:
      - text: Space station crews are shielded by Earth's magnetic field, and still come home weakened. Nobody has tested a lifetime on Mars, and your best offer is to spend it in a cave.
  - id: volunteers
    side: for
    answer_only: true
    label: willing volunteers
    claim: Settlers would freely accept the risks of Mars.
    paraphrases:
      - Thousands have already volunteered.
      - We let people climb Everest.
      - It's their life and their choice.
    rebuttals:
      - text: A climber can turn back, and knows roughly what the mountain does to people. A settler agrees to unknown harms with no way out, and her children agree to nothing.
  - id: local-resources
    side: for
    answer_only: true
    label: living off the land
    claim: Mars has what a colony needs to support itself.
    paraphrases:
      - There is water ice under the surface.
      - NASA has already made oxygen there.
      - They can grow food in greenhouses and print their tools.
    rebuttals:
      - text: The soil is toxic, the water is frozen into it, and the oxygen made so far would last one person a few hours. Every step needs machines that only Earth can replace.
  - id: doubters
    side: for
    answer_only: true
    label: earlier doubters
    claim: Every great venture was once called impossible.
    paraphrases:
      - They laughed at the Wright brothers.
      - What if Columbus had stayed at home?
      - We went from first flight to the Moon in one lifetime.
    rebuttals:
      - text: Earlier explorers found air, water and food at the other end, and aircraft had customers at once. We did reach the Moon, and then stayed away for half a century because there was no reason to live there.
  - id: overcrowding
    side: for
    answer_only: true
    label: room for more people
    claim: Earth is running out of room and resources.
    paraphrases:
      - Overpopulation means we need another planet.
      - Moving people to Mars eases the pressure here.
      - Climate change will make this place unliveable.
    rebuttals:
      - text: More babies are born in an hour than any fleet could carry to Mars in a year. And the most crowded, overheated Earth would still be far easier to live on.
  - id: sun-dies
    side: for
    answer_only: true
    label: leaving eventually
    claim: Humanity will have to leave Earth sooner or later.
    paraphrases:
      - The sun will swallow the planet one day.
      - The dinosaurs had no space programme.
      - Stephen Hawking said we must spread out or die.
    rebuttals:
      - text: The sun gives us hundreds of millions of years, and an asteroid is cheaper to deflect than to flee. We can go when our technology makes it easy, and lose nothing by waiting.
  - id: dead-rock
    side: for
    answer_only: true
    label: a lifeless planet
    claim: There is nothing on Mars for settlers to harm.
    paraphrases:
      - It's a dead rock.
      - There are no natives so it isn't like colonialism.
      - Why should possible microbes matter more than people?
    rebuttals:
      - text: We have barely scratched the surface, and any life would be underground. It would be our only evidence of whether life began twice, and we get one chance to find it unspoilt.
  - id: rivals-first
    side: for
    answer_only: true
    label: getting there first
    claim: If we do not settle Mars, our rivals will.
    paraphrases:
      - China is going whether we like it or not.
      - Whoever gets there first writes the rules.
      - Better that democracies lead in space.
    rebuttals:
      - text: A base on Mars commands nothing and threatens nobody on Earth. If a rival wants to pour its wealth into a frozen desert, we need not copy the mistake.
  - id: step-by-step
    side: for
    answer_only: true
    label: a gradual settlement
    claim: Mars would be settled gradually and carefully.
    paraphrases:
      - Robots would build the base first.
      - We start with a small crew and grow.
      - Nobody is sending a million people tomorrow.
    rebuttals:
      - text: A small base gives you none of the promised insurance for humanity, and a large one brings all the cost. Going slowly only means paying for decades before admitting it.
  - id: moon-first
    side: against
    answer_only: true
    label: the Moon instead
    claim: The Moon or orbit would be a better place to start.
    paraphrases:
      - The Moon is only three days away.
      - Build space stations instead.
      - Why not practise somewhere we can be rescued from?
    rebuttals:
      - text: The Moon is a useful rehearsal, but it has no air, little carbon and nights that last a fortnight. Mars has the materials for a settlement that could one day stand alone.
  - id: antarctica
    side: against
    answer_only: true
    label: easier places on Earth
    claim: Even a ruined Earth would be easier to live on than Mars.
    paraphrases:
      - Why not colonise Antarctica or the seabed?
      - Bunkers would be a cheaper backup.
      - After a nuclear war we would still have air.
    rebuttals:
      - text: Any refuge on Earth shares our air, our diseases and our wars, and can be reached by whoever started them. The whole value of Mars is its distance.
  - id: not-ready
    side: against
    answer_only: true
    label: missing technology
    claim: We do not have the technology to settle Mars.
    paraphrases:
      - No human has even been there.
      - Biosphere 2 failed in Arizona.
      - Wait a century until it's cheaper and safer.
    rebuttals:
      - text: The technology will not turn up while we wait, because nobody builds it without a goal. America had not put a man in orbit when it set out for the Moon.
  - id: no-terraforming
    side: against
    answer_only: true
    label: a planet beyond repair
    claim: Mars can never be made like Earth.
    paraphrases:
      - Terraforming is science fiction.
      - There's no magnetic field to hold an atmosphere.
      - They would live in tunnels for ever.
    rebuttals:
      - text: A settlement does not need a blue sky. People can live well in large sheltered towns, as they do through an Arctic winter, and leave the climate to their descendants.
  - id: direct-research
    side: against
    answer_only: true
    label: inventing things directly
    claim: We could get the spin-offs more cheaply by funding them directly.
    paraphrases:
      - If you want water filters just research water filters.
      - NASA didn't even invent Velcro.
      - Any huge project throws off some inventions.
    rebuttals:
      - text: You can only fund directly what you already know to ask for. Nobody ordered a phone camera, and its sensor came from engineers trying to shrink a spacecraft.
  - id: no-profit
    side: against
    answer_only: true
    label: nothing to sell
    claim: Mars has nothing worth bringing back.
    paraphrases:
      - Shipping minerals home would cost more than they are worth.
      - There's no business case.
      - You don't need a colony to mine asteroids.
    rebuttals:
      - text: Mars need not send ore to Earth. Its fuel and supplies are valuable in space, where everything now has to be hauled up from here, and its inventions travel home by radio.
  - id: launch-pollution
    side: against
    answer_only: true
    label: pollution from launches
    claim: Launching a colony would damage Earth's environment.
    paraphrases:
      - Rockets pump out carbon and soot.
      - Thousands of launches would harm the ozone layer.
      - We'd wreck this planet to reach that one.
    rebuttals:
      - text: Rockets burn a tiny fraction of the fuel that airlines do. A Mars ship has to be able to run on fuel made from water and carbon dioxide, and we can make it that way here too.
  - id: wreck-another
    side: against
    answer_only: true
    label: repeating our mistakes
    claim: We have no right to another planet after damaging this one.
    paraphrases:
      - We'd just ruin Mars too.
      - Humans will take their wars and greed with them.
      - Learn to look after one world first.
    rebuttals:
      - text: Mars has no forests to fell or rivers to poison, and a settler who wastes anything will not last. It is the best school for careful living that we could build.
  - id: no-rescue
    side: against
    answer_only: true
    label: no hope of rescue
    claim: Nobody could rescue settlers when something went wrong.
    paraphrases:
      - It takes months to get there.
      - The launch window only opens every two years.
      - It is a one-way suicide mission.
    rebuttals:
      - text: That is why spare habitats, supplies and a return ship go ahead of the crew. People winter at the South Pole with little hope of rescue, and they manage by planning for it.
  - id: deflect
    side: against
    answer_only: true
    label: preventing disaster instead
    claim: Preventing catastrophes on Earth is better than fleeing them.
    paraphrases:
      - We can already deflect asteroids.
      - Spend it on stopping pandemics and nuclear war.
      - A backup saves a few thousand and lets billions die.
    rebuttals:
      - text: I want those defences too, but they cover only the dangers that we foresee, and they must work every time. A second home is for the day that one of them fails.
  - id: broken-promises
    side: against
    answer_only: true
    label: missed deadlines
    claim: Promises about Mars are hype that never comes true.
    paraphrases:
      - Musk said we would be there by now.
      - Mars One went bankrupt.
      - The next government will cancel it like Apollo.
    rebuttals:
      - text: Reusable rockets were late as well, and now they land every week. A missed date tells us that the work is hard, and tells us nothing about whether it is worth doing.
  - id: few-want
    side: against
    answer_only: true
    label: a miserable life
    claim: Hardly anyone would want to spend a life on Mars.
    paraphrases:
      - It's a freezing desert with no air.
      - Imagine never going outside again.
      - The novelty would wear off in a month.
    rebuttals:
      - text: It would not suit most people, and it does not have to. Antarctic stations attract more applicants than they can take, because some people would trade comfort for work that matters.
