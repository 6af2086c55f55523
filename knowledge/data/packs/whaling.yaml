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
      - chain: whaling | - drains | public money | + funds | public services
        because: sales of the meat often fail to cover the fleet's costs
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
    impact: The same whale can return to a bay for decades, filling the boats and guest houses each summer.
    example: The Azores gave up whaling, and now use the old lookout posts to find whales for visitors.
    rebuttals:
      - kind: deny
        text: A coast can have both watching and hunting. Norway and Iceland built thriving tour businesses while their whalers were still at work.
      - kind: shrink
        text: Whale watching suits a few pretty harbours near an airport. It offers nothing to a remote village that tourists never reach.
    defence: Iceland's tour operators are among the hunt's loudest critics. They know that both trades are drawing on the same animals.
    question: Why sell a whale once as meat when it can earn money all its life?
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
    impact: The whales are still hunted, but each country sets its own limit, with no foreign inspector on the deck.
    example: Japan left the International Whaling Commission and resumed commercial hunting.
    rebuttals:
      - kind: outweigh
        text: A few countries defy the moratorium, but most whaling nations stopped for good. Catches are a fraction of what they were, and humpbacks have returned.
      - kind: turn
        text: Even walking out had a price. When Japan left the commission it gave up its Antarctic hunt and withdrew to its own waters.
    defence: The countries that stopped had already lost their market for oil. The ones that still want whale meat are the only ones that matter, and a ban has no hold on them.
    question: What will you do when a whaling country simply refuses to sign?
