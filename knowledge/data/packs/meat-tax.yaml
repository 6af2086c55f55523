format: 1
id: meat-tax
motion: We should tax meat
topic_side: for
same: [We should introduce a meat tax, We should impose a tax on meat, We should tax meat consumption, We should put a levy on meat products, We should raise taxes on meat, We should tax red meat, We should put a sin tax on meat, Meat should be taxed, A meat tax does more good than harm, We support a meat tax]
opposite: [We oppose a meat tax, We should not tax meat, A meat tax does more harm than good, We should keep meat free of tax]
author: model-written
points:
  - id: climate
    side: for
    label: emissions from livestock
    claim: Taxing meat would cut the emissions that come from livestock.
    principle: environment/first
    paraphrases:
      - Cows belch methane that heats the planet.
      - We cannot meet climate targets without eating less beef.
      - Animal farming has a huge carbon footprint.
      - Dearer burgers would nudge people towards greener diets.
    paths:
      - chain: a meat tax | - shrinks | livestock farming | + drives | climate change
        because: shoppers swap some beef for beans when the price rises
        starts: topic
        ends: bad
    impact: Methane warms fiercely and fades quickly. Smaller herds would slow the heating within our own lifetimes, when it threatens harvests everywhere.
    rebuttals:
      - kind: deny
        text: People are attached to their meals, and most will pay more for meat and grumble. Whatever they do give up can be exported, so the herds stay the same size.
      - kind: turn
        text: A tax on meat charges the cleanest farm the same as the dirtiest. It takes away money that farmers need for the feed and slurry systems that cut methane.
    defence: Supermarkets run offers on meat because price changes what people buy. Nobody has to turn vegetarian for a meal or two a week to add up across a country.
    question: How do you propose to cut methane from cattle while we eat as much beef as ever?
  - id: health
    side: for
    label: red meat and health
    claim: A meat tax would reduce illness caused by red and processed meat.
    principle: public-health/first
    paraphrases:
      - Bacon and sausages raise the risk of bowel cancer.
      - We tax cigarettes and sugar, so why not steak?
      - Eating fewer burgers means less heart disease.
      - Meat-heavy diets cost the health service a fortune.
    paths:
      - chain: a meat tax | - discourages | eating processed meat | + causes | bowel cancer
        because: bacon and sausages stop being the cheap everyday choice
        starts: topic
        ends: bad
    impact: A small change in a whole country's dinners means many people who never hear that diagnosis, and shorter queues for those who do.
    example: The World Health Organization classes processed meat as a cause of cancer.
    rebuttals:
      - kind: turn
        text: Make meat dearer, and people trade down from lean cuts to cheap sausages and nuggets. You push them towards the very kind that does the harm.
      - kind: shrink
        text: Meat is not tobacco. A moderate amount is part of a healthy diet, and your tax hits the chicken breast along with the salami.
    defence: The rate can be highest on processed meat, so that trading down saves nothing. Many of us eat well beyond what doctors call moderate.
    question: If we tax sugary drinks for our health, why spare bacon?
  - id: true-cost
    side: for
    label: meat's true cost
    claim: People who buy meat should pay for the damage that it causes.
    principle: price-interference/first
    paraphrases:
      - Meat is artificially cheap.
      - The polluter pays rule should apply to steak as well.
      - Vegetarians should not have to subsidise other people's burgers.
      - The price on the packet leaves out the harm to everyone else.
    impact: Someone already pays for cheap meat, in water bills, farm subsidies and fouled rivers. At present that includes people who never eat it.
    rebuttals:
      - kind: deny
        text: There is no single true cost of meat. Lamb from a hillside and beef from a cleared rainforest do quite different damage, and the till cannot tell them apart.
      - kind: shrink
        text: Rice, coffee and air-freighted fruit have hidden costs too. Charge farms for pollution wherever it happens, and there is no need to single out meat.
    defence: Rates can differ between beef, pork and chicken, and a rough price is nearer the truth than none. We start with meat because its damage is the largest.
    question: Why should someone who eats no meat pay to clean up after it?
  - id: animals
    side: for
    label: factory farming
    claim: Taxing meat would mean fewer animals suffering in factory farms.
    principle: animal-rights/first
    paraphrases:
      - Cheap chicken depends on cruelty.
      - Lower demand sends fewer pigs to the slaughterhouse.
      - Billions of creatures are crammed into sheds so that we can eat them for pennies.
      - A higher price would spare livestock miserable lives.
    paths:
      - chain: a meat tax | - shrinks | factory farming | + causes | animal suffering
        because: the biggest sheds depend on selling vast amounts very cheaply
        starts: topic
        ends: bad
    impact: A broiler chicken can grow too fast for its own legs. Each one that is never ordered is a life of pain that never happens.
    rebuttals:
      - kind: turn
        text: When meat costs more, free-range is the first thing that shoppers drop. They also swap beef for cheaper chicken, which means many more animals in worse sheds.
      - kind: deny
        text: A tax does not give one pig an inch more room. If a way of farming is cruel, it needs outlawing, and a surcharge merely takes a cut.
    defence: Charge by weight, chicken included, and the cheapest factory meat rises most in proportion. That narrows the gap with the farms that treat animals well.
    question: Could chicken be this cheap if the birds were treated decently?
  - id: land
    side: for
    label: land for livestock
    claim: A meat tax would ease the pressure on forests and farmland.
    principle: environment/first
    paraphrases:
      - The Amazon is being cleared for cattle and soya feed.
      - Feeding crops to animals wastes land and water.
      - We could feed more people if we grew plants for ourselves.
      - Grazing takes up space that wildlife needs.
    paths:
      - chain: a meat tax | - cuts | demand for animal feed | + drives | deforestation
        because: farmers raise fewer pigs and chickens when sales fall
        starts: topic
        ends: bad
    impact: An animal burns most of what it eats just by living. Every field spared from feeding it can feed people or be left to wildlife.
    example: Cattle ranching is the leading cause of deforestation in the Amazon.
    rebuttals:
      - kind: shrink
        text: Much grazing land is too steep or dry to plough. Sheep and cattle there turn grass that we cannot eat into food that we can.
      - kind: deny
        text: A tax in our shops will not stop a rancher who sells to the rest of the world. Forests are saved by enforcing the law where the trees stand.
    defence: Most of our meat never saw a hillside. It was fattened on grain and soya bought on the world market, so our demand reaches that forest.
    question: Where will the land come from if everyone eats as much meat as we do?
  - id: alternatives
    side: for
    label: funding better food
    claim: A meat tax would help to make plant-based food cheaper and better.
    principle: subsidies/first
    paraphrases:
      - The revenue could subsidise fruit and vegetables.
      - Veggie burgers would finally compete on price.
      - It would spur investment in lab-grown and plant protein.
      - We could use the money to help farmers switch to crops.
    paths:
      - chain: a meat tax | + funds | vegetable subsidies | + encourage | healthy eating
        because: every steak sold brings in money for the treasury
        starts: topic
        ends: good
    impact: Many people would like to eat less meat and find the other options dear or dull. This makes the change easy for them.
    rebuttals:
      - kind: deny
        text: Beans and lentils are already far cheaper than meat. People pass them over because of taste and habit, which a subsidy will not alter.
      - kind: shrink
        text: The better a meat tax works, the less it raises. Whatever is left will be fought over by every department before it reaches a vegetable.
    defence: People buy what is tasty and convenient, and those meat-free meals often cost more. Give their makers a bigger market and they will improve in both price and flavour.
    question: Why should a bean burger cost more than a beef one?
  - id: regressive
    side: against
    label: poor families' food bills
    claim: A meat tax would hit poor families hardest.
    principle: the-vulnerable/second
    paraphrases:
      - Steak would become a luxury for the rich.
      - Groceries are expensive enough already.
      - Taxing food is regressive.
      - People on low incomes could no longer afford mince or chicken.
    paths:
      - chain: a meat tax | + raises | food prices | + deepen | poverty
        because: shops pass the charge straight on at the till
        starts: topic
        ends: bad
    impact: The wealthy diner orders the same steak and never notices. All the cutting back is done by the parent counting coins at the checkout.
    rebuttals:
      - kind: deny
        text: Return the money through cheaper vegetables or a grocery payment, and a poor household can come out ahead. The whole basket matters more than the price of mince.
      - kind: outweigh
        text: Poor families also suffer most from diet-related illness and from food prices driven up by drought. Cheap meat is costing them more than it saves.
    defence: The higher price arrives with every shop, while the compensation depends on every future budget. The tax works only if someone is priced out, and it will not be the rich.
    question: Who do you expect to give up meat first, the banker or the cleaner?
  - id: farmers
    side: against
    label: livestock farmers
    claim: Taxing meat would put livestock farmers out of business.
    principle: jobs-and-growth/second
    paraphrases:
      - Family farms are barely surviving as it is.
      - Butchers and abattoir workers would lose their jobs.
      - Rural economies depend on cattle and sheep.
      - You cannot grow lentils on a mountainside.
    paths:
      - chain: a meat tax | - squeezes | farm incomes | + sustain | rural communities
        because: supermarkets answer falling sales by paying their suppliers less
        starts: topic
        ends: good
    impact: The small hill farm goes first, while the giant shed survives. With it go the market, the vet and eventually the village school.
    rebuttals:
      - kind: shrink
        text: A meat tax trims demand gradually, and people still have to eat. Its revenue can pay livestock farmers to restore land or raise fewer animals to a higher standard.
      - kind: turn
        text: The race for cheap meat is what has been killing small farms. A tax by weight falls hardest on bulk producers and favours those who sell on quality.
    defence: A farm with almost no margin does not need a large fall in sales to fail. Planting trees on it employs hardly anyone once they are in the ground.
    question: What should a sheep farmer grow on land that will bear only grass?
  - id: choice
    side: against
    label: choosing your own dinner
    claim: The state has no business steering people away from eating meat.
    principle: freedom-of-choice/first
    paraphrases:
      - What goes on my plate is up to me.
      - This is the nanny state forcing veganism on us.
      - A Sunday roast is part of our culture and not a sin.
      - Tell people the facts about meat and let them decide.
    impact: Meals are how families keep their customs and celebrate their feasts. A government that treats those as a vice has reached into the most ordinary part of private life.
    rebuttals:
      - kind: deny
        text: A tax leaves every cut of meat on the shelf. You still choose your dinner, and you simply stop passing part of the bill to other people.
      - kind: turn
        text: The state already steers us towards meat, by subsidising livestock and their feed. A tax brings the choice closer to neutral.
    defence: The declared aim is to make people eat differently, so you cannot say that their choice is untouched. If subsidies are the trouble, end the subsidies.
    question: Why should a minister have a say in how often my family eats a roast?
  - id: nutrition
    side: against
    label: nutrients in meat
    claim: Making meat dearer would deprive people of nutrients that they need.
    paraphrases:
      - Meat is a vital source of protein, iron and vitamin B12.
      - Growing children and pregnant women would become anaemic.
      - People would fill up on cheap processed carbs instead.
      - Not everyone can stay healthy on a plant diet.
    paths:
      - chain: a meat tax | + worsens | iron deficiency | - harms | child development
        because: families on tight budgets replace mince with bread and chips
        starts: topic
        ends: good
    impact: Toddlers and frail old people eat small portions and need a lot from each one. They lose most when the meat is left off the plate.
    rebuttals:
      - kind: shrink
        text: Most people in rich countries eat more protein than they need. A tax means somewhat less meat, which still leaves plenty for good nutrition.
      - kind: deny
        text: Eggs, beans and fortified cereals supply those nutrients cheaply, and none would be taxed. Whole cultures eat well with little meat.
    defence: The average person may eat plenty, but the average person is not the one who cuts back. A tired parent replaces meat with toast more often than with a balanced lentil dish.
    question: How does your tax tell a man who eats too much steak from a child who is short of iron?
  - id: habits
    side: against
    label: stubborn eating habits
    claim: A meat tax would barely change how much meat the world eats.
    principle: framework/second
    paraphrases:
      - People will just pay more and keep buying burgers.
      - It is a cash grab that will not save a single cow.
      - Shoppers will switch to cheaper cuts or cross the border.
      - Our farmers would simply export what we stop eating.
    paths:
      - chain: a meat tax | + encourages | cross-border shopping | - hurts | local businesses
        because: families can fill a freezer wherever the charge does not apply
        starts: topic
        ends: good
    impact: Households get a larger bill, while the same animals are raised and sold somewhere else.
    example: Denmark scrapped its tax on saturated fat after about a year, amid complaints about prices and cross-border shopping.
    rebuttals:
      - kind: deny
        text: Meat has close substitutes in the next aisle, and sales do fall when it gets dearer. Hardly anyone drives abroad for the weekly shop.
      - kind: shrink
        text: Meat habits shift slowly, so the first year tells you little. Canteens and food makers change their recipes to save money, and their customers' tastes follow.
    defence: A tax mild enough to pass is too mild to change dinner. And any meat that we do give up lowers the world price for somebody else.
    question: How expensive would a burger have to be before people really stopped buying it?
  - id: better-farming
    side: against
    label: cleaner livestock farming
    claim: Improving how animals are farmed would work better than taxing all meat.
    principle: fixable/first
    paraphrases:
      - A blanket levy treats grass-fed local beef like feedlot imports.
      - Feed additives and better breeding can cut methane.
      - Regulate the worst producers and reward the sustainable ones.
      - It is not the cow but how it is raised.
    paths:
      - chain: a meat tax | - drains | farm investment | + supports | sustainable farming
        because: producers lose sales however cleanly they raise their animals
        starts: topic
        ends: good
    impact: The world will go on eating meat. A cleaner way to raise it can be copied everywhere, and a surcharge in our shops cannot.
    rebuttals:
      - kind: shrink
        text: Better farming trims the damage, but the cleanest beef still takes far more land and emits far more than beans. The amount that we eat has to fall as well.
      - kind: turn
        text: Cleaner livestock farming costs money that farmers do not have. A meat tax is the obvious way to raise it, from the people who eat the product.
    defence: The gap between the best and worst farms is enormous. A charge at the till gives the worst no reason to improve, and a standard on the farm does.
    question: Why would a farmer cut methane if the tax on the beef stays the same?
