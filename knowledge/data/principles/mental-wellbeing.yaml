format: 1
id: mental-wellbeing
name: Mental wellbeing
first:
  text: People need calm, confidence and company to live well, and whatever gives them those is doing real good.
  weighing:
    - Peace of mind is felt every waking hour, and every other good thing is harder to enjoy without it.
    - A benefit is no less real for being hard to measure. People know when their days have become easier to bear.
  points:
    - id: relieves-stress
      stance: pro
      label: easing stress
      claim: It eases the stress that wears down people's mental health.
      paraphrases:
        - People will be less anxious and burnt out.
        - It takes the pressure off.
        - A four-day week gives you time to recover.
        - Scrapping exams would stop teenagers having panic attacks.
      paths:
        - chain: '[SUBJECT] | - eases | chronic stress | - damages | mental health'
          because: people have one less thing to worry about every day
          ends: good
      impact: Constant stress follows people home. It takes their sleep, their patience and in the end their health.
      rebuttals:
        - kind: deny
          text: Stress has many sources, and removing one leaves the rest. The worry tends to fasten on to whatever comes next.
        - kind: turn
          text: People learn to handle stress by meeting it. Shield them from it, and the next difficulty hits them harder.
      defence: A challenge that ends can make you stronger. Pressure that never lets up only wears you down, and each load lifted helps.
      question: What are people gaining from all that stress?
    - id: reduces-stigma
      stance: pro
      label: lifting stigma
      claim: It lifts the shame that keeps people from seeking help.
      paraphrases:
        - It breaks the taboo.
        - People can be open without being judged.
        - When footballers talk about depression, other men go to the doctor.
        - If every child gets a free lunch, nobody is marked out as poor.
      paths:
        - chain: '[SUBJECT] | - reduces | stigma | + causes | silent suffering'
          because: what is treated as normal no longer has to be hidden
          ends: bad
      impact: Shame makes people wait. A problem that could have been eased early is carried alone until it becomes a crisis.
      rebuttals:
        - kind: deny
          text: Stigma lives in families and friendships, and shifts very slowly. The people whose judgement someone fears most will not be moved by this.
        - kind: shrink
          text: Shame is only one barrier to getting help. Lifting it does little when the help itself is too scarce or too dear.
      defence: Families take their sense of normal from the world around them. And it takes only one person who understands for someone to speak up.
      question: Who is helped by people feeling ashamed?
    - id: confidence
      stance: pro
      label: building confidence
      claim: It gives people confidence in who they are and what they can do.
      paraphrases:
        - It's empowering and boosts self-esteem.
        - People start to believe in themselves.
        - Seeing a woman as president tells girls they can do it too.
        - Debating turns shy kids into people who speak up.
      paths:
        - chain: '[SUBJECT] | + builds | self-confidence | + encourages | personal achievement'
          because: people see evidence that someone like them can succeed
          ends: good
      impact: People who doubt themselves do not apply, ask or object. They lose before anyone else has had to refuse them.
      rebuttals:
        - kind: deny
          text: Lasting confidence comes from real achievement, and cannot be handed out. A boost from outside fades at the first setback.
        - kind: turn
          text: Telling people that confidence is the key leaves the real barriers standing. When they then fail, they blame themselves.
      defence: Achievement needs a first attempt, and a first attempt needs some belief. I am supplying the start of that cycle.
      question: How does anyone succeed at something that they never dare to try?
    - id: belonging
      stance: pro
      label: a sense of belonging
      claim: It brings people together and makes them less lonely.
      paraphrases:
        - It builds a sense of community.
        - People make friends and feel part of something.
        - For lots of pensioners the library is the only place they talk to anyone.
        - Team sports give kids a group where they belong.
      paths:
        - chain: '[SUBJECT] | + builds | social ties | - prevent | loneliness'
          because: people have something to share and a reason to meet
          ends: bad
      impact: Those ties are who notices when you are ill, and who turns up when things go wrong.
      rebuttals:
        - kind: turn
          text: Whatever makes some people belong makes others outsiders. Those who do not fit in end up lonelier than before.
        - kind: shrink
          text: People find company in all sorts of ways. Those who would make friends through this are mostly those who would make them anyway.
      defence: Friendship needs an occasion, and the shy need one most. Take away the occasions and most people simply stay at home.
      question: Where else will those people find each other?
    - id: sense-of-control
      stance: pro
      label: a sense of control
      claim: It gives people a sense of control over their own lives.
      paraphrases:
        - Having some agency stops people from feeling helpless.
        - People cope far better when they have a say in what happens to them.
        - Choosing your own hours makes a hard job bearable.
        - A daily routine gives an anxious person something that they can manage.
      paths:
        - chain: '[SUBJECT] | + builds | a sense of control | + protects | mental health'
          because: people can see their own actions making a difference to their day
          ends: good
      impact: The same hardship that crushes someone who feels helpless can be borne by someone who can act.
      rebuttals:
        - kind: turn
          text: Tell people that they are in control and every setback becomes their own fault. That is one more weight to carry.
        - kind: shrink
          text: A sense of control is different from having any. The pressures on people stay the same, and the feeling fades at the first real blow.
      defence: People know that they cannot control everything. One part of life that answers to them is what keeps them steady through the rest.
      question: Would you cope as well with a hard week if you had no say in any of it?
