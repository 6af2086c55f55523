format: 1
id: loyalty
name: Duties to one's own
first:
  text: We owe most to the people who made us and who count on us, because nobody else can take our place in their lives.
  weighing:
    - The world has many people who could help a stranger. Your own people have only you.
    - The good that you might do far away is a guess. The hurt of being abandoned by your own is certain.
  points:
    - id: keeping-faith
      stance: pro
      fits: [choice]
      label: those who rely on you
      claim: It does right by the people who depend on whoever is deciding.
      paraphrases:
        - Their first duty is to their own people.
        - You can't let down those who put their trust in you.
        - A father should take the steady job because his kids need him.
        - A union has to deliver for the members who pay its dues.
      paths:
        - chain: '[SUBJECT] | + honours | existing commitments | + protect | dependants'
          because: others have built their plans on what they were promised
          ends: good
      impact: Those people gave their trust and passed up other options. They have no fallback if it is broken.
      rebuttals:
        - kind: deny
          text: Doing right by those who rely on you is different from doing what they expect. Sometimes they need you to disappoint them.
        - kind: outweigh
          text: Loyalty to your own people has limits. It cannot cancel what is owed to everyone else who is affected, yourself included.
      defence: Others have their own champions. These people have only one, who accepted the role and its duties.
      question: How would you explain the other choice to the people who were counting on them?
    - id: gratitude
      label: what we were given
      claim: We owe a debt to the people whose sacrifices made us who we are.
      paraphrases:
        - They were there for you, so now it's your turn.
        - You should give back to the place that raised you.
        - Your parents went without for twenty years, so you look after them when they are old.
        - A doctor trained by a poor country owes it some years of work.
      paths:
        - chain: '[SUBJECT] | + continues | the cycle of care | + sustains | families and communities'
          because: those who once gave are looked after in their turn
          ends: good
        - chain: '[SUBJECT] | - breaks | the cycle of care | + sustains | families and communities'
          because: people take what they were given and walk away
          ends: good
      impact: Those people spent their best years and savings on someone else. They cannot earn them back, and they kept nothing in reserve.
      rebuttals:
        - kind: deny
          text: A sacrifice made for someone who could not ask or refuse is a gift. Nobody may turn it into a bill afterwards.
        - kind: shrink
          text: Gratitude calls for thanks and kindness. It does not give anyone the right to name the repayment, least of all when the price is your future.
      defence: You did not ask to be pulled from the river either, and you still owe something to whoever jumped in. Not every debt begins with a contract.
      question: If you owe nothing to the people who gave you most, whom could you ever owe anything?
      fits: [require, policy, choice, value, comparison]
    - id: love-is-partial
      label: what love means
      claim: Loving someone means putting them ahead of other people.
      paraphrases:
        - A friend who treats you like anyone else isn't a friend.
        - Relationships need loyalty that doesn't get recalculated each time.
        - No decent mother tosses a coin between her child and a stranger's.
        - You don't turn your own brother in to the police.
      paths:
        - chain: '[SUBJECT] | + affirms | personal loyalty | + sustains | close relationships'
          because: people see that they come first with somebody
          ends: good
        - chain: '[SUBJECT] | - weakens | personal loyalty | + sustains | close relationships'
          because: people learn that they count for no more than strangers
          ends: good
      impact: Everyone needs one person who will be on their side without first checking the balance. That is most of what makes hard times bearable.
      rebuttals:
        - kind: shrink
          text: Love gives someone first call on your time and affection. It gives you no licence to wrong other people on their behalf.
        - kind: turn
          text: Real love sometimes means refusing. Someone who backs you whatever you do is helping you to become worse.
      defence: I can tell a friend that they are wrong and still stand by them. A loyalty that holds only when a stranger would agree adds nothing.
      question: Would you call someone a friend if they dropped you whenever another person had a slightly better claim?
      fits: [require, policy, choice, value, comparison]
    - id: best-placed
      label: helping those we know
      claim: We do most good by looking after the people whose needs we know best.
      paraphrases:
        - Charity begins at home.
        - If everyone takes care of their own, everyone gets taken care of.
        - You can see what the local food bank does with your money.
        - A daughter notices what the care home staff never will.
      paths:
        - chain: '[SUBJECT] | + encourages | care close to home | + meets | real needs'
          because: people put their effort where they can see the results
          ends: good
        - chain: '[SUBJECT] | - displaces | care close to home | + meets | real needs'
          because: effort goes to people whom the helper hardly knows
          ends: good
      impact: Help from someone who knows you fits what you need, and it is still there next year. A distant helper rarely even learns that they failed.
      rebuttals:
        - kind: turn
          text: If everyone looks after their own, the rich look after the rich. Those in the worst need know only people as badly off as themselves.
        - kind: outweigh
          text: Knowing someone makes your help a little more accurate. A stranger's need can be so much greater that even clumsy help does more.
      defence: Need on paper is different from good done. Closeness is what keeps people giving, and what tells them when the help is not working.
      question: Who will notice what your own people need, if you are looking elsewhere?
      fits: [require, policy, choice, value, comparison]
    - id: members-first
      label: a duty to members
      claim: Those who act for a group must put its own members first.
      paraphrases:
        - A government's first duty is to its own citizens.
        - They were chosen and paid to represent us, not the whole world.
        - Our taxpayers funded the vaccine, so they get the first doses.
        - An MP is there to fight for her own constituents.
      paths:
        - chain: '[SUBJECT] | + honours | members'' claims | + underpin | mutual support'
          because: those who carry the shared burdens are served first
          ends: good
        - chain: '[SUBJECT] | - overrides | members'' claims | + underpin | mutual support'
          because: those who carry the shared burdens are sent to the back
          ends: good
      impact: People pay in and obey the rules because the group will be there for them. If belonging counts for nothing, they stop doing either.
      rebuttals:
        - kind: shrink
          text: Putting members first does not mean putting their every convenience above an outsider's survival. An agent may not do for you what you could not decently do yourself.
        - kind: turn
          text: A group that serves only its own teaches every other group to do the same. Its members find that out when they are the ones who need help.
      defence: Members are free to vote for generosity. What their agent may not do is be generous with what is theirs while their own needs go unmet.
      question: If their own representatives will not put these people first, who will?
      fits: [require, policy, choice, value, comparison]
