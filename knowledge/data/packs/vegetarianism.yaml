format: 1
id: vegetarianism
motion: We should adopt vegetarianism
topic_side: for
same:
  - We should become vegetarian
  - We should go vegetarian
  - We should all be vegetarians
  - Everyone should be vegetarian
  - We should adopt a vegetarian diet
  - We should stop eating meat
  - We should give up meat
  - We should promote vegetarianism
  - We should encourage vegetarianism
  - Eating meat is wrong
  - We support vegetarianism
  - We oppose eating meat
opposite:
  - We should eat meat
  - We should keep eating meat
  - We should reject vegetarianism
  - We should abandon vegetarianism
  - Eating meat is morally acceptable
  - Vegetarianism does more harm than good
  - We oppose vegetarianism
  - We support eating meat
author: model-written
points:
  - id: suffering
    side: for
    label: factory farming
    claim: Eating meat condemns animals to miserable lives on factory farms.
    principle: animal-rights/first
    paraphrases:
      - Pigs and chickens are crammed into sheds.
      - The meat industry is horribly cruel.
      - Livestock never see daylight.
      - Going veggie reduces animal suffering.
    paths:
      - chain: vegetarianism | - shrinks | factory farming | + causes | animal suffering
        because: farmers only breed the chickens that they expect to sell
        starts: topic
        ends: bad
      - chain: vegetarianism | - reduces | live animal transport | + causes | fear and injury
        because: no lorry is loaded for a slaughterhouse without customers
        starts: topic
        ends: bad
    impact: A pig is as alert and sociable as a dog. It can spend its whole life on concrete for a meal that we forget by morning.
    rebuttals:
      - kind: shrink
        text: Cruel farms are a reason to buy from good ones and raise welfare standards. A sheep on a hillside is not living in misery.
      - kind: turn
        text: When the people who care stop buying meat, the humane farms lose their customers first. The factory farms keep theirs.
    defence: Nearly all the chicken and pork that people eat comes from sheds, because that is the only way to make so much. The hillside is the picture on the packet.
    question: Would you be willing to watch how your last chicken dinner lived?
  - id: climate
    side: for
    label: emissions from livestock
    claim: Giving up meat cuts the emissions that heat the planet.
    principle: environment/first
    paraphrases:
      - Cows produce huge amounts of methane.
      - Meat has a massive carbon footprint.
      - A plant-based diet is better for the environment.
      - Animal agriculture drives global warming.
    paths:
      - chain: vegetarianism | - cuts | methane emissions | + drive | climate change
        because: cattle and sheep are only reared while people buy them
        starts: topic
        ends: bad
      - chain: vegetarianism | + makes room for | new forests | - slow | climate change
        because: pasture can return to trees once the herds are gone
        starts: topic
        ends: bad
    impact: Droughts and floods fall hardest on people who eat the least meat, and this is one cause that we can change at the next meal.
    rebuttals:
      - kind: shrink
        text: Most warming comes from fossil fuels, and the worst of meat's share is beef and lamb. Switching to chicken gets you much of the gain.
      - kind: deny
        text: Meatless does not always mean low in emissions. Swap chicken for cheese and your footprint can rise.
    defence: Beans beat even chicken, and clean power does nothing about what a cow breathes out. We have to deal with food as well as fuel.
    question: How do you meet a climate target if the whole world eats meat as rich countries do?
  - id: killing
    side: for
    label: killing for taste
    claim: It is wrong to kill an animal just because we like the taste.
    principle: animal-rights/first
    paraphrases:
      - Meat is murder.
      - Animals have a right to live.
      - You would never eat your dog.
      - We do not need to slaughter sentient beings to survive.
    paths:
      - chain: vegetarianism | - prevents | needless slaughter | - ends | lives worth living
        because: every meal of beans is one that no creature died for
        starts: topic
        ends: good
    impact: We gain a few minutes of flavour, and the animal loses the only life that it will ever have.
    rebuttals:
      - kind: deny
        text: A farm animal has no plans for its future and no idea of death. Given a good life and a quick end, it has not been wronged.
      - kind: turn
        text: Those animals are only born because we eat them. Your alternative to a short, decent life is no life at all.
    defence: They are killed when barely grown, and they struggle to live like anything else. Having bred a creature does not entitle you to end it.
    question: What is true of a pig, but not of a dog, that makes it fine to kill?
  - id: health
    side: for
    label: a healthier diet
    claim: A vegetarian diet lowers the risk of serious disease.
    paraphrases:
      - Red and processed meat cause cancer.
      - Vegetarians have healthier hearts.
      - You get more fibre and less saturated fat.
      - People who skip meat are slimmer and live longer.
    paths:
      - chain: vegetarianism | - lowers | cholesterol | + contributes to | heart disease
        because: beans and grains replace the saturated fat in meat
        starts: topic
        ends: bad
      - chain: vegetarianism | - cuts out | processed meat | + causes | bowel cancer
        because: bacon and sausages leave the menu altogether
        starts: topic
        ends: bad
    impact: Heart attacks and bowel cancer take parents from their families years early, and what we eat is a part of that we control.
    example: The World Health Organization classes processed meat as a cause of cancer.
    rebuttals:
      - kind: deny
        text: Vegetarians also tend to smoke less and exercise more, which flatters their diet. Chips and cheese are meatless too.
      - kind: shrink
        text: The health warnings are about heavy eating of red and processed meat. They give no reason to drop fish or a little chicken.
    defence: The mechanism does not depend on who chooses the diet. Give the same person lentils in place of sausages, and their cholesterol falls.
    question: When did a doctor last tell anyone to eat more bacon?
  - id: land
    side: for
    label: wasted land and grain
    claim: Raising meat wastes land that could feed people or stay wild.
    paraphrases:
      - Rainforest is cleared for cattle and soya feed.
      - We could end hunger with the grain fed to livestock.
      - Meat uses enormous amounts of water.
      - Eating plants directly is far more efficient.
    paths:
      - chain: vegetarianism | - reduces | demand for farmland | + drives | deforestation
        because: livestock burn up most of the calories that they eat
        starts: topic
        ends: bad
      - chain: vegetarianism | + spares | wild habitats | - guard against | extinction
        because: forests are cleared mainly for cattle and their feed
        starts: topic
        ends: bad
    impact: Forests fall to grow animal feed, while poor families bid against rich countries' pigs for the harvest.
    example: Cattle ranching is the main use of land cleared in the Brazilian Amazon.
    rebuttals:
      - kind: deny
        text: Much grazing land is too steep or dry for crops. Animals turn grass that we cannot eat into food that we can.
      - kind: shrink
        text: People go hungry because of war and poverty, in a world that already grows enough. Sparing grain here does not put it on their plates.
    defence: We would not need to plough the hills. The good fields now growing feed could feed us, and the hills could go back to woodland.
    question: Why grow a crop, feed it to an animal and get only a fraction back?
  - id: superbugs
    side: for
    label: superbugs and pandemics
    claim: Meat production breeds infections that threaten people.
    paraphrases:
      - Farms overuse antibiotics.
      - Bird flu and swine flu come from livestock.
      - The next pandemic could start in a chicken shed.
      - Intensive farming creates drug-resistant bacteria.
    paths:
      - chain: vegetarianism | - cuts | farm antibiotic use | + breeds | resistant infections
        because: crowded herds are routinely dosed to keep them alive until slaughter
        starts: topic
        ends: bad
      - chain: vegetarianism | - shrinks | crowded poultry farming | + breeds | new flu strains
        because: sheds are only filled with birds while people buy chicken
        starts: topic
        ends: bad
    impact: When those drugs stop working, a routine operation turns dangerous for everyone, whether they ate the meat or not.
    rebuttals:
      - kind: shrink
        text: Farm infections can be tackled with hygiene and a ban on routine dosing. The Netherlands cut farm antibiotics sharply and still produces plenty of meat.
      - kind: deny
        text: Vegetarians still eat eggs and cheese, so the hen houses and dairy herds remain. The route from animal to human stays open.
    defence: Ending meat would remove most farm animals, and every one is a chance for a germ to change. Hygiene rules have not kept bird flu out of the sheds.
    question: Is cheap chicken worth losing the drugs that make surgery safe?
  - id: water
    side: for
    label: rivers and water
    claim: Raising animals for meat drains and pollutes our fresh water.
    principle: environment/first
    paraphrases:
      - One burger takes thousands of litres.
      - Slurry from chicken farms is killing rivers.
      - Manure run-off creates dead zones in the sea.
    paths:
      - chain: vegetarianism | - reduces | slurry pollution | - poisons | rivers
        because: farms keep fewer pigs and chickens when meat goes unsold
        starts: topic
        ends: good
    impact: People downstream lose their fishing and pay to clean their drinking water. None of that appears in the price of a chicken.
    rebuttals:
      - kind: deny
        text: Most of the water counted against beef is rain that falls on grass anyway. Almonds and rice are thirsty too, and crop fertiliser pollutes the same rivers.
      - kind: shrink
        text: Slurry is a problem where too many animals are packed into one valley. Limit the stocking and the manure becomes a useful fertiliser.
    defence: A great share of those fertilised crops is grown to feed animals. Meat pollutes once in the field and again in the shed.
    question: Where do you think the waste from a shed of forty thousand chickens goes?
  - id: oceans
    side: for
    label: emptying the seas
    claim: Giving up fish would let the oceans recover.
    principle: environment/first
    paraphrases:
      - Overfishing is wiping out tuna and cod.
      - Trawlers destroy the seabed.
      - Dolphins and turtles die as bycatch.
    paths:
      - chain: vegetarianism | - reduces | trawling | - destroys | marine life
        because: boats only put to sea for a catch that will sell
        starts: topic
        ends: good
    impact: A net takes whatever is in its way. Coastal people who really depend on fish find that the big fleets have been there first.
    example: The cod of Newfoundland's Grand Banks collapsed after decades of overfishing.
    rebuttals:
      - kind: deny
        text: Fish stocks recover under properly enforced quotas, as Norway and Alaska have shown. Farmed mussels even clean the water.
      - kind: turn
        text: Fish feed vast numbers of people without using any farmland. Replace them with crops and you must clear more forest.
    defence: Well-run fisheries cannot meet the world's appetite, and farmed salmon are fed on wild fish. Less demand is the one quota that nobody can cheat.
    question: How many other creatures died in the net that caught your dinner?
  - id: workers
    side: for
    label: slaughterhouse workers
    claim: The meat industry harms the people who do its killing.
    paraphrases:
      - Slaughterhouse workers get PTSD.
      - Meatpacking is dangerous work done by exploited migrants.
      - We pay the poor to do what we couldn't stomach.
    paths:
      - chain: vegetarianism | - reduces | slaughterhouse work | + causes | injury and trauma
        because: nobody is hired to kill animals that nobody will eat
        starts: topic
        ends: bad
    impact: Someone stands on that line all day with a knife, usually because they have no other choice. They take it home with them at night.
    rebuttals:
      - kind: deny
        text: Those injuries come from fast lines and weak unions. Slow the line and protect the worker, as in any other factory.
      - kind: shrink
        text: Fruit and vegetable pickers are exploited too, in heat and pesticide. Changing what is on the plate does not change how workers are treated.
    defence: Better rules can make picking fruit a decent job. No rule can take the killing out of a slaughterhouse.
    question: Would you be willing to do that job for a single day?
  - id: hunger
    side: for
    label: grain for people
    claim: Feeding crops to livestock takes food away from hungry people.
    paraphrases:
      - We could feed billions with the grain that animals eat.
      - Most soya goes to animal feed.
      - Meat for the rich pushes up bread prices for the poor.
    paths:
      - chain: vegetarianism | - eases | competition for grain | + worsens | hunger
        because: the harvest no longer has to feed billions of farm animals
        starts: topic
        ends: bad
    impact: In a bad year, a rich country's pigs can outbid a poor country's children for the same maize.
    rebuttals:
      - kind: deny
        text: The world already grows enough for everyone. People starve through war and poverty, and your skipping a steak sends them nothing.
      - kind: shrink
        text: Most of what livestock eat is grass, stalks and leftovers that we cannot digest. They turn waste into food.
    defence: Even so, animals eat a large share of the world's grain and give back a fraction. To a poor family, the price of grain is what poverty means.
    question: Why feed a pig several meals in order to get one back?
  - id: nutrition
    side: against
    label: missing nutrients
    claim: Meat supplies nutrients that many people struggle to get from plants.
    paraphrases:
      - Vegetarians lack protein, iron and B12.
      - Humans evolved as omnivores.
      - Growing children need meat for a balanced diet.
      - You end up anaemic and relying on supplements.
    paths:
      - chain: vegetarianism | + risks | iron deficiency | + causes | anaemia
        because: the body absorbs minerals less easily from plants
        starts: topic
        ends: bad
      - chain: vegetarianism | + risks | vitamin deficiencies | - harm | children's development
        because: a fussy child may refuse the foods that replace meat
        starts: topic
        ends: good
    impact: Toddlers, pregnant women and frail older people pay first, because they need a lot of nourishment from small meals.
    rebuttals:
      - kind: deny
        text: Eggs, dairy, beans and greens cover the nutrients in meat. Millions in India have lived for generations without it.
      - kind: shrink
        text: A gap in iron or vitamins is closed by fortified cereal or a cheap tablet. That is a small chore to set against an animal's life.
    defence: A carefully planned diet can work, but most people do not plan their diets. Advice for everyone has to survive a tired parent and a fussy child.
    question: What do you tell someone who tried it properly and became ill?
  - id: choice
    side: against
    label: choosing what to eat
    claim: What people eat is their own decision.
    principle: freedom-of-choice/first
    paraphrases:
      - Do not force your diet on me.
      - I enjoy meat and that is reason enough.
      - Food is a personal choice.
      - Nobody should be shamed for having a steak.
    paths:
      - chain: vegetarianism | + invites | moralising about food | - spoils | shared meals
        because: a private taste becomes a test of character
        starts: topic
        ends: good
    impact: Meals are among the few pleasures that everyone has daily. People who have weighed the ethics and disagree with you should be left to enjoy theirs.
    rebuttals:
      - kind: deny
        text: A choice stops being personal when it has a victim. The animal on the plate had the most at stake and no say.
      - kind: shrink
        text: Nobody is confiscating your dinner. Being free to choose meat does not show that it is the right thing to choose.
    defence: Thoughtful people disagree deeply about what we owe a chicken or a fish. Where that is so, no one diet can be laid down as everyone's duty.
    question: Why should your conscience write my menu?
  - id: farmers
    side: against
    label: livestock farmers
    claim: Giving up meat would destroy the livelihoods of farmers and herders.
    paraphrases:
      - Ranchers and butchers would lose their jobs.
      - Rural economies depend on livestock.
      - The meat industry employs millions.
      - Hill farms cannot switch to growing vegetables.
    paths:
      - chain: vegetarianism | - undermines | livestock farming | + sustains | rural communities
        because: a hill farm has little to sell except its animals
        starts: topic
        ends: good
      - chain: vegetarianism | - destroys | herders' savings | - guard against | destitution
        because: a flock that nobody will buy is worth nothing
        starts: topic
        ends: bad
    impact: When the herds go, so do the market, the vet and the village school, in places with nothing else to turn to.
    rebuttals:
      - kind: shrink
        text: Diets change over decades, and people will still need food grown. Farmers have time to move into crops or be paid to restore land.
      - kind: outweigh
        text: Jobs cannot justify a trade that does this much harm. We were right to end commercial whaling in most countries, though whalers had families too.
    defence: The new crop jobs would be on rich lowland, and mostly done by machine. They are no use to a shepherd on a mountain.
    question: What should a herder grow on land where only grass survives?
  - id: culture
    side: against
    label: food and tradition
    claim: Meat is central to the traditions that hold many communities together.
    principle: tradition/first
    paraphrases:
      - People have always eaten meat.
      - Our festivals and family recipes are built around it.
      - Indigenous peoples depend on hunting and fishing.
      - You would wipe out whole cuisines.
    paths:
      - chain: vegetarianism | - erodes | food traditions | + strengthen | community ties
        because: many feasts are built around sharing one roast or catch
        starts: topic
        ends: good
      - chain: vegetarianism | - threatens | indigenous hunting | + sustains | Arctic communities
        because: a way of life built on seal and caribou is branded immoral
        starts: topic
        ends: good
    impact: For a family far from its homeland, a grandmother's dish may be the last piece of it that they have.
    example: Hunting seal and caribou is at the heart of Inuit life.
    rebuttals:
      - kind: outweigh
        text: A custom's age does not excuse its victims. We gave up bear-baiting, and kept our holidays.
      - kind: shrink
        text: Most meat is eaten as a forgettable weekday sandwich. A few feast days cannot justify all the rest.
    defence: For many people the hunt or the shared lamb is the ritual itself. You cannot swap the ingredient and tell them that nothing was lost.
    question: Would you tell an Arctic hunter that his people's way of life is wrong?
  - id: moderation
    side: against
    label: less and better meat
    claim: Eating less meat from better farms solves the problems without giving it up.
    principle: fixable/first
    paraphrases:
      - Just buy free-range and local.
      - We should improve welfare standards instead.
      - Moderation is more realistic than quitting.
      - Well-managed grazing is good for the soil.
    paths:
      - chain: buying pasture-raised meat | + rewards | humane farming | + protects | animal welfare
        because: producers follow the customers who pay for higher standards
        starts: opposite
        ends: good
      - chain: buying pasture-raised meat | + preserves | flower-rich meadows | + shelter | wildlife
        because: grazing keeps scrub from smothering old grassland
        starts: opposite
        ends: good
    impact: Most people who are asked for everything do nothing. Ask for less meat, and far more plates will change.
    rebuttals:
      - kind: deny
        text: The kindest farm still sends its animals to the same slaughterhouse. Better conditions do not solve the killing.
      - kind: turn
        text: Free-range herds need much more land for each meal. Your better meat leaves even less room for forests.
    defence: That is why I say less as well as better. Small herds on grass and leftovers use what we could never eat ourselves.
    question: Which helps animals more, a few people quitting meat or most people halving it?
  - id: access
    side: against
    label: cost and access
    claim: A good vegetarian diet is out of reach for many poor families.
    paraphrases:
      - Meat substitutes are expensive.
      - Going veggie is a privilege of the well-off.
      - Fresh produce is hard to find in food deserts.
      - Not everyone has time to cook lentils from scratch.
    paths:
      - chain: vegetarianism | - narrows | food options | + support | food security
        because: cheap chicken or local fish may be the only protein nearby
        starts: topic
        ends: good
      - chain: vegetarianism | + adds to | cooking time | - burdens | working parents
        because: cheap pulses need more planning than a pack of mince
        starts: topic
        ends: good
    impact: A parent with one corner shop, or a village with only its catch, is asked to give up the most nourishing food to hand.
    rebuttals:
      - kind: deny
        text: Beans, rice and lentils are among the cheapest foods on earth. Across most of the world, meat is the luxury.
      - kind: shrink
        text: Someone with no real alternative to meat is excused. That does nothing for the rest of us, who pass the beans in every supermarket.
    defence: The price on the packet leaves out the fuel, the kitchen and the time. Those are exactly what a family on two shifts is short of.
    question: What should a fishing village eat in place of its fish?
  - id: grazing
    side: against
    label: land that grows only grass
    claim: Grazing animals make food from land that cannot grow crops.
    paraphrases:
      - You can't plant lentils on a Welsh hillside.
      - Cows turn grass into protein.
      - Much of the world's farmland is only fit for pasture.
    paths:
      - chain: vegetarianism | - wastes | rough pasture | + supports | food security
        because: people cannot eat the grass that grows on hills and steppes
        starts: topic
        ends: good
    impact: Give up that food and we must grow more on the good land, which is already worked too hard.
    rebuttals:
      - kind: shrink
        text: Rough grazing supplies only a sliver of the world's meat. Most comes from animals fed on crops, so we would need no more ploughland without it.
      - kind: turn
        text: Land that is poor for farming is often superb for forest and wildlife. Taking the sheep off is a gain.
    defence: That sliver is the whole food supply in dry and cold regions. And you have argued against grain-fed meat, which leaves the lamb on the hill untouched.
    question: What crop would you plant on the Mongolian steppe?
  - id: soil
    side: against
    label: animals and healthy soil
    claim: Livestock keep soil fertile and grassland rich in wildlife.
    paraphrases:
      - Regenerative grazing stores carbon.
      - Without manure you need chemical fertiliser.
      - Endless soya monocultures wreck the land.
    paths:
      - chain: vegetarianism | - undermines | mixed farming | + restores | soil fertility
        because: few farmers can afford to rest fields under grass without selling meat
        starts: topic
        ends: good
    impact: Grass and dung rebuild what the plough takes out. Lose the herds and we also lose the meadows, with their flowers and birds.
    rebuttals:
      - kind: deny
        text: Animals only pass on the nutrients that plants gave them. Clover and compost feed the soil without the cow.
      - kind: shrink
        text: Soil under grazing soon stops gaining carbon, while the cattle go on making methane. Hardly any meat comes from such farms anyway.
    defence: A field of clover earns nothing unless something eats it. The animal is what makes resting the land pay.
    question: What will you spread on your vegetables once the manure is gone?
  - id: dairy-eggs
    side: against
    label: milk and eggs
    claim: Vegetarianism still depends on killing animals for milk and eggs.
    paraphrases:
      - What happens to the male chicks and calves?
      - Cheese has a bigger footprint than chicken.
      - Unless you go vegan it's inconsistent.
    paths:
      - chain: vegetarianism | + increases | demand for eggs | + drives | chick culling
        because: people who drop meat look for other animal protein
        starts: topic
        ends: bad
    impact: A caged hen may suffer for longer than any beef animal. The vegetarian feels innocent, and the calf is killed with nobody to eat it.
    rebuttals:
      - kind: turn
        text: If eggs and milk trouble you, that is a reason to go further than I ask. It is no reason to eat the pig as well.
      - kind: deny
        text: Vegetarians mostly replace meat with beans, grains and vegetables. They cause far fewer deaths, even if they do not cause none.
    defence: Once you settle for less harm, you have given up the rule and joined me in weighing. Then some meat beats some cheese.
    question: Why is it wrong to eat the calf but fine to drink the milk that it was killed for?
  - id: relapse
    side: against
    label: an all-or-nothing demand
    claim: Demanding that people give up all meat puts them off changing at all.
    principle: fixable/first
    paraphrases:
      - Most vegetarians go back to meat.
      - Preaching just causes a backlash.
      - The world is never going to stop eating it.
    paths:
      - chain: vegetarianism | + provokes | a backlash | - stalls | farm welfare reform
        because: people hear that caring means never eating a roast again
        starts: topic
        ends: good
    impact: A few perfect abstainers spare fewer animals than a whole country eating a third less. We lose the many by asking too much.
    rebuttals:
      - kind: deny
        text: Vegetarians are why every menu now has a meatless dish. Those who go all the way make it easy for others to cut down.
      - kind: turn
        text: A clear rule is easier to keep than a vague wish to eat less. Nearly everyone says that they are cutting down, and the sales hardly show it.
    defence: Most people who try the clear rule abandon it, and many conclude that the whole cause was not for them. A habit that survives Christmas does more.
    question: If it is so easy, why do so many vegetarians give up?
  - id: protein
    side: for
    answer_only: true
    label: protein from plants
    claim: A vegetarian diet can supply every nutrient that we need.
    paraphrases:
      - Beans, tofu and eggs have plenty of protein.
      - Just take a B12 supplement.
      - Dietitians say it's fine at every stage of life.
    rebuttals:
      - text: The experts always say a well-planned diet, and most people do not plan theirs. A little meat covers the gaps for the toddler or the frail pensioner who will never count nutrients.
  - id: cheap-beans
    side: for
    answer_only: true
    label: cheap staples
    claim: Vegetarian food is cheaper than meat.
    paraphrases:
      - Rice and lentils cost pennies.
      - The world's poor already eat mostly plants.
      - Meat is only affordable because of subsidies.
    rebuttals:
      - text: The poor who live on grain and pulses are often short of iron and zinc, and buy meat as soon as they can. A cheap diet and a good one are different things.
  - id: india
    side: for
    answer_only: true
    label: vegetarian cultures
    claim: Hundreds of millions of people already live well without meat.
    paraphrases:
      - Look at India.
      - Jains and many Buddhists have done it for centuries.
      - Vegetarian cuisine is delicious and traditional.
    rebuttals:
      - text: Most Indians do eat meat or fish, and anaemia is widespread there. Those who abstain draw on a cuisine and a climate that a herder or an islander does not have.
  - id: dog
    side: for
    answer_only: true
    label: pets and pigs
    claim: There is no moral difference between eating a pig and a dog.
    paraphrases:
      - Pigs are smarter than puppies.
      - Why love one and eat the other?
      - It's just speciesism.
    rebuttals:
      - text: We spare dogs because we have made them companions, which is a bond and has nothing to do with cleverness. I owe a pig a decent life and a painless death.
  - id: substitutes
    side: for
    answer_only: true
    label: meat substitutes
    claim: Substitutes now make it easy to give up meat.
    paraphrases:
      - Beyond and Impossible burgers taste the same.
      - Every restaurant has a veggie option.
      - You won't even miss it.
    rebuttals:
      - text: Many shoppers tried those burgers once and went back. They are often dearer and heavily processed, and most of the world cannot buy them at all.
  - id: no-humane
    side: for
    answer_only: true
    label: humane slaughter
    claim: There is no humane way to kill an animal that wants to live.
    paraphrases:
      - Free range is just a marketing label.
      - They all end up in the same slaughterhouse.
      - Happy meat is a myth.
    rebuttals:
      - text: A sheep has no plans for next year, and what matters to it is how its days go. A good life ended by stunning is better than almost any wild animal gets.
  - id: cannot-scale
    side: for
    answer_only: true
    label: too little pasture
    claim: Humane farming could never supply the meat that people eat.
    paraphrases:
      - Nearly all meat is factory farmed.
      - Grass-fed beef needs even more land.
      - Everyone says they buy ethical and nobody does.
    rebuttals:
      - text: It could not supply today's quantity, which is why I say eat less. A smaller amount from grass and leftovers is a long way from none.
  - id: morals-change
    side: for
    answer_only: true
    label: traditions that changed
    claim: Being natural or traditional does not make eating meat right.
    paraphrases:
      - Slavery was a tradition too.
      - We aren't cavemen or lions, we have a choice.
      - Future generations will be horrified.
    rebuttals:
      - text: The customs that we rightly ended were wrongs against people, who are our equals. You have to show that a chicken is one before you borrow that comparison.
  - id: farmers-switch
    side: for
    answer_only: true
    label: helping farmers to switch
    claim: Livestock farmers can be helped into other work.
    paraphrases:
      - They can grow crops instead.
      - Redirect subsidies to rewilding.
      - The change would be gradual so nobody is ruined.
    rebuttals:
      - text: Much grazing land will not grow crops, and a forest employs few people. A grant does not replace the mart, the vet and the village that the herds kept going.
  - id: athletes
    side: for
    answer_only: true
    label: vegetarian athletes
    claim: Top athletes thrive without eating meat.
    paraphrases:
      - Lewis Hamilton is plant-based.
      - Watch The Game Changers.
      - Gorillas get strong on plants.
    rebuttals:
      - text: A champion has a chef, a nutritionist and regular blood tests, and a gorilla has a different gut. Neither tells you how an ordinary busy family will fare.
  - id: demand
    side: for
    answer_only: true
    label: each person's effect
    claim: Each person who gives up meat makes a real difference.
    paraphrases:
      - You save thousands of animals in a lifetime.
      - It's supply and demand.
      - It's the biggest thing you can do for the planet.
    rebuttals:
      - text: A few abstainers lower the price a little, and others eat more. World meat production keeps rising, and it is laws on farming that have changed how animals live.
  - id: has-victim
    side: for
    answer_only: true
    label: a choice with a victim
    claim: Eating meat is not a personal choice, because it has a victim.
    paraphrases:
      - The animal didn't get a say.
      - Your freedom stops at someone else's body.
      - Your diet wrecks my climate.
    rebuttals:
      - text: Every diet has victims, from the mice in the wheat to the calves behind the cheese. We set rules against cruelty and pollution, and within them people choose their own dinner.
  - id: evolved
    side: against
    answer_only: true
    label: natural omnivores
    claim: Humans evolved to eat meat.
    paraphrases:
      - We have canine teeth for a reason.
      - Lions eat zebras, it's the food chain.
      - Meat is what grew our big brains.
    rebuttals:
      - text: Evolution made us able to eat meat and able to thrive without it. A lion has no choice and no conscience, and nothing about a broiler shed is natural.
  - id: taste
    side: against
    answer_only: true
    label: the pleasure of meat
    claim: Meat is one of life's real pleasures.
    paraphrases:
      - Bacon is delicious.
      - I could never give up steak.
      - Veggie food is bland and doesn't fill you up.
    rebuttals:
      - text: I don't deny that it tastes good, but so do a thousand dishes without it. The difference is a few minutes of flavour, set against an animal's whole life.
  - id: crop-deaths
    side: against
    answer_only: true
    label: animals killed by crops
    claim: Growing crops kills animals too.
    paraphrases:
      - Combine harvesters shred mice and rabbits.
      - Pesticides wipe out insects.
      - No diet is free of death.
    rebuttals:
      - text: Farm animals eat far more crops than we would need if we ate plants directly. If field mice worry you, that is one more reason to give up meat.
  - id: plants-feel
    side: against
    answer_only: true
    label: whether plants feel
    claim: Plants are alive too, so eating them is no different.
    paraphrases:
      - Plants feel pain.
      - Why is a carrot's life worth less?
      - You have to kill something to eat.
    rebuttals:
      - text: A carrot has no brain or nerves, and a pig screams. Even if plants could suffer, feeding them to livestock would kill many more of them.
  - id: lesser-minds
    side: against
    answer_only: true
    label: animals' lesser standing
    claim: Animals do not have the moral standing that people have.
    paraphrases:
      - They can't reason or sign contracts.
      - A chicken doesn't know it's going to die.
      - God gave us dominion over them.
    rebuttals:
      - text: An animal need not be our equal for its pain to outweigh a sandwich. Babies cannot reason either, and we protect them because they can suffer.
  - id: soya
    side: against
    answer_only: true
    label: soya and avocados
    claim: Vegetarian foods damage the environment too.
    paraphrases:
      - Soya is destroying the Amazon.
      - Avocados and almonds are flown round the world.
      - Local beef beats imported tofu.
    rebuttals:
      - text: Most of the world's soya is fed to livestock, and transport is a small part of any food's footprint. Beans shipped across an ocean still do far less harm than local beef.
  - id: breeds-vanish
    side: against
    answer_only: true
    label: the fate of farm animals
    claim: Farm animals would not exist if nobody ate them.
    paraphrases:
      - Cows would go extinct.
      - What do we do with billions of chickens?
      - A short life is better than none.
    rebuttals:
      - text: Farmers would breed fewer as demand fell, and a few would live on in sanctuaries. Nobody is harmed by never being born, and creating a life gives us no right to cut it short.
  - id: fossil-fuels
    side: against
    answer_only: true
    label: bigger sources of emissions
    claim: Fossil fuels matter far more to the climate than diet.
    paraphrases:
      - Go after the oil companies.
      - One person's burger changes nothing.
      - Seaweed feed can fix cow burps.
    rebuttals:
      - text: Food alone could take us past our climate targets even with clean energy, and meat is the largest part of it. This is also the cut that needs no new invention and can start at dinner.
  - id: lab-meat
    side: against
    answer_only: true
    label: cultivated meat
    claim: Lab-grown meat will solve the problem without anyone giving up meat.
    paraphrases:
      - Just wait for cultured steak.
      - Technology will fix it.
      - Singapore already sells cell-based chicken.
    rebuttals:
      - text: Cultivated meat is still scarce and costly, and may be for decades. I will welcome it when it comes, and animals are in the sheds tonight.
  - id: medical
    side: against
    answer_only: true
    label: medical needs
    claim: Some people cannot stay healthy without meat.
    paraphrases:
      - I'm allergic to soya and nuts.
      - What about pregnant women or people with Crohn's?
      - I tried it and felt exhausted.
    rebuttals:
      - text: Anyone who truly needs meat should have it, and most pregnant women do well without. A rare medical need is no excuse for the rest of us.
  - id: processed
    side: against
    answer_only: true
    label: processed substitutes
    claim: Vegetarian diets can be less healthy than eating meat.
    paraphrases:
      - Fake meat is ultra-processed junk.
      - You can live on chips and cheese pizza.
      - Vegetarians only look healthier because they smoke less.
    rebuttals:
      - text: Nobody needs a fake burger when there are beans, eggs and vegetables. Any diet can be done badly, and the usual meat diet is already full of nuggets and sausages.
  - id: inuit
    side: against
    answer_only: true
    label: people who depend on meat
    claim: Some peoples cannot live without meat.
    paraphrases:
      - What are the Inuit supposed to eat?
      - The Maasai depend on their cattle.
      - It's a privileged Western idea.
    rebuttals:
      - text: I ask nothing of people who have no alternative. Their need does not excuse anyone with a supermarket, and meatless cooking was Asian long before it was Western.
