format: 1
id: ends-and-means
name: Ends and means
first:
  text: What matters most is what happens to people. The right choice is the one that leaves the least suffering behind.
  weighing:
    - A principle cannot be hurt, and a person can. When I must choose between them, I protect the person.
    - You would be able to say that you kept the rule. I would be able to point to the people who were spared.
  points:
    - id: lesser-evil
      stance: pro
      label: the lesser evil
      claim: It is the lesser evil when every option does some harm.
      paraphrases:
        - The alternative is even worse.
        - Sometimes the ends justify the means.
        - Pull the lever, because one death is better than five.
        - Lying to the kidnapper is fine if it saves the child.
      paths:
        - chain: '[SUBJECT] | - averts | a graver harm | + brings | needless suffering'
          because: refusing to choose leaves the worst outcome to happen anyway
          ends: bad
      impact: Those who would suffer the greater harm are just as real, and our clean conscience is no use to them.
      rebuttals:
        - kind: deny
          text: The lesser evil depends on there being only two options. That is seldom true, and people stop looking for a third once they have an excuse.
        - kind: outweigh
          text: Doing an evil is different from failing to stop one. The harm you do is certain and your own, while the one you avert is a prediction.
      defence: Standing back is also a decision, with victims of its own. We answer for what we knowingly allow.
      question: How much worse must the alternative be before you would act?
    - id: easy-rescue
      stance: pro
      label: the duty to help
      claim: Those who can prevent serious harm at little cost are obliged to.
      paraphrases:
        - If you can help, you must.
        - With power comes responsibility.
        - You'd ruin your suit to save a drowning child.
        - A billionaire could save thousands of lives and never notice the money.
      paths:
        - chain: '[SUBJECT] | + brings | timely help | - prevents | avoidable suffering'
          because: what is small to the giver can be everything to another
          ends: bad
      impact: On one side is an inconvenience, and on the other is somebody's whole future.
      rebuttals:
        - kind: deny
          text: Helping is generous, but being able to help does not put you in debt. Otherwise anyone's need would be a claim on your life.
        - kind: shrink
          text: The duty to help sounds cheap one case at a time. The cases never end, and together the cost is anything but little.
      defence: Not knowing exactly where a duty ends is no reason to deny that it begins. This case is well inside the line.
      question: What would you think of someone who could easily have saved you and chose not to?
    - id: numbers-count
      label: counting everyone
      claim: When we cannot help everyone, we should do what helps the most people.
      paraphrases:
        - The greatest good for the greatest number.
        - Every life counts equally, so five matter more than one.
        - You pull the lever, because one death is better than five.
        - Give the ventilator to whoever it will do most good, and save more patients.
      paths:
        - chain: '[SUBJECT] | + favours | help for the many | - reduces | total suffering'
          because: each person affected is given the same weight
          ends: bad
        - chain: '[SUBJECT] | - sacrifices | help for the many | - reduces | total suffering'
          because: a few people's claims are allowed to outweigh everyone else's
          ends: bad
      impact: Each of the many is a person too, with just as much to lose. Refusing to count treats most of them as worth nothing.
      rebuttals:
        - kind: deny
          text: Helping the most people is not the same as treating people rightly. One person's ruin is not cancelled by gains to others, because that person gets none of them.
        - kind: turn
          text: If the larger number always wins, the same small groups lose every time. Anyone who is rare or costly to help gets written off for good.
      defence: The people in the larger group suffer one at a time as well. Whoever you favour, someone goes without, and I want that to be as few as possible.
      question: What would you tell the larger group about why they counted for less?
    - id: clean-hands
      label: clean hands
      claim: We are responsible for the harm we allow as well as the harm we do.
      paraphrases:
        - Doing nothing is a choice too.
        - Keeping your own conscience clean while others suffer is selfish.
        - If you refuse to lie to the murderer, the death is partly on you.
        - A pacifist who watches a massacre is not innocent.
      paths:
        - chain: '[SUBJECT] | - challenges | moral squeamishness | + permits | preventable harm'
          because: standing aside is treated as a choice like any other
          ends: bad
        - chain: '[SUBJECT] | + indulges | moral squeamishness | + permits | preventable harm'
          because: people can feel blameless so long as they do nothing
          ends: bad
      impact: It makes no difference to the victims whether we acted or stood by. They pay the price of our feeling pure.
      rebuttals:
        - kind: deny
          text: Allowing a harm is not the same as doing it. The blame belongs to whoever chose to cause it, or every one of us is guilty of everything.
        - kind: turn
          text: If we answer for every harm that we allow, any villain can command us. They need only threaten something worse, and we must do their dirty work.
      defence: I do not blame anyone for what they could not foresee or stop. When you know what will happen and can prevent it, walking away is a decision.
      question: What comfort is it to the people harmed that you did not do it yourself?
    - id: rules-serve-people
      label: rules that serve people
      claim: A moral rule should give way when following it hurts those it exists to protect.
      paraphrases:
        - No principle is absolute when the stakes are high enough.
        - Rules are only a means to good outcomes, so do not worship them.
        - Stealing is wrong, but not when your child is starving.
        - A doctor should break confidentiality to stop a patient from killing someone.
      paths:
        - chain: '[SUBJECT] | - loosens | rigid rules | + cause | needless suffering'
          because: people can look at what is really at stake in each case
          ends: bad
        - chain: '[SUBJECT] | + entrenches | rigid rules | + cause | needless suffering'
          because: people must act the same way whatever is at stake
          ends: bad
      impact: Rules are made with the ordinary case in mind. The person in the extraordinary one is sacrificed to a wording that never foresaw them.
      rebuttals:
        - kind: turn
          text: A rule protects people because it does not give way. Once it bends to whoever feels sure enough, nobody can rely on it at all.
        - kind: shrink
          text: Cases where a moral rule truly hurts those it protects are mostly found in thought experiments. In real life there is nearly always another way.
      defence: We already allow for self-defence and necessity, and the rules have survived. People can tell an emergency from an excuse.
      question: Would you keep to your rule however terrible the result?
