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
    impact: A childhood cannot be put on hold until the war ends. The years without school or a home are gone for good.
    example: Kenya's Dadaab camps have stood so long that people born there have raised children of their own in them.
    rebuttals:
      - kind: shrink
        text: Resettlement is a lottery that few in any camp will win. Schools and work permits where they are would give a future to all of them.
      - kind: turn
        text: The faint hope of resettlement keeps people waiting in camps, and lets host governments put off giving them a permanent place.
    defence: Donors have urged hosts to grant those rights for decades, and many still refuse. A place here is the one future that is ours to give.
    question: How many years should a child wait in a camp before we admit that it is not temporary?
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
    impact: A few generous years can buy decades of closed doors, and a harsher country for the refugees already in it.
    example: Sweden took in very large numbers during the Syrian war, and then sharply tightened its asylum laws.
    rebuttals:
      - kind: deny
        text: Voters react to disorder at the border more than to numbers. Planned arrivals, such as families sponsored by local people, have been widely welcomed.
      - kind: turn
        text: Cutting refugee numbers to calm extremists tells voters that the extremists were right. They pocket the concession and ask for more.
    defence: The first welcome is often warm. It cools when the stay grows long and the housing runs short, and that is when the election comes.
    question: What good is a higher quota if it elects a government that takes nobody?
