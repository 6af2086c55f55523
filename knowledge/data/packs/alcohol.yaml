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
    impact: The law teaches people what is dangerous. By exempting alcohol, it tells every teenager that this drug hardly counts.
    rebuttals:
      - kind: turn
        text: If the law treats alcohol and other drugs inconsistently, look at which approach works. The drug bans have been a disaster, so they are the ones to change.
      - kind: deny
        text: Alcohol does more total harm than banned drugs largely because far more people use it. That does not make a glass of wine as dangerous as heroin.
    defence: Far more people use it precisely because it is legal. The banned drugs stay at the margins, which is where I want this one.
    question: Apart from being familiar, what earns alcohol its exemption from the drug laws?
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
    impact: Regulation can aim at the cheap, strong drink that does the most damage. A ban gives up control of price, strength and age all at once.
    example: Sweden sells strong drink for home use through state shops with limited hours.
    rebuttals:
      - kind: shrink
        text: We have taxed and licensed alcohol for centuries, and today's harm is what remains. Price rises trim the edges while addicts go without food instead.
      - kind: deny
        text: The drinks industry earns most from its heaviest customers, so it fights any tax or licence that would work. While it is legal, it will be rich enough to win.
    defence: Many countries have never tried a serious minimum price or an end to drink advertising. A government strong enough to ban alcohol could pass those far more easily.
    question: Why abolish all drinking before you have tried pricing out the cheapest vodka?
