format: 1
id: safe-spaces
motion: We should abolish safe spaces at universities
topic_side: against
same: [We should ban safe spaces at universities, We should abolish safe spaces on campus, We should ban safe spaces on college campuses, We should abolish safe spaces, We oppose safe spaces at universities, We regret the rise of safe spaces at universities, Safe spaces do more harm than good, Universities should not have safe spaces, We oppose safe spaces, We should end safe space policies at universities]
opposite: [We should keep safe spaces at universities, We support safe spaces, Universities should provide safe spaces, Safe spaces do more good than harm]
author: model-written
points:
  - id: censorship
    side: for
    label: free speech on campus
    claim: Safe space rules are used to silence legitimate opinions on campus.
    principle: offensive-speech/first
    paraphrases:
      - Safe spaces are censorship by another name.
      - Speakers get no-platformed because someone feels unsafe.
      - Students with unpopular politics are afraid to open their mouths.
      - The rules spread from one room to the whole university.
    paths:
      - chain: safe spaces | + encourage | self-censorship | - stifles | open debate
        because: anyone who feels hurt by an opinion can have it ruled out
        starts: topic
        ends: good
    impact: The student with an unpopular view is treated as a danger to her classmates. She learns to keep quiet in the very place that was built for argument.
    rebuttals:
      - kind: shrink
        text: A safe space is a room or a weekly meeting. Any opinion that is unwelcome there can be aired in the lecture hall, the student paper and the bar.
      - kind: turn
        text: Safe spaces are where students say things they dare not say elsewhere. Shut them and you silence the people who already speak least.
    defence: Student unions have applied safe space policies to their public meetings and visiting speakers. Once disagreement counts as harm, there is no reason to stop at one door.
    question: Who decides which opinions are too unsafe for a student to hear?
  - id: critical-thinking
    side: for
    label: testing ideas
    claim: Students learn to think by facing ideas that disturb them.
    paraphrases:
      - University is supposed to challenge your beliefs.
      - Safe spaces are echo chambers where everyone agrees.
      - You never develop critical thinking inside a bubble.
      - You cannot refute an argument that you refuse to hear.
    paths:
      - chain: safe spaces | + create | echo chambers | - weaken | critical thinking
        because: the group's shared beliefs are placed beyond challenge
        starts: topic
        ends: good
    impact: Students leave with strong convictions and no practice in defending them. They lose to the first clever opponent they meet.
    rebuttals:
      - kind: deny
        text: Students who use a safe space sit in the same seminars and read the same hard books as everyone else. An evening off does not undo that.
      - kind: shrink
        text: A gay student has already heard every argument against his existence. Hearing one again over lunch teaches him nothing.
    defence: The beliefs that most need testing are the ones your own friends share. A space built on affirmation makes it a betrayal to test them.
    question: How does a student discover that she is wrong in a place where nobody may tell her?
  - id: resilience
    side: for
    label: building resilience
    claim: Sheltering students leaves them less able to cope with life after university.
    principle: mental-wellbeing/second
    paraphrases:
      - There are no safe spaces in the real world.
      - Coddling young people makes them fragile.
      - Avoiding what upsets you only makes the anxiety worse.
      - Graduates won't be ready for a harsh boss or a rude customer.
    paths:
      - chain: safe spaces | + encourage | avoidance | - weakens | resilience
        because: students are taught to treat discomfort as a danger
        starts: topic
        ends: good
    impact: The shelter vanishes on graduation day. A first hard confrontation then comes at work, with a wage at stake and no tutor to help.
    rebuttals:
      - kind: turn
        text: People cope with hostility best when they have somewhere to recover. A supportive group is what sends a shaken student back into the seminar.
      - kind: deny
        text: Life after university is full of shelter. Adults have homes, churches, clubs and support groups, and nobody says those make them fragile.
    defence: A friend helps you to face what upset you. An official refuge from words tells you that you could not have borne it, and people come to believe that.
    question: What does a graduate do the first time a colleague offends her and there is no room to go to?
  - id: separation
    side: for
    label: dividing the campus
    claim: Safe spaces divide students by identity instead of bringing them together.
    principle: group-identity/second
    paraphrases:
      - They bring segregation back to campus.
      - It is wrong to keep people out of a room because of their race or sex.
      - They create an us and them mentality.
      - Prejudice only fades when different groups mix.
    paths:
      - chain: safe spaces | - reduce | social mixing | - breaks down | prejudice
        because: students settle among people of their own background
        starts: topic
        ends: bad
    impact: University may be the most varied place a person ever lives. Friendships across groups that are not made there may never be made.
    rebuttals:
      - kind: deny
        text: Minority students mix with the majority all day, because they have no choice. A few hours with each other does not divide a campus.
      - kind: turn
        text: Students who feel secure somewhere are readier to join in everywhere else. Without that base they withdraw to their bedrooms and meet nobody.
    defence: Sharing a lecture hall is not friendship. Friends are made in the free hours, and those are just the hours that you sort by identity.
    question: How does a student from a sheltered background learn better if he is told to stay outside?
  - id: paternalism
    side: for
    label: treating students as adults
    claim: Safe spaces treat adult students as children who need protecting from words.
    paraphrases:
      - It is patronising to assume that minorities can't handle an argument.
      - A university is not a nursery.
      - They infantilise people who are old enough to vote.
      - Nobody has a right never to be offended.
    impact: To be argued with is to be taken seriously. Marking some students as too delicate for it denies them the respect that everyone else gets.
    rebuttals:
      - kind: turn
        text: Students set up these spaces and choose whether to go. Telling adults that they may not, for their own good, is what treats them as children.
      - kind: deny
        text: Veterans and recovering drinkers meet in rooms with rules against judging each other. Knowing when you need that is a mark of maturity.
    defence: Adults can pick their own company without anyone's help. A safe space adds an authority to police the conversation for them, and that is the childish part.
    question: Why is someone who may sit on a murder jury too delicate for a classmate's opinion?
  - id: token-fix
    side: for
    label: a substitute for action
    claim: Safe spaces let universities avoid tackling harassment on the rest of campus.
    paraphrases:
      - The whole campus should be safe and not just one room.
      - It is a token gesture that leaves the bigotry untouched.
      - Punish the harassers instead of hiding the victims.
      - Students need trained counsellors rather than a room with beanbags.
    paths:
      - chain: safe spaces | - displace | disciplinary action | - deters | harassment
        because: managers can point to a room and call the problem solved
        starts: topic
        ends: bad
    impact: The victim is the one who has to withdraw, while the harasser keeps the run of the halls and the library.
    rebuttals:
      - kind: deny
        text: A university can offer a refuge and discipline harassers too. One that is too lazy to do both will not grow diligent when the refuge closes.
      - kind: outweigh
        text: Changing a whole campus takes years. The student being harassed this term needs somewhere to go this term.
    defence: Universities act when a problem is visible and embarrassing. A quiet room that soaks up the distress takes that pressure off.
    question: If one room is the safe space, what are you admitting about all the others?
  - id: respite
    side: against
    label: a refuge from prejudice
    claim: Students who face daily prejudice need one place where they are free of it.
    principle: the-vulnerable/first
    paraphrases:
      - Minorities need somewhere to escape harassment and discrimination.
      - LGBT students can be themselves there without being judged.
      - It is exhausting to justify your existence all day.
      - Safe spaces protect marginalised people from hate speech.
    paths:
      - chain: safe spaces | - relieve | chronic stress | - damages | mental health
        because: for a few hours nobody has to be on guard
        starts: topic
        ends: good
    impact: Students live where they study. Someone who is mocked in class and in her own kitchen has no home to go back to at five o'clock.
    rebuttals:
      - kind: shrink
        text: Harassment is already against the rules in every part of a university. What a safe space adds is protection from ordinary disagreement.
      - kind: deny
        text: A sign on the door does not make a room free of prejudice. Minorities within the group, and anyone who doubts its politics, can be treated worse inside than out.
    defence: Most of what wears people down is too small to report. No tribunal will hear a case about stares and jokes, and no student should have to bring one to get some peace.
    question: Where should a gay student go when neither his flatmates nor his family accept him?
  - id: recovery
    side: against
    label: recovering from trauma
    claim: Safe spaces help students to recover from trauma.
    principle: mental-wellbeing/first
    paraphrases:
      - Survivors of sexual assault need to talk without being blamed.
      - They are good for students' mental health.
      - People with PTSD need somewhere to calm down when they are triggered.
      - Struggling students only open up where they won't be judged.
    paths:
      - chain: safe spaces | + provide | peer support | + aids | recovery from trauma
        because: survivors can speak without being doubted or blamed
        starts: topic
        ends: good
    impact: For a student on a long waiting list for counselling, that room may be the first place she tells anyone what happened.
    rebuttals:
      - kind: deny
        text: Trauma needs trained clinicians. A room run by well-meaning students is not treatment, and it can delay the real thing.
      - kind: turn
        text: Recovery from trauma usually means gradually facing the reminders of it. A space that promises to keep them away can feed the fear.
    defence: Therapists begin by making a patient feel safe, and go at her pace. Being ambushed by a stranger's opinion is not therapy.
    question: Should a meeting of assault survivors have to admit someone who came to argue that they are lying?
  - id: belonging
    side: against
    label: staying the course
    claim: Safe spaces give isolated students the sense of belonging that keeps them at university.
    principle: group-identity/first
    paraphrases:
      - Minority students are less likely to drop out when they have a community.
      - It is where you find friends who share your experience.
      - You can't study well if you feel like an outsider.
      - They make universities more inclusive and welcoming.
    paths:
      - chain: safe spaces | - ease | loneliness | - undermines | academic success
        because: newcomers meet older students who have been through the same
        starts: topic
        ends: good
    impact: A student who leaves because she felt alone keeps the debt and loses the degree. Those at home who might have followed her take note.
    rebuttals:
      - kind: shrink
        text: Students find belonging in cultural societies, teams and mentoring schemes. None of those needs a rule about which opinions may be spoken.
      - kind: turn
        text: Telling newcomers that they need a refuge tells them that the rest of campus is hostile. They end up belonging to one room and not to the university.
    defence: A society helps an anxious newcomer because she knows she will not be put on trial there. Keep that promise and you have kept a safe space under another name.
    question: What do you offer the student who is the only one like her on her course?
  - id: finding-a-voice
    side: against
    label: finding a voice
    claim: Safe spaces let students voice ideas they would never risk in public.
    principle: offensive-speech/second
    paraphrases:
      - They actually increase free speech.
      - Quiet people get heard instead of being shouted down.
      - You build confidence there before joining the wider debate.
      - Ground rules of respect allow deeper and more honest discussion.
    paths:
      - chain: safe spaces | + build | confidence | + encourages | participation in debate
        because: a half-formed thought can be tried out without ridicule
        starts: topic
        ends: good
    impact: The whole university hears arguments that it would have missed if only the loudest ever spoke.
    rebuttals:
      - kind: deny
        text: A safe space frees you to say only what the group approves of. The member who doubts its creed is more afraid there than anywhere.
      - kind: shrink
        text: A good tutor can draw out a nervous student and stop ridicule in any seminar. That takes manners and a firm chair, with no views ruled out.
    defence: People argue hard in these groups, precisely because the basics are settled. A women's group gets further when it need not prove each week that sexism exists.
    question: Whose voices do you expect to hear when every room is a free-for-all?
  - id: association
    side: against
    label: freedom of association
    claim: Students have the right to meet on terms that they choose.
    principle: freedom-of-choice/first
    paraphrases:
      - Safe spaces are voluntary and nobody is forced to go.
      - Every club sets its own ground rules.
      - Free speech doesn't oblige anyone to listen to you.
      - A university has no business policing who gathers in a private meeting.
    impact: A university that can force a support group to host its critics can do the same to a prayer meeting or a political club.
    rebuttals:
      - kind: shrink
        text: Students can meet whom they like in their own homes. That gives them no claim on shared rooms and shared fees for a space that shuts classmates out.
      - kind: deny
        text: Safe space terms are often not chosen at all. When a union or a hall adopts them, they bind every student who needs to use it.
    defence: Shared fees also pay for the chapel and the rowing club, and each has its rules. Fairness means that any group can book a room.
    question: How would you abolish a safe space without telling students whom they must listen to?
  - id: organising
    side: against
    label: exposing campus problems
    claim: Safe spaces let students compare experiences and organise against mistreatment.
    paraphrases:
      - That is where victims find out they aren't the only one.
      - Campaigns for equality start in those rooms.
      - People are more willing to report abuse with a group behind them.
      - Marginalised students need somewhere to plan how to change the university.
    paths:
      - chain: safe spaces | + enable | collective action | - curbs | discrimination
        because: people speaking in confidence discover that their stories match
        starts: topic
        ends: bad
    impact: One complaint about a lecturer is easily dismissed. Several brought together can protect every student who comes after.
    example: The women's liberation movement drew many of its campaigns from small groups in which women compared their lives.
    rebuttals:
      - kind: turn
        text: A campaign wins by persuading outsiders. One planned where no sceptic may speak comes out with demands that convince nobody else.
      - kind: shrink
        text: Matching complaints can be found by a confidential reporting office, which can also investigate. A room where no story may be questioned cannot tell fact from rumour.
    defence: Students rarely take a first doubt to an office run by the lecturer's employer. They tell each other, and then they find the nerve to report it.
    question: How do two victims of the same tutor find each other if neither has anywhere safe to speak?
