format: 1
id: unity-or-reach
name: A movement's unity or reach
first:
  text: A movement wins by adding people, and the people it still needs are the ones who do not yet agree.
  weighing:
    - A demand helps nobody until it has the numbers to pass. I would take most of it won over all of it lost.
    - The committed will still be there tomorrow. The undecided are the ones who settle the result.
  points:
    - id: allies
      stance: pro
      fits: [choice, value, comparison]
      label: winning allies
      claim: It wins the movement allies from outside its own ranks.
      paraphrases:
        - You need a broad coalition to get anything done.
        - This makes the cause appealing to moderates and the mainstream.
        - Feminism gets further when men feel they can join.
        - Working with churches brings conservative voters to the refugee campaign.
      paths:
        - chain: '[SUBJECT] | + attracts | new allies | + deliver | political victories'
          because: people join a cause once they see a place for themselves
          ends: good
      impact: A minority cannot outvote anyone. Its rights depend on people who could have stayed at home.
      rebuttals:
        - kind: shrink
          text: Allies who come because it is easy leave when it gets hard. They swell the crowd and vanish at the first real sacrifice.
        - kind: turn
          text: Every new ally has a price. The movement drops whichever demands make them uneasy, and those are the ones its worst-off members need.
      defence: A lukewarm ally's vote counts the same as a devoted one's. Many of the devoted also started out lukewarm.
      question: How does the movement reach a majority with only the people it has now?
    - id: meet-them
      label: meeting people halfway
      claim: People are persuaded in their own language and through their own values.
      paraphrases:
        - You have to meet people where they are.
        - Jargon and radical slogans only preach to the choir.
        - Talk to farmers about floods instead of climate justice.
        - Prison reform wins conservatives when it is about saving money and second chances.
      paths:
        - chain: '[SUBJECT] | + encourages | a relatable message | + wins | public support'
          because: campaigners start from what their listeners already care about
          ends: good
        - chain: '[SUBJECT] | + encourages | insider language | - weakens | public support'
          because: campaigners speak for the applause of those who already agree
          ends: good
      impact: Most people give a cause a few seconds of attention. If they cannot see themselves in it, they never hear the argument at all.
      rebuttals:
        - kind: turn
          text: Argue in other people's values and you strengthen those values. Sell justice as a saving, and you lose the day that it costs something.
        - kind: deny
          text: Opponents are seldom just confused by the language. They understand the demand and dislike it, and they will attack the gentle version just as hard.
      defence: I am not trying to win the hardened opponent, only the person listening. People often back a cause for their own reasons first, and take on its reasons later.
      question: When did you last change your mind because of someone who made no effort to understand you?
    - id: purity-tests
      label: purity tests
      claim: A movement that demands total agreement drives away its own recruits.
      paraphrases:
        - Gatekeeping shrinks the cause, so we need a big tent.
        - People need room to be imperfect and to learn.
        - A newcomer who is shamed for using the wrong word never comes back.
        - Telling people who still fly that they can't be environmentalists leaves very few.
      paths:
        - chain: '[SUBJECT] | - relaxes | purity tests | - drive away | new recruits'
          because: agreeing on one goal becomes enough to belong
          ends: good
        - chain: '[SUBJECT] | + encourages | purity tests | - drive away | new recruits'
          because: members prove their devotion by finding fault with each other
          ends: good
      impact: Nearly everyone starts out half convinced. Those who are humiliated at the door go home, or go to an opponent who is glad to see them.
      rebuttals:
        - kind: turn
          text: A movement with no standards drives people away too. Welcome those who look down on some of its members, and those members are the ones who leave.
        - kind: shrink
          text: Someone who abandons a cause because they were once corrected was never going to do much for it. Serious recruits expect to be challenged.
      defence: There is a wide space between welcoming a bigot and expelling a beginner. People learn a movement's values by being inside it.
      question: How many of today's most devoted members would have passed the test on their first day?
    - id: inside-power
      label: a seat at the table
      claim: A movement changes things only when those with power can work with it.
      paraphrases:
        - You have to be in the room where the decisions are made.
        - Being respectable gets you access, funding and a hearing.
        - Green groups that sit down with industry get to write the standards.
        - Campaigners who join a major party can actually draft the bill.
      paths:
        - chain: '[SUBJECT] | + opens up | access to decision-makers | + delivers | practical reform'
          because: officials can deal with the cause without risking their careers
          ends: good
        - chain: '[SUBJECT] | - closes off | access to decision-makers | + delivers | practical reform'
          because: officials find the cause too risky to be seen with
          ends: good
      impact: Laws and budgets get written whether the movement is there or not. Its people live under the details that were settled in its absence.
      rebuttals:
        - kind: turn
          text: A seat at the table soon becomes something to lose. The movement keeps quiet to protect its access, and ends up defending the powerful to its own members.
        - kind: deny
          text: The powerful do not give way because they find a movement easy to work with. They give way when it can hurt them, and the invitation follows.
      defence: Pressure can bring the powerful to the table, but someone must then sit down and settle the terms. A movement can always walk out, provided that it was in.
      question: Who turns the demand into a decision if nobody with power will take the movement's calls?
    - id: broad-base
      label: safety in breadth
      claim: A cause with support across society is hard to dismiss or reverse.
      paraphrases:
        - They can't write you off as a fringe when everyone is involved.
        - Wins only last if both sides of politics own them.
        - The police think twice when grandmothers and priests join the students.
        - A right backed by one party gets repealed when the other takes office.
      paths:
        - chain: '[SUBJECT] | + broadens | a movement''s base | + protects | hard-won gains'
          because: people of every background come to feel the cause is theirs
          ends: good
        - chain: '[SUBJECT] | - narrows | a movement''s base | + protects | hard-won gains'
          because: the cause becomes the badge of a single political tribe
          ends: good
      impact: Governments change. People who build their lives on a new right need it to have friends in whichever one comes next.
      rebuttals:
        - kind: deny
          text: Broad support usually follows a victory instead of causing it. A determined few force the change, and everyone else gets used to it.
        - kind: shrink
          text: Support that is wide is often thin. Politicians happily defy a majority that mildly agrees, because nobody in it will change their vote.
      defence: A determined few can force a change, and a different few can force it back. It is safe only when attacking it costs votes on every side.
      question: What protects the movement's gains on the day that its opponents win an election?
