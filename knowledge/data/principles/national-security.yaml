format: 1
id: national-security
name: National security
first:
  text: A state's first duty is to keep its people alive. When the threat is serious, some rights have to bend so that all of them survive.
  weighing:
    - An intrusion can be reviewed, compensated and ended. A life lost to an attack cannot be given back.
    - We are choosing under uncertainty. Being a little too careful costs far less than being wrong once in the other direction.
  points:
    - id: saves-lives
      label: preventing attacks
      claim: Preventing a deadly attack matters more than a limited loss of liberty.
      paraphrases:
        - Safety has to come first.
        - You can't enjoy your rights if you're dead.
        - A body scan is nothing compared with a bomb on a plane.
        - Monitoring suspects' phones stops terrorist plots.
      paths:
        - chain: '[SUBJECT] | + strengthens | national security | + protects | innocent lives'
          because: threats are more likely to be stopped in time
          ends: good
        - chain: '[SUBJECT] | - weakens | national security | + protects | innocent lives'
          because: threats are more likely to slip through unnoticed
          ends: good
      impact: The victims of an attack have rights as well, and they lose every one of them at once.
      rebuttals:
        - kind: shrink
          text: Deadly attacks are rare, and any one measure stops only a fraction of them. The liberty is lost by everyone, every day.
        - kind: deny
          text: Naming a terrible attack does not show that giving up liberty would prevent it. That link is the very thing you have to prove.
      defence: Attacks are rare partly because of the precautions you resent. You cannot point to the dry floor as a reason to remove the roof.
      question: How much risk to other people's lives would you accept to avoid this intrusion?
    - id: act-early
      label: acting in time
      claim: Hidden threats must be found before there is proof enough for a court.
      paraphrases:
        - We can't wait until after it's happened.
        - The security services need the tools to keep up.
        - You can't prosecute a suicide bomber afterwards.
        - Background checks catch a spy before he gets the secrets.
      paths:
        - chain: '[SUBJECT] | + improves | early warning | - thwarts | attacks'
          because: small signs of danger get noticed and pieced together
          ends: bad
        - chain: '[SUBJECT] | - hampers | early warning | - thwarts | attacks'
          because: small signs of danger go unseen or cannot be followed up
          ends: bad
      impact: Ordinary justice begins when there is a victim. With threats on this scale, that is already too late.
      rebuttals:
        - kind: turn
          text: Acting without proof means acting on a flood of false alarms. The real threat gets lost among the innocent people being chased.
        - kind: deny
          text: Finding threats early does not require setting rights aside. Plotting is already a crime, and judges grant warrants on reasonable suspicion.
      defence: A warrant needs a suspect, and the hard part is learning whom to suspect. The first clue is nearly always too faint for a courtroom.
      question: What would you do with a credible warning that fell short of proof?
    - id: deterrence
      label: deterring enemies
      claim: Visible strength puts off those who would do us harm.
      paraphrases:
        - Tough security is a deterrent.
        - Our enemies exploit any sign of weakness.
        - Hijackers don't try it when they know everyone's searched.
        - A country with trained reserves is less likely to be invaded.
      paths:
        - chain: '[SUBJECT] | + strengthens | deterrence | - discourages | attacks'
          because: hostile groups expect to fail or be caught
          ends: bad
        - chain: '[SUBJECT] | - weakens | deterrence | - discourages | attacks'
          because: hostile groups see a gap that they can use
          ends: bad
      impact: The best outcome is the attack that is never attempted, and people who can go about their lives without fear.
      rebuttals:
        - kind: deny
          text: Visible strength does not put off a determined attacker. It shows them which target to avoid, and they pick a softer one.
        - kind: turn
          text: A show of strength is often what an enemy hopes to provoke. It makes them look important and wins them sympathy.
      defence: Even a fanatic fears failing. Each obstacle means more time, more helpers and more chances to be found out.
      question: If you were planning an attack, which side of this debate would you want to win?
    - id: safeguards
      label: powers under oversight
      claim: A democracy can use strong security powers and still keep them in check.
      fits: [restrict, abolish, permit, require, policy]
      paraphrases:
        - There are safeguards, it's not a police state.
        - If you've done nothing wrong you have nothing to fear.
        - A judge has to sign off every wiretap.
        - Emergency detention laws expire unless parliament renews them.
      impact: Limited powers, granted calmly, protect us from the sweeping ones that a frightened public would demand after a disaster.
      rebuttals:
        - kind: deny
          text: Security powers are used in secret, and the overseers see what the agencies show them. Someone who never learns they were targeted cannot appeal.
        - kind: shrink
          text: Checks on security powers hold in quiet times. In a crisis, when they are needed, few judges or politicians dare to be the one who said no.
      defence: Courts have struck down security measures and parliaments have let them lapse. Imperfect oversight is a reason to sharpen it.
      question: Is there any safeguard that would satisfy you, or do you object however carefully the power is used?
    - id: keeping-pace
      label: keeping pace with threats
      claim: Our defences must keep up with enemies who follow no rules.
      paraphrases:
        - We can't fight with one hand tied behind our back.
        - The threats have changed and the law has to catch up.
        - Terrorists plan on encrypted apps that old warrants can't reach.
        - Hostile states use our openness to plant spies.
      paths:
        - chain: '[SUBJECT] | - closes | security gaps | + invite | hostile attacks'
          because: defenders get tools that match those used against them
          ends: bad
        - chain: '[SUBJECT] | + leaves | security gaps | + invite | hostile attacks'
          because: attackers can work where defenders are forbidden to follow
          ends: bad
      impact: An enemy studies our limits and plans around them. Ordinary people are the ones standing in the gap.
      rebuttals:
        - kind: turn
          text: If we drop a rule whenever an enemy does, our enemies decide what kind of country we are. Keeping rules is what wins us allies and informants.
        - kind: deny
          text: Our defences are hardly falling behind. The state can see more today than at any time in history, and its failures usually come from ignoring what it already knew.
      defence: Keeping up does not mean copying them. It means that a power we have always accepted should still work when the enemy changes method.
      question: What should we do when an enemy moves to the one place that we may not look?
