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
    paths:
      - chain: alternative medicine | + relies on | misleading testimonials | - undermine | informed consent
        because: people who would have recovered anyway give the remedy the credit
        starts: topic
        ends: good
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
      - chain: alternative medicine | + encourages | refusal of chemotherapy | + leads to | avoidable deaths
        because: a gentle cure sounds better than months of sickness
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
      - chain: alternative medicine | + sells | endless courses of treatment | + lead to | debt
        because: every failure is explained as a need for more sessions
        starts: topic
        ends: bad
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
      - chain: herbal remedies | - interfere with | prescription drugs | + sustain | seriously ill patients
        because: some plants change how quickly the liver clears a medicine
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
      - chain: alternative medicine | - displaces | childhood vaccination | + protects | children's lives
        because: parents are sold drops that supposedly give natural immunity
        starts: topic
        ends: good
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
      - chain: alternative medicine | + feeds | fear of vaccines | + leads to | measles outbreaks
        because: customers are taught that natural means safe and chemical means poison
        starts: topic
        ends: bad
    impact: When enough people swap a vaccine for a remedy, measles reaches the newborn next door, whose parents chose nothing of the kind.
    rebuttals:
      - kind: turn
        text: A ban would be the best story that vaccine sceptics ever had. They would say that drug companies had outlawed the competition, and more people would believe them.
      - kind: deny
        text: The distrust usually comes first. People turn to alternative healers after feeling dismissed by a doctor, and closing the healer does not mend that.
    defence: A committed few will cry conspiracy whatever we do. Most people just assume that a lawful clinic must be sound, and that is where they first hear the doubts.
    question: Why should people trust medical evidence when the law lets remedies be sold without any?
  - id: wildlife
    side: for
    label: endangered animals
    claim: Demand for traditional remedies drives the killing of endangered animals.
    paraphrases:
      - Rhinos are poached for horn that cures nothing.
      - Pangolins are going extinct for their scales.
      - Bears are caged and milked for bile.
    paths:
      - chain: alternative medicine | + rewards | poaching | - wipes out | endangered species
        because: believers will pay a fortune for horn and bone and scales
        starts: topic
        ends: good
    impact: A species is lost for ever, and the patient gets nothing that he could not get from chewing his fingernails.
    example: Pangolins are trafficked in great numbers for scales that are used in traditional medicine.
    rebuttals:
      - kind: shrink
        text: Trading in rhino horn and tiger bone is banned already. Outlawing camomile and acupuncture will not save one more animal.
      - kind: turn
        text: Licensed practitioners can be made to use substitutes, and their patients listen to them. Ban the profession, and only the smugglers are left to give advice.
    defence: Banning the ingredient does little while a lawful trade keeps teaching the belief. As long as the theory is respectable, someone will pay for the real thing.
    question: How will you end the demand for rhino horn while clinics may still teach that such things heal?
  - id: state-approval
    side: for
    label: a stamp of approval
    claim: Letting remedies be sold as medicine tells the public that they work.
    principle: truth/second
    paraphrases:
      - People assume it's been tested because it's in the pharmacy.
      - The sugar pills sit right next to the real drugs.
      - Licensing quacks just makes them look official.
    paths:
      - chain: alternative medicine | + creates | confusion at the pharmacy | - undermines | informed choice
        because: boxes of sugar pills sit beside tested drugs and look the same
        starts: topic
        ends: good
    impact: A tired parent at the counter cannot review the research. She trusts that nobody would be allowed to sell a medicine with nothing in it.
    rebuttals:
      - kind: deny
        text: People know that lawful does not mean recommended, or they would think cigarettes were good for them. Most buy these remedies precisely because they are not official medicine.
      - kind: shrink
        text: If the pharmacy shelf misleads, move the remedies off it and put a plain warning on the box. That takes no ban.
    defence: Cigarettes do not claim to cure anything. We have taught people for generations that medicines are tested, and this trade lives off that lesson.
    question: What is a shopper meant to conclude when a pharmacist sells it to her as a remedy?
  - id: public-money
    side: for
    label: wasted health budgets
    claim: Alternative medicine takes money that health systems need for real treatment.
    principle: value-of-science/first
    paraphrases:
      - Why should taxpayers fund sugar pills?
      - Insurers cover homeopathy and we all pay higher premiums.
      - Hospitals pick up the bill when the herbs fail.
    paths:
      - chain: alternative medicine | - drains | health budgets | + pay for | proven treatments
        because: its supporters lobby insurers and ministers to cover the cost
        starts: topic
        ends: good
    impact: Every appointment spent on water is one that somebody with a real illness is waiting for.
    example: France paid towards homeopathic remedies for decades, until an official review found that they did not work.
    rebuttals:
      - kind: shrink
        text: The state can stop paying for a remedy and leave people free to buy it. England and France did just that with homeopathy.
      - kind: turn
        text: People who pay a herbalist about their colds and aches stay out of the doctor's queue. Ban that, and the health service gets them all.
    defence: Even when the customer buys the remedy, the public pays for the result. An illness left to grow is far dearer to treat.
    question: Which real treatment would you ration so that the budget can cover an imaginary one?
  - id: untrained
    side: for
    label: untrained healers
    claim: Alternative practitioners treat patients without the training to spot serious illness.
    principle: public-health/first
    paraphrases:
      - Anyone can call themselves a healer after a weekend course.
      - A naturopath won't know that your back pain is a tumour.
      - They play doctor with no medical degree and nobody can strike them off.
    paths:
      - chain: alternative medicine | + leads to | missed diagnoses | + cause | avoidable deaths
        because: a healer trained in energies cannot recognise the signs of cancer
        starts: topic
        ends: bad
    impact: The patient did the responsible thing and went to see someone. She left reassured, and that reassurance cost her months.
    rebuttals:
      - kind: deny
        text: Most clients come to a therapist after a doctor has diagnosed them. They are looking for relief, and already know what is wrong.
      - kind: turn
        text: A therapist who sees a client every week may be the first to say that a lump needs a doctor. Require that training, and you gain an extra pair of eyes.
    defence: To know when to refer, you must first know what you are looking at. That takes the very medical training that they do not have.
    question: How can a healer send on a patient whose illness he cannot recognise?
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
    paths:
      - chain: banning alternative medicine | - overrides | patients' own choices | + protect | personal dignity
        because: officials would decide what an adult may try for her own pain
        starts: motion
        ends: good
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
      - chain: alternative therapies | + give | a sense of control | + improves | quality of life
        because: patients have something to do when doctors have nothing left
        starts: topic
        ends: good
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
      - chain: banning alternative medicine | - halts | research into herbs | + yields | new drugs
        because: scientists lose the clinics that show which plants are worth testing
        starts: motion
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
    paths:
      - chain: banning alternative medicine | + provokes | raids on traditional healers | - alienate | minority communities
        because: the police must treat respected elders as criminals
        starts: motion
        ends: good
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
      - chain: banning alternative medicine | + encourages | secrecy from doctors | + leads to | dangerous drug combinations
        because: patients will not admit to taking something illegal
        starts: motion
        ends: bad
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
      - chain: regulating alternative medicine | + requires | referrals to doctors | + ensure | early diagnosis
        because: a licence can oblige a therapist to pass on worrying symptoms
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
  - id: placebo-value
    side: against
    label: a harmless placebo
    claim: A harmless placebo can spare people drugs that they do not need.
    principle: value-of-science/second
    paraphrases:
      - Better a sugar pill than antibiotics for a cold.
      - Acupuncture beats getting hooked on opioids.
      - If the placebo effect makes you feel better then it works.
    paths:
      - chain: alternative medicine | - reduces | needless prescriptions | + cause | side effects
        because: people with passing ailments take something harmless while they recover
        starts: topic
        ends: bad
    impact: People want to take something when they feel ill. Remove the harmless thing, and they will press the doctor for something that is not harmless.
    rebuttals:
      - kind: deny
        text: A placebo changes how you rate your symptoms and leaves the disease alone. An asthmatic can feel better while her airways stay just as tight.
      - kind: turn
        text: The customer who thinks that sugar pills cured her cold will trust them with something serious. The harmless use is how the dangerous belief gets taught.
    defence: For a cold or a stiff back, feeling better is the whole aim. Most people know perfectly well to see a doctor when it is more than that.
    question: Would you rather someone with a cold took a sugar pill or an antibiotic?
  - id: no-line
    side: against
    label: where the ban stops
    claim: Alternative medicine cannot be defined clearly enough to ban.
    paraphrases:
      - Are you going to arrest people for ginger tea?
      - What about yoga, massage and vitamins?
      - Who decides what counts as alternative?
    paths:
      - chain: banning alternative medicine | + creates | vague offences | - threaten | harmless everyday remedies
        because: no clear line separates a treatment from a tea or a massage
        starts: motion
        ends: good
    impact: Draw it widely, and a yoga teacher is a criminal. Draw it narrowly, and every healer carries on under the name of wellness.
    rebuttals:
      - kind: deny
        text: The line is whether you sell something as a treatment for illness without proof. Regulators already apply that test to every drug.
      - kind: shrink
        text: Nobody is coming for a cup of ginger tea or a relaxing massage. They stay lawful so long as no one charges for them as a cure.
    defence: If the same needles and pills stay on sale with different words, you have only passed a labelling law. A real ban must name the practices, and you cannot.
    question: Is a massage for a bad back lawful under your ban, and who decides?
  - id: only-care
    side: against
    label: the only care available
    claim: Traditional healers are the only care that many poor communities have.
    paraphrases:
      - In rural Africa the nearest doctor is days away.
      - Not everyone can afford hospital bills.
      - People turn to herbs because waiting lists are so long.
    paths:
      - chain: banning alternative medicine | - removes | village healers | + provide | basic care
        because: the only practitioner for miles would become a criminal
        starts: motion
        ends: good
    impact: Your ban builds no clinic and trains no nurse. It takes away the one person who would have come in the night.
    rebuttals:
      - kind: deny
        text: Care that does not work is not care, however near it is. A child with malaria who is given herbs has still had no treatment.
      - kind: turn
        text: Healers let a government claim that the poor are looked after. The same money and trust could support a health worker with real medicines.
    defence: Healers can be taught to spot danger signs and send people on, and the village already trusts them. You cannot recruit someone whom you have outlawed.
    question: Where does a sick villager go on the morning after your ban?
  - id: backfire
    side: against
    label: martyrs and conspiracies
    claim: A ban would convince believers that doctors are suppressing real cures.
    principle: black-market/second
    paraphrases:
      - You'll just feed the Big Pharma conspiracy theories.
      - Banning it turns quacks into martyrs.
      - People will trust medicine even less if you force them.
    paths:
      - chain: banning alternative medicine | + feeds | conspiracy theories | - erode | trust in doctors
        because: a prosecuted healer looks like proof of a cover-up
        starts: motion
        ends: good
    impact: The people who doubt medicine are the ones we most need to reach. Raid their herbalist, and they will not come in for their children's vaccines.
    rebuttals:
      - kind: shrink
        text: A few devotees cry conspiracy whatever we do. Most customers just pick a box off a shelf, and will pick a real medicine when it has gone.
      - kind: turn
        text: Those conspiracy theories are spread by people with remedies to sell. Take away the income, and you take away the reason to spread them.
    defence: A casual user turns into a believer when something that she liked is taken by force. You would hand the cranks their first true story.
    question: What will a doubter conclude when the state bans the very thing that it says does nothing?
  - id: just-water
    side: for
    answer_only: true
    label: nothing in the bottle
    claim: Homeopathy is scientifically impossible.
    paraphrases:
      - It's diluted until not one molecule is left.
      - Water doesn't have a memory.
      - Sceptics swallow whole bottles and nothing happens.
    rebuttals:
      - text: I need not believe that water has a memory in order to oppose a ban. We let adults buy horoscopes and lucky charms, and a remedy with nothing in it is the least likely to poison them.
  - id: test-it
    side: for
    answer_only: true
    label: one test for every treatment
    claim: Any remedy that passes proper trials would stay legal.
    paraphrases:
      - Alternative medicine that works is just called medicine.
      - Aspirin came from willow bark and we tested it.
      - Hold them to the same standard as drug companies.
    rebuttals:
      - text: Trials cost a fortune, and nobody will pay that for a plant that cannot be patented. Your test would remove the remedies with no rich sponsor, whether they work or not.
  - id: sellers-only
    side: for
    answer_only: true
    label: targeting the sellers
    claim: A ban would punish sellers and leave patients alone.
    paraphrases:
      - Nobody goes to jail for drinking herbal tea.
      - I'm only banning selling it as a cure.
      - Yoga and massage are fine if they make no medical claims.
    rebuttals:
      - text: If you only forbid false claims, that is regulation, and I support it. If you jail the only people who offer a therapy, you have taken it from the patient just the same.
  - id: not-informed
    side: for
    answer_only: true
    label: choices based on lies
    claim: A choice based on false claims is not a free choice.
    paraphrases:
      - You can't consent when you're being lied to.
      - It's fraud and we ban fraud.
      - Freedom doesn't cover selling snake oil.
    rebuttals:
      - text: Many users know exactly what the science says and want to try it anyway, and most practitioners sincerely believe in it. Put the truth on the label, and the choice is theirs.
  - id: placebo-lie
    side: for
    answer_only: true
    label: the limits of placebo
    claim: The placebo effect does not justify selling fake treatments.
    paraphrases:
      - A placebo won't shrink a tumour.
      - It only works if you deceive the patient.
      - Real medicine gives you the placebo effect plus an actual cure.
    rebuttals:
      - text: For pain, nausea and sleeplessness, how the patient feels is the complaint itself. Often there is no real cure on offer, and a placebo can help even when people are told what it is.
  - id: jobs-case
    side: for
    answer_only: true
    label: well-known victims
    claim: Real people have died after trusting alternative cures.
    paraphrases:
      - Steve Jobs put off his cancer surgery for diets and acupuncture.
      - A baby in Australia died when her parents treated her with homeopathy.
      - South Africa pushed beetroot and garlic for AIDS.
    rebuttals:
      - text: Those deaths came from refusing real treatment, which your ban cannot make anyone accept. Neglecting a child is already a crime, and an adult can go on a diet without a shop.
  - id: labels-ignored
    side: for
    answer_only: true
    label: warnings that do not work
    claim: Warning labels and licences do not stop people being misled.
    paraphrases:
      - Nobody reads the small print.
      - The practitioner just says the opposite behind closed doors.
      - Regulated nonsense is still nonsense.
    rebuttals:
      - text: A mystery patient can catch a licensed healer who promises cures, and that healer loses a living. Under a ban the same promises are made in a back room, with no warning at all.
  - id: old-not-true
    side: for
    answer_only: true
    label: age is no proof
    claim: A remedy's age or cultural standing does not make it work.
    paraphrases:
      - Bloodletting was traditional too.
      - Culture is no excuse for harming patients.
      - Minorities deserve real medicine like everyone else.
    rebuttals:
      - text: Age proves nothing about a cure, but it tells you what a practice means to people. They can have both the hospital and the healer, and a ban makes them choose.
  - id: big-business
    side: for
    answer_only: true
    label: a rich industry
    claim: Alternative medicine is itself a huge profit-driven industry.
    paraphrases:
      - Big Wellness is no better than Big Pharma.
      - They make billions selling sugar with no research costs.
      - Influencers get rich flogging detoxes and supplements.
    rebuttals:
      - text: Making a profit is no ground for a ban, or we would close every chemist. A large firm with a name to lose can be taxed, inspected and sued, unlike the dealer who would replace it.
  - id: market-shrinks
    side: for
    answer_only: true
    label: a much smaller market
    claim: A ban would shrink the trade even if some went underground.
    paraphrases:
      - Nobody is going to a dealer for sugar pills.
      - Most people only buy it because it's on the shelf.
      - Every law has a black market and we still have laws.
    rebuttals:
      - text: The customers you would lose are the casual ones with a cold, who were in no danger. The desperate believer will order online, and she is the one who dies.
  - id: real-comfort
    side: for
    answer_only: true
    label: comfort without the myth
    claim: Patients can get time and comfort without fake medicine.
    paraphrases:
      - Fund longer GP appointments instead.
      - Counselling and hospice care do the same thing honestly.
      - Problems with real medicine don't make magic work.
    rebuttals:
      - text: Your ban pays for no counsellor and adds no minute to a doctor's appointment. Offer people something better, and they will leave the therapist without being forced.
  - id: gateway
    side: for
    answer_only: true
    label: from complement to substitute
    claim: People who start with alternative remedies as extras end up relying on them.
    paraphrases:
      - Complementary is just a foot in the door.
      - First it's arnica for bruises and then it's herbs for cancer.
      - The homeopath tells you to come off your tablets.
    rebuttals:
      - text: Millions use these remedies for minor things, and nearly all go straight to hospital when it is serious. Strike off anyone who tells a patient to stop treatment, and leave the rest alone.
  - id: worked-for-me
    side: against
    answer_only: true
    label: personal experience
    claim: Many people find that alternative remedies work for them.
    paraphrases:
      - Homeopathy cleared up my eczema.
      - Millions of users can't all be wrong.
      - It even works on babies and pets.
    rebuttals:
      - text: People take a remedy when symptoms are at their worst, and most symptoms then ease by themselves. When nobody knows who got the dummy pill, the difference disappears.
  - id: harmless
    side: against
    answer_only: true
    label: no harm in it
    claim: Homeopathic remedies are too harmless to ban.
    paraphrases:
      - If it's only water what's the problem?
      - Nobody ever overdosed on sugar pills.
      - We allow alcohol and cigarettes which are far worse.
    rebuttals:
      - text: Water is harmless until it is taken in place of an antibiotic or a malaria tablet. Nobody buys whisky or cigarettes because the seller promised a cure.
  - id: alongside
    side: against
    answer_only: true
    label: use alongside doctors
    claim: Most people use alternative therapies alongside ordinary medicine.
    paraphrases:
      - It's complementary and not a replacement.
      - Cancer wards offer reiki next to chemo.
      - You can see a herbalist and still take your tablets.
    rebuttals:
      - text: Used alongside real treatment, it takes the money and the credit, and some herbs stop the real drugs from working. Each of those false successes persuades someone else to use it alone.
  - id: big-pharma
    side: against
    answer_only: true
    label: the record of drug companies
    claim: Conventional drugs do far more harm than alternative remedies.
    paraphrases:
      - Look at the opioid crisis and thalidomide.
      - Big Pharma just wants to kill off the competition.
      - Medical errors kill thousands every year.
    rebuttals:
      - text: Those scandals came from too little testing and too much selling, so they are no argument for a trade with no testing at all. A real drug has risks that we weigh against a benefit, and here there is no benefit.
  - id: ancient
    side: against
    answer_only: true
    label: centuries of use
    claim: Remedies used for thousands of years have stood the test of time.
    paraphrases:
      - Chinese medicine and Ayurveda are older than Western science.
      - Our ancestors knew what they were doing.
      - It wouldn't have lasted if it didn't work.
    rebuttals:
      - text: Bloodletting lasted for thousands of years too, and it killed the patients. A remedy survives when people believe in it, and only a fair trial shows whether they are right.
  - id: natural
    side: against
    answer_only: true
    label: natural and gentle
    claim: Natural remedies are gentler than manufactured drugs.
    paraphrases:
      - I'd rather take a plant than chemicals.
      - Herbs have no side effects.
      - They treat the whole person and not just the symptom.
    rebuttals:
      - text: Hemlock is natural, and some herbal remedies have destroyed people's kidneys. Anything strong enough to help is strong enough to harm, and with a herb you do not even know the dose.
  - id: science-incomplete
    side: against
    answer_only: true
    label: what science has missed
    claim: Science may not yet understand how these therapies work.
    paraphrases:
      - Absence of evidence isn't evidence of absence.
      - Doctors laughed at hand-washing once.
      - Nobody funds trials on things you can't patent.
    rebuttals:
      - text: We need not know how a remedy works to test whether it does, and the popular ones have been tested again and again. Research can carry on, and the selling can start when one passes.
  - id: acupuncture
    side: against
    answer_only: true
    label: therapies with some evidence
    claim: Some alternative therapies have scientific support.
    paraphrases:
      - Acupuncture is recommended for chronic pain.
      - St John's wort helps with mild depression.
      - A Nobel prize went to a malaria drug from Chinese herbs.
    rebuttals:
      - text: Whatever passes a proper trial is medicine, and stays legal with a known dose and a trained prescriber. A few successes cannot be a licence for everything that failed.
  - id: educate
    side: against
    answer_only: true
    label: education instead
    claim: Educating people is better than banning their remedies.
    paraphrases:
      - Teach critical thinking in schools.
      - Run public health campaigns and let people decide.
      - Win the argument instead of using the law.
    rebuttals:
      - text: Doctors have been explaining for generations, and the trade has only grown. We do not let drug companies sell useless pills and then rely on schools to warn the customers.
  - id: last-hope
    side: against
    answer_only: true
    label: a last hope
    claim: Dying patients should be free to try anything.
    paraphrases:
      - When the doctors give up what have you got to lose?
      - It's cruel to take away someone's hope.
      - Terminal patients have a right to try.
    rebuttals:
      - text: They can lose their savings, their family's home and their last months to a clinic that knows it has nothing. The dying are the easiest people to cheat, so they need the most protection.
  - id: livelihoods
    side: against
    answer_only: true
    label: therapists' livelihoods
    claim: A ban would destroy the livelihoods of sincere practitioners.
    paraphrases:
      - It's a billion-pound industry employing thousands.
      - Small herbal shops would all close.
      - These people trained for years and mean well.
    rebuttals:
      - text: I am sure that many mean well, but their income is money taken from sick people for nothing. They can still sell massage or relaxation, under its honest name.
  - id: official-abroad
    side: against
    answer_only: true
    label: recognition abroad
    claim: Many countries officially recognise alternative medicine.
    paraphrases:
      - India has a whole ministry for it.
      - Swiss health insurance covers homeopathy.
      - The World Health Organization works with traditional medicine.
    rebuttals:
      - text: Governments back these remedies because they are popular or cheap, and a vote cannot make a pill work. When Australia and France examined the evidence for homeopathy, it failed.
