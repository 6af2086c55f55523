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
      - chain: defunding the police | + pays for | drug treatment | - reduces | theft
        because: money spent arresting the same addicts could open a clinic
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
      - chain: defunding the police | - reduces | arrests of ill people | - interrupt | psychiatric care
        because: a nurse answers the call and heads for a clinic
        starts: motion
        ends: good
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
      - chain: large police budgets | + fund | blanket patrols | - wear down | minority communities
        because: extra officers are posted to the same few districts every year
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
      - chain: guaranteed police funding | + strengthens | police unions | - block | real reform
        because: officers' leaders can refuse every change without risking a job
        starts: opposite
        ends: good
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
      - chain: large police budgets | + buy | riot weapons | - deter | peaceful protest
        because: a force with money to spare shops for military kit
        starts: topic
        ends: good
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
      - chain: large police budgets | + multiply | criminal records | - ruin | job prospects
        because: spare officers have time to book people for loitering
        starts: topic
        ends: good
    impact: One arrest for sleeping rough or an unpaid fine can cost a person a job and a home, and nobody is any safer for it.
    rebuttals:
      - kind: deny
        text: Petty arrests come from the laws that we pass. If something should not be a crime, repeal the offence and keep the officers for real ones.
      - kind: outweigh
        text: Shoplifting and street dealing are not petty to the people who live beside them. Left alone, they close the shops and empty the park.
    defence: There will always be more minor laws than anyone can enforce. How many people get arrested under them depends on how many officers we send out to look.
    question: What is solved by arresting a man for sleeping in a doorway?
  - id: few-crimes-solved
    side: for
    label: little to show
    claim: Police spend little of their time on serious crime and solve little of it.
    paraphrases:
      - Most burglaries and rapes never lead to a charge.
      - Cops turn up after the crime and file a report.
      - Budgets keep rising and clearance rates don't.
    paths:
      - chain: large police budgets | + fund | routine patrol work | - diverts attention from | serious cases
        because: officers are the default answer to every noise complaint and parking row
        starts: topic
        ends: good
    impact: Victims are told that all this money is for them. Most get a reference number and never hear another word.
    rebuttals:
      - kind: turn
        text: Crimes go unsolved because detectives each have dozens of cases on the desk. Cut the budget, and you add to the pile.
      - kind: deny
        text: You cannot count police work by arrests alone. The robbery that never happened because a car was on the corner appears in no record.
    defence: We have tried adding money for decades, and it went on patrols and overtime. Give the police fewer jobs, and they can do the serious one.
    question: How badly would a force have to do at solving crime before you stopped raising its budget?
  - id: schools
    side: for
    label: police in schools
    claim: Police in schools turn ordinary misbehaviour into criminal records.
    principle: the-vulnerable/first
    paraphrases:
      - Kids get handcuffed for talking back.
      - It's the school-to-prison pipeline.
      - Some schools have a cop but no counsellor or nurse.
    paths:
      - chain: large police budgets | + pay for | officers in schools | - damage | children's futures
        because: a well-funded force has staff to station in the corridors
        starts: topic
        ends: good
    impact: A scuffle that once meant detention now means a court date. That record follows a child to every job interview.
    rebuttals:
      - kind: shrink
        text: School officers are a sliver of any police budget. You can take them out of classroom discipline without cutting a single patrol.
      - kind: outweigh
        text: Schools ask for officers because pupils bring knives and gangs wait at the gate. The other children have a right to get through the day safely.
    defence: An officer who is there all day will be called for the small things, and arrest is the tool that he has. The same salary would buy someone trained to help.
    question: Why can we afford an officer to arrest a troubled child, but no counsellor to talk to her?
  - id: interrupters
    side: for
    label: community peacemakers
    claim: Trusted local mediators can stop shootings that the police cannot.
    principle: criminal-deterrence/second
    paraphrases:
      - Fund violence interrupters like Cure Violence.
      - Ex-gang members can talk kids out of retaliating.
      - Communities can keep themselves safe if they get the money.
    paths:
      - chain: defunding the police | + pays for | street mediators | - head off | revenge attacks
        because: a few officers' salaries can fund a whole neighbourhood team
        starts: motion
        ends: bad
    impact: One shooting leads to the next, and the people who know who is next will never ring the police. They will ring someone they grew up with.
    rebuttals:
      - kind: deny
        text: Mediation schemes work in one district and fail in the next, since everything rests on a few individuals. That is too fragile to replace a police force.
      - kind: turn
        text: A mediator persuades a young man by telling him that he will otherwise be caught. Weaken the police, and the mediator loses his best argument.
    defence: These teams live on short grants and fold when the grant ends. Give them the steady funding that the police take for granted.
    question: When a teenager is planning revenge for his friend, who is he more likely to listen to?
  - id: traffic-stops
    side: for
    label: armed traffic stops
    claim: Minor traffic offences do not need armed police.
    paraphrases:
      - People get killed over a broken tail light.
      - Cameras and civilian wardens can handle speeding.
      - Traffic stops are just an excuse to search people.
    paths:
      - chain: defunding the police | - cuts back | armed traffic stops | + spark | deadly confrontations
        because: cameras and unarmed wardens take over minor motoring offences
        starts: motion
        ends: bad
    impact: Being pulled over is how most people meet the police. A faulty bulb should end in a letter, with no gun anywhere near it.
    example: Philando Castile was shot dead by an officer during a traffic stop in Minnesota.
    rebuttals:
      - kind: deny
        text: A camera cannot take the keys from a drunk driver. Someone has to stop that car, and nobody knows beforehand who is in it.
      - kind: outweigh
        text: Traffic stops very rarely end in violence, while dangerous driving kills every day. Pull the police off the roads, and more people die.
    defence: Keep officers for the drunk and the reckless. An expired sticker endangers nobody until we send a gun to deal with it.
    question: Why does a broken light need someone with a gun, when a parking ticket does not?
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
      - chain: defunding the police | - weakens | the fear of arrest | - restrains | repeat offenders
        because: criminals soon notice when the patrol cars stop coming
        starts: motion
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
      - chain: defunding the police | + leads to | unanswered calls | - destroy | public trust
        because: dispatchers run out of cars on a busy night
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
      - chain: defunding the police | + creates | a market in safety | + deepens | inequality
        because: wealthy streets hire guards while the rest go without
        starts: motion
        ends: bad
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
      - chain: police funding | + pays for | body cameras | - deter | police misconduct
        because: recording and storing every encounter is expensive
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
      - chain: defunding the police | + creates | forensic backlogs | + shield | serial offenders
        because: specialist labs are cut before emergency patrols are
        starts: motion
        ends: bad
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
      - chain: defunding the police | + boosts | gun buying | + leads to | needless shootings
        because: householders conclude that they must defend themselves
        starts: motion
        ends: bad
    impact: Force is still used, but by people with no training, no badge number and no complaints office.
    example: When Seattle's police left a protest zone, armed volunteers patrolled it, and it was cleared after fatal shootings.
    rebuttals:
      - kind: deny
        text: Defunding leaves no vacuum for vigilantes to fill. A call still gets an answer, from a trained public worker suited to the problem.
      - kind: turn
        text: People already settle scores privately where they fear the police too much to ring them. Mediators whom they trust are what break that cycle.
    defence: A mediator cannot arrest anyone. Once people believe that a violent man will not be stopped, they arrange to stop him themselves.
    question: Who do you complain to when a self-appointed patrol beats up your son?
  - id: exodus
    side: against
    label: losing good officers
    claim: Defunding drives good officers out and leaves the rest exhausted.
    paraphrases:
      - Morale collapses and the best cops quit.
      - Nobody decent will apply for the job.
      - Fewer officers means double shifts and worse decisions.
    paths:
      - chain: defunding the police | + creates | exhausted officers | + make | deadly mistakes
        because: those who remain must cover the shifts of those who left
        starts: motion
        ends: bad
    impact: The officers with other options go first, and the newest recruits are laid off. You keep the old guard, and make them tired.
    example: Minneapolis lost a large part of its police force in the years after George Floyd's murder.
    rebuttals:
      - kind: deny
        text: Officers burn out because they are sent to every overdose and family crisis. Hand that work to others, and a smaller force has a lighter load.
      - kind: turn
        text: If some officers leave because they will no longer be treated as an army, the force is better for it. Those who joined to serve can do so in the new teams.
    defence: The budget falls on day one, and the calls keep coming. Whoever is left has to answer them at the end of a double shift.
    question: Would you want to be stopped by an officer in the sixteenth hour of his shift?
  - id: unsafe-calls
    side: against
    label: calls that turn violent
    claim: Unarmed responders cannot safely handle calls that may turn violent.
    paraphrases:
      - What does a social worker do when he pulls a knife?
      - Domestic disputes are the most dangerous calls there are.
      - The dispatcher can't know which call will go bad.
    paths:
      - chain: defunding the police | - removes | police backup | + protects | paramedics and social workers
        because: there is no spare car to send when a call turns ugly
        starts: motion
        ends: good
    impact: A paramedic who cannot get backup waits at the end of the street. The person inside waits too, with whoever is hurting them.
    rebuttals:
      - kind: deny
        text: Crisis teams screen out calls that involve weapons, and very seldom need to ask for backup. Nurses calm agitated people every day without a gun.
      - kind: turn
        text: Many of those calls turn violent because a uniform and a gun have arrived. A frightened person reacts very differently to a medic.
    defence: Those teams are safe because they take the calm calls and have a full police force behind them. You would remove the thing that makes them work.
    question: Who goes through the door when the caller cannot say whether he has a weapon?
  - id: residents-want
    side: against
    label: what residents ask for
    claim: People in high-crime areas want better policing, not less of it.
    paraphrases:
      - Most Black Americans don't want fewer police.
      - Even Minneapolis voted against replacing its department.
      - Defunding is a slogan for activists who live somewhere safe.
    paths:
      - chain: defunding the police | - overrides | residents' wishes | + guide | local democracy
        because: people living with crime keep asking for patrols on their streets
        starts: motion
        ends: good
    impact: These residents know both the bad officer and the gunman on the corner. They have weighed the two, and they deserve to be heard.
    example: Voters in Minneapolis rejected a plan to replace their police department.
    rebuttals:
      - kind: deny
        text: Residents ask for police because police are all that they have ever been offered. Ask about crisis teams and youth jobs, and they want those badly.
      - kind: shrink
        text: People dislike the slogan far more than the policy. Many who reject the word are glad to see money moved to mental health care.
    defence: They want the youth jobs as well as the patrols. Rich districts get both, and only the poor are told to choose.
    question: Why should your theory overrule the people who hear the gunshots?
  - id: businesses-leave
    side: against
    label: shops that close
    claim: Businesses abandon neighbourhoods where the police stop coming.
    paraphrases:
      - Shoplifting takes off and the stores shut.
      - Nobody invests in a city that feels lawless.
      - Families move out and the tax base goes with them.
    paths:
      - chain: defunding the police | + invites | repeated shop theft | - drives out | local businesses
        because: thieves learn that nobody will answer a shopkeeper's call
        starts: motion
        ends: good
    impact: The street loses its chemist, its grocer and its Saturday jobs. The city loses the taxes that were meant to pay for your social programmes.
    rebuttals:
      - kind: deny
        text: Shops close over rents and a lack of customers, and heavily policed districts are full of shutters. Money spent on local people ends up in local tills.
      - kind: turn
        text: What keeps shoppers away is addiction and rough sleeping on the pavement. Police only move that round the corner, while treatment and housing end it.
    defence: A shopkeeper who is robbed every week cannot wait for the root causes to be cured. She closes, and nobody takes the lease.
    question: Would you open a shop on a street where nobody comes when you report a theft?
  - id: not-abolition
    side: for
    answer_only: true
    label: reallocation, not abolition
    claim: Defunding means moving some money, not abolishing the police.
    paraphrases:
      - Someone will still come if there's a murder.
      - I'm only talking about reallocating part of the budget.
      - Police would focus on violent crime and nothing else.
    rebuttals:
      - text: Most of a police budget is wages, so any cut big enough to fund your plans means fewer officers. They are the same officers who answer the violent calls.
  - id: cahoots
    side: for
    answer_only: true
    label: crisis teams that work
    claim: Cities have already shown that civilian responders work.
    paraphrases:
      - Look at CAHOOTS in Eugene.
      - Denver's STAR programme sends medics and hardly ever needs backup.
      - The pilots saved money and nobody got hurt.
    rebuttals:
      - text: Those teams were set up beside a fully funded police force, and took the calls that were screened as safe. They make the case for adding a service, and none for cutting one.
  - id: camden
    side: for
    answer_only: true
    label: the Camden example
    claim: Camden disbanded its police and became safer.
    paraphrases:
      - A city in New Jersey scrapped its department and murders fell.
      - We can tear it down and start again like Camden.
      - Northern Ireland replaced its whole force.
    rebuttals:
      - text: Those places replaced one police force with another, and Camden ended up with more officers on the street. That is rebuilding the police, and it takes money.
  - id: floyd
    side: for
    answer_only: true
    label: killings by police
    claim: Police keep killing unarmed people and should not be paid more for it.
    paraphrases:
      - George Floyd was murdered over a twenty-dollar bill.
      - Breonna Taylor was shot in her own home.
      - Why should our taxes fund brutality?
    rebuttals:
      - text: Those killings call for prosecutions, tighter rules on force and the power to sack bad officers. A budget cut does none of that, and it lays off the newest recruit before the worst veteran.
  - id: never-tried
    side: for
    answer_only: true
    label: cuts that never happened
    claim: Crime did not rise because of defunding, which was barely tried.
    paraphrases:
      - Murder went up everywhere in the pandemic.
      - Cities that raised police budgets had the same spike.
      - Hardly any city really cut anything.
    rebuttals:
      - text: Even where budgets held, officers left and patrols pulled back, and shootings rose as they did. You are proposing to bring about that shortage on purpose.
  - id: safe-suburbs
    side: for
    answer_only: true
    label: what makes suburbs safe
    claim: The safest places have the most resources, not the most police.
    paraphrases:
      - Rich suburbs hardly see a patrol car.
      - If police meant safety America would be the safest country on earth.
      - There's no link between police spending and crime rates.
    rebuttals:
      - text: Police are sent where crime is, just as doctors are found where people are ill. Add officers to a violent district and killings fall, and the suburbs know that a car will come when they ring.
  - id: training-useless
    side: for
    answer_only: true
    label: training that changes nothing
    claim: More training and body cameras do not change police behaviour.
    paraphrases:
      - Minneapolis had done all the bias training.
      - They just switch the cameras off.
      - It's not a few bad apples, it's the whole barrel.
    rebuttals:
      - text: A short course with no discipline behind it changes little, but long training and outside oversight have changed whole forces. A rotten force with less money is just as rotten, and slower to arrive.
  - id: origins
    side: for
    answer_only: true
    label: the origins of policing
    claim: Policing was built to control the oppressed and still does.
    paraphrases:
      - The police started as slave patrols.
      - They exist to protect property and break strikes.
      - The system isn't broken, it's working as designed.
    rebuttals:
      - text: Policing has an ugly history, and part of it was leaving crimes against the poor and minorities unpunished. The remedy is to give them equal protection at last, and a cut gives them less.
  - id: bloated
    side: for
    answer_only: true
    label: the size of the budget
    claim: Police budgets are so large that they can easily bear a cut.
    paraphrases:
      - The NYPD gets billions while libraries close.
      - We defund schools all the time and nobody panics.
      - Just trim the overtime and the misconduct payouts.
    rebuttals:
      - text: Policing looks huge in a city's budget because schools and welfare are largely paid for elsewhere. It is a small part of all public spending, so you would lose many officers and gain little for anything else.
  - id: gradual
    side: for
    answer_only: true
    label: building alternatives first
    claim: Police funding can be reduced gradually as other services take over.
    paraphrases:
      - We'd set up the new teams first.
      - It's a ten-year transition and not overnight.
      - The money only moves when the calls move.
    rebuttals:
      - text: If the new services come first, you have found the money without cutting the police. And officers are staffed for the worst hour of the night, which stays as bad when the quiet calls are gone.
  - id: afraid-to-call
    side: for
    answer_only: true
    label: victims who never call
    claim: Many victims are too afraid of the police to call them.
    paraphrases:
      - Undocumented people won't dial for help.
      - Survivors of abuse get ignored or arrested themselves.
      - In my area calling the cops makes things worse.
    rebuttals:
      - text: A victim who distrusts the police still needs someone with the power to arrest her attacker. Specialist officers earn that trust, and they are the first to go in a cut.
  - id: homelessness
    side: for
    answer_only: true
    label: policing the homeless
    claim: Arresting homeless and addicted people costs more than helping them.
    paraphrases:
      - Sweeps just move the tents round the corner.
      - Portugal treats drugs as a health issue.
      - You can't arrest your way out of poverty.
    rebuttals:
      - text: I would house and treat those people too, and a change in the law can stop the arrests. Portugal did that with drugs and kept its police, who still had traffickers and burglars to catch.
  - id: fund-both
    side: against
    answer_only: true
    label: funding both
    claim: We can fund social services without cutting the police.
    paraphrases:
      - Why not do both?
      - Send a nurse along with the officer.
      - It's a false choice between cops and counsellors.
    rebuttals:
      - text: Councils have promised both for decades, and in every tight year the clinic closes and the police are spared. When a nurse can take the call, I see no reason to go on paying an officer for it too.
  - id: cities-reversed
    side: against
    answer_only: true
    label: cities that turned back
    claim: Cities that cut police budgets soon had to restore them.
    paraphrases:
      - Austin and Portland reversed course when murders rose.
      - We tried this in 2020 and it failed.
      - Look at what happened in Seattle's autonomous zone.
    rebuttals:
      - text: Murder rose in those years across America, including the cities that raised police budgets. A brief retreat with nothing built to replace it is no test of moving the money properly.
  - id: who-you-call
    side: against
    answer_only: true
    label: who answers the call
    claim: Only the police can stop a violent attack in progress.
    paraphrases:
      - Who are you going to call when someone breaks in?
      - A therapist can't stop a school shooter.
      - Some people are just dangerous and need arresting.
    rebuttals:
      - text: For a violent attacker you will still call the police. Such calls are a small part of their work, and I want the rest handed over so that they are free to come.
  - id: bad-apples
    side: against
    answer_only: true
    label: a few bad officers
    claim: Most officers are decent and should not be punished for a few.
    paraphrases:
      - It's a few bad apples.
      - Cops risk their lives for us every day.
      - Millions of encounters end peacefully and never go viral.
    rebuttals:
      - text: A decent officer is still the wrong person to send to a breakdown or an overdose. And the bad ones last for years because the institution around them protects them.
  - id: accountability
    side: against
    answer_only: true
    label: accountability instead
    claim: Stricter accountability would fix policing better than cuts would.
    paraphrases:
      - End qualified immunity and ban chokeholds.
      - Set up independent review boards.
      - Just sack and prosecute the bad ones.
    rebuttals:
      - text: New York had banned chokeholds long before Eric Garner died in one. Rules act after the harm, if at all, while sending someone unarmed prevents it.
  - id: slow-payoff
    side: against
    answer_only: true
    label: the wait for prevention
    claim: Social programmes take years to cut crime, while police cuts bite at once.
    paraphrases:
      - A youth club won't stop tonight's shooting.
      - What happens in the meantime?
      - Fixing poverty takes a generation.
    rebuttals:
      - text: A crisis team takes calls from its first night, and a summer job keeps a teenager out of trouble that same summer. I would move the money as fast as the work moves, and no faster.
  - id: broken-windows
    side: against
    answer_only: true
    label: small offences and order
    claim: Policing minor offences prevents serious crime.
    paraphrases:
      - Broken windows policing cleaned up New York.
      - Let shoplifting go and things spiral.
      - Stop and search takes knives off the street.
    rebuttals:
      - text: Crime fell in cities that never cracked down, and kept falling in New York when street stops were slashed. Hounding people over small things loses the witnesses that you need for the big ones.
  - id: camden-more
    side: against
    answer_only: true
    label: what Camden really did
    claim: The places praised for reform kept or expanded their police.
    paraphrases:
      - Camden actually put more officers on the street.
      - Europe has more police per head than America.
      - Glasgow cut knife crime with the police leading it.
    rebuttals:
      - text: What set those places apart was everything that they put beside the police, such as outreach, treatment and housing. A city that spends its spare money on patrols cannot copy that part.
  - id: no-staff
    side: against
    answer_only: true
    label: too few social workers
    claim: There are not enough social workers to take over police calls.
    paraphrases:
      - Mental health services can't fill their vacancies now.
      - Who is going to turn up at three in the morning?
      - Social services are failing too.
    rebuttals:
      - text: Those posts are empty because they are badly paid and funded a year at a time. Offer a police salary and a police pension, and people will work the night shift.
  - id: slogan
    side: against
    answer_only: true
    label: a divisive slogan
    claim: Calling for defunding sets back the cause of police reform.
    paraphrases:
      - The slogan scares voters away.
      - Even Obama and Biden rejected it.
      - If you don't mean abolish then why say defund?
    rebuttals:
      - text: Call it whatever wins votes, so long as the money moves. Few cities had a civilian crisis team until people began making that demand.
  - id: fines
    side: against
    answer_only: true
    label: policing for revenue
    claim: A police force short of money will raise it through fines.
    paraphrases:
      - They'll just write more tickets.
      - Look at how Ferguson funded itself.
      - Cuts mean more asset forfeiture.
    rebuttals:
      - text: The law that cuts the budget can also stop a force from keeping what it collects. And with fewer officers on minor stops, there are fewer people to write the tickets.
  - id: first-cuts
    side: against
    answer_only: true
    label: the wrong things cut
    claim: Police chiefs will cut the most valuable units first.
    paraphrases:
      - Domestic violence and child protection teams will be the first to go.
      - Community policing gets axed and the SWAT team stays.
      - Austerity in Britain gutted neighbourhood policing.
    rebuttals:
      - text: The council writes the budget, and can name what goes and what stays. A blind cut that also closes youth services is the opposite of what I am proposing.
