format: 1
id: criminal-deterrence
name: Criminal deterrence
first:
  text: People think twice when wrongdoing has a serious price. Firm punishment means fewer victims.
  weighing:
    - The offender chose to run the risk of punishment. The next victim chose nothing.
    - You can see the person who is punished. You never see all the people who were spared because someone thought better of it.
  points:
    - id: deters
      label: fear of punishment
      claim: The threat of serious punishment puts people off offending.
      paraphrases:
        - Tough penalties act as a deterrent.
        - If you go soft, criminals know they'll get away with it.
        - People won't drink and drive if they'll lose their licence.
        - The death penalty makes a killer think twice.
      paths:
        - chain: '[SUBJECT] | + strengthens | deterrence | - prevents | crime'
          because: anyone who is tempted has more to lose
          ends: bad
        - chain: '[SUBJECT] | - weakens | deterrence | - prevents | crime'
          because: anyone who is tempted has less to lose
          ends: bad
      impact: Each offence that is never committed spares a victim, and spares the offender too.
      rebuttals:
        - kind: deny
          text: People are put off by the chance of being caught, far more than by the size of the penalty. Most offenders do not expect to be caught at all.
        - kind: shrink
          text: The threat of punishment works best on calm people with a lot to lose. They were hardly offending in the first place.
      defence: Being caught is only frightening because of what comes next. And I need only sway those on the edge of offending for there to be fewer victims.
      question: If the penalty makes no difference, would you be happy to halve it?
    - id: repeat
      label: stopping repeat offenders
      claim: Firm punishment stops persistent offenders from finding new victims.
      paraphrases:
        - They can't commit crimes while they're locked up.
        - We need to get dangerous people off the streets.
        - Three strikes keeps career burglars behind bars.
        - A banned driver can't run over anybody else.
      paths:
        - chain: '[SUBJECT] | - restrains | repeat offenders | - threaten | public safety'
          because: those who do the most harm lose the chance to continue
          ends: good
        - chain: '[SUBJECT] | + emboldens | repeat offenders | - threaten | public safety'
          because: those who do the most harm get further chances to continue
          ends: good
      impact: A small number of people do a great share of the damage, mostly to neighbours who cannot move away.
      rebuttals:
        - kind: shrink
          text: Most persistent offenders grow out of crime. Harsh penalties go on punishing them long after they have stopped being a danger.
        - kind: turn
          text: Taking an offender out of action only delays the problem. Nearly all come back, and harsh treatment brings them back worse.
      defence: Even a delay means years in which nobody is hurt by them. Waiting for someone to grow out of it is a bet made with other people's safety.
      question: How many victims should one person be allowed before we stop them?
    - id: justice-seen
      label: justice for victims
      claim: Victims need to see that wrongdoing is properly punished.
      paraphrases:
        - Criminals should get what they deserve.
        - If the courts are soft, people take the law into their own hands.
        - A murdered child's family deserves closure.
        - Why report an assault if he just gets a slap on the wrist?
      paths:
        - chain: '[SUBJECT] | + builds | faith in justice | - prevents | private revenge'
          because: victims see that their suffering is taken seriously
          ends: bad
        - chain: '[SUBJECT] | - erodes | faith in justice | - prevents | private revenge'
          because: victims watch the person who hurt them get off lightly
          ends: bad
      impact: We ask people to give up revenge and trust the law. That bargain holds only while the law delivers.
      rebuttals:
        - kind: deny
          text: Harsher punishment does not heal victims. What many want most is to be heard, to be helped and to know that it will not happen again.
        - kind: outweigh
          text: The wish to see an offender suffer is natural, but it has no stopping point. It cannot justify a penalty that leaves nobody safer.
      defence: Support matters, but it does not replace justice. A trivial penalty tells the victim that what was done to them was trivial.
      question: How would you explain a lighter penalty to the person who was hurt?
    - id: order
      label: holding the line
      claim: Letting offences slide invites more and worse ones.
      paraphrases:
        - Small crimes lead to big ones if nobody cracks down.
        - People need to see that rules are enforced.
        - Shoplifting took off once the police stopped prosecuting it.
        - If one pupil gets away with it, the whole class plays up.
      paths:
        - chain: '[SUBJECT] | - ends | impunity | + spreads | disorder'
          because: everyone sees that breaking the rules brings a response
          ends: bad
        - chain: '[SUBJECT] | + signals | impunity | + spreads | disorder'
          because: everyone sees how much a person can get away with
          ends: bad
      impact: Where rules stop meaning anything, those who can leave do, and the rest learn to live in fear.
      rebuttals:
        - kind: deny
          text: Minor offences do not grow into serious ones for lack of harshness. Most people who break a small rule never go any further.
        - kind: turn
          text: Coming down hard on everything turns a community against the authorities. Then nobody reports the offences that really matter.
      defence: What loses a community's trust is calling for help and seeing nothing happen. People judge what is allowed by what they see go unanswered.
      question: What does an onlooker learn when somebody breaks the rules and little follows?
    - id: desert
      label: what offenders deserve
      claim: People who choose to do serious wrong deserve to pay for it.
      paraphrases:
        - The punishment should fit the crime.
        - Retribution is a proper aim of justice.
        - Someone who takes a life has forfeited their own freedom.
        - A fraudster who ruined pensioners has earned more than a fine.
      paths:
        - chain: '[SUBJECT] | + upholds | personal responsibility | + underpins | justice'
          because: wrongdoers face a price that matches what they did
          ends: good
        - chain: '[SUBJECT] | - erodes | personal responsibility | + underpins | justice'
          because: wrongdoers pay far less than they made others pay
          ends: good
      impact: Plenty of people have hard lives and hurt nobody. If choosing cruelty costs nothing, we are saying that their restraint meant nothing.
      rebuttals:
        - kind: deny
          text: Saying that an offender deserves to pay does not tell us how much. Every age has thought its own punishments deserved, including those that now disgust us.
        - kind: outweigh
          text: Making an offender suffer undoes nothing. If the choice is between what he deserves and what prevents the next crime, I choose the next victim's safety.
      defence: Desert is also what limits punishment. Without it, we could do anything to anyone so long as it brought crime down.
      question: If a murderer were certain never to kill again, would you let him go unpunished?
