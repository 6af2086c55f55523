format: 1
id: surrogacy
motion: We should ban commercial surrogacy
topic_side: against
same: [We should ban paid surrogacy, We should ban surrogacy for profit, Commercial surrogacy should be illegal, We should criminalise commercial surrogacy, We should ban paying surrogate mothers, We should allow only unpaid surrogacy, We oppose commercial surrogacy, We regret the rise of commercial surrogacy, Commercial surrogacy does more harm than good, Paid surrogacy is unethical]
opposite: [We should legalise commercial surrogacy, We should allow paid surrogacy, We support commercial surrogacy, Women should be allowed to be surrogates for money]
author: model-written
points:
  - id: exploitation
    side: for
    label: exploiting poor women
    claim: Commercial surrogacy exploits women who are desperate for money.
    principle: the-vulnerable/first
    paraphrases:
      - Rich couples rent the wombs of the poor.
      - It isn't a free choice when you are drowning in debt.
      - Agencies recruit in developing countries and keep most of the fee.
      - You never see a wealthy woman carrying a baby for her cleaner.
    paths:
      - chain: commercial surrogacy | + encourages | exploitation | - erodes | human dignity
        because: agencies recruit women who cannot afford to refuse
        starts: topic
        ends: good
      - chain: commercial surrogacy | + produces | one-sided contracts | + lead to | mistreatment of surrogates
        because: a woman in debt cannot bargain with a wealthy client
        starts: topic
        ends: bad
    impact: The woman with the least money and no lawyer of her own takes the whole physical risk for everyone else's gain.
    example: India became a centre of paid surrogacy for foreign clients, and later banned the trade.
    rebuttals:
      - kind: turn
        text: A woman who needs a surrogate's fee still needs it after your ban. You have removed the option that she thought best and left her the worse ones.
      - kind: shrink
        text: Agencies can be required to turn away women in financial distress and to pay for independent lawyers. That stops exploitation without stopping every paid surrogate.
    defence: Screen out the women who need the money and the supply dries up, so agencies move to wherever the screening is weakest. The business depends on need.
    question: Why does paid surrogacy so reliably run from poorer women to richer clients?
  - id: baby-selling
    side: for
    label: buying children
    claim: Paying a woman to hand over a baby turns children into goods.
    principle: ends-and-means/second
    paraphrases:
      - It is baby selling by another name.
      - You cannot put a price on a child.
      - We forbid paying for adoption and this is no different.
      - Newborns become products made to order.
    paths:
      - chain: commercial surrogacy | + encourages | a customer's mindset | + leads to | rejection of disabled babies
        because: people who pay a fortune expect a perfect result
        starts: topic
        ends: bad
    impact: A child's future is settled by who paid, and the one person who never agreed to the deal has to grow up as its subject.
    rebuttals:
      - kind: deny
        text: The fee pays for carrying a pregnancy. The baby is usually the intended parents' own genetic child, and you cannot buy what is already yours.
      - kind: shrink
        text: Money changes hands in private IVF too, and nobody treats those children as property. A baby born to a paid surrogate has every right that any other has.
    defence: No client would be satisfied with nine months of pregnancy and no handover. What the money secures is the child.
    question: If the fee is only for the pregnancy, may she take it and keep the baby?
  - id: health-risks
    side: for
    label: the surrogate's health
    claim: The surrogacy business puts a woman's health behind her clients' wishes.
    principle: public-health/first
    paraphrases:
      - Pregnancy can injure or even kill you.
      - Clinics implant several embryos to boost their success rates.
      - Surrogates get pushed into caesareans that they don't need.
      - Once the baby is delivered nobody pays for her aftercare.
    paths:
      - chain: commercial surrogacy | + encourages | high-risk pregnancies | - endanger | women's health
        because: clinics compete to deliver a baby for the paying couple
        starts: topic
        ends: good
      - chain: commercial surrogacy | + encourages | needless caesareans | + cause | lasting injuries
        because: births are scheduled around the clients' travel plans
        starts: topic
        ends: bad
    impact: The contract ends at the birth. An injury can stay with her, and with her own children, for life.
    rebuttals:
      - kind: shrink
        text: The law can require one embryo at a time, her own doctor and insurance after the birth. Those protect a surrogate's health while she is still paid.
      - kind: turn
        text: Pregnancy is just as dangerous for an unpaid surrogate. Its risks are a reason to compensate her properly.
    defence: Even a careful pregnancy with another woman's egg carries extra risk. A fee gives her a reason to hide a warning sign, and to do it again when her body needs rest.
    question: When the surrogate's health and the client's wishes conflict, whom does the clinic work for?
  - id: contract-control
    side: for
    label: control over her body
    claim: Surrogacy contracts give paying strangers control over a woman's body.
    principle: objectification/second
    paraphrases:
      - Women are reduced to incubators for hire.
      - The clients dictate what she eats and where she travels.
      - She can be pressured to abort if they change their minds.
      - It is a job that you can never clock off from or quit.
    paths:
      - chain: commercial surrogacy | + creates | pressure to abort | - violates | bodily autonomy
        because: clients can threaten to withhold the fee after a worrying scan
        starts: topic
        ends: good
    impact: Any other worker can go home at night or walk out. She is under someone else's terms in every hour of the pregnancy.
    rebuttals:
      - kind: deny
        text: A surrogacy law can reserve every medical decision to the pregnant woman, as New York's does. Paying her need not give anyone command of her.
      - kind: turn
        text: If a woman's control of her body matters, a ban is the greater intrusion. She can negotiate or refuse a surrogacy contract, and she cannot refuse your law.
    defence: A right to refuse means little when using it brings a quarrel over fees that she has already spent. Whoever holds the money holds the power.
    question: How free is she to say no to the people who still owe her the fee?
  - id: separation
    side: for
    label: giving up the baby
    claim: Paid surrogacy binds a woman to give up a baby she may come to love.
    principle: mental-wellbeing/first
    paraphrases:
      - Mother and child bond during pregnancy.
      - She can't know in advance how she will feel at the birth.
      - Handing over a newborn can be traumatic.
      - A surrogate who changes her mind gets dragged through the courts.
    paths:
      - chain: commercial surrogacy | + leads to | unwanted separation | + causes | lasting grief
        because: the contract is signed before any bond has formed
        starts: topic
        ends: bad
      - chain: commercial surrogacy | + demands | emotional detachment | - harms | mental health
        because: a surrogate is coached not to love the baby she carries
        starts: topic
        ends: good
    impact: In adoption we give a birth mother time to reconsider. Here her grief is treated as a breach of contract.
    example: In the Baby M case in New Jersey, a paid surrogate fought through the courts to keep the child she had borne.
    rebuttals:
      - kind: shrink
        text: Surrogates today are usually mothers already, and carry an embryo that is not genetically theirs. They know what pregnancy feels like, and very few ask to keep the baby.
      - kind: outweigh
        text: The intended parents love that baby too, and it is usually their own. A clear agreement spares the child from starting life in a custody fight.
    defence: Attachment grows through carrying a child, whoever supplied the egg. Few women will voice regret when it means returning money that they no longer have.
    question: Would you take a newborn from the woman who bore it because of what she signed a year before?
  - id: abandoned
    side: for
    label: babies left unclaimed
    claim: The surrogacy trade leaves babies stranded when a deal goes wrong.
    principle: parental-rights/second
    paraphrases:
      - Clients walk away if the child is born disabled.
      - Babies end up stateless with no legal parents.
      - What happens when the couple splits up before the birth?
      - Nobody vets the buyers the way we vet adopters.
    paths:
      - chain: commercial surrogacy | + produces | parentage disputes | - endanger | child welfare
        because: brokers match distant strangers who live under conflicting laws
        starts: topic
        ends: good
      - chain: commercial surrogacy | + risks | abandonment | + causes | childhood trauma
        because: clients who divorce or change their minds can simply stay abroad
        starts: topic
        ends: bad
    impact: A newborn can be left with no passport and no home, while every adult involved points to a different clause.
    rebuttals:
      - kind: shrink
        text: People who have spent years and their savings trying for a baby very rarely abandon it. Rare cases call for making them legally responsible from conception.
      - kind: turn
        text: Babies get stranded when a country that bans paid surrogacy refuses to recognise their parents. Clear legal parenthood at home is what prevents it.
    defence: A court can name a parent, but cannot make a dissatisfied client want a child. An agency paid by the deal has every reason not to turn such clients away.
    question: Who raises the baby when the clients no longer want what they ordered?
  - id: trafficking
    side: for
    label: brokers and trafficking
    claim: A legal surrogacy market gives cover to traffickers.
    principle: the-vulnerable/first
    paraphrases:
      - Women get locked in baby farms.
      - Brokers take their passports and keep most of the fee.
      - Criminal gangs hide behind licensed agencies.
    paths:
      - chain: commercial surrogacy | + attracts | criminal brokers | + drive | human trafficking
        because: each recruited woman is worth a large fee to a middleman
        starts: topic
        ends: bad
    impact: A woman moved to a strange country and made pregnant cannot simply walk out. The clients see a brochure and never meet her alone.
    example: Greek police raided a fertility clinic in Crete over the alleged trafficking of surrogates.
    rebuttals:
      - kind: turn
        text: Traffickers thrive where couples have no lawful option. A ban gives them the whole market, and makes their victims afraid to go to the police.
      - kind: deny
        text: Trafficking is already a serious crime. We fight it in farming and domestic work by inspecting employers, and we do not outlaw the work.
    defence: A child has to be registered, so this trade needs lawful paperwork at the end. A legal market is what supplies it.
    question: How can a couple on another continent know that their surrogate is free to leave?
  - id: consent
    side: for
    label: consent given too early
    claim: No woman can give informed consent to surrender a child not yet conceived.
    paraphrases:
      - She can't know how she'll feel after the birth.
      - Many sign contracts they can't even read.
      - Once she's pregnant she can't quit like in a normal job.
    paths:
      - chain: commercial surrogacy | - removes | the freedom to withdraw | + protects | women's autonomy
        because: a woman who changes her mind may owe money already spent
        starts: topic
        ends: good
    impact: Any other worker can hand in her notice. This one is bound day and night for nine months, by a promise made before it began.
    example: In the Baby M case, an American surrogate fought through the courts to keep the child.
    rebuttals:
      - kind: deny
        text: Reputable agencies accept only women who have already given birth, and give them their own lawyer. They know what pregnancy is, and very few change their minds.
      - kind: outweigh
        text: Adults make binding choices about marriage, enlistment and parenthood without knowing how they will feel. Saying that women alone cannot do so insults them.
    defence: Having borne a child that she kept does not tell her what giving one up is like. That is why adoption law accepts no consent until after the birth.
    question: Why is a promise that would be void in an adoption binding when money is paid?
  - id: child-identity
    side: for
    label: the child's own story
    claim: Children born of paid surrogacy must live with having been handed over for money.
    paraphrases:
      - The baby is taken from the only mother it knows.
      - They grow up with identity problems.
      - Nobody asks the child, who may never find its birth mother.
    paths:
      - chain: commercial surrogacy | - severs | ties to birth mothers | + support | children's sense of identity
        because: the relationship ends when the last payment is made
        starts: topic
        ends: good
    impact: Every adult in the deal had a lawyer or a choice. The one person who had neither lives with it the longest.
    rebuttals:
      - kind: deny
        text: Children born through surrogacy generally grow up as happy as others. What they learn is that their parents wanted them enormously.
      - kind: shrink
        text: A right to records and contact can be written into the law. Unpaid surrogacy involves the same handover, so the fee is not the issue.
    defence: An aunt or a friend who carries a child stays in its life. A stranger hired through an agency has been paid to go away.
    question: What do you tell a child who asks whether the woman who bore her did it for the money?
  - id: wombs-for-rent
    side: for
    label: women as a means
    claim: Commercial surrogacy teaches society to see women's bodies as equipment for hire.
    principle: objectification/second
    paraphrases:
      - It reduces women to incubators.
      - Rent-a-womb is like The Handmaid's Tale.
      - Celebrities outsource pregnancy to keep their figures.
    paths:
      - chain: commercial surrogacy | + encourages | the objectification of women | - undermines | gender equality
        because: agencies list women in catalogues by health and price
        starts: topic
        ends: good
    impact: Once pregnancy is a service, every poor woman has an asset that she is failing to use. Relatives and creditors will notice.
    rebuttals:
      - kind: deny
        text: Surrogates describe what they do as skilled, generous work, and many stay close to the family. It is you who are calling them incubators.
      - kind: turn
        text: The old idea about women is that they should bear children out of love and never for reward. A ban on payment writes that idea into law.
    defence: A woman can be proud of what she did while the industry treats her as a part. Its contracts call her a carrier, and her name is left off the birth certificate.
    question: If this is a job like any other, should a jobcentre be allowed to suggest it?
  - id: autonomy
    side: against
    label: a woman's own choice
    claim: A woman has the right to decide whether to carry a child for pay.
    principle: objectification/first
    paraphrases:
      - It is her body and her choice.
      - Consenting adults should be free to make this agreement.
      - It's patronising to assume that surrogates are victims.
      - The state shouldn't tell women what to do with their wombs.
    paths:
      - chain: banning commercial surrogacy | + extends | state control of pregnancy | - erodes | women's rights
        because: officials get to judge a woman's reasons for carrying a child
        starts: motion
        ends: good
    impact: We trust a woman to begin a pregnancy or to end one. A ban says that her judgement fails the moment she stands to gain.
    rebuttals:
      - kind: deny
        text: A choice made under the weight of debt is not freedom just because it is signed. We forbid selling a kidney for the same reason as hiring out a womb.
      - kind: outweigh
        text: Her right over her body does not extend to a bargain over someone else. The contract also transfers a child, who has agreed to nothing.
    defence: Needing an income does not make a woman unable to think. We let people go to sea or down a mine for pay, and we protect them while they do it.
    question: Why is she competent to carry a baby for nothing, but not for a fee?
  - id: parenthood
    side: against
    label: the chance of parenthood
    claim: Paid surrogacy gives a family to people who cannot carry a child.
    paraphrases:
      - It is the only hope for many infertile couples.
      - Gay men need surrogates to have biological children.
      - There are nowhere near enough unpaid volunteers.
      - A woman who lost her womb to cancer can still be a mother.
    paths:
      - chain: commercial surrogacy | + attracts | willing surrogates | - relieve | involuntary childlessness
        because: few can give nine months to a stranger unpaid
        starts: topic
        ends: bad
      - chain: banning commercial surrogacy | + lengthens | waits for a surrogate | + cause | heartbreak
        because: far more couples need help than there are unpaid volunteers
        starts: motion
        ends: bad
    impact: Without payment, parenthood depends on happening to have a sister or friend who will offer. Deeply wanted children are never born.
    rebuttals:
      - kind: outweigh
        text: Longing for a child is real, but it creates no claim on another woman's body. If too few will carry one without money, that tells us what is being asked.
      - kind: shrink
        text: Paid surrogacy is priced beyond most infertile couples already. Adoption and unpaid surrogacy would both remain open.
    defence: Adoption is slow and closed to many, and volunteers are scarce. These couples claim nobody's body, and ask only to accept a willing woman's offer.
    question: What do you say to a woman with frozen embryos, no womb and no volunteer?
  - id: fair-pay
    side: against
    label: paying for her work
    claim: It is unfair to expect a surrogate to do such demanding work unpaid.
    principle: gender-equality/first
    paraphrases:
      - The doctors and lawyers get paid, so why not her?
      - Pregnancy is labour and deserves compensation.
      - Altruistic surrogacy just means women working for free.
      - She should be rewarded for nine months of pain and risk.
    paths:
      - chain: banning commercial surrogacy | + increases | unpaid labour by women | + deepens | gender inequality
        because: doctors and lawyers keep their fees while the surrogate loses hers
        starts: motion
        ends: bad
    impact: The clinic still sends its bill under a ban. The only person made to act from pure kindness is the one who gives birth.
    rebuttals:
      - kind: deny
        text: An unpaid surrogate can have her costs and lost earnings covered, as a kidney donor can. Forbidding profit does not leave her out of pocket.
      - kind: turn
        text: Call pregnancy a paid job and the clients become her employers, with standards to enforce. The fee is what costs her the freedom of a volunteer.
    defence: Expenses cover the taxi and the maternity clothes. They give her nothing for the sickness, the labour or the lasting changes to her body.
    question: Why may everyone in the delivery room be paid except the woman in labour?
  - id: underground
    side: against
    label: driving surrogacy abroad
    claim: A ban pushes paid surrogacy to places where women have no protection.
    principle: black-market/second
    paraphrases:
      - Couples will just go overseas for a surrogate.
      - It would create a black market in pregnancies.
      - Payments will carry on under the table.
      - An illegal surrogate can't go to the police if she is cheated.
    paths:
      - chain: banning commercial surrogacy | + feeds | the black market | + breeds | exploitation
        because: couples desperate for a child turn to unlicensed brokers
        starts: motion
        ends: bad
      - chain: banning commercial surrogacy | - removes | legal remedies | + protect | surrogates
        because: a woman cannot sue for a fee that was illegal to promise
        starts: motion
        ends: good
    impact: A pregnant woman who is cheated or neglected cannot seek help without confessing to an illegal deal.
    example: When Thailand closed its surrogacy business to foreigners, agencies moved to Cambodia.
    rebuttals:
      - kind: deny
        text: Surrogacy is hard to hide. It needs a clinic, a birth certificate and often a passport, and each is a chance to enforce the ban.
      - kind: turn
        text: A legal market at home makes hiring a surrogate normal, and then those who cannot afford it shop for a cheaper woman abroad. You feed the trade that you fear.
    defence: Once a baby exists, courts are very reluctant to take it from its parents. Couples know that, so they go abroad and the ban protects nobody.
    question: What would you do with a couple who come home carrying a baby born to a paid surrogate?
  - id: regulation
    side: against
    label: licensing and safeguards
    claim: Regulation can protect surrogates and babies without forbidding payment.
    principle: fixable/first
    paraphrases:
      - License the agencies and shut down the bad ones.
      - Require screening, counselling and independent legal advice.
      - Proper contracts make it clear who the parents are.
      - Well-run surrogacy works in places like California.
    paths:
      - chain: licensed surrogacy | + provides | legal safeguards | - prevent | exploitation
        because: agencies must meet standards to stay in business
        starts: opposite
        ends: bad
      - chain: licensed surrogacy | + guarantees | independent legal advice | + secures | informed consent
        because: no contract is approved until the woman has her own lawyer
        starts: opposite
        ends: good
    impact: The surrogate gets her own advocate and secure payment, and the baby has legal parents from its first breath.
    example: New York replaced its ban on paid surrogacy with a law that guarantees surrogates their own lawyer and health insurance.
    rebuttals:
      - kind: deny
        text: A licence can improve the terms, but the deal is still money for a pregnancy and a child. No safeguard removes the thing that I object to.
      - kind: shrink
        text: Each safeguard makes surrogacy dearer, so agencies steer clients to wherever the rules are loosest. You protect a few women at the top of the market.
    defence: The scandals involve cheated women, reckless clinics and unclear parenthood. Each has a legal remedy, and none is cured by making her work unpaid.
    question: Who is wronged when a well-advised, insured surrogate is paid what she asked?
  - id: income
    side: against
    label: a life-changing income
    claim: Surrogacy fees let women improve their own families' lives.
    paraphrases:
      - One pregnancy can pay for a house deposit or a degree.
      - It pays far better than the other jobs open to her.
      - Banning it takes away a route out of poverty.
      - Surrogates gain financial independence while caring for their own kids.
    paths:
      - chain: commercial surrogacy | + builds | family savings | + provide | financial security
        because: one pregnancy can pay more than years of other work
        starts: topic
        ends: good
      - chain: commercial surrogacy | + pays for | education | + improves | families' prospects
        because: the fee is large enough to cover years of study
        starts: topic
        ends: good
    impact: That money can clear a debt or keep her children in school. A ban takes it away and offers her nothing in its place.
    rebuttals:
      - kind: shrink
        text: Brokers and clinics take much of the price, and a miscarriage can cost her most of the rest. One fee seldom ends poverty, which is why women come back to do it again.
      - kind: turn
        text: Once a pregnancy can clear the family's debts, relatives and creditors have a reason to demand one. Her earning power becomes their hold over her.
    defence: She knows her finances and her alternatives better than either of us. If brokers take too much, guarantee her share.
    question: What better way of earning that money are you offering the would-be surrogate?
  - id: gay-parents
    side: against
    label: gay couples' families
    claim: A ban on paid surrogacy falls hardest on gay men who want children.
    paraphrases:
      - It's the only way two dads can have a biological child.
      - Many countries won't let same-sex couples adopt.
      - Italy's ban is really aimed at LGBT families.
    paths:
      - chain: banning commercial surrogacy | - blocks | gay men's parenthood | + advances | equality
        because: a male couple can never carry a pregnancy themselves
        starts: motion
        ends: good
    impact: Most straight couples will never notice this law. For two men without a willing sister, it closes the door.
    rebuttals:
      - kind: deny
        text: The ban applies to every client, and most clients are straight. Equality means equal access to adoption and unpaid surrogacy, which I support.
      - kind: outweigh
        text: The wish for a child is deep, and it gives nobody a claim on a woman's body. One group's equality cannot be bought with another's risk.
    defence: I claim nobody's body, only the freedom to agree terms with a willing woman. A rule can be the same for all and still shut out one group almost entirely.
    question: What do you offer two men who have no relative or friend able to carry for them?
  - id: family-pressure
    side: against
    label: pressure on relatives
    claim: Allowing only unpaid surrogacy puts pressure on sisters and friends.
    paraphrases:
      - Altruistic surrogacy means emotional blackmail.
      - How do you say no to your own family?
      - India's ban just shifted the burden to female relatives.
    paths:
      - chain: banning commercial surrogacy | + increases | pressure on relatives | - undermines | free consent
        because: a couple who cannot hire anyone must turn to their own family
        starts: motion
        ends: good
    impact: A stranger can turn down an agency and never think of it again. A sister who refuses has to face them at every family meal.
    rebuttals:
      - kind: deny
        text: Unpaid surrogates can be counselled alone and approved by a court, and many are volunteers from outside the family. Nobody needs to lean on a sister.
      - kind: outweigh
        text: An awkward request within a family is a small matter beside an industry that recruits the poor. A sister is at least cared about after the birth.
    defence: Volunteers are far too few, so the question does come home. It tends to land on the poorest and most dependent woman in the family.
    question: Is a woman freer when she is offered a fee, or when her mother begs her?
  - id: legal-parents
    side: against
    label: certainty for the child
    claim: Lawful contracts settle who a baby's parents are from birth.
    principle: fixable/first
    paraphrases:
      - Bans leave children stateless.
      - In California the parents are recognised before the birth.
      - If you jail the parents it's the baby who suffers.
    paths:
      - chain: banning commercial surrogacy | + creates | legal limbo | - endangers | child welfare
        because: children born through forbidden deals have no recognised parents
        starts: motion
        ends: good
    impact: The babies will be born regardless. Someone must be able to sign for their operation and get them a passport.
    example: France refused for years to register the parents of children born to surrogates abroad.
    rebuttals:
      - kind: deny
        text: A court can give a child legal parents while the state still prosecutes the broker. Protecting the baby does not require enforcing the sale.
      - kind: turn
        text: It is the international trade that strands babies between conflicting laws. Fewer deals mean fewer children in that position.
    defence: If you always recognise the parents, your ban deters nobody. If you ever refuse, you are punishing a baby.
    question: What will you do with a child who has been born in breach of your ban?
  - id: screening
    side: against
    label: professional safeguards
    claim: Professional agencies give surrogates screening and care that informal deals lack.
    principle: fixable/first
    paraphrases:
      - Without agencies people match on Facebook.
      - Paid surrogates get their own lawyer and health insurance.
      - Psychological checks weed out bad matches.
    paths:
      - chain: commercial surrogacy | + funds | medical screening | - prevents | dangerous pregnancies
        because: an agency's fee covers doctors who turn unsuitable women away
        starts: topic
        ends: bad
    impact: Take away the professionals and two hopeful strangers arrange a pregnancy by message. Nobody asks the hard questions until it is too late.
    rebuttals:
      - kind: deny
        text: Charities and licensed clinics can screen and counsel unpaid surrogates. Good medical care does not depend on anyone making a profit.
      - kind: turn
        text: An agency is paid by the clients and earns only when a deal goes ahead. It is the last body that should judge whether a woman is fit to take the risk.
    defence: An agency with a bad outcome faces lawsuits and loses its licence, so it rejects most applicants. Small charities have long queues, and people go round them.
    question: Who checks on a woman who has found her couple through a social media group?
  - id: altruistic
    side: for
    answer_only: true
    label: unpaid surrogacy instead
    claim: Unpaid surrogacy would remain open to those who need it.
    paraphrases:
      - I'm only banning the profit.
      - Britain and Canada allow expenses only.
      - A friend or sister can still do it out of love.
    rebuttals:
      - text: Those countries have far too few volunteers, so their couples go abroad and pay. The unpaid woman runs every one of the same risks, and the only thing that you have spared her is the money.
  - id: adopt
    side: for
    answer_only: true
    label: adoption instead
    claim: People who cannot carry a child can adopt.
    paraphrases:
      - There are thousands of kids in care who need homes.
      - Why is a genetic link so important?
      - Foster instead of renting a womb.
    rebuttals:
      - text: Few babies are available, and older children in care need particular skills and often ties to their birth families. We never tell fertile couples that they must adopt instead.
  - id: no-right
    side: for
    answer_only: true
    label: no right to a child
    claim: Nobody has a right to a child.
    paraphrases:
      - Wanting a baby doesn't entitle you to someone's body.
      - Infertility is sad but it isn't a licence.
      - Parenthood isn't a human right.
    rebuttals:
      - text: Nobody is asking to be supplied with a child. They ask to be left alone when a willing woman has agreed to help, and it is the state that needs a reason to stop them.
  - id: organs
    side: for
    answer_only: true
    label: the comparison with organs
    claim: We forbid selling organs, and surrogacy is no different.
    paraphrases:
      - You can donate a kidney but not sell one.
      - Some things shouldn't be for sale.
      - It's like prostitution, buying access to a body.
    rebuttals:
      - text: A kidney is gone for ever, while a surrogate keeps her body and is paid for her time and effort. And the ban on paying donors leaves people dying on waiting lists, which is hardly a model.
  - id: india-thailand
    side: for
    answer_only: true
    label: India and Thailand
    claim: Countries that hosted the surrogacy trade ended up banning it.
    paraphrases:
      - India shut it down after years of abuse.
      - Thailand banned it after Baby Gammy.
      - Nepal and Cambodia closed their clinics too.
    rebuttals:
      - text: Those countries went from almost no rules to a ban, and the brokers moved their recruits across the next border. American states that license it properly have kept it, and New York lifted its ban.
  - id: ukraine
    side: for
    answer_only: true
    label: babies stranded in Ukraine
    claim: Ukraine shows what a surrogacy industry really looks like.
    paraphrases:
      - Rows of babies were stuck in a Kyiv hotel during Covid.
      - Surrogates were told where to go in a war to suit the clients.
      - It became Europe's baby factory.
    rebuttals:
      - text: Those couples were in Ukraine because their own countries had banned paying a surrogate. Allow it at home, and the parents are at the bedside with no border in the way.
  - id: no-free-choice
    side: for
    answer_only: true
    label: a choice forced by money
    claim: A choice made out of financial need is not really free.
    paraphrases:
      - You never see rich women carrying for poor ones.
      - The money is too big to refuse.
      - It's economic coercion and not empowerment.
    rebuttals:
      - text: Rich people do not clean offices or work on trawlers either. If a woman's options are poor, removing the one that she judged best only leaves her poorer.
  - id: rules-fail
    side: for
    answer_only: true
    label: the limits of regulation
    claim: Regulation cannot make commercial surrogacy safe or fair.
    paraphrases:
      - Agencies always find the loopholes.
      - The clients have the money and lawyers so the power gap remains.
      - Raise standards and they go somewhere cheaper.
    rebuttals:
      - text: A state that can enforce a ban can enforce a licence, and people have a reason to cooperate with a licence. Minimum fees and a lawyer of her own go straight at the imbalance.
  - id: punish-buyers
    side: for
    answer_only: true
    label: prosecuting the buyers
    claim: The ban would punish agencies and clients, and never the surrogate.
    paraphrases:
      - Go after the brokers.
      - Make it a crime to do it abroad too, like Italy.
      - Use the Nordic model and target demand.
    rebuttals:
      - text: Make her clients criminals and she has to hide the pregnancy's purpose, with no contract to enforce. Then you must either jail a newborn's parents or admit that the law is a bluff.
  - id: hard-to-hide
    side: for
    answer_only: true
    label: a trade hard to hide
    claim: A ban would shrink paid surrogacy, because it is hard to do in secret.
    paraphrases:
      - You need an IVF clinic and a birth certificate.
      - Most couples won't break the law.
      - We don't legalise things just because of a black market.
    rebuttals:
      - text: Nobody has to hide a clinic when they can book a flight. Couples from countries with bans fill the agencies abroad, and at home the fee gets called expenses.
  - id: not-a-job
    side: for
    answer_only: true
    label: unlike other work
    claim: Pregnancy cannot be treated as ordinary work.
    paraphrases:
      - It's twenty-four hours a day with no breaks.
      - You can die in childbirth.
      - No other job happens inside your body.
    rebuttals:
      - text: Soldiers and deep-sea divers also commit their bodies for months, at real risk. That is why they get danger money and insurance, and it would be a strange reason to pay them nothing.
  - id: middlemen
    side: for
    answer_only: true
    label: the agencies' cut
    claim: Most of the money in surrogacy goes to the middlemen.
    paraphrases:
      - Agencies get rich while the woman gets a fraction.
      - It's a billion-dollar industry.
      - Per hour she earns less than the minimum wage.
    rebuttals:
      - text: If she is underpaid, set a minimum fee and cap the agency's share. Your remedy for her getting too little is that she should get nothing.
  - id: service
    side: against
    answer_only: true
    label: paying for a service
    claim: A surrogate is paid for carrying a child, and no child is sold.
    paraphrases:
      - It's the couple's own embryo.
      - You can't buy what's already yours.
      - She isn't the genetic mother, it's like paying a nanny.
    rebuttals:
      - text: No client would pay for the nine months if she kept the baby. The contract is for the handover, and with donated eggs and sperm the child may be related to none of them.
  - id: happy-surrogates
    side: against
    answer_only: true
    label: what surrogates say
    claim: Most surrogates are glad that they did it.
    paraphrases:
      - Many come back and do it again.
      - They say it's the most rewarding thing they've done.
      - Listen to the women instead of calling them victims.
    rebuttals:
      - text: Women who find it so rewarding could still do it unpaid. The contented ones appear in the brochures, while those who were harmed are often far away or bound to silence.
  - id: california
    side: against
    answer_only: true
    label: the American model
    claim: Paid surrogacy works well where it is properly licensed.
    paraphrases:
      - California has done it for decades.
      - New York has a surrogates' bill of rights.
      - American surrogates are screened so they aren't poor.
    rebuttals:
      - text: American prices are beyond most couples, so the same industry sells a cheaper version in Mexico or Georgia. The showroom makes the trade respectable, and poorer women supply the rest.
  - id: risky-jobs
    side: against
    answer_only: true
    label: other risky work
    claim: We let people take physical risks for pay in many other jobs.
    paraphrases:
      - Miners and soldiers risk their bodies.
      - We pay for clinical trials and egg donation.
      - All work is done because people need money.
    rebuttals:
      - text: A miner goes home at night and can resign tomorrow. A surrogate can do neither, and no other job ends with handing over a human being.
  - id: too-few
    side: against
    answer_only: true
    label: too few volunteers
    claim: Unpaid surrogacy cannot meet the need.
    paraphrases:
      - Hardly anyone will do it for free.
      - British couples wait years and then go abroad.
      - Altruistic only is a ban in practice.
    rebuttals:
      - text: If few women will do this unless they need the money, that tells you what the money is doing. A shortage of volunteers gives nobody a claim on the poor.
  - id: adoption-hard
    side: against
    answer_only: true
    label: the difficulty of adopting
    claim: Adoption is no substitute for surrogacy.
    paraphrases:
      - It takes years and there are hardly any babies.
      - People want a child who is genetically theirs.
      - A cancer survivor with frozen embryos needs someone to carry them.
    rebuttals:
      - text: That longing is real, and an unpaid surrogate may still help. Adoption is slow because someone checks that it is right for the child, and paying should not be a way round that.
  - id: kids-fine
    side: against
    answer_only: true
    label: how the children fare
    claim: Children born through surrogacy grow up as well as any others.
    paraphrases:
      - Studies show they are perfectly well adjusted.
      - They are the most wanted babies in the world.
      - Would they rather not have been born?
    rebuttals:
      - text: What we know comes mostly from small groups of open, willing families, many with unpaid surrogates. A child can be loved and glad to exist, and it can still be wrong to have traded her.
  - id: same-risks
    side: against
    answer_only: true
    label: the same pregnancy unpaid
    claim: If unpaid surrogacy is acceptable, paying for it cannot make it wrong.
    paraphrases:
      - The risks and the handover are identical.
      - Why does money suddenly make it immoral?
      - Expenses are just payment by another name.
    rebuttals:
      - text: Money changes who says yes, and who can afford to say stop. It brings in women who would otherwise refuse and brokers who profit from finding them, which is why we allow organ gifts and forbid sales.
  - id: rare-scandals
    side: against
    answer_only: true
    label: a few scandals
    claim: A few scandals do not justify banning all paid surrogacy.
    paraphrases:
      - Baby Gammy was one case.
      - Most arrangements end happily.
      - Those abuses happened in countries with no rules.
    rebuttals:
      - text: The same scandals have followed the trade from India to Thailand to Ukraine. When they recur in every new home, they come from the business of finding the cheapest womb.
  - id: domestic-only
    side: against
    answer_only: true
    label: closing the foreign trade
    claim: We could ban surrogacy tourism and allow payment at home.
    paraphrases:
      - Only let residents be surrogates.
      - Set a minimum fee and an income test.
      - Let her keep every medical decision and the right to change her mind.
    rebuttals:
      - text: There are women in debt at home too, and they are the ones who will apply. Her rights on paper mean little when using them would cost her the money that she came for.
  - id: paternalism
    side: against
    answer_only: true
    label: deciding for women
    claim: Banning payment treats women as unable to judge their own interests.
    paraphrases:
      - It's paternalistic.
      - You can't be pro-choice on abortion and against this.
      - Feminism means trusting women.
    rebuttals:
      - text: A minimum wage does not call workers stupid. It limits what the stronger side may ask of them, and this ban limits what the rich may buy.
  - id: lost-income
    side: against
    answer_only: true
    label: the women left poorer
    claim: A ban leaves poor women with worse ways to earn.
    paraphrases:
      - The alternative is a sweatshop.
      - Indian surrogates protested against the ban.
      - Tackle poverty instead of removing their best option.
    rebuttals:
      - text: The same could be said for selling a kidney. One fee seldom ends a family's poverty, and an injury from the birth can end her ability to earn at all.
