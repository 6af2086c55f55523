format: 1
id: political-donations
motion: We should ban private political donations
topic_side: against
same: [We should ban private donations to political parties, We should ban political donations, We should ban private campaign contributions, We should prohibit private funding of election campaigns, Political parties should be funded only by the state, Election campaigns should be exclusively publicly funded, We should replace political donations with public funding, Private political donations do more harm than good, We oppose private political donations, We regret the private funding of political parties]
opposite: [We should allow private political donations, We support private political donations, Political parties should be privately funded, Private campaign contributions do more good than harm]
author: model-written
points:
  - id: bought-policy
    side: for
    label: buying favours
    claim: Donors get policies and favours in return for their money.
    paraphrases:
      - Political donations are legalised bribery.
      - Politicians are in the pockets of whoever funds them.
      - Big business pays for campaigns and gets tax breaks back.
      - Rich backers buy access, contracts and honours.
    paths:
      - chain: political donations | + create | political debts | + breed | corruption
        because: a party needs the same backers again at the next election
        starts: topic
        ends: bad
    impact: The loophole stays open and the safety rule is dropped. Patients, tenants and taxpayers pay many times what the donor did.
    example: Both of Britain's main parties have given seats in the House of Lords to major donors.
    rebuttals:
      - kind: deny
        text: Money mostly follows a politician's views and does not create them. People give to the party that already agrees with them.
      - kind: shrink
        text: Only a huge gift could buy a favour. Nobody gets a law changed with the price of a meal, and you would ban that too.
    defence: Some firms give to both sides, which is hard to explain as conviction. No deal need be spoken, because a party knows what would make the cheques stop.
    question: Why would a company give to two rival parties if it expected nothing back?
  - id: equal-voice
    side: for
    label: an equal voice
    claim: Donations give rich people more political say than everyone else.
    principle: democratic-legitimacy/first
    paraphrases:
      - Democracy means one person one vote and not one dollar one vote.
      - Billionaires drown out ordinary citizens.
      - Elections shouldn't be for sale to the highest bidder.
      - The party with the wealthiest friends has an unfair advantage.
    paths:
      - chain: political donations | + amplify | wealthy interests | - undermine | political equality
        because: one cheque can outweigh the gifts of a whole town
        starts: topic
        ends: good
    impact: Those who most need something from politics have the least to give. Their concerns are dropped before the manifesto is even written.
    rebuttals:
      - kind: deny
        text: Money buys adverts, and voters still decide. Michael Bloomberg spent a fortune running for president and won almost nothing.
      - kind: turn
        text: The rich have newspapers, fame and contacts whether they donate or not. Pooling small gifts is how everyone else competes with them.
    defence: Money does not guarantee a win, but lack of it nearly guarantees a loss. So donors choose the shortlist, and the rest of us choose from it.
    question: Why should the size of my bank balance decide how closely a politician listens?
  - id: fundraising-time
    side: for
    label: time spent fundraising
    claim: Chasing donations takes politicians away from the job they were elected to do.
    paraphrases:
      - Members spend hours every day phoning donors.
      - They are always at fundraising dinners and never with constituents.
      - Campaigns have become an endless arms race for cash.
      - Public funding would let them focus on governing.
    paths:
      - chain: political donations | + drive | constant fundraising | - crowds out | constituency work
        because: each side must match whatever its rival raises
        starts: topic
        ends: good
    impact: Bills go unread and constituents go unseen. A member who spends every evening with donors comes to think that their worries are the country's.
    rebuttals:
      - kind: shrink
        text: Endless fundraising comes from unlimited campaign spending. Cap what may be spent, and the chase ends without any ban on giving.
      - kind: turn
        text: Asking for support forces politicians out of the capital to explain themselves. Time freed from that is not sure to be spent on voters.
    defence: Parties with spending caps still sell dinners with ministers, because offices and staff must be paid for every year. The people they meet there are no cross-section of the public.
    question: How many hours of your representative's week should go on asking for money?
  - id: trust
    side: for
    label: the look of corruption
    claim: Donation scandals destroy public faith in democracy.
    paraphrases:
      - People think that all politicians are bought.
      - Even the appearance of sleaze makes voters cynical.
      - Why vote if the donors decide everything?
      - Taking money out of politics would restore trust.
    paths:
      - chain: political donations | - erode | public trust | + sustains | voter turnout
        because: every decision that helps a backer looks like a sale
        starts: topic
        ends: good
    impact: Even an honest decision is disbelieved when a donor gains by it. People stop voting, or turn to anyone who promises to smash the system.
    example: Britain's Labour government sought to exempt Formula One from a tobacco advertising ban, and had to return a large gift from the sport's boss.
    rebuttals:
      - kind: deny
        text: Parties that live on state money have scandals too. France bans company gifts and funds its parties, and its voters are no less cynical.
      - kind: turn
        text: Few things would anger voters more than politicians voting themselves public money for their own campaigns.
    defence: We do not let a judge take gifts from one side, however honest she is. A flat ban is a rule that everyone can understand and check.
    question: Would you trust a judge whose appointment had been paid for by the other side?
  - id: who-can-stand
    side: for
    label: who can afford to stand
    claim: Reliance on donors shuts out candidates who have no wealthy contacts.
    paraphrases:
      - You need rich friends to run for office.
      - Working-class people can't raise enough to compete.
      - Public funding would level the playing field for candidates.
      - Parties pick the best fundraiser and not the best person.
    paths:
      - chain: private campaign funding | - shuts out | working-class candidates | + broaden | political representation
        because: a campaign's first money comes from the candidate's own circle
        starts: topic
        ends: good
    impact: A banker can ring his colleagues and be a contender by Friday. A care worker with better ideas never reaches the ballot.
    rebuttals:
      - kind: turn
        text: Donations are how someone without a fortune gets to stand. Ban them, and the advantage goes to the famous and to those who can pay their own way.
      - kind: deny
        text: A candidate no longer needs wealthy contacts. Unknown people have raised whole campaigns from small gifts online.
    defence: For each campaign that catches fire online, a great many never get noticed. An equal public grant, with a limit on personal spending, reaches all who can show local support.
    question: Whom does a bus driver ring to raise the cost of a campaign?
  - id: hidden-money
    side: for
    label: foreign and hidden money
    claim: Private donations let foreign and hidden interests into our elections.
    paraphrases:
      - Dark money flows in through shell companies.
      - Oligarchs and hostile states can fund our parties.
      - Donation caps get dodged by splitting gifts among friends.
      - Disclosure rules are full of loopholes so only a total ban works.
    paths:
      - chain: political donations | + enable | foreign interference | - threatens | national security
        because: a lawful local donor can be a front for anyone
        starts: topic
        ends: good
    impact: A party may take office owing its victory to someone whom the voters have never heard of, and who wishes their country harm.
    example: Australia banned foreign political donations after a scandal over a senator's ties to a donor.
    rebuttals:
      - kind: shrink
        text: Foreign and disguised gifts are already illegal in most democracies. Check where the money comes from, and leave honest citizens free to give.
      - kind: deny
        text: A hostile state that is willing to break today's law will break yours. It can fund websites and front groups without going near a party's accounts.
    defence: A regulator cannot trace the true source of every gift among thousands. If no private money is allowed, any that appears is the evidence.
    question: How does a party know whose money is really behind a company's cheque?
  - id: expression
    side: against
    label: the right to give
    claim: Giving to a cause you believe in is a form of political expression.
    principle: freedom-of-choice/first
    paraphrases:
      - Donating is free speech.
      - It's my money and I can support whoever I like.
      - Chipping in is how busy people take part in democracy.
      - If I can volunteer my time then why not my cash?
    impact: A nurse on night shifts cannot knock on doors, but she can send a little to the candidate who speaks for her. You would make that an offence.
    rebuttals:
      - kind: deny
        text: Handing money to a politician is a payment and not an opinion. You remain free to speak, march, volunteer and vote.
      - kind: outweigh
        text: A freedom to give is worth most to those who have most. We already forbid buying votes, because equal citizenship matters more than spending as you please.
    defence: Speech to a whole country needs printing, halls and airtime. Forbid people to pool their money for those, and you have limited what they can say.
    question: Whom does a pensioner corrupt by sending a small gift to her party?
  - id: taxpayers
    side: against
    label: taxpayers funding parties
    claim: A ban would force taxpayers to fund parties that they oppose.
    principle: subsidies/second
    paraphrases:
      - I don't want my taxes paying for attack ads.
      - Public money should go to hospitals and not to politicians.
      - The state would end up bankrolling extremists.
      - Campaigns cost money and someone has to pay.
    paths:
      - chain: banning donations | + leads to | party subsidies | - drain | public funds
        because: campaigns still have to be paid for by someone
        starts: motion
        ends: good
    impact: A citizen would be made to pay for the leaflets of a party that campaigns against people like her, while willing supporters are turned away.
    example: For years Germany's state funding went to the extreme right-wing NPD along with the other parties.
    rebuttals:
      - kind: outweigh
        text: Funding every party costs a sliver of a national budget. One tax break written for a donor can cost the taxpayer more.
      - kind: deny
        text: Public funding can follow each citizen's own vote or voucher. Your share then goes to the party that you chose and to no other.
    defence: The sum will not stay small when the parties set it themselves. And someone who rejects them all still has to pay.
    question: Why should I be made to pay for a campaign that I find hateful?
  - id: entrenchment
    side: against
    label: shutting out new parties
    claim: Without donations, new parties could never challenge the established ones.
    paraphrases:
      - State funding based on past results protects incumbents.
      - Outsiders need seed money to get known.
      - The government would control its opponents' budget.
      - The big parties would write the funding rules to suit themselves.
    paths:
      - chain: political donations | + fund | new parties | + widen | voter choice
        because: supporters can back a movement before it has won any votes
        starts: topic
        ends: good
    impact: You need votes to get the grant and money to get the votes. Those already in power would hold the only purse in politics.
    example: Britain's Labour Party was built on money from trade unions and their members.
    rebuttals:
      - kind: deny
        text: Public money need not depend on past results. Give each voter a voucher, as Seattle does, and a newcomer can collect from the first day.
      - kind: turn
        text: Donors put their money on likely winners, since only winners can repay them. Private funding is what keeps the established parties so far ahead.
    defence: Someone has to pay for the campaign that asks for those vouchers. And the rules on who qualifies are written by the parties being challenged.
    question: Would you trust the ruling party to decide how much money its rivals may have?
  - id: underground
    side: against
    label: driving money underground
    claim: Banned donations would flow through channels that nobody can see.
    principle: black-market/second
    paraphrases:
      - Money always finds a way into politics.
      - Donors will just fund super PACs and think tanks instead.
      - At least now gifts are declared on a public register.
      - Billionaires would buy newspapers or pay under the table.
    paths:
      - chain: banning donations | + breeds | front groups | - undermine | transparency
        because: a rich backer can still pay for a campaign of his own
        starts: motion
        ends: good
    impact: The politician still knows whom to thank. The only people who no longer know are the voters.
    example: After the United States banned unlimited gifts to national parties, spending by outside groups soared.
    rebuttals:
      - kind: shrink
        text: Outside campaigns can be capped and made to name their funders, as they are in Canada. Some money will leak, but far less than now pours in.
      - kind: deny
        text: Most donors want a dinner and a grateful minister, not a criminal trial. Make the gift illegal and they will keep their money.
    defence: Funding a think tank or buying a newspaper is no crime. To close those routes you would have to police everyone who talks about politics.
    question: Would you rather read a donor's name on a register, or have to guess who is behind a campaign?
  - id: grassroots
    side: against
    label: parties needing their supporters
    claim: Having to raise money keeps parties in touch with their supporters.
    paraphrases:
      - Small donors power grassroots campaigns.
      - Parties on a state grant get lazy and remote.
      - Donations show who has real support.
      - Members can withhold their cash when the leaders stop listening.
    paths:
      - chain: small donations | + sustain | grassroots movements | + strengthen | political accountability
        because: people who chip in go on to volunteer and organise
        starts: topic
        ends: good
    impact: Between elections, cancelling a monthly gift is one of the few protests that a leader feels. A party paid by the treasury can ignore its members for years.
    example: Bernie Sanders funded his presidential campaigns largely from small gifts.
    rebuttals:
      - kind: turn
        text: The people who give are richer and angrier than most voters. Parties that chase them learn to stoke outrage, and drift away from everyone else.
      - kind: deny
        text: Parties would still need supporters for their votes and their legwork. Tie public money to votes, and they must listen to people with nothing to spare.
    defence: A vote comes once in several years, and the grant is then safe whatever the party does. Gifts have to be earned again every month.
    question: Why would a leader listen to the members once the state pays all the bills?
  - id: caps
    side: against
    label: caps and disclosure
    claim: Caps and disclosure can stop big donors without banning small ones.
    principle: fixable/first
    paraphrases:
      - Just limit how much each person can give.
      - Publish every donation and let the voters judge.
      - Ban corporate money but leave individuals alone.
      - We need campaign finance reform and not a total ban.
    paths:
      - chain: capping donations | - limits | donor influence | + breeds | corruption
        because: no single gift is large enough to be worth a favour
        starts: opposite
        ends: bad
    impact: A party funded by a great many small gifts owes nothing to any one giver. A ban throws away that cleanest kind of money with the dirtiest.
    example: Canada bans federal donations from companies and unions, and caps those from individuals.
    rebuttals:
      - kind: deny
        text: Caps are dodged by bundling. The person who gathers a hundred maximum gifts from colleagues is owed as much as one who wrote a single cheque.
      - kind: shrink
        text: Disclosure tells us who has paid, and does nothing to stop it. We have been reading the names of big donors for decades.
    defence: Set the cap low enough and a bundler has to persuade thousands of real people. At that point he is simply campaigning.
    question: What harm would be left if nobody could give more than a day's wages?
