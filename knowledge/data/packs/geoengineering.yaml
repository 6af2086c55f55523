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
      - chain: geoengineering | + buys | time to adapt | + protects | coastal cities
        because: temperatures are held down while the old power stations are replaced
        starts: topic
        ends: good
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
      - chain: geoengineering | + preserves | the permafrost | - holds back | methane emissions
        because: cooler Arctic summers leave the ground frozen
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
      - chain: geoengineering | - reverses | ocean acidification | - harms | shellfish and coral
        because: crushed minerals neutralise the carbon that seawater has absorbed
        starts: topic
        ends: good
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
      - chain: geoengineering | - limits | deadly heatwaves | + drive | forced migration
        because: shading the planet cools even places that cannot afford air conditioning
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
      - chain: geoengineering | + frees up | public money | + funds | clean energy
        because: a fleet of aircraft costs less than rebuilding after endless disasters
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
      - chain: geoengineering research | + informs | international rules | - restrain | rogue states
        because: negotiators need to know which methods are dangerous before they sign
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
  - id: reefs
    side: for
    label: saving reefs and species
    claim: Cooling the planet could save species that cannot adapt in time.
    paraphrases:
      - Coral reefs will be dead long before net zero.
      - Brightening clouds could shade the Great Barrier Reef.
      - Polar wildlife has nowhere colder to go.
    paths:
      - chain: geoengineering | - curbs | marine heatwaves | - kill | coral reefs
        because: brightened clouds shade the water through the hottest weeks
        starts: topic
        ends: good
    impact: People can build sea walls and buy fans. A reef can do nothing, and a species lost in the hot decades does not return when they end.
    example: Australian scientists have tested cloud brightening over the Great Barrier Reef.
    rebuttals:
      - kind: deny
        text: Coral is also weakened by carbon turning the sea acidic. Shade does nothing about that, so the reef dies a little later.
      - kind: turn
        text: Wildlife depends on rain and light as well as temperature. Shift those to save one habitat and you may wreck several others.
    defence: It is heat that is bleaching the reefs now. They have to survive this decade to benefit from anything else that we do.
    question: What is your plan for a reef that has only a few hot summers left?
  - id: hard-sectors
    side: for
    label: emissions we cannot cut
    claim: Some emissions cannot be eliminated, so we must have ways to cancel them.
    principle: technology/first
    paraphrases:
      - Planes, cement and cattle will never be zero carbon.
      - The net in net zero means removals.
      - Even the IPCC pathways rely on negative emissions.
    paths:
      - chain: geoengineering | - offsets | unavoidable emissions | - threaten | a stable climate
        because: carbon drawn from the air can balance what farms and kilns release
        starts: topic
        ends: good
    impact: Warming stops only when the total reaches zero. Without removal, we must either stop building and farming or go on heating for ever.
    rebuttals:
      - kind: turn
        text: Once offsets are on offer, every industry declares its emissions unavoidable. The work on clean steel and cement then loses its urgency.
      - kind: shrink
        text: The truly unavoidable emissions are small enough for restored forests and peat. They do not justify engineering the sky or the sea.
    defence: Forests burn, and the land is needed for food. Make polluters pay the full cost of permanent removal and they will cut whatever they can.
    question: How do you reach net zero while people still grow rice and pour concrete?
  - id: fast-brake
    side: for
    label: an emergency brake
    claim: Reflecting sunlight is the only way to cool the planet within a few years.
    principle: technology/first
    paraphrases:
      - We need a plan B if warming turns out worse than expected.
      - Even net zero only stops it getting hotter.
      - It's an insurance policy that works in months.
    paths:
      - chain: geoengineering | + delivers | rapid cooling | - prevents | heatwave deaths
        because: a reflective haze starts working as soon as it spreads
        starts: topic
        ends: bad
    impact: If a run of lethal summers arrives, no cut in emissions will cool the next one. People alive now need something that can.
    example: The eruption of Mount Pinatubo cooled the whole planet within a year.
    rebuttals:
      - kind: deny
        text: An emergency brake has to be tested, and this one can be tested only by pulling it on the whole planet. We would be gambling at the worst possible moment.
      - kind: turn
        text: Whoever declares the climate emergency gets to skip the debate. A quick fix on the shelf will be used in the first panic, whether or not it is wise.
    defence: Volcanoes have run the test for us several times. We can also begin with a small amount and watch, provided that we prepare now.
    question: If warming runs far beyond the forecasts, what would you do that works in time?
  - id: growth-room
    side: for
    label: room for poor countries
    claim: Geoengineering gives poor countries time to develop while they clean up.
    principle: the-vulnerable/first
    paraphrases:
      - India can't just switch off coal tomorrow.
      - Crash decarbonisation would keep billions in poverty.
      - Rich nations should clean up their carbon so Africa can grow.
    paths:
      - chain: geoengineering | + allows | an orderly energy transition | - prevents | energy poverty
        because: power stations need not shut before their replacements are built
        starts: topic
        ends: bad
    impact: Nobody should have to choose between a first electric light and a bearable climate, least of all people who did not cause the problem.
    rebuttals:
      - kind: deny
        text: Solar power is now among the cheapest ways for poor countries to develop. They need finance for that, not permission to burn coal under a haze.
      - kind: turn
        text: Rich countries will use that extra time themselves, and will control the machinery. Poor countries get the side effects and a new dependence.
    defence: Cheap panels do not yet make steel or run a city through the night. Those countries will grow regardless, and we should plan for it.
    question: Which poor country would you tell to stop growing until its grid is clean?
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
      - chain: geoengineering | + risks | regional droughts | + cause | famine
        because: cooling one hemisphere more than the other shifts the tropical rains
        starts: topic
        ends: bad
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
      - chain: geoengineering | + justifies | new oil fields | + lock in | carbon emissions
        because: companies can promise to clean up the sky afterwards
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
      - chain: geoengineering | + creates | permanent dependence | - burdens | future generations
        because: the haze must be topped up through every war and recession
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
      - chain: geoengineering | + breeds | suspicion between states | - undermines | climate cooperation
        because: the temperature that suits one country will harm another
        starts: topic
        ends: good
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
      - chain: geoengineering | + masks | the carbon build-up | - damages | ocean life
        because: the thermometer stops rising while the chimneys keep smoking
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
    paths:
      - chain: geoengineering | + feeds | overconfidence | + leads to | ecological disasters
        because: engineers come to treat a living planet as a machine with dials
        starts: topic
        ends: bad
    impact: A patient can refuse an experimental treatment, but nobody can opt out of the sky. Every people and every species would be enrolled.
    example: A planned geoengineering test flight in Sweden was cancelled after objections from the Sámi Council and environmental groups.
    rebuttals:
      - kind: deny
        text: We are already reshaping the climate with every chimney and exhaust. Trying carefully to undo some of that is taking responsibility for it.
      - kind: outweigh
        text: Unease about managing the sky is understandable. It cannot count for more than the lives and species that the heat will take while we keep our hands clean.
    defence: Having damaged something by carelessness does not entitle us to take charge of it. The responsible course is to stop the damage.
    question: Whose permission would you need before changing the sky over everyone?
  - id: ozone
    side: against
    label: damage to the ozone layer
    claim: Spraying sulphur into the upper air would damage the ozone layer.
    principle: risk/second
    paraphrases:
      - We only just fixed the ozone hole.
      - Those aerosols come down as acid rain.
      - You're fighting pollution with more pollution.
    paths:
      - chain: geoengineering | - thins | the ozone layer | - guards against | skin cancer
        because: sulphate particles speed up destructive reactions high in the sky
        starts: topic
        ends: bad
    impact: The ozone layer is the one global repair that we have got right. Everyone who works outdoors would pay for undoing it.
    example: Ozone levels fell after Mount Pinatubo threw sulphur into the stratosphere.
    rebuttals:
      - kind: shrink
        text: The likely effect is to delay the ozone layer's recovery, and the sulphur is a fraction of what industry emits today. Unchecked heat would kill far more people.
      - kind: deny
        text: Ozone damage comes from one method using one chemical. Sea-salt clouds and carbon removal never touch the stratosphere.
    defence: Sulphur is the method that is cheap and ready, so it is the one that will be used. And the dose must rise for as long as the carbon does.
    question: How much of the ozone layer are you prepared to spend?
  - id: unproven
    side: against
    label: removal at scale
    claim: Carbon removal is too costly and energy-hungry to work at the scale needed.
    paraphrases:
      - Direct air capture plants remove next to nothing.
      - Carbon capture has overpromised for decades.
      - We're betting on technology that doesn't exist yet.
    paths:
      - chain: geoengineering | - uses up | clean electricity | - displaces | coal power
        because: machines must sift vast amounts of air for a trace of carbon
        starts: topic
        ends: bad
    impact: Climate plans already count on removals that nobody has built. If they never arrive, our children get the carbon and no second chance.
    rebuttals:
      - kind: deny
        text: Solar panels were once absurdly dear, and became cheap because we kept building them. Carbon removal needs that same pursuit.
      - kind: outweigh
        text: Removing carbon is expensive, and leaving it in the air for centuries costs more. No other tool takes back what we have already emitted.
    defence: A panel makes something that people want to buy, and buried carbon does not. It will always be easier to leave it unburned than to catch it again.
    question: Why spend clean power on catching carbon while coal stations are still running?
  - id: oceans
    side: against
    label: tampering with the oceans
    claim: Fertilising the sea to absorb carbon could wreck marine ecosystems.
    principle: environment/first
    paraphrases:
      - Dumping iron in the ocean causes toxic algae blooms.
      - You'd create dead zones and ruin fisheries.
      - Changing sea chemistry messes with the whole food chain.
    paths:
      - chain: geoengineering | + triggers | algal blooms | - suffocate | marine life
        because: iron tipped into the sea makes plankton multiply wildly
        starts: topic
        ends: good
    impact: Currents carry the damage to coasts that never agreed to it, where families live on what they catch. Nothing poured into the sea can be taken out again.
    rebuttals:
      - kind: shrink
        text: Ocean fertilisation is one idea among many, and small trials are how we rule out the bad ones. It is no reason to drop the rest.
      - kind: turn
        text: The oceans are already heating and turning acidic. Adding alkaline minerals could reverse some of that harm to sea life.
    defence: A small trial cannot show what happens to a food chain over decades. By the time that we know, we have done it to an ocean.
    question: Who compensates the fishing village when your bloom drifts its way?
  - id: private-control
    side: against
    label: billionaires and start-ups
    claim: Geoengineering would put the climate in the hands of private interests.
    principle: democratic-legitimacy/first
    paraphrases:
      - Why should Bill Gates get to dim the sun?
      - Start-ups are already selling cooling credits.
      - Whoever owns the patents can hold the world to ransom.
    paths:
      - chain: geoengineering | + creates | a powerful industry lobby | - undermines | democratic oversight
        because: firms paid to cool the planet need the work to continue
        starts: topic
        ends: good
    impact: The people who report on whether it is safe will be the people who profit from saying yes, and nobody can switch to another sky.
    example: Mexico announced a ban on solar geoengineering experiments after a start-up released sulphur balloons there.
    rebuttals:
      - kind: turn
        text: Billionaires and start-ups lead on geoengineering because governments have stayed away. A public programme is how we take it out of their hands.
      - kind: deny
        text: Cooling a planet needs fleets of aircraft and runways, which any state can ground. No company could do it without permission.
    defence: Public programmes are carried out by contractors, as defence is. We have seen how hard those are to cancel.
    question: Who could say no to the firm that keeps the planet cool?
  - id: do-both
    side: for
    answer_only: true
    label: doing both
    claim: Geoengineering would go alongside emission cuts and not replace them.
    paraphrases:
      - We can do both.
      - It's a tourniquet while we get to the hospital.
      - Seat belts don't make people want to crash.
    rebuttals:
      - text: You may intend both, but you will not be the one deciding. A government offered a cheap fix and a painful one will take the first and postpone the second.
  - id: volcanoes
    side: for
    answer_only: true
    label: the evidence of volcanoes
    claim: Volcanoes have already shown that particles can cool the planet.
    paraphrases:
      - Pinatubo dropped global temperatures by half a degree.
      - We'd only be copying nature.
      - Eruptions do this all the time and we survive.
    rebuttals:
      - text: Big eruptions have also weakened monsoons and ruined harvests. And a volcano stops, so it tells us little about keeping the haze up for a century.
  - id: already-doing
    side: for
    answer_only: true
    label: altering the climate already
    claim: We are already changing the climate, so doing it carefully is no worse.
    paraphrases:
      - Burning fossil fuels is geoengineering by accident.
      - Ship pollution was cooling the planet until we cleaned it up.
      - We've been playing God since the industrial revolution.
    rebuttals:
      - text: Our first experiment with the atmosphere went wrong in ways that nobody intended. That is a reason to stop it, not to run a second one on top.
  - id: treaty
    side: for
    answer_only: true
    label: an international treaty
    claim: An international body could govern geoengineering.
    paraphrases:
      - Put it under the UN with a treaty.
      - We managed it with the Montreal Protocol.
      - There'd be global oversight and a fund for anyone harmed.
    rebuttals:
      - text: Your case begins from the failure of nations to agree on cutting carbon. Now you need those same nations to agree on the temperature, and on who pays for each drought, for centuries.
  - id: start-small
    side: for
    answer_only: true
    label: starting small
    claim: Geoengineering can be tested on a small scale and stopped if it goes wrong.
    paraphrases:
      - I'm only asking for research and trials.
      - The particles fall out in a year or two so it's reversible.
      - Ramp it up slowly and monitor it.
    rebuttals:
      - text: A trial small enough to be safe is too small to show what happens to the rains. The only real test is deployment, and each trial builds the careers and contracts that push us there.
  - id: risk-versus-risk
    side: for
    answer_only: true
    label: the risk of doing nothing
    claim: The risks of geoengineering are smaller than the risks of unchecked warming.
    paraphrases:
      - Chemotherapy has side effects but cancer is worse.
      - Doing nothing is the real gamble.
      - What's your alternative when we hit three degrees?
    rebuttals:
      - text: The alternative is to cut carbon and adapt, and we know that both work. Your treatment leaves the disease growing, so we could end up with the warming and the side effects together.
  - id: gentle-methods
    side: for
    answer_only: true
    label: the gentler methods
    claim: Many kinds of geoengineering are local and low in risk.
    paraphrases:
      - It isn't all spraying sulphur.
      - Planting trees and painting roofs white count too.
      - What's dangerous about biochar or rock dust on fields?
    rebuttals:
      - text: Nobody objects to trees and white roofs, and they will not cool a planet. Any method big enough to change the world's climate is big enough to harm it.
  - id: taper
    side: for
    answer_only: true
    label: winding it down
    claim: Solar geoengineering could be wound down gradually without a shock.
    paraphrases:
      - Termination shock only happens if you stop overnight.
      - Several countries would keep backup fleets.
      - We taper off as the carbon gets removed.
    rebuttals:
      - text: Tapering safely means first removing the carbon, which could take centuries. You are promising that no war, collapse or quarrel will interrupt the flights in all that time.
  - id: costs-fall
    side: for
    answer_only: true
    label: improving technology
    claim: Carbon removal will get cheaper as we invest in it.
    paraphrases:
      - Solar panels were expensive once too.
      - Iceland is already turning carbon dioxide into stone.
      - It will be a huge new industry with jobs and spin-offs.
    rebuttals:
      - text: The plants running today undo only moments of the world's yearly emissions. Sifting a trace gas from the air will always take enormous energy, however good the factory gets.
  - id: politics-failed
    side: for
    answer_only: true
    label: the failure of climate politics
    claim: People will not change their lives enough, so we need a technical fix.
    paraphrases:
      - Thirty years of summits and emissions still went up.
      - Nobody is giving up flying and meat.
      - China and America will never stick to Paris.
    rebuttals:
      - text: Clean power is spreading because it has become cheap, with no sacrifice needed. And a world too selfish to cut carbon is the last world that I would trust with a thermostat.
  - id: models
    side: for
    answer_only: true
    label: what the models show
    claim: Climate models suggest that moderate geoengineering would leave most regions better off.
    paraphrases:
      - The simulations show less extreme weather nearly everywhere.
      - The monsoon scare comes from unrealistic doses.
      - You trust the models on warming so trust them here.
    rebuttals:
      - text: Models agree on global temperature and disagree about regional rain, which is what feeds people. They also assume a wise operator using the perfect dose, and we do not have one.
  - id: cloud-seeding
    side: for
    answer_only: true
    label: existing weather control
    claim: Countries already modify the weather without disaster.
    paraphrases:
      - Dubai and China seed clouds all the time.
      - We've been making rain for decades.
      - Nobody has gone to war over cloud seeding.
    rebuttals:
      - text: Cloud seeding affects one valley for one afternoon, and it still brings accusations of stolen rain. You are proposing to alter every country's weather for generations.
  - id: renewables
    side: against
    answer_only: true
    label: clean energy instead
    claim: We already have the clean technology to solve climate change.
    paraphrases:
      - Just build wind, solar and nuclear.
      - Cut emissions at the source with a carbon tax.
      - Renewables are cheap and proven so why gamble?
    rebuttals:
      - text: Build all of it, and the carbon already in the air will keep us hot for centuries. Clean energy stops the problem growing, and only geoengineering can shrink it.
  - id: nature-first
    side: against
    answer_only: true
    label: restoring nature instead
    claim: Restoring forests and wetlands is a safer way to remove carbon.
    paraphrases:
      - Just plant more trees.
      - Protect the Amazon, peat bogs and mangroves.
      - Nature does it for free.
    rebuttals:
      - text: There is not enough spare land to soak up what we have dug from under it. And a forest in a hotter world can burn and give everything back in a week.
  - id: one-planet
    side: against
    answer_only: true
    label: no way to test it
    claim: Geoengineering cannot be tested without experimenting on the whole planet.
    paraphrases:
      - There is no planet B.
      - If it goes wrong we can't undo it.
      - The precautionary principle says don't.
    rebuttals:
      - text: We can start with a tiny dose, and the particles fall out within a couple of years if we stop. It is the warming that cannot be undone, so caution argues for having a remedy ready.
  - id: cane-toads
    side: against
    answer_only: true
    label: past fixes gone wrong
    claim: Human attempts to fix nature have a record of backfiring.
    paraphrases:
      - Remember cane toads in Australia.
      - CFCs and DDT were meant to be safe too.
      - Technology got us into this mess.
    rebuttals:
      - text: Toads breed, and a haze does not, so it fades when we stop. Those blunders came from acting without research, and research is the first thing that I am asking for.
  - id: weapon
    side: against
    answer_only: true
    label: weather as a weapon
    claim: Geoengineering could be turned into a weapon.
    paraphrases:
      - A hostile state could cause a drought on purpose.
      - The military will get hold of it.
      - America seeded clouds in the Vietnam War.
    rebuttals:
      - text: Particles high in the air spread round the whole globe, including over whoever released them. It is hard to imagine a slower or less accurate weapon, and a treaty already bans hostile use.
  - id: global-south
    side: against
    answer_only: true
    label: the voice of poor countries
    claim: Rich countries would decide on geoengineering while poor countries bear the risks.
    paraphrases:
      - It's climate colonialism.
      - Nobody asked farmers in the Sahel.
      - African governments have called for a non-use agreement.
    rebuttals:
      - text: Poor, hot countries lose the most from warming and stand to gain the most from cooling. The way to give them a say is to fund their scientists and seat them at the table, not to drop the option.
  - id: no-governance
    side: against
    answer_only: true
    label: the lack of rules
    claim: No institution exists that could govern geoengineering.
    paraphrases:
      - Who decides the temperature?
      - The UN can't even enforce Paris.
      - Who is liable when it goes wrong?
    rebuttals:
      - text: Rules follow serious effort, as they did for nuclear power and for space. If responsible countries stay out, the first to act will do so with no rules at all.
  - id: dim-skies
    side: against
    answer_only: true
    label: dimmer skies
    claim: Dimming the sun would harm crops and solar power.
    paraphrases:
      - Plants need sunlight to grow.
      - We'd lose our blue skies.
      - It would make solar panels less efficient.
    rebuttals:
      - text: The dimming would be so slight that you would struggle to notice it. Crops and panels both suffer in extreme heat, and that is the larger threat to harvests.
  - id: adapt
    side: against
    answer_only: true
    label: adapting instead
    claim: The money would be better spent adapting to a warmer world.
    paraphrases:
      - Build sea walls and flood defences.
      - Give farmers drought-resistant crops.
      - Adaptation is local and doesn't risk the planet.
    rebuttals:
      - text: Adaptation has limits. No wall saves a coral island, and no labourer can adapt to heat that the human body cannot shed.
  - id: oil-firms
    side: against
    answer_only: true
    label: oil company backing
    claim: Fossil fuel companies promote geoengineering to protect their business.
    paraphrases:
      - It's greenwashing by Big Oil.
      - Captured carbon just gets used to pump more crude.
      - Ask yourself why Exxon loves it.
    rebuttals:
      - text: An oil company's motives do not change the physics, and climate scientists say that we need removal too. Make those firms pay for it, and go on closing their wells.
  - id: research-slope
    side: against
    answer_only: true
    label: from research to use
    claim: Research into geoengineering will slide into deployment.
    paraphrases:
      - Once it's built somebody will use it.
      - Trials just normalise the idea.
      - We need a moratorium before it gains momentum.
    rebuttals:
      - text: Research often kills an idea, as disappointing trials largely did for seeding the sea with iron. A moratorium leaves the temptation in place and removes only the knowledge.
  - id: public-distrust
    side: against
    answer_only: true
    label: public opposition
    claim: The public will never accept spraying the sky.
    paraphrases:
      - People already believe in chemtrails.
      - Harvard's experiment was cancelled after protests.
      - Sami leaders stopped the test in Sweden.
    rebuttals:
      - text: Suspicion thrives when work is done quietly by private groups. Open public trials can earn consent, and people's views will change as the summers get worse.