second:
  text: Harsher punishment does not make us safer. It ignores why people offend, and often sends them back worse.
  weighing:
    - The suffering that punishment causes is certain. The crime that it is meant to prevent is a guess.
    - Judge us by how many victims there will be in ten years, not by how tough we sound today.
  points:
    - id: no-calculation
      label: how offenders really think
      claim: Most offenders do not weigh up the penalty before they act.
      paraphrases:
        - Harsh sentences don't deter anybody.
        - Criminals never think they'll get caught.
        - States with the death penalty don't have fewer murders.
        - A drunk in a pub fight isn't thinking about sentencing guidelines.
      paths:
        - chain: '[SUBJECT] | - reduces | pointless punishment | - wastes | public money'
          because: we stop relying on threats that offenders never think about
          ends: good
        - chain: '[SUBJECT] | + adds | pointless punishment | - wastes | public money'
          because: threats mean little to someone who is drunk or desperate
          ends: good
      impact: We pay the whole price of severity, in money and in ruined lives, and get no safety in return.
      rebuttals:
        - kind: shrink
          text: Some offences are impulsive, but many are planned. Those who pick their moment and cover their tracks are plainly thinking about the penalty.
        - kind: deny
          text: Offenders need not calculate in order to be deterred. Even an angry man usually finds his self-control when a police officer walks by.
      defence: That shows a fear of being caught, which I accept. It does not show that making the penalty harsher adds anything.
      question: How many offenders could tell you the penalty before they were arrested?
    - id: reoffending
      label: making offenders worse
      claim: Harsh punishment makes people more likely to offend again.
      paraphrases:
        - We should rehabilitate people instead of just punishing them.
        - Prisons are universities of crime.
        - Nobody hires an ex-convict, so he goes back to dealing.
        - Children who get beaten just become more aggressive.
      paths:
        - chain: '[SUBJECT] | + supports | rehabilitation | - reduces | reoffending'
          because: people keep the ties that give them a reason to change
          ends: bad
        - chain: '[SUBJECT] | - undermines | rehabilitation | - reduces | reoffending'
          because: people who are written off have little left to lose
          ends: bad
      impact: Nearly everyone we punish goes on living among us. If we make them worse, somebody else becomes their victim.
      rebuttals:
        - kind: deny
          text: Those who are punished hardest reoffend most because they were the most hardened to begin with. You are blaming the penalty for what led to it.
        - kind: outweigh
          text: Punishment is not only about whether that one offender improves. It also warns everybody else who is watching.
      defence: Take two similar offenders, and strip one of work, home and family. It is no mystery which of them is more likely to go straight.
      question: What sort of person do you expect to get back when the punishment is over?
    - id: root-causes
      label: the causes of crime
      claim: Crime is driven by conditions that punishment does nothing to change.
      paraphrases:
        - We need to tackle poverty and the root causes.
        - Spend the money on prevention instead.
        - Addicts steal to feed a habit, so fund treatment.
        - Youth clubs stop more stabbings than longer sentences.
      paths:
        - chain: '[SUBJECT] | + favours | prevention | - reduces | crime'
          because: money and attention are freed for the reasons people offend
          ends: bad
        - chain: '[SUBJECT] | - crowds out | prevention | - reduces | crime'
          because: looking tough uses up the money and the political attention
          ends: bad
      impact: Punishment arrives after someone has been hurt, and the same conditions are already producing the next offender.
      rebuttals:
        - kind: deny
          text: Hard conditions do not make anyone offend. Most people who grow up with them never do, and they deserve protection from those who choose to.
        - kind: outweigh
          text: Curing the causes of crime is the work of a generation. People who are in danger tonight need something that works sooner.
      defence: Explaining crime is not excusing it. If we know what makes it more likely, refusing to act on that means accepting more victims.
      question: When you have punished this offender, what stops the next from taking their place?
    - id: injustice
      label: punishing the wrong people
      claim: Severe penalties make every error and bias in the system worse.
      paraphrases:
        - Innocent people get punished too.
        - Tough sentencing falls mostly on the poor and minorities.
        - You can't bring back someone who was wrongly executed.
        - People have got life for petty theft under three strikes.
      paths:
        - chain: '[SUBJECT] | - limits | unjust punishment | - erodes | public trust'
          because: a wrong or biased decision does less damage
          ends: good
        - chain: '[SUBJECT] | + worsens | unjust punishment | - erodes | public trust'
          because: those least able to defend themselves get the worst of it
          ends: good
      impact: That is harm done in our name, to people whose real failing was often that they could not afford a defence.
      rebuttals:
        - kind: shrink
          text: Error and bias are faults in how we decide guilt, and that is where to fix them. They are no reason to go easy on the plainly guilty.
        - kind: outweigh
          text: A wrongful punishment is terrible, and rare. Innocent people are hurt far more often by offenders who were not stopped.
      defence: Every system believes that it is punishing the plainly guilty. Since mistakes will never reach zero, we must limit what they cost.
      question: How many wrongly punished people would be too many for you?
    - id: prison-cost
      label: the cost of punishment
      claim: Harsh punishment swallows money that would prevent more crime if spent elsewhere.
      paraphrases:
        - Prisons are overcrowded and hugely expensive.
        - We would get more safety by spending it on catching people.
        - A year in a cell costs more than a year at a top school.
        - We pay to guard frail old lifers while burglaries go unsolved.
      paths:
        - chain: '[SUBJECT] | + frees up | crime prevention budgets | + protect | public safety'
          because: less is spent on keeping people locked up
          ends: good
        - chain: '[SUBJECT] | - drains | crime prevention budgets | + protect | public safety'
          because: every extra cell has to be staffed day and night
          ends: good
      impact: The same money could pay for detectives, treatment and youth workers. We spend it after there is a victim, when it could have spared one.
      rebuttals:
        - kind: outweigh
          text: Punishment is expensive, but crime costs more. Leaving an offender free only moves the bill from the state to the people whom he robs.
        - kind: deny
          text: Money saved on punishment does not turn into prevention that works. Many schemes change nothing, while a locked door reliably does.
      defence: The last years of a long sentence cost the most and buy the least, because most people have grown out of crime by then.
      question: Would you rather pay for one more prisoner or one more detective?
