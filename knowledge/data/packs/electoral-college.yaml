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
      - chain: the Electoral College | + produces | weak mandates | - hamper | effective government
        because: a president can take office after most voters chose someone else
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
      - chain: the Electoral College | + encourages | narrow campaigns | - neglect | most Americans
        because: only a handful of states could go either way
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
    paths:
      - chain: the Electoral College | + creates | unequal votes | - undermine | political equality
        because: an elector in Wyoming stands for far fewer people than in Texas
        starts: topic
        ends: good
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
      - chain: the Electoral College | - weakens | local party organising | + draws in | new voters
        because: no campaign knocks on doors in a state already decided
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
      - chain: the Electoral College | + encourages | pressure on state officials | - endangers | honest counts
        because: a few signatures decide who gets all of a state's electors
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
      - chain: the Electoral College | + preserves | obsolete rules | - weaken | faith in government
        because: the founders had to allow for slave states and slow news
        starts: topic
        ends: good
      - chain: the Electoral College | + causes | voter confusion | - erodes | public trust
        because: people mark a candidate's name but really choose unknown middlemen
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
  - id: erased-minorities
    side: for
    label: voters on the losing side
    claim: Winner-take-all erases everyone who backs the losing side in their state.
    paraphrases:
      - Republicans in California might as well not exist.
      - A Democrat in Texas sees her state's votes all go to the other guy.
      - Win by one vote and you get every elector.
    paths:
      - chain: the Electoral College | + exaggerates | regional divisions | + feed | polarisation
        because: a narrow win colours a whole state red or blue
        starts: topic
        ends: bad
    impact: Those voters are counted when electors are shared among the states. Their weight is then handed to the candidate whom they opposed.
    rebuttals:
      - kind: deny
        text: A vote for the loser is counted and outvoted, as in any election. There is only one presidency, so a national count is winner-take-all too.
      - kind: shrink
        text: Nothing in the Constitution requires winner-take-all. A state that dislikes it can divide its electors tomorrow.
    defence: In a national count, those voters add to their candidate's total and can help him win. Today they are thrown out before the deciding round.
    question: What does a Republican in California add to his candidate's chances?
  - id: faithless
    side: for
    label: faithless electors
    claim: Electors can defy the voters who chose them.
    paraphrases:
      - Faithless electors could flip the result.
      - We vote for party insiders nobody has heard of.
      - In some states nothing stops an elector going rogue.
    paths:
      - chain: the Electoral College | + invites | pressure on electors | - threatens | the voters' choice
        because: a few unknown people cast the ballots that legally count
        starts: topic
        ends: good
    impact: In a close year, a handful of people could be bribed or frightened into changing who commands the armed forces.
    example: In 2016 several electors voted for people who had not won their states.
    rebuttals:
      - kind: shrink
        text: Faithless electors have never changed who became president. They are party loyalists, picked because they will do as they promised.
      - kind: deny
        text: The Supreme Court has ruled that states may bind their electors and replace those who stray. That gap can be closed without abolishing anything.
    defence: Not every state cancels a rogue vote. An office that is harmless only while its holder does nothing should not exist.
    question: If electors must never use their judgement, what are they for?
  - id: house-decides
    side: for
    label: deadlock in the House
    claim: An electoral deadlock would let Congress choose the president.
    paraphrases:
      - A tie throws the election to the House.
      - If nobody gets to 270 each state gets one vote.
      - A third candidate could win one state and play kingmaker.
    paths:
      - chain: the Electoral College | + invites | backroom deals | - destroy | democratic legitimacy
        because: the House picks the winner if nobody has a majority of electors
        starts: topic
        ends: good
    impact: In that vote Wyoming counts the same as California. The country could be given a president who came second by every measure.
    example: In 1825 the House chose John Quincy Adams, although Andrew Jackson had more electors.
    rebuttals:
      - kind: shrink
        text: The House has not chosen a president for two centuries. That is a remote risk on which to rebuild the whole system.
      - kind: turn
        text: A national vote would often leave nobody with a majority. The Electoral College nearly always produces one.
    defence: A tie is a plausible map in any close year. I would rather mend the rule before the crisis than during it.
    question: Would the country accept a president chosen by one vote for each state delegation?
  - id: suppression
    side: for
    label: no cost to suppression
    claim: The Electoral College lets states obstruct voters without losing any influence.
    paraphrases:
      - A state gets the same electors however few people vote.
      - It rewards voter suppression.
      - Under a popular vote states would want everyone to turn out.
    paths:
      - chain: the Electoral College | + shelters | voter suppression | - undermines | fair elections
        because: a state keeps all its electors however few residents can vote
        starts: topic
        ends: good
    impact: A state can close polling places in the districts that its rulers dislike, and speak just as loudly in the choice of president.
    example: The segregated South kept its full share of electors while barring most Black citizens from voting.
    rebuttals:
      - kind: turn
        text: In a national count, every rival ballot blocked anywhere helps your candidate. One-party states would have a new reason to obstruct voters.
      - kind: deny
        text: Obstructing voters is a matter for voting rights law and the courts. Officials who do it want to win state offices too, and would carry on.
    defence: Blocking a few thousand voters barely dents a national total. Under this system it can deliver an entire state.
    question: What does a state lose today by making it harder to vote?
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
      - chain: the Electoral College | + attracts | visits to small states | + raise | local concerns
        because: a close race can turn on Nevada or New Hampshire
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
      - chain: the Electoral College | + upholds | the federal bargain | + sustains | national unity
        because: each state takes part as a community with its own voice
        starts: topic
        ends: good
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
      - chain: the Electoral College | + rewards | moderate candidates | - reduce | polarisation
        because: the winner has to carry states that are evenly divided
        starts: topic
        ends: bad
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
      - chain: abolishing the Electoral College | + invites | nationwide recounts | + prolong | uncertainty
        because: a close race would make every precinct worth a lawsuit
        starts: motion
        ends: bad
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
      - chain: abolishing the Electoral College | + encourages | crowded races | - weaken | the winner's mandate
        because: any candidate with a loyal following could hope to come first
        starts: motion
        ends: good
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
      - chain: keeping the Electoral College | + permits | local experiments | + reveal | workable reforms
        because: one state can try a new method without risking the whole country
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
  - id: cities
    side: against
    label: rule by big cities
    claim: A popular vote would let candidates win by courting only the big cities.
    paraphrases:
      - New York and Los Angeles would pick every president.
      - Nobody would visit farm country again.
      - Flyover states would be ruled by the coasts.
    paths:
      - chain: abolishing the Electoral College | + rewards | big-city campaigning | - sidelines | rural concerns
        because: votes are cheapest to reach where people live close together
        starts: motion
        ends: good
    impact: Water rights and farm prices matter enormously to people who are thinly spread. No campaign would find it worth learning about them.
    rebuttals:
      - kind: deny
        text: The biggest cities hold only a small share of Americans, and they do not vote as one. A candidate who ignored everywhere else would lose badly.
      - kind: turn
        text: Most farm states are safe, so candidates ignore them now. A popular vote would make a ballot in rural Kansas worth chasing.
    defence: Count the suburbs, and the great metropolitan areas hold most of the country. A campaign with limited days will spend them there.
    question: Why would a candidate spend a day in rural Nevada when she could spend it in Los Angeles?
  - id: fraud-contained
    side: against
    label: containing fraud
    claim: The Electoral College limits what can be gained by rigging votes.
    paraphrases:
      - Stuffing ballots in a safe state gets you nothing.
      - With a popular vote fraud anywhere counts everywhere.
      - It's harder to hack fifty separate elections.
    paths:
      - chain: the Electoral College | - discourages | ballot stuffing | - undermines | honest elections
        because: a party gains nothing by padding its total where it rules
        starts: topic
        ends: good
    impact: Cheating is easiest where one party runs everything. This system makes those the very places where it is useless.
    rebuttals:
      - kind: turn
        text: Today a few thousand votes in one state can swing the presidency. A national margin is usually far too large for anyone to steal.
      - kind: shrink
        text: Ballot fraud is very rare in America, and audits catch it. That is a slight reason for letting the runner-up win.
    defence: Close states are where both parties have officials, lawyers and observers. I would rather the result turned on the best-watched counts in the country.
    question: Who would check the totals in a state where one party holds every office?
  - id: campaign-cost
    side: against
    label: the cost of campaigning
    claim: A national popular vote would make campaigns even more expensive.
    paraphrases:
      - You'd have to buy ads in every market.
      - Only billionaires and celebrities could compete.
      - Town halls would give way to one giant TV campaign.
    paths:
      - chain: abolishing the Electoral College | + raises | campaign costs | + deepen | dependence on donors
        because: candidates would have to advertise in every city at once
        starts: motion
        ends: bad
    impact: A candidate with less money can now compete by working a few states hard. Take that away and the biggest fundraiser gains again.
    rebuttals:
      - kind: deny
        text: Campaigns already raise every dollar that they can, from every state. A popular vote would change where the money is spent.
      - kind: outweigh
        text: Ignoring most of the country is certainly cheaper. Speaking to all the voters is what a campaign is for.
    defence: In a few states, advertising soon reaches saturation and the poorer side can keep up. Across a continent, every extra dollar still buys something.
    question: Who will pay for a campaign in every media market, and what will they want back?
  - id: tested
    side: against
    label: a tested system
    claim: It is reckless to replace a system that has given America lasting stability.
    paraphrases:
      - It has worked for over two hundred years.
      - The founders designed it carefully and we shouldn't tamper.
      - If it ain't broke don't fix it.
    paths:
      - chain: abolishing the Electoral College | + provokes | fights over the rules | - weaken | political stability
        because: the parties would have to agree anew on run-offs and recounts
        starts: motion
        ends: good
    impact: Both parties know these rules and have won under them. New ones would be written in a bitter age, and the first loser would call them rigged.
    rebuttals:
      - kind: deny
        text: This system produced the crises of 1876 and 2000, and gave the plotters of 2020 their plan. America has stayed stable in spite of it.
      - kind: outweigh
        text: Legislatures chose senators for over a century, and women went without the vote for longer. Age did not make either rule worth keeping.
    defence: Each of those disputes ended with a president lawfully sworn in. You cannot promise as much for rules that nobody has tried nationwide.
    question: What happens when the first losing party refuses to accept your new system?
  - id: senate-protects
    side: for
    answer_only: true
    label: the Senate's protection
    claim: Small states are already protected by the Senate.
    paraphrases:
      - Wyoming gets two senators just like California.
      - Federalism survives through Congress and state governments.
      - The president represents people and not states.
    rebuttals:
      - text: The Senate does not set tariffs day to day, run federal land or direct the agencies. The more power the president gathers, the more the states need a say in choosing him.
  - id: small-ignored
    side: for
    answer_only: true
    label: small states ignored anyway
    claim: The Electoral College does nothing for most small or rural states.
    paraphrases:
      - Nobody campaigns in Wyoming or Vermont.
      - It helps Pennsylvania and not the Dakotas.
      - When did a candidate last visit Delaware for its electors?
    rebuttals:
      - text: A safe state gets few rallies because one party already speaks for it, and needs its electors. Nevada and New Hampshire get attention that their populations alone would never buy.
  - id: cities-too-small
    side: for
    answer_only: true
    label: the size of cities
    claim: The big cities are too small to decide a national vote.
    paraphrases:
      - New York and LA are a tiny share of the population.
      - California doesn't vote as one bloc.
      - Land doesn't vote, people do.
    rebuttals:
      - text: Cities need not be a majority to set the agenda. They are where a day's campaigning reaches the most people, so the promises will be written for them.
  - id: run-off
    side: for
    answer_only: true
    label: a run-off for president
    claim: A run-off would stop a fringe candidate from winning a popular vote.
    paraphrases:
      - Use ranked choice voting.
      - We'd require a majority, with a second round like France.
      - Third parties wouldn't be spoilers under my system.
    rebuttals:
      - text: A second round invites everyone to try their luck in the first, and the moderates split their vote. France has repeatedly seen the far right reach the final that way.
  - id: governors
    side: for
    answer_only: true
    label: how everyone else is elected
    claim: Every other major American office is filled by a direct vote.
    paraphrases:
      - We elect governors by popular vote and it's fine.
      - Other democracies just count the ballots.
      - No state has copied the system for itself.
    rebuttals:
      - text: A state is one community under one election law, and America is fifty. Canada, Germany and Britain do not choose their leaders by a national head count either.
  - id: public-wants
    side: for
    answer_only: true
    label: what Americans want
    claim: Most Americans want to elect the president directly.
    paraphrases:
      - Polls have favoured abolition for decades.
      - The people want a popular vote.
      - Keeping it against the public's wishes is undemocratic.
    rebuttals:
      - text: Opinion on this swings with whichever party has just lost by it. A constitution asks for broad and lasting agreement before the rules change, and that does not exist.
  - id: compact
    side: for
    answer_only: true
    label: the interstate compact
    claim: The states can bring in a popular vote by agreement among themselves.
    paraphrases:
      - The National Popular Vote Compact is most of the way there.
      - We don't even need an amendment.
      - States just pledge their electors to the national winner.
    rebuttals:
      - text: That compact would face lawsuits at once, and any legislature could walk out of it. It will last until a state has to hand its electors to a candidate whom its own voters rejected.
  - id: amended-before
    side: for
    answer_only: true
    label: amending the Constitution
    claim: The Constitution has often been amended to make it more democratic.
    paraphrases:
      - The founders weren't infallible.
      - We changed it to elect senators directly.
      - Tradition also kept women from voting.
    rebuttals:
      - text: Those changes let more people vote and left each state its own election. This one would remove the states from the choice, and that alters the union itself.
  - id: rare-recounts
    side: for
    answer_only: true
    label: close national results
    claim: A national vote would rarely be close enough to need a recount.
    paraphrases:
      - Florida in 2000 only mattered because of the Electoral College.
      - National margins run into the millions.
      - Fifty contests means fifty chances of a dispute.
    rebuttals:
      - text: Kennedy and Nixon were separated by a sliver of the national vote, so it does happen. When it does, you have Florida in every county at once.
  - id: districts-worse
    side: for
    answer_only: true
    label: splitting electors by district
    claim: State-by-state reform cannot fix the Electoral College.
    paraphrases:
      - Splitting electors by district just brings in gerrymandering.
      - No big state will divide its votes while the others don't.
      - The Maine and Nebraska method could still elect the loser.
    rebuttals:
      - text: States can divide electors in proportion, with no districts to rig, and rival states can agree to move together. That is far easier than persuading them to ratify abolition.
  - id: race
    side: for
    answer_only: true
    label: race and the electors
    claim: The Electoral College weakens the votes of minority Americans.
    paraphrases:
      - It was built on the three-fifths compromise.
      - Black voters in the Deep South never affect the result.
      - It overweights states that are mostly white.
    rebuttals:
      - text: Whatever its origins, today it makes Black voters in Georgia and Latino voters in Arizona decisive. In one national pool, a minority is easier to overlook.
  - id: territories
    side: for
    answer_only: true
    label: citizens in the territories
    claim: The Electoral College shuts out citizens who live in the territories.
    paraphrases:
      - Puerto Ricans can't vote for president.
      - Guam sends soldiers but gets no electors.
      - A popular vote could include every American.
    rebuttals:
      - text: That comes from the status of the territories, and abolition alone would not change it. Washington was given electors by amendment, and they could be too.
  - id: republic
    side: against
    answer_only: true
    label: a republic with checks
    claim: America was designed as a republic that restrains simple majorities.
    paraphrases:
      - We are a republic and not a democracy.
      - The founders feared mob rule.
      - It prevents the tyranny of the majority.
    rebuttals:
      - text: Minorities are protected by the courts and the Bill of Rights. Giving the same powers to the candidate with fewer votes restrains nothing, and only changes who gets to rule.
  - id: rarely-differs
    side: against
    answer_only: true
    label: a rare mismatch
    claim: The Electoral College nearly always agrees with the popular vote.
    paraphrases:
      - It has only split five times in history.
      - 2000 and 2016 were flukes.
      - Usually the same person wins either way.
    rebuttals:
      - text: It has overruled the voters twice in this century, with wars and Supreme Court seats at stake. When it agrees it adds nothing, and when it differs it does harm.
  - id: different-game
    side: against
    answer_only: true
    label: campaigning under the rules
    claim: The popular vote total means little because nobody campaigns to win it.
    paraphrases:
      - It's like the World Series where games count and not runs.
      - Trump would have campaigned differently under other rules.
      - Everyone knew the rules beforehand.
    rebuttals:
      - text: Candidates would indeed campaign differently, by asking the whole country for its votes. That they play by the rules does not show that the rules are fair.
  - id: swing-shifts
    side: against
    answer_only: true
    label: changing battlegrounds
    claim: Swing states change over time, so no state is ignored for ever.
    paraphrases:
      - Georgia and Arizona used to be safe.
      - Ohio and Florida were battlegrounds not long ago.
      - Take a state for granted and you lose it like the blue wall.
    rebuttals:
      - text: The list changes slowly, and it always leaves out most of the country. A voter should not have to wait decades for her neighbours to become evenly divided.
  - id: cannot-pass
    side: against
    answer_only: true
    label: the difficulty of amendment
    claim: Abolishing the Electoral College could never be ratified.
    paraphrases:
      - You need three quarters of the states.
      - Small states will never vote away their power.
      - It's a waste of political effort.
    rebuttals:
      - text: Being hard to change does not make a rule right. An amendment passed the House with both parties' support in 1969, and most small states are ignored under this system too.
  - id: demagogue
    side: against
    answer_only: true
    label: a check on demagogues
    claim: Electors are a last safeguard against an unfit president.
    paraphrases:
      - Hamilton meant them to stop a demagogue.
      - Voters can be fooled so we need a buffer.
      - They could step in if the winner turned out to be dangerous.
    rebuttals:
      - text: Electors are party loyalists, and many are bound by law to follow their state. They have never stopped anybody, and the country would not accept it if they tried.
  - id: clear-winner
    side: against
    answer_only: true
    label: a decisive result
    claim: The Electoral College turns narrow wins into clear mandates.
    paraphrases:
      - It gives a quick and certain winner.
      - Clinton had under half the vote but a big electoral majority.
      - We avoid run-offs and haggling.
    rebuttals:
      - text: A landslide on the map fools nobody who can read the totals. In 2000 and 2020 the national result was plain well before the electoral one was settled.
  - id: parliaments
    side: against
    answer_only: true
    label: indirect elections abroad
    claim: Many democracies choose their leaders without a national popular vote.
    paraphrases:
      - Britain doesn't directly elect its prime minister.
      - Trudeau won with fewer votes than his rival.
      - Germany and India use indirect systems too.
    rebuttals:
      - text: A prime minister answers to a parliament that can remove him any day. Electors meet once and vanish, so America gets the distortion without the accountability.
  - id: sour-grapes
    side: against
    answer_only: true
    label: a partisan demand
    claim: Calls for abolition come from the party that lost under the system.
    paraphrases:
      - Democrats are just sore losers.
      - Nobody complained when Obama won.
      - It's a power grab to lock out Republicans.
    rebuttals:
      - text: Nixon backed a direct vote, and Republicans have won the popular vote in this century. A rule that the most votes wins is open to any party that can persuade people.
  - id: national-rules
    side: against
    answer_only: true
    label: one national rulebook
    claim: A popular vote would force Washington to take over running elections.
    paraphrases:
      - States have different ID and postal voting laws.
      - You can't add up votes cast under fifty sets of rules.
      - The president would control the agency that counts his votes.
    rebuttals:
      - text: States can go on running the polls and certifying their totals, which we already add up each time. Counties with different procedures elect one governor in just that way.
  - id: not-slavery
    side: against
    answer_only: true
    label: the system's origins
    claim: The origins of the Electoral College do not make it wrong today.
    paraphrases:
      - It wasn't really about slavery.
      - It was a compromise between big and small states.
      - The same system elected Lincoln.
    rebuttals:
      - text: Madison himself noted that a direct vote would weaken the South, because the enslaved could not vote. Set the history aside, and you still need a reason for unequal votes now.
  - id: like-senate
    side: against
    answer_only: true
    label: the comparison with the Senate
    claim: The argument for equal votes would abolish the Senate as well.
    paraphrases:
      - The Senate isn't proportional either.
      - Will you scrap the Supreme Court next?
      - Our whole system weights states and not only heads.
    rebuttals:
      - text: Senators are there to speak for their states, and judges for the law. The president is the one official who acts for every American, so each should count equally in choosing him.
