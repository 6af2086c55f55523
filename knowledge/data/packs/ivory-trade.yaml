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
    impact: Honest dealers gain a reason to report crooked rivals. Police can then spend their time on the gangs that kill elephants.
    example: Crocodile populations have recovered alongside a legal trade in tagged skins.
    rebuttals:
      - kind: deny
        text: One tusk becomes hundreds of beads and bangles, and nobody can send each to a laboratory. A certificate is simply reused for the next piece.
      - kind: turn
        text: Under a ban, an officer who sees new ivory has seen a crime. With licences, that officer has to prove where every trinket came from.
    defence: You do not need to test every bangle. Weigh what goes into a few licensed workshops and what comes out, and close any that cannot explain the difference.
    question: How do you inspect an ivory dealer whose name you do not know?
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
    impact: A living herd employs guides, cooks and drivers for generations. Its tusks enrich a few dealers once.
    rebuttals:
      - kind: deny
        text: The same elephant can earn both. Visitors photograph it all its life, and its tusks are sold after it dies.
      - kind: shrink
        text: Much elephant country is remote scrub that tourists will never visit. Safari earnings are no help to the people who live there.
    defence: Poachers do not wait for old age, and they take the great tuskers that visitors come to see. A country cannot easily market itself as both a sanctuary and an ivory shop.
    question: Why risk a safari industry for the price of some tusks?
