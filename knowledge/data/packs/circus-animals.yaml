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
      - chain: animal circuses | + risk | animal attacks | - threaten | public safety
        because: only temporary barriers separate powerful creatures from a noisy crowd
        starts: topic
        ends: good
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
    impact: Families keep their night at the circus, performers keep their work, and no animal has to pay for either.
    example: Cirque du Soleil became famous around the world without animal acts.
    rebuttals:
      - kind: deny
        text: A lavish acrobatic show in a capital city is a different business. A family tent in a market town cannot afford that, and its horses are what people come for.
      - kind: turn
        text: If audiences prefer human acts, circuses will switch by themselves. You need a ban only because people still want to see the animals.
    defence: Plenty of small touring shows already live on clowns and trapeze. Waiting for the last few to follow costs their animals a lifetime.
    question: If a circus can fill its tent without a lion, why keep the lion?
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
    impact: A small travelling community loses its living for doing what wealthier people win medals for. The law should judge the treatment, wherever it happens.
    rebuttals:
      - kind: deny
        text: A show dog is a domestic animal that goes home afterwards. Circuses keep animals on the road for most of the year, including species never bred to live with us.
      - kind: shrink
        text: If racing or filming harms animals, we can deal with those too. It does not help a circus elephant to be told that others suffer.
    defence: Most circus animals today are horses and dogs, and top competition horses tour all season too. The only difference left is the tent.
    question: Why may a horse dance at the Olympics but not in a circus ring?
