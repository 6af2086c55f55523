format: 1
id: all-drugs
motion: We should legalise all drugs
topic_side: for
same: [We should legalise drugs, All drugs should be legal, We should legalise all recreational drugs, We should legalise hard drugs, We should legalise and regulate all drugs, We should end drug prohibition, We should legalise narcotics, We support drug legalisation, We oppose drug prohibition, Drug prohibition does more harm than good]
opposite: [We should keep drugs illegal, We should ban recreational drugs, Hard drugs should stay illegal, We support drug prohibition]
author: model-written
points:
  - id: cartels
    side: for
    label: cartels and gangs
    claim: Legalising drugs would take the trade away from violent gangs.
    principle: black-market/second
    paraphrases:
      - Prohibition makes the cartels rich.
      - Dealers would be put out of business.
      - Turf wars only happen because the market is illegal.
      - The war on drugs has created more crime than it stopped.
    paths:
      - chain: legalising drugs | - undercuts | organised crime | + fuels | violence
        because: buyers prefer a licensed counter to a street dealer
        starts: motion
        ends: bad
      - chain: drug prohibition | + fuels | turf wars | + lead to | bystander deaths
        because: a cheated dealer cannot take a rival to court
        starts: opposite
        ends: bad
    impact: Children are recruited as couriers here, and whole regions abroad are ruled by gunmen, all on the profits of the ban.
    example: When America ended Prohibition, the drink trade passed from gangsters back to licensed firms.
    rebuttals:
      - kind: deny
        text: Gangs would undercut taxed drugs and serve everyone that the legal shop refuses. California legalised cannabis and still has a huge illegal trade.
      - kind: shrink
        text: Violent gangs do not retire when they lose a product. They move into extortion, fraud and trafficking people.
    defence: No other racket pays like drugs, or the gangs would have switched already. Take most of that income and they can afford fewer guns, recruits and bribes.
    question: Why do brewers not shoot each other over territory?
  - id: safe-supply
    side: for
    label: a known dose
    claim: A regulated drug supply would prevent many overdose deaths.
    paraphrases:
      - Street drugs are laced with fentanyl.
      - Users have no idea how strong their batch is.
      - Legal products would be tested and labelled.
      - Quality control would make taking drugs safer.
    paths:
      - chain: legalising drugs | + ensures | tested doses | - prevent | overdose deaths
        because: licensed makers must state exactly what each packet holds
        starts: motion
        ends: bad
      - chain: legalising drugs | + encourages | clean injecting | - prevents | HIV infection
        because: nobody has to share a needle while hiding from the police
        starts: motion
        ends: bad
    impact: A teenager's one pill at a party should not be fatal. Nobody can recover from addiction after they have died of a bad batch.
    example: Switzerland prescribes medical heroin to some dependent users in supervised clinics.
    rebuttals:
      - kind: turn
        text: America's overdose epidemic began with pure, labelled, legally made painkillers. A regulated supply created the addicts who then went on dying.
      - kind: shrink
        text: A known dose of heroin can still stop your breathing. Testing services and overdose antidotes save lives without putting it on sale.
    defence: Those deaths climbed far higher when people were cut off from pills and turned to street fentanyl. Not knowing the dose is what makes each use a gamble.
    question: Is a heroin user safer with a pharmacist's label or a dealer's word?
  - id: treatment
    side: for
    label: treatment over punishment
    claim: People with addictions seek help sooner when drug use is not a crime.
    principle: criminal-deterrence/second
    paraphrases:
      - Addiction is a health problem rather than a police matter.
      - Addicts need rehab, not prison.
      - Stigma keeps users away from doctors.
      - Look at what Portugal did.
    paths:
      - chain: legalising drugs | - reduces | stigma | - blocks | addiction treatment
        because: telling a doctor no longer means admitting to a crime
        starts: motion
        ends: good
      - chain: drug prohibition | - discourages | emergency calls | - prevent | overdose deaths
        because: friends fear that the police will arrive with the ambulance
        starts: opposite
        ends: bad
    impact: People hide a habit until the job, the home and the veins are gone. A year earlier, there would have been much more to save.
    example: Portugal stopped treating personal drug possession as a crime and expanded treatment.
    rebuttals:
      - kind: shrink
        text: Helping addicts come forward only requires that we stop arresting users. Portugal did that and kept selling drugs illegal.
      - kind: deny
        text: Addiction keeps people from help even when the drug is legal, as alcoholics show. For some, a court order is what finally gets them into treatment.
    defence: Merely sparing users from arrest still sends them to a dealer each day. A licensed counter puts them in front of someone who can offer a way out.
    question: Which other illness do we treat by arresting the patient?
  - id: records
    side: for
    label: prison and criminal records
    claim: Drug convictions ruin lives, most often in poor and minority communities.
    paraphrases:
      - Jails are full of non-violent drug offenders.
      - The drug war is enforced in a racist way.
      - A possession charge follows you to every job interview.
      - Families are torn apart over a bag of powder.
    paths:
      - chain: drug prohibition | + creates | criminal records | + entrench | poverty
        because: carrying a small amount is enough for a conviction
        starts: opposite
        ends: bad
      - chain: drug prohibition | + encourages | discriminatory searches | - erode | trust in the police
        because: a hunch about someone's pockets is enough to stop them
        starts: opposite
        ends: good
    impact: The student in a rich suburb grows out of it. The one who gets stopped and searched is still explaining it to employers at forty.
    rebuttals:
      - kind: shrink
        text: Unfair drug convictions call for cautions, wiped records and fairer policing. None of that requires a shop selling crack.
      - kind: turn
        text: Poor communities would suffer most from legal drugs. The outlets would cluster there, as betting shops and liquor stores already do.
    defence: While drugs are contraband, police have a reason to search and discretion over whom. The young men drawn into selling would still fill the prisons.
    question: Would the politicians who admit to taking drugs have been improved by a conviction?
  - id: autonomy
    side: for
    label: your own body
    claim: Adults have the right to decide which drugs they put in their bodies.
    principle: freedom-of-choice/first
    paraphrases:
      - Getting high is a victimless crime.
      - We allow alcohol and tobacco, which kill more people.
      - The state does not own my mind.
      - Most people who take drugs never have a problem.
    paths:
      - chain: drug prohibition | + invites | police raids | - violate | personal privacy
        because: an offence with no complainant is found only by prying
        starts: opposite
        ends: good
    impact: Most users hold down jobs and hurt nobody. We threaten them with a cell for preferring a different intoxicant from the one that the judge enjoys.
    rebuttals:
      - kind: deny
        text: Heroin and crack attack the very ability to decide. A right to choose cannot justify selling something that takes choice away.
      - kind: outweigh
        text: What drugs do to one body does not stay there. The neglected child and the driver coming the other way have rights too.
    defence: Neglect and drugged driving would remain crimes, as they are with drink. Punish those who harm others, and leave alone the many who never do.
    question: What makes it my right to drink a bottle of vodka but a crime to eat a mushroom?
  - id: money
    side: for
    label: the drug war's cost
    claim: Legalisation would turn a costly, failed drug war into a source of revenue.
    principle: enforceability/second
    paraphrases:
      - We could tax drugs and pay for treatment.
      - Police should be solving real crimes.
      - Decades of enforcement have not stopped anyone getting high.
      - We waste billions on raids and prisons.
    paths:
      - chain: legalising drugs | + raises | tax revenue | + funds | addiction treatment
        because: sales that now go unrecorded would pass through a till
        starts: motion
        ends: good
      - chain: drug prohibition | + fills | prisons | - drain | public budgets
        because: every jailed dealer is replaced by another to be jailed
        starts: opposite
        ends: good
    impact: Each arrested dealer is replaced within days, while burglaries go unsolved and addicts wait for a place in rehab.
    rebuttals:
      - kind: outweigh
        text: Drug taxes would be swallowed by the cost of more addiction. Alcohol is heavily taxed and still costs society more than it brings in.
      - kind: deny
        text: Drug laws have not failed just because some people break them. Heroin use is rare beside drinking, and keeping it rare is what the money buys.
    defence: We pay for the harm of drugs already, then pay again for the policing, and collect nothing. We cannot even keep them out of prisons.
    question: After all these decades, how much more must we spend before drugs become hard to find?
  - id: police-time
    side: for
    label: police time
    claim: Chasing drug offences takes the police away from crimes with real victims.
    paraphrases:
      - Cops should be catching rapists and burglars, not stoners.
      - The courts and prisons are clogged with drug cases.
      - Think of all the officers we would free up.
    paths:
      - chain: legalising drugs | + frees up | police time | - cuts | unsolved crime
        because: nobody has to be searched or booked for a bag of pills
        starts: motion
        ends: bad
    impact: A burgled family waits days for a visit while officers watch a corner that will have a new dealer tomorrow.
    rebuttals:
      - kind: turn
        text: Alcohol is legal and fills the cells every weekend. Add legal cocaine and crystal meth, and the police will be busier than ever.
      - kind: shrink
        text: Most people caught with a small amount of drugs get a warning. Detectives go after smugglers, and they would still be chasing untaxed supplies.
    defence: A stabbing solved takes an attacker off the street. A dealer arrested only creates a vacancy, so those hours buy nothing.
    question: Which would you rather a detective spent tomorrow on, a rape or a cannabis farm?
  - id: potency
    side: for
    label: ever stronger drugs
    claim: Prohibition pushes the market towards ever stronger drugs.
    paraphrases:
      - Fentanyl took over because it is easy to smuggle.
      - Banning booze turned beer drinkers onto moonshine.
      - People only smoke spice because the real thing is illegal.
    paths:
      - chain: drug prohibition | + favours | concentrated drugs | + cause | overdose deaths
        because: smugglers want the most doses in the smallest parcel
        starts: opposite
        ends: bad
    impact: Someone who would have chosen a mild drug is offered only the fiercest one, where a few grains too many can kill.
    example: Under American Prohibition, drinkers moved from beer towards spirits, which were easier to hide.
    rebuttals:
      - kind: deny
        text: Drugs get stronger because heavy users want them stronger. Legal cannabis shops sell concentrates far beyond anything that the old dealers had.
      - kind: turn
        text: If prohibition has produced terrifyingly strong drugs, legalising all drugs puts those very ones on the shelf. They will not be uninvented.
    defence: Spirits are legal and most people still order beer or wine. Given a real choice, most users take the gentle option.
    question: Why did fentanyl push out heroin, if not because it fits in an envelope?
  - id: producer-countries
    side: for
    label: farmers in producer countries
    claim: The war on drugs devastates the poor countries where the crops are grown.
    paraphrases:
      - Colombian coca farmers get their fields sprayed and burned.
      - Our drug laws turn whole nations into narco-states.
      - Afghan poppy growers could earn an honest living.
    paths:
      - chain: drug prohibition | + drives | crop eradication | - destroys | rural livelihoods
        because: rich countries pay foreign armies to stop supply at its source
        starts: opposite
        ends: good
    impact: A farmer loses his harvest and his protection from the law, so that a country far away can feel that it is doing something.
    example: For years Colombia sprayed coca fields with weedkiller from the air.
    rebuttals:
      - kind: deny
        text: Small coca and poppy farmers earn anything only because the crop is illegal. Legalise it and plantations and laboratories will replace them.
      - kind: shrink
        text: Those regions suffer from weak states and old wars. The armed groups that tax coca would turn to gold mines and kidnapping.
    defence: Coffee grows on the same hills, and nobody sends helicopters after it. A lawful farmer can go to a bank and a judge.
    question: How many more harvests must be burned before cocaine becomes hard to find?
  - id: medicine
    side: for
    label: blocked medical research
    claim: Drug bans hold back research into valuable medicines.
    paraphrases:
      - Psychedelics could treat depression and PTSD.
      - Scientists can barely get a licence to study MDMA.
      - Patients in pain have to break the law for cannabis.
    paths:
      - chain: drug prohibition | - obstructs | clinical trials | + deliver | new treatments
        because: a laboratory needs costly permits just to hold a banned substance
        starts: opposite
        ends: good
    impact: People whose depression or pain resists every other treatment are kept waiting for decades, for a reason that has nothing to do with medicine.
    rebuttals:
      - kind: deny
        text: Hospitals use morphine and ketamine every day while street sales stay banned. Medical research needs a simpler permit, not a shop.
      - kind: turn
        text: Once a drug can be sold to anyone, no firm needs to pay for medical trials. Patients will get wellness marketing in place of evidence.
    defence: Simpler permits have been promised for years. Funders and ethics boards shy away for as long as the substance is branded criminal.
    question: What did patients gain from the decades in which hardly anyone could study psychedelics?
  - id: more-use
    side: against
    label: more addiction
    claim: Legalising all drugs would lead many more people into addiction.
    principle: black-market/first
    paraphrases:
      - If heroin is easy to buy, more people will try it.
      - The law is what puts most people off.
      - Cheaper drugs mean more addicts.
      - Use would go through the roof.
    paths:
      - chain: legalising drugs | + increases | drug use | + leads to | addiction
        because: prices fall and buying no longer takes contacts or nerve
        starts: motion
        ends: bad
      - chain: legalising drugs | + triggers | relapses | + prolong | addiction
        because: people trying to quit would pass a shop every day
        starts: motion
        ends: bad
    impact: Even a small share of new users means a great many ruined lives, and repealing the law afterwards will not cure them.
    example: Alcohol and tobacco, the legal drugs, are used far more widely than heroin or cocaine.
    rebuttals:
      - kind: deny
        text: People avoid heroin because they know what it does. Addiction grows from pain and despair, and those at risk can already find a dealer.
      - kind: outweigh
        text: Some more people may try drugs, but each use would be far less dangerous. What should count is deaths and wrecked lives, and those come largely from poisoned supply and prison.
    defence: Price and convenience change how much we consume of everything else. Plenty of people have a terrible month and no dealer's number, and that is what saves them.
    question: What else has become cheaper and easier to get without being used more?
  - id: lethal
    side: against
    label: drugs with no safe use
    claim: Some drugs are too dangerous to be sold under any rules.
    principle: public-health/first
    paraphrases:
      - There is no safe way to take meth or fentanyl for fun.
      - Hard drugs kill even when they are pure.
      - Crack is nothing like cannabis.
      - Overdoses and psychosis would overwhelm hospitals.
    paths:
      - chain: hard drugs | + build | physical tolerance | + leads to | overdose deaths
        because: the brain adapts until the old dose no longer works
        starts: topic
        ends: bad
      - chain: hard drugs | + cause | heart damage | + leads to | early death
        because: even pure cocaine narrows the arteries and races the pulse
        starts: topic
        ends: bad
    impact: We pull a medicine from the shelves over a rare side effect. Here the state would be licensing products whose ordinary use destroys people.
    rebuttals:
      - kind: turn
        text: The more dangerous a drug is, the worse it is to leave it to criminals. Fentanyl spread because a ban rewards whatever is strongest and easiest to hide.
      - kind: deny
        text: Legal does not have to mean on a supermarket shelf. The most dangerous drugs can be supplied only in clinics, with a nurse in the room.
    defence: Keep the rules tight and the dealers stay in business. Loosen them enough to beat the dealers, and you are selling meth to anyone who asks.
    question: Would you let a shop sell crack to someone on their eighteenth birthday?
  - id: families
    side: against
    label: harm to families
    claim: Drug use harms children and neighbours who never chose it.
    principle: freedom-of-choice/second
    paraphrases:
      - Addicted parents neglect their kids.
      - Users steal to feed their habit.
      - We would have more drugged drivers and needles in parks.
      - Drugs destroy whole communities.
    paths:
      - chain: hard drugs | + cause | addiction | + leads to | child neglect
        because: the craving soon outranks every other need
        starts: topic
        ends: bad
      - chain: hard drugs | - drain | family savings | - guard against | homelessness
        because: a daily habit gets paid for before the rent
        starts: topic
        ends: bad
    impact: A baby born in withdrawal, or a child getting her own dinner beside an unconscious parent, is no better off because the drug was bought legally.
    rebuttals:
      - kind: turn
        text: Much of the harm to families and neighbours comes from the ban. Street prices drive the theft, and prison takes the parent away altogether.
      - kind: shrink
        text: Most drug use harms no child or neighbour. Where it does, laws on neglect and dangerous driving apply whatever the substance.
    defence: It is the drug that makes a parent pass out or turn paranoid. Laws on neglect act only after a child has been hurt.
    question: How does a legal receipt make a meth user a safer parent?
  - id: young-people
    side: against
    label: the signal to teenagers
    claim: Legal drugs would seem safer to teenagers and reach them more easily.
    principle: the-vulnerable/second
    paraphrases:
      - It sends kids the message that drugs are fine.
      - Age limits do not stop them getting alcohol or vapes.
      - Cocaine would become as normal as beer.
      - Children would find it in their parents' cupboards.
    paths:
      - chain: legalising drugs | + normalises | teenage drug use | - harms | brain development
        because: young people assume that anything sold openly is fairly safe
        starts: motion
        ends: good
      - chain: legalising drugs | + widens | underage access | + leads to | early addiction
        because: any older brother can buy a packet and pass it on
        starts: motion
        ends: bad
    impact: Teenagers experiment with whatever adults leave around. Today that means a hangover, and with opioids it can mean not waking up.
    rebuttals:
      - kind: turn
        text: Teenagers can get drugs now from a dealer who never asks their age, and may offer them work. A licensed seller has every reason to turn them away.
      - kind: deny
        text: Legal does not signal safe to a teenager. Cigarettes stayed legal while honest warnings made them deeply unfashionable.
    defence: The drugs that teenagers use most are the legal ones with age limits. The shop need not serve them when an older brother can.
    question: If we cannot keep vapes out of schools, how will we keep out legal cocaine?
  - id: industry
    side: against
    label: an addiction industry
    claim: Legalisation would create companies that profit from getting people addicted.
    paraphrases:
      - We would get another Big Tobacco selling heroin.
      - Corporations would market drugs to the vulnerable.
      - Look at what drug firms did with opioid painkillers.
      - The state would get hooked on the tax money.
    paths:
      - chain: legalising drugs | + creates | a powerful drug lobby | - weakens | health regulation
        because: firms with dependent customers have fortunes to spend on influence
        starts: motion
        ends: good
      - chain: legalising drugs | + invites | aggressive marketing | + encourages | heavy use
        because: sellers make most of their money from daily customers
        starts: motion
        ends: bad
    impact: The best customer would be the one who cannot stop, and skilled people would be paid to make more of them.
    example: Purdue Pharma pleaded guilty to federal charges over its marketing of OxyContin.
    rebuttals:
      - kind: deny
        text: Legal drugs need not be sold for profit. A state monopoly with plain packets and no advertising gives nobody a bonus for creating addicts.
      - kind: turn
        text: An industry that profits from addiction exists already, and it is armed. A company can at least be inspected, sued and shut down.
    defence: Strict rules rarely survive the money. Gambling and cannabis were both legalised with promises of restraint, and the products grew stronger and the selling louder.
    question: How does a heroin company grow without creating more heroin users?
  - id: middle-way
    side: against
    label: decriminalising instead
    claim: We can stop punishing drug users without legalising the sale of drugs.
    principle: fixable/first
    paraphrases:
      - Decriminalise possession but go after the dealers.
      - Portugal never made selling legal.
      - Spend more on rehab and keep the ban.
      - Judge each drug separately rather than allowing them all.
    paths:
      - chain: keeping drug sales illegal | - limits | the drug supply | + feeds | addiction
        because: sellers who must hide cannot open shops or advertise
        starts: opposite
        ends: bad
      - chain: keeping drug sales illegal | + props up | high prices | - deter | daily drug use
        because: every smuggler has to be paid for risking prison
        starts: opposite
        ends: bad
    impact: Users get a doctor instead of a cell, and we avoid an experiment with heroin sales that no country has dared to run.
    rebuttals:
      - kind: shrink
        text: Sparing users while banning sales fixes only the arrests. The gangs keep their income and the powder is still cut with fentanyl.
      - kind: turn
        text: Tolerating drug use while outlawing supply gives criminals relaxed customers and no competition. Oregon tried it and reversed course within a few years.
    defence: Decriminalisation works when the treatment is really there, as Portugal showed. Drug checking and prescriptions for the dependent can tackle contamination without recruiting new users.
    question: Why must we sell cocaine to everyone in order to help those already addicted?
  - id: roads
    side: against
    label: drugged driving
    claim: Legal drugs would put more impaired people on the roads and at work.
    principle: freedom-of-choice/second
    paraphrases:
      - There will be way more crashes from people driving high.
      - Do you want your bus driver or surgeon on cocaine?
      - Stoned workers operating machinery cause accidents.
    paths:
      - chain: legalising drugs | + increases | drugged driving | + causes | fatal crashes
        because: people will take at any party what they can buy on the way
        starts: motion
        ends: bad
    impact: The cyclist and the child on the crossing took nothing, and they are the ones who do not get home.
    rebuttals:
      - kind: deny
        text: Driving or working while high would still be an offence, just as it is when drunk. Legal sale changes nothing about that.
      - kind: turn
        text: A legal packet can say how long to wait before driving, and a legal venue can call a taxi. A dealer does neither.
    defence: Drink-driving is an offence too, and it kills every week. And no roadside test can measure impairment from hundreds of different substances.
    question: How would an officer at the roadside tell how much LSD is too much?
  - id: psychosis
    side: against
    label: psychosis and mental illness
    claim: Wider drug use would bring more serious mental illness.
    principle: public-health/first
    paraphrases:
      - Strong cannabis can trigger schizophrenia.
      - Meth makes people paranoid and psychotic.
      - Psychiatric wards are already full of people whose minds were wrecked by drugs.
    paths:
      - chain: hard drugs | + trigger | psychosis | + leads to | lasting disability
        because: powerful stimulants flood the brain and keep it awake for days
        starts: topic
        ends: bad
    impact: Nobody knows beforehand whether theirs is the mind that will break, and some never fully come back.
    rebuttals:
      - kind: turn
        text: Psychosis is linked to the very strong products that dealers push. A legal market can offer mild ones and warn those at risk.
      - kind: shrink
        text: Most people who take drugs never become mentally ill, and many who are ill took them to cope. Arrest helps neither group.
    defence: A warning label cannot tell you your own genes. A small risk spread across many new users is a great many ruined lives.
    question: How would a shop assistant know which customer is one dose from psychosis?
  - id: illicit-survives
    side: against
    label: a surviving illegal trade
    claim: Illegal dealers would survive legalisation by undercutting taxed drugs.
    paraphrases:
      - California still has a huge black market in weed.
      - Gangs will just sell it cheaper and stronger.
      - Cigarettes are legal and they still get smuggled.
    paths:
      - chain: legalising drugs | + gives cover to | unlicensed dealers | + fund | organised crime
        because: police cannot tell a taxed packet from a refilled one
        starts: motion
        ends: bad
    impact: We would end up with two drug markets, one to recruit new customers and one to serve them once they are broke.
    example: California still has a large illegal cannabis trade years after legalising sales.
    rebuttals:
      - kind: shrink
        text: Some tobacco is smuggled, yet most smokers go to a shop. Taking most of the dealers' trade is far better than leaving them all of it.
      - kind: deny
        text: Dealers survive where towns refuse to license shops or the tax is set too high. Canada opened enough shops and most buyers moved across.
    defence: You can price drugs low enough to beat the dealers or high enough to put people off. You cannot do both.
    question: Why would a daily user pay your tax when his old dealer is cheaper?
  - id: poor-districts
    side: against
    label: struggling neighbourhoods
    claim: Legal drug shops would cluster in poor neighbourhoods and drag them down.
    principle: the-vulnerable/second
    paraphrases:
      - It will be like betting shops and off-licences on every deprived street.
      - The rich get rehab and the poor get the dispensaries.
      - Town centres would fill with open drug use and needles.
    paths:
      - chain: legalising drugs | + brings | open drug scenes | - drive away | local businesses
        because: sellers set up where rents are low and despair is common
        starts: motion
        ends: good
    impact: Families with money move away. Those without it walk their children to school past the queue.
    rebuttals:
      - kind: turn
        text: Poor neighbourhoods already have the drug trade, in their stairwells and with knives. A licensed shop at least has a closing time.
      - kind: deny
        text: Councils can cap the number of drug shops and choose where they go. Nobody can refuse planning permission to a dealer.
    defence: Councils have those powers over off-licences, and look where the off-licences are. Wealthy streets object and win.
    question: Would you accept a heroin shop on your own street?
  - id: like-alcohol
    side: for
    answer_only: true
    label: the comparison with alcohol
    claim: It is inconsistent to allow alcohol and tobacco while banning other drugs.
    paraphrases:
      - Booze kills far more people than ecstasy.
      - Would you ban beer and cigarettes as well?
      - Plenty of illegal drugs are safer than what is in the pub.
    rebuttals:
      - text: Alcohol and tobacco kill so many precisely because they are legal and everywhere. Two disasters that we cannot undo are a poor reason to start a dozen more.
  - id: prohibition-era
    side: for
    answer_only: true
    label: the lesson of Prohibition
    claim: Banning alcohol failed in America, and banning drugs fails in the same way.
    paraphrases:
      - Prohibition just gave us Al Capone.
      - Look at the speakeasies in the twenties.
      - They repealed the alcohol ban because it didn't work.
    rebuttals:
      - text: America tried to ban something that was already part of everyday life, and even then drinking fell. Very few people take heroin, and keeping a habit rare is far easier than uprooting one.
  - id: portugal
    side: for
    answer_only: true
    label: the Portuguese example
    claim: Portugal shows that relaxing drug laws saves lives.
    paraphrases:
      - Portugal decriminalised everything and overdoses dropped.
      - HIV rates fell after Lisbon stopped arresting users.
      - The Portuguese model worked and use didn't explode.
    rebuttals:
      - text: Portugal never legalised drugs. It still jails dealers and sends users before a panel, so its success was won without a single shop.
  - id: cannabis-worked
    side: for
    answer_only: true
    label: legal cannabis abroad
    claim: Places that legalised cannabis have done well.
    paraphrases:
      - Canada and Colorado did it and the sky didn't fall.
      - Amsterdam has had coffee shops for decades.
      - Uruguay sells weed in pharmacies with no problem.
    rebuttals:
      - text: Cannabis does not stop your breathing when you take a little too much. Its record tells us nothing about selling heroin and crack.
  - id: licensed-model
    side: for
    answer_only: true
    label: licences and age limits
    claim: Drugs would be sold only to adults under strict licences.
    paraphrases:
      - Shops check ID and dealers don't.
      - My model has plain packaging, purchase limits and no adverts.
      - A state monopoly would sell them through pharmacies.
    rebuttals:
      - text: Every customer whom your rules turn away goes back to a dealer, or sends a friend to the counter. Prescription opioids had tighter controls than that, and they leaked everywhere.
  - id: use-anyway
    side: for
    answer_only: true
    label: people using regardless
    claim: People take drugs whether or not they are legal.
    paraphrases:
      - Anyone who wants coke can get it faster than a pizza.
      - Fifty years of the drug war and use hasn't gone down.
      - They can't even keep drugs out of prisons.
    rebuttals:
      - text: Far more people drink than take all the illegal drugs together. The law does not stop everyone, but the price, the risk and the bother stop a great many.
  - id: no-rush
    side: for
    answer_only: true
    label: no rush of new users
    claim: Legalisation would not make ordinary people take up hard drugs.
    paraphrases:
      - Would you try heroin tomorrow if it was legal?
      - It isn't the law that stops people smoking crack.
      - Take away the forbidden fruit and fewer would be interested.
    rebuttals:
      - text: Nobody plans on addiction from a debating hall. People start when they are drunk, grieving or in pain, and it matters enormously whether the drug is on sale that night.
  - id: most-cope
    side: for
    answer_only: true
    label: users who cope
    claim: Most people who take drugs never become addicted.
    paraphrases:
      - Loads of people do pills at weekends and hold down jobs.
      - Addiction comes from trauma and not from the chemical.
      - Recreational use is mostly harmless fun.
    rebuttals:
      - text: Most gamblers cope too, and the rest lose everything. Nobody knows which group they are in until they have tried, and with heroin or meth the test can kill.
  - id: half-measure
    side: for
    answer_only: true
    label: the limits of decriminalisation
    claim: Decriminalising possession still leaves the supply with criminals.
    paraphrases:
      - Your halfway house means users still buy from gangs.
      - How can it be fine to own but a crime to sell?
      - Decrim does nothing about contaminated batches.
    rebuttals:
      - text: We can test people's drugs and prescribe to those already dependent, all without open sale. That deals with the worst of the street supply and creates no business that needs new customers.
  - id: swiss-clinics
    side: for
    answer_only: true
    label: the Swiss heroin clinics
    claim: Giving addicts a legal supply has worked where it was tried.
    paraphrases:
      - Switzerland prescribes heroin and crime went down.
      - Safe injection rooms save lives.
      - Addicts stop stealing once a clinic provides their dose.
    rebuttals:
      - text: Those clinics supervise people who are already addicted, and they operate in countries where dealing is still a crime. That is medicine, and it is no argument for selling to the healthy.
  - id: educate
    side: for
    answer_only: true
    label: education in place of bans
    claim: Honest education cuts drug use better than punishment does.
    paraphrases:
      - Smoking fell without anyone being arrested.
      - Just say no never worked so teach people the facts.
      - Spend it on awareness campaigns like we did for tobacco.
    rebuttals:
      - text: Tobacco took generations of warnings and countless deaths to push back, and it is still not gone. We can teach the facts about drugs today without first letting them spread like that.
  - id: no-gateway
    side: for
    answer_only: true
    label: the gateway myth
    claim: It is the dealer who leads people on to harder drugs.
    paraphrases:
      - The gateway theory is a myth.
      - Most weed smokers never touch anything stronger.
      - Buying from a shop means nobody offers you crack on the side.
    rebuttals:
      - text: You want every drug on sale, so the harder one is simply on the next shelf. You have removed the dealer and kept the whole menu.
  - id: oregon
    side: against
    answer_only: true
    label: the Oregon experiment
    claim: Places that relaxed their hard drug laws came to regret it.
    paraphrases:
      - Oregon decriminalised and had to reverse it.
      - Look at the streets of Portland and San Francisco.
      - Vancouver tried going soft and it was chaos.
    rebuttals:
      - text: None of those places offered the public a legal, tested supply. They left fentanyl dealers in charge and had too few treatment beds, which is exactly what I would change.
  - id: opioid-crisis
    side: against
    answer_only: true
    label: the opioid epidemic
    claim: The American opioid epidemic began with legal, regulated drugs.
    paraphrases:
      - OxyContin was approved and look what happened.
      - Purdue sold pure labelled pills and people still died.
      - Prescription painkillers show that regulation doesn't make it safe.
    rebuttals:
      - text: Those patients were told by doctors that the pills were safe, which no honest label would say. And deaths soared when the legal supply was cut off and they turned to the street.
  - id: singapore
    side: against
    answer_only: true
    label: strict laws in Asia
    claim: Countries with strict drug laws have very little drug use.
    paraphrases:
      - Singapore is tough and has hardly any addicts.
      - Japan proves that prohibition can work.
      - We just need harsher sentences and proper enforcement.
    rebuttals:
      - text: America filled its prisons and the Philippines shot suspects in the street, and both still have drugs everywhere. What works on a small, tightly watched island or in one unusual culture has not travelled.
  - id: gateway
    side: against
    answer_only: true
    label: the gateway effect
    claim: Trying softer drugs leads people on to harder ones.
    paraphrases:
      - Weed is a gateway drug.
      - Every heroin addict started on something milder.
      - They get bored and chase a bigger high.
    rebuttals:
      - text: Most people who try cannabis go no further, and nearly all of them began with alcohol. The real gateway is a dealer who earns more from the harder stuff.
  - id: no-free-choice
    side: against
    answer_only: true
    label: addiction and free choice
    claim: Addiction takes away the very freedom that legalisation claims to respect.
    paraphrases:
      - An addict isn't choosing anything.
      - Drugs hijack your brain so consent means nothing.
      - How is being hooked on heroin liberty?
    rebuttals:
      - text: If an addicted person has no choice, it is monstrous to punish them for it. And the many users who are not addicted are choosing as freely as anyone with a glass of wine.
  - id: gangs-move-on
    side: against
    answer_only: true
    label: gangs finding other crimes
    claim: Cartels would simply move into other crimes.
    paraphrases:
      - The mafia didn't vanish when Prohibition ended.
      - They'll switch to people trafficking and extortion.
      - Criminals aren't going to go and get office jobs.
    rebuttals:
      - text: Gangs already commit every other crime that pays. Drugs are the easy money that buys the guns, the recruits and the officials, and without it they are far smaller.
  - id: tax-not-enough
    side: against
    answer_only: true
    label: costs beyond the tax
    claim: Drug taxes would never cover the cost of the damage.
    paraphrases:
      - Alcohol costs society more than it raises.
      - The NHS would be swamped with overdoses and rehab.
      - Why should taxpayers fund other people's habits?
    rebuttals:
      - text: We already pay for the ambulances and the rehab, with the prisons on top, and we collect nothing. Any tax at all leaves the public better off than a dealer does.
  - id: wrong-message
    side: against
    answer_only: true
    label: the state's approval
    claim: Legalising drugs would tell people that the state approves of them.
    paraphrases:
      - It sends completely the wrong message.
      - The government would become a drug dealer.
      - It is immoral for society to bless getting high.
    rebuttals:
      - text: Cigarettes are legal, and nobody who has seen the packet thinks that the state approves. We can condemn a drug loudly without handing its sale to criminals.
  - id: like-theft
    side: against
    answer_only: true
    label: giving up on a law
    claim: A law is not worthless just because people break it.
    paraphrases:
      - We haven't won the war on murder either.
      - Should we legalise theft because it still happens?
      - Surrendering to dealers isn't a policy.
    rebuttals:
      - text: Theft and murder have victims who want the police to come. A drug sale has two willing parties, which is why banning it fails and why the ban creates victims of its own.
  - id: habit-crime
    side: against
    answer_only: true
    label: crime by users
    claim: People on drugs commit crimes whether or not the drugs are legal.
    paraphrases:
      - Addicts will still steal to pay for a fix.
      - Meth and coke make people violent.
      - Shoplifting and muggings would go through the roof.
    rebuttals:
      - text: Addicts steal because prohibition makes a cheap powder cost a fortune, and the drug most tied to violence is already in every pub. Assault and theft would stay crimes.
  - id: two-enough
    side: against
    answer_only: true
    label: alcohol as a warning
    claim: The harm done by legal alcohol is a reason not to add more drugs.
    paraphrases:
      - Two wrongs don't make a right.
      - Tobacco is legal and it's the biggest killer of all.
      - We can't control booze so why add heroin?
    rebuttals:
      - text: We tried banning alcohol, and got the same harm with gangsters and poisoned liquor added. Tobacco shows the better road, since tax and regulation have driven smoking steadily down.
  - id: drug-tourism
    side: against
    answer_only: true
    label: going it alone
    claim: A country that legalised alone would become a hub for the world's drug trade.
    paraphrases:
      - We'd be flooded with drug tourists.
      - It breaks the UN drug treaties.
      - Smugglers would buy here and ship it next door.
    rebuttals:
      - text: Sales can be limited to residents and to personal amounts, which are useless to a smuggler. Uruguay does that with cannabis, and it has not become an outcast for bending the treaties.
