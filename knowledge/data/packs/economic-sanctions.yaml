format: 1
id: economic-sanctions
motion: We should end the use of economic sanctions
topic_side: against
same: [We should abolish economic sanctions, We should ban economic sanctions, We should stop using economic sanctions, We should stop imposing sanctions on other countries, We should end trade embargoes, We should abandon sanctions as a tool of foreign policy, Economic sanctions do more harm than good, Economic sanctions are unjustified, We oppose economic sanctions, We regret the use of economic sanctions]
opposite: [We should keep using economic sanctions, We support economic sanctions, Economic sanctions do more good than harm, Economic sanctions are justified]
author: model-written
points:
  - id: civilians
    side: for
    label: suffering of ordinary people
    claim: Sanctions punish ordinary people for the actions of their rulers.
    principle: sanctions/second
    paraphrases:
      - The poor go hungry while the dictator lives in luxury.
      - Embargoes leave hospitals without medicine.
      - It is collective punishment of innocent civilians.
      - Families lose their jobs and savings over things they never chose.
    paths:
      - chain: economic sanctions | + cause | shortages | - damage | public health
        because: banks refuse to handle payments even for permitted goods
        starts: topic
        ends: good
      - chain: economic sanctions | + fuel | inflation | + causes | child hunger
        because: a country that cannot export sees its currency collapse
        starts: topic
        ends: bad
    impact: The ruler is the last person in the country to miss a meal. The first is a child whose parents never got to vote for him.
    example: Under the embargo on Iraq, hospitals ran short of supplies while Saddam Hussein went on building palaces.
    rebuttals:
      - kind: shrink
        text: Sanctions need not fall on ordinary people. They can freeze the accounts of named officials and leave food and medicine exempt.
      - kind: outweigh
        text: Ordinary people also suffer when their rulers invade and massacre unchecked. Hardship from lost trade is the smaller harm.
    defence: Exemptions exist on paper, but banks and shippers avoid the whole country rather than risk a fine. And rulers pass every loss down.
    question: What is a mother who cannot find insulin supposed to do about her government's foreign policy?
  - id: no-change
    side: for
    label: the record of failure
    claim: Sanctions rarely make a government change its behaviour.
    principle: framework/second
    paraphrases:
      - They simply do not work.
      - Cuba has been embargoed for decades and nothing has changed.
      - North Korea still got the bomb.
      - They are a gesture so that politicians can look tough.
    paths:
      - chain: economic sanctions | + provoke | defiance | - blocks | compromise
        because: a ruler who yields to foreign threats looks weak at home
        starts: topic
        ends: good
      - chain: economic sanctions | + harden into | permanent embargoes | - discourage | concessions
        because: no politician dares to look soft by lifting them
        starts: topic
        ends: good
    impact: No leader dares to lift them without a victory, so a measure that failed in its first year is still doing damage in its fiftieth.
    example: North Korea built nuclear weapons and long-range missiles while under sanctions.
    rebuttals:
      - kind: deny
        text: Governments do change under sanctions. Libya handed over the Lockerbie suspects, and Iran accepted limits on its nuclear work, to get them eased.
      - kind: shrink
        text: You count only the stubborn cases, where sanctions had to be imposed. The governments that backed down at the threat never appear on your list.
    defence: Rulers will sometimes trade away what they can spare. On the things we most want stopped, their wars and their grip on power, they would sooner let the country starve.
    question: How many decades must an embargo fail before you would call it off?
  - id: entrench
    side: for
    label: strengthening the regime
    claim: Sanctions tighten a regime's grip on its own people.
    principle: sanctions/second
    paraphrases:
      - Dictators get to blame the West for their own failures.
      - The population rallies round the flag.
      - Cronies get rich from smuggling and rationing.
      - Dissidents end up looking like traitors.
    paths:
      - chain: economic sanctions | + feed | state propaganda | + entrenches | dictatorship
        because: every empty shelf can be blamed on a foreign enemy
        starts: topic
        ends: bad
      - chain: economic sanctions | + increase | dependence on rations | + strengthens | dictatorship
        because: private jobs vanish and only officials have food to give out
        starts: topic
        ends: bad
    impact: The people who might have led a reform are queuing for rations, and the regime decides who gets them.
    rebuttals:
      - kind: deny
        text: A regime's grip rests on paying its soldiers and cronies. Cut its income and it has less loyalty to buy.
      - kind: shrink
        text: Dictators blame foreigners with or without sanctions. Their people usually know quite well who ruined the country.
    defence: The pot gets smaller, but the regime controls more of it. Independent businesses die first, and the secret police are always paid.
    question: Why give a failing dictator the perfect excuse for his failures?
  - id: rivals
    side: for
    label: pushing them towards rivals
    claim: Sanctioned countries simply move their trade to our rivals.
    principle: enforceability/second
    paraphrases:
      - Russia just sells its oil to China and India.
      - They are easy to dodge through third countries.
      - We are driving our enemies into one bloc.
      - It encourages the world to abandon the dollar.
    paths:
      - chain: economic sanctions | + strengthen | rival trading blocs | - erode | diplomatic influence
        because: a country shut out of one market looks for another
        starts: topic
        ends: good
      - chain: economic sanctions | + encourage | alternative payment systems | - weaken | our financial influence
        because: every government sees that its dollars could be frozen next
        starts: topic
        ends: good
    impact: The trade goes on, in channels that we cannot see, and our adversaries learn to need each other more than they need us.
    example: When Europe cut its purchases of Russian oil, India and China bought much more of it.
    rebuttals:
      - kind: shrink
        text: Moving trade is neither simple nor free. A seller with few buyers takes a poor price, and pays smugglers dearly for what it needs.
      - kind: deny
        text: Our rivals cannot replace everything. Advanced chips, aircraft parts and deep financial markets come from very few places.
    defence: The discount shrinks as the new routes settle in. The pipelines and payment systems built to avoid us are permanent.
    question: What leverage is left once they have learned to live without us?
  - id: own-cost
    side: for
    label: the cost at home
    claim: Sanctions damage the economies of the countries that impose them.
    principle: self-interest/second
    paraphrases:
      - Our own energy and food bills go up.
      - Exporters here lose their customers.
      - We are shooting ourselves in the foot.
      - The target retaliates and our workers pay.
    paths:
      - chain: economic sanctions | + raise | the cost of living | + deepens | poverty
        because: cutting off a supplier leaves buyers competing for what remains
        starts: topic
        ends: bad
      - chain: economic sanctions | + invite | trade retaliation | + causes | job losses
        because: the target can ban our farm goods and seize our factories
        starts: topic
        ends: bad
    impact: A minister gets to announce firm action, and the price is paid by a pensioner at the meter and a worker whose export order is cancelled.
    example: American farmers lost a major market during the grain embargo on the Soviet Union.
    rebuttals:
      - kind: shrink
        text: The damage is very unequal. A large coalition loses one trading partner, while the target loses dozens.
      - kind: outweigh
        text: Higher bills are a real cost, and a government can cushion them. Letting aggression succeed costs far more, in arms budgets and in lives.
    defence: A democracy feels a small pain sooner than a dictatorship feels a large one. Our voters can demand an end, and theirs cannot.
    question: Who compensates the worker here whose job depended on that trade?
  - id: isolation
    side: for
    label: cutting off contact
    claim: Trade opens up closed countries better than isolation does.
    principle: engagement/first
    paraphrases:
      - Engagement and diplomacy achieve more than punishment.
      - Commerce brings in new ideas along with the goods.
      - Cutting them off destroys the middle class that would push for democracy.
      - Nations that do business together have a reason to get along.
    paths:
      - chain: economic sanctions | - shrink | the middle class | + drives | political reform
        because: independent firms fail once they lose their foreign customers
        starts: topic
        ends: good
      - chain: economic sanctions | - cut off | student and business travel | + spreads | democratic ideas
        because: flights stop and bank cards no longer work abroad
        starts: topic
        ends: good
    impact: Students, traders and journalists lose their links to the outside world, and the state becomes their only employer and their only source of news.
    example: South Korea and Taiwan became democracies after decades of growth through trade.
    rebuttals:
      - kind: deny
        text: Trade does not reliably open anything. China grew rich through it and stayed a one-party state, and selling gas to Europe did not tame Russia.
      - kind: turn
        text: Trading freely with a closed regime pays for its censors and its police. It also creates businesses here that lobby for silence.
    defence: Trade guarantees nothing, but it gives people incomes and contacts that the state does not control. Isolation guarantees that they have neither.
    question: Has being cut off from the world made North Korea any freer?
  - id: aid-blocked
    side: for
    label: obstructed relief work
    claim: Sanctions obstruct charities that are trying to deliver emergency aid.
    principle: sanctions/second
    paraphrases:
      - NGOs can't even wire money to their own staff.
      - Earthquake relief in Syria got tangled in the rules.
      - Aid workers in Afghanistan couldn't pay for anything.
    paths:
      - chain: economic sanctions | - delay | emergency relief | - prevents | avoidable deaths
        because: charities need lawyers and licences before they can pay a driver
        starts: topic
        ends: bad
    impact: After an earthquake the people under the rubble have days. A licence can take months.
    rebuttals:
      - kind: deny
        text: Emergency aid is exempt from sanctions, and licences can be widened within days of a disaster. It is regimes that stop convoys and steal the cargo.
      - kind: shrink
        text: Delays to aid call for a safe payment channel for charities. They are no reason to let a dictator buy missile parts.
    defence: No bank will risk a ruinous fine for the sake of a charity's small account. The exemption exists and the money still does not move.
    question: How does a charity run a hospital in a country to which no bank will send money?
  - id: smuggling
    side: for
    label: smugglers and mafias
    claim: Sanctions hand a country's economy to smugglers and criminals.
    principle: sanctions/second
    paraphrases:
      - Embargoes create huge black markets.
      - The Revolutionary Guard got rich on sanctions busting.
      - Honest traders go bust and the mafia takes over.
    paths:
      - chain: economic sanctions | + enrich | smuggling networks | + spread | corruption
        because: banned goods fetch a fortune for whoever can sneak them in
        starts: topic
        ends: bad
    impact: Those networks outlive the sanctions. A country that finally gets its freedom finds that gangsters own it.
    example: Smuggling gangs flourished in Serbia under the sanctions of the Yugoslav wars.
    rebuttals:
      - kind: turn
        text: Smuggling shows that sanctions are biting. The regime pays far more for far less, and each middleman takes money that would have bought weapons.
      - kind: deny
        text: These regimes were corrupt long before any sanctions. Open trade enriched the very same cronies, and on a larger scale.
    defence: The regime's friends are the middlemen, so the mark-up goes into their pockets. They become the strongest voice against any settlement.
    question: Who do you think controls the border crossings when legal trade stops?
  - id: bullying
    side: for
    label: a weapon of the strong
    claim: Sanctions let rich countries bully poor ones while excusing their own friends.
    paraphrases:
      - It's Western hypocrisy and neo-colonialism.
      - Why Cuba and never Saudi Arabia?
      - Nobody sanctioned America for invading Iraq.
    paths:
      - chain: economic sanctions | + entrench | double standards | - undermine | international law
        because: only the largest economies can impose them and they spare their allies
        starts: topic
        ends: good
    impact: Much of the world concludes that human rights are just a word for the interests of the powerful, and stops listening when it matters.
    rebuttals:
      - kind: outweigh
        text: Punishing some abusers is better than punishing none. The victims of one tyrant gain nothing when we consistently ignore them all.
      - kind: deny
        text: Sanctions are no monopoly of rich countries. African and Caribbean states led the boycott of apartheid, and African states sanction coups today.
    defence: A penalty that only ever falls on the judge's enemies is not partial justice. It teaches rulers to find a patron, not to behave.
    question: Which powerful ally would you be willing to sanction for the same offence?
  - id: road-to-war
    side: for
    label: a road to war
    claim: Sanctions escalate disputes and make war more likely.
    paraphrases:
      - The oil embargo pushed Japan to attack Pearl Harbor.
      - A cornered regime lashes out.
      - Iraq got years of sanctions and then the invasion anyway.
    paths:
      - chain: economic sanctions | + breed | desperation | + provokes | military attacks
        because: a state that is running out of fuel cannot afford to wait
        starts: topic
        ends: bad
    impact: Leaders reach for sanctions because they feel safe, and so start a confrontation that they have no plan for ending.
    example: Japan attacked Pearl Harbor months after America cut off its oil.
    rebuttals:
      - kind: deny
        text: Sanctions come before wars because they are imposed on states that are already aggressive. Japan had been invading China for years.
      - kind: turn
        text: Take sanctions away and every serious dispute starts one step from war. A government that must act will have only its army left.
    defence: To the target, strangling its economy is already an attack. And when the sanctions fail, our own hawks say that everything else has been tried.
    question: What do you expect a desperate, well-armed government to do as the money runs out?
  - id: short-of-war
    side: against
    label: the alternative to war
    claim: Sanctions are the only serious option between empty words and war.
    principle: sanctions/first
    paraphrases:
      - It is better than dropping bombs.
      - Without them we either invade or do nothing.
      - They let us apply pressure without sending troops.
      - You cannot fight a nuclear power, so you hit its economy.
    paths:
      - chain: economic sanctions | - avert | military action | + causes | civilian deaths
        because: leaders under pressure to act have a response short of force
        starts: topic
        ends: bad
      - chain: economic sanctions | + buy | time for diplomacy | + produces | peaceful settlements
        because: anxious neighbours hold their fire while the pressure builds
        starts: topic
        ends: good
    impact: Take away the middle course and every crisis ends with victims abandoned or cities bombed. A frozen account can at least be unfrozen.
    rebuttals:
      - kind: deny
        text: There is plenty between words and war. We can arm the victim, indict the guilty, expel diplomats and offer rewards for a deal.
      - kind: turn
        text: Sanctions are often the road to war. When they fail, leaders say that everything else has been tried, as they did over Iraq.
    defence: Expelled diplomats and unenforced warrants cost a dictator nothing, and sending arms means more fighting. Only economic pressure bites without a shot.
    question: When a nuclear power invades its neighbour, what exactly would you do?
  - id: bargaining
    side: against
    label: forcing a deal
    claim: Sanctions push governments into concessions that they would otherwise refuse.
    principle: sanctions/first
    paraphrases:
      - They helped to end apartheid.
      - Economic pain brought Iran to the negotiating table.
      - Offering to lift them is a bargaining chip.
      - Regimes listen when it hits them in the wallet.
    paths:
      - chain: economic sanctions | + create | bargaining power | + secures | concessions
        because: the target has to offer something to get its trade back
        starts: topic
        ends: good
      - chain: economic sanctions | + enforce | peace agreements | + protect | civilians
        because: trade can be restored in stages and withdrawn after any breach
        starts: topic
        ends: good
    impact: Prisoners come home and inspectors get in, because our diplomats have something that the other side badly wants.
    example: Iran accepted limits on its nuclear programme in return for relief from sanctions.
    rebuttals:
      - kind: shrink
        text: The concessions are a few famous cases among many failures. Even apartheid fell chiefly to the strikes and resistance of South Africans themselves.
      - kind: deny
        text: A government concedes only if it trusts that the sanctions will end. Iran made its deal and saw them reimposed, and every other target noticed.
    defence: Sanctions seldom win alone, and they do not have to. They change the sums until a ruler's own backers tell him to settle.
    question: If sanctions have no effect on governments, why do those governments work so hard to get them lifted?
  - id: war-machine
    side: against
    label: starving the war machine
    claim: Sanctions deny dangerous regimes the money and technology to build weapons.
    principle: sanctions/first
    paraphrases:
      - They make it harder to pay for an invasion.
      - Export controls keep our chips out of their missiles.
      - Even if the leader never gives in, his army gets weaker.
      - They slow down nuclear programmes.
    paths:
      - chain: economic sanctions | - hamper | weapons production | + sustains | wars of aggression
        because: modern arms need imported parts and hard currency
        starts: topic
        ends: bad
      - chain: economic sanctions | - slow down | nuclear proliferation | - threatens | global security
        because: centrifuges need special metals that few countries can supply
        starts: topic
        ends: good
    impact: Each missile that is never built is a block of flats still standing. That holds whether or not the ruler changes his mind.
    rebuttals:
      - kind: deny
        text: Weapons are the last thing that a regime gives up. It cuts schools and pensions, and buys the parts through front companies.
      - kind: shrink
        text: Refusing to sell weapons is ordinary arms control. It does not require an attack on a country's banks and trade.
    defence: Smuggled parts come late, cost more and often fail. And a missile is made from ordinary chips and machine tools, which a ban on arms alone would miss.
    question: Would you let our factories sell an invader the parts for its missiles?
  - id: deterrence
    side: against
    label: a price for aggression
    claim: The threat of sanctions deters other states from breaking international law.
    principle: criminal-deterrence/first
    paraphrases:
      - Invading a neighbour has to have consequences.
      - They send a warning to the next would-be aggressor.
      - Rules mean nothing if nobody enforces them.
      - Otherwise rogue states get away with anything.
    paths:
      - chain: economic sanctions | + enforce | international law | + protects | small states
        because: any leader planning an attack must count the lost trade
        starts: topic
        ends: good
      - chain: economic sanctions | - deter | military coups | + bring | repression
        because: generals know that seizing power will cut off loans and trade
        starts: topic
        ends: bad
    impact: There is no world police force. A small country is safe only while its larger neighbour thinks that attacking would cost too much.
    rebuttals:
      - kind: deny
        text: Russia was warned of severe sanctions and invaded Ukraine anyway. A leader willing to lose an army is not deterred by losing exports.
      - kind: turn
        text: Sanctions fall on the enemies of powerful states and spare their friends. The lesson that others draw is to find a patron, whatever the law says.
    defence: No penalty deters everyone. Most governments depend on trade and watch closely what happens to those who cross the line.
    question: What does the next aggressor conclude if this one keeps all its customers?
  - id: targeted
    side: against
    label: targeting the guilty
    claim: Sanctions can be aimed at guilty elites while sparing the population.
    principle: fixable/first
    paraphrases:
      - Smart sanctions only hit the people at the top.
      - We can freeze the oligarchs' yachts and bank accounts.
      - Food and medicine can be exempted.
      - Design them better instead of scrapping them.
    paths:
      - chain: economic sanctions | - reduce | impunity | + encourages | human rights abuses
        because: officials lose the fortunes that they have stored abroad
        starts: topic
        ends: bad
      - chain: economic sanctions | - shut down | offshore havens | + reward | corrupt officials
        because: no banker or estate agent may serve a listed person
        starts: topic
        ends: bad
    impact: A torturer who will never face a court at home can still lose his villa and his savings. For his victims it may be the only justice there is.
    example: Magnitsky laws let governments freeze the assets of named human rights abusers.
    rebuttals:
      - kind: deny
        text: Where the elite owns the banks and the oil, there is no hitting one without the other. Target their firms and you have targeted the economy.
      - kind: shrink
        text: Sanctions narrow enough to spare the population are too narrow to matter. The assets move to a cousin's name, and the ruler makes up any loss.
    defence: Officials spend fortunes on lawyers to get off those lists, which shows that they hurt. Freezing a general's foreign account takes bread from nobody.
    question: Which ordinary citizen is harmed when a warlord loses his flat in London?
  - id: complicity
    side: against
    label: refusing to fund atrocities
    claim: We have a duty not to finance atrocities through our trade.
    principle: engagement/second
    paraphrases:
      - Business as usual makes us complicit.
      - We should not buy oil from a regime that is massacring people.
      - No country is entitled to our custom.
      - The victims themselves are asking us to stop trading with their oppressors.
    paths:
      - chain: economic sanctions | - cut | profits from forced labour | + sustain | modern slavery
        because: goods made in prison camps are turned back at the port
        starts: topic
        ends: bad
    impact: When we buy from a state that is killing people, our money pays the killers. Their victims may at least ask us to stop doing that.
    example: The African National Congress itself called on the world to impose sanctions on South Africa.
    rebuttals:
      - kind: deny
        text: Buying from a country's farmers and workers is not financing its ruler's crimes. You are treating a whole people as if it were its government.
      - kind: outweigh
        text: Clean hands are worth little if the atrocities continue and the victims are now hungry too. They would be paying for our good conscience.
    defence: Oil, gas and gems are commonly sold by the regime itself. That payment goes straight to the treasury that pays the soldiers.
    question: Is there nothing that a government could do that would make you stop trading with it?
  - id: solidarity
    side: against
    label: standing with the oppressed
    claim: Sanctions give real backing to people who are resisting their own regime.
    principle: sanctions/first
    paraphrases:
      - The ANC begged the world to boycott South Africa.
      - Dissidents in Belarus and Myanmar are asking for them.
      - Ukrainians want more sanctions, not fewer.
    paths:
      - chain: economic sanctions | + encourage | democratic movements | + win | political freedom
        because: protesters see that the outside world will pay to support them
        starts: topic
        ends: good
    impact: People who risk prison ask one thing of us, which is to stop doing business with their jailers. They know the cost better than we do.
    example: The African National Congress campaigned for sanctions against apartheid South Africa.
    rebuttals:
      - kind: deny
        text: The calls for sanctions come mostly from exiles, who will not be queuing for bread. Nobody asks the people who will.
      - kind: turn
        text: Sanctions let a regime paint every dissident as the agent of a foreign siege. And people who are hunting for food have no time to organise.
    defence: Dictators call their critics foreign agents whatever we do. Your rule would refuse a movement even when its leaders plead from a cell.
    question: What would you have told the South Africans who asked for a boycott?
  - id: terror-finance
    side: against
    label: cutting off terrorists
    claim: Financial sanctions cut off the money of terrorists and traffickers.
    paraphrases:
      - How else do you freeze al-Qaeda's bank accounts?
      - Blacklists hit cartels and warlords too.
      - We need them to stop states funding terror groups.
    paths:
      - chain: economic sanctions | - disrupt | terrorist financing | + enables | attacks on civilians
        because: banks everywhere must refuse a name on the list
        starts: topic
        ends: bad
    impact: These people live beyond the reach of any arrest warrant. Their money is the only part of them that we can touch.
    rebuttals:
      - kind: deny
        text: Funding terrorism is a crime, and courts can seize the money on evidence. Ending sanctions leaves all of that in place.
      - kind: shrink
        text: A terrorist attack costs very little and is paid for in cash. Blacklists mostly catch migrants sending wages home.
    defence: A prosecution takes years and needs the suspect's own country to help. A transfer takes seconds, and only a freeze is quick enough.
    question: Would you reopen the accounts of every terrorist financier whom we cannot bring to trial?
  - id: elite-split
    side: against
    label: splitting the ruling circle
    claim: Sanctions turn a ruler's own backers against him.
    principle: sanctions/first
    paraphrases:
      - Oligarchs who lose their yachts will push for change.
      - A dictator who can't pay his generals is finished.
      - Business leaders abandoned apartheid when the loans dried up.
    paths:
      - chain: economic sanctions | - drain | patronage money | + props up | dictatorship
        because: lost exports leave a ruler less to hand out to his friends
        starts: topic
        ends: bad
    impact: Dictators are usually removed by the people around them. Those people stay loyal for exactly as long as loyalty pays.
    rebuttals:
      - kind: turn
        text: Sanctioned elites have nowhere left to go. With their foreign homes and accounts frozen, they depend on the ruler more than ever.
      - kind: deny
        text: A ruler pays his generals first and cuts everything else. North Korea's elite has stayed loyal through decades of sanctions.
    defence: A name can come off the list as well as go on it. That gives every insider a personal reason to be the first to break away.
    question: Why would a dictator's backers ever leave him while they are still getting rich?
  - id: reparations
    side: against
    label: making aggressors pay
    claim: Frozen assets can make an aggressor pay for the damage that it does.
    paraphrases:
      - Russia's reserves should rebuild Ukraine.
      - Iraq had to compensate Kuwait out of its oil money.
      - Sanctions are the only way victims ever get reparations.
    paths:
      - chain: economic sanctions | + secure | war reparations | + fund | reconstruction
        because: money frozen abroad stays within reach of the victims
        starts: topic
        ends: good
    impact: Otherwise the bill for the ruined towns goes to the people who lived in them, and to taxpayers who did nothing wrong.
    example: Under United Nations sanctions, part of Iraq's oil income went to compensate Kuwait.
    rebuttals:
      - kind: turn
        text: Seize one country's reserves and every other moves its money out of reach. You collect once and lose trust in your banks for good.
      - kind: outweigh
        text: Frozen state assets belong to a people who never chose the war. Draining a defeated nation is how the next war gets its grievance.
    defence: The only governments with cause to move their money are those planning an invasion. Someone must pay, and it should not be the invaded.
    question: Would you hand an invader its reserves back while its victim is still in ruins?
  - id: cuba
    side: for
    answer_only: true
    label: the Cuban embargo
    claim: Decades of sanctions have failed to shift the regimes that they target.
    paraphrases:
      - Sixty years of embargo and Cuba is still communist.
      - North Korea got the bomb anyway.
      - Maduro and the ayatollahs just rode them out.
    rebuttals:
      - text: Those cases show that sanctions seldom topple a regime, which is the hardest thing to ask of any policy. They do win narrower goals, and they keep a hostile state poorer and less able to do harm.
  - id: iraq
    side: for
    answer_only: true
    label: the suffering in Iraq
    claim: The sanctions on Iraq were a humanitarian disaster.
    paraphrases:
      - Iraqi children died while Saddam built palaces.
      - Albright said the price was worth it.
      - In the nineties Baghdad couldn't even get chlorine for its water.
    rebuttals:
      - text: Iraq was put under an almost total embargo, and that disaster is the reason that sanctions were redesigned. I defend asset freezes and limits on weapons and oil money, which your ban would end as well.
  - id: russia-coped
    side: for
    answer_only: true
    label: Russia's resilience
    claim: Sanctions did not stop Russia's war in Ukraine.
    paraphrases:
      - The rouble bounced back and their economy grew.
      - Putin just sells oil through a shadow fleet.
      - We threw everything at Moscow and the tanks kept rolling.
    rebuttals:
      - text: Russia has had to sell its oil at a discount, smuggle its chips and do without much of its reserves. An invader with all of that restored would be a far more dangerous one.
  - id: diplomacy
    side: for
    answer_only: true
    label: diplomacy instead
    claim: Negotiation and incentives work better than economic punishment.
    paraphrases:
      - Talk to them instead.
      - Offer aid and trade deals as a carrot.
      - The choice isn't sanctions or war because we have diplomacy.
    rebuttals:
      - text: Diplomats need something to bargain with. If all that you can offer is rewards, you are paying governments to stop misbehaving, and they will soon start again to be paid twice.
  - id: smart-myth
    side: for
    answer_only: true
    label: the myth of precision
    claim: Targeted sanctions never stay confined to the elite.
    paraphrases:
      - Smart sanctions are a myth.
      - Oligarchs hide their money in shell companies and pass the cost down.
      - Hit the central bank or oil and you hit everybody.
    rebuttals:
      - text: Freezing a torturer's flat in London takes bread from nobody. Some money gets hidden and some measures are too broad, and that calls for better aim, not for giving up.
  - id: exemptions-fail
    side: for
    answer_only: true
    label: exemptions on paper
    claim: Exemptions for food and medicine do not work in practice.
    paraphrases:
      - Banks over-comply and refuse everything.
      - Iranian cancer patients still can't get their drugs.
      - Medicine is allowed but nobody will ship or insure it.
    rebuttals:
      - text: Nervous banks can be given a guaranteed channel and written permission. A regime that can still find money for missiles has chosen not to spend it on medicine.
  - id: apartheid-myth
    side: for
    answer_only: true
    label: who ended apartheid
    claim: South Africans ended apartheid themselves, and sanctions get too much credit.
    paraphrases:
      - It was strikes and uprisings that freed Mandela.
      - The end of the Cold War mattered more.
      - South Africa is one exception from decades ago.
    rebuttals:
      - text: South Africans did the fighting, and they asked for sanctions because they knew that it would help. Lost loans and markets persuaded the establishment that it could not simply wait them out.
  - id: courts-instead
    side: for
    answer_only: true
    label: courts instead
    claim: Guilty leaders should be prosecuted in place of sanctioning their countries.
    paraphrases:
      - Send them to the ICC.
      - Use international law and arrest warrants.
      - Seize assets after a proper trial and not by blacklist.
    rebuttals:
      - text: No court can arrest a ruler in his own capital. Serbia handed Milosevic over when its money depended on it, so even the judges need economic pressure behind them.
  - id: keep-arms-bans
    side: for
    answer_only: true
    label: keeping arms embargoes
    claim: We could still refuse to sell weapons without using economic sanctions.
    paraphrases:
      - Arms embargoes are a different thing.
      - I'd keep export controls on missiles and nuclear parts.
      - Just arm the victim and stop arming the aggressor.
    rebuttals:
      - text: Modern weapons are built from ordinary chips and machine tools, and paid for with oil. Block those and you are using sanctions, and allow them and the regime makes its own arms.
  - id: gesture
    side: for
    answer_only: true
    label: sanctions as a gesture
    claim: Politicians impose sanctions merely to be seen doing something.
    paraphrases:
      - It's virtue signalling for voters at home.
      - They're a lazy substitute for a real foreign policy.
      - Nobody even says what would get them lifted.
    rebuttals:
      - text: A government that only wanted applause would make a speech, which is free. Giving up trade shows that we mean it, and clear terms for lifting can be written in.
  - id: illegal
    side: for
    answer_only: true
    label: sanctions and sovereignty
    claim: Sanctions imposed without the United Nations violate other countries' sovereignty.
    paraphrases:
      - Unilateral sanctions are illegal.
      - Who made America the world's policeman?
      - Washington even fines foreign firms for trading with Iran.
    rebuttals:
      - text: Choosing whom we trade with is part of our own sovereignty. If only the Security Council could act, any aggressor with a veto, or a friend who has one, would be immune.
  - id: refugees
    side: for
    answer_only: true
    label: driving people out
    claim: Sanctions wreck economies and force people to flee.
    paraphrases:
      - Millions left Venezuela after the oil ban.
      - We create refugee crises and then shut the border.
      - The doctors and engineers all emigrate.
    rebuttals:
      - text: People flee those countries because of repression and ruinous government, and Venezuelans were leaving long before the oil sanctions. Funding the ruler who drove them out will not bring them home.
  - id: south-africa
    side: against
    answer_only: true
    label: the end of apartheid
    claim: Sanctions helped to bring down apartheid.
    paraphrases:
      - Look at South Africa.
      - Mandela himself said that they worked.
      - Boycotts and divestment forced de Klerk to negotiate.
    rebuttals:
      - text: Apartheid faced a vast movement at home, and its rulers answered to voters and businesses who cared about Western ties. Today's targets have none of that, which is why the example is so old.
  - id: iran-deal
    side: against
    answer_only: true
    label: the Iran nuclear deal
    claim: Sanctions brought Iran to a nuclear agreement.
    paraphrases:
      - Tehran only came to the table because its oil was cut off.
      - The JCPOA proves that they work.
      - Iran accepted inspectors to get relief.
    rebuttals:
      - text: Iran built far more centrifuges under sanctions, and signed once it was offered the right to enrich. Then the sanctions came back although it had complied, and its programme went further than ever.
  - id: russia-hurts
    side: against
    answer_only: true
    label: the pressure on Russia
    claim: Sanctions are steadily weakening Russia.
    paraphrases:
      - Putin has to sell his oil at a discount.
      - They're pulling chips out of washing machines.
      - Would you really go back to business as usual after Ukraine?
    rebuttals:
      - text: Sanctions neither deterred that invasion nor reversed it, and Russia found other buyers within months. What stopped its army outside Kyiv was Ukrainian soldiers with weapons.
  - id: food-exempt
    side: against
    answer_only: true
    label: humanitarian exemptions
    claim: Food and medicine are exempt from modern sanctions.
    paraphrases:
      - There are humanitarian carve-outs.
      - Aid can still get in under licence.
      - Nobody is blocking bread or insulin.
    rebuttals:
      - text: It is legal to sell the insulin, but no bank will take the payment and no insurer will cover the ship. And a family whose wages have collapsed cannot buy it anyway.
  - id: regime-to-blame
    side: against
    answer_only: true
    label: the regime's own fault
    claim: The suffering in sanctioned countries is the fault of their rulers.
    paraphrases:
      - Venezuela was wrecked by Maduro and not by us.
      - Kim spends on missiles while people starve.
      - They could end the sanctions tomorrow by behaving.
    rebuttals:
      - text: We know beforehand that such a ruler will pass the pain down to the poor. If we squeeze anyway, his guilt does not cancel ours.
  - id: what-instead
    side: against
    answer_only: true
    label: the lack of an alternative
    claim: Ending sanctions would mean doing nothing about atrocities.
    paraphrases:
      - So what's your alternative?
      - Would you send a strongly worded letter about genocide?
      - Just talking to dictators is appeasement.
    rebuttals:
      - text: We can arm those who are attacked, shelter those who flee and indict those responsible. Making the victims poorer is worse than nothing, however much it feels like action.
  - id: takes-time
    side: against
    answer_only: true
    label: slow pressure
    claim: Sanctions need time to work.
    paraphrases:
      - It's a slow puncture and not a knockout.
      - The damage builds up over years.
      - Libya gave up its weapons programme in the end.
    rebuttals:
      - text: Time is on the target's side, since it finds new suppliers while our coalition tires. Wait long enough and any change can be credited to sanctions, but a generation has grown up poor meanwhile.
  - id: close-loopholes
    side: against
    answer_only: true
    label: tighter enforcement
    claim: Sanctions work when countries enforce them together.
    paraphrases:
      - Close the loopholes instead of giving up.
      - Secondary sanctions stop China and India from helping.
      - Get the UN behind them and there's nowhere else to trade.
    rebuttals:
      - text: The big buyers will not join, and punishing them starts a quarrel with half the world. When we did achieve a nearly watertight embargo, in Iraq, the people were ruined and the ruler stayed.
  - id: right-to-refuse
    side: against
    answer_only: true
    label: choosing trading partners
    claim: Every country has the right to choose whom it trades with.
    paraphrases:
      - Nobody is entitled to our markets.
      - It's just a boycott on a national scale.
      - Access to our banks is a privilege.
    rebuttals:
      - text: Sanctions go far beyond taking our custom elsewhere. We freeze a country's savings and threaten anyone else who deals with it, and that is a siege.
  - id: trade-failed
    side: against
    answer_only: true
    label: the failure of engagement
    claim: Trading with dictators has not made them freer or more peaceful.
    paraphrases:
      - Germany bought Russian gas and got a war.
      - China got rich and more authoritarian.
      - Change through trade is a fantasy.
    rebuttals:
      - text: Trade is no guarantee, but South Korea and Taiwan traded their way to a middle class and then to democracy. The most isolated countries on earth are the ones that have changed least.
  - id: worth-the-price
    side: against
    answer_only: true
    label: a price worth paying
    claim: Higher prices at home are a small cost for resisting aggression.
    paraphrases:
      - I'll pay more for gas if it saves lives.
      - It hurts them much more than it hurts us.
      - Europe adapted and found other suppliers.
    rebuttals:
      - text: That price is paid by the pensioner who turns off her heating, and by poor countries that get outbid for fuel. It might be worth it if the aggression stopped, but it goes on.
  - id: signal
    side: against
    answer_only: true
    label: drawing a line
    claim: Sanctions show that the world condemns a crime, even when they cannot stop it.
    paraphrases:
      - They send a message.
      - It's about upholding norms and taking a stand.
      - Lifting them would reward the aggressor.
    rebuttals:
      - text: We can condemn a ruler by expelling his diplomats and indicting him. A message that changes nothing should not be written in other people's hunger.
