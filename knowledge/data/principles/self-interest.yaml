format: 1
id: self-interest
name: An actor's own interest
first:
  text: Whoever must live with a decision is entitled to look after their own interests, and a real gain is worth its price.
  weighing:
    - Every option has a cost. The test is which one leaves the decider better placed when the bills are paid.
    - Other people's disapproval fades quickly. A stronger position goes on paying for years.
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
        - chain: '[SUBJECT] | + earns | a good name | + attracts | future support'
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
        - chain: '[SUBJECT] | + lays | solid foundations | + support | future success'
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
        - chain: '[SUBJECT] | + builds | independence | - limits | outside pressure'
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
    - id: material-gain
      stance: pro
      label: the material gain
      claim: It brings in money that makes every other goal easier to reach.
      paraphrases:
        - It simply pays better.
        - You need financial security before anything else.
        - The corporate job clears your debts and buys you a home.
        - Leasing the port would bring the country billions.
      paths:
        - chain: '[SUBJECT] | + brings | financial security | + widens | future choices'
          because: a steady surplus pays for setbacks as well as ambitions
          ends: good
      impact: Whoever is short of money has their decisions made for them by the next bill.
      rebuttals:
        - kind: outweigh
          text: The money is the easiest part to count, so it looks the largest. What is given up for it often cannot be bought back.
        - kind: turn
          text: Money soon becomes something to depend on. Commitments grow to match it, and the other goals are put off to keep it coming.
      defence: Money can be saved, spent or given away as priorities change. Very few other gains can be turned into whatever is needed next.
      question: Which of those other goals gets easier with less to spend?
      fits: [policy, choice, value, comparison]
    - id: upper-hand
      stance: pro
      label: a stronger hand
      claim: It puts the decider in a stronger position against their rivals.
      paraphrases:
        - This gives them leverage and a competitive edge.
        - If they do not take the advantage, a competitor will.
        - Buying the start-up keeps it out of a rival's hands.
        - Controlling the supply of minerals means that both superpowers must court you.
      paths:
        - chain: '[SUBJECT] | + builds | bargaining power | + secures | favourable terms'
          because: others make room for whoever holds something that they need
          ends: good
      impact: The stronger party sets the terms of every later deal, and the weaker has to take them.
      rebuttals:
        - kind: turn
          text: A grab for advantage alarms rivals and drives them together. The decider ends up a little stronger and facing far more opposition.
        - kind: shrink
          text: An edge lasts only until rivals copy it. Then everyone is back where they were, with the bill still to pay.
      defence: Rivals are seeking an edge already, whatever anyone else does. Holding back does not calm them, it only lets them go first.
      question: Do you expect the rivals to hold back out of politeness?
      fits: [policy, choice, value, comparison]
second:
  text: A tempting move is still a bad bargain when it costs more than it brings, and the largest costs tend to arrive last.
  weighing:
    - The gain you describe depends on everything going right. The cost has to be paid either way.
    - A missed chance can usually be replaced by another. What has been spent or broken is much harder to get back.
  points:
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
        - chain: '[SUBJECT] | + attracts | public suspicion | - drives away | future support'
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
        - chain: '[SUBJECT] | + causes | overstretch | - undermines | existing strengths'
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
        - chain: '[SUBJECT] | + encourages | misplaced ambition | - crowds out | real fulfilment'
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
    - id: alienates-backers
      stance: con
      label: losing key backers
      claim: It alienates the very people whose support the decider depends on.
      paraphrases:
        - You should not bite the hand that feeds you.
        - They will lose their core supporters chasing new ones.
        - The loyal fans will cancel their season tickets.
        - The country cannot afford to anger its biggest trading partner.
      paths:
        - chain: '[SUBJECT] | - alienates | loyal backers | + provide | lasting security'
          because: people who feel taken for granted start to look elsewhere
          ends: good
      impact: Old supporters are the ones who stay through a bad year, and new admirers will not take their place.
      rebuttals:
        - kind: shrink
          text: Supporters complain and then stay, because their reasons for being there have not changed. Few have anywhere better to go.
        - kind: turn
          text: Never daring to upset your supporters makes you their prisoner. Widening the circle is how you stop depending on a few.
      defence: They need not storm out. They only have to give a little less and be a little slower to help when it matters.
      question: Who will be there in the next crisis, once these people have been let down?
      fits: [policy, choice, value, comparison]
    - id: makes-a-target
      stance: con
      label: becoming a target
      claim: It makes the decider a target for people who can hit back harder.
      paraphrases:
        - This picks a fight that they cannot win.
        - Sticking your neck out invites retaliation.
        - The whistleblower will be sued and blacklisted.
        - Hosting the missiles puts a small country first in the firing line.
      paths:
        - chain: '[SUBJECT] | + provokes | powerful opponents | + inflict | heavy losses'
          because: the strong like to make an example of whoever crosses them
          ends: bad
      impact: A powerful opponent can keep up the fight for years and barely notice the cost that ruins the weaker side.
      rebuttals:
        - kind: turn
          text: The powerful choose targets who look unlikely to resist. Keeping your head down tells them that you can be pushed for free.
        - kind: shrink
          text: Hitting back costs the powerful money and draws attention. They threaten far more often than they act.
      defence: They only need to act once in a while to keep everyone else in line. Whoever has just defied them is the obvious choice.
      question: When the retaliation comes, what is the plan for surviving it?
      fits: [policy, choice, value, comparison]
