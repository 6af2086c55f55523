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
      - chain: animal testing | + causes | prolonged pain | - ruins | animals' lives
        because: healthy creatures are poisoned or given diseases on purpose
        starts: topic
        ends: good
      - chain: animal testing | + creates | constant fear | + leads to | self-harm
        because: a monkey learns that every opened cage door means another needle
        starts: topic
        ends: bad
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
      - chain: animal testing | + gives | false reassurance | + leads to | dangerous human trials
        because: a drug that spares a monkey can still poison a person
        starts: topic
        ends: bad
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
      - chain: animal testing | - holds back | modern methods | + improve | drug safety
        because: regulators keep asking for the same old experiments out of habit
        starts: topic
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
    paths:
      - chain: animal testing | - erodes | respect for life | + protects | the defenceless
        because: feeling creatures are ordered from a catalogue like any other equipment
        starts: topic
        ends: good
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
      - chain: animal testing | + encourages | duplicate experiments | + cause | needless suffering
        because: rival firms keep their results secret from each other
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
      - chain: animal testing | + breeds | callousness | + leads to | neglect
        because: staff who kill every day must learn to stop noticing distress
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
  - id: lost-cures
    side: for
    label: medicines wrongly discarded
    claim: Animal tests throw away medicines that would have worked in people.
    principle: framework/second
    paraphrases:
      - Aspirin poisons cats and would never pass today.
      - How many cures have we binned because they failed in a mouse?
      - False negatives mean good drugs never reach a human trial.
    paths:
      - chain: animal testing | - rules out | promising drugs | + offer | hope to patients
        because: what poisons a dog may be harmless to a person
        starts: topic
        ends: good
    impact: A drug that fails in a rat is dropped for good. The patients who needed it never learn that it existed.
    example: Paracetamol is deadly to cats and is one of our most useful medicines.
    rebuttals:
      - kind: outweigh
        text: Losing a good drug is a pity, and giving a volunteer a lethal one is a disaster. When a compound destroys a dog's liver, I would rather try another.
      - kind: deny
        text: Researchers know where each species differs from us, and choose accordingly. One odd result in one animal does not end a promising drug.
    defence: Investors will not spend years explaining away a dead beagle. They drop the compound, and nobody ever counts that loss.
    question: How would you ever find out that a drug you rejected in mice would have cured people?
  - id: caged-lives
    side: for
    label: life in a laboratory cage
    claim: Laboratory animals spend their whole lives in barren cages.
    principle: animal-rights/first
    paraphrases:
      - They never see sunlight or touch grass.
      - Even between experiments they go mad from confinement.
      - Beagles are bred in sheds, kept in kennels and put down at the end.
    paths:
      - chain: animal testing | + requires | lifelong confinement | + causes | chronic distress
        because: results are only comparable if every creature lives in the same sterile conditions
        starts: topic
        ends: bad
    impact: The injection takes a minute, and the cage takes the rest of the animal's life. That harm is there even in an experiment classed as mild.
    rebuttals:
      - kind: deny
        text: Laboratory animals are normally housed in groups, with bedding and things to chew. A distressed animal gives bad data, so scientists want them comfortable.
      - kind: shrink
        text: A laboratory mouse is warm, fed and safe from owls. Bare cages are a reason to require richer ones, and the research can go on.
    defence: A cardboard tube does not turn a plastic box into a habitat. The cage is built to be cleaned and stacked, and the animal comes second.
    question: Would you let a neighbour keep a dog the way that a laboratory does?
  - id: primates
    side: for
    label: experiments on monkeys
    claim: Animal research tears intelligent monkeys from their families.
    principle: animal-rights/first
    paraphrases:
      - Macaques are trapped in the wild and shipped to labs in crates.
      - Primates are self-aware and we drill into their skulls.
      - Baby monkeys are taken from their mothers for experiments.
    paths:
      - chain: animal testing | + fuels | the monkey trade | - depletes | wild populations
        because: laboratories pay high prices for creatures that breed slowly
        starts: topic
        ends: good
    impact: Monkeys are chosen because their brains are so like ours. That is exactly why they can dread the next procedure and miss their mothers.
    rebuttals:
      - kind: shrink
        text: Monkeys are a tiny share of laboratory animals, and are allowed only where no other species will do. Protecting them needs no ban on work with mice and fish.
      - kind: outweigh
        text: Research on monkeys gave us the polio vaccine and brain stimulation for Parkinson's. I feel the cost, and I would not take either back.
    defence: We were told that chimpanzees were indispensable too. Those experiments ended, and medicine carried on.
    question: If a monkey's mind is close enough to ours to study, why is it not close enough to spare?
  - id: wasted-funds
    side: for
    label: wasted research money
    claim: Slow and costly animal studies soak up money that could fund better science.
    paraphrases:
      - A rodent cancer study takes years and costs a fortune.
      - Cell tests are cheaper and faster than keeping thousands of rats.
      - Taxpayers are pouring money into mouse experiments that go nowhere.
    paths:
      - chain: animal testing | - drains | research budgets | + pay for | new discoveries
        because: every creature must be bred and housed and watched for months
        starts: topic
        ends: good
    impact: Thousands of everyday chemicals wait to be checked while we feed them to rats one at a time. Patients and the public pay for that queue.
    rebuttals:
      - kind: deny
        text: Human trials are by far the dearest part of making a drug. Animal studies save money by stopping bad compounds before they get that far.
      - kind: turn
        text: Drug firms love a saving, and already use a cheap cell test wherever it works. That they still pay for animals shows that nothing else gives the answer.
    defence: Firms pay because regulators expect it, and universities because the animal house is already built. Habit keeps that money where it is.
    question: Why spend years dosing rats with one chemical when a robot can screen hundreds on human cells?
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
      - chain: animal testing | + delivers | cancer drugs | - prevent | early deaths
        because: doctors can see whether a tumour shrinks inside a living mouse
        starts: topic
        ends: bad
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
      - chain: animal testing | + establishes | safe doses | - prevent | fatal overdoses
        because: researchers can find the amount at which organs begin to fail
        starts: topic
        ends: bad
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
      - chain: banning animal testing | - stalls | brain research | + offers | hope to dementia patients
        because: cells in a dish have no memory or behaviour to study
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
      - chain: licensing animal research | + guarantees | veterinary care | - relieves | pain
        because: a laboratory loses its permit if it leaves a sick creature untreated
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
      - chain: banning animal testing | - drives away | medical researchers | + sustain | our universities
        because: scientists will move to wherever their work is still legal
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
      - chain: animal testing | + yields | wildlife vaccines | + protect | endangered species
        because: a dose must be proved safe in captivity before use in the wild
        starts: topic
        ends: good
    impact: One vaccine spares generations of dogs or cattle a miserable death, and protects the families who depend on them.
    example: The cattle plague rinderpest was wiped out with a vaccine developed through work on animals.
    rebuttals:
      - kind: shrink
        text: Veterinary work is a small part of what laboratories do. It cannot excuse all the tests that are run purely for us.
      - kind: deny
        text: Animal medicines can be tried on pets that are already ill, with their owners' agreement. Nobody needs to infect healthy ones.
    defence: A vaccine must be given before the illness, so sick pets cannot test it. Waiting for an outbreak means letting herds die.
    question: How would you develop a vaccine against the next plague in livestock?
  - id: human-subjects
    side: against
    label: risk shifted onto people
    claim: Without animal tests, poor people would be paid to take the first risks.
    paraphrases:
      - Would you rather we tested on humans?
      - The guinea pigs would be the homeless and people in developing countries.
      - Only the desperate would volunteer for a completely untested drug.
    paths:
      - chain: banning animal testing | + encourages | dangerous human trials | + lead to | exploitation
        because: some living body still has to take the first dose
        starts: motion
        ends: bad
    impact: Nobody comfortable swallows an unknown chemical for a fee. The danger would pass from mice to whoever is behind with the rent.
    example: The Nuremberg Code says that experiments on people should rest on earlier work in animals.
    rebuttals:
      - kind: deny
        text: Volunteers would come only after tests on human tissue, and would begin with a tiny dose. Nobody proposes handing a stranger an unknown chemical.
      - kind: turn
        text: Paid volunteers take the first human dose already. Animal results tell them that it is safe when it may not be, so they agree to more than they should.
    defence: A tiny dose shows where a drug goes, and says little about what a full one does. Someone still has to be first to take the real amount.
    question: Who do you expect to sign up for a drug that no living creature has ever taken?
  - id: pandemics
    side: against
    label: the next pandemic
    claim: We need animal testing to develop vaccines quickly when a new disease strikes.
    paraphrases:
      - The Covid vaccines were tested on mice and monkeys.
      - What do we do when the next pandemic hits?
      - You can't infect volunteers with Ebola to see if a jab works.
    paths:
      - chain: animal testing | + speeds up | vaccine development | - holds back | epidemics
        because: scientists can expose a ferret to a virus too deadly for volunteers
        starts: topic
        ends: bad
    impact: In an outbreak every week of delay is counted in funerals. Laboratories that have been shut cannot be reopened in time.
    example: The Ebola vaccine was shown to protect monkeys before it was given to people.
    rebuttals:
      - kind: turn
        text: Covid vaccines came quickly partly because human trials began without waiting for all the usual animal studies. When speed mattered, that was the step that we cut short.
      - kind: shrink
        text: An emergency vaccine is a sliver of what is done to animals. A rare crisis cannot justify routine poisoning in all the years between.
    defence: Those vaccines rested on decades of work in mice, and animal studies ran alongside the trials. The sprint was possible because that work had been done.
    question: How would you find out whether a vaccine stops a virus that kills most of those who catch it?
  - id: basic-science
    side: against
    label: understanding the body
    claim: Animal research reveals how the body works in the first place.
    paraphrases:
      - We learned about the brain and the immune system from animals.
      - Knockout mice tell us what each gene does.
      - You can't simulate biology that nobody has discovered yet.
    paths:
      - chain: animal testing | + deepens | our knowledge of biology | + drives | medical progress
        because: scientists can switch off one gene in a mouse and watch what changes
        starts: topic
        ends: good
    impact: Every computer model is built from things that somebody first observed. Stop observing, and dementia stays the mystery that it is today.
    example: We learned how nerves carry signals from experiments on squid.
    rebuttals:
      - kind: deny
        text: Brain scans, gene sequencing and donated tissue now let us study human biology directly. We no longer need a mouse to stand in for us.
      - kind: outweigh
        text: Curiosity can justify any experiment, since something is always learned. A paper that may never help anyone is too little to set against certain pain.
    defence: Watching patients shows what goes with what. To prove a cause you have to change one thing on purpose, and we cannot do that to a child's genes.
    question: How do you program a computer with a mechanism that nobody has found yet?
  - id: surgery
    side: against
    label: new operations and implants
    claim: New operations and implants must be tried on animals before patients.
    paraphrases:
      - Heart transplants and pacemakers were perfected in dogs.
      - Surgeons need to try a new technique on something that bleeds.
      - You can't test an artificial valve in a petri dish.
    paths:
      - chain: animal testing | + perfects | surgical techniques | + save | human lives
        because: a pig's heart bleeds and heals much as ours does
        starts: topic
        ends: good
    impact: The first attempts at a new operation often fail. Either those failures happen in an anaesthetised pig, or they happen in somebody's father.
    example: Kidney transplants were practised in dogs before they succeeded in people.
    rebuttals:
      - kind: deny
        text: Surgeons now rehearse on simulators, printed organs and donated bodies with pumped circulation. Those have human anatomy, which a pig does not.
      - kind: shrink
        text: A new implant is still an experiment when it enters its first patient. Devices that did well in sheep have failed badly in people.
    defence: A donated body cannot clot, heal or reject anything. Those are the very things that kill a patient after the operation.
    question: Would you accept a heart valve that had never worked inside anything alive?
  - id: failure-rate
    side: for
    answer_only: true
    label: drugs that fail in people
    claim: Most drugs that pass animal tests go on to fail in people.
    paraphrases:
      - Over ninety per cent fail in clinical trials anyway.
      - We've cured Alzheimer's in mice again and again and never in humans.
      - With that failure rate you might as well toss a coin.
    rebuttals:
      - text: Those drugs passed the cell tests and computer models too, so the failures count against your alternatives just as much. You leave out all the poisons that animals stopped before any trial began.
  - id: drug-disasters
    side: for
    answer_only: true
    label: famous drug disasters
    claim: Animal tests failed to stop the worst drug disasters.
    paraphrases:
      - Thalidomide was tested on animals and look what happened.
      - Vioxx seemed safe in mice and caused heart attacks.
      - The Northwick Park volunteers nearly died from a drug that monkeys tolerated.
    rebuttals:
      - text: A net that misses some dangers still catches many, and no cell test caught those drugs either. After thalidomide we required proper tests in pregnant animals, because they do reveal the harm.
  - id: cosmetics-ban
    side: for
    answer_only: true
    label: the cosmetics ban
    claim: The ban on testing cosmetics shows that we can manage without animals.
    paraphrases:
      - The EU banned it for make-up and the shops are still full.
      - Cruelty-free brands like Lush do just fine.
      - Nobody should blind a rabbit for shampoo and we've proved we don't need to.
    rebuttals:
      - text: Cosmetics can reuse ingredients that are already known to be safe, and the world can wait for a new lipstick. A cancer drug is a new chemical that goes inside you, and patients cannot wait.
  - id: volunteers
    side: for
    answer_only: true
    label: willing human volunteers
    claim: We can test on consenting human volunteers instead.
    paraphrases:
      - People can say yes and get paid, animals can't.
      - Microdosing lets you try a drug safely in humans.
      - Terminally ill patients would gladly try new treatments.
    rebuttals:
      - text: Consent means little when nobody can tell the volunteer what the risk is. And no volunteer can be bred with a faulty gene, or dosed in pregnancy to see what happens to the baby.
  - id: past-not-future
    side: for
    answer_only: true
    label: past discoveries
    claim: Past discoveries do not show that we still need animals today.
    paraphrases:
      - Insulin was a hundred years ago and science has moved on.
      - Animals were used in every breakthrough only because the law demanded it.
      - We might have found those cures some other way.
    rebuttals:
      - text: This is not only history. Cancer immunotherapy and the newest vaccines came out of work in mice, done by scientists who had every modern tool to hand.
  - id: speciesism
    side: for
    answer_only: true
    label: putting our species first
    claim: Putting our own species first is mere prejudice.
    paraphrases:
      - That's speciesism, their pain counts the same as ours.
      - We wouldn't experiment on a baby just because it is less intelligent.
      - What if aliens did this to us because they were smarter?
    rebuttals:
      - text: A human life holds plans and relationships that a mouse's does not, and even a baby belongs to that life. If you would save a child from a fire before a rat, you draw the same line as I do.
  - id: phase-out
    side: for
    answer_only: true
    label: a deadline for laboratories
    claim: We can phase out animal experiments while funding replacements.
    paraphrases:
      - Give labs ten years and put the money into alternatives.
      - The ban wouldn't come in overnight.
      - Set a deadline and the science will catch up.
    rebuttals:
      - text: A date in a law cannot make a discovery happen. If the replacements arrive, the ban is needless, and if they do not, it stops the research that patients are waiting for.
  - id: regulators-moving
    side: for
    answer_only: true
    label: regulators changing course
    claim: Regulators are already moving away from animal tests.
    paraphrases:
      - The FDA no longer requires animal testing for new drugs.
      - The Netherlands wants to phase it out.
      - Even governments admit that it is outdated.
    rebuttals:
      - text: Regulators are allowing other methods where those have been proved, and keeping animals where they have not. That careful swap is my position, and none of them has banned the research.
  - id: no-pain-relief
    side: for
    answer_only: true
    label: the limits of welfare rules
    claim: Even fully legal experiments can leave animals without pain relief.
    paraphrases:
      - Painkillers are withheld if they would spoil the data.
      - Rats and mice aren't even covered by America's Animal Welfare Act.
      - There is no humane way to give something cancer.
    rebuttals:
      - text: The worst experiments are a small minority, and good laws already require an animal to be put down before its suffering passes a set limit. Where the rules fall short of that, tighten them.
  - id: meat-no-excuse
    side: for
    answer_only: true
    label: the excuse about meat
    claim: Cruelty on farms does not excuse cruelty in laboratories.
    paraphrases:
      - Two wrongs don't make a right.
      - I'd end factory farming too.
      - At least a cow isn't poisoned slowly for months before it dies.
    rebuttals:
      - text: It shows where your ban would leave us. We could still kill an animal for a sandwich, and could not use one to cure a child.
  - id: lead-abroad
    side: for
    answer_only: true
    label: setting an example abroad
    claim: We should stop our own experiments whatever other countries do.
    paraphrases:
      - China testing on animals doesn't mean that we have to.
      - If we ban it others will follow.
      - We can block imports that were tested on animals overseas.
    rebuttals:
      - text: Either you import the medicines that others test, and have only moved the cages, or you refuse them and let our patients die. No country will copy either example.
  - id: sheer-numbers
    side: for
    answer_only: true
    label: the number of animals killed
    claim: Millions of animals are killed in laboratories every year.
    paraphrases:
      - Over a hundred million die and hardly any cures come of it.
      - Nearly all are put down when the study ends.
      - Surplus mice are gassed without ever being used.
    rebuttals:
      - text: The great majority are mice, rats and fish, and far more of those are killed as pests or food with no licence at all. A treatment, once found, goes on saving people for generations.
  - id: humans-first
    side: against
    answer_only: true
    label: human lives first
    claim: A human life matters more than the life of a laboratory animal.
    paraphrases:
      - I'd sacrifice a thousand rats to save one child.
      - Would you tell a cancer patient that a mouse matters more?
      - If it was your mum who was dying you would want the test done.
    rebuttals:
      - text: Nobody is ever offered one mouse for one patient. The real trade is certain agony for countless animals against a slim chance of a result, when the same money could study humans.
  - id: similar-genes
    side: against
    answer_only: true
    label: our likeness to mice
    claim: Animals are biologically close enough to us to be useful models.
    paraphrases:
      - We share most of our DNA with mice.
      - They have the same organs and get the same diseases.
      - The models aren't perfect but they are the best that we have.
    rebuttals:
      - text: Shared genes do not behave alike, and one different liver enzyme can turn a cure into a poison. The likeness that does hold is the capacity for pain.
  - id: meat-eaters
    side: against
    answer_only: true
    label: the comparison with meat
    claim: We kill far more animals for food than for research.
    paraphrases:
      - It's hypocritical to eat chicken and oppose testing.
      - We poison rats in our kitchens without a thought.
      - Unless you're vegan you can't complain.
    rebuttals:
      - text: Farm law at least aims at a quick death, while an experiment may make an animal ill on purpose and watch. If our diet is cruel as well, that gives us two things to change.
  - id: medical-only
    side: against
    answer_only: true
    label: medical tests only
    claim: We can ban cosmetic tests and keep medical research.
    paraphrases:
      - I'm not defending testing lipstick on rabbits.
      - Only allow it for life-threatening diseases.
      - Cosmetics testing is already illegal here so that's irrelevant.
    rebuttals:
      - text: Almost any experiment can be given a medical purpose on the application form. The label does nothing to ease the animal's pain, or to make its body more like ours.
  - id: no-rights
    side: against
    answer_only: true
    label: whether animals have rights
    claim: Animals cannot hold rights because they cannot reason or bear duties.
    paraphrases:
      - A rat isn't a moral agent.
      - Consent makes no sense for a mouse.
      - Animals use and kill each other all the time in nature.
    rebuttals:
      - text: A baby cannot reason, agree or keep a promise, and we protect it all the more. What counts is whether a creature can suffer, and these plainly can.
  - id: mostly-mice
    side: against
    answer_only: true
    label: mostly mice and fish
    claim: Most laboratory animals are mice and fish undergoing mild procedures.
    paraphrases:
      - It's not puppies and chimps, it's rodents.
      - Most tests are just a blood sample or an injection.
      - They get anaesthetic and are put down painlessly.
    rebuttals:
      - text: A mouse feels pain whether or not we find it appealing, which is why painkillers are tested on it. And a majority of mild procedures leaves a great many that are anything but.
  - id: purpose-bred
    side: against
    answer_only: true
    label: animals bred for research
    claim: Laboratory animals are bred for the purpose and would not otherwise exist.
    paraphrases:
      - Nobody is stealing pets off the street.
      - They've never known any other life.
      - They're fed and housed better than they would be in the wild.
    rebuttals:
      - text: Bringing a creature into the world gives us a duty to it, and no licence to hurt it. A beagle born in a laboratory feels just what one born in your kitchen would.
  - id: not-ready
    side: against
    answer_only: true
    label: replacing animals gradually
    claim: Animal tests should end only as proven alternatives arrive.
    paraphrases:
      - Organs on chips are promising but decades away.
      - Fund the new methods and keep the old ones until then.
      - Scientists would switch tomorrow if they could, animals are expensive.
    rebuttals:
      - text: Replacement has been just around the corner for decades, because nobody has had to get there. It was a legal deadline that pushed cosmetics firms to get their skin tests approved.
  - id: you-benefit
    side: against
    answer_only: true
    label: medicines that we all use
    claim: Everyone who takes modern medicine relies on animal testing.
    paraphrases:
      - Would you refuse antibiotics or chemotherapy?
      - You've been vaccinated so you have benefited too.
      - Are you going to throw away every drug that was tested on animals?
    rebuttals:
      - text: Refusing an existing medicine would not bring one animal back. We can keep what we have learned and still change how we learn the next thing.
  - id: experts-agree
    side: against
    answer_only: true
    label: what scientists say
    claim: Most medical scientists say that animal research is still necessary.
    paraphrases:
      - Nearly every Nobel prize in medicine involved animals.
      - Regulators all over the world require it.
      - I trust doctors over animal rights activists.
    rebuttals:
      - text: Scientists who were trained on animals, and are funded to use them, naturally find them necessary. A method that was compulsory will appear in every success, and in every failure too.
  - id: short-lives
    side: against
    answer_only: true
    label: effects over a lifetime
    claim: Short-lived animals let us study effects over whole lifetimes and generations.
    paraphrases:
      - A mouse lives two years so you see long-term effects fast.
      - You can't wait eighty years to learn if a drug causes cancer.
      - You can control their diet and genes in a way you can't with people.
    rebuttals:
      - text: Two years in an inbred mouse are a poor copy of a long and varied human life. Saccharin carried a cancer warning for years because of an effect that turned out to be peculiar to rats.
  - id: chemicals
    side: against
    answer_only: true
    label: pesticides and chemicals
    claim: Animal tests tell us which chemicals are safe to release.
    paraphrases:
      - How else do we check pesticides and food additives?
      - Cleaning products could poison children if they weren't tested.
      - We need to know what a weedkiller does to fish and birds.
    rebuttals:
      - text: Forcing huge doses into a few animals says little about traces in a real home or river. Cell tests can check far more chemicals, and a new detergent is hardly worth a life.
