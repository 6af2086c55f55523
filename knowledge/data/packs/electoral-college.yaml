format: 1
id: electoral-college
motion: We should abolish the US Electoral College
topic_side: against
same:
  - We should abolish the Electoral College
  - The United States should abolish the Electoral College
  - The US should abolish the Electoral College
  - America should abolish the Electoral College
  - We should scrap the Electoral College
  - We should eliminate the Electoral College
  - We should get rid of the Electoral College
  - We should replace the Electoral College with a national popular vote
  - The US president should be elected by popular vote
  - The Electoral College does more harm than good
  - We oppose the Electoral College
opposite:
  - We should keep the Electoral College
  - We should keep the US Electoral College
  - The United States should keep the Electoral College
  - We should retain the Electoral College
  - We should preserve the Electoral College
  - We support the Electoral College
  - We support the US Electoral College
author: model-written
points:
  - id: loser-wins
    side: for
    label: the runner-up winning
    claim: The Electoral College can hand the presidency to the candidate with fewer votes.
    paraphrases:
      - You can lose the popular vote and still win.
      - It is undemocratic.
      - Whoever gets the most votes should be president.
      - It overrides the will of the people.
    paths:
      - chain: the Electoral College | + permits | minority rule | - erodes | public trust
        because: narrow wins in some states outweigh landslides in others
        starts: topic
        ends: good
    impact: A president whom the voters placed second still commands the army and appoints judges for life.
    example: Al Gore and Hillary Clinton each won the popular vote and lost the presidency.
    rebuttals:
      - kind: shrink
        text: The two counts usually agree, and split only in close races. Parliaments too are sometimes won by the party with fewer votes.
      - kind: deny
        text: Candidates campaign to win states, so the national total is a score that nobody was playing for. Under other rules the votes would have been different.
    defence: It has happened twice in living memory, and close races are when the rules matter. No state would choose its governor that way.
    question: What do you tell the larger group of voters about why they lost?
  - id: swing-states
    side: for
    label: the swing states
    claim: The Electoral College makes candidates ignore all but a few swing states.
    paraphrases:
      - A handful of battlegrounds decide everything.
      - Nobody campaigns in California or Wyoming.
      - Safe states are taken for granted.
      - Presidents pander to Pennsylvania.
    paths:
      - chain: the Electoral College | + encourages | swing-state favours | - undermine | fair policy
        because: extra votes in a safe state are worth nothing
        starts: topic
        ends: good
    impact: Tariffs and promises are shaped for a few closely divided places, while most Americans watch their own election from the side.
    rebuttals:
      - kind: shrink
        text: Swing states change. Ohio and Florida were once the prizes, and then Georgia and Arizona were, so no party can neglect a state for long.
      - kind: turn
        text: A fight over swing states forces candidates to persuade divided places. In a national count they could just stir up their own strongholds.
    defence: The list changes slowly, and most states are never on it. Under a popular vote a mind changed anywhere would be worth the trip.
    question: Why should a candidate care what a voter in Kansas wants?
  - id: equal-votes
    side: for
    label: equal votes
    claim: Every American's vote for president should count the same.
    paraphrases:
      - One person, one vote.
      - A voter in Wyoming has far more power than one in California.
      - Small states are overrepresented.
      - People should vote and land should not.
    impact: The president governs every citizen equally, yet a family can lose much of its say just by moving across a state line.
    rebuttals:
      - kind: deny
        text: Votes are equal within each state, and the states choose the president. That is how a federation works, as the Senate shows.
      - kind: outweigh
        text: Exact equality of votes is one value among several. Keeping very different states content in one union is worth a modest tilt.
    defence: States already have the Senate to speak for them. The presidency is the one office that is meant to stand for the whole people.
    question: What has a voter in Wyoming done to deserve more say than one in Texas?
  - id: turnout
    side: for
    label: wasted votes
    claim: The Electoral College gives voters in safe states little reason to turn out.
    paraphrases:
      - Republicans in California might as well stay home.
      - Winner-take-all wipes out the minority's ballots.
      - People feel their vote does not matter.
      - A popular vote would boost participation.
    paths:
      - chain: the Electoral College | - depresses | voter turnout | + strengthens | democracy
        because: the result in most states is known before polling day
        starts: topic
        ends: good
    impact: Millions of Texan Democrats and Californian Republicans add nothing to their candidate's score, and those who stay home miss the local races too.
    rebuttals:
      - kind: shrink
        text: Safe-state voters still have Congress, governors and local measures to decide. Registration rules and apathy do more to keep people at home.
      - kind: deny
        text: One ballot in a national count is most unlikely to decide anything either. Anyone who stays home for that reason still would.
    defence: People vote when somebody knocks on the door and asks. Campaigns only knock where the votes can change the result.
    question: What does a Republican in California achieve by voting for president?
  - id: subversion
    side: for
    label: openings for subversion
    claim: The machinery of electors creates openings to overturn an election.
    paraphrases:
      - Faithless electors can ignore the voters.
      - A tie gets thrown to the House.
      - Losers can try to send fake slates.
      - A few hundred ballots in one state can be fought over in court.
    paths:
      - chain: the Electoral College | + invites | election challenges | - threaten | peaceful handovers
        because: flipping one or two close states can reverse the whole result
        starts: topic
        ends: good
    impact: A clear national defeat can be turned into weeks of pressure on a few officials, with the presidency as the prize.
    example: After Joe Biden's win, Donald Trump's allies put forward false slates of electors in several states.
    rebuttals:
      - kind: shrink
        text: States may bind their electors, and Congress has tightened the rules for counting them. Those gaps can be closed without abolition.
      - kind: turn
        text: A national count lets a sore loser hunt for votes in every county in America. That gives more openings for mischief.
    defence: National margins are usually far too large to argue away. It is the tiny margins in decisive states that make the attempt worth trying.
    question: What useful thing does an elector do that adding up the votes would not?
  - id: outdated
    side: for
    label: an outdated bargain
    claim: The Electoral College serves purposes that died with the eighteenth century.
    principle: conservatism/second
    paraphrases:
      - It is a relic of slavery.
      - The founders did not trust ordinary voters.
      - It was designed for the days of horseback news.
      - The system is archaic and no longer needed.
    paths:
      - chain: the Electoral College | + preserves | an obsolete compromise | - weakens | faith in government
        because: the rules were drawn for slave states and slow news
        starts: topic
        ends: good
    impact: Americans live under a device that once rewarded states for people they enslaved, and its electors no longer even deliberate.
    example: The three-fifths clause gave slaveholding states extra electors.
    rebuttals:
      - kind: deny
        text: An institution's origins do not settle its worth today. The need to balance large and small states is as alive as ever.
      - kind: outweigh
        text: An old system has the merit of being known and accepted in advance. That is worth more than a tidy design that nobody has tested.
    defence: Direct election is well tested, in every race for governor. Senators were once chosen indirectly too, and the country outgrew that.
    question: If you were writing the Constitution today, would you invent this?
  - id: small-states
    side: against
    label: small and rural states
    claim: The Electoral College stops small states from being drowned out.
    paraphrases:
      - New York and Los Angeles would pick every president.
      - Rural voters would be ignored.
      - It prevents a tyranny of the majority.
      - Candidates would only visit the big cities.
    paths:
      - chain: the Electoral College | + amplifies | small states' voices | + protect | rural interests
        because: even the emptiest state is guaranteed three electors
        starts: topic
        ends: good
    impact: People who grow the food and live far from any airport would be the costliest voters to reach, and the first to be forgotten.
    rebuttals:
      - kind: deny
        text: Candidates do not visit Wyoming or Vermont now. The system favours closely divided states, and most of those are large.
      - kind: shrink
        text: The biggest cities hold only a small share of Americans, and cannot elect anyone alone. Small states also keep their equal place in the Senate.
    defence: New Hampshire and Nevada get real attention because their electors can tip the result. In one national pool they would be a rounding error.
    question: Why would a candidate go to Nevada when a single big city offers more votes?
  - id: federalism
    side: against
    label: a union of states
    claim: The president should be chosen by states, because America is a federation.
    paraphrases:
      - We are a republic and not a pure democracy.
      - The founders designed it as a check and balance.
      - It protects states' rights.
      - A national vote would put Washington in charge of elections.
    paths:
      - chain: the Electoral College | + preserves | state-run elections | - limit | central power
        because: separate contests need no single national rulebook
        starts: topic
        ends: bad
    impact: One national count would need one set of voting rules, written and policed by the government whose leader is up for election.
    rebuttals:
      - kind: deny
        text: Federalism lies in the powers of the states and in the Senate, and both would remain. Brazil and Mexico are federations that elect presidents directly.
      - kind: outweigh
        text: States do not pay taxes or go to war, and people do. Their equal say matters more than the standing of a state.
    defence: Once ballots are pooled, each state's rules on who may vote affect all the others. Federal control would follow within a few elections.
    question: Who would write the rules for your national count?
  - id: coalitions
    side: against
    label: broad coalitions
    claim: The Electoral College forces candidates to win support across many regions.
    paraphrases:
      - You cannot win by running up the score in one area.
      - It makes parties appeal to the whole country.
      - Candidates must court moderates in divided states.
      - It keeps out purely regional favourites.
    paths:
      - chain: the Electoral College | + rewards | broad coalitions | + strengthen | national unity
        because: piling up votes in one stronghold earns no extra electors
        starts: topic
        ends: good
    impact: In a country the size of a continent, a president who owes everything to one region could govern against the rest.
    rebuttals:
      - kind: deny
        text: A candidate can carry the Electoral College with bare wins in about a dozen large states. Nothing in it requires breadth.
      - kind: turn
        text: The system lets each party write off whole regions. A popular vote would make Democrats work in Alabama and Republicans in New York.
    defence: Those large states include California and Texas, and anyone who won both would have very broad appeal. In practice every winner has to carry places unlike their base.
    question: What would stop a candidate from winning by driving up turnout in their heartland alone?
  - id: recounts
    side: against
    label: containing recounts
    claim: The Electoral College confines disputed counts to one or two states.
    paraphrases:
      - Imagine a nationwide recount.
      - It gives a quick and clear winner.
      - Fraud in one place cannot taint the whole result.
      - A close popular vote would mean lawsuits everywhere.
    paths:
      - chain: the Electoral College | - limits | recount disputes | - delay | a settled result
        because: errors in one state cannot change another state's electors
        starts: topic
        ends: good
    impact: A close national vote would put every precinct in court at once, while the date of the inauguration drew nearer.
    example: The recount between Bush and Gore was fought in Florida, not across the whole country.
    rebuttals:
      - kind: turn
        text: The Electoral College creates the knife-edge counts that you fear. Florida mattered only because Gore's clear national lead did not.
      - kind: shrink
        text: The larger the electorate, the rarer a margin small enough to recount. France counts a national vote in an evening.
    defence: Kennedy and Nixon were very nearly level nationally, so it does happen. America has no single counting system that could cope when it did.
    question: How would you recount fifty states, each with its own rules, before January?
  - id: splintering
    side: against
    label: splinter candidates
    claim: A popular vote could elect a fringe president from a crowded field.
    paraphrases:
      - The two-party system gives us stability.
      - Someone could win with a small plurality.
      - Extremists and spoilers would pile in.
      - We would need endless runoffs.
    paths:
      - chain: the Electoral College | - discourages | splinter parties | + cause | political instability
        because: a candidate who carries no state wins nothing
        starts: topic
        ends: bad
    impact: With many names splitting the vote, a devoted minority could take the White House against the wishes of nearly everyone else.
    example: Ross Perot won millions of votes and not a single elector.
    rebuttals:
      - kind: deny
        text: Governors are elected by popular vote, and those races have not splintered. A runoff or ranked ballot would guarantee broad support anyway.
      - kind: turn
        text: Spoilers are more dangerous under the Electoral College. A small candidate in one close state can tip the entire presidency.
    defence: A runoff invites everyone to stand and then bargain with their endorsement. France has seen a divided field put an extreme candidate in the final round.
    question: How small a share of the vote would you accept for a president?
  - id: reform
    side: against
    label: reform by the states
    claim: States can fix the Electoral College's faults without abolishing it.
    principle: fixable/first
    paraphrases:
      - Just allocate electors proportionally.
      - Winner-take-all is the real problem.
      - A constitutional amendment will never pass.
      - Do what Maine and Nebraska do.
    paths:
      - chain: keeping the Electoral College | + allows | state-level reform | + improves | representation
        because: each legislature is free to divide its own electors
        starts: opposite
        ends: good
    impact: Voters could be heard at the next election, while an amendment waits for ever on states that have no reason to ratify it.
    example: Maine and Nebraska already award some electors by congressional district.
    rebuttals:
      - kind: deny
        text: No ruling party will split its own state's electors while its rivals keep theirs whole. That is why almost none has.
      - kind: turn
        text: Dividing electors by district would let gerrymandering choose the president. The runner-up could win even more easily.
    defence: States can divide electors in proportion to the vote, and pair up so that neither party loses. That takes far less agreement than amending the Constitution.
    question: If states will not agree to split their electors, why would they agree to give them up?
