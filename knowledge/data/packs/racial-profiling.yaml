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
    impact: We show the best-organised attackers exactly whom to send, and passengers are less safe for all the searching.
    example: Palestinian militants used Japanese gunmen to attack Israel's Lod airport.
    rebuttals:
      - kind: turn
        text: Forcing a network to recruit strangers is a gain. Outsiders are harder to find, less loyal and more likely to be informers.
      - kind: shrink
        text: A profile can sit on top of random checks and screening for all. Those who do not fit it still run a real risk of being caught.
    defence: A network needs only one recruit, or one dupe with a suitcase. Every officer assigned to the profile is one fewer looking at that person.
    question: What does your profile do about the attacker who was chosen for not matching it?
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
      - chain: racial profiling | + concentrates | police attention | - disrupts | crime
        because: officers who cannot check everyone start from patterns in past cases
        starts: topic
        ends: bad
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
    impact: The same people are stopped, and now they are lied to about why. A written profile could at least be tested and challenged.
    rebuttals:
      - kind: deny
        text: One stop can be disguised, and a thousand cannot. Records of who is searched and what is found expose the officers who profile.
      - kind: outweigh
        text: Employers hide discrimination too, and we still outlaw it. A ban gives victims a remedy, and stops forces from teaching the practice.
    defence: A gap in the records can always be put down to where officers were sent. Places with bans still argue over the same gaps years later.
    question: How would you prove that a stop for a faulty light was really about race?
