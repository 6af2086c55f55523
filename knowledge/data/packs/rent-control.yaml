format: 1
id: rent-control
motion: We should introduce rent control
topic_side: for
same: [We should cap rents, We should impose rent controls, We should implement rent control in major cities, We should limit rent increases, We should introduce rent stabilisation, The government should regulate rents, We should limit how much landlords can charge, We support rent control, Rent control does more good than harm, We should introduce a rent cap]
opposite: [We should abolish rent control, Rent control does more harm than good, We oppose rent control, We regret rent control]
author: model-written
points:
  - id: affordability
    side: for
    label: affordable rents
    claim: Rent control keeps homes affordable for people on ordinary wages.
    principle: price-interference/first
    paraphrases:
      - Rents are rising much faster than pay.
      - People hand half their income to a landlord.
      - Families are choosing between rent and food.
      - Young tenants can never save for a deposit.
    paths:
      - chain: rent control | - holds down | housing costs | + drive | poverty
        because: landlords cannot raise charges faster than the legal limit
        starts: topic
        ends: bad
    impact: Rent is the bill that gets paid first. Every rise comes out of meals, heating and any hope of saving.
    rebuttals:
      - kind: shrink
        text: A controlled rent is affordable only to whoever already holds the lease. It does nothing for the person on ordinary wages who is still looking.
      - kind: turn
        text: Cap some rents and the homes on offer dwindle. Everyone left over bids for the uncontrolled ones, which become dearer than before.
    defence: Attach the limit to the home, so that it passes to the next tenant too. The people now renting are millions, and helping them is no small thing.
    question: What should a family cut when the rent outruns their wages for yet another year?
  - id: security
    side: for
    label: staying in your home
    claim: Limiting rent rises protects tenants from being forced out of their homes.
    principle: the-vulnerable/first
    paraphrases:
      - A sudden rent hike is an eviction by another name.
      - It prevents homelessness.
      - Children shouldn't have to change schools every time the lease ends.
      - Renters need stability to plan their lives.
    paths:
      - chain: rent control | - prevents | evictions | + cause | homelessness
        because: tenants never face a sudden rise that they cannot pay
        starts: topic
        ends: bad
    impact: A forced move can cost a child her school, and a pensioner the neighbours who check on him. Some find nowhere else at all.
    rebuttals:
      - kind: turn
        text: A tenant on a capped rent is one whom the landlord gains by removing. Owners will sell up, move in or renovate, and the home is lost all the same.
      - kind: shrink
        text: Sudden rises can be met with longer leases, proper notice and emergency help. That protects tenants without holding every rent below the market.
    defence: Notice only tells you when you must leave. No protection from eviction means anything if the landlord can double the rent at renewal.
    question: How secure is a home if one letter can price you out of it?
  - id: landlord-power
    side: for
    label: the landlord's upper hand
    claim: Landlords can overcharge because tenants cannot simply go without a home.
    principle: market-power/first
    paraphrases:
      - Housing is a human right and not a luxury you can refuse.
      - It stops greedy landlords from price gouging.
      - Moving costs so much that renters have to accept any increase.
      - Tenants have no bargaining power.
    paths:
      - chain: rent control | - curbs | price gouging | - harms | tenants
        because: the cost of moving can no longer be used as a threat
        starts: topic
        ends: good
    impact: A tenant who knows that any complaint may be answered with a rise keeps quiet about the damp and pays what is asked.
    rebuttals:
      - kind: deny
        text: We cannot go without food either, and competition keeps it cheap. Landlords have the upper hand only where homes are scarce, and a cap adds none.
      - kind: turn
        text: A cheap flat with a long queue outside gives its landlord more power than ever. The tenant dares not leave, and can be replaced in a day.
    defence: I can change my grocer tomorrow for nothing. Changing my landlord takes a deposit, a van and perhaps a new school, and he prices that into every renewal.
    question: What bargaining power do you have when walking away means losing your home?
  - id: communities
    side: for
    label: keeping neighbourhoods together
    claim: Rent control stops long-standing communities from being priced out of their neighbourhoods.
    paraphrases:
      - It slows gentrification.
      - Locals are pushed out when an area becomes fashionable.
      - Cities shouldn't be only for the rich.
      - People should be able to stay near their family and friends.
    paths:
      - chain: rent control | - slows | gentrification | - breaks up | communities
        because: richer newcomers cannot outbid the people already living there
        starts: topic
        ends: good
    impact: The grandmother who minds the children and the friend who lends a hand are worth most to people with little money. Scatter a street and that help is gone.
    rebuttals:
      - kind: turn
        text: Owners escape a cap by turning rented flats into smart homes for sale. That brings richer buyers into the neighbourhood even faster.
      - kind: outweigh
        text: Keeping a neighbourhood for those who came first shuts out the migrant and the young worker. They need a home just as much, and have no community to fall back on.
    defence: Conversions can be restricted by the same law. Without a limit, places do not go to needy newcomers anyway, but to whoever can pay most.
    question: Why should the people who made a neighbourhood worth living in be the first to have to leave it?
  - id: key-workers
    side: for
    label: homes for key workers
    claim: Cities need controlled rents so that essential staff can live near their work.
    paraphrases:
      - Nurses and teachers can't afford to live where they serve.
      - Low-paid workers are commuting for hours.
      - Hospitals can't recruit because housing is so dear.
      - A city stops working if its cleaners and drivers move away.
    paths:
      - chain: rent control | + retains | key workers | + sustain | public services
        because: a modest salary still covers a flat in town
        starts: topic
        ends: good
    impact: When carers and teachers give up and move away, even the homeowner finds the ward short-staffed and the class without a teacher.
    rebuttals:
      - kind: deny
        text: A controlled flat is not reserved for a nurse. It goes to whoever got there first, and the newly hired nurse finds no vacancies.
      - kind: shrink
        text: Essential staff can be helped with city pay supplements or homes set aside for them. That does not call for fixing the rent of every banker too.
    defence: Raise their pay in a tight market and the rent rises to swallow it. A limit lets the staff who are already here stay for a whole career.
    question: Who will work the night shift when no nurse can afford to live within an hour of the hospital?
  - id: windfall
    side: for
    label: unearned rent rises
    claim: Soaring rents hand landlords a windfall that they did nothing to create.
    principle: wealth-distribution/first
    paraphrases:
      - It's the same flat as last year, so why does it cost more?
      - Owners get rich in their sleep off other people's wages.
      - Speculators treat homes as cash machines.
      - Rent moves money from the young and poor to people with property.
    paths:
      - chain: rent control | - discourages | property speculation | + deepens | inequality
        because: buyers cannot count on squeezing tenants to repay an inflated price
        starts: topic
        ends: bad
    impact: The public pays for a new station, and the tenants beside it pay for it again in rent to someone who never laid a brick.
    rebuttals:
      - kind: deny
        text: A landlord carries the mortgage, the repairs and the risk of a slump. Rising rents in good years are the return for that, and the signal for others to build.
      - kind: shrink
        text: If rising land values are unearned, tax them and spend the money on everyone. A cap just hands the same windfall to whoever holds the lease.
    defence: A limit can let rents follow real costs and improvements. What it removes is the charge for scarcity, which nobody had to be paid to supply.
    question: What has a landlord done to earn more for a flat that has not changed?
  - id: supply
    side: against
    label: the housing shortage
    claim: Rent control shrinks the supply of homes to rent.
    principle: price-interference/second
    paraphrases:
      - Developers will stop building.
      - Landlords will sell up or switch to holiday lets.
      - Price ceilings always cause shortages.
      - There will be fewer flats available and longer queues.
    paths:
      - chain: rent control | - discourages | housebuilding | - eases | housing shortages
        because: investors take their money where returns are not capped
        starts: topic
        ends: bad
    impact: A low legal rent is no use to someone who cannot find a flat. They stay in a childhood bedroom or on a friend's sofa.
    example: When Berlin froze rents, the number of flats advertised to let fell sharply.
    rebuttals:
      - kind: deny
        text: Modern controls exempt new buildings and let rents rise with costs, so building still pays. What holds back supply is land and planning permission.
      - kind: shrink
        text: A flat does not vanish when its landlord sells. Someone buys it and lives there, often a person who was renting before.
    defence: Builders know that today's exemption can be tomorrow's controlled stock. And a flat that is sold goes to someone with a deposit, leaving poorer tenants fewer to choose from.
    question: How does making it less rewarding to let a home get more homes let?
  - id: disrepair
    side: against
    label: neglected repairs
    claim: Landlords let homes decay when rents are held below the market.
    paraphrases:
      - Owners will skimp on maintenance.
      - Controlled buildings turn into slums.
      - There's no reason to renovate if you can't charge more.
      - The capped rent won't cover a new roof or boiler.
    paths:
      - chain: rent control | - discourages | repairs | + protect | tenants' health
        because: a neglected flat earns as much as a well-kept one
        starts: topic
        ends: good
    impact: Tenants pay back their discount in damp walls, cold rooms and broken lifts.
    example: Decades of frozen rents left many of Mumbai's old tenement buildings crumbling.
    rebuttals:
      - kind: deny
        text: Decay follows a total freeze, which nobody needs. Allow a yearly rise only where the home is in good repair, and the landlord has every reason to keep it up.
      - kind: turn
        text: Homes rot at market rents too, because tenants fear that a complaint will bring a rise. With the rent protected, they can demand repairs.
    defence: An inspector can enforce only the bare minimum, and seldom visits. A landlord with a queue at the door gains nothing by doing more.
    question: Why would an owner replace the windows if it cannot earn them a penny?
  - id: outsiders
    side: against
    label: who gets the flats
    claim: Controlled flats go to lucky insiders instead of the people in most need.
    principle: the-vulnerable/second
    paraphrases:
      - Wealthy tenants hang on to cheap apartments for decades.
      - It isn't means-tested, so it's badly targeted.
      - Newcomers and young people are locked out.
      - Landlords will pick the safest applicants or take cash under the table.
    paths:
      - chain: rent control | + creates | waiting lists | - shut out | young people
        because: far more people want each cheap flat than can have it
        starts: topic
        ends: good
    impact: With a crowd of applicants at one price, the landlord picks the well-paid couple with contacts. The single parent new to town never gets a viewing.
    example: In Stockholm, people wait many years for a regulated flat, and there is a black market in leases.
    rebuttals:
      - kind: shrink
        text: A few well-off tenants will get a bargain. Renters as a whole are much poorer than landlords, so most of the help still goes the right way.
      - kind: outweigh
        text: A queue is imperfect, but a poor family can reach the front of one. In an auction for homes they lose every time.
    defence: A family that needs a home this month cannot wait ten years. Housing benefit follows need, while a controlled lease follows whoever arrived first.
    question: Why should a rich tenant of long standing pay less than the poor one who arrives tomorrow?
  - id: lock-in
    side: against
    label: tenants stuck in place
    claim: Rent control traps tenants in homes that no longer suit them.
    paraphrases:
      - Nobody ever moves out of a controlled flat.
      - People turn down better jobs to keep a cheap lease.
      - Empty nesters stay in big apartments while families are crammed into small ones.
      - It kills turnover and mobility.
    paths:
      - chain: rent control | - reduces | labour mobility | + raises | productivity
        because: moving house means giving up a cheap lease for good
        starts: topic
        ends: good
    impact: One tenant keeps spare bedrooms that he cannot afford to give up, while next door three children share a room.
    rebuttals:
      - kind: turn
        text: Tenants staying put is the policy working. They are free to leave, and they stay because at last they can.
      - kind: shrink
        text: People are stuck only when the next flat costs far more than their own. Keep the limit in force between tenancies and moving carries little penalty.
    defence: Cap the next flat too, and its tenant will not leave either. Staying is hardly a choice when there is nothing to move to.
    question: Would you take a better job across the country if it meant losing a cheap flat for ever?
  - id: build-instead
    side: against
    label: building more homes
    claim: Building more homes would lower rents where a cap only hides the shortage.
    principle: price-interference/second
    paraphrases:
      - It treats the symptom and not the cause.
      - Fix the zoning and planning laws instead.
      - The real answer is more social housing.
      - Rents are high because there aren't enough houses.
    paths:
      - chain: rent control | - delays | planning reform | - eases | housing shortages
        because: politicians can claim to have acted without approving a single home
        starts: topic
        ends: bad
    impact: If there are more households than homes, somebody goes without at any price. Only another home changes that.
    example: Rents in Austin fell after a boom in apartment building.
    rebuttals:
      - kind: outweigh
        text: Building enough to move rents takes many years, and the rise is due next month. Tenants need protecting while the homes go up.
      - kind: deny
        text: We do not have to choose between building and limiting rents. Vienna has done both for generations.
    defence: The two pull against each other, since rent is what pays for construction. And a cap brought in as a stopgap gains voters who will never let it go.
    question: If ten families want eight flats, what legal rent houses all ten?
  - id: owners-rights
    side: against
    label: fairness to owners
    claim: Rent control unfairly makes individual landlords pay for a problem that belongs to everyone.
    principle: wealth-distribution/second
    paraphrases:
      - It's my property and I should set the price.
      - Small landlords have mortgages and rising bills too.
      - Many owners rely on the rent as their pension.
      - If tenants need a subsidy then the taxpayer should fund it.
    impact: A retired couple who put their savings into one flat must subsidise a tenant who may earn more than they do. Someone who bought shares pays nothing.
    rebuttals:
      - kind: deny
        text: Landlords are not bystanders to the housing shortage, since they collect its proceeds. Limiting a rise still leaves them the rent and a valuable asset.
      - kind: outweigh
        text: The landlord risks a smaller return on a spare property. The tenant risks the only home that they have.
    defence: An owner's interest, insurance and repair bills are not capped. If cheap housing is a public duty, the whole public should pay for it.
    question: We do not make grocers pay for feeding the poor, so why make landlords pay for housing them?
