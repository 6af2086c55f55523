format: 1
id: narratives
points:
  - id: self-absorption
    stance: con
    fits: [choice, value, comparison]
    label: putting yourself first
    claim: It teaches people to put themselves ahead of those around them.
    paraphrases:
      - This makes society selfish and individualistic.
      - People start treating relationships as transactions.
      - Self-care culture tells you to drop friends when they become hard work.
      - Follow your dreams means leaving your ageing parents to cope alone.
    paths:
      - chain: '[SUBJECT] | + encourages | self-absorption | - weakens | mutual care'
        because: people welcome any respectable reason to suit themselves
        ends: good
    impact: Everyone is a burden at some point. The old, the ill and the difficult depend on people who stay anyway.
    rebuttals:
      - kind: turn
        text: People who look after themselves have more to give. Care squeezed out of the exhausted soon turns to resentment.
      - kind: outweigh
        text: The charge of selfishness has always been aimed at those who already give the most. They are owed a life of their own.
    defence: The message does not reach only the overburdened. Those who already give least hear it most gladly.
    question: Who looks after the people who have nothing to offer in return?
  - id: glamorising
    stance: con
    fits: [permit, require, fund, policy, choice, value, comparison]
    label: glamorising harm
    claim: It makes harmful behaviour look admirable.
    paraphrases:
      - This romanticises something dangerous.
      - Impressionable people will copy what gets glorified.
      - The tortured artist myth stops musicians getting treatment.
      - Hustle culture turns burnout into a badge of honour.
    paths:
      - chain: '[SUBJECT] | + glamorises | harmful behaviour | + causes | lasting damage'
        because: the appeal is on show while the price stays hidden
        ends: bad
    impact: Those most likely to copy it are the young and the struggling, who are least able to bear the cost.
    rebuttals:
      - kind: deny
        text: People admire plenty of things that they would never copy. Harmful behaviour comes from what is wrong in their own lives.
      - kind: turn
        text: Fear of glamorising a thing ends in nobody mentioning it. People then meet it alone, with no way to talk about it.
    defence: Nobody copies on command. What is admired just makes the warning signs look like achievements, so help comes later.
    question: What does someone already close to the edge take from this?
