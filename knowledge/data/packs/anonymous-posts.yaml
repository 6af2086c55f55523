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
    impact: The victim spends her evenings blocking and reporting. Her harasser needs a minute to come back as somebody else.
    rebuttals:
      - kind: deny
        text: A site can keep a banned user out without learning a name. It can recognise the device, and make new accounts earn trust before they may contact strangers.
      - kind: turn
        text: Tie every account to a legal identity, and a moderator's mistake follows you for life. A few companies could then shut a person out of public debate for good.
    defence: Platforms have tried device checks and waiting periods for years, and a spare phone beats them. Who you are is the one thing that a troll cannot replace for pocket money.
    question: What does a suspension mean to someone who can open a new account before lunch?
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
    impact: The law-abiding end up named and searchable, while the worst abusers stay masked. That leaves their victims more exposed than before.
    example: South Korea's constitutional court struck down its real-name rule, noting that users had fled to foreign sites.
    rebuttals:
      - kind: shrink
        text: Most trolling is done on impulse, by people who would never buy a forged identity. Stopping them removes the bulk of the abuse, even if a few fanatics get through.
      - kind: turn
        text: A troll who flees to an obscure foreign forum has left his victims and his audience behind. Getting him off the big platforms is a success.
    defence: Appearing to post from another country takes a free app and a minute. The troll stays on the same platform as his victim, and only she has had to give her name.
    question: How will you check the name of someone who seems to be posting from another country?
