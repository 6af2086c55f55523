format: 1
id: journalism
motion: We should subsidise journalism
topic_side: for
same: [We should subsidize journalism, We should subsidise newspapers, We should subsidise the news media, We should subsidise the press, The government should fund journalism, We should fund journalism with public money, We support public funding for journalism, We should subsidise local news, The state should give financial support to news organisations, Press subsidies do more good than harm]
opposite: [We oppose subsidies for journalism, We should end press subsidies, The government should not fund journalism, Press subsidies do more harm than good]
author: model-written
points:
  - id: watchdog
    side: for
    label: funding investigations
    claim: Subsidies pay for the investigations that hold the powerful to account.
    principle: transparency/first
    paraphrases:
      - Democracy needs a strong press as a watchdog.
      - Investigative reporting is expensive and never pays for itself.
      - Corruption goes unnoticed when newsrooms are cut.
      - Journalism is a public good that the market won't provide.
    paths:
      - chain: subsidising journalism | + funds | investigative reporting | - deters | corruption
        because: months of digging cost far more than the story earns
        starts: motion
        ends: bad
    impact: Everyone gains when a crooked contract is exposed, including those who never buy a paper. That is why sales alone will never pay for enough of it.
    example: It took a Boston Globe team months of work to expose the cover-up of child abuse by priests.
    rebuttals:
      - kind: turn
        text: The most powerful body that reporters investigate is the government. Making it their paymaster weakens the very investigations that matter most.
      - kind: shrink
        text: Big investigations win subscribers and attract charitable grants. A subsidy would mostly pay for sport and columns, or for work that was happening anyway.
    defence: A few national titles can sell their scoops. Elsewhere the investigations desk is the first thing cut, and a reporter who has been laid off holds nobody to account.
    question: Who pays for six months of digging when every rival can repeat the result in minutes?
  - id: local-news
    side: for
    label: saving local news
    claim: Without public support, many towns will have no local reporters at all.
    principle: subsidies/first
    paraphrases:
      - Local papers are closing and leaving news deserts.
      - Google and Facebook took the advertising that paid for newspapers.
      - Nobody covers the council or the courts any more.
      - Small communities can't sustain a newsroom on subscriptions.
    paths:
      - chain: subsidising journalism | + sustains | local newspapers | + strengthen | local democracy
        because: a small town has too few subscribers to replace lost advertising
        starts: motion
        ends: good
    impact: Decisions about your school and your street get made before an empty press bench. You vote for councillors without knowing anything that they have done.
    example: Britain uses licence fee money to place reporters in local newsrooms to cover councils.
    rebuttals:
      - kind: deny
        text: Local news is changing its form. Newsletters and community sites now cover towns at a fraction of the cost of an old newspaper.
      - kind: shrink
        text: Local papers lost their readers as well as their adverts. Paying a reporter to attend the council does little if the town does not read the result.
    defence: Newsletters spring up in prosperous places and fold when the founder tires. And a councillor behaves differently with a reporter in the room, however few read the report.
    question: Who will sit through the planning meeting once the town's last reporter has gone?
  - id: misinformation
    side: for
    label: reliable news for all
    claim: Subsidies keep reliable news within reach of people who would otherwise get misinformation.
    principle: truth/first
    paraphrases:
      - The truth is behind a paywall while lies are free.
      - We need professional reporters to fight fake news.
      - Poor people deserve to be informed voters too.
      - Without trusted outlets everyone gets their facts from social media rumours.
    paths:
      - chain: subsidising journalism | + spreads | accurate reporting | - counters | misinformation
        because: outlets can drop their paywalls and still pay their staff
        starts: motion
        ends: bad
    impact: Every citizen has a vote, but only some can afford subscriptions. The rest are left with whatever a propagandist is glad to give away.
    rebuttals:
      - kind: deny
        text: Reliable news is already free from broadcasters and news agencies. People share falsehoods because they like them, and more sober articles will not change that.
      - kind: turn
        text: The people drawn to misinformation already suspect that the press works for the state. Put it on the public payroll and they will never believe a correction again.
    defence: Free sites mostly repeat what a shrinking number of paid reporters find out. Rumour takes hold fastest on the subjects that nobody has been sent to check.
    question: What should someone read when she cannot afford a subscription and the rumours are free?
  - id: clickbait
    side: for
    label: escaping clickbait
    claim: Secure funding frees journalists from chasing clicks and pleasing advertisers.
    principle: price-interference/first
    paraphrases:
      - Ad-driven media rewards sensationalism and outrage.
      - Reporters could focus on quality instead of traffic.
      - Papers won't criticise the companies that advertise with them.
      - Serious stories lose out to celebrity gossip when profit is all that counts.
    paths:
      - chain: subsidising journalism | - reduces | sensationalism | + fuels | polarisation
        because: a newsroom's wages stop depending on each story's traffic
        starts: motion
        ends: bad
    impact: A reporter with a traffic target rewrites whatever is making people angry. Readers end up frightened of rare things and ignorant of important ones.
    rebuttals:
      - kind: deny
        text: A publisher can bank the subsidy and keep the clickbait, since every click still pays. Extra income does not remove the appetite for more.
      - kind: turn
        text: Needing an audience keeps journalists writing about what people care about. Free them from that and they write for each other and for the grants panel.
    defence: Support can be tied to the salaries of reporters doing original work. Compare a public broadcaster's front page with a site that lives on adverts and you see what funding changes.
    question: Which earns more from adverts, a report on pension rules or a celebrity feud?
  - id: ownership
    side: for
    label: billionaire owners
    claim: Subsidies stop the news from falling into the hands of a few rich owners.
    principle: market-power/first
    paraphrases:
      - Otherwise only billionaires can afford to run newspapers.
      - Media moguls use their outlets to push their own agenda.
      - Public money keeps small independent voices alive.
      - We need a diverse press including minority and regional titles.
    paths:
      - chain: subsidising journalism | + protects | independent outlets | - limit | media concentration
        because: a title that covers its costs need not seek a wealthy rescuer
        starts: motion
        ends: bad
    impact: When news loses money, the people who buy it are buying influence. A handful of them come to decide what a whole country argues about.
    example: Norway subsidises smaller newspapers so that they can survive beside larger rivals.
    rebuttals:
      - kind: turn
        text: The largest owners employ the most reporters and lobbyists, so they collect the most subsidy. You would be taxing nurses to pay press barons.
      - kind: outweigh
        text: Rich owners at least disagree with each other and cannot pass laws. One state funder behind every title is a far greater concentration of power.
    defence: You can cap what any one group receives and reserve the money for smaller titles. An outlet with readers and a grant is freer than one with a single patron.
    question: Why would a billionaire buy a loss-making newspaper, if not for the influence?
  - id: arms-length
    side: for
    label: funding at arm's length
    claim: Public money can reach newsrooms without giving politicians control of them.
    principle: fixable/first
    paraphrases:
      - An independent body can hand out the funds.
      - The Nordic countries subsidise their press and it is among the freest.
      - Give citizens vouchers to spend on the outlet they choose.
      - The BBC is publicly funded and still grills ministers.
    paths:
      - chain: subsidising journalism | + provides | financial security | + protects | editorial independence
        because: money paid by a fixed formula cannot be withheld over one story
        starts: motion
        ends: good
    impact: A paper close to bankruptcy cannot afford to upset an advertiser or fight a libel threat. One with a legal right to its income can do both.
    example: Sweden has subsidised newspapers for decades and has one of the freest presses in the world.
    rebuttals:
      - kind: deny
        text: Politicians appoint the independent board and set its budget. They need never ring an editor, because every editor knows when the funding comes up for review.
      - kind: shrink
        text: Arm's length funding holds where politicians already respect the press. It gives way under just the kind of government that most needs watching.
    defence: We pay judges from taxes and they rule against ministers all the time. With a formula, a government cannot punish one critic without cutting off its friends as well.
    question: If subsidy tames the press, why are Nordic newspapers so free?
  - id: dependence
    side: against
    label: independence from government
    claim: Journalists who depend on government money will go soft on the government.
    principle: checks-on-power/first
    paraphrases:
      - You don't bite the hand that feeds you.
      - State-funded media turns into propaganda.
      - Ministers could threaten to cut the cash after a bad story.
      - A free press has to be financially separate from the state.
    paths:
      - chain: subsidising journalism | + encourages | self-censorship | - weakens | government accountability
        because: editors know that ministers decide next year's budget
        starts: motion
        ends: good
    impact: No story needs to be banned. An editor with jobs to protect just decides that it needs more work, and the public never hears of it.
    example: Viktor Orbán's government steered state advertising to friendly Hungarian outlets and away from critical ones.
    rebuttals:
      - kind: deny
        text: A tax credit or a reader's voucher is paid automatically, whatever the paper prints. No minister has a decision to make, so there is nobody to please.
      - kind: outweigh
        text: Every newsroom depends on somebody, whether an owner or an advertiser. The government's easiest ride comes from a paper that has closed.
    defence: Any formula can be rewritten by the next budget. Once the whole industry needs it to survive, every paper has a stake in who wins the election.
    question: Would you trust a newspaper's coverage of a company that paid its wages?
  - id: credibility
    side: against
    label: readers' trust
    claim: Readers will stop trusting news outlets that take money from the state.
    paraphrases:
      - People will assume the press has been bought.
      - Even the appearance of a conflict of interest ruins credibility.
      - It hands ammunition to populists who shout about fake news.
      - Subsidised papers will be dismissed as government mouthpieces.
    paths:
      - chain: subsidising journalism | - erodes | trust in the press | + sustains | informed debate
        because: any favourable story can be dismissed as paid for
        starts: motion
        ends: good
    impact: When a paper truthfully reports that a vaccine is safe or an election was fair, the doubters will point to the cheque. An honest report that is not believed does no good.
    rebuttals:
      - kind: deny
        text: In many democracies the publicly funded broadcaster is the most trusted source of news. Readers judge an outlet by whether it gets things right.
      - kind: turn
        text: Trust is being lost because starved newsrooms make mistakes and never meet their readers. Paying for reporters on the ground is how you win it back.
    defence: The old public broadcasters earned their trust in a less divided age, and their funding is now the first thing that critics attack. You would hand that weapon to the enemies of every paper.
    question: How does a subsidised paper convince a sceptic that it agreed with the government on the merits?
  - id: who-qualifies
    side: against
    label: who counts as press
    claim: Subsidies make the state the judge of what counts as real journalism.
    principle: big-government/second
    paraphrases:
      - Who decides which outlets get the money?
      - It is press licensing by the back door.
      - Officials will favour mainstream views and leave out dissenters.
      - Either you fund conspiracy sites or you let bureaucrats pick winners.
    paths:
      - chain: subsidising journalism | + creates | official gatekeepers | - narrow | media diversity
        because: someone must rule on which outlets deserve the money
        starts: motion
        ends: good
    impact: The awkward outsider has to compete against approved rivals whose wages are paid for them. Yet the outsider is often the one who sees what the rest have missed.
    example: Canada has an official process to decide which news organisations qualify for its journalism tax credits.
    rebuttals:
      - kind: deny
        text: The test can be blind to opinion. Ask whether an outlet employs reporters, publishes original work and corrects errors, and left and right qualify alike.
      - kind: shrink
        text: An outlet that gets no grant is as free to publish as before. The state already defines news for tax relief and court access, and that has not become licensing.
    defence: Neutral tests last until a hateful site passes them. Then comes a rule about responsible content, and an official is reading articles to decide who gets paid.
    question: Would you fund an extremist paper that met the criteria, or let an official turn it down?
  - id: incumbents
    side: against
    label: propping up old media
    claim: Subsidies prop up failing publishers and hold back new kinds of journalism.
    principle: price-interference/second
    paraphrases:
      - Newspapers should adapt or die like any other business.
      - It is a bailout for a dying industry.
      - Podcasts and newsletters show that good reporting can pay its way.
      - Handouts remove the pressure to innovate and win readers.
    paths:
      - chain: subsidising journalism | + entrenches | old publishers | - crowd out | news start-ups
        because: grants follow the staff and circulation that a title already has
        starts: motion
        ends: good
    impact: The reporter with a better idea must compete with a rival that cannot go bust. Readers are left with the product that they were already abandoning.
    example: The New York Times rebuilt its business on digital subscriptions.
    rebuttals:
      - kind: shrink
        text: The new models pay for opinion, business news and a few global brands. None has found a way to cover an ordinary town's courts at a profit.
      - kind: turn
        text: New outlets are the ones most short of cash. Start-up grants and reader vouchers would give them the time to build an audience.
    defence: The rules get written with the publishers who have lobbyists. Whatever is promised to newcomers, no minister will let a famous old title fail on his scheme.
    question: Why would a publisher change when its losses are covered?
  - id: conscience
    side: against
    label: paying for others' opinions
    claim: Taxpayers should not be forced to fund news outlets whose politics they reject.
    principle: freedom-of-choice/first
    paraphrases:
      - Why should I pay for a paper that I would never read?
      - My taxes shouldn't support biased media.
      - People can choose for themselves which journalism to buy.
      - It is wrong to compel anyone to sponsor views they oppose.
    impact: Newspapers campaign and endorse candidates. A person could be made to pay for the very headlines that attack her faith or her family.
    rebuttals:
      - kind: shrink
        text: Support can be confined to reporting, with nothing for opinion pages. An account of a trial or a council budget is nobody's politics.
      - kind: outweigh
        text: We all pay the salaries of legislators whom we oppose, because democracy needs them. It needs reporters of every outlook for the same reason.
    defence: Money is interchangeable, so paying for the newsroom frees cash for the columnists. And choosing which stories to report is itself political.
    question: Should a refugee's taxes support a paper that campaigns to deport her?
  - id: waste
    side: against
    label: paying for unread news
    claim: Press subsidies waste scarce public money on news that few people want.
    principle: subsidies/second
    paraphrases:
      - Hospitals and schools need the cash more than newspapers do.
      - There is already more free news than anyone can read.
      - Funding articles won't make people read them.
      - The handouts will just end up with shareholders.
    paths:
      - chain: subsidising journalism | - drains | public funds | + support | essential services
        because: the bill grows each year as paying readers drift away
        starts: motion
        ends: good
    impact: The readers of serious news are mostly comfortable already. Their reading gets cheaper with money that could have gone on someone's home care.
    example: France has subsidised its newspapers for decades, and their print sales have still fallen.
    rebuttals:
      - kind: turn
        text: Reporters save public money. One rigged contract exposed, or never attempted, can repay the cost of a newsroom for years.
      - kind: deny
        text: People do want news, and read it all day. What collapsed was the advertising that paid for it, which now goes to platforms that employ no reporters.
    defence: If the aim is to catch waste, hire auditors, who can demand the books. A press subsidy pays for a great many unread articles for each one that saves a penny.
    question: How few readers would a paper need to have before you stopped paying for it?
