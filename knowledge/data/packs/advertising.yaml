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
      - chain: advertising | + creates | artificial wants | - drain | family savings
        because: a trainer is sold as a ticket to friendship and respect
        starts: topic
        ends: good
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
      - chain: advertising | + promotes | impossible beauty standards | + feed | eating disorders
        because: the bodies on posters are selected and then retouched
        starts: topic
        ends: bad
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
      - chain: advertising | + fuels | throwaway fashion | + adds to | landfill waste
        because: shoppers are told every week that their clothes are out of date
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
        because: the biggest campaigns are for things that people find hard to resist
        starts: topic
        ends: good
      - chain: advertising | + triggers | cravings | + lead to | relapse
        because: a recovering gambler cannot watch a match without being offered a bet
        starts: topic
        ends: bad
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
      - chain: advertising | + causes | constant interruption | - weakens | concentration
        because: a message only pays if it pulls you away from something else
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
      - chain: advertising | + sustains | data brokers | + enable | fraud
        because: lists of the sick and the indebted are valuable to sellers
        starts: topic
        ends: bad
    impact: Your illnesses, your debts and your movements end up in files that you cannot see, kept by firms that you have never heard of.
    rebuttals:
      - kind: shrink
        text: Tracking can be outlawed by itself. A poster or a radio jingle knows nothing about you.
      - kind: outweigh
        text: Offered the choice between targeted adverts and a monthly bill, most people take the adverts. They value the free service more than the data.
    defence: Privacy laws gave us consent banners, and the tracking carried on. It will stop when there is no longer money in it.
    question: Why would a weather app want to sell your location, if no advertiser were buying?
  - id: children
    side: for
    label: selling to children
    claim: Advertising targets children who are too young to see through it.
    paraphrases:
      - Little kids can't tell an advert from a cartoon.
      - Toy ads get children to pester their parents.
      - Brands hook you before you can even read.
    paths:
      - chain: advertising | + encourages | pestering | - strains | family life
        because: young children believe whatever a friendly cartoon tells them
        starts: topic
        ends: good
    impact: A parent who cannot afford the toy has to say no every day, while a company pays experts to make the child ask again.
    rebuttals:
      - kind: shrink
        text: Protecting children calls for a rule about adverts aimed at children. It is no reason to stop a plumber telling adults that he exists.
      - kind: deny
        text: Children want what their friends have, and they did long before television. Taking away the adverts will not take away the playground.
    defence: Children see the same bus shelters and the same football shirts that we do. You cannot fence off their part of the world.
    question: If a child is too young to sign a contract, why is she old enough to be sold to?
  - id: brand-premium
    side: for
    label: the price of branding
    claim: Advertising makes products dearer without making them better.
    paraphrases:
      - We pay for all those ads at the till.
      - Branded painkillers are the same pill at three times the price.
      - Coke and Pepsi spend billions just cancelling each other out.
    paths:
      - chain: advertising | + builds | blind brand loyalty | + pushes up | prices
        because: a name heard often enough starts to feel safer than its rivals
        starts: topic
        ends: bad
    impact: Every household pays for the campaigns in its weekly shop, and takes home exactly the same soap.
    example: Branded painkillers sell for far more than plain packets with the same active ingredient.
    rebuttals:
      - kind: turn
        text: Adverts bring in the customers that make mass production possible. Selling more of a thing is how it gets cheap.
      - kind: shrink
        text: The plain packet is on the same shelf as the advertised one. Anyone who resents paying for the brand can reach a little lower.
    defence: Much of that spending only keeps a firm level with a rival who is doing the same. Stop them both and we lose nothing except the bill.
    question: Who do you think pays for the celebrity in the shampoo advert?
  - id: captured-media
    side: for
    label: advertisers' hold on the media
    claim: Advertising makes the media serve advertisers instead of readers.
    paraphrases:
      - Papers won't investigate the companies that pay them.
      - Clickbait only exists to sell ad views.
      - Apps are built to be addictive so you see more ads.
    paths:
      - chain: advertising | + rewards | clickbait | - crowds out | serious reporting
        because: a page earns the same whether it informs you or enrages you
        starts: topic
        ends: good
    impact: We rely on the news to tell us what matters, and it is paid to find whatever keeps us scrolling.
    rebuttals:
      - kind: turn
        text: A paper with a thousand advertisers can afford to offend any one of them. Without them it depends on a rich owner or on the government.
      - kind: deny
        text: Advertisers flee from outrage, because no brand wants to sit beside it. Paying subscribers are the ones who demand to have their prejudices flattered.
    defence: A subscriber stays only if the paper was worth reading. An advertiser is satisfied the moment that I click.
    question: How hard will a newspaper dig into its biggest advertiser?
  - id: stereotypes
    side: for
    label: stereotypes in adverts
    claim: Advertising spreads demeaning stereotypes.
    paraphrases:
      - Ads use women's bodies to sell anything.
      - It's always mum doing the cleaning and dad being useless.
      - Commercials reinforce sexist and racist ideas.
    paths:
      - chain: advertising | + reinforces | stereotypes | - narrow | children's ambitions
        because: a story told in seconds has to use stock characters
        starts: topic
        ends: good
    impact: No single advert does the damage. It is the same picture of who cooks and who leads, seen daily from the pushchair onwards.
    rebuttals:
      - kind: deny
        text: Adverts follow attitudes, because insulting your customers is bad business. The sexist ones faded as the public stopped putting up with them.
      - kind: turn
        text: Adverts now put gay couples and disabled people into living rooms that would never have chosen to see them. That makes difference ordinary.
    defence: Advertisers show whatever sells this year, and bodies always sell. I will not leave anyone's dignity to a sales forecast.
    question: What does a half-dressed woman tell me about a car?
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
        because: sellers pay to put their prices where busy people will see them
        starts: topic
        ends: good
      - chain: advertising | + encourages | shopping around | - prevents | overcharging
        because: a rival's offer reaches customers without their leaving home
        starts: topic
        ends: bad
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
      - chain: advertising | + pays for | free online tools | - narrow | the digital divide
        because: businesses cover the cost of every search and map
        starts: topic
        ends: bad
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
      - chain: banning advertising | + entrenches | established brands | - squeeze out | small businesses
        because: shoppers fall back on the names that they already know
        starts: motion
        ends: good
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
      - chain: banning advertising | - wipes out | creative jobs | + sustain | the arts
        because: actors and musicians pay their rent with commercial work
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
    paths:
      - chain: advertising | + amplifies | unknown voices | + enrich | public debate
        because: anyone can buy a page without winning over an editor
        starts: topic
        ends: good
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
      - chain: banning advertising | + encourages | fake reviews | - undermine | informed choice
        because: a seller who cannot speak openly will pose as a customer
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
  - id: sponsorship
    side: against
    label: money for sport and arts
    claim: Advertising keeps sport and the arts alive.
    paraphrases:
      - Football clubs would go bust without shirt sponsors.
      - Who pays for festivals and the Olympics?
      - Local teams get their kit from businesses that want their name on it.
    paths:
      - chain: advertising | + funds | local clubs and festivals | + enrich | community life
        because: firms will pay to put their name in front of a crowd
        starts: topic
        ends: good
    impact: The biggest clubs can raise their ticket prices. The youth team and the town theatre just close.
    rebuttals:
      - kind: deny
        text: Formula One said that it would die without tobacco money, and it is richer than ever. People pay for the games and shows that they love.
      - kind: shrink
        text: Most sponsorship goes to the richest teams and ends up in star wages. The small sums that reach local clubs could be met by a grant.
    defence: When one kind of sponsor was banned, other sponsors took its place. You are banning all of them at once.
    question: Who buys the junior team's kit when the local garage may not put its name on it?
  - id: good-causes
    side: against
    label: campaigns for good causes
    claim: Charities and public campaigns need advertising to reach people.
    paraphrases:
      - Anti-smoking and drink-driving ads save lives.
      - How would charities raise money?
      - Ads tell people to get vaccinated or give blood.
    paths:
      - chain: advertising | + spreads | health warnings | + save | lives
        because: a poster reaches people who would never ask for advice
        starts: topic
        ends: good
    impact: The man who most needs to hear about a symptom is not looking for it. An advert finds him anyway.
    rebuttals:
      - kind: shrink
        text: A warning about drink-driving sells nothing, and a ban on commercial adverts need not touch it. Most advertising is no public service.
      - kind: turn
        text: Health campaigns are drowned out by the firms selling burgers and beer. Silence those and the warnings will finally be heard.
    defence: Good causes ride on the channels and hoardings that commercial adverts pay for. Exempt them if you like, but they will have nowhere to appear.
    question: How does an earthquake appeal reach people who have not gone looking for it?
  - id: invention
    side: against
    label: launching new ideas
    claim: Firms will not invent new products if they cannot advertise them.
    paraphrases:
      - Why develop something nobody will hear about?
      - Ads are how electric cars and plant milk caught on.
      - Marketing drives innovation.
    paths:
      - chain: advertising | + rewards | innovation | + raises | living standards
        because: an inventor can find enough buyers to repay years of work
        starts: topic
        ends: good
    impact: A cleaner boiler or a better hearing aid helps nobody until people learn that it exists.
    rebuttals:
      - kind: deny
        text: Real breakthroughs make the news and spread by recommendation. It is the product with nothing new about it that needs a campaign.
      - kind: turn
        text: Advertising lets a firm look new without inventing anything. Take away the slogan and it has to improve the product.
    defence: Only a few glamorous inventions make the news. The modest improvements that add up to progress have to introduce themselves.
    question: How do I search for a product that I do not know has been invented?
  - id: censor
    side: against
    label: policing all promotion
    claim: A ban on advertising would need officials to police everyday speech.
    principle: enforceability/second
    paraphrases:
      - Where do you draw the line, is a shop sign an advert?
      - Would a band be fined for posting about its gig?
      - You can't even define advertising.
    paths:
      - chain: banning advertising | + empowers | censors | - threaten | free expression
        because: someone must rule on whether each sign or review is selling something
        starts: motion
        ends: good
    impact: Large firms will hire lawyers to find the edge of the law. The window cleaner with a leaflet is the one who gets fined.
    rebuttals:
      - kind: deny
        text: An advert is a message that someone was paid to show you. Follow the payment, and shop signs and honest opinions are left alone.
      - kind: shrink
        text: We already decide what counts as a tobacco advert, and no censor has come for ordinary conversation. A few hard cases do not sink a law.
    defence: Payment can be a free sample, a favour or a friend's discount. To follow it you must pry into every recommendation.
    question: Is an author who praises her own book on the radio breaking your law?
  - id: reviews-instead
    side: for
    answer_only: true
    label: reviews and searching
    claim: People can find products through reviews and searches without adverts.
    paraphrases:
      - If I need something I'll just google it.
      - Word of mouth is more honest.
      - Comparison sites and directories give better information.
    rebuttals:
      - text: Search engines and review sites mostly live on advertising, so your ban takes them too. Nor can anyone recommend a product that has not yet found its first customer.
  - id: subscriptions
    side: for
    answer_only: true
    label: other ways to fund media
    claim: The media can be funded by subscriptions and public money instead.
    paraphrases:
      - The BBC and Wikipedia manage without ads.
      - I'd rather pay for Netflix than be the product.
      - We could have a licence fee for journalism.
    rebuttals:
      - text: Subscriptions shut out everyone who cannot pay, and donations keep only a few famous sites alive. Public funding leaves the press asking ministers for its wages.
  - id: sao-paulo
    side: for
    answer_only: true
    label: cities without billboards
    claim: Cities that removed their billboards are better for it.
    paraphrases:
      - Sao Paulo banned outdoor ads and people love it.
      - Grenoble replaced them with trees.
      - Vermont has no billboards and business is fine.
    rebuttals:
      - text: Those places took down hoardings, and the adverts moved to phones, radio and newspapers. That is a planning rule, and tells us nothing about life with no advertising.
  - id: tobacco
    side: for
    answer_only: true
    label: the tobacco precedent
    claim: Banning tobacco adverts worked, so a wider ban can work too.
    paraphrases:
      - We got rid of cigarette ads and smoking fell.
      - Nobody misses the Marlboro Man.
      - We already ban ads for prescription drugs.
    rebuttals:
      - text: We ban adverts for particular products because those products can kill. You cannot stretch that reason to bicycles, books and piano lessons.
  - id: no-facts
    side: for
    answer_only: true
    label: adverts without information
    claim: Most adverts contain no useful information.
    paraphrases:
      - What does a perfume ad actually tell you?
      - It's all jingles and emotion, never facts.
      - They only ever give one side of the story.
    rebuttals:
      - text: You remember the glossy ones, but a great deal of advertising says what is on sale, where, and for how much. Even a jingle tells me that there is another firm to try.
  - id: spending-moves
    side: for
    answer_only: true
    label: where the money goes
    claim: Money and workers would move from advertising to more useful things.
    paraphrases:
      - People will still buy food and clothes without ads.
      - Marketers can retrain.
      - Companies could spend that budget on better products.
    rebuttals:
      - text: Firms would still need customers, so the money would go on cold calls and fees for shelf space. Those cost more for each sale, and the small firm can least afford them.
  - id: not-speech
    side: for
    answer_only: true
    label: paid speech
    claim: Corporate advertising does not deserve the protection of free speech.
    paraphrases:
      - Companies aren't people.
      - It's not free speech, it's bought speech.
      - Selling crisps is not expressing an opinion.
    rebuttals:
      - text: A baker does not lose her voice because she is talking about her bread. The listener has a right as well, to hear an honest offer and judge it.
  - id: weak-watchdogs
    side: for
    answer_only: true
    label: toothless regulators
    claim: Advertising regulators have failed to stop the harm.
    paraphrases:
      - The campaign is over before the complaint is heard.
      - The industry polices itself.
      - They always find a loophole in the rules.
    rebuttals:
      - text: A slow watchdog needs bigger fines and the power to check adverts beforehand. If it cannot police some adverts, it has no hope of suppressing them all.
  - id: it-works
    side: for
    answer_only: true
    label: why firms pay
    claim: Firms would not spend fortunes on adverts if we could resist them.
    paraphrases:
      - Everyone thinks ads don't work on them.
      - It's subconscious so you can't just ignore it.
      - They hire psychologists for a reason.
    rebuttals:
      - text: Firms pay to be remembered when I am choosing between brands of something that I already want. If adverts controlled minds, heavily promoted products would never flop.
  - id: paid-only
    side: for
    answer_only: true
    label: banning only paid adverts
    claim: The ban would cover only paid commercial promotion.
    paraphrases:
      - Shops can still have a sign and a website.
      - Charities and health campaigns would be exempt.
      - I'm just stopping companies buying space.
    rebuttals:
      - text: Then the firm with the high street window and the famous name keeps its audience. The newcomer in a back street loses the only kind that it could buy.
  - id: misleading
    side: for
    answer_only: true
    label: misleading claims
    claim: Adverts routinely mislead people about what they are buying.
    paraphrases:
      - The burger never looks like the picture.
      - Oil companies greenwash themselves.
      - Miracle creams and scam ads are everywhere.
    rebuttals:
      - text: False advertising is already illegal, and I would punish it harder. A public claim can at least be checked, which is more than you can say for a salesman's whisper.
  - id: big-budgets
    side: for
    answer_only: true
    label: the biggest budgets
    claim: Advertising helps giant firms to drown out small ones.
    paraphrases:
      - A corner cafe can't outspend Starbucks.
      - Only the rich brands can afford prime time.
      - The biggest budget wins, not the best product.
    rebuttals:
      - text: A small firm need not outspend a giant, only reach its own town or its own niche, and that has never been cheaper. Under a ban the giant is still famous and the small firm is invisible.
  - id: just-ignore
    side: against
    answer_only: true
    label: ignoring adverts
    claim: People can simply ignore adverts.
    paraphrases:
      - Nobody forces you to buy anything.
      - Adults aren't brainwashed zombies.
      - I see ads all day and I make up my own mind.
    rebuttals:
      - text: An advert does not need your attention or your agreement, only to make a name feel familiar. Firms track the sales, and they would have stopped paying if we could shrug it off.
  - id: regulate
    side: against
    answer_only: true
    label: rules for adverts
    claim: Advertising should be regulated instead of banned.
    paraphrases:
      - We already have an advertising standards authority.
      - False claims are illegal anyway.
      - Just tighten the rules on misleading ads.
    rebuttals:
      - text: A regulator can catch a false sentence. It cannot catch a picture that makes you feel ugly or left out, and that is how most of the selling is done.
  - id: harmful-only
    side: against
    answer_only: true
    label: banning only harmful adverts
    claim: Only adverts for harmful products should be banned.
    paraphrases:
      - Just stop gambling and junk food ads.
      - Put a watershed on it like we do for alcohol.
      - Why punish the local bakery for what betting firms do?
    rebuttals:
      - text: Each of those bans takes years of fighting, and the brand then advertises its logo or its alcohol-free twin. The tracking and the pressure to buy come with every product.
  - id: blockers
    side: against
    answer_only: true
    label: paying to opt out
    claim: Anyone who dislikes adverts can block or skip them.
    paraphrases:
      - Just install an ad blocker.
      - Pay for premium if they bother you.
      - You can always change the channel.
    rebuttals:
      - text: There is no skip button on a bus shelter or a football shirt. Where I can escape, I am usually being charged to get my own attention back.
  - id: enjoyed
    side: against
    answer_only: true
    label: adverts as entertainment
    claim: Many people enjoy adverts as part of popular culture.
    paraphrases:
      - Everyone looks forward to the Christmas ads.
      - People watch the Super Bowl for the commercials.
      - Times Square would be dull without them.
    rebuttals:
      - text: We remember a handful each year and endure thousands. If people liked adverts, services could not charge extra for removing them.
  - id: parents-job
    side: against
    answer_only: true
    label: parents saying no
    claim: It is up to parents to protect children from adverts.
    paraphrases:
      - Mum and dad can just say no.
      - Kids don't have their own money.
      - Parents should control screen time.
    rebuttals:
      - text: That sets one tired parent against an industry that studies how to wear her down. She should not have to win the same fight in every aisle.
  - id: literacy
    side: against
    answer_only: true
    label: teaching media literacy
    claim: Teaching people to see through adverts is better than banning them.
    paraphrases:
      - Put media literacy in schools.
      - Education is the answer to manipulation.
      - Show teenagers how the photos are edited.
    rebuttals:
      - text: A girl can know that a photograph is retouched and still feel worse for seeing it. A few lessons cannot undo what is repeated every day of her life.
  - id: borders
    side: against
    answer_only: true
    label: adverts from abroad
    claim: No country can keep out adverts on the internet.
    paraphrases:
      - Foreign websites will still show them.
      - How do you stop ads on YouTube or TikTok?
      - People will see them in every match broadcast from abroad.
    rebuttals:
      - text: The big platforms already choose adverts country by country, and they have offices and income that we can fine. Firms selling here can be stopped from buying the space.
  - id: other-causes
    side: against
    answer_only: true
    label: wants without adverts
    claim: Envy and overspending would exist without advertising.
    paraphrases:
      - People have always wanted to keep up with the neighbours.
      - Body image comes from films and friends too.
      - Soviet shoppers craved jeans without seeing any ads.
    rebuttals:
      - text: Envy is old, but paying experts to inflame it all day is new. I need not cure human nature to stop an industry from preying on it.
  - id: relevant
    side: against
    answer_only: true
    label: useful targeting
    claim: Targeted adverts are useful because they show people what they want.
    paraphrases:
      - I'd rather see ads that are relevant to me.
      - You agree to the cookies.
      - I found my favourite shop through a personalised ad.
    rebuttals:
      - text: The profile that finds you some nice shoes also finds the gambler on payday. Clicking a box to make it go away is hardly agreeing to be followed for that.
  - id: creators
    side: against
    answer_only: true
    label: independent creators
    claim: Independent creators depend on advertising for their living.
    paraphrases:
      - YouTubers would lose their income.
      - Podcasts are paid for by sponsors.
      - Small app developers and bloggers couldn't survive.
    rebuttals:
      - text: Many creators already earn more from a few paying fans than from a flood of views. They would be working for their audience, with no sponsor to keep sweet.
  - id: privacy-law
    side: against
    answer_only: true
    label: privacy law instead
    claim: Tracking can be stopped without banning advertising.
    paraphrases:
      - That's an argument for data protection laws.
      - A billboard doesn't spy on anyone.
      - Just ban targeted ads and keep the normal ones.
    rebuttals:
      - text: We have tried data laws, and got a consent box on every page with the same tracking behind it. While attention can be sold, someone will be paid to study whose it is.
