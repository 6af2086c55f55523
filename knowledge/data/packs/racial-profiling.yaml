format: 1
id: racial-profiling
motion: We should end racial profiling
topic_side: against
same: [We should ban racial profiling, We should abolish racial profiling, We should outlaw ethnic profiling, We should ban racial profiling by the police, Police should not use racial profiling, Police should not stop people on the basis of race, Racial profiling does more harm than good, Racial profiling is never justified, We oppose racial profiling, We regret the use of racial profiling]
opposite: [We should allow racial profiling, Racial profiling is justified, We support racial profiling, Police should be allowed to use racial profiling]
author: model-written
points:
  - id: equality
    side: for
    label: suspicion by skin colour
    claim: Nobody should be treated as a suspect because of their race.
    principle: discrimination/second
    paraphrases:
      - Profiling is racism, plain and simple.
      - People should be judged on what they do and not how they look.
      - It violates equal protection and the presumption of innocence.
      - You are being blamed for what others of your colour did.
    paths:
      - chain: racial profiling | + imposes | collective guilt | - undermines | equality before the law
        because: a person is made to answer for strangers who look like him
        starts: topic
        ends: good
    impact: A person can obey every law for a lifetime and still never earn what their neighbour has from birth, the right to be left alone.
    rebuttals:
      - kind: deny
        text: A check is not a finding of guilt. Police narrow a search by age and sex as well, and nobody is charged without evidence against them personally.
      - kind: outweigh
        text: Being stopped for how you look is a real wrong. Where a threat to life is specific and urgent, failing to stop it is a greater one.
    defence: Being searched in the street is a penalty in itself. Everyone grows out of a suspect age, and nobody grows out of their race.
    question: What can an innocent person do to stop fitting a racial profile?
  - id: trust
    side: for
    label: trust in the police
    claim: Profiling alienates the communities whose help the police need.
    paraphrases:
      - People who get harassed will not come forward as witnesses.
      - It makes minorities see officers as the enemy.
      - Tips about extremists dry up when a whole community is under suspicion.
      - Resentment over stop and search boils over into riots.
    paths:
      - chain: racial profiling | - destroys | trust in the police | + improves | public safety
        because: innocent people meet officers mainly as their accusers
        starts: topic
        ends: good
      - chain: racial profiling | - silences | witnesses | + solve | serious crimes
        because: nobody confides in the officer who searched her son
        starts: topic
        ends: good
    impact: Murders are solved by people who talk. When a street falls silent, killers stay free among the very families who were searched.
    example: The Brixton riots followed a mass stop and search operation that fell heavily on young black men.
    rebuttals:
      - kind: shrink
        text: Much of the anger comes from how stops are carried out. Courtesy, a stated reason and a body camera remove a great deal of it.
      - kind: turn
        text: Communities also lose faith when the police leave violence unchecked. Witnesses will not talk while the gang on their street is still armed.
    defence: There is no polite way to tell someone that their colour made them a suspect. By the fifth courteous search, they have understood.
    question: Would you take information to a force that keeps searching your son?
  - id: ineffective
    side: for
    label: wasted searches
    claim: Race is such a poor clue that profiling wastes police time.
    principle: framework/second
    paraphrases:
      - Almost all of those stops find nothing.
      - Watching behaviour catches more criminals than looking at colour.
      - Profiling simply does not work.
      - Officers chase innocent people while real offenders walk past.
    paths:
      - chain: racial profiling | + produces | fruitless searches | - use up | police time
        because: nearly everyone in any ethnic group is doing nothing wrong
        starts: topic
        ends: good
      - chain: racial profiling | + encourages | lazy policing | - weakens | real investigation
        because: a glance at a face replaces watching what people do
        starts: topic
        ends: good
    impact: Each hour spent emptying an innocent person's pockets is an hour taken from a real lead and a real victim.
    example: New York cut its use of stop and frisk drastically, and crime went on falling in the years that followed.
    rebuttals:
      - kind: deny
        text: No serious profile uses race alone. A clue that is weak by itself can still narrow a search when joined to route, time and behaviour.
      - kind: shrink
        text: An empty search is not always a wasted one. If people expect to be checked, they leave the weapon at home and there is nothing to find.
    defence: Once you know how someone is behaving, their colour adds next to nothing. It is just the easiest thing to see, so it crowds out the better clues.
    question: If the behaviour is suspicious, why do you need the race?
  - id: humiliation
    side: for
    label: fear and humiliation
    claim: Repeated stops subject innocent people to fear and humiliation.
    principle: the-vulnerable/second
    paraphrases:
      - Being pulled over for driving while black is traumatic.
      - Parents have to teach their children how to survive the police.
      - Needless encounters escalate and people get killed.
      - Getting singled out at every airport makes you feel second class.
    paths:
      - chain: racial profiling | + causes | chronic stress | - damages | mental health
        because: any walk or drive may end in a public search
        starts: topic
        ends: good
      - chain: racial profiling | + spreads | fear of going out | - limits | freedom of movement
        because: an ordinary errand can end in a search before the neighbours
        starts: topic
        ends: good
    impact: A boy is put against a wall in front of his neighbours, again and again, and knows that one wrong movement could get him hurt.
    rebuttals:
      - kind: shrink
        text: The worst of that fear comes from rough and repeated street stops. Those can be curbed without forbidding a brief check during a specific alert.
      - kind: outweigh
        text: A needless search is humiliating, and the person walks away from it. Someone stabbed with a knife that was never found may not.
    defence: The check is brief for the officer, who does it once. The same person meets it at every station and border, for life.
    question: How many times would you accept being searched before you stopped calling it a minor inconvenience?
  - id: feedback
    side: for
    label: a self-fulfilling cycle
    claim: Profiling creates the very crime figures that are used to justify it.
    paraphrases:
      - Search one group more and you will arrest that group more.
      - It is a self-fulfilling prophecy.
      - Over-policing gives minorities records for things everyone does.
      - Skewed arrests reinforce racist stereotypes.
    paths:
      - chain: racial profiling | + produces | skewed arrest records | + reinforce | prejudice
        because: officers find offences only among the people they search
        starts: topic
        ends: bad
      - chain: racial profiling | + produces | misleading crime maps | - undermine | fair policing
        because: patrols are sent back to wherever the last arrests were made
        starts: topic
        ends: good
    impact: Two teenagers carry the same drug, and only one gets a record. His lost job is then taken as proof that the police were right.
    rebuttals:
      - kind: shrink
        text: Searches can skew the figures for drug possession. They do not create shootings or victims' reports, and a profile can be built on those.
      - kind: deny
        text: A force can check its profile against a sample of random stops. If the pattern is only its own making, that will show.
    defence: Shootings involve a tiny number of people, yet the searches they are used to justify mostly turn up small amounts of drugs. Those records then feed the next profile.
    question: How would you learn about offending among the people you never stop?
  - id: evasion
    side: for
    label: beating the profile
    claim: Criminals beat a racial profile by using people who do not fit it.
    paraphrases:
      - Terrorists just recruit someone who looks different.
      - Profiling creates blind spots.
      - Attackers and smugglers come from every background.
      - Random checks are harder to game than predictable ones.
    paths:
      - chain: racial profiling | + creates | blind spots | - endanger | public safety
        because: plotters can watch who gets waved through
        starts: topic
        ends: good
      - chain: racial profiling | + creates | predictable checks | + help | smugglers
        because: the same faces are picked out at the barrier every day
        starts: topic
        ends: bad
    impact: We show the best-organised attackers exactly whom to send, and passengers are less safe for all the searching.
    example: Palestinian militants used Japanese gunmen to attack Israel's Lod airport.
    rebuttals:
      - kind: turn
        text: Forcing a network to recruit strangers is a gain. Outsiders are harder to find, less loyal and more likely to be informers.
      - kind: shrink
        text: A profile can sit on top of random checks and screening for all. Those who do not fit it still run a real risk of being caught.
    defence: A network needs only one recruit, or one dupe with a suitcase. Every officer assigned to the profile is one fewer looking at that person.
    question: What does your profile do about the attacker who was chosen for not matching it?
  - id: escalation
    side: for
    label: stops that turn deadly
    claim: Needless stops of minorities sometimes end in injury or death.
    principle: the-vulnerable/second
    paraphrases:
      - Philando Castile was killed at a traffic stop.
      - Profiling leads to police brutality.
      - Black parents have to teach their kids how to survive being pulled over.
    paths:
      - chain: racial profiling | + multiplies | tense confrontations | + lead to | deaths in police hands
        because: officers approach innocent people already expecting them to be dangerous
        starts: topic
        ends: bad
    impact: Any one stop will probably end safely. A man who is stopped dozens of times is made to run that risk again and again, for nothing that he did.
    example: Philando Castile had been pulled over dozens of times before an officer shot him at a traffic stop.
    rebuttals:
      - kind: deny
        text: A stop turns violent through bad training and bad rules on force. Change who is stopped, and the same officer is just as dangerous.
      - kind: outweigh
        text: Deaths at stops are terrible and rare. Far more young men are killed by the weapons that searches are meant to find.
    defence: The profile is part of the training. Tell an officer that a colour means danger, and he sees a gun when a man reaches for his wallet.
    question: Who should bear the risk of a stop for which there was no individual reason?
  - id: radicalisation
    side: for
    label: a gift to extremists
    claim: Profiling helps extremists to recruit.
    paraphrases:
      - Treat Muslims as terrorists and you push some towards it.
      - It proves the ISIS story that the West hates them.
      - Alienated young men are easier to radicalise.
    paths:
      - chain: racial profiling | + breeds | alienation | + feeds | extremism
        because: loyal citizens are shown at every checkpoint that they do not belong
        starts: topic
        ends: bad
    impact: The recruiter tells a young man that this country will never accept him. We then employ officials to prove it.
    rebuttals:
      - kind: deny
        text: People are drawn into terrorism by ideology and by their circle. Millions endure extra checks and never dream of violence.
      - kind: outweigh
        text: Extremists will find a grievance whatever we do. We cannot let their propaganda decide which precautions we take.
    defence: It need not turn millions. It need only turn one, or make his cousin hesitate before ringing the police.
    question: What do you want a boy to conclude when he sees his father pulled out of every queue?
  - id: licence-for-prejudice
    side: for
    label: a licence for prejudice
    claim: Official profiling tells the public that racial suspicion is acceptable.
    principle: discrimination/second
    paraphrases:
      - If the police do it then shop guards and landlords will too.
      - It spreads the stereotype that black means criminal.
      - People call the cops on neighbours just for their colour.
    paths:
      - chain: racial profiling | + legitimises | racial stereotypes | + drive | everyday discrimination
        because: passers-by keep seeing the same kind of person being searched
        starts: topic
        ends: bad
    impact: The suspicion follows him into the shop, the interview and the flat viewing. The state can hardly forbid others to reason as it does.
    rebuttals:
      - kind: deny
        text: Prejudice is far older than any police tactic, and feeds on news of crime. Preventing attacks does more to calm it than ending checks would.
      - kind: shrink
        text: The police have many powers that private people lack. A narrow, supervised use of background gives a landlord no permission at all.
    defence: A search happens on the pavement, in front of everyone. The onlookers never learn that nothing was found.
    question: If an officer may treat colour as a warning, why may an employer not?
  - id: unequal-records
    side: for
    label: unequal punishment
    claim: Profiling gives minorities criminal records for things that others get away with.
    principle: discrimination/second
    paraphrases:
      - White kids use drugs just as much but don't get searched.
      - It drives mass incarceration.
      - One stop for weed and your career is over.
    paths:
      - chain: racial profiling | + produces | unequal convictions | - wreck | young people's prospects
        because: the same small offence is found only in the pockets searched
        starts: topic
        ends: good
    impact: Two students carry the same thing on the same night. One becomes a lawyer, and the other has to declare a conviction for life.
    rebuttals:
      - kind: deny
        text: That is a fault in how we punish minor drug offences. Stop prosecuting those, and keep the searches for weapons and serious threats.
      - kind: shrink
        text: Someone who is caught breaking the law has not been wrongly convicted. The remedy for others escaping is to catch them as well.
    defence: Searches that are justified by knives mostly turn up small amounts of drugs. A law that is enforced against one race is a different law for that race.
    question: Would the drug laws last a year if wealthy white students were searched as often?
  - id: resources
    side: against
    label: focusing scarce officers
    claim: Police with limited time should focus checks where the evidence shows most risk.
    principle: ends-and-means/first
    paraphrases:
      - Profiling is just using statistics sensibly.
      - Searching everyone equally is a waste of resources.
      - Officers should follow crime patterns even when they are uncomfortable.
      - Targeted stops catch more offenders than random ones.
    paths:
      - chain: racial profiling | + allows | targeted checks | - disrupt | crime
        because: officers who cannot stop everyone start from patterns in past cases
        starts: topic
        ends: bad
      - chain: racial profiling | - reduces | low-risk searches | - waste | police time
        because: officers can pass over people far from any known threat
        starts: topic
        ends: good
    impact: A search made only to even up the numbers troubles one more innocent person, and leaves a likelier lead unchecked.
    rebuttals:
      - kind: deny
        text: The alternative to race is conduct and intelligence, and nobody is asking for stops at random. Those clues point to individuals, where race points to millions.
      - kind: outweigh
        text: Even a small gain in efficiency would be bought by making one group of innocent people pay for everyone's safety. We forbid warrantless raids, though they would catch people too.
    defence: Good intelligence is rare, and conduct is often ambiguous. When an officer must choose anyway, throwing away relevant information means more mistakes.
    question: If a factor really did make searches more accurate, would you still forbid it?
  - id: terrorism
    side: against
    label: stopping terrorist attacks
    claim: When a terrorist threat has a known origin, screening should reflect it.
    principle: national-security/first
    paraphrases:
      - Airport security should concentrate on the likeliest attackers.
      - National security matters more than causing offence.
      - A few minutes of extra questions is worth it to prevent a bombing.
      - Extremist groups recruit from particular populations, whether white supremacist or jihadist.
    paths:
      - chain: racial profiling | + sharpens | security screening | - prevents | terrorist attacks
        because: a movement built on ancestry recruits mainly among those who share it
        starts: topic
        ends: bad
      - chain: racial profiling | - hinders | terrorist recruitment | + enables | attacks
        because: a group must look for strangers outside the circle it trusts
        starts: topic
        ends: bad
    impact: Extra questions cost a traveller some time and dignity. A missed bomber costs the lives of everyone on board, of every background.
    rebuttals:
      - kind: deny
        text: Terrorists are so rare in every population that ancestry picks out almost nobody but the innocent. Plots are stopped by tips and intelligence.
      - kind: turn
        text: Treating a whole population as the enemy is the story that terrorist recruiters tell. Screening by origin proves it for them at every airport.
    defence: Intelligence often gives a group and a target without a name. Guards must act on that much, or act as though they had never been warned.
    question: If white supremacists threatened a mosque, should its guards watch every passer-by equally?
  - id: one-factor
    side: against
    label: one factor among many
    claim: Ethnicity can be one relevant clue when a criminal network recruits by background.
    principle: discrimination/first
    paraphrases:
      - Nobody wants stops on race alone, only as part of a bigger picture.
      - Some gangs and mafias admit only their own ethnic group.
      - Police already consider age and sex, so why not this?
      - Investigators cannot be blind to who a smuggling ring uses.
    paths:
      - chain: racial profiling | + guides | gang investigations | - disrupt | organised crime
        because: some networks trust only people from their own home region
        starts: topic
        ends: bad
      - chain: racial profiling | + produces | focused suspect lists | + speed up | investigations
        because: detectives can set aside people whom a closed gang would never admit
        starts: topic
        ends: good
    impact: Such networks usually prey first on their own community. Its shopkeepers and trafficked workers suffer while detectives look everywhere else.
    rebuttals:
      - kind: deny
        text: That a gang's members share a background tells you almost nothing about others who share it. Phones, money and associates are what lead to the network.
      - kind: turn
        text: Whenever ethnicity is the clue that tips the decision, someone is stopped who would otherwise have walked on. One factor among many becomes the only one that mattered.
    defence: Every clue is weak alone, including a route or a cash ticket. Detection is the work of combining them until few people fit.
    question: Should detectives pursuing a gang that admits only one ethnicity pretend not to know that?
  - id: pullback
    side: against
    label: officers holding back
    claim: A profiling ban makes officers avoid justified stops for fear of being called racist.
    paraphrases:
      - Police will pull back from proactive work.
      - Political correctness would tie their hands.
      - Guards will ignore real warning signs to protect their careers.
      - They will be scared even to act on a suspect's description.
    paths:
      - chain: banning racial profiling | + encourages | defensive policing | - weakens | public safety
        because: a stop can end a career while walking past never does
        starts: motion
        ends: good
      - chain: banning racial profiling | + multiplies | complaints against officers | - drive away | experienced police
        because: any uneven pattern of stops can be read as proof of bias
        starts: motion
        ends: good
    impact: The stop that was never made appears in no complaint file. It shows up later, as somebody's injury.
    example: A guard at Manchester Arena told the inquiry that he did not approach the bomber partly for fear of being called racist.
    rebuttals:
      - kind: deny
        text: A ban leaves officers free to act on conduct or on a suspect's description. A clear rule protects anyone who can give a real reason.
      - kind: turn
        text: If an officer cannot explain a stop without mentioning colour, hesitation is what we want. Those are the stops least likely to find anything.
    defence: A real reason is often hard to put into words, and a complaint takes months even when you are cleared. Officers respond to that risk, whatever the rule says.
    question: What will an officer do about a real suspicion, when acting on it could cost him his job?
  - id: victims
    side: against
    label: protecting minority victims
    claim: Targeted stops protect the minority neighbourhoods that suffer most from violence.
    principle: criminal-deterrence/first
    paraphrases:
      - The victims of these crimes are mostly minorities themselves.
      - Stop and search takes knives and guns off the street.
      - People leave weapons at home when they expect to be frisked.
      - Residents of dangerous areas pay the price when police ease off.
    paths:
      - chain: racial profiling | - deters | weapon carrying | + leads to | violent deaths
        because: those caught up in a local feud expect to be searched
        starts: topic
        ends: bad
      - chain: racial profiling | - disrupts | local gangs | - ruin | neighbourhood life
        because: searches fall where a gang is known to recruit
        starts: topic
        ends: good
    impact: When searches fall away, safe suburbs notice nothing. The funerals are held in the places that the change was meant to help.
    rebuttals:
      - kind: deny
        text: Violence comes from a few people on a few streets, and police can focus on those directly. Adding race only sweeps in their innocent neighbours.
      - kind: turn
        text: Young people carry weapons when they do not trust the police to protect them. Stopping them for their colour deepens that distrust.
    defence: Police know some of the names, but the weapon is often handed to someone with no record. Deterrence has to reach beyond the list.
    question: If fewer searches meant more knives in those neighbourhoods, would you accept the trade?
  - id: unenforceable
    side: against
    label: proving the motive
    claim: A ban would only drive profiling out of sight.
    principle: enforceability/second
    paraphrases:
      - You cannot prove what was in an officer's head.
      - Police will just write down a broken tail light instead.
      - They will use postcode or clothing as a proxy.
      - Better to regulate it openly with oversight than pretend it has gone.
    paths:
      - chain: banning racial profiling | + encourages | pretext stops | - frustrate | police accountability
        because: officers can always record some other reason for the same decision
        starts: motion
        ends: good
      - chain: banning racial profiling | + encourages | false stop records | - frustrate | independent oversight
        because: an officer who admits his real reason will be punished
        starts: motion
        ends: good
    impact: The same people are stopped, and now they are lied to about why. A written profile could at least be tested and challenged.
    rebuttals:
      - kind: deny
        text: One stop can be disguised, and a thousand cannot. Records of who is searched and what is found expose the officers who profile.
      - kind: outweigh
        text: Employers hide discrimination too, and we still outlaw it. A ban gives victims a remedy, and stops forces from teaching the practice.
    defence: A gap in the records can always be put down to where officers were sent. Places with bans still argue over the same gaps years later.
    question: How would you prove that a stop for a faulty light was really about race?
  - id: descriptions
    side: against
    label: describing a suspect
    claim: A ban on using race would make police ignore useful descriptions.
    principle: discrimination/first
    paraphrases:
      - If the witness says he was white you look for a white man.
      - Race is a physical feature like height.
      - Should officers pretend not to see colour?
    paths:
      - chain: banning racial profiling | - discourages | using witness descriptions | + leads to | quick arrests
        because: officers cannot tell where a description ends and a profile begins
        starts: motion
        ends: good
    impact: Real leads are often vague, such as a few men of one background working a certain street. If that cannot be used, the trail goes cold.
    rebuttals:
      - kind: deny
        text: Looking for a particular person whom a witness saw is not profiling, and every ban allows it. Profiling is suspecting people when nobody has reported them.
      - kind: turn
        text: A description that gives only a race fits thousands. Officers who act on it round up the innocent while the culprit walks away.
    defence: Between one named suspect and a whole race lies most real intelligence. Your rule leaves an officer guessing which side of the line he is on.
    question: May the police act on a tip that gives only a gang's background and its district?
  - id: blanket-checks
    side: against
    label: searching everyone instead
    claim: Without profiling, far more innocent people would have to be searched.
    principle: ends-and-means/first
    paraphrases:
      - Why pat down grandmothers and toddlers?
      - Random checks are security theatre.
      - Airport queues would be endless.
    paths:
      - chain: banning racial profiling | + encourages | blanket searches | - erode | everyone's privacy
        because: checking everybody is the only sure way to prove even-handedness
        starts: motion
        ends: good
    impact: Guards who spend all day on people whom they know to be harmless stop paying attention. We get more intrusion and less safety.
    rebuttals:
      - kind: deny
        text: The choice is wider than race or everybody. Travel history, tickets and behaviour narrow the field far better than a face does.
      - kind: turn
        text: When everyone shares the burden, voters make sure that it is necessary and polite. Checks grow abusive when only a minority has to bear them.
    defence: I would use all those clues as well. Throw any real one away, and you must search more people to be equally safe.
    question: Whom does it help to search a frail pensioner just to keep the figures even?
  - id: small-cost
    side: against
    label: minutes against lives
    claim: A brief check is a small price for preventing a killing.
    principle: ends-and-means/first
    paraphrases:
      - Five minutes of inconvenience versus hundreds of lives.
      - If you've nothing to hide you've nothing to fear.
      - Safety matters more than hurt feelings.
    paths:
      - chain: racial profiling | + adds | extra security checks | - prevent | deadly attacks
        because: guards take a second look where intelligence points to a threat
        starts: topic
        ends: bad
    impact: The person who is wrongly stopped goes home that evening. The victim of the attack that we missed never does.
    rebuttals:
      - kind: deny
        text: It is five minutes once, and it happens to the same people all their lives. Being marked as a suspect in your own country is no small thing.
      - kind: turn
        text: Those who call the price small are seldom the ones who pay it. If it really is trivial, let everybody pay it equally.
    defence: The burden is real, so checks should be quick, courteous and explained. It is still a harm that can be made good, and a death is not.
    question: If one extra check would have stopped a bombing, would you still have forbidden it?
  - id: trafficking
    side: against
    label: spotting trafficking
    claim: Border officers need to consider origin to catch smugglers and traffickers.
    principle: national-security/first
    paraphrases:
      - Drug routes start in particular countries.
      - Trafficking victims often come from the same few places.
      - Customs can't treat every arrival alike.
    paths:
      - chain: racial profiling | + guides | border checks | - disrupt | human trafficking
        because: smuggling rings often move victims from one home region
        starts: topic
        ends: bad
    impact: A frightened girl who is travelling with her trafficker will not ask for help. Her one chance is an officer who knows the pattern and takes her aside.
    rebuttals:
      - kind: deny
        text: A route, a passport and a ticket bought in cash are facts about a journey. Officers can use all of them without looking at anyone's skin.
      - kind: turn
        text: Victims who are treated as suspects for their origin learn to fear officials. That is just what the trafficker has told them to do.
    defence: Traffickers change the route and forge the passport. Where their victims come from is the thing that they cannot easily change.
    question: If a ring is known to prey on one community, should officers look out for its members or not?
  - id: behaviour
    side: for
    answer_only: true
    label: behaviour instead of race
    claim: Police should act on behaviour and evidence instead of race.
    paraphrases:
      - Use intelligence-led policing.
      - Require reasonable suspicion.
      - Watch what people do and not what they look like.
    rebuttals:
      - text: I want behaviour to come first too, but a careful criminal behaves normally. Where background really adds to the evidence, ignoring it makes the judgement worse.
  - id: new-york
    side: for
    answer_only: true
    label: stop and frisk
    claim: Cities that cut back on profiling did not see crime rise.
    paraphrases:
      - New York ended stop and frisk and crime kept falling.
      - Nine in ten of those stopped were innocent.
      - London cut searches and the sky didn't fall.
    rebuttals:
      - text: New York stopped huge numbers on almost no grounds, and I do not defend that. Dropping useless stops does not show that background is useless in a focused inquiry.
  - id: hit-rates
    side: for
    answer_only: true
    label: what searches find
    claim: Searches of minorities find no more than searches of anyone else.
    paraphrases:
      - White drivers are more likely to have contraband.
      - The hit rates prove it's bias.
      - Black people are stopped far more with nothing to show for it.
    rebuttals:
      - text: Where one group's searches find less, it is being searched too much and the practice should be corrected. That is a test for using the clue properly, and no reason to forbid it everywhere.
  - id: not-descriptions
    side: for
    answer_only: true
    label: descriptions are different
    claim: Ending profiling would still let police use a suspect's description.
    paraphrases:
      - A witness report isn't profiling.
      - Looking for one specific man is fine.
      - I'm only banning stops based on race with no lead.
    rebuttals:
      - text: Then you accept that race can be evidence, and we differ only on how specific the lead must be. Intelligence about a network is a lead too, though no witness has seen a face.
  - id: white-terror
    side: for
    answer_only: true
    label: attackers who do not fit
    claim: Terrorists and criminals come from every race.
    paraphrases:
      - Timothy McVeigh and Breivik were white.
      - Why don't we profile white men for mass shootings?
      - Nobody frisks bankers for fraud.
    rebuttals:
      - text: Different threats have different patterns, and I would follow each. Police who are hunting a white supremacist cell should look at white suspects, and they do.
  - id: internment
    side: for
    answer_only: true
    label: the lesson of internment
    claim: Suspicion by ancestry has led to grave injustice before.
    paraphrases:
      - America interned Japanese families.
      - It's the logic of apartheid pass laws.
      - Look at how China treats Uyghurs.
    rebuttals:
      - text: Those governments imprisoned or controlled whole peoples for their ancestry. A brief question, which a court can review and which proves nothing by itself, is a different kind of act.
  - id: unlawful
    side: for
    answer_only: true
    label: equal protection in law
    claim: Racial profiling breaks basic legal rights.
    paraphrases:
      - It's unconstitutional.
      - What happened to innocent until proven guilty?
      - It violates human rights law on discrimination.
    rebuttals:
      - text: A check is no verdict, and the person remains innocent in law. Courts condemn stops made on race alone, and so do I, but one detail within real intelligence is another matter.
  - id: poverty
    side: for
    answer_only: true
    label: poverty and not race
    claim: Differences in crime come from poverty and not from race.
    paraphrases:
      - Skin colour doesn't make anyone a criminal.
      - Tackle the root causes.
      - Invest in those neighbourhoods instead of harassing them.
    rebuttals:
      - text: I agree that race causes nothing, and I would spend that money too. An officer has to find tonight's weapon, and a clue can point somewhere without being a cause.
  - id: cameras-data
    side: for
    answer_only: true
    label: cameras and stop records
    claim: A profiling ban can be enforced with cameras and stop records.
    paraphrases:
      - Make officers log every reason.
      - Audit the data and discipline the outliers.
      - Throw out evidence from biased stops.
    rebuttals:
      - text: A camera cannot film a motive, and uneven figures may only reflect the beat. Officers who are judged on the totals will make fewer stops, or pad them with pointless ones.
  - id: cannot-tell
    side: for
    answer_only: true
    label: guessing from a face
    claim: Officers cannot tell origin or religion from a face.
    paraphrases:
      - Sikhs get mistaken for Muslims.
      - Islam isn't a race.
      - Police shot Jean Charles de Menezes, who was Brazilian.
    rebuttals:
      - text: A guess from a face alone is poor evidence, and I would not act on it. Background is useful when it is known and fits other facts, such as travel and associates.
  - id: if-it-were-you
    side: for
    answer_only: true
    label: who pays the price
    claim: People defend profiling only because it does not happen to them.
    paraphrases:
      - How would you feel being stopped every week?
      - It's not a minor inconvenience.
      - Even black MPs and judges get pulled over.
    rebuttals:
      - text: I would resent it, and repeated stops of a man who is known to be innocent are an abuse. The families who lose sons to street violence pay a price too, and I have to weigh both.
  - id: riots
    side: for
    answer_only: true
    label: anger that boils over
    claim: Resentment at profiling ends in unrest.
    paraphrases:
      - The sus laws caused the Brixton riots.
      - Look at Ferguson.
      - France burns every few years over identity checks.
    rebuttals:
      - text: Those riots followed years of mass stops, contempt and brutality that went unpunished. They are a warning about how police behave, and narrow checks under real oversight are a different thing.
  - id: crime-figures
    side: against
    answer_only: true
    label: the crime figures
    claim: Crime rates differ between groups, so stops will differ too.
    paraphrases:
      - It's statistics and not racism.
      - Police just follow the data.
      - Disparity doesn't prove discrimination.
    rebuttals:
      - text: Even where rates differ, nearly everyone in every group is innocent. A figure about a group tells you almost nothing about the man in front of you.
  - id: israel
    side: against
    answer_only: true
    label: Israeli airport security
    claim: Profiling has kept Israeli aviation safe.
    paraphrases:
      - El Al hasn't been hijacked in decades.
      - Ben Gurion is the safest airport in the world.
      - Israel profiles and it works.
    rebuttals:
      - text: Israel also questions every passenger and puts armed guards on its planes. The worst attack on its main airport was made by Japanese gunmen, whom no ethnic profile would have picked.
  - id: insurers
    side: against
    answer_only: true
    label: profiling by age and sex
    claim: We accept profiling by age and sex, so race is no different.
    paraphrases:
      - Insurers charge young men more.
      - Police stop men more than women and nobody objects.
      - Doctors use ethnicity to assess risk.
    rebuttals:
      - text: A doctor uses your background to help you, and youth is something that everyone passes through. Race marks the same families for life, and has a long history as a reason to oppress them.
  - id: oversight
    side: against
    answer_only: true
    label: regulated profiling
    claim: Profiling can be regulated instead of ended.
    paraphrases:
      - Use body cameras and better training.
      - Require a senior officer's sign-off.
      - The problem is rude cops, so make stops polite.
    rebuttals:
      - text: A polite officer with a camera has still picked you for your colour. Once the rules allow that as a reason, no supervisor can tell a careful profile from plain prejudice.
  - id: never-alone
    side: against
    answer_only: true
    label: never race alone
    claim: Nobody proposes stopping people for their race alone.
    paraphrases:
      - It's one factor along with age, place and behaviour.
      - That's criminal profiling and not racism.
      - It only tips the balance.
    rebuttals:
      - text: If two people act alike and only one is stopped, race was the whole reason for the difference. If the other clues are enough, you do not need it.
  - id: instinct
    side: against
    answer_only: true
    label: an officer's instinct
    claim: Experienced officers should be trusted to follow their instincts.
    paraphrases:
      - Cops know their streets.
      - Everyone uses pattern recognition.
      - Don't second-guess split-second decisions.
    rebuttals:
      - text: An officer remembers the hunch that paid off and forgets the many that did not. If he has really noticed something, he can say what it was without mentioning colour.
  - id: crime-fell
    side: against
    answer_only: true
    label: falls in crime
    claim: Crime fell where police used targeted stops.
    paraphrases:
      - Stop and frisk cleaned up New York.
      - Knife crime rose when London cut searches.
      - Every weapon seized is a life saved.
    rebuttals:
      - text: Crime also fell in cities that never used those tactics, and went on falling in New York when the stops were cut. Searches made on real suspicion find weapons, and I would keep those.
  - id: rotherham
    side: against
    answer_only: true
    label: fear of seeming racist
    claim: Fear of being called racist has let terrible crimes go unchecked.
    paraphrases:
      - Look at the Rotherham grooming gangs.
      - A guard at Manchester Arena didn't challenge the bomber.
      - Political correctness costs lives.
    rebuttals:
      - text: In those cases there were victims' reports or suspicious behaviour, and people failed to act on them. Following evidence whatever the suspect's race is exactly what I am asking for.
  - id: hot-spots
    side: against
    answer_only: true
    label: policing where crime is
    claim: Police stop more minorities because they patrol where crime is highest.
    paraphrases:
      - It's about place and not race.
      - They go where the emergency calls come from.
      - Hot spot policing just looks like profiling.
    rebuttals:
      - text: Sending officers to a violent street is not profiling, and I would keep it. It does not explain why a black driver is also singled out in a quiet, wealthy suburb.
  - id: residents-want
    side: against
    answer_only: true
    label: what residents want
    claim: Many minority residents want more active policing.
    paraphrases:
      - Black communities ask for more cops and not fewer.
      - Mothers of stabbing victims back stop and search.
      - Plenty of the officers are minorities themselves.
    rebuttals:
      - text: They ask for police who come when called and catch the guilty. They should not have to accept their sons being treated as suspects in order to get that.
  - id: algorithms
    side: against
    answer_only: true
    label: letting the data decide
    claim: Computer risk scores can make profiling objective.
    paraphrases:
      - Let an algorithm decide.
      - Data has no prejudice.
      - Predictive policing takes the bias out.
    rebuttals:
      - text: The computer learns from past arrests, which record where officers chose to look. It hands back the old prejudice with nobody left to cross-examine.
  - id: immigration
    side: against
    answer_only: true
    label: immigration checks
    claim: Immigration law cannot be enforced without considering appearance.
    paraphrases:
      - Most illegal crossers come from the same region.
      - Border patrol has to use common sense.
      - Just show your papers and move on.
    rebuttals:
      - text: That makes millions of citizens prove that they belong, while their neighbours are never asked. Check everyone at the border and at hiring, where looks need not come into it.
