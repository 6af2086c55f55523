format: 1
id: retribution
name: Retribution or rehabilitation
first:
  text: Justice owes victims and the public a real answer to wrongdoing, and that means that those who do harm must pay for it.
  weighing:
    - The offender chose this and the victim did not. When their interests collide, I know whose should give way.
    - Whether someone will reform is a guess. What they did is a fact, and justice should rest on the fact.
  points:
    - id: victims
      stance: pro
      label: justice for victims
      claim: It gives victims the recognition and redress that they are owed.
      paraphrases:
        - Victims and their families deserve closure.
        - The system should put the people who were hurt first.
        - Letting a victim speak at sentencing shows that their pain counts.
        - Abuse survivors should get their day in court however long ago it was.
      paths:
        - chain: '[SUBJECT] | + provides | redress for victims | + aids | recovery'
          because: the wrong done is openly acknowledged and answered
          ends: good
      impact: The victim is the one person in a case who chose none of it. Being ignored afterwards is a second injury.
      rebuttals:
        - kind: deny
          text: Victims are promised closure, and a legal outcome seldom brings it. What helps them recover is support, safety and time.
        - kind: outweigh
          text: Victims deserve care, but their wishes cannot set the measure of justice. The same act would get a different answer depending on who suffered it.
      defence: No outcome undoes the harm. But there is a great difference between living with a wrong that was acknowledged and one that was shrugged off.
      question: What does your side offer the person who was wronged?
    - id: public-protection
      stance: pro
      label: stopping dangerous people
      claim: It stops dangerous people from getting the chance to hurt anyone else.
      paraphrases:
        - It keeps criminals off the streets.
        - Someone who is locked up can't attack you.
        - A register keeps sex offenders from working in schools.
        - Take a drunk driver's licence for life and they can't kill anyone.
      paths:
        - chain: '[SUBJECT] | - restrains | repeat offenders | - threaten | public safety'
          because: those known to be a risk lose the opportunity to act
          ends: good
      impact: A small number of people do much of the serious harm. Stop one, and you spare everybody they would have gone on to hurt.
      rebuttals:
        - kind: deny
          text: We are poor at telling who is dangerous. To stop one person who would offend again, you restrain many who never would.
        - kind: shrink
          text: Restraining a dangerous person works only while it lasts. If nothing in them has changed, the harm has just been postponed.
      defence: Prediction is imperfect, but what someone has already done is real evidence. The risk should fall on them before it falls on a stranger.
      question: What would you tell the next victim, when the danger was already known?
    - id: deserved
      label: what wrongdoers deserve
      claim: Those who choose to do wrong deserve to pay in proportion to the harm.
      paraphrases:
        - The punishment should fit the crime, whether or not it does any further good.
        - Holding people responsible treats them as adults who made a choice.
        - A murderer should not live in comfort while his victim lies in a grave.
        - A war criminal still deserves prison at ninety, even if he is harmless now.
      paths:
        - chain: '[SUBJECT] | + delivers | deserved punishment | + upholds | justice'
          because: the price that people pay follows from what they did
          ends: good
        - chain: '[SUBJECT] | - prevents | deserved punishment | + upholds | justice'
          because: the price that people pay is cut loose from what they did
          ends: good
      impact: Most people keep the rules, often at real cost and through equally hard lives. They are wronged when breaking them costs nothing.
      rebuttals:
        - kind: deny
          text: What people deserve depends on how freely they chose. Nobody picks the childhood or the illness that lies behind so much wrongdoing.
        - kind: outweigh
          text: Making a wrongdoer suffer undoes nothing. If the price of giving them what they deserve is another victim later, it is too high.
      defence: A hard life can lessen blame, and courts allow for that. It does not erase the choice, as everyone who had the same life and hurt nobody can tell you.
      question: If someone did a terrible thing and was sure never to do it again, should nothing happen to them?
    - id: condemnation
      label: condemning the wrong
      claim: Punishment is how a society shows that it takes a wrong seriously.
      paraphrases:
        - A slap on the wrist says that what happened did not really matter.
        - Penalties express our values and draw a moral line.
        - Probation for rape tells every woman how little the court thinks of it.
        - Letting a doper race again says that cheating is no big deal.
      paths:
        - chain: '[SUBJECT] | + voices | public condemnation | + reinforces | moral standards'
          because: disapproval is backed by a cost that everyone can see
          ends: good
        - chain: '[SUBJECT] | - muffles | public condemnation | + reinforces | moral standards'
          because: disapproval comes with no cost that anyone can see
          ends: good
      impact: People learn which wrongs count, and whose suffering counts, from what happens to those responsible.
      rebuttals:
        - kind: deny
          text: Condemning a wrong does not require pain. A public verdict and a duty to make amends say it clearly, and say what should happen next.
        - kind: turn
          text: If severity is how we show that we care, every wrong needs a harsher penalty than the last. People end up serving years to make somebody's point.
      defence: Words are cheap, and everyone knows it. The wrongs that a society only scolds people for are the ones that it has decided to live with.
      question: If a grave wrong costs no more than a small one, how does anyone know that we think it is worse?
    - id: vengeance
      label: private revenge
      claim: When wrongdoers go unpunished, people take justice into their own hands.
      paraphrases:
        - The state punishes so that families do not have to.
        - Leniency destroys faith in the courts and breeds vigilantes.
        - If the militia walk free, the villages that they burned will come for them.
        - Mobs beat thieves in places where the police just let them go.
      paths:
        - chain: '[SUBJECT] | + strengthens | faith in justice | - holds back | private revenge'
          because: those who were wronged see the culprit made to answer
          ends: bad
        - chain: '[SUBJECT] | - weakens | faith in justice | - holds back | private revenge'
          because: those who were wronged see the culprit get off lightly
          ends: bad
      impact: Revenge has no trial and no limit. It hits the wrong people, and then their families want their turn.
      rebuttals:
        - kind: shrink
          text: Very few people turn vigilante over a mild penalty. Countries with gentle courts are not known for their blood feuds.
        - kind: outweigh
          text: We cannot let the angriest people set the penalty. Courts exist to resist the demand for revenge, and not to carry it out on the mob's behalf.
      defence: People hold back because they trust that the wrong will be answered. Mild courts live off that trust, and it runs out in the very cases that hurt most.
      question: What do you expect a family to do when the person who destroyed their lives is back in their street, having paid nothing?
