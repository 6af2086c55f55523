format: 1
id: polarisation
name: Cohesion and division
first:
  text: People who meet, understand and trust each other can disagree about almost anything and still live as one society.
  weighing:
    - A society that holds together can fix its other mistakes later. Every other benefit in this debate depends on that.
    - Trust between people takes a generation to build, so even a small gain is worth more than a quick win for one side.
  points:
    - id: empathy
      stance: pro
      label: empathy for others
      claim: It helps people to understand those whose lives are unlike their own.
      paraphrases:
        - This makes us kinder and less judgemental.
        - It humanises people we would otherwise dismiss.
        - Stories told from a criminal's side show how anyone could end up there.
        - Seeing success as luck makes the rich more compassionate to the poor.
      paths:
        - chain: '[SUBJECT] | + builds | empathy | - restrains | cruelty'
          because: a person is harder to dismiss once you know their story
          ends: bad
      impact: How we treat strangers, as voters, bosses and neighbours, depends on whether we can imagine being them.
      rebuttals:
        - kind: shrink
          text: Empathy is a feeling, and it passes quickly. People are moved for an evening and behave the same in the morning.
        - kind: turn
          text: Empathy goes to whoever has the most appealing story. Those who are harder to like end up further back in the queue.
      defence: One moment of sympathy fades, but years of them change what feels normal. That is how outsiders become neighbours.
      question: How do people come to care about lives that they never see?
    - id: mixing
      stance: pro
      label: learning to live together
      claim: It teaches young people to get on with those unlike themselves.
      paraphrases:
        - Children learn tolerance by mixing.
        - It gets students out of their bubble.
        - In mixed schools boys and girls learn to see each other as equals.
        - National service puts rich and poor teenagers on the same team.
      paths:
        - chain: '[SUBJECT] | + builds | mutual understanding | - reduces | prejudice'
          because: stereotypes are hard to keep up about a familiar face
          ends: bad
      impact: They will be each other's neighbours, colleagues and jurors. Suspicion is much harder to unlearn at forty.
      rebuttals:
        - kind: deny
          text: Meeting different people does not mean befriending them. The young sort themselves into the same groups wherever you put them.
        - kind: turn
          text: Lessons in getting along are often paid for by the child who is different. They become the exhibit, or the target.
      defence: They do not all have to be friends. Just working beside someone makes it harder to believe the worst about them.
      question: How do children learn to respect people they never have anything to do with?
    - id: trust
      stance: pro
      label: trust in institutions
      claim: It helps people to trust the institutions that govern them.
      paraphrases:
        - This restores faith in the system.
        - Decisions will be seen as legitimate.
        - People accept a result they voted on in a referendum even if they lost.
        - Nobody believes an election is fair when politicians draw the boundaries.
      paths:
        - chain: '[SUBJECT] | + builds | public trust | + sustains | social cooperation'
          because: people accept decisions when the process looks fair to them
          ends: good
      impact: Trust is what makes people pay their taxes, follow advice in a crisis and accept losing an election.
      rebuttals:
        - kind: deny
          text: Trust in institutions follows results. People whose wages and services are getting worse will not be won over by a better process.
        - kind: turn
          text: Promise to restore trust and you raise expectations. When life goes on much as before, people end up more cynical than they began.
      defence: No government can give everyone the result that they want. A fair process is the only thing it can offer the losers.
      question: Why should people respect decisions made in a way that they think is rigged?
    - id: shared-ground
      label: common ground
      claim: Shared experiences and shared facts give divided people something to agree on.
      paraphrases:
        - We need a common conversation that everyone is part of.
        - People can only settle a disagreement if they start from the same reality.
        - When everyone watched the same evening news, we argued from the same facts.
        - The local club is where people who vote differently cheer together.
      paths:
        - chain: '[SUBJECT] | + builds | common ground | + supports | social cohesion'
          because: people of opposing views see and discuss the same things
          ends: good
        - chain: '[SUBJECT] | - erodes | common ground | + supports | social cohesion'
          because: people of opposing views stop seeing and discussing the same things
          ends: good
      impact: Neighbours who share something besides their quarrel can lose a vote without feeling that they have lost their country.
      rebuttals:
        - kind: deny
          text: Sharing an experience does not bring agreement. People watch the very same event and each come away surer that their side was right.
        - kind: turn
          text: Common ground is usually the majority's ground. It feels like unity because the people who see things differently have been left out of the picture.
      defence: I do not need people to agree. I need them to be arguing about the same thing, with someone they have another reason to like.
      question: How do two people settle anything if they have no fact and no experience in common?
    - id: middle-ground
      label: reaching across the divide
      claim: Leaders who need support from the other side have to seek compromise.
      paraphrases:
        - Make politicians appeal beyond their base and they move to the centre.
        - Having to work together turns enemies into negotiating partners.
        - With ranked ballots you need your rival's second preferences, so you stay civil.
        - Power-sharing made former enemies run Northern Ireland together.
      paths:
        - chain: '[SUBJECT] | + rewards | compromise | + produces | lasting agreements'
          because: success comes to depend on winning over people who disagree
          ends: good
        - chain: '[SUBJECT] | - discourages | compromise | + produces | lasting agreements'
          because: success comes to depend on pleasing only those who already agree
          ends: good
      impact: A deal that both sides helped to make survives a change of power, and neither has to fear the other's turn.
      rebuttals:
        - kind: turn
          text: When leaders all meet in the middle, voters who want real change have nowhere to go but the fringe. Cosy compromise breeds the anger that it was meant to calm.
        - kind: outweigh
          text: Compromise is only as good as the two positions that it splits. Where one side is plainly right, meeting halfway leaves half an injustice in place.
      defence: Half of what you want, kept for good, beats all of it until the other side gets in. Most people live far nearer the middle than their loudest leaders.
      question: Why would a leader ever listen to the other side, if they can win without it?
