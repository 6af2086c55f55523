format: 1
id: juries
motion: We should abolish trial by jury
topic_side: against
same: [We should abolish juries, We should abolish jury trials, We should abolish the jury system, We should replace juries with judges, We should end trial by jury, Judges rather than juries should decide criminal cases, Juries do more harm than good, Trial by jury does more harm than good, We oppose trial by jury, We regret the jury system]
opposite: [We should keep trial by jury, We support the jury system, Juries do more good than harm, We should protect the right to a jury trial]
author: model-written
points:
  - id: expertise
    side: for
    label: complex evidence
    claim: Untrained jurors cannot reliably judge complex evidence.
    paraphrases:
      - Ordinary people do not understand DNA statistics or fraud accounts.
      - Verdicts should be left to legal professionals.
      - Jurors get confused by the law and the judge's directions.
      - You would not pick twelve strangers to do your surgery.
    paths:
      - chain: juries | + make | errors of reasoning | + cause | wrongful convictions
        because: novices must choose between rival experts after one hearing
        starts: topic
        ends: bad
      - chain: juries | - deter | complex fraud prosecutions | + protect | ordinary savers
        because: prosecutors doubt that novices can follow months of accounts
        starts: topic
        ends: good
    impact: An innocent person can lose years to a misunderstood statistic, and a fraudster can go free by making the case too tangled to follow.
    rebuttals:
      - kind: shrink
        text: Most trials turn on who is lying, and a law degree is no help with that. A few technical cases cannot justify ending juries for all the rest.
      - kind: deny
        text: Judges are not scientists or accountants either. Twelve people pool more kinds of knowledge than one lawyer has.
    defence: A judge meets the same kinds of evidence year after year, and can be trained in its traps. Every jury meets them for the first time.
    question: How would you ever find out that a jury had misunderstood the forensic evidence?
  - id: prejudice
    side: for
    label: prejudice among jurors
    claim: Jurors bring their prejudices into the verdict.
    principle: discrimination/second
    paraphrases:
      - Racist juries convict people for the colour of their skin.
      - Myths about rape victims let attackers walk free.
      - They judge the defendant on looks and accent.
      - Nobody checks the biases of people picked off the street.
    paths:
      - chain: juries | + let in | prejudice | - undermines | equal justice
        because: nobody can challenge a stereotype voiced behind a closed door
        starts: topic
        ends: good
      - chain: juries | + reward | a respectable appearance | - distorts | fair judgement
        because: accent and clothes weigh heavily with people new to a courtroom
        starts: topic
        ends: good
    impact: The unpopular defendant and the disbelieved victim most need a fair hearing, and they are the least likely to get one.
    example: An all-white jury in Mississippi acquitted the men who murdered Emmett Till.
    rebuttals:
      - kind: turn
        text: A prejudiced juror has to persuade a room full of others. A prejudiced judge has to persuade nobody, and hears another case tomorrow.
      - kind: shrink
        text: The most notorious prejudiced verdicts came from juries that shut minorities out. The cure is to draw jurors from everyone.
    defence: Numbers cannot cancel a prejudice that the whole town shares. A judge has a record that can be examined, and a biased one can be removed.
    question: What protects a defendant when most of the jury shares the same prejudice?
  - id: reasons
    side: for
    label: verdicts without reasons
    claim: Nobody should be convicted without being told the reasons.
    principle: transparency/first
    paraphrases:
      - Juries never have to explain their decisions.
      - The jury room is a black box.
      - A judge writes a judgment that you can appeal against.
      - Secret deliberations mean there is no accountability.
    paths:
      - chain: juries | + deliver | unexplained verdicts | - frustrate | appeals
        because: jurors decide in secret and announce only guilty or not guilty
        starts: topic
        ends: good
      - chain: juries | + conceal | faulty reasoning | + leads to | wrongful convictions
        because: nobody may ask what was said behind the closed door
        starts: topic
        ends: bad
    impact: A person can be sent to prison for life with less explanation than comes with a refused planning application.
    example: An English murder conviction was quashed after it emerged that jurors had consulted a ouija board at their hotel.
    rebuttals:
      - kind: shrink
        text: The evidence and the judge's directions are all on the record. A convicted person knows what the jury must have found, and can appeal against it.
      - kind: deny
        text: Written reasons show how well a judge writes. A hunch can be dressed in careful language that makes it harder to overturn.
    defence: The directions show what the jury was told to do, and never what it did. Having to write each step down exposes the one that does not follow.
    question: How do you appeal against reasoning that you are not allowed to see?
  - id: delay
    side: for
    label: court delays
    claim: Jury trials are so slow that justice is delayed for years.
    principle: fair-trial/second
    paraphrases:
      - Judges alone could clear the court backlog.
      - Juries cost a fortune in time and money.
      - Hung juries force expensive retrials.
      - Victims wait and wait for their day in court.
    paths:
      - chain: juries | + add to | court backlogs | - hold up | justice for victims
        because: every rule and document must be explained aloud to newcomers
        starts: topic
        ends: good
      - chain: juries | + cause | retrials | - exhaust | victims and witnesses
        because: a split vote or one juror's misconduct can sink a whole case
        starts: topic
        ends: good
    impact: While the list grows, witnesses forget, victims give up, and people who will be acquitted sit in cells.
    rebuttals:
      - kind: deny
        text: Backlogs come from closed courtrooms and too few lawyers. A judge sitting alone must also stop to write a judgment, which eats the time saved.
      - kind: outweigh
        text: A jury adds days to a trial, and a wrong verdict takes decades from a life. Speed is the wrong thing to buy with that safeguard.
    defence: At any level of funding, a court gets through more cases without choosing jurors, sending them out and retrying their deadlocks.
    question: How long should an innocent person wait in a cell for a jury to be available?
  - id: swayed
    side: for
    label: headlines and theatrics
    claim: Jurors are swayed by emotion and publicity rather than evidence.
    paraphrases:
      - The most charming lawyer wins the jury over.
      - They look up the case online and read social media.
      - Press coverage makes a fair jury impossible in famous cases.
      - A tearful performance counts for more than the facts.
    paths:
      - chain: juries | + reward | courtroom theatrics | - obscure | the truth
        because: first-time listeners have never seen an advocate's tricks before
        starts: topic
        ends: good
      - chain: juries | + let in | online rumour | - undermines | fair trials
        because: anyone can look up the defendant on the bus home
        starts: topic
        ends: good
    impact: The rich can hire the best performer, while someone the papers have already condemned starts the trial halfway to prison.
    rebuttals:
      - kind: turn
        text: Judges read the news too, and they see the evidence that they rule inadmissible. A jury is the only decider that can be kept from it.
      - kind: shrink
        text: Very few trials get any publicity, and both sides have an advocate. Days of evidence outweigh a headline or a fine speech.
    defence: A judge has heard every flourish many times, and must rest the verdict on evidence that can be cited. A juror can simply go with a feeling.
    question: If jurors follow only the evidence, why do wealthy defendants pay for jury consultants?
  - id: burden
    side: for
    label: the burden on jurors
    claim: Jury service forces heavy costs on people who never chose it.
    principle: greater-good/second
    paraphrases:
      - People lose weeks of pay on jury duty.
      - Jurors are traumatised by gruesome evidence.
      - They can be threatened by the defendant's gang.
      - Reluctant conscripts just want to finish and go home.
    paths:
      - chain: juries | + impose | lost earnings | + cause | financial hardship
        because: people are ordered away from work for a token allowance
        starts: topic
        ends: bad
      - chain: juries | + spread | lasting trauma | - damages | mental health
        because: people with no preparation must study pictures of terrible crimes
        starts: topic
        ends: good
    impact: A self-employed carer can lose her clients, spend weeks looking at pictures of a murder, and be sent home to cope alone.
    rebuttals:
      - kind: shrink
        text: Most jurors serve briefly, perhaps once in their lives. Proper pay and counselling would meet the hard cases.
      - kind: outweigh
        text: A few weeks of jury service is a fair price for knowing that you would have a jury yourself if you were ever accused.
    defence: No allowance removes the nightmares, or the fear of a defendant's friends. Judges choose that work and are protected in it.
    question: Would you want your fate decided by someone who is losing money every hour they deliberate?
  - id: intimidation
    side: for
    label: threats to jurors
    claim: Jurors are easy for dangerous defendants to threaten or bribe.
    paraphrases:
      - Gangs nobble juries.
      - They go home on the bus with no protection.
      - That's why Northern Ireland used Diplock courts.
    paths:
      - chain: juries | + invite | intimidation | + shields | organised crime
        because: ordinary people go home unguarded after each day in court
        starts: topic
        ends: bad
    impact: The more frightening the defendant, the better his chance of walking free. A shop assistant should not have to be that brave.
    example: Ireland tries some gangland and terrorist cases without a jury, for fear of intimidation.
    rebuttals:
      - kind: turn
        text: A jury is twelve strangers who are unknown until the trial begins. One judge with a known name and address is a far easier target.
      - kind: shrink
        text: Tampering is rare, and courts can hide jurors' names or sit without them in that one case. It is no reason to deny everyone else a jury.
    defence: The state can guard a few judges for life. It cannot guard every juror, and a gang needs to frighten only a few to block a verdict.
    question: Would you vote to convict a gang leader whose friends had watched you walk to your car?
  - id: sexual-offences
    side: for
    label: myths in rape trials
    claim: Juries fail victims of sexual violence by believing myths about rape.
    principle: discrimination/second
    paraphrases:
      - Jurors ask why she didn't fight back.
      - Rape conviction rates are a disgrace.
      - They judge what the victim was wearing or drinking.
    paths:
      - chain: juries | + rely on | myths about rape | - deny | justice for victims
        because: few people know that a terrified person often freezes
        starts: topic
        ends: good
    impact: Prosecutors drop the cases that they expect a jury to doubt, and victims learn that there is little point in coming forward.
    rebuttals:
      - kind: deny
        text: Most rape cases collapse long before any jury hears them. The failure lies with investigations, and juries often convict when a case does reach them.
      - kind: shrink
        text: Judges have made some notorious remarks about rape victims themselves. Jurors can be warned against the myths, and have eleven others to challenge them.
    defence: A judge who relies on a myth has to write it down, and can be overturned. A juror can nod at the warning and ignore it.
    question: How would you ever find out that a man was acquitted because of what his victim wore?
  - id: group-pressure
    side: for
    label: pressure in the jury room
    claim: Jurors give in to the loudest voice in the room.
    paraphrases:
      - It's groupthink, not twelve independent minds.
      - People cave because they want to go home.
      - One bossy foreman decides it.
    paths:
      - chain: juries | + create | pressure to conform | + produces | unsafe verdicts
        because: nobody can go home until the doubters give way
        starts: topic
        ends: bad
    impact: A person can go to prison because the one juror who saw the flaw was shy, and it was Friday afternoon.
    rebuttals:
      - kind: deny
        text: Jurors know that someone's freedom is at stake, and they do hold out. That is why trials sometimes end with no agreement.
      - kind: turn
        text: A loud juror still has to win over a room. A judge with a fixed idea has nobody to win over at all.
    defence: A panel of judges are equals, trained to disagree and expected to put their reasons in writing. A nervous juror has only her nerve.
    question: How long would you hold out against eleven strangers who wanted to leave?
  - id: lottery
    side: for
    label: the luck of the draw
    claim: Jury verdicts depend on who happens to be picked.
    paraphrases:
      - Same evidence, different jury, different result.
      - It's a lottery.
      - Judges would be more consistent and predictable.
    paths:
      - chain: juries | + produce | inconsistent verdicts | - undermine | equal justice
        because: each panel makes its own guess at what reasonable doubt means
        starts: topic
        ends: good
    impact: Two people can do the same thing on the same evidence, and one goes home while the other goes to prison.
    rebuttals:
      - kind: turn
        text: Judges differ too, and every lawyer knows which are harsh. Twelve people average out their quirks, while one judge gives you all of his.
      - kind: deny
        text: Juries agree on the clear cases. They differ only where the evidence is finely balanced, and judges would differ there as well.
    defence: Judges read each other's reasons, and appeal courts pull them into line. No jury ever learns from the one before.
    question: Would you accept a diagnosis that changed with whichever twelve people were passing?
  - id: state-power
    side: against
    label: a check on the state
    claim: Juries stop the state from jailing people on its own say-so.
    principle: checks-on-power/first
    paraphrases:
      - The jury is our safeguard against tyranny.
      - Judges are appointed and paid by the government.
      - You cannot lean on twelve random citizens the way you can on one official.
      - Dissidents need ordinary people between them and the prosecutor.
    paths:
      - chain: juries | - block | political prosecutions | - threaten | civil liberties
        because: citizens chosen by lot have no career for ministers to ruin
        starts: topic
        ends: good
      - chain: juries | + bring | outside scrutiny | - deters | police misconduct
        because: an officer's story must convince people who owe the force nothing
        starts: topic
        ends: bad
    impact: Without a jury, everyone who arrests you, charges you and convicts you draws a salary from the same state.
    example: A London jury refused to convict William Penn for preaching, even when the court locked the jurors up.
    rebuttals:
      - kind: deny
        text: Judges with secure tenure rule against governments all the time. The Netherlands has no juries, and is as free as any country that does.
      - kind: shrink
        text: A government bent on jailing its critics will pack a jury or bypass it. In a panic, jurors are as eager to convict as anyone.
    defence: A government can quietly reshape the bench, one appointment at a time. It cannot appoint the whole population.
    question: If you were prosecuted for embarrassing the government, would you choose a jury or its appointee?
  - id: peers
    side: against
    label: judgement by peers
    claim: A jury understands ordinary life better than a judge does.
    principle: representation/first
    paraphrases:
      - Everyone has the right to be tried by their peers.
      - Judges come from a narrow and privileged elite.
      - Jurors bring common sense and a mix of backgrounds.
      - A cross-section of the community is fairer to minorities.
    paths:
      - chain: juries | + bring in | varied experience | + supports | fair verdicts
        because: a random draw reaches every class and neighbourhood
        starts: topic
        ends: good
      - chain: abolishing juries | + empowers | a narrow legal elite | - misreads | ordinary behaviour
        because: most judges come from similar schools and comfortable careers
        starts: motion
        ends: good
    impact: A frightened teenager's reason for running from the police may sound absurd on the bench, and obvious to someone from his street.
    rebuttals:
      - kind: deny
        text: A random draw promises you nobody who knows your life. A judge who has heard years of cases has seen more of hardship than most jurors.
      - kind: shrink
        text: If judges are out of touch, recruit them more widely or seat lay members beside them. That brings in ordinary life without a jury.
    defence: Hearing about hardship from the bench is not living it. No recruitment drive will make a senior lawyer as varied as twelve strangers.
    question: Who is better placed to say what an ordinary person would find reasonable than ordinary people?
  - id: many-minds
    side: against
    label: twelve minds against one
    claim: Twelve people deliberating are less likely to convict wrongly than one judge.
    principle: fair-trial/first
    paraphrases:
      - One person should never have that much power over a life.
      - Individual biases cancel out in a group.
      - Needing a unanimous verdict protects the innocent.
      - Jurors catch each other's mistakes.
    paths:
      - chain: juries | + require | broad agreement | - prevents | wrongful convictions
        because: the prosecution must convince a whole room of strangers
        starts: topic
        ends: bad
      - chain: juries | + encourage | open argument | - exposes | mistaken assumptions
        because: what one listener missed another will have noticed
        starts: topic
        ends: bad
    impact: With a single decider, one blind spot or one bad morning is enough to put an innocent person in prison.
    rebuttals:
      - kind: deny
        text: Twelve jurors are not twelve independent checks. A loud voice takes charge, and the doubters give in so that everyone can go home.
      - kind: shrink
        text: Serious cases can go before a panel of judges. That gives you several minds, and all of them trained.
    defence: A panel of judges shares one training and one common room, and so the same blind spots. Strangers doubt different things.
    question: If several sensible people would still have doubts, how is guilt beyond reasonable doubt?
  - id: legitimacy
    side: against
    label: public faith in verdicts
    claim: People trust verdicts because citizens like them take part in reaching them.
    principle: democratic-legitimacy/first
    paraphrases:
      - Jury service is democracy in the courtroom.
      - Justice should belong to the public and not just to lawyers.
      - Communities would not accept a controversial ruling from a lone official.
      - Serving teaches citizens how the law works.
    paths:
      - chain: juries | + build | public trust | + sustains | the rule of law
        because: people from every street have seen justice done from inside
        starts: topic
        ends: good
      - chain: abolishing juries | + feeds | claims of rigged trials | - erode | public trust
        because: every unpopular verdict can be blamed on a state employee
        starts: motion
        ends: good
    impact: Where courts are seen as the property of an elite, witnesses stay at home and people settle scores for themselves.
    rebuttals:
      - kind: deny
        text: Jury verdicts can destroy trust too. Los Angeles rioted after a jury failed to convict the officers who beat Rodney King.
      - kind: outweigh
        text: It matters more that a verdict is right than that it is trusted. Faith in juries only makes their mistakes harder to reopen.
    defence: An unpopular jury dissolves the same day, and the next is drawn afresh. An unpopular judge stays, and the anger settles on the courts themselves.
    question: Would a community that distrusts the police accept their acquittal more readily from a judge?
  - id: conscience
    side: against
    label: acquitting on conscience
    claim: A jury can refuse to enforce an unjust law.
    paraphrases:
      - Jury nullification is a safety valve.
      - Jurors can show mercy where a judge is bound by the letter.
      - Whistleblowers and protesters have been saved by sympathetic juries.
      - They keep the law in line with the community's morals.
    paths:
      - chain: juries | + allow | acquittals on conscience | - restrain | unjust laws
        because: nobody can punish a juror for voting not guilty
        starts: topic
        ends: bad
      - chain: juries | + protect | whistleblowers | + strengthen | government accountability
        because: ordinary people can acquit someone who broke a rule for good reason
        starts: topic
        ends: good
    impact: Someone who broke the law to expose a lie, or to end a loved one's agony, can ask fellow citizens whether that deserves prison.
    example: A jury acquitted Clive Ponting of leaking official secrets, although the judge had indicated that he had no defence.
    rebuttals:
      - kind: turn
        text: The power to ignore a law is the same power that freed lynch mobs. It protects whoever the jurors happen to like.
      - kind: outweigh
        text: An unjust law should be changed for everyone by elected legislators. Leaving it to juries frees one defendant and jails the next for the same act.
    defence: Acquittals are often how legislators learn that a law has lost consent. A repeal years later is no use to the person in the dock today.
    question: What should a judge do when the law demands a conviction that everyone can see is unjust?
  - id: case-hardened
    side: against
    label: case-hardened judges
    claim: Judges who hear cases every day grow too ready to believe the prosecution.
    principle: fair-trial/first
    paraphrases:
      - Professional judges become cynical and jaded.
      - They have heard every excuse and assume you are guilty.
      - The bench gets too cosy with police and prosecutors.
      - Jurors come to each trial with fresh eyes.
    paths:
      - chain: abolishing juries | + breeds | routine suspicion | - erodes | the presumption of innocence
        because: a judge hears the same defences from guilty people week after week
        starts: motion
        ends: good
      - chain: juries | + bring | fresh attention | + protects | innocent defendants
        because: a person hearing their first case has not learnt to expect guilt
        starts: topic
        ends: good
    impact: The innocent defendant often tells the very story that the last ten guilty ones told. He needs someone who will hear it as new.
    rebuttals:
      - kind: turn
        text: Experience teaches judges how often officers shade the truth and eyewitnesses err. It is the newcomer who believes a uniform.
      - kind: shrink
        text: A judge who leans towards the prosecution leaves a trail of written judgments. Appeal courts can spot that and correct it.
    defence: Appeal courts seldom disturb a finding about which witness was believed. A jaded judge need only write that the officer was convincing.
    question: After hearing the same alibi from a hundred guilty people, could you believe the one who meant it?
  - id: bench-pressure
    side: against
    label: pressure on judges
    claim: A single judge is easier to bribe or pressure than a jury.
    principle: checks-on-power/first
    paraphrases:
      - You only have to corrupt one person.
      - Judges worry about promotion and the tabloids.
      - You can't buy twelve random strangers.
    paths:
      - chain: abolishing juries | + invites | pressure on judges | - undermines | impartial justice
        because: one named person takes the blame for every unpopular acquittal
        starts: motion
        ends: good
    impact: The defendant whom the whole country hates has most need of a fair hearing. His judge will have to live with the headlines.
    rebuttals:
      - kind: deny
        text: Judges have secure jobs so that they can be unpopular, and they rule against governments all the time. A crooked verdict is also hard to hide in written reasons.
      - kind: shrink
        text: Serious cases can go to a panel of judges, drawn by lot and subject to appeal. Nobody need carry a verdict alone.
    defence: A secure job is not the same as a promotion or a quiet life. Jurors give their verdict and vanish, so there is nothing to offer them.
    question: Who finds it easier to acquit a hated man, an unnamed juror or a judge whose face will be in the papers?
  - id: plain-language
    side: against
    label: keeping the law understandable
    claim: Juries force the law to be explained in terms that ordinary people understand.
    principle: democratic-legitimacy/first
    paraphrases:
      - Without them trials become lawyers talking to lawyers.
      - If you can't explain it to twelve people you shouldn't jail anyone.
      - Experts have to drop the jargon.
    paths:
      - chain: juries | + demand | plain explanations | + sustain | open justice
        because: a prosecutor loses unless ordinary people can follow the case
        starts: topic
        ends: good
    impact: The defendant, the victim and the reporter can all follow a trial, because it is being explained to people like them.
    rebuttals:
      - kind: turn
        text: Making a case simple enough for novices means leaving things out. The side with the neater story beats the side with the complicated truth.
      - kind: deny
        text: A jury trial ends in a word or two that explain nothing. A judge's written reasons are there for anyone to read.
    defence: Reasons that come afterwards in legal language are written for the appeal court. I want the accused to understand the case while he can still answer it.
    question: Should anyone be jailed on a case that twelve ordinary people could not be made to understand?
  - id: citizenship
    side: against
    label: a school of citizenship
    claim: Jury service makes people better citizens.
    principle: democratic-legitimacy/first
    paraphrases:
      - It's the one time ordinary people actually govern.
      - Jurors come out understanding how justice works.
      - It's a civic duty like voting.
    paths:
      - chain: juries | + build | civic responsibility | + strengthens | democracy
        because: strangers must reason together about a decision that really matters
        starts: topic
        ends: good
    impact: There is hardly another room where a cleaner and a company director must listen to each other and have an equal vote.
    rebuttals:
      - kind: outweigh
        text: A trial exists to get the right answer about the accused. His liberty is too much to stake on a civics lesson for other people.
      - kind: shrink
        text: Most people serve once or never, and spend much of it in a waiting room. Democracies without juries have citizens just as engaged.
    defence: People rise to the task exactly because it is real. They then take home a knowledge of the courts that no campaign could give them.
    question: If people cannot be trusted to judge one case, why trust them to choose a government?
  - id: excluded-evidence
    side: against
    label: keeping out tainted evidence
    claim: A jury can be kept from hearing unfair evidence, but a judge cannot.
    principle: fair-trial/first
    paraphrases:
      - The judge has already seen the confession he threw out.
      - You can't unhear someone's previous convictions.
      - Splitting law from facts keeps the trial clean.
    paths:
      - chain: abolishing juries | + lets in | inadmissible evidence | - taints | fair verdicts
        because: whoever rules a confession out must then try to forget it
        starts: motion
        ends: good
    impact: The rule against forced confessions protects nobody if the person giving the verdict has already read one.
    rebuttals:
      - kind: deny
        text: One judge can rule on the evidence beforehand and another can try the case. That keeps out just as much, with no jury needed.
      - kind: turn
        text: Jurors can find the excluded story on their phones in a minute. A judge must at least justify the verdict from the proper evidence alone.
    defence: Disputes over evidence come up in the middle of a trial. A jury can be sent out of the room, and a judge cannot send out himself.
    question: Could you read a man's confession and then judge him as if you had not?
  - id: panel
    side: for
    answer_only: true
    label: a panel of judges
    claim: A panel of professional judges would decide cases instead.
    paraphrases:
      - I'm not proposing one judge, I'd have three.
      - They check each other's biases.
      - Serious crimes go to a bench with a full appeal.
    rebuttals:
      - text: Three judges share the same training, the same employer and much the same background, so they share their blind spots too. We are also short of judges, and you have just tripled the need.
  - id: abroad
    side: for
    answer_only: true
    label: countries without juries
    claim: Many free countries have fair trials without juries.
    paraphrases:
      - The Netherlands uses only judges.
      - India abolished juries decades ago.
      - Are Singapore and Israel lawless?
    rebuttals:
      - text: Countries without juries built their whole procedure and their safeguards around that. Ours rest on the jury, and several democracies that had only judges have since brought citizens in.
  - id: mixed-bench
    side: for
    answer_only: true
    label: lay members beside judges
    claim: Lay members sitting with judges would keep the public involved.
    paraphrases:
      - Use the German mixed court.
      - Have trained assessors next to the judge.
      - Citizens can take part without deciding alone.
    rebuttals:
      - text: A lay member sitting beside a judge nearly always follows the judge. The jury's value lies in going into a room where no official is present.
  - id: oj-simpson
    side: for
    answer_only: true
    label: notorious verdicts
    claim: Famous cases show how badly juries get it wrong.
    paraphrases:
      - Look at OJ Simpson.
      - Juries convicted the Birmingham Six.
      - Sally Clark was jailed because they misread the statistics.
    rebuttals:
      - text: Those cases turned on bad policing or bad expert evidence, which would have been put before a judge as well. Judges upheld some of our worst wrongful convictions when they were first appealed.
  - id: white-juries
    side: for
    answer_only: true
    label: juries that shielded racists
    claim: The power to ignore the law has been used to protect the guilty.
    paraphrases:
      - All-white juries acquitted lynchers.
      - Emmett Till's killers walked free.
      - Nullification is just twelve unelected people overruling parliament.
    rebuttals:
      - text: The worst of those verdicts came from juries that shut black citizens out, under judges who allowed it. A jury drawn from everyone will defy the law only when a cross-section of the public finds it unbearable.
  - id: magistrates
    side: for
    answer_only: true
    label: cases already without juries
    claim: Most cases are already decided without a jury.
    paraphrases:
      - Magistrates handle nearly all crime.
      - Judges decide civil cases and child custody.
      - If that's fair enough why not for everything?
    rebuttals:
      - text: We accept a quicker process where the punishment is smaller. When the state wants years of someone's life, it should have to clear the highest bar that we have.
  - id: cost
    side: for
    answer_only: true
    label: the expense of juries
    claim: Jury trials cost too much.
    paraphrases:
      - Think of all the expenses and wasted court days.
      - Judge-only trials are cheaper.
      - Spend the money on legal aid instead.
    rebuttals:
      - text: Jurors are the cheapest people in the courtroom, and the judges who replace them must be paid to write out every verdict. One wrongful life sentence would swallow a great deal of your saving.
  - id: not-representative
    side: for
    answer_only: true
    label: unrepresentative juries
    claim: Juries are not really a cross-section of society.
    paraphrases:
      - Anyone busy or clever gets out of it.
      - Lawyers strike off the jurors they don't like.
      - Long trials end up with retirees and the unemployed.
    rebuttals:
      - text: Then allow fewer excuses and fewer challenges, and pay people properly. Even an imperfect draw is far closer to the public than a bench of senior lawyers.
  - id: like-surgeons
    side: for
    answer_only: true
    label: the comparison with surgeons
    claim: We trust trained professionals with every other serious decision.
    paraphrases:
      - You wouldn't let twelve random people do your surgery.
      - Would you pick a pilot by lottery?
      - Judges have years of legal training.
    rebuttals:
      - text: The judge already handles the part that needs training, which is the law. The jury decides who is lying and what was reasonable, and no degree makes anyone a surgeon at that.
  - id: independent-judges
    side: for
    answer_only: true
    label: independent judges
    claim: Independent judges and appeal courts already protect us from the state.
    paraphrases:
      - Judges rule against the government all the time.
      - They have tenure so they can't be sacked.
      - A real dictator would just ignore juries anyway.
    rebuttals:
      - text: Judges must apply whatever law a government passes, and in time governments can change who the judges are. Nobody can pack a body that is drawn afresh from the street for each trial.
  - id: inattentive
    side: for
    answer_only: true
    label: jurors who do not listen
    claim: Many jurors do not take the job seriously.
    paraphrases:
      - They fall asleep or play on their phones.
      - One jury used a ouija board.
      - Nobody wants to be there.
    rebuttals:
      - text: Those stories are known because other jurors were shocked enough to report them. Most people become very serious once they see a real person in the dock, and one idler has eleven others to make up for him.
  - id: trainable
    side: for
    answer_only: true
    label: training out bias
    claim: Judges can be trained and monitored for bias, unlike jurors.
    paraphrases:
      - You can audit a judge's record.
      - A biased judge gets overturned or removed.
      - We can make the bench more diverse.
    rebuttals:
      - text: A biased judge knows how to write reasons that will survive an appeal, and he sits for decades. A biased juror has one vote in one case.
  - id: magna-carta
    side: against
    answer_only: true
    label: an ancient right
    claim: Trial by jury is an ancient and fundamental right.
    paraphrases:
      - It goes back to Magna Carta.
      - It's in the constitution.
      - We've had it for eight hundred years.
    rebuttals:
      - text: The fundamental right is to a fair trial, and a jury is just one way of trying to give it. It replaced trial by ordeal because it was better, and can be replaced for the same reason.
  - id: guided
    side: against
    answer_only: true
    label: guidance from the judge
    claim: Jurors get all the guidance that they need from judges and experts.
    paraphrases:
      - The judge explains the law.
      - They only decide the facts.
      - Expert witnesses break down the science.
    rebuttals:
      - text: Jurors hear hours of directions once, and nobody checks what they understood. When two experts disagree, the people who know least must say which is right.
  - id: reform
    side: against
    answer_only: true
    label: improving juries
    claim: Juries should be improved instead of abolished.
    paraphrases:
      - Give them training and written directions.
      - Make them give reasons.
      - Pay jurors properly and offer counselling.
    rebuttals:
      - text: Train them, pay them and make them write reasons, and you are slowly inventing a judge. I would rather use the ones who have already spent a career learning it.
  - id: vetting
    side: against
    answer_only: true
    label: screening out bias
    claim: Jury selection screens out biased people.
    paraphrases:
      - Lawyers can challenge jurors.
      - Anyone with a conflict gets removed.
      - That's what voir dire is for.
    rebuttals:
      - text: Nobody announces a prejudice when asked, and many do not know that they have one. Lawyers use their challenges to seek a bias that suits their side.
  - id: judges-biased
    side: against
    answer_only: true
    label: judges' own prejudices
    claim: Judges are just as biased as jurors.
    paraphrases:
      - They're mostly old, white and privately educated.
      - Look at the racial gaps in sentencing.
      - Judges are human too.
    rebuttals:
      - text: We know about judges' biases because their decisions are signed, explained and open to appeal. A juror's bias does the same damage and leaves no trace.
  - id: underfunding
    side: against
    answer_only: true
    label: the real cause of delay
    claim: Court delays come from underfunding and not from juries.
    paraphrases:
      - Courtrooms are sitting empty.
      - Hire more judges and barristers.
      - Don't scrap a right to fix a budget problem.
    rebuttals:
      - text: Whatever the budget, a case takes longer when everything must be read aloud and the room cleared for each legal argument. The same courtrooms would hear more trials without that.
  - id: fraud-only
    side: against
    answer_only: true
    label: exceptions for special cases
    claim: Only a few special cases need to be tried without a jury.
    paraphrases:
      - Use judges for complex fraud and keep juries for the rest.
      - We already allow it where there's tampering.
      - Let the defendant choose.
    rebuttals:
      - text: If judges can be trusted with the hardest and most dangerous cases, they can be trusted with the ordinary ones. Leave it to the defendant and he will simply pick whichever is likelier to let him off.
  - id: ponting
    side: against
    answer_only: true
    label: famous acquittals
    claim: Juries have a proud record of defying oppressive prosecutions.
    paraphrases:
      - Clive Ponting was acquitted against the judge's direction.
      - Remember William Penn's jury.
      - Juries refused to hang people for petty theft.
    rebuttals:
      - text: You remember the few defiant juries and forget the many that convicted dissenters when the public was angry. A bad law should be repealed for everyone, and not waived for whoever draws a kind panel.
  - id: dictators
    side: against
    answer_only: true
    label: what dictators abolish
    claim: Abolishing juries is what authoritarian governments do.
    paraphrases:
      - Dictators always get rid of them.
      - Russia took terrorism cases away from juries.
      - Hong Kong's security trials have hand-picked judges.
    rebuttals:
      - text: What makes those courts unjust is that the government controls the judges. The Dutch have no juries and are among the freest people on earth.
  - id: appeals
    side: against
    answer_only: true
    label: appeals as a safeguard
    claim: Appeals already correct the mistakes that juries make.
    paraphrases:
      - Wrong verdicts get overturned.
      - The judge can throw out a weak case.
      - There are safeguards if a jury goes wrong.
    rebuttals:
      - text: An appeal court can review what the judge said, but it cannot review reasoning that was never given. Without new evidence or a legal slip, a jury's mistake usually stands.
  - id: usually-right
    side: against
    answer_only: true
    label: how often juries are right
    claim: Juries reach the right verdict most of the time.
    paraphrases:
      - Judges usually agree with them.
      - Research shows they are fair and take it seriously.
      - You're cherry-picking a few bad cases.
    rebuttals:
      - text: Most cases are clear enough for anyone to get right. The test is the hard case, and there we cannot check the jury's work at all.
  - id: conviction-rates
    side: against
    answer_only: true
    label: more convictions
    claim: Judges sitting alone would convict too many people.
    paraphrases:
      - Japan's judges convicted nearly everyone.
      - Magistrates convict more often than juries.
      - Better ten guilty go free than one innocent is jailed.
    rebuttals:
      - text: Conviction rates mostly reflect which cases prosecutors bring to which court. The standard of proof would be the same, and a judge has to show in writing that it was met.
