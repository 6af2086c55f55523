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
    impact: The person standing next to the flames did not agree to the risk, and in a crush cannot step away.
    rebuttals:
      - kind: shrink
        text: Lighting a dangerous fire in a crowd is already an offence, whatever is burned. Safety gives you no reason for a law about flags.
      - kind: deny
        text: A flag is no more flammable than a banner or an effigy. A ban that ignores those, and covers a flag burned in an empty field, is not aimed at danger.
    defence: Flags are what crowds actually burn, and what opponents rush in to snatch from the flames. General fire rules leave officers arguing about risk until it is too late.
    question: How do you safely burn a sheet of nylon in the middle of a surging crowd?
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
    impact: The powerful have newspapers and lobbyists. Someone with neither can still tell the whole country that it has failed, without hurting anyone.
    example: Sidney Street burned his American flag on hearing that the civil rights activist James Meredith had been shot.
    rebuttals:
      - kind: turn
        text: A burning flag draws attention to the flag, and the injustice is forgotten. Civil rights marchers won people over by carrying it and claiming its promise.
      - kind: shrink
        text: Ignored people can march, strike, occupy and film. No great reform has depended on somebody burning a flag.
    defence: The same flag means protection to one citizen and oppression to another. Those who were ignored when they asked politely are entitled to judge what will be heard.
    question: Why are you angrier about the flag than about what drove someone to burn it?
