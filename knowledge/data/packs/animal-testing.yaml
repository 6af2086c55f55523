format: 1
id: animal-testing
motion: We should ban animal testing
topic_side: against
same:
  - We should ban testing on animals
  - We should ban animal experimentation
  - We should ban animal experiments
  - We should ban animal research
  - We should abolish animal testing
  - We should end animal testing
  - We should ban vivisection
  - We should stop using animals in research
  - Animal testing should be illegal
  - Animal testing is wrong
  - Animal testing does more harm than good
  - We oppose animal testing
opposite:
  - We should allow animal testing
  - We should keep animal testing
  - We should continue animal experimentation
  - Animals should be used for scientific research
  - Animal testing is necessary
  - Animal testing is justified
  - Animal testing does more good than harm
  - We support animal testing
  - We support animal research
author: model-written
points:
  - id: pain
    side: for
    label: suffering in laboratories
    claim: Experiments inflict severe pain and fear on animals.
    principle: animal-rights/first
    paraphrases:
      - Lab animals are poisoned, burned and killed.
      - Testing on animals is cruel.
      - They feel pain just like we do.
      - Mice and monkeys spend their lives in cages being tortured.
    paths:
      - chain: animal testing | + causes | prolonged pain | - destroys | animal welfare
        because: healthy creatures are poisoned or given diseases on purpose
        starts: topic
        ends: good
    impact: The animal cannot understand why it hurts or hope that it will stop, and at the end it is usually killed.
    rebuttals:
      - kind: outweigh
        text: The pain of laboratory animals is real, and so is that of a child with leukaemia. A treatment, once found, relieves suffering for every generation after.
      - kind: shrink
        text: Many procedures are as mild as an injection or a blood sample. Well-run laboratories use pain relief and stop when suffering passes a set limit.
    defence: Pain relief is withheld when it would spoil the result. In a test for poison, making the animal ill is the whole method.
    question: If this were done to a dog outside a laboratory, what would you call it?
  - id: poor-model
    side: for
    label: unreliable results
    claim: Results in animals are a poor guide to what happens in people.
    principle: framework/second
    paraphrases:
      - Humans are not big mice.
      - Most drugs that pass animal trials fail in patients.
      - Their bodies are too different from ours.
      - Animal tests give misleading data.
    paths:
      - chain: animal testing | + produces | misleading results | - delay | medical progress
        because: different species break down the same drug in different ways
        starts: topic
        ends: good
    impact: Patients wait years for drugs that only ever worked in mice, while some that would have helped us are thrown away.
    example: The drug TGN1412 passed tests in monkeys and then left volunteers in a London trial with organ failure.
    rebuttals:
      - kind: deny
        text: Mammals share the same organs and much of the same chemistry. That is why insulin from pigs kept people alive for decades.
      - kind: shrink
        text: An animal test is a filter, and no filter is perfect. You see the failures that slip through and never the poisons it stopped.
    defence: A filter that passes bad drugs and rejects good ones gives false confidence. We only learn which animal was the right model after trying it in people.
    question: Why have so many cures for Alzheimer's in mice done nothing for patients?
  - id: alternatives
    side: for
    label: modern alternatives
    claim: Modern methods can replace experiments on animals.
    principle: technology/first
    paraphrases:
      - We can use human cells and tissue instead.
      - Computer models predict toxicity now.
      - Organs on chips make lab animals obsolete.
      - There are cruelty-free ways to test products.
    paths:
      - chain: banning animal testing | + spurs | research on human tissue | + advances | medical progress
        because: funders must back new methods once the old one is closed
        starts: motion
        ends: good
    impact: Every year that habit keeps the old tests in place, animals die for answers that we could have had from human cells.
    example: The European Union banned animal tests for cosmetics, and lab-grown human skin is now used to check for irritation.
    rebuttals:
      - kind: deny
        text: Cells in a dish have no heartbeat, immune system or pregnancy. A computer can model only the biology that we already understand.
      - kind: shrink
        text: Where a replacement works, laboratories are glad to use it, since animals are slow and costly. A ban bites only where there is none.
    defence: Replacements stay unfinished while regulators keep asking for the animal test. A deadline is what got them built for cosmetics.
    question: Why would a company perfect a new method while the old one is still accepted?
  - id: consent
    side: for
    label: using animals as tools
    claim: We have no right to sacrifice animals for our own benefit.
    principle: animal-rights/first
    paraphrases:
      - Animals can't consent to being experimented on.
      - Their lives are not worth less than ours.
      - Living creatures are not lab equipment.
      - We would never do this to humans who couldn't say no.
    impact: A human volunteer can weigh the risk and refuse. We use animals precisely because they cannot.
    rebuttals:
      - kind: outweigh
        text: Animals matter, but a person with plans, promises and a family matters more. Almost anyone would save a child before a mouse.
      - kind: deny
        text: Consent is an idea that has no meaning for a mouse. We owe it humane treatment, as we do the far greater numbers that we farm.
    defence: Being cleverer does not entitle us to hurt others. When a human cannot consent, we take it as a reason to protect them more.
    question: If animals are enough like us to test on, why are they not enough like us to protect?
  - id: trivial
    side: for
    label: trivial tests
    claim: Many animal experiments serve no vital medical purpose.
    paraphrases:
      - Rabbits suffer just for make-up and shampoo.
      - Companies test cleaning products on animals.
      - The same studies get repeated for nothing.
      - Lots of this research never leads to any cure.
    paths:
      - chain: animal testing | + enables | trivial experiments | + cause | needless killing
        because: any new chemical or academic paper can be called necessary
        starts: topic
        ends: bad
    impact: The public agrees to this with cancer in mind, and animals then die for a weedkiller or a paper that nobody reads.
    rebuttals:
      - kind: shrink
        text: Trivial tests can be outlawed on their own, as many countries have done for cosmetics. That is no reason to halt work on cancer.
      - kind: deny
        text: Research that looks pointless is often where cures begin. Checking that a household chemical will not poison a toddler is hardly trivial either.
    defence: Every applicant says that their project might one day matter. An exception for useful work lets nearly everything through.
    question: Is there any experiment that could not be defended as possibly useful one day?
  - id: secrecy
    side: for
    label: weak oversight
    claim: Welfare rules fail to protect animals behind laboratory doors.
    principle: fixable/second
    paraphrases:
      - Undercover footage keeps showing abuse in labs.
      - Inspections are rare and toothless.
      - Researchers basically police themselves.
      - Rats and mice are barely covered by the law.
    paths:
      - chain: animal testing | + breeds | secrecy | + shelters | animal abuse
        because: laboratories fear what the public would say about their work
        starts: topic
        ends: bad
    impact: The victim can never make a complaint, so cruelty carries on until someone smuggles in a camera.
    example: The Animal Welfare Act in the United States leaves out rats and mice bred for research.
    rebuttals:
      - kind: shrink
        text: Gaps in oversight call for cameras and surprise inspections. We do not close every care home because some have hidden abuse.
      - kind: deny
        text: Scientists have their own reason to obey welfare rules. A neglected, frightened animal gives useless data and can cost them their licence.
    defence: Even perfect inspection only checks that the licence is followed. The licence itself permits what would be a crime anywhere else.
    question: Would these experiments survive a week of being shown to the public?
  - id: cures
    side: against
    label: life-saving medicine
    claim: Animal research gives us treatments that save human lives.
    paraphrases:
      - Vaccines and antibiotics were developed using animals.
      - We need it to cure cancer.
      - Nearly every medical breakthrough relied on it.
      - Human lives matter more than lab mice.
    paths:
      - chain: animal testing | + enables | new treatments | + save | human lives
        because: scientists can follow a disease through a living body
        starts: topic
        ends: good
    impact: People with cancer or motor neurone disease are waiting for treatments that do not exist yet, and they cannot wait long.
    example: Insulin was developed through experiments on dogs, and turned type 1 diabetes from a fatal illness into a manageable one.
    rebuttals:
      - kind: deny
        text: Animals were used for past cures because the rules demanded it and nothing else existed. That does not show that the next cure needs them.
      - kind: shrink
        text: For each famous cure there are countless animal studies that led nowhere. Most drugs that work in mice never help a patient.
    defence: This is not just history. The Covid vaccines were tested in mice and monkeys, with every modern method available.
    question: Would you refuse a medicine for your child because it was tested on mice?
  - id: safety
    side: against
    label: protecting trial volunteers
    claim: Testing on animals catches dangerous drugs before they reach people.
    paraphrases:
      - Otherwise humans would be the guinea pigs.
      - We have to check for side effects first.
      - It makes sure medicines are safe.
      - You can't give an untested chemical to a volunteer.
    paths:
      - chain: animal testing | - screens out | toxic drugs | - endanger | patient safety
        because: damage to organs shows up before any volunteer takes a dose
        starts: topic
        ends: good
    impact: Someone has to be the first living body to take a new drug. Without animals, it will be whoever most needs the fee.
    rebuttals:
      - kind: turn
        text: Passing an animal test can make a dangerous drug look safe. Volunteers are then dosed with a confidence that nobody has earned.
      - kind: deny
        text: Volunteers can be protected by screening on human tissue and starting with tiny doses, watched closely.
    defence: A tiny dose cannot reveal birth defects or damage that builds over months. A check that misses some dangers still catches many.
    question: How would you find out whether a new drug harms an unborn baby?
  - id: whole-body
    side: against
    label: the limits of alternatives
    claim: No alternative can yet reproduce a whole living body.
    paraphrases:
      - Cells in a dish aren't enough.
      - Computer simulations can't capture how organs interact.
      - There is no other way to study the brain or immune system.
      - Mice are biologically very similar to us.
    paths:
      - chain: banning animal testing | - halts | research on whole organisms | + drives | medical progress
        because: a dish of cells has no circulation or nervous system
        starts: motion
        ends: good
    impact: A drug that soothes heart cells may be turned into poison by the liver. You only see that when the two are connected.
    rebuttals:
      - kind: deny
        text: A mouse is a whole body, but of the wrong species. Linked human tissues can tell us more about people.
      - kind: turn
        text: Alternatives lag because the money and the approvals still go to animal work. A ban is what would bring them on.
    defence: Nobody can build a model of a process that has not been discovered. When the replacements are ready, scientists will take them without a ban.
    question: Which cell culture can show you memory loss or high blood pressure?
  - id: regulated
    side: against
    label: strict welfare rules
    claim: Strict rules can keep animal suffering low without ending research.
    principle: fixable/first
    paraphrases:
      - Labs are heavily regulated and inspected.
      - Animals are given anaesthetic and treated humanely.
      - Ethics committees approve every experiment.
      - Ban cosmetic tests but keep medical ones.
    paths:
      - chain: licensing animal research | + enforces | welfare standards | - limit | animal suffering
        because: each project must show that no gentler method would work
        starts: opposite
        ends: bad
    impact: We can refuse the frivolous test and the needlessly painful one, and still keep the work that patients depend on.
    example: Britain bans animal tests for finished cosmetics while licensing medical research.
    rebuttals:
      - kind: deny
        text: No welfare rule makes it painless to be given a tumour. The suffering is part of the experiment, and the licence allows it.
      - kind: shrink
        text: The rules are applied largely by fellow researchers, who seldom refuse a project. Undercover films keep finding what inspectors missed.
    defence: Rules have already ended research on chimpanzees in Europe and America. They tighten as the science allows.
    question: Would you forbid even a painless study on mice that could lead to a vaccine?
  - id: offshore
    side: against
    label: research moving abroad
    claim: A ban would move experiments to countries with weaker protections.
    paraphrases:
      - Companies will just test overseas.
      - Animals would be treated worse in other countries.
      - We would lose our scientists and labs.
      - We'd still import drugs tested on animals.
    paths:
      - chain: banning animal testing | + drives | offshore experiments | - worsen | animal welfare
        because: foreign regulators still demand the same safety data
        starts: motion
        ends: good
    impact: The same animals are used, further from our inspectors, and we go on buying the medicines.
    rebuttals:
      - kind: deny
        text: Testing need not simply move. A large market can refuse products newly tested on animals, and firms then change their methods everywhere.
      - kind: outweigh
        text: We answer for what is done in our own laboratories. We do not allow child labour here on the ground that it would be worse abroad.
    defence: You can turn away an imported lipstick. No government will turn away an imported cancer drug.
    question: Would you stop patients here from taking a medicine tested on animals abroad?
  - id: veterinary
    side: against
    label: medicine for animals
    claim: Animal research produces treatments for animals too.
    paraphrases:
      - Pets benefit from vaccines developed in labs.
      - Veterinary medicine depends on testing.
      - It protects livestock from disease.
      - Endangered species are helped by this research.
    paths:
      - chain: animal testing | + yields | veterinary vaccines | - prevent | animal suffering
        because: a medicine for cattle has to be proved in cattle
        starts: topic
        ends: bad
    impact: One vaccine spares generations of dogs or cattle a miserable death, and protects the families who depend on them.
    example: The cattle plague rinderpest was wiped out with a vaccine developed through work on animals.
    rebuttals:
      - kind: shrink
        text: Veterinary work is a small part of what laboratories do. It cannot excuse all the tests that are run purely for us.
      - kind: deny
        text: Animal medicines can be tried on pets that are already ill, with their owners' agreement. Nobody needs to infect healthy ones.
    defence: A vaccine must be given before the illness, so sick pets cannot test it. Waiting for an outbreak means letting herds die.
    question: How would you develop a vaccine against the next plague in livestock?
