format: 1
id: plastic-ban
motion: We should ban single-use plastics
topic_side: against
same:
  - We should ban single-use plastic
  - We should ban single use plastics
  - We should ban all single-use plastics
  - We should ban disposable plastics
  - We should ban throwaway plastic
  - We should ban single-use plastic products
  - We should ban single-use plastic items
  - We should ban single-use plastic packaging
  - We should ban disposable plastic products
  - We should ban the sale of single-use plastics
  - We should ban the use of single-use plastics
  - We should phase out single-use plastics
  - We should outlaw single-use plastics
  - We should abolish single-use plastics
  - We should stop using single-use plastics
  - Single-use plastics should be banned
  - Single-use plastics should be illegal
  - Single-use plastics do more harm than good
  - We support a ban on single-use plastics
  - We oppose single-use plastics
opposite:
  - We should allow single-use plastics
  - We should allow disposable plastics
  - We should keep single-use plastics
  - We should not ban single-use plastics
  - We should lift the ban on single-use plastics
  - Single-use plastics should be legal
  - Single-use plastics do more good than harm
  - We oppose a ban on single-use plastics
  - We support single-use plastics
author: model-written
points:
  - id: sea-life
    side: for
    label: plastic in the sea
    claim: Throwaway plastic ends up in the sea and kills wildlife.
    principle: environment/first
    paraphrases:
      - Turtles choke on bags that they mistake for jellyfish.
      - The oceans are filling up with plastic rubbish.
      - Whales and seabirds starve with their stomachs full of wrappers.
      - Fish and seals get tangled in our discarded packaging.
    paths:
      - chain: single-use plastics | + feed | ocean pollution | - kills | marine life
        because: light wrappers blow out of bins and wash down rivers
        starts: topic
        ends: good
      - chain: single-use plastics | + cause | blocked stomachs | + lead to | starving turtles
        because: a floating bag looks just like a jellyfish
        starts: topic
        ends: bad
    impact: An animal with a gut full of plastic starves slowly. Its body rots, and the same plastic floats free for the next one to swallow.
    example: Albatross chicks on Midway Atoll, far out in the Pacific, are found dead with bottle tops in their stomachs.
    rebuttals:
      - kind: deny
        text: Plastic reaches the sea mostly from places where nobody collects the rubbish. Banning a fork that was headed for a bin lorry saves no turtle.
      - kind: shrink
        text: The deadliest plastic in the ocean includes lost nets and fishing lines. A ban on cups and straws leaves all of that in the water.
    defence: Countries with good bin collections still have beaches strewn with their own wrappers, and many ship plastic waste to countries without any. The only piece sure to stay out of the sea is the one never made.
    question: Once a plastic bag has broken up in the open ocean, how would you get it back?
  - id: microplastics
    side: for
    label: microplastics in our bodies
    claim: Discarded plastic breaks into tiny fragments that get into our bodies.
    principle: public-health/first
    paraphrases:
      - There are microplastics in our food and drinking water.
      - Scientists have found plastic in human blood.
      - Toxic chemicals leach out of packaging into what we eat.
      - Fish swallow the particles and then we eat the fish.
    paths:
      - chain: single-use plastics | + shed | microplastics | + cause | food contamination
        because: sun and waves grind old packaging into ever smaller pieces
        starts: topic
        ends: bad
      - chain: single-use plastics | - contaminate | farm soil | + supports | food production
        because: shreds of wrapper get spread on fields along with compost
        starts: topic
        ends: good
    impact: Nobody can opt out of water and air. A baby takes in those fragments before it has ever held a plastic spoon.
    rebuttals:
      - kind: shrink
        text: Much of the microplastic around us comes off tyres, paint and synthetic clothes. You could ban every plastic cup and we would still be breathing it.
      - kind: deny
        text: Finding specks of plastic in the body does not show that they make us ill. That is still unsettled, while the food poisoning that packaging prevents is well understood.
    defence: If we wait for proof of what those fragments do, they will be in every field and river with no way to sieve them out. Throwaway packaging is the source that we can most easily do without.
    question: If microplastics do turn out to harm us, how will you take them out of the soil?
  - id: lasting-litter
    side: for
    label: litter that never rots
    claim: Plastic that we use for minutes stays around as rubbish for centuries.
    principle: environment/first
    paraphrases:
      - Plastic doesn't biodegrade so it piles up in landfill.
      - Our streets and parks are covered in bottles and wrappers.
      - Future generations will be stuck with our takeaway boxes.
      - Dumped bags block the drains and cost a fortune to clear up.
    paths:
      - chain: single-use plastics | + create | lasting litter | - spoils | public spaces
        because: a dropped wrapper is worth nothing and does not rot
        starts: topic
        ends: good
      - chain: single-use plastics | + fill | landfill sites | - burden | future generations
        because: a fork used for one lunch outlasts the person who used it
        starts: topic
        ends: good
    impact: Each year's plastic lands on top of the last. People not yet born will be clearing up after a lunch that we have already forgotten.
    example: Bangladesh banned thin plastic bags after they blocked drains and made floods worse.
    rebuttals:
      - kind: deny
        text: Litter comes from people who drop things. Give them a can or a coated paper cup instead of plastic, and it will lie in the same hedge.
      - kind: turn
        text: In a sealed landfill, it is a virtue that plastic does not rot. It stays where it was put, while paper and card decay and give off methane.
    defence: Some rubbish will always miss the bin, so it matters what it is made of. A dropped paper bag is soon gone, and a plastic one outlasts the person who dropped it.
    question: Why make a fork for one meal out of a material that lasts for lifetimes?
  - id: oil
    side: for
    label: plastic and fossil fuels
    claim: Making throwaway plastic uses up fossil fuels and heats the planet.
    principle: clean-energy/first
    paraphrases:
      - Plastic is made from oil and gas.
      - Producing all that packaging pumps out greenhouse gases.
      - Burning plastic waste adds to climate change.
      - Oil companies are counting on plastics to keep them drilling.
    paths:
      - chain: single-use plastics | + raise | oil demand | + drives | climate change
        because: every discarded bottle is replaced by a newly made one
        starts: topic
        ends: bad
      - chain: single-use plastics | + sustain | petrochemical plants | - pollute | nearby neighbourhoods
        because: every wrapper starts as oil or gas that must be processed
        starts: topic
        ends: good
    impact: As cars go electric, oil firms are looking to plastic to keep the wells open. The plants built to make it will pollute their neighbours for decades.
    rebuttals:
      - kind: turn
        text: Plastic is so light that it often costs less carbon than what replaces it. Melting glass and hauling it about burns more fuel than the plastic bottle ever did.
      - kind: shrink
        text: Throwaway plastic takes a small share of the world's oil. One drive to the supermarket burns far more than went into the bags.
    defence: Plastic only wins on carbon against something else that is thrown away. A bottle that is refilled for years beats the whole heap of plastic ones that it replaces.
    question: How do we leave oil in the ground while making more disposable things from it every year?
  - id: recycling-fails
    side: for
    label: the failure of recycling
    claim: Most throwaway plastic is never recycled, however carefully people sort it.
    principle: fixable/second
    paraphrases:
      - Plastic recycling is a myth sold by the industry.
      - Only a tiny fraction of what goes in the green bin gets reused.
      - Rich countries just ship their plastic waste to poor ones.
      - We can't recycle our way out of this so we have to stop making it.
    paths:
      - chain: single-use plastics | + produce | unrecyclable waste | + leads to | dumping and burning
        because: dirty mixed wrappers cost more to sort than they are worth
        starts: topic
        ends: bad
      - chain: single-use plastics | + feed | incinerators | + release | carbon emissions
        because: packets made of bonded layers cannot be separated for reuse
        starts: topic
        ends: bad
    impact: Families rinse their tubs in good faith. Some of those tubs are then burned beside somebody else's home on the other side of the world.
    example: When China stopped taking the world's plastic waste, much of it was shipped to Malaysia and its neighbours instead.
    rebuttals:
      - kind: deny
        text: Plastic goes unrecycled where nobody is paid to bring it back. Norway puts a deposit on bottles, and nearly all of them are returned.
      - kind: shrink
        text: Plastic that is not recycled need not end up in a river. A modern incinerator filters its smoke and heats homes with it.
    defence: Clear bottles are the one easy case. Sachets, films and greasy trays have had decades of recycling promises, and new plastic is still cheaper than saving them.
    question: What do you think happens to a crisp packet after it is collected?
  - id: reuse
    side: for
    label: switching to reusables
    claim: A ban would push businesses to switch from throwaway plastic to reusable alternatives.
    principle: coercion/first
    paraphrases:
      - We already have cloth bags, metal bottles and wooden cutlery.
      - Companies won't give up cheap plastic unless they are forced to.
      - It would spur innovation in refills and biodegradable packaging.
      - Our grandparents managed fine without all this disposable stuff.
    paths:
      - chain: banning single-use plastics | + encourages | reusable packaging | - cuts | household waste
        because: no shop can undercut its rivals with cheap disposables
        starts: motion
        ends: bad
      - chain: banning single-use plastics | + spurs | investment in new materials | + creates | green jobs
        because: inventors know that a whole market is about to need them
        starts: motion
        ends: good
    impact: A shopper cannot choose a refill that no shop offers. Once every seller has to change, returning a cup becomes as easy as binning one.
    example: Rwanda banned plastic carrier bags, and its shops moved to paper and cloth.
    rebuttals:
      - kind: deny
        text: Denied throwaway plastic, businesses reach for the next cheapest throwaway. You get coated cardboard and thicker bags labelled reusable, and they go in the same bin.
      - kind: shrink
        text: Reuse is easy for a shopping bag or a coffee cup. Nobody has a refill scheme that keeps raw chicken sealed from the farm to the fridge.
    defence: Refill schemes struggle because they compete with plastic whose makers never pay for the clean-up. Take that rival away, and washing and returning containers becomes a business worth building.
    question: Why would a supermarket invest in refills while throwaway plastic costs it next to nothing?
  - id: exported-waste
    side: for
    label: waste shipped abroad
    claim: Rich countries dump their throwaway plastic on poorer ones.
    paraphrases:
      - Our recycling ends up burning in Malaysia and Turkey.
      - It's waste colonialism.
      - Kids in Indonesia pick through our crisp packets.
    paths:
      - chain: single-use plastics | + feed | waste exports | - poison | poor communities
        because: shipping rubbish abroad is cheaper than sorting it at home
        starts: topic
        ends: good
    impact: We get a clean street and a clear conscience. A village that never used the stuff gets the smoke and the ruined river.
    example: When China stopped taking foreign plastic waste, much of it went to South-East Asia.
    rebuttals:
      - kind: deny
        text: Dumping abroad is solved by banning waste exports and treating rubbish at home. That needs no ban on a single useful product.
      - kind: shrink
        text: Only a small share of plastic waste is ever exported. Most of what poor countries burn is their own, because nobody collects it.
    defence: Export rules are dodged by labelling rubbish as recycling. While we make mountains of something worthless, it will roll towards whoever cannot refuse.
    question: If this waste is so manageable, why do we pay to send it across the world?
  - id: drains
    side: for
    label: blocked drains and floods
    claim: Discarded plastic blocks drains and makes floods worse.
    paraphrases:
      - Bangladesh banned bags because they clogged the sewers.
      - Wet wipes cause fatbergs.
      - Choked gutters breed mosquitoes in the slums.
    paths:
      - chain: single-use plastics | + cause | blocked drains | + worsen | urban flooding
        because: bags and wrappers wash into gutters and never break down
        starts: topic
        ends: bad
    impact: An ordinary storm then puts sewage in people's homes, and it is the low, poor districts that go under.
    example: Bangladesh banned thin plastic bags after they were blamed for worsening floods.
    rebuttals:
      - kind: deny
        text: Cities flood because drains are too small and rubbish is not collected. Cartons and cloth bags will block a gutter as well.
      - kind: shrink
        text: Blocked drains are a case against thin bags and wipes in particular. They say nothing against a sealed food pack or a medicine strip.
    defence: Paper falls apart in water, and nobody throws away a cloth bag. A city that cannot afford collection can at least stop the supply.
    question: How often should a poor city have to dig the same bags out of its drains?
  - id: chemicals
    side: for
    label: chemicals in packaging
    claim: Plastic packaging leaks harmful chemicals into food and drink.
    principle: public-health/first
    paraphrases:
      - BPA and phthalates mess with your hormones.
      - Hot takeaway tubs leach toxins.
      - The additives are linked to infertility and cancer.
    paths:
      - chain: single-use plastics | + release | hormone-disrupting chemicals | - harm | child development
        because: heat and fat draw additives out of the wrapping
        starts: topic
        ends: good
    impact: No parent can tell from looking which tub is safe. The dose is small, but it comes with every meal from infancy.
    example: The European Union banned BPA from babies' bottles.
    rebuttals:
      - kind: deny
        text: A harmful additive can be banned by itself, as some have been. Drinks bottles and most food tubs are made without the ones that you fear.
      - kind: turn
        text: Paper cups and card trays need coatings to resist grease and water, and some of those last for ever in the body. Your substitutes bring their own chemicals.
    defence: Ban one additive and makers swap in its untested cousin. Glass and steel need no such guesswork.
    question: Why should a chemical be in our food for decades before anyone has to prove it safe?
  - id: clean-up-bill
    side: for
    label: the clean-up bill
    claim: Throwaway plastic is cheap only because the public pays to clean it up.
    paraphrases:
      - Councils spend a fortune on litter and landfill.
      - Filthy beaches drive the tourists away.
      - Coca-Cola takes the profit and taxpayers get the bill.
    paths:
      - chain: single-use plastics | + raise | clean-up costs | - drain | council budgets
        because: the maker's responsibility ends the moment a wrapper is sold
        starts: topic
        ends: good
    impact: The penny saved at the till comes back in local taxes, and in the takings of every seaside town with a dirty beach.
    rebuttals:
      - kind: deny
        text: If makers do not pay for cleaning up plastic, send them the bill. A producer levy does that and keeps the useful product.
      - kind: turn
        text: Councils pay for waste by weight, and card and glass weigh far more. People who drop plastic will drop those too, so the bill goes up.
    defence: A levy pays for sweeping the street, and nobody can sweep the sea bed. A cup that is returned and washed needs no sweeping at all.
    question: Why should someone who never buys the stuff pay to have it picked up?
  - id: worse-substitutes
    side: against
    label: paper, glass and cotton
    claim: The materials that replace plastic often do more damage to the environment.
    principle: framework/second
    paraphrases:
      - A cotton tote has a far bigger carbon footprint than a carrier bag.
      - Paper packaging means cutting down more trees.
      - Glass is heavy and takes more fuel to make and transport.
      - The so-called green alternatives use more water and energy.
    paths:
      - chain: banning single-use plastics | + encourages | heavy packaging | + raises | carbon emissions
        because: shops turn to glass and card to do the same job
        starts: motion
        ends: bad
      - chain: banning single-use plastics | + raises | demand for paper | + drives | deforestation
        because: billions of bags and cups must be made from something else
        starts: motion
        ends: bad
    impact: We would swap litter that we can see for felled forests and burned fuel that we cannot, and feel greener for it.
    rebuttals:
      - kind: deny
        text: Glass and cloth only lose to plastic if you throw them away too soon. A bottle or a bag that is used for years comes out ahead.
      - kind: outweigh
        text: Counting the energy in a paper bag leaves out what happens after it is dropped. Trees regrow and furnaces can run on clean power, but plastic in the sea is there for good.
    defence: Reusables win only if people really reuse them. Most of us have a cupboard full of tote bags, each bought on a day when we forgot the last one.
    question: If a glass jar causes more emissions than the plastic tub it replaces, do you still want the jar?
  - id: food-waste
    side: against
    label: keeping food fresh
    claim: Without plastic packaging, far more food would spoil before it is eaten.
    paraphrases:
      - Plastic wrap gives meat and vegetables a longer shelf life.
      - A ban would increase food waste.
      - A shrink-wrapped cucumber lasts much longer than a bare one.
      - You can't ship fresh produce long distances in paper.
    paths:
      - chain: single-use plastics | - slow | food spoilage | + adds to | grocery bills
        because: a thin sealed film keeps out air and germs
        starts: topic
        ends: bad
      - chain: banning single-use plastics | + increases | food waste | + releases | methane
        because: unwrapped meat and salad go off days sooner
        starts: motion
        ends: bad
    impact: When a steak goes off, all the land, water and feed that went into it are lost. That is a far greater waste than its wrapper.
    rebuttals:
      - kind: turn
        text: Plastic packs make people buy a whole bag of potatoes when they wanted three. Sell them loose, and less is left to rot at home.
      - kind: shrink
        text: Freshness is a case for wrapping a few foods, such as raw meat. Plastic forks, cups and carrier bags keep nothing fresh at all.
    defence: Selling loose works for apples and potatoes. Meat, fish, cheese and salad need an airtight seal, and paper cannot give them one without a plastic lining.
    question: What would you wrap fresh fish in for its journey to a town far from the coast?
  - id: hygiene
    side: against
    label: hygiene and medicine
    claim: Disposable plastic is essential for stopping the spread of infection.
    paraphrases:
      - Hospitals depend on sterile syringes, gloves and tubing.
      - Reusable cups and containers carry germs.
      - We needed throwaway masks and test kits in the pandemic.
      - Sealed bottles are the only safe drinking water after a disaster.
    paths:
      - chain: single-use plastics | - prevent | cross-contamination | + spreads | disease
        because: each syringe or cup touches one person and is then discarded
        starts: topic
        ends: bad
      - chain: banning single-use plastics | + encourages | poorly washed containers | + spread | food poisoning
        because: a busy stall has no way to sterilise what customers bring
        starts: motion
        ends: bad
    impact: A patient on a drip, or a family in a flood with no clean tap, depends on plastic that nobody has touched before.
    example: Reusing syringes has spread hepatitis between patients, which is why clinics now use each one once.
    rebuttals:
      - kind: shrink
        text: Plastic bans exempt medical supplies as a matter of course. A surgeon's need for sterile gloves is no reason to hand out plastic forks with chips.
      - kind: deny
        text: Clean does not have to mean disposable. Restaurants wash their plates and hospitals sterilise their steel instruments, and both are safely used again.
    defence: Hygiene does not stop at the hospital door. Food stalls, home carers and relief workers often have no way to sterilise anything, and a medical exemption can easily miss them.
    question: How does a street stall with no running water serve food safely without disposables?
  - id: disabled-people
    side: against
    label: disabled people's needs
    claim: Many disabled people rely on disposable plastic to eat and drink independently.
    paraphrases:
      - Some people can't drink without a bendy plastic straw.
      - Paper straws go soggy and metal ones can injure you.
      - Banning straws is ableist.
      - People with arthritis need pre-cut packaged food and can't wash up reusables.
    paths:
      - chain: single-use plastics | + provide | safe drinking aids | + support | independent living
        because: a bendy straw holds its shape and cannot break a tooth
        starts: topic
        ends: good
      - chain: single-use plastics | + enable | ready-prepared food | + helps | people with weak hands
        because: chopped vegetables stay fresh only in a sealed pack
        starts: topic
        ends: good
    impact: For most of us a soggy straw is a nuisance. For someone who cannot lift a cup, it decides whether they can go out for a drink with friends.
    rebuttals:
      - kind: deny
        text: A ban need not take a straw from anyone who depends on one. England lets pharmacies sell plastic straws and cafes hand them over on request.
      - kind: shrink
        text: Disabled people need a handful of particular plastic items. That cannot justify the mountain of cups, bags and trays used by everybody else.
    defence: Once plastic straws are banned for most customers, cafes stop stocking them at all. Disabled people are left explaining their condition to a waiter who has none to give.
    question: Why should someone have to disclose a disability to be given a straw that works?
  - id: prices
    side: against
    label: the price of packaging
    claim: Replacing cheap plastic would raise costs for small businesses and poor families.
    principle: environment/second
    paraphrases:
      - Eco-friendly packaging is much more expensive.
      - Takeaways and street vendors can't afford compostable boxes.
      - Groceries would cost more and the poorest would be hit hardest.
      - Plastics factories would close and workers would lose their jobs.
    paths:
      - chain: banning single-use plastics | + raises | packaging costs | + push up | food prices
        because: card and glass are dearer to make and to carry
        starts: motion
        ends: bad
      - chain: banning single-use plastics | - squeezes | small takeaways | + provide | local jobs
        because: a tiny kitchen cannot buy substitutes in bulk or wash returns
        starts: motion
        ends: good
    impact: A big chain can absorb the price of a cardboard box. A street vendor cannot, and nor can the customer who buys cooking oil one sachet at a time.
    rebuttals:
      - kind: turn
        text: Plastic is cheap only because its makers leave the clean-up to others. Poor neighbourhoods pay that bill already, in blocked drains and the smoke of burning rubbish.
      - kind: shrink
        text: The box is a small part of the price of a meal. Plastic-free packaging will get cheaper once every seller is ordering it in bulk.
    defence: Packaging is a small cost on a restaurant dinner, but a large one on the cheapest goods in the smallest amounts. Those are what poor families buy every day.
    question: What should a market trader use that is as cheap and as waterproof as a plastic bag?
  - id: manage-waste
    side: against
    label: deposits and collection
    claim: Charges, deposits and proper collection can control plastic waste without a ban.
    principle: fixable/first
    paraphrases:
      - We should improve recycling instead.
      - The problem is littering and bad waste management rather than plastic itself.
      - Just tax the bags and put a deposit on bottles.
      - Most ocean plastic comes from countries with no bin collections so fix that.
    paths:
      - chain: charging for plastic | + funds | waste collection | - prevents | ocean pollution
        because: every bag and bottle sold pays towards its own disposal
        starts: opposite
        ends: bad
      - chain: charging for plastic | + encourages | bottle returns | - reduce | litter
        because: an empty with a deposit on it is worth picking up
        starts: opposite
        ends: bad
    impact: A charge gets rid of the plastic that nobody needed, and keeps the plastic that is worth paying for. No official has to guess which is which.
    example: After England made supermarkets charge for thin carrier bags, their use fell steeply.
    rebuttals:
      - kind: shrink
        text: Deposits work for bottles, which are easy to return and worth something. Nobody is going to queue to hand back cling film and sauce sachets.
      - kind: deny
        text: Collecting plastic only moves it. It is still buried, burned or shipped abroad, and production is growing faster than anyone can build the plants to handle it.
    defence: Where a wrapper cannot carry a deposit, its maker can be charged for every tonne sold. That pays for the clean-up and rewards whoever designs one that can be recycled.
    question: What is wrong with a plastic bottle that is returned and made into another bottle?
  - id: jobs
    side: against
    label: packaging workers
    claim: A ban would destroy the jobs of people who make and recycle plastic.
    principle: environment/second
    paraphrases:
      - Whole factories would close overnight.
      - Millions work in the plastics industry.
      - Waste pickers live off collecting bottles.
    paths:
      - chain: banning single-use plastics | - shuts down | packaging factories | + provide | local jobs
        because: a machine built for plastic film cannot turn out glass or paper
        starts: motion
        ends: good
    impact: The new work goes to other towns and other countries. The machine operator and the woman who collects bottles for a living get nothing.
    rebuttals:
      - kind: turn
        text: Goods will still need packing, and washing and refilling take more hands than moulding does. Reuse creates local jobs that cannot be shipped abroad.
      - kind: outweigh
        text: People worked in asbestos and leaded petrol too. We help the workers to move, and do not keep polluting for centuries to save a production line.
    defence: Retraining is always promised and seldom arrives. A gradual charge would let those firms adapt, where a ban just closes them.
    question: What do you offer the waste picker whose only income is plastic bottles?
  - id: safe-water
    side: against
    label: water in emergencies
    claim: Bottled water is a lifeline wherever the taps are unsafe.
    paraphrases:
      - What do you hand out after an earthquake or hurricane?
      - Flint lived on plastic bottles for years.
      - Millions in West Africa drink from sachets.
    paths:
      - chain: single-use plastics | + deliver | safe drinking water | - prevents | cholera
        because: a sealed bottle is light and shows if it has been opened
        starts: topic
        ends: bad
    impact: A refillable bottle is no use when the only thing to fill it with will make your child ill.
    example: Residents of Flint in Michigan relied on bottled water when their supply was poisoned with lead.
    rebuttals:
      - kind: shrink
        text: Emergency water can be exempt and stockpiled. Nearly all plastic bottles are sold to people standing a few steps from a safe tap.
      - kind: turn
        text: Bottled water lets governments put off fixing the pipes, and the poor pay most for it. Tankers and large returnable jugs deliver more for less.
    defence: A disaster draws on the bottling plants that run every day. Close those and your exemption has nothing to supply it.
    question: What should a family drink while it waits for the pipes that you promise?
  - id: wrong-source
    side: against
    label: the real sources
    claim: A ban here would barely touch the plastic in the oceans.
    principle: framework/second
    paraphrases:
      - Most of it comes from a few rivers in Asia.
      - The Pacific garbage patch is mainly fishing gear.
      - Straws are a tiny fraction so it's just virtue signalling.
    paths:
      - chain: banning single-use plastics | + breeds | complacency | + prolongs | ocean pollution
        because: voters think that the job is done once the straws are gone
        starts: motion
        ends: bad
    impact: We spend the public's patience on rubbish that was going into a bin, while lost nets and open dumps go on filling the sea.
    rebuttals:
      - kind: deny
        text: Bags, bottles and food wrappers are the commonest things found on beaches, ours included. Fishing gear needs its own rule as well.
      - kind: turn
        text: The same global brands sell the same packets along those rivers. When big markets force them to redesign, the change reaches everywhere.
    defence: What decides whether a wrapper reaches the sea is whether a lorry comes to collect it. Paying for those lorries would do far more than any ban.
    question: How does banning a fork that goes to landfill here save a turtle in the Pacific?
  - id: smuggled-bags
    side: against
    label: bans that get ignored
    claim: Plastic bans are widely evaded and end up punishing small traders.
    paraphrases:
      - Bags are smuggled into Kenya from next door.
      - India banned them and they're still everywhere.
      - Inspectors just shake down street vendors.
    paths:
      - chain: banning single-use plastics | + creates | a black market | + breeds | petty corruption
        because: stallholders still need something cheap and waterproof to sell food in
        starts: motion
        ends: bad
    impact: The fine lands on the woman selling fish, never on the factory. The plastic is still there, now made with no standards at all.
    example: Thin plastic bags remain common in Bangladesh long after they were banned.
    rebuttals:
      - kind: deny
        text: Plastic is made in a few factories and sold through big chains, which are easy to police. Rwanda enforced its ban and the streets show it.
      - kind: shrink
        text: Some bags will be smuggled, as some cigarettes are. A trickle of illegal plastic is far better than a legal flood.
    defence: Rwanda searches luggage at the border and jails people over bags. Where the state is gentler or weaker, demand wins.
    question: Would you really prosecute a street vendor for wrapping wet food in plastic?
  - id: exemptions
    side: for
    answer_only: true
    label: medical exemptions
    claim: Medical and disability needs would be exempt from the ban.
    paraphrases:
      - Obviously hospitals keep their syringes.
      - Anyone who needs a straw can ask for one.
      - I'm only banning the unnecessary stuff.
    rebuttals:
      - text: Once a product is banned for most people, shops stop stocking it and the disabled customer has to plead her case. And when you have exempted medicine, hygiene and fresh food, little is left of your ban.
  - id: alternatives
    side: for
    answer_only: true
    label: alternatives on the shelf
    claim: Good alternatives to throwaway plastic already exist.
    paraphrases:
      - Use paper, bamboo, glass or metal.
      - Just carry a tote bag and a water bottle.
      - How hard is it to bring your own cup?
    rebuttals:
      - text: A cotton bag or steel cup has to be used a great many times to repay its making, and most are not. And nothing on that list keeps meat or salad fresh as film does.
  - id: compostables
    side: for
    answer_only: true
    label: compostable packaging
    claim: Plant-based packaging can replace plastic and then rot away.
    paraphrases:
      - There are bioplastics made from corn starch.
      - Seaweed wrappers dissolve in weeks.
      - Switch to compostable cups and cutlery.
    rebuttals:
      - text: Most compostable packaging rots only in an industrial plant, and in the sea it lingers like the rest. It takes farmland to grow and spoils the recycling that it gets mixed into.
  - id: rwanda
    side: for
    answer_only: true
    label: bans that worked
    claim: Countries that banned throwaway plastic are visibly cleaner.
    paraphrases:
      - Rwanda has the tidiest streets in Africa.
      - Kenya got rid of plastic bags.
      - The EU banned straws and cutlery and everyone coped.
    rebuttals:
      - text: Those bans began with a few easy items such as bags and stirrers. England cut its bag use enormously with a small charge, and none of those countries has managed without plastic food packaging.
  - id: phase-in
    side: for
    answer_only: true
    label: a phased ban
    claim: The ban can be phased in so that businesses have time to adapt.
    paraphrases:
      - Give them five years' notice.
      - We'd subsidise small shops to switch.
      - Prices will fall once alternatives are mass produced.
    rebuttals:
      - text: Notice does not make glass lighter or paper waterproof. You would reach the same worse materials a few years later, with the taxpayer covering part of the bill.
  - id: grandparents
    side: for
    answer_only: true
    label: life before plastic
    claim: People managed perfectly well before throwaway plastic.
    paraphrases:
      - My gran had milk in glass bottles.
      - We used to wrap things in paper.
      - It's only convenience and we can live without it.
    rebuttals:
      - text: They managed because someone shopped every day, and food took a far bigger share of their wages. Today's cities are fed over long distances, and sealed packs are what make that possible.
  - id: garbage-patch
    side: for
    answer_only: true
    label: the garbage patch
    claim: The plastic crisis is too vast for anything short of a ban.
    paraphrases:
      - There's a garbage patch bigger than France in the Pacific.
      - Soon there'll be more plastic than fish.
      - You have to turn off the tap before you mop the floor.
    rebuttals:
      - text: Much of that patch is fishing gear, and most of the rest comes from places with no bin collection. A big problem needs the measure that reaches its source, and a ban on our packaging does not.
  - id: charges-weak
    side: for
    answer_only: true
    label: the weakness of charges
    claim: Charges and voluntary pledges have not stopped the growth of plastic waste.
    paraphrases:
      - People just pay the ten pence.
      - Companies miss every target they set.
      - Awareness campaigns have had decades and production keeps rising.
    rebuttals:
      - text: Where real charges have been tried, bag use has collapsed and nearly every bottle comes back. Most plastic has never been charged for, so extend what works before you prohibit it.
  - id: like-cfcs
    side: for
    answer_only: true
    label: the comparison with CFCs
    claim: We have banned harmful products before and industry adapted.
    paraphrases:
      - We got rid of CFCs and leaded petrol.
      - They said the microbead ban was impossible too.
      - Asbestos was useful and we still outlawed it.
    rebuttals:
      - text: Those were particular chemicals with ready replacements, and they did harm in normal use. Plastic does thousands of different jobs, and a tub that goes in the bin chokes nothing.
  - id: recycling-myth
    side: for
    answer_only: true
    label: the industry's recycling story
    claim: The plastics industry promoted recycling to shift the blame onto consumers.
    paraphrases:
      - Recycling is a scam invented by oil companies.
      - Those little arrows are greenwashing.
      - Hold the producers responsible and not the shoppers.
    rebuttals:
      - text: Then make producers pay for every piece that they fail to collect. Norway does so with bottles and gets nearly all of them back, so recycling works when the rules are serious.
  - id: reuse-wins
    side: for
    answer_only: true
    label: reuse over a lifetime
    claim: Reusable containers beat plastic once they are used enough times.
    paraphrases:
      - Those tote bag studies ignore what happens in the ocean.
      - A glass bottle can be refilled dozens of times.
      - I'm replacing throwaway with reuse and not with paper.
    rebuttals:
      - text: A ban on plastic does not make anyone reuse anything. Shops switch to throwaway card, and customers collect cupboards full of heavy bags that they use twice.
  - id: lead-by-example
    side: for
    answer_only: true
    label: setting an example
    claim: Rich countries should ban throwaway plastic first so that others follow.
    paraphrases:
      - We use the most per person.
      - We can't lecture Asia until we act.
      - It builds momentum for a global plastics treaty.
    rebuttals:
      - text: Many poorer countries passed bans before we did, and their rivers are still choked. What they lack is rubbish collection, and they need our money for that more than our example.
  - id: paper-straws
    side: against
    answer_only: true
    label: soggy substitutes
    claim: The substitutes for plastic do not work properly.
    paraphrases:
      - Paper straws go soggy in minutes.
      - Paper bags split in the rain.
      - Wooden forks snap and cardboard tubs leak.
    rebuttals:
      - text: Most drinks need no straw, and a proper cup or fork works better than the plastic one. A soggy straw annoys you for minutes, and the plastic one is still here in centuries.
  - id: tote-bags
    side: against
    answer_only: true
    label: the cotton bag problem
    claim: Reusable bags and cups are rarely used enough to repay their footprint.
    paraphrases:
      - A cotton tote needs thousands of uses to break even.
      - Bags for life just became thicker throwaways.
      - People buy bin liners instead.
    rebuttals:
      - text: Those comparisons count carbon and water, and leave out the bag in the turtle. A sturdy reusable bag breaks even within months of weekly shopping, and people keep them once free ones are gone.
  - id: recycle-more
    side: against
    answer_only: true
    label: better recycling
    claim: We should recycle plastic better in place of banning it.
    paraphrases:
      - Norway gets nearly all its bottles back.
      - Germany's deposit scheme works.
      - Invest in sorting and a circular economy.
    rebuttals:
      - text: Bottles are the easy case. Films, sachets and dirty trays are worth nothing to a recycler, and after decades of trying most plastic has still never been recycled once.
  - id: new-tech
    side: against
    answer_only: true
    label: enzymes and clean-ups
    claim: New technology will deal with plastic waste.
    paraphrases:
      - Scientists have found enzymes that eat it.
      - The Ocean Cleanup is scooping it out.
      - Chemical recycling or burning it for energy solves the problem.
    rebuttals:
      - text: Those schemes handle a sliver of what we make each year, and burning plastic is burning fossil fuel. No machine will ever sieve the fragments out of the deep sea.
  - id: littering
    side: against
    answer_only: true
    label: blaming the litterer
    claim: The problem is people who litter and not the plastic.
    paraphrases:
      - Plastic doesn't walk into the sea by itself.
      - Fine litterbugs and educate kids.
      - Japan wraps everything and its streets are spotless.
    rebuttals:
      - text: Plenty of plastic escapes after it is properly binned, from lorries, tips and export ships. When billions of flimsy things are handed out daily, even a careful public leaks a flood.
  - id: choice
    side: against
    answer_only: true
    label: consumer choice
    claim: People should be free to choose plastic if they find it convenient.
    paraphrases:
      - This is the nanny state.
      - Let the market decide.
      - Busy parents need quick disposable stuff.
    rebuttals:
      - text: Your convenience lasts ten minutes, and the waste ends up in other people's water and food. And try choosing to avoid plastic in a supermarket today.
  - id: health-unproven
    side: against
    answer_only: true
    label: unproven health fears
    claim: There is little proof that microplastics from packaging harm people.
    paraphrases:
      - The science is still uncertain.
      - Most microplastics come from tyres and clothes anyway.
      - Finding traces isn't the same as finding harm.
    rebuttals:
      - text: The fragments are turning up in human blood and placentas, and can never be recalled from the environment. If we wait for final proof, it will come too late to act on.
  - id: covid
    side: against
    answer_only: true
    label: the lesson of the pandemic
    claim: Modern medicine could not function without disposable plastic.
    paraphrases:
      - Think of masks and test kits during Covid.
      - What about syringes, IV bags and blister packs?
      - Surgeons need sterile gloves.
    rebuttals:
      - text: Plastic bans exempt medical supplies, and mine would too. A surgeon's need for sterile gloves is no reason to wrap a banana.
  - id: what-counts
    side: against
    answer_only: true
    label: defining single use
    claim: A ban on single-use plastic is too sweeping to define sensibly.
    paraphrases:
      - Does it cover nappies, tampons and crisp packets?
      - Firms will make it thicker and stamp reusable on it.
      - Even paper cups have a plastic lining.
    rebuttals:
      - text: The law can list the products, as existing bans do, and add to the list as substitutes arrive. Linings can be included, and reusable can be made to mean that the seller takes it back.
  - id: sachets
    side: against
    answer_only: true
    label: small packs for the poor
    claim: Poor households depend on cheap goods sold in small plastic packs.
    paraphrases:
      - People in the Philippines buy shampoo by the sachet.
      - Only the middle class can shop at refill stores.
      - Developing countries can't afford a ban.
    rebuttals:
      - text: A sachet costs more per wash than a bottle, and it ends up in the buyer's own drain. Small amounts were sold loose for generations, and a refill counter still sells them cheaper.
  - id: light-transport
    side: against
    answer_only: true
    label: light loads
    claim: Plastic is so light that it saves fuel and carbon in transport.
    paraphrases:
      - Glass bottles weigh ten times as much.
      - You'd need far more lorries.
      - Packaging is a tiny share of oil use and climate matters more.
    rebuttals:
      - text: Weight matters if you ship a glass bottle across a continent and use it once. Refilled locally it wins, and plastic's light weight is exactly why it blows into every river.
  - id: public-backlash
    side: against
    answer_only: true
    label: annoying the public
    claim: Petty plastic bans turn people against environmental policy.
    paraphrases:
      - Everyone hates being told which straw to use.
      - Celebrities fly private jets while we lose our forks.
      - It wastes goodwill that we need for climate action.
    rebuttals:
      - text: Curbs on throwaway plastic are among the most popular green measures there are. People grumble for a month, see a cleaner beach, and learn that such laws can work.
