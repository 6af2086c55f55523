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
    impact: When those drugs stop working, a routine operation turns dangerous for everyone, whether they ate the meat or not.
    rebuttals:
      - kind: shrink
        text: Farm infections can be tackled with hygiene and a ban on routine dosing. The Netherlands cut farm antibiotics sharply and still produces plenty of meat.
      - kind: deny
        text: Vegetarians still eat eggs and cheese, so the hen houses and dairy herds remain. The route from animal to human stays open.
    defence: Ending meat would remove most farm animals, and every one is a chance for a germ to change. Hygiene rules have not kept bird flu out of the sheds.
    question: Is cheap chicken worth losing the drugs that make surgery safe?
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
    impact: A parent with one corner shop, or a village with only its catch, is asked to give up the most nourishing food to hand.
    rebuttals:
      - kind: deny
        text: Beans, rice and lentils are among the cheapest foods on earth. Across most of the world, meat is the luxury.
      - kind: shrink
        text: Someone with no real alternative to meat is excused. That does nothing for the rest of us, who pass the beans in every supermarket.
    defence: The price on the packet leaves out the fuel, the kitchen and the time. Those are exactly what a family on two shifts is short of.
    question: What should a fishing village eat in place of its fish?
