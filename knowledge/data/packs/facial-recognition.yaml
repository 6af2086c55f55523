format: 1
id: facial-recognition
motion: We should ban facial recognition
topic_side: against
same: [We should ban facial recognition technology, We should outlaw facial recognition software, We should ban facial recognition in public places, We should ban police use of facial recognition, We should ban live facial recognition, We should ban facial recognition cameras, We oppose facial recognition, We regret the rise of facial recognition technology, Facial recognition does more harm than good, We should prohibit face scanning]
opposite: [We support facial recognition, We should allow facial recognition technology, Police should use facial recognition, Facial recognition does more good than harm]
author: model-written
points:
  - id: anonymity
    side: for
    label: anonymity in public
    claim: Facial recognition ends our freedom to move about without being tracked.
    principle: right-to-privacy/first
    paraphrases:
      - It is a massive invasion of privacy.
      - Cameras can log everywhere you go and everyone you meet.
      - Every passer-by is put in a permanent police line-up.
      - You can leave your phone at home but not your face.
    paths:
      - chain: facial recognition | + enables | constant tracking | - destroys | privacy
        because: every camera can attach a name to whoever walks past
        starts: topic
        ends: good
    impact: Your visit to a clinic, a lawyer or a gay bar becomes a record that someone can search. The only way to opt out is to stay indoors.
    rebuttals:
      - kind: deny
        text: A live camera compares your face with a list of wanted people, and discards it when there is no match. It never learns your name or records your route.
      - kind: shrink
        text: Your face in a public street was never private. An officer may already stand there and look for suspects, and your phone tracks you far more closely.
    defence: One officer sees you for a moment and forgets. A network can remember everyone, and whether it does is a setting that you will never be shown.
    question: Would you accept having your fingerprints checked each time you walked down the high street?
  - id: bias
    side: for
    label: racial bias
    claim: The errors of facial recognition fall hardest on ethnic minorities.
    principle: the-vulnerable/second
    paraphrases:
      - The software is less accurate on darker skin.
      - Algorithms trained on white men misidentify black women.
      - It automates racist policing.
      - The cameras get put in neighbourhoods that are already over-policed.
    paths:
      - chain: facial recognition | + entrenches | racial discrimination | - erodes | trust in the police
        because: watchlists and camera sites reflect who was policed before
        starts: topic
        ends: good
    impact: People who are already stopped too often get stopped again, and now the officer can say that the computer chose them.
    rebuttals:
      - kind: shrink
        text: The gap between skin tones has narrowed sharply in the best systems. Require that standard by law and you can keep the tool without the bias.
      - kind: turn
        text: The alternative is an officer stopping anyone who fits a vague description. Software can be tested for bias and corrected, which a hunch cannot.
    defence: Even a perfectly even algorithm only finds people on the list, in the streets where it is placed. Both are chosen by the same police as before.
    question: Would this technology be on our streets if its mistakes fell mostly on the well connected?
  - id: false-arrests
    side: for
    label: wrongful arrests
    claim: False matches get innocent people arrested.
    principle: technology/second
    paraphrases:
      - The technology is unreliable and makes mistakes.
      - You could be locked up for looking like a suspect.
      - Police believe the computer and stop investigating.
      - Grainy footage produces lots of false positives.
    paths:
      - chain: facial recognition | + produces | false matches | + lead to | wrongful arrests
        because: a large enough database holds a lookalike for almost anyone
        starts: topic
        ends: bad
    impact: A person with no link to the crime has to prove where he was. He can lose his job before anyone admits the error.
    example: Detroit police arrested Robert Williams in front of his children after software wrongly matched him to a shoplifter.
    rebuttals:
      - kind: shrink
        text: A match should be a lead, and never grounds for arrest by itself. Require other evidence first and a false match ends at a detective's desk.
      - kind: turn
        text: Mistaken eyewitnesses have jailed far more innocent people than software has. A ban sends police back to the less reliable method.
    defence: The human check fails because the machine has picked someone who really does look alike. The witness then agrees, and one error looks like two pieces of evidence.
    question: How do you prove your innocence when both the computer and the witness have picked your lookalike?
  - id: protest
    side: for
    label: identifying protesters
    claim: Facial recognition lets governments identify and punish peaceful protesters.
    principle: checks-on-power/first
    paraphrases:
      - It is the perfect tool for an authoritarian state.
      - People will be too scared to join a demonstration.
      - Look at how China uses it to control its population.
      - Once the cameras are up they will be turned on dissidents.
    paths:
      - chain: facial recognition | - deters | peaceful protest | + sustains | democracy
        because: one photograph of a crowd becomes a list of names
        starts: topic
        ends: good
    impact: Safety in numbers is what lets ordinary people defy a government. It is gone when each marcher can be visited at home the next week.
    example: Police in Moscow have used facial recognition on the metro to detain activists.
    rebuttals:
      - kind: deny
        text: Protesters are punished where protest is a crime and judges obey orders. Such a regime will ignore our ban, and a democracy can simply forbid scanning at marches.
      - kind: outweigh
        text: A future government might misuse the cameras, as it might misuse the police. That possibility should not cost today's victims the means of finding their attackers.
    defence: Democracies have scanned crowds at protests too. A rule can be changed in an afternoon, whereas a network that was never built takes years and gives us warning.
    question: Would you go on a march if you knew it would put your name on a government list?
  - id: consent
    side: for
    label: faces taken without consent
    claim: Facial recognition takes our biometric data without our consent.
    principle: right-to-privacy/first
    paraphrases:
      - Companies scrape our photos and never ask.
      - Nobody agreed to be scanned when they walked into a shop.
      - If your faceprint is hacked you can't change it like a password.
      - My face is not a product for tech firms to sell.
    impact: A template of your face identifies you for life. Once it has been sold or stolen, you can neither recall it nor get another.
    example: Clearview AI built its database from photographs scraped off the web, without asking the people in them.
    rebuttals:
      - kind: shrink
        text: Scraping faces can be outlawed by itself. Someone who chooses to use a passport gate or a banking app has consented, and a ban overrules them too.
      - kind: outweigh
        text: A wanted man will never consent to being recognised. We do not ask permission for security cameras either, because everyone's safety would hang on the offender's say-so.
    defence: The whole appeal of this technology is that it works at a distance on people who do nothing. A notice on the door of the only supermarket is not a choice.
    question: How do I say no to a camera that has scanned me before I see it?
  - id: stalking
    side: for
    label: a tool for stalkers
    claim: Face search lets any stranger find out who you are from one photograph.
    paraphrases:
      - Stalkers can snap a woman on the train and get her address.
      - Abusers will use it to hunt down partners who fled.
      - Anyone can be doxxed from a picture.
      - Smart glasses will tell creeps your name as you walk by.
    paths:
      - chain: facial recognition | + enables | stalking | - endangers | personal safety
        because: a snapshot leads straight to a name and a workplace
        starts: topic
        ends: good
    impact: A woman who fled a violent partner can change her name and her town. One appearance in the background of a photograph undoes it all.
    rebuttals:
      - kind: shrink
        text: Public face search sites can be shut down on their own. That is no reason to take the tool from detectives, who use it to catch stalkers.
      - kind: deny
        text: The code is freely available and the search sites sit abroad. A man willing to break stalking laws will not be stopped by a ban on software.
    defence: A stalker cannot build an index of the world's faces by himself. He needs a company to do it, and those companies thrive while there is a lawful market.
    question: What should someone in hiding do when her own face gives away her new name?
  - id: catching-criminals
    side: against
    label: catching dangerous offenders
    claim: Facial recognition catches dangerous offenders who would otherwise stay free.
    principle: right-to-privacy/second
    paraphrases:
      - It helps the police to solve crimes.
      - Suspects on CCTV can be identified in minutes instead of weeks.
      - Wanted rapists and murderers get picked out of a crowd.
      - Criminals are deterred when they know they will be recognised.
    paths:
      - chain: facial recognition | + speeds up | police investigations | - reduce | violent crime
        because: a face caught on camera can be named within minutes
        starts: topic
        ends: bad
    impact: When a stranger attacks you, a picture is often the only lead. Each week that he goes unnamed is a week in which he can do it again.
    example: Police in Maryland used facial recognition to identify the gunman who attacked the Capital Gazette newsroom.
    rebuttals:
      - kind: shrink
        text: A serious criminal covers his face. The cameras scan whole crowds and mostly turn up people wanted for minor offences.
      - kind: outweigh
        text: Making everyone wear a tracking tag would catch offenders too. Some powers give the police more control than a free people should accept, however well they work.
    defence: Much violence is unplanned and done barefaced, and no fugitive wears a mask for years. These are people whom ordinary policing has already failed to find.
    question: Would you tell a victim that police have her attacker's picture but may not search for it?
  - id: missing-people
    side: against
    label: finding missing people
    claim: Facial recognition finds missing children and victims who cannot ask for help.
    principle: the-vulnerable/first
    paraphrases:
      - It can rescue kidnapped and trafficked kids.
      - Lost dementia patients can be located quickly.
      - Investigators use it to identify children in abuse images.
      - It reunites families when someone disappears.
    paths:
      - chain: facial recognition | + aids | searches for missing people | + save | lives
        because: software can check days of footage in a few minutes
        starts: topic
        ends: good
    impact: A child in an abuse video cannot tell anyone her name. Her face may be the only route to the house where it is still happening.
    rebuttals:
      - kind: shrink
        text: Most missing people are found quickly by relatives, appeals or their phones. The software is at its weakest on children, whose faces change so fast.
      - kind: turn
        text: A system that can find any missing person can find anyone at all. That includes those who went missing on purpose, to escape the person now reporting them.
    defence: The easy cases solve themselves, and this is for the rest. A toddler or a confused old man carries no phone, and may not survive a cold night.
    question: If your child vanished in a railway station, would you want the footage searched by hand?
  - id: borders-and-crowds
    side: against
    label: guarding airports and crowds
    claim: Facial recognition keeps known threats out of airports and crowded venues.
    principle: national-security/first
    paraphrases:
      - It can spot a terrorist on a watchlist before he strikes.
      - Border checks catch people travelling on someone else's passport.
      - Banned hooligans can be stopped at the stadium gate.
      - No guard can memorise thousands of suspects' faces.
    paths:
      - chain: facial recognition | + strengthens | security checks | - prevent | terrorist attacks
        because: a borrowed passport or ticket does not change a face
        starts: topic
        ends: bad
    impact: A watchlist protects nobody unless someone notices the man on it. In a packed arena, missing him once is enough.
    rebuttals:
      - kind: deny
        text: A camera only flags someone who is already on its list. Attackers are often unknown or thought low risk, and they walk straight past it.
      - kind: shrink
        text: Borders can check fingerprints, and venues can search bags. Both stop real threats without a system that identifies people unawares.
    defence: You cannot fingerprint a whole station at rush hour. A check that misses the unknown attacker is still worth having for all the known ones.
    question: How else would you pick one wanted man out of a stadium crowd?
  - id: everyday-security
    side: against
    label: secure everyday identification
    claim: Facial recognition gives people a quick and secure way to prove who they are.
    principle: technology/first
    paraphrases:
      - I use it to unlock my phone every day.
      - Banks rely on face checks to stop fraud.
      - It cuts the queues at passport control.
      - It is easier than passwords for elderly and disabled people.
    paths:
      - chain: facial recognition | - prevents | identity fraud | - drains | people's savings
        because: a thief who knows your password still does not look like you
        starts: topic
        ends: good
    impact: A ban sends everyone back to passwords that get guessed and stolen. Those who struggle to type or remember them lose the most.
    rebuttals:
      - kind: shrink
        text: A fingerprint or a passkey proves who you are just as quickly. A few seconds saved is a tiny gain from a technology that can also track you.
      - kind: deny
        text: A face makes a poor password. It is on show all day, it can be faked from your videos, and you cannot reset it.
    defence: Good systems check for a living face, and a bank can match it against a passport that it has never seen before. No password can do that for a new customer.
    question: Whom do you protect by stopping me from using my own face to prove who I am?
  - id: better-than-eyes
    side: against
    label: better than eyewitnesses
    claim: Modern facial recognition identifies strangers more reliably than people do.
    principle: technology/first
    paraphrases:
      - Eyewitnesses get it wrong far more often than the software.
      - The accuracy has improved enormously and keeps getting better.
      - An algorithm doesn't get tired or act on a grudge.
      - Precise matching means fewer random stops and searches.
    paths:
      - chain: facial recognition | - displaces | eyewitness guesswork | + causes | wrongful convictions
        because: software compares the actual image instead of a fading memory
        starts: topic
        ends: bad
    impact: Police will identify suspects somehow. Without this tool, anyone of the right age and colour fits the description.
    example: Ronald Cotton spent years in prison on a mistaken eyewitness identification before DNA cleared him.
    rebuttals:
      - kind: deny
        text: The impressive scores come from clear, well-lit portraits. On a blurred image from a shop ceiling the software guesses too, and is believed more readily.
      - kind: turn
        text: The more reliably it identifies strangers, the more dangerous it is. A flawless system is one from which no critic of the government can hide.
    defence: A witness is no better in bad light, and cannot tell you her error rate. Software can be tested, and set to give no answer when the image is too poor.
    question: If you were innocent, would you rather depend on a tested system or a frightened stranger's memory?
  - id: regulate
    side: against
    label: rules for face scanning
    claim: Strict rules can prevent the abuse of facial recognition while keeping its benefits.
    principle: fixable/first
    paraphrases:
      - Regulate it instead of banning it.
      - Require a warrant and limit it to serious crimes.
      - The problem is how it is used and not the technology itself.
      - We manage DNA and fingerprints with safeguards and can do the same here.
    paths:
      - chain: licensing facial recognition | + allows | independent audits | - curb | abuse of power
        because: every lawful search leaves a log that an inspector can read
        starts: opposite
        ends: bad
    impact: A ban treats the hunt for a murderer and the tracking of a marcher as the same act. We can forbid the second and still do the first.
    example: A British court found one police force's use of live facial recognition unlawful, and the force had to tighten its rules.
    rebuttals:
      - kind: deny
        text: Face searches are silent, so the person wronged never knows to complain. Rules that nobody can see being broken do not prevent abuse.
      - kind: shrink
        text: Limits on face scanning last until the next shocking crime. It arrives for terrorists and ends up used on shoplifters, because the cameras are already there.
    defence: Phone taps are silent too, and we control them with warrants and by throwing out tainted evidence. A ban would need the same inspectors to enforce it.
    question: Why can we regulate DNA searches but not searches of a photograph?
