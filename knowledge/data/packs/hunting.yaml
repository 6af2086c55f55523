format: 1
id: hunting
motion: We should ban hunting for sport
topic_side: against
same: [We should ban hunting, We should ban sport hunting, We should ban recreational hunting, Hunting for sport should be illegal, We should ban killing animals for sport, We should ban trophy hunting, Hunting for sport is wrong, Hunting for sport does more harm than good, We oppose hunting for sport, We regret recreational hunting]
opposite: [We should allow hunting for sport, We support recreational hunting, Sport hunting should be legal, Hunting for sport is morally acceptable]
author: model-written
points:
  - id: killing-for-fun
    side: for
    label: killing for pleasure
    claim: It is wrong to kill an animal for pleasure.
    principle: animal-rights/first
    paraphrases:
      - Taking a life should never be a hobby.
      - We don't need to hunt to survive any more.
      - Wild creatures have a right to live.
      - No head on a wall is worth an animal's death.
    impact: The hunter gains a weekend's excitement, and the animal loses everything that it has.
    rebuttals:
      - kind: deny
        text: Most people eat meat for pleasure, and have the killing done out of sight. A hunter who enjoys the day does no greater wrong than they do.
      - kind: outweigh
        text: A deer is not affected by the motive of the person who shoots it. What matters is whether the herd and its habitat thrive, and licensed hunting helps both.
    defence: We banned dogfighting although people enjoyed it and still ate meat. When the killing is itself the entertainment, a line has been crossed.
    question: If it is the outdoors and the stalking that you love, why not take a camera?
  - id: wounding
    side: for
    label: wounded animals
    claim: Hunted animals often die slowly and in pain.
    principle: animal-rights/first
    paraphrases:
      - Amateurs miss and leave deer to bleed for days.
      - Being chased to exhaustion is terrifying and cruel.
      - Arrows and shotgun pellets rarely kill instantly.
      - The young starve when their mother is shot.
    paths:
      - chain: sport hunting | + causes | untreated wounds | + prolong | animal suffering
        because: amateurs fire at moving targets from far away
        starts: topic
        ends: bad
    impact: An animal with a shattered jaw or leg can take days to die, somewhere the hunter will never see.
    rebuttals:
      - kind: outweigh
        text: Wild animals do not otherwise die peacefully. They starve, sicken or are eaten alive, and a bullet is usually quicker than any of those.
      - kind: shrink
        text: Wounding can be cut with marksmanship tests and a duty to track every animal hit. Closed seasons already protect mothers with young.
    defence: The best shot cannot stop a deer moving as the trigger is pulled. We are not to blame for a hard winter, but we are for that wound.
    question: Would you accept a slaughterhouse that let some of its animals run off half killed?
  - id: rare-species
    side: for
    label: threatened species
    claim: Trophy hunting puts further pressure on species that are already in decline.
    principle: environment/first
    paraphrases:
      - Hunters are pushing lions and leopards towards extinction.
      - They take the biggest and strongest out of the gene pool.
      - Legal permits give cover to poachers.
      - Corrupt officials sell more licences than the population can bear.
    paths:
      - chain: sport hunting | - removes | prime breeding animals | + sustain | wild populations
        because: the largest horns and manes make the most prized trophies
        starts: topic
        ends: good
    impact: Shoot the male that leads a pride, and his successor may kill the cubs. One trophy can cost a generation.
    example: Hunting parties helped to wipe out the tiger across much of India.
    rebuttals:
      - kind: turn
        text: Hunting fees give landowners a reason to breed and guard rare animals. South Africa's white rhinos multiplied while limited hunting was allowed.
      - kind: shrink
        text: Nearly all sport hunting is of common deer, boar and birds. Rare species can be protected without banning the rest.
    defence: The rarer the animal, the higher the fee, and the greater the temptation to sell one permit too many. Quotas fail just where they matter most.
    question: How does a dwindling species gain from losing its strongest animals?
  - id: ecosystems
    side: for
    label: distorted ecosystems
    claim: Managing land for hunters damages the balance of nature.
    principle: environment/first
    paraphrases:
      - Gamekeepers kill predators so there is more to shoot.
      - Estates release millions of farmed pheasants into the countryside.
      - Deer numbers are kept high on purpose.
      - Lead shot poisons birds and wetlands.
    paths:
      - chain: sport hunting | + encourages | predator killing | - reduces | biodiversity
        because: estates earn more when nothing else eats the game
        starts: topic
        ends: good
    impact: Whole landscapes are run for one or two species that people like to shoot, and the eagles, wolves and young trees pay for it.
    example: Birds of prey have been illegally shot and poisoned on British grouse moors.
    rebuttals:
      - kind: turn
        text: Land kept for game keeps its woods, hedges and marshes, which shelter far more than the quarry. Without hunting, much of it would be ploughed or grazed bare.
      - kind: shrink
        text: Lead shot and overstocked estates can each be regulated. Neither is a reason to stop someone taking a wild deer.
    defence: Killing birds of prey has long been illegal, and it goes on. As long as income depends on the size of the bag, a predator is a cost to be removed.
    question: If hunters want balanced numbers, why are animals bred and released for them to shoot?
  - id: accidents
    side: for
    label: danger to the public
    claim: Recreational shooting endangers other people who use the countryside.
    paraphrases:
      - Hunting accidents kill people every year.
      - Hikers and cyclists get mistaken for game.
      - Stray bullets hit homes, cars and pets.
      - Families are scared to walk in the woods during the season.
    paths:
      - chain: sport hunting | + causes | shooting accidents | - threaten | public safety
        because: a rifle bullet travels far beyond what the shooter can see
        starts: topic
        ends: good
    impact: A walker never agreed to that risk. For months each year, everyone else has to give up the woods or take their chances.
    example: Walkers and cyclists in France have been shot dead by hunters.
    rebuttals:
      - kind: shrink
        text: Accidents involving bystanders are very rare. Training, bright clothing and marked zones have made hunting steadily safer.
      - kind: turn
        text: Deer on the roads kill and injure far more passers-by than hunters do. Let the herds grow and the public is in more danger.
    defence: Training does not stop an excited amateur firing at a movement in the bushes. Any cull that is needed can be done by professionals on closed ground.
    question: Why should a family on a footpath bear any risk of being shot for someone's hobby?
  - id: wildlife-tourism
    side: for
    label: worth more alive
    claim: Wild animals bring communities more income alive than shot.
    paraphrases:
      - Photo safaris earn more than trophy fees.
      - Hardly any hunting money reaches local villages.
      - Ecotourism can pay for conservation instead.
      - A lion can be photographed for years but killed only once.
    paths:
      - chain: sport hunting | - undermines | wildlife tourism | + creates | rural jobs
        because: animals that are shot at learn to hide from visitors
        starts: topic
        ends: good
    impact: A lodge employs guides, cooks and drivers all year. A hunter pays one operator, and takes the attraction home in a crate.
    example: Cecil the lion drew visitors to Zimbabwe for years before a trophy hunter killed him.
    rebuttals:
      - kind: deny
        text: Tourists want scenery, good roads and easy sightings. Most hunting land is remote scrub where no photo safari would ever pay.
      - kind: shrink
        text: Communities do not have to choose between cameras and rifles. Namibia earns from both, on different land.
    defence: Hunting blocks often border the parks, and take the very animals that the parks live on. Land cannot attract visitors while it is let for shooting.
    question: How many times can you sell the same elephant to a hunter?
  - id: population
    side: against
    label: controlling animal numbers
    claim: Hunting controls animal populations that have lost their natural predators.
    paraphrases:
      - Without hunters we would be overrun with deer.
      - Overpopulated herds starve and spread disease.
      - Wild boar wreck crops and cause car crashes.
      - Someone has to cull them now the wolves are gone.
    paths:
      - chain: sport hunting | - limits | overgrazing | - destroys | woodland habitats
        because: licensed shooters take the deer that wolves once took
        starts: topic
        ends: good
    impact: An unchecked herd strips the forest that songbirds and insects need, and then starves in it.
    example: With no wolves left, red deer stop young forest growing across much of the Scottish Highlands.
    rebuttals:
      - kind: deny
        text: Sport is a poor way to control numbers. Hunters want antlered males and plenty of game next year, while it is the females that make a herd grow.
      - kind: shrink
        text: Where a cull is needed, trained professionals can do it. Overpopulation does not excuse shooting lions, or birds bred for the purpose.
    defence: Agencies set the permits by sex and by district. Professionals would kill the same animals, and send the taxpayer a bill for what hunters pay to do.
    question: Who will cull all those deer once the volunteers are banned?
  - id: funding
    side: against
    label: paying for conservation
    claim: Hunters' fees pay to protect wildlife and its habitat.
    paraphrases:
      - Licences and tags fund conservation.
      - Trophy money pays for anti-poaching patrols.
      - If wildlife doesn't pay, the land gets turned into farms.
      - Hunters have saved more wetlands than anyone.
    paths:
      - chain: sport hunting | + funds | habitat protection | + sustains | wild populations
        because: every permit sold puts money into keeping land wild
        starts: topic
        ends: good
    impact: A hunter takes a few animals from a marsh. Draining it for crops takes all of them, for good.
    example: The duck stamps that American hunters must buy have paid for wetland refuges across the country.
    rebuttals:
      - kind: shrink
        text: Much of what hunters pay stays with outfitters and officials. What does reach the land goes mainly on producing more game.
      - kind: turn
        text: An agency that lives on hunting fees ends up serving hunters. Fund it from taxes and tourism, and it can serve the wildlife.
    defence: Habitat bought for ducks shelters everything else in the marsh. Other funding is always promised, but hunters are the ones who pay every year.
    question: Who pays the rangers in the year after the licence money stops?
  - id: livelihoods
    side: against
    label: rural livelihoods
    claim: Hunting supports jobs in remote places with little other work.
    principle: jobs-and-growth/second
    paraphrases:
      - Guides and gamekeepers would be out of work.
      - Country hotels and shops rely on the shooting season.
      - African villages depend on income from hunters.
      - A ban would wreck the rural economy.
    paths:
      - chain: sport hunting | + supports | rural jobs | + sustain | village life
        because: visitors pay for guides and beds outside the holiday season
        starts: topic
        ends: good
    impact: In a remote valley, a few lost wages mean that families leave and the school closes.
    rebuttals:
      - kind: deny
        text: A tracker's skills do not need a kill at the end. The same people can guide wildlife watchers, restore the land and carry out necessary culls.
      - kind: shrink
        text: Hunting jobs are few, seasonal and poorly paid for the land they take up. Most of the money goes to whoever owns the estate.
    defence: One hunter spends what a coachload of walkers does, and comes in the cold months. If watchers could replace that, they would be there already.
    question: What work do you have for a gamekeeper who lives hours from the nearest town?
  - id: wild-meat
    side: against
    label: wild meat
    claim: Hunted meat is more humane than meat from farms.
    principle: animal-rights/second
    paraphrases:
      - Most hunters eat what they kill.
      - A deer lives free until one quick shot.
      - It is hypocritical to buy supermarket chicken and condemn hunting.
      - Venison is sustainable food that fills the family freezer.
    paths:
      - chain: sport hunting | + supplies | wild meat | - displaces | factory farming
        because: one deer can feed a household for months
        starts: topic
        ends: bad
    impact: A family that cannot hunt will buy its meat instead, from an animal that may never have seen daylight.
    rebuttals:
      - kind: shrink
        text: Wild game could feed only a sliver of the population. Nobody shoots a fox or a leopard for dinner.
      - kind: deny
        text: A hunted death is often less humane than a farmed one. An abattoir must stun the animal first, while a hunter may hit it in the gut and lose it.
    defence: Judge the whole life, and not only its last minute. Most hunters both enjoy the day and eat the animal, so your ban takes that meat off the table.
    question: Would you rather live as a wild deer or as a farmed pig?
  - id: heritage
    side: against
    label: a rural tradition
    claim: Hunting is a tradition that binds rural families to the land.
    principle: tradition/first
    paraphrases:
      - It is part of our heritage and way of life.
      - Parents pass it down and teach their kids respect for nature.
      - City people shouldn't impose their values on the countryside.
      - Humans have always hunted.
    paths:
      - chain: sport hunting | + passes on | knowledge of nature | + fosters | care for the land
        because: children learn tracks and seasons beside their parents
        starts: topic
        ends: good
    impact: For many villages the season is when the generations gather. People who have never lived there would be making that a crime.
    rebuttals:
      - kind: outweigh
        text: Bear-baiting was a village tradition too. The age of a pastime does not make up for what it does to the animal.
      - kind: deny
        text: Families can track, camp and learn the land without killing anything. The bond comes from the time spent together.
    defence: Baiting was torment staged for a crowd, whereas a hunter is taught to kill cleanly and waste nothing. Taking your own food from a place ties you to it as no stroll does.
    question: Why should people who never see the woods decide how those who live there may use them?
  - id: poaching
    side: against
    label: poaching after a ban
    claim: A ban would replace regulated hunting with poaching.
    principle: black-market/second
    paraphrases:
      - People will hunt illegally with no limits.
      - Quotas and seasons work better than prohibition.
      - You can't police every forest.
      - Farmers will just poison animals that have no value to them.
    paths:
      - chain: banning sport hunting | + encourages | poaching | - depletes | wild populations
        because: nobody is left with a paid stake in guarding the game
        starts: motion
        ends: good
    impact: A licensed hunter spares the nursing mother and reports the kill. A snare takes whatever walks into it.
    example: Kenya banned sport hunting, and still went on to lose much of its wildlife.
    rebuttals:
      - kind: deny
        text: Most sport hunters are law-abiding people with a gun licence to lose. They will not turn poacher for a trophy that they can never show.
      - kind: turn
        text: Legal hunting is what hides poaching. Under a ban, every gunshot and every fresh trophy is something to investigate.
    defence: The old customers need not become poachers. Once their patrols and their fees are gone, the poachers who were always there have the land to themselves.
    question: Why would a farmer put up with lions once they bring in nothing?
