format: 1
id: holocaust-denial
motion: We should criminalise Holocaust denial
topic_side: against
same: [We should ban Holocaust denial, We should outlaw Holocaust denial, Holocaust denial should be a crime, Holocaust denial should be illegal, Denying the Holocaust should be a criminal offence, We should ban denying the Holocaust, We should prosecute Holocaust deniers, We should punish Holocaust denial, We support laws against Holocaust denial, Holocaust denial laws do more good than harm]
opposite: [We should decriminalise Holocaust denial, Holocaust denial should be legal, We should repeal Holocaust denial laws, We oppose laws against Holocaust denial, Holocaust denial laws do more harm than good]
author: model-written
points:
  - id: antisemitism
    side: for
    label: denial as antisemitism
    claim: Holocaust denial is a way of stirring up hatred against Jews.
    principle: offensive-speech/second
    paraphrases:
      - Denying the Holocaust is antisemitic hate speech.
      - It accuses Jewish people of inventing their own genocide.
      - This is racism dressed up as history.
      - The hoax conspiracy theory inspires attacks on synagogues.
    paths:
      - chain: Holocaust denial | + spreads | antisemitism | + fuels | violence
        because: calling the genocide a hoax casts its victims as conspirators
        starts: topic
        ends: bad
    impact: Jewish families already pray and go to school behind guards. They bear the risk each time that this lie finds a new believer.
    example: The gunman who attacked the synagogue in Halle began his broadcast by denying the Holocaust.
    rebuttals:
      - kind: shrink
        text: Where denial is used to threaten or incite, the general law can punish it already. A special offence adds only the cases where nobody was incited.
      - kind: deny
        text: People deny the Holocaust because they already hate Jews. Forbid that one lie and they spread the same hatred through a dozen others.
    defence: Denial is built to slip past incitement law, by posing as a calm question about history. Naming it as an offence closes that door.
    question: How could anyone call the Holocaust a hoax without accusing its survivors of a monstrous fraud?
  - id: survivors
    side: for
    label: the dignity of survivors
    claim: Holocaust denial is a fresh cruelty to survivors and their families.
    principle: past-wrongs/first
    paraphrases:
      - It insults the memory of the victims.
      - People who lived through the camps should not be called liars.
      - Denial causes deep pain to their descendants.
      - We owe the murdered some respect.
    paths:
      - chain: Holocaust denial | + prolongs | trauma | - damages | mental health
        because: people who lost whole families are told they made it up
        starts: topic
        ends: good
    impact: Most of the murdered have no grave. The record of what happened is all that their families have, and denial sets out to take that too.
    rebuttals:
      - kind: outweigh
        text: The pain that deniers cause is real, but pain cannot be the test of what may be said. Every grieving people would have an equal claim to silence those who wound it.
      - kind: turn
        text: A prosecution can put survivors in the witness box, to be called liars by the denier's lawyer. That happened at Ernst Zündel's trial in Canada.
    defence: This goes beyond hurt feelings, because it is a libel on real people. Under a denial law the court takes the genocide as proved, so no survivor has to prove it again.
    question: Why should a woman who survived Auschwitz have no remedy against a man who publishes that she invented it?
  - id: nazism
    side: for
    label: the return of Nazism
    claim: Holocaust denial is used to make Nazism respectable again.
    principle: national-security/first
    paraphrases:
      - Neo-Nazis use denial to recruit.
      - Whitewashing Hitler is the first step to repeating his crimes.
      - Never again means stopping fascists early.
      - A democracy has to defend itself against the far right's lies.
    paths:
      - chain: Holocaust denial | + legitimises | Nazism | - threatens | democracy
        because: the death camps are the greatest obstacle to admiring Hitler
        starts: topic
        ends: good
    impact: The memory of where Nazism led is our strongest defence against it. Those who attack the memory are clearing the way for another attempt.
    example: Austria punishes Holocaust denial under the same law that bans reviving the Nazi party.
    rebuttals:
      - kind: deny
        text: Denial laws have not kept extremists down. Germany has one and still has neo-Nazi networks, while fascist parties have got nowhere in Britain without one.
      - kind: turn
        text: A ban on denial makes fascists drop their most repellent claim. It tidies them up for the voters, who would otherwise see them for what they are.
    defence: The countries that passed these laws are the ones where the danger was greatest. The law lets them close the presses and rallies around which a Nazi movement would rebuild.
    question: Why do you think that neo-Nazis work so hard to deny it?
  - id: memory
    side: for
    label: protecting the record
    claim: A ban protects the truth about the Holocaust as the last witnesses die.
    principle: truth/first
    paraphrases:
      - Young people are being misled by denial online.
      - Soon no survivors will be left to tell the story.
      - We must stop history from being rewritten.
      - Making it illegal forces platforms to take the lies down.
    paths:
      - chain: Holocaust denial | + spreads | misinformation | - erodes | historical memory
        because: a slick video can reach a teenager before any history lesson
        starts: topic
        ends: good
    impact: A denier does not have to convince the next generation. He wins if they come away thinking that there are two sides.
    rebuttals:
      - kind: deny
        text: The truth about the Holocaust rests on the killers' own records, the camps and a mass of recorded testimony. None of that dies with the witnesses.
      - kind: turn
        text: Guard a fact with prison and the young will wonder why it needs guarding. You make the best-proved crime in history look like an official doctrine.
    defence: The evidence sits in archives, while the lie arrives in a feed. A law takes it out of that feed, so that the teacher gets there first.
    question: Who answers the denial video that a fourteen-year-old watches alone at midnight?
  - id: no-value
    side: for
    label: lies and free speech
    claim: Free speech does not protect malicious lies about a proven genocide.
    principle: offensive-speech/second
    paraphrases:
      - The Holocaust is a fact and not a matter of opinion.
      - We already punish libel, fraud and perjury.
      - Deniers contribute nothing to real historical debate.
      - There is no right to spread deliberate falsehoods about mass murder.
    impact: We protect speech so that we can find the truth and govern ourselves. Falsifying a genocide serves neither, so society gives up nothing by forbidding it.
    example: The European Court of Human Rights has repeatedly refused to protect Holocaust denial as free expression.
    rebuttals:
      - kind: deny
        text: Many deniers believe their own nonsense, so they are deluded and not lying. Free speech has to include being badly wrong, or it covers only what the state accepts.
      - kind: outweigh
        text: Denial itself is worthless. What matters is the rule that no government may jail people over history, and that rule is worth more than silencing a few cranks.
    defence: Courts separate fact from opinion in every libel case. Someone who campaigns against a mountain of proof, and doctors the sources to do it, has made no honest mistake.
    question: What has Holocaust denial ever added to our knowledge of anything?
  - id: responsibility
    side: for
    label: the state's responsibility
    claim: Outlawing denial shows Jewish citizens that the state will stand by them.
    principle: the-vulnerable/first
    paraphrases:
      - The law sends a message that this is beyond the pale.
      - Countries that took part have a duty to own their past.
      - Germany bans it for good reason.
      - Jewish communities need to know the government is on their side.
    paths:
      - chain: criminalising Holocaust denial | + builds | trust in the state | + supports | social cohesion
        because: a community once abandoned by the law sees it take their side
        starts: motion
        ends: good
    impact: States rounded up their Jewish citizens, or shut the door on those who fled. A promise never to let that be denied is the least that they owe.
    rebuttals:
      - kind: shrink
        text: A state can stand by Jewish citizens with guards, memorials, restitution and teaching. Those do more for them than the occasional trial of a crank.
      - kind: turn
        text: A special denial law hands antisemites their favourite story, that Jews get special treatment. It is Jewish citizens who then face the resentment.
    defence: Antisemites will invent a grievance whatever we do, so they cannot be given a veto. A memorial means little if the state lets people stand beside it and call the dead a fiction.
    question: What is a promise never to forget worth, if the state will do nothing to enforce it?
  - id: free-speech
    side: against
    label: jailing people for beliefs
    claim: Nobody should be jailed for a belief about history, however false and vile.
    principle: offensive-speech/first
    paraphrases:
      - Even Holocaust deniers have freedom of speech.
      - Being wrong or offensive should not be a crime.
      - Punishing opinions is what the Nazis did.
      - The law should step in only for threats and incitement.
    impact: The Holocaust happened, and its deniers deserve contempt. But a right that stops at contemptible people is only a permission, and anyone's can be withdrawn.
    rebuttals:
      - kind: deny
        text: A denial law leaves private belief alone. It punishes publishing a lie that defames a whole people, and defamation has never been protected.
      - kind: outweigh
        text: The denier loses the freedom to tell one lie. His targets gain some safety from a movement that once tried to murder them all.
    defence: A belief that you may never voice is not free. When a denier threatens someone or libels a named person, punish that, as we would anyone.
    question: Is there any other false belief about the past for which you would lock someone up?
  - id: martyrs
    side: against
    label: publicity for deniers
    claim: Prosecution gives Holocaust deniers publicity and the status of martyrs.
    paraphrases:
      - A trial hands them a platform.
      - They will say the government is hiding something.
      - Forbidden ideas attract conspiracy theorists.
      - Jailing cranks turns them into free speech heroes.
    paths:
      - chain: criminalising Holocaust denial | + creates | martyrs | + inspire | extremism
        because: an obscure crank gets a courtroom and national headlines
        starts: motion
        ends: bad
    impact: Deniers have no evidence, so their best recruiting line is that someone wants them silenced. A prosecution makes that one line true.
    example: Ernst Zündel's trials in Canada brought his denial pamphlets national attention.
    rebuttals:
      - kind: shrink
        text: A jailed denier is a hero only to people who were deniers already. Everyone else sees a convicted liar, and publishers and venues drop him.
      - kind: outweigh
        text: A trial gives one denier a week of headlines. The law keeps denial out of bookshops, rallies and feeds all year round.
    defence: The people at risk are those who already distrust authority. To them a conviction is a recommendation, and the material is a search away.
    question: How many people would ever have heard of these deniers without their trials?
  - id: evidence
    side: against
    label: answering with evidence
    claim: Evidence and education defeat Holocaust denial better than punishment does.
    principle: coercion/second
    paraphrases:
      - Let historians demolish the lies in public.
      - The truth does not need a law to protect it.
      - Teach the Holocaust properly in schools instead.
      - Deniers should be debunked and ridiculed rather than arrested.
    paths:
      - chain: open refutation | + spreads | historical knowledge | - weakens | Holocaust denial
        because: answering each false claim puts the proof before the public
        starts: opposite
        ends: bad
    impact: A student who has seen the proof can answer a denier for life. One who knows only that denial is illegal is helpless before the first clever video.
    example: Deborah Lipstadt defeated David Irving's libel suit with historical evidence, and she opposes laws against denial.
    rebuttals:
      - kind: deny
        text: Deniers have been refuted for decades, and they repeat the same claims. What they want from a debate is the appearance that there is one.
      - kind: shrink
        text: Teaching and a ban are not alternatives. Germany teaches the Holocaust thoroughly and prosecutes deniers as well.
    defence: The aim is to convince the audience, and nobody has to share a stage with a denier to do it. A ban muddies that lesson, because he can say that we won by force.
    question: With evidence this overwhelming, why do you need a prison as well?
  - id: official-history
    side: against
    label: official history
    claim: A denial law sets a precedent for governments to dictate history.
    principle: checks-on-power/first
    paraphrases:
      - It is a slippery slope to state-approved truth.
      - Politicians should not decide what happened in the past.
      - Other regimes copy these laws to hide their own crimes.
      - Genuine historians will be afraid to ask hard questions.
    paths:
      - chain: criminalising Holocaust denial | + legitimises | laws about history | - threaten | academic freedom
        because: other governments cite the example to shield their own myths
        starts: motion
        ends: good
    impact: The first such law protects a truth. The next protects a national myth, and the person in the dock is an honest historian.
    example: Under its law against rehabilitating Nazism, Russia convicted a blogger who shared a post saying that the Soviet Union had invaded Poland.
    rebuttals:
      - kind: deny
        text: A denial law covers a crime proved in court and disputed by no serious historian. Germany has had one for decades, and research on the Holocaust thrives there.
      - kind: shrink
        text: Autocrats falsified history long before denial laws existed. They do not need our precedent, and would not stop if we gave it up.
    defence: It is not only autocrats. Poland, a democracy, briefly made it a crime to attribute Nazi crimes to the Polish nation, and its defenders pointed to denial laws.
    question: Once parliament may fix one historical fact by law, what stops it from fixing the next?
  - id: ineffective
    side: against
    label: denial in disguise
    claim: A ban only pushes Holocaust denial into code and hidden forums.
    principle: enforceability/second
    paraphrases:
      - Countries with these laws still have plenty of antisemitism.
      - Deniers will post from foreign websites.
      - It goes underground where no one challenges it.
      - They will hint and say they are just asking questions.
    paths:
      - chain: criminalising Holocaust denial | + creates | echo chambers | + breed | antisemitism
        because: deniers retreat to foreign sites where nobody corrects them
        starts: motion
        ends: bad
    impact: The law catches the clumsy, and trains the rest to insinuate. The state feels that it has acted, while the hatred goes untouched.
    example: France has banned Holocaust denial for decades, and still suffers serious antisemitic violence.
    rebuttals:
      - kind: turn
        text: Denial that has to hide in code has lost what it wanted most, which is to pass as scholarship. A hint means nothing to someone who is not already a believer.
      - kind: shrink
        text: No law ends antisemitism, and some deniers will slip through. A ban still takes them out of lecture halls, bookshops and the big platforms.
    defence: A sly question draws in a newcomer better than a rant does. And historians cannot refute a claim that is never quite made.
    question: Will you prosecute the man who says that he is only asking about the numbers?
  - id: consistency
    side: against
    label: other genocides
    claim: Outlawing denial of one genocide treats the victims of others unequally.
    principle: discrimination/second
    paraphrases:
      - What about denying the Armenian genocide or Stalin's famines?
      - It is a double standard to single out one atrocity.
      - The law would create a hierarchy of suffering.
      - You would have to ban denial of every historical crime.
    paths:
      - chain: criminalising Holocaust denial | + provokes | rivalry over past suffering | - weakens | social cohesion
        because: every bereaved community asks why its dead were left out
        starts: motion
        ends: good
    impact: Either the law tells some survivors that their dead matter less, or parliament ends up voting on every massacre in history.
    rebuttals:
      - kind: deny
        text: A denial law does not rank suffering. It responds to a present danger, since Holocaust denial is the banner of a movement that still attacks Jews today.
      - kind: shrink
        text: If equal treatment is the worry, cover every genocide established by an international court. That argues for a wider law, and not for none.
    defence: Many atrocities never reached a court, because the killers stayed in power. Your list would follow diplomacy, and leave out the victims who have had least justice.
    question: What do you tell an Armenian family who ask why their history may be denied?
