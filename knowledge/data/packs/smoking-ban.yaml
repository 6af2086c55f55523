format: 1
id: smoking-ban
motion: We should ban smoking
topic_side: against
same: [We should ban cigarettes, We should ban tobacco, We should ban the sale of cigarettes, We should ban the sale of tobacco, We should outlaw smoking, Smoking should be illegal, We should ban smoking completely, We should prohibit tobacco products, Smoking does more harm than good, We oppose smoking]
opposite: [We should keep smoking legal, We should allow smoking, Cigarettes should be legal, We support the right to smoke]
author: model-written
points:
  - id: deaths
    side: for
    label: deaths from smoking
    claim: Banning smoking would prevent a vast number of early deaths.
    principle: public-health/first
    paraphrases:
      - Cigarettes cause lung cancer and heart disease.
      - Tobacco kills its own customers.
      - There is no safe way to smoke.
      - Anything else this deadly would be taken off the shelves.
    paths:
      - chain: smoking | + causes | lung cancer | + leads to | early death
        because: every puff carries tar deep into the chest
        starts: topic
        ends: bad
    impact: These people die short of breath, years early, from using a product exactly as its maker intended.
    rebuttals:
      - kind: deny
        text: A ban prevents deaths only if smokers stop. People who keep going despite cancer warnings and high taxes will keep going with smuggled packets.
      - kind: outweigh
        text: Smoking shortens lives, and every smoker knows it. A longer life is theirs to trade, as it is for the climber and the heavy drinker.
    defence: A ban need not stop every smoker. When cigarettes vanish from every till, many will quit and far fewer will start, and that alone saves more lives than most medicines.
    question: If cigarettes were invented tomorrow, would you license them for sale?
  - id: passive
    side: for
    label: second-hand smoke
    claim: Smoking harms people who never chose to breathe the smoke.
    principle: the-vulnerable/first
    paraphrases:
      - Passive smoking gives non-smokers cancer.
      - Children get asthma from their parents' cigarettes.
      - Why should I have to inhale your fumes?
      - Lighting up in pregnancy damages the baby.
    paths:
      - chain: smoking | + produces | second-hand smoke | - damages | children's health
        because: fumes linger in the rooms that a family shares
        starts: topic
        ends: good
    impact: An adult can leave a smoky room. A baby in a smoker's flat breathes it every night.
    rebuttals:
      - kind: shrink
        text: Second-hand smoke justifies rules for workplaces, cars and playgrounds. It gives no reason to stop someone smoking alone in a garden.
      - kind: turn
        text: Make smoking illegal and people will hide it indoors with the windows shut. Their families would breathe more smoke than they do now.
    defence: Rules for public places stop at the front door, and home is where children breathe the most smoke. Only getting cigarettes out of the shops reaches them.
    question: How would you protect a toddler whose parents smoke in the living room?
  - id: addiction
    side: for
    label: nicotine addiction
    claim: Nicotine addiction takes away the smoker's freedom to choose.
    principle: freedom-of-choice/second
    paraphrases:
      - Most smokers want to quit and cannot.
      - Tobacco firms profit from keeping people hooked.
      - It is a dependency, not a lifestyle.
      - A ban would give people the push they need to give up.
    paths:
      - chain: smoking | + creates | addiction | - destroys | free choice
        because: nicotine teaches the brain to demand another dose within hours
        starts: topic
        ends: good
    impact: Someone who is trying to quit has to walk past the thing they crave whenever they buy milk.
    rebuttals:
      - kind: deny
        text: Nicotine makes stopping hard, but great numbers of smokers have stopped. A habit that people regularly decide to break has not removed their power to decide.
      - kind: turn
        text: If smokers are addicted, they need treatment. A ban leaves the craving in place and makes it a crime to satisfy it.
    defence: Those who quit usually fail several times first, and many fall ill before they succeed. Most smokers wish that they had never started, which is not how people talk about a free choice.
    question: How many smokers do you know who are glad that they began?
  - id: young-starters
    side: for
    label: the next generation
    claim: A ban would stop young people from ever starting to smoke.
    principle: black-market/first
    paraphrases:
      - Nearly all smokers take it up as teenagers.
      - We could raise a smoke-free generation.
      - Kids copy the adults they see with cigarettes.
      - Age limits fail because older friends buy the packs.
    paths:
      - chain: banning smoking | - reduces | teenage smoking | + leads to | lifelong addiction
        because: there are no legal packets for older friends to pass down
        starts: motion
        ends: bad
    impact: A decision made at fifteen, to impress a friend, is still being paid for at sixty.
    rebuttals:
      - kind: turn
        text: A shopkeeper who sells to young people can lose his licence. The dealer who replaces him will never ask their age.
      - kind: shrink
        text: Teenage smoking has already collapsed in many countries where adults can buy freely. A ban would add little to what is happening anyway.
    defence: Teenagers start because cigarettes are lying around. Few will seek out a dealer for something that gives no real high and makes them cough.
    question: Where do underage smokers get their cigarettes, if not from the legal supply?
  - id: health-costs
    side: for
    label: the cost to hospitals
    claim: Smoking puts a heavy and avoidable burden on health services.
    principle: greater-good/first
    paraphrases:
      - Taxpayers foot the bill for smokers' illnesses.
      - Hospital beds are filled by tobacco-related disease.
      - Cigarettes cost the economy in sick days and care.
      - That money could be treating other patients.
    paths:
      - chain: smoking | + causes | chronic illness | - strains | health services
        because: years of fumes scar the lungs and narrow the arteries
        starts: topic
        ends: good
    impact: Each bed taken by a preventable stroke is one that another patient is waiting for.
    rebuttals:
      - kind: deny
        text: Smokers pay heavy duty on every packet and draw their pensions for fewer years. In high-tax countries they more than cover their hospital bills.
      - kind: outweigh
        text: Health services exist to support people in the lives they choose. If costing the hospital money justifies a ban, then rugby and pudding are next.
    defence: Tobacco duty looks large until you add the lost work and the years of care at home. And no tax receipt frees a surgeon who is already operating.
    question: What could hospitals do with the beds now taken by smoking diseases?
  - id: poverty
    side: for
    label: smoking and poverty
    claim: Tobacco takes most from the households that can least afford it.
    paraphrases:
      - Poor families spend food money on cigarettes.
      - Smoking widens the gap in life expectancy between rich and poor.
      - Raising the tax only makes addicted people poorer.
      - Quitting would put cash back in people's pockets.
    paths:
      - chain: smoking | - drains | family savings | - guard against | hardship
        because: an addicted person buys the next packet before anything else
        starts: topic
        ends: bad
    impact: The family loses the money first and the breadwinner later.
    rebuttals:
      - kind: deny
        text: What drains a poor smoker's purse is mostly tax, which the government chose to add. It can hardly cite its own price as the reason for a ban.
      - kind: turn
        text: Since smoking is commonest in poorer households, that is where the fines and searches will fall. A ban adds trouble with the law to their other troubles.
    defence: Cheap cigarettes kill the poor and dear ones impoverish them. Ending the sale is the only way out of that choice.
    question: Is there any price at which cigarettes are good for a struggling family?
  - id: liberty
    side: against
    label: the smoker's choice
    claim: Adults who know the risks have the right to smoke.
    principle: freedom-of-choice/first
    paraphrases:
      - They are my lungs and it is my decision.
      - Everyone knows cigarettes are bad, and some enjoy them anyway.
      - We allow alcohol and junk food, so why not tobacco?
      - The state should not nanny people about lighting up.
    impact: The warning is on every packet. To ban it anyway is to tell adults that they may choose only when they choose as the government would.
    rebuttals:
      - kind: deny
        text: Few smokers ever made an informed adult choice. They started as teenagers and were addicted before they understood what it meant.
      - kind: outweigh
        text: We already make adults wear seat belts against a much smaller risk. The pleasure of a cigarette is slight beside the years that it takes.
    defence: Some smokers want help to stop, and they should get it. Others enjoy it and say so, and you cannot dismiss their word just because you dislike their answer.
    question: Whose rights does a man violate by smoking a pipe alone in his garden?
  - id: smuggling
    side: against
    label: black-market cigarettes
    claim: Banning smoking would hand the tobacco trade to criminals.
    principle: black-market/second
    paraphrases:
      - Smokers would just buy from smugglers.
      - Prohibition failed with alcohol and would fail with cigarettes.
      - Gangs would make a fortune from illegal tobacco.
      - Counterfeit cigarettes are even more dangerous.
    paths:
      - chain: banning smoking | + creates | a black market | + funds | organised crime
        because: addicted customers still need cigarettes on the day the shops stop
        starts: motion
        ends: bad
    impact: Gangs gain a daily customer in every street, and sell with no warnings and no age checks.
    example: When South Africa banned tobacco sales during the Covid lockdown, the illegal trade boomed.
    rebuttals:
      - kind: shrink
        text: Cigarettes are bulky, smelly and needed many times a day, which makes them poor contraband. An illegal trade would be far smaller than one with a counter on every corner.
      - kind: deny
        text: Smokers need nicotine, and would not need criminals to get it. With patches and vapes on legal sale, most will take the easy route.
    defence: Cigarettes are smuggled by the lorryload already, just to dodge tax. The networks exist, and a ban gives them every remaining customer.
    question: Where will a lifelong smoker go on the morning after the shops stop selling?
  - id: tax
    side: against
    label: tobacco tax
    claim: A smoking ban would cost the state a large stream of tax revenue.
    paraphrases:
      - Cigarette duty helps to pay for hospitals.
      - Smokers put in more than they take out.
      - Other taxes would have to go up to fill the hole.
      - The government earns billions from tobacco.
    paths:
      - chain: banning smoking | - cuts | tax revenue | + funds | public services
        because: smugglers pay no duty on what they sell
        starts: motion
        ends: good
    impact: The duty disappears at once, while the illnesses of past smoking need treating for decades.
    rebuttals:
      - kind: deny
        text: Money not spent on tobacco is spent on other taxed things, by people who stay well enough to work. Much of the revenue comes back by another door.
      - kind: outweigh
        text: We raise taxes in order to keep people alive and well. Letting them die for the sake of tobacco duty gets that backwards.
    defence: Hardly anything else is taxed as heavily as a cigarette, so other spending will not fill the gap. Those who keep smoking illegally will still fall ill, and pay nothing towards it.
    question: Which tax would you raise to replace tobacco duty?
  - id: policing
    side: against
    label: policing smokers
    claim: Enforcing a smoking ban would turn ordinary people into offenders.
    principle: enforceability/second
    paraphrases:
      - Are you going to arrest a grandmother for a cigarette?
      - Police have better things to do than chase smokers.
      - You cannot check what people light up at home.
      - Addicts need help rather than a criminal record.
    paths:
      - chain: banning smoking | - wastes | police time | + protects | public safety
        because: every packet and ashtray becomes evidence of an offence
        starts: motion
        ends: good
    impact: Officers could never pursue every smoker, so they would pick, and the poor and homeless who smoke in the street would be picked first.
    rebuttals:
      - kind: deny
        text: A tobacco ban can be enforced against makers and sellers. We banned asbestos without arresting anyone for having it in the roof.
      - kind: shrink
        text: People said that smoke-free pubs could never be policed. Smokers complied almost overnight, with hardly an officer involved.
    defence: The pub rule asked smokers to step outside for five minutes. This asks them to stop for ever, and anyone who shares a smuggled carton becomes a supplier.
    question: What happens to a smoker who is caught for the third time?
  - id: already-falling
    side: against
    label: gentler ways to quit
    claim: Taxes, warnings and help to quit are already bringing smoking down.
    principle: coercion/second
    paraphrases:
      - Smoking is dying out by itself.
      - Education works better than outlawing cigarettes.
      - Offer patches and vapes instead of a ban.
      - Smoke-free areas and high prices are enough.
    paths:
      - chain: keeping tobacco legal | + allows | taxes and warnings | - reduce | nicotine addiction
        because: the state controls the price and the packet in licensed shops
        starts: opposite
        ends: bad
    impact: We are getting the health gains year by year, with the consent of smokers and without a new drug war.
    example: Smoking in Britain has fallen steeply over the decades while cigarettes stayed on sale.
    rebuttals:
      - kind: outweigh
        text: A slow decline in smoking means decades more of new addicts and funerals. Those are the lives that waiting costs.
      - kind: shrink
        text: Taxes and warnings have won over the smokers who were easiest to reach. In the poorest places the habit hangs on despite them all.
    defence: The smokers who remain are the most dependent, and so the least likely to obey a ban. Patient help and safer nicotine are what reach them.
    question: Why gamble on prohibition when smoking is already in retreat?
  - id: livelihoods
    side: against
    label: growers and shopkeepers
    claim: Banning tobacco would ruin the farmers and small shops that depend on it.
    principle: jobs-and-growth/second
    paraphrases:
      - The cigarette industry employs a lot of people.
      - Corner shops rely on smokers coming through the door.
      - Tobacco growers would lose their living.
      - Factories would close and workers would be laid off.
    paths:
      - chain: banning tobacco | - harms | small businesses | + provide | local jobs
        because: smokers who call in daily also buy milk and newspapers
        starts: motion
        ends: good
    impact: Shareholders can move their money in a day. A grower with a curing barn and a loan cannot.
    example: Tobacco has long been Malawi's main export.
    rebuttals:
      - kind: outweigh
        text: A tobacco farmer or shopkeeper can be helped into another line of trade. Their customers cannot be given new lungs.
      - kind: deny
        text: Shops keep very little of the price of a packet. Former smokers will spend that money on goods that earn the shopkeeper more.
    defence: Tobacco grows on soil where little else pays, and it is the reason many customers enter a small shop at all. Promises of new trades seldom reach those places.
    question: What would you tell a tobacco farmer to plant that pays the same?
