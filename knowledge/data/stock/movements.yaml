format: 1
id: movements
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
      - chain: "[SUBJECT] | + draws | public attention | + creates | pressure for change"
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
  - id: allies
    stance: pro
    fits: [choice, value, comparison]
    label: winning allies
    claim: It wins the movement allies from outside its own ranks.
    paraphrases:
      - You need a broad coalition to get anything done.
      - This makes the cause appealing to moderates and the mainstream.
      - Feminism gets further when men feel they can join.
      - Working with churches brings conservative voters to the refugee campaign.
    paths:
      - chain: "[SUBJECT] | + attracts | new allies | + deliver | political victories"
        because: people join a cause once they see a place for themselves
        ends: good
    impact: A minority cannot outvote anyone. Its rights depend on people who could have stayed at home.
    rebuttals:
      - kind: shrink
        text: Allies who come because it is easy leave when it gets hard. They swell the crowd and vanish at the first real sacrifice.
      - kind: turn
        text: Every new ally has a price. The movement drops whichever demands make them uneasy, and those are the ones its worst-off members need.
    defence: A lukewarm ally's vote counts the same as a devoted one's. Many of the devoted also started out lukewarm.
    question: How does the movement reach a majority with only the people it has now?
  - id: empowerment
    stance: pro
    label: empowering the marginalised
    claim: It lets marginalised people speak and act for themselves.
    paraphrases:
      - This gives oppressed groups agency and a voice.
      - The people affected should lead their own struggle.
      - Disabled people should run disability charities.
      - Reclaiming a slur takes the power back from the abusers.
    paths:
      - chain: "[SUBJECT] | + builds | grassroots leadership | + secures | lasting change"
        because: people discover their own strength by using it
        ends: good
    impact: What is handed to people as a favour can be taken back. What they win themselves, they know how to defend.
    rebuttals:
      - kind: shrink
        text: The people empowered are usually the group's most comfortable members, who already had the time and confidence. The rest get a new set of spokespeople.
      - kind: turn
        text: Asking the marginalised to speak for themselves gives the work and the danger to those with least to spare. Everyone else is let off.
    defence: Even an imperfect voice from inside has to face the community afterwards. An outside champion never does.
    question: Who knows better what those people need than they do?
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
      - chain: "[SUBJECT] | + widens | public debate | + enables | ambitious reform"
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
  - id: solidarity
    stance: pro
    fits: [choice, value, comparison]
    label: energising the base
    claim: It unites the movement's own supporters and keeps them active.
    paraphrases:
      - This mobilises the base and builds solidarity.
      - Activists need something to rally around.
      - A strike shows workers that they stand together.
      - A bold left-wing candidate gets young volunteers knocking on doors.
    paths:
      - chain: "[SUBJECT] | + builds | solidarity | + sustains | long campaigns"
        because: supporters keep turning up when they feel part of something
        ends: good
    impact: Movements run on unpaid evenings and weekends. When the committed lose heart, nobody is left to do the work.
    rebuttals:
      - kind: shrink
        text: Firing up the base wins over people who already agreed. A louder room is no nearer a majority.
      - kind: turn
        text: What thrills the committed often baffles everyone else. The movement grows closer together and further from the public.
    defence: The committed are the ones who go out and persuade their neighbours. You reach the public through them.
    question: Who does the organising once the core supporters stop caring?
  - id: concrete-wins
    stance: pro
    fits: [choice, value, comparison]
    label: concrete gains
    claim: It wins the movement practical gains that people need now.
    paraphrases:
      - Small real victories beat ideological purity.
      - You need a seat at the table to get results.
      - Civil partnerships protected couples while marriage was still out of reach.
      - Working with oil firms cuts more emissions than shouting at them.
    paths:
      - chain: "[SUBJECT] | + secures | practical gains | + build | momentum"
        because: decision makers give way on demands they can actually meet
        ends: good
    impact: Someone facing eviction or violence this year cannot wait for the perfect victory.
    rebuttals:
      - kind: turn
        text: Small gains are how the powerful buy quiet. The urgency drains away, and the larger injustice is left standing.
      - kind: shrink
        text: The practical gains on offer are those that cost the powerful nothing. Most would have come anyway.
    defence: Each win proves that organising works, and shows the doubters that the sky did not fall. The next demand starts from there.
    question: What do you say to the people who would go without while you hold out for more?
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
      - chain: "[SUBJECT] | + puts | pressure on elites | + extracts | concessions"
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
      - chain: "[SUBJECT] | + feeds | public hostility | - blocks | social reform"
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
  - id: splintering
    stance: con
    fits: [choice, value, comparison]
    label: splitting the movement
    claim: It splits the movement into factions that fight each other.
    paraphrases:
      - This causes infighting.
      - A divided movement is easy to defeat.
      - Taking a side on sex work would tear feminism in two.
      - Purity tests leave the left attacking itself.
    paths:
      - chain: "[SUBJECT] | + sparks | infighting | - weakens | collective action"
        because: members who share a goal still differ deeply over methods
        ends: good
    impact: Numbers are all that a movement has. Once it speaks with several voices, those in power can pick the cheapest.
    rebuttals:
      - kind: deny
        text: The split in the movement is already there. What looks like unity is one part of it being told to keep quiet.
      - kind: turn
        text: A movement with several wings reaches more people. One can protest outside while another negotiates inside.
    defence: Wings help only while they still cooperate. After a bitter split, they spend their best energy on each other.
    question: Which part of the movement are you willing to lose over this?
  - id: co-option
    stance: con
    fits: [choice, value, comparison]
    label: co-opting the cause
    claim: It lets the powerful take over the cause and water it down.
    paraphrases:
      - The movement sells out and loses its edge.
      - Corporations will hijack the message for their own ends.
      - Pride has become an advert for banks.
      - Green groups that take oil money stop criticising oil.
    paths:
      - chain: "[SUBJECT] | + invites | elite capture | - blunts | demands for change"
        because: whoever supplies the money and access starts setting the agenda
        ends: good
    impact: The movement keeps its name and its slogans, but it can no longer say anything that its patrons dislike.
    rebuttals:
      - kind: turn
        text: When the powerful want to join a cause, it is winning. Their public promises become something to hold them to.
      - kind: outweigh
        text: A watered-down message that reaches millions does more than a pure one that reaches a meeting room.
    defence: Once salaries depend on a patron, nobody holds that patron to anything. The awkward demands just slip off the list.
    question: What happens the first time the cause needs something that its powerful friends oppose?
  - id: scarce-energy
    stance: con
    fits: [choice, value, comparison]
    label: the movement's priorities
    claim: It spends the movement's limited energy on the wrong fight.
    paraphrases:
      - Activists only have so much political capital.
      - This distracts from the issues that matter most to the cause.
      - Arguing over statues takes attention from police violence.
      - Feminists should put domestic abuse shelters before film awards.
    paths:
      - chain: "[SUBJECT] | - diverts | campaigning energy | + drives | urgent reforms"
        because: volunteers and headlines stretch to only a few demands
        ends: good
    impact: The public listens to a cause only now and then. Waste that moment, and the most urgent need goes unheard.
    rebuttals:
      - kind: deny
        text: A movement's energy is not a fixed pot. A lively fight brings in people and donations that stay for the next one.
      - kind: shrink
        text: Movements run many campaigns at once, with different people drawn to each. Dropping one does not send its volunteers to your favourite.
    defence: Volunteers may multiply, but a minister still grants one meeting and a newspaper one story. Something gets left out.
    question: Why should this come ahead of the worst thing that the movement's members face?
  - id: tokenism
    stance: con
    label: token gestures
    claim: It offers a token of progress while the real injustice continues.
    paraphrases:
      - This is performative and changes nothing structural.
      - A symbolic gesture lets people pretend the problem is solved.
      - One woman on the board does nothing for the cleaners' pay.
      - Posting a black square is just slacktivism.
    paths:
      - chain: "[SUBJECT] | + rewards | empty gestures | - delay | structural change"
        because: institutions reach for the cheapest way to look fair
        ends: good
    impact: The next person to complain is pointed to the gesture and asked what more they could possibly want.
    rebuttals:
      - kind: deny
        text: What you call a token changes who is seen to belong. That shapes who applies, who is hired and who is believed.
      - kind: turn
        text: A gesture is a public admission that something is wrong. Campaigners can use it to demand the rest.
    defence: If gestures led on to substance, those who resist the substance would be far less eager to make them.
    question: Whose pay, safety or rights are any different the day after?
  - id: left-behind
    stance: con
    fits: [choice, value, comparison]
    label: the most marginalised
    claim: It serves the movement's privileged members and sidelines its most vulnerable.
    paraphrases:
      - This ignores intersectionality.
      - The worst off in the group get thrown under the bus.
      - Lean-in feminism only helps rich white women.
      - Looking respectable meant gay campaigners dropped trans people.
    paths:
      - chain: "[SUBJECT] | + amplifies | privileged voices | - drown out | the most vulnerable"
        because: members with money and contacts are best placed to benefit
        ends: good
    impact: When the comfortable members have what they came for, they go home, and the rest are left with a smaller movement.
    rebuttals:
      - kind: deny
        text: Gains won by a movement's better-off members do not stay with them. A right, once established, can be claimed by anyone.
      - kind: outweigh
        text: Someone has to get through the door first. Refusing any advance until it reaches the very worst off leaves everyone outside.
    defence: A right that takes money and a lawyer to use stays with those who have both. The promised second stage seldom arrives.
    question: What does the poorest member of that group get out of this?
  - id: stereotypes
    stance: con
    label: reinforcing stereotypes
    claim: It reinforces the very stereotypes that the group is trying to escape.
    paraphrases:
      - This treats the whole group as if they were all the same.
      - It is patronising and paints them as helpless victims.
      - Saying women are more caring leaders keeps them in the caring box.
      - Special schemes make people assume minority staff didn't earn the job.
    paths:
      - chain: "[SUBJECT] | + reinforces | stereotypes | + feed | everyday prejudice"
        because: onlookers take one image as the truth about a whole group
        ends: bad
    impact: Every member of the group then walks into a room already labelled, whether or not the label fits.
    rebuttals:
      - kind: deny
        text: Stereotypes were there long before this, and prejudiced people find proof in anything. Real contact and real success are what wear them down.
      - kind: turn
        text: Making a group steer clear of every stereotype lets bigots decide how it may live. That is just another cage.
    defence: I am thinking of the many who hold no firm view yet. They learn what a group is like from what they are shown.
    question: What does a stranger conclude about that group from seeing this?
