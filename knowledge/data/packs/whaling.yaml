format: 1
id: whaling
motion: We should ban whaling
topic_side: against
same: [We should ban whale hunting, We should ban all whaling, We should ban commercial whaling, Whaling should be illegal, We should end whaling, We should ban killing whales, Whaling is wrong, Whaling does more harm than good, We oppose whaling, We should keep the ban on whaling]
opposite: [We should allow whaling, We should legalise commercial whaling, We support whaling, We should lift the ban on whaling]
author: model-written
points:
  - id: cruelty
    side: for
    label: slow deaths at sea
    claim: There is no reliably humane way to kill a whale at sea.
    principle: animal-rights/first
    paraphrases:
      - Exploding harpoons cause terrible agony.
      - Whales can take many minutes or even hours to die.
      - Chasing and spearing them is barbaric.
      - We would never allow a cow to be slaughtered like that.
    paths:
      - chain: whaling | + inflicts | terrible wounds | + cause | animal suffering
        because: gunners fire at a diving target from a rolling deck
        starts: topic
        ends: bad
      - chain: whaling | + involves | long chases | + cause | terror and exhaustion
        because: a boat must run the animal down before anyone can fire
        starts: topic
        ends: bad
    impact: A whale that survives the first shot is held on a rope, conscious and torn open, while the crew reloads.
    example: Iceland suspended its fin whale hunt one summer because the animals were taking too long to die.
    rebuttals:
      - kind: shrink
        text: A modern grenade harpoon kills most whales almost at once. Training and inspectors can cut the failures further.
      - kind: outweigh
        text: A hunted whale has a bad few minutes after a lifetime of freedom. The farm animals eaten in its place suffer for months.
    defence: Most is not good enough when the rest die like that. No training will hold the sea still or stun the whale first.
    question: Would you license an abattoir that killed cattle with harpoons from a moving truck?
  - id: extinction
    side: for
    label: the risk of extinction
    claim: Whales breed too slowly to withstand hunting.
    principle: environment/first
    paraphrases:
      - Many whale species are endangered.
      - We nearly wiped them out last time.
      - Populations still have not recovered from industrial whaling.
      - They already face ship strikes, nets and warming seas.
    paths:
      - chain: whaling | - depletes | whale populations | + enrich | marine life
        because: a female bears only one calf at a time
        starts: topic
        ends: good
      - chain: whaling | - wipes out | local populations | + preserve | genetic diversity
        because: boats return to the same feeding grounds every season
        starts: topic
        ends: good
    impact: A few seasons of overhunting can take a century to repair, and some populations never come back.
    example: Commercial whaling brought the blue whale close to extinction.
    rebuttals:
      - kind: deny
        text: Whales are not all one species. Minkes are plentiful, and Norway has hunted them for decades without running them down.
      - kind: shrink
        text: The great collapse was driven by demand for oil, which has gone. The rarest whales now die from ships and fishing gear, which a whaling ban does not touch.
    defence: Whales are hard to count, and a decline shows only years after it starts. With nets and ships already killing them, the harpoon is the one threat we can simply remove.
    question: If your count turns out to be wrong, how do you put the whales back?
  - id: intelligence
    side: for
    label: intelligent creatures
    claim: Whales are too intelligent and social to be killed for meat.
    principle: animal-rights/first
    paraphrases:
      - They have families, songs and cultures of their own.
      - Whales grieve for their dead.
      - These are sentient beings with a right to life.
      - Killing one is like killing a great ape.
    paths:
      - chain: whaling | - breaks up | whale families | + pass on | learned behaviour
        because: hunters kill mothers and elders on whom the others depend
        starts: topic
        ends: good
    impact: Each kill ends a long life that mattered to the whale, and takes a mother or a companion from those that knew it.
    example: Humpback whales learn their songs from one another and pass them across oceans.
    rebuttals:
      - kind: deny
        text: Pigs are intelligent and social too, and most countries eat them. The line around whales follows affection more than any test of mind.
      - kind: shrink
        text: The famous feats belong mostly to orcas, sperm whales and humpbacks. They tell us little about the largely solitary minke, which is the usual catch.
    defence: If pigs are clever too, that is a reason to treat pigs better. It gives nobody a licence to harpoon a whale.
    question: How intelligent would an animal have to be before you would refuse to hunt it?
  - id: ocean-health
    side: for
    label: healthy oceans
    claim: Living whales help keep the oceans healthy.
    principle: environment/first
    paraphrases:
      - Whale droppings fertilise the plankton.
      - They store carbon and help fight climate change.
      - Removing them upsets the marine food chain.
      - They are a keystone of the ecosystem.
    paths:
      - chain: whaling | - disrupts | nutrient cycles | + sustain | marine life
        because: living whales fertilise the surface waters where plankton grows
        starts: topic
        ends: good
      - chain: whaling | - reduces | carbon storage at sea | - slows | climate change
        because: a whale that dies naturally takes its carbon to the seabed
        starts: topic
        ends: bad
    impact: Plankton feeds the fish that coastal people live on. Even a whale's natural death feeds the sea floor for years.
    rebuttals:
      - kind: shrink
        text: A small catch from a large population makes no measurable difference to the ocean. Currents move far more nutrients than those few whales.
      - kind: outweigh
        text: Whale meat needs no fertiliser, feed or cleared forest. Replacing it with farmed meat does nature more harm than the hunt.
    defence: The seas are already missing most of their great whales. Each one taken loses decades of that work, and all the calves it would have had.
    question: Why take more out of an ocean that is still short of the whales it once had?
  - id: no-need
    side: for
    label: a needless industry
    claim: Whaling supplies products that hardly anyone needs any more.
    principle: subsidies/second
    paraphrases:
      - Almost nobody eats whale meat these days.
      - We have replacements for whale oil.
      - The fleets survive only on government subsidies.
      - The meat is full of mercury and sits unsold in freezers.
    paths:
      - chain: whaling | + requires | state subsidies | - waste | public money
        because: sales of the meat often fail to cover the costs
        starts: topic
        ends: good
      - chain: whaling | + creates | unsold stockpiles | - waste | public money
        because: fleets keep hunting although few people still eat the meat
        starts: topic
        ends: good
    impact: Whales are dying for a dish that has to be promoted to find a buyer, in some of the best-fed countries on earth.
    example: Japan's government subsidised its whaling fleet for decades while demand for the meat fell.
    rebuttals:
      - kind: turn
        text: If demand for whale is dying, the trade will end by itself. A ban only gives people a patriotic reason to keep eating it.
      - kind: deny
        text: Nobody strictly needs any one food, whether whale or lamb. Low demand is a reason to stop a subsidy, and no reason to punish those who still buy.
    defence: The market has been shrinking for decades, and politics keeps the boats sailing. So small a benefit cannot justify so violent a death.
    question: What do we get from a dead whale that we cannot get in another way?
  - id: whale-watching
    side: for
    label: whale watching
    claim: Coastal towns gain more from watching whales than from killing them.
    principle: jobs-and-growth/first
    paraphrases:
      - A whale is worth more alive than dead.
      - Hunting puts tourists off.
      - Former whalers can run sightseeing boats.
      - Ecotourism employs far more people than the hunt.
    paths:
      - chain: whaling | - undermines | whale watching | + creates | coastal jobs
        because: the animals that approach boats are the easiest to harpoon
        starts: topic
        ends: good
      - chain: whaling | + provokes | tourist boycotts | - hurt | coastal businesses
        because: visitors who love whales avoid countries that kill them
        starts: topic
        ends: good
    impact: The same whale can return to a bay for decades, filling the boats and guest houses each summer.
    example: The Azores gave up whaling, and now use the old lookout posts to find whales for visitors.
    rebuttals:
      - kind: deny
        text: A coast can have both watching and hunting. Norway and Iceland built thriving tour businesses while their whalers were still at work.
      - kind: shrink
        text: Whale watching suits a few pretty harbours near an airport. It offers nothing to a remote village that tourists never reach.
    defence: Iceland's tour operators are among the hunt's loudest critics. They know that both trades are drawing on the same animals.
    question: Why sell a whale once as meat when it can earn money all its life?
  - id: mercury
    side: for
    label: contaminated meat
    claim: Whale meat is often too contaminated to be safe food.
    paraphrases:
      - It's full of mercury.
      - Faroese doctors told people to stop eating pilot whale.
      - Toxins build up in the blubber and harm children.
    paths:
      - chain: whaling | + spreads | mercury poisoning | - harms | children's development
        because: toothed whales store the pollution of everything that they eat
        starts: topic
        ends: good
    impact: The damage is done in the womb, to a child who never chose the meal. It falls on the very communities that the hunt is said to serve.
    example: Health officials in the Faroe Islands have advised against eating pilot whale.
    rebuttals:
      - kind: shrink
        text: Mercury builds up in toothed whales. Minke and bowhead feed low in the food chain, and their meat is much cleaner.
      - kind: deny
        text: Swordfish and tuna carry mercury too, and we answer that with testing and advice for pregnant women. Nobody bans the fishery.
    defence: Toothed whales are just what many coastal hunts take. Advice works poorly when the meat is handed round free and eating it is a mark of belonging.
    question: Would you serve that meat to a pregnant woman?
  - id: cheating
    side: for
    label: quotas that get broken
    claim: Whaling quotas cannot be policed, so only a full ban protects whales.
    principle: environment/first
    paraphrases:
      - The Soviets lied about their catches for decades.
      - Protected species turn up in Japanese markets.
      - Nobody is watching what happens out at sea.
    paths:
      - chain: whaling | + conceals | illegal catches | - endanger | rare species
        because: one whale's meat looks like another's once it is packed
        starts: topic
        ends: good
    impact: The great whales were nearly wiped out while an international commission was setting quotas. We found out how badly only decades later.
    example: Soviet fleets secretly killed far more whales than they reported.
    rebuttals:
      - kind: deny
        text: Norway records the DNA of every whale that it lands, so any steak can be traced. Satellites track the boats in a way that was impossible in Soviet times.
      - kind: turn
        text: A state that would lie about a quota would ignore a ban. A lawful hunt at least comes with inspectors and records.
    defence: Those registers are kept by the whaling countries themselves. Under a ban, any whale meat on sale is evidence, and nobody has to trust the paperwork.
    question: Who checks the catch when the inspector works for the government that wants it sold?
  - id: other-threats
    side: for
    label: whales under pressure
    claim: Whales already face too many threats to bear hunting as well.
    principle: environment/first
    paraphrases:
      - They're dying from ship strikes and fishing nets.
      - Climate change and plastic are hitting them hard.
      - Hunting is the one danger we can stop tomorrow.
    paths:
      - chain: whaling | - removes | breeding adults | + rebuild | damaged populations
        because: hunters take healthy animals on top of those lost to nets and ships
        starts: topic
        ends: good
    impact: We cannot cool the ocean or quieten it this year. We can stop firing harpoons into it.
    rebuttals:
      - kind: turn
        text: Nets and ships kill far more whales than hunters do. A ban lets the big fishing and shipping nations feel virtuous while changing nothing of their own.
      - kind: deny
        text: Quotas are set from regular counts, which reflect deaths from every cause. If a population falls, the catch falls with it.
    defence: Counts at sea are rough and years apart, so a decline can run for a long time unseen. With the ocean changing this fast, the margin should go to the whale.
    question: Why add a deliberate danger to all the accidental ones?
  - id: shared
    side: for
    label: whales belong to nobody
    claim: Migrating whales are shared by the world, so no country may take them for itself.
    paraphrases:
      - They cross oceans and don't belong to Japan or Norway.
      - It's a tragedy of the commons.
      - One nation kills the whales that others have protected.
    paths:
      - chain: whaling | - undermines | joint conservation | + protects | migrating species
        because: one country harvests the animals that its neighbours have spared
        starts: topic
        ends: good
    impact: Dozens of countries gave up the hunt so that whales could recover. A few now help themselves to the result.
    rebuttals:
      - kind: deny
        text: Tuna and herring migrate too, and we share them through quotas. A common resource gives every country a portion and gives none a veto.
      - kind: shrink
        text: Today's commercial hunts take place near the whalers' own coasts. A landlocked state loses nothing when Norway takes a minke.
    defence: Shared quotas are how tuna came to be overfished and whales nearly lost. The animal killed off one coast in summer is missing from another in winter.
    question: Why does the country that wants a whale dead outrank all those that want it alive?
  - id: culture
    side: against
    label: whaling traditions
    claim: Whaling is central to the culture of some coastal peoples.
    principle: tradition/first
    paraphrases:
      - Indigenous communities have hunted whales for thousands of years.
      - It is part of the heritage of Japan, Norway and the Faroes.
      - A ban would erase a way of life.
      - The hunt holds the village and its ceremonies together.
    paths:
      - chain: whaling | + sustains | local traditions | + strengthen | community ties
        because: landing and sharing a catch takes the whole village
        starts: topic
        ends: good
      - chain: banning whaling | - erases | ancestral skills | + sustain | cultural identity
        because: the young can learn the hunt only by taking part
        starts: motion
        ends: good
    impact: Many of these peoples have already lost land and language to outsiders. Now they would lose the hunt because of a slaughter that others carried out.
    example: The Iñupiat of Alaska share out the bowhead catch at a festival each year.
    rebuttals:
      - kind: shrink
        text: Most large whales are killed by commercial boats with cannon, for sale. That trade cannot shelter behind the customs of a few Arctic villages.
      - kind: outweigh
        text: A culture can outlive its hunt, as former whaling towns around the world have shown. The whale suffers the same however old the custom is.
    defence: A custom does not stop being real when it gains an engine or sells its catch. Turn the hunt into a museum display, and the skills and the sharing die.
    question: Who are we to tell an Arctic people which parts of its culture it may keep?
  - id: food
    side: against
    label: food in remote places
    claim: Remote communities depend on whales for affordable food.
    principle: the-vulnerable/second
    paraphrases:
      - You can't grow crops in the Arctic.
      - One whale feeds a village through the winter.
      - Imported groceries cost a fortune up there.
      - Subsistence hunters need the meat and blubber to survive.
    paths:
      - chain: whaling | + provides | local food | - prevents | hunger
        because: a single catch yields tonnes of meat where nothing grows
        starts: topic
        ends: bad
      - chain: banning whaling | + increases | reliance on processed food | + causes | diabetes
        because: fresh groceries cost a fortune when they arrive by air
        starts: motion
        ends: bad
    impact: The poorest households would have to swap a shared, nourishing food for whatever costly packets arrive by plane.
    example: Villages in Greenland and Chukotka still rely on whale meat.
    rebuttals:
      - kind: shrink
        text: True subsistence hunts are small, and can be given a narrow exception. Nobody in Tokyo or Oslo will go hungry without whale.
      - kind: turn
        text: Whale can be a dangerous food to depend on. Faroese doctors have warned people off pilot whale because of the mercury in it.
    defence: Once you make that exception, you accept that whales may be killed for food. The bowheads that feed those villages eat low on the food chain, and carry little mercury.
    question: What should a family eat in a place with no farms and no road to a supermarket?
  - id: sustainable
    side: against
    label: sustainable quotas
    claim: Plentiful whale species can be hunted sustainably under quotas.
    principle: fixable/first
    paraphrases:
      - Minke whales are not endangered.
      - Stocks have recovered enough for a limited catch.
      - Manage them like any other fishery.
      - Science should set the limits rather than a blanket ban.
    paths:
      - chain: regulated whaling | + yields | renewable food | + supports | food security
        because: a catch smaller than the yearly births leaves the stock intact
        starts: opposite
        ends: good
      - chain: regulated whaling | + funds | regular whale counts | + guide | conservation
        because: no quota can be set without a survey of the stock
        starts: opposite
        ends: good
    impact: A ban that ignores the numbers denies people a wild food for ever, and saves no species by doing it.
    example: Alaska's bowhead population has grown while being hunted under a quota.
    rebuttals:
      - kind: deny
        text: Whaling had quotas while the great whales were being wiped out. Soviet fleets falsified their catches for decades, because nobody can watch the open sea.
      - kind: outweigh
        text: A quota may protect the species, but it does nothing for the whale that is harpooned. A hunt can be sustainable and still be cruel.
    defence: The old quotas were set for an oil rush, with almost no checks. Now boats can be tracked, and meat can be matched by DNA to a licensed kill.
    question: Is there any number of minke whales at which you would allow one to be caught?
  - id: double-standard
    side: against
    label: a double standard
    claim: Eating whales is no worse than eating farmed animals.
    principle: animal-rights/second
    paraphrases:
      - It is hypocritical to eat beef and condemn whaling.
      - Why are whales special when pigs are not?
      - This is Western countries imposing their tastes on others.
      - At least a whale lives free, unlike a battery chicken.
    paths:
      - chain: banning whaling | + increases | factory farming | + causes | animal suffering
        because: replacing the meat of one whale takes thousands of chickens
        starts: motion
        ends: bad
    impact: Small nations are told to give up their food by large ones that give up nothing. One whale provides as much meat as thousands of chickens.
    rebuttals:
      - kind: deny
        text: A farmed animal can be stunned before slaughter, and more can be bred. Neither is true of a whale.
      - kind: turn
        text: If farms are as cruel as whaling, that is a case for reforming farms. One cruelty does not become acceptable because another is common.
    defence: Stunning covers the last second of a life spent in a shed. A law that bans only the meat that other people eat is built on taste.
    question: Would you give up beef because a country that reveres cows demanded it?
  - id: livelihoods
    side: against
    label: whalers' livelihoods
    claim: A ban would take away livelihoods in small whaling ports.
    principle: jobs-and-growth/second
    paraphrases:
      - Crews and processors would lose their jobs.
      - Fishing families rely on the summer whale season.
      - Those coastal towns have no other industry.
      - Young people would have to move away for work.
    paths:
      - chain: whaling | + supports | coastal jobs | + sustain | remote communities
        because: the hunt keeps boats earning between fishing seasons
        starts: topic
        ends: good
      - chain: banning whaling | + speeds up | depopulation | - ruins | remote villages
        because: crews must move away to find other work
        starts: motion
        ends: good
    impact: A family boat that loses its summer income may not last the year, and each boat sold brings the harbour closer to closing.
    example: Many Norwegian whalers fish in winter and hunt minke in summer.
    rebuttals:
      - kind: shrink
        text: Very few people still live by whaling, and mostly in rich countries. Buying out every boat would be easy.
      - kind: turn
        text: Whaling puts more coastal jobs at risk than it provides. It invites boycotts of the fish and the holidays that those same ports sell.
    defence: A few dozen jobs are nothing to a nation and everything to an island. A payout helps the skipper retire, and leaves no work for anyone after.
    question: What would those crews do for the months when the fish are not there?
  - id: walkout
    side: against
    label: losing international oversight
    claim: A total ban drives whaling nations out of international oversight.
    principle: enforceability/second
    paraphrases:
      - Japan just left the whaling commission and carried on.
      - Nobody can enforce a ban on the high seas.
      - Countries will use loopholes like scientific research.
      - Foreign pressure only makes whalers dig in.
    paths:
      - chain: banning whaling | - weakens | international cooperation | + protects | whale populations
        because: countries that are offered no quota have no reason to stay
        starts: motion
        ends: good
      - chain: banning whaling | + encourages | self-awarded quotas | - endanger | whale populations
        because: a country that walks out answers to no foreign scientist
        starts: motion
        ends: good
    impact: The whales are still hunted, but each country sets its own limit, with no foreign inspector on the deck.
    example: Japan left the International Whaling Commission and resumed commercial hunting.
    rebuttals:
      - kind: outweigh
        text: A few countries defy the moratorium, but most whaling nations stopped for good. Catches are a fraction of what they were, and humpbacks have returned.
      - kind: turn
        text: Even walking out had a price. When Japan left the commission it gave up its Antarctic hunt and withdrew to its own waters.
    defence: The countries that stopped had already lost their market for oil. The ones that still want whale meat are the only ones that matter, and a ban has no hold on them.
    question: What will you do when a whaling country simply refuses to sign?
  - id: imperialism
    side: against
    label: imposed values
    claim: A ban imposes one culture's feelings about whales on everybody else.
    principle: tradition/first
    paraphrases:
      - It's Western cultural imperialism.
      - Imagine India telling you to stop eating beef.
      - Britain and America wiped out the whales and now they lecture Japan.
    paths:
      - chain: banning whaling | + provokes | national resentment | - undermines | cooperation on conservation
        because: distant countries dictate what coastal peoples may eat
        starts: motion
        ends: good
    impact: The nations that emptied the seas for oil lose nothing by a ban. They get a clear conscience, and someone else gives up their food.
    rebuttals:
      - kind: deny
        text: Pain and extinction are no Western inventions. Latin American states and India oppose whaling, and so do campaigners in Japan and Iceland.
      - kind: outweigh
        text: Britain and America were wrong to hunt whales, and they stopped. Having done the damage is a reason to warn others against it.
    defence: If the reason were pain, those countries would close their factory farms. If it were extinction, they would allow the plentiful species, so what remains is taste.
    question: Would you give up beef because another country held cattle sacred?
  - id: low-footprint
    side: against
    label: meat without farmland
    claim: Wild whale meat harms the planet less than the farmed meat that would replace it.
    paraphrases:
      - It needs no land, feed or antibiotics.
      - Minke has a lower carbon footprint than beef.
      - Flying food to the Arctic is worse for the environment.
    paths:
      - chain: banning whaling | + increases | imports of farmed meat | + drive | deforestation
        because: people replace a local catch with beef and pork from abroad
        starts: motion
        ends: bad
    impact: A whale feeds itself in a sea that nobody had to clear. The steak that replaces it needs fields, fertiliser and a long journey.
    rebuttals:
      - kind: shrink
        text: Whales could supply only a speck of the world's meat before they collapsed. A food that is green only while hardly anyone eats it solves nothing.
      - kind: deny
        text: A whaling ship burns fuel for days to find its catch, and removes an animal that fertilises the sea. People can eat the fish from those same waters.
    defence: No single food has to feed the world. Each coast should use what it has, and for a few northern ones that is whale.
    question: How is the planet helped when an islander swaps local whale for imported beef?
  - id: hunters-knowledge
    side: against
    label: what hunters know
    claim: Whaling communities supply knowledge and care that help to conserve whales.
    paraphrases:
      - Inuit hunters knew the bowhead numbers better than the scientists.
      - Samples from the catch tell us about age and diet.
      - People who depend on whales fight hardest to protect them.
    paths:
      - chain: whaling | + builds | knowledge of whales | + improves | conservation
        because: hunters watch the same waters and examine the catch every year
        starts: topic
        ends: good
    impact: The people who live by whales are the first to notice a change and the first to oppose an oil rig. End the hunt and those watchers leave the ice.
    example: Alaskan hunters showed scientists that their counts had missed bowheads passing under the ice.
    rebuttals:
      - kind: deny
        text: Tags, drones and skin samples now tell us about a whale without killing it. A living animal can be studied again next year.
      - kind: turn
        text: Research has been the favourite disguise for commercial hunting. The World Court found that Japan's Antarctic programme was not for scientific purposes.
    defence: A research ship visits for a few weeks when it has a grant. Hunters are there every season, and they have a reason to care that outlasts any funding.
    question: Who will be watching those waters once nobody lives from them?
  - id: wrong-target
    side: against
    label: the bigger killers
    claim: A whaling ban distracts from the things that kill far more whales.
    paraphrases:
      - Bycatch and ship strikes are the real problem.
      - Hunters take a tiny number compared with fishing nets.
      - The right whale is dying out and nobody hunts it.
    paths:
      - chain: banning whaling | - diverts | campaign money | + protects | endangered whales
        because: a harpoon makes a better poster than a fishing rope
        starts: motion
        ends: good
    impact: The whales nearest to extinction are dying off the coasts of countries that oppose whaling. Stopping a minke hunt saves none of them.
    example: North Atlantic right whales are no longer hunted, and are dying from fishing gear and ship strikes.
    rebuttals:
      - kind: deny
        text: The same campaigners work on nets and shipping lanes as well. A ban costs little to keep, and settles one threat so that they can turn to the rest.
      - kind: turn
        text: It is hard to make a fisherman change his gear to spare a whale while another country may harpoon it. Protection has to begin with not killing them on purpose.
    defence: The whaling quarrel has consumed the world's one whale commission for decades. Attention is limited, and governments love a cause that costs only foreigners.
    question: Which endangered whale would your ban actually save?
  - id: indigenous-exempt
    side: for
    answer_only: true
    label: an exemption for subsistence
    claim: Indigenous subsistence hunts could be exempt from the ban.
    paraphrases:
      - I'm only banning commercial whaling.
      - The Inuit can keep their small quota.
      - There's a difference between a village hunt and a factory ship.
    rebuttals:
      - text: Then you accept that killing whales can be right, and those hunts are often the slowest deaths. A Norwegian village takes a commoner species more quickly, and you forbid it because of who they are.
  - id: tradition-no-excuse
    side: for
    answer_only: true
    label: tradition as an excuse
    claim: Tradition cannot justify killing whales.
    paraphrases:
      - Slavery and foot binding were traditions too.
      - Cultures change, we gave up bear-baiting.
      - There's nothing traditional about grenade harpoons and diesel ships.
    rebuttals:
      - text: Those customs were wrong in themselves, while this one is getting food, as nearly every culture does from animals. A tradition does not lapse because it adopts a weapon that kills more quickly.
  - id: fake-science
    side: for
    answer_only: true
    label: scientific whaling
    claim: So-called scientific whaling is commercial hunting in disguise.
    paraphrases:
      - Japan's research ended up in restaurants.
      - The international court ruled against it.
      - You don't need to kill a whale to study it.
    rebuttals:
      - text: That pretence grew up because an honest quota was refused whatever the numbers showed. Japan has since dropped it and hunts openly in its own waters, which is what I defend.
  - id: history
    side: for
    answer_only: true
    label: the slaughter of the past
    claim: Commercial whaling nearly wiped out the great whales once already.
    paraphrases:
      - Blue whales were hunted to the brink.
      - We killed millions in the last century.
      - Many species still haven't recovered.
    rebuttals:
      - text: That slaughter was for oil, which the whole industrial world wanted and nobody now does. A small market for meat from plentiful species has nothing like that force behind it.
  - id: moratorium
    side: for
    answer_only: true
    label: the success of the moratorium
    claim: The moratorium has worked and should be made complete.
    paraphrases:
      - Humpbacks bounced back once hunting stopped.
      - Save the Whales is conservation's biggest success.
      - Just close the loopholes that Norway and Iceland use.
    rebuttals:
      - text: It was agreed as a pause until stocks recovered and safe quotas could be set. If recovery is now a reason never to lift it, no country will agree to such a pause again.
  - id: not-like-cows
    side: for
    answer_only: true
    label: the difference from farming
    claim: Killing whales is different from slaughtering farm animals.
    paraphrases:
      - Cows are stunned first and bred for food.
      - You can't farm a whale or replace it.
      - Factory farming being bad doesn't make whaling okay.
    rebuttals:
      - text: The whale lives free for years and has a few bad minutes, while the pig may never see daylight. If you had to be one of them, you would choose the whale.
  - id: grind
    side: for
    answer_only: true
    label: the Faroese hunt
    claim: Hunts like those in the Faroes and Taiji are barbaric.
    paraphrases:
      - The sea turns red with blood.
      - Whole pods are driven ashore, even the calves.
      - Just watch The Cove or Seaspiracy.
    rebuttals:
      - text: Any abattoir would look like that if it worked in the open air. Shocking pictures are a reason to demand trained hunters and quick methods, and they do not show that all whaling must end.
  - id: sanctions
    side: for
    answer_only: true
    label: pressure on whaling states
    claim: Trade pressure can make whaling countries obey a ban.
    paraphrases:
      - Sanction their fish exports.
      - Only three countries still do it commercially.
      - International shame will bring Japan round.
    rebuttals:
      - text: Decades of pressure turned a fading food into a point of national pride. No government will start a trade war with Japan or Norway over minke whales, and they know it.
  - id: retrain
    side: for
    answer_only: true
    label: new work for whalers
    claim: The few remaining whalers can be helped into other work.
    paraphrases:
      - It's only a few hundred jobs.
      - Pay them compensation out of the subsidies.
      - The Azores turned their whalers into tour guides.
    rebuttals:
      - text: A few jobs are a great many in a port with one school and one shop. Tourists will not come to every cold and distant harbour, and a cheque does not keep a village alive.
  - id: dying-demand
    side: for
    answer_only: true
    label: falling demand
    claim: Even people in whaling countries have stopped eating whale.
    paraphrases:
      - Young Japanese don't want it.
      - It ends up as dog food or gets sold to tourists.
      - The industry only survives on subsidies.
    rebuttals:
      - text: Then end the subsidies and let customers decide. If you are right the trade will fade by itself, and a foreign ban is the one thing that could rally people behind it.
  - id: carbon
    side: for
    answer_only: true
    label: whales and carbon
    claim: Whales help to fight climate change.
    paraphrases:
      - One whale stores as much carbon as a forest of trees.
      - Their poo feeds the plankton that absorbs CO2.
      - They're worth millions alive as carbon sinks.
    rebuttals:
      - text: The carbon in all the world's whales is tiny beside our emissions, and the claims about plankton are very uncertain. A catch that keeps the population steady keeps that benefit anyway.
  - id: fish-myth
    side: for
    answer_only: true
    label: blaming whales for fish
    claim: Whales are not to blame for falling fish stocks.
    paraphrases:
      - Overfishing is our fault.
      - Most big whales eat krill.
      - There were more whales and more fish before we came along.
    rebuttals:
      - text: I need not blame whales for anything in order to defend a modest catch. We take cod and herring from the same sea, and a plentiful whale can be managed alongside them.
  - id: minke
    side: against
    answer_only: true
    label: plentiful minke whales
    claim: The whales that are hunted today are mostly not endangered.
    paraphrases:
      - There are hundreds of thousands of minkes.
      - Norway takes well under one percent.
      - Nobody is going after blue whales.
    rebuttals:
      - text: Japan and Iceland have also hunted fin whales, which are still listed as vulnerable. Being plentiful does nothing to make a harpoon less painful, and every ruined species was once called plentiful.
  - id: inuit
    side: against
    answer_only: true
    label: Arctic peoples
    claim: Indigenous peoples have a right to continue their whale hunts.
    paraphrases:
      - The Inuit have done it for thousands of years.
      - The Makah have a treaty right.
      - A ban would be one more colonial attack on native people.
    rebuttals:
      - text: A small allowance for real subsistence can stand beside a ban, as it does under the moratorium. Most large whales are killed by companies in rich countries, which should not shelter behind Arctic villages.
  - id: grenade
    side: against
    answer_only: true
    label: modern harpoons
    claim: Modern harpoons kill most whales almost instantly.
    paraphrases:
      - The penthrite grenade is quick.
      - Norwegian gunners are trained and tested.
      - It's no worse than shooting a deer.
    rebuttals:
      - text: Even on the whalers' own account, many are not killed at once, and some take long minutes on the end of a rope. We would close any abattoir with that record.
  - id: eat-fish
    side: against
    answer_only: true
    label: competition for fish
    claim: Whales need to be culled to protect fish stocks.
    paraphrases:
      - They eat more fish than we catch.
      - Too many whales upset the balance.
      - Fishermen are losing their living to them.
    rebuttals:
      - text: The seas held far more whales and far more fish before industrial fleets arrived. Whales fertilise the waters that fish depend on, and it is our nets that emptied them.
  - id: sovereignty
    side: against
    answer_only: true
    label: a country's own waters
    claim: Each country should decide what is hunted in its own waters.
    paraphrases:
      - It's Japan's business and nobody else's.
      - Norway has a sovereign right to its resources.
      - Outsiders shouldn't dictate what people eat.
    rebuttals:
      - text: A whale is in those waters for a season and in other people's for the rest. The law of the sea itself requires states to work together on conserving them.
  - id: pigs
    side: against
    answer_only: true
    label: clever farm animals
    claim: Intelligence is no reason to spare whales when we eat pigs.
    paraphrases:
      - Pigs and octopuses are smart too.
      - You only care because whales are charismatic.
      - Unless you're vegan it's hypocrisy.
    rebuttals:
      - text: That is a good argument for treating pigs better, and none for harpooning whales. The law at least demands that a pig be stunned, which nobody can promise for a whale.
  - id: dying-anyway
    side: against
    answer_only: true
    label: an industry that is fading
    claim: Whaling is dying out by itself, so a ban is needless.
    paraphrases:
      - Demand falls every year.
      - Just stop the subsidies and let the market decide.
      - Foreign pressure only makes them dig in.
    rebuttals:
      - text: It has been called a dying trade for decades, and Japan has just built a new factory ship. Governments keep it going for pride, so the market will never be allowed to finish it.
  - id: broken-promise
    side: against
    answer_only: true
    label: a temporary pause
    claim: The moratorium was meant to be a pause and never a permanent ban.
    paraphrases:
      - The IWC was set up to manage whaling.
      - Anti-whaling countries moved the goalposts.
      - Its own scientists worked out safe quotas.
    rebuttals:
      - text: We have learned a great deal since then about how whales live and how they die. The members are entitled to change their minds, and the whalers never accepted the outside policing that safe quotas needed.
  - id: coexist
    side: against
    answer_only: true
    label: watching and hunting together
    claim: Whale watching and whaling can exist side by side.
    paraphrases:
      - Iceland and Norway have both.
      - Tourists keep coming anyway.
      - Not every village can live off tourism.
    rebuttals:
      - text: Iceland's own whale-watching firms have campaigned against the hunt, because it kills the animals that they show. A whale can be watched for decades and sold as meat only once.
  - id: research
    side: against
    answer_only: true
    label: research catches
    claim: Some whales must be taken for scientific research.
    paraphrases:
      - You need samples to know their age and diet.
      - Japan's programme gathered useful data.
      - How can you manage stocks without studying them?
    rebuttals:
      - text: Age, diet and health can now be read from a scrap of skin, a dropping or a drone's photograph. Thousands were killed in the name of research, and it produced far more meat than science.
  - id: black-market
    side: against
    answer_only: true
    label: illegal whaling
    claim: A ban would only create illegal whaling with no rules.
    paraphrases:
      - Pirate whalers would take over.
      - The meat would go on the black market.
      - Nobody can patrol the whole ocean.
    rebuttals:
      - text: Whaling needs a ship with a cannon and a port that can butcher an animal the size of a bus. That is very hard to hide, and few people want the meat enough to pay for the risk.
  - id: healthy-food
    side: against
    answer_only: true
    label: nourishing meat
    claim: Whale is a healthy, natural food that people should be free to eat.
    paraphrases:
      - It's lean and full of omega three.
      - It's the ultimate free-range meat.
      - One animal feeds a whole village and nothing is wasted.
    rebuttals:
      - text: Much of it carries mercury and industrial chemicals, and doctors in the Faroes warn against their own catch. People in rich whaling nations can get the same nourishment from fish.
