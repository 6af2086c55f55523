format: 1
id: electability
name: Conviction or electability
first:
  text: A party exists to change people's lives, and principles change nothing until they win an election.
  weighing:
    - Half a programme in government does more than a whole one in opposition.
    - Activists can afford a noble defeat. The people who need a different government cannot.
  points:
    - id: power-first
      label: winning power first
      claim: A party can do nothing for its people unless it wins.
      paraphrases:
        - You cannot govern from opposition.
        - Purity just hands the country to the other side.
        - Blair's compromises paid for new schools and hospitals.
        - Lose the presidency and your opponents pick the judges for a generation.
      paths:
        - chain: '[SUBJECT] | + delivers | election victories | + bring | the power to help'
          because: more voters find a party that they can live with
          ends: good
        - chain: '[SUBJECT] | - forfeits | election victories | + bring | the power to help'
          because: pleasing the faithful comes ahead of adding to their number
          ends: good
      impact: The cost of defeat falls on people who must live for years under laws written by the other side.
      rebuttals:
        - kind: turn
          text: A party that wins by dropping its aims arrives with no mandate for them. It holds office and carries out its opponents' ideas.
        - kind: deny
          text: Parties change a great deal without winning. Those in power copy any policy that starts to cost them votes.
      defence: Even a cautious government makes thousands of decisions and appointments. Each one goes differently when the other side makes it.
      question: Whom does the perfect manifesto help on the day after you lose?
    - id: swing-voters
      label: the middle ground
      claim: Elections are decided by moderate voters, who are easily frightened off.
      paraphrases:
        - The base has nowhere else to go, so you win in the centre.
        - Most people are far less radical than party activists.
        - Talk of defunding the police lost the suburbs.
        - Marginal seats will never back a candidate who wants to nationalise everything.
      paths:
        - chain: '[SUBJECT] | + attracts | swing voters | + deliver | a governing majority'
          because: cautious people see less to fear in changing sides
          ends: good
        - chain: '[SUBJECT] | - repels | swing voters | + deliver | a governing majority'
          because: cautious people stay with what they know when a party sounds extreme
          ends: good
      impact: A voter who switches counts twice, as one more for you and one fewer for your rival.
      rebuttals:
        - kind: deny
          text: Swing voters are seldom tidy moderates. They hold strong views from both sides, and often go for whoever promises the biggest change.
        - kind: outweigh
          text: For each moderate you court, you lose supporters who stay at home or go to a smaller party. Their votes decide elections too.
      defence: Moderates reliably vote, and they live in the seats that change hands. Extra enthusiasm piles up where the party has already won.
      question: Which voter who backed the other side last time does your approach win over?
    - id: party-unity
      label: party discipline
      claim: Voters punish a party that is busy fighting itself.
      paraphrases:
        - Divided parties lose elections.
        - Keep the arguments private and stay on message.
        - Backbench rebellions made the government look like a shambles.
        - Attacking your own nominee writes the other side's campaign for them.
      paths:
        - chain: '[SUBJECT] | + strengthens | party unity | + earns | public confidence'
          because: members aim their fire at their opponents instead of each other
          ends: good
        - chain: '[SUBJECT] | + feeds | party infighting | - destroys | public confidence'
          because: every faction treats its own cause as too important to yield
          ends: good
      impact: The public hears the quarrel and never the programme, so even popular ideas go down with the party.
      rebuttals:
        - kind: turn
          text: Unity that is enforced silences the people who spot mistakes. The party marches in perfect step towards a disaster.
        - kind: shrink
          text: Voters care about their bills far more than about party quarrels. Parties mostly fight because they are already losing.
      defence: There is a time to argue, and it is before the decision. Afterwards, each public attack is a quotation for the other side's leaflets.
      question: Why would anyone trust you to run a country when you cannot run a party?
    - id: listen-to-voters
      label: listening to voters
      claim: In a democracy, a party should answer to the public ahead of its activists.
      paraphrases:
        - Meeting voters where they are is what representation means.
        - Changing your position when people reject it is humility.
        - Party members are richer and more ideological than the people they claim to speak for.
        - If working-class towns want tougher policing, their party should offer it.
      paths:
        - chain: '[SUBJECT] | + amplifies | ordinary voters'' concerns | + shape | responsive government'
          because: politicians have to learn what people outside the party want
          ends: good
        - chain: '[SUBJECT] | - drowns out | ordinary voters'' concerns | + shape | responsive government'
          because: the keenest members mistake their own passions for the public mood
          ends: good
      impact: People with no time for party meetings have only their vote to make politicians listen.
      rebuttals:
        - kind: deny
          text: A party answers to the public by saying what it believes and letting people judge. Repeating polls back to them is no service.
        - kind: outweigh
          text: The public is sometimes wrong, and most cruelly about minorities. Somebody has to be willing to tell it so.
      defence: People who have rejected an offer have already judged it. Bringing it back unchanged tells them that their answer did not count.
      question: How many times must voters say no before a party should listen?
    - id: credibility
      label: being trusted to govern
      claim: A party earns trust by promising only what it can deliver.
      paraphrases:
        - Voters need to see a government in waiting, not a protest group.
        - Grand pledges sound like fantasy and end in disappointment.
        - Nobody believed that free broadband for all could be paid for.
        - Syriza promised to end austerity and then had to impose it.
      paths:
        - chain: '[SUBJECT] | + builds | a reputation for competence | + earns | public trust'
          because: voters can see how each promise would be kept
          ends: good
        - chain: '[SUBJECT] | + encourages | undeliverable promises | - erode | public trust'
          because: pledges are judged by their boldness before anyone checks the sums
          ends: good
      impact: People with little to spare cannot risk an experiment, so they will not vote for help that they do not believe in.
      rebuttals:
        - kind: turn
          text: Promise only what is easy and nothing gets better. Voters lose trust fastest in a government that leaves their lives the same.
        - kind: deny
          text: What a party can deliver depends on what it dares to ask for. Public health care was called a fantasy until somebody built it.
      defence: Small promises that are kept earn permission for larger ones. One great promise that fails discredits the cause for a generation.
      question: What do you tell your voters when the promise meets the budget?
