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
      - chain: compulsory voting | + protects | services for the poor | - relieve | poverty
        because: a cut costs votes once the people it hurts all turn out
        starts: topic
        ends: bad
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
      - chain: compulsory voting | + produces | clear mandates | + support | stable government
        because: losers cannot claim that the real majority stayed at home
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
    paths:
      - chain: compulsory voting | + spreads | civic responsibility | + sustains | democracy
        because: nobody can leave the work of choosing to their neighbours
        starts: topic
        ends: good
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
      - chain: compulsory voting | + brings in | moderate voters | + reward | compromise
        because: people with mild views are the likeliest to stay at home
        starts: topic
        ends: good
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
      - chain: compulsory voting | + encourages | mobile polling stations | + help | housebound voters
        because: the state cannot fine people whom it has failed to reach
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
      - chain: compulsory voting | + prompts | political conversation | + improves | public understanding
        because: every household has the same decision to make that week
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
  - id: money
    side: for
    label: the price of turnout
    claim: Compulsory voting reduces the power of money in elections.
    paraphrases:
      - Parties wouldn't spend fortunes on getting out the vote.
      - Rich donors matter less when everyone turns up anyway.
      - Campaigns could focus on policy and not on dragging people to the polls.
    paths:
      - chain: compulsory voting | - cuts | campaign costs | + create | dependence on donors
        because: parties no longer pay to get their supporters to the polls
        starts: topic
        ends: bad
    impact: An election should go to the better case. At present it can go to whoever can afford the bigger phone bank.
    rebuttals:
      - kind: deny
        text: Money saved on knocking on doors will go straight into advertising. Parties spend whatever they can raise, and Australian ones still court donors.
      - kind: turn
        text: People who vote only because they must are the easiest to sway with a last-minute advert. That makes a big budget worth more.
    defence: An advert has to persuade somebody, and the other side can answer it. A turnout machine wins without changing a single mind.
    question: Why should a seat depend on which party can hire more minibuses?
  - id: habit
    side: for
    label: a lifelong habit
    claim: Requiring young people to vote builds a habit that lasts for life.
    paraphrases:
      - If you vote in your first election you keep voting.
      - It creates a culture where taking part is normal.
      - Kids grow up seeing their parents go to the polls.
    paths:
      - chain: compulsory voting | + builds | civic habits | + sustain | democracy
        because: every school leaver gets past the awkward first visit to the polls
        starts: topic
        ends: good
    impact: People who miss their first few elections often never start. Their children then grow up in homes where nobody votes.
    rebuttals:
      - kind: deny
        text: When the Netherlands dropped the duty to vote, turnout fell at once. What looked like a habit was largely obedience.
      - kind: turn
        text: A teenager whose first contact with democracy is the threat of a fine learns that politics is a chore.
    defence: Laws help to keep habits alive, as they do with seatbelts. Most Australians go to vote without giving the fine a thought.
    question: If a person has not voted by thirty, what do you expect to make them start?
  - id: pressure-groups
    side: for
    label: organised minorities
    claim: Low turnout lets small organised groups capture elections.
    paraphrases:
      - Special interests win when everyone else stays home.
      - A motivated few decide for the silent majority.
      - Lobbies with a block of loyal voters get whatever they want.
    paths:
      - chain: compulsory voting | - weakens | pressure groups | - distort | public policy
        because: a small loyal bloc is outnumbered when everybody takes part
        starts: topic
        ends: good
    impact: A few objectors can block homes for a whole town, because the councillor knows exactly who turns out.
    rebuttals:
      - kind: deny
        text: Lobbies get their way between elections, through access and expertise. A fuller ballot box does not get them out of the minister's office.
      - kind: turn
        text: People who organise usually have the most at stake. Burying their votes under those of the indifferent is no gain for democracy.
    defence: A lobby gets its meeting because it can deliver votes. Make those votes a small share of the total and a minister can say no.
    question: Why should the best organised tenth of a town govern the rest?
  - id: cover
    side: for
    label: cover for pressured voters
    claim: A legal duty protects people who are pressured to stay away from the polls.
    paraphrases:
      - Your boss can't keep you at work if voting is the law.
      - A controlling husband can't stop his wife from going.
      - Nobody can scare or bribe you into staying home.
    paths:
      - chain: compulsory voting | - defeats | voter intimidation | - undermines | free elections
        because: anyone told to stay at home can point to the law
        starts: topic
        ends: good
    impact: The ballot is secret, but going to cast it is not. A bully who cannot control your vote can still see whether you went.
    rebuttals:
      - kind: shrink
        text: Stopping someone from voting is already an offence, and a postal ballot gets round most bullies. That rare case cannot justify a duty on everyone.
      - kind: turn
        text: Someone kept at home by threats will still be kept at home. Now the state fines the victim as well.
    defence: When everybody votes, going to the polls is no longer an act of defiance. That protects people who would never dare report anyone.
    question: How does a woman use her right to vote if her family treats going as disloyalty?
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
    paths:
      - chain: compulsory voting | + extends | state coercion | - erodes | personal freedom
        because: a citizen can be punished just for staying at home
        starts: topic
        ends: good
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
      - chain: compulsory voting | + encourages | donkey voting | + produces | arbitrary winners
        because: people with no view tick the first name on the list
        starts: topic
        ends: bad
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
      - chain: compulsory voting | + leads to | court summonses | + cause | distress
        because: people who miss the letters soon fall behind on the penalty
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
        because: the polling stations fill up however poor the candidates are
        starts: topic
        ends: good
      - chain: compulsory voting | - hides | public discontent | + prompts | political reform
        because: turnout looks healthy even when people have given up on politics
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
      - chain: compulsory voting | + generates | petty prosecutions | - clog | the courts
        because: every person who refuses to pay must be pursued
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
      - chain: easy voluntary voting | + attracts | willing voters | + make | considered choices
        because: a postal ballot fits around shifts and childcare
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
  - id: boycott
    side: against
    label: abstention as protest
    claim: Staying at home is a political message that compulsion would silence.
    paraphrases:
      - Not voting is how I say that none of them deserve it.
      - A boycott denies a rotten system its legitimacy.
      - Why should I have to endorse the lesser evil?
    paths:
      - chain: compulsory voting | - prevents | election boycotts | + expose | unfair elections
        because: anyone who refuses to take part is breaking the law
        starts: topic
        ends: good
    impact: When a contest is rigged, empty polling stations may be the only honest result. You would let the government fine people for showing it.
    rebuttals:
      - kind: deny
        text: An absence says nothing, since nobody can tell anger from a rainy day. A blank ballot is counted, and cannot be mistaken for either.
      - kind: turn
        text: Politicians are delighted when their critics stay at home. They take the seat anyway, and have fewer people to please.
    defence: A blank ballot rejects the candidates, and still adds to the turnout that the winner boasts of. Some people mean to reject the contest itself.
    question: How would a citizen lawfully refuse to take part in an election that she believes is a sham?
  - id: conscience
    side: against
    label: religious objectors
    claim: Compulsory voting forces some people to act against their faith.
    paraphrases:
      - Jehovah's Witnesses stay out of politics on principle.
      - It violates freedom of religion.
      - What about conscientious objectors?
    paths:
      - chain: compulsory voting | - restricts | freedom of conscience | + protects | religious minorities
        because: some believers hold that taking part in elections is wrong
        starts: topic
        ends: good
    impact: These are peaceful people who ask only to be left out. They would have to explain their beliefs to an official at every election.
    rebuttals:
      - kind: deny
        text: Australia accepts religious duty as a reason for not voting. One line in the law protects every sincere believer.
      - kind: shrink
        text: Very few people object to voting on grounds of faith. We excuse such people from jury service without scrapping juries.
    defence: An exemption makes a clerk the judge of whose conscience is sincere. The believer is excused, while the anarchist with equally deep convictions is fined.
    question: Who decides whether my reason for refusing is holy enough?
  - id: populism
    side: against
    label: resentful voters
    claim: People forced to the polls will take their resentment out by backing extremists.
    paraphrases:
      - Angry non-voters will pick a joke candidate out of spite.
      - It's a gift to populists.
      - Brazil has compulsory voting and elected a clown.
    paths:
      - chain: compulsory voting | + increases | protest voting | + strengthens | extremist parties
        because: people who despise politics are ordered to pick somebody
        starts: topic
        ends: bad
    impact: A vote cast in spite fills a real seat for years. Everyone then lives under the laws that its winner makes.
    rebuttals:
      - kind: deny
        text: Extremists are the people who already turn out. Those who stay at home are mostly busy or lukewarm, and they dilute the zealots.
      - kind: outweigh
        text: If many citizens are angry, parliament ought to hear it. Hoping that they stay at home is no way to run a democracy.
    defence: People who abstain trust politicians less than voters do. The candidate who promises to smash the system has the easiest pitch to them.
    question: Who do you think a man votes for when he is furious at being made to come?
  - id: shallow-campaigns
    side: against
    label: campaigns of gimmicks
    claim: Compulsory voting pushes parties towards slogans and giveaways.
    paraphrases:
      - Campaigns get dumbed down for people who don't care.
      - Elections become a contest of name recognition.
      - Politicians will just bribe the least interested with handouts.
    paths:
      - chain: compulsory voting | + rewards | campaign gimmicks | - crowd out | serious policy
        because: the deciding votes belong to those paying the least attention
        starts: topic
        ends: good
    impact: Hard choices on pensions or energy cannot be explained in a slogan. Parties will stop trying, and the problems will grow.
    rebuttals:
      - kind: deny
        text: Countries with voluntary voting are hardly short of slogans and giveaways. There the giveaways just go to whichever groups turn out.
      - kind: turn
        text: Having to explain a policy to busy people is good discipline. It beats feeding slogans to the party faithful.
    defence: Today a party must give someone a reason good enough to leave the house. Under compulsion, it need only be the name that they remember.
    question: What kind of message wins over a voter who is determined not to listen?
  - id: blank-ballot
    side: for
    answer_only: true
    label: the blank ballot
    claim: Nobody is forced to choose, because they can leave the ballot blank.
    paraphrases:
      - There would be a none of the above box.
      - You only have to turn up, you can spoil your paper.
      - A spoilt ballot is a clearer protest than staying home.
    rebuttals:
      - text: Then you are threatening people with a fine to make them hand in an empty sheet. They have still been compelled, and democracy has gained nothing that it can use.
  - id: australia
    side: for
    answer_only: true
    label: the Australian example
    claim: Compulsory voting works well in the countries that have it.
    paraphrases:
      - Australia gets over ninety per cent turnout.
      - Belgium has done it for more than a century.
      - Aussies like it and make a day of it with a democracy sausage.
    rebuttals:
      - text: It works at filling polling stations, which nobody doubted. Australians and Belgians still distrust their politicians, and New Zealand is governed as well without it.
  - id: small-fine
    side: for
    answer_only: true
    label: a token fine
    claim: The penalty for not voting would be very small.
    paraphrases:
      - It's about the same as a parking ticket.
      - Nobody is going to jail, it's just a nudge.
      - First time you'd only get a warning.
    rebuttals:
      - text: A penalty that is trivial to a lawyer is a week's food to someone else. And if people ignore it, you must either take them to court or admit that the duty is a bluff.
  - id: exemptions
    side: for
    answer_only: true
    label: reasonable excuses
    claim: People with a good reason for not voting would be excused.
    paraphrases:
      - The sick and the homeless wouldn't be fined.
      - We'd have religious exemptions.
      - If you're abroad or in hospital you just fill in a form.
    rebuttals:
      - text: Claiming an excuse means opening the letter, understanding it and replying in time. The people with the best excuses are the least able to do that.
  - id: tiny-burden
    side: for
    answer_only: true
    label: a few minutes' effort
    claim: Voting is a tiny burden beside the other things that the law requires.
    paraphrases:
      - It's twenty minutes every few years.
      - We already force people to pay tax and go to school.
      - Filling in the census is compulsory and nobody calls that tyranny.
    rebuttals:
      - text: Tax and schooling are compulsory because they fail without it, and elections run perfectly well on volunteers. Being quick does not make a forced political act acceptable.
  - id: not-ignorant
    side: for
    answer_only: true
    label: underrating non-voters
    claim: People who do not vote still know what matters in their own lives.
    paraphrases:
      - Calling them uninformed is elitist.
      - Plenty of current voters are clueless too.
      - We don't have a knowledge test for voting.
    rebuttals:
      - text: I would stop nobody from voting. When a person decides for herself that she has no view on these candidates, it is you who refuses to trust her judgement.
  - id: cancel-out
    side: for
    answer_only: true
    label: random votes cancelling out
    claim: Careless votes cancel each other out and do not change the result.
    paraphrases:
      - Donkey votes are a tiny share.
      - Just rotate the names on the ballot.
      - Random choices spread evenly across the parties.
    rebuttals:
      - text: Careless votes lean the same way, towards the famous name and the last advert seen. Shuffling the ballot paper does nothing about that, and close seats turn on very little.
  - id: convenience-fails
    side: for
    answer_only: true
    label: the limits of convenience
    claim: Making voting easier has not brought the missing voters in.
    paraphrases:
      - We already have postal votes and turnout is still low.
      - Awareness campaigns have been tried for years.
      - Only compulsion gets you near everyone.
    rebuttals:
      - text: If people stay away even when voting is easy, they are telling you that nothing on offer is worth it. A fine changes the turnout and leaves that problem where it was.
  - id: died-for-it
    side: for
    answer_only: true
    label: a hard-won right
    claim: People fought and died for the vote, so we should all use it.
    paraphrases:
      - The suffragettes went to prison for this.
      - Millions in dictatorships would love the chance.
      - Not voting is an insult to those who won it for us.
    rebuttals:
      - text: They fought for the right to decide for themselves. Fining a woman for how she uses that right is a strange tribute to them.
  - id: free-riders
    side: for
    answer_only: true
    label: free riding on voters
    claim: Those who do not vote take the benefits of democracy without contributing.
    paraphrases:
      - If you don't vote you can't complain.
      - Rights come with responsibilities.
      - What if everybody stayed at home?
    rebuttals:
      - text: People who abstain still pay tax, obey the law and raise families. They cost their neighbours nothing, and indeed leave each of them with a bigger say.
  - id: pays-for-itself
    side: for
    answer_only: true
    label: cheap to enforce
    claim: A duty to vote is cheap and simple to enforce.
    paraphrases:
      - You just check the register and send a letter.
      - The fines would cover the admin.
      - Nearly everyone complies so there's hardly anyone to chase.
    rebuttals:
      - text: The letter is the cheap part. Tracing people who have moved, judging their excuses and pursuing refusers costs more than a small fine brings in.
  - id: turnout-crisis
    side: for
    answer_only: true
    label: falling turnout
    claim: Turnout has fallen so low that something must be done.
    paraphrases:
      - Hardly anyone votes in local elections.
      - More people stayed home than backed the winner.
      - Voter apathy is killing democracy.
    rebuttals:
      - text: Turnout rises by itself when the race is close and the choice is real. Low numbers are a verdict on the parties, and you want to fine the jury.
  - id: pointless-blanks
    side: against
    answer_only: true
    label: pointless blank papers
    claim: Forcing people to hand in blank ballots achieves nothing.
    paraphrases:
      - They'll just spoil the paper.
      - If I can vote for nobody why make me turn up?
      - You get higher turnout on paper and no more real votes.
    rebuttals:
      - text: Once people are in the booth, the great majority make a real choice. The obstacle was the trip, and the blank paper is there for the few who truly object.
  - id: education
    side: against
    answer_only: true
    label: teaching instead of forcing
    claim: Civic education is a better way to raise turnout than fines.
    paraphrases:
      - Teach politics in schools.
      - Inspire people, don't punish them.
      - Run campaigns that explain why voting matters.
    rebuttals:
      - text: We have had lessons and posters for decades, and they mostly reach those who would vote anyway. Keep them by all means, but only a duty has brought in nearly everyone.
  - id: fix-system
    side: against
    answer_only: true
    label: fixing the voting system
    claim: People abstain because their votes do not count under the present system.
    paraphrases:
      - Bring in proportional representation instead.
      - In a safe seat there's no point whether you're forced or not.
      - Give us better candidates and we will turn up.
    rebuttals:
      - text: The poor and the young vote less under every voluntary system, whoever is standing. Parties will offer them something better once they are certain to turn up.
  - id: not-jury
    side: against
    answer_only: true
    label: the comparison with juries
    claim: Voting is a right and cannot be compared with tax or jury service.
    paraphrases:
      - A trial collapses without jurors but an election doesn't.
      - Free speech doesn't mean I have to speak.
      - A right you are forced to use isn't a right.
    rebuttals:
      - text: Education is a right and it is compulsory too. An election, like a jury, is meant to be a fair cross-section of us, and volunteers do not give you one.
  - id: dictators
    side: against
    answer_only: true
    label: forced turnout under dictators
    claim: Forcing people to vote is the mark of an authoritarian state.
    paraphrases:
      - North Korea has full turnout too.
      - It's undemocratic to compel democracy.
      - What will the government make us do next?
    rebuttals:
      - text: What is wrong in a dictatorship is that there is one name on the paper and no secrecy. Australia has required voting for generations, and throws its governments out regularly.
  - id: nordic
    side: against
    answer_only: true
    label: high turnout without fines
    claim: Healthy democracies achieve high turnout without compulsion.
    paraphrases:
      - Sweden and Denmark manage it voluntarily.
      - Most free countries don't force anybody.
      - The Netherlands scrapped it and is doing fine.
    rebuttals:
      - text: Those countries rest on trust and habits that took generations to grow, and their poor still vote less. We cannot pass a law to become Denmark, but we can pass this one.
  - id: same-result
    side: against
    answer_only: true
    label: the same winners
    claim: Compulsory voting would rarely change who wins.
    paraphrases:
      - Non-voters split much like voters do.
      - Australia's policies are no better for the poor.
      - All that coercion for the same government.
    rebuttals:
      - text: Even when the same party wins, it wins on a different programme. Both sides have to write their promises for renters and the young as well as for pensioners.
  - id: false-mandate
    side: against
    answer_only: true
    label: a forced mandate
    claim: A vote cast under threat gives a government no real legitimacy.
    paraphrases:
      - Forced consent isn't consent.
      - High turnout means nothing if people only came to avoid a fine.
      - Politicians will claim support they don't have.
    rebuttals:
      - text: The law gets you to the booth, and what you mark there is free and secret. A winner preferred by most citizens has a better claim than one whom most never chose.
  - id: cannot-get-there
    side: against
    answer_only: true
    label: people who cannot get there
    claim: Many people miss elections because their lives make voting hard.
    paraphrases:
      - Single parents and shift workers don't have time.
      - What about the disabled or people in remote areas?
      - You'd punish someone for not having transport.
    rebuttals:
      - text: A duty to vote comes with postal ballots, early voting and excuses for hardship. It is under a voluntary system that those people can be left out and nobody has to care.
  - id: rewards
    side: against
    answer_only: true
    label: rewards for voting
    claim: Rewarding voters would work better than punishing those who abstain.
    paraphrases:
      - Use a carrot and not a stick.
      - Give people a tax credit for turning up.
      - Enter every voter in a lottery.
    rebuttals:
      - text: A reward has to be paid to everyone who would have voted anyway, out of their own taxes. It costs far more than a fine, and turns a citizen's duty into an errand for cash.
  - id: no-interest
    side: against
    answer_only: true
    label: interest cannot be ordered
    claim: A law cannot make people care about politics.
    paraphrases:
      - Nobody reads a manifesto to avoid a fine.
      - You can lead a horse to water but you can't make it drink.
      - They'll tick a box and learn nothing.
    rebuttals:
      - text: Nobody has to study manifestos to know whether their rent and their hospital have got worse. And parties take the trouble to inform people once they know that those people will vote.
  - id: dead-letter
    side: against
    answer_only: true
    label: a law left unenforced
    claim: A duty to vote would be widely ignored.
    paraphrases:
      - You can't fine millions of people.
      - Greece has it on the books and nobody bothers.
      - People will just stay off the electoral register.
    rebuttals:
      - text: Where enrolment is checked and a small fine really arrives, nearly everyone votes. A country that never sends the letter shows only that you have to send it.
