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
      - chain: compulsory language lessons | + ensure | early practice | + builds | fluency
        because: pupils cannot quit during the hard first years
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
    impact: The order goes to the rival who could pick up the phone, and workers at home never learn that it was there to win.
    rebuttals:
      - kind: shrink
        text: Trade and diplomacy need a small number of excellent linguists. Scholarships would produce them more surely than making everyone a beginner.
      - kind: deny
        text: Deals are won on price and quality. Firms use a shared business language or a local agent, and seldom the one language that their staff took at school.
    defence: Excellent linguists come out of a large pool of beginners. You cannot give a scholarship to a talent that nobody discovered.
    question: Would you rather buy from someone who speaks your language or someone who expects you to speak theirs?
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
      - chain: compulsory language lessons | + cause | wasted study | - drains | pupils' time
        because: a phone already translates better than most school leavers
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
    impact: A child who needed those hours for reading spends them coming last in yet another subject.
    rebuttals:
      - kind: turn
        text: A new language is the rare subject where the whole class starts from nothing. A child who is behind in writing can shine at speaking.
      - kind: shrink
        text: Pupils with serious difficulties can take a spoken course or be excused. We adapt maths for them without making it optional for everyone.
    defence: The level start is gone within a term, once there are word lists to learn. Most struggling pupils have no diagnosis that would excuse them.
    question: Would you give a child who can barely read an hour of French or an hour of reading?
