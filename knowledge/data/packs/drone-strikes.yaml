format: 1
id: drone-strikes
motion: We should ban drone strikes
topic_side: against
same: [We should end drone strikes, We should stop using drone strikes, We should ban armed drones, We should ban the use of drones in warfare, We should prohibit targeted killing by drones, Drone strikes should be illegal, Drone strikes do more harm than good, Drone strikes are unjustified, We oppose drone strikes, We regret the use of drone strikes]
opposite: [We should allow drone strikes, We support drone strikes, Drone strikes are justified, Drone strikes do more good than harm]
author: model-written
points:
  - id: civilians
    side: for
    label: civilians killed by mistake
    claim: Drone strikes kill innocent people on the strength of unreliable intelligence.
    principle: ends-and-means/second
    paraphrases:
      - They have hit weddings and funerals.
      - Children die and get written off as collateral damage.
      - You cannot tell a farmer from a fighter on a grainy screen.
      - They are nowhere near as surgical as we are told.
    paths:
      - chain: drone strikes | + encourage | reliance on remote surveillance | + causes | fatal mistakes
        because: nobody is on the ground to check who the target is
        starts: topic
        ends: bad
    impact: A family can be wiped out for loading a car in the wrong way, and the survivors may never even get an admission.
    example: An American drone strike in Kabul killed an aid worker and members of his family, after he was mistaken for a bomber.
    rebuttals:
      - kind: turn
        text: Unreliable intelligence kills more innocent people when it guides a jet or a shell. A drone can at least wait and look again.
      - kind: shrink
        text: Many of the worst mistakes came from striking unidentified people because of how they behaved. Forbid that practice and require a confirmed target.
    defence: Many of these strikes would never have been made by a jet. The drone creates a false certainty, and the attack happens only because of it.
    question: Would you accept that standard of evidence for a missile fired into your own street?
  - id: due-process
    side: for
    label: killing without trial
    claim: Drone strikes execute suspects without charge or trial.
    principle: fair-trial/first
    paraphrases:
      - These are extrajudicial assassinations.
      - The president acts as judge, jury and executioner.
      - Secret kill lists have no oversight or appeal.
      - Suspected terrorists should be arrested and brought to court.
    impact: A person can be condemned on evidence that he never sees, far from any battlefield. He cannot even surrender to the thing that kills him.
    example: The United States killed its own citizen, Anwar al-Awlaki, by drone in Yemen without a trial.
    rebuttals:
      - kind: deny
        text: Striking an enemy fighter is an act of war, not a sentence. No army has ever had to put its opponents on trial before firing.
      - kind: outweigh
        text: A trial needs an arrest, and these suspects live where no police can go. Their future victims have a right to life too.
    defence: A soldier is known by his uniform and his battlefield. When the target is a man at home in another country, whether he is a fighter is the very thing to be proved.
    question: How does someone wrongly put on a kill list get off it?
  - id: recruitment
    side: for
    label: creating new enemies
    claim: Drone strikes create more militants than they kill.
    principle: escalation/second
    paraphrases:
      - Every attack is a recruiting poster for terrorists.
      - Grieving relatives want revenge.
      - They radicalise whole communities against the West.
      - Kill one leader and a worse one takes his place.
    paths:
      - chain: drone strikes | + breed | resentment | + fuels | terrorism
        because: bereaved families have no court to take their grief to
        starts: topic
        ends: bad
    impact: The villagers whose help we most need come to see the militants as their defenders, and the war renews itself.
    example: The man who tried to bomb Times Square cited drone strikes in court as one of his reasons.
    rebuttals:
      - kind: deny
        text: Militants recruit through money, fear and local grievances. Their movements grew large before any drone arrived, and in places where none has flown.
      - kind: turn
        text: Foreign troops or bombers would create far more militants. Of all the ways to fight, a drone intrudes on the fewest people.
    defence: Anger has many sources, and we need not add one. A commander is replaced in a week, while a dead child is remembered for a lifetime.
    question: If the strikes are shrinking the enemy, why does the list of targets never run out?
  - id: easy-war
    side: for
    label: making war too easy
    claim: Drones make it too easy for leaders to resort to force.
    principle: moral-hazard/second
    paraphrases:
      - With no body bags coming home, nobody objects.
      - Killing becomes like a video game.
      - They lower the threshold for going to war.
      - Governments can fight endless secret campaigns without asking parliament.
    paths:
      - chain: drone strikes | - weaken | democratic oversight | - restrains | needless wars
        because: voters seldom notice a campaign that brings home no coffins
        starts: topic
        ends: bad
    impact: Force stops being the last resort and becomes a routine, carried on for years in countries that most voters could not name.
    example: The United States carried out drone strikes for years in Pakistan, Yemen and Somalia without declaring war on any of them.
    rebuttals:
      - kind: deny
        text: Leaders had easy ways to use force before drones. Cruise missiles and high-flying bombers put almost nobody at risk either.
      - kind: shrink
        text: If force is ordered too lightly, require a vote in parliament. Putting our own crews in danger is a cruel way to make ministers think.
    defence: A cruise missile is a costly, public event. A drone is cheap and deniable enough to use every week, which is how it slips past parliaments.
    question: How many of those strikes would have been ordered if a pilot's life had been at stake?
  - id: living-under
    side: for
    label: life under drones
    claim: Drone campaigns keep whole communities in constant fear.
    principle: the-vulnerable/second
    paraphrases:
      - People hear the buzzing overhead day and night.
      - Children are traumatised and afraid of clear skies.
      - Villagers no longer dare to gather or go to school.
      - It terrorises an entire population to get at a few men.
    paths:
      - chain: drone strikes | + spread | constant fear | - damages | mental health
        because: nobody below can know who is being watched or why
        starts: topic
        ends: good
    impact: Parents keep children at home and neighbours hesitate to help the wounded. None of those people appears in any count of casualties.
    rebuttals:
      - kind: outweigh
        text: Those communities also live in fear of the militants who execute their elders and close their schools. Leaving those men alone brings no peace.
      - kind: shrink
        text: The fear comes from living in a war. An army offensive in the same valley would shell the villages and drive everyone from their homes.
    defence: A battle has a front that you can flee and a day when it ends. A drone can circle for years, and there is no rule that you can follow to be safe.
    question: What should a parent in that village do to keep a child out of danger?
  - id: precedent
    side: for
    label: strikes across borders
    claim: Drone strikes normalise killing inside other countries without their consent.
    principle: intervention/second
    paraphrases:
      - They violate national sovereignty.
      - Attacking places we are not at war with breaks international law.
      - What happens when China or Iran does the same to us?
      - We are setting a precedent as the technology spreads.
    paths:
      - chain: drone strikes | - erode | international law | + protects | small states
        because: each unpunished attack across a border excuses the next
        starts: topic
        ends: good
    impact: Many governments now own these weapons, and each has exiles that it calls terrorists. They will use the rule that we wrote.
    rebuttals:
      - kind: deny
        text: Many strikes have the host government's consent, even when it protests in public. A state that shelters attackers cannot complain when their victims respond.
      - kind: shrink
        text: Crossing a border unlawfully is already forbidden, whatever the weapon. That is no reason to ban drones in lawful wars.
    defence: The old rule held because sending a pilot risked a capture and a crisis. Drones remove that price, so the rule needs a ban behind it.
    question: What will you say when another state uses a drone on someone it calls a terrorist in our capital?
  - id: precision
    side: against
    label: precision in targeting
    claim: Drones kill fewer civilians than the weapons that would replace them.
    principle: technology/first
    paraphrases:
      - They are far more accurate than bombers or artillery.
      - An operator can watch for hours and wait until the target is alone.
      - A small guided missile keeps collateral damage down.
      - Ban them and armies will use something cruder.
    paths:
      - chain: drone strikes | + allow | patient targeting | - reduces | civilian deaths
        because: a crew in no danger can wait for bystanders to leave
        starts: topic
        ends: bad
    impact: The war goes on after a ban, with heavier bombs and hastier decisions. The people next door to the target pay the difference.
    rebuttals:
      - kind: deny
        text: A drone hits exactly what it is aimed at, and that is no help when it is aimed at the wrong person. The low civilian counts come from those who fired.
      - kind: turn
        text: Often no weapon would replace the drone, because the attack would not be made. Its reputation for precision multiplies the strikes, and the dead with them.
    defence: Every weapon depends on intelligence, and only this one gathers more until the last second. Governments facing armed groups will not simply do nothing.
    question: If a commander were hiding in your village, which weapon would you want used?
  - id: soldiers
    side: against
    label: keeping soldiers safe
    claim: Drones let a country fight without risking its soldiers' lives.
    principle: loyalty/first
    paraphrases:
      - No pilot can be shot down or captured.
      - Better to lose a machine than a person.
      - Fewer of our troops come home in coffins.
      - Air cover from drones protects patrols from ambush.
    paths:
      - chain: drone strikes | - replace | dangerous missions | + cause | military casualties
        because: the crew can fly from a base far from the fighting
        starts: topic
        ends: bad
    impact: A state that sends young people to fight owes them every protection it has. No parent should lose a child on a mission that a machine could have flown.
    rebuttals:
      - kind: turn
        text: The risk to soldiers is what makes a country think before it fights. Remove it and you get more wars, with all the danger moved onto foreign civilians.
      - kind: outweigh
        text: Soldiers accept risk when they enlist. The family under the missile accepted none, and their safety has to come first.
    defence: Danger to our troops does not protect civilians. Frightened people under fire shoot sooner and check less.
    question: Would you order a pilot into danger when a drone could do the same job?
  - id: disruption
    side: against
    label: disrupting terrorist groups
    claim: Drone strikes stop terrorist attacks by removing the people who plan them.
    principle: national-security/first
    paraphrases:
      - They have taken out the top leaders of al-Qaeda and ISIS.
      - Militants who are busy hiding cannot plot.
      - Skilled bomb makers are hard to replace.
      - They keep us safe at home.
    paths:
      - chain: drone strikes | - disrupt | terrorist networks | + organise | attacks on civilians
        because: hunted commanders dare not meet or train recruits in the open
        starts: topic
        ends: bad
    impact: The people saved are in markets, mosques and trains, mostly in the militants' own countries, and they will never know it.
    example: A drone strike killed Ayman al-Zawahiri, the leader of al-Qaeda, in Kabul.
    rebuttals:
      - kind: deny
        text: Planners get replaced. The Taliban lost a leader and many commanders to drones, and went on to take the whole country.
      - kind: turn
        text: A dead planner cannot be questioned, and his phone is destroyed with him. Killing him throws away the knowledge that would stop the next attack.
    defence: A title is filled in a day, but years of skill and contacts are not. And the successor has to spend his time staying alive.
    question: If you knew where a man was preparing a massacre, and could not arrest him, what would you do?
  - id: no-invasion
    side: against
    label: avoiding ground wars
    claim: Drones reach militants in lawless regions without the need for an invasion.
    principle: ends-and-means/first
    paraphrases:
      - The alternative is boots on the ground.
      - You cannot send police into mountains held by fighters.
      - It is far cheaper than occupying a country.
      - Otherwise terrorists get a safe haven.
    paths:
      - chain: drone strikes | - avert | ground invasions | + cause | mass displacement
        because: one camp can be hit without seizing the land around it
        starts: topic
        ends: bad
    impact: Sending an army after a few hundred men wrecks the homes of everyone who lives in between.
    example: Pakistan's ground offensive against the Taliban in the Swat valley drove much of the population from their homes.
    rebuttals:
      - kind: deny
        text: Invasion is not the only other choice. Most militant groups are ended by local policing or by a political deal.
      - kind: shrink
        text: Drones can reach a lawless region, but they cannot govern it. The haven remains, so somebody has to go in on the ground in the end.
    defence: Policing needs a state, and these are places where the police have been killed or driven out. Strikes contain the threat while one is rebuilt.
    question: Who serves the arrest warrant in a valley that the militants control?
  - id: rules
    side: against
    label: rules for drone use
    claim: Abuses of drones call for stricter oversight rather than a ban.
    principle: fixable/first
    paraphrases:
      - The problem is the policy and not the technology.
      - A drone is just another aircraft under the laws of war.
      - Have a judge approve the targets and publish the casualties.
      - Every strike is recorded, so it is easy to hold people accountable.
    paths:
      - chain: drone strikes | + leave | video evidence | + enables | accountability
        because: the camera runs before and after the missile is fired
        starts: topic
        ends: good
    impact: An unlawful killing is just as wrong from a helicopter. Rules about who may be targeted protect people from every weapon at once.
    rebuttals:
      - kind: deny
        text: Oversight fails because secrecy is the attraction of drones. The footage stays classified, and the government investigates itself.
      - kind: shrink
        text: Stricter drone rules have been tried. One American president tightened them, and the next loosened them with a signature.
    defence: Rules written into law and checked by courts outlast a president. Any state that would evade those would evade a ban too.
    question: What makes the same missile acceptable when there is a pilot on board?
  - id: defenders
    side: against
    label: disarming the defenders
    claim: A ban would disarm law-abiding countries while their enemies kept using drones.
    principle: enforceability/second
    paraphrases:
      - Russia, Iran and terrorist groups would ignore it.
      - Ukraine depends on drones to survive.
      - Anyone can build one from shop parts, so you cannot enforce this.
      - They give small nations an affordable air force.
    paths:
      - chain: banning drone strikes | - weakens | national defence | - deters | invasion
        because: only states that respect treaties would give up the weapon
        starts: motion
        ends: bad
    impact: A small country cannot match an invader's jets and tanks. Take away the one answer that it can afford, and you have chosen the winner.
    example: Ukraine has relied heavily on drones to resist a much larger Russian army.
    rebuttals:
      - kind: deny
        text: A ban need not be universal to work. Some states cheat on chemical weapons, yet the ban has made them rare, and the rest are not defenceless.
      - kind: turn
        text: Cheap drones serve attackers at least as well, and rain on cities every night. Law-abiding countries gain most from choking off the trade.
    defence: Armies gave up gas because it was of little use to them. Drones decide battles and are built from hobby parts, so no aggressor will give them up.
    question: Would you tell Ukraine to ground its drones while Russia keeps flying its own?
