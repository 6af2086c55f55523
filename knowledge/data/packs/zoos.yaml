format: 1
id: zoos
motion: We should ban zoos
topic_side: against
same: [We should abolish zoos, We should close all zoos, We should ban keeping animals in zoos, Zoos do more harm than good, We oppose zoos]
opposite: [We should keep zoos, We support zoos]
author: model-written
points:
  - id: confinement
    side: for
    label: cramped enclosures
    claim: Animals suffer in enclosures far smaller than their natural range.
    principle: animal-rights/first
    paraphrases:
      - Animals pace and harm themselves because they are stuck in cages.
      - No enclosure can give an elephant or an orca the space it needs.
      - Captivity makes wild animals bored, stressed and depressed.
      - It is cruel to keep a creature locked in a tiny pen all its life.
    paths:
      - chain: zoos | + cause | chronic stress | - ruins | animal health
        because: no enclosure lets a wild creature roam or hunt
        starts: topic
        ends: good
      - chain: zoos | + create | constant boredom | + leads to | self-harm
        because: a clever animal has nothing to hunt or explore
        starts: topic
        ends: bad
    impact: A visitor sees that enclosure for five minutes. The animal sees nothing else until it dies.
    rebuttals:
      - kind: shrink
        text: Lack of space is a real problem for a few wide-ranging species. It is a reason to limit which animals may be kept, not to close the zoos that keep the rest well.
      - kind: deny
        text: Wild animals range so far because they have to find food, not because they enjoy the walk. Give them food, company and things to do, and most need far less room.
    defence: Zoos have been promising better enclosures for generations, and the bears still pace. A city plot cannot be made into a wilderness.
    question: How large would an enclosure have to be before you would call it enough for an elephant?
  - id: entertainment
    side: for
    label: animals as entertainment
    claim: We have no right to imprison animals for our own amusement.
    principle: animal-rights/first
    paraphrases:
      - A family's day out isn't worth an animal's freedom.
      - Animals are not exhibits for us to stare at.
      - They never consented to being put on display.
      - Wild creatures have a right to live free.
    paths:
      - chain: zoos | - take away | animals' freedom | + enables | a natural life
        because: an exhibit has to stay where visitors can see it
        starts: topic
        ends: good
    impact: If a pleasant afternoon can justify a life behind glass, then an animal's interests count for nothing at all.
    rebuttals:
      - kind: deny
        text: An animal has no idea that it is on show, and no notion of liberty to be offended. What it can feel is hunger, fear and pain, and a good zoo spares it those.
      - kind: turn
        text: The amusement is what pays for the care. Take away the visitors and the animals are no freer, only unfunded.
    defence: Being well fed does not make captivity harmless. We would never accept that excuse for anyone who could complain.
    question: What has the animal done to deserve a life sentence?
  - id: surplus
    side: for
    label: surplus animals
    claim: Zoos breed animals to draw crowds and then dispose of the surplus.
    paraphrases:
      - Healthy animals get put down when the zoo has no room for them.
      - Zoos are businesses that put profit ahead of their animals.
      - Babies sell tickets and the adults are sold off or culled.
      - Families are split up and shipped around like stock.
    paths:
      - chain: zoos | + produce | surplus animals | + lead to | needless killing
        because: newborns sell tickets and cages soon fill up
        starts: topic
        ends: bad
      - chain: zoos | - break up | animal families | - protect against | loneliness and distress
        because: young adults are shipped to wherever there is room
        starts: topic
        ends: bad
    impact: Those animals were brought into the world as an attraction, and they lose their lives when they stop being one.
    example: Copenhagen Zoo killed a healthy young giraffe, Marius, because his genes were not needed.
    rebuttals:
      - kind: shrink
        text: Unwanted breeding can be stopped with contraception and a licensing rule. You do not need to shut the gates to stop a cull.
      - kind: turn
        text: If animals with nowhere to go are your worry, closing zoos is the worst thing you could do. Every one of them becomes surplus overnight.
    defence: Rules will not hold while cubs are what brings in the crowds. The pressure to breed is built into the business.
    question: If zoos exist for the animals, why do healthy ones get put down?
  - id: wrong-lesson
    side: for
    label: what children learn
    claim: Zoos teach children that animals exist for people to use.
    paraphrases:
      - Kids learn nothing from watching a bored lion sleep behind bars.
      - A documentary shows far more about real animal behaviour.
      - Zoos make captivity look normal.
      - Most visitors never even read the signs.
    paths:
      - chain: zoos | + normalise | captivity | - erodes | respect for wildlife
        because: children first meet wild animals as exhibits behind glass
        starts: topic
        ends: good
      - chain: zoos | + breed | complacency | - weakens | support for conservation
        because: a tiger in every city does not look endangered
        starts: topic
        ends: good
    impact: Those children grow up to decide what happens to the forests and the seas, and they start from the idea that nature is there for show.
    rebuttals:
      - kind: deny
        text: Children do not come home from a zoo feeling like masters of creation. They come home with a favourite animal, and wanting it saved.
      - kind: outweigh
        text: A film may teach more facts, but it is one more thing on a screen. Standing near a living giraffe is what makes a child care enough to learn them.
    defence: Children adore dinosaurs and whales without ever seeing one caged. Wonder does not need bars.
    question: What does a pacing tiger teach a child about tigers?
  - id: no-release
    side: for
    label: release into the wild
    claim: Animals bred in zoos can almost never return to the wild.
    paraphrases:
      - Captive animals lose the instincts they need to survive.
      - Hardly any zoo animals are ever released.
      - Most species in zoos aren't even endangered.
      - Conservation is just a cover story for keeping them forever.
    paths:
      - chain: zoos | - dull | survival skills | + enable | a life in the wild
        because: keepers supply every meal and remove every danger
        starts: topic
        ends: good
      - chain: zoos | + encourage | inbreeding | - weakens | endangered species
        because: a few captive families are paired again and again
        starts: topic
        ends: good
    impact: Each generation born inside is a little less able to leave, so the captivity never ends.
    rebuttals:
      - kind: deny
        text: Release is hard, but it is done. The California condor and the Arabian oryx live wild today because they were bred in captivity first.
      - kind: outweigh
        text: Even a population that cannot be released yet keeps the chance alive. Once the last one dies, there is nothing left to try.
    defence: A handful of famous releases came from specialist breeding centres. They do not excuse all the meerkats and giraffes that will never leave.
    question: How many of the animals in your local zoo will ever be set free?
  - id: diverted-money
    side: for
    label: protecting habitats
    claim: The money spent on zoos would save more animals in their habitats.
    paraphrases:
      - We should fund reserves and rangers instead.
      - Real conservation happens in the wild.
      - One elephant house costs as much as guarding a whole herd.
      - Zoos distract us from the destruction of habitats.
    paths:
      - chain: zoos | - crowd out | habitat protection | + sustains | wild populations
        because: people who buy a ticket feel they have done their bit
        starts: topic
        ends: good
      - chain: zoos | - neglect | small and plain species | + hold together | whole ecosystems
        because: the budget follows whatever draws a crowd
        starts: topic
        ends: good
    impact: A reserve saves everything that lives in it, including all the species too small or plain to sell a ticket.
    rebuttals:
      - kind: deny
        text: Ticket money is a family's budget for a day out. Close the zoo and it goes to the cinema, not to a rainforest.
      - kind: turn
        text: Zoos are among the steadiest funders of work in the field. Closing them takes money away from the very habitats you want protected.
    defence: Zoos also soak up grants and donations given in the name of wildlife. That money, at least, would follow the cause.
    question: What use is a tiger in a city if there is no forest left to send it to?
  - id: early-deaths
    side: for
    label: shortened lives
    claim: Some of the largest animals die younger in zoos than in the wild.
    principle: animal-rights/first
    paraphrases:
      - Captive elephants get foot disease and die early.
      - Orcas in tanks live a fraction of their natural lifespan.
      - They are overweight, arthritic and in the wrong climate.
    paths:
      - chain: zoos | + cause | lameness and obesity | - shorten | elephants' lives
        because: heavy animals stand all day on hard floors
        starts: topic
        ends: good
    impact: These animals have no predators and a vet on call, and still they die early. It is the captivity that kills them.
    rebuttals:
      - kind: shrink
        text: Early death is a problem for elephants and whales. Most other mammals live longer in a zoo than outside it, so move the few and keep the rest.
      - kind: deny
        text: Those short lives come from the days of concrete pens. An animal born into a modern enclosure has sand, space and a planned diet.
    defence: The species that do worst are the ones that sell the tickets. That is why zoos go on keeping them.
    question: If zoos are such good homes, why do their most prized animals fail to grow old in them?
  - id: capture
    side: for
    label: animals taken from the wild
    claim: Demand from zoos leads to animals being taken from the wild.
    paraphrases:
      - Baby elephants are still snatched from their herds and sold abroad.
      - Zoos feed the wildlife trade.
      - Dolphins are caught at sea to stock marine parks.
    paths:
      - chain: zoos | + reward | wildlife dealers | - deplete | wild populations
        because: many popular species breed badly in captivity
        starts: topic
        ends: good
    impact: The dealers want the young, and the mother will not give one up quietly. One exhibit can cost a whole family.
    rebuttals:
      - kind: deny
        text: Nearly all the mammals in a reputable zoo were born in one. Zoos lend animals to each other so that they need not buy from dealers.
      - kind: turn
        text: Customs officers take smuggled animals to zoos, because nobody else can house them. Close the zoos and the fight against the trade gets harder.
    defence: Every legal shipment gives an illegal one something to hide behind. The papers say captive-bred, and nobody can prove otherwise.
    question: When a species will not breed in a cage, where does the next one come from?
  - id: better-ways
    side: for
    label: better ways to see wildlife
    claim: Films and virtual reality teach more about animals than a cage can.
    paraphrases:
      - You learn more from a nature documentary than from a sleeping lion.
      - We have the internet now so nobody needs a zoo to see a tiger.
      - Holograms and live webcams can replace them.
    paths:
      - chain: zoos | + spread | false ideas about animals | - undermine | real education
        because: a caged predator never hunts or defends its ground
        starts: topic
        ends: good
    impact: A child can now watch a snow leopard hunt across a mountain, and no animal has to lose anything for it.
    rebuttals:
      - kind: deny
        text: A film is one more thing on a screen, and is forgotten like the rest. Nobody forgets the size and smell of a living elephant.
      - kind: turn
        text: Documentaries are watched by people who already love wildlife. A zoo catches the family that only came for a day out.
    defence: Children adore dinosaurs and have never met one. Wonder does not need a prisoner.
    question: What does a child learn from a bored lion that a film of a wild one would not teach?
  - id: danger
    side: for
    label: escapes and attacks
    claim: Keeping dangerous animals beside crowds puts both at risk.
    paraphrases:
      - Keepers get mauled and animals escape.
      - Harambe was shot because a child fell into his enclosure.
      - In a fire or a war the animals are trapped.
    paths:
      - chain: zoos | + invite | dangerous encounters | + lead to | needless killing
        because: only a fence stands between predators and excited crowds
        starts: topic
        ends: bad
    impact: When a barrier fails the animal is shot, although it did only what any such animal would.
    example: Cincinnati Zoo shot the gorilla Harambe after a child climbed into his enclosure.
    rebuttals:
      - kind: shrink
        text: Zoo attacks make world news because they are so rare. The drive there is the dangerous part of the day.
      - kind: deny
        text: An escape shows that one fence was badly built. We answer that with a better fence, as we would at a railway or a cliff.
    defence: Rare accidents become certain over enough years. We accept that for things that we need, and nobody needs a zoo.
    question: Why should an animal pay with its life for a keeper's mistake?
  - id: breeding
    side: against
    label: saving endangered species
    claim: Zoos save endangered species from extinction.
    principle: environment/first
    paraphrases:
      - Breeding programmes keep rare animals from dying out.
      - Without zoos some species would already be gone.
      - Zoos are vital for conservation.
      - They breed threatened animals and reintroduce them to the wild.
    paths:
      - chain: zoos | + fund | breeding programmes | - prevent | extinction
        because: ticket sales pay for keepers and vets
        starts: topic
        ends: bad
      - chain: zoos | + preserve | genetic diversity | + strengthens | endangered species
        because: keepers can match mates from different continents
        starts: topic
        ends: good
    impact: A cramped enclosure can be rebuilt. A lost species cannot.
    example: The Arabian oryx died out in the wild, and was put back from herds bred in zoos.
    rebuttals:
      - kind: shrink
        text: Most animals in a zoo are not endangered, and very few are ever released. You are defending the whole collection with the work of one small corner.
      - kind: deny
        text: Breeding rare animals does not need a zoo. It goes better in quiet centres near their own habitat, with no crowds at the glass.
    defence: The popular animals bring in the visitors who pay for the rare ones. Remove the crowd and you remove the budget.
    question: If the zoos close, who funds that breeding work?
  - id: education
    side: against
    label: learning about wildlife
    claim: Seeing real animals teaches people to care about wildlife.
    paraphrases:
      - Zoos are educational for children.
      - Most families could never afford a safari.
      - Meeting an animal up close inspires future conservationists.
      - School trips to the zoo teach kids about nature.
    paths:
      - chain: zoos | + build | empathy for animals | + drives | support for conservation
        because: a city child can stand next to a living elephant
        starts: topic
        ends: good
      - chain: zoos | + inspire | careers in conservation | + protect | wild populations
        because: one close encounter can stay with a child for life
        starts: topic
        ends: good
    impact: Without zoos, meeting a wild animal becomes a privilege for families who can afford to fly.
    rebuttals:
      - kind: turn
        text: What a visitor learns from is a bored animal behaving as it never would in the wild. The real lesson is that we may cage whatever interests us.
      - kind: outweigh
        text: Grant that a child learns something. It is an afternoon's lesson, which a good film could give, paid for with an animal's whole life.
    defence: Films have been there for decades, and families still queue to see the real thing. Being near a living animal does something that a screen cannot.
    question: Why would people pay to protect animals that they have never been near?
  - id: refuge
    side: against
    label: safety and care
    claim: Animals in zoos are safer and better cared for than in the wild.
    paraphrases:
      - They get food and vets and have no predators.
      - Zoos protect animals from poachers.
      - Many animals live longer in captivity.
      - Zoos take in injured and orphaned animals.
    paths:
      - chain: zoos | + provide | veterinary care | - prevents | animal suffering
        because: keepers notice an injury on the day it happens
        starts: topic
        ends: bad
      - chain: zoos | + provide | safe shelter | - prevents | early death
        because: no poacher or drought can reach an animal there
        starts: topic
        ends: bad
    impact: The wild is no paradise. For most creatures it means hunger, parasites and an early death.
    rebuttals:
      - kind: deny
        text: Being safe is not the same as living well. A fed and vaccinated animal that can never run, hunt or choose a mate has only been kept alive.
      - kind: shrink
        text: An animal that really needs rescue can go to a sanctuary. Most zoo animals were rescued from nothing, because they were bred to be shown.
    defence: Good keepers work on boredom as hard as they work on disease. Nobody does either for an animal in a snare.
    question: Which wild would you send them to, when so much of it has been cleared?
  - id: research
    side: against
    label: research in zoos
    claim: Zoos let scientists learn things that help animals in the wild.
    paraphrases:
      - Researchers can study animals up close there.
      - Zoo vets develop treatments and vaccines for wildlife.
      - Much of what we know about animal reproduction comes from zoos.
      - You cannot observe rare species like that in the jungle.
    paths:
      - chain: zoos | + enable | veterinary research | + protects | wild populations
        because: scientists can follow one animal through its whole life
        starts: topic
        ends: good
      - chain: zoos | + speed up | vaccine development | - holds back | wildlife epidemics
        because: vets can examine the same animal every day
        starts: topic
        ends: bad
    impact: When a disease sweeps through a wild herd, the vets who respond rely on what was learned in captivity.
    rebuttals:
      - kind: deny
        text: Studying captive animals mostly tells you about captivity. Their diet, behaviour and illnesses are all changed by the enclosure.
      - kind: shrink
        text: Few zoos do serious research, and tags and cameras now let us study animals where they live.
    defence: A camera trap cannot test a vaccine or work out a safe dose of anaesthetic. That takes an animal you can examine every day.
    question: Where would a wildlife vet learn to treat a rhino?
  - id: regulate
    side: against
    label: raising standards
    claim: Bad zoos can be regulated without closing the good ones.
    principle: fixable/first
    paraphrases:
      - Just inspect zoos properly and shut the cruel ones.
      - Modern zoos have large natural enclosures.
      - We need stricter welfare rules rather than a ban.
      - Don't judge all zoos by the worst.
    paths:
      - chain: keeping licensed zoos | + allows | regular inspection | + protects | animal welfare
        because: anything open to the public is open to scrutiny
        starts: opposite
        ends: good
      - chain: banning zoos | + encourages | private collections | + hide | animal neglect
        because: the animals will go to whoever is willing to take them
        starts: motion
        ends: bad
    impact: Treat the best zoo like the worst, and you lose the very people who know how to do it well.
    rebuttals:
      - kind: deny
        text: An inspector can check the water and the fences. No rule can give a migrating animal its journey, so the harm survives even in the best zoo.
      - kind: shrink
        text: Zoos are licensed and inspected already, and poor ones stay open for years, because nobody wants to be left with the animals.
    defence: Standards have already swept away the bare concrete cages that were once normal. That is regulation working.
    question: Why should a well-run zoo close because of a badly run one?
  - id: stranded
    side: against
    label: the animals left behind
    claim: Closing zoos would leave their animals with nowhere to go.
    paraphrases:
      - Captive animals couldn't survive if they were released.
      - Sanctuaries have no room for them all.
      - Thousands of animals would have to be put down.
      - They would be sold to private collectors.
    paths:
      - chain: banning zoos | - overwhelms | animal sanctuaries | + provide | lifelong care
        because: every captive animal needs a new home at once
        starts: motion
        ends: good
      - chain: banning zoos | - cuts off | ticket income | + pays for | food and care
        because: nobody can charge for entry once the gates are shut
        starts: motion
        ends: good
    impact: The first to pay would be the animals alive today, who cannot fend for themselves and would have nobody earning their keep.
    rebuttals:
      - kind: deny
        text: Nobody has to open the cages. Stop the breeding, care for the animals that are left, and the zoos wind down by themselves.
      - kind: outweigh
        text: Rehoming one generation is a hard job that ends. Keeping zoos means breeding new captives for ever.
    defence: An elephant can live for decades after the last ticket is sold. A slow wind-down still needs someone to pay the feed bill.
    question: Who feeds those animals once the gate money stops?
  - id: fieldwork
    side: against
    label: money for fieldwork
    claim: Zoo tickets pay for conservation in the wild.
    paraphrases:
      - Zoos fund anti-poaching patrols and reserves.
      - Without visitors that conservation money just disappears.
      - They raise millions for protecting habitats.
    paths:
      - chain: zoos | + fund | ranger patrols | - deter | poaching
        because: families will pay for a day out who would never donate
        starts: topic
        ends: bad
    impact: That money reaches countries that cannot afford to guard their own forests. Nobody is waiting to replace it.
    rebuttals:
      - kind: shrink
        text: Only a sliver of a ticket ever reaches the wild. The rest goes on buildings, marketing and feeding the exhibits.
      - kind: deny
        text: Wildlife charities raise great sums without caging anything. People give because they care about the animals, and they would go on caring.
    defence: A small share of a very large trade is still a lot of money. Close the gates and it goes to theme parks, not to rangers.
    question: Which rangers would you lay off when that income stops?
  - id: access
    side: against
    label: wildlife for everyone
    claim: Zoos are the only way that most people can afford to see wild animals.
    paraphrases:
      - Not everyone can fly to Kenya for a safari.
      - City kids would never see a giraffe otherwise.
      - It is a cheap day out that brings families together.
    paths:
      - chain: banning zoos | - limits | contact with nature | + inspires | future conservationists
        because: only the rich can travel to see animals in the wild
        starts: motion
        ends: good
    impact: The well-off will still have their safaris. It is the child in the tower block who loses the living world.
    rebuttals:
      - kind: outweigh
        text: Nobody has a right to see a giraffe. A pleasant afternoon for us cannot be worth a whole life for the animal.
      - kind: deny
        text: Nature is in every pond, wood and estuary, and it is free. A family ticket to a zoo is a luxury already.
    defence: People protect what they have met. If only the rich meet these animals, only the rich will vote to save them.
    question: Should seeing an elephant depend on what your parents earn?
  - id: livelihoods
    side: against
    label: keepers' jobs
    claim: Closing zoos would destroy jobs and the trade that visitors bring.
    paraphrases:
      - Thousands of keepers and vets would be unemployed.
      - Zoos bring tourists and money to the city.
      - Local hotels and cafes depend on them.
    paths:
      - chain: banning zoos | - wipes out | specialist jobs | + sustain | skill in animal care
        because: no other employer needs someone who can rear a rhino
        starts: motion
        ends: good
    impact: Those keepers are the people we call when a wild population is down to its last few. Once they scatter, the skill is gone.
    rebuttals:
      - kind: outweigh
        text: Every cruel trade has employed somebody. We did not keep bear-baiting for the sake of the bear-keepers.
      - kind: shrink
        text: Families will spend the same money on another day out, and that employs people too. The keepers will be needed in sanctuaries for decades.
    defence: Sanctuaries live on donations and run on volunteers. They cannot take on a profession.
    question: Who will know how to hand-rear an endangered chick a generation after you close the zoos?
  - id: no-wild
    side: against
    label: a vanishing wild
    claim: For many species there is no safe wild left to live in.
    paraphrases:
      - Their habitat has been cut down so where would they go?
      - Poachers would kill them within weeks.
      - Zoos are an ark until the forests recover.
    paths:
      - chain: zoos | + maintain | reserve populations | - guard against | extinction
        because: one war or epidemic can empty a whole habitat
        starts: topic
        ends: bad
    impact: A forest can be replanted in a lifetime, but only if something is left alive to put back in it.
    example: The Arabian oryx died out in the wild and was brought back from captive herds.
    rebuttals:
      - kind: turn
        text: An ark lets governments clear the forest with an easy conscience. They can always say that the species is safe somewhere.
      - kind: shrink
        text: Zoos have room for a tiny share of threatened species, and give much of it to common favourites. That is a showroom, not an ark.
    defence: Loggers do not check what the zoos hold before they start. The habitat is going either way, and I want survivors.
    question: Where would you put an orangutan whose forest is now a plantation?
  - id: sanctuaries
    side: for
    answer_only: true
    label: sanctuaries instead
    claim: The animals can be moved to sanctuaries instead.
    paraphrases:
      - I would send them to reserves where they have space and no crowds.
      - Sanctuaries don't breed or put on shows.
      - We'd rehome them not dump them in the jungle.
    rebuttals:
      - text: A sanctuary is still a fence and a feeding time, only with no ticket money behind it. The few good ones are full already.
  - id: phase-out
    side: for
    answer_only: true
    label: a gradual closure
    claim: Zoos can be phased out by ending breeding.
    paraphrases:
      - Nobody is closing them overnight.
      - Let this generation live out its life and don't replace it.
      - My ban would come in over twenty years.
    rebuttals:
      - text: A slow closure leaves ageing animals alone in emptying zoos, as the visitors and the money drain away. Their last years would be the worst of all.
  - id: not-endangered
    side: for
    answer_only: true
    label: common species on show
    claim: Most animals in zoos are not endangered at all.
    paraphrases:
      - Conservation is just PR when the place is full of meerkats.
      - They keep what is cute and not what is rare.
      - Only a tiny fraction are in breeding programmes.
    rebuttals:
      - text: The meerkats bring in the crowds who pay for the rare frogs and snails behind the scenes. Take away the favourites and you lose both.
  - id: no-learning
    side: for
    answer_only: true
    label: what visitors learn
    claim: Visitors learn almost nothing at a zoo.
    paraphrases:
      - People look for thirty seconds and move on.
      - Nobody reads the signs, they come for ice cream.
      - There is no proof that a visit changes behaviour.
    rebuttals:
      - text: Nobody needs to read a sign to feel that an ape is a someone. That feeling is the lesson, and the facts come later.
  - id: rules-fail
    side: for
    answer_only: true
    label: failed regulation
    claim: Regulation has been tried and bad zoos are still open.
    paraphrases:
      - Inspections are rare and announced in advance.
      - Accreditation is the industry marking its own homework.
      - For every San Diego there are a hundred roadside zoos.
    rebuttals:
      - text: A state too feeble to inspect a zoo is too feeble to close one and rehome its lions. Where it does have the will, it can shut the bad ones alone.
  - id: like-circuses
    side: for
    answer_only: true
    label: the comparison with circuses
    claim: We banned animal circuses and zoos are no different.
    paraphrases:
      - We used to have freak shows and human zoos too.
      - Future generations will be ashamed of this like bear-baiting.
      - Dolphin shows are just a circus with water.
    rebuttals:
      - text: A circus keeps an animal in a lorry and trains it to perform. A zoo gives it a settled home and asks nothing of it, and that is why we banned only the first.
  - id: like-prison
    side: for
    answer_only: true
    label: the comparison with prison
    claim: We would never accept such a life for a human being.
    paraphrases:
      - How would you like to be locked up and stared at?
      - It is a life sentence for an innocent creature.
      - Lockdown drove us mad in a few weeks.
    rebuttals:
      - text: Prison hurts because we can picture the life that we are missing. A zoo-born lemur has no such picture, and its wild cousins keep to one patch by choice.
  - id: crowds
    side: for
    answer_only: true
    label: noise and crowds
    claim: Crowds and noise frighten the animals.
    paraphrases:
      - Kids bang on the glass all day.
      - They have nowhere to hide from the cameras.
      - Visitors throw food and rubbish at them.
    rebuttals:
      - text: A good enclosure has a den where no visitor can follow. That calls for a rule about design and behaviour, and the zoo can stay open.
  - id: drugged
    side: for
    answer_only: true
    label: sedated animals
    claim: Zoos drug animals to hide their distress.
    paraphrases:
      - They give gorillas antidepressants.
      - Tigers are sedated for photos.
      - If they were happy they wouldn't need pills.
    rebuttals:
      - text: Sedating a tiger for photographs is abuse, and I would prosecute it. A vet treating one anxious gorilla is care that no wild animal gets.
  - id: breed-elsewhere
    side: for
    answer_only: true
    label: breeding without display
    claim: Endangered species can be bred without putting them on show.
    paraphrases:
      - Specialist centres in the home country do it better.
      - You don't need a gift shop to save a condor.
      - Research can be done in reserves.
    rebuttals:
      - text: Closed breeding centres have the same cages and no income. Most of them rely on zoos for their money, their staff and their animals.
  - id: well-kept
    side: against
    answer_only: true
    label: modern enclosures
    claim: Modern zoos have large enclosures that copy the wild.
    paraphrases:
      - It's not concrete and bars any more.
      - They get enrichment, toys and puzzles.
      - Safari parks have acres of space.
    rebuttals:
      - text: The rocks and waterfalls are there to comfort the visitor. To an animal that would walk all day, the best enclosure is still a few minutes wide.
  - id: born-there
    side: against
    answer_only: true
    label: animals born in zoos
    claim: Animals born in captivity do not miss the wild.
    paraphrases:
      - They have never known anything else.
      - You are projecting human feelings onto them.
      - A lion has no concept of freedom.
    rebuttals:
      - text: The urge to roam and hunt is inborn, which is why zoo-born animals pace too. They need not understand what is missing in order to suffer from it.
  - id: keepers-care
    side: against
    answer_only: true
    label: devoted keepers
    claim: Keepers love their animals and treat them well.
    paraphrases:
      - Nobody becomes a zookeeper for the money.
      - The staff are trained experts who care deeply.
      - Zoos have every incentive to keep animals healthy.
    rebuttals:
      - text: I don't doubt the keepers. They do not set the size of the pen or choose which animal is sold, and no kindness can give it a range.
  - id: pets-and-farms
    side: against
    answer_only: true
    label: pets and farms
    claim: We keep pets and farm animals, so zoos are no worse.
    paraphrases:
      - Unless you are vegan this is hypocritical.
      - Factory farms are far crueller.
      - Would you ban goldfish too?
    rebuttals:
      - text: Dogs and sheep have been bred for thousands of years to live beside us, and a tiger has not. If farms are cruel too, that excuses nothing.
  - id: humans-first
    side: against
    answer_only: true
    label: putting people first
    claim: Human interests count for more than animals' interests.
    paraphrases:
      - Animals don't have rights.
      - The joy of millions outweighs a few bored animals.
      - People should be free to visit if they want.
    rebuttals:
      - text: I can agree that people matter more and still refuse this trade. We gain an afternoon, and the animal loses everything that it has.
  - id: comebacks
    side: against
    answer_only: true
    label: species brought back
    claim: Zoos have already returned species to the wild.
    paraphrases:
      - Look at the California condor and the black-footed ferret.
      - Pandas are no longer endangered thanks to breeding.
      - Reintroduction has worked many times.
    rebuttals:
      - text: The same few successes are always named because there are so few. They were bred away from the crowds, and we can keep that work without the zoo.
  - id: rescue
    side: against
    answer_only: true
    label: rescued animals
    claim: Zoos take in injured and confiscated animals.
    paraphrases:
      - They rescue orphans that could never survive alone.
      - Where do smuggled exotic pets go?
      - They nurse sick wildlife back to health.
    rebuttals:
      - text: Taking in casualties is a sanctuary's job, and I would keep sanctuaries. A zoo breeds new captives to fill the space that a rescue could have had.
  - id: underground
    side: against
    answer_only: true
    label: a trade driven underground
    claim: A ban would push animals into private hands and worse countries.
    paraphrases:
      - Rich collectors would buy them on the black market.
      - They'd be sold abroad where there are no standards.
      - People would go to illegal zoos instead.
    rebuttals:
      - text: Nobody can run a secret zoo, since it lives on the public finding it. The same law that closes the gates can forbid the sale of the animals.
  - id: safaris-harm
    side: against
    answer_only: true
    label: the cost of safaris
    claim: Without zoos more tourists would disturb animals in the wild.
    paraphrases:
      - Everyone flying off on safari is worse for the planet.
      - Jeeps crowding round lions wreck habitats.
      - Zoos take the pressure off wild places.
    rebuttals:
      - text: A family that loses the zoo goes to the seaside, not the Serengeti. Those who do travel give local people a reason to keep the wild alive.
  - id: too-extreme
    side: against
    answer_only: true
    label: going too far
    claim: A few bad zoos do not justify closing all of them.
    paraphrases:
      - You are cherry-picking the worst cases.
      - We don't ban hospitals because some are bad.
      - Just stop keeping elephants and orcas.
    rebuttals:
      - text: A good hospital is good for the patient, and lets him go home. Even the best zoo keeps healthy animals for life, so the fault is in the idea itself.
