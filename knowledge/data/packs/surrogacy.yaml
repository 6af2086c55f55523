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
    impact: A newborn can be left with no passport and no home, while every adult involved points to a different clause.
    rebuttals:
      - kind: shrink
        text: People who have spent years and their savings trying for a baby very rarely abandon it. Rare cases call for making them legally responsible from conception.
      - kind: turn
        text: Babies get stranded when a country that bans paid surrogacy refuses to recognise their parents. Clear legal parenthood at home is what prevents it.
    defence: A court can name a parent, but cannot make a dissatisfied client want a child. An agency paid by the deal has every reason not to turn such clients away.
    question: Who raises the baby when the clients no longer want what they ordered?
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
    impact: That money can clear a debt or keep her children in school. A ban takes it away and offers her nothing in its place.
    rebuttals:
      - kind: shrink
        text: Brokers and clinics take much of the price, and a miscarriage can cost her most of the rest. One fee seldom ends poverty, which is why women come back to do it again.
      - kind: turn
        text: Once a pregnancy can clear the family's debts, relatives and creditors have a reason to demand one. Her earning power becomes their hold over her.
    defence: She knows her finances and her alternatives better than either of us. If brokers take too much, guarantee her share.
    question: What better way of earning that money are you offering the would-be surrogate?
