format: 1
id: hope
name: Hope or realism
first:
  text: Hope keeps people going and keeps them trying, and almost everything worth having was unlikely until somebody tried.
  weighing:
    - Someone who hopes and fails has usually still got further. Someone who never tries has made failure certain.
    - Life supplies realism free of charge. Hope is the thing in short supply, above all for those who have least.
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
        - chain: '[SUBJECT] | + offers | hope | - holds off | despair'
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
        - chain: '[SUBJECT] | + inspires | sustained effort | + brings | achievement'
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
    - id: self-fulfilling
      label: belief changes the odds
      claim: Believing that something is possible helps to make it come true.
      paraphrases:
        - Confidence is a self-fulfilling prophecy.
        - The odds aren't fixed, they depend on whether you back yourself.
        - A pupil who thinks she can improve does the practice and improves.
        - A team that expects to lose has lost before kick-off.
      paths:
        - chain: '[SUBJECT] | + builds | self-belief | + improves | the odds of success'
          because: people come to see the goal as within their reach
          ends: good
        - chain: '[SUBJECT] | - saps | self-belief | + improves | the odds of success'
          because: people learn to expect defeat before they begin
          ends: good
      impact: Those from the hardest starts hear the long odds most often. If they rule themselves out, nobody else even has to say no.
      rebuttals:
        - kind: shrink
          text: Belief helps at the margin, but it does not create money, talent or vacancies. We hear from the believers who won, and never from the many who lost.
        - kind: turn
          text: Tell people that believing makes things come true, and failure becomes proof that they did not believe enough. They lose twice.
      defence: Belief does not have to be enough on its own. It only has to get someone through the door, since those who stay outside have no chance at all.
      question: Who does better with the same talent, the person who expects a chance or the one who expects none?
      fits: [choice, value, comparison]
    - id: despair
      label: the cost of despair
      claim: People who think that a cause is lost stop fighting for it.
      paraphrases:
        - Doom and cynicism just breed apathy.
        - Nobody joins a movement that says it's too late.
        - Tell teenagers the planet is finished and they won't bother campaigning.
        - Voters who think all politicians are crooks stay at home.
      paths:
        - chain: '[SUBJECT] | - counters | fatalism | - paralyses | collective action'
          because: people can picture their effort making a difference
          ends: good
        - chain: '[SUBJECT] | + spreads | fatalism | - paralyses | collective action'
          because: people conclude that nothing they do will matter
          ends: good
      impact: Those who profit from a wrong do not need anyone's approval. It is enough for them that everyone thinks it cannot be changed.
      rebuttals:
        - kind: deny
          text: Seeing how bad things are is different from thinking them lost. Anger and alarm have filled far more streets than optimism has.
        - kind: turn
          text: Nothing makes people quit a cause like a promised victory that never comes. Those who were told that it would be long and hard are the ones who stay.
      defence: Alarm moves people only when they can see a way out. Without one, they look away and get on with their lives.
      question: Why would anyone give up their evenings for something that they believe cannot be won?
      fits: [choice, value, comparison]
    - id: ideal
      label: an ideal to aim at
      claim: An ideal that we never fully reach still pulls us closer to it.
      paraphrases:
        - Aim high and even falling short gets you further.
        - A noble myth gives people a promise to hold the powerful to.
        - Campaigners used the claim that all are equal to shame a country into acting on it.
        - Dreaming of a world without war is what got the treaties written.
      paths:
        - chain: '[SUBJECT] | + upholds | high ideals | + drive | real progress'
          because: people gain a picture of how things ought to be
          ends: good
        - chain: '[SUBJECT] | - wears down | high ideals | + drive | real progress'
          because: people come to accept the present as the limit
          ends: good
      impact: Without a picture of something better, an injustice is just the way things are. The ideal is what lets its victims call it a broken promise.
      rebuttals:
        - kind: turn
          text: An ideal repeated often enough gets mistaken for a description. People think that we have already arrived, and blame anyone who says otherwise.
        - kind: deny
          text: An unreachable ideal gives no guidance about what to do next. Progress comes from goals near enough to plan for and be judged on.
      defence: Near goals have to be steps towards something. Reformers have always won by quoting a society's ideals back at it.
      question: If we aim only at what looks realistic today, where does anything better come from?
      fits: [choice, value, comparison]
