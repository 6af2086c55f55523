format: 1
id: virtual-life
name: Virtual life
first:
  text: What happens through a screen is part of real life. It gives people friends, knowledge and joy that their own surroundings could never supply.
  weighing:
    - Someone with too much screen time can cut down. Someone whose only lifeline is a screen has nothing to fall back on.
    - Compare it with the life that people would really have otherwise, which is often lonelier and duller than we like to remember.
  points:
    - id: connection
      label: staying connected
      claim: Screens connect people who would otherwise be alone.
      paraphrases:
        - Online friendships are real friendships.
        - It lets you keep in touch and find people like you.
        - Video calls are how my gran sees her grandchildren.
        - A gay teenager in a small town can find support online.
      paths:
        - chain: '[SUBJECT] | + widens | social connection | - relieves | loneliness'
          because: people can find company without having to travel
          ends: bad
        - chain: '[SUBJECT] | - cuts off | social connection | - relieves | loneliness'
          because: people are left with whoever happens to live nearby
          ends: bad
      impact: For the housebound, the far from home and the odd one out, that may be most of the company they have.
      rebuttals:
        - kind: shrink
          text: Connection through a screen is thin. It cannot sit with you when you are ill, or notice what you leave unsaid.
        - kind: turn
          text: Screens offer just enough company to stop people seeking the real thing. That is how you can be always connected and still alone.
      defence: Most people use screens to keep up the friendships that they also have in person. For the rest, the alternative is silence.
      question: What would you offer someone who has nobody like them nearby?
    - id: knowledge
      label: a window on the world
      claim: Screens open up knowledge and experiences that most people could never otherwise reach.
      paraphrases:
        - You can learn anything online for free.
        - It shows you the world beyond your own town.
        - I learned maths from YouTube videos.
        - TV documentaries take you places you could never afford to go.
      paths:
        - chain: '[SUBJECT] | + spreads | access to knowledge | + expands | opportunity'
          because: one lesson or story can reach millions at almost no cost
          ends: good
        - chain: '[SUBJECT] | - narrows | access to knowledge | + expands | opportunity'
          because: learning depends more on what is available close to home
          ends: good
      impact: A curious child with no money gets a view of the world that once belonged to the rich.
      rebuttals:
        - kind: shrink
          text: The knowledge is there on the screen, but it is a sliver of what people watch. Most of the hours go to whatever holds attention.
        - kind: turn
          text: Screens deliver falsehood as smoothly as knowledge. People come away feeling informed and knowing less.
      defence: Most of what was ever printed was light reading too. The person who wants to learn can now do it, and that is the gain.
      question: Where else could someone with no money learn so much?
    - id: expression
      label: a voice for everyone
      claim: Virtual spaces let people express themselves and be heard.
      paraphrases:
        - Anyone can be a creator now.
        - It gives a voice to people the mainstream ignores.
        - MeToo only took off because of social media.
        - Shy kids can really be themselves in online games.
      paths:
        - chain: '[SUBJECT] | + encourages | self-expression | + builds | confidence'
          because: people can reach an audience without anyone's permission
          ends: good
        - chain: '[SUBJECT] | - limits | self-expression | + builds | confidence'
          because: people lose an audience they cannot find in person
          ends: good
      impact: People who are overlooked in the room get judged on what they say and make.
      rebuttals:
        - kind: shrink
          text: Everyone may speak in a virtual space, but few are heard. A handful of companies decide who gets the audience.
        - kind: turn
          text: Virtual spaces give a voice to the mob as well. The people who most needed to be heard are the first to be hounded out.
      defence: A small audience is still more than most people ever had. Those who face abuse mostly stay, because they know what being unheard was like.
      question: Who was listening to those people before?
    - id: enjoyment
      label: harmless enjoyment
      claim: Screen entertainment is a real pleasure that most people keep in proportion.
      paraphrases:
        - People can tell the difference between fantasy and reality.
        - It's just a fun way to relax and escape.
        - Gaming helps me unwind after school.
        - Watching reality TV doesn't mean I think it's real life.
      paths:
        - chain: '[SUBJECT] | + provides | affordable recreation | - relieves | stress'
          because: people can unwind at home for very little
          ends: bad
        - chain: '[SUBJECT] | - removes | affordable recreation | - relieves | stress'
          because: other ways to unwind take more money and energy
          ends: bad
      impact: After a hard day, a cheap pleasure matters, and it does not have to improve anybody.
      rebuttals:
        - kind: deny
          text: Much screen entertainment is designed to defeat a sense of proportion. People stay long after they have stopped enjoying it.
        - kind: outweigh
          text: A mild pleasure for most has to be set against those whom it swallows. They are often young, and they lose years.
      defence: Novels and radio were accused of the same thing. A few people overdo every pleasure, and we help them without condemning it.
      question: Why is an evening with a screen worse than an evening with a novel?
    - id: opportunity
      label: working from anywhere
      claim: Life online lets people earn and take part wherever they happen to live.
      paraphrases:
        - The internet opens up jobs to people who were shut out.
        - You no longer have to move to a big city to get on.
        - Remote work lets disabled people and carers hold a job.
        - A village craftswoman can sell to the whole world.
      paths:
        - chain: '[SUBJECT] | + opens up | remote opportunities | - reduce | economic exclusion'
          because: people can reach employers and customers without travelling
          ends: bad
        - chain: '[SUBJECT] | - closes off | remote opportunities | - reduce | economic exclusion'
          because: people must turn up in person to get a chance
          ends: bad
      impact: People who cannot move or commute used to be written off, however able they were. Now they can have a career without leaving those who need them.
      rebuttals:
        - kind: turn
          text: If you can do the work from anywhere, so can anyone else. Earning online means bidding against the whole world, and pay falls to match.
        - kind: shrink
          text: A few people make a good living online. The best chances still go to those who are in the room and get noticed.
      defence: The person in the room may still have an edge. For someone who could never get to the room, the comparison is with no work at all.
      question: What do you suggest for the person who cannot move to where the work is?
