format: 1
id: democratic-legitimacy
name: Democratic legitimacy
first:
  text: Those who must live under a decision have the best right to make it, and every one of them should count.
  weighing:
    - Voters and their betters both make mistakes. Only the voters have to live with theirs, which is why they put them right.
    - We will never all agree on the best outcome. An equal say is the one way of deciding that the losers have reason to accept.
  points:
    - id: representation
      stance: pro
      label: a voice for the unheard
      claim: It gives a voice to people whom politics now ignores.
      paraphrases:
        - Underrepresented groups get a seat at the table.
        - Those in power should reflect the people they serve.
        - If sixteen-year-olds could vote, politicians would care about schools.
        - A parliament full of men doesn't think about maternity care.
      paths:
        - chain: '[SUBJECT] | + broadens | representation | + produces | fair laws'
          because: decision makers have to hear from people they could once overlook
          ends: good
      impact: When a group is missing from the room, its needs are the cheapest thing to trade away.
      rebuttals:
        - kind: deny
          text: Having a voice is not the same as having power. A group can be heard politely and outvoted every time.
        - kind: shrink
          text: Those who speak for an ignored group tend to be its most comfortable members. The people you have in mind stay as unheard as before.
      defence: Even a small voice puts questions on the agenda that nobody else would raise. And in a close contest, a small bloc gets courted.
      question: Who speaks for those people now, and why would anyone listen?
    - id: turnout
      stance: pro
      label: getting people involved
      claim: It gets more people to take part in politics.
      paraphrases:
        - Turnout will go up.
        - It's a cure for apathy because people feel that they count.
        - If you could vote on your phone, far more young people would.
        - Under PR it's worth voting even in a safe seat.
      paths:
        - chain: '[SUBJECT] | + raises | political participation | + strengthens | democracy'
          because: people join in when doing so seems worth the effort
          ends: good
      impact: Politicians serve those who show up. Taking part is also a habit, so someone drawn in once may stay for life.
      rebuttals:
        - kind: shrink
          text: A rise in participation mostly comes from people who were keen already. Those who have given up on politics need more than a new way in.
        - kind: outweigh
          text: More people taking part is not the same as better decisions. A careless vote cancels a careful one.
      defence: Interest follows involvement. People start paying attention once they have a decision to make.
      question: How can a government speak for everyone when so many take no part?
    - id: consent
      label: consent of the governed
      claim: Power over people is only legitimate when they have an equal say in it.
      paraphrases:
        - If you have to obey the law, you should get a vote on it.
        - Nobody elected these people, so they have no mandate.
        - Residents who pay tax here deserve a ballot.
        - A handful of judges shouldn't overrule what millions voted for.
      paths:
        - chain: '[SUBJECT] | + strengthens | popular consent | + underpins | legitimate government'
          because: those bound by a decision get a hand in making it
          ends: good
        - chain: '[SUBJECT] | - bypasses | popular consent | + underpins | legitimate government'
          because: people are bound by choices in which they had no part
          ends: good
      impact: To be ruled without a say is to be told that your judgement counts for less than somebody else's. That is an insult even when the ruling is wise.
      rebuttals:
        - kind: deny
          text: People can have an equal say in the system without voting on each decision. Handing a job to someone independent, under laws that we can change, is consent too.
        - kind: outweigh
          text: An equal say is one source of legitimacy, and protecting people's rights is another. A vote cannot make it legitimate to ruin those who lost it.
      defence: Consent given once, long ago and by other people, wears thin. If the public has no practical way to take a power back, it was not lent.
      question: What gives anyone the right to decide for people who never chose them and cannot remove them?
    - id: losers-accept
      label: accepting the result
      claim: People accept decisions that go against them when they had a fair say.
      paraphrases:
        - A vote settles the question in a way that a decree never can.
        - Shut people out and they turn to the streets or the extremes.
        - A reform won by referendum sticks, while one imposed by a court is fought for decades.
        - Residents put up with the new estate if they helped to decide on it.
      paths:
        - chain: '[SUBJECT] | + builds | public acceptance | + secures | lasting decisions'
          because: the losers can see that they were heard and outnumbered
          ends: good
        - chain: '[SUBJECT] | + breeds | a sense of exclusion | - undermines | lasting decisions'
          because: the losers never got the chance to make their case
          ends: good
      impact: People who lose a fair vote go home and plan for the next one. People who were never asked start listening to whoever promises to tear the system down.
      rebuttals:
        - kind: deny
          text: A close vote on something that people care about settles nothing. The losers say that the winners lied, and start campaigning to run it again.
        - kind: shrink
          text: Most people judge a decision by how it works out. They accept plenty that they had no say in, so long as it makes life better.
      defence: Campaigning to run it again is what acceptance looks like. They are trying to win the next vote, when they could be refusing to obey.
      question: Why should someone put up with a decision that they hate, if they were never even asked?
    - id: shoe-pinches
      label: what ordinary people know
      claim: Ordinary people know things about their own lives that their rulers miss.
      paraphrases:
        - Elites are out of touch and have interests of their own.
        - Experts can give the facts, but only the public can say what matters most.
        - Tenants know what is wrong with housing better than any commission.
        - Central bankers never feel the unemployment that they call a price worth paying.
      paths:
        - chain: '[SUBJECT] | + draws on | everyday experience | + informs | sound policy'
          because: those who feel the effects get to steer the decision
          ends: good
        - chain: '[SUBJECT] | - shuts out | everyday experience | + informs | sound policy'
          because: the choice falls to people who never feel its effects
          ends: good
      impact: A small circle of similar people shares the same blind spots. Whatever does not hurt them can go on hurting everyone else for years.
      rebuttals:
        - kind: shrink
          text: People know where it hurts, but that does not tell them the cure. You can listen closely to a patient without letting them write the prescription.
        - kind: turn
          text: Those who turn up to have their say are the comfortable and the organised. You hear their lives in detail, and mistake them for everybody's.
      defence: Most public choices are about who should bear a cost, and there is no qualification in that. Advisers can lay out the options without picking one.
      question: How will those in charge learn that they are wrong, if the people affected cannot overrule them?
