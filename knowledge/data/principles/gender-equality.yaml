format: 1
id: gender-equality
name: Gender equality
first:
  text: Nobody's path in life should be set by their sex. Expectations that sort us into roles are made by people, and people can unmake them.
  weighing:
    - A barrier follows someone through every year of their life. The discomfort of removing it is felt once.
    - Anyone who wants a traditional life can still have one on my side. They just cannot have it assigned to them.
  points:
    - id: individual-merit
      label: judging the individual
      claim: People should be judged on their own abilities, whatever their sex.
      paraphrases:
        - Women can do anything men can do.
        - It's discrimination to treat someone differently because of gender.
        - If she passes the fitness test she should be allowed in combat.
        - Women get paid less for doing the same job.
      paths:
        - chain: '[SUBJECT] | - breaks down | gender barriers | - block | equal opportunity'
          because: people get a chance to show what they can do
          ends: good
        - chain: '[SUBJECT] | + reinforces | gender barriers | - block | equal opportunity'
          because: people are sorted by sex before their ability is seen
          ends: good
      impact: A person gets one life, and should not lose the work or the standing they have earned to an average that does not describe them.
      rebuttals:
        - kind: turn
          text: Judging people as individuals means not counting them by sex at all. A drive for equal numbers makes sex the first thing that anyone looks at.
        - kind: deny
          text: We can judge every person on ability and still get uneven results. A gap between the sexes does not by itself show that anyone was misjudged.
      defence: Nobody is judged in a vacuum. When the people choosing already have a picture of who fits, ability has to shout to be heard.
      question: What does someone's sex tell you that a fair test of their ability would not?
    - id: learned-roles
      label: learned stereotypes
      claim: Gender roles are taught from childhood, and they narrow what people aim for.
      paraphrases:
        - Gender roles are a social construct.
        - You can't be what you can't see.
        - Girls drop physics because they never see female scientists.
        - Boys are told not to cry so men never ask for help.
      paths:
        - chain: '[SUBJECT] | - challenges | gender stereotypes | - narrow | children''s ambitions'
          because: young people see lives that break the usual pattern
          ends: good
        - chain: '[SUBJECT] | + spreads | gender stereotypes | - narrow | children''s ambitions'
          because: young people copy the roles they see around them
          ends: good
      impact: Girls and boys both give up parts of themselves, so early that they never know there was a choice.
      rebuttals:
        - kind: deny
          text: That a preference was shaped in childhood does not make it false, since all of them were. An adult's ambitions are still their own.
        - kind: shrink
          text: Upbringing explains some of the difference in what people aim for. Yet differences persist even in the countries that have tried hardest to teach them away.
      defence: Jobs once thought unnatural for women filled with them within a lifetime of the doors opening. Biology did not change that fast.
      question: If these roles come naturally, why are children teased for stepping out of them?
    - id: wasted-talent
      label: wasted talent
      claim: Everyone loses when talent is overlooked because of gender.
      paraphrases:
        - We're wasting half the population's potential.
        - Diverse teams make better decisions.
        - The economy grows when more women can work.
        - Medicine missed women's symptoms because the researchers were all men.
      paths:
        - chain: '[SUBJECT] | + widens | the talent pool | + drives | innovation'
          because: able people stop being passed over for their sex
          ends: good
        - chain: '[SUBJECT] | - shrinks | the talent pool | + drives | innovation'
          because: able people conclude that there is no place for them
          ends: good
      impact: We all live with the second-best doctor, engineer or leader whenever the best was steered elsewhere.
      rebuttals:
        - kind: deny
          text: Talent is not wasted just because it goes somewhere you did not expect. Someone who picks another career, or raises a family, is still using it.
        - kind: shrink
          text: Anyone who overlooks talent because of gender hands it to a competitor. That pressure is already doing much of the work.
      defence: Competition cannot find a person who was put off before they ever applied. Most of the loss happens long before the interview.
      question: Do you think that ability is shared out as unevenly as the top jobs are?
    - id: care-burden
      label: care and dependence
      claim: Unequal roles leave women with more unpaid work and less independence.
      paraphrases:
        - Women end up doing all the caring for free.
        - Whoever earns the money has the power.
        - Mothers' careers stall after a baby and fathers' don't.
        - A housewife with no income can't leave an abusive husband.
      paths:
        - chain: '[SUBJECT] | + supports | women''s independence | - reduces | poverty'
          because: earning and caring get shared more evenly
          ends: bad
        - chain: '[SUBJECT] | - undermines | women''s independence | - reduces | poverty'
          because: one sex is still expected to put a career second
          ends: bad
      impact: Years of unpaid care mean lower pay and a smaller pension, and can mean being unable to afford to leave.
      rebuttals:
        - kind: deny
          text: Many couples divide paid work and care by agreement, and share everything that comes in. An uneven split is not always an unfair one.
        - kind: turn
          text: If unpaid work leaves people insecure, the answer is to value and protect it. Treating it as a burden to escape lowers its standing further.
      defence: An agreement is hardly free when pay, leave and relatives all push the same way. And if the couple part, only one of them keeps the career.
      question: If the arrangement is so fair, why do so few men take the unpaid half?
    - id: men-too
      label: the cost to men
      claim: Rigid gender roles harm men as well as women.
      paraphrases:
        - Patriarchy hurts men too.
        - Boys are taught that they must never show weakness.
        - Fathers miss their children's early years because they must be the earner.
        - Men don't go to therapy because they are told to man up.
      paths:
        - chain: '[SUBJECT] | - loosens | masculine expectations | - damage | mental health'
          because: boys see more than one way to be a man
          ends: good
        - chain: '[SUBJECT] | + hardens | masculine expectations | - damage | mental health'
          because: boys are shown only one way to be a man
          ends: good
      impact: A man who may only provide and endure has nobody to turn to when he can do neither, and his family suffers with him.
      rebuttals:
        - kind: turn
          text: Many men draw purpose from being a provider and protector. Tell them that the role is harmful, and you leave them with nothing to aim at.
        - kind: deny
          text: Men's troubles owe more to lost work and lost community than to gender roles. Those roles have been loosening for decades, and the troubles remain.
      defence: Any man who loves that role can keep it. I want the man who does not fit it to be spared the feeling that he has failed.
      question: What does a man gain from being told that he may not need help?
