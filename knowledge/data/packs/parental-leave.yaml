format: 1
id: parental-leave
motion: We should make paternity leave compulsory
topic_side: for
same: [We should make paternity leave mandatory, Paternity leave should be compulsory, Paternity leave should be mandatory, We should introduce mandatory paternity leave, We should require fathers to take paternity leave, We should force fathers to take parental leave, New fathers should have to take time off work, We support compulsory paternity leave, We support mandatory paternity leave, Compulsory paternity leave does more good than harm]
opposite: [Paternity leave should be optional, Paternity leave should be voluntary, We oppose compulsory paternity leave, Mandatory paternity leave does more harm than good]
author: model-written
points:
  - id: hiring
    side: for
    label: the motherhood penalty
    claim: Compulsory paternity leave removes a reason for employers to favour men.
    principle: gender-equality/first
    paraphrases:
      - Bosses avoid hiring women who might have a baby.
      - It would help to close the gender pay gap.
      - If both parents take time off then mothers aren't singled out.
      - It levels the playing field for promotion.
    paths:
      - chain: compulsory paternity leave | - reduces | hiring discrimination | + widens | the gender pay gap
        because: a man becomes just as sure to take time off for a baby
        starts: topic
        ends: bad
    impact: Every young woman pays for the suspicion that she will go on leave, including those who never have children.
    rebuttals:
      - kind: shrink
        text: Mothers fall behind over years of shorter hours and school runs. A short spell of leave for fathers will barely change an employer's sums.
      - kind: turn
        text: An employer who fears leave will now avoid anyone likely to start a family. You spread the penalty to fathers without lifting it from mothers.
    defence: A firm can quietly pass over young women, but it cannot run without young people altogether. It has to learn to plan for leave.
    question: While only women are sure to take leave, which of two equal candidates will a nervous employer pick?
  - id: stigma
    side: for
    label: pressure to skip leave
    claim: Fathers will not feel free to take leave until everyone has to.
    principle: coercion/first
    paraphrases:
      - Men are afraid that taking time off will hurt their careers.
      - Optional paternity leave just goes unused.
      - A mandate gets rid of the stigma.
      - Your boss can't lean on you to stay if it is the law.
    paths:
      - chain: compulsory paternity leave | - removes | workplace stigma | - restricts | family time
        because: an absence required by law says nothing about a man's ambition
        starts: topic
        ends: good
    impact: Many fathers want those weeks, and give them up because a rival at the next desk will. They never get them back.
    example: Japan offered fathers generous leave for years while very few of them took it.
    rebuttals:
      - kind: deny
        text: Fathers often skip leave because it is badly paid. Where it is well paid and reserved for them, as in Sweden, most take it without being forced.
      - kind: shrink
        text: A boss who frowns on leave will expect the emails to be answered from home. Keen staff will compete by working through it.
    defence: Good pay does not help a man who fears for his promotion. Even where most take some leave, those in the harshest workplaces cut it short.
    question: How free is a choice that a man's boss can quietly punish?
  - id: bonding
    side: for
    label: fathers and their babies
    claim: Early time at home builds a lasting bond between father and child.
    paraphrases:
      - Babies need their dads as well as their mums.
      - Men who take leave stay more involved as the kids grow up.
      - Children do better with a hands-on father.
      - Those first weeks together only happen once.
    paths:
      - chain: compulsory paternity leave | + encourages | involved fatherhood | + supports | child development
        because: a man learns to settle a baby by doing it daily
        starts: topic
        ends: good
    impact: The child gains a second parent who knows how to comfort them, and that confidence lasts long after the leave ends.
    rebuttals:
      - kind: deny
        text: Fathers who take leave are close to their children because they were keen to begin with. Ordering a reluctant man home does not make him that father.
      - kind: shrink
        text: A bond is built over years of bedtimes and weekends. Plenty of devoted fathers were back at work within days of the birth.
    defence: Attachment grows out of caring, and often surprises the person doing it. The hesitant father is the one with most to gain.
    question: How does a man get to know a baby who is asleep when he leaves and when he gets home?
  - id: recovery
    side: for
    label: support after birth
    claim: Mothers recovering from childbirth need a partner at home.
    paraphrases:
      - No woman should be left alone with a newborn days after giving birth.
      - Having the father around eases postnatal depression.
      - You can't lift or drive after a caesarean.
      - Sharing the sleepless nights protects the mother's health.
    paths:
      - chain: compulsory paternity leave | - relieves | maternal exhaustion | + fuels | postnatal depression
        because: a second adult is there to take over while she sleeps
        starts: topic
        ends: bad
    impact: A woman may be healing from major surgery while caring for a baby round the clock. Whether she has help should not depend on her partner's boss.
    rebuttals:
      - kind: shrink
        text: A recovering mother needs help, but it may come best from her own mother, a friend or a nurse. A right to paid leave already lets a willing partner be there.
      - kind: turn
        text: The law can keep a man from work, but it cannot make him help. Where he is resentful or controlling, you have shut her in with him at her weakest.
    defence: Many couples live far from relatives and cannot buy help. For them it is the father or nobody, and his employer should not get a vote.
    question: Who looks after a woman who has just had a caesarean, when her partner is back at work?
  - id: shared-care
    side: for
    label: sharing the work at home
    claim: Leave for every father makes couples share childcare more equally for years.
    principle: gender-equality/first
    paraphrases:
      - It breaks the idea that raising kids is women's work.
      - Mum stops being the default parent.
      - Men who stay home early go on to do more housework.
      - It challenges the breadwinner stereotype.
    paths:
      - chain: compulsory paternity leave | + promotes | shared childcare | + supports | women's careers
        because: both parents learn the routines before either becomes the expert
        starts: topic
        ends: good
    impact: Whoever learns the baby first tends to get every sick day and school call afterwards. That quietly decides whose career survives.
    rebuttals:
      - kind: deny
        text: Couples divide childcare according to wages, hours and nursery fees. All of those are unchanged on the day that his leave ends.
      - kind: outweigh
        text: An even split suits some couples and not others. The state's liking for it does not justify overruling those who are happy as they are.
    defence: Few couples ever choose an unequal split. They drift into it because one of them was home at the start and the other never caught up.
    question: How can a couple share the care equally when only one of them has had the chance to learn it?
  - id: duty
    side: for
    label: a father's duty
    claim: A father owes his newborn child time as well as money.
    principle: parental-rights/second
    paraphrases:
      - It takes two to make a baby so both should care for it.
      - Mothers don't get to opt out and neither should dads.
      - Looking after your own infant is an obligation and not a perk.
      - The child has a right to both parents.
    impact: The baby has no voice in the bargain between a man and his employer. The law already enforces his duty to pay, and his care matters as much.
    example: Portugal requires fathers to take a period of leave after a birth.
    rebuttals:
      - kind: deny
        text: Going out to earn the rent is one way of caring for a newborn. A father who does that has neglected no duty.
      - kind: outweigh
        text: Fathers owe their children many things that no law should enforce. Money can be collected by a court, but loving attention cannot.
    defence: Many countries already require a mother to stop work after a birth. Asking the same of a father only says that the baby is his too.
    question: Why should caring for a newborn be a given for one parent and optional for the other?
  - id: family-choice
    side: against
    label: each family's own decision
    claim: Families should decide for themselves who stays home with the baby.
    principle: parental-rights/first
    paraphrases:
      - The state has no business forcing a man to stop working.
      - Leave should be a right and not an order.
      - Couples know what suits them better than politicians do.
      - This is social engineering in people's private lives.
    impact: A couple who both agree on what is best for their child would be overruled by people who have never met them.
    rebuttals:
      - kind: deny
        text: At present the decision is often made by the father's employer. A legal requirement takes the boss out of it.
      - kind: outweigh
        text: A family gives up a little discretion for a short time. In return, women everywhere stop being treated as the only ones who take leave.
    defence: If employers are bullying fathers, punish the employers. You do not give a family more say by leaving it one option.
    question: If both parents want him to keep working, whom are you protecting by stopping him?
  - id: lost-income
    side: against
    label: lost wages
    claim: Forced leave cuts a family's income just when a baby raises its costs.
    principle: the-vulnerable/second
    paraphrases:
      - Poor families can't afford to have both parents off work.
      - Paternity pay is far below a normal wage.
      - Dads lose their overtime and commission.
      - The rent still has to be paid when the main earner is sent home.
    paths:
      - chain: compulsory paternity leave | - reduces | household income | + provides | financial security
        because: leave pay seldom replaces overtime and tips in full
        starts: topic
        ends: good
    impact: A salaried couple with savings will hardly notice. A driver who lives on extra shifts begins fatherhood in debt.
    rebuttals:
      - kind: deny
        text: Leave that is compulsory can be paid at a father's usual earnings, through social insurance. The family need lose nothing.
      - kind: outweigh
        text: Any dip in his pay is brief. A mother who can return to her career sooner adds to the family's income for decades.
    defence: Real schemes cap what they pay and miss irregular earnings. If yours really left nobody worse off, you would hardly need to force it on them.
    question: What do you say to a father who needs those shifts to pay the rent?
  - id: small-firms
    side: against
    label: small businesses
    claim: Small firms and the self-employed cannot absorb a forced absence.
    principle: jobs-and-growth/second
    paraphrases:
      - A tiny company can't find cover for a key worker.
      - A sole trader loses his clients if he has to shut.
      - It is another costly burden on employers.
      - A farmer can't just walk away at harvest.
    paths:
      - chain: compulsory paternity leave | - disrupts | small businesses | + provide | jobs
        because: a skilled worker can rarely be replaced for just a short spell
        starts: topic
        ends: good
    impact: A big company shuffles a rota. A plumber who works alone loses his customers, and a small workshop misses the order that kept it open.
    rebuttals:
      - kind: deny
        text: A birth comes with months of notice. Small firms already cope with holidays, sudden illness and much longer maternity leave.
      - kind: shrink
        text: The state can cover the pay, and fathers can take the leave in blocks across the first year. That gets a small business past its busy season.
    defence: A grant replaces the wage but not the worker. When one man is the business, customers go elsewhere and do not all come back.
    question: Would you fine a self-employed father for opening his own shop?
  - id: incentives
    side: against
    label: paying instead of forcing
    claim: Well-paid leave reserved for fathers works without any compulsion.
    principle: coercion/second
    paraphrases:
      - Use incentives rather than mandates.
      - A use-it-or-lose-it quota gets dads to take time off.
      - The Nordic countries did it without forcing anyone.
      - Just pay men properly and protect their jobs.
    paths:
      - chain: well-paid voluntary leave | + encourages | involved fatherhood | + supports | child development
        because: few men turn down paid time that would otherwise be lost
        starts: opposite
        ends: good
    impact: Most fathers end up at home because they want to be, and the few with good reason to work are left in peace.
    example: After Norway reserved part of its paid parental leave for fathers, most of them began to take it.
    rebuttals:
      - kind: shrink
        text: Incentives reach the fathers whose employers were already sympathetic. Men in cut-throat or insecure jobs still dare not claim the leave.
      - kind: deny
        text: South Korea reserved long paid leave for fathers, and for years most left it untouched. An offer does little against a hostile office culture.
    defence: Once most men take the leave, it becomes the normal thing and the holdouts follow. A custom that people chose is sturdier than an order that they resent.
    question: If most fathers will take leave willingly, what justifies forcing the rest?
  - id: unenforceable
    side: against
    label: leave on paper only
    claim: The law can keep a father off work but cannot make him parent.
    principle: enforceability/second
    paraphrases:
      - Men will just work from home in secret.
      - Reluctant dads will treat it as a holiday.
      - There is no way to police who changes the nappies.
      - You can't legislate someone into being a good father.
    paths:
      - chain: compulsory paternity leave | + encourages | undeclared work | - undermines | employment protections
        because: a man who wants to carry on needs only a phone
        starts: topic
        ends: good
    impact: Keen fathers would have taken the leave anyway. The others are paid to stay away from the office while the mother still does everything.
    rebuttals:
      - kind: shrink
        text: A few men will dodge the work of parenting. Most, at home with a crying baby and a tired partner, will pick the baby up.
      - kind: deny
        text: The rule is enforced on employers, as maternity protection is. A firm that faces a fine for giving him work will switch off his account.
    defence: Switching off an account does not stop a man from ringing his clients. The only fathers whom you can really control are those who clock in.
    question: How would you know whether he spent the leave with the baby or with his laptop?
  - id: different-families
    side: against
    label: families that do not fit
    claim: One rule for all fathers harms families whose circumstances are different.
    paraphrases:
      - Some dads are separated and don't even live with the baby.
      - An abusive partner would be at home all day.
      - Many couples would rather give the extra time to the mother.
      - One size doesn't fit every household.
    paths:
      - chain: compulsory paternity leave | - reduces | flexibility | + supports | family wellbeing
        because: the same period is imposed whatever is happening at home
        starts: topic
        ends: good
    impact: An estranged father sits idle on public money, while the mother raising his child alone gets not one extra day.
    rebuttals:
      - kind: shrink
        text: Separation and abuse can be handled with exemptions, and the leave passed to another carer. Unusual families are no reason to deny the rest a good rule.
      - kind: turn
        text: When leave is left flexible, nearly all of it ends up with the mother. That flexibility is how every family gets pushed into the same old pattern.
    defence: An exemption makes a woman explain her relationship to an official, days after giving birth. The most frightened will never apply.
    question: What good does it do a baby to stop the work of a father who lives somewhere else?
