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
      - chain: zoos | - dull | survival skills | + make possible | a life in the wild
        because: keepers supply every meal and remove every danger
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
    impact: A reserve saves everything that lives in it, including all the species too small or plain to sell a ticket.
    rebuttals:
      - kind: deny
        text: Ticket money is a family's budget for a day out. Close the zoo and it goes to the cinema, not to a rainforest.
      - kind: turn
        text: Zoos are among the steadiest funders of work in the field. Closing them takes money away from the very habitats you want protected.
    defence: Zoos also soak up grants and donations given in the name of wildlife. That money, at least, would follow the cause.
    question: What use is a tiger in a city if there is no forest left to send it to?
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
    impact: The first to pay would be the animals alive today, who cannot fend for themselves and would have nobody earning their keep.
    rebuttals:
      - kind: deny
        text: Nobody has to open the cages. Stop the breeding, care for the animals that are left, and the zoos wind down by themselves.
      - kind: outweigh
        text: Rehoming one generation is a hard job that ends. Keeping zoos means breeding new captives for ever.
    defence: An elephant can live for decades after the last ticket is sold. A slow wind-down still needs someone to pay the feed bill.
    question: Who feeds those animals once the gate money stops?
