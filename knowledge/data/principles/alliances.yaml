format: 1
id: alliances
name: Alliances and blocs
first:
  text: Countries are safer, richer and better heard when they stand together. A state that stands alone takes the terms that others give it.
  weighing:
    - A free hand is worth little if it is too weak to move anything. I will trade some freedom on paper for real power.
    - The frictions of a partnership are small and can be negotiated. Being alone in a crisis can cost a country everything.
  points:
    - id: alliances
      stance: pro
      fits: [permit, require, fund, policy, choice, value, comparison]
      label: stronger alliances
      claim: It binds allies together, and countries are safer with friends.
      paraphrases:
        - We have to stand by our allies.
        - Small states are only strong as a bloc.
        - Joining NATO means Finland never has to fight alone.
        - A united ASEAN can stand up to the superpowers.
      paths:
        - chain: '[SUBJECT] | + strengthens | alliances | + protect | vulnerable countries'
          because: states that act together learn to rely on each other
          ends: good
      impact: A small country on its own takes whatever terms its largest neighbour offers.
      rebuttals:
        - kind: turn
          text: Tighter alliances make every partner's quarrel our own. They also tempt those partners into risks they would never run alone.
        - kind: deny
          text: Allies stay together because their interests match. When the interests part, no store of goodwill will hold them.
      defence: An ally gets a say before the crisis, and can restrain as well as support. A bystander only gets the consequences.
      question: When a country needs help, who comes if it has stood by nobody?
    - id: cooperation
      stance: pro
      label: cooperation between countries
      claim: It gets countries working together on problems that none can solve alone.
      paraphrases:
        - Global problems need global solutions.
        - Dialogue between nations achieves more than isolation.
        - We can't tackle climate change without China at the table.
        - Pandemics cross borders, so states have to share data and vaccines.
      paths:
        - chain: '[SUBJECT] | + encourages | international cooperation | - contains | cross-border threats'
          because: each government moves once it sees that others will
          ends: bad
      impact: Disease, pollution and financial panic do not stop at customs, so one country's failure soon belongs to everyone.
      rebuttals:
        - kind: deny
          text: International cooperation is easy to announce and nearly impossible to enforce. Each state signs, then waits for the others to pay.
        - kind: turn
          text: Getting every country on board means moving at the pace of the least willing. The search for agreement becomes the excuse for delay.
      defence: States meet again and again on dozens of issues. One that cheats today finds nobody willing to deal tomorrow.
      question: Which country could fix a problem that crosses borders all by itself?
    - id: soft-power
      stance: pro
      label: influence abroad
      claim: It wins influence abroad that would otherwise go to rival powers.
      paraphrases:
        - This builds our soft power.
        - If we step back, our rivals will take our place in the region.
        - Donating vaccines wins friends who would otherwise turn to Beijing.
        - K-pop has done wonders for South Korea's standing in the world.
      paths:
        - chain: '[SUBJECT] | + earns | goodwill abroad | + brings | diplomatic support'
          because: nations remember who showed up and what they offered
          ends: good
      impact: Whoever has the influence writes the terms of trade and security that everyone else has to live by.
      rebuttals:
        - kind: deny
          text: Goodwill abroad does not turn into obedience. Countries happily take what one power offers and then vote with another.
        - kind: turn
          text: Chasing influence turns other countries into prizes in a contest. They notice, and they play the bidders off against each other.
      defence: Influence seldom buys a single vote. It decides who is consulted first and who gets the benefit of the doubt, year after year.
      question: Which power do you expect to gain the influence that you would pass up?
    - id: bargaining-weight
      label: strength in numbers
      claim: Countries that bargain as a bloc get terms that none could win alone.
      paraphrases:
        - Small states get pushed around unless they band together.
        - A united front stops great powers from playing us off against each other.
        - Tech giants obey Europe because they cannot walk away from the whole market.
        - Debtor nations would get better terms from lenders by negotiating jointly.
      paths:
        - chain: '[SUBJECT] | + builds | a united front | + wins | fair terms'
          because: outsiders can no longer play one country off against another
          ends: good
        - chain: '[SUBJECT] | - weakens | a united front | + wins | fair terms'
          because: outsiders can pick countries off one at a time
          ends: good
      impact: A great power can ignore one country or make an example of it. It cannot afford to lose them all, and that shows in every deal.
      rebuttals:
        - kind: deny
          text: A bloc only bargains well when its members want the same thing. They rarely do, and the other side needs to buy off just one.
        - kind: turn
          text: A bloc wins terms for its biggest members. A smaller country finds its own vital interest traded away to close somebody else's deal.
      defence: Members argue first and then speak together. Most of what you want from a strong position beats all of what you are handed in a weak one.
      question: What can one country threaten that would make a far larger power change its offer?
    - id: shared-burden
      label: sharing the load
      claim: Partners can pool costs and strengths that no country could afford alone.
      paraphrases:
        - Burden sharing is cheaper than everyone doing everything themselves.
        - Members get access to each other's intelligence, bases and resources.
        - A small country could never pay for its own missile defence.
        - A shared emergency fund means that no member faces a crash by itself.
      paths:
        - chain: '[SUBJECT] | + encourages | pooled resources | - lighten | the burden on taxpayers'
          because: countries can count on each other instead of duplicating everything
          ends: bad
        - chain: '[SUBJECT] | - discourages | pooled resources | - lighten | the burden on taxpayers'
          because: each country is left to provide everything for itself
          ends: bad
      impact: Going it alone means paying more for less. The difference comes out of schools and hospitals.
      rebuttals:
        - kind: turn
          text: When costs are pooled, every partner waits for the others to pay. The shared effort ends up weaker than anyone believed.
        - kind: outweigh
          text: Pooling saves money by giving up the ability to act alone. That is a poor bargain on the day when a partner says no.
      defence: Even a partner who underpays brings something that we would otherwise have to buy. For most countries, doing it all alone was never on offer.
      question: What would you cut to pay for doing all of this alone?
