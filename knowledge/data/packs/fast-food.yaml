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
      - chain: fast food | + raises | blood pressure | + causes | strokes
        because: salt is the cheapest way to make a meal tasty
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
      - chain: fast food | + encourages | overeating | + causes | obesity
        because: soft food is swallowed before the stomach can feel full
        starts: topic
        ends: bad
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
      - chain: fast food chains | - undermine | healthy school meals | + improve | children's health
        because: outlets open just outside the gates at lunchtime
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
      - chain: fast food | + drives | cattle ranching | + causes | deforestation
        because: cheap burgers need enormous quantities of beef
        starts: topic
        ends: bad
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
      - chain: fast food chains | + encourage | overuse of antibiotics | + breeds | drug-resistant infections
        because: cheap chicken comes from crowded sheds where disease spreads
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
      - chain: fast food chains | - squeeze out | local farmers | + sustain | rural communities
        because: every branch buys from the same few distant factories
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
  - id: health-bill
    side: for
    label: the bill for taxpayers
    claim: Everyone pays for the illness that fast food causes.
    principle: public-health/first
    paraphrases:
      - Obesity costs the NHS billions.
      - It's not a private choice when my taxes fund your bypass.
      - Hospitals are overwhelmed with diet-related disease.
    paths:
      - chain: fast food | + drives up | hospital costs | - squeeze | care for other patients
        because: diabetes needs treatment for the rest of a patient's life
        starts: topic
        ends: good
    impact: The chain keeps the profit on the meal and leaves the clinic with the bill. Someone who never ate there waits longer for an operation.
    rebuttals:
      - kind: outweigh
        text: We treat drinkers, rugby players and sunbathers without banning what they do. A health service exists to serve our lives, and has no right to run them.
      - kind: deny
        text: If fast food leaves a bill for the taxpayer, a tax on it would settle that. A ban raises nothing and costs money to police.
    defence: A tax collects money once the damage is done, and gives nobody back a foot or a kidney. I would sooner have fewer patients.
    question: Why should a nurse's taxes cover the damage done by a burger chain's profits?
  - id: targets-poor
    side: for
    label: targeting poor areas
    claim: Fast food chains concentrate their harm in the poorest neighbourhoods.
    principle: the-vulnerable/first
    paraphrases:
      - There's a chicken shop on every corner of the estate.
      - They prey on low income communities.
      - That's why the poor die younger than the rich.
    paths:
      - chain: fast food | + widens | health inequality | + leads to | early deaths
        because: outlets cluster where rents are low and choices are few
        starts: topic
        ends: bad
    impact: A child's postcode decides what is on sale on her walk home. Years later it decides how long she stays well.
    rebuttals:
      - kind: turn
        text: Fast food outlets open in poor areas when nobody else will. Close them and those streets have no hot food at all, while the rich keep their restaurants.
      - kind: deny
        text: Poor people's health suffers from low pay, damp housing and stress. The chicken shop is a sign of that poverty, and shutting it cures none of it.
    defence: The customers and their money will still be there the day after. Someone will sell them dinner, and it will have to be a better one.
    question: Why do wealthy neighbourhoods fight so hard to keep these outlets away?
  - id: bad-jobs
    side: for
    label: poverty wages
    claim: Fast food is cheap because its workers are exploited.
    paraphrases:
      - They pay minimum wage on zero-hours contracts.
      - McJobs are dead ends with burns and abuse.
      - Staff need benefits to survive while the chains fight unions.
    paths:
      - chain: fast food chains | + spread | insecure work | + deepens | poverty
        because: every task is simplified until any worker can be replaced
        starts: topic
        ends: bad
    impact: A parent who learns her shifts a few days ahead cannot plan childcare or rent. Taxpayers top up the wage that the chain will not pay.
    rebuttals:
      - kind: turn
        text: A badly paid fast food worker is not helped by having no job. Raise the minimum wage and she keeps the work and gets the money.
      - kind: deny
        text: Small cafés often pay less than the chains, with no contract and no promotion. Low pay runs through all catering.
    defence: People will still eat out, and real cooking needs more hands and teaches a trade. I am swapping bad jobs for ones that lead somewhere.
    question: Could that burger be so cheap if the person cooking it could live on the wage?
  - id: home-cooking
    side: for
    label: the loss of cooking
    claim: Fast food is killing home cooking and the family meal.
    paraphrases:
      - Kids grow up not knowing how to cook.
      - Nobody sits down to dinner together any more.
      - Traditional diets are being replaced by burgers everywhere.
    paths:
      - chain: fast food | - displaces | home cooking | + brings about | family meals
        because: a drive-through is always easier than peeling vegetables
        starts: topic
        ends: good
    impact: A child who never sees a meal made cannot make one for her own children. The skill goes in a generation, and the dependence stays.
    rebuttals:
      - kind: deny
        text: Long hours and long commutes ended the family dinner, and fast food only filled the gap. A ban gives nobody an extra hour.
      - kind: turn
        text: Home cooking has mostly meant a woman's unpaid evening. A takeaway lets a tired parent sit down with the children for once.
    defence: People work long hours in countries that still cook. The habit survives where the shortcut is not on every corner.
    question: Who teaches a child to cook when dinner always comes in a paper bag?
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
    paths:
      - chain: banning fast food | + extends | state control of diets | - erodes | personal freedom
        because: officials would decide which dinners an adult may buy
        starts: motion
        ends: good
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
      - chain: fast food | + feeds | night workers | + run | essential services
        because: little else is open when a late shift ends
        starts: topic
        ends: good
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
      - chain: fast food chains | + provide | work experience | + improves | job prospects
        because: managers will hire a teenager who has no references
        starts: topic
        ends: good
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
      - chain: banning fast food | + encourages | guilt about eating | - harms | mental health
        because: the law would brand an ordinary treat as shameful
        starts: motion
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
      - chain: banning fast food | + rewards | legal loopholes | - undermine | respect for the law
        because: a chain can add waiters and call itself a restaurant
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
      - chain: keeping fast food legal | + allows | taxes on junk food | + fund | healthy school meals
        because: only a lawful trade puts its sales through the books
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
  - id: substitution
    side: against
    label: junk from other shelves
    claim: People would replace fast food with other unhealthy food.
    paraphrases:
      - They'll just buy frozen pizza and crisps.
      - Supermarkets are full of junk too.
      - Nobody switches from a Big Mac to a salad.
    paths:
      - chain: banning fast food | + boosts | sales of ready meals | - harm | public health
        because: people still want something quick and salty after work
        starts: motion
        ends: good
    impact: We would close thousands of kitchens and leave the nation's diet where it was. The same chips would come out of a freezer.
    rebuttals:
      - kind: deny
        text: Much fast food is bought on impulse, because it is hot and right there. Make people shop and wait for the oven, and many will eat something else.
      - kind: shrink
        text: Some will swap fast food for frozen pizza, but a supermarket at least has vegetables in the next aisle. A partial gain is still a gain.
    defence: A chocolate bar at the petrol station takes no waiting at all. The craving belongs to the customer, and it goes wherever she does.
    question: What do you think a tired person will really eat on the night that the burger bar shuts?
  - id: underground
    side: against
    label: illegal kitchens
    claim: A ban would move fast food into illegal kitchens.
    principle: enforceability/second
    paraphrases:
      - Prohibition didn't work for alcohol.
      - There'd be a black market in burgers.
      - People will sell fried chicken from home with no hygiene checks.
    paths:
      - chain: banning fast food | + encourages | unlicensed kitchens | + spread | food poisoning
        because: anyone with a fryer and a phone can take orders
        starts: motion
        ends: bad
    impact: Today an inspector can walk into any takeaway, and an allergic customer can ask what is in the sauce. A secret kitchen offers neither.
    rebuttals:
      - kind: deny
        text: Fast food sells because it is cheap and on the way home. Make it dear and hard to find, and nobody will seek out a dealer for chips.
      - kind: shrink
        text: A few people frying at home for neighbours cannot match a drive-through on every ring road. Consumption would still collapse.
    defence: Unlicensed cooks already sell through messaging apps, and they deliver to the door. You would hand them every customer in town.
    question: Do you want the police raiding flats in search of fried chicken?
  - id: family-takeaways
    side: against
    label: family-run takeaways
    claim: A ban would ruin the families who run small takeaways.
    principle: jobs-and-growth/second
    paraphrases:
      - It's not just McDonald's, it's the local chippy.
      - Kebab shops and street vendors are often immigrants' first business.
      - Franchise owners put their life savings in.
    paths:
      - chain: banning fast food | - closes | family takeaways | + sustain | local high streets
        because: a small shop cannot afford to refit and start again
        starts: motion
        ends: good
    impact: A global chain will write off one country and carry on. The couple who mortgaged their house for a fryer lose everything.
    rebuttals:
      - kind: deny
        text: A family takeaway can change its menu in a week, and its cooks know how to make real food. With the chains gone it would have more customers.
      - kind: outweigh
        text: Small shops sold plenty of cigarettes too. A family's living matters, but it cannot rest on making the neighbours ill.
    defence: Their customers come for fish and chips or a kebab. Take away what they are known for and you leave them the rent and the debts.
    question: What do you say to the family whose chip shop has fed a town for generations?
  - id: meeting-place
    side: against
    label: somewhere to sit
    claim: Fast food restaurants give people a cheap, safe place to gather.
    paraphrases:
      - Where else can teenagers hang out?
      - Pensioners meet there for coffee every morning.
      - It's warm, open late and has free wifi and toilets.
    paths:
      - chain: fast food chains | + provide | cheap meeting places | - ease | loneliness
        because: one coffee buys a warm seat for the whole afternoon
        starts: topic
        ends: bad
    impact: In many towns it is the last lit room that will admit anyone. The teenager with homework and the man with no home both depend on it.
    rebuttals:
      - kind: deny
        text: People come for the seat and the warmth, and a café can offer both. Those premises will not stand empty when the fryers go.
      - kind: turn
        text: If the only place for teenagers to meet sells them fried food daily, that is part of the harm. Give them a youth club.
    defence: An ordinary café shuts at five and wants its table back. Only a business with that much trade can let people linger at midnight.
    question: Where else can a teenager with pocket money sit indoors at nine at night?
  - id: like-tobacco
    side: for
    answer_only: true
    label: the comparison with tobacco
    claim: Fast food should be treated like tobacco and other dangerous products.
    paraphrases:
      - We ban drugs and require seatbelts.
      - Big Food is the new Big Tobacco.
      - We already banned trans fats so the state can step in.
    rebuttals:
      - text: Every cigarette does harm, while a burger is bread and meat that hurts only in excess. Even tobacco is taxed and labelled for adults to buy, so your comparison argues for regulation.
  - id: cook-cheaper
    side: for
    answer_only: true
    label: cheaper meals at home
    claim: Cooking at home is cheaper than fast food.
    paraphrases:
      - Rice and beans cost pennies.
      - A family meal at McDonald's isn't even cheap now.
      - You can make pasta in ten minutes.
    rebuttals:
      - text: Home cooking is cheap if you have a kitchen, money for the meter and an evening free. The driver on a double shift and the family in a hostel do not.
  - id: healthy-replacements
    side: for
    answer_only: true
    label: what takes its place
    claim: Healthier outlets would take the place of fast food and hire its workers.
    paraphrases:
      - People still have to eat so the jobs just move.
      - Salad bars and local cafes would fill the gap.
      - The chains would change their menus to survive.
    rebuttals:
      - text: Anyone may open a salad bar today, and few thrive where money is short. Fresh food spoils and costs more to make, so dearer meals will mean fewer customers and fewer jobs.
  - id: subsidise
    side: for
    answer_only: true
    label: subsidised fresh food
    claim: A fast food ban can come with cheap healthy food for the poor.
    paraphrases:
      - We'd subsidise fruit and vegetables.
      - Open community kitchens and give out vouchers.
      - Phase it in and use the health savings for free meals.
    rebuttals:
      - text: Cheap fresh food is a fine policy that needs no ban. If your meals are as quick and as tasty, people will choose them, and if not, you have left them worse off.
  - id: labels-fail
    side: for
    answer_only: true
    label: failed half measures
    claim: Labels, taxes and education have failed to curb fast food.
    paraphrases:
      - Calorie counts are on menus and obesity still rises.
      - Nobody orders the salad at McDonald's.
      - The industry lobbies every rule into nothing.
    rebuttals:
      - text: Britain's sugar levy made drinks firms change their recipes, and limits on trans fats worked too. Firm rules on what goes into fast food have barely been tried.
  - id: no-moderation
    side: for
    answer_only: true
    label: the myth of moderation
    claim: Too many people do not eat fast food in moderation.
    paraphrases:
      - Lots of people have it every day.
      - The profits come from heavy users.
      - Apps and meal deals are built to make it a habit.
    rebuttals:
      - text: Most customers have fast food now and then and come to no harm. We help heavy drinkers without closing every pub, and we can do the same here.
  - id: nutrient-test
    side: for
    answer_only: true
    label: defining fast food
    claim: Fast food can be defined by what is in it.
    paraphrases:
      - Set limits on salt, fat and sugar.
      - I mean big chains selling ultra-processed meals.
      - Advertising rules already define junk food.
    rebuttals:
      - text: Go by nutrients and you ban cheese and half of French cooking. Go by the kind of shop and the same burger is lawful on a china plate, for those who can afford it.
  - id: advertising
    side: for
    answer_only: true
    label: relentless marketing
    claim: Advertising means that fast food is not a free choice.
    paraphrases:
      - They spend billions manipulating us.
      - Happy Meal toys make kids pester their parents.
      - They sponsor every sports event and influencer.
    rebuttals:
      - text: If the advertising is the trouble, restrict the advertising. Chile took the cartoons and toys away from junk food and still lets an adult buy lunch.
  - id: additives
    side: for
    answer_only: true
    label: hidden ingredients
    claim: Customers do not know what is really in fast food.
    paraphrases:
      - It's full of chemicals and preservatives.
      - Ultra-processed meat is linked to cancer.
      - Those burgers don't even rot.
    rebuttals:
      - text: The big chains publish their ingredients, which is more than most restaurants do. The same additives are in supermarket bread and ham, and an unsafe one should be banned everywhere.
  - id: super-size
    side: for
    answer_only: true
    label: countries that got fatter
    claim: Obesity has risen wherever fast food has spread.
    paraphrases:
      - Just look at America.
      - Watch Super Size Me.
      - Mexico and China got heavier when the chains arrived.
    rebuttals:
      - text: Cars, desk jobs and cheap snacks arrived along with the chains. Japan has fast food in every station and stays slim, so what matters is how much people eat overall.
  - id: mood
    side: for
    answer_only: true
    label: energy and mood
    claim: Fast food harms people's mood and concentration.
    paraphrases:
      - Kids can't focus in class after junk.
      - It's linked to depression.
      - A sluggish workforce is less productive.
    rebuttals:
      - text: People who are tired or low reach for easy food, so the cause often runs the other way. Nobody concentrates better for having missed lunch altogether.
  - id: local-bans
    side: for
    answer_only: true
    label: bans that exist already
    claim: Places that restrict fast food show that a ban can work.
    paraphrases:
      - London stops new takeaways near schools.
      - Bermuda keeps the foreign chains out.
      - Schools banned junk food and kids adapted.
    rebuttals:
      - text: Those are limits on where fast food is sold and by whom, and people there can still buy fried chicken. When Los Angeles blocked new outlets in one district, obesity went on rising.
  - id: many-causes
    side: against
    answer_only: true
    label: other causes of obesity
    claim: Fast food is only one of many causes of obesity.
    paraphrases:
      - It's really about exercise and genes.
      - Most calories come from the supermarket.
      - Plenty of slim people eat at McDonald's.
    rebuttals:
      - text: Our genes have not changed in two generations, and our food has. Fast food need not be the only cause to be a large one that we can remove.
  - id: parents
    side: against
    answer_only: true
    label: parents' responsibility
    claim: It is up to parents to control how much fast food children eat.
    paraphrases:
      - Kids don't drive themselves to McDonald's.
      - Just say no to your child.
      - Don't punish adults for bad parenting.
    rebuttals:
      - text: A parent is not there at the school gate when a child has coins and the chicken shop has an offer. We do not leave families to fight the tobacco industry alone either.
  - id: what-next
    side: against
    answer_only: true
    label: banning other pleasures
    claim: Banning fast food would justify banning every unhealthy pleasure.
    paraphrases:
      - What's next, chocolate and birthday cake?
      - Alcohol and cigarettes are worse and they're legal.
      - This is the nanny state gone mad.
    rebuttals:
      - text: We draw lines by the scale of the harm, and banning trans fats did not lead to a ban on cake. Fast food is sold as an everyday meal, to children, which is true of neither drink nor tobacco.
  - id: educate
    side: against
    answer_only: true
    label: teaching people instead
    claim: Education about diet is better than a ban on fast food.
    paraphrases:
      - Teach cooking and nutrition in schools.
      - Put calories and warnings on the menu.
      - Give people the facts and let them decide.
    rebuttals:
      - text: Everybody already knows that fast food is bad for them. A lesson once a term cannot compete with a smell on every corner and an offer on every phone.
  - id: tax-it
    side: against
    answer_only: true
    label: taxing it instead
    claim: Fast food should be taxed and restricted rather than banned.
    paraphrases:
      - The sugar tax worked.
      - Ban the adverts and keep outlets away from schools.
      - Use a fat tax to subsidise vegetables.
    rebuttals:
      - text: A small tax or a rule on adverts barely dents the habit, and the chains spend years watering it down. A tax large enough to work is a ban for the poor alone.
  - id: healthy-menus
    side: against
    answer_only: true
    label: healthier menus
    claim: Fast food chains already sell healthy options.
    paraphrases:
      - You can get salads, wraps and apple slices.
      - Subway and sushi are fast food too.
      - They've cut the salt and added vegan burgers.
    rebuttals:
      - text: The salad is on the menu for the chain's reputation, while the deals and adverts push the burger and fries. An outlet that really lives on wholesome food has nothing to fear from me.
  - id: posh-food
    side: against
    answer_only: true
    label: snobbery about food
    claim: A fast food ban picks on what ordinary people eat.
    paraphrases:
      - A restaurant steak has more calories than a Big Mac.
      - It's classist.
      - The rich keep their gourmet burgers and foie gras.
    rebuttals:
      - text: A rich restaurant dinner is an occasion, while fast food is priced to be a daily habit. The real snobbery is thinking that food which shortens lives is good enough for the poor.
  - id: not-addictive
    side: against
    answer_only: true
    label: willpower and fast food
    claim: People are perfectly able to resist fast food.
    paraphrases:
      - It's not heroin.
      - Nobody gets withdrawal from nuggets.
      - Tasting good isn't manipulation so take some responsibility.
    rebuttals:
      - text: A whole population did not lose its willpower in one generation. People who badly want to cut down keep failing, because firms test each recipe and offer until they do.
  - id: green-rules
    side: against
    answer_only: true
    label: greener fast food
    claim: Fast food's harm to animals and the planet can be regulated directly.
    paraphrases:
      - Require recyclable packaging.
      - Supermarket meat comes from the same farms.
      - Big chains can force suppliers to go cage-free.
    rebuttals:
      - text: Meat at the lowest price in a wrapper used for minutes is the fast food business itself. The chains have made green pledges for decades, and the sheds and the litter are still there.
  - id: supply-chain
    side: against
    answer_only: true
    label: farmers and tax revenue
    claim: Banning fast food would damage the wider economy.
    paraphrases:
      - It's a multi-billion dollar industry.
      - Farmers and delivery drivers depend on it.
      - The government would lose all that tax.
    rebuttals:
      - text: People will eat just as many meals, so farmers will still sell food and the state will still tax it. What the economy loses is the sick leave and the hospital bills.
  - id: food-deserts
    side: against
    answer_only: true
    label: nowhere else to eat
    claim: In some places fast food is the only food available.
    paraphrases:
      - Food deserts have no grocery store.
      - What do truckers eat on the motorway?
      - Some families have no kitchen or car.
    rebuttals:
      - text: Those places have nothing else partly because the chains took the sites and the customers. People with no choice are the ones who most need the meal on offer to be a decent one.
  - id: unpopular
    side: against
    answer_only: true
    label: public anger
    claim: The public would never accept a ban on fast food.
    paraphrases:
      - People love it too much.
      - New York couldn't even ban large sodas.
      - Denmark scrapped its fat tax after a year.
    rebuttals:
      - text: People said that smoke-free pubs would never be accepted, and few now want the smoke back. Tastes follow what is on offer, and children will not miss a drive-through that they never knew.
