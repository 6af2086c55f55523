format: 1
id: extremist-parties
motion: We should ban extremist parties
topic_side: against
same: [We should ban extremist political parties, We should outlaw extremist parties, We should dissolve extremist parties, We should ban anti-democratic parties, Democracies should ban extremist parties, We should bar extremist parties from elections, Extremist parties should be illegal, We should ban political parties with extremist views, We support a ban on extremist parties, We should not allow extremist parties to stand for election]
opposite: [We should allow extremist parties, Extremist parties should be legal, We should allow extremist parties to stand for election, We oppose banning extremist parties]
author: model-written
points:
  - id: self-defence
    side: for
    label: democracy defending itself
    claim: Extremist parties use elections to win power and then dismantle democracy.
    principle: democratic-legitimacy/second
    paraphrases:
      - Once they get in you will never be able to vote them out.
      - A tolerant society cannot tolerate the intolerant.
      - Hitler came to power by legal means.
      - Fascists exploit our freedoms in order to destroy them.
    paths:
      - chain: extremist parties | - undermine | independent courts | + protect | free elections
        because: a movement that wants permanent power first replaces the judges
        starts: topic
        ends: good
      - chain: extremist parties | - muzzle | the free press | + sustains | democracy
        because: leaders who claim to be the people treat critics as traitors
        starts: topic
        ends: good
    impact: Any other mistake at the ballot box can be put right next time. This one takes away the next time.
    example: The Nazis became Germany's largest party through elections, and outlawed all their rivals within months of taking office.
    rebuttals:
      - kind: deny
        text: A party small enough to ban cannot overthrow democracy, and one big enough to overthrow it will not be stopped by a court order.
      - kind: shrink
        text: Winning seats is a long way from dismantling a democracy. Constitutions, courts and coalition partners all stand in between.
    defence: Every dangerous party passes through a stage when its aims are plain and it can still be stopped. That is the moment to act.
    question: If a party promises to abolish elections, how long would you wait before believing it?
  - id: minorities
    side: for
    label: danger to minorities
    claim: Extremist parties stir up hatred and violence against minorities.
    principle: offensive-speech/second
    paraphrases:
      - Their rallies lead to racist attacks.
      - Immigrants live in fear when these groups campaign.
      - Hate crime follows when politicians scapegoat people.
      - Nobody should have their right to exist put to a vote.
    paths:
      - chain: extremist parties | + spread | hatred of minorities | + fuels | violence
        because: blaming an unpopular group is an easy way to win votes
        starts: topic
        ends: bad
      - chain: extremist parties | + embolden | violent racists | + commit | hate crimes
        because: every vote tells a bigot that his neighbours agree with him
        starts: topic
        ends: bad
    impact: Most of us can switch off the speeches. The family named as the enemy has to walk home past the people who cheered them.
    example: A Greek court found that the leaders of Golden Dawn had run a criminal organisation, whose members attacked migrants.
    rebuttals:
      - kind: deny
        text: The hatred is there before the party is. Take a name off the ballot and the same bigots still live in the same streets.
      - kind: shrink
        text: Threatening or attacking minorities is already a crime. Jail those who do it, whatever party card they carry.
    defence: Prosecution catches the thug after the beating. It leaves standing the organisation that recruited him and pointed out the target.
    question: Why should any citizen have to win an election just to stay safe in their own country?
  - id: respectability
    side: for
    label: making extremism respectable
    claim: A place on the ballot makes extremist ideas look respectable.
    principle: medias-impact/second
    paraphrases:
      - Letting them stand gives them legitimacy.
      - They get a platform on television beside serious politicians.
      - Seats in parliament normalise radical views.
      - Outlawing them tells everyone where society draws the line.
    paths:
      - chain: extremist parties | + normalise | bigotry | - erodes | social cohesion
        because: broadcasters must treat an official candidate as one more valid choice
        starts: topic
        ends: good
      - chain: extremist parties | + spread | conspiracy theories | - erode | public trust
        because: a lie sounds credible when it is told in parliament
        starts: topic
        ends: good
    impact: A generation grows up thinking that expelling their neighbours is an ordinary opinion, like wanting lower taxes.
    rebuttals:
      - kind: turn
        text: A ban gives extremist ideas something better than respectability. It gives them the glamour of the truth that the government dare not let you hear.
      - kind: deny
        text: Being on the ballot does not make anyone respectable. Cranks stand at every election, and voters go on treating them as cranks.
    defence: The forbidden thrills a few rebels. Winning power takes millions of cautious people, and they join only what looks normal.
    question: What does a viewer conclude when a neo-Nazi gets the same podium as the prime minister?
  - id: resources
    side: for
    label: money and organisation
    claim: A ban strips extremists of the money and organisation they need to grow.
    principle: black-market/first
    paraphrases:
      - Taxpayers should not be funding fascist campaigns.
      - Without offices and donations the movement falls apart.
      - Legal status makes it easy for them to sign up new members.
      - Dissolving the party breaks up their network.
    paths:
      - chain: banning extremist parties | - disrupts | extremist recruitment | + feeds | political violence
        because: an outlawed group cannot hire staff or collect public subsidies
        starts: motion
        ends: bad
      - chain: banning extremist parties | - cuts off | public funding | + pays for | hateful propaganda
        because: only lawful parties qualify for grants and free broadcasts
        starts: motion
        ends: bad
    impact: Scattered fanatics can do limited damage. Give them salaries, offices and a membership list, and they can reach every town.
    rebuttals:
      - kind: deny
        text: Extremists no longer need a head office to grow. A video channel and a group chat will raise money and find recruits without any party.
      - kind: shrink
        text: If money is the worry, withhold the public subsidy. That can be done without removing anyone from the ballot.
    defence: Online followers do not turn into power by themselves. That takes candidates, branches and bank accounts, all of which a court can reach.
    question: Why should the people a party wants to deport help pay for its staff?
  - id: contagion
    side: for
    label: dragging the mainstream
    claim: Extremist parties drag mainstream politics towards their own positions.
    principle: polarisation/second
    paraphrases:
      - Moderate parties copy them to win back votes.
      - They shift the Overton window.
      - A small fringe group can become kingmaker in a coalition.
      - They polarise the country even when they lose.
    paths:
      - chain: extremist parties | + deepen | polarisation | - undermines | stable government
        because: moderates harden their own line to stop losing voters
        starts: topic
        ends: good
      - chain: extremist parties | + extract | harsh concessions | - harm | minorities
        because: a larger party may need their votes to form a government
        starts: topic
        ends: good
    impact: Cruel policies that most people never wanted become law, as the price of a few seats in a hung parliament.
    rebuttals:
      - kind: turn
        text: Close the fringe party and its activists join the mainstream ones. They will drag them much further from inside, where they help choose the leader.
      - kind: deny
        text: Mainstream parties move because voters have moved. You are blaming the fringe for a change in opinion that it only reflects.
    defence: A big party can expel a fanatic in its own ranks. It cannot expel a coalition partner whose votes keep it in office.
    question: What would extremists demand in return for propping up a government?
  - id: inside-the-state
    side: for
    label: extremists inside the state
    claim: Even a few seats give extremists the means to sabotage the state from within.
    principle: national-security/first
    paraphrases:
      - Their MPs get access to sensitive information.
      - They enter parliament only to obstruct it.
      - Hostile foreign powers use these groups as a way in.
      - Elected radicals get a say over the police and the judges.
    paths:
      - chain: extremist parties | + cause | deadlock in parliament | - erodes | public trust
        because: members who despise the system gain from making it fail
        starts: topic
        ends: good
      - chain: extremist parties | + cause | leaks of state secrets | - endanger | national security
        because: their members gain seats on committees that see confidential papers
        starts: topic
        ends: good
    impact: They jam the machinery that everyone relies on, and then point to the wreck as proof that democracy does not work.
    rebuttals:
      - kind: shrink
        text: A few members can sabotage very little. Parliaments can suspend the disruptive and keep suspect members off sensitive committees.
      - kind: turn
        text: Taking seats tends to tame radicals. Once they have careers and constituents, they have a stake in the state they used to denounce.
    defence: Parliament's rules assume that its members want it to work. Each new seat buys more power to block, including the power to block those safeguards.
    question: Would you let someone sworn to overthrow the constitution help choose the judges who guard it?
  - id: rights-not-votes
    side: for
    label: rights beyond the ballot
    claim: No party should be allowed to campaign to strip other citizens of their rights.
    principle: democratic-legitimacy/second
    paraphrases:
      - Some things shouldn't be up for a vote.
      - A majority can't decide to deport a minority.
      - Democracy is about equal rights and not just counting heads.
    paths:
      - chain: extremist parties | - threaten | equal citizenship | + underpins | democracy
        because: they ask voters to decide which neighbours count as members
        starts: topic
        ends: good
    impact: Most of us risk a tax rise when we lose an election. Nobody should have to risk her home and her nationality.
    rebuttals:
      - kind: deny
        text: A constitution already puts those rights beyond a majority's reach. Judges can strike down the law without striking out the party.
      - kind: turn
        text: Voting and standing for office are basic rights too. You would take them from real citizens today, to prevent something that may never happen.
    defence: A court acts years after the damage, and only while the government obeys it. The party's supporters keep their votes, which is more than they offer their targets.
    question: Why should anyone have to win every election just to remain a citizen?
  - id: militias
    side: for
    label: street intimidation
    claim: Extremist parties shelter violent wings that frighten their opponents out of politics.
    principle: national-security/first
    paraphrases:
      - They're gangs of thugs with a logo.
      - Golden Dawn beat up migrants while sitting in parliament.
      - You can't have a fair election when one side has a militia.
    paths:
      - chain: extremist parties | + organise | street intimidation | - silences | rival candidates
        because: local branches turn angry recruits into disciplined squads
        starts: topic
        ends: good
    impact: A councillor who gets threats at home quietly decides not to stand again. The voters never learn what choice they lost.
    example: A Greek court found that the leaders of Golden Dawn had run a criminal organisation.
    rebuttals:
      - kind: deny
        text: Assault and conspiracy are crimes already. Golden Dawn's leaders were jailed under ordinary criminal law, after the voters had thrown them out.
      - kind: turn
        text: A party that wants votes has a reason to restrain its thugs. Take away the elections and the violent wing is all that remains.
    defence: Prosecution catches the youth who threw the punch, while the leader denies everything and recruits another. Greece acted only after people had been killed.
    question: How many of its members must be convicted before the organisation itself is to blame?
  - id: foreign-tools
    side: for
    label: tools of hostile states
    claim: Hostile states use extremist parties to weaken democracies from inside.
    principle: national-security/first
    paraphrases:
      - Russia bankrolls the far right in Europe.
      - These parties are puppets for foreign dictators.
      - They take Kremlin money and repeat its propaganda.
    paths:
      - chain: extremist parties | + invite | foreign interference | - undermines | national security
        because: a movement shunned by donors at home looks for sponsors abroad
        starts: topic
        ends: good
    impact: For the price of one tank, an enemy can buy a voice in our parliament and a vote against our defences.
    rebuttals:
      - kind: deny
        text: Foreign money is answered by banning foreign money and opening the accounts. Hostile states court mainstream politicians too.
      - kind: turn
        text: Calling its critics foreign agents is how Moscow itself closes them down. We should not copy the method in order to resist it.
    defence: The money comes as loans, fees and online campaigns that no auditor can pin down. A party that shares the sponsor's aims will always find a way to accept it.
    question: Should a party that serves a hostile power get to vote on our defence budget?
  - id: deterrent
    side: for
    label: a reason to moderate
    claim: The threat of a ban pushes radical parties to stay within democratic limits.
    paraphrases:
      - They'll kick out their neo-Nazis to stay legal.
      - A red line forces them to clean up their act.
      - Even if it's rarely used, the power to ban is a deterrent.
    paths:
      - chain: banning extremist parties | + strengthens | moderate leaders | + uphold | democratic rules
        because: a party that keeps its fanatics risks losing every seat
        starts: motion
        ends: good
    impact: Angry voters still get a party that speaks for them. They get one that has had to give up violence and accept defeat at the polls.
    example: After Spain banned Batasuna, its political heirs returned with a party that rejected ETA's violence.
    rebuttals:
      - kind: turn
        text: The threat teaches extremists to hide their aims. The same people stand in better suits, and voters lose their warning.
      - kind: deny
        text: Turkey closed one party after another for decades. Each came back under a new name with the same cause and a fresh grudge.
    defence: A party that must disown its fanatics in public loses them, and recruits milder people in their place. In time the mask becomes the face.
    question: What reason has a radical leader to expel his worst members if keeping them costs him nothing?
  - id: voters-choice
    side: against
    label: the voters' right to choose
    claim: Voters have the right to choose any party, however offensive its views.
    principle: democratic-legitimacy/first
    paraphrases:
      - Banning parties is itself undemocratic.
      - You would be disenfranchising all their supporters.
      - Freedom of speech and association covers people we loathe.
      - The ballot box should decide and not a panel of judges.
    paths:
      - chain: banning extremist parties | - narrows | voters' choice | + sustains | democracy
        because: judges decide who may stand before anyone casts a ballot
        starts: motion
        ends: good
    impact: We ask people to obey laws because they had a free say in making them. Citizens whose choice is struck out have had no such say.
    rebuttals:
      - kind: deny
        text: The right to vote does not include a right to vote away other people's rights. Every constitution puts some choices off limits.
      - kind: outweigh
        text: With a ban, some voters lose one option among many. If that party wins, all voters may lose every option for good.
    defence: A constitution can strike down an unjust law while leaving people free to argue for it. Vetting the choices beforehand is what sham democracies do.
    question: If voters cannot be trusted to reject extremists, why trust them with anything?
  - id: abuse
    side: against
    label: who defines extremism
    claim: Governments will use the label of extremist to outlaw legitimate opponents.
    principle: checks-on-power/first
    paraphrases:
      - Who gets to decide what counts as extreme?
      - It is a slippery slope to a one-party state.
      - Those in power will abuse this to silence their rivals.
      - Yesterday's dangerous radicals are today's heroes.
    paths:
      - chain: banning extremist parties | + invites | abuse of power | - undermines | free elections
        because: rulers can stretch a vague word to cover their rivals
        starts: motion
        ends: good
      - chain: banning extremist parties | - chills | radical campaigning | + drives | social reform
        because: any movement that challenges the system must fear being next
        starts: motion
        ends: good
    impact: The power outlasts the people you trust with it. The next government inherits a lawful way to remove whoever might beat it.
    example: Apartheid South Africa outlawed the African National Congress as a threat to public order.
    rebuttals:
      - kind: deny
        text: The government need not decide who is an extremist. An independent court can, on proof that a party is working to destroy democracy.
      - kind: shrink
        text: Germany has been able to ban parties for generations, and has hardly ever done it. Its ordinary opposition is in perfect health.
    defence: Judges are appointed by politicians, and the evidence comes from the government's own agents. The safeguard is weakest exactly when it is needed most.
    question: Would you let the leader you trust least decide which parties may stand?
  - id: underground
    side: against
    label: driving them underground
    claim: A ban drives extremists underground, where they become more dangerous.
    principle: black-market/second
    paraphrases:
      - Take away the ballot and they will turn to violence.
      - It is easier to monitor them out in the open.
      - Their followers will radicalise in secret cells.
      - Elections are a safety valve for angry people.
    paths:
      - chain: banning extremist parties | + breeds | secret networks | + enable | political violence
        because: true believers keep meeting after the lawful route is closed
        starts: motion
        ends: bad
      - chain: banning extremist parties | - hampers | police surveillance | - prevents | terrorist attacks
        because: public meetings and membership lists give way to encrypted chats
        starts: motion
        ends: bad
    impact: A leader who needs votes has a reason to restrain the hotheads. Remove that reason and the public meets them as bombers instead of candidates.
    rebuttals:
      - kind: shrink
        text: Very few supporters will go underground. Most have jobs and families, and drift away once membership carries a risk.
      - kind: outweigh
        text: I would sooner have extremists hiding from the police than commanding them. A secret cell can do far less than a government.
    defence: It takes only a handful to start a campaign of terror, and a ban hands them their best argument, that voting is pointless.
    question: What do you expect a fanatic to try once you have ruled out elections?
  - id: martyrs
    side: against
    label: making martyrs
    claim: Banning extremists turns them into martyrs and wins them sympathy.
    principle: backlash/second
    paraphrases:
      - It proves their story that the system is rigged.
      - They will play the victim and get even more popular.
      - Forbidden ideas become more attractive.
      - People will think the elite is scared of them.
    paths:
      - chain: banning extremist parties | + feeds | a sense of persecution | + drives | radicalisation
        because: supporters see the establishment remove a rival it could not beat
        starts: motion
        ends: bad
      - chain: banning extremist parties | + generates | free publicity | + boosts | extremist recruitment
        because: a long trial keeps the leaders in the news for years
        starts: motion
        ends: bad
    impact: People who only cast a protest vote now feel personally outlawed, and a passing mood hardens into loyalty.
    rebuttals:
      - kind: shrink
        text: Extremists pose as martyrs whatever we do. They cry persecution at every lost election and every hard interview.
      - kind: deny
        text: Banned parties more often earn oblivion than sympathy. West Germany dissolved the neo-Nazi Socialist Reich Party, and no wave of support followed.
    defence: They may always claim to be persecuted, but today most people can see that it is false. A ban supplies the evidence.
    question: How will you convince their voters that the system is fair after deleting their party?
  - id: open-debate
    side: against
    label: defeating them in debate
    claim: Extremist ideas are best defeated by exposing them in open debate.
    principle: offensive-speech/first
    paraphrases:
      - Sunlight is the best disinfectant.
      - Let them speak and they will discredit themselves.
      - Beat them with better arguments at the polls.
      - Their policies fall apart under questioning.
    paths:
      - chain: allowing extremist parties | + enables | public scrutiny | - weakens | extremist ideas
        because: candidates must publish their plans and face hostile questions
        starts: opposite
        ends: bad
      - chain: allowing extremist parties | + exposes | their incompetence | - shrinks | support for extremism
        because: people who win a council must actually collect the bins
        starts: opposite
        ends: bad
    impact: A voter who has seen the slogan taken apart is proof against it for life. One who has only been shielded from it has no defence.
    example: The British National Party won seats in the European Parliament, then lost them and collapsed without ever being banned.
    rebuttals:
      - kind: deny
        text: Open debate defeats people who care about being right. A demagogue can tell ten lies in the time it takes to correct one.
      - kind: turn
        text: Exposure is just what extremists want. They can lose the argument in front of millions and still leave with thousands of recruits.
    defence: The lies circulate whether or not the party is legal. A campaign is the one place where their author has to stand and be answered.
    question: If their ideas are as bad as we both think, why can you not beat them?
  - id: grievances
    side: against
    label: the grievances behind them
    claim: A ban leaves untouched the grievances that make people vote for extremists.
    principle: coercion/second
    paraphrases:
      - You are treating the symptom and not the cause.
      - They will just come back under a new name.
      - You cannot outlaw an idea.
      - Politicians should fix jobs and housing so that people stop turning to radicals.
    paths:
      - chain: banning extremist parties | + encourages | political complacency | + deepens | public resentment
        because: leaders stop fearing the loss of neglected voters
        starts: motion
        ends: bad
      - chain: banning extremist parties | - silences | protest votes | + prompt | overdue reforms
        because: angry people lose the loudest signal that they can send
        starts: motion
        ends: good
    impact: The towns that felt ignored stay ignored, and their anger is waiting for the next leader with a new logo.
    example: Turkey dissolved one Islamist party after another, and their members kept founding successors.
    rebuttals:
      - kind: deny
        text: Nothing in a ban stops us tackling grievances. Angry voters can still punish the government by backing any lawful party.
      - kind: outweigh
        text: Mending the causes of anger takes a generation, and extremists need only one election. A ban buys the time to do that work.
    defence: Governments attend to forgotten places when they start losing seats there. Silence the alarm and the time you buy will be wasted.
    question: When the same people return under a new name, how many times will you ban them?
  - id: lost-faith
    side: against
    label: faith in elections
    claim: Banning a party destroys its voters' faith that elections are fair.
    principle: democratic-legitimacy/first
    paraphrases:
      - Millions of people would feel disenfranchised.
      - Why accept the result if your side wasn't allowed to run?
      - It tells them the system really is rigged.
    paths:
      - chain: banning extremist parties | - undermines | trust in elections | + sustains | peaceful politics
        because: the winners have never had to face one of their rivals
        starts: motion
        ends: good
    impact: Losers obey the law because they had their chance and will get another. You are taking that reason away from the angriest people in the country.
    rebuttals:
      - kind: deny
        text: Extremist leaders call every election rigged unless they win it. Leaving them on the ballot gives them a bigger stage for that lie.
      - kind: outweigh
        text: Those voters can still back any policy through a party that accepts the rules. Their disappointment matters less than everyone's right to another election.
    defence: The claim of rigging is a lie today, and most people can see that. Strike a party off the ballot and you have made it true.
    question: Why should people respect a parliament that their candidates were forbidden to contest?
  - id: new-name
    side: against
    label: the same party renamed
    claim: A banned party simply comes back under a new name.
    paraphrases:
      - They'll rebrand and be on the ballot next year.
      - Vlaams Blok just became Vlaams Belang.
      - It's whack-a-mole, same people and a different logo.
    paths:
      - chain: banning extremist parties | + produces | disguised successors | - mislead | voters
        because: the same leaders learn which words to leave out
        starts: motion
        ends: good
    impact: You end up with the same movement, better advised and harder to recognise. It may well win people whom the old name put off.
    example: Belgium's Vlaams Blok dissolved after a racism ruling and carried on as Vlaams Belang.
    rebuttals:
      - kind: deny
        text: A ban can cover successor parties and bar the leaders from standing. They lose their seats, their funds and their name, and must start from nothing.
      - kind: turn
        text: If they can return only by dropping the threats and accepting the constitution, the ban has done its job.
    defence: To stop every successor you must keep banning parties for who joined them, whatever they say. Either the ban is useless or it never ends.
    question: What will you do when the same people register a new party with a spotless manifesto?
  - id: infiltration
    side: against
    label: takeover of big parties
    claim: Extremists who lose their own party will take over a mainstream one.
    paraphrases:
      - They'll just join the conservatives and pull them right.
      - Better to have them in a fringe party than inside the government.
      - A ban leads to entryism.
    paths:
      - chain: banning extremist parties | + encourages | infiltration of big parties | - weakens | moderate politics
        because: a few determined activists can capture a sleepy local branch
        starts: motion
        ends: good
    impact: On their own they win a few seats and are shunned. Inside a governing party they help to choose the prime minister.
    example: The Militant group worked inside Britain's Labour Party and came to dominate Liverpool's council.
    rebuttals:
      - kind: deny
        text: Big parties vet their candidates and expel infiltrators, as Labour did with Militant. A scattered faction is far weaker than a party with its own money.
      - kind: turn
        text: An extremist inside a broad party has to bargain with moderates and is usually outvoted. In his own party nobody restrains him.
    defence: A party can expel a few activists. It will not turn away a great block of homeless voters, and its leaders will say what it takes to win them.
    question: Where do you expect those activists to go on the morning after the ban?
  - id: example-abroad
    side: against
    label: an excuse for dictators
    claim: Democracies that ban parties hand dictators an excuse to do the same.
    principle: checks-on-power/first
    paraphrases:
      - How can we criticise Putin if we outlaw our own opposition?
      - Autocrats will say they're only copying us.
      - We'd lose the moral high ground abroad.
    paths:
      - chain: banning extremist parties | - weakens | pressure on dictators | + protects | dissidents
        because: any autocrat can reply that free countries outlaw parties too
        starts: motion
        ends: good
    impact: A jailed opposition leader depends on the world saying that no government may choose its rivals. We could no longer say it.
    example: Russia outlawed Alexei Navalny's organisation by labelling it extremist.
    rebuttals:
      - kind: deny
        text: Dictators crush their rivals whatever we do. None of them is waiting for a precedent from our courts.
      - kind: shrink
        text: The world can tell an open trial before independent judges from a decree. Germany has banned parties and is still listened to on human rights.
    defence: Dictators need no permission, but they do need their own people and neighbours to shrug. Our example gives them the sentence that makes it sound normal.
    question: What will you say when a dictator copies your law word for word?
  - id: weimar
    side: for
    answer_only: true
    label: the lesson of Weimar
    claim: The Nazis showed what happens when a democracy lets its enemies stand.
    paraphrases:
      - Hitler came to power through elections.
      - Weimar Germany tolerated them and look how that ended.
      - Mussolini used parliament to destroy parliament.
    rebuttals:
      - text: Weimar did ban the Nazi party after its putsch, and it came back stronger. Fascists took power because a frightened establishment handed it to them, and no party law would have stopped that.
  - id: paradox
    side: for
    answer_only: true
    label: the paradox of tolerance
    claim: A tolerant society must refuse to tolerate the intolerant.
    paraphrases:
      - It's Popper's paradox of tolerance.
      - Democracy isn't a suicide pact.
      - You can't play the game if you want to burn the rule book.
    rebuttals:
      - text: That argument is for movements that answer words with fists, and those we can already prosecute. While a party can be met with argument and beaten at the polls, force is the intolerant choice.
  - id: courts-decide
    side: for
    answer_only: true
    label: independent judges
    claim: An independent court would decide on each ban, so governments could not abuse it.
    paraphrases:
      - It'd be the constitutional court and not ministers.
      - We'd require strong evidence, a supermajority and a right of appeal.
      - Checks and balances stop it being used on normal opposition.
    rebuttals:
      - text: Politicians appoint the judges, gather the evidence and choose whom to accuse. Turkey's bans came from a constitutional court too, and fell again and again on Kurdish parties.
  - id: definition
    side: for
    answer_only: true
    label: a narrow definition
    claim: Extremism can be defined narrowly as backing violence or the end of democracy.
    paraphrases:
      - I'm talking about actual neo-Nazis and not people who want less immigration.
      - Radical policies are fine, abolishing elections isn't.
      - There's a clear line between controversial and extremist.
    rebuttals:
      - text: No serious party writes dictatorship into its manifesto. You will have to infer it from stray remarks and associations, and at that point your narrow test can catch almost anyone.
  - id: germany
    side: for
    answer_only: true
    label: Germany's party bans
    claim: Germany bans extremist parties and remains a strong democracy.
    paraphrases:
      - They outlawed the Nazi successors and the communists in the fifties.
      - Militant democracy works.
      - Spain banned Batasuna and didn't turn into a dictatorship.
    rebuttals:
      - text: Those democracies are strong because they became prosperous and well governed, and the parties that they banned were small. Germany has had that power all along, and its far right has grown regardless.
  - id: still-vote
    side: for
    answer_only: true
    label: the choices that remain
    claim: Supporters of a banned party can still vote and voice their concerns.
    paraphrases:
      - Nobody loses their vote.
      - They can choose another party or start a lawful one.
      - We're banning an organisation, not an opinion.
    rebuttals:
      - text: They passed over those other parties for a reason. A vote that may be cast only for rivals whom the state approves is what sham democracies offer.
  - id: debate-fails
    side: for
    answer_only: true
    label: the failure of debate
    claim: Extremists cannot be beaten by debate, because they do not argue honestly.
    paraphrases:
      - Sunlight hasn't disinfected anything.
      - The more airtime they get the more they grow.
      - They lie faster than you can fact-check.
    rebuttals:
      - text: Most extremist parties are beaten, election after election, by voters who see through them. If you think that the public cannot be trusted to spot a liar, your quarrel is with democracy.
  - id: fewer-recruits
    side: for
    answer_only: true
    label: a smaller movement
    claim: A movement forced underground is far smaller and weaker.
    paraphrases:
      - Casual supporters won't join something illegal.
      - I'd rather have a hundred in a basement than a hundred in parliament.
      - You can't win power from a secret chat room.
    rebuttals:
      - text: The casual supporters were the ones who kept it cautious, and they still hold the same views. A bombing campaign needs only the handful who remain.
  - id: too-late
    side: for
    answer_only: true
    label: acting in time
    claim: Constitutional checks will not hold once extremists are in office.
    paraphrases:
      - By the time they break the law it's too late.
      - They only have to win once.
      - Look how fast the courts were packed in Hungary and Venezuela.
    rebuttals:
      - text: The leaders who did that looked respectable until they had won, so your ban would have missed them. It would simply have been waiting on the desk for them to use.
  - id: terror-groups
    side: for
    answer_only: true
    label: the comparison with terrorists
    claim: We already outlaw terrorist groups, and extremist parties deserve the same.
    paraphrases:
      - Would you let ISIS stand for election?
      - Freedom of association has limits.
      - The Klan shouldn't get a pass just by registering as a party.
    rebuttals:
      - text: Terrorist groups are outlawed for what they do, and a party that plots violence can be prosecuted in the same way. Your ban adds only those whose offence is their opinions.
  - id: do-both
    side: for
    answer_only: true
    label: tackling the causes too
    claim: We can ban extremist parties and address their voters' problems as well.
    paraphrases:
      - It's not either or.
      - A ban buys time to fix jobs and housing.
      - These parties exploit grievances and never solve them.
    rebuttals:
      - text: Governments attend to neglected towns when they fear losing them. Remove the threat at the ballot box, and the promised help will slide to the bottom of the list.
  - id: taxpayers
    side: for
    answer_only: true
    label: subsidised hatred
    claim: Taxpayers should not have to fund parties that attack them.
    paraphrases:
      - Why should my taxes pay for fascist leaflets?
      - They get state money and free TV slots.
      - Minorities are made to bankroll their own persecution.
    rebuttals:
      - text: Then withhold the subsidy, as Germany has done with one neo-Nazi party. Refusing to pay for a campaign is a long way from forbidding people to vote for it.
  - id: who-decides
    side: against
    answer_only: true
    label: the meaning of extremist
    claim: Nobody can define extremism objectively.
    paraphrases:
      - Who decides what counts as extreme?
      - One person's extremist is another's freedom fighter.
      - Where do you draw the line, are communists or Greens next?
    rebuttals:
      - text: The test is whether a party works to end free elections or backs violence, and judges apply it to evidence. Being far from the centre on tax or migration has nothing to do with it.
  - id: yesterdays-radicals
    side: against
    answer_only: true
    label: yesterday's radicals
    claim: Many great causes were once called extremist.
    paraphrases:
      - The ANC was banned and Mandela was labelled a terrorist.
      - The suffragettes were the extremists of their day.
      - Abolitionists would have been outlawed under your rule.
    rebuttals:
      - text: Those movements fought to give people a vote that they had been denied. The parties that I would ban have the vote, and want to take it from others.
  - id: hypocrisy
    side: against
    answer_only: true
    label: banning in democracy's name
    claim: It is hypocritical to defend democracy by banning parties.
    paraphrases:
      - You become the very thing you're fighting.
      - That's what fascists do.
      - You can't save freedom by destroying it.
    rebuttals:
      - text: We lock up kidnappers in order to protect liberty, and nobody calls that a contradiction. Excluding one party after an open trial is what keeps the choice among all the others alive.
  - id: existing-law
    side: against
    answer_only: true
    label: prosecuting crimes instead
    claim: Existing laws already deal with extremists who commit crimes.
    paraphrases:
      - Incitement and terrorism are illegal anyway.
      - Prosecute the individuals and not the whole party.
      - Punish actions, not beliefs.
    rebuttals:
      - text: Jail one organiser and the party appoints another, with its funds and members intact. The gravest danger is a takeover in which no law is broken until they are writing the laws.
  - id: cordon
    side: against
    answer_only: true
    label: refusing coalitions
    claim: Other parties can keep extremists from power by refusing to work with them.
    paraphrases:
      - Use a cordon sanitaire.
      - The firewall has worked in Belgium and Germany.
      - French voters unite against them in the second round.
    rebuttals:
      - text: A firewall lasts until one ambitious leader needs the seats. It has given way in Austria and the Netherlands, and conservatives once thought that they could handle Hitler too.
  - id: strong-checks
    side: against
    answer_only: true
    label: constitutional checks
    claim: Strong institutions can contain extremists even if they win seats.
    paraphrases:
      - We have courts, a constitution and a free press.
      - This isn't the nineteen thirties.
      - No party can just abolish elections.
    rebuttals:
      - text: Courts have no troops, and governments choose the next judges. Those checks are the first thing that such a party goes after, and they are far easier to protect than to restore.
  - id: small-or-large
    side: against
    answer_only: true
    label: too small or too big
    claim: An extremist party is either too small to matter or too big to ban.
    paraphrases:
      - Most of them get hardly any votes.
      - The BNP collapsed all by itself.
      - You can't outlaw the AfD when so many people back it.
    rebuttals:
      - text: Every large party passes through a stage when it is plainly dangerous and can still be stopped. The Nazis went from the fringe to government in under five years.
  - id: ideas-survive
    side: against
    answer_only: true
    label: ideas that outlive a ban
    claim: Banning a party does nothing to remove its ideas.
    paraphrases:
      - You can't ban an ideology.
      - They'll just spread it on Telegram and YouTube.
      - Racists don't stop being racist because their party is gone.
    rebuttals:
      - text: I do not expect a ban to change anyone's heart. An idea on a website cannot appoint a police chief or pass a law, and a party can.
  - id: tamed
    side: against
    answer_only: true
    label: the taming effect of office
    claim: Taking part in politics makes extremists more moderate.
    paraphrases:
      - Sinn Fein swapped the gun for the ballot box.
      - Meloni softened once she had to govern.
      - Bring them inside and they have to compromise.
    rebuttals:
      - text: Parties soften when giving up violence and accepting the rules is the price of entry. Let them in with no conditions, and some will use office to do exactly what they promised.
  - id: failed-bans
    side: against
    answer_only: true
    label: bans that backfired
    claim: Party bans have failed wherever they were tried on a real movement.
    paraphrases:
      - Turkey kept banning Islamists and got Erdogan.
      - Algeria cancelled an election and had a civil war.
      - Weimar banned the Nazis and they came back stronger.
    rebuttals:
      - text: Those bans were either driven by generals or dropped within a couple of years. When post-war Germany banned the Nazis' successor party through a court and held firm, it fell apart.
  - id: educate
    side: against
    answer_only: true
    label: educating voters instead
    claim: Education is a better defence against extremism than a ban.
    paraphrases:
      - Teach critical thinking and history in schools.
      - Trust voters to see through them.
      - Fund deradicalisation and civic lessons instead.
    rebuttals:
      - text: Lessons take a generation, and an election can be next spring. Germany teaches its history as thoroughly as anyone, and still keeps the power to ban.
  - id: association
    side: against
    answer_only: true
    label: freedom of association
    claim: Banning a party violates freedom of speech and association.
    paraphrases:
      - People have a human right to organise around their beliefs.
      - It's political censorship.
      - This is punishing thought crime.
    rebuttals:
      - text: Human rights law itself says that no right may be used to destroy the rights of others. People may think what they like, without a claim to organise for the end of everyone else's freedom.
