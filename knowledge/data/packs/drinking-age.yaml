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
    impact: Classmates and colleagues stop being split at the door, and the small venues where bands begin get their natural audience.
    rebuttals:
      - kind: outweigh
        text: Busier nightlife also means busier ambulances and police cells. The bars keep the takings from young drinkers and the public gets the bill.
      - kind: deny
        text: Young people can be let into gigs and clubs without being sold alcohol. A wristband at the door does it.
    defence: Venues live on their bar takings, so many will not risk a licence for customers who cannot buy. Those customers then drink elsewhere, and pay for no door staff at all.
    question: Where should young people spend an evening when the venues will not let them in?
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
    impact: Young people who do not want to drink lose their easiest excuse, just as every promotion starts aiming at them.
    rebuttals:
      - kind: deny
        text: Who may buy alcohol and how it may be marketed are separate laws. France lets people buy at eighteen and keeps drink adverts off television.
      - kind: shrink
        text: Teenagers already see the drinks industry's adverts at every match and on every feed. Being legal would add little to what reaches them.
    defence: Once they are lawful customers, every student night and two-for-one offer can be built around them. No advertising code reaches the price list behind the bar.
    question: Why do you suppose that the people who sell drink would welcome this change?
