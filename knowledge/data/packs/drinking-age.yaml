format: 1
id: drinking-age
motion: We should lower the drinking age
same: [We should lower the legal drinking age, We should reduce the drinking age, The drinking age should be lowered, We should lower the minimum drinking age, We should lower the age for buying alcohol, We should lower the drinking age to 18, The drinking age is too high, We support a lower drinking age, We should let people drink alcohol at a younger age, We should reduce the legal age for alcohol]
opposite: [We should keep the current drinking age, We oppose lowering the drinking age, We should keep the drinking age at 21, Lowering the drinking age does more harm than good]
author: model-written
points:
  - id: adult-rights
    side: for
    label: adult rights and duties
    claim: People old enough for adult responsibilities are old enough to drink.
    principle: adolescent-rights/second
    paraphrases:
      - You can die for your country but cannot buy a beer.
      - If you can vote and marry, you should be allowed a drink.
      - Eighteen-year-olds are adults in every other way.
      - It is age discrimination to refuse a working taxpayer a pint.
    paths:
      - chain: lowering the drinking age | + encourages | personal responsibility | + builds | maturity
        because: young people are trusted to make the decision and answer for it
        starts: motion
        ends: good
    impact: The state finds these people mature whenever it wants their taxes or their service, and childish when they want something for themselves.
    example: An American can enlist and serve on a jury at eighteen, but cannot buy a beer until twenty-one.
    rebuttals:
      - kind: deny
        text: Adult rights have never all arrived on one birthday. We set each age by the risk involved, and casting a vote does not impair anyone's driving.
      - kind: outweigh
        text: Waiting to drink is a brief restriction that everyone outgrows. A tidy set of age limits is not worth more young people dead.
    defence: We trust these same people with a rifle, a loan and a verdict, and those carry graver risks than a beer. The line does not follow danger at all.
    question: Why is someone fit to carry a weapon for the state but unfit to order a glass of wine?
  - id: supervised
    side: for
    label: drinking in secret
    claim: A high drinking age pushes young people to drink where nobody supervises them.
    principle: black-market/second
    paraphrases:
      - Teenagers drink anyway, so let them do it safely.
      - A bar is safer than a basement party.
      - Students down spirits at home because they cannot get served.
      - Bartenders can cut you off and bouncers can step in.
    paths:
      - chain: lowering the drinking age | + encourages | supervised drinking | - prevents | alcohol poisoning
        because: bar staff pour measured drinks and can refuse another
        starts: motion
        ends: bad
      - chain: lowering the drinking age | - reduces | secret house parties | + lead to | assaults and injuries
        because: friends can meet in a bar with staff on the door
        starts: motion
        ends: bad
    impact: At a hidden party nobody measures the vodka, and nobody sober notices who has stopped moving.
    rebuttals:
      - kind: deny
        text: Legal young drinkers still go to unsupervised parties, because shop alcohol is cheaper. They would drink in bars as well, and bring more bottles to the party.
      - kind: shrink
        text: A packed bar is thin supervision. Its staff are paid to sell drink, and their care ends at the pavement.
    defence: A bar has measured servings, sober staff and a licence to lose. Every evening moved there from a basement is a safer one.
    question: Would you rather a young person got drunk in a licensed bar or in a field?
  - id: forbidden-fruit
    side: for
    label: learning moderation
    claim: Earlier legal drinking lets young people learn moderation before alcohol becomes a rebellion.
    paraphrases:
      - Making it forbidden only makes it exciting.
      - In much of Europe teens grow up with wine at dinner.
      - Parents should be able to teach sensible drinking.
      - People go wild when they finally reach the legal age.
    paths:
      - chain: lowering the drinking age | - weakens | the taboo on alcohol | + fuels | binge drinking
        because: a beer with family is no act of defiance
        starts: motion
        ends: bad
      - chain: lowering the drinking age | + builds | moderate habits | - prevent | alcohol abuse
        because: first drinks are taken with meals and among older people
        starts: motion
        ends: bad
    impact: People will find their limits somewhere. They can do it beside a parent, or far from home among friends who know no more than they do.
    example: Germany lets sixteen-year-olds buy beer and wine.
    rebuttals:
      - kind: deny
        text: Early legal drinking does not teach moderation by itself. Britain and Denmark both allow it young, and both are known for teenage binges.
      - kind: turn
        text: Teenagers who are given alcohol early learn that adults approve of it. They add the glass at dinner to the bottle with their friends.
    defence: Culture matters, and a culture of moderation cannot grow where it is illegal to practise it. We give driving lessons before we hand over the car.
    question: Who teaches a young person to drink sensibly if no responsible adult is allowed to?
  - id: calling-help
    side: for
    label: calling for help
    claim: Underage drinkers avoid calling for help because they fear punishment.
    paraphrases:
      - Friends let someone sleep it off rather than ring an ambulance.
      - Students are scared of being expelled if they report an emergency.
      - Victims stay silent about assaults because they were drinking illegally.
      - Teens will not phone their parents for a lift when drunk.
    paths:
      - chain: lowering the drinking age | - removes | fear of punishment | - delays | emergency care
        because: ringing for an ambulance no longer means confessing to an offence
        starts: motion
        ends: good
      - chain: lowering the drinking age | + encourages | honesty with parents | + secures | safe lifts home
        because: a young drinker no longer has an offence to hide
        starts: motion
        ends: good
    impact: Alcohol poisoning can be treated if someone rings in time. The hour spent arguing about who will get in trouble is the one that kills.
    rebuttals:
      - kind: shrink
        text: Fear of calling for help can be met with an amnesty for anyone who reports an emergency. Many places have one, with no change to the drinking age.
      - kind: outweigh
        text: A few more young drinkers might call an ambulance, but many more would need one. It is better to prevent the emergency.
    defence: A frightened student does not know the small print of an amnesty, or whether it binds the college. They do know that the whole party is illegal.
    question: Should anyone have to weigh a friend's breathing against their own place at college?
  - id: ignored-law
    side: for
    label: a law widely ignored
    claim: The current drinking age makes offenders of ordinary young people.
    principle: enforceability/second
    paraphrases:
      - Nearly everyone drinks before they are legal.
      - Fake IDs are everywhere.
      - Police waste their time raiding student parties.
      - One beer should not give you a criminal record.
    paths:
      - chain: lowering the drinking age | - reduces | routine lawbreaking | - erodes | respect for the law
        because: students no longer need forged cards to join their friends
        starts: motion
        ends: good
      - chain: lowering the drinking age | - prevents | needless criminal records | - damage | job prospects
        because: holding a beer at a party stops being an offence
        starts: motion
        ends: good
    impact: Most get away with it and learn that laws are a joke. An unlucky few carry a record into every job interview.
    rebuttals:
      - kind: deny
        text: A drinking age can be broken and still work. Like a speed limit, it makes people do the thing less often and with more care.
      - kind: shrink
        text: If records for underage drinking are the worry, make it a civil fine and pursue the sellers. That spares the young without opening the bar to them.
    defence: Most drivers think that speed limits are fair. The people bound by this law, and many of their parents, think nothing of helping each other to break it.
    question: Do you believe that everyone who drank before the legal age deserved to be punished?
  - id: nightlife
    side: for
    label: venues and nightlife
    claim: A lower drinking age would open up nightlife to the young people now shut out.
    principle: jobs-and-growth/first
    paraphrases:
      - Bars and clubs would gain customers and hire more staff.
      - Younger students cannot even get into gigs with their friends.
      - It would bring in more tax and boost hospitality.
      - Money spent on illicit booze would go to licensed venues.
    paths:
      - chain: lowering the drinking age | + supports | bars and music venues | + provide | local jobs
        because: whole groups of friends can go out together
        starts: motion
        ends: good
      - chain: lowering the drinking age | + widens | young people's social lives | - ease | loneliness
        because: gigs and clubs no longer turn them away at the door
        starts: motion
        ends: bad
    impact: Classmates and colleagues stop being split at the door, and the small venues where bands begin get their natural audience.
    rebuttals:
      - kind: outweigh
        text: Busier nightlife also means busier ambulances and police cells. The bars keep the takings from young drinkers and the public gets the bill.
      - kind: deny
        text: Young people can be let into gigs and clubs without being sold alcohol. A wristband at the door does it.
    defence: Venues live on their bar takings, so many will not risk a licence for customers who cannot buy. Those customers then drink elsewhere, and pay for no door staff at all.
    question: Where should young people spend an evening when the venues will not let them in?
  - id: pre-loading
    side: for
    label: drinking before going out
    claim: A high drinking age makes young people drink spirits fast before going out.
    principle: black-market/second
    paraphrases:
      - Students pregame because they can't buy at the bar.
      - They down vodka since it's easier to hide than beer.
      - You drink it all at once when you don't know when you'll get more.
    paths:
      - chain: lowering the drinking age | - discourages | secret spirit drinking | + causes | alcohol poisoning
        because: nobody needs a hidden bottle when a beer can be ordered
        starts: motion
        ends: bad
    impact: A night's alcohol goes down in half an hour, and it takes effect after they have left the house.
    rebuttals:
      - kind: deny
        text: British students can buy in any bar, and they still load up at home first. They do it because it is cheap, and a lower age will not change that.
      - kind: turn
        text: Make it legal and they will have the vodka at home and the rounds in the bar as well. You have added a supply and removed none.
    defence: Price tempts some, but the law leaves the underage no other way. I would at least give them the option of a slow pint.
    question: If you could not buy a drink all night, when would you do your drinking?
  - id: drug-substitution
    side: for
    label: turning to other drugs
    claim: Young people who cannot buy alcohol turn to illegal drugs instead.
    principle: black-market/second
    paraphrases:
      - Dealers don't ask for ID.
      - It's easier to get weed than beer.
      - They end up with pills or dodgy homemade booze.
    paths:
      - chain: lowering the drinking age | - reduces | demand for street drugs | + leads to | overdoses
        because: a legal drink becomes easier to get than a pill
        starts: motion
        ends: bad
    impact: A bottle has its strength on the label. A pill from a stranger can kill the first time that it is tried.
    rebuttals:
      - kind: turn
        text: Drink leads to other drugs more often than it replaces them. People accept the pill when they are already drunk.
      - kind: shrink
        text: Most teenagers who are refused a beer do not go looking for a dealer. You would expose all of them to alcohol in order to divert a few.
    defence: Young people have one night and one budget. Give them a lawful way to spend it, and fewer will ever need a dealer's number.
    question: Would you rather a teenager's Friday night were supplied by a barman or by a dealer?
  - id: police-time
    side: for
    label: policing young drinkers
    claim: Enforcing a high drinking age wastes police time.
    principle: enforceability/second
    paraphrases:
      - Cops should be solving real crimes instead of raiding parties.
      - We spend a fortune on ID stings.
      - Courts are clogged with kids caught holding a beer.
    paths:
      - chain: lowering the drinking age | + frees up | police time | + improves | public safety
        because: officers no longer have to raid parties to check birthdays
        starts: motion
        ends: good
    impact: The officer who is pouring away a student's beer is not out on the road stopping a drunk driver.
    rebuttals:
      - kind: turn
        text: Nothing uses up police time like drunk young people at closing time. You would swap a few identity checks for a great many fights.
      - kind: shrink
        text: Most of the enforcing is done by shopkeepers and door staff, at no cost to the public. The police would save very little.
    defence: The fights happen now, at house parties where the police are the only door staff. A licensed bar has to pay for its own.
    question: Which would you rather an officer checked on a Saturday night, birthdays or drivers?
  - id: honest-education
    side: for
    label: teaching safe drinking
    claim: A lower age lets parents and colleges teach safe drinking honestly.
    paraphrases:
      - Just say no doesn't work.
      - Universities can't teach limits when it's illegal.
      - Better to learn at home before you move out.
    paths:
      - chain: lowering the drinking age | + allows | honest advice | - prevents | dangerous drinking
        because: adults can discuss limits without seeming to condone a crime
        starts: motion
        ends: bad
    impact: We leave the hardest lesson to be taught by other beginners, just after the parents have driven away.
    rebuttals:
      - kind: deny
        text: Nothing stops a school from teaching units and first aid today. We teach road safety years before anyone may drive.
      - kind: turn
        text: Teenagers whose parents give them alcohol tend to drink more elsewhere too. What they hear is the permission, and they forget the advice.
    defence: Nobody learns to drive from a lecture. They learn with a calm adult beside them, and that is what the law forbids with drink.
    question: Who do you want beside a young person the first time that they have one too many?
  - id: brain
    side: against
    label: the developing brain
    claim: Alcohol does particular harm to brains that are still developing.
    principle: adolescent-rights/first
    paraphrases:
      - The brain keeps maturing into your twenties.
      - Teenage drinking damages memory and learning.
      - Young bodies cannot handle booze.
      - Their grades and mental health will suffer.
    paths:
      - chain: lowering the drinking age | + increases | teenage drinking | - harms | brain development
        because: any shop or bar can then supply younger customers
        starts: motion
        ends: good
      - chain: lowering the drinking age | + increases | teenage blackouts | - damage | memory and learning
        because: young drinkers can keep buying long after they should have stopped
        starts: motion
        ends: good
    impact: These are the years of exams and training, and the brain that comes out of them has to last a lifetime.
    rebuttals:
      - kind: shrink
        text: The harm to young brains comes mainly from heavy binges. Those are what secret drinking encourages, and a legal beer with a meal is another matter.
      - kind: deny
        text: The brain goes on developing well past any drinking age in use. If that set the limit, it would also bar young adults from boxing, rugby and the army.
    defence: Development is gradual, so each year of delay protects something. Younger drinkers tend to drink in binges whether or not it is legal.
    question: What does a young person gain from earlier drinking that is worth a risk to their memory?
  - id: crashes
    side: against
    label: young drivers
    claim: Lowering the drinking age would mean more deaths on the roads.
    principle: public-health/first
    paraphrases:
      - Teen drink-driving would go up.
      - New drivers and new drinkers are a lethal mix.
      - Raising the age to twenty-one saved lives in crashes.
      - More kids would drive home from bars drunk.
    paths:
      - chain: lowering the drinking age | + increases | drink-driving | + causes | road deaths
        because: the least experienced motorists would be travelling home from bars
        starts: motion
        ends: bad
      - chain: lowering the drinking age | + increases | late-night crashes | - endanger | other road users
        because: people would be learning to drink and to drive at the same time
        starts: motion
        ends: good
    impact: Crashes are already a leading killer of the young, and they take the passengers and the people in the other car too.
    example: American states that lowered their drinking age in the seventies saw more crashes among young drivers, and raised it again.
    rebuttals:
      - kind: deny
        text: Road deaths depend on how drink-driving is policed. Germany lets people drink young, allows new drivers no alcohol at all, and has far safer roads than America.
      - kind: shrink
        text: A high drinking age partly postpones the crashes to the year when people turn legal. A zero limit for new drivers targets the danger itself.
    defence: A zero limit works only on those who stay sober enough to heed it. Where there is no bus home, more young people in bars means more of them drunk at the wheel.
    question: How does a teenager get home from a bar in a town with no night bus?
  - id: trickle-down
    side: against
    label: supply to younger teens
    claim: A lower drinking age would put alcohol within reach of even younger children.
    principle: black-market/first
    paraphrases:
      - Older pupils will buy it for their little brothers and sisters.
      - Booze would flood into high schools.
      - Whatever the limit is, kids a few years below it get served.
      - Fifteen-year-olds would start passing for legal.
    paths:
      - chain: lowering the drinking age | + spreads | drinking in schools | - harms | children's health
        because: legal buyers would share classrooms and parties with younger friends
        starts: motion
        ends: good
      - chain: lowering the drinking age | - weakens | age checks | - prevent | childhood drinking
        because: much younger children can pass for the new legal age
        starts: motion
        ends: bad
    impact: Every age limit leaks a few years downwards. Move it, and the leak reaches children who have no idea what a bottle of spirits can do.
    rebuttals:
      - kind: shrink
        text: Younger children mostly get alcohol from the cupboard at home. The age at the shop makes little difference to that supply.
      - kind: turn
        text: With a lower limit, police can stop chasing students and concentrate on those who supply children. A line that people think fair is one that they will help to hold.
    defence: A schoolchild knows few people much older, but knows plenty in the year or two above. Each of those becomes a supplier who needs no forged card.
    question: What stops the oldest pupil in a school from buying for the rest?
  - id: dependence
    side: against
    label: early habits
    claim: People who start drinking younger are more likely to become dependent.
    paraphrases:
      - Early drinking leads to alcoholism later.
      - Teenagers get addicted more easily.
      - Habits formed in youth stick for life.
      - Delaying the first drink prevents problems down the line.
    paths:
      - chain: lowering the drinking age | + encourages | early drinking habits | + lead to | addiction
        because: alcohol becomes routine while people are still learning to cope
        starts: motion
        ends: bad
      - chain: lowering the drinking age | + builds | tolerance to alcohol | + leads to | heavy drinking
        because: regular sessions begin years earlier than they otherwise would
        starts: motion
        ends: bad
    impact: Someone who learns to handle shyness or stress with a bottle may never learn another way.
    rebuttals:
      - kind: deny
        text: Early drinking and later dependence often share a cause, such as a troubled home. Moving a legal birthday does not change that cause.
      - kind: shrink
        text: Those most at risk of dependence already start well below any legal age. The people who wait for the law are the least likely to get into trouble.
    defence: Background matters, but a habit needs a steady supply. The law decides whether a vulnerable teenager drinks now and then or can buy it every day.
    question: What problem with alcohol was ever helped by starting sooner?
  - id: risky-behaviour
    side: against
    label: binges and violence
    claim: Younger drinkers are more likely to binge and to get hurt.
    paraphrases:
      - Teenagers are not mature enough to know their limits.
      - There would be more fights, assaults and hospital visits.
      - Peer pressure makes kids drink until they drop.
      - Young people take stupid risks when drunk.
    paths:
      - chain: lowering the drinking age | + fuels | binge drinking | + causes | avoidable injuries
        because: cheap alcohol reaches people at the age when peer pressure peaks
        starts: motion
        ends: bad
      - chain: lowering the drinking age | + increases | peer pressure | - overrides | good judgement
        because: a reluctant teenager can no longer use the law as an excuse
        starts: motion
        ends: good
    impact: One night can mean a fall, an assault or a conviction that shapes the rest of a life.
    rebuttals:
      - kind: turn
        text: Young people binge partly because drink is illegal for them. When you cannot buy another later, you swallow it all before going out.
      - kind: outweigh
        text: Some young drinkers are reckless, and so are some of forty. We should punish those who behave badly rather than deny a whole age group.
    defence: Young people drink heavily before going out in countries where they can be served, too. It is the age and the price that drive it, and legality makes it cheaper.
    question: Why would easier access make a teenager drink less?
  - id: industry
    side: against
    label: marketing to teenagers
    claim: Lowering the age would let the drinks industry market directly to teenagers.
    paraphrases:
      - Alcohol companies just want younger customers.
      - Brands would push alcopops and cheap shots at school leavers.
      - It sends the message that teenage drinking is fine.
      - The only winners are the people selling the booze.
    paths:
      - chain: lowering the drinking age | + invites | marketing to teenagers | + promotes | heavy drinking
        because: brands compete hardest for customers who have no favourite yet
        starts: motion
        ends: bad
      - chain: lowering the drinking age | + invites | cheap student promotions | + fuel | binge drinking
        because: bars have to fight for customers with very little money
        starts: motion
        ends: bad
    impact: Young people who do not want to drink lose their easiest excuse, just as every promotion starts aiming at them.
    rebuttals:
      - kind: deny
        text: Who may buy alcohol and how it may be marketed are separate laws. France lets people buy at eighteen and keeps drink adverts off television.
      - kind: shrink
        text: Teenagers already see the drinks industry's adverts at every match and on every feed. Being legal would add little to what reaches them.
    defence: Once they are lawful customers, every student night and two-for-one offer can be built around them. No advertising code reaches the price list behind the bar.
    question: Why do you suppose that the people who sell drink would welcome this change?
  - id: violence
    side: against
    label: drunken violence
    claim: Younger legal drinking would bring more fights and sexual assaults.
    principle: public-health/first
    paraphrases:
      - Alcohol is behind most campus assaults.
      - Town centres would be full of drunk teens brawling.
      - You're putting schoolgirls in clubs with older men.
    paths:
      - chain: lowering the drinking age | + increases | late-night drunkenness | + fuels | violent assaults
        because: a new crowd of inexperienced drinkers fills the bars until closing
        starts: motion
        ends: bad
    impact: The person who is punched or attacked did not choose the risk. Somebody else's freedom to drink is paid for by them.
    rebuttals:
      - kind: turn
        text: The most dangerous place is a private party with locked bedrooms and no staff. A bar has cameras, bouncers and sober witnesses.
      - kind: outweigh
        text: Drunken violence is committed at every age, and we answer it by punishing the attacker. We do not take a freedom from everyone who shares his birth year.
    defence: The bouncer puts the trouble out on the pavement, and the house party still happens afterwards. More drink means more victims in both places.
    question: What protects a drunk teenager on the way home from your well-run bar?
  - id: schooling
    side: against
    label: drink and schoolwork
    claim: Easier access to alcohol would damage young people's education.
    principle: adolescent-rights/first
    paraphrases:
      - Kids would turn up to class hungover.
      - Grades would drop right in exam year.
      - More students would drop out from partying.
    paths:
      - chain: lowering the drinking age | + increases | weeknight drinking | - harms | exam results
        because: students could buy alcohol on any evening without planning ahead
        starts: motion
        ends: good
    impact: A bad year at thirty can be made up. A bad year at this age decides which courses and jobs are ever open to you.
    rebuttals:
      - kind: deny
        text: German and Belgian pupils can buy beer at sixteen, and those countries do not lack engineers. Students who care about exams drink at the weekend.
      - kind: shrink
        text: The students who would drink their way out of a course are already getting hold of alcohol. The conscientious ones will not change because of a law.
    defence: I am worried about the ones in the middle, who drink when it is easy and do not when it is hard. They are the ones with a grade to lose.
    question: What does a school gain when its oldest pupils can spend the evening in a bar?
  - id: health-costs
    side: against
    label: the bill for hospitals
    claim: More young drinkers would put more strain on hospitals.
    principle: public-health/first
    paraphrases:
      - A and E is already full of drunks on Saturday night.
      - Taxpayers pay for the stomach pumps.
      - It means more liver disease and cancer for the NHS.
    paths:
      - chain: lowering the drinking age | + increases | drink-related emergencies | - delay | care for other patients
        because: beginners do not know their limit until they have passed it
        starts: motion
        ends: good
    impact: The ambulance that collects a teenager from a pavement is the one that a stroke patient was waiting for.
    rebuttals:
      - kind: turn
        text: The worst cases come from unmeasured spirits at secret parties, and arrive late because friends were afraid to call. Legal drinking makes those rarer.
      - kind: shrink
        text: Most of alcohol's cost to hospitals comes from decades of heavy drinking by the middle-aged. Young drinkers would also pay duty on every glass.
    defence: Those middle-aged patients began somewhere, and often began young. We would pay once on Saturday night and again in thirty years.
    question: Which emergency department do you know that has room for more drunk teenagers?
  - id: mental-health
    side: against
    label: drink and low moods
    claim: Alcohol worsens depression and self-harm in young people.
    principle: adolescent-rights/first
    paraphrases:
      - Teens would drink to cope with anxiety.
      - Youth suicide goes up when the drinking age goes down.
      - There's already a mental health crisis and alcohol is a depressant.
    paths:
      - chain: lowering the drinking age | + encourages | drinking to cope | + deepens | depression
        because: an unhappy teenager can buy a bottle alone at any shop
        starts: motion
        ends: bad
    impact: A terrible night usually passes. Drink is what turns it into a decision that cannot be taken back.
    rebuttals:
      - kind: turn
        text: A young person who drinks illegally hides it from parents and doctors. Make it lawful, and the problem can be admitted and treated.
      - kind: shrink
        text: A teenager in real despair can already reach the cupboard at home. What helps is counselling, and an age limit provides none.
    defence: In a crisis, even a small obstacle saves lives. Having to find somebody to buy the bottle gives the moment time to pass.
    question: Why make a depressant easier to buy at the very age when mental illness tends to begin?
  - id: army
    side: for
    answer_only: true
    label: old enough to fight
    claim: Anyone old enough to die for their country should be allowed a beer.
    paraphrases:
      - You can join the army but not buy a drink.
      - Soldiers come home from war and get carded.
      - We hand them a rifle and won't trust them with wine.
    rebuttals:
      - text: A recruit gets a rifle after months of training and under constant orders. A bottle comes with neither, and it removes the very judgement that we trusted.
  - id: europe
    side: for
    answer_only: true
    label: the European example
    claim: Countries with lower drinking ages have healthier drinking cultures.
    paraphrases:
      - Germans can buy beer at sixteen.
      - French and Italian kids have wine with dinner.
      - Almost the whole world sets it lower than America.
    rebuttals:
      - text: European teenagers get drunk more often than American ones, and Europe has the heaviest drinking in the world. You can copy the law, but the family dinner does not come with it.
  - id: beer-first
    side: for
    answer_only: true
    label: beer before spirits
    claim: We could allow beer and wine earlier while keeping spirits restricted.
    paraphrases:
      - My model is a graduated system.
      - Only low-strength drinks at first.
      - Let them drink in bars but not buy from shops.
    rebuttals:
      - text: The alcohol in beer is the same drug, and beer is what most young people get drunk on. A smaller menu will not stop anyone ordering a sixth pint.
  - id: drinking-licence
    side: for
    answer_only: true
    label: a licence to drink
    claim: Young people could earn the right to drink by taking a course.
    paraphrases:
      - Have a drinking licence like a driving licence.
      - Pair it with alcohol education in schools.
      - Take the permit away if they misbehave.
    rebuttals:
      - text: Young people already know that drink is dangerous, and would pass your course with ease. The test is taken sober, and the bad decisions are made drunk.
  - id: target-driving
    side: for
    answer_only: true
    label: tackling drink-driving directly
    claim: Drink-driving should be tackled with driving laws and not the drinking age.
    paraphrases:
      - Keep zero tolerance for young drivers.
      - Everyone takes an Uber now.
      - Seatbelts and breath tests are what cut road deaths.
    rebuttals:
      - text: We have those measures, and young drivers still crash drunk, above all where there is no taxi to call. A driving law asks for good judgement after the drink has removed it.
  - id: brain-line
    side: for
    answer_only: true
    label: the brain at twenty-five
    claim: Brain development cannot justify the current drinking age.
    paraphrases:
      - The brain develops until twenty-five so why not ban it until then?
      - The number is totally arbitrary.
      - Nothing magic happens on your birthday.
    rebuttals:
      - text: Any age limit is a compromise, but the harm is greater the younger you start. That we cannot protect every year of growth is no reason to protect fewer.
  - id: prohibition
    side: for
    answer_only: true
    label: the lesson of Prohibition
    claim: A high drinking age fails for the same reasons as Prohibition.
    paraphrases:
      - They drink anyway.
      - Everyone has a fake ID or an older brother.
      - Banning alcohol didn't work in the twenties.
    rebuttals:
      - text: Some get round the limit, but they drink less often because it is a nuisance to do so. A law can be widely broken and still save lives, as speed limits do.
  - id: correlation
    side: for
    answer_only: true
    label: early drinking and addiction
    claim: Early drinking is a sign of other problems and not their cause.
    paraphrases:
      - Correlation isn't causation.
      - Alcoholism comes from genes and trauma.
      - Most people who drank as teens turn out fine.
    rebuttals:
      - text: Background matters, but people who grew up under a lower legal age had more drink problems later. They did not choose their law, so troubled homes cannot explain that.
  - id: tax
    side: for
    answer_only: true
    label: tax from legal sales
    claim: Legal sales to young drinkers would raise tax for treatment.
    paraphrases:
      - The government would get more revenue.
      - We could spend the duty on alcohol education.
      - More customers is good for the economy.
    rebuttals:
      - text: The beer that they get now was already taxed in a shop. Any new revenue means extra drinking, which costs more in ambulances and policing than it brings in.
  - id: sober-generation
    side: for
    answer_only: true
    label: a more sober generation
    claim: Young people today are responsible enough for a lower age.
    paraphrases:
      - Gen Z drinks less than their parents did.
      - Most teenagers are sensible.
      - Don't punish everyone for a reckless few.
    rebuttals:
      - text: They became more sober while age checks were being tightened. That is a reason to keep the limit, since we cannot tell at the till which teenager is the reckless one.
  - id: own-body
    side: for
    answer_only: true
    label: a risk to oneself
    claim: Young people may take risks with their own bodies.
    paraphrases:
      - My body my choice.
      - Alcohol is bad at any age and we still allow it.
      - The nanny state should stay out of it.
    rebuttals:
      - text: Drink does not keep its harm to the drinker, as any passenger or nurse can tell you. And a habit formed in the teens takes the choice away from the adult who follows.
  - id: still-carded
    side: for
    answer_only: true
    label: protecting younger children
    claim: Strict identity checks would still keep alcohol from younger children.
    paraphrases:
      - Shops would still ask for ID.
      - Punish anyone who buys for kids.
      - Police could focus on actual children.
    rebuttals:
      - text: Children seldom get drink from a till. They get it from a friend a year or two older, in private, and you have just made that friend a legal buyer.
  - id: tried-before
    side: against
    answer_only: true
    label: the American experiment
    claim: Lowering the drinking age has been tried and it cost lives.
    paraphrases:
      - American states did it in the seventies and reversed it.
      - Raising it to twenty-one saved thousands.
      - New Zealand lowered it and crashes went up.
    rebuttals:
      - text: Those fears come from the roads, and deaths there also fell in Canada, which kept its lower ages. Breath tests and a change in attitudes did most of the work.
  - id: europe-myth
    side: against
    answer_only: true
    label: the myth of Europe
    claim: Countries with low drinking ages have serious teenage drinking problems.
    paraphrases:
      - Look at British binge culture.
      - Danish teens are the drunkest around.
      - You can't import Mediterranean habits by changing a law.
    rebuttals:
      - text: Britain and Italy have the same legal age and very different Saturday nights. That shows that culture decides, and a moderate culture cannot grow where drinking has to be hidden.
  - id: different-ages
    side: against
    answer_only: true
    label: different ages for different things
    claim: Different rights can sensibly begin at different ages.
    paraphrases:
      - Voting doesn't damage your liver.
      - You can't rent a car or be president at eighteen either.
      - Drinking is a privilege and not a right.
    rebuttals:
      - text: We let young people take on debts, join up and stand trial, all of which can ruin a life. It cannot be that they are mature whenever it suits the state and children when it suits them.
  - id: broken-laws
    side: against
    answer_only: true
    label: laws that get broken
    claim: People breaking the age limit is no reason to lower it.
    paraphrases:
      - People speed but we keep speed limits.
      - Should we legalise shoplifting too?
      - The law still cuts how much they drink.
    rebuttals:
      - text: A speed limit makes even the speeder go slower. This limit makes the drinker go faster, and in hiding, so the breaking of it is more dangerous than the thing forbidden.
  - id: enforce-harder
    side: against
    answer_only: true
    label: tougher enforcement
    claim: We should enforce the current drinking age properly instead.
    paraphrases:
      - Crack down on fake IDs.
      - Fine the shops and parents who supply it.
      - Scan every card and close bars that cheat.
    rebuttals:
      - text: We have had decades of crackdowns. Each one moves the party to a more remote house or field, further from anybody sober.
  - id: amnesty
    side: against
    answer_only: true
    label: amnesty for emergency calls
    claim: Medical amnesty can protect those who call for help.
    paraphrases:
      - Good Samaritan laws already cover that.
      - Just don't prosecute anyone who rings an ambulance.
      - You can drop the penalties without allowing sales.
    rebuttals:
      - text: A frightened student does not know the small print, and still fears the college and the parents. As long as the drinking is forbidden, somebody will say to let him sleep it off.
  - id: home-already
    side: against
    answer_only: true
    label: a glass at home
    claim: Parents can already introduce alcohol at home without a lower age.
    paraphrases:
      - Lots of places allow wine with a family meal.
      - You don't need to buy it to learn moderation.
      - Teach it in school instead.
    rebuttals:
      - text: A sip at dinner or a lesson in class is no practice for a night out with friends. That is the drinking that needs a watchful barman, and it is what the law pushes out of sight.
  - id: bars-unsafe
    side: against
    answer_only: true
    label: how much bars supervise
    claim: Bars do not really supervise young drinkers.
    paraphrases:
      - Bartenders are paid to sell more shots.
      - Have you ever been in a nightclub?
      - They'll buy from the supermarket and drink in the park anyway.
    rebuttals:
      - text: A bar need not be perfect to beat a basement. It has measured drinks, prices that slow you down and a licence to lose, and many will choose it once they may.
  - id: no-need
    side: against
    answer_only: true
    label: nothing lost by waiting
    claim: Nobody is harmed by waiting a few years to drink.
    paraphrases:
      - Alcohol isn't a necessity.
      - You can have fun sober.
      - What's the rush, it's literally a poison.
    rebuttals:
      - text: Few freedoms are necessities, and it is for the one who forbids to give the reason. In practice they do not wait, so the harm is the unsafe way in which they drink.
  - id: wrong-signal
    side: against
    answer_only: true
    label: the message sent
    claim: Lowering the age tells teenagers that alcohol is harmless.
    paraphrases:
      - It normalises drinking.
      - We are raising the smoking age so why go backwards?
      - Youth drinking is finally falling and this would undo it.
    rebuttals:
      - text: Legal has never meant harmless, and teenagers know that. Keeping drink as the badge of adulthood is the best advertisement that it could have.
  - id: doctors-oppose
    side: against
    answer_only: true
    label: medical and public opinion
    claim: Doctors and parents oppose a lower drinking age.
    paraphrases:
      - Every health body says keep it.
      - Mothers Against Drunk Driving is against you.
      - Polls show the public doesn't want it.
    rebuttals:
      - text: Doctors would rather that nobody drank at any age, and we do not make that the law. Many college heads, who see the hidden drinking for themselves, have asked for a rethink.
  - id: unsafe-sex
    side: against
    answer_only: true
    label: drink and unsafe sex
    claim: More teenage drinking would mean more unsafe sex.
    paraphrases:
      - Teen pregnancy would go up.
      - Drunk kids forget condoms.
      - They'll make decisions they regret and catch infections.
    rebuttals:
      - text: The Netherlands long allowed beer at sixteen and had very few teenage pregnancies. What protects young people is frank teaching and easy contraception.
