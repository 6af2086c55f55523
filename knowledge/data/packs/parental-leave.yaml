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
      - chain: compulsory paternity leave | - weakens | the motherhood penalty | - holds back | women's promotion
        because: a gap for a baby appears in men's careers as well
        starts: topic
        ends: good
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
      - chain: compulsory paternity leave | + creates | senior role models | + encourage | family-friendly workplaces
        because: even the most driven boss has to go home to his baby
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
      - chain: compulsory paternity leave | + builds | confidence as a parent | + sustains | closeness to children
        because: a man has weeks to learn what each cry means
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
      - chain: compulsory paternity leave | + ensures | early warning of complications | + protects | mothers' health
        because: someone is there to notice a fever or heavy bleeding
        starts: topic
        ends: good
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
      - chain: compulsory paternity leave | - weakens | gender stereotypes | - limit | children's ambitions
        because: older children see that looking after a baby is also men's work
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
    paths:
      - chain: compulsory paternity leave | + secures | a father's attention | + benefits | newborn babies
        because: no employer or deadline can claim those first weeks
        starts: topic
        ends: good
    impact: The baby has no voice in the bargain between a man and his employer. The law already enforces his duty to pay, and his care matters as much.
    example: Portugal requires fathers to take a period of leave after a birth.
    rebuttals:
      - kind: deny
        text: Going out to earn the rent is one way of caring for a newborn. A father who does that has neglected no duty.
      - kind: outweigh
        text: Fathers owe their children many things that no law should enforce. Money can be collected by a court, but loving attention cannot.
    defence: Many countries already require a mother to stop work after a birth. Asking the same of a father only says that the baby is his too.
    question: Why should caring for a newborn be a given for one parent and optional for the other?
  - id: fathers-health
    side: for
    label: fathers' own wellbeing
    claim: Guaranteed time at home protects new fathers' own health.
    paraphrases:
      - Dads get postnatal depression too.
      - Men go back to work exhausted after two days.
      - Nobody should drive a lorry on no sleep with a newborn at home.
    paths:
      - chain: compulsory paternity leave | - reduces | exhaustion at work | - endangers | fathers' health
        because: a man who was up all night need not start a shift at dawn
        starts: topic
        ends: good
    impact: New fathers are expected to carry on as if nothing had happened. Many struggle in silence, and some do it at the wheel or up a ladder.
    rebuttals:
      - kind: deny
        text: Babies wake at night for a year or more. A few weeks of leave ends long before the tiredness does.
      - kind: turn
        text: For some men, work is the routine and company that keeps them steady. Sending them home to worry about money makes things worse.
    defence: The first weeks are the hardest, and they are when a family finds its routine. The men who most need the break are the last to ask for it.
    question: Would you want your bus driven by a man whose baby was born two nights ago?
  - id: couples
    side: for
    label: keeping couples together
    claim: Sharing the first weeks makes parents' relationships stronger.
    paraphrases:
      - Couples are less likely to divorce when dad takes leave.
      - Resentment starts when she's left alone with the baby.
      - He finally sees how hard it is at home.
    paths:
      - chain: compulsory paternity leave | - prevents | resentment between parents | - undermines | family stability
        because: both partners learn how hard a day with a newborn is
        starts: topic
        ends: good
    impact: Many couples begin to drift apart in the first year of a child's life. A child gains for decades if they get through it as a team.
    rebuttals:
      - kind: deny
        text: Couples who share leave by choice were closer to begin with. Ordering a reluctant man home does not give him their marriage.
      - kind: turn
        text: Weeks shut in together with less money and no sleep can start the quarrels. A partner who resents being there is no comfort.
    defence: Few men are reluctant to be with their baby, and many are afraid to ask. The law removes the quarrel over why he did not.
    question: What does it do to a couple when one life is turned upside down and the other goes on as before?
  - id: low-paid-fathers
    side: for
    label: fathers with no bargaining power
    claim: Only compulsion gets leave to fathers in low-paid and insecure jobs.
    paraphrases:
      - Optional leave is a perk for the middle class.
      - A warehouse worker who asks just loses his shifts.
      - It puts the duty on the boss so he can't say no.
    paths:
      - chain: compulsory paternity leave | - ends | pressure from employers | - shuts out | low-paid fathers
        because: a manager breaks the law by putting a new father on the rota
        starts: topic
        ends: good
    impact: A lawyer can negotiate time with his baby and a labourer cannot. Their children need them just as much.
    rebuttals:
      - kind: turn
        text: The low-paid father is the one who can least afford weeks on leave pay. You force the greatest sacrifice on the man with no savings.
      - kind: deny
        text: Insecure workers are often classed as self-employed, so the rule will miss them. It gives firms one more reason to hire that way.
    defence: Low wages are the cheapest for the state to replace in full. What money cannot fix is his fear of asking, and a duty on the employer does.
    question: What is a right to leave worth to a man who can be dropped from next week's rota for using it?
  - id: birth-rate
    side: for
    label: having another child
    claim: Guaranteed help from fathers makes couples more willing to have children.
    paraphrases:
      - It could lift our falling birth rate.
      - Women won't have a second if they did the first alone.
      - Korea and Japan show what happens when men never leave the office.
    paths:
      - chain: compulsory paternity leave | - eases | fear of coping alone | - discourages | parenthood
        because: a woman knows in advance that her partner will be at home
        starts: topic
        ends: good
    impact: Many people have fewer children than they wanted, because the first one cost the mother so much. An ageing country feels that loss too.
    rebuttals:
      - kind: deny
        text: The Nordic countries have the most involved fathers in the world, and their birth rates have fallen too. Housing and childcare costs decide family size.
      - kind: turn
        text: If each baby means a forced break in both careers, some couples will stop at one. You have raised the price of a child.
    defence: The rich countries where mothers do it all alone have the lowest birth rates of all. Leave is not the whole cure, but she remembers who was there.
    question: Why would a woman have a second child after being left alone with the first?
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
    paths:
      - chain: compulsory paternity leave | - overrides | parents' own judgement | + serves | their children's needs
        because: officials who have never met the family decide who stays at home
        starts: topic
        ends: good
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
      - chain: compulsory paternity leave | + causes | household debt | + fuels | stress at home
        because: both parents are on reduced pay while the rent stays the same
        starts: topic
        ends: bad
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
      - chain: compulsory paternity leave | - drives away | regular customers | + sustain | self-employed fathers
        because: a plumber who may not work has to send callers to a rival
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
      - chain: well-paid voluntary leave | + creates | willing role models | + change | workplace culture
        because: colleagues see a man choose his baby and still get on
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
      - chain: compulsory paternity leave | + requires | official snooping | - invades | family privacy
        because: somebody has to check whether a father is working from home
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
      - chain: compulsory paternity leave | - uses up | precious time off | + helps | families in later emergencies
        because: the weeks must be taken even when grandparents are already helping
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
  - id: public-cost
    side: against
    label: the bill for taxpayers
    claim: Paying every father to stay at home is a poor use of public money.
    paraphrases:
      - Who is going to pay for all this?
      - Taxpayers would fund leave for bankers who don't even want it.
      - Spend it on childcare instead.
    paths:
      - chain: compulsory paternity leave | - drains | family support budgets | + pay for | affordable childcare
        because: the state must replace the wages of men who would rather work
        starts: topic
        ends: good
    impact: Mothers' careers stall over years of unaffordable nursery fees. The money that could fix that goes on a few weeks that some families never asked for.
    rebuttals:
      - kind: shrink
        text: Most men become fathers only once or twice in a working life. A few weeks' pay, with a cap for high earners, is a small item.
      - kind: turn
        text: Mothers who stay in work pay tax for decades. Leave that makes that possible earns back its cost.
    defence: Cap the pay and you force a loss on families, and lift the cap and you pay most to the richest. A nursery place has neither problem.
    question: Would a mother rather have him home for a month or have childcare that she can afford for years?
  - id: unsafe-homes
    side: against
    label: homes that are not safe
    claim: Forced leave would shut some mothers in with an abusive partner.
    paraphrases:
      - What if the father is violent?
      - His hours at work are her only break.
      - Domestic abuse went up in lockdown when men were kept home.
    paths:
      - chain: compulsory paternity leave | + increases | an abuser's control | - endangers | mothers and babies
        because: a violent partner is at home for every visit from the midwife
        starts: topic
        ends: good
    impact: Abuse often starts or worsens around a birth. The hours when he is out may be her only chance to tell somebody.
    rebuttals:
      - kind: shrink
        text: Cases of abuse can be exempted, and midwives can insist on seeing every mother alone. We should not design leave for all fathers around the worst.
      - kind: deny
        text: A violent man can already take leave if he wants to control her. Her safety depends on the police and refuges, whatever his working hours.
    defence: An exemption requires her to report him, days after giving birth, while he is in the next room. Most will say nothing.
    question: How does a frightened mother apply for your exemption without him finding out?
  - id: parent-penalty
    side: against
    label: a penalty on all parents
    claim: Compulsory leave would spread hiring discrimination to young men instead of ending it.
    paraphrases:
      - Bosses will avoid anyone likely to have kids.
      - They'll just hire older or childless people.
      - Now both parents take the career hit.
    paths:
      - chain: compulsory paternity leave | + spreads | bias against parents | - damages | young families' prospects
        because: every newly married applicant now looks like a certain absence
        starts: topic
        ends: good
    impact: A couple could once count on one career being untouched. Now both are marked down, just as they take on a child and a mortgage.
    rebuttals:
      - kind: deny
        text: An employer can avoid young women, but he cannot avoid everybody under forty-five. Once the risk is everywhere, he has to plan for it.
      - kind: shrink
        text: Men can become fathers at almost any age, and nothing shows at the interview. There is no group for an employer to screen out.
    defence: He need not avoid them all. He gives the promotion or the permanent contract to whoever seems least likely to start a family.
    question: How does it help a mother if her partner is passed over as well?
  - id: resentment
    side: against
    label: resentment of compulsion
    claim: Forcing fathers to take leave would turn people against parental leave itself.
    principle: coercion/second
    paraphrases:
      - It makes time with your baby feel like a sentence.
      - Men will resent it and there'll be a backlash.
      - You can't change culture by decree.
    paths:
      - chain: compulsory paternity leave | + provokes | resentment | - erodes | support for family policy
        because: a welcome benefit becomes an order backed by penalties
        starts: topic
        ends: good
    impact: Fathers are already doing more with every generation. One story of a man fined for going to work could set that back for years.
    rebuttals:
      - kind: deny
        text: Few people stay angry about paid weeks with their own baby. Once everyone has had them, no party will dare to take them away.
      - kind: turn
        text: Laws often lead attitudes, as they did with seat belts and smoking. What is required of one generation feels natural to the next.
    defence: Seat belts cost nobody a wage or a client. People accept help with family life far more readily than instructions about it.
    question: Why make an order of something that you say every father wants?
  - id: full-pay
    side: for
    answer_only: true
    label: leave on full pay
    claim: The state can pay fathers in full so that no family loses income.
    paraphrases:
      - It would be fully paid leave.
      - Fund it through social insurance and not the employer.
      - Nobody is out of pocket under my model.
    rebuttals:
      - text: Full pay still misses the tips, overtime and clients that a man loses. And if you can afford leave that generous, nearly every father will take it without being forced.
  - id: low-uptake
    side: for
    answer_only: true
    label: leave that goes unused
    claim: Voluntary paternity leave has been tried, and too few men take it.
    paraphrases:
      - Japan offered a whole year and dads stayed at their desks.
      - Shared parental leave flopped in Britain.
      - Optional just means the mother takes it all.
    rebuttals:
      - text: Men turn down leave that is badly paid, comes out of the mother's share or angers the boss. Quebec and Iceland gave fathers well-paid weeks of their own, and most took them freely.
  - id: portugal
    side: for
    answer_only: true
    label: countries that require it
    claim: Some countries already require fathers to take leave, and it works.
    paraphrases:
      - Portugal has mandatory paternity leave.
      - Spain makes dads take the first six weeks.
      - Their economies didn't collapse.
    rebuttals:
      - text: Those countries brought in full pay along with the requirement, and the pay is what fathers responded to. Norway gets most fathers home with no requirement at all.
  - id: nordic-results
    side: for
    answer_only: true
    label: the Nordic results
    claim: Countries where fathers take leave have more equal and happier families.
    paraphrases:
      - Look at Sweden's latte dads.
      - Iceland leads the world on gender equality.
      - Norway's daddy quota transformed parenting.
    rebuttals:
      - text: Sweden, Norway and Iceland reserve leave for fathers and let them refuse it. Your best examples got there without compulsion.
  - id: mothers-must
    side: for
    answer_only: true
    label: the rule for mothers
    claim: Mothers already have compulsory leave, so fathers should too.
    paraphrases:
      - Women can't legally work straight after birth.
      - Why is it only forced when it's the dad?
      - Equal parents should have equal rules.
    rebuttals:
      - text: A mother's compulsory leave protects a body that is recovering from childbirth. A father has no such medical need, so the reason for overriding his choice is missing.
  - id: like-holidays
    side: for
    answer_only: true
    label: other rights we cannot waive
    claim: We already make some workplace rights compulsory so that nobody is pressed to waive them.
    paraphrases:
      - You can't sign away the minimum wage.
      - It's like mandatory holidays or rest breaks.
      - We force people to wear seat belts and send kids to school.
    rebuttals:
      - text: Those rules prevent exploitation or physical danger. A couple who agree that he should keep working are endangering nobody, and they know their own home best.
  - id: short
    side: for
    answer_only: true
    label: only a few weeks
    claim: A few weeks of leave is a very small limit on freedom.
    paraphrases:
      - It's one month in a forty-year career.
      - I'm only asking for the first fortnight.
      - Nobody's life is ruined by a short break with their baby.
    rebuttals:
      - text: A short spell can still fall on a harvest, a launch or a contract that keeps the family afloat. And leave brief enough not to matter will not change who does the childcare.
  - id: firms-cope
    side: for
    answer_only: true
    label: how employers cope
    claim: Employers can plan for a father's absence as they do for any other.
    paraphrases:
      - They get months of notice.
      - Firms manage maternity leave, holidays and jury duty.
      - The state can reimburse small businesses.
    rebuttals:
      - text: Holidays can be moved to a quiet month and a birth cannot. Repaying the wage does not give a three-person firm another qualified electrician.
  - id: exemptions
    side: for
    answer_only: true
    label: exceptions and flexible dates
    claim: The rule can allow exemptions and flexible timing.
    paraphrases:
      - He can take it any time in the first year.
      - Absent or abusive fathers would be excluded.
      - We'd make an exception for the self-employed.
    rebuttals:
      - text: Then families must explain their private lives to an official to be allowed to work. And each way out becomes the one that a demanding boss expects a keen man to use.
  - id: fine-employer
    side: for
    answer_only: true
    label: penalties on the employer
    claim: The duty can be enforced against employers rather than fathers.
    paraphrases:
      - No dad goes to jail, we fine the company.
      - Just check payroll against birth records.
      - Switch off his work email for the month.
    rebuttals:
      - text: The father is still forbidden to earn his living, whoever pays the fine. Payroll will show him as absent while he answers the same messages from his own phone.
  - id: men-want
    side: for
    answer_only: true
    label: what fathers want
    claim: Most fathers want more time with their babies than they get.
    paraphrases:
      - Dads say they regret going back so soon.
      - You'd only be forcing them to do what they wish they could.
      - No man on his deathbed wishes he'd been at the office.
    rebuttals:
      - text: If they want it, give them the pay and protect their jobs, and they will take it. The compulsion only bites on the families who have a reason to say no.
  - id: economy
    side: for
    answer_only: true
    label: mothers in the workforce
    claim: The economy gains when fathers' leave helps mothers back to work.
    paraphrases:
      - We waste so much female talent.
      - Closing the pay gap would boost GDP.
      - Firms keep their skilled women and get more loyal men.
    rebuttals:
      - text: Mothers drop out when their own leave ends and the nursery costs more than they earn. A father's few weeks at the birth are long over by then.
  - id: nanny-state
    side: against
    answer_only: true
    label: a right made into a duty
    claim: The state has no business forbidding a man to work.
    paraphrases:
      - Leave should be a right and not an obligation.
      - This is nanny state social engineering.
      - My career, my choice.
    rebuttals:
      - text: A man who fears for his job has no real choice today, because his employer makes it for him. We make rest breaks and minimum pay compulsory for the same reason.
  - id: sweden
    side: against
    answer_only: true
    label: the Swedish approach
    claim: The Nordic countries got fathers home without forcing them.
    paraphrases:
      - Sweden uses use-it-or-lose-it months.
      - Most Icelandic dads take leave voluntarily.
      - Just copy Norway's quota or Quebec.
    rebuttals:
      - text: That took decades, in countries with strong unions, and some fathers there still take none. Japan and Korea offered generous leave too, and for years hardly a man dared to use it.
  - id: biology
    side: against
    answer_only: true
    label: what newborns need
    claim: A newborn needs its mother far more than its father.
    paraphrases:
      - Men can't breastfeed.
      - He didn't give birth so he has nothing to recover from.
      - Dad would just be standing around.
    rebuttals:
      - text: Feeding is one job among many, and a woman recovering from birth should not be doing the rest. He can change, bathe, settle, cook and look after the older children.
  - id: transferable
    side: against
    answer_only: true
    label: leave that parents can share
    claim: Parents should get one pot of leave to divide as they wish.
    paraphrases:
      - Make it shared and transferable.
      - Give his weeks to the mother if she wants them.
      - Flexible parental leave beats a mandate.
    rebuttals:
      - text: Wherever leave can be handed over, mothers end up taking nearly all of it. Employers know that, and go on treating every young woman as the risk.
  - id: punish-bosses
    side: against
    answer_only: true
    label: tackling employers instead
    claim: We should punish employers who penalise leave instead of compelling fathers.
    paraphrases:
      - Enforce the discrimination laws we have.
      - Make it opt-out and protect his job.
      - Fix the workplace culture directly.
    rebuttals:
      - text: No manager writes down that the promotion went to the man who skipped his leave. That penalty cannot be proved, and it disappears only when nobody can skip it.
  - id: gap-remains
    side: against
    answer_only: true
    label: the lasting pay gap
    claim: A few weeks of paternity leave will not close the pay gap.
    paraphrases:
      - Women will still take far longer off.
      - The gap comes from years of part-time work.
      - Employers will still see mothers as the bigger risk.
    rebuttals:
      - text: Those years of part-time work start when one parent becomes the expert and the other the helper. That is settled in the first weeks, so they are the place to begin.
  - id: golf
    side: against
    answer_only: true
    label: leave spent on other things
    claim: Some fathers would treat compulsory leave as a holiday.
    paraphrases:
      - He'll be on the golf course or the PlayStation.
      - Male academics use it to write papers.
      - She ends up with two people to look after.
    rebuttals:
      - text: Most men who are at home with a crying baby pick it up. A few idlers are no reason to keep all the others at their desks.
  - id: key-workers
    side: against
    answer_only: true
    label: people who cannot be spared
    claim: Some fathers do jobs that cannot be left for weeks.
    paraphrases:
      - What about the only surgeon in town?
      - Soldiers on deployment and farmers at harvest can't just stop.
      - Would you send the prime minister home?
    rebuttals:
      - text: Women are surgeons, farmers and prime ministers, and we find cover when they give birth. Any workplace that would collapse without one man is one illness away from it anyway.
  - id: absent-fathers
    side: against
    answer_only: true
    label: fathers who live elsewhere
    claim: Compulsory leave makes no sense when the father is not part of the household.
    paraphrases:
      - What about separated couples or one-night stands?
      - Single mothers get nothing from this.
      - Does a sperm donor have to take it?
    rebuttals:
      - text: The leave goes to whoever is the child's second parent in practice, and a single mother can name a relative. Unusual cases need a clause, as they do in all family law.
  - id: penalty
    side: against
    answer_only: true
    label: penalties for working
    claim: It would be absurd to punish a father for going to work.
    paraphrases:
      - Are you going to fine or jail him?
      - Will inspectors knock on the door?
      - Men will leave their names off the birth certificate to dodge it.
    rebuttals:
      - text: The duty falls on the employer, who may not give him work during those weeks. That is how compulsory leave for mothers operates, and nobody knocks on their doors.
  - id: traditional
    side: against
    answer_only: true
    label: traditional families
    claim: Compulsory leave imposes one ideal of family life on people who reject it.
    paraphrases:
      - Some couples are happy with a breadwinner and a homemaker.
      - It disrespects cultures where female relatives help after birth.
      - Providing is a way of caring too.
    rebuttals:
      - text: A couple can divide the next eighteen years however they like, and the grandmother is still welcome. A breadwinner on paid leave is still providing, and he gets to know his child.
  - id: colleagues
    side: against
    answer_only: true
    label: colleagues left covering
    claim: Compulsory leave is unfair to the colleagues who must cover the work.
    paraphrases:
      - Childless staff pick up the slack.
      - Having a baby is your choice so why should I pay?
      - The rest of the team gets double shifts.
    rebuttals:
      - text: Colleagues cover for one another through illness, bereavement and holidays, and everybody's turn comes. Those babies will also be paying the pensions of people who had none.
