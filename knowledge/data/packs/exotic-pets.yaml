format: 1
id: exotic-pets
motion: We should ban keeping exotic pets
topic_side: against
same: [We should ban exotic pets, We should ban the ownership of exotic animals, We should ban keeping wild animals as pets, We should ban the exotic pet trade, We should ban private ownership of wild animals, Owning exotic pets should be illegal, Keeping exotic pets does more harm than good, It is wrong to keep exotic animals as pets, We oppose keeping exotic pets, We regret the rise of exotic pets]
opposite: [We should allow people to keep exotic pets, We should legalise exotic pets, People have a right to own exotic animals, We support exotic pet ownership]
author: model-written
points:
  - id: unmet-needs
    side: for
    label: wild animals in houses
    claim: An ordinary home cannot meet the needs of a wild animal.
    principle: animal-rights/first
    paraphrases:
      - Parrots pluck out their feathers from loneliness and boredom.
      - Most owners have no idea what diet or heat a reptile requires.
      - Monkeys belong in the forest and not in a cage in the lounge.
      - These species were never domesticated and they suffer in captivity.
    paths:
      - chain: keeping exotic pets | + causes | chronic stress | - ruins | animal health
        because: a living room offers no flock and no space to fly
        starts: topic
        ends: good
      - chain: keeping exotic pets | + causes | isolation | + leads to | self-harm
        because: monkeys and parrots are kept apart from their own kind
        starts: topic
        ends: bad
    impact: A lizard cannot whimper. It can sicken for years under the wrong lamp while its owner believes that all is well.
    rebuttals:
      - kind: shrink
        text: A house is no place for a monkey, but a gecko needs only a warm tank, shelter and insects. Many exotic species are easier to keep well than a dog.
      - kind: deny
        text: Good keepers can now match an animal's natural heat, light and diet closely. Their reptiles often outlive wild ones by years.
    defence: The law has to work for the ordinary buyer, who is no expert. Even the supposedly easy reptiles reach vets with soft bones from bad lighting and diet.
    question: How does a parrot get a flock and a sky in somebody's flat?
  - id: attacks
    side: for
    label: danger to neighbours
    claim: Exotic pets can injure or kill the people around them.
    principle: greater-good/first
    paraphrases:
      - A cute cub grows into a predator that can maul you.
      - Venomous snakes escape into the neighbourhood.
      - Wild animals are unpredictable however tame they seem.
      - Children have been killed by pet pythons.
    paths:
      - chain: keeping exotic pets | + leads to | animal attacks | - threaten | public safety
        because: being raised by hand does not remove a predator's instincts
        starts: topic
        ends: good
      - chain: keeping exotic pets | + leads to | dangerous escapes | - endanger | neighbours and rescuers
        because: a home-made cage has none of a zoo's safeguards
        starts: topic
        ends: good
    impact: The owner chose the risk. The child next door and the firefighter who enters the house did not.
    example: A pet chimpanzee named Travis blinded and disfigured his owner's friend in Connecticut.
    rebuttals:
      - kind: shrink
        text: Nearly all exotic pets are small and harmless. Restrict the big cats and cobras, and you have dealt with the danger without touching anyone's tortoise.
      - kind: deny
        text: Being exotic is not what makes an animal dangerous. Dogs and horses put far more people in hospital, and they do not live in locked tanks.
    defence: Dogs hurt more people because there are so many, and they have been bred to live with us. Lists of dangerous species always lag behind the next animal to come into fashion.
    question: Would you want to be told if your neighbour kept a cobra?
  - id: trafficking
    side: for
    label: wildlife trafficking
    claim: Demand for exotic pets strips animals from the wild.
    principle: environment/first
    paraphrases:
      - The pet trade drives rare species towards extinction.
      - Smuggled animals die in suitcases and crates.
      - Poachers kill the mothers to take the babies.
      - Wild-caught creatures get passed off as captive-bred.
    paths:
      - chain: keeping exotic pets | + fuels | wildlife trafficking | - depletes | wild populations
        because: catching a rare animal is cheaper than breeding one
        starts: topic
        ends: good
      - chain: keeping exotic pets | + provides | cover for smugglers | - undermines | wildlife protection
        because: a wild-caught animal can be passed off as captive-bred
        starts: topic
        ends: good
    impact: The rarer a species becomes, the more collectors pay for it. The price keeps rising until the last one is caught.
    example: Trapping for the pet trade helped to make the African grey parrot an endangered species.
    rebuttals:
      - kind: turn
        text: Legal breeders are the trapper's competition. Close them, and anyone who still wants a parrot has to buy a smuggled one.
      - kind: shrink
        text: The most popular exotic pets have been bred in captivity for generations. Buying a corn snake takes nothing out of any forest.
    defence: Writing captive-bred on a form costs a dealer nothing. A legal market is where smuggled animals go to become respectable.
    question: How can a buyer tell whether a tortoise was bred or snatched?
  - id: disease
    side: for
    label: diseases from exotic animals
    claim: Exotic pets bring dangerous diseases into people's homes.
    principle: public-health/first
    paraphrases:
      - Turtles and lizards carry salmonella.
      - Viruses jump from wildlife to humans through the pet trade.
      - Imported animals could start the next pandemic.
      - A monkey bite can pass on a deadly infection.
    paths:
      - chain: keeping exotic pets | + spreads | infectious disease | - threatens | public health
        because: dealers mix species from different continents in one warehouse
        starts: topic
        ends: good
      - chain: keeping exotic pets | + spreads | salmonella | - endangers | young children
        because: healthy reptiles shed germs onto hands and kitchen surfaces
        starts: topic
        ends: good
    impact: Babies and frail relatives fall ill first, sometimes with infections that their doctor has never seen.
    example: Pet prairie dogs housed near imported rodents caused an outbreak of mpox in the United States.
    rebuttals:
      - kind: shrink
        text: Cats, puppies and raw chicken all carry infections too. Washing your hands deals with most of the risk from a pet lizard.
      - kind: deny
        text: New diseases arrive with animals freshly caught in the wild. Quarantine stops those, and a snake hatched down the road has never met them.
    defence: We know the diseases of cats and dogs, and have vaccines for the worst. Quarantine cannot screen for a virus that nobody has yet discovered.
    question: How do you test an imported animal for a disease that has no name yet?
  - id: invasive
    side: for
    label: invasive species
    claim: Escaped exotic pets devastate native wildlife.
    principle: environment/first
    paraphrases:
      - Pythons have taken over the Everglades.
      - Released animals breed and wreck local ecosystems.
      - Terrapins dumped in ponds push out the creatures that belong there.
      - Foreign species get loose and have no natural predators.
    paths:
      - chain: keeping exotic pets | + introduces | invasive species | - destroy | native wildlife
        because: animals slip out of cages or are let go by owners
        starts: topic
        ends: good
      - chain: keeping exotic pets | + imports | foreign parasites | - devastate | native species
        because: infections travel with the animal and escape in its waste water
        starts: topic
        ends: good
    impact: Once an escaped species is breeding, it can rarely be removed. One person's hobby changes a landscape for good.
    example: Burmese pythons from the pet trade now breed in the Florida Everglades and prey on native mammals.
    rebuttals:
      - kind: shrink
        text: Most tropical pets would not survive one cold winter outdoors. Restrict the few species that could settle in a given place.
      - kind: turn
        text: Nothing would cause more releases than a ban. Owners who fear prosecution will quietly empty their tanks into the nearest pond.
    defence: We usually learn that a species can settle only after it has done so. Few expected tropical parakeets to thrive in London.
    question: Once a pet species is breeding in the wild, how do you get it back?
  - id: abandoned
    side: for
    label: abandoned exotic animals
    claim: Exotic pets are often abandoned when they outgrow their owners.
    paraphrases:
      - People buy them on impulse after seeing a cute video.
      - Rescue centres are full of unwanted snakes and parrots.
      - A tortoise can outlive the person who bought it.
      - They get dumped once they are too big or expensive.
    paths:
      - chain: keeping exotic pets | - overwhelms | animal sanctuaries | + provide | lifelong care
        because: a tiny hatchling can become a huge and costly adult
        starts: topic
        ends: good
      - chain: keeping exotic pets | + produces | unwanted animals | + add to | needless euthanasia
        because: parrots and tortoises often outlast their owners' interest
        starts: topic
        ends: bad
    impact: An ordinary shelter cannot house a giant python, and zoos have no room for one. The animal is passed from hand to hand or put down.
    example: The craze for the Ninja Turtles left British ponds with abandoned terrapins.
    rebuttals:
      - kind: shrink
        text: Shelters are full of abandoned dogs and cats too. The cure for impulse buying is a waiting period and honest advice at the sale.
      - kind: turn
        text: Unwanted exotic animals are mostly taken in by other keepers. Outlaw those homes, and there is nowhere left to send them.
    defence: An unwanted dog has a whole network of shelters and willing families. Hardly anyone can take on a screaming macaw with decades left to live.
    question: Who takes the parrot when its owner dies?
  - id: transit-deaths
    side: for
    label: deaths in transit
    claim: Many exotic animals die on the way to the pet shop.
    principle: animal-rights/first
    paraphrases:
      - Parrots get stuffed into bottles and tubes for shipping.
      - For every one that is sold several died in a crate.
      - Reptile warehouses treat dead stock as a normal business cost.
    paths:
      - chain: keeping exotic pets | + drives | long-distance animal shipments | + cause | slow deaths
        because: buyers want species that come from the other side of the world
        starts: topic
        ends: bad
    impact: The buyer sees one bright survivor in a tank. The ones that died of cold and thirst beside it are simply part of the price.
    rebuttals:
      - kind: deny
        text: A dealer earns nothing from a dead animal, so lawful shipments are packed with care. The horror stories come from smugglers, who ignore bans already.
      - kind: shrink
        text: The popular species are bred here and travel only as far as the next town. Deaths in transit call for a rule on imports.
    defence: These animals cost the dealer so little that losing some is cheaper than looking after them all. That is as true of a lawful warehouse as of a smuggler.
    question: How many animals may die in the crate so that one can reach a living room?
  - id: mutilation
    side: for
    label: pulled teeth and clipped wings
    claim: Wild animals are maimed and taken from their mothers to make them manageable pets.
    principle: animal-rights/first
    paraphrases:
      - Slow lorises have their teeth clipped out.
      - Owners declaw big cats and cut birds' wings.
      - Baby monkeys are pulled from their mothers so that they bond with people.
    paths:
      - chain: keeping exotic pets | + encourages | declawing and tooth removal | + cause | lifelong pain
        because: owners want a wild animal that cannot hurt them
        starts: topic
        ends: bad
    impact: The animal is made to fit the home by removing whatever made it that animal. It lives with the damage for decades.
    example: Traders cut the teeth of slow lorises before selling them as pets.
    rebuttals:
      - kind: shrink
        text: Nobody pulls the teeth of a gecko or declaws a tortoise. You are describing a few mammals, and most exotic pets are kept just as nature made them.
      - kind: deny
        text: Maiming an animal is cruelty, and we can prosecute it as such. People crop dogs' ears too, and we ban the cropping and keep the dogs.
    defence: A whole dog can live safely with a family, and a whole monkey cannot. Allow the pet and you create the need for the pliers.
    question: If these animals suit our homes, why must so many be altered before they can live there?
  - id: crazes
    side: for
    label: social media crazes
    claim: Showing off exotic pets sets off crazes among buyers who know nothing about them.
    paraphrases:
      - People see an otter on TikTok and want one.
      - They are status symbols bought on impulse.
      - Influencers treat monkeys as fashion accessories.
    paths:
      - chain: keeping exotic pets | + fuels | impulse buying | + leads to | animal neglect
        because: a cute video never shows the biting or the smell
        starts: topic
        ends: bad
    impact: Even a careful owner is an advertisement. Those who copy her have the money for the animal and none of the knowledge.
    example: Children's enthusiasm for the Ninja Turtles was followed by a wave of unwanted terrapins.
    rebuttals:
      - kind: deny
        text: Films set off crazes for Dalmatians and huskies too. Impulse buying is cured by a waiting period, whatever the species.
      - kind: turn
        text: The internet has made exotic keepers better informed than ever. Post a picture of a bad enclosure and a crowd of hobbyists will put you right.
    defence: A family that tires of a puppy can find it another home. A family that tires of an otter has nobody to call.
    question: How many people who want a monkey after watching a clip could care for it for decades?
  - id: no-vets
    side: for
    label: the lack of expert care
    claim: Sick exotic pets suffer unnoticed because few owners or vets understand them.
    paraphrases:
      - Your local vet has no idea how to treat a sugar glider.
      - Reptiles hide illness until they are nearly dead.
      - Owners get the diet and lighting wrong and the bones go soft.
    paths:
      - chain: keeping exotic pets | + leads to | untreated illness | + causes | early death
        because: wild animals hide their symptoms and specialist vets are scarce
        starts: topic
        ends: bad
    impact: A dog in pain will tell you. A lizard can starve for months in plain sight while its owner thinks that it is calm.
    rebuttals:
      - kind: turn
        text: Exotic vets exist because exotic owners pay them. A ban would end that speciality, while the animals still had decades to live.
      - kind: deny
        text: The needs of the common species are well understood, and the right lamps and food are in any pet shop. Well-kept reptiles often outlive wild ones.
    defence: The knowledge is in a textbook, and the animal is in a child's bedroom. Vets keep seeing the same diseases of bad diet and bad light.
    question: Would you know by looking whether a snake was in pain?
  - id: freedom
    side: against
    label: responsible keepers
    claim: People who care for an unusual animal properly should be free to keep it.
    principle: freedom-of-choice/first
    paraphrases:
      - My gecko harms nobody, so it is none of the state's business.
      - Good owners should not be punished for the bad ones.
      - Adults can choose their own pets.
      - Many reptile keepers know more about their animals than most vets.
    paths:
      - chain: banning exotic pets | - punishes | responsible keepers | + set | high standards of care
        because: the law would treat an expert and an abuser alike
        starts: motion
        ends: good
    impact: Someone who has tended a tortoise for half a lifetime has wronged nobody. The law should need a victim before it comes into that home.
    rebuttals:
      - kind: deny
        text: Choosing a pet is not like choosing a sofa, because the animal has to live with your choice. Liking a wild creature gives you no right to confine it.
      - kind: outweigh
        text: The shop that supplies one expert supplies many beginners too. The expert can enjoy another pet, while the neglected animals have no way out.
    defence: Every pet lives with its owner's choice, including a dog left alone all day. We judge those owners by how the animal is doing, and the same test is fair for a snake.
    question: Who is harmed by a healthy gecko in a well-kept tank?
  - id: too-broad
    side: against
    label: harmless exotic species
    claim: Many exotic species make safer and easier pets than cats or dogs.
    paraphrases:
      - A corn snake is not a tiger.
      - The word exotic lumps stick insects in with chimpanzees.
      - Dogs bite far more people than lizards do.
      - Hamsters and budgies were once thought exotic too.
    paths:
      - chain: banning exotic pets | + increases | cat ownership | - threatens | garden birds
        because: families refused a gecko will choose a familiar pet instead
        starts: motion
        ends: good
    impact: A line drawn by familiarity bans the quiet gecko and allows the husky in a tiny flat. That helps neither animals nor people.
    example: The golden hamster was a little-known wild animal from Syria before it became a common pet.
    rebuttals:
      - kind: deny
        text: Easy for the owner does not mean good for the animal. A snake seems undemanding because it cannot complain about a tank too short to stretch out in.
      - kind: shrink
        text: A ban on exotic pets can come with a short list of species shown to do well in homes, as in Belgium. Your hamster would be safe.
    defence: Once you exempt every species that can be kept well, you have accepted exotic pets. What remains is an argument about a few unsuitable animals.
    question: What makes a leopard gecko a worse pet than a rabbit?
  - id: underground
    side: against
    label: hidden pets
    claim: A ban would drive exotic pets underground and away from vets.
    principle: black-market/second
    paraphrases:
      - People would just buy their reptiles on the black market.
      - Owners would be afraid to get a sick animal treated.
      - You cannot police what is in a tank in someone's bedroom.
      - Smugglers would replace the reputable breeders.
    paths:
      - chain: banning exotic pets | - discourages | veterinary care | - prevents | animal suffering
        because: owners fear that a sick animal will be confiscated
        starts: motion
        ends: bad
      - chain: banning exotic pets | + enriches | animal smugglers | + cause | cruel deaths in transit
        because: determined buyers can no longer go to a lawful breeder
        starts: motion
        ends: bad
    impact: The snake is still in the spare room. Now its illness goes untreated, and nobody reports it if it escapes.
    example: Norway relaxed its ban on pet reptiles after years of widespread illegal keeping.
    rebuttals:
      - kind: shrink
        text: Most people buy an exotic pet because it is there in the shop. Few would seek out a smuggler for a child's birthday, so far fewer animals would be kept.
      - kind: deny
        text: Existing owners can register their animals and keep seeing the vet. A ban on new exotic pets gives them nothing to hide.
    defence: Reptiles are silent, breed at home and can be sold in a private message. The next generation will be born anyway, and none of it will be on a register.
    question: Would you take a sick pet to the vet if it meant losing it?
  - id: licensing
    side: against
    label: licensing exotic owners
    claim: Licensing exotic pet owners would prevent neglect without a ban.
    principle: fixable/first
    paraphrases:
      - Make keepers pass a course and get a permit.
      - Inspect the enclosures and microchip the animals.
      - We need tighter rules on who can buy a snake or a monkey.
      - Regulate the breeders and pet shops properly instead.
    paths:
      - chain: licensing exotic pets | + allows | regular inspection | + protects | animal welfare
        because: keepers must show a suitable enclosure before they buy
        starts: opposite
        ends: good
      - chain: licensing exotic pets | - deters | impulse buying | + leads to | abandonment
        because: a buyer must pass a course and wait for approval
        starts: opposite
        ends: bad
    impact: A permit stops the impulse buyer, who causes most of the trouble. It also tells the authorities where every demanding animal lives.
    example: Britain requires a licence and an inspection to keep a dangerous wild animal.
    rebuttals:
      - kind: deny
        text: Councils have neither the staff nor the knowledge to judge hundreds of species in private homes. A licence would show only that a fee was paid.
      - kind: shrink
        text: An inspection covers one afternoon in a life of decades. It can check the lock on a cage, but it cannot give a monkey its troop.
    defence: Licence fees can pay for specialist inspectors. A ban needs enforcing too, with no fees and no list of addresses.
    question: If a keeper can meet the same standard as a zoo, why refuse the licence?
  - id: breeding
    side: against
    label: breeding by private keepers
    claim: Private keepers help rare species survive by breeding them.
    paraphrases:
      - Hobbyists maintain backup populations of endangered animals.
      - Zoos have no room for every frog and lizard.
      - Captive breeding takes the pressure off the wild.
      - Some species are safer in collections than in their vanishing habitats.
    paths:
      - chain: keeping exotic pets | + supports | captive breeding | - holds back | extinction
        because: enthusiasts spend their own money on species that zoos overlook
        starts: topic
        ends: bad
      - chain: keeping exotic pets | + builds | breeding expertise | + helps | conservation programmes
        because: hobbyists spend years learning what makes a rare frog spawn
        starts: topic
        ends: good
    impact: When a forest is felled, the animals in private care may be all that is left, along with the knowledge of how to breed them.
    example: Birds from private collections were used to breed Spix's macaws for release in Brazil.
    rebuttals:
      - kind: deny
        text: Pet breeders select for odd colours and tame behaviour, often from close relatives. Those animals are of no use for restoring a wild population.
      - kind: turn
        text: Collectors are a large part of why those species are rare. Trapping for private buyers helped to wipe out the wild Spix's macaw.
    defence: Serious keepers maintain pure lines and share their records with zoos. Punish the trapping, but do not throw away the populations that are already safe.
    question: Who will breed the small, plain species that no zoo wants to show?
  - id: companionship
    side: against
    label: unusual companions
    claim: Exotic pets give companionship to people who cannot keep a cat or dog.
    principle: mental-wellbeing/first
    paraphrases:
      - Reptiles are ideal for people with fur allergies.
      - My parrot is a member of the family.
      - Looking after a lizard helps with anxiety and loneliness.
      - A tank suits someone in a small flat who cannot manage walks.
    paths:
      - chain: keeping exotic pets | + provides | companionship | + improves | mental health
        because: a lizard needs no walks and sheds no fur
        starts: topic
        ends: good
      - chain: keeping exotic pets | + provides | a calming routine | - eases | anxiety
        because: a quiet animal needs daily care and makes no social demands
        starts: topic
        ends: bad
    impact: For someone who is housebound or allergic, that animal may be the only living thing in the home, and the reason to get up each morning.
    rebuttals:
      - kind: outweigh
        text: The comfort is real, but it runs one way. Easing a person's loneliness does not justify keeping a wild creature alone in a tank for life.
      - kind: shrink
        text: People who cannot have a dog still have domesticated animals to choose from, such as guinea pigs or goldfish. Company does not require a wild species.
    defence: A guinea pig is no help to someone allergic to fur. A well-kept tortoise loses nothing by being loved, and its owner gains a great deal.
    question: What would you say to a lonely person whose closest companion is a parrot?
  - id: education
    side: against
    label: learning from animals
    claim: Keeping unusual animals teaches people to understand and protect wildlife.
    paraphrases:
      - Lots of zoologists started with a pet snake.
      - Kids learn biology and responsibility from a gecko.
      - Handling a tarantula cures people of fearing them.
    paths:
      - chain: keeping exotic pets | + builds | respect for wildlife | + strengthens | support for conservation
        because: an owner must learn how the animal lives in the wild
        starts: topic
        ends: good
    impact: Snakes and spiders have few friends, and people kill them on sight. Those who have kept one are the ones who speak up for them.
    example: Gerald Durrell filled his childhood home with animals and went on to found a conservation trust.
    rebuttals:
      - kind: turn
        text: A wild animal in a tank teaches that nature is something to collect. People who see it as a pet assume that it cannot be in danger.
      - kind: outweigh
        text: A child can learn about wildlife from a pond or a rescue centre. The lesson does not need an animal to spend its life in a box.
    defence: An afternoon's visit is soon forgotten. Getting the heat, damp and food right every day is how you learn what a habitat is.
    question: Who will campaign for snakes when nobody has ever been allowed to know one?
  - id: existing-pets
    side: against
    label: the animals already here
    claim: A ban would leave today's exotic pets with nowhere to go.
    paraphrases:
      - Sanctuaries can't take millions of reptiles and parrots.
      - Owners would panic and dump them in the woods.
      - Healthy loved animals would be seized and put down.
    paths:
      - chain: banning exotic pets | + triggers | mass abandonment | - overwhelms | animal rescue centres
        because: owners can no longer lawfully sell or rehome their animals
        starts: motion
        ends: good
    impact: A parrot that has known one family for decades would be taken from it, in the name of its own welfare.
    rebuttals:
      - kind: deny
        text: Present owners would register their animals and keep them. The ban stops breeding and sales, so the numbers fall with no seizures.
      - kind: turn
        text: Rescue centres are overflowing now, because the shops keep selling. Stopping the supply is the only way that they will ever catch up.
    defence: Tortoises and parrots outlive their owners. Once the food suppliers and the lawful new homes have gone, a right to keep them means very little.
    question: Where does a tortoise go when its owner dies and nobody else may have it?
  - id: livelihoods
    side: against
    label: breeders and specialist shops
    claim: A ban would wipe out the businesses that breed and supply exotic pets.
    paraphrases:
      - Reptile shops would close overnight.
      - It's a big industry with thousands of jobs.
      - Responsible breeders and specialist vets would lose everything.
    paths:
      - chain: banning exotic pets | - closes | specialist shops | + support | family livelihoods
        because: nobody buys tanks or live food for animals they cannot own
        starts: motion
        ends: good
    impact: These are small firms run by people who obeyed every rule. Their stock and their skill would become worthless together.
    rebuttals:
      - kind: outweigh
        text: A living made from confining wild animals is not one that we must protect. We closed fur farms although people worked there too.
      - kind: shrink
        text: People who cannot buy an iguana will buy a rabbit, and the shop can sell them that. The spending stays in the pet trade.
    defence: A breeder's income depends on healthy animals and customers who return. You would ruin the most careful people in the trade for the faults of the worst.
    question: What do you say to a breeder who has never mistreated an animal and loses her business anyway?
  - id: local-income
    side: against
    label: income that protects habitats
    claim: A legal pet trade gives poor communities a reason to protect wild habitats.
    paraphrases:
      - Sustainable collecting pays villagers to keep the forest standing.
      - Without that income they would turn to logging or mining.
      - Aquarium fish from the Amazon support whole river towns.
    paths:
      - chain: keeping exotic pets | + rewards | forest protection | - holds back | habitat loss
        because: collectors earn a living only while the forest stays healthy
        starts: topic
        ends: bad
    impact: Far more species are lost to the chainsaw than to the net. A forest that earns nothing for its people is soon cleared.
    example: Fishing families on Brazil's Rio Negro have long lived by catching cardinal tetras for aquariums.
    rebuttals:
      - kind: deny
        text: The collector gets pennies and the middlemen take the rest. When one valley is emptied the dealers move to the next, so nobody has a reason to protect it.
      - kind: turn
        text: Collectors pay more as a species grows rarer. The pet trade rewards catching the very last ones.
    defence: Where a village controls the catch and has a quota, it guards the place like a farm. A ban takes that income and offers nothing in return.
    question: What will those families do with the forest once its animals earn them nothing?
  - id: not-domesticated
    side: for
    answer_only: true
    label: wild and domesticated animals
    claim: Cats and dogs are domesticated, and exotic animals are not.
    paraphrases:
      - Dogs have had thousands of years to adapt to us.
      - Being born in a cage doesn't make it tame.
      - A captive-bred monkey still has all its wild instincts.
    rebuttals:
      - text: Hamsters were wild animals about a century ago, and they do well in our homes. What matters is whether we can meet an animal's needs, and a gecko's are simpler than a collie's.
  - id: approved-list
    side: for
    answer_only: true
    label: a list of permitted pets
    claim: A list of permitted species would make the ban clear.
    paraphrases:
      - Use a positive list like Belgium and the Netherlands.
      - Hamsters and goldfish would obviously be exempt.
      - Experts decide what is suitable and everything else is banned.
    rebuttals:
      - text: A list bans every species that officials have not got round to assessing, however easy it is to keep. And once you approve the easy ones, you agree that being exotic was never the problem.
  - id: keep-current
    side: for
    answer_only: true
    label: sparing present owners
    claim: Present owners could keep their animals while new sales are banned.
    paraphrases:
      - There would be a grandfather clause.
      - Nobody is coming to seize your parrot.
      - We'd phase it out and send any surrendered animals to sanctuaries.
    rebuttals:
      - text: Those animals will live for decades while their vets and food suppliers go out of business. And every smuggled newcomer will be passed off as one that was here before.
  - id: licences-fail
    side: for
    answer_only: true
    label: failed licensing
    claim: Licensing cannot protect exotic animals kept behind closed doors.
    paraphrases:
      - Councils don't have the staff to inspect every bedroom.
      - We have permits already and the neglect carries on.
      - An inspector comes once a year and can't tell one snake from another.
    rebuttals:
      - text: If you cannot check the owners who come forward, you will never find the ones who hide. A licence at least gives you an address and a fee to pay the inspector.
  - id: demand-falls
    side: for
    answer_only: true
    label: shrinking the market
    claim: A ban would shrink demand for exotic pets even if some people broke it.
    paraphrases:
      - Most families won't go to a criminal for a lizard.
      - If every sale is illegal the police have an easy job.
      - The EU banned wild bird imports and the trade collapsed.
    rebuttals:
      - text: You would lose the casual buyer of a home-bred gecko, who was never the problem. The collector who wants something rare already deals with smugglers, and would carry on.
  - id: no-right-to-own
    side: for
    answer_only: true
    label: a hobby against a life
    claim: Nobody's wish for an unusual pet outweighs the animal's welfare.
    paraphrases:
      - Your freedom ends where an animal's suffering begins.
      - They are living beings and not toys.
      - Wild animals belong in the wild.
    rebuttals:
      - text: I claim no right to make an animal suffer, and neglect is a crime already. You have to show why someone whose animal is thriving should lose it.
  - id: tiger-king
    side: for
    answer_only: true
    label: backyard tigers
    claim: Backyard tigers and chimpanzees show where exotic ownership leads.
    paraphrases:
      - Just watch Tiger King.
      - Travis the chimp tore a woman's face off.
      - In Zanesville police had to shoot dozens of released lions and bears.
    rebuttals:
      - text: I would not let anyone keep a tiger or a chimpanzee in a garden either. The usual exotic pet is a small lizard or a bird, and those stories tell us nothing about it.
  - id: get-a-dog
    side: for
    answer_only: true
    label: ordinary pets instead
    claim: Anyone who wants company can adopt a domestic animal instead.
    paraphrases:
      - Shelters are full of cats and dogs that need homes.
      - Just get a rabbit.
      - Nobody needs a python to feel less lonely.
    rebuttals:
      - text: Someone with asthma, a small flat and long shifts would give a dog a miserable life. A snake that sleeps all day may be the one animal that they can keep well.
  - id: not-conservation
    side: for
    answer_only: true
    label: hobby breeding
    claim: Pet breeding does nothing for conservation.
    paraphrases:
      - Those animals are never released into the wild.
      - Breeders just make inbred colour morphs for money.
      - Leave endangered species to proper zoos and reserves.
    rebuttals:
      - text: Zoos have room for only a few of the threatened frogs, fish and tortoises, and they turn to private keepers for help. Every animal bred here is also one that nobody needs to catch.
  - id: everglades
    side: for
    answer_only: true
    label: pythons in the Everglades
    claim: Florida's pythons show that one pet craze can wreck an ecosystem.
    paraphrases:
      - Burmese pythons have eaten nearly all the Everglades' small mammals.
      - Look at the lionfish and iguanas in Florida.
      - They will never get those snakes out of the swamps.
    rebuttals:
      - text: Florida is warm enough for a python to breed, and most places would kill it in one winter. Each region can ban the few species that could settle there.
  - id: good-owners-rare
    side: for
    answer_only: true
    label: even devoted owners
    claim: Even loving owners cannot give an exotic animal a decent life.
    paraphrases:
      - Good intentions aren't a rainforest.
      - For every expert there are dozens of clueless buyers.
      - The best tank is still a glass box.
    rebuttals:
      - text: Many small species spend their wild lives under one log or in one bush. A good keeper can copy that, and the animal shows it by feeding, breeding and growing old.
  - id: next-pandemic
    side: for
    answer_only: true
    label: the next pandemic
    claim: The exotic pet trade could start the next pandemic.
    paraphrases:
      - Covid showed what happens when viruses jump from wildlife.
      - Pet prairie dogs spread monkeypox in America.
      - One infected monkey or bat is all it takes.
    rebuttals:
      - text: The danger lies in freshly caught mammals, and quarantine and import rules deal with those. A lizard bred here for generations is far less of a threat than a poultry farm.
  - id: define-exotic
    side: against
    answer_only: true
    label: defining exotic
    claim: There is no clear line between exotic and ordinary pets.
    paraphrases:
      - What even counts as exotic?
      - Budgies and hamsters were exotic once.
      - Are you going to ban goldfish and guinea pigs?
    rebuttals:
      - text: The law can name the species that are suited to a home and rule out the rest, as Belgium does for mammals. A few close calls do not make a monkey hard to classify.
  - id: captive-bred
    side: against
    answer_only: true
    label: captive-bred pets
    claim: Most exotic pets are bred in captivity and never taken from the wild.
    paraphrases:
      - My gecko was hatched by a local breeder.
      - Legal breeding puts poachers out of business.
      - They have never known the jungle so they don't miss it.
    rebuttals:
      - text: A buyer cannot tell a bred animal from a caught one with false papers. And hatching in a drawer does not remove the urge to climb, dig or fly.
  - id: dogs-worse
    side: against
    answer_only: true
    label: harm from cats and dogs
    claim: Ordinary pets do more harm than exotic ones.
    paraphrases:
      - Dogs kill far more people than pet snakes do.
      - Cats slaughter songbirds and nobody bans them.
      - You can catch diseases from any animal.
    rebuttals:
      - text: Cats and dogs do more harm in total because they are in so many homes. We struggle with the two species that we know best, which is a poor reason to add hundreds more.
  - id: dangerous-only
    side: against
    answer_only: true
    label: banning only dangerous species
    claim: We should ban only the dangerous or endangered species.
    paraphrases:
      - Outlaw tigers and chimps but leave the lizards alone.
      - Decide it species by species.
      - A blanket ban treats a tortoise like a lion.
    rebuttals:
      - text: A tortoise can be harmless to us and still spend decades slowly sickening in the wrong heat. And whenever one species is banned, dealers move on to the next.
  - id: safer-than-wild
    side: against
    answer_only: true
    label: a safer life
    claim: Exotic pets live longer and safer lives than their wild relatives.
    paraphrases:
      - No predators, regular food and a vet.
      - Nature is brutal and most hatchlings die.
      - A well-kept parrot has it better than one in a burning forest.
    rebuttals:
      - text: That describes the luckiest few, and many die young from the wrong heat or food. These animals were not saved from the wild, since they were bred or caught in order to be sold.
  - id: devoted-owners
    side: against
    answer_only: true
    label: devoted owners
    claim: Most exotic pet owners are knowledgeable and devoted.
    paraphrases:
      - Reptile keepers spend a fortune on their setups.
      - Don't punish everyone for a few bad owners.
      - They do more research than any dog owner.
    rebuttals:
      - text: The keepers whom you meet at clubs are the best of them, and the shop sells to anyone. Even they cannot give a parrot a flock or a sky.
  - id: laws-exist
    side: against
    answer_only: true
    label: existing laws
    claim: Cruelty and wildlife smuggling are illegal already.
    paraphrases:
      - Just enforce the laws we have.
      - CITES already protects endangered species.
      - Neglectful owners can be prosecuted without a new ban.
    rebuttals:
      - text: Cruelty laws act only after an animal has suffered and somebody has noticed, which seldom happens to a tank in a bedroom. And many traded species are on no protected list.
  - id: like-zoos
    side: against
    answer_only: true
    label: zoos and farms
    claim: It is inconsistent to ban exotic pets while allowing zoos and farms.
    paraphrases:
      - Why can a zoo keep a snake when I can't?
      - We cage chickens by the million.
      - My iguana lives better than any pig that you eat.
    rebuttals:
      - text: A zoo has trained staff, a vet and the public watching, and a spare room has none of them. Bad treatment on farms is a reason to improve farms.
  - id: teach-owners
    side: against
    answer_only: true
    label: educating buyers
    claim: Educating buyers would solve most problems with exotic pets.
    paraphrases:
      - Make shops hand out proper care guides.
      - Owners should take a course first.
      - The problem is ignorance and you can teach people.
    rebuttals:
      - text: The advice comes from a shop that wants the sale, and it is forgotten long before the animal is grown. No course makes a flat any bigger.
  - id: rare-attacks
    side: against
    answer_only: true
    label: the rarity of attacks
    claim: Injuries and infections from exotic pets are very rare.
    paraphrases:
      - You are more likely to be hit by lightning than killed by a pet snake.
      - Wash your hands and salmonella isn't an issue.
      - Those attack stories are freak cases.
    rebuttals:
      - text: The victims are often toddlers and neighbours, who chose nothing and cannot be relied on to take care. Even a small risk is too much to put on them for someone else's hobby.
  - id: falconry
    side: against
    answer_only: true
    label: falconry and other traditions
    claim: Keeping unusual animals is a long-standing part of many cultures.
    paraphrases:
      - Falconry is thousands of years old.
      - People have kept parrots since ancient times.
      - What is exotic to you is a normal pet in another country.
    rebuttals:
      - text: Dancing bears were an old tradition too, and we gave them up once we understood the animal. A custom's age tells us nothing about what it is like inside the cage.
  - id: cannot-enforce
    side: against
    answer_only: true
    label: an unenforceable ban
    claim: A ban on exotic pets could never be enforced.
    paraphrases:
      - Are police going to search every bedroom for geckos?
      - A snake makes no noise so nobody would know.
      - People would just order them online.
    rebuttals:
      - text: I need only close the shops, the fairs and the listings, which all have to be seen to find buyers. Without those, a few hidden animals are not replaced.
