format: 1
id: past-wrongs
name: Repairing past wrongs
first:
  text: An injustice does not expire just because those who gained from it have managed to wait.
  weighing:
    - Repair costs one side an advantage that it should never have had. Refusal costs the other what was theirs all along.
    - Doing nothing is also a verdict. It lets the result of the original wrong stand for good.
  points:
    - id: repair
      stance: pro
      label: repairing past harm
      claim: Those who caused a harm or profited from it must put it right.
      paraphrases:
        - You broke it, so you fix it.
        - This is a debt owed for past injustice.
        - Britain got rich from its colonies and owes reparations.
        - The countries that polluted most should pay for the floods.
      paths:
        - chain: '[SUBJECT] | + delivers | redress | - eases | lasting grievances'
          because: a loss stays with the victim until someone makes it good
          ends: bad
      impact: Until the harm is repaired, the wronged go on paying for it and the wrongdoer goes on collecting.
      rebuttals:
        - kind: deny
          text: The bill for repairing a harm seldom reaches those who did it. It lands on people who had no say, and guilt cannot be passed along.
        - kind: outweigh
          text: Help should go where the need is greatest. Tracing who harmed whom passes over people who are just as desperate and have nobody to blame.
      defence: You can owe something without being guilty. Whoever keeps the gains of a wrong takes on the debt that comes with them.
      question: If those who gained from the harm should not bear its cost, why should those who suffered it?
    - id: living-legacy
      label: the living legacy
      claim: Old injustices still decide who is rich and who is poor today.
      paraphrases:
        - The effects of history are passed down through the generations.
        - It is not in the past for those who still live with it.
        - Families once barred from buying homes have nothing to inherit.
        - Colonies were left with economies built only to export raw materials.
      paths:
        - chain: '[SUBJECT] | - breaks down | inherited disadvantage | + causes | poverty'
          because: families regain some of what they were stopped from building
          ends: bad
        - chain: '[SUBJECT] | + entrenches | inherited disadvantage | + causes | poverty'
          because: an unfair starting line is treated as if it were fair
          ends: bad
      impact: Children born long after the wrong still start with less money, worse schools and poorer health because of it.
      rebuttals:
        - kind: deny
          text: Today's inequalities have many causes, and more with each generation. You cannot pin them on one chapter of history.
        - kind: turn
          text: If the trouble is that people are poor today, help them because they are poor. Making them prove a historical cause only leaves some out.
      defence: Wealth compounds, and so does its absence. Ending the unfair rule while leaving its results in place keeps the loser behind for good.
      question: On what date did the effects of that wrong stop?
    - id: acknowledgement
      label: owning the wrong
      claim: Wounds do not heal until the wrong is openly acknowledged.
      paraphrases:
        - Victims need recognition and a real apology before they can move on.
        - Reconciliation starts with admitting what happened.
        - Germany earned its neighbours' trust by facing its crimes.
        - Leaving a slaver's statue up tells descendants that their pain doesn't count.
      paths:
        - chain: '[SUBJECT] | + offers | public recognition | + fosters | reconciliation'
          because: those who were wronged hear that it mattered
          ends: good
        - chain: '[SUBJECT] | - withholds | public recognition | + fosters | reconciliation'
          because: those who were wronged are expected to keep quiet about it
          ends: good
      impact: People cannot trust an institution that will not admit what it did to their families.
      rebuttals:
        - kind: shrink
          text: Acknowledgement is the cheapest thing that the powerful can offer. It eases their conscience and leaves the victims' lives as they were.
        - kind: turn
          text: An admission that is dragged out of people heals nothing. One side finds it hollow and the other thinks the matter is now closed.
      defence: Survivors campaign for decades to hear the wrong admitted, and governments fight hard to avoid saying it. Neither acts as though it were cheap.
      question: How can people forgive something that nobody will admit was done to them?
    - id: stolen-goods
      label: returning what was taken
      claim: What was taken by force still belongs to those it was taken from.
      paraphrases:
        - Theft does not turn into ownership with time.
        - You can't inherit something that was stolen.
        - The Benin Bronzes were looted and should go home.
        - The land was never ceded, so it should be given back.
      paths:
        - chain: '[SUBJECT] | + restores | rightful ownership | + upholds | justice'
          because: long possession stops counting as a good title
          ends: good
        - chain: '[SUBJECT] | - denies | rightful ownership | + upholds | justice'
          because: whoever holds the spoils gets to go on holding them
          ends: good
      impact: Each day that the spoils are kept, the rightful heirs are deprived again, and by people who are alive now.
      rebuttals:
        - kind: deny
          text: Go back far enough and nearly everything was taken from someone. There is no first rightful owner to return it to.
        - kind: outweigh
          text: People have since built honest lives on what was taken long ago. Uprooting them commits a fresh wrong to answer an old one.
      defence: Some chains of ownership are lost, but others are written down in the taker's own records. Hard cases are no excuse for ducking the clear ones.
      question: How many years must a thief's family hold on to something before it becomes theirs?
    - id: never-again
      label: preventing a repeat
      claim: Wrongs that are never paid for are more likely to be repeated.
      paraphrases:
        - Letting it go teaches the powerful that they can wait it out.
        - Those who forget history repeat it.
        - Firms will poison rivers again if old pollution costs them nothing.
        - A country that never faced its empire is readier to invade again.
      paths:
        - chain: '[SUBJECT] | + establishes | lasting accountability | - deters | future abuses'
          because: the powerful learn that the bill will find them eventually
          ends: bad
        - chain: '[SUBJECT] | - weakens | lasting accountability | - deters | future abuses'
          because: the powerful learn that they need only outlast their victims
          ends: bad
      impact: Whoever is tempted to do the same today is watching to see whether it paid last time.
      rebuttals:
        - kind: deny
          text: Nobody about to commit a great wrong is stopped by a bill that might reach their great-grandchildren.
        - kind: turn
          text: If owning up to the past brings an endless bill, states and firms will bury the evidence. We learn less and are likelier to repeat it.
      defence: States and companies plan across generations and guard their names. An institution that has had to pay writes the lesson into its rules.
      question: What does the next wrongdoer learn from seeing the last one keep everything?
