format: 1
id: medias-impact
name: Media's impact
first:
  text: People are not sponges. They choose what they watch and read, they judge it for themselves, and it changes them far less than its critics fear.
  weighing:
    - The enjoyment and the free expression are certain. The harm rests on a chain of guesses about what goes on in other people's heads.
    - Family, friends and circumstances shape a person far more than any screen. That is where the effort belongs.
  points:
    - id: critical-audience
      label: the audience's judgement
      claim: Audiences can tell the difference between the media and real life.
      paraphrases:
        - People aren't stupid, they know it's not real.
        - We don't just believe whatever we're shown.
        - Playing a shooter doesn't make you want to shoot anyone.
        - Everybody knows reality TV is staged.
      paths:
        - chain: '[SUBJECT] | + exercises | critical thinking | - blunts | manipulation'
          because: audiences get practice at judging what they see
          ends: bad
        - chain: '[SUBJECT] | - dulls | critical thinking | - blunts | manipulation'
          because: audiences have their judging done for them
          ends: bad
      impact: Once we assume that ordinary people cannot handle what they see, somebody else gets to choose it for them.
      rebuttals:
        - kind: deny
          text: Knowing that something is not real does not stop it working on you. We all know that adverts are staged, and they still sell.
        - kind: shrink
          text: A confident adult may keep media and life apart. Children, and anyone with no experience to check it against, have much less to go on.
      defence: An advert can nudge me from one brand to another. That is a long way from rewriting my values or the way I treat people.
      question: Has it changed you in the way you describe, or does it only happen to other people?
    - id: mirror
      label: media as a mirror
      claim: The media reflects attitudes that people already have.
      paraphrases:
        - They only make what people want to see.
        - That's correlation, not causation.
        - Sexism was around long before video games.
        - People buy the tabloid that already agrees with them.
      paths:
        - chain: '[SUBJECT] | + reveals | existing attitudes | + prompt | public debate'
          because: what people already think is out where all can see
          ends: good
        - chain: '[SUBJECT] | - hides | existing attitudes | + prompt | public debate'
          because: what people already think is pushed out of sight
          ends: good
      impact: Change the picture and the attitude is still there, only now we are less able to see it.
      rebuttals:
        - kind: deny
          text: The media does not reflect evenly. It picks the most extreme part of us, enlarges it and plays it back as normal.
        - kind: turn
          text: If the media repeats attitudes that people already have, that is how those attitudes reach the next generation. Nobody is born with them.
      defence: Producers who try to lead an audience where it does not want to go simply lose it. The power runs from the viewer to the screen.
      question: If the media creates these attitudes, why are they so much older than it is?
    - id: scapegoat
      label: the real causes
      claim: Blaming the media distracts us from the real causes of social problems.
      paraphrases:
        - It's just another moral panic.
        - Upbringing and poverty matter way more than what's on TV.
        - Politicians blame games so they don't have to talk about guns.
        - Teens drink because of their friends, not because of billboards.
      paths:
        - chain: '[SUBJECT] | - calms | moral panic | - crowds out | real solutions'
          because: attention moves from images to how people actually live
          ends: good
        - chain: '[SUBJECT] | + feeds | moral panic | - crowds out | real solutions'
          because: an easy culprit gets the blame for a hard problem
          ends: good
      impact: Leaders get to look busy at no cost, and the people in real trouble get nothing.
      example: Comic books and rock and roll were each blamed in their day for ruining the young.
      rebuttals:
        - kind: deny
          text: A problem can have several real causes, and the media can be one. Taking it seriously does not stop us from tackling the rest.
        - kind: outweigh
          text: Deeper causes may take generations to shift. The media reaches nearly everyone daily, and is a cause that we can do something about.
      defence: Public attention is limited, and the cheap answer always drives out the costly one. Once a culprit is named, the search stops.
      question: If this content vanished tomorrow, how much of the problem would go with it?
    - id: many-voices
      label: the range of voices
      claim: With so many sources to choose from, no single message controls what people think.
      paraphrases:
        - If you don't like it, switch it off.
        - There's always another point of view out there.
        - You can check a newspaper's story online in seconds.
        - For every airbrushed advert there's a body positivity account.
      paths:
        - chain: '[SUBJECT] | + widens | media choice | - dilutes | bias'
          because: people can set one account against another
          ends: bad
        - chain: '[SUBJECT] | - narrows | media choice | - dilutes | bias'
          because: people are left with fewer accounts to compare
          ends: bad
      impact: A bad message gets answered, mocked or ignored, and nobody has to be put in charge of the truth.
      rebuttals:
        - kind: deny
          text: Many sources do not mean many messages. They chase the same attention with the same tricks, and your feed serves more of what you saw last.
        - kind: shrink
          text: Other sources help only the person who goes looking. Those who are most misled have no idea that there is anything to check.
      defence: People meet more disagreement in a day now than their grandparents did in a month. The criticism you are making reached you through the media too.
      question: When have people ever had more ways to hear the other side?
    - id: outlet
      label: a harmless outlet
      claim: Media gives people a safe way to explore dark feelings and difficult subjects.
      paraphrases:
        - It is catharsis, a way to let off steam.
        - Fiction lets us face things without anyone getting hurt.
        - Violent games get the anger out of your system.
        - Drill lets young men put their rage into words.
      paths:
        - chain: '[SUBJECT] | + provides | safe outlets | - relieve | distress'
          because: people can work through a feeling in their imagination
          ends: bad
        - chain: '[SUBJECT] | - closes off | safe outlets | - relieve | distress'
          because: people lose a place to work through what they feel
          ends: bad
      impact: Anger, fear and grief exist whether or not they are shown. People who meet them in a story are less alone with them in life.
      rebuttals:
        - kind: deny
          text: Dwelling on a dark feeling does not drain it away. Rehearsing anger tends to keep people angry.
        - kind: shrink
          text: A thoughtful story may help someone through a difficult subject. Most of what sells just uses that subject for a thrill.
      defence: People have always gone to tragedies and sung about murder, and then gone peacefully home. They need not be high art to do that job.
      question: Where would you rather people took those feelings?
