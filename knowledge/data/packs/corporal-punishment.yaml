format: 1
id: corporal-punishment
motion: We should ban smacking children
topic_side: against
same: [We should ban smacking, We should ban spanking, We should ban spanking children, We should ban corporal punishment of children, We should ban physical punishment of children, We should make it illegal for parents to smack their children, We should criminalise smacking, Smacking children does more harm than good, We oppose smacking children, We support a smacking ban]
opposite: [Parents should be allowed to smack their children, Parents should be allowed to spank their children, We should keep smacking legal, We oppose a smacking ban]
author: model-written
points:
  - id: equal-protection
    side: for
    label: equal protection from assault
    claim: Children deserve the same protection from being hit as adults have.
    principle: parental-rights/second
    paraphrases:
      - If you did it to a grown-up it would be assault.
      - Kids have a right to bodily integrity.
      - A child is not a parent's property.
      - We stopped letting husbands strike wives, and this is no different.
    impact: The smallest people in the country, who can neither hit back nor leave, get the weakest protection from the law.
    rebuttals:
      - kind: deny
        text: Parents do many things that would be crimes between adults, such as confining a child to a room or taking their things. Raising someone is a different relationship, with different rules.
      - kind: shrink
        text: Children are already protected from beating and injury. What remains is a light smack, which has little in common with an assault in the street.
    defence: Caring for someone can require you to restrain them, but never to hurt them on purpose. We look after adults with dementia without any right to slap them.
    question: At what age does hitting a person start to be wrong?
  - id: aggression
    side: for
    label: learning to hit
    claim: Smacking teaches children that violence is the way to settle problems.
    paraphrases:
      - Kids who get spanked become more aggressive.
      - Children copy what their parents do to them.
      - It passes a cycle of violence down the generations.
      - You can't teach a child not to hit by hitting them.
    paths:
      - chain: smacking | + teaches | aggression | + fuels | bullying
        because: children copy how their parents act when angry
        starts: topic
        ends: bad
    impact: The lesson gets practised on a younger brother or a classmate, and one day on children of their own.
    rebuttals:
      - kind: deny
        text: Aggressive children get smacked more, which does not show that smacking made them aggressive. Most people who were smacked grow into gentle adults.
      - kind: shrink
        text: Children learn violence from homes full of rage. A rare, calm smack from a loving parent no more teaches brawling than confiscating a toy teaches theft.
    defence: A toddler cannot see the fine line between discipline and temper. What they see is that the bigger person hit and got their way.
    question: How do you explain to a child that they are being smacked for hitting their sister?
  - id: emotional-harm
    side: for
    label: fear and lasting harm
    claim: Being smacked can do lasting damage to a child's mental health.
    principle: mental-wellbeing/first
    paraphrases:
      - Spanking is traumatic and humiliating.
      - It is linked to anxiety and depression later in life.
      - Kids end up scared of their own mum and dad.
      - Physical punishment wrecks self-esteem and trust.
    paths:
      - chain: smacking | + creates | fear at home | - damages | mental health
        because: the pain comes from the person a child runs to for comfort
        starts: topic
        ends: good
    impact: A child who fears a parent's hand learns to keep quiet, even when they are in trouble and most need to tell someone.
    rebuttals:
      - kind: shrink
        text: Lasting damage comes from harsh and frequent punishment. You cannot lump an occasional smack in a warm home together with that.
      - kind: turn
        text: Forbid the smack and a parent at the end of their tether turns to screaming or cold silence. Those can wound a child for much longer.
    defence: A smack works only by being painful and frightening enough to remember. No parent can know beforehand which child will shrug it off.
    question: How can a smack be bad enough to deter a child and too mild to affect them?
  - id: escalation
    side: for
    label: the slide into abuse
    claim: Smacking can easily escalate into serious abuse.
    principle: the-vulnerable/first
    paraphrases:
      - Angry parents lose control and go too far.
      - When a tap stops working they hit harder.
      - A lot of child abuse starts out as discipline.
      - Grown-ups don't know their own strength when they lash out.
    paths:
      - chain: smacking | + invites | harsh beatings | - endanger | child safety
        because: a parent whose first blow fails is tempted to hit harder
        starts: topic
        ends: good
    impact: An adult needs to misjudge their strength only once to injure a small child for life.
    rebuttals:
      - kind: deny
        text: Most parents who smack never come close to injuring a child. Abuse grows out of cruelty, addiction and chaos, and not out of ordinary discipline.
      - kind: shrink
        text: Beating a child is a crime already. Someone who ignores that law will hardly be stopped by one against smacking.
    defence: Few people set out to be abusers. They start with what is allowed, and a rule against the first blow stops them while they still have control.
    question: Why trust a parent to measure force at the very moment they are angriest?
  - id: alternatives
    side: for
    label: discipline without hitting
    claim: Children learn to behave better from calm consequences than from smacks.
    principle: coercion/second
    paraphrases:
      - Spanking simply doesn't work.
      - Time-outs, praise and explanation are more effective.
      - Kids only learn to avoid getting caught.
      - You can be a strict parent without raising a hand.
    paths:
      - chain: smacking | - crowds out | patient explanation | + builds | self-control
        because: a blow ends the matter before the child understands it
        starts: topic
        ends: good
    impact: A child who behaves only out of fear of a smack has no reason to behave once the parent leaves the room.
    rebuttals:
      - kind: deny
        text: Calm methods depend on a child who cooperates. When a child refuses to stay in time-out, a rare smack is what makes the gentler methods stick.
      - kind: shrink
        text: That other methods are better is a reason to offer parenting advice. We do not make a crime of every second-best way to raise a child.
    defence: Nursery staff manage whole rooms of defiant toddlers without striking one. If the pain is unnecessary, nothing is left to justify it.
    question: What can a smack teach that no other consequence can?
  - id: clear-line
    side: for
    label: a clear legal line
    claim: A clear ban on smacking makes it easier to stop people hurting children.
    principle: enforceability/first
    paraphrases:
      - Reasonable punishment is a loophole for abusers.
      - Nobody knows how hard is too hard under the current law.
      - Changing the law changes attitudes to hitting kids.
      - Teachers and neighbours would know when to speak up.
    paths:
      - chain: banning smacking | + encourages | early reporting | - prevents | child abuse
        because: witnesses no longer have to guess how hard is too hard
        starts: motion
        ends: bad
    impact: A child who knows that nobody may hit them can tell a teacher, instead of assuming that they deserved it.
    example: Sweden banned smacking, and it is now widely seen there as unacceptable.
    rebuttals:
      - kind: deny
        text: A ban only moves the blurred line. Now someone must decide whether a firm grab or a tug away from the kerb was punishment.
      - kind: turn
        text: Make every smack an offence and families grow secretive. A struggling parent will no longer admit to a doctor that they need help.
    defence: Pulling a child to safety is plainly different from hurting them as a penalty. Teachers work with that distinction every day.
    question: Can you tell a worried neighbour exactly how hard a child may be hit?
  - id: parents-decide
    side: against
    label: parents' authority
    claim: Parents should decide how to discipline their own children.
    principle: parental-rights/first
    paraphrases:
      - The government should stay out of family life.
      - Mums and dads know their kids best.
      - A smacking ban is the nanny state gone too far.
      - Politicians shouldn't impose one parenting style on every culture.
    impact: Parents carry the whole responsibility for how a child turns out. They need room to judge a child whom no lawmaker has met.
    rebuttals:
      - kind: outweigh
        text: A parent's authority exists for the child's sake, and it stops at the child's body. The privacy of the home was once the excuse for hitting wives too.
      - kind: shrink
        text: Parents would still set every rule and choose the consequences. They lose one method, and keep all the others.
    defence: The state should enter a home when a child is in real danger. Disagreeing with a loving parent's methods falls far short of that.
    question: If the law may forbid a light smack, why not a raised voice or an early bedtime?
  - id: criminalising
    side: against
    label: making parents criminals
    claim: A smacking ban would turn loving parents into criminals.
    paraphrases:
      - Good mothers could get a police record for one slap on the wrist.
      - Families would be torn apart by investigations.
      - Prosecuting a parent hurts the child more than the spanking did.
      - Bitter exes would use accusations in custody fights.
    paths:
      - chain: banning smacking | + triggers | police investigations | - disrupt | family life
        because: one report from a passer-by becomes an allegation of assault
        starts: motion
        ends: good
    impact: A smack is over in a moment. Being questioned about your mother, and seeing her lose her job, stays with a child for years.
    rebuttals:
      - kind: deny
        text: Countries that banned smacking have not filled their courts with parents. A minor case brings advice and support, and prosecution is kept for serious ones.
      - kind: outweigh
        text: A parent can avoid all trouble with the law by not hitting. A child has no such way to avoid being hit.
    defence: It takes no conviction to do the damage. An investigation alone frightens a family, and can surface when a nurse or teacher applies for work.
    question: Would you prosecute a mother for one smack, and if not, why make it a crime?
  - id: last-resort
    side: against
    label: stopping dangerous behaviour
    claim: A quick smack can teach a child too young for reasoning to avoid danger.
    principle: coercion/first
    paraphrases:
      - You can't reason with a toddler running into the road.
      - Sometimes nothing else works.
      - A slap on the hand is better than a burn from the stove.
      - Kids need immediate consequences to learn boundaries.
    paths:
      - chain: smacking | - deters | dangerous behaviour | + causes | injuries
        because: a toddler understands a sting sooner than an explanation
        starts: topic
        ends: bad
    impact: With traffic or boiling water, a child may not get a second chance to learn the lesson gently.
    rebuttals:
      - kind: deny
        text: If you are near enough to smack a child, you are near enough to grab them. The grab is what saves them, and it stays legal.
      - kind: turn
        text: A child too young for reasons is too young to know what the smack was for. Trusting that lesson is more dangerous than holding their hand.
    defence: Grabbing saves the child this time. The smack is for next time, when the parent is a few steps too far away.
    question: What do you do when a toddler laughs at the warning and bolts for the road again?
  - id: not-abuse
    side: against
    label: discipline versus abuse
    claim: A mild smack from a loving parent does no lasting harm.
    paraphrases:
      - I was spanked and I turned out fine.
      - There is a world of difference between a tap and a beating.
      - Generations were raised this way without being traumatised.
      - Real abuse is illegal already, and light discipline isn't abuse.
    paths:
      - chain: banning smacking | - blurs | the meaning of abuse | + guides | child protection
        because: a tap and a beating fall under the same offence
        starts: motion
        ends: good
    impact: Many people remember both an occasional smack and a happy childhood. The criminal law should not call them victims against their own judgement.
    rebuttals:
      - kind: deny
        text: People who say that they turned out fine cannot know how they would have been otherwise. Others got the same smacks and remember the dread.
      - kind: outweigh
        text: A slap need not leave lasting harm to be wrong. It would do an adult no lasting harm either, and we still forbid it.
    defence: What shapes a child is whether the home is warm and predictable. The dread comes from cruel homes, which the law can already reach.
    question: Do you believe that everyone who was ever smacked was abused?
  - id: caseloads
    side: against
    label: overloaded social workers
    claim: Policing smacks would distract social workers from children in real danger.
    principle: the-vulnerable/second
    paraphrases:
      - Child protection services are already overstretched.
      - Trivial reports would bury the serious cases.
      - Police have better things to do than chase spanking complaints.
      - Resources should go to neglected and battered kids.
    paths:
      - chain: banning smacking | - overloads | social workers | - prevent | child abuse
        because: every reported tap has to be recorded and checked
        starts: motion
        ends: bad
    impact: While a social worker visits a safe home, a starved or beaten child waits further down the pile.
    rebuttals:
      - kind: turn
        text: A report of a smack is sometimes the first sight of something far worse. Those calls help social workers to find the children in danger.
      - kind: shrink
        text: Social workers sort minor reports from grave ones every day. Any rise in calls fades as smacking itself becomes rare.
    defence: Sorting takes time too, and nobody dares to close a file unchecked. More harmless reports make the deadly one harder to spot.
    question: Which visits should a social worker drop to make time for these?
  - id: unenforceable
    side: against
    label: behind closed doors
    claim: A smacking ban cannot be fairly enforced inside people's homes.
    principle: enforceability/second
    paraphrases:
      - You can't put a police officer in every living room.
      - Parents will just do it in private.
      - You would need children to inform on their families.
      - Only poor households already watched by the authorities would get caught.
    paths:
      - chain: banning smacking | + invites | selective enforcement | - erodes | public trust
        because: only families already under official watch are likely to be seen
        starts: motion
        ends: good
    impact: The family in a flat with thin walls gets reported, and the family in a detached house carries on as before.
    rebuttals:
      - kind: deny
        text: A smacking ban works mainly without the police. Most parents want to obey the law, and stop once it tells them that hitting is wrong.
      - kind: outweigh
        text: Violence between partners also happens out of sight, and nobody would legalise it for that reason. Protecting some children is better than protecting none.
    defence: A partner can go to the police, but a toddler cannot, and a light smack leaves no evidence. If all you want is to send a message, run a campaign.
    question: How would you ever learn of a smack at home without asking children to report their parents?
