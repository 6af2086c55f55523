format: 1
id: anonymous-posts
motion: We should ban anonymous posts
topic_side: against
same:
  - We should ban anonymous posting
  - We should ban anonymous posts online
  - We should ban anonymous posts on social media
  - We should ban anonymous posting online
  - We should ban anonymous comments
  - We should ban anonymous accounts
  - We should ban anonymous social media accounts
  - We should ban anonymous accounts on social media
  - We should ban online anonymity
  - We should ban anonymity online
  - We should ban anonymity on the internet
  - We should ban anonymity on social media
  - We should end online anonymity
  - We should abolish internet anonymity
  - We should require real names online
  - We should require real names on social media
  - We should require people to post under their real names
  - Social media users should have to use their real names
  - Anonymous posts should be banned
  - Online anonymity does more harm than good
  - We oppose online anonymity
opposite:
  - We should allow anonymous posts
  - We should allow anonymous posting
  - We should allow anonymous comments
  - We should allow anonymous accounts
  - We should allow anonymous social media accounts
  - We should protect online anonymity
  - We should keep online anonymity
  - We should not ban anonymous posts
  - People should be allowed to post anonymously
  - Online anonymity does more good than harm
  - We support online anonymity
  - We support the right to post anonymously
author: model-written
points:
  - id: abuse
    side: for
    label: trolling and abuse
    claim: People are crueller online when nobody knows who they are.
    principle: offensive-speech/second
    paraphrases:
      - Trolls hide behind fake names to bully people.
      - Anonymity fuels cyberbullying and hate speech.
      - Keyboard warriors would never say those things to your face.
      - Kids are driven to self-harm by messages from faceless accounts.
    paths:
      - chain: anonymous posts | + encourage | online abuse | - damages | mental health
        because: a troll's family and employer never see what was written
        starts: topic
        ends: good
      - chain: anonymous posts | - weaken | self-restraint | - holds back | cruelty
        because: people feel no shame when nobody can recognise them
        starts: topic
        ends: bad
    impact: A bullied child reads those messages at night, and walks into school next morning not knowing which classmate sent them.
    rebuttals:
      - kind: deny
        text: Plenty of people are vicious under their own names, beside a photo of their children. What loosens the tongue is distance and a cheering crowd, and a name removes neither.
      - kind: turn
        text: A pseudonym is the best shield that a target of cruelty has. Put her real name on every post, and the bullies can follow her to her door.
    defence: A few people are shameless under any name. Most care a great deal what their boss and their mother think, which is why they open a second account for the abuse.
    question: If a name makes no difference, why do trolls take such care to hide theirs?
  - id: tracing-crime
    side: for
    label: tracing online criminals
    claim: Verified names would help police catch people who commit crimes online.
    principle: right-to-privacy/second
    paraphrases:
      - You can't prosecute a death threat if you can't find the sender.
      - Predators use fake profiles to groom children.
      - Scammers and terrorists hide behind untraceable accounts.
      - Anonymity lets people break the law on the internet and get away with it.
    paths:
      - chain: anonymous posts | - hinder | police investigations | + protect | victims of crime
        because: a throwaway account leads back to a throwaway email address
        starts: topic
        ends: good
      - chain: anonymous posts | + embolden | criminals | + send | death threats
        because: an offender who cannot be traced has no court to fear
        starts: topic
        ends: bad
    impact: A woman who reports a rape threat is told that the sender cannot be found. She is left to guess whether he lives abroad or across the road.
    rebuttals:
      - kind: deny
        text: Serious criminals will post under stolen or bought identities. A name check exposes the honest, and sends the police to the door of someone whose passport was copied.
      - kind: shrink
        text: Police can already get a court order for the records behind an account, and most posters are easy to trace that way. What they lack is officers to follow up the reports.
    defence: Tracing an account through foreign firms takes months, so most cases are dropped. A verified name makes the ordinary case quick, and frees detectives for the few who forge one.
    question: What should the police tell someone whose death threats come from an account that nobody can trace?
  - id: fake-accounts
    side: for
    label: bots and fake accounts
    claim: Anonymity lets bots and troll farms flood public debate with lies.
    paraphrases:
      - Fake news is spread by accounts that nobody can identify.
      - Foreign governments use sock puppets to meddle in elections.
      - One person can pretend to be thousands.
      - ID checks would get rid of the bots pushing misinformation.
    paths:
      - chain: anonymous posts | + enable | disinformation campaigns | - erode | public trust
        because: one paid operator can pose as a crowd of local voters
        starts: topic
        ends: good
      - chain: anonymous posts | + hide | foreign interference | - undermines | fair elections
        because: an agent overseas looks just like a neighbour with an opinion
        starts: topic
        ends: good
    impact: People judge what their neighbours think by what they see in the feed. Whoever can fake the neighbours can steer an election.
    example: Russia's Internet Research Agency ran accounts that posed as ordinary Americans during a presidential election.
    rebuttals:
      - kind: shrink
        text: The lies that travel furthest come from politicians and celebrities with their names at the top. Removing nameless accounts leaves the loudest liars untouched.
      - kind: deny
        text: A state that runs a troll farm can also print passports or rent real people's accounts. Its lies would then arrive with a badge saying verified.
    defence: Today a fake account costs nothing, so they are made by the thousand. Make each one need a real person's papers, and a fake crowd becomes slow and dear to build.
    question: When a thousand nameless accounts push the same story, how do you know that they are not one person?
  - id: answer-for-words
    side: for
    label: facing your accuser
    claim: People attacked in a public post have a right to know who wrote it.
    principle: right-to-privacy/second
    paraphrases:
      - If you say something online you should put your name to it.
      - You can't sue a username for libel.
      - Anonymous smears and fake reviews ruin reputations.
      - Free speech comes with being accountable for what you post.
    paths:
      - chain: anonymous posts | + shield | libellers | - destroy | innocent reputations
        because: a victim cannot sue someone whom she cannot name
        starts: topic
        ends: good
    impact: A teacher or a shopkeeper can be ruined by one false post. The victim's name is there for all to see, while the author risks nothing.
    rebuttals:
      - kind: shrink
        text: Someone who is libelled can already ask a court to unmask the author. That answers the rare smear without exposing everyone who has smeared nobody.
      - kind: turn
        text: A right to know who criticised you is most useful to the rich and vengeful. They will use the name to threaten a lawsuit, and true accusations will vanish along with false ones.
    defence: A court order to unmask a poster costs more than most people can pay, and often uncovers only a false email address. By then the smear is the first result for their name.
    question: How do you clear your name when you cannot even show that your accuser is a rival or an ex?
  - id: driven-out
    side: for
    label: voices driven offline
    claim: Anonymous mobs drive ordinary people out of public debate.
    principle: offensive-speech/second
    paraphrases:
      - Women and minorities quit social media because of faceless pile-ons.
      - Real names would make online discussion more civil.
      - Good people won't stand for office because of anonymous hate.
      - Comment sections are so toxic that normal people stay away.
    paths:
      - chain: anonymous posts | + fuel | online pile-ons | - stifle | public debate
        because: joining a faceless mob costs nobody their reputation
        starts: topic
        ends: good
      - chain: anonymous posts | - scare off | new political candidates | + strengthen | democracy
        because: anyone who stands for office gets threats from faceless accounts
        starts: topic
        ends: good
    impact: We never see the posts that were not written, or the councillor who chose not to stand again. The conversation is left to those who enjoy the shouting.
    rebuttals:
      - kind: turn
        text: Compulsory names would drive out far more people than any mob does. Nurses, teachers and anyone else with a nervous employer would stop posting opinions at all.
      - kind: deny
        text: Pile-ons are usually set off by a big named account and spread by a feed that rewards outrage. Well-moderated forums stay civil with nothing but nicknames.
    defence: A famous account may point at the target, but the threats that follow come from people who feel unseen. Few would join in with their colleagues watching.
    question: Why should a troll's wish to stay hidden count for more than the voice of the woman he drives offline?
  - id: ban-evasion
    side: for
    label: banned users coming back
    claim: Moderation cannot work while banned users can return under a new name.
    principle: fixable/second
    paraphrases:
      - You block a troll and he just makes another account.
      - Reporting burner accounts is a game of whack-a-mole.
      - Suspensions mean nothing unless they are tied to a real identity.
      - Platforms can't enforce their rules on throwaway profiles.
    paths:
      - chain: anonymous posts | + enable | ban evasion | - undermines | content moderation
        because: nothing links a new username to the person who was thrown off
        starts: topic
        ends: good
      - chain: anonymous posts | - defeat | the block button | + protects | victims of harassment
        because: a blocked pest can be back with a new profile in minutes
        starts: topic
        ends: good
    impact: The victim spends her evenings blocking and reporting. Her harasser needs a minute to come back as somebody else.
    rebuttals:
      - kind: deny
        text: A site can keep a banned user out without learning a name. It can recognise the device, and make new accounts earn trust before they may contact strangers.
      - kind: turn
        text: Tie every account to a legal identity, and a moderator's mistake follows you for life. A few companies could then shut a person out of public debate for good.
    defence: Platforms have tried device checks and waiting periods for years, and a spare phone beats them. Who you are is the one thing that a troll cannot replace for pocket money.
    question: What does a suspension mean to someone who can open a new account before lunch?
  - id: scams
    side: for
    label: scams and fake reviews
    claim: Anonymous accounts let fraudsters cheat people and vanish.
    paraphrases:
      - Scammers hide behind fake profiles to steal from pensioners.
      - Catfishing and romance fraud only work because nobody checks who you are.
      - Half the reviews and crypto tips online come from made-up people.
    paths:
      - chain: anonymous posts | + enable | online fraud | - wipes out | people's savings
        because: a swindler can pose as a banker or a lonely widower
        starts: topic
        ends: good
    impact: The victim loses a lifetime's savings in an afternoon. The thief loses a username, and has another by the evening.
    rebuttals:
      - kind: deny
        text: The big fraud gangs work from abroad with hacked accounts and stolen papers. They will pass your name check on the first day.
      - kind: turn
        text: A verified badge tells a victim that it is safe to trust the stranger. The swindler who steals one becomes far more convincing.
    defence: Fraud pays because a thousand fake profiles cost nothing. Make the gang steal an identity for each, and most of those attempts stop paying.
    question: Why should someone be able to advertise an investment without saying who they are?
  - id: grooming
    side: for
    label: predators posing as children
    claim: Anonymity lets adults pose as children in order to groom them.
    paraphrases:
      - Predators make fake teenage profiles.
      - Kids have no idea who they are really talking to online.
      - A convicted sex offender can join a children's forum under any name.
    paths:
      - chain: anonymous posts | + assist | online grooming | + leads to | child abuse
        because: a grown man can introduce himself as a girl from another school
        starts: topic
        ends: bad
    impact: We check every adult who helps at a youth club. Online, a stranger walks into the same crowd of children wearing a child's face.
    rebuttals:
      - kind: shrink
        text: Grooming mostly happens in private messages, and often with someone the child already knows. Names on public posts touch neither.
      - kind: turn
        text: We teach children never to give out their real names online. Your rule hands a predator the name of every child who posts.
    defence: The private message comes after a friendly comment in public. A child would not answer that comment if she could see a grown man behind it.
    question: How is a child supposed to tell a classmate from an adult pretending to be one?
  - id: school-bullying
    side: for
    label: bullying at school
    claim: Anonymous posts let school bullies torment classmates without being caught.
    paraphrases:
      - Gossip and confession pages ruin kids' lives.
      - Cyberbullying drives teenagers to self-harm and teachers can't find who did it.
      - You go to class not knowing which of your friends wrote it.
    paths:
      - chain: anonymous posts | + spread | school rumours | - wreck | children's friendships
        because: any pupil can smear a classmate and sit beside her next morning
        starts: topic
        ends: good
    impact: A child who cannot name her bully has to suspect everyone. She has nobody to report and nobody left to trust.
    example: The anonymous app Yik Yak was blocked by many American schools after complaints of bullying.
    rebuttals:
      - kind: deny
        text: Most bullied children know perfectly well who is doing it. The bully wants the credit, and carries on in the group chat under his own name.
      - kind: turn
        text: An unsigned post is often the only way that a bullied child dares to tell. Put her name on it and she is branded a telltale too.
    defence: A school can deal with a bully whom it can name. The gossip page is the one case where the head can do nothing at all.
    question: What should a teacher do when the whole year has read the post and nobody wrote it?
  - id: hidden-interests
    side: for
    label: hidden interests
    claim: Readers cannot judge a claim without knowing who is making it.
    paraphrases:
      - You can't tell a real doctor from someone pretending.
      - That ordinary customer might be the company's own PR team.
      - Knowing the source lets you check bias and credibility.
    paths:
      - chain: anonymous posts | + conceal | conflicts of interest | - distort | public judgement
        because: a salesman can praise his own product as a grateful patient
        starts: topic
        ends: good
    impact: People choose medicines and investments on the word of strangers. They deserve to know when the stranger is being paid.
    rebuttals:
      - kind: turn
        text: Without a name, a post has to stand on its evidence. Names make us believe the famous and ignore the unknown person who is right.
      - kind: deny
        text: A name does not show who is paying its owner. Influencers push quack cures every day with their faces on the screen.
    defence: Nobody can test a medical claim from the sofa, so we all rely on the source. A name gives us something to look up.
    question: Would you take advice on your child's medicine from someone who refused to say who they were?
  - id: whistleblowers
    side: against
    label: protecting whistleblowers
    claim: Whistleblowers need anonymity to expose wrongdoing without being punished.
    paraphrases:
      - Workers would be sacked if they named their company's abuses openly.
      - Insiders only leak the truth when they can't be identified.
      - Nobody will call out a powerful boss under their own name.
      - Anonymous tips online have uncovered corruption and harassment.
    paths:
      - chain: anonymous posts | + protect | whistleblowers | - root out | corruption
        because: a boss cannot sack a critic whom nobody can identify
        starts: topic
        ends: bad
      - chain: anonymous posts | + bring out | safety warnings | + save | lives
        because: a nurse can describe a dangerous ward without risking her career
        starts: topic
        ends: good
    impact: The carer who sees residents neglected also has rent to pay. If warning the public means signing her name, the families never find out.
    rebuttals:
      - kind: deny
        text: A whistleblower does not need a nameless public post. A journalist or a regulator can keep the name secret and check the story, which is what gets it believed.
      - kind: outweigh
        text: For each insider telling the truth behind a false name, a crowd is using one to smear and threaten. Readers cannot tell them apart, so the real warning is lost anyway.
    defence: Reporters take up few stories, and regulators often sit on complaints. An anonymous post is often how other witnesses learn that they are not alone, and how the reporter hears of it.
    question: Would you post the truth about your own employer with your full name above it?
  - id: dissidents
    side: against
    label: critics of the government
    claim: Forcing real names on posters lets governments hunt down their critics.
    principle: right-to-privacy/first
    paraphrases:
      - Activists in dictatorships would be jailed or killed if they were identified.
      - A real-name law is a tool of state surveillance.
      - Protesters rely on anonymous accounts to organise.
      - This is how China keeps its internet under control.
    paths:
      - chain: banning anonymous posts | + strengthens | state surveillance | - silences | political dissent
        because: every criticism of a minister comes with its author's identity
        starts: motion
        ends: good
      - chain: banning anonymous posts | + assists | the secret police | + carry out | political arrests
        because: officers can list everyone who shared the time of a protest
        starts: motion
        ends: bad
    impact: Even an exile in a free country has parents back home. A pseudonym may be all that stands between her post and a knock on their door.
    example: China requires internet users to register their real identities, and has jailed people for what they posted.
    rebuttals:
      - kind: shrink
        text: Dictators already unmask their critics with spyware and informers, whatever we decide. In a democracy, courts and elections stand between a signed post and a prison cell.
      - kind: turn
        text: Repressive governments are among the heaviest users of nameless accounts. They run armies of them to smear and drown out the very critics you want to protect.
    defence: A system that ties posts to names outlives the government that built it. Once the platforms have built it for a democracy, every dictator will demand the same.
    question: Would you hand a list of who wrote every political post to the worst government that you can imagine being elected?
  - id: vulnerable-users
    side: against
    label: seeking help in safety
    claim: Vulnerable people need a hidden identity to seek help online safely.
    principle: right-to-privacy/first
    paraphrases:
      - Gay teenagers would be outed if they had to use their names.
      - Abuse survivors could be found by their stalkers.
      - People only open up about depression or addiction when they are anonymous.
      - Support forums depend on nobody knowing who you are.
    paths:
      - chain: anonymous posts | + sustain | support groups | - relieve | isolation
        because: people can describe a secret without their family finding out
        starts: topic
        ends: bad
      - chain: anonymous posts | + encourage | embarrassing questions | + lead to | early treatment
        because: nobody has to put their name beside a symptom or an addiction
        starts: topic
        ends: good
    impact: A woman planning to leave a violent husband cannot ask for advice under a name that he can search for. She will simply not ask.
    rebuttals:
      - kind: shrink
        text: Someone who needs help in secret can use a helpline or a closed, moderated group. That need does not require nameless posting to the whole world.
      - kind: turn
        text: Hidden identities are how predators get into forums for the vulnerable. A frightened teenager cannot tell whether the kind stranger is another teenager at all.
    defence: People reach a helpline after reading a stranger's post and daring to reply. Make them show a passport first, and the most frightened never take that step.
    question: Under what name should a gay teenager with hostile parents ask for advice?
  - id: chilled-speech
    side: against
    label: speaking without fear
    claim: People will hide their honest opinions if every post carries their name.
    principle: offensive-speech/first
    paraphrases:
      - Anonymity is part of freedom of speech.
      - You would self-censor for fear of being fired or cancelled.
      - Real-name rules have a chilling effect on unpopular views.
      - Pseudonyms let ideas be judged on merit rather than on who said them.
    paths:
      - chain: banning anonymous posts | + encourages | self-censorship | - narrows | public debate
        because: any future employer can search everything a person has written
        starts: motion
        ends: good
      - chain: banning anonymous posts | - deters | honest reviews | + protect | customers
        because: tenants and patients dare not criticise people whom they depend on
        starts: motion
        ends: good
    impact: Posting an unpopular view becomes a luxury for those too rich to be sacked. Everybody else repeats what their boss and neighbours already think.
    example: The Federalist Papers, which argued for the American constitution, were published under a pseudonym.
    rebuttals:
      - kind: turn
        text: Thinking twice before posting is just what the internet lacks. A view that you would defend to your neighbours survives a signature, and casual spite does not.
      - kind: shrink
        text: People argue about politics and religion under their own names on Facebook all day long. A signature has hardly left us short of opinions.
    defence: A signature deters whatever is unpopular, whether it is cruel or correct. We vote in secret for the same reason that people post in secret.
    question: If an honest opinion needs a name attached, why do we have a secret ballot?
  - id: identity-leaks
    side: against
    label: handing over ID
    claim: Checking every poster's identity would put everyone's personal data at risk.
    principle: right-to-privacy/first
    paraphrases:
      - I don't trust tech companies with my passport.
      - A database of verified users is a honeypot for hackers.
      - Real names make doxxing and identity theft easy.
      - Platforms would track you and sell even more of your private information.
    paths:
      - chain: banning anonymous posts | + creates | identity databases | + attract | data thieves
        because: every forum has to collect proof of who its users are
        starts: motion
        ends: bad
      - chain: banning anonymous posts | + invites | blackmail | + causes | lasting distress
        because: one leak shows who has been posting on which forum
        starts: motion
        ends: bad
    impact: One breach ties your name and address to everything that you ever posted. You can change a leaked password, but not your face or your date of birth.
    example: While South Korea had a real-name rule, hackers stole the identity numbers of users of its big Cyworld network.
    rebuttals:
      - kind: deny
        text: A website need not keep anyone's passport. A bank or a public identity service can confirm who you are, and the site stores only the confirmation.
      - kind: shrink
        text: The big platforms already hold most users' phone numbers, faces and movements. Confirming a name adds little to what a hacker could take today.
    defence: For a poster to be traceable, somebody must keep the link between the account and the person. Wherever that list is held, it can be stolen.
    question: Would you send a scan of your passport to every forum that you comment on?
  - id: unenforceable
    side: against
    label: getting round name checks
    claim: Determined trolls would easily get round a real-name rule.
    principle: framework/second
    paraphrases:
      - People will just use VPNs and fake IDs.
      - You can't enforce an anonymity ban on a global internet.
      - Abusers would move to foreign sites and the dark web.
      - South Korea tried real names and the nasty comments carried on.
    paths:
      - chain: banning anonymous posts | + boosts | offshore forums | + shelter | online abuse
        because: a site abroad can ignore the law and is one click away
        starts: motion
        ends: bad
      - chain: banning anonymous posts | + rewards | identity theft | + leads to | false accusations
        because: a troll who needs a real name will use somebody else's
        starts: motion
        ends: bad
    impact: The law-abiding end up named and searchable, while the worst abusers stay masked. That leaves their victims more exposed than before.
    example: South Korea's constitutional court struck down its real-name rule, noting that users had fled to foreign sites.
    rebuttals:
      - kind: shrink
        text: Most trolling is done on impulse, by people who would never buy a forged identity. Stopping them removes the bulk of the abuse, even if a few fanatics get through.
      - kind: turn
        text: A troll who flees to an obscure foreign forum has left his victims and his audience behind. Getting him off the big platforms is a success.
    defence: Appearing to post from another country takes a free app and a minute. The troll stays on the same platform as his victim, and only she has had to give her name.
    question: How will you check the name of someone who seems to be posting from another country?
  - id: doxxing
    side: against
    label: harassment at the front door
    claim: Real names let online harassers find their targets in real life.
    principle: right-to-privacy/first
    paraphrases:
      - You would be doxxing everybody by law.
      - A stalker could get from your comment to your home address.
      - One argument online and they are ringing your boss or turning up at your house.
    paths:
      - chain: banning anonymous posts | + exposes | home addresses | + attract | stalkers
        because: a full name and a town are enough to look someone up
        starts: motion
        ends: bad
    impact: Today you can shut the laptop and the quarrel is over. With your name attached, it can follow you to your children's school.
    rebuttals:
      - kind: deny
        text: A platform can check who you are without printing your surname or address. The stalker learns nothing, and the police can find him.
      - kind: turn
        text: Doxxing is done from throwaway accounts, against people whose names are known already. Naming the attacker ends that one-sided fight.
    defence: An obsessed man does not care who knows his name. The only thing that protects his target is that he does not know hers.
    question: How does a woman who has fled a violent partner post anything under your rule?
  - id: on-merit
    side: against
    label: ideas judged on merit
    claim: Anonymity lets ideas be judged without prejudice about their author.
    paraphrases:
      - Nobody knows your race or gender so they have to read what you said.
      - A teenager can argue with a professor as an equal.
      - People with foreign-sounding names would get ignored or abused.
    paths:
      - chain: anonymous posts | + allow | a fair hearing | - weakens | prejudice
        because: readers cannot see the writer's sex or age or background
        starts: topic
        ends: bad
    impact: For people who are talked over everywhere else, this is the one room where the argument arrives before they do.
    example: Mary Ann Evans published as George Eliot so that her novels would be taken seriously.
    rebuttals:
      - kind: outweigh
        text: The same mask that hides a writer's background hides the racist who hounds her. Minorities get far more abuse from anonymity than fair hearings.
      - kind: deny
        text: Anonymous forums are not ruled by the best argument. They are ruled by whoever is loudest and has the most spare accounts.
    defence: We take the names off exam scripts because we know what names do to a marker. Readers online are no fairer than examiners.
    question: If names do not bias us, why do we mark exams without them?
  - id: shut-out
    side: against
    label: people without papers
    claim: Identity checks would shut people without documents out of online life.
    paraphrases:
      - Not everybody has a passport or driving licence.
      - Refugees and homeless people could never get verified.
      - Trans people would be locked out if their ID has the wrong name.
    paths:
      - chain: banning anonymous posts | - shuts out | people without papers | + enrich | public debate
        because: nobody can open an account without showing an official document
        starts: motion
        ends: good
    impact: The people with no documents are those whom the state already overlooks. Now they could not even complain about it.
    rebuttals:
      - kind: deny
        text: A school, a doctor or a shelter can vouch for someone who has no passport. A check need not rest on one document.
      - kind: shrink
        text: Nearly everyone already proves who they are to get a bank account or a job. Help the few who cannot, and keep the protection for all.
    defence: Every easy way round the check is a way in for the troll. You must choose between a rule that leaks and a rule that excludes.
    question: How does a refugee who lost her papers ask a question online?
  - id: permanent-record
    side: against
    label: a lifelong record
    claim: Real names would tie people for life to everything they ever posted.
    principle: right-to-privacy/first
    paraphrases:
      - Something stupid you wrote at fourteen would follow you for ever.
      - Young people need room to try out ideas and identities.
      - Companies could build a complete profile of everything you have said.
    paths:
      - chain: banning anonymous posts | + creates | lifelong records | - ruin | second chances
        because: one search brings up every foolish thing that a teenager wrote
        starts: motion
        ends: good
    impact: Earlier generations were allowed to be wrong at fifteen and have it forgotten. This one would be interviewed about it at forty.
    rebuttals:
      - kind: deny
        text: A name on a post need not mean keeping the post for ever. People can delete what they wrote, and the law can make platforms erase it.
      - kind: turn
        text: Teenagers write their worst things because they think that nobody will find out. A name from the start teaches care before the damage is done.
    defence: You can delete your own copy, but not a stranger's screenshot. Only a nickname can really be left behind.
    question: Would you want everything you said at fourteen filed under your name?
  - id: verify-privately
    side: for
    answer_only: true
    label: names held by the platform
    claim: People could keep a nickname as long as the platform knows who they are.
    paraphrases:
      - My model is verify with ID but display whatever username you like.
      - Your name is only revealed with a court order.
      - The public never sees it, only the police if you break the law.
    rebuttals:
      - text: A name that the platform holds can be hacked, sold or demanded by a government. A troll's friends still see nothing, so you lose the safety and gain no shame.
  - id: other-channels
    side: for
    answer_only: true
    label: other routes for whistleblowers
    claim: Whistleblowers can use journalists and official hotlines instead.
    paraphrases:
      - There are laws that protect people who report wrongdoing.
      - Real leakers go to a newspaper not to Reddit.
      - An unsigned tweet is no way to report corruption.
    rebuttals:
      - text: The hotline is often run by the employer being accused, and a newspaper takes very few stories. An unsigned post is what is left when both have ignored you.
  - id: exemptions
    side: for
    answer_only: true
    label: exceptions for support forums
    claim: We can exempt support groups and people at risk.
    paraphrases:
      - Abuse survivors could apply to keep their names hidden.
      - Mental health forums would be an exception.
      - I'd allow anonymity on approved sites for LGBT teens.
    rebuttals:
      - text: To claim an exemption you must first show an official the very secret that you are hiding. Most frightened people will stay silent instead.
  - id: democracies-only
    side: for
    answer_only: true
    label: safeguards in a democracy
    claim: A democracy with independent courts would not abuse a real-name law.
    paraphrases:
      - We aren't talking about China or Iran.
      - Dictators track their critics anyway whatever we do.
      - Our government doesn't jail people for opinions.
    rebuttals:
      - text: The register of who said what will outlast the government that built it. Meanwhile every dictator can demand the same system and say that we use it too.
  - id: nothing-to-hide
    side: for
    answer_only: true
    label: standing by your words
    claim: Anyone with something decent to say can put their name to it.
    paraphrases:
      - If you have nothing to hide you have nothing to fear.
      - Only cowards hide behind a screen.
      - If you wouldn't say it to my face why should you post it?
    rebuttals:
      - text: Being gay, ill or in debt is perfectly decent, and can still cost you a home or a job. People hide their names because of what others would do to them.
  - id: speech-intact
    side: for
    answer_only: true
    label: speech with responsibility
    claim: Free speech does not include a right to hide who is speaking.
    paraphrases:
      - You can still say anything you like, you just have to sign it.
      - No opinion is being censored.
      - Freedom of speech isn't freedom from consequences.
    rebuttals:
      - text: A freedom that you can use only by risking your job belongs to the rich and the retired. We made the ballot secret for exactly that reason.
  - id: number-plates
    side: for
    answer_only: true
    label: the comparison with number plates
    claim: We identify ourselves to drive or bank, and posting should be no different.
    paraphrases:
      - Cars have number plates so why not accounts?
      - You show ID to board a plane or get a phone contract.
      - Offline you can't walk around in a mask shouting at people.
    rebuttals:
      - text: A number plate does not record your politics, your faith or your illnesses. Offline you may hand out a leaflet or speak at a meeting without showing papers to anyone.
  - id: secure-checks
    side: for
    answer_only: true
    label: secure identity checks
    claim: Identity can be checked without putting personal data at risk.
    paraphrases:
      - Banks verify us safely every day.
      - Use encryption or a digital ID and delete the passport scan.
      - Big tech already has all your data anyway.
    rebuttals:
      - text: If a post can be traced to a person, then that link is stored somewhere and can be stolen. Even banks get hacked, and a hobby forum has no bank's budget.
  - id: friction
    side: for
    answer_only: true
    label: stopping casual trolls
    claim: A real-name rule need not be perfect to stop most trolls.
    paraphrases:
      - Most people won't bother with a VPN or a fake ID.
      - People break every law and we still have laws.
      - Even cutting the abuse by half would be worth it.
    rebuttals:
      - text: The people who give up at the first hurdle are the shy and the harmless. The obsessive who does the real damage will gladly spend ten minutes getting round it.
  - id: footballers
    side: for
    answer_only: true
    label: abuse of public figures
    claim: Anonymous accounts bombard athletes and politicians with hate.
    paraphrases:
      - Look at the racism Saka and Rashford got after the Euros final.
      - Women MPs get rape threats daily from faceless profiles.
      - Celebrities have been hounded off social media by trolls.
    rebuttals:
      - text: Much of that abuse comes from people using their own names, or from abroad where your law cannot reach. The stars need platforms and police to act on what they can already see.
  - id: extremist-boards
    side: for
    answer_only: true
    label: extremist forums
    claim: Anonymous forums breed extremism and violence.
    paraphrases:
      - Look at 4chan and 8chan.
      - QAnon began with an anonymous post.
      - Terrorists recruit and post manifestos where nobody knows them.
    rebuttals:
      - text: Those boards already defy the law and would simply move their servers. Extremist leaders recruit under their own names, and it is the people who expose them who need to hide.
  - id: fine-platforms
    side: for
    answer_only: true
    label: making platforms enforce it
    claim: Fines would make the big platforms enforce identity checks.
    paraphrases:
      - We'd put the duty on the companies and not the users.
      - Block any site that refuses to verify.
      - Meta and X will comply rather than lose the market.
    rebuttals:
      - text: The giants can afford the checks, and will be glad of the passports. It is the small volunteer forum that closes, leaving them stronger than before.
  - id: named-abuse
    side: against
    answer_only: true
    label: abuse under real names
    claim: People are just as abusive under their real names.
    paraphrases:
      - Facebook has real names and it's still toxic.
      - Politicians and influencers spread lies with their faces showing.
      - The problem is human nature not anonymity.
    rebuttals:
      - text: Some people are rude in their own names, and we can block, sue or prosecute them. The threats that people would never sign are the ones that I can remove.
  - id: south-korea
    side: against
    answer_only: true
    label: South Korea's experiment
    claim: Real-name laws have been tried and have failed.
    paraphrases:
      - South Korea did this and its court struck it down.
      - Korea's system got hacked and the comments stayed nasty.
      - Google Plus dropped its real names policy.
    rebuttals:
      - text: Those schemes covered only some sites, so users stepped next door, and they rested on crude technology. That argues for a wider rule with safer checks.
  - id: moderate-instead
    side: against
    answer_only: true
    label: better moderation
    claim: Better moderation would tackle abuse without ending anonymity.
    paraphrases:
      - Make platforms take down hate faster.
      - Use AI filters and hire more moderators.
      - Punish the behaviour and leave everyone else alone.
    rebuttals:
      - text: A moderator arrives after the victim has read the message, and the sender loses only a free account. Platforms have promised better moderation for years.
  - id: already-traceable
    side: against
    answer_only: true
    label: tracing without names
    claim: Police can already trace anonymous users who break the law.
    paraphrases:
      - Everyone has an IP address.
      - Courts can order a platform to unmask someone.
      - Nobody is truly anonymous so we don't need a ban.
    rebuttals:
      - text: An internet address leads to a cafe, a shared house or a server abroad, after months of paperwork. Police make that effort for terrorists, and ordinary victims get nothing.
  - id: just-block
    side: against
    answer_only: true
    label: blocking and muting
    claim: Users can block or ignore anonymous accounts for themselves.
    paraphrases:
      - Just mute them or log off.
      - Give people a filter to see only verified users.
      - Make verification optional and let everyone choose.
    rebuttals:
      - text: Hiding a post from your own screen does not hide it from your boss or your classmates. The lie keeps spreading, and you are the only one who cannot see it.
  - id: pen-names
    side: against
    answer_only: true
    label: the tradition of pen names
    claim: Anonymous writing has a long and honourable history.
    paraphrases:
      - The Federalist Papers were published under a pseudonym.
      - What about Banksy or the Bronte sisters?
      - Artists and satirists have always used pen names.
    rebuttals:
      - text: A writer with a pen name had a printer or a dealer who could be taken to court. A throwaway account reaches millions with nobody answerable at all.
  - id: secret-ballot
    side: against
    answer_only: true
    label: the comparison with voting
    claim: We vote in secret, and should be able to speak in secret too.
    paraphrases:
      - Would you abolish the secret ballot as well?
      - Privacy is a human right.
      - I don't wear a name badge at a protest.
    rebuttals:
      - text: A voter is checked against the register and gets a single ballot, which cannot libel or threaten anybody. A private choice is quite unlike a broadcast to the world.
  - id: innocent-majority
    side: against
    answer_only: true
    label: the harmless majority
    claim: Most anonymous users do no harm and should not be punished.
    paraphrases:
      - Millions use Reddit just to talk about hobbies.
      - Why should I lose my gamer tag because of a few trolls?
      - It treats everyone as a suspect.
    rebuttals:
      - text: Most drivers are careful, and all of them carry a licence. A harmless user gives up a few minutes to a check, and gets a safer place to talk.
  - id: beijing
    side: against
    answer_only: true
    label: the company it keeps
    claim: Real-name rules are the tool of authoritarian states.
    paraphrases:
      - China already makes everyone register.
      - This is Big Brother straight out of 1984.
      - The Arab Spring and Hong Kong protests relied on anonymous accounts.
    rebuttals:
      - text: What makes those states frightening is that criticism is a crime there. They also use armies of fake accounts to drown their critics, and identity checks would expose those.
  - id: blame-algorithms
    side: against
    answer_only: true
    label: the role of algorithms
    claim: Algorithms spread hate and lies far more than anonymity does.
    paraphrases:
      - The feed rewards outrage whoever wrote it.
      - Go after the business model instead.
      - Nobody would see the trolls if platforms didn't boost them.
    rebuttals:
      - text: Feeds promote whatever looks popular, and fake accounts are how a lie is made to look popular. Fix the feed by all means, but a threat sent straight to its victim needs no algorithm.
  - id: who-checks
    side: against
    answer_only: true
    label: checking billions of accounts
    claim: Verifying every account on the internet is impractical.
    paraphrases:
      - Who is going to check billions of IDs?
      - It would cost a fortune and kill small forums.
      - The internet is global and one country can't police it.
    rebuttals:
      - text: Taxi apps and holiday-letting sites already check identities across the world. One shared login can do it for small forums, and each country can set the rule for its own users.
  - id: teach-users
    side: against
    answer_only: true
    label: teaching people online
    claim: Education would do more good than banning anonymous accounts.
    paraphrases:
      - Teach digital literacy in schools.
      - Parents should supervise their kids online.
      - People just need to learn not to trust random accounts.
    rebuttals:
      - text: No lesson stops a death threat arriving, and the sender already knows that it is wrong. You are giving homework to the victim and leaving the troll his mask.
