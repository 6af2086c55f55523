format: 1
id: escalation
name: Deterrence and escalation
first:
  text: Wars begin when an aggressor thinks it can win, so peace belongs to those who are plainly ready to defend it.
  weighing:
    - Strength that proves needless costs us money. Weakness that proves mistaken costs us a war.
    - My case holds whether the other side is peaceful or not. Yours works only if you have read their intentions correctly.
  points:
    - id: deterrence
      stance: pro
      fits: [abolish, policy, choice, value, comparison]
      label: deterring aggression
      claim: It makes hostile states think twice before they attack.
      paraphrases:
        - Aggressors only back down when they meet strength.
        - If we look weak abroad, our enemies will keep pushing.
        - Russia won't invade the Baltics while NATO troops are there.
        - Arming Taiwan makes a Chinese attack too costly to try.
      paths:
        - chain: '[SUBJECT] | + strengthens | deterrence | - prevents | war'
          because: rulers attack when they expect an easy win
          ends: bad
      impact: A war that never starts has no dead to bury and no cities to rebuild.
      rebuttals:
        - kind: deny
          text: Deterrence needs a rival who weighs the costs as we do. A leader who thinks that backing down will finish him takes the gamble anyway.
        - kind: turn
          text: What you call deterrence looks like preparation from across the border. It gives a rival a reason to strike before the odds get worse.
      defence: Even reckless rulers pick their targets, and they pick the ones that look easy. That is a calculation, and we can change it.
      question: If aggression costs a state nothing, why would it stop?
    - id: credibility
      stance: pro
      fits: [abolish, policy, choice, value, comparison]
      label: credibility abroad
      claim: It shows the world that our commitments mean something.
      paraphrases:
        - Nobody will believe our threats or promises if we don't follow through.
        - We lose all credibility internationally otherwise.
        - Ignoring the red line in Syria told every dictator we were bluffing.
        - If America abandons the Kurds, no partner will trust its word again.
      paths:
        - chain: '[SUBJECT] | + builds | international credibility | - prevents | dangerous miscalculation'
          because: foreign capitals judge a promise by what followed the last one
          ends: bad
      impact: A country that is believed can settle with words what others have to settle by force.
      rebuttals:
        - kind: deny
          text: Credibility does not carry from one case to the next. Other states ask what we have at stake today, and what we can do about it.
        - kind: outweigh
          text: Acting to look credible is how countries get stuck in their worst mistakes. A bad commitment is cheaper to drop than to honour.
      defence: Other states cannot read our minds, so they read our record. A bluff exposed once invites the next test.
      question: Why would any government rely on a promise that lapses when it gets expensive?
    - id: appeasement
      label: rewarding aggression
      claim: An aggressor who meets no resistance comes back for more.
      paraphrases:
        - Appeasement only emboldens bullies.
        - Back down now and you face a bigger war later.
        - The weak response over Crimea invited the full invasion.
        - Let them take one reef and they will take the whole sea.
      paths:
        - chain: '[SUBJECT] | - checks | early aggression | + leads to | wider war'
          because: the first probe meets a cost instead of a reward
          ends: bad
        - chain: '[SUBJECT] | + rewards | early aggression | + leads to | wider war'
          because: a rival learns that pushing gets results at little cost
          ends: bad
      impact: The confrontation comes anyway, against a stronger enemy, and the smaller countries in between are lost first.
      rebuttals:
        - kind: deny
          text: Not every rival is bent on conquest. Many have limited aims or real fears, and a compromise ends the quarrel.
        - kind: turn
          text: Treat every dispute as a test of nerve and you must fight over all of them. That is how countries end up at war over places that never mattered to them.
      defence: Even limited aims grow when they are met for free. The hawks who urged the first move are proved right, and they plan the next.
      question: If pushing works for them this time, why would they stop?
      example: Hitler was given the Sudetenland in 1938, and took Prague within six months.
    - id: bargain-from-strength
      label: bargaining from strength
      claim: Rivals only negotiate seriously with those who can make refusal costly.
      paraphrases:
        - Diplomacy needs force behind it.
        - Nobody makes concessions to the weak.
        - Arming Ukraine is what will bring Russia to the table.
        - Give up your missiles first and you have nothing left to trade.
      paths:
        - chain: '[SUBJECT] | + strengthens | our bargaining position | + secures | a lasting peace'
          because: the other side cannot expect more from force than from talks
          ends: good
        - chain: '[SUBJECT] | - weakens | our bargaining position | + secures | a lasting peace'
          because: the other side can get its way without conceding anything
          ends: good
      impact: The terms of a peace decide how people live for generations, and the weaker party has them dictated.
      rebuttals:
        - kind: turn
          text: Leaders cannot be seen to bargain under threat. The harder you press, the more any concession looks like surrender to their own people.
        - kind: deny
          text: Both sides want to negotiate from strength, and they cannot both be ahead. So each waits for a better position and the talks never start.
      defence: Leaders dislike bargaining under pressure, but without it they see no need to bargain at all. A deal can always be dressed up to save face.
      question: Why would they give up anything at the table if they can have it anyway?
    - id: readiness
      label: being ready in time
      claim: Defences take years to build, and threats arrive without warning.
      paraphrases:
        - Hope for the best but prepare for the worst.
        - You can't start arming once the war has begun.
        - Shell factories cannot be opened overnight.
        - Finland's trained reserves mean it is ready on the first day.
      paths:
        - chain: '[SUBJECT] | + builds | military readiness | + protects | civilian lives'
          because: training and equipment are in place before they are needed
          ends: good
        - chain: '[SUBJECT] | - erodes | military readiness | + protects | civilian lives'
          because: skills and equipment once lost take years to replace
          ends: good
      impact: A country caught unprepared buys the missing time with its towns and the lives of untrained soldiers.
      rebuttals:
        - kind: shrink
          text: Serious threats rarely come from nowhere. A rival needs years to prepare too, and we can see that happening.
        - kind: outweigh
          text: You can never be ready for everything, and the attempt has no ceiling. The money comes from needs that are certain, to meet a war that may never come.
      defence: A rival's intentions can change in a week, while our defences take a decade. Warnings are only obvious afterwards.
      question: If you are wrong about the threat, how long would we need to catch up?
