format: 1
id: backlash
name: Backlash
first:
  text: The comfortable give way when they are made to, and a cause that upsets nobody is a cause that everyone can ignore.
  weighing:
    - Anger at a bold move fades, and what it won stays. The causes that we now honour were all called too extreme.
    - You are counting the discomfort of people who were never going to help. I am counting the cost of waiting for them.
  points:
    - id: visibility
      stance: pro
      fits: [choice, value, comparison]
      label: visibility for the cause
      claim: It forces an ignored cause into public view.
      paraphrases:
        - This raises awareness and gets people talking.
        - Nothing changes until the media pays attention.
        - Blocking roads put the climate on the front page.
        - Pride parades make gay people impossible to overlook.
      paths:
        - chain: '[SUBJECT] | + draws | public attention | + creates | pressure for change'
          because: news follows whatever breaks the usual routine
          ends: good
      impact: Those in power can ignore a wrong for as long as the public has never had to look at it.
      rebuttals:
        - kind: shrink
          text: Visibility is the easy part. Most people have heard of the cause already, and one more headline does not make them lift a finger.
        - kind: turn
          text: The attention goes to the controversy, and the cause gets lost behind it. Everyone argues about the method and nobody about the demand.
      defence: Having heard of a problem is different from having to take a view on it. Attention makes leaders answer on the record.
      question: Which cause ever won while the public was not looking?
    - id: shifting-centre
      stance: pro
      fits: [choice, value, comparison]
      label: shifting the centre
      claim: It shifts what the public sees as a reasonable demand.
      paraphrases:
        - This moves the Overton window.
        - Radicals make the moderates look acceptable.
        - Calling to abolish the police made police reform seem mild.
        - Campaigning for a four-day week makes flexible hours an easy ask.
      paths:
        - chain: '[SUBJECT] | + widens | public debate | + enables | ambitious reform'
          because: an idea stops sounding extreme once it becomes familiar
          ends: good
      impact: Politicians settle in the middle of whatever is being discussed, so moving the edge moves the settlement.
      rebuttals:
        - kind: turn
          text: Pushing the edge of debate can move the centre the other way. Opponents pin the boldest demand on everyone, and modest reform sinks with it.
        - kind: deny
          text: People do not find their views by splitting the difference. A demand that they think absurd is simply dismissed.
      defence: Votes for women sounded absurd until enough people had said it aloud. The shock wears off and the idea stays.
      question: How does an idea ever become mainstream if nobody presses it while it is unpopular?
    - id: disruption
      stance: pro
      fits: [choice, value, comparison]
      label: making injustice costly
      claim: It makes ignoring the movement more costly than giving in.
      paraphrases:
        - Power never gives anything up just because you ask nicely.
        - You have to hit them where it hurts.
        - The bus boycott worked because the company lost its fares.
        - Advertisers pulling out is the only thing that makes platforms act on hate.
      paths:
        - chain: '[SUBJECT] | + puts | pressure on elites | + extracts | concessions'
          because: institutions move when their money or standing is at stake
          ends: good
      impact: People who profit from an injustice have heard the arguments already. They change when it stops paying.
      rebuttals:
        - kind: deny
          text: In a contest of costs, the powerful can wait longer. They have reserves and lawyers, and campaigners have rent to pay.
        - kind: turn
          text: Make a movement costly to ignore and you also make it worth crushing. The answer comes as bans and arrests.
      defence: A movement does not have to outlast its opponent. It only has to be more trouble than the thing it is asking for.
      question: Why would those who benefit from an injustice end it for free?
    - id: politeness-failed
      label: the failure of asking nicely
      claim: Polite requests get ignored, so waiting for approval means waiting for ever.
      paraphrases:
        - We have tried petitions and patience, and nothing happened.
        - There is no form of protest that the powerful will ever call acceptable.
        - Women asked for the vote for decades before the suffragettes broke windows.
        - Years of climate summits and marches have not stopped the drilling.
      paths:
        - chain: '[SUBJECT] | - cuts short | official stalling | + prolongs | injustice'
          because: those in charge can no longer get by on sympathetic words
          ends: bad
        - chain: '[SUBJECT] | + allows | official stalling | + prolongs | injustice'
          because: those in charge can keep getting by on sympathetic words
          ends: bad
      impact: Each year of patience is paid for by the people who live with the wrong, and never by those who advise it.
      rebuttals:
        - kind: deny
          text: Patient work wins all the time, only without the headlines. Most reforms came from years of organising, lawsuits and votes.
        - kind: turn
          text: That asking has not worked yet may mean that too few people are persuaded. Confronting them does nothing to fix that, and makes it harder.
      defence: The patient negotiator gets a meeting when there is somebody less patient outside. With nobody there, the answer is always next year.
      question: How long should people keep asking nicely before they are allowed to conclude that the answer is no?
    - id: new-normal
      label: opinion follows change
      claim: Once a bold change is made, people get used to it and opposition fades.
      paraphrases:
        - Backlash is temporary, and the gains are permanent.
        - Win first and public opinion will catch up.
        - Everyone raged about the smoking ban, and now nobody would go back.
        - Courts struck down bans on interracial marriage long before most voters approved.
      paths:
        - chain: '[SUBJECT] | + brings | visible change | + wins | public acceptance'
          because: people get to live with the thing that they feared
          ends: good
        - chain: '[SUBJECT] | - delays | visible change | + wins | public acceptance'
          because: people are left imagining the worst about what is proposed
          ends: good
      impact: People get their rights years sooner, and the next generation cannot see what the fuss was about.
      rebuttals:
        - kind: deny
          text: Opposition does not always fade. A change forced through can become a grievance that organises the other side for decades, until they undo it.
        - kind: shrink
          text: We remember the bold changes that stuck, because opinion was already moving their way. Those that came too early were reversed and forgotten.
      defence: Most opposition is fear of the unknown, and no argument cures that like seeing that nothing terrible happened. Undoing a change also means taking something from people who now have it.
      question: How will people ever learn that their fears were wrong, if we wait until they stop being afraid?
