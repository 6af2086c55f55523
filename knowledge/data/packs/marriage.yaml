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
      - chain: marriage | + creates | legal privilege | - undermines | equal treatment
        because: tax relief and pensions follow a certificate instead of need
        starts: topic
        ends: good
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
    impact: Some people tie themselves to the wrong person to meet a deadline, and others live full lives and are pitied for them.
    rebuttals:
      - kind: shrink
        text: In much of the world people now marry late or never, and hardly anyone minds. The pressure is fading without anything being abolished.
      - kind: outweigh
        text: Any ideal leaves some people feeling outside it. Awkward questions from relatives do not justify taking away what millions count as the best thing in their lives.
    defence: Pressure to marry is far more than awkward in families where staying single is a disgrace. It draws its force from the official honour that marriage gets.
    question: Why do we congratulate people for marrying before we know whether it will make them happy?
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
    impact: In-laws lend the deposit, mind the children and sit by the sickbed. No public service could replace that web of obligation.
    rebuttals:
      - kind: deny
        text: Families are joined by shared children and shared years. In Iceland most babies are born outside marriage, and society there is as close-knit as any.
      - kind: turn
        text: Marriage often draws people away from the community. Couples retreat into their own household, and it is single people who keep up with friends and neighbours.
    defence: Unmarried couples still borrow their idea of a family from marriage. Remove the model, and it is far less clear who belongs and who owes what.
    question: Why has almost every society come up with marriage, if it can so easily be done without?
