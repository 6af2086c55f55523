format: 1
id: fur
motion: We should ban fur
topic_side: against
same: [We should ban the sale of fur, We should ban fur farming, We should ban fur clothing, We should abolish the fur trade, We should close all fur farms, We should ban the use of animal fur in fashion, Selling fur should be illegal, The fur industry does more harm than good, We oppose the fur trade, We regret the fur trade]
opposite: [We should allow the sale of fur, We should keep fur farming legal, We support the fur trade, Wearing fur is acceptable]
author: model-written
points:
  - id: cages
    side: for
    label: life in wire cages
    claim: Animals on fur farms spend their lives suffering in tiny wire cages.
    principle: animal-rights/first
    paraphrases:
      - Mink go mad and chew their own tails in those sheds.
      - Fur farming is cruel from birth to death.
      - A fox needs to run and dig, and it gets a box of mesh.
      - Wild creatures are crammed together in filthy conditions for their pelts.
    paths:
      - chain: fur farms | + cause | chronic stress | - ruins | animal health
        because: solitary hunters are kept in rows with no room to roam
        starts: topic
        ends: good
    impact: A mink is built to swim and hunt along a river. On a farm it lives and dies without ever standing on the ground.
    rebuttals:
      - kind: deny
        text: A sick or stressed animal grows a poor coat, and the coat is all that the farmer sells. Few kinds of farming punish neglect so directly.
      - kind: shrink
        text: Small cages are a reason to require bigger pens, as we did for hens. They are no reason to outlaw fur however it is raised.
    defence: A fox can circle its cage all day and still grow a glossy coat. The buyer grades the pelt, and nobody grades the life.
    question: Would you let anyone keep a dog the way a fur farm keeps a fox?
  - id: vanity
    side: for
    label: killing for fashion
    claim: It is wrong to kill animals for a luxury that nobody needs.
    principle: animal-rights/first
    paraphrases:
      - No creature should die for someone's vanity.
      - We have plenty of other ways to keep warm.
      - Faux fur looks just as good, so the real thing is unnecessary.
      - Their skin belongs to them and is not a status symbol.
    impact: One mink coat takes dozens of lives. If liking the look is reason enough, there is no reason too trivial for killing an animal.
    rebuttals:
      - kind: deny
        text: In a northern winter fur is working clothing. People who hunt and herd in that cold wear it because it keeps frostbite off their faces.
      - kind: shrink
        text: Hardly anyone needs a steak or a leather bag either. We accept killing animals for things that we merely enjoy, and a fur coat at least lasts for decades.
    defence: The fur in our shops is trim for hoods and bobbles for hats. That is decoration, and failing to stop every cruelty is no reason to keep the most pointless one.
    question: What does a fur collar do for a city shopper that is worth a life?
  - id: painful-deaths
    side: for
    label: traps and gas boxes
    claim: Animals killed for their fur die slow and painful deaths.
    principle: animal-rights/first
    paraphrases:
      - They are gassed or electrocuted so the pelt is not damaged.
      - Leghold traps leave coyotes in agony for days.
      - Snares catch pets and rare wildlife too.
      - The slaughter methods in this industry are barbaric.
    paths:
      - chain: the fur trade | + rewards | cruel killing methods | + cause | animal suffering
        because: buyers pay most for a pelt without a mark on it
        starts: topic
        ends: bad
    impact: A trapped animal fights the steel, in the cold, until somebody comes back. The trap cannot tell a fox from a family dog.
    rebuttals:
      - kind: shrink
        text: The law can outlaw a cruel trap and require stunning, just as it does in an abattoir. Your quarrel is with particular ways of killing.
      - kind: deny
        text: A farmed mink is made unconscious beside the shed where it was raised. It is spared the lorry ride and the slaughter line that a pig goes through.
    defence: Mink are divers that hold their breath, so gas is a hard death for them. As for traps, no inspector is standing in the forest at night.
    question: How long is it acceptable to leave an animal with its leg in a trap?
  - id: disease
    side: for
    label: disease on fur farms
    claim: Fur farms breed viruses that can spread to people.
    principle: public-health/first
    paraphrases:
      - Mink sheds could start the next pandemic.
      - Covid jumped from mink back into humans.
      - Bird flu mutates when it runs through caged foxes.
      - Packing stressed carnivores together is a danger to public health.
    paths:
      - chain: fur farms | + incubate | new viruses | - threaten | public health
        because: mink catch human infections and pass them from cage to cage
        starts: topic
        ends: good
    impact: An outbreak would not stop with the people who buy fur. Everyone carries the risk, and the frail carry most of it.
    example: Denmark culled its farmed mink after a mutated coronavirus passed from them to people.
    rebuttals:
      - kind: shrink
        text: Pigs and poultry carry flu too, in far greater numbers. We manage that with testing, vaccines and sealed sheds, and mink can be managed in the same way.
      - kind: turn
        text: A virus does not respect borders. Close closely watched fur farms here, and the breeding moves to places where an outbreak will be reported late or never.
    defence: We run the risk with poultry because it feeds us. Mink catch both bird and human flu, and we run that risk for coat trim.
    question: How much risk of a pandemic is a mink coat worth?
  - id: pollution
    side: for
    label: damage to local wildlife
    claim: Fur production damages the rivers and wildlife around it.
    principle: environment/first
    paraphrases:
      - Pelts are soaked in toxic chemicals to stop them rotting.
      - Manure from mink farms runs off into lakes.
      - Escaped mink wipe out native species.
      - There is nothing green or natural about a real fur coat.
    paths:
      - chain: fur farms | + cause | water pollution | - harms | wild populations
        because: droppings fall through the cages and wash into streams
        starts: topic
        ends: good
    impact: The neighbours are left with fouled water and empty riverbanks, and an escaped predator goes on breeding long after its farm has shut.
    example: American mink from fur farms spread through Britain and devastated its water voles.
    rebuttals:
      - kind: turn
        text: If rivers are your worry, look at what replaces fur. The imitation is plastic, and it sheds fibres into the water for as long as it exists.
      - kind: shrink
        text: Run-off and escapes from fur farms are solved by drains and fences. We ask that of every dairy and fish farm without closing them.
    defence: Fences have been failing for as long as mink have been farmed. And the choice is not between pelts and plastic, since wool and cotton make perfectly good coats.
    question: Who pays to clear a river of mink once they have got out?
  - id: failed-labels
    side: for
    label: failed welfare labels
    claim: Welfare schemes have failed to make the fur trade humane.
    principle: fixable/second
    paraphrases:
      - There is no such thing as ethical fur.
      - Investigators keep finding cruelty on certified farms.
      - Shoppers cannot tell where a pelt came from.
      - The industry polices itself and nothing ever changes.
    paths:
      - chain: the fur trade | + promotes | misleading labels | + conceal | animal suffering
        because: the sellers write and pay for their own welfare standards
        starts: topic
        ends: bad
    impact: People who would never knowingly pay for cruelty are reassured into doing so, and the animal stays in the same cage.
    rebuttals:
      - kind: deny
        text: A weak voluntary fur label does not show that strong law would fail. Independent inspectors with the power to close a farm are a different thing.
      - kind: turn
        text: Certified fur farms are the ones that keep records and let inspectors in. A ban removes exactly those, and leaves the ones that never cared.
    defence: Where the law has demanded real space and swimming water, mink farms have closed because they could not pay. The business depends on the cage.
    question: What would a humane mink farm look like, and could it make a profit?
  - id: livelihoods
    side: against
    label: fur workers' livelihoods
    claim: Banning fur would destroy the livelihoods of farmers and craftspeople.
    principle: jobs-and-growth/second
    paraphrases:
      - Whole rural towns depend on mink farming.
      - Furriers would lose family businesses built over generations.
      - The fur industry provides jobs and exports.
      - What are the trappers and pelt dressers supposed to do for work?
    paths:
      - chain: banning fur | - destroys | rural jobs | + sustain | local communities
        because: mink sheds stand where little else can be farmed
        starts: motion
        ends: good
    impact: A family that borrowed to build a lawful farm is left with the debt and a row of sheds that nobody will buy.
    rebuttals:
      - kind: shrink
        text: Fur employs few people, and many fashion houses have already dropped it. A phased ban with compensation is a kinder exit than slow bankruptcy.
      - kind: outweigh
        text: Whaling paid wages too. A fur worker can be helped into another job, but the animal in the cage gets no other life.
    defence: Few jobs in a nation can be most of the jobs in a village. A cheque for the farm's owner does nothing for the feed mill or the hired hands.
    question: What work do you have for a mink farmer of sixty in a remote village?
  - id: choice
    side: against
    label: choosing what to wear
    claim: Adults should decide for themselves whether to wear fur.
    principle: freedom-of-choice/first
    paraphrases:
      - If you don't like fur, don't buy it.
      - The government has no business in my wardrobe.
      - Let shoppers settle whether mink coats survive.
      - Activists should not force their views about clothing on everyone else.
    impact: Decent people disagree about using animals. A fur ban takes one group's conscience and enforces it on the rest with fines.
    rebuttals:
      - kind: deny
        text: Wearing fur is not a private choice, because somebody else supplies the skin. Your freedom to dress as you like stops where there is a victim.
      - kind: outweigh
        text: The shopper loses one fabric out of hundreds. The fox loses everything, and those two losses are nowhere near equal.
    defence: An animal lies behind every leather belt as well, and we leave that to conscience. So long as society allows animals to be used, the buyer is entitled to draw the line.
    question: Why should your view of fur decide what hangs in my wardrobe?
  - id: plastic
    side: against
    label: plastic fake fur
    claim: Real fur is better for the environment than its plastic substitutes.
    paraphrases:
      - Faux fur is made from oil and never breaks down.
      - A natural pelt is renewable and biodegradable.
      - Synthetic coats shed microplastics into the sea.
      - A good mink lasts for generations, unlike fast fashion.
    paths:
      - chain: banning fur | + boosts | synthetic clothing | + causes | plastic pollution
        because: shoppers who want the look turn to acrylic and polyester
        starts: motion
        ends: bad
    impact: A real coat is repaired and handed down. The imitation is thrown out after a few winters, and its fibres end up inside fish and seabirds.
    rebuttals:
      - kind: deny
        text: Real fur means raising meat-eating animals, dealing with their manure and treating the skins with chemicals so that they will not rot. That is hardly a green fabric.
      - kind: shrink
        text: Fake fur is a sliver of the plastic that we wear, and nobody is obliged to buy it. A wool coat avoids both the cage and the acrylic.
    defence: Mink eat scraps from fish plants and abattoirs that would otherwise be waste. And when designers drop fur, what they put in its place is nearly always synthetic.
    question: Where will a polyester fur coat be in a hundred years?
  - id: indigenous
    side: against
    label: Indigenous hunters
    claim: A fur ban would harm Indigenous communities that live by hunting and trapping.
    principle: tradition/first
    paraphrases:
      - Fur is central to Inuit culture.
      - Selling pelts is one of the few ways to earn cash in the far north.
      - Outsiders should not outlaw an ancient way of life.
      - Native trappers have used these animals sustainably for centuries.
    paths:
      - chain: banning fur | - wipes out | income from trapping | + sustains | remote communities
        because: hunters cannot sell pelts once the shops are closed to them
        starts: motion
        ends: good
    impact: Pelts pay for the fuel and equipment that put food on the table. Without that money, the skills stop being handed down.
    example: Inuit hunters lost much of their income when Europe's ban on seal pup skins helped collapse the sealskin market.
    rebuttals:
      - kind: shrink
        text: Most fur comes from industrial cage farms, which have nothing to do with Indigenous life. A ban can exempt traditional hunters.
      - kind: turn
        text: Mass-produced farm pelts are what undercut the Indigenous trapper. End those, with an exception for traditional hunts, and the trapper has the market alone.
    defence: Inuit sealskins were exempt, and their price collapsed anyway. An exemption is worthless once the auctions have closed and the product is in disgrace.
    question: Who will buy an exempt pelt when no shop stocks fur?
  - id: double-standard
    side: against
    label: the leather double standard
    claim: It is unfair to ban fur while allowing meat and leather.
    principle: animal-rights/second
    paraphrases:
      - People who eat burgers have no business condemning mink coats.
      - A pelt is just a hide with the hair left on.
      - Fur gets picked on only because foxes are cute.
      - Humans use animals for food and shoes, so why not for warmth?
    impact: A law that spares the majority's habits and punishes a minority's protects no principle. The mink farmer becomes a criminal while the pig farmer next door gets a subsidy.
    rebuttals:
      - kind: deny
        text: Meat is food, and leather comes from animals that are mostly raised to be eaten. Fur cages a wild predator for its appearance alone, which is a real difference.
      - kind: outweigh
        text: Suppose that our treatment of cattle is wrong too. Sparing the mink still ends real suffering, and that matters more than a tidy statute book.
    defence: The animal does not care whether it ends up on a plate or a collar. If the wrong is suffering, set one standard of care for every farm.
    question: Why is a sheepskin rug acceptable when a fox collar is not?
  - id: regulate
    side: against
    label: regulating fur farms
    claim: Strict welfare rules would protect fur animals better than a ban.
    principle: fixable/first
    paraphrases:
      - Inspect the farms and certify the pelts instead.
      - Production would just move to countries with no animal protection.
      - Fur can be sourced humanely.
      - Outlawing it would create a black market in skins.
    paths:
      - chain: keeping fur legal | + allows | regular inspection | + protects | animal welfare
        because: licensed farms must open their sheds in order to sell
        starts: opposite
        ends: good
    impact: The world will go on buying fur. What we can decide is whether any of it comes from farms where a vet can walk in unannounced.
    rebuttals:
      - kind: deny
        text: Fur farms have been inspected for decades, and the animals are still in wire cages. The cruelty is what the rules permit.
      - kind: shrink
        text: Badly regulated farms abroad gain little if the sale of fur is banned too. A coat is bought to be seen, which makes it poor contraband.
    defence: Hens got more room because buyers and regulators stayed in the market and demanded it. A country that walks away from fur has no say over anyone's cages.
    question: If a farm gave its mink a good life, would you still close it?
