format: 1
id: immigration
name: Immigration
first:
  text: Nobody chooses where they are born. People who move in search of a better life deserve a welcome, and they give a great deal back.
  weighing:
    - For the person who moves, a whole future is at stake. For the place that receives them, it is an adjustment that can be planned for.
    - The strains of arrival fade within a generation. The gains go on through every generation after it.
  points:
    - id: contribution
      label: what migrants contribute
      claim: Migrants do needed work and make the economy stronger.
      paraphrases:
        - Immigrants put in more than they take out.
        - An ageing country needs young workers.
        - The health service would collapse without foreign nurses.
        - Loads of big tech companies were started by immigrants.
      paths:
        - chain: '[SUBJECT] | - eases | labour shortages | - hold back | economic growth'
          because: willing workers can go where they are needed
          ends: good
        - chain: '[SUBJECT] | + worsens | labour shortages | - hold back | economic growth'
          because: willing workers are kept from the jobs that need them
          ends: good
      impact: Wards get staffed, firms stay open, and more people pay the taxes that support the old.
      rebuttals:
        - kind: shrink
          text: Migrant work makes the economy bigger, but there are also more people to share it. Most of the gain goes to the migrants and their employers.
        - kind: turn
          text: A ready supply of workers from abroad lets employers put off training and investment. The shortage never gets cured.
      defence: Newcomers are customers and founders as well as workers. They fill the gaps that were stopping other people's jobs from being created.
      question: Who will do that work as the population grows older?
    - id: birthplace
      label: the lottery of birth
      claim: Where someone was born should not decide their chances in life.
      paraphrases:
        - Everyone deserves a shot at a better life.
        - Borders are arbitrary, you were just lucky to be born here.
        - Kids brought over as babies shouldn't be punished for it.
        - A farm worker can lift her whole family out of poverty by moving.
      paths:
        - chain: '[SUBJECT] | + opens up | opportunity | - reduces | poverty'
          because: the same effort earns far more in a richer place
          ends: bad
        - chain: '[SUBJECT] | - closes off | opportunity | - reduces | poverty'
          because: people are held back by where they happened to be born
          ends: bad
      impact: Few things change a family's fortunes as much as being allowed to live and work somewhere else.
      rebuttals:
        - kind: outweigh
          text: Birthplace is luck, and so is family, yet both create real duties. A country may put first the people who have no other country to look after them.
        - kind: shrink
          text: Migration does little about the lottery of birth, since the very poorest cannot afford to move. It helps a few and leaves the rest where they were.
      defence: Caring for your own does not entitle you to stand in a stranger's way. These people are asking for the chance to work for what we were given.
      question: What did you do to earn the passport that you were born with?
    - id: refuge
      label: people in danger
      claim: We have a duty to people who are escaping danger or destitution.
      paraphrases:
        - They're fleeing for their lives.
        - Shutting the door just pushes people to smugglers.
        - Syrian families had no home left to go back to.
        - People drown in small boats because there's no legal route.
      paths:
        - chain: '[SUBJECT] | + offers | safe refuge | - prevents | needless deaths'
          because: people in trouble have somewhere lawful to turn
          ends: bad
        - chain: '[SUBJECT] | + drives | dangerous journeys | + cause | needless deaths'
          because: desperate people keep moving when safe routes are shut
          ends: bad
      impact: Someone who is turned away does not vanish. They go back to what they fled, or try again by a worse road.
      rebuttals:
        - kind: shrink
          text: A duty to people in danger covers refugees. It does not settle what we owe to the many who move for work or study.
        - kind: turn
          text: Rewarding those who reach the border tempts more people into a dangerous journey. The same money would protect more of them nearer home.
      defence: Most people who flee do stay near home, in countries far poorer than the ones that turn them away. Help at a distance cannot be the whole of our share.
      question: What would you do if it were your family that could not stay?
    - id: enrichment
      label: integration and diversity
      claim: Newcomers who are welcomed integrate and enrich the culture.
      paraphrases:
        - Diversity makes a country stronger.
        - Every wave of immigrants ends up fitting in.
        - Our food and music came from people who moved here.
        - Irish Americans were once treated as outsiders too.
      paths:
        - chain: '[SUBJECT] | + encourages | everyday contact | - wears down | prejudice'
          because: people from different places become colleagues and neighbours
          ends: bad
        - chain: '[SUBJECT] | + deepens | exclusion | - hinders | integration'
          because: newcomers get the message that they will never belong
          ends: good
      impact: The children of strangers grow up as friends, and the country gains ideas that it would never have had alone.
      rebuttals:
        - kind: deny
          text: A welcome does not produce integration by itself. It takes language, work and mixed neighbourhoods, and those depend on the pace of arrival.
        - kind: shrink
          text: The cultural riches are enjoyed most by people who can dip in and out. They are little comfort to a town that is short of homes.
      defence: The same doubts were raised about earlier arrivals whose grandchildren nobody now thinks of as foreign. Feeling secure is what lets people put down roots.
      question: Which earlier group of newcomers do you wish had been kept out?
    - id: remittances
      label: money sent home
      claim: Migration lifts the families and countries that migrants leave behind.
      paraphrases:
        - Remittances do more than foreign aid.
        - Migrants take skills and savings back home.
        - A nurse abroad pays for her sisters' schooling.
        - Seasonal pickers go home and start businesses.
      paths:
        - chain: '[SUBJECT] | + boosts | remittances | - relieve | global poverty'
          because: more people can earn a rich country's wages
          ends: bad
        - chain: '[SUBJECT] | - cuts | remittances | - relieve | global poverty'
          because: fewer people can earn a rich country's wages
          ends: bad
      impact: The money goes straight to a household that knows what it needs, with no ministry or charity taking a share.
      rebuttals:
        - kind: turn
          text: Migration drains poor countries of their doctors, engineers and most ambitious young people. Money sent home cannot staff a hospital.
        - kind: shrink
          text: Money sent home reaches the families who could afford to send someone. The poorest have nobody abroad, and get nothing.
      defence: The chance of working abroad leads more people to train than ever leave. What they send back is spent locally, and pays their neighbours' wages.
      question: What aid programme gets money to poor families as directly as their own relatives do?
