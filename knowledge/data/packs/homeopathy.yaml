format: 1
id: homeopathy
motion: We should ban homeopathy and alternative medicine
topic_side: against
same: [We should ban homeopathy, We should ban alternative medicine, We should ban the sale of homeopathic remedies, We should ban complementary and alternative medicine, Alternative medicine should be illegal, We should outlaw unproven alternative therapies, We oppose homeopathy, We regret the rise of alternative medicine, Homeopathy does more harm than good, Alternative medicine does more harm than good]
opposite: [We should allow alternative medicine, Homeopathy should remain legal, We support alternative medicine, Alternative medicine does more good than harm]
author: model-written
points:
  - id: no-evidence
    side: for
    label: remedies that do nothing
    claim: Selling remedies that work no better than a placebo deceives patients.
    principle: value-of-science/first
    paraphrases:
      - Homeopathy is just water and sugar pills.
      - There is no scientific evidence that it works.
      - It is pseudoscience and amounts to fraud.
      - If alternative medicine worked it would be called medicine.
    impact: A sick person asks for help and is handed something that cannot give it. We would not let a trader sell an empty fire extinguisher.
    example: Many homeopathic remedies are diluted until no molecule of the original substance is likely to remain.
    rebuttals:
      - kind: shrink
        text: Deception lies in the claim on the bottle. Forbid false claims and require a plain warning, and whoever still buys the remedy has not been deceived.
      - kind: deny
        text: Alternative medicine is not one thing. Homeopathy fails its tests, but some herbs and manual therapies have real effects, and you would sweep them all away.
    defence: Anything that passes a fair test can be licensed as medicine. For the rest, putting it on a pharmacy shelf as a remedy is itself the false claim.
    question: How can a pill with none of the ingredient left in it treat anything?
  - id: delayed-care
    side: for
    label: delaying real treatment
    claim: Alternative medicine leads people to put off treatment that would save them.
    principle: public-health/first
    paraphrases:
      - Cancer patients try herbs instead of chemotherapy.
      - People die because they trusted a homeopath over a doctor.
      - By the time they reach hospital it is too late.
      - Healers miss the symptoms of serious disease.
    paths:
      - chain: alternative medicine | - delays | effective treatment | - prevents | early deaths
        because: patients believe that their illness is already being dealt with
        starts: topic
        ends: bad
    impact: A tumour that could have been cut out in spring has spread by autumn. The remedy did nothing, and that was enough to kill.
    rebuttals:
      - kind: shrink
        text: Most people use alternative remedies for minor complaints, or alongside their doctor's care. The rare healer who steers someone away from treatment can be punished for that.
      - kind: deny
        text: People who refuse surgery are usually frightened of it or distrust doctors. Taking away the homeopath does not bring them into hospital.
    defence: Someone who credits a remedy for every cold that passed will reach for it when the lump appears. Fear becomes refusal when a kind voice offers an easier cure.
    question: How is a homeopath with no medical training to know which headache is a tumour?
  - id: profiteering
    side: for
    label: profiting from desperation
    claim: Alternative practitioners take money from desperate people for false hope.
    principle: hope/second
    paraphrases:
      - Quacks prey on the sick and dying.
      - Families spend their savings on miracle cures.
      - It is a huge industry selling snake oil.
      - Patients waste a fortune on useless therapies.
    paths:
      - chain: alternative medicine | + sells | false hope | - drains | family savings
        because: a frightened patient will pay anyone who promises a cure
        starts: topic
        ends: good
    impact: A dying person spends their last months and their family's money chasing a cure, and is told that they did not believe hard enough.
    rebuttals:
      - kind: shrink
        text: Selling a fake cancer cure can already be prosecuted. Most alternative care is a modest fee for a massage or a herbal tea, bought by people who are far from desperate.
      - kind: deny
        text: Many clients know that they are not buying a cure. They pay for comfort and attention, and they receive both.
    defence: Fraud is very hard to prove against a healer who sincerely believes in the remedy. The family's money is gone whether he was lying or just wrong.
    question: What has a family bought when it remortgages the house for a cure that cannot work?
  - id: unsafe
    side: for
    label: untested and unsafe
    claim: Untested alternative remedies can directly harm the people who take them.
    principle: innovation/second
    paraphrases:
      - Natural doesn't mean safe.
      - Herbal products can interfere with prescription drugs.
      - Some traditional preparations contain lead or mercury.
      - Nobody checks the dose or what is really in the bottle.
    paths:
      - chain: alternative remedies | + cause | hidden side effects | - undermine | patient safety
        because: they reach the shelves without the trials required of drugs
        starts: topic
        ends: good
    impact: People take these products believing that they are gentle, so they do not tell their doctor, and nobody suspects the cause when the liver fails.
    example: St John's wort can stop the contraceptive pill and some transplant drugs from working properly.
    rebuttals:
      - kind: shrink
        text: Contamination and drug interactions call for purity tests and warning labels. We can withdraw a dangerous herb without outlawing camomile.
      - kind: turn
        text: Ban the remedies and people will order them from abroad with no checks at all. The contaminated ones will be all that is left.
    defence: We accept side effects from a drug because it has a proven benefit to set against them. With no proven benefit, even a small risk is a bad bargain.
    question: Why should a pill escape safety trials because it is called natural?
  - id: children
    side: for
    label: children who cannot choose
    claim: Children suffer when their parents treat them with alternative remedies.
    principle: parental-rights/second
    paraphrases:
      - Kids don't get a say in being given sugar pills.
      - Babies have died of treatable infections under homeopathic care.
      - Parents impose their beliefs on a sick child.
      - Using a healer in place of a paediatrician is neglect.
    paths:
      - chain: alternative medicine | + prolongs | untreated childhood illness | + causes | lasting harm
        because: loving parents mistake a sugar pill for real care
        starts: topic
        ends: bad
    impact: An adult may gamble with their own health. A toddler with an infection has made no such choice, and can be beyond help within days.
    rebuttals:
      - kind: shrink
        text: Denying a child necessary care is already neglect, and courts can order treatment. That is no reason to stop adults buying remedies for themselves.
      - kind: turn
        text: Make the family's remedies illegal and parents will fear being reported. They will take longer to bring a sick child to a doctor.
    defence: Neglect law arrives after the child is harmed. These parents mean well, and were misled by a product sold openly for children's illnesses.
    question: How is a worried parent to know that the children's remedy in the pharmacy contains no medicine?
  - id: distrust
    side: for
    label: undermining real medicine
    claim: Alternative medicine spreads distrust of doctors and vaccines.
    principle: truth/second
    paraphrases:
      - It feeds the anti-vaccine movement.
      - Letting pharmacies stock it makes pseudoscience look legitimate.
      - Practitioners tell clients that conventional drugs are poison.
      - It teaches people to trust anecdotes over evidence.
    paths:
      - chain: alternative medicine | + spreads | health misinformation | - undermines | public health
        because: sellers win customers by casting doubt on doctors
        starts: topic
        ends: good
    impact: When enough people swap a vaccine for a remedy, measles reaches the newborn next door, whose parents chose nothing of the kind.
    rebuttals:
      - kind: turn
        text: A ban would be the best story that vaccine sceptics ever had. They would say that drug companies had outlawed the competition, and more people would believe them.
      - kind: deny
        text: The distrust usually comes first. People turn to alternative healers after feeling dismissed by a doctor, and closing the healer does not mend that.
    defence: A committed few will cry conspiracy whatever we do. Most people just assume that a lawful clinic must be sound, and that is where they first hear the doubts.
    question: Why should people trust medical evidence when the law lets remedies be sold without any?
  - id: choice
    side: against
    label: choosing your own treatment
    claim: Adults have the right to choose how to treat their own bodies.
    principle: freedom-of-choice/first
    paraphrases:
      - If I want to take homeopathic pills that is my business.
      - The government shouldn't dictate which therapies I use.
      - We allow tobacco and alcohol, so why ban harmless remedies?
      - People can spend their money on acupuncture if they like.
    impact: You may lawfully refuse every treatment that a hospital offers. It makes no sense that you may take nothing, but may not take a herb.
    rebuttals:
      - kind: deny
        text: A choice of remedy made on a false belief is not the patient's real wish. They chose to get better, and were sold something that will not do it.
      - kind: shrink
        text: The ban falls on selling sham treatment. You could still brew whatever you like at home, just as you may while unlicensed drugs are kept out of shops.
    defence: Plenty of users know exactly what scientists think and choose the remedy anyway. Disagreeing with a doctor does not make an adult incapable of consent.
    question: Why may I buy cigarettes, which will harm me, but not a sugar pill, which will not?
  - id: relief
    side: against
    label: feeling better
    claim: Alternative therapies bring real comfort to people whom conventional medicine cannot help.
    principle: value-of-science/second
    paraphrases:
      - The placebo effect still relieves pain.
      - Lots of people swear that it works for them.
      - A homeopath listens for an hour when a doctor has ten minutes.
      - Holistic care helps chronic sufferers cope alongside normal treatment.
    paths:
      - chain: alternative therapies | + provide | comfort and attention | - ease | chronic pain
        because: practitioners have time to listen and to offer reassurance
        starts: topic
        ends: bad
    impact: Someone with years of back pain or fatigue has often tried everything that the doctor has. You would remove the one thing that gets them through the week.
    example: Many hospices offer massage and aromatherapy alongside medical care.
    rebuttals:
      - kind: deny
        text: The comfort comes from time and kindness, which need no false theory. Counselling and an honest massage would still be there after a ban.
      - kind: turn
        text: Feeling better without being better is the danger. A placebo can soothe an asthmatic while the airways stay just as narrow.
    defence: With chronic pain, feeling better is the whole aim of treatment. An overstretched surgery is not going to supply the hour of attention that you take away.
    question: What will you give the patient whose doctor has run out of ideas?
  - id: some-work
    side: against
    label: remedies that prove useful
    claim: A blanket ban would throw out traditional remedies that really work.
    principle: innovation/first
    paraphrases:
      - Many modern drugs came from herbal medicine.
      - Aspirin started out as willow bark.
      - Unproven isn't the same as disproven.
      - Nobody pays to test a plant that cannot be patented.
    paths:
      - chain: traditional medicine | + preserves | knowledge of plants | + inspires | new treatments
        because: healers pass on generations of trial and error
        starts: topic
        ends: good
    impact: A useful remedy can lack trials just because nobody would profit from them. End the practice and we lose the clue along with the remedy.
    example: The malaria drug artemisinin was found by searching traditional Chinese remedies.
    rebuttals:
      - kind: deny
        text: A ban on selling untested remedies does not stop anyone researching them. Those that work get a licence, as drugs from plants always have.
      - kind: shrink
        text: For each herb that became a drug, a great many were tested and failed. A rare success does not justify selling all the rest to patients.
    defence: A licence takes trials that no herbalist can afford. And researchers know which plants to test because people still use them.
    question: Who will pay for the trials of a herb that anyone can grow?
  - id: culture
    side: against
    label: healing traditions
    claim: Banning alternative medicine would criminalise healing traditions central to many cultures.
    principle: tradition/first
    paraphrases:
      - Ayurveda and Chinese medicine go back many centuries.
      - Indigenous healers are part of their people's heritage.
      - A ban imposes Western ideas of health on everybody.
      - For some communities these practices are spiritual.
    impact: Respected elders would become offenders, and the policing would fall hardest on communities that already have reason to be wary of the authorities.
    rebuttals:
      - kind: outweigh
        text: Patients in every culture deserve treatment that works. Bloodletting was an ancient European tradition, and nobody was wronged by giving it up.
      - kind: shrink
        text: Prayer, ceremony and family customs can all continue. What would end is charging the sick for them as if they were medical treatment.
    defence: In many traditions the ceremony and the remedy are one act, and the healer lives by it. No inspector can remove the medicine and leave the culture.
    question: Would you prosecute an indigenous healer for treating a neighbour who asked for help?
  - id: underground
    side: against
    label: driving healers underground
    claim: A ban would push alternative medicine out of sight and make it more dangerous.
    principle: black-market/second
    paraphrases:
      - Believers will just buy their remedies online.
      - Patients will hide what they are taking from their doctors.
      - You can't police herbs and sugar pills.
      - Outlawing it turns quacks into martyrs.
    paths:
      - chain: banning alternative medicine | + feeds | the black market | - undermines | patient safety
        because: believers turn to anonymous sellers once the shops close
        starts: motion
        ends: good
    impact: A lawful herbalist can send a worrying case to hospital. An illegal one risks arrest by doing so.
    rebuttals:
      - kind: shrink
        text: Homeopathy is not addictive. Most buyers pick it up because it is on the pharmacy shelf, and will not go looking for a dealer.
      - kind: outweigh
        text: A few devotees will find their remedies anyway. Far more people are protected once healers cannot advertise or open a respectable clinic.
    defence: The casual buyer with a cold was never in much danger. Those who would stake their lives on a healer are the ones who will follow that healer underground.
    question: Will a patient tell her doctor about the herbs once buying them is against the law?
  - id: regulate
    side: against
    label: honest labels and licences
    claim: Honest labels and licensing can curb dangerous healers without a ban.
    principle: fixable/first
    paraphrases:
      - Just stop them from claiming to cure serious diseases.
      - Put a warning on the bottle and educate people.
      - Register practitioners and make them refer patients to doctors.
      - Most remedies are harmless, so target the risky ones.
    paths:
      - chain: regulating alternative medicine | + enforces | safety standards | + protect | public health
        because: a registered practitioner has a licence to lose
        starts: opposite
        ends: good
    impact: Inspectors can spend their time on the person selling a cancer cure, and leave the one selling lavender oil alone.
    example: Britain regulates osteopaths and chiropractors by law, and can strike them off.
    rebuttals:
      - kind: turn
        text: A state licence tells patients that the therapy works. You would hand homeopaths the official approval that they could never earn with evidence.
      - kind: deny
        text: A label cannot reach what a healer says in a private consultation. And there is no competent way to practise a therapy that does nothing.
    defence: A licence can certify clean needles and a duty to refer, while the label says plainly that the remedy is unproven. We regulate tobacco without anyone thinking it approved.
    question: What harm is left in a pure remedy, honestly labelled, taken alongside a doctor's care?
