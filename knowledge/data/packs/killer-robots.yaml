format: 1
id: killer-robots
motion: We should ban autonomous weapons
topic_side: against
same:
  - We should ban killer robots
  - We should ban lethal autonomous weapons
  - We should ban lethal autonomous weapons systems
  - We should ban fully autonomous weapons
  - We should ban AI weapons
  - We should ban weapons that kill without human control
  - We should ban the development of autonomous weapons
  - Autonomous weapons do more harm than good
  - We oppose autonomous weapons
  - We regret the development of autonomous weapons
opposite:
  - We should allow autonomous weapons
  - We should develop lethal autonomous weapons
  - We support autonomous weapons
  - We should allow killer robots in war
author: model-written
points:
  - id: dignity
    side: for
    label: machines deciding to kill
    claim: A machine should never decide to take a human life.
    principle: ends-and-means/second
    paraphrases:
      - Life and death decisions must stay with people.
      - Robots have no conscience and no mercy.
      - Being killed by an algorithm violates human dignity.
      - There must always be a human in the loop.
    paths:
      - chain: autonomous weapons | - rule out | acts of mercy | + preserve | humanity in war
        because: a program cannot pity the person in its sights
        starts: topic
        ends: good
    impact: Even an enemy is a person. He should not die as a pattern in a sensor, without anyone having judged that his death was necessary.
    rebuttals:
      - kind: deny
        text: The decision to kill is still made by a commander, who chooses the kind of target, the place and the time. The machine carries it out, as a torpedo does.
      - kind: outweigh
        text: It is no comfort to the dead that a human fired the shell. If a machine would kill fewer innocent people, insisting on a person costs lives.
    defence: Choosing a category of target is not judging a person. A soldier can see that this one is a frightened boy and hold fire, and the machine will only find a match.
    question: How do you beg a machine for mercy?
  - id: civilians
    side: for
    label: telling civilians from soldiers
    claim: Autonomous weapons cannot reliably tell civilians from combatants.
    principle: technology/second
    paraphrases:
      - A robot could mistake a child with a toy for a fighter.
      - Software errors will kill innocent people.
      - AI can't recognise that someone is surrendering.
      - Algorithms can't apply the laws of war in a chaotic battle.
    paths:
      - chain: autonomous weapons | + produce | targeting errors | + cause | civilian deaths
        because: a sensor sees shapes and cannot read a person's intentions
        starts: topic
        ends: bad
      - chain: autonomous weapons | - ignore | attempts to surrender | - prevent | needless deaths
        because: a beaten soldier may give up in ways no programmer foresaw
        starts: topic
        ends: bad
    impact: A soldier who shoots the wrong person can realise it and stop. A flawed program repeats the mistake in every village until its ammunition runs out.
    rebuttals:
      - kind: shrink
        text: A weapon that cannot pick out civilians can be kept to places where there are none. A warship at sea or an incoming missile is hard to mistake for a family.
      - kind: turn
        text: Frightened soldiers confuse civilians with combatants because they must shoot first to survive. A machine can move closer and wait until it is sure.
    defence: Wars are fought in cities, and weapons bought for the open sea or desert follow them there. A machine can be entirely sure and entirely wrong.
    question: How does a program tell a farmer guarding his home from a fighter holding the same rifle?
  - id: accountability
    side: for
    label: answering for war crimes
    claim: Nobody can be held responsible when an autonomous weapon commits an atrocity.
    paraphrases:
      - You can't put a robot on trial for war crimes.
      - Do you blame the general, the coder or the manufacturer?
      - Killer robots leave an accountability gap.
      - Armies will call every massacre a malfunction.
    paths:
      - chain: autonomous weapons | - weaken | accountability | - deters | war crimes
        because: a commander can say that he never chose the target
        starts: topic
        ends: bad
      - chain: autonomous weapons | + produce | unexplainable decisions | - obstruct | justice for victims
        because: even the designers cannot say why the software fired
        starts: topic
        ends: good
    impact: The laws of war restrain people through the fear of being judged. Without that, survivors get a technical report and the next village gets no protection.
    rebuttals:
      - kind: deny
        text: The officer who launches a weapon answers for it. Sending an unreliable one into a town is already an unlawful attack.
      - kind: turn
        text: An autonomous weapon can log every order and everything that it saw. That makes responsibility easier to trace than in a platoon that closes ranks.
    defence: To convict that officer you must generally show that he meant the deaths or foresaw them. With a system that surprises even its makers, he can honestly say that he did not.
    question: Whom would you convict when the weapon does something that nobody ordered or predicted?
  - id: easy-war
    side: for
    label: making war easier
    claim: Leaders will start more wars when machines do the fighting.
    principle: escalation/second
    paraphrases:
      - Killer robots lower the threshold for conflict.
      - With no body bags coming home, nobody protests.
      - War becomes cheap and painless for the attacker.
      - Governments will reach for force if no troops are at risk.
    paths:
      - chain: autonomous weapons | - weaken | public opposition to war | - restrains | military aggression
        because: no family at home fears for a son or daughter
        starts: topic
        ends: bad
      - chain: autonomous weapons | - weaken | the pressure for peace | - shortens | wars
        because: lost machines are replaced without a single funeral
        starts: topic
        ends: bad
    impact: War becomes bloodless only for the country that starts it. The people living where the machines are sent still bury their dead.
    example: Armed drones let the United States carry out strikes for years in countries with which it was not at war.
    rebuttals:
      - kind: shrink
        text: Leaders can already strike without risking troops, using missiles and piloted drones. What holds them back is retaliation, and that remains.
      - kind: turn
        text: Machines fight for the defender too. A leader is less likely to start a war against a small neighbour that can field them in swarms.
    defence: Missiles can strike a country but cannot hold it. Machines that patrol and kill by themselves remove the need for an army, and with it the need for public consent.
    question: Would the Vietnam War have ended when it did if no Americans had been dying?
  - id: flash-war
    side: for
    label: escalation at machine speed
    claim: Autonomous weapons could escalate a conflict before any human can intervene.
    principle: risk/second
    paraphrases:
      - One glitch could start a war by accident.
      - Rival AI systems will react to each other in seconds.
      - An arms race in robots would spiral out of control.
      - A hacked or confused drone could trigger a nuclear crisis.
    paths:
      - chain: autonomous weapons | + risk | accidental escalation | - endangers | peace
        because: rival systems answer each other faster than officers can think
        starts: topic
        ends: good
      - chain: autonomous weapons | - shrink | the time for diplomacy | - prevents | war between great powers
        because: the first shots are returned before any leader is woken
        starts: topic
        ends: bad
    impact: Between nuclear powers, a few minutes of doubt may be all that saves us. These weapons are designed to remove those minutes.
    example: The Soviet officer Stanislav Petrov judged a computer's warning of an American missile attack to be false, and he was right.
    rebuttals:
      - kind: deny
        text: An autonomous weapon can be confined to one area and one task, with a time limit. Whether a clash becomes a war is still decided by governments.
      - kind: turn
        text: Losing a machine is far less likely to escalate a crisis than losing a pilot. Nobody demands revenge for a drone.
    defence: Each side will loosen those limits, because the slower system loses. And neither can test its software against the other's until the day that they meet.
    question: Who plays the part of the doubting officer when the exchange is over in seconds?
  - id: proliferation
    side: for
    label: terrorists and tyrants
    claim: Cheap autonomous weapons will spread to terrorists and dictators.
    principle: black-market/first
    paraphrases:
      - Killer robots will fall into the wrong hands.
      - Anyone could send a swarm of drones to assassinate people.
      - A tyrant's robots will never refuse to fire on protesters.
      - Once mass-produced they will be all over the black market.
    paths:
      - chain: autonomous weapons | + empower | terrorists | - endanger | public safety
        because: one person can launch a swarm that needs no pilots
        starts: topic
        ends: good
      - chain: autonomous weapons | + enable | anonymous assassination | - threatens | democracy
        because: a small machine can hunt one face and leave no culprit
        starts: topic
        ends: good
    impact: Mass killing has always needed many willing hands, and regimes have fallen when those hands refused. These weapons need only a buyer.
    rebuttals:
      - kind: deny
        text: Terrorists and dictators do not wait for our permission. They can build such weapons from hobby drones and public software, whatever a treaty says.
      - kind: turn
        text: If autonomous swarms are going to spread, we need defences quick enough to stop them. A ban disarms the targets.
    defence: A garage can make a crude device, but it takes an arms industry to make reliable ones by the shipload. Stop that production and there are no stockpiles to sell or steal.
    question: Which small, cheap weapon has ever stayed in the hands of the countries that first built it?
  - id: hacking
    side: for
    label: hacked weapons
    claim: Autonomous weapons can be hacked or fooled into attacking the wrong people.
    principle: technology/second
    paraphrases:
      - An enemy could turn them against us.
      - Any software has bugs and back doors.
      - A sticker can trick an image classifier.
    paths:
      - chain: autonomous weapons | + invite | cyber attacks | + cause | friendly fire
        because: one flaw in the code is shared by every machine
        starts: topic
        ends: bad
    impact: A traitor is one soldier. A corrupted update is the whole army, changing sides in the same second.
    rebuttals:
      - kind: turn
        text: The easiest thing to attack is the radio link to a human pilot. An autonomous weapon can fly with that door shut.
      - kind: shrink
        text: Jets, missiles and radars all run on software already. Armies guard them against hacking, and nobody proposes to ban them for it.
    defence: When a jet's computer lies, a pilot can see that something is wrong. You have removed the only part that cannot be reprogrammed.
    question: Who stops a hacked weapon that was built to need no orders?
  - id: refusal
    side: for
    label: soldiers who refuse
    claim: Autonomous weapons remove the soldier who might refuse a criminal order.
    paraphrases:
      - A robot will never say no.
      - Dictators fall when troops won't fire on the crowd.
      - They'll be used on protesters and at borders.
    paths:
      - chain: autonomous weapons | - eliminate | the risk of mutiny | - restrains | tyranny
        because: a machine fires on a crowd as readily as on an army
        starts: topic
        ends: bad
    impact: Every tyrant has needed thousands of people to agree to kill for him. With these weapons he needs a few technicians.
    example: Romania's dictatorship fell when the army stopped firing on protesters and changed sides.
    rebuttals:
      - kind: deny
        text: A dictator who would massacre his people will not be stopped by a weapons treaty. Your ban reaches only the governments that would never do it.
      - kind: shrink
        text: Soldiers have obeyed nearly every murderous order in history. Refusal is too rare to be the safeguard that you take it for.
    defence: Most dictators buy their weapons abroad, and a ban closes the shop. Refusal need only happen once to end a regime.
    question: What does a crowd of protesters do when the guns have nobody behind them?
  - id: arms-race
    side: for
    label: a new arms race
    claim: Without a ban, states will race to field ever more dangerous autonomous weapons.
    principle: escalation/second
    paraphrases:
      - It's the third revolution in warfare after gunpowder and nukes.
      - Everyone will cut corners on safety to be first.
      - An AI arms race makes nobody safer.
    paths:
      - chain: autonomous weapons | + fuel | an arms race | + leads to | rushed safety testing
        because: each army fears being slower than its rival's machines
        starts: topic
        ends: bad
    impact: Each side removes one more human check because the other might. They end up as evenly matched as before, with nobody in control.
    rebuttals:
      - kind: deny
        text: The race for military AI comes from rivalry between great powers, and a treaty will not end that. It would carry on in secret with fewer runners.
      - kind: turn
        text: An arms race is most dangerous when only one side is running. A balance in autonomous weapons gives neither a reason to strike.
    defence: Bitter rivals agreed limits on missiles and germ weapons, because both feared where the race led. They can see the same cliff here.
    question: Where does the race end, if each human check is a handicap?
  - id: profiling
    side: for
    label: killing by profile
    claim: Autonomous weapons would pick their victims by biased profiles.
    principle: technology/second
    paraphrases:
      - Facial recognition is worse on dark skin.
      - Any man of military age becomes a target.
      - You could program a swarm to wipe out one ethnic group.
    paths:
      - chain: autonomous weapons | + automate | crude profiling | + leads to | civilian deaths
        because: software sorts people by age and dress and appearance
        starts: topic
        ends: bad
    impact: A person would die for resembling the training data. The errors would fall on the same kinds of people every time.
    rebuttals:
      - kind: deny
        text: Real autonomous weapons look for tanks, radars and ships. We can forbid targeting by face or appearance and keep the rest.
      - kind: turn
        text: Soldiers profile too, and hide it. A machine's bias can be measured before it is used, and corrected in every copy.
    defence: One prejudiced soldier has one rifle, while a prejudiced model is in every weapon. And there is no honest data on what an enemy looks like.
    question: What does a combatant look like, in a war where nobody wears a uniform?
  - id: spare-soldiers
    side: against
    label: sparing soldiers
    claim: Autonomous weapons keep soldiers out of deadly situations.
    paraphrases:
      - Better to lose a robot than a person.
      - Fewer of our troops would come home in coffins.
      - Machines can take the most dangerous missions.
      - Young people would be spared the wounds and trauma of combat.
    paths:
      - chain: autonomous weapons | - reduce | military casualties | - devastate | families
        because: a machine can go first into the trench or the ambush
        starts: topic
        ends: good
      - chain: autonomous weapons | - reduce | front-line combat | + causes | lifelong trauma
        because: machines can hold the ground that people now hold under shellfire
        starts: topic
        ends: bad
    impact: A state that orders its young people to fight owes them every protection. A wrecked machine leaves no orphans.
    rebuttals:
      - kind: shrink
        text: Remote control already keeps soldiers out of danger. You can take the person off the battlefield without taking them out of the decision.
      - kind: turn
        text: The enemy will have autonomous weapons too. Our soldiers would be hunted day and night by machines that never tire and take no prisoners.
    defence: Remote control fails when the signal is jammed, which is the first thing that a capable enemy does. Then you must send either an autonomous machine or a person.
    question: What do you tell the parents of a soldier who died on a mission that a machine could have carried out?
  - id: precision
    side: against
    label: precision without panic
    claim: Autonomous weapons can spare civilians by striking more precisely than people.
    principle: technology/first
    paraphrases:
      - Robots don't panic or take revenge.
      - AI targeting means less collateral damage.
      - Tired and angry soldiers are the ones who commit war crimes.
      - A machine follows the rules of engagement every time.
    paths:
      - chain: autonomous weapons | + enable | precise strikes | - reduce | civilian deaths
        because: a machine can check its target up to the last instant
        starts: topic
        ends: bad
      - chain: autonomous weapons | - replace | artillery barrages | + cause | civilian deaths
        because: one small charge can find the vehicle that many shells would miss
        starts: topic
        ends: bad
    impact: The alternative is often an artillery barrage that flattens the street. For the family next door, a weapon that hits only the tank is the difference between life and death.
    rebuttals:
      - kind: deny
        text: Precision means hitting what you aim at, and says nothing about choosing rightly. A machine can strike the wrong person with perfect accuracy.
      - kind: shrink
        text: We can have precise sensors and guidance with a person approving the strike. Removing that last check does nothing more for civilians.
    defence: A shell cannot change its mind when a bus pulls up, and a distant operator may have lost the picture. A weapon that sees for itself can call off the attack.
    question: If a machine were shown to kill fewer civilians than soldiers do, would you still send the soldiers?
  - id: rivals
    side: against
    label: falling behind adversaries
    claim: Giving up autonomous weapons would leave us exposed to enemies who build them.
    principle: escalation/first
    paraphrases:
      - Russia and China will develop them anyway.
      - Only law-abiding countries would obey a ban.
      - We need military AI to deter our rivals.
      - Disarming alone puts national security at risk.
    paths:
      - chain: banning autonomous weapons | - weakens | deterrence | - prevents | military aggression
        because: law-abiding states disarm while their rivals keep building
        starts: motion
        ends: bad
      - chain: banning autonomous weapons | - halts | work on countermeasures | + protects | national security
        because: an army cannot learn to stop what it may not build
        starts: motion
        ends: good
    impact: The strongest weapons would belong to the governments with the fewest scruples, and their neighbours would pay first.
    example: The Soviet Union signed the ban on biological weapons and kept a vast secret programme.
    rebuttals:
      - kind: deny
        text: We do not need to copy an enemy's weapon to deter it. Countries that gave up poison gas are still well defended by other means.
      - kind: turn
        text: Our rivals justify their autonomous weapons by pointing at ours. Building them guarantees the race that a treaty could slow.
    defence: Gas was easy to give up because it seldom wins wars. A force that fights faster than its enemy can think does win them, so no rival will leave that advantage unused.
    question: What do you do on the day that an enemy sends the swarm that you promised never to build?
  - id: fast-defence
    side: against
    label: stopping incoming attacks
    claim: Only autonomous systems react quickly enough to stop missiles and drone swarms.
    paraphrases:
      - Humans are too slow for modern warfare.
      - Air defence already depends on automatic firing.
      - No operator can track hundreds of incoming drones.
      - Waiting for approval means that the missile gets through.
    paths:
      - chain: autonomous weapons | + strengthen | air defences | + protect | civilians
        because: software can engage many incoming threats within a second
        starts: topic
        ends: good
      - chain: autonomous weapons | - defeat | drone swarms | + cause | mass casualties
        because: no human crew can aim at hundreds of things at once
        starts: topic
        ends: bad
    impact: When an attack is seconds away, the time spent asking permission is paid for by the ship's crew or the sleeping city.
    example: Warships have long carried the Phalanx gun, which can detect and shoot at incoming missiles by itself.
    rebuttals:
      - kind: deny
        text: Shooting down a missile under human supervision is not what a ban is aimed at. We can keep those shields and still forbid machines that hunt people.
      - kind: turn
        text: A defence too quick for a human is also too quick to correct. Patriot batteries shot down allied aircraft in Iraq after taking them for threats.
    defence: The line between shield and sword will not hold. Stopping a swarm means hitting the aircraft and launchers that send it, and those have crews.
    question: How is one operator supposed to approve each shot against a whole swarm?
  - id: unverifiable
    side: against
    label: verifying a ban
    claim: A ban on autonomous weapons could never be verified.
    principle: enforceability/second
    paraphrases:
      - Autonomy is just software, so inspectors can't see it.
      - Nobody can even define a killer robot.
      - The same AI is in civilian drones and cars.
      - Countries would sign the treaty and cheat in secret.
    paths:
      - chain: banning autonomous weapons | + encourages | secret weapons programmes | - undermine | trust between states
        because: a forbidden drone looks exactly like a permitted one
        starts: motion
        ends: good
      - chain: banning autonomous weapons | + rewards | cheating | - undermines | arms control
        because: a software update can remove the human once the inspectors leave
        starts: motion
        ends: good
    impact: Every army would assume that the others were cheating. The weapons would be built anyway, out of sight of courts and parliaments.
    rebuttals:
      - kind: shrink
        text: A ban can work without perfect verification. The stigma on landmines shrank the trade in them, even among states that never signed.
      - kind: deny
        text: Code can be hidden, but factories, exercises and battlefield wreckage cannot. An army cannot rely on weapons that it dare not train with.
    defence: You can dig up a landmine and see what it is. A drone can be remotely piloted on inspection day and autonomous after an update that night.
    question: What would an inspector look at to prove that a drone cannot fire by itself?
  - id: laws-of-war
    side: against
    label: limits on their use
    claim: The laws of war can control autonomous weapons without a ban.
    principle: fixable/first
    paraphrases:
      - Regulate how military robots are used.
      - Indiscriminate attacks are already illegal.
      - Require testing, oversight and a kill switch.
      - Great powers might accept limits but will never accept prohibition.
    paths:
      - chain: regulating autonomous weapons | + establishes | shared military standards | + protect | civilians
        because: great powers will accept limits on arms that they refuse to surrender
        starts: opposite
        ends: good
      - chain: regulating autonomous weapons | + requires | strict testing | - prevents | targeting errors
        because: a lawful system must pass a review before it is fielded
        starts: opposite
        ends: bad
    impact: Limits on targets, place and time could bind the armies that actually have these weapons. A ban signed only by those without them shields no one.
    rebuttals:
      - kind: deny
        text: The laws of war ask whether harm to civilians is excessive, and that takes human judgement. No test range can certify that a machine has it.
      - kind: turn
        text: Rules for using autonomous weapons make it respectable to stockpile them. The limits then become settings, which a losing army switches off.
    defence: The commander makes that judgement when he decides where and when the weapon may operate. An army that would ignore such limits would ignore your ban as well.
    question: Which wrongful attack by a robot is not already forbidden by the laws of war?
  - id: no-rage
    side: against
    label: no fear or revenge
    claim: Machines do not commit atrocities out of fear, anger or revenge.
    principle: technology/first
    paraphrases:
      - Robots don't panic or get tired.
      - Humans did My Lai and Bucha.
      - A machine won't rape or loot.
    paths:
      - chain: autonomous weapons | - prevent | revenge killings | + add to | civilian deaths
        because: a machine has no dead comrade to avenge
        starts: topic
        ends: bad
    impact: Civilians have most to fear from a frightened young man who has not slept. A machine can afford to be shot at before it shoots.
    example: American soldiers who had lost comrades massacred the villagers of My Lai.
    rebuttals:
      - kind: turn
        text: The machine that feels no rage feels no pity either. My Lai was halted by a helicopter pilot who was horrified at what he saw.
      - kind: deny
        text: The worst atrocities are ordered calmly from above. An autonomous weapon would carry them out to the letter.
    defence: A criminal order has to be typed in, and leaves a record. The unplanned cruelty of ordinary war is what I can remove.
    question: Why trust a terrified teenager with a decision that you would deny to a tested machine?
  - id: jamming
    side: against
    label: fighting through jamming
    claim: Weapons need autonomy to keep working when their signals are jammed.
    paraphrases:
      - In Ukraine remote drones lose the link all the time.
      - Electronic warfare cuts off the human operator.
      - You can't radio a submarine drone.
    paths:
      - chain: autonomous weapons | - defeat | enemy jamming | + leads to | battlefield defeat
        because: a machine that steers itself has no signal to lose
        starts: topic
        ends: bad
    impact: If the law requires a live link, the invader need only cut it. The defender's whole force then drops out of the sky.
    example: Both sides in Ukraine jam the radio links that drones depend on.
    rebuttals:
      - kind: deny
        text: Armies already beat jamming with fibre-optic cables, or by locking on to a target that a person chose. Neither lets the machine pick its victim.
      - kind: turn
        text: A jammed autonomous weapon is one that nobody can call off. That is the very moment when it should not be hunting.
    defence: Cables snag and run out, and the jamming starts long before a target is in view. A shell cannot be called off either, and it cannot even look.
    question: What should a defender's drones do when the invader cuts every signal?
  - id: manpower
    side: against
    label: outnumbered defenders
    claim: Autonomous weapons let a small country defend itself against a larger army.
    principle: escalation/first
    paraphrases:
      - Taiwan can't match China man for man.
      - They're cheap and we can't recruit enough soldiers.
      - Ukraine is running out of troops.
    paths:
      - chain: autonomous weapons | + strengthen | outnumbered defenders | - deter | invasion
        because: a few operators can guard a whole coast or border
        starts: topic
        ends: bad
    impact: A ban hands victory to whoever has the most young men and cares least about losing them. That is seldom the democracy.
    rebuttals:
      - kind: turn
        text: Once machines do the fighting, the winner is whoever has the most factories. That favours the large invader even more.
      - kind: deny
        text: A small country can defend itself with mines, missiles and piloted drones. None of them needs software to choose who dies.
    defence: A defender does not have to match the invader, only to make the crossing too costly. Every piloted drone needs a pilot, and people are what it lacks.
    question: Where should a small country find the soldiers to replace the machines that you ban?
  - id: civilian-ai
    side: against
    label: harm to peaceful research
    claim: A ban on autonomous weapons would hold back peaceful technology.
    paraphrases:
      - It's the same AI as in self-driving cars.
      - Dual-use research would be strangled.
      - Military funding gave us GPS and the internet.
    paths:
      - chain: banning autonomous weapons | - restricts | robotics research | + produces | life-saving machines
        because: the same software can find a target or a flood survivor
        starts: motion
        ends: good
    impact: To stop a weapon made of ordinary code and cameras, you must police ordinary code and cameras. Rescue and medical robots get caught in the net.
    rebuttals:
      - kind: deny
        text: We banned chemical weapons and kept chemistry. A ban on machines that choose whom to kill leaves every peaceful robot alone.
      - kind: turn
        text: Thousands of AI researchers have asked for this ban. They fear that killer machines will turn the public against their whole field.
    defence: Nerve gas needs special ingredients that can be listed. Here the ingredients are the whole field, so the ban is either sweeping or empty.
    question: How would you restrict the software in a weapon without restricting the same software in a rescue drone?
  - id: earlier-bans
    side: for
    answer_only: true
    label: earlier weapons bans
    claim: We have banned other weapons and can ban these too.
    paraphrases:
      - It worked for chemical weapons and landmines.
      - Blinding lasers were banned before they were ever used.
      - A treaty creates a taboo even without everyone signing.
    rebuttals:
      - text: States gave up gas and blinding lasers because they could win without them. Autonomy may decide the next war, and it leaves no stockpile for an inspector to find.
  - id: human-control
    side: for
    answer_only: true
    label: meaningful human control
    claim: A ban need only require that a person approves each attack.
    paraphrases:
      - Keep a human in the loop.
      - AI can navigate and advise but not pull the trigger.
      - Remote-controlled drones would still be allowed.
    rebuttals:
      - text: A person approving hundreds of a machine's suggestions a minute is a rubber stamp, and one who takes longer loses the fight. Real control lies in setting the target, the area and the time beforehand.
  - id: defence-exempt
    side: for
    answer_only: true
    label: an exception for air defence
    claim: A ban can exempt systems that only shoot down missiles.
    paraphrases:
      - Iron Dome and Phalanx would stay legal.
      - I'm only banning weapons that target people.
      - Defensive interceptors aren't killer robots.
    rebuttals:
      - text: Then you accept that a machine may fire by itself when speed saves lives. The same system shoots at crewed aircraft and boats, and the same reasoning covers the launcher that keeps firing at you.
  - id: remote-enough
    side: for
    answer_only: true
    label: safety by remote control
    claim: Remote control already protects soldiers without autonomy.
    paraphrases:
      - Drone pilots are miles from danger.
      - You can send a robot in with a human steering.
      - Removing the operator saves no extra lives.
    rebuttals:
      - text: Remote control works until the enemy jams the link or traces it. In Ukraine the pilots sit close to the front, and are among the most hunted soldiers there.
  - id: unpredictable
    side: for
    answer_only: true
    label: unpredictable software
    claim: AI is too unreliable to be trusted with weapons.
    paraphrases:
      - Self-driving cars still crash.
      - Chatbots hallucinate all the time.
      - It's a black box that fails in situations it wasn't trained on.
    rebuttals:
      - text: Then keep autonomous weapons to tasks where tests show that they beat people, such as finding a radar or a warship. Soldiers are unreliable too, and a ban would stand even after the machines were safer.
  - id: petrov
    side: for
    answer_only: true
    label: the man who doubted
    claim: Human doubt has saved us when machines were wrong.
    paraphrases:
      - Stanislav Petrov ignored the computer and prevented nuclear war.
      - A robot would have launched.
      - You need gut instinct and common sense in the loop.
    rebuttals:
      - text: Nobody proposes to hand nuclear launch to a machine, and that can be forbidden separately. Human instinct cuts both ways, as when the crew of the Vincennes misread their own instruments and shot down an airliner.
  - id: experts
    side: for
    answer_only: true
    label: the experts' warning
    claim: The people who understand AI best want autonomous weapons banned.
    paraphrases:
      - Hawking and Musk signed the open letter.
      - The UN Secretary-General calls them morally repugnant.
      - The Red Cross and most countries want a treaty.
    rebuttals:
      - text: Knowing how to build AI does not tell you how to make Russia obey a treaty. The countries that live next to an aggressor are notably slow to join those calls.
  - id: out-of-control
    side: for
    answer_only: true
    label: losing control of AI
    claim: Arming AI risks our losing control of it altogether.
    paraphrases:
      - This is how Skynet starts.
      - What if they turn on us?
      - A superintelligence with weapons could end humanity.
    rebuttals:
      - text: A drone that recognises tanks has no more ambition than a thermostat, and its battery is flat within hours. A dangerous general intelligence is a separate problem that this ban would not touch.
  - id: rivals-gain
    side: for
    answer_only: true
    label: why rivals would sign
    claim: Even rival powers have reason to accept a ban on autonomous weapons.
    paraphrases:
      - China has said it supports one.
      - Superpowers lose most if cheap swarms spread.
      - We signed arms treaties with the Soviets.
    rebuttals:
      - text: China's proposal is worded to miss the weapons that it is building, and Russia has stalled the talks for years. The Soviet Union signed the ban on germ weapons and then ran a vast secret programme.
  - id: old-laws
    side: for
    answer_only: true
    label: gaps in the law
    claim: The existing laws of war were not written for machines.
    paraphrases:
      - An algorithm can't judge proportionality.
      - You can't put a robot on trial.
      - Geneva assumes a human is making the decision.
    rebuttals:
      - text: The laws of war bind whoever launches an attack, with whatever weapon. The commander judges proportion when he sends the machine, and is guilty if he sends one that he cannot predict.
  - id: already-here
    side: for
    answer_only: true
    label: weapons already in use
    claim: Autonomous weapons are already appearing, so we must ban them now.
    paraphrases:
      - A Kargu drone may have hunted soldiers in Libya.
      - Look at AI targeting in Gaza.
      - Once they're mass produced it will be too late.
    rebuttals:
      - text: Where AI only suggests targets and people approve them, your ban changes nothing. Where weapons really are autonomous, armies already depend on them, and rules on use are all that they will accept.
  - id: supply
    side: for
    answer_only: true
    label: stopping mass production
    claim: A ban would stop autonomous weapons being mass produced, even if some cheat.
    paraphrases:
      - Terrorists can't build good ones by themselves.
      - Arms companies and investors would pull out.
      - It doesn't have to be perfect to cut the numbers.
    rebuttals:
      - text: The parts are mass produced already, for phones and hobby drones, and the code is free. You would shut the factories that answer to our laws and leave the rest running.
  - id: commander
    side: against
    answer_only: true
    label: the commander's responsibility
    claim: The commander who deploys an autonomous weapon can be held responsible.
    paraphrases:
      - There's no accountability gap.
      - Sue the manufacturer or court-martial the officer.
      - Every decision is logged for investigators.
    rebuttals:
      - text: A war crime needs intent or recklessness, and the officer will truthfully say that he could not foresee what the machine did. A perfect log of a killing is no use if it convicts nobody.
  - id: existing-systems
    side: against
    answer_only: true
    label: automatic weapons in service
    claim: Armies have safely used automatic weapons for decades.
    paraphrases:
      - Would you ban Iron Dome?
      - Phalanx and fire-and-forget missiles already work alone.
      - Homing torpedoes are autonomous too.
    rebuttals:
      - text: Those systems shoot at incoming missiles, or chase a target that a person picked. I would keep them, and ban the machine that goes looking for people to kill.
  - id: definition
    side: against
    answer_only: true
    label: defining autonomy
    claim: Nobody can define an autonomous weapon well enough to ban it.
    paraphrases:
      - Autonomy is a spectrum.
      - The UN has argued about definitions for ten years.
      - Where does smart guidance end and a killer robot begin?
    rebuttals:
      - text: It is a weapon that selects a target and attacks it with no person deciding. The talks drag on because the states that build them find confusion useful.
  - id: will-improve
    side: against
    answer_only: true
    label: better than humans
    claim: Autonomous weapons will soon make fewer mistakes than soldiers.
    paraphrases:
      - The technology gets better every year.
      - Self-driving cars are already safer than people.
      - They don't need to be perfect, just better than us.
    rebuttals:
      - text: Cars improve on marked roads where nobody is trying to deceive them. In war the enemy works daily to fool the sensors, and each lesson is learned on somebody's family.
  - id: dead-is-dead
    side: against
    answer_only: true
    label: dignity in death
    claim: It makes no difference to the victim whether a human or a machine fired.
    paraphrases:
      - There's nothing dignified about being shelled.
      - Dead is dead.
      - A bomber pilot never sees who he kills either.
    rebuttals:
      - text: Even a distant gunner is a person who must judge that the killing is needed, and live with it. When nobody carries that weight, nothing in the system ever tires of killing.
  - id: kill-switch
    side: against
    answer_only: true
    label: built-in safeguards
    claim: Autonomous weapons can be built with safeguards.
    paraphrases:
      - Add a kill switch.
      - A human supervises and can override.
      - Program in the rules of engagement and geofence them.
    rebuttals:
      - text: These weapons are wanted for the moments when the link is cut or events outrun a person. Those are the very moments when no switch can be pressed, and a fence on a map cannot tell who is inside it.
  - id: wont-sign
    side: against
    answer_only: true
    label: the powers that refuse
    claim: The states that matter will never join a ban on autonomous weapons.
    paraphrases:
      - Russia and China will build them anyway.
      - The big powers didn't even sign the landmine treaty.
      - The genie is out of the bottle.
    rebuttals:
      - text: America never joined the landmine treaty, yet the trade in mines collapsed and it all but stopped laying them. A ban changes what buyers, engineers and allies will put up with.
  - id: terminator
    side: against
    answer_only: true
    label: fears from films
    claim: Fear of autonomous weapons comes from science fiction.
    paraphrases:
      - This isn't the Terminator.
      - They're narrow tools and not conscious.
      - Killer robots is just a scary campaign slogan.
    rebuttals:
      - text: I am not afraid that the machine will be too clever. I am afraid of a stupid one, made by the thousand, that mistakes a spade for a rifle.
  - id: empty-battlefields
    side: against
    answer_only: true
    label: battlefields without civilians
    claim: Autonomous weapons can be confined to places with no civilians.
    paraphrases:
      - There are no schools under the sea.
      - Use them only against tanks, ships and radars.
      - Restrict them in cities and allow them elsewhere.
    rebuttals:
      - text: Submarines and bombers were meant for military targets too, until a war went badly. Once the weapons exist in their thousands, moving them into a city is a change of settings.
  - id: bloodless
    side: against
    answer_only: true
    label: machines fighting machines
    claim: Wars between machines would cost fewer human lives.
    paraphrases:
      - Let robots fight robots.
      - Better to lose metal than sons.
      - Future wars could be almost bloodless.
    rebuttals:
      - text: No country surrenders because its robots are broken. When one side's machines are gone, the other side's carry on to the people.
  - id: home-made
    side: against
    answer_only: true
    label: home-made weapons
    claim: Terrorists will build autonomous weapons whether or not states ban them.
    paraphrases:
      - It's a hobby drone plus open source code.
      - Criminals don't sign treaties.
      - You can't ban an algorithm.
    rebuttals:
      - text: A terrorist may rig up a few unreliable ones in a shed. A dependable swarm takes an arms industry, and what that industry makes is sooner or later sold, stolen or captured.
  - id: politics-decides
    side: against
    answer_only: true
    label: why wars begin
    claim: Autonomous weapons would not make wars more likely.
    paraphrases:
      - Wars start over land and politics.
      - Leaders still fear retaliation and sanctions.
      - By that logic we should ban body armour.
    rebuttals:
      - text: Body armour still leaves a soldier in danger, and a leader with deaths to explain. Remote drones have already shown how freely governments strike when none of their own can die.
