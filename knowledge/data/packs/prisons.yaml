format: 1
id: prisons
motion: We should abolish prisons
topic_side: against
same: [We should close all prisons, We should abolish imprisonment, We should abolish the prison system, We should abolish jails, We should end incarceration, We should replace prisons with restorative justice, We support prison abolition, Prisons do more harm than good, We oppose prisons, We prefer a world without prisons]
opposite: [We should keep prisons, We oppose prison abolition, Prisons do more good than harm, Prisons are necessary]
author: model-written
points:
  - id: reoffending
    side: for
    label: schools of crime
    claim: Prison makes people more likely to offend again.
    principle: criminal-deterrence/second
    paraphrases:
      - Jails are universities of crime.
      - Reoffending rates show that locking people up fails.
      - You come out with no job, no home and a gang's phone number.
      - Incarceration hardens people instead of rehabilitating them.
    paths:
      - chain: prisons | - destroy | job prospects | - discourage | reoffending
        because: people leave with a stigma and years of missing experience
        starts: topic
        ends: bad
    impact: Nearly everyone we lock up comes back to live among us. Their next victim pays for what the cell did to them.
    rebuttals:
      - kind: deny
        text: Courts mostly jail people who were already offending again and again. That they carry on afterwards does not show that prison caused it.
      - kind: shrink
        text: Reoffending follows short sentences in idle, crowded jails. That argues for fewer of those and for better prisons, while keeping them for grave crimes.
    defence: Work, a home and a family are what draw people out of crime. Even a good prison takes away all three, and supplies criminal company instead.
    question: How does living only among offenders teach anyone to live among the rest of us?
  - id: cruelty
    side: for
    label: cruelty behind bars
    claim: Caging human beings is cruel in a way that no reform can fix.
    principle: fixable/second
    paraphrases:
      - Inmates are beaten, raped and driven to suicide.
      - Solitary confinement is torture.
      - Prisons strip people of their dignity and humanity.
      - We have been reforming jails for centuries and they are still brutal.
    paths:
      - chain: prisons | + breed | abuse | - destroys | mental health
        because: people are held out of sight with no way to escape
        starts: topic
        ends: good
    impact: No judge sentences anyone to be assaulted or driven to despair. We send people there knowing that it will happen to many of them.
    rebuttals:
      - kind: deny
        text: Norway holds serious offenders in safe, decent conditions. Cruelty comes from crowding and neglect, and those can be fixed.
      - kind: outweigh
        text: Confinement is painful even at its best. Leaving a violent person free moves the suffering on to people who have done nothing.
    defence: The prison was itself a humane reform, and every generation since has promised to mend it. Total power over hidden people keeps giving the same result.
    question: If decent prisons are so achievable, why are they so rare after centuries of trying?
  - id: root-causes
    side: for
    label: the causes of crime
    claim: Money spent on cells would prevent more crime if spent on its causes.
    principle: criminal-deterrence/second
    paraphrases:
      - Invest in housing, schools and mental health instead.
      - Addicts need treatment rather than a sentence.
      - Keeping someone inside costs more than sending them to university.
      - Jails just warehouse our social problems.
    paths:
      - chain: prisons | - crowd out | addiction treatment | - prevents | crime
        because: guarding people day and night swallows the public budget
        starts: topic
        ends: bad
    impact: A cell is paid for only after someone has been hurt. Treatment and a home could have spared the victim altogether.
    rebuttals:
      - kind: shrink
        text: Treatment and housing would prevent some crime. Comfortable, sober people still rape, kill and defraud, and something must be done with them.
      - kind: deny
        text: Prisons take a small share of public spending beside health and welfare. Closing them would not buy an end to poverty or addiction.
    defence: The money need not end all poverty. Much crime comes from a small number of people in crisis, and we already spend a fortune on each of them.
    question: Why can we always afford a cell for an addict, and so seldom a place in treatment?
  - id: inequality
    side: for
    label: who gets locked up
    claim: Prisons fall hardest on the poor and on racial minorities.
    principle: the-vulnerable/second
    paraphrases:
      - Mass incarceration is systemic racism.
      - The rich buy their way out while the poor do time.
      - Black defendants are jailed for things that others get a warning for.
      - Jail is a tool for controlling marginalised communities.
    paths:
      - chain: prisons | + deepen | inequality | - erodes | trust in the law
        because: those who cannot afford bail or lawyers lose the most years
        starts: topic
        ends: good
    impact: Whole neighbourhoods lose their young people, for conduct that a wealthier family would have settled with a lawyer and a clinic.
    rebuttals:
      - kind: turn
        text: Poor neighbourhoods also suffer the most violence. Close the prisons and offenders go back there, while the rich hire guards.
      - kind: deny
        text: The bias lies in who is arrested and how they are defended. It would follow people into whatever replaced prison.
    defence: Those neighbourhoods have had the most imprisonment for generations, and are still not safe. Bias does its worst damage when it has a cell to hand.
    question: Would we still rely on prison if it took the children of the rich at the same rate?
  - id: families
    side: for
    label: prisoners' children
    claim: Imprisonment punishes children and partners who have done nothing wrong.
    principle: the-vulnerable/second
    paraphrases:
      - Locking up parents tears families apart.
      - Kids end up in care when their mother is jailed.
      - The household loses its breadwinner.
      - Growing up with a dad inside passes the damage to the next generation.
    paths:
      - chain: prisons | + cause | family separation | + deepens | child poverty
        because: parents are held for years far from their homes
        starts: topic
        ends: bad
    impact: A child can lose a parent, a home and a school in a single afternoon, without ever being accused of anything.
    rebuttals:
      - kind: turn
        text: For many partners and children, the offender is the person they fear. A prison sentence is the first safety they have known.
      - kind: shrink
        text: Courts can spare carers in lesser cases, and hold others near home. Having a child cannot be a licence to commit grave crimes.
    defence: Many prisoners were never a danger to their own families. Where one is, we can keep him from that home without breaking up all the others.
    question: What has a prisoner's child done to deserve growing up without a parent?
  - id: restoration
    side: for
    label: repairing the harm
    claim: Making offenders repair the harm serves victims better than locking them away.
    principle: retribution/second
    paraphrases:
      - Restorative justice gives victims answers and an apology.
      - Offenders should work and pay compensation in the community.
      - Revenge heals nobody.
      - Tagging, supervision and mediation are better alternatives to jail.
    paths:
      - chain: prisons | - prevent | restitution | + helps | victims of crime
        because: someone sitting in a cell earns nothing to repay with
        starts: topic
        ends: good
    impact: Victims often want to know why it happened, and to have their loss made good. A sentence gives them neither.
    rebuttals:
      - kind: shrink
        text: Repair can work for a theft, when the offender is sorry. Nothing repairs a murder, and many victims never want to see their attacker again.
      - kind: deny
        text: Meetings and compensation can happen alongside a prison sentence. Victims do not have to choose between an apology and being safe.
    defence: The threat of prison gives an offender every reason to deny everything and call the victim a liar. Owning up becomes possible when it leads to repair.
    question: What does a victim actually get back from the years that an offender spends in a cell?
  - id: dangerous
    side: against
    label: dangerous offenders
    claim: Some people are so dangerous that they must be locked away.
    principle: greater-good/first
    paraphrases:
      - What would you do with serial killers and rapists?
      - Prisons keep violent criminals off the streets.
      - Someone behind bars cannot attack the public.
      - Not everybody can be rehabilitated.
    paths:
      - chain: prisons | - restrain | violent offenders | - threaten | public safety
        because: a locked door works whether or not someone wants to change
        starts: topic
        ends: good
    impact: A woman whose former partner has sworn to kill her needs a wall between them. An ankle tag only records where he was.
    example: Ted Bundy escaped from custody and went on to murder again.
    rebuttals:
      - kind: shrink
        text: The truly dangerous are a small part of those we lock up. They can be held in secure care for as long as the danger lasts, without a prison system for everyone else.
      - kind: turn
        text: Prison holds a violent person until a date on a calendar, then releases him angrier and more alone. It postpones the danger and adds to it.
    defence: A secure place that you are not allowed to leave is a prison, whatever the sign says. Once you keep one, we are only arguing about its size.
    question: Where does a serial killer sleep on the night after his conviction?
  - id: deterrence
    side: against
    label: the fear of prison
    claim: The threat of prison stops people from committing crimes.
    principle: criminal-deterrence/first
    paraphrases:
      - Without jail, crime would soar.
      - Criminals need to fear real consequences.
      - Nobody is put off by a counselling session.
      - The rich would just treat fines as a cost of doing business.
    paths:
      - chain: prisons | + provide | deterrence | - prevents | crime
        because: rich and poor alike dread losing years of freedom
        starts: topic
        ends: bad
    impact: The people prison protects best never know it, because the fraud or the robbery was thought about and dropped.
    rebuttals:
      - kind: deny
        text: What deters people is the chance of being caught. Much violence is done in drink or rage, by people who are not thinking about prison at all.
      - kind: shrink
        text: Prison is not the only thing people fear. Seized assets, curfews and a lost career give a calculating offender plenty to think about.
    defence: Being caught is frightening because of what follows. For a gang boss with hidden money and no career, only lost freedom counts.
    question: Why not attempt a huge fraud, if the worst outcome is having to give the money back?
  - id: desert
    side: against
    label: punishment that fits
    claim: People who commit grave crimes deserve to lose their freedom.
    principle: retribution/first
    paraphrases:
      - Murderers must pay for what they did.
      - Victims and their families deserve justice.
      - Community service for rape would be an insult.
      - If you do the crime you should do the time.
    impact: A bereaved mother should not have to meet her child's killer in the supermarket, living as though nothing had happened.
    rebuttals:
      - kind: deny
        text: Wrongdoers deserve to be held to account, and that need not mean a cell. Years of facing the harm and working to repair it ask more of them.
      - kind: outweigh
        text: Deserved suffering brings nobody back. If inflicting it leads to more victims later, the satisfaction costs too much.
    defence: A penalty says how much the victim mattered. If taking a life costs only meetings and unpaid work, we have said that it mattered very little.
    question: What penalty short of prison would be enough for the murder of a child?
  - id: vigilantes
    side: against
    label: private revenge
    claim: Without prisons, people would take revenge into their own hands.
    paraphrases:
      - Abolition would lead to vigilante justice.
      - Families will go after the killer themselves if the state does nothing.
      - We would get mobs and blood feuds.
      - The public would demand hanging and flogging instead.
    paths:
      - chain: abolishing prisons | + provokes | vigilante violence | - undermines | the rule of law
        because: grieving families see the killer walk home from court
        starts: motion
        ends: good
    impact: A mob holds no trial and hears no appeal. It punishes harder than any judge, and often picks the wrong door.
    rebuttals:
      - kind: shrink
        text: Most crimes already end with nobody in prison, and hardly any victims turn to revenge. They want to be safe and to be taken seriously.
      - kind: deny
        text: Revenge grows where victims are ignored. A process that hears them and compels amends has ended feuds in many societies without cells.
    defence: An unsolved crime leaves nobody to pursue. A known killer, convicted and living down the road, is quite another test of a family's patience.
    question: What would you do with the father who kills his daughter's attacker?
  - id: backstop
    side: against
    label: enforcing the alternatives
    claim: Every alternative to prison depends on prison as a last resort.
    principle: coercion/first
    paraphrases:
      - What happens when someone cuts off their tag?
      - Offenders would simply ignore fines and community orders.
      - Probation only works because jail is the backup.
      - A restraining order is just paper if nobody can be locked up.
    paths:
      - chain: prisons | + back up | court orders | + protect | victims of crime
        because: anyone who defies a judge can finally be detained
        starts: topic
        ends: good
    impact: The law would bind only those willing to be bound, and the most defiant offenders would have the least to fear.
    rebuttals:
      - kind: deny
        text: Courts can take wages, cars and licences without anyone's cooperation. A breach can bring closer supervision instead of a cell.
      - kind: turn
        text: Using prison as the backstop fills it with people who missed an appointment or could not pay. It wrecks the very recovery that the order was for.
    defence: Some offenders have no wages or licence to take. Closer supervision is one more order, given to someone who has just ignored the last.
    question: What do you do when a stalker ignores the order for the third time?
  - id: reform
    side: against
    label: prisons that rehabilitate
    claim: Prisons can be reformed into places that turn lives around.
    principle: fixable/first
    paraphrases:
      - Look at Norway's humane jails.
      - We should improve conditions rather than shut them all.
      - Inmates can get clean and learn a trade inside.
      - Lock up fewer people and treat them better.
    paths:
      - chain: reforming prisons | + expands | education and training | - reduce | reoffending
        because: people with chaotic lives finally have time and a routine
        starts: opposite
        ends: bad
    impact: For some people, a well-run prison is the first place where they are sober, away from their gang and taught to read.
    example: Norway's Halden prison holds serious offenders in conditions built around work, study and ordinary daily life.
    rebuttals:
      - kind: deny
        text: What turns lives around is the teaching and the treatment. Both work better outside, where a person can keep a job and a family.
      - kind: shrink
        text: Model prisons are rare and expensive. Classes are the first thing to be cut, because voters will always pay for walls before teachers.
    defence: Treatment outside helps only those who turn up. And a public that will not fund prison classes will hardly fund your whole new system.
    question: If a prison is safe and sends people out better, why would you close it?