second:
  text: A country's first duty is to its own people, and it serves them best with a free hand. Friends change, and promises to them outlast the reasons for making them.
  weighing:
    - A country that stays free can still cooperate whenever that makes sense. One that is bound must go along when it does not.
    - The benefits of a bloc depend on others keeping their word. The obligations fall on us either way.
  points:
    - id: others-quarrels
      label: other people's quarrels
      claim: Binding commitments drag a country into its partners' quarrels.
      paraphrases:
        - Their enemies become our enemies.
        - Allies take bigger risks when they know that we must back them.
        - A web of treaties turned one assassination into a world war.
        - Hosting their bases makes us a target in a war that is not ours.
      paths:
        - chain: '[SUBJECT] | - limits | foreign obligations | + risk | needless conflict'
          because: a country can judge each dispute on its merits
          ends: bad
        - chain: '[SUBJECT] | + deepens | foreign obligations | + risk | needless conflict'
          because: a country becomes answerable for what its partners choose to do
          ends: bad
      impact: People pay with their livelihoods, and sometimes their lives, for a decision made by a government that they never elected.
      example: In the First World War, rival alliances helped to turn a Balkan crisis into a war across Europe.
      rebuttals:
        - kind: turn
          text: A binding commitment stops the quarrel from starting. Aggressors pick on countries that stand alone, and leave those with partners in peace.
        - kind: shrink
          text: Partners are seldom dragged anywhere. They refuse to join each other's adventures all the time, and more often they talk each other down.
      defence: A commitment only deters if we really would honour it. You cannot claim that it is iron when you want safety and optional when I mention the price.
      question: Which of our partners' quarrels would you be willing to pay for?
    - id: outvoted
      label: losing the final say
      claim: Joining a bloc means living under rules that were made to suit other countries.
      paraphrases:
        - We give up sovereignty and get outvoted by the bigger members.
        - One policy cannot fit countries with such different needs.
        - Greece was stuck with a currency run for Germany.
        - Our fishing grounds get traded away by officials we cannot vote out.
      paths:
        - chain: '[SUBJECT] | + preserves | national control | + protects | local interests'
          because: decisions stay with a government that its own voters can remove
          ends: good
        - chain: '[SUBJECT] | - erodes | national control | + protects | local interests'
          because: decisions pass to a table where larger countries dominate
          ends: good
      impact: Voters can throw out their government and still be stuck with the policy. The smaller the country, the more often that happens.
      rebuttals:
        - kind: turn
          text: Countries outside a bloc end up following its rules anyway, because they must deal with it. Joining is how you get a vote on them.
        - kind: outweigh
          text: Every member lives with a few rules that suit others. In return the others live with rules that suit it, and all gain more than they concede.
      defence: An outsider can pick which rules are worth following, and change its mind. A member has one voice among many and must swallow the lot.
      question: What does a country do when the bloc decides on something that its own people reject?
    - id: play-the-field
      label: dealing with all sides
      claim: A country that stays uncommitted can get the best from every side.
      paraphrases:
        - Non-alignment keeps rival powers bidding for our friendship.
        - Pick a camp and you lose the other, and get taken for granted by your own.
        - India buys oil from Russia and technology from America.
        - Neutral states get to trade with everyone and host the peace talks.
      paths:
        - chain: '[SUBJECT] | + preserves | room for manoeuvre | + wins | favourable deals'
          because: rival powers keep courting a country that has not chosen
          ends: good
        - chain: '[SUBJECT] | - narrows | room for manoeuvre | + wins | favourable deals'
          because: nobody bids for a country whose loyalty is already settled
          ends: good
      impact: Choosing a camp closes markets and makes enemies overnight. Staying open keeps investment coming from all directions.
      rebuttals:
        - kind: deny
          text: An uncommitted country gets the leftovers from every side. Nobody shares their best technology or their secrets with a friend of their rival.
        - kind: outweigh
          text: Staying uncommitted pays well in calm times. When a crisis comes, a country that is everybody's customer finds that it is nobody's ally.
      defence: Great powers help those whom they need, and they work hardest for those whom they might lose. It is the loyal who get taken for granted.
      question: Why would a great power offer more to a country that can no longer walk away?
    - id: unreliable-partners
      label: promises that fail
      claim: Partners look after themselves when it counts, so relying on them is dangerous.
      paraphrases:
        - Allies free-ride in good times and abandon you in bad ones.
        - A guarantee is only as good as the next foreign election.
        - Would America really risk its own cities for ours?
        - When masks ran short, neighbours kept them for themselves.
      paths:
        - chain: '[SUBJECT] | + builds | self-reliance | + protects | national security'
          because: a country keeps up the strengths that it cannot safely borrow
          ends: good
        - chain: '[SUBJECT] | - erodes | self-reliance | + protects | national security'
          because: a country lets its own strengths wither while counting on others
          ends: good
      impact: A country that trusts a promise stops preparing. It learns what the promise was worth at the one moment when it is too late to recover.
      example: France had a treaty with Czechoslovakia, and still agreed at Munich to its being carved up.
      rebuttals:
        - kind: deny
          text: Looking after themselves is exactly why partners turn up. A state that abandons one ally finds that none of its other promises is believed.
        - kind: outweigh
          text: Relying on partners carries some risk, but having none is worse. Help that will probably come beats help that certainly will not.
      defence: No leader will ruin their own country to protect a reputation. And a state that knows it stands alone at least prepares for it.
      question: What is the plan if our partners elect someone who does not care about the promise?
    - id: slowest-member
      label: the slowest member
      claim: A bloc can only move as fast as its most reluctant member.
      paraphrases:
        - Needing everyone to agree means gridlock and watered-down deals.
        - A country acting alone can be quick and decisive.
        - One government's veto held up the sanctions for months.
        - We could sign our own deal in a year, while the union takes a decade.
      paths:
        - chain: '[SUBJECT] | - avoids | diplomatic deadlock | - blocks | timely action'
          because: fewer governments have to agree before anything is done
          ends: good
        - chain: '[SUBJECT] | + invites | diplomatic deadlock | - blocks | timely action'
          because: more governments have to agree before anything is done
          ends: good
      impact: A crisis does not wait for a summit. What finally emerges is whatever the least willing government could live with.
      rebuttals:
        - kind: outweigh
          text: A bloc may move slowly, but it moves with enormous weight. One country can act by tomorrow and change nothing.
        - kind: deny
          text: A reluctant member rarely stops the rest. The willing go ahead together, and do it faster because they already know and trust each other.
      defence: Weight is no use once the moment has passed. And if the willing must go round the bloc to get things done, they did not need to be bound by it.
      question: What happens when we urgently need to act and one partner says no?
