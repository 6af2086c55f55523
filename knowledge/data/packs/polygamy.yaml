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
    impact: The person who deceives two partners is left alone. The law objects only when someone tells the truth and offers to provide for both.
    rebuttals:
      - kind: deny
        text: The law leaves affairs alone, and it gives them no status or reward either. Tolerating several partners while certifying only one is perfectly consistent.
      - kind: turn
        text: A betrayed spouse today has everyone's agreement that they were wronged. Allow polygamy, and they will be pressed to welcome the affair into the house.
    defence: Nobody would have to accept another spouse. But the state rewards commitment in every other relationship, and here it is the one thing that it forbids.
    question: What becomes harmful about living with two partners at the moment you promise to stay?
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
    impact: People risk careers and savings on a marriage because the search is over. Every spouse loses some of that assurance if another can always be added.
    rebuttals:
      - kind: deny
        text: Couples are faithful because they love each other and promised to be. A household of three down the road releases nobody from that promise.
      - kind: turn
        text: When monogamy is the only marriage on offer, people who do not want it take the vow and break it. An exclusive promise means more when it was chosen.
    defence: Today a spouse never has to argue for being the only one. Make it optional, and it becomes something that the weaker partner can be bargained out of.
    question: How secure is a marriage in which either partner may always be courting the next?
