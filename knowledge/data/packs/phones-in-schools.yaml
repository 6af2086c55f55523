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
    impact: The honest pupil is marked down by comparison, and the teacher never learns who needs help.
    rebuttals:
      - kind: shrink
        text: Phones are already barred from exams, and can be put in a box for a class test. That takes no all-day ban.
      - kind: deny
        text: Cheating comes from pressure and opportunity of every kind. Notes, neighbours and school laptops will serve just as well.
    defence: Formal exams are a few days of the year. It is the everyday exercise, quietly handed to a chatbot, where the learning gets skipped.
    question: What does a pupil learn from a problem that the phone solved?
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
    impact: A seventeen-year-old photographing her art coursework is treated just like an eleven-year-old gaming in maths.
    rebuttals:
      - kind: turn
        text: Discretion leaves each teacher to face the pleading alone. Many want a ban so that the decision is no longer theirs to defend.
      - kind: deny
        text: Flexible rules are what most schools tried first. Once a phone is out for a good reason, nobody can see what else it is doing.
    defence: A school that wants a strict rule can have one today. A blanket ban only overrules those whose own approach is working.
    question: Why should a teacher who uses phones well be made to stop?
