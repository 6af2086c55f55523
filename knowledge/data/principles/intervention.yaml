format: 1
id: intervention
name: Sovereignty and intervention
first:
  text: When a state fails or attacks its own people, its borders are no reason for the rest of the world to stand aside.
  weighing:
    - Sovereignty matters because people matter. When the two conflict, I choose the people.
    - Staying out is a decision too, and it has victims. Compare acting with what really happens when nobody comes.
  points:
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
        - chain: '[SUBJECT] | + brings | outside protection | + saves | innocent lives'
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
        - chain: '[SUBJECT] | + reinforces | international law | - restrains | abuses of power'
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
    - id: forfeited
      label: sovereignty as a responsibility
      claim: A government that abuses its people forfeits the right to be left alone.
      paraphrases:
        - Sovereignty is conditional on protecting your citizens.
        - A dictator doesn't speak for the nation that he oppresses.
        - A junta that shoots protesters can't call it an internal matter.
        - Borders gave Rwanda's rulers no right to commit genocide.
      paths:
        - chain: '[SUBJECT] | - strips away | rulers'' impunity | + encourages | state brutality'
          because: a border stops being a shield for whatever happens behind it
          ends: bad
        - chain: '[SUBJECT] | + protects | rulers'' impunity | + encourages | state brutality'
          because: whoever holds the capital is treated as owning the people
          ends: bad
      impact: Otherwise anyone who seizes a palace acquires the right to do as he likes with millions, and the world agrees to call it independence.
      rebuttals:
        - kind: turn
          text: If sovereignty can be forfeited, the strong will decide who has forfeited it. Nearly every invader claims to be rescuing somebody.
        - kind: deny
          text: The right to be left alone belongs to the people, and their government cannot lose it for them. They may hate their rulers and still not want foreigners in charge.
      defence: A principle can be falsely claimed and still be true, so we check the evidence. The people cannot be settling their own affairs while they are being silenced.
      question: Is there anything that a government could do to its people that you would treat as the world's business?
    - id: no-remedy-within
      label: no remedy from within
      claim: People crushed by their own state cannot free themselves without outside help.
      paraphrases:
        - The regime has all the weapons, so staying neutral sides with it.
        - There is no domestic institution left that could fix it.
        - Unarmed villagers can't stop an air force.
        - Local prosecutors will never charge the president who appoints them.
      paths:
        - chain: '[SUBJECT] | + brings | outside pressure | - restrains | abusive rulers'
          because: victims gain a backer who cannot be jailed or silenced
          ends: bad
        - chain: '[SUBJECT] | - holds back | outside pressure | - restrains | abusive rulers'
          because: victims are left alone with those who hold all the power
          ends: bad
      impact: Leaving a country to settle things itself means letting the stronger side finish. The weak are not given a say, only a defeat.
      rebuttals:
        - kind: deny
          text: Regimes that looked unshakeable have been brought down by their own people again and again. Freedom won that way has roots, and freedom delivered from abroad seldom does.
        - kind: turn
          text: The hope of outside help draws people into fights that they cannot win. It also hardens both sides against a deal, so the suffering lasts longer.
      defence: We remember the uprisings that succeeded, and forget the many that were buried. Where the army is willing to keep killing, courage is not enough.
      question: What exactly should people do for themselves when the courts, the press and the army all belong to their oppressor?
    - id: spillover
      label: trouble crossing borders
      claim: A state's collapse or cruelty never stays inside its own borders.
      paraphrases:
        - Instability spreads to the whole region, so it is our business.
        - Deal with it there now or deal with it here later.
        - A civil war sends millions of refugees into the countries next door.
        - Pirates and terrorists set up wherever the government has collapsed.
      paths:
        - chain: '[SUBJECT] | - contains | spreading disorder | - threatens | regional security'
          because: a crisis gets tackled while it is still in one place
          ends: good
        - chain: '[SUBJECT] | + allows | spreading disorder | - threatens | regional security'
          because: a crisis is left to grow until it reaches the neighbours
          ends: good
      impact: The neighbours are often fragile themselves. They get the armed groups, the disease and the desperate families, with no say over the cause.
      rebuttals:
        - kind: turn
          text: Nothing spreads a crisis like outsiders joining in. Each one brings its rivals, and a local conflict becomes a regional one.
        - kind: shrink
          text: Trouble that crosses a border can be met at the border. It justifies sheltering those who flee and guarding your own land, and not running someone else's.
      defence: No border holds against a collapse next door. Outsiders get drawn in either way, and it goes better early and together than late and separately.
      question: How is it a purely internal matter when the neighbours are paying for it?
second:
  text: A country's future has to be settled by its own people, because they alone must live with the result.
  weighing:
    - When outsiders get it wrong, they go home. The people that they came to help have to stay.
    - Judge interference by how real powers carry it out, and not by what a perfect rescuer would do.
  points:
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
        - chain: '[SUBJECT] | + invites | foreign interference | - undermines | self-government'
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
        - chain: '[SUBJECT] | + opens | a power vacuum | + attracts | armed factions'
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
        - chain: '[SUBJECT] | + creates | open-ended commitments | - drain | national resources'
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
        - chain: '[SUBJECT] | + entrenches | double standards | - erode | trust between nations'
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
    - id: ulterior-motives
      label: the outsider's own interests
      claim: Outsiders step in to serve their own interests, whatever reasons they give.
      paraphrases:
        - Humanitarian talk is a cover for imperialism.
        - States have interests, and they don't spend blood and money out of kindness.
        - They say it's about democracy, but it's about the oil.
        - France sends troops to its old colonies to protect its mines and its friends.
      paths:
        - chain: '[SUBJECT] | - restrains | self-serving interference | + installs | client rulers'
          because: powerful states lose a respectable excuse for getting their way
          ends: bad
        - chain: '[SUBJECT] | + invites | self-serving interference | + installs | client rulers'
          because: powerful states gain a respectable excuse for getting their way
          ends: bad
      impact: Motives decide what gets guarded, who gets put in charge and when the help leaves. Local people come second in every one of those choices.
      rebuttals:
        - kind: shrink
          text: Mixed motives can still save lives. A family that is spared a massacre does not ask why the help came.
        - kind: turn
          text: An outsider with interests at stake is the kind that stays to finish the job. What it usually wants is a stable country, and so do the people who live there.
      defence: The interests match only at the start. Once local people want something that the outsider does not, it finds a strongman who will be more obliging.
      question: When the outsider's interests and the local people's interests part ways, whose do you expect to win?
