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
    paths:
      - chain: referendums | + promote | political equality | + underpins | democracy
        because: a cleaner's ballot counts the same as a minister's
        starts: topic
        ends: good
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
      - chain: referendums | + encourage | early compromise | + produces | widely accepted laws
        because: ministers consult their critics first when a bill could be overturned
        starts: topic
        ends: good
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
      - chain: referendums | + spark | public debate | + spreads | political knowledge
        because: families and workmates argue over the issue and not the personalities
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
      - chain: referendums | + strengthen | peace agreements | + protect | divided societies
        because: armed groups cannot claim to speak for people who voted yes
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
      - chain: referendums | - bypass | party whips | - stall | popular reforms
        because: a small faction can no longer keep a question off the agenda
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
      - chain: referendums | - relieve | voter frustration | + feeds | extremist parties
        because: people can reject one policy without electing a demagogue
        starts: topic
        ends: bad
    impact: Someone who is angry about one policy can vote on that policy. Otherwise her only way to be heard is to hand the whole government to a demagogue.
    rebuttals:
      - kind: turn
        text: Referendum campaigns promise what no government can deliver. When the result disappoints, people feel betrayed as well as ignored.
      - kind: deny
        text: Distrust comes from stagnant wages and failing services. California votes on everything, and its people are not noticeably content with their politics.
    defence: When people are asked once in a generation, every grievance pours into that one vote. Ask regularly, as the Swiss do, and the pressure never builds.
    question: Where do you expect the anger to go when people are never asked?
  - id: unbundling
    side: for
    label: one issue at a time
    claim: Referendums let people vote on an issue without accepting a party's whole programme.
    principle: democratic-legitimacy/first
    paraphrases:
      - An election makes you buy the entire manifesto.
      - What if I like their tax plan but hate their immigration policy?
      - When all the parties agree there's no way to vote against.
    paths:
      - chain: referendums | + reveal | voters' real preferences | + guide | responsive government
        because: one cross at an election cannot speak on fifty different policies
        starts: topic
        ends: good
    impact: Governments claim a mandate for things that most of their own voters oppose. Only a separate question can show that they have none.
    rebuttals:
      - kind: deny
        text: Voters do not treat a referendum as a separate question. They use it to kick the government, whatever is printed on the paper.
      - kind: turn
        text: Policies come in bundles because they depend on each other. A party has to make its programme add up, and single votes do not.
    defence: Voters regularly re-elect a party and reject its proposal on the same day. They can plainly tell the two apart.
    question: How do I vote against a policy that every major party supports?
  - id: rules-of-game
    side: for
    label: politicians' own rules
    claim: Politicians should not decide the rules that keep them in power.
    principle: checks-on-power/first
    paraphrases:
      - Turkeys don't vote for Christmas.
      - MPs will never fix the voting system that elected them.
      - Only ballot measures ended gerrymandering in Michigan.
    paths:
      - chain: referendums | - curb | self-serving election rules | - undermine | fair representation
        because: voters have no seat to protect when the boundaries are drawn
        starts: topic
        ends: good
    impact: A parliament chosen under unfair rules will always find those rules excellent. Without a direct vote there is no way out of the circle.
    example: New Zealand changed its voting system by referendum.
    rebuttals:
      - kind: shrink
        text: Changes to the voting system come up once in a generation, and often get a referendum already. That is no case for holding more of them.
      - kind: turn
        text: Politicians choose when to ask and how to word it. Referendums are a favourite way for presidents to abolish their own term limits.
    defence: That is why citizens must be able to call the vote themselves. Party funding, boundaries and members' pay come up all the time.
    question: Why would a party ever change the system that has just made it the government?
  - id: thrift
    side: for
    label: careful public spending
    claim: Giving voters a veto over big spending stops wasteful projects.
    principle: checks-on-power/first
    paraphrases:
      - Swiss cantons with budget votes spend less.
      - Taxpayers are more careful with their own money.
      - Cities that get a vote keep turning down the Olympics.
    paths:
      - chain: referendums | - block | vanity projects | - waste | public money
        because: the people who pay the bill get no ribbon to cut
        starts: topic
        ends: good
    impact: A leader enjoys the opening ceremony and is gone before the debt falls due. The town pays it off for thirty years.
    example: Voters in Hamburg and Calgary rejected bids to host the Olympic Games.
    rebuttals:
      - kind: turn
        text: Voters block the useful projects along with the vain ones. Railways and housing cost money now and benefit people who cannot vote yet.
      - kind: deny
        text: Voters are no thriftier than politicians. Californians have voted for tax cuts and for huge borrowing, and left others to square the two.
    defence: The Swiss voted to pay for great railway tunnels under the Alps. People back a project when someone troubles to make the case.
    question: If a project cannot persuade the people paying for it, why should it be built?
  - id: crowd-wisdom
    side: for
    label: the judgement of millions
    claim: The whole electorate knows things that a narrow political class does not.
    principle: democratic-legitimacy/first
    paraphrases:
      - It's the wisdom of crowds.
      - MPs live in a bubble and have never struggled with rent.
      - Ordinary people know how a law will hit their lives.
    paths:
      - chain: referendums | + draw on | everyday experience | - corrects | politicians' blind spots
        because: nurses and tenants get the same say as career legislators
        starts: topic
        ends: bad
    impact: A few hundred people with similar degrees and salaries make the same mistakes together, and seldom have to live with them.
    rebuttals:
      - kind: deny
        text: Crowds are wise only when each person judges independently. In a referendum millions hear the same slogan and make the same error.
      - kind: shrink
        text: Daily life tells you that rents are too high. It does not tell you whether a rent cap will help, and that is the question on the ballot.
    defence: Members of parliament hardly judge independently, since they vote as the whip tells them. The public at least has no career to protect.
    question: What does a minister know about living under a law that the people under it do not?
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
      - chain: referendums | + encourage | protest voting | + produces | bad laws
        because: people unsure of the details pass judgement on the government instead
        starts: topic
        ends: bad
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
      - chain: referendums | + license | hostile campaigns | - harm | minorities' mental health
        because: one group's private life is debated on billboards for months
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
      - chain: referendums | + empower | wealthy donors | - distort | democracy
        because: gathering signatures and buying advertisements costs a fortune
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
      - chain: referendums | + create | embittered losers | + prolong | political conflict
        because: nearly half the country can end up with nothing at all
        starts: topic
        ends: bad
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
      - chain: referendums | - disrupt | long-term planning | + attracts | investment
        because: any settled policy may be overturned at the next ballot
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
      - chain: frequent referendums | + empower | organised zealots | - override | mainstream opinion
        because: only the most committed turn out for the fifth ballot of the year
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
  - id: strongmen
    side: against
    label: a tool for strongmen
    claim: Referendums let strongmen sweep aside the checks on their power.
    paraphrases:
      - Hitler and Napoleon loved plebiscites.
      - Erdogan and Putin used them to rewrite the constitution.
      - Populists wave the will of the people at judges.
    paths:
      - chain: referendums | - weaken | courts and parliaments | - restrain | authoritarian leaders
        because: anyone who resists the result is branded an enemy of the people
        starts: topic
        ends: bad
    impact: A leader needs to be popular for only one day to win powers that last for decades.
    example: Turkey's president gained sweeping powers through a referendum.
    rebuttals:
      - kind: deny
        text: Dictators rig elections as well, and we do not give up elections. A referendum that citizens call, with a free press, is a different thing.
      - kind: turn
        text: Referendums have also stopped strongmen. Chileans ended Pinochet's rule by voting no.
    defence: The danger is greatest when the vote is honest. A real majority gives a leader a weapon that no judge dares to resist.
    question: Who can stand up to a leader once he says that the people have spoken?
  - id: nobody-answers
    side: against
    label: nobody to hold responsible
    claim: Referendums leave nobody accountable when a decision goes wrong.
    principle: democratic-legitimacy/second
    paraphrases:
      - You can't vote out the electorate.
      - Politicians pass the buck on hard choices.
      - Cameron called the vote and then walked away.
    paths:
      - chain: referendums | - blur | political responsibility | + encourages | careful decisions
        because: ministers can always say that they were only obeying the voters
        starts: topic
        ends: good
    impact: Those who promised the result need not deliver it, and those who deliver it never believed in it. The public has no one to sack.
    rebuttals:
      - kind: turn
        text: Voters live with the results of a referendum, which is the strictest accountability there is. A failed minister just moves to a better-paid job.
      - kind: deny
        text: Politicians campaign in referendums and are judged for it afterwards. Prime ministers have lost office that way.
    defence: Suffering for a mistake is not the same as answering for it. A minister must explain and amend, while a majority dissolves the next morning.
    question: Whom do I vote out when a referendum's promises prove false?
  - id: blank-cheque
    side: against
    label: an undefined result
    claim: A referendum can approve a change without saying what the change is.
    paraphrases:
      - Nobody knew if Leave meant hard or soft Brexit.
      - You can't fit a treaty into yes or no.
      - Parliament spent years arguing over what people had voted for.
    paths:
      - chain: referendums | + produce | vague mandates | + cause | political paralysis
        because: people who want opposite things can tick the same box
        starts: topic
        ends: bad
    impact: The winning side may contain no majority for any real plan. The country then gets a version that most people would have refused.
    example: Britain spent years after its vote to leave the EU disputing what leaving meant.
    rebuttals:
      - kind: deny
        text: A vague result comes from a badly designed vote. Put a finished legal text to the people, as Ireland does, and everyone knows what yes means.
      - kind: shrink
        text: An election gives a far vaguer mandate than any referendum. One question at least settles the direction.
    defence: The biggest choices depend on negotiations and events that come afterwards. A parliament can amend as it learns, and a ballot paper cannot.
    question: Who decides what the people meant when the winners disagree among themselves?
  - id: locked-in
    side: against
    label: mistakes that stick
    claim: A referendum locks in one day's mood long after opinion has changed.
    paraphrases:
      - A narrow win binds the country for a generation.
      - People regret it and can't take it back.
      - California still can't touch Proposition 13.
    paths:
      - chain: referendums | + entrench | outdated decisions | - harm | later generations
        because: no parliament dares to undo what the people have voted for
        starts: topic
        ends: good
    impact: A bad statute can be mended next session. A bad referendum rules over people who were children when it was held.
    example: Ireland's abortion ban, passed by referendum, stood for a generation before another removed it.
    rebuttals:
      - kind: turn
        text: Results stick because referendums are so rare. Where they are routine, voters revisit a question and change their minds without drama.
      - kind: deny
        text: Parliaments make irreversible choices too, such as wars and privatisations. A long campaign gives more time for second thoughts than a late-night division does.
    defence: Ask again and the winners cry betrayal, as every call for a second vote has shown. In practice the mistake stays.
    question: How long must a country live with a narrow result that it has come to regret?
  - id: switzerland
    side: for
    answer_only: true
    label: the Swiss example
    claim: Switzerland shows that frequent referendums work.
    paraphrases:
      - The Swiss vote four times a year and they're rich and stable.
      - Swiss trust in government is among the highest anywhere.
      - Direct democracy hasn't ruined Zurich.
    rebuttals:
      - text: Switzerland built its system over generations, around tiny cantons and a permanent coalition. Even there most people often stay at home, and male voters kept women from the federal vote until the nineteen-seventies.
  - id: ireland
    side: for
    answer_only: true
    label: the Irish votes
    claim: Ireland settled divisive moral questions well by referendum.
    paraphrases:
      - The Irish voted for gay marriage and abortion rights.
      - Repeal the Eighth healed the country.
      - Voters are more tolerant than you think.
    rebuttals:
      - text: Ireland needed a referendum to lift its abortion ban because a referendum had put it in the constitution. Other countries reached the same reforms sooner through parliament, without making people beg their neighbours for rights.
  - id: assemblies-first
    side: for
    answer_only: true
    label: informing the voters
    claim: Good information can prepare voters for a referendum.
    paraphrases:
      - Hold a citizens' assembly first.
      - Send every home a neutral booklet.
      - An independent commission would word the question and check the facts.
    rebuttals:
      - text: The assembly spends months learning, and then the decision goes to millions who were not there. A neutral booklet stands little chance against a frightening slogan.
  - id: rights-excluded
    side: for
    answer_only: true
    label: protecting basic rights
    claim: Basic rights can be kept off the ballot.
    paraphrases:
      - Courts would strike down anything discriminatory.
      - The constitution still protects minorities.
      - You wouldn't be allowed a vote on human rights.
    rebuttals:
      - text: Votes on migration, language or policing can crush a minority without ever mentioning rights. And a judge who overturns millions of ballots faces a fury that few courts withstand.
  - id: thresholds
    side: for
    answer_only: true
    label: thresholds and supermajorities
    claim: Thresholds can stop narrow or low-turnout results from deciding big questions.
    paraphrases:
      - Require sixty percent to pass.
      - Set a minimum turnout.
      - You'd need lots of signatures to trigger one.
    rebuttals:
      - text: A turnout rule lets opponents win by staying at home, as they do in Italy. And a supermajority means telling most voters that they won and still lost, which breeds more anger than never asking.
  - id: elitism
    side: for
    answer_only: true
    label: trusting the voters
    claim: People who can be trusted to elect a government can decide an issue.
    paraphrases:
      - Calling voters too ignorant is elitist.
      - That's an argument against democracy itself.
      - MPs aren't experts and don't read the bills either.
    rebuttals:
      - text: It is a matter of time, not intelligence. I can choose a good surgeon without being able to operate, and a representative has staff, hearings and all week to study.
  - id: elections-lie
    side: for
    answer_only: true
    label: lies in elections
    claim: Elections suffer from lies and big money just as referendums do.
    paraphrases:
      - Politicians break manifesto promises all the time.
      - It's easier to buy a few MPs than millions of voters.
      - Misinformation is everywhere so why single this out?
    rebuttals:
      - text: A party that lies its way into office has to govern and then face us again. A referendum campaign keeps its prize and ceases to exist.
  - id: online-voting
    side: for
    answer_only: true
    label: voting online
    claim: Technology makes frequent referendums cheap and easy.
    paraphrases:
      - We could all vote on our phones.
      - Estonia does its elections online.
      - Just hold them on the same day as other elections.
    rebuttals:
      - text: The hard part of a referendum is understanding the question, and no app or shared polling day shortens that. Easier ballots just mean more decisions made at a glance.
  - id: brexit-exception
    side: for
    answer_only: true
    label: Brexit as an exception
    claim: Brexit went badly because Britain holds referendums so rarely.
    paraphrases:
      - One badly run vote doesn't discredit them all.
      - People would get better with practice.
      - You only dislike it because your side lost.
    rebuttals:
      - text: California has had a century of practice, and its ballots are still ruled by money and muddle. Whichever side you took on Brexit, the vote gave no plan and split the country for years.
  - id: citizen-initiative
    side: for
    answer_only: true
    label: votes called by citizens
    claim: Citizens should be able to trigger a referendum by petition.
    paraphrases:
      - Collect enough signatures and it goes on the ballot.
      - That way the government doesn't control the question.
      - Let people veto new laws like the Swiss do.
    rebuttals:
      - text: Signatures are gathered by paid firms, so the agenda goes to whoever can hire them. The sponsor then writes the law himself, and nobody can amend a word.
  - id: big-issues-only
    side: for
    answer_only: true
    label: only the big questions
    claim: Referendums would supplement parliament on a few major questions.
    paraphrases:
      - I'm not saying vote on everything.
      - Keep it to big moral or local issues.
      - MPs would still handle budgets and the details.
    rebuttals:
      - text: The biggest questions are the most tangled and the hardest to undo. You would keep careful scrutiny for the small things and drop it where a mistake costs most.
  - id: scotland
    side: for
    answer_only: true
    label: high turnouts
    claim: People turn out in huge numbers when a referendum matters.
    paraphrases:
      - Scotland's independence vote had record turnout.
      - More people voted on Brexit than in the election before it.
      - Even teenagers got involved so fatigue is a myth.
    rebuttals:
      - text: Those turnouts were high because the votes came once in a generation. Make referendums routine and you get Swiss turnout, where about half the country stays at home.
  - id: brexit
    side: against
    answer_only: true
    label: the Brexit vote
    claim: Brexit shows how badly referendums can go.
    paraphrases:
      - Remember the lie on the side of the bus.
      - People googled what the EU was the day after.
      - It split families and wrecked British politics.
    rebuttals:
      - text: Brexit was a single vote on no defined plan, after decades in which people had never been asked. Regular votes on actual treaties would have let that pressure out long before.
  - id: why-elect
    side: against
    answer_only: true
    label: the job of representatives
    claim: We elect representatives to make these decisions for us.
    paraphrases:
      - What are MPs for, then?
      - Burke said that they owe us their judgement.
      - Referendums undermine parliamentary sovereignty.
    rebuttals:
      - text: Representatives borrow their power from the people, and would still do nearly all the work. Hiring an agent does not mean giving up the right ever to overrule him.
  - id: cost
    side: against
    answer_only: true
    label: the cost of voting
    claim: Referendums are expensive and slow to run.
    paraphrases:
      - Each one costs over a hundred million.
      - That money could go to hospitals.
      - Government grinds to a halt during the campaign.
    rebuttals:
      - text: Several questions can share a polling day, and the cost is tiny beside a national budget. One foolish project stopped would pay for decades of ballots.
  - id: california
    side: against
    answer_only: true
    label: the Californian example
    claim: California shows the damage done by constant ballot measures.
    paraphrases:
      - Proposition 13 starved the schools.
      - Uber spent a fortune to write its own labour law.
      - Voters face dozens of confusing propositions.
    rebuttals:
      - text: California allows unlimited spending and makes its measures very hard to amend, and we need copy neither. Its voters have also ended gerrymandering, which its politicians refused to do.
  - id: minarets
    side: against
    answer_only: true
    label: the minaret ban
    claim: Even Swiss referendums have been used against unpopular groups.
    paraphrases:
      - Switzerland banned minarets.
      - Swiss men denied women the vote until 1971.
      - California voted down gay marriage with Prop 8.
    rebuttals:
      - text: Parliaments passed segregation and jailed gay men, with no referendum needed. Minorities are protected by courts and constitutions, and those can bind a popular vote as well.
  - id: assemblies
    side: against
    answer_only: true
    label: citizens' assemblies instead
    claim: Citizens' assemblies involve the public better than referendums do.
    paraphrases:
      - Pick people by lottery and let them hear the evidence.
      - Deliberation beats a tick in a box.
      - Use consultations or fix the voting system instead.
    rebuttals:
      - text: An assembly gives a say to a hundred people, and ministers shelve its report when they dislike it. Ireland's assemblies changed things because a referendum followed.
  - id: wording
    side: against
    answer_only: true
    label: loaded questions
    claim: Whoever words and times a referendum can steer the result.
    paraphrases:
      - The question is always loaded.
      - Governments only call votes that they expect to win.
      - They keep asking until they get the right answer.
    rebuttals:
      - text: An independent commission can test the wording, and citizens can trigger the vote. Governments lose referendums remarkably often for people who are supposed to control them.
  - id: death-penalty
    side: against
    answer_only: true
    label: votes in anger
    claim: Referendums let passing emotion make the law.
    paraphrases:
      - People would bring back hanging after one awful murder.
      - It's mob rule.
      - The public voted for Boaty McBoatface.
    rebuttals:
      - text: A referendum comes after months of petition and argument, which is longer than most panics last. It is parliaments that rush laws through in the week after a tragedy.
  - id: colombia
    side: against
    answer_only: true
    label: Colombia's peace vote
    claim: Referendums can wreck delicate agreements that took years to negotiate.
    paraphrases:
      - Colombians voted down the peace deal with FARC.
      - The Dutch rejected a treaty with Ukraine.
      - Greece voted no to the bailout and got a worse one.
    rebuttals:
      - text: A settlement that the public will not accept is fragile whether or not you ask them. Colombia revised its deal, and Northern Ireland's has lasted because people voted for it.
  - id: foreign-meddling
    side: against
    answer_only: true
    label: online manipulation
    claim: Referendums are easy targets for foreign meddling and online manipulation.
    paraphrases:
      - Russian bots only need to swing two percent.
      - Think of Cambridge Analytica.
      - Social media and deepfakes decide the result.
    rebuttals:
      - text: Elections face the same bots, with control of the whole state as the prize. We answer that with rules on funding and advertising, not by letting a foreign power scare us out of voting.
  - id: narrow-wins
    side: against
    answer_only: true
    label: wafer-thin majorities
    claim: A narrow referendum result is no real mandate.
    paraphrases:
      - Fifty-two to forty-eight isn't the will of the people.
      - Count the non-voters and only a third agreed.
      - Rain on polling day could flip it.
    rebuttals:
      - text: Governments routinely take full power with well under half of the votes cast. If a majority on the exact question is too thin a mandate, theirs is far thinner.
  - id: not-swiss
    side: against
    answer_only: true
    label: Swiss conditions
    claim: What works in Switzerland would not work in a large, polarised country.
    paraphrases:
      - They're tiny and have centuries of consensus.
      - You can't scale up an Alpine village.
      - Ancient Athens was one small city.
    rebuttals:
      - text: Switzerland has four languages and once fought a civil war between its cantons. Its habit of compromise grew from the threat of referendums, and a ballot paper works at any size.
