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
    impact: Habits formed at fifteen last. The pupil who turns up rested and sober keeps choices that the exhausted one is losing.
    rebuttals:
      - kind: deny
        text: Being home is not being asleep or sober. Teenagers stay up on their phones, and drink at whichever house has no parents in.
      - kind: outweigh
        text: An early night is good for everyone, and it is still no job for the police. Bedtime is too small a matter for fines and patrol cars.
    defence: Coming in at a set hour means passing a parent who can see and smell what you have been doing. That alone changes the evening.
    question: How much does a pupil learn in the morning after being out for half the night?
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
    impact: Young people learn to look after themselves by being trusted a little more each year. A curfew treats the careful seventeen-year-old like a child, and fines the parents who know better.
    rebuttals:
      - kind: outweigh
        text: Some parents set no hour at all, and their children and neighbours pay for it. We do not leave school attendance to parents either.
      - kind: shrink
        text: Most parents already want their children in before a curfew would begin. They keep every choice except the most dangerous one.
    defence: Neglect is already against the law, and can be dealt with family by family. It is no reason to overrule every parent who is doing the job well.
    question: What does a councillor know about my daughter that I do not?
