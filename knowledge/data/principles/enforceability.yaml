format: 1
id: enforceability
name: Working in practice
first:
  text: A rule does not have to catch everyone in order to change what most people do.
  weighing:
    - The test is whether things get better, and not whether they become perfect. Every breach prevented is a gain.
    - Enforcement can be improved once a rule exists. With no rule, there is nothing to improve.
  points:
    - id: incentives
      stance: pro
      fits: [restrict, abolish, permit, require, fund, policy]
      label: changing incentives
      claim: It changes the incentives, so that doing the right thing pays.
      paraphrases:
        - People respond to rewards and costs.
        - This gives them a reason to change their behaviour.
        - Once shops charged for plastic bags, everyone started bringing their own.
        - If companies get a tax break for apprentices, they'll take more on.
      paths:
        - chain: '[SUBJECT] | + rewards | responsible behaviour | - reduces | social harm'
          because: people weigh what each option will cost them
          ends: bad
      impact: Nobody has to become a saint. People follow their own interest, and the rest of us are better off for it.
      rebuttals:
        - kind: turn
          text: Set an incentive and people chase the incentive. They do whatever gets counted, and neglect the thing you really wanted.
        - kind: deny
          text: Incentives only move people who have a real alternative. Those acting from habit or need will carry on just as before.
      defence: Some people will not budge, but many are close to the line. A small push repeated over all their decisions is a large change.
      question: Why would anyone change while carrying on is still the better deal?
    - id: works-elsewhere
      stance: pro
      fits: [restrict, abolish, permit, require, fund, policy]
      label: success elsewhere
      claim: Similar measures have worked in other places, so it can work here.
      paraphrases:
        - Other countries already do this and it's been a success.
        - It's tried and tested abroad.
        - Australia made voting compulsory and the sky didn't fall in.
        - Just look at how well Portugal's approach to drugs has gone.
      paths:
        - chain: '[SUBJECT] | + draws on | proven methods | - reduce | costly mistakes'
          because: governments can study what others have already tried
          ends: bad
      impact: Others have taken the risk of going first. If we ignore what they learned, our own people go without for no reason.
      rebuttals:
        - kind: deny
          text: Success in another country comes with that country's wealth, habits and institutions. You can copy the law, but you cannot copy those.
        - kind: shrink
          text: We hear about the places where a policy worked, and never the ones that quietly dropped it. A chosen example is not a track record.
      defence: Places differ, but people want and fear much the same things. It is for you to name the difference that would make this fail.
      question: What is so unusual about us that it would not work here?
    - id: clear-rules
      stance: pro
      fits: [restrict, permit, require, policy]
      label: clear rules
      claim: It gives everyone one clear rule, so people know where they stand.
      paraphrases:
        - Right now it's a grey area and nobody knows what is allowed.
        - A single standard is simpler than a confusing patchwork.
        - If phones are banned in every school, teachers don't have to argue it out each lesson.
        - Doctors need to know for sure whether helping a patient die will get them prosecuted.
      paths:
        - chain: '[SUBJECT] | + creates | legal certainty | - prevents | costly disputes'
          because: everyone can check the same standard before acting
          ends: bad
      impact: When the rules are vague, the people with lawyers push their luck and everybody else backs down.
      rebuttals:
        - kind: deny
          text: A rule only looks clear until it meets a real case. Someone has to define every term, and the arguing simply moves to the definitions.
        - kind: outweigh
          text: Being clear does not make a rule right. I would rather have some doubt than the certainty of the wrong answer.
      defence: Every line has a few hard cases at its edge. Without a line, every case is a hard case.
      question: How is anyone meant to do the right thing when the answer depends on whom they ask?
    - id: voluntary-failed
      stance: pro
      fits: [restrict, require, policy]
      label: the limits of goodwill
      claim: Leaving it to goodwill has failed, because whoever acts alone loses out.
      paraphrases:
        - Self-regulation hasn't worked.
        - Nobody will go first unless everyone has to.
        - Food companies promised to cut sugar for years and nothing happened.
        - No club will cap its wages while its rivals keep on spending.
      paths:
        - chain: '[SUBJECT] | - ends | free riding | - undermines | collective action'
          because: rivals are all held to the same standard at once
          ends: good
      impact: As things stand, the decent pay for their decency and the careless pocket the difference.
      rebuttals:
        - kind: deny
          text: Voluntary change is slow, but slow is not the same as failed. Customers, neighbours and reputation all reward the one who moves first.
        - kind: turn
          text: Replace goodwill with a rule and the minimum becomes the target. Those who were doing more by choice have a reason to stop.
      defence: Reputation moves the few who are being watched. The rest can wait for ever, and waiting is what pays.
      question: Who do you expect to go first, when their rivals get to carry on?
    - id: most-comply
      label: most people complying
      claim: Most people follow a rule even when they are unlikely to be caught.
      paraphrases:
        - No law is perfectly enforced, and we don't scrap them for that.
        - A small chance of getting caught is enough for the majority.
        - People wear seat belts with no police car in sight.
        - The smoking ban in pubs hardly needed any inspectors.
      paths:
        - chain: '[SUBJECT] | + builds | habits of compliance | - reduce | harmful conduct'
          because: people tend to do what is clearly expected of them
          ends: bad
        - chain: '[SUBJECT] | - weakens | habits of compliance | - reduce | harmful conduct'
          because: people stop feeling that anything is expected of them
          ends: bad
      impact: A rule that moves most people prevents most of the harm, and leaves the enforcers free to concentrate on the few who hold out.
      rebuttals:
        - kind: shrink
          text: The people who follow a rule unwatched were mostly behaving well already. The harm comes from the determined few, and they are the ones who will ignore it.
        - kind: deny
          text: People follow unpoliced rules only when they agree with them and it costs little. Once they see others cheat and gain, they stop.
      defence: Plenty of harm is done by ordinary people and respectable firms, simply because it is allowed. They have too much to lose to risk even a rare penalty.
      question: Many thefts are never solved, so would you give up the law against theft?
