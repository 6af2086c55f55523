format: 1
id: polygamy
motion: We should legalise polygamy
topic_side: for
same: [We should legalize polygamy, We should allow polygamy, Polygamy should be legal, We should legalise plural marriage, We should recognise polygamous marriages, We should allow people to have more than one spouse, We should allow marriage between more than two people, We should legalise group marriage, We support polygamy, We should lift the ban on polygamy]
opposite: [We should ban polygamy, We oppose polygamy, Polygamy does more harm than good, Marriage should be limited to two people]
author: model-written
points:
  - id: consent
    side: for
    label: consenting adults
    claim: Consenting adults should be free to marry more than one person.
    principle: freedom-of-choice/first
    paraphrases:
      - If everyone agrees, it's none of the state's business.
      - You can love several people at once.
      - Monogamy doesn't suit everybody.
      - The government shouldn't decide how many spouses I have.
    paths:
      - chain: banning polygamy | + invites | state intrusion | - erodes | private life
        because: officials must investigate who shares a home and a bed
        starts: opposite
        ends: good
    impact: People who have built a home together are told that one of them must stay a legal outsider for life.
    rebuttals:
      - kind: deny
        text: A wife who is asked to accept a second, and who has children and no income, is hardly free to refuse. Her signature will not tell you that she consents.
      - kind: shrink
        text: Adults can share a home with whom they like without a licence. Plural marriage asks the public to endorse and support the arrangement, and no freedom entitles you to that.
    defence: Pressure is possible in any marriage, and we deal with it by checking consent. We do not assume that every woman who chooses differently was made to.
    question: If three adults all want the same marriage, which of them are you protecting by refusing?
  - id: unprotected-spouses
    side: for
    label: rights for second spouses
    claim: Legal recognition would protect partners who already live in plural marriages.
    principle: the-vulnerable/first
    paraphrases:
      - A second wife has no rights if she's thrown out.
      - These families exist anyway and need inheritance and custody rules.
      - Unofficial spouses get nothing in a divorce.
      - Only one partner counts as next of kin.
    paths:
      - chain: legalising polygamy | + extends | spousal rights | + provide | financial security
        because: a marriage made only in a ceremony can be registered
        starts: motion
        ends: good
      - chain: legalising polygamy | + guarantees | divorce settlements | - prevent | destitution
        because: a second wife could take her husband to court like any other
        starts: motion
        ends: bad
    impact: A woman can give twenty years to a household and be put out with nothing. The ban rewards the man who did it.
    example: South Africa recognises polygamous customary marriages, and gives the wives rights to property.
    rebuttals:
      - kind: shrink
        text: Courts can give a dependent partner maintenance and a share of the home without calling it marriage. That protects her without inviting more such unions.
      - kind: turn
        text: Every right given to a second spouse is carved out of the first one's home and pension. You secure one partner by making all existing spouses less secure.
    defence: A remedy that needs a lawsuit is little use to someone with no money. Registration protects her from the first day, and can require the first spouse's agreement.
    question: Who gains when a second wife has no legal claim on her husband?
  - id: secrecy
    side: for
    label: driving families underground
    claim: Banning polygamy drives families into hiding, where abuse goes unreported.
    principle: black-market/second
    paraphrases:
      - Wives won't call the police if the whole family could be arrested.
      - Bring it into the open so it can be regulated.
      - Prohibition just creates isolated sects.
      - Abusive leaders thrive on the fear of outsiders.
    paths:
      - chain: legalising polygamy | - reduces | secrecy | + shields | domestic abuse
        because: talking to a doctor or the police no longer risks prosecution
        starts: motion
        ends: bad
      - chain: legalising polygamy | + brings | official checks | - prevent | underage marriage
        because: each bride would have to appear before a registrar
        starts: motion
        ends: bad
    impact: A child taught that one careless word could jail their parents will not tell a teacher what is happening at home.
    example: Utah reduced polygamy between consenting adults to a minor offence, partly so that victims of abuse would come forward.
    rebuttals:
      - kind: deny
        text: Closed polygamous sects cut themselves off because their leaders want control. They will not queue at the registry office when the law changes.
      - kind: shrink
        text: Victims can be promised immunity when they report abuse. Ending the fear of arrest does not require issuing marriage licences.
    defence: Those leaders keep control by saying that the outside world will break up the family. While the family is unlawful, they are believed.
    question: Would you report a violent husband if it exposed everyone in your house to the law?
  - id: faith
    side: for
    label: religious and cultural freedom
    claim: Banning polygamy denies people the freedom to marry according to their faith.
    principle: freedom-of-religion/first
    paraphrases:
      - Some religions allow a man several wives.
      - It's an accepted custom in many cultures.
      - Monogamy laws impose one Christian ideal on everyone.
      - Migrants shouldn't have their lawful marriages torn up at the border.
    paths:
      - chain: banning polygamy | + breeds | distrust among believers | - weakens | social cohesion
        because: devout families are treated as criminals for following their scripture
        starts: opposite
        ends: good
    impact: A family that is lawful and respected in its own tradition is treated as a crime, and may have to choose which spouse to disown.
    rebuttals:
      - kind: outweigh
        text: Religious polygamy nearly always lets a man take several wives and never the reverse. Freedom of belief does not oblige the state to register that inequality.
      - kind: shrink
        text: Most faiths that permit polygamy do not require it. A believer with one spouse has broken none of their rules.
    defence: The civil law would offer the same choice to women and men. What believers do with an equal freedom is for their own conscience.
    question: Why should one tradition's idea of marriage bind the members of every other?
  - id: shared-load
    side: for
    label: sharing the load
    claim: Households with several spouses can share childcare and living costs.
    paraphrases:
      - More parents means more love and attention for the kids.
      - Three incomes go further than two.
      - Sister wives help each other with the housework.
      - There's always an adult at home if someone falls ill.
    paths:
      - chain: plural marriage | + enables | shared childcare | - eases | parental stress
        because: one adult can stay home while two others earn
        starts: topic
        ends: bad
      - chain: plural marriage | + provides | several incomes | - guard against | family poverty
        because: three or four adults can earn while paying for one home
        starts: topic
        ends: bad
    impact: When one parent falls ill or loses a job, the children still have both a carer and a breadwinner.
    rebuttals:
      - kind: turn
        text: More spouses usually means more children drawing on one father's time and money. Each child tends to get less.
      - kind: shrink
        text: Grandparents, friends and housemates can share bills and school runs. Nobody needs to marry the extra pair of hands.
    defence: A housemate can leave at a month's notice. People give up work to raise children when the others are legally bound to stand by them.
    question: If two committed parents are better than one, why are three worse than two?
  - id: double-standard
    side: for
    label: affairs and honest commitment
    claim: It is inconsistent to tolerate affairs while forbidding honest commitment to several partners.
    principle: sexual-morality/second
    paraphrases:
      - Cheating is legal but marrying both is a crime.
      - You can have a mistress, just not a second wife.
      - Open polygamy is better than lying and sneaking around.
      - Polyamory is already allowed, so why punish the vows?
    paths:
      - chain: banning polygamy | + rewards | secret affairs | - destroy | trust between spouses
        because: a hidden lover is lawful while an acknowledged spouse is a crime
        starts: opposite
        ends: good
    impact: The person who deceives two partners is left alone. The law objects only when someone tells the truth and offers to provide for both.
    rebuttals:
      - kind: deny
        text: The law leaves affairs alone, and it gives them no status or reward either. Tolerating several partners while certifying only one is perfectly consistent.
      - kind: turn
        text: A betrayed spouse today has everyone's agreement that they were wronged. Allow polygamy, and they will be pressed to welcome the affair into the house.
    defence: Nobody would have to accept another spouse. But the state rewards commitment in every other relationship, and here it is the one thing that it forbids.
    question: What becomes harmful about living with two partners at the moment you promise to stay?
  - id: third-parents
    side: for
    label: a child's third parent
    claim: Legal plural marriage would secure children's ties to every parent who raises them.
    principle: the-vulnerable/first
    paraphrases:
      - The third parent has no custody rights at all.
      - If the birth mother dies the kids could be taken from their other mum.
      - She can't even sign a school form or consent to treatment.
    paths:
      - chain: legalising polygamy | + secures | parental rights | + protect | children's stability
        because: every adult raising a child could be recognised as family
        starts: motion
        ends: good
    impact: A woman can raise a child from birth and be a stranger to him in law. After a death or a quarrel, he can lose her overnight.
    rebuttals:
      - kind: deny
        text: Parenthood and marriage are separate in law. Courts can give a third adult parental rights, as some already do, without anybody marrying.
      - kind: turn
        text: Every extra legal parent is another person who can fight for custody. After a split the child could be divided among three or four homes.
    defence: That route means lawyers, and telling a judge about a household that the law condemns. Married couples get that security as a matter of course.
    question: How is a child better off when one of the people raising him has no duty to stay or pay?
  - id: migrant-wives
    side: for
    label: marriages made abroad
    claim: Refusing to recognise polygamy splits families who married lawfully abroad.
    principle: the-vulnerable/first
    paraphrases:
      - Refugees have to choose which wife to bring.
      - A second wife gets left behind with her children.
      - Their marriage was legal at home and vanishes at our border.
    paths:
      - chain: legalising polygamy | + reunites | refugee families | + protect | vulnerable children
        because: a man would no longer have to leave one wife behind
        starts: motion
        ends: good
    impact: The woman who is left in the camp broke no law when she married. A rule that claims to defend her is what abandons her.
    rebuttals:
      - kind: shrink
        text: We can admit a stranded wife on humanitarian grounds, and courts already recognise foreign marriages for some purposes. That needs no new plural weddings here.
      - kind: turn
        text: If every extra wife brings a visa, men gain a reason to collect them. You would create more dependent women, far from home and tied to a sponsor.
    defence: A discretionary favour takes years and is usually refused. A spouse has a right, and she is a spouse by every standard that she has ever known.
    question: Which of his children's mothers should a refugee leave behind?
  - id: colonial-ban
    side: for
    label: one culture's idea of marriage
    claim: Compulsory monogamy imposes one culture's idea of marriage on everyone.
    principle: freedom-of-religion/first
    paraphrases:
      - The ban is a colonial Christian hangover.
      - Most societies in history allowed polygamy.
      - It's normal in much of Africa and the Middle East.
    paths:
      - chain: banning polygamy | + spreads | prejudice against minorities | - weakens | social cohesion
        because: the law brands an ancestral form of family a crime
        starts: opposite
        ends: good
    impact: People are told that their parents' marriage was a crime and their family a lesser thing. A state that serves many cultures should not take sides like that.
    example: South Africa recognises customary polygamous marriages that its old regime refused to treat as equal.
    rebuttals:
      - kind: deny
        text: Tunisia, Turkey and China ended polygamy by their own decision. Women within those cultures campaigned for it, so monogamy is hardly a Western imposition.
      - kind: outweigh
        text: Respect for a culture cannot come before the equality of the women inside it. Child marriage was widespread and ancient too.
    defence: Women in those cultures disagree with each other, and some choose plural marriage. Legalising it lets each decide, while a ban decides for all.
    question: Apart from its being our own custom, what is special about the number two?
  - id: polyamory
    side: for
    label: equal partners shut out
    claim: Equal polyamorous partnerships are denied the protections of marriage.
    principle: sexual-morality/second
    paraphrases:
      - Throuples exist and they're not patriarchal.
      - My second partner can't visit me in hospital.
      - Three women who love each other can't share insurance or a pension.
    paths:
      - chain: banning polygamy | + creates | second-class partners | + face | eviction and poverty
        because: only one member of a trio can be the legal spouse
        starts: opposite
        ends: bad
    impact: Three people share a home for decades, and the law makes them pick which one does not count. She finds out what that means at the hospital door.
    example: Somerville in Massachusetts recognises domestic partnerships of more than two people.
    rebuttals:
      - kind: shrink
        text: Equal trios are a small part of polygamy, and many do not want marriage at all. The law would mostly be used by men taking extra wives.
      - kind: deny
        text: Wills, joint deeds and powers of attorney can protect any number of partners. Those households can have security without changing marriage for everyone.
    defence: No contract can grant a survivor's pension, a visa or a spouse's tax relief. Gay couples were offered the same paperwork, and it was not enough.
    question: Who is being oppressed when three women want to marry each other?
  - id: women
    side: against
    label: inequality between spouses
    claim: In practice polygamy gives men power over women.
    principle: gender-equality/first
    paraphrases:
      - It's nearly always one husband with many wives.
      - Plural marriage is patriarchal and treats women as property.
      - The first wife has no real say when he takes another.
      - Wives have to compete for one man's money and favour.
    paths:
      - chain: polygamy | - weakens | wives' bargaining power | + protects | gender equality
        because: a husband who is crossed can turn to another spouse
        starts: topic
        ends: good
      - chain: polygamy | + breeds | rivalry between wives | - damages | women's mental health
        because: each woman's security depends on staying in favour
        starts: topic
        ends: good
    impact: She has one husband and he has alternatives. Even a wife who is never joined by another has to live with the threat.
    rebuttals:
      - kind: deny
        text: Polygamy is unequal where women cannot earn, inherit or divorce, and so is monogamy. With those rights and a veto on new spouses, the imbalance goes.
      - kind: turn
        text: If plural wives have too little power, leaving them without legal status makes it worse. A recognised wife can leave and take her share.
    defence: The communities most eager for polygamy are those where a wife can least afford to use a veto. A neutral law will be used in one direction.
    question: Why does polygamy, wherever it is common, so rarely mean one woman with several husbands?
  - id: children
    side: against
    label: rivalry in the home
    claim: Children suffer from the rivalry and divided attention in polygamous homes.
    paraphrases:
      - Jealousy between the wives makes for a miserable household.
      - One father can't properly raise that many kids.
      - The favourite's sons and daughters get everything.
      - Money and love are spread too thin.
    paths:
      - chain: polygamy | + breeds | household conflict | - harms | child welfare
        because: each spouse must compete for the same time and money
        starts: topic
        ends: good
      - chain: polygamy | - dilutes | a father's attention | + supports | child development
        because: one man must divide his evenings among several households
        starts: topic
        ends: good
    impact: The adults may have agreed to share. A child whose schooling depends on whether their mother is in favour agreed to nothing.
    rebuttals:
      - kind: deny
        text: Much of the hardship seen in polygamous homes comes from the poverty and isolation around them. Three willing adults with two children are spreading nothing thin.
      - kind: shrink
        text: Divorce and remarriage also divide a parent between families, and breed jealousy too. We allow them, and step in when a child is actually neglected.
    defence: Stepfamilies are hard enough when the rivals live apart. Polygamy puts them under one roof and makes the contest permanent.
    question: What happens to the children of the spouse who falls out of favour?
  - id: young-brides
    side: against
    label: pressure on girls
    claim: Polygamy creates pressure to push girls into early and forced marriages.
    principle: the-vulnerable/second
    paraphrases:
      - It goes hand in hand with child brides.
      - Cult leaders hand out teenagers to older men.
      - Young women in closed communities can't say no.
      - Legal status would give cover to coercion and abuse.
    paths:
      - chain: polygamy | + creates | a shortage of brides | + drives | forced marriage
        because: established men keep marrying from the next generation
        starts: topic
        ends: bad
      - chain: polygamy | + raises | bride prices | - cut short | girls' education
        because: wealthy men bid against each other for poor families' daughters
        starts: topic
        ends: good
    impact: A girl who is promised to an older man loses her schooling, and with it her means of ever leaving.
    example: Warren Jeffs, who led a polygamous sect, was jailed for sexually assaulting girls whom he had taken as wives.
    rebuttals:
      - kind: deny
        text: Child marriage and forced marriage would remain crimes. They happen in monogamous communities too, so prosecute the coercion whatever the number of spouses.
      - kind: turn
        text: Secret weddings are where girls get coerced. A legal one puts the bride before a registrar who checks her age and speaks to her alone.
    defence: Coercion inside a family is very hard to prove, and a bride can be groomed for years before she is of age. A ban removes the demand that drives it.
    question: When the older men of a community each want three wives, where do the extra brides come from?
  - id: unmarried-men
    side: against
    label: men left without partners
    claim: Polygamy leaves poorer men with little chance of marrying.
    paraphrases:
      - Rich men would take all the wives.
      - For each man with four brides, three get none.
      - Lots of frustrated single young men make society unstable.
      - Sects drive out teenage boys to cut the competition.
    paths:
      - chain: polygamy | + increases | exclusion from family life | + fuels | social unrest
        because: each extra wife for one man leaves another without a partner
        starts: topic
        ends: bad
      - chain: polygamy | + encourages | the expulsion of boys | + causes | youth homelessness
        because: older men in closed communities see the young as rivals
        starts: topic
        ends: bad
    impact: Inequality of money becomes inequality of family, and young men with no hope of a household have less to lose.
    rebuttals:
      - kind: shrink
        text: Where women earn their own living, very few will want to share a husband. A handful of plural households will not change anyone's chance of marrying.
      - kind: outweigh
        text: Nobody is owed a wife. A woman's choice of partner cannot be limited so that there are enough women to go round.
    defence: Polygamy clusters in particular communities, so it need not be common nationally to do harm. Some sects have cast out their own boys to make the sums work.
    question: What future does a poor young man have in a town where the rich marry three times over?
  - id: legal-tangle
    side: against
    label: laws built for two
    claim: Marriage law cannot work fairly with more than two spouses.
    paraphrases:
      - Divorce and custody would be a nightmare.
      - Who inherits, and who decides at the hospital?
      - We'd have to rewrite the whole tax and pension system.
      - People would marry lots of others for visas and benefits.
    paths:
      - chain: legalising polygamy | + multiplies | family disputes | - clog | the courts
        because: several spouses hold equal claims to one home and pension
        starts: motion
        ends: good
      - chain: legalising polygamy | + creates | rival next of kin | - delay | urgent medical decisions
        because: two spouses can give a doctor opposite instructions
        starts: motion
        ends: good
    impact: Marriage is useful because it names one person to decide and inherit. Without that, families face a lawsuit at the bedside.
    rebuttals:
      - kind: deny
        text: The law already divides estates among several children and firms among several partners. Spouses can agree their shares and name a decision maker when they register.
      - kind: outweigh
        text: Rewriting tax and divorce rules is a job that is done once. The convenience of officials is a poor reason to deny a family any standing for ever.
    defence: Business partners do not share children and a bed. When one spouse leaves a marriage of four, no formula says who keeps the home or who is still a parent.
    question: If two spouses disagree about switching off life support, which one does the doctor obey?
  - id: exclusivity
    side: against
    label: exclusive commitment
    claim: Polygamy undermines the exclusive commitment that gives marriage its value.
    principle: sexual-morality/first
    paraphrases:
      - Marriage means two people forsaking all others.
      - You can't give yourself fully to several partners.
      - It's just legalised adultery.
      - Monogamy is the foundation of a stable family.
    paths:
      - chain: legalising polygamy | - erodes | the norm of fidelity | + sustains | trust between spouses
        because: being married no longer means being unavailable
        starts: motion
        ends: good
      - chain: legalising polygamy | + spreads | insecurity in marriage | + breeds | jealousy
        because: any husband or wife could start courting an addition
        starts: motion
        ends: bad
    impact: People risk careers and savings on a marriage because the search is over. Every spouse loses some of that assurance if another can always be added.
    rebuttals:
      - kind: deny
        text: Couples are faithful because they love each other and promised to be. A household of three down the road releases nobody from that promise.
      - kind: turn
        text: When monogamy is the only marriage on offer, people who do not want it take the vow and break it. An exclusive promise means more when it was chosen.
    defence: Today a spouse never has to argue for being the only one. Make it optional, and it becomes something that the weaker partner can be bargained out of.
    question: How secure is a marriage in which either partner may always be courting the next?
  - id: first-wife
    side: against
    label: the first wife's consent
    claim: An existing spouse cannot freely refuse when another marriage is proposed.
    principle: gender-equality/first
    paraphrases:
      - She'll say yes because the alternative is divorce.
      - The first wife never signed up for this.
      - Consent means nothing if you depend on him for money.
    paths:
      - chain: legalising polygamy | + increases | pressure on existing wives | + produces | forced consent
        because: a husband can offer a choice between sharing him and losing him
        starts: motion
        ends: bad
    impact: She gave years to a marriage of two, and may have no income of her own. Now the law backs his request, and she has to be the obstacle.
    rebuttals:
      - kind: deny
        text: A registrar can interview her alone, and she can refuse or leave with her full share. We trust women to agree to mortgages and divorces under the same pressures.
      - kind: turn
        text: Today he can take a second wife in a private ceremony without asking her at all. Legalisation is what would give her a veto.
    defence: A private interview does not change what waits for her at home. At present she can say that the law forbids it, and you would take that answer away.
    question: How free is a yes from someone who loses her home by saying no?
  - id: thin-resources
    side: against
    label: one income stretched thin
    claim: Polygamy spreads one family's money across too many dependants.
    principle: the-vulnerable/second
    paraphrases:
      - How does one man support four wives and twenty kids?
      - These households end up poor.
      - The pension and the inheritance get split into scraps.
    paths:
      - chain: polygamy | + creates | overstretched households | - harm | children's prospects
        because: each new marriage adds more mouths to feed from the same wage
        starts: topic
        ends: good
    impact: The cost falls on the least favoured wife and her children. Their school fees become somebody else's wedding.
    rebuttals:
      - kind: turn
        text: More spouses can mean more earners under one roof. Three wages and one rent is a better position than most couples enjoy.
      - kind: deny
        text: We set no income test for marrying or having children. A man can already father families with several women, and marriage would at least bind him to support them.
    defence: That assumes that every spouse has a career. Where polygamy is really practised, more wives usually means more children and little paid work for the women.
    question: When the money will not cover every household, whose children go without?
  - id: sham-marriages
    side: against
    label: marriages of convenience
    claim: Unlimited spouses would open marriage to fraud.
    paraphrases:
      - One person could marry ten people for visas.
      - People would do it for tax breaks and benefits.
      - A whole gang could marry so that nobody has to testify.
    paths:
      - chain: legalising polygamy | + invites | sham marriages | - drain | public funds
        because: one citizen could sell a spouse's privileges many times over
        starts: motion
        ends: good
    impact: Marriage carries visas, pensions and tax relief because each person can give them only once. Remove that limit and they will be sold, and then withdrawn from everyone.
    rebuttals:
      - kind: deny
        text: Officials already test whether a marriage is real, and a man with six brides would be the first that they checked. Each spouse also gains a claim on his house.
      - kind: shrink
        text: Benefits and sponsorship can be capped for each household. Fraud is a matter for the small print, and no reason to refuse honest families.
    defence: Investigators look for a shared home and an exclusive bond. Once spouses may live apart and have other spouses, they have nothing left to test.
    question: How would an official tell a real fifth marriage from a paid one?
  - id: sect-leaders
    side: against
    label: power for sect leaders
    claim: Legal polygamy would strengthen the leaders of closed sects.
    principle: the-vulnerable/second
    paraphrases:
      - Look at Warren Jeffs and the FLDS.
      - Cult leaders hand out wives as rewards.
      - Women raised in those compounds are brainwashed from birth.
    paths:
      - chain: legalising polygamy | + empowers | sect leaders | - crush | personal freedom
        because: elders who assign wives could claim the blessing of the law
        starts: motion
        ends: good
    impact: A man who decides who may marry controls everybody. Girls become prizes, and boys who might compete are driven out.
    example: Warren Jeffs assigned wives to his followers and was convicted of sexually assaulting girls.
    rebuttals:
      - kind: turn
        text: Those sects grew up under the ban, and fear of the police is how their leaders kept everyone inside. Make the families lawful and that hold is broken.
      - kind: deny
        text: Such men are jailed for rape and child abuse, which would remain crimes. Their conduct is no reason to forbid marriages between free adults.
    defence: Those leaders rule through fear of damnation, and would isolate their followers under any law. The ban lets the authorities act when no victim dares to speak.
    question: What does a girl in such a sect conclude when the state itself approves her prophet's teaching?
  - id: gay-marriage
    side: for
    answer_only: true
    label: the same-sex marriage parallel
    claim: The case for same-sex marriage applies to plural marriage too.
    paraphrases:
      - Love is love.
      - They said the same about gay and interracial marriage.
      - If gender doesn't matter why does number?
    rebuttals:
      - text: Same-sex marriage gave people who could marry nobody the same one spouse as everyone else, and made marriage more equal. Polygamy gives some people several, and leaves each of those with a fraction.
  - id: all-consent
    side: for
    answer_only: true
    label: every spouse's agreement
    claim: Every existing spouse would have to consent to a new marriage.
    paraphrases:
      - We'd interview each person separately.
      - There would be age limits and independent legal advice.
      - Any wife gets a veto.
    rebuttals:
      - text: Pakistan and Indonesia already require the first wife's permission, and it is often extracted or ignored. A signature cannot show what she was threatened with at home.
  - id: gender-neutral
    side: for
    answer_only: true
    label: the same right for women
    claim: Women would have the same right to several spouses.
    paraphrases:
      - Polyandry would be legal too.
      - My law is gender neutral.
      - A woman could have three husbands so how is it sexist?
    rebuttals:
      - text: The wording would be equal and the use would not. Across the world, plural marriage nearly always means one man with several wives, and we must legislate for what will happen.
  - id: abuse-laws
    side: for
    answer_only: true
    label: prosecuting the abuse itself
    claim: Abuse and forced marriage can be prosecuted without banning polygamy.
    paraphrases:
      - Child marriage would still be illegal.
      - Monogamous marriages have domestic violence too.
      - Punish the crime and not the family structure.
    rebuttals:
      - text: Those crimes happen behind closed doors, to witnesses who depend on the offender. When a structure keeps producing them, it makes sense to refuse the structure rather than wait for each victim.
  - id: few-takers
    side: for
    answer_only: true
    label: how few would do it
    claim: Too few people would choose polygamy to affect anyone else.
    paraphrases:
      - There won't be a shortage of wives.
      - Even where it's legal most people have one spouse.
      - Your own marriage wouldn't change at all.
    rebuttals:
      - text: It would be rare across the country and common in a few communities, and there the shortage and the pressure would be felt in full. Those are the people whom the law protects.
  - id: like-partnerships
    side: for
    answer_only: true
    label: rules for several partners
    claim: The law can handle several spouses as it handles business partners.
    paraphrases:
      - Just require a prenup.
      - Courts already deal with ex-wives and stepfamilies.
      - Paperwork is no reason to deny a right.
    rebuttals:
      - text: Business partners can be bought out, and they share no bed or children. Tell me whether two wives are married to each other, and who keeps the home when just one leaves.
  - id: utah
    side: for
    answer_only: true
    label: the change in Utah
    claim: Places that relaxed their polygamy laws have come to no harm.
    paraphrases:
      - Utah decriminalised it.
      - South Africa recognises it and is a democracy.
      - It's legal in dozens of countries.
    rebuttals:
      - text: Utah only lowered the penalty, and still recognises one spouse. The countries where polygamy is common are mostly among the hardest places to be a woman.
  - id: her-choice
    side: for
    answer_only: true
    label: women who choose it
    claim: It is patronising to say that women cannot choose polygamy.
    paraphrases:
      - Some women want sister wives.
      - Feminism means respecting her decision.
      - Who are you to tell her she's oppressed?
    rebuttals:
      - text: Some do choose it, and I would leave them free to live as they like. A marriage law also reaches all those who would be pushed, and they far outnumber the contented few.
  - id: no-right-to-wife
    side: for
    answer_only: true
    label: nobody is owed a spouse
    claim: Women's choices should not be limited to supply men with wives.
    paraphrases:
      - Nobody is entitled to a partner.
      - Women aren't a resource to be shared out.
      - Single men's anger is their own problem.
    rebuttals:
      - text: No man is owed a wife, but the state need not license a system that hands several to the richest. The scramble that follows falls on women, who are married younger and guarded more closely.
  - id: poverty-confound
    side: for
    answer_only: true
    label: what the evidence shows
    claim: The harms linked to polygamy come from poverty and patriarchy.
    paraphrases:
      - Those studies are all from poor countries or cults.
      - Correlation isn't causation.
      - It would look different where women have jobs and rights.
    rebuttals:
      - text: The harms show up when plural and monogamous families in the same villages are compared, and in wealthy North America too. Competing for one spouse does damage at any income.
  - id: jealousy
    side: for
    answer_only: true
    label: managing jealousy
    claim: People can love several partners and manage their jealousy.
    paraphrases:
      - Love isn't a pie that runs out.
      - Parents love more than one child.
      - Half of monogamous marriages end in divorce anyway.
    rebuttals:
      - text: Love may stretch, but evenings, money and attention do not. Children grow up and are not promised first place, whereas a spouse is.
  - id: unenforced
    side: for
    answer_only: true
    label: a law that nobody enforces
    claim: The ban on polygamy is hardly enforced anyway.
    paraphrases:
      - People just have religious ceremonies.
      - Sister Wives is on TV and nobody is in jail.
      - It's happening whether you like it or not.
    rebuttals:
      - text: The law does its work at the register office, where it refuses a second marriage every time. It keeps the practice rare without raiding anyone's home.
  - id: cohabit
    side: against
    answer_only: true
    label: living together already
    claim: People can already live with several partners without marrying them.
    paraphrases:
      - Nobody is stopping you being polyamorous.
      - Just write a contract or a will.
      - Freedom doesn't require a state certificate.
    rebuttals:
      - text: Living together gives no pension, no visa and no claim on the home, and in some places the ceremony alone is a crime. If the household is acceptable, its weakest member deserves the protection.
  - id: slippery
    side: against
    answer_only: true
    label: where it would end
    claim: Legalising polygamy leaves no limit on what marriage can be.
    paraphrases:
      - What's next, marrying your sister?
      - Why not fifty spouses?
      - It's a slippery slope.
    rebuttals:
      - text: The limit is free consent between unrelated adults, and a law can cap the number as well. The same slide was predicted for same-sex marriage, and each change has had to win its own argument.
  - id: always-men
    side: against
    answer_only: true
    label: one man and many wives
    claim: In practice polygamy nearly always means one man with several wives.
    paraphrases:
      - Polyandry is vanishingly rare.
      - Name a country where women take four husbands.
      - Gender neutral on paper means nothing.
    rebuttals:
      - text: That pattern comes from societies where women could not earn or divorce, and monogamy there was unequal too. We reformed marriage for couples by giving wives rights, and can do the same here.
  - id: un-view
    side: against
    answer_only: true
    label: the United Nations' view
    claim: Human rights bodies condemn polygamy as discrimination against women.
    paraphrases:
      - The UN says it should be abolished.
      - Canada's court upheld the ban because of the harm.
      - The countries that allow it have the worst records on women.
    rebuttals:
      - text: What they condemn is a privilege for men alone, often used without the wife's agreement. An equal right that needs everyone's consent is a different law.
  - id: religion-limits
    side: against
    answer_only: true
    label: limits on religious freedom
    claim: Religious freedom does not excuse a harmful marriage practice.
    paraphrases:
      - We don't allow FGM for religious reasons.
      - No faith actually requires a second wife.
      - There should be one law for everyone.
    rebuttals:
      - text: We override a faith when it harms someone who has not agreed, above all a child. These are adults making vows to each other, and the law that I propose would be the same for everybody.
  - id: decriminalise
    side: against
    answer_only: true
    label: decriminalising without recognising
    claim: We can stop prosecuting polygamists without recognising their marriages.
    paraphrases:
      - Decriminalise but don't legalise.
      - Victims could come forward without the state endorsing it.
      - Give second wives cohabitation rights instead.
    rebuttals:
      - text: That leaves the husband free to take more wives and free of a husband's duties to them. Give those women every right that they need, and you have marriage under another name.
  - id: no-demand
    side: against
    answer_only: true
    label: the lack of demand
    claim: Hardly anyone wants polygamy to be legal.
    paraphrases:
      - Most people think it's wrong.
      - Why rewrite all of family law for a tiny minority?
      - There's no movement asking for it.
    rebuttals:
      - text: Most people once opposed marriage across races too, and a right does not depend on a head count. People are also slow to campaign when doing so means confessing to a crime.
  - id: not-like-gay
    side: against
    answer_only: true
    label: the difference from gay marriage
    claim: Polygamy is not comparable to same-sex marriage.
    paraphrases:
      - Being gay is an orientation and this is a lifestyle.
      - Polygamists can already marry someone.
      - Gay marriage kept it to two equals.
    rebuttals:
      - text: Gay people were also told that they could already marry someone, just not the person whom they loved. We protect chosen things as well as inborn ones, and religion is one of them.
  - id: monogamy-progress
    side: against
    answer_only: true
    label: monogamy as progress
    claim: Societies became more peaceful and equal by adopting monogamy.
    paraphrases:
      - Every developed country has abandoned polygamy.
      - This would be a step backwards.
      - The two-parent family is the foundation of society.
    rebuttals:
      - text: Those societies also gained schools, courts and votes for women, which have a better claim to the credit. Monogamy would remain what nearly everyone chooses, without needing the police behind it.
  - id: wont-register
    side: against
    answer_only: true
    label: families that will not register
    claim: The most abusive polygamists would never register their marriages.
    paraphrases:
      - Cults won't turn up at the registry office.
      - They reject the state anyway.
      - Legalising won't bring anyone out of the shadows.
    rebuttals:
      - text: Some leaders will stay away, and their wives will know that a lawful marriage was refused them. Once ordinary plural families are in the open, the police can concentrate on those still hiding.
  - id: favourites
    side: against
    answer_only: true
    label: favourite spouses
    claim: Nobody can treat several spouses equally.
    paraphrases:
      - There is always a favourite.
      - Jealousy is human nature.
      - The older wife gets pushed aside for the younger one.
    rebuttals:
      - text: The law has never required a marriage to be free of jealousy, or few would qualify. At present the older wife is simply divorced for the younger, and some would prefer another choice.
  - id: infections
    side: against
    answer_only: true
    label: sexual infections
    claim: Having several spouses spreads sexual infections.
    paraphrases:
      - One person catches something and the whole household gets it.
      - It fuels HIV.
      - More partners means more STDs.
    rebuttals:
      - text: A faithful household of three is as closed to infection as one of two. Disease spreads through secret affairs, which are perfectly legal.
