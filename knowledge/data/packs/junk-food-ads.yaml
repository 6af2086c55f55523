format: 1
id: junk-food-ads
motion: We should ban junk food advertising
topic_side: against
same: [We should ban junk food adverts, We should ban junk food ads, We should ban advertising for unhealthy food, We should ban junk food marketing, We should ban junk food commercials, We should prohibit the advertising of junk food, Junk food advertising should be illegal, Junk food advertising does more harm than good, We oppose junk food advertising, We regret junk food advertising]
opposite: [We should allow junk food advertising, Junk food adverts should stay legal, We support junk food advertising, Companies should be free to advertise unhealthy food]
author: model-written
points:
  - id: children
    side: for
    label: targeting children
    claim: Junk food adverts exploit children too young to recognise a sales pitch.
    principle: the-vulnerable/first
    paraphrases:
      - Kids believe whatever a cartoon mascot tells them.
      - Companies use toys and influencers to hook the young.
      - Children are impressionable and easily manipulated by commercials.
      - Brands want customers for life, so they start with toddlers.
    paths:
      - chain: junk food adverts | + create | childhood cravings | + lead to | poor diets
        because: a young viewer trusts a cartoon character like a friend
        starts: topic
        ends: bad
    impact: Tastes formed at six are still there at forty. They are being chosen by whoever profits from the sugar.
    rebuttals:
      - kind: shrink
        text: Protecting young children justifies keeping junk food out of their programmes. It does not justify hiding a pizza offer from an adult at midnight.
      - kind: deny
        text: A child too young to see through an advert is too young to do the shopping. An adult stands between the craving and the till.
    defence: Children watch football, scroll through videos and wait at bus stops. Clear the adverts from their programmes and the money follows them everywhere else.
    question: Why should a company be allowed to persuade someone who does not know what persuasion is?
  - id: obesity
    side: for
    label: obesity and illness
    claim: Junk food advertising makes people eat more of what makes them ill.
    principle: public-health/first
    paraphrases:
      - These commercials are fuelling the obesity crisis.
      - Seeing a burger on screen makes you want one.
      - Fewer ads would mean less diabetes and lower hospital bills.
      - Firms would not spend so much on marketing if it did not work.
    paths:
      - chain: junk food adverts | + encourage | overeating | + causes | obesity
        because: pictures of food stir appetite in people who were not hungry
        starts: topic
        ends: bad
    impact: A few extra snacks each week, across a whole country, end in diabetes clinics and heart wards that we all pay for.
    rebuttals:
      - kind: deny
        text: Junk food adverts mostly decide which burger you buy, not whether you want one. People liked fat and sugar long before television.
      - kind: shrink
        text: Overeating is driven by price, portion size and what is on the shelf. Remove the adverts and all three are just as they were.
    defence: A late-night delivery advert competes with going to bed, as well as with other brands. It creates a meal that would never have been eaten.
    question: If adverts never make anyone eat more, why do they appear just when we are most likely to snack?
  - id: misleading
    side: for
    label: a false picture
    claim: Junk food adverts make unhealthy products look wholesome.
    principle: truth/second
    paraphrases:
      - They use athletes to sell fizzy drinks.
      - Commercials never mention the sugar, salt and fat.
      - Sweet cereal is passed off as a healthy breakfast.
      - The marketing deceives shoppers about what they are eating.
    paths:
      - chain: junk food adverts | + spread | false impressions | - undermine | informed choice
        because: brands show athletes and added vitamins while leaving out the sugar
        starts: topic
        ends: good
    impact: The people fooled are those trying to eat well, who pay extra for a cereal bar that is really a sweet.
    example: Coca-Cola has long promoted its drinks by sponsoring the Olympic Games.
    rebuttals:
      - kind: shrink
        text: False health claims in adverts are illegal already. Tighten that rule if need be, and leave alone the honest advert that says chocolate tastes good.
      - kind: deny
        text: Nobody sees a footballer holding crisps and concludes that they are a health food. The sugar and fat are printed on the packet.
    defence: An advert can mislead without one false sentence. No regulator can fact-check the feeling you get from seeing a champion drink cola.
    question: Why hire an athlete to sell a sugary drink, unless you want it linked with fitness?
  - id: pester-power
    side: for
    label: pester power
    claim: Junk food advertising undermines parents who try to feed their children well.
    paraphrases:
      - Kids nag for whatever they saw on television.
      - Mums and dads cannot compete with huge marketing budgets.
      - Every supermarket trip turns into a tantrum over sweets.
      - Families cannot police every screen and billboard.
    paths:
      - chain: junk food adverts | + provoke | pestering | - wears down | parental authority
        because: children are promised toys and fun that only an adult can buy
        starts: topic
        ends: good
    impact: A tired parent has to win that argument every day. The company only needs to win it now and then.
    rebuttals:
      - kind: deny
        text: Children pester for sweets because sweets taste good and sit by the till. Parents would have the same battle with every advert gone.
      - kind: outweigh
        text: Saying no to a nagging child is an ordinary part of being a parent. Making it a little easier is a thin reason to silence an industry.
    defence: Children ask for the brand by name, and sing its jingle. Somebody paid to put that in their heads.
    question: Why should parents have to outargue a marketing department at every meal?
  - id: reformulation
    side: for
    label: healthier recipes
    claim: An advertising ban would push food companies to make healthier products.
    paraphrases:
      - Brands will cut sugar so that they can stay on air.
      - It gives manufacturers a reason to reformulate.
      - Marketing budgets would switch to nutritious food.
      - Healthy options would no longer be drowned out.
    paths:
      - chain: banning junk food adverts | + rewards | healthy recipes | + improve | public health
        because: only products low in sugar and salt could be promoted
        starts: motion
        ends: good
    impact: When the recipe changes, everyone eats better, including people who never read a label.
    example: Many soft drink makers cut their sugar to get under the threshold of Britain's sugar levy.
    rebuttals:
      - kind: shrink
        text: You can take sugar out of a drink, but there is no healthy recipe for a doughnut. The worst products will stay exactly as they are.
      - kind: turn
        text: Firms will tweak a recipe until it just scrapes past the limit. Then the same snack is advertised with what looks like official approval.
    defence: Cereals, yoghurts, sauces and ready meals can all be changed, and people eat those daily. Scraping under a sugar limit still means less sugar.
    question: What would a cereal maker do if a little less sugar let it advertise again?
  - id: poor-areas
    side: for
    label: targeting poorer areas
    claim: Junk food marketing falls hardest on poorer communities.
    paraphrases:
      - Deprived neighbourhoods are plastered with burger billboards.
      - Companies aim their deals at low-income families.
      - These ads widen the health gap between rich and poor.
      - Wealthy people can pay for ad-free streaming.
    paths:
      - chain: junk food adverts | + entrench | poor diets | + widen | health inequality
        because: brands push cheap meal deals where money and time are short
        starts: topic
        ends: bad
    impact: The families who already have the most illness get the most encouragement to eat what causes it.
    rebuttals:
      - kind: deny
        text: Poorer families buy junk food because it is cheap, filling and nearby. Taking down a poster does not put a greengrocer on the street.
      - kind: outweigh
        text: People on low incomes can judge an advert as well as anyone. Treating them as easily led is an insult that a small change in snacking does not justify.
    defence: Nobody of any income is immune to a message seen all day. The difference is in how much of it they are made to see.
    question: Why should your postcode decide how often you are urged to eat fried food?
  - id: free-speech
    side: against
    label: advertising legal products
    claim: Companies should be free to advertise food that is legal to sell.
    principle: freedom-of-choice/first
    paraphrases:
      - Banning commercials is censorship.
      - Adults can see a burger ad and make up their own minds.
      - This is the nanny state deciding what we may look at.
      - Businesses have a right to promote their products.
    impact: The government would be hiding truthful messages about lunch from adults, for fear that they might be persuaded.
    rebuttals:
      - kind: deny
        text: Being legal to sell has never meant being free to promote. Cigarettes and prescription drugs are both lawful, and many democracies forbid advertising them to the public.
      - kind: outweigh
        text: Under an advertising ban, everyone can still buy every snack. A company's freedom to tempt us counts for less than the health of those it tempts.
    defence: Cigarettes harm you when used as intended, and a slice of cake does not. Something that can be enjoyed safely should be something that we can hear about.
    question: If I can be trusted to buy a chocolate bar, why not to see a picture of one?
  - id: parents-job
    side: against
    label: the parents' job
    claim: Teaching children to resist junk food is a job for parents.
    principle: parental-rights/first
    paraphrases:
      - Mum and dad buy the groceries, not the kids.
      - Just say no or switch off the television.
      - Education about nutrition works better than hiding commercials.
      - Children need to learn to deal with temptation.
    impact: A child who has learned why to refuse a snack keeps that skill in every shop and for life. One who was only shielded has learned nothing.
    rebuttals:
      - kind: turn
        text: If teaching good eating is the parents' job, stop companies from spending fortunes to undo it. A ban leaves the parent's voice as the one that is heard.
      - kind: deny
        text: Parents cannot switch off a billboard or vet each clip on a phone. By secondary school, children buy their own snacks far from any parent.
    defence: Children who see the very same adverts eat very differently from one home to the next. What is in the fridge matters more than what is on the screen.
    question: Who pays for the food that a seven-year-old eats?
  - id: wrong-cause
    side: against
    label: the causes of obesity
    claim: Banning adverts would leave the real causes of obesity untouched.
    principle: framework/second
    paraphrases:
      - People eat junk because it is cheap and tasty.
      - Everybody already knows where to get a burger.
      - Lack of exercise and poverty matter far more than commercials.
      - Ads only make people switch brands.
    paths:
      - chain: banning junk food adverts | - displaces | serious food reform | + improves | public health
        because: ministers can claim to have acted without making vegetables affordable
        starts: motion
        ends: good
    impact: Families still face the same prices and the same long shifts, while politicians declare the problem dealt with.
    example: Britain removed junk food adverts from children's television, and childhood obesity stayed high.
    rebuttals:
      - kind: deny
        text: Advertising is one of the causes of obesity, because it makes constant snacking seem normal. Firms measure the extra sales, which is why they keep paying.
      - kind: outweigh
        text: No single measure ends obesity. An advertising ban costs taxpayers little and reaches everyone, so even a small effect is worth having.
    defence: Governments have the stomach for only so many fights with the food industry. Spend one on posters and the fight over prices never comes.
    question: Who will stop eating crisps just because they have not seen them advertised?
  - id: lost-revenue
    side: against
    label: lost advertising revenue
    claim: Junk food advertising pays for free media and community sport.
    principle: jobs-and-growth/second
    paraphrases:
      - Broadcasters would lose income and cut programmes.
      - Local teams depend on fast food sponsors.
      - A ban would cost jobs in marketing and television.
      - Snack commercials keep websites free to use.
    paths:
      - chain: junk food adverts | + fund | free television | + provides | affordable entertainment
        because: snack and takeaway brands are among the biggest buyers of airtime
        starts: topic
        ends: good
    impact: The loss falls on viewers who cannot afford subscriptions, and on junior teams whose kit a sponsor bought.
    rebuttals:
      - kind: shrink
        text: Slots and shirts that junk food gives up will be sold to someone else. Sport and television both survived the end of tobacco money.
      - kind: outweigh
        text: That advertising money comes from selling food that makes people ill. Diabetes is a ruinous way to pay for television and football kit.
    defence: The next buyer is the one who was offering less. Broadcasters already losing income to the internet will have to cut something.
    question: Who buys the junior team's kit when the pizza shop may not put its name on it?
  - id: loopholes
    side: against
    label: loopholes and definitions
    claim: A ban on junk food advertising would be too full of loopholes to work.
    principle: enforceability/second
    paraphrases:
      - Who decides what counts as junk food?
      - Brands will just move to influencers and product placement.
      - They can show the logo without showing the burger.
      - You cannot police ads on foreign websites.
    paths:
      - chain: banning junk food adverts | + encourages | covert marketing | - undermines | informed choice
        because: budgets move to influencers and games hosted abroad
        starts: motion
        ends: good
    impact: A labelled advert that a parent can spot is replaced by a favourite streamer who just happens to be eating something.
    rebuttals:
      - kind: deny
        text: Junk food can be defined by scoring its sugar, salt and fat, as regulators already do. The brands have offices here, so they can be fined wherever they place the advert.
      - kind: shrink
        text: Some marketing will slip through a loophole, but with far less reach. If the back routes worked as well as prime time, firms would have moved already.
    defence: A nutrient score can catch cheese while a burger chain advertises its logo beside a salad. Everyone knows what that logo is really selling.
    question: Would an advert showing only the golden arches be banned?
  - id: incumbents
    side: against
    label: protecting big brands
    claim: An advertising ban would shield famous food brands from smaller rivals.
    paraphrases:
      - The big chains are already household names.
      - A new bakery could never tell anyone that it exists.
      - Small takeaways need promotion more than the giants do.
      - Without ads there is less competition in the food market.
    paths:
      - chain: banning junk food adverts | - holds back | small businesses | + sustain | competition
        because: a newcomer cannot win customers who have never heard of it
        starts: motion
        ends: good
    impact: The giants keep their customers and save their advertising budget. The family opening a pizzeria gets empty tables.
    rebuttals:
      - kind: turn
        text: Advertising is how famous brands bury small rivals, who could never afford prime time. A ban takes away the giants' greatest advantage.
      - kind: shrink
        text: Small food shops live on passing trade and word of mouth, and can keep their signs and menus. Any newcomer selling healthy food can advertise all it likes.
    defence: A cheap local advert online is just how small food firms get started now. A ban removes that, and cannot remove decades of jingles from our memory.
    question: How does a new ice cream maker compete with a brand that everyone has known since childhood?