second:
  text: A life lived through screens is a thin copy of the real one. It takes our time and attention from the people and the world in front of us.
  weighing:
    - What a screen offers can mostly be found elsewhere. The hours that it takes are gone for good.
    - The benefits come in the first few minutes. The business is built on all the hours after that.
  points:
    - id: isolation
      label: losing real relationships
      claim: Time on screens crowds out relationships in person.
      paraphrases:
        - We're more connected than ever but lonelier.
        - People are forgetting how to talk face to face.
        - Families sit at dinner all staring at their phones.
        - Kids stay in gaming instead of playing outside with friends.
      paths:
        - chain: '[SUBJECT] | + restores | time together | - relieves | loneliness'
          because: people look to each other when screens are less tempting
          ends: bad
        - chain: '[SUBJECT] | - crowds out | time together | - relieves | loneliness'
          because: a screen is always easier than going out to meet someone
          ends: bad
      impact: People end up with hundreds of contacts and nobody who would come round in a crisis.
      rebuttals:
        - kind: deny
          text: Screens are how people arrange and keep up their relationships in person. The busiest messagers often see their friends the most.
        - kind: turn
          text: Lonely people turn to screens because they are lonely. Blame the screen and you attack the one comfort that they have.
      defence: There are only so many hours in an evening. When everyone else stays in, even those who want to meet find nobody there.
      question: Where do you think all those hours came from?
    - id: addiction
      label: compulsive use
      claim: Screen media are designed to keep people hooked against their better judgement.
      paraphrases:
        - It's addictive and a huge waste of time.
        - Our attention spans are being destroyed.
        - I open TikTok for five minutes and lose two hours.
        - Autoplay keeps you bingeing until three in the morning.
      paths:
        - chain: '[SUBJECT] | - curbs | compulsive screen use | - disrupts | sleep and study'
          because: people meet fewer prompts to keep watching
          ends: good
        - chain: '[SUBJECT] | + feeds | compulsive screen use | - disrupts | sleep and study'
          because: the makers earn more the longer people stay
          ends: good
      impact: A child's self-control is pitted against teams of professionals, and schoolwork and rest are what get lost.
      rebuttals:
        - kind: shrink
          text: Being hooked is a strong word for enjoying something. Most people put the screen down when work or friends call.
        - kind: deny
          text: Compulsive design is a fault of particular features. Those can be switched off or regulated while everything of value stays.
      defence: People set limits for themselves and then break them, night after night. The features stay because they are what makes the money.
      question: If people are simply enjoying it, why do so many wish that they used it less?
    - id: distortion
      label: a false picture
      claim: Screens give people a distorted picture of what real life is like.
      paraphrases:
        - Everything you see is fake or edited.
        - People compare themselves with impossible standards.
        - Instagram filters make girls hate their own bodies.
        - Dating shows give you a warped idea of love.
      paths:
        - chain: '[SUBJECT] | - reduces | unrealistic comparisons | - damage | self-esteem'
          because: people measure their lives against those they really know
          ends: good
        - chain: '[SUBJECT] | + fuels | unrealistic comparisons | - damage | self-esteem'
          because: only the most striking and polished moments get shown
          ends: good
      impact: Ordinary bodies and ordinary lives come to feel like failures, above all to the young.
      rebuttals:
        - kind: deny
          text: People know that what they see on screens is edited. Those who grew up with it are the quickest to spot a fake.
        - kind: turn
          text: Screens show a wider range of real lives than any one neighbourhood does. For many people they correct a narrow picture.
      defence: Knowing that an image is staged does not stop it working. The whole advertising industry depends on that.
      question: If you see only other people's best moments, how will your own life look?
    - id: empathy
      label: cruelty at a distance
      claim: People care less about others when they see them only on a screen.
      paraphrases:
        - People say things online they'd never say to your face.
        - Screens desensitise us to other people's pain.
        - Cyberbullying follows kids home and never stops.
        - Viewers laugh at reality contestants having breakdowns.
      paths:
        - chain: '[SUBJECT] | + rebuilds | empathy | - restrains | cruelty'
          because: people see for themselves the effect they have on others
          ends: bad
        - chain: '[SUBJECT] | - dulls | empathy | - restrains | cruelty'
          because: a distant stranger starts to seem like a character
          ends: bad
      impact: What is a moment's sport for each of a thousand strangers lands all at once on one real person.
      rebuttals:
        - kind: turn
          text: Screens are how we come to care about people we will never meet. Pictures of a distant disaster bring help from all over the world.
        - kind: shrink
          text: Cruelty on screens comes from a small, loud group who are often unkind in person too. The screen only leaves a record.
      defence: In person, a hurt face stops most of us. Take that away, add applause, and ordinary people join in.
      question: Would those people say the same things across a table?
    - id: health
      label: sleep and movement
      claim: Hours on screens take away the sleep and movement that keep people well.
      paraphrases:
        - People sit indoors all day staring at a screen.
        - Screen time is bad for your health.
        - Teenagers scroll until three and can't stay awake in class.
        - Children game all weekend instead of playing outside.
      paths:
        - chain: '[SUBJECT] | - cuts | screen time | - displaces | sleep and exercise'
          because: people have more reason to put their devices down
          ends: good
        - chain: '[SUBJECT] | + adds to | screen time | - displaces | sleep and exercise'
          because: people have one more reason to stay on their devices
          ends: good
      impact: A tired, inactive person thinks worse and feels worse. For children, those lost hours are the ones in which their bodies and minds are built.
      rebuttals:
        - kind: deny
          text: Screens did not invent sitting still. Desks, cars and unsafe streets keep people indoors, and nobody blames a novel for a late night.
        - kind: shrink
          text: Lost sleep and exercise come from overuse, and a bedtime fixes that. Most people fit screens into a perfectly healthy day.
      defence: A novel ends, and does not buzz at midnight. Screens go everywhere with us and never offer a natural place to stop.
      question: Where do you think all those hours used to go?
