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
      - chain: smoking | + causes | heart attacks and strokes | - cut short | working lives
        because: chemicals in the smoke make the blood clot more easily
        starts: topic
        ends: good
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
      - chain: smoking | + causes | premature births | + lead to | infant deaths
        because: poisons pass from a pregnant smoker to her unborn child
        starts: topic
        ends: bad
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
      - chain: smoking | + causes | withdrawal symptoms | - defeat | attempts to quit
        because: the body comes to need nicotine just to feel normal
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
      - chain: banning smoking | - removes | smoking role models | + encourage | teenage addiction
        because: children stop seeing adults light up in the street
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
      - chain: smoking | + increases | hospital admissions | + lengthen | waiting lists
        because: damaged lungs turn every winter infection into an emergency
        starts: topic
        ends: bad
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
      - chain: smoking | + causes | early disability | + deepens | poverty
        because: a breathless worker has to give up years before the pension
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
  - id: industry
    side: for
    label: the tobacco industry
    claim: A ban would end an industry that profits by hooking and killing its customers.
    paraphrases:
      - Big Tobacco lied about cancer for decades.
      - They have to recruit kids to replace the customers who die.
      - No company should be allowed to sell something that deadly.
    paths:
      - chain: banning tobacco | - shuts down | the tobacco lobby | - obstructs | health laws
        because: firms with no lawful sales have nothing to spend on influence
        starts: motion
        ends: good
    impact: These firms lose their best customers to their own product every day. So long as they may trade, they have to find new ones.
    example: An American court found that the big tobacco companies had deceived the public for decades.
    rebuttals:
      - kind: turn
        text: A lawful company can be taxed, sued and forced into plain packets. A ban hands its customers to sellers who answer to nobody.
      - kind: shrink
        text: Tobacco firms have already lost their adverts, their displays and their good name. Their past lies are a reason to punish them, and no reason to punish smokers.
    defence: They have fought each of those rules for years and found a way round most. A smuggler has no lobbyists and no counter in every high street.
    question: Why should anyone be licensed to sell a product that kills when used as intended?
  - id: quitting
    side: for
    label: help to quit
    claim: Taking cigarettes out of the shops would help the many smokers who want to quit.
    principle: freedom-of-choice/second
    paraphrases:
      - Most smokers wish they had never started.
      - It's hard to give up when they're sold on every corner.
      - A ban is the push that people need.
    paths:
      - chain: banning smoking | - removes | daily temptation | - defeats | attempts to quit
        because: nobody can buy a packet on impulse with the petrol
        starts: motion
        ends: good
    impact: Someone can refuse a cigarette a hundred times and lose it all in one bad evening. The law would be on the side of what she really wants.
    rebuttals:
      - kind: deny
        text: A craving does not end because the shop has stopped selling. People quit with patches, vapes and support, and a ban supplies none of them.
      - kind: outweigh
        text: Some smokers want to stop and others do not. You cannot take a choice from one adult to strengthen the resolve of another.
    defence: A craving passes in minutes, and finding a dealer takes longer than that. Many people gave up when smoking left the pubs, just because it became awkward.
    question: What other product do most of its own customers wish they could stop buying?
  - id: litter
    side: for
    label: cigarette ends and forests
    claim: Tobacco damages the environment from the field to the gutter.
    paraphrases:
      - Cigarette butts are the most littered item in the world.
      - Filters are plastic and poison rivers and beaches.
      - Forests get cut down to grow and cure tobacco.
    paths:
      - chain: smoking | + produces | toxic litter | - poisons | rivers and wildlife
        because: plastic filters are dropped in the street and washed down drains
        starts: topic
        ends: good
    impact: People who have never smoked pay to sweep it up, and the rest ends in the sea. Good farmland is used for a crop that feeds nobody.
    rebuttals:
      - kind: shrink
        text: Litter calls for bins, fines and a ban on plastic filters. We do not outlaw crisps because people drop the packets.
      - kind: turn
        text: Illegal tobacco would still be grown and still be dropped. You would lose the power to regulate the filters or charge the makers for the cleaning.
    defence: We have had bins and fines for decades, and the pavements are still covered. Nobody wants to put a burning, stinking stub in a pocket.
    question: Why should everyone's rivers be the ashtray for one person's habit?
  - id: fires
    side: for
    label: fatal fires
    claim: Smoking starts fires that kill people who never smoked.
    principle: the-vulnerable/first
    paraphrases:
      - Cigarettes are a leading cause of deadly house fires.
      - Someone falls asleep with one lit and the whole block burns.
      - A dropped butt can start a wildfire.
    paths:
      - chain: smoking | + starts | house fires | - endanger | sleeping families
        because: a dropped cigarette can smoulder in a sofa for hours
        starts: topic
        ends: good
    impact: The neighbours upstairs and the firefighters who go in made no choice about tobacco. Smoking at home is not as private as it sounds.
    example: The King's Cross fire in London was traced to a dropped match, probably a smoker's.
    rebuttals:
      - kind: shrink
        text: Cooking starts far more house fires, and candles cause them too. Smoke alarms and safer furniture are how we deal with all of them.
      - kind: turn
        text: A ban would have people smoking in secret indoors. Smuggled cigarettes also ignore the rules that make lawful ones go out when dropped.
    defence: A kitchen fire usually starts while someone is awake to see it. A cigarette waits until the house is asleep, which is why so many of those fires kill.
    question: What choice did the family in the flat above have?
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
    paths:
      - chain: banning smoking | - overrides | personal choice | + underpins | human dignity
        because: officials decide which risks an adult may take in private
        starts: motion
        ends: good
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
      - chain: banning smoking | + provokes | turf wars | - endanger | poor neighbourhoods
        because: rival sellers cannot take their disputes to court
        starts: motion
        ends: good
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
      - chain: banning smoking | + raises | other taxes | - squeeze | household budgets
        because: the lost tobacco duty has to be found somewhere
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
      - chain: banning smoking | + multiplies | street searches | - erode | trust in the police
        because: the smell of tobacco becomes grounds for stopping anyone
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
      - chain: keeping tobacco legal | + funds | quitting services | - reduce | nicotine addiction
        because: duty on every packet can pay for patches and advisers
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
      - chain: banning tobacco | - wipes out | growers' incomes | - keep away | rural poverty
        because: few other crops pay as well on a small plot
        starts: motion
        ends: bad
    impact: Shareholders can move their money in a day. A grower with a curing barn and a loan cannot.
    example: Tobacco has long been Malawi's main export.
    rebuttals:
      - kind: outweigh
        text: A tobacco farmer or shopkeeper can be helped into another line of trade. Their customers cannot be given new lungs.
      - kind: deny
        text: Shops keep very little of the price of a packet. Former smokers will spend that money on goods that earn the shopkeeper more.
    defence: Tobacco grows on soil where little else pays, and it is the reason many customers enter a small shop at all. Promises of new trades seldom reach those places.
    question: What would you tell a tobacco farmer to plant that pays the same?
  - id: dirty-tobacco
    side: against
    label: unregulated cigarettes
    claim: A ban would leave smokers with more dangerous, unregulated cigarettes.
    principle: black-market/second
    paraphrases:
      - Counterfeit fags have all sorts of rubbish in them.
      - Dealers don't check ID or print warnings.
      - At least legal tobacco has quality controls.
    paths:
      - chain: banning smoking | + spreads | counterfeit cigarettes | - damage | smokers' health
        because: no inspector ever sees what an illegal factory puts in
        starts: motion
        ends: good
    impact: Those who cannot stop would get a dirtier product from someone who will gladly sell to their children, and who stocks other things too.
    rebuttals:
      - kind: shrink
        text: There is no safe cigarette for a counterfeit to be worse than. It is the burning tobacco that kills, and lawful packets are full of it.
      - kind: outweigh
        text: A few people would smoke a somewhat worse cigarette, and a great many would smoke none. That is a large gain in health.
    defence: Dealers pay no duty, so their cigarettes may well be cheaper and just as easy to find. You could get the dirtier product without the fall in smoking.
    question: Who checks a child's age when the only seller is a criminal?
  - id: precedent
    side: against
    label: the next ban
    claim: Banning smoking would set a precedent for banning any unhealthy pleasure.
    principle: freedom-of-choice/first
    paraphrases:
      - What next, alcohol and fast food?
      - It's the nanny state gone mad.
      - Once health trumps choice there is no stopping point.
    paths:
      - chain: banning smoking | + encourages | further lifestyle bans | - erode | personal freedom
        because: campaigners can use the same argument against drink and sugar
        starts: motion
        ends: good
    impact: Nearly everyone enjoys something that a doctor would advise against. People who never smoked will find that they have given away the principle that protected them.
    rebuttals:
      - kind: deny
        text: Tobacco is addictive, has no safe dose and kills a great share of its users. Cake and wine do not meet that test, so the line is easy to hold.
      - kind: shrink
        text: We banned asbestos and leaded petrol, and the pubs are still open. Each ban has to win its own argument with the voters.
    defence: Health campaigners already say that there is no safe level of alcohol. The taxes and advertising bans designed for tobacco are now being tried on food.
    question: What could you say against a ban on alcohol that I cannot say against this one?
  - id: stigma
    side: against
    label: driving smokers into hiding
    claim: Outlawing smoking would drive addicted people away from help.
    paraphrases:
      - Nobody will tell their doctor if it's a crime.
      - Addiction is an illness so treat it, don't punish it.
      - People would smoke indoors in secret around their kids.
    paths:
      - chain: banning smoking | + encourages | secrecy | - delays | medical help
        because: admitting the habit would mean admitting to breaking the law
        starts: motion
        ends: good
    impact: A doctor who does not know that you smoke will not offer help or look for the tumour. The heaviest smokers, who are often poor or mentally ill, would hide the most.
    rebuttals:
      - kind: deny
        text: The offence would be selling tobacco, and what you tell a doctor stays confidential. Smokers would have more reason than ever to ask for help.
      - kind: turn
        text: When cigarettes become hard to get, people come forward for patches and support. It is easy supply that lets them put it off for years.
    defence: People already understate their smoking out of shame. Make it something bought from a dealer, and they will fear for their tenancy and their children too.
    question: Would a pregnant woman tell her midwife about an illegal habit?
  - id: pleasure
    side: against
    label: pleasure and ritual
    claim: Smoking gives many people real pleasure and comfort.
    principle: freedom-of-choice/first
    paraphrases:
      - A cigarette helps me relax.
      - Cigars and shisha are part of social life and culture.
      - There's more to life than living as long as possible.
    paths:
      - chain: smoking | + provides | shared rituals | + build | friendships
        because: people who step outside together get talking
        starts: topic
        ends: good
    impact: For some people it is the only break in a hard day, or the centre of an evening with friends. A health statistic leaves that out entirely.
    rebuttals:
      - kind: deny
        text: The calm of a cigarette is mostly relief from the craving that the last one caused. People who quit generally end up less anxious.
      - kind: outweigh
        text: People can take a break and meet their friends without tobacco. No ritual is worth years of fighting for breath.
    defence: Someone who has a cigar at a wedding is relieving no craving. People trade some health for enjoyment all the time, and only they know what it is worth.
    question: Who is better placed than the smoker to say whether she enjoys it?
  - id: generation
    side: for
    answer_only: true
    label: a smoke-free generation
    claim: We can phase smoking out by raising the legal age every year.
    paraphrases:
      - Ban sales to anyone born after a certain date.
      - Current smokers carry on but kids never start.
      - Do what New Zealand planned.
    rebuttals:
      - text: That ends with one middle-aged adult allowed to buy what a friend a day younger may not, and simply buying it for him. New Zealand repealed its law before it began.
  - id: sellers-only
    side: for
    answer_only: true
    label: punishing only sellers
    claim: The ban would target the sale of tobacco and leave smokers unpunished.
    paraphrases:
      - Nobody goes to jail for lighting up.
      - We'd go after shops and manufacturers.
      - Smokers would get free patches and support, not fines.
    rebuttals:
      - text: American Prohibition also punished the sellers and spared the drinkers. Leave millions of customers with no lawful supplier, and criminals will serve them.
  - id: vapes-instead
    side: for
    answer_only: true
    label: safer nicotine
    claim: Smokers could switch to safer forms of nicotine.
    paraphrases:
      - Vapes and patches would still be legal.
      - This isn't Prohibition because there is a substitute.
      - Nobody needs a dealer when they can buy a vape.
    rebuttals:
      - text: Vapes are on sale now, and those who like them are switching without being forced. The smokers who remain have mostly tried them, and they are the ones who will go to a dealer.
  - id: indoor-ban
    side: for
    answer_only: true
    label: the indoor ban
    claim: The indoor smoking ban shows that tobacco bans work.
    paraphrases:
      - Everyone said the pub ban was unenforceable.
      - People complained and now nobody wants to go back.
      - We stopped smoking on planes and this is the next step.
    rebuttals:
      - text: That law asked smokers to walk a few steps, and protected the people beside them. They obeyed because they could still smoke, and a total ban offers no such door.
  - id: like-asbestos
    side: for
    answer_only: true
    label: other banned products
    claim: We already ban products that are less deadly than cigarettes.
    paraphrases:
      - We got rid of asbestos and lead paint.
      - If tobacco were invented today it would never be allowed.
      - It kills more people than all illegal drugs put together.
    rebuttals:
      - text: Nobody craved asbestos, so nobody smuggled it. Tobacco already has millions of users, and our bans on other drugs show what happens when the demand stays.
  - id: not-alcohol
    side: for
    answer_only: true
    label: tobacco and alcohol
    claim: Tobacco is different from alcohol and junk food.
    paraphrases:
      - There is no safe number of cigarettes.
      - Most drinkers aren't addicts but most smokers are.
      - It's the only product that kills when used as directed.
    rebuttals:
      - text: Drink causes crashes, assaults and broken homes, so it does far more to other people. If we trust adults with that, we can trust them with a risk that falls mainly on themselves.
  - id: blood-money
    side: for
    answer_only: true
    label: the tax argument
    claim: Tobacco tax does not make up for the damage that smoking does.
    paraphrases:
      - The state shouldn't profit from cancer.
      - Sick days and care cost more than the duty brings in.
      - People would spend the money on other taxed things.
    rebuttals:
      - text: Few things are taxed as heavily, and under a ban much of that spending would go to smugglers. You would lose the income at once and keep the patients for decades.
  - id: fewer-anyway
    side: for
    answer_only: true
    label: a smaller market
    claim: Even with a black market far fewer people would smoke.
    paraphrases:
      - Most people obey the law.
      - We don't legalise theft because some people still steal.
      - Nobody goes to a dealer for a drug that doesn't even get you high.
    rebuttals:
      - text: Smuggled tobacco is already sold in pubs and back rooms, to people who are otherwise law-abiding. In Australia high prices alone have built a violent trade, and a ban would give it every customer.
  - id: too-slow
    side: for
    answer_only: true
    label: slow progress
    claim: Taxes and warnings are reducing smoking too slowly.
    paraphrases:
      - Everyone knows the risks and millions still smoke.
      - Teenagers are still taking it up every day.
      - Higher prices just punish poor addicts.
    rebuttals:
      - text: Smoking has fallen steeply within a lifetime, and fastest among the young. Those who remain are the most dependent, and the likeliest to buy illegally instead of stopping.
  - id: seatbelts
    side: for
    answer_only: true
    label: the comparison with seatbelts
    claim: The state already protects people from risks to themselves.
    paraphrases:
      - We make people wear seatbelts and helmets.
      - Government has a duty to protect public health.
      - Freedom doesn't include the right to poison yourself.
    rebuttals:
      - text: A seatbelt takes a second, and you still get to drive. A ban takes away the activity itself, which is more like outlawing the motorbike than requiring the helmet.
  - id: grieving-families
    side: for
    answer_only: true
    label: the families left behind
    claim: A smoker's illness devastates the whole family.
    paraphrases:
      - My grandad died of lung cancer and we had to watch.
      - Children lose their parents decades early.
      - It's never just your own body when others have to nurse you.
    rebuttals:
      - text: That grief is real, and it is a good reason to beg someone to stop. If being loved made our risks the state's business, no parent could climb a mountain or overeat.
  - id: other-crops
    side: for
    answer_only: true
    label: other crops and goods
    claim: Tobacco farmers and shops can move to other products.
    paraphrases:
      - Help the growers switch to food crops.
      - Money not spent on cigarettes creates jobs elsewhere.
      - No job is worth keeping if it kills people.
    rebuttals:
      - text: They can adjust to a slow decline, as they are doing now. A ban takes their income at a stroke, and hands the same trade to people who employ nobody lawfully.
  - id: prohibition
    side: against
    answer_only: true
    label: American Prohibition
    claim: A smoking ban would fail just as alcohol Prohibition did.
    paraphrases:
      - America tried this and got Al Capone.
      - The war on drugs hasn't worked either.
      - Banning things never stops people wanting them.
    rebuttals:
      - text: Prohibition took away something that a great many people enjoyed and wanted to keep. Smokers are a shrinking minority who mostly want to stop, and they can still get nicotine lawfully.
  - id: bhutan
    side: against
    answer_only: true
    label: Bhutan and South Africa
    claim: Countries that banned tobacco sales have had to give up.
    paraphrases:
      - Bhutan tried it and smuggling took over.
      - South Africa's lockdown ban just fed the illegal trade.
      - New Zealand scrapped its ban.
    rebuttals:
      - text: Bhutan had an open border with cheap tobacco, and South Africa acted overnight with no help for smokers. New Zealand's law was never tried, and a planned phase-out is a different thing.
  - id: smokers-pay
    side: against
    answer_only: true
    label: smokers paying their way
    claim: Smokers more than pay for their own healthcare.
    paraphrases:
      - Tobacco duty brings in more than the NHS spends on them.
      - They die earlier and save on pensions.
      - Just charge smokers more for treatment.
    rebuttals:
      - text: Those sums leave out the lost work and the years of care from relatives. And a saving that comes from people dying early is not one that a decent state should want.
  - id: designated-areas
    side: against
    answer_only: true
    label: smoking areas
    claim: Smoke-free public places already protect non-smokers.
    paraphrases:
      - Just have designated smoking areas.
      - Ban it around children and leave the rest alone.
      - Smoking in my own garden hurts nobody.
    rebuttals:
      - text: Children breathe most of their smoke at home, where no inspector goes and they cannot leave. And a smoking area does nothing for the person who is dying in it.
  - id: alcohol-legal
    side: against
    answer_only: true
    label: drink and junk food
    claim: It is inconsistent to ban tobacco while alcohol and junk food stay legal.
    paraphrases:
      - Drink does more harm to society.
      - Obesity costs the health service a fortune too.
      - Why pick on smokers?
    rebuttals:
      - text: Most people can drink or eat cake in moderation and come to no great harm. Most smokers are addicted, and ordinary use kills a great share of them.
  - id: educate
    side: against
    answer_only: true
    label: education instead
    claim: Education is a better answer to smoking than a ban.
    paraphrases:
      - Teach kids the risks and let them decide.
      - Run more campaigns and offer free help to quit.
      - Persuade people instead of forcing them.
    rebuttals:
      - text: There can hardly be a smoker left who has not heard that it kills. Teenagers think that they will stop in time, and by then knowing is no match for nicotine.
  - id: forbidden-fruit
    side: against
    answer_only: true
    label: forbidden fruit
    claim: A ban would make smoking more attractive to teenagers.
    paraphrases:
      - Making it illegal makes it cool.
      - Kids want whatever they are told they can't have.
      - Smoking is going out of fashion and you'd make it rebellious again.
    rebuttals:
      - text: Cigarettes are already forbidden to teenagers, so that thrill exists today. When the age of sale was raised, fewer of them smoked, because supply matters more than glamour.
  - id: sweden
    side: against
    answer_only: true
    label: the Swedish route
    claim: Safer alternatives can end smoking without a ban.
    paraphrases:
      - Sweden got there with snus.
      - Just encourage people to vape.
      - Cigarettes will die out as better products replace them.
    rebuttals:
      - text: Safer products are the reason that a ban is now fair, since nobody has to go without nicotine. Leave the deadly version on the next shelf and many will use both, or drift back.
  - id: cold-turkey
    side: against
    answer_only: true
    label: cruelty to addicts
    claim: A ban would be cruel to people who are already addicted.
    paraphrases:
      - You can't make millions go cold turkey.
      - My gran has smoked for fifty years and can't stop now.
      - Withdrawal would be awful for people with mental illness.
    rebuttals:
      - text: They would have long notice and free nicotine in safer forms, so nobody goes cold turkey. Withdrawal lasts for weeks, and emphysema lasts for the rest of your life.
  - id: private-homes
    side: against
    answer_only: true
    label: policing private homes
    claim: Nobody could enforce a smoking ban in private.
    paraphrases:
      - Are police going to sniff round people's houses?
      - You can grow tobacco in a garden.
      - People would bring cartons back from holiday.
    rebuttals:
      - text: I need only take it out of the shops, which are licensed and easy to check. Few people will farm and cure their own, and a daily habit is hard to feed from a suitcase.
  - id: cannabis-trend
    side: against
    answer_only: true
    label: legalising other drugs
    claim: Banning tobacco makes no sense while we are legalising cannabis.
    paraphrases:
      - Drug policy is moving away from prohibition.
      - Portugal decriminalised everything.
      - So weed would be legal and cigarettes not?
    rebuttals:
      - text: Portugal stopped punishing users and still forbids the trade, which is what I want for tobacco. Each drug should be judged on its harm, and none kills on this scale.
  - id: ceremonial
    side: against
    answer_only: true
    label: ceremonial tobacco
    claim: A ban would trample on cultures in which tobacco has a special place.
    paraphrases:
      - Tobacco is sacred to many Native Americans.
      - Shisha cafes are the heart of some communities.
      - What about Cuban cigars and pipe traditions?
    rebuttals:
      - text: A ceremony can be exempted, as communion wine was under Prohibition. That has little to do with a commercial trade, which harms those same communities more than most.
