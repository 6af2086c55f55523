format: 1
id: innovation
name: Innovation and precaution
first:
  text: Everything that we rely on was once new and unproven. Progress comes when people are free to try things, and rewarded when they work.
  weighing:
    - A failed experiment is noticed and stopped. The good that was never invented is lost to everyone, year after year.
    - Doing nothing is not the safe option. It keeps every problem that we already have.
  points:
    - id: innovation
      stance: pro
      label: new ideas
      claim: It pushes people to develop new and better ways of doing things.
      paraphrases:
        - This will spur innovation.
        - It gives firms a reason to invest in research.
        - Tough emissions rules made car makers get serious about electric.
        - Patents are why drug companies bother inventing new medicines.
      paths:
        - chain: '[SUBJECT] | + spurs | innovation | + raises | living standards'
          because: there is a reward for whoever finds a new approach first
          ends: good
      impact: An idea has to be found only once. After that it can serve everyone, including people who never paid for it.
      rebuttals:
        - kind: deny
          text: Innovation cannot be ordered up. You are resting your case on inventions that do not exist and may never arrive.
        - kind: shrink
          text: Much of what gets called innovation is a cleverer way to sell things or dodge rules. Being new does not make it useful.
      defence: I cannot name the invention in advance, and nobody ever could. But when more people have a reason to search, more gets found.
      question: Why would anyone take a risk on a new idea with nothing to gain from it?
    - id: competition
      stance: pro
      label: more competition
      claim: It opens up competition, which gives customers a better deal.
      paraphrases:
        - More rivals means lower prices and better quality.
        - It breaks the grip of the monopolies.
        - Flights got cheap once the budget airlines were let in.
        - Split up the tech giants and they'd have to treat users properly.
      paths:
        - chain: '[SUBJECT] | + opens up | competition | - holds down | high prices'
          because: newcomers get a chance to challenge the established players
          ends: bad
      impact: Customers who can walk away get listened to. That matters most to those who have to count every penny.
      rebuttals:
        - kind: deny
          text: Competition rarely lasts where size is an advantage. The biggest player buys or undercuts the rest, and we are back where we began.
        - kind: turn
          text: Fierce competition rewards whoever cuts the most corners. The savings come out of wages, safety and the things that a customer cannot see.
      defence: Even the threat of a rival keeps a big firm honest. A sheltered one cuts corners too, and keeps the savings.
      question: Why would anyone improve their offer when their customers have nowhere else to go?
    - id: reward-for-risk
      label: rewarding the risk
      claim: People only fund risky new ideas when success is well rewarded.
      paraphrases:
        - Take away the payoff and nobody invests in research.
        - The rare winner has to pay for all the failures.
        - Without patents no firm would spend a decade developing a drug.
        - Investors will not back start-ups if they can never sell them.
      paths:
        - chain: '[SUBJECT] | + raises | the reward for invention | + attracts | research investment'
          because: those who get there first can keep more of the gains
          ends: good
        - chain: '[SUBJECT] | - cuts | the reward for invention | + attracts | research investment'
          because: those who get there first keep less of the gains
          ends: good
      impact: Most attempts fail, and the rare success pays for them all. Shrink that prize and the next breakthrough is never even started.
      rebuttals:
        - kind: deny
          text: The riskiest ideas are often funded by the public and pursued out of curiosity. The big rewards go to whoever turns up for the last step.
        - kind: turn
          text: Rich rewards for one success teach a firm to guard it. The money goes on lawyers and tiny tweaks, and on keeping the next inventor out.
      defence: A discovery is a long way from something that people can use. That last step is slow and costly, and nobody pays for it out of curiosity.
      question: Would you pay for years of failures if you could not profit from the one success?
    - id: cost-of-delay
      label: the cost of waiting
      claim: Holding back a useful invention harms everyone who needed it in the meantime.
      paraphrases:
        - Excess caution has victims too, and nobody counts them.
        - Red tape keeps life-changing advances from people for years.
        - Patients die while the drug sits waiting for approval.
        - Farmers lose harvests while regulators dither over modified crops.
      paths:
        - chain: '[SUBJECT] | - shortens | needless delay | + prolongs | avoidable suffering'
          because: useful ideas face fewer hurdles on the way to the public
          ends: bad
        - chain: '[SUBJECT] | + causes | needless delay | + prolongs | avoidable suffering'
          because: useful ideas face more hurdles on the way to the public
          ends: bad
      impact: An official is blamed for the harm that they allow and never for the help that they hold up. So the people left waiting go uncounted.
      rebuttals:
        - kind: deny
          text: You call the invention useful, but that is what the wait is meant to find out. Many promising things turn out to do nothing, or to do harm.
        - kind: outweigh
          text: A benefit that is held back still arrives, a little later. A harm released on everybody may never be undone.
      defence: For someone who needs help now, later can mean never. We can watch for problems while people benefit, instead of demanding certainty first.
      question: Who answers for the people who suffer while we wait to be sure?
    - id: trial-and-error
      label: learning by trying
      claim: We only discover what works by letting people try things in the real world.
      paraphrases:
        - You cannot prove something safe or useful without using it.
        - Inventors should not need permission, since nobody can predict what will succeed.
        - Flying became safe because we flew and learned from each fault.
        - The web grew because anyone could launch a site without a licence.
      paths:
        - chain: '[SUBJECT] | + encourages | practical experiment | + produces | useful discoveries'
          because: people can test an idea without first proving that it works
          ends: good
        - chain: '[SUBJECT] | - stifles | practical experiment | + produces | useful discoveries'
          because: ideas get ruled out before anyone has seen them work
          ends: good
      impact: First versions are nearly always clumsy. Stop them there and we never get the cheap, safe version that everybody uses.
      rebuttals:
        - kind: outweigh
          text: Trying things in the real world means that real people suffer the errors. The inventor gets the lesson and somebody else gets the injury.
        - kind: deny
          text: We can discover what works through small, supervised trials. Learning does not require letting a thing loose on everybody.
      defence: A supervised trial only answers the questions that somebody thought to ask. The best uses and the real faults show up in ordinary life.
      question: How is anyone to prove that a new thing works if they may not try it?
