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
      - chain: nuclear weapons | + risk | rapid escalation | + causes | mass death
        because: each side must fire its missiles before they are destroyed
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
      - chain: nuclear weapons | + depend on | fallible warning systems | + produce | false alarms
        because: only computers and satellites can spot a missile in time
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
    paths:
      - chain: nuclear weapons | + normalise | threats against civilians | - erode | the laws of war
        because: whole cities are written into the target lists
        starts: topic
        ends: good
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
      - chain: nuclear weapons | + inspire | new bomb programmes | + provoke | preventive wars
        because: weak regimes see that armed ones are never overthrown
        starts: topic
        ends: bad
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
      - chain: nuclear weapons | + create | smuggling opportunities | + risk | nuclear terrorism
        because: guards and scientists can be bribed when a state falls apart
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
      - chain: nuclear weapons | - starve | conventional forces | + provide | everyday security
        because: submarines take the money meant for troops and air defences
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
  - id: shield
    side: for
    label: a shield for aggressors
    claim: Nuclear weapons let aggressors attack their neighbours without fear of being stopped.
    principle: national-security/second
    paraphrases:
      - Putin could invade Ukraine because he has the bomb.
      - Nukes are a licence to bully.
      - Nobody dares to intervene against a nuclear dictator.
    paths:
      - chain: nuclear weapons | + embolden | aggressive rulers | + start | wars of conquest
        because: no outside power dares to send troops against them
        starts: topic
        ends: bad
    impact: The bomb keeps its owners safe and moves the wars onto everybody else. Their neighbours are told that help would be too dangerous.
    example: Russia issued nuclear warnings to the West as it invaded Ukraine.
    rebuttals:
      - kind: turn
        text: Russia attacked the neighbour that had no nuclear protection and has not invaded those that do. The lesson is to be under a deterrent, not to scrap it.
      - kind: deny
        text: Great powers invaded small neighbours for centuries before the bomb. Without it, those invasions grew into world wars.
    defence: When Iraq seized Kuwait, the world threw it out, because Iraq had no bomb. Aggressors have studied the difference.
    question: Would Ukraine have been left to fight alone if Russia had no warheads?
  - id: testing
    side: for
    label: poisoned land and people
    claim: Making and testing nuclear weapons poisons people even in peacetime.
    paraphrases:
      - Marshall Islanders still can't go home.
      - Test veterans and downwinders died of cancer.
      - Uranium mines and bomb factories leave waste for thousands of years.
    paths:
      - chain: nuclear weapons | + leave | radioactive contamination | + causes | cancer
        because: mining and making bomb fuel creates waste that outlasts any container
        starts: topic
        ends: bad
    impact: The harm has fallen on islanders, herders and miners, far from the capitals that felt safer. They were never asked.
    example: The people of Bikini Atoll were moved for nuclear tests, and it is still unfit for them to resettle.
    rebuttals:
      - kind: shrink
        text: The poisoning came from open-air tests that ended decades ago. Warheads are now checked by computer, and abolition would not clean one old site.
      - kind: outweigh
        text: The victims of testing deserve care and compensation. Another war between great powers would kill incomparably more.
    defence: The test ban has never come into force, and the powers are building new warheads. Each generation of weapons makes another generation of waste.
    question: Would you have accepted those tests if the site had been your own home town?
  - id: one-finger
    side: for
    label: one person's decision
    claim: No single leader should have the power to end the world.
    principle: national-security/second
    paraphrases:
      - What if a madman gets the button?
      - The president can launch without asking anybody.
      - Deterrence assumes that people like Kim are always rational.
    paths:
      - chain: nuclear weapons | + concentrate | unchecked power | + invites | catastrophic decisions
        because: a launch order leaves no time for a parliament or a court
        starts: topic
        ends: bad
    impact: Leaders get drunk, ill, old and desperate. Every life on earth depends on none of them ever having a bad enough night.
    rebuttals:
      - kind: deny
        text: Even Stalin and Mao never used their nuclear weapons. Tyrants care about surviving, and an order must pass through officers who care too.
      - kind: turn
        text: A reckless leader is the one least likely to honour abolition. I would rather that he faced a deterrent than held the only bomb.
    defence: A ruler who is about to be overthrown has nothing left to lose. And launch crews are selected and drilled to obey.
    question: Would you trust every future leader of every nuclear state with that decision?
  - id: broken-promise
    side: for
    label: the promise to disarm
    claim: The nuclear powers promised to disarm and are bound to keep their word.
    paraphrases:
      - Article six of the Non-Proliferation Treaty requires it.
      - Why can five countries have them and nobody else?
      - It's hypocrisy to lecture Iran while we upgrade ours.
    paths:
      - chain: nuclear weapons | + entrench | double standards | - undermine | international law
        because: a few states keep for ever what they forbid to all others
        starts: topic
        ends: good
    impact: Most of the world gave up the bomb in return for that promise. A bargain that only one side keeps will not hold for ever.
    example: The Non-Proliferation Treaty commits its nuclear powers to negotiate towards disarmament.
    rebuttals:
      - kind: deny
        text: The treaty promises negotiations in good faith, and arsenals have been cut hugely since the Cold War. It does not require anyone to disarm while rivals build.
      - kind: outweigh
        text: A world with a few nuclear states is unfair, and it is also stable. Countries stay in the treaty because it keeps their neighbours from the bomb.
    defence: Every nuclear power is now modernising for decades ahead. Nobody can call that negotiating to disarm.
    question: What do you tell a country that wants the bomb for exactly your reasons?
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
      - chain: nuclear weapons | + compel | talks between rivals | + preserve | peace
        because: enemies who can destroy each other have to keep a line open
        starts: topic
        ends: good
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
      - chain: abolishing nuclear weapons | + breeds | suspicion of cheating | + provokes | preventive wars
        because: no inspector can prove that a vast country hides nothing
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
      - chain: abolishing nuclear weapons | + risks | hasty rebuilding | + causes | nuclear accidents
        because: bombs assembled in a crisis would lack today's locks and safeguards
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
      - chain: abolishing nuclear weapons | + favours | the largest armies | - threaten | small nations
        because: wars would again be settled by numbers of troops and factories
        starts: motion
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
      - chain: nuclear weapons | + provide | security guarantees | - prevent | regional arms races
        because: a protected ally has no need to match its neighbour's build-up
        starts: topic
        ends: bad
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
      - chain: keeping a limited deterrent | + sustains | mutual inspections | + build | trust between rivals
        because: each side opens its silos in return for seeing the other's
        starts: opposite
        ends: good
    impact: A treaty that the nuclear powers will sign takes real warheads apart. A demand for zero, which they all refuse, removes none.
    example: American and Russian stockpiles are far smaller than at their Cold War peak.
    rebuttals:
      - kind: deny
        text: Arms control lasts only as long as the goodwill does. The treaties on missile defence and on medium-range missiles were both abandoned, and arsenals are being rebuilt.
      - kind: shrink
        text: After decades of cuts, there are still enough warheads to destroy every major city. Trimming the surplus leaves the catastrophe in place.
    defence: If rivals cannot keep a treaty that limits warheads, they will never keep one that bans them. When a limit breaks down, at least nobody is left defenceless.
    question: If the nuclear powers struggle to agree on fewer warheads, how will you get them to agree on none?
  - id: conventional-race
    side: against
    label: a conventional arms race
    claim: Without nuclear weapons, states would need far larger conventional armies.
    principle: national-security/first
    paraphrases:
      - Nukes are cheap compared with millions of soldiers.
      - We'd have to bring back conscription.
      - The savings would all go on tanks and missiles.
    paths:
      - chain: abolishing nuclear weapons | + triggers | a conventional arms race | - drains | public budgets
        because: each state would have to match its rival tank for tank
        starts: motion
        ends: good
    impact: There would be no windfall for hospitals. There would be call-up papers for the young, and the advantage would go to whoever has most of them to spend.
    rebuttals:
      - kind: deny
        text: Nuclear powers already keep the largest conventional forces on earth. They pay for both, because the bomb is useless in the wars that they really fight.
      - kind: outweigh
        text: A bigger army costs money, and a nuclear war costs everything. I would gladly pay for defences whose failure we could survive.
    defence: Those forces are small beside the mass armies of the world wars. Nobody now plans to fight a rival to the finish, and the bomb is why.
    question: How many conscripts would Europe need to feel as safe as it does now?
  - id: other-horrors
    side: against
    label: germ and chemical weapons
    claim: Abolition would push states towards biological and chemical weapons.
    paraphrases:
      - They'd just build bioweapons instead.
      - What deters a germ attack if we have no nukes?
      - Countries will find some other doomsday device.
    paths:
      - chain: abolishing nuclear weapons | + encourages | germ warfare programmes | + risk | deadly pandemics
        because: frightened states will still want a threat of last resort
        starts: motion
        ends: bad
    impact: A warhead stays in its silo and can be counted from space. A virus can be made in any laboratory, and can walk out of it.
    example: The Soviet Union ran a vast secret germ weapons programme after signing the treaty that banned them.
    rebuttals:
      - kind: deny
        text: Germ weapons are slow and infect your own people, which is why states agreed to ban them. They are no substitute for a bomb.
      - kind: turn
        text: The biggest chemical and germ arsenals were built by nuclear powers. Keeping one weapon of mass murder makes the others respectable.
    defence: The great powers gave up germs easily because they had something better. Take that away and they will think again.
    question: What would a cornered regime build once the bomb was off the table?
  - id: restraint
    side: against
    label: caution in a crisis
    claim: Nuclear weapons force rivals to keep their clashes small.
    paraphrases:
      - India and Pakistan pull back every time now.
      - Kennedy and Khrushchev backed down because of the bomb.
      - Chinese and Indian troops fight with sticks so it won't escalate.
    paths:
      - chain: nuclear weapons | + force | caution in crises | - prevents | full-scale war
        because: both leaders can see exactly where the next step leads
        starts: topic
        ends: bad
    impact: Rivals will always have border incidents. What matters to millions is whether those end in a phone call or a mobilisation.
    example: India kept its forces on its own side of the line during the Kargil conflict with Pakistan.
    rebuttals:
      - kind: turn
        text: Pakistan risked the Kargil attack because it thought that its bomb made a full reply impossible. Nuclear weapons invite the crises that you praise them for containing.
      - kind: outweigh
        text: Nuclear caution has to work in every crisis for ever. It need fail only once to kill more people than all the wars that it prevented.
    defence: Those two countries fought three major wars before they had the bomb. Since then each clash has been stopped within weeks.
    question: Why have India and Pakistan had no all-out war since both tested the bomb?
  - id: democracies-first
    side: against
    label: democracies disarming first
    claim: Pressure to abolish nuclear weapons works only on democracies.
    principle: national-security/first
    paraphrases:
      - There's no CND in Pyongyang.
      - We'd disarm and Russia and China would laugh.
      - Campaigners can only ever take away our own side's bombs.
    paths:
      - chain: abolishing nuclear weapons | + favours | secretive dictatorships | - threaten | free societies
        because: only open countries have voters and courts to hold them to a treaty
        starts: motion
        ends: good
    impact: The governments that most respect the law would be the first without a defence, facing those that respect it least.
    rebuttals:
      - kind: deny
        text: Abolition would go in matched, inspected steps. No democracy gives up its last warhead until the dictatorships give up theirs.
      - kind: shrink
        text: Dictatorships disarm when it suits their interests, as the Soviet Union did with whole classes of missiles. They fear annihilation and expense just as we do.
    defence: Once the process begins, our voters will demand that we finish and theirs will not be asked. Russia broke that very missile treaty while we kept it.
    question: Who will march in Moscow or Pyongyang when their government stalls?
  - id: hiroshima
    side: for
    answer_only: true
    label: Hiroshima and Nagasaki
    claim: Hiroshima and Nagasaki show that these weapons must never be used again.
    paraphrases:
      - Children were burned alive and survivors got cancer for decades.
      - Listen to the hibakusha.
      - Today's bombs are many times bigger than the ones dropped on Japan.
    rebuttals:
      - text: Those cities were bombed when one country had the weapon and nobody could reply. It has never been used since others got it, and abolition risks bringing that monopoly back.
  - id: inspections
    side: for
    answer_only: true
    label: verified disarmament
    claim: Disarmament can be done together, in stages and under inspection.
    paraphrases:
      - I'm not saying we go first on our own.
      - The IAEA and satellites would catch cheats.
      - Everyone cuts step by step and the fuel goes under international control.
    rebuttals:
      - text: Inspectors can count the warheads that they are shown. Nobody knows exactly how much bomb fuel was ever made, and enough for a dozen cities would fit in a garage.
  - id: chemical-ban
    side: for
    answer_only: true
    label: other banned weapons
    claim: We have banned other inhumane weapons and can ban these too.
    paraphrases:
      - It worked for chemical weapons and landmines.
      - We can't uninvent nerve gas either but we outlawed it.
      - A ban builds a taboo.
    rebuttals:
      - text: Syria and Russia both used nerve agents after joining that ban. We can survive cheating with gas, since it does not win wars, but one hidden nuclear arsenal would.
  - id: petrov
    side: for
    answer_only: true
    label: the near misses
    claim: We have avoided nuclear war only through luck.
    paraphrases:
      - Stanislav Petrov saved the world by ignoring an alarm.
      - One Soviet officer stopped a launch in the Cuban missile crisis.
      - America dropped live bombs on North Carolina by accident.
    rebuttals:
      - text: In each of those cases someone held back or a safeguard held, and systems were tightened afterwards. That argues for hotlines and longer decision times, which we can have while keeping the deterrent.
  - id: other-causes
    side: for
    answer_only: true
    label: other causes of peace
    claim: The long peace owes more to trade and institutions than to the bomb.
    paraphrases:
      - Correlation isn't causation.
      - The EU and the UN kept the peace.
      - France and Germany don't need nukes to stay friends.
    rebuttals:
      - text: Europe traded heavily before the First World War and had the League of Nations before the Second. America and the Soviet Union barely traded, loathed each other, and still never went to war.
  - id: proxy-wars
    side: for
    answer_only: true
    label: wars that still happened
    claim: Nuclear weapons have not stopped wars.
    paraphrases:
      - What about Korea, Vietnam and Afghanistan?
      - Argentina invaded the Falklands despite Britain's bomb.
      - They just pushed the killing into proxy wars.
    rebuttals:
      - text: The deterrent is there to prevent a direct war between great powers, the kind that killed tens of millions twice in thirty years. Those other wars stayed limited because of it.
  - id: south-africa
    side: for
    answer_only: true
    label: countries that gave them up
    claim: Countries have given up nuclear weapons and stayed safe.
    paraphrases:
      - South Africa dismantled its bombs.
      - Kazakhstan handed its warheads back.
      - Most of the world lives happily without them.
    rebuttals:
      - text: South Africa had no nuclear enemy, and many of the others shelter under an ally's bomb. Ukraine gave up its warheads beside a hostile power, and we have seen what followed.
  - id: ban-treaty
    side: for
    answer_only: true
    label: the ban treaty
    claim: Most of the world already supports a ban on nuclear weapons.
    paraphrases:
      - The UN prohibition treaty is in force.
      - Dozens of countries have signed the TPNW.
      - Whole continents are nuclear-free zones.
    rebuttals:
      - text: Not one country with nuclear weapons has joined that treaty, so it has not removed a single warhead. It is easy to renounce something that you never had.
  - id: wrong-threats
    side: for
    answer_only: true
    label: today's real threats
    claim: Nuclear weapons are useless against the threats that we face today.
    paraphrases:
      - You can't nuke a cyber attack or a pandemic.
      - They didn't stop nine eleven.
      - Trident is a Cold War relic.
    rebuttals:
      - text: A flood barrier does not stop burglars, and you still need it. Russia, China and North Korea are all building up their arsenals, so the threat that these weapons answer is entirely current.
  - id: conventional-enough
    side: for
    answer_only: true
    label: conventional deterrence
    claim: Conventional forces and alliances can deter attack without nuclear weapons.
    paraphrases:
      - NATO's armies are more than a match for Russia.
      - The whole world would gang up on any cheat.
      - Precision missiles and sanctions are deterrent enough.
    rebuttals:
      - text: Conventional deterrence failed again and again, because some general always believes that he can win quickly. And no coalition will march on the one country that has kept a bomb.
  - id: bluff
    side: for
    answer_only: true
    label: an unbelievable threat
    claim: Deterrence is a bluff, since no sane leader would really retaliate.
    paraphrases:
      - Would you actually press the button?
      - America won't trade New York for Tallinn.
      - Striking back would just be pointless revenge.
    rebuttals:
      - text: An attacker does not need to be sure that we would reply. He needs to be sure that we would not, and nobody will bet his whole country on that.
  - id: cyber
    side: for
    answer_only: true
    label: hacking and new technology
    claim: New technology is making nuclear arsenals impossible to control safely.
    paraphrases:
      - Hackers could spoof a launch warning.
      - They're putting AI into command systems.
      - Hypersonic missiles leave no time to think.
    rebuttals:
      - text: Launch systems are kept off the internet and need several people to act. And a submarine that can survive any attack lets a leader wait for the facts, however fast the missile.
  - id: ukraine
    side: against
    answer_only: true
    label: the lesson of Ukraine
    claim: Countries that gave up nuclear weapons were attacked.
    paraphrases:
      - Ukraine handed over its nukes and got invaded.
      - The Budapest Memorandum was worthless.
      - Gaddafi disarmed and look how he ended up.
    rebuttals:
      - text: Ukraine disarmed while its neighbour kept thousands of warheads, and those warheads are what keep its friends from joining the fight. That is the world that you defend, and I want Russia's gone too.
  - id: north-korea
    side: against
    answer_only: true
    label: states that will refuse
    claim: Some nuclear states will never agree to disarm.
    paraphrases:
      - Good luck getting Kim Jong Un to sign.
      - Russia, Israel and Pakistan won't give them up.
      - It's a utopian fantasy that nobody can enforce.
    rebuttals:
      - text: Those states cling to the bomb largely because their enemies have it or could crush them. A deal with security guarantees changes that, and nobody need take the last step until all do.
  - id: cold-war
    side: against
    answer_only: true
    label: the Cold War record
    claim: Mutually assured destruction kept the Cold War cold.
    paraphrases:
      - There's been no world war since 1945.
      - MAD has worked for eighty years.
      - The Soviets never rolled into Western Europe.
    rebuttals:
      - text: In that time we came within one person's judgement of nuclear war more than once. A gambler who has survived a few rounds of Russian roulette has not proved that the game is safe.
  - id: ended-war
    side: against
    answer_only: true
    label: the surrender of Japan
    claim: The atomic bomb saved lives by ending the Second World War.
    paraphrases:
      - Invading Japan would have killed millions.
      - Hiroshima forced the surrender.
      - The firebombing of Tokyo was just as deadly.
    rebuttals:
      - text: Historians still dispute whether it was the bomb or the Soviet attack that made Japan surrender. Either way nobody could strike back then, and today that same act would begin a war of annihilation.
  - id: safeguards
    side: against
    answer_only: true
    label: locks and safeguards
    claim: Strict safeguards make an accidental launch extremely unlikely.
    paraphrases:
      - It takes codes and two keys.
      - There's never been an accidental detonation.
      - The near misses show that the system works.
    rebuttals:
      - text: Locks stop an unauthorised launch, and do nothing about a leader who believes a false warning. A small chance taken every year, in nine countries, becomes a large one.
  - id: never-used
    side: against
    answer_only: true
    label: weapons never fired
    claim: Nuclear weapons exist to prevent attack and will never be fired.
    paraphrases:
      - Nobody is crazy enough to use them.
      - Having them isn't the same as using them.
      - A threat that saves lives can't be immoral.
    rebuttals:
      - text: They deter only if crews and leaders really are ready to fire. You cannot tell me both that the threat is credible and that it could never be carried out.
  - id: terror-unlikely
    side: against
    answer_only: true
    label: terrorists and the bomb
    claim: Terrorists have no realistic way to get or use a nuclear weapon.
    paraphrases:
      - Warheads are the best guarded things on earth.
      - No terror group has ever managed it.
      - Dismantling them would put more loose plutonium on the road.
    rebuttals:
      - text: Elderly protesters once cut their way into America's main store of bomb uranium. Material that is diluted and destroyed is safe for good, while a warhead must be guarded perfectly through every coup and collapse.
  - id: no-first-use
    side: against
    answer_only: true
    label: a smaller, safer arsenal
    claim: A small arsenal with a no-first-use pledge would be safe enough.
    paraphrases:
      - Cut the numbers but keep a minimum deterrent.
      - Take them off hair-trigger alert.
      - We've already come down a long way since the eighties.
    rebuttals:
      - text: Even a small arsenal can burn enough cities to wreck the world's harvests. A pledge can be dropped in an afternoon, and the old treaties have been collapsing one after another.
  - id: top-table
    side: against
    answer_only: true
    label: status and influence
    claim: Nuclear weapons give a country influence in the world.
    paraphrases:
      - They keep our seat at the top table.
      - Nobody would listen to Britain or France without them.
      - They're a bargaining chip in diplomacy.
    rebuttals:
      - text: Germany and Japan are listened to without a bomb, and North Korea is an outcast with one. Calling it a ticket to influence is the best sales pitch that proliferation could have.
  - id: shipyards
    side: against
    answer_only: true
    label: jobs and technology
    claim: Nuclear weapons programmes support skilled jobs and valuable technology.
    paraphrases:
      - Barrow and Faslane depend on Trident.
      - Thousands of engineers would be out of work.
      - Weapons labs gave us nuclear power and supercomputers.
    rebuttals:
      - text: The same money would employ more people building almost anything else, and dismantling will take those engineers decades. Nobody should keep the means of mass killing as a job scheme.
  - id: insurance
    side: against
    answer_only: true
    label: an uncertain future
    claim: We need nuclear weapons as insurance against threats that we cannot foresee.
    paraphrases:
      - Who knows what the world looks like in fifty years?
      - Once they're gone you can't get them back in time.
      - We might even need one for an asteroid.
    rebuttals:
      - text: Insurance does not burn down the house when it goes wrong. If we cannot foresee the next fifty years, we cannot foresee whose hands these weapons will be in either.
  - id: winter-doubt
    side: against
    answer_only: true
    label: doubts about nuclear winter
    claim: The danger of a nuclear war ending civilisation is exaggerated.
    paraphrases:
      - Nuclear winter is based on shaky models.
      - A limited strike with tactical weapons wouldn't end the world.
      - Hiroshima is a thriving city today.
    rebuttals:
      - text: Even with no winter at all, hundreds of millions could die in a day with no hospital left standing. And nobody has ever shown how a limited exchange would stay limited.