second:
  text: Once people are sorted into hostile camps, they stop asking what is true or fair and ask only whose side it helps.
  weighing:
    - A bad decision can be reversed. A society split into enemies has lost the means of reversing anything.
    - Division feeds itself, because each side's anger is the other's excuse. That harm keeps growing after your benefit has run out.
  points:
    - id: polarisation
      stance: con
      label: dividing society
      claim: It splits people into hostile camps and makes compromise harder.
      paraphrases:
        - This will divide society even more.
        - It turns everything into us against them.
        - The Brexit referendum had families not speaking for years.
        - Primaries reward the candidates who hate the other party most.
      paths:
        - chain: '[SUBJECT] | + deepens | polarisation | - blocks | compromise'
          because: people are pushed to pick a side and dig in
          ends: good
      impact: Once opponents look like enemies, people will forgive their own side anything, and shared problems go unsolved.
      rebuttals:
        - kind: deny
          text: The division is there already. Bringing a disagreement into the open does not create it, and is the only way to settle it.
        - kind: outweigh
          text: Votes for women and civil rights were bitterly divisive too. Calm is worth little if it depends on one side keeping quiet.
      defence: People can disagree without making it who they are. Once a view becomes a badge, giving an inch feels like betrayal.
      question: How do the two camps work together afterwards?
    - id: division
      stance: con
      label: us and them
      claim: It divides people into camps that distrust each other.
      paraphrases:
        - This creates an us versus them mentality.
        - It fuels tribalism and polarisation.
        - Blaming boomers sets the generations against each other.
        - Patriotic myths turn foreigners into enemies.
      paths:
        - chain: '[SUBJECT] | + sharpens | group rivalry | - erodes | social trust'
          because: people who take a side start judging others by theirs
          ends: good
      impact: Neighbours who see each other as opponents cannot agree even on the things that they all want.
      rebuttals:
        - kind: deny
          text: The division was there already, and some people felt it daily. Bringing it into the open did not create it.
        - kind: outweigh
          text: Some things are worth dividing over. A harmony that depends on nobody objecting only suits those who are already comfortable.
      defence: A disagreement over an issue can be settled. Once it is about what kind of person you are, giving ground feels like betrayal.
      question: How do the people on the wrong side of that line ever come back across it?
    - id: echo-chambers
      label: echo chambers
      claim: People who hear only their own side grow more extreme.
      paraphrases:
        - Everyone ends up in a bubble where their views are never challenged.
        - Like-minded groups egg each other on.
        - The algorithm keeps feeding you what you already believe.
        - Partisan channels show viewers only a caricature of their opponents.
      paths:
        - chain: '[SUBJECT] | - breaks open | echo chambers | + breed | extreme views'
          because: people run into serious arguments that they would otherwise avoid
          ends: bad
        - chain: '[SUBJECT] | + creates | echo chambers | + breed | extreme views'
          because: people can surround themselves with those who already agree
          ends: bad
      impact: Ordinary people come to think that half their neighbours are mad or wicked, without ever having heard them out.
      rebuttals:
        - kind: deny
          text: Echo chambers are rarer than they sound. The fiercest partisans see the other side constantly, and it only makes them angrier.
        - kind: shrink
          text: The people who seal themselves off are a small and already committed few. Most have family and workmates who disagree with them every day.
      defence: What partisans see of the other side is its worst moment, picked out by their own. That is part of the chamber, and no way out of it.
      question: What would ever change the mind of someone who only hears that they are right?
    - id: loudest-win
      label: rewarding the extremes
      claim: When outrage wins attention and power, moderates get driven out.
      paraphrases:
        - The incentive is to fire up the base and never to persuade.
        - Anyone who reaches across the aisle is called a traitor.
        - In a safe seat, the only threat is a challenger who is more extreme.
        - The angriest post gets the clicks, so politicians compete to write it.
      paths:
        - chain: '[SUBJECT] | - discourages | outrage | - drives out | moderate voices'
          because: attacking the other side stops being the way to get ahead
          ends: good
        - chain: '[SUBJECT] | + rewards | outrage | - drives out | moderate voices'
          because: attacking the other side becomes the way to get ahead
          ends: good
      impact: The quiet majority ends up governed by the angriest few, and problems that need a deal go unsolved.
      rebuttals:
        - kind: deny
          text: Outrage only pays when people have something to be angry about. Loud leaders are a symptom of real grievances that the moderates ignored.
        - kind: turn
          text: What gets called outrage is often just a clear choice. Sharp disagreement brings in people who saw no point in politics when everyone sounded alike.
      defence: Grievances are real, but a leader who lives on anger has every reason to keep them unsolved. The one who offers a fix is the one who gets punished.
      question: Why would anyone stay reasonable, if the rewards all go to whoever shouts loudest?
    - id: enemies
      label: opponents as enemies
      claim: People who see opponents as enemies will excuse anything to defeat them.
      paraphrases:
        - Us against them ends in political violence.
        - If the other side is evil, then breaking the rules feels justified.
        - Voters forgive their own leader's corruption because the alternative seems worse.
        - Tell people that the election is the last chance to save the country and some will storm the parliament.
      paths:
        - chain: '[SUBJECT] | - calms | fear of opponents | - erodes | democratic restraint'
          because: losing an argument stops feeling like losing everything
          ends: good
        - chain: '[SUBJECT] | + stokes | fear of opponents | - erodes | democratic restraint'
          because: every argument starts to feel like a fight for survival
          ends: good
      impact: Elections keep the peace only while losers are willing to go home. When that goes, officials and minorities are the first to be hurt.
      rebuttals:
        - kind: shrink
          text: Harsh words about opponents are as old as politics, and almost never go further. Most people shout at the television and then get on with their neighbours.
        - kind: outweigh
          text: Some opponents really do threaten people's rights. Refusing to say so for the sake of calm only protects whoever is doing the damage.
      defence: It takes only a few to act, and a crowd willing to excuse them. Both sides are always sure that theirs is the case where the threat is real.
      question: If the other side really were out to destroy you, which rule would you not break to stop them?