second:
  text: Those who bring something new into the world must show that it is safe and fair. The rest of us should not have to find out the hard way.
  weighing:
    - If I am wrong, a good thing arrives a little late. If you are wrong, the harm is everywhere before we understand it.
    - The gains from haste go to a few who chose the risk. The losses fall on many who did not.
  points:
    - id: no-recall
      label: no way to recall it
      claim: Once a new thing has spread, its harms cannot be called back.
      paraphrases:
        - You cannot put the genie back in the bottle.
        - By the time we see the damage, we are locked in.
        - A modified organism released into the wild is there for good.
        - We put asbestos in every building before admitting what it did.
      paths:
        - chain: '[SUBJECT] | - slows | untested releases | + risk | irreversible harm'
          because: there is time to find faults while few people are exposed
          ends: bad
        - chain: '[SUBJECT] | + speeds up | untested releases | + risk | irreversible harm'
          because: new things reach everyone before their faults have had time to show
          ends: bad
      impact: By the time the damage shows, whole industries depend on its cause. People who never had a say live with it for generations.
      example: Asbestos was built into homes and schools for decades, and it is still killing people long after being banned.
      rebuttals:
        - kind: shrink
          text: Very few new things are beyond recall. Products get withdrawn, patched and regulated all the time, and you are treating each one as a catastrophe.
        - kind: turn
          text: What has spread is also what gets studied and made safe. Hold a new thing back and we stay locked into the old one, with harms that we know are real.
      defence: We cannot tell in advance which ones are beyond recall, and that is the reason to check. Withdrawing a product does not undo what it has already done.
      question: If this goes wrong after it is everywhere, how do you take it back?
    - id: burden-of-proof
      label: the public as test subjects
      claim: Inventors should prove their work safe before the public has to bear the risk.
      paraphrases:
        - We never agreed to be guinea pigs.
        - The burden of proof belongs on whoever profits from the new thing.
        - Social media was one huge experiment on children.
        - We make drug firms run trials first, so why not software firms?
      paths:
        - chain: '[SUBJECT] | + strengthens | safety testing | + protects | the public'
          because: makers have to look for faults before anyone else is exposed
          ends: good
        - chain: '[SUBJECT] | - weakens | safety testing | + protects | the public'
          because: makers can leave other people to discover the faults
          ends: good
      impact: Otherwise the injured have to prove the case themselves, years later, against a company that holds all the data.
      example: Thalidomide was sold to pregnant women without adequate testing, and thousands of children were harmed.
      rebuttals:
        - kind: deny
          text: Nothing can be proved safe in advance, because there is always one more test to ask for. By that standard we would have no cars and no electricity.
        - kind: turn
          text: Demanding proof first hands the field to giants who can afford years of testing. The newcomer with a safer idea never gets started.
      defence: I am asking for reasonable evidence, as we do with medicines and aircraft. Both are still being invented, and people trust them because of the tests.
      question: If the makers are so sure that it is safe, why should they mind showing it?
    - id: reckless-race
      label: the race to be first
      claim: The race to be first pushes developers to cut corners on safety.
      paraphrases:
        - Competition punishes whoever stops to check.
        - With so much money at stake, firms cannot be trusted to police themselves.
        - AI labs rush out models because a rival is about to.
        - The plane was hurried to market to beat a competitor, and the warnings were ignored.
      paths:
        - chain: '[SUBJECT] | - cools | the race to launch | - erodes | safety standards'
          because: a careful developer is less likely to lose by taking time
          ends: good
        - chain: '[SUBJECT] | + fuels | the race to launch | - erodes | safety standards'
          because: whoever pauses to check loses ground to whoever does not
          ends: good
      impact: Even people who can see the danger feel unable to stop. The least careful player sets the pace for everybody.
      rebuttals:
        - kind: deny
          text: Being first with something dangerous is how a developer loses the race. One disaster destroys the brand, so rivals compete on safety too.
        - kind: turn
          text: The race goes on whether or not we take part. Slow down the careful developers, and the winner will be someone who cares far less about safety.
      defence: The prize comes now, and the disaster comes later and to other people. Every racer says that a worse one would win otherwise, and that is how they all speed up.
      question: What happens to the one developer who stops to check while the others carry on?
    - id: who-gains
      label: who gets the gains
      claim: Unchecked innovation enriches a few and leaves everyone else with the costs.
      paraphrases:
        - The benefits of new technology go to those who are already ahead.
        - Disruption is a nice word for making other people pay.
        - Only the rich will afford genetic enhancement, and they will pull further away.
        - The app's founders made billions while the drivers lost their security.
      paths:
        - chain: '[SUBJECT] | - limits | concentrated ownership | + deepens | inequality'
          because: those affected get a share before the winners are entrenched
          ends: bad
        - chain: '[SUBJECT] | + encourages | concentrated ownership | + deepens | inequality'
          because: those with money get in first and set the terms
          ends: bad
      impact: People lose their trade or their bargaining power long before any benefit trickles down. By then the winners are strong enough to write the rules.
      rebuttals:
        - kind: deny
          text: Most of the gain from an innovation goes to the people who use it. Phones and medicines began as luxuries and ended up in ordinary homes.
        - kind: turn
          text: Checks on innovation protect the few who are rich already. New ideas are how outsiders break in and bring the price down.
      defence: Gains have been shared when laws and unions made sure of it. The time to set those terms is at the start, while we still have something to bargain with.
      question: What makes the winners share, once they own the thing that everyone needs?
    - id: public-confidence
      label: confidence in new things
      claim: One rushed failure can destroy public trust in a whole field.
      paraphrases:
        - Strong safeguards are what make people willing to adopt new things.
        - A single scandal sets the technology back by decades.
        - One reactor disaster turned whole countries against nuclear power.
        - If a hurried vaccine goes wrong, people will refuse the good ones too.
      paths:
        - chain: '[SUBJECT] | + builds | confidence in new ideas | + sustains | lasting progress'
          because: people can see that somebody has checked for danger
          ends: good
        - chain: '[SUBJECT] | - endangers | confidence in new ideas | + sustains | lasting progress'
          because: one visible disaster taints everything that looks like it
          ends: good
      impact: Frightened people do not sort the careful inventors from the careless. The good work is thrown out along with the bad.
      rebuttals:
        - kind: deny
          text: Public trust survives failures when a thing is useful. Early planes and cars crashed constantly, and people still queued up for them.
        - kind: turn
          text: Treating a field as a menace is what destroys trust in it. People see the warnings and the delays, and conclude that there must be something to fear.
      defence: People forgive a risk that they chose and understood. They do not forgive being told that something was safe when nobody had checked.
      question: How long would the public take to trust this field again after one disaster?
