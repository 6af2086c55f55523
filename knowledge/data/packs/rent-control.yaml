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
      - chain: rent control | + protects | money for food and heating | + supports | family health
        because: the biggest monthly bill stops outrunning wages
        starts: topic
        ends: good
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
      - chain: rent control | - eases | fear of eviction | - damages | mental health
        because: tenants know the most that next year can cost
        starts: topic
        ends: good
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
        because: landlords can no longer exploit how costly it is to move
        starts: topic
        ends: good
      - chain: rent control | - stops | bidding wars | + drive | tenants' debts
        because: desperate applicants cannot be played off against each other
        starts: topic
        ends: bad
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
      - chain: rent control | + preserves | ties between neighbours | - prevent | loneliness in old age
        because: people can stay in one street for decades
        starts: topic
        ends: bad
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
      - chain: rent control | - cuts | long commutes | + worsen | hospital staff shortages
        because: nurses can afford to stay near their wards
        starts: topic
        ends: bad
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
      - chain: rent control | - limits | unearned profits | - undermine | a fair economy
        because: a new station paid for by taxpayers no longer lifts the rent
        starts: topic
        ends: good
    impact: The public pays for a new station, and the tenants beside it pay for it again in rent to someone who never laid a brick.
    rebuttals:
      - kind: deny
        text: A landlord carries the mortgage, the repairs and the risk of a slump. Rising rents in good years are the return for that, and the signal for others to build.
      - kind: shrink
        text: If rising land values are unearned, tax them and spend the money on everyone. A cap just hands the same windfall to whoever holds the lease.
    defence: A limit can let rents follow real costs and improvements. What it removes is the charge for scarcity, which nobody had to be paid to supply.
    question: What has a landlord done to earn more for a flat that has not changed?
  - id: speak-up
    side: for
    label: freedom to complain
    claim: Rent control lets tenants demand repairs without fear of a punishing rise.
    principle: market-power/first
    paraphrases:
      - Complain about mould and your rent goes up.
      - A big increase is just an eviction by the back door.
      - Tenants' rights mean nothing if the landlord can price you out.
    paths:
      - chain: rent control | + encourages | complaints about disrepair | - reduce | damp and dangerous housing
        because: a landlord can no longer answer a complaint with a huge rise
        starts: topic
        ends: bad
    impact: Parents keep quiet about the mould in a child's bedroom because they cannot afford to be noticed. Every housing law depends on their daring to speak.
    rebuttals:
      - kind: turn
        text: A tenant with a cheap lease and a queue behind her is one whom the landlord would love to lose. He has less reason than ever to answer her calls.
      - kind: deny
        text: Revenge rises can be struck down by a tribunal that checks them against the market. That needs no cap on everybody's rent.
    defence: A tribunal asks a frightened tenant to prove her landlord's motive. A cap removes the weapon before she picks up the phone.
    question: Would you report a broken boiler if the reply could be a rent that you cannot pay?
  - id: saving
    side: for
    label: saving for a home
    claim: Controlled rents let tenants save for a home of their own.
    principle: wealth-distribution/first
    paraphrases:
      - Half my pay goes on rent so I'll never get a deposit.
      - Generation rent is stuck paying someone else's mortgage.
      - Young people could finally get on the ladder.
    paths:
      - chain: rent control | + protects | tenants' savings | + open up | home ownership
        because: a pay rise is no longer swallowed at the next renewal
        starts: topic
        ends: good
    impact: Without that chance, the only people who buy are those whose parents did. The rest will still be paying rent out of a pension.
    rebuttals:
      - kind: shrink
        text: Only those who already hold a controlled flat get to save. The young person still searching pays more for whatever is left.
      - kind: deny
        text: Homes are dear to buy because there are too few. Give every tenant a bigger deposit and they will bid the same houses higher.
    defence: The same cap makes landlords less keen to outbid first-time buyers. The tenant saves more and meets less competition.
    question: How does anyone save a deposit when the rent rises faster than their pay?
  - id: benefit-bill
    side: for
    label: the housing benefit bill
    claim: Rent control saves taxpayers from subsidising ever higher rents.
    paraphrases:
      - Housing benefit goes straight into landlords' pockets.
      - Councils spend a fortune on temporary accommodation.
      - A cap costs the government almost nothing.
    paths:
      - chain: rent control | - holds down | housing benefit spending | - drains | public funds
        because: the state pays part of the rent for many poor tenants
        starts: topic
        ends: good
    impact: Each rent rise sends the public a larger bill for the very same flat. That money could be building homes.
    rebuttals:
      - kind: turn
        text: When landlords leave, the poorest tenants end up in hotels at the council's expense. That costs far more than the benefit did.
      - kind: deny
        text: The cost is only hidden. Controlled buildings lose value and pay less tax, and someone must be hired to police every lease.
    defence: The commonest road to that hotel room is a private tenancy that the family could no longer keep. Holding the rent steady stops the emergency.
    question: Why should taxpayers cover whatever a landlord decides to charge?
  - id: children
    side: for
    label: settled childhoods
    claim: Stable rents let children grow up in one home and one school.
    principle: the-vulnerable/first
    paraphrases:
      - Kids suffer when they have to move every year.
      - Families can't put down roots.
      - Couples put off having babies because renting is so insecure.
    paths:
      - chain: rent control | - reduces | forced school moves | - disrupt | children's education
        because: parents can afford to renew the lease year after year
        starts: topic
        ends: good
    impact: Each move costs a child her friends and the teacher who understood her. An owner's children are spared that, and a tenant's should be too.
    rebuttals:
      - kind: turn
        text: A growing family needs a bigger home, and under rent control it cannot find one. The children stay put, three to a bedroom.
      - kind: deny
        text: Families are also moved on when a landlord sells, and a cap makes more of them sell. Longer tenancies are what give stability.
    defence: A long tenancy is worthless if the rent can be doubled halfway through. Security needs a limit on the price as well.
    question: How many schools should a child go through so that her landlord can follow the market?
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
      - chain: rent control | - scares off | construction lenders | + finance | new homes
        because: nobody can be sure that future rents will repay a loan
        starts: topic
        ends: good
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
      - chain: rent control | - deters | insulation and new boilers | - cut | fuel poverty
        because: an owner cannot recover the cost of improving a flat
        starts: topic
        ends: bad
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
      - chain: rent control | + subsidises | well-off sitting tenants | + prolong | housing shortages
        because: the discount stays however high a tenant's salary climbs
        starts: topic
        ends: bad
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
      - chain: rent control | - discourages | downsizing | - relieves | overcrowding
        because: a smaller flat would cost more than the large controlled one
        starts: topic
        ends: bad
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
      - chain: rent control | - mutes | price signals | - correct | housing shortages
        because: capped rents no longer show builders where homes are wanted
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
    paths:
      - chain: rent control | - erodes | small landlords' incomes | + fund | modest retirements
        because: mortgage and repair bills keep rising while the rent cannot
        starts: topic
        ends: good
    impact: A retired couple who put their savings into one flat must subsidise a tenant who may earn more than they do. Someone who bought shares pays nothing.
    rebuttals:
      - kind: deny
        text: Landlords are not bystanders to the housing shortage, since they collect its proceeds. Limiting a rise still leaves them the rent and a valuable asset.
      - kind: outweigh
        text: The landlord risks a smaller return on a spare property. The tenant risks the only home that they have.
    defence: An owner's interest, insurance and repair bills are not capped. If cheap housing is a public duty, the whole public should pay for it.
    question: We do not make grocers pay for feeding the poor, so why make landlords pay for housing them?
  - id: black-market
    side: against
    label: payments under the table
    claim: Rent control creates a black market in tenancies.
    principle: price-interference/second
    paraphrases:
      - People pay key money and bribes to get a flat.
      - Tenants sublet illegally at the full price.
      - Landlords just add fees for furniture and parking.
    paths:
      - chain: rent control | + breeds | illegal subletting | - strips away | tenants' legal protection
        because: a cheap lease can be rented on for far more than it costs
        starts: topic
        ends: good
    impact: The newcomer pays the market price after all, in cash and with no contract. She cannot complain without losing her bed.
    example: Stockholm's controlled flats have given rise to an illegal trade in rental contracts.
    rebuttals:
      - kind: deny
        text: A public register of rents, and a right to reclaim any overpayment, make cheating a bad bet. Every tenant becomes an inspector.
      - kind: shrink
        text: Big side payments appear where rents have been held far below the market for decades. A limit on yearly rises leaves little gap to trade on.
    defence: A tenant who paid to jump the queue will not report the deal that housed her. Both sides gain from silence, so your register shows nothing.
    question: When many people want one cheap flat, what stops one of them offering cash?
  - id: choosy-landlords
    side: against
    label: choosier landlords
    claim: Rent control makes landlords pickier about whom they house.
    principle: the-vulnerable/second
    paraphrases:
      - With fifty applicants they choose the richest.
      - It increases discrimination against migrants and single parents.
      - If price can't decide then connections do.
    paths:
      - chain: rent control | + encourages | discrimination by landlords | + deepens | homelessness
        because: turning someone down costs nothing when dozens more are queuing
        starts: topic
        ends: bad
    impact: The flat goes to the salaried couple with perfect references. The mother on benefits is not even shown round.
    rebuttals:
      - kind: deny
        text: Landlords already pick the safest applicant, and charge the top price as well. Discrimination is illegal and should be prosecuted under either system.
      - kind: turn
        text: An open bidding war shuts out the poor with complete certainty. At a controlled rent they can at least pass the income check.
    defence: A landlord who fears an empty flat has a reason to give someone a chance. Guarantee him a queue and he never needs to, and nobody can prove why he chose.
    question: With a crowd of applicants at the same rent, why would a landlord choose the poorest?
  - id: spillover
    side: against
    label: higher rents elsewhere
    claim: Rent control pushes up the rent on every home that it does not cover.
    principle: price-interference/second
    paraphrases:
      - It creates a two-tier market.
      - Landlords jack up the price between tenants.
      - New renters end up paying more to make up for it.
    paths:
      - chain: rent control | + inflates | rents on new leases | + deepen | hardship for newcomers
        because: everyone still searching competes for the few uncontrolled homes
        starts: topic
        ends: bad
    impact: Two neighbours in identical flats pay wildly different sums. The one paying more is usually younger and has less.
    example: While Berlin's rent cap was in force, advertised rents kept climbing in the newer flats that it left out.
    rebuttals:
      - kind: deny
        text: That comes from leaving gaps in the law. Attach the limit to the home, so that it carries over to the next tenant, and newcomers are protected too.
      - kind: shrink
        text: Landlords already charge a new tenant as much as they can get. A cap on someone else's rent gives the newcomer no more money to pay with.
    defence: Cover everything and nobody builds, so every scheme leaves exemptions. All the unmet demand then lands on them.
    question: What does your cap do for the person who arrives in the city next year?
  - id: sell-off
    side: against
    label: landlords selling up
    claim: Rent control drives landlords to take existing homes off the rental market.
    principle: price-interference/second
    paraphrases:
      - They'll just sell up.
      - Flats get turned into Airbnbs or condos.
      - Small landlords quit when the rent won't cover the mortgage.
    paths:
      - chain: rent control | + prompts | sales and holiday lets | + cause | evictions
        because: owners can earn more from a flat by doing anything else with it
        starts: topic
        ends: bad
    impact: The tenant whom you meant to protect gets notice to leave. Her home goes to a buyer with a deposit that she could never raise.
    example: When San Francisco extended rent control, many of the affected landlords converted their buildings for sale.
    rebuttals:
      - kind: turn
        text: A flat that is sold does not vanish. It goes to someone who was renting, so there is one less landlord and one less tenant.
      - kind: deny
        text: Holiday lets and conversions can be licensed along with the cap. Most landlords will keep a steady income that still rises each year.
    defence: A house that four sharers rented is bought by one couple. The better-off tenants get to buy, and the poorer ones fight over what remains.
    question: Will you also forbid a landlord to sell?
  - id: new-builds
    side: for
    answer_only: true
    label: exempting new homes
    claim: Exempting new buildings would keep developers building.
    paraphrases:
      - The cap only applies to existing homes.
      - Oregon gives new flats fifteen years free of it.
      - Construction isn't touched under my model.
    rebuttals:
      - text: Builders know that today's new flat is tomorrow's old one, and that exemptions get withdrawn. Meanwhile the owners of existing homes sell up, so the rented stock still shrinks.
  - id: stabilise
    side: for
    answer_only: true
    label: limits on rises only
    claim: Modern rent control limits increases and still allows a fair profit.
    paraphrases:
      - It's not a freeze.
      - Rents could rise with inflation.
      - Economists are attacking the old kind and not rent stabilisation.
    rebuttals:
      - text: A cap loose enough to do no harm does little for tenants. One that bites opens a gap with the market that widens every year, until it works just like a freeze.
  - id: vienna
    side: for
    answer_only: true
    label: Vienna and Germany
    claim: Rent regulation works well in much of Europe.
    paraphrases:
      - Look at Vienna.
      - Germans rent happily for life.
      - Lots of countries cap rents and have healthy markets.
    rebuttals:
      - text: Vienna is affordable because it has spent a century building public and subsidised homes. German cities have the caps without enough building, and crowds queue for every viewing.
  - id: too-slow
    side: for
    answer_only: true
    label: help that comes now
    claim: Tenants cannot wait years for new homes to be built.
    paraphrases:
      - People need help right now.
      - Building takes a decade and the rent is due on Friday.
      - A cap works overnight.
    rebuttals:
      - text: Help that is needed this month can be paid to the tenants who need it. A cap is quick to start and nearly impossible to end, and it pushes the real cure further off.
  - id: build-too
    side: for
    answer_only: true
    label: capping and building together
    claim: We can control rents and build more homes together.
    paraphrases:
      - It's not either or.
      - The state can build council housing if developers won't.
      - Planning rules limit supply and not rent caps.
    rebuttals:
      - text: If you build enough, you will not need the cap. If you do not, the cap drives off private money and leaves the taxpayer to replace it before adding a single extra home.
  - id: repair-rules
    side: for
    answer_only: true
    label: enforcing repairs
    claim: Landlords can be made to maintain controlled homes.
    paraphrases:
      - No rent rise unless the flat passes inspection.
      - Fine the slumlords.
      - They can pass on the cost of real improvements.
    rebuttals:
      - text: Inspectors can enforce a bare minimum, and they struggle to do that now. Allow rises for improvements and you get needless refits designed to push the tenant out.
  - id: bad-already
    side: for
    answer_only: true
    label: squalor at market rents
    claim: High rents have not bought tenants decent homes.
    paraphrases:
      - Landlords don't do repairs now.
      - I pay a fortune and still have mould.
      - The free market has had its chance and failed.
    rebuttals:
      - text: Landlords get away with that because homes are scarce and tenants have nowhere else to go. A cap lengthens the queue, which gives the bad landlord even less to fear.
  - id: right-to-home
    side: for
    answer_only: true
    label: housing as a right
    claim: Housing is a human right and should come before profit.
    paraphrases:
      - Homes are for living in and not for investing.
      - Shelter is a basic need like water.
      - A family's roof matters more than a landlord's yield.
    rebuttals:
      - text: Food is a need too, and we help poor people buy it instead of capping the farmer's price. A right to a home is worth little when there is none available to rent.
  - id: homes-remain
    side: for
    answer_only: true
    label: homes that do not vanish
    claim: Homes do not disappear when landlords sell.
    paraphrases:
      - Good, then first-time buyers can have them.
      - They can't take the building abroad.
      - Landlords don't create housing, they hoard it.
    rebuttals:
      - text: The buyers are the best-off tenants, and owners tend to fit fewer people into a house. Those who cannot get a mortgage are left chasing fewer rooms.
  - id: vouchers-fail
    side: for
    answer_only: true
    label: subsidies that raise rents
    claim: Housing subsidies without a cap only enrich landlords.
    paraphrases:
      - Give tenants vouchers and rents go up to match.
      - Benefits never keep pace with the market.
      - Cash help just feeds demand.
    rebuttals:
      - text: Subsidies raise rents where building is blocked, so unblock it. They at least go to people who are poor and follow them when they move, which a cap never does.
  - id: other-prices
    side: for
    answer_only: true
    label: other regulated prices
    claim: We already regulate prices where people have no choice.
    paraphrases:
      - Water and energy bills are capped.
      - It's just like the minimum wage.
      - Owners get fixed mortgages so why can't renters have certainty?
    rebuttals:
      - text: A water company is a monopoly that cannot take its pipes elsewhere. Landlords are many, and each can sell up tomorrow, so a cap on them shrinks what is on offer.
  - id: corporate
    side: for
    answer_only: true
    label: corporate landlords
    claim: Large landlords are making excessive profits and can afford a cap.
    paraphrases:
      - Blackstone is buying up whole neighbourhoods.
      - They use software to fix rents.
      - This isn't about some granny with one flat.
    rebuttals:
      - text: Prosecute any firm that fixes prices. Most landlords are small, and they are the ones whom a cap drives out, leaving the big funds to buy their flats cheaply.
  - id: economists
    side: against
    answer_only: true
    label: the economists' verdict
    claim: Economists overwhelmingly agree that rent control fails.
    paraphrases:
      - It's Econ 101 that price ceilings cause shortages.
      - Even Paul Krugman is against it.
      - One said it destroys a city like bombing.
    rebuttals:
      - text: That verdict was formed on rigid freezes. Research on modern limits finds that they do keep tenants in their homes, and the losses come largely through loopholes that a law can close.
  - id: stockholm
    side: against
    answer_only: true
    label: Stockholm and Berlin
    claim: Cities that tried rent control have made their housing problems worse.
    paraphrases:
      - In Stockholm you queue ten years for a flat.
      - Listings collapsed in Berlin.
      - New York and San Francisco have it and are the most expensive.
    rebuttals:
      - text: Those cities brought in controls because they were already short of homes. London and Sydney have shortages without any cap, and their tenants get the scarcity with no protection.
  - id: argentina
    side: against
    answer_only: true
    label: the effect of repeal
    claim: Lifting rent controls brings homes back to the market.
    paraphrases:
      - Argentina scrapped its law and listings soared.
      - Milei proved it.
      - St Paul had to water down its cap to get builders back.
    rebuttals:
      - text: Argentina held rents still for a year at a time during runaway inflation, and St Paul capped brand-new buildings. Both were design errors, avoided by tracking prices and exempting new homes.
  - id: vouchers
    side: against
    answer_only: true
    label: helping tenants directly
    claim: Direct help for poor tenants works better than capping rents.
    paraphrases:
      - Give people housing vouchers.
      - Raise housing benefit instead.
      - Means-tested support goes to those who need it.
    rebuttals:
      - text: Where homes are scarce, landlords raise the rent to capture the subsidy. The taxpayer pays more each year, and the tenant just above the threshold is worse off.
  - id: social-housing
    side: against
    answer_only: true
    label: public housing instead
    claim: The state should build social housing instead of capping private rents.
    paraphrases:
      - We need more council homes.
      - Vienna works because the city builds.
      - Copy Singapore's public flats.
    rebuttals:
      - text: I would build those homes too, but the waiting lists already run for years. Millions will be renting privately throughout, and they need protection in the meantime.
  - id: zoning
    side: against
    answer_only: true
    label: freeing up building
    claim: Cities that free up building get lower rents without controls.
    paraphrases:
      - Rents fell in Austin after a construction boom.
      - Auckland upzoned and it worked.
      - Tokyo stays cheap because you can build anything.
    rebuttals:
      - text: Building eases the average over years, and I welcome it. It does not stop one family being handed a huge rise next month, and developers slow down as soon as rents dip.
  - id: costs
    side: against
    answer_only: true
    label: landlords' rising costs
    claim: Landlords need to raise rents to cover their own rising costs.
    paraphrases:
      - Interest rates have gone through the roof.
      - Insurance and repairs aren't capped.
      - Most landlords are ordinary people barely breaking even.
    rebuttals:
      - text: A cap can rise with inflation, which covers repairs and insurance. A landlord's mortgage buys him an asset, and his tenant should not have to insure him against borrowing too much.
  - id: bureaucracy
    side: against
    answer_only: true
    label: setting the right rent
    claim: Officials cannot work out the right rent for every home.
    paraphrases:
      - Who decides what is fair?
      - You would need a huge bureaucracy.
      - Every flat and street is different.
    rebuttals:
      - text: Nobody has to value each flat. You start from the rent already agreed and publish one limit on the yearly rise, which any tenant can check for herself.
  - id: ratchet
    side: against
    answer_only: true
    label: controls that only tighten
    claim: Mild rent controls always become strict and permanent.
    paraphrases:
      - New York's were meant to be a wartime measure.
      - Politicians will lower the cap before every election.
      - Investors won't trust your exemptions.
    rebuttals:
      - text: Britain and Massachusetts both removed their controls, so they plainly can be undone. A moderate formula fixed in law is the best way to head off demands for a freeze.
  - id: move-away
    side: against
    answer_only: true
    label: living somewhere cheaper
    claim: Nobody is entitled to a cheap home in an expensive area.
    paraphrases:
      - If you can't afford it, move.
      - Get a flatmate or commute.
      - Prices are how we share out popular places.
    rebuttals:
      - text: People's jobs, schools and elderly parents cannot move with them. The area became expensive around them, and it still expects them to clean its offices every morning.
  - id: max-rise
    side: against
    answer_only: true
    label: the cap as a target
    claim: A cap encourages landlords to raise rents by the maximum every year.
    paraphrases:
      - The ceiling becomes a floor.
      - They'll hike prices before the law starts.
      - Nice landlords who never raised the rent will have to.
    rebuttals:
      - text: The cap can be dated from before it was announced, and unused rises can be carried forward. Most tenants would gladly take a small, known increase over the risk of a ruinous one.
  - id: tenancy-law
    side: against
    answer_only: true
    label: security without a cap
    claim: Stronger tenancy rights would protect renters without price controls.
    paraphrases:
      - Just ban no-fault evictions.
      - Give people longer leases.
      - Let tenants challenge unfair rises at a tribunal.
    rebuttals:
      - text: A landlord who cannot evict you can simply name a rent that you cannot pay. A tribunal that follows the market will approve it whenever the whole market is soaring.
