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
    impact: The choir and the club close for lack of members. When trouble comes, people know the characters in a soap better than anyone who could help.
    rebuttals:
      - kind: turn
        text: Television is one of the few things that a whole family does together. Friends gather for the match and talk about the drama next day.
      - kind: deny
        text: Long hours, commuting and moving for work are what thinned out communities. Television filled evenings that were already empty.
    defence: Sitting silently in the same room is a thin sort of company. People who say that they have no time for their neighbours still find hours for the screen.
    question: Who looks back on life and wishes that they had spent more of it watching television?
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
    impact: A family that has cared about a character is readier when their own child turns out to be like him.
    example: The drama Mr Bates vs The Post Office stirred public support for Britain's wrongly convicted subpostmasters.
    rebuttals:
      - kind: turn
        text: Viewers meet a scriptwriter's idea of other people, chosen for drama. They come away sure that they understand a group when they know only its caricature.
      - kind: shrink
        text: Television tends to welcome a group only after campaigners have made it safe to. It follows a change in attitudes and then takes the credit.
    defence: Campaigners reach those who are willing to listen. A soap reaches the person who would never go to the meeting, and gives him years to change his mind.
    question: How else does someone in a small town get to know lives that nobody nearby leads?
