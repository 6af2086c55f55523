format: 1
id: the-vulnerable
name: Who bears the burden
first:
  text: The test of any choice is what it does for the people who have the least power to look after themselves.
  weighing:
    - The strong will find a way to cope on either side of this debate. The weak have only what we secure for them.
    - An inconvenience to many comfortable people weighs less than ruin for a few who have nothing to fall back on.
  points:
    - id: protects-vulnerable
      stance: pro
      fits: [restrict, abolish, permit, require, fund, policy]
      label: protecting the vulnerable
      claim: It protects vulnerable people who cannot protect themselves.
      paraphrases:
        - The weakest in society need someone to look out for them.
        - This is a safety net for the people most at risk.
        - Old people get talked into these loans and have nobody on their side.
        - A kid can't stop their parents smoking in the car, so the law has to.
      paths:
        - chain: '[SUBJECT] | + provides | basic protection | - prevents | lasting hardship'
          because: people with little power cannot secure fair treatment alone
          ends: bad
      impact: The comfortable will manage whichever of us wins. People with no money and nobody to speak for them have only what the law gives them.
      rebuttals:
        - kind: deny
          text: The most vulnerable are the people a policy is least likely to reach. They do not know their rights, and they cannot afford to claim them.
        - kind: turn
          text: Protecting the vulnerable usually means deciding for them. People who had few options end up with even less say over their own lives.
      defence: Protection that misses some people still reaches others. Leave things as they are and every one of them is on their own.
      question: What do you offer the person who has no way of looking after themselves?
    - id: third-parties
      stance: pro
      fits: [restrict, require, policy]
      label: harm to bystanders
      claim: It protects bystanders from harm that they never agreed to.
      paraphrases:
        - Your freedom ends where it starts hurting other people.
        - It isn't only the person doing it who pays the price.
        - I never chose to breathe in somebody else's smoke.
        - The factory keeps the profit and the village downstream gets the pollution.
      paths:
        - chain: '[SUBJECT] | - curbs | careless conduct | - endangers | public safety'
          because: those who impose a cost finally have to answer for it
          ends: good
      impact: A bystander gets none of the benefit and has no say in the risk. The law is the only voice they have.
      rebuttals:
        - kind: shrink
          text: Almost everything we do touches some bystander. You need to show a serious and direct harm, or that argument would let you control anything.
        - kind: deny
          text: Where someone really harms a bystander, they can be made to answer for that harm. It is no reason to burden all those who hurt nobody.
      defence: A remedy afterwards needs a victim who can trace the harm and afford to sue. Most can do neither.
      question: Why should someone who had no say in a decision have to bear its cost?
    - id: floor
      stance: pro
      label: a floor to stand on
      claim: It gives people with nothing to fall back on a floor beneath them.
      paraphrases:
        - This is a safety net for those with no savings or family.
        - One piece of bad luck should not ruin you.
        - Sick pay stops a week of flu from becoming an eviction.
        - Free school meals guarantee that a poor child eats once a day.
      paths:
        - chain: '[SUBJECT] | + provides | basic security | - prevents | destitution'
          because: a single setback no longer brings down everything else
          ends: bad
      impact: For someone with no cushion, one bad month can cost a home, and climbing back takes years.
      rebuttals:
        - kind: shrink
          text: The people in the deepest trouble are the hardest to reach. A floor like this mostly catches those organised enough to find it.
        - kind: turn
          text: A floor easily becomes a ceiling. Once the minimum is met, everyone else feels free to stop asking why those people keep falling.
      defence: Missing some people is a reason to reach further. Those who are caught keep the home and the health that they need to climb.
      question: What happens on your side to someone who has no savings and nobody to call?
    - id: power-to-refuse
      stance: pro
      label: the power to refuse
      claim: It gives people who depend on someone stronger the power to say no.
      paraphrases:
        - This evens out the power imbalance.
        - People can stand up for themselves once they have a way out.
        - A woman with her own income can leave a violent husband.
        - Tenants can complain about damp when they can't be evicted for it.
      paths:
        - chain: '[SUBJECT] | + strengthens | the weaker party | - resists | exploitation'
          because: standing up for yourself no longer means losing everything
          ends: bad
      impact: Even those who never walk away are treated better, because the stronger party knows that they could.
      rebuttals:
        - kind: deny
          text: A way out on paper does not change who needs whom. People who are dependent and afraid will not risk using it.
        - kind: turn
          text: Make the weak harder to push around and the strong stop dealing with them at all. They lose the little that they had.
      defence: It takes only a few people using that power to change how all of them are treated. Nobody can be sure who will be next.
      question: What can someone do today when the person mistreating them also controls what they need?
    - id: no-need-to-ask
      stance: pro
      label: help without a fight
      claim: It reaches people who could never fight for help on their own.
      paraphrases:
        - The neediest are the least able to complain or apply.
        - Protection should be automatic and not depend on knowing your rights.
        - A dementia patient cannot take her care home to court.
        - Automatic enrolment reaches workers who would never fill in the form.
      paths:
        - chain: '[SUBJECT] | + extends | automatic protection | - prevents | neglect'
          because: nobody needs money or confidence in order to benefit
          ends: bad
      impact: When help has to be demanded, it goes to the articulate, and the ill, the old and the frightened go without.
      rebuttals:
        - kind: deny
          text: Nothing reaches people automatically. Someone still has to notice when it fails, and the voiceless are no more able to complain than before.
        - kind: turn
          text: Acting for people who have not asked means assuming that you know what they want. The vulnerable get managed and never listened to.
      defence: When something covers everyone, the confident complain about its failures and the quiet benefit too. Left to ask one by one, they get nothing.
      question: How does someone who is too ill or too frightened to ask get help on your side?
