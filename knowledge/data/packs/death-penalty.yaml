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
      - chain: the death penalty | - diverts | police resources | - prevent | murder
        because: money goes on a few showpiece cases while others stay unsolved
        starts: topic
        ends: bad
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
    impact: Money that could reopen unsolved murders goes to lawyers arguing over someone who is already behind bars.
    rebuttals:
      - kind: shrink
        text: The expense comes from repeated appeals on technicalities. One full and prompt review would cost far less.
      - kind: outweigh
        text: Justice for the worst crimes is worth paying for. We would never drop a murder trial because it was dear.
    defence: Those late appeals are how innocent prisoners have been found. You can make it cheaper only by making it less safe.
    question: Which safeguard would you remove to bring the bill down?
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
    impact: Families get a body to bury, and are spared hearing every detail argued over in court.
    example: Gary Ridgway, the Green River Killer, led police to victims' remains in a deal that spared him execution.
    rebuttals:
      - kind: turn
        text: The threat of death frightens innocent suspects into confessing too. The case is then closed with the real killer still free.
      - kind: shrink
        text: Countries without executions get confessions as well. Prosecutors can bargain over parole dates and prison conditions.
    defence: A confession can be checked, and only the real killer can lead police to a grave. Nobody gives that up for a nicer cell.
    question: What would you offer a serial killer who will get life whether he talks or not?
