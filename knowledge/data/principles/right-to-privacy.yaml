format: 1
id: right-to-privacy
name: Right to privacy
first:
  text: Everyone needs a part of life that nobody else may inspect. Privacy is a right, and you should never have to explain why you want it.
  weighing:
    - An intrusion falls on everybody, while its benefit turns up in a handful of cases.
    - There are other ways to solve most problems. There is no way to make a secret private again.
  points:
    - id: consent
      label: control over private life
      claim: People have a right to decide who knows about their private lives.
      paraphrases:
        - It's an invasion of privacy.
        - My personal information belongs to me, and I never agreed to share it.
        - Websites track everything you click without really asking.
        - Being scanned and searched when you've done nothing is humiliating.
      paths:
        - chain: '[SUBJECT] | + protects | personal privacy | + underpins | human dignity'
          because: people keep a say over what others learn about them
          ends: good
        - chain: '[SUBJECT] | - invades | personal privacy | + underpins | human dignity'
          because: people are exposed without any real chance to refuse
          ends: good
      impact: Health, money and relationships are ours to reveal. Being exposed is a harm even if nothing else follows.
      rebuttals:
        - kind: outweigh
          text: Control over your information has never been absolute. It gives way when keeping something private puts other people at risk.
        - kind: shrink
          text: People hand over private details every day for small conveniences. Most of what is collected is routine, and no human being ever looks at it.
      defence: Choosing to tell one person is not agreeing to tell everyone. The choosing is the very thing I am defending.
      question: If privacy matters so little, would you hand me your unlocked phone?
    - id: misuse
      label: abuse of surveillance
      claim: Those who can pry into our lives will abuse that power.
      paraphrases:
        - It's a step towards a Big Brother state.
        - Data collected for one reason always gets used for another.
        - Police use stop and search to harass minorities.
        - Governments have spied on journalists and protesters.
      paths:
        - chain: '[SUBJECT] | - restrains | surveillance | + enables | abuse of power'
          because: those in charge get to see less of our lives
          ends: bad
        - chain: '[SUBJECT] | + expands | surveillance | + enables | abuse of power'
          because: those in charge get to see more of our lives
          ends: bad
      impact: Critics and minorities are targeted first, and they may never learn what was used against them.
      example: The FBI bugged Martin Luther King and tried to use his private life to silence him.
      rebuttals:
        - kind: shrink
          text: The risk that prying is abused calls for warrants, audits and penalties. We supervise useful powers instead of giving them up.
        - kind: turn
          text: Records expose the powerful as well. Abuse is easiest where nothing is logged and it is one person's word against another's.
      defence: Safeguards can be dropped by whoever takes charge next. The information will still be sitting there.
      question: Would you trust the leader you most fear with the same information?
    - id: leaks
      label: data leaks
      claim: Personal information that is collected will sooner or later leak.
      paraphrases:
        - No database is safe from hackers.
        - Your details end up being sold or stolen.
        - One breach at a credit agency exposed millions to identity theft.
        - You can change a password but not your DNA once it's out.
      paths:
        - chain: '[SUBJECT] | - reduces | data leaks | + feed | identity theft'
          because: what is never collected can never be stolen
          ends: bad
        - chain: '[SUBJECT] | + invites | data leaks | + feed | identity theft'
          because: every store of personal details is a prize for thieves
          ends: bad
      impact: The organisation apologises and moves on. The person exposed faces fraud or blackmail for years.
      rebuttals:
        - kind: shrink
          text: Leaks are a reason to encrypt information and delete it promptly. Banks and hospitals face the same risk, and we still want them to keep records.
        - kind: outweigh
          text: A leak is an occasional harm that can usually be repaired. The good done with the information comes every day.
      defence: The keeper has to get security right every day for decades. The thief has to get lucky once.
      question: Which organisation would you trust never to be hacked?
    - id: chilling
      label: the chilling effect
      claim: People who feel watched stop speaking and acting freely.
      paraphrases:
        - Surveillance makes everyone censor themselves.
        - You can't be yourself if someone is always looking.
        - Whistleblowers won't come forward if they can be traced.
        - Teenagers won't look up mental health advice if it's being logged.
      paths:
        - chain: '[SUBJECT] | - eases | self-censorship | - stifles | free expression'
          because: people can speak without wondering who is keeping a record
          ends: good
        - chain: '[SUBJECT] | + breeds | self-censorship | - stifles | free expression'
          because: people never know who might be keeping a record
          ends: good
      impact: We never hear the warning that was not given, or meet the person who was too afraid to ask for help.
      rebuttals:
        - kind: deny
          text: Feeling watched does not seem to silence many people. They know that their phones track them, and say more in public than ever.
        - kind: turn
          text: Being seen mostly makes people think twice about cruelty and crime. That leaves their would-be victims freer to speak and act.
      defence: People with safe opinions carry on as usual. The ones who go quiet are those with something risky and important to say.
      question: Would you say all the same things if your employer could read every word?
    - id: judged
      label: being judged on data
      claim: Exposed personal details get used to judge people and shut them out.
      paraphrases:
        - People will be discriminated against for what is known about them.
        - Nobody should be followed for ever by their past.
        - Insurers will refuse you once they see your genes.
        - Employers reject people over posts from when they were fifteen.
      paths:
        - chain: '[SUBJECT] | - limits | personal profiling | + fuels | discrimination'
          because: strangers cannot dig up what is none of their business
          ends: bad
        - chain: '[SUBJECT] | + spreads | personal profiling | + fuels | discrimination'
          because: strangers get details with none of the story behind them
          ends: bad
      impact: You lose the job, the loan or the flat, and are never told why. An illness or an old mistake becomes a life sentence.
      rebuttals:
        - kind: turn
          text: Hide personal details and people still judge. They guess from your name, age or address, which is far less fair than knowing the facts.
        - kind: deny
          text: The wrong lies in unfair treatment, and we can outlaw that directly. It does not require keeping everyone in the dark.
      defence: A rejected applicant can almost never prove the reason. The only reliable way to stop a fact being held against you is for it not to be known.
      question: How would you challenge a decision if you never learned which detail had sunk you?
