format: 1
id: television
motion: Television does more harm than good
topic_side: against
same: [TV does more harm than good, Television is harmful, Television is bad for society, Watching television is bad for us, Television is a bad influence, We regret television, We regret the invention of television, We would be better off without television, We oppose television, We prefer a world without TV]
opposite: [Television does more good than harm, Television is good for society, TV is a good influence, We support television]
author: model-written
points:
  - id: sitting
    side: for
    label: hours on the sofa
    claim: Television keeps people sitting still for hours and damages their health.
    paraphrases:
      - TV turns us into couch potatoes.
      - Watching and snacking all evening causes obesity.
      - People stay on the sofa instead of exercising.
      - Late-night binge watching ruins your sleep and fitness.
    paths:
      - chain: television | + encourages | physical inactivity | + contributes to | heart disease
        because: each programme runs straight into the next
        starts: topic
        ends: bad
      - chain: television | + encourages | mindless snacking | + contributes to | obesity
        because: people watching a screen do not notice how much they eat
        starts: topic
        ends: bad
    impact: Someone who sits at work all day has only the evening in which to move. Lose that every night for decades, and it shortens a life.
    rebuttals:
      - kind: deny
        text: People sit in the evening because they are tired. Without television they would sit with a book or a phone, and be no fitter.
      - kind: shrink
        text: The harm to health comes from never exercising. Plenty of people go for a run and then watch a drama, with no damage at all.
    defence: A tired reader puts the book down and goes to bed. Television asks so little, and leaves your hands so free for snacks, that you stay for hours longer than you meant.
    question: How often have you meant to watch one episode and lost the whole evening?
  - id: children
    side: for
    label: children's development
    claim: Television takes the place of the play, talk and reading that children need.
    principle: virtual-life/second
    paraphrases:
      - Kids are parked in front of the TV as a babysitter.
      - Too many cartoons harm attention and language skills.
      - Children watch shows instead of opening books or doing homework.
      - Passive viewing kills the imagination.
    paths:
      - chain: television | - crowds out | play and conversation | + drive | child development
        because: a screen keeps a toddler quiet with no effort from anyone
        starts: topic
        ends: good
      - chain: television | - displaces | reading | + builds | vocabulary and imagination
        because: a cartoon asks less effort of a child than a book
        starts: topic
        ends: good
    impact: Children learn to speak from people who answer them. One who has mostly been talked at by a screen starts school behind.
    rebuttals:
      - kind: turn
        text: Good children's programmes teach letters and numbers, and set off games and reading. They give most to the children with few books at home.
      - kind: shrink
        text: Half an hour of cartoons while a parent cooks takes nothing from a childhood. Where a child gets no play or talk, the problem is bigger than the television.
    defence: The best programme cannot hear a child or reply. And in many homes the set is on all day, so even the adults talk less.
    question: What would that child be doing if the set were off?
  - id: distortion
    side: for
    label: a distorted picture
    claim: Television news distorts the world by choosing spectacle over substance.
    principle: truth/second
    paraphrases:
      - TV channels spread bias and propaganda.
      - Rolling news scares people to get ratings.
      - Politics has been dumbed down to soundbites and image.
      - Viewers think crime is everywhere because that is all they are shown.
    paths:
      - chain: television | + rewards | sensational reporting | - distorts | public debate
        because: a story needs dramatic pictures to hold an audience
        starts: topic
        ends: good
      - chain: television | + inflates | fear of crime | - erodes | trust between neighbours
        because: the rarest and worst events are shown every night
        starts: topic
        ends: good
    impact: Voters come to fear what films well and ignore what does not. Governments then answer last night's footage while slow problems grow.
    rebuttals:
      - kind: deny
        text: Broadcast news has editors and, in many countries, a legal duty of accuracy. It distorts less than the tabloids and rumours that people would rely on without it.
      - kind: turn
        text: Dramatic pictures are often the substance. People who skim past a famine in print will act when they see it.
    defence: Every shot can be accurate and the picture still false. Show a murder each night and viewers will believe that crime is rising, whatever the truth.
    question: How does an important story with no pictures get to the top of the bulletin?
  - id: advertising
    side: for
    label: adverts in the home
    claim: Television advertising makes people want things that they do not need.
    principle: medias-impact/second
    paraphrases:
      - Commercials push junk food and toys at kids.
      - TV fuels consumerism and materialism.
      - Glamorous lifestyles on screen make us unhappy with our own.
      - The shows only exist to sell viewers to advertisers.
    paths:
      - chain: television | + promotes | consumerism | + drives | household debt
        because: commercial channels live by making viewers want things
        starts: topic
        ends: bad
      - chain: television | + promotes | junk food | + causes | childhood obesity
        because: young viewers cannot tell a sales pitch from a story
        starts: topic
        ends: bad
    impact: A small child cannot tell a sales pitch from a story. Parents who are short of money have to be the ones who keep saying no.
    rebuttals:
      - kind: shrink
        text: Much television now carries no adverts, and the rest is tightly regulated. Viewers mostly use the break to put the kettle on.
      - kind: outweigh
        text: Adverts pay for news and drama that the poorest household can watch for nothing. A few minutes about washing powder is a fair price.
    defence: Firms would not pay so much for those minutes if we ignored them. And where the breaks have gone, the products turn up inside the programmes.
    question: Why do companies spend fortunes on television adverts if they change nobody?
  - id: role-models
    side: for
    label: violence and stereotypes
    claim: Television makes violence and stereotypes seem normal.
    principle: medias-impact/second
    paraphrases:
      - Children copy the aggression that they see on TV.
      - We get desensitised by killing on screen every night.
      - Shows are full of bad role models and sexist clichés.
      - Minorities keep being cast as criminals or jokes.
    paths:
      - chain: television | + reinforces | stereotypes | + feed | prejudice
        because: writers use familiar types that an audience can grasp in seconds
        starts: topic
        ends: bad
      - chain: television | + glamorises | violence | - dulls | sympathy for victims
        because: heroes win by force and the suffering is left out
        starts: topic
        ends: good
    impact: People who are always cast as the threat or the joke meet that picture again in the playground and the job interview.
    rebuttals:
      - kind: deny
        text: Viewers know a story from real life. People watch murder mysteries for decades, cheering the detective, and never raise a hand to anyone.
      - kind: turn
        text: Television has broken more stereotypes than it has made. Many viewers first came to like a gay or disabled person through a character in a soap.
    defence: No single programme changes anyone. It is the same kind of villain and the same winning punch, night after night, that sets what we expect.
    question: If television can teach children good behaviour, why can it not teach them bad?
  - id: community
    side: for
    label: time with other people
    claim: Television draws people away from their families and communities.
    principle: virtual-life/second
    paraphrases:
      - Families stare at the box instead of talking over dinner.
      - People stay in watching rather than joining clubs or seeing friends.
      - We waste years of our lives on other people's stories.
      - TV is addictive and leaves us isolated.
    paths:
      - chain: television | - displaces | social activities | + build | social cohesion
        because: staying in to watch is always easier than going out
        starts: topic
        ends: good
      - chain: television | - silences | mealtime conversation | + strengthens | family bonds
        because: everyone faces the screen instead of each other
        starts: topic
        ends: good
    impact: The choir and the club close for lack of members. When trouble comes, people know the characters in a soap better than anyone who could help.
    rebuttals:
      - kind: turn
        text: Television is one of the few things that a whole family does together. Friends gather for the match and talk about the drama next day.
      - kind: deny
        text: Long hours, commuting and moving for work are what thinned out communities. Television filled evenings that were already empty.
    defence: Sitting silently in the same room is a thin sort of company. People who say that they have no time for their neighbours still find hours for the screen.
    question: Who looks back on life and wishes that they had spent more of it watching television?
  - id: binge
    side: for
    label: binge-watching and sleep
    claim: Television is designed to keep us watching longer than we mean to.
    principle: virtual-life/second
    paraphrases:
      - Binge-watching is an addiction.
      - Netflix autoplays the next episode and suddenly it's two in the morning.
      - TV ruins your sleep.
    paths:
      - chain: television | + encourages | late nights | - damage | health and concentration
        because: every episode ends on a hook and the next starts by itself
        starts: topic
        ends: good
    impact: People wake tired and regret the evening, then do it again. Over a lifetime that is years given to something that they never quite chose.
    rebuttals:
      - kind: deny
        text: Wanting to know what happens next is the mark of a good story. People sat up late with Dickens, and nobody called it an addiction.
      - kind: shrink
        text: Most viewers watch an episode or two and go to bed. Autoplay can be switched off in a moment.
    defence: A book stops when your eyes tire, and nobody is measuring where you put it down. Streaming firms test every second to prevent that.
    question: How often have you finished a fourth episode and been glad of it in the morning?
  - id: body-image
    side: for
    label: impossible bodies
    claim: Television makes people ashamed of their own bodies and lives.
    principle: medias-impact/second
    paraphrases:
      - Everyone on TV is thin and perfect.
      - Love Island gives teenagers eating disorders.
      - It sets unrealistic beauty standards.
    paths:
      - chain: television | + promotes | unrealistic body ideals | + feed | eating disorders
        because: producers cast the rare people who look flawless on camera
        starts: topic
        ends: bad
    impact: A girl compares herself every night with people who were picked, lit and made up for the purpose. She concludes that the fault is hers.
    rebuttals:
      - kind: deny
        text: Television shows a wider range of ages and bodies than fashion or film ever has. The perfect faces that haunt teenagers are on their phones.
      - kind: turn
        text: Dramas and documentaries have taught families to recognise eating disorders. Many sufferers first ask for help after seeing their own story.
    defence: The influencers on those phones were made famous by television shows. One worthy storyline does not undo every other hour of casting.
    question: How many people in a dating show look like anyone in your street?
  - id: reality
    side: for
    label: humiliation as entertainment
    claim: Reality television exploits vulnerable people for entertainment.
    paraphrases:
      - Contestants are humiliated for ratings.
      - Look at the Jeremy Kyle Show.
      - Producers manipulate people and then abandon them.
    paths:
      - chain: television | + rewards | public humiliation | - damages | participants' mental health
        because: tears and rows draw an audience at very little cost
        starts: topic
        ends: good
    impact: Someone's worst moment is edited for laughs and follows them for life. Millions of us get used to enjoying it.
    example: The Jeremy Kyle Show was cancelled after the death of a guest.
    rebuttals:
      - kind: shrink
        text: The cruel shows are a small corner of television, and the worst have been taken off. Far more people watch amateurs bake and dance.
      - kind: deny
        text: Contestants are adults who apply, and broadcasters now owe them a duty of care. Many gain a career from it.
    defence: Nobody can consent to an edit that they have not seen. Each cruel show is cancelled only after the harm, and another takes its slot.
    question: Would you let someone you love go on one of those programmes?
  - id: propaganda
    side: for
    label: a tool of propaganda
    claim: Television lets a few powerful people control what a nation believes.
    principle: truth/second
    paraphrases:
      - Russian state TV brainwashes the public.
      - Fox News has polarised America.
      - A handful of media moguls set the agenda.
    paths:
      - chain: television | + spreads | propaganda | - undermines | democracy
        because: one owner can speak to every home and nobody can reply
        starts: topic
        ends: good
    impact: People believe what they seem to have seen with their own eyes. Whoever picks the pictures can lead them into a war.
    example: Silvio Berlusconi owned Italy's main commercial channels while he was its prime minister.
    rebuttals:
      - kind: deny
        text: Tyrants used newspapers and radio long before television. Where broadcasters are free and bound to be impartial, it is the hardest medium to lie on.
      - kind: turn
        text: Television gets past censors too. East Germans watched Western channels every night, and learnt what their rulers were hiding.
    defence: A channel costs so much that only states and tycoons can own one. That is why a coup begins by seizing the television station.
    question: Why does every dictator make sure of the television first?
  - id: education
    side: against
    label: learning from television
    claim: Television brings knowledge to people who would never get it elsewhere.
    principle: truth/first
    paraphrases:
      - Documentaries teach us about science, history and nature.
      - Educational shows help kids learn to read and count.
      - You can see the world without being able to afford travel.
      - People pick up languages and cooking from TV.
    paths:
      - chain: television | + sparks | curiosity | + drives | learning
        because: moving pictures make a hard subject clear to a beginner
        starts: topic
        ends: good
      - chain: television | + teaches | foreign languages | + widen | job opportunities
        because: viewers hear native speakers every day with subtitles to help
        starts: topic
        ends: good
    impact: A child in a home without books can see the ocean floor or ancient Rome. Many a scientist began on the living room carpet.
    example: Sesame Street has taught letters and numbers to generations of children.
    rebuttals:
      - kind: shrink
        text: Documentaries are a sliver of what people actually watch. You are crediting television for its best hour and ignoring the rest of the week.
      - kind: deny
        text: Watching gives the feeling of knowledge without the work. A week later the viewer remembers the pictures and little else.
    defence: Nature and history series draw huge audiences, including people who would never open a book on either. Even a quiz or a drama leaves them knowing more.
    question: How else would most people ever have seen life under the sea?
  - id: news
    side: against
    label: seeing for ourselves
    claim: Television news lets the public see events and hold the powerful to account.
    principle: transparency/first
    paraphrases:
      - TV keeps everyone informed about what is going on.
      - Live interviews and debates put politicians on the spot.
      - Footage of war and injustice makes people demand change.
      - Broadcasters are more reliable than rumours online.
    paths:
      - chain: television | + strengthens | public scrutiny | - deters | abuse of power
        because: a whole country can watch the evidence for itself
        starts: topic
        ends: bad
      - chain: television | + funds | investigative reporting | + exposes | hidden wrongdoing
        because: a mass audience pays for months of undercover work
        starts: topic
        ends: good
    impact: An official can deny a written report. It is much harder to deny what every household saw last night.
    example: Televised attacks on marchers in Selma built support for voting rights in the United States.
    rebuttals:
      - kind: turn
        text: Television news is costly to make, so states and tycoons own it. It is the favourite tool of the powerful, because viewers believe what they see.
      - kind: shrink
        text: Most scandals are dug up by newspapers over months. Television adds a short clip and rewards the politician who performs best.
    defence: Dictators seize the studios because they know what free cameras do. And a newspaper's discovery often changes nothing until the whole country sees it on screen.
    question: Would you rather judge a leader from a printed statement or from a live interview?
  - id: pleasure
    side: against
    label: affordable pleasure
    claim: Television gives almost everyone cheap access to great drama, comedy and sport.
    principle: art-and-commerce/first
    paraphrases:
      - TV is how people relax after a hard day.
      - It's entertainment that any family can afford.
      - The best series are real art.
      - There is nothing wrong with enjoying a good show.
    paths:
      - chain: television | + provides | affordable entertainment | - relieves | stress
        because: one performance can be shared among countless homes
        starts: topic
        ends: bad
      - chain: television | + widens | access to the arts | + enriches | ordinary lives
        because: a front-row view needs no ticket or train fare
        starts: topic
        ends: good
    impact: The finest actors and athletes once performed only for those with a ticket. Now a cleaner home from a late shift has the best seat.
    rebuttals:
      - kind: deny
        text: Much viewing is habit more than enjoyment. People flick through shows that they hardly like, and get up feeling flatter than when they sat down.
      - kind: outweigh
        text: Cheap entertainment is so easy that it beats everything better. The price is the sport we no longer play and the plays we no longer put on.
    defence: People are good judges of their own evenings. They laugh, cry and press their favourite series on their friends, and that pleasure counts in full.
    question: What else gives a tired family so much enjoyment for so little money?
  - id: company
    side: against
    label: company for the housebound
    claim: Television is company for people who are old, ill or alone.
    principle: the-vulnerable/first
    paraphrases:
      - For many pensioners the TV is the only voice in the house.
      - It eases loneliness for those who can't get out.
      - Hospital patients rely on it to get through the day.
      - Familiar shows comfort people who live by themselves.
    paths:
      - chain: television | - eases | loneliness | - harms | mental health
        because: familiar voices arrive at the same time every day
        starts: topic
        ends: good
      - chain: television | + provides | a link to the world | + comforts | housebound people
        because: someone confined to bed can still attend the match or the service
        starts: topic
        ends: good
    impact: For a widower who cannot manage the stairs, it gives the day a shape and keeps him part of the world outside.
    rebuttals:
      - kind: turn
        text: Television makes it easier to leave old people alone. Relatives and care homes switch it on and feel that company has been provided.
      - kind: deny
        text: Company means someone who knows that you are there. A television fills the silence and leaves the viewer just as alone.
    defence: Even a devoted family cannot be there every waking hour. Switch off the set and no extra visitor appears, so all that you have added is silence.
    question: What would you give a housebound person for the hours when nobody can visit?
  - id: shared-moments
    side: against
    label: shared moments
    claim: Television brings people together around shared events and stories.
    principle: polarisation/first
    paraphrases:
      - The whole nation watches the World Cup at once.
      - Families bond over their favourite shows.
      - It gives us something to talk about at work.
      - TV creates a common culture across ages and classes.
    paths:
      - chain: television | + creates | shared experiences | + strengthen | social cohesion
        because: people of every background watch the same thing at once
        starts: topic
        ends: good
      - chain: television | + starts | everyday conversations | + build | friendships
        because: colleagues and strangers have all seen last night's episode
        starts: topic
        ends: good
    impact: Strangers who agree on nothing else can talk about last night's final. A large country needs such things in order to feel like one place.
    example: People around the world watched the first Moon landing live on television.
    rebuttals:
      - kind: shrink
        text: Great shared broadcasts come a few times a year. On other nights, each person watches a different series in a different room.
      - kind: turn
        text: Television now sorts people into camps. Rival channels give neighbours different stories about the same events, and profit from their anger.
    defence: Even with endless choice, a final or a hit drama still has the whole office talking. Nothing else gathers so many different people at one time.
    question: What else gets a grandparent, a teenager and the neighbours cheering at the same moment?
  - id: empathy
    side: against
    label: understanding other lives
    claim: Television helps viewers understand people unlike themselves.
    principle: representation/first
    paraphrases:
      - Diverse characters on TV make society more tolerant.
      - Soaps raise awareness of issues like abuse and mental illness.
      - It opens our eyes to other cultures.
      - Seeing someone like you on screen makes you feel accepted.
    paths:
      - chain: television | + builds | empathy | - reduces | prejudice
        because: viewers follow a stranger's life closely for years
        starts: topic
        ends: bad
      - chain: television | + increases | the visibility of minorities | + builds | acceptance
        because: a gay or disabled character is welcomed into millions of homes
        starts: topic
        ends: good
    impact: A family that has cared about a character is readier when their own child turns out to be like him.
    example: The drama Mr Bates vs The Post Office stirred public support for Britain's wrongly convicted subpostmasters.
    rebuttals:
      - kind: turn
        text: Viewers meet a scriptwriter's idea of other people, chosen for drama. They come away sure that they understand a group when they know only its caricature.
      - kind: shrink
        text: Television tends to welcome a group only after campaigners have made it safe to. It follows a change in attitudes and then takes the credit.
    defence: Campaigners reach those who are willing to listen. A soap reaches the person who would never go to the meeting, and gives him years to change his mind.
    question: How else does someone in a small town get to know lives that nobody nearby leads?
  - id: emergencies
    side: against
    label: warnings in a crisis
    claim: Television gets life-saving information to everyone in a crisis.
    principle: truth/first
    paraphrases:
      - We all watched the Covid briefings.
      - Storm warnings on TV tell people to evacuate.
      - Public health adverts cut smoking and drink-driving.
    paths:
      - chain: television | + delivers | emergency warnings | - prevent | avoidable deaths
        because: one broadcast reaches old and young at the same moment
        starts: topic
        ends: bad
    impact: The people most at risk are often the ones with no smartphone. A familiar presenter and a map get them out in time.
    example: Japanese television interrupts its programmes with earthquake and tsunami warnings.
    rebuttals:
      - kind: shrink
        text: Radio and phone alerts carry a warning just as fast, and work when the power is off. A few such days cannot justify hours of viewing every night.
      - kind: turn
        text: Rolling news treats every week as an emergency. Viewers either panic or stop listening, and the real warning is lost.
    defence: A text tells you to leave, and pictures of the water persuade you to. People turn to that channel in a crisis because they know it from ordinary days.
    question: How would you reach an elderly widow with no internet before the flood does?
  - id: causes
    side: against
    label: moving people to act
    claim: Television moves millions of people to act on suffering far away.
    principle: transparency/first
    paraphrases:
      - Live Aid raised a fortune for famine relief.
      - Blue Planet made everyone cut down on plastic.
      - Telethons like Comic Relief fund charities.
    paths:
      - chain: television | + inspires | charitable giving | - relieves | hunger and disease
        because: viewers see the faces of people whom they would never meet
        starts: topic
        ends: bad
    impact: Famines used to pass unnoticed by anyone able to help. Now a single report can fill aircraft with food.
    example: A BBC report on the famine in Ethiopia led to Band Aid and Live Aid.
    rebuttals:
      - kind: turn
        text: A nightly parade of disasters numbs people. It also teaches them to see whole continents as helpless.
      - kind: shrink
        text: The concern lasts as long as the pictures do. Money floods to the crisis that films well, and the others get nothing.
    defence: Attention fades, but the child who was fed stays alive and the law that was passed stays passed. Without the cameras there would have been no concern to fade.
    question: Who would have sent help to Ethiopia if nobody had seen it?
  - id: creative-jobs
    side: against
    label: work for creative people
    claim: Television supports a huge creative industry.
    principle: art-and-commerce/first
    paraphrases:
      - It employs actors, writers and crews.
      - Shows bring exports and tourism.
      - Game of Thrones transformed Northern Ireland's economy.
    paths:
      - chain: television | + funds | steady creative work | + sustains | the arts
        because: a long series employs writers and crews for years
        starts: topic
        ends: good
    impact: Those wages keep actors going between plays, and train carpenters and composers. Whole towns gain a trade when a studio opens.
    example: Filming Game of Thrones brought studio work and tourists to Northern Ireland.
    rebuttals:
      - kind: outweigh
        text: Every large industry employs people, including tobacco. The jobs of a few cannot settle what the product does to everyone else.
      - kind: turn
        text: Television emptied the local theatres, cinemas and music halls. A few stars now do the work that once supported performers in every town.
    defence: Far more people earn a living from telling stories now than in the days of the music hall. And their work reaches people who could never have bought a ticket.
    question: How would most actors and writers pay the rent without television?
  - id: early-learning
    side: against
    label: programmes for young children
    claim: Good children's television prepares children for school.
    principle: truth/first
    paraphrases:
      - Sesame Street taught kids their letters and numbers.
      - Bluey teaches kindness and sharing.
      - Educational cartoons help families who can't afford nursery.
    paths:
      - chain: television | + teaches | letters and numbers | + underpin | success at school
        because: songs and characters make a child want the same lesson again
        starts: topic
        ends: good
    impact: A child in a home with no books gets the same patient teacher as a rich one. She starts school less far behind.
    example: Sesame Street was created to help children from poor families get ready for school.
    rebuttals:
      - kind: shrink
        text: Carefully made lessons are a sliver of what children watch. Most of it is noise designed to sell toys.
      - kind: deny
        text: Very young children learn far less from a screen than from a person. A television cannot notice that the child is confused.
    defence: The real alternative is often a tired parent who has to cook. For that half hour, a good programme is much better than nothing.
    question: Would a child with no nursery place be better off without Sesame Street?
  - id: mostly-junk
    side: for
    answer_only: true
    label: what people really watch
    claim: Most television is mindless rubbish.
    paraphrases:
      - For every Attenborough there are a hundred trashy shows.
      - Nobody actually watches the documentaries.
      - It dumbs everything down for ratings.
    rebuttals:
      - text: Nature series, quizzes and serious dramas are among the most watched programmes there are. As for the light ones, a tired person having a laugh is hardly being harmed.
  - id: passive
    side: for
    answer_only: true
    label: passive watching
    claim: Watching television is passive and dulls the mind.
    paraphrases:
      - It rots your brain.
      - Books make you imagine and TV does it for you.
      - It shortens attention spans.
    rebuttals:
      - text: Following a long drama with dozens of characters takes hours of attention and memory. We sit just as still at a play or a lecture, and nobody calls those mindless.
  - id: better-sources
    side: for
    answer_only: true
    label: better sources elsewhere
    claim: Everything good on television is available in a better form elsewhere.
    paraphrases:
      - You can get news online.
      - Read a book if you want to learn.
      - Radio and podcasts do it without the screen.
    rebuttals:
      - text: Many people who will watch an hour on history would never open the book. And no page or podcast can show you a whale hunting, or a minister's face as he dodges the question.
  - id: no-moderation
    side: for
    answer_only: true
    label: the limits of self-control
    claim: Moderation is not how people really watch television.
    paraphrases:
      - The average person watches hours every day.
      - Saying just switch it off ignores how addictive it is.
      - Judge it by how it's used and not how it could be.
    rebuttals:
      - text: A few hours in the evening, often while cooking or chatting, is how people choose to rest. They still work, raise children and see friends, so that is hardly a loss of control.
  - id: babysitter
    side: for
    answer_only: true
    label: parents who cannot supervise
    claim: Parents cannot control what television shows their children.
    paraphrases:
      - It gets used as a babysitter.
      - Kids have TVs in their bedrooms.
      - Age ratings and the watershed mean nothing with streaming.
    rebuttals:
      - text: A television is the easiest screen in the house to supervise, with children's channels, locked profiles and a plug. A parent too busy to do that would be just as busy without one.
  - id: fake-company
    side: for
    answer_only: true
    label: a substitute for company
    claim: Television masks loneliness instead of curing it.
    paraphrases:
      - A screen isn't a friend.
      - Old people get parked in front of it in care homes.
      - It gives families an excuse not to visit.
    rebuttals:
      - text: Switching off the set will not make a visitor appear. Even someone visited daily has many hours alone, and they are better with voices and stories in them.
  - id: fragmented
    side: for
    answer_only: true
    label: the end of shared viewing
    claim: Television no longer brings people together.
    paraphrases:
      - Everyone streams different shows in separate rooms.
      - The days of the whole nation watching are over.
      - We are all in our own bubbles now.
    rebuttals:
      - text: A cup final or a hit series still draws a bigger shared audience than anything else we do. People who watch on different nights still talk about it together.
  - id: image-politics
    side: for
    answer_only: true
    label: politics as show business
    claim: Television turns politics into a contest of image.
    paraphrases:
      - It's all soundbites and looks.
      - Reality TV gave us Donald Trump.
      - Kennedy beat Nixon because he looked better.
    rebuttals:
      - text: Charmers and demagogues won elections long before cameras. Television at least makes a candidate answer unscripted questions in front of everybody.
  - id: culture-loss
    side: for
    answer_only: true
    label: imported culture
    claim: Television wipes out local cultures.
    paraphrases:
      - Everyone ends up watching American shows.
      - Kids lose their own language and traditions.
      - It's cultural imperialism.
    rebuttals:
      - text: Most countries' favourite programmes are their own, and Korean and Turkish dramas now travel the world. Welsh and Maori speakers campaigned for channels because television keeps a language alive.
  - id: wasted-time
    side: for
    answer_only: true
    label: years of lost time
    claim: Television wastes time that could be spent on something better.
    paraphrases:
      - You spend a decade of your life on the sofa.
      - Students watch instead of doing homework.
      - Think what you could learn in those hours.
    rebuttals:
      - text: Nobody spends every evening learning the violin, and they did not before television either. Time that someone enjoys after a day's work has not been wasted.
  - id: copycat
    side: for
    answer_only: true
    label: copying what is shown
    claim: Viewers copy the dangerous behaviour that television makes glamorous.
    paraphrases:
      - Shows make smoking and drinking look cool.
      - 13 Reasons Why was linked to teen suicides.
      - Children imitate what they see, like the Bobo doll experiment.
    rebuttals:
      - text: Broadcasters follow strict rules on showing such things, and viewers copy good behaviour as well. Television drama helped to popularise the designated driver, and sends people to helplines every week.
  - id: weak-rules
    side: for
    answer_only: true
    label: regulation that falls short
    claim: Regulation has not made television trustworthy.
    paraphrases:
      - Ofcom only acts after the damage is done.
      - Channels break the rules and get a slap on the wrist.
      - Streaming services and cable news do what they like.
    rebuttals:
      - text: A broadcaster has a name, an editor and a reputation to lose, and can be made to pay for a lie. That is far more than can be said for what people would watch instead.
  - id: moderation
    side: against
    answer_only: true
    label: watching in moderation
    claim: Television is harmless in moderation.
    paraphrases:
      - Anything is bad if you overdo it.
      - Just use the off button.
      - It's down to personal responsibility.
    rebuttals:
      - text: We have to judge television as people really use it, which is for hours every day. An industry that works so hard to stop you switching off cannot then blame you for watching.
  - id: parents
    side: against
    answer_only: true
    label: the parents' job
    claim: Parents can control what their children watch.
    paraphrases:
      - There are age ratings and parental locks.
      - We have the watershed.
      - Blame bad parenting and not the TV.
    rebuttals:
      - text: The children who watch most have parents who are working late or worn out. And a lock filters the content while doing nothing about the hours.
  - id: social-media
    side: against
    answer_only: true
    label: worse screens
    claim: Television is much safer than social media.
    paraphrases:
      - TikTok is the real problem.
      - At least TV is regulated and fact-checked.
      - Without it people would just scroll their phones.
    rebuttals:
      - text: Finding something worse does not make television good. It taught us to spend our evenings staring at a screen, and most people now scroll while it is on.
  - id: no-proof
    side: against
    answer_only: true
    label: unproven harms
    claim: There is no good proof that television causes the harms blamed on it.
    paraphrases:
      - Correlation isn't causation.
      - Violent crime fell while TV got more violent.
      - People can tell fiction from reality.
    rebuttals:
      - text: Advertisers spend fortunes because television does change what people do. It cannot be powerful for the length of the break and harmless for the rest of the hour.
  - id: old-panic
    side: against
    answer_only: true
    label: an old moral panic
    claim: Fears about television repeat old panics about new media.
    paraphrases:
      - They said the same about novels and comics.
      - Reading is sitting still too.
      - This is just snobbery about what ordinary people enjoy.
    rebuttals:
      - text: Television is no longer new, and we have had generations to see its effects. Novels never took up most of a nation's free time, or stopped every few minutes to sell something.
  - id: choice
    side: against
    answer_only: true
    label: something for everyone
    claim: Viewers can choose good programmes and skip the bad.
    paraphrases:
      - There are hundreds of channels.
      - With streaming you pick what you want and avoid adverts.
      - Don't judge it all by reality shows.
    rebuttals:
      - text: Tired people pick what is easiest, and the menu is arranged to help them. Even the best programme is another hour spent sitting in silence.
  - id: public-service
    side: against
    answer_only: true
    label: public service broadcasting
    claim: Public broadcasters show that television can serve its viewers.
    paraphrases:
      - The BBC has no adverts.
      - Impartiality rules keep the news honest.
      - PBS exists to educate.
    rebuttals:
      - text: A few well-run broadcasters are the exception, and they are losing their audiences. In much of the world the public channel is simply the government's voice.
  - id: changed-history
    side: against
    answer_only: true
    label: pictures that changed history
    claim: Television has forced great injustices to be put right.
    paraphrases:
      - Footage from Selma won support for civil rights.
      - It turned people against the Vietnam War.
      - Mr Bates got justice for the postmasters.
    rebuttals:
      - text: Campaigners and print reporters did that work for years before the cameras came. The same medium has cheered on wars and ignored every wrong that lacked good pictures.
  - id: sport
    side: against
    answer_only: true
    label: inspiring people to take part
    claim: Television inspires people to take up new activities.
    paraphrases:
      - Kids join clubs after watching the Olympics.
      - Bake Off got everyone baking.
      - The Lionesses got girls playing football.
    rebuttals:
      - text: The rush to join a club is usually over within weeks. For each viewer who gets up to play or cook, many more have swapped doing it for watching it.
  - id: family-time
    side: against
    answer_only: true
    label: watching as a family
    claim: Watching television together is good family time.
    paraphrases:
      - Movie night is when we bond.
      - It gives parents and teenagers something to talk about.
      - We all sit down for the same show on Saturday.
    rebuttals:
      - text: Sitting in a row and being told to hush is a thin kind of togetherness. Almost anything else that a family did with that evening would involve more talk.
  - id: just-medium
    side: against
    answer_only: true
    label: only a medium
    claim: Television is only a medium, and is not to blame for its misuse.
    paraphrases:
      - Blame the producers and not the box.
      - It just reflects society.
      - There are bad books too.
    rebuttals:
      - text: A medium shapes what it carries. Television is costly to make and must hold a huge audience every second, so it favours the loud and the simple whoever is in charge.
  - id: poorer-countries
    side: against
    answer_only: true
    label: change in poorer countries
    claim: Television spreads progress in poorer countries.
    paraphrases:
      - Cable TV improved women's status in Indian villages.
      - Soap operas teach people about HIV and family planning.
      - Lessons were broadcast when schools were shut.
    rebuttals:
      - text: Those worthy programmes are a small part of what arrives. With them come adverts for fizzy drinks and skin lighteners, and the ruling party's version of the news.
