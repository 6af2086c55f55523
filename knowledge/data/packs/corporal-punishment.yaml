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
    paths:
      - chain: banning smacking | + secures | equal legal protection | + upholds | children's dignity
        because: no adult can plead that an assault was reasonable punishment
        starts: motion
        ends: good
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
      - chain: smacking | + normalises | hitting loved ones | + feeds | domestic violence
        because: children see force used to win arguments at home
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
        because: a child is hurt by the person she runs to for comfort
        starts: topic
        ends: good
      - chain: smacking | + causes | shame | - erodes | self-esteem
        because: a small child takes a blow as proof of being bad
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
      - chain: smacking | + risks | misjudged blows | + cause | serious injuries
        because: an angry adult forgets how small the child is
        starts: topic
        ends: bad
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
      - chain: banning smacking | + encourages | calm discipline | + improves | children's behaviour
        because: parents have to find another answer to a tantrum
        starts: motion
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
      - chain: banning smacking | - removes | abusers' excuses | + prolong | child abuse
        because: nobody can pass off a beating as lawful discipline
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
  - id: secrecy
    side: for
    label: children who hide things
    claim: Smacking teaches children to hide things from their parents.
    paraphrases:
      - Kids just learn to lie and not get caught.
      - It destroys the trust between parent and child.
      - A child who is scared of you won't come to you with problems.
    paths:
      - chain: smacking | + encourages | lying | - erodes | trust within families
        because: a child who owns up gets hurt for it
        starts: topic
        ends: good
    impact: One day that child will be in real trouble, with a bully or a stranger online. The parent will be the last to hear.
    rebuttals:
      - kind: deny
        text: Children fib to avoid any penalty, including a lost toy or an early bedtime. Trust depends on whether the parent is fair and loving.
      - kind: shrink
        text: An occasional smack at three does not decide what a teenager confides. Years of ordinary affection count for far more.
    defence: Losing a toy makes a child cross, but pain makes her afraid. It is fear that stops her talking.
    question: Would you confess a mistake to someone who might hit you for it?
  - id: norms
    side: for
    label: changing attitudes
    claim: A ban changes what parents think is acceptable.
    paraphrases:
      - Sweden banned it and now hardly anyone smacks.
      - The law sends a message like it did with seat belts.
      - It breaks the cycle from one generation to the next.
    paths:
      - chain: banning smacking | + shifts | parents' attitudes | - curb | violence at home
        because: most people take their idea of normal from the law
        starts: motion
        ends: bad
    impact: Children who were never hit seldom think of hitting their own. One law goes on protecting people who are not yet born.
    example: Sweden was the first country to ban smacking, and the practice is now rare there.
    rebuttals:
      - kind: deny
        text: Smacking was falling out of favour before the bans, and has declined in countries without one. The law followed the parents.
      - kind: outweigh
        text: The criminal law is a heavy way to send a message. A campaign can change minds about smacking without putting any mother in a police cell.
    defence: A leaflet cannot persuade anyone that hitting is wrong while the law calls it reasonable. The advice and the law have to agree.
    question: How do you tell parents to stop while the law tells them that they may?
  - id: temper
    side: for
    label: hitting in anger
    claim: Most smacks come from a parent's temper rather than a child's needs.
    paraphrases:
      - Parents lash out when they are tired and stressed.
      - The calm controlled smack is a myth.
      - It's just adults taking out their frustration.
    paths:
      - chain: smacking | + produces | unpredictable punishment | - undermines | a child's security
        because: a parent's mood decides when the hand comes down
        starts: topic
        ends: good
    impact: The same spilt drink gets a sigh on Monday and a slap on Friday. All that the child learns is to watch an adult's face.
    rebuttals:
      - kind: deny
        text: Many parents warn first, smack once and explain afterwards. They should not be judged by people who lose control.
      - kind: shrink
        text: A parent who has really lost her temper is not thinking about the law. A ban would stop only the calm ones.
    defence: Ask parents about the last time, and they tell you that they snapped and felt awful. A rule made in advance is what helps at that moment.
    question: If you are calm enough to smack safely, are you not calm enough to do something else?
  - id: body-boundaries
    side: for
    label: a child's own body
    claim: Smacking teaches children that people who love them may hurt them.
    principle: the-vulnerable/first
    paraphrases:
      - It mixes up love and violence.
      - How can we teach bodily autonomy and then hit them?
      - They grow up to put up with abusive partners.
    paths:
      - chain: smacking | - weakens | personal boundaries | - guard against | abusive relationships
        because: a child is told that being hurt is a sign of love
        starts: topic
        ends: bad
    impact: We ask children to speak up if an adult hurts them. They cannot do that with confidence when the rule has an exception at home.
    rebuttals:
      - kind: deny
        text: Children can tell a parent's correction from cruelty. Most people who were smacked would never accept a blow from a partner.
      - kind: shrink
        text: Parents wash, dress and restrain small children against their will every day. A child's sense of her own body survives all that, and survives a rare smack.
    defence: Washing a child is not meant to hurt, and a smack has no other purpose. Being told that you made me do it is just what an abused partner hears.
    question: At what age should a girl stop believing that someone hits her because he cares?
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
    paths:
      - chain: banning smacking | + expands | state intrusion | - erodes | family privacy
        because: officials gain a say in everyday discipline at home
        starts: motion
        ends: good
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
      - chain: banning smacking | + creates | police records | - damage | parents' careers
        because: even a dropped complaint can appear on a background check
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
      - chain: smacking | + sets | firm limits | - prevent | serious accidents
        because: a toddler remembers the sting when next near the road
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
      - chain: banning smacking | + creates | confusion about abuse | - weakens | child protection
        because: a tap and a beating fall under the same offence
        starts: motion
        ends: good
      - chain: banning smacking | + spreads | needless guilt | - undermines | confident parenting
        because: loving mothers and fathers are told that they are abusers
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
      - chain: banning smacking | + multiplies | trivial referrals | + delay | urgent child rescues
        because: teachers must pass on every mention of a slapped hand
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
      - chain: banning smacking | + invites | false accusations | - poison | family relationships
        because: a bitter former partner can allege a blow that left no mark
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
  - id: worse-substitutes
    side: against
    label: crueller substitutes
    claim: Parents who cannot smack may turn to crueller punishments.
    paraphrases:
      - Screaming and shaming do more damage than a tap.
      - Emotional abuse leaves no marks.
      - The silent treatment hurts a kid for much longer.
    paths:
      - chain: banning smacking | + encourages | shouting and shaming | - damage | children's self-worth
        because: an exhausted parent reaches for whatever is still allowed
        starts: motion
        ends: good
    impact: A smack is over in a second. A child can carry a cruel sentence for life, and no teacher will ever see a bruise.
    rebuttals:
      - kind: deny
        text: Smacking and shouting usually go together. Parents who learn to stop hitting tend to become calmer all round.
      - kind: turn
        text: Cruel words are harmful too, and a ban is the occasion to teach parents something better than either. Keeping the smack teaches them nothing.
    defence: Your law removes one response and supplies no patience in its place. The anger is still in the room, and it will come out somehow.
    question: Why should a tap on the hand be a crime when an hour of belittling is not?
  - id: authority
    side: against
    label: parents' authority
    claim: A ban would undermine parents' authority over their children.
    principle: coercion/first
    paraphrases:
      - Kids today have no respect because there are no consequences.
      - Children will threaten to call the police on mum and dad.
      - Without discipline they grow up spoilt and out of control.
    paths:
      - chain: banning smacking | - weakens | parental authority | - restrains | antisocial behaviour
        because: a defiant child knows that the last warning is empty
        starts: motion
        ends: bad
    impact: A child who meets no firm limit at home meets it later from a head teacher or a magistrate. They will be far less forgiving.
    rebuttals:
      - kind: deny
        text: Authority comes from meaning what you say. A teacher keeps a whole class in order without touching anyone.
      - kind: turn
        text: Authority that rests on smacking ends on the day that the child is too big to hit. That is just when a parent needs it most.
    defence: The naughty step works only if the child stays on it. For some children the milder penalties hold because something firmer stands behind them.
    question: What does a parent do when the child laughs and walks away from the time-out?
  - id: culture
    side: against
    label: different traditions
    claim: A smacking ban imposes one group's way of parenting on every culture and faith.
    principle: parental-rights/first
    paraphrases:
      - In my culture it's a normal part of growing up.
      - The Bible says spare the rod.
      - This is Western middle-class parenting forced on everyone.
    paths:
      - chain: banning smacking | - alienates | minority families | + enrich | community life
        because: officials treat an inherited way of raising children as a crime
        starts: motion
        ends: good
    impact: Parents who already feel watched are told that their own mothers were abusers. They will keep their distance from every official who might help.
    rebuttals:
      - kind: outweigh
        text: A smack hurts the same in every tradition. No child should have less protection because of the family that she was born into.
      - kind: deny
        text: Smacking has been outlawed in Kenya, Brazil and Japan, and every faith has parents who reject it. It belongs to no one culture.
    defence: Where a practice does grave harm, I would override any tradition. Where decent people disagree about a mild one, the state should hold back.
    question: Why should your upbringing be the one that is written into the criminal law?
  - id: afraid-to-ask
    side: against
    label: fear of seeking help
    claim: A ban would frighten struggling parents away from asking for help.
    principle: the-vulnerable/second
    paraphrases:
      - No mum will admit to the health visitor that she snapped.
      - It drives smacking behind closed doors.
      - Parents will avoid the doctor in case they get reported.
    paths:
      - chain: banning smacking | - deters | honest requests for help | - prevent | family breakdown
        because: admitting one bad moment means confessing to a crime
        starts: motion
        ends: bad
    impact: The mother who is frightened by her own temper is the one we most need to hear from. Your law tells her to keep quiet.
    rebuttals:
      - kind: deny
        text: A parent who admits to smacking and asks for help is offered help. Prosecuting her would serve no public interest, and the guidance can say so.
      - kind: turn
        text: While smacking is lawful, a parent sees nothing to ask about. A ban gives her a reason to look for another way.
    defence: She does not know what the guidance says. She knows that it is a crime and that the nurse writes things down.
    question: Would you confide in a nurse who had a duty to report you?
  - id: evidence
    side: for
    answer_only: true
    label: the medical consensus
    claim: The evidence is overwhelming that smacking harms children and does not work.
    paraphrases:
      - Every study links it to worse behaviour.
      - Paediatricians and psychologists all oppose it.
      - Research shows that it affects brain development.
    rebuttals:
      - text: Much of that research mixes a rare smack with regular beatings. Difficult children also get punished more, so a link does not show that the smack caused the trouble.
  - id: no-prosecutions
    side: for
    answer_only: true
    label: support before prosecution
    claim: A smacking ban would not fill the courts with parents.
    paraphrases:
      - Nobody is going to jail for one tap.
      - First offenders would get a parenting class.
      - New Zealand didn't see mass prosecutions.
    rebuttals:
      - text: A family can be questioned, recorded and terrified without ever reaching court. If you do not mean to prosecute these parents, do not make them criminals.
  - id: survivors
    side: for
    answer_only: true
    label: turning out fine
    claim: Turning out fine does not show that smacking is harmless.
    paraphrases:
      - You turned out fine despite it and not because of it.
      - People survived without seat belts too.
      - If you think hitting kids is OK you didn't turn out fine.
    rebuttals:
      - text: One happy adult proves little, but most of several generations were smacked and love the parents who did it. A harm that hard to find is too slight for the criminal law.
  - id: not-property
    side: for
    answer_only: true
    label: limits on parents
    claim: Parents' rights do not include hurting their children.
    paraphrases:
      - Children aren't property.
      - The state already makes you feed them and send them to school.
      - People used to say that wife-beating was a private matter.
    rebuttals:
      - text: The state rightly steps in for cruelty and neglect. A mild smack meant to teach is neither, and below that line a parent judges better than an official.
  - id: grab-instead
    side: for
    answer_only: true
    label: stopping danger without pain
    claim: You can keep a child from danger without smacking.
    paraphrases:
      - Just grab their hand if they run at the road.
      - Restraint would still be legal.
      - If they are too young to reason they're too young to know why you hit them.
    rebuttals:
      - text: Grabbing saves the child this time, when you are within reach. A toddler can link a sting with the kerb long before he follows a lecture, and that protects him next time.
  - id: hidden-crimes
    side: for
    answer_only: true
    label: other crimes at home
    claim: Being hard to enforce is no reason to keep smacking legal.
    paraphrases:
      - Domestic violence happens behind closed doors and we still ban it.
      - Teachers and doctors can report it.
      - No law catches everyone.
    rebuttals:
      - text: With domestic violence there are injuries to find and a victim who needs rescuing. With a smack there is no mark, and your only witness is a small child asked to testify against her mother.
  - id: many-bans
    side: for
    answer_only: true
    label: bans in other countries
    claim: Dozens of countries have banned smacking without trouble.
    paraphrases:
      - Scotland and Wales have already done it.
      - Are German and Norwegian kids running wild?
      - We are behind the rest of Europe.
    rebuttals:
      - text: A list of countries shows that the law is popular with parliaments. Those countries still have terrible abuse cases, and I have yet to see that the ban is what made any child safer.
  - id: un-convention
    side: for
    answer_only: true
    label: international children's rights
    claim: International law requires us to ban smacking.
    paraphrases:
      - The UN Convention on the Rights of the Child forbids violence.
      - UNICEF has called for a ban.
      - We signed a treaty on this.
    rebuttals:
      - text: The children's rights convention never mentions smacking, and it also tells states to respect parents. A committee's reading of it does not settle what should be a crime here.
  - id: schools
    side: for
    answer_only: true
    label: the cane in schools
    claim: We banned hitting in schools and should do the same at home.
    paraphrases:
      - Teachers can't use the cane any more.
      - Nurseries manage without smacking.
      - Why can a parent do what a childminder would be sacked for?
    rebuttals:
      - text: A teacher is a paid stranger who can send a child home. A parent has nobody to hand over to, and corrects within a bond of love that no school has.
  - id: pets
    side: for
    answer_only: true
    label: the comparison with animals
    claim: Children should be at least as safe from blows as animals are.
    paraphrases:
      - You wouldn't hit a dog.
      - Even animal trainers have given up on pain.
      - Pets have more protection than kids.
    rebuttals:
      - text: The law forbids cruelty to dogs and to children alike. Nobody is prosecuted for tapping a puppy away from the stove, and I ask only the same sense for parents.
  - id: how-hard
    side: for
    answer_only: true
    label: defining a reasonable smack
    claim: Nobody can say where a reasonable smack ends.
    paraphrases:
      - How hard is too hard?
      - One parent's tap is another's beating.
      - The no-marks rule just tells people to hit where it won't show.
    rebuttals:
      - text: Courts judge reasonable force every day, by the injury, the age and the circumstances. Your law needs the same judgement, to tell a smack from a rough grab.
  - id: tradition
    side: for
    answer_only: true
    label: tradition as an excuse
    claim: Tradition and religion cannot justify hitting children.
    paraphrases:
      - Just because we have always done it doesn't make it right.
      - Lots of terrible things used to be normal.
      - Culture is no excuse for violence.
    rebuttals:
      - text: Age alone justifies nothing, I agree. Still, when loving parents across the world find a practice useful, you need clear proof of harm before you make criminals of them.
  - id: turned-out-fine
    side: against
    answer_only: true
    label: a smacked generation
    claim: Generations of people were smacked and grew up well.
    paraphrases:
      - I was smacked and I turned out fine.
      - It never did me any harm.
      - I'm grateful that my parents were strict.
    rebuttals:
      - text: Many people come through unharmed, as many did in cars without seat belts. Smacking raises the risk of harm, and nobody knows in advance which child will pay.
  - id: already-illegal
    side: against
    answer_only: true
    label: existing abuse laws
    claim: Child abuse is already illegal, so a ban adds nothing.
    paraphrases:
      - Anything that leaves a mark is a crime now.
      - Real abusers will ignore a new law.
      - Just enforce the laws we have.
    rebuttals:
      - text: Abusers say that they were only disciplining the child, and today that gives every witness a reason to hesitate. A ban lets someone step in before there is an injury.
  - id: educate
    side: against
    answer_only: true
    label: teaching parents instead
    claim: Educating parents would work better than banning smacking.
    paraphrases:
      - Offer parenting classes instead.
      - Run an awareness campaign.
      - Stressed families need support and not punishment.
    rebuttals:
      - text: I want the classes too, and they work best with the law behind them. The parents who most need to stop will not sign up while hitting is their legal right.
  - id: correlation
    side: against
    answer_only: true
    label: doubts about the research
    claim: The research does not show that mild smacking causes harm.
    paraphrases:
      - Correlation isn't causation.
      - The studies lump a tap in with beatings.
      - Naughty children get smacked more, that's all it shows.
    rebuttals:
      - text: Researchers have set the beatings aside and allowed for how children behaved at the start, and smacking still tends to come out badly. What they struggle to find is any lasting benefit.
  - id: not-adults
    side: against
    answer_only: true
    label: children are different
    claim: Children are not adults, so the comparison with assault fails.
    paraphrases:
      - You can't send an adult to their room either.
      - We force kids to bath and go to bed.
      - Parents have a duty to correct that strangers don't.
    rebuttals:
      - text: We control children in order to care for them, and none of that requires pain. We also wash and restrain adults with dementia, and would be horrified if a carer smacked one.
  - id: nothing-else
    side: against
    answer_only: true
    label: when other methods fail
    claim: Gentle methods do not work on every child.
    paraphrases:
      - Have you ever tried reasoning with a toddler in a tantrum?
      - Time-outs and sticker charts do nothing for some kids.
      - Sometimes it's the only thing that works.
    rebuttals:
      - text: Foster carers look after some of the most troubled children there are, and may not smack at all. A child who is beyond reasoning is overwhelmed, and pain only adds to it.
  - id: define-it
    side: against
    answer_only: true
    label: a legal limit instead
    claim: The law should define a mild smack instead of banning it.
    paraphrases:
      - Allow an open hand with no marks.
      - Just ban belts and blows to the head.
      - It's fine if it is done calmly and explained.
    rebuttals:
      - text: A rule about how to hit is no use to a parent in a temper, who learns only afterwards whether it left a mark. Never is the one limit that everybody can follow.
  - id: removal
    side: against
    answer_only: true
    label: children taken into care
    claim: A ban could take children away from good homes.
    paraphrases:
      - Foster care is far worse than a smack.
      - How does jailing mum help the child?
      - Look at Norway's child services splitting up families.
    rebuttals:
      - text: A ban does not change the test for removing a child, which remains serious harm. A parent who smacks would get advice, and the child would stay at home.
  - id: voters
    side: against
    answer_only: true
    label: what most parents think
    claim: A smacking ban goes against the wishes of ordinary parents.
    paraphrases:
      - Most people think that a smack is sometimes needed.
      - New Zealanders voted against their ban in a referendum.
      - You can't outlaw what half the country does.
    rebuttals:
      - text: The people being hit are the only ones who get no vote. Opinion has tended to follow these bans, and few people now want the cane back in schools.
  - id: sweden-doubts
    side: against
    answer_only: true
    label: doubts about foreign bans
    claim: Smacking bans abroad have not made children safer.
    paraphrases:
      - Reported assaults went up in Sweden afterwards.
      - New Zealand still has awful child abuse.
      - Countries with bans have just as much youth violence.
    rebuttals:
      - text: Reports rise after a ban because people start reporting what they used to ignore. No law ends all violence, but far fewer children in those countries are now hit.
  - id: slippery
    side: against
    answer_only: true
    label: what gets banned next
    claim: A smacking ban opens the way to policing all parenting.
    paraphrases:
      - What next, banning shouting?
      - Soon grounding will count as abuse.
      - It's the nanny state gone mad.
    rebuttals:
      - text: The ban creates no new kind of rule, and only applies the ordinary law of assault to children. Swedish parents have lived with it for decades and still send children to their rooms.
  - id: real-consequences
    side: against
    answer_only: true
    label: learning about consequences
    claim: A smack teaches children that actions have consequences.
    paraphrases:
      - The real world won't be gentle with them.
      - It toughens them up.
      - Better a slap from dad now than prison later.
    rebuttals:
      - text: In the adult world the consequences are fines, lost jobs and lost friends, and nobody may hit you. Losing a privilege teaches that lesson, and a smack teaches a false one.
