format: 1
id: mass-surveillance
motion: We should ban mass surveillance
topic_side: against
same: [We should end mass surveillance, We should abolish mass surveillance, We oppose mass surveillance, We regret the rise of mass surveillance, Mass surveillance does more harm than good, We should ban bulk data collection by the government, We should ban government mass surveillance, Governments should not monitor all their citizens, Mass surveillance is never justified, We oppose the surveillance state]
opposite: [We support mass surveillance, Mass surveillance is justified, We should allow mass surveillance, Governments should monitor their citizens' communications]
author: model-written
points:
  - id: privacy
    side: for
    label: spying on the innocent
    claim: The state has no right to monitor people whom it suspects of nothing.
    principle: right-to-privacy/first
    paraphrases:
      - Mass surveillance violates our right to privacy.
      - It treats every citizen as a suspect.
      - My calls and messages are none of the government's business.
      - They should need a warrant before collecting anything about me.
    paths:
      - chain: mass surveillance | - destroys | private life | + sustains | human dignity
        because: a list of calls and searches reveals illnesses and love affairs
        starts: topic
        ends: good
    impact: A record of whom you ring and where you sleep reveals your health, your faith and whom you love. You lose the choice of who knows those things.
    example: Edward Snowden revealed that the National Security Agency was collecting the phone records of ordinary Americans in bulk.
    rebuttals:
      - kind: shrink
        text: An innocent person's data is sifted by a machine and deleted unread. Nobody learns your secrets unless something links you to a real threat.
      - kind: outweigh
        text: We screen every passenger at an airport without suspecting any of them. A small intrusion shared by all is justified when it protects lives.
    defence: You would not accept a camera in your bedroom on a promise that the tape is rarely watched. The wrong is done when the record is taken.
    question: Would you let the police copy all your letters, if they promised to read only some?
  - id: chilling
    side: for
    label: the chilling effect
    claim: People who know they are watched become afraid to speak and dissent.
    paraphrases:
      - Surveillance makes everyone censor themselves.
      - Whistleblowers won't contact journalists if every call is logged.
      - You think twice before joining a protest or searching for something sensitive.
      - Free expression can't survive with Big Brother listening.
    paths:
      - chain: mass surveillance | + breeds | self-censorship | - weakens | democracy
        because: nobody knows which search or call will be held against them
        starts: topic
        ends: good
      - chain: mass surveillance | - deters | peaceful protest | + drives | social reform
        because: everyone who joins a march can be identified and listed
        starts: topic
        ends: good
    impact: The official who knows of a scandal decides against ringing a reporter. We never hear the story, and never know that we missed it.
    rebuttals:
      - kind: deny
        text: People have known about bulk collection for years, and they still march and abuse the government online under their own names. They fear punishment, and in a democracy none follows.
      - kind: outweigh
        text: Violence frightens people into silence far more than a database does. Writers and campaigners speak freely when those who threaten them get caught.
    defence: Those with little to lose still shout. The ones who fall silent are the civil servant with evidence and the migrant waiting for a visa.
    question: How can a reporter promise to protect a source when the state logs every call?
  - id: abuse
    side: for
    label: a tool for tyranny
    claim: Governments will use mass surveillance against their critics.
    principle: checks-on-power/first
    paraphrases:
      - That much power is bound to be abused.
      - It is a slippery slope to a police state.
      - Spies can dig up dirt to blackmail opponents and activists.
      - Powers brought in for terrorism end up being used on everyone.
    paths:
      - chain: mass surveillance | + enables | political blackmail | - undermines | democracy
        because: whoever holds office holds the secrets of every rival
        starts: topic
        ends: good
      - chain: mass surveillance | + equips | future dictators | - crush | political opposition
        because: the files outlast the government that promised to use them well
        starts: topic
        ends: good
    impact: The system outlasts the government that built it. One bad election hands it to someone who can make sure there is no fair one afterwards.
    example: The FBI bugged Martin Luther King and used his private life to try to intimidate him.
    rebuttals:
      - kind: deny
        text: Persecuting a critic has never needed bulk data, since a government knows who its critics are. What prevents it is independent courts and a free press.
      - kind: shrink
        text: Misuse can be curbed by logging every search and requiring a judge's approval. We control the army in much the same way, without disbanding it.
    defence: Watching one critic takes a decision that someone may refuse or leak. With bulk collection the file on every future critic already exists, and the oversight is secret.
    question: Would you hand this system to the politician you trust least?
  - id: haystack
    side: for
    label: drowning in data
    claim: Collecting everyone's data buries real threats under false leads.
    principle: framework/second
    paraphrases:
      - You don't find a needle by making the haystack bigger.
      - There is little evidence that bulk collection stops terrorism.
      - Most attackers were already known to the police.
      - The money would be better spent on targeted investigations.
    paths:
      - chain: mass surveillance | + generates | false leads | - drain | police resources
        because: even an accurate filter flags far more innocents than plotters
        starts: topic
        ends: good
      - chain: mass surveillance | - crowds out | targeted investigation | - prevents | terrorist attacks
        because: money goes on storing data instead of following known suspects
        starts: topic
        ends: bad
    impact: Officers spend their days clearing harmless people, while a known suspect goes unwatched for lack of staff.
    example: The Manchester Arena bomber was already known to the security service before he attacked.
    rebuttals:
      - kind: deny
        text: Analysts do not wade through everyone's data. They start from one suspect's number and ask who it has called, which narrows the search.
      - kind: turn
        text: There are too many leads to follow each with a team of officers. Bulk records are how you rule out the harmless ones quickly.
    defence: If you are starting from a known suspect, you can get a warrant for him and his contacts. The only thing that mass collection adds is everybody else.
    question: When attackers keep turning out to be on file already, how would more files have helped?
  - id: profiling
    side: for
    label: suspicion of minorities
    claim: Mass surveillance casts the heaviest suspicion on minorities.
    principle: the-vulnerable/second
    paraphrases:
      - The algorithms profile people by race and religion.
      - Whole Muslim communities get treated as a threat.
      - Innocent people land on watchlists for having family abroad.
      - Communities that feel spied on stop helping the police.
    paths:
      - chain: mass surveillance | + encourages | ethnic profiling | - erodes | trust in the police
        because: filters treat foreign calls and places of worship as warning signs
        starts: topic
        ends: good
      - chain: mass surveillance | + produces | biased watchlists | + lead to | wrongful arrests
        because: software learns whom to suspect from past police prejudice
        starts: topic
        ends: bad
    impact: A person is stopped at every border and never told why. Her neighbours see it, and think again before bringing the police a real warning.
    example: New York police monitored mosques and Muslim neighbourhoods for years, and later disbanded the unit involved.
    rebuttals:
      - kind: turn
        text: Without data, officers choose whom to watch by hunch and appearance. Following actual contacts with known suspects leaves less room for prejudice.
      - kind: outweigh
        text: Minorities are also prime targets for extremists. A congregation has a great deal to lose if the man planning to attack it goes unnoticed.
    defence: Someone has to tell the system what looks suspicious, and it learns from who was suspected before. The old hunch comes back looking like evidence.
    question: How does an innocent person get off a list that she is not allowed to know about?
  - id: insecurity
    side: for
    label: a gift to hackers
    claim: Systems built to spy on everyone can be broken into by criminals and enemies.
    paraphrases:
      - A giant database is a honeypot for hackers.
      - There is no back door that only the good guys can use.
      - Weakening encryption makes all of us less safe.
      - Governments can't keep the data they collect from leaking.
    paths:
      - chain: mass surveillance | + creates | security holes | + enable | foreign espionage
        because: networks must be built so that outsiders can listen in
        starts: topic
        ends: bad
      - chain: mass surveillance | + creates | huge data leaks | + enable | blackmail and fraud
        because: one break-in can expose the records of a whole population
        starts: topic
        ends: bad
    impact: One break-in can expose the private lives of judges, soldiers and ministers together. We will have done a hostile power's collecting for it.
    example: Intruders used the wiretap functions of a Greek phone network to listen to the prime minister.
    rebuttals:
      - kind: shrink
        text: Phone companies and advertisers hold the same data, behind weaker defences. Closing the state's copy leaves a hacker with plenty of easier targets.
      - kind: turn
        text: Watching traffic across whole networks is how agencies spot foreign hackers. Ban it and the intruders get longer to work unseen.
    defence: Each company holds one piece, and the state joins them all up. Even the best-funded spy agency had its secrets carried out by a contractor.
    question: If intelligence agencies cannot keep their own secrets, why would they keep mine?
  - id: sources
    side: for
    label: journalists' sources
    claim: Mass surveillance makes it impossible to speak to a journalist or lawyer in confidence.
    principle: checks-on-power/first
    paraphrases:
      - Whistleblowers won't come forward if every call is logged.
      - Reporters can't protect their sources any more.
      - The state can see who talked to a lawyer or a newspaper.
    paths:
      - chain: mass surveillance | - deters | whistleblowers | - root out | official corruption
        because: call records reveal everyone who has contacted a reporter
        starts: topic
        ends: bad
    impact: We learn of most scandals because one insider dared to talk. When that person can always be traced, the scandals go on and we stop hearing of them.
    example: British police used phone records to identify a newspaper's sources in the Plebgate affair.
    rebuttals:
      - kind: deny
        text: The law can require a judge's consent before any search for a journalist's source or a lawyer's client. Holding records does not mean that anyone may look.
      - kind: shrink
        text: Some of the biggest leaks in history have come in the age of bulk collection. Sources use encrypted drop boxes, and the stories still get out.
    defence: A nervous clerk cannot know whether that rule will be kept. She knows that the record exists, and that the people whom she would expose hold it.
    question: Would you ring a reporter about your minister, knowing that his government logs the call?
  - id: creep
    side: for
    label: mission creep
    claim: Surveillance brought in against terrorism spreads to ever more trivial uses.
    principle: checks-on-power/first
    paraphrases:
      - It starts with terrorists and ends with parking fines.
      - Emergency powers never get handed back.
      - Once the database exists every department wants access.
    paths:
      - chain: mass surveillance | + invites | petty snooping | - erodes | everyday freedom
        because: data already collected costs almost nothing to search again
        starts: topic
        ends: good
    impact: We are asked to agree to it for the sake of stopping bombs. We end up with a state that can check up on anyone for anything.
    example: A council in Dorset used surveillance powers to check whether a family lived in a school's catchment area.
    rebuttals:
      - kind: deny
        text: Surveillance powers can shrink as well as grow. Britain reined in its councils after an outcry, and America cut back its collection of phone records.
      - kind: turn
        text: If records gathered against terrorism also catch a rapist or a fraudster, that is a gain. Parliament can draw the line at serious crime.
    defence: The line is redrawn after every tragedy, and each new use sounds reasonable by itself. The only data that cannot be put to a new use is data that was never gathered.
    question: Which government, holding a record of everyone, will resist using it for the next problem?
  - id: insiders
    side: for
    label: snooping by staff
    claim: Officials with access to everyone's data will misuse it for personal ends.
    principle: right-to-privacy/first
    paraphrases:
      - NSA staff spied on their own lovers.
      - Police officers look up their exes all the time.
      - Some bored contractor can go through your private photos.
    paths:
      - chain: mass surveillance | + enables | stalking by officials | - endangers | innocent people
        because: thousands of staff can look up anyone they know
        starts: topic
        ends: good
    impact: A woman who has fled a violent partner is never hidden if he, or a friend of his, has a login.
    example: America's National Security Agency admitted that some employees had used its systems to spy on partners.
    rebuttals:
      - kind: shrink
        text: We know of those few cases because the systems are audited and the culprits were caught. Staff pry into medical records too, and we still keep them.
      - kind: deny
        text: Every search can be logged and made to need a second person's approval. A rogue employee is stopped by controls on access.
    defence: Several of those cases came out only because the culprit confessed. An agency that failed to notice Snowden copying its secrets will not notice one search for a former wife.
    question: How would you ever find out that someone had looked you up?
  - id: dictators
    side: for
    label: a gift to dictators
    claim: Mass surveillance by democracies gives dictators both the tools and the excuse.
    paraphrases:
      - How can we criticise China when we do the same?
      - Our spy technology gets sold to authoritarian regimes.
      - We are making it normal for every government to watch its people.
    paths:
      - chain: mass surveillance | + builds up | the spying industry | + arms | dictatorships
        because: firms that win contracts at home go looking for customers abroad
        starts: topic
        ends: bad
    impact: The system that is restrained by courts here is used without them elsewhere. Dissidents there are found with tools that our taxes helped to develop.
    example: A French firm supplied internet monitoring equipment to Gaddafi's Libya.
    rebuttals:
      - kind: deny
        text: China did not wait for our permission, and it builds and sells its own equipment. Our ban would not switch off a single camera there.
      - kind: turn
        text: Dictatorships will go on spying on us whatever we do. If only the democracies give up these tools, the dictators gain the advantage.
    defence: We cannot campaign for a private internet while we work to keep it open to our own spies. Every weakness that we preserve is there for their secret police too.
    question: What do you say to a dictator who answers that he is only doing what we do?
  - id: terrorism
    side: against
    label: stopping terrorist plots
    claim: Mass surveillance uncovers terrorist plots before anyone is killed.
    principle: national-security/first
    paraphrases:
      - It keeps us safe from terrorism.
      - You can't get a warrant for a suspect you don't know exists.
      - Bulk data lets the agencies map extremist networks.
      - Saving lives matters more than keeping your phone records secret.
    paths:
      - chain: mass surveillance | + provides | early warning | - prevents | terrorist attacks
        because: unknown plotters give themselves away by whom they contact
        starts: topic
        ends: bad
      - chain: mass surveillance | + exposes | terrorists' accomplices | + provide | vital leads
        because: stored records show everyone whom a bomber has contacted
        starts: topic
        ends: good
    impact: A bomber cannot be deterred by a prison sentence. Finding him beforehand is the only protection that the people on the train have.
    rebuttals:
      - kind: deny
        text: Plots are mostly uncovered by informants, relatives and targeted taps. Serious terrorists know that the networks are watched and stay off them.
      - kind: outweigh
        text: We could prevent some attacks by searching every home, and we refuse to. A rare danger does not justify the permanent watching of a whole people.
    defence: A tip gives you one name. Records collected beforehand give you the rest of the cell that night, and plotters only have to be careless once.
    question: How do you target a warrant at a plotter whose name nobody knows?
  - id: solving-crime
    side: against
    label: solving serious crime
    claim: Records gathered in advance let police solve serious crimes.
    principle: right-to-privacy/second
    paraphrases:
      - Phone data helps to catch murderers and kidnappers.
      - It is how child abuse rings and traffickers get found.
      - Detectives need to look back at where a suspect has been.
      - Surveillance gives hard evidence and can prove an alibi.
    paths:
      - chain: mass surveillance | + preserves | evidence | + secures | justice for victims
        because: nobody knows beforehand whose movements will turn out to matter
        starts: topic
        ends: good
      - chain: mass surveillance | + speeds up | arrests | - prevent | repeat attacks
        because: detectives can follow an attacker from camera to camera
        starts: topic
        ends: bad
    impact: When a child goes missing, the hours that matter have already passed. If no record was kept of them, no warrant can bring one back.
    rebuttals:
      - kind: shrink
        text: After a crime, police can get a court order for the recent records that phone firms hold for billing. That needs no state archive of everybody's life.
      - kind: outweigh
        text: A microphone in every kitchen would solve crimes as well. A free country accepts some unsolved cases as the price of not keeping a file on everyone.
    defence: Firms delete what they do not need for a bill, and victims of abuse may take months to come forward. A court order is useless once the data has gone.
    question: What do you tell a victim when the one record that could name her attacker was never kept?
  - id: deterrence
    side: against
    label: deterring criminals
    claim: Knowing that they may be watched deters people from committing crimes.
    principle: criminal-deterrence/first
    paraphrases:
      - Criminals think twice when they expect to be caught.
      - Cameras everywhere make the streets safer.
      - Gangs can't organise if they daren't use a phone.
      - People feel secure going out when someone is keeping watch.
    paths:
      - chain: mass surveillance | - deters | organised crime | - endangers | public safety
        because: every call and journey leaves a trail back to the offender
        starts: topic
        ends: good
      - chain: mass surveillance | - discourages | street crime | - undermines | freedom to go out
        because: a thief expects to be filmed and traced
        starts: topic
        ends: good
    impact: A crime that is never attempted has no victim and fills no cell. The gain is greatest in neighbourhoods that cannot buy their own security.
    rebuttals:
      - kind: deny
        text: Violent offenders are often drunk or enraged, and give no thought to being watched. The calculating ones buy an encrypted phone and carry on.
      - kind: turn
        text: A fear of being watched that is strong enough to stop criminals will stop lawful protesters too. You cannot aim it at only the guilty.
    defence: Forcing a gang to give up ordinary phones, cars and banks makes it slow and small. That is a gain even when it does not give up crime.
    question: Why do criminals work so hard to avoid surveillance if it does not hinder them?
  - id: unread
    side: against
    label: little cost to innocents
    claim: Law-abiding people lose very little when a computer scans their data.
    principle: greater-good/first
    paraphrases:
      - If you have nothing to hide you have nothing to fear.
      - No human is ever going to read your messages.
      - We already give more than that to Google and Facebook.
      - It is only metadata and it makes no difference to your life.
    paths:
      - chain: mass surveillance | + relies on | automatic filtering | + protects | ordinary people's privacy
        because: no agency has the staff to read everybody's messages
        starts: topic
        ends: good
    impact: Most people will live their whole lives without an analyst seeing their name. A ban trades real protection for relief from an intrusion that they never felt.
    rebuttals:
      - kind: deny
        text: Law-abiding people have affairs, illnesses and debts, and stored data can be opened by a person at any time. Intelligence staff have been caught looking up their own partners.
      - kind: outweigh
        text: You may lose little yourself. You still depend on journalists, lawyers and campaigners, and they cannot do their work without secrets.
    defence: Your doctor's receptionist could snoop too, and we answer that with audit trails and dismissal. A few punished snoopers do not show that ordinary lives are being harmed.
    question: What have you been unable to do because a computer logged your calls?
  - id: foreign-threats
    side: against
    label: hostile states
    claim: We need bulk monitoring to detect foreign spies and cyber attacks.
    principle: national-security/first
    paraphrases:
      - Our enemies won't stop spying just because we do.
      - You can only spot hackers by watching the whole network.
      - A ban would leave our intelligence services blind.
      - Hospitals and power grids have to be defended from hostile governments.
    paths:
      - chain: mass surveillance | - thwarts | cyber attacks | - cripple | essential services
        because: hostile code shows up as a pattern across many networks
        starts: topic
        ends: good
      - chain: mass surveillance | - breaks up | foreign spy networks | - threaten | national security
        because: agents under false names still have to contact their handlers
        starts: topic
        ends: good
    impact: No single hospital or water company can see a campaign aimed at them all. If the state may not look, the first warning is the system going down.
    rebuttals:
      - kind: deny
        text: Defending a power grid means monitoring the grid's own computers, with its owner's consent. It does not require a record of whom every citizen rings.
      - kind: turn
        text: Agencies that want to read everything keep software flaws secret and fight strong encryption. That leaves the door open for the very hackers you fear.
    defence: Foreign attackers route their work through ordinary homes and businesses. Their traffic is mixed in with ours, so you cannot find it without sifting the stream.
    question: How will you spot a foreign attack that travels on the same cables as everybody's email?
  - id: oversight
    side: against
    label: judicial oversight
    claim: Judges and parliaments can control bulk surveillance without banning it.
    principle: fixable/first
    paraphrases:
      - Regulate it with warrants and independent watchdogs.
      - A democracy with safeguards is not a police state.
      - Put strict limits on who can see the data and for how long.
      - If you ban it the agencies will just do it in secret.
    paths:
      - chain: licensing bulk collection | + allows | independent oversight | - curbs | abuse of power
        because: powers written into law can be inspected and challenged
        starts: opposite
        ends: bad
      - chain: banning mass surveillance | + encourages | secret workarounds | - escape | democratic control
        because: agencies will buy the same data or get it from allies
        starts: motion
        ends: good
    impact: Under a ban, agencies will buy the same data from brokers or borrow it from allies. Citizens stay watched and lose the judge who was checking.
    example: In Britain, bulk interception warrants must be approved by a judicial commissioner as well as a minister.
    rebuttals:
      - kind: deny
        text: Surveillance judges sit in secret and usually hear only the government's side. The great abuses were revealed by leakers, after the overseers had let them run.
      - kind: shrink
        text: Oversight can catch the rogue officer. It does nothing about the main harm, which is the lawful recording of everyone's life.
    defence: Courts have struck down surveillance laws and forced governments to narrow them. That is a check with teeth, and it left the protection in place.
    question: If you do not trust the agencies to obey a warrant, why trust them to obey a ban?
  - id: children
    side: against
    label: protecting children
    claim: Scanning online traffic finds child abusers whom nobody would otherwise suspect.
    paraphrases:
      - It's how paedophile rings get caught.
      - A small child can't report what is happening.
      - Automatic scanning flags abuse images and traffickers.
    paths:
      - chain: mass surveillance | + uncovers | evidence of child abuse | + leads to | the rescue of children
        because: software can match known images among billions of files
        starts: topic
        ends: good
    impact: These victims cannot ring the police, and their abusers look respectable. Without a wide search there is no first suspect to get a warrant for.
    rebuttals:
      - kind: deny
        text: Organised abusers move to encrypted and hidden networks, and are caught by undercover work. Scanning everyone else mostly turns up family photographs and teenagers' messages.
      - kind: shrink
        text: Police already receive more reports of abuse than they can follow up. Children are waiting for detectives and social workers, and more data will not supply those.
    defence: Many offenders are careless and use ordinary services, which is why scanning finds them every day. Each of those leads may end at a house with a child in it.
    question: How do you find an abuser whom nobody suspects, when the victim is too young to speak?
  - id: missing
    side: against
    label: finding missing people
    claim: Cameras and location records help to find missing people in time.
    principle: right-to-privacy/second
    paraphrases:
      - When a child is abducted every minute counts.
      - Number plate cameras can trace a kidnapper's car.
      - CCTV finds dementia patients who wander off.
    paths:
      - chain: mass surveillance | + speeds up | searches for the missing | + save | lives
        because: police can retrace a journey that nobody knew would matter
        starts: topic
        ends: good
    impact: A confused old man on a winter night has a few hours. The record of where he went has to exist before anyone knows that he is lost.
    rebuttals:
      - kind: deny
        text: Police can locate one missing person's phone in an emergency, and ask shops for their footage. Neither needs a state archive of everybody's movements.
      - kind: outweigh
        text: Tagging every citizen would find the missing faster still, and we would all refuse it. Some help in rare cases does not justify tracking a whole population.
    defence: A small child has no phone, and a kidnapper throws it away. Going from shop to shop takes days that a linked network saves.
    question: What do you tell the parents when the camera that would have seen the car has been switched off?
  - id: clears-innocent
    side: against
    label: clearing the innocent
    claim: Surveillance records protect innocent people from false accusations.
    paraphrases:
      - Footage can prove your alibi.
      - Cameras are more reliable than eyewitnesses.
      - Data shows what really happened, even when police lie.
    paths:
      - chain: mass surveillance | + provides | reliable alibis | - prevent | wrongful convictions
        because: a time-stamped record shows where a suspect really was
        starts: topic
        ends: bad
    impact: Without records, cases turn on shaky memories and on who looks guilty. The poor and the unpopular lose those contests.
    rebuttals:
      - kind: turn
        text: Search everyone's movements and someone innocent will always have been near the scene. People have been arrested on nothing more than a phone's location or a false face match.
      - kind: deny
        text: The state holds those records, and the defence may never learn that they exist. An accused person can prove an alibi from his own phone and bank card.
    defence: A bad match can be checked against other records, and a mistaken witness cannot be replayed. The cure for hidden evidence is a duty to disclose it.
    question: If you were wrongly accused, would you prefer a camera's evidence or a stranger's memory?
  - id: worse-methods
    side: against
    label: what replaces it
    claim: Without bulk data, security services would turn to more intrusive methods.
    paraphrases:
      - They'd go back to informers, raids and stop and search.
      - A computer treats everyone alike but police hunches target minorities.
      - Checking metadata is gentler than bugging your house.
    paths:
      - chain: banning mass surveillance | + increases | reliance on informers | - destroys | community trust
        because: agencies must find their first leads in some other way
        starts: motion
        ends: good
    impact: A quick check of the records can rule someone out without his ever being troubled. Otherwise it takes a spy in his mosque or officers at his door.
    rebuttals:
      - kind: deny
        text: Agencies that gained bulk data kept their informers and their raids. The data gives them more innocent people to use those methods on.
      - kind: turn
        text: An informer or a raid costs money and needs a reason, so it is used on few people. That effort is the very restraint that mass surveillance removes.
    defence: The threat will not shrink when the data goes, and nor will the demand to stop it. With less to go on, officers fall back on a person's name and neighbourhood.
    question: When agencies cannot search for patterns, how will they choose whom to watch?
  - id: warrants
    side: for
    answer_only: true
    label: targeted warrants
    claim: Police could still watch real suspects with a warrant.
    paraphrases:
      - I'm only banning blanket collection.
      - Targeted surveillance works better anyway.
      - Get probable cause and go to a judge.
    rebuttals:
      - text: A warrant needs a name, and the hardest part is learning the name. By the time you have it, the calls and journeys that would reveal the plot have gone unrecorded.
  - id: everyone-hides
    side: for
    answer_only: true
    label: something to hide
    claim: Innocent people have good reasons to keep things private.
    paraphrases:
      - If you have nothing to hide give me your password.
      - Everybody has curtains.
      - What is legal today could be a crime tomorrow.
    rebuttals:
      - text: I keep my secrets from people who know me and could embarrass me. A record that nobody opens without legal cause is more like my medical file than an open window.
  - id: snowden
    side: for
    answer_only: true
    label: the Snowden revelations
    claim: Snowden showed that spy agencies evade their overseers.
    paraphrases:
      - The NSA misled Congress about what it collected.
      - Secret courts just rubber-stamp everything.
      - We only found out because someone leaked it.
    rebuttals:
      - text: Those disclosures led to new laws, court rulings and stronger watchdogs, so the system can be corrected. An agency that would lie to its overseers would ignore your ban as well.
  - id: china-stasi
    side: for
    answer_only: true
    label: China and the Stasi
    claim: Mass surveillance is the mark of a police state.
    paraphrases:
      - Look at what China does to the Uyghurs.
      - The Stasi could only dream of this much data.
      - It's Big Brother straight out of 1984.
    rebuttals:
      - text: Those regimes were tyrannies first, with no free courts, press or elections. Britain has had cameras and bulk powers for decades, and still throws out its governments.
  - id: no-plots
    side: for
    answer_only: true
    label: the record on terrorism
    claim: There is little evidence that bulk collection has stopped any attack.
    paraphrases:
      - Name one plot that it foiled.
      - The Boston and Manchester bombers were already known to the authorities.
      - America's own review found that the phone records programme wasn't essential.
    rebuttals:
      - text: Intelligence works by combining leads, so no single source ever gets the credit, and successes are kept quiet. The attacks that got through tell you nothing of those that did not.
  - id: criminals-evade
    side: for
    answer_only: true
    label: criminals who evade it
    claim: Serious criminals evade mass surveillance, so it catches only ordinary people.
    paraphrases:
      - Terrorists use encryption and burner phones.
      - Anyone with a VPN can get round it.
      - Crooks just put on a mask or go where there are no cameras.
    rebuttals:
      - text: They have to be careful every time, and one slip is enough. Encryption may hide the words while the records still show who contacted whom, and when.
  - id: metadata
    side: for
    answer_only: true
    label: what metadata reveals
    claim: Even metadata reveals the most intimate facts about a person.
    paraphrases:
      - They don't need the content if they know you rang a cancer clinic.
      - Your location history shows where you sleep and pray.
      - Anonymous data is easy to trace back to you.
    rebuttals:
      - text: It could reveal those things if someone sat down to study you, which is why each search should need approval. Your phone company holds the same records, and your life is no worse for it.
  - id: state-not-google
    side: for
    answer_only: true
    label: the state and the tech firms
    claim: State surveillance is worse than data collection by companies.
    paraphrases:
      - Google can't put me in prison.
      - I can quit Facebook but I can't opt out of the government.
      - Agreeing to cookies isn't consent to being spied on by police.
    rebuttals:
      - text: Few people can really give up their phone, and those firms answer only to shareholders. The state answers to courts and voters, and uses the data to protect you.
  - id: liberty-for-safety
    side: for
    answer_only: true
    label: trading liberty for safety
    claim: The small risk of terrorism does not justify giving up everyone's liberty.
    paraphrases:
      - Those who trade freedom for security deserve neither.
      - You are more likely to die in your bath than in an attack.
      - If we give up our freedoms the terrorists have won.
    rebuttals:
      - text: Attacks are rare partly because so many are stopped. People who are afraid to board a train have lost more liberty than people whose call records sit on a server.
  - id: unlawful
    side: for
    answer_only: true
    label: court rulings
    claim: Courts have found that mass surveillance violates basic rights.
    paraphrases:
      - It breaks the Fourth Amendment.
      - European judges struck down blanket data retention.
      - Privacy is in the Universal Declaration of Human Rights.
    rebuttals:
      - text: Privacy is a right that the law allows to be balanced against safety. The European Court of Human Rights accepted bulk interception in principle and demanded safeguards, which is my position.
  - id: home-cameras
    side: for
    answer_only: true
    label: cameras in every home
    claim: The case for mass surveillance would equally justify cameras in every home.
    paraphrases:
      - Why not let police search every house just in case?
      - We'd never let them steam open all our letters.
      - It treats us all as guilty until proven innocent.
    rebuttals:
      - text: We draw lines by how much a measure intrudes. Everyone's bag is scanned at the airport without anyone being accused, and that has not led to searches of our bedrooms.
  - id: king
    side: for
    answer_only: true
    label: spying on reformers
    claim: Democracies have already used surveillance against peaceful campaigners.
    paraphrases:
      - The FBI bugged Martin Luther King.
      - Police spied on climate activists and trade unionists.
      - Remember Hoover's files and Watergate.
    rebuttals:
      - text: Those were operations against chosen people, which your ban would leave untouched. What curbed them was outside scrutiny, and I want that for every kind of surveillance.
  - id: nothing-to-hide
    side: against
    answer_only: true
    label: nothing to hide
    claim: People who have done nothing wrong have nothing to fear from surveillance.
    paraphrases:
      - I've got nothing to hide.
      - Only criminals need to worry.
      - The government doesn't care about your boring texts.
    rebuttals:
      - text: You do not get to decide what counts as wrong, and nor do you know who will be deciding in twenty years. Even a dull life depends on journalists and campaigners who do have something to fear.
  - id: big-tech
    side: against
    answer_only: true
    label: data we already share
    claim: We already give more data to companies than the state collects.
    paraphrases:
      - Google and Facebook know everything about you anyway.
      - People post their whole lives online.
      - Privacy is already dead.
    rebuttals:
      - text: A company can show me an advert, and the state can arrest me. If firms know too much, that is a reason to restrain them as well.
  - id: life-first
    side: against
    answer_only: true
    label: safety before privacy
    claim: Saving lives matters more than protecting privacy.
    paraphrases:
      - You can't enjoy privacy if you are dead.
      - If it stops one attack it's worth it.
      - A government's first duty is to keep us safe.
    rebuttals:
      - text: That reasoning would justify any power at all, since a curfew or a camera in each bedroom might save a life too. Safety includes being safe from a state that knows everything.
  - id: public-places
    side: against
    answer_only: true
    label: cameras in public
    claim: Nobody can expect privacy in a public place.
    paraphrases:
      - Anyone can see you in the street anyway.
      - CCTV is no different from a police officer on the corner.
      - Would you take down the cameras in stations and airports?
    rebuttals:
      - text: A passer-by sees me for a moment and forgets. A linked network follows me from the clinic to the meeting to my door, and we would call that stalking if a person did it.
  - id: only-metadata
    side: against
    answer_only: true
    label: only metadata
    claim: Bulk collection records who contacted whom, and not what was said.
    paraphrases:
      - It's just metadata.
      - Nobody is listening to your calls.
      - It's like reading the envelope and not the letter.
    rebuttals:
      - text: A call to a divorce lawyer or a night-time helpline needs no transcript. Agencies want those records precisely because they reveal so much.
  - id: not-china
    side: against
    answer_only: true
    label: democratic safeguards
    claim: Democracies can use surveillance without becoming police states.
    paraphrases:
      - We aren't China or North Korea.
      - London is covered in cameras and people still protest.
      - We have elections and a free press to stop abuse.
    rebuttals:
      - text: Voters cannot punish what is kept secret from them. And democracies do decay, at which point the new rulers find the whole machine built and waiting.
  - id: secret-successes
    side: against
    answer_only: true
    label: secret successes
    claim: Surveillance has stopped many plots that the public never hears about.
    paraphrases:
      - The agencies can't reveal their successes.
      - MI5 says that it has foiled dozens of attacks.
      - The absence of another 9/11 shows that it works.
    rebuttals:
      - text: When reviewers with clearance examined America's bulk phone records, they found that ordinary leads had done the work. A claim that can never be checked cannot justify watching everyone.
  - id: lone-wolves
    side: against
    answer_only: true
    label: unknown attackers
    claim: Targeted surveillance cannot find attackers who are not yet suspects.
    paraphrases:
      - You can't get a warrant for someone you've never heard of.
      - Lone wolves radicalise online with no record.
      - You need the haystack to find the needle.
    rebuttals:
      - text: A great many people read and say alarming things, and almost none of them attack, so no filter can pick him out. The useful warning tends to come from a relative or a teacher.
  - id: popular
    side: against
    answer_only: true
    label: public support
    claim: Most people support surveillance because it makes them feel safer.
    paraphrases:
      - Residents ask for more CCTV.
      - Voters keep electing the parties that pass these laws.
      - I feel safer walking home when there are cameras.
    rebuttals:
      - text: People who want a camera in a car park have not agreed to a log of their calls and searches. And a majority cannot sign away the privacy of those who refuse.
  - id: boston
    side: against
    answer_only: true
    label: bombers caught on camera
    claim: Cameras have identified attackers in the most serious cases.
    paraphrases:
      - CCTV caught the Boston Marathon bombers.
      - That's how they traced the Salisbury poisoners.
      - Sarah Everard's killer was found from bus footage.
    rebuttals:
      - text: Police gathered that footage after a particular crime, much of it from shops and buses, and they still could. None of it needed a standing record of everybody's life, and none of it prevented the attack.
  - id: allies
    side: against
    answer_only: true
    label: falling behind other states
    claim: A ban would leave us blind while other countries keep watching.
    paraphrases:
      - Russia and China won't stop spying.
      - Our allies would stop sharing intelligence.
      - It's unilateral disarmament.
    rebuttals:
      - text: We would still spy on hostile governments and their agents, which is targeted work. Collecting our own people's lives in one place only gives those governments something to steal.
  - id: like-airports
    side: against
    answer_only: true
    label: the comparison with airports
    claim: We already accept checks on everyone for the sake of safety.
    paraphrases:
      - Everybody gets scanned at the airport.
      - Banks monitor every transaction for fraud.
      - It's part of the social contract, like speed cameras.
    rebuttals:
      - text: An airport check is open, looks for one thing and ends at the gate. Mass surveillance is secret, follows you everywhere and keeps what it finds.
