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
      - chain: compulsory identity cards | - block | fake bank accounts | + enable | money laundering
        because: a forged gas bill no longer passes as proof
        starts: topic
        ends: bad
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
      - chain: compulsory identity cards | - shrink | the hidden job market | + attracts | illegal crossings
        because: an inspector can check every worker on a site in minutes
        starts: topic
        ends: bad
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
      - chain: compulsory identity cards | + speed up | police inquiries | + deliver | justice for victims
        because: a hired van or rented room leads to a real person
        starts: topic
        ends: good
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
      - chain: compulsory identity cards | + enable | online services | + save | people's time
        because: a secure chip proves who you are from your own kitchen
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
      - chain: compulsory identity cards | + open up | jobs and tenancies | - prevent | homelessness
        because: applicants no longer need a costly passport to pass the checks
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
      - chain: compulsory identity cards | + speed up | identification of victims | - ends | agonising waits for families
        because: rescuers can match a casualty to an official record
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
  - id: voting
    side: for
    label: identity at the ballot box
    claim: A universal identity card secures elections without shutting any voter out.
    paraphrases:
      - It stops voter fraud.
      - Voter ID is fair if everybody has the card.
      - Nobody could vote twice or under another name.
    paths:
      - chain: compulsory identity cards | + strengthen | confidence in elections | + sustains | democracy
        because: every voter can be checked against a document that all possess
        starts: topic
        ends: good
    impact: Today we must either take voters at their word or demand papers that the poor often lack. A card for everyone ends that quarrel.
    rebuttals:
      - kind: shrink
        text: Impersonation at polling stations is vanishingly rare, since it risks prison for one vote. That is a tiny problem for so large a scheme.
      - kind: turn
        text: Once a card is needed to vote, everyone who has mislaid it loses their ballot. That will be far more people than ever cheated.
    defence: Elections also have to be seen to be secure, or the losers will not accept them. Much of Europe shows a card at the polls without any fuss.
    question: If voters are to prove who they are, should the state not give each of them the means?
  - id: benefit-fraud
    side: for
    label: false claims on the state
    claim: Identity cards make sure that public money reaches only those entitled to it.
    paraphrases:
      - They would stop benefit cheats claiming under several names.
      - No more health tourism.
      - India removed ghost claimants with Aadhaar.
    paths:
      - chain: compulsory identity cards | - prevent | duplicate claims | - drain | public funds
        because: one person can no longer register under several names
        starts: topic
        ends: good
    impact: Every payment to an invented claimant is taken from a real one. It also wears away the public's willingness to pay for welfare.
    rebuttals:
      - kind: shrink
        text: Most benefit cheats use their real names and lie about their earnings or their partner. A card catches none of that.
      - kind: turn
        text: Checks at the counter turn away real claimants whose records do not match. Some of what is counted as savings is hungry people going without.
    defence: The largest single frauds are run by gangs with stacks of false identities. Those are exactly the claims that one record for each person stops.
    question: How does an office know today that two claimants are not the same person?
  - id: less-data
    side: for
    label: revealing less about yourself
    claim: One official card lets people prove who they are while revealing less.
    paraphrases:
      - Better than handing bank statements to every landlord.
      - A chip can confirm you're over eighteen and nothing else.
      - It actually improves privacy.
    paths:
      - chain: compulsory identity cards | - replace | photocopied documents | - endanger | personal privacy
        because: a chip can confirm one fact without showing the rest
        starts: topic
        ends: good
    impact: Copies of your passport and your bills now sit in the inbox of every letting agent you have dealt with. Any of them can leak.
    rebuttals:
      - kind: turn
        text: Make checks effortless and every shop and website will demand one. We will be identified in a hundred places where we were anonymous.
      - kind: deny
        text: A voluntary credential would give that privacy to anyone who wanted it. Nobody needs to be compelled for their own convenience.
    defence: Firms will keep asking for photocopies until there is one proof that every customer has. The law can then limit who may ask, and for what.
    question: Is your privacy safer with your bank statements in a stranger's filing cabinet?
  - id: proof-of-rights
    side: for
    label: proof that you belong
    claim: An identity card protects lawful residents from being treated as illegal immigrants.
    principle: the-vulnerable/first
    paraphrases:
      - The Windrush scandal happened because people had no papers.
      - A card settles your status on the spot.
      - Landlords would stop rejecting anyone with a foreign name.
    paths:
      - chain: compulsory identity cards | + provide | proof of status | - prevents | wrongful deportation
        because: every lawful resident is recorded long before anyone challenges them
        starts: topic
        ends: bad
    impact: People who have lived here since childhood can lose a job or a home for want of a document that nobody ever gave them.
    example: In the Windrush scandal, lawful British residents were detained because they could not prove their status.
    rebuttals:
      - kind: turn
        text: To get the card, those same people must first prove their status with papers that they lack. You would put all of them through that ordeal at once.
      - kind: deny
        text: People were wrongly deported because officials demanded papers and disbelieved them. A card scheme spreads that habit to every counter.
    defence: It is far easier to establish someone's history now, with help, than decades later in a detention centre. The checks exist already, and only the proof is missing.
    question: How should a citizen with no passport prove that she has a right to be here?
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
    paths:
      - chain: compulsory identity cards | + expand | police powers | - erode | personal freedom
        because: a duty to have papers invites a power to demand them
        starts: topic
        ends: good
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
      - chain: compulsory identity cards | + leave | data trails | - deter | peaceful protest
        because: each scan records where a person was and when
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
      - chain: compulsory identity cards | + risk | fingerprint leaks | + cause | lifelong insecurity
        because: the state must store body measurements that nobody can ever change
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
      - chain: compulsory identity cards | + multiply | street stops | + breed | resentment
        because: an officer needs no suspicion to ask for a card
        starts: topic
        ends: bad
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
      - chain: compulsory identity cards | + bring | renewal fees | + add to | hardship
        because: every lost or expired card has to be replaced
        starts: topic
        ends: bad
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
      - chain: compulsory identity cards | + create | dependence on one system | - endangers | essential services
        because: a single computer failure stops every check at once
        starts: topic
        ends: good
    impact: The woman who fled home without her bag and the man who sleeps rough are the likeliest to have no card. They are also the least able to wait for one.
    example: In India, people have been refused food rations when the national identity system failed to match their fingerprints.
    rebuttals:
      - kind: turn
        text: Losing your papers is worse today, because you need one document to replace another. With a national register you can walk in with nothing and be recognised.
      - kind: shrink
        text: A missing card need not mean a refusal. The law can guarantee urgent care regardless, with free replacements and a temporary pass on the day.
    defence: Exceptions on paper mean little at a counter where the screen says no. The more reliable the system is thought to be, the less anyone believes its victims.
    question: What does someone live on during the weeks it takes to correct their record?
  - id: future-regime
    side: against
    label: a tool for future rulers
    claim: A register of everyone would be a weapon for any future oppressive government.
    principle: right-to-privacy/first
    paraphrases:
      - You may trust this government but what about the next?
      - The Nazis used identity records to find Jews.
      - ID cards marked out Tutsis in Rwanda.
    paths:
      - chain: compulsory identity cards | + create | a population register | + enables | persecution
        because: everyone must give the state a name and a current address
        starts: topic
        ends: bad
    impact: The register outlives the people who promised to use it kindly. Whoever comes next inherits a list of where everybody lives.
    example: In Rwanda, killers at roadblocks picked out Tutsis by their identity cards.
    rebuttals:
      - kind: deny
        text: Tyrants who want a register build one, or use the tax and phone records. Courts and elections keep us free, as they do in countries that have had cards for generations.
      - kind: shrink
        text: The cards used for persecution recorded race or religion. A modern card need carry neither.
    defence: Building a register takes years, and those are the years in which people resist or escape. I would not do that work for a tyrant in advance.
    question: Would you hand this system to the politician whom you fear most?
  - id: creep
    side: against
    label: a card for everything
    claim: An identity card would gradually be demanded for more and more of daily life.
    principle: right-to-privacy/first
    paraphrases:
      - Function creep is inevitable.
      - First it's for work, then to buy a train ticket or go online.
      - It's a slippery slope to a social credit system.
    paths:
      - chain: compulsory identity cards | + multiply | identity checks | - erode | everyday anonymity
        because: asking costs nothing once everyone is known to have one
        starts: topic
        ends: good
    impact: A person should be able to visit a clinic or join a march without giving a name. Each new check makes somebody stay at home.
    example: Britain's wartime identity card gathered dozens of uses before it was scrapped.
    rebuttals:
      - kind: deny
        text: The law can list who may ask for the card, and forbid everyone else. Each new use would then need a public vote in parliament.
      - kind: shrink
        text: We already prove who we are to bank, rent, work and fly. A card changes which document we show.
    defence: Each extension will sound sensible, and will pass after the next scandal or attack. No government has an interest in taking one away.
    question: Which minister will refuse a new use for a system that is already paid for?
  - id: no-security
    side: against
    label: criminals with valid cards
    claim: Identity cards do little to stop terrorists or serious criminals.
    paraphrases:
      - Spain had ID cards and Madrid was still bombed.
      - Most attackers use their real names.
      - Criminals will just forge them or go without.
    paths:
      - chain: compulsory identity cards | + breed | false confidence | - weakens | public safety
        because: guards wave through anyone whose card looks right
        starts: topic
        ends: good
    impact: The law-abiding queue up to be registered. The dangerous man shows a genuine card and walks on.
    example: The London bombers of 2005 were British residents who carried their own identification.
    rebuttals:
      - kind: shrink
        text: No measure stops every attack. Plots still need flats, cars and bank accounts, and false names make those much harder to trace.
      - kind: deny
        text: A chip tied to a fingerprint is far harder to fake than a gas bill. Criminals depend on the weak proofs that we accept today.
    defence: A card tells you who someone is, and nothing about what he intends. The money would do more if it went to the officers who find that out.
    question: Which attack would have been stopped by the attacker having a card?
  - id: new-offences
    side: against
    label: punishing the forgetful
    claim: Compulsory cards would turn harmless people into offenders.
    principle: greater-good/second
    paraphrases:
      - You'd be fined for leaving your wallet at home.
      - Forget to update your address and you've broken the law.
      - Will you jail pensioners who refuse to register?
    paths:
      - chain: compulsory identity cards | + create | petty offences | - waste | police time
        because: every lost card or unreported move needs a penalty behind it
        starts: topic
        ends: good
    impact: The fines will fall on people who move often, or who cannot keep up with forms. None of them has hurt anybody.
    rebuttals:
      - kind: deny
        text: A duty to have a card need not be a duty to carry it. Germans must own one, and are free to leave it in a drawer.
      - kind: shrink
        text: We already have to register births and keep a driving licence up to date. People get a reminder, and hardly anyone ends up in court.
    defence: A register is useless unless it is current, so someone must be punished for not updating it. If nobody is, the scheme is voluntary after all.
    question: What will you do to a peaceful citizen who simply refuses?
  - id: europe
    side: for
    answer_only: true
    label: cards in other democracies
    claim: Many free countries have identity cards without becoming police states.
    paraphrases:
      - Most of Europe has them.
      - Is Germany a dictatorship?
      - Spain and Belgium use them every day and nobody minds.
    rebuttals:
      - text: Ask young men from minorities in Paris or Madrid how often they are stopped for their papers. Those countries have got used to the checks, and still have fraud and illegal work.
  - id: estonia
    side: for
    answer_only: true
    label: the Estonian system
    claim: Digital identity has been a great success where it was done well.
    paraphrases:
      - Estonians do nearly everything online with one card.
      - Singapore's system saves everyone hours.
      - India got millions of people bank accounts with Aadhaar.
    rebuttals:
      - text: Estonia had to block a great many cards over a flaw in the chip, and in India failed scans have cost people their rations. Even the showpieces show the danger of one key to everything.
  - id: nothing-to-hide
    side: for
    answer_only: true
    label: nothing to hide
    claim: Law-abiding people have nothing to fear from an identity card.
    paraphrases:
      - If you've nothing to hide why worry?
      - Only criminals need to be anonymous.
      - It just says who you are.
    rebuttals:
      - text: A woman hiding from a violent husband has done nothing wrong, and neither has a whistleblower. Innocent people have plenty to fear from a wrong record or a prying official.
  - id: already-known
    side: for
    answer_only: true
    label: data already held
    claim: We have already given away more data than a card would hold.
    paraphrases:
      - Google and your phone track you far more.
      - The government already has your tax and health records.
      - You carry a driving licence, so what's the difference?
    rebuttals:
      - text: I can leave my phone at home, and no tech firm can arrest me. The state's records are now kept apart, and one number for all of them removes that protection.
  - id: safeguards
    side: for
    answer_only: true
    label: legal safeguards
    claim: Strict laws and oversight would prevent misuse of the cards.
    paraphrases:
      - We'd have an independent regulator.
      - You could see who has looked at your record.
      - Police would need a warrant to get the data.
    rebuttals:
      - text: The safeguards are ordinary laws, and the government that wants the data can amend them. They come with an exception for national security, and the database outlasts them all.
  - id: encryption
    side: for
    answer_only: true
    label: a secure design
    claim: Modern identity systems can be designed to resist hacking.
    paraphrases:
      - The data is encrypted.
      - Keep it on the chip so there's no central database.
      - Biometrics make it almost impossible to forge.
    rebuttals:
      - text: Something central must record which cards are valid and replace the lost ones, and thousands of staff will have access. Encryption does not stop a bribed clerk.
  - id: no-carry
    side: for
    answer_only: true
    label: no duty to carry
    claim: People would have to own a card without having to carry it.
    paraphrases:
      - There'd be no random stops under my model.
      - Police couldn't demand it without suspicion.
      - It's not papers please, you just show it for a job or a bank.
    rebuttals:
      - text: If nobody has to show it, it catches no criminals, and the pressure to change that starts on the first day. Meanwhile a card needed for work and housing is one that you cannot live without.
  - id: free-card
    side: for
    answer_only: true
    label: a free card
    claim: The card would be free and easy for everyone to get.
    paraphrases:
      - The state pays so the poor aren't burdened.
      - Mobile teams would visit the elderly and homeless.
      - There'd be a physical version for people without smartphones.
    rebuttals:
      - text: A free card is paid for through tax, and the fee was never the only barrier. People with no birth certificate or fixed address still have to prove who they are in order to get it.
  - id: pays-back
    side: for
    answer_only: true
    label: savings over time
    claim: Identity cards would save more than they cost.
    paraphrases:
      - It's a one-off investment.
      - Less fraud and admin will pay for the scheme.
      - Businesses would save a fortune on checks.
    rebuttals:
      - text: Cards expire, readers wear out and the system must be defended for ever, so the cost never ends. Large government computer projects always promise savings, and are famous for overrunning.
  - id: must-be-universal
    side: for
    answer_only: true
    label: why everyone must join
    claim: An identity scheme only works if everyone is in it.
    paraphrases:
      - Fraudsters would opt out of a voluntary card.
      - If it's optional every office has to keep the old checks.
      - When everyone has one nobody is singled out.
    rebuttals:
      - text: Passports and bank cards are voluntary and accepted everywhere, because they are useful. Visitors will have no card, so offices must keep the other checks anyway.
  - id: age-checks
    side: for
    answer_only: true
    label: proving your age
    claim: Identity cards would make age limits easy to enforce.
    paraphrases:
      - No more fake IDs for buying alcohol.
      - It would keep kids off adult websites.
      - Teenagers wouldn't have to take a passport to the pub.
    rebuttals:
      - text: Voluntary proof-of-age cards already do that job, and teenagers will borrow an older sibling's either way. It is no reason to register every pensioner in the country.
  - id: small-price
    side: for
    answer_only: true
    label: a small price
    claim: Holding a card is a small price for everybody's security.
    paraphrases:
      - It's just a bit of plastic in your wallet.
      - Safety matters more than a little privacy.
      - Most people support it and citizens have duties too.
    rebuttals:
      - text: The plastic is small, and the register behind it is not. Before everyone gives up some privacy for good, you have to show that it buys safety, and countries with cards are no safer for them.
  - id: voluntary
    side: against
    answer_only: true
    label: a voluntary card
    claim: A voluntary card would bring the benefits without the compulsion.
    paraphrases:
      - Offer a free ID to whoever wants one.
      - If it's so useful people will choose it.
      - Why does it have to be mandatory?
    rebuttals:
      - text: A voluntary card helps the honest and lets the fraudster carry on with a forged bill. Every office must then keep accepting the weak proofs, so the hole stays open.
  - id: britain-scrapped
    side: against
    answer_only: true
    label: Britain's abandoned scheme
    claim: Britain has already tried identity cards and scrapped them.
    paraphrases:
      - Blair's scheme wasted millions and was cancelled.
      - We got rid of them after the war for good reason.
      - Australians rejected the idea too.
    rebuttals:
      - text: That scheme was cancelled before most people could get a card, so it tested very little. Britain then brought in checks for work, renting and voting, with no common document to pass them.
  - id: aadhaar
    side: against
    answer_only: true
    label: failures in India
    claim: India's identity system shows how badly these schemes can go wrong.
    paraphrases:
      - People were denied food rations when Aadhaar scans failed.
      - Labourers' worn fingerprints don't read.
      - Aadhaar data was being sold for a few rupees.
    rebuttals:
      - text: The lesson is to provide a fallback whenever a scan fails, and to control access. The same system gave vast numbers of poor people their first proof of identity and first bank account.
  - id: cash-in-hand
    side: against
    answer_only: true
    label: bosses who never check
    claim: Identity cards will not stop illegal immigration.
    paraphrases:
      - Dodgy employers pay cash and don't check anyway.
      - France and Italy have cards and plenty of illegal workers.
      - Right-to-work checks already exist.
    rebuttals:
      - text: A crooked boss can now say that the papers looked real, and escape the penalty. One quick, recorded check takes away that excuse and makes him easy to convict.
  - id: enough-id
    side: against
    answer_only: true
    label: documents we already have
    claim: Existing documents already prove who we are.
    paraphrases:
      - We have passports and driving licences.
      - I've got a National Insurance number so why another card?
      - It's a solution looking for a problem.
    rebuttals:
      - text: Those documents belong to people who travel or drive, and a tax number has no face on it. Everybody else is left with gas bills, which are a nuisance to them and a gift to forgers.
  - id: forgery
    side: against
    answer_only: true
    label: one card to forge
    claim: A single trusted card makes a successful forgery far more damaging.
    paraphrases:
      - Any card can be cloned.
      - Steal one ID and you own someone's whole life.
      - Nobody will believe you when the system says it was you.
    rebuttals:
      - text: A stolen card is useless without its owner's fingerprint or code, and one call cancels it. Nobody can cancel a date of birth, which is what thieves use now.
  - id: china
    side: against
    answer_only: true
    label: China's use of identity
    claim: Authoritarian states use identity cards to control their people.
    paraphrases:
      - Look at China and the Uyghurs.
      - Apartheid ran on pass books.
      - It's Big Brother straight out of 1984.
    rebuttals:
      - text: Those regimes also use police, prisons and cameras, and what makes them oppressive is power with no check on it. Belgium and Portugal have compulsory cards and free citizens.
  - id: it-projects
    side: against
    answer_only: true
    label: government computer projects
    claim: The government cannot be trusted to run so large a computer system.
    paraphrases:
      - Public IT projects always overrun and fail.
      - Remember the Post Office Horizon scandal.
      - Contractors will get rich and the records will be full of errors.
    rebuttals:
      - text: The state already issues passports and licences reliably, and this is the same proven technology. Errors thrive today because dozens of offices hold conflicting records that you cannot see.
  - id: online-scams
    side: against
    answer_only: true
    label: fraud that needs no card
    claim: Most fraud happens online, where a card is no help.
    paraphrases:
      - Scammers phone you from abroad.
      - An ID card won't stop phishing.
      - People get tricked into sending the money themselves.
    rebuttals:
      - text: The stolen money has to land in an account, and false identities help to supply those. A card with a chip also works online, where it beats any password.
  - id: spend-elsewhere
    side: against
    answer_only: true
    label: better uses for the money
    claim: The money for identity cards would do more good elsewhere.
    paraphrases:
      - Hire more police and border staff instead.
      - Spend the billions on hospitals.
      - Just enforce the laws we already have.
    rebuttals:
      - text: Officers and hospital clerks now spend hours working out who people are. A card is a tool that they all share, and it frees that time every year.
  - id: need-to-hide
    side: against
    answer_only: true
    label: people in hiding
    claim: A compulsory register endangers people who have good reason to hide.
    paraphrases:
      - Abuse victims could be traced by a corrupt official.
      - Trans people get outed by their documents.
      - Undocumented migrants will be too scared to see a doctor.
    rebuttals:
      - text: Countries with cards seal the records of people at risk, and can keep care open to all. One register that logs each search is easier to guard than dozens that nobody watches.
  - id: public-refusal
    side: against
    answer_only: true
    label: public refusal
    claim: So many people would refuse the card that the scheme would fail.
    paraphrases:
      - The public doesn't want it.
      - It goes against our traditions.
      - There would be mass protests and boycotts.
    rebuttals:
      - text: People said the same of seatbelts and photo driving licences. Where cards exist, most people find them handy, and hardly any party campaigns to be rid of them.