second:
  text: A country is a shared home that runs on trust. It can welcome people only as fast as it can house them and make them part of its life.
  weighing:
    - The gains from migration go mostly to people who are doing well. The strains fall on those with the least room to bear them.
    - A country that has been too cautious can admit more people next year. Trust that has broken down takes far longer to restore.
  points:
    - id: services
      label: pressure on services
      claim: Rapid arrivals put pressure on housing and public services.
      paraphrases:
        - We don't have the room or the resources.
        - The infrastructure can't keep up with the numbers.
        - Rents go up when more people chase the same flats.
        - Local schools and GP surgeries are already full.
      paths:
        - chain: '[SUBJECT] | - eases | population pressure | - strains | public services'
          because: building gets time to catch up with demand
          ends: good
        - chain: '[SUBJECT] | + adds to | population pressure | - strains | public services'
          because: people can arrive faster than homes and schools get built
          ends: good
      impact: The queue grows in the poorest districts, for earlier migrants as much as for anyone else.
      rebuttals:
        - kind: turn
          text: Migrants staff the public services that you say they strain, and build the homes. With fewer of them, the queues would be longer.
        - kind: deny
          text: Housing and services run short because governments fail to invest. Newcomers pay the taxes that could expand them.
      defence: The need for a home starts on the day someone arrives, and building takes years. Taxes paid to the capital do not shorten the queue in the town.
      question: Is there any rate of arrival that you think a town could not keep up with?
    - id: wages
      label: low-paid workers
      claim: A ready supply of migrant labour weakens the hand of low-paid workers.
      paraphrases:
        - Immigration drives down wages.
        - Bosses use cheap foreign labour instead of training locals.
        - Builders get undercut by crews who'll work for less.
        - Farms would have to pay properly if they couldn't hire from abroad.
      paths:
        - chain: '[SUBJECT] | + strengthens | workers'' bargaining power | + raises | wages'
          because: employers have to compete for the staff already here
          ends: good
        - chain: '[SUBJECT] | - weakens | workers'' bargaining power | + raises | wages'
          because: employers can always find somebody with fewer options
          ends: good
      impact: Those who buy the labour get a bargain. Those who sell it, and have nothing else to sell, pay for that bargain.
      rebuttals:
        - kind: deny
          text: There is no fixed number of jobs for migrants and locals to fight over. New arrivals spend their pay, and that creates demand for more workers.
        - kind: turn
          text: Workers are undercut by people too insecure to complain. Give migrants firm rights, and employers lose the means to play one group against the other.
      defence: It may even out across a whole economy. It does not even out for the cleaner or the labourer who faces the competition directly.
      question: Why do employers lobby so hard for migrant labour if it does nothing to hold down pay?
    - id: cohesion
      label: social cohesion
      claim: Change that outruns integration weakens the trust that holds a community together.
      paraphrases:
        - Too much too fast and people don't integrate.
        - You end up with parallel societies.
        - Neighbours can't get to know each other without a common language.
        - Some towns have schools completely split by background.
      paths:
        - chain: '[SUBJECT] | + assists | integration | + builds | social trust'
          because: newcomers and neighbours get time to know each other
          ends: good
        - chain: '[SUBJECT] | - outpaces | integration | + builds | social trust'
          because: neighbourhoods change faster than people can form ties
          ends: good
      impact: People pay in for strangers because they feel part of something with them. When that feeling goes, the common pot goes too.
      rebuttals:
        - kind: deny
          text: Fear for community trust is often strongest where there are fewest migrants. People who actually live side by side tend to get on.
        - kind: shrink
          text: Integration looks slow if you watch only the first few years. The children go to school together and grow up with the same accent.
      defence: Contact builds trust when people really do mix. The faster the change, the easier it is for everyone to live in separate worlds.
      question: What do you think integration needs, if time and numbers make no difference?
    - id: consent
      label: democratic control
      claim: Citizens have a right to decide who joins their country.
      paraphrases:
        - A country has to control its own borders.
        - Voters never agreed to this level of immigration.
        - An amnesty is unfair to people who queued legally.
        - Ignoring people on asylum is why the far right is growing.
      paths:
        - chain: '[SUBJECT] | + restores | democratic control | + sustains | public trust'
          because: voters see that their say on membership counts
          ends: good
        - chain: '[SUBJECT] | - weakens | democratic control | + sustains | public trust'
          because: voters feel that membership is decided over their heads
          ends: good
      impact: People are generous when they feel in control. Take that away and they turn to those who would shut the door entirely.
      rebuttals:
        - kind: shrink
          text: That citizens may decide who joins does not tell them what to decide. I am arguing that they should use that right generously.
        - kind: outweigh
          text: A vote on who may join leaves out the people with most at stake. A majority's preference cannot settle everything about their lives.
      defence: Every democracy has to have members before it can have votes. If they cannot set the terms of joining, they do not govern themselves.
      question: If most citizens heard your case and still said no, would you accept their answer?
    - id: brain-drain
      label: the brain drain
      claim: Migration strips poorer countries of the people they most need.
      paraphrases:
        - Rich countries poach the best and brightest.
        - It causes a brain drain.
        - Ghana trains the nurses and Britain gets them.
        - Whole villages are left with only the old.
      paths:
        - chain: '[SUBJECT] | - slows | the brain drain | - weakens | poorer countries'
          because: skilled people have more reason to stay where they trained
          ends: good
        - chain: '[SUBJECT] | + speeds up | the brain drain | - weakens | poorer countries'
          because: skilled people are drawn away from where they trained
          ends: good
      impact: A poor country pays for the training and a rich one collects. The patients and pupils left behind have nobody to replace those who went.
      rebuttals:
        - kind: turn
          text: People who leave a poorer country send back money, contacts and skills. Their success also leads many more at home to get an education.
        - kind: outweigh
          text: People are not the property of the country where they were born. However much it needs them, they have a right to seek a better life.
      defence: Money sent home cannot deliver a baby or reform a ministry. Those things need able people who are actually there.
      question: Who treats the patients in the country that trained the doctor?
