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
    impact: We would carry life and thought to a place that, as far as we know, has neither. There are volunteers who would gladly give their lives to that work.
    example: Polynesian navigators crossed the open Pacific to settle islands where nobody had ever lived.
    rebuttals:
      - kind: deny
        text: Earlier explorers were heading for places with air, water and food. Living in a buried tank is confinement, however far away it is.
      - kind: outweigh
        text: A grand achievement for a few would be paid for by everyone else. Ending a disease is just as great a feat, and people live because of it.
    defence: Humans could not survive an Arctic winter either, until they invented the clothes and shelters for it. Making a home where none seemed possible is what we do.
    question: Do you want humanity to stay on one planet for ever, and if not, when should we start?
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
    impact: The first settlers may volunteer. Their children will be born into a place that they cannot walk out of, with bodies that may never cope with Earth.
    rebuttals:
      - kind: deny
        text: Whoever runs the colony will have offices and money on Earth, within reach of our courts. Space law already makes states answer for their companies.
      - kind: turn
        text: In a small colony the settlers are the ones who run the air supply. People who cannot be replaced have great power over their employer.
    defence: A judgment on Earth is little help when no police can arrive for months. Any order can be called a safety measure where one mistake kills everyone.
    question: How does a settler resign from the company that supplies her oxygen?
