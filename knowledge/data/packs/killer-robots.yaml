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
    impact: Mass killing has always needed many willing hands, and regimes have fallen when those hands refused. These weapons need only a buyer.
    rebuttals:
      - kind: deny
        text: Terrorists and dictators do not wait for our permission. They can build such weapons from hobby drones and public software, whatever a treaty says.
      - kind: turn
        text: If autonomous swarms are going to spread, we need defences quick enough to stop them. A ban disarms the targets.
    defence: A garage can make a crude device, but it takes an arms industry to make reliable ones by the shipload. Stop that production and there are no stockpiles to sell or steal.
    question: Which small, cheap weapon has ever stayed in the hands of the countries that first built it?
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
    impact: Limits on targets, place and time could bind the armies that actually have these weapons. A ban signed only by those without them shields no one.
    rebuttals:
      - kind: deny
        text: The laws of war ask whether harm to civilians is excessive, and that takes human judgement. No test range can certify that a machine has it.
      - kind: turn
        text: Rules for using autonomous weapons make it respectable to stockpile them. The limits then become settings, which a losing army switches off.
    defence: The commander makes that judgement when he decides where and when the weapon may operate. An army that would ignore such limits would ignore your ban as well.
    question: Which wrongful attack by a robot is not already forbidden by the laws of war?
