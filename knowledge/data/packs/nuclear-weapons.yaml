format: 1
id: nuclear-weapons
motion: We should abolish nuclear weapons
topic_side: against
same:
  - We should abolish all nuclear weapons
  - We should ban nuclear weapons
  - We should eliminate nuclear weapons
  - We should get rid of nuclear weapons
  - We should give up nuclear weapons
  - We should scrap nuclear weapons
  - We should dismantle all nuclear weapons
  - We should abolish nuclear arms
  - We should ban nukes
  - We should ban nuclear bombs
  - We should ban atomic weapons
  - We should fight for the abolition of nuclear weapons
  - We should pursue nuclear disarmament
  - Nuclear weapons should be abolished
  - Nuclear weapons should be banned
  - All countries should give up their nuclear weapons
  - Nuclear weapons do more harm than good
  - We prefer a world without nuclear weapons
  - We support nuclear disarmament
  - We support the abolition of nuclear weapons
  - We oppose nuclear weapons
opposite:
  - We should keep nuclear weapons
  - We should keep our nuclear weapons
  - We should retain nuclear weapons
  - We should keep the nuclear deterrent
  - We should not abolish nuclear weapons
  - Nuclear weapons do more good than harm
  - Nuclear weapons make the world safer
  - We support nuclear weapons
  - We support nuclear deterrence
  - We oppose nuclear disarmament