second:
  text: Being close to someone does not make them right, make them matter more, or make your life theirs to spend.
  weighing:
    - Those close to you have someone to plead for them. The stranger who pays for your loyalty has nobody in the room.
    - A bond worth keeping will survive an honest refusal. A life or a conscience given up does not come back.
  points:
    - id: unchosen
      label: bonds nobody chose
      claim: Nobody owes their life to a bond that they never chose.
      paraphrases:
        - You didn't ask to be born, so there's no debt.
        - You're allowed to put your own future ahead of what your family expects.
        - She shouldn't give up her career to run her father's shop.
        - Being born in a town doesn't oblige you to stay there.
      paths:
        - chain: '[SUBJECT] | - loosens | inherited obligations | - restrict | personal freedom'
          because: people can say no without being branded as traitors
          ends: good
        - chain: '[SUBJECT] | + enforces | inherited obligations | - restrict | personal freedom'
          because: saying no is treated as a betrayal
          ends: good
      impact: Each person gets one life. The duty usually lands on whoever finds it hardest to refuse, and it takes the years in which everything else was possible.
      rebuttals:
        - kind: deny
          text: Many real duties are unchosen. You did not choose to be the only one passing a drowning child, and you still have to stop.
        - kind: outweigh
          text: Everyone begins life helpless and most end it that way. If unchosen bonds count for nothing, the strong gain a little freedom and the frail lose everything.
      defence: A duty to rescue takes an afternoon, and anyone would owe it. A claim on decades of one person's life needs their agreement.
      question: How can someone run up a debt before they are old enough to refuse it?
      fits: [require, policy, choice, value, comparison]
    - id: equal-worth
      label: strangers count too
      claim: A stranger's suffering matters just as much as that of someone close to us.
      paraphrases:
        - Distance and nationality are morally arbitrary.
        - Help should go where the need is greatest.
        - The price of your child's piano lessons could save another child's life.
        - A life across the border is worth the same as one at home.
      paths:
        - chain: '[SUBJECT] | + extends | concern for strangers | - relieves | the worst suffering'
          because: help follows need wherever that need is found
          ends: bad
        - chain: '[SUBJECT] | - narrows | concern for strangers | - relieves | the worst suffering'
          because: help stops at the edge of the giver's own circle
          ends: bad
      impact: The people in the deepest need are seldom related to anyone with something to spare. If closeness decides, their turn never comes.
      rebuttals:
        - kind: deny
          text: Equal worth does not mean equal claims on me. Every child matters the same, and I am still the one who has to feed mine.
        - kind: turn
          text: People learn to care for strangers by first caring for their own. Tell them that those ties count for nothing and you get less kindness all round.
      defence: Feed your own, by all means. The question is whether their comforts should come before somebody else's necessities.
      question: What has the stranger done to deserve less, apart from being born somewhere else?
      fits: [require, policy, choice, value, comparison]
    - id: covering-up
      label: covering for our own
      claim: Loyalty leads decent people to excuse and conceal wrongs done by their own.
      paraphrases:
        - Closing ranks protects the guilty.
        - Doing what's right comes before sticking by your mates.
        - Officers stay silent about a violent partner because you never rat.
        - The family hushed up what the uncle did to protect its name.
      paths:
        - chain: '[SUBJECT] | - breaks | the code of silence | + shelters | wrongdoers'
          because: speaking up stops being seen as treachery
          ends: bad
        - chain: '[SUBJECT] | + strengthens | the code of silence | + shelters | wrongdoers'
          because: whoever speaks up is treated as the traitor
          ends: bad
      impact: Those closest to a wrongdoer are often the only ones who know. When they keep quiet, the next victim gets no warning.
      rebuttals:
        - kind: deny
          text: Loyalty means wanting the best for someone, and that includes stopping them. Those who conceal a wrong are usually protecting themselves.
        - kind: turn
          text: A loyal friend is the one person whom a wrongdoer will confide in and listen to. Make everyone an informer and that restraint is gone.
      defence: The quiet word is what every cover-up says that it tried. It leaves the verdict with the people who most want to believe that nothing happened.
      question: What would you say to the victim who learns that you knew, and kept quiet for a friend?
      fits: [require, policy, choice, value, comparison]
    - id: favouritism
      label: favours for insiders
      claim: Favouring our own shuts out everyone who lacks the right connections.
      paraphrases:
        - That's just nepotism with a nicer name.
        - Looking after your own is how privilege gets passed down.
        - The internship goes to the partner's nephew and a better applicant never hears back.
        - Officials hand the contracts to people from their home village.
      paths:
        - chain: '[SUBJECT] | - curbs | favouritism | - undermines | fair opportunity'
          because: knowing the right person stops being enough
          ends: good
        - chain: '[SUBJECT] | + excuses | favouritism | - undermines | fair opportunity'
          because: pulling strings gets treated as a duty
          ends: good
      impact: Every place given to an insider is taken from someone who earned it. Those born outside the circle lose each time, and never learn why.
      rebuttals:
        - kind: shrink
          text: Favouritism is wrong when you hand out what is not yours, such as a public post. Giving your own time and money to your own people cheats nobody.
        - kind: turn
          text: Looking after their own is how shut-out groups survive. Take that away and the well-off still have their money, while the poor lose their only network.
      defence: Every group may help its own, but they do not have the same things to hand out. One offers a sofa to sleep on and another a seat on the board.
      question: What should the talented person do who has nobody to put in a word for them?
      fits: [require, policy, choice, value, comparison]
    - id: trapped
      label: loyalty as a trap
      claim: Appeals to loyalty keep people tied to those who mistreat them.
      paraphrases:
        - Guilt is how toxic people keep control of you.
        - Respect has to be earned, even by relatives.
        - She keeps going back to a cruel parent because blood is thicker than water.
        - The firm says we're a family whenever it wants unpaid overtime.
      paths:
        - chain: '[SUBJECT] | - weakens | guilt about leaving | + prolongs | mistreatment'
          because: people see that a bond has to be deserved
          ends: bad
        - chain: '[SUBJECT] | + deepens | guilt about leaving | + prolongs | mistreatment'
          because: people are told to stay however they are treated
          ends: bad
      impact: Someone who knows that you can never leave has no reason to treat you well. The most dutiful people get used the longest.
      rebuttals:
        - kind: shrink
          text: Nobody serious says that loyalty means enduring abuse. The exception for cruelty does not cancel what we owe in ordinary, imperfect relationships.
        - kind: outweigh
          text: Every long relationship has years when it gives less than it takes. If people leave whenever that happens, the ill and the difficult end up alone.
      defence: From the inside, cruelty rarely comes with a label. People taught that leaving is shameful always decide that their own case is not quite bad enough.
      question: Who needs to invoke loyalty more, the person who treats you well or the one who does not?
      fits: [require, policy, choice, value, comparison]
