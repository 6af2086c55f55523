format: 1
id: tradition
name: Tradition
first:
  text: What has been handed down holds more wisdom than any one generation can see. It ties us to each other, and we should be slow to let it go.
  weighing:
    - A tradition takes centuries to grow and one generation to lose. We cannot order another if we miss it.
    - My side has been tested by real life. Yours has so far been tested only in argument.
  points:
    - id: identity
      label: heritage and identity
      claim: Traditions give people a sense of who they are.
      paraphrases:
        - It's part of our culture and heritage.
        - We would lose our link with our history.
        - The monarchy is part of what makes Britain British.
        - Hunting has been a way of life in these villages for generations.
      paths:
        - chain: '[SUBJECT] | + preserves | cultural heritage | + gives | a sense of belonging'
          because: children get to share in what their grandparents knew
          ends: good
        - chain: '[SUBJECT] | - erodes | cultural heritage | + gives | a sense of belonging'
          because: customs die within a generation once people stop practising them
          ends: good
      impact: People who lose their customs can feel like strangers in the place where they were born.
      rebuttals:
        - kind: deny
          text: An identity is much larger than any one tradition. Cultures drop customs all the time and remain entirely themselves.
        - kind: outweigh
          text: A tradition can be central to who you are and still hurt somebody. Your sense of identity cannot be charged to their account.
      defence: Each custom can be called dispensable, until none is left. A culture changing itself is different from being told what to give up.
      question: Who should judge what matters to a culture, if not the people who live it?
    - id: wisdom
      label: the test of time
      claim: Long-standing practices have survived because they serve a real purpose.
      paraphrases:
        - It has worked for centuries, so there must be a reason.
        - Our ancestors knew things we've forgotten.
        - Courts follow precedent because it holds generations of experience.
        - Marriage exists in nearly every society for a reason.
      paths:
        - chain: '[SUBJECT] | + draws on | inherited experience | - prevents | costly mistakes'
          because: earlier generations have already found out what goes wrong
          ends: bad
        - chain: '[SUBJECT] | - discards | inherited experience | - prevents | costly mistakes'
          because: the purpose of a custom often shows only once it is gone
          ends: bad
      impact: When clever people misjudge what a custom was for, ordinary people live with the damage.
      rebuttals:
        - kind: deny
          text: A practice can survive because it suits those in power. Slavery lasted for thousands of years, and age did not make it wise.
        - kind: shrink
          text: Survival shows that a practice served a purpose once. It says little about a world in which the conditions have changed.
      defence: Age is evidence, and evidence can be overturned. It does mean that you have to show what the custom was doing before you call it useless.
      question: Can you tell me why this lasted so long, if it does no good?
    - id: cohesion
      label: shared customs
      claim: Shared customs hold a community together.
      paraphrases:
        - Traditions bring people together across generations.
        - Rituals give us something in common.
        - Weddings are the one time the whole family gathers.
        - Saying the pledge together unites kids from every background.
      paths:
        - chain: '[SUBJECT] | + sustains | shared customs | + build | social trust'
          because: people keep taking part in the same things together
          ends: good
        - chain: '[SUBJECT] | - weakens | shared customs | + build | social trust'
          because: people have fewer occasions to act as one community
          ends: good
      impact: Neighbours who share nothing are slower to help each other, and the lonely feel it first.
      rebuttals:
        - kind: turn
          text: A custom that binds the insiders also marks the outsiders. In a mixed society it can divide as many as it unites.
        - kind: deny
          text: Communities make the customs, and they keep making new ones. People do not stop gathering when one of them fades.
      defence: Newcomers can join a custom, and that is often how they come to belong. Invented replacements rarely draw a crowd.
      question: What would bring the same people together in its place?
    - id: stability
      label: continuity and stability
      claim: Established ways give people stable expectations to build their lives on.
      paraphrases:
        - People need continuity and to know where they stand.
        - Tearing up old institutions causes chaos.
        - The crown stays steady while governments come and go.
        - Switching to metric would confuse everyone who grew up with miles.
      paths:
        - chain: '[SUBJECT] | + maintains | settled expectations | + support | social stability'
          because: everyone already knows and accepts how things are done
          ends: good
        - chain: '[SUBJECT] | - upsets | settled expectations | + support | social stability'
          because: people can no longer count on how things are done
          ends: good
      impact: Those who planned their lives around the old understanding cannot go back and plan them again.
      rebuttals:
        - kind: shrink
          text: People adjust their expectations quickly. What unsettles one generation is the established way for the next.
        - kind: turn
          text: Established ways that refuse to bend are the ones that break. Steady reform is what keeps a society stable.
      defence: The young and well-off adjust quickly. An arrangement that everyone accepts is rare, and its replacement may be fought over for years.
      question: What do you say to those who built their lives around the old way?
    - id: inheritance
      label: a duty to hand on
      claim: We hold our heritage in trust, and what we drop is lost for good.
      paraphrases:
        - We owe it to our ancestors and our children to keep it alive.
        - Once a tradition dies you can't bring it back.
        - When the last speaker goes, the language goes.
        - Centuries of craft vanish if one generation doesn't learn it.
      paths:
        - chain: '[SUBJECT] | + preserves | living heritage | + enriches | future generations'
          because: the young learn it from those who still practise it
          ends: good
        - chain: '[SUBJECT] | - breaks up | living heritage | + enriches | future generations'
          because: the old have nobody left to teach it to
          ends: good
      impact: It took many generations to make, and takes only one to lose. Those who come after us never get to decide whether they wanted it.
      rebuttals:
        - kind: deny
          text: Inheriting something does not oblige us to keep it. Our ancestors dropped plenty of what they were given, which is how our heritage came to be.
        - kind: shrink
          text: A custom that we stop practising need not be lost. It can be recorded and studied, and revived if anyone misses it.
      defence: A recording keeps the outside of a custom and loses the knack and the meaning. Our ancestors altered things, but they kept the thread unbroken.
      question: If our grandchildren want it back, who will be left to teach them?
