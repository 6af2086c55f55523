format: 1
id: sex-selection
motion: We should allow parents to choose their baby's sex
topic_side: for
same: [We should legalise sex selection, We should allow sex selection, We should allow gender selection, We should allow parents to choose their baby's gender, Parents should be able to choose the sex of their children, We should permit sex selection of embryos, We should allow sex selection for non-medical reasons, Parents have a right to choose their child's sex, We support sex selection, Sex selection does more good than harm]
opposite: [We should ban sex selection, We should ban parents from choosing their baby's sex, We oppose sex selection, Sex selection does more harm than good]
author: model-written
points:
  - id: reproductive-freedom
    side: for
    label: reproductive freedom
    claim: Choosing a baby's sex is a private decision that belongs to the parents.
    principle: freedom-of-choice/first
    paraphrases:
      - It's their family and none of the government's business.
      - Couples have a right to make their own reproductive choices.
      - Nobody is harmed by being born a wanted boy or girl.
      - We already decide when to have children and how many.
    impact: Parents carry the child and do the raising. A state that vets their reasons has reached into the most intimate part of their lives.
    rebuttals:
      - kind: deny
        text: Freedom to have a child is not a right to specify one. The choice is about another person, who has to live with the reasons behind it.
      - kind: outweigh
        text: Private choices of sex add up to the population that everyone lives in. That public stake is greater than one couple's wish for a son.
    defence: A selected girl has not been altered, and could never have been born as anyone else. To forbid the choice you need a victim, and she is not one.
    question: What harm has been done to a girl whose parents chose to have a daughter?
  - id: family-balancing
    side: for
    label: balancing a family
    claim: Sex selection lets parents raise both sons and daughters without endless pregnancies.
    paraphrases:
      - A couple with three boys should be able to have a girl.
      - Family balancing is a perfectly innocent wish.
      - People keep having babies until they get the one they hoped for.
      - Lots of parents simply want one of each.
    paths:
      - chain: sex selection | - prevents | repeated pregnancies | + add to | financial strain
        because: couples no longer keep trying for a son or daughter
        starts: topic
        ends: bad
    impact: A mother is spared pregnancies that she would not otherwise choose, and the family stays at a size that it can support.
    rebuttals:
      - kind: deny
        text: A family of three girls is not out of balance, and has nothing that needs correcting. Parents who want no more pregnancies can simply stop.
      - kind: shrink
        text: Reliable selection takes IVF, often several rounds of it. For most couples that swaps one expensive physical ordeal for another.
    defence: Wanting to raise a daughter as well as sons ranks neither above the other. Couples already act on that wish, and each miss is a whole extra pregnancy.
    question: What is sexist about a mother of three boys hoping for a girl?
  - id: inherited-disease
    side: for
    label: inherited illness
    claim: Choosing a baby's sex helps families avoid illnesses that mainly strike one sex.
    principle: playing-god/first
    paraphrases:
      - It can prevent sex-linked genetic diseases.
      - Haemophilia and Duchenne muscular dystrophy mostly affect boys.
      - A carrier could have a daughter and know she will be well.
      - Parents shouldn't have to gamble on passing down a disorder.
    paths:
      - chain: sex selection | - prevents | inherited disease | + causes | childhood suffering
        because: some faulty genes mainly harm boys
        starts: topic
        ends: bad
    impact: A woman who watched her brother die young can start a family without fearing the same for her child.
    example: The first pregnancies after embryo testing were in couples who chose girls to avoid disorders that affect boys.
    rebuttals:
      - kind: shrink
        text: Countries that ban sex selection commonly make an exception for serious disease. Those families can be helped without opening it to mere preference.
      - kind: deny
        text: Clinics can now test an embryo for the faulty gene itself. That avoids the illness without ruling out healthy boys.
    defence: Some conditions run in families and fall mainly on one sex with no single gene to test. A narrow exception leaves those parents pleading with a committee.
    question: Who should decide whether a family's illness is serious enough to justify choosing a daughter?
  - id: wanted-children
    side: for
    label: being a wanted child
    claim: Children do better when their parents are not disappointed by their sex.
    principle: mental-wellbeing/first
    paraphrases:
      - No girl should grow up knowing that they wanted a boy.
      - Gender disappointment is real and can damage bonding.
      - A chosen baby will be loved and looked after.
      - Kids of the unwanted sex get neglected or resented.
    paths:
      - chain: sex selection | - prevents | parental disappointment | - weakens | family bonds
        because: couples get the son or daughter they longed for
        starts: topic
        ends: good
    impact: A ban leaves the preference in place. It is the child who then lives with being the wrong answer.
    rebuttals:
      - kind: shrink
        text: For most parents, disappointment at the scan melts once they hold the baby. It is a passing feeling and needs no laboratory.
      - kind: turn
        text: Parents who have paid for a particular sex expect more from it. They will be all the more disappointed when the child is not the son or daughter they pictured.
    defence: Parents whose wish is mild will never go through IVF for it. Those who would are the ones whose disappointment is likely to last.
    question: How does it help a child to be born to parents who desperately wanted the other sex?
  - id: fewer-abortions
    side: for
    label: avoiding later abortions
    claim: Selecting before pregnancy replaces abortions carried out because of the baby's sex.
    principle: ends-and-means/first
    paraphrases:
      - Otherwise people get a scan and then terminate.
      - Sorting sperm is far better than ending a pregnancy.
      - It would reduce infanticide and abandoned baby girls.
      - Determined couples already select in much crueller ways.
    paths:
      - chain: early sex selection | - replaces | sex-selective abortions | + cause | emotional distress
        because: the choice is made before any pregnancy begins
        starts: topic
        ends: bad
    impact: Some women go through pregnancy, scan and termination again and again. They would be spared that ordeal.
    rebuttals:
      - kind: shrink
        text: The families most likely to abort over sex can seldom afford IVF. You would serve a different group of people while the abortions carry on.
      - kind: turn
        text: Once the law approves of choosing a sex, it is harder to condemn the cheap way of doing it. Selective abortion gains an excuse.
    defence: Selective abortion is by no means confined to the poor. Families with money for private scans are the very ones who could choose before pregnancy.
    question: If a couple is going to select anyway, would you rather it happened before pregnancy or months into it?
  - id: going-abroad
    side: for
    label: clinics abroad
    claim: Banning sex selection only sends couples to clinics beyond our oversight.
    principle: black-market/second
    paraphrases:
      - People just fly to a country where it's legal.
      - It is safer to regulate the procedure at home.
      - A ban creates fertility tourism.
      - The rich already pick their baby's sex overseas.
    paths:
      - chain: banning sex selection | + drives | fertility tourism | - undermines | patient safety
        because: determined couples can book a foreign clinic online
        starts: opposite
        ends: good
    impact: The choice still gets made, but without our rules on counselling or on how many embryos are implanted. Mother and baby bring the risks home.
    rebuttals:
      - kind: shrink
        text: Only a determined few will travel for weeks of fertility treatment. Offer selection in every city and many more will take it up.
      - kind: outweigh
        text: Nearly any fertility practice can be bought somewhere. If travel were a reason to legalise, the laxest country would write our law on embryos.
    defence: Those who travel are the couples with the strongest feelings, who most need honest counselling. At home we could give it, and could monitor what they choose.
    question: What does a ban on choosing achieve against a couple with a plane ticket?
  - id: sex-ratio
    side: against
    label: missing girls
    claim: Sex selection would skew the balance between men and women.
    principle: greater-good/first
    paraphrases:
      - Too many people would pick boys.
      - Look at the gender imbalance in China and India.
      - A generation of men would be unable to find wives.
      - A shortage of women leads to trafficking and unrest.
    paths:
      - chain: sex selection | + creates | a shortage of women | + fuels | bride trafficking
        because: families choose boys wherever sons bring income and status
        starts: topic
        ends: bad
    impact: The damage appears when those children grow up, and by then nobody can go back and supply the missing daughters.
    example: Selection for sons has left China and parts of India with far more young men than young women.
    rebuttals:
      - kind: deny
        text: A skewed population needs a widespread preference for one sex. Where parents want girls as often as boys, their choices cancel out.
      - kind: shrink
        text: Few couples will go through IVF just to choose, and we can limit it to balancing a family. That would barely move the birth ratio.
    defence: The methods will get cheaper, just as ultrasound did. Even a balancing rule skews births if parents of girls use it more than parents of boys.
    question: What will you do if the choices turn out to lean towards sons?
  - id: sexism
    side: against
    label: endorsing sexism
    claim: Choosing children by sex endorses the idea that one sex is worth more.
    principle: gender-equality/first
    paraphrases:
      - It is sex discrimination before birth.
      - This tells girls that they are second best.
      - It panders to a patriarchal preference for sons.
      - We should change the prejudice rather than cater to it.
    paths:
      - chain: sex selection | + legitimises | sexist attitudes | - undermine | gender equality
        because: clinics advertise a boy or girl as worth paying for
        starts: topic
        ends: good
    impact: A girl who watches her parents save up to make sure of a brother learns exactly how she is valued.
    rebuttals:
      - kind: deny
        text: Preferring is not ranking. Parents of two sons who choose a daughter are showing that they value both sexes.
      - kind: shrink
        text: A preference for sons comes from inheritance, pay and care in old age. It thrives where selection is banned, so the clinic is not what keeps it alive.
    defence: Nobody pays for a sex unless they think it settles something important about the child. We forbid that assumption in a job interview, and should not license it at birth.
    question: What do parents expect from a son that a daughter could not give them?
  - id: expectations
    side: against
    label: the burden of expectations
    claim: A child chosen for its sex faces pressure to fit the parents' picture.
    principle: parental-rights/second
    paraphrases:
      - What if the girl they paid for turns out to be a tomboy?
      - Parents should love their children unconditionally.
      - It forces kids into gender roles.
      - A selected child who is transgender could be rejected.
    paths:
      - chain: sex selection | + hardens | parental expectations | - stifle | a child's individuality
        because: couples invest years and savings in an imagined son or daughter
        starts: topic
        ends: good
    impact: An ordinary child, just by having tastes of their own, becomes an order that went wrong.
    rebuttals:
      - kind: deny
        text: Parents can hope for a daughter and still love the one they get. Every planned baby starts as a picture, and the real child soon replaces it.
      - kind: turn
        text: Parents with rigid ideas about sons and daughters have them either way. Deny them the choice and the child is a disappointment from the first day.
    defence: Chance teaches parents from the start that a child is not theirs to specify. Selling them a guarantee teaches the reverse.
    question: What happens when the chosen daughter wants none of the things that she was chosen for?
  - id: designer-babies
    side: against
    label: designer babies
    claim: Selecting for sex opens the door to choosing children's other traits.
    principle: playing-god/second
    paraphrases:
      - Next it will be eye colour, height and intelligence.
      - It is a slippery slope towards eugenics.
      - Babies are not products to order from a catalogue.
      - We shouldn't play God with who gets born.
    paths:
      - chain: sex selection | + invites | trait shopping | - erodes | human dignity
        because: mere preference becomes a lawful reason to screen embryos
        starts: topic
        ends: good
    impact: Preventing disease is the one clear boundary that embryo screening has. Beyond it, children become goods that richer parents can upgrade.
    rebuttals:
      - kind: deny
        text: The law can permit choosing sex and forbid choosing anything else. It already allows some embryo tests and refuses others.
      - kind: shrink
        text: Sex is simple to read from an embryo, while talent depends on countless genes and on upbringing. A couple with a handful of embryos cannot design a child.
    defence: Firms already market embryo scores for complex traits. Once wanting it is reason enough to choose sex, you have no principle left for refusing them.
    question: If parents may choose sex because they prefer it, why may they not choose height?
  - id: discarded-embryos
    side: against
    label: discarding healthy embryos
    claim: It is wrong to discard healthy embryos merely because of their sex.
    principle: ends-and-means/second
    paraphrases:
      - The embryos of the wrong gender get destroyed.
      - Human life is thrown away over a preference.
      - Being a girl is not a disease to screen out.
      - They create several lives in order to keep one.
    impact: You need not think an embryo is a person to think it deserves a serious reason. These are made in the knowledge that many will be rejected for being male or female.
    rebuttals:
      - kind: deny
        text: An embryo of a few days cannot feel or want anything, so nobody is wronged when it goes unused. Ordinary IVF leaves spare ones too.
      - kind: shrink
        text: Unchosen embryos can be donated to other couples, and sorting sperm discards no embryos at all. Your objection is to one way of doing it.
    defence: Sperm sorting often misses, and few spare embryos are ever adopted. Parents who want certainty will make embryos and discard them.
    question: What is wrong with the embryo that gets thrown away, apart from its sex?
  - id: needless-ivf
    side: against
    label: needless medical treatment
    claim: Sex selection puts fertile women through IVF with no medical need.
    principle: the-vulnerable/second
    paraphrases:
      - The hormone injections and egg collection carry real risks.
      - Wives could be pressured into the procedure by relatives.
      - Fertility doctors should be treating infertile couples.
      - Clinics will profit from invasive treatment of healthy people.
    paths:
      - chain: sex selection | + encourages | unnecessary fertility treatment | - endangers | women's health
        because: the reliable method requires hormone injections and egg collection
        starts: topic
        ends: good
    impact: The wish may belong to a husband or a grandparent. The injections and the complications always belong to the woman.
    rebuttals:
      - kind: outweigh
        text: Women may accept medical risks for cosmetic surgery or to freeze their eggs. An informed adult can judge whether IVF is worth it for the family that she wants.
      - kind: turn
        text: The usual alternative to selection is another pregnancy, and then another. Childbirth is more dangerous than collecting eggs.
    defence: IVF comes on top of a pregnancy, and often has to be repeated. While selection is unavailable, no relative can demand that she go through it.
    question: How would a clinic tell whether the wish for a son is hers or her family's?
