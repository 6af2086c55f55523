format: 1
id: greater-good
name: Greater good
first:
  text: We live together, and we owe each other something. It is fair to ask each person to give up a little freedom when everyone gains a great deal.
  weighing:
    - The burden I am defending is small and shared. The harm it prevents is severe, and falls on people who could not avoid it.
    - Freedom is only usable in a society that is safe and works. What I protect is the ground that your liberty stands on.
  points:
    - id: small-sacrifice
      label: a small sacrifice
      claim: A small loss of freedom is worth a large gain for everyone.
      paraphrases:
        - The needs of the many outweigh the needs of the few.
        - It's a tiny inconvenience compared with the benefit to society.
        - Giving blood takes an hour and saves a life.
        - A few minutes at a checkpoint is worth it to catch drunk drivers.
      paths:
        - chain: "[SUBJECT] | + advances | the common good | + improves | people's lives"
          because: many small contributions add up to a large benefit
          ends: good
        - chain: "[SUBJECT] | - sacrifices | the common good | + improves | people's lives"
          because: private convenience is put ahead of what everyone needs
          ends: good
      impact: The public is not an abstraction. It is a great many individuals, and each of them counts as much as the one who objects.
      rebuttals:
        - kind: deny
          text: You call the loss of freedom small because it is small to you. For someone whose conscience or livelihood is at stake, it may be the largest thing in their life.
        - kind: shrink
          text: The lost freedom is certain, and the large gain is a forecast. Such gains have a way of shrinking once the sacrifice has been made.
      defence: We can make room for the rare person on whom it weighs heavily. We cannot let every mild preference veto what others badly need.
      question: How large would the benefit have to be before you accepted even a slight burden?
    - id: risk-to-others
      label: endangering other people
      claim: Nobody's freedom includes putting other people at risk.
      paraphrases:
        - Your rights end where mine begin.
        - Public safety has to come before personal liberty.
        - Your right to own a gun doesn't beat my right not to be shot.
        - Texting at the wheel puts everyone on the road in danger.
      paths:
        - chain: "[SUBJECT] | - curbs | risky behaviour | - threatens | public safety"
          because: people have to take account of those around them
          ends: good
        - chain: "[SUBJECT] | + encourages | risky behaviour | - threatens | public safety"
          because: people can pass the danger on to strangers
          ends: good
      impact: The person who takes the liberty gets the benefit. The person who gets hurt was never asked.
      rebuttals:
        - kind: shrink
          text: Almost everything we do puts others at some slight risk. Unless the danger is serious and direct, that argument would swallow every freedom we have.
        - kind: deny
          text: Most people use their freedom without endangering anyone. You are holding all of them responsible for what a few might do.
      defence: We cannot tell in advance who will cause the harm, and everyone is sure that it will not be them. That is why speed limits bind good drivers too.
      question: Why should a stranger have to carry the risk of your choice?
    - id: free-riders
      label: free riding
      claim: Shared benefits collapse when everyone is free to leave the cost to others.
      paraphrases:
        - If it's voluntary, not enough people will do it.
        - It only works if everyone does their bit.
        - Nobody would turn up for jury duty if it was optional.
        - Insurance falls apart if healthy people can opt out.
      paths:
        - chain: "[SUBJECT] | - discourages | free riding | - drains | public goods"
          because: each person knows that the others will do their share
          ends: good
        - chain: "[SUBJECT] | + rewards | free riding | - drains | public goods"
          because: those who contribute nothing still enjoy the benefit
          ends: good
      impact: The conscientious carry everyone else until they tire of it, and then something that we all wanted is gone.
      rebuttals:
        - kind: deny
          text: People do not always leave the cost to others. They volunteer, donate and vote in great numbers with nobody making them.
        - kind: turn
          text: Treat everyone as a free rider and you kill the goodwill that was doing the work. People who are pushed do the minimum.
      defence: Goodwill lasts longest when people know that they are not being taken for fools. A shared obligation gives them that assurance.
      question: What happens if everybody makes the choice that you are defending?
    - id: social-debt
      label: what we owe society
      claim: Those who enjoy the benefits of society owe something back.
      paraphrases:
        - Rights come with responsibilities.
        - It's part of the social contract, it's your civic duty.
        - The country educated you so a year of service is fair.
        - If you'd accept an organ you should be willing to give one.
      paths:
        - chain: "[SUBJECT] | + strengthens | civic duty | + builds | social cohesion"
          because: people see one another giving as well as taking
          ends: good
        - chain: "[SUBJECT] | - erodes | civic duty | + builds | social cohesion"
          because: people learn to take without giving anything back
          ends: good
      impact: Each of us was fed, taught and protected by the efforts of others. A society lasts only while that is passed on.
      rebuttals:
        - kind: deny
          text: Nobody signed up for the benefits of society or was shown the bill. You cannot hand someone a gift and then name your price.
        - kind: shrink
          text: We do owe society something, and we pay it by working, paying tax and keeping the peace. That debt is not a blank cheque.
      defence: We do not choose our parents either, and we still owe them. Someone who goes on taking the benefits cannot disown the duties.
      question: What, if anything, do you think a person owes the community that raised them?
    - id: protects-weak
      label: protecting the weakest
      claim: Unchecked individual freedom favours the strong over the weak.
      paraphrases:
        - Total freedom only works for the rich and powerful.
        - We need shared rules to protect vulnerable people.
        - Free lending just means loan sharks preying on the poor.
        - People too ill to be vaccinated depend on the rest of us.
      paths:
        - chain: "[SUBJECT] | + strengthens | shared protections | - reduce | inequality"
          because: those with power have to consider those without
          ends: bad
        - chain: "[SUBJECT] | - weakens | shared protections | - reduce | inequality"
          because: each person is left to fend for themselves
          ends: bad
      impact: The well-off can buy their own safety. Everyone else has only the protection that we agree to give each other.
      rebuttals:
        - kind: turn
          text: The weak need individual freedom most. The strong write the rules, and are seldom the ones on whom they are enforced.
        - kind: deny
          text: Limiting everyone's freedom does not make the weak any stronger. It takes options from the people who had fewest to begin with.
      defence: The weak have won nearly everything they have through common rules, from safe workplaces to clean water. Being left alone never got them those.
      question: What use is your freedom to someone with no power to exercise it?
