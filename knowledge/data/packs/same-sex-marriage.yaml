format: 1
id: same-sex-marriage
motion: We should legalise same-sex marriage
topic_side: for
same: [We should legalize same-sex marriage, We should legalise gay marriage, We should allow same-sex couples to marry, We should allow gay marriage, We support same-sex marriage, We support marriage equality, Same-sex marriage should be legal, Gay couples should have the right to marry, We should recognise same-sex marriage, Same-sex marriage does more good than harm]
opposite: [We should ban same-sex marriage, We should ban gay marriage, We oppose same-sex marriage, Marriage should only be between a man and a woman]
author: model-written
points:
  - id: equality
    side: for
    label: equality before the law
    claim: Same-sex couples deserve the same right to marry as everyone else.
    principle: discrimination/second
    paraphrases:
      - Refusing gay people a wedding is discrimination.
      - Marriage equality is a basic human right.
      - Civil partnerships are separate but equal all over again.
      - Lesbians and gay men shouldn't be second-class citizens.
    impact: Two people who pay the same taxes and make the same promises are told by their own country that their bond counts for less.
    rebuttals:
      - kind: deny
        text: Equality means treating like cases alike, so we must first ask what marriage is for. If it exists to join the mother and father of a child, the distinction is not arbitrary.
      - kind: shrink
        text: Equal treatment can be given through civil partnerships with the same rights. What remains is a dispute about a name.
    defence: We let the infertile and the elderly marry without a question. A test about children that is applied only to gay couples is no real test.
    question: What can a childless husband and wife promise each other that two women cannot?
  - id: liberty
    side: for
    label: choosing whom to marry
    claim: Adults should be free to marry the person they love.
    principle: sexual-morality/second
    paraphrases:
      - Love is love.
      - Two men getting married hurts nobody.
      - It's none of the government's business who you spend your life with.
      - If you don't like gay marriage, don't have one.
    impact: Few choices shape a life as much as the choice of a spouse. Gay people lose it entirely, and nobody else gains a thing.
    rebuttals:
      - kind: deny
        text: Couples can love, live together and exchange vows without a licence. Marriage is public recognition, so the public has a say in its terms.
      - kind: shrink
        text: Love alone has never been the legal test for marriage. We limit it to two people, for instance, however sincerely three may love each other.
    defence: Every other limit on marriage has to be justified by a harm that it prevents. Nobody has shown whom this one protects.
    question: Whose marriage gets worse when the two men next door have a wedding?
  - id: protections
    side: for
    label: legal protection for partners
    claim: Marriage gives same-sex partners legal protection in illness and bereavement.
    paraphrases:
      - Gay partners get shut out of the hospital room.
      - They need the same inheritance, pension and tax rights.
      - Your partner of decades is a stranger in the eyes of the law.
      - Without a spouse visa couples are split across borders.
    paths:
      - chain: same-sex marriage | + confers | next-of-kin rights | + provide | financial security
        because: one certificate is accepted by hospitals and pension funds alike
        starts: topic
        ends: good
    impact: Someone can nurse a partner to the end, and then lose their home to relatives who never visited.
    example: Edith Windsor faced a large American estate tax bill when her wife died, which a husband's widow would not have owed.
    rebuttals:
      - kind: deny
        text: Inheritance, pensions and hospital rights can all come with a civil union. None of them requires changing the definition of marriage.
      - kind: turn
        text: Tying those protections to a wedding still leaves out others who share a life, such as two elderly sisters. Let any two dependants register, and you protect more people.
    defence: A separate status has to be explained to every clerk and written into every statute, and gaps appear. In an emergency, everyone knows what a spouse is.
    question: If you would grant every right of marriage, what is withholding the word meant to achieve?
  - id: their-children
    side: for
    label: children of same-sex couples
    claim: Children raised by same-sex couples are more secure when their parents can marry.
    paraphrases:
      - Kids with two mums deserve a legally recognised family.
      - Gay couples make loving parents and are already raising children.
      - It helps more children get adopted into stable homes.
      - If one dad dies, the other could lose custody.
    paths:
      - chain: same-sex marriage | + strengthens | family stability | + protects | child welfare
        because: both adults take on binding duties to the household
        starts: topic
        ends: good
    impact: These children exist whatever the law says. A child who loses one parent should not have to fear being taken from the other.
    rebuttals:
      - kind: deny
        text: A child's legal tie to an adult comes from parenthood or guardianship. Both can be secured directly, whether or not the adults marry.
      - kind: outweigh
        text: Children in those homes should be protected case by case. Marriage law sets the pattern for all children, and it should still aim to keep them with their own mother and father.
    defence: Guardianship papers do not bind the two adults to each other. If marriage steadies a home, these children need it as much as any.
    question: Which child is helped by stopping another child's parents from marrying?
  - id: stigma
    side: for
    label: acceptance of gay people
    claim: Equal marriage reduces the stigma that gay people live with.
    principle: mental-wellbeing/first
    paraphrases:
      - Banning it tells society that homophobia is fine.
      - It improves the mental health of LGBT people.
      - Gay teenagers get to see a happy future for themselves.
      - Recognition makes families and neighbours more tolerant.
    paths:
      - chain: same-sex marriage | - reduces | stigma | - damages | mental health
        because: relatives and neighbours see the couple honoured like any other
        starts: topic
        ends: good
    impact: A teenager who is afraid to come out learns from the law whether an ordinary, respected life is open to them.
    rebuttals:
      - kind: deny
        text: Marriage laws mostly change after attitudes have. Acceptance comes from knowing gay friends and relatives, and the law takes the credit.
      - kind: turn
        text: Where most people are not yet persuaded, changing marriage makes gay people the target of a bitter campaign. Protection from violence and dismissal would do more for less.
    defence: Law and opinion push each other along. Where couples have begun to marry, the predicted harms have not come and opposition has generally faded.
    question: What should a gay sixteen-year-old conclude from a law that says they may never marry?
  - id: secular-law
    side: for
    label: civil marriage and religion
    claim: Religious teaching should not decide who may have a civil marriage.
    paraphrases:
      - Church and state are separate.
      - Your Bible shouldn't govern my wedding.
      - No priest would be forced to marry a gay couple.
      - Marriage is a legal contract and not just a sacrament.
    impact: People are bound by a creed that they do not hold, and even the congregations that want to marry them are forbidden to.
    example: The Catholic Church does not remarry divorced people whose first marriage it holds valid, yet the state marries them.
    rebuttals:
      - kind: deny
        text: Marriage between a man and a woman is no one church's doctrine. It appears across faiths and in officially atheist states, because of how children come about.
      - kind: turn
        text: Believers are citizens too, and every view of marriage rests on some moral belief. Ruling out only the religious ones is hardly neutral.
    defence: Believers may vote as they please, but a law needs reasons that unbelievers can share. Each faith keeps its own rules for its own altar.
    question: Would you let somebody else's religion decide whether you could marry?
  - id: tradition
    side: against
    label: the meaning of marriage
    claim: Marriage is by long tradition the union of a man and a woman.
    principle: tradition/first
    paraphrases:
      - It has meant husband and wife for thousands of years.
      - The state has no right to redefine an institution older than itself.
      - Holy matrimony is sacred and was ordained for male and female.
      - We shouldn't tamper with the foundation of society.
    impact: Cultures that agreed on little else built family life on this union. A meaning shared by so many is easily lost and cannot be legislated back.
    rebuttals:
      - kind: deny
        text: Marriage has been redefined again and again. Wives once lost their property to it, and some states barred couples of different races, and we kept the institution while dropping the injustice.
      - kind: turn
        text: Couples who fight for the right to take lifelong vows are honouring the tradition. Letting them in strengthens it when so many others are walking away.
    defence: Earlier reforms changed the terms between husband and wife. That it joined the two sexes was the thing that stayed constant through them all.
    question: Why do you think so many unconnected civilisations built marriage around a man and a woman?
  - id: procreation
    side: against
    label: marriage and procreation
    claim: The state recognises marriage because unions of men and women produce children.
    principle: discrimination/first
    paraphrases:
      - The purpose of marrying is to have babies.
      - Two people of the same sex can't conceive together.
      - It turns an institution for children into one about adult feelings.
      - Marriage exists to tie fathers to their offspring.
    paths:
      - chain: same-sex marriage | - loosens | marriage's link to parenthood | + supports | family stability
        because: the law comes to define the bond by adult love alone
        starts: topic
        ends: good
    impact: If marriage is only about how two adults feel, there is less reason to enter it for a child's sake or to stay when feelings cool.
    rebuttals:
      - kind: deny
        text: No registrar asks whether a couple can have children, and we cheer when people marry at eighty. The law already values marriage for the care that spouses give each other.
      - kind: shrink
        text: Marriage can go on binding parents to their babies while it serves other couples too. No father leaves his family because two women have married.
    defence: Laws are drawn for the general case, and fertility tests would be a gross intrusion. A childless husband and wife leave the public meaning of marriage as it was.
    question: If children are not the reason, why does the state register romances at all?
  - id: mother-and-father
    side: against
    label: a mother and a father
    claim: Marriage law should uphold a child's claim to both a mother and a father.
    paraphrases:
      - Kids need a mum and a dad.
      - Children do best with their own biological parents.
      - It will mean more surrogacy and donor conception.
      - Boys and girls should have a role model of each sex at home.
    paths:
      - chain: same-sex marriage | + encourages | donor conception | - weakens | ties to biological parents
        because: the right to marry is read as a right to have children
        starts: topic
        ends: good
    impact: Many people raised apart from a biological parent spend years searching for them. The child is the one party who never agreed to that absence.
    rebuttals:
      - kind: deny
        text: Children raised by two mothers or two fathers do as well as others. What they need is steady, loving care, and that does not depend on a parent's sex.
      - kind: shrink
        text: Stopping a wedding gives no child a mother or a father. Donor conception and surrogacy have their own laws, and straight couples use them too.
    defence: I do not doubt that gay parents love their children and raise them well. A child can thrive and still have lost something, and the law should not say that nothing is missing.
    question: Does a child lose anything at all by never knowing their mother or their father?
  - id: conscience
    side: against
    label: freedom of conscience
    claim: Same-sex marriage laws put pressure on believers to act against their conscience.
    principle: freedom-of-religion/first
    paraphrases:
      - Churches will be forced to hold gay weddings.
      - Bakers and florists get sued for saying no.
      - People lose their jobs for holding a traditional view.
      - Faith schools will have to teach something they reject.
    paths:
      - chain: same-sex marriage | + prompts | lawsuits against objectors | - erode | religious freedom
        because: declining to take part in a wedding becomes unlawful discrimination
        starts: topic
        ends: good
    impact: A registrar or a photographer must choose between their living and a belief that was the law of the land when they started work.
    example: A Colorado baker spent years in court after declining to make a cake for a same-sex wedding.
    rebuttals:
      - kind: shrink
        text: Clergy can be exempted in the statute, as they are in England. Disputes about shops arise under discrimination law, and can be settled there.
      - kind: outweigh
        text: A few people would have to serve a wedding that they disapprove of. That cannot justify denying marriage itself to every gay couple in the country.
    defence: Exemptions usually stop at the door of the place of worship. Most believers live out their faith at work, where they have none.
    question: Would you let a devout photographer turn down a same-sex wedding?
  - id: civil-unions
    side: against
    label: civil partnerships
    claim: Civil partnerships can protect same-sex couples without redefining marriage.
    paraphrases:
      - Give them the same rights but call it something else.
      - Civil unions already cover inheritance and next of kin.
      - A separate status is a fair compromise.
      - You don't need the word marriage to be legally protected.
    paths:
      - chain: offering civil partnerships | + secures | partners' legal rights | + provide | financial security
        because: a statute can cover pensions and inheritance under another name
        starts: opposite
        ends: good
    impact: Couples get security, and those who hold the older view of marriage keep it. Both can live under that settlement.
    rebuttals:
      - kind: turn
        text: If the rights are identical, the only job of a separate name is to mark one group as different. Every form that asks for your status then outs you.
      - kind: deny
        text: Civil partnerships have often carried weaker pension and parental rights, and may not be recognised abroad. In practice they are not the same protection.
    defence: Gaps in a partnership law can be closed by amending it. A different name need not be a lower rank, and many straight couples choose one where they can.
    question: Which practical right is it impossible to write into a civil partnership?
  - id: public-consent
    side: against
    label: public consent
    claim: Marriage should not be redefined without broad public agreement.
    principle: democratic-legitimacy/first
    paraphrases:
      - Judges shouldn't impose gay marriage on the voters.
      - In many countries most people are against it.
      - Society isn't ready and there will be a backlash.
      - Something this fundamental needs a referendum first.
    paths:
      - chain: imposing same-sex marriage | + provokes | a backlash | - damages | social cohesion
        because: people feel that their most intimate institution was changed over their heads
        starts: motion
        ends: good
    impact: Marriage carries respect because a community gives it. Change it without them, and couples get a certificate along with a long and bitter fight.
    example: After Hawaii's courts moved towards same-sex marriage, many American states passed bans on it.
    rebuttals:
      - kind: outweigh
        text: A minority's right to marry should not wait on the majority's comfort. Most Americans disapproved of interracial marriage when the bans were struck down, and the court was right.
      - kind: shrink
        text: Needing public agreement tells us how to bring in same-sex marriage, and not whether it is right. Irish and Australian voters were asked, and they said yes.
    defence: Ireland's change is secure because people were persuaded first. Where they have not been, what one court or parliament gives the next can take away.
    question: Would you bring in same-sex marriage in a country where most people had just voted against it?
