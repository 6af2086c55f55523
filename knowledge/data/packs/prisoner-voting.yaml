format: 1
id: prisoner-voting
motion: We should give prisoners the vote
topic_side: for
same: [Prisoners should have the right to vote, Prisoners should be allowed to vote, We should let inmates vote, We should enfranchise prisoners, We should restore voting rights to prisoners, We should lift the ban on prisoner voting, Convicted criminals should be able to vote from prison, We support votes for prisoners, Prisoner voting does more good than harm, We oppose prisoner disenfranchisement]
opposite: [We should ban prisoners from voting, Prisoners should lose the right to vote, We oppose votes for prisoners, Prisoner voting does more harm than good]
author: model-written
points:
  - id: right
    side: for
    label: a citizen's right
    claim: Prisoners are still citizens, and voting is a basic right of citizenship.
    principle: democratic-legitimacy/first
    paraphrases:
      - The vote is a human right rather than a reward for good behaviour.
      - Universal suffrage has to mean everyone.
      - The sentence takes your liberty and not your membership of society.
      - Politicians should never get to choose who is worthy to elect them.
    impact: Once the vote depends on being judged worthy, those who write the criminal law can decide who is allowed to remove them.
    example: Canada's Supreme Court struck down a law that denied the vote to prisoners.
    rebuttals:
      - kind: deny
        text: Liberty is a basic right too, and a fair trial can suspend it. If a court may take the greater right for a time, it may take the vote.
      - kind: shrink
        text: A prisoner remains a citizen, with the full protection of the courts. Only a share in governing others is paused, and it can return on release.
    defence: We take liberty because it protects the public. A right should be removed only for a purpose, and a ballot in a cell endangers nobody.
    question: Whom do you make safer by taking away a prisoner's ballot?
  - id: reintegration
    side: for
    label: rejoining society
    claim: Voting helps prisoners return to society as responsible citizens.
    principle: retribution/second
    paraphrases:
      - Taking part in elections supports rehabilitation.
      - People with a stake in the community are less likely to reoffend.
      - Shutting inmates out only alienates them further.
      - It teaches civic responsibility before release.
    paths:
      - chain: prisoner voting | + builds | a sense of belonging | - discourages | reoffending
        because: inmates are asked to think about the community they will rejoin
        starts: topic
        ends: bad
    impact: Most prisoners will be somebody's neighbour again. It is safer for all of us if they come out feeling that the law is partly theirs.
    rebuttals:
      - kind: shrink
        text: People go straight because of a job, a home and getting off drugs. A postal ballot every few years will change almost nobody.
      - kind: turn
        text: Getting the vote back on release marks the return to society. Hand it over in the cell and there is no such moment to work towards.
    defence: Going straight also means seeing yourself as something other than an outlaw. The vote tells a person that, and it costs next to nothing.
    question: How do you teach someone to be a citizen by barring them from acting as one?
  - id: conditions
    side: for
    label: neglected prisons
    claim: Politicians will ignore prison conditions until prisoners can vote.
    principle: the-vulnerable/first
    paraphrases:
      - There are no votes in fixing overcrowded jails.
      - Inmates need a voice against abuse.
      - Those who know the justice system from inside should have a say in it.
      - The state controls their whole lives and never has to answer to them.
    paths:
      - chain: prisoner voting | + creates | political accountability | + improves | prison conditions
        because: candidates gain a reason to visit the wings and listen
        starts: topic
        ends: good
    impact: The state decides when these people eat, wash and see a doctor. Nobody is more exposed to bad government, or less able to object.
    rebuttals:
      - kind: shrink
        text: Prisoners are few, and scattered across many seats. Any candidate who courted them would lose more votes outside than were gained inside.
      - kind: deny
        text: Decent conditions are owed whether or not they win votes. Courts and inspectors are what secure them, and prisoners can already turn to both.
    defence: Inspectors have reported the same squalor for decades, and their reports are shelved. A representative answers a letter faster when it comes from a voter.
    question: What does a politician lose today by letting a prison rot?
  - id: minorities
    side: for
    label: silenced communities
    claim: Barring prisoners from voting weakens the voice of poor and minority communities.
    principle: the-vulnerable/first
    paraphrases:
      - Felon disenfranchisement is racist in its effect.
      - Black citizens are jailed more often and so lose more votes.
      - It is voter suppression aimed at the poorest neighbourhoods.
      - Bias in policing turns into bias at the ballot box.
    paths:
      - chain: prisoner voting | + restores | minority representation | - checks | discrimination
        because: the most heavily policed neighbourhoods get their missing ballots back
        starts: topic
        ends: bad
    impact: The places that suffer most from unfair policing are left with the fewest votes to change it, and their law-abiding residents lose too.
    example: After the American Civil War, several Southern states shaped their criminal voting bans to exclude black citizens.
    rebuttals:
      - kind: deny
        text: The vote is lost through an individual's conviction, whatever their colour or income. Where convictions are biased, the thing to fix is the conviction.
      - kind: turn
        text: Poor communities are also where most victims live. It is insulting to assume that those who preyed on them would speak for them.
    defence: Biased policing is fixed through politics. You cannot tell people to vote for a fairer system while that system removes their voters.
    question: If two people use the same drug and only the poor one is jailed, why should only he lose his vote?
  - id: arbitrary
    side: for
    label: an arbitrary penalty
    claim: Losing the vote is an arbitrary penalty that bears no relation to the crime.
    paraphrases:
      - A blanket ban treats a shoplifter like a murderer.
      - It depends on whether an election happens to fall during your sentence.
      - Prison is already the punishment, so this is punishing twice.
      - Disenfranchisement deters nobody and serves no purpose.
    impact: One person serves a month and misses an election, while another serves years for something far worse and misses none.
    example: The European Court of Human Rights ruled against Britain's blanket ban on voting by convicted prisoners.
    rebuttals:
      - kind: deny
        text: The line is drawn at crimes serious enough for prison, and a judge decides that case by case. The worse the crime, the longer the vote is lost.
      - kind: shrink
        text: If the ban is too blunt for short sentences, exempt those. That is no reason to give a ballot to murderers.
    defence: Whether someone is jailed often turns on having an address or a good lawyer. And wherever you move the line, the vote still has nothing to do with the offence.
    question: What does stealing a car have to do with choosing a government?
  - id: stake
    side: for
    label: a stake in the outcome
    claim: Prisoners have as much at stake in an election as anyone else.
    principle: democratic-legitimacy/first
    paraphrases:
      - Their children still go to school and their parents still need care.
      - Many will be released under the government being chosen.
      - They are bound by the laws, so they should help to make them.
      - Inmates are counted in the population but get no representation.
    impact: Someone released the week after polling day will work, pay tax and raise children for years under a government they had no part in choosing.
    rebuttals:
      - kind: deny
        text: Having a stake has never been enough for a vote. Children and foreign residents are affected by elections too.
      - kind: outweigh
        text: Prisoners have a stake in their jobs and families as well, and lose those for a time. Missing out on things that matter is what a sentence is.
    defence: Children are too young, and foreigners are citizens of somewhere else. A prisoner is an adult citizen with no other government to turn to.
    question: Why should a mother in prison have no say over her child's school?
  - id: contract
    side: against
    label: the social contract
    claim: Those who break the law forfeit their say in making it.
    paraphrases:
      - Lawbreakers should not be lawmakers.
      - Criminals have broken the social contract.
      - Rights come with responsibilities.
      - They chose to give up the vote when they chose to offend.
    impact: A vote is power over other people. It is unfair to bind them with rules chosen by someone who refuses to be bound.
    rebuttals:
      - kind: deny
        text: Breaking a law does not put anyone outside society. We still demand that prisoners obey the law, and their vote is what entitles us to demand it.
      - kind: turn
        text: Some laws deserve to be changed, and those jailed under them know it best. Your rule would have silenced people imprisoned for being gay or refusing to fight.
    defence: Everyone may campaign and vote against a law before breaking it. What nobody may do is ignore the result and still expect others to honour theirs.
    question: Why should I obey laws chosen by someone who would not obey the ones I chose?
  - id: punishment
    side: against
    label: part of the sentence
    claim: Losing the vote is a fitting part of the punishment for serious crime.
    principle: retribution/first
    paraphrases:
      - Prison is meant to take away freedoms, including this one.
      - Jail should not be normal life with a lock on the door.
      - They can vote again once they have paid their debt.
      - Giving inmates the ballot is going soft on crime.
    impact: A serious crime wrongs the whole community. Suspending the offender's part in public life says so, without any cruelty.
    rebuttals:
      - kind: deny
        text: A punishment should deter, protect or reform. Nobody ever put down a knife for fear of missing an election.
      - kind: shrink
        text: Losing the vote might fit election fraud or treason. For other crimes, the lost years are already the full measure of what is deserved.
    defence: Punishment also exists to condemn. Being shut out of the community's decisions for a time matches an offence against that community.
    question: If we may take someone's freedom for a crime, why may we not take their ballot?
  - id: victims
    side: against
    label: respect for victims
    claim: Letting serious offenders vote is an insult to their victims.
    principle: retribution/first
    paraphrases:
      - A murder victim can never vote again, so why should the killer?
      - Rapists and terrorists should not get the same say as those they hurt.
      - It puts criminals' rights ahead of the people they harmed.
      - Bereaved families would be disgusted.
    paths:
      - chain: prisoner voting | + causes | distress to victims | - erodes | faith in justice
        because: survivors see candidates seeking their attacker's support
        starts: topic
        ends: good
    impact: A killer has silenced one voter for ever. The family must then watch him be asked how the country should be run.
    rebuttals:
      - kind: shrink
        text: Most prisoners are not killers or rapists. You are using the worst cases to take the vote from everyone on the wing.
      - kind: deny
        text: Victims are respected through support, compensation and a just sentence. Cancelling an offender's ballot gives them none of those.
    defence: Giving prisoners the vote includes the worst of them. If you would make an exception for those, you agree that a crime can forfeit it.
    question: Would you tell a murdered woman's parents that her killer's vote should count the same as theirs?
  - id: self-interest
    side: against
    label: a conflict of interest
    claim: Prisoners should not help choose those who set sentences and run prisons.
    paraphrases:
      - Criminals will just vote for whoever is softest on crime.
      - Politicians would start pandering to inmates.
      - Convicts could be electing their own prosecutors and sheriffs.
      - A big jail could swing a close local race.
    paths:
      - chain: prisoner voting | + rewards | promises of leniency | - weaken | deterrence
        because: an offer of early release could win a close seat
        starts: topic
        ends: good
    impact: In a tight contest, policing for a whole community could be decided by the people it most needed protecting from.
    rebuttals:
      - kind: deny
        text: Every voter has an interest, from pensioners to prison officers. Excluding people for how they might vote is the one thing a democracy may never do.
      - kind: shrink
        text: Prisoners can vote by post at their home addresses, where they are thinly spread. No candidate will win by promising to go easy on burglars.
    defence: A pensioner's interest is a lawful one. An interest in escaping a sentence is different, and close elections do turn on small groups.
    question: Should a convicted man help to elect the official who can order his release?
  - id: coercion
    side: against
    label: free votes behind bars
    claim: A vote cast inside a prison cannot be properly free.
    paraphrases:
      - Gangs would tell inmates how to mark their ballots.
      - Votes would be traded for drugs or protection.
      - Guards could pressure prisoners and read their post.
      - You cannot run a fair campaign or a secret ballot in a jail.
    paths:
      - chain: prisoner voting | + invites | voter intimidation | - undermines | fair elections
        because: inmates depend on guards and gang leaders for their safety
        starts: topic
        ends: good
    impact: The weakest prisoner gains one more thing to be bullied for, and whoever controls the wing gains a block of votes.
    rebuttals:
      - kind: deny
        text: Put a polling booth in the prison, staffed by election officials. Nobody can buy or bully a vote that they cannot see.
      - kind: shrink
        text: Ireland, Denmark and Canada let prisoners vote, and their elections are trusted. Many other countries already manage it for those awaiting trial.
    defence: A booth hides one ballot, but a wing can be punished for its turnout. And the authorities still control what prisoners read and whom they hear.
    question: How free is a choice made by someone who cannot walk away from those pressing him?
  - id: public-will
    side: against
    label: the public's sense of justice
    claim: Enfranchising prisoners against the public's wishes would damage trust in the law.
    paraphrases:
      - Most people are firmly against inmates voting.
      - This is pushed by judges and activists rather than voters.
      - It cheapens the ballot for law-abiding citizens.
      - The backlash would set back real prison reform.
    paths:
      - chain: prisoner voting | + provokes | public resentment | - stalls | prison reform
        because: law-abiding people see offenders' claims being put first
        starts: topic
        ends: good
    impact: Public patience with prison reform is thin. Spend it on ballots and there is less for the treatment and training that prisoners need more.
    example: Britain's House of Commons voted overwhelmingly to keep its ban after a European court had ruled against it.
    rebuttals:
      - kind: outweigh
        text: Most extensions of the vote were resisted by those who already had it. A minority's ballot cannot depend on the majority liking them.
      - kind: shrink
        text: Where prisoners have been given the vote, the fuss has soon died down. People judge the law by whether their streets are safe.
    defence: Earlier reformers won the public over, because women and workers had done nothing to deserve exclusion. People can see that a convicted offender is different.
    question: How do you strengthen democracy by overruling what most voters believe about prisoners?