second:
  text: Comfort that depends on not seeing the truth is borrowed, and it is paid back when people can least afford it.
  weighing:
    - The comfort lasts until the facts arrive. The choices made under it last a lifetime.
    - We hear from the few for whom the dream came true. I am counting everyone who believed just as hard and lost.
  points:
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
        - chain: '[SUBJECT] | + raises | unrealistic expectations | + breed | disappointment'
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
        - chain: '[SUBJECT] | + breeds | complacency | - stalls | needed change'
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
    - id: bad-bets
      label: chasing long odds
      claim: False hope keeps people pouring their lives into things that will not work.
      paraphrases:
        - People need to know when to quit.
        - They throw away years and savings on a one-in-a-million shot.
        - Boys drop their schoolwork for a football contract that never comes.
        - She stays another decade because she believes love will change him.
      paths:
        - chain: '[SUBJECT] | - dispels | false hope | + prolongs | wasted effort'
          because: people see the real odds while they can still change course
          ends: bad
        - chain: '[SUBJECT] | + feeds | false hope | + prolongs | wasted effort'
          because: every setback is read as a reason to try harder
          ends: bad
      impact: The well-off can chase a dream and go home. Everyone else spends their one chance on it, while the good life that they could have had goes by.
      rebuttals:
        - kind: deny
          text: Nobody knows in advance which hopes are false. The same sober advice that saves one person from failure talks another out of success.
        - kind: shrink
          text: Effort spent on a long shot is seldom wasted. People come away with skills and friends, and most change course when the signs are clear.
      defence: We cannot know who will win, but we can know the odds. Someone who takes a long shot with open eyes keeps a second plan.
      question: At what point does your message ever tell someone that it is time to stop?
      fits: [choice, value, comparison]
    - id: unprepared
      label: being caught unprepared
      claim: People who expect things to turn out well fail to prepare for the worst.
      paraphrases:
        - Wishful thinking means there's no plan B.
        - Facing bad news early gives you time to deal with it.
        - Couples sure it's for ever never protect their own finances.
        - The town built no flood wall because its leaders kept saying it would be fine.
      paths:
        - chain: '[SUBJECT] | + prompts | early preparation | - limits | avoidable damage'
          because: people face the risk while there is time to act
          ends: bad
        - chain: '[SUBJECT] | - discourages | early preparation | - limits | avoidable damage'
          because: planning for failure comes to feel like a lack of faith
          ends: bad
      impact: The blow lands either way. Those who were reassured meet it with no savings, no plan and no time.
      rebuttals:
        - kind: deny
          text: People can expect the best and still prepare for the worst. Optimists buy insurance and wear seat belts like everyone else.
        - kind: turn
          text: Preparing is something that hopeful people do. Nobody saves or plans for a future that they have written off.
      defence: People take the precautions that are cheap or compulsory. The painful ones get taken only by those who really believe that it could happen to them.
      question: Why would anyone pay to guard against something that they have been assured will not happen?
      fits: [choice, value, comparison]
    - id: forced-cheer
      label: pressure to stay positive
      claim: Pressure to stay positive leaves people alone with their real pain.
      paraphrases:
        - Toxic positivity shuts down anyone who is struggling.
        - People need to be allowed to say that things are awful.
        - Patients told to be brave fighters can't admit that they're scared.
        - Saying everything happens for a reason silences a grieving mother.
      paths:
        - chain: '[SUBJECT] | + permits | honest talk of pain | - eases | isolation'
          because: nobody has to pretend that all is well
          ends: bad
        - chain: '[SUBJECT] | - silences | honest talk of pain | - eases | isolation'
          because: admitting to fear or grief sounds like giving up
          ends: bad
      impact: Someone who is suffering gets a second job, which is keeping everyone else comfortable. Nobody helps, because they seem to be coping.
      rebuttals:
        - kind: deny
          text: Staying positive does not mean denying pain. Hope is what people offer because they can see how much it hurts.
        - kind: outweigh
          text: A clumsy word of cheer can sting. It is far worse to be in pain among people who all agree that nothing will get better.
      defence: It is kindly meant, and it still ends the conversation. After being told to look on the bright side twice, people stop saying how they are.
      question: What is someone supposed to say when things really are not going to be all right?
      fits: [choice, value, comparison]
