format: 1
id: self-determination
name: Self-determination
first:
  text: A people has the right to decide who governs it. No state owns a population that does not consent to its rule.
  weighing:
    - Every other right is safer when a people can choose the government that guards it.
    - The upheaval of a new settlement passes. Being ruled against your will goes on for generations.
  points:
    - id: consent
      label: consent of the governed
      claim: A government is legitimate only if the people it rules consent.
      paraphrases:
        - Every nation has the right to choose its own future.
        - They shouldn't be ruled by a country they never chose.
        - Scotland keeps getting governments it didn't vote for.
        - Tibetans were never asked whether they wanted Beijing's rule.
      paths:
        - chain: '[SUBJECT] | + advances | self-government | + builds | political legitimacy'
          because: the people who live in a place get the final say
          ends: good
        - chain: '[SUBJECT] | - denies | self-government | + builds | political legitimacy'
          because: the final say rests with people who live elsewhere
          ends: good
      impact: A people that is always outvoted or overruled obeys laws that it has no hope of changing.
      example: India and most of Africa won independence on the principle that rule needs consent.
      rebuttals:
        - kind: deny
          text: Consent means an equal voice in government. It cannot mean that any group may leave when it loses, or no democracy could hold together.
        - kind: turn
          text: A people never consents with one voice. Satisfy the local majority, and you put everyone who disagreed under a state that they did not choose.
      defence: Losing one vote is democracy. A distinct people that is bound to lose every vote has a voice in name only.
      question: If the people who live there should not decide, who has a better claim?
    - id: protection
      label: safety from oppression
      claim: A people needs its own government to be safe from oppression.
      paraphrases:
        - They will keep being persecuted until they rule themselves.
        - You can't rely on your oppressor to protect your rights.
        - The Kurds have been attacked again and again because they have no state.
        - Palestinians live under an army that doesn't answer to them.
      paths:
        - chain: '[SUBJECT] | - curbs | outside domination | + breeds | repression'
          because: police and courts come to answer to local people
          ends: bad
        - chain: '[SUBJECT] | + entrenches | outside domination | + breeds | repression'
          because: police and courts need not answer to local people
          ends: bad
      impact: Families live with arrest and dispossession, and their only appeal is to the power that is doing it.
      rebuttals:
        - kind: deny
          text: A government of your own people can oppress you too. Safety comes from courts and rights, and a new flag guarantees neither.
        - kind: shrink
          text: Protection from oppression can come through autonomy and enforceable rights. Many peoples live safely without a state of their own.
      defence: Rights granted by a distant capital can be withdrawn by it. A people needs a protection that is not someone else's gift.
      question: How long must a people be mistreated before it may stop asking nicely?
    - id: culture
      label: language and identity
      claim: Self-rule lets a people keep its language and culture alive.
      paraphrases:
        - They have their own identity and deserve their own country.
        - Their culture is being wiped out by assimilation.
        - Quebec needs the power to protect French.
        - Tibetan children are being schooled out of their own language.
      paths:
        - chain: '[SUBJECT] | + protects | local languages | + sustain | cultural identity'
          because: a people gets to run its own schools and broadcasting
          ends: good
        - chain: '[SUBJECT] | - sidelines | local languages | + sustain | cultural identity'
          because: schools and careers follow the ways of the dominant group
          ends: good
      impact: Once one generation grows up without its language, the next has nobody to learn it from.
      rebuttals:
        - kind: deny
          text: A culture can thrive without a state of its own. Welsh and Catalan are taught and spoken inside larger countries.
        - kind: turn
          text: A state built to guard one culture tends to press it on everyone. Its own minorities then face the assimilation that you complain of.
      defence: Cultures survive inside larger states just as far as they have won power over their own affairs. That is my principle at work.
      question: Who will protect a language if its speakers do not control their own schools?
    - id: own-resources
      label: local priorities
      claim: A people governs its own land and resources better than a distant capital.
      paraphrases:
        - Decisions should be made by those who live with them.
        - The central government takes their wealth and ignores their needs.
        - Catalonia pays in more than it gets back.
        - The oil comes from their region but the money goes to the capital.
      paths:
        - chain: '[SUBJECT] | + strengthens | local control | + drives | economic development'
          because: leaders have to live with the results of their decisions
          ends: good
        - chain: '[SUBJECT] | - weakens | local control | + drives | economic development'
          because: budgets are set by officials with other voters to please
          ends: good
      impact: A region can be rich in resources and stay poor, because its needs always come second.
      rebuttals:
        - kind: deny
          text: Governing close to home is no promise of governing well. Local elites can pocket resources just as a distant capital can.
        - kind: outweigh
          text: Control of your own resources is worth little if you lose the larger market and budget. A small economy faces every shock alone.
      defence: Small countries can trade with everyone, and many prosper. When their leaders fail them, they can at least reach those leaders.
      question: Why would a distant capital care more about a place than the people who live there?
    - id: peace
      label: ending the conflict
      claim: Letting a people decide its own future ends conflicts that force only prolongs.
      paraphrases:
        - If you block the ballot box, people turn to violence.
        - A peaceful divorce is better than a forced marriage.
        - The Czechs and Slovaks split and became good neighbours.
        - Refusing a referendum only makes the separatists stronger.
      paths:
        - chain: '[SUBJECT] | + opens | a peaceful route | - prevents | armed conflict'
          because: a people can pursue its claim by counting votes
          ends: bad
        - chain: '[SUBJECT] | - blocks | a peaceful route | - prevents | armed conflict'
          because: a people is told that no vote will ever count
          ends: bad
      impact: A demand for self-rule does not die when it is refused. Each generation inherits it, along with the soldiers sent to hold it down.
      rebuttals:
        - kind: deny
          text: Letting a people decide does not end the quarrel. The losers demand another vote, or the same fight resumes across a new border.
        - kind: shrink
          text: Most conflicts over self-rule can be calmed with far less. Local powers and a fair share of the budget satisfy all but a few.
      defence: A lesser deal holds when people have chosen it freely. While they may argue and vote again, few will see a reason to kill.
      question: If they may never get there by voting, what method are you leaving them?