second:
  text: A movement draws its strength from the people it exists for, and no amount of popularity makes up for losing them.
  weighing:
    - Sympathy is cheap and soon moves on. A long fight is won by the people who cannot walk away from it.
    - Growing only counts as progress if the movement still wants the same thing when it arrives.
  points:
    - id: splintering
      stance: con
      fits: [choice, value, comparison]
      label: splitting the movement
      claim: It splits the movement into factions that fight each other.
      paraphrases:
        - This causes infighting.
        - A divided movement is easy to defeat.
        - Taking a side on sex work would tear feminism in two.
        - Purity tests leave the left attacking itself.
      paths:
        - chain: '[SUBJECT] | + sparks | infighting | - weakens | collective action'
          because: members who share a goal still differ deeply over methods
          ends: good
      impact: Numbers are all that a movement has. Once it speaks with several voices, those in power can pick the cheapest.
      rebuttals:
        - kind: deny
          text: The split in the movement is already there. What looks like unity is one part of it being told to keep quiet.
        - kind: turn
          text: A movement with several wings reaches more people. One can protest outside while another negotiates inside.
      defence: Wings help only while they still cooperate. After a bitter split, they spend their best energy on each other.
      question: Which part of the movement are you willing to lose over this?
    - id: left-behind
      stance: con
      fits: [choice, value, comparison]
      label: the most marginalised
      claim: It serves the movement's privileged members and sidelines its most vulnerable.
      paraphrases:
        - This ignores intersectionality.
        - The worst off in the group get thrown under the bus.
        - Lean-in feminism only helps rich white women.
        - Looking respectable meant gay campaigners dropped trans people.
      paths:
        - chain: '[SUBJECT] | + amplifies | privileged voices | - drown out | the most vulnerable'
          because: members with money and contacts are best placed to benefit
          ends: good
      impact: When the comfortable members have what they came for, they go home, and the rest are left with a smaller movement.
      rebuttals:
        - kind: deny
          text: Gains won by a movement's better-off members do not stay with them. A right, once established, can be claimed by anyone.
        - kind: outweigh
          text: Someone has to get through the door first. Refusing any advance until it reaches the very worst off leaves everyone outside.
      defence: A right that takes money and a lawyer to use stays with those who have both. The promised second stage seldom arrives.
      question: What does the poorest member of that group get out of this?
    - id: scarce-energy
      stance: con
      fits: [choice, value, comparison]
      label: the movement's priorities
      claim: It spends the movement's limited energy on the wrong fight.
      paraphrases:
        - Activists only have so much political capital.
        - This distracts from the issues that matter most to the cause.
        - Arguing over statues takes attention from police violence.
        - Feminists should put domestic abuse shelters before film awards.
      paths:
        - chain: '[SUBJECT] | - diverts | campaigning energy | + drives | urgent reforms'
          because: volunteers and headlines stretch to only a few demands
          ends: good
      impact: The public listens to a cause only now and then. Waste that moment, and the most urgent need goes unheard.
      rebuttals:
        - kind: deny
          text: A movement's energy is not a fixed pot. A lively fight brings in people and donations that stay for the next one.
        - kind: shrink
          text: Movements run many campaigns at once, with different people drawn to each. Dropping one does not send its volunteers to your favourite.
      defence: Volunteers may multiply, but a minister still grants one meeting and a newspaper one story. Something gets left out.
      question: Why should this come ahead of the worst thing that the movement's members face?
    - id: committed-core
      label: the committed core
      claim: A devoted few achieve more than a crowd of lukewarm supporters.
      paraphrases:
        - Chase the moderates and you lose the base who do the work.
        - Depth of commitment matters more than numbers.
        - A million people sharing a hashtag are worth less than a hundred who will strike.
        - Volunteers stop knocking on doors when the party drifts to the centre.
      paths:
        - chain: '[SUBJECT] | + inspires | committed activists | + sustain | long campaigns'
          because: people give most to a cause that says what they believe
          ends: good
        - chain: '[SUBJECT] | - disheartens | committed activists | + sustain | long campaigns'
          because: those who gave most see their convictions traded for approval
          ends: good
      impact: A few people book the halls, raise the money and take the risks. When they go home, there is nothing for the sympathisers to sympathise with.
      rebuttals:
        - kind: outweigh
          text: Devotion does not earn anyone a second vote. A passionate few can keep a cause alive for ever without once winning.
        - kind: deny
          text: The devoted do not leave when a movement reaches out. They care too much, and nothing keeps them going like seeing it grow.
      defence: They need not defect to be lost, only to stop giving up their weekends. And politicians fear a small group that never forgets more than a large one that barely cares.
      question: When the cause stops being fashionable, who will still turn up?
    - id: diluted-demands
      label: watering down the demands
      claim: A movement that tries to please everyone ends up demanding nothing.
      paraphrases:
        - Broadening the message waters it down until it is meaningless.
        - If you open with the compromise, you get less than the compromise.
        - Once feminism means whatever anyone likes, it threatens nobody.
        - The campaign went from ending fossil fuels to reusable cups.
      paths:
        - chain: '[SUBJECT] | + protects | clear demands | + force | real change'
          because: campaigners can say what they want without asking who might object
          ends: good
        - chain: '[SUBJECT] | - blurs | clear demands | + force | real change'
          because: whatever makes a possible supporter uneasy gets quietly dropped
          ends: good
      impact: The demands that get dropped are the ones that would have cost somebody something. Those were the reason that people needed a movement at all.
      rebuttals:
        - kind: deny
          text: Appealing to more people often sharpens a demand. A broad movement has to pick the one concrete thing that all its members want.
        - kind: outweigh
          text: A modest demand that is won changes lives, and a pure one that is lost changes none. Each win also makes the next demand easier.
      defence: After a modest win, the public thinks that the matter is closed and the new friends go home. The movement has spent its moment on the part that mattered least.
      question: Which of its demands may the movement give up before winning stops being worth it?
