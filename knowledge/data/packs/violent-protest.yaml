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
    impact: A quiet street can hide people dying in cells and slums. If we count only the harm that makes a noise, we will always side against them.
    rebuttals:
      - kind: deny
        text: The damage does not stop at property. Nobody who sets a building alight knows who is asleep upstairs.
      - kind: shrink
        text: The size of an injustice excuses only damage that helps to end it. Wrecking a corner shop just adds a second wrong to the first.
    defence: Force can be aimed, at a police station, a pipeline or an empty office. That some go too far does not condemn those who choose their targets.
    question: Is there any injustice so grave that you would break a window to stop it?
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
    impact: Once politics is a contest of street gangs, small and unpopular minorities are the first to lose.
    rebuttals:
      - kind: deny
        text: Rival causes do not wait for my permission to use violence. Lynch mobs attacked people who had never lifted a hand.
      - kind: shrink
        text: That bad causes claim the same excuse does not make it true of them. Murderers plead self-defence, and we still allow it to real victims.
    defence: A plea of self-defence goes before a jury. A crowd is the judge of its own case, and it always finds in its own favour.
    question: What rule permits your side's riot that your worst enemy could not also claim?
