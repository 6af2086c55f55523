format: 1
id: transparency
name: Openness and secrecy
first:
  text: People have a right to know what is done to them and in their name, and what is kept hidden is seldom kept honest.
  weighing:
    - Embarrassment in the open passes in a week. A wrong done in secret can run for years.
    - Every other safeguard depends on someone finding out. Nobody can object to what they are not allowed to see.
  points:
    - id: sunlight
      label: what secrecy hides
      claim: Wrongdoing thrives wherever outsiders are not allowed to look.
      paraphrases:
        - Sunlight is the best disinfectant.
        - People behave themselves when they know it will all come out.
        - Ministers will stop handing contracts to friends if every deal is published.
        - Gagging clauses let an abusive boss move on to the next victim.
      paths:
        - chain: '[SUBJECT] | + invites | outside scrutiny | - deters | wrongdoing'
          because: conduct that was hidden can now be seen and questioned
          ends: bad
        - chain: '[SUBJECT] | + shelters | hidden misconduct | - erodes | public trust'
          because: those responsible can keep the evidence out of sight
          ends: good
      impact: The victims of a hidden wrong each think that they are the only one, and so it goes on to the next.
      rebuttals:
        - kind: turn
          text: Forced openness moves wrongdoing off the record. People stop writing things down, and the real investigators lose the trail.
        - kind: deny
          text: Catching wrongdoing takes an auditor with the power to demand the files. It does not take showing those files to the whole world.
      defence: An inside watchdog can be leaned on, starved or ignored. It only has teeth while the story might get out.
      question: How many scandals were first revealed by the institution that caused them?
    - id: right-to-know
      label: the right to know
      claim: People are entitled to know about decisions that affect their lives.
      paraphrases:
        - It's done in our name and with our money, so we get to see it.
        - You can't consent to something that has been kept from you.
        - Voters should see a treaty's terms before it is signed for them.
        - An applicant deserves to be told why the algorithm refused her loan.
      paths:
        - chain: '[SUBJECT] | + reveals | vital facts | + underpin | informed consent'
          because: those in charge have to say what they are doing
          ends: good
        - chain: '[SUBJECT] | - withholds | vital facts | + underpin | informed consent'
          because: insiders get to choose what everyone else is told
          ends: good
      impact: Someone kept in the dark still bears the consequences. All that they lose is the chance to object in time.
      rebuttals:
        - kind: outweigh
          text: A right to know is not the only right in the room. The same file holds other people's safety and private affairs, and they never agreed to share it.
        - kind: shrink
          text: People are owed the decision and the reasons for it. That does not entitle them to every draft and conversation along the way.
      defence: Then black out the names and release the rest. It is for the keeper of a secret to justify it, line by line.
      question: Who decides what people are better off not knowing, and who checks that decision?
    - id: compare
      label: knowing before choosing
      claim: People can only get a fair deal when they can see and compare the facts.
      paraphrases:
        - Disclosure lets people shop around and vote with their feet.
        - The side that holds all the information always wins the bargain.
        - She can't challenge her salary until she knows what the men earn.
        - Restaurants clean up once the hygiene score is on the door.
      paths:
        - chain: '[SUBJECT] | + enables | fair comparison | - drives out | bad deals'
          because: facts that one side held become available to both
          ends: bad
        - chain: '[SUBJECT] | - blocks | fair comparison | - drives out | bad deals'
          because: one side knows things that the other cannot find out
          ends: bad
      impact: Insiders can always ask a friend. It is the newcomer with no contacts who takes the worst terms and never learns it.
      rebuttals:
        - kind: shrink
          text: Disclosure helps those with the time to read it and somewhere else to go. Most people have neither.
        - kind: turn
          text: Publish a figure for comparison and people start managing the figure. They dodge the hard cases and neglect whatever is not counted.
      defence: Not everyone has to read it. A few who compare and walk away force up the standard for all the rest.
      question: If the deal is fair, what is lost by letting people compare it?
    - id: suspicion
      label: secrecy and suspicion
      claim: Secrecy makes people assume the worst, while openness earns their trust.
      paraphrases:
        - If you hide things, rumours and conspiracy theories fill the gap.
        - The cover-up does more damage than the truth would have.
        - Publishing the trial data is how you win over people wary of a vaccine.
        - Fans think the referee is bent because they never hear his reasons.
      paths:
        - chain: '[SUBJECT] | - dispels | suspicion | - erodes | public trust'
          because: people can check the story for themselves
          ends: good
        - chain: '[SUBJECT] | + breeds | suspicion | - erodes | public trust'
          because: people fill the gaps in the story with their fears
          ends: good
      impact: An institution that is caught hiding one thing is doubted on everything, including the warning that people most need to believe.
      rebuttals:
        - kind: turn
          text: Openness can feed suspicion. Release a thousand pages and the one careless sentence is all that anybody hears.
        - kind: deny
          text: Trust comes from getting results. Those who are set on believing in a plot will just say that the real files are still hidden.
      defence: Things leak in any case. The same fact sounds like candour when you volunteer it, and like guilt when it is dragged out of you.
      question: Why should anyone believe an assurance that they are forbidden to check?
    - id: catching-errors
      label: catching mistakes
      claim: Mistakes get found and fixed when outsiders can check the work.
      paraphrases:
        - A closed room breeds groupthink.
        - Many eyes spot what a few insiders miss.
        - Open source code has its bugs found before criminals use them.
        - Economists could have spotted the flaw if the treasury had released its model.
      paths:
        - chain: '[SUBJECT] | + invites | independent checks | - weed out | costly mistakes'
          because: people with no stake in the answer can see the workings
          ends: bad
        - chain: '[SUBJECT] | - shuts out | independent checks | - weed out | costly mistakes'
          because: the only people who see the work are its authors
          ends: bad
      impact: Honest people make errors too. An error that nobody can see gets built on, until ordinary people pay for the collapse.
      rebuttals:
        - kind: shrink
          text: Very few outsiders can check specialist work, and those few can be consulted privately. The rest mostly add noise.
        - kind: turn
          text: When every mistake becomes public, people stop admitting to them. You learn more from errors that can be reported without a headline.
      defence: Reviewers chosen by the author tend to share the author's blind spots. The useful critic is the one whom nobody thought to invite.
      question: Who finds the flaw when everyone allowed in the room already agrees?
