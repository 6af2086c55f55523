format: 1
id: flag-burning
motion: We should ban flag burning
topic_side: against
same: [We should ban burning the national flag, We should criminalise flag burning, We should prohibit flag burning, We should ban flag desecration, We should outlaw desecration of the flag, Flag burning should be illegal, Burning the flag should be a crime, We should punish people who burn the flag, Flag burning does more harm than good, We oppose flag burning]
opposite: [We should allow flag burning, We should legalise flag burning, Flag burning should be protected as free speech, People should have the right to burn the flag]
author: model-written
points:
  - id: unity
    side: for
    label: a shared symbol
    claim: The flag is a shared symbol of the nation and deserves protection.
    principle: national-identity/first
    paraphrases:
      - Burning it is an insult to the whole country.
      - The flag stands for our values and unites us.
      - It is unpatriotic to desecrate the national colours.
      - Some things should be sacred and above politics.
    paths:
      - chain: flag burning | - weakens | national unity | + sustains | solidarity
        because: an emblem meant for everyone becomes a target in partisan fights
        starts: topic
        ends: good
      - chain: flag burning | - cheapens | national symbols | + foster | a sense of belonging
        because: children see their country's emblem treated as rubbish
        starts: topic
        ends: good
    impact: People of different faiths and parties have few things that belong to all of them. A country needs those things when it asks strangers to make sacrifices for each other.
    example: Germany and India both protect their national flags by law.
    rebuttals:
      - kind: deny
        text: Burning one copy of a flag does nothing to the symbol. Americans are free to burn theirs, and few flags are more loved or more widely flown.
      - kind: turn
        text: The flag of a free country stands for the right to dissent. Arrest people in its name and you damage its meaning more than any fire could.
    defence: A symbol has only the meaning that our treatment of it gives it. We protect monuments for that reason, and nobody thinks the country less free for it.
    question: If the flag is only cloth, why does the protester choose that cloth to burn?
  - id: veterans
    side: for
    label: those who served
    claim: Burning the flag dishonours the people who died serving under it.
    principle: tradition/first
    paraphrases:
      - It is a slap in the face to veterans.
      - Soldiers gave their lives for that flag.
      - Think of the families who received it from a coffin.
      - It shows contempt for our troops' sacrifice.
    paths:
      - chain: flag burning | + deepens | military families' grief | - harms | mental health
        because: the same colours covered the coffins of their dead
        starts: topic
        ends: good
      - chain: flag burning | - damages | military morale | + sustains | national defence
        because: troops far from home watch their own citizens torch the colours
        starts: topic
        ends: good
    impact: For a bereaved parent, a folded flag is what came home. Those families did not make the policy that is being protested against, yet they take the blow.
    rebuttals:
      - kind: turn
        text: Those who served were defending a free country, including its freedom to protest. Many veterans say that cutting that freedom in their name is the real dishonour.
      - kind: deny
        text: Someone who burns a flag is usually accusing a government, and not its dead. Often the charge is that it sent soldiers to die for nothing.
    defence: A protester cannot choose which of the flag's meanings goes up in flames. We forbid defiling a war memorial whatever point the vandal had in mind.
    question: What would you say to a soldier's widow who has to watch it burn?
  - id: disorder
    side: for
    label: provoking violence
    claim: Flag burning provokes violence and public disorder.
    principle: greater-good/first
    paraphrases:
      - It starts fights and riots.
      - Torching a flag is meant to enrage onlookers.
      - Peaceful marches turn ugly once the flag is alight.
      - It is incitement, like fighting words.
    paths:
      - chain: flag burning | + provokes | street clashes | - endanger | public safety
        because: the act is staged to enrage the people watching
        starts: topic
        ends: good
      - chain: flag burning | + attracts | angry counter-protests | - drain | police resources
        because: one filmed insult brings rival crowds out the following weekend
        starts: topic
        ends: good
    impact: When the fight starts, it is bystanders, police officers and peaceful marchers who get hurt.
    rebuttals:
      - kind: turn
        text: Ban a protest because onlookers might attack it, and you reward the attackers. Every group learns that the way to silence something is to riot over it.
      - kind: shrink
        text: Most flag burnings end in nothing worse than shouting. When someone really is starting a riot, the police already have the power to step in.
    defence: The law has always held people responsible for deliberate provocation. A clear rule lets the police act before the first punch, and not after it.
    question: Must the police stand and wait for a brawl that everyone can see coming?
  - id: other-ways
    side: for
    label: other ways to protest
    claim: A ban on flag burning leaves people free to express any opinion.
    paraphrases:
      - Setting fire to something is conduct and not speech.
      - You can still march, write and vote against the government.
      - There are plenty of respectful ways to make your point.
      - It restricts one method without censoring any idea.
    paths:
      - chain: banning flag burning | + encourages | reasoned protest | + improves | public debate
        because: a demonstrator has to put the grievance into words
        starts: motion
        ends: good
    impact: The protester keeps every word, placard and march. Giving up one gesture costs him very little, and spares a great many people a deep insult.
    rebuttals:
      - kind: deny
        text: Worn-out flags are burned respectfully, and you would allow that. The only difference is the protester's opinion, so the opinion is what you punish.
      - kind: shrink
        text: The freedom that remains is worth less, because the form is part of the message. A polite letter cannot say what a burning flag says, and nobody films it.
    defence: No one is entitled to the most shocking method available. You may not protest naked or with a loudspeaker at midnight, and your opinions are still free.
    question: What criticism of the country can be made only with a lighter?
  - id: hatred
    side: for
    label: a display of hatred
    claim: Flag burning spreads hatred of a whole people and poisons debate.
    principle: polarisation/first
    paraphrases:
      - It is a hate act and not an argument.
      - Extremists burn flags to intimidate.
      - It divides society into traitors and patriots.
      - The outrage drowns out whatever the protest was about.
    paths:
      - chain: flag burning | + inflames | polarisation | - undermines | civil debate
        because: onlookers see a wish to destroy them and stop listening
        starts: topic
        ends: good
      - chain: flag burning | + boosts | extreme nationalists | + stir up | hatred
        because: agitators use the pictures to paint every critic as a traitor
        starts: topic
        ends: bad
    impact: A placard accuses a minister, but a burning flag condemns everyone who lives under it. The cause is forgotten, and only the anger remains.
    rebuttals:
      - kind: deny
        text: People who burn their own flag are often citizens who feel that it has been betrayed. Anger at what your country does is not hatred of your neighbours.
      - kind: outweigh
        text: Flag burning may well alienate people, and that is the protester's own loss. The law should not get to decide which protests are constructive enough to allow.
    defence: Whatever is in the protester's heart, a crowd cheering as your flag burns looks like a threat. We judge other menacing displays by what they plainly convey.
    question: Who has ever been brought closer to agreement by watching their flag burn?
  - id: fire
    side: for
    label: fire in a crowd
    claim: Setting flags alight at protests puts people in physical danger.
    paraphrases:
      - It is a fire hazard.
      - Burning nylon drips and can catch on clothes.
      - Someone could be badly burned in a packed street.
      - Flames and lighter fluid have no place at a demonstration.
    paths:
      - chain: flag burning | + risks | uncontrolled fires | + cause | serious injuries
        because: fuel-soaked fabric is waved about in a packed crowd
        starts: topic
        ends: bad
      - chain: flag burning | + causes | crowd panic | + leads to | crush injuries
        because: people at the front push back from the sudden flames
        starts: topic
        ends: bad
    impact: The person standing next to the flames did not agree to the risk, and in a crush cannot step away.
    rebuttals:
      - kind: shrink
        text: Lighting a dangerous fire in a crowd is already an offence, whatever is burned. Safety gives you no reason for a law about flags.
      - kind: deny
        text: A flag is no more flammable than a banner or an effigy. A ban that ignores those, and covers a flag burned in an empty field, is not aimed at danger.
    defence: Flags are what crowds actually burn, and what opponents rush in to snatch from the flames. General fire rules leave officers arguing about risk until it is too late.
    question: How do you safely burn a sheet of nylon in the middle of a surging crowd?
  - id: intimidation
    side: for
    label: intimidating minorities
    claim: Burning a flag can be a way to terrorise the people whom it represents.
    paraphrases:
      - Torch an Israeli or Pakistani flag and local families feel threatened.
      - It's like burning a cross on someone's lawn.
      - Immigrants see their flag in flames and are scared to go out.
    paths:
      - chain: flag burning | + spreads | fear among minorities | - undermines | community life
        because: families read the flames as a warning meant for them
        starts: topic
        ends: good
    impact: A shopkeeper has no say over a government far away. He still has to open up the next morning on the street where the crowd cheered.
    rebuttals:
      - kind: deny
        text: Burning anything outside a family's home to frighten them is already a crime. Your ban adds only the cases where the target is a government.
      - kind: turn
        text: Exiles and minorities are often the very people burning a flag, because that state persecuted them. Your law would arrest the refugee to protect the regime.
    defence: Threat laws need a named victim and proof of intent. A burning in the town square frightens a whole community and names nobody.
    question: What is a child meant to feel when a crowd cheers as her family's flag burns?
  - id: diplomacy
    side: for
    label: damage abroad
    claim: Flag burning damages relations between countries and endangers citizens abroad.
    principle: greater-good/first
    paraphrases:
      - One stunt outside an embassy causes an international incident.
      - Our diplomats and tourists pay for it.
      - Hostile regimes use the pictures as propaganda.
    paths:
      - chain: flag burning | + sparks | diplomatic rows | - endanger | citizens abroad
        because: foreign viewers take one protester for the whole country
        starts: topic
        ends: good
    impact: The man with the lighter goes home for tea. The embassy clerk and the aid worker face the reply.
    example: Germany makes it an offence to destroy a foreign country's flag in public.
    rebuttals:
      - kind: outweigh
        text: No foreign government should get to set the limits of protest here. The most thin-skinned regimes are the ones that most deserve it.
      - kind: turn
        text: While flag burning is legal, ministers can truthfully say that it is none of their doing. Ban it, and every case left unprosecuted becomes an official insult.
    defence: We already protect embassies and ambassadors so that nations can deal with each other. Protesters can say anything about a regime without that one picture.
    question: Why should one person's stunt put strangers overseas at risk?
  - id: public-will
    side: for
    label: the public's standards
    claim: A democracy may protect the few things that its people hold sacred.
    principle: national-identity/first
    paraphrases:
      - Most people want flag burning banned.
      - Nearly every US state had a law against it.
      - Why should judges overrule what the majority feels about its own flag?
    paths:
      - chain: banning flag burning | + upholds | shared moral standards | + sustain | respect for the law
        because: the country puts in writing what most citizens already feel
        starts: motion
        ends: good
    impact: When the law shrugs at what people hold dearest, they conclude that it belongs to somebody else.
    rebuttals:
      - kind: outweigh
        text: Popular opinions need no protection. Free speech exists for the very protest that most people would vote to ban.
      - kind: deny
        text: People can despise flag burning without wanting anyone arrested. Their disapproval already upholds the standard, with no police needed.
    defence: Majorities set rules of public decency all the time, from nudity to conduct in a cemetery. None of those rules silences an opinion.
    question: Is there anything at all that a people may decide to treat as sacred?
  - id: drowns-cause
    side: for
    label: drowning out the cause
    claim: Flag burning discredits the peaceful protests at which it happens.
    principle: polarisation/first
    paraphrases:
      - One idiot with a lighter hijacks the whole march.
      - The news shows the flames and ignores the demands.
      - Civil rights marchers carried the flag and that's why they won.
    paths:
      - chain: flag burning | - alienates | moderate voters | + deliver | political reform
        because: undecided people see contempt for their country and miss the complaint
        starts: topic
        ends: good
    impact: Thousands give up their day for a cause, and one person whom they never chose decides what the country remembers of it.
    rebuttals:
      - kind: outweigh
        text: Flag burning may well be bad tactics, and people are entitled to bad tactics. It is not for the state to coach its critics.
      - kind: turn
        text: A ban sends police into the middle of the march to make an arrest. Then the news shows a brawl, and the cause is buried even deeper.
    defence: The other marchers have a right to be heard too. Their stewards cannot stop a lawful act, and a ban gives them the means.
    question: Which cause has ever won over its opponents by burning their flag?
  - id: expression
    side: against
    label: political expression
    claim: Burning a flag is political expression that a free country must allow.
    principle: offensive-speech/first
    paraphrases:
      - Flag burning is protected free speech.
      - It is a form of symbolic protest.
      - Being offended is no reason to arrest someone.
      - The First Amendment covers it.
    paths:
      - chain: banning flag burning | - restricts | symbolic protest | + strengthens | democracy
        because: a gesture that everyone understands without words becomes a crime
        starts: motion
        ends: good
    impact: Criticism of the state is the speech that most needs protecting. A flag law lets the state punish an insult to itself.
    example: In Texas v. Johnson, the United States Supreme Court held that flag burning is protected expression.
    rebuttals:
      - kind: deny
        text: A burning flag states no fact and makes no argument. Free countries protect opinions, and still regulate the acts that people use to draw attention to them.
      - kind: shrink
        text: Germany and France both punish insults to the flag, and their citizens protest as fiercely as any. Very little freedom depends on this one gesture.
    defence: People are outraged by a burning flag because they understand exactly what it says. It cannot be both a grave insult and no message at all.
    question: If waving the flag is expression, how can burning it not be?
  - id: forced-patriotism
    side: against
    label: compulsory respect
    claim: Respect for the flag means nothing if the law compels it.
    principle: coercion/second
    paraphrases:
      - You can't force people to be patriotic.
      - The flag stands for freedom, including the freedom to burn it.
      - Love of country has to be earned.
      - A confident nation can shrug off an insult.
    paths:
      - chain: banning flag burning | + breeds | resentment | - erodes | patriotism
        because: citizens are ordered to revere what they once freely chose
        starts: motion
        ends: good
      - chain: banning flag burning | + encourages | empty conformity | - hollows out | national pride
        because: nobody can tell real devotion from fear of a fine
        starts: motion
        ends: good
    impact: A flag that flies unharmed by choice tells you that people love their country. One guarded by the police tells you nothing.
    rebuttals:
      - kind: deny
        text: A ban compels nobody to salute the flag, fly it or love it. It asks only that you do not set it on fire.
      - kind: turn
        text: Laws help to teach what deserves respect. We protect graves and memorials, and people's reverence for them is stronger and no less sincere for it.
    defence: A grave belongs to someone else, and cannot be replaced. Forbidding me to mistreat my own flag can have only one purpose, which is to make me show reverence.
    question: Will the person you arrest love the country more when they come out?
  - id: dissent
    side: against
    label: a tool against dissent
    claim: Flag laws give governments a tool for punishing dissenters.
    principle: checks-on-power/first
    paraphrases:
      - This is what authoritarian regimes do.
      - Next it will be illegal to kneel for the anthem.
      - Desecration is so vague that police can pick whom to charge.
      - It is a slippery slope to banning criticism of the country.
    paths:
      - chain: banning flag burning | + enables | selective prosecution | - silences | dissent
        because: officials decide which uses of the colours count as contempt
        starts: motion
        ends: good
      - chain: banning flag burning | + excuses | police crackdowns | - deter | peaceful protest
        because: one lighter gives officers grounds to break up a whole march
        starts: motion
        ends: good
    impact: Nobody will be charged for a flag on a paper napkin. The law will fall on the government's opponents, and brand them as enemies of the nation.
    example: Hong Kong has jailed protesters for desecrating the Chinese flag.
    rebuttals:
      - kind: deny
        text: Deliberately burning the national flag in public is about as clear as an offence can be. Any dissenter can avoid it, so it is useless as a trap.
      - kind: shrink
        text: Many democracies have had flag laws for generations without sliding into repression. Where dissent is crushed, it is for want of free courts and elections.
    defence: Ban burning and protesters will tear it, paint it or burn a near copy. Either the law is pointless or it grows until it covers disrespect in general.
    question: If the flag may be shielded from contempt, why not the anthem, the army or the president?
  - id: property
    side: against
    label: your own piece of cloth
    claim: Burning a flag that you own harms nobody.
    principle: freedom-of-choice/first
    paraphrases:
      - It is just a piece of fabric.
      - If I bought it, I can do what I like with it.
      - It is a victimless act.
      - Theft and arson laws already cover the cases that hurt anyone.
    paths:
      - chain: banning flag burning | - erodes | property rights | + protect | personal freedom
        because: the state dictates what owners may do with cloth they bought
        starts: motion
        ends: good
    impact: A person would get a criminal record, though nobody was injured, nobody was robbed and every other flag in the country still flies.
    rebuttals:
      - kind: deny
        text: You can own the cloth, but what it stands for belongs to everyone. The burning is done in public precisely so that other people will feel it.
      - kind: outweigh
        text: Ownership gives way when the public has a stake, which is why you may not demolish your own historic house. The national flag is a stronger case than that.
    defence: A historic house is gone once it is demolished. There is no shortage of flags, so the only loss is that somebody feels offended.
    question: Who is the victim when I burn a flag that I paid for?
  - id: backfire
    side: against
    label: inviting more burnings
    claim: A ban would make flag burning more common.
    principle: enforceability/second
    paraphrases:
      - Hardly anyone burns flags now, so why make it tempting?
      - People will do it just to defy the law.
      - Arrests turn attention seekers into martyrs.
      - Police would waste time giving protesters the publicity they want.
    paths:
      - chain: banning flag burning | + provokes | defiant protests | - drain | police resources
        because: an arrest guarantees the attention that a demonstrator wants
        starts: motion
        ends: good
      - chain: banning flag burning | + creates | martyrs | + inspire | copycat burnings
        because: a trial gives an unknown protester months of sympathetic coverage
        starts: motion
        ends: bad
    impact: A rare stunt that most people ignore becomes a civil liberties cause, and those who love the flag see more of it in flames.
    example: When the United States passed its Flag Protection Act, protesters burned flags to challenge it.
    rebuttals:
      - kind: shrink
        text: A new flag law may be tested by a burst of defiance. Once the novelty fades, few people want a criminal record for the sake of a photograph.
      - kind: outweigh
        text: Some will burn flags to defy the ban, as some defy any law. It still matters that the country has said what it will not accept.
    defence: A thief wants to escape notice, but a protester wants to be arrested. The penalty is the prize, so it will never stop attracting them.
    question: If your law leads to more burned flags, what has it protected?
  - id: last-resort
    side: against
    label: making the country listen
    claim: Flag burning lets ignored people force attention onto a grave injustice.
    principle: backlash/first
    paraphrases:
      - Sometimes only a shocking protest gets noticed.
      - Marginalised groups have no other way to be heard.
      - It shows that the nation has betrayed its ideals.
      - Better to take out anger on a flag than on people.
    paths:
      - chain: flag burning | + attracts | public attention | + drives | reform
        because: cameras that ignore a petition will turn towards a flame
        starts: topic
        ends: good
      - chain: flag burning | + offers | a peaceful outlet | - prevents | political violence
        because: furious people can destroy a symbol without touching a person
        starts: topic
        ends: bad
    impact: The powerful have newspapers and lobbyists. Someone with neither can still tell the whole country that it has failed, without hurting anyone.
    example: Sidney Street burned his American flag on hearing that the civil rights activist James Meredith had been shot.
    rebuttals:
      - kind: turn
        text: A burning flag draws attention to the flag, and the injustice is forgotten. Civil rights marchers won people over by carrying it and claiming its promise.
      - kind: shrink
        text: Ignored people can march, strike, occupy and film. No great reform has depended on somebody burning a flag.
    defence: The same flag means protection to one citizen and oppression to another. Those who were ignored when they asked politely are entitled to judge what will be heard.
    question: Why are you angrier about the flag than about what drove someone to burn it?
  - id: vague
    side: against
    label: what counts as desecration
    claim: No law can say clearly what counts as burning or desecrating a flag.
    principle: enforceability/second
    paraphrases:
      - What about a paper napkin with the flag on it?
      - Is it a crime if it has one star missing?
      - People wear it as underpants and that's fine?
    paths:
      - chain: banning flag burning | + creates | vague offences | - chill | artistic freedom
        because: the design appears on everything from napkins to paintings
        starts: motion
        ends: good
    impact: An artist or a student cannot know beforehand whether they are committing a crime. They find out when an officer takes offence.
    rebuttals:
      - kind: deny
        text: The offence is deliberately setting fire to a flag in public. Nobody will confuse that with throwing away a napkin.
      - kind: shrink
        text: Every law has borderline cases, and juries deal with them. Countries with flag laws are not prosecuting people over party plates.
    defence: Draw it narrowly and protesters burn a near copy. Draw it widely and you are policing pictures.
    question: If I burn a flag with one stripe changed, have I broken your law?
  - id: slope
    side: against
    label: the next forbidden symbol
    claim: Banning one offensive protest opens the way to banning others.
    principle: offensive-speech/first
    paraphrases:
      - It's a slippery slope to censorship.
      - Next it's the anthem, holy books or pictures of the king.
      - This is just a blasphemy law for nationalists.
    paths:
      - chain: banning flag burning | + invites | further censorship | - narrows | public debate
        because: every group will want the same protection for what it reveres
        starts: motion
        ends: good
    impact: Once hurt feelings are enough for a prosecution, the most easily offended decide what the rest of us may say.
    rebuttals:
      - kind: deny
        text: A national flag is unique, since it belongs to every citizen and is defined in law. No party or faith can claim the same.
      - kind: shrink
        text: Germany has protected its flag for generations and still has savage satire and huge protests. The slide has not happened.
    defence: A believer's holy book means at least as much to him as the flag does to you. You will have no answer when he asks for equal treatment.
    question: What will you say to the people who want their sacred symbol protected next?
  - id: confidence
    side: against
    label: a confident country
    claim: Tolerating flag burning shows the strength of a free country.
    paraphrases:
      - The flag stands for the very freedom to burn it.
      - Only insecure regimes jail people over cloth.
      - A ban puts us in the same club as China and Iran.
    paths:
      - chain: banning flag burning | - weakens | our moral authority | + helps | dissidents abroad
        because: dictators can point out that we jail protesters too
        starts: motion
        ends: good
    impact: When we ask for a young protester's release abroad, we need to be able to say that here she would have walked home.
    example: Hong Kong has jailed protesters for desecrating the Chinese flag.
    rebuttals:
      - kind: deny
        text: Germany and India protect their flags, and they are democracies. What marks a dictatorship is that you cannot criticise it in words.
      - kind: turn
        text: A country that will not defend its own emblem looks indifferent, not strong. Confidence includes expecting some respect.
    defence: A nation that has survived wars can survive a lighter. Calling the police says that we doubt it.
    question: How fragile do you think this country is, if one burning flag threatens it?
  - id: criminal-records
    side: against
    label: needless prosecutions
    claim: Prosecuting flag burners wastes resources and ruins lives over a gesture.
    paraphrases:
      - You'd jail a teenager for a piece of cloth?
      - Police have real crimes to solve.
      - A criminal record is totally out of proportion.
    paths:
      - chain: banning flag burning | + creates | criminal records | - damage | job prospects
        because: one angry minute at a march becomes a matter for the courts
        starts: motion
        ends: good
    impact: An angry student usually grows into an ordinary citizen. A conviction follows her to every interview and gives her a real grievance.
    rebuttals:
      - kind: shrink
        text: The penalty for burning a flag can be a modest fine, and cases would be few. Nobody need go to prison.
      - kind: deny
        text: Nobody burns a flag by accident. Anyone who fears a record can leave the lighter at home and carry a placard.
    defence: A protester who refuses your fine on principle ends up in a cell. Every ban has prison at the end of it.
    question: What sentence does someone deserve who has hurt nobody and damaged only their own cloth?
  - id: conduct
    side: for
    answer_only: true
    label: conduct and speech
    claim: Setting fire to a flag is conduct and not speech.
    paraphrases:
      - It's an action, not an argument.
      - Arson isn't an opinion.
      - What idea does a bonfire even express?
    rebuttals:
      - text: If burning a flag said nothing, it would offend nobody. You want it banned precisely because you understand the message.
  - id: speech-limits
    side: for
    answer_only: true
    label: limits on free speech
    claim: Free speech already has limits, and flag burning can be one more.
    paraphrases:
      - No right is absolute.
      - We ban libel and hate speech.
      - You can't shout fire in a crowded theatre.
    rebuttals:
      - text: Libel, threats and false alarms each injure somebody in a way that can be shown in court. A burnt flag only offends, and so does most protest worth having.
  - id: other-democracies
    side: for
    answer_only: true
    label: flag laws in other democracies
    claim: Many democracies protect their flags and remain free.
    paraphrases:
      - Germany bans it and it's no dictatorship.
      - France and India both have flag laws.
      - It's perfectly normal across Europe.
    rebuttals:
      - text: A country can be free on the whole and still have a bad law. Britain and Canada have no such ban, and neither has less order or less love of country for it.
  - id: memorials
    side: for
    answer_only: true
    label: the comparison with memorials
    claim: We protect war memorials and graves, and the flag deserves the same.
    paraphrases:
      - You can't spray paint the Cenotaph.
      - Desecrating a tomb is illegal so why not this?
      - It's vandalism of our national heritage.
    rebuttals:
      - text: There is one memorial, and it belongs to someone else. A flag is one of millions of copies, and when I burn mine yours is still flying.
  - id: small-fine
    side: for
    answer_only: true
    label: a modest penalty
    claim: The penalty would be only a fine or community service.
    paraphrases:
      - Nobody is going to prison for it.
      - Treat it like a parking ticket.
      - My ban is narrow and only covers deliberate public burning.
    rebuttals:
      - text: A small fine will not deter anyone angry enough to burn a flag, so it buys you nothing. It still establishes that the state may punish a political message.
  - id: retirement
    side: for
    answer_only: true
    label: retiring worn flags
    claim: The law can tell respectful disposal from contemptuous burning.
    paraphrases:
      - Scouts retiring an old flag would be exempt.
      - It's the intent that matters.
      - Ceremonies and accidents obviously don't count.
    rebuttals:
      - text: Then two people light the same fire, and only the one with the wrong opinion is arrested. You have just admitted that the crime is the opinion.
  - id: ingratitude
    side: for
    answer_only: true
    label: ingratitude to the country
    claim: People who enjoy a country's freedoms owe its flag some respect.
    paraphrases:
      - If you hate it here so much then leave.
      - It's ungrateful and basically treason.
      - Rights come with responsibilities.
    rebuttals:
      - text: Freedoms are not a favour that must be repaid with gratitude. Many people burn a flag because they expected better of their country, and they have as much right to it as you do.
  - id: more-than-cloth
    side: for
    answer_only: true
    label: more than cloth
    claim: A flag is much more than a piece of cloth.
    paraphrases:
      - Symbols matter and emotional harm is real harm.
      - You may own the fabric but not what it stands for.
      - It carries our whole history.
    rebuttals:
      - text: What the flag stands for is exactly the part that cannot be burned. And the more it means, the more it matters that citizens may use it to say that the country has failed them.
  - id: not-government
    side: for
    answer_only: true
    label: country and government
    claim: Burning the flag attacks the whole nation and not the government.
    paraphrases:
      - Burn a picture of the president instead.
      - The flag doesn't belong to any party.
      - You're insulting millions who had nothing to do with the policy.
    rebuttals:
      - text: Governments wrap their wars and their laws in the flag, so they can hardly call it neutral when it is used against them. And some complaints really are about the nation, under every party.
  - id: law-teaches
    side: for
    answer_only: true
    label: what the law teaches
    claim: A ban would deter flag burning and teach respect over time.
    paraphrases:
      - Most people obey the law so there'd be less of it.
      - Laws set norms like they did with drink-driving.
      - Saying people will break it is an argument against every law.
    rebuttals:
      - text: Drink-drivers hope not to be seen, while flag burners want to be. Nearly everyone respects the flag already, and for the remaining few an arrest is the prize.
  - id: johnson-wrong
    side: for
    answer_only: true
    label: the dissenting judges
    claim: The American court ruling that protects flag burning was wrong.
    paraphrases:
      - Texas versus Johnson was only five to four.
      - The founders never meant the First Amendment to cover this.
      - We can just amend the constitution.
    rebuttals:
      - text: Even Justice Scalia, who loathed flag burners, agreed that they could not be punished. Rewriting a charter of freedoms to catch a handful of protesters would honour the flag less than leaving it alone.
  - id: gaps
    side: for
    answer_only: true
    label: gaps in existing law
    claim: Existing public order laws do not deal with flag burning.
    paraphrases:
      - Police can only step in once the fight has started.
      - A littering charge misses the point.
      - A clear rule is better than leaving it to an officer's discretion.
    rebuttals:
      - text: Police can already act against a dangerous fire, a stolen flag or a threat of violence. The only gap is a safe, peaceful protest, and that gap is called freedom.
  - id: johnson
    side: against
    answer_only: true
    label: the Supreme Court ruling
    claim: Courts have ruled that flag burning is protected speech.
    paraphrases:
      - Texas versus Johnson settled this.
      - A ban violates the First Amendment.
      - Even Scalia said that it's constitutional.
    rebuttals:
      - text: That ruling came down to a single vote, and other democracies have decided the opposite. It tells us what one country's law is, and we are debating what the law should be.
  - id: just-cloth
    side: against
    answer_only: true
    label: only a piece of cloth
    claim: A flag is only cloth, and people's rights matter more than objects.
    paraphrases:
      - It's just fabric.
      - You can buy another for a fiver.
      - Treating it as holy is idol worship.
    rebuttals:
      - text: If it were only cloth, nobody would bother to burn it. The protester picks it because he knows what it means to the people watching.
  - id: fought-for-freedom
    side: against
    answer_only: true
    label: what soldiers fought for
    claim: Soldiers fought for freedom, including the freedom to burn the flag.
    paraphrases:
      - They swore an oath to the constitution and not to a banner.
      - Lots of veterans oppose a ban.
      - Vietnam vets protested against the flag themselves.
    rebuttals:
      - text: Soldiers defended the right to speak, vote and dissent, and all of that survives a ban. Ask a widow who was handed that flag at the graveside whether burning it honours him.
  - id: offence
    side: against
    answer_only: true
    label: no right against offence
    claim: Being offended is not a reason to make something a crime.
    paraphrases:
      - Hurt feelings aren't harm.
      - If you don't like it look away.
      - I hate flag burning too but I'd defend the right.
    rebuttals:
      - text: We already forbid jeering at a funeral or defiling a grave, where the only injury is to feelings. An act designed to wound as deeply as possible is more than a passing offence.
  - id: hecklers-veto
    side: against
    answer_only: true
    label: blaming the wrong person
    claim: If onlookers turn violent, the law should punish them and not the protester.
    paraphrases:
      - That's a heckler's veto.
      - Arrest the guy who throws the punch.
      - You're rewarding whoever loses their temper.
    rebuttals:
      - text: I would arrest the man who throws the punch as well. The law has long dealt with deliberate provocation too, because it is better to prevent a riot than to share out the blame afterwards.
  - id: existing-laws
    side: against
    answer_only: true
    label: laws that already exist
    claim: Existing laws already cover dangerous fires and stolen flags.
    paraphrases:
      - Arson and vandalism are illegal anyway.
      - Use the fire code if it's about safety.
      - Incitement to violence is already a crime.
    rebuttals:
      - text: Those laws apply only once the fire spreads or the fight begins, and they treat a flag like a burning bin. None of them recognises the wrong that people actually feel.
  - id: rare
    side: against
    answer_only: true
    label: a rare event
    claim: Flag burning is too rare to need a law.
    paraphrases:
      - When did you last see one burned?
      - It's a solution in search of a problem.
      - Politicians only raise it to stir up a culture war.
    rebuttals:
      - text: One burning now reaches millions of screens within the hour. And if so few people want to do it, the ban costs almost nobody any freedom.
  - id: oppressed
    side: against
    answer_only: true
    label: what the flag means to others
    claim: For some people the flag stands for oppression.
    paraphrases:
      - Indigenous people see it as the banner of their conquerors.
      - It flew over slavery and empire.
      - It doesn't unite everyone so why should they honour it?
    rebuttals:
      - text: A ban asks nobody to salute or to forget. The same flag flew over those who ended those wrongs, and reformers have got furthest by claiming it as their own.
  - id: medium
    side: against
    answer_only: true
    label: the force of the gesture
    claim: Words cannot carry the same message as a burning flag.
    paraphrases:
      - A placard just doesn't have the same impact.
      - The shock is the whole point.
      - The state shouldn't get to choose how I protest.
    rebuttals:
      - text: Smashing a window has more impact than a placard too. You have a right to state any view, and that has never meant a right to whichever method shocks most.
  - id: which-flags
    side: against
    answer_only: true
    label: choosing which flags
    claim: A ban would have to pick which flags deserve protection.
    paraphrases:
      - Could I still burn a Nazi or ISIS flag?
      - What about the Pride flag or the Confederate one?
      - Would Ukrainians be arrested for torching a Russian flag?
    rebuttals:
      - text: The law can name the official flags that it covers, as flag laws around the world do. The banners of parties and terror groups stand for no nation, and would not be on the list.
  - id: disposal
    side: against
    answer_only: true
    label: the same fire
    claim: Worn flags are burned respectfully, so a ban punishes only the opinion.
    paraphrases:
      - The flag code actually says to burn old ones.
      - Scouts and veterans burn flags all the time.
      - Same act with a different thought is thought crime.
    rebuttals:
      - text: The law tells acts apart by their purpose every day. Cremating a body and setting fire to one in the street are both fires, and nobody thinks that they are the same deed.
  - id: answer-it
    side: against
    answer_only: true
    label: answering with speech
    claim: The best answer to a flag burner is to wave your own.
    paraphrases:
      - Fight bad speech with more speech.
      - Social disapproval is punishment enough.
      - Teach patriotism and fix the grievance instead of banning things.
    rebuttals:
      - text: A flag burner is seeking disapproval, so more of it only rewards him. And sending angry patriots to answer him in the street is how the fighting starts.
