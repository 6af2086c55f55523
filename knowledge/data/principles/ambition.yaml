format: 1
id: ambition
name: Ambition or contentment
first:
  text: A good life is one in which we stretch ourselves and find out what we can do.
  weighing:
    - The strain of trying passes. What a person has built and become stays with them.
    - Someone who aims high can always ease off later. Someone who settles early rarely gets the chance back.
  points:
    - id: mastery
      label: the reward of effort
      claim: The deepest satisfaction comes from working hard at something difficult.
      paraphrases:
        - Comfort gets boring, and people need a challenge.
        - You're proudest of the things that cost you most.
        - Finishing a marathon means more than any lazy Sunday.
        - A surgeon who spent years mastering her craft loves her work.
      paths:
        - chain: '[SUBJECT] | + encourages | hard challenges | + bring | lasting fulfilment'
          because: people are given a reason to push past what comes easily
          ends: good
        - chain: '[SUBJECT] | - discourages | hard challenges | + bring | lasting fulfilment'
          because: people are given a reason to stop once things get uncomfortable
          ends: good
      impact: Pleasant days blur together. Knowing that you did something hard is a kind of self-respect that nobody can take away.
      rebuttals:
        - kind: deny
          text: Many people find their deepest satisfaction in things that are not difficult at all, like a child's company or an old friendship. You are describing one temperament.
        - kind: shrink
          text: The joy of hard work comes from doing it freely and for its own sake. A garden gives you that, with no race to win.
      defence: Raising a child well is hard too, and that is why it means so much. Whatever people treasure, they have usually had to struggle for it.
      question: Of the things that you are proudest of, how many came easily?
    - id: security
      label: the freedom success buys
      claim: Success buys the security and freedom that a happy life depends on.
      paraphrases:
        - Work hard now so that you can relax later.
        - It's hard to be content when you can't pay the bills.
        - A few years in banking can buy a house and pay for your parents' care.
        - Once you make partner, you choose your own hours.
      paths:
        - chain: '[SUBJECT] | + spurs | career success | + brings | financial security'
          because: effort put in early keeps paying back for decades
          ends: good
        - chain: '[SUBJECT] | - holds back | career success | + brings | financial security'
          because: people ease off in the years when effort pays back most
          ends: good
      impact: Illness, redundancy and old age come to the contented too. Those who built something can meet them with choices in hand.
      rebuttals:
        - kind: deny
          text: The freedom that success promises keeps being postponed. Spending rises with pay, and each promotion brings more people who need you at midnight.
        - kind: shrink
          text: Security takes a steady income, which is far short of getting to the top. Past that point you are trading scarce years for spare money.
      defence: A successful person who stays at the desk has chosen to. A person with no savings has no choice, and a steady income lasts only until the first crisis.
      question: How long does contentment last once the rent goes up and there is nothing in the bank?
    - id: achievement-serves
      label: what strivers give others
      claim: Everyone benefits from the work of people who refuse to settle.
      paraphrases:
        - Progress comes from driven, obsessive people.
        - If everybody were content, nothing would ever get invented.
        - We have vaccines because researchers gave up their weekends.
        - Founders who risk everything create jobs for the rest of us.
      paths:
        - chain: '[SUBJECT] | + rewards | exceptional effort | + drives | human progress'
          because: people are honoured for going further than they have to
          ends: good
        - chain: '[SUBJECT] | - discourages | exceptional effort | + drives | human progress'
          because: people are told that good enough is where to stop
          ends: good
      impact: One person's restless decade can become a cure, a company or a book that serves strangers for generations.
      rebuttals:
        - kind: deny
          text: Most ambition goes into beating a rival to a post that someone would have filled anyway. The winner gains, and the world is no better off.
        - kind: turn
          text: 'Much of what benefits everyone is done by people who are not climbing: carers, volunteers and good neighbours. A culture of striving takes away their time and their standing.'
      defence: Some effort is wasted in any race, but nobody knows beforehand whose will matter. We get the few breakthroughs only because many people try.
      question: How much of what makes your life comfortable was made by people who were happy with things as they were?
    - id: potential
      label: unused potential
      claim: People only discover what they are capable of by aiming high.
      paraphrases:
        - Settling means wasting your talent.
        - You grow when you leave your comfort zone.
        - Pupils rise to the expectations that are set for them.
        - Even if she never makes the national team, trying will make her far better.
      paths:
        - chain: '[SUBJECT] | + raises | people''s aspirations | + bring out | hidden talent'
          because: people attempt things that they had assumed were beyond them
          ends: good
        - chain: '[SUBJECT] | - lowers | people''s aspirations | + bring out | hidden talent'
          because: people accept their first guess at their own limits
          ends: good
      impact: Most people guess their limits too low. Left untested, that guess decides the whole size of their life.
      rebuttals:
        - kind: deny
          text: A talent is not a debt. Being capable of something is no reason to spend your life on it, if you would be happier doing something else.
        - kind: turn
          text: Aiming high usually means developing one ability and starving the rest. People with time to wander discover more of themselves.
      defence: Anyone may put a talent down once they know what it is. What looks like contentment beforehand is very often just fear of failing.
      question: How does anyone know that they have reached their limit if they have never pushed against it?
    - id: way-up
      label: the way up
      claim: Contentment is a luxury for those who were born with enough.
      paraphrases:
        - Telling poor people to be happy with their lot keeps them in their place.
        - Ambition is the only ladder that outsiders have.
        - A rich kid can take a gap year, but a cleaner's daughter has to get the grades.
        - Women were always told to want less, and it kept them out of the boardroom.
      paths:
        - chain: '[SUBJECT] | + fuels | outsiders'' ambition | - breaks down | inherited privilege'
          because: those born with little are told they may want more
          ends: bad
        - chain: '[SUBJECT] | - dampens | outsiders'' ambition | - breaks down | inherited privilege'
          because: those born with little are told to be grateful for it
          ends: bad
      impact: If everyone stays where they are, the best places go to those who were born in them. Effort is the one advantage that a poor child can supply.
      rebuttals:
        - kind: turn
          text: Those born with least pay most for the cult of ambition. They work themselves ill for a promise of promotion, and the gains go to those above them.
        - kind: shrink
          text: Striving lifts a handful out of hardship and leaves the rest where they were. A decent life should not require anyone to be exceptional.
      defence: I would like a fairer world too, but people have to live in this one. It only gets fairer when outsiders push their way to where the decisions are made.
      question: Would you tell a child who has grown up with nothing to be satisfied with it?
