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
      - chain: Holocaust denial | + revives | conspiracy myths about Jews | - endanger | Jewish communities
        because: the lie only works if a whole people is secretly plotting
        starts: topic
        ends: good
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
      - chain: Holocaust denial | - discourages | survivors' testimony | + sustains | the victims' memory
        because: those who speak in public are hounded as frauds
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
      - chain: Holocaust denial | + draws in | new recruits | + strengthen | neo-Nazi movements
        because: a pose of just asking questions attracts people whom swastikas would repel
        starts: topic
        ends: bad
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
      - chain: Holocaust denial | - erodes | vigilance | - guards against | future genocide
        because: people who doubt the last extermination will miss the next warning signs
        starts: topic
        ends: bad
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
    paths:
      - chain: Holocaust denial | + spreads | deliberate falsehoods | - poison | public debate
        because: its authors knowingly twist documents and ignore every correction
        starts: topic
        ends: good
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
      - chain: criminalising Holocaust denial | + provides | legal protection | + sustains | Jewish community life
        because: families can call the police instead of facing the lie alone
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
  - id: platforms
    side: for
    label: removal from platforms
    claim: A ban forces platforms and publishers to stop spreading Holocaust denial.
    paraphrases:
      - Tech firms only take it down when the law makes them.
      - Algorithms push this stuff to kids.
      - We shouldn't depend on a billionaire's moderation policy.
    paths:
      - chain: criminalising Holocaust denial | + compels | removal by platforms | + protects | young users
        because: a company that knowingly hosts illegal material can be fined
        starts: motion
        ends: good
    impact: Few people go looking for denial. It finds them in a feed, and taking it out of the feed cuts off the supply of converts.
    example: Facebook allowed Holocaust denial for years while blocking it in countries where it was illegal.
    rebuttals:
      - kind: turn
        text: Platforms that fear fines delete by keyword. They take down the history teacher and the museum's rebuttal along with the lie.
      - kind: shrink
        text: Most large platforms forbid denial already under their own rules. The sites that welcome it are abroad and will ignore our law.
    defence: A company's rules change with its owner. A law stays put, and gives anyone wrongly removed a court to appeal to.
    question: Should it be up to one company's owner whether this lie reaches millions of children?
  - id: organisers
    side: for
    label: stopping the organisers
    claim: A ban lets the state disrupt neo-Nazi groups before they turn violent.
    paraphrases:
      - It takes out the professional deniers who run the movement.
      - Cut off their book sales and conferences.
      - Police can act early instead of waiting for an attack.
    paths:
      - chain: criminalising Holocaust denial | - cuts off | propaganda income | + sustains | neo-Nazi networks
        because: books and speaking tours can no longer be sold openly
        starts: motion
        ends: bad
    impact: A handful of people produce most of this material, and make a living from it. Without them the followers have no events, no funds and no leaders.
    example: Germany jailed Ernst Zündel, who had been one of the largest publishers of denial material.
    rebuttals:
      - kind: deny
        text: The organisers are the people best at staying just inside the law. You will catch the careless and the elderly, while the leaders change their wording.
      - kind: turn
        text: Open meetings and publications show the police who is involved. Close them and the same people gather where nobody is watching.
    defence: A leader who must speak in hints cannot sell the book or fill the hall. Making him cautious is already making him smaller.
    question: Why should anyone be allowed to make a living from selling this lie?
  - id: debate-fails
    side: for
    label: why debate fails
    claim: Open debate cannot defeat deniers, because they do not argue in good faith.
    paraphrases:
      - They've been refuted for decades and carry on.
      - Debating them makes it look like there are two sides.
      - The marketplace of ideas doesn't work on conspiracy theorists.
    paths:
      - chain: tolerating Holocaust denial | + creates | a false controversy | - undermines | historical knowledge
        because: onlookers see two sides arguing and assume that the facts are unsettled
        starts: opposite
        ends: good
    impact: The denier does not need to win. He needs only to leave a listener unsure, and a lie takes seconds to tell and an hour to answer.
    rebuttals:
      - kind: deny
        text: The answer is meant for the audience, and it has worked. Denial is despised in countries that never banned it.
      - kind: turn
        text: A ban lets the denier say that we had no answer. The doubtful listener then hears his claim in private and never hears the reply.
    defence: The proof stays in every library and classroom under my law. All that he loses is the stage on which he poses as its equal.
    question: What new evidence could persuade a man who calls every document a forgery?
  - id: national-duty
    side: for
    label: a debt to the victims
    claim: States that took part in the Holocaust owe its victims a legal guarantee against denial.
    principle: past-wrongs/first
    paraphrases:
      - Germany and Austria have a special responsibility.
      - Never again has to mean something in law.
      - Denial is the last stage of genocide and we owe it to the dead.
    paths:
      - chain: criminalising Holocaust denial | + affirms | national responsibility | + supports | reconciliation
        because: the state binds itself never to let the crime be disowned
        starts: motion
        ends: good
    impact: The killers burned the records and dug up the graves so that nobody would believe it. A country that permits denial lets them finish that work.
    rebuttals:
      - kind: shrink
        text: That may explain a law in Germany or Austria. It gives no reason for one in countries that had no hand in the crime.
      - kind: deny
        text: The debt is paid through restitution, memorials and honest teaching. Jailing a crank costs the state nothing and gives the victims nothing back.
    defence: Officials across Europe drew up the lists, and countries far beyond it turned refugees away. A memorial means little if the dead may be called a fraud beside it.
    question: What is a state's apology worth if it lets people campaign to erase the crime?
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
    paths:
      - chain: criminalising Holocaust denial | + establishes | punishment for opinions | - erodes | freedom of expression
        because: a person can be convicted without threatening or targeting anyone
        starts: motion
        ends: good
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
      - chain: criminalising Holocaust denial | + produces | sensational trials | + spread | the deniers' claims
        because: every defendant gets to recite his case in front of reporters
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
      - chain: answering deniers in public | + spreads | historical knowledge | - weakens | Holocaust denial
        because: every reply puts the documents and testimony before a new audience
        starts: opposite
        ends: bad
      - chain: teaching the evidence | + builds | lasting understanding | + strengthens | resistance to propaganda
        because: pupils who have seen the documents know why the lie is false
        starts: opposite
        ends: good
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
      - chain: criminalising Holocaust denial | + empowers | future censors | - silence | honest historians
        because: the next government can add its own favoured facts to the list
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
      - chain: criminalising Holocaust denial | + encourages | coded antisemitism | + spreads | prejudice
        because: deniers learn to use hints and jokes that no court can punish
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
      - chain: criminalising Holocaust denial | + invites | political bargaining over atrocities | - cheapens | remembrance
        because: each further genocide is listed or ignored to suit an ally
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
  - id: forbidden
    side: against
    label: the lure of forbidden ideas
    claim: Banning denial makes people suspect that there is something to hide.
    paraphrases:
      - It feeds the conspiracy theory.
      - Teenagers are drawn to whatever is forbidden.
      - They'll ask why the truth needs police to protect it.
    paths:
      - chain: criminalising Holocaust denial | + arouses | suspicion of a cover-up | + feeds | conspiracy theories
        because: a doubter sees a claim being punished instead of answered
        starts: motion
        ends: bad
    impact: The Holocaust is among the best-documented events in history. A ban makes it look like a doctrine that cannot survive a question.
    rebuttals:
      - kind: deny
        text: Conspiracy theorists claim a cover-up in countries with no ban at all. Their suspicion does not depend on anything that we do.
      - kind: outweigh
        text: A few contrarians may go looking for what is banned. Far more people will simply never come across it.
    defence: 'The committed believer is lost either way. I care about the curious teenager, to whom you have given the denier''s only true statement: that he is being silenced.'
    question: What do you tell a pupil who asks why this fact needs a prison sentence behind it?
  - id: scholarship
    side: against
    label: honest historical research
    claim: A denial law would frighten honest historians and teachers.
    paraphrases:
      - Where's the line between denial and revising a figure?
      - Words like minimising are far too vague.
      - Scholars will avoid the subject rather than risk a complaint.
    paths:
      - chain: criminalising Holocaust denial | - chills | honest research | + deepens | our knowledge of genocide
        because: any revised finding can be reported to the police as minimising
        starts: motion
        ends: good
    impact: History advances by correcting details. Even a scholar who would be acquitted can lose years and a reputation to the complaint.
    example: Historians showed that the Soviet figure for deaths at Auschwitz was wrong, and the museum corrected it.
    rebuttals:
      - kind: deny
        text: Germany has a strict denial law and some of the finest Holocaust scholarship in the world. Courts can tell a historian from a propagandist.
      - kind: shrink
        text: The offence can require a deliberate public denial of the genocide itself. No honest dispute over a date or a total comes near that.
    defence: Deniers do not stay with the genocide itself, and go to work on the details. Either your law misses them, or it follows them on to the historian's ground.
    question: How far may a scholar revise an estimate before she needs a lawyer?
  - id: existing-law
    side: against
    label: laws that we already have
    claim: Existing laws on incitement and harassment already cover the harmful cases.
    paraphrases:
      - Threats and stirring up hatred are illegal anyway.
      - Prosecute them when they target someone.
      - Britain convicts antisemites without a special denial offence.
    paths:
      - chain: criminalising Holocaust denial | - diverts | police attention | + protects | threatened communities
        because: officers must investigate false opinions as well as real threats
        starts: motion
        ends: good
    impact: Police time is limited. I want it spent on the man threatening a synagogue, under a law that protects every minority alike.
    rebuttals:
      - kind: deny
        text: Incitement laws need proof of threats or of an intent to stir up hatred. The polished denier poses as a researcher precisely to avoid them.
      - kind: turn
        text: Broad hate laws leave everyone guessing what is covered. One narrow offence is clearer, and safer for free speech.
    defence: If you can show no threat, no target and no intent to stir up hatred, then all that is left is a false opinion. That is where the criminal law should stop.
    question: Which denier do you want to jail who has neither threatened, harassed nor incited anybody?
  - id: ignorance
    side: against
    label: punishing the ignorant
    claim: A ban would give criminal records to people who are merely misled.
    paraphrases:
      - Some kid reposts a meme and ends up in court.
      - Many deniers were just never taught the history.
      - Prison will turn a fool into a committed Nazi.
    paths:
      - chain: criminalising Holocaust denial | + brings | criminal records | + entrench | extremist loyalties
        because: repeating a lie found online becomes an offence
        starts: motion
        ends: bad
    impact: A misled eighteen-year-old can be brought round by a teacher or a survivor's testimony. Once he is convicted, the extremists are the only people who will have him.
    rebuttals:
      - kind: shrink
        text: Prosecutors go after persistent propagandists. A foolish first offender can be given a caution and a visit to a memorial.
      - kind: turn
        text: A clear legal line warns the young that this is no edgy joke. Many will stop at that warning who would otherwise have gone deeper.
    defence: The propagandists hide abroad behind false names. The person whom the police can find is the teenager posting under his own.
    question: Who is more likely to change a young man's mind, a history teacher or his cellmate?
  - id: germany
    side: for
    answer_only: true
    label: the German example
    claim: Many democracies ban Holocaust denial and remain free.
    paraphrases:
      - Germany and Austria have done it for decades.
      - France, Belgium and Canada have these laws.
      - The slippery slope never happened there.
    rebuttals:
      - text: 'The slope is real: France went on to legislate on other history, and Poland and Russia have passed memory laws to protect national pride. Meanwhile the far right has grown in Germany and Austria.'
  - id: speech-limits
    side: for
    answer_only: true
    label: existing limits on speech
    claim: Free speech already has limits, and denial belongs outside them.
    paraphrases:
      - We ban libel, fraud and perjury.
      - You can't shout fire in a crowded theatre.
      - No right is absolute.
    rebuttals:
      - text: Libel, fraud and incitement each need a particular victim or an imminent danger. Punishing a general claim about the past because it is false is a different kind of power.
  - id: narrow-law
    side: for
    answer_only: true
    label: a narrowly drawn offence
    claim: The offence can be limited to deliberate public denial.
    paraphrases:
      - Private conversations and real research would be exempt.
      - We'd have to prove intent.
      - My law only covers facts established at Nuremberg.
    rebuttals:
      - text: Draw it that narrowly and every practised denier will step round it with a question or a hint. Then comes the demand to cover minimising and trivialising, and the narrow law is gone.
  - id: unique
    side: for
    answer_only: true
    label: a unique crime
    claim: The Holocaust is exceptional enough to justify a law of its own.
    paraphrases:
      - It's the best documented genocide in history.
      - No other denial is tied to a living Nazi movement.
      - It is a special case so it sets no precedent.
    rebuttals:
      - text: Armenians and Tutsis also face organised denial from people who hate them. A parliament must then either rank their dead lower or keep adding to the list.
  - id: extend
    side: for
    answer_only: true
    label: covering other genocides
    claim: The law can cover the denial of other proven genocides as well.
    paraphrases:
      - Fine, include Rwanda and Srebrenica too.
      - Apply it to anything an international court has ruled on.
      - Not protecting every group is no reason to protect none.
    rebuttals:
      - text: Which atrocities reach a court depends on who won and who has powerful friends. You would have a list of official truths drawn up by diplomacy, and a fight over every addition.
  - id: rising
    side: for
    answer_only: true
    label: rising antisemitism
    claim: Rising antisemitism shows that education alone is not enough.
    paraphrases:
      - Attacks on synagogues are at record levels.
      - Lots of young people think the Holocaust is exaggerated.
      - We've taught it for decades and denial is still growing.
    rebuttals:
      - text: Antisemitism is rising in France and Germany too, where denial has long been a crime. An urgent problem needs something that works, such as guarding synagogues and prosecuting threats.
  - id: tolerance
    side: for
    answer_only: true
    label: tolerating the intolerant
    claim: A democracy must defend itself against those who would destroy it.
    paraphrases:
      - It's Popper's paradox of tolerance.
      - The Nazis used free speech to take power.
      - The Holocaust began with words.
    rebuttals:
      - text: Weimar Germany did prosecute Nazi propagandists and barred Hitler from speaking, and they turned it into publicity. What it failed to punish properly was their violence.
  - id: both
    side: for
    answer_only: true
    label: teaching and banning together
    claim: We can teach the history and ban the lie at the same time.
    paraphrases:
      - It's not education or law, it's both.
      - Germany has compulsory lessons as well as a ban.
      - Schools reach children and the law handles the propagandists.
    rebuttals:
      - text: The ban undermines the lesson. A teacher says to follow the evidence wherever it leads, while the law says that one answer is a crime, and the doubting pupil keeps quiet.
  - id: underground-good
    side: for
    answer_only: true
    label: better off underground
    claim: Driving denial underground is a gain, because fewer people hear it.
    paraphrases:
      - Let them whisper in basements.
      - Deplatforming works and their audiences collapse.
      - Every law gets broken but it still reduces the thing.
    rebuttals:
      - text: Underground now means an app on every teenager's phone. The lie is still one tap away, in a place where nobody will ever post the answer.
  - id: forgotten
    side: for
    answer_only: true
    label: deniers after conviction
    claim: Convicted deniers end up disgraced rather than admired.
    paraphrases:
      - Who sees David Irving as a hero after Austria jailed him?
      - They play the victim whether or not you prosecute.
      - Most people just see a criminal.
    rebuttals:
      - text: Irving was ruined by a libel case that he brought himself, in which historians took his work apart. Jailing him afterwards only made respectable people defend his rights.
  - id: courts-agree
    side: for
    answer_only: true
    label: human rights rulings
    claim: Human rights courts accept that Holocaust denial is not protected speech.
    paraphrases:
      - Strasbourg has upheld these convictions again and again.
      - It counts as an abuse of rights under the Convention.
      - EU law asks member states to punish it.
    rebuttals:
      - text: A court allowing a law does not make it wise. The same European court protected a man who denied the Armenian genocide, which shows how arbitrary the line is.
  - id: fines
    side: for
    answer_only: true
    label: fines rather than prison
    claim: Denial can be punished with fines and education instead of prison.
    paraphrases:
      - Jail would be only for repeat offenders.
      - Send them on a compulsory visit to Auschwitz.
      - It's mainly about sending a message.
    rebuttals:
      - text: A committed denier will refuse the fine and repeat the claim, because he wants the cell. If you only want to send a message, parliament can condemn him without creating a crime.
  - id: slippery
    side: against
    answer_only: true
    label: what gets banned next
    claim: Banning one false belief will lead to banning others.
    paraphrases:
      - What's next, climate denial or flat earthers?
      - It's a slippery slope to a ministry of truth.
      - Who decides which opinions are illegal?
    rebuttals:
      - text: Germany has punished Holocaust denial for decades, and people there still dispute the climate and the shape of the earth. This lie is singled out because it is an attack on a people.
  - id: bans-failed
    side: against
    answer_only: true
    label: the record of bans
    claim: Countries that ban denial have no less antisemitism.
    paraphrases:
      - The AfD is surging in Germany despite the law.
      - France has a ban and Jews are still attacked.
      - America and Britain manage without one.
    rebuttals:
      - text: Those countries passed bans because they had the deeper problem to begin with. Even their far-right parties have to disown open deniers, and that is a line worth holding.
  - id: lipstadt
    side: against
    answer_only: true
    label: the Irving libel trial
    claim: David Irving was destroyed by evidence without any ban.
    paraphrases:
      - Deborah Lipstadt beat him in court and she opposes these laws.
      - Sunlight is the best disinfectant.
      - The libel trial exposed denial better than any prosecution.
    rebuttals:
      - text: Irving was the one who sued, and answering him took a historian years of her life and a fortune in costs. He lost, and went on touring with the same lies.
  - id: offence
    side: against
    answer_only: true
    label: offence and harm
    claim: Being deeply offensive is not enough to make speech a crime.
    paraphrases:
      - There's no right not to be offended.
      - Words aren't violence.
      - I hate what they say but defend their right to say it.
    rebuttals:
      - text: Denial goes beyond hurt feelings. It accuses living Jews of inventing their families' murder for gain, and that is a libel on a whole people.
  - id: social-sanction
    side: against
    answer_only: true
    label: shame instead of prison
    claim: Social disgrace deals with deniers without any need for prosecution.
    paraphrases:
      - They already lose their jobs and reputations.
      - Let platforms and publishers refuse them.
      - Ridicule works better than handcuffs.
    rebuttals:
      - text: Shame does not touch an anonymous account, or a man who earns his living from the lie. Online he finds an audience that rewards him for it.
  - id: fringe
    side: against
    answer_only: true
    label: a tiny fringe
    claim: Holocaust deniers are too few to justify a criminal law.
    paraphrases:
      - It's a handful of cranks nobody listens to.
      - Almost everyone accepts the history.
      - Police have better things to do than chase idiots online.
    rebuttals:
      - text: A handful of cranks can now reach millions of young people who know little of the history. If the producers are so few, the law will be cheap to enforce.
  - id: foreign-sites
    side: against
    answer_only: true
    label: material from abroad
    claim: A national ban cannot reach denial that is published abroad.
    paraphrases:
      - They'll host it in America and use a VPN.
      - You can't police Telegram.
      - Anonymous accounts will never be caught.
    rebuttals:
      - text: The big platforms already block what is illegal in each country, and that is where new audiences are found. I do not need to reach every corner to keep it out of the main street.
  - id: know-them
    side: against
    answer_only: true
    label: knowing who they are
    claim: It is safer to let deniers speak so that we know who they are.
    paraphrases:
      - I'd rather see my enemies in the open.
      - Let them expose themselves.
      - A ban just helps extremist politicians look respectable.
    rebuttals:
      - text: While we are watching them, they are recruiting. Security services track extremists in countries with bans too, without giving them a public stage in return.
  - id: nazi-methods
    side: against
    answer_only: true
    label: censorship as a Nazi method
    claim: Punishing opinions copies the methods of the regime that we condemn.
    paraphrases:
      - The Nazis burned books too.
      - You can't fight fascism with censorship.
      - It's thoughtcrime straight out of Orwell.
    rebuttals:
      - text: The Nazis silenced the truth in order to murder people. An elected parliament and an open court restraining the lie that excuses those murders have nothing in common with that.
  - id: poland
    side: against
    answer_only: true
    label: memory laws abroad
    claim: Governments already abuse memory laws to hide their own crimes.
    paraphrases:
      - Poland made it an offence to blame the nation for Nazi crimes.
      - Russia prosecutes people for mentioning the pact with Hitler.
      - Rwanda uses genocide laws to jail opponents.
    rebuttals:
      - text: Those governments use the law to shield themselves, and would do so whatever we did. A denial law protects the victims of a proven crime, and independent courts can tell the difference.
  - id: sincere
    side: against
    answer_only: true
    label: sincere believers
    claim: A person who sincerely believes a falsehood is not lying and should not be punished.
    paraphrases:
      - You can't make it illegal to be wrong.
      - How would you prove that he knows it's false?
      - A law can't change what someone thinks.
    rebuttals:
      - text: He may think what he likes, since the offence is in publicly spreading it. Sincerity is no excuse for other racist propaganda, and the damage is the same either way.
  - id: weimar
    side: against
    answer_only: true
    label: the Weimar prosecutions
    claim: Speech laws did not stop the Nazis the first time.
    paraphrases:
      - Weimar prosecuted Streicher and Goebbels.
      - Hitler was banned from speaking and used it on posters.
      - Censorship only helped them rise.
    rebuttals:
      - text: Weimar's judges sympathised with the Nazis and let them off lightly, even for an armed coup. Post-war Germany enforced its laws in earnest, and has stayed a democracy ever since.
