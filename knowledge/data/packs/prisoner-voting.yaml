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
    paths:
      - chain: prisoner voting | + completes | universal suffrage | + underpins | democratic legitimacy
        because: no adult citizen has to be judged worthy of a ballot
        starts: topic
        ends: good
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
      - chain: prisoner voting | + encourages | interest in public affairs | + eases | the return to society
        because: an election gives inmates a reason to follow life outside
        starts: topic
        ends: good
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
      - chain: prisoner voting | + provides | a peaceful outlet | - prevents | prison riots
        because: inmates can take a grievance to someone who needs their support
        starts: topic
        ends: bad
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
      - chain: prisoner voting | + strengthens | poor districts' influence | + attracts | public investment
        because: most inmates would be counted in the deprived places they come from
        starts: topic
        ends: good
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
    paths:
      - chain: prisoner voting | - ends | arbitrary penalties | - undermine | equal justice
        because: a short sentence no longer costs a vote by falling in election week
        starts: topic
        ends: good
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
    paths:
      - chain: prisoner voting | + empowers | parents in prison | + defend | their children's interests
        because: many inmates have families who rely on schools and hospitals
        starts: topic
        ends: good
    impact: Someone released the week after polling day will work, pay tax and raise children for years under a government they had no part in choosing.
    rebuttals:
      - kind: deny
        text: Having a stake has never been enough for a vote. Children and foreign residents are affected by elections too.
      - kind: outweigh
        text: Prisoners have a stake in their jobs and families as well, and lose those for a time. Missing out on things that matter is what a sentence is.
    defence: Children are too young, and foreigners are citizens of somewhere else. A prisoner is an adult citizen with no other government to turn to.
    question: Why should a mother in prison have no say over her child's school?
  - id: choosing-voters
    side: for
    label: governments choosing their voters
    claim: Governments should not be able to remove voters by imprisoning them.
    principle: democratic-legitimacy/first
    paraphrases:
      - Politicians decide what's a crime so they decide who votes.
      - Jail the protesters and they can't vote you out.
      - People locked up under unjust laws can't vote to change them.
    paths:
      - chain: prisoner voting | - discourages | politically motivated arrests | + entrench | abuse of power
        because: locking someone up no longer takes away a ballot
        starts: topic
        ends: bad
    impact: Suffragettes and gay men were once prisoners. The people who know best that a law is unjust are the ones barred from voting against it.
    example: Alabama's constitution once picked the crimes that cost the vote with the aim of excluding Black citizens.
    rebuttals:
      - kind: deny
        text: Ministers do not choose who goes to prison. Independent judges and juries do, one proven crime at a time.
      - kind: shrink
        text: A government willing to jail enough opponents to swing an election would not count their ballots honestly. Prisoner voting is no defence against that.
    defence: Judges apply the laws that ministers write. Make a kind of protest imprisonable and the courts will remove those voters for you.
    question: Should the people who make the criminal law get to shrink their own electorate with it?
  - id: human-rights-law
    side: for
    label: human rights rulings
    claim: A blanket ban on prisoner voting breaks human rights law.
    paraphrases:
      - The European Court ruled against Britain in the Hirst case.
      - Canada's Supreme Court struck down its ban.
      - We signed treaties promising universal suffrage.
    paths:
      - chain: prisoner voting | + honours | human rights judgments | + uphold | the rule of law
        because: courts have repeatedly found blanket bans to be unlawful
        starts: topic
        ends: good
    impact: We lock people up for obeying only the laws that suit them. A state that does the same teaches them, and every other government, that it is allowed.
    example: The highest courts of Canada and South Africa both struck down bans on prisoners voting.
    rebuttals:
      - kind: deny
        text: The European court objected only to an automatic ban on everyone. It has accepted that serious offenders may lose the vote.
      - kind: outweigh
        text: Who may vote is the most basic question that a democracy settles. It belongs to an elected parliament, and judges should not stretch a treaty to take it over.
    defence: Those courts asked governments what the ban achieves, and got no good answer. A right that a majority can withdraw at will is no right at all.
    question: Why should a prisoner respect a court's ruling if the government will not?
  - id: innocent
    side: for
    label: the wrongly convicted
    claim: A ban also takes the vote from people who were wrongly convicted.
    paraphrases:
      - Some prisoners are innocent.
      - Think of the Post Office scandal.
      - Courts make mistakes and you can't give an election back.
    paths:
      - chain: prisoner voting | + builds | pressure for fair appeals | - reduces | miscarriages of justice
        because: people jailed by mistake can back candidates who will listen
        starts: topic
        ends: bad
    impact: Someone failed by the courts has the best reason of anyone to want change. We take away her say until the same courts admit their error.
    example: Sub-postmasters in Britain were imprisoned on the evidence of a faulty computer system.
    rebuttals:
      - kind: deny
        text: Any penalty can fall on an innocent person, including prison itself. That calls for better appeals, and we do not drop the penalty for the guilty.
      - kind: shrink
        text: A wrongly convicted person needs a lawyer and a fresh hearing. A ballot would not free her one day sooner.
    defence: We accept that risk with prison because we need it to keep people safe. The voting ban protects nobody, so its mistakes buy nothing.
    question: What did the country gain by stopping a jailed sub-postmaster from voting?
  - id: causes-of-crime
    side: for
    label: what prisoners know
    claim: Prisoners' votes would push politicians to tackle the causes of crime.
    principle: the-vulnerable/first
    paraphrases:
      - They know first-hand how the care system and schools fail.
      - Their experience of addiction would improve policy.
      - We'd get less tough-on-crime posturing and more that works.
    paths:
      - chain: prisoner voting | + promotes | addiction and housing support | - reduces | reoffending
        because: candidates must hear why people keep returning to jail
        starts: topic
        ends: bad
    impact: Many people leave prison with nowhere to sleep and are back within the year. Each return means another victim who could have been spared.
    rebuttals:
      - kind: deny
        text: Former prisoners know all the same things, and can vote once they are out. Inspectors and charities report them too.
      - kind: turn
        text: A policy that is known as the prisoners' choice is doomed. Candidates will compete to show that they do not want those votes.
    defence: The reports have been piling up for years, unread. Politicians act on knowledge when it comes with votes attached.
    question: Who knows more about why people reoffend than the people who have?
  - id: contract
    side: against
    label: the social contract
    claim: Those who break the law forfeit their say in making it.
    paraphrases:
      - Lawbreakers should not be lawmakers.
      - Criminals have broken the social contract.
      - Rights come with responsibilities.
      - They chose to give up the vote when they chose to offend.
    paths:
      - chain: prisoner voting | - weakens | the social contract | + sustains | respect for the law
        because: people who refuse to obey the rules still get to write them
        starts: topic
        ends: good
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
    paths:
      - chain: prisoner voting | - softens | society's condemnation | + upholds | moral standards
        because: even the gravest crime leaves a person's civic standing untouched
        starts: topic
        ends: good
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
      - chain: prisoner voting | + rewards | campaigning among offenders | + deepens | victims' grief
        because: a murderer's support counts as much as a widow's
        starts: topic
        ends: bad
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
      - chain: prisoner voting | + creates | conflicts of interest | - distort | justice policy
        because: inmates gain personally from every cut in sentences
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
      - chain: prisoner voting | + encourages | vote buying | - corrupts | elections
        because: a postal ballot can be traded on the wing to settle a debt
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
      - chain: prisoner voting | + fuels | anger at judges | - weakens | support for human rights
        because: the change is usually forced by courts against voters' wishes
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
  - id: local-seats
    side: against
    label: swamping local elections
    claim: A large prison could decide the election in the town around it.
    paraphrases:
      - Thousands of inmates would swing a marginal seat.
      - They'd vote as a bloc.
      - Why should prisoners pick the council of a place they never chose to live in?
    paths:
      - chain: prisoner voting | + creates | voting blocs | - distort | local elections
        because: a single jail can hold more adults than a council ward
        starts: topic
        ends: good
    impact: Villagers would have their roads and schools settled by people who will never use them, and who leave on the day that they are released.
    rebuttals:
      - kind: deny
        text: Prisoners can vote by post at their last home address, as they do in Ireland. That spreads them thinly across the country.
      - kind: shrink
        text: Prisoners disagree about politics like everyone else, and many would not vote. There is no bloc to fear.
    defence: Many have no home address, or have not seen it for years. Wherever you count them, they choose for a place whose life they do not share.
    question: Should a council seat be decided by people who have never walked down its high street?
  - id: earn-back
    side: against
    label: a right to earn back
    claim: Regaining the vote on release gives rehabilitation something to aim for.
    principle: retribution/first
    paraphrases:
      - They should have to earn it back.
      - Getting your vote again marks that you've paid your debt.
      - You value something more once you have lost it.
    paths:
      - chain: suspending prisoners' votes | + creates | a milestone on release | + encourages | responsible citizenship
        because: full membership returns on the day that the debt is paid
        starts: opposite
        ends: good
    impact: A society needs a way to tell someone that he is one of us again. It cannot welcome him back if it pretends that he never left.
    rebuttals:
      - kind: deny
        text: Nobody earns it back, since it returns on a date, however they behaved. Most are never even told that it has.
      - kind: turn
        text: People learn responsibility by exercising it. Years of being shut out teach a prisoner that politics is not for him, and he stays away afterwards.
    defence: Prison restores trust in stages, from a cell to day release to freedom. The vote belongs at the end of that road, and we should mark its return.
    question: What does release restore, as a citizen, if conviction took nothing away?
  - id: cut-off
    side: against
    label: an uninformed vote
    claim: Prisoners are too cut off from society to cast an informed vote.
    paraphrases:
      - They have no internet and can't go to a hustings.
      - Someone inside for twenty years doesn't know what life is like now.
      - They only hear what the prison lets in.
    paths:
      - chain: prisoner voting | + adds | poorly informed votes | - weaken | electoral choices
        because: inmates cannot search the news or question a candidate
        starts: topic
        ends: good
    impact: An election is an argument as well as a count. These voters would miss the argument, and what they did hear would be filtered by the state.
    rebuttals:
      - kind: deny
        text: Prisoners have television, radio and newspapers, and more time to follow them than most of us. Candidates can be let in to speak.
      - kind: outweigh
        text: We set no knowledge test for anybody else. A free citizen who has never read a headline keeps his vote.
    defence: A free citizen can find out whatever he wants to know. A prisoner's sources are chosen by the government that he is meant to be judging.
    question: How does a prisoner check a minister's claim when the minister's staff control what he reads?
  - id: burden
    side: against
    label: the strain on prisons
    claim: Running elections in prisons would burden staff who are already overstretched.
    paraphrases:
      - It's a logistical nightmare.
      - Polling booths and campaign visits are a security risk.
      - The money would be better spent on education inside.
    paths:
      - chain: prisoner voting | - uses up | officers' time | + supports | rehabilitation
        because: every registration and campaign visit needs checks and an escort
        starts: topic
        ends: good
    impact: When officers are pulled away, the workshop closes and the men stay in their cells. They lose something useful for a ballot that few will cast.
    rebuttals:
      - kind: shrink
        text: A postal vote is one envelope every few years, in a building that handles post daily. Prisoners on remand already vote that way.
      - kind: outweigh
        text: We take ballots to soldiers overseas and to remote islands. Inconvenience has never been a reason to deny someone the vote.
    defence: A real vote means secrecy, access to candidates and a register that follows every transfer. Do it properly and it is costly, or do it cheaply and it is a sham.
    question: Which classes would you cancel while officers escort the candidates round?
  - id: abroad
    side: for
    answer_only: true
    label: countries where prisoners vote
    claim: Many democracies let prisoners vote without any trouble.
    paraphrases:
      - Norway does and has low reoffending.
      - Look at Canada, Ireland and Denmark.
      - Maine and Vermont have always allowed it.
    rebuttals:
      - text: Those places differ in their prisons, their welfare and their crime, so the ballot can claim no credit for their results. Other sound democracies withhold it, and are no less free.
  - id: liberty-enough
    side: for
    answer_only: true
    label: prison as the whole punishment
    claim: Losing liberty is the punishment, and nothing more should be added.
    paraphrases:
      - Taking the vote punishes them twice.
      - You go to prison as punishment and not for punishment.
      - They keep their other rights like religion and healthcare.
    rebuttals:
      - text: Losing the vote is part of one sentence, and known in advance. A prisoner keeps the rights that protect his person, but a vote is power over other people, like sitting on a jury.
  - id: no-deterrent
    side: for
    answer_only: true
    label: a ban that deters nobody
    claim: Losing the vote deters nobody from crime.
    paraphrases:
      - No burglar stops to think about the next election.
      - The ban doesn't protect the public.
      - What does it actually achieve?
    rebuttals:
      - text: The ban is not there to frighten anyone. It says that governing others is a trust, and that someone who has seriously wronged them gives it up for a time.
  - id: too-few
    side: for
    answer_only: true
    label: too few to swing it
    claim: Prisoners are too few to change the law in their favour.
    paraphrases:
      - They're a tiny share of the electorate.
      - No party will run on legalising murder.
      - They don't all vote the same way.
    rebuttals:
      - text: Seats and councils are sometimes won by a handful of votes. And if prisoners are too few to matter, they are also too few to win the better conditions that your side promises.
  - id: postal
    side: for
    answer_only: true
    label: voting by post
    claim: Prisoners could vote safely by post in their home districts.
    paraphrases:
      - Just give them absentee ballots.
      - A secret ballot stops anyone pressuring them.
      - Remand prisoners already do it.
    rebuttals:
      - text: A postal ballot is marked in a shared cell, where someone stronger can demand to see it. And an easy method does nothing to show that the vote is deserved.
  - id: minor-crimes
    side: for
    answer_only: true
    label: minor offenders
    claim: Most prisoners are not murderers or rapists.
    paraphrases:
      - Lots are in for shoplifting or drugs.
      - Why treat a petty thief like a serial killer?
      - At least let those on short sentences vote.
    rebuttals:
      - text: Courts usually jail people only for a serious offence or a long string of smaller ones. Someone on a short sentence will rarely miss an election, so the real gainers from your change are the worst offenders.
  - id: victims-unhelped
    side: for
    answer_only: true
    label: no help to victims
    claim: Denying prisoners the vote does nothing for their victims.
    paraphrases:
      - Justice isn't revenge.
      - Victims want less crime and not a symbolic ban.
      - Someone's feelings can't decide another person's rights.
    rebuttals:
      - text: Much of justice is symbolic, and symbols matter to the person who was wronged. The ban tells her that the community took her side, and lifting it says that the crime changed nothing.
  - id: no-moral-test
    side: for
    answer_only: true
    label: no test of character
    claim: The vote does not depend on being a good person.
    paraphrases:
      - Racists and tax dodgers get to vote.
      - It's a right and not a reward.
      - We used to say that women and the poor were unfit too.
    rebuttals:
      - text: Nobody is being excluded for their opinions or their birth. A prisoner loses the vote for something that he chose to do, proved in court, and only until he has served his time.
  - id: everyone-selfish
    side: for
    answer_only: true
    label: voting in your own interest
    claim: Every voter is allowed to vote in their own interest.
    paraphrases:
      - Pensioners vote for pensions.
      - Why is it only a conflict of interest for prisoners?
      - Landlords get a say on housing law.
    rebuttals:
      - text: A pensioner's interest is one that the state exists to serve. A prisoner's interest is in escaping a penalty for harming others, and we do not let anyone be a judge in that cause.
  - id: coming-out
    side: for
    answer_only: true
    label: life after release
    claim: Prisoners should help choose the government that they will be released under.
    paraphrases:
      - Nearly all of them get out.
      - A parliament lasts five years and he's free next month.
      - They are our future neighbours.
    rebuttals:
      - text: Someone who turns eighteen a month after an election also has to wait, and she did nothing wrong. A released prisoner votes at the very next one.
  - id: contract-both-ways
    side: for
    answer_only: true
    label: obeying without a say
    claim: The state cannot demand obedience from people whom it denies a say.
    paraphrases:
      - The social contract works both ways.
      - Prisoners still pay tax and follow the law.
      - If they're outside the contract why should they obey it?
    rebuttals:
      - text: He had his say when the law was made, and broke it anyway. He keeps the law's protection throughout, and gets his share in making it back when the sentence ends.
  - id: unpopular
    side: for
    answer_only: true
    label: rights and popularity
    claim: Public hostility is no reason to deny prisoners the vote.
    paraphrases:
      - Rights exist to protect unpopular people.
      - Votes for women were unpopular once.
      - The majority shouldn't pick who gets to vote.
    rebuttals:
      - text: The public's view here is a reasoned one, that serious crime suspends some rights. Every democracy has to set the bounds of its franchise, and nobody has a better title to do it than the voters.
  - id: murderers
    side: against
    answer_only: true
    label: the worst offenders
    claim: Murderers and terrorists should have no say in running the country.
    paraphrases:
      - Do you want rapists picking the government?
      - Would you give Anders Breivik a ballot?
      - His victim will never vote again.
    rebuttals:
      - text: Their crimes are why they are locked up, some for life. Their few ballots can hurt nobody, and the worst cases are a poor reason to silence every shoplifter as well.
  - id: other-rights
    side: against
    answer_only: true
    label: other rights lost in prison
    claim: Prison removes many rights, and voting is no different.
    paraphrases:
      - They lose their freedom so why not the vote?
      - No right is absolute.
      - They can't sit on a jury or stand for office either.
    rebuttals:
      - text: We take away the freedoms that must go in order to confine someone and protect the public. Marking a ballot threatens nobody, so it belongs with worship and marriage, which prisoners keep.
  - id: temporary
    side: against
    answer_only: true
    label: only a temporary loss
    claim: Prisoners lose the vote only until they are released.
    paraphrases:
      - It's not for life.
      - They get it back when they've done their time.
      - Missing one election is no big deal.
    rebuttals:
      - text: The election that they miss picks the government that runs every hour of their lives. Handing a right back later does not explain why it was taken.
  - id: own-choice
    side: against
    answer_only: true
    label: a loss they chose
    claim: Prisoners gave up the vote by choosing to commit a crime.
    paraphrases:
      - If you can't do the time don't do the crime.
      - They knew the consequences.
      - Voting is a privilege for people who behave.
    rebuttals:
      - text: Saying that they knew the penalty would justify any penalty at all. You still have to show what this one is for, and people who commit the same crime and get a fine keep their vote.
  - id: case-by-case
    side: against
    answer_only: true
    label: a line by sentence
    claim: Only minor offenders should keep the vote.
    paraphrases:
      - Let the judge decide case by case.
      - Australia draws the line at three years.
      - Give it back in the last year of the sentence.
    rebuttals:
      - text: Then you accept that being in prison is no reason in itself to lose the vote. Long-term prisoners are the most dependent on the state, and their ballots are no more dangerous than anyone's.
  - id: no-interest
    side: against
    answer_only: true
    label: little demand inside
    claim: Most prisoners would not bother to vote.
    paraphrases:
      - Turnout in Irish prisons is tiny.
      - They never voted when they were outside.
      - Inmates care about visits and food, not elections.
    rebuttals:
      - text: Plenty of free people stay at home, and we do not strike their neighbours off the register. The prisoner who does want to vote is showing the very change that we hope for.
  - id: real-rehab
    side: against
    answer_only: true
    label: what really reforms people
    claim: Jobs and treatment rehabilitate prisoners, and voting does not.
    paraphrases:
      - There's no proof that a ballot cuts reoffending.
      - Ticking a box won't reform anyone.
      - Spend the effort on education and housing.
    rebuttals:
      - text: I want the training and the treatment too, and a ballot takes nothing from them. They are always the first things cut, because the people who need them have no vote.
  - id: other-channels
    side: against
    answer_only: true
    label: other ways to be heard
    claim: Prisoners are protected without needing the vote.
    paraphrases:
      - They have inspectors, lawyers and an ombudsman.
      - Their families can vote for them.
      - Charities already campaign on prison conditions.
    rebuttals:
      - text: Inspectors have described the same squalor year after year, and ministers have felt free to ignore them. We would tell no other adult that someone else's voice will do.
  - id: bad-judgement
    side: against
    answer_only: true
    label: proven bad judgement
    claim: Criminals have shown that they lack the judgement to vote.
    paraphrases:
      - They can't be trusted to think of the common good.
      - We don't let children vote either.
      - Why let people with no morals choose our leaders?
    rebuttals:
      - text: We punished them precisely because they are responsible adults who can tell right from wrong. One bad act does not make someone's view of schools or hospitals worthless.
  - id: fix-bias
    side: against
    answer_only: true
    label: fixing bias at its source
    claim: Unfair imprisonment should be fixed in the courts and not at the ballot box.
    paraphrases:
      - If policing is racist then reform the police.
      - The ban applies equally to every race.
      - Jail fewer people instead.
    rebuttals:
      - text: Those reforms have to be voted for, and the ban removes the people with most reason to vote for them. An even rule laid on top of uneven policing gives an uneven electorate.
  - id: party-gain
    side: against
    answer_only: true
    label: a hunt for votes
    claim: Parties want prisoner voting only for their own advantage.
    paraphrases:
      - The left just wants more voters.
      - Politicians would pander to criminals.
      - It's a way to rig close elections.
    rebuttals:
      - text: Championing prisoners loses a party far more votes than it gains. And how people might vote is the one reason for excluding them that a democracy can never accept.
  - id: others-ban
    side: against
    answer_only: true
    label: bans in other democracies
    claim: Many respected democracies deny prisoners the vote.
    paraphrases:
      - Britain and Japan both do.
      - Nearly every American state bans it.
      - The idea goes back to ancient Greece.
    rebuttals:
      - text: Those bans descend from civil death, when a convict lost his property and his legal existence too. We dropped the rest of that idea, and the countries that dropped this part have come to no harm.
