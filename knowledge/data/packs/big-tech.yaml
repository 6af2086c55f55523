format: 1
id: big-tech
motion: We should break up big tech companies
topic_side: against
same:
  - We should break up big tech
  - We should break up the tech giants
  - We should break up large technology companies
  - We should break up tech monopolies
  - We should split up big tech companies
  - We should split up the largest technology firms
  - We should break up Google, Amazon, Apple and Meta
  - We should use antitrust law to break up big tech
  - We support breaking up big tech
  - Tech monopolies do more harm than good
opposite:
  - We should keep big tech companies intact
  - We oppose breaking up big tech
  - We should leave the tech giants intact
  - Breaking up big tech would do more harm than good
author: model-written
points:
  - id: rivals
    side: for
    label: buying up rivals
    claim: Tech giants stifle innovation by buying or crushing their rivals.
    principle: market-power/first
    paraphrases:
      - Start-ups can't compete with monopolies.
      - They just acquire anyone who threatens them.
      - Splitting them up would bring back competition.
      - Any good new app gets copied or swallowed.
    paths:
      - chain: tech giants | - suppress | competition | + drives | innovation
        because: a promising challenger is bought or copied before it can grow
        starts: topic
        ends: good
      - chain: tech giants | - scare off | investment in challengers | + creates | new products
        because: a dominant firm can copy any idea and give it away
        starts: topic
        ends: good
    impact: We never see the better search engine or the kinder social network, because nobody will fund a firm that a giant can smother.
    example: Facebook bought both Instagram and WhatsApp while they were growing fast.
    rebuttals:
      - kind: turn
        text: The chance of being bought by a giant is why many start-ups get funded. Close that exit and fewer rivals are founded at all.
      - kind: deny
        text: Rivals with a better product still break through. TikTok and Zoom both grew huge while the giants were trying to copy them.
    defence: A start-up built to be sold aims to please the giant, and never to replace it. That it took another giant to launch TikTok shows how high the wall is.
    question: Would Facebook have to try harder if Instagram were still its competitor?
  - id: own-marketplace
    side: for
    label: player and referee
    claim: Tech giants rig the marketplaces that they own in favour of their own products.
    principle: market-power/first
    paraphrases:
      - Amazon competes against the sellers who depend on it.
      - Google puts its own services at the top of the results.
      - You can't run the platform and trade on it too.
      - Apple sets the app store rules for its own competitors.
    paths:
      - chain: tech giants | - undermine | fair competition | + sustains | small businesses
        because: the owner sees every seller's data and decides the rankings
        starts: topic
        ends: good
      - chain: tech giants | - bury | rival products | + widen | consumer choice
        because: the owner's brand goes to the top of every search
        starts: topic
        ends: good
    impact: A firm can make the best product and still vanish from the first page. Shoppers never learn what they were steered away from.
    example: The European Union fined Google for favouring its own shopping service in search results.
    rebuttals:
      - kind: shrink
        text: Rigged rankings can be forbidden and punished directly. That does not require taking the marketplace and its owner apart.
      - kind: deny
        text: A marketplace that promotes its own products is doing what every supermarket does. Shoppers get a cheap own brand, and the others are still on the shelf.
    defence: A brand dropped by one supermarket has others to go to, while an online seller often has none. No regulator can watch every ranking, so you have to remove the motive.
    question: Would you play in a league where one of the teams employed the referee?
  - id: data
    side: for
    label: personal data empires
    claim: Tech giants abuse our personal data because we have nowhere else to go.
    principle: right-to-privacy/first
    paraphrases:
      - They know everything about us.
      - One company has my searches, emails, videos and location.
      - With no competition they don't have to respect privacy.
      - You either accept the tracking or give up modern life.
    paths:
      - chain: tech giants | + expand | surveillance | - erodes | privacy
        because: one owner can join up your searches and messages and movements
        starts: topic
        ends: good
      - chain: tech giants | - eliminate | privacy-friendly rivals | + protect | personal data
        because: an app that collects little can be bought and changed
        starts: topic
        ends: good
    impact: A single firm can work out that you are ill, in debt or pregnant before your family knows, and sell advertisers the chance to act on it.
    example: Cambridge Analytica obtained data on millions of Facebook users without their consent, and Facebook remained dominant.
    rebuttals:
      - kind: turn
        text: Split one giant into five and you have five firms holding your data, each hungrier for advertising money. Small apps and data brokers are often the worst offenders.
      - kind: deny
        text: Data is abused because tracking pays, whatever the size of the firm. What stops it is a privacy law that binds them all.
    defence: Five partial pictures are less dangerous than one complete one. And a firm that can lose its users has a reason to offer privacy, as WhatsApp did before it was bought.
    question: Where do you take your custom when you dislike Facebook's tracking and it owns the alternatives?
  - id: political-power
    side: for
    label: power over governments
    claim: Tech giants have grown too powerful for elected governments to control.
    principle: checks-on-power/first
    paraphrases:
      - They spend fortunes on lobbying to write their own rules.
      - These companies are richer than many countries.
      - Fines are just pocket change to them.
      - Unelected tech billionaires are a threat to democracy.
    paths:
      - chain: tech giants | + fund | corporate lobbying | - weakens | democracy
        because: monopoly profits are worth defending at almost any price
        starts: topic
        ends: good
      - chain: tech giants | - blunt | law enforcement | + protects | the public
        because: even a record fine is repaid by a few weeks' profit
        starts: topic
        ends: good
    impact: When a company can threaten to switch off something that a country relies on, voters no longer have the last word on tax or on child safety.
    example: Facebook blocked news in Australia during a dispute over a proposed law, and the law was then amended.
    rebuttals:
      - kind: deny
        text: Governments do control the giants when they choose to. Europe made Apple change its charger and allow rival app stores.
      - kind: shrink
        text: Smaller tech firms would lobby together through a trade body. Farmers and car dealers sway governments without being giants.
    defence: It took a whole continent years to change a plug. Separate firms would lobby against one another, and none could threaten a country with a blackout.
    question: What fine would frighten a company that can earn it back in weeks?
  - id: speech
    side: for
    label: gatekeepers of speech
    claim: A few tech owners should not decide what billions of people can read.
    paraphrases:
      - Big tech can censor anyone it likes.
      - One algorithm controls the news that we all see.
      - A handful of executives own the public square.
      - If they ban you, you disappear from the internet.
    paths:
      - chain: tech giants | - narrow | media diversity | + sustains | public debate
        because: a single ranking change decides which publishers reach an audience
        starts: topic
        ends: good
      - chain: tech giants | + enable | private censorship | - stifles | free speech
        because: one owner can remove a speaker from several networks at once
        starts: topic
        ends: good
    impact: One person's whim or mistake can bury a story across the world, and a government that wants it buried has only a few calls to make.
    rebuttals:
      - kind: deny
        text: People can read more voices today than when a few editors and broadcasters chose the news. Anyone barred from one platform can use a podcast, a newsletter or another site.
      - kind: turn
        text: More owners would mean more small platforms, each serving one camp and unable to afford moderators. What people read would get narrower and nastier.
    defence: You can publish anywhere, but you are found through search and feeds. With several owners, one bad decision no longer reaches everyone.
    question: Would you be content with that power if the owner held the politics that you most dislike?
  - id: tolls
    side: for
    label: monopoly fees
    claim: Tech giants charge monopoly fees that raise the price of everything sold online.
    principle: market-power/first
    paraphrases:
      - App stores take a huge cut from developers.
      - Sellers have to pay whatever Amazon demands.
      - The services aren't free, since we pay for the adverts in higher prices.
      - Google and Meta squeeze advertisers and publishers dry.
    paths:
      - chain: tech giants | + impose | high commissions | + push up | prices
        because: sellers have no other way to reach their customers
        starts: topic
        ends: bad
      - chain: tech giants | + inflate | advertising costs | + push up | prices
        because: one firm runs the auction and acts for both sides
        starts: topic
        ends: bad
    impact: The toll is hidden in every subscription and parcel, so a family pays it without ever seeing a bill.
    example: Apple removed Fortnite from its App Store when the game offered players a cheaper way to pay.
    rebuttals:
      - kind: deny
        text: Those fees buy warehouses, payments and a worldwide audience. Selling through high street shops and newspaper adverts cost a small firm far more.
      - kind: turn
        text: Split the shop from the delivery and the advertising, and each new firm adds its own margin. The total fee could well go up.
    defence: Being cheaper than the last century does not make a fee competitive. Profits that stay so high for so long show that nobody is able to undercut them.
    question: If the commission is fair, why do app stores fight so hard to stop developers from mentioning other ways to pay?
  - id: ai-control
    side: for
    label: control of AI
    claim: Left whole, today's tech giants will control artificial intelligence too.
    principle: market-power/first
    paraphrases:
      - They own the cloud, the data and the chips.
      - Every AI startup depends on Microsoft, Google or Amazon.
      - They are using one monopoly to capture the next technology.
    paths:
      - chain: tech giants | - squeeze out | independent AI firms | + drive | innovation
        because: every newcomer must rent computing power from a direct competitor
        starts: topic
        ends: good
    impact: The firms that decide what we find and buy would also own the machine that we ask about everything else.
    rebuttals:
      - kind: deny
        text: The best-known chatbot came from a young laboratory and caught the giants napping. AI is the fiercest contest that the industry has had in years.
      - kind: turn
        text: Young AI firms exist because giants put up the money and the data centres. Break up the backers and the challengers go too.
    defence: Those young laboratories had to sell a stake to a giant in order to get computers. Whichever of them wins, the same owners collect.
    question: How does an AI firm defeat the company that owns its servers?
  - id: single-failure
    side: for
    label: too big to fail
    claim: Depending on a few tech giants makes the whole economy fragile.
    paraphrases:
      - When AWS goes down half the internet goes with it.
      - They are too big to fail like the banks.
      - One hack exposes billions of people at once.
    paths:
      - chain: tech giants | + create | single points of failure | - endanger | essential services
        because: banks and hospitals all run on the same few systems
        starts: topic
        ends: good
    impact: One engineer's slip can stop payments and appointments for people who never knew that they were customers.
    example: A single fault took Facebook, Instagram and WhatsApp offline together for hours.
    rebuttals:
      - kind: turn
        text: A giant can afford spare data centres on every continent. Smaller firms would fail more often and take longer to recover.
      - kind: deny
        text: Splitting a cloud business from its parent leaves the same customers on the same servers. A break-up does nothing about outages.
    defence: Small failures on different days are a nuisance. It is everything failing at once that makes an emergency.
    question: Why should one company's mistake be able to stop a country working?
  - id: workers
    side: for
    label: power over workers
    claim: Tech giants use their size to hold down pay and conditions.
    principle: market-power/first
    paraphrases:
      - Look at how Amazon treats warehouse staff.
      - They bust unions because workers have nowhere else to go.
      - They made secret deals not to hire each other's engineers.
    paths:
      - chain: tech giants | - weaken | workers' bargaining power | + raises | wages
        because: staff have few rival employers to turn to
        starts: topic
        ends: good
    impact: A worker's best protection is another job offer. Where one warehouse has replaced a town's shops, there is none.
    example: Apple and Google were sued over agreements not to recruit each other's staff, and paid to settle.
    rebuttals:
      - kind: deny
        text: Tech giants pay some of the best salaries in the world, and their warehouses often beat the shops nearby. Small firms tend to pay less.
      - kind: shrink
        text: A warehouse has the same targets whoever owns it. Bad conditions need labour law, and a break-up supplies none.
    defence: Good pay can still be less than a free market would offer. They would not have agreed to stop poaching unless it saved them money.
    question: Why would firms that compete fairly for staff agree not to hire each other's?
  - id: decay
    side: for
    label: products getting worse
    claim: Tech giants let their products get worse because users are locked in.
    principle: market-power/first
    paraphrases:
      - Google search is all ads now.
      - It's enshittification and you can't leave.
      - Apple traps you in its walled garden.
    paths:
      - chain: tech giants | + lock in | captive customers | - remove | the pressure to improve
        because: leaving means losing your photos and purchases and contacts
        starts: topic
        ends: good
    impact: We pay in time, scrolling past adverts for the thing that we came for. That price can rise every year without appearing on a bill.
    rebuttals:
      - kind: deny
        text: Phones, maps and translation are far better than they were ten years ago. Firms with captive users would not spend fortunes improving them.
      - kind: turn
        text: A piece cut from a tech giant must earn its keep alone. It would show you more adverts than before.
    defence: They improve where a rival threatens and decay where none does. I want the threat everywhere.
    question: If users could easily leave, would the top of a search page be filled with adverts?
  - id: free-services
    side: against
    label: free, joined-up services
    claim: The size of tech companies gives us excellent services for little or nothing.
    principle: market-power/second
    paraphrases:
      - We get maps, email and search for free.
      - Economies of scale keep prices low and delivery fast.
      - Everything works together, which is convenient.
      - After a break-up we would have to pay for each app.
    paths:
      - chain: tech giants | + subsidise | free services | + benefit | poor families
        because: profits from one product pay for many that earn nothing
        starts: topic
        ends: good
      - chain: tech giants | + achieve | economies of scale | + benefit | consumers
        because: one set of data centres serves many different products
        starts: topic
        ends: good
    impact: A student with a cheap phone has the same maps and email as a millionaire. Make each product pay its own way and she is the one who loses them.
    rebuttals:
      - kind: deny
        text: Those services are paid for with our data and through the price of advertised goods. Smaller firms offer free email and maps on the same basis.
      - kind: turn
        text: Giving a service away is how a giant keeps rivals from starting. Once they are gone, the adverts multiply and the quality slides.
    defence: Mapping every street on earth costs a fortune before it earns a penny. Cut off from the parent's income, such a service must charge or show more adverts.
    question: Who pays for a free phone operating system once it is separated from the business that funds it?
  - id: research
    side: against
    label: funding big research
    claim: Only very large tech firms can afford the most ambitious research.
    principle: innovation/first
    paraphrases:
      - Big tech spends billions on research and development.
      - Breaking them up would slow innovation.
      - Small companies can't fund AI or quantum computing.
      - Their profits pay for moonshots that take decades.
    paths:
      - chain: tech giants | + fund | long-term research | + drives | innovation
        because: steady profits can carry a project through years of failure
        starts: topic
        ends: good
      - chain: tech giants | + build | world-class laboratories | + produce | scientific breakthroughs
        because: few others can pay for so much talent and computing power
        starts: topic
        ends: good
    impact: Firms fighting to survive the next quarter cut the laboratory first, and all of us wait longer for what it would have found.
    example: Google's parent company funded both the Waymo driverless car and DeepMind's work on proteins.
    rebuttals:
      - kind: turn
        text: A giant sits on research that threatens its main business. Google invented the design behind modern chatbots, and it took an outsider to bring them to the public.
      - kind: deny
        text: The pieces of these firms would still be among the richest companies on earth. Investors also fund ambitious research at start-ups on a huge scale.
    defence: Those start-ups build on the giants' discoveries and run on their money and computers. Investors want a return long before basic research can give one.
    question: Which small firm could have lost money on driverless cars for more than a decade?
  - id: earned
    side: against
    label: punishing success
    claim: Breaking up tech companies punishes them for making products that people choose.
    principle: market-power/second
    paraphrases:
      - They got big because they are the best.
      - Nobody forces you to use Google.
      - The government shouldn't dismantle successful businesses.
      - If they slip, the market will replace them as it did MySpace.
    paths:
      - chain: breaking up big tech | - discourages | ambition | + drives | innovation
        because: founders learn that winning too many customers will be punished
        starts: motion
        ends: good
    impact: Every founder learns that winning too many customers gets a company taken apart, and officials overrule a choice that people make freely each day.
    example: Yahoo, MySpace and Nokia all looked unbeatable until their users found something better.
    rebuttals:
      - kind: deny
        text: Much of that choosing is done for us. Google has paid Apple huge sums to be the default search engine, which it would hardly need to do if merit were enough.
      - kind: outweigh
        text: A tech firm may have won fairly and still block everyone who comes after. Its shareholders keep the pieces, and the public gets a working market back.
    defence: A default can be changed in seconds, and people do change it, often to Google. If a contract is unfair, strike out the contract.
    question: At what number of satisfied customers does a tech company deserve to be split up?
  - id: foreign-rivals
    side: against
    label: competing with China
    claim: Breaking up our tech giants would hand the lead to Chinese rivals.
    paraphrases:
      - China won't split up its own champions.
      - We need big firms to win the global AI race.
      - Huawei and ByteDance would fill the gap.
      - Weakening our tech sector harms national security.
    paths:
      - chain: breaking up big tech | - weakens | technological leadership | + underpins | national security
        because: the fragments would face foreign giants that remain whole
        starts: motion
        ends: good
      - chain: breaking up big tech | + strengthens | state-backed rivals | - threaten | online freedom
        because: global customers will turn to whichever supplier is still whole
        starts: motion
        ends: good
    impact: The world would still run on giant platforms, but on ones that answer to an authoritarian state and are beyond the reach of our courts.
    rebuttals:
      - kind: turn
        text: Sheltered champions grow slow, which is how you lose to China. Silicon Valley flourished because IBM and the telephone monopoly were kept from controlling it.
      - kind: deny
        text: The tech giants serve their shareholders, and have bent to Beijing whenever its market was at stake. Their size is no guarantee of our lead.
    defence: The contest now turns on data centres and chips that cost more than most firms are worth. A crowd of nimble companies cannot each build those.
    question: Who competes with a state-backed Chinese giant once ours are in pieces?
  - id: network-effects
    side: against
    label: network effects
    claim: Network effects would soon turn one of the pieces into a new giant.
    principle: framework/second
    paraphrases:
      - Everyone wants to be on the platform where their friends are.
      - Tech markets are natural monopolies.
      - You would just get another winner that takes all.
      - Nobody wants five small Facebooks or half a search engine.
    paths:
      - chain: breaking up big tech | - fragments | large networks | + benefit | consumers
        because: friends and sellers would be scattered across separate services
        starts: motion
        ends: good
      - chain: breaking up big tech | + restarts | a race for users | + ends in | another monopoly
        because: people flock to whichever service their friends are on
        starts: motion
        ends: bad
    impact: Users would put up with years of broken services and court cases, and then drift back to one platform because that is what makes it useful.
    example: Several of the companies carved out of AT&T later merged back together.
    rebuttals:
      - kind: deny
        text: Network effects need not produce one owner. Make the services connect, as phones and email do, and you can reach everyone from a small provider.
      - kind: shrink
        text: Network effects may explain one large search engine. They do not explain why it must also own the browser, the video site and the advertising exchange.
    defence: Separate the search engine from the video site and each still dominates its own market. If making services connect is the cure, you can order that without a break-up.
    question: What stops everybody from moving to whichever piece has the most users?
  - id: conduct-rules
    side: against
    label: rules for platforms
    claim: Rules on conduct would fix big tech's harms better than a break-up.
    principle: fixable/first
    paraphrases:
      - Regulate the platforms instead of splitting them.
      - Pass a proper privacy law.
      - Smaller firms would still spread misinformation and track us.
      - Antitrust cases drag on for years and miss the real problems.
    paths:
      - chain: regulating intact platforms | + delivers | common safety standards | + protect | internet users
        because: one order to a large firm reaches all of its users
        starts: opposite
        ends: good
      - chain: regulating intact platforms | + enables | easy switching | + strengthens | competition
        because: the law can let users take their contacts and data elsewhere
        starts: opposite
        ends: good
    impact: A child is no safer on an addictive app because it has a different owner. A rule about what the app may do protects her whoever owns it.
    example: Europe's Digital Markets Act made the largest platforms open up to rivals without splitting them.
    rebuttals:
      - kind: deny
        text: Conduct rules leave the motive to cheat in place, and a giant has more engineers than any regulator. It obeys the letter and invents a new fee.
      - kind: turn
        text: Detailed rules are a cost that only the giants can easily bear. They end up protecting big tech from its smaller rivals.
    defence: Duties can be placed on the largest platforms alone, and tightened when they are dodged. A break-up takes years in court, and you would need the rules afterwards anyway.
    question: How does giving Instagram a different owner make it any safer for teenagers?
  - id: security
    side: against
    label: keeping users safe
    claim: Only large tech firms can afford to keep users safe.
    paraphrases:
      - Small companies can't fight Russian hackers.
      - Content moderation costs billions.
      - More firms holding my data means more breaches.
    paths:
      - chain: tech giants | + fund | expert security teams | - prevent | cyber attacks
        because: the cost of protection is spread over a vast number of users
        starts: topic
        ends: bad
    impact: Criminals and spies go for the weakest door. A break-up gives them more doors and fewer guards at each.
    rebuttals:
      - kind: turn
        text: A giant that holds everyone's data is the richest target there is. One breach there exposes more people than any small firm could.
      - kind: deny
        text: Instagram or YouTube alone would still be among the largest firms on earth. They could afford guards, and would at last lose users for lacking them.
    defence: An attack spotted in the email service is blocked at once in the browser and the phone. Separate firms each have to learn it the hard way.
    question: Which fragment would you trust to stand up to a foreign spy agency?
  - id: small-sellers
    side: against
    label: a route to customers
    claim: Small businesses rely on big platforms to reach their customers.
    principle: market-power/second
    paraphrases:
      - Anyone can sell worldwide through Amazon.
      - Cheap targeted ads let a local shop compete.
      - App developers get a global market on day one.
    paths:
      - chain: tech giants | + open up | global markets | + sustain | small businesses
        because: one account brings a seller advertising and payments and delivery
        starts: topic
        ends: good
    impact: A woman making candles in her kitchen can offer next-day delivery. Without the platform, only a chain could.
    rebuttals:
      - kind: turn
        text: Small sellers rely on the platform as a tenant relies on the only landlord in town. That is why it can keep raising their fees.
      - kind: deny
        text: The marketplace and the app store would still be there after a break-up. They would only stop competing with their own sellers.
    defence: Sellers pay those fees because the bundle is cheaper than buying each part. Split it and they face several bills and several mark-ups.
    question: What would it cost a one-person shop to build its own warehouses and delivery fleet?
  - id: exits
    side: against
    label: investment in start-ups
    claim: The chance of selling to a tech giant is what gets start-ups funded.
    principle: innovation/first
    paraphrases:
      - Founders want to be bought out.
      - Venture capital dries up with no exit.
      - Instagram only got huge because Facebook invested in it.
    paths:
      - chain: breaking up big tech | - deters | investment in start-ups | + drives | innovation
        because: backers lose the buyers who would repay their gamble
        starts: motion
        ends: good
    impact: Most good ideas are too small to become a listed company. If nobody may buy them, nobody pays to try them.
    rebuttals:
      - kind: turn
        text: Investors avoid any start-up that stands in a giant's path. We get firms built to be swallowed, and none built to win.
      - kind: deny
        text: A break-up turns a few possible buyers into many. Founders would get more bids, and could still sell shares to the public.
    defence: The pieces would be forbidden to buy their way back together, or the break-up would be pointless. So those extra bidders do not exist.
    question: Why would anyone back a risky start-up once its likeliest buyers are barred?
  - id: upheaval
    side: against
    label: the cost of upheaval
    claim: Breaking up tech giants would bring years of economic disruption.
    paraphrases:
      - It would be tied up in court for a decade.
      - Pensions and the stock market would crash.
      - Hundreds of thousands of jobs are at risk.
    paths:
      - chain: breaking up big tech | + creates | years of uncertainty | - deter | investment
        because: every shared system must be fought over in court
        starts: motion
        ends: good
    impact: These firms sit in ordinary people's pension funds. Savers and staff would bear the cost long before any customer saw a gain.
    example: The American case against IBM ran for over a decade and was then dropped.
    rebuttals:
      - kind: deny
        text: Shareholders get a stake in every piece, and the staff keep their desks. Standard Oil's owners grew richer after it was split.
      - kind: outweigh
        text: A few years of lawyers is a cost that we pay once. A tech monopoly charges us every year for ever.
    defence: Oil wells can be divided on a map. These products share their code and their servers, and the market will have moved on before they are untangled.
    question: What gets built during the years that the engineers spend pulling their systems apart?
  - id: precedents
    side: for
    answer_only: true
    label: earlier break-ups
    claim: We have broken up monopolies before and it worked.
    paraphrases:
      - Standard Oil was split and the economy boomed.
      - Breaking up AT&T gave us cheap calls and the internet.
      - This is what antitrust law is for.
    rebuttals:
      - text: Oil and telephones could be split by region, and many of the pieces later merged again. A search engine has no regions, and its whole use is that it covers everything.
  - id: undo-mergers
    side: for
    answer_only: true
    label: where to cut
    claim: Tech giants can be split along lines that already exist.
    paraphrases:
      - Just spin off Instagram and WhatsApp.
      - Separate AWS from the Amazon store.
      - YouTube and Chrome would be fine as their own companies.
    rebuttals:
      - text: Those brands look separate and run on the same engineers, servers and advertising systems. After years of surgery, each would still dominate its own market.
  - id: not-free
    side: for
    answer_only: true
    label: the price of free
    claim: Big tech's services are not really free.
    paraphrases:
      - If you aren't paying you are the product.
      - We pay with our data and attention.
      - The ad costs end up in everything we buy.
    rebuttals:
      - text: Most people would far sooner see an advert than pay for maps, search and email. Smaller firms would live on the same adverts, or send a bill that the poor cannot meet.
  - id: fines-fail
    side: for
    answer_only: true
    label: failed regulation
    claim: Regulating tech giants has been tried and has failed.
    paraphrases:
      - Fines are just a cost of doing business.
      - The EU fined Google billions and nothing changed.
      - They find a loophole faster than regulators can write rules.
    rebuttals:
      - text: Rules have already made Apple change its charger and admit rival app stores in Europe. A regulator too weak to make a fine hurt will never manage to dismantle a company.
  - id: garages
    side: for
    answer_only: true
    label: where inventions come from
    claim: The real breakthroughs in tech come from small firms.
    paraphrases:
      - Google itself started in a garage.
      - They bought Android and YouTube and didn't invent them.
      - Big companies get lazy and sit on ideas.
    rebuttals:
      - text: A garage can produce an idea, but it cannot carry it to the whole world. Android and YouTube became what they are through years of a giant's money.
  - id: china-excuse
    side: for
    answer_only: true
    label: the China argument
    claim: Competition at home is the best way to stay ahead of China.
    paraphrases:
      - National champions get complacent like Boeing.
      - China cracked down on Alibaba itself.
      - Beijing is just a scare story that Zuckerberg tells Congress.
    rebuttals:
      - text: The race with China is run on chips and data centres that only the largest firms can buy. When Beijing humbled its own giants, investors fled and it had to ease off.
  - id: bought-defaults
    side: for
    answer_only: true
    label: dominance that was bought
    claim: Tech giants keep their lead by unfair means rather than merit.
    paraphrases:
      - Google pays Apple billions to be the default.
      - A court ruled that it's an illegal monopolist.
      - Zuckerberg said it's better to buy than compete.
    rebuttals:
      - text: Where a deal is unfair, a court can forbid that deal. People go out of their way to install these products on machines that came with something else, so merit is doing most of the work.
  - id: no-escape
    side: for
    answer_only: true
    label: no real alternative
    claim: Nobody can realistically avoid the tech giants.
    paraphrases:
      - Try living a week without Google or Amazon.
      - Your phone is either Apple or Android.
      - Quit Facebook for Instagram and it's the same owner.
    rebuttals:
      - text: Other search engines, shops and messaging apps are a minute's download away. Most people stay because they like what they have, and a break-up would not change their taste.
  - id: stay-split
    side: for
    answer_only: true
    label: keeping the pieces apart
    claim: Rules after a break-up can stop a new tech giant forming.
    paraphrases:
      - We would block future mergers.
      - Make the networks talk to each other like email.
      - I want a break-up and regulation together.
    rebuttals:
      - text: If merger controls and open networks can keep a market competitive, bring them in now. They do the work in your plan, and the break-up adds only the cost.
  - id: addictive-feeds
    side: for
    answer_only: true
    label: harmful feeds
    claim: Tech giants face no pressure to make their platforms less harmful.
    paraphrases:
      - Their algorithms addict teenagers.
      - They profit from misinformation and hate.
      - With real competition we could choose a safer network.
    rebuttals:
      - text: Feeds are addictive because apps are competing for our attention. TikTok's arrival made every rival more so, and a break-up would add runners to that race.
  - id: tax
    side: for
    answer_only: true
    label: tax and wealth
    claim: Tech giants pile up wealth while avoiding tax.
    paraphrases:
      - They book their profits in Ireland.
      - A few billionaires are richer than whole countries.
      - Amazon pays a lower rate than my local bookshop.
    rebuttals:
      - text: The pieces of a tech giant would have the same shareholders and the same accountants. If you want their money, change the tax law.
  - id: newspapers
    side: for
    answer_only: true
    label: the damage to journalism
    claim: Tech giants are starving news publishers and creators of income.
    paraphrases:
      - Google and Meta take all the ad revenue.
      - Local papers are closing because of them.
      - They use other people's content without paying.
    rebuttals:
      - text: Publishers lost their hold on advertising to the internet itself. Advertisers would not go back to the local paper because there were ten platforms instead of two.
  - id: giants-fall
    side: against
    answer_only: true
    label: giants that fell
    claim: Tech giants get toppled without any help from government.
    paraphrases:
      - Remember MySpace, Nokia and Yahoo?
      - TikTok came from nowhere.
      - ChatGPT is already threatening Google search.
    rebuttals:
      - text: Today's giants watched those firms fall, and learned to buy or copy a challenger early. The few that get through have another giant's money behind them.
  - id: rival-giants
    side: against
    answer_only: true
    label: rivalry between giants
    claim: The tech giants are not monopolies, since they compete with each other.
    paraphrases:
      - Apple fights Google and Microsoft fights Amazon.
      - You can switch to Bing in one click.
      - Nobody forces you to use Facebook.
    rebuttals:
      - text: Each giant rules its own territory and skirmishes at the borders. Google pays Apple handsomely to be its default search, which is odd behaviour if rivals are one click away.
  - id: seamless
    side: against
    answer_only: true
    label: products that work together
    claim: People like having tech services that work together.
    paraphrases:
      - My phone, watch and laptop just sync.
      - One login for mail, maps and calendar is convenient.
      - Who wants ten different apps and accounts?
    rebuttals:
      - text: Email and the web work across rival firms with no common owner. The giants make outsiders' products fit badly, and then sell us the cure as convenience.
  - id: privacy-law
    side: against
    answer_only: true
    label: privacy after a break-up
    claim: Splitting up tech companies would do nothing for privacy.
    paraphrases:
      - Five small Facebooks would all harvest your data.
      - You need something like GDPR for that.
      - Little apps and data brokers are even worse.
    rebuttals:
      - text: A break-up stops one owner joining your messages to your searches and your shopping. It also gives you somewhere to go when a firm abuses your data, which no privacy law can.
  - id: no-harm
    side: against
    answer_only: true
    label: harm to consumers
    claim: Size is no offence when tech customers are not being harmed.
    paraphrases:
      - Big doesn't mean bad.
      - Prices keep falling and Amazon is the cheapest.
      - Where is the consumer harm?
    rebuttals:
      - text: The harm is in fees buried in every price, data taken without a real choice, and products that never got made. A cheap-looking checkout shows none of those.
  - id: own-brands
    side: against
    answer_only: true
    label: supermarket own brands
    claim: A platform selling its own products is normal business.
    paraphrases:
      - Every supermarket has own brands.
      - Amazon Basics just gives shoppers a cheaper option.
      - It's their store so they can arrange the shelves.
    rebuttals:
      - text: A supplier snubbed by one supermarket can go to several others. An online seller has one market that matters, and its owner reads his sales figures before copying him.
  - id: still-lobby
    side: against
    answer_only: true
    label: lobbying after a split
    claim: Smaller tech firms would have just as much political influence.
    paraphrases:
      - They'd simply form a trade association.
      - Farmers and banks lobby without being monopolies.
      - Fix campaign finance instead.
    rebuttals:
      - text: Separate firms want different things, so they lobby against each other. And none of them could threaten to switch off a country's news or search to get its way.
  - id: how-to-split
    side: against
    answer_only: true
    label: drawing the line
    claim: There is no sensible way to divide a tech giant.
    paraphrases:
      - How do you cut an algorithm in half?
      - Who decides what counts as too big?
      - You can't unscramble the eggs.
    rebuttals:
      - text: Nobody needs to cut an algorithm in half. Separate the gatekeeper from the businesses that must pass through its gate, as eBay and PayPal separated and carried on.
  - id: overreach
    side: against
    answer_only: true
    label: government overreach
    claim: Politicians should not be trusted to redesign tech companies.
    paraphrases:
      - Senators don't even understand how Facebook makes money.
      - It violates property rights and the free market.
      - A president would use it to punish his enemies.
    rebuttals:
      - text: A tech break-up would be decided by a court, on evidence, under competition law. It is one intervention that restores a market, where the alternative is officials supervising the giants for ever.
  - id: move-abroad
    side: against
    answer_only: true
    label: firms that cross borders
    claim: No single country can break up a global tech company.
    paraphrases:
      - They would just move their headquarters.
      - Europe can't split an American firm.
      - They'd pull their services out of the country.
    rebuttals:
      - text: Competition law follows the customers, wherever the head office goes. No tech giant can afford to walk away from America or Europe.
  - id: echo-chambers
    side: against
    answer_only: true
    label: scattered platforms
    claim: More platforms would make harmful content harder to control.
    paraphrases:
      - Extremists would get their own echo chambers.
      - Look at Telegram and Parler.
      - It's easier to hold one company to account for fake news.
    rebuttals:
      - text: A lie on a small site reaches a small crowd, while a giant's feed can push it to a whole nation. And one unelected owner is a poor choice of censor for the world.
  - id: already-enforced
    side: against
    answer_only: true
    label: existing competition law
    claim: Existing law can already deal with tech giants' abuses.
    paraphrases:
      - The Digital Markets Act bans self-preferencing.
      - Microsoft was never split and competition came back.
      - Just block the bad acquisitions case by case.
    rebuttals:
      - text: Each case takes years, and the rival is dead before the verdict. While a giant owns both the platform and the products on it, it will find a new trick for each one that you forbid.
