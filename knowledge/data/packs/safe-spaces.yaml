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
      - chain: safe spaces | + empower | the most easily offended | - silence | unpopular opinions
        because: one complaint of harm is enough to end a discussion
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
      - chain: safe spaces | - reduce | practice at arguing | + builds | persuasive advocates
        because: students can dismiss an objection without having to answer it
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
      - chain: safe spaces | + reinforce | a sense of fragility | - harms | mental health
        because: students keep hearing that words can do them lasting damage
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
      - chain: safe spaces | + breed | resentment | + deepens | campus divisions
        because: other students are turned away because of who they are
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
    paths:
      - chain: safe spaces | + encourage | dependence on authority | - stunts | adult independence
        because: students learn to call an official instead of answering back
        starts: topic
        ends: good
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
      - chain: safe spaces | + encourage | quiet withdrawal | + conceals | campus harassment
        because: targeted students are offered a retreat instead of an investigation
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
  - id: creep
    side: for
    label: spreading across campus
    claim: Safe space rules spread from private rooms to the whole campus.
    principle: offensive-speech/first
    paraphrases:
      - It starts with one room and ends with cancelled speakers.
      - Student unions declare the entire building a safe space.
      - Now people expect lectures to be safe too.
    paths:
      - chain: safe spaces | + encourage | speaker bans | - narrow | campus debate
        because: students who are promised protection in one room expect it everywhere
        starts: topic
        ends: good
    impact: A student who never joined any such group still loses the talk that she wanted to hear. Somebody else's comfort has decided it for her.
    rebuttals:
      - kind: deny
        text: Campaigns against speakers are far older than safe spaces and would go on without them. A support group's house rules bind only those who walk in.
      - kind: shrink
        text: A university can say that lectures and public events are open to every lawful view. That stops the spread and leaves the support groups alone.
    defence: Once the university agrees that an opinion can make a person unsafe, it cannot explain why that stops at the door. The protesters only take it at its word.
    question: If an idea is too dangerous for the common room, how will you defend it in the lecture hall?
  - id: lecturers
    side: for
    label: teaching under suspicion
    claim: Safe space policies make lecturers avoid difficult material.
    paraphrases:
      - Professors are scared of their own students.
      - Law tutors skip rape cases to avoid complaints.
      - Books get dropped from the syllabus for being upsetting.
    paths:
      - chain: safe spaces | + invite | complaints about teaching | - deter | honest lessons
        because: a student's distress is treated as proof that someone did wrong
        starts: topic
        ends: good
    impact: Future doctors and lawyers need to study the worst things that happen to people. Their patients and clients pay for whatever was left out.
    rebuttals:
      - kind: deny
        text: A safe space is a room or a society, and has no power over a syllabus. If managers fail to back their lecturers, that is the thing to fix.
      - kind: turn
        text: Students can face harder material when they have somewhere to recover afterwards. Take that away and they ask for the course to be softened instead.
    defence: A tutor on a one-year contract does not wait to learn whether the complaint will succeed. She just leaves the topic out.
    question: Who will represent a rape victim if her lawyer was never taught that law?
  - id: conformity
    side: for
    label: dissenters within the group
    claim: Safe spaces exclude members of a minority who disagree with its activists.
    paraphrases:
      - They're only safe if you hold the right opinions.
      - A gay conservative isn't welcome there.
      - A few loud people decide what the whole group thinks.
    paths:
      - chain: safe spaces | + enforce | group conformity | - isolates | dissenting minority students
        because: whoever runs the room decides which opinions count as harm
        starts: topic
        ends: good
    impact: A student who differs on faith or politics is cast out by the one group that claimed to be hers. She ends up lonelier than if it had never existed.
    rebuttals:
      - kind: turn
        text: Minorities argue most freely among themselves, where no outsider can use it against them. In public they feel bound to close ranks.
      - kind: shrink
        text: Any society can become a clique, from the choir to the rugby club. Students who dislike one start another, and we do not abolish them all.
    defence: In the choir, disagreeing makes you a nuisance. In a safe space it makes you a danger, and that is a charge that nobody can answer.
    question: Whose side does the space take when two of its members are offended by each other?
  - id: public-standing
    side: for
    label: the standing of universities
    claim: Safe spaces damage public trust in universities.
    paraphrases:
      - Taxpayers think campuses have become left-wing bubbles.
      - They make students a laughing stock.
      - They hand politicians an excuse to cut funding and interfere.
    paths:
      - chain: safe spaces | - erode | trust in universities | + protects | academic independence
        because: outsiders conclude that some conclusions are not allowed on campus
        starts: topic
        ends: good
    impact: We need people to believe universities about vaccines and the climate. They will not if they think that awkward views are kept out.
    rebuttals:
      - kind: deny
        text: That distrust is fed by commentators who inflate a few anecdotes. Close every safe space and they will find another story by next week.
      - kind: outweigh
        text: A university should not take support from vulnerable students to improve its headlines. Giving way to that pressure is the real loss of independence.
    defence: The anecdotes work because universities really do have these policies. A plain commitment to open argument would leave the critics far less to point at.
    question: Why should people fund and trust a university where their own views are classed as a hazard?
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
      - chain: safe spaces | + provide | rest from explaining yourself | + frees | energy for study
        because: nobody there asks a student to speak for a whole group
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
      - chain: safe spaces | + restore | a sense of control | + speeds | recovery from trauma
        because: a survivor chooses when to speak and when to leave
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
      - chain: safe spaces | + provide | mentors | + raise | graduation rates
        because: final-year students pass on what nobody at home could explain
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
      - chain: safe spaces | + allow | honest questions | + deepen | understanding
        because: nobody will be filmed or mocked for getting something wrong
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
    paths:
      - chain: abolishing safe spaces | - removes | control over membership | + sustains | student societies
        because: a group can no longer turn away those who come to disrupt it
        starts: motion
        ends: good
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
      - chain: safe spaces | + develop | student leaders | + win | fairer university rules
        because: newcomers learn to run meetings among people who want them to succeed
        starts: topic
        ends: good
    impact: One complaint about a lecturer is easily dismissed. Several brought together can protect every student who comes after.
    example: The women's liberation movement drew many of its campaigns from small groups in which women compared their lives.
    rebuttals:
      - kind: turn
        text: A campaign wins by persuading outsiders. One planned where no sceptic may speak comes out with demands that convince nobody else.
      - kind: shrink
        text: Matching complaints can be found by a confidential reporting office, which can also investigate. A room where no story may be questioned cannot tell fact from rumour.
    defence: Students rarely take a first doubt to an office run by the lecturer's employer. They tell each other, and then they find the nerve to report it.
    question: How do two victims of the same tutor find each other if neither has anywhere safe to speak?
  - id: disclosure
    side: against
    label: coming forward
    claim: Safe spaces are where struggling students first ask for help.
    principle: the-vulnerable/first
    paraphrases:
      - Victims tell a peer long before they tell an official.
      - It's where people learn how to report an assault.
      - Someone suicidal might only open up there.
    paths:
      - chain: safe spaces | + encourage | early disclosure | + leads to | professional help
        because: a frightened student will talk to a peer before an official
        starts: topic
        ends: good
    impact: A counsellor can help only the students who reach her door. Many get there because somebody who had been through it walked with them.
    rebuttals:
      - kind: turn
        text: Untrained students are left holding a crisis that they cannot manage. The sufferer feels that she has told someone, and proper help comes later.
      - kind: deny
        text: People confide in friends, tutors and helplines. None of those needs a room with rules about who may enter and what may be said.
    defence: The student most at risk is the one who has no such friend yet. A known place with a promise of confidence is how she finds one.
    question: Where does a first-year go who is not ready to put anything on a form?
  - id: closeted
    side: against
    label: students who are not out
    claim: Some students need a confidential space to be open about who they are.
    principle: the-vulnerable/first
    paraphrases:
      - LGBT students may not be safe coming out at home.
      - It's the only place a trans student can be themselves.
      - Being outed could cost them their family.
    paths:
      - chain: safe spaces | + guarantee | confidentiality | + protects | closeted students
        because: everyone who enters agrees that names stay in the room
        starts: topic
        ends: good
    impact: For a student from a hostile family or country, one photograph can mean losing a home. An open meeting is one that he cannot attend.
    rebuttals:
      - kind: deny
        text: A room run by students cannot guarantee secrecy, and being seen at its door tells people enough. A counsellor is bound to confidence in a way that no peer is.
      - kind: shrink
        text: Any society can keep its membership private and ban cameras. That needs no policy about which opinions may be voiced.
    defence: A counsellor can give him an hour, but cannot give him friends. And a private group that keeps out hostile visitors is the very thing that you would abolish.
    question: If anyone may walk in and say anything, how does a closeted student ever attend?
  - id: policing
    side: against
    label: enforcing the abolition
    claim: Abolishing safe spaces would require universities to police students' private meetings.
    principle: freedom-of-choice/first
    paraphrases:
      - How do you ban people from being supportive in a room?
      - You'd be censoring in the name of free speech.
      - Will officials inspect every society's ground rules?
    paths:
      - chain: abolishing safe spaces | + requires | monitoring of student groups | - chills | free expression
        because: officials must check what rules each meeting has agreed on
        starts: motion
        ends: good
    impact: Cautious managers will close anything that might count, from the women's group to the prayer circle. The campus ends up with less speech than before.
    example: Several public universities in Texas closed their LGBT and multicultural centres after a state law on diversity programmes.
    rebuttals:
      - kind: deny
        text: Abolition means that the university stops designating such spaces and enforcing their speech rules. Friends can still meet and be as gentle as they like.
      - kind: shrink
        text: Universities already set conditions for booking a room. Adding that nobody is expelled from it for a lawful opinion takes no inspectors.
    defence: The first time that a group asks a heckler to leave, he will complain. Then an official must rule on what those students may agree among themselves.
    question: What would you do to a survivors' group that went on meeting under its old rules?
  - id: access
    side: against
    label: who dares to apply
    claim: Safe spaces encourage students from excluded groups to come to university at all.
    principle: group-identity/first
    paraphrases:
      - They signal that people like you are welcome here.
      - Scrapping them tells minorities to go elsewhere.
      - Diversity on campus depends on that support.
    paths:
      - chain: safe spaces | + attract | under-represented applicants | + broaden | campus debate
        because: a nervous family can see that somebody will look out for their child
        starts: topic
        ends: good
    impact: A seminar cannot hear from a student who never enrolled. Everyone's education is narrower for her absence.
    rebuttals:
      - kind: deny
        text: Students choose a university by its courses, its cost and their grades. A bursary brings in more of them than any designated room.
      - kind: turn
        text: Advertising a refuge tells applicants that the rest of the campus is hostile. That frightens off the very people whom you want.
    defence: They already know that they will be outnumbered. What they look for is a sign that others like them came and stayed.
    question: What message does a hesitant applicant take from the news that you have closed those groups?
  - id: real-world
    side: for
    answer_only: true
    label: life after graduation
    claim: There are no safe spaces in the real world.
    paraphrases:
      - Your boss won't give you a trigger warning.
      - We're raising a generation of snowflakes.
      - University should toughen you up for life.
    rebuttals:
      - text: 'Adult life is full of them: homes, congregations, clubs and support groups. These students have met the real world already, and they go back into it after an hour.'
  - id: counselling
    side: for
    answer_only: true
    label: counselling instead
    claim: Professional counselling helps students more than safe spaces do.
    paraphrases:
      - Put the money into therapists.
      - Trauma needs treatment and not a room with beanbags.
      - I'd keep proper mental health services.
    rebuttals:
      - text: Counselling has a waiting list and ends after a few sessions. A student who is lonely or tired of prejudice is not ill, and what she needs is company.
  - id: harassment-rules
    side: for
    answer_only: true
    label: rules against harassment
    claim: Ordinary rules against harassment already protect every student.
    paraphrases:
      - Threats and abuse are banned anyway.
      - The whole campus should be safe and not one room.
      - Punish the bullies instead of hiding the victims.
    rebuttals:
      - text: Discipline deals with the rare incident that can be proved, months afterwards. It does nothing about daily stares and remarks, and I would not want those policed, so give people a place to rest.
  - id: clubs-remain
    side: for
    answer_only: true
    label: ordinary societies remain
    claim: Students can still form clubs and friendships without official safe spaces.
    paraphrases:
      - I'm not banning the LGBT society.
      - They can meet, just without university speech rules.
      - Support groups stay but open to everybody.
    rebuttals:
      - text: If those groups may still set ground rules and show a heckler the door, they are safe spaces and you have abolished a name. If they may not, the people who needed them will stop coming.
  - id: exposure
    side: for
    answer_only: true
    label: facing what frightens us
    claim: Psychologists treat anxiety through exposure rather than avoidance.
    paraphrases:
      - Avoiding triggers makes PTSD worse.
      - Trigger warnings have been shown not to work.
      - Haidt says safetyism is the opposite of good therapy.
    rebuttals:
      - text: Exposure therapy is gradual, chosen by the patient and done somewhere that she feels secure. Being ambushed by a hostile stranger is no treatment at all.
  - id: cancelled
    side: for
    answer_only: true
    label: speakers and staff driven out
    claim: Speakers and academics have been hounded out in the name of safety.
    paraphrases:
      - Look at Kathleen Stock at Sussex.
      - Remember the Yale Halloween row and Evergreen.
      - Students tried to no-platform Germaine Greer.
    rebuttals:
      - text: Those were protests and petitions in the open campus, and intimidation should be disciplined. Closing a survivors' group or a quiet room would have prevented none of them.
  - id: chicago
    side: for
    answer_only: true
    label: the Chicago approach
    claim: Leading universities have rejected intellectual safe spaces and flourished.
    paraphrases:
      - Chicago told its freshers not to expect them.
      - Adopt the Chicago principles.
      - A university exists for truth and not for comfort.
    rebuttals:
      - text: Chicago was talking about its classrooms and speakers, and it went on running support spaces for minority students. It shows that a university can have both.
  - id: words-not-harm
    side: for
    answer_only: true
    label: discomfort and danger
    claim: Safe spaces confuse being offended with being in danger.
    paraphrases:
      - Words aren't violence.
      - There's no right not to have your feelings hurt.
      - Disagreement doesn't make you unsafe.
    rebuttals:
      - text: Nobody needs to think that words are violence to be worn down by hearing them daily. Wanting one evening without a quarrel over your own life is perfectly ordinary.
  - id: who-decides
    side: for
    answer_only: true
    label: deciding what is unsafe
    claim: Nobody can define fairly what counts as unsafe speech.
    paraphrases:
      - Who gets to decide what's offensive?
      - The rules are vague and only ever used against the right.
      - Where's the safe space for Christians or conservatives?
    rebuttals:
      - text: The members decide for their own meeting, as in any club, and nobody else is bound. Christians and conservatives can do just the same, and their societies often do.
  - id: fees
    side: for
    answer_only: true
    label: paid for by everyone
    claim: Facilities that all students pay for should be open to all students.
    paraphrases:
      - My fees fund a room I can't enter.
      - Excluding people by race or sex is discrimination.
      - Imagine a whites-only lounge.
    rebuttals:
      - text: Everyone's fees pay for the women's team, the chaplaincy and disability support, which not everyone uses. A small room for the outnumbered shuts nobody out of an education.
  - id: change-minds
    side: for
    answer_only: true
    label: changing prejudiced minds
    claim: Prejudice is defeated by confronting it rather than withdrawing from it.
    paraphrases:
      - Bad ideas need to be challenged in the open.
      - Civil rights were won by people who faced their opponents.
      - The bigot never learns if you shut him out.
    rebuttals:
      - text: The civil rights movement planned and recovered in churches where its enemies were not invited. People confront prejudice better when they are not required to do it every hour of the day.
  - id: brave-spaces
    side: for
    answer_only: true
    label: civility instead
    claim: Rules of civil debate would serve students better than safe spaces.
    paraphrases:
      - Have brave spaces instead.
      - Teach people to disagree respectfully.
      - Moderated dialogue includes everybody.
    rebuttals:
      - text: That is a good rule for a seminar. A student talking about her assault is not offering a thesis, and she should not have to hear the other side put politely.
  - id: voluntary
    side: against
    answer_only: true
    label: just one optional room
    claim: Safe spaces are optional and leave the rest of campus open to debate.
    paraphrases:
      - It's one room for an hour a week.
      - If you don't like it don't go.
      - You're confusing them with no-platforming, lectures aren't affected.
    rebuttals:
      - text: Student unions have applied safe space policies to whole buildings, and to every meeting and speaker in them. Nobody can opt out of that, and it rests on the same idea as the one room.
  - id: like-aa
    side: against
    answer_only: true
    label: the comparison with support groups
    claim: Everybody relies on safe spaces of some kind.
    paraphrases:
      - Would you abolish Alcoholics Anonymous?
      - Veterans' groups and churches are the same thing.
      - Your own home is a safe space.
    rebuttals:
      - text: Those are private bodies, and students are free to join them. A university exists to test ideas, and it should not put its own authority behind a list of things that may not be said.
  - id: already-tough
    side: against
    answer_only: true
    label: students who face enough
    claim: Minority students already face more challenge than anyone else on campus.
    paraphrases:
      - They deal with the real world every day.
      - A black student doesn't need more exposure to racism.
      - They aren't fragile, they're exhausted.
    rebuttals:
      - text: If they meet abuse every day, the university should stop the abuse. Offering them somewhere to hide accepts it, and lumps honest disagreement in with it.
  - id: no-debate-identity
    side: against
    answer_only: true
    label: debating someone's existence
    claim: Nobody should have to debate their own identity all the time.
    paraphrases:
      - My existence isn't up for discussion.
      - Slurs aren't an intellectual contribution.
      - Free speech doesn't entitle you to an audience.
    rebuttals:
      - text: Slurs are banned already, and anyone may walk away from a conversation. The trouble is that real questions of law and policy get relabelled as attacks on someone's existence, and then nobody may raise them.
  - id: moral-panic
    side: against
    answer_only: true
    label: an exaggerated threat
    claim: The threat from safe spaces has been wildly exaggerated.
    paraphrases:
      - It's a right-wing moral panic.
      - Almost no speakers actually get cancelled.
      - You're recycling the same three anecdotes.
    rebuttals:
      - text: Cancellations are rare because the risky speaker is never invited and the risky opinion never voiced. Ask students in private, and many say that they hold their tongues.
  - id: reform
    side: against
    answer_only: true
    label: fixing the excesses
    claim: Badly run safe spaces can be reformed without abolishing them all.
    paraphrases:
      - Just keep them out of classrooms.
      - Set clear guidelines and protect speakers.
      - Don't throw the baby out with the bathwater.
    rebuttals:
      - text: Universities have had free speech codes all along, and they give way whenever somebody says that she feels unsafe. No guideline can compete with an official promise of protection from ideas.
  - id: majority-space
    side: against
    answer_only: true
    label: the majority's comfort
    claim: The whole campus is already a safe space for the majority.
    paraphrases:
      - Straight white men never need to ask for one.
      - Rugby clubs and fraternities are exclusive too.
      - It only levels the playing field.
    rebuttals:
      - text: Plenty of students in the majority are poor, lonely or afraid to speak. If some clubs shut people out, open them up, instead of giving every group its own door to close.
  - id: duty-of-care
    side: against
    answer_only: true
    label: the duty of care
    claim: Universities have a duty to look after their students' mental health.
    paraphrases:
      - There's a mental health crisis on campus.
      - You can't learn if you don't feel safe.
      - Taking support away could cost lives.
    rebuttals:
      - text: That duty calls for doctors, counsellors and treatment that is known to work. Student anxiety has kept rising as safe spaces have spread, so they are hardly the cure.
  - id: survivors
    side: against
    answer_only: true
    label: survivors of assault
    claim: Survivors of sexual assault need somewhere free from blame and challenge.
    paraphrases:
      - Would you make a rape victim debate her story?
      - Women need a room without men after an attack.
      - PTSD is a medical condition and not oversensitivity.
    rebuttals:
      - text: A survivor should have a confidential therapy group with a trained leader, and I would keep that as healthcare. It does not need a campus policy that treats political opinions as injuries.
  - id: still-mix
    side: against
    answer_only: true
    label: mixing the rest of the week
    claim: Students who use safe spaces still mix with everyone else.
    paraphrases:
      - It isn't segregation when it's by choice.
      - They're in lectures and halls with others all day.
      - Having a base makes people more confident to join in.
    rebuttals:
      - text: Sharing a lecture hall is not friendship. Friends are made in the free hours of the first term, and those are the hours in which you sort people by identity.
  - id: cheap
    side: against
    answer_only: true
    label: a very cheap support
    claim: Safe spaces cost almost nothing compared with other student support.
    paraphrases:
      - It's a spare room and some volunteers.
      - Counselling waiting lists are months long.
      - What would you replace them with?
    rebuttals:
      - text: Their cheapness is why managers like them. I would replace them with enough counsellors and a complaints system that works, which the spare room has let universities put off.
  - id: history
    side: against
    answer_only: true
    label: refuges in past movements
    claim: Safe spaces have been vital to movements for equality.
    paraphrases:
      - Gay bars and black churches were safe spaces.
      - Feminism grew out of women-only groups.
      - Minorities have always needed somewhere of their own.
    rebuttals:
      - text: Those were refuges that people built for themselves against police and mobs, and their members demanded more free speech. They never asked the authorities to shield them from arguments.
