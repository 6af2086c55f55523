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
      - chain: boxing | + inflicts | repeated concussions | + cause | memory loss
        because: fighters take blows to the head in sparring every week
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
    paths:
      - chain: boxing | + rewards | deliberate injury | - degrades | human dignity
        because: the surest way to win is to leave someone unconscious
        starts: topic
        ends: good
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
      - chain: boxing | - discourages | timely surrender | - prevents | fatal injuries
        because: a fighter who quits is branded a coward for life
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
      - chain: boxing | + encourages | one-sided contracts | + lead to | poverty in retirement
        because: a penniless teenager signs whatever a manager puts before him
        starts: topic
        ends: bad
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
      - chain: boxing | + celebrates | aggression | + fuels | playground fights
        because: children see stars paid to settle grudges with their fists
        starts: topic
        ends: bad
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
      - chain: boxing | - disrupts | schooling | + improves | children's prospects
        because: a child with headaches from sparring cannot concentrate in class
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
  - id: flawed-consent
    side: for
    label: consent without understanding
    claim: Boxers cannot properly consent to damage that stays hidden for decades.
    paraphrases:
      - No twenty-year-old understands what dementia is like.
      - A concussed fighter is in no state to decide to carry on.
      - They all think it won't happen to them.
    paths:
      - chain: boxing | - impairs | sound judgement | + protects | fighters' health
        because: the blows land on the organ that decides when to stop
        starts: topic
        ends: good
    impact: The man who most needs to retire is the one least able to see it. Everyone around him is paid only if he carries on.
    rebuttals:
      - kind: deny
        text: Every fighter has met old boxers who slur their words. Few people in any trade see their risks so plainly before they choose.
      - kind: outweigh
        text: Smoking and drinking also do their harm decades later. If delay cancels consent, adults may choose almost nothing.
    defence: Seeing it in others is different from noticing it in yourself. This injury takes away the very judgement that you rely on.
    question: How does a fighter with a damaged brain decide that his brain is too damaged?
  - id: carers
    side: for
    label: the families who pay
    claim: Families and taxpayers are left to care for damaged boxers.
    paraphrases:
      - His wife ends up as his nurse.
      - The NHS picks up the bill for the injuries.
      - It's not just his own body when his kids lose their dad.
    paths:
      - chain: boxing | + causes | lasting disability | + creates | family hardship
        because: a damaged brain does not heal when the career ends
        starts: topic
        ends: bad
    impact: The promoter leaves when the purses stop. A partner who signed no contract does the washing and feeding for decades.
    example: Gerald McClellan was left blind after a title fight, and his sister became his carer.
    rebuttals:
      - kind: shrink
        text: Boxers needing lifelong care are a tiny group beside those disabled by drink or driving. Make promoters insure them, and the bill is met.
      - kind: outweigh
        text: Climbers, jockeys and soldiers have families too. Having people who love you does not give the state a veto over your life.
    defence: Insurance can pay for a nurse, and it cannot give children their father back. That loss falls on people who were never asked.
    question: Who looks after a fighter at fifty, when he can no longer dress himself?
  - id: weight-cutting
    side: for
    label: making the weight
    claim: Boxers dangerously starve and dehydrate themselves to make the weight.
    paraphrases:
      - Weight cutting wrecks their kidneys.
      - They sit in saunas without water before the weigh-in.
      - Weight classes give young fighters eating disorders.
    paths:
      - chain: boxing | + encourages | severe dehydration | + causes | kidney damage
        because: whoever sweats down to a lighter class meets a smaller opponent
        starts: topic
        ends: bad
    impact: A fighter can be barely able to stand at the weigh-in. The next night somebody is paid to hit him.
    rebuttals:
      - kind: shrink
        text: Weight cutting can be curbed with hydration tests and checks through training. That is a change to the weigh-in, and the sport can stay.
      - kind: deny
        text: Jockeys, rowers and wrestlers all make weight too. The habit comes from weight limits, and banning boxing would leave it thriving.
    defence: A drained rower does not then take blows to the head. In boxing size decides who gets hurt, so fighters will cheat any test.
    question: Why would a fighter stop cutting weight while his opponent still does it?
  - id: ungovernable
    side: for
    label: a sport without a governor
    claim: Boxing is run by rival bodies that profit from ignoring danger.
    paraphrases:
      - The sport is corrupt from top to bottom.
      - A boxer who fails a medical just gets licensed somewhere else.
      - Fixed fights and drug cheats go unpunished.
    paths:
      - chain: boxing | + rewards | lax regulators | - endanger | fighters' lives
        because: promoters take each show to whoever will approve it
        starts: topic
        ends: good
    impact: A fighter refused a licence for his own safety can be back in a ring abroad within weeks. The strictest doctor simply loses the business.
    rebuttals:
      - kind: deny
        text: Weak governing bodies call for one strong regulator. Cycling and football have had their scandals, and we kept the sports.
      - kind: turn
        text: If promoters already shop for weak rules, a ban will send every fighter we have to the weakest. We would lose all power to protect them.
    defence: Boxing has been promising one strong regulator for generations. Too many people earn their living from its absence.
    question: Who in boxing makes money by calling a fight off?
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
    paths:
      - chain: banning boxing | - restricts | personal freedom | + enables | a fulfilling life
        because: two willing adults would be prosecuted for their chosen sport
        starts: motion
        ends: good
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
      - chain: banning boxing | + enriches | criminal promoters | - endanger | fighters
        because: only lawbreakers would be left to stage the bouts
        starts: motion
        ends: good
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
      - chain: boxing | + provides | trusted mentors | - prevent | gang recruitment
        because: teenagers who ignore every teacher will still listen to a coach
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
      - chain: boxing | + creates | role models | + raise | young people's ambitions
        because: champions often come from the poorest streets in town
        starts: topic
        ends: good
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
      - chain: licensed boxing | + guarantees | ringside treatment | - prevents | deaths
        because: no bout can start without medics and an ambulance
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
      - chain: boxing | - relieves | stress | - damages | mental health
        because: a round of sparring leaves no room for other worries
        starts: topic
        ends: good
    impact: Most people in a boxing gym will never fight for money. They would lose the one form of exercise that they have ever stuck with.
    rebuttals:
      - kind: deny
        text: The fitness comes from the bag, the pads and the skipping rope, and all those stay legal. Being punched adds nothing to it.
      - kind: outweigh
        text: A strong heart is a poor trade for a damaged brain, when swimming would give you the heart at no such price.
    defence: People put in those miles because they have an opponent to face. End the bouts and you lose the clubs and coaches that the bag work depends on.
    question: How many would keep training for a contest that they may never have?
  - id: other-sports
    side: against
    label: other dangerous sports
    claim: It is arbitrary to ban boxing while allowing other dangerous sports.
    paraphrases:
      - Rugby and American football cause concussions too.
      - More people die horse riding or climbing mountains.
      - Are you going to ban MMA and motor racing as well?
    paths:
      - chain: banning boxing | + creates | double standards | - undermine | respect for the law
        because: riders and rugby players could go on risking the same injuries
        starts: motion
        ends: good
    impact: The rich man keeps his horse and his racing car. The sport that gets outlawed is the one played on the council estate.
    rebuttals:
      - kind: deny
        text: In rugby or riding, a blow to the head means that something has gone wrong. In boxing it scores, and that is a principled place to draw the line.
      - kind: turn
        text: Other sports are changing their rules to get rid of head impacts. Boxing alone cannot follow them and remain itself.
    defence: A brain is hurt just as badly by a lawful tackle as by a punch. If your concern is injury, you have to go by the injuries.
    question: Would you ban rugby, and if not, why do its players' brains matter less?
  - id: art
    side: against
    label: skill and heritage
    claim: Boxing is a skilled art with a history worth keeping.
    paraphrases:
      - It's the sweet science, like chess with gloves.
      - It has been in the Olympics since ancient Greece.
      - Millions of fans love it for the footwork and the courage.
    paths:
      - chain: boxing | + produces | local heroes | + inspire | community pride
        because: a whole town follows one of its own to a title
        starts: topic
        ends: good
    impact: For many towns and immigrant communities, a champion was the first of their own whom the whole country cheered.
    rebuttals:
      - kind: outweigh
        text: Duelling took skill and courage, and had a long history too. No tradition is worth the minds of the people who perform it.
      - kind: deny
        text: If the crowd came for footwork, it would be happy with light contact and points. It gets to its feet for the knockout.
    defence: The greatest boxers are admired for how seldom they were hit. That skill means something only because the test is real.
    question: Was the world wrong to admire Muhammad Ali as a boxer?
  - id: self-defence
    side: against
    label: learning to defend yourself
    claim: Boxing gives vulnerable people the confidence to defend themselves.
    paraphrases:
      - Women take it up to feel safe walking home.
      - It helps bullied kids stand up for themselves.
      - Sparring teaches you not to freeze when attacked.
    paths:
      - chain: boxing | + builds | self-confidence | + improves | mental health
        because: a frightened beginner learns to stay calm under attack
        starts: topic
        ends: good
    impact: Someone who has been bullied or beaten gets to stop feeling helpless. That changes how they walk into every room.
    rebuttals:
      - kind: deny
        text: Judo and self-defence classes teach people to escape an attacker without being punched in the head each week. The confidence does not depend on boxing.
      - kind: turn
        text: Boxing teaches you to stand and trade blows, which is the worst thing to do against a knife. That confidence can get someone killed.
    defence: You cannot learn to keep your head under a punch from someone who never throws one. People who have sparred know best when to walk away.
    question: Why should it be an offence for a woman to practise facing a punch?
  - id: trade
    side: against
    label: the business of boxing
    claim: Banning boxing would destroy the jobs that depend on it.
    paraphrases:
      - Big fights bring millions into the economy.
      - Trainers, cutmen and venue staff would be out of work.
      - Hotels and pubs are packed on fight night.
    paths:
      - chain: banning boxing | - wipes out | fight-night trade | + supports | local jobs
        because: the big bouts and their crowds would move abroad
        starts: motion
        ends: good
    impact: Most people who live by boxing never take a punch. They are coaches, stewards and the owners of small gyms.
    rebuttals:
      - kind: outweigh
        text: Every dangerous trade that we have closed employed somebody. A steward's shift cannot justify another man's brain injury.
      - kind: shrink
        text: The arena will book a concert instead, and fans will spend their money on that. Coaches can go on teaching fitness.
    defence: Fans will pay to watch the same fight from another country. The punches still land, and only the jobs are gone.
    question: What do you say to a coach who has spent his life building a gym?
  - id: non-contact
    side: for
    answer_only: true
    label: training without fighting
    claim: People can have the benefits of boxing without being hit.
    paraphrases:
      - Keep the bags and pads and just ban the bouts.
      - Boxercise gets you just as fit.
      - I'd only outlaw punches to the head.
    rebuttals:
      - text: People put in the years of training because there is a real contest at the end. Take that away and you have an exercise class, which the hardest teenagers will never attend.
  - id: other-outlets
    side: for
    answer_only: true
    label: discipline from other sports
    claim: Other sports can teach discipline and offer a way out of poverty.
    paraphrases:
      - Kids can play football or do judo instead.
      - Fund youth clubs and not fight clubs.
      - It's the coach that helps them and not the punching.
    rebuttals:
      - text: Those young people have been offered football and youth clubs, and walked past them. Boxing reaches them because it is tough enough to earn their respect.
  - id: small-underground
    side: for
    answer_only: true
    label: few illegal fights
    claim: Illegal boxing would be tiny beside the sport that exists today.
    paraphrases:
      - Without TV money nobody would bother.
      - You can't hide a stadium crowd from the police.
      - We don't legalise dogfighting because some goes on in secret.
    rebuttals:
      - text: Prizefighting flourished when it was illegal, and now a phone can stream it to paying viewers. Each of those fights would have no scan beforehand and no ambulance outside.
  - id: gloves
    side: for
    answer_only: true
    label: gloves and headguards
    claim: No protective equipment can make punches to the head safe.
    paraphrases:
      - Headgear doesn't stop the brain moving in the skull.
      - Gloves protect the hands so you can hit harder.
      - The ringside doctor only steps in after the damage is done.
    rebuttals:
      - text: Padding is only one safeguard. Shorter fights, early stoppages and enforced rest cut the number of blows, and nobody asks any other sport to be perfectly safe.
  - id: doctors
    side: for
    answer_only: true
    label: what doctors advise
    claim: Medical bodies have called for boxing to be banned.
    paraphrases:
      - The British Medical Association wants it gone.
      - Neurologists agree there is no safe level.
      - Why do you know better than the doctors?
    rebuttals:
      - text: Doctors can tell us what the risk is, and fighters should hear it. Whether that risk is worth running is a question about a person's own life, and medicine cannot answer it.
  - id: ali
    side: for
    answer_only: true
    label: the fate of champions
    claim: Even the greatest boxers end up broken by the sport.
    paraphrases:
      - Look what happened to Muhammad Ali.
      - Michael Watson was left disabled after fighting Eubank.
      - So many old champions can barely speak.
    rebuttals:
      - text: Those tragedies come largely from an age of longer careers and poor ringside care. Watson's case changed the medical rules, which shows that the sport can learn.
  - id: assault
    side: for
    answer_only: true
    label: assault anywhere else
    claim: What happens in a boxing ring would be a crime anywhere else.
    paraphrases:
      - Do that in a pub car park and you go to prison.
      - It's just legalised assault.
      - You can't consent to a duel so why to this?
    rebuttals:
      - text: A street fight has no referee, no matched weights and no way to stop. Consent under rules changes an act, which is why a rugby tackle is no crime either.
  - id: accident-or-aim
    side: for
    answer_only: true
    label: accidents in other sports
    claim: Head injuries are accidents in other sports and the goal in boxing.
    paraphrases:
      - In rugby you get sent off for hitting the head.
      - A racing driver isn't trying to crash.
      - You can't compare it with skiing where nobody attacks you.
    rebuttals:
      - text: A boxer's goal is to outscore his opponent, and many bouts end with both on their feet. A rugby player crashes into people on purpose too, and the brain cannot tell the difference.
  - id: few-make-it
    side: for
    answer_only: true
    label: the few who get rich
    claim: Very few boxers ever earn enough to escape poverty.
    paraphrases:
      - For every Mayweather there are thousands who end up broke.
      - Journeymen get beaten up for a few hundred quid.
      - The promoters keep all the money.
    rebuttals:
      - text: Most boxers know that they will never be rich, and fight for a second income and some pride. A ban takes that away and puts nothing in its place.
  - id: paternalism
    side: for
    answer_only: true
    label: protecting people from themselves
    claim: The law already stops adults from taking some risks with their bodies.
    paraphrases:
      - We make people wear seatbelts.
      - You can't sell a kidney or take heroin even if you want to.
      - Freedom of choice has limits when the harm is this bad.
    rebuttals:
      - text: A seatbelt law still lets you drive. The match for it is gloves and medicals, whereas a ban takes away the thing that someone has built a life around.
  - id: nordic-bans
    side: for
    answer_only: true
    label: bans in other countries
    claim: Other countries have banned professional boxing without trouble.
    paraphrases:
      - Iceland outlawed it decades ago.
      - Norway and Sweden had bans and no underground scene.
      - Cuba did fine without prizefighting.
    rebuttals:
      - text: Their best professionals had to go abroad to fight, and Sweden and Norway both let the sport back in. Those who tried a ban for decades decided against it.
  - id: blood-sport
    side: for
    answer_only: true
    label: suffering as entertainment
    claim: A civilised society should not pay to watch people get hurt.
    paraphrases:
      - It's barbaric, like the gladiators in Rome.
      - We banned cockfighting but allow it with humans.
      - The crowd is just baying for blood.
    rebuttals:
      - text: Fighting cocks and most gladiators had no choice. A boxer trains for years to be there and can stop at any moment, and your distaste is no ground for making him a criminal.
  - id: on-points
    side: against
    answer_only: true
    label: winning on points
    claim: The aim in boxing is to score points rather than to injure.
    paraphrases:
      - It's about hitting and not getting hit.
      - Most bouts go to the judges.
      - Fighters hug afterwards, there's no malice in it.
    rebuttals:
      - text: The points are given for punches, many of them to the head, and a knockout beats any score. A friendly embrace afterwards repairs none of it.
  - id: rare-deaths
    side: against
    answer_only: true
    label: how rare deaths are
    claim: Deaths and serious injuries in boxing are very rare.
    paraphrases:
      - Thousands of bouts pass off safely every year.
      - You are picking a handful of tragedies.
      - Most boxers retire perfectly healthy.
    rebuttals:
      - text: Collapses in the ring are only the part that we see. The common injury builds up quietly, and shows itself years after a fighter has retired looking well.
  - id: amateur
    side: against
    answer_only: true
    label: the amateur game
    claim: Amateur boxing is too safe to deserve a ban.
    paraphrases:
      - Olympic bouts are only three rounds.
      - Juniors wear headguards and the ref stops it early.
      - You are lumping club boxing in with the pros.
    rebuttals:
      - text: A short bout comes after months of sparring, where most of the blows are taken. A headguard prevents cuts, and the brain still shakes inside it.
  - id: adults-only
    side: against
    answer_only: true
    label: an age limit
    claim: An age limit would protect children without banning boxing for adults.
    paraphrases:
      - Just stop under-eighteens taking head shots.
      - Kids can do pads until they are old enough to choose.
      - We do the same with alcohol and tattoos.
    rebuttals:
      - text: That admits that the punches damage the brain. It does not harden on an eighteenth birthday, and the adults are hit by far stronger people.
  - id: outlet
    side: against
    answer_only: true
    label: an outlet for aggression
    claim: Boxing gives natural aggression a safe outlet.
    paraphrases:
      - People will always fight so let them do it in a ring.
      - Better gloves than knives.
      - It lets angry young men blow off steam.
    rebuttals:
      - text: Anger can be worked off on a bag or a running track. Rehearsing punches on a person makes you better at hurting people, and hurts one in the process.
  - id: no-copycats
    side: against
    answer_only: true
    label: watching and copying
    claim: Watching boxing does not make people violent.
    paraphrases:
      - Fans know the difference between a bout and a brawl.
      - Films and video games are far more graphic.
      - What kids see is respect and rules.
    rebuttals:
      - text: A film fakes its injuries, and boxing sells real ones. It advertises them with insults and scuffles at the weigh-in, and children see who gets rich.
  - id: to-mma
    side: against
    answer_only: true
    label: moving to the cage
    claim: A ban would send boxers into even rougher combat sports.
    paraphrases:
      - They'd all just switch to MMA.
      - Bare-knuckle and slap fighting would take over.
      - Fans would watch the UFC instead so nothing is gained.
    rebuttals:
      - text: The same law can cover any contest won by blows to the head. Those who move to wrestling or judo will be far better off for it.
  - id: abroad
    side: against
    answer_only: true
    label: fights moving abroad
    claim: Boxers would simply go and fight in other countries.
    paraphrases:
      - The big bouts would move to Vegas or Saudi Arabia.
      - One country's ban changes nothing.
      - People will still stream it from overseas.
    rebuttals:
      - text: A few stars would go. The much larger number who fight in local halls would stop, and the next generation would never start.
  - id: patronising
    side: against
    answer_only: true
    label: patronising poor fighters
    claim: It is patronising to say that poor boxers cannot choose for themselves.
    paraphrases:
      - Fighters aren't victims, they love what they do.
      - This is middle-class snobbery about a working-class sport.
      - Taking away an option doesn't make anyone less poor.
    rebuttals:
      - text: We ban deadly working conditions even when the poor would accept them. That is no insult to the worker, since the fault lies with whoever profits from the offer.
  - id: legal-vices
    side: against
    answer_only: true
    label: alcohol and tobacco
    claim: We allow far more harmful things than boxing.
    paraphrases:
      - Smoking and drinking kill many more people.
      - Should we ban junk food too?
      - Soldiers and miners risk their health for pay.
    rebuttals:
      - text: Those harm more people because far more people do them. In none of them do we license one person to injure another on purpose, and sell tickets.
  - id: fighter-welfare
    side: against
    answer_only: true
    label: looking after fighters
    claim: Fair contracts and pensions would end the exploitation of boxers.
    paraphrases:
      - Go after the promoters and leave the sport alone.
      - Give fighters a union and health insurance.
      - Make the industry pay for their long-term care.
    rebuttals:
      - text: A fairer purse buys the same punches. A care fund only admits that you expect these people to be disabled by their work.
  - id: women-boxers
    side: against
    answer_only: true
    label: what women have won
    claim: A ban would take away a sport that women fought to enter.
    paraphrases:
      - Look at Katie Taylor and Nicola Adams.
      - Women's boxing smashes stereotypes.
      - Mary Kom inspired girls all over India.
    rebuttals:
      - text: Those champions deserve their fame, and would have been fine athletes in other sports. An equal chance of brain injury is a poor thing to hand on to girls.
