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
    impact: Students, traders and journalists lose their links to the outside world, and the state becomes their only employer and their only source of news.
    example: South Korea and Taiwan became democracies after decades of growth through trade.
    rebuttals:
      - kind: deny
        text: Trade does not reliably open anything. China grew rich through it and stayed a one-party state, and selling gas to Europe did not tame Russia.
      - kind: turn
        text: Trading freely with a closed regime pays for its censors and its police. It also creates businesses here that lobby for silence.
    defence: Trade guarantees nothing, but it gives people incomes and contacts that the state does not control. Isolation guarantees that they have neither.
    question: Has being cut off from the world made North Korea any freer?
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
    impact: When we buy from a state that is killing people, our money pays the killers. Their victims may at least ask us to stop doing that.
    example: The African National Congress itself called on the world to impose sanctions on South Africa.
    rebuttals:
      - kind: deny
        text: Buying from a country's farmers and workers is not financing its ruler's crimes. You are treating a whole people as if it were its government.
      - kind: outweigh
        text: Clean hands are worth little if the atrocities continue and the victims are now hungry too. They would be paying for our good conscience.
    defence: Oil, gas and gems are commonly sold by the regime itself. That payment goes straight to the treasury that pays the soldiers.
    question: Is there nothing that a government could do that would make you stop trading with it?
