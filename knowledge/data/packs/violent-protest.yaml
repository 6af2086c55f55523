format: 1
id: violent-protest
motion: Violent protest is justified
topic_side: for
same: [Violent protest can be justified, Violent protest is legitimate, We support violent protest, Violence is a legitimate form of protest, Rioting is a legitimate form of protest, Protesters are justified in using violence, Violent protest is sometimes necessary, Violent protest does more good than harm, We support the use of violence in protests, Violent protest is morally acceptable]
opposite: [Violent protest is never justified, We oppose violent protest, Violent protest does more harm than good, Protest should always be peaceful, We regret violent protest]
author: model-written
points:
  - id: last-resort
    side: for
    label: the last resort
    claim: People denied every peaceful route to justice have a right to use force.
    principle: resistance/first
    paraphrases:
      - What else can you do when you have no vote and marches are banned?
      - The oppressed are entitled to rise up against tyranny.
      - They tried asking nicely for decades and got nowhere.
      - You owe no obedience to a regime that gives you no say.
    paths:
      - chain: violent protest | - weakens | dictatorships | - crush | basic freedoms
        because: a ruler who ignores petitions cannot ignore losing the streets
        starts: topic
        ends: good
    impact: If force is never allowed, a ruler need only close the peaceful routes, and his victims have a duty to suffer for ever.
    example: The African National Congress turned to sabotage after the Sharpeville massacre and its own banning.
    rebuttals:
      - kind: deny
        text: Peaceful routes do not run out when voting does. Strikes and mass refusal brought down communist rule in Poland, with no free ballot to begin from.
      - kind: shrink
        text: The last resort describes very few violent protests. Many happen where people can vote, sue and march, and have simply failed to persuade.
    defence: Strikes and vigils work when the rulers hesitate to shoot. Some do not hesitate, and a vote is little use to a minority that always loses it.
    question: How many years should people under apartheid have gone on petitioning?
  - id: self-defence
    side: for
    label: answering state violence
    claim: Protesters are entitled to defend themselves against a violent state.
    principle: resistance/first
    paraphrases:
      - The police start it and people fight back.
      - You cannot expect a crowd to stand still and be beaten.
      - Why is it only called violence when the powerless do it?
      - Resisting brutality is self-defence.
    paths:
      - chain: violent protest | - holds off | attacks on crowds | + cause | civilian deaths
        because: barricades and shields give people time to get away
        starts: topic
        ends: bad
    impact: Demand perfect restraint from the person under the baton, and you have given a uniform the right to hurt anyone it likes.
    example: The Stonewall riots began when the customers of a gay bar fought back against a police raid.
    rebuttals:
      - kind: shrink
        text: Self-defence covers warding off a blow. It does not cover bringing petrol bombs, or burning a shop three streets away.
      - kind: turn
        text: Fighting the police protects nobody in the crowd. They have the armour and the guns, and now a reason to use them.
    defence: A barricade or a line that pushes back can be what lets everyone else escape. Forces that are already attacking do not need a reason.
    question: If you may resist a stranger who clubs you, why not an officer who does it just as unlawfully?
  - id: attention
    side: for
    label: forcing attention
    claim: Violent protest forces attention onto injustices that peaceful marches leave ignored.
    principle: backlash/first
    paraphrases:
      - The media only turn up when something is on fire.
      - Riots are how the unheard get heard.
      - Polite demonstrations are forgotten the next day.
      - Unrest puts the issue at the top of the agenda.
    paths:
      - chain: violent protest | + attracts | media attention | + drives | political reform
        because: editors who skip a quiet march cannot skip a riot
        starts: topic
        ends: good
      - chain: violent protest | + prompts | public inquiries | + expose | official abuses
        because: a government has to explain why its cities are burning
        starts: topic
        ends: good
    impact: For a neighbourhood with no money and no lobbyists, it may be the first time that anyone in power asks what is wrong.
    example: The Brixton riots led to the Scarman inquiry into how the area was policed.
    rebuttals:
      - kind: turn
        text: The attention goes to the violence. The news shows a burning car all night, and nobody hears what the march was for.
      - kind: deny
        text: Getting noticed does not take violence. Sit-ins, hunger strikes and huge peaceful crowds have all led the news around the world.
    defence: The first night's story is the fire. The next month's story is why it started, and that is a question nobody was asking before.
    question: If the peaceful complaints were being heard, why does the inquiry so often come only after the riot?
  - id: leverage
    side: for
    label: the price of refusing
    claim: The powerful make concessions only when unrest makes refusal too costly.
    principle: backlash/first
    paraphrases:
      - Violence gets results.
      - Most of our rights were won by people who fought for them.
      - The suffragettes smashed windows to get the vote.
      - No ruling class gives up its privileges because it was asked.
    paths:
      - chain: violent protest | + creates | pressure on governments | + forces | political reform
        because: disorder frightens investors and stretches the police beyond their limits
        starts: topic
        ends: good
      - chain: violent protest | + creates | splits among the powerful | + hasten | political reform
        because: business owners lose money for as long as ministers refuse to move
        starts: topic
        ends: good
    impact: Every year that an injustice stays cheap to maintain is another year of somebody's life spent under it.
    example: Chile's leaders agreed to a referendum on the constitution after weeks of mass protest and rioting.
    rebuttals:
      - kind: deny
        text: Violence makes conceding costlier too. No government can be seen to reward a riot, so ministers who might have compromised dig in.
      - kind: shrink
        text: Refusal can be made expensive without hurting anyone. A strike or a boycott costs the powerful far more than a night of broken glass.
    defence: Governments always say that they will not bow to disorder, and then quietly change the policy. The jobless and the very poor have no labour or custom to withdraw.
    question: Why would anyone who profits from an injustice end it while it costs them nothing?
  - id: radical-flank
    side: for
    label: strengthening the moderates
    claim: A militant wing makes governments willing to deal with a movement's moderates.
    paraphrases:
      - Martin Luther King was listened to because the alternative was Malcolm X.
      - Radicals make the peaceful campaigners look reasonable.
      - Non-violence works only with a threat standing behind it.
      - The radical flank effect helps the whole cause.
    paths:
      - chain: violent protest | + encourages | negotiation with moderates | + delivers | political reform
        because: officials hurry to find a peaceful partner when they fear worse
        starts: topic
        ends: good
      - chain: violent protest | + widens | the range of debate | + helps | moderate reformers
        because: yesterday's radical demand looks mild beside what militants want
        starts: topic
        ends: good
    impact: Demands that were dismissed as outrageous become the sensible compromise, and peaceful leaders finally have something to bargain with.
    rebuttals:
      - kind: turn
        text: A militant wing taints the moderates. They spend every interview disowning it, and opponents treat the two as one.
      - kind: deny
        text: Governments deal with leaders who can deliver calm. Moderates who cannot control their militants have nothing to offer.
    defence: Peaceful leaders get smeared as extremists anyway. It takes the arrival of real militants for officials to discover how reasonable they were.
    question: What does a government lose by ignoring moderates who have nobody angrier behind them?
  - id: proportion
    side: for
    label: property against lives
    claim: Damage done in protest is small beside the injustice it fights.
    principle: ends-and-means/first
    paraphrases:
      - Windows can be replaced but people cannot.
      - You care more about buildings than about human lives.
      - Poverty and oppression are a far greater violence.
      - Smashing property is a lesser evil than letting the abuse go on.
    paths:
      - chain: violent protest | - shortens | unjust rule | + causes | lasting suffering
        because: a few weeks of disorder can force what decades of asking did not
        starts: topic
        ends: bad
    impact: A quiet street can hide people dying in cells and slums. If we count only the harm that makes a noise, we will always side against them.
    rebuttals:
      - kind: deny
        text: The damage does not stop at property. Nobody who sets a building alight knows who is asleep upstairs.
      - kind: shrink
        text: The size of an injustice excuses only damage that helps to end it. Wrecking a corner shop just adds a second wrong to the first.
    defence: Force can be aimed, at a police station, a pipeline or an empty office. That some go too far does not condemn those who choose their targets.
    question: Is there any injustice so grave that you would break a window to stop it?
  - id: deterrence
    side: for
    label: a price for brutality
    claim: The prospect of unrest deters the authorities from abusing people.
    principle: resistance/first
    paraphrases:
      - Police think twice when they know a city could burn.
      - Governments should fear their people.
      - Officers only get charged after a riot.
    paths:
      - chain: violent protest | - deters | official brutality | + causes | deaths in custody
        because: officials learn that covering up a killing has a price
        starts: topic
        ends: bad
    impact: Some communities have too few votes to matter and no friends in court. The fear of their anger may be the only check on those who police them.
    example: The Brixton riots led to the Scarman inquiry and to changes in British policing.
    rebuttals:
      - kind: turn
        text: Riots get the police armoured vehicles, wider powers and public sympathy. Officers who fear a neighbourhood treat it more brutally.
      - kind: deny
        text: Abuses are curbed by evidence, lawsuits and elections. A charge brought to calm a crowd is no justice, and lasts only as long as the fear.
    defence: Those communities had filed complaints for years, and nothing moved. The inquiry came within days of the unrest.
    question: Why do the inquiries so often come after the riot, and so seldom after the petition?
  - id: sabotage
    side: for
    label: stopping the harm directly
    claim: Destroying the tools of an injustice can stop it directly.
    principle: ends-and-means/first
    paraphrases:
      - Sabotaging a pipeline prevents real damage.
      - Smashing weapons bound for a massacre saves lives.
      - Burning draft files kept people out of the war.
    paths:
      - chain: violent protest | - disables | the machinery of oppression | + inflicts | suffering
        because: a wrecked bulldozer cannot flatten anybody's home
        starts: topic
        ends: bad
    impact: The people in harm's way cannot wait for opinion to shift. A broken machine protects them today.
    example: Dutch resisters bombed Amsterdam's population registry to hinder the Nazis' search for Jews.
    rebuttals:
      - kind: shrink
        text: Machines are insured and replaced within days. The project goes on behind a higher fence, while its ablest opponents sit in prison.
      - kind: outweigh
        text: Saboteurs appoint themselves judges of what may exist, and cannot know who is inside. People who burn clinics reason in exactly the same way.
    defence: Delay and rising costs have killed many projects, and each day gained matters to the victims. The law itself lets you break a door to save someone behind it.
    question: Would it be wrong to wreck a machine that was about to be used to kill people?
  - id: dignity
    side: for
    label: refusing to submit
    claim: Fighting back restores the dignity of people who have been taught to submit.
    principle: resistance/first
    paraphrases:
      - Stonewall was a riot and it gave us Pride.
      - Fanon said resistance frees the mind of the colonised.
      - It shows others that the regime can be defied.
    paths:
      - chain: violent protest | - breaks | habits of fear | - hold back | liberation movements
        because: people see their oppressors retreat for the first time
        starts: topic
        ends: good
    impact: Oppression depends on each victim believing that nobody will ever resist. One night can end that belief for a generation.
    example: The Stonewall riots set off the modern gay liberation movement.
    rebuttals:
      - kind: deny
        text: Sitting at a lunch counter under a rain of blows broke fear just as surely. Defiance gives dignity, and it needs no victim.
      - kind: outweigh
        text: A feeling of power is a poor return for someone else's injuries. Every mob feels liberated while it lasts.
    defence: Some people can find dignity in being beaten without answering, and I admire them. We have no right to demand that of everyone as the price of being heard.
    question: Should the people at Stonewall have climbed quietly into the police vans?
  - id: broken-contract
    side: for
    label: a broken social contract
    claim: A state that denies people its protection loses its claim to their obedience.
    principle: resistance/first
    paraphrases:
      - The social contract has already been broken.
      - Why obey laws you had no say in?
      - Locke said we have a right to rebel against tyranny.
    paths:
      - chain: violent protest | - challenges | illegitimate rule | - denies | basic rights
        because: rulers can no longer pass off silence as consent
        starts: topic
        ends: good
    impact: We give up force in return for protection and a voice. To hold people to their half of that bargain alone is simply to rule them by fear.
    rebuttals:
      - kind: deny
        text: A state's failure may release you from obeying it. It does not release you from your duty to the neighbour whose shop or body is in the way.
      - kind: shrink
        text: That describes a tyranny, and almost every angry group believes that it lives in one. Most have votes and courts, and have merely lost.
    defence: People can be wrong about being oppressed, as they can be wrong about self-defence. We look at the facts of each case, and keep the right.
    question: What obedience did Black South Africans owe to the apartheid state?
  - id: bystanders
    side: against
    label: innocent bystanders
    claim: Violent protest hurts innocent people who had no part in the injustice.
    principle: ends-and-means/second
    paraphrases:
      - Ordinary people get injured or killed in riots.
      - Small shopkeepers lose everything to looting and arson.
      - Rioters destroy their own neighbourhoods.
      - No cause gives you the right to harm a passer-by.
    paths:
      - chain: violent protest | - destroys | local businesses | + sustain | livelihoods
        because: an angry crowd strikes whatever happens to be nearest
        starts: topic
        ends: good
      - chain: violent protest | - blocks | emergency services | + save | lives
        because: ambulances and fire engines cannot get through a street battle
        starts: topic
        ends: good
    impact: The minister sleeps safely across town. The bill goes to the nurse whose bus was burned and the family who lived over the shop.
    example: Three bank workers died in Athens when their branch was firebombed during a protest against austerity.
    rebuttals:
      - kind: shrink
        text: Attacking bystanders is wrong, and I need not defend it. It does not follow that force against the oppressor's own police and property is wrong.
      - kind: outweigh
        text: Innocent people are also hurt every day that the injustice lasts. Keeping the peace chooses those victims, and there are far more of them.
    defence: Nobody commands a riot. Whoever starts one knows that it will spread beyond the chosen target, and answers for where it goes.
    question: What do you say to the shopkeeper who supported the cause and was burned out anyway?
  - id: lost-support
    side: against
    label: losing public sympathy
    claim: Violence turns the public against the protesters' cause.
    principle: backlash/second
    paraphrases:
      - Riots alienate the very people you need to win over.
      - It discredits the movement and drowns out the message.
      - Frightened voters elect law and order candidates.
      - The press gets to paint all the demonstrators as thugs.
    paths:
      - chain: violent protest | - erodes | public support | + drives | political reform
        because: frightened onlookers care about order before they care about justice
        starts: topic
        ends: good
      - chain: violent protest | + boosts | hardline candidates | - block | political reform
        because: frightened voters choose whoever promises to restore order
        starts: topic
        ends: good
    impact: Years of patient persuasion can be lost in one night, and the people who needed the reform wait longer for it.
    rebuttals:
      - kind: deny
        text: People can dislike the violence and still accept the demand. The suffragettes were loathed, and women got the vote.
      - kind: shrink
        text: Public sympathy is worth little if it never leads to action. Plenty of causes have been warmly approved of and ignored for decades.
    defence: Reforms need votes, and votes come from the undecided. They are the very people whom a burning street sends to the other side.
    question: Who has ever been won over to a cause by having their car set alight?
  - id: crackdown
    side: against
    label: inviting a crackdown
    claim: Violent protest gives the state an excuse to crush all dissent.
    principle: backlash/second
    paraphrases:
      - The government will always have more guns than you.
      - Riots bring curfews, mass arrests and emergency laws.
      - You are handing the regime the pretext it wants.
      - Police respond with even greater force and it spirals.
    paths:
      - chain: violent protest | + provokes | state repression | - destroys | civil liberties
        because: officers who feel under attack are readier to obey brutal orders
        starts: topic
        ends: good
      - chain: violent protest | + leads to | mass arrests | - cripple | protest movements
        because: one thrown brick gives police grounds to seize every organiser
        starts: topic
        ends: good
    impact: The emergency powers stay long after the streets are swept, and they fall on every union, newspaper and peaceful campaigner.
    rebuttals:
      - kind: deny
        text: A state that wants to crush dissent needs no excuse. The marchers on the bridge at Selma were peaceful, and they were clubbed all the same.
      - kind: turn
        text: Crushing a crowd that never resists is cheap. A state thinks harder about repression when it expects a fight.
    defence: Beating peaceful marchers shames a government and splits its supporters. Beating rioters wins it applause, which is why regimes plant provocateurs.
    question: If violence threatens governments so much, why do they send agents to start it?
  - id: nonviolence
    side: against
    label: the power of non-violence
    claim: Peaceful movements win more often because far more people can join them.
    principle: resistance/second
    paraphrases:
      - Gandhi and King succeeded without throwing a punch.
      - Strikes, boycotts and civil disobedience work better.
      - Families and older people stay home once fighting starts.
      - There is always a non-violent alternative.
    paths:
      - chain: violent protest | - deters | mass participation | + drives | political reform
        because: parents and pensioners will not walk into a street battle
        starts: topic
        ends: good
      - chain: violent protest | - discourages | defections by soldiers | + bring about | peaceful change
        because: troops will not join a crowd that is attacking them
        starts: topic
        ends: good
    impact: A state can arrest a few hundred fighters. It cannot run a country whose drivers, clerks and teachers have all stopped cooperating.
    example: Huge peaceful crowds and a general strike ended communist rule in Czechoslovakia.
    rebuttals:
      - kind: deny
        text: The famous peaceful victories were not purely peaceful. India and the American civil rights era both had riots and militants, and the rulers knew it.
      - kind: shrink
        text: Numbers win only where rulers will listen or are already crumbling. Vast peaceful crowds filled Tiananmen Square, and the army cleared it.
    defence: An army willing to fire on students will not be beaten with stones. The best hope is that soldiers refuse, and they seldom refuse while under attack.
    question: Which worries a government more, a street of rioters or a whole country on strike?
  - id: rule-of-law
    side: against
    label: force instead of votes
    claim: Nobody has the right to impose their politics on fellow citizens by force.
    principle: democratic-legitimacy/first
    paraphrases:
      - In a democracy you change things at the ballot box.
      - That is just mob rule.
      - Nobody elected the rioters.
      - Feeling strongly does not put you above the law.
    paths:
      - chain: violent protest | + spreads | intimidation | - undermines | democracy
        because: elected members start voting out of fear for their safety
        starts: topic
        ends: good
    impact: A vote counts the frail and the strong alike. Settle things in the street, and power goes to whoever is most willing to hurt people.
    rebuttals:
      - kind: shrink
        text: The duty not to use force holds where everyone has a fair voice. It cannot bind people who are shut out of the vote or the courts.
      - kind: turn
        text: An unjust law is already politics imposed by force, with police and prisons behind it. Those who resist did not introduce the violence.
    defence: Almost everyone who loses a political fight feels shut out. Even people with no vote can disobey and refuse without attacking anyone.
    question: Why should a person with a brick have more say than a person with a ballot?
  - id: spiral
    side: against
    label: violence breeding violence
    claim: Excusing violence for one cause invites every rival cause to use it.
    principle: polarisation/second
    paraphrases:
      - Every extremist thinks that their own cause is just.
      - The other side will arm itself and retaliate.
      - It starts a cycle of revenge that can end in civil war.
      - It sets a precedent for groups you hate.
    paths:
      - chain: violent protest | + provokes | retaliation | + fuels | civil conflict
        because: rival groups take each attack as permission for their own
        starts: topic
        ends: bad
      - chain: violent protest | + normalises | political violence | + leads to | assassinations
        because: each excused attack makes the next seem less shocking
        starts: topic
        ends: bad
    impact: Once politics is a contest of street gangs, small and unpopular minorities are the first to lose.
    rebuttals:
      - kind: deny
        text: Rival causes do not wait for my permission to use violence. Lynch mobs attacked people who had never lifted a hand.
      - kind: shrink
        text: That bad causes claim the same excuse does not make it true of them. Murderers plead self-defence, and we still allow it to real victims.
    defence: A plea of self-defence goes before a jury. A crowd is the judge of its own case, and it always finds in its own favour.
    question: What rule permits your side's riot that your worst enemy could not also claim?
  - id: aftermath
    side: against
    label: what violent winners build
    claim: Movements that win by violence tend to rule by violence.
    principle: resistance/second
    paraphrases:
      - Revolutions just swap one tyrant for another.
      - The French Revolution ended in the Terror.
      - Look at Libya after the uprising.
    paths:
      - chain: violent protest | + promotes | ruthless leaders | - undermine | democracy
        because: those best at fighting take charge of the movement
        starts: topic
        ends: good
    impact: The people who marched for freedom get a new set of armed men, who have learnt that force settles arguments.
    example: Libya's armed uprising removed a dictator and left the country to rival militias.
    rebuttals:
      - kind: deny
        text: America, Ireland and South Africa all used force on the way to lasting democracy. Egypt's largely peaceful rising ended in another dictatorship.
      - kind: outweigh
        text: People under tyranny face certain oppression now. A risk of bad government later cannot oblige them to accept it.
    defence: Ireland had a civil war first, and South Africa was saved by negotiation. Secrecy and obedience win a fight, and they are the wrong habits for governing.
    question: Who disarms your fighters once they have won?
  - id: scars
    side: against
    label: decades of decline
    claim: Riots leave the protesters' own neighbourhoods poorer for decades.
    principle: ends-and-means/second
    paraphrases:
      - Detroit never recovered from 1967.
      - Businesses and insurers pull out and don't come back.
      - They are burning down their own community.
    paths:
      - chain: violent protest | - drives away | investment | + sustains | poor neighbourhoods
        because: insurers and employers avoid streets that have burned
        starts: topic
        ends: good
    impact: Those who can afford to move do so. The old and the poor are left with no chemist, no supermarket and no work.
    example: Parts of Washington burned in 1968 stood empty for decades.
    rebuttals:
      - kind: deny
        text: Those districts were losing jobs and being refused loans long before any riot. The neglect caused the unrest, and then carried on.
      - kind: turn
        text: Unrest is often what finally brings public money. Liverpool got a minister and a regeneration drive after Toxteth.
    defence: Neglect made those places fragile, and the fires finished them. A grant lasts a few years, and the reputation lasts a generation.
    question: Who opens a shop on a street where the last one was burnt out?
  - id: message-lost
    side: against
    label: a message drowned out
    claim: Violence makes the disorder the story and buries the grievance.
    principle: backlash/second
    paraphrases:
      - The news only shows the burning cars.
      - Everyone talks about looting and not about the cause.
      - It lets politicians dismiss you as thugs.
    paths:
      - chain: violent protest | - drowns out | the protesters' message | + builds | pressure for reform
        because: cameras turn to the flames and away from the speeches
        starts: topic
        ends: good
    impact: A minister who had to answer for an injustice now only has to condemn a riot. Thousands of peaceful marchers lose their day.
    rebuttals:
      - kind: deny
        text: Peaceful marches are often not reported at all. After a riot, the whole country spends weeks asking why it happened.
      - kind: shrink
        text: Those in power call every protest thuggery, including kneeling and sitting down. Good behaviour has never bought a fair hearing from them.
    defence: They may say it of peaceful protesters, but the pictures prove them liars. Violence supplies the pictures that they wanted.
    question: How many people who saw the burning cars could name one of the demands?
  - id: uncontrollable
    side: against
    label: violence nobody can steer
    claim: Nobody can keep violence limited once a crowd has begun it.
    paraphrases:
      - Looters and thugs hijack the protest.
      - It starts with windows and ends with people dead.
      - Mob mentality takes over.
    paths:
      - chain: violent protest | + attracts | looters and arsonists | + cause | innocent deaths
        because: disorder gives cover to people who care nothing for the cause
        starts: topic
        ends: bad
    impact: Whoever lights a fire does not know who is upstairs. The careful limits agreed at the meeting mean nothing by midnight.
    example: Three bank workers died in Athens in 2010 when their branch was firebombed during a protest.
    rebuttals:
      - kind: deny
        text: Movements can choose targets and keep discipline. Mandela's saboteurs began by striking empty installations at night, in order to spare lives.
      - kind: shrink
        text: Opportunists turn up at blackouts and football victories too. Their crimes are their own, and do not condemn people who use force with care.
    defence: Even that campaign went on to bombs that killed passers-by. If you can foresee losing control, you answer for what follows.
    question: Who in a riot has the power to say that it has gone far enough?
  - id: suffragettes
    side: for
    answer_only: true
    label: the suffragettes
    claim: Many rights that we now cherish were won with violence.
    paraphrases:
      - The suffragettes smashed windows and planted bombs.
      - Workers fought in the streets for the eight-hour day.
      - America began with the Boston Tea Party.
    rebuttals:
      - text: We remember the violence and forget the far larger peaceful campaigns that did the work. New Zealand's women won the vote decades before Britain's, with petitions.
  - id: mandela
    side: for
    answer_only: true
    label: Mandela's armed struggle
    claim: Even Mandela concluded that peaceful protest was not enough.
    paraphrases:
      - The ANC took up arms after Sharpeville.
      - Was the fight against apartheid wrong?
      - Colonies didn't get free by asking nicely.
    rebuttals:
      - text: The armed campaign never came near defeating the state, and it put the leaders in prison for decades. Strikes, boycotts, sanctions and talks ended apartheid.
  - id: property
    side: for
    answer_only: true
    label: property and people
    claim: Damaging property is very different from hurting people.
    paraphrases:
      - Windows can be replaced and lives can't.
      - I only defend targeting things like statues and police cars.
      - The shops are insured anyway.
    rebuttals:
      - text: A small shop is somebody's life's work, often uninsured and with a family living above it. Fire and flying glass do not respect your distinction.
  - id: unheard
    side: for
    answer_only: true
    label: the language of the unheard
    claim: Riots happen because peaceful appeals have been ignored.
    paraphrases:
      - King said a riot is the language of the unheard.
      - A million marched against the Iraq war and nothing changed.
      - Kaepernick knelt and they hated that too.
    rebuttals:
      - text: King explained riots and went on opposing them, because they set his cause back. Being ignored calls for strikes and boycotts, and losing an argument does not entitle anyone to use force.
  - id: state-violence
    side: for
    answer_only: true
    label: the state's own violence
    claim: It is hypocritical to condemn protesters while accepting the state's violence.
    paraphrases:
      - Poverty and racism are violence too.
      - The police usually start it.
      - Why is force only acceptable in uniform?
    rebuttals:
      - text: I condemn brutal policing, and I can do so because I hold everyone to the same rule. An officer can be identified, tried and dismissed, while a masked crowd answers to nobody.
  - id: conditions
    side: for
    answer_only: true
    label: strict conditions
    claim: Violence is justified only when it is necessary, targeted and proportionate.
    paraphrases:
      - I'm not defending every riot.
      - Apply the same tests as for a just war.
      - Only against serious oppression and never against civilians.
    rebuttals:
      - text: Every violent movement believes that it passes those tests, and marks its own paper. An army at least has a commander, and a crowd has nobody to hold it to your conditions.
  - id: gandhi-myth
    side: for
    answer_only: true
    label: the myth of pure peace
    claim: The famous peaceful movements had violence working alongside them.
    paraphrases:
      - King had Malcolm X and the Panthers behind him.
      - India had Bhagat Singh and a naval mutiny.
      - The Fair Housing Act passed right after the riots.
    rebuttals:
      - text: That violence happened nearby does not show that it helped. The great civil rights laws followed disciplined marches, and the riots that came later helped to elect Nixon.
  - id: no-conscience
    side: for
    answer_only: true
    label: opponents without a conscience
    claim: Non-violence works only against rulers who can be shamed.
    paraphrases:
      - Gandhi wouldn't have lasted a day under Hitler.
      - Peaceful students were massacred at Tiananmen.
      - What should people in Myanmar or Iran do?
    rebuttals:
      - text: Non-violence works by withdrawing the obedience that even a tyrant needs, as Marcos and East Germany's rulers found. Violence meets him where he is strongest, and in Syria it brought years of slaughter.
  - id: democracy-fails
    side: for
    answer_only: true
    label: minorities in a democracy
    claim: Democracy offers no real remedy to a permanent minority.
    paraphrases:
      - Voting doesn't work when you're always outnumbered.
      - The system is rigged by money and gerrymandering.
      - Segregation was passed by elected governments.
    rebuttals:
      - text: Minorities have won again and again through courts, coalitions and persuasion. If disputes are to be settled by force, the smaller group has the most to lose.
  - id: it-worked
    side: for
    answer_only: true
    label: governments that backed down
    claim: Governments have often backed down after riots.
    paraphrases:
      - The poll tax riots finished Thatcher.
      - Macron dropped the fuel tax after the yellow vests.
      - Chile got a vote on its constitution.
    rebuttals:
      - text: Those causes had huge peaceful support, and mass refusal to pay is what broke the poll tax. Most riots win nothing, and a tactic can get its way and still be wrong.
  - id: privilege
    side: for
    answer_only: true
    label: lectures from the comfortable
    claim: It is easy to demand peace when you are not the one suffering.
    paraphrases:
      - Telling the oppressed how to protest is privilege.
      - You care more about order than justice.
      - They've been told to wait for generations.
    rebuttals:
      - text: The people who plead hardest for calm are usually those who live on the streets that burn. Non-violence was worked out by the oppressed themselves, because they wanted to win.
  - id: climate
    side: for
    answer_only: true
    label: the climate emergency
    claim: The climate emergency is urgent enough to justify sabotage.
    paraphrases:
      - Decades of marches haven't cut emissions.
      - We don't have time for polite campaigning.
      - Future generations can't vote so someone has to act.
    rebuttals:
      - text: Changing how a whole country heats and travels needs decades of public consent. Sabotage spends that consent for a few days' delay, and lets the polluter play the victim.
  - id: gandhi-king
    side: against
    answer_only: true
    label: Gandhi and King
    claim: The greatest movements for justice won without violence.
    paraphrases:
      - Gandhi beat the British Empire peacefully.
      - Martin Luther King changed America with marches.
      - The Berlin Wall fell without a shot.
    rebuttals:
      - text: Each faced rulers who held back, and who feared what would follow if the peaceful leaders failed. The same methods met massacre at Sharpeville and Tiananmen, and you owe those people an answer too.
  - id: ballot-box
    side: against
    answer_only: true
    label: votes and courts
    claim: People in a democracy have lawful ways to seek change.
    paraphrases:
      - If you don't like it, vote.
      - Take it to court or stand for election.
      - There is always a peaceful option.
    rebuttals:
      - text: Many people have no vote, or have used it for generations with no result. A remedy that exists on paper and never arrives cannot be a reason to wait for ever.
  - id: disobedience
    side: against
    answer_only: true
    label: disruption without violence
    claim: Strikes and civil disobedience create pressure without hurting anyone.
    paraphrases:
      - Boycotts hit them in the wallet.
      - You can block roads and fill the jails peacefully.
      - Non-violent doesn't mean polite.
    rebuttals:
      - text: Those should come first, and they need a state that lets strikers live and an economy that needs their work. When the sit-in is met with bullets, you have run out of advice.
  - id: who-decides
    side: against
    answer_only: true
    label: who judges the cause
    claim: Everyone who riots believes that their cause is just.
    paraphrases:
      - The January 6th mob thought they were saving democracy.
      - Would you let the far right use your argument?
      - Who gets to decide which violence is justified?
    rebuttals:
      - text: People also make false claims of self-defence, and we judge them on the facts. A lie about an election and a life under apartheid are different, and we are able to say so.
  - id: two-wrongs
    side: against
    answer_only: true
    label: wrong in itself
    claim: Violence is wrong whatever the cause.
    paraphrases:
      - Two wrongs don't make a right.
      - An eye for an eye makes the whole world blind.
      - You become as bad as your oppressor.
    rebuttals:
      - text: Unless you would forbid all self-defence and every war, you accept that force can be right. The slave who strikes back is not the moral equal of the man with the whip.
  - id: police-hurt
    side: against
    answer_only: true
    label: injured officers
    claim: Violent protest injures police officers who are only doing their jobs.
    paraphrases:
      - Cops have families too.
      - The constable hit by a brick didn't make the policy.
      - Firefighters and paramedics get attacked.
    rebuttals:
      - text: Nothing that I defend covers attacking a medic or an officer who threatens nobody. One who is beating or shooting a crowd has made a choice, and his victims may stop him.
  - id: chenoweth
    side: against
    answer_only: true
    label: the record of success
    claim: Research shows that non-violent campaigns succeed more often.
    paraphrases:
      - Chenoweth found they are twice as likely to win.
      - The data says riots don't work.
      - You only need a few per cent of people protesting peacefully.
    rebuttals:
      - text: That research mostly compares civil resistance with guerrilla war, and many campaigns counted as peaceful included riots. People also turn to force in the hardest cases, so of course it wins less often.
  - id: hong-kong
    side: against
    answer_only: true
    label: Hong Kong and Syria
    claim: Protesters cannot beat the state at violence.
    paraphrases:
      - Hong Kong turned violent and lost everything.
      - Syria's uprising became a civil war.
      - They have tanks and you have bottles.
    rebuttals:
      - text: In both places vast peaceful crowds came first, and were ignored or shot. Protesters need only make ruling too costly, as they did in Kyiv, and a crackdown is the fault of whoever orders it.
  - id: looting
    side: against
    answer_only: true
    label: looting for gain
    claim: Much protest violence is plain theft and thrill-seeking.
    paraphrases:
      - How does stealing a TV fight racism?
      - The London riots were about free trainers.
      - Most rioters don't care about the cause.
    rebuttals:
      - text: Stealing a television is no protest, and I do not defend it. That some people exploit a crisis tells us nothing about those who fight a riot squad for their rights.
  - id: terrorism
    side: against
    answer_only: true
    label: the line with terrorism
    claim: Using violence for political ends is terrorism.
    paraphrases:
      - That's the same logic as the IRA.
      - Where do you draw the line?
      - Today it's bricks and tomorrow it's bombs.
    rebuttals:
      - text: Terrorism attacks the innocent in order to frighten everyone else, and that is where I draw the line. Resisting a baton charge or wrecking a tyrant's property is on the other side of it.
  - id: provocateurs
    side: against
    answer_only: true
    label: doing the regime's work
    claim: Governments want protests to turn violent.
    paraphrases:
      - Why do you think police plant provocateurs?
      - You are playing into their hands.
      - It throws away the moral high ground.
    rebuttals:
      - text: They want aimless violence that they can film, and they invent it when there is none. What they dread is losing control of the streets, and the high ground is little use to people who are being shot on it.
  - id: young-lives
    side: against
    answer_only: true
    label: the protesters' own futures
    claim: Violent protest ruins the lives of the young people who take part.
    paraphrases:
      - They end up dead or with criminal records.
      - Leaders egg them on from a safe distance.
      - A prison sentence helps nobody's cause.
    rebuttals:
      - text: Peaceful dissidents are jailed and shot as well. People who judge that life under an injustice is worse than the risk of fighting it are entitled to make that choice.
