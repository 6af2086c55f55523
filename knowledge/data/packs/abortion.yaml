format: 1
id: abortion
motion: We should legalise abortion
topic_side: for
same: [Abortion should be legal, We should allow abortion, We should decriminalise abortion, We should keep abortion legal, Women should have the right to an abortion, We support the right to abortion, We support legal abortion, We should allow women to terminate a pregnancy, We should lift bans on abortion, We oppose abortion bans]
opposite: [We should ban abortion, Abortion should be illegal, We should criminalise abortion, We oppose abortion, We regret the legalisation of abortion]
author: model-written
points:
  - id: bodily-autonomy
    side: for
    label: bodily autonomy
    claim: A woman has the right to decide whether her body carries a pregnancy.
    principle: freedom-of-choice/first
    paraphrases:
      - My body, my choice.
      - The government cannot force anyone to give birth.
      - Politicians should stay out of a decision between a woman and her doctor.
      - Nobody is entitled to use your organs without your consent.
    impact: Pregnancy means months of strain, the pain of birth and a body changed for good. The law demands that of nobody else, even to save a life.
    rebuttals:
      - kind: outweigh
        text: The right to control your body stops where another body begins. The mother bears a heavy burden for some months, while the child loses an entire life.
      - kind: deny
        text: Bodily autonomy lets you refuse to help a stranger. Abortion deliberately ends the life of your own child, who in most cases needs you because of something you chose to do.
    defence: Even if a foetus had every right that I have, I have no right to live off your body. We do not make a father give so much as blood to his own child.
    question: If the state may not take a kidney to save a life, why may it take the use of a womb?
  - id: unsafe-abortion
    side: for
    label: backstreet abortions
    claim: Banning abortion drives women to dangerous illegal procedures.
    principle: black-market/second
    paraphrases:
      - You can only ban safe abortions.
      - Women will end pregnancies anyway, and some will die doing it.
      - We must not go back to the days of the coat hanger.
      - A licensed clinic is far safer than a backstreet operator.
    paths:
      - chain: banning abortion | + leads to | unsafe procedures | + cause | preventable deaths
        because: desperate women turn to people with no medical training
        starts: opposite
        ends: bad
    impact: A woman with money travels to a clinic elsewhere. A poor one bleeds at home, afraid that the hospital will call the police.
    example: When communist Romania outlawed abortion, deaths from illegal procedures rose steeply, and they fell once the ban was lifted.
    rebuttals:
      - kind: shrink
        text: The backstreet horrors belong mostly to an age before modern medicine. Poland and Malta have very strict abortion laws, and deaths of mothers are rare in both.
      - kind: outweigh
        text: Some women would seek illegal abortions, and they deserve care. Many others would have the baby, and each of those is a life that a legal clinic would have ended.
    defence: Rich countries with bans avoid the worst because women can travel or get pills by post. Their safety depends on abortion being legal somewhere else.
    question: What do you expect a woman to do when she is set on ending a pregnancy and no doctor may help?
  - id: medical-danger
    side: for
    label: dangerous pregnancies
    claim: Women need legal abortion when a pregnancy threatens their health.
    principle: public-health/first
    paraphrases:
      - Sometimes a termination is the only way to save the mother's life.
      - Doctors delay treating miscarriages because they fear prison.
      - Carrying to term can kill you.
      - Medical exceptions are too vague to use in an emergency.
    paths:
      - chain: banning abortion | - delays | emergency care | + protects | women's health
        because: doctors wait until a patient is ill enough to satisfy a prosecutor
        starts: opposite
        ends: good
    impact: These are often wanted pregnancies that cannot be saved. Waiting does nothing for the baby, and can cost the mother her fertility or her life.
    example: In Ireland, Savita Halappanavar died of sepsis after being refused a termination during a miscarriage.
    rebuttals:
      - kind: shrink
        text: Threats to the mother's health account for a small share of abortions. They justify a medical exception, and tell us nothing about ending a healthy pregnancy.
      - kind: deny
        text: Treating an ectopic pregnancy or a miscarriage does not require abortion on request. Where doctors hesitate, give them clear guidance and protection for acting in good faith.
    defence: Sepsis does not announce the moment when a risk becomes a legal emergency. While a wrong call can mean prison, doctors will wait too long.
    question: How close to death must a pregnant woman be before her doctor may act?
  - id: rape
    side: for
    label: pregnancy after rape
    claim: Nobody should be forced to bear a child conceived through rape.
    principle: the-vulnerable/first
    paraphrases:
      - What about victims of rape and incest?
      - Making an assault survivor give birth traumatises her again.
      - An abused girl should not have to become a mother.
      - She should not be tied to her attacker for life.
    impact: She has already had control of her body taken from her once. A ban takes it a second time, in the name of the law.
    rebuttals:
      - kind: shrink
        text: Pregnancy from rape is a terrible case, and a small share of abortions. A law can make room for it without permitting abortion for any reason.
      - kind: outweigh
        text: The rapist deserves severe punishment and the woman every kind of care. The child has done nothing wrong, and is worth no less for how it was conceived.
    defence: A rape exception makes a victim prove the crime before she can be helped. Most never report it, and a trial takes longer than a pregnancy.
    question: What proof would you demand from a rape victim before letting her see a doctor?
  - id: not-a-person
    side: for
    label: when personhood begins
    claim: An early embryo is not yet a person with rights of its own.
    paraphrases:
      - It is a cluster of cells, not a baby.
      - Most terminations happen long before a foetus can think or feel.
      - A potential life does not outrank an actual woman.
      - Your belief about conception should not be everybody's law.
    impact: On one side is an organism that has never had a thought or a feeling. On the other is a woman who will feel all of it.
    rebuttals:
      - kind: deny
        text: An embryo is already a living human at an early stage, just as you once were. Tie rights to mental ability and you cast doubt on newborns and people in comas too.
      - kind: turn
        text: If we cannot agree when an embryo becomes a person, that is a reason for caution. You do not demolish a building while unsure whether someone is inside.
    defence: A newborn has a mind, and a coma patient has one to return to. We accept that a person ends when the brain stops, so it is reasonable that none exists before it starts.
    question: In a burning clinic, would you save one child or a tray of frozen embryos?
  - id: womens-futures
    side: for
    label: women's life chances
    claim: Forced motherhood costs women their education, work and financial security.
    principle: gender-equality/first
    paraphrases:
      - Many people simply cannot afford to raise a baby.
      - An unplanned pregnancy can end a teenager's schooling.
      - Women cannot be equal unless they choose when to have children.
      - Unwanted children end up growing up in hardship.
    paths:
      - chain: legal abortion | + protects | women's careers | - reduce | poverty
        because: an unplanned pregnancy need not end a course or a job
        starts: topic
        ends: bad
    impact: Many women who seek an abortion are mothers already. When they fall into debt, the children they have fall with them.
    rebuttals:
      - kind: outweigh
        text: Lost earnings and interrupted studies are real hardships. We would never accept them as grounds for ending a life after birth, and they are no weightier before it.
      - kind: turn
        text: If motherhood costs a woman her future, employers and governments have failed her. Abortion gives them a cheap excuse never to provide leave or childcare.
    defence: I want childcare and paid leave too. A woman who is pregnant today has to decide in the world as it is, where the father can walk away and she cannot.
    question: How can women plan their lives as equals if one failed contraceptive can overrule them?
  - id: right-to-life
    side: against
    label: the right to life
    claim: Abortion ends an innocent human life.
    principle: playing-god/second
    paraphrases:
      - Life begins at conception.
      - Killing an unborn baby is murder.
      - A foetus has its own heartbeat and its own DNA.
      - Every human life is sacred, born or not.
    impact: Each of us was once that small and that dependent. What is taken is every day that the child would ever have had.
    rebuttals:
      - kind: deny
        text: Being alive and having human DNA does not make an embryo a person. What makes killing wrong is that there is someone to lose the life, and early in pregnancy no mind exists.
      - kind: outweigh
        text: Even an innocent life has no right to the use of another person's body. We let patients die rather than take bone marrow from an unwilling donor.
    defence: Development is one unbroken process, and every line drawn across it is arbitrary. Human worth cannot depend on size, ability or being wanted.
    question: At what moment does a foetus gain the right to live, and what changed from the day before?
  - id: adoption
    side: against
    label: adoption instead
    claim: Adoption lets a woman decline motherhood without ending a life.
    paraphrases:
      - Plenty of couples are desperate to adopt a baby.
      - If you cannot raise the child, give it to someone who can.
      - There are alternatives to termination.
      - No baby is unwanted by everyone.
    paths:
      - chain: banning abortion | + encourages | adoption | + creates | loving families
        because: women unable to raise a baby look for someone who can
        starts: opposite
        ends: good
    impact: The woman can return to her plans, a waiting couple become parents, and the child gets to grow up.
    rebuttals:
      - kind: deny
        text: Adoption is an alternative to parenting, not to pregnancy. She must still carry the child and face every risk of giving birth.
      - kind: shrink
        text: Few women refused an abortion go on to choose adoption, because handing over a baby is a lifelong grief. Most raise the child in the hardship they feared.
    defence: Carrying a child for others to raise asks a great deal. It is still the only outcome in which both of them have a future.
    question: Would you tell an adopted person that it would have been as well had they never been born?
  - id: selective
    side: against
    label: selective abortion
    claim: Legal abortion lets society screen out disabled children and unwanted girls.
    principle: discrimination/second
    paraphrases:
      - Babies are aborted just for having Down's syndrome.
      - It opens the door to eugenics.
      - Some parents terminate because they wanted a boy.
      - It says that a disabled life is not worth living.
    paths:
      - chain: legal abortion | + enables | selection before birth | + entrenches | discrimination
        because: a routine scan can be followed by an offer to terminate
        starts: topic
        ends: bad
    impact: Disabled people live among neighbours who see their birth as a mistake that could have been avoided.
    example: In Iceland, nearly all pregnancies diagnosed with Down's syndrome are ended.
    rebuttals:
      - kind: shrink
        text: Most abortions happen before sex or disability is even known. You can regulate screening without denying every woman a choice.
      - kind: deny
        text: Parents facing a grave diagnosis are judging what their own family can bear, not the worth of disabled people. Prejudice is fought with support and rights, and forced births supply neither.
    defence: When nearly everyone makes the same private choice, a whole kind of person disappears. A rule against bad reasons is empty where no reason need be given.
    question: Is it wrong to end a pregnancy only because the child is a girl, and if so, who is wronged?
  - id: pressure
    side: against
    label: pressure and regret
    claim: Legal abortion exposes women to pressure to end pregnancies they would rather keep.
    paraphrases:
      - Boyfriends and parents push women into terminations.
      - Many women regret it and grieve for years.
      - Abortion leaves emotional scars on the mother.
      - It lets men walk away and call the baby her choice.
    paths:
      - chain: legal abortion | + invites | pressure from partners | + causes | lasting grief
        because: a reluctant father can treat the birth as avoidable
        starts: topic
        ends: bad
    impact: A woman who gives way loses a child she wanted, and is then told that it was her own free choice.
    rebuttals:
      - kind: turn
        text: A legal clinic can see a woman alone and ask whether she is being pressured. Under a ban, the same controlling partner buys pills in secret and nobody asks her anything.
      - kind: shrink
        text: Most women who end a pregnancy remain sure of their decision. Pressure on some calls for safeguards, not for forcing the opposite outcome on all.
    defence: A short interview will not uncover a threat to leave her or throw her out. She will say that she is sure, because she has to go home to him.
    question: How free is an abortion chosen because everyone around her has refused to help?
  - id: responsibility
    side: against
    label: responsibility for conceiving
    claim: People who choose to have sex owe care to the life they create.
    principle: sexual-morality/first
    paraphrases:
      - Abortion should not be used as birth control.
      - If you do not want a baby, use contraception.
      - You knew the risk and should accept the consequences.
      - Parents have duties even to children they did not plan.
    impact: The adults had a choice and the child had none. Abortion puts the whole cost on the only one who did nothing to bring it about.
    rebuttals:
      - kind: deny
        text: Agreeing to sex is not agreeing to give birth, least of all when contraception was used and failed. We do not refuse people medical care because they took a risk.
      - kind: turn
        text: Taking responsibility after sex includes asking honestly whether you can care for a child. Ending a pregnancy early can be the responsible answer.
    defence: We make a father support his child even when the condom broke. The duty comes from causing someone to need you, whether or not you meant to.
    question: If a man cannot disown an unplanned child, why does the duty of care only begin at birth?
  - id: fewer-abortions
    side: against
    label: making abortion routine
    claim: Legalising abortion makes it more common and more casually accepted.
    principle: black-market/first
    paraphrases:
      - Easy access means more terminations.
      - It cheapens human life across society.
      - Laws meant for hard cases turn into abortion on demand.
      - Once it is allowed, the time limits keep being pushed later.
    paths:
      - chain: legalising abortion | + normalises | ending pregnancies | - erodes | respect for life
        because: people take what doctors routinely offer to be morally settled
        starts: motion
        ends: good
    impact: There are people alive today because abortion was hard to get in the week when their parents panicked.
    example: Britain legalised abortion on stated medical grounds, and in practice it became widely available.
    rebuttals:
      - kind: deny
        text: How common abortion is depends mostly on how many pregnancies are unwanted. The Netherlands has long combined legal access and good contraception with a low abortion rate.
      - kind: shrink
        text: Much of the rise after legalisation is hidden abortions being counted at last. A legal procedure is still a painful one that nobody sets out to need.
    defence: Campaigners for access say themselves that bans stop women getting abortions. If so, then lifting a ban must mean more of them.
    question: Do you want abortion to be rare, and if you do, why?