second:
  text: What one country calls defence its neighbour sees as a threat, and that is how wars begin that nobody wanted.
  weighing:
    - If restraint fails, we can still get tougher. If a show of force goes wrong, nobody can call the war back.
    - A threat has to be read correctly every single time. It need only be misread once.
  points:
    - id: escalation
      stance: con
      fits: [abolish, policy, choice, value, comparison]
      label: the risk of escalation
      claim: It provokes other states to retaliate, and the conflict escalates.
      paraphrases:
        - This could spiral into a war.
        - They will hit back and then we get an arms race.
        - A no-fly zone means shooting down Russian jets and risking nuclear war.
        - If we put tariffs on China, they'll answer with a full trade war.
      paths:
        - chain: '[SUBJECT] | + provokes | retaliation | + fuels | open conflict'
          because: no leader can afford to look weak in front of rivals
          ends: bad
      impact: Each step looks reasonable to the side taking it, and together they lead to a war that nobody chose.
      rebuttals:
        - kind: deny
          text: Escalation is ruinous for the other side too, and they know it. States protest loudly and then answer with something carefully limited.
        - kind: turn
          text: If fear of escalation always stops us, then threatening it always works. That teaches rivals to push further each time.
      defence: Leaders decide in a hurry, on bad information, with their pride at stake. It takes just one of them to misjudge the limit.
      question: When the other side hits back, what is your next move?
    - id: arms-race
      label: the arms race
      claim: When one side arms, its rivals do the same and nobody ends up safer.
      paraphrases:
        - This is the security dilemma.
        - They will just match our build-up.
        - India got the bomb, so Pakistan did too.
        - Missile shields make the other side build more missiles.
      paths:
        - chain: '[SUBJECT] | - slows | the arms race | + raises | the risk of war'
          because: rivals have less reason to plan for the worst
          ends: bad
        - chain: '[SUBJECT] | + fuels | the arms race | + raises | the risk of war'
          because: rivals cannot tell a precaution from a preparation to attack
          ends: bad
      impact: Both countries end up poorer and just as afraid, and any war between them is now far deadlier.
      rebuttals:
        - kind: deny
          text: Our rivals arm for their own ambitions, whatever we do. If we stop, the race does not end, we just lose it.
        - kind: shrink
          text: An arms race is not a war. Two well-matched sides can watch each other for decades, and it is the lopsided contests that turn violent.
      defence: Their generals win their budgets by pointing at ours. Each step we take settles their internal argument in favour of the hawks.
      question: When they build up, we feel that we must answer, so why would they feel differently?
    - id: miscalculation
      label: war by accident
      claim: When forces are on edge, one mistake can start a war.
      paraphrases:
        - Brinkmanship leads to miscalculation.
        - A false alarm or a nervous commander is all that it takes.
        - Two jets collide over the strait and suddenly we are at war.
        - A radar glitch could set off a nuclear launch.
      paths:
        - chain: '[SUBJECT] | - lowers | military tension | + breeds | fatal mistakes'
          because: commanders have time to check before they react
          ends: bad
        - chain: '[SUBJECT] | + raises | military tension | + breeds | fatal mistakes'
          because: commanders must guess at intentions with minutes to decide
          ends: bad
      impact: Whole populations come to depend on a frightened junior officer guessing right.
      rebuttals:
        - kind: deny
          text: Accidents do not start wars between states that want peace. Planes have been downed and ships rammed, and leaders picked up the phone.
        - kind: turn
          text: The deadliest miscalculation is thinking that the other side will not fight. A visible, firm stance is what removes that doubt.
      defence: Surviving the earlier close calls took luck as well as judgement. Run the same risk often enough and the luck gives out.
      question: What happens on the night when somebody reads the signal wrongly?
      example: In 1983 a Soviet warning system falsely reported an American missile attack, and the officer on duty chose not to believe it.
    - id: cornered
      label: leaving a way out
      claim: Leaders who are threatened in public cannot afford to back down.
      paraphrases:
        - You have to give the other side an off-ramp.
        - A cornered regime lashes out rather than lose face.
        - An ultimatum over Taiwan forces Beijing to fight or be humiliated.
        - Threatening regime change leaves a dictator with nothing to lose.
      paths:
        - chain: '[SUBJECT] | + opens up | room for compromise | - prevents | war'
          because: each side can step back without being humiliated
          ends: bad
        - chain: '[SUBJECT] | - closes off | room for compromise | - prevents | war'
          because: giving way starts to look like surrender at home
          ends: bad
      impact: A quarrel that could have been settled becomes a matter of a leader's survival, and ordinary people die for that pride.
      rebuttals:
        - kind: deny
          text: Leaders back down under threat all the time, and tell their people that they won. They fear losing a war more than losing face.
        - kind: turn
          text: If we retreat whenever a rival says it cannot, every rival will say so. Their pride becomes a veto over everyone else's safety.
      defence: They back down when they are given something to call a victory. Leave them only humiliation and fighting becomes their safer choice.
      question: How do they give you what you want and still survive at home?
    - id: tempted-to-use
      label: the temptation of force
      claim: Leaders with force at hand reach for it before they have tried anything else.
      paraphrases:
        - When you have a hammer, everything looks like a nail.
        - A big military makes governments reckless and sidelines diplomacy.
        - Drones make it too easy to start killing.
        - Allies with a blank cheque pick fights that they would otherwise avoid.
      paths:
        - chain: '[SUBJECT] | - restrains | military overconfidence | + leads to | needless wars'
          because: leaders have to try the slower options first
          ends: bad
        - chain: '[SUBJECT] | + feeds | military overconfidence | + leads to | needless wars'
          because: a quick victory starts to look easy and cheap
          ends: bad
      impact: Wars that were sold as short and simple run for years, and civilians do most of the dying.
      rebuttals:
        - kind: deny
          text: Having force is different from wanting to use it. Many well-armed countries have gone generations without starting a war.
        - kind: outweigh
          text: We can vote out our own leaders if they are reckless with force. We have no such check on an enemy who finds us defenceless.
      defence: Voters get their say long after the first strike. By then the war has its own momentum, and leaving is called betrayal.
      question: Once the means are ready and a crisis comes, who in the room argues for waiting?
