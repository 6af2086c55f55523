format: 1
id: evidence
points:
  - id: pattern
    stance: pro
    fits: [fact]
    label: the wider pattern
    claim: The same pattern shows up across many different times and places.
    paraphrases:
      - History shows this again and again.
      - There are too many examples for it to be a coincidence.
      - Every empire that overreached has ended up collapsing.
      - Country after country got richer after opening up to trade.
    paths:
      - chain: '[SUBJECT] | + reveals | a recurring pattern | + guides | sound judgement'
        because: cases with little else in common keep ending the same way
        ends: good
    impact: One case can be a fluke. If we ignore a result that keeps returning, we will be surprised by it again.
    rebuttals:
      - kind: deny
        text: A pattern is easy to find once you are looking for it. The cases that fit get remembered, and the others never get counted.
      - kind: shrink
        text: A pattern from other times and places holds only while the conditions do. It says little about a case where they have changed.
    defence: If the pattern came from selective memory, contrary cases would be just as easy to list. They are much harder to find.
    question: How many times must it happen before you stop calling it chance?
  - id: incentives
    stance: pro
    fits: [fact]
    label: following the incentives
    claim: It is just what the incentives of those involved would lead us to expect.
    paraphrases:
      - Follow the money.
      - People do what they are rewarded for, so of course it's true.
      - Politicians need donors, so naturally they serve the rich.
      - Platforms profit from attention, so they are built to be addictive.
    paths:
      - chain: '[SUBJECT] | + exposes | underlying incentives | + explain | real behaviour'
        because: people tend to do whatever their position rewards
        ends: good
    impact: An outcome that comes from incentives will outlast any change of faces, so we should expect more of it.
    rebuttals:
      - kind: deny
        text: An incentive shows that people might do something, and falls well short of showing that they do. Law, habit and conscience pull on them too.
      - kind: shrink
        text: Incentives point in several directions at once. You could tell an equally neat story for the opposite result.
    defence: Some individuals resist an incentive. Over time they are overtaken by the ones who do not.
    question: Why would so many people keep acting against their own interests?
  - id: lived-experience
    stance: pro
    fits: [fact]
    label: first-hand experience
    claim: The people closest to the matter say that it is true.
    paraphrases:
      - Listen to those who have lived it.
      - Anyone on the ground will tell you the same.
      - Ask any teacher whether phones have ruined concentration.
      - Women know from their own lives that sexism hasn't gone away.
    paths:
      - chain: '[SUBJECT] | + draws on | first-hand experience | - corrects | outsiders'' blind spots'
        because: those who live with something notice what distant observers miss
        ends: bad
    impact: Many truths were common knowledge among those affected long before anyone official agreed to measure them.
    rebuttals:
      - kind: deny
        text: First-hand experience tells you what happened to someone. It cannot tell you why, or how common it is.
      - kind: shrink
        text: The people closest to a matter do not all agree. We hear from those with the strongest feelings, and the rest stay quiet.
    defence: One account can mislead. When strangers with nothing to gain keep giving the same one, that is evidence.
    question: What do you know that the people living with it do not?
  - id: facing-it
    stance: pro
    fits: [fact]
    label: facing the problem
    claim: Admitting that it is true is the first step to putting things right.
    paraphrases:
      - We can't fix what we won't acknowledge.
      - Denying it just lets the problem grow.
      - Until we admit the war on drugs has failed, we won't try anything else.
      - Accepting that the UN is broken is how we get reform.
    paths:
      - chain: '[SUBJECT] | + prompts | an honest reckoning | + allows | repair'
        because: nobody sets about mending what they believe is sound
        ends: good
    impact: Each year spent on a comfortable denial is paid for by the people living with the facts.
    rebuttals:
      - kind: deny
        text: That admitting something would be useful does not make it true. You have to prove the diagnosis before praising the cure.
      - kind: turn
        text: Admitting to the wrong thing sends the repair in the wrong direction. We tear up what worked and miss the real fault.
    defence: Usefulness is not my proof. It is why we should stop demanding more evidence for an unwelcome answer than for a welcome one.
    question: What would you need to see before you admitted it?
  - id: best-explanation
    stance: pro
    fits: [fact]
    label: the best explanation
    claim: It explains the facts more simply than any rival account.
    paraphrases:
      - Nothing else makes sense of what we see.
      - The simplest explanation is usually right.
      - If it isn't discrimination, why do identical CVs get different replies?
      - Only human emissions explain why the planet is warming this fast.
    paths:
      - chain: '[SUBJECT] | + offers | a simple explanation | - clears up | confusion'
        because: one cause accounts for facts that otherwise need several
        ends: bad
    impact: We seldom get certainty about anything. Sensible people go with the best account available until a better one appears.
    rebuttals:
      - kind: deny
        text: The simplest explanation is often just the one that leaves most out. Human affairs usually have several causes at once.
      - kind: shrink
        text: Being the best explanation on offer is a low bar. The honest answer may be that nobody knows yet.
    defence: Complexity has to earn its place. An account that needs a fresh excuse for every fact is explaining nothing.
    question: What is your explanation for the same facts?
  - id: trend
    stance: pro
    fits: [fact]
    label: the direction of travel
    claim: The long-run trend points clearly this way, whatever the exceptions.
    paraphrases:
      - Look at the big picture over time.
      - It's getting more true every year.
      - Despite recessions, poverty has been falling for generations.
      - Newspaper sales drop year after year, so print is dying.
    paths:
      - chain: '[SUBJECT] | + tracks | the long-run trend | + informs | sound planning'
        because: passing ups and downs cancel out over the years
        ends: good
    impact: Those who judge by the latest exception end up preparing for a world that is already going.
    rebuttals:
      - kind: deny
        text: A trend is a record of the past, with no promise attached. Many looked unstoppable just before they turned.
      - kind: shrink
        text: The long-run trend depends on where you start the clock. Choose another year and the line can point the other way.
    defence: Trends turn when the forces behind them change. Until you can name that change, continuing is the likelier outcome.
    question: What do you expect to reverse the trend?
  - id: cherry-picking
    stance: con
    fits: [fact]
    label: cherry-picked cases
    claim: The case for it rests on a few handpicked examples.
    paraphrases:
      - You're cherry-picking.
      - Anecdotes aren't data.
      - You mention the dropouts who became billionaires and none who went broke.
      - One shocking crime in the news doesn't mean crime is rising.
    paths:
      - chain: '[SUBJECT] | + relies on | selected examples | - distort | the full picture'
        because: striking cases get retold while ordinary ones go unrecorded
        ends: good
    impact: The world is large enough to supply examples of anything. Reason that way, and we can be talked into anything.
    rebuttals:
      - kind: deny
        text: Examples are not handpicked just because they are striking. The largest and best-known cases are the fairest test that a claim can face.
      - kind: turn
        text: To call examples handpicked, you need the pile that was left out. Until you produce it, they are the only evidence on the table.
    defence: The person making a claim has to show that the examples are typical. Famous cases are famous for being unusual.
    question: How many cases went the other way, and did you look?
  - id: causation
    stance: con
    fits: [fact]
    label: cause and coincidence
    claim: It mistakes things that happen together for cause and effect.
    paraphrases:
      - Correlation isn't causation.
      - It would have happened anyway for other reasons.
      - Maybe unhappy teens use social media more, not the other way round.
      - The economy was already recovering before that president took office.
    paths:
      - chain: '[SUBJECT] | + encourages | false attribution | - hides | the real causes'
        because: two things can move together because a third drives both
        ends: good
    impact: Credit or blame the wrong thing, and we pull a lever that is connected to nothing.
    rebuttals:
      - kind: deny
        text: It is more than coincidence when the cause comes first and there is a clear route to the effect. That is how we establish almost any cause.
      - kind: shrink
        text: Other causes may play a part as well. Showing that something is not the only cause does not show that it is none.
    defence: A plausible route can be imagined between almost any two things. The test is what happens when the supposed cause is missing.
    question: How do you know that it would not have happened anyway?
  - id: too-early
    stance: con
    fits: [fact]
    label: too early to say
    claim: It is too early to know whether this is true.
    paraphrases:
      - The jury is still out.
      - We haven't seen the long-term effects yet.
      - AI has only been around a few years, so we can't say it kills jobs.
      - You can't call the peace deal a failure after one bad year.
    paths:
      - chain: '[SUBJECT] | + invites | premature verdicts | - cut short | careful inquiry'
        because: early results are loud while lasting effects come slowly
        ends: good
    impact: A verdict reached too soon hardens, and people then defend it against the evidence that comes later.
    rebuttals:
      - kind: outweigh
        text: It can always be called too early to say. Decisions have to be made now, so we owe our best judgement on what we have.
      - kind: deny
        text: We need not wait for the end of a story to see where it is going. Early evidence is still evidence when it points one way.
    defence: We can act while admitting that we do not know. Pretending to know is what stops us from changing course.
    question: Why should the results so far be the ones that last?
  - id: overgeneralising
    stance: con
    fits: [fact]
    label: a sweeping generalisation
    claim: It stretches what is sometimes true into a general rule.
    paraphrases:
      - That's a sweeping generalisation.
      - It depends on the context and varies from case to case.
      - What's true of democracy in Europe isn't true everywhere.
      - Some charities waste money, but you can't say that charity doesn't work.
    paths:
      - chain: '[SUBJECT] | + encourages | sweeping generalisations | - obscure | important differences'
        because: very different cases get filed under one name
        ends: good
    impact: Every case that does not fit gets judged by a rule that was made for something else.
    rebuttals:
      - kind: shrink
        text: A general claim can survive exceptions. It says what is true on the whole, and a few odd cases leave that standing.
      - kind: outweigh
        text: Saying that it all depends is safe and tells nobody anything. We need general rules in order to learn from one case to the next.
    defence: When the exceptions are many and have something in common, they show that the rule has missed what matters.
    question: How many exceptions would it take for you to give up the rule?
  - id: baseline
    stance: con
    fits: [fact]
    label: the wrong yardstick
    claim: It only looks true when measured against an unrealistic standard.
    paraphrases:
      - Compared to what?
      - You're judging against a perfect world or a golden age that never was.
      - The UN only looks like a failure if you expected it to end all war.
      - People say life was better before because they forget the bad parts.
    paths:
      - chain: '[SUBJECT] | + assumes | a false baseline | - distorts | fair judgement'
        because: an imagined alternative can be given any features we like
        ends: good
    impact: Choose the yardstick freely and anything can be made a triumph or a disaster, so the verdict teaches us nothing.
    rebuttals:
      - kind: deny
        text: There is nothing unrealistic about measuring a thing against what was promised for it, or what has been achieved elsewhere.
      - kind: turn
        text: Adjusting the standard until it seems realistic can explain away any result. That moves the goalposts after the shot.
    defence: Promises are made to persuade, and other places have other conditions. The fair test is what would really have happened instead.
    question: What real alternative are you comparing it with?
  - id: untestable
    stance: con
    fits: [fact]
    label: too vague to test
    claim: It is so vague that no evidence could ever count against it.
    paraphrases:
      - That's unfalsifiable.
      - It all depends on how you define the words.
      - If every kind act counts as secretly selfish, the claim means nothing.
      - You can say art is dead only because you keep redefining art.
    paths:
      - chain: '[SUBJECT] | + rests on | slippery definitions | - block | honest testing'
        because: the key words can be stretched to cover any outcome
        ends: good
    impact: A claim that fits every possible world tells us nothing about the one we live in.
    rebuttals:
      - kind: deny
        text: A claim can have blurred edges and still be tested. Nobody can say exactly where poverty begins, yet we know it when it is severe.
      - kind: turn
        text: If the claim is too vague to be true, it is too vague to be false. Take the words in their ordinary sense and there is plenty to argue about.
    defence: The ordinary sense is fine if we keep to it. My complaint is that the meaning is bold when asserted and modest when challenged.
    question: What could happen that would show you were wrong?
