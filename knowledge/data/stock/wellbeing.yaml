format: 1
id: wellbeing
points:
  - id: safety
    stance: pro
    label: keeping people safe
    claim: It spares people serious injury and saves lives.
    paraphrases:
      - It makes things safer.
      - Fewer people will get hurt or killed.
      - Lower speed limits mean a child who gets hit survives.
      - Take tackling out of school rugby and you stop the concussions.
    paths:
      - chain: '[SUBJECT] | - reduces | physical danger | + causes | serious injuries'
        because: people are less often in situations where one slip is disastrous
        ends: bad
    impact: Most losses can be made good later. A death or a damaged brain cannot.
    rebuttals:
      - kind: turn
        text: Make people feel safer and they take more chances. The injuries move somewhere else, where nobody is prepared for them.
      - kind: outweigh
        text: Safety is not the only thing that matters, or we would never drive or climb. A small cut in risk can cost much of what makes life good.
    defence: We accept risks that we have to run to get something worthwhile. An injury that could easily have been avoided buys nothing.
    question: How many serious injuries would you accept as the price of your side?
  - id: enjoyment
    stance: pro
    fits: [permit, fund, policy, choice, value, comparison]
    label: simple enjoyment
    claim: It brings people real enjoyment, which is worth having for its own sake.
    paraphrases:
      - It's fun and it makes people happy.
      - Not everything has to be useful.
      - Millions of people love watching the fireworks.
      - Video games are how I unwind after a long day.
    paths:
      - chain: '[SUBJECT] | + brings | everyday pleasure | + improves | quality of life'
        because: people get to spend time on something they love
        ends: good
    impact: One person's pleasure looks small in a debate. Add up everyone's, and it is a large part of what life is for.
    rebuttals:
      - kind: outweigh
        text: Enjoyment counts, but it does not excuse harm. A passing pleasure for many cannot pay for lasting damage to a few.
      - kind: shrink
        text: The enjoyment would not vanish without this. People would find other things to love, and be about as happy.
    defence: Pleasures are not interchangeable. Telling someone to love something else is easy only when it is not your own joy at stake.
    question: Does people's happiness count for anything in your case?
  - id: injury
    stance: con
    label: physical danger
    claim: It exposes people to a real risk of injury or death.
    paraphrases:
      - It's too dangerous.
      - Sooner or later somebody will get badly hurt.
      - Boxers end up with permanent brain damage.
      - Allow doping and athletes will wreck their hearts.
    paths:
      - chain: '[SUBJECT] | + creates | physical danger | + causes | serious injuries'
        because: even a rare accident becomes certain when enough people are exposed
        ends: bad
    impact: One bad moment can mean a lifetime of pain, and a family that must give up its own plans to provide care.
    rebuttals:
      - kind: shrink
        text: The risk of injury can be managed with training, rules and care. We accept greater dangers every day on the roads.
      - kind: turn
        text: The alternative has physical dangers too. Count the injuries on only one side and you may steer people towards the worse risk.
    defence: Precautions assume that everybody follows them every time. People get tired, cut corners and make mistakes.
    question: What benefit here is worth somebody's life?
