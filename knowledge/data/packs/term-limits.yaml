format: 1
id: term-limits
motion: We should introduce term limits for legislators
topic_side: for
same: [We should impose term limits on members of parliament, Members of Congress should have term limits, We should introduce congressional term limits, We should limit the number of terms that legislators can serve, MPs should have term limits, We should introduce term limits for politicians, We should cap how long lawmakers can serve, Senators and representatives should be term limited, Legislative term limits do more good than harm, We support term limits for legislators]
opposite: [We oppose term limits for legislators, Legislative term limits do more harm than good, We should abolish term limits for legislators, Legislators should be allowed to serve unlimited terms]
author: model-written
points:
  - id: incumbency
    side: for
    label: unbeatable incumbents
    claim: Sitting members have such advantages that elections alone cannot remove them.
    paraphrases:
      - Incumbents almost always get re-elected.
      - Challengers can't compete with the name recognition and the donors.
      - A safe seat is a job for life.
      - Open seats would make races competitive again.
    paths:
      - chain: term limits | + create | open contests | + widen | voter choice
        because: strong candidates step forward once the sitting member must leave
        starts: topic
        ends: good
      - chain: term limits | - curb | incumbents' advantages | - stifle | fair elections
        because: nobody can spend decades building up a name and a donor list
        starts: topic
        ends: good
    impact: A district can go a generation without a serious contest. Its voters are asked for their consent and never offered an alternative.
    rebuttals:
      - kind: deny
        text: Seats are safe because of the party, not the person. Remove the member and the same party installs the next one.
      - kind: turn
        text: With a limit in place, good challengers just wait for the seat to fall vacant. The sitting member gets an easier ride until then.
    defence: Even in a one-party district, a vacancy brings a real fight for the nomination. Hardly anyone dares to start that fight against a sitting member.
    question: Why do legislatures that people despise keep nearly all their members at every election?
  - id: corruption
    side: for
    label: entrenched power
    claim: Long years in office breed corruption and cosy ties with special interests.
    principle: checks-on-power/first
    paraphrases:
      - Power corrupts the longer you hold it.
      - Career politicians end up in the pockets of lobbyists.
      - Term limits would drain the swamp.
      - Veterans build empires of favours that nobody dares to challenge.
    paths:
      - chain: term limits | - break up | patronage networks | + breed | corruption
        because: nobody holds a committee long enough to own it
        starts: topic
        ends: bad
      - chain: term limits | - disrupt | lobbyists' friendships | - distort | public policy
        because: a firm cannot rely on one friendly member for thirty years
        starts: topic
        ends: good
    impact: When one person controls contracts and careers for decades, nobody dares to report them, and the public pays for every favour.
    example: Sheldon Silver led the New York State Assembly for two decades before he was convicted of corruption.
    rebuttals:
      - kind: turn
        text: A newcomer needs donors far more than a veteran with a known name does. Constant turnover gives special interests a fresh set of debtors.
      - kind: deny
        text: Corruption comes from weak rules and weak character, not from the calendar. A crook with eight years simply steals faster.
    defence: A favour is worth most from someone who will be there for thirty years. A successor who is sure to come, and to open the files, keeps people honest.
    question: If we limit presidents because long power is dangerous, why not the people who chair the committees?
  - id: fresh-ideas
    side: for
    label: new blood
    claim: Term limits bring new people and fresh ideas into the legislature.
    principle: conservatism/second
    paraphrases:
      - We need a younger generation in politics.
      - Too many lawmakers are elderly and don't understand the modern world.
      - Turnover opens doors for women and minorities.
      - The same old faces keep offering the same stale answers.
    paths:
      - chain: term limits | + speed up | political renewal | + brings | fresh ideas
        because: seats fall vacant without waiting for death or retirement
        starts: topic
        ends: good
      - chain: term limits | + bring in | recent work experience | + improves | lawmaking
        because: new members come straight from classrooms and wards and businesses
        starts: topic
        ends: good
    impact: Laws on housing and technology are written by people who last looked for a flat or a job decades ago, and the young have to live under them.
    rebuttals:
      - kind: deny
        text: A new face is not a new idea. Vacant seats go to aides, relatives and local officials from the same party machine.
      - kind: shrink
        text: Retirements and landslides already bring in new members at every election. A chamber needs that mix, and not only beginners.
    defence: Newcomers arrive now and then wait decades behind the same chairs and leaders. A limit lets them reach power while their ideas are still new.
    question: How does a talented thirty-year-old get in when the local seat has been taken since before she was born?
  - id: citizen-legislators
    side: for
    label: career politicians
    claim: Politics should be a period of public service, not a lifelong career.
    paraphrases:
      - Career politicians are out of touch with ordinary people.
      - Lawmakers should go home and live under the laws they made.
      - We need citizen legislators with real jobs behind them.
      - Decades in the capital bubble create a ruling class.
    paths:
      - chain: term limits | - break up | the political class | - erodes | public trust
        because: every member must go back to living as a private citizen
        starts: topic
        ends: good
      - chain: term limits | - discourage | careerism | + breeds | self-serving laws
        because: nobody can plan on holding a seat for life
        starts: topic
        ends: bad
    impact: You write a tax form or a hospital rule differently when you know that you will soon be on the other side of the counter.
    rebuttals:
      - kind: deny
        text: Term-limited politicians do not go back to the farm. They move to the other chamber, a mayor's office or a lobbying firm.
      - kind: turn
        text: A nurse cannot drop her career for a job that is certain to end in a few years. Make politics temporary and you leave it to the rich.
    defence: Some will chase another office, but they have to win it afresh. And people with real careers are more willing to serve when influence does not take twenty years of queueing.
    question: What does someone who has sat in the capital for forty years know about looking for work?
  - id: courage
    side: for
    label: freedom from re-election
    claim: Legislators who cannot run again are free to do what is right.
    paraphrases:
      - Politicians only care about winning the next election.
      - They would spend less time fundraising and more time governing.
      - With no seat to lose they can take unpopular decisions.
      - Members on their way out can defy the whips and the donors.
    paths:
      - chain: term limits | + encourage | political courage | + enables | difficult reforms
        because: a member in a final term has no seat to lose
        starts: topic
        ends: good
      - chain: term limits | - reduce | vote-buying giveaways | + swell | public debt
        because: a departing member gains nothing by bribing the electorate
        starts: topic
        ends: bad
    impact: Debt and pensions go unfixed for decades because fixing them ends careers. A limit means that part of the chamber always has no career to protect.
    rebuttals:
      - kind: turn
        text: Freedom from re-election is freedom from the voters. It releases the lazy and the greedy just as much as the brave.
      - kind: deny
        text: A member who must leave is not free at all. He needs another job, and the party leader is the one who hands those out.
    defence: Re-election pressure comes mostly from donors and party activists. We have all heard politicians start telling the truth in the week that they announce their retirement.
    question: Why do so many politicians find their courage only once they are standing down?
  - id: seniority
    side: for
    label: the seniority trap
    claim: Without term limits, power goes to whoever has stayed longest instead of the ablest.
    principle: merit/first
    paraphrases:
      - Committee chairs are handed out by seniority.
      - Old hands funnel pork to their own districts.
      - Voters keep a bad member because they would lose clout with a new one.
      - Leadership should be earned on merit and not time served.
    paths:
      - chain: term limits | - weaken | the seniority system | + encourages | wasteful spending
        because: no member can outlast the others by decades
        starts: topic
        ends: bad
      - chain: term limits | + open up | committee leadership | + rewards | able newcomers
        because: the top posts fall vacant every few years
        starts: topic
        ends: good
    impact: A district that replaces a fading veteran goes to the back of the queue for everything. So voters keep him, and the whole country gets him as a chairman.
    rebuttals:
      - kind: shrink
        text: Seniority is only a house rule. You can elect or rotate committee chairs without expelling anyone from the legislature.
      - kind: turn
        text: Take away seniority and the top posts go to whoever raises most money or flatters the leader. Time served at least lets a chair be independent.
    defence: House rules are written by the senior members who gain from them. No district can afford to give up its veteran unless every district must.
    question: Why should my vote carry less weight because my member is new?
  - id: ageing
    side: for
    label: ageing legislators
    claim: Term limits stop legislators from clinging to office after their powers have faded.
    principle: conservatism/second
    paraphrases:
      - Congress looks like a retirement home.
      - Senators stay on into their nineties while staff do the job.
      - People that old won't live with the laws that they pass.
    paths:
      - chain: term limits | + bring about | timely retirements | + protect | effective representation
        because: nobody has to tell a revered colleague that it is time
        starts: topic
        ends: good
    impact: A district whose member can no longer follow a hearing has no real voice. Staff and party hide it, since their own positions depend on the seat.
    example: Strom Thurmond sat in the United States Senate until he was a hundred.
    rebuttals:
      - kind: deny
        text: A term limit counts years in office and ignores age. It removes a sharp member of forty-five and admits a newcomer of eighty.
      - kind: shrink
        text: Members who are too frail to serve are a handful. Voters or a retirement age can deal with them, without dismissing hundreds who are fit.
    defence: Very old members are nearly always very long-serving ones, because only an incumbent could win in that state. Few parties would pick them as newcomers.
    question: Who tells a powerful senator to go, when everyone around him depends on his staying?
  - id: diversity
    side: for
    label: openings for the excluded
    claim: Term limits open seats to women, minorities and the young.
    paraphrases:
      - The same old men have held those seats for decades.
      - Parliament should look like the country.
      - Under-represented groups mostly break through when a seat is vacant.
    paths:
      - chain: term limits | + create | vacant seats | + help | under-represented candidates
        because: members chosen by an earlier generation have to step aside
        starts: topic
        ends: good
    impact: A chamber with little turnover reflects the country of decades ago. Whole communities wait for one person's retirement to be heard.
    example: Latino membership of California's legislature grew after term limits came in.
    rebuttals:
      - kind: deny
        text: American states with term limits have not elected noticeably more women because of them. The parties choose the candidates, and they fill vacancies with the same sort.
      - kind: turn
        text: Limits also expel the women and minority members who fought their way in, just as they reach real power. They would have removed John Lewis.
    defence: A vacancy does not guarantee a different kind of member, but nothing can change without one. Those who leave make way for a whole generation behind them.
    question: How does a changing district get a member like itself while the seat never falls vacant?
  - id: fundraising
    side: for
    label: the permanent campaign
    claim: Term limits free legislators from endless fundraising for re-election.
    paraphrases:
      - They spend half the day phoning donors.
      - All they care about is keeping their seat.
      - Less campaigning means more time for governing.
    paths:
      - chain: term limits | - reduce | dependence on donors | - distorts | lawmaking
        because: nobody needs a war chest for a lifetime of campaigns
        starts: topic
        ends: good
    impact: Someone who means to stay for thirty years can never afford to cross the people who pay for it. Constituents get whatever time is left over.
    rebuttals:
      - kind: turn
        text: Term limits create more open races, which are the most expensive kind. An unknown newcomer needs donors far more than a trusted veteran does.
      - kind: deny
        text: Members facing a limit just start raising money for their next office. If fundraising is the trouble, cap the spending.
    defence: A donor pays most for a member who will be useful for decades. Shorten the stay, and there is less to buy and less reason to sell.
    question: How freely can someone vote who needs the same donors for the rest of her working life?
  - id: party-grip
    side: for
    label: the grip of party leaders
    claim: Term limits weaken the hold that party leaders have over legislators.
    principle: checks-on-power/first
    paraphrases:
      - Career politicians do whatever the whips say.
      - The same few bosses run the chamber for decades.
      - If you aren't climbing the ladder you can't be threatened.
    paths:
      - chain: term limits | - weaken | party bosses | - stifle | independent scrutiny
        because: a threat to someone's career means little when it ends soon anyway
        starts: topic
        ends: good
    impact: We elect hundreds of members and are governed by a few who control their futures. Bad bills pass because too many people have a mortgage riding on obedience.
    example: Michael Madigan ran the Illinois House for most of four decades.
    rebuttals:
      - kind: turn
        text: Newcomers owe their seats to the party and have no following of their own. It is the veteran with a loyal district who can defy the whips.
      - kind: deny
        text: A member who must leave needs the party more than ever, for the next nomination or appointment. The leaders simply hold a different prize.
    defence: The bosses face the limit too. Nobody can spend decades gathering favours and punishing rebels, so nobody is feared in the same way.
    question: How did any party boss become untouchable, except by staying for decades?
  - id: voter-choice
    side: against
    label: the voters' right to choose
    claim: Term limits stop voters from keeping a representative they want.
    principle: democratic-legitimacy/first
    paraphrases:
      - We already have term limits and they are called elections.
      - It is undemocratic to ban a popular candidate.
      - If you don't like your MP then vote them out.
      - Good lawmakers get thrown out along with the bad.
    paths:
      - chain: term limits | - remove | popular representatives | + strengthen | trust in democracy
        because: the rule applies however many people want the member to stay
        starts: topic
        ends: good
    impact: The rule changes the result only when voters would have chosen that person again. Its whole effect is to overrule them.
    example: Winston Churchill had been in Parliament for most of forty years when he became prime minister.
    rebuttals:
      - kind: deny
        text: Re-election often shows only that no serious rival could afford to stand. A limit removes one name and brings several real choices onto the ballot.
      - kind: outweigh
        text: Democracies bar even popular presidents from staying on. Voters themselves choose such rules, because entrenched power costs more than losing one favourite.
    defence: A president commands the state and can bend an election. One legislator among hundreds cannot, so there is no such reason to overrule the voters.
    question: If my member is doing an excellent job, why should I be forbidden to vote for her?
  - id: experience
    side: against
    label: losing experience
    claim: Term limits throw out legislators just as they have learned the job.
    paraphrases:
      - Writing good laws takes years of practice.
      - You would have a parliament full of amateurs.
      - We would lose expertise and institutional memory.
      - Nobody sacks a surgeon for having done it too long.
    paths:
      - chain: term limits | - drain | legislative expertise | + produces | sound laws
        because: mastering a budget or a health system takes many years
        starts: topic
        ends: good
      - chain: term limits | - erase | institutional memory | - prevents | repeated mistakes
        because: everyone who saw the last failed scheme has had to leave
        starts: topic
        ends: bad
    impact: Nobody in the room remembers why the last scheme failed, so it is tried again, and the public lives with the badly drafted result.
    rebuttals:
      - kind: shrink
        text: A limit of a dozen years leaves plenty of time to learn the job. People run whole countries with less.
      - kind: turn
        text: What long service mostly teaches is how to survive in politics. A doctor or an engineer who has just arrived brings the expertise that a chamber lacks.
    defence: Under a dozen-year limit, the typical member has served only a few, and the leaders are already leaving. Knowing medicine is not knowing how to spot a trap in a bill.
    question: In what other job would you dismiss people for being experienced?
  - id: unelected-power
    side: against
    label: power for the unelected
    claim: Term limits shift power to lobbyists and officials whom nobody elected.
    paraphrases:
      - Rookie members rely on lobbyists to tell them what to do.
      - Staff and bureaucrats would really run the place.
      - Special interests have no term limits.
      - A green legislature can't stand up to the executive.
    paths:
      - chain: term limits | + empower | unelected insiders | - weaken | political accountability
        because: new members must borrow knowledge from whoever has stayed
        starts: topic
        ends: good
      - chain: term limits | + increase | reliance on lobbyists | - undermines | the public interest
        because: a beginner with a bill to draft takes whatever help is offered
        starts: topic
        ends: good
    impact: Someone will always have thirty years of knowledge. You have only made sure that it is never a person whom the public can vote out.
    rebuttals:
      - kind: turn
        text: A lobbyist's main asset is an old friendship with a powerful member. Term limits keep wiping that asset out.
      - kind: shrink
        text: New members need not lean on lobbyists. Give the legislature its own strong research staff and they have somewhere neutral to turn.
    defence: Research staff are unelected too. An official who dislikes a member's questions need only stall until that member's time is up.
    question: Who wins when a first-year legislator argues with an industry's thirty-year expert?
  - id: lame-ducks
    side: against
    label: the final term
    claim: Legislators in their final term have no reason to answer to voters.
    paraphrases:
      - Lame ducks stop caring about their constituents.
      - They will spend their last years auditioning for a corporate job.
      - It speeds up the revolving door.
      - Facing re-election is what keeps politicians working.
    paths:
      - chain: term limits | + feed | the revolving door | + breeds | corruption
        because: every departing member needs a new employer by a fixed date
        starts: topic
        ends: bad
      - chain: term limits | + encourage | absenteeism | - harms | constituents
        because: a member who cannot stand again loses nothing by skipping votes
        starts: topic
        ends: good
    impact: At any time a large part of the chamber is voting on industries that may hire them, with nothing to fear from the people who sent them.
    rebuttals:
      - kind: shrink
        text: Every career has a final term already. A ban on taking lobbying jobs afterwards deals with the temptation directly.
      - kind: deny
        text: Departing members still care about their name, their party and the next office they may seek. A veteran in a safe seat has less to fear than they do.
    defence: Now a few members retire at a time, mostly to a pension. You would push out a crowd in mid-career at every election, all needing work.
    question: What can voters do to a member who is already barred from standing again?
  - id: short-term
    side: against
    label: short horizons
    claim: Term limits make legislators neglect problems that outlast their time in office.
    principle: future-generations/first
    paraphrases:
      - They will go for quick wins and leave the mess to their successors.
      - Big reforms take longer than a couple of terms.
      - Nobody will be around when the bill comes due.
      - Long-term planning on debt and infrastructure would suffer.
    paths:
      - chain: term limits | + encourage | short-term thinking | + drives up | public debt
        because: members know they will be gone when the bill arrives
        starts: topic
        ends: bad
      - chain: term limits | - discourage | long-term projects | + benefit | future generations
        because: a successor will get the credit for anything slow to finish
        starts: topic
        ends: good
    impact: The tax cut comes now and the repair of the bridges is left for later. Those who pay have nobody left in office to blame.
    rebuttals:
      - kind: deny
        text: A career politician's horizon is the next election. Legislatures without any limits have run up debts and put off repairs for decades.
      - kind: turn
        text: A fixed leaving date makes people think about their legacy. They tackle the big problem now, since they cannot leave it for a later term.
    defence: A legacy on a deadline means something that can be opened with a ribbon. Slow work needs a champion who will still be there to see it through.
    question: Who sees a twenty-year project through when everyone who began it has to leave?
  - id: relationships
    side: against
    label: cross-party trust
    claim: Constant turnover destroys the relationships that make compromise possible.
    principle: polarisation/second
    paraphrases:
      - Term limits make politics more partisan.
      - Deals across the aisle depend on knowing each other for years.
      - Veteran moderates get replaced by ideologues.
      - Newcomers owe everything to the party and just toe the line.
    paths:
      - chain: term limits | - erode | cross-party trust | - prevents | political deadlock
        because: opponents leave before they learn whose word is good
        starts: topic
        ends: bad
      - chain: term limits | - remove | trusted negotiators | + broker | lasting compromises
        because: the members whom both sides know best are the first to go
        starts: topic
        ends: good
    impact: Budgets get passed because two old rivals can shake hands and deliver. Without them, the public gets stand-offs and shutdowns.
    rebuttals:
      - kind: deny
        text: Long service breeds grudges as well as friendships. The United States Congress has no limits, plenty of veterans and constant deadlock.
      - kind: turn
        text: Those old relationships are how insiders trade favours at public expense. Deals between newcomers have to stand on their merits.
    defence: I give way today only if you will be here to repay me. A veteran also has a personal following, and can survive angering the party's activists.
    question: Why would I make a concession to someone who will be gone before they can return it?
  - id: executive
    side: against
    label: a stronger executive
    claim: Term limits weaken the legislature against the government that it must check.
    paraphrases:
      - Rookies can't stand up to a president or governor.
      - Ministers and their departments will run rings round them.
      - You need veterans who remember the last cover-up.
    paths:
      - chain: term limits | - weaken | legislative scrutiny | - restrains | government overreach
        because: ministers face questioners who have never seen their tricks before
        starts: topic
        ends: bad
    impact: The government keeps its thousands of experts, while those who question it are always starting again. Power moves to the branch that already has most.
    example: Governors gained influence over the budget in several American states that adopted term limits.
    rebuttals:
      - kind: deny
        text: Long-serving members are often the government's most dependable friends. Scrutiny takes nerve and good research staff, and a newcomer can have both.
      - kind: shrink
        text: Presidents and governors commonly face shorter limits than I propose for members. A legislator in her tenth year can outlast the people whom she questions.
    defence: Nerve is no use if you do not know where the money is hidden. Inquiries take years, and a department can stall until the troublesome member has to leave.
    question: Who will notice that a minister's excuse was used ten years ago, when nobody was there?
  - id: who-stands
    side: against
    label: who would stand
    claim: Term limits put able people of ordinary means off entering politics.
    paraphrases:
      - Why give up a career for a job that ends in eight years?
      - Only the rich and retired could afford to serve.
      - You'd get worse candidates and not better ones.
    paths:
      - chain: term limits | - deter | working candidates | + broaden | representation
        because: a nurse or engineer cannot easily return after a decade away
        starts: topic
        ends: good
    impact: A millionaire can treat office as an interlude. Someone with a mortgage would be turned out at fifty, with her old skills out of date.
    rebuttals:
      - kind: deny
        text: Any member can lose at the next election, so nobody is promised a career now. People still queue up for every vacant seat.
      - kind: turn
        text: Ordinary people are put off by having to wait decades for a seat and decades more for influence. A short, certain spell is easier to fit into a life.
    defence: Taking a risk that good work can overcome is one thing. Knowing that you will be dismissed however well you do is another.
    question: Which profession would attract better people by promising to sack them all after a few years?
  - id: musical-chairs
    side: against
    label: musical chairs
    claim: Term limits just move career politicians from one office to another.
    paraphrases:
      - They hop from the house to the senate to the mayor's office.
      - They put their wife or son in the seat.
      - Everyone spends their term lining up the next campaign.
    paths:
      - chain: term limits | + encourage | office-hopping | - undermines | constituency service
        because: every member must start courting a different set of voters
        starts: topic
        ends: good
    impact: The same people stay in politics, only each is now new to the job and looking past it. Voters get the careerism without the competence.
    example: In the Philippines, politicians who reach their limit are often succeeded by a spouse or child.
    rebuttals:
      - kind: shrink
        text: There are far fewer high offices than departing members, so most do go home. Those who move have to win over new voters without an incumbent's advantages.
      - kind: deny
        text: A lifetime limit across both chambers stops the hopping. Dynasties flourish where there are no limits too.
    defence: Ambition does not expire on the date that you set. Close one route and they become advisers or put up a relative, and rule from where no voter can reach them.
    question: What has changed when the seat passes from a politician to his son?
  - id: extremes
    side: against
    label: inexperienced zealots
    claim: Term limits replace moderate veterans with more partisan newcomers.
    principle: polarisation/second
    paraphrases:
      - Open primaries get won by the loudest extremist.
      - The old hands are the ones who can win in the other side's territory.
      - State legislatures got more polarised after limits.
    paths:
      - chain: term limits | + empower | party activists | + deepen | polarisation
        because: a small band of enthusiasts picks the candidate for each vacant seat
        starts: topic
        ends: bad
    impact: A long-serving member can win votes from both sides because people know her. Her successor has only a party label, and must prove his loyalty to it.
    rebuttals:
      - kind: deny
        text: Politics has grown just as bitter in chambers with no limits at all. Many of the fiercest partisans have been there for decades.
      - kind: turn
        text: Open seats are the ones that either party might win, so both have to court the middle. It is the member who is safe for life who can ignore it.
    defence: Most seats are safe for one party whoever stands. Emptying them more often just gives the activists more turns at choosing.
    question: Who picks the successor in a safe seat, the moderate voters or the party faithful?
  - id: presidents
    side: for
    answer_only: true
    label: limits on presidents
    claim: We limit presidents' terms, so we should limit legislators' too.
    paraphrases:
      - Two terms is good enough for the White House.
      - Washington stepped down voluntarily.
      - Nobody calls presidential term limits undemocratic.
    rebuttals:
      - text: A president commands the army and the whole state, so staying on is a danger in itself. A legislator has one vote among hundreds, and needs experience to stand up to that president.
  - id: popular
    side: for
    answer_only: true
    label: public support
    claim: Most voters want term limits.
    paraphrases:
      - Polls show huge support in both parties.
      - They pass nearly every time they are on the ballot.
      - Only the politicians are against them.
    rebuttals:
      - text: The same voters keep re-electing their own member, so what they want is to remove other people's. That is the one choice that should not be theirs.
  - id: twelve-years
    side: for
    answer_only: true
    label: a generous limit
    claim: A limit of about twelve years leaves plenty of time to gain experience.
    paraphrases:
      - I'm not proposing a single term.
      - Stagger the departures so there are always old hands.
      - If you can't learn the job in a decade you never will.
    rebuttals:
      - text: You would still dismiss every member at her best, and put committees under people who are already packing. A limit that long is also ample time to be corrupted, so you get the loss without the gain.
  - id: safe-seats
    side: for
    answer_only: true
    label: safe seats
    claim: Elections are no real check when most seats are safe.
    paraphrases:
      - Congress has terrible approval and nearly everyone gets re-elected.
      - Gerrymandering means they pick their voters.
      - Lots of incumbents run unopposed.
    rebuttals:
      - text: A safe seat is safe for the party, and it stays safe when the member leaves. You would change the name on the door, and the cure is fair boundaries and open primaries.
  - id: staff-expertise
    side: for
    answer_only: true
    label: expert staff
    claim: Professional staff can supply the expertise that new members lack.
    paraphrases:
      - The civil service provides the continuity.
      - Give them a good research office and training.
      - Legislators only need judgment because experts draft the bills.
    rebuttals:
      - text: Then the people who understand the law are ones whom nobody can vote out. It takes experience to know when an adviser is steering you.
  - id: lobby-ban
    side: for
    answer_only: true
    label: a lobbying ban
    claim: A ban on lobbying jobs would stop departing members from cashing in.
    paraphrases:
      - Pair term limits with a cooling-off period.
      - Close the revolving door at the same time.
      - Ex-members would be barred from working for firms that they regulated.
    rebuttals:
      - text: They will be hired as advisers or directors instead, as they are now. You are multiplying the number who need a job, and then hoping to police every offer.
  - id: lobbyists-oppose
    side: for
    answer_only: true
    label: what lobbyists prefer
    claim: Lobbyists prefer long-serving members to newcomers.
    paraphrases:
      - If term limits helped lobbyists they'd be campaigning for them.
      - Special interests give their money to incumbents.
      - It's the veterans who are bought and paid for.
    rebuttals:
      - text: Lobbyists give to whoever holds power, and would do the same with newcomers. A veteran has heard their story before and can afford to refuse, while a beginner needs their facts and their money.
  - id: experience-failed
    side: for
    answer_only: true
    label: what experience has delivered
    claim: Experienced politicians have not governed well.
    paraphrases:
      - The veterans gave us the debt and the gridlock.
      - Experience just means knowing how to play the game.
      - Could newcomers really do any worse?
    rebuttals:
      - text: Gridlock comes from a divided country, and it is usually the veterans who strike the deal that ends it. Being disappointed in your surgeon is no reason to ask for a first-year student.
  - id: replaceable
    side: for
    answer_only: true
    label: nobody is irreplaceable
    claim: A country has plenty of able people to replace any legislator.
    paraphrases:
      - Nobody is indispensable.
      - Out of millions we can find a few hundred more.
      - Good members can go on to serve in other ways.
    rebuttals:
      - text: There are plenty of able people, and any of them may stand today. If one is better than the sitting member, let the voters say so.
  - id: states-do-it
    side: for
    answer_only: true
    label: limits in the states
    claim: Many legislatures already work well with term limits.
    paraphrases:
      - Lots of American states have them.
      - Florida and Colorado haven't fallen apart.
      - Even ancient Athens rotated its offices.
    rebuttals:
      - text: Surviving a rule is different from gaining by it, and those places are not noticeably cleaner or more trusted. California and Michigan both changed theirs so that members could stay longer in one chamber.
  - id: other-rules
    side: for
    answer_only: true
    label: other rules on candidates
    claim: We already restrict whom voters may elect.
    paraphrases:
      - There are age and citizenship requirements.
      - Democracy always has rules about who can run.
      - If the people vote for term limits that is democratic.
    rebuttals:
      - text: Those rules set a minimum that almost any adult can meet. Yours disqualifies a person for nothing except having been chosen by the voters too often.
  - id: out-of-touch
    side: for
    answer_only: true
    label: losing touch
    claim: Decades in the capital leave legislators out of touch.
    paraphrases:
      - They live in a bubble and don't know the price of milk.
      - Some have never had a real job.
      - They don't even understand the internet that they regulate.
    rebuttals:
      - text: A member who has heard constituents' troubles every week for twenty years knows the place better than most. One who has lost touch can be beaten, and famous names often are.
  - id: elections-limit
    side: against
    answer_only: true
    label: elections as the limit
    claim: We already have term limits, and they are called elections.
    paraphrases:
      - If you don't like them vote them out.
      - Bad politicians lose their seats.
      - Trust the voters to decide when someone's time is up.
    rebuttals:
      - text: The sitting member has the name, the donors and often a district drawn to suit. Serious rivals wait for a retirement, so voters are seldom offered anyone to switch to.
  - id: finance-reform
    side: against
    answer_only: true
    label: campaign reform instead
    claim: Campaign finance and boundary reform would work better than term limits.
    paraphrases:
      - Fix gerrymandering instead.
      - The real problem is money in politics.
      - Bring in open primaries and tougher ethics rules.
    rebuttals:
      - text: Those reforms have to be passed and policed by people who plan to stay for life under the present rules. A limit is simple, cannot be fiddled, and gives us members with less to lose from the rest.
  - id: great-veterans
    side: against
    answer_only: true
    label: great long-serving members
    claim: Term limits would have removed some of the greatest legislators.
    paraphrases:
      - Churchill had been an MP for decades before the war.
      - Wilberforce needed twenty years to end the slave trade.
      - You'd lose people like John Lewis and Bernie Sanders.
    rebuttals:
      - text: We remember the few giants, and forget the hundreds who sat as long and did nothing. Nor do we ever see the great members who never got a seat because it was occupied.
  - id: like-surgeons
    side: against
    answer_only: true
    label: other professions
    claim: We value long experience in every other profession.
    paraphrases:
      - You wouldn't fire a surgeon after eight years.
      - Do you want a rookie pilot?
      - No company sacks its best people on a timer.
    rebuttals:
      - text: A surgeon does not write the rules of her own job or gather power over the rest of us. A legislator is there to represent people, and that gets harder the longer she lives apart from them.
  - id: states-failed
    side: against
    answer_only: true
    label: the record in the states
    claim: Term limits have disappointed where they were tried.
    paraphrases:
      - California and Michigan had to loosen theirs.
      - Mexico dropped its ban on re-election.
      - The states with limits are no less corrupt.
    rebuttals:
      - text: Those places had very short limits, and I would set a longer one. When Californians and Michiganders revisited theirs, they chose to keep a limit.
  - id: age-limit
    side: against
    answer_only: true
    label: an age limit instead
    claim: A retirement age would deal with elderly politicians better than term limits.
    paraphrases:
      - Just set a maximum age.
      - Use cognitive tests instead.
      - If the problem is senility then target that.
    rebuttals:
      - text: An age limit would still let someone hold a seat from thirty to seventy-five. My concern is power held for too long, which spoils sharp minds as well as failing ones.
  - id: new-not-better
    side: against
    answer_only: true
    label: new faces
    claim: New legislators are no more honest or able than old ones.
    paraphrases:
      - George Santos was a freshman.
      - Corruption is about character and not years served.
      - A crook with a deadline just steals faster.
    rebuttals:
      - text: A dishonest newcomer has little to sell and few friends to shield him, so he is soon caught. The lasting damage is done by someone who has had decades to become untouchable.
  - id: natural-turnover
    side: against
    answer_only: true
    label: turnover without limits
    claim: Legislatures already renew themselves without term limits.
    paraphrases:
      - Lots of members retire or lose at every election.
      - The average MP only serves about a decade.
      - Young outsiders like AOC beat incumbents anyway.
    rebuttals:
      - text: The turnover is in the marginal seats and on the back benches. The safe seats stay put, and their holders run the committees and the parties.
  - id: hard-to-pass
    side: against
    answer_only: true
    label: passing the change
    claim: Term limits would be almost impossible to bring in.
    paraphrases:
      - It needs a constitutional amendment.
      - Politicians will never vote themselves out of a job.
      - The Supreme Court already struck them down for Congress.
    rebuttals:
      - text: Presidential limits needed an amendment too, and got one. Sitting members can be exempted to win their votes, and their reluctance rather proves my point.
  - id: rare-abroad
    side: against
    answer_only: true
    label: other democracies
    claim: Most successful democracies do not limit their legislators' terms.
    paraphrases:
      - Germany and Canada manage without them.
      - The Scandinavians have clean politics and no limits.
      - In a parliament you'd have no experienced people to make ministers.
    rebuttals:
      - text: Those countries have their own complaints about a political class, and their rules were written by it. Plenty of able leaders have reached the top within a decade of being elected.
  - id: local-clout
    side: against
    answer_only: true
    label: a district's influence
    claim: A long-serving member can get more done for constituents.
    paraphrases:
      - Our MP knows every door to knock on.
      - Small states rely on seniority to be heard.
      - Why should we swap a committee chair for a nobody?
    rebuttals:
      - text: That influence is won at the expense of every district with a newer member. It also traps voters, who dare not replace someone for fear of going to the back of the queue.
  - id: arbitrary
    side: against
    answer_only: true
    label: an arbitrary cut-off
    claim: Any term limit is an arbitrary line that ignores performance.
    paraphrases:
      - Why twelve years and not ten or twenty?
      - It throws out the good with the bad.
      - Nobody turns corrupt on a particular date.
    rebuttals:
      - text: The voting age and the length of a parliament are chosen lines too. A rule that applies to everyone is the only kind that the most entrenched cannot talk their way round.
