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
      - chain: body cameras | + encourage | intervention by colleagues | - stops | beatings
        because: an officer who stands by is on the recording too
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
      - chain: body cameras | - break | the code of silence | - obstructs | misconduct inquiries
        because: no officer will lie for a partner when the film exists
        starts: topic
        ends: good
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
      - chain: body cameras | - shorten | misconduct inquiries | + cause | stress for innocent officers
        because: an investigator can see in minutes what really happened
        starts: topic
        ends: bad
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
      - chain: body cameras | - expose | mistaken testimony | + leads to | wrongful convictions
        because: a recording stays the same while a memory shifts
        starts: topic
        ends: bad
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
      - chain: body cameras | - dispel | rumours | + spark | riots
        because: a disputed shooting can be shown to the public within days
        starts: topic
        ends: bad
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
      - chain: body cameras | - deter | assaults on officers | - harm | police morale
        because: an attacker knows that his face is already on film
        starts: topic
        ends: good
    impact: An argument that ends in words means no injured officer, and no criminal record for someone who lost their temper.
    rebuttals:
      - kind: deny
        text: The people most likely to attack an officer are drunk, panicking or in crisis. They are not weighing up how it will look on a recording.
      - kind: turn
        text: Being told that you are on film can feel like a threat. An upset person may become angrier, or play up to the lens.
    defence: Most rows with the police involve ordinary people who are cross and can still think. A reminder of the camera gives them a reason to step back.
    question: Would you shout the same things at an officer if you knew that a court could hear them?
  - id: training
    side: for
    label: learning from footage
    claim: Footage of real encounters makes police training better.
    paraphrases:
      - Recruits can watch what went wrong and learn from it.
      - Officers review their own videos like athletes do.
      - You can show cadets what good de-escalation looks like.
    paths:
      - chain: body cameras | + improve | police training | - prevents | fatal mistakes
        because: recruits can replay the moment when a real call went wrong
        starts: topic
        ends: bad
    impact: One officer's worst night becomes a lesson for the whole force, and the next person in crisis meets someone better prepared.
    rebuttals:
      - kind: shrink
        text: A training course needs a few dozen clips, and the world already has millions. That is no reason to film every shift.
      - kind: turn
        text: Instructors pick the ambushes and the shootings. Recruits trained on that footage come out expecting every driver to have a gun.
    defence: A stranger's clip teaches far less than your own. Officers rarely know how they sound until they hear it played back.
    question: How can a sergeant coach an officer whose work he never sees?
  - id: domestic-abuse
    side: for
    label: domestic abuse cases
    claim: Body cameras let abusers be prosecuted when victims are too frightened to testify.
    paraphrases:
      - Battered partners often withdraw their statements.
      - The video can speak so the victim doesn't have to.
      - Domestic violence cases stop collapsing.
    paths:
      - chain: body cameras | + support | domestic abuse prosecutions | + protect | frightened victims
        because: an account filmed on the night survives any later threats
        starts: topic
        ends: good
    impact: When the case no longer rests on her word, her attacker gains nothing by terrifying her into silence.
    rebuttals:
      - kind: turn
        text: A victim who knows that the film can be used against her wishes may not ring the police next time. She wanted the violence stopped, and she has lost control of what follows.
      - kind: deny
        text: The camera arrives after the abuse is over. It often shows a calm attacker and a frantic victim, and the jury draws the wrong conclusion.
    defence: A withdrawal made under threat is no free choice. The recording takes the burden off the one person whom the abuser can reach.
    question: What would you show the court when the victim is too scared to come?
  - id: profiling
    side: for
    label: exposing racial profiling
    claim: Recording every stop exposes patterns of racial discrimination.
    principle: transparency/first
    paraphrases:
      - Black drivers get treated differently and now we can prove it.
      - Cameras keep stop and search honest.
      - Minorities have been saying this for years and nobody believed them.
    paths:
      - chain: body cameras | - discourage | racial profiling | - undermines | equal treatment
        because: an officer must give the grounds for each search on record
        starts: topic
        ends: good
    impact: Most discrimination never leaves a bruise. It lies in who gets stopped and how they are spoken to, and no form records that.
    rebuttals:
      - kind: deny
        text: Racial profiling happens when an officer decides whom to stop, before the camera is on. A biased search can be perfectly polite.
      - kind: shrink
        text: Stop and search records have shown racial bias for decades. What is missing is the will to act, and more video does not supply it.
    defence: A force can explain away a table of numbers. It cannot explain away the same officer treating two drivers differently for the same fault.
    question: How else would you prove that one community is routinely spoken to with contempt?
  - id: quick-cases
    side: for
    label: quicker cases
    claim: Body cameras save money by settling cases and lawsuits quickly.
    paraphrases:
      - Suspects plead guilty once they see the video.
      - Cities pay out millions less in settlements.
      - Less paperwork and court time means they pay for themselves.
    paths:
      - chain: body cameras | + encourage | early guilty pleas | - shorten | court backlogs
        because: few people contest a charge after watching themselves commit the offence
        starts: topic
        ends: bad
    impact: Victims get an answer in weeks, and officers spend their days on patrol and not in a courthouse corridor.
    rebuttals:
      - kind: turn
        text: Lawyers on both sides must now watch hours of film from every officer present. Simple cases get slower and dearer.
      - kind: shrink
        text: The cases that video settles are the obvious ones that would have ended quickly anyway. The storage bill arrives for all of them.
    defence: An hour spent watching a recording is far cheaper than a trial. And one lawsuit avoided buys a great many cameras.
    question: Why pay for days of argument over something that we could simply watch?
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
      - chain: body cameras | + risk | leaked footage | + causes | public humiliation
        because: a stranger's worst moment sits on a server for years
        starts: topic
        ends: bad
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
      - chain: body cameras | + create | desk work | - cuts into | street patrols
        because: someone must blur every bystander before a clip is released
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
      - chain: body cameras | + allow | tailored reports | + conceal | misconduct
        because: officers can check what the lens missed before writing their account
        starts: topic
        ends: bad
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
      - chain: body cameras | + enable | facial recognition | + leads to | wrongful arrests
        because: software can compare every passer-by with a watch list
        starts: topic
        ends: bad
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
      - chain: body cameras | + exaggerate | signs of struggle | + excuse | excessive force
        because: a jolting lens makes a simple arrest look like a fight
        starts: topic
        ends: bad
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
      - chain: body cameras | - stifle | everyday conversation | + builds | community trust
        because: people guard their words when a red light is blinking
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
  - id: hesitation
    side: against
    label: hesitant officers
    claim: Fear of being judged on video makes officers hold back.
    paraphrases:
      - Cops will second-guess themselves in life or death moments.
      - They will avoid tough calls in case they go viral.
      - Being watched all shift kills proactive policing.
    paths:
      - chain: body cameras | + breed | hesitation | - endangers | public safety
        because: a split-second choice will be judged for months in slow motion
        starts: topic
        ends: good
    impact: The safest career move becomes staying in the car, and the streets that most need the police pay for it.
    rebuttals:
      - kind: turn
        text: An officer who pauses because the force would look wrong on video is doing just what I want. Lawful action has nothing to fear from a replay.
      - kind: deny
        text: Officers soon forget that the camera is there, and many now refuse to patrol without one. It shows the threat that they faced.
    defence: Even lawful force looks ugly on a screen. Officers know that the internet delivers its verdict long before the inquiry does.
    question: Would you tackle a man with a knife if one frame could end your career?
  - id: no-leniency
    side: against
    label: the end of leniency
    claim: Cameras push officers to punish minor offences that they would once have let go.
    principle: transparency/second
    paraphrases:
      - No more letting a kid off with a warning.
      - If it's on tape they have to make the arrest.
      - Police end up doing everything by the book and writing more tickets.
    paths:
      - chain: body cameras | + encourage | petty arrests | + create | criminal records
        because: an officer fears being asked why a filmed offence was ignored
        starts: topic
        ends: bad
    impact: A teenager who needed a lift home gets a charge, and it happens most in the places that are policed most.
    rebuttals:
      - kind: turn
        text: Unrecorded leniency goes to the people whom the officer happens to like. If an offence deserves a warning, everyone should get the warning.
      - kind: deny
        text: A warning is perfectly lawful, and an officer can give one on camera. No supervisor wants more paperwork over trivial offences.
    defence: Nobody is disciplined for making an arrest that the law allows. Put mercy on file and officers will choose the safe course.
    question: Would you let a boy off for a joint if your inspector could replay it?
  - id: fig-leaf
    side: against
    label: a substitute for reform
    claim: Body cameras let politicians avoid real police reform.
    paraphrases:
      - It's a gadget when the problem is the culture.
      - Cameras are a sticking plaster on systemic racism.
      - Mayors buy the kit and declare the job done.
    paths:
      - chain: body cameras | - relieve | pressure for reform | + improves | policing
        because: a mayor can announce new equipment without confronting the police union
        starts: topic
        ends: good
    impact: The anger after a killing is a rare chance to change who is hired and who is fired. It gets spent on a purchase order.
    rebuttals:
      - kind: turn
        text: Nothing has driven police reform like video. Footage is what persuades the comfortable that there is a problem at all.
      - kind: deny
        text: Cameras do not compete with other reforms. A ban on chokeholds is enforceable only if somebody can see the chokehold.
    defence: We have had years of terrible videos, and each ends in a promise of more cameras. The rules that excuse the officer stay the same.
    question: What does a camera change in a force that sees nothing wrong with what it shows?
  - id: no-effect
    side: against
    label: unchanged behaviour
    claim: Body cameras have not reliably reduced police violence where they have been tried.
    paraphrases:
      - The big Washington DC trial found no difference.
      - The officers who killed Tyre Nichols were wearing cameras.
      - The research is mixed at best and shootings haven't fallen.
    paths:
      - chain: body cameras | + create | false reassurance | + prolongs | police brutality
        because: people assume that a filmed officer must be a restrained one
        starts: topic
        ends: bad
    impact: Families were promised that cameras would keep their children alive. What they get is a recording of the death.
    example: The Memphis officers who beat Tyre Nichols were wearing body cameras.
    rebuttals:
      - kind: deny
        text: Cameras disappoint where officers may choose when to record and nobody reviews the film. That is the reason to require them properly.
      - kind: outweigh
        text: Even when a camera fails to stop police violence, it gets the officer sacked and charged. He does not get to do it again.
    defence: Force is used in moments of fear and rage, when nobody is thinking about a lens. No recording policy reaches that.
    question: If cameras restrain officers, why do we have so many beatings on camera?
  - id: always-on
    side: for
    answer_only: true
    label: automatic recording
    claim: Cameras can switch on automatically, with penalties for turning them off.
    paraphrases:
      - It starts recording when the gun or taser is drawn.
      - Any officer who covers the lens gets fired.
      - Missing footage should count against the police in court.
    rebuttals:
      - text: Batteries do die and cameras do fall off in a struggle, so there will always be an excuse that cannot be disproved. And the people enforcing your rule are the officer's own colleagues.
  - id: independent-custody
    side: for
    answer_only: true
    label: independent control of footage
    claim: An independent body could hold the footage.
    paraphrases:
      - It uploads straight to a civilian watchdog.
      - The police wouldn't be able to edit or delete anything.
      - My model gives the public a right to see the video.
    rebuttals:
      - text: A watchdog can hold only what the officer chose to film, and can watch only a sliver of that. You have built a second vast archive of people's lives and fixed nothing on the street.
  - id: redaction
    side: for
    answer_only: true
    label: privacy safeguards
    claim: Blurring and deletion rules can protect people's privacy.
    paraphrases:
      - Faces get pixelated before anything is released.
      - Wipe it after a month unless it's evidence.
      - We'd ban facial recognition and let victims ask for it to be off.
    rebuttals:
      - text: Blurring protects people from the public, while the police keep the original. Rules on deletion and use last until the first big case, and every exception is another off switch.
  - id: floyd
    side: for
    answer_only: true
    label: the George Floyd case
    claim: Video is the reason that George Floyd's killer was convicted.
    paraphrases:
      - Without footage Derek Chauvin would have walked.
      - The police first called Floyd's death a medical incident.
      - Minneapolis showed that only a recording gets justice.
    rebuttals:
      - text: The video that changed that case came from a teenager's phone. The officers had body cameras, and those neither saved him nor stopped a misleading press release.
  - id: rialto
    side: for
    answer_only: true
    label: the Rialto trial
    claim: Forces that adopted cameras saw complaints and force fall.
    paraphrases:
      - In Rialto, California complaints dropped massively.
      - Studies show that body cams work.
      - London and Las Vegas tried them and got good results.
    rebuttals:
      - text: The famous early results came from a small force with a reforming chief. Larger trials often find fewer complaints but no clear change in the use of force, which is the thing that matters.
  - id: nothing-to-hide
    side: for
    answer_only: true
    label: nothing to hide
    claim: Officers who do their job properly have no reason to fear a camera.
    paraphrases:
      - If you've got nothing to hide why object?
      - Only bad cops are against being filmed.
      - Public servants with guns have no right to privacy on duty.
    rebuttals:
      - text: The camera does not point at the officer. It points at the rape victim, the sick man and the child in the hallway, and they have every right to hide.
  - id: already-filmed
    side: for
    answer_only: true
    label: cameras everywhere already
    claim: People are already filmed everywhere, so body cameras add little intrusion.
    paraphrases:
      - There's CCTV on every corner.
      - You have no expectation of privacy in the street.
      - We accept dashcams and doorbell cameras so why not this?
    rebuttals:
      - text: A camera on a lamp post does not follow you into your kitchen and record your answers to questions. This one does, and it belongs to someone who can arrest you.
  - id: cheap-enough
    side: for
    answer_only: true
    label: a price worth paying
    claim: Body cameras cost little beside the lives and rights at stake.
    paraphrases:
      - Cloud storage gets cheaper every year.
      - You can't put a price on justice.
      - If they can afford armoured cars they can afford cameras.
    rebuttals:
      - text: The device is the cheap part, and the staff who review and redact the film must be paid for ever. The same money would buy crisis teams, which save lives before there is anything to film.
  - id: better-than-nothing
    side: for
    answer_only: true
    label: imperfect footage
    claim: An imperfect recording is better than none.
    paraphrases:
      - Even a shaky video beats his word against mine.
      - Cameras aren't a silver bullet but they help.
      - A bad angle still gives you the audio.
    rebuttals:
      - text: A jury knows to doubt a witness, but it believes a video. Half the picture, trusted as though it were the whole, can do more harm than no picture.
  - id: phones-not-enough
    side: for
    answer_only: true
    label: relying on bystanders
    claim: Justice should not depend on a bystander happening to film.
    paraphrases:
      - Nobody is there with a phone at three in the morning.
      - Viral clips only show the last ten seconds.
      - A body cam gets the whole encounter from the start.
    rebuttals:
      - text: A bystander shows the officer and publishes that night. A body camera shows everything except the officer, starts when he says so, and is released when his employer is ready.
  - id: one-standard
    side: for
    answer_only: true
    label: a rule for every force
    claim: Cameras must be compulsory or the worst officers will never wear them.
    paraphrases:
      - Make it optional and the bad departments opt out.
      - Your rights shouldn't depend on your postcode.
      - We need one national standard.
    rebuttals:
      - text: A force that has to be ordered to wear cameras will find ways not to use them. Meanwhile a small, trusted force must cut officers to pay for a problem that it does not have.
  - id: popular
    side: for
    answer_only: true
    label: support on both sides
    claim: Both the public and the police want body cameras.
    paraphrases:
      - Polls show overwhelming support.
      - Most officers like them once they've tried them.
      - Even civil rights groups and police chiefs agree on this.
    rebuttals:
      - text: The public expects a check on the police, and the police expect evidence against the public. They cannot both get what they want, and it is the police who hold the camera.
  - id: train-instead
    side: against
    answer_only: true
    label: training instead
    claim: Better training and recruitment would do more than cameras.
    paraphrases:
      - Teach de-escalation instead.
      - Screen out the bullies before they get a badge.
      - Send mental health workers and invest in community policing.
    rebuttals:
      - text: I want those reforms too, and cameras are how we would know that they are working. Without footage, the only report on an officer's conduct is the one that he writes.
  - id: no-convictions
    side: against
    answer_only: true
    label: footage without consequences
    claim: Officers escape punishment even when their misconduct is filmed.
    paraphrases:
      - Eric Garner was on video and nobody was charged.
      - Rodney King was taped and the jury acquitted.
      - Qualified immunity protects them whatever the footage shows.
    rebuttals:
      - text: Video does not guarantee justice, but without it those cases would never have been heard of. Nearly every officer who has been brought to book lately was caught on film.
  - id: phones-suffice
    side: against
    answer_only: true
    label: phones and dashcams
    claim: Phones and street cameras already record the police.
    paraphrases:
      - Everyone has a smartphone these days.
      - It was a bystander who filmed George Floyd.
      - We've got CCTV and dashcams so it's redundant.
    rebuttals:
      - text: There is no crowd in a back bedroom or on a dark country road, and those are the places where abuse is easiest. The only camera sure to be there is the officer's.
  - id: glitches
    side: against
    answer_only: true
    label: unreliable equipment
    claim: Body cameras fail at the moments that matter.
    paraphrases:
      - Batteries die halfway through a shift.
      - They get knocked off in a fight.
      - It's too dark and blurry to see anything.
    rebuttals:
      - text: Radios fail sometimes, and nobody sends officers out without them. Several officers attend a serious incident, so one dead camera still leaves the others.
  - id: hacking
    side: against
    answer_only: true
    label: hacked and doctored footage
    claim: Stored footage can be hacked or doctored.
    paraphrases:
      - One data breach and it's all online.
      - With deepfakes you can't trust video anyway.
      - Somebody could tamper with the files.
    rebuttals:
      - text: Camera files are encrypted and sealed as they are made, and every viewing is logged. They are far harder to steal or alter than an officer's notebook.
  - id: officer-morale
    side: against
    answer_only: true
    label: treating officers as suspects
    claim: Compulsory cameras treat every officer as a suspect.
    paraphrases:
      - Would you like to be filmed all day at work?
      - Good cops will quit and nobody will join.
      - Bosses will trawl their private chats for things to punish.
    rebuttals:
      - text: Cashiers and bus drivers work on camera, and they cannot handcuff anyone. Recording covers dealings with the public, and good officers find that it clears them.
  - id: local-choice
    side: against
    answer_only: true
    label: leaving it to each force
    claim: Each police force should decide for itself whether to use cameras.
    paraphrases:
      - A village station doesn't need what Chicago needs.
      - Make it voluntary rather than a blanket mandate.
      - Small departments can't meet a one size fits all rule.
    rebuttals:
      - text: The forces that most need watching are the least likely to volunteer. A person arrested in a village has the same rights as one in a city, and the state can help with the bill.
  - id: vendors
    side: against
    answer_only: true
    label: the camera companies
    claim: A camera mandate hands power and profit to a few private suppliers.
    paraphrases:
      - Axon gives away the cameras and charges for the cloud.
      - Forces get locked into endless contracts.
      - A tech company ends up holding all our evidence.
    rebuttals:
      - text: Private firms make police cars and radios too. Open tenders and public ownership of the files deal with a greedy supplier, and we keep the evidence.
  - id: trial-by-video
    side: against
    answer_only: true
    label: trial by social media
    claim: Released footage inflames the public before the facts are known.
    paraphrases:
      - Clips go viral out of context.
      - One video starts a riot and ruins any fair trial.
      - Seeing violence on a loop makes people trust the police less.
    rebuttals:
      - text: Clips of the police will spread whether or not they wear cameras. The full recording is what supplies the missing context, and if it still shocks people, they ought to see it.
  - id: provokes
    side: against
    answer_only: true
    label: cameras as provocation
    claim: Pointing a camera at an agitated person can make things worse.
    paraphrases:
      - Drunks play up when they see they're being filmed.
      - Someone paranoid will panic at the lens.
      - Assaults on officers actually went up in some places.
    rebuttals:
      - text: Someone too drunk or ill to think is reacting to the uniform, and hardly notices a small box on it. Those are the encounters most likely to end in force, so they most need a record.
  - id: rules-erode
    side: against
    answer_only: true
    label: safeguards that erode
    claim: Rules on how footage is used will not survive pressure from the police.
    paraphrases:
      - Your safeguards only exist on paper.
      - The unions will water down any penalty.
      - It will be kept for ever and shared with immigration whatever you promise.
    rebuttals:
      - text: Every access to a camera file leaves a log that a judge can demand, so breaches show. If you trust the police so little with rules, you should hardly trust them unrecorded.
  - id: few-bad-apples
    side: against
    answer_only: true
    label: the rarity of misconduct
    claim: Police misconduct is too rare to justify filming every encounter.
    paraphrases:
      - Most cops are decent people.
      - It's a few bad apples out of millions of stops.
      - This is an American problem and we don't have it here.
    rebuttals:
      - text: Plane crashes are rare, and every airliner carries a recorder. Nobody knows beforehand which stop will go wrong, and we cannot say how rare abuse is while it goes unseen.