second:
  text: Privacy matters, but it cannot be a hiding place for harm. Sometimes it has to give way so that other people can be safe.
  weighing:
    - Being checked costs you a moment's discomfort. Being a victim can cost you everything.
    - We can put limits on how information is used. We cannot act on a danger that nobody was allowed to see.
  points:
    - id: safety
      label: catching wrongdoers
      claim: Giving up some privacy lets us stop people who would harm others.
      paraphrases:
        - Safety is more important than privacy.
        - Criminals use secrecy to get away with it.
        - Airport scanners stop people getting weapons on planes.
        - Background checks keep abusers from working with kids.
      paths:
        - chain: '[SUBJECT] | + aids | early detection | - prevents | serious crime'
          because: warning signs reach the people who can act on them
          ends: bad
        - chain: '[SUBJECT] | - hinders | early detection | - prevents | serious crime'
          because: warning signs stay hidden from the people who could act
          ends: bad
      impact: Victims have rights too, and an attack invades a life far more deeply than any check.
      rebuttals:
        - kind: deny
          text: Dangerous people take the most care to hide. Giving up privacy exposes the innocent, and buries investigators in false alarms.
        - kind: shrink
          text: We can already investigate someone when there is reason to suspect them. Catching wrongdoers does not require everyone else's privacy.
      defence: Most offenders are careless, and suspicion has to start somewhere. Often the check is what provides the reason to look closer.
      question: What would you tell a victim whose attacker could have been spotted in time?
    - id: small-cost
      label: nothing to hide
      claim: A limited intrusion costs innocent people very little.
      paraphrases:
        - If you have nothing to hide, you have nothing to fear.
        - We already share all our information anyway.
        - A bag check takes thirty seconds and then you forget it.
        - People post their whole lives on Instagram, so why worry about an ID card?
      impact: A barely noticed inconvenience should not block something that protects people from real harm.
      rebuttals:
        - kind: deny
          text: Innocent people have plenty to keep private, from a diagnosis to a debt. An intrusion can cost them a job without revealing any crime.
        - kind: turn
          text: Each intrusion is called small, and they add up. Put enough harmless details together and you have someone's whole life.
      defence: Sensitive details can be fenced off and their misuse punished. Most of us pass through checks all our lives and come to no harm.
      question: What actual harm comes to an honest person from a routine check?
    - id: accountability
      label: secrecy and accountability
      claim: People behave better when they can be identified and held to account.
      paraphrases:
        - Anonymity lets people act without consequences.
        - Knowing you could be caught is a deterrent.
        - Trolls would stop if they had to use their real names.
        - Drivers slow down when they know there's a camera.
      paths:
        - chain: '[SUBJECT] | + strengthens | accountability | - deters | wrongdoing'
          because: actions can be traced to the person responsible
          ends: bad
        - chain: '[SUBJECT] | - weakens | accountability | - deters | wrongdoing'
          because: actions become harder to trace to the person responsible
          ends: bad
      impact: The best result is the harm that never happens, with no victim and nobody to punish.
      rebuttals:
        - kind: shrink
          text: Being identifiable mostly moves bad behaviour out of view. Plenty of people also behave terribly under their own names.
        - kind: turn
          text: Making people identifiable exposes victims and whistleblowers too. They are the ones who hold others to account, and they need cover to do it.
      defence: Much wrongdoing is casual, and done because it seems free. A fair chance of being named is enough to stop that.
      question: Why would someone stop if they knew that they could never be traced?
    - id: useful-data
      label: useful information
      claim: Sharing personal information makes services work better for everyone.
      paraphrases:
        - Data helps organisations make better decisions.
        - A bit of privacy is a fair trade for convenience.
        - Medical records help researchers find new treatments.
        - Maps can only warn you about traffic because phones share their location.
      paths:
        - chain: '[SUBJECT] | + supplies | reliable information | + improves | everyday services'
          because: providers can see what people really do and need
          ends: good
        - chain: '[SUBJECT] | - cuts off | reliable information | + improves | everyday services'
          because: providers are left guessing what people do and need
          ends: good
      impact: Where facts are missing, decisions rest on guesswork and prejudice, and outsiders come off worst.
      rebuttals:
        - kind: deny
          text: If sharing information really served people, you could ask and they would agree. Better services are no excuse for taking it.
        - kind: turn
          text: Personal information is used against its owners as readily as for them. It tells an organisation whom to charge more and whom to turn away.
      defence: Information helps most when it covers everyone. If each of us opts out and hopes that others will not, we all lose the benefit.
      question: Would you rather be judged on accurate facts or on somebody's guess?
    - id: right-to-know
      label: a right to know
      claim: People are entitled to know private facts that seriously affect them.
      paraphrases:
        - The public interest outweighs privacy.
        - You can't make an informed choice if the facts are hidden from you.
        - Voters should see a candidate's tax returns.
        - A woman should be able to find out if her partner has a violent past.
      paths:
        - chain: '[SUBJECT] | + reveals | relevant facts | + enable | informed choices'
          because: those affected can check before they give their trust
          ends: good
        - chain: '[SUBJECT] | - conceals | relevant facts | + enable | informed choices'
          because: those affected must give their trust without checking
          ends: good
      impact: One person's secret becomes another person's risk. They vote, sign or commit to something that they would have refused had they known.
      rebuttals:
        - kind: deny
          text: Almost any private fact affects somebody. If that creates a right to know, then every employer, neighbour and gossip has one.
        - kind: turn
          text: When private facts must be disclosed, people stop creating a record. They avoid the test or the confession, and everyone knows less.
      defence: I am speaking of facts that would change a serious decision. We already draw that line when we make a seller disclose that the house is sinking.
      question: If it were your life that the secret affected, would you not expect to be told?
