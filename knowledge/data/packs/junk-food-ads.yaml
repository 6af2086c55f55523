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
      - chain: junk food adverts | + build | early brand loyalty | - undermines | lifelong health
        because: mascots and free toys win a child's affection before she can read
        starts: topic
        ends: good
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
      - chain: junk food adverts | + normalise | daily snacking | + leads to | diabetes
        because: an occasional treat is shown as part of every break and journey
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
      - chain: junk food adverts | + promote | sugary breakfasts | + cause | tooth decay
        because: a boast about whole grains makes a sweet cereal look healthy
        starts: topic
        ends: bad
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
      - chain: junk food adverts | + spark | supermarket tantrums | - spoil | family life
        because: a child spots the packet from the screen on every shopping trip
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
      - chain: banning junk food adverts | + prompts | cuts in sugar | - reduce | childhood obesity
        because: a brand must change its recipe to get back on air
        starts: motion
        ends: bad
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
      - chain: junk food adverts | + boost | takeaway chains | - crowd out | fresh food shops
        because: cheap billboards in poor districts steer local spending their way
        starts: topic
        ends: good
    impact: The families who already have the most illness get the most encouragement to eat what causes it.
    rebuttals:
      - kind: deny
        text: Poorer families buy junk food because it is cheap, filling and nearby. Taking down a poster does not put a greengrocer on the street.
      - kind: outweigh
        text: People on low incomes can judge an advert as well as anyone. Treating them as easily led is an insult that a small change in snacking does not justify.
    defence: Nobody of any income is immune to a message seen all day. The difference is in how much of it they are made to see.
    question: Why should your postcode decide how often you are urged to eat fried food?
  - id: health-bill
    side: for
    label: the bill for bad diets
    claim: Junk food advertisers keep the profit and leave taxpayers the medical bill.
    principle: public-health/first
    paraphrases:
      - Obesity costs the NHS billions.
      - We all pay for the diabetes that these ads cause.
      - A ban costs the government nothing and saves hospitals a fortune.
    paths:
      - chain: junk food adverts | + drive | diet-related illness | - strains | hospitals
        because: a daily nudge towards sugar and fat adds up over years
        starts: topic
        ends: good
    impact: The dialysis and the extracted teeth are paid for by everyone. Somebody else's operation waits while they are done.
    rebuttals:
      - kind: deny
        text: An advertising ban trims a few calories at most, and hospitals would never notice it. Obesity has kept rising through every restriction so far.
      - kind: outweigh
        text: Almost everything that we enjoy can end in a hospital bill. If that justifies silencing a seller, a shared health service becomes a licence to run our lives.
    defence: A few calories a day, across a whole population and a whole lifetime, is a great deal of illness. No other treatment comes so cheaply.
    question: Why should we pay to treat an illness while companies pay to promote its cause?
  - id: targeted-feeds
    side: for
    label: adverts that follow you
    claim: Online junk food adverts target people at their weakest moments.
    paraphrases:
      - Delivery apps ping you late at night when you're tired.
      - The algorithm knows you're on a diet and shows you pizza.
      - People with binge eating disorder can't escape the triggers.
    paths:
      - chain: junk food adverts | + trigger | impulse orders | - wreck | efforts to eat well
        because: an app knows just when each customer is tired and hungry
        starts: topic
        ends: good
    impact: Someone trying to change has to say no fifty times a day. The advertiser needs her to say yes only once.
    rebuttals:
      - kind: shrink
        text: Anyone can switch off a notification or block a category of advert. If targeting is the trouble, regulate targeting and leave the posters alone.
      - kind: deny
        text: Late-night cravings are much older than the smartphone. A hungry person who opens a delivery app has already decided to order.
    defence: Block one account and another appears, because the heaviest eaters are the most valuable customers. The system is built to find them again.
    question: How is it a fair contest when one side knows the very hour at which your willpower fails?
  - id: sport
    side: for
    label: burgers at the big match
    claim: Junk food sponsorship uses sporting heroes to sell unhealthy food.
    principle: truth/second
    paraphrases:
      - Coca-Cola and McDonald's are all over the World Cup.
      - Kids see their idols holding energy drinks.
      - Crisp brands are printed on cricket shirts.
    paths:
      - chain: junk food adverts | + buy | endorsements from athletes | + encourage | poor diets
        because: brands know that children copy whatever their heroes eat and drink
        starts: topic
        ends: bad
    impact: Sport should be the best advertisement that health has. It is rented out to sell food that the athletes' own coaches would forbid.
    example: Coca-Cola has sponsored the Olympic Games for generations.
    rebuttals:
      - kind: turn
        text: Sponsors pay for the kit, coaching and free coverage that get children playing. Remove them, and you may have fewer active children.
      - kind: deny
        text: Children know that a footballer got there by training. A logo on a board changes which cola they pick, and nothing more.
    defence: Tobacco firms made the same boast about funding sport, and sport has only grown richer since they left. Brands pay so much because the admiration rubs off.
    question: If no champion could live on this food, why are champions paid to hold it?
  - id: drowned-out
    side: for
    label: drowning out healthy food
    claim: Junk food advertising drowns out every message about eating well.
    principle: public-health/first
    paraphrases:
      - Broccoli doesn't have a marketing budget.
      - Health campaigns are outspent many times over.
      - One school lesson can't compete with thousands of ads.
    paths:
      - chain: junk food adverts | - drown out | health advice | + encourages | balanced diets
        because: snack brands can outspend any public campaign many times over
        starts: topic
        ends: good
    impact: A child learns what normal food is from what she sees all day. What she sees is almost never a vegetable.
    rebuttals:
      - kind: deny
        text: Everybody already knows that vegetables are better than sweets, so the message has got through. People eat junk because it is tasty, cheap and quick.
      - kind: turn
        text: If healthy food needs a louder voice, put a levy on those adverts and pay for one. A ban raises nothing and teaches nobody.
    defence: Knowing is one thing, and being reminded at the moment of hunger is another. Only one side can afford to do the reminding.
    question: What chance has one healthy-eating poster against a whole street of burger adverts?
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
    paths:
      - chain: banning junk food adverts | + sets | a precedent for censorship | - threatens | free expression
        because: the state would silence truthful messages about lawful goods
        starts: motion
        ends: good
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
    paths:
      - chain: banning junk food adverts | - weakens | parental responsibility | + builds | children's self-control
        because: families are told that the state will deal with temptation
        starts: motion
        ends: good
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
      - chain: banning junk food adverts | - distracts from | action on food prices | - reduces | poor diets
        because: a fight over billboards uses up years of political effort
        starts: motion
        ends: bad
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
      - chain: banning junk food adverts | - cuts off | club sponsorship | + pays for | children's sport
        because: a local takeaway could no longer put its name on the shirts
        starts: motion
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
      - chain: banning junk food adverts | + rewards | logo-only campaigns | + keep up | junk food sales
        because: a famous chain can sell burgers without ever showing one
        starts: motion
        ends: bad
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
      - chain: banning junk food adverts | + entrenches | the biggest brands | + charge | inflated prices
        because: shoppers fall back on the names that they already know
        starts: motion
        ends: bad
    impact: The giants keep their customers and save their advertising budget. The family opening a pizzeria gets empty tables.
    rebuttals:
      - kind: turn
        text: Advertising is how famous brands bury small rivals, who could never afford prime time. A ban takes away the giants' greatest advantage.
      - kind: shrink
        text: Small food shops live on passing trade and word of mouth, and can keep their signs and menus. Any newcomer selling healthy food can advertise all it likes.
    defence: A cheap local advert online is just how small food firms get started now. A ban removes that, and cannot remove decades of jingles from our memory.
    question: How does a new ice cream maker compete with a brand that everyone has known since childhood?
  - id: brand-switching
    side: against
    label: a fight between brands
    claim: Food adverts shift people between brands without making them eat more.
    principle: framework/second
    paraphrases:
      - Ads just decide whether you buy Coke or Pepsi.
      - People loved sugar long before television.
      - Nobody gets fat from a billboard, they were going to buy a burger anyway.
    paths:
      - chain: banning junk food adverts | - suppresses | rivalry between brands | + widens | consumer choice
        because: firms can no longer tempt away each other's customers
        starts: motion
        ends: good
    impact: We would have the same diets and one more law. The only change would be whose name is on the wrapper.
    rebuttals:
      - kind: deny
        text: People who have just watched food adverts eat more of whatever is in front of them. An advert for one burger sells the idea of a burger.
      - kind: turn
        text: If adverts only cancelled each other out, a ban would save the whole industry a fortune. It fights every ban because it knows that sales would fall.
    defence: A snack in a laboratory is made up for at dinner, and says little about a year's eating. Each firm fights for its share, even when the market stays the same size.
    question: If adverts create the appetite, why do we also overeat unadvertised cakes and chips?
  - id: definition
    side: against
    label: defining junk food
    claim: No workable definition separates junk food from ordinary food.
    principle: enforceability/second
    paraphrases:
      - Cheese and olive oil would count as high in fat.
      - Orange juice has as much sugar as cola.
      - Who decides what counts as junk?
    paths:
      - chain: banning junk food adverts | + imposes | crude nutrient scores | - penalise | wholesome foods
        because: regulators must sort every recipe by fat and sugar and salt
        starts: motion
        ends: good
    impact: A farm shop finds that it cannot show its butter. A burger chain adjusts one recipe and carries on.
    example: London's transport adverts rule made a grocer crop butter, bacon and jam out of a poster.
    rebuttals:
      - kind: deny
        text: Regulators have scored foods for children's television for years, and the system works. Plain staples such as oil and cheese can simply be left off the list.
      - kind: shrink
        text: Every law has awkward cases at its edge. Nobody is in any doubt about fizzy drinks, sweets and fried chicken, and that is where the advertising money goes.
    defence: Each exemption is lobbied for, and each threshold is gamed. We end up with food engineered to pass a formula, which is not the same as food that is good for you.
    question: Why should a diet cola be free to advertise when a farmhouse cheese is not?
  - id: price-war
    side: against
    label: a price war instead
    claim: Firms that cannot advertise will sell junk food by cutting its price.
    paraphrases:
      - The ad budget will just go into discounts and bigger portions.
      - You'll get more two-for-one deals.
      - Cheaper burgers means people eat more of them.
    paths:
      - chain: banning junk food adverts | + provokes | price wars | + encourage | overeating
        because: a discount becomes the only way left to win a customer
        starts: motion
        ends: bad
    impact: Price moves people far more than a poster does, and it moves the poorest most. You could end up selling more junk than before.
    rebuttals:
      - kind: deny
        text: A discount draws few new customers if it cannot be advertised. Tobacco did not get cheaper when its adverts went, and smoking fell.
      - kind: shrink
        text: A sugar tax or a limit on multi-buy deals would stop a price war at once. The measures work well together.
    defence: Cigarettes stayed dear because they were heavily taxed. If you need a tax to rescue your ban, it is the tax that does the work.
    question: What do you expect a burger chain to do with the millions that it may no longer spend on adverts?
  - id: food-shame
    side: against
    label: guilt about food
    claim: Treating treats like cigarettes teaches guilt and fear about food.
    paraphrases:
      - Labelling foods as bad feeds eating disorders.
      - It stigmatises fat people.
      - There are no bad foods, everything is fine in moderation.
    paths:
      - chain: banning junk food adverts | + spreads | guilt about food | + feeds | eating disorders
        because: the law marks ordinary treats as too dangerous to be seen
        starts: motion
        ends: bad
    impact: A child needs to learn that cake belongs at a birthday and not at breakfast. Teach her that it is shameful, and she eats it in secret.
    rebuttals:
      - kind: deny
        text: Nobody is shamed by an advert that is not there. The food stays on the shelf, and no one is told off for buying it.
      - kind: turn
        text: The guilt comes from being urged to indulge all day and then blamed for it. A ban moves the blame from the eater to the seller.
    defence: A ban comes with an official list of bad foods and years of campaigning about fat children. Anxious teenagers hear every word of that.
    question: What does a child conclude when the law treats her birthday cake like tobacco?
  - id: tobacco
    side: for
    answer_only: true
    label: the tobacco comparison
    claim: Banning tobacco adverts worked, and junk food is the same case.
    paraphrases:
      - We don't let Marlboro advertise so why McDonald's?
      - Smoking fell after the ad ban.
      - Sugar is the new tobacco.
    rebuttals:
      - text: Smoking fell under heavy taxes, age limits and indoor bans, so the adverts cannot take the credit. And every cigarette harms you, while an occasional burger does not.
  - id: still-on-sale
    side: for
    answer_only: true
    label: food still on sale
    claim: Banning the adverts leaves everyone free to buy the food.
    paraphrases:
      - Nobody is taking your burger away.
      - It's not nanny state, you can eat what you like.
      - Less manipulation means more real choice.
    rebuttals:
      - text: The whole aim is to change what adults eat by controlling what they may see. Keeping people from hearing about a choice is a quieter way of making it for them.
  - id: billions
    side: for
    answer_only: true
    label: why firms advertise
    claim: Companies would not spend billions on adverts that did not work.
    paraphrases:
      - If ads have no effect why fight the ban?
      - They know it makes us eat more.
      - It's not just brand switching or they wouldn't bother.
    rebuttals:
      - text: Adverts work by taking customers from a rival, which is well worth the money. Makers of toilet paper advertise heavily too, and nobody uses more of it.
  - id: chile
    side: for
    answer_only: true
    label: bans abroad
    claim: Advertising restrictions have already improved diets where they were tried.
    paraphrases:
      - Chile took cartoon mascots off cereal and sales dropped.
      - Quebec banned ads to children decades ago.
      - London's Tube ban cut the calories people bought.
    rebuttals:
      - text: Those places point to changes in shopping, often made alongside taxes or warning labels. None of them has shown that it reversed obesity, which was the purpose.
  - id: watershed
    side: for
    answer_only: true
    label: a watershed and a score
    claim: A clear nutrient score and a watershed would make the ban workable.
    paraphrases:
      - No ads for high fat, salt or sugar before nine at night.
      - Regulators already have a definition of junk.
      - We'd cover TV, online and billboards with big fines.
    rebuttals:
      - text: Any score is a target for food chemists, and any schedule means little to a child who streams. The big brands will advertise a salad under the same logo, while small firms puzzle over the rules.
  - id: parents-outgunned
    side: for
    answer_only: true
    label: parents cannot watch everything
    claim: Parents cannot shield children from adverts that are everywhere.
    paraphrases:
      - Mum can't stand guard over every phone and bus stop.
      - It's one tired parent against a billion-dollar industry.
      - Personal responsibility has been tried and obesity keeps rising.
    rebuttals:
      - text: Parents cannot control all that a child sees, but they do control the shopping and the dinner. A six-year-old has no way to buy a burger, however many adverts she has watched.
  - id: self-regulation
    side: for
    answer_only: true
    label: broken promises
    claim: The food industry's voluntary codes have failed.
    paraphrases:
      - They promised not to target kids and carried on.
      - Self-regulation is the fox guarding the henhouse.
      - Children mostly watch family shows that the rules don't cover.
    rebuttals:
      - text: Where a code on children's advertising is weak, make it binding and fine those who break it. That is no reason to stop a pizza shop from speaking to adults.
  - id: slots-refill
    side: for
    answer_only: true
    label: other advertisers
    claim: Other advertisers would fill the gap left by junk food.
    paraphrases:
      - Sport survived losing tobacco sponsors.
      - Transport for London didn't lose ad revenue.
      - Broadcasters will just sell the slots to someone else.
    rebuttals:
      - text: The replacement is whoever was outbid before, so it pays less, and it is often a betting firm. A big network can bear that, while a local station or a junior team may find nobody.
  - id: not-speech
    side: for
    answer_only: true
    label: selling is not speech
    claim: Advertising does not deserve the protection that we give to opinions.
    paraphrases:
      - Corporations aren't people.
      - A burger jingle isn't free speech.
      - We already restrict ads for alcohol and prescription drugs.
    rebuttals:
      - text: The freedom also belongs to the listener, who may want to know what is on sale and at what price. We restrict adverts for goods that are themselves restricted, and anyone may buy a biscuit.
  - id: one-step
    side: for
    answer_only: true
    label: one measure among many
    claim: An advertising ban need only be one part of tackling obesity.
    paraphrases:
      - Nobody says it's a silver bullet.
      - We can do education and exercise as well.
      - Even a small effect matters across millions of people.
    rebuttals:
      - text: A measure does not earn its place just by being put in a package. This one has certain costs and a barely measurable gain, so keep the parts that work and drop it.
  - id: addictive
    side: for
    answer_only: true
    label: engineered cravings
    claim: Junk food is engineered to be addictive, so promoting it is wrong.
    paraphrases:
      - Sugar lights up the brain like a drug.
      - They design crisps so you can't stop at one.
      - Advertising it is like pushing drugs on addicts.
    rebuttals:
      - text: Most people enjoy these foods now and then with no trouble, which is not how addiction looks. If the recipe is the danger, deal with the recipe, since it is just as tempting unadvertised.
  - id: influencers
    side: for
    answer_only: true
    label: influencers and games
    claim: Junk food marketing is hidden in the videos and games that children love.
    paraphrases:
      - YouTubers flog energy drinks to kids.
      - They can't even tell that it's an ad.
      - Brands build whole worlds inside Roblox.
    rebuttals:
      - text: Disguised advertising already breaks the rules, and it thrives because it is hard to catch. Close the open, regulated channels, and the whole budget goes there.
  - id: nanny-state
    side: against
    answer_only: true
    label: the nanny state
    claim: Adults can see an advert and decide for themselves what to eat.
    paraphrases:
      - This is the nanny state gone mad.
      - Nobody forces you to buy a Big Mac.
      - It's about willpower and personal responsibility.
    rebuttals:
      - text: You would still decide, and every burger would still be on sale. All that goes is a company's paid effort to wear down the decision that you had already made.
  - id: educate
    side: against
    answer_only: true
    label: teaching instead of banning
    claim: Teaching people about food would work better than hiding adverts.
    paraphrases:
      - Put cooking lessons in every school.
      - Use clear labels and let people choose.
      - Kids need media literacy and not censorship.
    rebuttals:
      - text: We have taught healthy eating for decades, and children can recite it. An advert works on appetite and not on knowledge, so the lesson stands a chance only when the adverts stop.
  - id: tax-instead
    side: against
    answer_only: true
    label: a sugar tax instead
    claim: Changing food prices would do more than banning adverts.
    paraphrases:
      - Just bring in a sugar tax.
      - Subsidise fruit and veg instead.
      - People buy junk because it's cheap and not because of ads.
    rebuttals:
      - text: Price matters, and I would act on it too. But it makes little sense to tax a drink while its maker spends millions urging people to pay up, and a ban costs a poor family nothing.
  - id: exercise
    side: against
    answer_only: true
    label: too little exercise
    claim: Inactivity causes obesity more than advertising does.
    paraphrases:
      - Kids sit on screens all day.
      - Spend the effort on PE and playing fields.
      - You can eat what you want if you burn it off.
    rebuttals:
      - text: It takes an hour of running to burn off a meal that is eaten in five minutes. Exercise is good for us, but the food industry talks about it so that we will not talk about food.
  - id: quebec
    side: against
    answer_only: true
    label: bans that changed little
    claim: Obesity kept rising in places that restricted food adverts.
    paraphrases:
      - Britain banned them on children's TV and kids got fatter.
      - Chile's obesity rate hasn't come down.
      - Quebec and Sweden still have overweight children.
    rebuttals:
      - text: Those rules covered children's advertising, and the money moved to family shows and phones. Where the restriction was real, people bought less of the food, and weight takes years to follow.
  - id: not-tobacco
    side: against
    answer_only: true
    label: food is not tobacco
    claim: Junk food is harmless in moderation, unlike tobacco.
    paraphrases:
      - One burger won't kill you.
      - There's no such thing as second-hand chocolate.
      - Everyone has to eat and nobody has to smoke.
    rebuttals:
      - text: No advertiser is paying for moderation, since the profit comes from people who buy every day. Poor diet now stands beside smoking as a cause of early death.
  - id: slippery
    side: against
    answer_only: true
    label: what gets banned next
    claim: Banning food adverts would lead to bans on advertising anything unhealthy.
    paraphrases:
      - What's next, cars and video games?
      - Where does it end?
      - Soon they'll ban Christmas adverts for mince pies.
    rebuttals:
      - text: Tobacco adverts went decades ago, and advertising has flourished since. Each case must be argued on its own harm, and few products harm as many children as this one.
  - id: ad-jobs
    side: against
    answer_only: true
    label: jobs in food and advertising
    claim: An advertising ban would cost jobs in restaurants and agencies.
    paraphrases:
      - Fast food employs millions of young people.
      - My local pizza place needs its flyers.
      - It would hurt the economy.
    rebuttals:
      - text: People will eat just as many meals, and somebody will be paid to cook and advertise them. A restaurant can still promote any dish that meets the standard.
  - id: children-only
    side: against
    answer_only: true
    label: protecting children only
    claim: Limits on adverts aimed at children would be enough.
    paraphrases:
      - Just keep them off kids' channels.
      - A watershed is more proportionate than a total ban.
      - Use age filters online and leave adults alone.
    rebuttals:
      - text: Children watch the football, pass the same bus stops and lie about their age online. Rules for children's slots have been tried, and the adverts simply moved to where the children also are.
  - id: forbidden-fruit
    side: against
    answer_only: true
    label: forbidden fruit
    claim: Banning the adverts would make junk food more tempting.
    paraphrases:
      - Teenagers want whatever is forbidden.
      - You'll just make it cool.
      - Sheltered kids binge as soon as they leave home.
    rebuttals:
      - text: Nothing is forbidden, since the crisps are still in every corner shop. If silence made a product more tempting, its makers would have stopped advertising long ago.
  - id: information
    side: against
    answer_only: true
    label: news of offers
    claim: Food adverts give people useful information about prices and products.
    paraphrases:
      - Families on a budget need to hear about deals.
      - How would I know there's a new low-sugar version?
      - Ads just tell you what's available.
    rebuttals:
      - text: A slow-motion shot of melting cheese informs nobody. Prices will still be on the menu and the shelf, and anything that is really healthy can still be advertised.
  - id: everywhere-anyway
    side: against
    answer_only: true
    label: temptation everywhere
    claim: People would crave junk food without any adverts.
    paraphrases:
      - Everyone already knows what McDonald's is.
      - You still walk past the chip shop and smell it.
      - It tastes good and that's why we eat it.
    rebuttals:
      - text: The most famous brands spend the most on advertising, because knowing about a food is different from wanting it right now. The taste is inborn, but the reminder every few minutes is bought.
