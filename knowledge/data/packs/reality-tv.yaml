format: 1
id: reality-tv
motion: We should ban reality television
topic_side: against
same: [We should ban reality TV, We should ban reality shows, Reality TV shows should be banned, We should take reality television off the air, Reality television does more harm than good, Reality TV is bad for society, Reality TV is harmful, We oppose reality television, We regret the rise of reality TV, We would be better off without reality shows]
opposite: [We should keep reality television, We support reality TV, Reality television does more good than harm, We oppose a ban on reality shows]
author: model-written
points:
  - id: contestants
    side: for
    label: harm to contestants
    claim: Reality shows put contestants under pressure that damages their mental health.
    principle: mental-wellbeing/first
    paraphrases:
      - Producers push people to breaking point for ratings.
      - Participants are left depressed and some have taken their own lives.
      - The cast are isolated, kept awake and plied with alcohol.
      - Vulnerable people get exploited and then dumped with no aftercare.
    paths:
      - chain: reality television | + causes | emotional distress | - damages | mental health
        because: producers isolate people and provoke them until something breaks
        starts: topic
        ends: good
    impact: An actor goes home after the breakdown scene. A contestant has really had the breakdown, and it is replayed for the rest of her life.
    example: ITV cancelled The Jeremy Kyle Show after the death of a guest.
    rebuttals:
      - kind: shrink
        text: Most contestants bake, sing or sew and go home glad that they did. The pressure in a few cruel formats calls for screening and aftercare.
      - kind: outweigh
        text: Elite sport and live performance put people under fierce pressure too. We let adults take that risk for a prize that they badly want.
    defence: In sport, distress is a side effect. Here it is the footage that the producer needs, so the people in charge of welfare are paid by those who gain from its failing.
    question: When a contestant starts to break down, does the producer stop filming or move closer?
  - id: false-edit
    side: for
    label: misleading edits
    claim: Reality shows pass off staged and edited stories as the truth about real people.
    principle: truth/second
    paraphrases:
      - It's all scripted and fake but sold as real.
      - Editors splice quotes to turn someone into the villain.
      - Contestants can't consent to a portrayal they have no control over.
      - Viewers are deceived and then send abuse to the cast.
    paths:
      - chain: reality television | + creates | false villains | + attract | online abuse
        because: weeks of footage are cut to fit a chosen storyline
        starts: topic
        ends: bad
    impact: The character is invented, but the name and face are real. The threats and the lost jobs go to a person who may be forbidden by contract to explain.
    rebuttals:
      - kind: deny
        text: Audiences know that these shows are edited, and half the fun is spotting how. So does anyone who applies after watching a series.
      - kind: shrink
        text: Documentaries and news can be unfairly edited too. The remedy is a right to complain and a penalty for the broadcaster that does it.
    defence: If viewers took it for fiction, they would not send threats to the cast. The whole appeal rests on the claim that this is who they really are.
    question: How can someone agree to a portrayal that will be invented after they sign?
  - id: humiliation
    side: for
    label: humiliation as entertainment
    claim: Reality television turns the humiliation of real people into entertainment.
    principle: ends-and-means/second
    paraphrases:
      - It's a modern freak show.
      - We are invited to laugh at the poor and the desperate.
      - These programmes are degrading and strip people of dignity.
      - Hopeless singers are put on stage just to be mocked.
    paths:
      - chain: reality television | + normalises | public ridicule | - erodes | human dignity
        because: people are cast precisely so that viewers can sneer at them
        starts: topic
        ends: good
    impact: Those picked for mockery are often the least able to see it coming. Everyone who shares their accent or their poverty gets laughed at with them.
    rebuttals:
      - kind: deny
        text: Viewers mostly watch to cheer someone on. They vote for the kind contestant and the underdog, and turn on anyone who humiliates them.
      - kind: shrink
        text: Humiliation belongs to certain formats, which broadcasting codes can stop. Nobody is degraded by a pottery contest.
    defence: A hopeless singer passes several producers before meeting the judges. Each of them knows what will happen and sends him on, because the laughter was the plan.
    question: Why is a hopeless audition broadcast, if not for us to laugh at the person?
  - id: body-image
    side: for
    label: impossible bodies
    claim: Reality shows make young viewers ashamed of ordinary bodies.
    principle: medias-impact/second
    paraphrases:
      - Love Island sets unrealistic beauty standards.
      - Teenagers want fillers and surgery to look like the stars.
      - Dating and makeover programmes say that only looks matter.
      - All those perfect figures feed eating disorders.
    paths:
      - chain: reality television | + promotes | unrealistic beauty standards | - erode | self-esteem
        because: casts picked for their looks are presented as ordinary people
        starts: topic
        ends: good
    impact: A teenager knows that a film star is exceptional. Told that these are normal people, she concludes that something is wrong with her.
    rebuttals:
      - kind: shrink
        text: Perfect bodies fill adverts, films and every social media feed. Remove a few dating shows and a young viewer sees just as many.
      - kind: turn
        text: Reality shows put more ordinary bodies on screen than drama ever has. Cooking and talent contests are won by people of every age and shape.
    defence: The shows that teenagers follow most are the ones cast for looks. They rank bodies nightly by who gets chosen, and then supply the influencers who fill the feeds.
    question: What does a fourteen-year-old conclude when nobody who looks like her is ever picked?
  - id: role-models
    side: for
    label: rewarding bad behaviour
    claim: Reality television teaches that cruelty and showing off are the way to succeed.
    principle: medias-impact/second
    paraphrases:
      - These stars are terrible role models for kids.
      - It glamorises fighting, cheating and drunkenness.
      - Young people want to be famous for nothing instead of working.
      - Toxic relationships are made to look normal.
    paths:
      - chain: reality television | + rewards | aggressive behaviour | + encourages | bullying
        because: the loudest and nastiest contestant gets the most airtime
        starts: topic
        ends: bad
    impact: Young viewers are still learning how friends and partners treat each other. They watch real people lie and belittle, and get rich by it.
    rebuttals:
      - kind: deny
        text: Watching bad behaviour is not admiring it. Viewers spend the next day condemning the bully, and usually vote him out.
      - kind: shrink
        text: Many reality shows reward practice, skill and good grace in defeat. Soaps and crime dramas show far worse conduct, and we allow those.
    defence: The villain may lose the vote, but he leaves with the followers and the next booking. Unlike a soap character, he is living proof that it pays.
    question: Who gets the career afterwards, the quiet contestant or the one who caused the row?
  - id: crowding-out
    side: for
    label: squeezing out better programmes
    claim: Cheap reality formats push drama and documentaries off the air.
    principle: art-and-commerce/second
    paraphrases:
      - Trash TV is dumbing down our culture.
      - Networks won't pay writers and actors when amateurs come free.
      - The schedules are full of mindless copycat shows.
      - That airtime could go to quality programming.
    paths:
      - chain: reality television | - crowds out | original drama | + enriches | cultural life
        because: a cast of amateurs fills an hour at little cost
        starts: topic
        ends: good
    impact: New writers and actors lose the slots where they would have started. Viewers never learn what they might have had.
    rebuttals:
      - kind: turn
        text: Cheap hits earn the money that pays for drama and documentaries. Take them away, and channels have more hours to fill and less to spend.
      - kind: deny
        text: Ambitious drama has flourished in the very years of reality television. With streaming there is no shortage of slots to fight over.
    defence: A channel that profits from one cheap format orders another like it. Budgets are limited even where slots are not, and the risky script loses every time.
    question: Why would a channel gamble on a new writer when another dating show costs so much less?
  - id: censorship
    side: against
    label: censoring bad taste
    claim: The state has no business banning programmes because it finds them distasteful.
    principle: offensive-speech/first
    paraphrases:
      - A ban is censorship and violates free expression.
      - If you don't like it, change the channel.
      - Adults can decide for themselves what to watch.
      - It's snobbery to outlaw what ordinary people enjoy.
    paths:
      - chain: banning reality television | + legitimises | censorship | - threatens | free expression
        because: officials gain the power to remove a whole kind of programme
        starts: motion
        ends: good
    impact: Novels, jazz and comics were all once called corrupting rubbish. A government that may ban one genre has its argument ready for the next.
    rebuttals:
      - kind: deny
        text: The objection is to what is done to real people in making these programmes, whatever anyone's taste. The same stories could still be told with actors.
      - kind: shrink
        text: Broadcasters already work under rules about harm, and free debate survives. No opinion is silenced when a dating show ends.
    defence: If mistreatment were the target, you would ban the mistreatment. Banning the gentle shows along with the cruel ones is a verdict on what people like to watch.
    question: Which official would you trust to decide what is too trashy for you to see?
  - id: consent
    side: against
    label: willing contestants
    claim: Contestants are adults who freely choose to take part.
    principle: freedom-of-choice/first
    paraphrases:
      - Nobody is forced to go on these shows.
      - They sign a contract and know what they're getting into.
      - Thousands queue to audition and many come back for more.
      - It's patronising to call volunteers victims.
    impact: We let adults box, climb mountains and stand for election. Telling them that they cannot cope with a camera treats them as children.
    rebuttals:
      - kind: deny
        text: Contestants sign before they know the twists, the edit or the public's reaction. That is not informed consent, and it cannot be withdrawn after broadcast.
      - kind: outweigh
        text: We do not let workers sign away their safety, however much they want the job. A queue of willing adults does not entitle a company to harm them.
    defence: Today's applicants grew up watching these shows and know about the edit and the press. Many go back for a second series, knowing everything.
    question: What do you say to a contestant who understands the risks and still wants to go on?
  - id: opportunity
    side: against
    label: a break for unknowns
    claim: Reality shows give talented people without connections a route to a career.
    principle: merit/first
    paraphrases:
      - Talent contests discover singers and chefs who would never get noticed.
      - Ordinary people get a shot at fame and prize money.
      - It opens up show business to the working class.
      - Lots of stars got their start on these programmes.
    paths:
      - chain: reality television | + showcases | undiscovered talent
        because: an open audition needs no agent or family contacts
        starts: topic
        ends: good
    impact: Entertainment runs on contacts and years of unpaid work. For someone with a day job in a small town, the audition queue may be the only door.
    example: Kelly Clarkson and Susan Boyle both became famous through television talent shows.
    rebuttals:
      - kind: shrink
        text: For each lasting career, crowds of contestants are used and forgotten. Even winners are often tied to harsh contracts and dropped within a year or two.
      - kind: deny
        text: Talented people can now reach an audience from their own phones. They no longer need a producer who is casting for a sob story.
    defence: You need not win to gain. A few weeks on screen can fill a restaurant or book a tour, while most videos posted online are seen by almost nobody.
    question: Who would have given Susan Boyle a record deal without that audition?
  - id: enjoyment
    side: against
    label: harmless fun
    claim: Reality television gives millions of people harmless, shared enjoyment.
    principle: medias-impact/first
    paraphrases:
      - It's just light entertainment and a way to unwind.
      - Viewers know it isn't real life and don't copy it.
      - Friends and families love watching and gossiping about it together.
      - These shows are popular because people like the escapism.
    paths:
      - chain: reality television | + creates | shared experiences | + strengthen | friendships
        because: viewers pick favourites and argue about them all week
        starts: topic
        ends: good
    impact: A weekly contest may be the one thing that a teenager and her grandmother both follow. That pleasure matters as much as anyone's night at the opera.
    rebuttals:
      - kind: outweigh
        text: The enjoyment is harmless only on the viewer's side of the screen. An hour's fun does not justify real damage to the people being watched.
      - kind: shrink
        text: People shared dramas, quizzes and sport before reality television, and would again. They lose one kind of show and keep the enjoyment.
    defence: People have dramas and sport already, and still choose this. Seeing someone like yourself try, fail and win is a pleasure that a script cannot give.
    question: Who is harmed when a family watches amateurs bake a cake?
  - id: representation
    side: against
    label: ordinary lives on screen
    claim: Reality shows bring overlooked people and issues before a mass audience.
    principle: representation/first
    paraphrases:
      - Reality TV is more diverse than scripted television.
      - It starts conversations about racism, disability and abusive relationships.
      - You see real gay, working-class and minority people as themselves.
      - These programmes raise awareness and break down stigma.
    paths:
      - chain: reality television | + increases | minority visibility | - reduces | prejudice
        because: viewers spend weeks getting to know people they would never meet
        starts: topic
        ends: bad
    impact: Someone who would never watch a documentary on disability will spend a whole season willing a deaf contestant to win.
    example: Pedro Zamora showed American viewers life with AIDS on The Real World.
    rebuttals:
      - kind: turn
        text: Producers cast overlooked people as types and edit them to fit. A mass audience gets its prejudice confirmed, with a real face as proof.
      - kind: shrink
        text: Documentaries and drama can show those lives with far more care. Nobody should have to enter a popularity contest in order to be seen.
    defence: Over weeks on screen, a person outgrows the type that they were cast as. And these shows reach the very viewers who switch off anything worthy.
    question: What other kind of programme gets a whole country voting for someone it used to overlook?
  - id: regulate
    side: against
    label: a duty of care
    claim: Welfare rules can stop the cruel shows without banning the whole genre.
    principle: fixable/first
    paraphrases:
      - Just require psychological screening and aftercare.
      - Regulate producers instead of outlawing reality TV.
      - Don't lump Bake Off in with the worst programmes.
      - A ban would push these formats online where there are no standards.
    paths:
      - chain: regulated reality television | + guarantees | independent oversight | + protects | contestant welfare
        because: a broadcaster can be fined or lose its licence
        starts: opposite
        ends: good
    impact: A ban would take the sewing contest along with the shouting match. The nastiest formats would move to online channels that answer to nobody.
    example: Britain's regulator, Ofcom, requires broadcasters to take due care over the welfare of participants.
    rebuttals:
      - kind: deny
        text: Welfare rules cannot remove the conflict and exposure that these shows are made of. A counsellor afterwards does not undo a humiliation seen by the whole country.
      - kind: shrink
        text: Producers announce new welfare rules after every scandal, and the scandals continue. No rule controls what the public does to a contestant once the show has aired.
    defence: Some of the best-loved reality shows are also the kindest, so cruelty is not what the genre needs. Make it costly and producers will drop it.
    question: Why should a gardening contest be banned for what a dating show did?