second:
  text: Honest advice, hard bargains and many people's safety all depend on a door that can be closed.
  weighing:
    - A secret can always be released later. Once it is out, nobody can take it back.
    - You gain a view of the meeting, but the real conversation moves elsewhere. I would rather have a good decision than a good performance.
  points:
    - id: candour
      label: frank advice
      claim: People only speak frankly when they know that it will stay in the room.
      paraphrases:
        - If everything is on the record, nobody says what they really think.
        - You need a private space to float ideas and admit doubts.
        - Civil servants won't tell a minister the plan is mad if the memo gets printed.
        - Patients hold things back from a therapist who might pass them on.
      paths:
        - chain: '[SUBJECT] | + protects | frank discussion | + produces | sound decisions'
          because: people can voice a doubt without being quoted on it
          ends: good
        - chain: '[SUBJECT] | - chills | frank discussion | + produces | sound decisions'
          because: every remark might be read out by an enemy later
          ends: good
      impact: The awkward warning is the first thing to go unsaid, and it is usually the one that most needed hearing.
      rebuttals:
        - kind: turn
          text: People speak more carefully when they may be quoted, and that is a gain. Advice that must survive being read gets its facts checked.
        - kind: shrink
          text: Frankness needs a little privacy for a little while. It does not justify hiding the facts, or keeping the door shut once the decision is made.
      defence: Careful soon means bland. People who expect to be quoted next year start covering themselves today.
      question: Would you give your most unwelcome opinion if you knew that it would be published under your name?
    - id: room-to-deal
      label: room to compromise
      claim: Opponents can only make concessions when their own supporters are not watching.
      paraphrases:
        - Negotiating in public turns into grandstanding.
        - Deals get done behind closed doors.
        - Peace talks need a back channel that both sides can deny.
        - Put cameras in the coalition talks and nobody will budge an inch.
      paths:
        - chain: '[SUBJECT] | + shelters | quiet bargaining | + produces | workable compromises'
          because: each side can test an offer without losing face
          ends: good
        - chain: '[SUBJECT] | + rewards | public posturing | - blocks | workable compromises'
          because: every concession is attacked before anyone sees what it bought
          ends: good
      impact: While the negotiators play to their own galleries, the people who need an agreement go on living without one.
      rebuttals:
        - kind: turn
          text: A concession made in private looks like betrayal when it comes out. The deal collapses because nobody was prepared for it.
        - kind: outweigh
          text: Closed talks make agreement easy because the cost can be put on whoever is not in the room. A quick deal is not worth that.
      defence: The finished deal still has to be defended in public. Privacy only lets people judge the whole bargain, with the gains beside the losses.
      question: Which negotiator will offer the first concession with their own hardliners listening?
    - id: tipping-off
      label: helping the other side
      claim: Whatever you tell the public, you also tell those who would use it against you.
      paraphrases:
        - Disclosure hands our playbook to rivals and enemies.
        - Some operations only work if nobody sees them coming.
        - Publishing surveillance methods teaches spies how to avoid them.
        - Competitors will copy the design the day you are made to reveal it.
      paths:
        - chain: '[SUBJECT] | + guards | sensitive plans | - frustrate | hostile rivals'
          because: opponents are left guessing about what comes next
          ends: bad
        - chain: '[SUBJECT] | + tips off | hostile rivals | - wreck | vital work'
          because: the keenest readers are those looking for a weakness
          ends: good
      impact: An ordinary citizen glances at the headline. An adversary studies every page, and other people pay for what he finds.
      rebuttals:
        - kind: shrink
          text: Serious adversaries have their own ways of finding things out. Often the only people left in the dark are the public.
        - kind: turn
          text: The fear of helping an enemy is the excuse behind every cover-up. Accept it unseen, and whatever is embarrassing gets stamped as sensitive.
      defence: Finding things out costs an adversary time, money and risk, and leaves them unsure. I see no reason to confirm it all for free.
      question: How do you tell everyone who means well without telling anyone who does not?
    - id: reprisals
      label: fear of reprisals
      claim: Confidentiality protects people who would be punished if their names were known.
      paraphrases:
        - Nobody will come forward if they can be identified.
        - Being named exposes people to harassment and intimidation.
        - A reporter's source loses her job the day she is unmasked.
        - Jurors in a gang trial can be got at once their names are out.
      paths:
        - chain: '[SUBJECT] | + preserves | anonymity | - prevents | reprisals'
          because: those with a grudge cannot find out whom to target
          ends: bad
        - chain: '[SUBJECT] | - strips away | anonymity | - prevents | reprisals'
          because: anyone with a grudge can work out who was involved
          ends: bad
      impact: The powerful can afford lawyers and guards. For everyone else, not being known is the only protection that there is.
      rebuttals:
        - kind: outweigh
          text: Confidentiality shields the liar as well as the brave. Someone whose word can ruin another person should have to stand behind it.
        - kind: shrink
          text: Real danger of reprisal is the exception, and we can withhold a name in those cases. It is no reason to make secrecy the rule.
      defence: People decide whether to take part before they know if they will count as an exception. A promise that might be kept is no use to them.
      question: What do you say to the person who spoke only because they were promised that nobody would know?
    - id: out-of-context
      label: facts without context
      claim: Raw information gets misread when it is released without its context.
      paraphrases:
        - Half-understood disclosures cause panic and witch hunts.
        - The press will pick out the scariest line and ignore the rest.
        - Naming a bank that needs emergency cash starts the run on it.
        - Surgeons' death rates make the one who takes the hardest cases look the worst.
      paths:
        - chain: '[SUBJECT] | - holds back | misleading fragments | + spark | needless alarm'
          because: findings can be checked and explained before they go out
          ends: bad
        - chain: '[SUBJECT] | + releases | misleading fragments | + spark | needless alarm'
          because: the most startling detail travels without its explanation
          ends: bad
      impact: People act on the first version that they hear. By the time the explanation arrives, the money has fled or the good name is gone.
      rebuttals:
        - kind: deny
          text: If a fact needs context, publish the context. The risk of being misread is a reason to explain things, never a reason to hide them.
        - kind: turn
          text: Nothing is misread so badly as a leak. Hold information back and it comes out in scraps, chosen by whoever has an axe to grind.
      defence: You can publish the context, but you cannot make anyone read it. The alarming line fits in a headline and the explanation does not.
      question: When the frightening figure and its footnote come out together, which one will people hear about?
