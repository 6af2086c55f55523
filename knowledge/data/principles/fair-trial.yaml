format: 1
id: fair-trial
name: Fair trial
first:
  text: Anyone can be accused, and an accusation is not proof. The rights of the accused are how we make sure that we punish the right person.
  weighing:
    - When a guilty person goes free, the state has failed to stop a wrong. When it punishes an innocent one, it commits the wrong itself.
    - Choose the rules that you would want if you were falsely accused tomorrow. Speed and convenience would count for very little.
  points:
    - id: innocent
      label: convicting the innocent
      claim: Weakening the rights of the accused means punishing more innocent people.
      paraphrases:
        - Better that ten guilty go free than one innocent is jailed.
        - You're innocent until proven guilty.
        - Without a lawyer, scared suspects confess to things they didn't do.
        - Appeals are how people on death row get cleared.
      paths:
        - chain: '[SUBJECT] | - prevents | wrongful convictions | - ruin | innocent lives'
          because: weak evidence gets tested before anyone is punished
          ends: good
        - chain: '[SUBJECT] | + risks | wrongful convictions | - ruin | innocent lives'
          because: weak evidence gets through without a proper challenge
          ends: good
      impact: An innocent person loses their name and their freedom, and the real offender is left to carry on.
      rebuttals:
        - kind: shrink
          text: The innocent are protected by many safeguards, above all the need for proof. Adjusting one of them does not bring the rest down.
        - kind: outweigh
          text: Wrongful convictions are not the only way that innocent people suffer. Every guilty person who walks free can create new victims.
      defence: Each safeguard catches a different kind of mistake. Innocent people are convicted even with all of them, so we have none to spare.
      question: How do you know that someone is guilty before they have had a fair chance to answer?
    - id: state-power
      label: checking the authorities
      claim: Without firm safeguards, police and prosecutors will abuse their power.
      paraphrases:
        - Due process is what stops a police state.
        - The authorities will cut corners if you let them.
        - Detention without trial gets used on political opponents.
        - Officers will lure people into crimes just to hit their targets.
      paths:
        - chain: '[SUBJECT] | - checks | abuse of power | - threatens | civil liberties'
          because: officials know that they will have to justify what they did
          ends: good
        - chain: '[SUBJECT] | + invites | abuse of power | - threatens | civil liberties'
          because: officials under pressure for results take whatever shortcut is open
          ends: good
      impact: Shortcuts are brought in for the worst suspects, and then used on whoever is unpopular.
      rebuttals:
        - kind: shrink
          text: Police and prosecutors still answer to judges, complaints bodies and the press. Giving them a workable power does not give them an unchecked one.
        - kind: deny
          text: Abuse by officials is best stopped by punishing those officials. Letting a suspect off punishes only the public.
      defence: Officials are very rarely punished by their own colleagues. What changes their conduct is knowing that a shortcut will lose them the case.
      question: Who stops an investigator who is certain, and wrong?
    - id: unequal-fight
      label: an unequal fight
      claim: An accused person needs protection against the far greater resources of the state.
      paraphrases:
        - It's one individual against the whole system.
        - The poor and vulnerable can't defend themselves.
        - A teenager can't hold his own against trained interrogators.
        - People who can't afford a solicitor just plead guilty.
      paths:
        - chain: '[SUBJECT] | + supports | a proper defence | + secures | equal justice'
          because: even a poor suspect has the means to answer back
          ends: good
        - chain: '[SUBJECT] | - weakens | a proper defence | + secures | equal justice'
          because: a frightened amateur is left facing trained professionals
          ends: good
      impact: The rich will always find a way to be heard. It is the poor and the confused who get crushed.
      rebuttals:
        - kind: deny
          text: The state's resources are spread over a mountain of cases, and it has to prove everything. The accused only has to raise a doubt.
        - kind: turn
          text: Elaborate protections help most those who can pay lawyers to exploit them. They widen the gap between rich and poor defendants.
      defence: Even an overstretched state can arrest, search and question you. A right that applies automatically is the only kind that the poor ever get.
      question: Could you defend yourself, alone and frightened, against people who do this every day?
    - id: legitimacy
      label: trust in verdicts
      claim: People only accept verdicts that come from a fair process.
      paraphrases:
        - Justice has to be seen to be done.
        - Cutting corners destroys faith in the courts.
        - Nobody believes a conviction based on secret evidence.
        - Communities that see their sons railroaded won't come forward as witnesses.
      paths:
        - chain: '[SUBJECT] | + builds | trust in justice | + encourages | cooperation with police'
          because: even the losing side can see that it was heard
          ends: good
        - chain: '[SUBJECT] | - erodes | trust in justice | + encourages | cooperation with police'
          because: people suspect that the result was settled in advance
          ends: good
      impact: The law runs on witnesses, jurors and people who obey it willingly. Lose their trust and every case gets harder.
      rebuttals:
        - kind: turn
          text: Nothing damages trust in verdicts like watching a plainly guilty person walk free. People judge the courts by whether they get it right.
        - kind: shrink
          text: Public faith in justice does not hang on each detail of procedure. Trusted courts around the world follow very different rules.
      defence: Anger at an acquittal passes. One exposed miscarriage of justice puts a doubt over every conviction that was won the same way.
      question: Why should anyone believe a verdict that the accused had no fair chance to contest?
    - id: prejudice
      label: judgement without prejudice
      claim: Strict rules keep fear and prejudice from deciding who is guilty.
      paraphrases:
        - People must be tried on the evidence and not by the mob.
        - Unpopular defendants need the protections most.
        - Tell a jury about old convictions and they stop listening.
        - Naming suspects means trial by media.
      paths:
        - chain: '[SUBJECT] | - restrains | prejudice | + produces | unjust verdicts'
          because: the case turns on what can be proved about the act
          ends: bad
        - chain: '[SUBJECT] | + unleashes | prejudice | + produces | unjust verdicts'
          because: the case turns on how people feel about the accused
          ends: bad
      impact: The more horrible the charge, the more we want someone to blame. The odd, the disliked and the outsider are the first to fit.
      rebuttals:
        - kind: deny
          text: Strict rules do not remove prejudice. Keep facts from the people who decide, and they fill the gaps with their own assumptions.
        - kind: shrink
          text: People who judge a case take the duty seriously. They can be warned about prejudice, and they regularly acquit defendants whom they dislike.
      defence: Nobody notices their own bias at work, so a warning cannot cure it. Rules of evidence exist because decent people are swayed too.
      question: If everyone already hated you, what rules would you want at your trial?
