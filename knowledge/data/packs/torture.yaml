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
    impact: A courier or a driver who is no martyr may talk in the first hour, with nobody laying a hand on him.
    example: In Frankfurt, a kidnapper revealed where his victim's body was within minutes of police threatening him with pain.
    rebuttals:
      - kind: turn
        text: Someone who expects torture will fight to the death before surrendering. You lose the prisoner and everything that he knew.
      - kind: deny
        text: A threat frightens only if it is regularly carried out. You cannot have the fear of torture without the practice.
    defence: A power can be rare and still be feared. No prisoner can be sure that he is not the exception.
    question: Why would a captured plotter say anything, once we have promised that silence costs him nothing?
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
      - chain: torturing suspects | + inflicts | lifelong trauma | - ruins | innocent lives
        because: agents act on tips and hunches before any trial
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
    impact: Every dictator calls his critics terrorists. They, and our own captured soldiers, would hear our reasons quoted back to them.
    example: The United Nations Convention against Torture allows no exception for war or emergency.
    rebuttals:
      - kind: deny
        text: Regimes that torture have signed the ban and carried on. Terrorists have never spared a captive because we kept the rules.
      - kind: outweigh
        text: A treaty's standing abroad is a distant and uncertain good. A government cannot let its own people die to set an example.
    defence: The ban is why torturers hide, get sanctioned and can be arrested when they travel. All that depends on there being no lawful excuse.
    question: What would you say to a government that tortured our pilot to learn where the next bombs would fall?