second:
  text: Counting heads tells you what is popular today, and some things must be got right whether they are popular or not.
  weighing:
    - A majority that is made to wait can try again. Those crushed by its mistake may get no second chance.
    - People want a say in order to be governed well. A procedure that reliably fails them is not redeemed by their having taken part.
  points:
    - id: expertise
      stance: con
      label: sidelining expertise
      claim: It takes complex decisions away from those who understand them best.
      paraphrases:
        - Leave it to the experts.
        - Most people don't know enough to make this call.
        - Voters can't be expected to read a thousand-page trade treaty.
        - Term limits throw out MPs just as they've learned the job.
      paths:
        - chain: '[SUBJECT] | - sidelines | expertise | + underpins | sound decisions'
          because: years of experience count for less than being persuasive
          ends: good
      impact: A mistake on a technical question can take years to show, and everybody lives with it, whoever made it.
      rebuttals:
        - kind: deny
          text: Experts can tell us what is likely to happen. They have no special knowledge of what is worth having, and that is what big decisions turn on.
        - kind: turn
          text: Experts have their own interests and blind spots, and seldom live with the results. Outsiders often see what they have missed.
      defence: Facts and values do not come in separate boxes. You cannot choose between options without understanding what each will do.
      question: Why is knowledge essential for a surgeon but optional here?
    - id: populism
      stance: con
      label: rewarding demagogues
      claim: It rewards demagogues who offer simple answers and someone to blame.
      paraphrases:
        - This plays into the hands of populists.
        - Extremists will get a platform and gain support.
        - Proportional representation lets the far right into parliament.
        - Elect judges and the one who shouts loudest about crime wins.
      paths:
        - chain: '[SUBJECT] | + empowers | demagogues | - erode | democratic norms'
          because: an angry slogan travels faster than a careful explanation
          ends: good
      impact: When the easy answers fail, a demagogue does not apologise. The blame moves to the courts, the press or a minority.
      rebuttals:
        - kind: turn
          text: Demagogues thrive on the feeling that ordinary people are being managed and ignored. Refusing things for fear of populists is what feeds that feeling.
        - kind: deny
          text: Populists rise on real grievances, such as lost jobs and broken promises. They will find an audience with or without this.
      defence: Grievances are always there. What matters is whether the system rewards the person who solves them or the person who inflames them.
      question: What stops the loudest and least honest voice from gaining the most?
    - id: short-termism
      stance: con
      label: short-term thinking
      claim: It pushes leaders to chase quick popularity and neglect the long term.
      paraphrases:
        - Politicians will only think about the next election.
        - Nobody will take the painful decisions that pay off later.
        - Let ministers set interest rates and they'll cut them before every vote.
        - With yearly elections no one would ever reform pensions.
      paths:
        - chain: '[SUBJECT] | + encourages | short-term thinking | - undermines | long-term investment'
          because: leaders are judged before slow results have time to show
          ends: good
      impact: The bill goes to the young and the unborn, who had no say in running it up.
      rebuttals:
        - kind: deny
          text: Voters have children and pensions, and care about the long term. They will back a sacrifice when someone honestly explains it.
        - kind: turn
          text: Leaders freed from the need to be popular do not start serving the future. They start serving themselves.
      defence: People do care about the future, but they can see a cost today and only hear promises about tomorrow. A rival will always offer to spare them the cost.
      question: Who would take a decision that hurts now and pays off in twenty years?
    - id: majority-tyranny
      stance: con
      label: outvoted minorities
      claim: It lets the majority override the interests of minorities.
      paraphrases:
        - That's tyranny of the majority.
        - Small groups will always be outvoted.
        - Put gay rights to a referendum and straight people decide them.
        - Without the electoral college the cities would ignore rural states.
      paths:
        - chain: '[SUBJECT] | - weakens | minority protections | - prevent | discrimination'
          because: the largest group can win without listening to anyone else
          ends: bad
      impact: A group that will always be outnumbered cannot just wait for the next vote. It loses every time.
      rebuttals:
        - kind: deny
          text: The majority is not one fixed bloc. It is a shifting alliance of minorities, each of which knows that it will need the others again.
        - kind: turn
          text: If the majority does not decide, some minority does. That is usually the rich and well connected, and rarely the vulnerable.
      defence: Alliances shift on taxes and roads. On faith, language or race, the same people can lose for generations.
      question: What protects a group that can never win a vote?
    - id: referee
      label: an independent referee
      claim: Those who enforce the rules must not depend on the favour of the majority.
      paraphrases:
        - You can't let the players pick the referee.
        - Some offices have to be above politics to be trusted.
        - Elected judges hand down harsher sentences as polling day nears.
        - A governing party that controls the boundary commission will draw itself safe seats.
      paths:
        - chain: '[SUBJECT] | + protects | independent referees | + uphold | the rule of law'
          because: an unpopular ruling costs its author nothing
          ends: good
        - chain: '[SUBJECT] | - weakens | independent referees | + uphold | the rule of law'
          because: an unpopular ruling can cost its author the job
          ends: good
      impact: Anyone may one day be the unpopular party with the law on their side. They will need someone who can afford to say so.
      rebuttals:
        - kind: deny
          text: Freeing referees from the majority does not free them from politics. They keep their own loyalties, and somebody powerful still appoints them.
        - kind: outweigh
          text: A referee who answers to nobody can rewrite the rules while claiming to apply them. A biased one whom we can remove is the smaller danger.
      defence: Independent referees must give reasons and can be appealed against. A private leaning is a risk, but needing the crowd's approval is a pressure in every case.
      question: Would you want your case decided by someone who loses their job if the crowd dislikes the answer?
