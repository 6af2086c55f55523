format: 1
id: culture
points:
  - id: creativity
    stance: pro
    label: creative freedom
    claim: It frees creators to take risks and make something new.
    paraphrases:
      - This encourages originality and experiment.
      - Artists do their best work when nobody is boxing them in.
      - Streaming lets directors make strange shows that TV would never touch.
      - Sampling and remixing gave us whole new genres of music.
    paths:
      - chain: '[SUBJECT] | + encourages | artistic experiment | + enriches | cultural life'
        because: creators try more when they have room to fail
        ends: good
    impact: Much of what we now treasure looked like a bad idea at first. A culture that takes no risks only repeats itself.
    rebuttals:
      - kind: deny
        text: Creative freedom does not by itself produce anything new. Creators still need an audience, so they go on making whatever worked last time.
      - kind: shrink
        text: The freedom to experiment goes to a few established names. Most creators cannot afford a single failure either way.
    defence: It only takes a few experiments to succeed. Everyone else then has something new to build on.
    question: Where does the next new thing come from if nobody has room to get it wrong?
  - id: self-censorship
    stance: con
    label: playing it safe
    claim: It makes creators censor themselves for fear of the consequences.
    paraphrases:
      - This has a chilling effect on art.
      - Writers will avoid anything controversial.
      - Comedians drop their best material in case they get cancelled.
      - A state-funded broadcaster won't dare to criticise the government.
    paths:
      - chain: '[SUBJECT] | + encourages | self-censorship | - stifles | challenging work'
        because: nobody can be sure where the line will be drawn
        ends: good
    impact: We never learn what we lost, because the book is not written and the story is not run.
    rebuttals:
      - kind: deny
        text: Thinking about consequences is not self-censorship. Creators have always weighed their audience, and daring work keeps appearing.
      - kind: outweigh
        text: If some creators hesitate before doing harm, that is a gain. The people they used to drive out get room to speak.
    defence: The famous can afford to be daring. It is the newcomer, one mistake from the end of a career, who goes quiet.
    question: Would an unknown artist with bills to pay take that risk?
