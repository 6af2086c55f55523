format: 1
id: risk
name: Boldness and caution
first:
  text: Nothing worth having comes with a guarantee, and whoever waits for one has chosen to go without.
  weighing:
    - A failure is felt once and then repaired. A chance refused goes on costing for as long as it would have paid.
    - Do not compare the risk with perfect safety, which is not on offer. Compare it with where standing still leads.
  points:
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
        - chain: '[SUBJECT] | + captures | a rare opening | + brings | lasting advantage'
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
        - chain: '[SUBJECT] | - settles | nagging doubts | + feed | lasting regret'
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
    - id: upside
      label: the size of the prize
      claim: A bold move is worth making when success brings far more than failure costs.
      paraphrases:
        - High risk, high reward.
        - The upside is huge and the downside is limited.
        - If the start-up works you are set for life, and if not you get another job.
        - One hit pays for all of a studio's flops.
      paths:
        - chain: '[SUBJECT] | + creates | a fighting chance | + opens up | great rewards'
          because: the biggest prizes go only to those who try for them
          ends: good
        - chain: '[SUBJECT] | - throws away | a fighting chance | + opens up | great rewards'
          because: the safe course puts a ceiling on what can be won
          ends: good
      impact: One success can change everything that comes after it, in a way that no amount of careful plodding ever will.
      rebuttals:
        - kind: deny
          text: The prize looks so large because we only hear from the winners. Multiply it by the real odds and the bold move is a poor bet.
        - kind: outweigh
          text: A bet that pays on average suits someone who can make it many times. Whoever has only one go must live with the likeliest result, which is failure.
      defence: I am not promising a win. The loss has a floor and the gain keeps paying for years, so even modest odds are enough.
      question: How large would the prize have to be before you thought it worth trying for?
    - id: standing-still
      label: the risk of standing still
      claim: Playing safe is a risk too, because the world moves on while you wait.
      paraphrases:
        - Doing nothing is the biggest gamble of all.
        - The safe option is just slow decline.
        - Kodak protected its film business and lost everything.
        - A party that is behind in the polls loses for certain by being careful.
      paths:
        - chain: '[SUBJECT] | - ends | timid drift | + leads to | slow decline'
          because: the move gets made while there is still strength to make it
          ends: bad
        - chain: '[SUBJECT] | + prolongs | timid drift | + leads to | slow decline'
          because: each hard choice gets put off until the options have gone
          ends: bad
      impact: Decline never feels like an emergency, so those who depend on the decision find out only when it is too late to act.
      rebuttals:
        - kind: deny
          text: Playing safe does not mean standing still. It means moving in steps, and letting others pay to find out which leaps are fatal.
        - kind: outweigh
          text: A slow decline leaves time to think and correct course. A failed leap can end everything in a day.
      defence: The time that caution buys is spent getting weaker. The same leap has to be made in the end, with less to make it with.
      question: If nothing changes, where do you honestly expect things to be in ten years?
    - id: recoverable
      label: bouncing back
      claim: Most failures can be recovered from, and they teach what caution never could.
      paraphrases:
        - If it goes wrong you can always start again.
        - You learn more by failing than by never trying.
        - At twenty-two with no mortgage you can afford a flop.
        - Founders whose first firm folded build a better second one.
      paths:
        - chain: '[SUBJECT] | + provides | hard-won experience | + builds | later success'
          because: a real attempt shows what works and what does not
          ends: good
        - chain: '[SUBJECT] | - limits | hard-won experience | + builds | later success'
          because: nobody finds out what they can do without being tested
          ends: good
      impact: Those who try come away with skills and nerve even when they lose, and they carry both into every later attempt.
      rebuttals:
        - kind: deny
          text: Failure is a lesson only for those with a cushion to land on. For everyone else it means debt, lost years and no second attempt.
        - kind: shrink
          text: Failure often teaches nothing except that the odds were bad. The same lessons can be had far more cheaply by watching other people.
      defence: Fear makes every setback look final, and very few are. Watching others never tells you what you yourself can do.
      question: If the worst did happen, what exactly would stop a fresh start?
second:
  text: Never stake what you cannot afford to lose for something that you can live without.
  weighing:
    - A missed chance leaves us able to take the next one. A ruinous loss takes away every chance that would have followed.
    - Compare the two ways of being wrong. Mine ends in mild disappointment, and yours may not be survivable.
  points:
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
        - chain: '[SUBJECT] | + brings | serious risk | - threatens | hard-won security'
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
        - chain: '[SUBJECT] | - closes off | ways back | + allow | second chances'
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
        - chain: '[SUBJECT] | + brings | needless upheaval | + causes | avoidable losses'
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
    - id: overconfidence
      label: overrating the odds
      claim: People overrate their chances, because they hear from the winners and never from the losers.
      paraphrases:
        - That is survivorship bias.
        - Everybody thinks they will be the exception, and most fail.
        - For every star there are thousands of actors waiting tables.
        - Every war was supposed to be over by Christmas.
      paths:
        - chain: '[SUBJECT] | - checks | wishful thinking | + leads to | ruinous bets'
          because: plans get judged by how such attempts usually turn out
          ends: bad
        - chain: '[SUBJECT] | + feeds | wishful thinking | + leads to | ruinous bets'
          because: attention goes to the rare success and away from the usual result
          ends: bad
      impact: People hand over their savings and their best years for odds that they would have refused if they had seen them plainly.
      rebuttals:
        - kind: turn
          text: People fear losses more than they value gains, so the commoner error is too much caution. We never hear from those who would have won and did not try.
        - kind: deny
          text: The average odds include everyone who tried on a whim. Someone who has prepared and knows the ground is right to expect better.
      defence: Nearly all of those who failed had prepared too, and were just as sure that they were different. Confidence is what the winners and losers have in common.
      question: What do you know that all the people who tried this and failed did not?
    - id: others-bear-it
      label: who bears the loss
      claim: It is wrong to take a chance when other people will pay for the failure.
      paraphrases:
        - You are gambling with other people's lives.
        - Those with dependants cannot afford to be reckless.
        - If the business fails, it is your children who lose their home.
        - A pension fund should not bet its members' retirement.
      paths:
        - chain: '[SUBJECT] | + preserves | a safety margin | + protects | innocent dependants'
          because: enough is held back to get through a bad outcome
          ends: good
        - chain: '[SUBJECT] | - uses up | a safety margin | + protects | innocent dependants'
          because: what others were counting on gets staked on one outcome
          ends: good
      impact: The one who takes the chance gets the thrill and the credit, while those who had no say lose the security that they relied on.
      rebuttals:
        - kind: turn
          text: Other people pay for timidity as well. Those who depend on a decision share in the winnings, and are stuck with whatever caution settles for.
        - kind: shrink
          text: Almost every decision affects somebody else. That is a reason to consult them and keep a reserve, and no reason never to take a chance.
      defence: People who depend on us need the floor to hold far more than they need the ceiling raised. They never asked to be made rich, only to be kept safe.
      question: Would the people who stand to lose most agree to this if the choice were theirs?
