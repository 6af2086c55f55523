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
    paths:
      - chain: banning abortion | + compels | unwanted childbirth | - violates | bodily autonomy
        because: a pregnant woman is left with no lawful way to refuse
        starts: opposite
        ends: good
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
      - chain: banning abortion | + creates | fear of hospitals | + leads to | untreated infections
        because: asking for help after a botched procedure means confessing a crime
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
      - chain: banning abortion | - drives away | maternity doctors | + provide | safe childbirth
        because: one judgement made in an emergency can end in prison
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
    paths:
      - chain: banning abortion | + creates | ties to a rapist | + prolong | a survivor's trauma
        because: the attacker becomes the father of his victim's child
        starts: opposite
        ends: bad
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
    paths:
      - chain: banning abortion | + establishes | legal rights for embryos | - threaten | fertility treatment
        because: the law has to treat a few cells as a person
        starts: opposite
        ends: good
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
      - chain: banning abortion | - cuts short | girls' education | + leads to | financial independence
        because: a pregnant teenager must leave class to care for a baby
        starts: opposite
        ends: good
    impact: Many women who seek an abortion are mothers already. When they fall into debt, the children they have fall with them.
    rebuttals:
      - kind: outweigh
        text: Lost earnings and interrupted studies are real hardships. We would never accept them as grounds for ending a life after birth, and they are no weightier before it.
      - kind: turn
        text: If motherhood costs a woman her future, employers and governments have failed her. Abortion gives them a cheap excuse never to provide leave or childcare.
    defence: I want childcare and paid leave too. A woman who is pregnant today has to decide in the world as it is, where the father can walk away and she cannot.
    question: How can women plan their lives as equals if one failed contraceptive can overrule them?
  - id: rich-travel
    side: for
    label: one law for the poor
    claim: An abortion ban binds only the women who are too poor to travel.
    paraphrases:
      - Rich women will just fly somewhere it's legal.
      - Irish women had to take the boat to England if they could afford it.
      - It's low-income women who get stuck when the nearest clinic is three states away.
    paths:
      - chain: banning abortion | + forces | costly journeys | + push families into | debt
        because: the nearest lawful clinic is across a border
        starts: opposite
        ends: bad
    impact: A lawyer's daughter loses a weekend. A cleaner with no passport and no paid leave loses the choice altogether.
    example: Before Ireland changed its law, women travelled to England for abortions every week.
    rebuttals:
      - kind: outweigh
        text: The rich can escape many laws by flying abroad. That is no reason to stop protecting the unborn children whom we can protect.
      - kind: turn
        text: A woman who needs an abortion because she is poor has been failed already. Offer her a clinic, and the state feels excused from offering her a home.
    defence: The people who pass these bans know that their own daughters can get on a plane. They impose a burden that they will never carry.
    question: Why should a woman's bank balance decide whether she has to give birth?
  - id: prosecutions
    side: for
    label: miscarriages under suspicion
    claim: An abortion ban turns women who miscarry into criminal suspects.
    paraphrases:
      - Police will be going through period apps and search histories.
      - Women in El Salvador went to prison after stillbirths.
      - How do you enforce this without investigating every lost pregnancy?
    paths:
      - chain: banning abortion | + triggers | investigations of miscarriages | - destroy | trust in doctors
        because: a pregnancy ended by pills looks just like one lost naturally
        starts: opposite
        ends: good
    impact: A woman who has just lost a wanted baby finds a police officer at her bedside. The next one stays at home and bleeds.
    example: El Salvador has jailed women who said that they had suffered miscarriages or stillbirths.
    rebuttals:
      - kind: deny
        text: An abortion law can be aimed at the provider and exempt the woman entirely. Then a miscarriage gives the police nothing to ask her about.
      - kind: outweigh
        text: We look into sudden infant deaths, although nearly all the parents are innocent. The risk of a clumsy inquiry calls for tact, and the child still deserves the law's protection.
    defence: Even a case against the supplier needs evidence. That evidence is in her body, her phone and her medical notes.
    question: How will your police tell a miscarriage from an abortion without questioning grieving women?
  - id: conscience
    side: for
    label: one creed imposed on all
    claim: The state should not impose one contested belief about life on everybody.
    principle: freedom-of-choice/first
    paraphrases:
      - Keep your religion out of the law.
      - If you don't like abortion then don't have one.
      - Faiths disagree about when life begins so leave it to each person's conscience.
    paths:
      - chain: banning abortion | + imposes | one moral doctrine | - overrides | freedom of conscience
        because: faiths and philosophers disagree about when a person begins
        starts: opposite
        ends: good
    impact: Under my law, a woman who thinks abortion wrong lives by her belief. Under yours, every other woman must live by it too.
    rebuttals:
      - kind: deny
        text: It takes no religion to see that an embryo is a living human. Atheists oppose abortion on the same ground that they oppose any killing.
      - kind: turn
        text: Legal abortion imposes a belief as well, which is that the unborn do not count. The one who pays for that belief is never asked.
    defence: Biology tells us that an embryo is alive, and cannot tell us what it is owed. Where honest people differ so deeply, the one who is pregnant should judge.
    question: Why should your view of an embryo bind a woman who has thought as hard as you and disagrees?
  - id: children-in-hardship
    side: for
    label: children born into hardship
    claim: Forcing births leaves children in families that cannot care for them.
    paraphrases:
      - Unwanted kids end up neglected or in foster care.
      - She already has three children and can't feed another.
      - Every child should be a wanted child.
    paths:
      - chain: banning abortion | + overstretches | struggling families | + fall into | child poverty
        because: another baby arrives whether or not there is money or room
        starts: opposite
        ends: bad
    impact: Many women who seek an abortion are mothers already. They know what another baby would take from the children they have.
    example: After Romania banned abortion under Ceausescu, its orphanages filled with abandoned children.
    rebuttals:
      - kind: outweigh
        text: People who grew up poor or in care are glad to be alive. A hard childhood is a reason to help a child, and never a reason to end one.
      - kind: deny
        text: An unwanted pregnancy is not the same as an unwanted child. Most women who go on to give birth love the baby and raise it.
    defence: I am not saying that any living child is better off dead. I am saying that a woman should be able to wait until she can give one a decent start.
    question: Who knows better than the mother whether her family can cope with another child?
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
    paths:
      - chain: legal abortion | - removes | protection before birth | + saves | children's lives
        because: ending a pregnancy no longer counts as harming anyone
        starts: topic
        ends: good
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
      - chain: legal abortion | - reduces | newborn adoptions | - relieve | the grief of childlessness
        because: babies whom other couples would gladly raise are never born
        starts: topic
        ends: bad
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
      - chain: legal abortion | - shrinks | the disabled community | + wins | support for disabled people
        because: a diagnosis in the womb so often ends the pregnancy
        starts: topic
        ends: good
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
      - chain: legal abortion | - hides | evidence of abuse | - stops | repeat abusers
        because: a man can march his victim to a clinic before anyone notices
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
    paths:
      - chain: legal abortion | - weakens | fathers' sense of duty | + supports | stable families
        because: a man can say that the birth was the woman's choice alone
        starts: topic
        ends: good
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
      - chain: legalising abortion | + encourages | carelessness about contraception | + causes | unplanned pregnancies
        because: couples know that there is always a way out afterwards
        starts: motion
        ends: bad
    impact: There are people alive today because abortion was hard to get in the week when their parents panicked.
    example: Britain legalised abortion on stated medical grounds, and in practice it became widely available.
    rebuttals:
      - kind: deny
        text: How common abortion is depends mostly on how many pregnancies are unwanted. The Netherlands has long combined legal access and good contraception with a low abortion rate.
      - kind: shrink
        text: Much of the rise after legalisation is hidden abortions being counted at last. A legal procedure is still a painful one that nobody sets out to need.
    defence: Campaigners for access say themselves that bans stop women getting abortions. If so, then lifting a ban must mean more of them.
    question: Do you want abortion to be rare, and if you do, why?
  - id: no-line
    side: against
    label: no safe line
    claim: No stage after conception marks a clear point where a person begins.
    principle: playing-god/second
    paraphrases:
      - What magically changes between twenty-three weeks and twenty-four?
      - Viability just depends on how good the hospital is.
      - If we aren't sure when it becomes a person we should err on the side of life.
    paths:
      - chain: legalising abortion | + sets | an arbitrary cut-off | - undermines | equal human rights
        because: the same child is protected one day and not the day before
        starts: motion
        ends: good
    impact: If I am wrong, a woman bears a heavy burden. If you are wrong, we are killing people in every hospital in the country.
    rebuttals:
      - kind: deny
        text: Dusk is gradual, and noon is still not midnight. We can be unsure about the middle of pregnancy and quite sure that an embryo with no brain is not a person.
      - kind: outweigh
        text: You ask for caution about the embryo and show none about the woman. Her personhood is in no doubt, and the harm to her is certain.
    defence: Every line that you offer moves with the country and the technology. Whether someone may be killed cannot depend on the nearest incubator.
    question: On which day does it become wrong, and what was missing the day before?
  - id: fetal-pain
    side: against
    label: pain before birth
    claim: Later abortions may inflict pain on a developed unborn child.
    paraphrases:
      - The baby can feel what is being done to it.
      - Have you seen what the procedure actually involves?
      - Surgeons give a fetus painkillers when they operate on it in the womb.
    paths:
      - chain: legalising abortion | + permits | late procedures | + risk | pain before birth
        because: a legal time limit can fall long after the nerves start forming
        starts: motion
        ends: bad
    impact: Nobody is sure when feeling begins, and the one on the receiving end cannot cry out. We give farm animals more benefit of the doubt.
    rebuttals:
      - kind: shrink
        text: The great majority of abortions happen early, long before the brain could register pain. The late ones are mostly wanted pregnancies that went terribly wrong.
      - kind: turn
        text: Bans make abortions later, because women lose weeks finding money and travelling. If pain worries you, make early abortion easy.
    defence: A small share of a very large number is still a great many. Doctors once said that newborns felt no pain, and they were wrong.
    question: If there is a real chance that it hurts, why would you take that chance?
  - id: aftermath
    side: against
    label: grief after abortion
    claim: Abortion leaves some women with lasting grief and regret.
    paraphrases:
      - Women suffer depression and guilt for years afterwards.
      - It's sold as a quick fix but it's traumatic.
      - She decides in a panic and can never undo it.
    paths:
      - chain: legalising abortion | + invites | decisions made in panic | + leave | lasting regret
        because: a frightened woman can end a pregnancy within days of discovering it
        starts: motion
        ends: bad
    impact: The crisis passes in a year, but she may count the missing birthdays for life. And she is told that there was nothing to mourn.
    rebuttals:
      - kind: deny
        text: The commonest feeling after an abortion is relief. The women who struggle most are those who were shamed for it or turned away.
      - kind: outweigh
        text: Some people regret a marriage, and some regret a child. We do not take a decision from every woman because some would later choose differently.
    defence: Relief on the day and grief years later can belong to the same woman. The clinic only ever sees the first.
    question: What do you say to the woman who was told it was nothing and has mourned it ever since?
  - id: support-instead
    side: against
    label: real help for mothers
    claim: Abortion lets society dodge its duty to support pregnant women.
    paraphrases:
      - Give mothers housing and childcare instead of a termination.
      - Women deserve better than abortion.
      - It's cheaper for a boss to pay for the clinic than for maternity leave.
    paths:
      - chain: legal abortion | - weakens | demands for maternity support | + secure | help for mothers
        because: employers and ministers can treat every birth as a private choice
        starts: topic
        ends: good
    impact: A woman who must choose between her baby and her degree is not free. We have changed her to fit the world, and left the world as it was.
    rebuttals:
      - kind: deny
        text: The Nordic countries have both legal abortion and generous help for mothers. A ban has never been needed to pay for a nursery.
      - kind: shrink
        text: Support helps the woman whose only obstacle is money. It does nothing for the one who is ill, abused or simply unwilling to be pregnant.
    defence: While there is a cheap way to make the need vanish, help for mothers can always be put off. I want it to be unavoidable.
    question: If she would keep the baby with a flat and an income, why is a termination what you offer?
  - id: time-limit
    side: for
    answer_only: true
    label: a time limit
    claim: Abortion can be legal early on and restricted after viability.
    paraphrases:
      - My model allows it up to twelve weeks.
      - Nobody is talking about aborting at nine months.
      - Almost all of them happen in the first trimester and the late ones are medical.
    rebuttals:
      - text: A time limit admits that there is someone there to protect. It is the same someone a few weeks earlier, only smaller and easier to overlook.
  - id: adoption-no-answer
    side: for
    answer_only: true
    label: the limits of adoption
    claim: Adoption is an alternative to parenting, not to pregnancy.
    paraphrases:
      - She still has to carry it for nine months and give birth.
      - The foster system is already overflowing.
      - Giving a baby away is a trauma of its own.
    rebuttals:
      - text: Carrying a child and parting with it is hard, but both of them come through it alive. And newborns do not wait in care, since couples queue for years to adopt them.
  - id: contraception-fails
    side: for
    answer_only: true
    label: failed contraception
    claim: Contraception fails, and agreeing to sex is not agreeing to pregnancy.
    paraphrases:
      - Condoms break even when you're careful.
      - A baby shouldn't be a punishment for having sex.
      - Nobody uses abortion as birth control.
    rebuttals:
      - text: However careful the couple were, the child did nothing to bring the pregnancy about. We hold a father to his duties when contraception fails, and nobody calls that a punishment.
  - id: organ-donor
    side: for
    answer_only: true
    label: the organ donor comparison
    claim: Nobody may use another person's body to stay alive without consent.
    paraphrases:
      - We can't even force you to donate a kidney to your own child.
      - Imagine waking up plugged into a famous violinist.
      - A corpse has more say over its organs than a pregnant woman.
    rebuttals:
      - text: Refusing to give an organ leaves someone to an illness that you did not cause. Abortion acts to kill a healthy child, who is where every one of us once had to be.
  - id: only-potential
    side: for
    answer_only: true
    label: a potential person
    claim: A potential person does not have the rights of an actual one.
    paraphrases:
      - An acorn is not an oak tree.
      - Sperm and eggs are alive too so is contraception murder?
      - In a burning clinic you'd save one toddler over a tray of embryos.
    rebuttals:
      - text: An embryo, unlike an egg or a sperm, is already a whole human being at an early stage. Being less developed or harder to feel for does not make it ours to kill.
  - id: only-pro-birth
    side: for
    answer_only: true
    label: care after birth
    claim: Opponents of abortion stop caring once the child is born.
    paraphrases:
      - You're pro-birth not pro-life.
      - The same politicians vote against welfare and childcare.
      - How many kids have you adopted?
    rebuttals:
      - text: Many who oppose abortion foster children and house mothers, and I want the state to do more. Even if we were all hypocrites, the child would still be entitled to live.
  - id: men-deciding
    side: for
    answer_only: true
    label: men making the rules
    claim: Abortion bans are made by men to control women.
    paraphrases:
      - No uterus no opinion.
      - If men got pregnant this would have been legal centuries ago.
      - It's patriarchy treating women as incubators.
    rebuttals:
      - text: Huge numbers of women oppose abortion, and plenty of men find it very convenient. Whether the unborn may be killed does not depend on who is asking.
  - id: exceptions-fail
    side: for
    answer_only: true
    label: unworkable exceptions
    claim: Exceptions to an abortion ban do not work in practice.
    paraphrases:
      - How is she meant to prove rape in a few weeks?
      - Savita Halappanavar died in Ireland while doctors waited.
      - Look at Texas since Roe fell, doctors are too scared to use the exemptions.
    rebuttals:
      - text: Where an exception is vague, write it clearly and protect the doctor who uses it in good faith. That mends the hard cases without allowing abortion for any reason at all.
  - id: fatal-diagnosis
    side: for
    answer_only: true
    label: fatal diagnoses
    claim: Nobody should have to carry a baby that cannot survive.
    paraphrases:
      - What if the scan shows it has no brain?
      - It's cruel to make her give birth just to watch it die.
      - Severe fetal abnormalities mean a short life of agony.
    rebuttals:
      - text: A dying baby can be given pain relief and held, as we would do for any dying patient. Those rare tragedies cannot justify a law that mostly ends healthy pregnancies.
  - id: prevention
    side: for
    answer_only: true
    label: prevention over prohibition
    claim: Sex education and contraception reduce abortions better than a ban does.
    paraphrases:
      - The Netherlands made it legal and has a low rate.
      - Safe, legal and rare is my position.
      - Abortion rates are no lower in countries that ban it.
    rebuttals:
      - text: Where abortion is rare, good contraception deserves the credit, and we can have that too. Compare a place with itself, and births rise when the clinics close.
  - id: world-trend
    side: for
    answer_only: true
    label: the international trend
    claim: Most democracies now recognise abortion as a right.
    paraphrases:
      - Even Catholic Ireland and Argentina legalised it.
      - The World Health Organization calls it essential healthcare.
      - Most of the public is pro-choice.
    rebuttals:
      - text: Majorities and official bodies have often agreed to leave some humans outside the law. The unborn cannot vote or lobby, so it is no surprise that they lose the count.
  - id: safe-procedure
    side: for
    answer_only: true
    label: safety and relief
    claim: Legal abortion is safe, and most women do not regret it.
    paraphrases:
      - It's safer than giving birth.
      - Most women just feel relief afterwards.
      - Being refused one is what damages mental health.
    rebuttals:
      - text: You are counting the outcome for one of the two lives involved. However well the woman recovers, the procedure has worked only if the other is dead.
  - id: hard-cases
    side: against
    answer_only: true
    label: exceptions for hard cases
    claim: A ban can make exceptions for rape and danger to the mother.
    paraphrases:
      - Rape and incest are a tiny share of abortions.
      - Of course I'd allow it to save her life.
      - You're using extreme cases to justify abortion on demand.
    rebuttals:
      - text: An exception makes a woman prove a rape, or get close enough to death, while the weeks run out. Doctors who face prison will not gamble on what a court thinks.
  - id: two-bodies
    side: against
    answer_only: true
    label: a second body
    claim: Bodily autonomy does not extend to another human's body.
    paraphrases:
      - It's not your body, it has its own DNA.
      - Your rights end where the baby's begin.
      - What about the child's choice?
    rebuttals:
      - text: That second body lives inside hers, on her blood and at her risk. We give no born person the right to use someone like that, even to stay alive.
  - id: heartbeat
    side: against
    answer_only: true
    label: the beating heart
    claim: An unborn child has a heartbeat and a human form very early.
    paraphrases:
      - Look at an ultrasound and tell me it's a clump of cells.
      - It has fingers and toes by twelve weeks.
      - We should ban it once the heart starts beating.
    rebuttals:
      - text: A heartbeat and a shape do not make a mind, which is why we accept brain death in a patient whose heart still beats. Early in pregnancy nothing can yet think or feel.
  - id: laws-get-broken
    side: against
    answer_only: true
    label: illegal abortions as an excuse
    claim: Illegal abortions are a reason to enforce the law, not to drop it.
    paraphrases:
      - People still murder but we don't legalise murder.
      - Go after the backstreet providers and not the women.
      - The coat hanger argument is just scaremongering.
    rebuttals:
      - text: Even Ceausescu's police state could not stop abortion, and women died in great numbers while it tried. Every provider whom you jail leaves them with someone less skilled, or alone.
  - id: child-not-guilty
    side: against
    answer_only: true
    label: the innocent child
    claim: A child should not die for the crime of its father.
    paraphrases:
      - Punish the rapist not the baby.
      - Two wrongs don't make a right after an assault.
      - People conceived in rape have lives worth just as much.
    rebuttals:
      - text: A woman who ends that pregnancy is punishing nobody. Her body was taken from her once, and you would have the state take it again for nine months.
  - id: use-contraception
    side: against
    answer_only: true
    label: contraception instead
    claim: Contraception makes abortion unnecessary.
    paraphrases:
      - Just use protection or don't have sex.
      - Spend the money on sex education and free condoms.
      - The morning-after pill already exists.
    rebuttals:
      - text: I want contraception for everyone, but every method fails sometimes and not all sex is chosen. Advice about last month is no use to a woman who is pregnant today.
  - id: fathers
    side: against
    answer_only: true
    label: the father's say
    claim: Abortion denies fathers any say over their own children.
    paraphrases:
      - It takes two to make a baby.
      - What if the dad wants to raise it himself?
      - He has to pay child support but gets no vote.
    rebuttals:
      - text: When the two disagree, only one can have the last word. It must be the one whose body carries the pregnancy, or he has a right to make her give birth.
  - id: lost-futures
    side: against
    answer_only: true
    label: the futures lost
    claim: Abortion robs someone of an entire future.
    paraphrases:
      - That baby could have cured cancer.
      - Aren't you glad your mother didn't abort you?
      - Everyone deserves a chance at life even a hard one.
    rebuttals:
      - text: Contraception prevents a whole future too, and wrongs nobody, since nobody is yet there to lose it. The woman has a future that she can already see and care about.
  - id: like-coma
    side: against
    answer_only: true
    label: newborns and coma patients
    claim: Denying that the unborn are persons would also exclude newborns and coma patients.
    paraphrases:
      - A newborn can't survive alone either.
      - Can I kill someone who is unconscious then?
      - They said slaves weren't persons too.
    rebuttals:
      - text: Every born human you can name has a mind, awake or not, and lives outside anyone else's body. An early embryo has never had a mind, and only one woman's organs can sustain it.
  - id: limits-creep
    side: against
    answer_only: true
    label: limits that slip
    claim: Legal abortion starts with strict limits and ends up on demand.
    paraphrases:
      - Next it will be allowed right up to birth.
      - Britain's two-doctor rule became a rubber stamp.
      - It's a slippery slope to infanticide.
    rebuttals:
      - text: Countries have had legal abortion for generations, and the great majority of abortions there are early. No woman carries a pregnancy for eight months and ends it on a whim.
  - id: doctors-conscience
    side: against
    answer_only: true
    label: doctors' consciences
    claim: Legal abortion makes doctors and taxpayers take part in what they consider killing.
    paraphrases:
      - Doctors swear to do no harm.
      - Why should my taxes fund abortions?
      - Midwives who object get pushed out of their jobs.
    rebuttals:
      - text: Staff who object can be excused, as they are in most countries that allow abortion. Neither their conscience nor a taxpayer's gives them a veto over a patient's care.
  - id: double-standard
    side: against
    answer_only: true
    label: wanted and unwanted babies
    claim: The law already treats the unborn as children when they are wanted.
    paraphrases:
      - Killing a pregnant woman can count as double homicide.
      - We mourn a miscarriage as the loss of a baby.
      - One ward fights to save a premature baby while the next aborts one.
    rebuttals:
      - text: Losing a wanted pregnancy is terrible because it takes away the child that a woman hoped for. Honouring her choice in that case is no reason to override it in another.
