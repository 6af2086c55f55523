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
    impact: A shopper cannot choose a refill that no shop offers. Once every seller has to change, returning a cup becomes as easy as binning one.
    example: Rwanda banned plastic carrier bags, and its shops moved to paper and cloth.
    rebuttals:
      - kind: deny
        text: Denied throwaway plastic, businesses reach for the next cheapest throwaway. You get coated cardboard and thicker bags labelled reusable, and they go in the same bin.
      - kind: shrink
        text: Reuse is easy for a shopping bag or a coffee cup. Nobody has a refill scheme that keeps raw chicken sealed from the farm to the fridge.
    defence: Refill schemes struggle because they compete with plastic whose makers never pay for the clean-up. Take that rival away, and washing and returning containers becomes a business worth building.
    question: Why would a supermarket invest in refills while throwaway plastic costs it next to nothing?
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
      - chain: banning single-use plastics | + promotes | heavy packaging | + raises | carbon emissions
        because: shops turn to glass and card to do the same job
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
    impact: A charge gets rid of the plastic that nobody needed, and keeps the plastic that is worth paying for. No official has to guess which is which.
    example: After England made supermarkets charge for thin carrier bags, their use fell steeply.
    rebuttals:
      - kind: shrink
        text: Deposits work for bottles, which are easy to return and worth something. Nobody is going to queue to hand back cling film and sauce sachets.
      - kind: deny
        text: Collecting plastic only moves it. It is still buried, burned or shipped abroad, and production is growing faster than anyone can build the plants to handle it.
    defence: Where a wrapper cannot carry a deposit, its maker can be charged for every tonne sold. That pays for the clean-up and rewards whoever designs one that can be recycled.
    question: What is wrong with a plastic bottle that is returned and made into another bottle?
