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
    impact: A region gives up its best land and trains its young to wait at tables. One bad season then leaves it with nothing to fall back on.
    example: When travel stopped in the pandemic, resort islands lost their main income almost overnight.
    rebuttals:
      - kind: outweigh
        text: Some profit leaves, but wages, taxes and taxi fares stay. A share of a large income is better than all of none.
      - kind: deny
        text: People seek out hotel work because it pays better and more reliably than small farming or fishing. Many go on to open a business of their own.
    defence: The resort took the beach and the water that the fishing and farming needed. People queue for its jobs because it has replaced the others.
    question: How much of a package holiday's price ever reaches the woman who cleans the room?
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
    impact: Seeing the world was once a privilege of aristocrats. Now a bus driver can show her children the sea or the Alps, and they remember it for life.
    rebuttals:
      - kind: outweigh
        text: The visitor's pleasure lasts a fortnight. The resident lives with the rent and the crowds all year.
      - kind: deny
        text: What restores people is time off with those they love. They can have that near home, without the airport and the bill.
    defence: People save all year to go away because staying at home is not the same. And the residents of those towns take holidays too.
    question: Would you give up every trip that you have ever taken?
