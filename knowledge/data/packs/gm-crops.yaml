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
    impact: The farmer who wanted no part in it pays for the testing and loses the sale, while the neighbour who planted it keeps the profit.
    example: American rice growers lost European sales when an unapproved modified strain turned up in their harvest.
    rebuttals:
      - kind: shrink
        text: Buffer strips and labels preserve the choice of unmodified food. America has a huge organic market alongside its modified crops.
      - kind: turn
        text: A ban removes far more choice than stray pollen does. It imposes one group's preference on every farmer and shopper.
    defence: Keeping them apart only ever means tolerating some mixing, at the expense of those who object. An unmodified field does no such damage to its neighbour.
    question: Why should an organic farmer pay to keep out a crop that somebody else chose to plant?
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
    impact: A ban would forbid one known, deliberate change while allowing countless random ones. Two plants with the same trait would be treated as a crop and a crime.
    example: Some popular red grapefruit varieties were bred by using radiation to cause random mutations.
    rebuttals:
      - kind: deny
        text: Breeders have always crossed related plants. No amount of crossing would put a chosen bacterial gene into maize, which is why the firms can patent it as an invention.
      - kind: shrink
        text: A precise change to a gene is not a precise change to a landscape. Traditional varieties spread slowly enough for mistakes to show, and these cover a continent in a few seasons.
    defence: Genes cross between species in nature too, and the sweet potato carries some from bacteria. What matters is what the gene does, and we can test that.
    question: Why is scrambling a seed's genes with radiation acceptable, when changing one on purpose is not?
