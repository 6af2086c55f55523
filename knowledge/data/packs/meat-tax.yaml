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
      - chain: a meat tax | - cuts | methane from cattle | + speeds up | global warming
        because: farmers keep smaller herds when less beef is sold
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
      - chain: a meat tax | + encourages | eating beans and lentils | - prevents | heart disease
        because: cooks stretch a dish with pulses when mince costs more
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
    paths:
      - chain: a meat tax | + creates | honest prices | + guide | sensible choices
        because: the cost of pollution finally appears on the label
        starts: topic
        ends: good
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
        because: intensive producers lose sales once their chicken and pork cost more
        starts: topic
        ends: bad
      - chain: a meat tax | - reduces | journeys to slaughter | + cause | fear and pain
        because: fewer animals are bred when fewer are bought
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
      - chain: a meat tax | + frees up | land for woodland | + shelters | wildlife
        because: crops feed the same people from far fewer fields
        starts: topic
        ends: good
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
      - chain: a meat tax | + attracts | investment in plant protein | + improves | meat-free food
        because: a rival product can finally compete on price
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
  - id: antibiotics
    side: for
    label: antibiotic resistance
    claim: Taxing meat would slow the spread of drug-resistant infections.
    principle: public-health/first
    paraphrases:
      - Farms pump animals full of antibiotics.
      - Cheap meat is breeding superbugs.
      - Livestock use more antibiotics than people do.
    paths:
      - chain: a meat tax | - cuts | antibiotic use on farms | + breeds | resistant bacteria
        because: fewer animals are packed into sheds where they need constant dosing
        starts: topic
        ends: bad
    impact: A hip operation or a difficult birth is safe only while those drugs work. We are using them up to make chicken slightly cheaper.
    rebuttals:
      - kind: deny
        text: The cure for overusing antibiotics is a rule against it. The Netherlands cut farm use sharply and remained a great meat exporter.
      - kind: turn
        text: A tax sends shoppers to the cheapest meat, which comes from the most crowded sheds. The careful farmer who seldom uses drugs loses his customers first.
    defence: Rules help, but crowded animals fall ill and then they must be treated. The fewer that we rear, the fewer doses we need.
    question: Who pays for the infection that no drug can cure, if the price of meat does not?
  - id: rivers
    side: for
    label: polluted rivers
    claim: A meat tax would reduce the farm waste that poisons rivers.
    principle: environment/first
    paraphrases:
      - Slurry runs off into our water.
      - Manure causes algae blooms and dead zones.
      - Chicken farms are killing the River Wye.
    paths:
      - chain: a meat tax | - reduces | manure runoff | - kills | river life
        because: smaller herds leave less slurry to spread on the fields
        starts: topic
        ends: good
    impact: People downstream lose their fishing and their swimming. Then they pay again, through their water bills, to clean it up.
    rebuttals:
      - kind: deny
        text: River pollution depends on where a farm is and how it stores its slurry. A tax at the till charges the clean farm and the filthy one alike.
      - kind: shrink
        text: Fertiliser from crops and human sewage foul rivers too. If the farm exports what it cannot sell here, the manure stays exactly where it was.
    defence: No inspector can watch every field in every rainstorm. When a valley holds more animals than its soil can take, the only cure is fewer animals.
    question: Why should water customers pay to clean up after cheap chicken?
  - id: pandemics
    side: for
    label: the next pandemic
    claim: Eating less meat would lower the risk of a new pandemic.
    principle: public-health/first
    paraphrases:
      - Bird flu spreads through giant poultry sheds.
      - Swine flu came from pigs.
      - Factory farms are petri dishes for new viruses.
    paths:
      - chain: a meat tax | - shrinks | crowded poultry farming | + breeds | dangerous viruses
        because: fewer birds are reared when each one costs the shopper more
        starts: topic
        ends: bad
    impact: Every shed gives a virus thousands of chances to change. It needs to succeed only once, and vegetarians will catch it too.
    rebuttals:
      - kind: deny
        text: Bird flu is carried by wild birds and thrives in backyard flocks and live markets abroad. A tax in our supermarkets reaches none of them.
      - kind: turn
        text: A tax that makes beef dear moves people on to chicken and pork. Those are the very animals that give us flu.
    defence: Wild birds mostly carry mild strains, which turn deadly in crowded flocks. I would tax chicken as well, so that the total falls.
    question: Why should the industry that runs this risk pay nothing towards it?
  - id: feed-people
    side: for
    label: crops fed to animals
    claim: Eating less meat would free up crops to feed people.
    paraphrases:
      - We grow grain for cattle while people starve.
      - It takes many calories of feed to make one of beef.
      - Meat is a really inefficient way to feed the world.
    paths:
      - chain: a meat tax | + frees up | grain for people | - relieves | hunger
        because: animals burn most of their feed just staying alive
        starts: topic
        ends: bad
    impact: A poor family buying flour is bidding against a rich country's pigs. When harvests fail, the pigs win.
    rebuttals:
      - kind: deny
        text: People go hungry because of war and poverty, in a world that already grows enough. If demand for feed falls, farmers will just plant less.
      - kind: shrink
        text: Much of what livestock eat is grass, husks and other things that we cannot digest. They turn useless hillsides into food.
    defence: Pigs and chickens do not live on hillsides. They eat maize and soya from good fields, and that demand raises the price of everybody's bread.
    question: How do we feed a growing world if everyone eats as much meat as we do?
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
      - chain: a meat tax | + widens | inequality | + breeds | resentment
        because: groceries take a far bigger share of a small income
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
      - chain: a meat tax | + causes | abattoir closures | - destroy | rural jobs
        because: a plant cannot cover its costs when fewer animals arrive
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
    paths:
      - chain: a meat tax | - penalises | traditional cooking | + holds together | families and communities
        because: the dishes served at feasts and holidays all cost more
        starts: topic
        ends: good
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
      - chain: a meat tax | - reduces | pensioners' protein intake | - prevents | frailty
        because: old people on fixed incomes drop the dearest item first
        starts: topic
        ends: bad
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
      - chain: a meat tax | + encourages | meat exports | + prolong | livestock emissions
        because: farmers sell abroad whatever they cannot sell at home
        starts: topic
        ends: bad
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
      - chain: a meat tax | - sidelines | methane-cutting technology | + protects | the climate
        because: a farmer who adopts it still faces the same charge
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
  - id: backlash
    side: against
    label: a backlash against green policy
    claim: A meat tax would turn voters against climate action.
    paraphrases:
      - It's political suicide.
      - Look at the yellow vests and the Dutch farmer protests.
      - Populists will say the elites are coming for your burger.
    paths:
      - chain: a meat tax | + provokes | voter anger | - derails | climate policy
        because: people are reminded of the charge at every family meal
        starts: topic
        ends: good
    impact: The government that replaces yours will scrap the wind farms along with the tax. You will have spent all that goodwill on sausages.
    example: France dropped a planned rise in fuel tax after the yellow vest protests.
    rebuttals:
      - kind: deny
        text: Charges on plastic bags and sugary drinks were meant to cause revolts, and people soon accepted them. Hand the money back and they will accept this.
      - kind: outweigh
        text: Every serious climate measure angers somebody. Food is too large a share of emissions to leave alone for fear of a headline.
    defence: Nobody's Christmas is built around a plastic bag. Meat is bound up with family and home, and a tax on it feels like contempt.
    question: What good is a tax that elects the people who will repeal it?
  - id: trading-down
    side: against
    label: trading down to worse meat
    claim: A meat tax would push shoppers towards cheaper and crueller meat.
    paraphrases:
      - People will swap beef for battery chicken.
      - They'll buy nuggets instead of free-range.
      - Families will trade down to processed junk.
    paths:
      - chain: a meat tax | + boosts | cheap chicken sales | + increase | animal suffering
        because: shoppers protect their budget by choosing the lowest price
        starts: topic
        ends: bad
    impact: One cow gives as much meat as well over a hundred chickens. Each of those birds has a worse life than the cow did.
    rebuttals:
      - kind: deny
        text: A tax by weight adds proportionally most to the cheapest meat. It narrows the gap between the factory bird and the free-range one.
      - kind: shrink
        text: The rate can reflect welfare as well as carbon. Beans will still be cheaper than any chicken, so trading down leads there too.
    defence: Shoppers count the money in their purse, and free-range is the first luxury to go. A climate tax must also hit beef hardest, which points straight at chicken.
    question: If your tax means fewer cows and far more chickens, is that a success?
  - id: grazing
    side: against
    label: grazing land
    claim: Taxing meat would end the grazing that keeps grassland alive.
    paraphrases:
      - You can't grow crops on a Welsh hillside.
      - Grass-fed cattle store carbon in the soil.
      - Sheep and cows maintain meadows and fertilise the land.
    paths:
      - chain: a meat tax | - reduces | traditional grazing | + maintains | wildflower meadows
        because: hill farms have the thinnest margins and close first
        starts: topic
        ends: good
    impact: Those pastures make food from rain and grass, and shelter birds that live nowhere else. The indoor pig unit will survive your tax, and they will not.
    rebuttals:
      - kind: turn
        text: Most grazed hills are bare because sheep eat every sapling. With fewer animals the woods would return, with more wildlife and more carbon stored.
      - kind: shrink
        text: Very little of our meat comes from flower meadows. We can pay for grazing on those few, out of the tax on the rest.
    defence: Abandoned pasture often turns to bracken or a conifer plantation. A meadow that took centuries to form is lost in a few summers.
    question: What food would you grow on a wet hillside once the sheep have gone?
  - id: red-tape
    side: against
    label: the tangle of rates
    claim: A fair meat tax would be too complicated to run.
    paraphrases:
      - How do you tax a pepperoni pizza or a chicken soup?
      - What about fish, cheese and eggs?
      - Every farm has a different footprint so the rate will be arbitrary.
    paths:
      - chain: a meat tax | + creates | costly paperwork | - burdens | small food businesses
        because: every pie and sandwich must be assessed for what it contains
        starts: topic
        ends: good
    impact: A supermarket has a department for this. The village butcher does it himself on Sunday night.
    example: Denmark repealed its tax on saturated fat after about a year.
    rebuttals:
      - kind: deny
        text: Collect the tax at the abattoir and the border, where meat is already weighed and recorded. The sandwich shop never sees a form.
      - kind: shrink
        text: Alcohol duty copes with thousands of drinks of different strengths. A few rates for a few kinds of animal is simple by comparison.
    defence: The border still has to work out the beef in every imported lasagne. Keep the rates simple, and you charge the best farm the same as the worst.
    question: Would you tax a chicken breast and leave cheese alone, when the cheese has the bigger footprint?
  - id: sin-taxes
    side: for
    answer_only: true
    label: tobacco and sugar taxes
    claim: Taxes have changed habits on tobacco and sugar, and would on meat.
    paraphrases:
      - The sugar tax worked.
      - We already tax alcohol and cigarettes.
      - Look how the plastic bag charge changed behaviour.
    rebuttals:
      - text: The sugar tax worked because makers changed their recipes, and nobody can reformulate a lamb chop. Cigarettes have no safe dose, while meat is a nourishing food.
  - id: rebate
    side: for
    answer_only: true
    label: giving the money back
    claim: The revenue can be returned so that poor families lose nothing.
    paraphrases:
      - We'd pay it back as a dividend.
      - Use the money to make fruit and veg cheaper.
      - Low-income households would get food vouchers.
    rebuttals:
      - text: The tax is paid at every till, while the rebate must be claimed and can be cut in any budget. The same money is usually promised to farmers and hospitals as well.
  - id: help-farmers
    side: for
    answer_only: true
    label: help for farmers
    claim: Farmers can be helped to move out of livestock.
    paraphrases:
      - We'd use the revenue to retrain them.
      - They can grow crops or be paid to rewild.
      - Phase it in slowly so the industry can adapt.
    rebuttals:
      - text: Much livestock land will grow nothing but grass, and the sheds were built with long loans. A grant to plant trees employs nobody in the mart, the abattoir or the vet's surgery.
  - id: not-a-ban
    side: for
    answer_only: true
    label: a nudge and no ban
    claim: A meat tax leaves everyone free to eat meat.
    paraphrases:
      - Nobody is forcing you to go vegan.
      - It's just a nudge to eat a bit less.
      - You can still have your steak if you pay for it.
    rebuttals:
      - text: It can only work by making someone unable to afford what she would have chosen. For the rich it is a nudge, and for the poor it is a ration.
  - id: plant-protein
    side: for
    answer_only: true
    label: protein from plants
    claim: People can get all the nutrition that they need with less meat.
    paraphrases:
      - Beans and lentils are cheap and full of protein.
      - Millions of vegetarians are perfectly healthy.
      - Most of us eat far more meat than doctors recommend.
    rebuttals:
      - text: A planned vegetarian diet is healthy, but a family priced out of mince does not get a dietitian. Those who cut back will be the poorest, while the heavy eaters carry on.
  - id: subsidised
    side: for
    answer_only: true
    label: subsidised meat
    claim: Meat is artificially cheap because governments subsidise it.
    paraphrases:
      - Taxpayers already prop up the livestock industry.
      - A tax just levels the playing field.
      - A burger shouldn't cost less than a salad.
    rebuttals:
      - text: Then stop the subsidy. Paying farmers to produce meat and charging shoppers for buying it takes money from the public twice, and runs two bureaucracies to cancel each other out.
  - id: denmark
    side: for
    answer_only: true
    label: Denmark's livestock levy
    claim: Other countries are already moving to tax livestock.
    paraphrases:
      - Denmark has agreed a levy on cow emissions.
      - Germany has been discussing a meat charge.
      - Somebody has to lead and others will follow.
    rebuttals:
      - text: Denmark chose to charge farms for their emissions, with large rebates, so that a cleaner farmer pays less. A tax on meat has no such reward, and New Zealand dropped its own plan before it began.
  - id: graded
    side: for
    answer_only: true
    label: rates that follow the harm
    claim: The tax can be graded so that the most damaging meat pays most.
    paraphrases:
      - Beef and lamb would pay more than chicken.
      - Base it on the carbon footprint.
      - Small organic farms could be exempt.
    rebuttals:
      - text: Carbon and welfare point in opposite directions. The grass-fed animal has the high footprint and the factory chicken the low one, so any grading rewards something that you oppose.
  - id: imports-too
    side: for
    answer_only: true
    label: taxing imports too
    claim: Imported meat would pay the same tax, so nobody is undercut.
    paraphrases:
      - We'd charge it at the till wherever it's from.
      - Add a border adjustment.
      - Brazilian beef gets taxed as well.
    rebuttals:
      - text: A tax on all meat makes shoppers hunt for the lowest price, and that is usually the import. Whatever we stop buying is then sold a little cheaper somewhere else.
  - id: asking-failed
    side: for
    answer_only: true
    label: the failure of persuasion
    claim: Persuasion has failed to cut meat eating, so prices must change.
    paraphrases:
      - We've had years of Meatless Mondays and labels.
      - Awareness campaigns don't work.
      - People only change when it hits their wallet.
    rebuttals:
      - text: People have heard the case, and many have cut down by choice. When the rest decline, that is an answer, and a government should not fine them for giving it.
  - id: water
    side: for
    answer_only: true
    label: water for beef
    claim: Producing meat wastes enormous amounts of water.
    paraphrases:
      - One burger takes thousands of litres.
      - Cattle feed is draining rivers in dry regions.
      - Beef has a far bigger water footprint than vegetables.
    rebuttals:
      - text: Most of that water is rain that would have fallen on the grass anyway. Where water really is scarce, charge for pumping it, and catch the almond grower as well.
  - id: tech-limits
    side: for
    answer_only: true
    label: the limits of cleaner farming
    claim: Cleaner farming cannot cut livestock emissions enough.
    paraphrases:
      - Seaweed feed only trims a bit of the methane.
      - Even local grass-fed beef is worse than any plant.
      - We can't wait for lab meat to arrive.
    rebuttals:
      - text: Emissions from a kilo of beef differ several times over between the best farms and the worst. Closing that gap would do more than the small dent that a tax makes in demand.
  - id: fossil-first
    side: against
    answer_only: true
    label: bigger polluters
    claim: Climate policy should go after fossil fuels before food.
    paraphrases:
      - Tax oil companies and private jets instead.
      - Energy and transport emit far more than cows.
      - Why blame ordinary people's dinners?
    rebuttals:
      - text: Fuel is taxed already in most countries, while meat pays nothing for its emissions. Even with clean power and transport, food alone could take us past our climate goals.
  - id: educate
    side: against
    answer_only: true
    label: labels and education
    claim: Education and labelling would be better than a meat tax.
    paraphrases:
      - Just inform people and let them choose.
      - Put carbon labels on the packet.
      - Teach kids to cook vegetarian meals.
    rebuttals:
      - text: We have had that advice for decades, and meat eating has hardly moved. The price is the one label that every shopper reads.
  - id: carrots
    side: against
    answer_only: true
    label: cheaper alternatives instead
    claim: We should make the alternatives cheaper instead of making meat dearer.
    paraphrases:
      - Subsidise vegetables.
      - Invest in lab-grown meat.
      - Use the carrot and not the stick.
    rebuttals:
      - text: Those subsidies need money, and a meat tax is the fair place to find it. Lentils are already cheaper than beef, so cheap alternatives alone are plainly not enough.
  - id: end-subsidies
    side: against
    answer_only: true
    label: ending subsidies first
    claim: Governments should stop subsidising meat before they tax it.
    paraphrases:
      - It's absurd to pay farmers and then tax the product.
      - Just cut livestock subsidies.
      - Reform farm payments instead.
    rebuttals:
      - text: Cutting subsidies hits only our own farmers, and imports fill the shelf. A tax covers all meat, and even unsubsidised meat would pay nothing for its pollution.
  - id: natural
    side: against
    answer_only: true
    label: a natural diet
    claim: Meat is a natural and healthy part of the human diet.
    paraphrases:
      - We evolved as omnivores.
      - It isn't like cigarettes, it's food.
      - The cancer risk is tiny if you eat it in moderation.
    rebuttals:
      - text: Moderation is all that I am asking for. Our ancestors did not eat bacon and burgers every day, and a natural food can still pollute when it is produced on this scale.
  - id: culture
    side: against
    answer_only: true
    label: food and culture
    claim: A meat tax attacks people's culture and traditions.
    paraphrases:
      - The Sunday roast and the barbecue are who we are.
      - What about Eid or Thanksgiving?
      - It's urban vegans imposing their lifestyle on everyone.
    rebuttals:
      - text: Those traditions come from a time when meat was dearer and saved for occasions. The feast will survive a tax, and it is the unthinking daily ham sandwich that will change.
  - id: plants-harm
    side: against
    answer_only: true
    label: the harm done by crops
    claim: Plant foods damage the environment too.
    paraphrases:
      - Soy is destroying the Amazon.
      - Almonds and avocados use loads of water and get flown in.
      - Local beef is greener than imported tofu.
    rebuttals:
      - text: Most of the world's soya is fed to animals, so less meat means less of it. Transport is a small part of a food's footprint, and beans from abroad still beat beef from next door.
  - id: fake-meat
    side: against
    answer_only: true
    label: processed substitutes
    claim: A meat tax would push people towards unhealthy processed substitutes.
    paraphrases:
      - Vegan burgers are full of salt and additives.
      - Fake meat is ultra-processed rubbish.
      - I'd rather eat a real steak than chemicals.
    rebuttals:
      - text: Nobody has to buy an imitation burger, since beans, eggs and vegetables are cheaper. Much of the meat that they would replace is sausages and nuggets, which are hardly unprocessed.
  - id: one-country
    side: against
    answer_only: true
    label: one country acting alone
    claim: One country's meat tax makes no difference to the planet.
    paraphrases:
      - China and Brazil are eating more every year.
      - Our share of emissions is tiny.
      - Why should we suffer when nobody else does it?
    rebuttals:
      - text: Rich countries eat the most meat per head, and cannot ask others to hold back while doing nothing. Sugar taxes began in a few places too, and spread once they were seen to work.
  - id: cash-grab
    side: against
    answer_only: true
    label: a grab for revenue
    claim: A meat tax would just be another way to raise money.
    paraphrases:
      - It's a cash grab.
      - The government will never spend it on farmers or the poor.
      - First meat, then dairy, then everything else.
    rebuttals:
      - text: The law can send the money straight back as an equal payment that every household sees. A treasury that only wanted cash would pick something far less unpopular than dinner.
  - id: inelastic
    side: against
    answer_only: true
    label: people who will pay anyway
    claim: People will keep buying meat and simply pay more.
    paraphrases:
      - Demand for meat is inelastic.
      - Prices shot up recently and nobody went vegan.
      - The rich won't even notice.
    rebuttals:
      - text: Shoppers do buy less beef when it gets dearer, which is why supermarkets put it on offer. I need only slightly smaller portions, and whoever carries on is at least paying for the damage.
  - id: methane-cycle
    side: against
    answer_only: true
    label: the methane cycle
    claim: The climate impact of cattle is exaggerated.
    paraphrases:
      - Methane breaks down in about a decade.
      - Cows only recycle carbon that was in the grass.
      - There were huge bison herds long before global warming.
    rebuttals:
      - text: While it lasts, methane traps far more heat than the carbon that the grass took in. Its short life is the best reason to cut it, since smaller herds would slow warming within our lifetimes.
