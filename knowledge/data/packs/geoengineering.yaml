format: 1
id: geoengineering
motion: We should pursue geoengineering
topic_side: for
same: [We should use geoengineering to fight climate change, We should invest in geoengineering, We should pursue climate engineering, We should pursue solar geoengineering, We should develop solar radiation management, We should deliberately engineer the climate, We should fund geoengineering research, We should embrace geoengineering, Geoengineering does more good than harm, We support geoengineering]
opposite: [We should ban geoengineering, We oppose geoengineering, Geoengineering does more harm than good, We should ban solar geoengineering]
author: model-written
points:
  - id: too-late
    side: for
    label: cuts coming too slowly
    claim: Emission cuts alone are coming too slowly to prevent dangerous warming.
    principle: technology/first
    paraphrases:
      - Decades of climate summits have failed, so we need a plan B.
      - We are going to overshoot our temperature targets.
      - Geoengineering buys time for the switch to clean energy.
      - Reflecting sunlight could cool the planet within a few years.
    paths:
      - chain: geoengineering | - slows | global warming | + causes | extreme weather
        because: a thin haze high up reflects some sunlight back to space
        starts: topic
        ends: bad
    impact: Even reaching net zero only stops the heat from rising further. People facing deadly summers in the meantime need something that brings it down.
    example: The eruption of Mount Pinatubo put a haze into the stratosphere that cooled the whole planet for a time.
    rebuttals:
      - kind: turn
        text: Cuts are slow because governments keep finding excuses to delay. Geoengineering would be the best excuse that they have ever had.
      - kind: deny
        text: Clean power is now cheap and spreading fast. It makes no sense to give up on the proven cure just as it starts working, and turn to an untested one.
    defence: I want those cuts as fast as we can make them. The carbon already released keeps us hot either way, so we need to treat the fever as well as its cause.
    question: What is your plan if the cuts do not come in time?
  - id: tipping-points
    side: for
    label: climate tipping points
    claim: Geoengineering could stop the climate passing points of no return.
    paraphrases:
      - We need an emergency brake in case warming runs away.
      - Cooling the poles might save the ice sheets.
      - Thawing permafrost will release even more methane unless we step in.
      - It is insurance against climate catastrophe.
    paths:
      - chain: geoengineering | - slows | the melting of ice | + raises | sea levels
        because: reflecting sunlight lowers summer temperatures near the poles
        starts: topic
        ends: bad
    impact: A collapsed ice sheet will not grow back when emissions finally fall. The coastal cities that it drowns are lost for good.
    rebuttals:
      - kind: deny
        text: We may not recognise a tipping point until it has passed. Ice melted from below by a warm ocean will not be saved in time by a dimmer sky.
      - kind: turn
        text: Forcing a rapid change on a system that we barely understand could itself tip something over. Your emergency brake has never been tested on the vehicle.
    defence: Heat is what drives those thresholds, so less heat means less danger. If they are hard to see coming, that is a reason to get ready early.
    question: If the ice sheets began to give way, what else could act quickly enough?
  - id: removal
    side: for
    label: removing old carbon
    claim: We need geoengineering to remove the carbon that is already in the air.
    principle: future-generations/first
    paraphrases:
      - Net zero is impossible without negative emissions.
      - Direct air capture can undo past pollution.
      - Crushed rock and the oceans could soak up carbon dioxide.
      - Flying and farming will always emit something that has to be taken back.
    paths:
      - chain: geoengineering | - removes | carbon dioxide | + drives | climate change
        because: machines and crushed rock can draw the gas from the air
        starts: topic
        ends: bad
    impact: Much of what we have emitted will stay up there for centuries. Unless we learn to take it back, we leave the mess to every generation after us.
    example: Plants in Iceland already capture carbon dioxide from the air and turn it into rock underground.
    rebuttals:
      - kind: shrink
        text: Carbon removal handles a tiny fraction of what we emit, at enormous cost. The clean power that it consumes would do more good replacing coal.
      - kind: turn
        text: Promises of future removal are how polluters justify emitting today. If the machines never arrive at scale, we are left with more carbon than before.
    defence: Solar panels were once tiny and absurdly expensive too. Removal will be ready at scale later only if we start building it now.
    question: How else do you get a century of carbon back out of the sky?
  - id: vulnerable
    side: for
    label: protecting the hottest countries
    claim: Cooling the planet would protect the poor countries most exposed to warming.
    principle: the-vulnerable/first
    paraphrases:
      - People in the tropics cannot wait decades for relief from heatwaves.
      - Low-lying islands need help now.
      - Lower temperatures would save harvests and lives in the developing world.
      - The rich can buy air conditioning while everyone else needs a cooler climate.
    paths:
      - chain: geoengineering | - eases | extreme heat | + causes | crop failure
        because: less sunlight is absorbed by the land and sea
        starts: topic
        ends: bad
    impact: A labourer in a field has no air conditioning to retreat to. Those who did least to warm the world have most to gain from cooling it.
    rebuttals:
      - kind: turn
        text: Poor farmers depend on the rains even more than on the temperature. If geoengineering shifts a monsoon, they are the first to go hungry.
      - kind: deny
        text: Poor countries will not be the ones flying the aircraft. The powers that control the cooling will set it to suit their own harvests.
    defence: Warming is already disrupting those rains. Modest, even cooling aims to bring them closer to normal, and exposed countries should be helping to design it.
    question: What relief can you offer this generation in a city that is becoming too hot to work in?
  - id: affordable
    side: for
    label: the cost of cooling
    claim: Reflecting sunlight would cost far less than the climate damage it prevents.
    principle: ends-and-means/first
    paraphrases:
      - A fleet of high-flying planes is cheap next to floods and fires.
      - Spraying aerosols is the most cost-effective way to lower temperatures.
      - We could cool the Earth without wrecking the economy.
      - Brightening clouds is a bargain compared with sea walls everywhere.
    paths:
      - chain: geoengineering | - limits | climate damage | - drains | public money
        because: a small amount of haze offsets a great deal of warming
        starts: topic
        ends: good
    impact: Money that is not spent rebuilding after each disaster can go to schools, clinics and clean power. Countries need not choose between growing and staying habitable.
    rebuttals:
      - kind: deny
        text: You have priced the aircraft and left out the rest. Add centuries of upkeep and compensation for every drought blamed on the haze, and it is no bargain.
      - kind: turn
        text: The low price of dimming the sun is what makes it frightening. Almost any large state could afford to change everyone's weather without asking.
    defence: Add the monitoring and a generous compensation fund, and it is still small beside the cost of moving coastal cities.
    question: What other measure could lower the world's temperature for so little?
  - id: know-first
    side: for
    label: knowing before someone tries
    claim: We should understand geoengineering before a desperate country tries it blindly.
    principle: value-of-science/first
    paraphrases:
      - Somebody is going to dim the sun eventually, so do the research now.
      - Small trials are the only way to learn the risks.
      - Open science is better than leaving it to rogue states and start-ups.
      - We cannot write rules for climate engineering without evidence.
    paths:
      - chain: geoengineering research | + builds | scientific knowledge | - prevents | reckless decisions
        because: small trials show how particles really behave in the sky
        starts: topic
        ends: bad
    impact: One day a government will face a heatwave that kills on a vast scale. It will act either on good evidence or on a guess.
    example: A private start-up has already released sulphur balloons in Mexico without official approval.
    rebuttals:
      - kind: turn
        text: Developing geoengineering hands that desperate country the aircraft design and the excuse. It also creates firms and careers that depend on going ahead.
      - kind: deny
        text: A small trial cannot show what happens to the monsoon. The only real test is to do it to the whole planet for years.
    defence: The basic recipe is public already, and only the dangers are unknown. Research might show that it must never be used, and we would need that evidence to talk anyone out of it.
    question: Would you rather the first attempt to cool the planet came with research or without it?
  - id: side-effects
    side: against
    label: disrupting the weather
    claim: Geoengineering could disrupt the weather in ways that we cannot predict.
    principle: risk/second
    paraphrases:
      - Dimming the sun might make the monsoon fail.
      - We have only one planet to experiment on.
      - Sulphur in the stratosphere damages the ozone layer.
      - The unintended consequences could be worse than warming itself.
    paths:
      - chain: geoengineering | - disrupts | seasonal rains | + sustain | food supplies
        because: weaker sunlight changes how water evaporates and winds blow
        starts: topic
        ends: good
    impact: Whole regions plant their food by the timing of the rains. If the models are wrong, the error is measured in famines.
    example: The eruption of Tambora dimmed the sun and was followed by failed harvests in Europe and North America.
    rebuttals:
      - kind: outweigh
        text: Undisturbed weather is no longer on offer. The risks of a little deliberate cooling must be set against droughts and floods that warming is certain to worsen.
      - kind: shrink
        text: Cooling can start very small and be watched closely. The particles fall out within a year or two, so a bad effect can be stopped early.
    defence: Weather varies so much that it would take many years to tell what the haze was doing. By the time that you were sure, the harvests would have been lost.
    question: Where do you test a change to the whole planet's climate?
  - id: moral-hazard
    side: against
    label: an excuse to pollute
    claim: The promise of geoengineering gives polluters an excuse to keep emitting.
    principle: moral-hazard/second
    paraphrases:
      - A techno-fix takes the pressure off cutting carbon.
      - Oil companies would love a reason to carry on as usual.
      - It distracts money and attention from renewables.
      - Politicians will not make hard choices if they think the sky can be patched.
    paths:
      - chain: geoengineering | - weakens | pressure to decarbonise | - cuts | carbon emissions
        because: leaders can promise a painless fix at some later date
        starts: topic
        ends: bad
    impact: The delay happens as soon as the promise is made. If the technology then disappoints, we have lost the years in which cuts could have saved us.
    rebuttals:
      - kind: deny
        text: Countries now build wind and solar because they are cheap, and a research programme will not change that. Hearing that we may have to dim the sun is more likely to alarm people than relax them.
      - kind: outweigh
        text: The same was said against sea walls and other ways of adapting. We cannot leave people to suffer the heat in order to keep up pressure on polluters.
    defence: It need not persuade the public, only give cover to a minister who wants to approve an oil field. Climate plans already lean on carbon removal that does not exist.
    question: Why would an oil state cut production once it believes that warming can be switched off?
  - id: termination
    side: against
    label: being unable to stop
    claim: Stopping solar geoengineering suddenly would unleash all the warming that it had masked.
    paraphrases:
      - Once we start spraying we can never quit.
      - Termination shock would be catastrophic.
      - A war or a crash could ground the planes and send temperatures soaring.
      - We would commit our descendants to maintaining a sunshade for centuries.
    paths:
      - chain: geoengineering | + risks | sudden warming | - destroys | ecosystems
        because: the haze clears quickly while the carbon stays for centuries
        starts: topic
        ends: good
    impact: Decades of heat would arrive within a few years, too fast for farms or forests to adjust. Our descendants would inherit that threat without ever having agreed to it.
    rebuttals:
      - kind: deny
        text: The haze takes many months to clear, and any of several countries could take over the flights. A sudden stop would need all of them to choose disaster together.
      - kind: shrink
        text: The shock is large only if the cooling is large. Use a little to shave off the peak, and wind it down as carbon is removed.
    defence: You are counting on steady cooperation for longer than most states have lasted. And if we were good at removing carbon on schedule, we would not need the haze.
    question: Which human institution would you trust to run without a break for centuries?
  - id: thermostat
    side: against
    label: who sets the thermostat
    claim: Control over the world's climate would become a source of international conflict.
    principle: democratic-legitimacy/first
    paraphrases:
      - Who gets to decide the temperature of the planet?
      - One country could alter everyone's weather without consent.
      - Every drought would be blamed on whoever was spraying.
      - There is no global body able to govern it or stop it being used as a weapon.
    paths:
      - chain: geoengineering | + provokes | international disputes | + lead to | war
        because: any flood or drought can be blamed on whoever cooled the sky
        starts: topic
        ends: bad
    impact: A failed monsoon stops being bad luck and becomes something that a rival did to you. Some of those rivals have nuclear weapons.
    rebuttals:
      - kind: turn
        text: A fight over the climate is likeliest if one state acts alone in a panic. Pursuing geoengineering together now builds the rules and shared monitoring that prevent it.
      - kind: outweigh
        text: Unchecked warming brings its own conflicts, over water, harvests and people driven from their homes. A quarrel about how much to cool is the smaller danger.
    defence: Countries have struggled to agree on cutting emissions, where they all want the same result. On the ideal temperature, a frozen country and a tropical one want different things.
    question: What happens when one nuclear power wants the cooling stopped and another refuses?
  - id: symptom
    side: against
    label: masking the cause
    claim: Blocking sunlight hides warming while carbon goes on damaging the planet.
    principle: environment/first
    paraphrases:
      - It is a sticking plaster that treats only the symptom.
      - The oceans would keep turning acidic.
      - We should fix the root cause by ending fossil fuels.
      - A sunshade does nothing about the carbon dioxide itself.
    paths:
      - chain: geoengineering | - diverts | climate funding | + supports | clean energy
        because: aircraft and trials draw on the same limited budgets
        starts: topic
        ends: good
    impact: The thermometer would look better while the sea went on souring. Shellfish and reefs would suffer, along with the people who live from them.
    rebuttals:
      - kind: shrink
        text: Shading the planet leaves some harms untouched, but heat is the one that kills most. Even coral is dying chiefly from hot water.
      - kind: deny
        text: Geoengineering includes drawing carbon out of the air and making seawater less acidic. Those go straight to the cause.
    defence: The methods that tackle the cause are slow and dear, and the one that hides it is quick and cheap. I know which governments will reach for.
    question: What does a dimmer sun do for an acidic ocean?
  - id: hubris
    side: against
    label: redesigning the planet
    claim: Nobody has the right to redesign the climate that all life shares.
    principle: playing-god/second
    paraphrases:
      - Tampering with the sky is playing God.
      - The arrogance that caused this crisis will not solve it.
      - The Earth is not a machine for engineers to tune.
      - We should live within nature's limits instead of trying to control it.
    impact: A patient can refuse an experimental treatment, but nobody can opt out of the sky. Every people and every species would be enrolled.
    example: A planned geoengineering test flight in Sweden was cancelled after objections from the Sámi Council and environmental groups.
    rebuttals:
      - kind: deny
        text: We are already reshaping the climate with every chimney and exhaust. Trying carefully to undo some of that is taking responsibility for it.
      - kind: outweigh
        text: Unease about managing the sky is understandable. It cannot count for more than the lives and species that the heat will take while we keep our hands clean.
    defence: Having damaged something by carelessness does not entitle us to take charge of it. The responsible course is to stop the damage.
    question: Whose permission would you need before changing the sky over everyone?
