format: 1
id: choices
points:
  - id: integrity
    stance: pro
    fits: [choice]
    label: staying true to yourself
    claim: It is true to the values that those involved claim to hold.
    paraphrases:
      - You have to practise what you preach.
      - Doing anything else would be hypocritical and betray who they are.
      - A pacifist should turn down the job at the arms firm.
      - A green party can't vote for a new coal mine.
    paths:
      - chain: '[SUBJECT] | + preserves | integrity | + sustains | self-respect'
        because: values become real only when they guide a hard decision
        ends: good
    impact: Give up what you stand for whenever it is awkward, and soon there is nothing left for success to be in aid of.
    rebuttals:
      - kind: outweigh
        text: Staying true to your values is a poor bargain if it loses you the power to act on them. Clean hands help nobody else.
      - kind: deny
        text: Nobody holds just one value. Prudence and loyalty are values too, and choosing them is no betrayal.
    defence: Every compromise is sold as a way to do more good later. Later always brings another reason to compromise.
    question: If a value gives way here, when would it ever hold?
  - id: options-open
    stance: pro
    fits: [choice, value, comparison]
    label: keeping options open
    claim: It keeps more options open for whatever happens next.
    paraphrases:
      - This leaves room to change course.
      - Stay flexible and don't put all your eggs in one basket.
      - A broad degree lets you switch careers later.
      - By staying out of the coalition, the party can work with either side.
    paths:
      - chain: '[SUBJECT] | + preserves | flexibility | - limits | costly mistakes'
        because: later decisions can draw on facts that nobody has yet
        ends: bad
    impact: Nobody knows what is coming, so the best position is one from which being wrong is survivable.
    rebuttals:
      - kind: turn
        text: Keeping options open has a price. The best things go to those who commit, and the hedger ends up with a little of nothing.
      - kind: deny
        text: Options do not stay open just because you have not chosen. Offers lapse and other people move on.
    defence: Commitment pays only if you commit to the right thing. A little flexibility is cheap beside being locked into the wrong one.
    question: How sure are you about the future, to give up the power to change course?
  - id: relationships
    stance: con
    fits: [choice, value, comparison]
    label: damaged relationships
    claim: It hurts the relationships that matter most.
    paraphrases:
      - The people closest to them will feel betrayed.
      - This burns bridges with their own side.
      - Reporting your brother will tear the family apart.
      - The party's loyal voters will feel abandoned by this deal.
    paths:
      - chain: '[SUBJECT] | - strains | close relationships | + provide | support in hard times'
        because: those nearest take such a decision personally
        ends: good
    impact: Old loyalties cannot be replaced on demand, and their loss is felt most when something else goes wrong.
    rebuttals:
      - kind: shrink
        text: Close relationships survive disagreement. People are hurt for a while, and those who really care come round.
      - kind: turn
        text: Giving way to protect a relationship poisons it slowly. The resentment does more damage than an honest quarrel.
    defence: People may stay and still never trust in the same way again. A bond can be spoiled without being broken.
    question: Who will still be standing beside them afterwards?
