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
      - chain: private military companies | - obstruct | war crimes investigations | + deliver | justice for victims
        because: a firm can fly a suspect home before anyone questions him
        starts: topic
        ends: good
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
      - chain: private military companies | + prolong | civil wars | + create | refugees
        because: a lasting victory would end the contract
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
      - chain: private military companies | + enable | deniable attacks | + risk | war between states
        because: a government can disown fighters who wear no uniform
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
      - chain: private military companies | + enable | coups for hire | - topple | elected governments
        because: anyone with enough money can rent a trained force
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
      - chain: private military companies | - siphon off | mineral wealth | + funds | public services
        because: a ruler with no cash pays in mines and oilfields
        starts: topic
        ends: good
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
      - chain: private military companies | + encourage | overbilling | - wastes | public money
        because: auditors cannot check invoices in the middle of a war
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
  - id: unreliable
    side: for
    label: loyalty for hire
    claim: Hired fighters can walk away when they are needed most.
    principle: privatization/second
    paraphrases:
      - Mercenaries are only loyal to the pay cheque.
      - A contractor can quit but a soldier can't.
      - They'll switch sides for a better offer.
    paths:
      - chain: private military companies | + risk | sudden withdrawals | - endanger | regular troops
        because: an employee who refuses a mission faces no court martial
        starts: topic
        ends: good
    impact: An army that has hired out its convoys and its guards learns what the contract is worth on the worst day of the war.
    example: Wagner pulled out of Mozambique within months, after taking losses.
    rebuttals:
      - kind: deny
        text: A firm that runs away never wins another contract. Contractors died in great numbers in Iraq and Afghanistan, and the supplies kept coming.
      - kind: shrink
        text: National forces leave too, whenever the voters at home tire of a war. Peacekeepers have stood aside during massacres.
    defence: A reputation matters only to someone who expects to survive. No fee is worth dying for, which is why armies rely on an oath.
    question: What does a general do when his contractor decides that the job is no longer worth the money?
  - id: hearts-and-minds
    side: for
    label: turning locals into enemies
    claim: Contractors wreck the mission by turning local people against it.
    paraphrases:
      - Blackwater's behaviour fuelled the insurgency.
      - They shoot first because only the client matters.
      - Locals can't tell a contractor from a soldier and blame us all.
    paths:
      - chain: private military companies | + provoke | local anger | + feeds | insurgency
        because: guards are paid to protect one client whatever happens to bystanders
        starts: topic
        ends: bad
    impact: The firm delivers its passenger and collects its fee. The soldier on patrol next morning meets the brother of the man whom it shot.
    example: Blackwater guards killed unarmed civilians in Baghdad's Nisour Square in 2007.
    rebuttals:
      - kind: deny
        text: Local anger comes from occupation, air strikes and night raids, and those are the work of regular forces. A nervous young soldier at a checkpoint is no gentler than a veteran guard.
      - kind: shrink
        text: Most guards are local people standing at a gate. The reckless convoy teams were reined in once the army took control of their movements.
    defence: A commander can order his troops to accept risk for the sake of the wider war. A contractor is judged only on whether the client lived.
    question: Why would a guard hold his fire when his contract rewards only the client's safety?
  - id: disposable
    side: for
    label: disposable recruits
    claim: Military companies exploit poor recruits and abandon them when they are hurt.
    principle: the-vulnerable/first
    paraphrases:
      - They hire cheap fighters from Colombia and Uganda.
      - Wagner used prisoners as cannon fodder.
      - Contractors get no pension or veterans' care.
    paths:
      - chain: private military companies | + encourage | exploitative recruitment | + leads to | needless deaths
        because: a fighter from a poor country costs less and has no political voice
        starts: topic
        ends: bad
    impact: A wounded soldier has a country that owes him something. A wounded contractor has a cancelled contract and a flight home.
    rebuttals:
      - kind: deny
        text: These are mostly trained adults who earn several times what they could at home. Require insurance and fair contracts, and let them decide.
      - kind: turn
        text: The same men will still need work after a ban. They will take it from illegal recruiters, with no contract to enforce at all.
    defence: Many are promised a quiet guard post and find themselves at the front with their passports taken. Being cheap to lose is the very thing that the firm is selling.
    question: Who looks after a crippled contractor once the company has been wound up?
  - id: corporate-guns
    side: for
    label: guns for corporations
    claim: Private forces let rich companies use violence against local communities.
    principle: the-vulnerable/first
    paraphrases:
      - Mining firms hire gunmen to clear villages.
      - Oil companies shouldn't have their own armies.
      - It's the East India Company all over again.
    paths:
      - chain: private military companies | + enable | land grabs | - uproot | poor communities
        because: a mine owner can buy more firepower than the local police have
        starts: topic
        ends: good
    impact: A company that has to bargain with villagers must offer them something. One with its own troops need offer nothing.
    rebuttals:
      - kind: turn
        text: Without private guards, the mine pays the local army or a militia. Some of the worst killings around mines and oilfields were by state forces.
      - kind: outweigh
        text: Workers at remote sites really are kidnapped and murdered. If they cannot be guarded, the investment and its jobs leave the country.
    defence: A state's forces at least have a government that can be shamed or voted out. Villagers have no vote on a foreign board.
    question: To whom does a farmer complain when the armed men on his land work for the mine?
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
      - chain: private military companies | + speed up | emergency deployments | + save | lives
        because: a firm hires trained veterans while an army must train recruits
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
      - chain: private military companies | + reinforce | peacekeeping missions | + protect | civilians
        because: firms supply the helicopters that member states will not lend
        starts: topic
        ends: good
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
      - chain: private military companies | - deter | pirate attacks | - endanger | merchant crews
        because: no navy can put a warship beside every cargo vessel
        starts: topic
        ends: good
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
      - chain: private military companies | + speed up | mine clearance | + reopens | farmland
        because: former army engineers stay on long after the troops leave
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
      - chain: banning private military companies | + encourages | offshore shell firms | - frustrate | criminal investigations
        because: the same owners can register wherever nobody asks questions
        starts: motion
        ends: good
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
      - chain: keeping military companies legal | + rewards | a clean record | - discourages | reckless shooting
        because: a firm that misbehaves can lose every government contract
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
  - id: support-roles
    side: against
    label: keeping armies running
    claim: Modern armies cannot operate without contractors to supply and maintain them.
    principle: privatization/first
    paraphrases:
      - Most contractors are cooks, drivers and mechanics.
      - The US military would grind to a halt without them.
      - They handle logistics so soldiers can fight.
    paths:
      - chain: banning private military companies | - disrupts | military supply lines | + sustain | national defence
        because: firms repair the aircraft and drive the fuel to the front
        starts: motion
        ends: good
    impact: A helicopter without its mechanics is scrap within weeks. Our rivals would keep their forces running while we spent years rebuilding ours.
    example: The Afghan air force struggled to keep flying once its foreign maintenance contractors left.
    rebuttals:
      - kind: deny
        text: A ban is aimed at firms that sell armed force. Caterers and mechanics can carry on as the civilian suppliers that they are.
      - kind: turn
        text: An army that cannot move without a company is that company's hostage. Such dependence is a reason to bring the work back in.
    defence: In a war with no front line, the fuel convoy needs guns and the mechanic loads the missiles. Either your ban catches them, or every firm will call itself logistics.
    question: Where will you find the soldiers to do all the work that contractors do now?
  - id: conscription
    side: against
    label: sparing reluctant soldiers
    claim: Without contractors, governments would have to send people who never chose to go.
    paraphrases:
      - The alternative is bringing back the draft.
      - Armies already can't meet their recruitment targets.
      - Better a willing professional than a teenage conscript.
    paths:
      - chain: banning private military companies | + forces | repeated tours of duty | - damage | soldiers' mental health
        because: the same missions must be covered by far fewer people
        starts: motion
        ends: good
    impact: The gap will be filled by reservists pulled from their families and troops on yet another tour. A contractor chose that particular job and can refuse the next.
    rebuttals:
      - kind: turn
        text: If a war cannot be staffed without hiding it from the public, perhaps it should not be fought. That difficulty is a safeguard.
      - kind: deny
        text: Contractors are mostly former soldiers who were lured away by the pay. Close the firms and spend the fees on wages, and many would stay in uniform.
    defence: Wars of real necessity need people too. Many contractors are too old to re-enlist or come from other countries, so they will not be refilling your ranks.
    question: Would you rather send a veteran who asked to go or a reservist who begged not to?
  - id: training
    side: against
    label: training local forces
    claim: Private firms train weak states' armies to defend their own people.
    principle: intervention/first
    paraphrases:
      - Contractors train African peacekeepers.
      - They helped rebuild Liberia's army.
      - Poor countries need instructors and the West won't send any.
    paths:
      - chain: private military companies | + train | disciplined local forces | - prevent | civil war
        because: veteran instructors can stay for years after foreign troops go home
        starts: topic
        ends: bad
    impact: An untrained army runs from rebels and robs civilians. Teaching it is how a country stops needing foreigners at all.
    example: Contractors recruited and trained Liberia's new army after its civil war.
    rebuttals:
      - kind: deny
        text: Contractors spent years training the Afghan and Iraqi forces, which collapsed when tested. A firm that is paid by the month gains from a pupil who never graduates.
      - kind: turn
        text: A company will train whoever pays, with no say in what follows. It can make a ruler's guard more efficient at crushing his own people.
    defence: Regular armies trained those same forces, and rotten politics undid them both. A licence can control who is taught, and a ban leaves them untaught.
    question: Who will train a poor country's army when no ally is willing to?
  - id: small-states
    side: against
    label: independence for small states
    claim: Hiring a company lets a small country defend itself without submitting to a great power.
    paraphrases:
      - Every state has a right to self-defence.
      - Otherwise they have to beg France or America for troops.
      - A ban only suits countries that already have big armies.
    paths:
      - chain: banning private military companies | + deepens | dependence on great powers | - erodes | national sovereignty
        because: a weak state has nowhere else to turn for trained forces
        starts: motion
        ends: good
    impact: A company sends a bill and leaves. A foreign power wants a base, a vote at the United Nations and a say in who governs.
    rebuttals:
      - kind: deny
        text: The big firms are arms of great powers already. Mali sent the French away, hired Wagner and got Moscow.
      - kind: turn
        text: A poor state pays its hired army in mines and oilfields, and cannot make it leave. That is less independence than any alliance offers.
    defence: Wagner was a state's tool dressed up as a company, and it will outlive any ban. Close the real businesses and it becomes the only offer left.
    question: What should a small country under attack do if it has no powerful friend?
  - id: blackwater
    side: for
    answer_only: true
    label: Blackwater in Iraq
    claim: Blackwater showed what private soldiers do when they are let loose.
    paraphrases:
      - Look at the Nisour Square massacre.
      - They shot Iraqi civilians and then got pardoned.
      - Contractors were involved at Abu Ghraib too.
    rebuttals:
      - text: Those guards were tried and convicted, and it was a president who freed them. Regular troops killed civilians at Haditha and nobody went to prison, so the fault lies in weak prosecution.
  - id: wagner
    side: for
    answer_only: true
    label: the Wagner Group
    claim: Wagner shows how dangerous a private army can become.
    paraphrases:
      - Prigozhin marched on Moscow.
      - Russian mercenaries massacred villagers in Mali.
      - Look at what they did in Ukraine and Syria.
    rebuttals:
      - text: Wagner was armed and paid by the Russian state, in a country where mercenaries were already illegal. A ban would close the firms that guard our embassies and leave the likes of Wagner untouched.
  - id: rules-failed
    side: for
    answer_only: true
    label: toothless codes
    claim: Regulating military companies has been tried and has failed.
    paraphrases:
      - The Montreux Document is voluntary.
      - They just change their name and move offshore.
      - Nobody can inspect a firm in a war zone.
    rebuttals:
      - text: A firm that can dodge a licence can dodge a ban. Voluntary codes are weak, so make them binding and tie them to the government contracts that these firms live on.
  - id: treaty
    side: for
    answer_only: true
    label: an international ban
    claim: A treaty can ban military companies as it banned landmines.
    paraphrases:
      - We'd make it a crime to hire, run or join one.
      - Sanction any state that uses them.
      - Mercenaries are already outlawed so just close the loophole.
    rebuttals:
      - text: There is a convention against mercenaries already, and the great military powers never joined it. The countries that sign yours will be those whose firms were the best behaved.
  - id: use-the-army
    side: for
    answer_only: true
    label: using regular troops
    claim: Regular forces can do any job that is worth doing.
    paraphrases:
      - Spend the contract money on our own army.
      - Marines can guard embassies and ships.
      - If a war matters then send real soldiers.
    rebuttals:
      - text: Armies are struggling to fill the posts that they have, and a recruit takes years to train. You would pay a permanent force, with pensions, for work that comes and goes.
  - id: peacekeepers
    side: for
    answer_only: true
    label: peacekeepers instead
    claim: Countries in danger should be helped by the United Nations instead.
    paraphrases:
      - Strengthen the blue helmets.
      - The African Union can send troops.
      - Humanitarian missions need a legal mandate and not hired guns.
    rebuttals:
      - text: A mandate takes months and can be vetoed, and then someone has to offer troops. The United Nations withdrew most of its force during Rwanda's genocide, and it hires private guards itself.
  - id: combat-only
    side: for
    answer_only: true
    label: a ban on combat roles
    claim: The ban would cover armed operations and leave support work alone.
    paraphrases:
      - I'm not talking about cooks and mechanics.
      - Ordinary security guards would still be legal.
      - Only companies that fight would be outlawed.
    rebuttals:
      - text: Hardly any lawful firm sells attacks, and the notorious shootings were by guards. Allow armed guarding and you change nothing, or forbid it and you leave ships and convoys defenceless.
  - id: blood-money
    side: for
    answer_only: true
    label: killing for money
    claim: It is simply wrong to kill for profit.
    paraphrases:
      - War shouldn't be a business.
      - Soldiers serve their country but mercenaries serve their wallet.
      - They're just hitmen with a company logo.
    rebuttals:
      - text: Soldiers are paid too, and many enlist for the wage. What matters is whom the force protects and how it is used, and a guard who saves a convoy has done nothing shameful.
  - id: not-cheaper
    side: for
    answer_only: true
    label: the myth of savings
    claim: Contractors are not really cheaper than soldiers.
    paraphrases:
      - They earn several times a sergeant's pay.
      - No-bid contracts in Iraq wasted billions.
      - We pay to train them and then rent them back.
    rebuttals:
      - text: A daily rate looks high until you count a soldier's training, housing and lifelong pension. Contracts handed out with no competition are a reason to hold a competition.
  - id: court-martial
    side: for
    answer_only: true
    label: military discipline
    claim: Soldiers answer to a chain of command, and contractors do not.
    paraphrases:
      - Troops face a court martial but a contractor just gets fired.
      - They don't follow the Geneva Conventions.
      - At least an army is accountable when it commits crimes.
    rebuttals:
      - text: The laws of war bind contractors too, and a parliament can put them under military courts. Armies investigate themselves and often acquit, while a firm can lose its whole business.
  - id: dry-up
    side: for
    answer_only: true
    label: cutting off the money
    claim: A ban would shrink the trade, even if a few mercenaries remained.
    paraphrases:
      - You can't hide an army on the black market.
      - Without government contracts the industry collapses.
      - Illegal firms can't get banks, insurance or helicopters.
    rebuttals:
      - text: The contracts that you can cancel are the ones from law-abiding governments. Warlords and dictators pay in gold and supply the helicopters, and they would become the only employers.
  - id: short-fix
    side: for
    answer_only: true
    label: victories that do not last
    claim: Hired forces never bring lasting peace.
    paraphrases:
      - Sierra Leone fell apart as soon as Executive Outcomes left.
      - They win a battle and leave the causes untouched.
      - Governments rent an army instead of building their own.
    rebuttals:
      - text: If the killing resumed when they were sent away, they were what had been stopping it. No soldier cures the causes of a war, but people have to be alive for the politics to begin.
  - id: armies-too
    side: against
    answer_only: true
    label: crimes by regular armies
    claim: National armies commit atrocities too.
    paraphrases:
      - What about My Lai and Haditha?
      - UN peacekeepers have abused civilians.
      - A uniform doesn't make anyone more ethical.
    rebuttals:
      - text: When a soldier does it, there is a commander, a military court and a government that must answer. When a contractor does it, the state blames the firm and the firm changes its name.
  - id: sierra-leone
    side: against
    answer_only: true
    label: the case of Sierra Leone
    claim: Private forces have stopped brutal rebels when nobody else would.
    paraphrases:
      - Executive Outcomes beat the RUF in Sierra Leone.
      - South African contractors pushed back Boko Haram.
      - A few hundred could have stopped the Rwandan genocide.
    rebuttals:
      - text: They go where someone can pay, which in Sierra Leone meant the diamond fields, and the war resumed when they left. The victims of a genocide have no money, and the government killing them has.
  - id: pirates
    side: against
    answer_only: true
    label: guards against pirates
    claim: Armed guards on ships defeated Somali piracy.
    paraphrases:
      - Pirates don't attack vessels with private security.
      - Navies can't cover the whole ocean.
      - World trade depends on those guards.
    rebuttals:
      - text: Naval patrols and better precautions did much of that work. Where a ship needs guns, states can put marines aboard and charge the owner, as the Dutch did.
  - id: not-wagner
    side: against
    answer_only: true
    label: the reputable majority
    claim: Most military companies are nothing like Wagner.
    paraphrases:
      - You're judging a whole industry by Blackwater.
      - They're professional veterans doing defensive work.
      - Contractors aren't the same as mercenaries.
    rebuttals:
      - text: Blackwater was the reputable, defensive firm, hired to guard American diplomats. Put armed men in a war outside military command, and the brochure makes no difference.
  - id: reputation
    side: against
    answer_only: true
    label: the discipline of the market
    claim: Military companies behave well because they need the next contract.
    paraphrases:
      - A scandal is bad for business.
      - Clients can fire a bad firm.
      - Competition keeps standards high.
    rebuttals:
      - text: The people who get shot are never the customers. Blackwater changed its name and went on winning contracts, and some clients are shopping for ruthlessness.
  - id: wont-sign
    side: against
    answer_only: true
    label: countries that will not comply
    claim: Our rivals would keep their private armies whatever we ban.
    paraphrases:
      - Russia and China will never sign up.
      - We'd be disarming ourselves.
      - There's no world police to enforce it.
    rebuttals:
      - text: We would keep our armed forces, which are what deter those rivals. While we hire private soldiers ourselves, we cannot make it an offence for anyone else to, or punish those who pay them.
  - id: blurry
    side: against
    answer_only: true
    label: defining a military company
    claim: Nobody can say where security ends and a military company begins.
    paraphrases:
      - Would you ban G4S and bodyguards?
      - What about cyber firms and drone technicians?
      - They'll just call themselves consultants.
    rebuttals:
      - text: The law can look at the work and ignore the name. Carrying weapons for hire in an armed conflict is something that a court can recognise, and guarding a shopping centre is plainly different.
  - id: veterans
    side: against
    answer_only: true
    label: work for veterans
    claim: Military companies give veterans well-paid work.
    paraphrases:
      - Ex-soldiers need jobs that use their skills.
      - People should be free to choose that career.
      - A ban would put thousands of trained fighters out of work.
    rebuttals:
      - text: We owe veterans a way into civilian life, and another war with no pension is a poor one. Being trained to kill by the state gives nobody a right to sell that skill.
  - id: states-decide
    side: against
    answer_only: true
    label: blaming the client
    claim: Governments start wars, and contractors only carry out their orders.
    paraphrases:
      - Blame the politicians who hire them.
      - Wars happened long before these companies.
      - Dictators would just use their own troops.
    rebuttals:
      - text: Governments start the wars that they can get away with. Hired men need no call-up and come home in no flag-draped coffins, so they make more wars possible.
  - id: fewer-coffins
    side: against
    answer_only: true
    label: missions that voters refuse
    claim: Contractors make necessary missions possible when voters will not risk soldiers.
    paraphrases:
      - The public won't accept body bags.
      - Deniability is a useful foreign policy tool.
      - They let us act without a full military deployment.
    rebuttals:
      - text: If the public would refuse the mission, a democracy has no business running it behind their backs. The dead are just as dead, and all that you have saved is a minister's embarrassment.
  - id: aid-workers
    side: against
    answer_only: true
    label: guards for aid workers
    claim: Charities could not work in war zones without private security.
    paraphrases:
      - Who protects the aid convoys?
      - Even the UN hires these firms.
      - Journalists and doctors would have to pull out.
    rebuttals:
      - text: The Red Cross works in the worst places almost entirely without armed guards, because guns make it look like a party to the war. Where an escort is essential, peacekeepers can provide it.
  - id: old-trade
    side: against
    answer_only: true
    label: an ancient profession
    claim: Hired soldiers have always existed, and some are honoured.
    paraphrases:
      - What about the Gurkhas and the Foreign Legion?
      - The Pope has the Swiss Guard.
      - Mercenaries are as old as war itself.
    rebuttals:
      - text: Those men are sworn into a state's own forces and live under its discipline, which is all that I ask. Europe did try free companies for hire, and they pillaged it between contracts.
