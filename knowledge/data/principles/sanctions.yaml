format: 1
id: sanctions
name: Sanctions and pressure
first:
  text: Governments that are deaf to argument can still count, and they change course when wrongdoing costs more than it pays.
  weighing:
    - Pressure hurts for a time and can be lifted in a day. The abuse that it targets has no end date unless somebody sets one.
    - Compare pressure with the real alternatives, which are to go to war or to look away.
  points:
    - id: leverage
      stance: pro
      fits: [abolish, policy, choice, value, comparison]
      label: bargaining power
      claim: It gives us leverage to make other governments change their behaviour.
      paraphrases:
        - You need something to bargain with at the negotiating table.
        - Regimes only make concessions under pressure.
        - Sanctions are what got Iran to negotiate over its nuclear programme.
        - Tying aid to human rights forces dictators to reform.
      paths:
        - chain: '[SUBJECT] | + creates | diplomatic leverage | + wins | real concessions'
          because: governments listen when they have something to gain or lose
          ends: good
      impact: Without something to offer or withhold, all we can do for people abroad is issue statements.
      rebuttals:
        - kind: deny
          text: Leverage works only if a government has nowhere else to turn. There is nearly always another power ready to deal with no conditions.
        - kind: shrink
          text: Outside pressure buys gestures. No government bargains away the things that keep it in office, and those are the things you want changed.
      defence: Other partners charge dearly once they know they are the last resort. I only need to make agreeing cheaper than holding out.
      question: What would you bring to the table that another government cannot simply ignore?
    - id: starve-funds
      label: cutting off the money
      claim: Economic pressure starves a regime of the money and equipment it needs to do harm.
      paraphrases:
        - Sanctions drain the war chest.
        - Trading with them funds the repression.
        - Every barrel of oil we buy pays for another missile.
        - Without imported chips they cannot build precision weapons.
      paths:
        - chain: '[SUBJECT] | - chokes off | a regime''s revenue | + pays for | repression'
          because: the rulers lose the foreign customers who filled their treasury
          ends: bad
        - chain: '[SUBJECT] | + protects | a regime''s revenue | + pays for | repression'
          because: the rulers are left free to earn and spend abroad
          ends: bad
      impact: Even a ruler who never changes his mind can hurt fewer people when he cannot pay or equip his forces.
      rebuttals:
        - kind: deny
          text: A regime short of money pays its soldiers first. Schools and hospitals run dry long before the security forces do.
        - kind: shrink
          text: Economic pressure leaks. There is always another buyer and a middleman, so the money and equipment arrive by a longer route.
      defence: The longer route is the point. Selling at a discount and buying through smugglers means less of everything, month after month.
      question: How does it help the victims if we keep paying the people who attack them?
    - id: elite-pressure
      label: turning the elite
      claim: Rulers give way when the powerful people around them start losing money and privileges.
      paraphrases:
        - Targeted sanctions split the inner circle from the leader.
        - Hit the elites and they will demand change.
        - Seize the oligarchs' yachts and they will turn on the president.
        - South African business pushed to end apartheid once the loans dried up.
      paths:
        - chain: '[SUBJECT] | + stirs up | elite discontent | + forces | political concessions'
          because: loyalty to the ruler starts to cost insiders their fortunes
          ends: good
        - chain: '[SUBJECT] | - soothes | elite discontent | + forces | political concessions'
          because: insiders get to back the ruler and keep their comforts
          ends: good
      impact: Nobody rules alone, and the few people a ruler cannot ignore can win changes that ordinary citizens would be jailed for requesting.
      rebuttals:
        - kind: turn
          text: Cut the powerful off from the world and the ruler becomes their only source of wealth. They cling to him more tightly than before.
        - kind: deny
          text: The people around a strongman are his dependants, and they know what happens to those who complain. They would sooner lose a villa than their lives.
      defence: That is why pressure comes with a way out for whoever breaks ranks. A ruler with less to hand round cannot compensate them all.
      question: Why would a ruler's backers ever ask for change while the present course costs them nothing?
    - id: warning-others
      label: a warning to others
      claim: Making one government pay for crossing a line warns off all the others.
      paraphrases:
        - If there are no consequences, other states will copy them.
        - Sanctions deter the next aggressor.
        - China is watching how we respond over Ukraine.
        - Suspending one junta makes the next colonel think twice.
      paths:
        - chain: '[SUBJECT] | + raises | the price of wrongdoing | - deters | future abuses'
          because: other leaders see what the same conduct would cost them
          ends: bad
        - chain: '[SUBJECT] | - lowers | the price of wrongdoing | - deters | future abuses'
          because: other leaders see that the outrage passes and business resumes
          ends: bad
      impact: The people protected live in countries that never make the news, because their leaders did the sums and held back.
      rebuttals:
        - kind: deny
          text: Governments cross lines when they think their survival is at stake. Another country's economic troubles will not put them off.
        - kind: turn
          text: What other governments learn is to prepare. They move their reserves and find new partners, so the threat is weaker every time it is used.
      defence: Preparing for isolation is itself costly, and most states cannot afford it. I only need to tip the decision of those who are wavering.
      question: What does the next government conclude if this one pays nothing?
    - id: pariah
      label: denying respectability
      claim: Isolation strips a regime of respectability and shows its opponents that they are not alone.
      paraphrases:
        - Business as usual legitimises the regime.
        - A boycott shows solidarity with the dissidents.
        - The sports boycott told white South Africans that the world rejected apartheid.
        - Hosting the World Cup lets a dictatorship launder its image.
      paths:
        - chain: '[SUBJECT] | - strips away | a regime''s prestige | - demoralises | the democratic resistance'
          because: citizens can see that the world refuses to welcome their rulers
          ends: good
        - chain: '[SUBJECT] | + polishes | a regime''s prestige | - demoralises | the democratic resistance'
          because: citizens see their rulers welcomed abroad as if nothing had happened
          ends: good
      impact: People who risk prison to speak out need to know that someone is listening, and those who stay quiet need a reason to doubt.
      rebuttals:
        - kind: turn
          text: Isolation cuts a regime's opponents off from visitors, money and news. It leaves them alone with the state, which now controls all that anybody hears.
        - kind: shrink
          text: Respectability is something that a regime can live without. A snub makes us feel principled and opens no prison doors.
      defence: Regimes spend fortunes on summits and tournaments because being accepted matters to them. An empty seat is one message that the censor cannot hide.
      question: If respectability means nothing to these governments, why do they work so hard to get it?
