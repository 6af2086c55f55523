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
      - chain: term limits | + encourage | political courage | + makes possible | difficult reforms
        because: a member in a final term has no seat to lose
        starts: topic
        ends: good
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
    impact: A district that replaces a fading veteran goes to the back of the queue for everything. So voters keep him, and the whole country gets him as a chairman.
    rebuttals:
      - kind: shrink
        text: Seniority is only a house rule. You can elect or rotate committee chairs without expelling anyone from the legislature.
      - kind: turn
        text: Take away seniority and the top posts go to whoever raises most money or flatters the leader. Time served at least lets a chair be independent.
    defence: House rules are written by the senior members who gain from them. No district can afford to give up its veteran unless every district must.
    question: Why should my vote carry less weight because my member is new?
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
    impact: Budgets get passed because two old rivals can shake hands and deliver. Without them, the public gets stand-offs and shutdowns.
    rebuttals:
      - kind: deny
        text: Long service breeds grudges as well as friendships. The United States Congress has no limits, plenty of veterans and constant deadlock.
      - kind: turn
        text: Those old relationships are how insiders trade favours at public expense. Deals between newcomers have to stand on their merits.
    defence: I give way today only if you will be here to repay me. A veteran also has a personal following, and can survive angering the party's activists.
    question: Why would I make a concession to someone who will be gone before they can return it?
