format: 1
id: moral-hazard
name: Moral hazard
first:
  text: One failure should not be allowed to become everyone's disaster, and people build more when they know that a fall will not finish them.
  weighing:
    - The harm of letting things collapse is certain and comes now. The bad habits that you fear are a guess about later.
    - We can rescue first and tighten the rules afterwards. We cannot teach a lesson to something that no longer exists.
  points:
    - id: stability
      stance: pro
      label: economic security
      claim: It makes the economy better able to withstand shocks.
      paraphrases:
        - It protects us when the next recession comes.
        - We shouldn't have all our eggs in one basket.
        - Making banks hold more capital stops another crash.
        - If we grow our own food, a war abroad can't empty the shelves.
      paths:
        - chain: '[SUBJECT] | + builds | economic resilience | - limits | financial hardship'
          because: having something to fall back on stops one failure from spreading
          ends: bad
      impact: A crash wipes out years of gains in months, and people who lose their homes in it may never catch up.
      rebuttals:
        - kind: deny
          text: Guarding against shocks usually means guarding against the last one. The next crisis comes from somewhere nobody was looking.
        - kind: outweigh
          text: Insurance against a rare shock is paid for in every ordinary year. A richer economy would ride out the bad times better.
      defence: I do not need to predict the next crisis. Reserves and alternatives help whichever direction it comes from.
      question: What is your plan for the year when things go wrong?
    - id: contagion
      label: stopping the spread
      claim: One failure left alone can spread and bring down everything connected to it.
      paraphrases:
        - Some things are too big to fail.
        - A guarantee stops a panic before it starts.
        - When Lehman went under, credit froze for everyone.
        - If one country defaults, the markets turn on its neighbours.
      paths:
        - chain: '[SUBJECT] | - contains | panic | + causes | a wider collapse'
          because: people know that somebody will stand behind what is owed
          ends: bad
        - chain: '[SUBJECT] | + spreads | panic | + causes | a wider collapse'
          because: people cannot be sure that anybody will cover what is owed
          ends: bad
      impact: Sound firms and careful households go down with the rest, and the bill ends up far larger than the rescue.
      rebuttals:
        - kind: turn
          text: Rescuing whatever might bring others down rewards being big and entangled. Everyone learns to become a threat, and the next failure spreads further.
        - kind: shrink
          text: Everyone who wants a rescue says that the sky will fall without one. Most failures are absorbed, as rivals buy up what was worth keeping.
      defence: Nobody can tell in advance which failure is the one that spreads. We put out a careless neighbour's fire because the houses are joined.
      question: Once the panic has started, how do you make it stop at those who deserved it?
    - id: bystanders
      label: who really pays for failure
      claim: Letting things fail punishes people who had no say in the risk.
      paraphrases:
        - The bosses walk away rich while ordinary workers lose everything.
        - You cannot teach a lesson to people who never made the decision.
        - Pensioners did not choose what their fund invested in.
        - Children lose their clinics because a dictator borrowed too much.
      paths:
        - chain: '[SUBJECT] | - limits | losses for bystanders | + cause | undeserved hardship'
          because: the damage is stopped before it reaches wages and savings
          ends: bad
        - chain: '[SUBJECT] | + increases | losses for bystanders | + cause | undeserved hardship'
          because: the damage runs straight through to wages and savings
          ends: bad
      impact: Workers, savers and children lose what they can never earn back, while those who took the risk have usually moved on.
      rebuttals:
        - kind: deny
          text: Protecting bystanders does not require saving whoever failed. We can help the workers and savers directly, and let the owners lose their stake.
        - kind: turn
          text: A rescue is paid for by bystanders too. Taxpayers had even less say in the risk, and many are poorer than the people being saved.
      defence: A cost shared among millions is one that each can bear. Dropped on a few it ruins them, and a cheque afterwards does not bring back what closed.
      question: What lesson is someone meant to learn from losing everything over a decision that they never made?
    - id: dare
      label: the courage to try
      claim: People attempt bold and useful things when failure will not ruin them.
      paraphrases:
        - A safety net encourages the good kind of risk-taking.
        - If one mistake finishes you, only the rich can afford to try.
        - Forgiving bankruptcy laws are why people dare to start companies.
        - Researchers with secure jobs can chase ideas that may not work.
      paths:
        - chain: '[SUBJECT] | - eases | fear of ruin | - stifles | new ventures'
          because: a failed attempt becomes something that people can recover from
          ends: good
        - chain: '[SUBJECT] | + heightens | fear of ruin | - stifles | new ventures'
          because: a failed attempt can cost people everything that they have
          ends: good
      impact: Everyone gains from the few attempts that succeed, and people without family money finally get to make them.
      rebuttals:
        - kind: turn
          text: Protection from failure encourages bad ideas as much as good ones. Having something to lose is what makes people check which kind they have.
        - kind: shrink
          text: Most protection goes to those already established, who use it to carry on as before. Very little of it reaches anyone who is trying something new.
      defence: People who fail still lose years of work and their pride, which is plenty to make them careful. They need not lose the house as well.
      question: Who can afford to try something new, if getting it wrong once means ruin?
    - id: bad-luck
      label: bad luck, not recklessness
      claim: Most people who need rescuing were unlucky rather than reckless.
      paraphrases:
        - Nobody courts disaster just because help exists.
        - Some shocks are too big for even the prudent to prepare for.
        - No restaurant could have planned for a pandemic.
        - People do not get ill on purpose because the hospital is free.
      paths:
        - chain: '[SUBJECT] | - cushions | unforeseeable shocks | - destroy | sound livelihoods'
          because: help is there when events overwhelm even the careful
          ends: good
        - chain: '[SUBJECT] | + worsens | unforeseeable shocks | - destroy | sound livelihoods'
          because: even the careful are left to face events alone
          ends: good
      impact: People who did everything right lose a life's work, and their ruin makes nobody else any wiser.
      rebuttals:
        - kind: deny
          text: Bad luck exposes who prepared and who did not. The same storm hits everyone, and those who kept something in reserve tend to come through it.
        - kind: turn
          text: Everyone who fails calls it bad luck, and a rescuer cannot tell the difference. Help meant for the unlucky goes mostly to whoever ran the biggest risk.
      defence: Even with help, disaster is miserable, and nobody goes looking for it. I would rather save a few of the careless than sink all the unlucky to catch them.
      question: What should a careful person have done about a blow that nobody saw coming?