second:
  text: No group can redraw a country simply by demanding it. Borders affect everyone around them, and they must never be a prize for violence.
  weighing:
    - An imperfect settlement can be improved in peace. A war over borders can outlast everyone who began it.
    - You count those who want to break away. I also count those who must live with it and were never asked.
  points:
    - id: violence
      label: conflict over borders
      claim: Breaking up states invites violence over who gets what.
      paraphrases:
        - Secession leads to civil war.
        - Giving in to separatists rewards the use of force.
        - Look at the bloodshed when Yugoslavia fell apart.
        - Partition in India drove millions from their homes.
      paths:
        - chain: '[SUBJECT] | - calms | territorial disputes | + fuel | armed conflict'
          because: no faction expects to gain land by fighting for it
          ends: bad
        - chain: '[SUBJECT] | + inflames | territorial disputes | + fuel | armed conflict'
          because: rival groups lay claim to the same towns and resources
          ends: bad
      impact: Civilians along the disputed line lose their homes and lives, whichever flag they wanted.
      rebuttals:
        - kind: turn
          text: The violence usually comes from holding a people against its will. Offer a peaceful way out and there is no need to fight for one.
        - kind: deny
          text: States can part without violence. The Czechs and Slovaks did it, and so did Norway and Sweden.
      defence: Peaceful partings happen where both sides agree on the split and the line. The cases that we argue about are the ones where they do not.
      question: What happens to the town that both sides call their own?
    - id: minorities
      label: the new minorities
      claim: Self-rule for one people leaves other groups trapped as minorities.
      paraphrases:
        - What about the people there who don't want independence?
        - Nationalism always creates new outsiders.
        - Serbs in Kosovo ended up in a country they never wanted.
        - The Cree didn't want to be taken out of Canada by Quebec.
      paths:
        - chain: '[SUBJECT] | - restrains | ethnic nationalism | - threatens | minority rights'
          because: citizenship stays separate from belonging to one people
          ends: good
        - chain: '[SUBJECT] | + stirs up | ethnic nationalism | - threatens | minority rights'
          because: the land comes to be seen as belonging to one people
          ends: good
      impact: Families who have lived there for centuries become foreigners without moving house.
      rebuttals:
        - kind: outweigh
          text: Some people will be a minority wherever the border runs. That cannot justify keeping a far larger number under a rule that they reject.
        - kind: shrink
          text: New minorities can be protected as a condition of recognition. A young state needs friends too badly to refuse.
      defence: Recognition is given once and hardly ever taken back. After that, the minority depends on the goodwill of a movement that it opposed.
      question: Would you let those minorities break away in their turn?
    - id: viability
      label: going it alone
      claim: A breakaway state would struggle to support and defend its people.
      paraphrases:
        - They couldn't survive economically on their own.
        - We're stronger together than apart.
        - What currency would an independent Scotland even use?
        - South Sudan got independence and fell into crisis.
      paths:
        - chain: '[SUBJECT] | + preserves | economic ties | + support | living standards'
          because: goods and workers keep moving under one set of rules
          ends: good
        - chain: '[SUBJECT] | - cuts | economic ties | + support | living standards'
          because: new borders come between firms and their nearest customers
          ends: good
      impact: Pensioners and workers pay for the disruption, long after the celebrations end.
      rebuttals:
        - kind: deny
          text: Small breakaway states can do very well. Estonia and Slovenia were both told that they could not manage alone.
        - kind: outweigh
          text: Whether independence is worth the cost is for that people to judge. Colonies were also told that they could not afford to be free.
      defence: The successes had sound institutions and rich neighbours ready to take them in. You cannot assume either.
      question: Who pays the pensions while a new state finds its feet?
    - id: precedent
      label: endless fragmentation
      claim: Letting one group break away encourages separatists everywhere.
      paraphrases:
        - If they can leave, every region will want to.
        - Countries have a right to their territorial integrity.
        - Spain won't recognise Kosovo because of Catalonia.
        - Russia used self-determination as its excuse to take Crimea.
      paths:
        - chain: '[SUBJECT] | + upholds | settled borders | + preserve | international stability'
          because: other movements see that pressure will not redraw the map
          ends: good
        - chain: '[SUBJECT] | - undermines | settled borders | + preserve | international stability'
          because: other movements see that pressure can redraw the map
          ends: good
      impact: Almost every country holds several peoples, and an ambitious neighbour can always find one to sponsor.
      rebuttals:
        - kind: deny
          text: Separatism grows from grievances at home, and contented regions do not copy it. Most have no wish to leave.
        - kind: outweigh
          text: You cannot deny one people its freedom because others might ask for theirs. Each claim deserves to be judged on its merits.
      defence: There is no world court that settles each claim on its merits. There is only precedent, and the strong will use it as they please.
      question: What rule lets this group go and tells the next one to stay?
    - id: autonomy
      label: self-rule without separation
      claim: A people can run its own affairs without breaking up the country.
      paraphrases:
        - Devolution gives the best of both worlds.
        - Federalism is a better answer than independence.
        - Quebec protects French and still stays in Canada.
        - Scotland already has its own parliament, schools and courts.
      paths:
        - chain: '[SUBJECT] | + supports | shared government | + preserves | peaceful coexistence'
          because: local and common matters are each settled at their own level
          ends: good
        - chain: '[SUBJECT] | - undermines | shared government | + preserves | peaceful coexistence'
          because: every dispute becomes a choice between all and nothing
          ends: good
      impact: Many people feel that they belong to both the region and the country. Sharing power lets them keep both, along with their jobs and family ties.
      rebuttals:
        - kind: deny
          text: Powers that a capital lends, it can take back. A people is not running its own affairs if it does so only by permission.
        - kind: shrink
          text: Local powers cover schools and road signs. War, trade and the big decisions about money are still made by somebody else's majority.
      defence: Autonomy can be written into a constitution that neither side may change alone. Even independent small states have the big decisions shaped by their neighbours.
      question: What do people need in their daily lives that only a new border could give them?
