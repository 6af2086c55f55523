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
    impact: An honest legislator who hears only one side will make the wrong choice with a clear conscience, and everyone else lives with it.
    example: Before the financial crisis, banks persuaded lawmakers that derivatives needed little regulation.
    rebuttals:
      - kind: deny
        text: A lobbyist who misleads a minister once is never trusted again. Lawmakers know who is paying, and discount what they hear.
      - kind: turn
        text: Every source has a slant, including the government's own officials. Hearing rival advocates is how a lawmaker finds the holes in each story.
    defence: Rival advocates help only when both sides can afford one. A lobbyist need never lie, when choosing which truths to mention is enough.
    question: Who briefs the minister for the side that has no lobbyist?
  - id: petition
    side: against
    label: the right to petition
    claim: People have a right to put their case to those who govern them.
    paraphrases:
      - Lobbying is free speech.
      - The constitution protects petitioning the government.
      - Writing to your MP is lobbying too.
      - Anyone affected by a law should be able to argue against it or hire someone who can.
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
      - chain: lobbying | + gives voice to | marginalised groups | + win | legal protections
        because: people too few to swing an election can share one advocate
        starts: topic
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
    impact: Take away the gifts, the jobs and the secrecy, and a lobbyist has nothing left to offer but an argument. Lawmakers should hear arguments.
    example: Canada makes lobbyists report their meetings with senior officials, and bars former ministers from lobbying for years.
    rebuttals:
      - kind: deny
        text: Lobbying rules are themselves lobbied over, and come out full of holes. Washington has detailed disclosure and an enormous influence industry.
      - kind: shrink
        text: A register can record that one side had fifty meetings and the other had none. It does nothing to even them up.
    defence: A published imbalance is a story that embarrasses a minister into hearing the other side. And a parliament too captured to pass strict rules would never enforce a ban.
    question: What is wrong with a meeting that is published, where nothing changes hands but information?
