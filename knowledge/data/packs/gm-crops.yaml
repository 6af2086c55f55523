format: 1
id: gm-crops
motion: We should ban genetically modified crops
topic_side: against
same:
  - We should ban GM crops
  - We should ban GMOs
  - We should ban genetically modified food
  - We should ban GM food
  - We should ban genetically engineered crops
  - We should ban the genetic modification of crops
  - Genetically modified crops do more harm than good
  - GMOs do more harm than good
  - We oppose genetically modified crops
  - We regret the rise of genetically modified crops
opposite:
  - We should allow genetically modified crops
  - We support genetically modified crops
  - We support GMOs
  - Genetically modified food does more good than harm
author: model-written
points:
  - id: unknown-effects
    side: for
    label: long-term health effects
    claim: We cannot be sure of the long-term health effects of modified food.
    principle: innovation/second
    paraphrases:
      - GMOs might not be safe to eat.
      - New genes could trigger allergies.
      - The safety tests are short and paid for by the seed companies.
      - We are all guinea pigs in an experiment on our diet.
    paths:
      - chain: genetic modification | + risks | unexpected allergens | - endanger | public health
        because: an added gene can put an unfamiliar protein into food
        starts: topic
        ends: good
      - chain: genetic modification | + risks | unintended chemical changes | - threaten | food safety
        because: an inserted gene can disturb the genes around it
        starts: topic
        ends: good
    impact: A medicine is taken by a few people under a doctor's eye. A staple is eaten by everyone for life, so even a rare harm would reach many.
    example: A soya bean given a Brazil nut gene was dropped before sale when tests showed that it carried the nut's allergen.
    rebuttals:
      - kind: deny
        text: People have eaten approved modified crops for decades, and scientific bodies across the world find them as safe as other food. Each is screened for allergens before sale.
      - kind: turn
        text: Ordinary breeding shuffles thousands of genes with hardly any health testing. A modified crop has a few known changes, and is among the most examined foods that we have.
    defence: A good record for a few crops does not vouch for the next one, with a different gene. And nobody tracks who eats what, so a slow, subtle harm would be hard to see.
    question: If a modified food caused a rare illness after many years, how would anyone trace it?
  - id: gene-flow
    side: for
    label: escaping genes
    claim: Modified genes spread into wild plants and can never be recalled.
    principle: risk/second
    paraphrases:
      - Pollen doesn't stop at the fence.
      - GM crops cross-breed with their wild relatives.
      - Once it is out in nature you can't take it back.
      - Tampering with plant DNA could upset whole ecosystems.
    paths:
      - chain: modified crops | + spread | engineered genes | - threaten | wild plant diversity
        because: wind and insects carry pollen far beyond the field
        starts: topic
        ends: good
      - chain: modified crops | + create | hardy wild hybrids | + cause | lasting weed problems
        because: oilseed rape can cross with its relatives along the roadside
        starts: topic
        ends: bad
    impact: A bad chemical can be withdrawn and will fade. A gene copies itself, among the very wild plants that future breeders will need.
    example: Modified bentgrass escaped from trial fields in Oregon and established itself in the wild.
    rebuttals:
      - kind: shrink
        text: A modified gene can pass only to close relatives, and many crops have none where they are grown. Maize in Europe has no native wild relative to cross with.
      - kind: deny
        text: Traits made for a farm seldom help a wild plant. Resistance to weedkiller is useless where nobody sprays, so it takes over nothing.
    defence: Seed travels, and every crop has relatives somewhere. Resistance to insects or drought would help a wild plant very much, and those are the traits being promised.
    question: How would you recall a gene once it is growing along every roadside?
  - id: seed-patents
    side: for
    label: patents on seeds
    claim: Patented seeds put farmers under the control of a few corporations.
    principle: market-power/first
    paraphrases:
      - Monsanto shouldn't own our food supply.
      - Farmers can't save seed and must buy it again every year.
      - Smallholders go into debt for costly seed and chemicals.
      - GMOs are about profit for big agribusiness.
    paths:
      - chain: patented crops | + strengthen | seed monopolies | - squeeze | farm incomes
        because: growers are forbidden to replant what they have harvested
        starts: topic
        ends: good
      - chain: patented crops | + increase | farmers' debts | + lead to | the loss of farms
        because: new seed must be bought on credit before every season
        starts: topic
        ends: bad
    impact: A farmer who once kept next year's seed in the barn must now pay whatever is asked. A few boardrooms decide what the world can plant.
    example: Monsanto sued an Indiana farmer for replanting its patented soya beans, and won in the Supreme Court.
    rebuttals:
      - kind: shrink
        text: Corporate control is a problem of patent law, and patents expire. Universities and public institutes make modified crops too, and a ban would stop those as well.
      - kind: deny
        text: Many farmers bought fresh hybrid seed each year long before modification. They pay for patented seed when it earns them more than it costs.
    defence: Getting a modified crop approved costs so much that the giants own nearly all that are grown. They have bought up the ordinary seed firms too, so the choice keeps shrinking.
    question: What can a farmer do when the only firms selling seed all raise the price?
  - id: weedkiller
    side: for
    label: weedkiller and superweeds
    claim: Crops built to survive weedkiller lock farming into ever more spraying.
    principle: environment/first
    paraphrases:
      - GM fields get drenched in glyphosate.
      - They have created superweeds that nothing kills.
      - Pests and weeds evolve resistance, so stronger chemicals follow.
      - Roundup Ready crops mean more herbicide in our soil and water.
    paths:
      - chain: herbicide-tolerant crops | + breed | resistant weeds | + drive | chemical spraying
        because: the same weedkiller is used on every field year after year
        starts: topic
        ends: bad
      - chain: herbicide-tolerant crops | + increase | weedkiller run-off | - harms | river life
        because: whole fields are sprayed and the rain washes the surplus away
        starts: topic
        ends: good
    impact: Farm workers and their neighbours live with the drift, and each failed chemical is followed by a new seed and another spray.
    example: Weeds resistant to glyphosate spread across American farms after crops that tolerate it were widely planted.
    rebuttals:
      - kind: shrink
        text: Tolerance of weedkiller is one trait among many. It is no reason to ban a potato that resists blight and needs less spraying.
      - kind: turn
        text: Without those crops the weeds must still be killed, with older sprays or the plough. Ploughing strips the soil and burns more fuel.
    defence: Tolerance of weedkiller is the most widely planted trait, because the firm that sells the seed sells the spray. We should judge the crops that are really in the fields.
    question: What do you spray when the weeds resist the second chemical as well?
  - id: monoculture
    side: for
    label: vast uniform fields
    claim: Modified crops entrench monocultures that drive out biodiversity.
    principle: environment/first
    paraphrases:
      - Traditional local varieties are disappearing.
      - GM farming leaves nothing for bees and butterflies.
      - If every field is the same, one disease can wipe out the lot.
      - They prop up industrial agriculture instead of sustainable farming.
    paths:
      - chain: modified crops | + encourage | monocultures | - destroy | biodiversity
        because: a costly trait pays best when planted over huge areas
        starts: topic
        ends: good
      - chain: modified crops | - displace | local varieties | - guard against | widespread crop failure
        because: seed firms put their traits into only a few commercial strains
        starts: topic
        ends: bad
    impact: Insects and birds lose their food, and we lose the variety that protects a harvest when a new disease arrives.
    example: Modified soya has replaced mixed farming across much of Argentina's pampas.
    rebuttals:
      - kind: deny
        text: Monocultures came with tractors and commodity markets, long before modification. Europe grows hardly any modified crops and has vast uniform fields all the same.
      - kind: turn
        text: A useful gene can be added to many local varieties, keeping them worth growing. Without it, disease may force farmers to abandon them.
    defence: Rotation and mixed planting were how farmers kept pests and weeds down. These seeds let them skip both, and so remove one of the last brakes on uniform farming.
    question: What is left for a butterfly in a field where only one plant can survive the spray?
  - id: choice
    side: for
    label: contaminating other farms
    claim: Modified crops take away other people's choice to grow and eat unmodified food.
    paraphrases:
      - Organic farmers get contaminated by the field next door.
      - GM ingredients end up in our food without our consent.
      - You can't keep the two supply chains apart.
      - Growers lose export markets when traces turn up.
    paths:
      - chain: modified crops | + cause | contaminated harvests | - damage | farm incomes
        because: seed gets mixed in shared lorries and grain stores
        starts: topic
        ends: good
      - chain: modified crops | - endanger | organic farms | + offer | consumer choice
        because: stray pollen from next door can cost a grower her buyers
        starts: topic
        ends: good
    impact: The farmer who wanted no part in it pays for the testing and loses the sale, while the neighbour who planted it keeps the profit.
    example: American rice growers lost European sales when an unapproved modified strain turned up in their harvest.
    rebuttals:
      - kind: shrink
        text: Buffer strips and labels preserve the choice of unmodified food. America has a huge organic market alongside its modified crops.
      - kind: turn
        text: A ban removes far more choice than stray pollen does. It imposes one group's preference on every farmer and shopper.
    defence: Keeping them apart only ever means tolerating some mixing, at the expense of those who object. An unmodified field does no such damage to its neighbour.
    question: Why should an organic farmer pay to keep out a crop that somebody else chose to plant?
  - id: pollinators
    side: for
    label: harm to insects
    claim: Modified crops harm the insects on which the countryside depends.
    principle: environment/first
    paraphrases:
      - GMOs are killing bees and monarch butterflies.
      - The Bt toxin doesn't only hit pests.
      - Weed-free fields leave nothing for pollinators and birds.
    paths:
      - chain: herbicide-tolerant crops | - wipe out | wild flowers | + feed | bees and butterflies
        because: a farmer can spray the whole field without hurting his harvest
        starts: topic
        ends: good
    impact: The weeds between the rows were the bottom of a food chain. When they go, the insects follow, and then the birds.
    example: Milkweed, which monarch caterpillars feed on, largely vanished from American fields as herbicide-tolerant crops spread.
    rebuttals:
      - kind: turn
        text: A crop with built-in protection affects only the insects that eat it. Ban it and farmers go back to sprays that kill everything in the field.
      - kind: deny
        text: Insects are declining in Europe too, where hardly any modified crops are grown. The cause is intensive farming of every kind.
    defence: Most of the world's modified acres are designed to be sprayed. Leaving nothing alive but the crop is the selling point.
    question: What is a butterfly meant to eat in a field where only the crop survives?
  - id: exports
    side: for
    label: lost export markets
    claim: Growing modified crops costs farmers the markets that refuse them.
    paraphrases:
      - Europe and Japan don't want GM food.
      - One trace in a shipment and the whole cargo is rejected.
      - Being GM-free is a premium brand for the country.
    paths:
      - chain: modified crops | + risk | rejected shipments | - damage | farm exports
        because: foreign buyers test each cargo for genes they have not approved
        starts: topic
        ends: good
    impact: A farmer who never planted the seed loses his buyer along with the rest. A clean reputation takes decades to build and one cargo to lose.
    example: American rice exports to Europe collapsed after an unapproved modified strain turned up in the supply.
    rebuttals:
      - kind: deny
        text: Brazil and the United States grow modified crops on a vast scale and are giant food exporters. Even Europe buys their soya by the shipload.
      - kind: outweigh
        text: A premium for a few niche exporters is paid for by higher costs on every other farm. Let each farmer choose which market to serve.
    defence: Those countries sell cheap animal feed in bulk. A smaller country cannot beat them on price, so trust is what it has to sell.
    question: Who compensates the exporter when a neighbour's seed gets his cargo turned away?
  - id: resistant-pests
    side: for
    label: pests that adapt
    claim: Pests soon evolve resistance to modified crops and leave farmers worse off.
    paraphrases:
      - The bollworm came back in India.
      - You just breed superbugs.
      - It works for a few years and then you're spraying again.
    paths:
      - chain: pest-resistant crops | + breed | resistant insects | - destroy | harvests
        because: the plant makes the same toxin all day and all season
        starts: topic
        ends: good
    impact: The farmer ends up paying for the costly seed and the old sprays as well. Organic growers lose a natural insecticide that they had used sparingly for decades.
    example: The pink bollworm became resistant to modified cotton in India.
    rebuttals:
      - kind: shrink
        text: Pests adapt to every defence, including sprays and ordinary breeding. We do not ban antibiotics because germs evolve.
      - kind: deny
        text: Resistance can be held off by combining traits and planting some ordinary crop alongside. Arizona used modified cotton to help wipe out the pink bollworm altogether.
    defence: A spray is used when it is needed, and this toxin is there all the time. The safeguards depend on every small farmer giving up part of his field, and they do not.
    question: What do you sell the farmer when the pests have beaten this year's gene?
  - id: distraction
    side: for
    label: the real causes of hunger
    claim: Modified crops distract from the poverty and waste that really cause hunger.
    paraphrases:
      - We already grow enough to feed everyone.
      - Hunger is about distribution and not production.
      - The money should go to irrigation, storage and agroecology.
    paths:
      - chain: modified crops | - divert | farm research funds | - reduce | rural hunger
        because: investors prefer a seed they can patent to a method anyone can copy
        starts: topic
        ends: bad
    impact: A poor farmer needs a dry grain store, a road and a fair price. She has spent decades being promised a miracle seed instead.
    rebuttals:
      - kind: deny
        text: Nothing stops us building roads and breeding better seed together. Banning the seed will not lay one mile of road.
      - kind: turn
        text: Many of the hungry are small farmers whose own crop has failed. A plant that survives the pest puts food exactly where the poverty is.
    defence: Budgets and scientists are limited, and the glamorous project takes both. A technical fix also lets governments avoid talking about land and wages.
    question: If growing more ends hunger, why do people go hungry in countries that export food?
  - id: yields
    side: against
    label: feeding the world
    claim: Modified crops help to feed more people from the same land.
    principle: technology/first
    paraphrases:
      - GMOs give higher yields.
      - We need them to fight hunger as the population grows.
      - Bigger harvests keep food prices down.
      - A ban would mean clearing more forest to grow the same amount.
    paths:
      - chain: modified crops | + raise | crop yields | - reduce | hunger
        because: less of each harvest is lost to insects and weeds
        starts: topic
        ends: bad
      - chain: modified crops | - reduce | demand for new farmland | - destroys | forests
        because: the same harvest can be grown on fewer fields
        starts: topic
        ends: good
    impact: When harvests shrink, prices rise, and the families who already spend most of their income on food skip meals.
    rebuttals:
      - kind: deny
        text: The world already grows enough to feed everyone. People go hungry through poverty and war, while most modified maize and soya goes to livestock and fuel.
      - kind: shrink
        text: Most gains in yield come from ordinary breeding, fertiliser and water. European harvests have kept growing without modified crops.
    defence: Rich farmers can spray their way to a full harvest, so the gain is largest for poor ones who cannot. Food that survives in their own field needs no redistributing.
    question: Which land would you clear to replace the harvest that a ban gives up?
  - id: insecticide
    side: against
    label: less insecticide
    claim: Crops that resist pests need far less insecticide.
    principle: technology/first
    paraphrases:
      - GM plants cut pesticide use.
      - Farm workers don't get poisoned by spraying.
      - Bt crops protect themselves and spare helpful insects.
      - Fewer chemicals is better for the environment.
    paths:
      - chain: pest-resistant crops | - reduce | insecticide spraying | - harms | farm workers
        because: the plant makes its own protection against the caterpillar
        starts: topic
        ends: good
      - chain: pest-resistant crops | + spare | helpful insects | + protect | neighbouring crops
        because: only the creatures that chew the plant get a dose
        starts: topic
        ends: good
    impact: In poor countries the spraying is done by hand, often with no mask. Every round avoided spares a labourer's health and saves a family money.
    example: Farmers in Bangladesh who grow insect-resistant aubergines spray them much less often.
    rebuttals:
      - kind: shrink
        text: The saving in insecticide lasts only until the pests adapt. The pink bollworm overcame modified cotton in India, and farmers went back to spraying.
      - kind: outweigh
        text: Some modified crops do cut insecticide. Even more land is planted with those designed to be sprayed with weedkiller.
    defence: Pests adapt to every control, and resistance can be slowed by combining genes and planting refuges. Arizona used that same cotton to help wipe out the pink bollworm.
    question: What will those farmers use against the caterpillars once you have banned the seed?
  - id: nutrition
    side: against
    label: more nourishing staples
    claim: Modified crops can supply nutrients that poor people's diets lack.
    principle: the-vulnerable/first
    paraphrases:
      - Golden Rice could stop children going blind.
      - We can add vitamins and iron to staple foods.
      - GMOs can fight malnutrition in developing countries.
      - Engineering can make food healthier.
    paths:
      - chain: fortified modified crops | - reduce | vitamin deficiency | + causes | childhood blindness
        because: the missing nutrient grows in the food that families already eat
        starts: topic
        ends: bad
      - chain: fortified modified crops | + strengthen | children's immune systems | - fight off | deadly infections
        because: a daily bowl of rice can carry the vitamin that they lack
        starts: topic
        ends: bad
    impact: A child who lives on little but rice can lose her sight for want of one vitamin. A seed reaches her village every season, even when the clinic does not.
    example: Golden Rice was engineered to make beta-carotene, which the body turns into vitamin A.
    rebuttals:
      - kind: shrink
        text: Crops with added nutrients have been promised for decades, and are hardly grown anywhere. They are the advertisement for an industry that sells animal feed.
      - kind: deny
        text: Missing nutrients can be supplied without modification. Supplements, fortified flour and ordinary orange sweet potatoes already do it.
    defence: Campaigns and court cases have helped to keep those crops out of the fields, so their absence is a poor argument for a ban. Supplements must be paid for and delivered again every year.
    question: What harm from Golden Rice is worse than a child's blindness?
  - id: resilience
    side: against
    label: drought and disease
    claim: We need modified crops to withstand drought and new plant diseases.
    principle: innovation/first
    paraphrases:
      - Climate change means that we need hardier plants.
      - GM varieties can grow in dry or salty soil.
      - Ordinary breeding is too slow to keep up.
      - Engineering can save bananas and potatoes from blight.
    paths:
      - chain: genetic modification | + produces | hardy varieties | - prevent | crop failure
        because: breeders can borrow a protective gene that the plant lacks
        starts: topic
        ends: bad
      - chain: genetic modification | + speeds up | crop adaptation | + protects | food security
        because: one useful gene can be added without decades of crossing
        starts: topic
        ends: good
    impact: For a family that lives on what it grows, one failed harvest means selling the animals and taking the children out of school.
    example: A modified papaya rescued Hawaii's growers from the ringspot virus.
    rebuttals:
      - kind: deny
        text: Surviving drought depends on many genes at once, which engineering handles badly. Most of the hardy varieties in use came from ordinary breeding.
      - kind: turn
        text: Relying on one engineered defence invites the disease that beats it. Mixed crops and healthy soil protect against threats that nobody predicted.
    defence: Ordinary breeding can use only what a plant's relatives already have, and the bananas that we export do not even set seed. Farmers can have good soil and a resistant plant together.
    question: What would you have told Hawaii's papaya growers to plant instead?
  - id: safe-record
    side: against
    label: the safety record
    claim: Decades of testing show approved modified crops to be as safe as others.
    principle: value-of-science/first
    paraphrases:
      - The scientific consensus is that GMOs are safe.
      - People have eaten them for years with no harm.
      - Each variety is strictly checked by regulators.
      - A ban would be based on fear and not evidence.
    paths:
      - chain: banning modified crops | + legitimises | food scares | - erode | trust in science
        because: shoppers assume that anything forbidden must be dangerous
        starts: motion
        ends: good
      - chain: banning modified crops | - sidelines | scientific advice | + improves | food safety rules
        because: ministers overrule the experts who have tested each crop
        starts: motion
        ends: good
    impact: Fear of these crops travels to places that cannot afford it, and hungry people are denied food that rich countries eat every day.
    example: Zambia refused modified maize as food aid during a severe food shortage.
    rebuttals:
      - kind: shrink
        text: Those tests mostly show that a crop is safe to eat. They cannot show what planting it everywhere does to weeds, wildlife and farmers.
      - kind: deny
        text: Much of the testing for approval is done by the firm that owns the seed. A few months of feeding rats cannot settle the effects of a lifetime.
    defence: Publicly funded researchers have reached the same verdict, including in Europe, where governments would have welcomed a reason to say no. Effects on the land are assessed crop by crop as well.
    question: What evidence would persuade you that a modified crop was safe?
  - id: just-breeding
    side: against
    label: another kind of breeding
    claim: Genetic modification is a more precise form of what breeders have always done.
    principle: playing-god/first
    paraphrases:
      - Humans have been altering crops for thousands of years.
      - Nothing that we farm is natural anyway.
      - It is just selective breeding done faster.
      - Judge the plant and not the method that made it.
    paths:
      - chain: banning modified crops | + encourages | breeding by radiation | + causes | unknown mutations
        because: breeders still need new traits and must turn to cruder tools
        starts: motion
        ends: bad
    impact: A ban would forbid one known, deliberate change while allowing countless random ones. Two plants with the same trait would be treated as a crop and a crime.
    example: Some popular red grapefruit varieties were bred by using radiation to cause random mutations.
    rebuttals:
      - kind: deny
        text: Breeders have always crossed related plants. No amount of crossing would put a chosen bacterial gene into maize, which is why the firms can patent it as an invention.
      - kind: shrink
        text: A precise change to a gene is not a precise change to a landscape. Traditional varieties spread slowly enough for mistakes to show, and these cover a continent in a few seasons.
    defence: Genes cross between species in nature too, and the sweet potato carries some from bacteria. What matters is what the gene does, and we can test that.
    question: Why is scrambling a seed's genes with radiation acceptable, when changing one on purpose is not?
  - id: prices
    side: against
    label: the price of food
    claim: Banning modified crops would make food more expensive.
    principle: the-vulnerable/first
    paraphrases:
      - Poor families can't afford organic.
      - Nearly all soy and corn is GM so prices would shoot up.
      - Animal feed costs more and then so do milk and eggs.
    paths:
      - chain: banning modified crops | + raises | food prices | + deepen | poverty
        because: farmers must spend more on sprays and labour for each sack
        starts: motion
        ends: bad
    impact: The well-off can already buy unmodified food if they want it. A ban makes the poorest pay for that preference at every meal.
    rebuttals:
      - kind: shrink
        text: The grain is a small part of what a shopper pays, beside processing, transport and the shop. Europeans grow almost no modified crops and eat well.
      - kind: turn
        text: Patented seed costs more, and a few firms set its price. Ordinary seed that anyone may sell keeps farming competitive.
    defence: Europe keeps its meat affordable by importing modified feed. In poorer countries people buy the grain itself, and feel every rise.
    question: What should a family that is already skipping meals give up to pay for your ban?
  - id: soil
    side: against
    label: soil and carbon
    claim: Modified crops let farmers protect the soil by ploughing less.
    principle: technology/first
    paraphrases:
      - No-till farming locks carbon in the ground.
      - Fewer tractor passes means less diesel and lower emissions.
      - GM crops cut erosion.
    paths:
      - chain: herbicide-tolerant crops | - reduce | ploughing | + causes | soil erosion
        because: weeds can be cleared without turning over the earth
        starts: topic
        ends: bad
    impact: Topsoil takes centuries to form and can blow away in a season. Ground left undisturbed holds its water and its carbon.
    rebuttals:
      - kind: deny
        text: Farmers were giving up the plough before modified seed arrived. Cover crops and rotation do the job without it.
      - kind: turn
        text: That method swaps the plough for weedkiller, and the weeds adapt. Farmers are now ploughing again to bury weeds that no spray will kill.
    defence: Weeds were the great obstacle to giving up the plough, and these crops made it practical for ordinary farms. Remove them and many will go straight back.
    question: How will farmers clear their weeds under your ban without ploughing more?
  - id: smallholders
    side: against
    label: poor farmers' incomes
    claim: Modified crops raise the incomes of poor farmers.
    principle: the-vulnerable/first
    paraphrases:
      - Bt brinjal boosted profits in Bangladesh.
      - Millions of smallholders choose these seeds because they pay.
      - Rich activists shouldn't tell African farmers what to plant.
    paths:
      - chain: pest-resistant crops | + raise | smallholders' incomes | + pay for | children's schooling
        because: more of the harvest is fit to sell at market
        starts: topic
        ends: good
    impact: For a family with one field, a saved harvest is the school fees and the roof. They have no insurance and no second chance.
    example: Farmers in Bangladesh grow an insect-resistant aubergine that was released by a public research institute.
    rebuttals:
      - kind: turn
        text: Costly seed has to be bought on credit each year. When the rains fail, a poor farmer loses the crop and keeps the debt.
      - kind: deny
        text: The gains go mostly to farms that have irrigation and fertiliser already. Burkina Faso gave up modified cotton when its poor fibre cost the country dearly.
    defence: Farmers count every coin, and they buy this seed again year after year. Where it is forbidden, they smuggle it in.
    question: Why do you know better than the farmer what pays on her own land?
  - id: research
    side: against
    label: driving science away
    claim: A ban would drive away the scientists working on better crops.
    principle: innovation/first
    paraphrases:
      - Our plant researchers would move to America or China.
      - You'd kill investment in biotech.
      - We would miss out on future breakthroughs like cereals that need no fertiliser.
    paths:
      - chain: banning modified crops | - drives away | plant scientists | + develop | tomorrow's crops
        because: nobody funds work on a seed that may never be planted
        starts: motion
        ends: good
    impact: We would lose the crops that have not been invented yet. When a new blight arrives, the laboratories that could have answered it will be gone.
    example: BASF moved its plant biotechnology headquarters from Germany to the United States, citing opposition in Europe.
    rebuttals:
      - kind: deny
        text: Plant science is far wider than moving genes. Researchers can read a plant's genome and use it to speed up ordinary breeding.
      - kind: shrink
        text: We have been promised self-fertilising cereals for decades, and the fields are still full of the same two traits. We would be losing a brochure.
    defence: Ordinary breeding can only use genes that a crop or its relatives already have. The new traits are slow to arrive largely because bans keep them in the greenhouse.
    question: What would you tell a scientist who has a blight-proof potato ready to plant?
  - id: unnatural
    side: for
    answer_only: true
    label: tampering with nature
    claim: It is wrong to rewrite the genes of living things.
    paraphrases:
      - We shouldn't play God with our food.
      - Frankenfoods are unnatural.
      - Nature took millions of years and we think we know better.
    rebuttals:
      - text: Almost nothing on a farm is natural, and wild maize is a grass that you would not recognise. What matters is whether a food is safe and useful, and we can test that.
  - id: not-breeding
    side: for
    answer_only: true
    label: crossing the species barrier
    claim: Moving genes between species is quite unlike ordinary breeding.
    paraphrases:
      - No farmer ever crossed a fish with a tomato.
      - Bacterial DNA would never end up in corn naturally.
      - Selective breeding is slow and this is done overnight in a lab.
    rebuttals:
      - text: Genes do cross between species in nature, and every sweet potato carries some from a bacterium. Adding one known gene is easier to check than shuffling thousands at random.
  - id: industry-studies
    side: for
    answer_only: true
    label: who pays for the tests
    claim: The safety evidence comes from the companies that sell the seed.
    paraphrases:
      - Monsanto funds the studies.
      - Regulators have a revolving door with industry.
      - They told us tobacco and DDT were safe too.
    rebuttals:
      - text: Public laboratories and science academies around the world have checked for themselves, including in Europe, where governments would have welcomed bad news. They reached the same answer.
  - id: glyphosate
    side: for
    answer_only: true
    label: weedkiller and cancer
    claim: The weedkiller used on modified crops may cause cancer.
    paraphrases:
      - Roundup is a probable carcinogen.
      - Bayer has paid billions in lawsuits.
      - We are eating glyphosate residue.
    rebuttals:
      - text: That is a dispute about a spray, which is also used on ordinary wheat and in gardens. Restrict it if you wish, but it has nothing to do with a virus-proof papaya.
  - id: europe-bans
    side: for
    answer_only: true
    label: countries that ban them
    claim: Many countries ban modified crops and manage well.
    paraphrases:
      - France and Germany don't grow them.
      - Europe's yields have kept up with America's.
      - Mexico protects its native corn from GMOs.
    rebuttals:
      - text: Europe feeds its livestock on shiploads of modified soya grown elsewhere. It has kept the benefit and exported the farming, which a poor country cannot afford to do.
  - id: indian-farmers
    side: for
    answer_only: true
    label: India's cotton farmers
    claim: Modified cotton has ruined small farmers in India.
    paraphrases:
      - Bt cotton led to farmer suicides.
      - Indian farmers were trapped in debt by Monsanto.
      - They were promised miracles and lost their land.
    rebuttals:
      - text: That tragedy began before modified cotton, and comes from drought and ruinous moneylending. Nearly all of India's cotton growers have chosen the seed, and harvests rose after it came.
  - id: golden-rice-flop
    side: for
    answer_only: true
    label: unkept promises
    claim: The humanitarian crops that we were promised have never arrived.
    paraphrases:
      - Golden rice has been coming for twenty years.
      - It's a PR stunt for the industry.
      - Most GM crops go to animal feed and biofuel and not to the hungry.
    rebuttals:
      - text: Those crops were held up by lawsuits, wrecked field trials and rules that only a giant firm can afford. You cannot block a thing for decades and then complain that it is late.
  - id: organic-instead
    side: for
    answer_only: true
    label: other ways to farm
    claim: Ordinary breeding and organic methods can meet our needs.
    paraphrases:
      - Use crop rotation and natural predators.
      - Conventional breeding has already made drought-tolerant maize.
      - Give people vitamin supplements and a varied diet instead.
    rebuttals:
      - text: Use all of those where they work. Organic farming needs more land, supplements miss remote villages, and no crossing can supply a gene that the plant's family lacks.
  - id: precaution
    side: for
    answer_only: true
    label: waiting for proof
    claim: Modified crops should be banned until they are proved safe.
    paraphrases:
      - Better safe than sorry.
      - I want a moratorium while lab research continues.
      - The burden of proof is on you under the precautionary principle.
    rebuttals:
      - text: They have been tested and eaten for decades, and no food can be proved safe for ever. Waiting has its own victims, in lost harvests and extra spraying.
  - id: public-says-no
    side: for
    answer_only: true
    label: public opposition
    claim: People do not want modified food and should not have it forced on them.
    paraphrases:
      - Polls show most shoppers distrust GMOs.
      - It's hidden in processed food without labels.
      - We never agreed to be guinea pigs.
    rebuttals:
      - text: That is a case for a clear label, and anyone who objects can buy organic. A ban takes the choice away from everybody who is content to eat it.
  - id: terminator
    side: for
    answer_only: true
    label: lawsuits and sterile seed
    claim: Seed firms use lawsuits and sterile seed to stop farmers replanting.
    paraphrases:
      - Monsanto sued Percy Schmeiser when pollen blew onto his land.
      - Terminator seeds can't be saved.
      - Farmers get taken to court for keeping their own seed.
    rebuttals:
      - text: Sterile terminator seed was never sold, and the famous cases were against growers who knowingly replanted. If the contracts are unfair, change patent law and keep the plants.
  - id: no-yield-gain
    side: for
    answer_only: true
    label: disappointing yields
    claim: Modified crops have not really raised yields.
    paraphrases:
      - The gains came from fertiliser and normal breeding.
      - No gene makes a plant simply grow more.
      - They don't do better in a real drought.
    rebuttals:
      - text: A crop that is not eaten by caterpillars yields more, and the gain is greatest on poor farms that cannot afford sprays. Farmers would not keep paying extra for seed that did nothing.
  - id: golden-rice
    side: against
    answer_only: true
    label: golden rice
    claim: Golden rice could save children from blindness and death.
    paraphrases:
      - What about rice with vitamin A?
      - Greenpeace blocking golden rice has cost lives.
      - Nobel laureates have begged for it to be allowed.
    rebuttals:
      - text: After decades of publicity, golden rice feeds hardly anyone. Cheap capsules and fortified foods have been saving those children's sight in the meantime.
  - id: papaya
    side: against
    answer_only: true
    label: crops saved from disease
    claim: Genetic modification has already rescued crops from disease.
    paraphrases:
      - It saved the Hawaiian papaya.
      - Bananas could be wiped out without it.
      - We have blight-resistant potatoes now.
    rebuttals:
      - text: Those crops were in peril because we planted vast areas with near-identical plants. One added gene buys time until the next disease, while variety in the field protects against many.
  - id: label-it
    side: against
    answer_only: true
    label: labels instead
    claim: Labelling would let people choose without a ban.
    paraphrases:
      - If you don't like GMOs buy organic.
      - Just put it on the packet.
      - Let consumers and farmers decide for themselves.
    rebuttals:
      - text: A label tells you what is in the packet, and does nothing about what is in the field. Pollen and spray reach people who never chose to buy anything.
  - id: case-by-case
    side: against
    answer_only: true
    label: judging each crop
    claim: Each modified crop should be tested and judged on its own merits.
    paraphrases:
      - Regulate, don't ban.
      - They go through years of trials before approval.
      - A blanket ban throws out the good with the bad.
    rebuttals:
      - text: A trial covers a few seasons on a small plot, and is usually run by the seller. The harms show up across whole landscapes years later, when approval cannot be undone.
  - id: fix-patents
    side: against
    answer_only: true
    label: patents as a separate problem
    claim: Corporate control is a fault of patent law and not of the crops.
    paraphrases:
      - Your problem is with Monsanto and not the science.
      - Universities can release open-source seeds.
      - Farmers buy hybrid seed every year anyway.
    rebuttals:
      - text: Engineering and approving a crop costs so much that it mostly happens where a patent will repay it. After decades, the public varieties are still a speck beside the corporate ones.
  - id: population
    side: against
    answer_only: true
    label: a growing population
    claim: We cannot feed a growing world without modified crops.
    paraphrases:
      - There will be ten billion people by 2050.
      - Organic farming can't feed the planet.
      - A ban would cause famine.
    rebuttals:
      - text: The world already grows more than enough, and wastes it or turns it into fuel and feed. The great staples, wheat and rice, are almost entirely unmodified today.
  - id: insulin
    side: against
    answer_only: true
    label: modified medicines
    claim: We accept genetic modification in medicine, so we should in food.
    paraphrases:
      - Insulin is made by GM bacteria.
      - Would you ban vaccines and cheese enzymes too?
      - It's the same technology that saves diabetics.
    rebuttals:
      - text: Insulin is made in a sealed tank and given to a patient who needs it. A crop is released into the open air to breed, and that is the part that I would ban.
  - id: buffer-zones
    side: against
    answer_only: true
    label: containing the genes
    claim: Modified crops can be kept from spreading.
    paraphrases:
      - Use buffer zones between fields.
      - Make the plants sterile.
      - Crops can't survive in the wild anyway.
    rebuttals:
      - text: Bees and spilled seed take no notice of a buffer strip. Modified oilseed rape already grows wild beside roads and ports, even in countries that never planted it.
  - id: crispr
    side: against
    answer_only: true
    label: gene editing
    claim: Modern gene editing is too precise to deserve the old fears.
    paraphrases:
      - CRISPR adds no foreign DNA.
      - Would your ban cover gene-edited crops too?
      - The changes are the same as natural mutations.
    rebuttals:
      - text: Cutting in the right place is not the same as knowing what the cut will do in a living field. Edited cattle turned out to carry bacterial genes that their makers had missed.
  - id: like-antivax
    side: against
    answer_only: true
    label: fear against science
    claim: Opposition to modified crops is fear without evidence.
    paraphrases:
      - You sound like an anti-vaxxer.
      - The WHO and every science academy say they're safe.
      - Name one person who has been harmed by eating a GMO.
    rebuttals:
      - text: Those bodies speak mainly about eating the products approved so far. Resistant weeds, escaped genes and concentrated seed markets are documented by scientists too.
  - id: too-late
    side: against
    answer_only: true
    label: too late to ban
    claim: Modified crops are too widespread for a ban to work.
    paraphrases:
      - They're already in most processed food.
      - Farmers in Brazil and India just smuggled the seeds.
      - We would only import GM food from abroad.
    rebuttals:
      - text: Most crops are sown afresh each year, so farmers can switch as ordinary seed is multiplied. Most of Europe keeps them out of its fields, and cargoes can be tested at the port.
  - id: shelf-life
    side: against
    answer_only: true
    label: less food waste
    claim: Modified crops can keep longer and cut food waste.
    paraphrases:
      - Apples that don't go brown.
      - Potatoes that don't bruise in transport.
      - Longer shelf life helps places without fridges.
    rebuttals:
      - text: Food is wasted for want of storage, and because shops and households overbuy. An apple that hides its age helps the seller, and hardly justifies the risk.
