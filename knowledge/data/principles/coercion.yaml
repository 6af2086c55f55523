format: 1
id: coercion
name: Coercion
fits: [restrict, abolish, permit, require, fund, policy]
first:
  text: When something really matters, asking nicely is not enough. A rule that is enforced changes behaviour, and shows that we mean it.
  weighing:
    - Persuasion may work in a generation. A rule protects the people who would be hurt in the meantime.
    - We can enforce a rule and explain it as well. You have only the explanation, and nothing for those who ignore it.
  points:
    - id: message
      label: the law's message
      claim: The law sends a message that changes what people see as acceptable.
      paraphrases:
        - Making it a legal rule shows that society takes it seriously.
        - Laws shift social norms over time.
        - Drink-driving became shameful once we cracked down on it.
        - Outlawing smacking tells parents that hitting is never okay.
      paths:
        - chain: '[SUBJECT] | + sets | a clear standard | - discourages | harmful behaviour'
          because: people take their cue from what the law insists on
          ends: bad
        - chain: '[SUBJECT] | - blurs | a clear standard | - discourages | harmful behaviour'
          because: whatever the law lets pass looks as if it is approved
          ends: bad
      impact: Once a standard is taken for granted, people keep to it with no police officer in sight.
      example: Wearing a seat belt became second nature after the law required it.
      rebuttals:
        - kind: deny
          text: Laws follow changes in opinion far more than they cause them. A rule that people do not believe in sends no message that they will hear.
        - kind: outweigh
          text: A law is more than a message, because real people get punished under it. If you want to say something, there are ways that hurt nobody.
      defence: Many rules were resented on the day they came in and seem obvious now. People change what they do first, and their opinions catch up.
      question: If we say that something matters but never insist on it, what will people conclude?
    - id: persuasion-fails
      label: the limits of persuasion
      claim: Voluntary measures fail with the very people who most need to change.
      paraphrases:
        - Awareness campaigns don't work, people just ignore them.
        - Nobody changes unless there are consequences.
        - Everyone knows texting while driving is dangerous and they still do it.
        - Food companies promised to regulate themselves and nothing happened.
      paths:
        - chain: '[SUBJECT] | + creates | real consequences | - deter | harmful behaviour'
          because: ignoring the advice finally comes at a price
          ends: bad
        - chain: '[SUBJECT] | - removes | real consequences | - deter | harmful behaviour'
          because: those who ignore good advice have nothing left to fear
          ends: bad
      impact: The considerate have already listened. What is left is the harm done by those who never will.
      rebuttals:
        - kind: turn
          text: The people who ignore all persuasion are also the likeliest to dodge a rule. You end up policing those who were never the problem.
        - kind: deny
          text: Voluntary change fails when it is only a poster. Back it with practical help and a reward, and people do respond.
      defence: Someone can be deaf to appeals and still care very much about a penalty. I do not need their agreement, only their self-interest.
      question: What do you do about the person who hears all your advice and carries on?
    - id: protects-weak
      label: protecting the powerless
      claim: Only a binding rule protects those who have no power to protect themselves.
      paraphrases:
        - The victims don't get a choice, so the state has to step in.
        - Vulnerable people need the law on their side.
        - A child can't say no to conversion therapy.
        - Workers can't refuse unsafe shifts unless the law forbids them.
      paths:
        - chain: '[SUBJECT] | + gives | legal protection | - prevents | exploitation'
          because: the weaker party can call on someone stronger for help
          ends: bad
        - chain: '[SUBJECT] | - strips away | legal protection | - prevents | exploitation'
          because: the weaker party is left relying on goodwill
          ends: bad
      impact: Leaving it voluntary gives the choice to whoever is stronger, and the consequences to whoever is not.
      rebuttals:
        - kind: turn
          text: Enforcement often lands on the vulnerable people it was meant to protect. They are the easiest to catch and the least able to fight back.
        - kind: shrink
          text: Someone too powerless to refuse is usually too powerless to report. A rule on paper does little until they have real support and a way out.
      defence: With a rule, a neighbour or a colleague can raise the alarm for them. Without one, there is nothing to report.
      question: How long should the person being harmed wait for everyone else to be persuaded?
    - id: level-field
      label: one rule for all
      claim: People will do the right thing only if others must do it too.
      paraphrases:
        - If it's optional, free riders take advantage.
        - Without a rule it's a race to the bottom.
        - Clean athletes have to dope if their rivals are allowed to.
        - No firm will pay for cleaner packaging while its competitors don't.
      paths:
        - chain: '[SUBJECT] | - stops | free riding | - undermines | cooperation'
          because: nobody can gain an edge by opting out
          ends: good
        - chain: '[SUBJECT] | + rewards | free riding | - undermines | cooperation'
          because: whoever holds back loses out to whoever does not
          ends: good
      impact: Under a voluntary system the decent pay and the selfish gain, until even the decent give up.
      rebuttals:
        - kind: deny
          text: People do not wait for everyone else to be forced. They give blood, queue and volunteer with no penalty in sight.
        - kind: turn
          text: A rule for all is only as even as its enforcement. The honest comply, the rest cheat, and the reward for cheating is now larger.
      defence: Goodwill is enough when doing right is cheap. When it means losing to a rival, people need to know that the rival is bound as well.
      question: Why would anyone bear the cost while watching others get away without it?
    - id: speed
      label: acting fast enough
      claim: A binding rule works at once, while persuasion can take generations.
      paraphrases:
        - We can't afford to wait for attitudes to change.
        - Left to itself, progress is far too slow.
        - At this rate boardrooms won't be equal for a century.
        - The smoking ban cleared the pubs overnight.
      paths:
        - chain: '[SUBJECT] | - shortens | delay | + multiplies | avoidable harm'
          because: everyone has to change by a fixed date
          ends: bad
        - chain: '[SUBJECT] | + prolongs | delay | + multiplies | avoidable harm'
          because: everyone may change whenever they happen to feel ready
          ends: bad
      impact: The people being hurt now get only one life. It is no comfort to them that opinion may come round in time for their grandchildren.
      rebuttals:
        - kind: deny
          text: A rule is passed at once, but it does not work at once. Until people are persuaded, they stall, appeal and comply only on paper.
        - kind: turn
          text: A rule that runs ahead of opinion gets repealed by the next government. Then you have lost the years that persuasion would have used.
      defence: People adjust quickly once the change is made and the sky does not fall. Few would now go back to smoking on trains.
      question: How many more years would you give persuasion before you acted?