second:
  text: Justice should leave less harm in the world than it found, and mending people does that better than hurting them.
  weighing:
    - The past cannot be changed on either side of this debate. The next victim can still be spared.
    - The satisfaction of seeing someone suffer fades quickly. A life turned round goes on paying back for decades.
  points:
    - id: coming-home
      label: who comes back out
      claim: Most offenders return to society, so helping them change keeps everyone safer.
      paraphrases:
        - Rehabilitation cuts reoffending, and punishment alone just hardens people.
        - They are going to be someone's neighbour again.
        - A prisoner who leaves with a trade does not need to go back to burglary.
        - Treating the addiction stops the shoplifting, and a cell does not.
      paths:
        - chain: '[SUBJECT] | + supports | rehabilitation | - reduces | reoffending'
          because: people who did wrong get a way back into ordinary life
          ends: bad
        - chain: '[SUBJECT] | - obstructs | rehabilitation | - reduces | reoffending'
          because: people who did wrong lose their way back into ordinary life
          ends: bad
      impact: Each person who goes straight means a string of people who are never robbed or attacked.
      rebuttals:
        - kind: shrink
          text: Help works for offenders who already want to change. The most dangerous learn what to say, finish the course and carry on.
        - kind: outweigh
          text: Betting on an offender's reform is a risk taken with other people's safety. When it fails, the price is paid by someone who was never asked.
      defence: It does not have to work on everyone. They are coming back either way, and even a few who change are more than punishment alone would give us.
      question: Who would you rather live next to, someone who was helped to change or someone who was only made to suffer?
    - id: second-chance
      label: a second chance
      claim: People can change, and nobody should be defined for ever by their worst act.
      paraphrases:
        - Everyone deserves a shot at redemption.
        - The person being punished years later is no longer the person who did it.
        - A killing at sixteen should not mean dying in prison at eighty.
        - One stupid post as a teenager should not end a career.
      paths:
        - chain: '[SUBJECT] | + offers | second chances | + encourage | personal change'
          because: what people do next is allowed to count for something
          ends: good
        - chain: '[SUBJECT] | - denies | second chances | + encourage | personal change'
          because: nothing that people do afterwards is allowed to count
          ends: good
      impact: Someone who has truly changed loses decades of work and family life, to punish a person who no longer exists.
      rebuttals:
        - kind: outweigh
          text: The victim gets no second chance. It is hard to see why the person who caused a lifelong harm should be the one who gets to move on.
        - kind: deny
          text: We cannot tell real change from a good performance. Second chances go to the charming and the well connected, whether or not they are sorry.
      defence: Wasting a second life gives nothing back to the first. Change shows in years of conduct, and people only attempt it if it can count.
      question: Is there anything that a person could do to earn their way back, and if not, why should they try?
    - id: cruelty
      label: suffering for its own sake
      claim: Making a wrongdoer suffer undoes nothing and only adds more pain.
      paraphrases:
        - Retribution is just revenge with paperwork.
        - An eye for an eye drags us down to the criminal's level.
        - Executing the killer will not bring anyone back.
        - Years in solitary is torture, whatever the prisoner did.
      paths:
        - chain: '[SUBJECT] | - restrains | the urge for revenge | + causes | needless suffering'
          because: a penalty has to be justified by the good it does
          ends: bad
        - chain: '[SUBJECT] | + indulges | the urge for revenge | + causes | needless suffering'
          because: hurting the guilty gets treated as an end in itself
          ends: bad
      impact: The pain is real, it spreads to the offender's children, and it is inflicted in the name of us all.
      rebuttals:
        - kind: deny
          text: Punishment is not revenge. It is measured, public and decided by someone impartial, and it stops when the debt is paid.
        - kind: turn
          text: Paying a fair price sets a limit on suffering. Once the aim is to cure people, they can be held for as long as an expert thinks they need.
      defence: A careful procedure tells us how the pain is handed out. It still does not tell us what the pain is for.
      question: If a punishment protects nobody and repairs nothing, who is better off for it?
    - id: circumstances
      label: the roots of wrongdoing
      claim: Much wrongdoing grows out of hardship and damage that the offender never chose.
      paraphrases:
        - Offenders are often victims whom society failed first.
        - With the same childhood, any of us might have done the same.
        - A child soldier was abducted and brutalised before he ever hurt anyone.
        - Prisons are full of people who grew up in care or are mentally ill.
      paths:
        - chain: '[SUBJECT] | + recognises | offenders'' circumstances | + inform | fair judgement'
          because: people ask what led someone to act as they did
          ends: good
        - chain: '[SUBJECT] | - ignores | offenders'' circumstances | + inform | fair judgement'
          because: people look at the act and at nothing behind it
          ends: good
      impact: Those who were failed as children get punished for it as adults, by the same society that looked away.
      rebuttals:
        - kind: deny
          text: Most people who grow up with hardship never harm anyone. Blaming circumstances insults them, and treats the offender as a thing that cannot choose.
        - kind: outweigh
          text: The victims usually come from the same hard streets. Going easy on an offender because of hardship makes the poor pay twice.
      defence: Some people beat terrible odds, and that does not make the odds fair. If background made no difference, prisons would hold as many from rich homes as from poor ones.
      question: Are you sure that you would have done better, given the same life?
    - id: amends
      label: making amends
      claim: Victims gain more from an offender's amends than from an offender's pain.
      paraphrases:
        - Restorative justice gives people answers and an apology, which a sentence never does.
        - Threaten punishment and people deny everything instead of owning up.
        - Meeting the burglar let her ask why, and sleep again.
        - A vandal who rebuilds the wall has put something right.
      paths:
        - chain: '[SUBJECT] | + encourages | making amends | + brings | healing for victims'
          because: those responsible have a reason to own up and repair things
          ends: good
        - chain: '[SUBJECT] | - discourages | making amends | + brings | healing for victims'
          because: those responsible have every reason to deny what they did
          ends: good
      impact: Victims want to know why, to hear it admitted and to get back what they lost. A penalty alone gives them none of that.
      rebuttals:
        - kind: shrink
          text: Amends may do for a broken window. The gravest wrongs cannot be repaired, and an apology that buys a lighter penalty is worth very little.
        - kind: turn
          text: A focus on making amends puts the burden on the victim. They are pressed to face the person who hurt them, and look bitter if they will not forgive.
      defence: No victim has to take part, and none has to forgive. Where a loss cannot be repaired, the truth about it matters all the more, and only the offender has that.
      question: What does a victim actually receive when the offender suffers?
