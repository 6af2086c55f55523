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
    impact: An ordinary shelter cannot house a giant python, and zoos have no room for one. The animal is passed from hand to hand or put down.
    example: The craze for the Ninja Turtles left British ponds with abandoned terrapins.
    rebuttals:
      - kind: shrink
        text: Shelters are full of abandoned dogs and cats too. The cure for impulse buying is a waiting period and honest advice at the sale.
      - kind: turn
        text: Unwanted exotic animals are mostly taken in by other keepers. Outlaw those homes, and there is nowhere left to send them.
    defence: An unwanted dog has a whole network of shelters and willing families. Hardly anyone can take on a screaming macaw with decades left to live.
    question: Who takes the parrot when its owner dies?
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
    impact: For someone who is housebound or allergic, that animal may be the only living thing in the home, and the reason to get up each morning.
    rebuttals:
      - kind: outweigh
        text: The comfort is real, but it runs one way. Easing a person's loneliness does not justify keeping a wild creature alone in a tank for life.
      - kind: shrink
        text: People who cannot have a dog still have domesticated animals to choose from, such as guinea pigs or goldfish. Company does not require a wild species.
    defence: A guinea pig is no help to someone allergic to fur. A well-kept tortoise loses nothing by being loved, and its owner gains a great deal.
    question: What would you say to a lonely person whose closest companion is a parrot?
