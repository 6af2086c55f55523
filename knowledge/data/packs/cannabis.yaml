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
      - chain: cannabis prohibition | + fuels | turf wars | + cause | street violence
        because: rival sellers cannot take their disputes to court
        starts: opposite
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
      - chain: legalising cannabis | - ends | arrests for possession | + cause | lasting stigma
        because: carrying a small amount stops being an offence
        starts: motion
        ends: bad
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
    paths:
      - chain: legalising cannabis | - curbs | state interference | - erodes | personal freedom
        because: what an adult smokes at home stops being police business
        starts: motion
        ends: good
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
      - chain: cannabis prohibition | + spreads | contaminated drugs | + cause | poisonings
        because: nobody inspects what a dealer sprays on his crop
        starts: opposite
        ends: bad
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
      - chain: cannabis prohibition | - drains | public funds | + pay for | addiction treatment
        because: the state pays for every raid and taxes none of the sales
        starts: opposite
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
      - chain: legalising cannabis | - shortens | court backlogs | - delay | justice for victims
        because: minor drug cases drop off the magistrates' lists
        starts: motion
        ends: good
    impact: A burgled family waits for an officer who is at the station weighing a bag of leaves.
    rebuttals:
      - kind: shrink
        text: Many forces already deal with possession by a quick warning. There is little police time left to save.
      - kind: deny
        text: Legal cannabis needs policing too. Officers must chase unlicensed growers, sales to children and drugged drivers.
    defence: Even a warning needs a stop, a search and a record. Checking shop licences is a job for inspectors.
    question: Which would you have an officer spend the afternoon on, a burglary or a joint?
  - id: patients
    side: for
    label: relief for patients
    claim: Legal cannabis would bring relief to people who are ill or in pain.
    paraphrases:
      - Medical marijuana helps with chronic pain and epilepsy.
      - Cancer patients shouldn't have to go to a dealer.
      - It is a safer painkiller than opioids.
    paths:
      - chain: legalising cannabis | + widens | access to pain relief | - eases | daily suffering
        because: patients no longer depend on a rare and costly prescription
        starts: motion
        ends: bad
    impact: People with multiple sclerosis now choose between enduring their spasms and breaking the law. Nobody should have to.
    rebuttals:
      - kind: deny
        text: Patients need a prescription and a tested dose. We give morphine to the sick without selling it on the high street.
      - kind: turn
        text: A shop assistant is no doctor. Open sale invites sick people to drop proven treatment for whatever the label promises.
    defence: Britain allowed prescriptions, and hardly anyone could get one on the health service. While the drug is criminal, doctors stay away from it.
    question: Would you arrest a woman who grows a plant to get through chemotherapy?
  - id: unequal-policing
    side: for
    label: unequal enforcement
    claim: Cannabis laws are enforced most harshly on poor and minority communities.
    paraphrases:
      - Black people get arrested far more though they use it no more.
      - The smell of weed is the excuse for stop and search.
      - The war on drugs is racist.
    paths:
      - chain: cannabis prohibition | + encourages | discriminatory searches | - erode | trust in the police
        because: an officer need only claim to have smelt something
        starts: opposite
        ends: good
    impact: A student in a rich suburb smokes in peace, while a boy on an estate is searched on his way home. His street then stops talking to the police.
    rebuttals:
      - kind: deny
        text: Biased policing will find another pretext once cannabis is gone. The cure is to discipline the officers and tighten the search powers.
      - kind: turn
        text: Cannabis shops cluster in poor districts, just as betting shops do. Those communities get the addiction, and outside investors get the profit.
    defence: Drugs are the commonest reason given for a search, and a smell can never be disproved. No other pretext is so easy.
    question: Why do politicians joke about having smoked it while others carry a record for the same thing?
  - id: jobs
    side: for
    label: a lawful industry
    claim: A legal cannabis industry would create honest jobs.
    paraphrases:
      - It would boost the economy with farms and dispensaries.
      - Look how many people work in weed in Colorado.
      - Growers would get contracts and rights like anyone else.
    paths:
      - chain: legalising cannabis | + creates | regulated jobs | - displace | forced labour
        because: licensed farms need a payroll and must admit inspectors
        starts: motion
        ends: bad
    impact: Some of today's crop is tended by trafficked people locked inside houses. That work could be done for a wage by someone who goes home at night.
    rebuttals:
      - kind: deny
        text: Money spent on cannabis is money not spent in some other shop. The jobs are moved, and few are added.
      - kind: shrink
        text: Canada's cannabis boom was followed by closed greenhouses and mass redundancies. A plant that grows this easily employs few people.
    defence: The money is being spent on cannabis already. I want it to pay wages instead of paying traffickers.
    question: Who would you rather have growing it, a licensed farmer or a trafficked teenager?
  - id: seeking-help
    side: for
    label: asking for help
    claim: People would seek help sooner if cannabis were legal.
    paraphrases:
      - Treat it as a health issue and not a crime.
      - Users are too scared to tell their doctor.
      - Getting rid of the stigma means we can educate people honestly.
    paths:
      - chain: legalising cannabis | + encourages | early treatment | - limits | addiction
        because: telling a doctor no longer means confessing to a crime
        starts: motion
        ends: bad
    impact: A young man who has begun to feel paranoid needs to tell someone this week. The law teaches him to hide it until there is a crisis.
    rebuttals:
      - kind: deny
        text: Doctors already keep a patient's drug use confidential. People stay away because they think cannabis is harmless, and legal shops will confirm it.
      - kind: turn
        text: For many users it is trouble with the law that first gets them into treatment. You remove that push and add more people who need it.
    defence: People fear for their job and their children, whatever the doctor promises. Smokers ask for help freely, because asking costs them nothing.
    question: How many smokers would ring a helpline if cigarettes were a crime?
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
      - chain: legalising cannabis | + encourages | self-medication | + prolongs | anxiety and depression
        because: shops present the drug as a remedy for stress
        starts: motion
        ends: bad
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
      - chain: legalising cannabis | + spreads | drug-laced sweets | + cause | child poisonings
        because: shops sell edibles that adults leave lying around at home
        starts: motion
        ends: bad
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
      - chain: legalising cannabis | + unleashes | aggressive marketing | + feeds | addiction
        because: investors expect sales to grow every year
        starts: motion
        ends: bad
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
      - chain: legalising cannabis | - weakens | drug-driving enforcement | - deters | dangerous driving
        because: no roadside test can tell a lawful trace from real impairment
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
      - chain: legalising cannabis | - weakens | the taboo on drugs | - holds back | hard drug use
        because: the state is seen to approve of getting high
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
      - chain: legalising cannabis | + enlarges | the pool of buyers | + sustains | cut-price dealers
        because: people who kept away for fear of the law start using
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
  - id: potency
    side: against
    label: ever stronger products
    claim: Legal markets make cannabis far stronger.
    principle: public-health/first
    paraphrases:
      - Today's weed is nothing like the stuff from the sixties.
      - Dispensaries sell vapes and concentrates that are almost pure THC.
      - Shops compete on who has the most potent product.
    paths:
      - chain: legalising cannabis | + spreads | high-strength concentrates | + raise | the risk of psychosis
        because: rival brands compete to sell the biggest hit for the money
        starts: motion
        ends: bad
    impact: A beginner walks into a bright shop and assumes that everything in it is safe. He leaves with something far stronger than any plant.
    example: Legal shops in Colorado sell concentrates several times as strong as the dried plant.
    rebuttals:
      - kind: turn
        text: It was prohibition that bred skunk, just as it turned beer drinkers to spirits. Only a legal shop offers a mild product with its strength on the label.
      - kind: deny
        text: Strength is something that a licence can limit. Uruguay caps what its pharmacies sell, and nobody can cap a dealer.
    defence: Set a low cap and the heavy users go back to dealers. To win their custom you have to sell the strong stuff.
    question: Would you ban the strongest products, and if so who do you think would sell them?
  - id: health-bill
    side: against
    label: the cost to hospitals
    claim: Legal cannabis would add to physical illness and the strain on hospitals.
    principle: public-health/first
    paraphrases:
      - Smoking weed wrecks your lungs and heart.
      - The NHS would pay more than the tax brings in.
      - Emergency admissions went up where it was legalised.
    paths:
      - chain: legalising cannabis | + increases | emergency admissions | + lengthen | hospital waits
        because: more people take doses that leave them panicking or vomiting
        starts: motion
        ends: bad
    impact: The patient with a broken hip waits behind those cases. She never chose to take the risk.
    rebuttals:
      - kind: shrink
        text: Most people who reach hospital after cannabis need a quiet room and a few hours. That burden is tiny beside a Saturday night's drinking.
      - kind: turn
        text: Hospitals already treat cannabis users and get nothing from the sale. A legal market pays towards that care and offers forms that need no smoke.
    defence: The bill grows with every new daily user, and the damage to lungs arrives years after the tax is spent. We learnt that from tobacco.
    question: Why spend decades persuading people to stop smoking and then license something new to smoke?
  - id: motivation
    side: against
    label: work and study
    claim: Regular cannabis use holds people back at work and in education.
    paraphrases:
      - Weed makes you lazy and unmotivated.
      - Productivity will fall if staff turn up stoned.
      - It ruins your memory and students drop out.
    paths:
      - chain: legalising cannabis | + encourages | daily use | - impairs | memory and concentration
        because: topping up becomes as easy as buying milk
        starts: motion
        ends: good
    impact: This harm never makes the news. It is the course left unfinished and the job lost, and a family pays for it for years.
    rebuttals:
      - kind: deny
        text: Legal to buy does not mean allowed at work. Employers can dismiss someone who arrives stoned, just as they would someone drunk.
      - kind: shrink
        text: Most people who use cannabis do so now and then, and hold down ordinary jobs. Those who drift were often struggling before they began.
    defence: Daily use has climbed in America as the shops have spread. Someone who is high every evening is not at his best every morning.
    question: Would you be happy for your child's bus driver to use it every night?
  - id: neighbours
    side: against
    label: smoke and neighbours
    claim: Legal cannabis forces its smoke and nuisance on people who never chose it.
    paraphrases:
      - The whole street will stink of weed like New York.
      - What about second-hand smoke around kids?
      - Nobody wants drug tourists and dispensaries next door.
    paths:
      - chain: legalising cannabis | + spreads | second-hand smoke | - harms | children's health
        because: users lose any reason to keep the smell from others
        starts: motion
        ends: good
    impact: A family in a block of flats cannot choose what comes through the vents. One tenant's freedom ends up in their baby's bedroom.
    example: Amsterdam banned smoking cannabis in the streets of its red-light district after residents complained.
    rebuttals:
      - kind: deny
        text: We can allow cannabis and still forbid smoking it in public, as we restrict tobacco. Licensed lounges would take it off the street.
      - kind: outweigh
        text: A smell is a nuisance, like a bonfire or a loud party. We settle those with a complaint to the council, and nobody gets a criminal record.
    defence: Ban it in the street and it moves into the flats, where the children are. No officer will come out for a smell once the drug is lawful.
    question: What does a tenant do when the man downstairs smokes it lawfully all day?
  - id: alcohol
    side: for
    answer_only: true
    label: the comparison with alcohol
    claim: Cannabis is less harmful than alcohol and tobacco, which are legal.
    paraphrases:
      - Nobody has ever died of a weed overdose.
      - Drunk people start fights and stoned people order pizza.
      - It is hypocritical to allow booze and ban this.
    rebuttals:
      - text: Alcohol and tobacco do so much damage largely because they are legal, cheap and everywhere. Cannabis has harms of its own, and I see no reason to give it the same reach.
  - id: ban-failed
    side: for
    answer_only: true
    label: a failed ban
    claim: Prohibition has failed to stop people using cannabis.
    paraphrases:
      - People are going to smoke it anyway.
      - Banning alcohol in America just gave us Al Capone.
      - The war on drugs has been lost.
    rebuttals:
      - text: Far fewer people use cannabis than drink, and the law is one reason why. A ban that holds use down is working, even though some people break it.
  - id: id-checks
    side: for
    answer_only: true
    label: age limits
    claim: Licensed shops would keep cannabis from children better than dealers do.
    paraphrases:
      - Dealers don't ask for ID.
      - I would set the age at twenty-one.
      - Teen use didn't go up in places that legalised.
    rebuttals:
      - text: Teenagers get alcohol from older friends and the kitchen cupboard, and they would get cannabis the same way. The dealer, having lost his adult customers, will want them all the more.
  - id: no-gateway
    side: for
    answer_only: true
    label: the gateway myth
    claim: Cannabis does not lead people on to harder drugs.
    paraphrases:
      - Most users never touch heroin.
      - The real gateway is the dealer who also sells cocaine.
      - That's correlation, they all started on milk too.
    rebuttals:
      - text: Most users stop at cannabis, but those who start young and use heavily are much likelier to go further. A bigger market means more of those people.
  - id: abroad
    side: for
    answer_only: true
    label: Canada and Colorado
    claim: Other places have legalised cannabis successfully.
    paraphrases:
      - Canada did it and the sky didn't fall.
      - Look at Colorado, Uruguay or Amsterdam.
      - Half of America has legal weed now.
    rebuttals:
      - text: Where cannabis has gone on open sale, more adults use it and more people reach hospital because of it. Illegal sellers are still trading there too, so I would not call that success.
  - id: strict-model
    side: for
    answer_only: true
    label: tight controls on sale
    claim: Cannabis can be sold under strict rules that prevent a big industry.
    paraphrases:
      - I would ban advertising and use plain packaging.
      - Cap the THC and sell it through state shops.
      - Non-profit clubs like in Germany avoid the profit motive.
    rebuttals:
      - text: The stricter your rules, the more customers stay with the dealer. So each rule gets relaxed in the name of beating him, with the new sellers lobbying all the way.
  - id: drive-laws
    side: for
    answer_only: true
    label: laws on driving
    claim: Driving on cannabis would remain illegal.
    paraphrases:
      - We handle drink-driving without banning beer.
      - Police can do roadside swabs.
      - Anyone who drives high still loses their licence.
    rebuttals:
      - text: Drink-driving is illegal too, and it kills people every week because drink is everywhere. With cannabis we do not even have a reliable test of who is unfit to drive.
  - id: small-risk
    side: for
    answer_only: true
    label: a risk to few
    claim: Only a small minority of cannabis users come to harm.
    paraphrases:
      - There's no proof that it causes schizophrenia.
      - It is less addictive than nicotine.
      - Most people smoke now and then and are perfectly fine.
    rebuttals:
      - text: Dependence is common among daily users, and the risk of psychosis climbs with the dose. Nobody knows beforehand who is vulnerable, and a small share of millions is a great many people.
  - id: dealers-fade
    side: for
    answer_only: true
    label: dealers losing ground
    claim: The illegal cannabis trade would fade as legal shops spread.
    paraphrases:
      - Nobody buys moonshine any more.
      - Keep the tax low and dealers can't compete.
      - Most Canadians now buy from legal stores.
    rebuttals:
      - text: To beat a seller who pays no tax, you must make cannabis cheap and put it on every corner. You win that price war by getting more people to use more.
  - id: natural
    side: for
    answer_only: true
    label: a natural plant
    claim: Cannabis is a natural plant that people have always used.
    paraphrases:
      - How can you outlaw something that grows in the ground?
      - It has been part of religion and culture for thousands of years.
      - It's a herb and not a chemical.
    rebuttals:
      - text: Opium and tobacco are ancient plants as well. What is sold today has been bred under lamps to a strength that our ancestors never met.
  - id: popular
    side: for
    answer_only: true
    label: public support
    claim: The cannabis ban has lost the public's consent.
    paraphrases:
      - Most people want it legalised.
      - Even presidents admit that they smoked it.
      - A law that millions ignore makes a joke of the law.
    rebuttals:
      - text: Millions break the speed limit too, and we keep it because it saves lives. Much of that support rests on a belief that cannabis is harmless, which it is not.
  - id: half-measure
    side: for
    answer_only: true
    label: the limits of decriminalising
    claim: Decriminalising cannabis without legal sales solves too little.
    paraphrases:
      - If you only decriminalise, gangs still supply it.
      - A fine instead of arrest gets you no tax and no testing.
      - It makes no sense to let people own it but not buy it.
    rebuttals:
      - text: Ending arrests removes the worst harm of the ban. Opening shops adds a new one, which is a lawful industry that needs people to use more.
  - id: decriminalise
    side: against
    answer_only: true
    label: decriminalising instead
    claim: We could stop arresting users without legalising sales.
    paraphrases:
      - Decriminalise it like Portugal.
      - Give people a warning or treatment but don't open shops.
      - You can wipe criminal records and keep the ban on dealing.
    rebuttals:
      - text: Sparing the user while banning the shop leaves every sale with a criminal. The product stays untested, the profit untaxed and the buyer's age unchecked.
  - id: prescription
    side: against
    answer_only: true
    label: medical use only
    claim: Patients can have cannabis on prescription without general legalisation.
    paraphrases:
      - Medical use is a separate issue.
      - Morphine is a medicine but we don't sell it for fun.
      - CBD is already legal for people who need it.
    rebuttals:
      - text: Tight prescription schemes leave many patients paying privately or going to dealers. They also do nothing about the far larger market, which stays with the gangs.
  - id: third-drug
    side: against
    answer_only: true
    label: adding another drug
    claim: The harm done by alcohol is no reason to legalise another drug.
    paraphrases:
      - Two wrongs don't make a right.
      - If tobacco were invented today we would ban it.
      - We have enough trouble with drink already.
    rebuttals:
      - text: Cannabis is here already, so I am adding nothing but rules. We cut smoking with taxes, warnings and age limits, and never had to arrest a smoker.
  - id: blood-money
    side: against
    answer_only: true
    label: profiting from addiction
    claim: Cannabis taxes cannot justify the harm of the drug.
    paraphrases:
      - The government shouldn't make money from addicts.
      - Alcohol costs society more than its duty brings in.
      - The revenue is always less than they promise.
    rebuttals:
      - text: We already bear the costs of cannabis, and criminals keep all the income. Whatever the tax raises is more than we have now to treat the people harmed.
  - id: gangs-switch
    side: against
    answer_only: true
    label: gangs changing trade
    claim: Gangs would simply move from cannabis to other crimes.
    paraphrases:
      - Dealers will push cocaine and fentanyl instead.
      - Criminals aren't going to get honest jobs.
      - The cartels didn't disappear when America legalised.
    rebuttals:
      - text: Gangs already sell as much cocaine as they can find buyers for. Take away their most popular product and they have less money, fewer recruits and fewer customers to tempt.
  - id: surrender
    side: against
    answer_only: true
    label: giving up on the law
    claim: Widespread lawbreaking is no reason to legalise cannabis.
    paraphrases:
      - People steal anyway, should we legalise theft?
      - We should enforce the ban properly.
      - Japan and Singapore are strict and hardly anyone uses it.
    rebuttals:
      - text: Theft has a victim who calls the police, and a cannabis sale has two willing parties. America arrested people by the million and the drug stayed easy to find, so toughness has had its trial.
  - id: not-private
    side: against
    answer_only: true
    label: harm to families
    claim: Using cannabis is not a purely personal choice.
    paraphrases:
      - Addicts aren't choosing freely.
      - What about the children of parents who are always stoned?
      - Families have to pick up the pieces.
    rebuttals:
      - text: Neglecting a child would still be a crime, whatever the parent had taken. A family coping with addiction needs treatment, and an arrest only adds to its troubles.
  - id: regrets
    side: against
    answer_only: true
    label: places with regrets
    claim: Places that relaxed their cannabis laws have come to regret it.
    paraphrases:
      - Thailand had to tighten up again.
      - California and New York are a mess.
      - Even the Dutch are cracking down on coffee shops.
    rebuttals:
      - text: The troubles came where sales ran ahead of any licensing, or where the growing stayed illegal. Canada regulated the whole chain, and has shown no wish to go back.
  - id: what-next
    side: against
    answer_only: true
    label: where it stops
    claim: The case for legal cannabis would justify legalising every drug.
    paraphrases:
      - Why not cocaine and heroin next?
      - It's a slippery slope.
      - Where do you draw the line?
    rebuttals:
      - text: I draw the line by the harm that each drug does. Heroin can stop your breathing and cannabis does not, so there is nothing odd in treating them differently.
  - id: message
    side: against
    answer_only: true
    label: the message sent
    claim: Legalisation tells people that cannabis is safe.
    paraphrases:
      - It sends the wrong message.
      - The government would be endorsing drugs.
      - Lots of people only stay away because it's illegal.
    rebuttals:
      - text: Cigarettes are legal and nobody thinks them safe. A lawful packet can carry a warning, which is more than a dealer's bag has ever done.
  - id: rarely-jailed
    side: against
    answer_only: true
    label: a lightly enforced ban
    claim: Hardly anyone is jailed merely for using cannabis.
    paraphrases:
      - Police just give you a warning.
      - The prisons aren't full of people caught with a joint.
      - Officers barely spend any time on it now.
    rebuttals:
      - text: Even a caution can surface in a job check or a visa application. And a law that is mostly ignored deters nobody, while letting officers pick whom to punish.
  - id: treaties
    side: against
    answer_only: true
    label: international drug treaties
    claim: Legalising cannabis would break our obligations to other countries.
    paraphrases:
      - The UN drug conventions forbid it.
      - We would become a hub for smuggling.
      - Our neighbours would be flooded with our weed.
    rebuttals:
      - text: Canada and Uruguay legalised it and remain respected members of the United Nations. Export would still be a crime, and a licensed crop is easier to trace than a secret one.
