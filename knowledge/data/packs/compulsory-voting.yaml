format: 1
id: compulsory-voting
motion: We should introduce compulsory voting
topic_side: for
same:
  - We should make voting compulsory
  - We should make voting mandatory
  - Voting should be compulsory
  - Voting should be mandatory
  - We should introduce mandatory voting
  - We should adopt compulsory voting
  - We should require citizens to vote
  - Everyone should have to vote
  - We should fine people who do not vote
  - We support compulsory voting
  - We support mandatory voting
opposite:
  - We should abolish compulsory voting
  - We should end mandatory voting
  - Voting should be voluntary
  - Voting should be optional
  - We should keep voting voluntary
  - People should not be forced to vote
  - We oppose compulsory voting
  - We oppose mandatory voting
author: model-written
points:
  - id: unheard
    side: for
    label: the voters left out
    claim: Compulsory voting makes politicians answer to the poor and the young.
    paraphrases:
      - Right now only the old and wealthy turn out.
      - Parties ignore groups that don't vote.
      - Everyone's interests would be represented.
      - Marginalised communities would finally be heard.
    paths:
      - chain: compulsory voting | + raises | turnout among the poor | + encourages | fair policy
        because: those who feel ignored can no longer be counted on to abstain
        starts: topic
        ends: good
    impact: People stay at home because nothing is offered to them, and nothing is offered because they stay at home. A duty to vote breaks that circle.
    rebuttals:
      - kind: deny
        text: A vote cast to avoid a fine puts no pressure on anyone. Parties respond to people who follow what they do and will punish them for it.
      - kind: turn
        text: The poor and the young are the likeliest to miss polling day, so they are the ones who will be getting the fines.
    defence: A tenant does not need to follow politics daily to notice who has an offer on rent. Once she is sure to vote, someone will make one.
    question: Why would a party spend money on people that it knows will not turn up?
  - id: mandate
    side: for
    label: a real mandate
    claim: Governments are more legitimate when nearly everyone has voted.
    paraphrases:
      - Turnout is far too low.
      - Leaders get elected by a minority of the population.
      - The result would reflect the will of the whole people.
      - Mandatory voting gets almost everybody to the polls.
    paths:
      - chain: compulsory voting | + raises | turnout | + strengthens | democratic legitimacy
        because: even a small fine outweighs the bother of a short trip
        starts: topic
        ends: good
    impact: Laws bind everyone, yet a government can now win power with fewer supporters than there are people who stayed at home.
    example: Australia's turnout leapt when it made voting compulsory, and has stayed high ever since.
    rebuttals:
      - kind: deny
        text: Turnout shows consent only when it is freely given. A queue of people avoiding a fine endorses nobody.
      - kind: turn
        text: Low turnout is a warning that parties are failing. Forcing the number up lets them claim a mandate that they never earned.
    defence: Only the attendance is required. The choice in the booth is free, and it tells us what the whole country prefers.
    question: How can a government speak for the people when non-voters outnumber its supporters?
  - id: duty
    side: for
    label: civic duty
    claim: Voting is a duty that every citizen owes, like jury service.
    principle: greater-good/first
    paraphrases:
      - Rights come with responsibilities.
      - We already make people pay taxes and sit on juries.
      - People died for the vote so we should use it.
      - An hour every few years is not much to ask.
    impact: Everyone enjoys living under a government that can be thrown out. Those who never vote leave the upkeep to their neighbours.
    rebuttals:
      - kind: deny
        text: A trial cannot happen without jurors, but an election works perfectly well without the unwilling. There is no need that justifies force.
      - kind: outweigh
        text: Voting may be a good thing to do, like giving blood. A free country leaves good deeds to conscience.
    defence: An election with half the country missing does not work well. It gives a skewed answer, just as a jury of volunteers would.
    question: Why may the state ask weeks of you for a jury, but not an hour for an election?
  - id: moderation
    side: for
    label: calmer politics
    claim: Compulsory voting pulls parties away from the extremes.
    paraphrases:
      - Moderates stay home while radicals always vote.
      - It would reduce polarisation.
      - Campaigns wouldn't need to fire up the base.
      - Politicians would have to appeal to the centre.
    paths:
      - chain: compulsory voting | - weakens | the politics of outrage | + deepens | polarisation
        because: parties no longer need to frighten supporters into turning out
        starts: topic
        ends: bad
    impact: Quiet people with mixed views get their true weight, and compromise stops being a way to lose an election.
    rebuttals:
      - kind: turn
        text: Many non-voters are angry with the whole system. March them to the polls and they will back whoever promises to wreck it.
      - kind: deny
        text: Compulsion does not cure extremism. Brazil requires voting and is bitterly divided.
    defence: No voting rule cures every division. This one removes the reward for enraging your own side, since they are coming anyway.
    question: Who is surer to vote on a wet day, the zealot or the moderate?
  - id: access
    side: for
    label: ending voter suppression
    claim: A duty to vote forces the state to make voting easy.
    paraphrases:
      - It would stop voter suppression.
      - Governments would have to provide enough polling stations.
      - Nobody could win by keeping opponents at home.
      - Employers would have to give time off to vote.
    paths:
      - chain: compulsory voting | - discourages | voter suppression | - undermines | fair elections
        because: officials must provide a way to do what the law demands
        starts: topic
        ends: good
    impact: The shift worker and the patient in hospital get a ballot brought within reach, because their absence is now the state's problem.
    example: Australia votes on Saturdays and sends polling teams to hospitals and remote communities.
    rebuttals:
      - kind: shrink
        text: Weekend polls and postal ballots can be had without any compulsion. Make voting easy and leave out the fine.
      - kind: deny
        text: A state that wants to obstruct voters can go on doing it. Now it can also fine them for failing to get through.
    defence: Easy voting that depends on goodwill gets withdrawn when it hurts those in power. A universal duty makes every long queue a scandal.
    question: What would a party gain from discouraging voters who are all going to vote anyway?
  - id: informed
    side: for
    label: learning about politics
    claim: People pay more attention to politics when they know they must vote.
    paraphrases:
      - It would make citizens more informed.
      - If you have to choose you'll read up on the parties.
      - Mandatory voting gets people engaged.
      - Families would start discussing the issues.
    paths:
      - chain: compulsory voting | + spreads | political knowledge | + strengthens | accountability
        because: people who must make a choice start listening to the options
        starts: topic
        ends: good
    impact: A government finds it harder to bury a failure when every household has a reason to take notice.
    rebuttals:
      - kind: deny
        text: A fine can make someone turn up, but it cannot make them read. The cheapest way to comply is to tick any box.
      - kind: turn
        text: Being ordered to take part makes politics feel like a tax return. People come to resent the very thing you want them to care about.
    defence: Most people dislike making a choice blind. Parties also start explaining themselves on doorsteps that they used to skip.
    question: Would you not listen a little harder to a campaign if you knew you had to give a verdict?
  - id: liberty
    side: against
    label: the right to abstain
    claim: The right to vote includes the freedom not to vote.
    principle: freedom-of-choice/first
    paraphrases:
      - Forcing people to vote is undemocratic.
      - It is a right and not an obligation.
      - The government shouldn't make me take part.
      - Some people abstain for religious or moral reasons.
    impact: Someone who refuses on grounds of conscience harms nobody, and you would make them explain their beliefs to an official or pay.
    example: Jehovah's Witnesses generally stay out of elections as a matter of faith.
    rebuttals:
      - kind: shrink
        text: Nobody has to back a candidate. You can hand in a blank ballot, so all you lose is a few minutes.
      - kind: outweigh
        text: The freedom to stay at home is a very small one. A government that answers to everybody protects much larger freedoms.
    defence: A blank ballot still makes you take part and counts you in the turnout. For someone who rejects the process, that is the whole objection.
    question: Whom do I wrong by staying at home on polling day?
  - id: random
    side: against
    label: careless votes
    claim: Forcing uninterested people to vote fills the ballot box with careless choices.
    paraphrases:
      - Uninformed voters will pick at random.
      - People will just tick the first name.
      - You get donkey votes and spoiled ballots.
      - Elections should be decided by those who care.
    paths:
      - chain: compulsory voting | + increases | careless voting | - distorts | election results
        because: people with no preference still have to take a ballot
        starts: topic
        ends: good
    impact: In a close seat, a person who studied the choice is cancelled out by one who picked the top name.
    example: Australians have a name, the donkey vote, for numbering the candidates straight down the paper.
    rebuttals:
      - kind: shrink
        text: Random votes largely cancel out, and rotating the names on the ballot deals with the rest.
      - kind: deny
        text: Non-voters are often busy or discouraged, which is different from ignorant. They know their own rent, wages and waiting lists.
    defence: Careless votes do not scatter evenly. They go to the famous face and the simplest slogan.
    question: What does a country learn from the vote of someone who does not care who wins?
  - id: fines
    side: against
    label: fines on the poor
    claim: Fines for not voting would fall hardest on vulnerable people.
    paraphrases:
      - It punishes those who can't get to the polls.
      - A penalty is nothing to the rich and a lot to the poor.
      - Shift workers and homeless people would be fined.
      - You would make criminals out of non-voters.
    paths:
      - chain: compulsory voting | + generates | unpaid fines | + deepen | poverty
        because: people with unstable lives are likeliest to miss polling day
        starts: topic
        ends: bad
    impact: A carer misses the election and a letter goes to her old address. Months later she has a debt and a court date.
    rebuttals:
      - kind: shrink
        text: The fine can be small and waived for any reasonable excuse. With postal voting, very few need ever pay it.
      - kind: outweigh
        text: Poor people lose far more from being ignored in every budget than they could from an occasional small fine.
    defence: Getting a waiver means opening letters and filling in forms. Those who struggle to vote struggle with exactly that.
    question: What will you do to someone who neither votes nor pays?
  - id: symptom
    side: against
    label: hiding disillusion
    claim: Compulsion hides disillusion with politics instead of curing it.
    principle: coercion/second
    paraphrases:
      - Politicians should have to earn our votes.
      - Low turnout is a symptom of bad candidates.
      - Staying home is a form of protest.
      - Forced turnout gives a fake mandate.
    paths:
      - chain: compulsory voting | + breeds | complacent parties | - erode | public trust
        because: the polling stations fill however poor the candidates are
        starts: topic
        ends: good
    impact: A party that has let its supporters down no longer needs to win them back. It needs only to be disliked less than its rival.
    rebuttals:
      - kind: deny
        text: Staying at home sends no clear warning, because it looks just like contentment. A pile of blank ballots is a protest that nobody can misread.
      - kind: turn
        text: Parties are perfectly happy when the disillusioned stay away. They only have to worry once those people turn up.
    defence: Parties spend heavily to get their supporters out, so they plainly fear abstention. You would have the law do that work for them.
    question: If people find nobody worth voting for, how does a fine improve the candidates?
  - id: enforcement
    side: against
    label: chasing non-voters
    claim: Enforcing a duty to vote would waste public money.
    paraphrases:
      - You can't chase millions of non-voters.
      - It would be a bureaucratic nightmare.
      - Courts have better things to do.
      - The law would be unenforceable.
    paths:
      - chain: compulsory voting | + creates | enforcement work | - drains | public money
        because: every absence needs a letter and every excuse a ruling
        starts: topic
        ends: good
    impact: Clerks and magistrates spend months on people who stayed at home, while real cases wait.
    example: Greece makes voting compulsory on paper, but does not enforce it, and many stay away.
    rebuttals:
      - kind: shrink
        text: Most people obey once the duty exists. The rest get an automatic letter from a register that we already keep.
      - kind: outweigh
        text: Elections cost money anyway. A little more for one that hears from the whole country is well spent.
    defence: People comply for as long as the letters are followed up. Stop paying for the chase and you have a law that everyone learns to ignore.
    question: How would an official check whether I was really ill on polling day?
  - id: easier
    side: against
    label: making voting easier
    claim: Making voting easier would raise turnout without forcing anyone.
    principle: coercion/second
    paraphrases:
      - Make election day a holiday instead.
      - Automatic registration would do the job.
      - Educate people rather than punish them.
      - Offer postal and early voting first.
    paths:
      - chain: easy voluntary voting | - removes | barriers to voting | - depress | turnout
        because: people can cast a ballot when and where it suits them
        starts: opposite
        ends: good
    impact: The parent working two jobs gets real help to vote, and nobody is threatened in the process.
    example: Sweden and Denmark have high turnout with no duty to vote.
    rebuttals:
      - kind: shrink
        text: Convenience mostly helps people who were going to vote anyway. It seldom reaches those who feel that politics is not for them.
      - kind: deny
        text: Easy voting and a duty to vote are not rivals. The countries that require it have the best reason to make it simple.
    defence: If someone still declines when voting takes no effort, that is a decision. Force should be the last thing we try.
    question: Why reach for fines before you have tried registering everyone automatically?
