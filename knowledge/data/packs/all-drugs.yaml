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
    impact: Each arrested dealer is replaced within days, while burglaries go unsolved and addicts wait for a place in rehab.
    rebuttals:
      - kind: outweigh
        text: Drug taxes would be swallowed by the cost of more addiction. Alcohol is heavily taxed and still costs society more than it brings in.
      - kind: deny
        text: Drug laws have not failed just because some people break them. Heroin use is rare beside drinking, and keeping it rare is what the money buys.
    defence: We pay for the harm of drugs already, then pay again for the policing, and collect nothing. We cannot even keep them out of prisons.
    question: After all these decades, how much more must we spend before drugs become hard to find?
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
    impact: Users get a doctor instead of a cell, and we avoid an experiment with heroin sales that no country has dared to run.
    rebuttals:
      - kind: shrink
        text: Sparing users while banning sales fixes only the arrests. The gangs keep their income and the powder is still cut with fentanyl.
      - kind: turn
        text: Tolerating drug use while outlawing supply gives criminals relaxed customers and no competition. Oregon tried it and reversed course within a few years.
    defence: Decriminalisation works when the treatment is really there, as Portugal showed. Drug checking and prescriptions for the dependent can tackle contamination without recruiting new users.
    question: Why must we sell cocaine to everyone in order to help those already addicted?
