format: 1
id: referendums
motion: We should hold more referendums
topic_side: for
same: [We should make greater use of referendums, We should hold more referenda, Major decisions should be put to a referendum, We should decide important issues by popular vote, We should have more direct democracy, We should adopt Swiss-style direct democracy, Citizens should vote directly on major laws, We should hold regular national referendums, Referendums do more good than harm, We support the use of referendums]
opposite: [We should hold fewer referendums, Referendums do more harm than good, We oppose the use of referendums, We regret the rise of referendums]
author: model-written
points:
  - id: self-rule
    side: for
    label: a direct say
    claim: People have a right to decide directly on the laws that bind them.
    principle: democratic-legitimacy/first
    paraphrases:
      - Referendums are the purest form of democracy.
      - Power belongs to the people and not to politicians.
      - One vote every five years isn't enough.
      - An election makes you accept a whole manifesto when you only agree with half.
    impact: One cross on a ballot has to cover tax, health, war and everything else. A person can vote all her life and never be asked about the thing that matters most to her.
    example: The Swiss vote on national questions several times a year.
    rebuttals:
      - kind: deny
        text: Choosing representatives is self-government too. People hand over the detail on purpose, and keep the power to dismiss those who get it wrong.
      - kind: shrink
        text: A direct vote gives you a say only on the question that someone else has written. The real power stays with whoever picks the wording and the date.
    defence: I cannot dismiss a government over one law without losing everything else that I wanted from it. And citizens can set the question themselves, by petition.
    question: If people are wise enough to choose the lawmakers, why not to choose a law?
  - id: check
    side: for
    label: a check on politicians
    claim: Referendums stop politicians from ignoring the public between elections.
    principle: checks-on-power/first
    paraphrases:
      - They keep out-of-touch elites in line.
      - You can lobby a few MPs but you can't buy a whole country.
      - Voters need a veto over laws nobody asked for.
      - Parliament will never vote to cut its own privileges.
    paths:
      - chain: referendums | + strengthen | political accountability | - curbs | special interests
        because: any deal struck in parliament can be overturned by voters
        starts: topic
        ends: bad
    impact: Where all the main parties agree, or all stand to gain, an election offers no way out. A public vote is the only lever left.
    example: Voters in Michigan used a ballot initiative to take the drawing of districts away from politicians.
    rebuttals:
      - kind: turn
        text: Governments call referendums when they expect to win. A leader can use one to sweep aside the courts and the parliament that really check him.
      - kind: shrink
        text: Politicians already watch opinion anxiously, and drop unpopular plans all the time. The next election does that work every day.
    defence: Votes are a leader's tool when they are rare and in his gift. Make them regular, and every bill has to be written so that it could survive one.
    question: How do voters change a policy that every major party supports?
  - id: engagement
    side: for
    label: engaged citizens
    claim: Referendums get people interested and informed about politics.
    paraphrases:
      - They cure voter apathy.
      - People learn about an issue when their vote decides it.
      - A big public vote starts a real national conversation.
      - Folk who never bother with elections turn out for these.
    paths:
      - chain: referendums | + boost | political engagement | + strengthens | democracy
        because: people have a reason to study what they will decide
        starts: topic
        ends: good
    impact: People who had given up on parties find themselves arguing about policy at work and at the kitchen table, and some stay involved for life.
    example: Scotland's independence referendum drew a far higher turnout than its elections do.
    rebuttals:
      - kind: turn
        text: Referendums excite people because they are rare. Hold them often and turnout sags, as it has in Switzerland, until a keen minority decides.
      - kind: deny
        text: Being stirred up is not being informed. A campaign mostly teaches people the slogans of the side that they had already picked.
    defence: People turn out for the questions that matter to them and skip the rest. Over a few years, most have studied and decided something.
    question: Why would anyone study an issue that they will never be allowed to decide?
  - id: legitimacy
    side: for
    label: settling big questions
    claim: People accept a hard decision more readily when the whole country has made it.
    principle: polarisation/first
    paraphrases:
      - A popular vote gives a clear mandate.
      - It settles a controversy once and for all.
      - The losers can't blame an elite stitch-up.
      - Constitutional change needs the public's consent to last.
    paths:
      - chain: referendums | + confer | democratic legitimacy | + supports | lasting settlements
        because: the losing side can see that it was fairly outnumbered
        starts: topic
        ends: good
    impact: A change made by judges or ministers can be fought for generations as something imposed. One made by your neighbours is much harder to disown.
    example: The Good Friday Agreement was approved by referendums in both parts of Ireland.
    rebuttals:
      - kind: deny
        text: A close referendum settles nothing. After the votes on Brexit and Scottish independence, the losers began campaigning for another at once.
      - kind: shrink
        text: A referendum brings acceptance when it confirms a deal that has already been negotiated. The negotiating does the work, and the vote only signs it.
    defence: Those who lose a referendum ask for another one. That shows that even they accept who has the right to decide.
    question: Would you find it easier to lose to your fellow citizens, or to a deal among ministers?
  - id: deadlock
    side: for
    label: breaking political deadlock
    claim: Referendums deliver popular reforms that politicians are too timid to pass.
    paraphrases:
      - The public is often ahead of parliament.
      - A direct vote gets round party gridlock.
      - Ballot measures legalised cannabis and raised wages when legislators wouldn't.
      - Parties dodge any issue that splits them.
    paths:
      - chain: referendums | - break | political deadlock | - blocks | social reform
        because: voters have no seat or donor to lose
        starts: topic
        ends: good
    impact: People can wait decades for a change that most of the country wants, because a small and loud group frightens every party.
    example: Voters in several American states raised the minimum wage by ballot after their legislatures had not.
    rebuttals:
      - kind: turn
        text: Referendums give timid politicians somewhere to hide. They pass on the decisions that they were elected to take, and reform waits for a campaign.
      - kind: deny
        text: Public votes block reform as often as they bring it. Doubtful voters choose no, which is why most attempts to amend Australia's constitution have failed.
    defence: A no leaves us where we were, and a yes gets what parliament would never have given. Either way, the question has at last been put.
    question: How long should a clear majority wait for its politicians to find their nerve?
  - id: trust
    side: for
    label: being listened to
    claim: A direct say eases the sense of powerlessness that feeds distrust of democracy.
    paraphrases:
      - People feel that nobody in government listens to them.
      - Referendums restore faith in the system.
      - They are a safety valve against populism.
      - Voters wouldn't need protest parties if they could vote on the issue itself.
    paths:
      - chain: referendums | + build | public trust | + sustains | political stability
        because: people see their own vote change an actual law
        starts: topic
        ends: good
    impact: Someone who is angry about one policy can vote on that policy. Otherwise her only way to be heard is to hand the whole government to a demagogue.
    rebuttals:
      - kind: turn
        text: Referendum campaigns promise what no government can deliver. When the result disappoints, people feel betrayed as well as ignored.
      - kind: deny
        text: Distrust comes from stagnant wages and failing services. California votes on everything, and its people are not noticeably content with their politics.
    defence: When people are asked once in a generation, every grievance pours into that one vote. Ask regularly, as the Swiss do, and the pressure never builds.
    question: Where do you expect the anger to go when people are never asked?
  - id: complexity
    side: against
    label: complex questions
    claim: Most voters lack the time to judge complex policy questions.
    principle: democratic-legitimacy/second
    paraphrases:
      - Ordinary people aren't experts on trade or tax.
      - We elect representatives to study the detail for us.
      - Many don't understand what they are voting on.
      - People just use the ballot to kick the government.
    paths:
      - chain: referendums | - bypass | expert scrutiny | + produces | sound laws
        because: nobody with a job and a family can read every treaty
        starts: topic
        ends: good
    impact: A choice made on a hunch or a passing mood binds everyone for decades, and is far harder to correct than an ordinary law.
    rebuttals:
      - kind: deny
        text: Legislators seldom read the bills either, and vote as the whips tell them. Voters can take advice from people they trust in just the same way.
      - kind: turn
        text: One question debated for months is far simpler than an election, which asks about every policy at once. Your doubt about voters counts against elections first.
    defence: At an election I judge results that I have lived through. A referendum asks me to predict the effects of a legal text, with no committee and no witnesses.
    question: How many treaties and tax codes would you have time to read each year?
  - id: minorities
    side: against
    label: minority rights
    claim: Referendums let majorities vote away the rights of minorities.
    principle: the-vulnerable/second
    paraphrases:
      - It is the tyranny of the majority.
      - Human rights shouldn't be put to a popular vote.
      - Direct democracy is mob rule.
      - Unpopular groups like migrants will always be outvoted.
    paths:
      - chain: referendums | + unleash | majority prejudice | - threatens | minority rights
        because: a secret ballot requires nobody to give a reason
        starts: topic
        ends: good
    impact: A small group has to listen for months while its neighbours debate its worth, in a contest that it lacks the numbers to win.
    example: Swiss voters banned the building of minarets, and Californians once voted to end same-sex marriage.
    rebuttals:
      - kind: shrink
        text: Basic rights can be kept off the ballot, and courts can strike down a result that breaches them. That leaves most questions open to a vote.
      - kind: deny
        text: Majorities are often more generous than their politicians. Ireland brought in same-sex marriage by popular vote, while parliaments wrote most of history's cruel laws.
    defence: In a parliament, a minority can bargain and be heard face to face. And it takes a brave judge to overrule millions of voters.
    question: Would you be willing to have your own marriage put to a national vote?
  - id: manipulation
    side: against
    label: money and misinformation
    claim: Referendum campaigns are won by money and misleading slogans.
    principle: truth/second
    paraphrases:
      - Voters get lied to, just like with Brexit.
      - Rich interests buy the result with advertising.
      - Demagogues and tabloids whip up emotion.
      - Campaigners can promise anything and then vanish.
    paths:
      - chain: referendums | + reward | misinformation | - corrodes | public debate
        because: campaigners disband before their promises can be tested
        starts: topic
        ends: good
    impact: A party that lies can be thrown out next time. A referendum result stands long after the claims that won it have fallen apart.
    example: Ride-hailing firms in California funded a ballot measure to exempt their drivers from an employment law, and won.
    rebuttals:
      - kind: turn
        text: Money goes further in a parliament, where it need only sway a few people in private. In a referendum it must argue in public, and the richer side often loses.
      - kind: shrink
        text: Elections have slogans and big spenders too. Spending caps and a neutral guide sent to every home can curb both.
    defence: In an election, the winners have to govern and face us again. No spending cap gives a referendum campaign that reason to be honest.
    question: Whom do you vote out when a referendum promise turns out to be false?
  - id: division
    side: against
    label: splitting the country
    claim: Yes-or-no votes split a country into camps and shut out compromise.
    principle: polarisation/second
    paraphrases:
      - Referendums are divisive and tear families apart.
      - A binary question leaves no middle ground.
      - A tiny majority takes everything and half the nation gets nothing.
      - Parliament can amend and negotiate but a ballot paper can't.
    paths:
      - chain: referendums | + deepen | polarisation | - weakens | social cohesion
        because: every shade of opinion is forced onto one of two sides
        starts: topic
        ends: good
    impact: The middle course that most people could have lived with is not on the paper, and the two camps outlive the question.
    example: Years after the Brexit vote, people in Britain still called themselves Leavers and Remainers.
    rebuttals:
      - kind: deny
        text: A vote reveals a split that was already there. The United States holds no national referendums and is bitterly divided.
      - kind: turn
        text: Frequent votes mix the camps, since your opponent on one question is your ally on the next. Swiss parties compromise early to avoid losing one.
    defence: People who had barely thought about a subject come out of a campaign with an identity. The winners then call any concession a betrayal of the people.
    question: Where on the ballot paper does someone vote for a compromise?
  - id: incoherence
    side: against
    label: ignoring trade-offs
    claim: Voting on issues one at a time produces policies that do not add up.
    paraphrases:
      - People vote for lower taxes and higher spending at once.
      - California's ballot measures wrecked its budget.
      - Governments get stuck carrying out decisions that can't work.
      - Necessary but unpopular measures would never pass.
    paths:
      - chain: referendums | + create | unfunded commitments | - strain | public services
        because: the ballot offers a benefit without naming what must be cut
        starts: topic
        ends: good
    impact: Whatever has no campaign behind it, such as care homes or prisons, gets cut to pay for the promises that did.
    example: Californian voters have both capped property taxes and locked in spending on schools.
    rebuttals:
      - kind: deny
        text: Voters can count when the money is their own. The Swiss voted to limit public debt, and against giving themselves longer holidays.
      - kind: shrink
        text: Each proposal can be required to say how it will be paid for. That is more than most election manifestos do.
    defence: Each measure can add up alone and still clash with the last one. Somebody has to weigh them all together, and be free to adjust when a recession comes.
    question: What should a government do when voters demand both the tax cut and the spending?
  - id: fatigue
    side: against
    label: voter fatigue
    claim: Frequent referendums tire voters out and leave decisions to a small minority.
    paraphrases:
      - Turnout drops when people are asked all the time.
      - Only activists and zealots will bother to show up.
      - Constant polls cost a fortune and people get sick of them.
      - A low turnout result isn't the will of the people.
    paths:
      - chain: frequent referendums | + cause | voter fatigue | - undermines | democratic legitimacy
        because: busy people cannot follow a new campaign every few months
        starts: topic
        ends: good
    impact: The comfortable and the obsessed keep voting, while shift workers and carers drop out. Laws get made in the people's name by an unrepresentative few.
    example: Turnout in Swiss referendums is often below half.
    rebuttals:
      - kind: turn
        text: Even a poorly attended referendum involves a huge number of citizens. The alternative is a few hundred politicians, a far smaller minority.
      - kind: shrink
        text: Questions can be grouped on one day and answered by post. A minimum level of support stops a handful from deciding.
    defence: Those few hundred were chosen by a much larger turnout, and must answer to the people who stayed at home. The keen few in a referendum speak only for themselves.
    question: How low can turnout fall before you stop calling the result the will of the people?
