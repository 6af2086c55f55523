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
    impact: An industry that was running out of customers gets new ones, and a seat at the table as a partner in health.
    example: British American Tobacco owns the vape brand Vuse.
    rebuttals:
      - kind: turn
        text: Vapes are the greatest threat that cigarettes have faced. Ban them and tobacco companies get their most profitable product back with no rival.
      - kind: deny
        text: Who profits from a vape tells you nothing about its effect on health. If tobacco firms can earn a living from something far less deadly, we should want them to.
    defence: A business that served only quitting smokers would shrink to nothing. These firms promise their investors growth, and that can only come from new addicts.
    question: Who will buy the vapes once the last smoker has switched?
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
    impact: The owners who obeyed every rule lose their savings, and the sellers who never did inherit their customers.
    rebuttals:
      - kind: outweigh
        text: Jobs in vape shops last only as long as their customers stay addicted. A country should not keep a dependency going to keep a shop open.
      - kind: shrink
        text: Many vapes are imported and sold by shops that stock plenty else. The money saved on them will be spent in the same high street.
    defence: Specialist shops are where a smoker gets shown which device and strength will work. Close them and you lose that advice along with the wages.
    question: Would you compensate the people who opened vape shops with the government's blessing?
