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
    impact: The people who suffer are often believers themselves, such as the woman who questions a marriage rule or the scholar who reads a verse differently.
    example: Saudi Arabia jailed and flogged Raif Badawi for insulting Islam after his blog criticised clerics.
    rebuttals:
      - kind: deny
        text: Reform comes from serious argument, which a blasphemy law can expressly protect. Exposing a corrupt cleric does not require insulting anything sacred.
      - kind: turn
        text: A flood of insults makes believers close ranks behind hardliners. Reformers get a better hearing when a faith does not feel under siege.
    defence: To the guardians of a doctrine, the serious challenge is the most insulting of all. The founders of great faiths were themselves accused of it.
    question: Which religious reformer was not called a blasphemer by somebody?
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
    impact: In the countries where people are most at risk, repeal has no chance of passing. Lower penalties and stricter proof could save them now.
    example: The European Court of Human Rights upheld an Austrian fine for disparaging religious doctrines.
    rebuttals:
      - kind: deny
        text: No drafting can separate abuse of a religion from criticism of it. What is a novel to one reader is a deliberate outrage to another, and the judge must pick a side.
      - kind: turn
        text: A mild blasphemy law in a democracy gives cover to the brutal ones. Their governments point to it whenever they are asked to free a prisoner.
    defence: Courts judge intent and context in every case of harassment or libel. They can tell a novel from a man wiping his boots on a scripture.
    question: What idea is lost if people may say anything about a holy book, but may not publicly defile it?
