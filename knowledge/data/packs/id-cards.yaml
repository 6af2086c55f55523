format: 1
id: id-cards
motion: We should introduce compulsory identity cards
topic_side: for
same: [We should introduce compulsory ID cards, We should make ID cards mandatory, We should introduce national identity cards, We should introduce a national ID card, Every citizen should have to carry an identity card, We should require everyone to have an ID card, We support compulsory identity cards, We should introduce identity cards, Identity cards should be compulsory, Compulsory identity cards do more good than harm]
opposite: [We oppose compulsory identity cards, We should abolish compulsory identity cards, We oppose national ID cards, Compulsory identity cards do more harm than good]
author: model-written
points:
  - id: fraud
    side: for
    label: stopping identity fraud
    claim: One secure identity card makes it harder to pose as someone else.
    paraphrases:
      - ID cards would cut identity theft.
      - A biometric card is much harder to fake than a gas bill.
      - Cheats couldn't claim benefits under several names.
      - Banks would know that you really are who you say.
    paths:
      - chain: compulsory identity cards | - prevent | identity fraud | - drains | people's savings
        because: each person has one verified record tied to their own fingerprints
        starts: topic
        ends: good
    impact: Victims spend years disowning debts that a stranger ran up with a stolen bill and a date of birth.
    rebuttals:
      - kind: shrink
        text: Most fraud involves no false identity. People lie about their income or trick a victim into paying, and a card stops neither.
      - kind: turn
        text: A card that everyone trusts is the perfect prize for a forger. Whoever gets one in your name is believed everywhere, and you are not.
    defence: A chip that is checked against its issuer is very hard to copy, and a stolen card can be cancelled at once. Nobody can cancel your date of birth.
    question: Why should a gas bill that anyone can print count as proof of who I am?
  - id: illegal-work
    side: for
    label: illegal working
    claim: Identity cards make it harder to live and work in a country illegally.
    principle: immigration/second
    paraphrases:
      - They would help to control illegal immigration.
      - Employers could check the right to work instantly.
      - The government would know who is actually in the country.
      - Migrants are drawn to places where nobody asks for papers.
    paths:
      - chain: compulsory identity cards | - curb | illegal employment | - undercuts | fair wages
        because: no boss can claim to have been fooled by confusing paperwork
        starts: topic
        ends: good
    impact: Honest firms and lawful workers stop being undercut, and smugglers can no longer promise an easy job at the end of the journey.
    rebuttals:
      - kind: deny
        text: A boss who pays illegal workers in cash knows what he is doing and will not ask for a card. France and Italy have identity cards and large hidden workforces.
      - kind: turn
        text: People without a card do not leave. They are pushed further underground, where they depend even more on gangmasters and slum landlords.
    defence: The crooked boss escapes today by saying that the papers looked real. One simple, recorded check takes away that excuse and lets you convict him.
    question: How is a café owner meant to tell which of a dozen kinds of document is genuine?
  - id: policing
    side: for
    label: identifying suspects
    claim: Identity cards help police to track down criminals and terrorists.
    principle: national-security/first
    paraphrases:
      - They improve national security.
      - A suspect couldn't just give a false name and walk off.
      - Terrorists rely on aliases to rent flats and move money.
      - Officers could confirm who someone is on the spot.
    paths:
      - chain: compulsory identity cards | - eliminate | false names | + shield | wanted criminals
        because: an officer can check who someone is at the roadside
        starts: topic
        ends: bad
    impact: A wanted man is caught at a routine stop, and an innocent one goes home in a minute instead of waiting at the station to be identified.
    rebuttals:
      - kind: deny
        text: A card shows who you are and says nothing of what you intend. Spain had compulsory identity cards when the Madrid trains were bombed.
      - kind: shrink
        text: Police rarely struggle to name someone who is standing in front of them. The hard part is finding out who did it, and burglars do not leave their cards behind.
    defence: No single measure stops every attack. Serious crime needs vans, flats and bank accounts, and each is riskier to get under your real name.
    question: What should an officer do when a suspect gives a name that cannot be checked?
  - id: services
    side: for
    label: simpler public services
    claim: A single identity card makes everyday dealings with the state quicker and cheaper.
    principle: big-government/first
    paraphrases:
      - One card is more convenient than a pile of documents.
      - It would cut bureaucracy and form-filling.
      - You could do your tax, see a doctor and prove your age with the same ID.
      - Lots of European countries have them and life is easier there.
    paths:
      - chain: compulsory identity cards | - cut | paperwork | - slows | public services
        because: every office can rely on the same proof
        starts: topic
        ends: good
    impact: Someone who has just lost a job or a parent need not prove who they are to five offices. Help arrives sooner, and less is spent on checking.
    example: Estonians use their identity card to file taxes, sign contracts and see their medical records online.
    rebuttals:
      - kind: shrink
        text: Convenience is a case for offering a card. If it really saves time, people will ask for one without being threatened with a fine.
      - kind: turn
        text: When one card opens every service, one fault closes them all. Lose it, and you cannot reach your doctor, your bank or your benefits.
    defence: While a card is optional, every office must keep the old system running beside it. Services only get rebuilt around something that everyone has.
    question: Who gains from my having to prove the same facts separately to every department?
  - id: inclusion
    side: for
    label: proof for everyone
    claim: A universal card gives poorer people the proof of identity that they now lack.
    principle: the-vulnerable/first
    paraphrases:
      - Not everyone can afford a passport or a driving licence.
      - Without ID you can't open a bank account or rent a flat.
      - If everybody had a card nobody would be turned away from voting.
      - Lawful residents could prove their status and avoid being treated as illegal.
    paths:
      - chain: compulsory identity cards | + widen | access to banking | - reduces | poverty
        because: the state must issue proof even to those who never drive or travel
        starts: topic
        ends: bad
    impact: Landlords, banks and employers demand identification already. Those who have none are shut out of ordinary life, however entitled they are.
    example: In the Windrush scandal, lawful British residents lost jobs and were detained because they had no papers to prove their status.
    rebuttals:
      - kind: shrink
        text: A free card for anyone who wants it would give the poor their proof. Compulsion only adds a penalty for those who fail to apply.
      - kind: turn
        text: To get the card you must first prove who you are. The people with no documents fail that test, in a country that now asks for the card everywhere.
    defence: A voluntary card reaches the organised and marks its holders as poor. A universal one obliges the state to find everybody and settle their status.
    question: How should someone with no passport and no car prove who she is today?
  - id: emergencies
    side: for
    label: identification in emergencies
    claim: Identity cards let rescuers and doctors identify people who cannot speak for themselves.
    paraphrases:
      - Paramedics could look up your allergies if you were unconscious.
      - Next of kin can be told quickly after an accident.
      - A confused elderly person could be taken safely home.
      - After a disaster the authorities need to know who the victims are.
    paths:
      - chain: compulsory identity cards | + speed up | access to medical records | - prevents | treatment errors
        because: an unconscious patient arrives with a name in their pocket
        starts: topic
        ends: bad
    impact: A doctor learns about the blood thinners before she operates, and a family reaches the bedside in time.
    rebuttals:
      - kind: shrink
        text: Nearly every casualty already has a phone or a bank card on them. People with a dangerous condition can wear a medical bracelet by choice.
      - kind: outweigh
        text: Emergency teams are trained to treat strangers safely. A rare saving of minutes does not justify making a whole population carry papers for life.
    defence: A phone is locked and a bank card has no photograph. A doctor needs to be sure that she has the right person's record before she acts on it.
    question: If you collapsed alone in a strange town, how would the hospital know whom to ring?
  - id: liberty
    side: against
    label: papers on demand
    claim: Free people should not have to prove who they are to the state on demand.
    principle: greater-good/second
    paraphrases:
      - I don't want to live in a papers please society.
      - Compulsory cards are an attack on civil liberties.
      - You shouldn't need a licence just to exist.
      - Forgetting your wallet would make you a criminal.
    impact: An officer should need a reason to trouble you. With a compulsory card it is you who must account for yourself, and a harmless person can be punished for declining.
    example: Britain scrapped its wartime identity cards after a motorist, Harry Willcock, refused to show his to the police.
    rebuttals:
      - kind: deny
        text: Having a card does not give police a new power to stop you. Germans and Belgians must hold identity documents, and they live in free countries.
      - kind: shrink
        text: You already prove who you are to work, drive, bank and fly. A card changes which document you show and very little else.
    defence: I show a licence because I chose to drive. This card is demanded just for being alive, and once everyone has one, the occasions for demanding it multiply.
    question: What will you do to a peaceful citizen who simply refuses to get one?
  - id: tracking
    side: against
    label: a file on everyone
    claim: A national identity system lets the state link up and track our lives.
    principle: right-to-privacy/first
    paraphrases:
      - ID cards are a step towards a surveillance state.
      - Every swipe leaves a trail in a government database.
      - Function creep means it will be used for more and more things.
      - A future regime could use the register to round people up.
    paths:
      - chain: compulsory identity cards | + enable | state surveillance | - erodes | civil liberties
        because: one number joins up records that used to be kept apart
        starts: topic
        ends: good
    impact: Your health, earnings and movements become one file. It passes to every future government, whatever that government wants to do with it.
    example: The Nazi occupiers used Dutch population registers and identity cards to find Jews.
    rebuttals:
      - kind: deny
        text: A card can be checked against its own chip, with no central record of where it was shown. Whether files get linked depends on data law, card or no card.
      - kind: turn
        text: The state already matches our records, out of our sight. A proper identity system can show you each official who opens your file, as Estonia's does.
    defence: The limits promised at the launch bind no later parliament. The American social security number was meant for pensions, and now follows people everywhere.
    question: What stops the next government from adding one more use for the card?
  - id: breach
    side: against
    label: one database to hack
    claim: A national identity database is an irresistible target for hackers.
    paraphrases:
      - It puts all our personal data in one basket.
      - Governments are always losing sensitive records.
      - You can't change your fingerprints after a leak.
      - One breach or corrupt clerk would expose the whole population.
    paths:
      - chain: compulsory identity cards | + invite | data theft | + fuels | identity fraud
        because: the details of a whole population sit in one register
        starts: topic
        ends: bad
    impact: You can leave a careless bank, but you could not leave this register. When it leaks, your fingerprints are compromised for life.
    example: Britain's tax office lost discs holding the details of every family that claimed child benefit.
    rebuttals:
      - kind: turn
        text: Today we leave passport copies with every landlord and hotel. A card that confirms your identity without being copied leaves far less lying around to steal.
      - kind: shrink
        text: Passport and tax databases already hold these details. Fingerprints can stay on the card's own chip, so a new register adds little for a hacker.
    defence: To stop one person getting two cards, you must compare everyone's biometrics centrally. Either that store exists or the card cannot do its job.
    question: Who gives me new fingerprints when the register is breached?
  - id: harassment
    side: against
    label: checks on minorities
    claim: Police would use identity checks to harass minorities.
    principle: the-vulnerable/second
    paraphrases:
      - It gives officers an excuse for racial profiling.
      - Only people who look foreign will be asked for their card.
      - It would be stop and search all over again.
      - Black and Asian citizens would constantly have to prove they belong.
    paths:
      - chain: compulsory identity cards | + encourage | racial profiling | - erodes | trust in the police
        because: officers choose whom to check by who looks foreign to them
        starts: topic
        ends: good
    impact: For some citizens the card stays in a drawer. Others are asked for it on the way to work, in front of their neighbours, in the country of their birth.
    example: France's highest civil court has held the state liable for discriminatory identity checks.
    rebuttals:
      - kind: deny
        text: Biased stops come from loose police powers, and countries without cards have plenty of them. Require grounds for every check and record who is stopped.
      - kind: turn
        text: Without a common card, landlords and employers guess who is lawful from a name or an accent. One card for all ends the guessing.
    defence: Police must already give grounds for searches, and the bias persists. A duty to show a card hands them a reason that applies to anybody they pick.
    question: Do you honestly expect every citizen to be asked for the card equally often?
  - id: cost
    side: against
    label: an expensive scheme
    claim: Identity cards would cost a fortune to duplicate documents that most people already have.
    principle: subsidies/second
    paraphrases:
      - We already have passports and driving licences.
      - Big government IT projects always go over budget.
      - The money would be better spent on police officers.
      - Taxpayers would foot the bill for a card that criminals will just ignore.
    paths:
      - chain: compulsory identity cards | - drain | public funds | + pay for | frontline policing
        because: every adult must be enrolled and every office needs a reader
        starts: topic
        ends: good
    impact: The bill comes back with every renewal and change of address. It buys no detective and no border officer, and mostly registers people who were never a problem.
    example: Britain began issuing national identity cards, then cancelled the scheme and destroyed the register.
    rebuttals:
      - kind: turn
        text: The duplication is what we pay for now, with every bank and department running its own checks. One shared card replaces that spending.
      - kind: shrink
        text: Countries far poorer than ours issue identity cards as a matter of routine. The passport office already has the technology, and each card lasts for years.
    defence: The old documents do not go away. People will still need a passport to fly and a licence to drive, so the new cost sits on top.
    question: What will this card do for me that my passport does not, to justify the bill?
  - id: locked-out
    side: against
    label: locked out by errors
    claim: People whose card is missing or wrong would be shut out of essential services.
    principle: the-vulnerable/second
    paraphrases:
      - Homeless and elderly people will fall through the cracks.
      - One computer glitch and you officially don't exist.
      - Lose your card and you can't see a doctor or get paid.
      - The poorest can't manage the fees and appointments.
    paths:
      - chain: compulsory identity cards | + create | bureaucratic barriers | + deepen | social exclusion
        because: clerks stop accepting any other proof of who you are
        starts: topic
        ends: bad
    impact: The woman who fled home without her bag and the man who sleeps rough are the likeliest to have no card. They are also the least able to wait for one.
    example: In India, people have been refused food rations when the national identity system failed to match their fingerprints.
    rebuttals:
      - kind: turn
        text: Losing your papers is worse today, because you need one document to replace another. With a national register you can walk in with nothing and be recognised.
      - kind: shrink
        text: A missing card need not mean a refusal. The law can guarantee urgent care regardless, with free replacements and a temporary pass on the day.
    defence: Exceptions on paper mean little at a counter where the screen says no. The more reliable the system is thought to be, the less anyone believes its victims.
    question: What does someone live on during the weeks it takes to correct their record?
