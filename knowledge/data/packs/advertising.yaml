format: 1
id: advertising
motion: We should ban advertising
topic_side: against
same: [We should ban all advertising, We should ban commercial advertising, We should ban adverts, We should ban advertisements, We should abolish advertising, Advertising should be illegal, Advertising does more harm than good, Advertising is harmful, We oppose advertising, We regret advertising, We prefer a world without advertising]
opposite: [We should allow advertising, We should keep advertising, We support advertising, Advertising does more good than harm]
author: model-written
points:
  - id: manipulation
    side: for
    label: manipulating buyers
    claim: Advertising manipulates people into buying things that they do not need.
    principle: truth/second
    paraphrases:
      - Adverts play on emotions instead of giving facts.
      - Marketers use psychological tricks to brainwash us.
      - Commercials mislead people into wasting their money.
      - Ads create wants that we never had.
    paths:
      - chain: advertising | + encourages | impulse buying | + leads to | debt
        because: sellers test which images slip past our judgement
        starts: topic
        ends: bad
    impact: People work extra hours and borrow to satisfy wants that somebody else planted, and those with least to spare suffer most for it.
    rebuttals:
      - kind: deny
        text: People know that an advert is a sales pitch, and they ignore nearly all of them. Heavily advertised products flop all the time.
      - kind: shrink
        text: An advert may get me to try something once. If I do not find it worth the money, no slogan will make me buy it again.
    defence: An advert need not convince you of anything. It only has to make one brand feel familiar when your hand reaches for the shelf.
    question: If adverts are there to inform, why do so few of them contain any information?
  - id: insecurity
    side: for
    label: selling insecurity
    claim: Advertising makes people unhappy with their bodies and their lives.
    principle: mental-wellbeing/second
    paraphrases:
      - Airbrushed models ruin our self-esteem.
      - Ads make you feel inadequate so they can sell the cure.
      - Commercials teach us that happiness comes from owning things.
      - We are forever shown perfect homes and faces we can't match.
    paths:
      - chain: advertising | + feeds | insecurity | - damages | mental health
        because: a contented person is a poor customer
        starts: topic
        ends: good
    impact: From childhood on, we are told many times a day that we are not quite enough, by people who profit when we believe it.
    rebuttals:
      - kind: deny
        text: Envy and vanity are far older than adverts. We compare ourselves with friends and film stars, and would go on doing it with every billboard gone.
      - kind: shrink
        text: Most adverts are for things like insurance, groceries and plumbers. If beauty adverts hurt people, make rules for beauty adverts.
    defence: Envy is old, but an industry paid to inflame it is not. Even the car advert works by suggesting that your life falls short.
    question: How would you sell wrinkle cream to someone who was happy with their face?
  - id: overconsumption
    side: for
    label: waste and overconsumption
    claim: Advertising drives overconsumption that damages the planet.
    principle: environment/first
    paraphrases:
      - Ads fuel consumerism and a throwaway culture.
      - We are urged to replace phones and clothes that still work.
      - All that marketing means more landfill and emissions.
      - You can't fight climate change while promoting endless shopping.
    paths:
      - chain: advertising | + drives | overconsumption | + causes | pollution
        because: each campaign makes last year's perfectly good model feel shabby
        starts: topic
        ends: bad
    impact: Everything that we are talked into buying has to be mined, made, shipped and dumped, usually near someone poorer than the buyer.
    rebuttals:
      - kind: deny
        text: Adverts mostly decide which brand we buy. How much we consume is set by our incomes, and a ban leaves those to be spent on something else.
      - kind: turn
        text: Heat pumps, electric cars and second-hand marketplaces all need adverts to break old habits. A ban protects the dirty products that everyone already knows.
    defence: Advertising sells the habit of buying as well as the brand. Nobody runs a campaign for mending your coat or working less.
    question: Who would replace a working phone so soon if nobody kept telling them that it was out of date?
  - id: unhealthy
    side: for
    label: promoting harmful habits
    claim: Advertising pushes junk food, alcohol and gambling at vulnerable people.
    principle: public-health/first
    paraphrases:
      - Fast food commercials are making us obese.
      - Betting ads drag addicts back in.
      - Children are bombarded with marketing for sweets.
      - The worst products have the biggest promotional budgets.
    paths:
      - chain: advertising | + promotes | unhealthy habits | - damage | public health
        because: the products people crave give the best return on a campaign
        starts: topic
        ends: good
    impact: Someone trying to give up drink or betting has to resist every reminder. The advertiser needs only one to work.
    example: Many countries have banned tobacco advertising to reduce smoking.
    rebuttals:
      - kind: shrink
        text: You can ban adverts for harmful products, as we did with tobacco. That is no reason to silence the bookshop and the bakery.
      - kind: turn
        text: Adverts also sell gyms, toothpaste and nicotine patches. Cravings need no introduction, so a ban hurts the healthy alternatives most.
    defence: Banning one product at a time takes decades of fighting each lobby. Meanwhile the firms advertise a harmless version under the same logo.
    question: If banning tobacco adverts was right, why let the same methods sell everything else that harms us?
  - id: intrusion
    side: for
    label: adverts everywhere
    claim: Advertising takes our attention and our public spaces without our consent.
    paraphrases:
      - Ads are annoying and impossible to escape.
      - Billboards are visual pollution.
      - Pop-ups and commercial breaks waste hours of our lives.
      - I never agreed to be sold to on every street and screen.
    paths:
      - chain: advertising | + creates | visual clutter | - spoils | public space
        because: every poster has to be louder than the one beside it
        starts: topic
        ends: good
    impact: Your attention is what your life is made of. It is being sold all day by people who do not own it.
    example: São Paulo passed a law that cleared the billboards from its streets.
    rebuttals:
      - kind: outweigh
        text: A poster costs you a glance, and it pays for the bus shelter that you are standing in. Mild annoyance is a small price for what adverts fund.
      - kind: shrink
        text: Planning rules can keep billboards out of lovely places, and you can skip or block most other adverts. Neither needs a total ban.
    defence: I can close a magazine, but I cannot close the street. As soon as we learn to skip one kind of advert, the industry invents one that we cannot.
    question: Where do I go to opt out of a billboard?
  - id: tracking
    side: for
    label: tracking for adverts
    claim: Advertising pays companies to spy on everything that we do online.
    principle: right-to-privacy/first
    paraphrases:
      - Targeted ads invade our privacy.
      - Tech firms harvest personal data to sell to marketers.
      - If the app is free, you are the product.
      - Cookies follow you around the web to build a profile.
    paths:
      - chain: advertising | + funds | mass surveillance | - erodes | privacy
        because: a slot sells for more when the viewer's habits are known
        starts: topic
        ends: good
    impact: Your illnesses, your debts and your movements end up in files that you cannot see, kept by firms that you have never heard of.
    rebuttals:
      - kind: shrink
        text: Tracking can be outlawed by itself. A poster or a radio jingle knows nothing about you.
      - kind: outweigh
        text: Offered the choice between targeted adverts and a monthly bill, most people take the adverts. They value the free service more than the data.
    defence: Privacy laws gave us consent banners, and the tracking carried on. It will stop when there is no longer money in it.
    question: Why would a weather app want to sell your location, if no advertiser were buying?
  - id: information
    side: against
    label: informing customers
    claim: Advertising tells people what is available and what it costs.
    principle: truth/first
    paraphrases:
      - Ads help consumers make informed choices.
      - How else would we hear about new products?
      - People find sales and better deals through adverts.
      - Marketing lets shoppers compare what is on offer.
    paths:
      - chain: advertising | + spreads | product information | + improves | consumer choice
        because: sellers pay to bring their offers to busy people
        starts: topic
        ends: good
    impact: People without time to research go on paying too much, or never learn of the thing that would solve their problem.
    rebuttals:
      - kind: deny
        text: An advert tells you only what suits the seller. It leaves out the faults and the cheaper rival, which is just what you needed to know.
      - kind: shrink
        text: Anyone who wants product information can search, read reviews or use a comparison site. We no longer need to be interrupted to find things out.
    defence: You cannot search for something that you do not know exists. And what one seller leaves out, a rival's advert is glad to mention.
    question: How would you learn that a cheaper supermarket had opened across town?
  - id: free-media
    side: against
    label: paying for free media
    claim: Advertising pays for the news, entertainment and online services that we get free.
    paraphrases:
      - Without ads everything would be behind a paywall.
      - Newspapers and radio stations would go bust.
      - YouTube and search engines depend on ad revenue.
      - Poor people couldn't afford all the subscriptions.
    paths:
      - chain: advertising | + funds | free journalism | + supports | democracy
        because: sponsors cover the bill that readers would otherwise pay
        starts: topic
        ends: good
    impact: The well-off would buy subscriptions. Everyone else would be left with whatever a government or a billionaire wanted to give them for nothing.
    example: Google Search and commercial radio are free to use because advertisers pay for them.
    rebuttals:
      - kind: deny
        text: Media funded by adverts are not free. The cost is added to the things that we buy, so we pay at the till whether we watch or not.
      - kind: turn
        text: Living on adverts is what gave us clickbait and endless feeds. Media paid for by their audience have a reason to be good, and not just hard to put down.
    defence: Advertisers pay most to reach big spenders, yet everyone gets the same service. Subscriptions would charge the cleaner as much as the banker.
    question: Where does a family that cannot afford subscriptions get its news?
  - id: competition
    side: against
    label: new firms breaking through
    claim: New businesses need advertising to challenge established brands.
    paraphrases:
      - Small firms would have no way to find customers.
      - A ban would lock in the household names.
      - Ads create competition, and that keeps prices down.
      - Nobody will launch a product they can't promote.
    paths:
      - chain: advertising | + strengthens | competition | - holds down | prices
        because: an unknown firm can tell customers about a better deal
        starts: topic
        ends: bad
    impact: The giants are famous already. Silence everyone and they keep their customers for good, however lazy or expensive they become.
    rebuttals:
      - kind: turn
        text: Advertising is how the giants keep newcomers out. They can outspend any start-up, so a ban would leave firms to compete on the product.
      - kind: deny
        text: A good new business spreads through reviews and word of mouth. Plenty of thriving restaurants and tradespeople have never bought an advert.
    defence: A newcomer does not have to outspend the giant, only to reach its first customers. Word of mouth cannot start until somebody has tried the thing.
    question: How does a new online shop get its first customer if it may not tell anyone that it exists?
  - id: jobs
    side: against
    label: jobs and sales
    claim: Banning advertising would destroy jobs across the economy.
    principle: jobs-and-growth/second
    paraphrases:
      - Marketing is a huge industry that employs lots of people.
      - Ads drive sales and economic growth.
      - Designers, writers and film crews would be out of work.
      - Sports clubs and festivals would fold without sponsors.
    paths:
      - chain: banning advertising | - cuts | business revenue | + supports | employment
        because: firms lose their main way of reaching new buyers
        starts: motion
        ends: good
    impact: The losses would run from the agency to the printer, the local radio station and the club that lives on its shirt sponsor.
    rebuttals:
      - kind: deny
        text: Money that is not spent on adverts does not vanish. It goes into lower prices or better products, and employs people there.
      - kind: turn
        text: Much advertising just cancels out a rival's. All those talented people could be making something, instead of moving us from one cola to another.
    defence: Money may move in time, but a printer of fifty does not become an engineer. And firms that cannot reach buyers have less reason to expand at all.
    question: What happens to the people at a local radio station on the day that its adverts stop?
  - id: speech
    side: against
    label: the freedom to promote
    claim: People have a right to tell others the truth about what they sell.
    principle: freedom-of-choice/first
    paraphrases:
      - Advertising is free speech.
      - Banning adverts is censorship.
      - If a product is legal, promoting it should be too.
      - Adults can hear a sales pitch and decide for themselves.
    impact: A ban makes an offender of the piano teacher with a card in the shop window, and treats her neighbours as too weak to read it.
    rebuttals:
      - kind: deny
        text: Free speech protects your opinions. It does not give a company the right to buy its way in front of people who never asked to listen.
      - kind: outweigh
        text: We already stop firms from advertising cigarettes, however truthfully. A seller's wish to promote gives way when the public pays the price.
    defence: Nearly all speech costs money to spread, from books to leaflets. An honest offer does not lose its protection because someone earns a living by it.
    question: Whom has a plumber wronged by putting a leaflet through a door?
  - id: covert
    side: against
    label: hidden promotion
    claim: A ban would replace open advertising with hidden promotion.
    principle: enforceability/second
    paraphrases:
      - Companies would just pay influencers in secret.
      - We would get fake reviews and product placement instead.
      - It is impossible to define what counts as an advert.
      - Better to have labelled ads that a regulator can check.
    paths:
      - chain: banning advertising | + encourages | covert marketing | - erodes | public trust
        because: firms still need customers and will pay for quiet mentions
        starts: motion
        ends: good
    impact: Today you can see a sales pitch coming, and complain if it lies. After a ban, any review or news story might be one.
    example: India bans alcohol adverts, so drinks firms promote soda water and music under the same brand names.
    rebuttals:
      - kind: deny
        text: Paid promotion leaves a trail of payments. Large firms have audited accounts, and will not risk prosecution for a mention in a video.
      - kind: shrink
        text: Hidden promotion exists already, on top of all the open kind. It has to stay small to stay hidden, so a ban still removes most of the selling.
    defence: There need be no payment to trace. A free holiday, an early sample or an exclusive interview buys the same praise.
    question: How will your inspector tell a sincere recommendation from a bought one?
