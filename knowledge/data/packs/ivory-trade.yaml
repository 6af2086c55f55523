format: 1
id: ivory-trade
motion: We should legalise the ivory trade
topic_side: for
same: [We should legalise the sale of ivory, We should legalise ivory, We should lift the ban on ivory, We should allow a regulated trade in ivory, We should allow countries to sell their ivory, We should legalise the trade in elephant tusks, Selling ivory should be legal, The ivory ban does more harm than good, We oppose the ivory ban, We regret the ban on the ivory trade, We support a legal ivory trade]
opposite: [We should ban the ivory trade, We should keep the ban on ivory, We oppose the ivory trade, The ivory trade does more harm than good]
author: model-written
points:
  - id: undercut
    side: for
    label: undercutting the poachers
    claim: A legal supply of ivory would take the profit out of poaching.
    principle: black-market/second
    paraphrases:
      - Flood the market and the price of tusks will fall.
      - The ban hands criminal gangs a monopoly.
      - Buyers would choose a licensed shop over a smuggler.
      - Prohibition has failed and elephants are still being shot.
    paths:
      - chain: a legal ivory trade | - undercuts | the black market | + drives | poaching
        because: carvers can buy certified tusks without risking prison
        starts: topic
        ends: bad
      - chain: a legal ivory trade | - lowers | the price of tusks | + tempts | poachers
        because: regular auctions end the smugglers' hold on supply
        starts: topic
        ends: bad
    impact: At present, almost every customer for new ivory is a customer for a criminal. Each one who switches is one less reason to shoot an elephant.
    rebuttals:
      - kind: deny
        text: Elephants breed slowly and tusks take decades to grow. Legal supply could never flood the market, and a poacher with one rifle can always sell for less.
      - kind: turn
        text: Legal ivory was sold to China and Japan, and a terrible wave of poaching followed. Lawful shops bring in new buyers for the gangs to supply.
    defence: A one-off sale stirs up interest and then leaves buyers with only the smugglers. A steady supply gives dealers a licence worth protecting.
    question: While the ban lasts, who but a poacher can supply a buyer with new ivory?
  - id: fund-rangers
    side: for
    label: paying for rangers
    claim: Ivory sales would pay for the protection of elephants.
    principle: environment/first
    paraphrases:
      - The revenue could go straight into conservation.
      - National parks are desperately short of money.
      - Selling tusks would fund anti-poaching patrols.
      - Wildlife departments should not have to beg foreign donors.
    paths:
      - chain: a legal ivory trade | + funds | ranger patrols | + protect | wild populations
        because: parks can sell the tusks that they collect
        starts: topic
        ends: good
      - chain: a legal ivory trade | - reduces | dependence on donors | - destabilises | park budgets
        because: wildlife services gain an income that they control
        starts: topic
        ends: good
    impact: A park without wages and fuel is only a line on a map. Every species inside depends on somebody paying the guards.
    rebuttals:
      - kind: outweigh
        text: A living elephant draws paying visitors for decades, and its tusks sell once. Ivory money is small beside the tourism and donations that it would put at risk.
      - kind: deny
        text: Nothing ensures that ivory money reaches a ranger. It goes to a treasury with many other demands, while the cost of guarding the herds goes up.
    defence: Tourists visit a few famous parks, and they vanish in a pandemic or a war. Ivory income can be held in an audited fund for the places that nobody photographs.
    question: Who pays the rangers in a year when the tourists stay home?
  - id: stockpiles
    side: for
    label: wasted stockpiles
    claim: Ivory from elephants that died naturally can be sold without harming any animal.
    paraphrases:
      - Tonnes of tusks are sitting uselessly in government vaults.
      - Burning ivory does not bring a single elephant back.
      - Those animals are dead already, so why waste it?
      - Nobody has to kill anything to collect tusks from old carcasses.
    paths:
      - chain: a legal ivory trade | + raises | public revenue | + funds | public services
        because: governments can auction the tusks already in their vaults
        starts: topic
        ends: good
      - chain: a legal ivory trade | - cuts | storage costs | - drain | conservation budgets
        because: tusks no longer have to be guarded in vaults for ever
        starts: topic
        ends: good
    impact: Countries that are short of nurses pay guards to watch a fortune gather dust. The pile grows every time an old elephant dies.
    example: Botswana, Namibia and Zimbabwe hold large stores of ivory that they are barred from exporting.
    rebuttals:
      - kind: turn
        text: A tusk from a natural death looks just like a tusk from a killing. Selling the first gives the second a cover story, and living elephants pay for it.
      - kind: shrink
        text: Those stockpiles took decades to gather and would sell in a few years. The customers would still be there when the vaults were empty.
    defence: Every elephant dies in the end, so a healthy herd yields ivory for ever. Each tusk can be marked and sampled on the day it is found.
    question: Which elephant is helped when a tusk is burned?
  - id: villagers
    side: for
    label: living beside elephants
    claim: Ivory income would give local people a reason to protect elephants.
    principle: localism/first
    paraphrases:
      - Farmers lose their crops to elephants and get nothing back.
      - If wildlife pays, it stays.
      - Poor villages deserve to earn something from the herds on their land.
      - Communities guard an animal once it is an asset instead of a pest.
    paths:
      - chain: a legal ivory trade | + raises | village incomes | - reduce | poverty
        because: people who share land with a herd can sell its tusks
        starts: topic
        ends: bad
      - chain: a legal ivory trade | + funds | payments for ruined crops | - prevent | revenge killings
        because: a share of each sale can go to farmers beside the park
        starts: topic
        ends: bad
    impact: An elephant can eat a family's harvest in a night. If it brings only loss, its habitat will be ploughed and nobody will report the poacher.
    example: The vicuña recovered in the Andes while villagers gained the right to shear it and sell the wool.
    rebuttals:
      - kind: deny
        text: The profit in ivory goes to officials, exporters and carvers. The farmer with the trampled field is the last in that queue.
      - kind: turn
        text: Ivory pays only when the elephant is dead. Tell a struggling village that tusks are its income, and you give it a reason not to wait.
    defence: Give the village a lasting title to the herd and it will think like any owner of livestock. Nobody wipes out the animals that their children will live on.
    question: Why should a farmer put up with elephants that bring nothing but loss?
  - id: sovereignty
    side: for
    label: African countries' own choice
    claim: Countries that protect their elephants have the right to sell their own ivory.
    principle: intervention/second
    paraphrases:
      - Western nations should stop dictating how Africa uses its wildlife.
      - Southern Africa has thriving herds and is punished for its success.
      - The ivory ban is a form of colonialism.
      - Tusks are a national resource like timber or diamonds.
    paths:
      - chain: a legal ivory trade | + rewards | successful conservation | + increases | elephant numbers
        because: only countries with healthy herds would be allowed to sell
        starts: topic
        ends: good
    impact: People who have never lost a crop or a relative to an elephant make the rule. People who gave up land for the herds pay for it.
    rebuttals:
      - kind: deny
        text: The ivory ban is no foreign imposition. Kenya and many other African states are its strongest defenders, because their elephants die when the market opens.
      - kind: outweigh
        text: Herds cross borders, and there is one world market for tusks. A country's right to sell stops where it puts its neighbours' elephants in danger.
    defence: The countries asking to trade are home to most of Africa's elephants. Those who have kept their herds best should not be overruled by everyone else.
    question: How well must a country look after its elephants before you would trust it with their tusks?
  - id: traceable
    side: for
    label: tracing every tusk
    claim: A licensed ivory market would be easier to police than a hidden one.
    principle: fixable/first
    paraphrases:
      - DNA tests can show where a tusk came from.
      - We can register dealers and certify each piece.
      - Bring the ivory business into the open where it can be monitored.
      - Regulated trade worked for crocodile skins.
    paths:
      - chain: a legal ivory trade | + allows | regular inspection | - deters | smuggling
        because: licensed carvers must account for every tusk they buy
        starts: topic
        ends: bad
      - chain: a legal ivory trade | + creates | honest dealers | - expose | smugglers
        because: a licence is worth protecting from rivals who cheat
        starts: topic
        ends: bad
    impact: Honest dealers gain a reason to report crooked rivals. Police can then spend their time on the gangs that kill elephants.
    example: Crocodile populations have recovered alongside a legal trade in tagged skins.
    rebuttals:
      - kind: deny
        text: One tusk becomes hundreds of beads and bangles, and nobody can send each to a laboratory. A certificate is simply reused for the next piece.
      - kind: turn
        text: Under a ban, an officer who sees new ivory has seen a crime. With licences, that officer has to prove where every trinket came from.
    defence: You do not need to test every bangle. Weigh what goes into a few licensed workshops and what comes out, and close any that cannot explain the difference.
    question: How do you inspect an ivory dealer whose name you do not know?
  - id: habitat
    side: for
    label: land for elephants
    claim: Ivory income would keep land wild that would otherwise be farmed.
    principle: environment/first
    paraphrases:
      - Habitat loss is a bigger threat than poaching.
      - If it pays it stays.
      - Landowners will clear the bush for cattle unless elephants earn something.
    paths:
      - chain: a legal ivory trade | + rewards | keeping land wild | + preserves | elephant habitat
        because: an owner earns from every herd that lives out its life there
        starts: topic
        ends: good
    impact: Most of the elephant's range lies outside strict reserves. A herd can recover from poachers, but never from the plough.
    rebuttals:
      - kind: shrink
        text: An elephant needs a vast range and yields one pair of tusks in a long life. That will never compete with maize or cattle.
      - kind: turn
        text: An owner who needs money will not wait decades for a natural death. Pay him for tusks and you pay him to shoot.
    defence: The land in question is dry and makes poor farms, so a modest income tips the choice. Owners do not wipe out a herd that pays them every year.
    question: Why would anyone keep elephants on land where they are only a cost?
  - id: too-many
    side: for
    label: overcrowded parks
    claim: Some countries have too many elephants, and ivory could pay for managing them.
    paraphrases:
      - Botswana and Zimbabwe are overrun with elephants.
      - They strip the trees and wreck the park for other species.
      - Herds have to be culled anyway so why waste the tusks?
    paths:
      - chain: a legal ivory trade | + pays for | herd management | + protects | woodland wildlife
        because: moving or treating an elephant costs more than parks can afford
        starts: topic
        ends: good
    impact: Crowded herds turn woodland into scrub and then starve in the next drought. The countries that protected them best are left with the bill.
    rebuttals:
      - kind: deny
        text: Herds crowd because fences and poachers keep them from spreading out. Open the corridors, and there is empty range across the border.
      - kind: turn
        text: Once a cull makes money, every park will discover that it has too many elephants. The count will follow the budget.
    defence: Corridors, contraception and lorries all cost money that these parks lack. A quota set by outside scientists keeps the count honest.
    question: What should a park do when its elephants are eating it bare and nobody will pay to move them?
  - id: antiques
    side: for
    label: antiques and instruments
    claim: Banning the sale of old ivory punishes owners and saves no elephant.
    paraphrases:
      - My grandmother's piano shouldn't be contraband.
      - That elephant died a century ago.
      - Musicians and antique dealers are treated like traffickers.
    paths:
      - chain: banning ivory sales | + encourages | the scrapping of antiques | - destroys | cultural heritage
        because: an heirloom that cannot be sold ends up in a skip
        starts: opposite
        ends: good
    impact: Centuries of carving from Africa, Asia and Europe become worthless by decree. No living animal is any safer for it.
    rebuttals:
      - kind: deny
        text: Most bans already exempt instruments and museum pieces. An old piano is no reason to put fresh tusks on sale.
      - kind: turn
        text: Traffickers stain new ivory with tea and sell it as antique. The trade in old pieces is one of their favourite doors.
    defence: The exemptions are narrow, and an ordinary carving falls outside them. A laboratory can date ivory, so test the doubtful pieces and free the rest.
    question: Which elephant is saved when a widow cannot sell a Victorian chess set?
  - id: speculation
    side: for
    label: betting on extinction
    claim: A permanent ban makes ivory so scarce that speculators profit from extinction.
    principle: black-market/second
    paraphrases:
      - Burning stockpiles only pushes the price up.
      - Traffickers hoard tusks hoping that elephants die out.
      - The rarer you make it the more it's worth.
    paths:
      - chain: banning ivory sales | + encourages | hoarding by speculators | + drives | poaching
        because: a tusk gains value when no more can ever be supplied
        starts: opposite
        ends: bad
    impact: We have made a dead elephant into an investment. A steady lawful supply would make every hidden hoard a losing bet.
    rebuttals:
      - kind: deny
        text: When China closed its market, the price of ivory there fell sharply. A thing that cannot be sold or shown is a poor investment.
      - kind: turn
        text: Speculators hoard because they expect the trade to reopen. Legalise it and you reward every one of them.
    defence: Traffickers have never needed a lawful shop, and the trade moved over the border to Laos and Vietnam. The one thing that they cannot survive is a cheaper rival.
    question: Who gains when a government burns its tusks, if not the criminal who holds the rest?
  - id: demand
    side: against
    label: reviving demand for ivory
    claim: Legalising ivory would make far more people want to buy it.
    principle: black-market/first
    paraphrases:
      - It would remove the stigma from owning ivory.
      - Years of campaigns to put buyers off would be undone.
      - Carvings would become a fashionable status symbol again.
      - Putting tusks back in shop windows tells people that they are fine.
    paths:
      - chain: a legal ivory trade | + boosts | demand for tusks | + drives | poaching
        because: shops can advertise carvings as a respectable gift
        starts: topic
        ends: bad
      - chain: a legal ivory trade | - removes | the stigma of ivory | - restrains | demand for tusks
        because: shoppers assume that anything on open sale is harmless
        starts: topic
        ends: bad
    impact: Most people who could afford ivory never think of buying it. If even a few of them start, every herd becomes a target.
    example: China, once the largest market for ivory, has closed its licensed carving workshops and shops.
    rebuttals:
      - kind: deny
        text: Ivory is prized because it is rare. Make it an ordinary licensed product, and it loses its appeal to speculators and people showing off.
      - kind: shrink
        text: Demand for ivory is a danger only when poachers meet it. Buyers who insist on certified tusks are paying for the herds' protection.
    defence: Legal diamonds have hardly lost their glamour. Every licensed ivory seller would have a living to make by finding new customers.
    question: How do you tell people not to buy ivory while licensing shops to sell it?
  - id: laundering
    side: against
    label: laundering poached tusks
    claim: A legal market would give cover to poached ivory.
    principle: black-market/first
    paraphrases:
      - You cannot tell a legal tusk from an illegal one.
      - Smugglers would just forge the certificates.
      - Traffickers will mix their stock in with the lawful supply.
      - A total ban is the only ivory rule simple enough to enforce.
    paths:
      - chain: a legal ivory trade | + enables | laundering | + funds | organised crime
        because: a poached carving looks exactly like a licensed one
        starts: topic
        ends: bad
      - chain: a legal ivory trade | + invites | recycled permits | + disguise | poached tusks
        because: one genuine certificate can be shown for many similar carvings
        starts: topic
        ends: bad
    impact: The hardest part of a trafficker's job is selling the goods. A legal market gives the gangs a shop window and customers with a clear conscience.
    example: In Hong Kong, traders were caught using licences for old ivory to sell newer tusks.
    rebuttals:
      - kind: deny
        text: Laboratories can now tell where an elephant lived and roughly when it died. Register each legal tusk, and random tests will expose the dealer who cheats.
      - kind: outweigh
        text: Some poached ivory might slip into a legal market. Under a ban, poached ivory has the whole market to itself.
    defence: A laboratory test can cost more than the trinket, and no customs officer has one at the counter. The cheat will almost never be checked.
    question: If I put two ivory bangles in front of you, how would you pick the poached one?
  - id: extinction
    side: against
    label: the risk of extinction
    claim: Elephants breed too slowly to survive a renewed trade in ivory.
    principle: risk/second
    paraphrases:
      - They are endangered already and this could wipe them out.
      - There will never be enough tusks to satisfy the market.
      - Herds collapsed the last time ivory was legal.
      - We cannot gamble a species on an economic theory.
    paths:
      - chain: a legal ivory trade | - depletes | elephant herds | + sustain | healthy ecosystems
        because: orders arrive much faster than tusks can grow
        starts: topic
        ends: good
      - chain: a legal ivory trade | - wipes out | the oldest elephants | + guide | herds through drought
        because: the biggest tusks fetch the highest prices
        starts: topic
        ends: good
    impact: A mother carries one calf for nearly two years. A herd lost in a season takes a lifetime to return, and the forest loses the animal that spreads its seeds.
    example: Africa's elephant population crashed in the decade before the international trade was banned.
    rebuttals:
      - kind: deny
        text: A quota limited to natural deaths takes no elephant from any herd. In much of southern Africa, the difficulty is finding room for growing numbers.
      - kind: turn
        text: Elephants also vanish when their land is turned into farms. Stripping them of their value makes that loss more certain.
    defence: There were quotas and permits during the great slaughter too. Thriving herds in the south are no protection for the forest elephants that poachers will reach first.
    question: If your ivory market goes wrong, how do you get the elephants back?
  - id: not-ornaments
    side: against
    label: elephants as ornaments
    claim: It is wrong to treat intelligent animals as raw material for ornaments.
    principle: animal-rights/first
    paraphrases:
      - Elephants grieve for their dead and should not die for trinkets.
      - Nobody needs ivory except an elephant.
      - Hacking off tusks is cruel and leaves calves orphaned.
      - Putting a price on their body parts is immoral.
    paths:
      - chain: a legal ivory trade | + encourages | the killing of mothers | + leads to | starving calves
        because: a whole tusk cannot be taken from a living elephant
        starts: topic
        ends: bad
    impact: The largest tusks belong to the oldest animals, who lead their families to water and teach the young. We would be valuing them as bracelets.
    rebuttals:
      - kind: deny
        text: An elephant that died of old age is not wronged when its tusks are carved. The cruelty lies in poaching, which would remain a crime.
      - kind: outweigh
        text: You may find ivory ornaments distasteful. If selling them keeps more elephants alive, the animals are better served by the sale than by our distaste.
    defence: Once tusks are stock, someone gains from every death. Culls and the shooting of problem animals will start to look strangely necessary.
    question: What human need is met by an ivory ornament?
  - id: corruption
    side: against
    label: corruption in ivory sales
    claim: Corruption would divert ivory profits away from conservation.
    paraphrases:
      - The money would end up in officials' pockets.
      - Tusks already go missing from government storerooms.
      - Export permits would be sold for bribes.
      - Rangers and villagers would never see a penny of the proceeds.
    paths:
      - chain: a legal ivory trade | + invites | corruption | - undermines | wildlife protection
        because: one signature can turn a poached tusk into a fortune
        starts: topic
        ends: good
      - chain: a legal ivory trade | + encourages | inflated herd counts | - endanger | wild populations
        because: officials earn a bigger quota by reporting more animals
        starts: topic
        ends: good
    impact: An honest ranger risks death in the bush, while someone at a desk sells the permit that makes the killing pay.
    rebuttals:
      - kind: turn
        text: Bribery thrives on the ban, since a bribe is the only way to move a tusk. Open auctions with published accounts leave less to hide.
      - kind: shrink
        text: Only countries that pass independent audits need be allowed to sell ivory. One badly run storeroom is no reason to shut out a well-run wildlife service.
    defence: Ivory passes through wardens, ports and dealers in several countries. An honest seller cannot vouch for them all, and a gang needs to buy only one.
    question: If governments cannot keep tusks safe in a locked vault, how will they control a worldwide trade?
  - id: tourism
    side: against
    label: safari tourism
    claim: Elephants earn far more alive through tourism than dead through ivory.
    principle: jobs-and-growth/second
    paraphrases:
      - Safaris bring in money year after year, and a tusk sells once.
      - Visitors would boycott countries that sell ivory.
      - Guides and lodges depend on living herds.
      - People fly across the world to photograph the big tuskers.
    paths:
      - chain: a legal ivory trade | - threatens | wildlife tourism | + creates | rural jobs
        because: visitors avoid parks that are linked to the sale of tusks
        starts: topic
        ends: good
      - chain: a legal ivory trade | + provokes | boycotts by travellers | - hurt | safari businesses
        because: campaigners will name every country that sells tusks
        starts: topic
        ends: good
    impact: A living herd employs guides, cooks and drivers for generations. Its tusks enrich a few dealers once.
    rebuttals:
      - kind: deny
        text: The same elephant can earn both. Visitors photograph it all its life, and its tusks are sold after it dies.
      - kind: shrink
        text: Much elephant country is remote scrub that tourists will never visit. Safari earnings are no help to the people who live there.
    defence: Poachers do not wait for old age, and they take the great tuskers that visitors come to see. A country cannot easily market itself as both a sanctuary and an ivory shop.
    question: Why risk a safari industry for the price of some tusks?
  - id: past-sales
    side: against
    label: the earlier ivory sales
    claim: Legal ivory sales have been tried, and a wave of poaching followed.
    principle: black-market/first
    paraphrases:
      - Look at the one-off sale to China and Japan.
      - Poaching shot up after 2008.
      - Africa lost half its elephants when the trade was legal.
    paths:
      - chain: a legal ivory trade | + revives | carving workshops | + fuel | smuggling
        because: factories opened for one lawful shipment need tusks ever afterwards
        starts: topic
        ends: bad
    impact: We ran this experiment, and Tanzania and Mozambique paid for it with much of their herds. There are too few left to run it again.
    example: Elephant poaching surged in the years after the stockpile sale to China and Japan in 2008.
    rebuttals:
      - kind: deny
        text: Poaching was already rising with Chinese incomes, and rhino poaching soared too with no international sale. The auction did not cause the boom.
      - kind: turn
        text: A single sale followed by a long freeze was the worst possible design. It woke up the buyers and then left them to the smugglers, which a regular supply would not.
    defence: There was a regular supply until the late eighties, with permits and quotas, and the herds were halved in a decade. Both designs have failed.
    question: How many failed trials would it take to persuade you?
  - id: rangers
    side: against
    label: danger to rangers
    claim: A revived ivory market would cost the lives of rangers and villagers.
    paraphrases:
      - Rangers get shot by poaching gangs.
      - Ivory money buys guns for militias.
      - Blood ivory funded the Lord's Resistance Army.
    paths:
      - chain: a legal ivory trade | + enriches | armed gangs | - endanger | park rangers
        because: stolen tusks become much easier to turn into cash
        starts: topic
        ends: good
    impact: The person between the gang and the herd is a local man on low pay with an old rifle. His family bears the risk of your experiment.
    rebuttals:
      - kind: turn
        text: Rangers are being killed now, under a ban that gives the gangs the whole market. Lawful sellers would take their customers and pay for proper equipment.
      - kind: shrink
        text: Militias live mainly on gold, charcoal and extortion. They will be armed and dangerous whatever the law says about ivory.
    defence: A gang pays nothing to raise or guard an elephant, so it can always undersell the state. A bigger market just gives it more reason to come.
    question: What do you say to the ranger who must guard an animal that you have just made easier to sell?
  - id: neighbours
    side: against
    label: other countries' herds
    claim: Sales by a few countries would endanger elephants in all the others.
    principle: risk/second
    paraphrases:
      - Most African countries want the ban kept.
      - Forest elephants in Congo will pay for Namibia's profits.
      - Kenya can't protect its herds if the south opens the market.
    paths:
      - chain: a legal ivory trade | + attracts | poachers to weak states | - wipe out | forest elephants
        because: a buyer cannot tell which country a carving came from
        starts: topic
        ends: good
    impact: A few well-run countries collect the income. The killing lands on poor and war-torn ones that never agreed to it.
    rebuttals:
      - kind: deny
        text: A tusk's origin can be read from its DNA. Buyers can be limited to tested ivory from approved countries.
      - kind: outweigh
        text: Southern Africa holds most of the continent's elephants. Its people should not pay for ever for other governments' failure to guard their own.
    defence: Nobody sends a bangle to a laboratory before buying it. There is one world market, and whoever opens it opens it for everyone.
    question: Who compensates Gabon when its elephants are killed for a market that you opened?
  - id: enforcement
    side: against
    label: a simple rule for police
    claim: A total ban is far easier to enforce than a system of permits.
    paraphrases:
      - If all ivory is illegal then any tusk is evidence.
      - Customs officers can't check every certificate.
      - Prosecutors would have to prove where each piece came from.
    paths:
      - chain: a legal ivory trade | - hampers | prosecutions | - deter | traffickers
        because: every suspect can claim that he believed his papers were genuine
        starts: topic
        ends: bad
    impact: Today an officer needs only to recognise ivory. Under your law she needs a laboratory, a foreign registry and proof of what the dealer knew.
    rebuttals:
      - kind: deny
        text: The law can make the seller prove that each piece is registered. No valid record means a conviction, which is just as simple.
      - kind: turn
        text: A ban is simple only for the little that is found. Licensed dealers would know the market, and would have every reason to report their illegal rivals.
    defence: Hong Kong had a register, and dealers topped up their licensed stock with fresh tusks for years. The licensed traders were the leak.
    question: How does an officer at a port tell a real certificate from a bought one?
  - id: ban-failed
    side: for
    answer_only: true
    label: the failure of the ban
    claim: Decades of prohibition have failed to stop elephant poaching.
    paraphrases:
      - Ivory has been banned since 1989 and they're still being killed.
      - Prohibition didn't work for alcohol or drugs.
      - There will always be demand so we might as well control it.
    rebuttals:
      - text: Poaching fell sharply after the ban, and surged again when legal sales resumed. Ivory is a fashion and nobody is addicted to it, so demand really can be ended.
  - id: dna
    side: for
    answer_only: true
    label: testing and tagging
    claim: Modern tracking can keep poached tusks out of a legal market.
    paraphrases:
      - Every tusk would be DNA tested and microchipped.
      - Put the certificates on a blockchain.
      - We do it for diamonds with the Kimberley Process.
    rebuttals:
      - text: A tag follows the tusk only as far as the saw. After that it is hundreds of beads and bangles, and testing each would cost more than it sells for.
  - id: central-seller
    side: for
    answer_only: true
    label: one supervised seller
    claim: An international body could run ivory sales under strict quotas.
    paraphrases:
      - CITES would oversee the auctions.
      - The money goes into an audited conservation fund.
      - We'd suspend any country where poaching rises.
    rebuttals:
      - text: The trade ran on international quotas and permits in the eighties, and it was a slaughter. You can suspend an auction in a day, but the buyers that it created do not go away.
  - id: crocodiles
    side: for
    answer_only: true
    label: crocodiles and vicunas
    claim: Legal trade has rescued other hunted species.
    paraphrases:
      - Crocodile farming saved the crocodile.
      - Vicunas recovered once villagers could sell the wool.
      - Cows aren't endangered because people can profit from them.
    rebuttals:
      - text: Crocodiles lay dozens of eggs, and a vicuna is shorn and released. An elephant has one calf every few years and takes decades to grow its tusks, so supply can never follow demand.
  - id: natural-only
    side: for
    answer_only: true
    label: no elephant killed
    claim: Only tusks from natural deaths would be sold.
    paraphrases:
      - I'm not legalising hunting.
      - Elephants die of old age anyway.
      - Poaching would still be a crime with heavy penalties.
    rebuttals:
      - text: A tusk does not show how its owner died. Natural deaths yield a trickle, and when the buyers want more, somebody will see to it that more are found dead.
  - id: burning
    side: for
    answer_only: true
    label: burning the stockpiles
    claim: Burning ivory is a pointless waste for a poor country.
    paraphrases:
      - Kenya torched a fortune for a photo opportunity.
      - Destroying tusks won't bring the elephants back.
      - Sell the confiscated stuff and do some good with it.
    rebuttals:
      - text: Selling seized tusks completes the poacher's delivery for him. We destroy seized drugs too, because one windfall is not worth keeping the market alive.
  - id: colonial
    side: for
    answer_only: true
    label: Western lectures
    claim: The ivory ban is imposed by rich countries that do not live with elephants.
    paraphrases:
      - It's neo-colonialism.
      - Europeans killed their own wolves and now lecture Africa.
      - Botswana offered to send Germany its elephants.
    rebuttals:
      - text: Kenya and most other African states with elephants are the ban's strongest backers. It was the ivory trade that stripped the continent for foreigners' luxuries.
  - id: crop-raids
    side: for
    answer_only: true
    label: living beside elephants
    claim: People who live beside elephants suffer for it and deserve some return.
    paraphrases:
      - They trample crops and kill farmers.
      - A poor family can lose its whole harvest in one night.
      - Human livelihoods matter more than animals.
    rebuttals:
      - text: They deserve fences and prompt compensation, and we can pay for both directly. Ivory money goes to a ministry and a foreign carver, and what the village gets is armed gangs.
  - id: tourism-limits
    side: for
    answer_only: true
    label: the limits of tourism
    claim: Tourism cannot pay for all the places where elephants live.
    paraphrases:
      - Safari income vanished during Covid.
      - No tourists go to remote or dangerous areas.
      - Lodge profits go to foreign companies anyway.
    rebuttals:
      - text: Remote and lawless places are exactly where ivory sales could not be policed. Tusks would bring in a sliver of what visitors do, and put that larger income at risk.
  - id: one-off
    side: for
    answer_only: true
    label: the design of past sales
    claim: The one-off ivory sales were no test of a steady legal trade.
    paraphrases:
      - A single auction can't undercut smugglers.
      - China drip-fed the stock at high prices.
      - Poaching rose because Asia got richer and not because of the sale.
    rebuttals:
      - text: If two supervised auctions could not be kept clean, a permanent market will not be. Those richer buyers are still there, and they could absorb every legal tusk many times over.
  - id: status
    side: for
    answer_only: true
    label: the lure of the forbidden
    claim: Legal ivory would lose its appeal as a status symbol.
    paraphrases:
      - People want it because it's rare and forbidden.
      - Make it ordinary and the rich will get bored.
      - Flood the market and the price collapses.
    rebuttals:
      - text: When ivory was ordinary it went into piano keys and billiard balls, and elephants were killed on an industrial scale. A lower price just brings in millions of new buyers.
  - id: like-leather
    side: for
    answer_only: true
    label: other animal products
    claim: Ivory is no different from other animal products that we sell.
    paraphrases:
      - We trade leather, fur and meat.
      - Trophy hunting is legal so why not tusks?
      - Mammoth ivory is sold openly.
    rebuttals:
      - text: Leather comes from animals that we breed by the million, and mammoths are past saving. Elephants are wild, endangered and slow to breed, so each extra sale comes out of the last herds.
  - id: ban-works
    side: against
    answer_only: true
    label: the success of the ban
    claim: The ivory ban is working and should be left alone.
    paraphrases:
      - Poaching has fallen since China closed its market.
      - Kenya's elephants have bounced back.
      - Prices are down so why reverse course now?
    rebuttals:
      - text: Herds have grown where there is money for guards, and collapsed elsewhere under the same ban. It is funding that saves elephants, and the ban cuts off the one source that they produce themselves.
  - id: supply-gap
    side: against
    answer_only: true
    label: too few tusks
    claim: Legal ivory could never meet the demand.
    paraphrases:
      - There are a billion potential buyers in Asia.
      - The stockpiles would be gone in a few years.
      - Natural deaths don't produce nearly enough.
    rebuttals:
      - text: Every elephant dies in the end, so the supply renews itself for ever. It need not satisfy everybody, since each buyer who takes a lawful piece is one whom the poacher has lost.
  - id: no-farming
    side: against
    answer_only: true
    label: the impossibility of farming
    claim: Elephants cannot be farmed for their tusks.
    paraphrases:
      - It's not like shearing a sheep.
      - Tusks don't grow back like rhino horn.
      - You have to kill the animal to get the ivory.
    rebuttals:
      - text: Nobody needs to farm or kill them. Tusks grow throughout life, so the most valuable ivory comes from an elephant that was protected until it died of old age.
  - id: substitutes
    side: against
    answer_only: true
    label: substitutes for ivory
    claim: Nobody needs ivory when there are good substitutes.
    paraphrases:
      - Plastic and resin look just the same.
      - It's only for trinkets and showing off.
      - Use tagua nut or synthetic ivory.
    rebuttals:
      - text: Substitutes have existed for a century, and collectors still pay for the real thing. Whether they need it or not, their money can go to a park or to a gang.
  - id: donors
    side: against
    answer_only: true
    label: other ways to pay
    claim: Conservation can be funded without selling ivory.
    paraphrases:
      - Rich countries should pay for the rangers.
      - Use donations, carbon credits and park fees.
      - Compensate Africa for destroying its stockpiles.
    rebuttals:
      - text: Those cheques have been promised since the ban began, and most parks are still short of fuel and boots. A country should not have to beg while its own vaults are full.
  - id: crack-down
    side: against
    answer_only: true
    label: tougher enforcement instead
    claim: We should enforce the ban harder instead of giving up.
    paraphrases:
      - Use drones and longer sentences.
      - Go after the kingpins and the ports.
      - We don't legalise other crimes just because they still happen.
    rebuttals:
      - text: Some countries have shot poachers on sight, and poor men still came. Each seizure raises the price of the next tusk, and the ban leaves you no income to pay for the crackdown.
  - id: change-minds
    side: against
    answer_only: true
    label: changing buyers' minds
    claim: Campaigns can end the demand for ivory altogether.
    paraphrases:
      - Yao Ming turned Chinese shoppers against it.
      - Young people think it's shameful.
      - Educate consumers the way we did with fur.
    rebuttals:
      - text: Campaigns persuade the casual shopper and leave the determined collector. He will go on buying from somebody, and under a ban that can only be a criminal.
  - id: cheaper-poached
    side: against
    answer_only: true
    label: the poacher's low costs
    claim: Poached ivory will always be cheaper than legal ivory.
    paraphrases:
      - A bullet costs less than a licence.
      - Criminals don't pay tax or follow quotas.
      - Cigarettes are legal and still get smuggled.
    rebuttals:
      - text: A smuggler pays for bribes, middlemen and lost shipments, while a park picks its tusks off the ground. Luxury buyers also pay more for something that they can show and resell.
  - id: keystone
    side: against
    answer_only: true
    label: the elephant's role in nature
    claim: Elephants are too important to their ecosystems to put at risk.
    paraphrases:
      - They're a keystone species.
      - They spread seeds and dig waterholes for other animals.
      - Lose the elephants and the forest goes too.
    rebuttals:
      - text: That is why I want the land that they live on to pay its way. The ecosystem needs living elephants, and loses nothing when a dead one's tusks are sold.
  - id: grief
    side: against
    answer_only: true
    label: elephants' feelings
    claim: Elephants feel grief and terror, and the ivory trade is cruel to them.
    paraphrases:
      - They mourn their dead.
      - Poachers hack off their faces while they're alive.
      - Babies are left standing by their mothers' bodies.
    rebuttals:
      - text: Those horrors are the work of poachers, who have the whole market under the ban. A tusk collected after a natural death hurts no animal, and can pay to guard the living.
  - id: precedent
    side: against
    answer_only: true
    label: other endangered species
    claim: Legalising ivory would weaken protection for other endangered species.
    paraphrases:
      - Rhino horn and tiger bone would be next.
      - It would unravel CITES.
      - It tells the world that wildlife is for sale.
    rebuttals:
      - text: The treaty already judges each species separately, and allows trade in thousands of them. The real threat to it is that southern Africa gives up on rules that never reward success.
  - id: irreversible
    side: against
    answer_only: true
    label: an irreversible gamble
    claim: Legalising ivory is a gamble that cannot be undone.
    paraphrases:
      - Extinction is for ever.
      - If you're wrong we can't bring the elephants back.
      - With an endangered species we should play it safe.
    rebuttals:
      - text: Keeping the ban is a gamble too, and whole herds have vanished under it. Sales can start small, from the largest populations, and stop long before any species is at risk.
