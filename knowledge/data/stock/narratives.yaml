format: 1
id: narratives
points:
  - id: hope
    stance: pro
    fits: [choice, value, comparison]
    label: hope in hard times
    claim: It gives people hope that carries them through hard times.
    paraphrases:
      - People need something to believe in.
      - This is a comfort and a way to cope.
      - Believing in an afterlife helps the bereaved go on.
      - Thinking that things happen for a reason gets patients through treatment.
    paths:
      - chain: "[SUBJECT] | + offers | hope | - holds off | despair"
        because: pain is easier to bear with something to look forward to
        ends: bad
    impact: For someone who cannot change their circumstances, hope may be the one thing that makes tomorrow bearable.
    rebuttals:
      - kind: turn
        text: Hope keeps people waiting in situations that they ought to leave or fight. The comfort is what lets the hardship last.
      - kind: shrink
        text: Hope that rests on little is only borrowed. When events let it down, people fall further than if they had been prepared.
    defence: People without hope do not rise up, they give up. You have to believe things can improve before you try to improve them.
    question: What would you offer instead to someone at their lowest?
  - id: motivation
    stance: pro
    fits: [choice, value, comparison]
    label: motivation to try
    claim: It motivates people to work for something better.
    paraphrases:
      - This pushes people to strive and reach their potential.
      - Believing your actions matter makes you put in the effort.
      - The American dream gets people to study and start businesses.
      - Celebrating winners makes kids train harder.
    paths:
      - chain: "[SUBJECT] | + inspires | sustained effort | + brings | achievement"
        because: people try hardest when they believe trying will count
        ends: good
    impact: Effort does not guarantee success, but people who never try lose even the chances they had.
    rebuttals:
      - kind: deny
        text: Most people are not short of motivation. They are short of money, time and openings, and inspiration supplies none of those.
      - kind: turn
        text: Motivation with no point at which you have done enough ends in exhaustion. People drive themselves until they break.
    defence: Circumstances set the range, and effort decides where in it you land. That part is worth a great deal to the person concerned.
    question: Are people better off believing that what they do makes no difference?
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
      - chain: "[SUBJECT] | + builds | a shared identity | - eases | loneliness"
        because: having something in common gives strangers a reason to talk
        ends: bad
    impact: Those ties are who notices when you are ill, and who turns up when you need help.
    rebuttals:
      - kind: turn
        text: Every circle of belonging has an outside. The warmer it is for those who fit, the colder it is for those who do not.
      - kind: shrink
        text: "People find community in almost anything: a street, a team, a workplace. They would belong somewhere without this."
    defence: Communities are slow to grow and hard to replace. People who lose one often end up with nothing in its place.
    question: Where do those people find each other without it?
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
      - chain: "[SUBJECT] | + gives | a sense of purpose | + deepens | life satisfaction"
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
  - id: honesty
    stance: pro
    fits: [choice, value, comparison]
    label: facing the truth
    claim: It helps people to see life as it really is.
    paraphrases:
      - An uncomfortable truth beats a comforting lie.
      - Being realistic lets people make better decisions.
      - Admitting that parenting is often miserable helps couples choose properly.
      - Teaching the ugly side of our history is simply more honest.
    paths:
      - chain: "[SUBJECT] | - dispels | comforting illusions | + lead to | bad decisions"
        because: people get to hear what is usually left unsaid
        ends: bad
    impact: People stake years of their lives on what they believe. They deserve to know the real odds first.
    rebuttals:
      - kind: deny
        text: Calling an outlook realistic does not make it so. It picks out some facts and drops others, like any other story.
      - kind: outweigh
        text: Seeing life clearly is only one of the things people need. A little illusion is often what gives them the nerve to begin.
    defence: Reality arrives whether or not we were warned. Those who saw it coming at least had time to prepare.
    question: Which truths about your own life would you want kept from you?
  - id: empathy
    stance: pro
    label: empathy for others
    claim: It helps people to understand those whose lives are unlike their own.
    paraphrases:
      - This makes us kinder and less judgemental.
      - It humanises people we would otherwise dismiss.
      - Stories told from a criminal's side show how anyone could end up there.
      - Seeing success as luck makes the rich more compassionate to the poor.
    paths:
      - chain: "[SUBJECT] | + builds | empathy | - restrains | cruelty"
        because: a person is harder to dismiss once you know their story
        ends: bad
    impact: How we treat strangers, as voters, bosses and neighbours, depends on whether we can imagine being them.
    rebuttals:
      - kind: shrink
        text: Empathy is a feeling, and it passes quickly. People are moved for an evening and behave the same in the morning.
      - kind: turn
        text: Empathy goes to whoever has the most appealing story. Those who are harder to like end up further back in the queue.
    defence: One moment of sympathy fades, but years of them change what feels normal. That is how outsiders become neighbours.
    question: How do people come to care about lives that they never see?
  - id: role-models
    stance: pro
    label: role models
    claim: It gives people role models who show what is possible.
    paraphrases:
      - You can't be what you can't see.
      - People need heroes to look up to and copy.
      - Seeing a woman astronaut makes girls choose science.
      - Celebrating whistleblowers inspires others to be brave.
    paths:
      - chain: "[SUBJECT] | + provides | role models | + raise | young people's ambitions"
        because: a path looks open once somebody has been seen taking it
        ends: good
    impact: A child who has never seen it done rules it out long before anyone else gets the chance to.
    rebuttals:
      - kind: turn
        text: A shining role model becomes a stick to beat the rest with. If one person made it, everyone else is told they have no excuse.
      - kind: shrink
        text: Distant role models change very little. People follow the parents, teachers and friends whose lives they can actually see.
    defence: The children with no example close to home are exactly the ones who need one from further away.
    question: How does someone aim for a life that they have never seen anyone lead?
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
      - chain: "[SUBJECT] | + sets | shared expectations | - restrain | selfish behaviour"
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
      - chain: "[SUBJECT] | + creates | social pressure | - stifles | individuality"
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
  - id: unrealistic-expectations
    stance: con
    fits: [choice, value, comparison]
    label: unrealistic expectations
    claim: It sets expectations that real life cannot meet.
    paraphrases:
      - This sets people up for disappointment.
      - People compare themselves to an impossible ideal.
      - Believing in soulmates makes couples quit at the first argument.
      - Perfect lives on Instagram make everyone feel inadequate.
    paths:
      - chain: "[SUBJECT] | + raises | unrealistic expectations | + breed | disappointment"
        because: people see the rare best case and take it as normal
        ends: bad
    impact: Perfectly good lives come to feel like failures, and people throw them away in search of something that does not exist.
    rebuttals:
      - kind: deny
        text: People can tell an ideal from a forecast. They have the ordinary lives of everyone around them to set their expectations by.
      - kind: turn
        text: High expectations are what stop people settling for too little. Those who aim high and fall short still end up further on.
    defence: Knowing that an ideal is rare does not stop you measuring yourself against it. Everyone else hides their disappointments too.
    question: What share of people ever get what this leads them to expect?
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
      - chain: "[SUBJECT] | + encourages | victim blaming | - erodes | support for the unlucky"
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
  - id: complacency
    stance: con
    fits: [choice, value, comparison]
    label: breeding complacency
    claim: It lulls people into accepting things that they ought to change.
    paraphrases:
      - This makes people passive and complacent.
      - If you think it will all work out, you do nothing.
      - Faith that technology will fix the climate stops us cutting emissions.
      - Calling nurses heroes makes it easier not to pay them.
    paths:
      - chain: "[SUBJECT] | + breeds | complacency | - stalls | needed change"
        because: people who feel reassured see no reason to make a fuss
        ends: good
    impact: The problem keeps growing while the discomfort that would have made us act is soothed away.
    rebuttals:
      - kind: turn
        text: Despair causes more inaction than complacency does. People who feel that things can go well are the ones who get involved.
      - kind: deny
        text: People can take comfort in something and still want better. Those living with a problem are reminded of it every day.
    defence: The sufferers may not forget, but change needs the bystanders too. They will take any reason to believe that all is well.
    question: Who gains when people stop feeling that anything needs to be done?
  - id: oversimplifying
    stance: con
    fits: [choice, value, comparison]
    label: an oversimplified story
    claim: It flattens something complicated into a simple and misleading story.
    paraphrases:
      - This is black and white thinking with no nuance.
      - It distorts reality by leaving out the messy parts.
      - Great man history erases the thousands who did the work.
      - Framing a war as good against evil hides why it started.
    paths:
      - chain: "[SUBJECT] | + spreads | simplistic thinking | + produces | the wrong remedies"
        because: a neat story travels faster than an accurate one
        ends: bad
    impact: People who misread a problem can work very hard at it and still make it worse.
    rebuttals:
      - kind: outweigh
        text: Every idea that reaches millions is simplified. A rough guide that people use does more good than a perfect account that nobody reads.
      - kind: deny
        text: A simple story is where understanding starts. It gets people interested, and the detail follows.
    defence: A good simplification drops the detail and keeps the shape. This one drops the parts that would change your mind.
    question: What does this story do with the cases that do not fit it?
  - id: division
    stance: con
    label: us and them
    claim: It divides people into camps that distrust each other.
    paraphrases:
      - This creates an us versus them mentality.
      - It fuels tribalism and polarisation.
      - Blaming boomers sets the generations against each other.
      - Patriotic myths turn foreigners into enemies.
    paths:
      - chain: "[SUBJECT] | + sharpens | group rivalry | - erodes | social trust"
        because: people who take a side start judging others by theirs
        ends: good
    impact: Neighbours who see each other as opponents cannot agree even on the things that they all want.
    rebuttals:
      - kind: deny
        text: The division was there already, and some people felt it daily. Bringing it into the open did not create it.
      - kind: outweigh
        text: Some things are worth dividing over. A harmony that depends on nobody objecting only suits those who are already comfortable.
    defence: A disagreement over an issue can be settled. Once it is about what kind of person you are, giving ground feels like betrayal.
    question: How do the people on the wrong side of that line ever come back across it?
  - id: self-absorption
    stance: con
    fits: [choice, value, comparison]
    label: putting yourself first
    claim: It teaches people to put themselves ahead of those around them.
    paraphrases:
      - This makes society selfish and individualistic.
      - People start treating relationships as transactions.
      - Self-care culture tells you to drop friends when they become hard work.
      - Follow your dreams means leaving your ageing parents to cope alone.
    paths:
      - chain: "[SUBJECT] | + encourages | self-absorption | - weakens | mutual care"
        because: people welcome any respectable reason to suit themselves
        ends: good
    impact: Everyone is a burden at some point. The old, the ill and the difficult depend on people who stay anyway.
    rebuttals:
      - kind: turn
        text: People who look after themselves have more to give. Care squeezed out of the exhausted soon turns to resentment.
      - kind: outweigh
        text: The charge of selfishness has always been aimed at those who already give the most. They are owed a life of their own.
    defence: The message does not reach only the overburdened. Those who already give least hear it most gladly.
    question: Who looks after the people who have nothing to offer in return?
  - id: glamorising
    stance: con
    fits: [permit, require, fund, policy, choice, value, comparison]
    label: glamorising harm
    claim: It makes harmful behaviour look admirable.
    paraphrases:
      - This romanticises something dangerous.
      - Impressionable people will copy what gets glorified.
      - The tortured artist myth stops musicians getting treatment.
      - Hustle culture turns burnout into a badge of honour.
    paths:
      - chain: "[SUBJECT] | + glamorises | harmful behaviour | + causes | lasting damage"
        because: the appeal is on show while the price stays hidden
        ends: bad
    impact: Those most likely to copy it are the young and the struggling, who are least able to bear the cost.
    rebuttals:
      - kind: deny
        text: People admire plenty of things that they would never copy. Harmful behaviour comes from what is wrong in their own lives.
      - kind: turn
        text: Fear of glamorising a thing ends in nobody mentioning it. People then meet it alone, with no way to talk about it.
    defence: Nobody copies on command. What is admired just makes the warning signs look like achievements, so help comes later.
    question: What does someone already close to the edge take from this?
