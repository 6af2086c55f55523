format: 1
id: body-cameras
motion: We should require police to wear body cameras
topic_side: for
same: [Police officers should wear body cameras, We should make police body cameras compulsory, Body cameras should be mandatory for police, All police should have to wear body cams, We should require law enforcement officers to wear body cameras, We should mandate body-worn cameras for police, We should equip all police officers with body cameras, Police body cameras do more good than harm, We support police body cameras, We support body-worn video for police]
opposite: [Police body cameras do more harm than good, We oppose police body cameras, We regret the rise of police body cameras, Body cameras should be optional for police]
author: model-written
points:
  - id: restraint
    side: for
    label: deterring police brutality
    claim: Officers who know they are being filmed use less force.
    principle: checks-on-power/first
    paraphrases:
      - Body cams reduce police brutality.
      - Cops behave better when someone is watching.
      - A policeman will think twice about beating a suspect on video.
      - Recording every stop prevents abuse and racial harassment.
    paths:
      - chain: body cameras | - deter | excessive force | + causes | serious injuries
        because: officers know that a supervisor can replay every arrest
        starts: topic
        ends: bad
    impact: For someone in handcuffs on an empty street, that lens may be the only witness the officer has to think about.
    rebuttals:
      - kind: deny
        text: Force is used in seconds of fear or anger, when nobody is thinking about a lens. Officers who wear one every day soon forget it is there.
      - kind: shrink
        text: Filming restrains only an officer who expects to be punished. George Floyd was murdered with body cameras running.
    defence: Much abuse is no split-second decision. It is the extra kick after the cuffs are on, and there is time to remember the camera before that.
    question: If you were arrested alone at night, would you want the camera on or off?
  - id: accountability
    side: for
    label: proving misconduct
    claim: Footage lets victims prove police misconduct that would otherwise be covered up.
    principle: transparency/first
    paraphrases:
      - Cameras hold bad cops accountable.
      - Without video it is your word against an officer's.
      - Police can't lie in their reports if there is a recording.
      - Families deserve to know what really happened in a shooting.
    paths:
      - chain: body cameras | - thwart | police cover-ups | + protect | abusive officers
        because: a written account can be checked against the recording
        starts: topic
        ends: bad
    impact: The people most often mistreated are the least likely to be believed. A recording is believed whoever is in it.
    example: In Memphis, body camera footage helped to show that the police report on the arrest of Tyre Nichols was false.
    rebuttals:
      - kind: deny
        text: Footage punishes nobody by itself. The same colleagues investigate and the same prosecutors decide, and they excuse even what is on film.
      - kind: shrink
        text: Many of the worst cases came to light through a bystander's phone. Video that the police own is the video a victim is least likely to see.
    defence: A recording does not guarantee justice, but it gives a lawyer something to demand and a jury something to watch. Without it most complaints die on the first day.
    question: When the only other witness is the officer's partner, how does a victim prove anything?
  - id: false-complaints
    side: for
    label: protecting honest officers
    claim: Body cameras protect honest officers from false accusations.
    paraphrases:
      - Good cops have nothing to fear and plenty to gain.
      - People stop making up complaints when there is video.
      - The recording can clear an officer's name.
      - A viral clip shows ten seconds and the body cam shows the whole story.
    paths:
      - chain: body cameras | - discourage | false complaints | - damage | police morale
        because: an invented story collapses when the recording is played
        starts: topic
        ends: good
    impact: An officer who did everything right can be cleared in an afternoon, instead of spending months suspended and under suspicion.
    rebuttals:
      - kind: turn
        text: Honest officers get second-guessed too. A choice made in a heartbeat is replayed in slow motion by people who were never in danger.
      - kind: shrink
        text: Complaints with no evidence behind them are almost always dismissed already. Officers are the last people in the system who struggle to be believed.
    defence: Officers are already filmed by every passing phone. Their own camera is the one that shows what led up to the clip.
    question: If you were falsely accused of assaulting a suspect, what would you want to show the investigator?
  - id: evidence
    side: for
    label: evidence in court
    claim: Video from the scene gives courts better evidence than anyone's memory.
    paraphrases:
      - Footage helps to convict criminals.
      - A jury can see exactly what the officer saw.
      - Suspects plead guilty sooner when they are caught on tape.
      - Recordings let domestic abuse cases go ahead when the victim is too scared to testify.
    paths:
      - chain: body cameras | + provide | reliable evidence | + supports | fair trials
        because: injuries and first words are recorded before anything is tidied away
        starts: topic
        ends: good
    impact: A frightened victim no longer has to carry the whole case alone, and an innocent suspect is not at the mercy of a notebook.
    rebuttals:
      - kind: shrink
        text: Officers usually arrive after the crime. Their video shows the aftermath, and seldom who did what.
      - kind: turn
        text: Hours of video from every officer at every scene swamp the lawyers who must watch it. Trials are delayed while defendants wait in custody.
    defence: The aftermath is often the case. The broken door, the fresh bruise and the first account will all have changed by the day of the trial.
    question: Why should a jury rely on a recollection from last year when it could watch the scene?
  - id: trust
    side: for
    label: trust in the police
    claim: Recording encounters helps to rebuild public trust in the police.
    paraphrases:
      - Transparency improves relations between police and the community.
      - People feel safer talking to an officer who is on camera.
      - Releasing the video stops rumours from turning into riots.
      - Wearing cameras shows that the force has nothing to hide.
    paths:
      - chain: body cameras | + build | public trust | + encourages | crime reporting
        because: people can check the official story for themselves
        starts: topic
        ends: good
    impact: Crimes are solved by neighbours who are willing to ring the police. Where they will not, whole streets go unprotected.
    rebuttals:
      - kind: deny
        text: Distrust comes from being stopped and searched again and again. Filming the search does not make it feel any fairer.
      - kind: turn
        text: Each clip of a violent arrest is seen everywhere, while the quiet shifts are never seen at all. More recording can leave the police less trusted.
    defence: Trust that depends on people not seeing is worth nothing. A force earns the real thing by showing the bad days and acting on them.
    question: After a disputed shooting, what would you offer an angry neighbourhood in place of the footage?
  - id: calming
    side: for
    label: calming confrontations
    claim: Members of the public calm down when they see that they are being recorded.
    paraphrases:
      - Fewer officers get assaulted when they wear cameras.
      - A visible lens de-escalates tense situations.
      - Suspects are less aggressive if they know it is all on film.
      - Both sides are more polite on video.
    paths:
      - chain: body cameras | - defuse | street confrontations | + lead to | serious injuries
        because: nobody wants a magistrate to watch them throw a punch
        starts: topic
        ends: bad
    impact: An argument that ends in words means no injured officer, and no criminal record for someone who lost their temper.
    rebuttals:
      - kind: deny
        text: The people most likely to attack an officer are drunk, panicking or in crisis. They are not weighing up how it will look on a recording.
      - kind: turn
        text: Being told that you are on film can feel like a threat. An upset person may become angrier, or play up to the lens.
    defence: Most rows with the police involve ordinary people who are cross and can still think. A reminder of the camera gives them a reason to step back.
    question: Would you shout the same things at an officer if you knew that a court could hear them?
  - id: privacy
    side: against
    label: filming private moments
    claim: Body cameras invade the privacy of people at their most vulnerable.
    principle: right-to-privacy/first
    paraphrases:
      - Police would be filming inside people's homes.
      - Victims and children never agreed to be recorded.
      - Footage of someone's breakdown can end up on the internet.
      - Innocent bystanders get caught on video and stored for years.
    paths:
      - chain: body cameras | + capture | intimate footage | - threatens | personal privacy
        because: officers walk into bedrooms and hospital wards while recording
        starts: topic
        ends: good
    impact: Someone who rang for help on the worst night of their life now has that night on a police server, for strangers to watch.
    rebuttals:
      - kind: shrink
        text: The officer is already in the room and sees it all. Private footage can be locked away, blurred and deleted unless a case needs it.
      - kind: outweigh
        text: Behind closed doors is where a vulnerable person is most at an officer's mercy. That is where a record matters most.
    defence: An officer's memory cannot be copied, leaked or posted online. A file can, and no access rule gets it back.
    question: Should a woman who has just been attacked have to be filmed in order to get help?
  - id: cost
    side: against
    label: the cost of footage
    claim: Storing and reviewing footage drains money from better ways of improving policing.
    principle: subsidies/second
    paraphrases:
      - Body cams are too expensive.
      - Small departments can't afford the data storage.
      - That money should go on training or more officers.
      - Taxpayers end up locked into contracts with camera companies.
    paths:
      - chain: body cameras | - drain | police budgets | + pay for | officer training
        because: every hour of video must be stored and catalogued
        starts: topic
        ends: good
    impact: A small force pays that bill every year by cutting patrols and training, all for video that mostly nobody watches.
    rebuttals:
      - kind: turn
        text: Footage saves money too. It brings early guilty pleas, shortens complaint inquiries and heads off lawsuits.
      - kind: outweigh
        text: We find the money to give officers weapons and cars. A record of how they use them is a small part of that bill and just as necessary.
    defence: Storage is only the start. Someone has to watch, blur and disclose the video, and those wages never go away.
    question: What should a small rural force cut to pay for the servers?
  - id: off-switch
    side: against
    label: who controls the recording
    claim: Cameras cannot hold police to account while police control the footage.
    principle: enforceability/second
    paraphrases:
      - Officers just switch them off or cover the lens.
      - The video conveniently goes missing when it matters.
      - Departments only release clips that make them look good.
      - Cameras are a fake reform because bad cops still get away with it.
    paths:
      - chain: body cameras | + invite | selective disclosure | - undermines | police accountability
        because: the force under suspicion decides which clips come out
        starts: topic
        ends: good
    impact: The public is told that abuse has been dealt with, while the family who need the recording wait years or hear that it was never made.
    rebuttals:
      - kind: turn
        text: Officers choosing when to film is the reason to make it compulsory. Once recording is a duty, a missing video is itself misconduct.
      - kind: deny
        text: Police need not control the footage. Cameras can start automatically, and an independent body can hold the files.
    defence: A flat battery or a camera knocked loose will always be a believable excuse. The people judging that excuse are the officer's own colleagues.
    question: Why would an officer who is willing to beat a suspect be unwilling to cover a lens?
  - id: surveillance
    side: against
    label: roving surveillance
    claim: Body cameras turn every officer into a tool of mass surveillance.
    paraphrases:
      - The cameras point at us and not at the police.
      - The footage will be run through facial recognition.
      - Police will use them to identify protesters.
      - Heavily patrolled neighbourhoods would be filmed all day long.
    paths:
      - chain: body cameras | + feed | mass surveillance | - chills | peaceful protest
        because: every face an officer passes can be stored and searched
        starts: topic
        ends: good
    impact: The neighbourhoods that asked for protection from the police become the most thoroughly filmed by them.
    rebuttals:
      - kind: deny
        text: A camera becomes a tracking system only if you let the footage be searched. Forbid face matching, and delete whatever no case needs.
      - kind: shrink
        text: Streets are already covered by fixed cameras and doorbells. A body camera adds little, except a record of what the officer does.
    defence: Once the archive exists, one terrible crime is enough to get the limits lifted. Running face searches then takes only a software update.
    question: Would you go on a march against the police if every officer there was recording your face?
  - id: misleading
    side: against
    label: misleading footage
    claim: Body camera footage gives a misleading picture of what happened.
    principle: truth/second
    paraphrases:
      - The camera only shows one angle.
      - Shaky video makes a suspect look more violent than he was.
      - A clip misses the context and what came before.
      - Juries treat a recording as the whole truth when it isn't.
    paths:
      - chain: body cameras | + produce | one-sided footage | - undermines | fair trials
        because: a lens on the chest shows everyone except its wearer
        starts: topic
        ends: good
    impact: A jury doubts a witness but believes its own eyes. A jolting picture and a shout of stop resisting can convict someone who was lying still.
    rebuttals:
      - kind: outweigh
        text: One angle is imperfect, but the alternative is one officer's memory. That is more partial still, and nobody can replay it.
      - kind: shrink
        text: Footage is weighed alongside witnesses and medical reports. When every officer wears a camera, each also films the others.
    defence: Everyone knows to question a memory. Video is dangerous because it leaves things out while feeling complete.
    question: How does a jury judge what an officer did from a picture that the officer is not in?
  - id: discretion
    side: against
    label: informal policing
    claim: Constant recording destroys the informal conversations that good policing depends on.
    principle: transparency/second
    paraphrases:
      - Witnesses won't talk if they are on camera.
      - Officers can't let a kid off with a warning when the boss may be watching.
      - Informants will be too scared to give tips.
      - Being filmed makes police rigid and afraid to use their judgement.
    paths:
      - chain: body cameras | - discourage | quiet tip-offs | + help solve | serious crimes
        because: a neighbour fears that the recording will reach the accused
        starts: topic
        ends: good
    impact: The witness keeps her door shut, and the teenager who would have had a telling-off gets a record.
    rebuttals:
      - kind: shrink
        text: A camera rule can cover stops, searches and arrests, and still let a witness ask for it to be paused. The quiet word survives.
      - kind: turn
        text: Unrecorded discretion is where prejudice hides. If one teenager gets a chat and another gets handcuffs, we should be able to see why.
    defence: A frightened witness sees a lens and has no way to know that it is off. She will not stay to hear about the exemptions.
    question: Would you name a violent neighbour to someone with a camera on their chest?
