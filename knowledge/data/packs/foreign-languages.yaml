format: 1
id: foreign-languages
motion: We should make learning a foreign language compulsory
topic_side: for
same: [Learning a foreign language should be mandatory, Learning a second language should be compulsory, We should make foreign languages compulsory in schools, All students should have to learn a foreign language, Schools should require a second language, Every child should learn a second language at school, We should require pupils to study a modern language, Foreign language classes should be mandatory, We support compulsory language lessons, Compulsory language lessons do more good than harm]
opposite: [Learning a foreign language should be optional, We should abolish foreign language requirements, We oppose compulsory language lessons, Compulsory language lessons do more harm than good]
author: model-written
points:
  - id: careers
    side: for
    label: languages and careers
    claim: Knowing another language opens up jobs at home and abroad.
    paraphrases:
      - Employers want bilingual staff.
      - A second language looks great on your CV.
      - You can work or study in another country.
      - Speaking Spanish or Mandarin gives you an edge in a global job market.
    paths:
      - chain: compulsory language lessons | + build | language skills | + improve | job prospects
        because: every pupil gets years of practice before choosing a career
        starts: topic
        ends: good
      - chain: compulsory language lessons | + produce | bilingual applicants | + attract | international employers
        because: every school leaver has practised dealing with people in another tongue
        starts: topic
        ends: good
    impact: No child knows which job or country they will want at thirty. A grounding now keeps those doors open.
    rebuttals:
      - kind: deny
        text: Employers who need a language need fluency, and they hire people who grew up with it. A few years of school French will not win that job.
      - kind: shrink
        text: Most careers never call for a second language. The pupils who want one that does can choose the subject.
    defence: School gives the base from which a few months abroad can make you fluent. Without it, most people never even apply.
    question: How can a thirteen-year-old know that they will never need to work in another language?
  - id: cultures
    side: for
    label: understanding other cultures
    claim: Learning a language teaches children to understand people unlike themselves.
    principle: purpose-of-education/first
    paraphrases:
      - Languages broaden your horizons.
      - It makes kids more tolerant and open-minded.
      - You can only really know a culture in its own tongue.
      - It helps you connect with people when you travel or meet immigrants.
    paths:
      - chain: compulsory language lessons | + build | empathy | - reduces | prejudice
        because: every child finds out how it feels to be the foreigner
        starts: topic
        ends: bad
      - chain: compulsory language lessons | + open up | foreign books and films | + broaden | children's outlook
        because: pupils can follow a story in the words of its own people
        starts: topic
        ends: good
    impact: Someone who has struggled to order a meal in another language is slower to sneer at a neighbour's accent.
    rebuttals:
      - kind: shrink
        text: Most language lessons go on verbs and vocabulary from a single country. History, films and translated books show far more of the world in the same time.
      - kind: turn
        text: Force a language on unwilling children and they may come to dislike everything attached to it. Resentment is a poor start for understanding.
    defence: A film lets you watch other people from your own seat. Speaking their language makes you do the adapting, and the pupils least keen on that need it most.
    question: What other lesson makes a child see the world in someone else's words?
  - id: mind
    side: for
    label: training the mind
    claim: Studying another language sharpens the way children think and use their own.
    paraphrases:
      - Being bilingual is good for your brain.
      - It improves memory and problem solving.
      - You only understand grammar once you learn a second language.
      - Language learners do better at reading and writing.
    paths:
      - chain: compulsory language lessons | + teach | grammar | + supports | literacy
        because: translating makes pupils notice how a sentence is built
        starts: topic
        ends: good
      - chain: compulsory language lessons | + train | memory and attention | + support | learning in other subjects
        because: pupils must recall words and apply rules in the same moment
        starts: topic
        ends: good
    impact: Even a pupil who never goes abroad comes away reading more closely and choosing words with more care.
    rebuttals:
      - kind: deny
        text: The mental gains claimed for bilingual people are disputed, and concern those who live in two languages. Two lessons a week is a very different thing.
      - kind: shrink
        text: Music and maths stretch the mind too. If you want better writing in a child's own language, the direct way is to teach that.
    defence: Your own grammar is invisible until you have something to compare it with. That gain starts with the first translated sentence, long before fluency.
    question: How many people first understood a tense when they met it in another language?
  - id: start-young
    side: for
    label: learning while young
    claim: Childhood is the best chance most people get to learn a language.
    principle: adolescent-rights/first
    paraphrases:
      - Kids soak up languages like sponges.
      - It is much harder to pick one up as an adult.
      - So many people regret dropping French at school.
      - Teenagers quit because it's hard, before they see the benefit.
    paths:
      - chain: compulsory language lessons | + guarantee | years of early practice | + build | fluency
        because: children start young and cannot give up when it gets hard
        starts: topic
        ends: good
      - chain: compulsory language lessons | + develop | good pronunciation | + builds | confidence in speaking
        because: young children copy new sounds without embarrassment
        starts: topic
        ends: good
    impact: An adult with a job and children will rarely find those hundreds of hours again.
    rebuttals:
      - kind: deny
        text: Children soak up a language when they live in it. In a classroom, a motivated adult usually learns faster.
      - kind: turn
        text: A child cannot know which language their life will call for. An adult learns the one that they need, and remembers it because they use it.
    defence: Adults may learn quickly, but few keep going for long enough. Someone who has learned one language at school also finds the next much easier.
    question: How many adults do you know who wish that they had given up languages sooner?
  - id: equal-access
    side: for
    label: languages for every child
    claim: When languages are optional, poorer children are the ones who lose them.
    principle: the-vulnerable/first
    paraphrases:
      - Languages shouldn't be a privilege of private schools.
      - Struggling schools drop the subject unless it is required.
      - Rich parents will make sure their kids learn one anyway.
      - A requirement gives everybody the same opportunity.
    paths:
      - chain: compulsory language lessons | + protect | language departments | + support | equal opportunity
        because: no school can drop a hard subject to flatter its results
        starts: topic
        ends: good
      - chain: compulsory language lessons | + widen | access to university | + promotes | social mobility
        because: state pupils gain a qualification that private schools treat as routine
        starts: topic
        ends: good
    impact: A child who has never been abroad is the least likely to pick a language, and has no other way to get one.
    example: After England made languages optional at fourteen, the number of pupils taking them fell sharply.
    rebuttals:
      - kind: shrink
        text: Require every school to offer a language. That gives poorer children the chance without forcing each of them to take it.
      - kind: turn
        text: Poorer schools have the most trouble hiring linguists. Compulsion gives their pupils the worst lessons and one more failed exam.
    defence: An option that few pupils pick soon has no class and no teacher. Only a subject that everyone takes is safe in every school.
    question: Why do the most expensive schools insist on languages, if children can do without them?
  - id: trade
    side: for
    label: trade and diplomacy
    claim: A country needs people with languages to trade and deal with the world.
    principle: globalisation/first
    paraphrases:
      - Exporters lose contracts because nobody speaks the customer's language.
      - We need linguists for diplomacy and security.
      - A monolingual nation can't compete internationally.
      - It is arrogant and costly to expect everyone else to use English.
    paths:
      - chain: compulsory language lessons | + support | exports | + create | jobs
        because: small firms gain staff who can approach customers abroad
        starts: topic
        ends: good
      - chain: compulsory language lessons | + build | trust with foreign customers | + wins | contracts
        because: buyers warm to a supplier who has learnt to speak to them
        starts: topic
        ends: good
    impact: The order goes to the rival who could pick up the phone, and workers at home never learn that it was there to win.
    rebuttals:
      - kind: shrink
        text: Trade and diplomacy need a small number of excellent linguists. Scholarships would produce them more surely than making everyone a beginner.
      - kind: deny
        text: Deals are won on price and quality. Firms use a shared business language or a local agent, and seldom the one language that their staff took at school.
    defence: Excellent linguists come out of a large pool of beginners. You cannot give a scholarship to a talent that nobody discovered.
    question: Would you rather buy from someone who speaks your language or someone who expects you to speak theirs?
  - id: travel
    side: for
    label: confidence abroad
    claim: A second language gives young people the confidence to travel and live abroad.
    paraphrases:
      - You can actually talk to locals on holiday.
      - It opens up exchanges and foreign universities.
      - If you get ill or lost overseas you can ask for help.
    paths:
      - chain: compulsory language lessons | + encourage | study abroad | + widens | young people's horizons
        because: a foreign city is less daunting when you can ask for things
        starts: topic
        ends: good
    impact: Someone with one language sees other countries from the hotel. Someone with two can rent a room, make friends and stay.
    rebuttals:
      - kind: shrink
        text: School French is no use in Spain, Thailand or most other places that a pupil will go. Years of lessons are a heavy price for ordering lunch.
      - kind: deny
        text: People who move abroad pick up more in a few months than they did in years at school. They can learn the right language when they know where they are going.
    defence: People rarely consider moving to a place where they cannot say a word. The lessons are what put the idea in their heads.
    question: How many people apply to study in a language that they have never tried?
  - id: neighbours
    side: for
    label: languages at home
    claim: Learning languages helps people serve and include neighbours who speak them.
    paraphrases:
      - We live in a multicultural society.
      - Nurses and police need to talk to immigrants.
      - Spanish is useful without ever leaving America.
    paths:
      - chain: compulsory language lessons | - lower | language barriers | - divide | local communities
        because: future nurses and shopkeepers learn words that their neighbours use
        starts: topic
        ends: good
    impact: A frightened patient or a new classmate is reached by a few words in their own tongue. It tells them that the effort runs both ways.
    rebuttals:
      - kind: deny
        text: Schools teach French and German, while the neighbours speak Polish, Urdu and dozens more. The lessons will almost never match the person at the counter.
      - kind: turn
        text: A nurse with half-remembered school phrases can get a diagnosis dangerously wrong. Newcomers need interpreters and good classes in the local language.
    defence: Schools can teach the languages of their own town. Even the wrong one teaches you to slow down and listen to someone who is struggling.
    question: Why should all the effort of understanding fall on the newcomer?
  - id: security
    side: for
    label: diplomats and spies
    claim: A country needs a wide pool of linguists for its diplomacy and security.
    paraphrases:
      - The intelligence services can't find enough Arabic or Mandarin speakers.
      - Diplomats have to understand the other side.
      - The army and aid agencies are short of translators.
    paths:
      - chain: compulsory language lessons | + uncover | gifted linguists | + strengthen | national security
        because: a talent for languages stays hidden until a child tries one
        starts: topic
        ends: good
    impact: A crisis does not wait while we train someone. A country that cannot read its rivals has to rely on what they choose to say in English.
    rebuttals:
      - kind: shrink
        text: Embassies and spy agencies need a small number of experts, in languages that schools hardly teach. We need not conscript every child to find them.
      - kind: deny
        text: The country already has many citizens who grew up speaking Arabic, Russian or Mandarin. Recruit them, and train the rest intensively as adults.
    defence: The agencies train people who have already shown that they can learn a language. When schools stop teaching, university departments close and that supply dries up.
    question: Where will the next generation of interpreters come from if pupils never begin?
  - id: too-young
    side: for
    label: choosing too young
    claim: Children are too young to know that they will never need a language.
    principle: adolescent-rights/first
    paraphrases:
      - Teenagers drop anything hard and regret it later.
      - So many adults wish they had kept up their French.
      - How can you know you like it if you never try?
    paths:
      - chain: compulsory language lessons | + preserve | future options | + support | fulfilling careers
        because: a thirteen-year-old cannot drop a subject just because it is hard
        starts: topic
        ends: good
    impact: The child saves a little homework, and the adult finds a door shut. School exists to look after the adult that the child will be.
    rebuttals:
      - kind: deny
        text: Adults regret dropping music, science and art as well, and we cannot compel them all. A language is one of the easiest things to take up again later.
      - kind: outweigh
        text: Forcing a language shuts a door too, on whichever subject it replaces. The pupil knows better than a minister which door she will want.
    defence: Languages are dull at the start and rewarding later. A child who may quit early decides on the worst part alone.
    question: How many adults do you know who regret being able to speak another language?
  - id: choice
    side: against
    label: pupils' own choices
    claim: Pupils should be free to choose subjects that suit their talents and plans.
    principle: adolescent-rights/second
    paraphrases:
      - Not everyone is interested in languages.
      - Students and parents should decide, not the government.
      - A future mechanic shouldn't be forced to take French.
      - Keep it as an elective for those who want it.
    paths:
      - chain: compulsory language lessons | - restrict | subject choice | + fuels | motivation
        because: one slot is filled before the pupil has been asked
        starts: topic
        ends: good
    impact: A teenager gets only a few choices at school. This one may cost them the subject that they love and would have lived by.
    rebuttals:
      - kind: outweigh
        text: We do not let children drop maths because they dislike it. Their freedom as adults depends on skills that they would not have picked at thirteen.
      - kind: deny
        text: Pupils often drop a language because good marks come easier elsewhere, or because their friends did. That tells you little about their talents or plans.
    defence: Nobody can manage adult life without reading and arithmetic, which is why we compel them. Plenty of people live full lives in one language.
    question: Why should a gifted young musician give up music for a language that they will never use?
  - id: timetable
    side: against
    label: time for other subjects
    claim: Compulsory languages take time from subjects that pupils need more.
    principle: purpose-of-education/second
    paraphrases:
      - The curriculum is already overcrowded.
      - Coding or personal finance would be more useful.
      - Schools should focus on maths, science and reading.
      - Those hours could be spent on practical skills.
    paths:
      - chain: compulsory language lessons | - crowd out | core subjects | + improve | job prospects
        because: even modest progress takes hundreds of hours of class
        starts: topic
        ends: good
      - chain: compulsory language lessons | + add to | homework | - eats into | sleep and rest
        because: vocabulary has to be memorised night after night
        starts: topic
        ends: good
    impact: Pupils leave able to name the furniture in German, and unable to check a payslip.
    rebuttals:
      - kind: deny
        text: Schools across Europe teach one or two foreign languages to everyone, and still teach maths and science well. The timetable has room.
      - kind: outweigh
        text: Budgeting or a piece of software can be picked up in a short course at any age. A language needs the years of steady practice that only school provides.
    defence: Most of those schools are teaching English, which their pupils hear every day and plainly need. An hour on a language that you never meet buys far less.
    question: Which subject would you cut to make room?
  - id: no-fluency
    side: against
    label: forced and forgotten
    claim: Pupils who are forced to study a language rarely learn to speak it.
    principle: coercion/second
    paraphrases:
      - I did five years of French and can't remember a word.
      - Unmotivated students just cram and forget.
      - You need immersion, not two lessons a week.
      - Making it mandatory only makes kids hate it.
    paths:
      - chain: compulsory language lessons | + breed | resentment | - blocks | learning
        because: unwilling teenagers must stumble aloud in front of their friends
        starts: topic
        ends: good
      - chain: compulsory language lessons | + encourage | rote learning | - stifles | real conversation
        because: teachers get reluctant classes through exams with memorised scripts
        starts: topic
        ends: good
    impact: Years of lessons leave a few phrases, and the keen pupils are slowed down by a room that does not want to be there.
    example: Irish is compulsory in Ireland's schools, yet few adults speak it daily.
    rebuttals:
      - kind: deny
        text: Dutch and Swedish children have no choice about learning English, and they speak it well. What fails is teaching that starts late and offers too little.
      - kind: shrink
        text: Fluency is not the only success. Enough to get by is useful, and a rusty language comes back far faster than a new one is learned.
    defence: Where compulsory lessons seem to work, children also meet the language in games, songs and films. A law cannot supply that reason to use it.
    question: How many adults can hold a conversation in the language that they were made to take?
  - id: translation
    side: against
    label: translation technology
    claim: Translation tools and widespread English leave most people little need for another language.
    principle: technology/first
    paraphrases:
      - Google Translate can do it for you.
      - Everyone speaks English anyway.
      - AI will soon interpret any conversation in real time.
      - Most people will never use the language they studied.
    paths:
      - chain: compulsory language lessons | - waste | classroom time | + builds | useful skills
        because: a phone already translates better than most school leavers
        starts: topic
        ends: good
      - chain: compulsory language lessons | - divert | school funds | + pay for | useful skills
        because: teachers are hired to do what a free app already does
        starts: topic
        ends: good
    impact: A child spends years getting a little of one language, while the phone in their pocket handles dozens.
    rebuttals:
      - kind: deny
        text: An app can buy you a train ticket. It cannot get you into the joke at the dinner table, and most of the world does not speak English.
      - kind: outweigh
        text: Calculators did not end the case for maths. Making the effort to speak to someone earns a trust that holding up a phone never will.
    defence: Jokes at the dinner table take a fluency that school rarely gives. What it does give is tickets and menus, which is just what the phone does best.
    question: What will an average school leaver be able to say that their phone cannot?
  - id: teachers
    side: against
    label: too few language teachers
    claim: There are too few qualified teachers to teach every child a language well.
    paraphrases:
      - Schools already can't fill their French and Spanish posts.
      - Classes would be taken by staff who barely speak it.
      - Rural and poor districts can't afford specialists.
      - Recruiting all those linguists would cost too much.
    paths:
      - chain: compulsory language lessons | + deepen | teacher shortages | - undermine | good teaching
        because: every school needs more fluent staff at the same moment
        starts: topic
        ends: good
      - chain: compulsory language lessons | + bring in | unqualified teachers | - undermine | pupils' progress
        because: heads must fill every class with whoever is free
        starts: topic
        ends: good
    impact: Popular schools will hire the linguists, and other children will get a supply teacher who is one page ahead of them.
    rebuttals:
      - kind: turn
        text: Language teachers are scarce because so few pupils carry on with the subject. Keeping it optional makes the next generation of them scarcer still.
      - kind: shrink
        text: Few subjects are easier to recruit for abroad. Bring in native speakers, and add one year group at a time.
    defence: Speaking a language is not the same as being able to teach it to thirty teenagers. Growing your own teachers takes a whole school generation.
    question: Who takes these classes in a school that cannot fill its one language post today?
  - id: strugglers
    side: against
    label: pupils who already struggle
    claim: A compulsory language sets up struggling pupils to fail.
    principle: the-vulnerable/second
    paraphrases:
      - It is unfair on kids with dyslexia.
      - Some children can barely read their first language.
      - A language requirement could stop weaker students graduating.
      - It piles more stress on those who are already behind.
    paths:
      - chain: compulsory language lessons | + risk | repeated failure | - erodes | children's confidence
        because: weak readers face a second spelling system before mastering one
        starts: topic
        ends: good
      - chain: compulsory language lessons | + increase | truancy | + leads to | exam failure
        because: children avoid a lesson in which they are humiliated every week
        starts: topic
        ends: bad
    impact: A child who needed those hours for reading spends them coming last in yet another subject.
    rebuttals:
      - kind: turn
        text: A new language is the rare subject where the whole class starts from nothing. A child who is behind in writing can shine at speaking.
      - kind: shrink
        text: Pupils with serious difficulties can take a spoken course or be excused. We adapt maths for them without making it optional for everyone.
    defence: The level start is gone within a term, once there are word lists to learn. Most struggling pupils have no diagnosis that would excuse them.
    question: Would you give a child who can barely read an hour of French or an hour of reading?
  - id: which-language
    side: against
    label: the wrong language
    claim: Schools cannot know which language a child will need.
    paraphrases:
      - Why French and not Mandarin or Arabic?
      - You learn German for five years and then get a job in Brazil.
      - Schools just teach whatever they have a teacher for.
    paths:
      - chain: compulsory language lessons | + impose | an arbitrary language | - wastes | years of study
        because: a school offers whichever language its staff happen to speak
        starts: topic
        ends: good
    impact: Arithmetic works in every country and every job. A language pays off only if your life happens to run through the places that speak it.
    rebuttals:
      - kind: deny
        text: The first foreign language teaches you how to learn one. Someone with school French picks up Spanish or Italian far faster.
      - kind: shrink
        text: A handful of big languages cover much of the world and most of our neighbours. People also go where their language takes them.
    defence: If the aim is to make the next language easier, spend those years on the one that is really needed, once you know it. French is little help with Mandarin.
    question: Which language should a child of eleven learn for a job that she has not yet imagined?
  - id: arts-squeezed
    side: against
    label: lost arts and practical subjects
    claim: A compulsory language pushes arts and practical subjects out of pupils' options.
    paraphrases:
      - I had to give up music to do French.
      - It takes the slot for drama, design or PE.
      - Creative and technical courses close when nobody has room for them.
    paths:
      - chain: compulsory language lessons | - squeeze out | creative subjects | + sustain | enthusiasm for school
        because: pupils have only a few free slots in their timetable
        starts: topic
        ends: good
    impact: For some children the workshop or the stage is the one hour in which they shine. That is the hour that you take.
    rebuttals:
      - kind: shrink
        text: One language takes a few lessons a week and leaves several free choices. Much of Europe teaches two and still has music and art.
      - kind: turn
        text: A language is a creative subject, with songs, films and acting in it. It also gives a young designer or musician more countries to work in.
    defence: The timetable is full, so something has to go, and it will not be maths. When a few pupils lose a choice, the whole class stops being worth running.
    question: Which subject should a gifted young musician drop to make room?
  - id: keen-pupils
    side: against
    label: holding back keen learners
    claim: Unwilling classmates spoil language lessons for the pupils who want them.
    principle: coercion/second
    paraphrases:
      - Kids who don't care mess about and disrupt the class.
      - The teacher spends the hour on behaviour.
      - Smaller classes of volunteers would learn far more.
    paths:
      - chain: compulsory language lessons | + cause | classroom disruption | - holds back | keen linguists
        because: bored pupils mock anyone who attempts the accent
        starts: topic
        ends: good
    impact: A language is learnt by speaking, and nobody speaks in front of a jeering room. You lose the few who would have become fluent.
    rebuttals:
      - kind: turn
        text: When a language is optional, too few sign up and the class is cancelled. The keen pupil then gets no lessons at all.
      - kind: deny
        text: Every compulsory subject has reluctant pupils, and schools manage with sets and good teaching. Speaking is less embarrassing when everybody has to do it.
    defence: You can do algebra beside someone who refuses to. You cannot hold a conversation with him.
    question: How does a keen pupil practise with a partner who will not speak?
  - id: already-bilingual
    side: against
    label: children who are already bilingual
    claim: A compulsory language burdens children who already speak another one at home.
    principle: the-vulnerable/second
    paraphrases:
      - Immigrant kids are still learning English and you add a third.
      - I speak Punjabi already so why do I need French?
      - It treats home languages as if they don't count.
    paths:
      - chain: compulsory language lessons | - crowd out | support for newcomers | + improves | school results
        because: a child still learning the classroom language is handed yet another
        starts: topic
        ends: good
    impact: These children already have everything that you say a language brings. What they need is time to catch up in the one that every exam is set in.
    rebuttals:
      - kind: turn
        text: The language class is the one lesson where a newcomer starts level with everyone else. Bilingual children often come top of it.
      - kind: shrink
        text: Let a pupil meet the requirement with an exam in the language spoken at home. That honours the skill and costs no extra lessons.
    defence: Many home languages have no exam and no teacher in the school. In practice the child is put in French with everybody else.
    question: What does a girl who already interprets for her parents gain from compulsory French?
  - id: like-maths
    side: for
    answer_only: true
    label: the comparison with maths
    claim: We make maths and science compulsory, and languages are no different.
    paraphrases:
      - Kids don't get to opt out of algebra.
      - School is full of things you're forced to learn.
      - Most people never use chemistry either.
    rebuttals:
      - text: Everybody handles money and has a body, so maths and science turn up in every life. Many people will never once need the particular language that they were assigned.
  - id: europe
    side: for
    answer_only: true
    label: the European example
    claim: Other countries make languages compulsory and produce fluent speakers.
    paraphrases:
      - Look at the Netherlands and Scandinavia.
      - Most of Europe learns two foreign languages.
      - Singapore's children all grow up bilingual.
    rebuttals:
      - text: Those children are learning a language that surrounds them in music, games and work. Take away that daily need and you get Ireland, where years of compulsory Irish leave few people fluent.
  - id: apps-miss
    side: for
    answer_only: true
    label: what translation apps miss
    claim: Translation apps cannot replace speaking to someone yourself.
    paraphrases:
      - Google Translate misses tone, jokes and idioms.
      - You can't make friends through a phone.
      - We still teach maths even though calculators exist.
    rebuttals:
      - text: A fluent speaker beats the app, but compulsory lessons rarely produce one. The phone already catches more nuance than the average school leaver, and it improves every year.
  - id: not-everyone-english
    side: for
    answer_only: true
    label: the limits of English
    claim: Most of the world does not speak English.
    paraphrases:
      - It's arrogant to expect everyone to learn our language.
      - China and Latin America are rising.
      - English won't be dominant for ever.
    rebuttals:
      - text: Most of the world does not speak French or German either. English is what strangers from different countries use together, and no school language comes near its reach.
  - id: teach-better
    side: for
    answer_only: true
    label: better teaching
    claim: Poor results call for better language teaching and not for less of it.
    paraphrases:
      - Use immersion and conversation instead of verb tables.
      - Start in primary school and make it fun.
      - Add exchanges and pen pals.
    rebuttals:
      - text: Immersion takes hours and fluent staff that ordinary schools do not have. If you can make the lessons that good, pupils will choose them without being forced.
  - id: recruit
    side: for
    answer_only: true
    label: finding the teachers
    claim: We can train and recruit enough language teachers.
    paraphrases:
      - Bring in native speakers from abroad.
      - Phase it in with bursaries and online lessons.
      - The shortage exists because we stopped teaching languages.
    rebuttals:
      - text: Schools already offer inducements and still cannot fill their language posts, and a native speaker is not yet a teacher. Find the staff before you impose the duty.
  - id: opt-outs
    side: for
    answer_only: true
    label: support and exemptions
    claim: Pupils with learning difficulties can be supported or excused.
    paraphrases:
      - There would be an exemption for severe dyslexia.
      - They could do speaking only or learn sign language.
      - Don't write off weaker kids, just teach at their level.
    rebuttals:
      - text: Exemptions go to children with a diagnosis and a parent who pushes. The much larger group who are simply behind in reading will still be made to sit there.
  - id: pick-language
    side: for
    answer_only: true
    label: a choice of language
    claim: Pupils would still choose which language to learn.
    paraphrases:
      - I'm not forcing French on anyone.
      - Offer Spanish, Mandarin, Arabic or whatever they like.
      - There is still freedom within the requirement.
    rebuttals:
      - text: An ordinary school can staff one or two languages, so the menu exists only on paper. It is also no choice for the pupil who wanted to study engineering.
  - id: basics-count
    side: for
    answer_only: true
    label: the value of the basics
    claim: Even a little of a language is worth having.
    paraphrases:
      - You don't have to be fluent to benefit.
      - A few phrases show respect and break the ice.
      - It comes back quickly when you need it.
    rebuttals:
      - text: A few polite phrases can be learnt on the flight. They do not justify hundreds of lessons that could have taught something properly.
  - id: dementia
    side: for
    answer_only: true
    label: protection in old age
    claim: Speaking two languages keeps the brain healthy in old age.
    paraphrases:
      - Bilingual people get Alzheimer's later.
      - It delays dementia.
      - Brain scans show more grey matter in bilinguals.
    rebuttals:
      - text: That finding is disputed, and it concerns people who use two languages all their lives. A few school lessons, forgotten by twenty, will not protect anyone at eighty.
  - id: uptake-fell
    side: for
    answer_only: true
    label: the fall in take-up
    claim: Language learning collapses wherever it is made optional.
    paraphrases:
      - GCSE entries plunged after England dropped the requirement.
      - University language departments are closing.
      - Encouragement has been tried and it failed.
    rebuttals:
      - text: When pupils leave as soon as the door is unlocked, they are telling you what the lessons were worth to them. Locking it again fills the register and mends nothing.
  - id: higher-pay
    side: for
    answer_only: true
    label: higher earnings
    claim: People who speak another language earn more.
    paraphrases:
      - Bilingual workers get a salary premium.
      - It makes your CV stand out.
      - Universities and employers love to see a language.
    rebuttals:
      - text: Employers pay for real fluency, and they pay because it is scarce. A basic school pass that every applicant holds will make nobody stand out.
  - id: forgotten
    side: against
    answer_only: true
    label: forgotten after school
    claim: Most people forget their school language as soon as they leave.
    paraphrases:
      - I did five years of French and can only say bonjour.
      - Use it or lose it.
      - Two hours a week gets you nowhere.
    rebuttals:
      - text: A language goes rusty, but it returns in weeks when it is needed, while a beginner takes years. We forget much of our history and chemistry too, and are still better for them.
  - id: encourage
    side: against
    answer_only: true
    label: encouragement instead
    claim: Schools should offer and encourage languages without requiring them.
    paraphrases:
      - Keep it optional and make it attractive.
      - Give taster classes and scholarships.
      - I'm not against languages, only against forcing them.
    rebuttals:
      - text: England made languages optional for older pupils, and the numbers fell steeply, most of all in poorer schools. An option that few take soon stops being offered.
  - id: coding
    side: against
    answer_only: true
    label: coding instead
    claim: Coding and life skills would serve pupils better than a language.
    paraphrases:
      - Teach Python not French.
      - Kids leave school not knowing how taxes work.
      - STEM is where the jobs are.
    rebuttals:
      - text: Budgeting can be taught in a term, and programming tools change every few years. A language needs the long steady practice that only school provides, and there is room for both.
  - id: learn-later
    side: against
    answer_only: true
    label: learning as an adult
    claim: Anyone who needs a language can learn it later.
    paraphrases:
      - Just use Duolingo.
      - Six months living there beats years in class.
      - Motivated adults learn faster than bored kids.
    rebuttals:
      - text: Adults have jobs and children, and most give up the app within weeks. By the time you need the language, the job has gone to someone who already has it.
  - id: culture-otherwise
    side: against
    answer_only: true
    label: culture without grammar
    claim: Children can learn about other cultures without learning their languages.
    paraphrases:
      - History and geography teach tolerance.
      - You can watch foreign films with subtitles.
      - Conjugating verbs doesn't make anyone less racist.
    rebuttals:
      - text: Those lessons let you look at other people from the comfort of your own words. Only a language makes you the one who stumbles and has to meet them on their terms.
  - id: brain-myth
    side: against
    answer_only: true
    label: doubtful brain benefits
    claim: School language lessons do little for general intelligence.
    paraphrases:
      - The bilingual advantage doesn't replicate.
      - Music or chess trains the brain just as well.
      - Those studies are about kids raised with two languages.
    rebuttals:
      - text: I need no miracle of brain power. Pupils plainly learn how grammar works and where their own words come from, and unlike chess it leaves them able to talk to millions.
  - id: ireland
    side: against
    answer_only: true
    label: compulsory Irish and Welsh
    claim: Countries that force a language on pupils still fail to produce speakers.
    paraphrases:
      - Ireland has compulsory Irish and hardly anyone speaks it.
      - Most English Canadians can't speak French.
      - Japan teaches English for years with poor results.
    rebuttals:
      - text: Far more people in those countries can get by in the language than would without the lessons. Where results are poor, the classes drill for written exams, and that can be changed.
  - id: most-jobs
    side: against
    answer_only: true
    label: jobs that need no language
    claim: Most jobs never require a foreign language.
    paraphrases:
      - A plumber doesn't need German.
      - Plenty of people never leave their own country.
      - Firms can hire a translator or a native speaker.
    rebuttals:
      - text: Nobody can tell at eleven which child will be the plumber and which the exporter. If we teach only what most jobs use, we must drop history and science as well.
  - id: cost
    side: against
    answer_only: true
    label: the bill for schools
    claim: Compulsory languages would cost money that schools do not have.
    paraphrases:
      - Budgets are stretched already.
      - Who pays for all the extra staff and textbooks?
      - Poor and rural schools can't afford it.
    rebuttals:
      - text: Those pupils would be in some classroom with some teacher for that hour anyway. A language needs no laboratory or workshop, so it is among the cheaper things to put there.
  - id: stress
    side: against
    answer_only: true
    label: extra pressure
    claim: Another compulsory subject adds to pupils' stress.
    paraphrases:
      - Students are overloaded with exams already.
      - Speaking tests give people anxiety.
      - A bad French grade drags down your average.
    rebuttals:
      - text: The language takes the place of another subject, so the number of exams stays the same. We can also require the lessons without hanging a child's future on the grade.
  - id: no-aptitude
    side: against
    answer_only: true
    label: a gift for languages
    claim: Some pupils simply have no aptitude for languages.
    paraphrases:
      - Not everyone's brain works that way.
      - I'm a maths person and can't do vocab.
      - One size doesn't fit all.
    rebuttals:
      - text: Every one of those pupils has already learnt one language. In much of the world ordinary people speak two or three, and they were not born with different brains.
  - id: primary-only
    side: against
    answer_only: true
    label: stopping after the early years
    claim: A short introduction is enough, after which pupils should choose.
    paraphrases:
      - Make it compulsory in primary only.
      - Let them drop it at fourteen.
      - After a year or two you know if it's for you.
    rebuttals:
      - text: A year or two gets a child as far as colours and pets. You would let them stop just before the effort turns into conversation, which wastes the years already spent.
