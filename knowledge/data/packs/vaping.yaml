format: 1
id: vaping
motion: We should ban vapes
topic_side: against
same: [We should ban vaping, We should ban e-cigarettes, We should ban electronic cigarettes, We should ban the sale of vapes, We should outlaw vaping, Vaping should be illegal, Vaping does more harm than good, E-cigarettes do more harm than good, We oppose vaping, We regret the rise of vaping]
opposite: [We should keep vapes legal, We should allow vaping, We should legalise e-cigarettes, We support vaping]
author: model-written
points:
  - id: teenagers
    side: for
    label: teenage vaping
    claim: Vapes are hooking a new generation of children on nicotine.
    principle: the-vulnerable/first
    paraphrases:
      - Sweet flavours and bright colours are aimed at kids.
      - School toilets are full of pupils vaping.
      - Teens who would never have smoked are now addicted.
      - E-cigarette firms market to young people on social media.
    paths:
      - chain: vapes | + spread | nicotine addiction | - harms | children's health
        because: sweet flavours make a strong drug easy for a beginner to inhale
        starts: topic
        ends: good
      - chain: vapes | + encourage | secret nicotine use | - delays | help from parents
        because: a small device leaves no ash or smell of smoke
        starts: topic
        ends: good
    impact: We had nearly raised a generation free of nicotine. Now there are pupils who cannot sit through a lesson without it.
    example: Juul paid large settlements to American states over claims that it marketed to teenagers.
    rebuttals:
      - kind: shrink
        text: Selling vapes to children is illegal already. Enforce that and strip off the sweet-shop packaging, and adults can keep theirs.
      - kind: outweigh
        text: Teenage vaping is a real problem, but a habit is not a fatal disease. The older smokers who need vapes to quit are facing cancer.
    defence: Age limits have been there for years, and the vapes still reach the playground. While every corner shop stocks them, an older friend can always buy one.
    question: Who is a bubblegum vape in a neon case meant to attract?
  - id: lungs
    side: for
    label: unknown lung damage
    claim: Vaping exposes the lungs to chemicals whose long-term effects are unknown.
    principle: public-health/first
    paraphrases:
      - E-cigarettes are not just harmless water vapour.
      - We have no idea what decades of vaping will do.
      - The aerosol contains metals and toxins that damage your airways.
      - People once thought cigarettes were safe too.
    paths:
      - chain: vaping | + causes | airway irritation | - damages | lung health
        because: heated solvents and flavourings are breathed in all day
        starts: topic
        ends: good
      - chain: vaping | + raises | blood pressure | - strains | the heart
        because: each puff sends a stimulant straight into the bloodstream
        starts: topic
        ends: good
    impact: Lung disease takes decades to show. By the time we are certain, today's users will already have it.
    rebuttals:
      - kind: shrink
        text: We do not know everything about vapour, but we can measure what is in it. It has no tar, and far lower levels of the poisons that make smoke deadly.
      - kind: outweigh
        text: The unknown risk of vaping has to be set against the known risk of the cigarettes it replaces. Precaution favours the product that has not been shown to kill its users in droves.
    defence: Safer than a cigarette is the lowest bar there is. Flavourings approved for swallowing were never shown to be safe for a lifetime of inhaling.
    question: What does forty years of daily vaping do to a pair of lungs?
  - id: gateway
    side: for
    label: a route into smoking
    claim: Vaping leads people who never smoked towards cigarettes.
    paraphrases:
      - Vapes are a gateway to tobacco.
      - Teens who vape are more likely to end up smoking.
      - It makes puffing on something look cool again.
      - E-cigarettes are undoing decades of anti-smoking work.
    paths:
      - chain: vaping | + creates | nicotine cravings | + lead to | smoking
        because: a beginner gets used to the drug without the harsh taste
        starts: topic
        ends: bad
      - chain: vaping | - weakens | the fear of cigarettes | - holds back | smoking
        because: inhaling nicotine with friends has already become familiar
        starts: topic
        ends: bad
    impact: The first cigarette used to be disgusting enough to put people off. Someone who already needs nicotine has a reason to finish it.
    rebuttals:
      - kind: deny
        text: The teenagers who try vapes are often those who would have tried cigarettes anyway. Youth smoking kept falling as vaping spread, which is not what a gateway looks like.
      - kind: turn
        text: If vapers are at risk of moving to cigarettes, a ban is the surest way to push them. It leaves tobacco as the nicotine on sale in every shop.
    defence: Youth smoking was falling long before vapes appeared, so they cannot claim the credit. What they have added is a fresh pool of people who crave what cigarettes supply.
    question: What does a dependent vaper do when the battery dies and a friend offers a cigarette?
  - id: waste
    side: for
    label: discarded vapes
    claim: Discarded vapes pollute the environment with batteries and plastic.
    principle: environment/first
    paraphrases:
      - Disposables litter every street and park.
      - Their lithium cells start fires in bin lorries.
      - Used pods leak chemicals into the soil.
      - E-cigarettes are almost never recycled.
    paths:
      - chain: vapes | + generate | electronic waste | - pollutes | the environment
        because: cheap devices and pods are thrown away within days
        starts: topic
        ends: good
      - chain: vapes | + cause | battery fires | - endanger | refuse workers
        because: lithium cells get crushed in bin lorries
        starts: topic
        ends: good
    impact: Refuse workers face the battery fires, and the plastic stays in the ground long after the flavour has gone.
    rebuttals:
      - kind: shrink
        text: The waste comes mainly from disposable vapes. Ban those, and leave the refillable device that lasts for years.
      - kind: turn
        text: Take away vapes and you get more cigarette ends, which are plastic too and among the commonest litter on earth. Smuggled vapes will have no recycling scheme at all.
    defence: Ban disposables and makers add a charging port to the same cheap device. It is reusable on paper and goes in the same bin.
    question: How many of the vapes sold this week will ever be recycled?
  - id: dual-use
    side: for
    label: swapping one addiction
    claim: Vapes keep smokers dependent on nicotine instead of freeing them.
    paraphrases:
      - People just trade one habit for another.
      - Lots of users vape and smoke at the same time.
      - Patches and gum already exist for quitting.
      - You take in more nicotine because you can puff all day.
    paths:
      - chain: vapes | + prolong | nicotine addiction | - undermines | attempts to quit
        because: a user can top up wherever cigarettes are forbidden
        starts: topic
        ends: good
      - chain: vapes | + encourage | false reassurance | + prolongs | smoking
        because: cutting down on cigarettes feels as good as giving up
        starts: topic
        ends: bad
    impact: Someone who vapes at work and smokes at home keeps much of the danger, while believing that they have dealt with it.
    rebuttals:
      - kind: outweigh
        text: Nicotine keeps people hooked, but it is the smoke that kills them. A dependent vaper who avoids lung cancer has made a very good trade.
      - kind: deny
        text: Vapes come in falling strengths, so a smoker can step down to no nicotine at all. Using both for a while is often the first stage of quitting.
    defence: A course of patches is designed to end. A vape is sold by a firm that loses a customer if you ever finish with it.
    question: If vapes are for quitting, why do so many people still use them years later?
  - id: industry
    side: for
    label: the tobacco industry
    claim: Vaping gives tobacco companies a new way to profit from addiction.
    principle: fixable/second
    paraphrases:
      - Big Tobacco owns many of the vape brands.
      - The firms that lied about cigarettes are doing it again.
      - Manufacturers dodge every rule that we write.
      - Their business depends on recruiting new nicotine users.
    paths:
      - chain: vapes | + enrich | tobacco companies | - obstruct | health regulation
        because: cigarette makers own many of the leading brands
        starts: topic
        ends: good
      - chain: vapes | + create | lifelong customers | + fund | the tobacco industry
        because: someone hooked at school keeps buying for decades
        starts: topic
        ends: bad
    impact: An industry that was running out of customers gets new ones, and a seat at the table as a partner in health.
    example: British American Tobacco owns the vape brand Vuse.
    rebuttals:
      - kind: turn
        text: Vapes are the greatest threat that cigarettes have faced. Ban them and tobacco companies get their most profitable product back with no rival.
      - kind: deny
        text: Who profits from a vape tells you nothing about its effect on health. If tobacco firms can earn a living from something far less deadly, we should want them to.
    defence: A business that served only quitting smokers would shrink to nothing. These firms promise their investors growth, and that can only come from new addicts.
    question: Who will buy the vapes once the last smoker has switched?
  - id: young-brains
    side: for
    label: nicotine and young brains
    claim: The nicotine in vapes harms developing brains.
    principle: the-vulnerable/first
    paraphrases:
      - It wrecks teenagers' memory and attention.
      - One pod has as much nicotine as a pack of cigarettes.
      - Vaping makes anxiety and depression worse.
    paths:
      - chain: vaping | + causes | nicotine withdrawal | - disrupts | concentration and sleep
        because: a strong dose wears off within an hour or two
        starts: topic
        ends: good
    impact: A teenager takes it to calm her nerves, and it is the lack of it that is making her anxious. She sits her exams in that state.
    rebuttals:
      - kind: shrink
        text: Most of the evidence on nicotine and young brains comes from animals. Anxious teenagers are likelier to take up vaping in the first place.
      - kind: deny
        text: Selling nicotine to children is illegal already. Harm to young brains calls for enforcing that law, and is no reason to take vapes from a smoker of fifty.
    defence: No animal study is needed to see a child who cannot sit through a lesson without it. And children get vapes because they are on sale to everyone else.
    question: How much nicotine would you think safe for a fourteen-year-old's brain?
  - id: bystanders
    side: for
    label: second-hand vapour
    claim: Vaping forces other people to breathe its fumes.
    principle: public-health/first
    paraphrases:
      - Second-hand vapour isn't just steam.
      - I shouldn't have to walk through mango clouds.
      - People vape indoors around babies and asthmatics.
    paths:
      - chain: vaping | + causes | indoor air pollution | - harms | children's health
        because: people puff in rooms and cars where they would never smoke
        starts: topic
        ends: good
    impact: It took decades to clear the air in homes and on buses. A child in the back seat has no say in its being filled again.
    rebuttals:
      - kind: shrink
        text: A vape gives off nothing between puffs, and bystanders take in a tiny fraction of what smoke gives them. Forbid it in shared indoor places and the problem is met.
      - kind: turn
        text: A parent who cannot vape may well smoke. Second-hand smoke is far worse for the child than any vapour.
    defence: Rules on shared places do not reach the home, and a puff is too easy to hide. Less harmful than smoke is a low bar for someone who chose neither.
    question: Why should a child with asthma breathe somebody else's nicotine?
  - id: renormalise
    side: for
    label: making smoking normal again
    claim: Vaping is undoing decades of work to make smoking unacceptable.
    principle: public-health/first
    paraphrases:
      - We nearly had a smoke-free generation.
      - Influencers have made nicotine cool again.
      - Kids see people puffing everywhere.
    paths:
      - chain: vaping | + glamorises | nicotine use | - undermines | public health
        because: bright devices appear in videos where cigarettes would be shunned
        starts: topic
        ends: good
    impact: A generation had come to think of the habit as dirty and old. That disgust protected them better than any law, and it is being lost.
    rebuttals:
      - kind: deny
        text: Smoking among the young has fallen to record lows while vaping has spread. Nothing is being made normal again.
      - kind: turn
        text: Vapes make cigarettes look filthy and out of date. Every person seen vaping is an advert for not smoking.
    defence: Smoking was falling long before vapes came. What has changed is that nicotine use among the young had been falling too, and then turned upwards.
    question: What does a child conclude from seeing adults puffing on every street again?
  - id: schools
    side: for
    label: vaping in schools
    claim: Vaping is disrupting schools.
    principle: the-vulnerable/first
    paraphrases:
      - The toilets are full of kids vaping.
      - Pupils leave lessons because they need a hit.
      - Teachers can't catch it since they look like highlighters.
    paths:
      - chain: vapes | + cause | missed lessons | - hold back | learning
        because: a hooked pupil keeps slipping out for another puff
        starts: topic
        ends: good
    impact: Younger children are afraid to use the toilets, and staff spend their day on searches. Pupils who have never vaped pay for it too.
    rebuttals:
      - kind: deny
        text: Every vape in a school is already banned there, and was illegally supplied. One more ban will not remove it.
      - kind: turn
        text: Make all vapes contraband and the pupil who sells them gets his stock from a drug dealer. That is a worse visitor to the school gate.
    defence: A school ban fails because there is a shop across the road and an older brother who can use it. Cut off the supply and the rule has a chance.
    question: How is a teacher to stop something that looks like a pen and is sold on every corner?
  - id: quitting
    side: against
    label: quitting cigarettes
    claim: Vapes help smokers to give up cigarettes.
    paraphrases:
      - E-cigarettes work better than patches or gum.
      - Many people only stopped smoking because they could vape.
      - You would be taking away the best quitting aid we have.
      - Smokers can step their nicotine down gradually.
    paths:
      - chain: vapes | - reduce | smoking | + causes | early death
        because: users get the nicotine and the ritual without burning tobacco
        starts: topic
        ends: bad
      - chain: vapes | + allow | gradual nicotine reduction | + leads to | freedom from addiction
        because: liquids come in strengths that step down to nothing
        starts: topic
        ends: good
    impact: These are people who failed with patches and willpower. For them the next thing to try is nothing.
    example: The health service in England recommends vapes to adults who are trying to stop smoking.
    rebuttals:
      - kind: shrink
        text: Most smokers who try a vape do not quit, and many end up using both. Medicines and counselling can help them without being sold to everyone else.
      - kind: outweigh
        text: Helping some smokers to switch comes at the price of addicting young people who never smoked. The first group shrinks each year while the second grows.
    defence: A quitting aid only works if people will use it. Smokers who would never book a clinic will pick up a vape at the counter where they bought their cigarettes.
    question: What do you offer the smoker for whom everything else has failed?
  - id: safer
    side: against
    label: the lesser harm
    claim: Banning vapes would push users back to far deadlier cigarettes.
    paraphrases:
      - Vaping is much safer than smoking.
      - It makes no sense to outlaw vapes while tobacco stays legal.
      - There is no tar or carbon monoxide in vapour.
      - Ex-smokers would relapse.
    paths:
      - chain: banning vapes | + increases | smoking | + causes | lung cancer
        because: cigarettes become the easiest nicotine to buy
        starts: motion
        ends: bad
      - chain: banning vapes | + increases | second-hand smoke | - harms | children's health
        because: parents who had switched go back to lighting up at home
        starts: motion
        ends: good
    impact: People who did the hard thing and switched would be sent back to the product most likely to kill them.
    rebuttals:
      - kind: deny
        text: Cigarettes are not the only alternative to a vape. Patches and gum stay on sale, and many young vapers find smoke revolting.
      - kind: outweigh
        text: Some vapers might return to cigarettes, once. Keeping vapes on sale recruits new nicotine users every year without end.
    defence: Patches were there all along, and these people could not quit with them. Because smoke is so much deadlier, even a few relapses can cancel the whole gain.
    question: Why should a shop be allowed to sell the more dangerous product and forbidden to sell the safer one?
  - id: illicit
    side: against
    label: illegal vapes
    claim: A ban would replace regulated vapes with dangerous illegal ones.
    principle: black-market/second
    paraphrases:
      - People will just get them on the black market.
      - Nobody knows what is in a bootleg cartridge.
      - Dealers do not check ID.
      - Users will mix their own liquid at home.
    paths:
      - chain: banning vapes | + creates | a black market | + spreads | unsafe products
        because: small devices are easy to smuggle and users still crave nicotine
        starts: motion
        ends: bad
      - chain: banning vapes | + enriches | criminal gangs | + spread | violence
        because: millions of customers lose every lawful supplier overnight
        starts: motion
        ends: bad
    impact: The same teenagers keep vaping, only now with no limit on the strength and no list of ingredients.
    example: Australia barred ordinary shops from selling nicotine vapes, and a large illegal trade grew up.
    rebuttals:
      - kind: shrink
        text: Some illegal vapes would get through, but most people vape because it is effortless. Few would go to a dealer for it, or risk using it in public.
      - kind: turn
        text: Illegal vapes already hide on shelves among legal ones, where inspectors struggle to tell them apart. Under a ban, any vape on sale can be seized on sight.
    defence: A vape fits in an envelope and can be ordered in a group chat. Clearing the shelves only moves the trade to where no inspector goes.
    question: Who tests the liquid in a smuggled vape?
  - id: choice
    side: against
    label: an adult's choice
    claim: Adults should be free to vape if they accept the risk.
    principle: freedom-of-choice/first
    paraphrases:
      - What I inhale is up to me.
      - Grown-ups can drink and smoke, so let them use e-cigarettes.
      - My vaping hurts nobody else.
      - Adults should not lose their vapes because kids break the rules.
    paths:
      - chain: banning vapes | + extends | state control of habits | - erodes | personal freedom
        because: officials would forbid a pleasure that mainly risks the user's own health
        starts: motion
        ends: good
    impact: Vaping does not make anyone violent or unfit to drive. If a risk so private can be forbidden, few pleasures are safe.
    rebuttals:
      - kind: deny
        text: Nobody can knowingly accept the risk of vaping, because nobody yet knows what it is. And once nicotine takes hold, carrying on is hardly a decision.
      - kind: outweigh
        text: The freedom to vape is mostly the freedom to relieve a craving that vaping caused. That weighs little against the children who get hooked by the same supply.
    defence: Adults take uncertain risks all the time, and can be told plainly what is not yet known. We do not ban wine because some of it reaches teenagers.
    question: Why may I choose a whisky but not a vape?
  - id: regulate
    side: against
    label: tighter vaping rules
    claim: Strict rules can keep vapes from children without denying them to adults.
    principle: fixable/first
    paraphrases:
      - Just restrict the flavours and the packaging.
      - Enforce the age limit and fine the shops.
      - Get rid of disposables and keep refillables.
      - License vape sellers instead of outlawing them.
    paths:
      - chain: keeping vapes legal | + allows | age checks | - reduce | teenage vaping
        because: a licensed seller has a business to lose
        starts: opposite
        ends: bad
      - chain: keeping vapes legal | + allows | limits on nicotine strength | - reduce | addiction
        because: a lawful maker must submit each product for approval
        starts: opposite
        ends: bad
    impact: A plain device behind a counter still serves the smoker of fifty, and holds little appeal for a child of fourteen.
    rebuttals:
      - kind: deny
        text: Vape makers redesign faster than rules can be written. When America restricted flavoured pods, teenagers moved straight to flavoured disposables.
      - kind: shrink
        text: Rules on shops barely touch children who get vapes from friends and siblings. A plain packet holds just as much nicotine.
    defence: Price, plain packs and age limits drove down teenage smoking while cigarettes stayed legal. Most countries have hardly begun to use those tools on vapes.
    question: If you cannot enforce an age limit on vapes, how will you enforce a total ban?
  - id: shops
    side: against
    label: vape shops and jobs
    claim: Banning vapes would close lawful businesses and put their staff out of work.
    principle: jobs-and-growth/second
    paraphrases:
      - Independent vape shops would go bust.
      - The e-cigarette industry supports many jobs.
      - The state would lose the tax on vape sales.
      - High streets would have even more empty units.
    paths:
      - chain: banning vapes | - destroys | small businesses | + provide | local jobs
        because: specialist shops and liquid makers have nothing else to sell
        starts: motion
        ends: good
      - chain: banning vapes | - wipes out | tax revenue | + pays for | public services
        because: sales move to smugglers who declare nothing
        starts: motion
        ends: good
    impact: The owners who obeyed every rule lose their savings, and the sellers who never did inherit their customers.
    rebuttals:
      - kind: outweigh
        text: Jobs in vape shops last only as long as their customers stay addicted. A country should not keep a dependency going to keep a shop open.
      - kind: shrink
        text: Many vapes are imported and sold by shops that stock plenty else. The money saved on them will be spent in the same high street.
    defence: Specialist shops are where a smoker gets shown which device and strength will work. Close them and you lose that advice along with the wages.
    question: Would you compensate the people who opened vape shops with the government's blessing?
  - id: inconsistent
    side: against
    label: leaving cigarettes on sale
    claim: It makes no sense to ban vapes while cigarettes stay legal.
    principle: freedom-of-choice/first
    paraphrases:
      - You're banning the safer one.
      - Alcohol and tobacco kill far more people.
      - Why not ban smoking first?
    paths:
      - chain: banning vapes | + protects | cigarette sales | - damage | public health
        because: the deadliest product loses its only serious competitor
        starts: motion
        ends: good
    impact: A shopkeeper could sell the thing that kills its users, and be prosecuted for selling the thing that gets them off it.
    rebuttals:
      - kind: deny
        text: Cigarettes are legal because they were everywhere before we knew the harm. That is a reason to stop vapes before they are just as entrenched.
      - kind: shrink
        text: I can ban vapes and phase out cigarettes too. One bad product on the shelf does not earn a place for a second.
    defence: Vapes already have millions of users, and cigarettes will be on sale for decades. In all those years your law steers people to the worse one.
    question: Why should the law let me buy a cigarette and forbid me something safer?
  - id: poorest-smokers
    side: against
    label: the poorest smokers
    claim: A vape ban would hit the poorest and most addicted smokers hardest.
    paraphrases:
      - Vaping is much cheaper than smoking.
      - Homeless and mentally ill people smoke the most.
      - They'll never go to a stop smoking clinic.
    paths:
      - chain: vapes | - cut | spending on tobacco | + deepens | poverty
        because: a bottle of liquid costs far less than a week's cigarettes
        starts: topic
        ends: bad
    impact: Smoking is a leading reason why the poor die sooner. Vapes reach people whom no leaflet or clinic ever has.
    rebuttals:
      - kind: turn
        text: Vape shops cluster in poor areas and hook young people there who never smoked. That is a new weekly bill for those least able to pay it.
      - kind: deny
        text: The poorest smokers need free treatment that ends the addiction. Selling them a cheaper one keeps them paying for life.
    defence: Free treatment has been on offer for years, and these are the people it failed. A vape is there at the corner shop on the day that they feel like trying.
    question: What do you offer the smoker who has tried everything else and can barely afford to eat?
  - id: wrong-message
    side: against
    label: misleading smokers
    claim: Banning vapes tells smokers that vaping is worse than smoking.
    paraphrases:
      - Most people already wrongly think it's just as bad.
      - Scare stories stop smokers switching.
      - It's the tar that kills and not the nicotine.
    paths:
      - chain: banning vapes | + spreads | false beliefs about risk | - deter | attempts to quit
        because: people assume that the forbidden product must be the deadlier one
        starts: motion
        ends: good
    impact: A smoker who thinks that there is nothing to gain by switching keeps smoking. That mistake can cost her years of life.
    rebuttals:
      - kind: turn
        text: Selling vapes beside the sweets sends the worse message. It tells children that they are harmless.
      - kind: deny
        text: A government can ban vapes and go on saying that cigarettes kill. No smoker who has seen the packet thinks them approved.
    defence: People judge by what a government does. And when they find that the risk was overstated, they doubt its next warning too.
    question: What will a smoker conclude when vapes are illegal and cigarettes are not?
  - id: criminalise
    side: against
    label: making users criminals
    claim: A vape ban would turn ordinary users into criminals.
    principle: black-market/second
    paraphrases:
      - Are you going to arrest people for a mango vape?
      - Police have better things to do.
      - Teenagers will get records and be afraid to ask for help.
    paths:
      - chain: banning vapes | + multiplies | police searches | - damage | young people's prospects
        because: any pocket might hold something that has become illegal
        starts: motion
        ends: good
    impact: The searches will fall on the young and the poor, as they do with drugs. A record does more lasting harm than the vape would have.
    rebuttals:
      - kind: deny
        text: A vape ban can fall on importers and shops alone. Nobody need be searched or charged for having one.
      - kind: shrink
        text: Most people obey a ban once the product leaves the shelves. The few who keep vaping would face a fine, as for litter.
    defence: Bans that start with sellers grow harsher when they fail, as Singapore's has. And everyone who shares with a friend becomes a supplier.
    question: What would you do to a grandmother who imports vapes to stay off cigarettes?
  - id: patches
    side: for
    answer_only: true
    label: other ways to quit
    claim: Smokers have proven ways to quit without vapes.
    paraphrases:
      - Use patches or gum.
      - There's medication and counselling.
      - People gave up for decades before vaping.
    rebuttals:
      - text: Most smokers have tried patches and gone back to cigarettes. In trials vapes help more of them to stop than patches or gum do, because they replace the habit as well as the drug.
  - id: prescription
    side: for
    answer_only: true
    label: vapes on prescription
    claim: Smokers could still get vapes from a doctor under a ban.
    paraphrases:
      - Make them prescription only.
      - Sell them in pharmacies like Australia.
      - If it's a quitting aid treat it as medicine.
    rebuttals:
      - text: Australia tried that, and most of its vapers bought from the black market instead. If a vape needs an appointment and a cigarette needs only a corner shop, the cigarette wins.
  - id: age-limits-fail
    side: for
    answer_only: true
    label: failed age limits
    claim: Age limits have failed to keep vapes from children.
    paraphrases:
      - It's already illegal under eighteen and they all have them.
      - Corner shops never check ID.
      - Ban disposables and the makers just add a charging port.
    rebuttals:
      - text: Those rules are barely enforced, and a shop risks only a small fine. A state that cannot police a licensed counter will do no better against a dealer on a messaging app.
  - id: flavours
    side: for
    answer_only: true
    label: flavours aimed at children
    claim: Vapes are deliberately marketed to children.
    paraphrases:
      - Bubblegum and cotton candy aren't for fifty-year-old smokers.
      - They look like toys and are all over TikTok.
      - Juul targeted teenagers.
    rebuttals:
      - text: Then require plain packs, dull names and no advertising, and put vapes behind the counter. That removes what attracts the child and keeps what helps the smoker.
  - id: lung-injuries
    side: for
    answer_only: true
    label: people in hospital
    claim: Vaping has already put people in hospital.
    paraphrases:
      - Remember the EVALI deaths in America.
      - It gives you popcorn lung.
      - Teenagers have had collapsed lungs.
    rebuttals:
      - text: The American outbreak was traced mainly to illicit cannabis cartridges, and the flavouring linked to popcorn lung is barred from legal vapes in Britain. The worst cases come from the unregulated market that a ban would enlarge.
  - id: history
    side: for
    answer_only: true
    label: the lesson of cigarettes
    claim: We should not wait decades to learn what vaping does.
    paraphrases:
      - Doctors once said cigarettes were safe.
      - Cancer takes thirty years to show up.
      - Use the precautionary principle.
    rebuttals:
      - text: We can now measure what a product puts into the body, and smokers who switch carry far less of the known poisons. It is no precaution to send them back to a certain killer for fear of a possible one.
  - id: not-safe
    side: for
    answer_only: true
    label: safer but still harmful
    claim: Being safer than cigarettes does not make vapes safe.
    paraphrases:
      - Compare them with fresh air.
      - The ninety-five percent figure was a guess.
      - They contain formaldehyde and heavy metals.
    rebuttals:
      - text: I do not call vapes harmless, and a non-smoker should leave them alone. We do not ban everything that carries a risk, least of all when it replaces something far deadlier.
  - id: no-free-choice
    side: for
    answer_only: true
    label: addiction and choice
    claim: Nobody freely chooses to keep vaping once addicted.
    paraphrases:
      - Nicotine takes away your freedom.
      - Most start as kids and wish they could stop.
      - It's not a choice if you can't quit.
    rebuttals:
      - text: Many adults took up vaping with open eyes, as a way out of smoking. If they really cannot do without nicotine, a ban does not free them and only decides that they will get it from cigarettes.
  - id: countries
    side: for
    answer_only: true
    label: bans abroad
    claim: Other countries have banned vapes successfully.
    paraphrases:
      - Singapore did it.
      - India, Brazil and Thailand all ban them.
      - The WHO wants tough action.
    rebuttals:
      - text: Vapes are easy to buy in India, Brazil and Thailand, with no checks on age or contents. Even Singapore has found itself fighting smuggled pods laced with drugs.
  - id: smaller-market
    side: for
    answer_only: true
    label: a smaller market
    claim: A ban would cut vaping even if some black market remained.
    paraphrases:
      - Most people won't go to a dealer.
      - We don't legalise heroin because it gets smuggled.
      - Illegal vapes are easier to spot when none are legal.
    rebuttals:
      - text: The people whom a ban puts off are law-abiding older smokers, who gain most from vaping. Teenagers are buying illegally already, and would carry on.
  - id: ban-both
    side: for
    answer_only: true
    label: ending tobacco too
    claim: Cigarettes can be phased out along with vapes.
    paraphrases:
      - I'd ban both.
      - Two wrongs don't make a right.
      - Raise the age every year for a nicotine-free generation.
    rebuttals:
      - text: Phasing out cigarettes takes decades, and is bearable only if smokers have something to switch to. Close both doors and you hand every nicotine user to the smugglers.
  - id: health-costs
    side: for
    answer_only: true
    label: the future health bill
    claim: Taxpayers will pay for the illness that vaping causes.
    paraphrases:
      - It will be a burden on the NHS.
      - Your choice costs me money.
      - Treatment will dwarf any tax they bring in.
    rebuttals:
      - text: Most adults who vape are smokers or used to be, and each one who switches saves the health service money. A legal vape can also be taxed, and a smuggled one cannot.
  - id: much-safer
    side: against
    answer_only: true
    label: the comparison with smoking
    claim: Vaping is far less harmful than smoking.
    paraphrases:
      - Public Health England said ninety-five percent safer.
      - There's no tar or carbon monoxide.
      - The NHS hands them out to smokers.
    rebuttals:
      - text: Almost anything is safer than a cigarette, and nobody has yet vaped for a lifetime. For the teenager who would never have smoked, the comparison is with clean air.
  - id: australia
    side: against
    answer_only: true
    label: Australia's black market
    claim: Countries that banned vapes have lost control of them.
    paraphrases:
      - Australia has gangs firebombing tobacconists.
      - They're everywhere in India and Thailand.
      - Prohibition failed with alcohol too.
    rebuttals:
      - text: Australia's gang war is largely over untaxed cigarettes, and countries with legal vapes are awash with illegal ones too. A ban need not stop every sale to keep most children from starting.
  - id: flavour-rules
    side: against
    answer_only: true
    label: plain packs and flavours
    claim: We can ban the flavours and disposables without banning all vapes.
    paraphrases:
      - Use plain packaging.
      - License the shops and fine them heavily.
      - Tax them out of pocket money range.
    rebuttals:
      - text: The makers redesign faster than governments can legislate. America restricted flavoured pods and children moved to disposables, and Britain banned disposables and got lookalikes with a charging port.
  - id: no-gateway
    side: against
    answer_only: true
    label: falling teenage smoking
    claim: Vaping is not leading young people to smoke.
    paraphrases:
      - Teen smoking is at a record low.
      - The same risk-taking kids would have smoked anyway.
      - Correlation isn't causation.
    rebuttals:
      - text: Far more teenagers now vape than were smoking when vapes arrived, so these are not just the same children. Even those who never light a cigarette have gained an addiction.
  - id: like-caffeine
    side: against
    answer_only: true
    label: nicotine and caffeine
    claim: Nicotine by itself is not much worse than caffeine.
    paraphrases:
      - It doesn't cause cancer.
      - We sell it in gum and patches.
      - Would you ban coffee too?
    rebuttals:
      - text: A patch releases nicotine slowly, while a vape gets it to the brain in seconds, and that is what hooks people. Nobody keeps a coffee under the pillow for when they wake in the night.
  - id: evali
    side: against
    answer_only: true
    label: the lung injury scare
    claim: The vaping injuries in the news came from illegal products.
    paraphrases:
      - EVALI was black market THC with vitamin E.
      - Popcorn lung is a myth.
      - Regulated vapes have been used for years without that.
    rebuttals:
      - text: Put that outbreak aside, and legal vapes still irritate the airways and deliver metals and solvents. The diseases that matter take decades, so a few quiet years prove little.
  - id: recycle
    side: against
    answer_only: true
    label: recycling vapes
    claim: Vape waste can be handled without a ban.
    paraphrases:
      - Use refillable ones.
      - Set up a deposit and return scheme.
      - Cigarette butts are worse litter.
    rebuttals:
      - text: Shops in Britain already have to take vapes back, and most still go in the bin. A cheap lump of battery, plastic and poison costs more to take apart than it is worth.
  - id: educate
    side: against
    answer_only: true
    label: teaching the risks
    claim: Education is a better answer to teenage vaping than a ban.
    paraphrases:
      - That's how we cut smoking.
      - Parents and schools should deal with it.
      - Banning it just makes it cooler.
    rebuttals:
      - text: Teenagers already hear that vapes are bad for them, and they are hooked before the warning sinks in. Smoking fell when the law made cigarettes dear, hidden and awkward to use.
  - id: new-zealand
    side: against
    answer_only: true
    label: countries that embraced vaping
    claim: Smoking has fallen fastest where safer nicotine is allowed.
    paraphrases:
      - New Zealand's rate plunged after vaping took off.
      - Britain promotes vapes to smokers.
      - Sweden is almost smoke-free thanks to harm reduction.
    rebuttals:
      - text: Those countries also used steep taxes and smoking bans, so vapes cannot claim all the credit. Britain and New Zealand then got a wave of vaping among children, and have been scrambling to tighten their laws.
  - id: adults-pay
    side: against
    answer_only: true
    label: punishing adults
    claim: Adults should not lose vapes because children misuse them.
    paraphrases:
      - We don't ban alcohol because teens drink.
      - Most vapers are adult ex-smokers.
      - It's already illegal for kids so enforce that.
    rebuttals:
      - text: Children are no accident in this trade, since most nicotine users start young and the industry needs replacements. An adult has other ways to quit, while a hooked child may be a customer for life.
  - id: little-secondhand
    side: against
    answer_only: true
    label: the risk to bystanders
    claim: Vaping does little harm to anyone but the user.
    paraphrases:
      - Second-hand vapour is negligible.
      - Just ban it indoors.
      - A smell you dislike isn't a reason for a law.
    rebuttals:
      - text: Vapour carries nicotine and fine particles into homes and cars, where no indoor rule reaches. And the adult market is what puts vapes into children's hands, so the harm does not stay with the buyer.
  - id: current-users
    side: against
    answer_only: true
    label: people who already vape
    claim: A ban would abandon the people who already depend on vapes.
    paraphrases:
      - Millions would be forced into withdrawal overnight.
      - It's how I cope with stress.
      - They'll just move to pouches or mix their own liquid.
    rebuttals:
      - text: A ban can come with notice, and with free patches and support for everyone who vapes. Many of them already want to stop, and it is easier when vapes are not at every till.