second:
  text: Most of what we know about other people reaches us through the media. When that picture is warped, so is the way we treat them.
  weighing:
    - A small push on each person is an enormous force when it reaches millions, every day, for years.
    - An audience can easily find something else to enjoy. People who are misrepresented cannot opt out of how others see them.
  points:
    - id: stereotypes
      label: repeated stereotypes
      claim: Repeated portrayals teach us to see whole groups as stereotypes.
      paraphrases:
        - The media reinforces stereotypes.
        - If that's all you ever see of a group, you believe it.
        - Games show women as prizes to be won.
        - Tabloids make every migrant look like a criminal.
      paths:
        - chain: '[SUBJECT] | - challenges | stereotypes | + feed | discrimination'
          because: audiences stop seeing the same caricature over and over
          ends: bad
        - chain: '[SUBJECT] | + spreads | stereotypes | + feed | discrimination'
          because: a simple caricature is the quickest way to hold attention
          ends: bad
      impact: The picture is waiting in someone's mind at the job interview or the police stop, before the real person has said a word.
      rebuttals:
        - kind: deny
          text: Stereotypes are learned at home and in the playground, and are far older than any screen. Portrayals follow prejudice more than they lead it.
        - kind: turn
          text: The media is also where most people first meet lives unlike their own. It has broken down stereotypes that neighbours never questioned.
      defence: If good portrayals can change minds, so can bad ones. For a group you have never met, the portrayal is all you have.
      question: Where do people get their picture of a group that they have never met?
    - id: normalising
      label: making harm look normal
      claim: Seeing harmful behaviour constantly makes it seem normal.
      paraphrases:
        - People get desensitised.
        - Kids copy what they see on screen.
        - Alcohol ads make drinking look like the only way to have fun.
        - Reality shows make bullying look like entertainment.
      paths:
        - chain: '[SUBJECT] | - reduces | harmful role models | + encourage | harmful behaviour'
          because: audiences see less bad conduct being rewarded
          ends: bad
        - chain: '[SUBJECT] | + promotes | harmful role models | + encourage | harmful behaviour'
          because: audiences see bad conduct rewarded with attention
          ends: bad
      impact: Nobody has to copy it outright. It is enough that people stop objecting when they see it in real life.
      rebuttals:
        - kind: deny
          text: Seeing a thing is not approving of it. People have enjoyed murder stories for generations without coming to think murder normal.
        - kind: shrink
          text: The few who imitate what they see were usually troubled already. The rest of the audience sees the same thing and carries on as before.
      defence: It depends on how a thing is shown. The murderer is the villain, and my worry is the conduct that is shown as funny, glamorous or routine.
      question: Why would advertisers spend so much if what we see did not change what we do?
    - id: impossible-standards
      label: impossible standards
      claim: Idealised images make people feel that their own lives fall short.
      paraphrases:
        - The media sets unrealistic expectations.
        - Constant comparison wrecks your self-esteem.
        - Edited photos make teenage girls hate their bodies.
        - Influencers make you feel like a failure if you're not rich.
      paths:
        - chain: '[SUBJECT] | - reduces | unhealthy comparison | - damages | mental health'
          because: people see fewer polished versions of other lives
          ends: good
        - chain: '[SUBJECT] | + invites | unhealthy comparison | - damages | mental health'
          because: people measure ordinary days against edited highlights
          ends: good
      impact: It lands hardest on the young, who are still working out whether they are good enough.
      rebuttals:
        - kind: deny
          text: People compare themselves most with friends and classmates. Take away the idealised images and the insecurity finds another mirror.
        - kind: shrink
          text: Idealised images trouble some people and inspire or amuse many more. Those who struggle need support, which a change of pictures will not give them.
      defence: Your classmates have bad days where you can see them. An image picked from thousands and then retouched never does.
      question: How is a young person meant to live up to an image that even its subject does not match?
    - id: outrage
      label: fear and outrage
      claim: The media profits from fear and outrage, so it distorts our picture of the world.
      paraphrases:
        - They sensationalise everything for clicks.
        - Biased coverage is polarising people.
        - The news makes you think crime is soaring when it isn't.
        - Facebook pushes whatever makes you angriest.
      paths:
        - chain: '[SUBJECT] | - curbs | sensationalism | + fuels | polarisation'
          because: alarming people becomes a less reliable way to earn
          ends: bad
        - chain: '[SUBJECT] | + rewards | sensationalism | + fuels | polarisation'
          because: anger holds attention longer than accuracy does
          ends: bad
      impact: People vote, and judge their neighbours, on the strength of dangers that have been blown out of all proportion.
      rebuttals:
        - kind: turn
          text: Outrage is often the right response. Vivid, angry coverage is how scandals get noticed and the powerful get caught.
        - kind: shrink
          text: The media also profits from being trusted. Audiences learn which sources cry wolf, and discount them.
      defence: Nothing needs to be false for the picture to be. Show only the worst true thing that happened each day and you will mislead everybody.
      question: Which earns more attention, a fair account of your opponents or a frightening one?
    - id: imitation
      label: copying what they see
      claim: Impressionable people copy what the media shows them.
      paraphrases:
        - Children imitate their idols.
        - Coverage inspires copycats.
        - Kids get hurt repeating stunts from viral videos.
        - Making a killer famous gives the next one a script.
      paths:
        - chain: '[SUBJECT] | - discourages | copycat behaviour | + causes | serious harm'
          because: fewer people see a dangerous act rewarded with attention
          ends: bad
        - chain: '[SUBJECT] | + prompts | copycat behaviour | + causes | serious harm'
          because: more people see a dangerous act rewarded with attention
          ends: bad
      impact: It takes only a tiny share of a huge audience. Those who copy are usually the youngest or the most troubled.
      rebuttals:
        - kind: shrink
          text: Millions see the same thing and copy none of it. The rare person who does was already in trouble, and would have found another prompt.
        - kind: outweigh
          text: We cannot limit everyone to what is safe for the most impressionable viewer. That would rule out most news and nearly all great stories.
      defence: A person on the edge can go either way. Showing them a method and an audience is a push, which is why careful newsrooms leave such details out.
      question: Why do the same acts so often turn up in clusters just after they are publicised?