second:
  text: A cause wins by adding to its friends, and a move that angers more people than it persuades sets it back.
  weighing:
    - A headline lasts for a day. Someone whom you have turned against the cause votes against it for years.
    - Those who make the bold gesture can usually go home. The reaction lands on the people they claimed to speak for.
  points:
    - id: backlash
      stance: con
      fits: [choice, value, comparison]
      label: backlash against the cause
      claim: It turns the undecided against the movement.
      paraphrases:
        - This alienates moderates and causes a backlash.
        - You hand opponents the perfect caricature of the cause.
        - Throwing soup at paintings makes people hate climate activists.
        - Riots scare swing voters away from racial justice.
      paths:
        - chain: '[SUBJECT] | + feeds | public hostility | - blocks | social reform'
          because: opponents present the least popular moment as the whole cause
          ends: good
      impact: The anger lands on ordinary members of the group, at work and in the street, who never chose the tactic.
      rebuttals:
        - kind: shrink
          text: The people who join a backlash were mostly against the cause already. They have found a new excuse, and no vote has changed.
        - kind: outweigh
          text: Every movement we now admire was unpopular while it was winning. Backlash passes, and the gains remain.
      defence: We remember the movements that survived their backlash and forget the ones it buried. The undecided exist, and they settle elections.
      question: Who is won over by this who was not on your side already?
    - id: resentment
      stance: con
      fits: [restrict, abolish, permit, require, fund, policy]
      label: public resentment
      claim: People will resent having it imposed and turn against its whole aim.
      paraphrases:
        - There'll be a huge backlash.
        - The public won't accept it and they'll dig their heels in.
        - Raise petrol prices and you get riots and climate sceptics elected.
        - Forcing kids to learn a language just makes them hate it.
      paths:
        - chain: '[SUBJECT] | + provokes | public resentment | - undermines | lasting reform'
          because: people who feel overruled look for a way to hit back
          ends: good
      impact: The next government wins by promising to undo it, and nobody dares touch the issue for years.
      rebuttals:
        - kind: shrink
          text: Resentment peaks before a change and fades once people live with it. Seat belt laws and smoke-free pubs were both hated at first.
        - kind: outweigh
          text: Every reform worth having was resented by somebody. If anger is enough to stop us, the angriest people get a veto.
      defence: We remember the changes that people came to accept, and forget those that were repealed. Anger lasts when the loss is felt every day.
      question: How will it survive an election if the people affected hate it?
    - id: crackdown
      label: inviting a crackdown
      claim: Confrontation gives the authorities an excuse to crush the whole cause.
      paraphrases:
        - Go too far and the state responds with repression that the public applauds.
        - Militant tactics hand the government its pretext.
        - Blocking motorways got us harsher laws against every kind of protest.
        - One riot lets the regime jail the peaceful organisers too.
      paths:
        - chain: '[SUBJECT] | - removes | pretexts for repression | + enable | crackdowns'
          because: the public sees nothing that would justify a heavy hand
          ends: bad
        - chain: '[SUBJECT] | + supplies | pretexts for repression | + enable | crackdowns'
          because: frightened onlookers start to welcome a heavy hand
          ends: bad
      impact: Organisers go to prison, the new powers stay on the books, and the most exposed supporters suffer first.
      rebuttals:
        - kind: deny
          text: Authorities that want to crush a cause do not wait for an excuse. They arrest the peaceful as well, as soon as the peaceful start to matter.
        - kind: turn
          text: A crackdown shows everyone what the authorities really are. Pictures of it have won more converts than any speech.
      defence: Repression needs police who will obey and a public that will look away. Both come far more easily once people have been frightened.
      question: When the new powers come in, who will be left willing to defend the people they are used against?
    - id: rallies-opponents
      label: rallying the other side
      claim: Pushing too hard wakes up opponents and makes them organise.
      paraphrases:
        - You energise the other side more than your own.
        - A provocative move is a fundraising gift to your enemies.
        - Roe v Wade built the movement that eventually overturned it.
        - Talk of defunding the police drove conservatives to the polls.
      paths:
        - chain: '[SUBJECT] | - calms | organised opposition | - reverses | hard-won progress'
          because: people who disagree feel no urgent threat to fight
          ends: good
        - chain: '[SUBJECT] | + galvanises | organised opposition | - reverses | hard-won progress'
          because: people who quietly disagreed now feel under attack
          ends: good
      impact: Opponents who once only grumbled gain money, leaders and votes, and they come for the earlier gains as well.
      rebuttals:
        - kind: deny
          text: Opponents organise against any change that threatens them, however gently it is put. Their anger shows that the cause has started to matter.
        - kind: outweigh
          text: A fight rallies both sides, and a cause that is losing quietly has more to gain from one. Calm suits whoever is already winning.
      defence: The hard core will always object, but it needs recruits and money. We decide whether it has a frightening story to raise them with.
      question: What happens to the cause if its opponents turn out to be more fired up than its friends?
    - id: message-lost
      label: losing the message
      claim: Shocking tactics make people argue about the method and forget the cause.
      paraphrases:
        - The stunt becomes the story.
        - The most extreme moment gets used to define the whole movement.
        - Everyone remembers the soup on the painting and nobody knows what the demand was.
        - One burning shop gets more coverage than a week of peaceful marches.
      paths:
        - chain: '[SUBJECT] | - avoids | rows about tactics | - drown out | the real message'
          because: critics are left with nothing to discuss but the demand
          ends: good
        - chain: '[SUBJECT] | + provokes | rows about tactics | - drown out | the real message'
          because: critics get something easier to attack than the demand
          ends: good
      impact: Those in power never have to answer the actual complaint, and its best advocates spend their airtime apologising.
      rebuttals:
        - kind: deny
          text: Without a row about the method there would be no story at all. A cause that gets a tenth of a huge argument is heard more than one that gets silence.
        - kind: shrink
          text: People can dislike a tactic and still take its point. They forget the annoyance long before they forget the issue.
      defence: Being talked about is only useful if people hear the reason. If all that they learn is that the campaigners are a nuisance, the next appeal starts from behind.
      question: After the argument about the tactics is over, how many people could tell you what the demand was?