second:
  text: Whatever wears people down day after day does real harm, even when they keep going and nobody can see the damage.
  weighing:
    - A worn-down mind follows a person into their work, their home and their sleep. Your benefit touches only one part of life.
    - Those who are already coping gain a little. Those who are closest to breaking pay the most.
  points:
    - id: anxiety
      stance: con
      label: harm to mental health
      claim: It puts people under a strain that damages their mental health.
      paraphrases:
        - It causes stress, anxiety and depression.
        - People will burn out.
        - Ranking pupils in public makes them sick with worry.
        - Being on call all the time means you never switch off.
      paths:
        - chain: '[SUBJECT] | + fuels | anxiety | - damages | mental health'
          because: people feel they can never afford to let up
          ends: good
      impact: The damage is easy to miss, because people hide it. By the time it shows, it can take years to mend.
      rebuttals:
        - kind: deny
          text: Poor mental health has many causes, from money to family to sleep. Finding it alongside this does not show that this is to blame.
        - kind: shrink
          text: Feeling under strain is not the same as being ill. Most people cope, and those who struggle can be helped directly.
      defence: It need not be the only cause to be the last straw. Offering treatment while keeping the source of the strain gets things backwards.
      question: What happens to the people who cannot cope with it?
    - id: self-esteem
      stance: con
      label: feeling not good enough
      claim: It holds up a standard that leaves people feeling like failures.
      paraphrases:
        - It sets unrealistic expectations.
        - People compare themselves and their self-esteem suffers.
        - Beauty contests make girls hate their bodies.
        - Say that anyone can make it, and poor people blame themselves.
      paths:
        - chain: '[SUBJECT] | + encourages | constant comparison | - erodes | self-esteem'
          because: people measure themselves against an ideal that few can reach
          ends: good
      impact: People with perfectly good lives come to feel ashamed of them, and the young take it hardest.
      rebuttals:
        - kind: turn
          text: A high standard inspires as well as daunts. People need something to aim at, and gain from trying even when they fall short.
        - kind: deny
          text: People compared themselves with others long before this, and would without it. Feeling inadequate would just find another yardstick.
      defence: A goal inspires when effort can reach it. When most must fall short whatever they do, all it teaches is shame.
      question: What does it say to the many who will never measure up?
    - id: addiction
      stance: con
      fits: [permit, fund, policy, choice, value, comparison]
      label: getting hooked
      claim: It draws people into habits that they cannot control.
      paraphrases:
        - It's addictive.
        - People get hooked and can't stop.
        - Loot boxes turn kids into gamblers.
        - Apps are designed to keep you scrolling until three in the morning.
      paths:
        - chain: '[SUBJECT] | + feeds | addiction | - wrecks | family life'
          because: a quick reward keeps people coming back against their own judgement
          ends: good
      impact: Addiction takes the very ability to choose, and then the savings and the trust of everyone close by.
      rebuttals:
        - kind: shrink
          text: Most people never become addicted, and keep their habits in proportion. Help the few who do, without treating everyone as one of them.
        - kind: deny
          text: Addiction grows out of pain, loneliness and boredom. Someone in that state will find an escape with or without this.
      defence: Nobody knows beforehand that they will be one of the few. And the easier the escape is to reach, the more unhappy people are caught.
      question: How is someone meant to walk away once they are hooked?
    - id: burnout
      stance: con
      label: never switching off
      claim: It leaves people no time to rest, until they burn out.
      paraphrases:
        - People are always on and can never recover.
        - The constant grind ends in exhaustion.
        - Answering work messages at midnight means that the day never ends.
        - Children go from school to tutoring to practice with no time to sleep.
      paths:
        - chain: '[SUBJECT] | - eats into | rest and sleep | - prevent | burnout'
          because: there is always something more that could be done
          ends: bad
      impact: Exhausted people lose the work and the relationships that they were straining for, and recovery can take years.
      rebuttals:
        - kind: deny
          text: People burn out from effort that feels pointless, more than from being busy. Many thrive on a full life that they have chosen.
        - kind: shrink
          text: Most people notice when they need rest and ease off. The few who cannot need help with limits, whatever else we decide.
      defence: Easing off is hard when everyone around you keeps going. Caring about something makes people more likely to ignore the warning signs.
      question: When is a person allowed to stop without feeling that they are falling behind?
    - id: loneliness
      stance: con
      label: cutting people off
      claim: It cuts people off from the close relationships that keep them well.
      paraphrases:
        - People end up isolated and lonely.
        - It swaps real friendship for something thinner.
        - Remote workers can go days without speaking to anyone.
        - Ranking students against each other turns friends into rivals.
      paths:
        - chain: '[SUBJECT] | - weakens | close relationships | + protect | mental health'
          because: friendship fades without regular and unguarded time together
          ends: good
      impact: Someone who is alone has nobody to notice when they start to sink, so small troubles grow into crises.
      rebuttals:
        - kind: deny
          text: Close relationships survive because people choose to keep them up. What falls away is mostly company that they never picked.
        - kind: turn
          text: Some relationships are what makes people ill. A little distance lets them leave those and find people who suit them.
      defence: Nearly every close friend began as company that we never picked. People do not choose loneliness, they drift into it one missed meeting at a time.
      question: Who notices that a person is struggling when nobody is close enough to see?
