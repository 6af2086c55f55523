format: 1
id: face-veils
motion: We should ban face veils in public
topic_side: against
same: [We should ban face veils, We should ban the burqa, We should ban the burka, We should ban the niqab, We should ban the burqa and the niqab, We should ban full-face veils in public places, We should ban religious face coverings in public, Wearing the burqa in public should be illegal, We support a burqa ban, We should prohibit the full-face veil]
opposite: [We should allow face veils in public, We oppose the burqa ban, Women should be free to wear the niqab, Burqa bans do more harm than good]
author: model-written
points:
  - id: coercion
    side: for
    label: pressure to cover
    claim: A ban protects women who are pressured into covering their faces.
    principle: the-vulnerable/first
    paraphrases:
      - Some women are forced to wear the burqa by their families.
      - It isn't a free choice if you'd be shunned for refusing.
      - The law gives her an excuse to take it off.
      - Outlawing the niqab frees women from controlling husbands.
    paths:
      - chain: banning face veils | - weakens | family pressure | - limits | women's freedom
        because: a woman can point to the law instead of defying relatives
        starts: motion
        ends: good
      - chain: banning face veils | - ends | community policing of dress | - stifles | personal choice
        because: neighbours cannot shame a woman for doing what everyone must
        starts: motion
        ends: good
    impact: The woman who is made to cover cannot appear in a debate to say so. The law may be the only ally that she does not have to ask for.
    rebuttals:
      - kind: turn
        text: A man who forces his wife to veil will not let her out unveiled. A ban keeps her indoors, and fines the victim if she leaves.
      - kind: deny
        text: Many women in the West choose the veil themselves, some against their family's wishes. Where there is force, prosecute the person who uses it.
    defence: Prosecution needs a woman to testify against her own family, which almost never happens. A general rule shields her without her having to accuse anyone.
    question: How else would you help a woman who dare not say that she is being forced?
  - id: equality
    side: for
    label: what the veil stands for
    claim: Hiding only women's faces is incompatible with equality between the sexes.
    principle: gender-equality/first
    paraphrases:
      - The burqa is a symbol of oppression.
      - Men are never asked to cover up like that.
      - It erases a woman's identity in public.
      - It teaches girls that they're to blame for men's desires.
    paths:
      - chain: face veils | + reinforce | sexist norms | - undermine | gender equality
        because: only women are expected to be unseen in public
        starts: topic
        ends: good
      - chain: face veils | + promote | blame for uncovered women | + excuses | harassment
        because: the custom makes women responsible for how men look at them
        starts: topic
        ends: bad
    impact: Where covering the face becomes the mark of a respectable woman, every girl who shows hers is judged against it.
    example: The Taliban have ordered women in Afghanistan to cover their faces in public.
    rebuttals:
      - kind: turn
        text: Sending the police to tell women what to wear is no way to make them equal. It copies the very control that you object to.
      - kind: deny
        text: For many who wear it, the veil means devotion to God and has nothing to do with obeying men. An onlooker does not get to decide what her clothes mean.
    defence: A wearer's motive can be sincere while the rule is still unequal. It asks one sex to give up its public face and asks nothing like that of the other.
    question: If covering the face is simply devotion, why is it asked only of women?
  - id: security
    side: for
    label: identifying people
    claim: Public safety depends on being able to see people's faces.
    principle: national-security/first
    paraphrases:
      - Criminals and terrorists can hide under a burqa.
      - CCTV is useless if you can't tell who someone is.
      - You can't walk into a bank in a balaclava.
      - Police and witnesses need to recognise suspects.
    paths:
      - chain: face veils | - hinder | identification | + protects | public safety
        because: cameras and witnesses cannot recognise someone who is covered
        starts: topic
        ends: good
      - chain: face veils | + provide | a ready disguise | + helps | fleeing suspects
        because: anyone can put one on and pass without a second look
        starts: topic
        ends: bad
    impact: A disguise that nobody feels able to challenge is useful to anyone, and victims are left with no one to describe.
    example: One of the men who tried to bomb London's transport system fled the city disguised in a burqa.
    rebuttals:
      - kind: shrink
        text: A veiled woman can be asked to show her face at a border, a bank or a police check. That meets the need without a ban in every street and park.
      - kind: deny
        text: Someone planning a serious crime will not be put off by a clothing fine. They can use a medical mask or a helmet, and attract less notice.
    defence: Checkpoints cover a few doors, and most crime happens elsewhere. When bare faces are the rule, a covered one gives warning.
    question: How does a witness describe someone whose face they never saw?
  - id: living-together
    side: for
    label: living together
    claim: Face veils cut people off from the society around them.
    principle: group-identity/second
    paraphrases:
      - The niqab is a barrier to integration.
      - You can't get to know a neighbour whose face you never see.
      - Showing your face is part of living in an open society.
      - It creates separate communities that don't mix.
    paths:
      - chain: face veils | - discourage | everyday contact | + builds | social cohesion
        because: neighbours cannot recognise each other or exchange a smile
        starts: topic
        ends: good
      - chain: face veils | - prevent | casual friendships | - break down | mutual suspicion
        because: parents at the school gate never learn to recognise each other
        starts: topic
        ends: bad
    impact: Trust between groups grows out of small meetings at the school gate and the shop. Without them, people stay strangers for life.
    example: The European Court of Human Rights upheld France's ban on the ground of living together.
    rebuttals:
      - kind: outweigh
        text: It is pleasant to see a neighbour's face, but nobody has a right to it. We do not fine people for being hard to chat to.
      - kind: turn
        text: A veiled woman at the school gate is taking part in society. Make her presence an offence, and the contact that you wanted ends.
    defence: Every society sets a minimum for how we appear to each other, which is why we may not go naked. Being recognisable is a modest part of that minimum.
    question: How do you befriend a neighbour whom you could not recognise the next day?
  - id: communication
    side: for
    label: reading faces
    claim: Covered faces obstruct communication in schools, courts and workplaces.
    paraphrases:
      - Pupils need to see their teacher's expressions.
      - A jury has to be able to watch the witness.
      - Deaf people can't lip-read through a niqab.
      - So much of what we say is in the face.
    paths:
      - chain: face veils | - conceal | facial expressions | + aid | clear communication
        because: the cloth leaves at most the eyes visible
        starts: topic
        ends: good
      - chain: face veils | - prevent | lip-reading | + helps | deaf people
        because: the speaker's mouth is hidden behind cloth
        starts: topic
        ends: good
    impact: A small child learning to speak, or a deaf customer at a counter, loses half the conversation through no choice of their own.
    rebuttals:
      - kind: shrink
        text: Where a job or a trial really needs a visible face, the employer or the judge can require it. That says nothing about a woman on a bus.
      - kind: deny
        text: We do business by telephone every day, and whole countries worked in masks during the pandemic. People understand each other without seeing a mouth.
    defence: Masks showed how much was lost, and we dropped them as soon as we could. One clear law also spares each head teacher and judge from fighting the battle alone.
    question: Would you want your child taught to speak by someone whose mouth they could not see?
  - id: hardline-norms
    side: for
    label: hardline influence
    claim: A ban stops hardliners from making the face veil the test of piety.
    principle: freedom-of-religion/second
    paraphrases:
      - Most Muslim scholars say the Quran doesn't require it.
      - The burqa is pushed by fundamentalists.
      - Even some Muslim countries have outlawed it.
      - We should side with moderate believers and defend secular values.
    paths:
      - chain: banning face veils | - curbs | hardline influence | - restricts | women's freedom
        because: preachers cannot demand a garment that the law forbids
        starts: motion
        ends: good
      - chain: banning face veils | + strengthens | moderate believers | + promote | a tolerant faith
        because: nobody can be called less devout for showing her face
        starts: motion
        ends: good
    impact: Most Muslim women do not cover their faces. They are the first to be called immodest when a stricter standard takes hold around them.
    example: Chad, where most people are Muslim, has banned the full-face veil.
    rebuttals:
      - kind: turn
        text: A ban hands hardliners their best argument, that the state is at war with Islam. It turns a rare garment into a badge of resistance.
      - kind: deny
        text: Strict dress is not extremism, and removing a veil changes nobody's beliefs. A secular state has no business ruling on which reading of a faith is right.
    defence: Hardliners will claim persecution whatever we do. What they need is a visible standard to hold other women to, and a ban denies them that.
    question: What protects an unveiled Muslim woman once covering becomes the expectation on her street?
  - id: secularism
    side: for
    label: a secular public sphere
    claim: A secular state may set limits on religious dress in shared spaces.
    paraphrases:
      - Religion belongs in private.
      - France's laicite keeps public life neutral.
      - Faith shouldn't get an exemption from rules everyone else follows.
    paths:
      - chain: banning face veils | + upholds | a common civic standard | + unites | people of different faiths
        because: the same rule about faces applies whatever anyone believes
        starts: motion
        ends: good
    impact: People of many faiths can share a country because each gives up a little in public. Once one claim overrides that, every other will ask to.
    rebuttals:
      - kind: deny
        text: Secularism requires the state to be neutral, and a woman at a bus stop is not the state. Policing her faith is the opposite of neutrality.
      - kind: turn
        text: A rule that leaves crosses, turbans and habits alone tells everyone which religion is being picked on. That discredits secularism itself.
    defence: Crosses, turbans and headscarves all leave the citizen visible, and I would protect every one. The line is the face, whoever covers it.
    question: Is there any rule of public life that you would not waive for a religious reason?
  - id: girls
    side: for
    label: girls growing up
    claim: A ban stops girls from being raised to hide their faces.
    paraphrases:
      - A teenager can't really consent to the niqab.
      - If you're taught it from childhood it's not a free choice.
      - Daughters copy what they see and never get to decide.
    paths:
      - chain: banning face veils | + protects | girls' independence | + widens | their choices in life
        because: no teenager can be told that it is time to cover her face
        starts: motion
        ends: good
    impact: A girl who covers her face at fourteen may lose sport, friendships and ambitions before she knows what they were worth.
    rebuttals:
      - kind: shrink
        text: Very few children wear a face veil, and school rules can deal with those who do. That is no reason to fine a woman of forty.
      - kind: deny
        text: Many women take up the veil as adults, often against their parents' wishes. Everybody's values come from somewhere, and theirs are no less their own.
    defence: A school rule ends at the school gate. The expectation is waiting for her on the pavement, and only a general law reaches it.
    question: How freely does a woman choose at eighteen what she has been taught to need since childhood?
  - id: employment
    side: for
    label: shut out of work
    claim: Face veils keep women out of work and financially dependent.
    paraphrases:
      - Nobody gets hired in a niqab.
      - You can't have a career if no one can see you.
      - Uncovering opens the door to jobs and her own income.
    paths:
      - chain: face veils | - limit | job prospects | + bring | financial independence
        because: most employers want staff whom customers and colleagues can see
        starts: topic
        ends: good
    impact: A woman with no wage of her own cannot easily leave a bad marriage or disagree with whoever pays the rent.
    rebuttals:
      - kind: turn
        text: A veiled woman can study, run a business or work in an office today. Under a ban she cannot even take the bus to get there.
      - kind: deny
        text: If employers turn away a qualified woman over her clothes, the fault is theirs. We answer discrimination by changing the employer's conduct.
    defence: Wanting a nurse or a teacher to have a visible face is no prejudice. Those doors stay shut however many employers you sue.
    question: How many careers are really open to someone who can never show her face to a male colleague?
  - id: hidden-abuse
    side: for
    label: signs of abuse
    claim: Face veils can hide the signs that a woman is being abused.
    paraphrases:
      - Nobody can see the bruises.
      - A teacher or neighbour can't tell she's in distress.
      - An abuser can keep his victim invisible.
    paths:
      - chain: face veils | - hide | signs of abuse | + prompt | offers of help
        because: a neighbour cannot see a bruise or a frightened look
        starts: topic
        ends: good
    impact: Abuse happens in every community, and help often starts with somebody noticing. A woman whom nobody can see loses that chance.
    rebuttals:
      - kind: turn
        text: An abuser who insists on a veil will keep her indoors once it is banned. Then no doctor, teacher or neighbour sees her at all.
      - kind: deny
        text: Abusers hide their work under sleeves and make-up too, and we ban neither. Victims are found by someone talking to them in private.
    defence: Few households can manage without a mother ever going to the shops or the school. Each of those trips becomes a chance to be noticed.
    question: Who asks a woman whether she is all right when nobody can see that she is not?
  - id: religious-freedom
    side: against
    label: freedom of religion
    claim: Banning face veils violates the right to practise one's religion.
    principle: freedom-of-religion/first
    paraphrases:
      - For these women the niqab is an act of worship.
      - The state shouldn't make people choose between God and the law.
      - Expressing your faith is a human right.
      - Nuns and Sikhs can dress as their beliefs require.
    paths:
      - chain: banning face veils | + imposes | a cruel dilemma | - violates | freedom of conscience
        because: a believer must either break the law or betray her faith
        starts: motion
        ends: good
    impact: A woman who has harmed nobody must betray her conscience each time that she needs to buy bread.
    example: The United Nations Human Rights Committee found that France's ban violated the rights of two women who had been fined.
    rebuttals:
      - kind: shrink
        text: A rule about faces leaves prayer, mosques and the headscarf untouched. Most Muslims do not regard the face veil as required at all.
      - kind: outweigh
        text: Freedom to believe is absolute, but freedom to act on belief in shared spaces never has been. It gives way to general rules on safety and equality.
    defence: The right belongs to the believer, even when most of her own faith disagree with her. To limit it you need a real harm, and discomfort is not one.
    question: Who is injured when a woman walks through a park with her face covered?
  - id: choice
    side: against
    label: a woman's own choice
    claim: Women have the right to decide for themselves what they wear.
    principle: freedom-of-choice/first
    paraphrases:
      - Forcing her to uncover is as bad as forcing her to cover.
      - Plenty of women choose the niqab freely.
      - The government has no place in anyone's wardrobe.
      - It's patronising to assume they all need rescuing.
    paths:
      - chain: banning face veils | + extends | state control of clothing | - undermines | women's autonomy
        because: an official gets the last word on what a woman must uncover
        starts: motion
        ends: good
    impact: A grown woman says what she wants, and is told that she cannot mean it. Then she is made to show more of herself than she can bear to.
    rebuttals:
      - kind: deny
        text: A choice is hardly free when refusing means being called shameless by everyone you love. The state is not the only power that can dictate dress.
      - kind: shrink
        text: Nobody has an unlimited right to dress as they like in public. Asking for a visible face leaves every other part of her clothing up to her.
    defence: All of us dress under some social pressure, and we still count the choice as ours. Many veiled women are converts or the first in their family to cover.
    question: What could a woman say that would convince you that she chose the veil?
  - id: confinement
    side: against
    label: trapping women at home
    claim: A ban would confine veiled women to their homes.
    principle: the-vulnerable/second
    paraphrases:
      - They won't unveil, they'll just stop going out.
      - It punishes the very victims it claims to help.
      - Women would drop out of college and miss the doctor.
      - A controlling husband will simply keep her indoors.
    paths:
      - chain: banning face veils | + increases | social isolation | - erodes | women's independence
        because: those who cannot uncover can no longer lawfully go outside
        starts: motion
        ends: good
      - chain: banning face veils | - blocks | visits to the doctor | + protect | women's health
        because: even the walk to the surgery becomes an offence
        starts: motion
        ends: good
    impact: She loses the class, the surgery and the friend's kitchen, which are the very places where she might have asked for help.
    rebuttals:
      - kind: shrink
        text: Families still need the shopping done and the children collected. Most women will change to a headscarf and carry on.
      - kind: outweigh
        text: A few may withdraw at first, but the next generation grows up never expected to cover. We should not shape the law around what a controlling husband threatens to do.
    defence: The women who can easily switch are the ones who needed no rescue. The most devout and the most controlled are the ones who disappear.
    question: How is a woman freer when she can no longer leave her flat?
  - id: stigma
    side: against
    label: singling out Muslims
    claim: A veil ban singles out Muslims and encourages hostility towards them.
    principle: polarisation/second
    paraphrases:
      - It's Islamophobia dressed up as feminism.
      - Women get abused in the street after these laws pass.
      - It tells a whole minority that they don't belong.
      - Alienating a community only helps extremists recruit.
    paths:
      - chain: banning face veils | + legitimises | anti-Muslim prejudice | + fuels | harassment
        because: the state marks one group's dress as a public threat
        starts: motion
        ends: bad
      - chain: banning face veils | + emboldens | street vigilantes | - threaten | Muslim women's safety
        because: strangers feel entitled to enforce the rule themselves
        starts: motion
        ends: good
    impact: Strangers feel entitled to enforce the law themselves, and women in ordinary headscarves get shouted at too.
    rebuttals:
      - kind: deny
        text: A law on covered faces applies to balaclavas as well, and leaves the dress of most Muslims alone. Many Muslims oppose the face veil themselves.
      - kind: turn
        text: Prejudice grows when mainstream parties refuse to touch what worries people. Settling the veil by a calm, general rule takes the issue from the bigots.
    defence: These laws exempt carnival masks, helmets and winter scarves until only one garment is left. Everyone calls them burqa bans, and everyone knows who is meant.
    question: Would anyone be proposing this law if the veil were worn by nuns?
  - id: disproportionate
    side: against
    label: narrower rules
    claim: Targeted identity checks meet every real need without a blanket ban.
    principle: fixable/first
    paraphrases:
      - Just ask her to lift the veil at the airport or in court.
      - Hardly anyone wears a burqa here anyway.
      - It's a sledgehammer to crack a nut.
      - A female officer can confirm who she is in private.
    paths:
      - chain: checking faces when needed | - prevents | identity fraud | - threatens | public safety
        because: a woman can briefly lift her veil for an official
        starts: opposite
        ends: good
      - chain: allowing veils with checks | + preserves | goodwill | + encourages | cooperation with police
        because: a woman is asked to uncover only when there is a reason
        starts: opposite
        ends: good
    impact: A moment's check at a desk does the job. A general ban takes a freedom all day from a tiny group, for no further gain.
    example: Britain has no general ban, and veiled travellers show their faces at passport control.
    rebuttals:
      - kind: shrink
        text: Checks only answer the worry about identity at a few counters. They do nothing about pressure on women or the loss of everyday contact.
      - kind: turn
        text: Rules that vary by place leave every receptionist and bus driver to start the confrontation. One national rule is clearer and causes fewer scenes.
    defence: Staff check identity all day without drama. If the real aim is to change how women live, then security was never the reason.
    question: Which security need is still unmet once she has shown her face on request?
  - id: enforcement
    side: against
    label: policing a dress code
    claim: A veil ban cannot be enforced without humiliating peaceful women.
    principle: enforceability/second
    paraphrases:
      - Are the police going to rip veils off in the street?
      - Officers have better things to do than fine people for clothes.
      - How do you tell a niqab from a Covid mask or a scarf?
      - Women will keep wearing it and get stopped again and again.
    paths:
      - chain: banning face veils | + causes | confrontations with police | - destroy | public trust
        because: officers must stop women who are only doing their shopping
        starts: motion
        ends: good
      - chain: banning face veils | - wastes | police time | + protects | public safety
        because: officers must judge whether each scarf or mask is lawful
        starts: motion
        ends: good
    impact: A mother is stopped in front of her children, and a whole neighbourhood becomes less willing to call the police when it matters.
    example: After Austria banned face coverings, police stopped a man who was dressed as a shark to promote a shop.
    rebuttals:
      - kind: deny
        text: Enforcing a veil ban means a request and a small fine, with no force at all. France and Belgium have done it for years.
      - kind: shrink
        text: Most people obey a dress rule without ever meeting an officer. A few awkward stops at the start do not show that the law has failed.
    defence: A fine does not end the offence, because she is still veiled when she walks on. Either the police give up or they stop the same women for ever.
    question: What does the officer do when she politely refuses to take it off?
  - id: tiny-number
    side: against
    label: a tiny number of women
    claim: So few women wear face veils that a ban solves no real problem.
    paraphrases:
      - It's a couple of thousand people in the whole of France.
      - Most voters have never even met someone in a niqab.
      - This is a culture war distraction from real issues.
    paths:
      - chain: banning face veils | - diverts | political attention | + improves | housing and language teaching
        because: parliament spends months on a garment that hardly anyone wears
        starts: motion
        ends: good
    impact: Ministers get to look busy on integration for nothing. The families who need classes, jobs and decent homes go on waiting.
    example: Switzerland voted for a national ban although hardly anyone there wore a face veil.
    rebuttals:
      - kind: deny
        text: A wrong is not made harmless by being rare. We outlaw forced marriage without first asking whether it is common.
      - kind: turn
        text: Small numbers make this the easiest time to act. Few people are disturbed, and the custom never takes root.
    defence: Forced marriage has a victim every time. A woman who dresses herself has none, so you need a large public harm and cannot show one.
    question: What problem in your own town would be gone the morning after this ban?
  - id: propaganda
    side: against
    label: a gift to extremists
    claim: A veil ban hands extremists a recruiting message.
    paraphrases:
      - It proves the ISIS story that the West hates Islam.
      - Alienated young people will be radicalised.
      - More women will put it on in protest.
    paths:
      - chain: banning face veils | + feeds | extremist propaganda | + drives | radicalisation
        because: recruiters can show police stopping a woman for her faith
        starts: motion
        ends: bad
    impact: Most Muslims tell their children that they can be both devout and at home here. A ban undercuts the very people making that case.
    rebuttals:
      - kind: outweigh
        text: We cannot let violent men decide which laws a democracy may pass. They object to mixed schools and free speech as well.
      - kind: deny
        text: Extremists attack countries with bans and countries without them. They never run short of a grievance, whatever we allow.
    defence: I am not trying to please the fanatic. I am thinking of the teenager whom he is working on, and I want his story to be false.
    question: What does a boy conclude about his country when he sees his mother fined in the street?
  - id: precedent
    side: against
    label: a precedent for dress laws
    claim: A veil ban opens the door to further state control of religious dress.
    paraphrases:
      - Next it's the hijab, the turban and the kippah.
      - France went on to burkinis and abayas.
      - Once you ban what makes people uncomfortable where does it stop?
    paths:
      - chain: banning face veils | + invites | further dress laws | - erode | minority rights
        because: the majority's discomfort is accepted as grounds for a crime
        starts: motion
        ends: good
    impact: Every minority has some custom that its neighbours find strange. All of them rely on the rule that strangeness is no offence.
    example: After France banned face veils, some of its seaside towns tried to ban the burkini.
    rebuttals:
      - kind: deny
        text: The face is a clear place to stop, since it is how we know one another. A turban or a headscarf hides nobody.
      - kind: shrink
        text: Each new restriction would have to get past the courts. France's highest administrative court threw out the beach bans.
    defence: You also call the veil sexist and divisive, and campaigners say just the same of the headscarf. Your reasons do not stop at the face.
    question: Which of your arguments about equality could not be used against a headscarf tomorrow?
  - id: punishes-victim
    side: against
    label: punishing the victim
    claim: A ban punishes the very women whom it claims to rescue.
    paraphrases:
      - If she's forced why is she the one who gets fined?
      - Go after the husband instead.
      - You can't liberate someone by giving her a criminal record.
    paths:
      - chain: banning face veils | + creates | fear of the police | - deters | reports of abuse
        because: a veiled woman becomes an offender as soon as she steps outside
        starts: motion
        ends: good
    impact: A woman under pressure now faces punishment at home if she uncovers, and punishment in the street if she does not.
    rebuttals:
      - kind: deny
        text: A ban can put its heavy penalty on anyone who forces a woman to cover. For her it need mean no more than a warning.
      - kind: turn
        text: A law against forcing her works only if she testifies against her own family. A general ban frees her without making her accuse anybody.
    defence: Even a warning means being stopped by an officer and going home to explain. The man who controls her is never the one in the street.
    question: For what other kind of abuse do we fine the victim?
  - id: all-coverings
    side: for
    answer_only: true
    label: one rule for all coverings
    claim: A ban can apply equally to every kind of face covering.
    paraphrases:
      - It covers balaclavas and masks too so it isn't about Islam.
      - You can't wear a helmet in a bank.
      - We'd have exceptions for health, work and cold weather.
    rebuttals:
      - text: Once you exempt the sick, the cold, the cyclist and the carnival, only the Muslim woman is left. Everyone knows whom the law is for, however it is worded.
  - id: not-required
    side: for
    answer_only: true
    label: what the faith requires
    claim: Islam does not require women to cover their faces.
    paraphrases:
      - It's cultural and isn't in the Quran.
      - Most Muslim women don't wear it and many scholars oppose it.
      - They can still wear the hijab.
    rebuttals:
      - text: Believers disagree about it, and it is not for a parliament to settle their theology. Religious freedom protects a woman's own sincere belief, even when most of her faith differs.
  - id: europe
    side: for
    answer_only: true
    label: bans across Europe
    claim: Other democracies have banned face veils and remain free.
    paraphrases:
      - France, Belgium and Denmark have done it.
      - The European Court of Human Rights upheld the ban.
      - Austria did it and the sky didn't fall.
    rebuttals:
      - text: Europe's court left the matter to national governments, and the UN's human rights committee found that France had violated women's rights. None of those countries can show that it is safer or more united.
  - id: muslim-countries
    side: for
    answer_only: true
    label: restrictions in Muslim countries
    claim: Several Muslim countries restrict the face veil themselves.
    paraphrases:
      - Tunisia bans it in government buildings.
      - Chad and Tajikistan have bans so how is it Islamophobic?
      - Even Egypt has barred it from schools.
    rebuttals:
      - text: Those rules mostly come from authoritarian rulers who also jail critics and control the mosques. They are poor models for how a free country should treat a minority.
  - id: dress-rules
    side: for
    answer_only: true
    label: existing rules on dress
    claim: Society already sets limits on what people wear in public.
    paraphrases:
      - You can't walk down the street naked.
      - Freedom of dress has never been absolute.
      - We have uniforms and decency laws.
    rebuttals:
      - text: Decency laws ask for a scrap of clothing and offend almost nobody's conscience. Forcing a woman to expose what she holds private is a far deeper intrusion.
  - id: iran
    side: for
    answer_only: true
    label: women under compulsory veiling
    claim: Tolerating the face veil betrays women who are forced to wear it abroad.
    paraphrases:
      - The Taliban make every woman wear a burqa.
      - Women in Iran are dying to take the veil off.
      - It is the uniform of the worst regimes on earth.
    rebuttals:
      - text: Women in Kabul and Tehran are resisting police who tell them what to wear. We do not honour them by sending our own police to do the same.
  - id: host-customs
    side: for
    answer_only: true
    label: fitting in with local customs
    claim: People who live in a country should respect its custom of showing the face.
    paraphrases:
      - When in Rome do as the Romans do.
      - I'd cover up in Saudi Arabia so they should uncover here.
      - It goes against our values and way of life.
    rebuttals:
      - text: Many veiled women were born here, so they are nobody's guests. The custom that I most want to keep is that a free country leaves people's clothes alone.
  - id: majority
    side: for
    answer_only: true
    label: public support for a ban
    claim: Most people want face veils banned, and a democracy should listen.
    paraphrases:
      - The Swiss voted for it in a referendum.
      - Polls show big majorities in favour.
      - Ignore voters on this and the far right gains.
    rebuttals:
      - text: The majority gives up nothing under this law, and a tiny minority bears all of it. That is exactly the kind of vote that rights exist to restrain.
  - id: religion-limits
    side: for
    answer_only: true
    label: the limits of religious freedom
    claim: Religious freedom does not protect every practice.
    paraphrases:
      - We ban polygamy and FGM even when faith is the reason.
      - Your beliefs don't put you above the law.
      - Rights can be limited for the public good.
    rebuttals:
      - text: We limit a religious practice when it injures somebody else. A woman covering her own face touches nobody, and she can undo it in a second.
  - id: soft-penalties
    side: for
    answer_only: true
    label: gentle enforcement
    claim: A ban can be enforced with warnings and small fines.
    paraphrases:
      - Nobody is going to prison or having it ripped off.
      - We'd give a grace period and offer classes.
      - The big penalties would be for men who force it.
    rebuttals:
      - text: A devout woman will be stopped again each time that she goes out, so small fines become large debts. Sooner or later you must either arrest her or admit that the law is empty.
  - id: will-adapt
    side: for
    answer_only: true
    label: women adapting to a ban
    claim: Most veiled women would uncover and carry on with their lives.
    paraphrases:
      - They won't really stay indoors forever.
      - People adapt like they did with the smoking ban.
      - Many will be secretly relieved to switch to a headscarf.
    rebuttals:
      - text: Those who give way will do it feeling exposed and coerced. The most devout and the most controlled will not give way, and they were the women whom you set out to help.
  - id: unease
    side: for
    answer_only: true
    label: unease in public
    claim: People feel intimidated by someone whose face they cannot see.
    paraphrases:
      - It frightens children.
      - She can see me but I can't see her.
      - It makes everybody else uncomfortable.
    rebuttals:
      - text: Some people are unsettled by tattoos, hoods or dark glasses as well. Unease fades after one conversation, and it is no ground for making a harmless person a criminal.
  - id: covid-masks
    side: against
    answer_only: true
    label: the pandemic masks
    claim: The pandemic showed that society works with covered faces.
    paraphrases:
      - We all wore masks for two years.
      - France required masks and banned niqabs at the same time.
      - People in Japan cover up all the time and nobody minds.
    rebuttals:
      - text: We put up with masks in an emergency, and found them isolating and hard to talk through. Almost everybody took them off the moment that they could.
  - id: other-coverings
    side: against
    answer_only: true
    label: helmets and scarves
    claim: It is inconsistent to ban veils while allowing other things that hide the face.
    paraphrases:
      - What about motorbike helmets and Halloween masks?
      - Are you banning scarves and sunglasses too?
      - Brides wear veils and nobody cares.
    rebuttals:
      - text: A helmet comes off at the end of the ride and a costume at the end of the party. Only the veil is meant to hide a person from the public for her whole life.
  - id: nuns
    side: against
    answer_only: true
    label: the comparison with nuns
    claim: We accept other religions' modest dress, so we should accept this.
    paraphrases:
      - Nuns cover up and nobody calls them oppressed.
      - Sikhs have turbans and Orthodox Jewish women wear wigs.
      - Why is it only a problem when Muslims do it?
    rebuttals:
      - text: A nun, a Sikh and a woman in a headscarf can all be recognised and greeted. I would defend each of them, because none of them hides the face.
  - id: ask-them
    side: against
    answer_only: true
    label: what veiled women say
    claim: Many women say that they wear the veil freely and find it empowering.
    paraphrases:
      - Have you ever asked a niqabi?
      - Lots are converts whose families hate it.
      - It frees her from being judged on her looks.
    rebuttals:
      - text: I believe those women, and they are the ones who are free to give interviews. The woman who is made to wear it cannot tell you so, and the law has to think of her too.
  - id: same-as-taliban
    side: against
    answer_only: true
    label: forcing women either way
    claim: Forcing women to uncover is as wrong as forcing them to cover.
    paraphrases:
      - You're just the morality police in reverse.
      - How is this different from Iran?
      - It's still men telling women what to wear.
    rebuttals:
      - text: Those regimes impose on women a rule that no man has to follow. I ask one thing of both sexes alike, and leave everything else that they wear to them.
  - id: no-attacks
    side: against
    answer_only: true
    label: the security evidence
    claim: Banning veils would not stop terrorists or criminals.
    paraphrases:
      - Attackers use backpacks and vans not burqas.
      - A bank robber won't obey a mask law.
      - France had its worst attacks after the ban.
    rebuttals:
      - text: No single law stops every attack. When covering the face is unlawful, anyone who does it stands out at once, and everyone else can be identified on camera.
  - id: france-failed
    side: against
    answer_only: true
    label: the results in France
    claim: Veil bans have not improved integration where they have been tried.
    paraphrases:
      - France is more divided than ever.
      - The same few women just get fined over and over.
      - Britain and Canada get on fine without a national ban.
    rebuttals:
      - text: France's divisions come from decades of bad housing and unemployment, which no dress law could cure. A ban has the narrower job of stopping the veil from becoming normal.
  - id: support-instead
    side: against
    answer_only: true
    label: support instead of a ban
    claim: Education and support would help women more than a ban.
    paraphrases:
      - Fund refuges, helplines and language classes.
      - Change has to come from within the community.
      - Persuade people, don't prosecute them.
    rebuttals:
      - text: I would fund those as well, but a helpline serves only the woman who dares to ring it. A ban changes what is expected of her without her having to ask.
  - id: coercion-illegal
    side: against
    answer_only: true
    label: existing laws on coercion
    claim: Forcing a woman to wear a veil can be punished without banning veils.
    paraphrases:
      - Coercive control is already a crime.
      - Just make it an offence to compel someone.
      - We ban forced marriage and not marriage.
    rebuttals:
      - text: Most of the pressure is a mother's tears or a neighbour's gossip, which no court can prosecute. Even real threats come to light only if she testifies against her own family.
  - id: beauty-norms
    side: against
    answer_only: true
    label: other pressures on women
    claim: Western dress puts pressure on women too, and we do not ban it.
    paraphrases:
      - What about high heels and make-up?
      - Nobody's choices are free of social conditioning.
      - Is a bikini any less shaped by men?
    rebuttals:
      - text: Those pressures are real, and they deserve criticism. None of them makes a woman unrecognisable to her neighbours, or tells her that being seen at all is shameful.
  - id: no-duty
    side: against
    answer_only: true
    label: no duty to be sociable
    claim: Nobody owes strangers a view of their face.
    paraphrases:
      - I'm allowed to ignore people and wear headphones.
      - You have no right to see me smile.
      - We talk on the phone and online without faces all the time.
    rebuttals:
      - text: Nobody has to chat or smile. Being recognisable is much less than that, and it is what makes each of us answerable for how we behave in a shared place.
  - id: saviours
    side: against
    answer_only: true
    label: speaking for Muslim women
    claim: Veil bans use women's rights as a cover for prejudice.
    paraphrases:
      - It's a colonial white saviour attitude.
      - The politicians pushing this never cared about feminism before.
      - It's just pandering to the far right.
    rebuttals:
      - text: Some of the veil's fiercest critics are women from Muslim families who had to fight it themselves. A bigot agreeing with them for bad reasons does not make them wrong.
