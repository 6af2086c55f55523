format: 1
id: fast-food
motion: We should ban fast food
topic_side: against
same: [We should ban fast food restaurants, We should ban fast food chains, We should close all fast food outlets, We should ban the sale of fast food, We should outlaw fast food, Fast food should be illegal, Fast food does more harm than good, We oppose fast food, We regret the rise of fast food, Fast food is bad for society]
opposite: [We should keep fast food legal, We should allow fast food, We support fast food, Fast food does more good than harm]
author: model-written
points:
  - id: disease
    side: for
    label: diet and disease
    claim: Fast food drives obesity, diabetes and heart disease.
    principle: public-health/first
    paraphrases:
      - Burgers and fries are making us fat.
      - It is full of salt, sugar and grease.
      - People would live longer without takeaways.
      - Our hospitals are paying for all this unhealthy eating.
    paths:
      - chain: fast food | + promotes | obesity | + causes | chronic illness
        because: one quick meal can hold much of a day's calories
        starts: topic
        ends: bad
    impact: Diabetes can take a person's sight and feet, and treating it ties up hospitals for decades.
    rebuttals:
      - kind: deny
        text: Obesity comes from a whole diet, and most calories are bought in supermarkets. Close the burger bar and people heat up a frozen pizza.
      - kind: shrink
        text: An occasional fast food meal does a healthy person no harm. The illness comes from heavy use, and a ban hits everyone who eats it sensibly.
    defence: People eat what is easiest, and at home nobody offers to add fries and a large cola. Take away the easiest way to overeat and they will do it less.
    question: How do we bring obesity down while the most fattening meal is also the easiest to get?
  - id: engineered
    side: for
    label: engineered cravings
    claim: Fast food is designed to override people's self-control.
    principle: freedom-of-choice/second
    paraphrases:
      - This stuff is addictive.
      - Chains tune their recipes to keep you coming back.
      - It is not a free choice when you are hooked on fat and sugar.
      - Meal deals and supersizing trick us into eating more.
    paths:
      - chain: fast food | + triggers | cravings | - weaken | self-control
        because: recipes are tested until people find it hard to stop eating
        starts: topic
        ends: good
    impact: People blame themselves for every failed diet, when they were up against a laboratory paid to defeat them.
    rebuttals:
      - kind: deny
        text: Making food tempting is what every cook tries to do. Most customers walk past fast food most days, so their self-control is plainly intact.
      - kind: shrink
        text: If the trouble is tricks like giant portions and free refills, regulate those. A plain burger is only bread and meat.
    defence: A home cook wants you satisfied, while a chain wants you back tomorrow. Its best customers are the ones who keep promising themselves to stop.
    question: Why do so many people keep buying meals that they are trying to give up?
  - id: children
    side: for
    label: children's eating habits
    claim: Fast food chains draw children into bad eating habits that last for life.
    principle: the-vulnerable/first
    paraphrases:
      - They lure kids in with toys and play areas.
      - Chicken shops cluster around the school gates.
      - Childhood obesity starts at the drive-through.
      - Youngsters raised on nuggets never learn to like vegetables.
    paths:
      - chain: fast food chains | + instil | bad eating habits | - damage | children's health
        because: toys and pocket-money prices win customers at an early age
        starts: topic
        ends: good
    impact: By the time those children can make an informed choice, their tastes and their weight are already hard to change.
    example: McDonald's has packed toys with its Happy Meals for decades.
    rebuttals:
      - kind: shrink
        text: To protect children, ban the toys and keep outlets away from schools. That needs no rule about what a grown woman has for lunch.
      - kind: deny
        text: Children's eating habits are formed at home and at school, where they have nearly all their meals. A weekend treat does not set a diet for life.
    defence: For many pupils it is a daily stop on the way home. Move the shop from the school gate and a delivery app brings it to the door.
    question: Why put a toy in the box, if not to win a customer too young to judge the food?
  - id: waste
    side: for
    label: waste and cheap beef
    claim: Fast food does serious damage to the environment.
    principle: environment/first
    paraphrases:
      - Wrappers and cups litter every roadside.
      - Forests are cleared to supply cheap burgers.
      - Every order comes in single-use packaging.
      - All that beef has a huge carbon footprint.
    paths:
      - chain: fast food | + generates | packaging waste | - pollutes | the environment
        because: every item is served in something made to be thrown away
        starts: topic
        ends: good
    impact: The meal lasts ten minutes. The plastic lid and the emissions from the cattle are left to people who never ordered it.
    rebuttals:
      - kind: deny
        text: The environmental cost lies mostly in the ingredients, wherever they are cooked. The same beef does the same damage in a steakhouse or at home.
      - kind: shrink
        text: Fast food waste can be cut with packaging rules. France made the chains use washable dishes for eating in, and they stayed open.
    defence: Speed and low prices depend on mass-produced meat and food that can be carried off in a bag. People eat more of both because the chains make it effortless.
    question: Who pays to clear up all the cups and cartons that leave a drive-through?
  - id: factory-farming
    side: for
    label: factory farming
    claim: Fast food depends on cruel factory farming.
    principle: animal-rights/first
    paraphrases:
      - Chickens are crammed into sheds to make cheap nuggets.
      - Animals suffer so that a burger can cost next to nothing.
      - The chains prop up industrial meat production.
      - Their suppliers breed birds that can barely walk.
    paths:
      - chain: fast food chains | + sustain | factory farming | + causes | animal suffering
        because: bargain menus need vast amounts of identical cheap meat
        starts: topic
        ends: bad
    impact: Behind each bucket of chicken are birds that lived a few crowded weeks and never went outdoors.
    rebuttals:
      - kind: deny
        text: The same factory farms supply supermarkets and ordinary restaurants. Closing fast food outlets changes who sells the chicken, and leaves the shed as it was.
      - kind: turn
        text: Big chains have a name to protect, so campaigners can push them into changing their farms. That is how cage-free eggs spread, and scattered small buyers offer no such lever.
    defence: A supermarket also sells lentils, while a fried chicken chain exists to sell cheap meat at every visit. Welfare pledges slip as soon as they threaten the price.
    question: Could a bucket of chicken be that cheap if the birds had decent lives?
  - id: local-food
    side: for
    label: crowding out fresh food
    claim: Fast food chains push fresh, local food out of neighbourhoods.
    principle: market-power/first
    paraphrases:
      - Family restaurants cannot compete with the big franchises.
      - In poor areas there is nothing to eat except takeaways.
      - Traditional cooking is dying out because of burger chains.
      - Healthier cafes would open if the chains were gone.
    paths:
      - chain: fast food chains | - drive out | local kitchens | + provide | fresh meals
        because: bulk buying and low wages let a franchise undercut any cook
        starts: topic
        ends: good
    impact: On a street with five fryers and no fresh food, residents have a choice of logos and no choice of diet.
    rebuttals:
      - kind: deny
        text: Fast food chains often open where other businesses have already left. Closing them gives you a shuttered shop, since nobody there has any more to spend.
      - kind: turn
        text: Much fast food is local food, from the chip shop to the kebab van. A ban would ruin those families first, while the chains trade on abroad.
    defence: People will still want lunch and still have the money they spent on it. That custom will go to whoever cooks a proper meal nearby.
    question: How can a cafe cooking from scratch match the prices of a global chain?
  - id: choice
    side: against
    label: choosing your own meals
    claim: Adults have the right to decide for themselves what to eat.
    principle: freedom-of-choice/first
    paraphrases:
      - The government should keep its hands off my dinner.
      - If I want a burger, that is my business.
      - Banning takeaways is the nanny state gone mad.
      - Your diet is your own responsibility.
    impact: Few things are more personal than what you put on your plate. A state that may overrule your lunch can overrule nearly anything for your own good.
    rebuttals:
      - kind: deny
        text: You would still decide what to eat, and could fry chips every night. Food law has always limited what businesses may sell us.
      - kind: outweigh
        text: Losing one kind of restaurant is a small loss of freedom. Losing your mobility to heart disease or diabetes is a far greater one.
    defence: Food law protects me from hidden dangers like contamination. Everybody knows what a cheeseburger is, and I am choosing it with my eyes open.
    question: Whom do I wrong by eating a burger?
  - id: affordable
    side: against
    label: cheap and quick meals
    claim: People short of money and time rely on fast food for a hot meal.
    principle: the-vulnerable/second
    paraphrases:
      - Poor families cannot afford proper restaurants.
      - Shift workers have no time to cook.
      - It is convenient and open when everything else is shut.
      - Not everyone has a kitchen.
    paths:
      - chain: fast food | + provides | affordable meals | - relieve | hunger
        because: simple menus and high turnover keep prices low at all hours
        starts: topic
        ends: bad
    impact: The banker keeps his steak and chips. The cleaner coming off a night shift loses the only hot food on her way home.
    rebuttals:
      - kind: deny
        text: Fast food is not the cheap way to eat. A family's order costs more than eggs, pasta or a supermarket meal that heats in minutes.
      - kind: turn
        text: Those who rely on fast food are the ones it makes ill. While it fills the market for quick meals, they will never be offered anything better.
    defence: Cooking is cheap only if you have a stove, a shop nearby and an hour to spare. Closing the takeaway gives nobody any of those.
    question: Where does a lorry driver get a hot meal at three in the morning?
  - id: jobs
    side: against
    label: entry-level jobs
    claim: Banning fast food would destroy a huge number of entry-level jobs.
    principle: jobs-and-growth/second
    paraphrases:
      - Lots of teenagers get their first job flipping burgers.
      - Franchise owners would go bankrupt.
      - Farmers and delivery drivers depend on these chains.
      - Closing the takeaways would hurt the economy.
    paths:
      - chain: fast food chains | + offer | entry-level jobs | - reduce | unemployment
        because: a kitchen built on simple routines can train anyone
        starts: topic
        ends: bad
    impact: These workers have few savings and often no qualifications, and they would all be looking for work in the same week.
    rebuttals:
      - kind: deny
        text: People will eat just as many lunches, so the jobs move to cafes and canteens. Cooking fresh food takes more hands than reheating it.
      - kind: shrink
        text: Fast food jobs are low paid and insecure, and the chains are already replacing them with screens. A phased ban gives staff time to move on.
    defence: A restaurant wants a trained cook, and a sandwich made at home employs nobody. Few others will hire a sixteen-year-old with no experience.
    question: Who takes on all those counter staff on the day the shutters come down?
  - id: moderation
    side: against
    label: an occasional treat
    claim: Fast food is a harmless pleasure when eaten in moderation.
    paraphrases:
      - One burger now and then never hurt anybody.
      - It is fine as part of a balanced diet.
      - Why punish everyone because some people overeat?
      - People love it and it tastes good.
    paths:
      - chain: fast food | + offers | affordable treats | + brighten | everyday life
        because: almost anyone can pay for chips with friends
        starts: topic
        ends: good
    impact: For many families it is the only meal out they ever have, and for teenagers the only warm place to sit together.
    rebuttals:
      - kind: deny
        text: Fast food is not sold for moderation. The apps, the upsizing and the loyalty points all exist to turn an occasional customer into a daily one.
      - kind: outweigh
        text: The moderate eater loses a treat that is easily replaced. The heavy eater stands to gain years of healthy life.
    defence: Cake, cheese and butter are all harmful in excess too. We normally ban a food when one serving is unsafe, and one serving of this is not.
    question: What harm does a monthly burger do to a healthy person?
  - id: definition
    side: against
    label: defining fast food
    claim: No workable law could separate fast food from other food.
    principle: enforceability/second
    paraphrases:
      - Does a sandwich shop or a sushi bar count?
      - A restaurant burger has just as many calories.
      - Chains would simply rebrand as diners.
      - People would buy the same junk frozen from the supermarket.
    paths:
      - chain: banning fast food | + requires | arbitrary rules | - harm | small businesses
        because: how quickly a dish is served says nothing about nutrition
        starts: motion
        ends: good
    impact: The chain with lawyers adds table service and carries on. The falafel stall gets shut.
    rebuttals:
      - kind: deny
        text: Planning law already treats takeaways as a class of their own. Add limits on calories and salt per meal, and the salad bar is safe while the fryer is not.
      - kind: shrink
        text: There will be borderline cafes, as there are borderline cases under any food law. Nobody is unsure about the big burger and chicken chains.
    defence: Define it by nutrition and you close half the fine restaurants. Define it by service and the same burger is legal once a waiter carries it.
    question: Is a burger still fast food when it comes on a plate in a pub?
  - id: reform
    side: against
    label: improving the menu
    claim: Fast food can be made healthier without being banned.
    principle: fixable/first
    paraphrases:
      - Put calories on the menu and let people decide.
      - Tax the worst items or limit portion sizes.
      - Chains already offer salads and fruit.
      - Teach nutrition instead of closing restaurants.
    paths:
      - chain: keeping fast food legal | + allows | nutrition standards | + improve | public health
        because: one change of recipe reaches every branch of a chain
        starts: opposite
        ends: good
    impact: People keep a quick, cheap meal and get less salt and fat in it, without having to change a habit.
    example: Denmark limited trans fats by law, and the burger chains there changed their frying oil.
    rebuttals:
      - kind: deny
        text: Chains have offered salads and calorie counts for years, and still make their money on fries and cola. The unhealthy part is what they are selling.
      - kind: shrink
        text: Trimming the salt in a fried meal leaves a fried meal. Each small reform takes years of lobbying battles while portions keep growing.
    defence: Optional salads are not regulation. When the law demanded an end to trans fats they went, and the same can be done for salt and portion size.
    question: Why close a kitchen when you could change its recipe?
