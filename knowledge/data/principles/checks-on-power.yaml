format: 1
id: checks-on-power
name: Checks on power
first:
  text: Nobody is good enough to be trusted with power that cannot be questioned or taken away.
  weighing:
    - A check costs a good leader some time. The lack of one lets a bad leader cost us everything.
    - Judge any power by what the worst person likely to hold it could do, because sooner or later that person will.
  points:
    - id: accountability
      stance: pro
      label: holding power to account
      claim: It makes the powerful answer for what they do.
      paraphrases:
        - Leaders will be held accountable.
        - If they mess up, there are finally consequences.
        - With recall elections an MP can't ignore us for five years.
        - An elected police chief can be thrown out for doing a bad job.
      paths:
        - chain: '[SUBJECT] | + strengthens | accountability | - checks | abuse of power'
          because: leaders behave differently when failure can cost them their position
          ends: bad
      impact: Most of the good is never seen. It lies in all the things that those in charge decide not to try.
      rebuttals:
        - kind: turn
          text: Leaders who must answer for every move stop making hard choices. They do what is easy to defend, and hide the rest.
        - kind: deny
          text: Accountability needs a public that is watching and can tell whom to blame. Mostly it is the organised few who watch, and leaders answer to them.
      defence: A hard choice with good reasons can be explained. The choices that cannot survive an explanation are the ones I want stopped.
      question: When those in charge get it wrong, what happens to them on your side?
    - id: checks
      stance: pro
      label: spreading power
      claim: It stops too much power from gathering in too few hands.
      paraphrases:
        - We need checks and balances.
        - No one person or party should control everything.
        - A second chamber can block a prime minister who goes too far.
        - Devolution means the capital doesn't get to decide it all.
      paths:
        - chain: '[SUBJECT] | + strengthens | checks on power | - prevent | tyranny'
          because: big decisions need the agreement of several independent players
          ends: bad
      impact: A good leader is slowed a little. A bad one is stopped before the damage is beyond repair.
      rebuttals:
        - kind: turn
          text: Spread power widely and nobody can be blamed for anything. Each body points at the next, and the public cannot tell whom to remove.
        - kind: outweigh
          text: Whatever stops a bad leader from acting stops a good one too. Dividing power protects every injustice that already exists.
      defence: A good idea can win over several bodies in time. A grab for power depends on not having to.
      question: Who stops the person at the top when they go too far?
    - id: corruption
      stance: pro
      label: fighting corruption
      claim: It makes corruption harder to get away with.
      paraphrases:
        - There'll be less bribery and cronyism.
        - Officials won't be able to line their pockets in secret.
        - Publish ministers' tax returns and we'll see who is paying them.
        - Term limits stop a president building a network of favours.
      paths:
        - chain: '[SUBJECT] | - curbs | corruption | - drains | public services'
          because: secret favours become riskier to give and to take
          ends: good
      impact: Corruption is a tax on everyone without connections. It is paid in unbuilt roads and in jobs that go to somebody's nephew.
      rebuttals:
        - kind: deny
          text: Any measure against corruption has to be run by the people already in charge. Where they are crooked, it will be bent like everything else.
        - kind: turn
          text: Charges of corruption are a ruler's favourite weapon. Rivals get investigated, and friends somehow never do.
      defence: A corrupt deal needs everyone in it to feel safe. Raise the risk for just one of them, and it falls apart.
      question: Who gains from keeping things as they are, apart from those with something to hide?
    - id: oversight
      stance: pro
      fits: [permit, require, policy]
      label: proper oversight
      claim: It brings the issue under proper oversight, so problems get noticed.
      paraphrases:
        - Once it's official we can monitor it.
        - There will be records and someone to complain to.
        - If home schoolers had to register, we'd know which children were falling behind.
        - Making firms publish their pay gaps means they can't hide them.
      paths:
        - chain: '[SUBJECT] | + brings | public scrutiny | - stops | hidden wrongdoing'
          because: somebody is given the job of keeping watch
          ends: bad
      impact: A harm that nobody records is a harm that nobody has to fix. Its victims are told that they are isolated cases.
      rebuttals:
        - kind: deny
          text: Oversight mostly sees what people choose to report. The honest fill in the forms, and the worst offenders write whatever is wanted.
        - kind: turn
          text: Official oversight works as a seal of approval. People drop their guard, trusting a watchdog that has too few staff to look.
      defence: A false report is evidence that can be checked and punished. With no oversight there is not even a lie to catch.
      question: Without this, how would you ever find out that something was going wrong?
    - id: catches-errors
      label: catching mistakes
      claim: Leaders who must persuade others have their mistakes caught before they become disasters.
      paraphrases:
        - Scrutiny makes for better decisions.
        - Unchecked leaders end up surrounded by yes-men.
        - A second chamber spots the flaws in rushed laws.
        - Nobody dared tell Mao that the harvest had failed.
      paths:
        - chain: '[SUBJECT] | + strengthens | independent challenge | - weeds out | bad decisions'
          because: plans must get past someone who is free to say no
          ends: bad
        - chain: '[SUBJECT] | - silences | independent challenge | - weeds out | bad decisions'
          because: those who see the flaw have no power to stop the plan
          ends: bad
      impact: Even an honest leader is sometimes wrong, and with nobody able to object, everyone else learns of the error by living through it.
      rebuttals:
        - kind: deny
          text: Those whom a leader must persuade are often rivals who want the plan to fail. They block good ideas as readily as mistakes.
        - kind: turn
          text: Having to persuade everyone makes mistakes harder to correct. The repair must get past all the same people as the original plan.
      defence: A rival has the best motive there is to find the flaw. A sound plan can survive a hostile reading, and a friendly one tests nothing.
      question: Who tells the person in charge that they are wrong, and what happens if they will not listen?
