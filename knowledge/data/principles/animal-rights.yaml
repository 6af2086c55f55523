format: 1
id: animal-rights
name: Animal rights
first:
  text: Animals feel pain and fear, and their lives matter to them. They are not things for us to use as we please.
  weighing:
    - On one side is a human preference. On the other is everything that an animal has.
    - People can adapt, complain and find something else. The animal has no way out unless we give it one.
  points:
    - id: suffering
      label: animal suffering
      claim: Animals feel pain as we do, and using them makes them suffer.
      paraphrases:
        - It's just cruel, they are sentient beings.
        - Animals get scared and hurt the same as us.
        - Battery hens spend their lives in cages too small to turn round in.
        - The bull is stabbed over and over and dies slowly.
      paths:
        - chain: '[SUBJECT] | - curbs | cruelty to animals | + causes | needless suffering'
          because: an animal's pain starts to count against human convenience
          ends: bad
        - chain: '[SUBJECT] | + feeds | cruelty to animals | + causes | needless suffering'
          because: the gentle way is seldom the cheapest way
          ends: bad
      impact: Pain is no smaller because the one who feels it cannot speak, or understand when it will end.
      rebuttals:
        - kind: deny
          text: Using an animal need not mean making it suffer. Cruelty is a case for good welfare standards, which I support as much as you do.
        - kind: outweigh
          text: Animal pain counts, but it does not count the same as human need. Nearly everyone who has had to choose between the two agrees.
      defence: Wherever an animal is a means to an end, its comfort is a cost. Costs get cut as soon as nobody is looking.
      question: Would you accept the same treatment for a dog?
    - id: not-property
      label: animals as property
      claim: Animals have lives of their own, which we have no right to take over.
      paraphrases:
        - They aren't objects and they can't consent.
        - Being cleverer doesn't entitle us to exploit other species.
        - A cow wants to live, however humanely you slaughter it.
        - Greyhounds aren't equipment to throw away when they slow down.
      impact: If being stronger and cleverer is enough to justify using someone, then the weak have no claim on anybody.
      rebuttals:
        - kind: deny
          text: Rights belong to beings who can understand duties and respect them in return. We owe animals kindness, but that does not make them our equals.
        - kind: shrink
          text: Nobody lives as though animals had a right to be left alone. Every field we plough and every house we build takes over their lives.
      defence: A baby understands no duties either, and we may not use one as we like. What earns protection is being able to be harmed.
      question: What is it that every human has and every animal lacks, which makes this acceptable?
    - id: unnecessary
      label: alternatives to using animals
      claim: We can meet our needs without harming animals.
      paraphrases:
        - There are plenty of cruelty-free alternatives now.
        - We only do it for pleasure and habit, not survival.
        - You can get all your protein from plants.
        - Cosmetics can be tested on lab-grown skin instead of rabbits.
      paths:
        - chain: '[SUBJECT] | + encourages | humane alternatives | - reduce | animal suffering'
          because: money and talent move towards kinder ways of doing things
          ends: bad
        - chain: '[SUBJECT] | - holds back | humane alternatives | - reduce | animal suffering'
          because: nobody looks for another way while the old one pays
          ends: bad
      impact: Once there is another way, the harm is no longer a sad necessity. It is something that we choose.
      rebuttals:
        - kind: deny
          text: The alternatives to using animals are often dearer, worse or not ready. If they were just as good, people would already have switched.
        - kind: shrink
          text: Doing without animals is easy for the well-off with plenty of choice. It is much harder for people with little money and few options.
      defence: Alternatives get cheap when people start to rely on them. A little inconvenience on the way does not amount to a need.
      question: What would we lose here that we truly cannot live without?
    - id: callousness
      label: growing used to cruelty
      claim: Treating animals as things makes people more callous.
      paraphrases:
        - How we treat animals shows what kind of society we are.
        - Cruelty to animals leads to cruelty to people.
        - Children who cheer at a bullfight learn that violence is fun.
        - Slaughterhouse workers become numb to killing.
      paths:
        - chain: '[SUBJECT] | + teaches | compassion | - restrains | violence'
          because: children see that the helpless are worth protecting
          ends: bad
        - chain: '[SUBJECT] | - dulls | compassion | - restrains | violence'
          because: people learn to look at distress and feel nothing
          ends: bad
      impact: The habit of ignoring pain does not stay in one place. It reaches whoever else is too weak to object.
      rebuttals:
        - kind: deny
          text: Working with animals does not make people callous. Farmers and vets deal with death every week, and are as kind to their neighbours as anyone.
        - kind: turn
          text: The people who use animals are often those who know and respect them best. It is distance from animals that breeds indifference.
      defence: I am not calling anyone a monster. Decent people have to switch off their sympathy to get through it, and that switch gets easier with use.
      question: What does a child learn on being told that this particular pain does not count?
    - id: species-line
      label: the line between species
      claim: Belonging to another species is no reason for a creature to count for less.
      paraphrases:
        - That is just speciesism.
        - We would never do this to a human with the same mental abilities.
        - A pig is as clever as a dog, yet we cage one and cuddle the other.
        - We wouldn't experiment on a baby, so why on a chimp?
      paths:
        - chain: '[SUBJECT] | - challenges | prejudice against animals | + excuses | cruelty'
          because: creatures are judged by what they can feel
          ends: bad
        - chain: '[SUBJECT] | + reinforces | prejudice against animals | + excuses | cruelty'
          because: creatures are ranked by how useful they are to us
          ends: bad
      impact: We protect babies because they can be hurt, though they cannot reason or bargain. Animals pass the same test and are refused the same protection.
      rebuttals:
        - kind: deny
          text: The line between species is not arbitrary. Humans are the kind of being that makes promises and answers for its acts, and rights grow out of that.
        - kind: turn
          text: If species counts for nothing, a child's life is worth no more than a rat's. That cheapens the weakest humans more than it helps any animal.
      defence: I need not say that every life is equal. I only say that the same pain matters the same, whoever is feeling it.
      question: What does every human have, and every animal lack, that makes this acceptable?
