format: 1
id: refugees
motion: We should accept more refugees
topic_side: for
same: [We should take in more refugees, We should admit more refugees, We should resettle more refugees, We should welcome more refugees, We should raise the refugee quota, We should grant asylum to more people, We should accept more asylum seekers, Rich countries should accept more refugees, We support taking in more refugees, Accepting more refugees does more good than harm]
opposite: [We should accept fewer refugees, We oppose accepting more refugees, Accepting more refugees does more harm than good, We should cut refugee admissions]
author: model-written
points:
  - id: rescue
    side: for
    label: the duty to rescue
    claim: We have a duty to shelter people fleeing war and persecution.
    principle: immigration/first
    paraphrases:
      - These people will be killed or tortured if nobody takes them in.
      - Asylum is a basic human right.
      - We would want someone to open the door if it were our family.
      - A rich and safe country has a moral obligation to help.
    paths:
      - chain: accepting more refugees | + provides | safe haven | - prevents | torture and killing
        because: a regime cannot reach people once they are living here
        starts: motion
        ends: bad
    impact: For us, one more family means a flat and some school places. For them it can be the difference between living and dying.
    example: The refugee ship St Louis was turned away from the Americas, and many of its Jewish passengers later died in the Holocaust.
    rebuttals:
      - kind: shrink
        text: Most refugees we would admit have already reached a country at peace. The duty is to see that they are safe, and it can be met there.
      - kind: outweigh
        text: More people are fleeing than any country could shelter, so everyone draws a line. A government must draw it with its own poorest citizens in mind.
    defence: Being unable to save everyone does not excuse saving fewer than we can. A camp where you may not work and can be pushed back at any time is hardly safety.
    question: If your family had to run tonight, what would you think other countries owed you?
  - id: safe-routes
    side: for
    label: safe routes
    claim: More legal places for refugees would mean fewer deadly journeys.
    principle: black-market/second
    paraphrases:
      - People only get into small boats because there is no other way.
      - Resettlement would put the smugglers out of business.
      - Children are drowning trying to reach safety.
      - Let them apply from abroad and arrive by plane.
    paths:
      - chain: accepting more refugees | - undercuts | people smuggling | + causes | deaths at sea
        because: families with a real chance of a visa will wait for it
        starts: motion
        ends: bad
      - chain: accepting more refugees | + enables | orderly arrivals | + improve | border control
        because: people with a legal route are checked before they travel
        starts: motion
        ends: good
    impact: Parents now hand their savings to gangs and put children in dinghies, just to reach a desk where they may ask for help.
    example: Ukrainians who were offered legal entry to the European Union came by train and car, with no need of smugglers' boats.
    rebuttals:
      - kind: shrink
        text: Any quota will be tiny beside the number who want to come. Everyone who misses out is still a customer for the smugglers.
      - kind: turn
        text: Each refugee who settles gives friends and relatives a reason to follow, and the money to pay for it. More places can mean more boats.
    defence: People do not need certainty to wait, only a real chance. And every family that flies here is one that is certainly not in the water.
    question: How is someone fleeing a war supposed to reach us legally?
  - id: fair-share
    side: for
    label: sharing the load
    claim: Poorer countries next to wars carry an unfair share of the world's refugees.
    principle: alliances/first
    paraphrases:
      - Lebanon and Jordan host far more than we do for their size.
      - Wealthy nations are not pulling their weight.
      - The neighbouring states will collapse unless we take some of the pressure.
      - If we refuse people, why should any other country keep its border open?
    paths:
      - chain: accepting more refugees | - eases | pressure on host countries | - threatens | regional stability
        because: people leave crowded camps and towns beside the war
        starts: motion
        ends: good
      - chain: accepting more refugees | - discourages | border closures | + cause | civilian deaths
        because: countries beside a war keep admitting people when others take a share
        starts: motion
        ends: bad
    impact: If the neighbours give up and close their borders, the next families are trapped with the army they were fleeing.
    example: Turkey, Lebanon and Jordan took in most of the Syrians who fled their country's civil war.
    rebuttals:
      - kind: shrink
        text: Flying out a small fraction makes little difference to a country hosting millions. What it needs from us is money for water, schools and clinics.
      - kind: deny
        text: Many refugees stay nearby because they share a language and hope to go home. A fair share can be paid in funding without moving anyone.
    defence: Resettlement takes the sick and the endangered, whom a poor host is least able to look after. It also earns us the standing to ask that borders stay open.
    question: Why should being next door to a war decide who bears its cost?
  - id: contribution
    side: for
    label: what refugees contribute
    claim: Refugees become workers and taxpayers whom an ageing country needs.
    principle: jobs-and-growth/first
    paraphrases:
      - They fill labour shortages and start businesses.
      - Many arrive as trained doctors, engineers and builders.
      - In the long run they pay back more than they cost.
      - Young newcomers revive shrinking towns and enrich our culture.
    paths:
      - chain: accepting more refugees | + expands | the workforce | + supports | public services
        because: most arrive with decades of working life ahead of them
        starts: motion
        ends: good
      - chain: accepting more refugees | - eases | staff shortages | - weaken | care for the elderly
        because: newcomers take the posts that care homes struggle to fill
        starts: motion
        ends: good
    impact: Our old people need carers and someone to fund their pensions, and we are turning away people who want to do both.
    example: Asians expelled from Uganda by Idi Amin went on to build many thriving businesses in Britain.
    rebuttals:
      - kind: deny
        text: Refugees are chosen for their need rather than their skills. With a new language to learn and injuries to recover from, many stay out of work for years.
      - kind: shrink
        text: If we need workers, work visas bring people who match the vacancies from the first day. Asylum is a slow and costly way to recruit.
    defence: Much of that slow start is our doing, since we bar people from work and ignore their qualifications. It lasts some years, and a working life lasts decades.
    question: Who will staff our care homes as our own workforce shrinks?
  - id: our-wars
    side: for
    label: our part in the wars
    claim: We owe refuge to people displaced by conflicts that we helped to cause.
    principle: past-wrongs/first
    paraphrases:
      - We bombed their countries, so we cannot shut them out.
      - Western interventions created this crisis.
      - We sold the weapons they are running from.
      - Interpreters who served with our troops were left behind.
    paths:
      - chain: accepting more refugees | + builds | trust among local allies | + protects | our troops
        because: interpreters and guides see that we will not abandon them
        starts: motion
        ends: good
    impact: People lost their homes through decisions taken in our capital, and some are hunted precisely because they trusted us.
    example: Afghans who had worked for Western forces were left in danger when the Taliban retook Kabul.
    rebuttals:
      - kind: shrink
        text: We do owe a place to those who served beside us. Most refugees, though, flee dictators and civil wars that were not of our making.
      - kind: deny
        text: Where we did damage, what we owe is to help rebuild. Moving a few people here does nothing for all those left in the ruins.
    defence: Rebuilding takes decades, and cannot start while the shooting goes on. Those we helped to uproot need somewhere to live this year.
    question: If we were willing to send weapons there, why are we unwilling to take in those who fled them?
  - id: camps
    side: for
    label: lives lost in camps
    claim: Resettlement gives a future to people stuck for years in camps.
    principle: the-vulnerable/first
    paraphrases:
      - Whole generations grow up in tents with no proper school.
      - Refugees are left in limbo, unable to work or go home.
      - Camps are squalid and dangerous, especially for women.
      - Leaving young people without hope hands them to armed groups.
    paths:
      - chain: accepting more refugees | + widens | access to education | - reduces | poverty
        because: children move from makeshift camps to towns with proper schools
        starts: motion
        ends: bad
      - chain: accepting more refugees | + restores | family incomes | - prevent | child marriage
        because: parents barred from working in a camp can take jobs here
        starts: motion
        ends: bad
    impact: A childhood cannot be put on hold until the war ends. The years without school or a home are gone for good.
    example: Kenya's Dadaab camps have stood so long that people born there have raised children of their own in them.
    rebuttals:
      - kind: shrink
        text: Resettlement is a lottery that few in any camp will win. Schools and work permits where they are would give a future to all of them.
      - kind: turn
        text: The faint hope of resettlement keeps people waiting in camps, and lets host governments put off giving them a permanent place.
    defence: Donors have urged hosts to grant those rights for decades, and many still refuse. A place here is the one future that is ours to give.
    question: How many years should a child wait in a camp before we admit that it is not temporary?
  - id: convention
    side: for
    label: keeping the refugee system alive
    claim: When rich countries turn refugees away, others follow and the whole system fails.
    principle: alliances/first
    paraphrases:
      - We signed the Refugee Convention and should honour it.
      - Why would Kenya keep its border open if we shut ours?
      - We have to lead by example.
    paths:
      - chain: accepting more refugees | + upholds | the Refugee Convention | + protects | people fleeing war
        because: other states keep their promises when they see us keep ours
        starts: motion
        ends: good
    impact: Every refugee depends on the nearest border staying open. Governments that want to close it quote our example.
    rebuttals:
      - kind: deny
        text: The Convention forbids sending people back to danger, and sets no number to be taken from abroad. We can honour it in full without raising our intake.
      - kind: shrink
        text: Countries open or close their borders for their own reasons. Germany's welcome did not persuade even its neighbours to follow.
    defence: A treaty is hollow if its richest members use distance to avoid it. We cannot ask Jordan to take the next family while we refuse to.
    question: What would happen to refugees if every country took the share that we do?
  - id: enterprise
    side: for
    label: refugees as founders
    claim: Refugees bring skills and enterprise that revive the places where they settle.
    principle: jobs-and-growth/first
    paraphrases:
      - Einstein was a refugee.
      - They start businesses and bring dying towns back to life.
      - Many are doctors and engineers who enrich our culture.
    paths:
      - chain: accepting more refugees | + brings | new businesses | + revive | struggling towns
        because: people who lost their careers often set up on their own
        starts: motion
        ends: good
    impact: Empty shops reopen and a shrinking school gets its pupils back. The neighbours gain as well as the newcomers.
    example: Asians expelled from Uganda arrived in Britain with almost nothing and built thriving businesses.
    rebuttals:
      - kind: shrink
        text: The famous successes are a few among very many. Most refugees arrive without the language or recognised qualifications, and take years to find steady work.
      - kind: deny
        text: If we want founders and doctors, a skilled visa finds them. Refuge is given for need, and the neediest are often the least able to work.
    defence: Nobody could have picked out those founders when they arrived with one suitcase. The slow start is real, and so are the decades that follow it.
    question: Which earlier group of refugees do you now wish that we had turned away?
  - id: extremism
    side: for
    label: denying extremists recruits
    claim: Welcoming refugees weakens the extremists who feed on their despair.
    paraphrases:
      - Hopeless camps are recruiting grounds for militias.
      - ISIS wants us to reject Muslims.
      - Taking people in makes us safer in the long run.
    paths:
      - chain: accepting more refugees | - undercuts | extremist recruitment | - threatens | national security
        because: young people with a future have no use for a militia's wage
        starts: motion
        ends: good
    impact: A boy with no school and no country will listen to whoever offers him a purpose. The war that he joins will not stay far away.
    example: The Taliban drew many early recruits from Afghan refugees in Pakistan.
    rebuttals:
      - kind: shrink
        text: Resettlement reaches a tiny share of any camp, and mostly families who would never have fought. The recruiters keep their audience.
      - kind: turn
        text: People who are brought here and then left isolated can be radicalised here. Raising numbers faster than we can settle them moves the danger closer.
    defence: Even a modest chance of a visa gives a whole camp a reason to keep a clean record. And each welcome disproves the story that we hate them.
    question: Whose propaganda is helped when we turn away the people fleeing the extremists?
  - id: unsafe-nearby
    side: for
    label: no safety next door
    claim: Some refugees cannot be safe in any country near their own.
    principle: the-vulnerable/first
    paraphrases:
      - Gay refugees are persecuted in the camps too.
      - Women and orphans get trafficked there.
      - Torture survivors and sick children need care that only we can give.
    paths:
      - chain: accepting more refugees | + provides | an escape for minorities | - prevents | further persecution
        because: the neighbouring country often shares the hatred that they fled
        starts: motion
        ends: bad
    impact: A food parcel does nothing for a man whose neighbours in the camp want him dead. For him, leaving the region is the only protection.
    example: Germany took in Yazidi women who had been enslaved by Islamic State.
    rebuttals:
      - kind: deny
        text: That is a reason to give our existing places to those in most danger. It calls for choosing better, and the total need not rise.
      - kind: shrink
        text: People who are unsafe anywhere in their region are a small share of refugees. Most need shelter and work near home.
    defence: The urgent cases already far outnumber the places that the world offers. However well we choose, we are refusing people who have nowhere else.
    question: Where should a gay man go when his own country and all its neighbours would jail him?
  - id: services
    side: against
    label: housing and services
    claim: More refugees would strain housing and services that are already overstretched.
    principle: immigration/second
    paraphrases:
      - We cannot even house our own homeless.
      - Schools and hospitals are full as it is.
      - Taxpayers foot the bill for hotels and benefits.
      - We should look after our own people first.
    paths:
      - chain: accepting more refugees | + worsens | housing shortages | + push up | rents
        because: new families need homes far sooner than homes can be built
        starts: motion
        ends: bad
      - chain: accepting more refugees | - stretches | schools and surgeries | + serve | poor neighbourhoods
        because: new arrivals are housed wherever rents are lowest
        starts: motion
        ends: good
    impact: Refugees are placed where rents are lowest, so the poorest towns share their homes and doctors while the richest feel generous.
    rebuttals:
      - kind: shrink
        text: Refugees are a small part of the demand for homes and doctors. Those shortages come from years of not building, and would be there if nobody came.
      - kind: outweigh
        text: A longer wait for a flat is a real hardship, and one that a rich country can fix. It cannot be set level with being left to a war.
    defence: Whoever caused the shortage, it exists today. A number that looks small nationally is large in the few streets where everyone is sent.
    question: Where will the extra families live while the waiting lists are still full?
  - id: integration
    side: against
    label: the pace of integration
    claim: Taking refugees faster than we can integrate them divides communities.
    principle: immigration/second
    paraphrases:
      - Large inflows create parallel societies.
      - Differences in language and values cause friction.
      - Towns change too quickly and social cohesion suffers.
      - Better to settle a few well than many badly.
    paths:
      - chain: accepting more refugees | - overloads | integration services | + build | social cohesion
        because: language teachers and caseworkers cannot be trained overnight
        starts: motion
        ends: good
      - chain: accepting more refugees | + creates | segregated neighbourhoods | + breed | mistrust
        because: large groups arriving together have little need to mix
        starts: motion
        ends: bad
    impact: Newcomers end up isolated and jobless, their neighbours never get to know them, and the children of both inherit the distance.
    rebuttals:
      - kind: deny
        text: The same was said of the Huguenots and of the Vietnamese boat people. Their children grew up as locals, as refugees' children generally do.
      - kind: shrink
        text: Integration depends on language classes, jobs and where people are housed. Those can grow along with a planned intake.
    defence: People integrate by mixing with locals at school and at work. The more who arrive in one place at once, the less of that mixing there is.
    question: How would you know that a town had taken more people than it could integrate?
  - id: vetting
    side: against
    label: security checks
    claim: People arriving from war zones cannot all be properly vetted.
    principle: national-security/first
    paraphrases:
      - Terrorists could slip in among real refugees.
      - Many have no documents, so we do not know who they are.
      - A bigger intake raises the risk of crime and attacks.
      - You cannot run a background check with a collapsed state.
    paths:
      - chain: accepting more refugees | - stretches | security screening | + protects | public safety
        because: officers must check more histories with few reliable records
        starts: motion
        ends: good
      - chain: accepting more refugees | + risks | admitting war criminals | - undermines | public trust
        because: a fighter can pose as a civilian when the records are gone
        starts: motion
        ends: good
    impact: Nearly all refugees are peaceful, but one missed militant can cost lives, and bring suspicion on every one of them.
    rebuttals:
      - kind: shrink
        text: Resettled refugees face interviews, fingerprinting and long waits before they travel. An attacker would find almost any other route easier.
      - kind: outweigh
        text: Refusing thousands for fear of one leaves them in certain danger to spare us a remote risk. Many are fleeing the very militants you fear.
    defence: A fingerprint helps only if there is a record to match it to. Where the files are burned or held by a hostile regime, a long wait reveals nothing.
    question: Whom do you ask for a criminal record when the state that kept it has collapsed?
  - id: help-nearby
    side: against
    label: helping closer to home
    claim: The same money would help far more refugees near their own countries.
    principle: ends-and-means/first
    paraphrases:
      - Fund the camps in the region instead.
      - Housing one person here costs as much as supporting many over there.
      - Resettlement helps a lucky few and ignores the rest.
      - People who stay close by can go back and rebuild.
    paths:
      - chain: accepting more refugees | - drains | aid budgets | + support | displaced families
        because: rent and care cost far more in a rich country
        starts: motion
        ends: good
      - chain: accepting more refugees | - diverts | money for food rations | - prevents | hunger in camps
        because: governments charge the cost of hosting to their aid budgets
        starts: motion
        ends: bad
    impact: Those too old, ill or poor to travel see their rations cut, while we spend the money on the few we can see.
    example: Britain has paid for asylum seekers' hotels out of its overseas aid budget.
    rebuttals:
      - kind: deny
        text: Nothing forces us to pay for refugees out of the aid budget. Governments that cut admissions seldom send the savings abroad.
      - kind: turn
        text: A camp must be paid for every year, without end. A resettled refugee starts earning, and sends money back to relatives in the region.
    defence: However large you make the budget, each pound can be spent only once. It will always feed and shelter more people there than here.
    question: Why help one family here with money that would help many there?
  - id: pull
    side: against
    label: encouraging risky journeys
    claim: A more generous asylum policy draws more people into dangerous journeys.
    paraphrases:
      - Opening the door creates a pull factor.
      - Economic migrants will pose as refugees to get in.
      - The more we take, the more will set out.
      - Traffickers profit whenever word spreads that we are letting people stay.
    paths:
      - chain: accepting more refugees | + encourages | dangerous crossings | + cause | deaths at sea
        because: word spreads that those who arrive are likely to stay
        starts: motion
        ends: bad
      - chain: accepting more refugees | + enriches | smuggling gangs | + spread | violence and extortion
        because: more families will pay for a journey that seems likely to succeed
        starts: motion
        ends: bad
    impact: People leave places where they were poor but alive, and some die on the way to a welcome that was never meant for them.
    rebuttals:
      - kind: deny
        text: Refugee numbers rise and fall with wars. People run because their city is being shelled, and few know anything of our asylum rules.
      - kind: turn
        text: We can choose the extra refugees from camps and fly them here. That rewards waiting, and gives people a reason to stay out of the boats.
    defence: War explains why people leave home. It does not explain why they cross a sea from a country at peace, and hope of admission does.
    question: What happens when more people set out than your new quota allows?
  - id: backlash
    side: against
    label: losing public consent
    claim: Raising refugee numbers against voters' wishes strengthens extremist parties.
    principle: backlash/second
    paraphrases:
      - The far right feeds on refugee crises.
      - The public never agreed to take more.
      - Push people too far and they will turn against asylum altogether.
      - Countries that opened their doors ended up slamming them shut.
    paths:
      - chain: accepting more refugees | + provokes | a political backlash | - threatens | the right to asylum
        because: voters feel that their towns are changing without their consent
        starts: motion
        ends: good
      - chain: accepting more refugees | + strengthens | extremist parties | - endanger | settled minorities
        because: voters who feel ignored turn to whoever promises to stop it
        starts: motion
        ends: good
    impact: A few generous years can buy decades of closed doors, and a harsher country for the refugees already in it.
    example: Sweden took in very large numbers during the Syrian war, and then sharply tightened its asylum laws.
    rebuttals:
      - kind: deny
        text: Voters react to disorder at the border more than to numbers. Planned arrivals, such as families sponsored by local people, have been widely welcomed.
      - kind: turn
        text: Cutting refugee numbers to calm extremists tells voters that the extremists were right. They pocket the concession and ask for more.
    defence: The first welcome is often warm. It cools when the stay grows long and the housing runs short, and that is when the election comes.
    question: What good is a higher quota if it elects a government that takes nobody?
  - id: cost
    side: against
    label: the bill for taxpayers
    claim: Supporting more refugees would cost taxpayers heavily for many years.
    principle: immigration/second
    paraphrases:
      - We're spending millions a day on asylum hotels.
      - Many stay on benefits for a long time.
      - We can't afford it in a cost of living crisis.
    paths:
      - chain: accepting more refugees | + raises | welfare spending | - strains | public finances
        because: most need years of support before they can earn a living
        starts: motion
        ends: good
    impact: The money comes from budgets that poor citizens depend on. They are asked to be generous by people who will not feel the loss.
    rebuttals:
      - kind: deny
        text: Much of that bill comes from keeping people idle in hotels while their claims wait. Let them work from the start and they begin paying tax.
      - kind: outweigh
        text: The cost is a sliver of a rich country's budget. Very little else that we buy with it saves a family's lives.
    defence: Even in countries that let refugees work early, many are still without jobs years later. Language and trauma cannot be cleared by a change of rule.
    question: Which budget would you cut to pay for the extra places?
  - id: low-wages
    side: against
    label: competition for low-paid work
    claim: More refugees would mean more competition for the lowest-paid jobs.
    principle: immigration/second
    paraphrases:
      - They'll drive down wages.
      - Locals without qualifications lose out.
      - Employers just want cheap labour.
    paths:
      - chain: accepting more refugees | + increases | competition for basic jobs | - holds down | wages
        because: newcomers without the language all seek the same few kinds of work
        starts: motion
        ends: good
    impact: The lawyer gets a cheaper cleaner. The cleaner, often an earlier migrant herself, gets fewer hours.
    rebuttals:
      - kind: deny
        text: Refugees are customers as well as workers, and their spending creates jobs. They often take the posts that employers could not fill.
      - kind: shrink
        text: Refugees are a tiny part of the workforce, and the minimum wage sets a floor. Any effect on pay is small and soon fades.
    defence: They are a tiny part of the national workforce and a large part of it in a few towns and trades. An unfilled post is what would have forced a pay rise.
    question: Whose job will a newcomer compete for, yours or a warehouse worker's?
  - id: rebuilding
    side: against
    label: people needed to rebuild
    claim: Permanent resettlement takes away the people whom a country needs to rebuild.
    paraphrases:
      - It's a brain drain from war-torn states.
      - Syria needs its doctors and engineers back.
      - Those who stay nearby go home but those who come here never do.
    paths:
      - chain: accepting more refugees | - drains | poor countries' talent | + drives | recovery after war
        because: families who settle far away seldom move back
        starts: motion
        ends: good
    impact: When the fighting stops, those who could not leave need nurses, teachers and builders. They find that we have kept them.
    rebuttals:
      - kind: turn
        text: A doctor loses her skills in a camp and keeps them here. Exiles send money home, and many return with training and contacts.
      - kind: outweigh
        text: People are not their country's property. Wars last for decades, and nobody should spend a life in a tent in case they are needed later.
    defence: Money sent home cannot staff a ward. Once the children are at school here, the family has every reason to stay, and I would rather help it to work near home.
    question: Who rebuilds a country once its most able people have settled abroad?
  - id: no-returns
    side: against
    label: claims that fail
    claim: We should not take more people while we cannot remove those whose claims fail.
    paraphrases:
      - Lots of them are really economic migrants.
      - The asylum system is being abused.
      - Rejected applicants never get sent home.
    paths:
      - chain: accepting more refugees | + lengthens | asylum backlogs | + attract | unfounded claims
        because: the same caseworkers must decide many more files
        starts: motion
        ends: bad
    impact: If a refusal changes nothing, the test means nothing. Real refugees then wait for years behind people who were never in danger.
    rebuttals:
      - kind: deny
        text: People from countries at war overwhelmingly have their claims upheld, and resettled refugees are assessed before they fly. Other people's false claims are no reason to refuse them.
      - kind: outweigh
        text: Slow removals are our own administrative failure. A family under shellfire should not have to wait until we have mended it.
    defence: The same staff, housing and public patience serve both groups. Each place held by someone with no claim is one that we cannot offer.
    question: What happens under your plan to someone who is refused and will not leave?
  - id: vetted
    side: for
    answer_only: true
    label: thorough screening
    claim: Refugees are screened more thoroughly than almost any other traveller.
    paraphrases:
      - Vetting takes years of interviews and biometrics.
      - They are fleeing terrorists, they aren't terrorists.
      - Hardly any refugee has ever committed an attack.
    rebuttals:
      - text: An interview cannot be checked against records that are burnt or held by a hostile regime. Most are harmless, and the larger and faster the intake, the more of the rest get through.
  - id: we-have-room
    side: for
    answer_only: true
    label: room to spare
    claim: A rich country can easily absorb more refugees.
    paraphrases:
      - They are a tiny fraction of our population.
      - Lebanon hosts far more with far less.
      - We are one of the wealthiest nations on earth.
    rebuttals:
      - text: Refugees are not spread across the national average. They are sent to a few poor towns with cheap housing, and Lebanon shows the strain that comes of ignoring such limits.
  - id: ukraine
    side: for
    answer_only: true
    label: the welcome for Ukrainians
    claim: The welcome given to Ukrainians shows that we can take more.
    paraphrases:
      - Poland took in millions within weeks.
      - People opened their homes for Ukraine.
      - Why is it different when they're Syrian or Sudanese?
    rebuttals:
      - text: That welcome was offered as temporary shelter from a war next door, and hosts still tired within a year or two. An emergency effort in spare rooms cannot be a permanent policy.
  - id: history
    side: for
    answer_only: true
    label: the lesson of history
    claim: We are ashamed of the times when we turned refugees away.
    paraphrases:
      - Jews on the St Louis were sent back to die.
      - We're proud of the Kindertransport now.
      - History will judge us.
    rebuttals:
      - text: Those people had nowhere at all to go, and I would not send anyone back to a killer. Most refugees today have already reached another country, and the question is where we can best help them.
  - id: do-both
    side: for
    answer_only: true
    label: aid and refuge together
    claim: We can help refugees abroad and take more here as well.
    paraphrases:
      - It's not either or.
      - Aid alone leaves people in tents for decades.
      - The politicians who say help them there also cut the aid.
    rebuttals:
      - text: However large the budget, each pound is spent once. Spent here it supports one person, and spent in the region it supports many, so your choice leaves more people without help.
  - id: scapegoats
    side: for
    answer_only: true
    label: blame for shortages
    claim: Housing and hospital shortages come from government failure rather than from refugees.
    paraphrases:
      - Blame austerity and not asylum seekers.
      - Just build more homes.
      - Refugees are being scapegoated.
    rebuttals:
      - text: Refugees did not cause the shortage, and they still need homes from the same short supply. Build the homes first, because the family on the waiting list cannot live in your promise.
  - id: sponsorship
    side: for
    answer_only: true
    label: community sponsorship
    claim: Community sponsorship and proper support make integration work.
    paraphrases:
      - Canada lets local groups sponsor families.
      - Spread them around the country with language classes.
      - Let them work from day one.
    rebuttals:
      - text: Sponsorship works because it is limited to the volunteers available, and Canada can choose who crosses an ocean. The volunteers step back after a year, while the housing and schooling go on.
  - id: germany-worked
    side: for
    answer_only: true
    label: Germany's experience
    claim: Large refugee intakes have worked out well before.
    paraphrases:
      - Most Syrian men who reached Germany in 2015 now have jobs.
      - Merkel said we can do it and they did.
      - The Vietnamese boat people integrated brilliantly.
    rebuttals:
      - text: Success took many years and enormous sums, and many are still out of work. Germany has since tightened its borders under parties of both left and right, which tells you what it concluded.
  - id: push
    side: for
    answer_only: true
    label: driven out by war
    claim: Refugees are driven by danger, whatever our policy is.
    paraphrases:
      - Nobody puts their child in a boat unless the water is safer than the land.
      - Deterrence doesn't work.
      - They aren't coming for benefits.
    rebuttals:
      - text: Danger explains leaving home, and it does not explain a second journey from a safe country. That depends on the expected welcome, which is why the boats to Australia stopped.
  - id: if-it-were-you
    side: for
    answer_only: true
    label: the luck of birth
    claim: Only luck separates us from the people asking for refuge.
    paraphrases:
      - What if it were your family?
      - Nobody chooses where they are born.
      - A foreign child's life is worth the same as ours.
    rebuttals:
      - text: In their place I would want safety too, and so would the millions whom your scheme will never reach. Equal worth is a reason to help as many as possible, and that is done nearer their homes.
  - id: no-appeasing
    side: for
    answer_only: true
    label: giving in to extremists
    claim: Fear of a backlash is no reason to refuse refugees.
    paraphrases:
      - Don't let the far right set policy.
      - People who meet refugees become more welcoming.
      - Leaders should challenge prejudice and not pander to it.
    rebuttals:
      - text: Wanting a limit is a mainstream view, and calling it prejudice is what sends voters to the extremes. Refuge lasts only while the public consents to it.
  - id: managed-quota
    side: for
    answer_only: true
    label: a planned increase
    claim: A planned rise in numbers is very different from open borders.
    paraphrases:
      - I'm only asking for a higher annual quota.
      - We'd take families chosen by the UN.
      - It would be gradual and councils would be funded.
    rebuttals:
      - text: A quota comes on top of those who arrive by themselves, since the people not chosen still set out. You control only one part of the total, and towns have to house all of it.
  - id: own-first
    side: against
    answer_only: true
    label: our own people first
    claim: A government must put its own struggling citizens first.
    paraphrases:
      - Charity begins at home.
      - We have veterans sleeping rough.
      - Fix our own poverty before taking on the world's.
    rebuttals:
      - text: Turning away a refugee has never housed a rough sleeper. A rich country can do both, and if we must solve every problem at home first, we will never save anyone.
  - id: first-safe
    side: against
    answer_only: true
    label: the first safe country
    claim: Refugees should stay in the first safe country that they reach.
    paraphrases:
      - France isn't a war zone.
      - Why cross half of Europe if you only want safety?
      - Let the neighbours and the Gulf states take them.
    rebuttals:
      - text: Most do stay next door, and those countries are overwhelmed. The Refugee Convention has no such rule, because it would leave the whole duty to whoever happens to border a war.
  - id: values
    side: against
    answer_only: true
    label: a clash of values
    claim: Large refugee intakes bring values that clash with ours.
    paraphrases:
      - Some come from places with very different views on women.
      - Our national identity is being eroded.
      - They don't want to assimilate.
    rebuttals:
      - text: Many are fleeing the very zealots whose values you fear. The same was said of Jewish and Vietnamese refugees, whose children are now simply our neighbours.
  - id: crime
    side: against
    answer_only: true
    label: fears about crime
    claim: Taking more refugees leads to more crime.
    paraphrases:
      - Look at gang violence in Sweden.
      - Remember New Year's Eve in Cologne.
      - Our streets will be less safe.
    rebuttals:
      - text: The great majority of refugees commit no crime, and those who do should be prosecuted. Where trouble has grown, it followed years of joblessness and segregation, which we can prevent.
  - id: where-stop
    side: against
    answer_only: true
    label: where the limit lies
    claim: No country can take all the people who need refuge.
    paraphrases:
      - There are over a hundred million displaced people.
      - How many is enough, give me a number?
      - We're a small island and we're full.
    rebuttals:
      - text: Being unable to save everyone is no reason to save so few. I would set the number each year by the homes and sponsors that can be found, and we are well short of that.
  - id: root-causes
    side: against
    answer_only: true
    label: ending the wars
    claim: We should tackle the conflicts that create refugees.
    paraphrases:
      - Resettlement treats the symptom.
      - Set up safe zones in their own country.
      - Use diplomacy so that they can go home.
    rebuttals:
      - text: We have been trying to end some of these wars for decades, and Srebrenica was called a safe area. People need somewhere to live while the diplomats talk.
  - id: young-men
    side: against
    answer_only: true
    label: who makes the journey
    claim: Those who reach us are seldom the refugees in greatest need.
    paraphrases:
      - It's mostly young men who can pay smugglers.
      - Where are the women and children?
      - They jump the queue ahead of people in camps.
    rebuttals:
      - text: Families send whoever is likeliest to survive the journey, because we offer no other way. More resettlement places would let us bring the mothers and the sick directly.
  - id: offshore
    side: against
    answer_only: true
    label: the Australian approach
    claim: Firm deterrence saves more lives than a generous intake.
    paraphrases:
      - Australia stopped the boats.
      - Process them offshore or in Rwanda.
      - Denmark got its numbers right down.
    rebuttals:
      - text: Deterrence moves people on to another route, or leaves them in the danger that they fled. Australia held people on islands for years at vast cost, and even it resettles refugees by the thousand.
  - id: temporary
    side: against
    answer_only: true
    label: shelter for a time
    claim: Refugees should get temporary shelter and then go home.
    paraphrases:
      - Asylum shouldn't mean settling for ever.
      - Send them back when the war ends.
      - It has become a back door to permanent migration.
    rebuttals:
      - text: Many do return when they can, but wars often outlast a childhood. Keep a family on short permits and nobody hires or trains them, which creates the dependence that you fear.
  - id: done-enough
    side: against
    answer_only: true
    label: our share already
    claim: We already do our fair share for refugees.
    paraphrases:
      - We've taken Ukrainians, Afghans and Hong Kongers.
      - Japan and China take almost nobody.
      - Why is it always our responsibility?
    rebuttals:
      - text: Most of the world's refugees live in countries far poorer than ours. Measure us against them, since a shirker elsewhere does not make a family any safer.
  - id: skilled-instead
    side: against
    answer_only: true
    label: choosing workers instead
    claim: Skilled migration meets our economic needs better than refugees do.
    paraphrases:
      - Use a points system if you want workers.
      - Many refugees have no qualifications or English.
      - They get old too so it doesn't fix ageing.
    rebuttals:
      - text: We take refugees because they are in danger, and their work is what makes that affordable. Many of our empty posts are in care and building, where people can be trained quickly.
  - id: voters-say
    side: against
    answer_only: true
    label: what voters want
    claim: Voters have made it clear that they want fewer arrivals.
    paraphrases:
      - Nobody asked the local community.
      - In a democracy the people decide who comes in.
      - Elites who want more refugees never live next to them.
    rebuttals:
      - text: Voters object most to disorder at the border, and have backed planned schemes for people fleeing war. I am asking them to choose more of those, with a say for the towns involved.
