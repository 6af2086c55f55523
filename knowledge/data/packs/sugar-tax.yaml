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
    impact: Leaflets about diet mostly reach people who already eat well. Rely on them, and those at most risk are left to the advertisers.
    rebuttals:
      - kind: deny
        text: Advice about sugar does get through. Shoppers were moving to bottled water and diet drinks well before the recent taxes arrived.
      - kind: shrink
        text: If advertising is what makes sugar so hard to resist, a small price rise will not beat it. The posters stay up and the special offers swallow the difference.
    defence: The health-conscious gave up sweet drinks long ago, and the warnings have little left to do. Everyone else still looks at the price.
    question: How many more years of healthy-eating posters do you want before we try something else?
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
    impact: Parents are told that the diet can is the healthy one, so children drink it freely. It is still acidic, and it still teaches them to expect sweetness.
    rebuttals:
      - kind: deny
        text: Sweeteners are among the most closely tested things in our food. Regulators keep reviewing them, and keep finding them safe in the amounts that people drink.
      - kind: outweigh
        text: The doubts about sweeteners are small and unsettled, while the harm from too much sugar is large and certain. I will take that trade.
    defence: A sweetener can be safe to swallow and still be a poor daily habit. The goal was a better diet, and the tax delivers another can of flavoured acid.
    question: Would you be happy for a child to drink diet cola every day?
