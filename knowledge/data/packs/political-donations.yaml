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
      - chain: political donations | + encourage | rigged contracts | - waste | public money
        because: ministers remember who paid for their campaign when work is awarded
        starts: topic
        ends: good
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
      - chain: political donations | + buy | private access to ministers | - skews | public policy
        because: a large gift comes with a seat at the leader's table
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
      - chain: political donations | - eat into | time for scrutiny | + improves | the law
        because: members spend their afternoons phoning people for money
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
      - chain: political donations | + feed | cynicism | + strengthens | demagogues
        because: voters see the same names on donor lists and government contracts
        starts: topic
        ends: bad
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
      - chain: political donations | + empower | wealthy gatekeepers | - narrow | voter choice
        because: a candidate must win over funders before meeting a single voter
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
      - chain: political donations | + attract | shell companies | - defeat | transparency
        because: a gift can be passed along until its source is lost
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
  - id: arms-race
    side: for
    label: the spending race
    claim: Donations turn elections into contests of spending.
    paraphrases:
      - The candidate with the most money usually wins.
      - It's an arms race of attack ads.
      - Elections should be about ideas and not who has the biggest war chest.
    paths:
      - chain: political donations | + pay for | floods of attack adverts | - drown out | serious debate
        because: each side spends whatever it can raise to outdo the other
        starts: topic
        ends: good
    impact: A candidate with the better answer may never be heard giving it. Voters choose between the messages that somebody could afford.
    rebuttals:
      - kind: deny
        text: Money follows likely winners more than it makes them. Michael Bloomberg spent a fortune and won almost nothing.
      - kind: shrink
        text: A limit on campaign spending ends the race directly. Parties can still raise that limited sum from their supporters.
    defence: Money cannot sell every candidate, and nobody gets a hearing without it. Parties would not chase it so hard if it did nothing.
    question: If spending does not sway elections, what do donors think that they are paying for?
  - id: blocked-reform
    side: for
    label: reforms never proposed
    claim: Fear of losing donors keeps popular reforms off the agenda.
    paraphrases:
      - Oil money is why we get no climate action.
      - The gun lobby blocks laws that most people want.
      - No party dares take on the industries that fund it.
    paths:
      - chain: political donations | + protect | harmful industries | - damage | public health
        because: no party wants to regulate the firms that pay its bills
        starts: topic
        ends: good
    impact: Nobody has to ask for a favour. The bill on gambling or pollution is simply never written, and the people harmed never learn why.
    rebuttals:
      - kind: deny
        text: Industries have influence because they employ voters, and the gun lobby because its members turn out. Both would keep that power under a ban.
      - kind: turn
        text: Donations also fund the green and reforming candidates who take those industries on. An industry has lobbyists to fall back on, and its critics have only their supporters.
    defence: Let an industry make its case with its jobs and its arguments. What I object to is its also being able to threaten the party's payroll.
    question: Why do some firms give to both sides, if they are only supporting what they believe in?
  - id: jobs-for-donors
    side: for
    label: honours for donors
    claim: Donors are rewarded with public posts that they have not earned.
    paraphrases:
      - Give enough and you get a seat in the Lords.
      - Big fundraisers are made ambassadors.
      - It's cash for honours and cronyism.
    paths:
      - chain: political donations | + encourage | crony appointments | - weaken | competent government
        because: a title or a post is a free way to thank a backer
        starts: topic
        ends: good
    impact: These people write laws and speak for the country. An abler candidate was passed over because she had written no cheque.
    example: American presidents of both parties have made major donors ambassadors.
    rebuttals:
      - kind: deny
        text: That is a fault in how appointments are made. Give them to an independent panel, or bar donors from them, and ordinary giving can continue.
      - kind: shrink
        text: A few embassies and titles go to a few very large donors. They are no reason to outlaw a pensioner's small gift.
    defence: Close off one reward and leaders find another, such as a contract or an adviser's pass. The debt is the problem, and it will be paid somehow.
    question: Is it a coincidence that so many party treasurers turn out to deserve a peerage?
  - id: outrage
    side: for
    label: fundraising by outrage
    claim: Competing for donations pushes politicians towards the extremes.
    paraphrases:
      - Outrage is what brings in small-dollar money.
      - Donors are far more ideological than voters.
      - Every fundraising email says the other side will destroy the country.
    paths:
      - chain: political donations | + reward | inflammatory politics | + deepens | polarisation
        because: frightened and angry supporters are the quickest to give
        starts: topic
        ends: bad
    impact: The member who insults a colleague raises a fortune overnight. The one who quietly reaches a compromise raises nothing.
    rebuttals:
      - kind: deny
        text: Outrage wins clicks, airtime and primaries whether or not anyone donates. A ban on giving leaves all those rewards in place.
      - kind: turn
        text: Guarantee a party its money and it can be as extreme as it likes. Having to keep a broad base of donors is a restraint.
    defence: Attention has to be turned into staff and adverts, and donations are how that is done. Caps make it worse, since the small donors are often the angriest.
    question: When did a fundraising message last ask you to reward a compromise?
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
    paths:
      - chain: banning donations | - restricts | political participation | + sustains | democracy
        because: people with no spare time lose their one way to help
        starts: motion
        ends: good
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
      - chain: banning donations | + requires | grants to extremist parties | - erode | public trust
        because: a neutral formula must pay every party that wins votes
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
      - chain: banning donations | + protects | sitting politicians | - resist | political change
        because: those in office already have staff and free publicity
        starts: motion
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
      - chain: banning donations | + encourages | secret favours | + breed | corruption
        because: a backer can offer a future job instead of a declared cheque
        starts: motion
        ends: bad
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
      - chain: banning donations | + breeds | remote party elites | - neglect | local members
        because: head office gets its grant whether or not anyone joins
        starts: motion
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
      - chain: capping donations | + encourages | broad fundraising | + widens | political participation
        because: a party needs many supporters once no single gift can be large
        starts: opposite
        ends: good
    impact: A party funded by a great many small gifts owes nothing to any one giver. A ban throws away that cleanest kind of money with the dirtiest.
    example: Canada bans federal donations from companies and unions, and caps those from individuals.
    rebuttals:
      - kind: deny
        text: Caps are dodged by bundling. The person who gathers a hundred maximum gifts from colleagues is owed as much as one who wrote a single cheque.
      - kind: shrink
        text: Disclosure tells us who has paid, and does nothing to stop it. We have been reading the names of big donors for decades.
    defence: Set the cap low enough and a bundler has to persuade thousands of real people. At that point he is simply campaigning.
    question: What harm would be left if nobody could give more than a day's wages?
  - id: self-funders
    side: against
    label: candidates with fortunes
    claim: A ban on donations hands elections to the rich and the famous.
    paraphrases:
      - Billionaires will just fund themselves.
      - Celebrities don't need ads but a nurse does.
      - Only people like Bloomberg or Trump could run.
    paths:
      - chain: banning donations | + favours | wealthy celebrities | - crowd out | ordinary candidates
        because: an unknown can no longer raise the money to become known
        starts: motion
        ends: good
    impact: Pooling small gifts is the one way that a teacher can match a tycoon. You would take away her way and leave him his name.
    rebuttals:
      - kind: deny
        text: The ban would cover a candidate's own fortune too. Everyone who qualifies would campaign on the same public budget.
      - kind: turn
        text: The rich and famous are the best fundraisers of all, because they know other rich people. Donations widen their lead.
    defence: You can cap his spending, and you cannot cap his fame. Equal budgets freeze the head start of whoever is already known.
    question: How does an unknown catch up with a household name if she may not outspend him?
  - id: state-control
    side: against
    label: rulers holding the purse
    claim: A ban lets the government control its opponents' only source of money.
    paraphrases:
      - Whoever is in power writes the funding formula.
      - They could cut off any party they call extreme.
      - Parties become arms of the state.
    paths:
      - chain: banning donations | + creates | dependence on the state | - weakens | opposition parties
        because: ministers set the rules for the only money that is left
        starts: motion
        ends: good
    impact: A government can delay a payment or raise a threshold just before an election. Its rivals would be breaking the law if they asked anyone for help.
    rebuttals:
      - kind: deny
        text: An independent commission can pay out by a fixed formula, under the eye of the courts. We already trust such bodies to count the votes.
      - kind: turn
        text: Private money flows to whoever holds power, since only they have favours to give. An opposition is safer with a legal entitlement.
    defence: A majority appoints the commission and can rewrite the formula. Thousands of separate donors are the one source that it cannot switch off.
    question: What does an opposition do on the day that the government cuts its grant?
  - id: media-power
    side: against
    label: power for media owners
    claim: Without donations, media owners would decide which candidates get heard.
    paraphrases:
      - Murdoch gets even more powerful.
      - Parties need money to answer a hostile press.
      - Whoever controls the algorithm controls the election.
    paths:
      - chain: banning donations | + strengthens | media barons | - distort | public debate
        because: parties can no longer raise money to reach voters directly
        starts: motion
        ends: good
    impact: One man may still print his opinion every morning. A million readers may no longer club together to answer him.
    rebuttals:
      - kind: deny
        text: Public funding and free broadcasts would give every serious party its own voice. A ban on donations does not mean a campaign with no money.
      - kind: shrink
        text: Candidates now speak to millions directly from a phone. The power of a few owners calls for media law, and is no excuse for a second kind of bought influence.
    defence: A fixed grant runs out, and a newspaper's campaign never does. The phone app has an owner too, who decides what spreads.
    question: Why may a billionaire buy a newspaper when I may not help to buy a leaflet?
  - id: informing
    side: against
    label: paying to inform voters
    claim: Donations pay for the campaigning that informs voters and gets them to the polls.
    paraphrases:
      - Leaflets, staff and rallies cost money.
      - Starve campaigns and turnout will fall.
      - Parties need funds to research policy.
    paths:
      - chain: political donations | + fund | voter outreach | + raises | turnout
        because: organisers and leaflets all have to be paid for
        starts: topic
        ends: good
    impact: People who follow politics will vote regardless. It is the busy and the overlooked who are reached only when a campaign can afford to knock.
    rebuttals:
      - kind: deny
        text: Much of the money goes on attack adverts and on raising more money. Countries with far cheaper elections often have higher turnout than America.
      - kind: shrink
        text: A public grant can pay for the leaflets and the organisers. Voters need the information, and it does not have to come with a donor attached.
    defence: Grants to politicians are the easiest spending to cut, so they will always be mean. The first thing dropped is the visit to the unlikely voter.
    question: Who will pay to reach the voters whom nobody is reaching now?
  - id: public-funding
    side: for
    answer_only: true
    label: public funding instead
    claim: Campaigns would be paid for from public funds instead.
    paraphrases:
      - Give each party a grant based on its votes.
      - Every qualifying candidate gets the same budget and free airtime.
      - State funding levels the playing field.
    rebuttals:
      - text: Pay by past votes and you lock in the last result. Pay everyone alike and you fund every crank, and in both cases sitting politicians decide who qualifies.
  - id: vouchers
    side: for
    answer_only: true
    label: vouchers for every voter
    claim: Public vouchers would let every citizen fund a party equally.
    paraphrases:
      - Give each voter democracy dollars.
      - Seattle already does it.
      - New parties could collect vouchers from their supporters.
    rebuttals:
      - text: Most of Seattle's vouchers go unused, and the city still allows donations. A candidate needs money to become known before anyone will send her a voucher.
  - id: not-speech
    side: for
    answer_only: true
    label: money and speech
    claim: Giving money is different from speaking.
    paraphrases:
      - Money isn't speech.
      - You can still volunteer, protest and vote.
      - Citizens United got it wrong.
    rebuttals:
      - text: Every leaflet and hired hall costs money, so forbidding the money limits the message. A nurse on double shifts cannot volunteer, and a small gift is how she takes part.
  - id: caps-evaded
    side: for
    answer_only: true
    label: getting round caps
    claim: Caps on donations are too easy to get round.
    paraphrases:
      - The rich split gifts among relatives and companies.
      - Bundlers just collect hundreds of maximum cheques.
      - Only a total ban is a clear line.
    rebuttals:
      - text: Someone willing to use false donors will evade a ban as well. Canada pairs low caps with a bar on company gifts, and big money has far less hold there.
  - id: disclosure-fails
    side: for
    answer_only: true
    label: the limits of disclosure
    claim: Publishing donors' names does not stop them buying influence.
    paraphrases:
      - We already have transparency and nothing changes.
      - Voters don't read the register.
      - Knowing who bought the politician doesn't help when all sides do it.
    rebuttals:
      - text: Nearly every scandal that you can name came to light through that register, and gifts get returned because of it. Add a low cap, and there is nothing large left to disclose.
  - id: cheap-for-taxpayers
    side: for
    answer_only: true
    label: a bargain for taxpayers
    claim: Funding parties publicly costs less than the favours that donors extract.
    paraphrases:
      - It's a few pounds per voter.
      - One crony contract costs more than a whole election.
      - We already pay for ballots so why not campaigns?
    rebuttals:
      - text: Taxpayers would pay the grant and still pay for the favours, since lobbyists and job offers remain. And however small the sum, it makes people finance views that they detest.
  - id: outside-groups
    side: for
    answer_only: true
    label: outside campaigns
    claim: The ban can be enforced against outside groups and hidden gifts too.
    paraphrases:
      - We'd outlaw super PACs as well.
      - Any private money would be a crime so it's easy to spot.
      - Audit the parties and jail those who cheat.
    rebuttals:
      - text: To close that door you must police every charity, union and website that speaks on a political issue. Either the money gets through, or you are censoring ordinary campaigning.
  - id: small-donors-few
    side: for
    answer_only: true
    label: the weight of small gifts
    claim: Small donors matter little beside the big ones.
    paraphrases:
      - A handful of billionaires give more than millions of people.
      - Your tenner doesn't get you a meeting.
      - Poor people can't afford to donate at all.
    rebuttals:
      - text: If the large gifts are the trouble, cap them and the small ones become everything. You are banning the pensioner's ten pounds because of what a billionaire does.
  - id: europe
    side: for
    answer_only: true
    label: state funding abroad
    claim: Other democracies rely on public money and have cleaner politics.
    paraphrases:
      - Look at Norway and Sweden.
      - Germany funds its parties from the state.
      - South Australia has banned most donations.
    rebuttals:
      - text: Germany and the Nordic countries all allow private gifts, and Germany matches them to reward having supporters. Even South Australia had to make an exception for newcomers.
  - id: musk
    side: for
    answer_only: true
    label: billionaire backers
    claim: Billionaire donors have gained open power over governments.
    paraphrases:
      - Elon Musk spent a fortune and got a government role.
      - The Koch brothers bought a whole party.
      - America is turning into an oligarchy.
    rebuttals:
      - text: Such men own platforms, firms and think tanks, and would keep them all under your ban. America allows unlimited outside spending, which other countries curb without outlawing small gifts.
  - id: bribery
    side: for
    answer_only: true
    label: legalised bribery
    claim: A political donation is a bribe by another name.
    paraphrases:
      - We'd never let you pay a judge or a referee.
      - Companies don't give without expecting a return.
      - It's just legalised corruption.
    rebuttals:
      - text: A judge must be neutral, while a candidate exists to take sides and gather support. A bribe goes into a pocket for a favour, and most gifts go to a campaign that the giver already agrees with.
  - id: new-party-grants
    side: for
    answer_only: true
    label: a way in for newcomers
    claim: New parties could qualify for funding by showing public support.
    paraphrases:
      - Collect enough signatures and you get a start-up grant.
      - Social media makes it cheap to launch a movement.
      - Small parties get hardly any donations now anyway.
    rebuttals:
      - text: Gathering signatures across a country takes staff, travel and printing, which someone must pay for first. And the height of the hurdle is set by the parties that the newcomer threatens.
  - id: money-loses
    side: against
    answer_only: true
    label: when big spenders lose
    claim: Money does not decide elections.
    paraphrases:
      - Clinton and Harris outspent Trump and lost.
      - Bloomberg blew a fortune for nothing.
      - Voters aren't stupid, ads can't buy them.
    rebuttals:
      - text: Those races were between candidates who had all raised or owned a fortune. Money decides who gets to the start, and whichever one wins arrives owing somebody.
  - id: transparency
    side: against
    answer_only: true
    label: letting voters judge
    claim: Full disclosure lets voters judge donations for themselves.
    paraphrases:
      - Sunlight is the best disinfectant.
      - Publish every gift in real time.
      - If you don't like who funds them vote them out.
    rebuttals:
      - text: When every main party has its own rich backers, there is nobody clean to switch to. The register shows who paid, and never what was said over dinner.
  - id: unions
    side: against
    answer_only: true
    label: money from working people
    claim: A ban would cut off the pooled money of working people.
    paraphrases:
      - Trade unions built the Labour Party.
      - Bernie Sanders ran on small donations.
      - The rich have other routes but workers only have their subs.
    rebuttals:
      - text: In a contest of wallets, working people lose even when they pool them. Public funding follows their numbers, which is the one advantage that they have.
  - id: already-illegal
    side: against
    answer_only: true
    label: existing bribery laws
    claim: Selling favours for donations is already illegal.
    paraphrases:
      - Just enforce the bribery laws.
      - Foreign money is banned already.
      - Punish the corrupt few and not every donor.
    rebuttals:
      - text: A prosecutor has to prove a deal, and nobody is foolish enough to spell one out. Both sides understand what is expected, and all of it stays within the law.
  - id: shared-views
    side: against
    answer_only: true
    label: giving to allies
    claim: Donors back politicians who already agree with them.
    paraphrases:
      - The money follows the views and not the other way round.
      - Most people give out of conviction.
      - Correlation isn't proof of corruption.
    rebuttals:
      - text: Then the politicians who agree with rich people get funded, and the others drop out. Nobody has to change their mind for money to choose the parliament.
  - id: lobbying-remains
    side: against
    answer_only: true
    label: influence by other routes
    claim: The rich would keep their influence through lobbying and job offers.
    paraphrases:
      - What about the revolving door?
      - They'll just fund think tanks.
      - Banning donations doesn't touch the real problem.
    rebuttals:
      - text: A lobbyist is heard so attentively because his client funds the campaign. Take that away and he has only an argument, and we can tighten the rules on jobs as well.
  - id: fund-extremists
    side: against
    answer_only: true
    label: grants for extremists
    claim: Public funding would hand money to extremists and cranks.
    paraphrases:
      - My taxes would go to the far right.
      - People will set up joke parties to collect the grant.
      - Who decides which parties deserve it?
    rebuttals:
      - text: A threshold of real support keeps out the cranks, and audits keep the money for campaigning. A party above it is being funded by its own voters, who pay tax too.
  - id: corporate-only
    side: against
    answer_only: true
    label: banning company money
    claim: We could ban company donations and still allow individual ones.
    paraphrases:
      - Just stop corporations and foreigners giving.
      - Canada and France only let citizens donate.
      - Match small gifts with public money instead.
    rebuttals:
      - text: A company's directors and their families are all individuals, and their cheques arrive in one bundle. Matching gifts adds public money to the voices of those who had some to spare.
  - id: brazil
    side: against
    answer_only: true
    label: scandals despite state funding
    claim: Countries that restrict private money still have funding scandals.
    paraphrases:
      - Brazil banned corporate gifts and still has slush funds.
      - Sarkozy was convicted despite France's strict rules.
      - State-funded parties in Spain and Italy took kickbacks.
    rebuttals:
      - text: We call those scandals because the money was illegal and someone could be prosecuted. Where donations are allowed, the same purchase is made openly and nobody can be charged.
  - id: my-money
    side: against
    answer_only: true
    label: spending your own money
    claim: People have a right to spend their own money on causes that they choose.
    paraphrases:
      - I can give to a charity so why not a party?
      - It's my property.
      - The courts would strike down a ban.
    rebuttals:
      - text: You may not spend your own money on buying a vote or tipping a judge. A party is seeking power over everybody else, so they have a stake in who pays it.
  - id: what-counts
    side: against
    answer_only: true
    label: defining a donation
    claim: Nobody can draw a clear line round what counts as a donation.
    paraphrases:
      - Is volunteering a gift?
      - What about membership fees or lending a room?
      - You'd criminalise a local cake sale.
    rebuttals:
      - text: Election law already separates a volunteer's time from money and goods. Small, equal membership fees can be allowed, and hard cases at the edge do not excuse a cheque for a million.
  - id: business-voice
    side: against
    answer_only: true
    label: a voice for business
    claim: Businesses deserve a way to support the parties that understand them.
    paraphrases:
      - Companies pay tax and are affected by laws.
      - Donations show how strongly people care.
      - Donors on different sides balance each other out.
    rebuttals:
      - text: Every owner and worker already has a vote, and any firm can publish its case. A cheque measures wealth more than feeling, and no rival donor is balancing things for the homeless.
