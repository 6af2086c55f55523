format: 1
id: morality
points:
  - id: repair
    stance: pro
    label: repairing past harm
    claim: Those who caused a harm or profited from it must put it right.
    paraphrases:
      - You broke it, so you fix it.
      - This is a debt owed for past injustice.
      - Britain got rich from its colonies and owes reparations.
      - The countries that polluted most should pay for the floods.
    paths:
      - chain: "[SUBJECT] | + delivers | redress | - eases | lasting grievances"
        because: a loss stays with the victim until someone makes it good
        ends: bad
    impact: Until the harm is repaired, the wronged go on paying for it and the wrongdoer goes on collecting.
    rebuttals:
      - kind: deny
        text: The bill for repairing a harm seldom reaches those who did it. It lands on people who had no say, and guilt cannot be passed along.
      - kind: outweigh
        text: Help should go where the need is greatest. Tracing who harmed whom passes over people who are just as desperate and have nobody to blame.
    defence: You can owe something without being guilty. Whoever keeps the gains of a wrong takes on the debt that comes with them.
    question: If those who gained from the harm should not bear its cost, why should those who suffered it?
  - id: desert
    stance: pro
    label: what people deserve
    claim: It gives people what they have earned by their own conduct.
    paraphrases:
      - People should get what they deserve.
      - You reap what you sow.
      - The worker who did the most should get the bonus.
      - Someone who abused his power doesn't deserve to keep his honours.
    paths:
      - chain: "[SUBJECT] | + upholds | just deserts | + encourage | responsible conduct"
        because: what people receive is tied to what they did
        ends: good
    impact: If conduct makes no difference to how we are treated, then those who did the right thing at a cost were fools.
    rebuttals:
      - kind: deny
        text: What people seem to have earned is largely luck. Nobody picks their talents, their upbringing or the temptations that they meet.
      - kind: outweigh
        text: Giving people what they deserve looks only backwards. It is not worth having if it leaves everyone's future worse.
    defence: Luck shapes us, yet people with the same luck still choose differently. To ignore that is to treat nobody as an adult.
    question: Should someone who behaved well and someone who behaved badly end up just the same?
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
      - chain: "[SUBJECT] | - averts | a graver harm | + brings | needless suffering"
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
      - chain: "[SUBJECT] | + brings | timely help | - prevents | avoidable suffering"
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
      - chain: "[SUBJECT] | - erodes | respect for persons | - guards against | abuse"
        because: individuals get valued only for what they can provide
        ends: bad
    impact: Each person has one life. A benefit to somebody else does not make up for what is done to it.
    rebuttals:
      - kind: deny
        text: We all serve each other's ends, as workers, customers and friends. People are mere tools only if their own interests are given no weight.
      - kind: outweigh
        text: Refusing ever to use one person can mean abandoning many. Their dignity counts as much as that one's does.
    defence: Being weighed and then overruled is little comfort. If anyone may be used when the sum is large enough, nobody is safe.
    question: Is there anything that you would not do to one person, if enough others gained?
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
      - chain: "[SUBJECT] | - overrides | real consent | + protects | vulnerable people"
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
      - chain: "[SUBJECT] | + lends | cover for wrongdoers | + prolongs | injustice"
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
  - id: innocent-pay
    stance: con
    label: making the innocent pay
    claim: It makes people pay for something that was not their fault.
    paraphrases:
      - This is collective punishment.
      - It's unfair to penalise people who did nothing wrong.
      - Banning the whole national team punishes the clean athletes.
      - Children shouldn't be deported for what their parents did.
    paths:
      - chain: "[SUBJECT] | + imposes | undeserved burdens | + breed | resentment"
        because: the cost falls on whoever is easiest to reach
        ends: bad
    impact: People who did everything asked of them learn that it bought them no protection.
    rebuttals:
      - kind: deny
        text: Bearing a cost is not the same as being blamed. We all share burdens that we did not cause, whenever we pay a tax.
      - kind: outweigh
        text: Blameless people are paying already, on the other side of this. The only question is which of them can better bear it.
    defence: A burden shared by all is one thing. This one picks out particular people, who could have done nothing to avoid it.
    question: What should those people have done differently?
