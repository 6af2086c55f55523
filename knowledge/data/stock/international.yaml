format: 1
id: international
points:
  - id: deterrence
    stance: pro
    fits: [abolish, policy, choice, value, comparison]
    label: deterring aggression
    claim: It makes hostile states think twice before they attack.
    paraphrases:
      - Aggressors only back down when they meet strength.
      - If we look weak abroad, our enemies will keep pushing.
      - Russia won't invade the Baltics while NATO troops are there.
      - Arming Taiwan makes a Chinese attack too costly to try.
    paths:
      - chain: "[SUBJECT] | + strengthens | deterrence | - prevents | war"
        because: rulers attack when they expect an easy win
        ends: bad
    impact: A war that never starts has no dead to bury and no cities to rebuild.
    rebuttals:
      - kind: deny
        text: Deterrence needs a rival who weighs the costs as we do. A leader who thinks that backing down will finish him takes the gamble anyway.
      - kind: turn
        text: What you call deterrence looks like preparation from across the border. It gives a rival a reason to strike before the odds get worse.
    defence: Even reckless rulers pick their targets, and they pick the ones that look easy. That is a calculation, and we can change it.
    question: If aggression costs a state nothing, why would it stop?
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
      - chain: "[SUBJECT] | + creates | diplomatic leverage | + wins | real concessions"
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
      - chain: "[SUBJECT] | + strengthens | alliances | + protect | vulnerable countries"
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
  - id: credibility
    stance: pro
    fits: [abolish, policy, choice, value, comparison]
    label: credibility abroad
    claim: It shows the world that our commitments mean something.
    paraphrases:
      - Nobody will believe our threats or promises if we don't follow through.
      - We lose all credibility internationally otherwise.
      - Ignoring the red line in Syria told every dictator we were bluffing.
      - If America abandons the Kurds, no partner will trust its word again.
    paths:
      - chain: "[SUBJECT] | + builds | international credibility | - prevents | dangerous miscalculation"
        because: foreign capitals judge a promise by what followed the last one
        ends: bad
    impact: A country that is believed can settle with words what others have to settle by force.
    rebuttals:
      - kind: deny
        text: Credibility does not carry from one case to the next. Other states ask what we have at stake today, and what we can do about it.
      - kind: outweigh
        text: Acting to look credible is how countries get stuck in their worst mistakes. A bad commitment is cheaper to drop than to honour.
    defence: Other states cannot read our minds, so they read our record. A bluff exposed once invites the next test.
    question: Why would any government rely on a promise that lapses when it gets expensive?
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
      - chain: "[SUBJECT] | + encourages | international cooperation | - contains | cross-border threats"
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
  - id: development
    stance: pro
    label: development in poor countries
    claim: It helps poorer countries to develop and lift their people out of poverty.
    paraphrases:
      - The developing world needs investment to grow.
      - This lets the Global South catch up.
      - Chinese loans build the ports and railways that African economies need.
      - Cancelling debt frees poor nations to pay for schools and clinics.
    paths:
      - chain: "[SUBJECT] | + supports | economic development | - reduces | extreme poverty"
        because: poor countries lack the capital and openings to use their talent
        ends: bad
    impact: In the poorest countries, a small rise in income decides whether a child sees a doctor or finishes school.
    rebuttals:
      - kind: deny
        text: Development is held back by courts that can be bought and offices that do not work. Until those change, new opportunities go to waste.
      - kind: shrink
        text: The gains to a poor country tend to stop with a few well-connected people in the capital. The growth figures move, and the villages do not.
    defence: No country got good institutions first and growth afterwards. People with wages and businesses are the ones who demand honest government.
    question: What is your route out of poverty for those countries, and how long must they wait?
  - id: humanitarian-duty
    stance: pro
    fits: [abolish, policy, choice, value, comparison]
    label: the duty to protect
    claim: We have a duty to protect people abroad from atrocity and disaster.
    paraphrases:
      - We can't just stand by while innocent people are slaughtered.
      - Human rights don't stop at the border.
      - The world did nothing in Rwanda and must never do that again.
      - When a famine hits Yemen, countries that can help are obliged to.
    paths:
      - chain: "[SUBJECT] | + brings | outside protection | + saves | innocent lives"
        because: people failed by their own state have nobody else to ask
        ends: good
    impact: Nobody chooses which side of a border to be born on, and that accident should not decide who is left to die.
    rebuttals:
      - kind: turn
        text: Outsiders who come to protect rarely understand the place, and they leave when their voters get bored. The people they meant to save live with the wreckage.
      - kind: deny
        text: A duty to protect strangers cannot be a blank cheque. A government spends its own citizens' money and lives, and it answers to them first.
    defence: Past failures are a reason to help with care. Standing aside has a record too, and it is written on mass graves.
    question: How bad would things have to get abroad before you thought they were our concern?
  - id: international-norms
    stance: pro
    fits: [abolish, policy, choice, value, comparison]
    label: international rules
    claim: It upholds the international rules that restrain powerful states.
    paraphrases:
      - International law means nothing unless it is enforced.
      - We need to defend the rules-based order.
      - Letting the annexation of Crimea stand says borders can be redrawn by force.
      - Trying war criminals at The Hague shows that nobody is above the law.
    paths:
      - chain: "[SUBJECT] | + reinforces | international law | - restrains | abuses of power"
        because: rules between states survive only by being acted on
        ends: bad
    impact: Weak countries have no army to match the strong. The rules are the only shield they own.
    rebuttals:
      - kind: deny
        text: International rules bind only those too weak to break them. Great powers cite them when it suits and ignore them when it does not.
      - kind: turn
        text: Holding some states to the rules while excusing others teaches the world that the law is a weapon. That breeds contempt for it.
    defence: Even great powers work hard to look lawful, because breaking the rules costs them partners. Partial restraint is still restraint.
    question: If the rules are not worth upholding here, where would you uphold them?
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
      - chain: "[SUBJECT] | + earns | goodwill abroad | + brings | diplomatic support"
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
  - id: path-to-peace
    stance: pro
    fits: [abolish, policy, choice, value, comparison]
    label: a path to peace
    claim: It gives the sides in a conflict a way to stop fighting.
    paraphrases:
      - Wars end with negotiation and compromise.
      - This offers an off-ramp and breaks the cycle of violence.
      - Talking to the IRA is what brought peace to Northern Ireland.
      - An amnesty gives the rebels a reason to lay down their guns.
    paths:
      - chain: "[SUBJECT] | + opens | peace talks | - end | prolonged bloodshed"
        because: enemies settle once stopping looks safer than carrying on
        ends: bad
    impact: Every further year of conflict brings new dead, and new relatives who want them avenged.
    rebuttals:
      - kind: deny
        text: A way out of a conflict is no use while either side thinks it can win. They will take the pause and use it to rearm.
      - kind: turn
        text: A peace that pays people for fighting shows the next armed group how to get what it wants.
    defence: Nobody has to trust the enemy on the first day. Peace is built in small steps that each side can check.
    question: How does the fighting end on your side of this debate?
  - id: escalation
    stance: con
    fits: [abolish, policy, choice, value, comparison]
    label: the risk of escalation
    claim: It provokes other states to retaliate, and the conflict escalates.
    paraphrases:
      - This could spiral into a war.
      - They will hit back and then we get an arms race.
      - A no-fly zone means shooting down Russian jets and risking nuclear war.
      - If we put tariffs on China, they'll answer with a full trade war.
    paths:
      - chain: "[SUBJECT] | + provokes | retaliation | + fuels | open conflict"
        because: no leader can afford to look weak in front of rivals
        ends: bad
    impact: Each step looks reasonable to the side taking it, and together they lead to a war that nobody chose.
    rebuttals:
      - kind: deny
        text: Escalation is ruinous for the other side too, and they know it. States protest loudly and then answer with something carefully limited.
      - kind: turn
        text: If fear of escalation always stops us, then threatening it always works. That teaches rivals to push further each time.
    defence: Leaders decide in a hurry, on bad information, with their pride at stake. It takes just one of them to misjudge the limit.
    question: When the other side hits back, what is your next move?
  - id: sovereignty
    stance: con
    label: national sovereignty
    claim: It lets outsiders decide what a country should decide for itself.
    paraphrases:
      - We have no right to meddle in another nation's internal affairs.
      - This is neo-colonialism and violates their sovereignty.
      - The IMF shouldn't be dictating Greece's budget.
      - It isn't up to Washington who governs Venezuela.
    paths:
      - chain: "[SUBJECT] | + invites | foreign interference | - undermines | self-government"
        because: decisions pass to people whom the locals cannot vote out
        ends: good
    impact: Outsiders can get it wrong and go home. The people who live there have to stay with the result.
    rebuttals:
      - kind: deny
        text: Sovereignty belongs to a people, and their rulers often do not speak for them. Deferring to the palace is no way to respect the street.
      - kind: outweigh
        text: A country's right to run its own affairs ends where it does grave harm, at home or next door. Borders cannot excuse everything.
    defence: Every empire said it was acting for the locals. Sovereignty matters because the powerful are such poor judges of their own motives.
    question: Would you accept another country making the same decision for yours?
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
      - chain: "[SUBJECT] | + inflicts | civilian hardship | + drives | mass displacement"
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
  - id: dependence
    stance: con
    fits: [permit, require, fund, policy, choice, value, comparison]
    label: dependence on foreign powers
    claim: It leaves weaker countries dependent on a foreign power.
    paraphrases:
      - They end up as client states that can't say no.
      - Relying on outsiders stops a nation from standing on its own feet.
      - Belt and Road loans are a debt trap.
      - Food aid ruins local farmers so the country needs aid for ever.
    paths:
      - chain: "[SUBJECT] | + deepens | foreign dependence | + invites | exploitation"
        because: outside support replaces what a country would build for itself
        ends: bad
    impact: A government that cannot survive without its patron answers to that patron before its own people.
    rebuttals:
      - kind: turn
        text: Nothing makes a country as dependent as being poor and alone. Outside help is how it builds the strength to say no.
      - kind: shrink
        text: Dependence runs both ways. The larger partner needs markets, routes and votes, and small states are skilled at shopping around.
    defence: When one partner can walk away and the other would collapse, the need is hardly mutual. The terms get worse at each renewal.
    question: What happens to that country on the day its patron asks for something it should refuse?
  - id: legitimising-regimes
    stance: con
    fits: [abolish, policy, choice, value, comparison]
    label: propping up bad regimes
    claim: It gives abusive regimes the legitimacy they need to stay in power.
    paraphrases:
      - You are rewarding dictators.
      - Dealing with tyrants tells the world their abuses are acceptable.
      - Giving the World Cup to an autocracy is just sportswashing.
      - A summit with Kim Jong Un hands him a propaganda win.
    paths:
      - chain: "[SUBJECT] | + legitimises | abusive regimes | - crush | peaceful dissent"
        because: rulers parade every sign of foreign acceptance at home
        ends: good
    impact: Dissidents who have risked prison learn that the outside world has made its peace with their jailers.
    rebuttals:
      - kind: deny
        text: Abusive regimes rest on soldiers and money, and hardly at all on foreign approval. Shunned governments have lasted for generations.
      - kind: turn
        text: A regime that is treated as respectable has a reputation to lose. An outcast has no reason left to hold back.
    defence: Dictators spend fortunes on looking respectable, so they plainly think it matters. It tells their own officials that loyalty is the safe bet.
    question: If acceptance does nothing for such rulers, why do they work so hard to get it?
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
      - chain: "[SUBJECT] | + stokes | nationalist anger | - silences | local reformers"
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
  - id: power-vacuum
    stance: con
    fits: [abolish, policy, choice, value, comparison]
    label: a power vacuum
    claim: It destabilises the region and leaves a vacuum for worse forces to fill.
    paraphrases:
      - Whatever comes next will be even worse.
      - You end up with a failed state run by warlords.
      - Toppling Gaddafi left Libya to the militias.
      - Pulling the troops out lets the extremists take over.
    paths:
      - chain: "[SUBJECT] | + opens | a power vacuum | + attracts | armed factions"
        because: an old order breaks much faster than a new one grows
        ends: bad
    impact: When nobody is in charge, people cannot work, travel or send a child to school without a gunman's permission.
    rebuttals:
      - kind: turn
        text: The order you fear losing is what breeds the instability. Grievances held down for longer only burst out harder.
      - kind: deny
        text: A power vacuum is not automatic. Where there are local institutions and time to plan, authority passes to them.
    defence: In a scramble for power, the best armed win, and they are seldom the moderates. A plan on paper does not change that.
    question: Who exactly is in charge the morning after?
  - id: entanglement
    stance: con
    fits: [permit, require, fund, policy, choice, value, comparison]
    label: an endless commitment
    claim: It drags us into a foreign commitment with no way out.
    paraphrases:
      - This becomes a quagmire with no exit strategy.
      - Mission creep will keep us stuck there for decades.
      - Afghanistan was meant to be quick and took twenty years.
      - Once we start bailing out another country, we can never stop.
    paths:
      - chain: "[SUBJECT] | + creates | open-ended commitments | - drain | national resources"
        because: every setback abroad becomes a reason to send more
        ends: good
    impact: People who were promised something brief go on paying for it long after anyone remembers the aim.
    rebuttals:
      - kind: deny
        text: A foreign commitment can have a narrow aim and an end date. Many do, and we forget them because they ended quietly.
      - kind: outweigh
        text: A long commitment abroad can be well worth its price. Problems left alone grow, and we get pulled in later on worse terms.
    defence: Limits set at the start dissolve at the first failure. No leader wants to be the one who says it was all for nothing.
    question: What would have to happen for you to say that the job was done?
  - id: double-standards
    stance: con
    label: double standards abroad
    claim: It holds weak countries to standards that powerful ones ignore.
    paraphrases:
      - This is pure Western hypocrisy.
      - The rules only ever get enforced against the Global South.
      - The ICC goes after African leaders and never American ones.
      - Rich nations got wealthy on coal and now tell India not to burn it.
    paths:
      - chain: "[SUBJECT] | + entrenches | double standards | - erode | trust between nations"
        because: the strongest states can always exempt themselves and their friends
        ends: good
    impact: Much of the world stops hearing a principle and hears only an order, even when the principle is right.
    rebuttals:
      - kind: outweigh
        text: Uneven standards are unfair, but a victim in a small country is no less a victim. Doing right in some places beats doing it nowhere.
      - kind: turn
        text: The cure for a double standard is to apply it more widely. Each use gives weaker states a precedent to quote back at the strong.
    defence: The exceptions always fall the same way, so they are part of the design. A standard that never reaches the strong is one more tool for them.
    question: Which great power do you expect to be held to this?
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
      - chain: "[SUBJECT] | - strains | diplomatic ties | + sustain | vital cooperation"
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
