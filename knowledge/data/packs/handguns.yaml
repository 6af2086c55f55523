format: 1
id: handguns
motion: We should ban private ownership of guns
topic_side: against
same:
  - We should ban guns
  - We should ban handguns
  - We should ban firearms
  - We should ban private gun ownership
  - We should ban the private ownership of firearms
  - We should ban the private ownership of handguns
  - We should ban civilian gun ownership
  - We should outlaw guns
  - We should prohibit gun ownership
  - We should abolish the right to bear arms
  - We should abolish the right to keep and bear arms
  - Owning a gun should be illegal
  - We oppose private gun ownership
  - We oppose gun ownership
opposite:
  - We should allow private ownership of guns
  - We should allow private gun ownership
  - We should legalise handguns
  - We should legalize handguns
  - We should legalize gun ownership
  - We should protect the right to bear arms
  - Citizens should be allowed to own guns
  - People have a right to own guns
  - We support gun ownership
  - We support gun rights
  - We support the right to bear arms
author: model-written
points:
  - id: lethality
    side: for
    label: quarrels turning deadly
    claim: Guns turn ordinary quarrels and crimes into killings.
    paraphrases:
      - More guns mean more murders.
      - Countries with strict bans have far fewer shootings.
      - A firearm makes domestic abuse deadly.
      - Banning them would cut gun violence and save lives.
    paths:
      - chain: private guns | + escalate | violent disputes | + cause | needless deaths
        because: a moment of rage is enough to pull a trigger
        starts: topic
        ends: bad
      - chain: private guns | + encourage | armed robbery | + leads to | murder
        because: even a weak or nervous thief can threaten from a distance
        starts: topic
        ends: bad
    impact: A row that would have ended in bruises ends in a funeral, and the victim is very often a partner or a neighbour.
    example: Japan allows very few private guns and has almost no gun murders.
    rebuttals:
      - kind: deny
        text: Killing follows gangs, poverty and drugs more than gun ownership. Switzerland has many guns and few murders.
      - kind: shrink
        text: Those who kill in a quarrel usually have a history of violence. Disarm them, and leave the peaceful majority alone.
    defence: People lose their tempers in every country. You can run from a fist or a knife, and you are far likelier to survive one.
    question: Would you rather that the angriest person in your street had a gun or not?
  - id: massacres
    side: for
    label: mass shootings
    claim: Private guns make mass shootings possible.
    paraphrases:
      - Children are being shot in their classrooms.
      - Many attackers bought their weapons legally.
      - You cannot kill a crowd so fast with a knife.
      - We have to stop the next school massacre.
    paths:
      - chain: private guns | + enable | mass shootings | - devastate | communities
        because: one person can kill many before any help arrives
        starts: topic
        ends: good
      - chain: private guns | + arm | lone extremists | + commit | massacres
        because: a fanatic with no record can buy a weapon like anyone else
        starts: topic
        ends: bad
    impact: Beyond the dead and their families, a whole generation of children practises hiding in cupboards.
    example: Britain banned most private handguns after the Dunblane school massacre.
    rebuttals:
      - kind: deny
        text: Someone who plans a massacre for months will find another way. Attackers have used lorries, fire and smuggled rifles.
      - kind: shrink
        text: Mass shootings are a small share of gun deaths, and attackers usually give warning signs. Act on those signs instead of disarming millions.
    defence: Many of these killers are loners with no criminal contacts, who passed every check. They used a gun because it was the easy thing to get.
    question: How do you pick out the killer with a clean record before he buys the gun?
  - id: suicide
    side: for
    label: guns and suicide
    claim: A gun at home turns a passing crisis into a suicide.
    principle: public-health/first
    paraphrases:
      - Many firearm deaths are self-inflicted.
      - Depressed people should not have a weapon within reach.
      - There is no second chance with a gun.
      - Removing the means gives people time to get help.
    paths:
      - chain: private guns | + increase | suicide deaths | - devastate | families
        because: a brief crisis leaves no time for rescue or second thoughts
        starts: topic
        ends: good
      - chain: private guns | - take away | second chances | + allow | recovery from depression
        because: hardly anyone survives a suicide attempt with a firearm
        starts: topic
        ends: good
    impact: Most people who survive such a crisis do not go on to die by suicide. Keeping them alive through one night can give them decades.
    rebuttals:
      - kind: deny
        text: Suicide comes from despair, which a gun ban does not treat. South Korea has almost no private guns and a high suicide rate.
      - kind: shrink
        text: Waiting periods and temporary removal can protect people in crisis. That does not require disarming everyone for life.
    defence: A crisis often arrives unannounced, years after the purchase. Whatever causes the despair, more people live through it when no gun is near.
    question: How would the law know which owner is about to have the worst night of their life?
  - id: accidents
    side: for
    label: accidents at home
    claim: A gun kept for protection endangers the family that owns it.
    paraphrases:
      - Toddlers find loaded pistols.
      - Accidental shootings kill children.
      - You are more likely to shoot a relative than a burglar.
      - People do not lock their weapons away.
    paths:
      - chain: private guns | + cause | accidental shootings | - endanger | children
        because: a weapon kept ready for intruders is ready for anyone
        starts: topic
        ends: good
      - chain: private guns | + invite | fatal mistakes | + cause | lifelong grief
        because: a relative coming home late sounds just like a burglar
        starts: topic
        ends: bad
    impact: The intruder may never come. The curious child is in the house every day, and so are that child's friends.
    rebuttals:
      - kind: shrink
        text: Fatal gun accidents are rare, and safes and training make them rarer. We fence swimming pools without banning them.
      - kind: outweigh
        text: The risk of an accident depends on the household. For a careful woman with a violent stalker, being unarmed is the greater danger.
    defence: Owners who fear a break-in keep the gun loaded and close, because that is the point of it. Nobody inspects the bedside drawer.
    question: How can a gun be within your reach in seconds and never within your child's?
  - id: supply
    side: for
    label: the supply to criminals
    claim: Legal guns are the source of the guns that criminals use.
    principle: black-market/first
    paraphrases:
      - Weapons get stolen from homes and cars.
      - Straw buyers pass them on to gangs.
      - Nearly every illegal gun started out legal.
      - A ban would dry up the supply.
    paths:
      - chain: private guns | + feed | the black market | + fuels | armed crime
        because: lawful weapons are stolen or quietly sold on
        starts: topic
        ends: bad
      - chain: private guns | + attract | gun thieves | + supply | violent gangs
        because: a pistol left in a car or drawer is easy to resell
        starts: topic
        ends: bad
    impact: When a pistol is cheap on the street, a teenager in a feud can have one by the evening.
    rebuttals:
      - kind: deny
        text: Criminals can smuggle guns as they do drugs, or make their own. Cutting off lawful owners only changes the supplier.
      - kind: shrink
        text: Guns last for generations, and those already in criminal hands will not be handed in. Any shortage is decades away.
    defence: Smuggling makes a gun costly and risky to get, which prices out most offenders. British gangs are reduced to sharing old and converted weapons.
    question: Where do you think the criminal's gun was first sold?
  - id: policing
    side: for
    label: fear in policing
    claim: An armed public makes every police encounter more dangerous.
    paraphrases:
      - Officers shoot because anyone might have a gun.
      - Cops get killed at traffic stops.
      - It creates an arms race with the police.
      - Protection should be left to trained professionals.
    paths:
      - chain: private guns | + heighten | police fear | + leads to | police shootings
        because: any hand in a pocket might be reaching for a weapon
        starts: topic
        ends: bad
      - chain: private guns | + encourage | militarised policing | - erodes | community trust
        because: officers must prepare for a gunfight at every front door
        starts: topic
        ends: good
    impact: Officers die at routine stops, and unarmed people die for reaching towards a wallet.
    example: Most police officers in Great Britain patrol without firearms.
    rebuttals:
      - kind: deny
        text: Police fear armed criminals, who would keep their guns under a ban. Officers would approach every car just as warily.
      - kind: turn
        text: Collecting guns would send police to the doors of millions of angry owners. It is hard to imagine more dangerous encounters.
    defence: Police habits follow the odds. As guns grow rare, a sudden movement stops being a reason to fire.
    question: Why can officers patrol unarmed in countries where the public is unarmed?
  - id: domestic-abuse
    side: for
    label: guns and domestic abuse
    claim: A gun in the house gives an abuser the power of life and death.
    paraphrases:
      - Women are far more likely to be killed if a violent partner has a gun.
      - He doesn't even need to fire it to control her.
      - Domestic violence turns into murder when there's a firearm.
    paths:
      - chain: private guns | + strengthen | abusers' control | - destroys | safety at home
        because: a partner who is threatened with shooting dares not leave
        starts: topic
        ends: good
    impact: She can run from a fist, or lock a door against it. A gun reaches her and the children wherever they are in the house.
    rebuttals:
      - kind: turn
        text: A violent man can kill with his hands. A gun is what lets the woman who has left him survive when he breaks down her door.
      - kind: deny
        text: We can take guns from anyone with a record of abuse or a restraining order. That disarms the abuser without disarming everybody.
    defence: Most abusers have no record, because their victims are too frightened to report them. They pass every check that you can devise.
    question: How does a woman report her husband when he keeps a loaded pistol by the bed?
  - id: fear
    side: for
    label: living in fear
    claim: Widespread gun ownership makes everyone live in fear.
    paraphrases:
      - Children have to practise lockdown drills at school.
      - You can't argue with a stranger in case he's armed.
      - Armed men at protests scare people into silence.
    paths:
      - chain: private guns | + spread | everyday fear | - stifles | public life
        because: nobody can tell which angry stranger is carrying a weapon
        starts: topic
        ends: good
    impact: Even people who are never shot pay for it. They send their children through metal detectors, and look for the exits in church.
    example: Schools across America drill young children in hiding from a gunman.
    rebuttals:
      - kind: deny
        text: In rural places where nearly every house has a gun, people leave their doors unlocked. Fear follows crime, and a ban leaves the criminals armed.
      - kind: turn
        text: For someone alone at night and far from help, a gun is what ends the fear. You would calm some people by making others helpless.
    defence: One person buys a gun to feel safe, and that gives the neighbour a reason to buy one. They both end up more frightened than they began.
    question: Why should a small child have to learn how to hide from a gunman?
  - id: vigilantes
    side: for
    label: armed mistakes
    claim: Armed citizens kill innocent people whom they mistake for threats.
    paraphrases:
      - People get shot for ringing the wrong doorbell.
      - Stand your ground just means shoot first.
      - Untrained civilians panic and act as judge and executioner.
    paths:
      - chain: private guns | + encourage | vigilantism | + leads to | wrongful killings
        because: an armed person confronts strangers instead of calling the police
        starts: topic
        ends: bad
    impact: A lost driver or a late visitor is judged in a second by someone who is frightened. There is no appeal from that verdict.
    example: Ralph Yarl, a teenager in Kansas City, was shot after ringing the wrong doorbell.
    rebuttals:
      - kind: shrink
        text: Those shootings are national news because they are rare, and the shooters are prosecuted. The many owners who scare off a real attacker never make the papers.
      - kind: deny
        text: People who hold a permit to carry are very seldom in trouble with the law. They know that one bad decision will cost them their freedom.
    defence: Trained police officers misjudge these moments, so a householder woken in the dark certainly will. A trial afterwards brings nobody back.
    question: How many innocent callers may be shot for each burglar who is scared away?
  - id: injury-costs
    side: for
    label: the cost of gunshot wounds
    claim: Gunshot injuries put a huge burden on survivors and the public purse.
    principle: public-health/first
    paraphrases:
      - Taxpayers pick up the bill for trauma care.
      - For every death there are more people paralysed or maimed.
      - Gun violence costs billions in hospitals, policing and lost work.
    paths:
      - chain: private guns | + cause | lifelong injuries | - drain | health budgets
        because: a single bullet can shatter a spine or a bowel
        starts: topic
        ends: good
    impact: We count the dead and forget the young man who will need a carer for the rest of his life. The owner has the hobby, and everyone else has the bill.
    rebuttals:
      - kind: deny
        text: Most of those wounds are inflicted by criminals with illegal guns. The hospitals would be just as busy after lawful owners had handed theirs in.
      - kind: outweigh
        text: Drink and cars fill far more hospital beds, and we do not ban them to save money. The means to defend your life matters more than either.
    defence: Nearly every illegal gun began as a legal one. Countries with few legal guns have surgeons who hardly ever see a bullet wound.
    question: Why should people who want nothing to do with guns pay for the damage that they do?
  - id: self-defence
    side: against
    label: self-defence at home
    claim: People have a right to the means of defending their own lives.
    paraphrases:
      - I need a gun to protect my family.
      - The police take too long to arrive.
      - A firearm lets a woman stop a stronger attacker.
      - Self-defense is a basic right.
    paths:
      - chain: private guns | + enable | self-defence | + protects | potential victims
        because: a frail person can stop a strong attacker before police arrive
        starts: topic
        ends: good
      - chain: banning guns | - disarms | isolated households | - fend off | violent intruders
        because: people far from a police station must surrender their only protection
        starts: motion
        ends: bad
    impact: Someone alone on a farm, or hiding from a violent former partner, is told to wait for help that cannot come in time.
    rebuttals:
      - kind: turn
        text: A gun in the house is more likely to kill someone who lives there than an intruder. It makes the family that bought it less safe.
      - kind: outweigh
        text: The law that arms you for defence also arms your attacker. Most people are safer when neither has a gun.
    defence: An average includes reckless and violent homes, and says little about a careful person under real threat. Her attacker needs no gun to overpower her.
    question: What should she do in the minutes between the door breaking and the police arriving?
  - id: outlaws
    side: against
    label: criminals keeping their guns
    claim: A ban would disarm the law-abiding while criminals stay armed.
    principle: black-market/second
    paraphrases:
      - Only outlaws will have guns.
      - Gangs do not obey gun laws.
      - They will buy them on the black market.
      - There are too many firearms out there to collect.
    paths:
      - chain: banning guns | + feeds | gun trafficking | + funds | organised crime
        because: those who still want weapons must buy from smugglers
        starts: motion
        ends: bad
      - chain: banning guns | + emboldens | armed criminals | - endanger | ordinary families
        because: only people who respect the law will hand their weapons in
        starts: motion
        ends: good
    impact: The people who queue to hand in their guns were never the danger. They go home defenceless, and the robber knows it.
    example: Mexico has very strict gun laws and heavily armed cartels.
    rebuttals:
      - kind: deny
        text: Criminals get their guns by theft and resale from lawful owners. End that supply, and each police seizure leaves them with fewer.
      - kind: shrink
        text: Some gangs would stay armed, but many killings are by partners and acquaintances using legal guns. Those lives would still be saved.
    defence: A gun lasts a lifetime, and new ones can be smuggled or printed. The honest are disarmed on the first day, and the rest perhaps never.
    question: Why would someone willing to commit murder obey a gun ban?
  - id: tyranny
    side: against
    label: a check on tyranny
    claim: An armed people is a safeguard against an oppressive state.
    principle: greater-good/second
    paraphrases:
      - The Second Amendment protects our freedom.
      - Dictators disarm their citizens first.
      - The government should not have a monopoly on force.
      - Bearing arms is a constitutional right.
    paths:
      - chain: private guns | - deter | state oppression | - destroys | civil liberties
        because: rulers must reckon with resistance in every town
        starts: topic
        ends: good
      - chain: banning guns | + concentrates | state power | + invites | tyranny
        because: only those who take the government's orders remain armed
        starts: motion
        ends: bad
    impact: Minorities have often found that the police would not protect them, or were the threat. A ban asks them to trust every future government.
    example: The Deacons for Defense took up arms to guard civil rights workers in Louisiana.
    rebuttals:
      - kind: deny
        text: Courts, elections and a free press are what restrain a state. Britain and Japan remain free with hardly any private handguns.
      - kind: turn
        text: Armed citizens are as likely to serve a tyrant as to resist one. Private militias have often terrorised voters and minorities.
    defence: Courts and elections are the first defence, and sometimes they fail. People need not defeat an army to make repression too costly to try.
    question: What is left to people when those with the only guns turn on them?
  - id: licensing
    side: against
    label: checks instead of bans
    claim: Strict licensing can keep guns from dangerous people without a ban.
    principle: fixable/first
    paraphrases:
      - We need background checks and red flag laws.
      - Most owners are responsible.
      - Require training and safe storage.
      - The problem is the person and not the gun.
    paths:
      - chain: licensed gun ownership | + allows | background checks | - screen out | dangerous buyers
        because: people who can buy lawfully have reason to accept vetting
        starts: opposite
        ends: bad
      - chain: licensed gun ownership | + enforces | safe storage | - prevents | accidents and thefts
        because: an owner who fails a home inspection loses the permit
        starts: opposite
        ends: bad
    impact: Millions who have never harmed anyone keep their property, and the police can concentrate on the few who might.
    example: Switzerland and the Czech Republic regulate private guns and have low murder rates.
    rebuttals:
      - kind: deny
        text: A check shows who someone was on the day that they applied. It cannot foresee the divorce, the drinking or the breakdown.
      - kind: shrink
        text: Licensing misses some people, and one miss can be a massacre. The Dunblane killer held his handguns legally.
    defence: Licences can be renewed, reviewed and withdrawn at the first threat. No law catches everyone, and a ban that owners defy would catch fewer.
    question: Why should a careful owner lose their gun for somebody else's crime?
  - id: deterrence
    side: against
    label: deterring attackers
    claim: Criminals hold back when their victims might be armed.
    paraphrases:
      - Burglars avoid houses with guns.
      - A good guy with a gun can stop a shooter.
      - Gun-free zones are easy targets.
      - Just showing a weapon prevents a crime.
    paths:
      - chain: private guns | - deter | home invasions | - threaten | public safety
        because: an intruder cannot tell which household will fight back
        starts: topic
        ends: good
      - chain: private guns | - discourage | street attacks | - endanger | people walking alone
        because: a mugger cannot see who has a concealed weapon
        starts: topic
        ends: good
    impact: Even the neighbour who would never own a gun is protected by the doubt. A ban removes that doubt from every door.
    rebuttals:
      - kind: turn
        text: Criminals who expect an armed victim bring a gun and fire first. Guns are also among the things that burglars most want to steal.
      - kind: deny
        text: If armed victims deterred crime, the United States would be the safest rich country. Its murder rate is among the highest of them.
    defence: A crime that is abandoned leaves no record, so deterrence is easy to overlook. Burglars take great care to avoid an occupied house where the owner may be armed.
    question: Would you put a sign on your door saying that the house has no gun?
  - id: rural
    side: against
    label: hunting and farming
    claim: Farmers and hunters need guns for their way of life.
    paraphrases:
      - People hunt to feed their families.
      - Ranchers must protect livestock from predators.
      - Target shooting is a legitimate sport.
      - Guns are part of rural culture.
    paths:
      - chain: private guns | + enable | pest control | + protects | rural livelihoods
        because: a farmer must deal with a predator on the spot
        starts: topic
        ends: good
      - chain: private guns | + enable | deer culling | + protects | woodland and crops
        because: local hunters do the work where natural predators have gone
        starts: topic
        ends: good
    impact: A rule written for city violence lands on people for whom a rifle fills the freezer and keeps the lambs alive.
    rebuttals:
      - kind: shrink
        text: Pest control can be done by licensed professionals, and sporting guns kept at a club. Neither needs a weapon in every home.
      - kind: outweigh
        text: Hunting is a pastime for most who do it. Losing a pastime does not compare with losing a child.
    defence: A contractor hours away is no use when a dog is among the sheep tonight. Even Britain and Australia let farmers keep their guns.
    question: How should a remote farmer end the suffering of an injured animal?
  - id: confiscation
    side: against
    label: seizing the guns
    claim: Confiscating guns from unwilling owners would itself cause violence and injustice.
    paraphrases:
      - There are more guns than people in America, so how would you collect them?
      - Police would have to go door to door.
      - You'd turn millions of decent citizens into felons overnight.
    paths:
      - chain: banning guns | + requires | police raids | + provoke | deadly stand-offs
        because: many owners will never hand their weapons in
        starts: motion
        ends: bad
    impact: People who have never harmed anyone would face armed officers at dawn. The searches would fall hardest on the neighbourhoods that are most policed already.
    rebuttals:
      - kind: deny
        text: Britain and Australia collected guns by paying for them, with no battles on doorsteps. Owners who call themselves law-abiding generally obey the law.
      - kind: shrink
        text: Nobody has to search every house. Once sales of guns and ammunition stop, the hidden ones stay hidden or are seized as they turn up.
    defence: Those countries had fewer guns and took only some of them. Where people see a gun as a birthright, you must either use force or watch the law be ignored.
    question: What do you order the police to do when a whole county refuses?
  - id: sport
    side: against
    label: shooting as a sport
    claim: A gun ban would destroy a sport that millions enjoy safely.
    paraphrases:
      - Target shooting is in the Olympics.
      - Clay pigeon clubs have never hurt anyone.
      - Going to the range is a family tradition that teaches discipline.
    paths:
      - chain: banning guns | - closes | shooting clubs | + teach | discipline and safety
        because: members can no longer own the equipment that they train with
        starts: motion
        ends: good
    impact: It is one of the few sports in which the old, the young and the disabled compete as equals. They would lose it for crimes that others committed.
    example: After Britain banned handguns, its Olympic pistol shooters had to train abroad.
    rebuttals:
      - kind: outweigh
        text: Losing a pastime is a real loss, and losing a child is a far greater one. The Dunblane killer held his pistols for target shooting.
      - kind: deny
        text: A club can own the guns and keep them locked at the range. Nobody needs to take a weapon home in order to shoot at paper.
    defence: One killer's licence shows that the police ignored the warnings about him. It does not make every other club member answerable for what he did.
    question: Which other sport would you abolish because a murderer once used its equipment?
  - id: minorities
    side: against
    label: people the police neglect
    claim: Guns protect minorities whom the police will not protect.
    paraphrases:
      - Black families in the South needed rifles against the Klan.
      - Gun control has always been used to disarm the oppressed.
      - If you can't trust the cops why let only them have guns?
    paths:
      - chain: private guns | - deter | racist attacks | - terrorise | minority communities
        because: a mob thinks twice about a household that can shoot back
        starts: topic
        ends: good
    impact: Telling people to call the police assumes that the police will come, and will be on their side. The rich can hire guards, and these families cannot.
    example: The Deacons for Defense carried guns to guard civil rights workers in Louisiana.
    rebuttals:
      - kind: turn
        text: The same shops sell to the racists, who have used those guns in churches and synagogues. Minorities bear the worst of gun violence.
      - kind: deny
        text: A lawful gun often makes its owner a target for the very police whom he fears. Philando Castile told an officer about his, and was shot dead.
    defence: Those who hate them will be armed whatever the law says, and sometimes in uniform. A ban is enforced first against the people with the least power.
    question: What should a threatened family do when the local police side with those who threaten it?
  - id: root-causes
    side: against
    label: the causes of violence
    claim: Banning guns distracts from the real causes of violence.
    paraphrases:
      - Guns don't kill people, people do.
      - It's a mental health problem and not a gun problem.
      - Tackle poverty, gangs and drugs instead of blaming an object.
    paths:
      - chain: banning guns | - diverts | money for prevention | - reduces | gang violence
        because: buying back millions of weapons would swallow the crime budget
        starts: motion
        ends: bad
    impact: Shootings cluster among a few people on a few streets. We could reach them for far less than it costs to disarm farmers who threaten nobody.
    rebuttals:
      - kind: deny
        text: Every rich country has poverty, gangs and mental illness. The one with the most guns has by far the most killing.
      - kind: turn
        text: Curing poverty and despair will take generations. Removing the guns keeps people alive while we work on it.
    defence: Peaceful counties are full of guns, and some violent cities have very strict laws. The killing follows the despair, so the money should go there.
    question: If guns are the cause, why are so many heavily armed rural towns so peaceful?
  - id: australia
    side: for
    answer_only: true
    label: Australia and Britain
    claim: Australia and Britain show that banning guns stops massacres.
    paraphrases:
      - After Port Arthur they bought back the guns and it worked.
      - Britain banned handguns after Dunblane.
      - New Zealand acted within weeks of Christchurch.
    rebuttals:
      - text: Those countries banned some types of gun, and their licensed owners still keep a great many. Shootings were rare there beforehand, so they are examples of regulation in places that were already peaceful.
  - id: japan
    side: for
    answer_only: true
    label: countries with few guns
    claim: Countries with few guns have far fewer gun deaths.
    paraphrases:
      - Japan has almost no shootings.
      - America is the only rich country where this keeps happening.
      - More guns means more deaths wherever you look.
    rebuttals:
      - text: Japan has very little crime of any kind, with weapons or without. Mexico and Jamaica have strict gun laws and terrible murder rates, so the law is not what separates them.
  - id: buyback
    side: for
    answer_only: true
    label: a buyback scheme
    claim: A paid buyback would take most guns out of circulation.
    paraphrases:
      - Owners would get fair compensation.
      - Hold an amnesty and melt them down.
      - Stop selling ammunition and the supply dries up over time.
    rebuttals:
      - text: A buyback collects old guns from careful people, at enormous cost. Nobody who earns a living with a pistol will sell it, and a gun in a drawer lasts for a century.
  - id: farm-exemption
    side: for
    answer_only: true
    label: exemptions for working guns
    claim: Farmers and sports shooters could have narrow exemptions from a ban.
    paraphrases:
      - Keep the guns locked up at the range.
      - Pest control can be done under a special permit.
      - You don't need a handgun or an assault rifle to hunt deer.
    rebuttals:
      - text: Once you allow guns to people with a good reason, you are running the licensing system that I support. Then tell me why protecting lambs is a good reason, and protecting your family is not.
  - id: no-match
    side: for
    answer_only: true
    label: rifles against an army
    claim: Private guns could never defeat a modern army.
    paraphrases:
      - Your rifle is no use against tanks and drones.
      - Courts and elections stop tyranny, not militias.
      - Plenty of free countries have unarmed citizens.
    rebuttals:
      - text: A regime needs officers who are willing to knock on doors, and a tank cannot do that for it. Lightly armed people have worn down great armies in Vietnam and Afghanistan.
  - id: good-guy
    side: for
    answer_only: true
    label: the armed hero
    claim: Armed civilians very rarely stop an attack.
    paraphrases:
      - The good guy with a gun is a myth.
      - Even the police at Uvalde stood in the corridor.
      - In a real emergency you'd freeze or hit a bystander.
    rebuttals:
      - text: Most defence with a gun ends with the attacker running off and no shot fired, so it never makes the news. When the police are late or will not go in, people have only themselves.
  - id: outdated-right
    side: for
    answer_only: true
    label: an outdated right
    claim: The right to bear arms belongs to another age.
    paraphrases:
      - The Second Amendment was written for muskets.
      - It was about militias and constitutions can be changed.
      - My right to live matters more than your right to a gun.
    rebuttals:
      - text: Free speech was written down in the age of the hand press, and it still holds. The right to live is the very reason for this one, since it means little if you may not defend it.
  - id: checks-miss
    side: for
    answer_only: true
    label: what checks miss
    claim: Background checks cannot tell who will become dangerous.
    paraphrases:
      - Lots of mass shooters bought their guns legally.
      - Everyone is a law-abiding owner until the day they snap.
      - Licensing is full of loopholes and private sales.
    rebuttals:
      - text: Killers usually give warnings, and the failures come when nobody acts on them. Close the gaps and let courts remove guns quickly, without treating every owner as a murderer in waiting.
  - id: knives-less
    side: for
    answer_only: true
    label: guns and knives
    claim: An attacker without a gun can do far less harm.
    paraphrases:
      - You can run away from a knife.
      - Nobody stabs dozens of people from a hotel window.
      - Guns make killing quick and easy.
    rebuttals:
      - text: Some of the worst massacres were carried out with lorries, petrol and home-made bombs. And a knife is quite enough against a victim whom you have disarmed.
  - id: built-to-kill
    side: for
    answer_only: true
    label: made for killing
    claim: Guns are made for killing, unlike other dangerous things that we allow.
    paraphrases:
      - A car has a purpose but a gun only kills.
      - No civilian needs a weapon of war.
      - We don't let people own grenades either.
    rebuttals:
      - text: Nearly all privately owned guns will never be pointed at a person. A grenade cannot be aimed at one attacker, while a gun can stop him, often without being fired.
  - id: other-defences
    side: for
    answer_only: true
    label: other ways to stay safe
    claim: People can protect themselves without guns.
    paraphrases:
      - That is what the police are for.
      - Get an alarm, a dog or pepper spray.
      - You won't need a gun when the burglar hasn't got one.
    rebuttals:
      - text: An alarm summons help that may be half an hour away, and a spray may not stop a determined man. He needs no gun to overpower someone half his size.
  - id: price-out
    side: for
    answer_only: true
    label: pricing criminals out
    claim: A ban would make guns too scarce and costly for most criminals.
    paraphrases:
      - A troubled teenager has no black market contacts.
      - British gangs have to share old converted pistols.
      - Saying criminals break laws is an argument against every law.
    rebuttals:
      - text: Drugs are banned and teenagers find them easily enough. Guns last for generations and cross borders by the same routes, so the gangs will be the last to run short.
  - id: switzerland
    side: against
    answer_only: true
    label: the Swiss example
    claim: Some countries have many guns and very little violence.
    paraphrases:
      - Switzerland is full of rifles and perfectly safe.
      - Look at Finland or the Czech Republic.
      - It's about culture, not the number of guns.
    rebuttals:
      - text: Those countries have far fewer guns than America, and vet their owners closely. Even so, Switzerland and Finland lose many people to suicide by shooting.
  - id: chicago
    side: against
    answer_only: true
    label: strict laws and high crime
    claim: Places with strict gun laws still have terrible gun violence.
    paraphrases:
      - Chicago has tough laws and constant shootings.
      - Mexico has hardly any gun shops and look at it.
      - Washington banned handguns and stayed a murder capital.
    rebuttals:
      - text: Their guns are driven in from places where they are sold freely. That shows how far legal sales spread the harm, and why a ban has to cover the whole country.
  - id: other-weapons
    side: against
    answer_only: true
    label: other weapons
    claim: People who want to kill will simply use another weapon.
    paraphrases:
      - London just has knife crime instead.
      - Terrorists use trucks and bombs.
      - Where there's a will there's a way.
    rebuttals:
      - text: Some will try, and far more of their victims will live. Most killing is done in a moment with whatever is to hand, so it matters greatly what is to hand.
  - id: constitution
    side: against
    answer_only: true
    label: the right to bear arms
    claim: Owning a gun is a constitutional right.
    paraphrases:
      - The Second Amendment says it shall not be infringed.
      - The Supreme Court already struck down a handgun ban.
      - If they can take this right they can take any of them.
    rebuttals:
      - text: That tells us what one country's law is, and we are arguing about what the law should be. Constitutions can be amended, and most free peoples have never wanted such a right.
  - id: responsible-owners
    side: against
    answer_only: true
    label: responsible owners
    claim: The vast majority of gun owners never harm anyone.
    paraphrases:
      - Why punish millions for the acts of a few?
      - My gun has never hurt a soul.
      - Legal owners aren't the ones committing the crimes.
    rebuttals:
      - text: I don't accuse them, but we cannot sell to them without also selling to the few who will kill or despair. A careful owner's gun is just as deadly once it is stolen or borrowed.
  - id: like-cars
    side: against
    answer_only: true
    label: the comparison with cars
    claim: We do not ban other things that kill many people.
    paraphrases:
      - Cars kill thousands so should we ban cars?
      - Alcohol causes more deaths than guns.
      - Swimming pools drown children and they're legal.
    rebuttals:
      - text: Those things kill when something goes wrong, and a gun kills when it works. A country would stop without cars, while many countries live perfectly well without private guns.
  - id: armed-guards
    side: against
    answer_only: true
    label: armed defenders
    claim: Armed people on the spot are the best way to stop a shooter.
    paraphrases:
      - It takes a good guy with a gun to stop a bad one.
      - Killers pick gun-free zones.
      - Arm the teachers and put guards in schools.
    rebuttals:
      - text: The attacker picks the moment, so people are dead before anyone can draw. There were armed officers at Columbine and Parkland, and the children still died.
  - id: printed-guns
    side: against
    answer_only: true
    label: home-made guns
    claim: Home-made weapons would make a gun ban pointless.
    paraphrases:
      - Anyone can 3D print a gun now.
      - Ghost guns have no serial numbers.
      - You can build one in a garage from hardware store parts.
    rebuttals:
      - text: Making a reliable gun and its ammunition takes skill, time and the nerve to risk prison. Few people in a rage or a crisis will do that, and today they need only open a drawer.
  - id: suicide-anyway
    side: against
    answer_only: true
    label: suicide by other means
    claim: Suicidal people would find another method without guns.
    paraphrases:
      - Japan and Korea have high suicide rates and no guns.
      - Suicide is a matter for mental health care.
      - It's misleading to count suicides as gun violence.
    rebuttals:
      - text: A suicidal crisis is often brief, and most people who survive one do not go on to die by suicide. A gun is what takes away that chance to survive.
  - id: safe-storage
    side: against
    answer_only: true
    label: safes and training
    claim: Safe storage and training would prevent gun accidents.
    paraphrases:
      - Just lock it in a safe.
      - Teach kids gun safety.
      - Accidents come from careless parents, so prosecute them.
    rebuttals:
      - text: A gun that is locked away and unloaded is no use against an intruder, so those who buy one for protection leave it out. Children know where the key is, too.
  - id: assault-only
    side: against
    answer_only: true
    label: banning only some guns
    claim: We should restrict the most dangerous weapons instead of banning all guns.
    paraphrases:
      - Just ban assault rifles and big magazines.
      - Red flag laws and waiting periods are the sensible middle ground.
      - A total ban goes too far.
    rebuttals:
      - text: Most gun deaths come from an ordinary pistol and one or two shots, often fired by someone whom nobody had flagged. Half measures leave that gun where it is.
  - id: like-prohibition
    side: against
    answer_only: true
    label: the comparison with Prohibition
    claim: A gun ban would fail just as Prohibition did.
    paraphrases:
      - Banning alcohol only gave us Al Capone.
      - The war on drugs hasn't stopped drugs.
      - People will always get what they want illegally.
    rebuttals:
      - text: Drink and drugs are addictive and easy to make, and guns are neither. Britain and Japan have plenty of illegal drugs, and have still kept guns rare.
