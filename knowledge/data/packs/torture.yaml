format: 1
id: torture
motion: We should allow torture of terrorist suspects
topic_side: for
same: [We should allow the torture of suspected terrorists, We should legalise torture of terror suspects, We should torture terrorists for information, Torture is justified in the fight against terrorism, Torture is justified to prevent terrorist attacks, We should allow enhanced interrogation of terrorist suspects, Governments should be allowed to torture terrorists, We should permit torture in ticking bomb cases, Torture is sometimes justified for national security, We support the torture of terrorist suspects]
opposite: [We should ban the torture of terrorist suspects, Torture is never justified, We oppose the torture of terrorist suspects, Torturing terrorist suspects does more harm than good]
author: model-written
points:
  - id: ticking-bomb
    side: for
    label: the ticking bomb
    claim: One terrorist's pain matters less than the innocent lives his information could save.
    principle: ends-and-means/first
    paraphrases:
      - If a bomb is about to go off you do whatever it takes.
      - Hurting one person to save thousands is the lesser evil.
      - You would want it done if your own family were the target.
      - The ends justify the means when a massacre can be stopped.
    paths:
      - chain: torture as a last resort | - thwarts | imminent attacks | + cause | civilian deaths
        because: a captured plotter may be the only one who knows the target
        starts: topic
        ends: bad
      - chain: torture as a last resort | + buys | time to evacuate | + saves | innocent lives
        because: even a rough location tells police which building to clear
        starts: topic
        ends: good
    impact: The prisoner will be alive next week. The people on that train will not, and they never had a choice in any of it.
    rebuttals:
      - kind: deny
        text: The ticking bomb assumes that you know there is a plot, know this man has the answer, and know pain will get it in time. Real interrogators know none of those things.
      - kind: outweigh
        text: You cannot write a law for one perfect case. For every life it might save, it licenses the agony of many prisoners who have nothing to tell.
    defence: We let a marksman kill a hostage-taker on strong evidence, without certainty. It is strange to allow killing to save lives and forbid something less.
    question: If you knew that it would save a school full of children, would you still say no?
  - id: intelligence
    side: for
    label: breaking a silence
    claim: Torture can get information from terrorists who resist every other method.
    paraphrases:
      - Hardened fanatics won't talk if you ask nicely.
      - Everyone has a breaking point.
      - Building rapport takes weeks that we don't have.
      - Harsh interrogation yields names and leads that expose the network.
    paths:
      - chain: coercive interrogation | + extracts | urgent intelligence | + protects | public safety
        because: a committed prisoner otherwise loses nothing by staying silent
        starts: topic
        ends: good
      - chain: coercive interrogation | + yields | checkable answers | + advance | urgent investigations
        because: a password or an address can be tested within minutes
        starts: topic
        ends: good
    impact: What a prisoner knows goes stale within days, as his cell scatters. Learn it late and they are free to strike elsewhere.
    rebuttals:
      - kind: deny
        text: Pain gets words, and it does not sort true ones from false. A committed terrorist need only lie until his friends have moved.
      - kind: turn
        text: Exhaustion and terror damage the very memory you want to search. They also end any chance of winning the prisoner over, which is how fanatics do come to talk.
    defence: Some answers can be checked in minutes. A password opens the laptop or it does not, so lying gains him nothing.
    question: What is your plan when the one man who knows the target simply refuses to speak?
  - id: forfeit
    side: for
    label: forfeited rights
    claim: Someone plotting mass murder forfeits the right not to be harmed.
    paraphrases:
      - Terrorists gave up their human rights when they targeted civilians.
      - They show no mercy to their victims so they deserve none.
      - He can make it stop at any moment by talking.
      - Forcing an attacker to reveal his plan is just self-defence.
    paths:
      - chain: torture as a last resort | - removes | the plotter's advantage | - endangers | his intended victims
        because: the man who created the danger can no longer wait in comfort
        starts: topic
        ends: good
    impact: Someone is going to suffer because of his plot. It is fairer that it be the man who made it than the strangers he chose.
    rebuttals:
      - kind: deny
        text: A suspect has not been shown to be plotting anything. You are taking away his rights on the strength of the very guess that you hope to confirm.
      - kind: outweigh
        text: Even convicted murderers keep the right not to be tortured. If officials may decide who has forfeited it, nobody holds it securely.
    defence: This is defence and not punishment. A man who hides a bomb is still attacking while he keeps silent, and we never wait for a trial to stop an attack.
    question: Why should a bomber's right to be unharmed outrank the same right in his victims?
  - id: duty
    side: for
    label: the duty to protect
    claim: A government's duty to protect its citizens outranks its duty to terrorist suspects.
    principle: national-security/first
    paraphrases:
      - National security has to come first.
      - We can't fight with one hand tied behind our back.
      - The enemy doesn't follow the Geneva Conventions.
      - Leaders have no right to keep their hands clean while their people die.
    paths:
      - chain: an absolute torture ban | + creates | official helplessness | - erodes | faith in government
        because: ministers must wait for an attack while holding the man who planned it
        starts: opposite
        ends: good
    impact: Citizens give up the means to defend themselves and trust the state to do it. A minister who refuses keeps a clear conscience at their expense.
    rebuttals:
      - kind: deny
        text: The duty to protect includes protecting people from the state. Citizens are suspects too, and nobody is safe under a government that may torture them.
      - kind: shrink
        text: A duty to protect is a duty to use lawful means well. Plots are stopped by informers, intercepts and detective work, and the state has all of those.
    defence: Those other means should always come first. The duty does not end on the day that they fail.
    question: What would you tell the bereaved, if the man who knew the plan had been sitting in your cell?
  - id: warrants
    side: for
    label: torture warrants
    claim: Torture happens anyway, so it is better controlled by judges than done in secret.
    principle: checks-on-power/first
    paraphrases:
      - Governments already do it behind closed doors.
      - A warrant system would set limits and keep records.
      - The ban just gets prisoners shipped to countries with no rules.
      - Legalising it in rare cases is more honest than pretending.
    paths:
      - chain: a torture warrant system | + brings | judicial oversight | - curbs | abuse of power
        because: agents must show their evidence before they touch a prisoner
        starts: motion
        ends: bad
      - chain: a torture warrant system | + creates | written records | - prevent | official cover-ups
        because: every request carries the name of the person who made it
        starts: motion
        ends: bad
    impact: A prisoner in a secret jail has no judge, no time limit and no record. Under a warrant, a named person answers for what is done to him.
    example: The United States ran secret interrogation prisons after it had ratified the treaty against torture.
    rebuttals:
      - kind: turn
        text: Agents who break a ban will also exceed a warrant. You would keep the secret torture and add a lawful kind on top.
      - kind: deny
        text: A judge who is told that a bomb is ticking, and who hears only the agency's side, will sign. That is a rubber stamp and no control at all.
    defence: Officials look away now because they believe there is no lawful route in an emergency. Provide one, and anyone who goes round it has no excuse.
    question: If it is going to be done in a crisis, would you rather a judge decided or an agent alone?
  - id: leverage
    side: for
    label: the power of the threat
    claim: The mere possibility of torture makes terrorists give up their secrets sooner.
    paraphrases:
      - Just the threat is often enough to make them talk.
      - Terrorists are trained to wait us out because they know we can't touch them.
      - Fear of what happens after capture is a deterrent.
      - Ruling it out tells the enemy exactly how far we will go.
    paths:
      - chain: the threat of torture | + prompts | early disclosure | + protects | public safety
        because: a prisoner cannot count on safely waiting out his questioners
        starts: topic
        ends: good
      - chain: the threat of torture | + provides | an excuse to talk | + encourages | cooperation
        because: a prisoner can tell his comrades that he had no choice
        starts: topic
        ends: good
    impact: A courier or a driver who is no martyr may talk in the first hour, with nobody laying a hand on him.
    example: In Frankfurt, a kidnapper revealed where his victim's body was within minutes of police threatening him with pain.
    rebuttals:
      - kind: turn
        text: Someone who expects torture will fight to the death before surrendering. You lose the prisoner and everything that he knew.
      - kind: deny
        text: A threat frightens only if it is regularly carried out. You cannot have the fear of torture without the practice.
    defence: A power can be rare and still be feared. No prisoner can be sure that he is not the exception.
    question: Why would a captured plotter say anything, once we have promised that silence costs him nothing?
  - id: lesser-than-killing
    side: for
    label: the comparison with killing
    claim: If we may kill a terrorist to stop an attack, we may hurt him.
    principle: ends-and-means/first
    paraphrases:
      - We drone them so why can't we waterboard them?
      - Pain is temporary and death is permanent.
      - Police can shoot a bomber but not lay a finger on him.
    paths:
      - chain: an absolute torture ban | + encourages | lethal strikes | - endanger | innocent bystanders
        because: a captive who cannot be made to talk seems not worth catching
        starts: opposite
        ends: good
    impact: We accept missiles that kill the suspect and his neighbours. It is strange to draw the line at something that he survives and that touches nobody else.
    rebuttals:
      - kind: deny
        text: We may shoot an attacker because he is attacking, and must stop when he surrenders. A man tied to a chair is in our power, and that changes everything.
      - kind: shrink
        text: A shot certainly stops the man with the detonator. Torture only might get an answer from someone who only might know it.
    defence: A man whose bomb is still ticking has not surrendered. His attack is under way, and his silence is part of it.
    question: Why may an officer kill him a second before he sets the timer, yet not hurt him a second after?
  - id: networks
    side: for
    label: breaking up networks
    claim: Coercing one captured leader can expose a whole terrorist network.
    principle: national-security/first
    paraphrases:
      - He knows the names, safe houses and money.
      - Cells scatter within hours of an arrest.
      - It's about rolling up the organisation and not one bomb.
    paths:
      - chain: coercive interrogation | - breaks up | terrorist cells | + plan | future attacks
        because: a leader gives up names before his comrades have time to flee
        starts: topic
        ends: bad
    impact: What a commander knows is worthless within days. Each accomplice who gets away is free to build the next bomb.
    rebuttals:
      - kind: turn
        text: A tortured man names anyone that he can think of, and each of those is tortured for more names. You fill the cells with the innocent and lose the real trail.
      - kind: deny
        text: Cells are built so that each member knows little, and they move as soon as one is caught. His phone will tell you more than his screams.
    defence: A name is only a lead, to be checked against the phones and records. The leader is the one man who knows how the pieces fit.
    question: What use is a friendly confession that arrives a month after his cell has vanished?
  - id: officers
    side: for
    label: fairness to interrogators
    claim: A total ban leaves officers to take the blame for what society expects of them.
    principle: checks-on-power/first
    paraphrases:
      - We want them to do it and then we prosecute them.
      - Leaders should own the decision instead of junior agents.
      - It's hypocrisy to ban it and hope someone breaks the rule.
    paths:
      - chain: an absolute torture ban | + encourages | scapegoating | - undermines | political accountability
        because: ministers can hint at what they want and deny it afterwards
        starts: opposite
        ends: good
    impact: The person in the room must choose between prison and letting people die. Those who would have demanded results risk nothing.
    example: A Frankfurt police chief was convicted for threatening a kidnapper with pain in the hope of finding a child alive.
    rebuttals:
      - kind: turn
        text: That personal risk is the best safeguard that we have. An officer will face it only when he is truly sure, whereas a permission gets used whenever it is available.
      - kind: deny
        text: A clear ban protects officers, because it lets them refuse. Make torture lawful and it becomes an order that they can be given.
    defence: A rule that works only if somebody breaks it is a dishonest rule. If the act is ever right, a minister should sign for it.
    question: If an officer saved a city that way, would you send him to prison?
  - id: overreaction
    side: for
    label: the aftermath of an attack
    claim: Stopping one great attack prevents far worse losses of liberty afterwards.
    principle: national-security/first
    paraphrases:
      - Another 9/11 would bring wars and a police state.
      - Think what the public will demand after a dirty bomb.
      - Better to coerce one man than put everyone under surveillance.
    paths:
      - chain: torture as a last resort | - averts | national panic | - destroys | civil liberties
        because: a massacre that is stopped never brings demands for emergency rule
        starts: topic
        ends: good
    impact: After an atrocity come the round-ups, the new powers and sometimes a war. Whole communities suffer for what one prisoner could have told us.
    example: The attacks on the Twin Towers were followed by mass surveillance and two long wars.
    rebuttals:
      - kind: turn
        text: Legal torture is the very overreaction that you fear. You would give up the most basic liberty in advance, to avoid losing smaller ones later.
      - kind: deny
        text: How we respond to an attack is our own choice. Norway suffered a massacre and kept its freedoms.
    defence: One narrow power, debated calmly, touches a handful of plotters. Laws passed the week after a massacre touch everybody and stay for decades.
    question: How many of our rights do you think would survive a nuclear attack on a city?
  - id: dignity
    side: against
    label: human dignity
    claim: Torture violates a human right that no emergency can override.
    principle: ends-and-means/second
    paraphrases:
      - It is simply wrong whatever the person has done.
      - Torturing people makes us no better than the terrorists.
      - It is barbaric and inhumane.
      - Human rights apply to everyone, even our enemies.
    paths:
      - chain: torture | - destroys | a person's will | + underpins | human dignity
        because: a prisoner's own body is turned into a weapon against him
        starts: topic
        ends: good
    impact: Torture sets out to break a helpless person by turning his own body against him. Survivors carry it for life, and a state that will do that has no limit left.
    rebuttals:
      - kind: outweigh
        text: The people in the path of a bomb have rights too. An absolute rule protects one man's dignity at the price of all their lives.
      - kind: deny
        text: Even the right to life gives way when someone threatens others. It is hard to see why a right against pain should be stronger than that.
    defence: An armed attacker is shot to stop what he is doing. A prisoner is already in our power, and if arithmetic alone justified hurting him, it would justify hurting his family too.
    question: If he would talk only when you tortured his child, would you do that as well?
  - id: unreliable
    side: against
    label: false information
    claim: People under torture say anything to stop the pain.
    principle: framework/second
    paraphrases:
      - Torture doesn't work.
      - It produces false confessions and bad intelligence.
      - Prisoners just tell you what you want to hear.
      - Skilled interviewers learn more by building rapport.
    paths:
      - chain: torture | + produces | false leads | - derail | terrorism investigations
        because: a prisoner with no answer has to invent one
        starts: topic
        ends: good
      - chain: torture | + produces | false confessions | + lead to | disastrous decisions
        because: a prisoner learns which story makes his questioners stop
        starts: topic
        ends: bad
    impact: Agents chase invented plots and seize the people named at random, while the real plot goes ahead.
    example: A prisoner held in Egypt made up links between Iraq and al-Qaeda, and his story was used to argue for war.
    rebuttals:
      - kind: shrink
        text: Every source lies sometimes, including paid informers and willing defectors. Agencies check what they hear, and one true address is worth several false ones.
      - kind: deny
        text: Saying anything includes saying the truth. Resistance movements organised in small cells precisely because they knew that captured members would talk.
    defence: Checking takes time, and lack of time was your whole reason for torturing. You cannot tell the man who is holding out from the man who knows nothing.
    question: How does an interrogator know when a screaming prisoner has started telling the truth?
  - id: innocents
    side: against
    label: torturing the innocent
    claim: Some of the suspects who are tortured will be innocent.
    principle: fair-trial/first
    paraphrases:
      - A suspect hasn't been convicted of anything.
      - Intelligence agencies get the wrong person all the time.
      - What happened to innocent until proven guilty?
      - You could be picked up for having the wrong name.
    paths:
      - chain: torturing suspects | + leads to | terrible mistakes | - ruin | innocent lives
        because: agents act on tips and hunches before any trial
        starts: motion
        ends: good
      - chain: torturing suspects | + inflicts | agony on the innocent | - destroys | faith in justice
        because: someone who knows nothing looks just like someone holding out
        starts: motion
        ends: good
    impact: The innocent man suffers longest, because he has nothing to give up and his denials sound like resistance.
    example: Maher Arar, a Canadian engineer, was sent to Syria and tortured on false intelligence. An inquiry later cleared him.
    rebuttals:
      - kind: shrink
        text: The power can be kept for people whose part is beyond real doubt, such as a known commander caught with the plans. A name on a list would never be enough.
      - kind: outweigh
        text: Air strikes and armed police also sometimes hit the innocent. We accept that terrible risk when holding back would cost more innocent lives.
    defence: Agencies felt sure about the people who turned out to be the wrong ones. The hours after a warning are when judgement is at its worst.
    question: How many innocent people would you accept being tortured to reach one guilty one?
  - id: recruitment
    side: against
    label: recruiting for terrorists
    claim: Torture creates more terrorists than it stops.
    principle: backlash/second
    paraphrases:
      - It hands extremists a propaganda gift.
      - Abusing prisoners radicalises their families and communities.
      - Abu Ghraib was a recruiting poster.
      - Nobody will report a relative who might be tortured.
    paths:
      - chain: torture | + fuels | radicalisation | + leads to | terrorist attacks
        because: every survivor's story seems to prove the extremists right
        starts: topic
        ends: bad
      - chain: torture | + supplies | enemy propaganda | + attracts | new terrorists
        because: pictures of abused prisoners always leak in the end
        starts: topic
        ends: bad
    impact: The mother who might have rung the police about her son stays silent, and his friends have a new reason to join him.
    example: Pictures of abuse at Abu Ghraib prison were used for years in insurgent propaganda.
    rebuttals:
      - kind: deny
        text: Terrorists attack countries that torture and countries that do not. Their recruiters have never been short of a grievance.
      - kind: outweigh
        text: New recruits are a possibility, years away, that we can work to prevent. An attack already under way will kill people this week.
    defence: The fanatics will hate us regardless. The contest is for the undecided people around them, and torture loses us those.
    question: Would you report your brother to the police if you knew that they might torture him?
  - id: spreads
    side: against
    label: the exception spreading
    claim: Once torture is allowed in rare cases, it becomes routine.
    principle: national-security/second
    paraphrases:
      - It's a slippery slope.
      - First it's terrorists and then it's gang members and protesters.
      - No government can be trusted with that power.
      - Every interrogator will claim that his case is an emergency.
    paths:
      - chain: legal torture | + breeds | routine brutality | - corrodes | the rule of law
        because: any prisoner might know something that could save a life
        starts: motion
        ends: good
      - chain: legal torture | + invites | ever wider exceptions | - endanger | ordinary suspects
        because: the same argument fits kidnappers and gang members too
        starts: motion
        ends: good
    impact: You end up with trained torturers, doctors to assist them and a government that decides who counts as a terrorist.
    example: Israel allowed physical pressure for exceptional cases, and it became common practice before its Supreme Court ruled against it.
    rebuttals:
      - kind: deny
        text: Grave powers can be kept narrow. Police may shoot to save a life, and that has not become a right to shoot any suspect.
      - kind: turn
        text: Torture becomes routine where it is secret and nobody has drawn a line. A narrow written exception gives courts something to enforce.
    defence: A shooting happens in the open and leaves an inquest. Torture happens in a closed room, and the evidence for it is always classified.
    question: If it is right for a bomber, why would it not be right for a kidnapper or a drug trafficker?
  - id: global-ban
    side: against
    label: the worldwide ban
    claim: Allowing torture would wreck the international ban that protects prisoners everywhere.
    paraphrases:
      - It breaks international law and the Geneva Conventions.
      - Our captured soldiers would be tortured in return.
      - We would lose the moral authority to criticise dictators.
      - Allies would stop extraditing suspects to us.
    paths:
      - chain: legal torture | - weakens | international law | + protects | prisoners of war
        because: every regime can claim the same exception for its enemies
        starts: motion
        ends: good
      - chain: legal torture | - destroys | our moral authority | + protects | dissidents abroad
        because: we cannot condemn a dictator for what our own law permits
        starts: motion
        ends: good
    impact: Every dictator calls his critics terrorists. They, and our own captured soldiers, would hear our reasons quoted back to them.
    example: The United Nations Convention against Torture allows no exception for war or emergency.
    rebuttals:
      - kind: deny
        text: Regimes that torture have signed the ban and carried on. Terrorists have never spared a captive because we kept the rules.
      - kind: outweigh
        text: A treaty's standing abroad is a distant and uncertain good. A government cannot let its own people die to set an example.
    defence: The ban is why torturers hide, get sanctioned and can be arrested when they travel. All that depends on there being no lawful excuse.
    question: What would you say to a government that tortured our pilot to learn where the next bombs would fall?
  - id: trials
    side: against
    label: ruined prosecutions
    claim: Torture makes it far harder to convict terrorists.
    principle: fair-trial/first
    paraphrases:
      - Evidence from torture gets thrown out of court.
      - The 9/11 plotters went decades without a trial.
      - Guilty men walk free because the confession is tainted.
    paths:
      - chain: torture | - taints | prosecution evidence | + secures | justice for victims
        because: no fair court can rely on words forced out by pain
        starts: topic
        ends: good
    impact: The state is left with a man whom it can neither try nor release. The bereaved grow old without ever hearing a verdict.
    example: The case against the men accused of planning the attacks on the Twin Towers stalled for years over their torture.
    rebuttals:
      - kind: outweigh
        text: The purpose is to stop the attack. I would rather have a difficult trial and no victims than a perfect one with hundreds.
      - kind: shrink
        text: What he says under coercion can be kept out of court altogether. He can be convicted on the evidence that led to his arrest.
    defence: Everything found afterwards is tainted too, and his lawyers will put the state on trial. The killer gets to appear as the victim.
    question: What will you do with a guilty man whom no court can now convict?
  - id: rapport
    side: against
    label: better ways to question
    claim: Skilled questioning gets more from suspects than torture does.
    principle: framework/second
    paraphrases:
      - Experienced interrogators say rapport works best.
      - The FBI got more with tea and biscuits than the CIA did with waterboarding.
      - Pain just hardens resistance and wrecks memory.
    paths:
      - chain: torture | - destroys | rapport with prisoners | + yields | reliable intelligence
        because: cruelty confirms everything that a captive was taught about his enemy
        starts: topic
        ends: good
    impact: A prisoner who has been won over corrects your mistakes and volunteers what you never thought to ask. One who has been broken gives the least that he can.
    rebuttals:
      - kind: shrink
        text: Rapport is the right method nearly every time, and it takes days or weeks. I am speaking of the case in which it has failed and there are hours left.
      - kind: deny
        text: A committed fanatic has been trained to expect the friendly officer. He will drink the tea and watch the clock.
    defence: Breaking a man takes days or weeks as well. With hours left, he need only tell one lie and let you chase it.
    question: Why do so many professional interrogators say that they do not want this power?
  - id: informants
    side: against
    label: losing tip-offs and allies
    claim: Torture drives away the informants and allies who really stop attacks.
    principle: backlash/second
    paraphrases:
      - Nobody reports their brother if he'll be tortured.
      - Communities will stop talking to the police.
      - Allies won't share intelligence or extradite to us.
    paths:
      - chain: torture | - deters | tip-offs | + protect | public safety
        because: a worried parent will not hand a son over to be brutalised
        starts: topic
        ends: good
    impact: Many plots are stopped because a relative or a neighbour picks up the phone. We would never know which calls were not made.
    rebuttals:
      - kind: deny
        text: Someone who believes that a massacre is coming will still ring. And allies have gone on trading intelligence with states that do far worse.
      - kind: shrink
        text: A power kept for a few proven plotters would never touch a boy reported by his mother. People can understand that difference.
    defence: The mother does not know how deep he is in, and that is why she is ringing. If there is any chance of torture, she waits until she is sure, and that is too late.
    question: Would you report your own son to a state that might torture him?
  - id: torturers
    side: against
    label: what it does to us
    claim: Torture corrupts the people and professions that carry it out.
    principle: ends-and-means/second
    paraphrases:
      - You'd have to train professional torturers.
      - Interrogators come home with PTSD.
      - Doctors and judges would have to take part.
    paths:
      - chain: torture | + requires | trained torturers | - corrupt | the security services
        because: somebody must be taught to ignore a prisoner's screams
        starts: topic
        ends: good
    impact: There must be instructors, equipment and a doctor to keep the prisoner alive. Those people are promoted, and they bring their habits with them.
    rebuttals:
      - kind: outweigh
        text: We ask soldiers to kill, and it marks them too. A burden on a few volunteers weighs less than the lives of a train full of people.
      - kind: deny
        text: It is secret, lawless abuse that corrupts a service. A small unit that answers to a judge can keep its discipline, as armed police do.
    defence: A soldier can respect his enemy. A torturer has to study a helpless person's agony and increase it, and the decent ones leave first.
    question: What kind of person applies for that job, and do you want him running the service one day?
  - id: your-family
    side: for
    answer_only: true
    label: if it were your family
    claim: Anyone would accept torture to save their own family.
    paraphrases:
      - What if your child was on that plane?
      - Would you really let a city blow up to keep your hands clean?
      - Tell the victims' parents that his rights came first.
    rebuttals:
      - text: I might do anything for my child, which is why frightened relatives do not write the law. Your story also hands me certainty about the man and the bomb, and real interrogators never have it.
  - id: safeguards
    side: for
    answer_only: true
    label: strict safeguards
    claim: Torture can be confined to extreme cases by strict safeguards.
    paraphrases:
      - Only with a judge's warrant and an imminent threat.
      - A doctor would be present and everything recorded.
      - It's a last resort for a handful of cases.
    rebuttals:
      - text: A judge who is told in secret that people will die by morning will sign every time. Israel and America both began with careful limits, and both saw the methods spread far beyond them.
  - id: verify
    side: for
    answer_only: true
    label: checking the answers
    claim: False answers do not matter when the information can be checked.
    paraphrases:
      - Ask for the code and try it.
      - If he lies we come back so he has no reason to.
      - All intelligence is unreliable and gets cross-checked.
    rebuttals:
      - text: Each lie sends your teams across the city while the clock runs, which is all that a real plotter needs. And a man who does not know can never give the answer that makes you stop.
  - id: bin-laden
    side: for
    answer_only: true
    label: claimed successes
    claim: Harsh interrogation has produced vital intelligence before.
    paraphrases:
      - It helped to find bin Laden.
      - Khalid Sheikh Mohammed talked after waterboarding.
      - The French broke the bombers' network in Algiers.
    rebuttals:
      - text: The American Senate went through the CIA's own files and found that the key leads came from other sources. France tortured its way through Algiers, turned the population against it and lost Algeria.
  - id: israel
    side: for
    answer_only: true
    label: the Israeli example
    claim: Israel shows that a democracy can use physical pressure to stop attacks.
    paraphrases:
      - Shin Bet has foiled suicide bombings that way.
      - Their courts allow a necessity defence.
      - Countries that face real terror know it's needed.
    rebuttals:
      - text: Israel allowed moderate pressure for rare cases, and it became routine for Palestinian detainees. Its own Supreme Court then ruled the methods unlawful.
  - id: mild-methods
    side: for
    answer_only: true
    label: methods that leave no injury
    claim: Coercion can be limited to methods that cause no lasting injury.
    paraphrases:
      - I mean sleep deprivation and not pulling out fingernails.
      - It's enhanced interrogation.
      - We waterboard our own soldiers in training.
    rebuttals:
      - text: Anything bad enough to break a fanatic is bad enough to damage him for life, scars or none. A trainee knows that it will stop, and a prisoner's whole terror is that it will not.
  - id: only-guilty
    side: for
    answer_only: true
    label: only the certainly guilty
    claim: Torture would be used only on people known to be involved.
    paraphrases:
      - I mean someone caught with the detonator.
      - We'd need overwhelming evidence first.
      - He's boasting about the bomb so he's hardly innocent.
    rebuttals:
      - text: Agencies were sure about Khaled el-Masri, and they had the wrong man. Your emergency leaves no time for a trial, so known will only ever mean suspected.
  - id: no-rules
    side: for
    answer_only: true
    label: an enemy without rules
    claim: Terrorists respect no rules, so they cannot claim the protection of ours.
    paraphrases:
      - They behead prisoners whatever we do.
      - The Geneva Conventions are for real soldiers.
      - We can't fight with one hand tied behind our back.
    rebuttals:
      - text: The ban on torture was never a bargain with the enemy, and it covers every human being. If their conduct sets our standard, they have changed our country as they hoped to.
  - id: hate-anyway
    side: for
    answer_only: true
    label: hatred that exists already
    claim: Terrorists will hate and attack us whether or not we torture.
    paraphrases:
      - 9/11 came before Guantanamo.
      - They're driven by ideology and not our interrogation policy.
      - Countries with clean records get bombed too.
    rebuttals:
      - text: The leaders hate us already, but they need recruits, money and neighbours who keep quiet. Torture wins them those, which is why they dressed their hostages in Guantanamo orange.
  - id: deter
    side: for
    answer_only: true
    label: frightening would-be terrorists
    claim: The prospect of torture would deter people from joining terrorist plots.
    paraphrases:
      - They don't fear death but they do fear pain.
      - Prison is too soft to scare them.
      - It shows we mean business.
    rebuttals:
      - text: Egypt and Syria tortured for decades, and their prisons turned out hardened jihadist leaders. And pain used to frighten others is no longer a last resort to find a bomb.
  - id: no-absolutes
    side: for
    answer_only: true
    label: no absolute rights
    claim: No right can be absolute when enough lives are at stake.
    paraphrases:
      - It's simple maths, one person against thousands.
      - It's the trolley problem and I pull the lever.
      - Refusing to act makes you responsible for the deaths.
    rebuttals:
      - text: Your sum counts one guilty man and one certain rescue. A law has to count every wrong suspect, false lead and new recruit for as long as it stands, and that sum comes out against it.
  - id: law-can-change
    side: for
    answer_only: true
    label: outdated treaties
    claim: Treaties against torture should give way to the needs of national security.
    paraphrases:
      - International law was written before suicide bombers with nukes.
      - We can withdraw from the convention.
      - Half the signatories ignore it anyway.
    rebuttals:
      - text: The ban was written by people who had lived through world war, and it rules out emergencies by name. States that break it have to hide and can be prosecuted, and you would lift even that restraint.
  - id: fantasy
    side: against
    answer_only: true
    label: the ticking bomb story
    claim: The ticking bomb case almost never happens in real life.
    paraphrases:
      - This isn't an episode of 24.
      - You never know there's a bomb and that he knows where.
      - Name one real example.
    rebuttals:
      - text: Police do catch one member of a cell while the others are still at large with explosives. If the case is rare, the power will rarely be used, and we still need an answer for that day.
  - id: senate-report
    side: against
    answer_only: true
    label: the record of the CIA
    claim: The CIA's torture programme failed to stop any attack.
    paraphrases:
      - The Senate report found it didn't work.
      - They waterboarded one man over and over and got lies.
      - A tortured prisoner gave us the false case for the Iraq war.
    rebuttals:
      - text: That programme ran for months on prisoners with stale knowledge, and its findings are disputed by those who ran it. It tells us little about one urgent question with an answer that can be checked.
  - id: abu-ghraib
    side: against
    answer_only: true
    label: Abu Ghraib and Guantanamo
    claim: Abu Ghraib shows what permitting torture really looks like.
    paraphrases:
      - Look at Guantanamo and the black sites.
      - Guards ended up abusing people for fun.
      - Britain's hooded men were a disaster in Northern Ireland.
    rebuttals:
      - text: Those abuses happened in secret, under a total ban, with no judge anywhere near. They are what a state does when it pretends, and I want a named official to answer for each case.
  - id: illegal
    side: against
    answer_only: true
    label: the ban in international law
    claim: Torture is forbidden by international law in all circumstances.
    paraphrases:
      - We signed the UN Convention against Torture.
      - It's a war crime under Geneva.
      - Our officials could be arrested abroad.
    rebuttals:
      - text: I know what the treaties say, and we are debating whether they are right. Many states sign them and torture in secret, and an honest narrow exception would protect more prisoners than that.
  - id: no-better
    side: against
    answer_only: true
    label: becoming like our enemies
    claim: Using torture makes us no better than the terrorists.
    paraphrases:
      - We'd be destroying the values we're defending.
      - Civilised countries don't do this.
      - If we stoop to their level they've won.
    rebuttals:
      - text: A terrorist hurts innocent people in order to kill as many as he can. Hurting the guilty to save the innocent is the opposite act, just as a police marksman is no murderer.
  - id: rubber-stamp
    side: against
    answer_only: true
    label: judges under pressure
    claim: Judges would approve every torture warrant put before them.
    paraphrases:
      - Secret courts are rubber stamps.
      - Who would dare say no with lives at stake?
      - There's no time for a proper hearing if the bomb is ticking.
    rebuttals:
      - text: Judges hear urgent applications at night already, and having to put evidence on oath stops weak requests from being made. Even an imperfect check is more than a secret cell has now.
  - id: technology
    side: against
    answer_only: true
    label: surveillance instead
    claim: Surveillance and ordinary police work stop plots without torture.
    paraphrases:
      - Crack his phone and follow the money.
      - Use informants and intercepts.
      - Offer him a plea deal instead.
    rebuttals:
      - text: I would try every one of those first, and they will usually be enough. Sometimes the phone is encrypted, the deal is refused, and the answer exists only in his head.
  - id: our-troops
    side: against
    answer_only: true
    label: our own captured soldiers
    claim: If we torture, our own people will be tortured when captured.
    paraphrases:
      - It puts our troops at risk.
      - How could we complain when they do it to us?
      - John McCain opposed it for that reason.
    rebuttals:
      - text: Terrorist groups torture and murder their captives already, however we behave. Regular armies are bound by the rules for prisoners of war, and I would leave those untouched.
  - id: where-stop
    side: against
    answer_only: true
    label: how far it would go
    claim: The argument for torture has no stopping point.
    paraphrases:
      - If he won't talk do you torture his child?
      - How much pain is too much?
      - Today terrorists and tomorrow protesters.
    rebuttals:
      - text: 'The line is responsibility for the attack: the plotter can end it with a word, and his child has done nothing. We let police shoot a gunman without sliding into shooting his family.'
  - id: will-resist
    side: against
    answer_only: true
    label: fanatics who hold out
    claim: Committed terrorists will hold out or lie until it is too late.
    paraphrases:
      - They're trained to resist.
      - Someone ready to die won't crack.
      - He only has to stall for a few hours.
    rebuttals:
      - text: Being ready for a quick death is different from enduring pain, and underground movements assume that a captured member will talk. Even a modest chance beats the certainty of silence.
  - id: minorities
    side: against
    answer_only: true
    label: who gets suspected
    claim: Torture would fall mainly on minorities who are already under suspicion.
    paraphrases:
      - It'll be Muslims who get profiled and picked up.
      - Nobody will waterboard a white nationalist.
      - Governments call anyone they dislike a terrorist.
    rebuttals:
      - text: A warrant would need hard evidence of a part in one particular attack, whatever the suspect's faith or politics. Prejudice does most harm in secret interrogations that no judge reviews.
  - id: necessity
    side: against
    answer_only: true
    label: mercy after the event
    claim: We can keep the ban and show mercy in a true emergency.
    paraphrases:
      - Let the officer break the law and face a jury.
      - That's what pardons are for.
      - Hard cases make bad law so don't legalise it in advance.
    rebuttals:
      - text: Then you agree that it is sometimes right, and want a junior officer to decide alone and gamble his freedom. I would rather that a judge looked at the evidence before anybody was hurt.
