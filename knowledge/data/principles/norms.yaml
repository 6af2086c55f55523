format: 1
id: norms
name: Norms and narratives
first:
  text: Nobody builds a life from nothing, and shared expectations give people a path to follow and company along the way.
  weighing:
    - A norm can be refused by those it does not suit. Those who needed its guidance cannot invent it alone.
    - The confident and well connected will manage under any culture. I am counting those who have little else to steer by.
  points:
    - id: shared-standard
      stance: pro
      fits: [choice, value, comparison]
      label: a standard of decency
      claim: It sets a standard that makes people behave better towards each other.
      paraphrases:
        - Social norms keep our worst impulses in check.
        - People do the right thing when it is expected of them.
        - Believing in karma makes people think twice about cheating.
        - The ideal of filial duty means that the elderly get looked after.
      paths:
        - chain: '[SUBJECT] | + sets | shared expectations | - restrain | selfish behaviour'
          because: people care deeply about what those around them think
          ends: bad
      impact: Most of how we treat each other is beyond the reach of any law, and only our standards protect us there.
      rebuttals:
        - kind: deny
          text: People who behave well would do so without this standard. The rest just learn to talk as if they met it.
        - kind: turn
          text: A shared standard gives people a licence to police each other. Much cruelty is done by those who feel sure that they are the decent ones.
      defence: Most of us are neither saints nor villains, and we do roughly what is expected. Raise the expectation and the conduct follows.
      question: What makes people behave well when no law requires it?
    - id: meaning
      stance: pro
      fits: [choice, value, comparison]
      label: meaning and purpose
      claim: It helps people find meaning and purpose in their lives.
      paraphrases:
        - Life is about more than comfort and money.
        - This gives people a reason to get up in the morning.
        - Seeing your job as a calling makes it fulfilling.
        - Knowing we will die is what makes our time precious.
      paths:
        - chain: '[SUBJECT] | + gives | a sense of purpose | + deepens | life satisfaction'
          because: daily struggles make sense as part of something larger
          ends: good
      impact: A person can have every comfort and still find life empty, if none of it seems to be for anything.
      rebuttals:
        - kind: deny
          text: Meaning cannot be handed out ready-made. People find it in their own work and loves, and a standard script gets in the way.
        - kind: turn
          text: People who find their purpose in one thing are easy to exploit. They accept poor treatment because leaving would cost them who they are.
      defence: Nobody invents a purpose from nothing. We build one from what our culture offers, and this gives us more to build with.
      question: Who are you to tell people that the meaning they find in it does not count?
    - id: belonging
      stance: pro
      fits: [choice, value, comparison]
      label: a sense of belonging
      claim: It gives people a community in which they belong.
      paraphrases:
        - This brings people together around a shared identity.
        - It makes people feel less alone.
        - Fandoms give lonely teenagers somewhere to fit in.
        - A national story makes strangers feel like one people.
      paths:
        - chain: '[SUBJECT] | + builds | a shared identity | - eases | loneliness'
          because: having something in common gives strangers a reason to talk
          ends: bad
      impact: Those ties are who notices when you are ill, and who turns up when you need help.
      rebuttals:
        - kind: turn
          text: Every circle of belonging has an outside. The warmer it is for those who fit, the colder it is for those who do not.
        - kind: shrink
          text: 'People find community in almost anything: a street, a team, a workplace. They would belong somewhere without this.'
      defence: Communities are slow to grow and hard to replace. People who lose one often end up with nothing in its place.
      question: Where do those people find each other without it?
    - id: script
      label: a path to follow
      claim: Shared expectations guide people through choices that are too hard to face alone.
      paraphrases:
        - People need a script, because endless choice leaves them lost.
        - Norms pass on what has worked for others.
        - Mourning customs tell you what to do when you can't think.
        - Clear dating conventions mean that everyone knows where they stand.
      paths:
        - chain: '[SUBJECT] | + offers | clear guidance | - eases | anxiety'
          because: people can lean on what others have already learned
          ends: bad
        - chain: '[SUBJECT] | - strips away | clear guidance | - eases | anxiety'
          because: each person has to work out the rules from scratch
          ends: bad
      impact: We make life's biggest decisions once and without practice, and those with no mentor or money can least afford to guess.
      rebuttals:
        - kind: turn
          text: A ready-made path lets people skip asking what they want. They find out that it was the wrong one when it is too late to turn back.
        - kind: deny
          text: People without a common script are not left alone. They take advice from friends who know them, which fits far better than a rule for everyone.
      defence: A default is a place to start, and people who know that they want something else can leave it. Friends' advice draws on the same shared wisdom.
      question: What does someone who has no idea what to do steer by on your side?
    - id: commitment
      label: holding people to commitments
      claim: Social expectations help people keep commitments when their own resolve runs out.
      paraphrases:
        - A bit of social pressure keeps us doing the right thing when it is hard.
        - You can rely on people because walking away is frowned on.
        - Seeing marriage as for life gets couples through the bad years.
        - The duty to look after your parents means that the old are not abandoned.
      paths:
        - chain: '[SUBJECT] | + reinforces | lasting commitments | + provide | security'
          because: walking away carries a cost in the eyes of others
          ends: good
        - chain: '[SUBJECT] | - loosens | lasting commitments | + provide | security'
          because: walking away at the first difficulty becomes easy to excuse
          ends: good
      impact: Children, the old and the ill depend on someone staying after it has stopped being rewarding.
      rebuttals:
        - kind: turn
          text: The pressure that holds people through a bad patch also holds them in a bad life. It cannot tell the difference, and the mistreated are shamed into staying.
        - kind: deny
          text: Commitments last because people care about each other. Someone who stays only for fear of gossip gives very little worth having.
      defence: Even real love has bad years, and expectation carries people across them. We can excuse those who flee cruelty without excusing everyone who is bored.
      question: What keeps someone there in the year when they do not feel like it?
