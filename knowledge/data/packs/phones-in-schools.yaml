format: 1
id: phones-in-schools
motion: We should ban phones in schools
topic_side: against
same:
  - We should ban mobile phones in schools
  - We should ban cell phones in schools
  - We should ban cellphones in schools
  - We should ban smartphones in schools
  - We should ban phones at school
  - We should ban phones in classrooms
  - Schools should ban phones
  - Schools should be phone-free
  - Students should not be allowed phones in school
  - Phones in schools do more harm than good
  - We support school phone bans
  - We oppose phones in schools
opposite:
  - We should allow phones in schools
  - We should allow mobile phones in schools
  - We should allow cell phones in schools
  - We should allow smartphones in class
  - Students should be allowed to use phones in school
  - Pupils should be allowed phones at school
  - We should lift school phone bans
  - We oppose school phone bans
  - We support phones in schools
author: model-written
points:
  - id: distraction
    side: for
    label: distraction in lessons
    claim: Phones distract pupils from their lessons.
    paraphrases:
      - Kids text and scroll instead of listening.
      - Notifications ruin concentration.
      - Grades improve when mobiles are taken away.
      - No teacher can compete with TikTok.
    paths:
      - chain: phones in schools | - break | concentration | + drives | learning
        because: every buzz in a pocket promises something more fun than fractions
        starts: topic
        ends: good
      - chain: phones in schools | + spread | classroom disruption | - holds back | learning
        because: one lit screen draws the eyes of everyone sitting behind it
        starts: topic
        ends: good
    impact: The pupils who are already behind are the most easily pulled away, and can least afford to miss the explanation.
    rebuttals:
      - kind: shrink
        text: A rule that phones stay in bags during lessons deals with distraction. There is no need to ban them for the whole day.
      - kind: deny
        text: Bored pupils drifted off long before phones. Take them away and attention goes to the window or the school laptop.
    defence: A phone in a bag still gets checked under the desk, and wondered about in between. A window was never engineered to hold your attention.
    question: Could you follow an algebra lesson with your friends messaging you throughout?
  - id: bullying
    side: for
    label: filming and bullying
    claim: Phones give bullies a camera and an audience at school.
    paraphrases:
      - Cyberbullying happens during the school day.
      - Kids film fights and post them.
      - Students take humiliating photos in changing rooms.
      - Nasty group chats spread round the class.
    paths:
      - chain: phones in schools | + enable | covert filming | + fuels | bullying
        because: any embarrassing moment can be recorded and shared by lunchtime
        starts: topic
        ends: bad
      - chain: phones in schools | + inflame | playground quarrels | + lead to | fights
        because: an insult reaches the whole year group before the next bell
        starts: topic
        ends: bad
    impact: Children are required by law to be there. They should be able to trip, cry or change for games without it following them for years.
    rebuttals:
      - kind: shrink
        text: Most online bullying happens in the evening, out of reach of any school rule. The bullies just wait for the bell.
      - kind: turn
        text: A phone is often a victim's only proof. Under a ban, showing a teacher the messages means admitting to breaking the rules.
    defence: A bully can post in the evening, but cannot post a video that was never taken.
    question: How does a child get a changing-room photo back once it has been sent round?
  - id: friendship
    side: for
    label: talking at break
    claim: Pupils talk and play together more when phones are gone.
    principle: virtual-life/second
    paraphrases:
      - Kids sit at lunch staring at screens.
      - They need to learn face-to-face social skills.
      - Playgrounds come alive without mobiles.
      - Phones isolate students from each other.
    paths:
      - chain: phones in schools | - crowd out | conversation | + builds | social skills
        because: a screen is easier than an awkward first hello
        starts: topic
        ends: good
      - chain: phones in schools | - displace | active play | + improves | children's health
        because: break is spent sitting against a wall and scrolling
        starts: topic
        ends: good
    impact: Break is where children learn to join in, fall out and make up, and there is no lesson that teaches it later.
    rebuttals:
      - kind: deny
        text: Teenagers use phones together, sharing music, games and jokes. The screen is often what they are talking about.
      - kind: turn
        text: For a child with no friends in the playground, a phone is a refuge. Taking it away leaves them just as alone and more exposed.
    defence: A shy child cannot start a conversation with a row of bent heads. When nobody has a screen, everybody needs someone to talk to.
    question: Who makes a new friend at a table where everyone is looking down?
  - id: respite
    side: for
    label: a rest from feeds
    claim: A phone-free day gives children a rest from online pressure.
    paraphrases:
      - Teens are addicted to their phones.
      - Less screen time is good for mental health.
      - School should be a break from social media.
      - They can stop worrying about missing out.
    paths:
      - chain: banning phones in schools | - eases | fear of missing out | + feeds | anxiety
        because: nobody falls behind on the chat when everyone is offline
        starts: motion
        ends: bad
      - chain: phones in schools | + feed | constant comparison | - damages | self-esteem
        because: likes and edited pictures follow a child into every break
        starts: topic
        ends: good
    impact: No child can afford to be the only one who logs off. A common rule gives them hours of peace that they cannot get alone.
    rebuttals:
      - kind: shrink
        text: Children make up the screen time as soon as they get home. A ban moves the scrolling without changing how they feel.
      - kind: turn
        text: Some pupils are more anxious without a phone, because they cannot check on a sick parent or reach someone they trust.
    defence: Nobody can fit a whole school day of scrolling into the evening as well. They also find out that they can cope without it.
    question: When else does a teenager get six waking hours away from the feed?
  - id: teachers
    side: for
    label: backing up teachers
    claim: One clear ban saves teachers from fighting over phones in every lesson.
    paraphrases:
      - Staff waste time telling kids to put them away.
      - A school-wide rule is easier to enforce.
      - Teachers are sick of being the phone police.
      - Different rules in each class cause arguments.
    paths:
      - chain: banning phones in schools | - prevents | classroom disputes | - eat into | lesson time
        because: a device handed in at the gate cannot be argued over
        starts: motion
        ends: good
      - chain: banning phones in schools | - eases | teachers' stress | - drives away | experienced staff
        because: no adult has to confront a defiant teenager over a screen alone
        starts: motion
        ends: good
    impact: Each stand-off over one phone stops the lesson for the whole class, and new teachers get the worst of it.
    rebuttals:
      - kind: turn
        text: A ban adds to the policing. Staff must now collect phones, search for hidden ones and patrol the toilets.
      - kind: shrink
        text: Teachers can already confiscate a phone that is misused. Where that fails, the trouble is weak backing from the head.
    defence: Collecting phones takes a few minutes once a day. Leaving it to each teacher means arguing every hour over who was only checking the time.
    question: Why should every teacher have to win the same argument with every class?
  - id: cheating
    side: for
    label: cheating in class
    claim: Phones make it easy for pupils to cheat.
    paraphrases:
      - Students google the answers during tests.
      - They get AI to do their classwork.
      - Kids photograph exam papers and share them.
      - Answers get texted around the room.
    paths:
      - chain: phones in schools | + enable | cheating | - undermines | fair assessment
        because: any answer can be looked up under the desk
        starts: topic
        ends: good
      - chain: phones in schools | - replace | mental effort | + builds | understanding
        because: a photograph of a question brings back the full solution
        starts: topic
        ends: good
    impact: The honest pupil is marked down by comparison, and the teacher never learns who needs help.
    rebuttals:
      - kind: shrink
        text: Phones are already barred from exams, and can be put in a box for a class test. That takes no all-day ban.
      - kind: deny
        text: Cheating comes from pressure and opportunity of every kind. Notes, neighbours and school laptops will serve just as well.
    defence: Formal exams are a few days of the year. It is the everyday exercise, quietly handed to a chatbot, where the learning gets skipped.
    question: What does a pupil learn from a problem that the phone solved?
  - id: strugglers
    side: for
    label: the pupils furthest behind
    claim: A phone ban helps struggling pupils most.
    paraphrases:
      - Grades go up when phones go, especially for low achievers.
      - It closes the attainment gap for free.
      - Top students cope but weaker ones get lost in their screens.
    paths:
      - chain: phones in schools | + widen | the attainment gap | + entrenches | inequality
        because: a child who finds the work hard is quickest to seek escape
        starts: topic
        ends: bad
    impact: A pupil who is ahead can miss ten minutes and catch up at home. For one who is behind, the lesson was the only chance.
    rebuttals:
      - kind: deny
        text: Schools that ban phones often get much the same results as those that do not. A pupil who is lost will stare out of the window instead.
      - kind: turn
        text: Struggling pupils are the likeliest to break a phone ban. They end up in detention or sent home, and miss even more teaching.
    defence: A window gets boring, and the pupil drifts back to the lesson. A phone is built so that she never does.
    question: What other help for the weakest pupils costs as little as a locker?
  - id: harmful-content
    side: for
    label: what gets passed around
    claim: Phones bring pornography and violence into the playground.
    paraphrases:
      - Kids show each other horrible videos at break.
      - Mobile data gets round the school's filter.
      - Sexting and strangers messaging them happen in school hours.
    paths:
      - chain: phones in schools | + spread | disturbing videos | - harm | children's wellbeing
        because: mobile data bypasses every filter on the school's network
        starts: topic
        ends: good
    impact: Careful parents can lock down their own child's phone, or give her none. She still sees whatever the least protected child has brought in.
    rebuttals:
      - kind: shrink
        text: The same videos are passed round on the bus and at home. A school phone ban changes the hour at which a child sees them.
      - kind: turn
        text: A child who sees something awful on a forbidden phone will not tell a teacher. She would have to confess to breaking the rule first.
    defence: The law makes children attend school, so we owe them safety there. We cannot guard every bus, but we can guard the playground.
    question: Why filter every school computer and then let in hundreds of unfiltered ones?
  - id: status
    side: for
    label: pressure to own one
    claim: Phones at school put pressure on every family to buy one.
    paraphrases:
      - Kids get mocked for not having the latest iPhone.
      - It's like uniform, a ban makes everyone equal.
      - Parents who want to wait are forced to give in.
    paths:
      - chain: phones in schools | + fuel | status competition | - hurts | poorer children
        because: everyone can see who has the newest model and who has none
        starts: topic
        ends: good
    impact: A child with no phone sits outside every joke at lunch. Her parents buy one that they cannot afford, years before they think it wise.
    rebuttals:
      - kind: shrink
        text: Children rank each other by shoes, bags and holidays too. Hiding phones until the bell will not hide who is poor.
      - kind: deny
        text: The pressure to own a phone comes from the group chat in the evening. A school ban leaves that untouched.
    defence: Nobody needs the right shoes to join a conversation. A phone is a ticket as well as a trophy, and for the school day I can make it worthless.
    question: What does the child without a phone do at break when everyone else is on one?
  - id: habit
    side: for
    label: breaking the habit
    claim: Phone-free school days loosen the grip of addictive apps.
    paraphrases:
      - Teenagers are addicted to their screens.
      - TikTok is destroying their attention spans.
      - They already get hours of screen time at home.
    paths:
      - chain: banning phones in schools | - weakens | compulsive checking | - shortens | attention spans
        because: the urge fades when hours pass without a reward
        starts: motion
        ends: good
    impact: Many children have never spent a waking day without checking. They cannot know what their own minds are like until they do.
    rebuttals:
      - kind: deny
        text: Pupils make up the lost phone time as soon as they get home. Their daily total barely moves.
      - kind: turn
        text: A child parted from her phone spends the afternoon wondering what is on it. A ban makes it more tempting than ever.
    defence: Nobody can fit a whole school day into an evening that was already full of screens. And she has had hours of practice at paying attention.
    question: If these apps defeat adults, why expect a twelve-year-old to resist them in a maths lesson?
  - id: emergency
    side: against
    label: contact in emergencies
    claim: Children need their phones to reach help in an emergency.
    paraphrases:
      - Parents must be able to contact their kids.
      - What if there is a lockdown or a shooting?
      - Students need a mobile for the journey home.
      - It's a safety issue.
    paths:
      - chain: phones in schools | + provide | emergency contact | + protects | child safety
        because: a pupil can call for help without first finding an adult
        starts: topic
        ends: good
      - chain: phones in schools | + speed up | emergency calls | - prevent | needless deaths
        because: a pupil who collapses on the field is far from the office
        starts: topic
        ends: bad
    impact: The moment that a child most needs to make a call is the moment when nobody can get to the locker.
    rebuttals:
      - kind: shrink
        text: The school office can reach any child in minutes, and phones can be handed back for the journey home.
      - kind: turn
        text: In a real emergency, pupils need to be quiet and listen to staff. Ringing phones spread rumours and bring parents rushing into danger.
    defence: The office works on an ordinary day. It is no use when the emergency is in the building, or when the child is afraid to tell staff.
    question: Who calls for help if the teacher is the one who has collapsed?
  - id: tool
    side: against
    label: phones for learning
    claim: Phones are useful learning tools.
    principle: technology/first
    paraphrases:
      - Students can look things up instantly.
      - There are great educational apps.
      - Not every school can afford laptops.
      - A phone is a calculator, camera and dictionary in one.
    paths:
      - chain: phones in schools | + provide | online resources | + support | learning
        because: each pupil already carries a dictionary and a camera
        starts: topic
        ends: good
      - chain: phones in schools | + enable | instant class quizzes | + guide | good teaching
        because: every pupil can answer at once without being singled out
        starts: topic
        ends: good
    impact: A school that cannot buy a laptop for everyone would be locking away the only computers that its pupils have.
    rebuttals:
      - kind: outweigh
        text: A phone may help for five minutes of a lesson, and tempts for all the rest. The quiz app sits next to the group chat.
      - kind: shrink
        text: A shared set of school tablets does the same work, with filters and no private messages.
    defence: Shared tablets have to be bought, booked and repaired. A teacher can call for phones out and phones away, as with any other equipment.
    question: Why pay for new devices while locking up the ones that pupils already own?
  - id: self-control
    side: against
    label: learning self-control
    claim: Schools should teach pupils to manage phones responsibly.
    paraphrases:
      - Kids need to learn self-discipline with technology.
      - Nobody will confiscate phones at work or university.
      - Teach digital literacy rather than banning things.
      - A ban doesn't prepare them for the real world.
    paths:
      - chain: banning phones in schools | - removes | practice in self-control | + builds | independence
        because: a locked pouch makes every decision for the pupil
        starts: motion
        ends: good
      - chain: banning phones in schools | - prevents | lessons in online safety | + protect | children
        because: teachers cannot show pupils the settings on a locked-up device
        starts: motion
        ends: good
    impact: They will leave for a job or a degree with the phone in their pocket, having never once worked with it there.
    rebuttals:
      - kind: deny
        text: Having a phone to hand does not teach restraint. Adults have had years of that practice and still cannot leave theirs alone.
      - kind: turn
        text: Pupils have every evening to practise with phones. What they never get to practise is long, unbroken attention, and a ban gives them that.
    defence: In the evening nobody is coaching them. School is the one place where a lapse meets a small, prompt correction.
    question: On what day does a pupil who has never been trusted become ready?
  - id: needs
    side: against
    label: medical and caring needs
    claim: Some pupils depend on a phone for their health or caring duties.
    paraphrases:
      - Diabetic students track their blood sugar on an app.
      - Young carers need to check on home.
      - Disabled kids use phones for accessibility.
      - New arrivals rely on translation apps.
    paths:
      - chain: banning phones in schools | - restricts | assistive technology | + supports | inclusion
        because: glucose alerts and live captions run on a pupil's own device
        starts: motion
        ends: good
      - chain: banning phones in schools | - cuts off | contact with home | + reassures | young carers
        because: a sick parent cannot send a quick message at lunchtime
        starts: motion
        ends: good
    impact: Children who were quietly managing now have to prove their need, and be stared at as the only one with a phone.
    rebuttals:
      - kind: shrink
        text: Bans make exceptions for medical and caring needs, as schools do for medicines. A few real cases do not justify a phone for everyone.
      - kind: turn
        text: Pupils with attention difficulties are among those most harmed by a room full of phones. A ban is an aid to them.
    defence: An exception helps only the child with a diagnosis and the nerve to ask. Many young carers have told nobody.
    question: Should a child have to disclose a parent's illness to be allowed to check on them?
  - id: unenforceable
    side: against
    label: hidden phones
    claim: A ban would only push pupils to use their phones in secret.
    paraphrases:
      - Kids will sneak them in anyway.
      - They hand in a dummy and keep the real one.
      - It is impossible to enforce.
      - Confiscations and bag searches create conflict.
    paths:
      - chain: banning phones in schools | + prompts | bag searches | - damage | trust in teachers
        because: pupils hide a device sooner than hand it over
        starts: motion
        ends: good
      - chain: banning phones in schools | + multiplies | detentions and suspensions | - disrupt | learning
        because: carrying an everyday object becomes an offence in itself
        starts: motion
        ends: good
    impact: Staff become guards, and children miss lessons as a punishment for something that was meant to help them learn.
    rebuttals:
      - kind: shrink
        text: A few will smuggle a phone in. One quick look in the toilets is still far less than a screen on every desk.
      - kind: deny
        text: Resistance fades once the rule is routine. When friends are offline too, there is little to check.
    defence: It looks calm because the use has moved out of sight. A child who sees something frightening on a hidden phone now dares not report it.
    question: Are you prepared to search children to make it stick?
  - id: local
    side: against
    label: leaving it to teachers
    claim: Teachers can judge when phones are appropriate better than a blanket ban can.
    paraphrases:
      - Let each school set its own policy.
      - One size doesn't fit all.
      - Just keep them away in lessons and allow them at lunch.
      - Older students shouldn't be treated like little kids.
    paths:
      - chain: banning phones in schools | - overrides | teachers' judgement | + improves | lessons
        because: one rule covers every age and every subject
        starts: motion
        ends: good
      - chain: banning phones in schools | - removes | freedom for older pupils | + builds | responsibility
        because: a near adult is treated exactly like an eleven-year-old
        starts: motion
        ends: good
    impact: A seventeen-year-old photographing her art coursework is treated just like an eleven-year-old gaming in maths.
    rebuttals:
      - kind: turn
        text: Discretion leaves each teacher to face the pleading alone. Many want a ban so that the decision is no longer theirs to defend.
      - kind: deny
        text: Flexible rules are what most schools tried first. Once a phone is out for a good reason, nobody can see what else it is doing.
    defence: A school that wants a strict rule can have one today. A blanket ban only overrules those whose own approach is working.
    question: Why should a teacher who uses phones well be made to stop?
  - id: journey
    side: against
    label: the journey home
    claim: Pupils need their phones to travel to and from school safely.
    paraphrases:
      - What if the bus is cancelled?
      - Parents track their kids walking home in the dark.
      - My ticket and bank card are on my phone.
    paths:
      - chain: phones in schools | + provide | contact with parents | + protects | children travelling alone
        because: a pupil who misses the bus can ring home at once
        starts: topic
        ends: good
    impact: Schools that cannot store phones tell pupils to leave them at home. The rule ends at the gate, and the dark walk does not.
    rebuttals:
      - kind: deny
        text: A phone handed in at the gate is handed back at the gate. The pupil has it for every step of the journey.
      - kind: shrink
        text: A basic handset that only calls and texts will get a child home. The journey is no argument for a smartphone in lessons.
    defence: That works where there are lockers and staff to run them. Elsewhere phones are left at home, or confiscated overnight from the child with the longest walk.
    question: How does a girl call home from the bus stop when her phone is in the head teacher's drawer?
  - id: only-computer
    side: against
    label: a poor pupil's computer
    claim: A phone is the only computer that many poorer pupils have.
    principle: technology/first
    paraphrases:
      - Not every school can afford laptops.
      - Rich kids will just use their iPads.
      - A ban widens the digital divide.
    paths:
      - chain: banning phones in schools | + widens | the digital divide | - holds back | poorer pupils
        because: only wealthy schools can hand every child a laptop instead
        starts: motion
        ends: good
    impact: In a school with one computer room, the phones in pupils' bags are most of the technology in the building. A ban switches it off.
    rebuttals:
      - kind: turn
        text: Lessons that rely on pupils' own phones expose the child with a cracked screen, no data or no phone at all. A shared textbook treats them alike.
      - kind: deny
        text: Poorer pupils are short of good teaching and quiet, and have plenty of screen time. They keep their phones for homework in any case.
    defence: A school can lend a device to the few without one. It cannot buy one for everybody, and a ban comes with no cheque.
    question: Who pays for the laptops that replace the phones?
  - id: evidence
    side: against
    label: recording wrongdoing
    claim: Phones let pupils prove bullying and abuse at school.
    paraphrases:
      - Without a video nobody believes the victim.
      - Students have exposed racist teachers by filming them.
      - You can screenshot it and report it straight away.
    paths:
      - chain: phones in schools | + provide | proof of mistreatment | - deters | bullying and abuse
        because: a child's word alone is easily dismissed by adults
        starts: topic
        ends: bad
    impact: A school has every reason to say that nothing happened. A recording is the only power that a child has against that.
    rebuttals:
      - kind: turn
        text: For each video that exposes a bully, many are made to humiliate a victim. Fights are staged because there is a camera.
      - kind: deny
        text: Schools have cameras in corridors and staff whose job is to hear complaints. Children should not have to gather their own evidence.
    defence: The school's cameras belong to the school, and bullies know where they point. Cruel filming can be punished without disarming the victim.
    question: Who believes a child against a teacher when there is no recording?
  - id: burden
    side: against
    label: the cost of policing
    claim: Running a phone ban wastes a school's time and money.
    paraphrases:
      - Yondr pouches cost a fortune.
      - Teachers become phone police.
      - Who is liable when a thousand iPhones are collected and one goes missing?
    paths:
      - chain: banning phones in schools | - uses up | staff time | + supports | good teaching
        because: hundreds of devices must be collected and returned every day
        starts: motion
        ends: good
    impact: The money for pouches comes out of books and trips. The queue at the gate comes out of the first lesson.
    rebuttals:
      - kind: turn
        text: Teachers already police phones, in every lesson of every day. One check at the gate gives them that time back.
      - kind: shrink
        text: A numbered box in each form room costs almost nothing. After a few weeks, handing in a phone is as routine as the register.
    defence: The gate catches only the phone that is handed over. Staff then do the collection and hunt for the second phones as well.
    question: What would you cut from the school budget to pay for the pouches?
  - id: office
    side: for
    answer_only: true
    label: the school office
    claim: Parents and pupils can reach each other through the school office.
    paraphrases:
      - Just ring reception.
      - Every teacher has a phone for emergencies.
      - We all survived school before mobiles.
    rebuttals:
      - text: The office has one line and closes before the clubs end. A child who is being bullied, or whose period has started, will text her mother but will not explain it at a counter.
  - id: lockdown
    side: for
    answer_only: true
    label: phones in a lockdown
    claim: Phones make a school emergency more dangerous.
    paraphrases:
      - A ringtone can give away a hiding place.
      - In a lockdown kids should listen to the teacher.
      - Rumours spread and parents block the roads.
    rebuttals:
      - text: Children trapped in classrooms have called the police and told them where the attacker was. Teach them to silence a phone in the drill, and do not leave them with no way to call.
  - id: school-devices
    side: for
    answer_only: true
    label: school computers
    claim: School computers can do anything useful that a phone can.
    paraphrases:
      - We have Chromebooks and iPads for that.
      - School devices are filtered and monitored.
      - Nobody writes an essay on a phone.
    rebuttals:
      - text: Many schools have one trolley of laptops for a whole corridor. Where every pupil does have one, the games and messages simply move on to it.
  - id: medical-exception
    side: for
    answer_only: true
    label: medical exceptions
    claim: A phone ban can exempt the pupils who really need one.
    paraphrases:
      - Diabetics would keep theirs.
      - We'd make exceptions for disabilities and young carers.
      - A doctor's note solves that.
    rebuttals:
      - text: When only the ill and the carers hold phones, the whole school can see who they are. Many will go without sooner than be marked out, and others have no paperwork to show.
  - id: pouches
    side: for
    answer_only: true
    label: lockers and pouches
    claim: Phones can simply be locked away for the school day.
    paraphrases:
      - Use Yondr pouches.
      - Hand them in at registration and collect them at the bell.
      - They'd still have them for the trip home.
    rebuttals:
      - text: Pupils hand in an old phone and keep the real one, or open the pouch with a magnet. The school pays for the ritual every day and still has to search for phones.
  - id: countries
    side: for
    answer_only: true
    label: bans abroad
    claim: Countries that banned phones in schools are glad that they did.
    paraphrases:
      - France did it years ago.
      - The Netherlands and Australia report calmer classrooms.
      - UNESCO recommends it and test scores went up.
    rebuttals:
      - text: The glowing reports mostly come from asking the adults who brought the bans in. When researchers compare marks and wellbeing across schools, the results are mixed, and France has had to keep tightening its ban.
  - id: half-rules
    side: for
    answer_only: true
    label: failed classroom rules
    claim: Rules that let pupils keep their phones do not work.
    paraphrases:
      - Off and in the bag means under the desk.
      - If one teacher allows it the rest are undermined.
      - Even a silent phone in your pocket distracts you.
    rebuttals:
      - text: A rule fails when the head does not back the staff, and a ban would fail in that school too. A rack by the classroom door clears the lesson and leaves the phone available when it is wanted.
  - id: too-young
    side: for
    answer_only: true
    label: too young for willpower
    claim: Children cannot learn self-control against apps designed to hook them.
    paraphrases:
      - Their brains aren't developed yet.
      - You don't teach moderation by putting sweets on the desk.
      - They have evenings and weekends to practise.
    rebuttals:
      - text: Self-control grows with practice and coaching, and at home many children get neither. Lock the phone away until they leave school, and their first attempt comes when a job or a degree is at stake.
  - id: teachers-want
    side: for
    answer_only: true
    label: what teachers want
    claim: Teachers and parents want phones out of schools.
    paraphrases:
      - Ask any teacher.
      - The unions are calling for a ban.
      - Even pupils admit they're relieved afterwards.
    rebuttals:
      - text: Where staff and parents want a phone ban, their school can have one tomorrow. That is no reason to force it on a school that has found something that works better.
  - id: filming-staff
    side: for
    answer_only: true
    label: filming teachers
    claim: Phones invade the privacy of everyone in a school.
    paraphrases:
      - Pupils film teachers and put them on TikTok.
      - There are cameras in the changing rooms.
      - Photos get turned into deepfakes.
    rebuttals:
      - text: Secret filming is already forbidden, and the worst of it is a crime. A pupil who will risk expulsion for a video will certainly risk hiding a phone.
  - id: theft
    side: for
    answer_only: true
    label: stolen phones
    claim: Phones in school lead to theft and damage.
    paraphrases:
      - Kids carry a thousand pounds in their pocket.
      - Staff waste hours on lost and stolen phones.
      - They get smashed in the playground.
    rebuttals:
      - text: A phone is safest in its owner's pocket. Collect hundreds in one cupboard and you have made a prize for a thief, with the school liable for the lot.
  - id: like-work
    side: for
    answer_only: true
    label: rules at work
    claim: Putting phones away at school prepares pupils for adult life.
    paraphrases:
      - You can't scroll on a shop floor or in surgery.
      - Schools already ban toys and games consoles.
      - It teaches discipline and respect.
    rebuttals:
      - text: Most adults work with a phone beside them and are trusted to leave it alone. A lock teaches none of that, because the pupil never has to decide.
  - id: breaks
    side: against
    answer_only: true
    label: phones at break
    claim: Phones should be put away in lessons and allowed at break.
    paraphrases:
      - Lunch is our own time.
      - Just keep them on silent in your bag.
      - Have phone zones instead of a total ban.
    rebuttals:
      - text: Break is when the filming happens and the friendships do not. And a phone that is allowed at lunch is in the pocket all afternoon, buzzing with whatever lunch started.
  - id: shootings
    side: against
    answer_only: true
    label: school attacks
    claim: Pupils need phones in case their school is attacked.
    paraphrases:
      - Kids at Uvalde called 911 from the classroom.
      - I'd want to text my mum in a lockdown.
      - Parents need to know their child is alive.
    rebuttals:
      - text: In an attack every adult has a phone, and children need to be silent and listening. A glowing, ringing crowd is easier to find, and its messages bring parents into the ambulances' way.
  - id: bullying-moves
    side: against
    answer_only: true
    label: bullying after hours
    claim: A phone ban will not stop bullying.
    paraphrases:
      - Cyberbullying mostly happens at night.
      - Kids were bullied long before smartphones.
      - Deal with the bully and not the device.
    rebuttals:
      - text: A ban will not make every child kind. It does mean that what happens in the corridor or the changing room is not filmed, so the evening's bullies have far less to post.
  - id: other-distractions
    side: against
    answer_only: true
    label: other distractions
    claim: Bored pupils will be distracted with or without phones.
    paraphrases:
      - They'll doodle or pass notes.
      - They just play games on the laptops.
      - Make lessons more interesting instead.
    rebuttals:
      - text: A doodle was not designed by engineers to be impossible to put down, and a school laptop can be locked. No teacher can make algebra beat an endless feed of videos.
  - id: no-proof
    side: against
    answer_only: true
    label: the evidence on bans
    claim: There is little evidence that phone bans improve anything.
    paraphrases:
      - The Birmingham study found no difference in grades or wellbeing.
      - Sweden saw no effect.
      - It's a moral panic like TV and comics.
    rebuttals:
      - text: Many so-called bans leave the phone in the pupil's bag, so it is no wonder that they change little. Where phones are really gone, teachers report calmer lessons, and the weakest pupils seem to gain most.
  - id: property
    side: against
    answer_only: true
    label: pupils' property
    claim: Schools have no right to take a pupil's phone.
    paraphrases:
      - It's my personal property.
      - Parents paid for it and should decide.
      - Confiscation violates students' freedom.
    rebuttals:
      - text: A school tells children what to wear and when to speak, and returns the phone at the bell. One family's choice cannot govern a device that films and distracts everyone else's children.
  - id: comfort
    side: against
    answer_only: true
    label: phones and anxiety
    claim: Phones help anxious or lonely pupils to get through the day.
    paraphrases:
      - Music calms me down.
      - Some kids' only friends are online.
      - Taking it away causes more anxiety.
    rebuttals:
      - text: A phone makes a lonely lunch bearable, and so makes sure that the next one is lonely too. An anxious child needs an adult to notice, and the screen hides her.
  - id: digital-world
    side: against
    answer_only: true
    label: a digital future
    claim: Schools should embrace phones because pupils live in a digital world.
    paraphrases:
      - Every job uses technology.
      - Banning them is going back to the Stone Age.
      - They need digital literacy.
    rebuttals:
      - text: No teenager is short of practice on a phone. Employers want typing, spreadsheets and the ability to concentrate, and scrolling teaches none of them.
  - id: punish-few
    side: against
    answer_only: true
    label: punishing everyone
    claim: A phone ban punishes every pupil for what a few do.
    paraphrases:
      - Most of us use them responsibly.
      - Just confiscate from the ones who misuse them.
      - It shows that schools don't trust students.
    rebuttals:
      - text: Checking a phone is what nearly everyone does, since it is built for that. A rule for all is no punishment, and it spares the good pupil from being the only one who is offline.
  - id: exam-rules
    side: against
    answer_only: true
    label: cheating in exams
    claim: Cheating is no reason for a ban, since exams already exclude phones.
    paraphrases:
      - Just collect them before tests.
      - People cheated with notes on their hands.
      - Invigilators deal with that.
    rebuttals:
      - text: Exams are a few days in the year. The cheating that does the damage is in ordinary classwork, where a phone supplies the answer and the teacher thinks that it was understood.
  - id: organiser
    side: against
    answer_only: true
    label: organising the day
    claim: Pupils rely on phones to organise their school day.
    paraphrases:
      - My timetable and homework are on an app.
      - I pay for lunch with it.
      - I need to tell my parents if practice is cancelled.
    rebuttals:
      - text: The school put those things on a phone and can take them off again. A paper planner, a lunch card and a message from the office do the job with no feed attached.
  - id: real-cause
    side: against
    answer_only: true
    label: the real cause
    claim: The harm comes from social media at home, which a school ban leaves untouched.
    paraphrases:
      - They'll just binge after school.
      - Regulate TikTok instead.
      - It's late night scrolling that wrecks their sleep.
    rebuttals:
      - text: A school cannot govern the bedroom or the app makers, but it can govern its own day. Hours without a phone are worth having whatever happens in the evening.
