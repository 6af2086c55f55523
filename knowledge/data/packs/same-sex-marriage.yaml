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
    paths:
      - chain: same-sex marriage | + affirms | equal citizenship | - discourages | everyday discrimination
        because: the state stops sorting couples by the sex of the partners
        starts: topic
        ends: bad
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
    paths:
      - chain: same-sex marriage | + widens | personal freedom | + promotes | happiness
        because: adults can choose a spouse without the state ruling anyone out
        starts: topic
        ends: good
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
      - chain: same-sex marriage | + secures | inheritance rights | - prevent | hardship after bereavement
        because: a surviving spouse keeps the home even without a will
        starts: topic
        ends: bad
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
      - chain: same-sex marriage | + secures | ties to both parents | - prevent | custody battles
        because: the law can recognise a mother's wife as a parent from birth
        starts: topic
        ends: bad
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
      - chain: same-sex marriage | + gives | hope to gay teenagers | - guards against | despair
        because: young people can picture a future like that of their parents
        starts: topic
        ends: bad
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
    paths:
      - chain: same-sex marriage | + extends | religious freedom | + protects | minority faiths
        because: Quakers and liberal synagogues can hold the weddings that they believe in
        starts: topic
        ends: good
    impact: People are bound by a creed that they do not hold, and even the congregations that want to marry them are forbidden to.
    example: The Catholic Church does not remarry divorced people whose first marriage it holds valid, yet the state marries them.
    rebuttals:
      - kind: deny
        text: Marriage between a man and a woman is no one church's doctrine. It appears across faiths and in officially atheist states, because of how children come about.
      - kind: turn
        text: Believers are citizens too, and every view of marriage rests on some moral belief. Ruling out only the religious ones is hardly neutral.
    defence: Believers may vote as they please, but a law needs reasons that unbelievers can share. Each faith keeps its own rules for its own altar.
    question: Would you let somebody else's religion decide whether you could marry?
  - id: second-class
    side: for
    label: separate and unequal
    claim: A separate status for same-sex couples marks them as second class.
    principle: discrimination/second
    paraphrases:
      - Civil unions are separate but equal all over again.
      - Nobody dreams of getting civil partnered.
      - If it's the same thing why give it a different name?
    paths:
      - chain: same-sex marriage | - ends | second-class status | - undermines | equal dignity
        because: the law uses one word for every committed couple
        starts: topic
        ends: good
    impact: Each form that asks whether you are married or a civil partner makes you declare your sexuality. The state has built a second door for one group alone.
    rebuttals:
      - kind: deny
        text: Different names need not mean different worth. Many couples of a man and a woman choose civil partnership where they can, and feel no insult.
      - kind: shrink
        text: Where the rights are identical, what remains is a dispute over a word. Respect comes from neighbours, and a statute cannot confer it.
    defence: Those couples had a choice, and that is the whole difference. If the word were a small thing, nobody would fight so hard to withhold it.
    question: Would you swap your own marriage for a civil partnership, if the two are really equal?
  - id: commitment
    side: for
    label: the conservative case
    claim: Marriage encourages lasting commitment in same-sex couples as in any others.
    paraphrases:
      - If you believe in family values you should want more marriages.
      - Married people are healthier and look after each other.
      - Gay couples want to join the institution, not destroy it.
    paths:
      - chain: same-sex marriage | + encourages | lifelong commitment | - prevents | loneliness in old age
        because: vows made before family and friends are harder to walk away from
        starts: topic
        ends: bad
    impact: Every spouse is somebody's first carer in sickness and in unemployment. A society should be glad of anyone who volunteers for that.
    rebuttals:
      - kind: deny
        text: The couples who marry are the ones who were committed already. The certificate records their stability and does not create it.
      - kind: shrink
        text: Commitment can be promised and made binding in a civil partnership. Encouraging it does not require changing what marriage means.
    defence: If the certificate did nothing, there would be no reason to defend it for anyone. It works because everybody knows what a marriage asks of you.
    question: If marriage makes couples more faithful and secure, why would you want fewer people in it?
  - id: no-harm
    side: for
    label: the record so far
    claim: Same-sex marriage has harmed nobody in the countries that allow it.
    principle: sexual-morality/second
    paraphrases:
      - The Netherlands has had it since 2001 and the sky hasn't fallen.
      - How does my marriage affect yours?
      - If you don't like gay marriage don't have one.
    paths:
      - chain: same-sex marriage | + builds | public acceptance | + strengthens | social cohesion
        because: doubters see their neighbours marry and find their own lives unchanged
        starts: topic
        ends: good
    impact: On one side are couples whose lives are plainly better. On the other is a harm that has been predicted for decades and has not arrived.
    example: The Netherlands opened marriage to same-sex couples first, and dozens of countries have followed.
    rebuttals:
      - kind: deny
        text: A change in what an institution means works over generations, as easy divorce did. It is too early to declare that it cost nothing.
      - kind: shrink
        text: Nobody claimed that existing marriages would dissolve. The costs fall elsewhere, on registrars who lost their posts and on agencies that had to close.
    defence: A whole generation has now grown up with it. A warning that can always be put off to the next generation is one that no evidence could ever answer.
    question: Whose marriage has been weakened by the couple next door getting married?
  - id: borders
    side: for
    label: couples divided by borders
    claim: Without marriage, same-sex couples can be separated by immigration law.
    paraphrases:
      - You can't get a spouse visa for your partner.
      - Civil unions often aren't recognised abroad.
      - Gay couples have to emigrate to stay together.
    paths:
      - chain: same-sex marriage | + opens up | spousal visas | - prevent | forced separation
        because: immigration law gives a husband or wife the right to stay
        starts: topic
        ends: bad
    impact: A citizen who falls in love with a foreigner must choose between her partner and her country. Her brother never faces that choice.
    rebuttals:
      - kind: deny
        text: A state can give visas to long-term partners without calling them spouses. Britain did so years before it changed its marriage law.
      - kind: shrink
        text: Our law cannot bind other countries. Those that reject same-sex marriage will ignore the certificate, whatever we call it.
    defence: Unmarried partners must prove years of living together, which is just what the border prevents. A spouse shows one piece of paper.
    question: Why should a citizen have to leave her own country to live with the person she loves?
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
    paths:
      - chain: same-sex marriage | - unsettles | marriage's shared meaning | + supports | lasting commitment
        because: an institution that one parliament can redefine looks like any other contract
        starts: topic
        ends: good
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
      - chain: same-sex marriage | - weakens | marriage's link to parenthood | + supports | family stability
        because: the law comes to treat marriage as only about adult love
        starts: topic
        ends: good
      - chain: same-sex marriage | - weakens | expectations of fathers | + protect | child welfare
        because: the law stops saying that marriage ties a man to his children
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
      - chain: same-sex marriage | - weakens | the mother-and-father ideal | + protects | children's interests
        because: the law declares that the sex of a parent makes no difference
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
      - chain: same-sex marriage | - forces out | religious adoption agencies | + help | children in care
        because: charities must recognise every legal marriage or lose their contracts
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
      - chain: offering civil partnerships | + builds | broad agreement | + secures | lasting rights
        because: many believers will support legal protection that leaves marriage alone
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
        because: people feel that marriage was redefined without anyone asking them
        starts: motion
        ends: good
      - chain: waiting for public agreement | + builds | lasting acceptance | + protects | gay couples
        because: people stand by a change that they were persuaded to make
        starts: opposite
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
  - id: next-claims
    side: against
    label: where redefinition ends
    claim: Redefining marriage around love alone leaves no reason for its other limits.
    principle: tradition/first
    paraphrases:
      - Why not polygamy next?
      - If love is love why only two people?
      - It's a slippery slope once you change the definition.
    paths:
      - chain: same-sex marriage | + invites | claims for plural marriage | - threaten | equality between spouses
        because: the argument from love and consent works equally for three people
        starts: topic
        ends: good
    impact: The number two came from a mother and a father. Remove that reason and the law keeps a limit that it can no longer explain.
    rebuttals:
      - kind: deny
        text: No country has gone from same-sex marriage to polygamy. The places that allow several wives are mostly those most hostile to gay couples.
      - kind: shrink
        text: The limit of two has reasons of its own, such as equal standing and one clear next of kin. Those are untouched by the sex of the spouses.
    defence: Those are reasons of convenience, and you have told us that convenience cannot defeat a right to marry. A principle reaches further than its authors intend.
    question: Which of your arguments could not be made by three adults who love each other?
  - id: surrogacy
    side: against
    label: the demand for surrogacy
    claim: Same-sex marriage increases the demand for commercial surrogacy.
    paraphrases:
      - Two men need a woman to carry the baby.
      - It leads to renting poor women's wombs.
      - A right to marry becomes a right to a child.
    paths:
      - chain: same-sex marriage | + raises | demand for surrogacy | + risks | exploitation of poor women
        because: married men will expect the same chance of a family as others
        starts: topic
        ends: bad
    impact: The woman who bears the risk is nearly always poorer than the couple who pay. The child is parted from her by a contract.
    rebuttals:
      - kind: deny
        text: Marriage and surrogacy are separate laws. Spain and France allow same-sex marriage and forbid surrogacy.
      - kind: shrink
        text: Couples of a man and a woman use surrogates too, and nobody would bar them from marrying. If the trade exploits women, regulate it for everyone.
    defence: Where it is forbidden at home, couples go abroad and courts must then recognise the result. Once the marriages are equal, the limit is attacked as discrimination.
    question: If two husbands have an equal right to found a family, who is to bear the child?
  - id: schools
    side: against
    label: what schools will teach
    claim: Changing marriage law changes what schools teach against parents' wishes.
    principle: freedom-of-religion/first
    paraphrases:
      - It will be pushed on kids in the classroom.
      - Faith schools will have to teach something they don't believe.
      - Parents lose the right to pass on their view of marriage.
    paths:
      - chain: same-sex marriage | + prompts | compulsory lessons on marriage | - override | parental rights
        because: schools must teach about families as the law defines them
        starts: topic
        ends: good
    impact: A child is taught that what her parents and her faith believe is prejudice. This was offered as a change that would affect nobody else.
    rebuttals:
      - kind: deny
        text: Schools teach that divorce is legal without making any Catholic approve of it. Stating the law leaves parents free to teach their own faith.
      - kind: outweigh
        text: Some children in that class have two mothers, and some will grow up gay. Their need to hear that they belong outweighs another parent's wish for silence.
    defence: Schools do more than state this law, since they treat dissent from it as unkindness. We can stop every bully without ruling on what marriage is.
    question: May a teacher still tell her class that she believes marriage is between a man and a woman?
  - id: courts
    side: against
    label: judges making the change
    claim: Legalising same-sex marriage through the courts takes the question from voters.
    principle: democratic-legitimacy/first
    paraphrases:
      - Five unelected judges decided Obergefell.
      - California voted against it and was overruled.
      - Activist courts shouldn't invent new rights.
    paths:
      - chain: imposing same-sex marriage | + encourages | lawmaking by judges | - undermines | democracy
        because: campaigners learn that a lawsuit is quicker than persuading voters
        starts: motion
        ends: good
    impact: Those who lose a vote can try again, and so they accept the result. Those who lose in court are told that their view may never count.
    example: In the United States, a bare majority of the Supreme Court settled the question for every state.
    rebuttals:
      - kind: shrink
        text: That objects to one route and leaves the reform untouched. Ireland did it by referendum and Britain through Parliament, and I am happy to do the same.
      - kind: deny
        text: Courts exist to hold majorities to the promise of equal treatment. They struck down bans on interracial marriage when those were popular too.
    defence: Where the votes are lacking, campaigners do go to the judges, and call the matter a right beyond voting. They cannot claim democracy only when it agrees with them.
    question: If the voters said no, would you accept their answer?
  - id: interracial
    side: for
    answer_only: true
    label: the comparison with interracial marriage
    claim: The same arguments were once used against interracial marriage.
    paraphrases:
      - Remember Loving v Virginia.
      - People called mixed marriages unnatural too.
      - You're on the wrong side of history.
    rebuttals:
      - text: Race bans were added to marriage in some places to keep one group on top, and had nothing to do with its purpose. The union of the sexes is found in nearly every culture, because it is where children come from.
  - id: infertile
    side: for
    answer_only: true
    label: couples who cannot have children
    claim: We let infertile and elderly couples marry, so marriage is not about children.
    paraphrases:
      - There's no fertility test at the registry office.
      - Should women over sixty be banned from marrying?
      - Plenty of straight couples choose to be childfree.
    rebuttals:
      - text: The law works by broad kinds, and could not test fertility without gross intrusion. A childless husband and wife still uphold the pattern that ties most children to both their parents.
  - id: always-changing
    side: for
    answer_only: true
    label: an institution that has changed
    claim: Marriage has changed many times already.
    paraphrases:
      - Wives used to be property.
      - Traditional marriage included polygamy and child brides.
      - Just because something is old doesn't make it right.
    rebuttals:
      - text: Through all those changes, in very different societies, marriage joined the two sexes. When everything else varies and one thing holds, that one is probably the point of it.
  - id: kids-fine
    side: for
    answer_only: true
    label: how the children do
    claim: Children of same-sex parents do as well as any others.
    paraphrases:
      - All the major studies show no difference.
      - Kids need love, not one parent of each gender.
      - Two dads are better than a life in foster care.
    rebuttals:
      - text: Many same-sex couples are excellent parents, and I do not dispute it. A child can do well and still miss a mother or father, and the law should not declare that nothing was lost.
  - id: churches-exempt
    side: for
    answer_only: true
    label: protection for churches
    claim: No church would be forced to marry a same-sex couple.
    paraphrases:
      - This is only about civil marriage.
      - We can write in religious exemptions.
      - Catholic priests don't have to marry divorcees.
    rebuttals:
      - text: Exemptions protect the priest at the altar and stop at the church door. The registrar, the school and the charity have consciences too, and they are the ones who end up in court.
  - id: born-this-way
    side: for
    answer_only: true
    label: orientation not being chosen
    claim: People should not be denied marriage for something they did not choose.
    paraphrases:
      - Being gay isn't a choice.
      - People are born this way.
      - Homosexuality is natural and found in lots of species.
    rebuttals:
      - text: I accept that nobody chooses it, and that it is no fault. The question is what marriage is for, and how a person came to be gay does not answer that.
  - id: majority-support
    side: for
    answer_only: true
    label: public support
    claim: Most people now support same-sex marriage.
    paraphrases:
      - Ireland voted for it in a referendum.
      - Australians said yes by a big margin.
      - Polls show young people overwhelmingly agree.
    rebuttals:
      - text: That is so in some countries, and in much of the world it is the reverse. If majorities settle this, you must accept their answer where they say no.
  - id: rights-not-votes
    side: for
    answer_only: true
    label: rights beyond a vote
    claim: A minority's rights should not wait for the majority's approval.
    paraphrases:
      - You don't put human rights to a vote.
      - That's tyranny of the majority.
      - Nobody held a referendum on your marriage.
    rebuttals:
      - text: Whether this is a right is the very thing in dispute, and the European Court of Human Rights has left it to each country. Somebody must define marriage, and citizens have a better claim than judges.
  - id: no-slope
    side: for
    answer_only: true
    label: the slippery slope
    claim: Same-sex marriage does not lead to polygamy or anything else.
    paraphrases:
      - The slippery slope is a fallacy.
      - It's two consenting adults, full stop.
      - No country has gone on to legalise marrying your sibling.
    rebuttals:
      - text: My point is about reasons, whatever the timetable. If love and consent are enough, you need some further principle to stop at two, and some American towns already register partnerships of three.
  - id: just-prejudice
    side: for
    answer_only: true
    label: prejudice behind the objections
    claim: Opposition to same-sex marriage comes down to prejudice.
    paraphrases:
      - It's just homophobia.
      - Love is love and you're against it.
      - You're uncomfortable with gay people and dressing it up.
    rebuttals:
      - text: A person can honour a gay couple's love, defend their legal rights and still think that marriage means something particular. Some gay people hold that view, and naming a motive does not answer it.
  - id: wedding-economy
    side: for
    answer_only: true
    label: the economic gain
    claim: Same-sex marriage is good for the economy.
    paraphrases:
      - More weddings means more business.
      - It attracts talent and tourists.
      - Big companies want to invest in inclusive countries.
    rebuttals:
      - text: The sums are tiny, and a civil partnership needs a cake and a venue too. Neither of us would change our mind if the figures ran the other way, so they decide nothing.
  - id: sanctity
    side: for
    answer_only: true
    label: the state of marriage already
    claim: Divorce has done more damage to marriage than gay couples could.
    paraphrases:
      - Where's the sanctity in a drunken Vegas wedding?
      - Straight people cheat and divorce all the time.
      - Why not ban divorce if you care about family?
    rebuttals:
      - text: I agree that treating marriage as a matter of adult feeling has weakened it, and children have paid. That is a reason to stop and repair it before writing the same idea into its definition.
  - id: scripture
    side: against
    answer_only: true
    label: religious teaching on marriage
    claim: God made marriage for a man and a woman.
    paraphrases:
      - The Bible says so.
      - It's Adam and Eve.
      - Marriage is a holy sacrament and my religion forbids this.
    rebuttals:
      - text: You are free to live by that, and your place of worship is free to teach it. A civil marriage belongs to citizens of every faith and none, which is why atheists and divorced people can have one.
  - id: unnatural
    side: against
    answer_only: true
    label: the appeal to nature
    claim: Marriage rests on the natural difference between the sexes.
    paraphrases:
      - Same-sex relationships are unnatural.
      - Men and women are biologically complementary.
      - It's basic biology that it takes one of each.
    rebuttals:
      - text: Biology tells us how babies are made, and says nothing about who may share a pension or a hospital bedside. Gay people occur in every society, and marriage is a law that we wrote.
  - id: baker
    side: against
    answer_only: true
    label: bakers and registrars
    claim: Wedding suppliers and registrars get punished for their beliefs.
    paraphrases:
      - Look at the Colorado baker.
      - Kim Davis went to jail.
      - Florists and photographers are being sued.
    rebuttals:
      - text: The best-known bakers won in the highest courts of both America and Britain, and an official must serve the whole public. We can argue over the reach of discrimination law without forbidding anyone's wedding.
  - id: birth-rate
    side: against
    answer_only: true
    label: the birth rate
    claim: Same-sex marriage would lower the birth rate.
    paraphrases:
      - If everyone did it humanity would die out.
      - We need more babies, not fewer.
      - The population is already ageing.
    rebuttals:
      - text: Forbidding a gay man to marry does not make him a husband and father, and allowing it stops nobody else from having children. South Korea has no same-sex marriage and one of the lowest birth rates on earth.
  - id: same-rule
    side: against
    answer_only: true
    label: the same rule for everyone
    claim: Existing marriage law already treats everyone alike.
    paraphrases:
      - Gay people can marry someone of the opposite sex like anyone else.
      - It's not discrimination to treat different things differently.
      - They're asking for a special right.
    rebuttals:
      - text: One person may marry someone she can love, and another may marry only someone she cannot. Bans on interracial marriage also applied to everyone alike, and nobody now calls them equal.
  - id: our-culture
    side: against
    answer_only: true
    label: a foreign import
    claim: Same-sex marriage is a Western idea that does not suit every culture.
    paraphrases:
      - It's cultural imperialism.
      - Most countries in the world don't allow it.
      - Our society isn't ready and has its own values.
    rebuttals:
      - text: South Africa, Taiwan and Thailand adopted it because their own citizens asked. Gay people are born into every culture, and it is theirs as much as anyone's.
  - id: contracts
    side: against
    answer_only: true
    label: wills and contracts
    claim: Same-sex couples can get what they need through private contracts.
    paraphrases:
      - Just write a will and a power of attorney.
      - Nobody stops them living together.
      - Why do you need a piece of paper to prove your love?
    rebuttals:
      - text: No private contract can grant a visa, a widow's pension or a spouse's tax relief. The rest costs lawyers' fees, and is no use in a drawer at home when the ambulance comes.
  - id: state-out
    side: against
    answer_only: true
    label: getting the state out of marriage
    claim: The state should leave marriage altogether instead of extending it.
    paraphrases:
      - Civil unions for everyone and leave marriage to churches.
      - Government has no business licensing love.
      - Marriage is an outdated patriarchal institution anyway.
    rebuttals:
      - text: No country is about to abolish civil marriage, and couples cannot wait for that. For as long as the state offers it to some, it should offer it to all.
  - id: children-worse
    side: against
    answer_only: true
    label: outcomes for children
    claim: Children do best with their own married mother and father.
    paraphrases:
      - Studies show kids need both role models.
      - Boys need a dad.
      - Children with gay parents will be confused or bullied.
    rebuttals:
      - text: That evidence mostly compares stable homes with broken ones, and children of stable same-sex couples do just as well. Refusing the wedding gives no child a father or mother, and only leaves her parents unmarried.
  - id: devalues
    side: against
    answer_only: true
    label: the worth of existing marriages
    claim: Same-sex marriage devalues the marriages of everyone else.
    paraphrases:
      - It undermines the sanctity of marriage.
      - It will destroy the traditional family.
      - Marriage rates fall wherever it's legalised.
    rebuttals:
      - text: Marriage rates were falling for decades before, and they fall in countries without it too. People who campaign for years to take the same vows are paying marriage a compliment.
  - id: few-want
    side: against
    answer_only: true
    label: a small minority
    claim: Too few people want same-sex marriage to justify changing the law.
    paraphrases:
      - It's a tiny percentage of the population.
      - Most gay people don't even get married.
      - The government has more important things to deal with.
    rebuttals:
      - text: The change takes one short law and costs almost nothing. A small number is a reason to expect little disruption, and it has never been a reason to deny people a right.
  - id: exemptions-erode
    side: against
    answer_only: true
    label: exemptions that do not last
    claim: Promised protections for religious dissent will not last.
    paraphrases:
      - First it's tolerance and then it's compulsory.
      - Churches will be sued or lose their tax status.
      - People get cancelled just for holding the traditional view.
    rebuttals:
      - text: Civil divorce has existed for generations, and no court has made a Catholic priest remarry anyone. Being criticised for a belief is part of free speech, and it is a far smaller burden than being forbidden to marry.
