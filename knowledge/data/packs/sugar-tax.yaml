format: 1
id: sugar-tax
motion: We should introduce a sugar tax
topic_side: for
same:
  - We should tax sugar
  - We should tax sugary drinks
  - We should tax soft drinks
  - We should tax fizzy drinks
  - We should tax soda
  - We should tax sugary food and drinks
  - We should tax sugar-sweetened beverages
  - We should introduce a soda tax
  - We should introduce a tax on sugar
  - We should introduce a tax on sugary drinks
  - We should introduce a sugary drinks tax
  - We should introduce a sugar levy
  - We should impose a sugar tax
  - We should implement a sugar tax
  - We should keep the sugar tax
  - Sugary drinks should be taxed
  - There should be a sugar tax
  - We support a sugar tax
  - We support a soda tax
  - A sugar tax is a good idea
opposite:
  - We should abolish the sugar tax
  - We should scrap the sugar tax
  - We should repeal the soda tax
  - We should not tax sugar
  - We should not tax sugary drinks
  - We oppose a sugar tax
  - We regret the sugar tax
  - Sugar taxes do more harm than good
author: model-written
points:
  - id: obesity
    side: for
    label: obesity and diabetes
    claim: Making sugar dearer cuts how much people consume, and so prevents disease.
    principle: public-health/first
    paraphrases:
      - A sugar tax would help tackle the obesity crisis.
      - If fizzy drinks cost more, people will buy fewer of them.
      - Less soda means less diabetes and heart disease.
      - Taxing cigarettes cut smoking, and the same will work for sweet drinks.
    paths:
      - chain: a sugar tax | - curbs | excess sugar consumption | + contributes to | diabetes
        because: shoppers switch to water or diet drinks when the price rises
        starts: motion
        ends: bad
      - chain: a sugar tax | - cuts | liquid calories | + drive | obesity
        because: people give up a dearer drink without feeling any hungrier
        starts: motion
        ends: bad
    impact: Diabetes can take a person's sight, kidneys and feet. Every case put off means years of ordinary life kept.
    example: After Mexico taxed sugary drinks, purchases of them fell.
    rebuttals:
      - kind: shrink
        text: A few pence on a can puts off the occasional buyer, who was never at risk. The person who drinks a large bottle a day grumbles and pays.
      - kind: deny
        text: Selling less sugar is not the same as making people well. Weight depends on the whole diet and on exercise, and obesity has stayed high in countries that tax sweet drinks.
    defence: The heaviest drinkers face the biggest bill, so they have the most reason to switch. Even a small daily cut in sugar adds up over a lifetime.
    question: If price does not change how much cola people buy, why do supermarkets keep putting it on offer?
  - id: reformulation
    side: for
    label: changing the recipes
    claim: A sugar tax pushes manufacturers to take sugar out of their recipes.
    paraphrases:
      - Companies will reformulate their products to avoid the levy.
      - Brands make their drinks less sweet so that they stay cheap.
      - It gives the food industry a reason to offer healthier options.
      - You can buy the same can as always and get less sugar in it.
    paths:
      - chain: a sugar tax | + encourages | healthy recipes | + improve | public health
        because: no brand wants to cost more than the rival beside it
        starts: motion
        ends: good
      - chain: a sugar tax | + spurs | new low-sugar drinks | + widen | consumer choice
        because: a product below the threshold escapes the charge altogether
        starts: motion
        ends: good
    impact: A new recipe reaches the shopper who never reads a label. It takes no willpower, and it works with every can.
    example: When Britain announced its levy on soft drinks, many makers cut the sugar before it even came into force.
    rebuttals:
      - kind: shrink
        text: Makers change the recipes of their lesser brands and leave the best-selling colas alone. The drinks that heavy users love stay as sugary as ever.
      - kind: turn
        text: Manufacturers replace the sugar with artificial sweeteners. People keep their craving for sweetness, and now think that they can drink as much as they like.
    defence: A brand that keeps its sugar has to charge more than the sugar-free can next to it. Either the recipe changes or the customer has a reason to.
    question: What else would make a drinks company take out the ingredient that sells its product?
  - id: health-costs
    side: for
    label: the bill for treatment
    claim: The price of sugar should cover the medical costs that it imposes on everyone.
    principle: price-interference/first
    paraphrases:
      - Taxpayers pick up the tab for obesity.
      - Diet-related illness is a huge burden on the health service.
      - Soda companies keep the profits while hospitals deal with the damage.
      - Sugar is a negative externality, just like tobacco and alcohol.
    paths:
      - chain: a sugar tax | + recovers | money for hospitals | + supports | patient care
        because: each sweet drink pays towards the illness it helps to cause
        starts: motion
        ends: good
      - chain: a sugar tax | - reduces | diabetes complications | + lengthen | hospital waiting lists
        because: people buy less once the price includes the damage
        starts: motion
        ends: bad
    impact: Someone already pays for the insulin and the dialysis. Without a charge on sugar, it is every taxpayer and every patient further down the waiting list.
    rebuttals:
      - kind: deny
        text: Most people who buy a sweet drink never cost a hospital anything because of it. You would charge the marathon runner for an illness that she will not get.
      - kind: outweigh
        text: We share medical costs precisely so that nobody is billed for the way they live. That promise is worth more than anything you could claw back on lemonade.
    defence: The runner with her weekly can pays almost nothing. The charge grows with the amount of sugar, and so does the risk.
    question: Why should someone who drinks tap water pay for the damage that a cola company profits from?
  - id: children
    side: for
    label: children's teeth and habits
    claim: A sugar tax protects children, who cannot judge what sugar does to them.
    paraphrases:
      - Kids are having rotten teeth pulled out because of fizzy drinks.
      - We have to do something about childhood obesity.
      - Young people get hooked on sweet stuff and carry the habit for life.
      - Teenagers with only pocket money will skip the soda if it costs more.
    paths:
      - chain: a sugar tax | - discourages | sugary drinks in childhood | + cause | tooth decay
        because: a small price rise matters to someone spending pocket money
        starts: motion
        ends: bad
      - chain: a sugar tax | - curbs | childhood obesity | + leads to | lifelong illness
        because: parents stop putting the big bottle in the weekly shop
        starts: motion
        ends: bad
    impact: A child who loses an adult tooth never grows another, and a taste for sweetness learned at school can last for life.
    rebuttals:
      - kind: shrink
        text: Most of a young child's sugar is bought by adults, and much of it comes in cereal, juice and treats at home. A dearer can barely touches that.
      - kind: deny
        text: Protecting children does not need a tax on every adult. Take sweet drinks out of schools and stop the adverts aimed at the young.
    defence: School rules end at the gate, and the corner shop is just beyond it. The price of a sweet drink follows a child there, and follows the parents round the supermarket.
    question: In what sense has a child of eight chosen the risk of losing her teeth?
  - id: revenue
    side: for
    label: what the tax funds
    claim: The money from a sugar tax can pay for healthy food and sport.
    paraphrases:
      - The revenue could go to school meals and playing fields.
      - We can use the proceeds to subsidise fruit and vegetables.
      - Taxing soda raises funds for health programmes.
      - What is collected on sweet drinks can be put back into poor neighbourhoods.
    paths:
      - chain: a sugar tax | + funds | school breakfasts | - reduce | child hunger
        because: every sweet drink that is still sold brings in money
        starts: motion
        ends: bad
      - chain: a sugar tax | + pays for | school sport | + improves | children's fitness
        because: the takings can be set aside for coaches and playing fields
        starts: motion
        ends: good
    impact: The children who gain are the ones whose parents cannot pay for fresh fruit or a sports club.
    example: Philadelphia has used its tax on sweetened drinks to pay for nursery places.
    rebuttals:
      - kind: deny
        text: Nothing ties sugar tax money to sport or healthy food for long. After the launch it slips into the general budget like any other tax.
      - kind: turn
        text: Fund children's meals from sugar, and those meals depend on people staying unhealthy. The better your tax works, the more of them you must cancel.
    defence: If the takings fall because people have given up sugar, I will gladly find the money elsewhere. Until then, every can sold helps to feed a child.
    question: Would you rather raise the money for school breakfasts from wages or from cola?
  - id: advice-fails
    side: for
    label: the limits of advice
    claim: Health advice cannot compete with cheap, heavily advertised sugar unless prices change.
    principle: coercion/first
    paraphrases:
      - Education campaigns have been tried for years and people still drink soda.
      - Big food spends a fortune getting us addicted to sweet things.
      - Voluntary pledges by the drinks industry have gone nowhere.
      - Nobody reads nutrition labels, but everyone notices the price tag.
    paths:
      - chain: a sugar tax | - counters | soft drink marketing | + encourages | unhealthy diets
        because: the price warns the shopper at the very moment of choosing
        starts: motion
        ends: bad
      - chain: a sugar tax | - undercuts | bulk-buy offers | + encourage | overconsumption
        because: a charge on every litre makes giant bottles less of a bargain
        starts: motion
        ends: bad
    impact: Leaflets about diet mostly reach people who already eat well. Rely on them, and those at most risk are left to the advertisers.
    rebuttals:
      - kind: deny
        text: Advice about sugar does get through. Shoppers were moving to bottled water and diet drinks well before the recent taxes arrived.
      - kind: shrink
        text: If advertising is what makes sugar so hard to resist, a small price rise will not beat it. The posters stay up and the special offers swallow the difference.
    defence: The health-conscious gave up sweet drinks long ago, and the warnings have little left to do. Everyone else still looks at the price.
    question: How many more years of healthy-eating posters do you want before we try something else?
  - id: health-gap
    side: for
    label: the health of the poor
    claim: Poorer families gain the most health from a sugar tax.
    principle: public-health/first
    paraphrases:
      - Diabetes is regressive too.
      - Deprived kids have the worst teeth and the most obesity.
      - Low income households cut back most so they benefit most.
    paths:
      - chain: a sugar tax | - narrows | the health gap | + causes | early deaths
        because: shoppers on tight budgets respond most to a change in price
        starts: motion
        ends: bad
    impact: The tax costs a family a little each week. Diabetes can cost the same family a wage, a foot or a parent.
    rebuttals:
      - kind: turn
        text: You are saying that the sugar tax works by pricing poor people out of a treat that the rich will keep. Those who go on buying are left poorer and no healthier.
      - kind: deny
        text: Poor health in poor areas comes from stress, housing and the cost of decent food. Dearer lemonade changes none of them.
    defence: Nobody has to pay it, because the sugar-free bottle is on the same shelf. Leaving things as they are is what really costs the poor.
    question: Which takes more from a poor family, a few pence on cola or a lifetime of diabetes?
  - id: signal
    side: for
    label: changing what is normal
    claim: A sugar tax changes what people regard as a normal everyday drink.
    principle: coercion/first
    paraphrases:
      - It sends a message like the tax on cigarettes did.
      - The publicity alone makes people think twice.
      - Kids will grow up seeing fizzy drinks as a treat.
    paths:
      - chain: a sugar tax | + raises | awareness of sugar | + encourages | healthy habits
        because: shoppers ask why one bottle costs more than its twin
        starts: motion
        ends: good
    impact: Tastes are learned. A generation that grows up without a daily sweet drink will not miss it, and will not hand the habit on.
    rebuttals:
      - kind: shrink
        text: Everybody already knows that sugar is bad for them. A few pence buried in the price tells them nothing, and is forgotten in a month.
      - kind: turn
        text: A tax on sugary drinks signals that whatever is untaxed is fine. Parents switch to juice and milkshakes with a clear conscience.
    defence: People knew that smoking was harmful long before it stopped being normal. It changed when governments acted as though they believed it.
    question: What does it tell a child when cola costs less than water?
  - id: workforce
    side: for
    label: a healthy workforce
    claim: Cutting sugar keeps people well enough to work.
    paraphrases:
      - Obesity costs the economy billions in sick days.
      - Diabetes forces people out of their jobs early.
      - A healthier population is more productive.
    paths:
      - chain: a sugar tax | - reduces | long-term sickness | - shrinks | the workforce
        because: fewer people develop diabetes in the middle of their working lives
        starts: motion
        ends: good
    impact: Someone who has to stop work at fifty loses their income, and often a relative gives up a job to care for them. Everyone else makes up the difference.
    rebuttals:
      - kind: shrink
        text: A sugar tax trims a few calories a day. That is far too little to show up in anybody's sick leave.
      - kind: outweigh
        text: Citizens are not livestock to be kept in working condition. By that reasoning the state could tax late nights and sofas.
    defence: A small change across a whole population moves many people back from the edge of diabetes. Few policies do that while raising money.
    question: Who pays when a preventable illness ends a career fifteen years early?
  - id: hooked
    side: for
    label: engineered cravings
    claim: Sugary products are designed to be craved, so a tax supports real choice.
    principle: coercion/first
    paraphrases:
      - Sugar is addictive.
      - Food companies engineer the bliss point to hook us.
      - Most people want to cut down and can't.
    paths:
      - chain: a sugar tax | - discourages | impulse buying | + feeds | sugar cravings
        because: a higher price gives the shopper a reason to pause
        starts: motion
        ends: bad
    impact: Most people already wish that they ate less sugar. The tax takes their side against an industry that studies how to defeat them.
    rebuttals:
      - kind: turn
        text: If sugar really is addictive, people will pay whatever it costs. You will simply be collecting money from those least able to stop.
      - kind: deny
        text: Enjoying something sweet is not an addiction. Millions have switched to diet drinks by themselves, which shows that they can choose.
    defence: It is a habit, and habits give way to small, repeated prompts. A price is one that arrives every time.
    question: Why may a company push me towards sugar while nobody may nudge me back?
  - id: regressive
    side: against
    label: the burden on poor families
    claim: A sugar tax takes the most from the families who have the least.
    paraphrases:
      - A soda tax is regressive.
      - Poor people spend more of their income on food and drink, so it hits them hardest.
      - The rich won't even notice the extra cost of a cola.
      - It makes groceries dearer when households are already struggling.
    paths:
      - chain: a sugar tax | + raises | grocery bills | - strain | family budgets
        because: shops pass the charge on to the person at the till
        starts: motion
        ends: good
      - chain: a sugar tax | - shrinks | food budgets | + pay for | fresh produce
        because: a family that keeps its one treat must save on something else
        starts: motion
        ends: good
    impact: A parent who counts every coin loses one of the few treats within reach. The banker's pudding in a restaurant costs the same as ever.
    rebuttals:
      - kind: turn
        text: Poorer families suffer the most diabetes and tooth decay, and they respond the most to price. They get the largest share of the health that a sugar tax buys.
      - kind: shrink
        text: No family has to pay a sugar tax on a single drink. The sugar-free version is on the same shelf, and water comes out of the tap.
    defence: Most poor households will go on buying what they like, and simply pay more for it. They get the same sugar and have less left for everything else.
    question: What does a poor family gain if it keeps buying the same drinks at a higher price?
  - id: nanny-state
    side: against
    label: choosing your own diet
    claim: What adults eat and drink is their own business.
    principle: public-health/second
    paraphrases:
      - Taxing sugar is the nanny state at its worst.
      - The government has no right to tell me what to put in my body.
      - Diet is a matter of personal responsibility.
      - I shouldn't be punished for enjoying a can of cola.
    paths:
      - chain: a sugar tax | + breeds | resentment | - undermines | health advice
        because: adults dislike being fined for what they put in their trolleys
        starts: motion
        ends: good
    impact: People may fairly trade a little health for a little pleasure. A state that fines them for lemonade is saying that it knows better than they do what their lives are for.
    rebuttals:
      - kind: shrink
        text: A sugar tax forbids nothing. Any adult who wants a cola can still walk in and buy one, for a few pence more.
      - kind: deny
        text: Diet stops being only your business when others share the cost of treating it. You may drink what you like, and pay what it really costs.
    defence: The whole purpose of a sugar tax is to make me drink something that I did not want. It cannot be both too small to press on my choice and large enough to change it.
    question: If the state may steer me away from sugar for my own good, why not from cheese and bacon too?
  - id: substitution
    side: against
    label: switching to other treats
    claim: People will dodge a sugar tax by getting the same calories elsewhere.
    paraphrases:
      - Shoppers will just swap to juice, milkshakes or crisps.
      - People will buy cheaper own-brand soda instead.
      - They will drive to the next town and stock up where there is no tax.
      - Someone with a sweet tooth will find other junk food, so nobody loses weight.
    paths:
      - chain: a sugar tax | + boosts | sales of untaxed treats | + sustain | unhealthy diets
        because: a craving does not vanish when one product costs more
        starts: motion
        ends: bad
      - chain: a sugar tax | + boosts | cheap own-brand drinks | + keep up | sugar consumption
        because: shoppers can cancel out the rise by dropping the famous label
        starts: motion
        ends: bad
    impact: Ministers get to announce that cola sales are down, while the patients in the diabetes clinic are no better off.
    example: When Philadelphia taxed sweetened drinks, sales rose in the shops just outside the city.
    rebuttals:
      - kind: deny
        text: Sweet drinks do not fill you up, so dropping them leaves no hunger to make good. A thirsty person swaps to another drink, and usually a sugar-free one.
      - kind: shrink
        text: Some shoppers will find their calories elsewhere, but only part of the sugar comes back. If milkshakes are a loophole, the tax can cover milkshakes.
    defence: People buy cola for the pleasure of it, and water does not replace that. Chase every other treat that does, and you end up taxing half the supermarket.
    question: What stops someone who skips the cola from picking up a chocolate bar?
  - id: jobs
    side: against
    label: shops and bottling jobs
    claim: A sugar tax costs jobs among growers, drinks makers and small shops.
    paraphrases:
      - Corner shops and cafes depend on selling soft drinks.
      - Bottling plants will lay off workers when sales drop.
      - It would hurt cane and beet farmers.
      - Small producers can't afford to reformulate and will go under.
    paths:
      - chain: a sugar tax | - squeezes | small shops | + provide | local jobs
        because: cold drinks bring in customers and carry a good margin
        starts: motion
        ends: good
      - chain: a sugar tax | - cuts | demand for sugar crops | + supports | farming communities
        because: drinks makers are among the biggest buyers of cane and beet
        starts: motion
        ends: good
    impact: A global brand can pay for a new recipe. The family lemonade maker and the newsagent have no such cushion.
    rebuttals:
      - kind: deny
        text: The same firms bottle the water and the diet drinks, and the same shops sell them. Customers take a different can, and the jobs stay where they are.
      - kind: outweigh
        text: We cannot keep people drinking sugar in order to keep a bottling line busy. Diabetes puts people out of work too, and often for good.
    defence: A beet farmer sells nothing to the makers of diet cola. And a customer who takes up tap water has no reason to step into the corner shop.
    question: If your tax cuts sugar sales as much as you hope, what happens to the people who grow it?
  - id: root-causes
    side: against
    label: the causes of obesity
    claim: Taxing one ingredient distracts from the real causes of poor health.
    paraphrases:
      - Obesity is about lack of exercise and the whole diet, not just sugar.
      - We should make healthy food cheaper instead.
      - Teach people to cook and label food clearly rather than taxing it.
      - In a food desert there is nothing fresh to buy, whatever soda costs.
    paths:
      - chain: a sugar tax | - displaces | serious food reform | + improves | public health
        because: ministers can claim to have tackled obesity without spending anything
        starts: motion
        ends: good
      - chain: a sugar tax | + reinforces | blame on individuals | - holds back | action on poverty
        because: a charge at the till treats illness as a shopping mistake
        starts: motion
        ends: good
    impact: A parent on double shifts still has no time to cook, no greengrocer nearby and nowhere safe for the children to play.
    rebuttals:
      - kind: turn
        text: Cookery lessons, parks and cheap vegetables all cost money. A sugar tax is the one measure against obesity that helps to pay for the others.
      - kind: deny
        text: Sugar is one of the real causes of poor health. Sweet drinks deliver a great deal of it with no nourishment, which makes them the obvious place to start.
    defence: A government has only so much appetite for fighting the food industry. Once it has its headline about sugar, the costly work on diet is quietly shelved.
    question: How does a dearer cola put a vegetable on anyone's plate?
  - id: sweeteners
    side: against
    label: artificial sweeteners
    claim: A sugar tax pushes people towards artificial sweeteners that carry their own risks.
    paraphrases:
      - Companies will just replace the sugar with aspartame.
      - Diet drinks aren't healthy either.
      - We don't know what all those chemical substitutes do in the long term.
      - They will ruin the taste by filling everything with fake sugar.
    paths:
      - chain: a sugar tax | + promotes | artificially sweetened drinks | + contribute to | tooth erosion
        because: makers escape the charge by swapping one ingredient for another
        starts: motion
        ends: bad
      - chain: a sugar tax | + encourages | reliance on sweeteners | + sustains | cravings for sweet food
        because: makers keep the same taste while dodging the charge
        starts: motion
        ends: bad
    impact: Parents are told that the diet can is the healthy one, so children drink it freely. It is still acidic, and it still teaches them to expect sweetness.
    rebuttals:
      - kind: deny
        text: Sweeteners are among the most closely tested things in our food. Regulators keep reviewing them, and keep finding them safe in the amounts that people drink.
      - kind: outweigh
        text: The doubts about sweeteners are small and unsettled, while the harm from too much sugar is large and certain. I will take that trade.
    defence: A sweetener can be safe to swallow and still be a poor daily habit. The goal was a better diet, and the tax delivers another can of flavoured acid.
    question: Would you be happy for a child to drink diet cola every day?
  - id: slope
    side: against
    label: the next thing taxed
    claim: A sugar tax opens the door to taxing every other pleasure.
    principle: public-health/second
    paraphrases:
      - What's next, salt, cheese and red meat?
      - It's a slippery slope.
      - Campaigners will be back for more as soon as it fails.
    paths:
      - chain: a sugar tax | + invites | further lifestyle taxes | - erode | personal freedom
        because: the same argument applies to butter and bacon and salt
        starts: motion
        ends: good
    impact: If the tax seems to work it will be extended, and if it fails it will be raised. No result ever gets it removed.
    rebuttals:
      - kind: deny
        text: Sugary drinks are a special case, with no nourishment and an easy substitute. Nobody can say that of cheese or meat.
      - kind: shrink
        text: Any further food tax would have to win its own vote. We have taxed alcohol for centuries without ending up with a tax on butter.
    defence: We were told that tobacco was the special case, and now it is your precedent. Sugar will be the precedent for the next one.
    question: Which unhealthy food would you promise never to tax?
  - id: border
    side: against
    label: shopping across the border
    claim: A sugar tax sends shoppers and traders to untaxed suppliers.
    paraphrases:
      - Danes just drove to Germany for their cola.
      - In Philadelphia people shopped outside the city.
      - You'll get cheap imported cans sold under the counter.
    paths:
      - chain: a sugar tax | + encourages | cross-border shopping | - hurts | local retailers
        because: a boot full of untaxed drinks pays for the journey
        starts: motion
        ends: good
    impact: The sugar still gets drunk, now bought in bulk. The local shop loses the rest of the weekly basket as well.
    example: Denmark scrapped its soft drinks tax, citing trade lost across the German border.
    rebuttals:
      - kind: shrink
        text: Crossing a border is easy when the tax covers one city. Under a national tax, hardly anyone will travel abroad for lemonade.
      - kind: deny
        text: Even after counting the shopping done next door, places with a sugar tax buy less. Drinks are too heavy and cheap to be worth smuggling.
    defence: Wholesalers will make the trip even if families do not. The higher you set the tax to make it work, the better that trade pays.
    question: How much of your fall in sales is just sales that moved somewhere else?
  - id: arbitrary
    side: against
    label: arbitrary lines
    claim: A sugar tax draws arbitrary lines between equally sugary products.
    paraphrases:
      - Cola is taxed but a frappuccino isn't.
      - Orange juice has just as much sugar.
      - It'll be a bureaucratic mess like the Jaffa Cake case.
    paths:
      - chain: a sugar tax | + creates | complicated tax rules | - burden | small producers
        because: officials must rule on every juice and yoghurt and sauce
        starts: motion
        ends: good
    impact: The builder's can is taxed and the banker's caramel latte is not. The line follows taste and lobbying more than health.
    rebuttals:
      - kind: deny
        text: The tax can be set by grams of added sugar and collected from a few manufacturers. That figure is already in every recipe.
      - kind: shrink
        text: Every tax has edges, and gaps can be closed later. Missing the latte is no reason to spare the largest source of sugar in teenagers' diets.
    defence: The body cannot tell added sugar from the sugar in apple juice. Makers will sweeten with fruit concentrate and step over your line.
    question: Why is sugar harmful in a can of cola and harmless in a smoothie?
  - id: cash-grab
    side: against
    label: a tax for revenue
    claim: Governments come to rely on a sugar tax for money and not for health.
    paraphrases:
      - It's just a cash grab.
      - The revenue never goes where they promised.
      - If it works it raises nothing and if it raises money it hasn't worked.
    paths:
      - chain: a sugar tax | + creates | unreliable revenue | - endangers | school programmes
        because: the takings fall whenever people do what the tax intends
        starts: motion
        ends: good
    impact: A breakfast club funded this way needs children to keep drinking cola. More often the money just vanishes into the general budget.
    rebuttals:
      - kind: turn
        text: A sugar tax that raises little has succeeded, because the sugar has gone. If it raises a lot we can spend it on health, so either result is good.
      - kind: deny
        text: The proceeds can be tied by law to children's health and published each year. Tobacco duty has not stopped governments from fighting smoking.
    defence: You cannot promise both benefits in full, and the next budget can untie any pledge. The charge is the only part that is sure to last.
    question: What happens to your school programmes when the sugar money runs out?
  - id: uk-levy
    side: for
    answer_only: true
    label: Britain's drinks levy
    claim: Britain's levy took a great deal of sugar out of soft drinks.
    paraphrases:
      - The UK sugar tax worked.
      - Fanta and Ribena changed their recipes before it even started.
      - Sugar from drinks fell and sales didn't.
    rebuttals:
      - text: Sugar in British drinks fell, and obesity went on rising. The levy was sold as a way to make people healthier, and changing the recipe of one product has not done that.
  - id: mexico
    side: for
    answer_only: true
    label: the Mexican tax
    claim: Sugary drink sales fell in the places that taxed them.
    paraphrases:
      - Mexico saw purchases drop.
      - It worked in Berkeley and Philadelphia.
      - Dozens of countries do it and the WHO recommends it.
    rebuttals:
      - text: The fall in Mexico came to a few calories a person each day, about one bite of food. Counting bottles is easy, but Mexicans have not become any slimmer.
  - id: like-tobacco
    side: for
    answer_only: true
    label: the comparison with tobacco
    claim: We tax tobacco and alcohol, and sugar should be treated in the same way.
    paraphrases:
      - Cigarette taxes slashed smoking.
      - Sugar is the new tobacco.
      - Sin taxes are nothing new.
    rebuttals:
      - text: Every cigarette does harm, including to bystanders, while sugar in moderation harms nobody. And tobacco duty multiplies the price several times over, which you would never dare to do to food.
  - id: not-a-ban
    side: for
    answer_only: true
    label: a nudge and not a ban
    claim: A sugar tax leaves everyone free to buy what they like.
    paraphrases:
      - Nobody is banning Coke.
      - It's only a few pence.
      - It's a gentle nudge and you still get to choose.
    rebuttals:
      - text: If the tax is too small to restrict anyone, it is too small to work. If it does work, it does so by putting a choice beyond the people with least money.
  - id: subsidise-veg
    side: for
    answer_only: true
    label: cheaper healthy food
    claim: The proceeds can make healthy food cheaper for poor families.
    paraphrases:
      - Use it to subsidise fruit and veg.
      - We'd ring-fence every penny.
      - Give it back as vouchers so it isn't regressive.
    rebuttals:
      - text: If cheap vegetables are worth funding, fund them from taxes that the rich pay. You are taking money from poor shoppers and promising to return some of it with conditions.
  - id: not-essential
    side: for
    answer_only: true
    label: an avoidable tax
    claim: Nobody needs sugary drinks, so anyone can avoid the tax.
    paraphrases:
      - Tap water is free.
      - Just buy the diet version.
      - It's empty calories and not a necessity.
    rebuttals:
      - text: Nobody needs wine or cake either, and a life is more than necessities. For someone with very little, a sweet drink is one of the few pleasures within reach.
  - id: tax-makers
    side: for
    answer_only: true
    label: taxing the manufacturers
    claim: The tax would fall on manufacturers and not on shoppers.
    paraphrases:
      - Make Coca-Cola pay.
      - Big Sugar profits from making us ill.
      - It's a tiered levy on the companies.
    rebuttals:
      - text: A company collects a tax and its customers pay it. The charge turns up in a higher price or a smaller bottle, often across the sugar-free range too.
  - id: crisis
    side: for
    answer_only: true
    label: the scale of obesity
    claim: The obesity crisis is too serious for the government to do nothing.
    paraphrases:
      - Most adults are overweight now.
      - Diabetes is bankrupting the NHS.
      - Children are having rotten teeth pulled in hospital.
    rebuttals:
      - text: A serious problem does not make a feeble remedy work. Sugary drinks are a small part of what we consume, and their sales were falling for years while obesity rose.
  - id: one-tool
    side: for
    answer_only: true
    label: one tool among many
    claim: A sugar tax is one useful part of a wider health strategy.
    paraphrases:
      - It's not a silver bullet.
      - We can do education and labelling as well.
      - Obesity takes years to shift so give it time.
    rebuttals:
      - text: That makes the tax impossible to judge, since any success is claimed and any failure is excused. The cost to families is certain from the first day, so it should have to prove its own worth.
  - id: scare-stories
    side: for
    answer_only: true
    label: industry scare stories
    claim: Warnings of job losses from a sugar tax are industry scaremongering.
    paraphrases:
      - The drinks firms are doing fine.
      - People just spend the money on other drinks.
      - Big Soda funds those studies.
    rebuttals:
      - text: Global brands can switch to their diet lines. A cane grower or a small maker with one traditional recipe cannot, and they are the ones who go under.
  - id: sweeteners-safe
    side: for
    answer_only: true
    label: the safety of sweeteners
    claim: Sweeteners are far safer than the sugar that they replace.
    paraphrases:
      - Aspartame is one of the most tested additives ever.
      - You'd need a dozen cans a day to reach the limit.
      - Diet drinks don't rot teeth or spike blood sugar.
    rebuttals:
      - text: The World Health Organization advises against relying on sweeteners to control weight. They keep the taste for sweetness alive, and the acid in diet drinks still wears teeth away.
  - id: pledges-failed
    side: for
    answer_only: true
    label: failed voluntary deals
    claim: Voluntary deals with the food industry have failed.
    paraphrases:
      - We asked nicely and they missed every target.
      - Self-regulation doesn't work.
      - Only the taxed products really lost their sugar.
    rebuttals:
      - text: Britain cut the salt in its food with agreed targets and no tax. Where firms will not move, you can set a limit on the recipe without charging the customer anything.
  - id: educate
    side: against
    answer_only: true
    label: education instead
    claim: Education would improve diets better than a tax.
    paraphrases:
      - Teach kids to cook and read labels.
      - Run awareness campaigns.
      - Inform people and let them decide.
    rebuttals:
      - text: We have had decades of healthy eating campaigns, and waistlines grew through all of them. Advice reaches those who are already listening, while a tax changes the recipe for everyone.
  - id: labels
    side: against
    answer_only: true
    label: labels and advertising rules
    claim: Warning labels and advertising limits would work without raising prices.
    paraphrases:
      - Put black warning signs on like Chile.
      - Ban junk food ads aimed at kids.
      - Get vending machines out of schools.
    rebuttals:
      - text: I would take those too, and Chile has a drinks tax alongside its labels. A warning helps the shopper who stops to read it, but price reaches all of them and raises money as well.
  - id: carrots
    side: against
    answer_only: true
    label: subsidies instead
    claim: Healthy food should be made cheaper in place of making sugar dearer.
    paraphrases:
      - Subsidise fruit and vegetables.
      - Use the carrot and not the stick.
      - Some areas have no fresh food shop at all.
    rebuttals:
      - text: Cheaper apples do not stop anyone from buying cola, and people tend to take both. A subsidy also needs paying for, and a sugar tax is the obvious source.
  - id: still-fat
    side: against
    answer_only: true
    label: obesity still rising
    claim: Obesity has kept rising in countries with a sugar tax.
    paraphrases:
      - Mexico is as overweight as ever.
      - Britain's levy didn't make anyone thinner.
      - Show me one place where it cut obesity.
    rebuttals:
      - text: Obesity built up over decades, and the test is whether it would have been worse without the tax. Britain has already seen less sugar drunk and fewer children in hospital for rotten teeth.
  - id: pay-anyway
    side: against
    answer_only: true
    label: paying up regardless
    claim: People will keep buying sugary drinks whatever the tax.
    paraphrases:
      - Demand is inelastic.
      - Ten pence won't stop a Coke addict.
      - The heaviest users are the least likely to change.
    rebuttals:
      - text: Sales of sugary drinks have fallen almost everywhere that the price went up. And when makers cut the sugar to escape the tax, even the most loyal customer drinks less of it.
  - id: exercise
    side: against
    answer_only: true
    label: exercise and responsibility
    claim: Weight is a matter of exercise and personal responsibility.
    paraphrases:
      - Kids need to get off their screens.
      - It's up to parents to say no.
      - Build playing fields and gyms instead.
    rebuttals:
      - text: It takes a long walk to burn off one can, so few people can outrun their diet. Willpower did not collapse in one generation, but sugar did become cheap and ever-present.
  - id: moderate
    side: against
    answer_only: true
    label: punishing moderate users
    claim: A sugar tax punishes healthy people who enjoy sugar in moderation.
    paraphrases:
      - I'm fit so why should I pay?
      - Athletes need energy drinks.
      - One can a week hurts nobody.
    rebuttals:
      - text: Someone who has one can a week pays a few pence a week, since the tax follows the amount. They already pay far more than that towards treating other people's diabetes.
  - id: diabetics
    side: against
    answer_only: true
    label: people who need sugar
    claim: Some people need sugary drinks for medical reasons.
    paraphrases:
      - Type one diabetics use Lucozade for hypos.
      - People with PKU can't have aspartame.
      - You'd be taxing their medicine.
    rebuttals:
      - text: Glucose tablets and fruit juice treat low blood sugar and would not be taxed, and medical supplies can be exempt. A small, known need is no reason to keep sugar cheap for everyone.
  - id: denmark
    side: against
    answer_only: true
    label: taxes that were repealed
    claim: Food taxes are so unpopular that they get repealed.
    paraphrases:
      - Denmark dropped its fat tax after a year.
      - Chicago's soda tax lasted a couple of months.
      - Voters hate it in a cost of living crisis.
    rebuttals:
      - text: Denmark taxed staples such as butter, and Chicago's tax hit diet drinks too. Taxes aimed squarely at sugar have lasted, and Britain's has stayed popular under both main parties.
  - id: cost-less
    side: against
    answer_only: true
    label: lifetime health costs
    claim: People with unhealthy diets do not really cost the taxpayer more.
    paraphrases:
      - They die earlier and save on pensions.
      - They already pay VAT and income tax.
      - By that logic we should tax skiing and rugby.
    rebuttals:
      - text: Diabetes means decades of drugs, dialysis and lost work, and it is among the largest bills that a health service faces. And early death is the harm that I am trying to prevent, not a saving.
  - id: ruined-recipes
    side: against
    answer_only: true
    label: spoiled recipes
    claim: A sugar tax ruins drinks that people love.
    paraphrases:
      - Irn-Bru has never tasted the same.
      - Everything is full of sweetener now.
      - Companies just shrink the bottle and charge more.
    rebuttals:
      - text: People went on buying those drinks after the recipes changed, and tastes soon adjust. Any firm may keep the original and pay the tax, as Coca-Cola did.
  - id: farm-subsidies
    side: against
    answer_only: true
    label: subsidised sugar
    claim: Governments should stop subsidising sugar before they tax it.
    paraphrases:
      - We pay farmers to grow corn syrup and beet.
      - It's absurd to fund it and then tax it.
      - Fix farm policy first.
    rebuttals:
      - text: I would happily end those subsidies, but the sugar in a can costs so little that the price would barely move. A tax on the finished drink is what the maker and the shopper notice.
