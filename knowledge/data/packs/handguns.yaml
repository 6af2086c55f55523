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
    impact: Officers die at routine stops, and unarmed people die for reaching towards a wallet.
    example: Most police officers in Great Britain patrol without firearms.
    rebuttals:
      - kind: deny
        text: Police fear armed criminals, who would keep their guns under a ban. Officers would approach every car just as warily.
      - kind: turn
        text: Collecting guns would send police to the doors of millions of angry owners. It is hard to imagine more dangerous encounters.
    defence: Police habits follow the odds. As guns grow rare, a sudden movement stops being a reason to fire.
    question: Why can officers patrol unarmed in countries where the public is unarmed?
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
    impact: A rule written for city violence lands on people for whom a rifle fills the freezer and keeps the lambs alive.
    rebuttals:
      - kind: shrink
        text: Pest control can be done by licensed professionals, and sporting guns kept at a club. Neither needs a weapon in every home.
      - kind: outweigh
        text: Hunting is a pastime for most who do it. Losing a pastime does not compare with losing a child.
    defence: A contractor hours away is no use when a dog is among the sheep tonight. Even Britain and Australia let farmers keep their guns.
    question: How should a remote farmer end the suffering of an injured animal?
