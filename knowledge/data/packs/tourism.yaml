format: 1
id: tourism
motion: Tourism does more harm than good
topic_side: against
same: [Tourism is harmful, Mass tourism does more harm than good, International tourism does more harm than good, The tourist industry does more harm than good, The costs of tourism outweigh the benefits, Tourism is bad for local communities, Tourism is a curse, We oppose tourism, We regret tourism, We regret the rise of mass tourism]
opposite: [Tourism does more good than harm, The benefits of tourism outweigh the costs, Tourism is good for local communities, We support tourism]
author: model-written
points:
  - id: housing
    side: for
    label: locals priced out
    claim: Tourism prices local people out of their own towns.
    principle: the-vulnerable/second
    paraphrases:
      - Airbnb and holiday lets push up rents.
      - Residents can no longer afford to live where they grew up.
      - Homes get turned into hotels.
      - Visitors drive up the cost of living for everyone else.
    paths:
      - chain: tourism | + drives up | rents | - displace | local families
        because: a flat earns more by the night than by the month
        starts: topic
        ends: good
      - chain: tourism | + multiplies | holiday lets | - hollow out | neighbourhoods
        because: investors buy up homes to rent to a new stranger every weekend
        starts: topic
        ends: good
    impact: The young leave, the school closes, and the people who clean the holiday flats commute in to the streets where they were born.
    example: Residents of Barcelona have marched against tourist flats and rising rents.
    rebuttals:
      - kind: shrink
        text: High rents come mostly from building too few homes. A town can license holiday lets and still welcome guests in hotels.
      - kind: turn
        text: Without visitors, many of those towns would be cheap because there was no work. People would be leaving faster.
    defence: You cannot build more of an old town or a seafront. A waiter's wage will never outbid the holiday budgets of the whole world.
    question: What good is a job in your home town if you cannot afford to live there?
  - id: nature
    side: for
    label: damage to nature
    claim: Tourism destroys the natural places that people come to see.
    principle: environment/first
    paraphrases:
      - Resorts pave over coastlines and drain the water supply.
      - Visitors leave litter and trample coral reefs.
      - Crowds disturb wildlife and wreck fragile habitats.
      - Hotels pump sewage into the sea.
    paths:
      - chain: tourism | + drives | coastal development | - destroys | wildlife habitats
        because: every hotel wants to stand right on the beach
        starts: topic
        ends: good
      - chain: tourism | + produces | sewage and litter | - kill | coral reefs
        because: small islands receive more people than their drains can handle
        starts: topic
        ends: good
    impact: When the bay is ruined, the tour companies move to the next one. The fishing families who live there cannot.
    example: Thailand had to close Maya Bay after tourist boats and crowds wrecked its coral.
    rebuttals:
      - kind: turn
        text: Visitors are what make a reef or a forest worth more intact. Take them away and it is fished out or logged.
      - kind: shrink
        text: Damage is concentrated in a few badly run spots. Permits, marked paths and visitor limits protect the rest, and let those spots recover.
    defence: A few careful reserves do not make up for whole coasts under concrete. Limits tend to arrive after the damage, because each extra visitor is money.
    question: Why do famous beaches have to be closed in order to recover?
  - id: emissions
    side: for
    label: emissions from holidays
    claim: Holiday flights and cruises add heavily to climate change.
    principle: future-generations/first
    paraphrases:
      - Flying abroad has a huge carbon footprint.
      - Cruise ships burn filthy fuel.
      - Leisure travel is warming the planet.
      - One long-haul vacation cancels a year of green living.
    paths:
      - chain: tourism | + increases | air travel | + drives | climate change
        because: people cross oceans for a single week of sunshine
        starts: topic
        ends: bad
      - chain: tourism | + sustains | giant cruise ships | - pollute | the air in ports
        because: people will pay to be carried about in a floating hotel
        starts: topic
        ends: good
    impact: The well-off take the holidays, and the low islands that they visit are among the first places to be lost to the sea.
    rebuttals:
      - kind: shrink
        text: Most holidays are taken in people's own country or region, by road or rail. Your complaint is with jet fuel, which can be taxed.
      - kind: outweigh
        text: Stopping holiday flights would trim a small share of the world's carbon. It would take away most of the income of some island nations.
    defence: The industry grows by selling ever more distant trips, and no clean airliner is close. Power and cars are getting cleaner while flying keeps expanding.
    question: How do you fly a planeload of people to a distant beach without heating the planet?
  - id: crowds
    side: for
    label: overcrowded towns
    claim: Crowds of visitors overwhelm the places where other people live.
    paraphrases:
      - Overtourism makes daily life unbearable for residents.
      - Streets, buses and hospitals cannot cope in high season.
      - Drunk and noisy holidaymakers keep the neighbourhood awake.
      - Historic sites are being worn away by sheer numbers.
    paths:
      - chain: tourism | + causes | overcrowding | - strains | public services
        because: everyone comes to the same streets in the same few weeks
        starts: topic
        ends: good
      - chain: tourism | + brings | drunken nightlife | - ruins | residents' sleep
        because: people on holiday have no work in the morning
        starts: topic
        ends: good
    impact: Residents cannot get on their own bus or sleep in their own beds, and their taxes pay to clean up afterwards.
    example: Venice began charging day trippers an entry fee in an effort to manage its crowds.
    rebuttals:
      - kind: shrink
        text: Crowds trouble a few famous districts for part of the year. Most towns in the world would love more visitors.
      - kind: turn
        text: Those visitors pay for trains, restaurants and museums that a small town could never support alone. Residents enjoy them all year.
    defence: The crowded places are where the tourists actually go, so they are what tourism is. Entry fees raise a little money and the crowds keep coming.
    question: When did the people who live there agree to have their street made an attraction?
  - id: culture
    side: for
    label: culture as a show
    claim: Tourism turns living cultures into shows put on for sale.
    paraphrases:
      - Sacred rituals become photo opportunities.
      - Every destination ends up with the same souvenir shops and chains.
      - Places lose their identity and become theme parks.
      - Visitors disrespect local customs and commercialise traditions.
    paths:
      - chain: tourism | + rewards | staged performances | - cheapen | local traditions
        because: visitors pay for whatever is quick and looks good in photographs
        starts: topic
        ends: good
      - chain: tourism | + spreads | souvenir shops | - push out | everyday local trades
        because: trinkets pay a higher rent than bread or shoe repairs
        starts: topic
        ends: good
    impact: Children grow up knowing their people's ceremony as something done twice a night in a hotel lobby.
    rebuttals:
      - kind: turn
        text: A paying audience keeps dances and crafts alive. Without it the young would leave for the city and never learn them.
      - kind: deny
        text: People know the difference between a show for guests and their own ceremony. They can sell the one and keep the other.
    defence: What survives is the part that sells, cut down to suit a stranger. The costume is preserved and the meaning drains out.
    question: Whose tradition is it once the tour company decides when and how it is performed?
  - id: poor-bargain
    side: for
    label: where the money goes
    claim: Tourism gives locals insecure work while the profits go abroad.
    principle: development/second
    paraphrases:
      - Foreign hotel chains keep most of the money.
      - The jobs are seasonal and badly paid.
      - All-inclusive resorts leave nothing for the community.
      - Countries become dependent on visitors and collapse when they stop coming.
    paths:
      - chain: tourism | + creates | seasonal work | - undermines | financial security
        because: foreign-owned resorts hire for the summer and lay off afterwards
        starts: topic
        ends: good
      - chain: tourism | + favours | all-inclusive resorts | - starve | local businesses
        because: guests prefer to pay one foreign company before leaving home
        starts: topic
        ends: good
    impact: A region gives up its best land and trains its young to wait at tables. One bad season then leaves it with nothing to fall back on.
    example: When travel stopped in the pandemic, resort islands lost their main income almost overnight.
    rebuttals:
      - kind: outweigh
        text: Some profit leaves, but wages, taxes and taxi fares stay. A share of a large income is better than all of none.
      - kind: deny
        text: People seek out hotel work because it pays better and more reliably than small farming or fishing. Many go on to open a business of their own.
    defence: The resort took the beach and the water that the fishing and farming needed. People queue for its jobs because it has replaced the others.
    question: How much of a package holiday's price ever reaches the woman who cleans the room?
  - id: dependence
    side: for
    label: a fragile living
    claim: Relying on tourism leaves whole economies at the mercy of one shock.
    principle: development/second
    paraphrases:
      - Covid wiped out Bali and the Caribbean overnight.
      - One terror attack and the visitors vanish.
      - It crowds out every other industry.
    paths:
      - chain: tourism | + creates | dependence on one trade | + leads to | sudden mass unemployment
        because: hotels outbid farms and workshops for land and staff
        starts: topic
        ends: bad
    impact: A holiday is the first thing that anyone cancels. By then the boats are sold and the fields are built on, and there is nothing to go back to.
    example: Tunisia's resorts emptied after the attack on the beach at Sousse.
    rebuttals:
      - kind: deny
        text: Tourism is often how a country escapes from depending on one crop. Mauritius used it to move beyond sugar, and then built other industries.
      - kind: shrink
        text: Visitors come back quickly, as they did after the pandemic. A bad year now and then is better than being poor in all of them.
    defence: A waiter with no savings cannot wait two years for the recovery. And the more a place earns from visitors, the less it builds of anything else.
    question: What does an island live on in the year when the planes stop coming?
  - id: water
    side: for
    label: water for the resorts
    claim: Resorts take scarce water from the people who live nearby.
    principle: environment/first
    paraphrases:
      - Golf courses stay green while village wells run dry.
      - A tourist uses many times more water than a local.
      - Hotel pools are full in the middle of a drought.
    paths:
      - chain: tourism | - drains | scarce water | + sustains | local farms
        because: visitors arrive in the driest months and expect pools and lawns
        starts: topic
        ends: good
    impact: A hotel can always drill deeper than a farmer. The guest never learns that the village down the road is queuing at a tanker.
    rebuttals:
      - kind: shrink
        text: Farming uses far more water than hotels do, even in holiday regions. A litre used in a hotel also earns local people much more.
      - kind: turn
        text: Visitors pay for desalination plants and water mains that a poor coast could never afford. Residents then drink from the same pipes.
    defence: National totals hide the place and the season. Resorts draw from one small coast in the very weeks when it has least.
    question: When there is not enough for both the pool and the village, which one goes without?
  - id: exploitation
    side: for
    label: people as attractions
    claim: Tourism creates a market for exploiting poor women and children.
    principle: the-vulnerable/second
    paraphrases:
      - Sex tourism fuels trafficking.
      - Orphanages recruit kids to get donations from volunteers.
      - Slum tours treat poverty like a zoo.
    paths:
      - chain: tourism | + rewards | traffickers and touts | - endanger | vulnerable children
        because: rich strangers arrive where nobody knows them and leave within days
        starts: topic
        ends: good
    impact: Visitors do abroad what they would never dare to do at home. Even the kind ones can pay for a child to be taken from its family.
    example: In Cambodia and Nepal, children with living parents have been placed in orphanages to attract visitors' donations.
    rebuttals:
      - kind: shrink
        text: Those abuses involve a tiny share of travellers, and can be prosecuted at home and abroad. They tell us nothing about a family on a beach.
      - kind: turn
        text: Poverty is what delivers children to exploiters. A mother with a hotel wage has no need to send her child away.
    defence: The ordinary trade supplies the flights, the bars and the crowd to hide in. And a government that lives on visitors is slow to arrest them.
    question: Why do these trades flourish in resorts, and not in equally poor places that nobody visits?
  - id: evictions
    side: for
    label: land taken for resorts
    claim: People are driven off their land to make room for tourists.
    principle: the-vulnerable/second
    paraphrases:
      - The Maasai are being evicted for safari parks.
      - Locals can't even use their own beaches.
      - Fishing villages get bulldozed for hotels.
    paths:
      - chain: tourism | + prompts | land grabs | - destroy | traditional livelihoods
        because: a beach is worth more to a developer than to fishing families
        starts: topic
        ends: good
    impact: Families who have lived there for centuries seldom hold a deed. They lose the land, and may be offered a job sweeping it.
    example: Much of Jamaica's coastline is closed to Jamaicans by private resorts.
    rebuttals:
      - kind: deny
        text: A government that steals land will do it for mines or plantations too. Where people's rights are secure, as in Namibia's conservancies, they lease the land and collect the rent.
      - kind: shrink
        text: A law can keep every beach public, as Spain's does. That is one of the most visited countries on earth.
    defence: Rights are weakest exactly where the unspoilt beaches are. It is the visitors' money that makes those people worth evicting.
    question: What good is a resort to a fisherman who can no longer reach the sea?
  - id: jobs
    side: against
    label: jobs from visitors
    claim: Tourism provides a living for people who have few other options.
    principle: jobs-and-growth/first
    paraphrases:
      - Hotels and restaurants employ millions.
      - Visitors' spending supports small businesses.
      - Guides, drivers and market traders all rely on holidaymakers.
      - It boosts the local economy and cuts unemployment.
    paths:
      - chain: tourism | + creates | local jobs | - reduce | poverty
        because: visitors need people on the spot to cook and drive and guide
        starts: topic
        ends: bad
      - chain: tourism | + creates | demand for local food | + supports | farmers and fishermen
        because: every hotel has hundreds of guests to feed each day
        starts: topic
        ends: good
    impact: Anyone with a spare room, a boat or a good recipe can earn from it. That lets young people stay in a village that would otherwise empty.
    rebuttals:
      - kind: shrink
        text: Most tourist work is low paid and ends with the season. The well-paid posts and the profits tend to go to outsiders.
      - kind: turn
        text: Tourism is the reason there are few other options. It bids up land and rents until farms and workshops cannot survive.
    defence: We saw what happens without visitors during the pandemic. No better jobs appeared, and people longed for the planes to return.
    question: What else would a remote island sell to the world?
  - id: development
    side: against
    label: income for poorer countries
    claim: Tourism brings poorer countries the money to build public services.
    principle: development/first
    paraphrases:
      - Taxes on visitors pay for schools and hospitals.
      - It is a vital source of foreign currency.
      - Roads and airports built for travellers benefit residents too.
      - Holidays transfer wealth from rich nations to developing ones.
    paths:
      - chain: tourism | + raises | tax revenue | + funds | public services
        because: foreigners pay a levy on every room and meal
        starts: topic
        ends: good
      - chain: tourism | + earns | foreign currency | + pays for | fuel and medicine
        because: visitors bring dollars to countries with little else to export
        starts: topic
        ends: good
    impact: That money buys medicine and fuel from abroad. Unlike a loan, it never has to be paid back.
    example: Income from tourism helped the Maldives to leave the ranks of the least developed countries.
    rebuttals:
      - kind: shrink
        text: Much of the tourist's money never stays. It goes to foreign airlines, booking sites and imported food, and the resorts bargain for tax breaks.
      - kind: turn
        text: Governments borrow to build what visitors want. The airport gets a new terminal while the village still waits for clean water.
    defence: A beach cannot be moved to a tax haven, so a country can charge for it. And the road to the hotel also carries the farmer and the ambulance.
    question: Where would those countries find the foreign currency if visitors stopped coming?
  - id: conservation
    side: against
    label: paying for conservation
    claim: Tourism makes wildlife worth more alive than dead.
    paraphrases:
      - Safari fees fund national parks and rangers.
      - Ecotourism gives locals a reason to protect nature.
      - Former poachers can earn more as guides.
      - Without visitors the forests would be cleared for farming.
    paths:
      - chain: tourism | + funds | national parks | + protect | endangered species
        because: people pay well to see an animal in the wild
        starts: topic
        ends: good
      - chain: tourism | + creates | jobs for wildlife guides | - reduce | poaching
        because: a living gorilla brings paying visitors year after year
        starts: topic
        ends: bad
    impact: A poor village cannot be asked to live beside elephants for nothing. Visitors give it a reason to want them there.
    example: Rwanda sells gorilla trekking permits, which help to pay for guarding the gorillas.
    rebuttals:
      - kind: shrink
        text: Wildlife trips are a small corner of tourism, and they protect only the photogenic species. Most holidays mean concrete on a coast.
      - kind: turn
        text: Making animals an attraction brings jeeps round every lion and elephants broken for rides. What pays is getting close, whatever it does to them.
    defence: Guard the gorilla and you guard the whole forest with everything in it. The same goes for a reef that divers pay to see.
    question: Who pays the rangers when nobody buys a permit?
  - id: heritage
    side: against
    label: keeping heritage alive
    claim: Visitors pay to preserve monuments and traditions that would otherwise decay.
    principle: art-and-commerce/first
    paraphrases:
      - Ticket sales fund the restoration of historic sites.
      - Tourists keep traditional crafts and festivals going.
      - Museums and castles could not stay open without them.
      - Outside interest makes people proud of their own culture.
    paths:
      - chain: tourism | + funds | restoration work | + preserves | cultural heritage
        because: every entry ticket helps to pay the masons
        starts: topic
        ends: good
      - chain: tourism | + sustains | traditional crafts | + strengthen | local identity
        because: visitors buy handmade work that neighbours no longer need
        starts: topic
        ends: good
    impact: A small town cannot maintain a cathedral by itself. Visitors spread the bill across the world, and the town keeps its inheritance.
    example: Visitors' tickets pay for much of the building work on the Sagrada Família in Barcelona.
    rebuttals:
      - kind: turn
        text: The visitors are what wears the monuments out. The painted cave at Lascaux lasted through the ages, and had to be shut within a generation of its discovery.
      - kind: shrink
        text: Tourist money preserves the fronts of the buildings. The community that gave them meaning is replaced by gift shops.
    defence: Far more heritage is lost to neglect and demolition than to footsteps. A site that earns money can afford both guards and limits.
    question: Who mends the roof of a palace that nobody visits?
  - id: understanding
    side: against
    label: meeting other cultures
    claim: Travel helps people understand those who live differently.
    paraphrases:
      - Seeing the world broadens the mind.
      - Cultural exchange breaks down prejudice.
      - You learn more from visiting a country than from any book.
      - Meeting foreigners builds tolerance and peace between nations.
    paths:
      - chain: tourism | + creates | contact between cultures | - reduces | prejudice
        because: strangers from different countries end up at the same table
        starts: topic
        ends: bad
      - chain: tourism | + builds | affection for other countries | + prompts | help after disasters
        because: people remember the places and hosts that welcomed them
        starts: topic
        ends: good
    impact: It is harder to be told to hate a country once you have been lost there and someone has walked you home.
    rebuttals:
      - kind: deny
        text: A week in a resort teaches you very little about a country. Most visitors meet its people only as staff.
      - kind: turn
        text: Tourism often breeds contempt instead of understanding. Hosts see foreigners at their rudest, and guests are sold the stereotype that they came for.
    defence: Even a shallow visit shows you ordinary people taking their children to school. That is more than the news ever shows you of them.
    question: Would the world be more tolerant if we knew each other only from the news?
  - id: rest
    side: against
    label: the joy of holidays
    claim: Holidays give ordinary people rest and some of their happiest memories.
    principle: mental-wellbeing/first
    paraphrases:
      - Getting away is good for mental health.
      - Workers need a vacation to relieve stress.
      - Trips bring families closer together.
      - Everyone deserves to see the wonders of the world, and not just the rich.
    paths:
      - chain: tourism | + provides | rest | - relieves | stress
        because: going away puts work and chores out of reach
        starts: topic
        ends: bad
      - chain: tourism | + creates | shared memories | + strengthen | family bonds
        because: parents and children spend whole days together away from work
        starts: topic
        ends: good
    impact: Seeing the world was once a privilege of aristocrats. Now a bus driver can show her children the sea or the Alps, and they remember it for life.
    rebuttals:
      - kind: outweigh
        text: The visitor's pleasure lasts a fortnight. The resident lives with the rent and the crowds all year.
      - kind: deny
        text: What restores people is time off with those they love. They can have that near home, without the airport and the bill.
    defence: People save all year to go away because staying at home is not the same. And the residents of those towns take holidays too.
    question: Would you give up every trip that you have ever taken?
  - id: infrastructure
    side: against
    label: roads and airports
    claim: Tourism pays for transport and services that residents use too.
    principle: development/first
    paraphrases:
      - Islands only have flights and ferries because of visitors.
      - Resorts bring roads, electricity and clinics.
      - Our village would have no bus or restaurants without the summer trade.
    paths:
      - chain: tourism | + sustains | flights and ferries | + connect | remote communities
        because: visitors fill the seats that residents alone could never pay for
        starts: topic
        ends: good
    impact: The plane that brings the holidaymakers also takes an islander to hospital or to university. Without them it would not fly.
    rebuttals:
      - kind: deny
        text: The new road runs from the airport to the resort and stops. Residents pay for it in taxes, while their own streets stay unpaved.
      - kind: shrink
        text: Services built for visitors keep visitors' dates and prices. In winter the flights stop and half the town is shuttered.
    defence: Even a thin winter timetable is paid for by the summer. Compare an island that has visitors with one that has none, and see which still has a ferry.
    question: Who would run a daily boat to a small island for its residents alone?
  - id: small-business
    side: against
    label: a start in business
    claim: Tourism lets people with little capital start businesses of their own.
    principle: jobs-and-growth/first
    paraphrases:
      - Anyone can open a guesthouse or a food stall.
      - Women earn their own money selling crafts and running homestays.
      - Visitors' cash goes straight to taxi drivers and market traders.
    paths:
      - chain: tourism | + supports | family businesses | + give women | independent incomes
        because: a spare room or a kitchen is enough to start trading
        starts: topic
        ends: good
    impact: A village woman cannot export to Europe. Tourism brings the European customer to her door, with no middleman and no tariff.
    rebuttals:
      - kind: deny
        text: Most visitors book a chain hotel or a cruise through a foreign website. The stallholder gets whatever change is left.
      - kind: turn
        text: As soon as a place succeeds, rents soar and outsiders buy it up. The families who started the trade end up as its cleaners.
    defence: What looks like small change to a visitor can be several days' farm wages. That is why people move towards tourist towns and not away from them.
    question: What other export can a family start with one spare room?
  - id: villages
    side: against
    label: keeping villages alive
    claim: Tourism keeps young people in places that would otherwise empty.
    principle: jobs-and-growth/first
    paraphrases:
      - Mountain villages would be ghost towns without it.
      - It revived cities after their industry died.
      - Without visitors everyone my age would have to emigrate.
    paths:
      - chain: tourism | - slows | rural depopulation | - closes | village schools
        because: scenery can earn a living where farming no longer does
        starts: topic
        ends: good
    impact: A place survives only if people can raise children in it. Visitors are often the reason that the school and the shop are still open.
    example: Bilbao rebuilt itself around visitors after its shipyards and steelworks declined.
    rebuttals:
      - kind: turn
        text: Holiday homes empty a village faster than poverty did. The houses are beautifully restored, and dark for ten months of the year.
      - kind: deny
        text: Young people do not stay for a summer of washing dishes. They leave anyway, and seasonal staff are brought in from elsewhere.
    defence: Look at the next valley, which has no visitors. Its houses are cheap because everyone has gone.
    question: What would keep a twenty-year-old in a mountain village if the visitors stopped coming?
  - id: peace-dividend
    side: against
    label: a stake in peace
    claim: Tourism gives countries a strong reason to stay safe and open.
    paraphrases:
      - Governments behave better when the world is visiting.
      - It helped Croatia and Rwanda recover after war.
      - Visitors bring new ideas into closed societies.
    paths:
      - chain: tourism | + rewards | peace and safe streets | + improve | residents' lives
        because: one outbreak of violence can empty every hotel for years
        starts: topic
        ends: good
    impact: When thousands of families live on visitors, they all have something to lose from a return to fighting. Their leaders know it.
    example: Croatia's coast was rebuilt on tourism after the war of the nineties.
    rebuttals:
      - kind: turn
        text: Tourism gives dictators hard currency and a smiling image. Visitors lie on the beach while critics sit in prison a few miles away.
      - kind: deny
        text: Governments make the resort safe and leave the rest as it was. Mexico's hotel zones are guarded while the violence goes on around them.
    defence: A regime with oil needs nobody's good opinion, and one with hotels does. The countries that admit no visitors are hardly the free ones.
    question: Would North Koreans be better or worse off if millions of outsiders could wander among them?
  - id: venice
    side: for
    answer_only: true
    label: Venice and Barcelona
    claim: Residents of the most visited cities are begging for it to stop.
    paraphrases:
      - Venice is a theme park with hardly any locals left.
      - People in Barcelona spray tourists with water pistols.
      - The Canary Islands had mass protests.
    rebuttals:
      - text: Those are a few famous places that let numbers run unchecked, and they have the power to limit beds and ships. Most of the world's towns are competing for more visitors.
  - id: leakage
    side: for
    answer_only: true
    label: money that leaks away
    claim: Most of what tourists spend never stays in the country.
    paraphrases:
      - It all goes to foreign hotel chains and airlines.
      - Cruise passengers eat on board and buy nothing.
      - Booking sites take a cut of everything.
    rebuttals:
      - text: Even when much goes abroad, the wages, taxes and food bills stay, and that is money that would never have come otherwise. A share of a large trade beats the whole of nothing.
  - id: greenwash
    side: for
    answer_only: true
    label: the myth of ecotourism
    claim: Sustainable tourism is mostly a marketing label.
    paraphrases:
      - Ecotourism is greenwashing.
      - You still fly ten hours to the eco-lodge.
      - Responsible travel is a tiny niche and mass tourism is the reality.
    rebuttals:
      - text: Some labels are empty, but Costa Rica's forests and Rwanda's gorillas really have recovered with visitors' money. And a dense beach resort houses millions on very little land.
  - id: rules-fail
    side: for
    answer_only: true
    label: limits that never bite
    claim: Governments are too hooked on tourist money to control it.
    paraphrases:
      - Venice's entry fee changed nothing.
      - Tourist taxes are too small to put anyone off.
      - The hotel lobby always wins.
    rebuttals:
      - text: Thailand closed its most famous bay, Venice turned large cruise ships from its centre, and Amsterdam has restricted new hotels. Residents vote and visitors do not, so limits come when they are wanted.
  - id: bubble
    side: for
    answer_only: true
    label: the resort bubble
    claim: Most tourists learn nothing about the places that they visit.
    paraphrases:
      - They sit by the pool and eat chips.
      - It's just selfies for Instagram.
      - The only locals they meet are serving them.
    rebuttals:
      - text: Even a lazy week abroad shows you that foreigners are ordinary people, and many travellers go much further. The beach holiday also pays the same wages, whether or not anyone is enlightened.
  - id: bad-behaviour
    side: for
    answer_only: true
    label: badly behaved visitors
    claim: Tourists treat local people and sacred places with disrespect.
    paraphrases:
      - Stag parties vomit in the streets.
      - They pose half-naked at temples.
      - Geishas in Kyoto get chased for photos.
    rebuttals:
      - text: Louts make the news because they are the exception among millions of quiet guests. Fine them and send them home, as we would with our own.
  - id: worn-away
    side: for
    answer_only: true
    label: monuments worn away
    claim: Visitors are wearing away the monuments that they come to see.
    paraphrases:
      - Machu Picchu is eroding under all those feet.
      - Someone carved his name on the Colosseum.
      - Tourists' breath ruined the Lascaux cave paintings.
    rebuttals:
      - text: Timed tickets and walkways control wear, and the visitors pay for them. The ruins that nobody visits are the ones that get looted or left to fall down.
  - id: animal-shows
    side: for
    answer_only: true
    label: animals as entertainment
    claim: Tourism pays for cruelty to animals.
    paraphrases:
      - Elephants are beaten so people can ride them.
      - Tigers are drugged for selfies.
      - Safari jeeps harass the lions.
    rebuttals:
      - text: Visitors' disgust is closing those shows, and big travel firms have stopped selling them. Far more wild animals owe their habitat to tourists, since it would otherwise be farmland.
  - id: other-industries
    side: for
    answer_only: true
    label: better ways to develop
    claim: Poor countries would do better to build other industries.
    paraphrases:
      - No country got rich making beds.
      - South Korea developed through factories and not beaches.
      - Invest in education and tech instead of hotels.
    rebuttals:
      - text: A small island far from any market cannot become South Korea. Tourism is what pays for the schools that lead to other work, as it did in Spain and Mauritius.
  - id: privilege
    side: for
    answer_only: true
    label: a luxury for the few
    claim: Tourism is a pleasure for the rich at the expense of the poor.
    paraphrases:
      - Most of the world has never been on a plane.
      - It's neo-colonialism with cocktails.
      - Your holiday isn't worth someone else's home.
    rebuttals:
      - text: Tourism is one of the few ways in which the well-off hand money to poorer places willingly, year after year. If they stayed at home they would be just as rich, and their hosts would be poorer.
  - id: lockdown
    side: for
    answer_only: true
    label: the quiet of lockdown
    claim: Places recovered when the tourists stayed away.
    paraphrases:
      - Venice's canals ran clear during Covid.
      - Maya Bay's sharks came back once it closed.
      - Locals finally got their cities back in lockdown.
    rebuttals:
      - text: Those same months brought hunger to Bali and left wildlife reserves unable to pay their rangers. Nearly every destination reopened as fast as it could, having seen both sides.
  - id: local-prices
    side: for
    answer_only: true
    label: tourist prices
    claim: Tourism pushes up the price of everyday life for residents.
    paraphrases:
      - Locals can't afford to eat in their own town.
      - Everything is priced for foreigners.
      - Taxis and groceries double in the summer.
    rebuttals:
      - text: Prices rise because local people are being paid more for what they sell. The cheap towns are the ones with no work, and people leave them for the dear ones.
  - id: manage-it
    side: against
    answer_only: true
    label: managing the numbers
    claim: The harms of tourism can be managed with taxes and limits.
    paraphrases:
      - Just cap visitor numbers like Bhutan.
      - Regulate Airbnb and charge a tourist tax.
      - Overtourism is bad management and not tourism itself.
    rebuttals:
      - text: I am judging the tourism that we have, in which numbers rise nearly every year. Limits come late, if ever, and the crowd that is turned from one place descends on the next.
  - id: ecotourism
    side: against
    answer_only: true
    label: responsible travel
    claim: Ecotourism shows that travel can benefit nature and communities.
    paraphrases:
      - Costa Rica regrew its forests.
      - Gorilla permits in Rwanda pay for the park.
      - More people are choosing sustainable holidays.
    rebuttals:
      - text: Those schemes work because they take very few people at very high prices, and the guests still fly across the world. They are a sliver of a trade made of cruise ships and concrete.
  - id: covid-loss
    side: against
    answer_only: true
    label: when the visitors stopped
    claim: The pandemic showed how much worse life is without tourists.
    paraphrases:
      - People in Bali went hungry when the flights stopped.
      - Poaching rose when the safaris closed.
      - Every country rushed to reopen.
    rebuttals:
      - text: That misery showed how completely tourism had displaced every other way of living. Suffering when a thing is withdrawn proves dependence, which is one of the harms.
  - id: gdp
    side: against
    answer_only: true
    label: a giant industry
    claim: Tourism is too large a part of the world economy to be a net harm.
    paraphrases:
      - It's about a tenth of global GDP.
      - The Maldives and Greece would collapse without it.
      - It's worth trillions.
    rebuttals:
      - text: Size counts the takings and leaves out the reefs, the rents and the carbon. It also says nothing about who gets the money, and much of it never leaves the rich countries.
  - id: few-hotspots
    side: against
    answer_only: true
    label: a few crowded places
    claim: Overtourism affects only a handful of famous places.
    paraphrases:
      - Venice isn't typical.
      - Most towns would love more visitors.
      - It's a few streets for a few weeks a year.
    rebuttals:
      - text: The crowded places are where most tourists actually go, so they are the typical case. Bali and Barcelona once wanted more visitors too, and found that there was no way to say enough.
  - id: aviation-small
    side: against
    answer_only: true
    label: a small share of emissions
    claim: Holiday travel is a small and fixable part of climate change.
    paraphrases:
      - Aviation is only a few percent of emissions.
      - Planes are getting cleaner and you can offset.
      - Lots of tourists go by train or stay in their own country.
    rebuttals:
      - text: One long return flight can emit more than many people do in a year, and flying grows faster than engines improve. Few large sources of carbon are so hard to clean up or so easy to do without.
  - id: housing-policy
    side: against
    answer_only: true
    label: the real housing shortage
    claim: Housing crises come from too little building, not from tourists.
    paraphrases:
      - Holiday lets are a tiny share of homes.
      - Rents are soaring in cities with no tourists too.
      - Visitors are a scapegoat for bad planning.
    rebuttals:
      - text: Holiday lets are few across a country and overwhelming in the districts where they cluster. An old town or an island cannot build its way out, and what is built gets sold to visitors too.
  - id: worse-alternatives
    side: against
    answer_only: true
    label: what would replace it
    claim: The alternatives to tourism are more destructive.
    paraphrases:
      - Without it they'd be logging and mining.
      - A hotel job beats a sweatshop or subsistence farming.
      - What else is a tiny island supposed to sell?
    rebuttals:
      - text: Countries seldom swap the mine for the resort, and most end up with both. The land, water and subsidies given to hotels could have backed farms, fisheries and trades that local people own.
  - id: cultures-change
    side: against
    answer_only: true
    label: cultures that adapt
    claim: Local people are entitled to sell and adapt their own culture.
    paraphrases:
      - Cultures always change.
      - It's patronising to want them poor and authentic.
      - Balinese dance is thriving because visitors pay to watch.
    rebuttals:
      - text: A culture that changes to please its own people is alive. When it changes to please a coach party, the outsiders decide what survives, and those who never agreed lose it too.
  - id: freedom-to-travel
    side: against
    answer_only: true
    label: the freedom to travel
    claim: Everyone should have the chance to see the world.
    paraphrases:
      - Complaining about mass tourism is snobbery.
      - Cheap flights finally let working people go abroad.
      - Don't you go on holiday yourself?
    rebuttals:
      - text: I enjoy a holiday too, and that does not make it harmless. The cleaner who is priced out of her town is a working person as well, and her home matters more than my week in it.
  - id: locals-choose
    side: against
    answer_only: true
    label: hosts who want visitors
    claim: Host communities choose tourism because it benefits them.
    paraphrases:
      - Countries spend millions advertising for visitors.
      - People queue up for hotel jobs.
      - If it were so harmful they'd close the door.
    rebuttals:
      - text: Ministers and hotel owners do the choosing, and they are not the ones who lose the beach or the flat. Taking the only job left in town is no vote for the trade that removed the others.
  - id: leak-less
    side: against
    answer_only: true
    label: the money that stays
    claim: Plenty of tourist spending reaches local people.
    paraphrases:
      - Tips and wages get spent again in the community.
      - There's a multiplier effect.
      - Even foreign hotels pay local taxes and suppliers.
    rebuttals:
      - text: Big resorts bargain for tax holidays, import their food and fly in their managers. What stays is the lowest wages, and those must now cover a tourist town's rent.