second:
  text: Some things must not be done to people, whatever the gain. A good end does not make every means right.
  weighing:
    - Your benefit is a forecast, and it may never come. The wrong that I am pointing to is certain, and we would be the ones doing it.
    - Rights set the limits within which we may chase good results. They cannot be outweighed by the very sums that they exist to stop.
  points:
    - id: mere-means
      stance: con
      label: using people as tools
      claim: It uses people as tools for someone else's ends.
      paraphrases:
        - Human beings aren't just a means to an end.
        - You can't sacrifice one person's dignity to benefit others.
        - You can't kill one patient to give five others his organs.
        - Having a baby just to be a donor treats the child as spare parts.
      paths:
        - chain: '[SUBJECT] | - erodes | respect for persons | - guards against | abuse'
          because: individuals get valued only for what they can provide
          ends: bad
      impact: Each person has one life. A benefit to somebody else does not make up for what is done to it.
      rebuttals:
        - kind: deny
          text: We all serve each other's ends, as workers, customers and friends. People are mere tools only if their own interests are given no weight.
        - kind: outweigh
          text: Refusing ever to use one person can mean abandoning many. Their dignity counts as much as that one's does.
      defence: Being weighed and then overruled is little comfort. If anyone may be used when the sum is large enough, nobody is safe.
      question: How many people have to gain before you would use someone who never agreed to it?
    - id: complicity
      stance: con
      label: complicity in wrongdoing
      claim: It makes us complicit in other people's wrongdoing.
      paraphrases:
        - We would have blood on our hands.
        - Going along with it is the same as endorsing it.
        - Buying fast fashion makes you part of sweatshop abuse.
        - A museum that takes dirty money helps to launder the donor's name.
      paths:
        - chain: '[SUBJECT] | + lends | cover for wrongdoers | + prolongs | injustice'
          because: wrongs depend on many people each playing a small part
          ends: bad
      impact: Great wrongs are seldom the work of one villain. They run on people who each thought that their part did not count.
      rebuttals:
        - kind: deny
          text: Dealing with a wrongdoer does not make the wrong ours. By that test of complicity, nobody could buy, work or vote at all.
        - kind: turn
          text: Walking away to avoid complicity hands our place to someone with fewer scruples. We feel cleaner and the victims are worse off.
      defence: That someone else would do it is the excuse of every accomplice. We are answerable for the help that we knowingly give.
      question: Could you explain our part in it to one of the victims?
    - id: consent
      stance: con
      label: real consent
      claim: It imposes on people who never truly agreed to it.
      paraphrases:
        - They didn't consent to this.
        - A choice made out of desperation isn't a free one.
        - A baby can't agree to having its genes edited.
        - Someone selling a kidney to clear a debt has no real choice.
      paths:
        - chain: '[SUBJECT] | - overrides | real consent | + protects | vulnerable people'
          because: those most affected are least able to refuse
          ends: good
      impact: Someone else takes the decision, and they are the ones who have to live in the result.
      rebuttals:
        - kind: deny
          text: Perfect consent is never available. Everyone chooses under some pressure, and much is rightly decided for those who cannot be asked.
        - kind: turn
          text: Nobody consented to the alternative either. Insisting on agreement just imposes the way things already are.
      defence: The heavier and more personal the burden, the clearer the agreement has to be. Here it is being taken for granted.
      question: At what point could those people have said no?
    - id: exceptions-spread
      label: the first exception
      claim: Once a good end can excuse a wrong, anyone can excuse anything.
      paraphrases:
        - Every atrocity was justified as being for the greater good.
        - Cross the line once and the exception becomes routine.
        - Torture for the ticking bomb ends up as torture for any suspect.
        - Each side in a war says that bombing civilians will end it sooner.
      paths:
        - chain: '[SUBJECT] | + upholds | firm moral limits | - prevent | abuse of power'
          because: nobody gets to plead that their own case is special
          ends: bad
        - chain: '[SUBJECT] | - erodes | firm moral limits | - prevent | abuse of power'
          because: each exception becomes the argument for the next one
          ends: bad
      impact: The people doing the sums are the ones who want the answer. Those with least power will always turn out to be a price worth paying.
      rebuttals:
        - kind: deny
          text: A good end does not excuse just anything. The gain has to be real and the harm necessary, and we judge such claims every day.
        - kind: outweigh
          text: Somebody may one day abuse the excuse of a good end. That is no reason to accept a real disaster now, when they would have found another excuse anyway.
      defence: Everyone who crosses the line believes that their gain is real and their harm necessary. A limit is useful because it holds when we feel most certain.
      question: What would you refuse to do, if someone promised you a large enough benefit?
    - id: certain-wrong
      label: a certain wrong
      claim: It is reckless to commit a certain wrong for a benefit that may never come.
      paraphrases:
        - We cannot predict consequences well enough to justify crossing the line.
        - The harm is guaranteed and the payoff is a guess.
        - Revolutions killed millions for a paradise that never arrived.
        - You definitely torture a man, and you only might get the truth.
      paths:
        - chain: '[SUBJECT] | - discourages | speculative sacrifices | + inflict | needless harm'
          because: a hopeful forecast is not accepted as an excuse
          ends: bad
        - chain: '[SUBJECT] | + encourages | speculative sacrifices | + inflict | needless harm'
          because: a hopeful forecast is enough to excuse hurting someone
          ends: bad
      impact: When the forecast fails, the victims are not restored. We are left with the original problem and a wrong of our own.
      rebuttals:
        - kind: deny
          text: Every choice rests on benefits that may never come, including the choice to hold back. Doubt is a reason to weigh the odds, and no reason to ignore them.
        - kind: outweigh
          text: A likely benefit to a great many can outweigh a certain harm that is far smaller. Surgeons cut on that reasoning every day.
      defence: People who want to act always overrate their odds. Moral rules are what we have learned from all the clever plans that went wrong.
      question: If the benefit never arrives, what do you say to the people whom you wronged for it?
