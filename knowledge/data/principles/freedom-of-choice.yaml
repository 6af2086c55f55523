format: 1
id: freedom-of-choice
name: Freedom of choice
first:
  text: Adults are entitled to run their own lives, and that includes making choices that the rest of us think unwise.
  weighing:
    - A risk that I choose is part of my life. A restriction that you choose for me is a loss I never agreed to.
    - On my side, anyone who agrees with you can still live your way. On yours, nobody gets to live mine.
  points:
    - id: own-life
      label: personal autonomy
      claim: People have the right to decide what happens to their own bodies and lives.
      paraphrases:
        - It's my life and nobody else's business.
        - Consenting adults can do what they like if it hurts no one else.
        - If two people want to box, that's up to them.
        - It's her body, so cosmetic surgery is her decision.
      paths:
        - chain: "[SUBJECT] | + protects | personal autonomy | + upholds | human dignity"
          because: the decision rests with the person who lives with the result
          ends: good
        - chain: "[SUBJECT] | - overrides | personal autonomy | + upholds | human dignity"
          because: a private decision ends up in somebody else's hands
          ends: good
      impact: A life that is steered by others may be safe and comfortable, but it is no longer your own.
      rebuttals:
        - kind: outweigh
          text: The right to decide matters because of the life it lets you lead. When one decision can wreck that life, protecting it keeps far more choices open.
        - kind: deny
          text: Very few decisions about your own life stop at your own skin. Once other people bear the consequences, they are entitled to a say.
      defence: Nearly everything worth doing carries some risk and touches somebody. If that is enough to overrule me, I have no private life left.
      question: Is there any unwise choice that you would leave an adult free to make?
    - id: knows-best
      label: knowing your own interests
      claim: Each person knows better than any outsider what is good for them.
      paraphrases:
        - People can weigh up the risks for themselves.
        - One size doesn't fit all, everyone's situation is different.
        - Someone taking a payday loan knows their own budget better than a politician.
        - A mother knows whether a home birth is right for her.
      paths:
        - chain: "[SUBJECT] | + respects | individual judgement | + improves | wellbeing"
          because: people can act on what they know of their own circumstances
          ends: good
        - chain: "[SUBJECT] | - displaces | individual judgement | + improves | wellbeing"
          because: one answer is pressed on people with very different needs
          ends: good
      impact: What looks reckless from a comfortable distance is often the best option that a person really has.
      rebuttals:
        - kind: deny
          text: People know what they want, but they are poor judges of small risks and distant costs. An outsider has seen how the story ends many times over.
        - kind: shrink
          text: People do know best about choices that they make often and can learn from. That is no help where the first mistake is the one that counts.
      defence: Experts can tell me the odds. They cannot tell me what the prize is worth to me, and a decision needs both.
      question: What do you know about a stranger's life that they do not?
    - id: paternalism
      label: treating adults like children
      claim: Protecting adults from themselves treats them like children.
      paraphrases:
        - This is the nanny state.
        - People have to learn to take responsibility for their own mistakes.
        - I don't need the government telling me not to eat a burger.
        - If you can vote and join the army you can handle a beer.
      paths:
        - chain: "[SUBJECT] | + encourages | personal responsibility | + builds | good judgement"
          because: people have to weigh the consequences for themselves
          ends: good
        - chain: "[SUBJECT] | - weakens | personal responsibility | + builds | good judgement"
          because: people get used to having decisions made for them
          ends: good
      impact: Judgement grows with use. People who are never trusted with a risk are least ready when they finally meet one.
      rebuttals:
        - kind: deny
          text: There is nothing childish about wanting protection from your own weak moments. Grown adults ask for guard rails because they know themselves.
        - kind: outweigh
          text: Feeling patronised is a real annoyance, and it passes. It does not compare with the lasting damage that the protection prevents.
      defence: Anyone who wants a guard rail may put one up for themselves. The insult lies in putting one round a neighbour who has said no.
      question: If people cannot be trusted to run their own lives, why trust them to vote on everyone else's?
    - id: whose-values
      label: imposing one morality
      claim: Nobody is entitled to impose their idea of a good life on others.
      paraphrases:
        - Who are you to say what the right way to live is?
        - Just because you disapprove doesn't mean you get to stop it.
        - Banning the burqa forces the majority's values on a minority.
        - We let rich people ski but lecture poor people about gambling.
      paths:
        - chain: "[SUBJECT] | + widens | tolerance | + protects | minorities"
          because: people get used to neighbours who live differently
          ends: good
        - chain: "[SUBJECT] | + enforces | conformity | + breeds | intolerance"
          because: one way of living is held up as the only sensible one
          ends: bad
      impact: The choices that get called irrational are usually those of people with little power. The risks that the powerful enjoy get called hobbies.
      rebuttals:
        - kind: deny
          text: Wanting people spared injury or ruin is not one narrow idea of the good life. Whatever life you hope for, you need to be in a fit state to live it.
        - kind: turn
          text: Standing back imposes values too. It leaves the good life to be defined by whoever has the most to sell or the most power at home.
      defence: Everyone values safety, but not everyone puts it above pleasure, faith or ambition. That ranking is exactly what you are imposing.
      question: Would you accept the same treatment from a majority that disliked the way you live?
    - id: inform-instead
      label: informed consent
      claim: People who understand a risk should be free to take it.
      fits: [restrict, abolish, permit, require, policy]
      paraphrases:
        - Give people the facts and let them decide.
        - Everyone knows the dangers and they sign up anyway.
        - Put a warning on the packet instead of banning tobacco.
        - Fighters know about brain damage before they step in the ring.
      impact: Information helps the person who was mistaken and leaves alone the person who was not. Force cannot tell them apart.
      rebuttals:
        - kind: deny
          text: Being told about a risk is not understanding it. Nearly everyone reads the warning and assumes that it is about somebody else.
        - kind: shrink
          text: Informed consent protects the calm, confident and well advised. Those most likely to be hurt are the least likely to be any of those things.
      defence: You are treating disagreement as proof of ignorance. Some people understand the danger perfectly well, and think it worth it.
      question: How much would someone have to know before you let them decide?
