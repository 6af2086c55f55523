format: 1
id: marriage
motion: We should abolish marriage
topic_side: against
same: [We should abolish the institution of marriage, We should abolish civil marriage, We should end state recognition of marriage, We should abandon marriage, The state should stop recognising marriage, Marriage does more harm than good, Marriage is an outdated institution, We oppose marriage, We regret the institution of marriage, We prefer a world without marriage]
opposite: [We should keep marriage, We support the institution of marriage, Marriage does more good than harm, Marriage is still relevant]
author: model-written
points:
  - id: patriarchy
    side: for
    label: marriage and women's roles
    claim: Marriage pushes women into unequal roles.
    principle: gender-equality/first
    paraphrases:
      - It's a patriarchal institution that treated wives as property.
      - The bride is still given away and takes his name.
      - Wives end up with the housework and lose their careers.
      - Husbands get more out of it than women do.
    paths:
      - chain: marriage | + reinforces | traditional gender roles | - limit | women's independence
        because: the words husband and wife carry centuries of expectations
        starts: topic
        ends: good
      - chain: marriage | + increases | unpaid housework | - holds back | women's careers
        because: relatives and employers still expect a wife to run the home
        starts: topic
        ends: good
    impact: A woman who slips into doing the unpaid work loses earnings year by year, until she cannot afford to object.
    example: In England, a husband was not held guilty of raping his wife until late in the twentieth century.
    rebuttals:
      - kind: deny
        text: Spouses are now equal in law, and two women can be each other's wives in many countries. Unequal housework follows the arrival of children, in unmarried homes as well.
      - kind: turn
        text: Where a woman does give up earnings for the family, marriage gives her a claim on the house and the pension. Without it she makes the same sacrifice for nothing.
    defence: The statutes changed and the script did not. Employers and in-laws still expect different things of a wife, and a payout on divorce does not return her career.
    question: If marriage has shed its past, why is it still nearly always the woman who changes her name?
  - id: trapped
    side: for
    label: being trapped
    claim: Marriage traps people in unhappy or abusive relationships.
    principle: norms/second
    paraphrases:
      - People stay miserable for years because divorce is so hard.
      - Victims can't just walk away from a violent spouse.
      - Nobody can promise to feel the same for fifty years.
      - Vows and shame keep couples together long after love has gone.
    paths:
      - chain: marriage | + raises | barriers to leaving | + prolong | domestic abuse
        because: getting out takes a legal process and a broken public vow
        starts: topic
        ends: bad
      - chain: marriage | + creates | financial dependence | + prolongs | unhappy relationships
        because: one partner gives up earning on the strength of a promise
        starts: topic
        ends: bad
    impact: The barrier matters only to someone who wants to go, and it is highest for the spouse with the least money and the most to fear.
    rebuttals:
      - kind: shrink
        text: If leaving is too hard, make divorce quick and free of blame. Many countries have, and happy couples kept their marriages.
      - kind: deny
        text: What traps people is fear, children and having nowhere to live. Unmarried partners face all three, with less claim to the money that would get them out.
    defence: Even a no-fault divorce gives a controlling spouse months of hearings to exploit. And no reform removes the shame of breaking a vow made for life.
    question: Why should anyone need a court's permission to end a relationship?
  - id: privilege
    side: for
    label: privileges for the married
    claim: Marriage gives couples privileges that are unfairly denied to everyone else.
    paraphrases:
      - Single people subsidise tax breaks for spouses.
      - Cohabiting partners are treated as second class.
      - Why should a certificate get you a visa or a pension?
      - Friends and siblings who care for each other get no recognition.
    paths:
      - chain: marriage | + brings | special legal benefits | + create | unfairness to single people
        because: tax relief and pension rights are reserved for husbands and wives
        starts: topic
        ends: bad
      - chain: marriage | + attracts | tax breaks | + widen | inequality
        because: governments reward a status that richer couples hold more often
        starts: topic
        ends: bad
    impact: A lone parent helps to fund tax relief for a comfortable couple, and a lifelong carer can lose the home that a spouse would keep.
    example: Two elderly British sisters who had lived together all their lives lost their case for the inheritance tax exemption that spouses get.
    rebuttals:
      - kind: deny
        text: The benefits of marriage come with binding duties to share and to support. Someone who has not taken on the duties is not wronged by missing the benefits.
      - kind: shrink
        text: Unfair tax breaks can be scrapped, or extended to carers, in a single budget. Nobody's marriage has to be dissolved for that.
    defence: Sisters and friends often carry those very duties, and are refused the status. As long as the law ranks one bond above the rest, privileges will gather round it.
    question: Why should a couple who wed last week have more rights than two sisters who have shared a home for fifty years?
  - id: private-life
    side: for
    label: the state in private life
    claim: The state has no business licensing intimate relationships.
    principle: freedom-of-choice/first
    paraphrases:
      - You don't need a piece of paper to prove you love someone.
      - Get the government out of our love lives.
      - Couples could write their own contracts instead.
      - Have a ceremony if you like, but keep the law out of it.
    paths:
      - chain: marriage | + invites | state interference | - restricts | personal freedom
        because: officials decide who may wed and on what terms they may part
        starts: topic
        ends: good
    impact: Whoever issues the licence decides whose love counts, and writes terms that most couples never read until they part.
    example: States have used marriage law to shut out interracial couples and same-sex couples.
    rebuttals:
      - kind: deny
        text: Nobody is made to marry. The state records a commitment that two adults asked it to record, and abolition would take that choice away.
      - kind: turn
        text: Homes and children still have to be divided when couples part. With no marriage register, officials must pry into who slept where to decide who was a couple.
    defence: People could still name an heir or a next of kin on a simple form. The state can record those choices without blessing one kind of relationship.
    question: What does a registrar's approval add to a promise between two adults?
  - id: divorce
    side: for
    label: the damage of divorce
    claim: Marriage turns ordinary break-ups into costly legal battles.
    paraphrases:
      - So many marriages end in divorce anyway.
      - Only the lawyers win when spouses split.
      - You can lose your house and savings to an ex.
      - Children get dragged through bitter court fights.
    paths:
      - chain: marriage | + leads to | divorce battles | - drain | family savings
        because: everything a couple owns is open to dispute when they part
        starts: topic
        ends: good
      - chain: marriage | + leads to | bitter court cases | - harm | children
        because: each parent hires a lawyer to win against the other
        starts: topic
        ends: good
    impact: Two people who might have parted sadly are turned into opponents, and their children watch the family's money go on the fight.
    rebuttals:
      - kind: deny
        text: Break-ups are bitter because of shared homes, children and hurt. Unmarried couples fight over the same things, with fewer rules to settle them.
      - kind: outweigh
        text: Divorce costs something because it makes people divide things fairly. A cheap split is one where whoever holds the deeds keeps everything.
    defence: Marriage leaves a judge to decide years later what is fair, so both sides have reason to fight. Shares agreed when the house is bought leave little to argue over.
    question: Would you recommend any other contract that fails so often and costs so much to leave?
  - id: pressure
    side: for
    label: pressure to marry
    claim: Marriage sets up one way of living as the measure of a successful life.
    principle: norms/second
    paraphrases:
      - Single people are made to feel like failures.
      - Families push you to settle down with the wrong person.
      - Couples go into debt for a wedding because it's expected.
      - It's an outdated ideal that doesn't fit how we live now.
    paths:
      - chain: marriage | + creates | pressure to settle down | + leads to | unhappy relationships
        because: a wedding is treated as the proof of being grown up
        starts: topic
        ends: bad
      - chain: marriage | - devalues | friendship | + sustains | single people
        because: one romantic bond is ranked above every other tie
        starts: topic
        ends: good
    impact: Some people tie themselves to the wrong person to meet a deadline, and others live full lives and are pitied for them.
    rebuttals:
      - kind: shrink
        text: In much of the world people now marry late or never, and hardly anyone minds. The pressure is fading without anything being abolished.
      - kind: outweigh
        text: Any ideal leaves some people feeling outside it. Awkward questions from relatives do not justify taking away what millions count as the best thing in their lives.
    defence: Pressure to marry is far more than awkward in families where staying single is a disgrace. It draws its force from the official honour that marriage gets.
    question: Why do we congratulate people for marrying before we know whether it will make them happy?
  - id: weddings
    side: for
    label: the cost of weddings
    claim: Marriage pushes couples and their families into ruinous spending.
    paraphrases:
      - Weddings cost as much as a house deposit.
      - The wedding industry is a giant scam.
      - Parents go into debt for dowries and one big day.
    paths:
      - chain: marriage | + encourages | lavish weddings | - drain | family savings
        because: relatives judge a family by the size of the celebration
        starts: topic
        ends: good
    impact: Couples begin their life together in debt. Where a dowry is expected, a daughter is counted as a bill from the day that she is born.
    rebuttals:
      - kind: deny
        text: Getting married takes a small fee and a couple of witnesses. The party is a choice, and people would throw it without the certificate.
      - kind: shrink
        text: Adults spend heavily on holidays and cars as well. If a family values one great gathering, that is no reason to remove anyone's legal rights.
    defence: It is hardly a free choice when both families expect it. We call it the most important day of your life, and the price follows.
    question: Why does the same cake cost more once you say that it is for a wedding?
  - id: forced
    side: for
    label: forced and child marriage
    claim: Marriage gives families a way to hand girls over against their will.
    principle: gender-equality/first
    paraphrases:
      - Millions of child brides are married off every year.
      - Forced marriage only works because marriage is binding.
      - Rapists escape punishment by marrying their victims.
    paths:
      - chain: marriage | + legitimises | forced unions | - cut short | girls' education
        because: a ceremony makes respectable what would otherwise be called abduction
        starts: topic
        ends: good
    impact: Once she is called a wife, neighbours and police treat what happens to her as a family matter. She has nowhere to be sent but back.
    rebuttals:
      - kind: deny
        text: Forced marriages are often unregistered and already illegal. The families who arrange them will not stop because the register office has closed.
      - kind: turn
        text: Registration is the moment when an official checks age and consent. Abolish it and you leave the whole business to relatives and clerics.
    defence: Those families want the status, because it brings honour, property and sometimes a visa. Every state that honours marriage keeps that prize on offer.
    question: Why would a family force a daughter into a status that carried no weight?
  - id: exclusion
    side: for
    label: families left out
    claim: Marriage brands every family that does not fit its mould as second class.
    principle: norms/second
    paraphrases:
      - Gay couples were shut out for centuries and still are in most countries.
      - Polyamorous people and chosen families get no recognition.
      - Single mums and their kids are still stigmatised.
    paths:
      - chain: marriage | + creates | stigma | - harms | unmarried families
        because: honouring one kind of household marks the others as falling short
        starts: topic
        ends: good
    impact: Two sisters who have shared a home for life count for less than strangers who wed last week. Children learn early whose family is the proper kind.
    rebuttals:
      - kind: deny
        text: Marriage has opened to divorced people, to mixed couples and to gay couples. An institution that can widen need not be destroyed.
      - kind: shrink
        text: Living together and raising children unmarried is now entirely ordinary in many countries. The stigma has faded while marriage has remained.
    defence: Each widening moves the fence and leaves somebody outside it. A special status only means something if others are denied it.
    question: Why should a lifelong carer count for less than a spouse of one week?
  - id: lifelong
    side: for
    label: an unrealistic promise
    claim: Marriage demands a lifelong promise that nobody can honestly make.
    paraphrases:
      - Nearly half of marriages end in divorce.
      - People change and humans aren't naturally monogamous.
      - Till death do us part made sense when we died at forty.
    paths:
      - chain: marriage | + sets | impossible expectations | + breed | guilt and shame
        because: young people must vow what they will feel in fifty years
        starts: topic
        ends: bad
    impact: Two people can have twenty good years and part kindly, and we call it a failed marriage. They blame themselves for a fault in the promise.
    rebuttals:
      - kind: deny
        text: The vow is about how you will act, and great numbers of people keep it. That some fall short does not make it dishonest.
      - kind: turn
        text: Feelings do change, which is the very reason for promising. The vow carries people through a bad year to good ones that they would have missed.
    defence: We would let nobody sign a job contract for life at twenty-five. A bond that is freely renewed says more than one that you once swore to.
    question: Would you enter any other contract that went wrong so often?
  - id: children
    side: against
    label: stability for children
    claim: Marriage gives children a more stable home.
    paraphrases:
      - Kids do better when their parents are married.
      - Cohabiting couples split up more often.
      - It keeps fathers around.
      - Wedlock is the best foundation for raising a family.
    paths:
      - chain: marriage | + strengthens | family stability | + protects | child welfare
        because: parents who have vowed to stay work harder through bad years
        starts: topic
        ends: good
      - chain: marriage | + encourages | involved fathers | + improve | children's prospects
        because: a man publicly takes on a family before the hard years begin
        starts: topic
        ends: good
    impact: When parents part, a child can lose a home, a school and daily contact with one of them, all at once.
    rebuttals:
      - kind: deny
        text: Couples who are already secure and better off are the ones who marry. Their children do well because of that, and the certificate takes the credit.
      - kind: turn
        text: The parents whom marriage holds together are those who would otherwise part. Their children get years in a house full of quarrels.
    defence: Many couples go through a bad patch and are later glad that they stayed. A vow is what carries them across the exhausting years with small children.
    question: What would you put in place of marriage to keep parents together through a hard year?
  - id: weaker-partner
    side: against
    label: protecting the poorer partner
    claim: Marriage protects the partner who gives up earnings for the family.
    principle: the-vulnerable/first
    paraphrases:
      - A stay-at-home mum would be left with nothing.
      - Spouses get a fair share of the house and pension.
      - Without alimony the breadwinner could just walk away.
      - Private contracts would favour whoever has the money.
    paths:
      - chain: marriage | + guarantees | a share of assets | - prevents | poverty
        because: the law counts work in the home as a contribution
        starts: topic
        ends: bad
      - chain: marriage | + secures | survivors' pensions | - prevent | poverty in old age
        because: a widow has a claim even if she never earned a wage
        starts: topic
        ends: bad
    impact: Someone who spent twenty years raising children cannot go back and build a career. Their share is all that they have for old age.
    example: In England, an unmarried partner has no right to maintenance for themselves after a break-up, however long they lived together.
    rebuttals:
      - kind: turn
        text: Tying protection to marriage lets the richer partner escape it by never proposing. Attach it to caring and dependence, and everyone who needs it is covered.
      - kind: deny
        text: Sharing property does not need a wedding. Australia and New Zealand already divide the assets of long-term unmarried couples.
    defence: Rights that depend on living together must be proved after the split, against someone who denies it all. A marriage certificate settles the matter beforehand.
    question: Without marriage, how does a carer with no income get a wealthy partner to sign a fair contract?
  - id: next-of-kin
    side: against
    label: rights in one step
    claim: Marriage gives couples essential legal rights in one simple step.
    paraphrases:
      - Your spouse automatically inherits and is next of kin.
      - You'd need a pile of contracts to replace it.
      - It lets you bring your husband or wife into the country.
      - Abolition would cause legal chaos over pensions and wills.
    paths:
      - chain: marriage | + provides | legal certainty | - prevents | family disputes
        because: one certificate tells every hospital and bank who your partner is
        starts: topic
        ends: bad
      - chain: abolishing marriage | + multiplies | legal bills | - burden | poor couples
        because: every right would need its own will or contract
        starts: motion
        ends: good
    impact: Many people never get round to a will. Marriage protects them on the day of the accident, whether or not they could afford a solicitor.
    rebuttals:
      - kind: deny
        text: A free form could name your heir and your next of kin just as simply. It could name a sister or a friend too.
      - kind: turn
        text: Bundling those rights is the trouble. To get a visa or a pension you must sign up to everything else, and an estranged spouse can inherit years after leaving.
    defence: A form that names one person for all those purposes is marriage with the name filed off. And no foreign government would have to honour it.
    question: Who speaks for an unconscious patient who never filled in your forms?
  - id: commitment
    side: against
    label: lifelong commitment
    claim: A public vow of lifelong commitment makes people happier and more secure.
    principle: norms/first
    paraphrases:
      - Married people are healthier and less lonely.
      - Promising in front of everyone helps you through hard times.
      - It means someone is there in sickness and old age.
      - You can plan a future when you know they won't just leave.
    paths:
      - chain: marriage | + builds | lasting companionship | - prevents | loneliness
        because: friends and family witness the promise and help to uphold it
        starts: topic
        ends: bad
      - chain: marriage | + encourages | long-term planning | + builds | financial security
        because: people will pool their savings with someone who has vowed to stay
        starts: topic
        ends: good
    impact: It is easier to face illness, redundancy or age beside someone who has sworn to stay and is not reviewing the arrangement.
    rebuttals:
      - kind: deny
        text: Happy people are more likely to marry, and the miserable ones divorce and drop out of the count. Devoted unmarried couples have the same companionship.
      - kind: turn
        text: A guarantee invites people to take each other for granted. A partner who is free to go and stays anyway gives you more to feel sure of.
    defence: A promise that costs nothing to break tells you little. Marrying is how you show that you mean it, and make the other person safe to rely on you.
    question: If the vow adds nothing, why do so many couples who already live together still long to make it?
  - id: choice
    side: against
    label: the freedom to marry
    claim: Abolishing marriage would take away a choice that millions of people treasure.
    paraphrases:
      - Nobody is forcing you to get married.
      - The right to marry is a human right.
      - Gay couples fought for decades to be allowed to wed.
      - Why ruin it for happy couples just because you don't want it?
    paths:
      - chain: abolishing marriage | - takes away | a cherished ritual | + enriches | family life
        because: couples could no longer make the vow that their parents made
        starts: motion
        ends: good
    impact: Those who dislike marriage can already go without. Abolition gives them nothing new, and strips a status from everyone who wanted it.
    example: The Universal Declaration of Human Rights includes the right to marry.
    rebuttals:
      - kind: deny
        text: Anyone could still hold a wedding, wear a ring and keep their vows. All that ends is the official rank that goes with them.
      - kind: shrink
        text: Marriage is not much of a free choice when visas, pensions and tax bills depend on it. Many couples sign because the alternative is penalised.
    defence: Same-sex couples could always hold a party and swap rings. They campaigned for marriage because a binding, public status is a different thing.
    question: What would you say to a couple of forty years when you tell them that they are no longer married?
  - id: social-fabric
    side: against
    label: joining families together
    claim: Marriage is a tradition that binds families and communities together.
    principle: tradition/first
    paraphrases:
      - It's the bedrock of society.
      - Nearly every culture and religion holds it sacred.
      - A wedding unites two families and not just two people.
      - Strong households mean less reliance on the state.
    paths:
      - chain: marriage | + creates | family ties | + strengthen | social cohesion
        because: a wedding turns two sets of strangers into relatives
        starts: topic
        ends: good
      - chain: marriage | + builds | networks of relatives | - cushion | hard times
        because: in-laws accept duties towards someone who has formally joined them
        starts: topic
        ends: bad
    impact: In-laws lend the deposit, mind the children and sit by the sickbed. No public service could replace that web of obligation.
    rebuttals:
      - kind: deny
        text: Families are joined by shared children and shared years. In Iceland most babies are born outside marriage, and society there is as close-knit as any.
      - kind: turn
        text: Marriage often draws people away from the community. Couples retreat into their own household, and it is single people who keep up with friends and neighbours.
    defence: Unmarried couples still borrow their idea of a family from marriage. Remove the model, and it is far less clear who belongs and who owes what.
    question: Why has almost every society come up with marriage, if it can so easily be done without?
  - id: care
    side: against
    label: care in sickness
    claim: Marriage gives people someone who is bound to care for them when ill.
    paraphrases:
      - Married people are healthier and live longer.
      - Spouses look after each other in old age so the state doesn't have to.
      - In sickness and in health actually means something.
    paths:
      - chain: marriage | + secures | care at home | + protects | the sick and old
        because: each partner promises to stay while both are still healthy
        starts: topic
        ends: good
    impact: A husband or wife notices the lump, drives to the hospital and sits up through the night. No public service could replace that.
    rebuttals:
      - kind: deny
        text: Healthy and well-off people are more likely to marry in the first place. Devoted partners nurse each other with or without a certificate.
      - kind: turn
        text: Treating care as a spouse's duty lets the state leave one exhausted pensioner to do it all. People who never married are forgotten altogether.
    defence: Love makes people want to stay, and a promise helps on the days when they do not want to. Illness brings a great many of those days.
    question: Who takes on that duty when nobody has promised to?
  - id: religious-courts
    side: against
    label: leaving it to religion
    claim: Abolishing civil marriage would leave couples to religious rules with no legal protection.
    principle: the-vulnerable/first
    paraphrases:
      - People would still marry in churches and mosques but without rights.
      - Women would be stuck with religious courts.
      - Marriage would just go underground and unregulated.
    paths:
      - chain: abolishing marriage | + empowers | religious tribunals | - weaken | women's rights
        because: believers will still wed and only clerics will handle the divorce
        starts: motion
        ends: good
    impact: A devout woman can now go to a judge who must treat her as an equal. You would leave her with elders who need not.
    example: In England, women with only a religious wedding have found that they cannot claim a divorce settlement.
    rebuttals:
      - kind: deny
        text: Rights would follow from sharing a home and raising children, whatever the ceremony. A cleric's ruling would have no force in any court.
      - kind: turn
        text: Women with only a religious wedding are unprotected today precisely because the law ties everything to a certificate. Abolition is what would bring them in.
    defence: She would have to prove the relationship in court, against her family's wishes. A registered marriage gives her the right before any quarrel begins.
    question: Where does a woman go when the only body that recognises her marriage refuses to end it?
  - id: equal-marriage
    side: against
    label: a right only just won
    claim: Abolition would take marriage from minorities who fought hard to win it.
    paraphrases:
      - Gay couples campaigned for decades to marry.
      - Marriage equality made society accept same-sex love.
      - Interracial couples went to court for this right.
    paths:
      - chain: marriage | + brings | acceptance for gay couples | - wears down | prejudice
        because: relatives who attend a wedding see a love like their own
        starts: topic
        ends: bad
    impact: People were told all their lives that their love was lesser. Just as they are let through the door, you propose to demolish the building.
    example: Ireland voted for same-sex marriage in a referendum.
    rebuttals:
      - kind: deny
        text: Those couples fought to be treated equally, and abolition treats everyone equally. They would keep their rights, their vows and their celebrations.
      - kind: turn
        text: Acceptance on condition that you marry is a narrow kind. It leaves everyone who lives differently looking less respectable than before.
    defence: Many were offered civil partnerships with much the same rights, and went on fighting. The word and its public standing were what they wanted.
    question: Why did gay couples keep campaigning after they had civil partnerships?
  - id: borders
    side: against
    label: couples across borders
    claim: Marriage lets couples stay together across national borders.
    paraphrases:
      - How would spouse visas work?
      - Every country recognises a marriage certificate.
      - Move abroad and your partner would be a legal stranger.
    paths:
      - chain: abolishing marriage | - endangers | partner visas | + reunite | families
        because: foreign governments ask for a certificate that we would no longer issue
        starts: motion
        ends: good
    impact: A nurse takes a job abroad and cannot bring the father of her children. We can change our own law, but not everybody else's.
    rebuttals:
      - kind: deny
        text: Many countries already give visas to unmarried partners who show a shared life. We could issue proof of that to anyone who needs it abroad.
      - kind: turn
        text: Tying visas to marriage rushes couples into it and invites sham weddings. It also traps a migrant with an abuser who can have her deported.
    defence: Those visas usually demand years of living together, which is just what a border prevents. Many countries offer none at all.
    question: How does a couple prove years under one roof when they are not allowed in the same country?
  - id: contracts
    side: for
    answer_only: true
    label: contracts instead
    claim: Couples could write their own contracts instead of marrying.
    paraphrases:
      - Use wills and power of attorney.
      - You can name anyone as next of kin.
      - Let people choose terms that suit them, even renewable ones.
    rebuttals:
      - text: Most people never get round to making a will, and couples in love do not plan their break-up. Where they do bargain, the richer partner's lawyer writes the terms.
  - id: civil-unions
    side: for
    answer_only: true
    label: civil partnerships for all
    claim: Civil partnerships could give the same rights without the baggage.
    paraphrases:
      - Replace it with civil unions open to everyone.
      - France has the PACS.
      - Just register a partner and drop the word marriage.
    rebuttals:
      - text: If it has the same rights and duties, it is marriage with a colder name and all the same problems. If it has fewer, somebody has lost protection.
  - id: ceremonies-stay
    side: for
    answer_only: true
    label: private ceremonies
    claim: People could still hold weddings without any legal status.
    paraphrases:
      - I'm not banning love or church ceremonies.
      - You can keep the dress and the party.
      - Religions can do what they like and the state stays out.
    rebuttals:
      - text: A vow that binds nobody is only a party. People marry to make a promise that the world will hold them to, and that is the part you remove.
  - id: piece-of-paper
    side: for
    answer_only: true
    label: commitment without a certificate
    claim: Couples can be just as committed without marrying.
    paraphrases:
      - Love doesn't need a piece of paper.
      - If you need a contract to stay it isn't love.
      - Lots of people live together happily for decades.
    rebuttals:
      - text: Many are, and they are free to stay as they are. The paper matters on the day that one of them dies or walks out, when love is no longer there to settle things.
  - id: selection
    side: for
    answer_only: true
    label: who chooses to marry
    claim: Married families do better because stable and richer people marry.
    paraphrases:
      - That's correlation and not causation.
      - Kids need loving parents and not a certificate.
      - A bad marriage is worse for children than a separation.
    rebuttals:
      - text: Selection explains part of it, but deciding and promising also change how people act. Couples who drift into parenthood may never have had the conversation that a proposal forces.
  - id: ownership
    side: for
    answer_only: true
    label: a history of ownership
    claim: Marriage began as the ownership of women and cannot shed that past.
    paraphrases:
      - Fathers still give the bride away.
      - Marital rape was legal until recently.
      - Wives were property and still take the man's name.
    rebuttals:
      - text: Voting and universities once excluded women too, and we reformed them. Today it is marriage law that gives a wife her share of everything.
  - id: in-decline
    side: for
    answer_only: true
    label: a fading institution
    claim: Marriage is outdated and people are already abandoning it.
    paraphrases:
      - Marriage rates keep falling.
      - In Sweden and Iceland most babies are born outside marriage.
      - Young people don't see the point.
    rebuttals:
      - text: Then those who do not want it are already free, and you have nobody to liberate. Even in Scandinavia great numbers of those parents go on to marry.
  - id: cohabitant-rights
    side: for
    answer_only: true
    label: rights for all carers
    claim: Legal protection should follow care and cohabitation instead of a wedding.
    paraphrases:
      - Australia gives de facto couples the same rights.
      - Child support doesn't depend on being married.
      - Protect whoever gave up work whether married or not.
    rebuttals:
      - text: Then the state marries people without asking them, and a judge inspects their private life to decide when it began. A wedding gives clear consent and a clear date.
  - id: tradition-no-reason
    side: for
    answer_only: true
    label: the appeal to tradition
    claim: Being an old tradition does not make marriage worth keeping.
    paraphrases:
      - Slavery was traditional too.
      - Just because we've always done it doesn't make it right.
      - Society evolves and so should families.
    rebuttals:
      - text: Age alone proves nothing, but people in almost every culture still choose this when they are free not to. That suggests a need which it meets, and which you have not replaced.
  - id: church-and-state
    side: for
    answer_only: true
    label: religion in the law
    claim: Marriage is a religious rite with no place in secular law.
    paraphrases:
      - Separate church and state.
      - It imposes Christian morals on everyone.
      - Why is the government running a sacrament?
    rebuttals:
      - text: Civil marriage needs no priest or prayer, and atheists choose it every day. It is what lets people of different faiths or none marry without any church's permission.
  - id: not-free-choice
    side: for
    answer_only: true
    label: choice under pressure
    claim: Marriage is hardly a free choice when so much depends on it.
    paraphrases:
      - People marry for visas and health insurance.
      - Your family nags until you give in.
      - Saying just don't get married ignores the social pressure.
    rebuttals:
      - text: Relatives also nag people to get degrees and have children, and we abolish neither. Plenty of couples say no, and most who say yes mean it.
  - id: existing-couples
    side: for
    answer_only: true
    label: those already married
    claim: Existing marriages could be honoured while no new ones are made.
    paraphrases:
      - I would phase it out gradually.
      - Nobody is forcibly divorced.
      - Current couples keep their rights.
    rebuttals:
      - text: Then parents keep a protection that their children are forbidden to have. If it is too valuable to take from one generation, it is too valuable to deny the next.
  - id: opt-out
    side: against
    answer_only: true
    label: nobody has to marry
    claim: Anyone who dislikes marriage can simply stay unmarried.
    paraphrases:
      - Nobody is forcing you.
      - If you don't want one don't have one.
      - Why take it away from happy couples?
    rebuttals:
      - text: Staying single does not get you out of it. You still fund the tax breaks, and you still go without the visa and the pension that are kept for spouses.
  - id: modern-equal
    side: against
    answer_only: true
    label: modern equal marriage
    claim: Marriage has evolved into a partnership of equals.
    paraphrases:
      - Wives aren't property any more.
      - Women keep their names and careers now.
      - Reform the sexist bits instead of scrapping it.
    rebuttals:
      - text: The statutes changed, and wives still do most of the housework and make most of the career sacrifices. The expectations come with the title, and no amendment reaches them.
  - id: divorce-exists
    side: against
    answer_only: true
    label: the option of divorce
    claim: Divorce already lets people leave a bad marriage.
    paraphrases:
      - We have no-fault divorce now.
      - Nobody is trapped these days.
      - Just make divorce cheaper and quicker.
    rebuttals:
      - text: Even an easy divorce means months of waiting, legal bills and the shame of a broken vow. An abuser can use every stage to keep hold of you.
  - id: abuse-anyway
    side: against
    answer_only: true
    label: abuse outside marriage
    claim: Abuse and painful break-ups happen without marriage too.
    paraphrases:
      - Boyfriends can be violent as well.
      - Unmarried couples still fight over the house and kids.
      - The problem is the abuser and not the institution.
    rebuttals:
      - text: Any partner can be cruel, but only a spouse has a legal tie that you need a court to cut. Nobody tells a girlfriend to go back and honour her vows.
  - id: sacred
    side: against
    answer_only: true
    label: religious freedom
    claim: Marriage is sacred to believers and abolition would attack their faith.
    paraphrases:
      - It's a sacrament ordained by God.
      - This violates freedom of religion.
      - Billions of Christians, Muslims and Hindus would never accept it.
    rebuttals:
      - text: Baptism is sacred too, and it needs no government certificate or tax break. Believers could wed exactly as their faith teaches, with the state out of it.
  - id: reinvented
    side: against
    answer_only: true
    label: marriage by another name
    claim: Any replacement would just be marriage under another name.
    paraphrases:
      - Civil unions are the same thing.
      - People would reinvent it straight away.
      - You'd still need rules for property and custody.
    rebuttals:
      - text: Marriage is one fixed bundle, offered only to a romantic couple. I would let you leave your pension to a sister and your medical decisions to a friend, and rank nobody.
  - id: lawyers
    side: against
    answer_only: true
    label: contracts for the rich
    claim: Private contracts would protect only those who can afford lawyers.
    paraphrases:
      - Most people don't even have a will.
      - The richer partner would dictate the terms.
      - Marriage is the cheap standard contract.
    rebuttals:
      - text: Naming a partner can be a free form, and the law can protect carers automatically. It is today's system that abandons the many poorer couples who never marry.
  - id: legal-chaos
    side: against
    answer_only: true
    label: upheaval in the law
    claim: Abolishing marriage would throw the law into chaos.
    paraphrases:
      - What happens to everyone who is already married?
      - You'd have to rewrite tax, pensions and inheritance.
      - The courts would be swamped.
    rebuttals:
      - text: Existing couples can keep their rights as contracts. Courts and pension schemes already deal with unmarried families every day, so we would be extending rules that we have.
  - id: birth-rate
    side: against
    answer_only: true
    label: the birth rate
    claim: Without marriage fewer people would have children.
    paraphrases:
      - Birth rates are already collapsing.
      - People want security before starting a family.
      - The family is the building block of society.
    rebuttals:
      - text: France, where most babies are born outside marriage, has far more children per woman than South Korea, where hardly any are. Homes and childcare matter more than weddings.
  - id: human-right
    side: against
    answer_only: true
    label: the right to marry
    claim: Marrying is a basic human right that the state may not remove.
    paraphrases:
      - It's in the Universal Declaration.
      - Government has no business telling me I can't marry.
      - Abolition is authoritarian overreach.
    rebuttals:
      - text: The right worth having is to love, live and raise a family with whom you choose, and that stays. Ending a licensing scheme leaves the state with less power over couples.
  - id: fidelity
    side: against
    answer_only: true
    label: faithfulness
    claim: Marriage keeps partners faithful and stops them leaving on a whim.
    paraphrases:
      - Without it people would walk out at the first argument.
      - Vows discourage cheating.
      - Relationships would become disposable.
    rebuttals:
      - text: Married people cheat and leave in great numbers. Where a couple stays together only because parting is expensive, you have preserved an address and little else.
  - id: most-last
    side: against
    answer_only: true
    label: marriages that last
    claim: Most marriages are happy, and some failures do not condemn the rest.
    paraphrases:
      - My grandparents have been together fifty years.
      - The divorce rate is actually falling.
      - We don't abolish businesses because some go bust.
    rebuttals:
      - text: Happy couples are happy because of each other, and would be so without a licence. The legal bond makes its difference when things go wrong, and then it holds people in.
