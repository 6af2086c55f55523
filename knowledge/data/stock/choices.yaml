format: 1
id: choices
points:
  - id: reputation-gain
    stance: pro
    fits: [choice, value, comparison]
    label: earning respect
    claim: It earns a reputation that opens doors later.
    paraphrases:
      - This is good for their image.
      - People will respect them more for it.
      - Recalling the product voluntarily makes customers trust the brand.
      - A politician who owns up to a mistake looks like a leader.
    paths:
      - chain: "[SUBJECT] | + earns | a good name | + attracts | future support"
        because: onlookers judge character by what is actually done
        ends: good
    impact: A good name goes ahead of you into every later dealing, with people you have not even met.
    rebuttals:
      - kind: shrink
        text: The gain in reputation is brief. Most people are not watching, and those who are will have forgotten by next month.
      - kind: deny
        text: Onlookers can tell when something is done for the credit. Admirers admire it, critics call it a stunt, and nobody moves.
    defence: People forget the details and keep the impression. That impression decides who gets the benefit of the doubt.
    question: Would you think more or less of someone who did this?
  - id: seize-moment
    stance: pro
    fits: [policy, choice]
    label: seizing the moment
    claim: It takes an opportunity that will not come again.
    paraphrases:
      - It's now or never.
      - If they wait, the window closes and someone else gets there first.
      - You only get offered the dream job abroad once.
      - The party should call the election while it is ahead in the polls.
    paths:
      - chain: "[SUBJECT] | + captures | a rare opening | + brings | lasting advantage"
        because: favourable conditions pass while the cautious are still deciding
        ends: good
    impact: Waiting feels like putting off the decision, but once the chance has gone it turns out to have been a refusal.
    rebuttals:
      - kind: deny
        text: Chances described as now or never usually come round again. The sense of urgency is what makes people skip the hard questions.
      - kind: turn
        text: Whoever seizes the moment first makes the expensive mistakes. Those who wait get to learn from them for nothing.
    defence: Certainty only arrives when everyone else has it too, and by then the advantage is gone.
    question: What exactly would you be waiting for, and will the chance still be there?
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
      - chain: "[SUBJECT] | + preserves | integrity | + sustains | self-respect"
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
  - id: long-term
    stance: pro
    label: the long view
    claim: It accepts a cost now for a much better position later.
    paraphrases:
      - Short-term pain, long-term gain.
      - Think of it as an investment in the future.
      - A few poor years at medical school pay off for life.
      - The club should sell its star and rebuild around young players.
    paths:
      - chain: "[SUBJECT] | + lays | solid foundations | + support | future success"
        because: early sacrifices go on paying back for years
        ends: good
    impact: The cost is paid once, and the benefit is collected in every year that follows.
    rebuttals:
      - kind: deny
        text: The cost now is certain and the better position later is a guess. The further off a reward lies, the more can happen to it.
      - kind: outweigh
        text: A long-term gain is no use to those who cannot get through the short term. You have to survive to collect.
    defence: The future is uncertain on both paths. Always choosing the easy year is the one sure way to arrive there weaker.
    question: Which option looks better ten years on?
  - id: independence
    stance: pro
    fits: [choice, value, comparison]
    label: gaining independence
    claim: It means no longer being at the mercy of other people's decisions.
    paraphrases:
      - They get control of their own future.
      - It's better to be self-reliant than beholden to anyone.
      - Starting your own business means no boss can fire you.
      - A singer who owns her recordings doesn't need the label's permission.
    paths:
      - chain: "[SUBJECT] | + builds | independence | - limits | outside pressure"
        because: whoever can manage alone can afford to refuse
        ends: bad
    impact: Anyone you cannot do without gets to set your terms, and their interests will not always match yours.
    rebuttals:
      - kind: deny
        text: Independence is mostly a change of masters. Escape one, and you answer to lenders, customers or luck instead.
      - kind: outweigh
        text: Standing alone means taking every blow alone. Some control is worth trading for people who will catch you.
    defence: Relying on many, any of whom can be replaced, is quite different from relying on one who knows you cannot leave.
    question: What is the plan for when the people they depend on change their minds?
  - id: keeping-faith
    stance: pro
    fits: [choice]
    label: those who rely on you
    claim: It does right by the people who depend on whoever is deciding.
    paraphrases:
      - Their first duty is to their own people.
      - You can't let down those who put their trust in you.
      - A father should take the steady job because his kids need him.
      - A union has to deliver for the members who pay its dues.
    paths:
      - chain: "[SUBJECT] | + honours | existing commitments | + protect | dependants"
        because: others have built their plans on what they were promised
        ends: good
    impact: Those people gave their trust and passed up other options. They have no fallback if it is broken.
    rebuttals:
      - kind: deny
        text: Doing right by those who rely on you is different from doing what they expect. Sometimes they need you to disappoint them.
      - kind: outweigh
        text: Loyalty to your own people has limits. It cannot cancel what is owed to everyone else who is affected, yourself included.
    defence: Others have their own champions. These people have only one, who accepted the role and its duties.
    question: How would you explain the other choice to the people who were counting on them?
  - id: no-regrets
    stance: pro
    fits: [choice]
    label: never wondering what if
    claim: It avoids years of wondering what might have been.
    paraphrases:
      - You regret the things you didn't do.
      - Better to try and fail than never know.
      - Tell her you love her or you'll wonder for the rest of your life.
      - If he doesn't try going pro, he'll always resent it.
    paths:
      - chain: "[SUBJECT] | - settles | nagging doubts | + feed | lasting regret"
        because: even a failed attempt gives a definite answer
        ends: bad
    impact: A failure can be mourned and left behind. An untried chance stays perfect in the mind for ever.
    rebuttals:
      - kind: deny
        text: There is a might-have-been on both sides. Take this road, and you wonder about the one you gave up.
      - kind: outweigh
        text: Wondering what might have been is a mild ache. Living with a decision that went badly wrong is far worse.
    defence: They already know what the familiar road is like. Only one of the two leaves a question unanswered.
    question: Looking back at the very end, which decision would be harder to forgive?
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
      - chain: "[SUBJECT] | + preserves | flexibility | - limits | costly mistakes"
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
  - id: reputation-loss
    stance: con
    fits: [choice, value, comparison]
    label: damage to reputation
    claim: It damages a reputation that took years to build.
    paraphrases:
      - This looks terrible and people won't forget it.
      - It would be a PR disaster.
      - Customers will boycott a brand that works with that regime.
      - Voters will see the U-turn as proof that she can't be trusted.
    paths:
      - chain: "[SUBJECT] | + attracts | public suspicion | - drives away | future support"
        because: people remember one bad impression longer than many good ones
        ends: good
    impact: Once a name is tainted, even its good acts are read in the worst light.
    rebuttals:
      - kind: shrink
        text: Damage to a reputation fades fast. Attention moves on, and people come back to whoever delivers.
      - kind: outweigh
        text: Anything worth doing offends somebody. Those who guard their reputation above all end up ruled by their critics.
    defence: The outrage fades, but the label stays. It comes out again every time they need someone's trust.
    question: What will their critics say about this, and how would you answer?
  - id: gamble
    stance: con
    label: too great a gamble
    claim: It risks far more than it stands to gain.
    paraphrases:
      - The downside is much bigger than the upside.
      - Don't gamble what you have on a long shot.
      - Quitting a secure job to act will probably leave you broke.
      - Betting the company on one product could bankrupt it.
    paths:
      - chain: "[SUBJECT] | + brings | serious risk | - threatens | hard-won security"
        because: success needs many things to go right at once
        ends: good
    impact: A gain would make things somewhat better. A bad enough loss ends the chance to try anything again.
    rebuttals:
      - kind: deny
        text: Calling this a gamble assumes that the alternative is safe. Standing still is a bet too, that nothing around you will change.
      - kind: shrink
        text: The risk looks larger than it is. Most failures are survived and learned from, while a success keeps paying.
    defence: Familiar dangers can be planned for. We hear from the gamblers who won, because the rest are not asked to speak.
    question: If this goes as badly as it could, what is left?
  - id: irreversible
    stance: con
    label: no way back
    claim: It cannot be undone if it turns out to be a mistake.
    paraphrases:
      - There's no going back from this.
      - You can always do it later, but you can't take it back.
      - Once you erase the memory, it's gone for good.
      - If the family sells the firm, they will never own it again.
    paths:
      - chain: "[SUBJECT] | - closes off | ways back | + allow | second chances"
        because: some steps change the situation for good
        ends: good
    impact: They would be bound for good by what they knew and wanted at a single moment.
    rebuttals:
      - kind: deny
        text: Holding back cannot be undone either. The time passes and the chance goes, so both choices are permanent.
      - kind: turn
        text: Having no way back is what makes a commitment work. People give their all, and others can build on it.
    defence: Waiting costs some time and leaves the decision in hand. Acting gives up the decision itself.
    question: What do they do if they wake up the next year and know that it was wrong?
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
      - chain: "[SUBJECT] | - strains | close relationships | + provide | support in hard times"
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
  - id: overstretch
    stance: con
    fits: [choice, value, comparison]
    label: taking on too much
    claim: It means taking on more than can be handled well.
    paraphrases:
      - They will be spread too thin and burn out.
      - This pulls them away from what they are good at.
      - Caring for him full time on top of a job will break her.
      - Expanding into ten countries will wreck the core business.
    paths:
      - chain: "[SUBJECT] | + causes | overstretch | - undermines | existing strengths"
        because: new demands arrive while all the old ones remain
        ends: good
    impact: The new venture is done badly, and the things that were going well begin to fail with it.
    rebuttals:
      - kind: deny
        text: What someone can carry is not fixed. People and organisations grow by taking on a little more than they are ready for.
      - kind: shrink
        text: Overstretch gives plenty of warning. They can slow down, get help or drop something less important.
    defence: By the time the strain shows, promises have been made and pride is involved. People push on until something gives.
    question: What should they stop doing to make room for this?
  - id: exploited
    stance: con
    fits: [policy, choice]
    label: being taken advantage of
    claim: It teaches others that pushing will get them what they want.
    paraphrases:
      - Give an inch and they'll take a mile.
      - This makes them look weak and easy to exploit.
      - Paying the ransom just invites the next hacker.
      - If you forgive him for cheating, he'll do it again.
    paths:
      - chain: "[SUBJECT] | + signals | weakness | + invites | further demands"
        because: others learn from what was accepted last time
        ends: bad
    impact: What looked like a single concession becomes the starting point of every later bargain.
    rebuttals:
      - kind: deny
        text: Giving ground once does not show that you can be pushed. Others can tell a considered decision from a collapse, and the next answer can be no.
      - kind: turn
        text: Refusing everything for fear of being pushed makes others just as rigid. Goodwill is usually repaid in kind.
    defence: What counts is the lesson that the other side draws. They pushed and it worked, so they have every reason to try again.
    question: Why would the demands stop here?
  - id: hollow-prize
    stance: con
    fits: [choice, value, comparison]
    label: a hollow prize
    claim: It chases a prize that will prove hollow.
    paraphrases:
      - Getting it won't make them happy.
      - They are losing sight of what actually matters to them.
      - The banker's salary means nothing if you hate every day.
      - A party that wins by dropping all its policies has won nothing.
    paths:
      - chain: "[SUBJECT] | + encourages | misplaced ambition | - crowds out | real fulfilment"
        because: visible rewards are easier to chase than the ones that matter
        ends: good
    impact: The worst outcome may be to succeed, and only then find out that the years went on the wrong thing.
    rebuttals:
      - kind: deny
        text: Calling the prize hollow puts your tastes in place of theirs. They know what they want better than an onlooker does.
      - kind: turn
        text: Money, standing and power look hollow mainly to those who have them. They are the means to nearly everything else one might want.
    defence: The means have a way of becoming the goal. There is always one more step before the real purpose is allowed to begin.
    question: Once they have it, what is it for?
  - id: lesser-step
    stance: con
    fits: [choice]
    label: a gentler route
    claim: It is a drastic step when a gentler one would do.
    paraphrases:
      - There's no need to go this far.
      - Try the smaller step first.
      - Ask for a transfer before you quit your job.
      - The band could take a break without splitting up.
    paths:
      - chain: "[SUBJECT] | + brings | needless upheaval | + causes | avoidable losses"
        because: a dramatic step changes far more than the problem requires
        ends: bad
    impact: Whatever is lost by going further than necessary is lost for nothing.
    rebuttals:
      - kind: deny
        text: The less drastic route is the one that people try first. A choice like this comes up because the gentle options have run out.
      - kind: turn
        text: Half measures can be the costliest of all. They use up time and goodwill, and the hard decision is still waiting.
    defence: If the smaller step fails, the larger one is still available. It does not work in the other order.
    question: What does this achieve that a smaller step could not?