second:
  text: Guilt is not inherited, and justice should be spent on the lives that we can still change.
  weighing:
    - Nothing that either of us does can reach the original victims. We should be judged on what happens to the living.
    - Need can be seen and met today. An account of who owes what for history can be disputed for ever.
  points:
    - id: innocent-pay
      stance: con
      label: making the innocent pay
      claim: It makes people pay for something that was not their fault.
      paraphrases:
        - This is collective punishment.
        - It's unfair to penalise people who did nothing wrong.
        - Banning the whole national team punishes the clean athletes.
        - Children shouldn't be deported for what their parents did.
      paths:
        - chain: '[SUBJECT] | + imposes | undeserved burdens | + breed | resentment'
          because: the cost falls on whoever is easiest to reach
          ends: bad
      impact: People who did everything asked of them learn that it bought them no protection.
      rebuttals:
        - kind: deny
          text: Bearing a cost is not the same as being blamed. We all share burdens that we did not cause, whenever we pay a tax.
        - kind: outweigh
          text: Blameless people are paying already, on the other side of this. The only question is which of them can better bear it.
      defence: A burden shared by all is one thing. This one picks out particular people, who could have done nothing to avoid it.
      question: What should those people have done differently?
    - id: no-line
      label: who owes whom
      claim: History is too tangled to say who now owes what to whom.
      paraphrases:
        - Where do you draw the line, when everyone was conquered by someone?
        - You can't work out who qualifies or how much.
        - Many people descend from both slaves and slave owners.
        - Several modern states claim the same ancient treasure.
      paths:
        - chain: '[SUBJECT] | - avoids | arbitrary distinctions | + create | fresh injustice'
          because: nobody has to be ranked by their family tree
          ends: bad
        - chain: '[SUBJECT] | + requires | arbitrary distinctions | + create | fresh injustice'
          because: someone must pick which wrongs and which descendants count
          ends: bad
      impact: The reward goes to those with the best records and lawyers, and others who suffered as much are told that they do not count.
      rebuttals:
        - kind: shrink
          text: Some history is tangled, but much is recorded in ledgers and laws, by institutions that still exist. We can start with the clear cases.
        - kind: outweigh
          text: Any reckoning with the past will be rough at the edges. Paying nothing is the one answer that we know is wrong.
      defence: Even a well-recorded wrong has heirs who have moved, married and mixed. The clear case stops being clear as soon as you have to name them.
      question: How far back do you go, and what do you tell the people just beyond your line?
    - id: reopens-wounds
      label: reopening old wounds
      claim: Settling historical scores keeps old enmities alive.
      paraphrases:
        - Dragging up the past divides people and breeds resentment.
        - At some point a society has to draw a line and move on.
        - Reparations would set poor white and black neighbours against each other.
        - Prosecuting old soldiers could unravel the peace.
      paths:
        - chain: '[SUBJECT] | - calms | old grievances | + fuel | social division'
          because: neighbours can meet without standing for their ancestors
          ends: bad
        - chain: '[SUBJECT] | + inflames | old grievances | + fuel | social division'
          because: neighbours are recast as debtors and creditors by birth
          ends: bad
      impact: People who have to share a country learn to see each other as opposing camps, and demagogues on both sides profit.
      rebuttals:
        - kind: deny
          text: The old wound was never closed for those who bear it. What you call moving on is only one side's comfort and the other's silence.
        - kind: outweigh
          text: Every step towards justice has been resented by someone. That anger fades, while an unanswered grievance is handed down.
      defence: No settlement is ever accepted as final. One side finds it too little and the other too much, and both now have something new to resent.
      question: What would have to happen for both sides to agree that the account is closed?
    - id: need-not-ancestry
      label: need before ancestry
      claim: Help should follow what people need today, whatever happened to their ancestors.
      paraphrases:
        - Give to the poor because they are poor.
        - History is a bad guide to who is struggling now.
        - A millionaire descendant gets a cheque while a homeless refugee gets nothing.
        - Aid should go to the poorest countries and not just our former colonies.
      paths:
        - chain: '[SUBJECT] | + favours | help based on need | - reduces | poverty'
          because: support reaches people without asking who their ancestors were
          ends: bad
        - chain: '[SUBJECT] | - displaces | help based on need | - reduces | poverty'
          because: limited resources get shared out according to history
          ends: bad
      impact: A child whose poverty has no famous cause is just as hungry, and goes to the back of the queue.
      rebuttals:
        - kind: deny
          text: A debt is different from charity. You repay someone whether or not they are poor, and you can still help the needy as well.
        - kind: turn
          text: Help that ignores history misses why some groups stay poor. General schemes tend to reach last the people who were deliberately shut out.
      defence: Where an old wrong has left people poor, help based on need reaches them anyway. The only people it misses are those who are doing well.
      question: Of two equally poor children, why should one get less because of who their ancestors were?
    - id: backward-looking
      label: living in the past
      claim: Dwelling on old wrongs distracts from the problems that we can fix now.
      paraphrases:
        - Blaming history lets today's leaders off the hook.
        - A story of victimhood stops people from building a future.
        - Corrupt rulers blame colonialism for every empty hospital.
        - We argue about statues while the schools fall apart.
      paths:
        - chain: '[SUBJECT] | + encourages | practical reform | + improves | living standards'
          because: leaders are judged on what they are doing now
          ends: good
        - chain: '[SUBJECT] | - crowds out | practical reform | + improves | living standards'
          because: leaders can point at history whenever they are asked for results
          ends: good
      impact: Years of anger and effort go into what cannot be changed, while those failing people today escape the blame.
      rebuttals:
        - kind: deny
          text: Facing the past does not stop anyone from fixing the present. The people who campaign for one are usually the ones working on the other.
        - kind: turn
          text: You cannot fix a problem while ignoring its cause. Leave out the history and people get blamed for a poverty that was imposed on them.
      defence: Public attention is limited, and those in power would much rather discuss the sins of the dead than their own.
      question: Which of today's problems is solved once we have agreed who was to blame?
