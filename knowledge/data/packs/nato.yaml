format: 1
id: nato
motion: We should disband NATO
topic_side: against
same: [We should abolish NATO, We should dissolve NATO, NATO should be disbanded, We should end the NATO alliance, We should disband the North Atlantic Treaty Organisation, NATO does more harm than good, NATO is obsolete, NATO has outlived its usefulness, We oppose NATO, We regret NATO]
opposite: [We should keep NATO, We support NATO, NATO does more good than harm, NATO is still necessary, NATO is a force for good]
author: model-written
points:
  - id: provocation
    side: for
    label: provoking Russia
    claim: NATO's expansion feeds the very confrontation with Russia that it claims to prevent.
    principle: escalation/second
    paraphrases:
      - Moscow feels encircled by bases on its borders.
      - Pushing east has started a new Cold War.
      - The alliance creates its own enemies.
      - America would never accept a hostile bloc next door.
    paths:
      - chain: NATO | + fuels | an arms race | + raises | the risk of war
        because: forces that one side calls defensive look threatening to the other
        starts: topic
        ends: bad
    impact: Two nuclear camps face each other with minutes of warning, and the countries caught between them become the battlefield.
    rebuttals:
      - kind: deny
        text: NATO grew because Russia's neighbours were frightened and asked to join. You have the cause and the effect the wrong way round.
      - kind: turn
        text: Russia invaded Georgia and Ukraine, which were outside NATO, and has not invaded the Baltic states, which are inside. What invites confrontation is being left out.
    defence: Nothing excuses those invasions, but both came after NATO promised those countries membership. A rival reacts to where your weapons are, whatever your intentions.
    question: How would Washington respond if Mexico joined a military alliance led by China?
  - id: obsolete
    side: for
    label: a Cold War relic
    claim: NATO was built against a Soviet threat that no longer exists.
    principle: conservatism/second
    paraphrases:
      - It should have ended along with the Warsaw Pact.
      - It is an organisation in search of a purpose.
      - Tanks are no use against cyber attacks and terrorism.
      - Today's Russia is far too weak to conquer Europe.
    paths:
      - chain: NATO | + preserves | Cold War thinking | - hinders | international cooperation
        because: a standing alliance needs an enemy to justify its existence
        starts: topic
        ends: good
    impact: Pandemics and a heating planet need rivals to work together, and our most powerful institution is designed to keep them apart.
    example: The Warsaw Pact dissolved itself when the Cold War ended.
    rebuttals:
      - kind: deny
        text: The Soviet flag is gone, but the threat is not. Russia has launched the largest invasion in Europe since the Second World War.
      - kind: shrink
        text: An alliance can outlive its first enemy and stay useful. NATO now also guards undersea cables and helps its members against cyber attacks.
    defence: The Soviet army stood in the middle of Germany. Russia has struggled against a single neighbour, and Europe is many times richer than it is.
    question: What would have to happen for you to say that NATO's job was done?
  - id: free-riding
    side: for
    label: Europe's reliance on America
    claim: NATO lets Europe rely on America instead of defending itself.
    principle: moral-hazard/second
    paraphrases:
      - American taxpayers foot the bill for rich allies.
      - Members free-ride and skimp on their own armies.
      - Europeans should build their own defence force.
      - The continent's safety should not hang on who wins the White House.
    paths:
      - chain: NATO | + encourages | dependence on America | - weakens | European defence
        because: governments avoid paying for what an ally already provides
        starts: topic
        ends: good
    impact: Americans pay to guard a wealthy continent, and Europeans stake their survival on an election in which they have no vote.
    example: In the Libya campaign, European allies soon ran short of munitions and relied on American supplies and refuelling.
    rebuttals:
      - kind: shrink
        text: Europe can do more for itself inside NATO, and its members have been raising their budgets. A quarrel about the bill is no reason to cancel the protection.
      - kind: outweigh
        text: Replacing America's satellites, aircraft and nuclear cover would take Europe many years. An enemy would strike during that gap.
    defence: Presidents have pleaded for generations, and Europe still cannot fight alone. It will not build what it can borrow, so the handover needs an end date.
    question: What is Europe's plan on the day that an American president declines to come?
  - id: entanglement
    side: for
    label: being dragged into war
    claim: NATO could drag all its members into a war over one member's quarrel.
    principle: alliances/second
    paraphrases:
      - Article 5 turns a border clash into a world war.
      - Why should our soldiers die for a country far away?
      - Tangled alliances are how the First World War began.
      - Reckless allies take risks because we have their back.
    paths:
      - chain: NATO | + encourages | risk-taking by allies | + raises | the risk of war
        because: a government with powerful backers has less reason to back down
        starts: topic
        ends: bad
    impact: Your city's safety depends on the judgement of the rashest leader in the alliance, whom you did not elect and cannot remove.
    example: When Turkey shot down a Russian warplane, the whole alliance faced a crisis that it had not chosen.
    rebuttals:
      - kind: deny
        text: The treaty covers a member that is attacked, not one that starts a war. France and Germany refused to invade Iraq, and stayed in NATO.
      - kind: turn
        text: Allies hold each other back from war. A government that needs the others' backing has to listen when they tell it to calm down.
    defence: In a border clash, both sides say that they were attacked. The allies must then fight or see their guarantee exposed, with hours to decide.
    question: Would you risk nuclear war over an incident that an ally had provoked?
  - id: interventions
    side: for
    label: NATO's wars abroad
    claim: NATO's military interventions have left other countries in chaos.
    principle: intervention/second
    paraphrases:
      - Look at what happened to Libya and Afghanistan.
      - It is a tool of American imperialism.
      - A so-called defensive pact keeps bombing places that never attacked it.
      - It struck Serbia without UN approval.
    paths:
      - chain: NATO | + enables | military intervention | + causes | instability
        because: a ready command and a shared flag make wars easy to launch
        starts: topic
        ends: bad
    impact: The pilots go home and the responsibility is spread too thin to find. The people below live with the militias for decades.
    example: Libya fell into years of civil war after NATO's air campaign helped to topple Gaddafi.
    rebuttals:
      - kind: deny
        text: Those countries were at war before NATO came. In Bosnia and Kosovo its intervention ended the killing, and the peace has largely held.
      - kind: turn
        text: Great powers would intervene without NATO, and with fewer partners to restrain them. The invasion of Iraq was done outside it.
    defence: The alliance lends one power's war the look of a common cause, and pulls in countries that would never have gone alone.
    question: Which member was NATO defending when it bombed Libya?
  - id: spending
    side: for
    label: arms before public services
    claim: NATO pushes its members to spend on weapons at the expense of public services.
    principle: subsidies/second
    paraphrases:
      - That money should go to schools and hospitals.
      - The spending target is a gift to the arms industry.
      - It keeps the military-industrial complex in business.
      - Membership costs us far too much.
    paths:
      - chain: NATO | + drives up | military spending | - squeezes | public services
        because: members are judged by the size of their defence budgets
        starts: topic
        ends: good
    impact: The target rises with the economy whether or not the danger does, and patients and pupils go without so that it can be met.
    rebuttals:
      - kind: turn
        text: Standing alone costs more. Each country would have to buy for itself all the weapons that the allies now share.
      - kind: outweigh
        text: Weapons are expensive, and an invasion is ruinous. Public services do not survive in a country that cannot defend them.
    defence: The allies together already outspend any rival many times over. Neutral Austria and Ireland spend far less, and choose for themselves what they need.
    question: By how much must we outspend every rival before you would call it enough?
  - id: deterrence
    side: against
    label: deterring attack
    claim: NATO deters attack because an aggressor would have to fight every member.
    principle: escalation/first
    paraphrases:
      - It is the only thing holding Russia back.
      - An attack on one is an attack on all.
      - Collective defence has kept the peace for generations.
      - Ukraine was invaded because it was not a member.
    paths:
      - chain: NATO | + provides | deterrence | - prevents | war in Europe
        because: no invader can hope to beat all the allies together
        starts: topic
        ends: bad
    impact: Hundreds of millions of people have lived their whole lives without seeing an invading army. On that continent, this is something new.
    example: Russia has invaded Georgia and Ukraine, but never a member of NATO.
    rebuttals:
      - kind: deny
        text: An aggressor is deterred only if it believes that every member would fight. When leaders openly doubt the pledge, it is a bluff waiting to be called.
      - kind: shrink
        text: Deterring attack does not need NATO. Europe has two nuclear powers and far more wealth than Russia, and could do the job itself.
    defence: Troops from many allies already stand on the border, so an invader could not avoid fighting them. No paper replacement would be believed as that is.
    question: Why would Moscow like to see NATO gone, if it makes no difference?
  - id: small-states
    side: against
    label: protecting small democracies
    claim: Small democracies have a right to band together against a stronger neighbour.
    principle: alliances/first
    paraphrases:
      - The Baltic states could never defend themselves alone.
      - We would be abandoning Poland and Eastern Europe.
      - Those countries chose freely to join.
      - No great power is entitled to a sphere of influence.
    paths:
      - chain: NATO | + protects | national independence | + makes possible | self-government
        because: a country with strong allies can refuse a bully's demands
        starts: topic
        ends: good
    impact: Estonians and Latvians remember occupation and deportation. They rebuilt their countries on our promise, and would pay first if we withdrew it.
    example: Finland and Sweden gave up their long non-alignment and joined NATO after Russia invaded Ukraine.
    rebuttals:
      - kind: deny
        text: A right to seek allies is not a right to be given them. No country is owed the lives of another's soldiers for ever.
      - kind: shrink
        text: Small democracies can band together without NATO. Most already belong to the European Union, whose members are pledged to aid one another.
    defence: Finland already had the European Union's pledge, and still judged that it needed NATO. The people nearest the danger know which promise counts.
    question: What do you advise Estonia to do on the day after NATO closes?
  - id: proliferation
    side: against
    label: the nuclear umbrella
    claim: Without NATO's protection, more countries would build their own nuclear weapons.
    principle: risk/second
    paraphrases:
      - Poland and Germany would want the bomb.
      - The American umbrella stops proliferation.
      - Ending the alliance would set off an atomic arms race.
      - Allies stay non-nuclear only because they are covered.
    paths:
      - chain: NATO | - holds back | nuclear proliferation | + risks | nuclear war
        because: countries sheltered by an ally need no bomb of their own
        starts: topic
        ends: bad
    impact: Each new arsenal is another chance of a fatal mistake, and the years spent building it tempt a neighbour to strike first.
    example: West Germany renounced nuclear weapons while sheltering under the alliance's guarantee.
    rebuttals:
      - kind: deny
        text: Most countries have no nuclear protector and still build no bomb. Treaties, cost and their own voters hold them back.
      - kind: turn
        text: NATO spreads nuclear weapons itself, by stationing them in countries that have none. It teaches the world that safety requires the bomb.
    defence: Most countries do not border a nuclear power that invades its neighbours. Those that do have seen what happened to Ukraine after it gave up its warheads.
    question: If you governed Poland and had no nuclear ally, what would you build?
  - id: pooling
    side: against
    label: sharing the cost
    claim: Defending together through NATO is cheaper than defending alone.
    principle: alliances/first
    paraphrases:
      - Members pool their resources and split the burden.
      - Every nation would have to spend far more on its own army.
      - Joint training and common equipment make our forces go further.
      - Even America gains bases and partners that it could not buy.
    paths:
      - chain: NATO | - reduces | military duplication | + wastes | public money
        because: allies can share radar and aircraft instead of each buying everything
        starts: topic
        ends: bad
    impact: Taxpayers get a defence that none of their countries could afford alone, from forces that already know how to fight side by side.
    example: Allied jets take turns to patrol the skies of the Baltic states, which have no fighters of their own.
    rebuttals:
      - kind: deny
        text: It is cheaper only for those who are subsidised. The largest members pay to defend borders that they would otherwise never have to think about.
      - kind: shrink
        text: NATO pools very little. Its members still run separate armies with rival tanks and jets, and could share equipment without it.
    defence: The largest member gains ports, airfields and allies who fight beside it. Twice it stayed out of Europe's quarrels, and twice it paid far more to come back.
    question: How many countries could afford their own satellites and missile defences?
  - id: old-rivals
    side: against
    label: peace among the allies
    claim: NATO keeps old rivals in Europe from arming against each other.
    principle: alliances/first
    paraphrases:
      - It turned former enemies into partners.
      - The continent would slide back into competing national armies.
      - It has kept Greece and Turkey from all-out war.
      - It binds the Western democracies together.
    paths:
      - chain: NATO | + builds | trust between neighbours | - prevents | war in Europe
        because: officers who plan together know what each other's armies are for
        starts: topic
        ends: bad
    impact: Europe's worst wars began among its own nations. Today a larger German army reassures the neighbours, and that is too rare a thing to gamble with.
    example: West Germany rearmed inside NATO, alongside countries that had been occupied only a decade before.
    rebuttals:
      - kind: deny
        text: Old rivals stay at peace because they are democracies with one economy. France and Germany would not reach for their guns if a headquarters closed.
      - kind: shrink
        text: Where a rivalry is real, NATO has not cured it. Greece and Turkey have armed against each other throughout their membership.
    defence: The trade and the friendship grew after the fear was removed. Even Greece and Turkey have been pulled back from the brink by their allies.
    question: How would its neighbours feel about Germany rearming outside any alliance?
  - id: new-threats
    side: against
    label: terrorism and cyber attacks
    claim: NATO lets its members fight threats that no country can track alone.
    principle: alliances/first
    paraphrases:
      - Allies share intelligence on terrorists.
      - It has adapted to hacking and hybrid warfare.
      - Joint patrols protect shipping and undersea cables.
      - We need a standing command that can respond quickly to a crisis.
    paths:
      - chain: NATO | + enables | intelligence sharing | - thwarts | sabotage
        because: decades of joint work let governments trust each other with secrets
        starts: topic
        ends: bad
    impact: An attack on one country's power grid is a rehearsal for the next. A warning passed on in time keeps somebody's hospital running.
    example: NATO invoked its mutual defence clause after the September 11 attacks on the United States.
    rebuttals:
      - kind: deny
        text: Terrorists and hackers are tracked by police and spy agencies, which cooperate through their own channels. That work needs no military pact.
      - kind: turn
        text: NATO's great effort against terrorism was twenty years of war in Afghanistan, and it ended with the Taliban back in power. A military alliance reaches for the wrong tool.
    defence: Police cannot patrol a seabed or face down a hostile state's saboteurs. That takes navies and a shared command, which cannot be improvised after the attack.
    question: Who guards a cable that runs through the waters of five countries?