second:
  text: You cannot squeeze a country without crushing its people, and its rulers are always the last to feel it.
  weighing:
    - The suffering caused by pressure is certain and starts at once. The change of heart is a hope that may never be met.
    - Feeling that we have taken a stand is worth nothing to the people there. Ask whether they end up freer or just poorer.
  points:
    - id: civilians
      stance: con
      fits: [abolish, policy, choice, value, comparison]
      label: the cost to civilians
      claim: Ordinary civilians suffer for it while their rulers stay comfortable.
      paraphrases:
        - Innocent people get caught in the crossfire.
        - You punish the population for what their government did.
        - Sanctions leave Iranian families without medicine while the elite is fine.
        - Drone strikes kill villagers who had nothing to do with terrorism.
      paths:
        - chain: '[SUBJECT] | + inflicts | civilian hardship | + drives | mass displacement'
          because: those in power pass every cost down to the powerless
          ends: bad
      impact: The families who go hungry or lose their homes had no say in the quarrel, and no means of ending it.
      rebuttals:
        - kind: outweigh
          text: Civilians are already suffering under the way things are, with no end in view. A cost that brings change is better than one that lasts for ever.
        - kind: shrink
          text: Harm to civilians depends on how a measure is aimed. Pressure can be put on leaders and their money, with food and medicine left alone.
      defence: Every such measure is sold as precise. Rulers control who gets what, so they will always be the last to go short.
      question: What is an ordinary family there supposed to do to make the suffering stop?
    - id: rally-round-flag
      stance: con
      fits: [abolish, policy, choice, value, comparison]
      label: strengthening the hardliners
      claim: It hands hardliners a foreign enemy to rally their people against.
      paraphrases:
        - Outside pressure creates a rally round the flag effect.
        - The regime will just blame the West and nationalism will surge.
        - The embargo gave Castro an excuse for every failure in Cuba.
        - Foreign backing lets Tehran paint its reformers as spies.
      paths:
        - chain: '[SUBJECT] | + stokes | nationalist anger | - silences | local reformers'
          because: people close ranks when they feel pushed around from abroad
          ends: good
      impact: The people best placed to change that country are branded as traitors for trying.
      rebuttals:
        - kind: shrink
          text: Hardliners blame foreigners whatever foreigners do. They already have their enemy, so holding back takes nothing from them.
        - kind: deny
          text: A rally round the flag soon fades. People know who runs their country, and in time that is where they put the blame.
      defence: An invented enemy convinces the faithful. A real grievance convinces the moderates too, and they are the ones we needed.
      question: When did being pushed by foreigners last make your own country more willing to listen?
    - id: soured-relations
      stance: con
      label: alienating partners
      claim: It alienates countries whose help we need and pushes them towards our rivals.
      paraphrases:
        - This will wreck diplomatic relations.
        - Our partners will simply turn to China or Russia.
        - Cutting off Saudi Arabia loses us their oil and intelligence.
        - Lecturing Turkey ends its cooperation on refugees.
      paths:
        - chain: '[SUBJECT] | - strains | diplomatic ties | + sustain | vital cooperation'
          because: a government that feels slighted looks for other friends
          ends: good
      impact: We lose their help on every other issue at once, including many that matter more than this one.
      rebuttals:
        - kind: shrink
          text: Offended partners recall an ambassador and carry on trading. They work with us because it pays, and it will still pay next year.
        - kind: outweigh
          text: A partner who walks out whenever we disagree is holding a veto over us. That friendship costs more than it brings.
      defence: Partners seldom storm out. They sign the next contract and the next treaty with someone else, and those last for decades.
      question: Which of the things we need from those countries are you prepared to lose?
    - id: tightens-grip
      label: tightening the ruler's grip
      claim: Scarcity strengthens rulers, because they control whatever is left.
      paraphrases:
        - Sanctions make people more dependent on the regime.
        - Cronies get rich from smuggling while the middle class is wiped out.
        - Saddam used ration cards to keep Iraqis obedient.
        - Iran's Revolutionary Guard took over the businesses that foreign firms left.
      paths:
        - chain: '[SUBJECT] | + supports | independent livelihoods | - loosen | a regime''s grip'
          because: people can earn a living without asking the rulers for favours
          ends: bad
        - chain: '[SUBJECT] | - destroys | independent livelihoods | - loosen | a regime''s grip'
          because: honest businesses fail while well-connected smugglers take over their trade
          ends: bad
      impact: The traders and professionals who might have led a movement for change are ruined, or have to beg from the people they oppose.
      rebuttals:
        - kind: deny
          text: Rulers buy loyalty, and scarcity leaves them less to buy it with. A bigger share of a collapsing economy will not pay an army.
        - kind: shrink
          text: Such rulers already control everything worth having, in good times as well. Pressure aimed at their own firms and accounts leaves small traders alone.
      defence: A ruler only needs to be richer than his challengers. In a ruined economy, loyalty can be had for a sack of flour.
      question: Who dares to protest against the people who hand out the food?
    - id: workarounds
      label: getting round the pressure
      claim: Isolated governments find other buyers and back doors, so the pressure changes nothing.
      paraphrases:
        - Sanctions are easy to evade and do not work.
        - Somebody else will always trade with them.
        - Russia just sells its oil to India instead.
        - Decades of embargo have not changed Cuba's government.
      paths:
        - chain: '[SUBJECT] | - shrinks | back-door trade | - wears away | our influence'
          because: deals stay in the open where we have some say
          ends: good
        - chain: '[SUBJECT] | + breeds | back-door trade | - wears away | our influence'
          because: every deal we refuse becomes a bargain for somebody less scrupulous
          ends: good
      impact: We give up our own trade and our own voice, and the people we meant to help are exactly where they were.
      rebuttals:
        - kind: shrink
          text: Back doors are narrow and expensive. A government that must sell cheap and buy through middlemen is paying a heavy price every day.
        - kind: deny
          text: Other buyers need our banks and our customers far more than they need one outcast. Make them choose, and most of the back doors close.
      defence: Evasion gets cheaper each year as the new routes settle in. A cost that a government has learned to live with will not change its mind.
      question: What do we do next, once they have learned to manage without us?
