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
      - chain: subsidising journalism | + pays for | legal defence | + protects | investigative reporters
        because: a solvent newsroom can afford lawyers when a rich man sues
        starts: motion
        ends: good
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
      - chain: subsidising journalism | + restores | scrutiny of councils | - curbs | wasteful spending
        because: somebody is paid to sit through the meetings and read the contracts
        starts: motion
        ends: bad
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
      - chain: subsidising journalism | + funds | fact-checking | + protects | public health
        because: newsrooms can keep specialists who know when a cure is bogus
        starts: motion
        ends: good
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
      - chain: subsidising journalism | - weakens | advertisers' influence | - suppresses | stories about business
        because: an editor can afford to lose a big account
        starts: motion
        ends: good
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
      - chain: subsidising journalism | + sustains | rival newspapers | + widen | the range of opinion
        because: the second paper in a city no longer has to fold or merge
        starts: motion
        ends: good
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
      - chain: subsidising journalism | - replaces | backroom favours | - compromise | editorial independence
        because: struggling papers get support by published rules instead of by pleading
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
  - id: public-good
    side: for
    label: news as a public good
    claim: Markets underpay for news, because everyone benefits from it whether they pay or not.
    principle: subsidies/first
    paraphrases:
      - Journalism is a public good like street lighting.
      - One paper pays for the scoop and everybody else copies it.
      - It's a classic free rider market failure.
    paths:
      - chain: subsidising journalism | + pays for | original reporting | + benefits | the whole public
        because: a fact can be copied for nothing once somebody has uncovered it
        starts: motion
        ends: good
    impact: When a reporter exposes a dangerous hospital, every patient is safer, including those who never bought the paper. Sales alone will never cover that value.
    rebuttals:
      - kind: deny
        text: Readers do pay for reporting that they value. The papers that invested in it have won millions of digital subscribers.
      - kind: shrink
        text: Only a sliver of journalism exposes anything. Most of your money would go on sport, gossip and opinion that the market supplies already.
    defence: A few global titles can live on subscribers. That only shows that news for the well-off survives, and the rest is what I would fund.
    question: Who pays for the story that helps a million people when none of them needs to buy it?
  - id: big-tech
    side: for
    label: advertising lost to platforms
    claim: Subsidies replace the advertising income that tech platforms took from news.
    paraphrases:
      - Google and Facebook swallowed all the ad money.
      - Tax big tech and give it to newsrooms.
      - AI scrapes their stories and pays nothing.
    paths:
      - chain: subsidising journalism | - prevents | newsroom redundancies | - weaken | news coverage
        because: public money fills the hole that advertisers left when they moved online
        starts: motion
        ends: good
    impact: More people read the news than ever, and the money goes to firms that employ no reporters. The work is wanted, and only the payment has broken.
    rebuttals:
      - kind: deny
        text: Advertisers left because they found a better service. Newspapers never had a right to that money, any more than canals had a right to the railways' freight.
      - kind: turn
        text: Making platforms pay for news gives them a reason to drop it. Meta blocked news in Canada, and the small outlets suffered most.
    defence: The railways still carried the freight, but the platforms do no reporting. A levy on all their advertising is owed whether they carry news or not.
    question: When the last newsroom closes, what will the search engines have left to summarise?
  - id: foreign-propaganda
    side: for
    label: hostile foreign media
    claim: Funding our own journalism defends us against foreign propaganda.
    paraphrases:
      - Russia and China pour billions into their outlets.
      - News is national security in an information war.
      - If we leave a vacuum the troll farms fill it.
    paths:
      - chain: subsidising journalism | - counters | foreign propaganda | - distorts | elections
        because: reporters can afford to trace a planted story to its source
        starts: motion
        ends: good
    impact: Hostile states give their version away for nothing. A democracy that leaves its own reporters to go bankrupt has conceded the field.
    rebuttals:
      - kind: turn
        text: Our best answer to state media is that our press is not paid by the state. Subsidise it, and Moscow can say that we are all the same.
      - kind: deny
        text: People who fall for propaganda already have free, reliable news and avoid it. More articles from the outlets that they distrust will not reach them.
    defence: Audiences can tell a newsroom that attacks its own government from one that never does. People living under dictators have long tuned in to the BBC for that reason.
    question: If our enemies think that news is worth paying for, why don't we?
  - id: underserved
    side: for
    label: audiences that advertisers ignore
    claim: Subsidies provide news for communities that advertisers do not value.
    paraphrases:
      - The market only serves rich city readers.
      - Minority language papers can't survive on sales.
      - Poor neighbourhoods only get covered when there's a murder.
    paths:
      - chain: subsidising journalism | + extends | coverage of poor communities | + strengthens | their political voice
        because: editors no longer need readers whom advertisers want to reach
        starts: motion
        ends: good
    impact: A mouldy estate that nobody reports on stays mouldy. The people with least money have most need of a reporter and least chance of one.
    example: Norway subsidises newspapers for its Sami communities.
    rebuttals:
      - kind: deny
        text: Grants go to outlets with the staff to apply for them. The money ends up with the same graduates in the same capital city.
      - kind: shrink
        text: Small communities have never found it cheaper to publish for themselves. A newsletter or a podcast needs no ministry behind it.
    defence: A volunteer can post the notices, but cannot spend a month on the landlord's accounts. The money can be tied to reporters who live and work in the place.
    question: Which advertiser is going to pay for coverage of people who have nothing to spend?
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
      - chain: subsidising journalism | + creates | a press lobby | - skews | election coverage
        because: reporters' jobs depend on the party that promises to keep paying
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
      - chain: subsidising journalism | + feeds | claims of collusion | + boost | conspiracy channels
        because: critics can truthfully say that the government pays the reporters
        starts: motion
        ends: bad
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
      - chain: subsidising journalism | - sidelines | dissenting outlets | + challenge | official thinking
        because: a funding panel favours the titles that it already finds respectable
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
      - chain: subsidising journalism | - delays | digital innovation | + attracts | young readers
        because: a failing product can be kept going without being changed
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
    paths:
      - chain: subsidising journalism | + provokes | taxpayer resentment | - erodes | support for the press
        because: people have to pay for columns that attack their own beliefs
        starts: motion
        ends: good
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
      - chain: subsidising journalism | + rewards | unread articles | - waste | public money
        because: grants count the stories produced whether or not anyone opens them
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
  - id: owners-pocket
    side: against
    label: money for rich owners
    claim: Press subsidies end up in the pockets of wealthy owners.
    paraphrases:
      - Why should taxpayers bail out Murdoch?
      - Hedge funds will take the cash and still sack reporters.
      - It's corporate welfare for media barons.
    paths:
      - chain: subsidising journalism | + funds | payouts to shareholders | - waste | public money
        because: owners can cut their own spending by as much as they receive
        starts: motion
        ends: good
    impact: A cleaner's taxes go to a chain that has spent years stripping its newsrooms. She gets no more news for it.
    example: Canada's largest newspaper chain went on cutting jobs while it received public support.
    rebuttals:
      - kind: shrink
        text: We can pay only for extra reporters, cap what any one group gets, and bar dividends. An owner who cuts jobs loses the money.
      - kind: deny
        text: The money can go to non-profit and independent newsrooms alone. There is then no shareholder to pocket it.
    defence: An owner can move an existing reporter on to the funded post and keep the saving. And the big chains will be in the room when the rules are written.
    question: How will you tell a job that your money created from one that the owner would have paid for anyway?
  - id: autocrat
    side: against
    label: a tool for future strongmen
    claim: A future authoritarian government would use press subsidies to reward its allies.
    principle: checks-on-power/first
    paraphrases:
      - Look at what Orban did in Hungary.
      - Imagine your worst opponent controlling that fund.
      - Independent boards can be packed after one election.
    paths:
      - chain: subsidising journalism | + enables | political capture | - destroys | press freedom
        because: a new government can rewrite the rules and replace the board
        starts: motion
        ends: good
    impact: He does not have to jail one editor. He just moves the money, and the critical papers close for what look like business reasons.
    example: Viktor Orbán's government steered state advertising to friendly outlets and away from its critics.
    rebuttals:
      - kind: turn
        text: Hungary's press was captured because it was broke, and the ruler's friends could buy it cheaply. Solvent newsrooms are much harder to take.
      - kind: deny
        text: A strongman does not need my scheme, since he has tax inspectors, licences and advertising budgets. A published formula is the hardest tool for him to bend.
    defence: A paper that lives on its readers has to be attacked in the open. One that lives on a grant can be killed by a line in the budget.
    question: Would you hand this fund to the politician whom you trust least?
  - id: readers
    side: against
    label: answering to readers
    claim: Subsidies free news outlets from having to serve their readers.
    principle: price-interference/second
    paraphrases:
      - They'll write for the grant committee instead of the public.
      - Guaranteed money makes newsrooms lazy.
      - If they had to earn subscribers they'd fix what people hate.
    paths:
      - chain: subsidising journalism | - weakens | attention to readers | + improves | news coverage
        because: the wages are paid even when the audience walks away
        starts: motion
        ends: good
    impact: Many people already feel that the news is written by and for somebody else. Cancelling is the one way that they have to be heard.
    rebuttals:
      - kind: turn
        text: Chasing the audience is what gave us clickbait and partisan rage. A little distance from it lets a paper print what its readers would rather not hear.
      - kind: shrink
        text: A subsidy can match what readers pay, or follow vouchers that they hand out. Then an outlet with no audience gets nothing.
    defence: Clickbait was written for advertisers. People who pay for a subscription want substance, and they leave when they do not get it.
    question: What makes a subsidised paper change when its town has stopped reading it?
  - id: new-models
    side: against
    label: journalism that pays its way
    claim: Journalism is finding ways to pay for itself without the state.
    paraphrases:
      - Substack, podcasts and memberships are booming.
      - The New York Times has more subscribers than ever.
      - Non-profits like ProPublica run on donations.
    paths:
      - chain: relying on readers | + builds | loyal memberships | + secure | independent reporting
        because: outlets have to offer something that people will gladly pay for
        starts: opposite
        ends: good
    impact: A newsroom with thousands of small backers can afford to offend any one of them. That is the safest footing that the press has ever had.
    example: France's Mediapart refuses press subsidies and funds its investigations from subscriptions.
    rebuttals:
      - kind: shrink
        text: Subscriptions work for national brands and star columnists. Nobody has made them pay for a court reporter in a poor town.
      - kind: turn
        text: Living on subscribers puts the facts behind a paywall and rewards telling the faithful what they like. Everyone else is left with the free rubbish.
    defence: Local newsletters with a few staff are already covering their costs in city after city. They are young, and a subsidised rival is what would stop them.
    question: Why would anyone start paying for news once you have told them that their taxes cover it?
  - id: nordics
    side: for
    answer_only: true
    label: the Nordic example
    claim: Countries that subsidise their press have the freest media in the world.
    paraphrases:
      - Norway and Sweden do it and top the press freedom index.
      - The Nordics have funded papers for decades.
      - Denmark pays and its journalists still savage ministers.
    rebuttals:
      - text: Those countries had clean government and devoted newspaper readers long before the subsidies. In Austria and Hungary, public money for the press became a way to buy coverage.
  - id: bbc
    side: for
    answer_only: true
    label: public broadcasters
    claim: Public broadcasters show that state-funded news can be independent and trusted.
    paraphrases:
      - The BBC grills the government every day.
      - NPR and the ABC aren't propaganda.
      - Publicly funded outlets are the most trusted ones.
    rebuttals:
      - text: Every BBC funding settlement is a season of threats from ministers, who also choose its chair. It can resist because an unfunded press is there to cry foul, and you would put that press on the payroll too.
  - id: vouchers
    side: for
    answer_only: true
    label: vouchers for citizens
    claim: Citizens can direct the subsidy themselves through vouchers or tax credits.
    paraphrases:
      - Give everyone a news voucher to spend where they like.
      - Make subscriptions tax deductible.
      - The public picks the winners and not ministers.
    rebuttals:
      - text: Somebody still has to rule on which outlets may cash a voucher. And the money will flow to big names and partisan stars, while the council reporter gets next to nothing.
  - id: board
    side: for
    answer_only: true
    label: an independent funding body
    claim: An independent body can hand out the money at arm's length.
    paraphrases:
      - Set it up like the central bank or the arts council.
      - Lock the budget in for ten years.
      - Judges are paid by the state and stay independent.
    rebuttals:
      - text: Politicians appoint that body and vote its budget, and no parliament can bind the next. Judges have tenure and a constitution behind them, while an editor would have a renewal date.
  - id: criteria
    side: for
    answer_only: true
    label: neutral conditions
    claim: Eligibility can rest on neutral standards rather than viewpoint.
    paraphrases:
      - You qualify if you employ reporters and publish corrections.
      - Left and right get the same deal.
      - Fake news sites wouldn't meet the code.
    rebuttals:
      - text: If the test is truly blind to content, cranks and party fronts will pass it and be paid. Once you exclude them for their content, officials are judging the news.
  - id: no-pure-money
    side: for
    answer_only: true
    label: strings on private money
    claim: Private funding compromises journalists at least as much as public funding.
    paraphrases:
      - Someone always pays the piper.
      - Is Bezos or Murdoch really better than a public fund?
      - Advertisers kill stories all the time.
    rebuttals:
      - text: Different owners have different interests, so one paper prints what another buries. A subsidy gives every newsroom the same paymaster, and it is the one that they most need to watch.
  - id: cheap
    side: for
    answer_only: true
    label: a small cost
    claim: Supporting journalism costs very little and saves more than it costs.
    paraphrases:
      - It's a rounding error in the budget.
      - A coffee per person per year.
      - One exposed scandal pays for the whole scheme.
    rebuttals:
      - text: A sum small enough not to notice will not replace the advertising that was lost. It will be enough to make editors dependent, and they will be back for more each year.
  - id: like-libraries
    side: for
    answer_only: true
    label: other things we subsidise
    claim: We subsidise other things that society needs, and news is no different.
    paraphrases:
      - We fund libraries, museums and farmers.
      - The press is democratic infrastructure like roads.
      - I pay for plenty of things I disagree with.
    rebuttals:
      - text: A library or a farm does not have the job of bringing down the minister who funds it. The press is the one service whose whole value lies in owing him nothing.
  - id: social-no-substitute
    side: for
    answer_only: true
    label: amateurs and influencers
    claim: Social media and bloggers cannot replace professional reporters.
    paraphrases:
      - Influencers just comment on what journalists dug up.
      - No TikToker sits through a fraud trial.
      - Citizen journalists have no editors or fact-checkers.
    rebuttals:
      - text: Independent writers and open-source investigators now break stories that big newsrooms miss. Where trained reporters add something, readers and donors will pay for it.
  - id: always-subsidised
    side: for
    answer_only: true
    label: the history of press support
    claim: The press has always had public support and stayed free.
    paraphrases:
      - America gave newspapers cheap postage from the start.
      - Papers already pay no VAT.
      - Public notices have funded local news for a century.
    rebuttals:
      - text: Cheap postage and tax relief went to every printer alike, with nobody judging the contents. Where officials could choose, as with public notices, they have used it to punish critics.
  - id: local-only
    side: for
    answer_only: true
    label: funding only local reporting
    claim: The money can be limited to local and public interest reporting.
    paraphrases:
      - No cash for gossip or opinion columns.
      - Only non-profits and small outlets would qualify.
      - Just pay for court and council reporters like the BBC scheme.
    rebuttals:
      - text: Money moves around inside a newsroom, so paying for the worthy part frees cash for the rest. And a tiny outlet living on one grant is the easiest of all to lean on.
  - id: democracy-needs
    side: for
    answer_only: true
    label: informed voters
    claim: Democracy cannot work without a healthy press.
    paraphrases:
      - The fourth estate is dying and we have to save it.
      - Voters need to know what's going on.
      - Turnout drops when newspapers close.
    rebuttals:
      - text: Democracy needs a press that is independent of the government, and that is the part that you put at risk. A paper kept alive by ministers can survive and still stop doing its job.
  - id: state-media
    side: against
    answer_only: true
    label: state propaganda
    claim: State-funded news turns into propaganda.
    paraphrases:
      - That's how you get Pravda or Russia Today.
      - It's a government mouthpiece like in China.
      - He who pays the piper calls the tune.
    rebuttals:
      - text: In Russia and China the state appoints the editors and jails their rivals. Norway pays private papers by formula, and has about the freest press on earth.
  - id: no-arms-length
    side: against
    answer_only: true
    label: who appoints the board
    claim: No funding body is truly independent of politicians.
    paraphrases:
      - Who picks the people on the panel?
      - Arm's length is a fiction when the treasury sets the budget.
      - Look how ministers bully the BBC over the licence fee.
    rebuttals:
      - text: Ministers do lean on the BBC, and it still breaks stories that end their careers. An automatic credit for each reporter employed leaves no panel to lean on at all.
  - id: let-fail
    side: against
    answer_only: true
    label: letting old media fail
    claim: Newspapers that cannot attract customers should be allowed to close.
    paraphrases:
      - We didn't bail out Blockbuster or the horse and cart.
      - Print is dead, adapt or die.
      - If people valued it they'd pay.
    rebuttals:
      - text: When video shops closed, something better supplied the films. When a town's paper closes, nothing takes over its reporting, and that work is what I would fund, on paper or online.
  - id: free-online
    side: against
    answer_only: true
    label: plenty of free news
    claim: People have more free information than ever without a subsidy.
    paraphrases:
      - Everyone with a phone is a reporter now.
      - I get my news from YouTube and X.
      - Councils stream their meetings anyway.
    rebuttals:
      - text: There is endless comment, and nearly all of it feeds on facts that a shrinking number of reporters found. A streamed meeting does not tell you whose cousin got the contract.
  - id: break-tech
    side: against
    answer_only: true
    label: tackling the platforms instead
    claim: We should make the tech platforms pay instead of taxpayers.
    paraphrases:
      - Break up Google's advertising monopoly.
      - Do what Australia did with its bargaining code.
      - Enforce copyright against the AI companies.
    rebuttals:
      - text: Australia's deals were secret, favoured the biggest publishers and lasted only as long as the platforms wished. Levy the platforms by all means, and share it out openly, which is a subsidy.
  - id: philanthropy
    side: against
    answer_only: true
    label: donors and foundations
    claim: Charity can fund serious journalism without the state.
    paraphrases:
      - Foundations and donors are stepping in.
      - The Guardian gets by on voluntary contributions.
      - Just let newsrooms register as charities.
    rebuttals:
      - text: Donations are a fraction of the income that was lost, and they gather in rich cities around fashionable causes. A poor town has no millionaire waiting to pay for its court reporter.
  - id: bias
    side: against
    answer_only: true
    label: rewarding biased media
    claim: The media are too biased to deserve public money.
    paraphrases:
      - They lost our trust and now want a bailout.
      - It'll all go to liberal metropolitan outlets.
      - Why reward tabloids that hack phones and lie?
    rebuttals:
      - text: Much of that slant comes from fighting for clicks in a shrinking market. A subsidy can be open to left and right alike, and require accuracy and corrections from both.
  - id: wont-read
    side: against
    answer_only: true
    label: readers who have left
    claim: Funding more journalism will not make people read it.
    paraphrases:
      - People choose cat videos over council reports.
      - Conspiracy believers won't touch mainstream news even for free.
      - The problem is demand and not supply.
    rebuttals:
      - text: A story needs only a few readers to work, if they include a prosecutor or a rival candidate. Officials behave better simply because a reporter is in the room.
  - id: canada
    side: against
    answer_only: true
    label: subsidies in Canada and France
    claim: Press subsidies have failed to revive the news where they were tried.
    paraphrases:
      - Canada spent a fortune and papers kept closing.
      - France has propped up its press for decades.
      - Once they're on the drip they never come off.
    rebuttals:
      - text: Those schemes put too much into old chains and printed copies, and still kept reporters in work who would have gone. We do not call libraries a failure because they need funding every year.
  - id: have-bbc
    side: against
    answer_only: true
    label: existing public broadcasters
    claim: We already pay for a public broadcaster, so further subsidy is needless.
    paraphrases:
      - Isn't that what the BBC is for?
      - There's free impartial news on the radio already.
      - I pay the licence fee and that's enough.
    rebuttals:
      - text: One broadcaster cannot sit in every court and council, and it takes many of its stories from newspapers. Nor should a democracy rely on a single editor's idea of what matters.
  - id: fund-extremes
    side: against
    answer_only: true
    label: money for extremists
    claim: A neutral subsidy would have to fund extremist and junk outlets.
    paraphrases:
      - Would Infowars get a cheque?
      - Content farms will spring up to harvest the grants.
      - Either you pay the cranks or you discriminate.
    rebuttals:
      - text: Require paid reporters, original work and an independent complaints process, and the junk sites fail without anyone judging their politics. An outlet that meets all that is doing journalism, even if I dislike it.
  - id: priorities
    side: against
    answer_only: true
    label: more urgent needs
    claim: Public money is needed more urgently elsewhere than in newsrooms.
    paraphrases:
      - Nurses before journalists.
      - We can't afford it with this deficit.
      - Spend it on schools and teach media literacy.
    rebuttals:
      - text: The whole scheme would cost a sliver of the health or schools budget. Reporters are how we find out when those far larger sums are being wasted.
