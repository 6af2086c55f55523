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
      - chain: prisons | + cause | homelessness | + drives | reoffending
        because: even a short sentence is long enough to lose a tenancy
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
      - chain: prisons | + rely on | solitary confinement | - breaks | people's minds
        because: staff have little else to threaten someone already locked up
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
      - chain: prisons | - starve | youth services | - prevent | gang recruitment
        because: cells have to be paid for first when budgets are cut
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
      - chain: prisons | - break up | poor communities | - protect against | crime
        because: the same few streets lose their young adults year after year
        starts: topic
        ends: bad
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
      - chain: prisons | + inflict | childhood trauma | - damages | children's futures
        because: a child whose mother is jailed often loses her home too
        starts: topic
        ends: good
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
      - chain: prisons | - discourage | honest confessions | + bring | peace for victims
        because: admitting the truth can cost an offender years of freedom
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
  - id: crime-school
    side: for
    label: schools of crime
    claim: Prisons recruit minor offenders into gangs and serious crime.
    principle: criminal-deterrence/second
    paraphrases:
      - They are universities of crime.
      - You go in a shoplifter and come out a drug dealer.
      - People have to join a gang just to survive inside.
    paths:
      - chain: prisons | + strengthen | criminal gangs | + spread | violence
        because: a frightened newcomer has to accept protection from somebody
        starts: topic
        ends: bad
    impact: We take a young man away from everyone who might steady him, and house him with experts. He comes home with their contacts and owing them favours.
    example: Brazil's most powerful criminal gang was founded inside a prison.
    rebuttals:
      - kind: deny
        text: Most people reach prison only after a string of offences, and already know other criminals. Keeping first-timers apart from gang leaders deals with the rest.
      - kind: turn
        text: Gang leaders left at liberty recruit on every street and at every school gate. Prison at least keeps them away from children.
    defence: Every prison system says that it separates them, and the gangs still run the wings. Lock frightened people up together and they will always organise.
    question: If you wanted to turn a petty thief into a professional, where else would you send him?
  - id: mental-illness
    side: for
    label: locking up the ill
    claim: Prisons are used to warehouse people who are mentally ill or addicted.
    principle: the-vulnerable/second
    paraphrases:
      - So many inmates need a doctor and not a cell.
      - Jails have become our biggest psychiatric wards.
      - You can't punish someone out of an addiction.
    paths:
      - chain: prisons | + worsen | mental illness | + leads to | suicide
        because: people in crisis are locked up alone instead of being treated
        starts: topic
        ends: bad
    impact: Someone who is hearing voices breaks the rules because he is ill, and is put in isolation for it. He is released sicker, with nobody expecting him.
    rebuttals:
      - kind: shrink
        text: People who are seriously ill should be moved to hospital, and the law already allows it. That is no reason to release the sane man who planned his crime.
      - kind: deny
        text: Most people with a mental illness or an addiction never hurt anyone. For those who do, custody is often the first place where treatment can reach them.
    defence: The hospital beds are missing because a cell is always available. So long as prison will take anyone, no other service has to.
    question: What illness is made better by spending all day locked in a cell?
  - id: innocent
    side: for
    label: innocent prisoners
    claim: Prisons take years from innocent people that can never be given back.
    paraphrases:
      - Wrongful convictions happen all the time.
      - People sit on remand for months without being found guilty.
      - The threat of jail makes the innocent plead guilty.
    paths:
      - chain: prisons | + encourage | false guilty pleas | - corrupt | justice
        because: an innocent person will sign anything to avoid years inside
        starts: topic
        ends: good
    impact: A fine can be repaid and a supervision order can be lifted. Nobody can return the years in which your children grew up.
    example: Innocent sub-postmasters were jailed in Britain because of a faulty computer system.
    rebuttals:
      - kind: deny
        text: Wrongful convictions are made in courtrooms, and would happen under any penalty. The cure is better defence lawyers and faster appeals.
      - kind: outweigh
        text: We cannot leave every murderer at large because a few verdicts are wrong. Far more innocent people would suffer as their next victims.
    defence: Courts will always make mistakes, so we should choose penalties that a person can recover from. Prison turns each error into a ruined life.
    question: How do you repay someone for twenty years spent in a cell by mistake?
  - id: profit
    side: for
    label: profit from prisoners
    claim: Prisons create industries that profit from keeping people locked up.
    paraphrases:
      - It's the prison industrial complex.
      - Inmates work for pennies, which is modern slavery.
      - Contractors and guards' unions lobby for longer sentences.
    paths:
      - chain: prisons | + create | a prison lobby | + pushes for | needlessly long sentences
        because: contractors and whole towns earn their living from full cells
        starts: topic
        ends: bad
    impact: Once a prison is built, somebody's income depends on filling it. People then lose their freedom to protect a contract or a payroll.
    example: Two judges in Pennsylvania were jailed after taking money from the builder of private youth detention centres.
    rebuttals:
      - kind: shrink
        text: Most prisons are run by the state, and cost it a fortune. We can end private contracts and pay fair wages without opening the gates.
      - kind: deny
        text: Long sentences come from voters who are angry about crime. Firms sell tags and treatment courses too, so your alternatives would have a lobby of their own.
    defence: A public prison still has suppliers, staff and a town that fights its closure. That is why cells are so easy to build and so hard to empty.
    question: Why would anyone who is paid for each full cell want crime to fall?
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
      - chain: abolishing prisons | + releases | serial attackers | + create | new victims
        because: a tag can track a person but cannot hold him back
        starts: motion
        ends: bad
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
      - chain: abolishing prisons | + encourages | organised crime | - endangers | public safety
        because: gangs can treat fines and courses as a business expense
        starts: motion
        ends: good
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
    paths:
      - chain: prisons | + deliver | proportionate punishment | + upholds | faith in justice
        because: the length of a sentence can match the gravity of the crime
        starts: topic
        ends: good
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
      - chain: prisons | - head off | private revenge | + starts | blood feuds
        because: a family can see that the state has punished the killer
        starts: topic
        ends: bad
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
      - chain: abolishing prisons | - weakens | community sentences | + support | rehabilitation
        because: an offender who refuses to turn up has nothing to fear
        starts: motion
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
      - chain: reforming prisons | + provides | drug treatment | - reduces | reoffending
        because: an addict in custody can be reached by a doctor every day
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
  - id: victims-peace
    side: against
    label: peace for victims
    claim: Victims can rebuild their lives only when their attacker is locked away.
    paraphrases:
      - Imagine meeting your rapist in the supermarket.
      - Abused women are only safe while he's inside.
      - Witnesses won't testify if the accused is going straight home.
    paths:
      - chain: prisons | - prevent | intimidation of victims | - blocks | recovery
        because: a locked-up attacker cannot turn up at the door
        starts: topic
        ends: good
    impact: If he is not removed, she has to be. The victim gives up her home, her job and her children's school so that he can keep his.
    rebuttals:
      - kind: deny
        text: Most abusers are never jailed, and those who are soon come out angrier. Victims get lasting safety from housing, money and close supervision of the offender.
      - kind: turn
        text: Many victims never report a partner or relative, because they do not want him imprisoned. Prison keeps them from asking for help at all.
    defence: A tag can tell the police that he is at her door, but it cannot stop him opening it. Even a few years gives her time to build a life that he cannot reach.
    question: Who should have to leave town, the victim or the man who attacked her?
  - id: prolific
    side: against
    label: persistent offenders
    claim: Jailing a few persistent offenders spares whole neighbourhoods from crime.
    principle: greater-good/first
    paraphrases:
      - A small number of criminals commit most of the offences.
      - A burglar can't break into houses from a cell.
      - Poor areas suffer most when repeat offenders stay on the street.
    paths:
      - chain: prisons | - restrain | career criminals | - blight | poor neighbourhoods
        because: someone who steals every day has to stop while inside
        starts: topic
        ends: good
    impact: The well-off can buy alarms or move away. It is the family on the estate that lives next door to the man whom you will not lock up.
    rebuttals:
      - kind: shrink
        text: A persistent thief is back in a few months, with the same habit and no home. You have bought a short pause and a longer criminal career.
      - kind: deny
        text: Jail one dealer and another takes the corner by the weekend. Poor neighbourhoods have had decades of imprisonment, and it has not made them safe.
    defence: Nobody fills a vacancy for a burglar. These people have had the fines and the programmes many times over, and each month inside is a month without victims.
    question: What do you do with someone who burgles again on the way home from his community sentence?
  - id: powerful
    side: against
    label: punishing the powerful
    claim: Prison is the only penalty that the rich and powerful cannot shrug off.
    principle: retribution/first
    paraphrases:
      - A fine is just a fee to a billionaire.
      - What would you do with Madoff or Weinstein?
      - Corrupt politicians and war criminals don't need therapy.
    paths:
      - chain: abolishing prisons | + emboldens | wealthy criminals | - undermine | equality before the law
        because: a fine or a curfew means little in a mansion
        starts: motion
        ends: good
    impact: A fraudster who empties a pension fund is neither poor nor ill. He has done a calculation, and a cell is the only thing that changes the answer.
    example: Bernard Madoff died in prison after defrauding thousands of investors.
    rebuttals:
      - kind: deny
        text: The powerful hardly ever see a cell as it is. Stripping them of their fortunes and barring them from office would frighten them more.
      - kind: outweigh
        text: For each banker in prison there are thousands of poor people. Keeping the whole system for his sake punishes them far more than him.
    defence: Fortunes can be hidden abroad or put in a relative's name. Time is the one thing that a rich man cannot get someone else to pay.
    question: What sentence would you give a dictator, if he cannot be locked up?
  - id: harsher
    side: against
    label: what would replace prison
    claim: Abolishing prisons would bring in harsher and less accountable punishments.
    paraphrases:
      - Before prisons we had hanging and flogging.
      - You'd end up with indefinite detention in so-called hospitals.
      - The public would demand the death penalty back.
    paths:
      - chain: abolishing prisons | + encourages | indefinite forced treatment | - erodes | legal rights
        because: dangerous people would be held until a doctor declared them cured
        starts: motion
        ends: good
    impact: A prisoner has a trial, a fixed term and an appeal. Someone held for his own good has only the hope of pleasing whoever holds the key.
    example: Prison terms replaced hanging, flogging and transportation for most crimes in Britain.
    rebuttals:
      - kind: deny
        text: Any restriction would still need a judge, a time limit and a right of appeal. Countries that jail the fewest people are also the furthest from the gallows.
      - kind: shrink
        text: Only a very few people would ever be held for treatment. Today we subject vast numbers to violence and isolation, so the harsh option is the one that we have.
    defence: The fear and anger that built prisons will not vanish with them. After the first terrible crime by someone left free, voters will take whatever is still on offer.
    question: When the public can no longer lock up a child killer, what do you think it will ask for?
  - id: dangerous-few
    side: for
    answer_only: true
    label: the dangerous few
    claim: The few truly dangerous people could be held in secure care instead.
    paraphrases:
      - Serial killers would go to psychiatric units.
      - Abolition doesn't mean letting murderers roam free.
      - We'd have small secure homes focused on treatment.
    rebuttals:
      - text: A place where you are held against your will because of a crime is a prison, whatever the sign says. You are arguing for fewer and better ones, and so am I.
  - id: gradual
    side: for
    answer_only: true
    label: abolition by stages
    claim: Prisons would be phased out as better services are built.
    paraphrases:
      - Nobody is opening the gates tomorrow.
      - Abolition is a process that takes a generation.
      - Stop building new ones and shrink them until they're obsolete.
    rebuttals:
      - text: Then everything depends on a future in which nobody rapes or kills, and no society has reached it. If the last prisons close only when they are not needed, they will never close.
  - id: tags
    side: for
    answer_only: true
    label: tags and community sentences
    claim: Tagging and community sentences can do the job of prison.
    paraphrases:
      - Use house arrest and ankle monitors.
      - Probation is cheaper and has lower reoffending.
      - Make them do unpaid work and keep their jobs.
    rebuttals:
      - text: Those suit the people whom judges already pick as low risks, and they obey because prison is waiting if they do not. A tag can be cut off in a minute.
  - id: non-violent
    side: for
    answer_only: true
    label: non-violent prisoners
    claim: A great many prisoners are no danger to anyone.
    paraphrases:
      - People are locked up for drug possession or unpaid fines.
      - Most women inside committed non-violent offences.
      - Why cage a shoplifter?
    rebuttals:
      - text: Then stop jailing those people, and I will support you. You would still have the murderers and rapists, and abolition has to answer for them.
  - id: no-deterrent
    side: for
    answer_only: true
    label: why threats fail
    claim: The threat of prison does not deter most crime.
    paraphrases:
      - Nobody thinks about the sentence when they're drunk or desperate.
      - It's the chance of being caught that matters.
      - Longer sentences don't cut crime.
    rebuttals:
      - text: Adding years to a long sentence may do little, but that is very different from having no sentence. Being caught is frightening only because of what follows.
  - id: america
    side: for
    answer_only: true
    label: mass incarceration in America
    claim: America shows that locking up more people does not bring safety.
    paraphrases:
      - The US has a huge prison population and still more murders than Europe.
      - Mass incarceration has failed.
      - If prison worked America would be the safest place on earth.
    rebuttals:
      - text: America shows that prison can be badly overused. The safer countries that you compare it with all have prisons, and use them for their worst offenders.
  - id: reform-failed
    side: for
    answer_only: true
    label: centuries of failed reform
    claim: Prison reform has been promised for centuries and has always failed.
    paraphrases:
      - Every inquiry finds the same overcrowding and violence.
      - Prison was itself meant to be the humane reform.
      - A nicer cage is still a cage.
    rebuttals:
      - text: Norway had harsh, failing prisons and changed them within a generation. If politicians will not pay for decent prisons, they will hardly pay for the far larger system that you need.
  - id: revenge
    side: for
    answer_only: true
    label: punishment as revenge
    claim: Making offenders suffer is revenge and helps nobody.
    paraphrases:
      - An eye for an eye isn't justice.
      - Locking him up won't bring the victim back.
      - Most criminals were victims first and need healing.
    rebuttals:
      - text: Revenge is private and has no limit, while a sentence is measured by a court. It says that the victim's life mattered, and treats the offender as someone responsible for his acts.
  - id: like-slavery
    side: for
    answer_only: true
    label: the comparison with slavery
    claim: Prison is an institution that we will one day be ashamed of, like slavery.
    paraphrases:
      - People said abolishing slavery was unrealistic too.
      - It's the new Jim Crow.
      - Angela Davis is right that prisons are obsolete.
    rebuttals:
      - text: Enslaved people had done nothing, and freeing them endangered nobody. Where prison is used unjustly we should stop it, but a convicted murderer is held for what he chose to do.
  - id: most-free
    side: for
    answer_only: true
    label: offenders already at large
    claim: Most serious offenders are never imprisoned, so prison protects us very little.
    paraphrases:
      - Hardly any rapes end in a conviction.
      - The dangerous people are already walking among us.
      - Nearly every prisoner gets out eventually anyway.
    rebuttals:
      - text: That is a reason to catch more of them. It is no comfort to the next victim to release the ones whom we did catch, during the years when they are most dangerous.
  - id: portugal
    side: for
    answer_only: true
    label: treatment that works
    claim: Countries that treat offenders instead of jailing them get better results.
    paraphrases:
      - Portugal decriminalised drugs and things improved.
      - The Netherlands has been closing prisons.
      - New Zealand uses family conferences for young offenders.
    rebuttals:
      - text: Each of those countries still imprisons killers, rapists and traffickers. They show that alternatives work beside prison, and none has tried doing without it.
  - id: cost-per-cell
    side: for
    answer_only: true
    label: the price of a cell
    claim: Prison is an enormously expensive way to fail.
    paraphrases:
      - A year inside costs more than a year at Eton.
      - Taxpayers spend billions and half of them reoffend.
      - We could give each one a flat and a therapist for less.
    rebuttals:
      - text: A violent offender at liberty is expensive too, only the victims pay. Watching him round the clock in the community would cost more than the cell.
  - id: serial-killers
    side: against
    answer_only: true
    label: the worst offenders
    claim: Abolitionists have no answer for the very worst criminals.
    paraphrases:
      - What would you do with Ted Bundy?
      - Would you want a child molester living next door?
      - Should Anders Breivik just get counselling?
    rebuttals:
      - text: A handful of people must be kept apart, and a small secure hospital can do that. They cannot justify a system that mostly holds the poor, the addicted and the ill.
  - id: norway
    side: against
    answer_only: true
    label: Norwegian prisons
    claim: Norway shows that humane prisons can work.
    paraphrases:
      - Look at Halden, with its low reoffending.
      - Copy the Scandinavian model.
      - The problem is bad prisons and not prison itself.
    rebuttals:
      - text: Norway succeeds by jailing few people, briefly, in places as unlike a prison as it can make them. Every step that works is a step towards having none.
  - id: never-tried
    side: against
    answer_only: true
    label: an untested idea
    claim: No modern society has managed without prisons.
    paraphrases:
      - Name one country that has abolished them.
      - It's a utopian fantasy.
      - There would be total chaos on the streets.
    rebuttals:
      - text: Long imprisonment as the usual punishment is only a couple of centuries old. People predicted chaos when hanging and debtors' prisons went, and we would close these by stages too.
  - id: minor-only
    side: against
    answer_only: true
    label: releasing minor offenders
    claim: We can stop jailing minor offenders and keep prison for serious ones.
    paraphrases:
      - Just decriminalise drugs and end short sentences.
      - Fewer prisoners, yes, but not zero.
      - Overcrowding calls for sentencing reform and not abolition.
    rebuttals:
      - text: Prison has been called a last resort for generations, and the cells fill up regardless. And it is the serious offenders whom we can least afford to send home more damaged.
  - id: no-remorse
    side: against
    answer_only: true
    label: offenders with no remorse
    claim: Restorative justice cannot work when either side refuses it.
    paraphrases:
      - Some offenders just aren't sorry.
      - You can't make a rape victim sit down with her attacker.
      - Psychopaths will fake an apology and walk away.
    rebuttals:
      - text: No victim would have to meet anyone, and an offender who refuses can still be supervised, restricted and made to pay. Prison asks even less of him, since he never has to face what he did.
  - id: el-salvador
    side: against
    answer_only: true
    label: falling crime
    claim: Crime has fallen where more criminals were locked up.
    paraphrases:
      - El Salvador jailed the gangs and murders plummeted.
      - American crime dropped as the prison population rose.
      - When Italy released prisoners early crime went up.
    rebuttals:
      - text: Crime also fell in countries that locked up no more people, and sudden releases with no support are not my plan. Mass jailing buys its quiet by sweeping up the innocent and breeding the next gangs.
  - id: chose-crime
    side: against
    answer_only: true
    label: personal responsibility
    claim: Prisoners chose to commit crimes and must take the consequences.
    paraphrases:
      - If you can't do the time don't do the crime.
      - Plenty of poor people never break the law.
      - They gave up their rights when they hurt someone.
    rebuttals:
      - text: I want consequences too, such as repaying the victim and changing how you live. That someone chose to do wrong does not show that a cage is a useful reply.
  - id: public-opinion
    side: against
    answer_only: true
    label: public confidence
    claim: The public would never accept a justice system without prisons.
    paraphrases:
      - Voters want tougher sentences, not none.
      - Community service for murder is an insult.
      - People would lose all faith in the courts.
    rebuttals:
      - text: Voters once felt the same about hanging. What people want most is for it not to happen again, and they lose faith when the same offenders come out and carry on.
  - id: renamed
    side: against
    answer_only: true
    label: prison by another name
    claim: Any secure alternative is just a prison by another name.
    paraphrases:
      - If they can't leave it's a prison.
      - Your treatment centres would still have locks and guards.
      - House arrest is just jail at home.
    rebuttals:
      - text: A hospital has locked wards, and nobody confuses it with a jail. Holding a few people only while they are dangerous is quite different from holding multitudes in order to make them suffer.
  - id: not-poverty
    side: against
    answer_only: true
    label: crimes not caused by need
    claim: Social spending will never remove every cause of crime.
    paraphrases:
      - Rich people murder and rape too.
      - Some people are just evil.
      - Even the most equal countries still have violent criminals.
    rebuttals:
      - text: It need not remove every cause in order to beat what we have. For the harm that remains there is supervision and treatment, and prison has not cured cruelty or jealousy either.
  - id: staff-jobs
    side: against
    answer_only: true
    label: prison jobs
    claim: Closing prisons would put many people out of work.
    paraphrases:
      - What happens to all the prison officers?
      - Some towns depend entirely on the jail.
      - It would wreck local economies.
    rebuttals:
      - text: Supervision, housing and treatment need more staff than a wing does, and the work is safer. We cannot keep one person locked up to keep another employed.
  - id: turned-around
    side: against
    answer_only: true
    label: lives changed inside
    claim: Some people turn their lives around because of prison.
    paraphrases:
      - Jail was the wake-up call that got my cousin clean.
      - Inmates can earn degrees and learn a trade.
      - It gives structure and takes them away from bad friends.
    rebuttals:
      - text: What helped them was a teacher, a doctor or a safe bed, and all of those can be given outside. For each one who is rescued, many more come out worse.