second:
  text: Being old does not make a thing right. Customs were made by people for their own times, and we are entitled to judge them by ours.
  weighing:
    - Missing a custom is a real sadness. Being harmed by one is much worse.
    - A good practice can be defended by its results. Only a weak one has to plead its age.
  points:
    - id: harm
      label: custom as an excuse
      claim: Tradition is used to excuse harm that we would otherwise never accept.
      paraphrases:
        - Just because it's traditional doesn't make it right.
        - Slavery was a tradition too.
        - Bullfighting is animal torture dressed up as culture.
        - Calling child marriage a custom doesn't make it okay.
      paths:
        - chain: '[SUBJECT] | - challenges | harmful customs | + cause | needless suffering'
          because: old practices get judged by their effects like anything else
          ends: bad
        - chain: '[SUBJECT] | + shelters | harmful customs | + cause | needless suffering'
          because: familiar practices escape the questions we ask of new ones
          ends: bad
      impact: Those who bear the harm are told that it has always been so, which only means that there have been more of them.
      example: Foot-binding was defended as tradition in China for centuries.
      rebuttals:
        - kind: deny
          text: That some traditions were harmful does not show that this one is. You are borrowing outrage from cases that nobody here defends.
        - kind: shrink
          text: Where a tradition does harm, its own people can reform that part. Most living customs have been softened in just that way.
      defence: I ask only that it pass the test we would set for anything new. If it can, it has no need of the word tradition.
      question: If someone invented this today, would you be in favour of it?
    - id: outdated
      label: a changed world
      claim: Old customs were made for conditions that no longer exist.
      paraphrases:
        - It's outdated and we need to move with the times.
        - That has no place in the twenty-first century.
        - Long summer holidays don't suit families where both parents work.
        - Alimony comes from a time when wives couldn't earn.
      paths:
        - chain: '[SUBJECT] | - clears away | outdated practices | - hold back | social progress'
          because: arrangements get fitted to how people live now
          ends: good
        - chain: '[SUBJECT] | + entrenches | outdated practices | - hold back | social progress'
          because: habit keeps arrangements going after their reasons have gone
          ends: good
      impact: People go on paying the cost of a solution long after its problem has disappeared.
      rebuttals:
        - kind: deny
          text: Conditions change much faster than human needs do. Old customs answer needs for trust, order and belonging that we still have.
        - kind: shrink
          text: A custom can outlive its first purpose and find another. Calling it outdated tells me its age, and nothing about its worth.
      defence: Lasting needs can be met in ways that suit the present. When the reason for a custom keeps changing, habit is doing the real work.
      question: What problem does it solve today that we could not solve better?
    - id: hierarchy
      label: inherited privilege
      claim: Traditions preserve the privileges of those who made the rules.
      paraphrases:
        - Tradition keeps the same people on top.
        - These customs come from a time when women and minorities had no say.
        - Nobody should be head of state just by being born.
        - The caste system fixes your place before you can walk.
      paths:
        - chain: '[SUBJECT] | - loosens | inherited privilege | - blocks | equal opportunity'
          because: people left out of the old arrangements get a hearing
          ends: good
        - chain: '[SUBJECT] | + protects | inherited privilege | - blocks | equal opportunity'
          because: the old arrangements were settled when few had a voice
          ends: good
      impact: People are held in a place that was chosen for them by those who gained from it.
      rebuttals:
        - kind: turn
          text: Tradition often restrains the privileged, with duties that they would gladly drop. Sweep it away and only money and power are left.
        - kind: deny
          text: Many traditions were made by ordinary people and are loved most by them. It is often the privileged who find them embarrassing.
      defence: Where the weak need protecting, give them rights. They should not have to rely on the good manners of those above them.
      question: Who was in the room when this custom was settled, and who was not?
    - id: own-choice
      label: choosing for ourselves
      claim: Each generation has the right to choose its own way of life.
      paraphrases:
        - We shouldn't be ruled by dead people's opinions.
        - Tradition pressures people into lives they don't want.
        - Nobody should marry someone just because the family expects it.
        - Couples go into debt for a big wedding because it's the done thing.
      paths:
        - chain: '[SUBJECT] | - eases | pressure to conform | - limits | personal freedom'
          because: doing things differently stops counting as a betrayal
          ends: good
        - chain: '[SUBJECT] | + adds to | pressure to conform | - limits | personal freedom'
          because: doing things differently gets treated as a betrayal
          ends: good
      impact: People get one life, and some spend it meeting expectations that nobody living can explain.
      rebuttals:
        - kind: turn
          text: A generation that discards its inheritance chooses for all who follow. They cannot pick a way of life that has been allowed to die.
        - kind: deny
          text: Nobody chooses a way of life from nothing. Take away tradition, and fashion and advertising do the steering.
      defence: Whatever people still value, they will keep without being pushed. I am only asking that they be allowed to say no.
      question: If a custom survives only through pressure, whom is it serving?
    - id: evolves
      label: traditions always change
      claim: Traditions have always changed, and they survive by adapting.
      paraphrases:
        - Culture is not a museum piece.
        - A lot of ancient customs were invented quite recently.
        - The white wedding dress was once just a fashion.
        - The festival can go on without the animal sacrifice.
      paths:
        - chain: '[SUBJECT] | + encourages | cultural renewal | + sustains | living communities'
          because: each generation can reshape a custom to fit its own life
          ends: good
        - chain: '[SUBJECT] | - blocks | cultural renewal | + sustains | living communities'
          because: one moment's version of a custom is treated as final
          ends: good
      impact: Freeze a custom and the young must take all of it or leave. Many leave, and what was valuable goes with them.
      rebuttals:
        - kind: deny
          text: Traditions change slowly, from within, at the hands of people who love them. That is no argument for changing one on demand.
        - kind: turn
          text: A tradition that adapts to every fashion has nothing left to offer. The demanding ones often keep their followers best.
      defence: The people pressing for change are very often on the inside. Each past change was called a betrayal, and is now defended as the tradition.
      question: Which century's version of the custom is the real one, and why that one?
