format: 1
id: death-penalty
motion: We should abolish the death penalty
topic_side: against
same:
  - We should abolish capital punishment
  - We should ban the death penalty
  - We should ban capital punishment
  - We should end the death penalty
  - We should end executions
  - The death penalty should be illegal
  - The death penalty is wrong
  - Capital punishment is never justified
  - The death penalty does more harm than good
  - We oppose the death penalty
  - We oppose capital punishment
opposite:
  - We should keep the death penalty
  - We should retain capital punishment
  - We should bring back the death penalty
  - We should reinstate the death penalty
  - We should reintroduce capital punishment
  - We should introduce the death penalty
  - We should legalise the death penalty
  - We should legalize capital punishment
  - We should execute murderers
  - The death penalty is justified
  - Capital punishment is justified
  - We support the death penalty
  - We support capital punishment
author: model-written
points:
  - id: innocents
    side: for
    label: executing the innocent
    claim: The death penalty will sometimes kill innocent people.
    paraphrases:
      - Courts make mistakes and you can't undo an execution.
      - People on death row have later been exonerated.
      - A wrongful conviction becomes irreversible.
      - What if they get the wrong man?
    paths:
      - chain: the death penalty | + leads to | wrongful executions | - destroy | trust in justice
        because: witnesses err and new evidence can take decades to surface
        starts: topic
        ends: good
      - chain: the death penalty | - cuts off | fresh appeals | + free | innocent prisoners
        because: courts and lawyers stop working on a case once the prisoner is dead
        starts: topic
        ends: good
    impact: A prisoner who is cleared can be released and compensated. All you can offer the dead is an apology.
    example: Timothy Evans was hanged in Britain for the murder of his daughter, and was later pardoned.
    rebuttals:
      - kind: shrink
        text: The risk of error can be cut very low by keeping execution for cases with overwhelming proof, such as a mass killer caught in the act.
      - kind: outweigh
        text: Innocent people also die when a spared murderer kills again. Those lives belong on the scales beside the risk of a wrong verdict.
    defence: Every wrongly condemned prisoner was found guilty beyond reasonable doubt. Courts feel just as sure when they are mistaken.
    question: How many innocent people would you accept executing in order to keep it?
  - id: right-to-life
    side: for
    label: the right to life
    claim: The state has no right to kill a prisoner who is already powerless.
    paraphrases:
      - Killing people to show that killing is wrong is hypocritical.
      - Everyone has a human right to life.
      - Two wrongs don't make a right.
      - Execution is revenge rather than justice.
    paths:
      - chain: the death penalty | + normalises | deliberate killing | - erodes | respect for life
        because: the state shows that a helpless person may be put to death
        starts: topic
        ends: good
    impact: Once a government may decide that someone no longer deserves to live, the most basic right we have is held by its permission.
    rebuttals:
      - kind: deny
        text: Rights can be forfeited. A lawful execution after a fair trial is no more murder than a prison sentence is kidnapping.
      - kind: turn
        text: Life is so precious that taking it must carry the highest price. A lesser sentence puts the killer's life above the victim's.
    defence: We lock people up because it is needed to keep others safe. Killing someone who is already locked up meets no such need.
    question: We do not torture torturers, so why should we kill killers?
  - id: no-deterrent
    side: for
    label: the failure to deter
    claim: Executions deter murder no better than life in prison does.
    principle: criminal-deterrence/second
    paraphrases:
      - Killers don't stop to think about the sentence.
      - Places with capital punishment don't have less crime.
      - Most murders happen in the heat of the moment.
      - Criminals assume they will never be caught.
    paths:
      - chain: the death penalty | - drains | money for detective work | - prevents | murder
        because: a few showpiece trials swallow much of the justice budget
        starts: topic
        ends: bad
      - chain: the death penalty | + offers | false reassurance | - delays | real crime prevention
        because: politicians can look tough without catching one more killer
        starts: topic
        ends: good
    impact: If no one is made safer, then we are taking lives and getting nothing for the next victim.
    example: Canada abolished the death penalty for murder, and its murder rate fell over the following decades.
    rebuttals:
      - kind: deny
        text: Some murders are coolly planned, and those killers do weigh the penalty. Nearly all who face death fight to get prison, which shows what they fear more.
      - kind: outweigh
        text: Deterrence is not the only purpose of a sentence. A mass murderer deserves his punishment whether or not it puts anyone else off.
    defence: People fear death once they are caught. At the time of the crime they are raging, drunk or sure of getting away with it.
    question: Who is the killer who would accept life in a cell but is put off by a distant execution?
  - id: bias
    side: for
    label: who gets sentenced
    claim: Death sentences fall unfairly on the poor and on minorities.
    paraphrases:
      - Capital punishment is racist in practice.
      - Rich defendants never end up on death row.
      - It depends on how good your lawyer is.
      - The same crime gets death in one county and prison in the next.
    paths:
      - chain: the death penalty | + magnifies | discrimination | - undermines | equal justice
        because: jurors spare the defendants with whom they find it easy to sympathise
        starts: topic
        ends: good
      - chain: the death penalty | + gives | an advantage to wealth | - undermines | equal justice
        because: a costly defence team can decide who lives and who dies
        starts: topic
        ends: good
    impact: Two people commit the same crime, and the one who dies is the one with the overworked lawyer.
    rebuttals:
      - kind: shrink
        text: Bias in sentencing calls for well-funded defence lawyers and strict review. We do not abolish prison because it is handed out unevenly.
      - kind: deny
        text: A murderer does not deserve his sentence any less because another escaped it. The injustice lies in the one who got off lightly.
    defence: Courts have spent decades trying to remove the bias. It survives because someone must still choose who seems worthy of mercy.
    question: When did you last hear of a millionaire on death row?
  - id: cruelty
    side: for
    label: the cruelty of execution
    claim: Execution is a cruel and degrading punishment.
    paraphrases:
      - Lethal injections get botched.
      - Waiting years on death row is torture.
      - There is no humane way to kill someone.
      - It is barbaric and has no place in a civilised society.
    paths:
      - chain: the death penalty | + inflicts | mental torment | - violates | human dignity
        because: prisoners wait for years as dates are set and postponed
        starts: topic
        ends: good
      - chain: the death penalty | + leads to | botched executions | + cause | prolonged agony
        because: most doctors refuse to help and amateurs insert the needles
        starts: topic
        ends: bad
    impact: The suffering spreads to the prisoner's children, and to the guards who must strap down someone they have known for years.
    rebuttals:
      - kind: outweigh
        text: The condemned get a trial, a warning and a chance to say goodbye. What they suffer is small beside what they chose to inflict.
      - kind: turn
        text: If cruelty is the test, look at the alternative. Life without parole is also death in prison, stretched over decades.
    defence: The murderer's cruelty is the thing we condemn. It cannot also be the standard that we measure ourselves against.
    question: Could you carry out the execution yourself?
  - id: appeals-cost
    side: for
    label: the cost of appeals
    claim: Capital cases cost more than keeping a murderer in prison for life.
    paraphrases:
      - Executions are more expensive than life sentences.
      - Decades of appeals waste taxpayers' money.
      - Death row clogs up the courts.
      - That money could go to solving crimes and helping victims.
    paths:
      - chain: the death penalty | + generates | lengthy appeals | - drain | public money
        because: an irreversible sentence has to be checked by court after court
        starts: topic
        ends: good
      - chain: the death penalty | - drains | justice budgets | + pay for | support for victims
        because: each capital case needs extra lawyers and a separate sentencing hearing
        starts: topic
        ends: good
    impact: Money that could reopen unsolved murders goes to lawyers arguing over someone who is already behind bars.
    rebuttals:
      - kind: shrink
        text: The expense comes from repeated appeals on technicalities. One full and prompt review would cost far less.
      - kind: outweigh
        text: Justice for the worst crimes is worth paying for. We would never drop a murder trial because it was dear.
    defence: Those late appeals are how innocent prisoners have been found. You can make it cheaper only by making it less safe.
    question: Which safeguard would you remove to bring the bill down?
  - id: redemption
    side: for
    label: the chance to change
    claim: Execution denies a person any chance to change.
    paraphrases:
      - Even murderers can be rehabilitated.
      - The man you kill twenty years on is not the one who did it.
      - Everyone deserves a chance to repent and make amends.
    paths:
      - chain: the death penalty | - cuts short | rehabilitation | + brings | remorse and amends
        because: the sentence stands however much the prisoner changes
        starts: topic
        ends: good
    impact: Some lifers come to face what they did, answer the family's questions and steer younger prisoners away from violence. An execution throws all that away.
    rebuttals:
      - kind: outweigh
        text: The victim was given no chance to grow or change. A killer's personal development does not cancel what he owes.
      - kind: deny
        text: The worst killers are often skilled at acting reformed. Nobody can see into them, and the next victim pays for a wrong guess.
    defence: I am not asking to release him, so nobody is put at risk. I am asking that he live to understand what he did.
    question: What is gained by killing a man who has spent twenty years becoming someone else?
  - id: political-weapon
    side: for
    label: a weapon for tyrants
    claim: Governments use the death penalty to get rid of their opponents.
    paraphrases:
      - Iran hangs protesters.
      - Never trust the state with the power to kill.
      - Today it's murderers and tomorrow it's dissidents.
    paths:
      - chain: the death penalty | + enables | political executions | - silence | peaceful dissent
        because: a ruler need only call his critics traitors or terrorists
        starts: topic
        ends: good
    impact: A jailed dissident can outlive the regime and walk out. A hanged one cannot, and everyone watching learns to keep quiet.
    example: Nigeria's military government hanged the writer and campaigner Ken Saro-Wiwa.
    rebuttals:
      - kind: deny
        text: A tyrant kills his critics whatever the statute book says. Abolition binds only the governments that were never going to.
      - kind: shrink
        text: Political hangings come from having no independent courts. They tell us nothing about a jury sentencing a murderer in a democracy.
    defence: Democracies do not always stay democracies. I would rather that the next strongman found no gallows and no public used to them.
    question: Would you trust the party that you most fear with the power to execute?
  - id: families-ordeal
    side: for
    label: the ordeal for families
    claim: Death sentences prolong the suffering of victims' families.
    paraphrases:
      - Relatives get dragged through decades of appeals.
      - Closure is a myth and the execution doesn't bring anyone back.
      - Lots of bereaved families campaign against it.
    paths:
      - chain: the death penalty | + brings | repeated hearings | + prolong | families' grief
        because: every stage must be checked again before anyone can be killed
        starts: topic
        ends: bad
    impact: A mother is told that peace will come on the day of the execution. She then spends half her life in courtrooms, hearing the details again.
    rebuttals:
      - kind: turn
        text: A living killer brings parole hearings, appeals and interviews for as long as he lasts. Only an execution puts an end to them.
      - kind: shrink
        text: The ordeal comes from the delay. Hear the appeals promptly and the family gets justice without the wait.
    defence: A whole-life sentence begins at once, and the killer drops out of the news. You can only shorten the appeals by risking the innocent.
    question: How does it help a grieving parent to wait decades for a date that keeps moving?
  - id: executioners
    side: for
    label: those who carry it out
    claim: Executions damage the people who have to carry them out.
    paraphrases:
      - Prison officers on the death team end up with PTSD.
      - It forces doctors to break their oath.
      - Somebody has to do the killing and live with it.
    paths:
      - chain: the death penalty | + inflicts | lasting guilt | - damages | prison officers' health
        because: staff must kill someone whom they have looked after for years
        starts: topic
        ends: good
    impact: The officer who fastens the straps has committed no crime. We hand him a killing to carry for life so that we can feel satisfied.
    rebuttals:
      - kind: shrink
        text: Execution teams can be made up of volunteers who believe in the sentence. Anyone who objects can be excused.
      - kind: outweigh
        text: Soldiers and armed police also bear terrible duties for us. We give them support, and we do not abandon the duty.
    defence: A soldier faces someone who can fight back. Nobody knows, when he volunteers, what killing a helpless man will do to him.
    question: Would you fasten the straps yourself?
  - id: desert
    side: against
    label: just punishment
    claim: Death is the only punishment that fits the very worst murders.
    paraphrases:
      - If you take a life you forfeit your own.
      - An eye for an eye.
      - Serial killers and terrorists deserve to die.
      - The punishment must match the crime.
    paths:
      - chain: the death penalty | + delivers | proportionate punishment | + sustains | trust in justice
        because: the gravest crime is met with the gravest sentence
        starts: topic
        ends: good
      - chain: abolishing the death penalty | + forces | lenient sentences for massacres | - cheapen | human life
        because: a killer of dozens can get no more than a killer of one
        starts: motion
        ends: good
    impact: When a massacre earns the same sentence as a single killing, the law says that the other victims counted for nothing.
    example: Anders Breivik murdered dozens of people in Norway, most of them young, and later sued the state over his prison conditions.
    rebuttals:
      - kind: deny
        text: A punishment can fit a crime without copying it. Losing your freedom until you die is a grave enough answer to any murder.
      - kind: outweigh
        text: Some killers may deserve to die. No court can be trusted to pick out only those, and the price of trying is innocent lives.
    defence: A prisoner still has books, visits and birthdays. For someone who took all that from many people, a cell is not in proportion.
    question: Was it unjust to hang the Nazi leaders at Nuremberg?
  - id: deterrence
    side: against
    label: deterring murder
    claim: The threat of execution deters people from committing murder.
    principle: criminal-deterrence/first
    paraphrases:
      - Criminals think twice if they could be put to death.
      - Capital punishment brings crime down.
      - Fear of dying is the strongest deterrent.
      - It sends a warning to would-be killers.
    paths:
      - chain: the death penalty | - deters | planned murder | - destroys | innocent lives
        because: a calculating criminal fears dying more than a cell
        starts: topic
        ends: good
      - chain: the death penalty | - deters | the killing of witnesses | - obstructs | justice
        because: a kidnapper already facing life still has something to lose
        starts: topic
        ends: good
    impact: If even a few killers hold back, there are people alive who will never know that the law saved them.
    rebuttals:
      - kind: deny
        text: Most killers act in rage or drink, and the rest expect to escape. A sentence that might come in twenty years does not enter their heads.
      - kind: turn
        text: Someone who already faces execution has nothing more to fear. He has every reason to kill the witness and shoot at the police.
    defence: It need not deter everyone. Hired killers and armed robbers plan ahead, and we assume that heavier penalties matter for every other crime.
    question: If death is no more frightening than prison, why do the condemned fight so hard for a life sentence?
  - id: never-again
    side: against
    label: killers who kill again
    claim: Execution makes certain that a murderer never kills again.
    paraphrases:
      - Dangerous criminals can escape or get parole.
      - Lifers attack guards and other inmates.
      - It protects society permanently.
      - Dead men can't reoffend.
    paths:
      - chain: the death penalty | - prevents | repeat killings | - threaten | public safety
        because: an executed murderer cannot escape or be released
        starts: topic
        ends: good
      - chain: abolishing the death penalty | + allows | eventual release | - endangers | future victims
        because: parole boards and later governments can shorten any life sentence
        starts: motion
        ends: good
    impact: Guards and cellmates have to live beside someone who is already serving life and has nothing left to lose.
    example: Ted Bundy escaped from custody and went on to murder again in Florida.
    rebuttals:
      - kind: shrink
        text: Escapes from top-security prisons are very rare. Life without parole protects the public without killing anyone.
      - kind: deny
        text: Nobody can tell which murderers would kill again, and most never do. You would be executing people for a guess about the future.
    defence: Walls do not protect the people inside them, and gang leaders order killings from their cells. A later government can also undo any life sentence.
    question: What further penalty is there for a lifer who murders a guard?
  - id: families
    side: against
    label: the victims' families
    claim: Executing a murderer gives the victim's family a sense of closure.
    paraphrases:
      - The relatives deserve justice.
      - Families can finally move on.
      - Why should he live when their daughter is dead?
      - Loved ones shouldn't have to face parole hearings forever.
    paths:
      - chain: the death penalty | + brings | finality | - eases | the pain of bereavement
        because: the killer can never again seek parole or give interviews
        starts: topic
        ends: bad
      - chain: abolishing the death penalty | + prolongs | the killer's notoriety | + deepens | families' grief
        because: a living murderer can write letters and court the press for decades
        starts: motion
        ends: bad
    impact: Parents who have buried a child should not spend their old age dreading the killer's face in the news.
    rebuttals:
      - kind: turn
        text: A death sentence drags a family through decades of appeals and headlines. A life sentence lets the killer be forgotten.
      - kind: deny
        text: An execution brings nobody back, and many relatives find that the grief is the same next morning. Some plead for it not to happen.
    defence: No sentence ends grief. Families who wait through every appeal and still ask for it are telling us that an ending matters to them.
    question: What would you tell a mother who says she cannot rest while her child's killer lives?
  - id: upkeep
    side: against
    label: paying for life sentences
    claim: Taxpayers should not have to support the worst murderers for life.
    paraphrases:
      - Keeping killers in jail for decades costs a fortune.
      - Why should we pay for their food and healthcare?
      - Prisons are overcrowded already.
      - Execution is cheaper than life imprisonment.
    paths:
      - chain: abolishing the death penalty | + adds to | prison costs | - drain | public money
        because: ageing killers need guards and medical care for decades
        starts: motion
        ends: good
      - chain: abolishing the death penalty | - ties up | prison resources | + support | rehabilitation
        because: the most dangerous inmates need the costliest cells for life
        starts: motion
        ends: good
    impact: The victim's own family pays, through their taxes, for the killer's meals and medicine.
    rebuttals:
      - kind: turn
        text: In the United States a death sentence costs more than life in prison, once the trials and appeals are paid for. Abolition saves the taxpayer money.
      - kind: outweigh
        text: The cost of a few cells is tiny in a national budget. Saving money is never a good enough reason to kill someone.
    defence: The legal bill comes from delays that we choose to allow. The bill for a lifetime in a secure cell cannot be avoided.
    question: Why should a mass murderer get free care in old age when many pensioners do not?
  - id: confessions
    side: against
    label: leverage for confessions
    claim: The threat of execution persuades killers to confess.
    paraphrases:
      - Prosecutors need it for plea bargains.
      - Murderers reveal where the bodies are to save themselves.
      - It gets criminals to name their accomplices.
      - A guilty plea spares everyone a trial.
    paths:
      - chain: the death penalty | + encourages | confessions | + resolve | unsolved murders
        because: a killer will trade the truth for his life
        starts: topic
        ends: good
      - chain: the death penalty | + encourages | guilty pleas | - cut short | ordeals for bereaved families
        because: a killer will admit the crime to escape execution
        starts: topic
        ends: bad
    impact: Families get a body to bury, and are spared hearing every detail argued over in court.
    example: Gary Ridgway, the Green River Killer, led police to victims' remains in a deal that spared him execution.
    rebuttals:
      - kind: turn
        text: The threat of death frightens innocent suspects into confessing too. The case is then closed with the real killer still free.
      - kind: shrink
        text: Countries without executions get confessions as well. Prosecutors can bargain over parole dates and prison conditions.
    defence: A confession can be checked, and only the real killer can lead police to a grave. Nobody gives that up for a nicer cell.
    question: What would you offer a serial killer who will get life whether he talks or not?
  - id: public-will
    side: against
    label: what the public wants
    claim: A democracy should keep the death penalty if its people want it.
    paraphrases:
      - Most people support executing child killers.
      - Abolition is pushed by elites against public opinion.
      - Put it to a referendum and see.
    paths:
      - chain: abolishing the death penalty | - overrides | the public's moral judgement | + sustains | respect for the law
        because: lawmakers rule out a sentence that many voters think just
        starts: motion
        ends: good
    impact: Criminal law speaks in the name of the people. When it refuses to say what they believe about the worst crimes, they stop seeing it as theirs.
    rebuttals:
      - kind: outweigh
        text: Some things are not for a majority to decide, and whether a prisoner lives is one. Crowds once approved of the rack as well.
      - kind: deny
        text: Support for executions falls when people are offered a true life sentence instead. It fades further once a country has lived without them.
    defence: Decent people disagree about what a murderer deserves. A vote is how equals settle such things, and your conscience counts once, like mine.
    question: If voters hear all your arguments and still want it, who are you to overrule them?
  - id: nothing-to-lose
    side: against
    label: lifers with nothing to lose
    claim: Without the death penalty, a prisoner serving life can kill at no further cost.
    paraphrases:
      - What do you do when a lifer murders a guard?
      - A second life sentence means nothing.
      - If life is the maximum he may as well shoot the police who come for him.
    paths:
      - chain: abolishing the death penalty | + creates | cost-free killings | - endanger | prison officers
        because: a man already jailed for life has no heavier sentence to fear
        starts: motion
        ends: good
    impact: We send officers on to those landings every day. The law should not tell the most violent men there that the next murder is free.
    rebuttals:
      - kind: deny
        text: 'A lifer has a great deal to lose: visits, work, company and any hope of an easier prison. Most long-term prisoners guard those things carefully.'
      - kind: turn
        text: A man already facing execution is the one with nothing to lose. You have given him every reason to shoot his way out.
    defence: Losing a television is the penalty for a scuffle. It cannot also be the penalty for killing an officer.
    question: What sentence would you give a whole-life prisoner who murders his guard?
  - id: terror-leaders
    side: against
    label: terrorists behind bars
    claim: A jailed terrorist leader remains a danger for as long as he lives.
    paraphrases:
      - His followers take hostages to get him out.
      - They recruit and give orders from their cells.
      - Live terrorists get traded in prisoner swaps.
    paths:
      - chain: abolishing the death penalty | + invites | hostage-taking | - endangers | innocent lives
        because: a living terrorist is a prize that his followers can bargain for
        starts: motion
        ends: good
    impact: No wall is high enough when a government can be forced to open the gate. The men traded away go back to planning massacres.
    example: India freed the militant Masood Azhar to recover the passengers of a hijacked airliner.
    rebuttals:
      - kind: turn
        text: Execution gives a terrorist the martyrdom that he wanted and his movement a date to avenge. An old man in a cell inspires nobody.
      - kind: deny
        text: Hostage-takers always have another demand to make. And a comrade awaiting execution gives them the most urgent one of all.
    defence: A dead leader can be put on a poster. A freed one can raise money, train recruits and choose targets.
    question: What will you say when his followers seize a plane and ask for him back?
  - id: vengeance
    side: against
    label: private revenge
    claim: When the law will not execute the worst killers, people take revenge themselves.
    paraphrases:
      - You'll get vigilantes and lynch mobs.
      - A father will do it himself if the courts won't.
      - State executions stop blood feuds.
    paths:
      - chain: abolishing the death penalty | + provokes | private revenge | - undermines | the rule of law
        because: grieving relatives feel that the courts have let the killer off
        starts: motion
        ends: good
    impact: People gave up vengeance on the promise that the state would do justice. If they take it back, there is no trial and no appeal.
    rebuttals:
      - kind: deny
        text: Europe gave up executions and no wave of revenge killings followed. Families want the killer caught and kept, and a life sentence does both.
      - kind: outweigh
        text: We cannot kill a prisoner because a mob might otherwise do it. Courts exist to stand between the accused and that anger.
    defence: Rich countries with trusted police can contain that anger. Where trust is thin, a sentence that looks like an escape starts a feud.
    question: Why should a family leave justice to a court that has ruled out the sentence they think just?
  - id: life-instead
    side: for
    answer_only: true
    label: life without parole
    claim: Life without parole protects the public just as well as execution.
    paraphrases:
      - Lock them up and throw away the key.
      - My alternative is a whole-life sentence.
      - Nobody escapes from a supermax.
    rebuttals:
      - text: A lifer can still kill a guard or a cellmate, or order a killing outside. And life means life only until a later court or government decides otherwise.
  - id: hypocrisy
    side: for
    answer_only: true
    label: killing to condemn killing
    claim: It is hypocritical to kill people to show that killing is wrong.
    paraphrases:
      - Two wrongs don't make a right.
      - An eye for an eye makes the whole world blind.
      - It makes us no better than the murderer.
    rebuttals:
      - text: We lock up kidnappers and fine thieves, and nobody calls that hypocrisy. Killing an innocent person and sentencing a guilty one after a trial are different acts.
  - id: revenge
    side: for
    answer_only: true
    label: revenge and justice
    claim: The death penalty is revenge rather than justice.
    paraphrases:
      - It's just bloodlust.
      - The law shouldn't run on anger.
      - We don't rape rapists or burn arsonists' houses.
    rebuttals:
      - text: Revenge is private, angry and has no limit. A sentence is passed by strangers after hearing the defence, and it matches the gravity of the crime without copying its cruelty.
  - id: world-trend
    side: for
    answer_only: true
    label: the worldwide trend
    claim: Most of the world has given up the death penalty.
    paraphrases:
      - It puts us in a club with China, Iran and Saudi Arabia.
      - No EU country has it.
      - Civilised nations have moved on and the UN wants it ended.
    rebuttals:
      - text: Japan and India keep it too, and they are democracies with independent courts. Counting countries does not tell us what a mass murderer deserves.
  - id: dna-fallible
    side: for
    answer_only: true
    label: the limits of certainty
    claim: No standard of proof can confine executions to the certainly guilty.
    paraphrases:
      - DNA gets contaminated and labs make mistakes.
      - People confess to things they didn't do.
      - Every jury that got it wrong was sure beyond reasonable doubt.
    rebuttals:
      - text: Some killers are filmed in the act, arrested with the weapon and boast of it in court. Require several independent kinds of proof, and the doubtful cases never qualify.
  - id: exonerations
    side: for
    answer_only: true
    label: the wrongly condemned
    claim: Many condemned prisoners have later been cleared.
    paraphrases:
      - Timothy Evans was hanged for what Christie did.
      - Look at all the death row exonerations in America.
      - The Birmingham Six would be dead if we'd had hanging.
    rebuttals:
      - text: Those convictions mostly rested on forced confessions and crude forensics that I would never accept for a death sentence. They argue for a far higher bar, and plenty of killers would still clear it.
  - id: murder-rates
    side: for
    answer_only: true
    label: murder rates without executions
    claim: Places without the death penalty have no more murder.
    paraphrases:
      - US states that execute have higher homicide rates.
      - Canada abolished it and murders went down.
      - Europe is much safer than Texas.
    rebuttals:
      - text: Murder rates follow guns, gangs and poverty, and violent places are the ones that hold on to executions. Such comparisons cannot show what the same place would be like without them.
  - id: not-calculating
    side: for
    answer_only: true
    label: how killers really think
    claim: Most killers never stop to weigh the punishment.
    paraphrases:
      - Murders happen in a rage or when drunk.
      - Nobody thinks they'll get caught.
      - You can't deter a suicide bomber with death.
    rebuttals:
      - text: I would not execute for a killing in a rage. Hired killers and kidnappers do plan, and nearly every condemned man fights to get life instead, so he plainly fears death more.
  - id: easy-way-out
    side: for
    answer_only: true
    label: the easy way out
    claim: A lifetime in prison is a heavier punishment than death.
    paraphrases:
      - Execution lets them off easy.
      - Let them rot and think about what they did.
      - Mass shooters want to die anyway.
    rebuttals:
      - text: Nearly all condemned prisoners fight for years to get a life sentence instead. They know which is worse, and you cannot call prison both the kinder and the harsher choice.
  - id: mental-illness
    side: for
    answer_only: true
    label: damaged defendants
    claim: Many condemned prisoners are mentally ill or were badly abused as children.
    paraphrases:
      - We execute people with learning disabilities.
      - Brain damage and trauma mean they weren't fully responsible.
      - Society failed them long before they killed.
    rebuttals:
      - text: Anyone who could not understand his crime should be exempt. Most people who are ill or were abused never hurt anyone, and a sane man who plans a murder has still chosen it.
  - id: faster-worse
    side: for
    answer_only: true
    label: cutting the appeals
    claim: Making executions quicker or cheaper would kill more innocent people.
    paraphrases:
      - The appeals are what catch the mistakes.
      - You can have it fast or fair but not both.
      - Some men were only cleared after thirty years.
    rebuttals:
      - text: Most of the wait is cases sitting in queues and arguments about the method. A well-funded defence and one prompt, thorough review would test guilt better than decades of that.
  - id: juries-acquit
    side: for
    answer_only: true
    label: reluctant juries
    claim: The death penalty makes guilty people harder to bring to justice.
    paraphrases:
      - Jurors acquit rather than send someone to die.
      - Other countries refuse to extradite if we might execute.
      - Witnesses won't turn in a relative who could hang.
    rebuttals:
      - text: Guilt and sentence are decided separately, so a conviction never has to mean death. Where a witness or a foreign court needs that assurance, the prosecutor can give it.
  - id: beyond-doubt
    side: against
    answer_only: true
    label: cases beyond all doubt
    claim: Execution can be reserved for cases where guilt is certain.
    paraphrases:
      - With DNA and CCTV we don't get it wrong any more.
      - Only when they're caught red-handed.
      - I'd require a higher standard of proof and a unanimous jury.
    rebuttals:
      - text: Every wrongly condemned prisoner was once a certain case. Your higher standard would be applied by the same police, laboratories and juries that were sure last time.
  - id: monsters
    side: against
    answer_only: true
    label: the very worst killers
    claim: Some killers are so monstrous that nobody could object to their execution.
    paraphrases:
      - Would you have spared Hitler or the Nazis at Nuremberg?
      - Breivik murdered dozens of kids and he's still alive.
      - What about Ted Bundy?
    rebuttals:
      - text: I would keep such men in a cell until they died. You cannot pass a law for the famous monsters alone, and the same law will reach the doubtful and the badly defended.
  - id: forfeit
    side: against
    answer_only: true
    label: forfeiting the right to life
    claim: A murderer gives up his own right to life.
    paraphrases:
      - He didn't care about his victim's human rights.
      - You take a life and you lose yours.
      - He knew the penalty and made his choice.
    rebuttals:
      - text: Basic rights are not prizes for good conduct, which is why we do not torture even torturers. He forfeits his freedom, because that is all that we need to take.
  - id: your-child
    side: against
    answer_only: true
    label: if it were your child
    claim: Anyone whose own child was murdered would want the killer executed.
    paraphrases:
      - What if it was your daughter?
      - Try telling the parents he deserves to live.
      - You care more about criminals than victims.
    rebuttals:
      - text: I might well want to kill him myself, and that is why I would not be allowed on the jury. If my child were wrongly accused, I would want a sentence that could be undone.
  - id: humane-method
    side: against
    answer_only: true
    label: a painless method
    claim: Modern executions can be quick and painless.
    paraphrases:
      - Lethal injection is just going to sleep.
      - It's far gentler than what the victim got.
      - If one method is botched use a better one.
    rebuttals:
      - text: Every new method was sold as humane, and every one has left prisoners burning, choking or writhing. No method removes the years of waiting to be killed.
  - id: speed-up
    side: against
    answer_only: true
    label: quicker appeals
    claim: Executions are costly only because appeals are allowed to drag on.
    paraphrases:
      - Limit it to one appeal and get on with it.
      - A rope is cheaper than fifty years of meals.
      - Streamline the process and the cost argument disappears.
    rebuttals:
      - text: Innocent prisoners have often been cleared only after many years and several failed appeals. Your saving comes from killing them before the evidence turns up.
  - id: singapore
    side: against
    answer_only: true
    label: Singapore and Japan
    claim: Countries that use the death penalty firmly have very little crime.
    paraphrases:
      - Singapore hangs traffickers and its streets are safe.
      - Japan executes and has hardly any murders.
      - People leave their doors unlocked in the Gulf.
    rebuttals:
      - text: Hong Kong has no executions and is about as safe as Singapore, and Norway is safe without them too. Wealth, few guns and a high chance of being caught do that work.
  - id: fix-bias
    side: against
    answer_only: true
    label: fixing unequal sentencing
    claim: Unfair sentencing calls for reform rather than abolition.
    paraphrases:
      - Prison is biased too and we don't abolish that.
      - Give poor defendants better lawyers.
      - A guilty man isn't less guilty because another got off lightly.
    rebuttals:
      - text: Courts have spent decades trying to take the bias out, and who dies still depends on the victim, the lawyer and the district. An unfair prison term can at least be corrected.
  - id: prison-errors
    side: against
    answer_only: true
    label: mistakes in every sentence
    claim: Every punishment risks falling on the innocent, and we accept that.
    paraphrases:
      - You can't give back thirty years in jail either.
      - Wrongful executions are extremely rare.
      - Cars kill innocent people and we don't ban them.
    rebuttals:
      - text: A wrongly jailed man can be freed, paid and given the rest of his life. We accept deadly risks where there is no safer way, and here a cell does the same job.
  - id: life-crueller
    side: against
    answer_only: true
    label: the cruelty of life sentences
    claim: Life in a cell is crueller than a quick death.
    paraphrases:
      - Fifty years in solitary is just a slow execution.
      - How is dying in prison more humane?
      - I'd rather be dead than locked up forever.
    rebuttals:
      - text: Ask the prisoners, and nearly all of them choose to live. A lifer can still read, see his children and prove his innocence.
  - id: soft-prison
    side: against
    answer_only: true
    label: comfortable prisons
    claim: Prison is too comfortable to punish a murderer.
    paraphrases:
      - They get TV, a gym and three meals a day.
      - Life doesn't even mean life and they're out in fifteen years.
      - He plays video games while his victim is in the ground.
    rebuttals:
      - text: Nobody would swap their freedom for a cell with a television. If sentences are too short or too soft, we can change that without killing anyone.
  - id: state-kills
    side: against
    answer_only: true
    label: when the state already kills
    claim: We already accept that the state may kill to protect society.
    paraphrases:
      - Soldiers kill in war and police shoot gunmen.
      - It's self-defence on behalf of all of us.
      - If we can drone a terrorist why not execute one after a trial?
    rebuttals:
      - text: Soldiers and police may kill someone who is a threat at that moment. Once he surrenders it is a crime to shoot him, and a prisoner has been disarmed for years.
