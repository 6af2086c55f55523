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
        because: each extra body in a shed lowers the cost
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
    impact: The world's poor bid for grain against the rich world's pigs, and wild land is ploughed to make up the difference.
    example: Large parts of Brazil's Cerrado have been cleared to grow soya for animal feed.
    rebuttals:
      - kind: turn
        text: Free-range pigs and chickens eat grain too, and more of it, because they move about and grow slowly. Each meal would take more crops.
      - kind: deny
        text: People go hungry because of poverty and war, while there is grain to spare. Feed that is not bought simply will not be grown.
    defence: It is rock-bottom prices that keep so many animals at the trough. Without the factories we would rear fewer, and feed more of them on grass and leftovers.
    question: How is it efficient to put food into an animal and get much less food out?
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
    impact: A rule on space or bedding reaches every animal in the shed, and leaves their meat at a price that voters will go on accepting.
    example: The European Union outlawed barren battery cages and kept large-scale egg farming.
    rebuttals:
      - kind: deny
        text: Crowding and forced growth are how a factory farm makes its money. Rules strong enough to end the suffering would be a ban by another name.
      - kind: shrink
        text: Decades of welfare reform gave hens a slightly larger cage with a perch. Undercover cameras keep finding horrors on farms that passed inspection.
    defence: A roomy barn with straw, daylight and slower-growing breeds is still intensive, and far kinder. Farms like that are already in business.
    question: If an indoor farm keeps its animals healthy and active, why should it close?
