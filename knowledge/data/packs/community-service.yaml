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
    impact: A pupil who comes bottom in every test may find that he is the one the care home residents ask for.
    rebuttals:
      - kind: deny
        text: The pride in helping comes from having chosen to. A teenager who is there to get a form signed knows that the thanks are not really earned.
      - kind: turn
        text: For an anxious teenager, being sent among strangers with a deadline to meet is one more way to fail. It can knock the confidence that you hope to build.
    defence: A pupil may arrive because he has to, but the child he teaches to read has really learned. Withdrawn teenagers need that most, and are the last to sign up.
    question: When in the school week does a teenager get to feel that somebody needs them?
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
    impact: Either teachers lose days to vetting, or children are sent to adults whom nobody has checked. Meanwhile the honest pupil serves and the other gets a signature.
    rebuttals:
      - kind: deny
        text: Schools in Ontario and Maryland have run a service requirement for many years. A list of approved hosts and some group projects make it routine.
      - kind: outweigh
        text: Trips and sports fixtures need arranging too, and we think them worth it. A few padded timesheets do not cancel the service that most pupils really give.
    defence: Schools cope by accepting almost any signed form. That makes the requirement manageable by making it meaningless.
    question: Which teacher is going to ring every host to see whether the hours were real?
