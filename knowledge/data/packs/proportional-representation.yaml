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
        because: a government needs parties backed by about half the voters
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
    impact: A party that draws the map can lose the vote and keep the chamber, and then draw the next map too.
    example: Both main parties in the United States have drawn districts to favour themselves.
    rebuttals:
      - kind: shrink
        text: Rigged boundaries can be stopped by an independent commission, as in Canada. You need not replace the whole voting system.
      - kind: deny
        text: Proportional rules can be rigged too. Governments adjust thresholds, district sizes and bonus seats to suit themselves.
    defence: Even an honest map cheats a party whose voters are packed into cities. Wherever one winner takes each district, the lines decide the result.
    question: If the same votes give different winners on different maps, who is really choosing?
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
    impact: The power to dismiss rulers is what keeps them careful. When elections only reshuffle the same faces, people turn against the system itself.
    example: Italy's Christian Democrats sat in every government for nearly half a century.
    rebuttals:
      - kind: turn
        text: Under single seats, a government that most voters want gone can win again because its opponents split. Under proportional rules it has to find a real majority.
      - kind: deny
        text: Voters throw out governments under proportional rules all the time. Power changes hands regularly in Norway, Denmark and New Zealand.
    defence: That works where parties form two clear blocs. Where they do not, a party in the middle can lose support at every election and never leave office.
    question: How do voters get rid of a party that every possible coalition needs?