second:
  text: Freedom is worth having because it lets people live well. When a choice predictably wrecks lives, a decent society does not just stand and watch.
  weighing:
    - On my side, some people lose one option. On yours, some lose the future in which they would have had all the others.
    - Those who choose well give up very little for protection. Those who would have chosen badly are spared a great deal.
  points:
    - id: pressured
      label: choices under pressure
      claim: A choice made out of desperation or pressure is not really free.
      paraphrases:
        - It's not a real choice if you have no other option.
        - Vulnerable people get pushed into it.
        - Women end up selling sex because they're poor, not because they want to.
        - Teenagers get surgery because everyone tells them they look wrong.
      paths:
        - chain: "[SUBJECT] | - reduces | social pressure | + leads to | exploitation"
          because: nobody can be pushed into an option that is off the table
          ends: bad
        - chain: "[SUBJECT] | + increases | social pressure | + leads to | exploitation"
          because: an option for some soon becomes an expectation for others
          ends: bad
      impact: Calling it their own decision lets the people who applied the pressure walk away with clean hands.
      rebuttals:
        - kind: turn
          text: If someone is desperate, taking away the option they picked leaves them with one they thought even worse. The desperation is still there.
        - kind: shrink
          text: Some people are pressured, and we should go after whoever does it. That is no reason to treat everyone who freely says yes as a victim.
      defence: Pressure happens in private and is almost impossible to prove. While the option is there, the desperate will be expected to take it.
      question: Would these people make the same choice if they had a decent alternative?
    - id: others-pay
      label: the cost to others
      claim: Other people end up paying for a supposedly private choice.
      paraphrases:
        - It doesn't just affect you.
        - Your family and the taxpayer have to pick up the pieces.
        - Drinkers fill up hospitals that we all pay for.
        - A gambler's kids never agreed to lose the house.
      paths:
        - chain: "[SUBJECT] | - curbs | reckless behaviour | + inflicts | harm on others"
          because: the risky option gets harder to take
          ends: bad
        - chain: "[SUBJECT] | + encourages | reckless behaviour | + inflicts | harm on others"
          because: the person choosing does not bear the whole cost
          ends: bad
      impact: Children, partners and strangers carry the consequences, and nobody asked for their consent.
      rebuttals:
        - kind: shrink
          text: Almost every choice costs somebody something, from playing rugby to changing jobs. Indirect costs like these cannot be enough to put a life under supervision.
        - kind: deny
          text: Where a choice really injures someone else, we can hold the person who did it responsible. The many who hurt nobody owe no such debt.
      defence: Blame after the event gives nothing back to the person who was hurt. When harm to others is predictable, we need not wait for it.
      question: When did the people who bear the cost get their say?
    - id: future-self
      label: lasting regret
      claim: People underrate lasting harm when the reward is immediate.
      paraphrases:
        - People make stupid decisions and regret them for life.
        - We need to protect people from themselves.
        - Nobody who starts smoking thinks they'll be the one with cancer.
        - Young boxers don't think about having dementia at fifty.
      paths:
        - chain: "[SUBJECT] | - discourages | rash decisions | + cause | lasting harm"
          because: an obstacle gives people time to think again
          ends: bad
        - chain: "[SUBJECT] | + invites | rash decisions | + cause | lasting harm"
          because: the reward comes now and the cost comes much later
          ends: bad
      impact: One moment's decision binds a person for decades, long after they have come to see it differently.
      rebuttals:
        - kind: deny
          text: Taking a reward now at a cost later is not always a miscalculation. A person can sensibly prefer a fuller life to a safer one.
        - kind: turn
          text: Those who decide for us are short-sighted too, and never feel the harm of getting it wrong. Their mistakes land on everybody at once.
      defence: I am judging by people's own standards. When so many who made a choice beg their children not to, we should believe them.
      question: What do you say to the person who wishes that somebody had stopped them?
    - id: manipulated
      label: profiting from weakness
      claim: People's choices are shaped by those who profit from their mistakes.
      paraphrases:
        - Companies manipulate us into wanting it.
        - The whole industry preys on people's weaknesses.
        - Junk food is engineered and advertised so you can't stop.
        - Payday lenders hide the real cost in the small print.
      paths:
        - chain: "[SUBJECT] | - restrains | manipulation | + leads to | exploitation"
          because: preying on weakness becomes harder and pays less
          ends: bad
        - chain: "[SUBJECT] | + rewards | manipulation | + leads to | exploitation"
          because: there is much to gain from talking people into things
          ends: bad
      impact: On one side is a tired person with a moment to decide. On the other is someone whose living depends on getting a yes.
      rebuttals:
        - kind: deny
          text: Being persuaded is not being controlled. People turn down nearly everything that is pushed at them, and take what they actually want.
        - kind: shrink
          text: If someone is profiting by deceit, punish the deceit. That does not justify overruling the customer who knows just what they are getting.
      defence: Nobody needs to lie. They only need to find the weak moment, and they get to practise on one person after another.
      question: Why is so much effort spent on steering these choices if it makes no difference?
    - id: compulsion
      label: habit and addiction
      claim: A choice that becomes a compulsion destroys the freedom to choose.
      fits: [restrict, permit]
      paraphrases:
        - Addicts aren't choosing anything.
        - Once you start you can't get out.
        - Most smokers want to quit and can't.
        - One loan leads to another until you're trapped in debt.
      paths:
        - chain: "[BAN] | - prevents | dependence | - destroys | self-control"
          because: fewer people ever take the first step
          ends: good
      impact: A person agrees to the first time, and is then held to it for years against their own will.
      rebuttals:
        - kind: shrink
          text: Most people who make a risky choice never become trapped by it. You are designing everyone's life around the few who do.
        - kind: turn
          text: Someone in the grip of a compulsion needs to be able to ask for help. Making their conduct forbidden gives them a reason to hide.
      defence: Nobody knows beforehand whether they are one of those who cannot stop. By the time they find out, the choice has gone.
      question: In what sense is someone free if they want to stop and cannot?
