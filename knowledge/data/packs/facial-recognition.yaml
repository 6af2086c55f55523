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
      - chain: facial recognition | + spreads | fear of being watched | - deters | visits to clinics
        because: anyone walking through a doorway can be named and logged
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
      - chain: facial recognition | + misidentifies | innocent black people | + suffer | humiliating police stops
        because: many systems learned mostly from photographs of white faces
        starts: topic
        ends: bad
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
      - chain: facial recognition | + breeds | tunnel vision | + causes | miscarriages of justice
        because: detectives trust a computer's answer and stop looking elsewhere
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
      - chain: facial recognition | - scares off | whistleblowers | + expose | official wrongdoing
        because: any meeting with a reporter can be traced on street cameras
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
    paths:
      - chain: facial recognition | + rewards | photo scraping | - destroys | control over personal data
        because: the firm with the most faces has the best product to sell
        starts: topic
        ends: good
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
      - chain: facial recognition | - destroys | new identities | + protect | survivors of abuse
        because: a person can change name and town but never face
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
  - id: breaches
    side: for
    label: a password you cannot change
    claim: A stolen faceprint can never be changed.
    principle: right-to-privacy/first
    paraphrases:
      - You can reset a password but not your face.
      - These biometric databases get hacked all the time.
      - Once your face data leaks it's out there for life.
    paths:
      - chain: facial recognition | + creates | stores of faceprints | + attract | identity thieves
        because: every system has to keep a record to match people against
        starts: topic
        ends: bad
    impact: One careless contractor exposes you for the rest of your life. You cannot be issued with a new face.
    rebuttals:
      - kind: deny
        text: A good system stores a coded template that is useless anywhere else. Your phone does not even send it off the device.
      - kind: shrink
        text: A face was never a secret, since you show it to everyone you pass. That is why secure systems check for a living person, and a stolen file fails.
    defence: The passport office and the police keep the photographs themselves, linked to names and addresses. A thief can make a fresh template from those whenever he likes.
    question: What do you tell someone to do on the day after their faceprint is stolen?
  - id: creep
    side: for
    label: creeping uses
    claim: Facial recognition brought in for grave crimes soon spreads to everything else.
    principle: checks-on-power/first
    paraphrases:
      - It starts with terrorists and ends with jaywalkers.
      - Mission creep is inevitable once the cameras are up.
      - You're building the machinery for whoever wins the next election.
    paths:
      - chain: facial recognition | + invites | ever-growing watchlists | - erode | civil liberties
        because: adding another name costs nothing once the cameras are installed
        starts: topic
        ends: good
    impact: Nobody will ever vote for total surveillance. It arrives one reasonable extension at a time, and the cameras never come down.
    example: British councils used surveillance powers meant for serious threats to investigate dog fouling.
    rebuttals:
      - kind: deny
        text: Wiretaps have been with us for a century, and still need a warrant. A democracy can hold a powerful tool to its purpose.
      - kind: turn
        text: A government that would widen a watchlist would also repeal your ban. Clear rules made now last longer than a prohibition that breaks at the first atrocity.
    defence: A wiretap costs an officer's time, and that keeps it rare. Scanning one more face is free, so nothing holds it back but good intentions.
    question: Which surveillance power has a government ever handed back because it had enough?
  - id: blacklists
    side: for
    label: private blacklists
    claim: Facial recognition lets businesses blacklist people with no trial or appeal.
    paraphrases:
      - One shop flags you and you're barred from all of them.
      - Madison Square Garden used it to throw out lawyers who sued it.
      - A security guard can label you a shoplifter for life.
    paths:
      - chain: facial recognition | + enables | secret blacklists | + cause | exclusion from daily life
        because: one guard's suspicion can be shared with every shop in town
        starts: topic
        ends: bad
    impact: You are turned away from the supermarket in front of your children. Nobody will say who accused you, or of what.
    example: Madison Square Garden used facial recognition to bar lawyers whose firms were suing it.
    rebuttals:
      - kind: outweigh
        text: Shop workers are threatened and robbed by the same few people week after week. They are entitled to a warning when one walks in.
      - kind: shrink
        text: Shops have always barred people, using photographs behind the counter. Give customers a right to see and challenge the entry, and the problem is met.
    defence: A photograph behind one counter fades and is forgotten. This follows you into every branch, and you cannot challenge a list that you do not know about.
    question: Who hears your appeal when a camera has barred you from every shop on the street?
  - id: line-up
    side: for
    label: everyone a suspect
    claim: Scanning every passer-by treats innocent people as suspects.
    paraphrases:
      - It's a permanent police line-up.
      - What happened to innocent until proven guilty?
      - It's like being fingerprinted every time you walk down the street.
    paths:
      - chain: facial recognition | + imposes | checks without suspicion | - undermine | the presumption of innocence
        because: the camera has to test everyone in order to find anyone
        starts: topic
        ends: good
    impact: In a free country the police need a reason before they check who you are. This checks first and looks for the reason afterwards.
    rebuttals:
      - kind: deny
        text: If you are not on the list, your image is deleted in a moment and nobody learns your name. That is no more an accusation than an officer's glance.
      - kind: turn
        text: Without it, the police stop and search everyone who fits a vague description. A camera lets the innocent walk by untouched.
    defence: An officer's glance does not measure me and run me through a database. People who cover their faces get stopped, so it is plainly a check that I may not refuse.
    question: Would you let the police fingerprint every shopper, if they promised to delete the prints?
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
      - chain: facial recognition | - flushes out | wanted fugitives | - threaten | public safety
        because: a false name is no help when walking past a camera
        starts: topic
        ends: good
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
      - chain: facial recognition | + identifies | trafficked children | + receive | rescue and care
        because: an image posted online can be matched to a missing child's photograph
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
      - chain: facial recognition | - exposes | passport fraud | + enables | people smuggling
        because: one face cannot be registered under two different names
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
      - chain: facial recognition | - replaces | weak passwords | + invite | hacking
        because: a glance is easier than remembering a code for every account
        starts: topic
        ends: bad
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
      - chain: facial recognition | - reduces | stops based on hunches | - damage | trust in the police
        because: officers look for one known face instead of a vague description
        starts: topic
        ends: good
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
      - chain: licensing facial recognition | + imposes | accuracy tests | + protect | innocent people
        because: no system can be sold until it has been approved
        starts: opposite
        ends: good
    impact: A ban treats the hunt for a murderer and the tracking of a marcher as the same act. We can forbid the second and still do the first.
    example: A British court found one police force's use of live facial recognition unlawful, and the force had to tighten its rules.
    rebuttals:
      - kind: deny
        text: Face searches are silent, so the person wronged never knows to complain. Rules that nobody can see being broken do not prevent abuse.
      - kind: shrink
        text: Limits on face scanning last until the next shocking crime. It arrives for terrorists and ends up used on shoplifters, because the cameras are already there.
    defence: Phone taps are silent too, and we control them with warrants and by throwing out tainted evidence. A ban would need the same inspectors to enforce it.
    question: Why can we regulate DNA searches but not searches of a photograph?
  - id: shop-staff
    side: against
    label: protection for shop staff
    claim: Facial recognition protects shop workers from repeat thieves and attackers.
    paraphrases:
      - The same few shoplifters hit the same stores every day.
      - Staff get a warning when someone violent walks in.
      - Stadiums can keep banned hooligans out.
    paths:
      - chain: facial recognition | - deters | repeat offenders | - endanger | shop workers
        because: a known thief is spotted at the door before any confrontation
        starts: topic
        ends: good
    impact: The person on the till is paid little and is often alone. The police seldom come, so a warning is the only protection that she has.
    rebuttals:
      - kind: turn
        text: An alert sends a shop worker to confront someone at the door. If the match is right she is in danger, and if it is wrong she has humiliated a customer.
      - kind: outweigh
        text: Shoplifting does not justify an identity check on everyone who buys milk. Guards and prosecutions deal with thieves without scanning the rest of us.
    defence: Thieves go where they are not known. Once they learn that the door recognises them, they stop coming, and there is nobody to confront.
    question: How is a new cashier meant to recognise the man who attacked her colleague last week?
  - id: police-hours
    side: against
    label: hours of footage
    claim: Facial recognition frees detectives from weeks of searching through footage.
    principle: technology/first
    paraphrases:
      - It does in seconds what takes officers months.
      - Police are overstretched and this saves money.
      - Without it most CCTV never even gets looked at.
    paths:
      - chain: facial recognition | + frees up | detectives' time | + delivers | justice for victims
        because: nobody has to leaf through thousands of custody photographs by hand
        starts: topic
        ends: good
    impact: A murder will always get a team. It is the mugging and the burglary that are dropped, with the offender's face sitting on the video.
    rebuttals:
      - kind: turn
        text: A quick match tempts detectives to skip the real investigation. They stop at the first name, and the hours saved are the ones that would have checked the alibi.
      - kind: outweigh
        text: Warrants and trials slow the police down too. The effort that it takes to identify someone is what keeps them from doing it to everyone.
    defence: The time saved on finding a name is time for checking it. An overloaded detective is the one who cuts corners.
    question: What do you tell a victim whose attacker is on camera, when nobody has time to find out who he is?
  - id: accessibility
    side: against
    label: help for blind people
    claim: Facial recognition helps disabled people to live independently.
    principle: the-vulnerable/first
    paraphrases:
      - Smart glasses can tell a blind person who is in the room.
      - It helps people with dementia or face blindness recognise family.
      - If you can't use your hands it's how you unlock your phone.
    paths:
      - chain: facial recognition | + powers | aids for disabled people | + support | independent living
        because: a camera can name a friend or unlock a phone hands-free
        starts: topic
        ends: good
    impact: Sighted people know who has walked in without a thought. A ban takes that from the people who have only just gained it.
    rebuttals:
      - kind: shrink
        text: An aid that knows a few willing friends can be exempted in one clause. It is no reason to allow the scanning of strangers.
      - kind: outweigh
        text: Glasses that name people for a blind wearer will name them for a stalker too. Voice controls and other aids give help without that danger.
    defence: Once you exempt the good uses, you are licensing the technology and no longer banning it. That is my side of this debate.
    question: Why should a blind woman be forbidden to know who is standing at her door?
  - id: left-to-rivals
    side: against
    label: leaving it to autocrats
    claim: A ban would leave facial recognition to be developed by authoritarian states.
    paraphrases:
      - China will build it whether we do or not.
      - We'd fall behind in AI and lose any say over standards.
      - Criminals and foreign spies will still have it and only our police won't.
    paths:
      - chain: banning facial recognition | - drives out | responsible developers | + set | ethical standards
        because: law-abiding firms close while suppliers in dictatorships carry on
        starts: motion
        ends: good
    impact: The rest of the world will still buy these systems. It will buy them from makers who never had to answer to a court or a free press.
    rebuttals:
      - kind: deny
        text: We do not need to scan our own citizens in order to influence the world. A ban sets the clearest standard of all, as it did with chemical weapons.
      - kind: outweigh
        text: I am content to come second in the technology of watching people. Not doing what police states do is the whole point of being a democracy.
    defence: The code is already free to download, so a ban cannot remove it from the world. It removes only the users whom we could have held to account.
    question: Whose systems will other countries buy once every democracy has stopped making them?
  - id: china
    side: for
    answer_only: true
    label: the example of China
    claim: China shows where facial recognition leads.
    paraphrases:
      - It's used to track the Uyghurs.
      - Russia picks up protesters on the Moscow metro.
      - This is Big Brother straight out of 1984.
    rebuttals:
      - text: Dictatorships abuse police, phones and prisons too, and we keep all three under courts and elections. A ban here frees nobody there, and only disarms the states that would use it lawfully.
  - id: cities-banned
    side: for
    answer_only: true
    label: bans already passed
    claim: Cities have already banned facial recognition and managed well.
    paraphrases:
      - San Francisco banned it and they built the tech.
      - The EU has outlawed live scanning.
      - Even IBM stopped selling it.
    rebuttals:
      - text: Those measures restrict particular uses, and Europe's has exceptions for terrorists and missing people. Some places that banned it, such as New Orleans, later changed their minds.
  - id: phones-exempt
    side: for
    answer_only: true
    label: an exemption for phones
    claim: A ban can exempt people unlocking their own devices.
    paraphrases:
      - I'm not banning Face ID.
      - My model only covers police and public spaces.
      - Opt-in uses like passport gates would be fine.
    rebuttals:
      - text: Then you accept that the technology is fine under the right rules, and we differ over one of them. You would allow it to save me typing a code, and forbid it for finding a rapist.
  - id: rules-ignored
    side: for
    answer_only: true
    label: rules that get ignored
    claim: Police and companies ignore the rules on facial recognition.
    paraphrases:
      - Clearview was fined and just carried on.
      - Forces used it secretly for years.
      - Regulators are toothless and warrants get rubber-stamped.
    rebuttals:
      - text: Anyone who would defy a licence would defy a ban, and more secretly. Lawful use leaves logs and contracts, which give a court something to check.
  - id: accuracy-worse
    side: for
    answer_only: true
    label: the danger of accuracy
    claim: Facial recognition becomes more dangerous as it becomes more accurate.
    paraphrases:
      - Fixing the bias just gives you perfect surveillance.
      - If it fails it's unjust and if it works it's tyranny.
      - I don't want a better tracking machine.
    rebuttals:
      - text: An accurate system bothers fewer innocent people and finds more of the wanted ones. What it may search for is set by the watchlist, and a judge can control that.
  - id: old-methods
    side: for
    answer_only: true
    label: other ways to investigate
    claim: Police can solve crimes without facial recognition.
    paraphrases:
      - We have DNA, fingerprints and witnesses.
      - Detectives managed for a century without it.
      - You can find missing kids with alerts and appeals.
    rebuttals:
      - text: The old methods leave most crimes unsolved, and an attacker who is a stranger may leave nothing but his image. Without a match, that picture sits in a file while he does it again.
  - id: little-benefit
    side: for
    answer_only: true
    label: few results
    claim: Facial recognition catches very few serious criminals.
    paraphrases:
      - They scan thousands of faces for one arrest.
      - Name one terrorist attack it has stopped.
      - Real criminals just wear a mask.
    rebuttals:
      - text: People cannot wear a mask all their lives, and London's cameras have picked up wanted rapists out on ordinary errands. The thousands who were scanned lost nothing, and each arrest mattered to a victim.
  - id: something-to-hide
    side: for
    answer_only: true
    label: lawful secrets
    claim: Innocent people have good reasons not to be identified everywhere.
    paraphrases:
      - Nothing to hide is a terrible argument.
      - I might be going to a gay bar or an abortion clinic.
      - Would you give me your location history then?
    rebuttals:
      - text: I agree that nobody should log where ordinary people go. A system that checks for wanted faces and deletes the rest keeps no such diary, and the law can insist on that kind.
  - id: not-like-cctv
    side: for
    answer_only: true
    label: more than a camera
    claim: Facial recognition is far more intrusive than cameras or phones.
    paraphrases:
      - CCTV records you but this names you.
      - I can leave my phone at home but not my face.
      - Being seen in public isn't the same as being tracked.
    rebuttals:
      - text: A live camera can name only the people on its watchlist, and to it the rest of us stay strangers. Your phone company knows far more about your day than that.
  - id: rubber-stamp
    side: for
    answer_only: true
    label: the human check
    claim: Human review does not catch the computer's mistakes.
    paraphrases:
      - Officers just trust whatever the screen says.
      - Robert Williams was arrested in Detroit even with a human in the loop.
      - The witness is shown a lookalike so of course they agree.
    rebuttals:
      - text: That happens when a match is treated as proof, and Detroit now requires separate evidence before an arrest. Take the software away, and the same careless officer is left with a worse guess.
  - id: pause
    side: for
    answer_only: true
    label: a pause until safe
    claim: Facial recognition should be halted until it is proved safe.
    paraphrases:
      - I want a moratorium at least.
      - Parliament never even voted on this.
      - Ban it now and revisit when the law catches up.
    rebuttals:
      - text: These systems have been independently tested for years, and rules can be passed as quickly as a pause. Meanwhile the wanted men whom they would have found stay free.
  - id: school-and-work
    side: for
    answer_only: true
    label: scanning at school and work
    claim: Facial recognition is spreading into schools and workplaces where nobody can refuse.
    paraphrases:
      - Kids are scanned just to get their lunch.
      - Uber drivers get locked out when the app doesn't recognise them.
      - Bosses use it to monitor staff all day.
    rebuttals:
      - text: We can forbid it in the canteen and guarantee every worker a human check. A silly use by a school or an employer is no reason to deny it to a murder inquiry.
  - id: nothing-to-hide
    side: against
    answer_only: true
    label: nothing to hide
    claim: Law-abiding people have nothing to fear from facial recognition.
    paraphrases:
      - If you've done nothing wrong why worry?
      - Only criminals are on the watchlist.
      - I'd happily be scanned to keep my family safe.
    rebuttals:
      - text: Innocent people have been handcuffed on a false match, and others simply do not want to be logged at a clinic or a march. You also do not get to choose who is on next year's list.
  - id: public-place
    side: against
    answer_only: true
    label: no privacy in public
    claim: Nobody can expect privacy in a public street.
    paraphrases:
      - Anyone can see your face when you go outside.
      - It's no different from a policeman with a wanted poster.
      - We already have CCTV everywhere.
    rebuttals:
      - text: A passer-by sees me and forgets me, and one officer can watch one corner. A network that names everyone on every corner can reconstruct my whole life.
  - id: already-shared
    side: against
    answer_only: true
    label: data already given away
    claim: People already give away more data than facial recognition takes.
    paraphrases:
      - Your phone tracks you everywhere anyway.
      - You post selfies on Instagram all day.
      - Google knows more than any camera.
    rebuttals:
      - text: I choose what to post, and I can switch off a phone or leave it behind. I cannot leave my face at home, and having lost some privacy is a reason to guard the rest.
  - id: improving
    side: against
    answer_only: true
    label: improving accuracy
    claim: The bias in facial recognition is being fixed.
    paraphrases:
      - Those studies are years out of date.
      - The best algorithms are almost perfect across all races.
      - Just train it on more diverse data.
    rebuttals:
      - text: Laboratory scores come from clear portraits, while the police feed it grainy stills and aim it at the same districts as ever. And a system that never erred would be a perfect tool for tracking us.
  - id: human-check
    side: against
    answer_only: true
    label: an officer decides
    claim: A human checks every match before anyone is arrested.
    paraphrases:
      - It's only a lead and not evidence.
      - The computer doesn't arrest anybody.
      - Wrongful arrests are down to lazy policing and not the software.
    rebuttals:
      - text: The software picks out the person who looks most like the suspect, so the human checker is fooled by the same resemblance. The known wrongful arrests all had an officer who agreed with the screen.
  - id: deleted
    side: against
    answer_only: true
    label: instant deletion
    claim: Faces that do not match are deleted at once.
    paraphrases:
      - Nothing is stored unless you're wanted.
      - The image is gone in under a second.
      - It doesn't track ordinary people at all.
    rebuttals:
      - text: Deletion is a setting, and whoever runs the cameras can change it without our ever knowing. The ordinary footage is kept anyway, and can be searched by face next week.
  - id: not-china
    side: against
    answer_only: true
    label: democratic safeguards
    claim: A democracy will not use facial recognition as dictatorships do.
    paraphrases:
      - We are not China.
      - We have courts and a free press.
      - The Big Brother stuff is paranoid.
    rebuttals:
      - text: Democracies have spied on civil rights leaders, unions and journalists, and the courts found out years later. The cameras will also outlast the government that you trust.
  - id: like-dna
    side: against
    answer_only: true
    label: the comparison with fingerprints
    claim: Facial recognition is just another forensic tool, like fingerprints or DNA.
    paraphrases:
      - People panicked about DNA testing too.
      - We already scan number plates.
      - Would you ban fingerprinting as well?
    rebuttals:
      - text: Nobody can take the fingerprints of a whole crowd from across the street without its knowing. A face can be read that way, and unlike a number plate it goes everywhere with you.
  - id: face-id
    side: against
    answer_only: true
    label: phones and passport gates
    claim: A ban would take away everyday conveniences that people like.
    paraphrases:
      - Are you going to ban Face ID?
      - E-gates get me through the airport in seconds.
      - My photo app sorts pictures of my family.
    rebuttals:
      - text: A fingerprint or a code opens a phone just as well, and a queue at the airport is a small price. Those conveniences cannot pay for a world in which any camera can name me.
  - id: capitol
    side: against
    answer_only: true
    label: famous cases solved
    claim: Facial recognition has already solved major cases.
    paraphrases:
      - It helped identify the Capitol rioters.
      - The Met has arrested hundreds of wanted people with it.
      - Delhi police traced thousands of missing children.
    rebuttals:
      - text: Those who run the systems publicise the hits, and seldom say how many would have been found anyway. Searching every house would get results too, and we still refuse to allow it.
  - id: popular
    side: against
    answer_only: true
    label: public support
    claim: Most people support police use of facial recognition.
    paraphrases:
      - Polls show the public want it.
      - People feel safer with the cameras there.
      - Only privacy campaigners object.
    rebuttals:
      - text: People say yes when asked about catching murderers, and no when asked about being tracked themselves, yet it is one system. A majority cannot consent for the minority who will be stopped.
  - id: cannot-uninvent
    side: against
    answer_only: true
    label: an unenforceable ban
    claim: Facial recognition is too widespread for a ban to work.
    paraphrases:
      - The genie is out of the bottle.
      - Anyone can download the code.
      - Police in cities with bans just ask other forces to run the search.
    rebuttals:
      - text: The danger comes from huge databases and camera networks, and those need budgets, contracts and staff. A ban can reach all three, and can keep the results out of court.