second:
  text: We should treat animals decently, but people come first. There is nothing wrong in using animals to meet human needs.
  weighing:
    - A person has plans, dependants and a future to lose. When the two really conflict, that outweighs an animal's interest.
    - On my side, welfare can keep improving while people keep the benefits. On yours, the benefits are simply gone.
  points:
    - id: humans-first
      label: putting people first
      claim: Human needs matter more than the interests of animals.
      paraphrases:
        - Animals aren't on the same level as humans.
        - It's the food chain, we have always used animals.
        - Poor families need cheap meat and eggs.
        - I'd rather test a cancer drug on mice than let patients die.
      paths:
        - chain: '[SUBJECT] | + serves | human needs | + underpin | a decent life'
          because: people get to use what animals can provide
          ends: good
        - chain: '[SUBJECT] | - sacrifices | human needs | + underpin | a decent life'
          because: an animal's interests are allowed to overrule a person's
          ends: good
      impact: When animals are put ahead of people, those who go without are the ones who had least to begin with.
      rebuttals:
        - kind: shrink
          text: Even if people matter more, not every human wish beats every animal's agony. Most of what we do to animals is for taste, fun or profit.
        - kind: deny
          text: Saying that humans come first only names your own group. The same pain is just as bad, whichever species feels it.
      defence: What looks like a luxury from a distance is often somebody's ordinary life. People should not have to prove that they would die before their interests count.
      question: If you could save a child or an animal, would you even hesitate?
    - id: livelihoods
      label: livelihoods from animals
      claim: Many people depend on animals for their living.
      paraphrases:
        - Thousands of jobs rely on this industry.
        - Rural communities would be wiped out economically.
        - Fishing villages have no other source of income.
        - Trainers and stable hands lose everything if racing ends.
      paths:
        - chain: '[SUBJECT] | + sustains | local livelihoods | - hold back | poverty'
          because: work with animals pays wages where little else does
          ends: bad
        - chain: '[SUBJECT] | - threatens | local livelihoods | - hold back | poverty'
          because: those who work with animals lose their customers
          ends: bad
      impact: These are skills built over a lifetime, often in places where no other employer is waiting.
      rebuttals:
        - kind: outweigh
          text: Every cruel trade has employed somebody. Workers can be helped into other jobs, and the animals cannot be given other lives.
        - kind: deny
          text: Money that is not spent on using animals gets spent on something else. The jobs move with it.
      defence: The new jobs go to different people in different places. A promise of retraining does not pay this month's rent.
      question: What would you tell a family that has done this work for generations to do next?
    - id: humane-use
      label: humane treatment
      claim: Animals can be used humanely by people who have reason to care for them.
      paraphrases:
        - We already have welfare standards to prevent cruelty.
        - They have a better life with us than in the wild.
        - Farmers look after their cows because stressed ones give less milk.
        - Hunters pay to protect the habitat and kill cleanly.
      paths:
        - chain: '[SUBJECT] | + rewards | good animal care | - prevents | animal suffering'
          because: a healthy animal is worth more than a neglected one
          ends: bad
        - chain: '[SUBJECT] | - defunds | good animal care | - prevents | animal suffering'
          because: few will pay to look after creatures that earn nothing
          ends: bad
      impact: An animal that is valued has someone to watch over it. Nature offers it hunger, disease and no painkillers.
      rebuttals:
        - kind: deny
          text: An owner's interest is in what the animal yields, not in how it feels. A miserable animal can be very profitable.
        - kind: shrink
          text: Humane use is the picture on the brochure. Inspections are rare, and the victims cannot report what happens between them.
      defence: Where standards are enforced, treatment has improved a great deal. Bad keepers show that we need inspectors, not that good keepers are wrong.
      question: If an animal lives well and feels no fear at the end, what wrong has been done to it?
    - id: way-of-life
      label: ways of life
      claim: Using animals is part of cultures that deserve respect.
      paraphrases:
        - It's a tradition that goes back centuries.
        - Outsiders have no business imposing their values on other people's customs.
        - Whaling is central to Inuit identity.
        - Ritual slaughter is part of people's faith.
      paths:
        - chain: '[SUBJECT] | + sustains | shared customs | + bind | communities'
          because: old skills with animals get passed to the next generation
          ends: good
        - chain: '[SUBJECT] | - erodes | shared customs | + bind | communities'
          because: practices handed down for generations come to be treated as shameful
          ends: good
      impact: It is usually a minority's customs that get called cruel, while the majority's own habits go unexamined.
      rebuttals:
        - kind: outweigh
          text: A custom's age does nothing for the animal on the receiving end. Bear-baiting was a tradition too, and we were right to let it go.
        - kind: deny
          text: Cultures do not die when they stop hurting animals. They keep the gathering and the meaning, and change the ritual.
      defence: Cultures do change, but from within. It is another thing to be told by outsiders which parts of your life were not important.
      question: Why should your feelings about animals overrule a whole community's way of life?
    - id: conservation
      label: paying for conservation
      claim: Species survive best when people have something to gain from keeping them.
      paraphrases:
        - If wildlife pays, it stays.
        - These animals would not exist at all if we had no use for them.
        - Hunting fees pay for the rangers who stop poachers.
        - Zoo tickets fund the breeding of endangered species.
      paths:
        - chain: '[SUBJECT] | + funds | conservation work | - holds back | extinction'
          because: people get an income from keeping animals and their habitat
          ends: bad
        - chain: '[SUBJECT] | - starves | conservation work | - holds back | extinction'
          because: people lose the income that made animals worth keeping
          ends: bad
      impact: Land that earns nothing from animals gets put to another use. Then the whole population goes, and not just a few individuals.
      rebuttals:
        - kind: deny
          text: Profit protects only the few species that sell, and only while they sell. The hope of gain is what nearly wiped out the great whales.
        - kind: outweigh
          text: A species does not feel anything, but each animal does. Keeping the numbers up is no excuse for giving those animals miserable lives.
      defence: Animals were wiped out where anyone could take them and nobody gained by leaving some. A lasting stake makes people into guardians.
      question: Who will pay to feed and guard these animals once they bring in nothing?
