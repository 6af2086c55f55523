format: 1
id: proportional-representation
motion: We should adopt proportional representation
topic_side: for
same: [We should introduce proportional representation, We should replace first past the post with proportional representation, We should switch to a proportional voting system, Parliament should be elected by proportional representation, We should abolish first past the post, Seats should be allocated in proportion to votes, Proportional representation is better than first past the post, We prefer proportional representation to first past the post, Proportional representation does more good than harm, We support proportional representation]
opposite: [We should keep first past the post, We oppose proportional representation, Proportional representation does more harm than good, First past the post is better than proportional representation]
author: model-written
points:
  - id: fair-seats
    side: for
    label: seats matching votes
    claim: A party's share of seats should match its share of the vote.
    principle: democratic-legitimacy/first
    paraphrases:
      - First past the post gives total power to a party most people voted against.
      - Small parties win millions of votes and hardly any MPs.
      - Parliament should reflect how the country actually voted.
      - Winner takes all is simply unfair.
    paths:
      - chain: proportional representation | - prevents | minority rule | - undermines | democratic legitimacy
        because: a government needs the backing of about half the voters
        starts: topic
        ends: good
      - chain: proportional representation | - prevents | wrong-winner elections | - damage | public trust
        because: the party with most votes cannot lose by having them badly placed
        starts: topic
        ends: good
    impact: Laws that bind everyone are passed by a party that most voters rejected, while millions have almost nobody to speak for them.
    example: In New Zealand, the party with fewer votes won two elections running, and the country later chose a proportional system.
    rebuttals:
      - kind: deny
        text: Proportional seats do not give proportional power. A small party that holds the balance can count for more than one with four times its vote.
      - kind: outweigh
        text: An election has to choose a government as well as mirror opinion. A perfect mirror is little use if it leaves nobody clearly in charge.
    defence: A small party has power only by joining others to make a real majority. Under winner takes all, a minority needs nobody's agreement.
    question: Why should a party that most people voted against hold all of the power?
  - id: wasted-votes
    side: for
    label: wasted votes
    claim: Proportional representation makes votes count wherever people live.
    paraphrases:
      - In a safe seat there is no point in voting.
      - Turnout is higher when every ballot matters.
      - Elections are decided by a few swing constituencies.
      - Parties ignore areas that they always win or always lose.
    paths:
      - chain: proportional representation | + raises | voter turnout | + strengthens | democracy
        because: even a party's weakest areas can help it win a seat
        starts: topic
        ends: good
      - chain: proportional representation | + spreads | active campaigning | + engages | neglected voters
        because: an extra vote is worth the same in every town
        starts: topic
        ends: good
    impact: A person can vote all her life in a safe seat and never help to elect anyone. The promises and the spending go to the marginal town next door.
    rebuttals:
      - kind: deny
        text: A vote for a loser was counted like any other, and it lost. Proportional systems also discard votes, for every party below the threshold.
      - kind: shrink
        text: Safe seats are safe only while voters are content. Whole regions of them have changed hands in one night when a party took them for granted.
    defence: A threshold leaves out a few voters. Single seats routinely leave about half with a member whom they did not choose, and in the same places every time.
    question: Why should a vote be worth more in a marginal seat than in a safe one?
  - id: real-choice
    side: for
    label: voting for what you want
    claim: Proportional representation frees people from choosing between two big parties.
    paraphrases:
      - It ends tactical voting.
      - I'm tired of picking the lesser of two evils.
      - It would break the two-party system.
      - New parties get a fair chance without splitting the vote.
    paths:
      - chain: proportional representation | + widens | voter choice | + strengthens | political accountability
        because: backing a small party no longer helps your worst opponent
        starts: topic
        ends: good
      - chain: proportional representation | - reduces | tactical voting | - distorts | the popular will
        because: people can back their favourite without wasting the ballot
        starts: topic
        ends: good
    impact: A big party can neglect its own supporters for years when it knows that they have nowhere else to go.
    rebuttals:
      - kind: deny
        text: You get more names on the ballot and less say over the result. The small party you chose may put the one you dread into office.
      - kind: shrink
        text: Big parties are broad alliances that absorb new ideas to survive. Small parties already change policy by threatening to take their votes.
    defence: If my party makes a deal that I hate, I can move to a similar one next time. With two parties, my only protest is to help the side I like least.
    question: Why should anyone have to vote for a party they dislike to stop one they fear?
  - id: consensus
    side: for
    label: governing by compromise
    claim: Coalitions make parties compromise on policies that last.
    principle: polarisation/first
    paraphrases:
      - Politicians would have to work together.
      - It ends the lurch from left to right at each election.
      - Consensus politics is less tribal and adversarial.
      - Germany and the Nordic countries are well run by coalitions.
    paths:
      - chain: proportional representation | + encourages | cross-party compromise | + produces | stable policy
        because: one party can seldom pass a law alone
        starts: topic
        ends: good
      - chain: proportional representation | - prevents | sudden policy reversals | - deter | long-term investment
        because: a small swing in votes no longer replaces the whole government
        starts: topic
        ends: good
    impact: Pensions, railways and power stations take decades. They cannot be built by governments that each tear up the work of the last.
    rebuttals:
      - kind: turn
        text: Compromise lasts because it ducks the hard choices. When every partner has a veto, a bad policy lasts just as long as a good one.
      - kind: deny
        text: Needing partners does not make politics gentle. Israel elects its parliament proportionally and is bitterly divided.
    defence: Hard choices are easier when several parties share the blame. A party ruling alone knows that its rival will campaign to reverse them.
    question: How can a country plan for thirty years when a small swing reverses everything in five?
  - id: diversity
    side: for
    label: a more representative parliament
    claim: Proportional systems elect more women and minorities.
    principle: representation/first
    paraphrases:
      - Parliament would look more like the country.
      - Party lists make it easier to field a balanced slate.
      - Scattered minority groups can finally win seats.
      - Single seats favour the same safe sort of candidate.
    paths:
      - chain: proportional representation | + encourages | diverse candidate lists | + improve | minority representation
        because: a party offering several names wants to appeal to everyone
        starts: topic
        ends: good
      - chain: proportional representation | + empowers | scattered minorities | + enrich | parliamentary debate
        because: a community need not dominate one district to elect someone
        starts: topic
        ends: good
    impact: A community that is spread across the country may be outnumbered in every district. Its concerns then reach parliament only second hand.
    example: New Zealand's parliament gained more women and Maori members after it went proportional.
    rebuttals:
      - kind: deny
        text: Who gets elected depends on whom the parties select. Britain's parliament became far more diverse without changing its voting system.
      - kind: turn
        text: A minority member on a list owes the place to the party leader. One elected by a district has a base from which to speak freely.
    defence: With one candidate per seat, each branch picks its safest bet and nobody answers for the total. On a list, the imbalance is there for every voter to see.
    question: How does a group that is outnumbered in every district ever elect one of its own?
  - id: gerrymandering
    side: for
    label: rigged boundaries
    claim: Proportional representation removes the reward for rigging electoral boundaries.
    paraphrases:
      - It would put an end to gerrymandering.
      - Politicians shouldn't get to pick their voters.
      - Whoever draws the map decides who wins.
      - District lines stop mattering when seats follow the total vote.
    paths:
      - chain: proportional representation | - defeats | gerrymandering | - undermines | fair elections
        because: moving a line on the map barely changes the seat totals
        starts: topic
        ends: good
      - chain: proportional representation | - removes | rigged safe seats | + shelter | corrupt politicians
        because: no mapmaker can pack opponents into a few districts
        starts: topic
        ends: bad
    impact: A party that draws the map can lose the vote and keep the chamber, and then draw the next map too.
    example: Both main parties in the United States have drawn districts to favour themselves.
    rebuttals:
      - kind: shrink
        text: Rigged boundaries can be stopped by an independent commission, as in Canada. You need not replace the whole voting system.
      - kind: deny
        text: Proportional rules can be rigged too. Governments adjust thresholds, district sizes and bonus seats to suit themselves.
    defence: Even an honest map cheats a party whose voters are packed into cities. Wherever one winner takes each district, the lines decide the result.
    question: If the same votes give different winners on different maps, who is really choosing?
  - id: swing-seats
    side: for
    label: the rule of swing seats
    claim: Winner-takes-all elections make parties serve a few swing seats.
    principle: democratic-legitimacy/first
    paraphrases:
      - Campaigns only bother with marginals.
      - Safe seats get ignored when money is handed out.
      - A few thousand floating voters decide everything.
    paths:
      - chain: proportional representation | - discourages | favours for swing seats | - distort | public spending
        because: no handful of towns can decide the whole election
        starts: topic
        ends: good
    impact: A town that always votes the same way can decline for decades, and neither party loses a seat by it.
    rebuttals:
      - kind: deny
        text: Safe seats do fall when they are taken for granted, as Labour found in Scotland and northern England. No party can count on one for ever.
      - kind: turn
        text: With one big pool of votes, parties go where the votes are thickest. The cities get the attention and remote places get none.
    defence: Those places had to wait generations and then revolt in order to be noticed. I want their votes to be worth chasing at every election.
    question: Why should a town's chance of a new hospital depend on how close its last election was?
  - id: unchecked-power
    side: for
    label: unchecked majorities
    claim: Proportional representation stops one party from ruling without restraint.
    paraphrases:
      - A landslide is an elected dictatorship.
      - One party on a third of the vote can ram through anything.
      - Coalition partners would have blocked the poll tax.
    paths:
      - chain: proportional representation | + strengthens | parliamentary scrutiny | - prevents | policy blunders
        because: ministers must persuade members whom they cannot order about
        starts: topic
        ends: bad
    impact: A leader with a large majority need convince nobody. The country finds the flaws in the law after it has passed.
    rebuttals:
      - kind: turn
        text: Coalition partners agree their programme in private and then whip it through together. Parliament dares not change a line, in case the deal falls apart.
      - kind: outweigh
        text: A majority government that blunders can be sacked. One that needs everybody's consent cannot do the hard and necessary things.
    defence: A partner who can walk out is a check that works before the damage. An election comes years too late for that.
    question: Would you trust the party that you like least with total power on a minority of the vote?
  - id: regional-divides
    side: for
    label: a divided map
    claim: Winner-takes-all elections exaggerate the divisions between regions.
    principle: polarisation/first
    paraphrases:
      - The map makes it look like all Scots vote one way.
      - There are city conservatives and rural progressives with no voice.
      - Whole regions have nobody in government.
    paths:
      - chain: proportional representation | + builds | nationwide parties | + strengthen | national unity
        because: a large minority in any region wins seats there
        starts: topic
        ends: good
    impact: A party with no members from a region stops understanding it. That region then starts to ask why it should stay.
    example: The Scottish National Party once won nearly every Scottish seat at Westminster on about half of the Scottish vote.
    rebuttals:
      - kind: deny
        text: Belgium and Spain vote proportionally and have bitter regional divisions. A counting method does not create those feelings or cure them.
      - kind: turn
        text: Hung parliaments let regional parties sell their votes for local favours. Nothing feeds resentment between regions faster.
    defence: The feelings may exist anyway, but our system turns half a region into the whole of its voice. The other half vanishes from national life.
    question: Who speaks in parliament for a conservative in a big city?
  - id: new-ideas
    side: for
    label: room for new ideas
    claim: Proportional representation gets neglected issues into parliament sooner.
    principle: representation/first
    paraphrases:
      - Green parties put climate on the agenda in Europe.
      - New movements can't break through here.
      - The big two can just agree to ignore things.
    paths:
      - chain: proportional representation | + encourages | new parties | + refresh | political debate
        because: a cause can win seats before it is the favourite anywhere
        starts: topic
        ends: good
    impact: When both big parties find a subject awkward, millions who care about it can go unheard for a generation.
    example: The German Greens entered parliament with a small share of the vote and later joined the government.
    rebuttals:
      - kind: deny
        text: Big parties adopt any idea that starts to cost them votes. Campaigners have changed a country's whole course while holding hardly a seat.
      - kind: turn
        text: Once a cause has its own little party, the big ones can leave it there. It does better as a wing of a party that can govern.
    defence: Big parties borrow the slogan and drop it after polling day. Only members in the chamber can hold them to it.
    question: How is a new party meant to grow if every vote for it is thrown away?
  - id: instability
    side: against
    label: unstable coalitions
    claim: Proportional representation produces weak and unstable governments.
    principle: checks-on-power/second
    paraphrases:
      - You get endless hung parliaments and gridlock.
      - Coalitions keep collapsing, as in Italy and Israel.
      - First past the post delivers strong government.
      - It takes months of talks before anyone can run the country.
    paths:
      - chain: proportional representation | + produces | fragile coalitions | - hinder | effective government
        because: any partner can bring down the cabinet by walking out
        starts: topic
        ends: good
      - chain: proportional representation | + causes | repeated elections | - disrupt | long-term planning
        because: a parliament with no workable majority has to be dissolved
        starts: topic
        ends: good
    impact: Budgets and urgent reforms wait while parties haggle, and a crisis may find the country with only a caretaker in charge.
    example: Belgium once took well over a year after an election to form a government.
    rebuttals:
      - kind: deny
        text: Coalitions need not be unstable. Germany has had fewer leaders since the war than Britain, whose single-party governments keep deposing their own.
      - kind: turn
        text: A strong government is one that can push through a bad law with nobody to stop it. Having to persuade a partner catches mistakes.
    defence: Coalitions hold while there are few parties. Proportional rules keep adding more, and even Germany has seen a three-party government fall apart.
    question: Who takes the hard decisions during the months of coalition talks?
  - id: local-link
    side: against
    label: the local member
    claim: Proportional representation breaks the link between voters and their local member.
    principle: localism/first
    paraphrases:
      - I want my own MP who knows my area.
      - Who do you go to with a problem if nobody represents your town?
      - Huge regions make representatives remote.
      - Rural places would be ignored by national lists.
    paths:
      - chain: proportional representation | - weakens | the constituency link | + sustains | local accountability
        because: several members share a region too large to know
        starts: topic
        ends: good
      - chain: proportional representation | + favours | big cities | - overshadow | rural communities
        because: candidates in a huge district campaign where the votes are thickest
        starts: topic
        ends: good
    impact: When your hospital is closing or your pension has been stopped, one named person now has to care. Share that duty among ten and it is nobody's.
    rebuttals:
      - kind: deny
        text: Proportional systems can keep local members. New Zealand elects one for every district, and adds others to make the totals fair.
      - kind: turn
        text: A single local member is often someone you voted against, with a seat too safe to care. With several, you can go to one who wants your vote.
    defence: To add those extra members you must enlarge the districts or the parliament. Either way, many of the people making laws answer to no town at all.
    question: Which of a region's ten members loses their seat when your hospital closes?
  - id: extremists
    side: against
    label: seats for extremists
    claim: Proportional representation gives extremist parties a foothold in parliament.
    principle: polarisation/second
    paraphrases:
      - It lets the far right and far left in.
      - Fringe groups get a platform and respectability.
      - Look at what happened in Weimar Germany.
      - The current system keeps politics in the centre.
    paths:
      - chain: proportional representation | + empowers | extremist parties | - threaten | minority rights
        because: a thin scattering of support is enough to win seats
        starts: topic
        ends: good
      - chain: proportional representation | + legitimises | extremist ideas | - poison | public debate
        because: even a few seats bring public funding and a national platform
        starts: topic
        ends: good
    impact: Seats bring salaries, airtime and in the end a ministry. The minorities whom those parties attack are the first to feel it.
    rebuttals:
      - kind: turn
        text: Under winner takes all, extremists can capture one big party and get the whole state. It is safer to have them in their own party, with only the seats that they earned.
      - kind: shrink
        text: A threshold keeps out the tiny fringe. Any party that clears it has real voters, who need answering and will not vanish if ignored.
    defence: To win a district, a party must appeal to a wide mix of neighbours. On a list it can thrive by enraging one slice of the country, and sooner or later a coalition needs it.
    question: What happens when the only way to a majority runs through an extremist party?
  - id: backroom-deals
    side: against
    label: backroom deals
    claim: Coalition bargaining lets small parties impose policies that few people voted for.
    paraphrases:
      - Tiny parties become kingmakers.
      - The tail ends up wagging the dog.
      - Governments are stitched up behind closed doors after the election.
      - Manifesto promises get traded away in negotiations.
    paths:
      - chain: proportional representation | + leads to | backroom deals | - erode | public trust
        because: the government is settled by negotiators after the polls close
        starts: topic
        ends: good
      - chain: proportional representation | + empowers | tiny kingmakers | - distort | public spending
        because: the last few votes for a majority can be sold at any price
        starts: topic
        ends: good
    impact: The country is run on a programme that was on nobody's ballot, and every broken promise is blamed on a partner.
    example: In New Zealand, the leader of one small party has more than once decided who would be prime minister.
    rebuttals:
      - kind: turn
        text: Big parties are coalitions too, and their factions bargain in private. A deal between parties is at least published, and weighted by real votes.
      - kind: shrink
        text: A small partner wins a few items and no more. If it overreaches, the large parties can turn to someone else or to each other.
    defence: A big party strikes its bargain before the election, so I can read it and say no. A coalition strikes it after my vote has been spent.
    question: When do voters get to approve the coalition agreement?
  - id: party-lists
    side: against
    label: party lists
    claim: Party lists make politicians answer to their leaders instead of to voters.
    paraphrases:
      - Party bosses decide who gets into parliament.
      - You vote for a logo and not a person.
      - Cronies at the top of the list can never lose.
      - Independents and rebels don't stand a chance.
    paths:
      - chain: proportional representation | + strengthens | party machines | - silence | independent voices
        because: a career depends on a high place on the list
        starts: topic
        ends: good
      - chain: proportional representation | + protects | unpopular politicians | - erode | public trust
        because: someone at the top of a list is almost impossible to remove
        starts: topic
        ends: good
    impact: A member who exposes the leader's mistake is moved down the list. A loyal one whom the public cannot stand is returned for life.
    rebuttals:
      - kind: deny
        text: Only closed lists give leaders that power. In Ireland and Finland, voters choose between candidates of the same party.
      - kind: turn
        text: A safe seat is a closed list with one name on it. Party insiders pick that name, and supporters have no alternative.
    defence: Even on open lists, the party decides who appears, and few voters can judge dozens of names. In a single seat, a town can throw out a famous minister.
    question: How do I vote out the person at the top of a big party's list?
  - id: remove-government
    side: against
    label: throwing governments out
    claim: Proportional representation makes it hard for voters to throw out a government.
    paraphrases:
      - The same parties stay in power whatever the result.
      - Losers can cling on by finding a new partner.
      - First past the post lets us kick them out overnight.
      - With a coalition you never know whom to blame.
    paths:
      - chain: proportional representation | + entrenches | governing parties | - resist | political change
        because: a leader who loses seats can just add another partner
        starts: topic
        ends: good
      - chain: proportional representation | + produces | permanent grand coalitions | - weaken | effective opposition
        because: the main rivals must join forces to reach a majority
        starts: topic
        ends: good
    impact: The power to dismiss rulers is what keeps them careful. When elections only reshuffle the same faces, people turn against the system itself.
    example: Italy's Christian Democrats sat in every government for nearly half a century.
    rebuttals:
      - kind: turn
        text: Under single seats, a government that most voters want gone can win again because its opponents split. Under proportional rules it has to find a real majority.
      - kind: deny
        text: Voters throw out governments under proportional rules all the time. Power changes hands regularly in Norway, Denmark and New Zealand.
    defence: That works where parties form two clear blocs. Where they do not, a party in the middle can lose support at every election and never leave office.
    question: How do voters get rid of a party that every possible coalition needs?
  - id: caretakers
    side: against
    label: months without a government
    claim: Proportional representation can leave a country without a government for months.
    principle: checks-on-power/second
    paraphrases:
      - Belgium went over 500 days without one.
      - Dutch coalition talks drag on for ever.
      - Who's in charge in a crisis while they haggle?
    paths:
      - chain: proportional representation | + prolongs | coalition talks | - delay | urgent decisions
        because: an election ends without a winner who can take office
        starts: topic
        ends: good
    impact: A caretaker cannot take the big decisions, and a war or a recession will not wait for the talks to finish.
    example: Belgium once went well over a year after an election without forming a government.
    rebuttals:
      - kind: shrink
        text: During coalition talks the old ministers stay on, and the schools and hospitals open as usual. Most countries finish within a few weeks or months.
      - kind: outweigh
        text: Time spent agreeing a programme is repaid over the years that it lasts. A government formed overnight can spend its whole term fighting itself.
    defence: Keeping the lights on is not governing. All that while, the country is run by people whom the voters may just have rejected.
    question: Who has the authority to take a hard decision in the sixth month of coalition talks?
  - id: broken-promises
    side: against
    label: promises traded away
    claim: Coalitions let parties break their promises and blame their partners.
    paraphrases:
      - Look at the Lib Dems and tuition fees.
      - Manifestos become meaningless.
      - You never know who to hold responsible.
    paths:
      - chain: proportional representation | - blurs | responsibility for failure | + underpins | democratic accountability
        because: each governing party can say that its partner forced its hand
        starts: topic
        ends: good
    impact: Voters cannot reward or punish what they cannot trace. A manifesto becomes an opening bid that nobody expects to be kept.
    example: The Liberal Democrats pledged to oppose higher tuition fees, then joined a coalition that raised them.
    rebuttals:
      - kind: deny
        text: Where coalitions are normal, parties name their red lines beforehand and publish the deal. Voters can see who gave up what, and they punish it.
      - kind: turn
        text: Single-party governments break promises too, and their voters have nowhere else to go. Proportional voting gives them a similar party to switch to.
    defence: When one party governs, a broken promise has one owner and no excuse. In a coalition the excuse is always true.
    question: Which of its promises am I voting for, if my party may trade any of them away?
  - id: complexity
    side: against
    label: a confusing count
    claim: Proportional systems are too complicated for voters to follow.
    paraphrases:
      - Nobody understands D'Hondt or transfers.
      - Most votes wins is simple.
      - Huge ballot papers and counts that take days.
    paths:
      - chain: proportional representation | + brings | confusing counts | - weaken | trust in elections
        because: seats are awarded by quotas and transfers that few can explain
        starts: topic
        ends: good
    impact: Losers accept a result because they can see how it came about. A formula leaves room for anyone who wants to cry fraud.
    rebuttals:
      - kind: deny
        text: Voters in Ireland, Germany and New Zealand manage perfectly well. Marking a party or numbering a few names is not hard.
      - kind: turn
        text: The confusing system is the one in which you must guess how your neighbours will vote. Nothing is simpler than a third of the votes winning a third of the seats.
    defence: Marking the paper is easy enough. The trouble comes in explaining why a candidate who lost locally has been elected anyway.
    question: Could you explain to a voter on the doorstep exactly how the last seat is awarded?
  - id: splintering
    side: against
    label: splintering parties
    claim: Proportional representation splits broad parties into narrow factions.
    principle: polarisation/second
    paraphrases:
      - You get a party for every religion and grievance.
      - The Dutch have about fifteen parties in parliament.
      - Big tents force politicians to appeal to the middle.
    paths:
      - chain: proportional representation | + rewards | narrow sectional parties | - erode | social cohesion
        because: a politician can win a seat by pleasing one small group
        starts: topic
        ends: good
    impact: A candidate who must come first in a town has to knock on every kind of door. One who needs a sliver of the nation can ignore most of us.
    rebuttals:
      - kind: turn
        text: Big parties are coalitions already, and a small faction can capture one and so capture the country. Separate parties let voters decide how strong each wing is.
      - kind: shrink
        text: A threshold keeps the splinters out. Germany and New Zealand manage with a handful of sizeable parties.
    defence: A broad party must make its compromises before the election and show them to the voters. Narrow ones are rewarded for refusing to.
    question: Why would a faction ever compromise when it can leave and keep its seats?
  - id: threshold
    side: for
    answer_only: true
    label: a minimum threshold
    claim: A threshold would keep tiny and extreme parties out.
    paraphrases:
      - Set it at five percent like Germany.
      - Fringe groups wouldn't get any seats.
      - Israel's problem is its low bar.
    rebuttals:
      - text: A threshold stops the cranks, and the dangerous parties clear it with ease. It also throws away every vote cast below the line, which is the very fault that you set out to cure.
  - id: mixed-member
    side: for
    answer_only: true
    label: keeping local members
    claim: A mixed system keeps local members and adds proportional seats.
    paraphrases:
      - You get two votes like in Scotland.
      - MMP keeps the constituency link.
      - Top-up lists give you the best of both.
    rebuttals:
      - text: Then constituencies must grow or parliament must, and you get two classes of member. A candidate whom the town has just rejected walks in through the list.
  - id: ranked
    side: for
    answer_only: true
    label: voters ranking candidates
    claim: Open lists or ranked ballots let voters choose the individuals.
    paraphrases:
      - Use STV like Ireland.
      - Party bosses don't pick the order, we do.
      - You'd have several local MPs to go to.
    rebuttals:
      - text: That sets candidates of the same party against each other, so they compete on local favours and name recognition. The districts are huge, and each member can leave the hard cases to another.
  - id: stable-countries
    side: for
    answer_only: true
    label: stable proportional countries
    claim: Many of the best-governed countries use proportional representation.
    paraphrases:
      - Germany has had very few chancellors.
      - Scandinavia is stable and prosperous.
      - Most democracies already use it.
    rebuttals:
      - text: Those countries have habits of compromise that would serve them under any system. The same method gave Italy and Israel a procession of governments, and you cannot choose which we would get.
  - id: new-zealand
    side: for
    answer_only: true
    label: New Zealand's switch
    claim: New Zealand switched to proportional representation and chose to keep it.
    paraphrases:
      - They had our system and changed.
      - Kiwis voted to keep MMP.
      - Countries that try it don't go back.
    rebuttals:
      - text: New Zealand has more than once waited weeks for the leader of one small party to choose its government. Such systems last partly because the parties that they create will never agree to end them.
  - id: fptp-chaos
    side: for
    answer_only: true
    label: chaos under the present system
    claim: First past the post does not deliver stable government either.
    paraphrases:
      - Britain had three prime ministers in one year.
      - Canada keeps getting minority governments.
      - Look at the Brexit deadlock.
    rebuttals:
      - text: Those episodes stand out because they are exceptions, and one election was enough to end the deadlock. You would make the hung parliament the result every time.
  - id: sunlight
    side: for
    answer_only: true
    label: facing extremists openly
    claim: Extremists are better confronted in parliament than shut out.
    paraphrases:
      - If people vote for them they deserve seats.
      - Excluding them feeds the grievance.
      - They get exposed once they have to do the job.
    rebuttals:
      - text: Across Europe, seats have brought such parties money, airtime and respectability, and many have grown on it. Asking them to come first somewhere is a fair test, and the same one that everyone faces.
  - id: captured-party
    side: for
    answer_only: true
    label: extremists inside big parties
    claim: Two-party systems let extremists take over a major party.
    paraphrases:
      - Trump captured the Republicans.
      - A fringe wing can win the leadership and get total power.
      - America is more polarised than any PR country.
    rebuttals:
      - text: A big party that goes to an extreme must still win over the middle, and is thrown out when it fails to. In a coalition the fringe gets ministries without ever facing that test.
  - id: lopsided
    side: for
    answer_only: true
    label: lopsided results
    claim: Recent elections have given wildly unfair results.
    paraphrases:
      - Labour won a landslide on a third of the vote.
      - UKIP got nearly four million votes and one seat.
      - Reform and the Greens were robbed.
    rebuttals:
      - text: An election is hundreds of local contests, and each seat went to whoever that place preferred. A party that comes first almost nowhere has not been robbed, and the country got a government that it can sack.
  - id: weak-link
    side: for
    answer_only: true
    label: the overrated local link
    claim: The link with a local member is overrated.
    paraphrases:
      - Most people can't name their MP.
      - Mine doesn't represent me, I voted against him.
      - Candidates get parachuted into safe seats anyway.
    rebuttals:
      - text: People find out the name quickly enough when a benefit is stopped or a hospital is closing. That member has to help them however they voted, and has nobody else to pass them to.
  - id: self-interest
    side: for
    answer_only: true
    label: the big parties' self-interest
    claim: The big parties keep the present system only because it benefits them.
    paraphrases:
      - Turkeys don't vote for Christmas.
      - It's a stitch-up by the duopoly.
      - Trudeau dropped reform as soon as he won.
    rebuttals:
      - text: The small parties want a change because it would benefit them, so motives settle nothing. Voters themselves have turned reform down in several referendums.
  - id: av-not-pr
    side: for
    answer_only: true
    label: the alternative vote referendum
    claim: Rejecting the alternative vote was not a rejection of proportional representation.
    paraphrases:
      - AV isn't even proportional.
      - We've never been asked about PR.
      - Polls now show most people want it.
    rebuttals:
      - text: Voters were offered a mild change and kept what they had by a wide margin. It is bold to read that as a wish for a bigger one, and support tends to fade once a real scheme is on the ballot.
  - id: weimar
    side: against
    answer_only: true
    label: the Weimar Republic
    claim: Proportional representation helped to destroy Weimar Germany.
    paraphrases:
      - That's how Hitler got in.
      - The Nazis started as a tiny list party.
      - The Reichstag was too fragmented to stop them.
    rebuttals:
      - text: Weimar fell to a depression and to leaders who handed over power. Once the Nazis were the largest party, winner-takes-all would have given them a majority, and post-war Germany chose proportional voting again.
  - id: israel-italy
    side: against
    answer_only: true
    label: Israel and Italy
    claim: Israel and Italy show how badly proportional representation works.
    paraphrases:
      - Israel had five elections in four years.
      - Italy has a new government every year.
      - Do you want politics like theirs?
    rebuttals:
      - text: You pick the two most troubled from dozens of countries, and pass over Norway, Denmark and Germany. Regional districts and a sensible threshold avoid those faults, and Italy's governments kept falling when it changed its system.
  - id: referendum
    side: against
    answer_only: true
    label: voters' rejection of reform
    claim: Voters have already rejected electoral reform.
    paraphrases:
      - We had a referendum in 2011.
      - British Columbia said no more than once.
      - Ordinary people don't care about PR.
    rebuttals:
      - text: Britain voted on the alternative vote, which is not proportional, and New Zealand said yes to the real thing. A past vote also cannot make it fair for millions to go unrepresented now.
  - id: alternative-vote
    side: against
    answer_only: true
    label: ranked voting instead
    claim: Ranked voting in single seats would fix the problem without proportional representation.
    paraphrases:
      - Use the Australian system.
      - Have run-offs like France.
      - Instant runoff ends spoilers and keeps your local MP.
    rebuttals:
      - text: With one winner in each seat, everyone else there is still unrepresented, however you count. A party can have support all over the country and end up with almost nothing.
  - id: commission
    side: against
    answer_only: true
    label: independent boundary commissions
    claim: Independent commissions can stop gerrymandering without changing the voting system.
    paraphrases:
      - Just take map drawing away from politicians.
      - Britain and Canada already do.
      - Equalise the constituencies.
    rebuttals:
      - text: Britain has honest mapmakers and wildly skewed results. Any set of single seats rewards a party for where its voters live, even when nobody intends it.
  - id: local-winner
    side: against
    answer_only: true
    label: the most votes winning
    claim: It is fair that the candidate with the most votes wins.
    paraphrases:
      - Losing doesn't mean your vote was wasted.
      - Everyone gets one vote under the same rules.
      - You don't give medals for coming fourth.
    rebuttals:
      - text: That suits a contest for one job, but a parliament is meant to speak for a whole country. A member can come first when most of the town voted against him, and so can a government.
  - id: served-well
    side: against
    answer_only: true
    label: a system that has lasted
    claim: First past the post has served us well for centuries.
    paraphrases:
      - If it ain't broke don't fix it.
      - It's given us peaceful, stable democracy.
      - Why gamble with the constitution?
    rebuttals:
      - text: It worked tolerably when nearly everyone backed one of two parties. Voters now spread across many, and the system turns that into results that nobody can predict or defend.
  - id: pressure-works
    side: against
    answer_only: true
    label: influence without seats
    claim: Small parties already have influence without winning many seats.
    paraphrases:
      - UKIP got Brexit with barely an MP.
      - The big parties steal their policies.
      - Labour itself broke through under this system.
    rebuttals:
      - text: Their only weapon is to split a vote and hand the seat to the side that they like least. Citizens should be able to get a voice by electing someone, without having to sabotage an election.
  - id: independents
    side: against
    answer_only: true
    label: independent candidates
    claim: Proportional representation shuts out independent candidates.
    paraphrases:
      - You vote for a party, not a person.
      - A local doctor could never win on a list.
      - It's all party brands and no individuals.
    rebuttals:
      - text: Ireland votes proportionally and elects far more independents than Britain does. With several seats in a district, a well-liked local need not beat every party to win one.
  - id: spending
    side: against
    answer_only: true
    label: the price of coalitions
    claim: Coalition governments spend and borrow more.
    paraphrases:
      - Every partner needs its pet project.
      - Nobody will take tough economic decisions.
      - Markets hate hung parliaments.
    rebuttals:
      - text: Denmark, Sweden and the Netherlands live under coalitions and owe far less for their size than Britain or America. Hard decisions last longer when several parties have signed them.
  - id: second-chamber
    side: against
    answer_only: true
    label: a proportional second chamber
    claim: Proportional representation should be kept for an upper house or local councils.
    paraphrases:
      - Reform the Lords instead.
      - Australia uses it just for the Senate.
      - Try it locally and leave the Commons alone.
    rebuttals:
      - text: That gives people a fair vote for everything except the body that holds the power. If proportional results are right for revising laws, they are right for making them.
  - id: turnout-myth
    side: against
    answer_only: true
    label: doubts about turnout
    claim: Proportional representation does not make people more engaged.
    paraphrases:
      - Turnout in European elections was dismal.
      - The Swiss barely vote.
      - Wales has it and fewer people turn up.
    rebuttals:
      - text: People stay at home when they think that a body has little power, whatever the system. Compare elections that choose a government, and the proportional countries tend to bring out more voters.
