format: 1
id: boxing
motion: We should ban boxing
topic_side: against
same:
  - We should abolish boxing
  - We should outlaw boxing
  - We should prohibit boxing
  - We should criminalize boxing
  - We should ban professional boxing
  - We should ban the sport of boxing
  - We should ban boxing matches
  - We should ban prizefighting
  - Boxing should be illegal
  - Boxing does more harm than good
  - We oppose boxing
opposite:
  - We should allow boxing
  - We should keep boxing
  - We should legalise boxing
  - We should legalize boxing
  - Boxing should remain legal
  - Boxing does more good than harm
  - We support boxing
author: model-written
points:
  - id: brain-damage
    side: for
    label: brain damage
    claim: Repeated punches to the head leave boxers with permanent brain damage.
    principle: public-health/first
    paraphrases:
      - Fighters end up punch-drunk and slurring their words.
      - All those concussions lead to dementia and CTE.
      - Boxing is too dangerous for your health.
      - Getting hit for years destroys your memory.
    paths:
      - chain: boxing | + causes | brain injury | + leads to | early dementia
        because: every hard punch shakes soft tissue against the skull
        starts: topic
        ends: bad
    impact: A career is over in a fighter's thirties. The family may then spend decades nursing someone who no longer knows them.
    rebuttals:
      - kind: shrink
        text: Lasting brain damage falls mostly on professionals with long, hard careers. Limit their bouts and their sparring, and leave the club amateur alone.
      - kind: outweigh
        text: Boxers know what punches can do to a brain, and they judge the life worth it. We let jockeys and mountaineers make the same call.
    defence: The damage builds quietly, in ordinary sparring as well as in title fights. By the time a scan shows it, it is too late to retire.
    question: How many blows to the head would you call safe?
  - id: intent
    side: for
    label: hurting on purpose
    claim: Boxing is wrong because injuring your opponent is the aim.
    paraphrases:
      - In other sports injuries are accidents but here they are the point.
      - You win by knocking someone unconscious.
      - It is just legalised assault.
      - Beating a person up for a prize is barbaric.
    impact: A society that hands out belts for beating people senseless has decided that some bodies are there to be broken.
    rebuttals:
      - kind: deny
        text: The aim in boxing is to outscore an opponent who has agreed to the contest. You can win on footwork and timing without ever flooring anyone.
      - kind: shrink
        text: An injury is no worse for being intended. A rugby player also means to hit hard, and the brain cannot tell a tackle from a punch.
    defence: Rugby sends you off for striking the head. Boxing stops the contest and declares you the winner.
    question: What is a knockout, if it is not a brain injury inflicted on purpose?
  - id: ring-deaths
    side: for
    label: deaths in the ring
    claim: Boxers keep dying in the ring despite every safety rule.
    principle: fixable/second
    paraphrases:
      - People get killed in fights.
      - One punch can put you in a coma.
      - Gloves and referees have not stopped the fatalities.
      - No sport is worth a young person's life.
    paths:
      - chain: boxing | + causes | bleeding on the brain | + leads to | sudden death
        because: a dazed fighter can stay upright and keep taking punches
        starts: topic
        ends: bad
    impact: Fit young people go to work on a Saturday night and never wake up, and their opponents carry that for life.
    example: Duk Koo Kim died after a world title fight with Ray Mancini.
    rebuttals:
      - kind: shrink
        text: Ring deaths are rare, and riders and racing drivers die too. We answer those tragedies with better medical cover, and boxing deserves the same.
      - kind: turn
        text: The boxers who survive a bleed do so because a doctor was at ringside. Make the fight illegal and nobody dares to call the ambulance.
    defence: A ringside doctor can only act once the fatal punch has landed. Title fights were shortened to stop the deaths, and the deaths went on.
    question: Which rule would stop a legal punch from killing someone?
  - id: exploitation
    side: for
    label: exploiting poor fighters
    claim: Boxing exploits poor young people who have few other options.
    paraphrases:
      - Promoters get rich while fighters end up broke.
      - Desperate kids sell their health for a purse.
      - Hardly any boxers ever make real money.
      - Managers push them into bouts they should never take.
    paths:
      - chain: boxing | + rewards | dangerous mismatches | - ruin | fighters' health
        because: promoters need cheap opponents to build a star's record
        starts: topic
        ends: good
    impact: For every rich champion there is a line of people paid to lose, who leave with no trade and no pension.
    rebuttals:
      - kind: turn
        text: If a fighter has few options, taking away the best one leaves fewer. A ban puts no other job in its place.
      - kind: shrink
        text: Greedy promoters are a problem of contracts. Minimum purses and a pension fund would deal with them without ending anyone's career.
    defence: We do not let people sell a kidney because they are poor. Selling a brain one round at a time is no better a bargain.
    question: If it is such a good deal, why do so many champions keep their own children out of the ring?
  - id: glorifies
    side: for
    label: glorifying violence
    claim: Boxing teaches its audience to admire violence.
    principle: medias-impact/second
    paraphrases:
      - It sets a terrible example for kids.
      - Crowds baying for blood make us all more brutal.
      - It tells boys that real men use their fists.
      - Televised fights make aggression look normal.
    paths:
      - chain: boxing | + glorifies | violence | - undermines | public safety
        because: the most brutal knockouts earn the fame and the replays
        starts: topic
        ends: good
    impact: A teenager who copies that punch outside a pub has no gloves, no referee and a pavement for the other person to land on.
    rebuttals:
      - kind: deny
        text: Fans can tell a refereed bout from a street attack. They watch two equals stop at the bell and embrace at the end.
      - kind: turn
        text: What boxing holds up for admiration is force kept under control. The fighter who loses his temper usually loses the fight.
    defence: Fights are sold on grudges, threats and scuffles at the weigh-in. Promoters know very well what the audience is buying.
    question: Why does the crowd get to its feet when someone is hurt?
  - id: child-boxers
    side: for
    label: children in the ring
    claim: Boxers start as children, too young to understand the risk.
    principle: adolescent-rights/first
    paraphrases:
      - Kids cannot consent to being punched in the head.
      - Developing brains are especially vulnerable.
      - Parents and coaches push youngsters into fighting.
      - Teenagers think they are invincible.
    paths:
      - chain: boxing | + causes | childhood concussions | - disrupt | brain development
        because: anyone hoping to turn professional starts sparring at school age
        starts: topic
        ends: good
    impact: By the time they can sign a consent form, they have taken years of blows and built their whole identity around taking more.
    rebuttals:
      - kind: shrink
        text: Concern for children is a reason to bar head contact for juniors. It is no reason to tell a grown adult to stop.
      - kind: deny
        text: Junior boxing is matched by age and weight, with short rounds and quick stoppages. Children are not being put through professional fights.
    defence: As long as there are belts and fortunes for adults, ambitious children will spar hard to get there. The top of the sport creates the bottom.
    question: At what age can a child understand what dementia would mean?
  - id: consent
    side: against
    label: a fighter's own choice
    claim: Adults have the right to risk their own bodies in the ring.
    principle: freedom-of-choice/first
    paraphrases:
      - Both fighters agree to be there.
      - Boxers know the dangers and accept them.
      - Nobody is forced to box.
      - The government should not pick our sports for us.
    impact: For a boxer this is a craft and a calling. You would make it a crime when the only people hit have both asked to be there.
    rebuttals:
      - kind: deny
        text: A young boxer cannot feel the damage building, and often needs the purse to pay the rent. That is a thin sort of consent.
      - kind: outweigh
        text: Consent has limits when the harm is grave and permanent. We banned duelling although both parties turned up willingly.
    defence: Few risks are better known than being punched, and a boxer feels it on the first day of sparring. They come back knowing more about it than you or I do.
    question: Who is wronged when two trained adults agree to box?
  - id: underground
    side: against
    label: unlicensed fights
    claim: A ban would push boxing into unlicensed fights with no doctors.
    principle: black-market/second
    paraphrases:
      - It would just go underground.
      - People would fight bare-knuckle in warehouses.
      - Illegal bouts have no referees or medical checks.
      - Criminals would end up running the sport.
    paths:
      - chain: banning boxing | + encourages | unlicensed fights | + cause | untreated injuries
        because: fighters and paying crowds will still find each other
        starts: motion
        ends: bad
    impact: The same people would take the same punches, with no scan beforehand and nobody to stop the bout.
    example: Prizefighting was illegal in Victorian England, and bare-knuckle bouts still drew crowds.
    rebuttals:
      - kind: shrink
        text: A few illegal fights would happen, but without television money or Olympic medals most people would never start. Far fewer heads would be hit.
      - kind: deny
        text: Boxing needs gyms, publicity and a crowd, which makes it hard to hide. Norway banned professional bouts for decades, and is not known for a wave of cellar fights.
    defence: Unlicensed shows already draw crowds, and a phone can stream one for money. A ban hands them every fighter who now has a licence.
    question: Who checks the fighters' brains once the bout is a crime?
  - id: discipline
    side: against
    label: discipline for young people
    claim: Boxing gyms steer young people away from crime.
    paraphrases:
      - It keeps kids off the streets and out of gangs.
      - Training teaches respect and self-control.
      - It is a safe outlet for anger.
      - A boxing coach can be the only mentor a teenager has.
    paths:
      - chain: boxing | + teaches | self-control | - reduces | youth crime
        because: nobody lasts a round by lashing out in anger
        starts: topic
        ends: bad
    impact: These clubs reach teenagers whom schools and social workers have lost, in places where little else is open at night.
    rebuttals:
      - kind: deny
        text: What keeps a teenager out of crime is a coach who cares and somewhere to go. A judo or football club offers both without punches to the head.
      - kind: outweigh
        text: Troubled teenagers deserve help that does not damage their brains. We would close any other youth scheme that concussed its members.
    defence: The teenagers who most need that coach have already turned down the football club. They come through the door because it is boxing.
    question: Where do those teenagers go on the night their gym shuts?
  - id: way-out
    side: against
    label: boxers' livelihoods
    claim: Boxing gives people from poor backgrounds a way to earn a living.
    paraphrases:
      - It is a route out of poverty.
      - Fighters and trainers would lose their jobs.
      - Many champions came from nothing.
      - The industry brings in money and supports families.
    paths:
      - chain: boxing | + creates | sporting careers | - relieve | poverty
        because: a beginner needs no expensive kit or family connections
        starts: topic
        ends: bad
    impact: A ban takes the one skill that a fighter has spent a youth mastering and makes it worthless overnight.
    example: Manny Pacquiao boxed his way from deep poverty to world titles.
    rebuttals:
      - kind: shrink
        text: Very few boxers earn a living from it. You remember the champions because nobody films the ones who went back to labouring with damaged health.
      - kind: turn
        text: The dream of a title draws young people away from school and trades. When it fails, they are poorer than if they had never boxed.
    defence: You need not be a champion to gain from it. Small purses top up a wage, and old fighters go on to coach and run gyms.
    question: What work are you offering the fighter whose licence you tear up?
  - id: safety-rules
    side: against
    label: making boxing safer
    claim: Stricter medical rules can make boxing safer without ending it.
    principle: fixable/first
    paraphrases:
      - Regulate the sport instead of banning it.
      - There are referees and ringside doctors.
      - We could require brain scans and shorter bouts.
      - Gloves and weight classes already protect fighters.
    paths:
      - chain: licensed boxing | + ensures | medical checks | - prevent | serious injuries
        because: no fighter gets a bout without a doctor's signature
        starts: opposite
        ends: bad
    impact: Fighters keep the sport that they love, and the ones in real danger are pulled out before the next bell.
    example: British boxing tightened its ringside medical rules after Michael Watson was gravely injured.
    rebuttals:
      - kind: deny
        text: No medical rule stops a brain from moving inside a skull. Gloves protect the hands, which lets a boxer hit the head harder.
      - kind: shrink
        text: Medical suspensions only bind where they are issued. A fighter refused a licence in one place can often find another that will oblige.
    defence: Rest after a knockout, earlier stoppages and shorter careers all cut the number of blows. Risk can fall a long way without reaching zero.
    question: Why reach for a ban before trying limits on sparring and career length?
  - id: fitness
    side: against
    label: boxing for fitness
    claim: Boxing keeps ordinary amateurs fit and healthy.
    paraphrases:
      - It is great exercise.
      - Most people box for fun at a local club.
      - Training builds strength, stamina and confidence.
      - Sitting on the sofa harms more people than sparring does.
    paths:
      - chain: boxing | + builds | physical fitness | - wards off | heart disease
        because: preparing for a bout takes months of running and skipping
        starts: topic
        ends: bad
    impact: Most people in a boxing gym will never fight for money. They would lose the one form of exercise that they have ever stuck with.
    rebuttals:
      - kind: deny
        text: The fitness comes from the bag, the pads and the skipping rope, and all those stay legal. Being punched adds nothing to it.
      - kind: outweigh
        text: A strong heart is a poor trade for a damaged brain, when swimming would give you the heart at no such price.
    defence: People put in those miles because they have an opponent to face. End the bouts and you lose the clubs and coaches that the bag work depends on.
    question: How many would keep training for a contest that they may never have?
