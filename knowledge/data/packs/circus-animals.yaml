format: 1
id: circus-animals
motion: We should ban animals in circuses
topic_side: against
same: [We should ban circus animals, We should ban the use of animals in circuses, We should ban animal circuses, We should ban wild animals in circuses, We should ban animal acts in circuses, Circuses should not use animals, Using animals in circuses should be illegal, Using animals in circuses is wrong, Animal circuses do more harm than good, We oppose animals in circuses]
opposite: [We should allow animals in circuses, We support animal circuses, Circuses should be allowed to use animals, We should keep animal acts in circuses]
author: model-written
points:
  - id: training
    side: for
    label: cruel training
    claim: Circus animals are made to perform through fear and pain.
    principle: animal-rights/first
    paraphrases:
      - Trainers use whips, bullhooks and electric prods.
      - Baby elephants are beaten until their spirit breaks.
      - No tiger jumps through fire because it wants to.
      - The abuse happens behind the scenes.
    paths:
      - chain: animal circuses | + encourage | harsh training | + causes | animal suffering
        because: the trick must happen on cue at every show
        starts: topic
        ends: bad
      - chain: animal circuses | + rely on | whips and hooks | + create | constant fear
        because: a person cannot control a huge animal by strength alone
        starts: topic
        ends: bad
    impact: The audience sees a few minutes of obedience. The animal lives every day with the person and the stick that produced it.
    example: Anne, a circus elephant in Britain, was secretly filmed being beaten while chained.
    rebuttals:
      - kind: deny
        text: Good trainers work with food and praise, as dog handlers do. A frightened tiger is unpredictable, and nobody wants to share a ring with one.
      - kind: shrink
        text: Beating an animal is already a crime. Prosecute the trainers who do it, and leave alone those who never have.
    defence: Treats work until the day the animal refuses and the tent is full. Training happens in private, which is why it takes hidden cameras to expose it.
    question: If the elephant performs willingly, why does the trainer carry a hook?
  - id: travel
    side: for
    label: life on the road
    claim: Travelling circuses keep animals in cages and lorries for most of their lives.
    principle: fixable/second
    paraphrases:
      - They are chained up or boxed in nearly all day.
      - Constant transport is stressful for them.
      - A lion can't roam in a trailer in a car park.
      - They sway and pace from boredom and loneliness.
    paths:
      - chain: animal circuses | + impose | close confinement | - ruins | animal health
        because: every enclosure has to fit on the back of a lorry
        starts: topic
        ends: good
      - chain: animal circuses | + cause | endless boredom | + leads to | pacing and swaying
        because: a few minutes in the ring are followed by hours of waiting
        starts: topic
        ends: bad
    impact: Animals built to walk all day with their own kind stand on boards until their joints fail.
    rebuttals:
      - kind: deny
        text: Animals raised on the road treat the wagon as home. Most journeys are short, and the paddocks go up on arrival.
      - kind: shrink
        text: Travel may be too much for an elephant or a bear. Horses and dogs are driven to shows every weekend and thrive.
    defence: A show horse goes home to a field, and a circus animal goes to the next car park. Even the kindest owner can offer only what packs away by morning.
    question: How do you fit what a tiger needs on to a lorry?
  - id: dignity
    side: for
    label: animals as props
    claim: We have no right to make animals perform tricks for our amusement.
    principle: animal-rights/first
    paraphrases:
      - An acrobat chooses the job and a bear does not.
      - Dressing them up for laughs is degrading.
      - Living creatures are not toys for the ring.
      - It is exploitation just to sell tickets.
    paths:
      - chain: animal circuses | + normalise | mocking animals | + breeds | cruelty
        because: the joke is a proud creature dressed up as a clown
        starts: topic
        ends: bad
    impact: An animal's whole life is taken over for an act that the audience has forgotten by the next week.
    rebuttals:
      - kind: deny
        text: An animal cannot feel humiliated by a trick. It cares whether it is fed, safe and occupied, and a good circus sees to that.
      - kind: outweigh
        text: We ride horses and teach dogs to fetch purely for our own enjoyment. Where the animal is well kept, the pleasure it gives is reason enough.
    defence: An animal need not understand the joke to lose by it. It gives up its herd and its range, and nobody can claim that the trick was necessary.
    question: What does a bear get out of riding a bicycle?
  - id: safety
    side: for
    label: attacks and escapes
    claim: Wild animals in circuses endanger trainers and the public.
    paraphrases:
      - Stressed elephants snap and go on the rampage.
      - Lions have escaped into towns.
      - Handlers get mauled in front of children.
      - A tent and a flimsy barrier can't hold a tiger.
    paths:
      - chain: animal circuses | + invite | animal attacks | - threaten | public safety
        because: only a temporary barrier separates a tiger from a noisy crowd
        starts: topic
        ends: good
      - chain: animal circuses | + risk | escapes | + lead to | shootings in the street
        because: the cages are taken down and rebuilt in every town
        starts: topic
        ends: bad
    impact: Nobody in a tent can stop a panicking elephant. People are crushed, and the animal is shot for behaving like what it is.
    example: The elephant Tyke killed her trainer in Honolulu, broke out and was shot dead in the street.
    rebuttals:
      - kind: shrink
        text: Attacks are remembered because they are so rare. Those hurt are nearly always trainers, who know the risk and accept it.
      - kind: deny
        text: Danger is a reason for strong barriers and a licence for big cats. It is no argument against ponies, camels or dogs.
    defence: A zoo relies on moats and concrete. A circus rebuilds its cages in a hurry every week, and one loose bolt is enough.
    question: What is the plan when an elephant bolts in a tent full of children?
  - id: wrong-lesson
    side: for
    label: the lesson for children
    claim: Animal acts give children a false picture of wildlife.
    principle: truth/first
    paraphrases:
      - Kids learn that dominating animals is funny.
      - There is nothing educational about an elephant on a stool.
      - The tricks have nothing to do with natural behaviour.
      - Shows make endangered species look like pets.
    paths:
      - chain: animal circuses | + glamorise | dominating animals | - erodes | respect for wildlife
        because: the applause goes to whoever makes the lion submit
        starts: topic
        ends: good
      - chain: animal circuses | + encourage | exotic pet keeping | - harms | wild animals
        because: a tiger that hugs its trainer looks safe to own
        starts: topic
        ends: good
    impact: A child who learns that tigers are there to do tricks becomes the tourist who pays to pose with a chained one.
    rebuttals:
      - kind: deny
        text: Children know that wild elephants do not stand on stools, just as they know that people do not live on trapezes.
      - kind: turn
        text: An act shows a child how clever and responsive an animal is. That wins more respect than a shape asleep at the back of an enclosure.
    defence: What the child admires is the person with the whip. The act shows nothing of how the animal lives, or of why it is disappearing.
    question: What true thing about elephants does a child learn from seeing one do a headstand?
  - id: human-circus
    side: for
    label: circuses without animals
    claim: Circuses can thrive with human performers alone.
    paraphrases:
      - Cirque du Soleil does fine with no animals.
      - Acrobats and clowns are entertainment enough.
      - Audiences have turned against animal acts anyway.
      - You can use holograms or puppets instead.
    paths:
      - chain: banning circus animals | + encourages | new circus acts | + attract | audiences
        because: money spent on feed and cages goes to performers instead
        starts: motion
        ends: good
      - chain: banning circus animals | - removes | the taint of cruelty | - puts off | family audiences
        because: parents no longer have to wonder what happens backstage
        starts: motion
        ends: good
    impact: Families keep their night at the circus, performers keep their work, and no animal has to pay for either.
    example: Cirque du Soleil became famous around the world without animal acts.
    rebuttals:
      - kind: deny
        text: A lavish acrobatic show in a capital city is a different business. A family tent in a market town cannot afford that, and its horses are what people come for.
      - kind: turn
        text: If audiences prefer human acts, circuses will switch by themselves. You need a ban only because people still want to see the animals.
    defence: Plenty of small touring shows already live on clowns and trapeze. Waiting for the last few to follow costs their animals a lifetime.
    question: If a circus can fill its tent without a lion, why keep the lion?
  - id: separation
    side: for
    label: broken animal families
    claim: Circuses take young animals from their mothers and deny them company.
    principle: animal-rights/first
    paraphrases:
      - Baby elephants are torn from the herd.
      - Cubs are hand-reared so they'll obey.
      - Social animals end up living alone.
    paths:
      - chain: animal circuses | - break up | animal families | - protect against | lasting distress
        because: training has to start while a cub is small enough to handle
        starts: topic
        ends: bad
    impact: A female elephant would stay with her mother for life. In a circus she may go for decades without meeting another of her kind.
    rebuttals:
      - kind: deny
        text: Circus horses and lions usually live and work in groups, and often stay together for life. An act depends on that bond.
      - kind: shrink
        text: Every puppy and foal leaves its mother for a human home. A minimum age and a rule against keeping animals alone would answer this.
    defence: A group that is put together for an act is sold off when the act changes. The programme decides who stays, and the animals' bonds do not.
    question: How does an elephant come to obey a man, unless she is first taken from her mother?
  - id: trafficking
    side: for
    label: the trade in wild animals
    claim: Circuses create a market for captured and trafficked animals.
    paraphrases:
      - Many of those elephants were caught in the wild.
      - They buy from poachers and dodgy breeders.
      - Surplus tiger cubs get sold on as pets or parts.
    paths:
      - chain: animal circuses | + reward | wildlife dealers | - threaten | endangered species
        because: every ageing star has to be replaced with a young one
        starts: topic
        ends: good
    impact: A show that crosses borders with a lorry full of tigers is perfect cover. Nobody can tell which cub was born where, or where it went.
    rebuttals:
      - kind: deny
        text: Circus lions and tigers have been bred in captivity for generations. Taking them from the wild is already a crime.
      - kind: shrink
        text: The wildlife trade is driven by ivory, medicine and pets. A few circuses hardly register, and microchips can track their animals.
    defence: Captive breeding keeps a price on every cub, and a price is all that a trafficker needs. Papers are easy to forge.
    question: Where do the cubs go when a circus has bred more than it can use?
  - id: uninspectable
    side: for
    label: inspecting a moving target
    claim: Welfare rules cannot be enforced on a circus that keeps moving.
    principle: fixable/second
    paraphrases:
      - By the time inspectors come they've left town.
      - The abuse happens behind closed doors.
      - It only ever comes out through undercover footage.
    paths:
      - chain: animal circuses | - evade | welfare inspections | + protect | performing animals
        because: the show has left the district before a complaint is heard
        starts: topic
        ends: good
    impact: The animal cannot report a beating. Its only protection is a visitor who comes on the right day, to the right field.
    example: The beating of the elephant Anne at a British circus was exposed by a hidden camera.
    rebuttals:
      - kind: deny
        text: A circus puts its address on posters all over town. One national inspector with the tour dates can call on any day.
      - kind: turn
        text: Few keepers are watched as closely as those who work in a public field. Send the animals to private owners and nobody will see them at all.
    defence: An inspector sees a fed animal in a clean pen. She does not see how the trick was taught last winter, in a locked barn.
    question: Who is watching the training on all the days when no inspector calls?
  - id: unnatural-tricks
    side: for
    label: tricks that injure
    claim: Circus tricks force animals into movements that damage their bodies.
    principle: animal-rights/first
    paraphrases:
      - Elephants aren't built to do headstands.
      - Bears on bicycles end up crippled.
      - No tiger would naturally jump through fire.
    paths:
      - chain: animal circuses | + demand | unnatural poses | + cause | chronic joint pain
        because: crowds will not pay to see an animal simply stand there
        starts: topic
        ends: bad
    impact: An acrobat with a bad hip can retire. An elephant with one goes back on the stool twice a day, however kindly she is asked.
    rebuttals:
      - kind: deny
        text: Good acts are built from what animals do anyway. Horses rear, cats leap and sea lions balance things in play.
      - kind: shrink
        text: If a headstand harms an elephant, forbid the headstand. That is no reason to stop a pony trotting round a ring.
    defence: Doing something once in play is different from holding it on command at every show. It is the repetition that wears out the joint.
    question: If the animals would do these things anyway, why does anyone need a trainer?
  - id: good-care
    side: against
    label: trainers and their animals
    claim: Well-run circuses give their animals good care and an active life.
    principle: animal-rights/second
    paraphrases:
      - Trainers love their animals like family.
      - Modern training uses rewards and trust.
      - Performing keeps them stimulated and fit.
      - No owner would mistreat the star of the show.
    paths:
      - chain: animal circuses | + provide | daily training | - relieves | boredom in captivity
        because: keepers live beside their animals and rehearse every morning
        starts: topic
        ends: bad
      - chain: animal circuses | + ensure | constant attention | - prevents | untreated illness
        because: the trainer handles each animal daily and notices the first limp
        starts: topic
        ends: bad
    impact: These animals have work, exercise and a person who has known them from birth. Many pets left alone all day have less.
    rebuttals:
      - kind: shrink
        text: Rehearsal and performance fill a small part of the day. A trainer's affection does not make the cage any bigger for the rest of it.
      - kind: deny
        text: A circus needs its animals obedient, which is not the same as happy. An elephant can perform for years with ruined feet.
    defence: Judge the animal in front of you, by its health and its behaviour. A vet can tell a thriving horse from a miserable one, and a ban does not ask.
    question: If a vet finds an animal healthy and eager to work, what harm are you preventing?
  - id: licensing
    side: against
    label: licensing and inspection
    claim: Strict licensing can stop circus cruelty without banning every animal act.
    principle: fixable/first
    paraphrases:
      - Punish the abusers and leave the good circuses alone.
      - We need inspections and welfare standards instead.
      - A blanket ban treats poodles the same as tigers.
      - Set rules on cage size and travel time.
    paths:
      - chain: licensing animal circuses | + ensures | veterinary inspection | + protects | animal welfare
        because: an owner must open the stables to keep a permit
        starts: opposite
        ends: good
      - chain: licensing animal circuses | + rewards | good trainers | - drive out | cruel methods
        because: only those who meet the standard are allowed to tour
        starts: opposite
        ends: bad
    impact: A family that has treated its horses well for generations should not get the same sentence as a man who beats an elephant.
    rebuttals:
      - kind: deny
        text: A circus is the hardest thing there is to inspect. It has moved to another district before the complaint is read, and no inspector sees the training.
      - kind: shrink
        text: A licence can add a little to the cage, but the cage must still go on a lorry. England tried licensing wild animal acts and went on to ban them.
    defence: A circus advertises where it will be on every lamp post. An inspector can walk in unannounced on any day of the tour.
    question: What is wrong with a dog act that a licence could not put right?
  - id: heritage
    side: against
    label: circus tradition
    claim: Animal acts are at the heart of the traditional circus.
    principle: tradition/first
    paraphrases:
      - It isn't a real circus without the animals.
      - Circus families have passed these skills down for generations.
      - It is an art form with centuries of history.
      - A ban would destroy a travelling way of life.
    paths:
      - chain: animal circuses | + preserve | traditional skills | + enrich | cultural heritage
        because: trainers learn from their parents by working in the ring
        starts: topic
        ends: good
      - chain: banning circus animals | - breaks up | circus families | + sustain | a travelling culture
        because: children cannot inherit an act that has become illegal
        starts: motion
        ends: good
    impact: That knowledge is written in no book. When a travelling family has to sell its horses, it ends with them.
    example: The modern circus began with Philip Astley's riding displays, and its ring was made for horses.
    rebuttals:
      - kind: outweigh
        text: Putting disabled people on show was a circus tradition too. The circus gave it up because it was wrong, and survived.
      - kind: deny
        text: The heart of the circus is daring and skill. The tent, the clowns and the travelling families all remain when the cages go.
    defence: The sideshow was an extra, whereas the circus was born on horseback. For a family of riders, saving the clowns saves nothing of their own craft.
    question: Why is schooling a horse heritage in Vienna and cruelty in a tent?
  - id: livelihoods
    side: against
    label: small family circuses
    claim: A ban would put small circuses and their trainers out of work.
    principle: jobs-and-growth/second
    paraphrases:
      - The animals are what sells the tickets.
      - Handlers and grooms would lose their jobs.
      - Family shows would go bankrupt.
      - Small towns would lose a cheap night out when the circus folds.
    paths:
      - chain: banning circus animals | - cuts | ticket sales | + support | circus jobs
        because: many families come chiefly to see the horses and elephants
        starts: motion
        ends: good
      - chain: banning circus animals | - wipes out | trainers' life savings | - guard against | poverty
        because: everything they own is tied up in stables and trained acts
        starts: motion
        ends: bad
    impact: When a circus folds, its people lose their home and their community on the same day as their wage.
    example: Ringling Brothers blamed a sharp fall in ticket sales partly on retiring its elephants.
    rebuttals:
      - kind: turn
        text: Animal acts are what is costing circuses their trade. Councils refuse them sites and parents stay away, while the feed bills go on.
      - kind: shrink
        text: Only a few people in a circus work with the animals. A phased ban gives them time to build new acts or move into animal care.
    defence: Owners know their own audience, and would not pay to feed animals that lost them money. A lifelong trainer cannot become an acrobat at fifty.
    question: What job do you have in mind for someone who has trained circus horses since childhood?
  - id: rehoming
    side: against
    label: where the animals go
    claim: A ban would leave circus animals without a home or a keeper.
    paraphrases:
      - They were born in captivity and can't be released.
      - Sanctuaries are already full.
      - They would be put down or sold abroad.
      - Taking them from their trainers would distress them.
    paths:
      - chain: banning circus animals | - removes | owners' income | + pays for | animal care
        because: a tiger that cannot perform no longer sells any tickets
        starts: motion
        ends: good
      - chain: banning circus animals | - breaks | lifelong bonds | - protect against | animal distress
        because: hand-reared animals are taken from the only keepers they know
        starts: motion
        ends: bad
    impact: An ageing animal loses the only people it knows, and may be sold to a country with no welfare law at all.
    example: After Mexico banned wild animals in circuses, owners struggled to feed or rehome them.
    rebuttals:
      - kind: deny
        text: Circus animals can be rehomed when a ban is planned. Lions from circuses in Peru and Colombia were flown to a sanctuary in South Africa.
      - kind: outweigh
        text: Finding homes for today's circus animals has to be done once. Without a ban, new cubs are bred into the same wagons every year.
    defence: The airlifts make the news, and charities cannot afford one for every animal. A ban is cheap to pass, and decades of meat and vets' bills are not.
    question: Which sanctuary has the space and the money to take them all?
  - id: singled-out
    side: against
    label: singling out circuses
    claim: It is unfair to ban circus animals while allowing other performing animals.
    paraphrases:
      - What about horse racing, dressage and dog shows?
      - Animals work in films and for the police.
      - Farm animals have it far worse and nobody bans that.
      - Circuses are just an easy target.
    paths:
      - chain: banning circus animals | + creates | a double standard | - undermines | respect for the law
        because: the same horse could still perform in a film or at dressage
        starts: motion
        ends: good
    impact: A small travelling community loses its living for doing what wealthier people win medals for. The law should judge the treatment, wherever it happens.
    rebuttals:
      - kind: deny
        text: A show dog is a domestic animal that goes home afterwards. Circuses keep animals on the road for most of the year, including species never bred to live with us.
      - kind: shrink
        text: If racing or filming harms animals, we can deal with those too. It does not help a circus elephant to be told that others suffer.
    defence: Most circus animals today are horses and dogs, and top competition horses tour all season too. The only difference left is the tent.
    question: Why may a horse dance at the Olympics but not in a circus ring?
  - id: domestic-animals
    side: against
    label: horses and dogs
    claim: A blanket ban would catch domestic animals that thrive on work.
    principle: animal-rights/second
    paraphrases:
      - What's wrong with a dog doing tricks?
      - Horses have worked with people for thousands of years.
      - Ban lions if you like but leave the ponies.
    paths:
      - chain: banning circus animals | - ends | horse and dog acts | + provide | healthy exercise
        because: the law would treat a poodle exactly like a tiger
        starts: motion
        ends: good
    impact: All the horror stories are about elephants and big cats. Most of the animals that you would put out of work are the kind that we ride and take for walks.
    example: England banned wild animals in travelling circuses and left horses and dogs free to perform.
    rebuttals:
      - kind: deny
        text: A circus horse still spends the season between a lorry and a temporary stall. Being tame does not make that a good life.
      - kind: outweigh
        text: Leave an exception and circuses will argue over every camel and reindeer. A clear rule is worth the loss of a poodle act.
    defence: Showjumpers travel to a new ground every week and sleep in temporary stalls. Nobody thinks that those horses need rescuing.
    question: Why may a dog jump through a hoop at a dog show and not in a tent?
  - id: live-wonder
    side: against
    label: meeting animals up close
    claim: Circuses give children a close encounter that makes them care about animals.
    paraphrases:
      - Seeing a real elephant is magical.
      - For small towns with no zoo it's the only chance.
      - Kids learn how intelligent animals are.
    paths:
      - chain: animal circuses | + inspire | wonder at animals | + builds | support for conservation
        because: children see strength and intelligence from a few feet away
        starts: topic
        ends: good
    impact: The circus comes to the child whose parents will never take her to a city zoo. One evening there can start a lifelong love.
    rebuttals:
      - kind: turn
        text: What the child meets is an animal in a costume obeying a man with a stick. She learns that wildlife is there to amuse her.
      - kind: outweigh
        text: A child's delight lasts an evening, and the animal pays for it all year. A nature film or a farm visit costs no such price.
    defence: Children do not come out wanting to dominate anything. They come out amazed that an animal can understand a person.
    question: What will bring a living camel or a troupe of horses to that town once the circus cannot?
  - id: exported
    side: against
    label: moving the cruelty abroad
    claim: A ban would send circus animals to countries with weaker protection.
    paraphrases:
      - The circus will just tour somewhere else.
      - They'll be sold overseas and treated worse.
      - You only push the problem out of sight.
    paths:
      - chain: banning circus animals | + encourages | sales abroad | + lead to | animal neglect
        because: a trained act keeps its value wherever shows remain legal
        starts: motion
        ends: bad
    impact: We would feel cleaner, and the same tiger would be doing the same act where no vet ever calls.
    rebuttals:
      - kind: deny
        text: The law that ends the acts can forbid the export too. Peru seized its circus lions, and they were flown to a sanctuary.
      - kind: outweigh
        text: Each country that bans the acts shrinks the market for the next generation of cubs. That is how the trade ends everywhere.
    defence: A circus is on wheels and a law takes months to pass. The animals will be over the border before it starts.
    question: How does it help a lion to be moved beyond the reach of our inspectors?
  - id: audience-choice
    side: against
    label: letting audiences decide
    claim: Families should decide for themselves whether to watch animal acts.
    paraphrases:
      - If you don't like it don't buy a ticket.
      - The market is already phasing out bad circuses.
      - Government shouldn't ban things just because activists dislike them.
    paths:
      - chain: letting audiences choose | + rewards | humane circuses | - drive out | cruel trainers
        because: families stay away from a show with a bad name
        starts: opposite
        ends: bad
    impact: Cruelty is already a crime. What a ban adds is the power to close a kind show because other people find it distasteful.
    rebuttals:
      - kind: deny
        text: The audience sees ten minutes in the ring and nothing of the training. It cannot punish what is hidden from it.
      - kind: outweigh
        text: The one who bears the cost is the animal, and it never gets a choice. We did not leave dogfighting to the box office.
    defence: One video can empty a tent for a season. No business has more to fear from its customers' consciences.
    question: If an animal is healthy and kindly trained, whom does a family wrong by watching it?
  - id: sanctuaries
    side: for
    answer_only: true
    label: retirement to sanctuaries
    claim: Circus animals can be retired to sanctuaries.
    paraphrases:
      - We would rehome them, not put them down.
      - Charities have flown rescued lions to Africa.
      - Zoos and reserves can take them.
    rebuttals:
      - text: Good sanctuaries are few, and live from one appeal to the next. An elephant needs decades of costly care, long after the cameras and donors have left.
  - id: transition
    side: for
    answer_only: true
    label: time to adjust
    claim: A gradual ban with compensation would protect circus workers.
    paraphrases:
      - Give them five years to adapt.
      - Trainers can retrain as keepers.
      - We'd pay owners and stop new breeding.
    rebuttals:
      - text: A grant does not turn a lifelong horse trainer into an acrobat. A small show that loses its main draw closes, whether you give it one year or five.
  - id: bans-abroad
    side: for
    answer_only: true
    label: bans in other countries
    claim: Many countries have already banned circus animals successfully.
    paraphrases:
      - Bolivia and Greece did it.
      - England outlawed wild animals in circuses.
      - The world is moving on and we are behind.
    rebuttals:
      - text: Most of those laws cover only wild species, and leave horses and dogs alone. Where bans came suddenly, as in Mexico, owners were left with animals that they could not feed.
  - id: holograms
    side: for
    answer_only: true
    label: holograms and puppets
    claim: Technology can give the spectacle without live animals.
    paraphrases:
      - Circus Roncalli uses holograms.
      - Use puppets like in War Horse.
      - Animatronic elephants look amazing.
    rebuttals:
      - text: A hologram is a film shown in a tent, at a price that no family circus can pay. The wonder lay in a living creature trusting a person.
  - id: tradition-no-excuse
    side: for
    answer_only: true
    label: tradition is no excuse
    claim: Tradition cannot justify cruelty to animals.
    paraphrases:
      - Bear-baiting was a tradition too.
      - Circuses gave up freak shows.
      - Just because it's old doesn't make it right.
    rebuttals:
      - text: Bear-baiting could not be done without hurting the bear. Teaching a horse to dance can, so we can keep the tradition and punish the cruelty.
  - id: still-wild
    side: for
    answer_only: true
    label: tame is not domesticated
    claim: A captive-born lion still has the needs of a wild one.
    paraphrases:
      - Tamed isn't the same as domesticated.
      - They belong in the wild.
      - A few generations in a cage doesn't erase instinct.
    rebuttals:
      - text: A wild lion roams because it must find food, and sleeps most of the day when it can. These animals could never be released, so the choice is only between keepers.
  - id: others-too
    side: for
    answer_only: true
    label: other uses of animals
    claim: Other uses of animals do not excuse the circus.
    paraphrases:
      - I'd look at racing and dolphin shows too.
      - Farming at least feeds people.
      - Two wrongs don't make a right, and zoos do conservation.
    rebuttals:
      - text: Racing feeds nobody and kills far more horses, yet it stays legal. You have picked the circus because its people are few and have no powerful friends.
  - id: public-opinion
    side: for
    answer_only: true
    label: what the public wants
    claim: Most people want animal acts to end.
    paraphrases:
      - Polls show huge support for a ban.
      - Even Ringling dropped its elephants.
      - Vets and the RSPCA all back it.
    rebuttals:
      - text: If opinion has turned so far, the cruel shows will close for lack of customers. Being unpopular is not proof that a particular keeper has harmed anything.
  - id: no-consent
    side: for
    answer_only: true
    label: performers who cannot refuse
    claim: Animals cannot agree to perform as human acrobats do.
    paraphrases:
      - They never signed up for this.
      - It's basically slavery.
      - A clown can quit and a bear can't.
    rebuttals:
      - text: No guide dog or family pet signed up either. With animals the test is whether they live well, and a willing one shows it plainly.
  - id: maimed
    side: for
    answer_only: true
    label: declawed and drugged
    claim: Circus animals are mutilated or drugged to make them safe.
    paraphrases:
      - They pull out their teeth and claws.
      - The tigers are sedated.
      - Bears have their mouths wired or muzzled.
    rebuttals:
      - text: Anyone who maims or dopes an animal should be prosecuted and barred for life. A vet can detect it in minutes, so it needs no ban on the honest trainers.
  - id: noise
    side: for
    answer_only: true
    label: noise and lights
    claim: The noise and lights of the ring frighten animals.
    paraphrases:
      - Imagine screaming crowds every night.
      - Loud music stresses them out.
      - Their hearing is far more sensitive than ours.
    rebuttals:
      - text: An animal raised with the band finds it as ordinary as a police horse finds traffic. A frightened one could not do precise work.
  - id: treats-myth
    side: for
    answer_only: true
    label: the claim about treats
    claim: Rewards alone cannot make a wild animal perform on cue.
    paraphrases:
      - If it's all treats why carry a bullhook?
      - They starve them so they'll work for food.
      - What looks like a bond is just fear.
    rebuttals:
      - text: Zoos teach tigers to offer a paw for an injection with nothing but food and patience. A trainer who relied on fear or hunger would be making the animal more likely to kill him.
  - id: rewards
    side: against
    answer_only: true
    label: training by reward
    claim: Modern trainers use rewards and not punishment.
    paraphrases:
      - It's all positive reinforcement now.
      - Same as teaching your dog to sit.
      - You can't beat a tiger into trusting you.
    rebuttals:
      - text: With rewards alone an animal sometimes says no, and a paying show cannot allow that. That is why the whip and the hook still come into the ring.
  - id: like-family
    side: against
    answer_only: true
    label: part of the family
    claim: Circus people love their animals like family.
    paraphrases:
      - They raised them from birth.
      - Why would they harm their own livelihood?
      - The animals eat before the owners do.
    rebuttals:
      - text: An owner can love an elephant and still have only a lorry and a chain to offer her. Affection does not make the cage any bigger.
  - id: enjoy-it
    side: against
    answer_only: true
    label: enjoying the show
    claim: Many animals enjoy performing.
    paraphrases:
      - Look at the dogs wagging their tails.
      - They get excited when the music starts.
      - They love the attention and applause.
    rebuttals:
      - text: An animal that has been shut up all day will be eager for any open door. That shows how empty the other hours are.
  - id: captive-born
    side: against
    answer_only: true
    label: born in the circus
    claim: Circus animals are born in captivity and know no other life.
    paraphrases:
      - They couldn't survive in the wild.
      - They are used to travelling.
      - You can't miss a jungle you never saw.
    rebuttals:
      - text: Nobody proposes to turn them loose, only to give them room and to stop breeding more. They pace and sway because the need to move is born in them.
  - id: safer-than-wild
    side: against
    answer_only: true
    label: safer than the wild
    claim: Animals are safer in a circus than in the wild.
    paraphrases:
      - No poachers or predators.
      - They get free food and vets.
      - They often live longer.
    rebuttals:
      - text: These animals were bred for the ring, so none was saved from a poacher. A sanctuary offers the same food and safety without the lorry or the tricks.
  - id: few-bad
    side: against
    answer_only: true
    label: a few bad circuses
    claim: A few abusive circuses should not condemn them all.
    paraphrases:
      - Those videos are decades old.
      - Activists cherry-pick the worst clips.
      - We don't ban pets because some owners are cruel.
    rebuttals:
      - text: The beatings may vary from show to show, but the cages and the journeys do not. A dog can have a good home, and a tiger on tour cannot.
  - id: existing-law
    side: against
    answer_only: true
    label: existing cruelty laws
    claim: Cruelty to circus animals is already illegal.
    paraphrases:
      - Just enforce the laws we have.
      - Prosecute the abusers.
      - Raise the fines and put cameras in the training barns.
    rebuttals:
      - text: Cruelty law punishes a blow after somebody has proved it. It does nothing about a lifetime of lawful confinement, which is most of the suffering.
  - id: meat
    side: against
    answer_only: true
    label: the meat on our plates
    claim: It is hypocritical to ban circus animals while we eat meat.
    paraphrases:
      - Factory farms are a thousand times worse.
      - Are you vegan?
      - We kill animals for burgers but can't let them do tricks?
    rebuttals:
      - text: People argue over whether we need meat, but nobody needs a bear on a bicycle. If we cannot give up the most trivial use, we will never improve the others.
  - id: people-first
    side: against
    answer_only: true
    label: people before animals
    claim: Human enjoyment and work matter more than animals' freedom.
    paraphrases:
      - Animals don't have rights.
      - A horse can't feel humiliated.
      - You're treating them like people.
    rebuttals:
      - text: An animal needs no idea of dignity to feel pain and fear. People can matter more, and an hour's amusement can still be too small a reason.
  - id: slippery-slope
    side: against
    answer_only: true
    label: what gets banned next
    claim: Banning circus animals leads to banning every working animal.
    paraphrases:
      - What's next, guide dogs?
      - Activists will come for zoos and riding schools.
      - Soon you won't be allowed a pet.
    rebuttals:
      - text: Countries that ended circus acts still have guide dogs, ponies and pets. Those animals have a settled home and a life that suits them, and the law can see the difference.
  - id: tiny-issue
    side: against
    answer_only: true
    label: a handful of animals
    claim: Too few animals are left in circuses to justify a law.
    paraphrases:
      - It's a few dozen animals at most.
      - Parliament has bigger problems.
      - It's dying out anyway.
    rebuttals:
      - text: Small numbers make the ban cheap and the rehoming easy. Each of those animals has a whole life to get through, and without a law more can be bred.
  - id: breeding
    side: against
    answer_only: true
    label: keeping rare species
    claim: Circuses help to keep endangered species alive.
    paraphrases:
      - They breed tigers and Asian elephants.
      - Ringling ran a conservation centre.
      - Trainers' knowledge helps protect wild herds.
    rebuttals:
      - text: Circus animals are bred for the ring and are never released, and many of the tigers are crossbreeds. Whatever useful work is done off stage can go on without the tricks.
