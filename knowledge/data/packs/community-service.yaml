format: 1
id: community-service
motion: We should make community service compulsory for pupils
topic_side: for
same: [We should make community service mandatory for students, Schools should require community service, Students should be required to do community service, Community service should be a requirement for high school graduation, We should make volunteering compulsory in schools, All pupils should have to do volunteer work, We should require teenagers to do community service at school, We should make community service a compulsory part of the school curriculum, We support mandatory community service for students, Compulsory community service for pupils does more good than harm]
opposite: [We oppose mandatory community service for students, Community service should be voluntary for pupils, We should abolish community service requirements in schools, Compulsory community service for pupils does more harm than good]
author: model-written
points:
  - id: habit
    side: for
    label: the habit of helping
    claim: Pupils who try community service are more likely to volunteer as adults.
    paraphrases:
      - Starting young builds a lifelong habit of giving back.
      - Lots of teenagers need a push to find out they enjoy helping.
      - It turns students into active, responsible citizens.
      - The kids who would gain most would never sign up on their own.
    paths:
      - chain: compulsory community service | + builds | civic habits | + sustain | local charities
        because: everyone gets past the awkward first visit while still young
        starts: motion
        ends: good
      - chain: compulsory community service | + creates | ties to local charities | + lead to | adult volunteering
        because: every pupil leaves school knowing an organiser by name
        starts: motion
        ends: good
    impact: Youth clubs, lifeboats and food banks all depend on adults who step forward. Most of those adults began because somebody once took them along.
    rebuttals:
      - kind: turn
        text: Pupils who are made to serve learn that helping is a chore with a finishing line. Once the form is signed, they feel that they have done their share.
      - kind: deny
        text: Young volunteers become adult volunteers because they were willing from the start. Ordering the others to copy them does not pass on the willingness.
    defence: We make children try books, music and sport, and many keep them for life. Nobody can discover that they love helping without first doing some.
    question: How does a teenager whose family never volunteers find out that she would like it?
  - id: empathy
    side: for
    label: meeting different people
    claim: Community service teaches pupils to understand people whose lives are unlike their own.
    principle: polarisation/first
    paraphrases:
      - It gets kids out of their bubble.
      - Working at a shelter builds empathy and compassion.
      - Privileged students would see what poverty really looks like.
      - It brings young and old together and breaks down prejudice.
    paths:
      - chain: community service | + builds | empathy | + strengthens | social cohesion
        because: pupils spend time with neighbours they would otherwise never meet
        starts: topic
        ends: good
      - chain: community service | - breaks down | stereotypes | + feed | prejudice
        because: it is hard to scorn someone after sharing a meal
        starts: topic
        ends: bad
    impact: Those pupils will soon vote on housing and care for the old. It matters whether they have ever known someone who depends on either.
    rebuttals:
      - kind: turn
        text: A few hours of serving soup shows people only as objects of charity. Pupils can leave with more pity and no more understanding.
      - kind: shrink
        text: Most pupils will take the easiest placement, at their own club or with a parent's friend. They will meet the people they already know.
    defence: Schools can arrange regular visits to one place. After a term of Tuesdays with the same person, you know a name and a story, and the label falls away.
    question: Where else will a teenager get to know someone who is ninety, or homeless?
  - id: skills
    side: for
    label: skills for working life
    claim: Community service gives every pupil practical skills that lessons cannot teach.
    principle: purpose-of-education/first
    paraphrases:
      - Volunteering teaches teamwork, leadership and responsibility.
      - It looks good on a CV or a college application.
      - Students get real-world experience and can try out careers.
      - Kids without family connections would get a reference too.
    paths:
      - chain: community service | + provides | work experience | + improves | job prospects
        because: pupils must turn up on time and deal with strangers
        starts: topic
        ends: good
      - chain: community service | + teaches | responsibility | + prepares pupils for | adult life
        because: real people are let down when a helper stays in bed
        starts: topic
        ends: good
    impact: Well-connected parents arrange this for their children already. For the rest, it may be the first time that an adult outside school can vouch for them.
    rebuttals:
      - kind: shrink
        text: Untrained pupils get given the litter picking and the envelopes. A Saturday job teaches more practical skill, and pays them too.
      - kind: turn
        text: Volunteering impresses employers because it shows initiative. Require it of every pupil, and it says nothing about any of them.
    defence: Even a simple task teaches you to be reliable when someone is counting on you. That skill is worth just as much when your classmates have it too.
    question: Where does a pupil with no contacts get a first reference?
  - id: local-need
    side: for
    label: help for local people
    claim: Pupils' service would bring real help to neighbours who now go without.
    principle: the-vulnerable/first
    paraphrases:
      - Charities are desperate for extra hands.
      - Think of all the parks cleaned and food banks staffed.
      - Lonely elderly people would get visitors.
      - All those student hours add up to a big benefit for the town.
    paths:
      - chain: compulsory community service | + supplies | regular helpers | - ease | loneliness
        because: each new year group can take over the visiting rota
        starts: motion
        ends: bad
      - chain: compulsory community service | + restores | neglected parks | + improve | neighbourhood life
        because: a whole year group can clear in a day what councils leave
        starts: motion
        ends: good
    impact: For someone who lives alone, a pupil's weekly visit may be the only conversation of the day.
    rebuttals:
      - kind: deny
        text: Neighbours in real need require trained adults who stay. Pupils are in class all day, vanish at exam time and may not do the difficult work.
      - kind: turn
        text: Free pupil labour gives councils an excuse to cut paid staff. The neighbours then get a teenager where they used to have a professional.
    defence: It takes no diploma to sort tins, clear a garden or hear a small child read. Nobody is being paid for those jobs now, and they go undone.
    question: Who does that visiting and clearing if the pupils do not?
  - id: duty
    side: for
    label: giving something back
    claim: Pupils owe something to the community that pays for their education.
    principle: greater-good/first
    paraphrases:
      - Citizenship comes with duties as well as rights.
      - Young people should give back to society.
      - Taxpayers fund their schooling, so a few hours is a fair return.
      - Everyone ought to do their bit, teenagers included.
    paths:
      - chain: compulsory community service | + teaches | give and take | + holds together | communities
        because: pupils work for the same neighbours whose taxes built their school
        starts: motion
        ends: good
    impact: Children who only ever receive come to see their town as a service laid on for them. Asking something of them treats them as members.
    rebuttals:
      - kind: deny
        text: Education is a child's right, and a right does not come with a bill. Pupils will fund the next generation's schools through a lifetime of taxes.
      - kind: turn
        text: If benefiting from a community creates a duty to serve, adults owe far more. We would be loading it on to the only people who cannot vote against it.
    defence: Adults do their part through taxes and juries, and neither is optional. Pupils have no income to give, but they can spare an afternoon.
    question: If we can require hours of algebra for a pupil's own good, why not a few for someone else's?
  - id: purpose
    side: for
    label: feeling needed
    claim: Being useful to others gives teenagers confidence and a sense of purpose.
    principle: mental-wellbeing/first
    paraphrases:
      - Helping people is good for young people's mental health.
      - It gets them off their phones and doing something meaningful.
      - Kids who struggle in class can shine as volunteers.
      - Making a difference boosts self-esteem.
    paths:
      - chain: community service | + builds | self-esteem | + protects | mental health
        because: a teenager is thanked for something that really mattered
        starts: topic
        ends: good
      - chain: community service | - cuts into | lonely screen time | - harms | mental health
        because: a teenager is expected somewhere by people who need them
        starts: topic
        ends: good
    impact: A pupil who comes bottom in every test may find that he is the one the care home residents ask for.
    rebuttals:
      - kind: deny
        text: The pride in helping comes from having chosen to. A teenager who is there to get a form signed knows that the thanks are not really earned.
      - kind: turn
        text: For an anxious teenager, being sent among strangers with a deadline to meet is one more way to fail. It can knock the confidence that you hope to build.
    defence: A pupil may arrive because he has to, but the child he teaches to read has really learned. Withdrawn teenagers need that most, and are the last to sign up.
    question: When in the school week does a teenager get to feel that somebody needs them?
  - id: equal-access
    side: for
    label: chances for every pupil
    claim: Only a requirement gets service to the pupils who would never sign up.
    principle: the-vulnerable/first
    paraphrases:
      - Right now it's just middle-class kids padding their CVs.
      - The ones who need it most never volunteer.
      - Making it compulsory levels the playing field.
    paths:
      - chain: compulsory community service | + opens up | good placements | + improve | social mobility
        because: schools must find a place for pupils with no family contacts
        starts: motion
        ends: good
    impact: A doctor's child can already get a month at the hospice and a glowing reference. I want the cleaner's child to have the same.
    rebuttals:
      - kind: turn
        text: Well-connected parents will still secure the hospital and the museum. Everyone else gets litter-picking, and now cannot refuse it.
      - kind: deny
        text: A school can find a placement for every pupil who wants one. Opening the door does not require pushing anybody through it.
    defence: An open offer is taken up by the confident. The pupil who assumes that it is not for people like her only finds out by going.
    question: How will a voluntary scheme reach the pupil whom nobody at home tells to join it?
  - id: trouble
    side: for
    label: keeping out of trouble
    claim: Community service steers teenagers away from crime and antisocial behaviour.
    paraphrases:
      - It keeps kids off the streets.
      - You don't vandalise a park that you planted.
      - They meet good role models instead of gangs.
    paths:
      - chain: community service | + provides | adult mentors | - prevent | youth crime
        because: teenagers work beside grown-ups who expect something of them
        starts: topic
        ends: bad
    impact: For a boy who is failing every lesson, this may be the one place where an adult is glad to see him.
    rebuttals:
      - kind: deny
        text: The teenagers closest to crime are already skipping school. They will skip the placement too.
      - kind: shrink
        text: An hour a week at a charity shop leaves all the other hours untouched. Youth workers and stable homes keep children out of trouble.
    defence: Most trouble starts with drifting, long before a child stops coming to school. One adult who notices can turn that round.
    question: Who is less likely to wreck a playground than the teenager who helped to build it?
  - id: careers
    side: for
    label: discovering a career
    claim: Community service helps pupils find out what work would suit them.
    principle: purpose-of-education/first
    paraphrases:
      - You might discover that you want to be a nurse.
      - It opens their eyes to jobs they never considered.
      - Better to try care work before picking a degree.
    paths:
      - chain: community service | + inspires | caring careers | + sustain | public services
        because: pupils see nurses and carers at work from close up
        starts: topic
        ends: good
    impact: We ask teenagers to choose a life's work when the only job that they have watched is teaching.
    rebuttals:
      - kind: deny
        text: Pupils on service are given the mop and the stockroom, because the real work needs training. That shows them little about any career.
      - kind: shrink
        text: Charity placements do nothing for a future engineer or electrician. Proper work experience would serve them better.
    defence: Even from behind the tea trolley you see what a ward is like. Learning that a job is wrong for you saves years as well.
    question: How is a pupil to find a calling that they have never been near?
  - id: citizens
    side: for
    label: learning citizenship
    claim: Community service teaches pupils how to take part in a democracy.
    principle: purpose-of-education/first
    paraphrases:
      - Schools should produce good citizens, not only grades.
      - It's civics in action.
      - Kids who see local problems go on to vote and campaign.
    paths:
      - chain: community service | + sparks | interest in local politics | + strengthens | democracy
        because: a shift at a food bank makes pupils ask why it is needed
        starts: topic
        ends: good
    impact: A young person who has changed one thing in their town knows that things can be changed. No textbook can give them that.
    rebuttals:
      - kind: turn
        text: Schools will approve only safe, unpolitical chores. Pupils learn to patch up problems quietly and never to challenge their cause.
      - kind: deny
        text: Citizenship is about deciding things for yourself. Being marched to a placement is practice in obeying.
    defence: Nobody gets angry about a problem that they have never seen. Service supplies the seeing, and pupils draw their own conclusions.
    question: We teach chemistry in a laboratory, so why teach citizenship only from a book?
  - id: forced-kindness
    side: against
    label: forced volunteering
    claim: Forcing pupils to serve turns generosity into a chore that they resent.
    principle: coercion/second
    paraphrases:
      - Mandatory volunteering is a contradiction in terms.
      - You can't make someone care.
      - Students will just tick off the hours and never do it again.
      - It feels like a punishment and puts kids off charity work.
    paths:
      - chain: compulsory community service | + breeds | resentment | - discourages | adult volunteering
        because: helping becomes a quota to fill under threat of failing
        starts: motion
        ends: good
      - chain: compulsory community service | + encourages | box-ticking | - drives out | real generosity
        because: pupils are judged on hours logged and not on good done
        starts: motion
        ends: good
    impact: We gain a few grudging afternoons, and may lose the years that the same person would later have given freely.
    rebuttals:
      - kind: deny
        text: Pupils grumble about whatever is required, and then get attached to the people they meet. Let them pick the cause, and the resentment seldom outlasts the first visit.
      - kind: shrink
        text: The generous pupils will carry on as before. Those who resent serving were not going to volunteer anyway, so little is lost.
    defence: Even keen pupils change when you start counting their hours. What they once did out of kindness becomes homework, and it stops when the total is reached.
    question: What does a pupil learn about generosity from being punished for not showing it?
  - id: unpaid-labour
    side: against
    label: unpaid work
    claim: Schools have no right to make children work without pay.
    principle: greater-good/second
    paraphrases:
      - It's forced labour with a nicer name.
      - Students' free time belongs to them and their families.
      - Compulsory service is a sentence we give to criminals.
      - It exploits teenagers as a free workforce.
    paths:
      - chain: compulsory community service | + permits | child exploitation | - violates | children's rights
        because: a pupil can neither ask for wages nor resign
        starts: motion
        ends: good
    impact: A pupil could pass every exam and still be held back for refusing to give away her weekends. No adult's qualifications are held to ransom like that.
    rebuttals:
      - kind: deny
        text: Homework and science practicals are unpaid too, because they are education. Service is a lesson that happens to be useful to someone else.
      - kind: shrink
        text: This is a few hours a term, for a cause that the pupil picks. It asks less than most families do in household chores.
    defence: Nobody else profits from a child's homework. Once an organisation is getting work that it needs done, that is a job, and a job requires consent.
    question: Would you accept compulsory unpaid work as a condition of keeping your own qualifications?
  - id: overload
    side: against
    label: overloaded pupils
    claim: Required service takes time that pupils need for study and rest.
    principle: purpose-of-education/second
    paraphrases:
      - Students are stressed enough with homework and exams.
      - Schools should concentrate on academics.
      - There's no room left for sport, hobbies or sleep.
      - Grades will suffer if we pile on extra hours.
    paths:
      - chain: compulsory community service | - eats into | study time | + supports | learning
        because: placements and travel fill the evenings and weekends
        starts: motion
        ends: good
      - chain: compulsory community service | + adds to | exam-year stress | - harms | mental health
        because: another deadline lands on top of coursework and revision
        starts: motion
        ends: good
    impact: A pupil who is close to failing maths needs that afternoon for maths. The grade will follow her long after the placement is forgotten.
    rebuttals:
      - kind: shrink
        text: Spread over several years, the service comes to less than an hour a week. It can be finished well before the exam season.
      - kind: turn
        text: Pupils are worn down by sitting alone being measured. An afternoon of practical work with other people is a rest from that.
    defence: Every addition to school is called small, and nothing is ever taken away. With travel and forms, an hour of service uses up an evening.
    question: What would you drop from a pupil's week to make room?
  - id: poorer-pupils
    side: against
    label: pupils with other duties
    claim: A service requirement falls hardest on pupils who already work or care for relatives.
    principle: the-vulnerable/second
    paraphrases:
      - Low-income students need those hours for a paid job.
      - Young carers have no spare time to give.
      - Not everyone has a parent who can drive them to a placement.
      - Poor kids could miss graduating over their volunteer hours.
    paths:
      - chain: compulsory community service | - burdens | poor families
        because: unpaid hours replace paid shifts and add bus fares
        starts: motion
        ends: good
      - chain: compulsory community service | - exhausts | young carers | + look after | sick parents
        because: the hours that a child gives at home seldom count
        starts: motion
        ends: good
    impact: A girl who looks after her mother every night already serves more than any classmate. She is the one most likely to be failed for it.
    rebuttals:
      - kind: shrink
        text: Count caring at home as service, and run the placements in school hours. Then no pupil loses a shift or needs a lift.
      - kind: turn
        text: While service is optional, its contacts and references go to pupils with time and lifts. A requirement makes schools open it to the rest.
    defence: An exemption makes a child prove her family's troubles to the school, and many would sooner fail. Using school hours just costs her lessons instead.
    question: Should a pupil give up a shift that helps with the rent in order to work for nothing?
  - id: charities
    side: against
    label: the burden on charities
    claim: Reluctant pupils cost charities more effort than they contribute.
    paraphrases:
      - Nonprofits end up babysitting teenagers who don't want to be there.
      - Unwilling helpers do a bad job.
      - Training and supervising students wastes staff time.
      - Vulnerable people deserve better than a sulky kid watching the clock.
    paths:
      - chain: compulsory community service | - overstretches | charity staff | + support | vulnerable people
        because: each untrained teenager has to be taught and watched
        starts: motion
        ends: good
      - chain: compulsory community service | - drains | charity budgets | + pay for | frontline help
        because: each new helper needs insurance and a supervisor
        starts: motion
        ends: good
    impact: A care home resident can tell when her visitor is counting the minutes. And the worker who supervises him is taken away from her care.
    rebuttals:
      - kind: deny
        text: No charity has to take a pupil that it cannot use. Those who are not suited to a care home can clear a riverbank with their teacher.
      - kind: outweigh
        text: Every new helper costs some effort at first. A charity that keeps just a few of those pupils has gained volunteers for years.
    defence: If charities take only the keen ones, they get the pupils who would have come anyway. The rest are left with tasks invented to fill a timesheet.
    question: Would you want your grandmother visited by someone who was only there to avoid failing?
  - id: administration
    side: against
    label: policing the placements
    claim: Schools cannot properly arrange and check a placement for every pupil.
    principle: enforceability/second
    paraphrases:
      - Students will fake their hours and forge signatures.
      - Teachers don't need another pile of paperwork.
      - Who handles the transport, insurance and background checks?
      - Small towns don't have enough safe places to volunteer.
    paths:
      - chain: compulsory community service | + adds to | teacher workload | - crowds out | lesson planning
        because: every host needs vetting and every timesheet needs checking
        starts: motion
        ends: good
      - chain: compulsory community service | + invites | forged timesheets | - undermine | honesty at school
        because: no teacher can know who really turned up on a Saturday
        starts: motion
        ends: good
    impact: Either teachers lose days to vetting, or children are sent to adults whom nobody has checked. Meanwhile the honest pupil serves and the other gets a signature.
    rebuttals:
      - kind: deny
        text: Schools in Ontario and Maryland have run a service requirement for many years. A list of approved hosts and some group projects make it routine.
      - kind: outweigh
        text: Trips and sports fixtures need arranging too, and we think them worth it. A few padded timesheets do not cancel the service that most pupils really give.
    defence: Schools cope by accepting almost any signed form. That makes the requirement manageable by making it meaningless.
    question: Which teacher is going to ring every host to see whether the hours were real?
  - id: safeguarding
    side: against
    label: risks to pupils
    claim: Sending every pupil out among strangers puts children at risk.
    paraphrases:
      - Who background checks all those adults?
      - Kids could get hurt or groomed on placement.
      - They'd be travelling home alone after dark.
    paths:
      - chain: compulsory community service | + forces | hasty placements | - endanger | children's safety
        because: schools need more hosts than they can properly vet
        starts: motion
        ends: good
    impact: A volunteer who feels uneasy can walk out. A child who needs that adult's signature to graduate will stay and keep quiet.
    rebuttals:
      - kind: deny
        text: Schools already run trips and work experience with checked adults. Pupils can serve in groups, with a teacher present.
      - kind: outweigh
        text: Children kept from every unfamiliar adult never learn to judge one. A supervised library is a safe place to start.
    defence: Work experience is one week, and schools struggle to check even that. You are adding regular visits for every child on the roll.
    question: Who answers to the parents when a child is harmed somewhere that the school made them go?
  - id: paid-jobs
    side: against
    label: replacing paid workers
    claim: Free pupil labour lets councils and care homes cut paid jobs.
    paraphrases:
      - Why hire a cleaner when kids do it for nothing?
      - It's the government plugging cuts with children.
      - Public services should be run by paid professionals.
    paths:
      - chain: compulsory community service | - displaces | paid workers | + provide | reliable care
        because: a manager with a tight budget gets helpers for nothing
        starts: motion
        ends: good
    impact: A park keeper loses a living, and the town gets an untrained teenager who vanishes at exam time.
    rebuttals:
      - kind: deny
        text: Pupils would do what nobody is paid for now, such as reading to a lonely resident. No nurse can be replaced by a schoolchild.
      - kind: shrink
        text: Placements can be limited to charities and barred from filling any paid post. Volunteers have worked beside staff on those terms for years.
    defence: Nobody announces that a child has replaced a worker. The vacancy is just never filled, as many libraries have found with volunteers.
    question: If this work really needs doing, why not pay somebody to do it?
  - id: recipients
    side: against
    label: dignity of those helped
    claim: Vulnerable people should not be used as lessons for unwilling teenagers.
    principle: the-vulnerable/second
    paraphrases:
      - Would you want a sulking kid looking after your gran?
      - Homeless people aren't a school project.
      - They bond with someone who disappears once the hours are done.
    paths:
      - chain: compulsory community service | + produces | half-hearted visits | - wound | old people's dignity
        because: pupils watch the clock until their form is signed
        starts: motion
        ends: good
    impact: A lonely person can tell when a visitor has been sent. It says that nobody would come by choice.
    rebuttals:
      - kind: deny
        text: Pupils choose their placement, so those in the care home are the ones who like it. The sulky can plant trees.
      - kind: outweigh
        text: For someone who sees nobody all week, an awkward young visitor is far better than none. Residents are free to say no.
    defence: The good placements fill up, and the rest are assigned. Even a kind pupil leaves when the hours run out, and the resident starts again with a stranger.
    question: Would you want a visitor who was only there to avoid failing?
  - id: cheapens
    side: against
    label: devaluing real volunteers
    claim: Making everyone serve devalues the pupils who volunteer by choice.
    principle: coercion/second
    paraphrases:
      - If everybody has it on their CV it means nothing.
      - Real volunteers won't stand out any more.
      - Conscripts would take the places from kids who care.
    paths:
      - chain: compulsory community service | - crowds out | willing volunteers | + sustain | local charities
        because: the few good placements fill up with pupils who need hours
        starts: motion
        ends: good
    impact: The girl who gave up her Saturdays out of love now looks just like the boy who was sent. We take away the one thing that she was proud of.
    rebuttals:
      - kind: deny
        text: A keen pupil still stands out by doing more and leading others. Compulsory maths has not devalued the gifted mathematician.
      - kind: outweigh
        text: Service is there to help people. If more of them are helped, I can live with a less special line on a university form.
    defence: Maths is worth the same whatever your motive. A gift is worth something because you could have kept it.
    question: What can an employer learn from service that nobody was allowed to refuse?
  - id: school-compels
    side: for
    answer_only: true
    label: other compulsory lessons
    claim: School already compels many things that are good for pupils.
    paraphrases:
      - We force them to do maths and PE.
      - Is homework slavery too?
      - It's just another part of the curriculum.
    rebuttals:
      - text: Algebra is still algebra when you learn it under protest. Service is meant to teach generosity, and that is the one thing that stops existing when it is ordered.
  - id: few-hours
    side: for
    answer_only: true
    label: a small commitment
    claim: The requirement would take only a little of a pupil's time.
    paraphrases:
      - It's one hour a week.
      - Forty hours over four years is nothing.
      - They spend longer on TikTok in a weekend.
    rebuttals:
      - text: If the hours are that few, they will change no character and fill no need. The school and the charity still have all the checks and training to do.
  - id: in-timetable
    side: for
    answer_only: true
    label: service in school hours
    claim: Service can be done within the school day.
    paraphrases:
      - We'd put it on Wednesday afternoons.
      - It won't touch evenings or weekend jobs.
      - The school would take them there and cover the bus.
    rebuttals:
      - text: The school day is full, so some lesson has to go, and the pupils who are behind can least spare it. Somebody must also pay for the coaches and the staff.
  - id: own-cause
    side: for
    answer_only: true
    label: choosing a cause
    claim: Pupils could choose the kind of service that suits them.
    paraphrases:
      - Animal lovers can go to a shelter.
      - There's something for everyone, coaching, gardening, coding.
      - They won't resent it if they pick it.
    rebuttals:
      - text: Everyone will pick the puppies, and the shelter has room for three. In a small town the choice is whatever is left, and saying no is never on the list.
  - id: exemptions
    side: for
    answer_only: true
    label: exemptions for hardship
    claim: Pupils with jobs or caring duties could be excused.
    paraphrases:
      - Looking after a sibling would count towards the hours.
      - We'd have hardship waivers.
      - Disabled students would get adjustments.
    rebuttals:
      - text: To be excused, a child has to lay out their private troubles to the school and prove them. Many would sooner struggle in silence, so the waiver misses those who need it.
  - id: ontario
    side: for
    answer_only: true
    label: places that require it
    claim: Compulsory service already works in many schools.
    paraphrases:
      - Ontario requires forty hours to graduate.
      - The IB has CAS.
      - Maryland has done it for decades.
    rebuttals:
      - text: Those schemes show that pupils will hand in a form when a diploma depends on it. They have struggled to show that anyone is more generous afterwards.
  - id: grow-to-like
    side: for
    answer_only: true
    label: coming to enjoy it
    claim: Reluctant pupils often enjoy service once they start.
    paraphrases:
      - I didn't want to go and ended up loving it.
      - Teenagers just need a push.
      - You don't know until you try.
    rebuttals:
      - text: We hear from the converts, because those who hated it do not give speeches. A single taster day would find the ones who like it without conscripting the rest.
  - id: motive-irrelevant
    side: for
    answer_only: true
    label: help whatever the motive
    claim: The help is real even if the pupil was made to give it.
    paraphrases:
      - A hungry person doesn't care why you served the soup.
      - The litter still gets picked up.
      - Outcomes matter more than intentions.
    rebuttals:
      - text: Motive decides whether the helper turns up and does the job properly. If all that you want is the work done, hire an adult and pay them.
  - id: applications
    side: for
    answer_only: true
    label: stronger applications
    claim: Community service strengthens university and job applications.
    paraphrases:
      - It looks great on your CV.
      - Admissions tutors love it.
      - You get a reference out of it.
    rebuttals:
      - text: Service impresses a selector because the applicant chose it. Once every pupil has to do it, it counts for no more than having attended school.
  - id: like-jury
    side: for
    answer_only: true
    label: other civic duties
    claim: Society already requires duties such as jury service.
    paraphrases:
      - Taxes aren't voluntary either.
      - Some countries have military service and this is far less.
      - Calling it forced labour is ridiculous, it's a civic duty.
    rebuttals:
      - text: Those duties fall on adults, who can vote on them. You have picked the one group with no vote, and asked of them what you do not ask of yourself.
  - id: teen-image
    side: for
    answer_only: true
    label: how adults see teenagers
    claim: Service would improve how communities see their young people.
    paraphrases:
      - Old people would stop fearing teenagers.
      - It bridges the generation gap.
      - It builds the school's reputation in town.
    rebuttals:
      - text: People admire a teenager who chose to help. A line of them in bright bibs under a supervisor looks like a court sentence.
  - id: entitled
    side: for
    answer_only: true
    label: a self-absorbed generation
    claim: Young people need service to cure their sense of entitlement.
    paraphrases:
      - Kids today only think about themselves.
      - A bit of hard work builds character.
      - It would teach them gratitude and discipline.
    rebuttals:
      - text: Young people already raise money, campaign and care for relatives in great numbers. Start by calling them selfish and they will take your scheme as the punishment that it is.
  - id: encourage
    side: against
    answer_only: true
    label: encouraging service instead
    claim: Schools should encourage volunteering and leave it optional.
    paraphrases:
      - Offer extra credit or awards.
      - Duke of Edinburgh works without forcing anyone.
      - Use carrots not sticks.
    rebuttals:
      - text: Schools have offered badges and assemblies for years, and the same keen pupils collect them. The ones with most to gain never put their hands up.
  - id: contradiction
    side: against
    answer_only: true
    label: compulsory volunteering
    claim: Compulsory volunteering is a contradiction in terms.
    paraphrases:
      - It isn't charity if you're made to do it.
      - You can't force someone to be kind.
      - Mandatory voluntary work is an oxymoron.
    rebuttals:
      - text: I call it education, and never claimed that it was volunteering. We make children say thank you before they feel grateful, and the feeling grows from the practice.
  - id: like-punishment
    side: against
    answer_only: true
    label: the likeness to punishment
    claim: Compulsory service treats pupils like offenders.
    paraphrases:
      - Community service is what judges give to criminals.
      - What crime did these kids commit?
      - It'll feel like detention.
    rebuttals:
      - text: Courts also send people on courses, and that does not make lessons a punishment. Coaching younger children alongside your whole class carries no shame at all.
  - id: parents-job
    side: against
    answer_only: true
    label: the role of parents
    claim: Teaching charity is a job for families and not for schools.
    paraphrases:
      - Schools should stick to academics.
      - The state shouldn't be dictating morals.
      - Parents decide what their child does after school.
    rebuttals:
      - text: Schools have always taught honesty and fair play, and helping a neighbour is no more controversial. Leave it to families and only some children will ever get the chance.
  - id: menial
    side: against
    answer_only: true
    label: pointless tasks
    claim: Pupils would only be given menial tasks that teach nothing.
    paraphrases:
      - What do you learn from picking up litter?
      - They'll be stuffing envelopes.
      - It's busywork, not a life-changing experience.
    rebuttals:
      - text: Finishing a dull job because somebody needs it done is a lesson in itself. Pupils can also tutor, coach and run events, and a good scheme moves them on to that.
  - id: rural
    side: against
    answer_only: true
    label: too few placements
    claim: Many areas do not have enough placements for every pupil.
    paraphrases:
      - My village has one shop and no bus.
      - Where do thousands of students all go?
      - Most charities won't take under-sixteens.
    rebuttals:
      - text: Every village has a primary school, a footpath or an old neighbour with an overgrown garden. Schools can run their own projects where no charity is near.
  - id: sanction
    side: against
    answer_only: true
    label: pupils who refuse
    claim: There is no fair penalty for a pupil who refuses to serve.
    paraphrases:
      - Would you really deny someone a diploma over this?
      - A straight-A student fails for missing hours?
      - What happens if they just don't show up?
    rebuttals:
      - text: We would do what we do about missing coursework, which is to ask why and arrange time to catch up. With years to finish, hardly anyone need fail.
  - id: adults-first
    side: against
    answer_only: true
    label: asking only the young
    claim: It is hypocritical to require service of pupils and not of adults.
    paraphrases:
      - Why don't you make grown-ups do it?
      - Politicians should go first.
      - Kids can't even vote on this.
    rebuttals:
      - text: Adults contribute through their taxes and sit on juries. We require this of pupils for the reason that we require history, which is that they are the ones being educated.
  - id: no-lasting
    side: against
    answer_only: true
    label: no lasting effect
    claim: Required service does not make people volunteer later in life.
    paraphrases:
      - They do their hours and never go back.
      - Ontario didn't create a generation of volunteers.
      - There's no evidence it changes anyone.
    rebuttals:
      - text: Where pupils just collect signatures, little changes. A steady placement with people who know your name does draw some back, and the help given by the rest still counts.
  - id: anxious
    side: against
    answer_only: true
    label: anxious and disabled pupils
    claim: Compulsory placements would be an ordeal for anxious or disabled pupils.
    paraphrases:
      - What about autistic kids?
      - Not everyone can cope with strangers.
      - Some placements aren't even wheelchair accessible.
    rebuttals:
      - text: Service can be quiet work in a garden or at a desk, fitted to the pupil as lessons are. Those who are always being helped often gain most from being the helper.
  - id: causes
    side: against
    answer_only: true
    label: which causes count
    claim: Schools would end up deciding which causes are worthy.
    paraphrases:
      - Does a church group or a protest count?
      - Teachers will push their own politics.
      - Kids could be made to work for things they disagree with.
    rebuttals:
      - text: 'A simple rule covers it: practical help counts, and preaching and party campaigning do not. Within that the pupil picks, so nobody serves a cause that they oppose.'
  - id: already-give
    side: against
    answer_only: true
    label: what pupils already do
    claim: Many pupils already contribute without being made to.
    paraphrases:
      - Loads of teenagers volunteer anyway.
      - I already help at Scouts and my mosque.
      - Why fix what isn't broken?
    rebuttals:
      - text: Whatever they already do would count, so the requirement costs them nothing. It is there for their classmates who have never once been asked.
