format: 1
id: defund-police
motion: We should defund the police
topic_side: against
same: [The police should be defunded, We should cut police budgets, We should reduce police funding, We should redirect police funding to social services, We should move money from policing to community services, We should divest from the police, We should defund law enforcement, Cities should defund their police departments, We support defunding the police, Defunding the police does more good than harm]
opposite: [We oppose defunding the police, Defunding the police does more harm than good, We should increase police funding, We should protect police budgets]
author: model-written
points:
  - id: root-causes
    side: for
    label: the causes of crime
    claim: Police money would prevent more crime if spent on housing, treatment and youth work.
    principle: criminal-deterrence/second
    paraphrases:
      - We should tackle the root causes like poverty and addiction.
      - Cops only turn up after the harm is done.
      - Invest in schools and jobs instead of patrol cars.
      - The safest neighbourhoods have the most resources and not the most officers.
    paths:
      - chain: defunding the police | + frees money for | social services | - prevent | crime
        because: patrols and youth clubs are paid for from one budget
        starts: motion
        ends: bad
    impact: An arrest comes after someone has been hurt. A teenager kept in school or an addict in treatment means there is no victim at all.
    rebuttals:
      - kind: outweigh
        text: Housing and youth work take years to change the crime rate. The patrols disappear at once, and people get hurt in the gap.
      - kind: shrink
        text: Police budgets are small beside what we already spend on schools, health and welfare. You could gut the force and barely dent poverty.
    defence: Prevention need not take years. A summer job, a treatment bed or a mediator who stops a revenge attack works this month.
    question: How many times should we pay to arrest the same addict before we pay to treat him?
  - id: crisis-calls
    side: for
    label: mental health calls
    claim: Trained health workers handle people in crisis better than police officers do.
    principle: the-vulnerable/first
    paraphrases:
      - Send social workers instead of cops.
      - Someone having a breakdown needs a nurse and not a gun.
      - Police aren't trained to deal with mental illness or homelessness.
      - Welfare checks too often end with somebody dead.
    paths:
      - chain: defunding the police | + pays for | crisis teams | - prevent | needless deaths
        because: the money follows the calls that nurses take over
        starts: motion
        ends: bad
    impact: A mother should be able to ring for help for her ill son without wondering whether the call will get him killed.
    example: Denver sends a mental health worker and a paramedic to some emergency calls in place of the police.
    rebuttals:
      - kind: deny
        text: A dispatcher cannot tell which crisis will turn violent. Health workers ask for police backup when there may be a knife, so you still need the officers.
      - kind: shrink
        text: Crisis teams are a good idea that needs no police cuts. Cities have set them up alongside a fully funded force.
    defence: Most of these calls involve no weapon, and it is often the uniform and the shouted orders that cause the panic. If the work moves, its budget should move too.
    question: If your brother were suicidal, who would you want at his door?
  - id: racial-harm
    side: for
    label: over-policed communities
    claim: Heavy policing subjects minority communities to harassment and violence.
    paraphrases:
      - Black people are stopped, searched and killed far more often.
      - Fewer cops means less police brutality.
      - The police are institutionally racist.
      - Many neighbourhoods feel occupied and not protected.
    paths:
      - chain: large police budgets | + fund | aggressive street stops | - destroy | public trust
        because: spare officers are sent to search people in poor districts
        starts: topic
        ends: good
    impact: Children in those streets learn to fear the people who are paid to protect them, and any routine stop can be the one that goes wrong.
    example: The murder of George Floyd began with a call about a suspected fake banknote.
    rebuttals:
      - kind: turn
        text: The same communities also suffer from slow responses and unsolved murders. They are owed fair protection, and cuts leave them with less of it.
      - kind: deny
        text: Bias comes from culture and weak discipline, not from the size of the budget. A smaller force can be every bit as prejudiced.
    defence: Searching teenagers all day is not what solves those murders. Every needless stop that we no longer pay for is one that cannot end in a beating.
    question: Why should people pay more each year for a force that they are afraid to call?
  - id: reform-failed
    side: for
    label: failed police reforms
    claim: Decades of reform have failed, so only budget cuts will change the police.
    principle: fixable/second
    paraphrases:
      - We've tried training and body cameras and nothing changed.
      - Police unions block every attempt at accountability.
      - It's the whole system and not a few bad apples.
      - Money is the only leverage we have over the department.
    paths:
      - chain: guaranteed police funding | + breeds | impunity | + encourages | police brutality
        because: a force loses nothing by ignoring its critics
        starts: opposite
        ends: bad
    impact: Each scandal brings an inquiry, a new course and a bigger budget. Then another family buries someone.
    example: Minneapolis had already trained its officers in bias and de-escalation before George Floyd was murdered.
    rebuttals:
      - kind: deny
        text: Police forces can be reformed. Northern Ireland rebuilt a deeply distrusted force with new recruits and independent oversight, and it took money.
      - kind: turn
        text: Budget cuts fall on the newest recruits first. The veterans who resisted every reform keep their jobs.
    defence: Reform relies on the police agreeing to be changed. A budget is the one thing that a council can change without their consent.
    question: How many failed police reforms would it take before you stopped paying for another?
  - id: militarisation
    side: for
    label: military equipment
    claim: Swollen budgets have turned the police into a military force.
    paraphrases:
      - Local cops don't need armoured vehicles and assault rifles.
      - Departments waste money on weapons of war.
      - Give them SWAT teams and they will find reasons to use them.
      - Officers dressed as soldiers treat citizens as the enemy.
    paths:
      - chain: large police budgets | + sustain | paramilitary units | + carry out | violent raids
        because: spare money goes on armour and tactical training
        starts: topic
        ends: bad
    impact: A squad that was set up for hostage crises ends up breaking down family doors at night to look for drugs.
    example: In Ferguson, Missouri, police met protesters with armoured vehicles and rifles.
    rebuttals:
      - kind: shrink
        text: Nearly all of a police budget is wages. You can ban armoured vehicles without taking one officer off the beat.
      - kind: outweigh
        text: Heavy equipment is rarely needed, but when a gunman is loose in a school, somebody must be able to go in.
    defence: The wages are part of it. A full-time raid squad has to justify its pay, so it gets sent to jobs that a knock on the door would do.
    question: What does a small town's police force need with an armoured car?
  - id: petty-arrests
    side: for
    label: arrests for petty offences
    claim: Oversized police forces fill the jails with people arrested for petty offences.
    paraphrases:
      - Police spend their time on minor stuff and hardly any on violent crime.
      - We are criminalising poverty and homelessness.
      - Over-policing drives mass incarceration.
      - A smaller force would have to focus on serious cases.
    paths:
      - chain: large police budgets | + multiply | petty arrests | + deepen | poverty
        because: extra officers prove their worth by making easy catches
        starts: topic
        ends: bad
    impact: One arrest for sleeping rough or an unpaid fine can cost a person a job and a home, and nobody is any safer for it.
    rebuttals:
      - kind: deny
        text: Petty arrests come from the laws that we pass. If something should not be a crime, repeal the offence and keep the officers for real ones.
      - kind: outweigh
        text: Shoplifting and street dealing are not petty to the people who live beside them. Left alone, they close the shops and empty the park.
    defence: There will always be more minor laws than anyone can enforce. How many people get arrested under them depends on how many officers we send out to look.
    question: What is solved by arresting a man for sleeping in a doorway?
  - id: crime-rises
    side: against
    label: rising crime
    claim: Fewer police on the streets means more crime.
    principle: criminal-deterrence/first
    paraphrases:
      - Criminals will run wild if nobody is there to catch them.
      - Murders and robberies go up when officers pull back.
      - Visible patrols deter offenders.
      - Without cops there would be chaos and no law and order.
    paths:
      - chain: police funding | + pays for | street patrols | - deter | violent crime
        because: most of the budget goes on the wages of officers
        starts: topic
        ends: bad
    impact: A budget can be restored next year. The people stabbed or shot in the meantime do not get their lives back.
    example: When Montreal's police went on strike, looting and bank robberies broke out within the day.
    rebuttals:
      - kind: deny
        text: Patrols are not the only thing that stops crime. The money moves to lighting, outreach and drug treatment, which prevent it too.
      - kind: shrink
        text: Only a small part of police time goes on violent crime. You can hand over the rest and keep the officers who do that work.
    defence: An officer on the corner prevents crimes that never show up on a timesheet. What puts an offender off is the chance of being caught.
    question: What happens to robbery when robbers learn that nobody is coming?
  - id: response-times
    side: against
    label: emergency response
    claim: Police cuts leave people waiting longer for help in an emergency.
    paraphrases:
      - Who are you going to call when someone breaks into your house?
      - Response times will go through the roof.
      - A social worker can't stop an armed attacker.
      - Domestic violence victims need an officer there in minutes.
    paths:
      - chain: defunding the police | - slows | emergency response | + protects | victims of violence
        because: each remaining car has to cover a wider area
        starts: motion
        ends: good
    impact: For a woman locked in the bathroom while her partner kicks the door, a few more minutes can be the rest of her life.
    rebuttals:
      - kind: turn
        text: Emergencies wait now because officers are tied up with noise complaints and rough sleepers. Pay others to take those calls and the cars are free.
      - kind: shrink
        text: Very few calls concern violence in progress. A smaller force would still put those at the front of the queue.
    defence: Emergencies do not arrive evenly. You need enough officers for the worst hour of Saturday night, in every district at once.
    question: Who goes to the second violent call when the only car is at the first?
  - id: poor-pay
    side: against
    label: protection for poor neighbourhoods
    claim: Poor neighbourhoods suffer most when police protection is withdrawn.
    paraphrases:
      - The rich will just hire private security.
      - People in high-crime areas want better policing and not less of it.
      - Defunding hurts the very minorities it claims to help.
      - It's easy to call for cuts from a safe suburb.
    paths:
      - chain: defunding the police | + emboldens | street gangs | - endanger | poor neighbourhoods
        because: nobody is left to protect residents who stand up to them
        starts: motion
        ends: good
    impact: Safety becomes something that you buy. Families who cannot move or hire a guard live under whoever controls the street.
    rebuttals:
      - kind: turn
        text: Poor neighbourhoods are where the money would go. They have had patrols for decades in place of clinics, youth clubs and decent housing.
      - kind: deny
        text: You assume that poor neighbourhoods are protected now. Many get constant searches, and no detective when they are burgled.
    defence: People who get bad protection are asking for good protection. A new youth club is no use if the walk there is unsafe.
    question: What do you say to a shopkeeper on a rough estate who is begging for more patrols?
  - id: reform-costs
    side: against
    label: paying for better policing
    claim: Better policing needs more money for training, recruitment and oversight.
    principle: fixable/first
    paraphrases:
      - We should reform the police and not defund them.
      - Training is the first thing to go when budgets are cut.
      - Low pay drives good officers away and attracts worse ones.
      - Tired and overstretched cops make more mistakes.
    paths:
      - chain: police funding | + pays for | de-escalation training | - reduces | excessive force
        because: someone must cover the shift while an officer is in class
        starts: topic
        ends: bad
    impact: After the cuts, the officer at your door has the same powers and weapons, with less training and less sleep.
    rebuttals:
      - kind: deny
        text: Police budgets grew for decades, and the abuses carried on. Sacking a violent officer takes will, not money.
      - kind: turn
        text: Paying for more training rewards a force for each scandal. It is cheaper to hire a real counsellor than to teach an officer to imitate one.
    defence: Sacking a violent officer takes investigators to build the case and a decent recruit to replace him. Both come out of the budget.
    question: How does an officer get better at the job when you take away the training money?
  - id: unsolved
    side: against
    label: unsolved crimes
    claim: Cutting police budgets leaves serious crimes unsolved.
    paraphrases:
      - Detectives are already overloaded with cases.
      - Murderers and rapists will get away with it.
      - Victims deserve a proper investigation.
      - Specialist units for child abuse and trafficking would be closed.
    paths:
      - chain: police funding | + supports | detective work | + delivers | justice for victims
        because: forensic tests and witness interviews take paid hours
        starts: topic
        ends: good
    impact: The victim gets a letter saying that the case is closed, and the attacker is free to find the next one.
    rebuttals:
      - kind: deny
        text: Well-funded forces already fail to solve most burglaries and rapes. What they lack is willing witnesses, whom heavy policing drives away.
      - kind: shrink
        text: Detectives are a small part of a force. The savings can come from street stops and overtime without touching a murder inquiry.
    defence: A short-staffed chief has to fill the emergency shifts first, so detectives are put back in patrol cars. Slow investigations are the easiest thing to drop.
    question: Which social service is going to track down a serial rapist?
  - id: vigilantes
    side: against
    label: vigilantes and private guards
    claim: When the police retreat, vigilantes and private guards take their place.
    paraphrases:
      - People will take the law into their own hands.
      - Everyone will buy a gun to defend themselves.
      - Private security is even less accountable than the cops.
      - Militias and mobs would fill the vacuum.
    paths:
      - chain: defunding the police | + encourages | vigilantism | - undermines | the rule of law
        because: frightened people arm themselves when calls go unanswered
        starts: motion
        ends: good
    impact: Force is still used, but by people with no training, no badge number and no complaints office.
    example: When Seattle's police left a protest zone, armed volunteers patrolled it, and it was cleared after fatal shootings.
    rebuttals:
      - kind: deny
        text: Defunding leaves no vacuum for vigilantes to fill. A call still gets an answer, from a trained public worker suited to the problem.
      - kind: turn
        text: People already settle scores privately where they fear the police too much to ring them. Mediators whom they trust are what break that cycle.
    defence: A mediator cannot arrest anyone. Once people believe that a violent man will not be stopped, they arrange to stop him themselves.
    question: Who do you complain to when a self-appointed patrol beats up your son?
