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
        because: deliberations are secret and end in a word or two
        starts: topic
        ends: good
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
    impact: A self-employed carer can lose her clients, spend weeks looking at pictures of a murder, and be sent home to cope alone.
    rebuttals:
      - kind: shrink
        text: Most jurors serve briefly, perhaps once in their lives. Proper pay and counselling would meet the hard cases.
      - kind: outweigh
        text: A few weeks of jury service is a fair price for knowing that you would have a jury yourself if you were ever accused.
    defence: No allowance removes the nightmares, or the fear of a defendant's friends. Judges choose that work and are protected in it.
    question: Would you want your fate decided by someone who is losing money every hour they deliberate?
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
        because: the same person hears the same excuses week after week
        starts: motion
        ends: good
    impact: The innocent defendant often tells the very story that the last ten guilty ones told. He needs someone who will hear it as new.
    rebuttals:
      - kind: turn
        text: Experience teaches judges how often officers shade the truth and eyewitnesses err. It is the newcomer who believes a uniform.
      - kind: shrink
        text: A judge who leans towards the prosecution leaves a trail of written judgments. Appeal courts can spot that and correct it.
    defence: Appeal courts seldom disturb a finding about which witness was believed. A jaded judge need only write that the officer was convincing.
    question: After hearing the same alibi from a hundred guilty people, could you believe the one who meant it?