second:
  text: Men and women are equal in worth, but that does not mean they will make the same choices or have the same needs. Fairness has to allow for real differences.
  weighing:
    - The test is whether people get the lives they want. Matching numbers on a chart are no substitute for that.
    - An ideal that ignores real differences is paid for by the very people it was meant to help.
  points:
    - id: different-choices
      label: free choices
      claim: Uneven outcomes can come from free choices instead of discrimination.
      paraphrases:
        - Men and women just choose different things on average.
        - Equal opportunity doesn't mean equal outcome.
        - The pay gap is mostly about hours and career choices.
        - Nobody's stopping women doing engineering, many prefer other subjects.
      paths:
        - chain: '[SUBJECT] | + respects | personal preferences | + shape | fulfilling lives'
          because: nobody has to choose a path to balance the numbers
          ends: good
        - chain: '[SUBJECT] | - overrides | personal preferences | + shape | fulfilling lives'
          because: any uneven result gets treated as a fault to correct
          ends: good
      impact: People who made a considered choice are told that it was conditioning, and that somebody else knows what they should have wanted.
      rebuttals:
        - kind: deny
          text: A choice tells you little until you know what it was made against. People also choose to avoid places where they would be unwelcome or passed over.
        - kind: shrink
          text: Free choice may explain part of a gap. It does not explain why people who made the same choices still get different rewards.
      defence: Where someone is treated worse for the same work, I object as much as you. A gap in the totals is not enough to show that it has happened.
      question: How would you tell when a remaining gap was simply what people wanted?
    - id: physical-differences
      label: physical differences
      claim: Ignoring physical differences between the sexes produces unfair results.
      paraphrases:
        - Men and women are biologically different.
        - Treating everyone identically isn't always fair.
        - We have separate women's sport for a reason.
        - Only women get pregnant, so parental leave can't be exactly the same.
      paths:
        - chain: '[SUBJECT] | + recognises | differing needs | + guide | fair treatment'
          because: bodies differ in ways that sometimes matter
          ends: good
        - chain: '[SUBJECT] | + imposes | a single standard | - undermines | fair treatment'
          because: people with different bodies are assumed to need the same things
          ends: good
      impact: When we pretend that everyone is alike, the standard is usually built around men, and women bear the cost of the pretence.
      rebuttals:
        - kind: shrink
          text: Physical differences matter in a few settings, such as sport and childbirth. They say nothing about who should lead, earn or care.
        - kind: deny
          text: A physical average is not a person. Where strength or stamina matters, test for it and take whoever passes.
      defence: I do not say that bodies settle everything. Where they do matter, an arrangement that refuses to notice will hurt real people.
      question: Is there any setting in which you would let a difference between the sexes count?
    - id: value-of-care
      label: respect for family roles
      claim: Measuring equality by careers devalues people who choose a traditional family role.
      paraphrases:
        - There's nothing wrong with traditional roles if you want them.
        - Success isn't only about pay and promotions.
        - Stay-at-home mums get looked down on now.
        - Families work well when one parent earns and one looks after the kids.
      paths:
        - chain: '[SUBJECT] | + honours | unpaid care | + supports | family life'
          because: raising children gets counted as a real achievement
          ends: good
        - chain: '[SUBJECT] | - devalues | unpaid care | + supports | family life'
          because: success gets measured by pay and position alone
          ends: good
      impact: People doing some of the most demanding work there is are made to feel that they have let their side down.
      rebuttals:
        - kind: deny
          text: Opening careers to everyone takes nothing from a person who prefers the home. It is what makes staying there a real choice.
        - kind: turn
          text: Care is undervalued because it was filed away as women's work. Sharing it between the sexes is how it gains respect.
      defence: A choice can stay open on paper and lose all its standing. When every measure of progress counts jobs, people hear what is being valued.
      question: Would you count it as a success if a gifted person freely chose to stay at home?
    - id: engineered-parity
      label: forcing equal numbers
      claim: Pushing for equal numbers treats individuals unfairly because of their sex.
      paraphrases:
        - It should be the best person for the job.
        - That's just reverse discrimination.
        - Board quotas make people think women are only there as tokens.
        - Scholarships just for girls are unfair to poor boys.
      paths:
        - chain: '[SUBJECT] | + protects | selection on merit | + builds | public trust'
          because: nobody is picked in order to meet a target
          ends: good
        - chain: '[SUBJECT] | + encourages | tokenism | - undermines | earned respect'
          because: people get noticed for their sex ahead of their work
          ends: good
      impact: One person loses a chance for a wrong they never did, and another has a real achievement doubted.
      rebuttals:
        - kind: deny
          text: The push for equal numbers does not disturb a fair contest. It corrects one that was already tilted by contacts and assumptions.
        - kind: outweigh
          text: A few people may lose an edge while the numbers even out. Far more have been losing their chance, unnoticed, for generations.
      defence: If the contest is tilted, level it. Tilting it the other way repays nobody who was wronged, and wrongs somebody new.
      question: What would you say to the stronger candidate who was passed over to balance the figures?
    - id: own-spaces
      label: spaces of their own
      claim: Women and men sometimes need provision designed for their own sex.
      paraphrases:
        - Gender-neutral does not always mean fair.
        - Some spaces are separate for good reasons of safety and privacy.
        - A woman fleeing abuse needs a refuge with no men in it.
        - Men open up in a men's group as they never would elsewhere.
      paths:
        - chain: '[SUBJECT] | + preserves | dedicated support | + protects | vulnerable people'
          because: services can be built around the needs of one sex
          ends: good
        - chain: '[SUBJECT] | - removes | dedicated support | + protects | vulnerable people'
          because: services have to treat unlike needs as the same
          ends: good
      impact: People who cannot feel safe or speak freely in a shared setting do not complain. They just stop coming.
      rebuttals:
        - kind: turn
          text: Separate provision lets the shared world off the hook. Women are sent to a room of their own, and the behaviour that drove them there goes unchallenged.
        - kind: shrink
          text: A few sensitive services need to be designed around sex. In most of life, what people need is privacy and respect, and those can be given to everyone.
      defence: By all means make the shared world better. People need somewhere to go in the meantime, and they tell us so by using these places.
      question: What do you offer the person who will not come unless it is separate?
