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
    impact: The toll is hidden in every subscription and parcel, so a family pays it without ever seeing a bill.
    example: Apple removed Fortnite from its App Store when the game offered players a cheaper way to pay.
    rebuttals:
      - kind: deny
        text: Those fees buy warehouses, payments and a worldwide audience. Selling through high street shops and newspaper adverts cost a small firm far more.
      - kind: turn
        text: Split the shop from the delivery and the advertising, and each new firm adds its own margin. The total fee could well go up.
    defence: Being cheaper than the last century does not make a fee competitive. Profits that stay so high for so long show that nobody is able to undercut them.
    question: If the commission is fair, why do app stores fight so hard to stop developers from mentioning other ways to pay?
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
    impact: A child is no safer on an addictive app because it has a different owner. A rule about what the app may do protects her whoever owns it.
    example: Europe's Digital Markets Act made the largest platforms open up to rivals without splitting them.
    rebuttals:
      - kind: deny
        text: Conduct rules leave the motive to cheat in place, and a giant has more engineers than any regulator. It obeys the letter and invents a new fee.
      - kind: turn
        text: Detailed rules are a cost that only the giants can easily bear. They end up protecting big tech from its smaller rivals.
    defence: Duties can be placed on the largest platforms alone, and tightened when they are dodged. A break-up takes years in court, and you would need the rules afterwards anyway.
    question: How does giving Instagram a different owner make it any safer for teenagers?
