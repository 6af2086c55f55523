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
      - chain: reality television | + brings | sudden short-lived fame | + leads to | depression
        because: the attention and the support both vanish when the series ends
        starts: topic
        ends: bad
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
      - chain: reality television | + normalises | faked scenes | - erode | trust in broadcasters
        because: quarrels are prompted and reshot and then presented as real
        starts: topic
        ends: good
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
      - chain: reality television | + encourages | laughing at distress | - dulls | empathy
        because: a stranger's breakdown is replayed with comic music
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
      - chain: reality television | + popularises | cosmetic surgery | - endangers | young people's health
        because: stars with altered faces are rewarded with love and sponsors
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
      - chain: reality television | + sells | dreams of instant fame | - undermine | effort at school
        because: people are seen getting rich just for being watched
        starts: topic
        ends: good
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
      - chain: reality television | - cuts | work for writers | + nurtures | new storytellers
        because: a show without a script needs nobody to write one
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
  - id: children
    side: for
    label: children on camera
    claim: Reality shows exploit children who cannot agree to be filmed.
    principle: ends-and-means/second
    paraphrases:
      - Look at Dance Moms and Toddlers and Tiaras.
      - Parents sign away their kids' privacy for cash.
      - Their tantrums stay online for ever.
    paths:
      - chain: reality television | - destroys | children's privacy | + protects | a normal childhood
        because: parents are paid to let cameras into the family home
        starts: topic
        ends: good
    impact: A child actor plays a part and goes home. These children have their own worst day shown to their classmates, under their real names.
    rebuttals:
      - kind: deny
        text: Children can be kept off these shows by a rule about age. That is no reason to stop adults from baking in a tent.
      - kind: shrink
        text: Broadcasters in many countries need a licence and a chaperone to film a child. The real exploitation is on family video channels, which you leave alone.
    defence: A chaperone does not stop the broadcast. And a show about a parent exposes the child whether or not the child appears.
    question: How does a six-year-old consent to being a national joke?
  - id: stereotypes
    side: for
    label: poverty as spectacle
    claim: Reality shows spread stereotypes about poor people and minorities.
    principle: medias-impact/second
    paraphrases:
      - Benefits Street was poverty porn.
      - They cast people to fit a racist or sexist caricature.
      - It invites us to laugh at the working class.
    paths:
      - chain: reality television | + reinforces | stereotypes | + fuel | prejudice
        because: producers cast whoever best fits what viewers already assume
        starts: topic
        ends: bad
    impact: Viewers know that a sitcom is invented. They take this for evidence, and carry it into how they hire and how they vote.
    rebuttals:
      - kind: turn
        text: Reality shows put working-class and minority people on screen in their own voices, and viewers often vote for them to win. Drama left them out for decades.
      - kind: shrink
        text: Newspapers and comedies trade in the same caricatures. We answer those with criticism and complaints, and do not abolish them.
    defence: It is their own voice, cut by someone else to fit a part chosen before they arrived. A few beloved winners do not undo that.
    question: Why does a show about life on benefits never follow someone who just quietly looks for work?
  - id: toxic-romance
    side: for
    label: toxic relationships
    claim: Dating shows teach young viewers that controlling behaviour is romance.
    principle: medias-impact/second
    paraphrases:
      - Love Island normalises gaslighting.
      - The Bachelor treats people as disposable.
      - Teens think jealousy and cheating are what love looks like.
    paths:
      - chain: reality television | + glamorises | jealousy and control | - poison | young people's relationships
        because: a calm and happy couple gives the editors nothing to show
        starts: topic
        ends: good
    impact: Many viewers have not yet had a relationship of their own. They learn what to put up with from couples who were set up to hurt each other.
    example: Women's Aid has repeatedly criticised controlling behaviour shown on Love Island.
    rebuttals:
      - kind: turn
        text: When a contestant behaves badly, the whole country discusses why it was wrong. Many teenagers learnt the warning signs from those arguments.
      - kind: shrink
        text: Novels, songs and soap operas are full of jealous lovers. Young people take their real lessons from their families and friends.
    defence: The charity's warning reaches a few, and the episode reaches millions. What they see is the manipulator leaving with fame and a sponsor.
    question: Would you want your younger sister to learn about love from a dating show?
  - id: contracts
    side: for
    label: one-sided contracts
    claim: Reality shows profit from people who have almost no rights at work.
    principle: ends-and-means/second
    paraphrases:
      - Contestants get paid next to nothing.
      - They sign NDAs and have no union.
      - Producers control their food, sleep and phones.
    paths:
      - chain: reality television | + relies on | one-sided contracts | - strip away | workers' rights
        because: thousands of hopefuls will sign anything for a place
        starts: topic
        ends: good
    impact: No actor could be worked all night, plied with drink and then forbidden to talk about it. These shows are cheap because they call their workers contestants.
    rebuttals:
      - kind: deny
        text: Unfair contracts are a job for employment law. French courts ruled that contestants were employees, and the shows carried on.
      - kind: outweigh
        text: Contestants want the exposure, and many earn far more from it than from any wage. A ban does not improve their deal, since it leaves them none.
    defence: A few make a fortune, and most go home with nothing but the footage. Give them real rest and a say in the edit, and the format stops working.
    question: If the treatment is fair, why must contestants promise never to describe it?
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
      - chain: banning reality television | + encourages | self-censorship | - stifles | bold programmes
        because: every broadcaster learns that offending ministers can end a genre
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
    paths:
      - chain: banning reality television | + extends | state paternalism | - erodes | personal freedom
        because: officials decide which risks to reputation an adult may take
        starts: motion
        ends: good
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
      - chain: reality television | - bypasses | industry gatekeepers | - shut out | working-class performers
        because: the public gets to vote on who deserves a career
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
      - chain: reality television | + offers | easy escapism | - relieves | everyday stress
        because: a tired viewer can follow it without any effort
        starts: topic
        ends: bad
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
      - chain: reality television | + starts | conversations about illness | + encourage | early treatment
        because: viewers listen when a familiar face shares a diagnosis
        starts: topic
        ends: good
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
      - chain: regulated reality television | + provides | screening and aftercare | - prevent | breakdowns
        because: a duty of care can be written into every broadcasting licence
        starts: opposite
        ends: bad
    impact: A ban would take the sewing contest along with the shouting match. The nastiest formats would move to online channels that answer to nobody.
    example: Britain's regulator, Ofcom, requires broadcasters to take due care over the welfare of participants.
    rebuttals:
      - kind: deny
        text: Welfare rules cannot remove the conflict and exposure that these shows are made of. A counsellor afterwards does not undo a humiliation seen by the whole country.
      - kind: shrink
        text: Producers announce new welfare rules after every scandal, and the scandals continue. No rule controls what the public does to a contestant once the show has aired.
    defence: Some of the best-loved reality shows are also the kindest, so cruelty is not what the genre needs. Make it costly and producers will drop it.
    question: Why should a gardening contest be banned for what a dating show did?
  - id: definition
    side: against
    label: defining the genre
    claim: No law can separate reality television from other unscripted programmes.
    paraphrases:
      - Is Bake Off banned too?
      - What about documentaries, quiz shows or sport?
      - Producers would just rename it factual entertainment.
    paths:
      - chain: banning reality television | + creates | legal uncertainty | - deters | documentary making
        because: any film that follows real people might break the law
        starts: motion
        ends: good
    impact: A cautious broadcaster will drop the series about a maternity ward. The shameless one will add a script and carry on.
    rebuttals:
      - kind: deny
        text: We can define it as putting real people in a situation contrived by producers for entertainment. A documentary films what would have happened anyway.
      - kind: shrink
        text: Regulators already sort programmes by genre for quotas and advertising rules. A few borderline cases do not make Big Brother hard to recognise.
    defence: A contrived situation describes every quiz and cookery contest. A wrong label in a quota costs little, and under a ban it is an offence.
    question: Which side of your line is a show where amateurs bake cakes?
  - id: online
    side: against
    label: moving online
    claim: A ban would move reality shows online, where there are fewer protections.
    principle: fixable/first
    paraphrases:
      - It'll all go to YouTube and TikTok.
      - People will stream foreign versions with a VPN.
      - Influencers already do worse with no rules.
    paths:
      - chain: banning reality television | + boosts | unregulated online shows | - endanger | contestants
        because: the audience will follow the format to wherever it is shown
        starts: motion
        ends: good
    impact: A broadcaster has a psychologist on set and a licence to lose. A streamer with a rented house has neither.
    rebuttals:
      - kind: deny
        text: A ban can cover the big streaming services too. Without their budgets and promotion, a copy would reach only a small audience.
      - kind: shrink
        text: The wild online shows exist already, alongside television. Ending the mainstream ones removes the model that they imitate.
    defence: Single online creators already draw bigger audiences than whole channels. They can film abroad, and your regulator cannot touch them.
    question: Who looks after the contestant when the producer is an anonymous account overseas?
  - id: tv-jobs
    side: against
    label: jobs in television
    claim: Reality shows keep broadcasters and their crews in business.
    paraphrases:
      - Thousands of camera operators and editors would lose work.
      - The hits pay for news and drama.
      - Formats are a massive export.
    paths:
      - chain: reality television | + earns | advertising income | + funds | news and drama
        because: millions watch live so as not to miss the result
        starts: topic
        ends: good
    impact: These shows are where young runners and editors get their start. Take away the profitable hours and the worthy ones are cut next.
    rebuttals:
      - kind: deny
        text: Channels would still have hours to fill, and would hire crews to fill them. Drama employs writers and actors as well.
      - kind: outweigh
        text: That an industry pays wages does not excuse what it does to people. The profits go to shareholders at least as readily as to news.
    defence: They would fill the hours with repeats and imports, which employ nobody here. A channel cannot buy costly drama with money that it has just lost.
    question: What pays for the evening news once the channel's biggest earner is gone?
  - id: inspires
    side: against
    label: learning new skills
    claim: Many reality shows inspire viewers to learn and make things.
    principle: medias-impact/first
    paraphrases:
      - Bake Off got the nation baking.
      - Dragons' Den teaches you about business.
      - People take up dancing because of Strictly.
    paths:
      - chain: reality television | + inspires | new hobbies | + improve | wellbeing
        because: viewers watch amateurs like themselves get better each week
        starts: topic
        ends: good
    impact: These programmes reach people who would never watch a lecture. Seeing a builder ice a cake tells them that they could try.
    rebuttals:
      - kind: shrink
        text: A few gentle contests are the genre's shop window. Most of its hours go to rows, dating and showing off.
      - kind: deny
        text: Cookery and craft programmes taught people for decades without eliminating anyone. We can keep the lesson and lose the tears.
    defence: The contest is why millions tune in and stay. Those gentle shows are among the most watched of all, and your ban takes them too.
    question: What harm has a pottery contest done that deserves a ban?
  - id: deaths
    side: for
    answer_only: true
    label: deaths after filming
    claim: People have taken their own lives after appearing on reality shows.
    paraphrases:
      - Look at the Love Island suicides.
      - Jeremy Kyle was cancelled after a guest died.
      - Hana Kimura was hounded to death after Terrace House.
    rebuttals:
      - text: Those deaths were tragedies, and a suicide seldom has a single cause. They call for screening, aftercare and action against abusers, and cannot condemn every singing or sewing contest.
  - id: no-real-consent
    side: for
    answer_only: true
    label: uninformed consent
    claim: Contestants cannot know what they are agreeing to.
    paraphrases:
      - You can't consent to an edit you haven't seen.
      - Producers pick the young and desperate.
      - Nobody is prepared for millions of people hating them.
    rebuttals:
      - text: These shows have run for decades, and applicants have watched every trick. We let adults enlist or marry with less idea of what is coming.
  - id: care-failed
    side: for
    answer_only: true
    label: failed duty of care
    claim: Welfare rules cannot fix shows that depend on distress.
    paraphrases:
      - Aftercare is just box-ticking.
      - The psychologist is paid by the producers.
      - Ofcom has had years and nothing changed.
    rebuttals:
      - text: Some of the biggest hits are the kindest, so distress is plainly not essential. If the psychologist answers to the producer, make her answer to the regulator.
  - id: define
    side: for
    answer_only: true
    label: a workable definition
    claim: A ban could cover contrived shows and spare documentaries.
    paraphrases:
      - I mean things like Big Brother and Love Island.
      - Quizzes and Bake Off would be exempt.
      - A regulator can decide what counts.
    rebuttals:
      - text: If you keep the kind shows and stop the cruel ones, you are regulating, and you have come over to my side. If you go by format, the cruel ones will just change theirs.
  - id: already-limit
    side: for
    answer_only: true
    label: existing broadcast limits
    claim: We already restrict harmful broadcasts without ending free speech.
    paraphrases:
      - Tobacco adverts are banned.
      - There's a watershed for a reason.
      - This is commercial junk, not political expression.
    rebuttals:
      - text: Those rules name a particular harm and leave every kind of programme standing. You would outlaw a whole form, including the shows that hurt nobody.
  - id: gladiators
    side: for
    answer_only: true
    label: modern freak shows
    claim: Being popular does not make a cruel spectacle acceptable.
    paraphrases:
      - Romans loved gladiators too.
      - It's a modern freak show.
      - People enjoyed public hangings.
    rebuttals:
      - text: Gladiators were mostly slaves, and many died. A contestant applies, can walk out, and usually risks no more than being voted off on a Saturday.
  - id: dumbing-down
    side: for
    answer_only: true
    label: dumbing down
    claim: Reality television makes its audience shallower.
    paraphrases:
      - It rots your brain.
      - It's mindless trash with no educational value.
      - People waste hours on it when they could be reading.
    rebuttals:
      - text: Novels and pop music were once said to rot the brain as well. People are entitled to rest their minds, and the law is no place for your taste.
  - id: few-succeed
    side: for
    answer_only: true
    label: winners who vanish
    claim: Very few contestants get a lasting career.
    paraphrases:
      - Name last year's X Factor winner.
      - They're dropped after one single.
      - Real talent can get found on YouTube now.
    rebuttals:
      - text: Few people last in show business by any route. These shows at least give an unknown a hearing, and many runners-up make a steady living from it.
  - id: other-shows
    side: for
    answer_only: true
    label: other things to watch
    claim: Viewers would lose little, since there is plenty else to watch.
    paraphrases:
      - They can watch a sitcom instead.
      - Nobody needs Love Island.
      - Channels would make better programmes.
    rebuttals:
      - text: You could say that of any book or sport that you wanted to ban. Millions have all those alternatives now and still choose this.
  - id: materialism
    side: for
    answer_only: true
    label: selling a lifestyle
    claim: Reality shows promote greed and empty consumerism.
    paraphrases:
      - The Kardashians make you feel poor.
      - It's one long advert for fast fashion.
      - They turn out influencers flogging diet tea.
    rebuttals:
      - text: Glossy dramas and social media sell luxury far harder. Product placement can be restricted directly, and many of these shows celebrate mending and making things.
  - id: young-viewers
    side: for
    answer_only: true
    label: impressionable viewers
    claim: Young viewers cannot tell how much of reality television is fake.
    paraphrases:
      - Kids think it's real life.
      - Age ratings don't work with streaming.
      - Teenagers copy whatever they see.
    rebuttals:
      - text: Teenagers pick apart the editing more sharply than their parents do. Where younger children need protecting, we do it without limiting adults to what suits a child.
  - id: stunts
    side: for
    answer_only: true
    label: dangerous challenges
    claim: Reality shows put contestants in physical danger for ratings.
    paraphrases:
      - The Biggest Loser starved people.
      - They get injured in stunts and collapse from heat.
      - Producers ply them with alcohol.
    rebuttals:
      - text: Safety law already applies on a set, and reckless producers can be sued. We let adults box and race motorbikes on television, at far greater risk.
  - id: switch-off
    side: against
    answer_only: true
    label: changing the channel
    claim: Anyone who dislikes reality television can switch it off.
    paraphrases:
      - Nobody is forcing you to watch.
      - Let viewers decide with the remote.
      - Parents can control what their kids see.
    rebuttals:
      - text: My switching off does nothing for the person being broken on screen. Nor does it spare a child whose whole class has taken the show as its standard.
  - id: know-fake
    side: against
    answer_only: true
    label: viewers in on the act
    claim: Viewers know that reality shows are staged.
    paraphrases:
      - Nobody takes it seriously.
      - It's like wrestling.
      - Give the audience some credit.
    rebuttals:
      - text: People who thought that it was all an act would not send death threats to the villain. The whole appeal is the promise that these are real people and real tears.
  - id: social-media
    side: against
    answer_only: true
    label: blaming social media
    claim: Social media does more harm than reality television.
    paraphrases:
      - Instagram is worse for body image.
      - It's the trolls who hurt contestants.
      - Why not ban TikTok and fashion magazines too?
    rebuttals:
      - text: The show picks the target, edits them into a villain and puts the hashtag on the screen. It also supplies the influencers, so it cannot pass the blame to the platforms.
  - id: stars
    side: against
    answer_only: true
    label: stars it discovered
    claim: Reality shows have launched some of our best-loved stars.
    paraphrases:
      - One Direction came from The X Factor.
      - What about Kelly Clarkson or Susan Boyle?
      - Nadiya got her career from Bake Off.
    rebuttals:
      - text: You remember a handful, out of the thousands who were paraded to be laughed at. Singers and cooks were discovered before these shows, and can now reach an audience from their own phones.
  - id: snobbery
    side: against
    answer_only: true
    label: snobbery about taste
    claim: Calls to ban reality television are just snobbery.
    paraphrases:
      - You look down on what ordinary people enjoy.
      - Not everything has to be Shakespeare.
      - Who are you to say what's trash?
    rebuttals:
      - text: I have nothing against silly television, so long as the tears are acted. The real snobbery is well-paid producers setting up ordinary people to be sneered at.
  - id: aftercare
    side: against
    answer_only: true
    label: improved aftercare
    claim: Producers now look after contestants much better.
    paraphrases:
      - Love Island gives everyone therapy.
      - There's psychological screening.
      - Ofcom brought in duty of care rules.
    rebuttals:
      - text: A programme that must book therapy for everyone who appears has admitted what it does to them. No counsellor can take back a broadcast.
  - id: few-cases
    side: against
    answer_only: true
    label: a few bad cases
    claim: A few tragic cases do not condemn a whole genre.
    paraphrases:
      - Most contestants have a great time.
      - You can't prove the show caused it.
      - Plenty come back for all-star seasons.
    rebuttals:
      - text: The deaths are only the part that makes the news, and many more describe panic and lost jobs once their contracts let them speak. Producers cannot tell beforehand who will break.
  - id: boxing
    side: against
    answer_only: true
    label: riskier entertainment
    claim: We allow far riskier entertainment than reality television.
    paraphrases:
      - Boxing causes brain damage and that's legal.
      - Actors and footballers get abuse too.
      - Would you ban all fame?
    rebuttals:
      - text: A boxer has a referee, and what the crowd sees is what happened. A contestant's real opponent is the producer, who controls the ring and rewrites the fight afterwards.
  - id: fiction-worse
    side: against
    answer_only: true
    label: worse behaviour in fiction
    claim: Scripted shows portray far worse behaviour than reality television.
    paraphrases:
      - Game of Thrones is full of murder.
      - Soaps have more cheating and shouting.
      - Films have unrealistic bodies too.
    rebuttals:
      - text: Nobody is really hurt in a drama, and the actor leaves the villain at work. Here the pain is real, and it is sold to viewers as how normal people look and behave.
  - id: warnings
    side: against
    answer_only: true
    label: labels and later slots
    claim: Warnings and age limits would protect viewers without a ban.
    paraphrases:
      - Put it on after the watershed.
      - Label scenes that are staged.
      - Teach media literacy in schools.
    rebuttals:
      - text: Many of these shows already carry a notice and air late, and children watch the clips next morning. A label does nothing at all for the person in the clip.
  - id: awareness
    side: against
    answer_only: true
    label: raising awareness
    claim: Reality stars have changed public attitudes for the better.
    paraphrases:
      - Jade Goody got women going for smear tests.
      - Drag Race made queer culture mainstream.
      - Pedro Zamora taught America about HIV.
    rebuttals:
      - text: Those were rare by-products, and the rise in screening after Jade Goody soon faded. Documentaries and dramas change minds too, without first making someone a laughing stock.
  - id: demand
    side: against
    answer_only: true
    label: giving viewers what they want
    claim: Reality television only reflects what society already wants.
    paraphrases:
      - It's a mirror, not a cause.
      - Millions tune in so it's democratic.
      - People will gossip and judge anyway.
    rebuttals:
      - text: A mirror does not cast the most volatile people, keep them awake and hand them a drink. Producers manufacture that behaviour, and each series trains us to want more.