second:
  text: People take care and make an effort when the results are theirs to bear, and every rescue teaches them that someone else will pay.
  weighing:
    - A rescue helps once, and the lesson that it teaches lasts for every decision afterwards.
    - You can see the people who are saved today. I am also counting the larger number who are hurt by the next, bigger failure.
  points:
    - id: moral-hazard
      stance: con
      label: rewarding recklessness
      claim: It encourages recklessness by shielding people from the cost of their decisions.
      paraphrases:
        - That creates moral hazard.
        - If you know you'll be rescued, why be careful?
        - Bail out the banks and they'll gamble again.
        - Cancel a country's debts and its leaders will just borrow more.
      paths:
        - chain: '[SUBJECT] | + encourages | reckless risk-taking | + causes | heavy losses'
          because: people take less care when others will pick up the bill
          ends: bad
      impact: The careful end up paying for the careless, and learn that they were fools to be careful.
      rebuttals:
        - kind: deny
          text: People do not court disaster because it has been made a little softer. Failure still hurts, and most of it comes from bad luck.
        - kind: outweigh
          text: Letting people fail as a lesson against recklessness also ruins those who depend on them. That is too high a price for a lesson.
      defence: Nobody has to want disaster. They only have to take slightly bigger chances, and those who lend to them ask fewer questions.
      question: If someone keeps the gains and passes on the losses, why would they hold back?
    - id: work-incentive
      stance: con
      label: the reward for effort
      claim: It weakens the link between effort and reward, so people try less.
      paraphrases:
        - Why work hard if you get the same either way?
        - It punishes success and kills ambition.
        - Nobody will do overtime if most of it goes in tax.
        - Pay all teachers the same and the best ones stop bothering.
      paths:
        - chain: '[SUBJECT] | - weakens | the work ethic | + drives | prosperity'
          because: extra effort no longer brings much extra return
          ends: good
      impact: When the most able ease off, everyone loses what they would have made, treated or taught.
      rebuttals:
        - kind: deny
          text: Effort is not just bought with rewards. People also work for pride, purpose and the respect of those around them.
        - kind: shrink
          text: The link between effort and reward is already loose. Some of the hardest jobs are the worst paid, and luck explains much of the rest.
      defence: Pride may get people to work. It is the extra shift, the long training and the risky venture that need a reward.
      question: Why would anyone take the harder path if it leaves them no better off?
    - id: prudent-pay
      label: making the careful pay
      claim: Rescues make the careful pay for other people's risks.
      paraphrases:
        - Profits are privatised and losses are socialised.
        - It is unfair on everyone who did the responsible thing.
        - Bankers kept the bonuses and nurses got the bill.
        - Renters inland end up paying to rebuild beach houses.
      paths:
        - chain: '[SUBJECT] | - limits | shifting of losses | - undermines | fairness'
          because: those who take a risk are left holding the result
          ends: good
        - chain: '[SUBJECT] | + increases | shifting of losses | - undermines | fairness'
          because: those who take a risk can hand the bill to others
          ends: good
      impact: People who saved and went without are charged for a party that they never attended, and they feel like fools.
      rebuttals:
        - kind: outweigh
          text: The careful lose far more in a collapse than they pay for a rescue. Refusing it out of fairness leaves them right and ruined.
        - kind: deny
          text: Sharing losses is what any insurance does. The careful are covered too, and not having needed help yet is often just luck.
      defence: With real insurance you pay beforehand, and pay more if you run more risk. Here one side keeps the winnings and the other gets only the bill.
      question: Why should someone who turned down the risk pay for someone who took it and kept the gains?
    - id: zombies
      label: propping up failure
      claim: Rescue keeps failing ventures alive and lets them put off real change.
      paraphrases:
        - Failure is how bad firms make way for better ones.
        - Bailouts create zombies that keep coming back for more.
        - The national airline has been saved again and again and still loses money.
        - A government that gets another loan never has to fix its budget.
      paths:
        - chain: '[SUBJECT] | - clears away | failing ventures | - hold back | renewal'
          because: whatever does not work has to change or make way
          ends: good
        - chain: '[SUBJECT] | + props up | failing ventures | - hold back | renewal'
          because: whatever does not work can carry on without changing
          ends: good
      impact: Money and talent stay locked in what does not work, and the better thing that would have replaced it never starts.
      rebuttals:
        - kind: deny
          text: A rescue can be the very thing that forces change. Whoever brings the money can sack the managers and set the terms.
        - kind: outweigh
          text: Failure does not neatly make room for something better. Skills scatter, and places that lose their mainstay can wait generations for a replacement.
      defence: Terms only bite if the rescuer is willing to walk away, and they have just shown that they are not. So the promises slip and the next request arrives.
      question: Why would anyone make a painful change while someone else is covering the losses?
    - id: watchdogs
      label: nobody checking the risk
      claim: When losses are covered, those who should check the risk stop looking.
      paraphrases:
        - Guarantees destroy market discipline.
        - Lenders do no due diligence if they know that they will be repaid regardless.
        - Insured depositors never ask whether their bank is sound.
        - Creditors keep lending to corrupt governments because a bailout will make them whole.
      paths:
        - chain: '[SUBJECT] | + sharpens | scrutiny of risk | - prevents | future crises'
          because: those who put up the money stand to lose it
          ends: bad
        - chain: '[SUBJECT] | - dulls | scrutiny of risk | - prevents | future crises'
          because: those who put up the money get it back regardless
          ends: bad
      impact: Bad plans that would have been refused early get funded for years, and fail only once they are enormous.
      rebuttals:
        - kind: deny
          text: Ordinary people cannot check complicated risks, however much they stand to lose. That is a job for inspectors, who can do it with a guarantee in place.
        - kind: shrink
          text: Fear of loss is a poor watchdog. Manias and crashes were common long before anybody offered a rescue.
      defence: Not everyone has to check, so long as the big backers do. An inspector has no money at stake, and usually arrives after the damage.
      question: Who asks the hard questions, if everyone gets paid whatever the answer?