author: model-written
points:
  - id: catastrophe
    side: for
    label: the end of civilisation
    claim: A single nuclear war could destroy civilisation.
    paraphrases:
      - These bombs could wipe out humanity.
      - A nuclear winter would starve people all over the planet.
      - Deterrence only has to fail once.
      - Radiation and fallout would poison the earth for generations.
    paths:
      - chain: nuclear weapons | + risk | nuclear winter | + brings | global famine
        because: smoke from burning cities could block out the sun
        starts: topic
        ends: bad
    impact: The dead would include farmers and children in countries that had no part in the quarrel. No hospital could cope, and there would be no outside world to send help.
    rebuttals:
      - kind: turn
        text: The certainty that nuclear war would ruin everyone is why no leader has started one. Make war between great powers survivable again, and somebody will try it.
      - kind: shrink
        text: The threat to civilisation comes from arsenals of thousands of warheads. That is a case for cutting them to a small deterrent, which does not require going to zero.
    defence: Fear of ruin makes nuclear war unlikely in any one year, but never impossible. Run a small risk every year for ever, and one year it happens.
    question: Do you believe that deterrence will hold in every crisis, under every leader, for ever?
  - id: accident
    side: for
    label: false alarms
    claim: Sooner or later, a mistake will set off a nuclear weapon.
    principle: fixable/second
    paraphrases:
      - We have come close to accidental launch many times.
      - A computer glitch or a hack could start World War Three.
      - One unstable leader has his finger on the button.
      - We only survived the Cold War by luck.
    paths:
      - chain: nuclear weapons | + force | split-second decisions | + risk | accidental war
        because: a leader has only minutes to judge a missile warning
        starts: topic
        ends: bad
    impact: Nobody has to want a nuclear war for one to begin. A faulty sensor and a frightened officer are enough, and a missile cannot be called back.
    example: A Soviet warning system once reported incoming American missiles, and the duty officer, Stanislav Petrov, judged it a false alarm.
    rebuttals:
      - kind: deny
        text: Every false alarm so far has been caught, because a launch needs several people and separate sources to agree. Those near misses show the safeguards working.
      - kind: shrink
        text: The danger of a mistaken launch comes from keeping missiles on a hair trigger. Take them off alert and store the warheads apart, and there is time to check.
    defence: Some of those alarms were stopped by one person's hunch. And missiles taken off alert go back on it in a crisis, just when mistakes are likeliest.
    question: What happens on the night when the officer on duty believes the screen?
  - id: mass-killing
    side: for
    label: targeting civilians
    claim: It is wrong to base our security on threatening to kill millions of civilians.
    principle: national-security/second
    paraphrases:
      - Nukes are indiscriminate and immoral.
      - Hiroshima and Nagasaki must never happen again.
      - Using one would be a war crime.
      - We banned chemical and biological weapons and these are worse.
    impact: Deterrence holds every child in the other side's cities hostage for what their rulers might do. It requires us to train people to burn those cities on command.
    example: The bombs dropped on Hiroshima and Nagasaki killed mostly civilians, and survivors were developing cancers decades later.
    rebuttals:
      - kind: outweigh
        text: A nuclear threat is ugly, but it is made so that nobody is killed. Giving it up and inviting a war would keep our hands clean at the cost of those same civilians.
      - kind: deny
        text: Warning an attacker that a nuclear strike will be answered is not the same as massacring anyone. The guilt lies with whoever strikes first, and the warning exists to stop him.
    defence: The threat only deters if we really mean to carry it out. And on that day it would protect nobody, and be pure revenge on people who had no say.
    question: If deterrence failed, would you give the order to destroy a city?
  - id: proliferation
    side: for
    label: the spread of the bomb
    claim: As long as some states keep nuclear weapons, others will seek them.
    paraphrases:
      - It's hypocritical to tell Iran no while we keep ours.
      - Nukes fuel arms races.
      - The nuclear powers promised to disarm and broke their word.
      - Every country that gets the bomb makes its neighbours want one.
    paths:
      - chain: nuclear weapons | + provoke | arms races | - undermine | global security
        because: one country's deterrent looks like a threat to its neighbour
        starts: topic
        ends: good
    impact: Most countries gave up the bomb in return for a promise that the rest would disarm. If that bargain collapses, every regional feud could become a nuclear one.
    example: India built the bomb after China did, and Pakistan built it in answer to India.
    rebuttals:
      - kind: turn
        text: The American arsenal is a large part of why Japan and South Korea have none. Remove that umbrella, and many more countries will want a bomb of their own.
      - kind: deny
        text: Weak states seek the bomb to offset stronger armies, and those armies would still be there. North Korea built its weapons while America and Russia were cutting theirs.
    defence: We cannot rally the world against a new bomb while calling our own essential. One rule for all is the only rule that inspectors and sanctions can enforce for long.
    question: If nuclear weapons keep us safe, why should every other country not have them?
  - id: terrorists
    side: for
    label: stolen warheads
    claim: Nuclear stockpiles could fall into the hands of terrorists.
    paraphrases:
      - A warhead could be stolen or sold on the black market.
      - You can't deter a suicide bomber with a nuke.
      - What happens to the arsenal if a nuclear state collapses?
      - Extremists could get hold of the uranium and build a bomb.
    paths:
      - chain: nuclear weapons | + require | bomb-grade stockpiles | + tempt | terrorists
        because: every warhead is built around plutonium or enriched uranium
        starts: topic
        ends: bad
    impact: A terrorist group has no cities to threaten in return. If it gets a bomb, all the submarines in the world will not stop it being used.
    example: The Pakistani scientist A. Q. Khan ran a network that sold nuclear weapons technology to Libya, Iran and North Korea.
    rebuttals:
      - kind: shrink
        text: Warheads are among the best-guarded objects on earth, and many cannot be fired without codes. Even when the Soviet Union fell apart, none is known to have been stolen.
      - kind: turn
        text: Dismantling every warhead means moving plutonium about by the lorryload and laying off the people who know how to use it. That is when a thief would have his best chance.
    defence: The guards have to succeed for ever, through every coup and civil war. Dismantling is a risk that we run once, under inspection, and then the bombs are gone.
    question: Who guards the warheads when a nuclear state falls into civil war?
  - id: cost
    side: for
    label: the cost of arsenals
    claim: Nuclear arsenals swallow vast sums on weapons that can never be used.
    principle: subsidies/second
    paraphrases:
      - The billions spent on warheads should go to schools and hospitals.
      - Renewing Trident is a waste of money.
      - Nukes are useless against cyber attacks, pandemics and terrorism.
      - They are Cold War relics that starve the regular army of funds.
    paths:
      - chain: nuclear weapons | - drain | public budgets | + fund | health care
        because: submarines and warheads must be guarded and rebuilt every generation
        starts: topic
        ends: good
    impact: Patients wait for operations and soldiers go short of ammunition, to pay for missiles that can answer none of the threats they actually face.
    rebuttals:
      - kind: deny
        text: A nuclear arsenal is in use every day that it makes an enemy hold back. Never having to fire it is exactly what the money buys.
      - kind: turn
        text: A deterrent is cheap beside the tanks, ships and conscripts that it would take to replace it. Without the bomb, defence budgets would go up.
    defence: Nuclear powers pay for large armies as well, because nobody believes that they would end the world over a border raid. Britain's bomb did not stop the invasion of the Falklands.
    question: Which of the wars that nuclear powers have fought since Nagasaki did their warheads win for them?
  - id: deterrence
    side: against
    label: nuclear deterrence
    claim: Nuclear deterrence prevents wars between the great powers.
    paraphrases:
      - Mutually assured destruction keeps the peace.
      - The bomb is why there has been no Third World War.
      - Nobody dares attack a country that has nukes.
      - Without them the Cold War would have turned hot.
    paths:
      - chain: nuclear weapons | - deter | great-power war | + causes | mass death
        because: no leader can hope to win or even to survive
        starts: topic
        ends: bad
    impact: Two world wars killed tens of millions, almost all with ordinary weapons. Abolition would bring back the world in which leaders thought that such wars could be won.
    example: The United States and the Soviet Union were enemies for decades, and never fought a direct war.
    rebuttals:
      - kind: deny
        text: The long peace also came with trade, alliances and the memory of two world wars. The bomb gets the credit, yet India and Pakistan fought at Kargil when both had it.
      - kind: outweigh
        text: Grant that deterrence makes great wars rarer. The world recovered from the worst conventional war, and it might never recover from the first time that deterrence fails.
    defence: Trade and bitter memories did not stop Europe going to war before. And when nuclear rivals do clash, they keep the fighting small and stop early, as they did at Kargil.
    question: What, if not the bomb, kept Soviet and American tanks from fighting over Berlin?
  - id: cheating
    side: against
    label: hidden warheads
    claim: A state that secretly kept some nuclear weapons could blackmail a disarmed world.
    paraphrases:
      - Russia and North Korea would never really give theirs up.
      - There is no way to verify that everyone has disarmed.
      - Only the democracies would obey and rogue states would keep the bomb.
      - A ban treaty can't be enforced on a country that cheats.
    paths:
      - chain: abolishing nuclear weapons | + rewards | secret arsenals | + enable | nuclear blackmail
        because: a few hidden warheads are decisive once nobody else has any
        starts: motion
        ends: bad
    impact: Open societies would find it hardest to hide a bomb, and dictatorships easiest. The last nuclear weapons on earth would belong to the rulers least fit to hold them.
    example: The Soviet Union signed the ban on biological weapons, and then ran a vast secret programme to make them.
    rebuttals:
      - kind: deny
        text: Warheads need plants, specialists and upkeep, which inspectors, satellites and defectors can reveal. Disarmament would go in checked stages, with nobody giving up the last bomb on trust.
      - kind: shrink
        text: A cheat with a few bombs could not conquer anything with them, and would face the armies of the whole world. America's nuclear monopoly did not let it dictate to Stalin.
    defence: Inspectors can find a reactor, but a finished warhead fits in a van. Nobody knows exactly how much plutonium was ever made, so nobody can prove that it has all been handed in.
    question: What does a disarmed world do on the morning when one dictator reveals that he kept ten?
  - id: rearmament
    side: against
    label: the race to rebuild
    claim: Nuclear weapons cannot be uninvented, so states would race to rebuild them in a crisis.
    paraphrases:
      - The genie is out of the bottle.
      - You can scrap the bombs but not the knowledge.
      - In any big war both sides would rush to make nukes again.
      - Whoever rearmed first would be tempted to strike first.
    paths:
      - chain: abolishing nuclear weapons | + invites | a rearmament race | + encourages | first strikes
        because: every former nuclear power still knows how to build the bomb
        starts: motion
        ends: bad
    impact: Today nobody gains by firing first, because the reply is already at sea. In a race to rebuild, the winner has a few weeks in which to use the bomb unanswered.
    example: The only nuclear attacks in history were made by a country that had rushed to build the bomb in wartime, while nobody else had one.
    rebuttals:
      - kind: outweigh
        text: Rebuilding a bomb would take months, and launching one today takes minutes. Those months are time for diplomacy, and no false alarm can fire a missile that does not exist.
      - kind: deny
        text: Knowing how to make a bomb is not the same as having the plutonium, and the plants can be watched. Japan and Germany have had the skill for decades without racing anyone.
    defence: Countries that could build the bomb hold back in peacetime, often because an ally has one. A great power that is losing a war will throw out the inspectors on the first day.
    question: Would a country facing defeat really choose to lose rather than rebuild the bomb?
  - id: equaliser
    side: against
    label: protection for weaker states
    claim: Nuclear weapons let weaker countries defend themselves against stronger neighbours.
    principle: national-security/first
    paraphrases:
      - Ukraine gave up its nukes and got invaded.
      - The bomb is the great equaliser.
      - Without it whoever has the biggest army wins.
      - A small nation needs a last-resort guarantee of survival.
    paths:
      - chain: nuclear weapons | - deter | invasion | - destroys | national independence
        because: even a small arsenal makes conquest cost more than it gains
        starts: topic
        ends: good
    impact: Abolition leaves the giants their tanks and their air forces. It is the outnumbered country next door that loses its only guarantee of survival.
    example: Ukraine gave up the Soviet warheads on its soil in return for assurances, and Russia later invaded it.
    rebuttals:
      - kind: turn
        text: The bomb mostly shields the strong while they attack the weak. Russia's arsenal is the reason that other countries dared not send their forces to defend Ukraine.
      - kind: shrink
        text: Nearly all small countries have no bomb, and survive through alliances and law. Many of them are the ones campaigning hardest for a ban.
    defence: Russia would outnumber its neighbours with or without warheads. It has invaded those that had no nuclear protection, and not those that had.
    question: Would Russia have invaded a Ukraine that had working nuclear weapons?
  - id: umbrella
    side: against
    label: the nuclear umbrella
    claim: Allies depend on the nuclear umbrella for their security.
    paraphrases:
      - NATO is built on the American deterrent.
      - Disarming would abandon Japan, South Korea and the Baltic states.
      - Our nukes protect friends who have none of their own.
      - Extended deterrence is what holds alliances together.
    paths:
      - chain: nuclear weapons | + underpin | defence alliances | + protect | small democracies
        because: one arsenal can shield partners that troops could never reach in time
        starts: topic
        ends: good
    impact: People in Tallinn and Seoul live a short drive from a hostile army. The risk of nuclear war is what stops that army gambling on a quick victory before help arrives.
    example: West Berlin could never have been held by its garrison, yet Soviet forces never stormed it.
    rebuttals:
      - kind: deny
        text: Few believe that a president would sacrifice New York to avenge an ally. What really protects allies is troops on their soil, and those would stay.
      - kind: turn
        text: The worst threat to those allies is their neighbours' warheads. With the bomb gone on all sides, the richer alliance has the stronger forces, and its cities stop being nuclear targets.
    defence: An attacker need not be sure that the umbrella will be used, only unable to rule it out. The allies nearest the danger are the ones who ask for it most loudly.
    question: Why have Poland, Japan and South Korea all refused to sign the treaty banning nuclear weapons?
  - id: arms-control
    side: against
    label: arms control instead
    claim: Arms control can reduce nuclear dangers without giving up the deterrent.
    principle: fixable/first
    paraphrases:
      - We should cut stockpiles rather than go to zero.
      - Treaties, hotlines and safeguards have kept nukes unused for decades.
      - A minimum deterrent with no first use is more realistic.
      - Focus on non-proliferation instead of a utopian ban.
    paths:
      - chain: keeping a limited deterrent | + permits | arms control | - lowers | nuclear risk
        because: rivals accept cuts when they still feel safe from attack
        starts: opposite
        ends: bad
    impact: A treaty that the nuclear powers will sign takes real warheads apart. A demand for zero, which they all refuse, removes none.
    example: American and Russian stockpiles are far smaller than at their Cold War peak.
    rebuttals:
      - kind: deny
        text: Arms control lasts only as long as the goodwill does. The treaties on missile defence and on medium-range missiles were both abandoned, and arsenals are being rebuilt.
      - kind: shrink
        text: After decades of cuts, there are still enough warheads to destroy every major city. Trimming the surplus leaves the catastrophe in place.
    defence: If rivals cannot keep a treaty that limits warheads, they will never keep one that bans them. When a limit breaks down, at least nobody is left defenceless.
    question: If the nuclear powers struggle to agree on fewer warheads, how will you get them to agree on none?