second:
  text: A life is measured by how good it is to live, and there is wisdom in knowing when you have enough.
  weighing:
    - The prize is uncertain and comes to a few. The years spent chasing it are gone for everyone.
    - People want success because they hope it will make them happy. It makes no sense to give up the happiness to get the success.
  points:
    - id: treadmill
      label: the moving goalposts
      claim: Achievement never satisfies for long, because the goalposts keep moving.
      paraphrases:
        - It's a hedonic treadmill, and you always want more.
        - There is always somebody ahead of you to envy.
        - You get the promotion and a week later you want the next one.
        - Olympic champions often feel empty the morning after the gold.
      paths:
        - chain: '[SUBJECT] | - quietens | the chase for status | + breeds | lasting discontent'
          because: people learn to notice what they already have
          ends: bad
        - chain: '[SUBJECT] | + feeds | the chase for status | + breeds | lasting discontent'
          because: each success brings a new set of rivals to envy
          ends: bad
      impact: A person can spend forty years about to be happy, and never have a day that counted as arriving.
      rebuttals:
        - kind: turn
          text: Finding a new goal after each success is what keeps a life interesting. The pleasure was in the climb all along.
        - kind: deny
          text: The thrill of an achievement fades, but the achievement stays. The skill, the home and the respect go on improving life long after the celebration.
      defence: If it were the climb that people loved, they would not mind who was ahead. Most put up with the climb for a feeling of arrival that never comes.
      question: At what point does an ambitious person get to say that this is enough?
    - id: burnout
      label: burning out
      claim: Constant striving wears out the body and the mind.
      paraphrases:
        - The grind leads to exhaustion and breakdown.
        - People feel guilty whenever they rest.
        - Junior bankers work hundred-hour weeks until they collapse.
        - Teenagers in cram schools hardly sleep.
      paths:
        - chain: '[SUBJECT] | + protects | proper rest | - prevents | burnout'
          because: people feel allowed to stop before they are forced to
          ends: bad
        - chain: '[SUBJECT] | + encourages | chronic overwork | + causes | burnout'
          because: every hour off starts to feel like falling behind
          ends: bad
      impact: Health is spent quietly and cannot always be bought back. People who break down lose the career as well as everything they gave up for it.
      rebuttals:
        - kind: deny
          text: People burn out from work that feels pointless and out of their control. Effort towards a goal that they chose gives them energy.
        - kind: shrink
          text: Exhaustion is a reason to pace yourself, and serious achievers do. It is no reason to give up the goal.
      defence: Loving the work makes it more dangerous, since nothing tells you to stop. And nobody can pace themselves in a race against people who do not.
      question: What is the success worth to someone who is too ill to enjoy it?
    - id: time-for-people
      label: time for other people
      claim: Chasing success takes the time that love and friendship need.
      paraphrases:
        - Nobody on their deathbed wishes that they had worked more.
        - Relationships make people happy, and careers crowd them out.
        - The chief executive missed her children growing up.
        - Moving city for each promotion leaves you with no old friends.
      paths:
        - chain: '[SUBJECT] | + protects | time with loved ones | + builds | lasting happiness'
          because: work stops having first claim on every evening
          ends: good
        - chain: '[SUBJECT] | - eats up | time with loved ones | + builds | lasting happiness'
          because: work has deadlines and family can always be put off
          ends: good
      impact: Children are young once and parents do not wait. An employer will replace you in a month, and they never can.
      rebuttals:
        - kind: deny
          text: Success and love are not rivals. People find their closest friends in shared effort, and often strive precisely for the sake of their families.
        - kind: turn
          text: Giving up your ambitions for the people you love can poison the time you gain. Nobody wants to be the reason that someone else settled.
      defence: People say that they are doing it for the family, but the family is seldom asked. Closeness is made of ordinary hours, and there are only so many.
      question: Which would the people who love you rather have, your next success or your evenings?
    - id: self-worth
      label: worth beyond achievement
      claim: A person's worth should not depend on what they achieve.
      paraphrases:
        - You are more than your job or your results.
        - If success is your identity, one failure destroys you.
        - Children come to think that they are only loved for their grades.
        - An injured athlete no longer knows who she is.
      paths:
        - chain: '[SUBJECT] | + nurtures | self-acceptance | + builds | resilience'
          because: people feel valued whether they win or lose
          ends: good
        - chain: '[SUBJECT] | - undermines | self-acceptance | + builds | resilience'
          because: people feel only as good as their latest result
          ends: good
      impact: Everyone eventually fails, falls ill or grows old. Those who had to earn their worth lose it just when they need it most.
      rebuttals:
        - kind: deny
          text: Valuing achievement does not mean thinking that people are worthless without it. We can love someone as they are and still hope that they do something wonderful.
        - kind: turn
          text: A sense of worth needs something to stand on. People who have overcome things have evidence that they can cope, and reassurance cannot give them that.
      defence: People learn what counts from what gets praised. If the warmth arrives with the results, they draw the obvious conclusion.
      question: What is left of someone's self-respect on the day that they can no longer perform?
    - id: few-winners
      label: the odds of winning
      claim: Most who sacrifice everything for the top will never get there.
      paraphrases:
        - We only hear from the winners, which is survivorship bias.
        - It's a rat race in which everyone runs harder and few can win.
        - For every film star there are thousands still waiting tables at forty.
        - Most start-ups fail and take the founder's savings with them.
      paths:
        - chain: '[SUBJECT] | + encourages | attainable goals | - prevent | wasted years'
          because: people plan around the life they are likely to have
          ends: bad
        - chain: '[SUBJECT] | + encourages | long-shot bets | + lead to | wasted years'
          because: people hear from the winners and never from the rest
          ends: bad
      impact: The runners-up paid the same price as the winner. They reach middle age with neither the prize nor the life that they gave up for it.
      rebuttals:
        - kind: deny
          text: Missing the very top is not the same as getting nothing. People who aim for it gain skills and contacts, and land higher than those who never tried.
        - kind: outweigh
          text: Most people can live with having tried and lost. What stays with them is never having found out.
      defence: Years spent on one narrow contest rarely carry over to anything else. And if everyone tries harder, the number of places at the top stays the same.
      question: Would you give the same advice after hearing from everyone who followed it and lost?
