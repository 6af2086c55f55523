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
    paths:
      - chain: sport hunting | + encourages | needless killing | - erodes | respect for life
        because: the death itself is the prize that people pay for
        starts: topic
        ends: good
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
      - chain: sport hunting | + involves | long chases | + cause | terror and exhaustion
        because: a quick capture would spoil the day's entertainment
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
      - chain: sport hunting | + gives cover to | wildlife smuggling | - depletes | endangered species
        because: a trophy permit lets horn and ivory cross borders legally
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
      - chain: sport hunting | + encourages | moorland burning | - destroys | peat bogs
        because: grouse estates want young heather to feed their birds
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
      - chain: sport hunting | - scares off | walkers | + support | village businesses
        because: nobody takes the children into woods where guns are firing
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
      - chain: sport hunting | - kills | famous animals | + attract | safari visitors
        because: the lion that tourists love is also the finest trophy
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
  - id: lead-shot
    side: for
    label: lead ammunition
    claim: Hunters' lead ammunition poisons wildlife and the land.
    principle: environment/first
    paraphrases:
      - Eagles die from eating carcasses full of bullet fragments.
      - Ducks swallow the pellets.
      - Tonnes of toxic shot get sprayed over the countryside.
    paths:
      - chain: sport hunting | + scatters | toxic lead | - poisons | wild birds
        because: most pellets miss and stay wherever they fall
        starts: topic
        ends: good
    impact: A poisoned eagle takes weeks to die, and appears in nobody's quota. The shot will still be there when the hunter is gone.
    example: Lead from ammunition is a leading killer of the California condor.
    rebuttals:
      - kind: deny
        text: Lead is a reason to change the ammunition. Denmark banned lead shot long ago, and its hunters carry on with steel.
      - kind: shrink
        text: Lead shot is already barred from wetlands in many countries, and copper bullets are spreading. This harm is on its way out.
    defence: Hunting groups have fought those rules for decades, and they are widely ignored where they exist. Nobody checks a cartridge on a private moor.
    question: If hunters care so much for nature, why are so many still firing poison into it?
  - id: bred-to-shoot
    side: for
    label: animals bred as targets
    claim: Sport hunting breeds animals in captivity just to be shot.
    principle: animal-rights/first
    paraphrases:
      - Canned lion hunts happen inside a fence.
      - Millions of pheasants are reared in cages and released for the guns.
      - It's not population control if you bred them yourself.
    paths:
      - chain: sport hunting | + drives | intensive game breeding | + causes | animal suffering
        because: paying clients expect a guaranteed kill
        starts: topic
        ends: bad
    impact: These animals get the cage and then the gun. Not one of them needed controlling until somebody bred it for sale.
    example: South African ranches have bred lions by the thousand for clients to shoot in enclosures.
    rebuttals:
      - kind: deny
        text: Most hunters despise canned shoots, and we can outlaw those alone. They have nothing in common with stalking a wild deer.
      - kind: outweigh
        text: A reared pheasant gets months of freedom and a fair chance of escape. The chicken in your sandwich got neither.
    defence: Reared birds are no fringe, since they are most of what is shot for sport in Britain. Wherever killing is sold, somebody will manufacture the supply.
    question: What population are you controlling when you hatched the birds yourself?
  - id: orphans
    side: for
    label: orphaned young
    claim: Hunting breaks up animal families and leaves the young to die.
    principle: animal-rights/first
    paraphrases:
      - Shoot the mother and the cubs starve.
      - Elephants grieve for their dead.
      - When a pride male is killed the next one kills his cubs.
    paths:
      - chain: sport hunting | + creates | orphaned young | + face | slow starvation
        because: a hunter cannot see the litter hidden in the den
        starts: topic
        ends: bad
    impact: The permit records one death. The others happen days later, where nobody is counting.
    rebuttals:
      - kind: deny
        text: Closed seasons exist to protect mothers with dependent young. It is poachers and cars that kill all year round.
      - kind: shrink
        text: Well-run hunts take old males who have finished breeding. Predators and hard winters orphan far more young than hunters do.
    defence: Bears and elephants depend on their elders for years, so no season is safe. Age is guessed through a rifle sight by someone who has paid to fire.
    question: How do you know, from across a valley, that nothing depends on the animal in your sights?
  - id: callousness
    side: for
    label: learning to enjoy killing
    claim: Killing for sport makes people callous about suffering.
    paraphrases:
      - It teaches kids that violence is fun.
      - Grinning next to a corpse is sick.
      - Cruelty to animals leads to cruelty to people.
    paths:
      - chain: sport hunting | + glorifies | killing | - dulls | compassion
        because: a child is praised and photographed beside a first dead animal
        starts: topic
        ends: good
    impact: Most children flinch when they see an animal hurt. We should want them to keep that, and this sport trains it out of them.
    rebuttals:
      - kind: deny
        text: Millions of gentle, law-abiding people hunt. They are taught from the start that causing needless pain is a disgrace.
      - kind: turn
        text: Someone who has killed their own dinner knows what meat costs. It is the shopper with a plastic tray who has stopped feeling.
    defence: I do not say that hunters are violent to people. I say that making a death into a good day out changes what you are able to ignore.
    question: If the kill is such a solemn thing, why is everyone smiling in the photograph?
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
      - chain: sport hunting | - prevents | overcrowded herds | + suffer | winter starvation
        because: numbers are cut each autumn before the food runs out
        starts: topic
        ends: bad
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
      - chain: banning sport hunting | + encourages | land clearance | - destroys | wildlife habitats
        because: owners turn to cattle and crops when game earns nothing
        starts: motion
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
      - chain: banning sport hunting | + causes | rural depopulation | - closes | village schools
        because: gamekeepers lose the cottage along with the job
        starts: motion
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
      - chain: sport hunting | + provides | cheap venison | + feeds | rural families
        because: a licence and a cartridge cost less than a butcher's bill
        starts: topic
        ends: good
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
      - chain: sport hunting | + sustains | country friendships | - relieve | rural loneliness
        because: the season gives a whole valley a reason to meet
        starts: topic
        ends: bad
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
      - chain: sport hunting | + pays for | armed patrols | - deter | poaching
        because: an operator must guard the game that his business depends on
        starts: topic
        ends: bad
    impact: A licensed hunter spares the nursing mother and reports the kill. A snare takes whatever walks into it.
    example: Kenya banned sport hunting, and still went on to lose much of its wildlife.
    rebuttals:
      - kind: deny
        text: Most sport hunters are law-abiding people with a gun licence to lose. They will not turn poacher for a trophy that they can never show.
      - kind: turn
        text: Legal hunting is what hides poaching. Under a ban, every gunshot and every fresh trophy is something to investigate.
    defence: The old customers need not become poachers. Once their patrols and their fees are gone, the poachers who were always there have the land to themselves.
    question: Why would a farmer put up with lions once they bring in nothing?
  - id: crops
    side: against
    label: protecting farms
    claim: Hunters protect farmers' crops and livestock from wild animals.
    paraphrases:
      - Wild boar can wreck a field overnight.
      - Foxes kill lambs and chickens.
      - Farmers get their pest control for free.
    paths:
      - chain: sport hunting | - limits | crop damage | - ruins | small farmers
        because: boar and deer keep off fields where they are shot at
        starts: topic
        ends: good
    impact: A small farmer cannot fence every field or hire a marksman. Without hunters he loses his harvest or reaches for poison.
    rebuttals:
      - kind: deny
        text: A farmer could still deal with an animal that is doing damage. That is pest control, and it needs no paying guest.
      - kind: turn
        text: Hunters feed and release game to keep their sport going. They spread wild pigs across America, and farmers are paying for it.
    defence: Pest control is mostly done by people who do it for nothing because they enjoy it. Forbid the enjoyment and the work does not get done.
    question: Who will sit up all night over a maize field once the volunteers are banned?
  - id: road-crashes
    side: against
    label: deer on the roads
    claim: Hunting protects people from the dangers of overabundant wildlife.
    paraphrases:
      - Deer cause a huge number of car crashes.
      - Too many deer means more ticks and Lyme disease.
      - Bears lose their fear and wander into towns.
    paths:
      - chain: sport hunting | - thins | deer herds | + cause | road crashes
        because: hunters take a share of each year's increase
        starts: topic
        ends: bad
    impact: A stag through the windscreen can kill a family. The deer dies too, and far more slowly than by a bullet.
    rebuttals:
      - kind: deny
        text: Fences and wildlife crossings prevent crashes far more surely than guns. The worst roads run through suburbs, where nobody can hunt.
      - kind: turn
        text: Game managers keep deer plentiful because hunters want plenty to shoot. The sport helped to create the glut that it offers to cure.
    defence: You can fence a motorway, but never every country lane. Stop the yearly harvest and there will be more deer on all of them.
    question: How many more collisions would you accept as the price of your ban?
  - id: tolerance
    side: against
    label: living beside dangerous animals
    claim: Hunting income gives villagers a reason to tolerate dangerous wildlife.
    paraphrases:
      - If it pays it stays.
      - Namibia's conservancies depend on trophy fees.
      - A lion that's worth nothing just gets poisoned.
    paths:
      - chain: banning sport hunting | + provokes | revenge killings | + speed up | extinction
        because: villagers bear the lost cattle and get nothing in return
        starts: motion
        ends: bad
    impact: One old bull sold to a hunter can buy tolerance for a whole herd. Poison takes the cubs and the vultures as well.
    example: Namibia's community conservancies earn money from hunting, and their wildlife has recovered.
    rebuttals:
      - kind: deny
        text: Most of a trophy fee stays with the operator and the officials. The family that lost its cow sees very little.
      - kind: shrink
        text: Tolerance can be bought directly, with compensation and lion-proof pens. Nothing about it requires a foreigner to shoot the lion.
    defence: Compensation lasts until the donor loses interest. These communities chose hunting themselves, and keep asking us not to take it away.
    question: Would you live beside lions for nothing?
  - id: liberty
    side: against
    label: the freedom to hunt
    claim: Disliking a pastime is no reason to make it a crime.
    paraphrases:
      - If you don't like hunting, don't hunt.
      - City people are imposing their morals on the countryside.
      - It's my land and my choice.
    paths:
      - chain: banning sport hunting | + breeds | rural resentment | - erodes | respect for the law
        because: an urban majority outlaws a pastime that it never shared
        starts: motion
        ends: good
    impact: A majority that eats meat every day would be punishing a minority for doing its own killing. That is distaste dressed up as principle.
    rebuttals:
      - kind: deny
        text: Freedom covers what you do to yourself. Hunting has a victim, just as dog fighting does.
      - kind: outweigh
        text: The hunter loses one way of spending a Saturday, and the animal loses its life. Many country people oppose it too.
    defence: Dog fighting exists to produce pain, and a hunter tries to avoid it. While the law lets us kill animals for a tasty lunch, it cannot fairly single out this.
    question: Why is killing a deer a crime when paying someone to kill a lamb is not?
  - id: professionals
    side: for
    answer_only: true
    label: professional culling
    claim: Professionals can cull animals where it is really needed.
    paraphrases:
      - Use trained government marksmen instead.
      - Rangers can manage numbers without anyone enjoying it.
      - Geneva banned hunting and uses wardens.
    rebuttals:
      - text: Then the same deer are shot, and the taxpayer pays for what hunters used to pay to do. No state can hire enough marksmen to cover a whole countryside.
  - id: rewild
    side: for
    answer_only: true
    label: wolves and contraception
    claim: Predators and fertility control can manage wildlife without hunters.
    paraphrases:
      - Bring back wolves like in Yellowstone.
      - Use contraceptive darts.
      - Nature balances itself if we leave it alone.
    rebuttals:
      - text: You cannot dart every doe in a forest, or keep wolves among suburbs and sheep farms. Where wolves do live, their way of killing is far slower than a bullet.
  - id: food-exempt
    side: for
    answer_only: true
    label: hunting for food
    claim: A ban on sport hunting would leave subsistence hunting alone.
    paraphrases:
      - Indigenous communities would be exempt.
      - Killing to eat is different from killing for fun.
      - I'm only targeting recreation and trophies.
    rebuttals:
      - text: Most hunters enjoy the day and eat the deer. Your law would have to convict one person and clear another for the same shot, by guessing at their feelings.
  - id: money-lost
    side: for
    answer_only: true
    label: where the fees go
    claim: Very little hunting money reaches conservation or local people.
    paraphrases:
      - Corrupt officials pocket the fees.
      - Only a tiny percentage goes to the village.
      - Conservation is just an excuse for rich hunters.
    rebuttals:
      - text: Even where officials skim the fee, the land stays wild and patrolled because hunting pays for it. Fix the skimming, since a ban leaves the village a share of nothing.
  - id: cecil
    side: for
    answer_only: true
    label: Cecil the lion
    claim: Trophy hunters kill magnificent animals out of vanity.
    paraphrases:
      - Remember Cecil the lion.
      - Rich dentists shoot giraffes for Instagram.
      - Nobody needs a head on their wall.
    rebuttals:
      - text: I don't admire the photographs either, but lions are vanishing mainly through lost habitat and conflict with herders. A vain man's fee can protect far more of them than he shoots.
  - id: old-cruelties
    side: for
    answer_only: true
    label: other cruel traditions
    claim: Tradition is no excuse for cruelty to animals.
    paraphrases:
      - Bear-baiting and cockfighting were traditions too.
      - We banned dog fighting so why not this?
      - Culture changes and morals move on.
    rebuttals:
      - text: Baiting tormented a captive animal, and the torment was the show. A hunter aims to kill a free one instantly, and usually eats it.
  - id: bans-work
    side: for
    answer_only: true
    label: countries with bans
    claim: Countries that banned sport hunting have kept their wildlife.
    paraphrases:
      - Kenya stopped it in the seventies.
      - Costa Rica banned it and ecotourism boomed.
      - Britain ended fox hunting and the countryside survived.
    rebuttals:
      - text: Kenya has lost much of its wildlife since its ban, while Namibia's has grown with hunting. Where animals earn a landowner nothing, livestock takes their place.
  - id: unfair
    side: for
    answer_only: true
    label: an unequal contest
    claim: Hunting is no sport when the animal has no chance.
    paraphrases:
      - A rifle and scope against a deer isn't a fair fight.
      - In a sport both sides know they're playing.
      - They use bait and night vision.
    rebuttals:
      - text: Many hunts end with nothing shot at all. And I do not want a fair fight, since an accurate rifle is what makes the death quick.
  - id: clays
    side: for
    answer_only: true
    label: other outdoor pastimes
    claim: People can enjoy the outdoors and shooting without killing.
    paraphrases:
      - Shoot clay pigeons instead.
      - Take a camera, not a gun.
      - Drag hunting keeps the tradition and the jobs.
    rebuttals:
      - text: Clays put no food on the table and control no deer. Nor will a photographer pay to keep a thousand acres of dull scrub wild.
  - id: farms-too
    side: for
    answer_only: true
    label: two wrongs
    claim: The cruelty of farming does not excuse hunting.
    paraphrases:
      - Two wrongs don't make a right.
      - I'm against factory farms as well.
      - That's just whataboutism.
    rebuttals:
      - text: It matters because one replaces the other. Take the venison out of a hunter's freezer and he fills it from the factory farm.
  - id: rules-ignored
    side: for
    answer_only: true
    label: unenforced hunting rules
    claim: Hunting rules cannot be enforced in remote country.
    paraphrases:
      - Quotas get ignored.
      - Nobody is watching in the middle of a forest.
      - Gamekeepers kill birds of prey and get away with it.
    rebuttals:
      - text: If nobody can police a quota out there, nobody can police a ban. Licensed hunters at least have something to lose, and they report the poachers whom they see.
  - id: public-opinion
    side: for
    answer_only: true
    label: public disapproval
    claim: Most people oppose hunting for sport.
    paraphrases:
      - Polls show huge support for a ban.
      - It's a hobby for a tiny rich elite.
      - Wildlife belongs to all of us.
    rebuttals:
      - text: Ask about a lion's head and people object, but ask about a deer for the table and most approve. Plenty of hunters are ordinary workers, and being outnumbered is no crime.
  - id: regulate
    side: against
    answer_only: true
    label: licences and quotas
    claim: Licences and quotas can keep hunting sustainable without a ban.
    paraphrases:
      - Just regulate it properly.
      - Protect endangered species and allow the rest.
      - There are seasons, tags and bag limits.
    rebuttals:
      - text: Quotas are set by agencies that live on the fees, and kept on trust where nobody is watching. Even a perfect one only settles how many are killed for fun.
  - id: clean-kill
    side: against
    answer_only: true
    label: a quick death
    claim: A hunter's bullet is kinder than a natural death.
    paraphrases:
      - In the wild they starve or get eaten alive.
      - A good shot kills instantly.
      - Hunters train to make it painless.
    rebuttals:
      - text: Hunters pick healthy animals with years ahead of them, and do not always hit cleanly. That a creature will die badly some day gives nobody the right to kill it today.
  - id: natural
    side: against
    answer_only: true
    label: humans as predators
    claim: Hunting is natural, because humans have always been predators.
    paraphrases:
      - We're part of the food chain.
      - Lions hunt, so why can't we?
      - Our ancestors did it for thousands of years.
    rebuttals:
      - text: A lion hunts because it must, and so did our ancestors. Someone who drives past a supermarket on the way to the shoot has a choice.
  - id: hypocrisy
    side: against
    answer_only: true
    label: meat eaters' hypocrisy
    claim: Anyone who eats meat has no standing to condemn hunting.
    paraphrases:
      - Are you vegan?
      - You just pay someone else to do the killing.
      - A burger is for pleasure too.
    rebuttals:
      - text: A slaughterhouse must at least stun the animal, and we would sack a worker who did it for thrills. If our diet is wrong as well, that is no defence of killing as a game.
  - id: indigenous
    side: against
    answer_only: true
    label: indigenous hunters
    claim: A ban would harm people who hunt to live.
    paraphrases:
      - What about the Inuit?
      - Poor rural families fill their freezer this way.
      - Indigenous peoples have treaty rights to hunt.
    rebuttals:
      - text: Hunting to feed your community is not sport, and the law already tells the two apart in many countries. Their need is no cover for someone else's hobby.
  - id: kenya
    side: against
    answer_only: true
    label: Kenya and Botswana
    claim: African countries that banned hunting saw conservation suffer.
    paraphrases:
      - Kenya lost most of its wildlife after its ban.
      - Botswana had to reverse its ban.
      - Western activists shouldn't dictate to Africans.
    rebuttals:
      - text: Kenya's losses came with growing towns and herds, and Tanzania has lost wildlife while selling hunts. Botswana's elephants did not decline under its ban, which was an African government's own choice.
  - id: no-tourists
    side: against
    answer_only: true
    label: land without tourists
    claim: Photo tourism cannot replace hunting in remote areas.
    paraphrases:
      - Tourists won't go to tsetse-infested scrub.
      - One hunter pays as much as dozens of photographers.
      - Safari lodges need roads and do more damage.
    rebuttals:
      - text: Hunting earns very little per acre in those places, and many blocks have been shot out and abandoned. Paying communities to keep land wild works without needing either kind of visitor.
  - id: invasive
    side: against
    answer_only: true
    label: invasive species
    claim: Hunters help to remove invasive species.
    paraphrases:
      - Feral hogs are overrunning Texas.
      - New Zealand needs its deer and goats shot.
      - Native wildlife depends on killing the pests.
    rebuttals:
      - text: Many of those animals were released for hunters in the first place, and hunters lobby against wiping them out. Eradication takes a planned campaign by people who want the job to end.
  - id: conservationists
    side: against
    answer_only: true
    label: hunters as conservationists
    claim: Hunters have done more for conservation than their critics.
    paraphrases:
      - Teddy Roosevelt was a hunter.
      - Ducks Unlimited saved the wetlands.
      - Hunters brought back the wild turkey and the white rhino.
    rebuttals:
      - text: Hunters restored the species that they like to shoot, often after hunting had nearly wiped them out. Far more people now watch wildlife than kill it, and they can fund it too.
  - id: cull-cost
    side: against
    answer_only: true
    label: the cost of culling
    claim: Without hunters, taxpayers would pay to kill the same animals.
    paraphrases:
      - Government sharpshooters cost a fortune.
      - The deer get shot either way.
      - Why pay for a cull when people will pay you?
    rebuttals:
      - text: A cull takes the females, kills as few as it must, and stops. A sport wants antlers and a good supply next year, so it never solves the problem.
  - id: old-males
    side: against
    answer_only: true
    label: taking old animals
    claim: Trophy hunters take only old animals that no longer breed.
    paraphrases:
      - They target aggressive old bulls.
      - Removing one past his prime helps the herd.
      - It's a handful of problem animals.
    rebuttals:
      - text: Clients pay for the biggest horns and manes, and those belong to animals still breeding. Old bull elephants father the most calves and keep the young males in order.
  - id: fishing
    side: against
    answer_only: true
    label: angling next
    claim: A ban on sport hunting would have to cover angling too.
    paraphrases:
      - Is fishing next?
      - Where do you draw the line, mousetraps?
      - Millions catch fish for fun.
    rebuttals:
      - text: Animal welfare law has always drawn lines, and began with the creatures whose suffering is plainest. Doubt about a trout is no reason to ignore what we know about a deer.
