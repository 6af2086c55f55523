format: 1
id: alcohol
motion: We should ban alcohol
topic_side: against
same: [We should prohibit alcohol, We should ban the sale of alcohol, We should ban alcoholic drinks, We should ban drinking alcohol, We should outlaw alcohol, Alcohol should be illegal, We support alcohol prohibition, Alcohol does more harm than good, We oppose alcohol, We regret the existence of alcohol]
opposite: [We should keep alcohol legal, We should legalise alcohol, We should allow the sale of alcohol, We oppose alcohol prohibition]
author: model-written
points:
  - id: disease
    side: for
    label: drink and disease
    claim: Alcohol causes disease and early death on a huge scale.
    principle: public-health/first
    paraphrases:
      - Drinking destroys your liver.
      - Booze is a poison that causes cancer.
      - No amount of it is really safe.
      - We would be a much healthier country if nobody drank.
    paths:
      - chain: alcohol | + causes | liver disease | + leads to | early death
        because: the body breaks each drink down into a poison
        starts: topic
        ends: bad
      - chain: alcohol | + causes | cell damage | + leads to | cancer
        because: every drink washes the mouth and throat with a toxin
        starts: topic
        ends: bad
    impact: Drink kills people in the middle of life, with children still at home, and many never thought of themselves as heavy drinkers.
    rebuttals:
      - kind: shrink
        text: The serious disease is concentrated among heavy drinkers, who are the least likely to obey a ban. You would mostly stop those whose risk is small.
      - kind: turn
        text: Banning alcohol makes it more poisonous. Bootleggers favour strong spirits, and a bad batch can blind or kill in a night.
    defence: Heavy drinkers begin as ordinary ones, and drink less when it is hard to get. Deaths from liver disease fall quickly when a country's supply dries up.
    question: Would a new drink that caused cancer and liver failure be approved for sale today?
  - id: violence
    side: for
    label: drunken violence
    claim: Alcohol fuels violence in homes and on the streets.
    principle: the-vulnerable/first
    paraphrases:
      - Drunk people start fights.
      - So much domestic abuse happens after drinking.
      - Crime would fall if people stayed sober.
      - Town centres are frightening at closing time.
    paths:
      - chain: alcohol | - weakens | self-control | - prevents | violence
        because: drink dulls the part of the brain that weighs consequences
        starts: topic
        ends: bad
      - chain: alcohol | + inflames | rows at home | + turn into | domestic abuse
        because: a drunk partner hears an insult in every remark
        starts: topic
        ends: bad
    impact: The child listening for how the front door closes has not had a drop, and lives with the consequences every night.
    rebuttals:
      - kind: deny
        text: Most people who drink never hit anyone. Abusers are controlling when sober too, and blaming the bottle hands them their favourite excuse.
      - kind: turn
        text: A ban would add gang violence to drunken violence. It also moves drinking from staffed bars into homes, where victims have no witnesses.
    defence: Drink need not create a temper to turn it into a broken jaw. The same people walk the same streets on Monday morning and nobody gets glassed.
    question: Why do the police need so many more officers when the bars close?
  - id: drink-driving
    side: for
    label: drink-driving
    claim: Drunk drivers kill people who never chose to take the risk.
    principle: greater-good/first
    paraphrases:
      - Alcohol causes so many car crashes.
      - Innocent pedestrians die because somebody had a few pints.
      - Roads would be safer without booze.
      - People still get behind the wheel drunk despite the law.
    paths:
      - chain: alcohol | - impairs | judgement | - prevents | road deaths
        because: each glass makes a driver slower and more confident
        starts: topic
        ends: bad
      - chain: alcohol | - slows | drivers' reactions | + protect | pedestrians
        because: even a couple of drinks blur sight and timing
        starts: topic
        ends: good
    impact: A family driving home sober can do everything right and still be wiped out by somebody else's evening.
    rebuttals:
      - kind: shrink
        text: Breath tests, driving bans and stigma have cut drink-driving sharply while alcohol stayed legal. We can target the driving without stopping those who walk home.
      - kind: deny
        text: A drunk driver is already willing to break a serious law. Someone like that will not be stopped by another law against the drink.
    defence: The drink-driving law asks for a sensible decision at the moment when a person is least able to make one. It is safer to act before the first glass.
    question: How do you deter a driver who is too drunk to know that he is drunk?
  - id: addiction
    side: for
    label: alcoholism and families
    claim: Alcohol traps people in an addiction that wrecks their families.
    principle: freedom-of-choice/second
    paraphrases:
      - Alcoholics lose their jobs, homes and marriages.
      - Children of heavy drinkers grow up neglected.
      - Wages get spent on booze instead of food.
      - You cannot stay sober when it is sold on every corner.
    paths:
      - chain: alcohol | + creates | addiction | - destroys | family life
        because: a regular drinker needs ever more just to feel normal
        starts: topic
        ends: good
      - chain: alcohol | + leads to | child neglect | + causes | lasting trauma
        because: a dependent parent is often too drunk to cook or listen
        starts: topic
        ends: bad
    impact: Someone in recovery must refuse it at every supermarket, wedding and office party, and one slip can cost their children a parent.
    rebuttals:
      - kind: turn
        text: A ban makes alcohol addiction a crime to be hidden. Families will be slower to seek help, and sudden withdrawal without a doctor can kill.
      - kind: shrink
        text: Most drinkers never become addicted. Those who do need treatment for what drives them to it, or they will turn to another drug.
    defence: Nobody knows at their first drink whether they will be the one who cannot stop. Treatment comes after the damage, and then sends people back to a street full of bars.
    question: How is an alcoholic meant to recover when drink is sold beside the bread?
  - id: public-cost
    side: for
    label: the cost to everyone
    claim: Drinking places a heavy burden on hospitals and emergency services.
    paraphrases:
      - Casualty is full of drunks every weekend.
      - Taxpayers pick up the bill for binge drinking.
      - Ambulances and police are tied up by booze.
      - Alcohol costs society more than it raises in duty.
    paths:
      - chain: alcohol | + causes | avoidable injuries | - strain | health services
        because: drunk people fall and fight and pass out
        starts: topic
        ends: good
      - chain: alcohol | - ties up | ambulance crews | - prevent | avoidable deaths
        because: every weekend brings a wave of drunken collapses
        starts: topic
        ends: bad
    impact: A pensioner lies on the floor with a broken hip while the ambulance collects someone from outside a nightclub.
    rebuttals:
      - kind: turn
        text: Drinkers now pay duty towards the services they use. Under a ban the hospitals still get the drunks, the police get the bootleggers too, and nobody pays a penny.
      - kind: shrink
        text: The strain on emergency services comes from binges at a few hours of the week. Earlier closing and a levy on late bars deal with that directly.
    defence: Duty does not come close once you count the crime, the lost work and the children taken into care. Less drinking shrinks all of those bills together.
    question: Why should a sober patient wait behind a queue of drunk ones?
  - id: double-standard
    side: for
    label: the double standard
    claim: Alcohol is more harmful than many drugs that we already ban.
    principle: tradition/second
    paraphrases:
      - It is hypocritical to outlaw cannabis and sell vodka.
      - Booze is only legal because it is traditional.
      - It is a hard drug like any other.
      - Keeping it on the shelves tells young people that it is safe.
    paths:
      - chain: alcohol | - discredits | drug laws | + protect | public health
        because: young people see a deadly substance sold beside the groceries
        starts: topic
        ends: good
    impact: The law teaches people what is dangerous. By exempting alcohol, it tells every teenager that this drug hardly counts.
    rebuttals:
      - kind: turn
        text: If the law treats alcohol and other drugs inconsistently, look at which approach works. The drug bans have been a disaster, so they are the ones to change.
      - kind: deny
        text: Alcohol does more total harm than banned drugs largely because far more people use it. That does not make a glass of wine as dangerous as heroin.
    defence: Far more people use it precisely because it is legal. The banned drugs stay at the margins, which is where I want this one.
    question: Apart from being familiar, what earns alcohol its exemption from the drug laws?
  - id: teenagers
    side: for
    label: underage drinking
    claim: While adults can buy alcohol, children will get hold of it.
    principle: the-vulnerable/first
    paraphrases:
      - Kids just use fake IDs or raid their parents' cupboard.
      - Teen binge drinking damages the developing brain.
      - Age limits don't stop fourteen-year-olds getting drunk at parties.
    paths:
      - chain: alcohol | + invites | underage drinking | - harms | growing brains
        because: a bottle in the family kitchen has no age check
        starts: topic
        ends: good
    impact: Those who start youngest are the likeliest to end up dependent. Their lives are bent before they are old enough to choose.
    rebuttals:
      - kind: turn
        text: A shopkeeper asks for proof of age because he has a licence to lose. A bootlegger will sell to any child with cash.
      - kind: shrink
        text: Teenage drinking has been falling in many countries where alcohol is legal. We can protect children without treating adults like them.
    defence: Children seldom get their drink from a till. They get it from adults who bought it legally, and that is the supply that I cut off.
    question: How does an age check at the shop protect a child from the vodka at home?
  - id: pregnancy
    side: for
    label: harm before birth
    claim: Drinking in pregnancy leaves children with lifelong disabilities.
    principle: the-vulnerable/first
    paraphrases:
      - Foetal alcohol syndrome is completely preventable.
      - An unborn baby never agreed to have a drink.
      - Babies are born brain damaged because of booze.
    paths:
      - chain: alcohol | + causes | brain damage before birth | + leads to | lifelong disability
        because: whatever a pregnant woman drinks reaches her baby's blood
        starts: topic
        ends: bad
    impact: That child may struggle at school and need help for life, and no treatment can undo it.
    rebuttals:
      - kind: turn
        text: A pregnant woman who cannot stop drinking needs to tell her midwife. Make it a crime and she will hide it.
      - kind: outweigh
        text: Pregnancy calls for warnings and support for those who are pregnant. It cannot justify taking wine from every man and grandmother in the country.
    defence: Much of the damage can be done before a woman knows that she is expecting. No warning label reaches her in time.
    question: What choice did the baby have about that drink?
  - id: poverty
    side: for
    label: drink and poverty
    claim: Alcohol drains the wages of the families that can least afford it.
    paraphrases:
      - The rent money gets spent at the bar.
      - People lose their jobs and homes through drinking.
      - Hangovers and sick days make the whole country poorer.
    paths:
      - chain: alcohol | - drains | household budgets | + pay for | food and rent
        because: a heavy drinker buys the bottle before anything else
        starts: topic
        ends: good
    impact: One person does the drinking, and a partner and children go without. They have no say over where the wage goes.
    rebuttals:
      - kind: turn
        text: A dependent drinker will still buy, only now at a smuggler's price. Add a fine and his family is poorer than before.
      - kind: deny
        text: Heavy drinking often follows the lost job and the bad housing. Take away the bottle and the poverty is still there.
    defence: Whichever came first, drink keeps people at the bottom. It is hard to climb out while it takes both your wage and your mornings.
    question: Why should a child go without dinner to keep a distillery in profit?
  - id: industry
    side: for
    label: the drinks industry
    claim: The drinks industry profits by pushing people to drink too much.
    principle: freedom-of-choice/second
    paraphrases:
      - Big alcohol makes its money from addicts.
      - Adverts and football sponsorship make boozing look glamorous.
      - Brewers lobby against every rule that would cut sales.
    paths:
      - chain: alcohol | + funds | relentless marketing | + encourages | heavy drinking
        because: brewers compete for customers who may buy for life
        starts: topic
        ends: bad
    impact: These firms would lose much of their income if everyone drank sensibly. They need the very customers whom they are killing.
    rebuttals:
      - kind: deny
        text: Pushy marketing is a reason to ban the adverts, as we did with tobacco. People were getting drunk long before there were brands.
      - kind: turn
        text: Somebody will profit from drink either way. I would take a brewer who can be taxed and sued over a gang that cannot.
    defence: A legal industry has the money to water down every rule that you write. It has been doing so for generations.
    question: Why trust a firm to promote moderation when moderation would ruin it?
  - id: prohibition
    side: against
    label: the lesson of Prohibition
    claim: Banning alcohol would hand a vast trade to organised crime.
    principle: black-market/second
    paraphrases:
      - America tried Prohibition and it failed.
      - You would just get speakeasies and bootleggers.
      - Gangs would take over selling booze.
      - People will keep drinking on the black market.
    paths:
      - chain: banning alcohol | + creates | a black market | + funds | organised crime
        because: millions of drinkers will pay whoever can still supply them
        starts: motion
        ends: bad
      - chain: banning alcohol | + breeds | police corruption | - destroys | public trust
        because: bootleggers earn enough to buy off whoever inspects them
        starts: motion
        ends: good
    impact: Bootleggers settle their disputes with guns and spend their profits on buying the police.
    example: American Prohibition enriched gangsters like Al Capone, and was repealed.
    rebuttals:
      - kind: outweigh
        text: Even with its bootleggers, Prohibition reduced drinking and liver disease. Legal alcohol kills far more people than the gangs ever did.
      - kind: shrink
        text: An illegal alcohol trade has no supermarket aisles, adverts or happy hours. Most casual drinkers will not go looking for a gangster.
    defence: The Americans saw both the gains and the gangs at first hand, and amended their constitution a second time to be rid of the ban.
    question: What will make your ban succeed where Prohibition failed?
  - id: moonshine
    side: against
    label: poisonous moonshine
    claim: An alcohol ban would drive drinkers to dangerous illicit spirits.
    paraphrases:
      - People would go blind from methanol.
      - Bathtub gin has no quality control.
      - At least legal drink tells you how strong it is.
      - Smugglers sell hard liquor rather than beer.
    paths:
      - chain: banning alcohol | + spreads | illicit spirits | + cause | fatal poisonings
        because: bootleggers want the strongest product in the smallest bottle
        starts: motion
        ends: bad
      - chain: banning alcohol | - ends | quality checks | - prevent | methanol poisoning
        because: no inspector ever visits a secret still
        starts: motion
        ends: bad
    impact: The rich get smuggled whisky. The poor get industrial alcohol, and are afraid to go to hospital when their sight starts to fail.
    example: The Indian state of Bihar has suffered repeated mass poisonings from illicit liquor under its ban.
    rebuttals:
      - kind: outweigh
        text: Poisonings from illicit spirits make headlines because they come in clusters. Properly labelled alcohol kills far more, quietly and every day.
      - kind: shrink
        text: Most people would go without rather than drink illicit spirits from a jerrycan. The dependent few can be offered medical care before a ban begins.
    defence: Those poisonings would be caused by our own law, and would fall on the poorest. We can cut ordinary drinking by other means without blinding anyone.
    question: How is a drinker to know what is in a bootlegger's bottle?
  - id: liberty
    side: against
    label: responsible drinkers
    claim: Adults who drink responsibly have a right to be left alone.
    principle: freedom-of-choice/first
    paraphrases:
      - Most people enjoy a beer without hurting anyone.
      - Do not punish everybody for a few drunks.
      - A glass of wine with dinner is none of the state's business.
      - It is my liver and my choice.
    paths:
      - chain: banning alcohol | + invites | police searches of homes | - violate | privacy
        because: most drinking would move behind people's front doors
        starts: motion
        ends: good
    impact: A couple sharing a bottle at home would be lawbreakers because of what a stranger did outside a bar.
    rebuttals:
      - kind: deny
        text: Responsible drinkers are not a separate kind of person. Nearly everyone who ends a night in a crash or a fight began it meaning to have just a couple.
      - kind: outweigh
        text: The responsible drinker gives up a pleasant drink. The victims of alcohol lose their safety or their lives, and one supply serves both kinds of customer.
    defence: Most drinkers go a whole lifetime without harming a soul. We punish dangerous drivers and let the rest keep their cars, and drink should be no different.
    question: Who is the victim when I have a glass of wine at home?
  - id: culture
    side: against
    label: social life and ritual
    claim: Drinking together is a valued part of social and cultural life.
    principle: tradition/first
    paraphrases:
      - The pub is the heart of the community.
      - We toast weddings and celebrate with champagne.
      - Wine is part of religious ceremonies and ancient traditions.
      - A drink helps people relax and make friends.
    paths:
      - chain: alcohol | + sustains | local pubs | - relieve | loneliness
        because: a round of drinks gives neighbours a reason to linger
        starts: topic
        ends: bad
      - chain: banning alcohol | - ends | old brewing traditions | + sustain | local identity
        because: nobody can hand down a craft that is illegal to practise
        starts: motion
        ends: good
    impact: In many villages the pub is the last room where people meet, and for some regulars it holds the day's only conversation.
    example: Wine is part of both the Catholic Mass and the Passover meal.
    rebuttals:
      - kind: deny
        text: What people value in drinking together is the company. Many cultures have rich weddings and crowded cafes with no alcohol at all.
      - kind: turn
        text: Building social life around drink is part of the harm. It presses people to join in, and shuts out those who cannot or will not.
    defence: Other cultures grew their own customs over centuries. Closing the pub will not conjure up a tea house, and its regulars will simply stay at home.
    question: Where do the regulars meet once the village pub has shut?
  - id: economy
    side: against
    label: hospitality jobs
    claim: Banning alcohol would devastate the businesses that make and serve it.
    principle: jobs-and-growth/second
    paraphrases:
      - Bars, breweries and vineyards would all close.
      - Restaurants make their profit on drinks.
      - The government would lose a fortune in duty.
      - Tourism and nightlife would collapse.
    paths:
      - chain: banning alcohol | - destroys | hospitality jobs | + support | local economies
        because: bars and restaurants make much of their profit on drink
        starts: motion
        ends: good
      - chain: banning alcohol | - deters | tourism | + supports | local economies
        because: holidaymakers can choose a country that serves wine with dinner
        starts: motion
        ends: good
    impact: Whole regions live on wine or whisky, and every town has bar staff, cooks and musicians paid out of the drinks till.
    rebuttals:
      - kind: deny
        text: Money not spent on alcohol will go on meals, films and sport, and those businesses will hire. People will still want a night out.
      - kind: outweigh
        text: Count the drinks trade's jobs against all the jobs lost to drink. Hangovers, accidents and addiction drain every other industry to keep this one going.
    defence: Much of the spending would go to bootleggers or abroad. A new cinema in the city does nothing for a valley of vineyards.
    question: What replaces the distillery on an island that has little else?
  - id: regulate
    side: against
    label: pricing and licensing
    claim: Taxes and licensing can cut the harm of alcohol without a ban.
    principle: fixable/first
    paraphrases:
      - Bring in minimum pricing and shorter opening hours.
      - Educate people to drink in moderation.
      - Fund rehab instead of outlawing booze.
      - Stricter rules on sales would be enough.
    paths:
      - chain: keeping alcohol legal | + allows | licensing rules | - curb | heavy drinking
        because: a landlord who serves drunks or children can be shut down
        starts: opposite
        ends: bad
      - chain: keeping alcohol legal | + allows | minimum prices | - reduce | deaths from drink
        because: the state can only dictate what lawful shops charge
        starts: opposite
        ends: bad
    impact: Regulation can aim at the cheap, strong drink that does the most damage. A ban gives up control of price, strength and age all at once.
    example: Sweden sells strong drink for home use through state shops with limited hours.
    rebuttals:
      - kind: shrink
        text: We have taxed and licensed alcohol for centuries, and today's harm is what remains. Price rises trim the edges while addicts go without food instead.
      - kind: deny
        text: The drinks industry earns most from its heaviest customers, so it fights any tax or licence that would work. While it is legal, it will be rich enough to win.
    defence: Many countries have never tried a serious minimum price or an end to drink advertising. A government strong enough to ban alcohol could pass those far more easily.
    question: Why abolish all drinking before you have tried pricing out the cheapest vodka?
  - id: tax-revenue
    side: against
    label: lost alcohol duty
    claim: Banning alcohol would throw away taxes that pay for public services.
    paraphrases:
      - The government makes billions from duty on drink.
      - Booze taxes fund the NHS.
      - You'd have a huge hole in the budget.
    paths:
      - chain: banning alcohol | - wipes out | tax revenue | + pays for | public services
        because: smugglers pay no duty on what they sell
        starts: motion
        ends: good
    impact: The hospitals will still be treating drinkers. The drinkers will simply have stopped paying towards it.
    rebuttals:
      - kind: outweigh
        text: Alcohol duty does not cover the ambulances, police cells and lost working days. We are losing money on the deal already.
      - kind: deny
        text: Money that is not spent on drink gets spent on something else, and is taxed there. It does not vanish from the economy.
    defence: You would lose the duty on the first day and keep much of the harm. Then you would have the raids to pay for as well.
    question: Which tax would you raise to replace the duty on drink?
  - id: criminal-records
    side: against
    label: making drinkers criminals
    claim: An alcohol ban would turn millions of ordinary people into criminals.
    paraphrases:
      - Are you going to jail my gran for a sherry?
      - Prisons would overflow with people who had a beer.
      - Police would be raiding parties instead of catching burglars.
    paths:
      - chain: banning alcohol | + multiplies | criminal records | - ruin | job prospects
        because: sharing a bottle at a wedding becomes an offence
        starts: motion
        ends: good
    impact: The police cannot arrest everyone, so they will pick. The rich will drink behind their gates while the poor fill the cells.
    example: Bihar's alcohol ban clogged its courts with cases against poor defendants.
    rebuttals:
      - kind: deny
        text: I would go after those who make and sell alcohol. Nobody needs to be arrested for what is in their glass.
      - kind: turn
        text: Alcohol fills the cells already, with people who fought or drove after drinking. A sober country would have fewer criminals.
    defence: Anyone with fruit and a bucket is a maker, and anyone who pours for a friend is a supplier. Your law lands on ordinary people.
    question: What punishment would you give a pensioner for making elderberry wine?
  - id: other-drugs
    side: against
    label: switching to other drugs
    claim: Without alcohol, many people would turn to other dangerous drugs.
    paraphrases:
      - They'll just take pills or cocaine instead.
      - People will always find a way to get high.
      - Take away beer and you push them on to something harder.
    paths:
      - chain: banning alcohol | + encourages | street drug use | + causes | overdoses
        because: pills are far easier to hide than bottles
        starts: motion
        ends: bad
    impact: A person who knew what was in a pint now swallows something with no label and no known dose.
    rebuttals:
      - kind: deny
        text: Most people drink because it is legal and on every shelf. Someone who has wine with dinner will not go looking for heroin.
      - kind: turn
        text: Many people first try drugs when they are drunk, and mixing the two is what often kills. Less alcohol would mean fewer overdoses.
    defence: It need not be everybody. Those who drink to escape will still need to escape, and they are the ones most likely to die.
    question: When someone drinks to numb their pain, what do you think they will reach for next?
  - id: treatment
    side: against
    label: dependent drinkers
    claim: A ban would make it harder for alcoholics to get help.
    paraphrases:
      - Addiction is an illness, so treat it, don't punish it.
      - Nobody will tell their doctor if drinking is illegal.
      - Going cold turkey can kill an alcoholic.
    paths:
      - chain: banning alcohol | - deters | honest talk with doctors | + leads to | early treatment
        because: admitting to a drink means admitting to breaking the law
        starts: motion
        ends: good
    impact: Sudden withdrawal from alcohol can be fatal. The people that you most want to save would face it alone and in secret.
    rebuttals:
      - kind: deny
        text: Doctors treat users of illegal drugs every day, in confidence. I would offer every dependent drinker supervised withdrawal before the shops close.
      - kind: turn
        text: A recovering alcoholic now has to walk past the stuff to buy a loaf. Clearing the shelves is the best help that we could give.
    defence: Drinkers already hide it for years out of shame. Add fear of the police and they will arrive at the hospital too late.
    question: Would you call an ambulance for a drunk friend if the police might come with it?
  - id: prohibition-worked
    side: for
    answer_only: true
    label: the record of Prohibition
    claim: American Prohibition did cut drinking and liver disease.
    paraphrases:
      - Cirrhosis deaths fell in the 1920s.
      - Al Capone is a Hollywood story, people really did drink less.
      - Prohibition only failed because it was badly enforced.
    rebuttals:
      - text: Drinking dipped under Prohibition and then crept back, with gangs and poisoned liquor alongside it. Americans lived with the whole result and amended their constitution to be rid of it.
  - id: dry-countries
    side: for
    answer_only: true
    label: countries without alcohol
    claim: Several countries already live without legal alcohol.
    paraphrases:
      - Saudi Arabia and Kuwait manage fine.
      - Gujarat has been dry for decades.
      - Muslim countries have far less alcohol harm.
    rebuttals:
      - text: Those places were largely dry by faith or custom before any law, and they still have bootleggers. You cannot copy the statute and get the belief with it.
  - id: still-less
    side: for
    answer_only: true
    label: fewer people drinking
    claim: Even with a black market, far fewer people would drink.
    paraphrases:
      - Most people obey the law and won't go to a dealer.
      - We ban theft even though it still happens.
      - It doesn't have to be perfect to cut consumption.
    rebuttals:
      - text: The ones who stop will be the light drinkers, who were harming nobody. The heavy drinkers will find a supplier, so you lose the pleasure and keep the damage.
  - id: sellers-only
    side: for
    answer_only: true
    label: punishing only sellers
    claim: I would punish selling alcohol, not drinking it.
    paraphrases:
      - We go after producers and importers.
      - No one gets jailed for having a beer under my model.
      - Just take it off the shelves and fine the shops.
    rebuttals:
      - text: If drinking is safe and only selling is a crime, you keep all the customers and remove all the honest suppliers. No smuggler could ask for more.
  - id: phase-in
    side: for
    answer_only: true
    label: a gradual ban
    claim: An alcohol ban can be phased in with support for drinkers.
    paraphrases:
      - Raise the drinking age by a year every year.
      - We'd give it ten years and fund rehab.
      - Nobody is going cold turkey overnight.
    rebuttals:
      - text: A slow ban ends in the same place as a quick one, and gives the smugglers time to prepare. The treatment is the useful part, and we can fund that today.
  - id: like-tobacco
    side: for
    answer_only: true
    label: the comparison with tobacco
    claim: We turned against smoking and can do the same with drink.
    paraphrases:
      - People said the smoking ban would never work.
      - Cigarettes used to be part of the culture too.
      - Alcohol is the new tobacco.
    rebuttals:
      - text: Smoking fell through taxes, warnings and rules about where to light up, while cigarettes stayed on sale. That is my policy, and you have just shown that it works.
  - id: rules-failed
    side: for
    answer_only: true
    label: failed drinking rules
    claim: Taxes and warnings have been tried and the harm goes on.
    paraphrases:
      - Drink responsibly campaigns do nothing.
      - Addicts will pay any price.
      - We already have licensing laws and look at the streets on a Saturday.
    rebuttals:
      - text: Breath tests have cut drink-driving deaths, and higher prices do cut drinking. Anyone who will defeat a tax to get a drink will defeat your ban too.
  - id: no-safe-level
    side: for
    answer_only: true
    label: no safe amount
    claim: There is no safe amount of alcohol.
    paraphrases:
      - Even one glass a day raises your cancer risk.
      - The red wine is good for your heart thing is a myth.
      - Moderate drinking is still poison.
    rebuttals:
      - text: There is no perfectly safe amount of bacon or cycling either. The risk from an occasional glass is small, and an adult who has been told of it may take it.
  - id: sober-fun
    side: for
    answer_only: true
    label: fun without drink
    claim: People can socialise and celebrate without alcohol.
    paraphrases:
      - You don't need to be drunk to have a good time.
      - There's alcohol-free beer and mocktails now.
      - Gen Z is going sober anyway.
    rebuttals:
      - text: Anyone who prefers a sober evening can have one already. We do not need music or pudding either, and being unnecessary does not make a pleasure a crime.
  - id: jobs-move
    side: for
    answer_only: true
    label: jobs moving elsewhere
    claim: Pubs and breweries could switch to other trades.
    paraphrases:
      - Bars can become cafes.
      - People would spend the money on other things and create jobs there.
      - We shouldn't protect jobs that kill people.
    rebuttals:
      - text: A village pub cannot live on coffee, and a distillery town has nothing to switch to. Much of that spending would go to smugglers, who hire nobody on a payslip.
  - id: not-private
    side: for
    answer_only: true
    label: harm to other people
    claim: Drinking is not a private choice when others pay for it.
    paraphrases:
      - Your freedom ends where my safety begins.
      - What about the liberty of the victims?
      - The harm principle is on my side here.
    rebuttals:
      - text: Hurting someone while drunk is already a crime, and I would punish it hard. Most drinkers never hurt anybody, and you would punish them for what a stranger did.
  - id: pressure
    side: for
    answer_only: true
    label: pressure to drink
    claim: Legal alcohol creates constant social pressure to drink.
    paraphrases:
      - It's the only drug you have to explain not taking.
      - Freshers' week forces everyone to get wasted.
      - A ban sends the message that it isn't normal.
    rebuttals:
      - text: More and more people turn down a drink, and no law was needed for that. The answer to a pushy friend is to say no, and we need not send the police.
  - id: america
    side: against
    answer_only: true
    label: the American experiment
    claim: America tried banning alcohol and had to give up.
    paraphrases:
      - Look at the 1920s, speakeasies everywhere.
      - Prohibition was repealed for a reason.
      - History shows that it failed in the US and Finland.
    rebuttals:
      - text: Those bans were thinly policed, in an age of small and badly paid forces. Even so, Americans drank less and fewer died of liver disease.
  - id: home-brew
    side: against
    answer_only: true
    label: brewing at home
    claim: Alcohol is too easy to make for a ban to be enforced.
    paraphrases:
      - All you need is sugar, yeast and a bucket.
      - They even brew it in prison.
      - How will you police every kitchen?
    rebuttals:
      - text: A few people will ferment something foul in a cupboard. Most will not bother, and a bucket cannot replace a supermarket aisle and a bar on every corner.
  - id: most-moderate
    side: against
    answer_only: true
    label: moderate drinkers
    claim: Most drinkers are moderate and never harm anyone.
    paraphrases:
      - Why punish everyone for a few idiots?
      - A glass of wine with dinner hurts nobody.
      - The problem is abuse, not alcohol itself.
    rebuttals:
      - text: Every alcoholic began as a moderate drinker, and nobody can tell in advance who will be next. The shop that supplies your one glass supplies his whole bottle.
  - id: what-next
    side: against
    answer_only: true
    label: banning other risks
    claim: By that logic we would ban sugar and every other unhealthy pleasure.
    paraphrases:
      - What's next, fast food?
      - Cars kill people too and we don't ban them.
      - This is the nanny state gone mad.
    rebuttals:
      - text: Nobody beats their partner because they had a burger, and cars at least get us to work. Alcohol is an addictive drug that makes its user a danger to other people.
  - id: communion
    side: against
    answer_only: true
    label: wine in worship
    claim: An alcohol ban would interfere with religious practice.
    paraphrases:
      - What about communion wine?
      - Jewish families use wine at Passover.
      - You'd be outlawing a sacrament.
    rebuttals:
      - text: A sip of wine in a religious rite is easy to exempt, and even American Prohibition did so. It is no reason to sell vodka at a petrol station.
  - id: educate
    side: against
    answer_only: true
    label: teaching safe drinking
    claim: Education about alcohol works better than a ban.
    paraphrases:
      - Teach kids about units at school.
      - Run awareness campaigns and put warnings on bottles.
      - In Italy they learn to drink sensibly with family.
    rebuttals:
      - text: Everyone already knows that too much drink is bad for them. Alcohol switches off the very judgement that your lessons rely on.
  - id: forbidden-fruit
    side: against
    answer_only: true
    label: forbidden fruit
    claim: Banning alcohol would make it more tempting.
    paraphrases:
      - Teenagers want whatever they can't have.
      - It'll become cool and rebellious.
      - People will binge whenever they can get it.
    rebuttals:
      - text: If bans made things popular, more people would take cocaine than drink beer. Being cheap, legal and everywhere tempts far more people than being forbidden.
  - id: blame-person
    side: against
    answer_only: true
    label: blaming the offender
    claim: Violent people are to blame for violence, not the drink.
    paraphrases:
      - Abusers will abuse sober too.
      - Punish drunk drivers harder instead.
      - Alcohol is just an excuse for bad behaviour.
    rebuttals:
      - text: I blame the offender too, but a sentence comes after the victim is hurt. The same people do far less damage sober, as any officer on a night shift knows.
  - id: unpopular
    side: against
    answer_only: true
    label: public opposition
    claim: The public would never accept an alcohol ban.
    paraphrases:
      - There would be riots.
      - Most adults drink, so it's undemocratic.
      - Any government that tried it would be voted out.
    rebuttals:
      - text: Seat belts and smoke-free pubs were resented at first, and few would go back now. That people are attached to an addictive drug does not show that selling it is right.
  - id: enjoyment
    side: against
    answer_only: true
    label: the pleasure of drinking
    claim: Alcohol gives people real pleasure and helps them unwind.
    paraphrases:
      - A pint after work relieves stress.
      - It helps shy people open up.
      - Life is about more than living as long as possible.
    rebuttals:
      - text: The calm lasts an hour, and is repaid in bad sleep and worse anxiety. There are many ways to unwind that do not put other people in hospital.
  - id: war-on-drugs
    side: against
    answer_only: true
    label: the war on drugs
    claim: Banning other drugs has failed, so banning alcohol would too.
    paraphrases:
      - Weed is illegal and everyone smokes it.
      - The world is moving towards legalising, look at Canada.
      - If it's a double standard then legalise the others.
    rebuttals:
      - text: Illegal drugs are used by a small minority, while most adults in countries like ours drink. That gap shows how much a ban holds back.
  - id: borders
    side: against
    answer_only: true
    label: buying drink abroad
    claim: People would simply bring alcohol in across the border.
    paraphrases:
      - Everyone would go on booze cruises.
      - Dry counties just make people drive to the next town.
      - The rich will fly abroad to drink.
    rebuttals:
      - text: Having to travel for a drink puts an end to the daily habit and the late-night top-up. Some will slip through, but nothing like what the shops sell now.
