format: 1
id: youth-curfews
motion: We should introduce curfews for teenagers
topic_side: for
same: [We should introduce youth curfews, We should impose a night-time curfew on teenagers, We should have a legal curfew for minors, Cities should adopt juvenile curfews, There should be a curfew for under-18s, We should ban teenagers from being out late at night, We should introduce teen curfew laws, We should impose child curfews, Youth curfews do more good than harm, We support curfews for teenagers]
opposite: [We should abolish youth curfews, Youth curfews do more harm than good, We oppose curfews for teenagers, We should repeal juvenile curfew laws]
author: model-written
points:
  - id: youth-crime
    side: for
    label: night-time youth crime
    claim: Keeping teenagers at home at night cuts youth crime.
    principle: coercion/first
    paraphrases:
      - Kids who are indoors can't be out stealing cars.
      - Curfews reduce juvenile delinquency.
      - Nothing good happens after midnight.
      - Bored groups egg each other on to fights and vandalism after dark.
    paths:
      - chain: youth curfews | - break up | late-night gatherings | + lead to | youth crime
        because: officers can send a group home before trouble starts
        starts: topic
        ends: bad
      - chain: youth curfews | - reduce | chances to steal | + lead to | criminal records
        because: teenagers are indoors when shops and parked cars are unwatched
        starts: topic
        ends: bad
    impact: Much teenage crime is a dare that got out of hand. Remove the occasion and you spare both a victim and a young person's record.
    rebuttals:
      - kind: deny
        text: Most youth crime happens in the afternoon and early evening, after school lets out. A curfew covers the hours when most teenagers are already home.
      - kind: shrink
        text: A teenager who is ready to steal a car will not be put off by a curfew fine. You keep in only those who were harmless anyway.
    defence: The ringleader may still go out, but the friends who would have followed him stay in. Teenagers seldom offend without an audience.
    question: What good reason does a fourteen-year-old have to be roaming the streets at two in the morning?
  - id: safety
    side: for
    label: danger after dark
    claim: Curfews protect teenagers from being harmed on the streets at night.
    principle: adolescent-rights/first
    paraphrases:
      - Kids are safer at home after dark.
      - Young people out late get mugged, stabbed or assaulted.
      - Predators and drunk drivers are about at that hour.
      - It is for their own protection.
    paths:
      - chain: youth curfews | - reduce | night-time assaults | + cause | serious injuries
        because: children are indoors when the bars empty and witnesses are few
        starts: topic
        ends: bad
      - chain: youth curfews | - limit | contact with predatory adults | - endangers | children
        because: a child is no longer alone at a bus stop after midnight
        starts: topic
        ends: good
    impact: A teenager loses an hour or two of hanging about. A family is spared the call from the hospital.
    rebuttals:
      - kind: turn
        text: Teenagers who stay out will avoid the police by leaving lit streets for parks and empty buildings. When something goes wrong, they will be afraid to ring for help.
      - kind: outweigh
        text: The streets are dangerous at night for adults too, and we do not lock up the possible victims. Restrict the attackers and leave the young their freedom.
    defence: We keep children out of bars and off building sites without calling it blame. They are worse at spotting danger and less able to get away from it.
    question: Would you let your own thirteen-year-old walk through town alone at closing time?
  - id: parents
    side: for
    label: backing up parents
    claim: A legal curfew helps parents to get their children home.
    paraphrases:
      - It gives mums and dads the law on their side.
      - Kids can't say that everyone else is allowed out.
      - It makes careless parents take responsibility.
      - Teenagers need structure and clear boundaries.
    paths:
      - chain: youth curfews | + strengthen | parental authority | + supports | child safety
        because: every friend has to be home at the same hour
        starts: topic
        ends: good
      - chain: youth curfews | - end | nightly arguments | - strain | family life
        because: a parent can point to the law instead of bargaining
        starts: topic
        ends: good
    impact: A parent on a night shift no longer fights that battle alone, and a teenager gets an excuse to leave without losing face.
    rebuttals:
      - kind: turn
        text: A legal curfew overrules parents. A mother who trusts her daughter to walk home from a late film is told that the council knows better.
      - kind: deny
        text: A teenager who ignores his parents will ignore a bylaw. The struggling family just gets a fine on top of the row.
    defence: The hardest thing for a parent is being the only strict one. When the friends have all gone home, there is nothing to stay out for.
    question: How does one parent hold the line when every other child on the street is still out?
  - id: gangs
    side: for
    label: gangs and exploitation
    claim: Curfews help the authorities reach children before gangs and exploiters do.
    paraphrases:
      - Dealers recruit kids who hang around at night.
      - It lets police spot neglected children and refer them for help.
      - Gangs use minors as runners and lookouts after dark.
      - Officers can take an at-risk child home without waiting for a crime.
    paths:
      - chain: youth curfews | - disrupt | gang recruitment | + leads to | child exploitation
        because: a child on a street corner is noticed and taken home
        starts: topic
        ends: bad
      - chain: youth curfews | - stop | night-time drug running | + enriches | gangs
        because: anyone young on the street at night now stands out
        starts: topic
        ends: bad
    impact: A child who is out every night is often a child whom nobody is looking after. That stop may be the first time anyone asks why.
    rebuttals:
      - kind: deny
        text: Gangs recruit at the school gate and through phones. A curfew only moves the grooming indoors, where no youth worker sees it.
      - kind: shrink
        text: Police can already take a child in danger to safety. Reaching those few does not need a rule against every teenager in town.
    defence: An exploited child says that he is fine, and the officer has to walk away. A curfew gives grounds to act before the harm can be proved.
    question: What should an officer do about a child who stands on a dealer's corner every night and says nothing is wrong?
  - id: neighbourhood
    side: for
    label: peace for residents
    claim: Curfews give residents relief from noise, vandalism and intimidation at night.
    principle: greater-good/first
    paraphrases:
      - People are scared to walk past groups of youths after dark.
      - It would stop antisocial behaviour on estates.
      - Shopkeepers are sick of graffiti and broken windows.
      - Neighbours have a right to a quiet night.
    paths:
      - chain: youth curfews | - curb | antisocial behaviour | - erodes | community life
        because: crowds no longer gather outside homes and shops until morning
        starts: topic
        ends: good
      - chain: youth curfews | - reduce | vandalism | - drives away | local businesses
        because: bored groups are gone before the streets empty of witnesses
        starts: topic
        ends: good
    impact: On some streets there is a curfew already. It is kept by the residents who dare not go out.
    rebuttals:
      - kind: shrink
        text: Vandalism and harassment are already offences. Deal with the few who commit them, since standing in a group harms nobody.
      - kind: deny
        text: Much of the noise and damage at night comes from adults leaving pubs. Sending the children home leaves all of that in place.
    defence: Those offences need a witness who will name a neighbour's son and then go on living next door. A curfew asks nobody to take that risk.
    question: Why should a pensioner be the one who has to stay indoors after dark?
  - id: sleep-and-drink
    side: for
    label: healthier nights
    claim: Curfews steer teenagers away from the late nights that harm their health and schooling.
    principle: public-health/first
    paraphrases:
      - Kids who are home early get more sleep and better grades.
      - Late nights out are when underage drinking and drugs start.
      - Students can't learn if they were out until three.
      - It builds a healthy routine on school nights.
    paths:
      - chain: youth curfews | - reduce | underage drinking | - damages | teenage health
        because: there are fewer unsupervised hours in parks and car parks
        starts: topic
        ends: good
      - chain: youth curfews | + encourage | regular sleep | + improves | school results
        because: there is nowhere to be at midnight except at home
        starts: topic
        ends: good
    impact: Habits formed at fifteen last. The pupil who turns up rested and sober keeps choices that the exhausted one is losing.
    rebuttals:
      - kind: deny
        text: Being home is not being asleep or sober. Teenagers stay up on their phones, and drink at whichever house has no parents in.
      - kind: outweigh
        text: An early night is good for everyone, and it is still no job for the police. Bedtime is too small a matter for fines and patrol cars.
    defence: Coming in at a set hour means passing a parent who can see and smell what you have been doing. That alone changes the evening.
    question: How much does a pupil learn in the morning after being out for half the night?
  - id: night-driving
    side: for
    label: crashes after dark
    claim: Curfews keep teenagers off the roads at the deadliest hours.
    principle: public-health/first
    paraphrases:
      - Young drivers crash most late at night.
      - A car full of mates at 2am is how kids die.
      - Night driving limits for new drivers already save lives.
    paths:
      - chain: youth curfews | - cut | late-night driving | + causes | fatal crashes
        because: teenagers are home before tiredness and drink take hold
        starts: topic
        ends: bad
    impact: Road crashes are among the biggest killers of teenagers. One bad corner at midnight can take four from the same class.
    example: Most American states restrict night driving by newly licensed teenagers.
    rebuttals:
      - kind: shrink
        text: A night limit on new drivers' licences deals with crashes directly. It is no reason to stop a teenager from walking home.
      - kind: turn
        text: A curfew has teenagers racing to beat the clock. It also makes a car the best place to stay out unseen.
    defence: A licence rule covers only the driver. It does nothing for the girl who gets into an older boy's car, or the one walking along a dark road.
    question: What journey does a sixteen-year-old need to make at two in the morning that is worth that risk?
  - id: neglect
    side: for
    label: spotting neglected children
    claim: A curfew brings neglected children to the attention of people who can help.
    principle: adolescent-rights/first
    paraphrases:
      - If a twelve-year-old is out at 2am something is wrong at home.
      - It flags families who need a social worker.
      - Some parents have no idea where their kids are and don't care.
    paths:
      - chain: youth curfews | + prompt | welfare checks | + protect | neglected children
        because: an officer who takes a child home sees what home is like
        starts: topic
        ends: good
    impact: Today a child can wander every night for a year, and nobody has a duty to ask why. We find out when he is a victim or a defendant.
    rebuttals:
      - kind: deny
        text: Police can already take a child who seems at risk to safety. What is missing is social workers to follow up, and a curfew supplies none.
      - kind: turn
        text: A neglected child who knows that he is breaking the law will hide from every uniform. You make him harder to find.
    defence: Those powers need visible danger, and a quiet child on a bench shows none. A curfew means that somebody always asks.
    question: If a child is on the street every night, whose job is it now to find out why?
  - id: peer-pressure
    side: for
    label: an excuse to go home
    claim: A curfew gives teenagers a way to resist pressure from their friends.
    principle: adolescent-rights/first
    paraphrases:
      - Nobody wants to be the first to leave.
      - Teen brains take stupid risks in groups.
      - They can blame the law and go home without losing face.
    paths:
      - chain: youth curfews | - weaken | peer pressure | + drives | reckless dares
        because: everyone has to leave at once and nobody looks a coward
        starts: topic
        ends: bad
    impact: Plenty of teenagers in a group would rather be in bed. They stay because leaving is shameful, and so they are there when it goes wrong.
    rebuttals:
      - kind: turn
        text: A curfew makes staying out a dare in itself. The one who goes home on time now looks more timid than ever.
      - kind: deny
        text: Peer pressure does not keep to the clock or the street. It works just as well at a house party or on a phone.
    defence: A few will treat it as a dare, but they need an audience. Once most of the group has gone home, there is nobody to show off to.
    question: How does a fourteen-year-old tell older friends that he wants to go home, with no rule to point to?
  - id: flashpoints
    side: for
    label: cooling a crisis
    claim: A curfew can halt a wave of youth disorder before it spreads.
    principle: greater-good/first
    paraphrases:
      - Alice Springs used one to calm things down.
      - French towns brought in curfews for minors during the riots.
      - It's a circuit breaker when violence flares up.
    paths:
      - chain: youth curfews | - thin out | street crowds | + fuel | rioting
        because: onlookers and followers stay indoors when being out is an offence
        starts: topic
        ends: bad
    impact: Disorder feeds on numbers. Keep the excitable majority at home, and shops stay unburnt while children stay out of court.
    example: Alice Springs imposed a temporary youth curfew after an outbreak of street violence.
    rebuttals:
      - kind: shrink
        text: Police already have emergency powers to disperse a riot. A few bad nights cannot justify a rule for every teenager on every night.
      - kind: deny
        text: A curfew buys a quiet fortnight, mostly because extra police come with it. When they leave, the trouble returns with its causes untouched.
    defence: Dispersal powers start once the crowd has formed, which is too late. A quiet fortnight is when a feud cools and youth workers can get in.
    question: Would you rather send a child home at ten, or arrest him for rioting at midnight?
  - id: freedom
    side: against
    label: punishing innocent teenagers
    claim: Curfews take freedom from all teenagers for the misbehaviour of a few.
    principle: adolescent-rights/second
    paraphrases:
      - It is collective punishment and age discrimination.
      - Young people have a right to freedom of movement.
      - Most teens have done nothing wrong.
      - It's house arrest without a crime.
    paths:
      - chain: youth curfews | + breed | resentment | - erodes | respect for the law
        because: teenagers who have done nothing are treated as suspects
        starts: topic
        ends: good
    impact: A court must find an adult guilty before it sentences him to a curfew. A teenager walking home from work or a friend's house gets one for having the wrong birthday.
    rebuttals:
      - kind: deny
        text: An age limit is no accusation. We keep all teenagers from driving and drinking too young, and everyone grows out of the rule.
      - kind: shrink
        text: The freedom lost is a few hours in the dead of night. Work, emergencies and trips with an adult can all be exempt.
    defence: Driving and drinking are dangerous acts, and walking down a street is not. Even a teenager with an exemption has to stop and explain himself to the police.
    question: Adults commit most crime at night, so would you accept a curfew on yourself?
  - id: wrong-hours
    side: against
    label: missing the real crime
    claim: Curfews miss the hours and the people behind most youth crime.
    principle: framework/second
    paraphrases:
      - Curfews just don't work.
      - Juvenile offending peaks right after school.
      - Real troublemakers will ignore the rule anyway.
      - The crime only shifts to another time or place.
    paths:
      - chain: youth curfews | - crowd out | after-school patrols | - prevent | youth crime
        because: officers are rostered for hours when most teenagers are asleep
        starts: topic
        ends: bad
      - chain: youth curfews | + encourage | daytime offending | - endangers | public safety
        because: a determined offender simply goes out a few hours earlier
        starts: topic
        ends: good
    impact: The council announces that it has acted, and the boy who gets attacked at the bus stop after school is no safer.
    rebuttals:
      - kind: shrink
        text: Afternoon crime is common because every teenager is out then. For the few who are out at midnight, the risk is much higher, and that is the risk a curfew addresses.
      - kind: deny
        text: A determined offender does not have to obey a curfew for it to work. On an empty street he stands out, and can be stopped before he does anything.
    defence: Empty streets also have no witnesses. The law-abiding go home, and the few who meant harm have the place to themselves.
    question: Why would someone who is willing to risk prison for burglary worry about a curfew ticket?
  - id: profiling
    side: against
    label: unequal enforcement
    claim: Curfews are enforced mainly against poor and minority teenagers.
    paraphrases:
      - It gives police an excuse for racial profiling.
      - Kids in rich suburbs will never be stopped.
      - Black teenagers will be harassed just for being outside.
      - Officers get to pick on anyone who looks young.
    paths:
      - chain: youth curfews | + invite | discriminatory stops | - destroy | public trust
        because: looking young becomes reason enough to question anyone
        starts: topic
        ends: good
      - chain: youth curfews | + bring | fines for poor families | + deepen | hardship
        because: teenagers in cramped flats have only the street to meet in
        starts: topic
        ends: bad
    impact: One teenager gets a lift home and another is searched against a wall. The second will not go to the police when he has something they need to know.
    rebuttals:
      - kind: turn
        text: Poor neighbourhoods are where teenagers are most often hurt at night. Holding back there denies protection to the children who need it most.
      - kind: shrink
        text: A fixed age and a fixed hour leave less room for bias than vague powers over loitering. Stops can be logged and the pattern checked.
    defence: The rule is the same everywhere, but the patrols are not. Teenagers with big houses meet indoors, and those in crowded flats have only the street.
    question: Do you believe that this curfew would be enforced as hard in the richest street as in the poorest?
  - id: police-time
    side: against
    label: wasted police time
    claim: Enforcing a curfew takes police away from serious crime.
    principle: enforceability/second
    paraphrases:
      - Cops have better things to do than babysit.
      - There aren't enough officers to check every kid's age.
      - It would be impossible to enforce.
      - The money would be better spent on youth clubs.
    paths:
      - chain: youth curfews | - use up | police time | + protects | public safety
        because: each child must be held until a parent is found
        starts: topic
        ends: good
      - chain: youth curfews | - slow | emergency response | + saves | lives
        because: patrol cars are busy ferrying children home on the worst nights
        starts: topic
        ends: good
    impact: While two officers wait on a doorstep with a harmless sixteen-year-old, an assault across town goes unanswered.
    rebuttals:
      - kind: turn
        text: Sending a group home takes minutes. Investigating the fight that they would have had takes weeks.
      - kind: deny
        text: A curfew is mostly enforced by parents. Once the hour is known, most families keep to it without an officer lifting a finger.
    defence: The families who keep to it were never the trouble. The rest must be chased night after night, in the very hours when emergency calls pile up.
    question: Which calls should wait while officers drive teenagers home?
  - id: unsafe-homes
    side: against
    label: unsafe homes
    claim: Curfews force some teenagers back into homes where they are in danger.
    principle: the-vulnerable/second
    paraphrases:
      - Some kids are outside to escape abuse.
      - Home isn't a safe place for everyone.
      - Homeless young people have nowhere to go.
      - A child fleeing a drunk parent would be breaking the law.
    paths:
      - chain: youth curfews | - close off | escape routes | + protect | abused children
        because: leaving the house at night becomes an offence
        starts: topic
        ends: good
      - chain: youth curfews | + lead to | forced returns home | + provoke | further abuse
        because: officers hand a runaway back to the adult she fled
        starts: topic
        ends: bad
    impact: A girl who walks the streets until her stepfather passes out is delivered back to him, with a fine to make him angrier.
    rebuttals:
      - kind: turn
        text: A curfew stop is how an unsafe home gets discovered. Without it, that child wanders all night and nobody asks why.
      - kind: shrink
        text: Fleeing danger can be written in as a defence. What such a child needs is a refuge, and the street at night is not one.
    defence: Abused children seldom tell a stranger in uniform the truth. They say that they lost track of time, and they are driven home.
    question: Where should a teenager go at midnight when the danger is inside the house?
  - id: family-matter
    side: against
    label: a decision for parents
    claim: When a teenager comes home is for parents to decide, not the state.
    principle: parental-rights/first
    paraphrases:
      - The government shouldn't be raising our kids.
      - Mums and dads know their own child best.
      - This is the nanny state setting bedtimes.
      - Families should be free to give more independence as a child earns it.
    paths:
      - chain: youth curfews | - override | parental judgement | + nurtures | teenage independence
        because: one fixed hour applies however sensible the child is
        starts: topic
        ends: good
      - chain: youth curfews | - undermine | trust within families | + teaches | responsibility
        because: a teenager can no longer earn a later hour by behaving well
        starts: topic
        ends: good
    impact: Young people learn to look after themselves by being trusted a little more each year. A curfew treats the careful seventeen-year-old like a child, and fines the parents who know better.
    rebuttals:
      - kind: outweigh
        text: Some parents set no hour at all, and their children and neighbours pay for it. We do not leave school attendance to parents either.
      - kind: shrink
        text: Most parents already want their children in before a curfew would begin. They keep every choice except the most dangerous one.
    defence: Neglect is already against the law, and can be dealt with family by family. It is no reason to overrule every parent who is doing the job well.
    question: What does a councillor know about my daughter that I do not?
  - id: records
    side: against
    label: a record for being outside
    claim: Curfews drag harmless teenagers into the criminal justice system.
    principle: adolescent-rights/second
    paraphrases:
      - You get a record just for standing outside.
      - Poor families can't pay the fines.
      - One arrest and a good kid is labelled a criminal.
    paths:
      - chain: youth curfews | + create | needless arrests | - damage | young people's futures
        because: simply being outdoors becomes an offence
        starts: topic
        ends: good
    impact: A missed bus becomes a fine, and an unpaid fine becomes a court date. A child who is treated as an offender starts to think of himself as one.
    rebuttals:
      - kind: deny
        text: A curfew need carry no record at all. The officer gives a warning and a lift home, and rings the parents.
      - kind: outweigh
        text: A ride home is a much gentler meeting with the law than the one that follows a night of trouble. Stepping in early keeps teenagers out of court.
    defence: Any rule needs a penalty for the one who says no or runs. That is how being outside turns into resisting arrest.
    question: What happens under your curfew to the teenager who refuses to get in the car?
  - id: evening-lives
    side: against
    label: jobs and evening activities
    claim: Curfews cut teenagers off from work, sport and other good evening activities.
    principle: adolescent-rights/second
    paraphrases:
      - What about kids with late shifts?
      - Training and rehearsals finish after ten.
      - Young carers have to go out for medicine at night.
    paths:
      - chain: youth curfews | - discourage | evening jobs and clubs | + build | confidence and skills
        because: every late journey home risks a police stop
        starts: topic
        ends: good
    impact: It is the responsible teenager who gives up the shift or the team to stay within the law. Those are the very things that keep young people out of trouble.
    rebuttals:
      - kind: deny
        text: Curfews exempt travel to and from work, school events and emergencies. A note from the employer or the coach settles it.
      - kind: shrink
        text: A curfew that starts late at night touches very few clubs or lawful jobs. Children are already barred from working night shifts.
    defence: An exemption is checked only after you have been stopped and questioned. Employers will hire an adult and save themselves the bother.
    question: Why should a sixteen-year-old need papers to walk home from work?
  - id: empty-streets
    side: against
    label: emptier streets
    claim: Curfews make teenagers less safe by driving them out of sight.
    principle: framework/second
    paraphrases:
      - They'll just hide in abandoned buildings.
      - A girl in trouble won't call the police if she's breaking curfew.
      - Empty streets mean no witnesses.
    paths:
      - chain: youth curfews | + encourage | hidden gatherings | - endanger | teenagers' safety
        because: anyone in a lit and busy street can be picked up
        starts: topic
        ends: good
    impact: A teenager who is hurt or followed after hours now has a reason not to ring for help. Anyone who preys on children will know that.
    rebuttals:
      - kind: shrink
        text: A few will hide, and most will simply go home. Far fewer children out at night means far fewer in danger.
      - kind: deny
        text: The law can promise that nobody who calls for help is penalised. Curfews already make an exception for emergencies.
    defence: The ones who go home were never at much risk. The rest do not read exemptions, and know only that a police car now means trouble.
    question: Will a frightened girl ring the police at midnight, if she is the one breaking the law?
  - id: youth-services
    side: against
    label: somewhere to go
    claim: Youth clubs and mentors would do more than a curfew.
    principle: framework/second
    paraphrases:
      - Give them something to do instead of locking them in.
      - We closed all the youth centres and now we blame the kids.
      - Tackle root causes like poverty and boredom.
    paths:
      - chain: youth curfews | - crowd out | youth work | - prevents | gang membership
        because: a council can look tough without opening a single club
        starts: topic
        ends: bad
    impact: A teenager who is sent home is just as bored, poor or angry the next morning. An adult whom he trusts can change where he is heading.
    example: Glasgow cut youth violence with mentoring, jobs and work in schools.
    rebuttals:
      - kind: deny
        text: A curfew and a youth club are not rivals. Iceland brought in both, with sport in the evening and a time to be home.
      - kind: shrink
        text: Youth clubs attract the teenagers who were willing to come, and they close long before midnight. They do nothing about who is on the street at two.
    defence: Councils have one budget, and the night patrols eat it. Where both were tried, it was the sport and the adults that gave children a reason to change.
    question: What is different about a troubled teenager's life on the morning after you send him home?
  - id: exemptions
    side: for
    answer_only: true
    label: sensible exemptions
    claim: A curfew can exempt teenagers who have a good reason to be out.
    paraphrases:
      - There'd be exceptions for work and emergencies.
      - It's fine if you're with an adult or have a note.
      - Mine only runs from eleven to five for under-sixteens.
    rebuttals:
      - text: An officer cannot see an age or a reason from across the street, so everyone young still gets stopped. The troublemakers will have a story ready, and the honest will be the ones who stammer.
  - id: iceland
    side: for
    answer_only: true
    label: the Icelandic example
    claim: Iceland's curfew helped to transform its teenagers' behaviour.
    paraphrases:
      - Iceland went from the worst teen drinking in Europe to the best.
      - Parents there patrol the streets at night.
      - The Icelandic model includes a curfew and it worked.
    rebuttals:
      - text: Iceland also paid for sport and music for every child, and got parents spending time with them. Teenage drinking fell across much of Europe in those years, in countries with no curfew.
  - id: no-record
    side: for
    answer_only: true
    label: a lift home
    claim: A curfew can be enforced without criminalising anyone.
    paraphrases:
      - Police would just take them home.
      - It's a warning first and no record.
      - Youth workers could do it instead of cops.
    rebuttals:
      - text: With no penalty, the teenagers you worry about will be out again in ten minutes. So a penalty gets added, and it lands on those who argue or run.
  - id: age-limits
    side: for
    answer_only: true
    label: other age limits
    claim: We already restrict children's freedom for their own good.
    paraphrases:
      - They can't drink, drive or vote either.
      - We make them go to school.
      - Minors don't have the same rights as adults.
    rebuttals:
      - text: Those rules keep children from particular dangerous things, or give them an education. Walking down a street is harmless in itself, and confining someone to the house is what courts do to offenders.
  - id: no-good-reason
    side: for
    answer_only: true
    label: nothing good after midnight
    claim: Teenagers have no good reason to be out late at night.
    paraphrases:
      - Nothing good happens after midnight.
      - Why does a fourteen-year-old need to be out at 2am?
      - Good kids are home anyway so they lose nothing.
    rebuttals:
      - text: They may be coming from a shift, a concert or a friend in trouble, or escaping a row at home. In a free country the state needs a reason to stop you, and you need none to walk.
  - id: fine-parents
    side: for
    answer_only: true
    label: holding parents responsible
    claim: A curfew makes careless parents answer for their children.
    paraphrases:
      - Fine the parents if their kids are out.
      - Leaving it to families only works when families bother.
      - Some mums and dads need a wake-up call.
    rebuttals:
      - text: The fine lands on a mother who is working a night shift, or who cannot physically stop a six-foot son. It makes that home poorer and angrier, and real neglect is an offence already.
  - id: us-cities
    side: for
    answer_only: true
    label: curfews already in use
    claim: Many cities already use youth curfews successfully.
    paraphrases:
      - Hundreds of American towns have them.
      - Dallas said juvenile crime fell after its curfew.
      - If they didn't work mayors wouldn't keep bringing them in.
    rebuttals:
      - text: Mayors like curfews because they can be announced the day after a tragedy. Youth crime fell in cities without them too, and Austin dropped its own with no crime wave to follow.
  - id: knife-crime
    side: for
    answer_only: true
    label: knives at night
    claim: Youth violence is now so serious that a curfew is justified.
    paraphrases:
      - Kids are being stabbed on our streets.
      - If it saves one life it's worth it.
      - The worst shootings happen after dark.
    rebuttals:
      - text: A boy who will risk prison by carrying a knife will not be stopped by a rule about bedtime. Many of those attacks come just after school, and your officers will be rostered for midnight.
  - id: fair-enforcement
    side: for
    answer_only: true
    label: even-handed enforcement
    claim: A curfew can be enforced fairly with proper oversight.
    paraphrases:
      - It applies to every teenager equally.
      - Body cameras and stop data will prevent profiling.
      - Biased policing is a reason to fix the police and not drop the law.
    rebuttals:
      - text: The rule is equal on paper, but the patrols are in poor districts, and richer teenagers have gardens and lifts home. A camera records the stop without changing who gets stopped.
  - id: safe-place
    side: for
    answer_only: true
    label: a safe place instead of home
    claim: Children who are unsafe at home can be taken somewhere safe.
    paraphrases:
      - The street is no refuge for an abused kid.
      - We'd have curfew centres with social workers.
      - Police would ask why they don't want to go back.
    rebuttals:
      - text: A frightened child seldom tells a police officer the truth, and emergency beds are scarce already. She will be driven back to the door, or will learn to stay in and endure it.
  - id: saves-police
    side: for
    answer_only: true
    label: easier policing
    claim: A curfew would save police time by preventing trouble.
    paraphrases:
      - It's quicker to send them home than investigate a stabbing.
      - Most kids will just obey so it enforces itself.
      - Officers get a clear rule instead of waiting for a crime.
    rebuttals:
      - text: Those who obey were giving the police no work in the first place. Each of the others means a stop, an age check and a hunt for a parent, at the busiest time of night.
  - id: local-trial
    side: for
    answer_only: true
    label: a local trial
    claim: A curfew can be limited to trouble spots and reviewed.
    paraphrases:
      - Only in high-crime areas.
      - Try it for six months with a sunset clause.
      - Just over the summer holidays.
    rebuttals:
      - text: Then a child's freedom depends on her postcode, and the trouble moves two streets over. Such trials also tend to be renewed, since a fall in crime proves them right and a rise proves them needed.
  - id: no-evidence
    side: against
    answer_only: true
    label: the research on curfews
    claim: Research finds that curfews do not reduce youth crime.
    paraphrases:
      - The Campbell review found no effect.
      - Gunfire went up in Washington when the curfew started earlier.
      - Austin scrapped its curfew and nothing happened.
    rebuttals:
      - text: Much of that research looks at curfews that were barely enforced, in cities that adopted them because crime was rising. It also counts arrests, and misses the child who got home unharmed.
  - id: ignore-it
    side: against
    answer_only: true
    label: those who will ignore it
    claim: The teenagers who cause trouble will ignore a curfew.
    paraphrases:
      - Criminals don't care about bedtime.
      - They'll just sneak out of the window.
      - Only the good kids will obey it.
    rebuttals:
      - text: If the rest are at home, the few who ignore it are easy to see. And an officer can send them back at once, without waiting for somebody to be hurt.
  - id: rebellion
    side: against
    answer_only: true
    label: teenage rebellion
    claim: A curfew would make teenagers more rebellious.
    paraphrases:
      - Forbid something and they want it more.
      - It tells young people that we don't trust them.
      - They'll grow up hating the police.
    rebuttals:
      - text: Teenagers grumble about school and the drinking age too, and most still keep to them. Those who must test a limit will be half an hour late, which beats being out until dawn.
  - id: adults-offend
    side: against
    answer_only: true
    label: crime by adults
    claim: Adults commit most night-time crime, so it is unfair to confine teenagers.
    paraphrases:
      - Why not a curfew for drunk men?
      - This is age discrimination.
      - You're locking up the victims instead of the attackers.
    rebuttals:
      - text: Dangerous adults at night are a reason to have children indoors, and we still arrest the adults. We owe children a protection that we cannot impose on grown people, and everyone outgrows it.
  - id: individual-orders
    side: against
    answer_only: true
    label: curfews for offenders only
    claim: Restrictions should be placed only on teenagers who have offended.
    paraphrases:
      - Tag the troublemakers and leave the rest alone.
      - Courts can already give individual curfews.
      - Police have dispersal powers for that.
    rebuttals:
      - text: A court order comes months after somebody has been hurt, and it marks that child as a criminal. It also does nothing for the teenager who is about to become a victim.
  - id: growing-up
    side: against
    answer_only: true
    label: learning independence
    claim: Teenagers need freedom in order to learn responsibility.
    paraphrases:
      - You can't wrap them in cotton wool until eighteen.
      - They'll go wild at university.
      - Going out with friends is part of growing up.
    rebuttals:
      - text: They have the whole day and evening in which to practise being independent. We hand over freedom in stages, as with driving, and the empty streets at two in the morning should come last.
  - id: online-harm
    side: against
    answer_only: true
    label: dangers indoors
    claim: Keeping teenagers indoors just exposes them to other harms.
    paraphrases:
      - They'll be on their phones all night instead.
      - Grooming and bullying happen online now.
      - Lockdown showed what being shut in does to their mental health.
    rebuttals:
      - text: A curfew covers the hours when they should be asleep, and leaves every day free for friends. Phones need rules too, but a groomer's aim is often to get the child out of the house at night.
  - id: how-enforce
    side: against
    answer_only: true
    label: telling who is under age
    claim: The police cannot tell who is young enough to be under curfew.
    paraphrases:
      - Will everyone have to carry ID?
      - A seventeen-year-old looks the same as a nineteen-year-old.
      - There aren't enough officers to check every street.
    rebuttals:
      - text: Shops and bars judge age every night, and officers need only attend to those who are plainly children. Like the law on truancy, it works mostly because families know that it is there.
  - id: police-state
    side: against
    answer_only: true
    label: a tool of martial law
    claim: A curfew violates basic rights to move and to assemble.
    paraphrases:
      - It's house arrest without a trial.
      - Curfews belong in wars and dictatorships.
      - Courts have struck them down as unconstitutional.
    rebuttals:
      - text: Courts have upheld curfews that allow for work, emergencies and protest, and Iceland is no dictatorship. Asking a child to be home at night is what nearly every parent does already.
  - id: moral-panic
    side: against
    answer_only: true
    label: a moral panic
    claim: Teenagers are better behaved than ever, so a curfew is unnecessary.
    paraphrases:
      - Youth crime has been falling for years.
      - This generation drinks less than its parents did.
      - Old people are just scared of kids in hoodies.
    rebuttals:
      - text: Most teenagers are doing well, and they are at home by then and will hardly notice. The national average is no comfort on an estate where the same children are out every night.
  - id: moves-elsewhere
    side: against
    answer_only: true
    label: trouble that moves
    claim: A curfew only moves trouble to other times and places.
    paraphrases:
      - They'll do it at nine instead of eleven.
      - The drinking just shifts to house parties.
      - They'll go to the next town where there's no curfew.
    rebuttals:
      - text: Much teenage trouble is unplanned, and comes from boredom, darkness and nobody watching. Move the group to an earlier hour or a house with adults near, and a lot of it never happens.
  - id: one-size
    side: against
    answer_only: true
    label: one hour for everyone
    claim: One curfew hour cannot suit every age and every community.
    paraphrases:
      - Thirteen and seventeen are totally different.
      - What about Ramadan or midnight mass?
      - You can work and drive at seventeen but not walk outside?
    rebuttals:
      - text: The hour can be later for older teenagers and in summer, as it is in Iceland, with worship and work exempt. Every age limit is a little rough, and we still have them.