second:
  text: Justice is owed to victims and the public as well as to the accused. A process that keeps the guilty from answering for their crimes is not fair.
  weighing:
    - A wrongful acquittal has innocent victims too. They are just harder to name in advance.
    - Procedure exists to find the truth. When a rule hides more truth than it reveals, it has lost its purpose.
  points:
    - id: technicalities
      label: the guilty going free
      claim: Too many protections let guilty people escape justice.
      paraphrases:
        - Criminals get off on technicalities.
        - Clever lawyers exploit loopholes to hide the truth.
        - A killer can't be retried even when new DNA proves he did it.
        - Gang members just say no comment and walk.
      paths:
        - chain: '[SUBJECT] | - closes | legal loopholes | + shield | guilty offenders'
          because: cases turn on the evidence instead of on procedure
          ends: bad
        - chain: '[SUBJECT] | + opens | legal loopholes | + shield | guilty offenders'
          because: each extra step gives a lawyer something more to attack
          ends: bad
      impact: Each one who walks away learns that the law can be beaten, and so does everybody who knows them.
      rebuttals:
        - kind: deny
          text: What you call a technicality is usually a test of whether the evidence can be trusted. You only know who is guilty after that test.
        - kind: shrink
          text: Very few guilty people escape through legal protections. Far more escape because they are never caught, and this does nothing about that.
      defence: Some rules test the evidence, and others simply keep it from being heard. It is the second kind that serves the guilty best.
      question: How does it help an innocent person to keep the truth from a court?
    - id: danger
      label: protecting the public
      claim: The authorities must be able to act before dangerous people strike again.
      paraphrases:
        - Public safety comes before a suspect's rights.
        - The police can't work with their hands tied.
        - We need to hold terror suspects before they attack.
        - A drunk driver shouldn't stay on the road while he waits for trial.
      paths:
        - chain: '[SUBJECT] | + enables | swift action | + protects | public safety'
          because: the authorities face fewer hurdles when they see a threat
          ends: good
        - chain: '[SUBJECT] | - hinders | swift action | + protects | public safety'
          because: a known threat stays at large while the process runs
          ends: good
      impact: Someone who is hurt by a person that the authorities already knew about has been failed twice.
      rebuttals:
        - kind: deny
          text: Calling someone dangerous assumes the very thing that has to be proved. Act on suspicion and you will often stop the wrong person.
        - kind: outweigh
          text: An authority that can act against anyone it thinks dangerous is a danger itself. Unlike a criminal, it leaves you nobody to call.
      defence: We act on strong evidence of risk in every other part of life. A mistaken restriction can be lifted, and a death cannot be undone.
      question: What would you say to the next victim, when the warning signs were all there?
    - id: victims
      label: the rights of victims
      claim: A system built around the accused neglects the victim.
      paraphrases:
        - Criminals have more rights than their victims.
        - What about justice for the people who were hurt?
        - Rape survivors get torn apart in cross-examination.
        - Endless appeals make the family relive the murder.
      paths:
        - chain: '[SUBJECT] | + strengthens | victims'' confidence | + encourages | the reporting of crime'
          because: those who come forward have a real prospect of justice
          ends: good
        - chain: '[SUBJECT] | - drains | victims'' confidence | + encourages | the reporting of crime'
          because: coming forward means a long ordeal with little at the end
          ends: good
      impact: The victim did not choose to be there, and often leaves feeling like the one who was on trial.
      rebuttals:
        - kind: deny
          text: Victims gain nothing from a weaker defence. Convicting the wrong person leaves the one who hurt them free.
        - kind: shrink
          text: We can give victims support, information and protection in court. None of that needs a single right to be taken from the accused.
      defence: Support is little comfort when the process itself is the ordeal. Victims who cannot face it drop out, and then nobody is tried at all.
      question: At what point does fairness to the victim start to count?
    - id: delay
      label: slow and clogged courts
      claim: Elaborate procedure makes justice too slow and costly for everyone.
      paraphrases:
        - Justice delayed is justice denied.
        - The courts are already overwhelmed.
        - We can't hold a jury trial for every minor offence.
        - Appeals drag on for decades at the taxpayer's expense.
      paths:
        - chain: '[SUBJECT] | - shortens | court delays | - undermine | justice'
          because: each case takes fewer steps to resolve
          ends: good
        - chain: '[SUBJECT] | + lengthens | court delays | - undermine | justice'
          because: each case takes more steps to resolve
          ends: good
      impact: Memories fade and witnesses give up, while innocent defendants wait years to clear their names.
      rebuttals:
        - kind: deny
          text: Courts are slow because they are short of judges and money. Cutting rights makes defendants pay for that neglect.
        - kind: outweigh
          text: A quick verdict is worth nothing if it is wrong. The months that you save do not compare with the years that an innocent person loses.
      defence: No budget is endless. Time spent on steps that change nothing is taken from the cases that really need care.
      question: How fair is a perfect hearing that comes years too late?
    - id: rich-defendants
      label: protections for the powerful
      claim: Elaborate protections mostly serve defendants who can afford the best lawyers.
      paraphrases:
        - The rich and powerful game the system.
        - Due process is only for those who can pay for it.
        - Billionaire fraudsters appeal until the prosecutors give up.
        - Mafia bosses use their rights to find out who the witnesses are.
      paths:
        - chain: '[SUBJECT] | - curbs | legal gamesmanship | + shields | powerful wrongdoers'
          because: expensive lawyers have fewer ways to stall a case
          ends: bad
        - chain: '[SUBJECT] | + invites | legal gamesmanship | + shields | powerful wrongdoers'
          because: expensive lawyers get more ways to stall a case
          ends: bad
      impact: Prosecutors learn to leave the powerful alone and chase easy targets. Those who do the most damage become the least likely to answer for it.
      rebuttals:
        - kind: turn
          text: Cut protections and the rich will still have their lawyers. It is the poor defendant, with nothing but those rules, who loses everything.
        - kind: deny
          text: If only the rich can use their rights, the fault is in the price of lawyers. Fund a proper defence for everyone.
      defence: No legal aid budget will ever match a fortune. Each extra layer of procedure is one more place where money can outlast the truth.
      question: Who do you think can afford to fight every point for years?
