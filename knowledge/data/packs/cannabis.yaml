format: 1
id: cannabis
motion: We should legalise cannabis
topic_side: for
same:
  - We should legalize cannabis
  - We should legalise marijuana
  - We should legalize marijuana
  - We should legalise weed
  - We should legalize weed
  - We should legalize pot
  - We should legalise recreational cannabis
  - We should legalize recreational marijuana
  - Cannabis should be legal
  - Marijuana should be legal
  - We should allow the sale of cannabis
  - We should end cannabis prohibition
  - We support legalising cannabis
  - We support marijuana legalization
  - We support cannabis
opposite:
  - We should ban cannabis
  - We should ban marijuana
  - We should ban weed
  - We should keep cannabis illegal
  - Cannabis should be illegal
  - Marijuana should remain illegal
  - We should criminalise cannabis
  - We should criminalize marijuana
  - We should prohibit cannabis
  - We oppose legalising cannabis
  - We oppose marijuana legalization
  - We oppose cannabis
author: model-written
points:
  - id: gangs
    side: for
    label: the criminal market
    claim: Legal sales would take the cannabis trade away from criminal gangs.
    principle: black-market/second
    paraphrases:
      - Prohibition just makes dealers rich.
      - People buy weed anyway so get it off the black market.
      - It would cut off money to the cartels.
      - The war on drugs has failed.
    paths:
      - chain: legalising cannabis | - shrinks | the black market | + funds | organised crime
        because: most buyers prefer a licensed shop to a dealer
        starts: motion
        ends: bad
    impact: That trade settles its disputes with knives and recruits children to carry the goods. Every customer it loses makes it weaker.
    example: When the United States ended Prohibition, the drinks trade passed from bootleggers back to licensed firms.
    rebuttals:
      - kind: deny
        text: Dealers pay no tax and check no ages, so they can undercut the shops. California legalised and still has a huge illegal trade.
      - kind: shrink
        text: Gangs that lose cannabis do not retire. They push cocaine and pills harder to make up the income.
    defence: Dealers hang on where shops are scarce and taxes too high. In Canada most buying has moved to legal sellers.
    question: When did you last hear of gangs fighting over the sale of beer?
  - id: records
    side: for
    label: criminal records
    claim: Criminal records for cannabis do more damage than the drug does.
    paraphrases:
      - People's lives are ruined over a joint.
      - We shouldn't jail non-violent users.
      - Minorities are arrested far more for possession.
      - A conviction stops you getting a job.
    paths:
      - chain: cannabis prohibition | + creates | criminal records | - damage | job prospects
        because: a small bag in a pocket is enough for an arrest
        starts: opposite
        ends: good
    impact: Politicians joke about having tried it, while a teenager from a heavily policed street carries the conviction to every interview.
    rebuttals:
      - kind: shrink
        text: You can stop giving users criminal records by making possession a civil matter. That does not require shops and an industry.
      - kind: outweigh
        text: Few people go to prison for possession alone. A record can be wiped, while the psychosis that wider use brings may last for life.
    defence: Tolerating possession while banning sale still sends every user to a criminal, and keeps the excuse for street searches.
    question: Would any of the leaders who admit to smoking it have been better off with a conviction?
  - id: choice
    side: for
    label: adult choice
    claim: Adults should be free to use cannabis, as they are to drink.
    principle: freedom-of-choice/first
    paraphrases:
      - Weed is less harmful than alcohol or tobacco.
      - It's my body and my choice.
      - Smoking a joint at home hurts nobody else.
      - It is hypocritical to allow booze and ban marijuana.
    impact: One neighbour unwinds with whisky and another with a joint, and the law makes a criminal of the one who chose the less deadly drug.
    rebuttals:
      - kind: turn
        text: Alcohol shows what happens when a drug is legal, cheap and everywhere. That is a warning against adding another.
      - kind: deny
        text: Cannabis is not a purely private choice. Dependence wears away the choosing, and families and other drivers bear the results.
    defence: We punish drunk driving and leave the quiet drinker alone. The same line between harming others and risking yourself works here.
    question: Would you arrest people for drinking wine, and if not, what is the difference?
  - id: quality
    side: for
    label: a safer product
    claim: Regulation would make cannabis safer to use.
    paraphrases:
      - Street weed can be laced with anything.
      - You would know the strength of what you buy.
      - Licensed shops check ID and dealers don't.
      - Legal products get tested and labelled.
    paths:
      - chain: legalising cannabis | + brings | product testing | + protects | public health
        because: a seller with a licence to lose must label every batch
        starts: motion
        ends: good
    impact: People who will use it either way could choose something mild, free of mould and synthetic chemicals.
    rebuttals:
      - kind: turn
        text: Legal markets have made cannabis stronger. American shops compete on concentrates far more potent than an ordinary joint.
      - kind: shrink
        text: The main danger in cannabis is the drug itself. A clean, labelled product still causes dependence.
    defence: Strength can be capped by law, but only in a market that the law controls. Nobody can set a limit for a dealer.
    question: How is a buyer on the street supposed to know what is in the bag?
  - id: revenue
    side: for
    label: tax revenue
    claim: Taxing cannabis would raise money for public services.
    paraphrases:
      - The government could make a fortune in tax.
      - A legal industry creates jobs.
      - Revenue could fund schools and addiction treatment.
      - It would be good for the economy.
    paths:
      - chain: legalising cannabis | + raises | tax revenue | + funds | public services
        because: sales that now happen in secret go through a till
        starts: motion
        ends: good
    impact: The public already pays for whatever harm cannabis does, while the dealers keep all of the proceeds.
    example: Colorado puts part of its cannabis tax towards school buildings.
    rebuttals:
      - kind: outweigh
        text: Cannabis tax is a sliver of any budget. Against it you must set more treatment, more crashes and more lost work.
      - kind: turn
        text: A treasury that lives on cannabis tax needs people to keep using. Most of that money comes from daily users who ought to be cutting down.
    defence: Governments tax tobacco heavily and have still driven smoking down. Revenue and health policy can pull together.
    question: Who would you rather had that money, a hospital or a dealer?
  - id: police-time
    side: for
    label: police time
    claim: Enforcing the cannabis ban takes police away from serious crime.
    paraphrases:
      - Cops should be catching real criminals.
      - Courts and prisons are clogged with weed cases.
      - We waste a fortune on enforcement.
      - Officers spend hours processing people for a few grams.
    paths:
      - chain: cannabis prohibition | - uses up | police time | + protects | public safety
        because: each arrest means hours of searching and paperwork
        starts: opposite
        ends: good
    impact: A burgled family waits for an officer who is at the station weighing a bag of leaves.
    rebuttals:
      - kind: shrink
        text: Many forces already deal with possession by a quick warning. There is little police time left to save.
      - kind: deny
        text: Legal cannabis needs policing too. Officers must chase unlicensed growers, sales to children and drugged drivers.
    defence: Even a warning needs a stop, a search and a record. Checking shop licences is a job for inspectors.
    question: Which would you have an officer spend the afternoon on, a burglary or a joint?
  - id: mental-health
    side: against
    label: harm to mental health
    claim: Legal cannabis would mean more addiction and mental illness.
    principle: public-health/first
    paraphrases:
      - Marijuana can trigger psychosis and schizophrenia.
      - More people will use it and get hooked.
      - Today's weed is much stronger and bad for your health.
      - It damages memory, motivation and lungs.
    paths:
      - chain: legalising cannabis | + increases | heavy cannabis use | - damages | mental health
        because: the drug becomes cheap and easy to buy every day
        starts: motion
        ends: good
    impact: Nobody knows beforehand whether they are the one who will develop psychosis, and their family lives with it for years.
    rebuttals:
      - kind: shrink
        text: Most users never become dependent or ill. The risk lies in daily use of strong products, which warnings and limits can target.
      - kind: turn
        text: The ban is what leaves buyers with only the strongest strains, and makes them afraid to tell a doctor. Legal supply can reverse both.
    defence: A small share of a much larger number is still a great many patients. Daily use among adults has grown as American states have opened shops.
    question: If it becomes cheaper and easier to get, why would heavy use not rise?
  - id: teenagers
    side: against
    label: the message to teenagers
    claim: Legalisation would put more cannabis in the hands of children.
    paraphrases:
      - It tells kids that drugs are safe.
      - Weed harms the developing brain.
      - Teens will get it from older friends.
      - Edibles look just like sweets.
    paths:
      - chain: legalising cannabis | + normalises | teenage drug use | - harms | brain development
        because: anything sold on the high street looks safe to a child
        starts: motion
        ends: good
    impact: A teenager who spends the exam years stoned loses chances that do not come round again.
    rebuttals:
      - kind: deny
        text: Teenage use has stayed broadly flat in places that legalised. A shop has a licence to lose, and a dealer never asks your age.
      - kind: shrink
        text: Teenagers can already get cannabis with one message. The ban is keeping very little from them.
    defence: Age checks stop at the shop door. Once it is in the kitchen drawer, it reaches children just as alcohol does.
    question: How well have age limits kept vapes away from teenagers?
  - id: industry
    side: against
    label: a new tobacco industry
    claim: Legalisation creates an industry that profits from heavy use.
    paraphrases:
      - We would get Big Tobacco all over again.
      - Corporations will market weed aggressively.
      - Companies make their money from addicts.
      - The cannabis lobby will fight every restriction.
    paths:
      - chain: legalising cannabis | + creates | a commercial lobby | - weakens | health regulation
        because: firms earn most from customers who cannot cut down
        starts: motion
        ends: good
    impact: It took generations to rein in the cigarette makers, and the shops will cluster in the same poor neighbourhoods.
    example: The maker of Marlboro in the United States bought a large stake in a Canadian cannabis company.
    rebuttals:
      - kind: shrink
        text: Legal need not mean commercial. Quebec sells through state shops, and advertising can be banned from the start.
      - kind: turn
        text: An industry that profits from heavy use exists already. It is run by criminals, who cannot be sued, taxed or inspected.
    defence: Strict rules are where it starts. A legal industry then has money and lobbyists to loosen them every year.
    question: What company ever wanted its best customers to buy less?
  - id: driving
    side: against
    label: drugged driving
    claim: Legal cannabis would put more impaired drivers on the road.
    paraphrases:
      - Stoned drivers cause crashes.
      - There is no good breathalyser for weed.
      - Traffic accidents go up after legalisation.
      - Being high slows your reactions at the wheel.
    paths:
      - chain: legalising cannabis | + increases | drugged driving | + causes | road deaths
        because: more people get behind the wheel with slowed reactions
        starts: motion
        ends: bad
    impact: The cyclist who is hit made no choice about cannabis at all.
    rebuttals:
      - kind: shrink
        text: Driving while high would stay a crime. Roadside checks and campaigns cut drink-driving without banning drink.
      - kind: deny
        text: Finding cannabis in a driver does not show that it caused the crash. Traces linger for days after the effect has gone.
    defence: Drink-driving fell because a breath test measures how drunk you are. Cannabis has no such simple test, so the rule is far harder to enforce.
    question: How would an officer prove at the roadside that a driver is too high?
  - id: gateway
    side: against
    label: the path to harder drugs
    claim: Wider cannabis use would lead more people on to harder drugs.
    paraphrases:
      - Marijuana is a gateway drug.
      - Most heroin addicts started with weed.
      - Users go looking for a stronger high.
      - Next they will want to try cocaine.
    paths:
      - chain: legalising cannabis | + encourages | drug experimentation | + leads to | addiction
        because: a first high makes the next drug seem a smaller step
        starts: motion
        ends: bad
    impact: Only a few need to take that next step for many families to lose someone to a drug that kills.
    rebuttals:
      - kind: deny
        text: Most cannabis users never move on to hard drugs. Those who do usually tried alcohol first as well, and coming first is not causing.
      - kind: turn
        text: The real gateway is the dealer, who has other things to sell. A licensed shop never offers you cocaine.
    defence: Most smokers never get lung cancer either, and the risk is still real. Early heavy use draws people into circles where other drugs are normal.
    question: How many people try cocaine without having tried cannabis first?
  - id: dealers-stay
    side: against
    label: dealers who stay
    claim: The illegal cannabis trade would thrive alongside legal shops.
    paraphrases:
      - Dealers will just undercut the taxed price.
      - The black market is still huge in California.
      - Illegal growers hide behind legal ones.
      - Gangs won't disappear because weed is legal.
    paths:
      - chain: legalising cannabis | + shelters | unlicensed growers | + fund | organised crime
        because: an illegal crop looks and smells just like a lawful one
        starts: motion
        ends: bad
    impact: We would get the extra use that comes with shops, and keep the gangs that we were promised would go.
    example: Unlicensed cannabis shops spread across New York after the state legalised the drug.
    rebuttals:
      - kind: shrink
        text: Some illegal selling will remain, as it does with cigarettes. Criminals holding part of the market is better than criminals holding all of it.
      - kind: deny
        text: Dealers survive where legal shops are too few. Once shops are nearby and fairly priced, most customers switch, as they did in Canada.
    defence: To beat the dealers you must make it cheap, strong and close to hand. That means giving up the controls that were meant to make it safe.
    question: Will you tax it heavily and keep the dealers, or lightly and increase use?