second:
  text: Power is only worth winning for a purpose, and a party that will say anything gives nobody a reason to believe in it.
  weighing:
    - A lost election can be won back in a few years. An argument that nobody makes is lost for good.
    - You are trading away the things that matter for a victory that you cannot even promise.
  points:
    - id: base-turnout
      label: inspiring the base
      claim: A party that inspires nobody loses the supporters it took for granted.
      paraphrases:
        - Chase the centre and your own voters stay at home.
        - Enthusiasm brings volunteers, donations and new voters.
        - Young people knocked on doors for Sanders because he offered something.
        - Neglected heartland towns stopped turning out for Labour.
      paths:
        - chain: '[SUBJECT] | + energises | core supporters | + drive | voter turnout'
          because: people give their time when they have something to hope for
          ends: good
        - chain: '[SUBJECT] | - demoralises | core supporters | + drive | voter turnout'
          because: people will not give up their evenings for a lesser evil
          ends: good
      impact: The young and the poor drop out first, and once they stop voting, nobody in politics has to care about them.
      rebuttals:
        - kind: turn
          text: Whatever inspires your supporters also alarms your opponents. You raise turnout on both sides and lose the people in between.
        - kind: shrink
          text: Committed supporters grumble and then vote, because they fear the other side most. They are the last people a party loses.
      defence: Fear works for an election or two. Supporters can always stay at home, and they take their doorstep work with them.
      question: Who knocks on doors in the rain for a party that is only slightly less bad?
    - id: authenticity
      label: meaning what you say
      claim: Voters respect conviction and can tell when a politician is faking it.
      paraphrases:
        - Flip-flopping makes you look as if you stand for nothing.
        - People will back someone they disagree with if they think he is honest.
        - Even Thatcher's critics knew that she meant it.
        - A leader who drops every pledge after one bad poll just looks shifty.
      paths:
        - chain: '[SUBJECT] | + shows | real conviction | + earns | voters'' trust'
          because: people believe those who hold a view when it costs them something
          ends: good
        - chain: '[SUBJECT] | + breeds | voter cynicism | - erodes | faith in politics'
          because: people watch positions change whenever the polls do
          ends: good
      impact: Once people think that a party will say anything, even its sincere promises are worthless.
      rebuttals:
        - kind: deny
          text: Voters can admire conviction and still vote against it. Being sincere about something that they dislike only proves that you would do it.
        - kind: shrink
          text: Few voters remember what a politician used to say. They forgive a change of mind quickly when it is a change towards them.
      defence: People cannot check every policy, so they judge character. They may forget the details of a reversal, but they remember who seemed false.
      question: If a party will drop this belief to win, why should I trust its next one?
    - id: lead-opinion
      label: leading public opinion
      claim: Public opinion only moves when a party is willing to make the argument.
      paraphrases:
        - Parties should shape the centre instead of chasing it.
        - Copy your opponents and you concede that they were right.
        - Echoing the far right on migration only drags the whole debate their way.
        - Goldwater lost badly but his ideas won with Reagan.
      paths:
        - chain: '[SUBJECT] | - challenges | received opinion | - blocks | overdue change'
          because: voters finally hear the other case from someone they take seriously
          ends: good
        - chain: '[SUBJECT] | + entrenches | received opinion | - blocks | overdue change'
          because: voters hear the same assumptions from every side
          ends: good
      impact: Whoever sets the terms of debate gets their way under every government, including their opponents'.
      rebuttals:
        - kind: deny
          text: Opinion is moved by events and campaigners far more than by parties. Voters who feel lectured by a politician just choose another one.
        - kind: turn
          text: Make the argument and lose heavily, and the idea is blamed for the defeat. Nobody dares to touch it for years.
      defence: Most people take their cue on most issues from the party they trust. If it never makes the case, they conclude that there is none.
      question: How does an unpopular idea become popular if nobody will argue for it?
    - id: mandate
      label: an empty victory
      claim: A party that wins by hiding its beliefs has no mandate to act on them.
      paraphrases:
        - What is the point of winning if you govern just like the other side?
        - The promises made to get elected tie your hands in office.
        - Ruling out every tax rise left them with no money to fix anything.
        - Thatcher could transform Britain because she had said that she would.
      paths:
        - chain: '[SUBJECT] | + secures | a clear mandate | + enables | real reform'
          because: voters have been told what is coming and agreed to it
          ends: good
        - chain: '[SUBJECT] | - weakens | a government''s mandate | + enables | real reform'
          because: every reassurance given in a campaign becomes a limit in office
          ends: good
      impact: People wait years for a change of government, and then find that their lives stay exactly the same.
      rebuttals:
        - kind: deny
          text: A mandate is a majority of seats. Governments do a great deal that they never campaigned on, and are judged by the results.
        - kind: outweigh
          text: A weak mandate is still better than none. Even a timid government stops the other side from doing its worst.
      defence: Hard reforms meet fierce resistance. A leader who cannot say that people voted for this backs down at the first revolt.
      question: Once you have promised not to change anything important, what do you do with the victory?
    - id: real-choice
      label: a real choice
      claim: When parties all chase the same voters, everyone else is left unrepresented.
      paraphrases:
        - Democracy needs real alternatives on the ballot.
        - If they all sound the same, people turn to the extremes.
        - With both main parties backing the war, its opponents had nobody to vote for.
        - Minorities get thrown under the bus to please swing seats.
      paths:
        - chain: '[SUBJECT] | + widens | voters'' choice | + sustains | faith in democracy'
          because: people with different views each find someone to speak for them
          ends: good
        - chain: '[SUBJECT] | - narrows | voters'' choice | + sustains | faith in democracy'
          because: rival parties end up making much the same offer
          ends: good
      impact: Those whom no serious party will speak for give up on voting, or turn to someone who wants to wreck the system.
      rebuttals:
        - kind: turn
          text: A party that cannot win leaves its voters unrepresented where it counts. It also leaves the government with no rival to fear.
        - kind: deny
          text: Parties that court the same voters still differ on tax, services and rights. Where they agree, it is usually because most of the country does.
      defence: A view held by millions should be heard even when it loses. Shut it out and it does not vanish, it finds an angrier champion.
      question: Who should people vote for when every party has decided that it can do without them?
