format: 1
id: blasphemy
motion: We should abolish blasphemy laws
topic_side: against
same: [We should repeal blasphemy laws, We should decriminalise blasphemy, We should legalise blasphemy, Blasphemy should not be a crime, We should abolish laws against insulting religion, People should be free to insult religion, We support the right to blaspheme, Blasphemy laws do more harm than good, We oppose blasphemy laws, We regret blasphemy laws]
opposite: [We should keep blasphemy laws, We should ban blasphemy, We should criminalise blasphemy, We support blasphemy laws, Insulting religion should be illegal]
author: model-written
points:
  - id: expression
    side: for
    label: freedom to criticise religion
    claim: People must be free to criticise and mock any belief, including religion.
    principle: offensive-speech/first
    paraphrases:
      - Blasphemy laws violate free speech.
      - People have rights and ideas don't.
      - No one has a right not to be offended.
      - Writers and cartoonists should not be jailed for satire about God.
    paths:
      - chain: blasphemy laws | - shut down | open debate | + exposes | false beliefs
        because: doubting a doctrine aloud can bring the police to the door
        starts: topic
        ends: good
    impact: Religions make claims about how all of us should live. If those claims cannot be laughed at, they rule people who never accepted them.
    example: The editor of Gay News was convicted of blasphemous libel in England for publishing a poem.
    rebuttals:
      - kind: deny
        text: A blasphemy law can leave every argument against religion open, and reach only deliberate abuse. You can say that a faith is false without defiling its holy book.
      - kind: outweigh
        text: The mocker loses a joke. The believers lose the assurance that they can live among their neighbours without being publicly humiliated.
    defence: Ridicule is how ordinary people argue with the mighty. A rule that allows only polite criticism lets the criticised decide what is polite.
    question: Why may I mock your politics, but not your theology?
  - id: minorities
    side: for
    label: persecuting minorities
    claim: Blasphemy laws are used to persecute religious minorities and unbelievers.
    principle: freedom-of-religion/first
    paraphrases:
      - They only ever protect the majority faith.
      - Atheists and converts get jailed for stating their views.
      - One religion's creed is another's heresy.
      - Small sects are the ones who end up in court.
    paths:
      - chain: blasphemy laws | + enable | persecution | - destroys | religious freedom
        because: simply stating one creed can amount to denying another
        starts: topic
        ends: good
      - chain: blasphemy laws | + force | unbelievers' silence | + deepens | isolation and fear
        because: explaining why one left a faith can count as insulting it
        starts: topic
        ends: bad
    impact: A member of a small faith has to weigh every word about her own beliefs, while the majority may say what it likes about them.
    example: Asia Bibi, a Christian in Pakistan, spent years on death row for blasphemy before she was acquitted.
    rebuttals:
      - kind: shrink
        text: The persecution comes from laws that favour one faith and carry savage penalties. Protect all faiths alike, with a fine at most, and you have a very different law.
      - kind: turn
        text: Minority faiths are the ones whose scriptures get burned outside their places of worship. Abolition takes a protection from those who most need it.
    defence: The wording may be equal, but the police, the jury and the crowd outside belong to the majority. Its outrage will always be the kind that counts.
    question: How can a law protect every faith, when each denies what another holds sacred?
  - id: mobs
    side: for
    label: encouraging vigilantes
    claim: Blasphemy laws encourage mobs to attack the accused.
    paraphrases:
      - People get lynched over a mere allegation.
      - These laws tell extremists that their rage is justified.
      - Even those acquitted have to flee for their lives.
      - Lawyers and judges in these cases get murdered.
    paths:
      - chain: blasphemy laws | + legitimise | religious outrage | + fuels | mob violence
        because: the state agrees that an insult to faith deserves punishment
        starts: topic
        ends: bad
      - chain: blasphemy laws | + create | marked suspects | + attract | lynch mobs
        because: a police complaint tells the whole town whom to hate
        starts: topic
        ends: bad
    impact: The accusation becomes the sentence. Families flee and whole neighbourhoods burn before any court has heard a word.
    example: Salman Taseer, the governor of Punjab, was murdered by his bodyguard after criticising Pakistan's blasphemy law.
    rebuttals:
      - kind: deny
        text: Fanatics do not wait for a statute. France has no general blasphemy law, and cartoonists were murdered there all the same.
      - kind: turn
        text: A blasphemy law lets the police tell an angry crowd that the courts will deal with it. Abolish it and the crowd concludes that nobody else will act.
    defence: Where there is no such law, the state stands wholly with the victim. Where there is one, the killer can say that he only carried out its judgement.
    question: If these laws calm the crowd, why are people lynched in the countries that enforce them hardest?
  - id: false-accusations
    side: for
    label: false accusations
    claim: Blasphemy is so vague that anyone can use the charge to settle a score.
    principle: fair-trial/first
    paraphrases:
      - Neighbours make up allegations over land and money disputes.
      - Nobody can define what counts as insulting a religion.
      - It is one person's word against another's.
      - Politicians use these charges to destroy their rivals.
    paths:
      - chain: blasphemy laws | + invite | false accusations | + lead to | wrongful convictions
        because: the only evidence needed is what someone claims to have heard
        starts: topic
        ends: bad
      - chain: blasphemy laws | + enable | blackmail | - ruins | innocent lives
        because: the mere threat of a complaint can win any quarrel
        starts: topic
        ends: good
    impact: A quarrel over a debt or a job can end in a cell. Nobody can stay safe by obeying the law, because nobody knows what it forbids.
    example: Jakarta's governor, known as Ahok, was jailed for blasphemy after an edited video of his speech spread during an election campaign.
    rebuttals:
      - kind: shrink
        text: False blasphemy charges can be stopped by requiring proof of intent and a senior prosecutor's consent, and by punishing those who lie.
      - kind: deny
        text: The offence need not be vague. A law can name particular acts, such as publicly burning a scripture, which leave evidence and cannot be done by accident.
    defence: Burned pages can be planted, and have been. And no safeguard helps much when witnesses and judges are afraid to be seen siding with a blasphemer.
    question: How do you prove that you did not say something in a private quarrel?
  - id: secular-state
    side: for
    label: a neutral state
    claim: The state has no business enforcing reverence for a religion.
    principle: religion/second
    paraphrases:
      - Church and state should be separate.
      - Judges should not be ruling on theology.
      - It gives faith a privilege that other beliefs don't get.
      - God does not need the police to defend him.
    paths:
      - chain: blasphemy laws | + entrench | religious privilege | - undermines | equal citizenship
        because: courts must choose which faiths count as sacred
        starts: topic
        ends: good
    impact: Citizens of every faith and none share the same courts. When those courts guard what some hold sacred, the rest live under a religion that they never joined.
    example: Ireland voted by referendum to remove the offence of blasphemy from its constitution.
    rebuttals:
      - kind: deny
        text: A modern blasphemy law takes no view on whether a religion is true. It protects citizens from a certain kind of attack, as the law on defiling graves does.
      - kind: outweigh
        text: In a deeply religious country, most citizens want their law to respect the sacred. Imposing a secular ideal on them is not neutral either.
    defence: To convict, a court must decide which faiths count and what is holy to them. That is theology, and the humanist's deepest convictions get no such guard.
    question: Why should the rules of your religion bind someone who does not believe in it?
  - id: reform
    side: for
    label: silencing reformers
    claim: Blasphemy laws shield religious authorities from challenge and reform.
    principle: checks-on-power/first
    paraphrases:
      - Clerics use them to silence anyone who questions them.
      - Campaigners for women's rights get accused of insulting the faith.
      - Scholars are afraid to reinterpret scripture.
      - Progress has always begun as heresy.
    paths:
      - chain: blasphemy laws | - silence | religious reformers | - challenge | abuse of power
        because: clerics can present criticism of themselves as an attack on God
        starts: topic
        ends: bad
      - chain: blasphemy laws | - deter | whistleblowers | - expose | abuse by clergy
        because: accusing a holy man can be treated as insulting the faith
        starts: topic
        ends: bad
    impact: The people who suffer are often believers themselves, such as the woman who questions a marriage rule or the scholar who reads a verse differently.
    example: Saudi Arabia jailed and flogged Raif Badawi for insulting Islam after his blog criticised clerics.
    rebuttals:
      - kind: deny
        text: Reform comes from serious argument, which a blasphemy law can expressly protect. Exposing a corrupt cleric does not require insulting anything sacred.
      - kind: turn
        text: A flood of insults makes believers close ranks behind hardliners. Reformers get a better hearing when a faith does not feel under siege.
    defence: To the guardians of a doctrine, the serious challenge is the most insulting of all. The founders of great faiths were themselves accused of it.
    question: Which religious reformer was not called a blasphemer by somebody?
  - id: self-censorship
    side: for
    label: frightened writers
    claim: Fear of a blasphemy charge makes writers and teachers censor themselves.
    principle: offensive-speech/first
    paraphrases:
      - There's a chilling effect even if nobody is convicted.
      - Publishers won't touch a book about religion.
      - Academics and artists are too scared to do their work.
    paths:
      - chain: blasphemy laws | + spread | self-censorship | - stifles | art and scholarship
        because: nobody can tell in advance which sentence will offend
        starts: topic
        ends: good
    impact: We can count the trials, but not the histories and novels that were never written. Believers lose those too.
    example: The lecturer Junaid Hafeez was sentenced to death for blasphemy in Pakistan.
    rebuttals:
      - kind: deny
        text: A blasphemy law can exempt serious art and scholarship, as Ireland's did. A historian has nothing to fear from a rule against burning scripture.
      - kind: shrink
        text: Writers on religion are far more afraid of fanatics than of courts. Repealing a statute will not lift that fear.
    defence: An exemption is something that you plead after your arrest. Few authors will gamble years of their life on a judge's taste.
    question: Would you teach a critical history of a scripture if any student could report you for it?
  - id: dissidents
    side: for
    label: a weapon against opponents
    claim: Governments use blasphemy charges to remove their political opponents.
    principle: checks-on-power/first
    paraphrases:
      - Dictators call any criticism an insult to God.
      - Look at what happened to Ahok in Jakarta.
      - Bloggers and activists get locked up under the cover of religion.
    paths:
      - chain: blasphemy laws | - silence | political opponents | + sustain | democracy
        because: few dare to defend someone branded an enemy of God
        starts: topic
        ends: good
    impact: A ruler who jails a critic looks like a tyrant. With this law he can do it and be cheered for his piety.
    example: Jakarta's governor Ahok was jailed for blasphemy after a charge brought during his election campaign.
    rebuttals:
      - kind: deny
        text: A government that wants to jail its critics will use sedition or tax law just as happily. The cure is independent judges.
      - kind: shrink
        text: Abuse by autocrats says little about a democracy. Germany has a law against insulting religion, and its politicians campaign freely.
    defence: A tax charge does not turn your own supporters against you. A blasphemy charge does, which is why rulers prize it.
    question: Who decides what insults God, if not the people in power?
  - id: punishments
    side: for
    label: cruel sentences
    claim: Blasphemy laws inflict ruinous punishments for mere words.
    paraphrases:
      - People are on death row over a Facebook post.
      - You can be flogged or executed for a joke.
      - Years in prison for hurting feelings is totally disproportionate.
    paths:
      - chain: blasphemy laws | + impose | harsh sentences | - destroy | families
        because: judges fear looking soft on an insult to God
        starts: topic
        ends: good
    impact: The offended person goes home to dinner. The speaker loses years of life, and their children lose a parent.
    example: Asia Bibi spent years on death row in Pakistan before she was acquitted.
    rebuttals:
      - kind: deny
        text: A cruel sentence is a reason to change the sentence. Some states maim thieves, and we do not conclude that theft should be legal.
      - kind: shrink
        text: Most countries with a blasphemy law have no death penalty for it, and many seldom go beyond a fine.
    defence: Once the law says that the victim is God, no penalty seems enough. Politicians who try to soften it are called blasphemers themselves.
    question: How many days in a cell is a sentence about a prophet worth?
  - id: example-abroad
    side: for
    label: the example set abroad
    claim: Blasphemy laws in democracies give cover to persecution elsewhere.
    paraphrases:
      - How can we lecture Pakistan while we have the same law?
      - Even unused laws legitimise the brutal ones.
      - Repeal sends a signal to the rest of the world.
    paths:
      - chain: blasphemy laws | - weaken | diplomatic pressure | + protects | prisoners of conscience
        because: a repressive state can point to the same offence in democracies
        starts: topic
        ends: good
    impact: A law that gathers dust here is quoted against someone in a cell abroad. We owe them an ambassador who can speak without blushing.
    rebuttals:
      - kind: deny
        text: States that hang blasphemers are answering to their own streets. Britain repealed its law, and none of them followed.
      - kind: turn
        text: When repeal looks like a Western demand, hardliners abroad cling to blasphemy laws as a badge of independence.
    defence: One repeal will not convert a tyrant. It takes away his easiest answer, and tells reformers in his country that they are right.
    question: How would you ask another state to free a blasphemer while you keep the crime yourself?
  - id: peace
    side: against
    label: keeping the peace
    claim: Blasphemy laws keep the peace between religious communities.
    principle: greater-good/first
    paraphrases:
      - Insulting a religion can spark riots.
      - A multi-faith society needs rules to preserve harmony.
      - These laws prevent sectarian bloodshed.
      - One provocateur can set a whole city alight.
    paths:
      - chain: blasphemy laws | - deter | deliberate provocation | + sparks | sectarian violence
        because: agitators know that defiling a holy thing means arrest
        starts: topic
        ends: bad
      - chain: blasphemy laws | - interrupt | cycles of retaliation | + end in | communal riots
        because: an early arrest stops one insult being answered with another
        starts: topic
        ends: bad
    impact: The provocateur goes home. Those who die in the riot are shopkeepers and passers-by who insulted nobody.
    example: Singapore makes it an offence to deliberately wound religious feelings, in the name of harmony between its faiths.
    rebuttals:
      - kind: turn
        text: Punish blasphemy because people might riot, and you reward rioting. Each community learns that the angrier it gets, the more protection it receives.
      - kind: deny
        text: Peace between faiths does not depend on blasphemy laws. Many diverse countries live calmly without them, while some of the strictest suffer the worst sectarian violence.
    defence: We can punish the rioter and the man who set out to start the riot. Where there is a history of massacres, a government cannot gamble on everyone keeping calm.
    question: Would you let a man burn a holy book outside a place of worship in a city on the edge of a riot?
  - id: dignity
    side: against
    label: the dignity of believers
    claim: Degrading what people hold sacred is an attack on the believers themselves.
    principle: offensive-speech/second
    paraphrases:
      - Blasphemy causes deep hurt to the faithful.
      - Religion is part of who people are.
      - Free speech is no licence to insult someone's God.
      - Worshippers have a right to have their beliefs respected.
    paths:
      - chain: blasphemy laws | - deter | public humiliation | - erodes | human dignity
        because: desecrating a scripture for an audience carries a penalty
        starts: topic
        ends: good
      - chain: blasphemy laws | + affirm | respect for believers | + builds | a sense of belonging
        because: the state treats a wound to faith as a real injury
        starts: topic
        ends: good
    impact: For many people, an insult to their faith cuts deeper than one to their own name or their parents. The law protects reputation, and should not be blind to this.
    rebuttals:
      - kind: deny
        text: A belief is not a person. I can think that your religion is absurd and still defend your every right, just as you may think the same of my unbelief.
      - kind: outweigh
        text: The hurt to believers is real, but they can look away or answer back. The person jailed for blasphemy can do neither.
    defence: Someone who leaves a pig's head at a synagogue or mosque is not debating a belief. He goes for the sacred because it is the surest way to wound the people.
    question: Why should the law protect a person's reputation, but not the thing that they value far above it?
  - id: minority-shield
    side: against
    label: shielding minority faiths
    claim: Blasphemy laws can shield minority faiths from campaigns of contempt.
    principle: the-vulnerable/first
    paraphrases:
      - Bigots attack the religion as a cover for attacking its followers.
      - Burning the Quran is meant to intimidate Muslims.
      - Repeal would give a green light to religious hatred.
      - Mocking a small community's faith is punching down.
    paths:
      - chain: blasphemy laws | - curb | religious vilification | + fuels | discrimination
        because: bigots cannot escape by saying they only attacked a book
        starts: topic
        ends: bad
      - chain: blasphemy laws | + give a voice to | small congregations | + enrich | religious diversity
        because: a group with no newspaper can still go to court
        starts: topic
        ends: good
    impact: A large church can shrug off ridicule. A small community that sees its scripture burned under police guard hears that it is not wanted.
    example: Denmark repealed its blasphemy law, and later outlawed desecrating holy texts after a wave of Quran burnings.
    rebuttals:
      - kind: turn
        text: In practice, minority faiths are the usual defendants in blasphemy cases. You are offering them as a shield the weapon most often used against them.
      - kind: shrink
        text: Laws on threats, harassment and incitement protect believers as people. They can deal with a campaign against a minority without putting any doctrine beyond ridicule.
    defence: Incitement laws miss the agitator who is careful to name only the prophet or the book. Everyone knows who his target is, and he walks free.
    question: What protects a small congregation from a man who burns its scripture across the road every week?
  - id: community-values
    side: against
    label: a society's own values
    claim: A religious society is entitled to protect what it holds sacred.
    principle: democratic-legitimacy/first
    paraphrases:
      - Most people in those countries want blasphemy laws.
      - Abolition imposes Western secular values.
      - Faith is the moral foundation of the nation.
      - Every culture has taboos that it backs with law.
    paths:
      - chain: blasphemy laws | + uphold | shared values | + strengthen | social cohesion
        because: citizens see their deepest commitments honoured by the state
        starts: topic
        ends: good
      - chain: abolishing blasphemy laws | - overrides | the popular will | + sustains | trust in government
        because: most voters in devout countries want holy things protected
        starts: motion
        ends: good
    impact: Secular countries guard their own sacred things, from flags to war graves. Denying that to devout ones tells their people that their values do not count.
    rebuttals:
      - kind: outweigh
        text: A majority may honour its faith however it likes, but it may not jail those who do not. Freedom of conscience exists for the person who is outvoted.
      - kind: deny
        text: You cannot know what a society holds sacred while doubting it is a crime. The people who fight blasphemy laws are that society's own citizens, and often believers.
    defence: Nobody is made to believe or to worship. Every country sets some standard of public decency, and it is the people who live there who should set it.
    question: If a secular country may punish insults to its flag, why may a devout one not punish insults to its faith?
  - id: vigilantes
    side: against
    label: courts instead of mobs
    claim: Without blasphemy laws, outraged people would take punishment into their own hands.
    paraphrases:
      - Repeal would lead to vigilante justice.
      - Offended believers need a legal outlet.
      - Better a trial than a lynching.
      - Scrapping the law would cause a backlash that helps extremists.
    paths:
      - chain: abolishing blasphemy laws | + risks | vigilante justice | - undermines | the rule of law
        because: the anger remains when the lawful way to complain has gone
        starts: motion
        ends: good
      - chain: blasphemy laws | + provide | a lawful remedy | - heads off | private revenge
        because: an angry crowd can be told to wait for the judge
        starts: topic
        ends: bad
    impact: A court hears evidence, and it can acquit. A mob does neither, and repeal lets extremists pose as the faith's only defenders.
    rebuttals:
      - kind: deny
        text: Blasphemy laws do not satisfy vigilantes. Accused people have been dragged from police stations and killed, and others murdered after being acquitted.
      - kind: outweigh
        text: If people threaten to kill over words, the state's duty is to stop them. Jailing their target for them is a surrender, however orderly it looks.
    defence: No law satisfies a fanatic, but he needs a crowd. Ordinary believers stay at home if they trust that a court will hear the complaint.
    question: On the day after repeal, what does a lone police officer say to the crowd at the door?
  - id: narrow-law
    side: against
    label: narrowing the offence
    claim: Blasphemy laws can be narrowed to deliberate abuse without being abolished.
    principle: fixable/first
    paraphrases:
      - Reform the law and get rid of the harsh penalties.
      - Allow honest criticism and punish only gratuitous insults.
      - Make it cover all religions equally.
      - The problem is misuse, so add safeguards.
    paths:
      - chain: narrowing blasphemy laws | - prevents | malicious prosecutions | - undermine | justice
        because: accusers must prove a public act and an intent to wound
        starts: opposite
        ends: good
      - chain: narrowing blasphemy laws | + protects | honest criticism | + enriches | public debate
        because: a statute can exempt scholarship and art in plain words
        starts: opposite
        ends: good
    impact: In the countries where people are most at risk, repeal has no chance of passing. Lower penalties and stricter proof could save them now.
    example: The European Court of Human Rights upheld an Austrian fine for disparaging religious doctrines.
    rebuttals:
      - kind: deny
        text: No drafting can separate abuse of a religion from criticism of it. What is a novel to one reader is a deliberate outrage to another, and the judge must pick a side.
      - kind: turn
        text: A mild blasphemy law in a democracy gives cover to the brutal ones. Their governments point to it whenever they are asked to free a prisoner.
    defence: Courts judge intent and context in every case of harassment or libel. They can tell a novel from a man wiping his boots on a scripture.
    question: What idea is lost if people may say anything about a holy book, but may not publicly defile it?
  - id: security
    side: against
    label: threats to national security
    claim: Public desecration exposes a whole country to attacks and reprisals.
    principle: greater-good/first
    paraphrases:
      - Sweden's embassy was stormed after the Quran burnings.
      - One provocateur can trigger boycotts and terror threats.
      - It wrecks our relations with other countries.
    paths:
      - chain: blasphemy laws | - prevent | staged desecrations | + provoke | attacks on citizens abroad
        because: police can step in before the cameras start rolling
        starts: topic
        ends: bad
    impact: The man with the lighter gets a police guard. The embassy clerk and the tourist carry the risk that he created.
    example: Denmark repealed its blasphemy law, then outlawed the desecration of scriptures after a wave of Quran burnings.
    rebuttals:
      - kind: turn
        text: Change your law under threat and you teach every extremist that threats work. The next demand will follow.
      - kind: outweigh
        text: Foreign crowds should not decide what our citizens may say. A free country guards its embassies and keeps its freedoms.
    defence: We restrict many acts that endanger the country. Burning a book says nothing that could not be said in words, so we give up very little.
    question: Why should one man's stunt be allowed to put thousands of his fellow citizens in danger?
  - id: alienation
    side: against
    label: alienated believers
    claim: Letting a faith be abused freely pushes its followers towards extremists.
    paraphrases:
      - Recruiters love it when the state shrugs at insults to the Prophet.
      - Young believers feel that the country is against them.
      - It undermines integration and fuels radicalisation.
    paths:
      - chain: abolishing blasphemy laws | + deepens | believers' alienation | + feeds | extremism
        because: the devout see police guarding those who defile their scripture
        starts: motion
        ends: bad
    impact: Moderate leaders have spent years telling the young to trust the law. You would leave them with nothing to show for it.
    rebuttals:
      - kind: turn
        text: Extremists grow by hunting blasphemers, as they have in Pakistan. The law hands them their cause and their rallies.
      - kind: deny
        text: Most believers meet an insult with a shrug or an argument. It is unfair to treat them as one cartoon away from violence.
    defence: Most will never turn violent, and they will still withdraw from a state that seems to despise them. A recruiter needs only a few.
    question: What should an imam say to a young man who asks why the law will do nothing?
  - id: civil-debate
    side: against
    label: civil argument about religion
    claim: A limit on insult makes honest debate about religion easier.
    principle: offensive-speech/second
    paraphrases:
      - Mockery just makes people dig in.
      - You can criticise a faith without spitting on it.
      - Interfaith dialogue needs basic respect.
    paths:
      - chain: blasphemy laws | + encourage | civil argument | + builds | mutual understanding
        because: critics have to offer reasons instead of abuse
        starts: topic
        ends: good
    impact: A believer who is jeered at stops listening. The doubter with a serious question is then mistaken for one more bully.
    rebuttals:
      - kind: deny
        text: Nobody debates freely when the other side can call the police. To the devout, the politest denial can be the deepest insult.
      - kind: turn
        text: Ridicule has always been how ordinary people answer the pulpit. Allow only scholarly objections and you allow only scholars to object.
    defence: Parliaments forbid insults and still argue about everything. A rule on manner leaves every opinion open.
    question: What truth about religion can be expressed only by defiling its holy things?
  - id: worship
    side: against
    label: worshipping in peace
    claim: Believers need protection from abuse in order to practise their faith freely.
    paraphrases:
      - Freedom of religion is a right too.
      - People shouldn't have to walk past a burning Quran to pray.
      - Stunts in churches and outside mosques intimidate worshippers.
    paths:
      - chain: blasphemy laws | - deter | stunts at holy places | - disrupt | peaceful worship
        because: profaning an altar or a prayer hall brings a criminal charge
        starts: topic
        ends: good
    impact: A family that stays away from prayers to spare its children the spectacle has lost a freedom, just as surely as by a ban.
    example: The European Court of Human Rights upheld an Austrian conviction for disparaging religion.
    rebuttals:
      - kind: deny
        text: Religious freedom is the right to worship. It has never been a right to have other people admire what you worship.
      - kind: shrink
        text: Intimidating a congregation is already harassment, and invading a church is trespass. Neither needs a law that protects doctrine.
    defence: A careful provocateur stands on public ground and threatens nobody by name. Harassment law misses him, and the congregation gets his message.
    question: How free is worship when the price of attending is to watch your scripture burn?
  - id: hate-laws
    side: for
    answer_only: true
    label: hate speech laws instead
    claim: Laws against hatred and incitement already protect believers.
    paraphrases:
      - Protect people, not ideas.
      - Threats and harassment would still be illegal.
      - Religions don't have rights, humans do.
    rebuttals:
      - text: A bigot soon learns to aim at the prophet and the book, knowing exactly whom he will hit. Hate speech law calls that criticism of ideas and lets him carry on.
  - id: no-right-unoffended
    side: for
    answer_only: true
    label: being offended
    claim: No believer has a right to be spared offence.
    paraphrases:
      - Hurt feelings aren't real harm.
      - If you don't like the cartoon don't look at it.
      - Offence is subjective, anything can upset somebody.
    rebuttals:
      - text: I am not asking to punish whatever upsets someone. Deliberately defiling what a community holds holy is meant to degrade them, and we already treat defiling a grave that way.
  - id: violent-veto
    side: for
    answer_only: true
    label: rewarding violence
    claim: Banning speech to prevent riots rewards the rioters.
    paraphrases:
      - That's a heckler's veto.
      - Arrest the people throwing stones, not the cartoonist.
      - You're blaming the victim for the violence.
    rebuttals:
      - text: I would arrest the rioter and also the man who set out to start the riot. The law has long punished provoking a breach of the peace without excusing those who break it.
  - id: repealed
    side: for
    answer_only: true
    label: countries that repealed
    claim: Countries that abolished blasphemy laws have stayed peaceful.
    paraphrases:
      - Ireland voted it out and nothing happened.
      - England scrapped it in 2008.
      - Canada and New Zealand got rid of theirs with no riots.
    rebuttals:
      - text: Those were largely secular countries burying laws that they had stopped using. That tells us little about a place where faith is central and a rumour can start a riot.
  - id: god-needs-none
    side: for
    answer_only: true
    label: a faith's own strength
    claim: A strong faith does not need police protection.
    paraphrases:
      - God can look after himself.
      - If your religion is true it can survive a joke.
      - Answer bad speech with more speech.
    rebuttals:
      - text: God needs no protection, and the law is not there for his sake. It is for the people who are humiliated, and for the street that they must share with their tormentors.
  - id: pakistan
    side: for
    answer_only: true
    label: the case of Pakistan
    claim: Pakistan shows where blasphemy laws lead.
    paraphrases:
      - Look at Asia Bibi.
      - Salman Taseer was shot just for criticising the law.
      - Nigeria and Iran show how horrific these laws get.
    rebuttals:
      - text: I condemn those laws, with their death sentences and their contempt for evidence. Austria and Germany punish insults to religion with nothing like that result, so the design matters.
  - id: human-rights
    side: for
    answer_only: true
    label: international human rights
    claim: Blasphemy laws conflict with international human rights standards.
    paraphrases:
      - The UN says they breach free expression.
      - Article 19 protects this speech.
      - Amnesty wants them all repealed.
    rebuttals:
      - text: The same treaties allow limits on speech for public order and the rights of others. Europe's human rights court has upheld convictions for insulting religion on that very ground.
  - id: heretics
    side: for
    answer_only: true
    label: yesterday's heretics
    claim: Many great advances were once condemned as blasphemy.
    paraphrases:
      - Galileo was put on trial by the Church.
      - Jesus himself was accused of blasphemy.
      - Darwin would have been jailed under your law.
    rebuttals:
      - text: Those were people with a case to make, and I would protect anyone who makes one. Leaving a pig's head at a mosque has never advanced human knowledge.
  - id: cannot-narrow
    side: for
    answer_only: true
    label: the limits of reform
    claim: No blasphemy law can be drawn narrowly enough to be safe.
    paraphrases:
      - Who decides where criticism ends and insult begins?
      - Safeguards get ignored when a crowd is outside the court.
      - You can't prove intent to offend.
    rebuttals:
      - text: Courts draw such lines daily in libel and harassment, and judge intent in almost every crime. A hard border does not mean that there are no clear cases.
  - id: special-treatment
    side: for
    answer_only: true
    label: special treatment for religion
    claim: Religious beliefs deserve no more protection than other beliefs.
    paraphrases:
      - I can mock socialism so why not Christianity?
      - Atheists get insulted all the time and have no law.
      - Preachers can say I'm going to hell but I can't answer back.
    rebuttals:
      - text: Faith is usually bound up with a person's family, ancestry and dead, as a party manifesto is not. If unbelievers are abused in the same way, extend the protection, as Germany does.
  - id: outdated
    side: for
    answer_only: true
    label: an outdated offence
    claim: Blasphemy laws belong to an age that has passed.
    paraphrases:
      - It's a medieval relic.
      - Hardly anyone is religious now.
      - They're never used, so why keep them?
    rebuttals:
      - text: Most of the world is still religious, and an insult now reaches all of it within an hour. A law that is seldom needed may be a law that is deterring well.
  - id: publicity
    side: for
    answer_only: true
    label: publicity for the insult
    claim: Prosecuting blasphemy only spreads the insult further.
    paraphrases:
      - It's the Streisand effect.
      - You turn trolls into free speech martyrs.
      - You can't censor the internet anyway.
    rebuttals:
      - text: A provocateur gets his audience from repeating the stunt every weekend under police guard. One dull court case ends the series.
  - id: speech-has-limits
    side: against
    answer_only: true
    label: limits on speech
    claim: Free speech has limits, and blasphemy can be one of them.
    paraphrases:
      - We already ban libel and incitement.
      - You can't shout fire in a crowded theatre.
      - Rights come with responsibilities.
    rebuttals:
      - text: The limits that we accept protect living people from lies, threats and injury. A blasphemy law protects a doctrine from disrespect, and doctrines are what free speech is for.
  - id: holocaust-denial
    side: against
    answer_only: true
    label: other protected subjects
    claim: We protect other sacred things by law, so why not religion?
    paraphrases:
      - Holocaust denial is illegal in Germany.
      - You can be arrested for burning a flag or defacing a war memorial.
      - Racist slurs are banned but insulting my faith is fine?
    rebuttals:
      - text: A religion makes claims about how all of us must live, so all of us must be free to scorn them. That is not true of somebody's race or somebody's dead.
  - id: charlie-hebdo
    side: against
    answer_only: true
    label: the cartoon killings
    claim: The cartoon controversies show that blasphemy costs lives.
    paraphrases:
      - Look at Charlie Hebdo.
      - The Danish cartoons set off riots worldwide.
      - The Satanic Verses got people killed.
    rebuttals:
      - text: Those people died because killers believed that blasphemy deserves punishment. I will not answer murder by writing the murderers' complaint into law.
  - id: mild-penalty
    side: against
    answer_only: true
    label: modest penalties
    claim: A blasphemy law can carry only a modest penalty.
    paraphrases:
      - I'm defending fines, not executions.
      - Nobody on my side wants Pakistan's version.
      - Community service would be enough.
    rebuttals:
      - text: Even a fine means a public trial that names someone as a blasphemer. That label can cost a job or a life, whatever the judge hands down.
  - id: all-faiths
    side: against
    answer_only: true
    label: protecting every faith
    claim: A blasphemy law can protect all faiths equally.
    paraphrases:
      - It would cover Hindus, Muslims and Christians alike.
      - India's law applies to every religion.
      - Extend it to minorities instead of scrapping it.
    rebuttals:
      - text: Faiths contradict each other, so one's creed is another's blasphemy. A law that covers all of them will be enforced for whichever can bring the largest crowd.
  - id: western-values
    side: against
    answer_only: true
    label: imposing Western values
    claim: Demanding abolition imposes Western secularism on religious societies.
    paraphrases:
      - This is cultural imperialism.
      - Not every country has to be like France.
      - Outsiders don't understand what faith means here.
    rebuttals:
      - text: The people jailed under these laws are Pakistanis, Nigerians and Indonesians, and so are the lawyers fighting for them. Their culture belongs to them as much as to their accusers.
  - id: europe-keeps
    side: against
    answer_only: true
    label: democracies that keep them
    claim: Free democracies keep laws against insulting religion without becoming tyrannies.
    paraphrases:
      - Germany and Austria still have them.
      - Finland has one and it's one of the freest countries.
      - Denmark brought its ban back.
    rebuttals:
      - text: Those countries are free to the extent that they leave the law unused. When it is used, someone is still convicted for disrespecting a belief, and a harsher government can use it more.
  - id: hate-law-gap
    side: against
    answer_only: true
    label: gaps in hate law
    claim: Hate speech laws do not cover attacks on sacred things.
    paraphrases:
      - Burning a Quran isn't incitement so it goes unpunished.
      - Racists just say they're criticising Islam.
      - The bar for stirring up hatred is far too high.
    rebuttals:
      - text: When an act threatens people or stirs up hatred against them, hate law can reach it. What remains is contempt for a belief, and that gap is there on purpose.
  - id: no-value
    side: against
    answer_only: true
    label: worthless insults
    claim: Deliberate blasphemy adds nothing of value to public debate.
    paraphrases:
      - Why would anyone need to burn a holy book?
      - It's just trolling.
      - You lose nothing by being polite.
    rebuttals:
      - text: To a woman who was beaten in the name of a book, tearing it up may be the plainest thing that she can say. I would not let officials decide whose anger has value.
  - id: mobs-anyway
    side: against
    answer_only: true
    label: mobs without the law
    claim: Mob violence comes from intolerance and would outlast any repeal.
    paraphrases:
      - The law doesn't lynch anyone.
      - France has no blasphemy law and still had attacks.
      - Fix policing and attitudes first.
    rebuttals:
      - text: Attitudes are taught, and a statute is a powerful teacher. Accusations and killings in Pakistan multiplied after its law was made harsher.
  - id: rarely-used
    side: against
    answer_only: true
    label: a rarely used deterrent
    claim: Blasphemy laws are mostly symbolic and rarely put anyone in prison.
    paraphrases:
      - There's hardly ever a prosecution.
      - It just sets a standard of respect.
      - Why bother repealing something harmless?
    rebuttals:
      - text: A sleeping law can be woken by a single complaint. England's lay unused for half a century, and then it convicted an editor over a poem.
  - id: sin
    side: against
    answer_only: true
    label: a duty to God
    claim: Blasphemy is a grave sin that the law should condemn.
    paraphrases:
      - God's name must be honoured.
      - Scripture forbids it.
      - A society that respects nothing holy loses its morals.
    rebuttals:
      - text: You are free to hold it a sin and to preach against it. Your neighbour does not share your faith, and reverence forced from him by the police honours nobody.
