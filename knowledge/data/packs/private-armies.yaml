format: 1
id: private-armies
motion: We should ban private military companies
topic_side: against
same: [We should ban private armies, We should ban private military contractors, We should ban mercenaries, We should abolish private military companies, We should outlaw private military firms, We should stop using private military contractors, Governments should not hire mercenaries, Private military companies do more harm than good, We oppose private military companies, We regret the rise of private military companies]
opposite: [We should allow private military companies, We support private military companies, Governments should be allowed to hire mercenaries, Private military companies do more good than harm]
author: model-written
points:
  - id: impunity
    side: for
    label: abuses without punishment
    claim: Private soldiers escape punishment for abuses that would put regular troops on trial.
    principle: checks-on-power/first
    paraphrases:
      - Mercenaries operate in a legal grey zone.
      - Blackwater guards shot civilians in Baghdad.
      - Contractors are outside the chain of command and never face a court martial.
      - Nobody holds hired guns accountable for war crimes.
    paths:
      - chain: private military companies | + foster | impunity | + encourages | human rights abuses
        because: hired guards fall between military law and broken local courts
        starts: topic
        ends: bad
    impact: A family sees its son shot at a junction, and learns that the gunman was flown home and hired by another firm.
    example: Blackwater guards killed unarmed civilians in Baghdad's Nisour Square, and those eventually convicted were later pardoned.
    rebuttals:
      - kind: shrink
        text: A gap in the law can be closed by putting contractors under military courts. It does not take the abolition of an industry.
      - kind: deny
        text: Regular troops escape punishment for abuses all too often. A company can at least be sued and lose its contract.
    defence: A law needs investigators and witnesses on the spot. An army brings its own military police, while a firm has every reason to bury the report.
    question: Who arrests a contractor in a country with no working courts?
  - id: profit
    side: for
    label: profiting from war
    claim: Companies that earn their money from war have no interest in peace.
    principle: privatization/second
    paraphrases:
      - They drag out conflicts to keep the contracts coming.
      - Killing should never be a business.
      - War profiteers lobby for more intervention.
      - Their revenue stops when the fighting does.
    paths:
      - chain: private military companies | + lobby for | military intervention | + causes | civilian deaths
        because: every new deployment brings in a new contract
        starts: topic
        ends: bad
    impact: A conscript wants the war over so that he can go home. Put shareholders in his place, and the people living through it lose an ally for peace.
    rebuttals:
      - kind: deny
        text: A company wins its next contract by finishing this one. No client hires a firm with a name for dragging wars out.
      - kind: shrink
        text: Companies do not decide when wars start or end. Governments do, and arms makers have far more money riding on their decisions.
    defence: In a war zone the client often relies on the firm itself to say how great the danger is. It will never report that it is no longer needed.
    question: What happens to such a company's income on the day that peace is signed?
  - id: deniability
    side: for
    label: wars hidden from voters
    claim: Hired forces let governments wage war without answering to the public.
    principle: transparency/first
    paraphrases:
      - They give leaders plausible deniability.
      - Dead contractors do not show up in the casualty figures.
      - It is a way round parliament and troop limits.
      - States outsource their dirty work.
    paths:
      - chain: private military companies | - weaken | democratic oversight | - restrains | needless wars
        because: contracts stay confidential and the dead go uncounted
        starts: topic
        ends: bad
    impact: Citizens cannot vote against a war that they do not know about, and its victims cannot even prove who attacked them.
    example: Russia denied links to the Wagner Group for years, before Putin admitted that the state had funded it.
    rebuttals:
      - kind: deny
        text: A government that wants a hidden war has spies, special forces and local militias. Remove the companies and it just uses those.
      - kind: shrink
        text: Hired forces need not be secret. Parliament can insist on approving the contracts and publishing the casualties.
    defence: Spies and special forces are few, and they are plainly the state's own. Only contractors let it field a whole army and say that it has sent nobody.
    question: If the public would not support sending soldiers, why should the government be able to send contractors?
  - id: monopoly
    side: for
    label: armies for sale
    claim: Military force should belong only to states, never to the highest bidder.
    principle: privatization/second
    paraphrases:
      - The state must keep its monopoly on violence.
      - Mercenaries are loyal to money and not to any country.
      - A billionaire should not be able to buy an army.
      - Hired fighters can switch sides or stage a coup.
    paths:
      - chain: private military companies | + create | rival centres of power | - threaten | stable government
        because: the fighters obey whoever pays their wages
        starts: topic
        ends: good
    impact: It took centuries to bring armed men under public law. Put them back on the market, and wealth becomes the power to overrule everyone else.
    example: The Wagner Group seized a Russian city and marched towards Moscow, against the government that had paid it.
    rebuttals:
      - kind: deny
        text: A state that hires a firm still decides when force is used. Licensed companies serve only the clients that their government approves.
      - kind: turn
        text: Force in state hands is hardly safe. Nearly every coup is made by a national army, whereas a contractor can be dismissed and sent home.
    defence: A licence is paper, and the firm has the guns. Once the men and the weapons are gathered, they are available to the next client too.
    question: What do you do when someone offers your hired army more than you pay?
  - id: plunder
    side: for
    label: preying on weak states
    claim: Private armies prop up unpopular rulers in return for their countries' wealth.
    principle: the-vulnerable/first
    paraphrases:
      - They get paid in gold, diamonds and oil concessions.
      - Dictators hire foreigners to crush their own people.
      - It is a new colonialism in Africa.
      - Fragile countries never build a proper army of their own.
    paths:
      - chain: private military companies | + prop up | dictatorship | + breeds | corruption
        because: a ruler with foreign guards can ignore his own people
        starts: topic
        ends: bad
    impact: The mines that should have paid for schools pay for the palace guard, and go on doing so long after the emergency.
    example: Firms linked to the Wagner Group gained gold and diamond interests in the Central African Republic while its fighters protected the government.
    rebuttals:
      - kind: shrink
        text: Trading guns for mines is the work of a few outfits, mostly fronts for states that would ignore a ban. Most firms guard compounds for a fee.
      - kind: outweigh
        text: A country loses far more of its wealth when rebels take the mines. Paying a share to get them back can be the best bargain on offer.
    defence: A government with no cash has only its resources to pay with. The firm then secures the mine and leaves the villages to their fate.
    question: Why would a ruler listen to his people when he can hire foreigners to hold them down?
  - id: false-economy
    side: for
    label: draining the regular army
    claim: Contractors hollow out national armies while charging taxpayers more.
    principle: privatization/second
    paraphrases:
      - They poach soldiers that we paid to train.
      - Outsourcing is riddled with overbilling and fraud.
      - The military can no longer operate without them.
      - A contractor costs far more a day than a serving soldier.
    paths:
      - chain: private military companies | - drain | the armed forces | + provide | national defence
        because: high daily rates lure away the most experienced soldiers
        starts: topic
        ends: good
    impact: The public trains a soldier, loses him and rents him back at a premium. In a crisis, it depends on people who are free to resign.
    example: An American commission on wartime contracting found widespread waste and fraud in Iraq and Afghanistan.
    rebuttals:
      - kind: deny
        text: A contractor's daily rate is the whole bill. A soldier also needs housing, a pension and a salary through all the years of peace.
      - kind: turn
        text: Contractors mostly hire people who were leaving the army anyway. That keeps their skills in use, and frees serving troops from guard duty.
    defence: The savings assume short jobs and real competition. Wars last for years, and nobody can change supplier in the middle of one.
    question: What does a general do when the firm that guards his supplies decides that the job is too dangerous?
  - id: flexibility
    side: against
    label: forces on demand
    claim: Hiring contractors when needed is cheaper than keeping a larger standing army.
    principle: privatization/first
    paraphrases:
      - You only pay for them while you use them.
      - They can deploy much faster than regular forces.
      - There are no pensions or barracks to fund in peacetime.
      - They fill gaps in an overstretched military without a draft.
    paths:
      - chain: private military companies | - reduce | peacetime military costs | - squeeze | public services
        because: a contract can end on the day the mission does
        starts: topic
        ends: good
    impact: Without them, a country must pay for idle regiments for decades, or call up reservists and conscripts whenever a crisis comes.
    rebuttals:
      - kind: deny
        text: Contractors are cheap only on paper. The state has already paid to train them, and in a war it must accept whatever price they name.
      - kind: turn
        text: Cheap force on demand is the danger. A war that needs no call-up is one that leaders can start without persuading anyone.
    defence: A high rate for one year is still less than a career and a pension. Badly drawn contracts are a reason to bargain better.
    question: Would you raise taxes or bring in conscription to replace them?
  - id: last-resort
    side: against
    label: when nobody else comes
    claim: Private forces can defend people whom no foreign government will help.
    principle: intervention/first
    paraphrases:
      - Weak states need them to fight off rebels and terrorists.
      - UN peacekeepers arrive too late or not at all.
      - Executive Outcomes stopped the rebels in Sierra Leone.
      - They could halt a genocide while the world dithers.
    paths:
      - chain: private military companies | + strengthen | fragile governments | - hold back | rebel atrocities
        because: a small trained force can arrive within weeks
        starts: topic
        ends: bad
    impact: For a town in the path of a murderous militia, the choice is often between hired soldiers and nobody.
    example: Sierra Leone hired Executive Outcomes, which drove the rebels back from the capital.
    rebuttals:
      - kind: shrink
        text: Private forces hold the line only while they are paid. Sierra Leone's government fell within months of their leaving.
      - kind: deny
        text: Companies defend clients, and helpless people cannot afford to be clients. The same guns are just as available to the ruler who is killing them.
    defence: If the killing resumed when they left, that shows what they were preventing. Even a year of safety is time to hold an election or train an army.
    question: When the rebels are a day away and the world has said no, whom should that government call?
  - id: protection
    side: against
    label: guarding ships and aid
    claim: Ships, embassies and aid convoys depend on private guards in dangerous places.
    paraphrases:
      - Armed teams on board stopped the Somali pirates.
      - Charities need security to work in war zones.
      - Most contractors do defensive work and never go into combat.
      - The army cannot escort every diplomat and engineer.
    paths:
      - chain: private military companies | + protect | aid deliveries | - relieve | hunger
        because: bandits avoid a convoy that can defend itself
        starts: topic
        ends: bad
    impact: Remove the guards and the drivers, sailors and engineers either go unprotected or stop going. The people waiting for them lose either way.
    example: Hijackings by Somali pirates fell sharply as merchant ships took on armed guards alongside naval patrols.
    rebuttals:
      - kind: deny
        text: Guarding ships and embassies is a job that states can do. Marines have long done it, and they answer to military law.
      - kind: turn
        text: Hired guns make an aid convoy look like a party to the war. Many charities refuse them, because being seen as neutral is their best protection.
    defence: No navy has enough marines for every merchant ship. And neutrality is no shield against robbers who only want the cargo.
    question: Who protects a cargo crew when the nearest warship is a day away?
  - id: expertise
    side: against
    label: specialist military skills
    claim: Private firms supply specialist skills that national armies lack.
    principle: privatization/first
    paraphrases:
      - They are experienced veterans who know the job.
      - Modern forces rely on contractors for logistics and maintenance.
      - They train local troops and clear mines.
      - Small countries cannot keep every kind of expert on the payroll.
    paths:
      - chain: private military companies | + retain | veterans' expertise | + strengthens | national defence
        because: retired specialists can keep working and teaching for many clients
        starts: topic
        ends: good
    impact: Recruits go into battle untrained and helicopters stay on the ground when the people who know the work are forbidden to do it.
    example: Afghanistan's air force struggled to keep flying once its foreign maintenance contractors were withdrawn.
    rebuttals:
      - kind: turn
        text: Armies lack those skills because the firms hired their specialists away. You are offering the cause of the shortage as its cure.
      - kind: shrink
        text: Mechanics and instructors can be hired as ordinary civilians or kept as reservists. Their skills are no argument for companies that sell armed force.
    defence: Specialists leave the service whether or not firms exist, and a small army could never keep one of each. Anyone doing that work near a front has to be armed.
    question: Where does a small country find combat instructors if it may not hire them?
  - id: underground
    side: against
    label: driving the trade offshore
    claim: A ban would hand the trade to mercenaries who follow no rules.
    principle: black-market/second
    paraphrases:
      - The firms will just move abroad and change their names.
      - Russia is not going to shut down its own outfits.
      - The demand for hired guns will not go away.
      - Clients would turn to warlords and militias instead.
    paths:
      - chain: banning private military companies | + feeds | a black market | + breeds | human rights abuses
        because: clients in danger will still pay someone for protection
        starts: motion
        ends: bad
    impact: The firms with an address and a reputation would close, and civilians would meet the ones with neither.
    example: Mercenary activity was illegal under Russian law throughout the Wagner Group's rise.
    rebuttals:
      - kind: deny
        text: The big clients are governments and listed companies, which cannot hire outlaws. Take away their money and most of the trade disappears.
      - kind: turn
        text: The legal trade is what gives rogue mercenaries their cover. Under a ban, nobody could pass off a private army as a security business.
    defence: The clients who would obey a ban are the ones who now insist on standards. The desperate and the ruthless would go on buying, from worse sellers.
    question: Which closes first under your ban, the audited firm or the warlord's?
  - id: regulate
    side: against
    label: licensing the firms
    claim: Licensing and prosecution can control military companies without banning them.
    principle: fixable/first
    paraphrases:
      - Just put contractors under military law.
      - Regulate the industry and shut down the rogue operators.
      - A firm that misbehaves loses its contracts.
      - Do not judge them all by Blackwater and Wagner.
    paths:
      - chain: keeping military companies legal | + allows | government vetting | - curbs | human rights abuses
        because: a firm that needs a licence must open its records
        starts: opposite
        ends: bad
    impact: Victims get a company that they can sue and a licence that can be revoked, and the guards who do honest work keep doing it.
    example: Many security firms have signed an international code of conduct, which some governments require of their contractors.
    rebuttals:
      - kind: deny
        text: No licensing officer is watching a desert road when the shooting starts. The only report comes from the company that fired.
      - kind: shrink
        text: Governments will not discipline companies that they cannot do without. Blackwater changed its name and went on winning contracts.
    defence: Cameras, named staff and personal liability for directors can all be made conditions of the work. A state able to enforce a ban is able to enforce those.
    question: If a contractor faced the same court as a soldier, what objection would you have left?
