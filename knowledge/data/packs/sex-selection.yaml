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
    paths:
      - chain: legal sex selection | - limits | state intrusion | - erodes | family privacy
        because: officials no longer judge a couple's reasons for wanting a child
        starts: topic
        ends: good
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
      - chain: sex selection | + allows | planned family sizes | + protect | time for each child
        because: parents can have a son and a daughter and then stop
        starts: topic
        ends: good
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
      - chain: sex selection | - eases | fear of inherited illness | - overshadows | family life
        because: a daughter is unlikely to develop a disease that mainly strikes boys
        starts: topic
        ends: good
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
      - chain: sex selection | - reduces | unwanted births | + lead to | child neglect
        because: no baby arrives as a failed attempt at the other sex
        starts: topic
        ends: bad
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
      - chain: early sex selection | - prevents | late terminations | - endanger | women's health
        because: a scan cannot show the sex until months into a pregnancy
        starts: topic
        ends: good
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
      - chain: banning sex selection | + encourages | multiple embryo transfers | - endanger | mothers and babies
        because: couples who travel abroad want success on a single trip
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
  - id: already-known
    side: for
    label: embryos already tested
    claim: Couples already having IVF should be free to choose among their own embryos.
    principle: freedom-of-choice/first
    paraphrases:
      - The clinic knows the sex from screening anyway.
      - One embryo has to be picked so why not let the parents pick?
      - It adds no risk if you're doing IVF already.
    paths:
      - chain: sex selection | + extends | patients' choices | + build | trust in doctors
        because: the clinic shares what its tests have already shown
        starts: topic
        ends: good
    impact: These couples have been through years of treatment, and one embryo must go first. Refusing them the choice protects no one.
    rebuttals:
      - kind: shrink
        text: A rule for existing patients would not stay with them. Fertile couples would sign up for treatment and screening just to get the choice.
      - kind: deny
        text: Embryos are ranked by their chance of a healthy birth. Choosing by sex can mean passing over the best one, or starting another cycle.
    defence: Where two embryos are equally healthy, somebody still has to pick. I see no reason why a technician's choice is more moral than the mother's.
    question: Who is harmed when a couple chooses between two healthy embryos that already exist?
  - id: quack-methods
    side: for
    label: unproven home methods
    claim: Without a lawful method, parents turn to useless or dangerous ones.
    principle: black-market/second
    paraphrases:
      - People already try diets and timing to get a boy.
      - Quacks sell herbal pills that harm the baby.
      - Better a real doctor than a kit off the internet.
    paths:
      - chain: legal sex selection | - displaces | quack remedies | - endanger | unborn children
        because: couples can get a method that works from a licensed doctor
        starts: topic
        ends: good
    impact: The wish does not vanish when the clinic says no. It goes to someone who will sell a pregnant woman anything.
    rebuttals:
      - kind: deny
        text: People who buy cheap remedies cannot afford fertility treatment. A lawful clinic would serve the rich and leave the quack his customers.
      - kind: turn
        text: Once clinics advertise the choice, more families will feel entitled to it. Those who cannot pay will go looking for a cheap version.
    defence: Prices fall when a service is lawful and open, and sorting sperm is much cheaper than testing embryos. A ban keeps the honest adviser out of the room altogether.
    question: If it is acceptable to try for a girl by diet, why is it wrong to use a method that works?
  - id: pressure-on-mothers
    side: for
    label: mothers who get the blame
    claim: Sex selection spares women the blame and danger of bearing the unwanted sex.
    paraphrases:
      - Wives get abandoned for not producing a son.
      - Women are pushed into pregnancy after pregnancy.
      - It protects mothers in the world as it really is.
    paths:
      - chain: sex selection | - reduces | pressure on mothers | - damages | women's health
        because: a family's demand can be met with a single pregnancy
        starts: topic
        ends: good
    impact: She did not create the prejudice, and it is her body that pays for it. A ban asks her to go on paying until society changes.
    rebuttals:
      - kind: turn
        text: Once a son can be ordered, a wife who refuses the procedure gets the blame for every daughter. You have given her in-laws a new demand.
      - kind: outweigh
        text: Easing one woman's position by supplying a son confirms that daughters are a failure. Every girl in the next generation pays for that.
    defence: I want that prejudice gone too, through schooling and equal inheritance. A clinic can see her alone and refuse if she is being forced, which no one does for a sixth pregnancy.
    question: What does your ban offer a woman who will be made to keep trying until she has a boy?
  - id: birth-rate
    side: for
    label: children who would not be born
    claim: Some couples will have another child only if they can choose its sex.
    paraphrases:
      - We'd have a third if we knew it would be a girl.
      - It could help with falling birth rates.
      - That child wouldn't exist otherwise so how is it harmed?
    paths:
      - chain: sex selection | + encourages | additional births | + bring | family happiness
        because: couples who would have stopped feel able to try once more
        starts: topic
        ends: good
    impact: There is a loved child at the table who would otherwise never have been born. It is hard to tell her that she was wronged.
    rebuttals:
      - kind: shrink
        text: Very few couples will go through fertility treatment for that reason. Others will stop sooner once they have the child that they ordered, so births may not rise at all.
      - kind: deny
        text: A couple who want a child only if it is a girl are setting a condition on their welcome. That is a reason for worry, whatever it does for the birth rate.
    defence: All parents have their reasons for one more, such as a playmate for the first. We do not examine those, and the children are loved for themselves once they come.
    question: Would that child be better off never having been born?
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
      - chain: sex selection | + creates | a surplus of men | + leads to | widespread loneliness
        because: many families choosing sons adds up across a whole generation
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
      - chain: sex selection | + reinforces | gender stereotypes | - limit | children's opportunities
        because: parents pay because they expect boys and girls to be different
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
      - chain: sex selection | + breeds | parental resentment | + causes | family conflict
        because: the daughter they paid for may be nothing like the one imagined
        starts: topic
        ends: bad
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
      - chain: sex selection | + builds | a market in screening | + encourages | eugenics
        because: clinics that sell one trait will compete to offer the next
        starts: topic
        ends: bad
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
    paths:
      - chain: sex selection | + multiplies | discarded embryos | - cheapen | human life
        because: about half of those created will be the unwanted sex
        starts: topic
        ends: good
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
      - chain: sex selection | + encourages | repeated IVF cycles | + cause | debt and distress
        because: a round can end with no healthy embryo of the chosen sex
        starts: topic
        ends: bad
    impact: The wish may belong to a husband or a grandparent. The injections and the complications always belong to the woman.
    rebuttals:
      - kind: outweigh
        text: Women may accept medical risks for cosmetic surgery or to freeze their eggs. An informed adult can judge whether IVF is worth it for the family that she wants.
      - kind: turn
        text: The usual alternative to selection is another pregnancy, and then another. Childbirth is more dangerous than collecting eggs.
    defence: IVF comes on top of a pregnancy, and often has to be repeated. While selection is unavailable, no relative can demand that she go through it.
    question: How would a clinic tell whether the wish for a son is hers or her family's?
  - id: unconditional
    side: against
    label: love without conditions
    claim: Choosing a child's sex turns a gift into a product made to order.
    principle: playing-god/second
    paraphrases:
      - Parents should love whatever they get.
      - Babies aren't something you pick from a catalogue.
      - It commodifies children.
    paths:
      - chain: sex selection | - erodes | unconditional acceptance | + builds | emotional security
        because: the child has to pass a test before being welcomed
        starts: topic
        ends: good
    impact: Children will disappoint their parents' plans in a hundred ways. Accepting whoever arrives is the first practice that a parent gets.
    rebuttals:
      - kind: deny
        text: Hoping for a daughter beforehand does not put conditions on loving her afterwards. Adoptive parents may state a preference, and love their children as fully as anyone.
      - kind: shrink
        text: Parents already choose when to have children, how many and with whom. One more choice leaves nearly everything about the child a surprise.
    defence: Choosing when to have a child says nothing about who is acceptable. Paying to rule out a kind of child does, and the brothers and sisters can see it.
    question: What happens when the clinic makes a mistake and the other sex is born?
  - id: only-rich
    side: against
    label: a choice for the rich
    claim: Sex selection would be a privilege that only the wealthy could buy.
    principle: the-vulnerable/second
    paraphrases:
      - IVF costs thousands so it's just for the rich.
      - Elites will get their firstborn sons.
      - It creates a two-tier system of reproduction.
    paths:
      - chain: sex selection | + concentrates | wealth among sons | + entrenches | inequality
        because: the families with most to pass on can pay for a male heir
        starts: topic
        ends: bad
    impact: If the wealthy pick boys to inherit, the next generation's money and connections go to men before anyone has sat an exam.
    rebuttals:
      - kind: deny
        text: Being a boy or a girl is no upgrade that the rich can buy, and many wealthy clients want daughters. Nobody else's child is left worse off.
      - kind: turn
        text: A ban is what keeps this for the rich, who can fly abroad. Allow it at home and the price comes down.
    defence: Even at home it costs months of an ordinary wage. And wherever firms and land still pass to sons, sex is very much an advantage that can be bought.
    question: Will taxpayers fund this for everyone, or is it only for those who can pay?
  - id: clinic-time
    side: against
    label: scarce fertility care
    claim: Sex selection takes doctors and laboratories away from infertile patients.
    paraphrases:
      - Medicine is for treating illness and being a boy isn't one.
      - IVF waiting lists are long enough.
      - Clinics will chase the profitable customers.
    paths:
      - chain: sex selection | + lengthens | fertility waiting lists | + lead to | childlessness
        because: fertile couples compete for the same few specialists
        starts: topic
        ends: bad
    impact: A woman near forty cannot afford to wait a year. She would be queuing behind someone who has three children and a preference.
    rebuttals:
      - kind: deny
        text: Couples would pay privately, and their fees would train staff and open laboratories. More customers mean more clinics.
      - kind: shrink
        text: Very few fertile couples would put themselves through the treatment. Clinics can be required to see medical cases first.
    defence: An embryologist takes years to train, and goes where the fees are highest. The public clinic is the one that loses her.
    question: Why should a preference be treated while an illness waits?
  - id: coerced
    side: against
    label: pressure from the family
    claim: Legal sex selection lets husbands and relatives force the choice on women.
    principle: gender-equality/first
    paraphrases:
      - It won't really be the mother deciding.
      - In-laws will demand a boy.
      - A ban gives her an excuse to say no.
    paths:
      - chain: sex selection | + invites | pressure from relatives | - undermines | women's autonomy
        because: a baby's sex becomes something that a wife can be ordered to arrange
        starts: topic
        ends: good
    impact: She takes the injections and has the surgery, for a wish that belongs to somebody else. Today she can say that it is not allowed.
    rebuttals:
      - kind: deny
        text: Clinics can counsel a woman alone and quietly decline if she is under pressure. We deal with coercion that way for sterilisation and egg donation.
      - kind: outweigh
        text: Some women are pressed into marriage or pregnancy, and we punish the pressure. We do not take the choice from every woman who wants it.
    defence: A woman who has to go home with that family will tell the counsellor whatever she must. Only a rule for everyone takes the blame off her.
    question: How will a clinic tell her own wish from her husband's?
  - id: second-child
    side: for
    answer_only: true
    label: balancing families only
    claim: Allowing selection only to balance a family would keep the sexes even.
    paraphrases:
      - You could only choose after having a child of the other sex.
      - No picking for the firstborn.
      - Clinics would have quotas and we'd monitor the ratio.
    rebuttals:
      - text: Where sons are prized, the selection already happens after a daughter or two, so your rule permits exactly that. Families with boys will not come asking for girls in equal numbers.
  - id: west-even
    side: for
    answer_only: true
    label: no preference for sons here
    claim: Parents in most rich countries have no overall preference for boys.
    paraphrases:
      - We aren't China or India.
      - American clinics say lots of couples want girls.
      - It's legal in the US and the ratio is normal.
    rebuttals:
      - text: A national average can hide a strong preference in some families, and clinics draw clients from everywhere. And rejecting a boy for being a boy is no better than the reverse.
  - id: too-few
    side: for
    answer_only: true
    label: too few to matter
    claim: Too few people would use sex selection to change the population.
    paraphrases:
      - Hardly anyone will do IVF just for this.
      - It's expensive so it'll stay niche.
      - Most parents are happy with either.
    rebuttals:
      - text: It is rare while it is costly and awkward, and the methods keep getting cheaper. Ultrasound began as a rarity too, and by the time the gap showed, the children were born.
  - id: no-slope
    side: for
    answer_only: true
    label: drawing the line at sex
    claim: We can allow sex selection and still forbid choosing other traits.
    paraphrases:
      - The slippery slope is a fallacy.
      - Nobody is editing genes.
      - They said IVF would lead to designer babies too.
    rebuttals:
      - text: The line that we have is between preventing disease and satisfying a taste. Once you cross it, you have no reason to give the couple who ask for height, and firms already sell such scores.
  - id: sperm-sorting
    side: for
    answer_only: true
    label: sorting sperm
    claim: Sperm sorting allows a choice without destroying any embryo.
    paraphrases:
      - You can select before conception.
      - No IVF is needed, just insemination.
      - The technology is getting safer and simpler.
    rebuttals:
      - text: Sorting only shifts the odds, so some couples pay for one sex and conceive the other. Those who want certainty go on to test embryos, and a cheap method would skew births all the faster.
  - id: not-sexist
    side: for
    answer_only: true
    label: a preference without prejudice
    claim: Wanting a son or a daughter does not mean thinking that either is better.
    paraphrases:
      - A mum of three boys who wants a girl isn't sexist.
      - It's about a different relationship.
      - Parents just want the experience of both.
    rebuttals:
      - text: Ask what she expects from a daughter that no son could give, and the answer is a picture of what girls are like. The child is then born with that part already written.
  - id: abortion-parallel
    side: for
    answer_only: true
    label: the comparison with abortion
    claim: If abortion is a woman's choice, selecting an embryo should be too.
    paraphrases:
      - My body, my choice.
      - You can end a pregnancy for any reason but not pick an embryo?
      - A clump of cells has no rights.
    rebuttals:
      - text: The right to end a pregnancy protects a woman from having to carry one. It does not include a right to have doctors supply a particular kind of child.
  - id: nature
    side: for
    answer_only: true
    label: interfering with nature
    claim: There is nothing wrong with improving on nature's lottery.
    paraphrases:
      - All medicine is playing God.
      - Contraception and IVF are unnatural too.
      - Why is chance more moral than choice?
    rebuttals:
      - text: Medicine interferes in order to cure something, and neither sex is an illness. This lottery also does a useful job, since it keeps the numbers even and favours nobody.
  - id: bans-fail
    side: for
    answer_only: true
    label: bans that failed
    claim: Bans on sex selection have failed where son preference is strong.
    paraphrases:
      - India outlawed it and girls are still missing.
      - The real problem is dowry and culture.
      - South Korea fixed its ratio by changing attitudes.
    rebuttals:
      - text: South Korea changed attitudes with a ban in place, and the law was part of the message. A rule that is sometimes evaded still does better than clinics advertising sons on billboards.
  - id: bereaved
    side: for
    answer_only: true
    label: parents who lost a child
    claim: Bereaved parents may have deep reasons for wanting a son or a daughter.
    paraphrases:
      - What about a couple whose only girl died?
      - Gender disappointment is real grief.
      - Who are you to tell them their reason isn't good enough?
    rebuttals:
      - text: Their grief deserves every kindness, and another girl will not be the one whom they lost. A child conceived to fill that place begins life with a very heavy job.
  - id: already-screen
    side: for
    answer_only: true
    label: screening we already allow
    claim: We already let parents select embryos and donors in other ways.
    paraphrases:
      - We screen for Down's syndrome and cystic fibrosis.
      - People choose sperm donors by height.
      - Adoptive parents can ask for a girl.
    rebuttals:
      - text: Screening spares a child an illness, and adoption finds a home for one who already exists. Choosing sex does nothing for the child, and serves only the adult's taste.
  - id: no-victim
    side: for
    answer_only: true
    label: nobody is harmed
    claim: Sex selection should be legal because it harms nobody.
    paraphrases:
      - Who exactly is the victim?
      - The child is healthy and wanted.
      - Feeling uneasy isn't a reason to ban something.
    rebuttals:
      - text: Each choice looks harmless alone, as each one did in the countries now short of women. The harm lies in what they add up to, and in what they tell children of the rejected sex.
  - id: china-india
    side: against
    answer_only: true
    label: China and India
    claim: China and India show where choosing a baby's sex leads.
    paraphrases:
      - Tens of millions of girls are missing.
      - Look at what happened under the one-child policy.
      - Whole villages of men can't find wives.
    rebuttals:
      - text: That came from dowries, birth limits and dependence on sons, and it happened while selection was illegal. Where those pressures are absent, as in America, lawful choice has left the balance alone.
  - id: medical-only
    side: against
    answer_only: true
    label: medical reasons only
    claim: Sex selection should be allowed only to avoid serious disease.
    paraphrases:
      - The medical exception already exists.
      - Haemophilia is one thing and preference is another.
      - Keep the UK rule as it is.
    rebuttals:
      - text: Then you accept that the procedure is safe and that embryos may be chosen. All that is left is a committee judging parents' motives, and it needs a real harm to justify that.
  - id: playing-god
    side: against
    answer_only: true
    label: playing God
    claim: A baby's sex should be left to nature or to God.
    paraphrases:
      - We shouldn't play God.
      - It's unnatural and against my religion.
      - Some things aren't ours to control.
    rebuttals:
      - text: Anyone who believes that is free to leave it to chance. The same was said of contraception and of pain relief in childbirth, and we let each family decide.
  - id: trans-child
    side: against
    answer_only: true
    label: a child's own identity
    claim: Parents cannot really choose the gender that their child will live in.
    paraphrases:
      - What if the child turns out to be trans?
      - You pick chromosomes and not a personality.
      - It reinforces the binary and erases intersex people.
    rebuttals:
      - text: Any parent may find that a child is not who they imagined, and counselling can say so plainly. Those with a strong wish have it whether or not they are allowed to choose.
  - id: no-consent
    side: against
    answer_only: true
    label: the child's consent
    claim: The child never agreed to have its sex chosen.
    paraphrases:
      - It violates the right to an open future.
      - Kids aren't their parents' property.
      - How would you feel finding out you were selected?
    rebuttals:
      - text: Nobody consents to their sex, or to being born. Selection changes nothing in the embryo, so that child's only alternative was never to exist.
  - id: counselling
    side: against
    answer_only: true
    label: treating the disappointment
    claim: Parents who cannot accept either sex need counselling instead of selection.
    paraphrases:
      - If you'd be disappointed by a girl don't have kids.
      - Change the attitude and not the baby.
      - Adopt if you want a daughter so badly.
    rebuttals:
      - text: Most of these parents adore the children that they have, and simply hope for the other sex as well. That is an ordinary wish, and adoption exists to meet children's needs, with few babies to place.
  - id: unenforceable-limits
    side: against
    answer_only: true
    label: limits that will not hold
    claim: Limits such as family balancing cannot be enforced.
    paraphrases:
      - Parents will lie about their reasons.
      - Private clinics will bend the rules for money.
      - Balancing is just a polite name for getting a son.
    rebuttals:
      - text: Birth certificates show which children a couple has, and a clinic must record every embryo or lose its licence. If the totals ever tilt, the regulator will see it within the year.
  - id: consensus
    side: against
    answer_only: true
    label: bans around the world
    claim: Most countries that have considered sex selection forbid it.
    paraphrases:
      - The UK, Canada and Australia all ban it.
      - Ethics bodies and the public are against it.
      - If we allow it we undermine India's ban.
    rebuttals:
      - text: Many of those laws rest on unease, and their citizens travel to get round them. Each country should answer its own conditions, and refusing a couple here saves no girl elsewhere.
  - id: long-term-risk
    side: against
    answer_only: true
    label: unknown risks
    claim: Testing embryos carries risks that no mere preference can justify.
    paraphrases:
      - The biopsy could damage the embryo.
      - We don't know the long-term effects on the children.
      - It isn't even completely accurate.
    rebuttals:
      - text: Embryo testing has been used for decades, and the children have been reassuringly healthy. We think it safe enough for other families, and these parents can be told the same facts.
  - id: abroad-no-excuse
    side: against
    answer_only: true
    label: travelling to evade the law
    claim: People going abroad is no reason to change our law.
    paraphrases:
      - You could say that about buying kidneys.
      - Only a few rich couples travel.
      - A ban still stops most people and sends a message.
    rebuttals:
      - text: Buying a kidney has a victim, and this has none. When careful, loving parents have to leave the country for it, the message that you send costs them their own doctor's care.
  - id: firstborn
    side: against
    answer_only: true
    label: sons first
    claim: Even with equal numbers, parents would choose to have boys first.
    paraphrases:
      - Girls would always be the little sister.
      - Firstborns get more attention and do better.
      - People want an heir and then a daughter.
    rebuttals:
      - text: Hardly any couple would go through treatment to arrange the order, and most who ask already have children. A rule against choosing for a first child removes the worry entirely.
  - id: profit
    side: against
    answer_only: true
    label: clinics selling a dream
    claim: Clinics would profit by stirring up parents' wish to choose.
    paraphrases:
      - The fertility industry just wants a new market.
      - They'll advertise it until it seems normal.
      - Vulnerable couples will be upsold.
    rebuttals:
      - text: People longed for sons and daughters before there were any clinics. We can forbid the advertising and publish prices and success rates, which we cannot do for a clinic abroad.
