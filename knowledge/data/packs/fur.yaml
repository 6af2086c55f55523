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
      - chain: fur farms | + create | constant frustration | + leads to | self-mutilation
        because: an animal built to swim or dig lives on bare wire
        starts: topic
        ends: bad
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
    paths:
      - chain: the fur trade | + drives | needless killing | - erodes | respect for animals
        because: dozens of mink are skinned to make a single coat
        starts: topic
        ends: good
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
      - chain: fur farms | + rely on | gassing | + causes | prolonged distress
        because: killing by the boxful is cheap and leaves the pelt whole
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
      - chain: fur farms | + spread | bird flu | + leads to | mass culls
        because: wild birds fly into open sheds to steal the feed
        starts: topic
        ends: bad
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
      - chain: fur farms | + produce | heavy emissions | + worsen | climate change
        because: each mink eats many times its weight in meat and fish
        starts: topic
        ends: bad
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
      - chain: fur certification | + legitimises | wire cages | + cause | animal suffering
        because: a farm can pass every check without letting an animal out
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
  - id: escaped-mink
    side: for
    label: escaped mink
    claim: Animals that escape from fur farms devastate native wildlife.
    principle: environment/first
    paraphrases:
      - American mink wiped out our water voles.
      - Fur farming brought in invasive species.
      - Escaped mink kill ground-nesting birds.
    paths:
      - chain: fur farms | + spread | invasive predators | - wipe out | native wildlife
        because: a few mink always slip out of sheds that hold thousands
        starts: topic
        ends: good
    impact: The farm closes and its owner retires, but the mink go on breeding along every river. The public pays to trap them for ever.
    example: American mink from fur farms helped to drive the water vole from much of Britain.
    rebuttals:
      - kind: shrink
        text: The feral mink are descended from escapes long ago, and a ban will not recall one of them. Double fences stop new ones getting out.
      - kind: turn
        text: A price on pelts is what pays trappers to catch invasive animals. Ban fur and you remove the cheapest control that we have.
    defence: Farms have had fences for generations, and the escapes go on. Every one restocks a river that somebody has spent years clearing.
    question: Who pays to clear the rivers when a farm's mink get out?
  - id: wild-cover
    side: for
    label: cover for poached pelts
    claim: Legal fur gives cover to pelts from poached and stolen animals.
    paraphrases:
      - You can't tell what a dyed trim came from.
      - Cat and dog fur gets sold as rabbit.
      - Endangered cats are laundered through the legal trade.
    paths:
      - chain: the fur trade | + conceals | illegal pelts | - endanger | rare species
        because: one dyed and sheared skin looks much like another
        starts: topic
        ends: good
    impact: A customs officer cannot send every collar to a laboratory. While some fur is legal, nearly any fur can get through.
    example: Demand for spotted coats drove heavy hunting of leopards and ocelots until the trade was restricted.
    rebuttals:
      - kind: deny
        text: Trade in endangered skins is already a crime, and most fur is farmed mink or fox. Nobody smuggles a leopard in order to pass it off as those.
      - kind: turn
        text: Cheap farmed fur satisfies buyers who might otherwise want wild pelts. Ban it and the only supplier left is the poacher.
    defence: A rule against all fur can be enforced at a glance. A rule against some fur depends on paperwork written by the seller.
    question: How does a shopper know which animal the trim on her hood came from?
  - id: bycatch
    side: for
    label: traps that catch anything
    claim: Fur traps maim pets and protected animals as well as their targets.
    principle: animal-rights/first
    paraphrases:
      - A snare doesn't know what it's catching.
      - Dogs and eagles end up in leghold traps.
      - Trappers throw away the animals they didn't want.
    paths:
      - chain: the fur trade | + encourages | indiscriminate trapping | - kills | protected wildlife
        because: steel jaws close on whatever steps in them
        starts: topic
        ends: good
    impact: An eagle or a family dog can lie for days with a crushed leg, and is not even the animal that anyone wanted.
    rebuttals:
      - kind: shrink
        text: Most fur comes from farms and involves no trap at all. Cruel trap designs can be outlawed without touching the rest of the trade.
      - kind: deny
        text: Licensed trappers choose the size, bait and site to suit one species. A wrong catch wastes their day, so they have every reason to avoid it.
    defence: Bait that draws a coyote draws a dog. Nobody is out in the woods to count the mistakes except the person who made them.
    question: How does a trap tell a fox from somebody's spaniel?
  - id: workers
    side: for
    label: the people who process fur
    claim: Processing fur exposes workers to toxic chemicals.
    principle: public-health/first
    paraphrases:
      - Pelts are soaked in formaldehyde and chromium.
      - It's not natural when it's treated so it won't rot.
      - Tannery workers in poor countries get sick.
    paths:
      - chain: the fur trade | + relies on | toxic chemicals | - damage | workers' health
        because: a raw skin rots unless it is treated
        starts: topic
        ends: good
    impact: The coat is sold as a natural luxury. The people who breathed the fumes to make it could never afford one.
    rebuttals:
      - kind: deny
        text: Leather, denim and synthetic cloth are all made with harsh chemicals. The cure is ventilation and factory law, whatever the material.
      - kind: turn
        text: Fake fur comes out of an oil refinery and a dye works. Your ban moves the work to a dirtier factory.
    defence: We put up with some dirty industries because we need what they make. Nobody's lungs should be spent on a trim.
    question: If fur is so natural, what stops it rotting in the wardrobe?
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
        because: many mink farms are in remote places with few other employers
        starts: motion
        ends: good
      - chain: banning fur | - closes | family workshops | + preserve | traditional crafts
        because: a furrier's tools and training fit no other trade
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
    paths:
      - chain: banning fur | + encourages | moral policing | - erodes | personal freedom
        because: the majority's distaste becomes a reason to dictate what others wear
        starts: motion
        ends: good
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
      - chain: the fur trade | + supplies | long-lasting clothes | - reduce | textile waste
        because: a good coat can be repaired and handed down for generations
        starts: topic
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
      - chain: banning fur | - undermines | hunting traditions | + sustain | Indigenous cultures
        because: pelt sales pay for the fuel and gear that every hunt needs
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
    paths:
      - chain: banning fur | + breeds | complacency about animals | - delays | farm welfare reform
        because: voters feel virtuous without giving up anything that they use
        starts: motion
        ends: good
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
      - chain: keeping fur legal | + rewards | high-welfare farms | + raise | industry standards
        because: buyers pay extra for pelts with a trusted certificate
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
  - id: pest-control
    side: against
    label: controlling pests
    claim: The fur trade pays for controlling animals that must be culled anyway.
    paraphrases:
      - New Zealand possums are destroying the forests.
      - Why waste the pelt of a culled fox?
      - Trappers keep nutria and beaver numbers down.
    paths:
      - chain: the fur trade | + funds | pest control | + protects | native wildlife
        because: a trapper can sell the pelt of each invasive animal caught
        starts: topic
        ends: good
    impact: Those animals will be killed either way. A ban just means that the taxpayer pays for it and the skins are left to rot.
    example: New Zealand makes clothing from the fur of possums, an introduced pest that destroys native forests.
    rebuttals:
      - kind: shrink
        text: Culled pests are a sliver of the fur on sale. Most of it comes from animals bred in cages for no other purpose.
      - kind: turn
        text: The fur trade is what brought possums and mink to those countries. Anyone who earns a living from a pest has reason to keep it going.
    defence: However the pests arrived, they are there now. Every pelt sold is one that no conservation budget had to pay for.
    question: If a possum has to be killed, what good does it do to bury its fur?
  - id: moves-abroad
    side: against
    label: farming moving abroad
    claim: A ban would move fur farming to countries with worse welfare standards.
    principle: fixable/first
    paraphrases:
      - China will just produce more.
      - Britain closed its farms and still imports fur.
      - The demand doesn't vanish, it goes where there are no rules.
    paths:
      - chain: banning fur | + boosts | unregulated foreign farms | + increase | animal suffering
        because: buyers around the world turn to whoever is still producing
        starts: motion
        ends: bad
    impact: The same number of mink end up in cages. We have only made sure that no inspector of ours will ever see them.
    rebuttals:
      - kind: deny
        text: A ban on selling fur removes the customers as well as the farms. Nobody abroad breeds mink for shops that may not stock them.
      - kind: shrink
        text: A wire cage here is much the same as a wire cage anywhere. The mink has very few standards to lose.
    defence: The biggest buyers are in countries that will never pass your ban. Our farms close, and their orders go elsewhere.
    question: How is a mink better off for being caged on another continent?
  - id: extreme-cold
    side: against
    label: warmth in extreme cold
    claim: Fur protects people in extreme cold better than its substitutes.
    paraphrases:
      - Try a Siberian winter in polyester.
      - A fur ruff stops your face freezing.
      - In the Arctic it's a necessity, not fashion.
    paths:
      - chain: the fur trade | + supplies | warm winter clothing | - prevents | frostbite
        because: a natural ruff breaks the wind and sheds ice
        starts: topic
        ends: bad
    impact: For someone who works outdoors in the far north, a hood is safety equipment. People in mild cities should not be choosing it for them.
    rebuttals:
      - kind: deny
        text: Climbers reach the top of Everest in clothing with no fur in it. Modern gear is warm enough for any street on earth.
      - kind: shrink
        text: Hardly any fur is bought for survival. It goes on collars and bobbles in cities where it barely snows.
    defence: A climber is out for a few weeks with a sponsor's kit. People who live in that cold have tried the substitutes, and still sew fur round their hoods.
    question: Would you tell a reindeer herder that his hat is a luxury?
  - id: illegal-trade
    side: against
    label: an illegal fur trade
    claim: Banning fur would create a black market with no welfare rules.
    paraphrases:
      - People will just buy it online or smuggle it.
      - Prohibition never works.
      - Making it illegal makes it more exclusive.
    paths:
      - chain: banning fur | + encourages | smuggling | + rewards | cruel suppliers
        because: wealthy buyers will pay more for what has become scarce
        starts: motion
        ends: bad
    impact: Today a buyer can ask which farm a pelt came from. A smuggler offers no such choice, and answers to no vet.
    rebuttals:
      - kind: deny
        text: Fur is bought to be seen in. There is no market for a status symbol that you dare not wear outside.
      - kind: shrink
        text: A few coats may be smuggled, but department stores and fashion chains will obey the law. That removes nearly all the demand.
    defence: Anyone can say that a coat is vintage or fake, and no police officer can tell in the street. It will be worn quite openly.
    question: How will you tell a smuggled coat from one that was inherited?
  - id: alternatives
    side: for
    answer_only: true
    label: good alternatives
    claim: Modern materials have made real fur unnecessary.
    paraphrases:
      - Faux fur looks just as good.
      - Fleece and synthetic jackets keep you warm.
      - There are plant-based and recycled furs now.
    rebuttals:
      - text: Nearly all of those substitutes are plastic, which sheds in the wash and outlasts us in landfill. That you are content with them does not oblige everyone else to be.
  - id: exemption
    side: for
    answer_only: true
    label: an Indigenous exemption
    claim: Indigenous hunters can be exempted from a fur ban.
    paraphrases:
      - I'm not targeting the Inuit.
      - Subsistence hunting would still be allowed.
      - Traditional communities get a carve-out.
    rebuttals:
      - text: Europe exempted Inuit hunters from its ban on seal products, and their prices collapsed all the same. Permission to sell is worthless once you have destroyed the market.
  - id: buyout
    side: for
    answer_only: true
    label: compensating fur farmers
    claim: Fur farmers can be compensated and helped into other work.
    paraphrases:
      - Phase it out over a few years.
      - Norway paid its farmers to close.
      - It's a tiny industry and they can retrain.
    rebuttals:
      - text: A cheque goes to the owner, and not to the labourer, the feed supplier or the village shop. There is seldom another employer out there to retrain for.
  - id: other-bans
    side: for
    answer_only: true
    label: countries with bans
    claim: Many countries have banned fur farming without trouble.
    paraphrases:
      - The UK and Austria did it years ago.
      - California and Israel banned sales.
      - The Netherlands shut its mink farms.
    rebuttals:
      - text: Most of those places closed their farms and carried on importing fur, and the rest had little trade to lose. Production went on elsewhere, out of their inspectors' reach.
  - id: fashion-houses
    side: for
    answer_only: true
    label: fashion has moved on
    claim: Leading fashion houses have already given up fur.
    paraphrases:
      - Gucci and Prada went fur free.
      - It's a dying industry anyway.
      - Designers don't need it any more.
    rebuttals:
      - text: Then persuasion is working, and nobody had to be prosecuted. A change in fashion is a poor reason to make criminals of the people who have not followed it.
  - id: public-opinion
    side: for
    answer_only: true
    label: public opposition to fur
    claim: Most people think that fur is cruel and want it banned.
    paraphrases:
      - Polls show huge majorities against it.
      - Society has moved on.
      - The law should reflect our values.
    rebuttals:
      - text: It is easy to vote away something that you never buy. The same majority eats chicken from crowded sheds, so I would not mistake its distaste for a principle.
  - id: meat-differs
    side: for
    answer_only: true
    label: food and fashion
    claim: Fur differs from meat and leather because the animal dies only for fashion.
    paraphrases:
      - We need to eat but we don't need mink.
      - Leather is a by-product.
      - At least the whole cow gets used.
    rebuttals:
      - text: Most of us can live well without steak, so that is a pleasure too. A meal lasts minutes and a coat lasts decades, and the animal does not care which it died for.
  - id: start-somewhere
    side: for
    answer_only: true
    label: starting with fur
    claim: Other cruelty to animals is no reason to allow fur.
    paraphrases:
      - That's whataboutism.
      - Two wrongs don't make a right.
      - I'd tackle factory farming too but we have to start somewhere.
    rebuttals:
      - text: You are starting with the one use that costs the majority nothing, and that is where it will stop. A law should apply its principle to the many as well as to an unpopular few.
  - id: victim
    side: for
    answer_only: true
    label: a choice with a victim
    claim: Personal choice does not extend to harming animals.
    paraphrases:
      - The fox didn't get a choice.
      - We banned dog fighting even though people enjoyed it.
      - Your freedom ends where suffering begins.
    rebuttals:
      - text: We ban cruelty, and we allow animals to be reared and killed for our use. Punish the farm that is cruel, and leave the buyer the same choice that you have over a leather belt.
  - id: undomesticated
    side: for
    answer_only: true
    label: wild animals in cages
    claim: Mink and foxes are wild by nature and cannot be farmed humanely.
    paraphrases:
      - They aren't domesticated like sheep.
      - Mink need to swim and foxes need to dig.
      - A slightly bigger cage solves nothing.
    rebuttals:
      - text: Farmed mink and foxes have been bred in captivity for many generations, and are far calmer than their wild cousins. If they need water or earth, the law can require it.
  - id: footage
    side: for
    answer_only: true
    label: undercover footage
    claim: Undercover investigations keep finding horrific cruelty on fur farms.
    paraphrases:
      - I've seen videos of animals skinned alive.
      - Finnish foxes are bred so fat they can't move.
      - The footage shows open wounds and cannibalism.
    rebuttals:
      - text: Campaigners publish the worst minutes from the worst farms, and I would prosecute those farms too. Equally grim films from pig sheds lead us to enforce the law, and not to ban bacon.
  - id: vintage
    side: for
    answer_only: true
    label: coats already owned
    claim: A ban would apply only to new fur.
    paraphrases:
      - Nobody is taking your grandmother's coat.
      - Second-hand and vintage stay legal.
      - We'd stop sales and farming, not wearing.
    rebuttals:
      - text: Then every new coat will be sold with an old label in it, and nobody can date a pelt by looking. The honest furrier closes while the dishonest one carries on.
  - id: healthy-pelts
    side: against
    answer_only: true
    label: healthy animals, good pelts
    claim: Fur farmers must treat their animals well to get good pelts.
    paraphrases:
      - A stressed mink has a bad coat.
      - Cruelty is bad for business.
      - Those videos are a few rogue farms.
    rebuttals:
      - text: An animal is killed just as its first winter coat comes in, and that coat can shine on a creature that paces all day. The farmer needs the skin in good order, and nothing else.
  - id: humane-killing
    side: against
    answer_only: true
    label: quick killing
    claim: Animals on fur farms are killed quickly and humanely.
    paraphrases:
      - They're gassed in seconds.
      - There's no lorry ride to a slaughterhouse.
      - It's kinder than death in the wild.
    rebuttals:
      - text: Mink are divers that can sense bad air, and they struggle in the gas. Even a perfect death would not make up for a whole life on wire.
  - id: labelling
    side: against
    answer_only: true
    label: labels for shoppers
    claim: Clear labels would let shoppers choose ethical fur.
    paraphrases:
      - Certify the good farms.
      - Schemes like Furmark trace every pelt.
      - Tell people where it came from and let them decide.
    rebuttals:
      - text: The certified farms use wire cages too, so the label offers a choice between two of the same thing. Telling the shopper about the suffering does nothing for the animal.
  - id: market-decides
    side: against
    answer_only: true
    label: letting fashion decide
    claim: Fur is fading by itself, so no ban is needed.
    paraphrases:
      - Let the market decide.
      - If people hate it they won't buy it.
      - Boycotts and stigma are already working.
    rebuttals:
      - text: Fashion swings back, and fur has returned before as trim on hoods and hats. Millions of animals should not have to wait in cages to see what next season brings.
  - id: what-next
    side: against
    answer_only: true
    label: what gets banned next
    claim: A fur ban would lead to bans on other animal products.
    paraphrases:
      - Wool, silk and down will be next.
      - This is the vegan agenda by stages.
      - Where does it end, sheepskin slippers?
    rebuttals:
      - text: Britain banned fur farming a generation ago, and still farms sheep and sells shoes. Each practice gets its own argument, and caging a wild hunter for a collar loses this one.
  - id: religious-dress
    side: against
    answer_only: true
    label: religious and national dress
    claim: Fur is part of religious and national dress.
    paraphrases:
      - Hasidic Jews wear the shtreimel.
      - What about the guards' bearskin hats?
      - Fur hats are a tradition in Russia and Scandinavia.
    rebuttals:
      - text: A narrow exemption can cover religious dress, as Israel's ban does. Ceremonial hats are a tiny part of the trade, and cannot justify all the rest of it.
  - id: class-envy
    side: against
    answer_only: true
    label: resentment of the rich
    claim: The campaign against fur is really about disliking the people who wear it.
    paraphrases:
      - It's class envy.
      - Nobody throws paint at bikers in leather.
      - You only care because foxes are cute and the coats are posh.
    rebuttals:
      - text: Much fur now goes on cheap bobble hats and parkas, and I object to those just as much. My complaint is the cage, whoever ends up wearing what was in it.
  - id: biosecurity
    side: against
    answer_only: true
    label: managing disease
    claim: Disease on fur farms can be managed without a ban.
    paraphrases:
      - Just vaccinate and test the mink.
      - Chickens and pigs spread flu too.
      - Better biosecurity solves that.
    rebuttals:
      - text: Denmark had some of the most advanced farms in the world, and still culled all its mink when covid spread through them. We may run such a risk for food, but hardly for trim.
  - id: no-waste
    side: against
    answer_only: true
    label: using the whole animal
    claim: Fur farming puts waste to good use.
    paraphrases:
      - Mink eat leftovers from fish and chicken plants.
      - The carcasses become biofuel and fertiliser.
      - It's a renewable, circular industry.
    rebuttals:
      - text: Those scraps could go to pet food or fuel without passing through a caged animal first. Recycling the body afterwards does not justify the life that it had.
  - id: bred-for-it
    side: against
    answer_only: true
    label: animals bred for fur
    claim: Farmed fur animals would never exist without the trade.
    paraphrases:
      - They're bred for it so no species is endangered.
      - A ban means they all get culled.
      - What happens to the mink when the farms close?
    rebuttals:
      - text: Nearly all of those animals are due to be killed this winter anyway, and a ban means that no more are bred to replace them. A mink that is never born has not been deprived of its cage.
  - id: people-first
    side: against
    answer_only: true
    label: people before animals
    claim: Humans are entitled to use animals for clothing.
    paraphrases:
      - Animals don't have rights.
      - We've worn fur since the Stone Age.
      - People matter more than mink.
    rebuttals:
      - text: Our ancestors wore fur because they would have frozen without it. You can put people first and still think that a creature which feels pain outweighs a fashion.
  - id: exports
    side: against
    answer_only: true
    label: export earnings
    claim: The fur trade brings in valuable exports and taxes.
    paraphrases:
      - It's worth billions worldwide.
      - Finland and Poland earned a lot from pelts.
      - Compensating the farms would cost taxpayers a fortune.
    rebuttals:
      - text: Fur is a tiny and shrinking part of any national economy. Money not spent on a mink coat is spent on another coat, and that one pays wages and taxes too.