second:
  text: A rule has to be judged by what happens in practice, and one that cannot be made to work does more harm than having none.
  weighing:
    - The benefits of a rule arrive only if it works. Its costs arrive either way.
    - A failed rule lets everyone believe that the problem is dealt with, so the search for a real answer stops.
  points:
    - id: enforcement
      stance: con
      fits: [restrict, require, policy]
      label: enforcing it
      claim: It cannot be enforced, because breaches are too hard to detect.
      paraphrases:
        - There's no way to police this.
        - People will just ignore the rule and never get caught.
        - How would you even know if a parent smacked their child at home?
        - Kids will just lie about their age to get on social media.
      paths:
        - chain: '[SUBJECT] | + creates | unenforced rules | - erode | respect for law'
          because: officials can only ever check a tiny share of cases
          ends: good
      impact: The honest bear the burden, the dishonest carry on, and everyone learns that rules are optional.
      rebuttals:
        - kind: deny
          text: Enforcement does not mean catching everyone. Most people follow a rule because it is the rule, and spot checks move many of the rest.
        - kind: shrink
          text: Even patchy enforcement stops the large and blatant cases. Partial success is still more than we get by not trying.
      defence: People comply while they believe that others do. Once they see breaches go unpunished, that habit collapses.
      question: Who exactly is going to check, and how will they know?
    - id: loopholes
      stance: con
      fits: [restrict, require, fund, policy]
      label: legal loopholes
      claim: Those with money and lawyers will find legal ways around it.
      paraphrases:
        - People will game the system.
        - It'll be full of loopholes for the well connected.
        - The rich will just put their houses in a trust to dodge the tax.
        - Companies will relabel their staff as contractors and carry on.
      paths:
        - chain: '[SUBJECT] | + invites | legal avoidance | - undermines | fair treatment'
          because: any definition can be met on paper and dodged in practice
          ends: good
      impact: The people it was aimed at walk away, and it lands on those too small to hire an adviser.
      rebuttals:
        - kind: deny
          text: Loopholes are a matter of drafting. A law can look at what an arrangement really does, and be tightened when a new trick appears.
        - kind: shrink
          text: Using a loophole costs money and carries risk, so many will find it easier to comply. A few escaping is better than everyone escaping.
      defence: A loophole takes an afternoon to find and years to close. The people looking are better paid than the people drafting.
      question: What stops someone from doing the same thing under a different name?
    - id: red-tape
      stance: con
      fits: [restrict, require, fund, policy]
      label: red tape
      claim: It will bury ordinary people in forms, checks and delays.
      paraphrases:
        - It would be a bureaucratic nightmare.
        - The admin is far too complicated to work in practice.
        - Means-testing means thirty pages of forms, so people give up.
        - Nurses will spend their shifts ticking boxes instead of seeing patients.
      paths:
        - chain: '[SUBJECT] | + generates | paperwork | - crowds out | useful work'
          because: people have to prove that they meet each condition
          ends: good
      impact: Hours go on satisfying an office, and those least good with forms lose out however strong their case.
      rebuttals:
        - kind: shrink
          text: The paperwork is heaviest at the start and soon becomes routine. Most of it can ride on records that are kept already.
        - kind: outweigh
          text: What you call red tape is how we check that something is done properly. A form is a small price beside the harm that it catches.
      defence: Paperwork grows with time. Every mistake adds a new check, and nobody is ever rewarded for removing one.
      question: Who fills in all the forms, and what do they stop doing to find the time?
    - id: one-size
      stance: con
      fits: [restrict, abolish, require, policy]
      label: one size fitting all
      claim: It forces one answer on people whose circumstances are very different.
      paraphrases:
        - A blanket rule ignores individual situations.
        - This should be decided case by case.
        - A car ban might suit London but not a village with one bus a day.
        - Some people are fit to work at seventy and others are worn out at sixty.
      paths:
        - chain: '[SUBJECT] | - overrides | local judgement | + produces | sensible decisions'
          because: distant rule makers cannot see the details of each case
          ends: good
      impact: The people who do not fit the pattern get an answer that everyone on the spot knows to be wrong.
      rebuttals:
        - kind: turn
          text: Deciding case by case favours whoever argues best or knows the right person. One rule for all is what protects everybody else.
        - kind: shrink
          text: Unusual circumstances can be met with a few exceptions. They do not justify giving up on the great majority whom a rule suits.
      defence: Exceptions cover only what the drafters thought of, and have to be begged for. The people on the spot already know what their case needs.
      question: What happens to the person for whom this is plainly the wrong answer?
    - id: dead-letter
      label: contempt for the rules
      claim: A rule that is openly ignored teaches people contempt for all rules.
      paraphrases:
        - An unenforced law makes a mockery of the law.
        - The honest feel like fools when everyone else gets away with it.
        - Speed limits that nobody keeps teach drivers to ignore every sign.
        - Treaties that are broken without penalty make all international law a joke.
      paths:
        - chain: '[SUBJECT] | - reduces | empty rules | - erode | respect for authority'
          because: people are asked only for what can really be required
          ends: good
        - chain: '[SUBJECT] | + multiplies | empty rules | - erode | respect for authority'
          because: more gets demanded on paper than anyone can check in practice
          ends: good
      impact: Most rules work only because people assume that they are meant. Lose that assumption, and the ones that keep us safe get weaker too.
      rebuttals:
        - kind: deny
          text: People can tell one rule from another. Seeing litter dropped without a fine does not turn anyone into a burglar.
        - kind: turn
          text: Giving up on a rule because people break it teaches a worse lesson. It shows that any rule will go away if enough people defy it.
      defence: Nobody leaps to serious crime. They learn to ask whether anyone is checking instead of whether it is allowed, and they take that question everywhere.
      question: What does an honest person learn from keeping a rule while everyone around them breaks it freely?
