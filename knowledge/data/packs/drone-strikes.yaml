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
      - chain: drone strikes | + invite | mistaken identity | + leads to | civilian deaths
        because: a farmer and a fighter look alike from the air
        starts: topic
        ends: bad
      - chain: drone strikes | + reward | false tip-offs | + lead to | civilian deaths
        because: a paid informer can name a personal enemy as a militant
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
    paths:
      - chain: drone strikes | - bypass | the courts | - prevent | wrongful killings
        because: officials add names to a list that no judge ever sees
        starts: topic
        ends: bad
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
      - chain: drone strikes | + supply | militant propaganda | + attracts | new fighters
        because: pictures of a shattered home travel round the world in hours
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
      - chain: drone strikes | - sideline | diplomacy | + brings | lasting peace
        because: firing a missile is quicker than negotiating a settlement
        starts: topic
        ends: good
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
      - chain: drone strikes | - deter | public gatherings | + sustain | village life
        because: any wedding or funeral may be mistaken for a militant meeting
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
      - chain: drone strikes | + normalise | assassination abroad | + provokes | retaliation
        because: every government can copy the excuse that the first one used
        starts: topic
        ends: bad
    impact: Many governments now own these weapons, and each has exiles that it calls terrorists. They will use the rule that we wrote.
    rebuttals:
      - kind: deny
        text: Many strikes have the host government's consent, even when it protests in public. A state that shelters attackers cannot complain when their victims respond.
      - kind: shrink
        text: Crossing a border unlawfully is already forbidden, whatever the weapon. That is no reason to ban drones in lawful wars.
    defence: The old rule held because sending a pilot risked a capture and a crisis. Drones remove that price, so the rule needs a ban behind it.
    question: What will you say when another state uses a drone on someone it calls a terrorist in our capital?
  - id: secrecy
    side: for
    label: secret campaigns
    claim: Drone campaigns are run in secret, so nobody answers for their mistakes.
    paraphrases:
      - The CIA won't even admit that strikes happened.
      - They count every dead man as a militant.
      - No one has ever been punished for hitting a family.
    paths:
      - chain: drone strikes | + enable | official denial | + breeds | impunity
        because: no soldier or reporter is there to see who died
        starts: topic
        ends: bad
    impact: A family can lose its children and never be told who fired or why. Nobody has to learn from an error that is never admitted.
    example: A US strike in Kabul killed an aid worker and his family, and nobody was disciplined for it.
    rebuttals:
      - kind: deny
        text: Secrecy is a government's choice and no part of the aircraft. Take away its drones and it will keep commando raids just as quiet.
      - kind: turn
        text: A drone films everything that it does. We know about the worst mistakes because that film could be demanded.
    defence: A raid leaves witnesses and sometimes prisoners, so it cannot be denied for years. With a drone, the only record belongs to the killer.
    question: Where does a villager go to ask why his family was killed?
  - id: operators
    side: for
    label: killing by screen
    claim: Killing by remote control damages the people who do it.
    paraphrases:
      - It turns war into a video game.
      - Drone pilots get PTSD.
      - Targets become dots on a screen and operators go numb.
    paths:
      - chain: drone strikes | + inflict | moral injury | + leads to | mental illness
        because: a crew watches a man's family for weeks before killing him
        starts: topic
        ends: bad
    impact: Some operators stop feeling anything, and others cannot stop. Both go home to their children an hour after the strike.
    rebuttals:
      - kind: outweigh
        text: An operator's distress is real, and a soldier sent in his place would risk the same nightmares and his life as well.
      - kind: turn
        text: A drone crew sees its target as a person far more clearly than a bomber pilot does. That it troubles them shows that conscience is still at work.
    defence: A soldier can tell himself that it was his life or theirs. An operator never has that, and we ask him to do it every working day.
    question: What does it do to a person to kill at work and be home for tea?
  - id: capture
    side: for
    label: lost intelligence
    claim: Killing suspects by drone throws away what capture would reveal.
    paraphrases:
      - Dead men can't be questioned.
      - The missile destroys the laptops and phones.
      - The bin Laden raid gave us a mountain of intelligence.
    paths:
      - chain: drone strikes | - destroy | valuable intelligence | - prevents | terrorist attacks
        because: a missile burns the documents along with the only witness
        starts: topic
        ends: bad
    impact: One prisoner can lead to a whole network. One crater leads nowhere, and the plot carries on without him.
    rebuttals:
      - kind: deny
        text: Drones are used where nobody can make an arrest. The choice is between a strike and leaving the man at work.
      - kind: outweigh
        text: A capture means a gun battle in a village, with soldiers and neighbours dying. No laptop is worth that.
    defence: Capture is declared impossible because killing is so convenient. When the target has mattered enough, we have found a way to go in.
    question: What can a dead man tell you about the next attack?
  - id: partners
    side: for
    label: weakened local governments
    claim: Drone strikes undermine the local governments that we need against militants.
    principle: intervention/second
    paraphrases:
      - They destabilised Pakistan and Yemen.
      - Leaders look like American puppets.
      - Allies stop cooperating when their public is furious.
    paths:
      - chain: drone strikes | - discredit | local governments | - contain | militant groups
        because: citizens see that their leaders cannot keep foreign missiles out
        starts: topic
        ends: bad
    impact: Only a state that its people trust can hold a valley for good. Each strike makes that state look helpless or bought.
    rebuttals:
      - kind: deny
        text: Local governments often ask for drone strikes, because the militants are killing their police and their judges. Losing a province would discredit them far more.
      - kind: turn
        text: A drone lets a weak government get help without foreign troops on its streets. Nothing else that we could send would cost it less support.
    defence: Many of those leaders agreed in private and protested in public. Help that must be lied about is not making them stronger.
    question: Why would anyone trust a government that lets foreigners bomb its villages?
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
      - chain: drone strikes | - replace | heavy bombing | + causes | civilian deaths
        because: a small missile can hit one car and spare the street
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
      - chain: drone strikes | + provide | constant air cover | - prevents | deadly ambushes
        because: an unmanned aircraft can circle above a patrol all day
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
      - chain: drone strikes | - remove | skilled bomb-makers | + enable | attacks on civilians
        because: a single specialist can be followed for weeks and hit alone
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
      - chain: drone strikes | - avoid | foreign occupation | + fuels | insurgency
        because: no troops have to stay behind and patrol the streets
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
      - chain: drone strikes | + allow | legal review | - prevents | unlawful killing
        because: a lawyer can watch the live picture before anyone fires
        starts: topic
        ends: bad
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
      - chain: banning drone strikes | + rewards | treaty-breakers | + launch | attacks on civilians
        because: any militia can arm a machine bought in a shop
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
  - id: underdog
    side: against
    label: a weapon for small countries
    claim: Drones let a small country hold off a much larger invader.
    principle: national-security/first
    paraphrases:
      - Ukraine would have fallen without them.
      - A cheap drone can destroy a tank.
      - Poor countries can't afford fighter jets.
    paths:
      - chain: drone strikes | + strengthen | outgunned defenders | - halt | invasions
        because: a machine built in a workshop can destroy a tank
        starts: topic
        ends: bad
    impact: The great powers would keep their jets and their missiles. It is the country that they invade that loses its only answer.
    example: Ukraine used drones to drive Russia's fleet from the western Black Sea.
    rebuttals:
      - kind: turn
        text: A large invader can build more drones than its victim can. Ukraine's cities are attacked by them night after night.
      - kind: shrink
        text: Any edge that drones give the weak lasts only until the strong copy it. Then both sides are left in a deadlier stalemate.
    defence: The invader could already bomb cities with missiles. Drones gave it one more weapon, and gave the defender a chance.
    question: What should Ukraine use against a column of tanks once you have taken its drones?
  - id: cost
    side: against
    label: cheaper defence
    claim: Drones do the job at a fraction of the cost of other forces.
    paraphrases:
      - A Reaper is far cheaper than an F-35.
      - Deploying troops costs billions.
      - Taxpayers' money is saved for schools and hospitals.
    paths:
      - chain: drone strikes | - cut | military spending | - squeezes | public services
        because: an aircraft with no pilot is cheap to build and fly
        starts: topic
        ends: good
    impact: The threat does not go away when the cheap answer is banned. We meet it with jets and garrisons, and everything else in the budget pays.
    rebuttals:
      - kind: turn
        text: Cheap killing is the danger. A drone campaign that costs so little can run for decades without anyone asking what it is for.
      - kind: outweigh
        text: The saving is ours and the cost falls on villagers abroad. No budget can justify a missile on the wrong house.
    defence: Making defence expensive does not make it wise. Governments have waged ruinously costly wars for decades too.
    question: What would you cut to pay for the jets that replace them?
  - id: protect-locals
    side: against
    label: protecting local people
    claim: Drone strikes protect local people from the militants who terrorise them.
    principle: ends-and-means/first
    paraphrases:
      - Most victims of ISIS are Muslims living nearby.
      - Drones helped save the Yazidis.
      - Al-Shabaab kills far more civilians than strikes do.
    paths:
      - chain: drone strikes | - hold back | militant advances | + bring | massacres
        because: fighters cannot gather in convoys while they are watched from above
        starts: topic
        ends: bad
    impact: For a village in the path of an armed group, help that takes a week is no help. A drone may be the only thing near enough.
    example: Drones were among the aircraft that struck Islamic State fighters besieging Yazidis on Mount Sinjar.
    rebuttals:
      - kind: turn
        text: After a drone strike, militants hunt the village for informers. Local people end up afraid of both the ground and the sky.
      - kind: deny
        text: A drone cannot guard a street or hold a town. People are safe only when somebody on the ground protects them.
    defence: Local troops do hold the towns, and they beg for air cover to do it. Without it they are overrun.
    question: What do you send when a convoy of gunmen is an hour from a village?
  - id: self-defence
    side: against
    label: lawful self-defence
    claim: A state may lawfully use drones against those who are waging war on it.
    principle: national-security/first
    paraphrases:
      - Article 51 gives a right of self-defence.
      - Enemy combatants don't get trials.
      - If the host country is unwilling or unable we can act.
    paths:
      - chain: banning drone strikes | + creates | safe havens | + shelter | terrorist plotters
        because: attackers need only settle where no police will go
        starts: motion
        ends: bad
    impact: A government's first duty is to the people who will be on the train when the bomb goes off. That duty does not lapse because the planner lives abroad.
    rebuttals:
      - kind: deny
        text: Self-defence covers an attack that is under way or about to begin. A man who has been on a kill list for months is neither.
      - kind: turn
        text: If each state may decide alone who is at war with it, so may Russia and Iran. Your doctrine licenses their assassinations too.
    defence: A plot is visible for months and its last hour is invisible. A right that begins only in that hour is no right at all.
    question: What may a country do about a man who is planning attacks where nobody will arrest him?
  - id: weddings
    side: for
    answer_only: true
    label: strikes that went wrong
    claim: Drone strikes have hit weddings, funerals and rescuers.
    paraphrases:
      - Remember the aid worker and his children in Kabul.
      - They bombed a wedding convoy in Yemen.
      - Double tap strikes kill the people who come to help.
    rebuttals:
      - text: Those strikes were terrible, and they came from bad intelligence and bad orders. A jet given the same orders drops a bigger bomb with less time to look.
  - id: signature
    side: for
    answer_only: true
    label: the limits of precision
    claim: A precise missile is useless when nobody knows who the target is.
    paraphrases:
      - Signature strikes kill people for a pattern of behaviour.
      - They track a SIM card and not a person.
      - Surgical precision is a myth.
    rebuttals:
      - text: Then forbid strikes on people who have not been identified. Every weapon depends on intelligence, and a drone can watch for days to check it.
  - id: false-choice
    side: for
    answer_only: true
    label: the real alternative
    claim: The alternative to most drone strikes is no attack at all.
    paraphrases:
      - Nobody was going to invade Pakistan.
      - It's a false choice between drones and carpet bombing.
      - Without drones most of these missions would never be approved.
    rebuttals:
      - text: Governments fired cruise missiles at militant camps before they had armed drones, and would do so again. Where they did nothing, the camps went on training people to kill.
  - id: hydra
    side: for
    answer_only: true
    label: leaders get replaced
    claim: Killing militant leaders by drone does not defeat their groups.
    paraphrases:
      - Cut off one head and two grow back.
      - The successor is usually more extreme.
      - Twenty years of strikes and the Taliban still won.
    rebuttals:
      - text: A title can be filled in a day, but skill and contacts take years. Drones cannot win a war alone, yet they left al-Qaeda's leaders too busy hiding to plan as they once did.
  - id: arrest
    side: for
    answer_only: true
    label: policing instead
    claim: Terrorism should be met with arrests and diplomacy instead of drones.
    paraphrases:
      - Work with local police and extradite them.
      - Send special forces to capture them.
      - Tackle the root causes with aid and schools.
    rebuttals:
      - text: Where there are police, we use them. Drones fly where the militants have killed the police, and neither a warrant nor an aid worker can get in until they are weakened.
  - id: treaty
    side: for
    answer_only: true
    label: a treaty on drones
    claim: Armed drones can be outlawed as other weapons have been.
    paraphrases:
      - We banned landmines and chemical weapons.
      - Use export controls and sanctions on violators.
      - A treaty builds a stigma even if some don't sign.
    rebuttals:
      - text: Gas and landmines were banned because they cannot be aimed, and armies could manage without them. A drone can be aimed, is built from shop parts, and no army at war will give it up.
  - id: unarmed
    side: for
    answer_only: true
    label: drones for watching only
    claim: A ban on strikes would still allow unarmed drones.
    paraphrases:
      - We keep them for surveillance and rescue.
      - I'm only banning the missiles.
      - Troops can still have eyes in the sky.
    rebuttals:
      - text: Then the drone finds the target, and a jet or a gun fires at it later with a larger blast. You have kept the killing and removed the most careful way of doing it.
  - id: oversight-fails
    side: for
    answer_only: true
    label: failed safeguards
    claim: Rules for drone strikes have been tried and have not held.
    paraphrases:
      - Obama's guidelines were scrapped by the next president.
      - A secret court would be a rubber stamp.
      - The military just investigates itself.
    rebuttals:
      - text: Those rules were a president's own policy, so a president could drop them. Put them in law with a judge behind them, which is far easier to win and keep than a total ban.
  - id: lives-equal
    side: for
    answer_only: true
    label: moving the risk
    claim: Drones protect our soldiers by shifting the danger on to foreign civilians.
    paraphrases:
      - A Yemeni child's life is worth as much as a pilot's.
      - Soldiers signed up for risk and villagers didn't.
      - It's cowardly to kill without facing any danger.
    rebuttals:
      - text: Putting a soldier in danger does not make a villager safer. Frightened men shoot sooner, while a drone crew can afford to hold its fire.
  - id: roles-reversed
    side: for
    answer_only: true
    label: the same done to us
    claim: We would never accept foreign drone strikes on our own soil.
    paraphrases:
      - Imagine China hitting a dissident in London.
      - How would you feel with a Reaper over your town?
      - It's a double standard that only applies to poor countries.
    rebuttals:
      - text: If a man here were planning massacres abroad, we would arrest him, and no drone would be needed. Strikes are justified only where the state cannot or will not do that.
  - id: autonomy
    side: for
    answer_only: true
    label: the road to robot weapons
    claim: Drone strikes are leading us towards weapons that kill on their own.
    paraphrases:
      - Next it will be AI picking the targets.
      - We're starting an arms race in swarms.
      - It's a slippery slope to killer robots.
    rebuttals:
      - text: The line to hold is that a person decides to fire, and a piloted drone keeps to it. Ban the weapon that crosses that line, and leave the one that respects it.
  - id: spread
    side: for
    answer_only: true
    label: drones in every war
    claim: Armed drones are spreading to regimes and militias that terrorise civilians.
    paraphrases:
      - Look at Sudan and Ethiopia.
      - Russia sends Shaheds at apartment blocks every night.
      - The Houthis and the cartels have them now.
    rebuttals:
      - text: Those attackers already ignore the ban on killing civilians, and would ignore yours. It would bind only the people who are trying to stop them.
  - id: just-a-weapon
    side: against
    answer_only: true
    label: one weapon among many
    claim: A drone strike is morally no different from any other air strike.
    paraphrases:
      - Why does it matter where the pilot sits?
      - Would you ban artillery and cruise missiles too?
      - Your problem is with war and not with drones.
    rebuttals:
      - text: Other weapons are too risky or too blunt to hunt individuals for years in countries where we are not at war. Drones made that routine, so the tool has changed what governments do.
  - id: war-is-costly
    side: against
    answer_only: true
    label: unavoidable casualties
    claim: Some civilian deaths are unavoidable, and drone strikes save more than they cost.
    paraphrases:
      - Collateral damage happens in every war.
      - One strike can prevent another 9/11.
      - Terrorists hide among human shields so blame them.
    rebuttals:
      - text: The dead civilians are certain, and the attack that was prevented is a guess that nobody may examine. We would never accept that sum if the bystanders were our own.
  - id: big-names
    side: against
    answer_only: true
    label: leaders killed by drone
    claim: Drones have killed some of the world's most dangerous terrorists.
    paraphrases:
      - They got al-Zawahiri on his balcony with nobody else hurt.
      - Al-Qaeda's leadership was wiped out.
      - What about Jihadi John and al-Awlaki?
    rebuttals:
      - text: A few famous names stand in front of a great many dead whom nobody could name. Each of those leaders was replaced, and their movement spread to more countries.
  - id: ideology
    side: against
    answer_only: true
    label: why militants enlist
    claim: People become terrorists for reasons that have little to do with drones.
    paraphrases:
      - 9/11 happened before any drone campaign.
      - It's ideology and poverty that recruit them.
      - They would hate us just as much if we used jets.
    rebuttals:
      - text: Zealots will hate us regardless, but they need ordinary people to hide them and join them. A relative killed from the sky persuades where no sermon could.
  - id: consent
    side: against
    answer_only: true
    label: the host's permission
    claim: Many drone strikes have the consent of the country concerned.
    paraphrases:
      - Somalia's government asks for them.
      - Pakistan secretly agreed.
      - There's no breach of sovereignty if you're invited.
    rebuttals:
      - text: A private nod from a ruler who depends on our money is not the consent of his people. And no government can give away its citizens' right to life.
  - id: checks
    side: against
    answer_only: true
    label: checks before a strike
    claim: Drone strikes go through careful checks before anyone fires.
    paraphrases:
      - Lawyers sign off on every target.
      - They need near certainty that no civilians are there.
      - Operators watch for weeks and can abort.
    rebuttals:
      - text: Every checker works for the side that wants to fire, and nobody speaks for the man on the screen. The Kabul strike passed those checks and killed a family.
  - id: better-tech
    side: against
    answer_only: true
    label: improving technology
    claim: Drones are becoming more accurate all the time.
    paraphrases:
      - The new missile uses blades and doesn't even explode.
      - Cameras and sensors are far better now.
      - Your examples are from fifteen years ago.
    rebuttals:
      - text: The missiles nearly always hit what they were aimed at. The innocent die because someone was wrong about who they were, and no sharper blade cures that.
  - id: drone-court
    side: against
    answer_only: true
    label: a court for strikes
    claim: An independent court could approve and review drone strikes.
    paraphrases:
      - Require a warrant like for wiretaps.
      - Take them off the CIA and publish casualty figures.
      - Compensate victims and limit strikes to war zones.
    rebuttals:
      - text: Any reviewer would see only the government's secret file, with no accused there to answer it. Each such safeguard has an exception for emergencies, and every strike is called one.
  - id: wars-anyway
    side: against
    answer_only: true
    label: why wars start
    claim: Drones do not make leaders any more willing to go to war.
    paraphrases:
      - Vietnam and Iraq happened without them.
      - Wars start over politics and not gadgets.
      - Should we make war bloodier just to put leaders off?
    rebuttals:
      - text: The large wars had to be argued for in public, and public anger ended them. Drone campaigns in Pakistan, Yemen and Somalia ran for years with hardly a debate.
  - id: do-nothing
    side: against
    answer_only: true
    label: the alternative to strikes
    claim: Those who would ban drone strikes have no other way to stop terrorists.
    paraphrases:
      - So what would you do instead?
      - You can't send a policeman into Waziristan.
      - Do we just sit and wait to be attacked?
    rebuttals:
      - text: Most plots are stopped by informers, border checks and police, and I would keep them all. If a threat is grave enough to kill for, it is grave enough to attempt a capture.
  - id: genie
    side: against
    answer_only: true
    label: too late to ban
    claim: Drones are too widespread for a ban to work.
    paraphrases:
      - The genie is out of the bottle.
      - America, China and Turkey would never sign.
      - Anyone can tape a grenade to a quadcopter.
    rebuttals:
      - text: Poison gas is easy to make too, and the ban still made its users outcasts. We cannot begin to shame others out of drone strikes while we carry them out ourselves.
  - id: deterrent
    side: against
    answer_only: true
    label: keeping militants afraid
    claim: The threat of a drone strike deters militants and their sponsors.
    paraphrases:
      - They know there's nowhere to hide.
      - Bin Laden's own letters show he feared them.
      - Killing Soleimani sent Iran a message.
    rebuttals:
      - text: Men who seek martyrdom are not put off by drones, and simply move into crowded cities. States hit back, as Iran did with missiles after Soleimani was killed.
