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
    impact: Most Muslim women do not cover their faces. They are the first to be called immodest when a stricter standard takes hold around them.
    example: Chad, where most people are Muslim, has banned the full-face veil.
    rebuttals:
      - kind: turn
        text: A ban hands hardliners their best argument, that the state is at war with Islam. It turns a rare garment into a badge of resistance.
      - kind: deny
        text: Strict dress is not extremism, and removing a veil changes nobody's beliefs. A secular state has no business ruling on which reading of a faith is right.
    defence: Hardliners will claim persecution whatever we do. What they need is a visible standard to hold other women to, and a ban denies them that.
    question: What protects an unveiled Muslim woman once covering becomes the expectation on her street?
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
      - chain: allowing veils with checks | + permits | identification | + protects | public safety
        because: a woman can briefly show her face to an official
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
    impact: A mother is stopped in front of her children, and a whole neighbourhood becomes less willing to call the police when it matters.
    example: After Austria banned face coverings, police stopped a man who was dressed as a shark to promote a shop.
    rebuttals:
      - kind: deny
        text: Enforcing a veil ban means a request and a small fine, with no force at all. France and Belgium have done it for years.
      - kind: shrink
        text: Most people obey a dress rule without ever meeting an officer. A few awkward stops at the start do not show that the law has failed.
    defence: A fine does not end the offence, because she is still veiled when she walks on. Either the police give up or they stop the same women for ever.
    question: What does the officer do when she politely refuses to take it off?