second:
  text: Force gets you obedience for as long as someone is watching. Lasting change comes from giving people reasons and the means to act on them.
  weighing:
    - Force should be the last resort. It is for you to show that gentler means cannot do the job.
    - A person who is convinced stays convinced, and tells others. A person who is forced has to be watched for ever.
  points:
    - id: education
      label: winning people over
      claim: Education changes behaviour more deeply than punishment does.
      paraphrases:
        - We should raise awareness instead of forcing people.
        - You have to change minds, not just laws.
        - Teach kids about nutrition rather than banning junk food.
        - Talking to worried parents works better than vaccine mandates.
      paths:
        - chain: '[SUBJECT] | + encourages | honest discussion | + builds | lasting change'
          because: people can ask questions without fear of being punished
          ends: good
        - chain: '[SUBJECT] | - crowds out | honest discussion | + builds | lasting change'
          because: authorities stop explaining once they can simply give orders
          ends: good
      impact: Most of life happens where no inspector goes. There, the only thing that counts is what a person believes.
      rebuttals:
        - kind: deny
          text: Education assumes that people do not know better. Very often they know perfectly well, and carry on because it suits them.
        - kind: outweigh
          text: Changing minds takes decades, and the harm goes on all that time. A rule can start working tomorrow.
      defence: Good education is more than facts. It changes what your friends and family expect of you, and that reaches further than any penalty.
      question: If your reasons are so good, why do you need a threat?
    - id: backlash
      label: resentment and defiance
      claim: Forcing people breeds resentment and makes them dig in.
      paraphrases:
        - People rebel when they're told what to do.
        - Heavy-handed rules just cause a backlash.
        - Banning the burqa makes wearing it an act of protest.
        - Mask mandates turned a health measure into a culture war.
      paths:
        - chain: '[SUBJECT] | - eases | resentment | + fuels | defiance'
          because: people no longer feel that they are being pushed around
          ends: bad
        - chain: '[SUBJECT] | + breeds | resentment | + fuels | defiance'
          because: people who are given orders feel insulted and close ranks
          ends: bad
      impact: Those who might have come round now have their pride at stake, and the loudest resisters become heroes.
      rebuttals:
        - kind: shrink
          text: Resentment at a new rule is loud and brief. People grumbled about smoke-free pubs, and few would go back now.
        - kind: outweigh
          text: Some people will resent being made to stop doing harm. Their annoyance matters less than the harm does.
      defence: Anger fades where most people were already persuaded. Where they were not, it hardens into an identity.
      question: When did being threatened last change your own mind?
    - id: uneven
      label: who gets punished
      claim: Enforcement falls hardest on the poor and the marginalised.
      paraphrases:
        - You're criminalising ordinary people while the rich get away with it.
        - The police will use it to target minorities.
        - Black teenagers get arrested for cannabis far more than white ones.
        - Truancy fines only hurt parents who are already broke.
      paths:
        - chain: '[SUBJECT] | - reduces | selective enforcement | - erodes | public trust'
          because: officials have fewer excuses to pick on easy targets
          ends: good
        - chain: '[SUBJECT] | + invites | selective enforcement | - erodes | public trust'
          because: officials cannot pursue everyone and so pick the easy targets
          ends: good
      impact: The same penalty is a nuisance to one person and the start of ruin for another.
      rebuttals:
        - kind: shrink
          text: Uneven enforcement is a risk with every law, including those against theft. We answer it with oversight and fair penalties, not by having no rules.
        - kind: turn
          text: The poor and marginalised suffer most where rules go unenforced. The well-off can buy their own protection.
      defence: We put up with that risk for theft because we have no alternative. Each extra rule hands more power to a system that we know is uneven.
      question: Who do you honestly expect to be the first people punished?
    - id: causes
      label: help instead of threats
      claim: Penalties do nothing about the reasons why people act as they do.
      paraphrases:
        - Tackle the root causes instead of punishing people.
        - Incentives work better than sanctions.
        - Families send children to work because they're poor, and a ban won't feed them.
        - Addicts need treatment, not a fine.
      paths:
        - chain: '[SUBJECT] | + favours | practical support | + builds | lasting change'
          because: effort can go into helping people instead of catching them
          ends: good
        - chain: '[SUBJECT] | - displaces | practical support | + builds | lasting change'
          because: passing a rule lets politicians call the problem solved
          ends: good
      impact: Someone who had no good option before still has none, and now faces a penalty as well.
      rebuttals:
        - kind: deny
          text: We do not have to choose between penalties and tackling causes. A firm rule is often what brings people to the help on offer.
        - kind: shrink
          text: Not everything has a deep root cause. Plenty of people act out of habit or convenience, and a penalty changes that at once.
      defence: Budgets and attention are limited, and a crackdown is the easier headline. In practice the penalty arrives and the help does not.
      question: What does your penalty offer to someone who feels that they have no alternative?
    - id: rewards
      label: rewards over penalties
      claim: Making the right choice easy and rewarding works better than forcing it.
      paraphrases:
        - Use the carrot, not the stick.
        - A nudge or an incentive would do the job without compulsion.
        - Make the buses free instead of fining drivers.
        - Bottle deposits get more recycling than bin inspectors do.
      paths:
        - chain: '[SUBJECT] | + encourages | willing cooperation | + sustains | lasting change'
          because: people have something to gain by joining in
          ends: good
        - chain: '[SUBJECT] | - crowds out | willing cooperation | + sustains | lasting change'
          because: people do only the least that avoids a penalty
          ends: good
      impact: People hide from a penalty, but they come forward for a reward. We get the change without turning anyone into an offender.
      rebuttals:
        - kind: shrink
          text: Rewards mostly go to people who would have done the right thing anyway. Those who cause the trouble shrug and carry on.
        - kind: turn
          text: Reward people for behaving decently and they learn to expect payment. When the budget runs out, so does the good behaviour.
      defence: Most people are neither saints nor diehards, and they do whatever is easiest. Help them to start, and the habit outlasts the reward.
      question: Why reach for a penalty before you have tried making it worth people's while?