second:
  text: A story about how everyone should live soon becomes a verdict on everyone who lives differently.
  weighing:
    - Those whom a norm suits would have lived that way anyway. Its whole force falls on those it does not.
    - Losing a script costs people some uncertainty. Being trapped in the wrong one can cost them a whole life.
  points:
    - id: conformity
      stance: con
      fits: [permit, require, fund, policy, choice, value, comparison]
      label: pressure to conform
      claim: It pressures people into a way of life that does not suit them.
      paraphrases:
        - Anyone who doesn't fit the norm gets judged.
        - Social expectations take away real choice.
        - Glorifying motherhood makes childless women feel like failures.
        - The idea that everyone should go to university pushes kids into degrees they hate.
      paths:
        - chain: '[SUBJECT] | + creates | social pressure | - stifles | individuality'
          because: whatever is widely praised soon comes to be expected
          ends: good
      impact: Some spend years living a life chosen for them. The rest spend those years explaining why they did not.
      rebuttals:
        - kind: deny
          text: Valuing one way of life does not force it on anybody. People hear many messages and ignore the ones that do not suit them.
        - kind: shrink
          text: There is pressure to conform in every society. Take this expectation away and another takes its place, with its own misfits.
      defence: You cannot shrug off a message that comes from your parents, your friends and your boss. Some norms leave far more room than others.
      question: What happens to the person who simply does not want that life?
    - id: blame
      stance: con
      fits: [choice, value, comparison]
      label: blaming the individual
      claim: It blames individuals for things outside their control.
      paraphrases:
        - This is victim blaming.
        - It makes a structural problem look like a personal failing.
        - Meritocracy tells the poor that they just didn't work hard enough.
        - Calling cancer a battle implies that those who die didn't fight.
      paths:
        - chain: '[SUBJECT] | + encourages | victim blaming | - erodes | support for the unlucky'
          because: personal choices are easier to see than the forces behind them
          ends: good
      impact: People suffer the misfortune, then the guilt for it, and everyone else feels excused from helping.
      rebuttals:
        - kind: deny
          text: Saying that people's choices matter is not blaming them for everything. We can ask for effort and still allow for bad luck.
        - kind: turn
          text: Telling people that it is all outside their control is no kindness. It takes away the one lever that they can pull.
      defence: If success is to your credit, failure must be your fault. People draw that conclusion whether or not you meant it.
      question: What does this say to someone who did everything right and still lost?
    - id: stigma
      label: shaming those who differ
      claim: Every ideal of a normal life brings shame on those who do not match it.
      paraphrases:
        - People who don't fit the mould get judged and excluded.
        - Praising one way of living marks the others as failures.
        - Childless women are treated as selfish or pitiable.
        - Men who cry get mocked as weak.
      paths:
        - chain: '[SUBJECT] | - lifts | social stigma | + causes | isolation'
          because: living differently stops needing an excuse
          ends: bad
        - chain: '[SUBJECT] | + spreads | social stigma | + causes | isolation'
          because: anyone who lives differently is asked to explain themselves
          ends: bad
      impact: People who have harmed nobody lose friends, work and the respect of their own families.
      rebuttals:
        - kind: deny
          text: Admiring one way of life does not mean despising the others. We honour nurses without shaming everyone who is not one.
        - kind: shrink
          text: People judge each other under any set of values. Remove this ideal and another takes its place, with a different group left outside.
      defence: Nobody is expected to be a nurse. Once something is expected of everyone, going without it is taken as a sign that something is wrong with you.
      question: How are people treated when they cannot or will not live up to it?
    - id: serves-powerful
      label: whom the story serves
      claim: Norms often teach people to accept burdens that benefit someone more powerful.
      paraphrases:
        - Ask who gains from people believing this.
        - The narrative dresses up exploitation as virtue.
        - Calling nursing a vocation is how you get away with underpaying nurses.
        - The ideal of the selfless wife gets men free housework.
      paths:
        - chain: '[SUBJECT] | - challenges | unquestioning deference | + enables | exploitation'
          because: people start asking who gains from their sacrifice
          ends: bad
        - chain: '[SUBJECT] | + teaches | unquestioning deference | + enables | exploitation'
          because: putting up with less is presented as a virtue
          ends: bad
      impact: Those who give the most feel guilty for asking for anything back, so nobody even has to force them.
      rebuttals:
        - kind: deny
          text: People are not dupes of their own values. Many choose duty with open eyes, and someone else's gain does not make that a trick.
        - kind: turn
          text: Shared norms bind the powerful too, and give the weak a standard to hold them to. Without any, only bargaining power is left.
      defence: Look at who is punished for breaking the rule. The weaker party is shamed at once, while the stronger is quietly forgiven.
      question: If this is such a virtue, why is it always asked of the same people?
    - id: mask
      label: keeping up appearances
      claim: People hide their real troubles in order to look as they are expected to.
      paraphrases:
        - Everyone puts on a front and suffers in silence.
        - You can't ask for help without admitting you fall short.
        - Men bottle up depression because they are meant to be strong.
        - New mothers pretend to be blissful when they are falling apart.
      paths:
        - chain: '[SUBJECT] | + encourages | honesty about struggles | + brings | timely help'
          because: admitting a difficulty no longer means admitting failure
          ends: good
        - chain: '[SUBJECT] | - silences | honesty about struggles | + brings | timely help'
          because: owning up to a difficulty means losing face
          ends: good
      impact: Each person sees only the others' masks and believes that they alone are failing, so help comes late or never.
      rebuttals:
        - kind: shrink
          text: People hide their troubles in every culture, out of pride and privacy. One norm more or less will not make them open up.
        - kind: turn
          text: Putting on a brave face is often how people get through. Acting the part keeps them in work and among friends until it becomes true.
      defence: A brave face helps when you are free to take it off. When it is expected of you, even those closest to you never learn that you need them.
      question: Who does someone tell, when the trouble is the very thing that they are not supposed to feel?