second:
  text: People are not resources to be spent on other people's goals. A freedom that vanishes whenever it is inconvenient was never a freedom.
  weighing:
    - The loss of liberty is certain and immediate. The public benefit is a prediction, made by those who want the power.
    - A society can look for another way to reach its goal. A person whose rights are overridden has nowhere else to go.
  points:
    - id: not-a-means
      label: using people
      claim: It is wrong to use a person as a tool for others' benefit.
      paraphrases:
        - The ends don't justify the means.
        - Individual rights aren't up for trade.
        - The state doesn't own my organs, even if they'd save someone.
        - National service is just forced labour.
      paths:
        - chain: "[SUBJECT] | + upholds | individual rights | + protect | human dignity"
          because: each person's consent is treated as necessary
          ends: good
        - chain: "[SUBJECT] | - overrides | individual rights | + protect | human dignity"
          because: a person's refusal counts for nothing once others stand to gain
          ends: good
      impact: If a large enough benefit can buy anything, then nothing about you is really yours, not your time, your home or your body.
      rebuttals:
        - kind: deny
          text: Asking everyone to bear a fair share does not make tools of them. Each person who gives is also one of those protected.
        - kind: outweigh
          text: Refusing ever to burden one person for another has victims too. Their lives count for more than keeping our hands clean.
      defence: A share is not fair just because the majority has named it. Rights exist for exactly the cases in which the sums come out against you.
      question: Is there anything that you would not do to one person if enough others gained?
    - id: power-creeps
      label: creeping power
      claim: Power taken for the public good gets used for other ends.
      fits: [restrict, abolish, permit, require, policy]
      paraphrases:
        - It's a slippery slope to authoritarianism.
        - Every dictator says it's for the greater good.
        - Anti-terror laws ended up being used on protesters.
        - Compulsory purchase gets used to hand homes to developers.
      paths:
        - chain: "[SUBJECT] | - limits | state power | + invites | abuse"
          because: officials have to respect a line they cannot cross
          ends: bad
        - chain: "[SUBJECT] | + expands | state power | + invites | abuse"
          because: each exception becomes the precedent for the next
          ends: bad
      impact: The power outlives both the problem and the people you trusted with it.
      rebuttals:
        - kind: deny
          text: Public powers do not have to creep. We have had taxes and jury service for centuries, and courts and elections have kept them in bounds.
        - kind: outweigh
          text: A power might be misused one day, and we can fight that when it comes. The harm it prevents is happening now.
      defence: Each step looks modest beside the last, so there is never a day on which voters are asked about the whole journey.
      question: Would you hand this power to the politician you trust least?
    - id: minority-pays
      label: who makes the sacrifice
      claim: The sacrifice usually falls on people too few or weak to refuse.
      paraphrases:
        - That's the tyranny of the majority.
        - It's always the same groups who pay for the common good.
        - Motorways get built through poor neighbourhoods, never rich ones.
        - Rich kids always find a way out of the draft.
      paths:
        - chain: "[SUBJECT] | + secures | minority rights | - prevent | oppression"
          because: being outnumbered stops being a reason to lose out
          ends: bad
        - chain: "[SUBJECT] | - weakens | minority rights | - prevent | oppression"
          because: the many can shift the cost on to the few
          ends: bad
      impact: It is easy to approve of a sacrifice that someone else will make. Those who make it seldom see much of the benefit.
      rebuttals:
        - kind: turn
          text: The few and the weak suffer most when nobody is asked to sacrifice anything. They cannot buy their way out of a common problem.
        - kind: shrink
          text: A sacrifice that falls unevenly should be spread more fairly, or compensated. That is an argument about how we share it.
      defence: The same lack of power that gets people picked for the burden stops them from collecting the compensation.
      question: Would you still call it the greater good if you were the one chosen to pay?
    - id: who-defines
      label: defining the common good
      claim: Those who claim to know the common good are often wrong.
      paraphrases:
        - Who gets to decide what's best for society?
        - Central planners make huge mistakes.
        - The one-child policy was meant to help China and left it with an ageing crisis.
        - Slum clearance wrecked the communities it was supposed to improve.
      paths:
        - chain: "[SUBJECT] | + allows | independent choices | - contain | costly mistakes"
          because: people can try different answers and compare the results
          ends: bad
        - chain: "[SUBJECT] | + concentrates | control | + magnifies | costly mistakes"
          because: one view of what is best gets applied to everyone
          ends: bad
      impact: When one person chooses badly, one life suffers. When the choice is made for all, nobody is left outside to show that it was wrong.
      rebuttals:
        - kind: shrink
          text: Some ideas of the common good are disputed. Staying alive, healthy and safe is not among them.
        - kind: deny
          text: We might be wrong about the common good, and we might be wrong to do nothing. Doubt calls for evidence and review, and does not favour your side.
      defence: Agreeing on a goal is the easy part. The disasters came from people who had a fine goal and were certain of the method.
      question: If this view of the common good is mistaken, how does anyone get out from under it?
    - id: willing-help
      label: willing cooperation
      claim: People do more for each other willingly than under compulsion.
      fits: [restrict, abolish, permit, require, policy]
      paraphrases:
        - Forcing people just makes them resent it.
        - You can get the same result with incentives and persuasion.
        - Forced volunteering isn't volunteering, and kids will hate it.
        - Make people vote and they'll just tick a random box.
      paths:
        - chain: "[SUBJECT] | + fosters | goodwill | + sustains | cooperation"
          because: people take pride in what they freely give
          ends: good
        - chain: "[SUBJECT] | + breeds | resentment | - undermines | cooperation"
          because: people dislike being ordered to do what they might have offered
          ends: good
      impact: A community runs on countless things that no rule can demand. Spend people's goodwill and you lose those too.
      rebuttals:
        - kind: deny
          text: If willing help were enough, the problem would have been solved by now. Asking nicely is what has already been tried.
        - kind: turn
          text: What begins as compulsion often becomes a willing habit. People grumbled about seat belts, and now buckle up without a thought.
      defence: Weak appeals are not the best that persuasion can do. Make it easy and worth people's while before you conclude that they must be made to.
      question: If the benefit is so clear, why can you not persuade people of it?
