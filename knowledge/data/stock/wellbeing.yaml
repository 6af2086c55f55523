format: 1
id: wellbeing
points:
  - id: safety
    stance: pro
    label: keeping people safe
    claim: It spares people serious injury and saves lives.
    paraphrases:
      - It makes things safer.
      - Fewer people will get hurt or killed.
      - Lower speed limits mean a child who gets hit survives.
      - Take tackling out of school rugby and you stop the concussions.
    paths:
      - chain: "[SUBJECT] | - reduces | physical danger | + causes | serious injuries"
        because: people are less often in situations where one slip is disastrous
        ends: bad
    impact: Most losses can be made good later. A death or a damaged brain cannot.
    rebuttals:
      - kind: turn
        text: Make people feel safer and they take more chances. The injuries move somewhere else, where nobody is prepared for them.
      - kind: outweigh
        text: Safety is not the only thing that matters, or we would never drive or climb. A small cut in risk can cost much of what makes life good.
    defence: We accept risks that we have to run to get something worthwhile. An injury that could easily have been avoided buys nothing.
    question: How many serious injuries would you accept as the price of your side?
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
      - chain: "[SUBJECT] | - eases | chronic stress | - damages | mental health"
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
  - id: enjoyment
    stance: pro
    fits: [permit, fund, policy, choice, value, comparison]
    label: simple enjoyment
    claim: It brings people real enjoyment, which is worth having for its own sake.
    paraphrases:
      - It's fun and it makes people happy.
      - Not everything has to be useful.
      - Millions of people love watching the fireworks.
      - Video games are how I unwind after a long day.
    paths:
      - chain: "[SUBJECT] | + brings | everyday pleasure | + improves | quality of life"
        because: people get to spend time on something they love
        ends: good
    impact: One person's pleasure looks small in a debate. Add up everyone's, and it is a large part of what life is for.
    rebuttals:
      - kind: outweigh
        text: Enjoyment counts, but it does not excuse harm. A passing pleasure for many cannot pay for lasting damage to a few.
      - kind: shrink
        text: The enjoyment would not vanish without this. People would find other things to love, and be about as happy.
    defence: Pleasures are not interchangeable. Telling someone to love something else is easy only when it is not your own joy at stake.
    question: Does people's happiness count for anything in your case?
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
      - chain: "[SUBJECT] | - reduces | stigma | + causes | silent suffering"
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
      - chain: "[SUBJECT] | + builds | social ties | - prevent | loneliness"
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
      - chain: "[SUBJECT] | + builds | self-confidence | + encourages | personal achievement"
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
  - id: injury
    stance: con
    label: physical danger
    claim: It exposes people to a real risk of injury or death.
    paraphrases:
      - It's too dangerous.
      - Sooner or later somebody will get badly hurt.
      - Boxers end up with permanent brain damage.
      - Allow doping and athletes will wreck their hearts.
    paths:
      - chain: "[SUBJECT] | + creates | physical danger | + causes | serious injuries"
        because: even a rare accident becomes certain when enough people are exposed
        ends: bad
    impact: One bad moment can mean a lifetime of pain, and a family that must give up its own plans to provide care.
    rebuttals:
      - kind: shrink
        text: The risk of injury can be managed with training, rules and care. We accept greater dangers every day on the roads.
      - kind: turn
        text: The alternative has physical dangers too. Count the injuries on only one side and you may steer people towards the worse risk.
    defence: Precautions assume that everybody follows them every time. People get tired, cut corners and make mistakes.
    question: What benefit here is worth somebody's life?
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
      - chain: "[SUBJECT] | + fuels | anxiety | - damages | mental health"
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
      - chain: "[SUBJECT] | + feeds | addiction | - wrecks | family life"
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
  - id: coerced-consent
    stance: con
    fits: [permit, fund, policy, choice, value, comparison]
    label: pressure to go along
    claim: What starts as an option becomes something that people feel forced to accept.
    paraphrases:
      - It isn't a real choice when everyone expects it.
      - People will be pressured into saying yes.
      - Old people will ask to die so as not to be a burden.
      - If some students take smart drugs, the rest have to just to keep up.
    paths:
      - chain: "[SUBJECT] | + creates | social pressure | - undermines | free consent"
        because: anyone who refuses now has to explain why
        ends: good
    impact: The people who give way are those least able to say no. On paper, every one of them agreed.
    rebuttals:
      - kind: shrink
        text: Every choice is made under some pressure, including whom to marry and where to work. We guard against real coercion and still let people choose.
      - kind: turn
        text: Removing an option for fear of pressure forces everybody the other way. That is a surer compulsion than the one you fear.
    defence: A safeguard can catch a threat. It cannot catch a hint, a disappointed look or the fear of falling behind.
    question: How would you tell someone who wants it from someone who feels unable to refuse?
  - id: exploitation
    stance: con
    label: exploiting the desperate
    claim: It lets the powerful profit from people too desperate to refuse.
    paraphrases:
      - That's exploitation.
      - The rich will take advantage of those with no options.
      - Only poor people would ever sell a kidney.
      - Unpaid internships use graduates who are desperate for a foot in the door.
    paths:
      - chain: "[SUBJECT] | + enables | exploitation | + entrenches | poverty"
        because: people with no alternative will accept almost any terms
        ends: bad
    impact: One side takes the risk and the other takes the gain. The stronger side then has a reason to keep people desperate.
    rebuttals:
      - kind: turn
        text: Desperate people take an offer because it is the best that they have. Remove it and they are just as desperate, with one option fewer.
      - kind: shrink
        text: Exploitation lies in the terms, and terms can be improved. Insist on fair ones, and the rest of your objection goes.
    defence: Being better than nothing does not make a deal fair. And people who cannot walk away cannot insist on the terms they were promised.
    question: Would anyone with a decent alternative agree to this?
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
      - chain: "[SUBJECT] | + encourages | constant comparison | - erodes | self-esteem"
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
