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
    impact: One break-in can expose the private lives of judges, soldiers and ministers together. We will have done a hostile power's collecting for it.
    example: Intruders used the wiretap functions of a Greek phone network to listen to the prime minister.
    rebuttals:
      - kind: shrink
        text: Phone companies and advertisers hold the same data, behind weaker defences. Closing the state's copy leaves a hacker with plenty of easier targets.
      - kind: turn
        text: Watching traffic across whole networks is how agencies spot foreign hackers. Ban it and the intruders get longer to work unseen.
    defence: Each company holds one piece, and the state joins them all up. Even the best-funded spy agency had its secrets carried out by a contractor.
    question: If intelligence agencies cannot keep their own secrets, why would they keep mine?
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
    impact: Under a ban, agencies will buy the same data from brokers or borrow it from allies. Citizens stay watched and lose the judge who was checking.
    example: In Britain, bulk interception warrants must be approved by a judicial commissioner as well as a minister.
    rebuttals:
      - kind: deny
        text: Surveillance judges sit in secret and usually hear only the government's side. The great abuses were revealed by leakers, after the overseers had let them run.
      - kind: shrink
        text: Oversight can catch the rogue officer. It does nothing about the main harm, which is the lawful recording of everyone's life.
    defence: Courts have struck down surveillance laws and forced governments to narrow them. That is a check with teeth, and it left the protection in place.
    question: If you do not trust the agencies to obey a warrant, why trust them to obey a ban?
