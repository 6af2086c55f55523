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
      - chain: NATO | + strengthens | Kremlin hardliners | - block | peace in Europe
        because: foreign troops near the border make tales of encirclement believable
        starts: topic
        ends: good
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
      - chain: NATO | + seeks out | new missions | + lead to | needless wars
        because: a large institution will not admit that its job is done
        starts: topic
        ends: bad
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
      - chain: NATO | - drains | American budgets | + fund | public services
        because: one member pays for forces that the others decline to buy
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
      - chain: NATO | + magnifies | border incidents | + risk | nuclear war
        because: one stray missile can commit every member to fight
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
      - chain: NATO | + leaves behind | power vacuums | + breed | terrorism
        because: bombing can topple a ruler but cannot govern a country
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
      - chain: NATO | + enriches | arms manufacturers | + lobby for | confrontation
        because: every member must buy weapons that fit the common standard
        starts: topic
        ends: bad
    impact: The target rises with the economy whether or not the danger does, and patients and pupils go without so that it can be met.
    rebuttals:
      - kind: turn
        text: Standing alone costs more. Each country would have to buy for itself all the weapons that the allies now share.
      - kind: outweigh
        text: Weapons are expensive, and an invasion is ruinous. Public services do not survive in a country that cannot defend them.
    defence: The allies together already outspend any rival many times over. Neutral Austria and Ireland spend far less, and choose for themselves what they need.
    question: By how much must we outspend every rival before you would call it enough?
  - id: unreliable
    side: for
    label: an unreliable promise
    claim: NATO rests on an American promise that can no longer be trusted.
    paraphrases:
      - Trump said he wouldn't defend allies who don't pay.
      - Would the US really trade New York for Tallinn?
      - Article 5 is a bluff and America is turning to Asia.
    paths:
      - chain: NATO | + creates | a false sense of security | + invites | military disaster
        because: every plan assumes help that one president can withhold
        starts: topic
        ends: bad
    impact: The border states have staked their survival on voters an ocean away. They would learn that the promise was empty on the day that they needed it.
    rebuttals:
      - kind: turn
        text: If America's promise is doubtful, an attacker must still reckon that it might be kept. Disband NATO and you remove his last doubt.
      - kind: deny
        text: NATO has outlasted many presidents, and American troops stand in the path of any attack. Even without them it binds Europe's armies and two nuclear powers.
    defence: A doubtful promise is the worst kind. It tempts the enemy to test it, and stops the ally from preparing for the answer.
    question: Would you bet your country on the result of every future American election?
  - id: us-dominance
    side: for
    label: American control
    claim: NATO makes Europe's foreign policy serve American interests.
    principle: alliances/second
    paraphrases:
      - It's a tool of US imperialism.
      - Members are vassals who do what Washington says.
      - Europe got dragged into Afghanistan and is being pushed against China.
    paths:
      - chain: NATO | + entrenches | American dominance | - limits | Europe's independence
        because: a protector can name a price in every other dispute
        starts: topic
        ends: good
    impact: Europeans can vote for any policy that they like, on trade or China or the Middle East, until Washington mentions their defence.
    example: NATO's top military commander has always been an American.
    rebuttals:
      - kind: deny
        text: France and Germany refused to invade Iraq and stayed in NATO. Every member has a veto, and they use it.
      - kind: turn
        text: NATO gives Europe a seat where American decisions are made. Without it each capital would beg for its own deal, on far worse terms.
    defence: The two that refused Iraq were large and felt safe. Those who most needed protection sent troops, and knew why.
    question: How freely can you say no to the country that you depend on for survival?
  - id: autocrats
    side: for
    label: undemocratic allies
    claim: NATO shields member governments that trample on democracy.
    principle: alliances/second
    paraphrases:
      - Turkey jails journalists and bombs the Kurds.
      - Orban was practically on Putin's side.
      - So much for an alliance of shared values.
    paths:
      - chain: NATO | + shelters | authoritarian governments | - suppress | human rights
        because: allies keep quiet when they need a country's bases and vote
        starts: topic
        ends: good
    impact: A dissident in a member state finds that the democracies have a reason not to hear her. Their soldiers are pledged to defend her jailer.
    example: Portugal was a founding member of NATO while it was a dictatorship.
    rebuttals:
      - kind: turn
        text: The wish to join NATO made country after country put its army under civilian control. An awkward member cut loose would turn to Moscow and get worse.
      - kind: shrink
        text: A few NATO governments behave badly, and the great majority are free. Disbanding it would release no prisoner and endanger all the rest.
    defence: The pressure ends on the day that a country joins. There is no way to expel it, and its veto lets it make demands on everyone else.
    question: Why should our soldiers be pledged to die for a government that jails its critics?
  - id: sidelines-un
    side: for
    label: a world of blocs
    claim: NATO undermines security arrangements that would include everybody.
    principle: intervention/second
    paraphrases:
      - It bombed Serbia without UN approval.
      - It splits the world into blocs and pushes Russia towards China.
      - The Global South sees a Western club acting as world police.
    paths:
      - chain: NATO | - sidelines | the United Nations | + upholds | international law
        because: a strong bloc can act without asking anyone outside it
        starts: topic
        ends: good
    impact: When one club may decide for itself that a war is lawful, every rival claims the same right. Countries in no club are left with no protection.
    example: NATO bombed Yugoslavia without the Security Council's authorisation.
    rebuttals:
      - kind: deny
        text: The UN is paralysed by the veto, and would be with or without NATO. Its own Charter allows countries to defend each other.
      - kind: outweigh
        text: UN peacekeepers stood by at Srebrenica, and NATO's aircraft helped to end that war. People under attack need a body that can act.
    defence: The shared institutions are weak because the strongest states put their effort elsewhere. They will never mend the UN while they have a way round it.
    question: If NATO may bomb without the UN's consent, on what ground do you tell others not to?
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
      - chain: NATO | - prevents | miscalculation | + leads to | war in Europe
        because: allied troops on the border show in advance who will fight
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
      - chain: NATO | + protects | national independence | + enables | self-government
        because: a country with strong allies can refuse a bully's demands
        starts: topic
        ends: good
      - chain: disbanding NATO | + revives | spheres of influence | - crush | national independence
        because: great powers would bargain over neighbours too weak to refuse
        starts: motion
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
      - chain: disbanding NATO | + encourages | secret bomb programmes | + invite | preventive attacks
        because: Poland and Germany would have no other answer to nuclear threats
        starts: motion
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
      - chain: NATO | - holds down | national defence budgets | - squeeze | public services
        because: no member has to match an enemy all by itself
        starts: topic
        ends: good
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
      - chain: NATO | - calms | disputes between members | + risk | war in Europe
        because: quarrelling neighbours like Greece and Turkey share a table and a referee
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
      - chain: NATO | + strengthens | cyber defences | - prevent | attacks on power grids
        because: a trick used against one member is soon known to all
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
  - id: russia-now
    side: against
    label: the Russian threat
    claim: Russia's invasions show that NATO is still needed.
    principle: escalation/first
    paraphrases:
      - Look at Ukraine and Georgia.
      - Putin only attacks countries outside the alliance.
      - The Baltics would be next.
    paths:
      - chain: disbanding NATO | + emboldens | the Kremlin | + launches | wars of conquest
        because: each neighbour could be attacked without the others joining in
        starts: motion
        ends: bad
    impact: We have seen what occupation means, in Bucha and Mariupol. Estonia is much smaller than Ukraine and has nowhere to retreat to.
    example: Russia invaded Georgia and Ukraine, which are outside NATO, and has not invaded the Baltic states, which are in it.
    rebuttals:
      - kind: turn
        text: NATO promised Georgia and Ukraine membership and gave them no protection. It made them targets and then watched.
      - kind: shrink
        text: Russia has spent years failing to beat one neighbour. Europe is far richer and more populous, and can hold it off without NATO.
    defence: Russia seized Crimea while Ukraine was officially non-aligned. And Europe's wealth stops nobody unless it is organised to fight as one.
    question: Why has Russia invaded Ukraine and left tiny Estonia alone?
  - id: irreplaceable
    side: against
    label: armies that work together
    claim: NATO's joint command would take decades to replace.
    principle: alliances/first
    paraphrases:
      - An EU army doesn't exist.
      - Europe relies on US satellites, airlift and missiles.
      - You'd throw away seventy years of interoperability.
    paths:
      - chain: disbanding NATO | - dismantles | a working joint command | - deters | invasion
        because: the shared plans and headquarters all belong to the alliance
        starts: motion
        ends: bad
    impact: Any successor would be weakest in its first years, and an enemy would know the dates. That is when he would come.
    rebuttals:
      - kind: deny
        text: The officers, radios and ammunition do not vanish with NATO's flag. Europe can take over the same headquarters on an agreed date.
      - kind: turn
        text: Europe lacks its own command because NATO has always discouraged one. It will be decades away for as long as the alliance lasts.
    defence: The parts that matter most are American, and they would go home. A building in Belgium is no use without the satellites and the aircraft.
    question: Who commands Europe's defence on the morning after NATO closes?
  - id: democracy
    side: against
    label: anchoring new democracies
    claim: NATO helps to make and keep its members democratic.
    principle: alliances/first
    paraphrases:
      - You have to reform to get in.
      - It locked in freedom in Eastern Europe after communism.
      - It's an alliance of shared values against autocracy.
    paths:
      - chain: NATO | + promotes | civilian control of armies | - prevents | military coups
        because: applicants must put their generals under elected ministers
        starts: topic
        ends: bad
    impact: After communism, half a continent might have gone the way of Belarus. The prize of safety gave its leaders a reason to build something better.
    rebuttals:
      - kind: deny
        text: Greece and Turkey both had military coups as NATO members, and stayed in. The alliance wants bases and takes whichever government has them.
      - kind: shrink
        text: Eastern Europe's democracy was built by its own people, with the European Union's rules and money. Both will be there without NATO.
    defence: Most of those countries joined NATO first and the Union afterwards. Courts and elections take root once people stop fearing invasion.
    question: Would Poland be as free today if it had been left alone between Russia and the West?
  - id: prosperity
    side: against
    label: security for trade
    claim: NATO's security underpins its members' prosperity.
    principle: alliances/first
    paraphrases:
      - Nobody invests in a country that might be invaded.
      - It protects shipping lanes and undersea cables.
      - America's biggest trading partner is a stable Europe.
    paths:
      - chain: NATO | + reassures | investors | + create | jobs
        because: a factory inside the alliance is unlikely to be shelled
        starts: topic
        ends: good
    impact: Fear costs money long before a shot is fired. Loans grow dearer, firms build elsewhere and the young leave.
    rebuttals:
      - kind: deny
        text: Switzerland, Ireland and Austria grew rich outside NATO. Europe's prosperity comes from its single market.
      - kind: turn
        text: NATO's confrontation with Russia has brought dear energy and swollen arms budgets. That is a drag on prosperity.
    defence: Those neutrals are surrounded by NATO and enjoy its shelter free. Ask instead how Moldova and Georgia have fared.
    question: Would you build a factory in Latvia the year after its guarantee was withdrawn?
  - id: not-one-inch
    side: for
    answer_only: true
    label: the promise to Moscow
    claim: NATO broke its promise not to expand eastwards.
    paraphrases:
      - Baker told Gorbachev not one inch.
      - Kennan warned that enlargement would end in war.
      - How would America react to Russian bases in Mexico?
    rebuttals:
      - text: No treaty ever barred enlargement, and Russia signed agreements that let each country choose its allies. Its neighbours asked to join because they had been occupied before, and their future was not Moscow's to bargain over.
  - id: eu-army
    side: for
    answer_only: true
    label: a European defence
    claim: Europe can replace NATO with a defence of its own.
    paraphrases:
      - Build an EU army.
      - The EU treaty already has a mutual defence clause.
      - Hand over gradually across ten years.
    rebuttals:
      - text: The Union has talked of an army for generations, and it leaves out Britain, Norway and Turkey. Europe can build up its forces inside NATO without first throwing away America's.
  - id: weak-russia
    side: for
    answer_only: true
    label: Russia's weakness
    claim: Russia is too weak to justify NATO.
    paraphrases:
      - It couldn't even take Kyiv.
      - Its economy is about the size of Italy's.
      - Europe outspends it many times over.
    rebuttals:
      - text: Russia need not conquer Europe, only a small neighbour whose friends hesitate. It has a war economy and nuclear weapons, and it looks weak only beside a united alliance.
  - id: other-peace
    side: for
    answer_only: true
    label: what kept the peace
    claim: Europe's long peace was not NATO's doing.
    paraphrases:
      - It was trade and the EU.
      - Nuclear weapons kept the peace.
      - Democracies don't fight each other anyway.
    rebuttals:
      - text: The trade and the democracies grew up behind NATO's shield, and it is NATO that extends the nuclear guarantee to those with no bomb. Trade with Russia did nothing to save Ukraine.
  - id: french-bomb
    side: for
    answer_only: true
    label: Europe's own deterrent
    claim: Britain and France can provide Europe's nuclear deterrent.
    paraphrases:
      - Europe already has nukes.
      - Macron has offered to extend the French umbrella.
      - Nobody else would need to build a bomb.
    rebuttals:
      - text: Those arsenals are small and meant as a last resort for their own countries. Poland would have to believe that Paris would die for it, with no alliance binding Paris to do so.
  - id: libya
    side: for
    answer_only: true
    label: Libya and Afghanistan
    claim: NATO's wars show that it is not a defensive alliance.
    paraphrases:
      - Libya never attacked a member.
      - Twenty years in Afghanistan and the Taliban came back.
      - Ask people in Belgrade how defensive it is.
    rebuttals:
      - text: Libya had a UN mandate, Afghanistan followed an attack on a member, and Kosovo stopped ethnic cleansing. Where they went wrong, the lesson is to stay at home, which is no reason to stop defending it.
  - id: america-pays
    side: for
    answer_only: true
    label: the American taxpayer
    claim: America pays too much for NATO and gets too little.
    paraphrases:
      - Most allies missed the two percent target for years.
      - Why should Ohio fund Germany's defence?
      - The US should focus on China and its own border.
    rebuttals:
      - text: America would keep a huge military without NATO, and would lose the bases and allies that come with it. It twice left Europe to itself, and twice came back at a far higher price.
  - id: warsaw-pact
    side: for
    answer_only: true
    label: the Warsaw Pact
    claim: NATO should have closed when the Warsaw Pact did.
    paraphrases:
      - The Cold War ended in 1991.
      - The other side disbanded so why didn't we?
      - It's a relic looking for a purpose.
    rebuttals:
      - text: The Warsaw Pact dissolved because its members were captives, and they then queued to join NATO. The danger that they feared has since invaded Ukraine under a different flag.
  - id: coalitions
    side: for
    answer_only: true
    label: cooperation without NATO
    claim: Countries can cooperate on security without NATO.
    paraphrases:
      - Use bilateral treaties like Japan has.
      - Five Eyes and Interpol share intelligence anyway.
      - Form coalitions when you actually need them.
    rebuttals:
      - text: A coalition is assembled after the attack, and a heap of separate deals lets an enemy pick the weakest. NATO deters because the plans and the promise are in place beforehand.
  - id: neutrality
    side: for
    answer_only: true
    label: the neutral countries
    claim: Neutral countries are safe without NATO.
    paraphrases:
      - Switzerland and Austria do fine.
      - Ireland has never needed it.
      - Finland was neutral and secure all through the Cold War.
    rebuttals:
      - text: The comfortable neutrals have NATO between them and Russia. Finland and Sweden knew neutrality better than anyone, and gave it up when they saw what happened to Ukraine.
  - id: paralysis
    side: for
    answer_only: true
    label: a divided alliance
    claim: NATO is too divided to act in a crisis.
    paraphrases:
      - Any one of thirty-two members can block it.
      - Turkey and Hungary held up Sweden for ages.
      - Macron called it brain dead.
    rebuttals:
      - text: NATO's members quarrel in peacetime, yet they invoked the treaty within a day of the attack on New York. Sweden got in, and countries with no alliance at all would be more divided still.
  - id: wrong-threats
    side: for
    answer_only: true
    label: the threats of today
    claim: NATO is the wrong tool for today's threats.
    paraphrases:
      - Tanks can't stop cyber attacks or disinformation.
      - The real dangers are climate change and pandemics.
      - China is nowhere near the North Atlantic.
    rebuttals:
      - text: Europe has just seen trenches and tank columns again, so the old threat has not retired. New dangers are a reason to add defences, and nobody cancels the fire brigade because of floods.
  - id: nordics
    side: against
    answer_only: true
    label: Finland and Sweden
    claim: Countries keep choosing to join NATO, which shows its worth.
    paraphrases:
      - Finland and Sweden just gave up neutrality.
      - Nobody was forced in, they begged to join.
      - Ukraine is desperate for membership.
    rebuttals:
      - text: Once a continent is split into camps, each country is wise to pick the stronger. That shows how frightening the division has become, and does not show that it was wise to keep it.
  - id: pretext
    side: against
    answer_only: true
    label: Putin's excuse
    claim: NATO expansion is only an excuse for Russian aggression.
    paraphrases:
      - Putin wants the empire back regardless.
      - He barely reacted when Finland joined.
      - A defensive alliance threatens nobody.
    rebuttals:
      - text: Russian leaders of every kind opposed enlargement long before Putin, and Western diplomats warned where it would lead. That does not excuse an invasion, but a policy must be judged by what it predictably brings.
  - id: long-peace
    side: against
    answer_only: true
    label: decades of peace
    claim: NATO has kept its members safe for generations.
    paraphrases:
      - No member has been invaded in seventy-five years.
      - It won the Cold War without a shot.
      - It's the most successful alliance in history.
    rebuttals:
      - text: Neutral Austria and Sweden were not invaded in those years either. Nuclear weapons and European integration explain the peace at least as well, and both would outlive NATO.
  - id: pay-more
    side: against
    answer_only: true
    label: fairer shares
    claim: NATO's faults call for reform rather than dissolution.
    paraphrases:
      - Just make everyone meet the spending target.
      - Europe is already rearming and Poland spends more than its share.
      - Build a stronger European pillar inside it.
    rebuttals:
      - text: Presidents have demanded reform since Eisenhower, and Europe has stirred only when it feared that America might leave. Even now the money largely buys American weapons under American command, so the dependence remains.
  - id: nine-eleven
    side: against
    answer_only: true
    label: what America gains
    claim: America gains from NATO as much as Europe does.
    paraphrases:
      - Article 5 was only ever invoked after 9/11.
      - Allies died alongside Americans in Afghanistan.
      - The US gets bases, influence and arms sales.
    rebuttals:
      - text: What America gained was company in a twenty-year war that it lost, and bases for starting others. Friends can offer help and airfields without a permanent pledge to go to war.
  - id: balkans
    side: against
    answer_only: true
    label: Bosnia and Kosovo
    claim: NATO has stopped atrocities when nobody else would.
    paraphrases:
      - It ended the genocide in Bosnia.
      - Kosovo was saved from ethnic cleansing.
      - The UN just stood and watched.
    rebuttals:
      - text: NATO came to Bosnia after years of killing, and the expulsions in Kosovo grew worse once the bombing began. A rescue can be mounted by willing states under a UN mandate, as it was in East Timor.
  - id: ukraine-aid
    side: against
    answer_only: true
    label: support for Ukraine
    claim: Ukraine could not hold out without NATO.
    paraphrases:
      - The alliance coordinates the weapons and training.
      - Disbanding now would abandon Kyiv.
      - It would be Putin's greatest victory.
    rebuttals:
      - text: Ukraine's weapons are given by individual countries and the European Union, and they can go on giving. What NATO itself gave was a promise of membership that it never meant to keep.
  - id: china
    side: against
    answer_only: true
    label: the message to China
    claim: Disbanding NATO would encourage China and other rivals.
    paraphrases:
      - Beijing would move on Taiwan.
      - Japan and Korea would never trust US guarantees again.
      - It leaves a power vacuum for autocrats to fill.
    rebuttals:
      - text: NATO's treaty does not cover the Pacific, and it ties down the American forces that might. A Europe that defends itself is the last thing that Beijing wants.
  - id: no-automatic-war
    side: against
    answer_only: true
    label: what Article 5 requires
    claim: NATO cannot drag a member into war against its will.
    paraphrases:
      - Article 5 lets each country decide how to respond.
      - It only applies if you're attacked.
      - Turkey shot down a Russian jet and nothing happened.
    rebuttals:
      - text: You cannot tell the enemy that the response is certain and tell the voters that it is optional. Allied troops are placed on the border so that their deaths will leave no choice.
  - id: un-useless
    side: against
    answer_only: true
    label: the alternatives to NATO
    claim: No other body can do NATO's job.
    paraphrases:
      - Russia has a veto at the UN.
      - The EU can't agree on anything.
      - What would you replace it with?
    rebuttals:
      - text: I would replace it with a European pact that Europeans command. They built a common market and a currency when they had to, and have not built this because NATO occupies the place.
  - id: appeasement
    side: against
    answer_only: true
    label: the lesson of appeasement
    claim: Giving up NATO would repeat the mistake of appeasement.
    paraphrases:
      - Remember Munich in 1938.
      - Dictators only respect strength.
      - Ukraine trusted the Budapest Memorandum and look what happened.
    rebuttals:
      - text: I would give an aggressor no territory, and would have Europe armed for itself. Czechoslovakia had an alliance at the time of Munich, and its mistake was to rely on a distant protector.
  - id: other-missions
    side: against
    answer_only: true
    label: relief and patrols
    claim: NATO does useful work beyond defending its members.
    paraphrases:
      - It fought piracy off Somalia.
      - It flies in aid after earthquakes.
      - It trains Iraqi forces against terrorism.
    rebuttals:
      - text: The European Union ran its own patrols against pirates, and relief and training are done by many hands. None of those errands needs a nuclear alliance.