second:
  text: Rights matter most when people are frightened. If the word security is enough to set them aside, they protect nobody.
  weighing:
    - The loss of rights is certain and falls on the innocent. The gain in safety is a claim that we are seldom allowed to check.
    - No attacker has the power to take away a whole country's freedoms. Only its own government can do that.
  points:
    - id: abuse
      label: abuse of power
      claim: Powers granted for security end up being used against ordinary people.
      paraphrases:
        - Governments always abuse these powers.
        - Emergency measures never get repealed.
        - Anti-terror laws get used on journalists and protesters.
        - The NSA ended up collecting everyone's phone records.
      paths:
        - chain: '[SUBJECT] | - restrains | unchecked power | - erodes | civil liberties'
          because: officials have to justify what they do to people
          ends: good
        - chain: '[SUBJECT] | + expands | unchecked power | - erodes | civil liberties'
          because: secrecy keeps officials from having to explain themselves
          ends: good
      impact: People who fear being marked as a threat stop protesting, reporting and speaking, and those are the ways we correct a government.
      example: The FBI wiretapped Martin Luther King in the name of national security.
      rebuttals:
        - kind: shrink
          text: We know about abuses of security powers because courts and the press exposed them. That argues for oversight, not for leaving ourselves unguarded.
        - kind: outweigh
          text: Any power can be misused, including the power of arrest. We keep it because the people it protects us from would do far worse.
      defence: The abuses we know of mostly came out years late, through leaks. That is luck, and it is no system of control.
      question: Who decides what counts as a threat, and who can tell them that they are wrong?
    - id: innocent-suspects
      label: innocent suspects
      claim: Acting on suspicion punishes innocent people, especially minorities.
      paraphrases:
        - Innocent people get treated like criminals.
        - It's always the same communities who get targeted.
        - Muslim passengers get pulled aside at every airport.
        - People were held in Guantanamo for years with no trial.
      paths:
        - chain: '[SUBJECT] | + protects | due process | - prevents | wrongful punishment'
          because: suspicion has to be backed by evidence
          ends: bad
        - chain: '[SUBJECT] | - bypasses | due process | - prevents | wrongful punishment'
          because: fear lets suspicion take the place of evidence
          ends: bad
      impact: Real attackers are so few that nearly everyone under suspicion is innocent. The majority gets to feel safe, and they pay for it.
      rebuttals:
        - kind: outweigh
          text: Being wrongly suspected is a real harm, but it can be put right. The innocent people killed in an attack, minorities among them, get no appeal.
        - kind: shrink
          text: Suspicion that rests on someone's background is bad security, and I do not defend it. Suspicion that rests on conduct touches far fewer innocent people.
      defence: When officials need not show their evidence, nobody can tell conduct from prejudice. And an apology does not return a job or a lost year.
      question: How many innocent people may be treated as enemies in order to find one who is?
    - id: breeds-enemies
      label: making new enemies
      claim: Heavy-handed security creates the hostility it is meant to stop.
      paraphrases:
        - It just radicalises more people.
        - Communities stop cooperating with the police.
        - Demolishing a family's house creates the next militant.
        - Pictures of abused prisoners were a gift to terrorist recruiters.
      paths:
        - chain: '[SUBJECT] | + builds | community trust | + supplies | vital intelligence'
          because: people who are treated fairly are willing to come forward
          ends: good
        - chain: '[SUBJECT] | + breeds | resentment | + feeds | extremism'
          because: people who are treated as enemies stop feeling any loyalty
          ends: bad
      impact: The best warning comes from a relative or a neighbour, and they will not call an authority that they fear.
      rebuttals:
        - kind: deny
          text: Violent groups were hostile before the security measures came, which is why they came. Those who want a grievance will always find one.
        - kind: turn
          text: Nothing breeds hostility like a successful attack, with the reprisals and suspicion that follow. Preventing it protects good relations.
      defence: The hard core may hate us regardless. They still need recruits and silence from those around them, and every humiliation supplies both.
      question: Would you report a worry about your brother to people who had treated you as a suspect?
    - id: theatre
      label: the illusion of safety
      claim: Giving up rights often buys only the appearance of safety.
      paraphrases:
        - It's just security theatre.
        - There's no evidence it has ever stopped an attack.
        - Mass surveillance only makes the haystack bigger.
        - Terrorists just go round the checkpoints.
      paths:
        - chain: '[SUBJECT] | - cuts back | security theatre | - drains | effective policing'
          because: measures have to prove their worth before rights give way
          ends: good
        - chain: '[SUBJECT] | + encourages | security theatre | - drains | effective policing'
          because: leaders are rewarded for looking tough whatever the result
          ends: good
      impact: We lose the freedom and keep the danger, while the patient work that does stop attacks goes short.
      rebuttals:
        - kind: deny
          text: Security that works looks like nothing happening. You cannot count the plots that were abandoned, or publish the ones that were quietly stopped.
        - kind: shrink
          text: No single precaution delivers safety, and none is meant to. Each is one layer, and an attacker has to get through them all.
      defence: That excuse would cover any measure, however useless. Whoever wants to take a right away has to bring the evidence.
      question: What evidence would ever persuade you that a security measure was not working?
    - id: secrecy
      label: secrecy and accountability
      claim: Secrecy in the name of security hides mistakes and wrongdoing from the public.
      paraphrases:
        - Nobody can hold them to account when everything is classified.
        - National security is the excuse for every cover-up.
        - We only learned about mass spying because someone leaked it.
        - Secret courts approve whatever the agencies ask for.
      paths:
        - chain: '[SUBJECT] | - limits | official secrecy | - undermines | accountability'
          because: officials must explain themselves to someone outside
          ends: good
        - chain: '[SUBJECT] | + extends | official secrecy | - undermines | accountability'
          because: officials can answer any question by calling it classified
          ends: good
      impact: Voters cannot correct what they may not know. The same blunders are repeated, and their victims cannot even prove what happened.
      rebuttals:
        - kind: deny
          text: Secret does not mean unchecked. Judges and elected committees can see the files without showing them to our enemies.
        - kind: outweigh
          text: Secrecy may hide some mistakes, but openness exposes sources and methods. An embarrassment can come out later, and a dead informant cannot be brought back.
      defence: Those overseers see what the agencies choose to show them. The great scandals were uncovered by reporters and insiders, after the committees had missed them.
      question: If this power were being misused today, how would you ever find out?