second:
  text: We choose leaders to get things done, and it is no use handing them the job and then tying their hands.
  weighing:
    - An abuse of power makes headlines, but a problem left unsolved for decades ruins just as many lives.
    - A leader who acts badly can be judged and replaced. When nobody is able to act, there is nobody to remove and nothing improves.
  points:
    - id: instability
      stance: con
      label: unstable government
      claim: It makes it harder to form a government that can get things done.
      paraphrases:
        - We'd have gridlock and chaos.
        - Nothing would ever get passed.
        - Coalitions keep collapsing and you get an election every year.
        - If the senate can veto everything, even the budget gets stuck.
      paths:
        - chain: '[SUBJECT] | + causes | political deadlock | - delays | urgent action'
          because: more players get the chance to block or reopen a decision
          ends: good
      impact: Problems do not wait while politicians haggle. Voters who see nothing done start to wish for a strongman.
      rebuttals:
        - kind: turn
          text: A government that has to win wider agreement makes laws that last. The real instability is each strong government tearing up the work of the last.
        - kind: outweigh
          text: Getting things done is only good if they are the right things. I will accept slower government in return for fewer disasters.
      defence: Needing more agreement does not always bring wisdom. Often it lets the smallest holdout name its price.
      question: What happens in a crisis when nobody can agree?
    - id: speed
      label: acting in time
      claim: In a crisis, someone must be able to act without waiting for everyone's approval.
      paraphrases:
        - Emergencies need quick and decisive leadership.
        - By the time the committee agrees it is too late.
        - A virus spreads while parliament debates.
        - A bank run has to be stopped over a weekend.
      paths:
        - chain: '[SUBJECT] | + allows | swift action | - limits | serious harm'
          because: one person can give the order while it still matters
          ends: bad
        - chain: '[SUBJECT] | - holds up | swift action | - limits | serious harm'
          because: each approval adds days that events will not wait for
          ends: bad
      impact: Some harms grow with every day of delay, and the people in their path cannot wait for the procedure to finish.
      rebuttals:
        - kind: deny
          text: In a real crisis, approval can be had within hours. What takes time is getting agreement to things that the crisis does not justify.
        - kind: turn
          text: A power to act alone in a crisis gives leaders a reason to keep finding crises. The emergency passes and the power stays.
      defence: Agreement comes quickly only when the danger is obvious, and by then the best moment has gone. Let leaders act first and answer for it afterwards.
      question: What happens to the people in danger while everyone is still being consulted?
    - id: mandate
      label: delivering on a mandate
      claim: Those who win the right to lead should be able to deliver what they promised.
      paraphrases:
        - The elected government has a mandate.
        - Blocking the winners frustrates the will of the people.
        - Unelected judges strike down what voters chose.
        - The filibuster lets the losers veto the manifesto.
      paths:
        - chain: '[SUBJECT] | + enables | delivery on promises | + sustains | public trust'
          because: the winners get the means to carry out their programme
          ends: good
        - chain: '[SUBJECT] | - obstructs | delivery on promises | + sustains | public trust'
          because: those who lost the argument can still stop the result
          ends: good
      impact: When people choose change and get none, they conclude that choosing is pointless, and turn to someone who promises to smash the system.
      rebuttals:
        - kind: deny
          text: Winning the right to lead is not approval for everything that follows. People chose between a few packages, and often most of them chose another.
        - kind: outweigh
          text: No promise entitles the winners to override the rights of those who lost. Limits are what make it safe to lose.
      defence: The losers keep their voice and their chance to win next time. What they cannot fairly keep is the power to govern as though they had won.
      question: What was the point of choosing a leader if somebody else decides what gets done?
    - id: veto-players
      label: vetoes for vested interests
      claim: Every extra check gives vested interests another place to block reform.
      paraphrases:
        - Too many veto points protect the status quo.
        - It takes a strong leader to push past entrenched interests.
        - Lobbyists only need to capture one committee to kill a bill.
        - Landowners tied up land reform in the courts for decades.
      paths:
        - chain: '[SUBJECT] | - overrides | entrenched interests | - block | needed reform'
          because: a small group can no longer hold everyone else to ransom
          ends: good
        - chain: '[SUBJECT] | + arms | entrenched interests | - block | needed reform'
          because: the well-funded get one more place to stall what they dislike
          ends: good
      impact: Those who are comfortable only need nothing to happen, so deadlock is a victory for them and a defeat for everyone in need.
      rebuttals:
        - kind: turn
          text: Remove the checks and vested interests have only one person to win over. They are far better placed to reach that person than you or I are.
        - kind: outweigh
          text: The check that slows a reform also stops the next leader from tearing it up. Change that has to win broad agreement is the kind that lasts.
      defence: Reformers have to win at every stage, while a lobby needs to win just once. A deal in some obscure committee is also much easier to hide than a leader's decision.
      question: Who can afford to fight through every hearing and appeal, ordinary people or those with something to protect?
    - id: clear-responsibility
      label: knowing who is responsible
      claim: When one leader is clearly in charge, everyone knows whom to blame.
      paraphrases:
        - Divided power lets everybody pass the buck.
        - The buck has to stop somewhere.
        - The president and congress blame each other for every shutdown.
        - Give the manager full control and sack him if the team loses.
      paths:
        - chain: '[SUBJECT] | + establishes | clear responsibility | - discourages | poor performance'
          because: the person who makes the decision has nobody to hide behind
          ends: bad
        - chain: '[SUBJECT] | - blurs | clear responsibility | - discourages | poor performance'
          because: each of those involved can say that another stood in the way
          ends: bad
      impact: People can only reward success and punish failure if they can tell whose it was.
      rebuttals:
        - kind: deny
          text: A leader with sole charge also controls what we find out. Without independent checks, the failure is hidden or pinned on a scapegoat.
        - kind: shrink
          text: Knowing whom to blame is small comfort once the damage is done. I would rather have someone able to stop it.
      defence: People can see for themselves whether things are working. A leader who knows that there will be no excuses takes more care beforehand.
      question: When five bodies share a decision and it goes wrong, which one do you remove?
