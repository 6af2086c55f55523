format: 1
id: factory-farming
motion: We should ban factory farming
topic_side: against
same: [We should ban factory farms, We should abolish factory farming, We should end factory farming, We should phase out factory farming, We should ban intensive animal farming, We should ban industrial livestock farming, Factory farming should be illegal, Factory farming does more harm than good, We oppose factory farming, We regret the rise of factory farming]
opposite: [We should allow factory farming, We support factory farming, Factory farming is necessary, We should keep intensive animal farming]
author: model-written
points:
  - id: cruelty
    side: for
    label: cages and crates
    claim: Factory farms keep animals in misery for their whole lives.
    principle: animal-rights/first
    paraphrases:
      - Hens are crammed into cages and never see daylight.
      - Pigs can't even turn around in their stalls.
      - Chickens are bred to grow so fast that their legs give way.
      - It is cruelty on an industrial scale, treating creatures like machines.
    paths:
      - chain: factory farming | + imposes | close confinement | + causes | animal suffering
        because: packing more animals into a shed makes each one cheaper to rear
        starts: topic
        ends: bad
      - chain: factory farming | + leads to | routine mutilation | + causes | lasting pain
        because: crowded animals bite and peck unless tails and beaks are cut
        starts: topic
        ends: bad
    impact: A pig feels pain and boredom as a dog does. Billions of animals live like this, without one good day.
    example: A sow in a gestation crate cannot turn around.
    rebuttals:
      - kind: shrink
        text: The worst cages and crates can be outlawed one by one, as many countries have done. That does not require closing every indoor farm.
      - kind: deny
        text: Life indoors is not all misery. Housed animals are warm, fed and safe from foxes, while outdoor flocks often lose more birds.
    defence: Take away the cage and you still have a packed shed of birds too heavy to walk. Being kept alive until slaughter is not the same as living well.
    question: Would you let anyone keep a dog the way these farms keep a pig?
  - id: antibiotics
    side: for
    label: antibiotic resistance
    claim: Factory farms breed drug-resistant bacteria by overusing antibiotics.
    principle: public-health/first
    paraphrases:
      - They are creating superbugs.
      - Healthy livestock get dosed just to survive the crowding.
      - Our medicines will stop working.
      - The animals are pumped full of drugs.
    paths:
      - chain: factory farming | + drives | antibiotic overuse | + breeds | drug-resistant infections
        because: whole herds are dosed to stop illness sweeping a crowded shed
        starts: topic
        ends: bad
      - chain: factory farming | - weakens | antibiotics | + enable | safe surgery
        because: constant low doses in feed let the toughest germs survive
        starts: topic
        ends: good
    impact: Surgery, childbirth and cancer treatment all rely on those drugs. Patients who never ate the meat lose them too.
    example: Resistance to colistin, an antibiotic of last resort, was found spreading among farmed pigs in China.
    rebuttals:
      - kind: deny
        text: You can restrict the antibiotics without banning the farms. The Netherlands cut its use sharply and still farms intensively.
      - kind: shrink
        text: Much of the resistance that harms patients comes from overprescribing to people. Closing livestock sheds would leave that untouched.
    defence: Even the strictest countries still dose whole groups when illness breaks out. Crowding and early weaning create the need, so the drugs keep coming back.
    question: If the conditions are healthy, why do the animals need so much medicine?
  - id: pandemics
    side: for
    label: the next pandemic
    claim: Crowded livestock sheds give new diseases a place to evolve.
    principle: risk/second
    paraphrases:
      - Factory farms are breeding grounds for bird flu and swine flu.
      - The next pandemic could start in a chicken shed.
      - Viruses mutate as they race through packed animals.
      - Infections jump from the livestock to the workers.
    paths:
      - chain: factory farming | + amplifies | animal viruses | + cause | pandemics
        because: thousands of nearly identical bodies breathe the same air
        starts: topic
        ends: bad
      - chain: factory farming | + increases | live animal transport | + spreads | new diseases
        because: breeding and fattening are done on separate sites far apart
        starts: topic
        ends: bad
    impact: It takes only one strain that spreads between people. The loss would dwarf everything ever saved on cheap chicken.
    example: Mild bird flu has repeatedly turned into deadly strains inside commercial poultry flocks.
    rebuttals:
      - kind: turn
        text: New viruses mostly come from wildlife, and a sealed shed keeps wildlife out. When bird flu strikes, governments order free-range flocks indoors.
      - kind: shrink
        text: Large farms test their animals and can contain an outbreak quickly. Backyard flocks and live markets, which nobody monitors, put far more people in contact with disease.
    defence: Those sheds are breached every year, as the mass culls show. A wild bird brings the spark, and the packed flock is what turns it into a blaze.
    question: If the sheds are so secure, why do whole flocks keep having to be culled?
  - id: pollution
    side: for
    label: waste and pollution
    claim: Waste from factory farms pollutes the water and air around them.
    principle: environment/first
    paraphrases:
      - Manure runoff kills rivers and creates dead zones.
      - Neighbours have to breathe the stench from slurry lagoons.
      - Industrial livestock is wrecking the environment.
      - They pump out ammonia and greenhouse gases.
    paths:
      - chain: factory farming | + causes | water pollution | - destroys | river life
        because: one site produces more manure than nearby fields can absorb
        starts: topic
        ends: good
      - chain: factory farming | + releases | ammonia fumes | - damage | neighbours' health
        because: the waste of thousands of animals is stored in one place
        starts: topic
        ends: good
    impact: The company keeps the profit. Families nearby get the tainted wells and the smell, and cannot sell their homes to leave.
    example: Hog waste lagoons in North Carolina have overflowed into rivers during hurricanes.
    rebuttals:
      - kind: turn
        text: Manure from a shed can be collected, treated and turned into gas. Put the same animals outdoors and it washes straight into the streams.
      - kind: shrink
        text: Slurry pollution calls for storage rules and heavy fines. We make other factories treat their waste without banning them.
    defence: On a mixed farm the manure feeds the next crop. Ship in feed for a million birds and the valley cannot absorb the result, however well you store it.
    question: Would you live next door to a slurry lagoon?
  - id: small-farms
    side: for
    label: family farms
    claim: Factory farming drives small farmers out of business.
    principle: market-power/first
    paraphrases:
      - A few giant corporations control the meat supply.
      - Family farms can't match industrial prices.
      - Contract growers end up trapped in debt.
      - Agribusiness is hollowing out rural towns.
    paths:
      - chain: factory farming | - undercuts | family farms | + sustain | rural communities
        because: huge sheds turn out meat at prices no pasture can match
        starts: topic
        ends: good
      - chain: factory farming | + empowers | giant meat companies | - squeeze | farmers' incomes
        because: one firm owns the chicks and the feed and the slaughterhouse
        starts: topic
        ends: good
    impact: A farmer who wants to treat animals well must copy the factory or sell up, and the profits leave the district.
    example: Most American chicken farmers raise birds that belong to a large company, on its terms.
    rebuttals:
      - kind: deny
        text: Many intensive units are family farms. A poultry shed is often the steady income that lets a family with little land stay on it.
      - kind: turn
        text: A ban favours whoever can buy the most land and rebuild. Big companies can afford that, and small farmers cannot.
    defence: A family that owns the debt but not the birds is hardly independent. Once nobody may win by crowding, good husbandry pays again.
    question: How can a farmer who gives pigs a field compete with one who gives them a crate?
  - id: feed
    side: for
    label: crops fed to animals
    claim: Factory farms waste crops that could feed people.
    principle: environment/first
    paraphrases:
      - Rainforest is cleared to grow soya for livestock.
      - Most of the calories in feed never come back as meat.
      - We could nourish more humans by eating the grain ourselves.
      - Those sheds depend on vast fields of maize somewhere else.
    paths:
      - chain: factory farming | + raises | demand for feed crops | + drives | deforestation
        because: confined animals cannot graze or forage for themselves
        starts: topic
        ends: bad
      - chain: factory farming | + pushes up | grain prices | + worsen | hunger
        because: animals eat far more food than their meat gives back
        starts: topic
        ends: bad
    impact: The world's poor bid for grain against the rich world's pigs, and wild land is ploughed to make up the difference.
    example: Large parts of Brazil's Cerrado have been cleared to grow soya for animal feed.
    rebuttals:
      - kind: turn
        text: Free-range pigs and chickens eat grain too, and more of it, because they move about and grow slowly. Each meal would take more crops.
      - kind: deny
        text: People go hungry because of poverty and war, while there is grain to spare. Feed that is not bought simply will not be grown.
    defence: It is rock-bottom prices that keep so many animals at the trough. Without the factories we would rear fewer, and feed more of them on grass and leftovers.
    question: How is it efficient to put food into an animal and get much less food out?
  - id: climate
    side: for
    label: the climate cost
    claim: Factory farming drives the overproduction of meat that heats the planet.
    principle: environment/first
    paraphrases:
      - Livestock is a huge source of greenhouse gases.
      - All that methane is wrecking the climate.
      - We can't hit net zero with this much cheap meat.
    paths:
      - chain: factory farming | + drives | heavy meat consumption | + worsens | climate change
        because: a low price turns an occasional dish into a daily one
        starts: topic
        ends: bad
    impact: The saving at the till is paid for in droughts and floods, mostly by people who eat very little meat.
    rebuttals:
      - kind: turn
        text: An animal that grows quickly indoors gives off less in its life than one that grazes for years. Pasture beef is about the worst food there is for the climate.
      - kind: shrink
        text: Factory farms mostly hold chickens and pigs, which are the meats with the lowest emissions. Your ban misses the cattle and sheep on the hills.
    defence: The climate counts the total, and not the amount for each animal. Only the sheds make it possible to keep so many.
    question: How do we cut the emissions from food while making meat as cheap as it can possibly be?
  - id: workers
    side: for
    label: the people inside
    claim: Factory farming damages the people who work in it.
    paraphrases:
      - Slaughterhouse workers get PTSD.
      - Migrant staff breathe ammonia all day for low pay.
      - The line speeds cause terrible injuries.
    paths:
      - chain: factory farming | + demands | relentless line speeds | - damage | workers' health
        because: tiny margins are made up by handling more animals every hour
        starts: topic
        ends: good
    impact: The work goes to people with no other choice. They leave with damaged lungs and hands, and with memories that they cannot put down.
    rebuttals:
      - kind: deny
        text: Free-range animals are killed in the same slaughterhouses by the same staff. Bad conditions there are a matter for employment law.
      - kind: turn
        text: Outdoor farm work is among the most dangerous there is, and often lonely and casual. A large unit at least has shifts, training and an inspector.
    defence: It is the sheer volume from the sheds that sets the speed of the line. No rule makes it healthy to spend all day in air that stings the eyes.
    question: Would you work one week in the shed that your chicken came from?
  - id: bred-to-suffer
    side: for
    label: bodies bred to fail
    claim: Factory farms breed animals to grow faster than their bodies can bear.
    principle: animal-rights/first
    paraphrases:
      - Broiler chickens can't even stand up.
      - Their legs break and their hearts give out at six weeks.
      - Hens are bred to lay until their bones snap.
    paths:
      - chain: factory farming | + rewards | unnaturally fast growth | + causes | chronic pain
        because: every day cut from a bird's life saves money on feed
        starts: topic
        ends: bad
    impact: These animals would hurt even in a meadow. The suffering has been built into their bodies, because it pays.
    rebuttals:
      - kind: deny
        text: Fast growth is a matter of breed, and has nothing to do with the shed. Dutch supermarkets moved to slower-growing chickens that are still reared indoors.
      - kind: shrink
        text: A lame or dead bird is a loss to the farmer, so breeders now select for strong legs and hearts too. The worst strains are on their way out.
    defence: The breed and the shed are one system, since such a bird could hardly live anywhere else. It only has to stay alive until the lorry comes.
    question: What would you call it if someone bred a dog that collapsed under its own weight as a puppy?
  - id: alternatives
    side: for
    label: a push for better protein
    claim: A ban would speed the shift to plant-based and cultivated protein.
    paraphrases:
      - We don't need meat, there's beans and tofu.
      - Lab-grown meat is coming.
      - Beyond Burgers can't compete while cruelty keeps chicken cheap.
    paths:
      - chain: banning factory farming | + boosts | plant-based food | + improves | public health
        because: beans and meat substitutes no longer compete with artificially cheap chicken
        starts: motion
        ends: good
    impact: Nobody has to go short of protein. Once the cruel product stops being the cheapest, investors and cooks will make the kind one better.
    rebuttals:
      - kind: deny
        text: Cultivated meat is nowhere near feeding a country, and shoppers keep passing over the substitutes. You cannot ban today's food on the promise of tomorrow's.
      - kind: turn
        text: If the alternatives become as good and as cheap, they will empty the sheds without any law. Needing a ban admits that people do not want them.
    defence: Lentils need no inventing, and they are cheaper than any meat. The rest will come as electric cars did, once the law sets a date.
    question: What does a factory chicken give the body that no other food can?
  - id: prices
    side: against
    label: affordable food
    claim: Banning factory farms would price poorer families out of meat and eggs.
    principle: the-vulnerable/second
    paraphrases:
      - Food prices would soar.
      - Not everyone can afford free-range and organic.
      - Cheap chicken is how low-income households get their protein.
      - Meat would become a luxury for the rich.
    paths:
      - chain: factory farming | + provides | affordable protein | + improves | child nutrition
        because: large sheds need little land and labour for each animal
        starts: topic
        ends: good
      - chain: banning factory farming | + raises | food bills | + deepen | poverty
        because: every animal would need more land and feed and time
        starts: motion
        ends: bad
    impact: The well-off would barely notice. A parent who counts every coin would have to put back the eggs and the milk.
    example: Chicken was an occasional treat until intensive farming made it an everyday food.
    rebuttals:
      - kind: deny
        text: Factory meat is cheap only at the till. The same families pay again through subsidies, polluted water and failing antibiotics.
      - kind: shrink
        text: Dearer meat need not mean a poor diet. Beans and lentils cost less already, and farm subsidies can be redirected to help with the shopping.
    defence: Hidden costs are shared across all taxpayers, while the price at the till hits the poorest hardest. Telling them to eat lentils while the rich keep their roast is no answer.
    question: What do you say to a parent who can only just afford chicken now?
  - id: supply
    side: against
    label: feeding everyone
    claim: Only intensive farming can meet the demand of a growing population.
    principle: animal-rights/second
    paraphrases:
      - Small farms can't feed eight billion people.
      - There would be food shortages.
      - Big cities need a reliable supply all year round.
      - Traditional methods just don't produce enough.
    paths:
      - chain: factory farming | + ensures | steady food supplies | + underpin | food security
        because: housed animals grow and lay in any season or weather
        starts: topic
        ends: good
      - chain: banning factory farming | + causes | meat and egg shortages | - threaten | food security
        because: open fields cannot hold the numbers now kept indoors
        starts: motion
        ends: good
    impact: Most of the world's chicken, pork and eggs come from these farms. Cities that grow nothing themselves would feel the gap first.
    rebuttals:
      - kind: turn
        text: Factory farms consume more food than they produce. Grow crops for people on the land that now grows their feed, and you nourish more of us.
      - kind: deny
        text: Demand for meat is not a fixed need. Rich countries eat more than is good for them, because factory farming made it so cheap.
    defence: People everywhere buy more eggs and meat as soon as they can afford to. A food policy has to supply the diet that they will really eat.
    question: Where would a city of millions get its eggs every morning?
  - id: land
    side: against
    label: sparing land
    claim: Intensive farms need less land than free-range farms for the same food.
    paraphrases:
      - Putting all those animals on pasture would mean clearing forests.
      - There isn't enough space for everything to be free-range.
      - Efficient farms have lower emissions per kilo.
      - Grass-fed and organic can be worse for the planet.
    paths:
      - chain: factory farming | - limits | demand for pasture | + drives | deforestation
        because: housed animals reach their weight quickly in little space
        starts: topic
        ends: bad
      - chain: banning factory farming | + expands | farmland | - destroys | wildlife habitats
        because: animals let out of sheds have to be put somewhere
        starts: motion
        ends: good
    impact: Every extra field comes out of a wood or a marsh, and the wild animals that lived there lose everything.
    example: Cattle pasture is the main use of land cleared in the Amazon.
    rebuttals:
      - kind: deny
        text: The shed looks small only because its fields are elsewhere. It depends on ploughed land for soya and maize, while grazing can use hills where no crop grows.
      - kind: turn
        text: Saving land on each animal made meat so cheap that we rear vastly more of them. End that, and we would eat less and could use less land overall.
    defence: Count the feed as well, and the intensive farm still needs less land for each meal. Your sums work only if people give up most of their meat.
    question: Which land would you turn over to all those free-range animals?
  - id: jobs
    side: against
    label: farming jobs
    claim: A ban would ruin livestock farmers and the towns that depend on them.
    principle: jobs-and-growth/second
    paraphrases:
      - Huge numbers of agricultural workers would be laid off.
      - Farmers have borrowed heavily to build those sheds.
      - Processing plants and feed mills would shut.
      - It would devastate the rural economy.
    paths:
      - chain: banning factory farming | + causes | farm closures | - destroy | rural jobs
        because: owners still owe money on sheds they may no longer use
        starts: motion
        ends: good
      - chain: banning factory farming | - shuts down | meat processing plants | + sustain | rural towns
        because: a packing line cannot pay its way on a trickle of animals
        starts: motion
        ends: good
    impact: In many country towns the packing plant is the one large employer, and the hauliers and shops go down with it.
    rebuttals:
      - kind: turn
        text: Factory farms were designed to need as few workers as possible. Rearing animals well takes more hands, so it brings farm jobs back.
      - kind: shrink
        text: A ban can be phased in as the sheds wear out, with grants to convert. Farmers would change their methods and keep their farms.
    defence: A farmer with two sheds and no fields has nothing to convert to. With far fewer animals, the processing jobs go whatever the timetable.
    question: Who repays the loan on a shed that you have made illegal?
  - id: imports
    side: against
    label: exporting the cruelty
    claim: A ban would shift production to countries with lower welfare standards.
    principle: enforceability/second
    paraphrases:
      - We would just import cheap factory meat from abroad.
      - Our farmers would be undercut by foreign ones.
      - The suffering moves overseas where we can't inspect it.
      - Other nations won't follow and will take the market.
    paths:
      - chain: banning factory farming | + increases | cheap meat imports | - undermine | animal welfare
        because: supermarkets buy wherever the old methods are still legal
        starts: motion
        ends: good
      - chain: banning factory farming | + increases | reliance on foreign farms | - weakens | food security
        because: home production falls while the appetite for meat stays the same
        starts: motion
        ends: good
    impact: Just as many animals are confined, in worse sheds, and our own inspectors can no longer do anything for them.
    example: After Britain banned sow stalls, its pig herd shrank and it imported more pork from countries that still used them.
    rebuttals:
      - kind: deny
        text: A ban can cover what is sold as well as what is reared. California applies its rules on cages to eggs and pork from outside the state.
      - kind: outweigh
        text: Some production may move at first, but welfare laws spread. Britain ended veal crates alone, and the rest of the European Union later followed.
    defence: You might trace a box of eggs, but hardly the powder in a biscuit or the meat in a frozen pie. Trading partners will fight any such barrier.
    question: How would you check the conditions in a shed on the other side of the world?
  - id: reform
    side: against
    label: higher welfare standards
    claim: Stronger welfare rules can fix intensive farms without banning them.
    principle: fixable/first
    paraphrases:
      - Regulate them properly instead of shutting them down.
      - Get rid of the worst cages and keep the efficient barns.
      - Big modern farms have vets, monitoring and good hygiene.
      - Inspections and honest labels would deal with the abuse.
    paths:
      - chain: regulating factory farms | + raises | housing standards | + improve | animal welfare
        because: a few large sites are easy to inspect and upgrade
        starts: opposite
        ends: good
      - chain: regulating factory farms | + encourages | investment in better housing | - reduces | animal suffering
        because: a farmer with a future can borrow to rebuild a shed
        starts: opposite
        ends: bad
    impact: A rule on space or bedding reaches every animal in the shed, and leaves their meat at a price that voters will go on accepting.
    example: The European Union outlawed barren battery cages and kept large-scale egg farming.
    rebuttals:
      - kind: deny
        text: Crowding and forced growth are how a factory farm makes its money. Rules strong enough to end the suffering would be a ban by another name.
      - kind: shrink
        text: Decades of welfare reform gave hens a slightly larger cage with a perch. Undercover cameras keep finding horrors on farms that passed inspection.
    defence: A roomy barn with straw, daylight and slower-growing breeds is still intensive, and far kinder. Farms like that are already in business.
    question: If an indoor farm keeps its animals healthy and active, why should it close?
  - id: biosecurity
    side: against
    label: protection from disease
    claim: Indoor farms shield animals from the diseases that wildlife carries.
    paraphrases:
      - Free-range hens catch bird flu from wild birds.
      - Sealed sheds have strict biosecurity.
      - Backyard flocks and wet markets are the real pandemic risk.
    paths:
      - chain: factory farming | - limits | contact with wildlife | + spreads | animal disease
        because: a sealed shed keeps out wild birds and boar
        starts: topic
        ends: bad
    impact: New viruses arrive from the wild. Put every pig and hen outdoors and you open a door for them on every farm.
    example: When bird flu is spreading, governments order free-range flocks indoors.
    rebuttals:
      - kind: deny
        text: Bird flu gets into sealed sheds every year, on boots, on lorries and through the vents. Once inside it has a vast flock to burn through.
      - kind: turn
        text: Mild wild viruses turn deadly as they pass through packed flocks. The shed is what makes the danger that it claims to keep out.
    defence: An outbreak in a shed is found quickly and ended in one place. In a thousand open fields it comes and goes unseen.
    question: If sheds are the danger, why do vets order the birds into them during an outbreak?
  - id: outdoor-hardship
    side: against
    label: the hardships of outdoor life
    claim: Animals kept outdoors often suffer more than those kept inside.
    paraphrases:
      - Free-range isn't the paradise on the label.
      - Outside they get foxes, parasites and freezing rain.
      - Modern barns have climate control and vets on hand.
    paths:
      - chain: factory farming | + provides | constant shelter | - prevents | deaths from cold
        because: housed animals live under a roof at a steady temperature
        starts: topic
        ends: bad
    impact: A lamb that freezes on a hillside suffers, however lovely the view. Welfare should be judged by the animal's health, and not by the picture on the box.
    rebuttals:
      - kind: deny
        text: A good farm offers a barn and a field, and lets the animal choose. Nobody is proposing to take away the roof.
      - kind: outweigh
        text: An outdoor animal has some bad days. A sow in a crate cannot turn round on any day, and being warm does not make up for that.
    defence: Open the door and the foxes, worms and infections come in by it. Those are costs to the animal, and your ban takes no account of them.
    question: Is a hen better off if she has more room and is more likely to die?
  - id: consumer-choice
    side: against
    label: the shopper's choice
    claim: People should be free to choose what kind of meat they buy.
    paraphrases:
      - Don't force your ethics on my dinner.
      - If you want free-range you can pay for it.
      - Label it and let the market decide.
    paths:
      - chain: banning factory farming | - removes | consumer choice | + protects | household budgets
        because: only the premium range would be left on the shelf
        starts: motion
        ends: good
    impact: Free-range meat is on the shelf already, and most people look at it and buy the other. You would overrule them at every meal.
    rebuttals:
      - kind: deny
        text: A choice is only personal when nobody else pays for it. The pig has no say, and we do not leave cruelty to dogs up to the customer.
      - kind: turn
        text: Shoppers choose from packets that show green fields. When voters are asked about cages directly, as in California, they ban them.
    defence: People disagree deeply about what we owe a chicken. Put the truth on the label and let each of them follow their own conscience.
    question: If the public shares your view, why does it leave the free-range chicken on the shelf?
  - id: developing-world
    side: against
    label: poorer countries
    claim: Poorer countries need intensive farming to end malnutrition.
    principle: the-vulnerable/second
    paraphrases:
      - It's a rich Western luxury to ban it.
      - Cheap eggs and milk stop children being stunted.
      - Africa and Asia are only just getting affordable meat.
    paths:
      - chain: factory farming | + supplies | cheap eggs and milk | - prevent | stunted growth
        because: large flocks and herds can feed a fast-growing city
        starts: topic
        ends: bad
    impact: For a child who lives on maize or rice, an egg a day is a different future. Rich countries ate their way to health, and would now pull up the ladder.
    rebuttals:
      - kind: turn
        text: Factory farms buy up the grain that the poorest people eat, and ruin the villagers who keep a few hens. They feed the city's middle class at the expense of the hungry.
      - kind: shrink
        text: The great bulk of factory meat goes to people who already eat plenty. Poor countries can be given time, and that excuses nothing in rich ones.
    defence: Village hens cannot supply a city of millions. Wherever eggs and chicken have become everyday food for the poor, large farms did it.
    question: What do you tell a mother in Lagos who has only just become able to afford eggs?
  - id: eat-less
    side: for
    answer_only: true
    label: eating less meat
    claim: People can simply eat less meat of better quality.
    paraphrases:
      - We eat far more than is healthy anyway.
      - Meat should be a treat like it was for our grandparents.
      - We won't need more land if we cut consumption.
    rebuttals:
      - text: The well-off will eat just what they did before. All the cutting down will be done by families who are already counting every pound.
  - id: true-cost
    side: for
    answer_only: true
    label: the true cost of cheap meat
    claim: Factory meat is only cheap because others pay its costs.
    paraphrases:
      - We pay through subsidies and hospital bills.
      - The price ignores the externalities.
      - It's not really cheap once you count the clean-up.
    rebuttals:
      - text: Then charge farms for their pollution and end the subsidies. Indoor chicken would still be far cheaper, because it really does use less feed, land and labour.
  - id: transition
    side: for
    answer_only: true
    label: a funded transition
    claim: Farmers can be given time and money to change.
    paraphrases:
      - I'd phase it out over ten years.
      - Redirect subsidies to help them go free-range.
      - Higher welfare farming employs more people anyway.
    rebuttals:
      - text: A grant cannot turn a few acres of sheds into the hundreds of acres that those animals would need. Many of those farmers would be paid to quit, and the meat would come from abroad.
  - id: import-ban
    side: for
    answer_only: true
    label: the same rule for imports
    claim: We can ban factory-farmed imports as well.
    paraphrases:
      - Apply the same standards at the border.
      - Put tariffs on low welfare meat.
      - California doesn't let caged pork be sold wherever it's from.
    rebuttals:
      - text: No customs officer can tell how the egg in a biscuit or the pork in a pie was reared. If you did seal the border, you would have the full price rise and a trade dispute as well.
  - id: like-dogs
    side: for
    answer_only: true
    label: the comparison with pets
    claim: We would never let anyone treat a dog this way.
    paraphrases:
      - Pigs are smarter than dogs.
      - Animals feel pain and fear just like our pets.
      - If you did this to a cat you'd go to prison.
    rebuttals:
      - text: We would not let anyone eat a dog either, so that comparison condemns every farm. Pigs do feel pain, which is why I want firm rules on space and handling wherever they are kept.
  - id: secrecy
    side: for
    answer_only: true
    label: hidden from view
    claim: The industry hides its farms because the public would be horrified.
    paraphrases:
      - If slaughterhouses had glass walls we'd all be vegetarian.
      - Why do they need ag-gag laws?
      - Watch Dominion or any undercover footage.
    rebuttals:
      - text: Campaigners publish the worst minutes from the worst farms, and much of what they show is already illegal. Put cameras in every shed and prosecute the offenders.
  - id: reform-fails
    side: for
    answer_only: true
    label: failed welfare rules
    claim: Welfare rules cannot fix a system built on confinement.
    paraphrases:
      - An enriched cage is still a cage.
      - Inspections hardly ever happen.
      - Red Tractor farms keep getting caught.
    rebuttals:
      - text: Rules have already ended veal crates and barren battery cages across Europe. If inspection is too thin, pay for more, since your ban would need inspectors too.
  - id: cage-bans
    side: for
    answer_only: true
    label: earlier bans
    claim: Earlier bans on cages and crates show that this can be done.
    paraphrases:
      - The EU banned battery cages and we still have eggs.
      - Switzerland has much stricter limits and copes.
      - The industry always says it'll collapse and never does.
    rebuttals:
      - text: Those were reforms within intensive farming, which is my side of this debate. Even so, Britain lost much of its pig herd to imports after banning sow stalls, and Swiss meat is famously dear.
  - id: like-slavery
    side: for
    answer_only: true
    label: a wrong that profit cannot excuse
    claim: Cheap food and jobs cannot justify cruelty on this scale.
    paraphrases:
      - People made the same economic case for slavery.
      - Billions of animals are tortured for a few minutes of taste.
      - Future generations will be ashamed of us.
    rebuttals:
      - text: Feeding children is not a passing pleasure, and a chicken is not a person. Animals count enough for us to improve their conditions, and people count enough for us to keep food affordable.
  - id: food-quality
    side: for
    answer_only: true
    label: unhealthy meat
    claim: Factory-farmed meat is bad for the people who eat it.
    paraphrases:
      - It's pumped full of hormones and chemicals.
      - Cheap chicken is riddled with salmonella.
      - Processed meat causes cancer and heart disease.
    rebuttals:
      - text: Free-range chicken carries the same germs, and organic bacon is still bacon. Residues are a matter for food safety law, and Europe banned growth hormones without closing a shed.
  - id: help-the-poor
    side: for
    answer_only: true
    label: help with food bills
    claim: Poorer families can be helped without keeping meat cruelly cheap.
    paraphrases:
      - Give people food vouchers.
      - Subsidise vegetables and free-range instead.
      - Poverty is solved by wages, not by cheap nuggets.
    rebuttals:
      - text: Vouchers do not make more meat, so with less on the shelves they only bid up the price. The price rise is certain, and the help lasts until the next budget.
  - id: regenerative
    side: for
    answer_only: true
    label: mixed and grazing farms
    claim: Mixed farms can feed us while restoring the land.
    paraphrases:
      - Regenerative grazing puts carbon back in the soil.
      - We farmed without factories for thousands of years.
      - Free up the feed cropland and there's plenty of room.
    rebuttals:
      - text: Traditional farms fed a far smaller world, and fed it badly. Animals outdoors live longer and eat more, so each meal takes more land, and soil soon stops soaking up carbon.
  - id: humans-first
    side: against
    answer_only: true
    label: people before animals
    claim: Feeding people matters more than the comfort of farm animals.
    paraphrases:
      - They're just chickens.
      - Animals don't have rights like humans.
      - You're projecting human feelings on to livestock.
    rebuttals:
      - text: An animal need not be our equal for its pain to count. Nobody will starve without factory meat, so we are weighing a cheaper meal against a lifetime of misery.
  - id: natural-to-eat
    side: against
    answer_only: true
    label: eating meat as natural
    claim: Eating meat is a natural part of human life.
    paraphrases:
      - We're omnivores at the top of the food chain.
      - You just want to force everyone to go vegan.
      - Meat is part of our culture.
    rebuttals:
      - text: People ate meat for thousands of years before anyone built a battery shed, and they can eat it afterwards. There is nothing natural or traditional about a pig that never sees daylight.
  - id: need-nutrients
    side: against
    answer_only: true
    label: the nutrients in meat
    claim: People need meat for protein, iron and vitamins.
    paraphrases:
      - Not everyone can live on lentils.
      - Vegans get B12 deficiency.
      - Growing kids and pregnant women need animal products.
    rebuttals:
      - text: Meat, milk and eggs will still be on sale from decent farms. The amount that a body needs is small, and most people in rich countries eat well beyond it.
  - id: farmers-care
    side: against
    answer_only: true
    label: farmers' own interest
    claim: Farmers have every reason to keep their animals well.
    paraphrases:
      - Stressed animals don't grow or lay.
      - Those videos are a few bad apples.
      - Farmers care about their livestock more than activists do.
    rebuttals:
      - text: The profit is counted by the shed, so it pays to crowd the birds even when more of them die. The cages and crates are standard practice on the best-run units.
  - id: define-factory
    side: against
    answer_only: true
    label: defining a factory farm
    claim: Nobody can say exactly what counts as a factory farm.
    paraphrases:
      - Is any barn a factory?
      - Big doesn't mean cruel and small doesn't mean kind.
      - Where do you draw the line, cows come indoors in winter.
    rebuttals:
      - text: 'The law can name the practices: cages, crates, extreme crowding and a life spent wholly indoors. Organic inspectors apply such a test every day.'
  - id: limit-drugs
    side: against
    answer_only: true
    label: limiting antibiotics
    claim: Antibiotic use can be cut without closing intensive farms.
    paraphrases:
      - Denmark and the Netherlands slashed it and still farm indoors.
      - Growth promoters are already banned.
      - Most resistance comes from doctors overprescribing.
    rebuttals:
      - text: Even the best of those countries still dose whole groups of animals, because crowding makes them ill. Doctors are being told to ration the same drugs, and a cheap chop is a poor reason to spend them.
  - id: fake-meat-unready
    side: against
    answer_only: true
    label: substitutes that are not ready
    claim: Meat substitutes are not ready to replace intensive farming.
    paraphrases:
      - Lab meat costs a fortune.
      - Vegan burgers are ultra-processed and nobody buys them.
      - Wait for the technology and then talk about a ban.
    rebuttals:
      - text: Beans, grains and pasture-reared meat are ready now. The newer foods will stay stuck for as long as they must compete with meat made cheap by cruelty.
  - id: soy-too
    side: against
    answer_only: true
    label: the harm done by crops
    claim: Plant farming harms animals and the environment too.
    paraphrases:
      - Soy for tofu destroys the rainforest.
      - Combine harvesters kill mice and pesticides kill insects.
      - Almonds and avocados use loads of water.
    rebuttals:
      - text: Most of the world's soya is fed to livestock. If growing crops does harm, the worst thing that we can do is grow extra and pass it through a pig.
  - id: same-end
    side: against
    answer_only: true
    label: the same slaughterhouse
    claim: Free-range animals are killed too, so a ban solves nothing.
    paraphrases:
      - They all end up in the same abattoir.
      - Either killing is wrong or it isn't.
      - It's hypocritical unless you ban all meat.
    rebuttals:
      - text: Death takes a moment, and the cage takes a whole life. We all die too, and we still care a great deal how we live until then.
  - id: backlash
    side: against
    answer_only: true
    label: a public backlash
    claim: A ban would provoke a revolt that sets animal welfare back.
    paraphrases:
      - Look at the Dutch farmer protests.
      - Voters will never accept doubled meat prices.
      - You'd get a black market in cheap chicken.
    rebuttals:
      - text: Farmers revolt when change is sudden and unfunded, so give them years and the money to convert. Cages are deeply unpopular with voters, and nobody can hide a shed full of hens.
  - id: manage-waste
    side: against
    answer_only: true
    label: cleaning up the waste
    claim: Technology can deal with the pollution from intensive farms.
    paraphrases:
      - Slurry can be turned into biogas.
      - Indoors you can capture the waste and filter the air.
      - Fine the polluters rather than banning everyone.
    rebuttals:
      - text: A digester takes out the gas and leaves the phosphate, which is still spread on the same few fields. Clean it all up, and the animals inside are no better off.
  - id: shed-efficiency
    side: against
    answer_only: true
    label: efficiency and emissions
    claim: Intensive farms produce fewer emissions for each kilo of meat.
    paraphrases:
      - Grass-fed beef is worse for the climate.
      - Animals that grow faster burp less methane.
      - Efficient farming is greener farming.
    rebuttals:
      - text: The saving on each kilo is swallowed by the extra kilos that a low price sells. I want fewer animals kept well, and that means lower emissions in all.
