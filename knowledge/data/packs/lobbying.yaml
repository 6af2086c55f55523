format: 1
id: lobbying
motion: We should ban lobbying
topic_side: against
same: [Lobbying should be illegal, We should ban political lobbying, We should ban paid lobbying, We should outlaw professional lobbying, We should prohibit the lobbying of politicians, We should ban lobbyists, We should abolish the lobbying industry, Lobbying does more harm than good, Lobbying is bad for democracy, We oppose lobbying]
opposite: [Lobbying should remain legal, We support lobbying, Lobbying is good for democracy, Lobbying does more good than harm]
author: model-written
points:
  - id: unequal-access
    side: for
    label: paying for access
    claim: Lobbying gives those who can pay a louder voice than ordinary citizens.
    principle: democratic-legitimacy/first
    paraphrases:
      - Corporations get meetings with ministers while voters get a form letter.
      - Big money drowns out the public.
      - Normal people can't afford a lobbyist.
      - Government ends up serving special interests.
    paths:
      - chain: lobbying | + amplifies | wealthy interests | - undermine | political equality
        because: only the rich can keep someone in the capital all year
        starts: topic
        ends: good
      - chain: lobbying | + produces | laws for the rich | + widen | inequality
        because: a minister's diary fills with those who can pay for introductions
        starts: topic
        ends: bad
    impact: The landlords are in the room when the housing bill is drafted. The tenants find out what is in it when the rent goes up.
    rebuttals:
      - kind: turn
        text: A billionaire needs no lobbyist, because ministers already take his calls. Hiring one together is how nurses and small farmers get into the same room.
      - kind: deny
        text: A meeting is not a result. Politicians need votes above all, and rich industries lose again and again when the public cares.
    defence: The public can watch only a few issues at once. On all the other clauses, the side that can pay to turn up every day wins unopposed.
    question: When did you last get half an hour alone with a minister?
  - id: revolving-door
    side: for
    label: favours and future jobs
    claim: Lobbying corrupts politicians with favours and the promise of well-paid jobs.
    paraphrases:
      - Lobbying is just legalised bribery.
      - There is a revolving door between government and lobbying firms.
      - Ex-ministers cash in on their contacts.
      - Lawmakers are wined and dined in exchange for votes.
    paths:
      - chain: lobbying | + drives | the revolving door | + breeds | corruption
        because: a former minister's contacts can be sold for a fortune
        starts: topic
        ends: bad
      - chain: lobbying | + produces | timid regulators | - endanger | consumers
        because: officials go easy on the firms that may hire them next
        starts: topic
        ends: good
    impact: An official who hopes to work for an industry next year goes easy on it this year. No envelope changes hands, and the public still loses its watchdog.
    example: After leaving office, David Cameron privately lobbied ministers for Greensill, a finance firm that paid him and then collapsed.
    rebuttals:
      - kind: shrink
        text: Gifts and job offers can be banned by themselves. Most lobbying is a briefing paper and a meeting, with no favour attached.
      - kind: deny
        text: Ending lobbying would not end the job offers. A firm can reward a friendly minister just as well with a seat on its board.
    defence: The board seat is worth offering because its holder can ring old colleagues. Forbid that call, and the contacts lose their price.
    question: What is a firm buying when it hires a former minister who knows nothing about its trade?
  - id: blocked-reform
    side: for
    label: blocking vital laws
    claim: Industry lobbyists block laws that would protect health and the environment.
    principle: public-health/first
    paraphrases:
      - Big oil has stalled climate action for decades.
      - Tobacco and drug companies water down every regulation.
      - Popular reforms die because an industry objects.
      - Lobbyists put profit ahead of people's lives.
    paths:
      - chain: lobbying | - weakens | safety rules | + protect | public health
        because: each year of delay is worth a fortune to an industry
        starts: topic
        ends: good
      - chain: lobbying | - delays | climate laws | - cut | carbon emissions
        because: oil firms can plead for exemptions at every stage of a bill
        starts: topic
        ends: bad
    impact: Every year that a rule is put off, people go on breathing, drinking or smoking something that the government already knows is harming them.
    example: Tobacco companies lobbied against smoking laws for decades after the dangers were known.
    rebuttals:
      - kind: turn
        text: Smoking bans and clean air laws were won by lobbyists for doctors and green groups. A ban would silence the people who beat those industries.
      - kind: deny
        text: Such laws stall mainly because voters fear higher prices and lost jobs. Send the lobbyists home and politicians will fear those voters just as much.
    defence: The doctors had evidence and public opinion, and still needed decades. Those strengths survive a ban, while the industry's private access does not.
    question: How many years of delay did the tobacco lobby buy, and who paid for them?
  - id: secrecy
    side: for
    label: laws shaped in private
    claim: Lobbyists shape laws in private, where nobody can challenge what they say.
    principle: transparency/first
    paraphrases:
      - Deals get done behind closed doors.
      - Unelected lobbyists literally write the bills.
      - Voters never find out who asked for a clause.
      - If they have a case they should make it in a public hearing.
    paths:
      - chain: lobbying | + encourages | backroom deals | - erode | public trust
        because: a private word works best when no opponent hears it
        starts: topic
        ends: good
      - chain: lobbying | + produces | hidden amendments | - undermine | democratic accountability
        because: a client's wording enters a bill under a politician's name
        starts: topic
        ends: good
    impact: A misleading claim made over lunch is never corrected, and it becomes law. Voters cannot punish an influence that they never saw.
    example: American state legislatures have passed bills copied almost word for word from drafts by industry groups.
    rebuttals:
      - kind: shrink
        text: Secrecy is cured by publishing the meetings and the papers. You can open the door without forbidding the conversation.
      - kind: deny
        text: Whoever suggests a clause, it is printed, debated and voted on in public. Rival lobbyists are the first to pick it apart.
    defence: A register tells me that a meeting happened and nothing of what was said. And the clause that was quietly dropped never reaches a debate.
    question: What does a lobbyist need to say in private that could not be said to a public committee?
  - id: rigged-markets
    side: for
    label: rigging the market
    claim: Big firms lobby for subsidies and rules that shut out their competitors.
    principle: market-power/first
    paraphrases:
      - Lobbying is the engine of crony capitalism.
      - Companies win tax loopholes instead of making better products.
      - Small businesses can't compete with firms that write the regulations.
      - Consumers and taxpayers foot the bill for special favours.
    paths:
      - chain: lobbying | + wins | special privileges | - stifle | competition
        because: changing a rule is cheaper than beating a rival
        starts: topic
        ends: good
      - chain: lobbying | + protects | monopolies | + charge | inflated prices
        because: established firms help to write the rules that newcomers must meet
        starts: topic
        ends: bad
    impact: Each favour costs every household a little, so nobody marches against it. Together they mean higher prices and new firms that never open.
    example: Tax software companies in the United States lobbied for years against free filing run by the government.
    rebuttals:
      - kind: turn
        text: New firms need to lobby most, since the old rules were written around their rivals. A ban freezes every existing privilege in place.
      - kind: deny
        text: Big employers get favours because they can threaten to close a factory. They can make that threat in a press release.
    defence: A threat in a press release can be checked and answered. Most privileges are too embarrassing to ask for in public.
    question: Why would a firm keep paying for lobbying if it did not get more back from the rest of us?
  - id: skewed-evidence
    side: for
    label: one-sided evidence
    claim: Lobbyists feed lawmakers slanted evidence dressed up as expert advice.
    principle: truth/second
    paraphrases:
      - They are paid to spin and not to inform.
      - Industry-funded studies mislead politicians.
      - Fake grassroots groups make a company's wishes look popular.
      - Legislators should rely on independent experts instead.
    paths:
      - chain: lobbying | + spreads | slanted evidence | - undermines | sound laws
        because: a hired advocate leaves out whatever hurts the client
        starts: topic
        ends: good
      - chain: lobbying | + manufactures | doubt about science | - delays | health protections
        because: an industry can pay for reports until one suits it
        starts: topic
        ends: good
    impact: An honest legislator who hears only one side will make the wrong choice with a clear conscience, and everyone else lives with it.
    example: Before the financial crisis, banks persuaded lawmakers that derivatives needed little regulation.
    rebuttals:
      - kind: deny
        text: A lobbyist who misleads a minister once is never trusted again. Lawmakers know who is paying, and discount what they hear.
      - kind: turn
        text: Every source has a slant, including the government's own officials. Hearing rival advocates is how a lawmaker finds the holes in each story.
    defence: Rival advocates help only when both sides can afford one. A lobbyist need never lie, when choosing which truths to mention is enough.
    question: Who briefs the minister for the side that has no lobbyist?
  - id: tax-loopholes
    side: for
    label: tax loopholes
    claim: Lobbyists win tax breaks that everyone else has to pay for.
    principle: market-power/first
    paraphrases:
      - That's why giant corporations pay less tax than their cleaners.
      - The tax code is full of loopholes that somebody bought.
      - Private equity has protected carried interest for years.
    paths:
      - chain: lobbying | + carves out | tax loopholes | - starve | public services
        because: one obscure clause can save a company more than any product earns
        starts: topic
        ends: good
    impact: Each favour costs a taxpayer too little to fight and earns its owner a fortune. Added up, they are the nurses whom we cannot afford.
    rebuttals:
      - kind: deny
        text: Governments offer tax breaks because they are competing for investment and votes. They would go on doing so if no lobbyist ever called.
      - kind: turn
        text: Many tax loopholes were found and closed through lobbying by tax justice campaigners. Ban them, and only the accountants will understand the code.
    defence: No voter ever asked for a clause that fits just one company. It is there because someone was paid to ask.
    question: Who is in the room for the ordinary taxpayer when those clauses are drafted?
  - id: foreign-influence
    side: for
    label: foreign governments' influence
    claim: Lobbying lets foreign governments buy influence over our policy.
    principle: democratic-legitimacy/first
    paraphrases:
      - Saudi Arabia spends a fortune on Washington firms.
      - Russia and China hire our ex-ministers.
      - Dictators pay lobbyists to get sanctions dropped.
    paths:
      - chain: lobbying | + invites | foreign interference | - undermines | national security
        because: any dictator can hire a well-connected local to plead for him
        starts: topic
        ends: good
    impact: A regime that may not cast one vote here gets more of a minister's time than a whole town does.
    rebuttals:
      - kind: shrink
        text: Foreign lobbying can be registered or banned on its own. It is no reason to silence our own farmers and charities.
      - kind: deny
        text: Hostile states have embassies, spies and front companies. A lobbying ban removes only the channel that leaves a record.
    defence: Foreign money arrives through a local subsidiary or a friendly institute. While influence is for sale, you cannot control who buys it.
    question: Why should a foreign ruler be able to rent a former minister's contacts?
  - id: cynicism
    side: for
    label: faith in democracy
    claim: Lobbying convinces voters that politics is rigged.
    principle: democratic-legitimacy/first
    paraphrases:
      - People think that all politicians are bought.
      - Why vote when the lobbyists always win?
      - Drain the swamp caught on for a reason.
    paths:
      - chain: lobbying | + breeds | voter cynicism | + fuels | political extremism
        because: people see the same interests win whichever party is elected
        starts: topic
        ends: bad
    impact: Even an honest decision is disbelieved once people know who had dinner with the minister. Those voters stay home or back whoever promises to smash the system.
    rebuttals:
      - kind: turn
        text: A ban promises clean politics and cannot deliver it. When the rich still get their way, voters will be more cynical than before.
      - kind: deny
        text: Trust in politics follows wages, services and kept promises. Countries with hardly any lobbying industry have furious voters too.
    defence: We forbid judges to meet one party in private because justice must be seen to be fair. Lawmaking needs the same confidence.
    question: What do you say to a voter who thinks that her ballot counts for less than a retainer?
  - id: arms-contracts
    side: for
    label: wasteful contracts
    claim: Lobbying steers public contracts to the best connected firms.
    paraphrases:
      - The arms industry gets weapons that the army never asked for.
      - Look at the VIP lane for Covid contracts.
      - The military industrial complex lobbies for ever bigger budgets.
    paths:
      - chain: lobbying | + secures | wasteful contracts | - drain | public budgets
        because: a friend in the ministry counts for more than a good bid
        starts: topic
        ends: good
    impact: We pay twice, first for the overpriced deal and then when the equipment fails the people who depend on it.
    example: During Covid, Britain gave a priority lane to suppliers referred by politicians and officials.
    rebuttals:
      - kind: deny
        text: Rigging a contract is already against procurement law. The cure is an open tender, and that works whether or not lobbying is legal.
      - kind: turn
        text: The usual contractors are known to every official already. A newcomer with a better product has to lobby to get noticed at all.
    defence: The lobbyist's work is done before the tender opens. He persuades the government to want the thing that only his client makes.
    question: Why would contractors spend so much on lobbyists if the best bid won anyway?
  - id: petition
    side: against
    label: the right to petition
    claim: People have a right to put their case to those who govern them.
    paraphrases:
      - Lobbying is free speech.
      - The constitution protects petitioning the government.
      - Writing to your MP is lobbying too.
      - Anyone affected by a law should be able to argue against it or hire someone who can.
    paths:
      - chain: banning lobbying | - restricts | freedom of association | + empowers | ordinary citizens
        because: people could no longer club together and send a spokesperson
        starts: motion
        ends: good
    impact: A government could ruin your trade with one clause, and it would be a crime to send someone to explain why it should not.
    example: The First Amendment to the United States Constitution protects the right to petition the government.
    rebuttals:
      - kind: deny
        text: Everyone could still write, testify, protest and visit their member. A right to speak is not a right to buy a private channel to power.
      - kind: outweigh
        text: You may put your case to a judge, but never alone over dinner. We limit that freedom so that the other side's right to be heard means something.
    defence: In court you may also hire a lawyer, because a right that you lack the time or skill to use is empty. Most people cannot leave work to follow a bill.
    question: If I may argue my case to a minister, why may I not pay someone to argue it better?
  - id: expertise
    side: against
    label: informing lawmakers
    claim: Lobbyists give lawmakers practical knowledge that they need to write workable laws.
    principle: truth/first
    paraphrases:
      - Politicians can't be experts on everything.
      - Industries know how a regulation will really work.
      - Without outside input we would get badly drafted rules.
      - Lobbyists warn about unintended consequences.
    paths:
      - chain: lobbying | + supplies | practical expertise | - prevents | costly mistakes
        because: those who work under a rule see its flaws first
        starts: topic
        ends: bad
      - chain: lobbying | + encourages | up-to-date rules | + support | innovation
        because: engineers can explain a new technology before officials try to regulate it
        starts: topic
        ends: good
    impact: One careless definition can take a medicine off the shelves or close a harmless business. It is far better to hear that before the vote.
    rebuttals:
      - kind: shrink
        text: Lawmakers can get that knowledge from public hearings, open consultations and their own researchers. None of it needs a private go-between.
      - kind: turn
        text: Free advice from lobbyists is why legislatures never build expertise of their own. They end up relying on the industry that they are meant to police.
    defence: A hearing answers only the questions that someone thought to ask. It takes a person who follows the bill daily to spot the flaw in a late amendment.
    question: How would you regulate aircraft or medicines without hearing from the people who make them?
  - id: good-causes
    side: against
    label: charities and unions
    claim: A ban would silence the charities and unions that speak for the powerless.
    principle: the-vulnerable/second
    paraphrases:
      - It isn't only corporations that lobby.
      - Cancer charities and environmental groups are lobbyists too.
      - Civil rights and disability laws were won by lobbying.
      - Ordinary people pool their money so that someone can speak for them.
    paths:
      - chain: lobbying | + empowers | marginalised groups | + win | legal protections
        because: people too few to swing an election can share one advocate
        starts: topic
        ends: good
      - chain: banning lobbying | - gags | trade unions | + defend | workers' rights
        because: an official who asks a minister for safer factories is lobbying too
        starts: motion
        ends: good
    impact: Children in care and people with rare diseases will never decide an election. Without a paid advocate, nobody in power hears of them at all.
    example: Disability groups lobbied for years to win the Americans with Disabilities Act.
    rebuttals:
      - kind: turn
        text: Business outspends charities and unions on lobbying many times over. Ending a contest that they nearly always lose would leave them stronger.
      - kind: shrink
        text: Charities and unions draw their strength from members and public sympathy. They could still campaign, publish and give evidence in the open.
    defence: Public sympathy wins a headline, but someone must then go through the clauses with the officials. A company has other ways to be noticed, and a foster child has none.
    question: Who speaks to the minister for children in care once their charity is forbidden to?
  - id: underground
    side: against
    label: influence going underground
    claim: A ban would push lobbying into private channels that nobody can monitor.
    principle: black-market/second
    paraphrases:
      - Lobbyists will just call themselves consultants.
      - It will carry on at golf clubs and dinner parties.
      - At least now they have to register.
      - Only people with personal connections would get heard.
    paths:
      - chain: banning lobbying | + breeds | hidden influence | - undermines | transparency
        because: nobody declares a meeting that has become a crime
        starts: motion
        ends: good
      - chain: banning lobbying | + encourages | bribery | + entrenches | corruption
        because: firms with fortunes at stake would have no lawful way to ask
        starts: motion
        ends: bad
    impact: Influence passes to those who went to school with the minister, and journalists lose the records that let them trace it.
    example: When the United States tightened its rules, many lobbyists left the register and carried on as advisers.
    rebuttals:
      - kind: deny
        text: A listed company cannot easily hide a criminal lobbying budget from its auditors and staff. Most would stop, and ministers would fear to take the call.
      - kind: shrink
        text: The most effective lobbying is already done off the register. A ban loses little information, and makes those meetings punishable.
    defence: There would be no lobbying budget to find. There would be a well-connected director, who happens to have friends to dinner.
    question: How would you ever prove what a chief executive said to a minister at a wedding?
  - id: definition
    side: against
    label: defining lobbying
    claim: No law can separate lobbying from ordinary contact with politicians.
    principle: enforceability/second
    paraphrases:
      - Where do you draw the line?
      - Is a shop owner talking to her councillor a lobbyist?
      - A ban would be too vague to enforce.
      - Governments would use it selectively against their critics.
    paths:
      - chain: banning lobbying | + invites | selective prosecution | - chills | political engagement
        because: almost any request to a politician could count as an offence
        starts: motion
        ends: good
      - chain: banning lobbying | - discourages | meetings with constituents | - prevent | out-of-touch laws
        because: a politician cannot tell which visitor might count as a paid advocate
        starts: motion
        ends: bad
    impact: Firms with lawyers will find the edge of the rule. The head teacher and the local campaigner will keep quiet for fear of crossing it.
    rebuttals:
      - kind: deny
        text: Lobbying registers already define it as being paid to influence officials for someone else. The same line will serve for a ban.
      - kind: shrink
        text: Bribery has blurred edges too, and we still forbid it. A few hard cases do not make a lobbying firm hard to recognise.
    defence: A loose definition is tolerable when it only means filling in a form. Make it a crime, and it matters that every union officer and company director is paid to speak for others.
    question: Is a hospital director lobbying when she asks a minister for more beds?
  - id: regulate
    side: against
    label: registers and cooling-off periods
    claim: Strict rules can clean up lobbying without banning it.
    principle: fixable/first
    paraphrases:
      - We should regulate lobbyists and not outlaw them.
      - Publish every meeting in a public register.
      - Stop the gifts and make ex-ministers wait before they lobby.
      - The real problem is campaign money and not the talking.
    paths:
      - chain: regulated lobbying | + allows | public scrutiny | - deters | corruption
        because: every meeting and client goes on an open register
        starts: opposite
        ends: bad
      - chain: regulated lobbying | + imposes | cooling-off periods | - block | the revolving door
        because: a licence to lobby can be refused to recent ministers
        starts: opposite
        ends: bad
    impact: Take away the gifts, the jobs and the secrecy, and a lobbyist has nothing left to offer but an argument. Lawmakers should hear arguments.
    example: Canada makes lobbyists report their meetings with senior officials, and bars former ministers from lobbying for years.
    rebuttals:
      - kind: deny
        text: Lobbying rules are themselves lobbied over, and come out full of holes. Washington has detailed disclosure and an enormous influence industry.
      - kind: shrink
        text: A register can record that one side had fifty meetings and the other had none. It does nothing to even them up.
    defence: A published imbalance is a story that embarrasses a minister into hearing the other side. And a parliament too captured to pass strict rules would never enforce a ban.
    question: What is wrong with a meeting that is published, where nothing changes hands but information?
  - id: watchdogs
    side: against
    label: watching the government
    claim: Lobbyists act as watchdogs who spot bad laws before they pass.
    paraphrases:
      - Somebody has to read the small print of every bill.
      - Civil liberties groups catch power grabs that voters would miss.
      - Without them ministers and civil servants go unchallenged.
    paths:
      - chain: lobbying | + strengthens | scrutiny of bills | - prevents | abuses of power
        because: paid specialists read the clauses that nobody else has time for
        starts: topic
        ends: bad
    impact: Backbenchers have a handful of staff and the government has thousands. Cut off outside help, and the ministry's word is the only one that they hear.
    rebuttals:
      - kind: deny
        text: Campaigners could still read a bill and publish what they find. A watchdog barks in public, and only a lobbyist needs to whisper.
      - kind: turn
        text: Lobbyists read the small print in order to write their own into it. The clauses that most need catching are theirs.
    defence: A published report changes nothing until someone takes an amendment to a member and explains it. That step is what you would forbid.
    question: Who will warn a busy backbencher about a clause buried deep in a bill?
  - id: small-firms
    side: against
    label: a voice for small firms
    claim: Small businesses need shared lobbyists because only giants get heard without them.
    principle: the-vulnerable/second
    paraphrases:
      - A billionaire can always phone the prime minister.
      - Farmers and corner shops rely on their trade associations.
      - A ban leaves access to old school friends.
    paths:
      - chain: banning lobbying | - silences | trade associations | + defend | small businesses
        because: a shopkeeper cannot leave the till to follow a bill through parliament
        starts: motion
        ends: good
    impact: The head of a great bank will always be invited in. Rules will be written to suit him, and the small trader will read about them afterwards.
    rebuttals:
      - kind: deny
        text: Trade associations are run by their biggest members, who pay the biggest fees. The corner shop is on the brochure and nowhere in the brief.
      - kind: shrink
        text: Small businesses are in every constituency and have millions of votes. They lose least when influence depends on numbers and not on money.
    defence: Numbers count only when somebody organises them and carries the message. Hired access is the only kind that an outsider can get.
    question: When nobody may hire an advocate, who gets heard apart from the minister's friends?
  - id: neglected-issues
    side: against
    label: issues that elections miss
    claim: Lobbying gets action on problems too small or technical to feature in elections.
    paraphrases:
      - Nobody wins a seat on rare disease funding.
      - One vote every five years can't cover every issue.
      - Patient groups have to keep knocking until someone listens.
    paths:
      - chain: lobbying | - reduces | official neglect | - harms | patients with rare diseases
        because: an advocate keeps returning long after the headlines have moved on
        starts: topic
        ends: good
    impact: A family with a rare illness will never fill a square or swing a seat. Patient persuasion is the only politics open to them.
    rebuttals:
      - kind: turn
        text: Quiet, technical issues are where lobbying does most harm. With no voters watching, the side with the money always wins.
      - kind: deny
        text: A neglected problem can be raised with your own MP, by petition or before a committee. None of that requires a paid go-between.
    defence: A petition gets a polite reply. Changing a rule takes years of follow-up, and a parent caring for a sick child cannot do that unpaid.
    question: How does a cause with a few hundred sufferers ever reach a manifesto?
  - id: ad-wars
    side: against
    label: money moving to advertising
    claim: Money barred from lobbying would flow into advertising and pressure campaigns.
    principle: black-market/second
    paraphrases:
      - Companies will just buy newspapers and fund think tanks.
      - You'd get more attack ads and fake grassroots groups.
      - The cash will go to super PACs instead.
    paths:
      - chain: banning lobbying | + fuels | corporate propaganda | - distorts | public debate
        because: firms that cannot brief a minister will frighten his voters instead
        starts: motion
        ends: good
    impact: A briefing can be checked by an official who knows the subject. A scare campaign cannot, and only the very richest can afford one.
    rebuttals:
      - kind: turn
        text: Forcing companies to argue in public is the whole aim. An advertisement can be seen and answered, and it has to persuade the voters.
      - kind: shrink
        text: Companies advertise already, and they prefer lobbying because it is cheaper and surer. Taking away their best tool must leave them weaker.
    defence: The adverts will come from a front group with a friendly name. A charity could afford a meeting, but it cannot afford to answer those.
    question: How does a small charity compete once influence means buying airtime?
  - id: paid-only
    side: for
    answer_only: true
    label: banning only paid lobbying
    claim: The ban would cover only paid lobbying, leaving citizens free to speak.
    paraphrases:
      - You could still write to your MP.
      - I'm targeting professional lobbyists and not voters.
      - Petitions and protests would stay legal.
    rebuttals:
      - text: A chief executive speaking for himself is a citizen, and a nurses' union official is a paid advocate. Your line lets in the first and shuts out the second.
  - id: open-hearings
    side: for
    answer_only: true
    label: public hearings instead
    claim: Lawmakers can get expert advice through open hearings and consultations.
    paraphrases:
      - Let companies submit evidence in public like everyone else.
      - Select committees can call whoever they need.
      - Use citizens' assemblies and published submissions.
    rebuttals:
      - text: Then politicians choose who is invited, and the awkward voice is left off the list. And the people who prepare and present those submissions are lobbyists under another name.
  - id: own-experts
    side: for
    answer_only: true
    label: independent research staff
    claim: Parliament should have its own experts in place of lobbyists.
    paraphrases:
      - That's what the civil service is for.
      - Fund independent researchers.
      - Ask academics who have no client.
    rebuttals:
      - text: A researcher who wants to know what a rule will do to a port or a pharmacy has to ask the people who run one. You would have the same conversation, at second hand.
  - id: legal-bribery
    side: for
    answer_only: true
    label: legalised bribery
    claim: Lobbying is bribery with a respectable name.
    paraphrases:
      - It's just legalised corruption.
      - They hand over donations and get laws in return.
      - Politicians are bought with dinners and free trips.
    rebuttals:
      - text: A bribe offers money and lobbying offers an argument. Ban the gifts and cap the donations by all means, and you will have no need to ban the conversation.
  - id: outspent
    side: for
    answer_only: true
    label: charities outspent
    claim: Charities and unions are hopelessly outspent by corporate lobbyists.
    paraphrases:
      - For every green campaigner there are dozens from oil.
      - Good causes would gain if both sides disarmed.
      - Nearly all lobbying money comes from business.
    rebuttals:
      - text: Business has other ways to be heard, since it can threaten to close a factory. A charity has only its case, so a ban takes a little from one side and everything from the other.
  - id: registers-fail
    side: for
    answer_only: true
    label: failed registers
    claim: Registers and transparency rules have failed to clean up lobbying.
    paraphrases:
      - America has disclosure and it's worse than ever.
      - Britain's register misses in-house lobbyists.
      - They just call themselves consultants and write the loopholes.
    rebuttals:
      - text: Rules that were written weakly can be written well, as Canada and Ireland have shown. Anyone who can dodge a register by changing his job title can dodge your ban in the same way.
  - id: gun-lobby
    side: for
    answer_only: true
    label: the gun lobby
    claim: Powerful lobbies defeat laws that most voters want.
    paraphrases:
      - The NRA blocks background checks after every shooting.
      - Big Pharma keeps insulin prices sky high.
      - Studies show that policy follows the rich and not the public.
    rebuttals:
      - text: Those lobbies are feared for the voters that they mobilise and the campaigns that they fund. A ban on lobbying touches neither, and it silences the bereaved families and patients pressing the other way.
  - id: tobacco
    side: for
    answer_only: true
    label: tobacco and oil
    claim: Tobacco and oil lobbyists delayed life-saving action for decades.
    paraphrases:
      - Cigarette firms knew and lobbied anyway.
      - Exxon fought climate laws while its own scientists warned it.
      - Climate summits are swarming with fossil fuel reps.
    rebuttals:
      - text: Tobacco was beaten by doctors and cancer charities lobbying year after year. The industry sowed its doubt through advertising and bought science, which your ban would leave alone.
  - id: greensill
    side: for
    answer_only: true
    label: lobbying scandals
    claim: One scandal after another shows that lobbying is rotten at its core.
    paraphrases:
      - David Cameron texted ministers for Greensill.
      - Remember Jack Abramoff.
      - Owen Paterson and cash for questions weren't one-offs.
    rebuttals:
      - text: Those scandals involved bribes or politicians selling their own contacts, and each can be forbidden directly. They do not condemn the hospice that asks for a meeting about its funding.
  - id: not-speech
    side: for
    answer_only: true
    label: paying for access
    claim: Free speech does not include a right to buy private access.
    paraphrases:
      - Money isn't speech.
      - Corporations aren't people and don't get a vote.
      - Say what you like in public but not in the minister's ear.
    rebuttals:
      - text: A right that you may not pay anyone to help you use is worth little, which is why we may hire lawyers. Companies and unions are groups of people, and they have to live under the law being written.
  - id: enforceable
    side: for
    answer_only: true
    label: enforcing the ban
    claim: A lobbying ban can be enforced like the laws on bribery.
    paraphrases:
      - Insider trading is secret too and we still prosecute it.
      - Set up a watchdog with stings and jail terms.
      - Few firms would risk prison so most of it would stop.
    rebuttals:
      - text: Bribery leaves a trail of money, while lobbying is two people talking about policy. To catch it you must monitor whom politicians speak to, and the government will choose whom to prosecute.
  - id: exempt-charities
    side: for
    answer_only: true
    label: an exemption for charities
    claim: Charities and non-profit groups could be exempt from the ban.
    paraphrases:
      - I'd only ban corporate lobbying.
      - NGOs and unions can carry on.
      - Public interest campaigns are different from profit seeking.
    rebuttals:
      - text: Every industry would have its own non-profit foundation by the end of the week. To stop that, ministers must decide which causes are worthy, and they will pick their friends.
  - id: civil-rights
    side: against
    answer_only: true
    label: reforms won by lobbying
    claim: Many great reforms were won by lobbying.
    paraphrases:
      - The civil rights acts needed the NAACP's lobbyists.
      - Disability rights and gay marriage came from lobbying.
      - Health charities lobbied for the smoking ban.
    rebuttals:
      - text: Those causes won through marches, court cases and public opinion, all of which stay legal. They took so long because better-paid lobbyists were on the other side.
  - id: donations
    side: against
    answer_only: true
    label: campaign money
    claim: The real problem is political donations and not lobbying.
    paraphrases:
      - Fix campaign finance instead.
      - Overturn Citizens United and fund parties publicly.
      - Lobbyists only have power because of the cheques.
    rebuttals:
      - text: Brussels has little campaign money and is thick with lobbyists. Constant access, ready-made amendments and the hint of a future job all work without any donation.
  - id: bribery-illegal
    side: against
    answer_only: true
    label: existing bribery laws
    claim: Bribery is already illegal, and lobbying is only persuasion.
    paraphrases:
      - You're confusing lobbying with corruption.
      - Just enforce the laws we have.
      - A few scandals don't make every meeting crooked.
    rebuttals:
      - text: Bribery law needs proof of a deal, and a good lobbyist never makes one. Years of favours and friendship get the same result with nothing to prosecute.
  - id: both-sides
    side: against
    answer_only: true
    label: competing lobbies
    claim: Rival lobbies balance each other out.
    paraphrases:
      - Politicians hear from unions as well as bosses.
      - For every oil firm there's a Greenpeace.
      - It's a marketplace of ideas and the best case wins.
    rebuttals:
      - text: On most clauses only one side turns up. An industry has millions at stake and each customer has a few pounds, so nobody is ever hired to speak for the customers.
  - id: politicians-decide
    side: against
    answer_only: true
    label: politicians' own judgement
    claim: Politicians make the final decision and answer to voters for it.
    paraphrases:
      - Lobbyists don't get a vote in parliament.
      - MPs can always say no.
      - If they sell out we can kick them out.
    rebuttals:
      - text: Voters cannot punish what they never see, and no election turns on an amendment to a schedule. A politician who hears one side every day need not be corrupt to end up agreeing with it.
  - id: money-loses
    side: against
    answer_only: true
    label: when big spenders lose
    claim: The side that spends most on lobbying often loses.
    paraphrases:
      - Money doesn't actually buy outcomes.
      - Big Tech spent a fortune and still got regulated in Europe.
      - The sugar tax passed despite Coca-Cola.
    rebuttals:
      - text: Lobbyists lose the few fights that reach the front page and win the hundreds that do not. Companies would hardly keep paying year after year for something that did not work.
  - id: first-amendment
    side: against
    answer_only: true
    label: constitutional protection
    claim: A lobbying ban would be struck down as a breach of free speech.
    paraphrases:
      - The First Amendment protects petitioning the government.
      - It violates human rights law.
      - No democracy in the world bans it.
    rebuttals:
      - text: Everyone would keep the right to petition, publish and protest. We already forbid paying someone to have a quiet word with a judge or a juror, and nobody calls that censorship.
  - id: like-lawyers
    side: against
    answer_only: true
    label: the comparison with lawyers
    claim: Hiring a lobbyist is no different from hiring a lawyer.
    paraphrases:
      - Everybody deserves an advocate.
      - Normal people don't know how parliament works.
      - Why is it fine to speak but wrong to pay someone to speak for you?
    rebuttals:
      - text: A lawyer argues in open court, with the other side present and a record kept. One who took the judge to lunch alone would be struck off, and that lunch is the lobbyist's whole trade.
  - id: canada
    side: against
    answer_only: true
    label: strict rules abroad
    claim: Countries with strict lobbying rules show that regulation works.
    paraphrases:
      - Canada has a five-year cooling-off period.
      - Ireland makes them publish every contact.
      - Copy the EU transparency register and ban gifts.
    rebuttals:
      - text: A register tells us that the banks met the minister again and again while their customers never did. It records the imbalance faithfully and does nothing to end it.
  - id: economy
    side: against
    answer_only: true
    label: jobs and investment
    claim: Businesses need to lobby to protect jobs from damaging laws.
    paraphrases:
      - Employers have a legitimate stake in policy.
      - Investors will leave if government won't listen.
      - Industry had to tell ministers what it needed during Covid.
    rebuttals:
      - text: A firm with a real warning about jobs can give it publicly, where it can be checked. In private, every rule from the minimum wage onwards has been said to spell ruin.
  - id: rebrand
    side: against
    answer_only: true
    label: lobbyists by another name
    claim: Lobbyists would simply change their job titles.
    paraphrases:
      - They'll all become strategic advisers.
      - The work will move into law firms and PR agencies.
      - Companies will put them on the board instead.
    rebuttals:
      - text: The offence would be taking money to influence an official in private, whatever the business card says. Few respectable firms will commit a crime that any civil servant could report.
  - id: we-all-lobby
    side: against
    answer_only: true
    label: everyone as a lobbyist
    claim: Anyone who presses a politician for change is lobbying.
    paraphrases:
      - Would you arrest me for emailing my MP?
      - Is a head teacher asking for a new roof a criminal?
      - Marcus Rashford lobbied for free school meals.
    rebuttals:
      - text: Speaking for yourself or campaigning in public would be untouched. Lobbying registers already separate that from being paid to work on officials, and I would use the same line.