second:
  text: A burden always rolls downhill, and comes to rest on the people least able to refuse it.
  weighing:
    - An average gain hides who pays. The same loss that a comfortable person shrugs off can break a poor one.
    - Those who gain here had other options. Those who lose have none.
  points:
    - id: hits-poorest
      stance: con
      fits: [restrict, abolish, permit, require, fund, policy]
      label: the burden on the poor
      claim: Its burden falls hardest on the poorest.
      paraphrases:
        - It's regressive, and the rich won't even notice.
        - Low-income families are the ones who will suffer.
        - A fuel tax hammers people who have to drive an old car to work.
        - A fine for not voting is nothing to a banker and a week's food to a cleaner.
      paths:
        - chain: '[SUBJECT] | + adds to | financial strain | + deepens | poverty'
          because: people without savings have the fewest ways to adapt
          ends: bad
      impact: What is a nuisance to a comfortable family can be the rent to a struggling one.
      rebuttals:
        - kind: turn
          text: The poorest also suffer most from leaving things as they are. The rich can buy their way out of a problem, and the poor need it solved.
        - kind: shrink
          text: A burden on the poorest can be eased with exemptions or support. That is a reason to design this well, and no reason to drop it.
      defence: Help for the losers is always promised, and it is the first thing cut. Even while it lasts, many of the neediest never claim it.
      question: How is a family with nothing to spare supposed to adjust?
    - id: biased-enforcement
      stance: con
      fits: [restrict, abolish, permit, require, fund, policy]
      label: biased enforcement
      claim: It will be applied most harshly to minorities and the poor.
      paraphrases:
        - The police will use it to target certain groups.
        - The justice system is biased and this makes it worse.
        - Stop and search always lands on young black men.
        - Rich kids get a warning for drugs and poor kids get a record.
      paths:
        - chain: '[SUBJECT] | + invites | biased enforcement | - erodes | trust in justice'
          because: officials choose whom to suspect and whom to let off
          ends: good
      impact: The same act costs one person a warning and another their future. Whole neighbourhoods learn that the law is not on their side.
      rebuttals:
        - kind: shrink
          text: Biased enforcement is a danger with every law, including those against theft. The answer is to monitor the enforcers and correct them.
        - kind: turn
          text: Minorities and the poor are also the likeliest to be victims. Holding back for fear of bias leaves them with the least protection.
      defence: We have been promised an end to that bias for decades. Until it comes, each new decision left to officials is another chance for it to work.
      question: Who do you honestly expect to be picked on first?
    - id: coerced-consent
      stance: con
      fits: [permit, fund, policy, choice, value, comparison]
      label: pressure to go along
      claim: What starts as an option becomes something that people feel forced to accept.
      paraphrases:
        - It isn't a real choice when everyone expects it.
        - People will be pressured into saying yes.
        - Old people will ask to die so as not to be a burden.
        - If some students take smart drugs, the rest have to just to keep up.
      paths:
        - chain: '[SUBJECT] | + creates | social pressure | - undermines | free consent'
          because: anyone who refuses now has to explain why
          ends: good
      impact: The people who give way are those least able to say no. On paper, every one of them agreed.
      rebuttals:
        - kind: shrink
          text: Every choice is made under some pressure, including whom to marry and where to work. We guard against real coercion and still let people choose.
        - kind: turn
          text: Removing an option for fear of pressure forces everybody the other way. That is a surer compulsion than the one you fear.
      defence: A safeguard can catch a threat. It cannot catch a hint, a disappointed look or the fear of falling behind.
      question: How would you tell someone who wants it from someone who feels unable to refuse?
    - id: exploitation
      stance: con
      label: exploiting the desperate
      claim: It lets the powerful profit from people too desperate to refuse.
      paraphrases:
        - That's exploitation.
        - The rich will take advantage of those with no options.
        - Only poor people would ever sell a kidney.
        - Unpaid internships use graduates who are desperate for a foot in the door.
      paths:
        - chain: '[SUBJECT] | + enables | exploitation | + entrenches | poverty'
          because: people with no alternative will accept almost any terms
          ends: bad
      impact: One side takes the risk and the other takes the gain. The stronger side then has a reason to keep people desperate.
      rebuttals:
        - kind: turn
          text: Desperate people take an offer because it is the best that they have. Remove it and they are just as desperate, with one option fewer.
        - kind: shrink
          text: Exploitation lies in the terms, and terms can be improved. Insist on fair ones, and the rest of your objection goes.
      defence: Being better than nothing does not make a deal fair. And people who cannot walk away cannot insist on the terms they were promised.
      question: Would anyone with a decent alternative agree to this?
    - id: last-option
      stance: con
      label: losing the last option
      claim: It takes away the best option that desperate people have, and offers nothing better.
      paraphrases:
        - You remove their lifeline without fixing why they needed it.
        - A bad option is better than none.
        - Close the sweatshop and the workers go back to scavenging.
        - Without payday lenders the poor turn to loan sharks.
      paths:
        - chain: '[SUBJECT] | - removes | a last resort | - holds off | destitution'
          because: the need remains after the means of meeting it has gone
          ends: bad
      impact: People chose that option because everything else was worse, and something worse is what they are left with.
      rebuttals:
        - kind: deny
          text: A bad option is often what keeps better ones from appearing. While the desperate can be made to take it, nobody has to offer more.
        - kind: turn
          text: What looks like a lifeline is often a trap. It gets people through this week and leaves them more desperate the next.
      defence: Better options may come some day, but the rent is due now. Provide them first, and people will leave the bad one by themselves.
      question: The morning after, what do those people do instead?
