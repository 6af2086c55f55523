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
      - chain: extremist parties | + spread | obstruction in parliament | - erodes | public trust
        because: people who despise the system gain from making it fail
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
    impact: The towns that felt ignored stay ignored, and their anger is waiting for the next leader with a new logo.
    example: Turkey dissolved one Islamist party after another, and their members kept founding successors.
    rebuttals:
      - kind: deny
        text: Nothing in a ban stops us tackling grievances. Angry voters can still punish the government by backing any lawful party.
      - kind: outweigh
        text: Mending the causes of anger takes a generation, and extremists need only one election. A ban buys the time to do that work.
    defence: Governments attend to forgotten places when they start losing seats there. Silence the alarm and the time you buy will be wasted.
    question: When the same people return under a new name, how many times will you ban them?
