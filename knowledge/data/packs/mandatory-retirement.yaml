format: 1
id: mandatory-retirement
motion: We should abolish mandatory retirement
topic_side: against
same: [We should end mandatory retirement, We should ban mandatory retirement, We should abolish compulsory retirement, We should abolish the mandatory retirement age, We should ban forced retirement, Nobody should be forced to retire because of their age, Retirement should be voluntary, Mandatory retirement does more harm than good, We oppose mandatory retirement, We regret mandatory retirement]
opposite: [We should keep mandatory retirement, We should introduce a mandatory retirement age, We support mandatory retirement, Retirement should be compulsory at a fixed age]
author: model-written
points:
  - id: ageism
    side: for
    label: age discrimination
    claim: Forcing someone to retire because of their age is discrimination.
    principle: discrimination/second
    paraphrases:
      - Mandatory retirement is plain ageism.
      - Workers should be judged on ability and not on a birthday.
      - People age at different rates so any cut-off is arbitrary.
      - We would never sack someone for their race or sex.
    paths:
      - chain: mandatory retirement | + reinforces | age stereotypes | + fuel | hiring discrimination
        because: the law itself treats a birthday as proof of decline
        starts: topic
        ends: bad
    impact: Someone who did the job well on Friday is dismissed on Monday, and nothing that they could do or prove would make any difference.
    rebuttals:
      - kind: deny
        text: Age is unlike race or sex, because we all pass through it. The person who retires today got their own opening when someone else retired.
      - kind: outweigh
        text: An age limit is rough on some individuals, as the voting age is. We accept such lines because testing everybody would be more intrusive and more open to bias.
    defence: Doing an unfair thing to everyone in turn does not make it fair. An employer already has years of evidence about this worker, and has no need to guess from age.
    question: What can a worker do on the day before that birthday that they cannot do on the day after?
  - id: experience
    side: for
    label: lost experience
    claim: Mandatory retirement throws away skills that took a lifetime to build.
    paraphrases:
      - Older workers have the most knowledge and experience.
      - We are pushing out doctors and teachers during a staff shortage.
      - Veterans are the best mentors for younger colleagues.
      - Companies lose their institutional memory.
    paths:
      - chain: mandatory retirement | - wastes | expertise | + raises | productivity
        because: the best people must leave on the same date as the worst
        starts: topic
        ends: good
      - chain: mandatory retirement | - removes | mentors | + develop | young workers' skills
        because: those with the most to teach are the first to go
        starts: topic
        ends: good
    impact: Patients wait for a specialist while one who is able and willing sits at home, and trainees lose the person who had seen it all before.
    rebuttals:
      - kind: shrink
        text: Retired experts can still advise, teach or consult. Their skills stay available without their holding the post for ever.
      - kind: turn
        text: A known leaving date is what makes people pass their knowledge on. Without one, it stays in a single head until illness takes it away.
    defence: If they are good enough to hire back as advisers, they were good enough to keep. Many, once shown the door, never return.
    question: Who gains when a hospital that is short of doctors dismisses a good one?
  - id: income
    side: for
    label: needing the income
    claim: Many people cannot afford to stop working at a fixed age.
    principle: the-vulnerable/first
    paraphrases:
      - Not everyone has saved enough for a decent pension.
      - Forced retirement pushes older people into poverty.
      - Some still have a mortgage or dependants to support.
      - Those who took years out to raise children need time to catch up.
    paths:
      - chain: mandatory retirement | - limits | pension savings | - prevent | poverty in old age
        because: wages stop whether or not a person has put enough aside
        starts: topic
        ends: bad
      - chain: mandatory retirement | + increases | casual work | + brings | insecurity
        because: someone who still needs a wage must take whatever is going
        starts: topic
        ends: bad
    impact: Carers and the low paid reach that age with the least saved. Once dismissed, they have little chance of being hired anywhere else.
    rebuttals:
      - kind: turn
        text: Once people can work for ever, governments and employers will expect them to. A fixed age keeps up the pressure to provide a pension that you can live on.
      - kind: shrink
        text: The poorest workers are often too worn out to carry on anyway. Those who stay are largely comfortable professionals who do not need the money.
    defence: By all means improve pensions. Until you have, taking away someone's wage only makes them poorer.
    question: What should someone do who reaches your retirement age with rent to pay and no savings?
  - id: ageing-society
    side: for
    label: an ageing population
    claim: An ageing society needs willing older people to keep working and paying tax.
    principle: jobs-and-growth/first
    paraphrases:
      - People live much longer than when the retirement age was set.
      - The pension system can't cope with so many retirees.
      - There are too few young workers to support the old.
      - Longer careers boost the economy and tax revenue.
    paths:
      - chain: mandatory retirement | - shrinks | the workforce | + funds | public services
        because: healthy people are sent home while fewer young ones replace them
        starts: topic
        ends: good
      - chain: mandatory retirement | + increases | pension spending | - burdens | young taxpayers
        because: people start drawing money in years when they would gladly earn it
        starts: topic
        ends: good
    impact: Every willing worker who is made to stop adds to the load on the young, who must pay for pensions and care with fewer hands.
    rebuttals:
      - kind: shrink
        text: Most people retire as soon as they can afford to. The few who would stay on are not enough to rescue the public finances.
      - kind: deny
        text: Longer lives are a reason to set the retirement age later. That brings in the extra tax without giving up a fixed date.
    defence: Any later date still throws out people who want to go on contributing. These are extra taxpayers whom nobody has to force.
    question: With fewer workers for every pensioner, why turn away the ones who volunteer?
  - id: purpose
    side: for
    label: purpose and health
    claim: Being forced out of work damages older people's health and sense of purpose.
    principle: mental-wellbeing/first
    paraphrases:
      - A job keeps you active and mentally sharp.
      - Unwanted retirement leads to loneliness and depression.
      - Work is a big part of who people are.
      - People go downhill fast once they feel useless.
    paths:
      - chain: mandatory retirement | + causes | social isolation | - damages | mental health
        because: colleagues and a daily routine disappear on a single day
        starts: topic
        ends: good
      - chain: mandatory retirement | - takes away | mental stimulation | - slows | memory loss
        because: a job sets people new problems to solve every day
        starts: topic
        ends: bad
    impact: For someone who is widowed or lives alone, that job may be the one place where they are expected and needed.
    rebuttals:
      - kind: deny
        text: Purpose does not have to come with a payslip. Retired people find it in volunteering, family and study, and many feel better for the rest.
      - kind: turn
        text: A fixed date gets people out while they are still well enough to build another life. Those who stay until their health fails never get the chance.
    defence: Retirement is good for people who choose it. Being told that you are no longer wanted is a dismissal, and it hurts like one.
    question: How is it good for someone to lose the thing that gets them up in the morning?
  - id: own-decision
    side: for
    label: choosing when to stop
    claim: People have the right to decide for themselves when to retire.
    principle: freedom-of-choice/first
    paraphrases:
      - If you want to keep working you should be allowed to.
      - When to stop is a personal choice.
      - The right to earn a living doesn't expire.
      - No government or boss should dictate when your career is over.
    paths:
      - chain: mandatory retirement | - prevents | gradual retirement | + improves | wellbeing
        because: everyone must stop outright on a date they did not choose
        starts: topic
        ends: good
    impact: Only you know your health, your savings and what your work means to you. Those who want to stop can still stop, and the rest keep a say in their own lives.
    rebuttals:
      - kind: deny
        text: A job is an agreement between two parties, and nobody owns a post for life. Retired people remain free to freelance or start something of their own.
      - kind: outweigh
        text: One person's choice to stay on is another's lost chance to start. Someone who has had a full career has the weaker claim.
    defence: Nobody is asking for a job regardless of performance. They ask to keep it on the same terms as every other adult.
    question: Who knows better than the worker whether they are ready to stop?
  - id: longer-lives
    side: for
    label: longer, healthier lives
    claim: Retirement ages were set for a time when people grew old much sooner.
    paraphrases:
      - Sixty-five isn't old any more.
      - People live decades longer and stay fit.
      - Most jobs are at a desk now and not down a mine.
    paths:
      - chain: mandatory retirement | - wastes | healthy working years | + build | national prosperity
        because: the leaving date stays put while lives keep getting longer
        starts: topic
        ends: good
    impact: A healthy woman may have a third of her adult life still ahead. A rule made for her grandfather tells her to spend it sitting down.
    rebuttals:
      - kind: deny
        text: Longer lives are a reason to move the retirement age up. They do not show that there should be none.
      - kind: shrink
        text: The extra healthy years have gone mostly to the well-off. Many labourers and carers are worn out before they reach the present age.
    defence: People age at such different speeds that any new number will be wrong too. Let the worn out draw a pension, and let the fit carry on.
    question: What can a person do on the day before that birthday that she cannot do on the day after?
  - id: career-breaks
    side: for
    label: women's interrupted careers
    claim: A fixed retirement age penalises those whose careers started late or were interrupted.
    principle: the-vulnerable/first
    paraphrases:
      - Women who took years out for children need time to catch up.
      - Mothers hit their peak just as they're forced out.
      - Immigrants and late starters haven't built a pension yet.
    paths:
      - chain: mandatory retirement | - cuts short | mothers' careers | - narrow | the pension gap
        because: years spent raising children cannot be made up at the end
        starts: topic
        ends: bad
    impact: The deadline suits a man who worked without a break from his twenties. She reaches it with less rank and a smaller pension.
    rebuttals:
      - kind: turn
        text: The people who stay on in senior posts are mostly men hired in a less equal age. Their retirement is what lets women reach the top.
      - kind: deny
        text: Time spent caring should be made good with pension credits. Telling mothers to work into their seventies makes them pay for it twice.
    defence: Credits may patch a pension, and they cannot give back a career. Clearing out the men by age removes the women who have only just arrived.
    question: Why should a woman who gave ten years to her children get ten fewer to do her work?
  - id: shortages
    side: for
    label: posts nobody can fill
    claim: Mandatory retirement removes doctors and teachers whom we cannot replace.
    principle: jobs-and-growth/first
    paraphrases:
      - We have staff shortages and we're sacking people for their age.
      - Rural areas lose their only GP.
      - It takes a decade to train a new surgeon.
    paths:
      - chain: mandatory retirement | + worsens | staff shortages | + lengthen | waiting lists
        because: a trained professional must go even when nobody has applied
        starts: topic
        ends: bad
    impact: Patients wait in pain while a willing doctor stays at home. No younger person gains, since the post is standing empty.
    example: Britain raised its judges' retirement age when the courts were short of judges.
    rebuttals:
      - kind: deny
        text: An employer who is short of staff can rehire a retired person on a fresh contract. The retirement age only means that both sides must agree.
      - kind: shrink
        text: Shortages come from training too few and losing people in mid-career. Most staff leave before any age limit, so lifting it adds very few.
    defence: Once people have been shown the door, many let their licence lapse and never return. It is far easier to keep a doctor than to fetch one back.
    question: Who is helped when a willing doctor is retired and the post stays empty?
  - id: written-off
    side: for
    label: written off early
    claim: A fixed leaving date makes employers give up on people years before it.
    principle: discrimination/second
    paraphrases:
      - Nobody trains or promotes you after fifty-five.
      - Workers just coast to the finish line.
      - It tells everyone that older staff have an expiry date.
    paths:
      - chain: mandatory retirement | - discourages | training for older staff | + sustains | productivity
        because: a firm will not invest in someone with a leaving date
        starts: topic
        ends: good
    impact: People in their fifties are passed over, fall behind, and are then held up as proof that older workers cannot keep up.
    rebuttals:
      - kind: turn
        text: A firm will take on someone of sixty if it knows that the job has a natural end. Without one, it fears a painful dismissal and does not hire at all.
      - kind: deny
        text: Employers know that people in their sixties will soon leave, with or without a rule. Abolition will not change where the training goes.
    defence: Young recruits often leave within a few years, and firms train them gladly. What marks out the older worker is an official date saying that he is finished.
    question: Would you promote someone whom you were required to dismiss in three years?
  - id: make-room
    side: against
    label: openings for the young
    claim: Mandatory retirement opens up jobs and promotions for younger people.
    paraphrases:
      - Older staff should make way for the next generation.
      - Young graduates can't get hired if nobody leaves.
      - People clinging to top posts block the career ladder.
      - It helps to bring down youth unemployment.
    paths:
      - chain: mandatory retirement | + creates | vacancies | + offer | career opportunities
        because: each senior departure lets a whole line of people move up
        starts: topic
        ends: good
      - chain: mandatory retirement | + speeds up | promotion | - prevents | a brain drain
        because: senior posts fall vacant at a steady rate
        starts: topic
        ends: bad
    impact: Where posts are few, as in universities and courts, younger people spend their best years waiting, or give up and leave.
    example: After American universities lost their mandatory retirement age, many more professors stayed on into their seventies.
    rebuttals:
      - kind: deny
        text: There is no fixed stock of jobs to share out. Older people who earn also spend, and that creates work for the young.
      - kind: shrink
        text: Blocked promotion is a problem in a few elite professions. Term limits on top posts would solve it without dismissing every older shop assistant.
    defence: The economy can grow, but a school has only one head and a court only so many judges. In real careers you move up when someone moves out.
    question: How long should a younger colleague wait for a post whose holder never has to leave?
  - id: safety
    side: against
    label: safety and decline
    claim: A retirement age protects the public in jobs where declining ability costs lives.
    principle: risk/second
    paraphrases:
      - Reflexes and memory get worse as we get older.
      - You wouldn't want a very elderly pilot or surgeon.
      - People often don't notice that they are slipping.
      - Firefighting and policing are too demanding to do for ever.
    paths:
      - chain: mandatory retirement | - prevents | dangerous errors | - threaten | public safety
        because: people leave before a decline that they may not notice themselves
        starts: topic
        ends: good
      - chain: mandatory retirement | - reduces | sudden illness on duty | + causes | fatal accidents
        because: strokes and heart attacks grow likelier with age
        starts: topic
        ends: bad
    impact: Passengers and patients cannot check who is fit. Without a limit, the first proof of decline may be the accident.
    example: International aviation rules set an upper age limit for airline pilots.
    rebuttals:
      - kind: deny
        text: Regular tests of health and skill protect the public better than a birthday does. They catch the unfit younger surgeon too.
      - kind: shrink
        text: Very few jobs put lives at stake in that way. The demands of a cockpit are no reason to dismiss a librarian.
    defence: A test shows how someone did on one day. It cannot rule out the stroke or the slow decline that grows likelier each year, and colleagues hate to report a respected senior.
    question: Would you remove the age limit for the pilot of your next flight?
  - id: dignity
    side: against
    label: a dignified exit
    claim: A fixed retirement age spares people the humiliation of being dismissed as incapable.
    paraphrases:
      - It lets everyone leave with their head held high.
      - Otherwise careers end in performance reviews and sackings.
      - The same date for all means that nobody is singled out.
      - Employers would face ugly lawsuits over who is past it.
    paths:
      - chain: mandatory retirement | - prevents | capability dismissals | - destroy | dignity
        because: a manager can wait for the date instead of building a case
        starts: topic
        ends: good
      - chain: mandatory retirement | + allows | honourable exits | + protect | people's reputations
        because: nobody reads a verdict into a date that applies to all
        starts: topic
        ends: good
    impact: A long and loyal career should end with a party and thanks. Without a set date, it can end with a file of your mistakes.
    rebuttals:
      - kind: turn
        text: There is no dignity in being presumed incapable without even a hearing. You humiliate all the able workers to spare a manager one awkward talk.
      - kind: shrink
        text: Most people know when it is time, and leave by themselves. Britain and America ended most forced retirement, and careers still end with a party.
    defence: A rule that applies to everyone says nothing about you. A finding that you personally can no longer cope is something that you take to the grave.
    question: Would you rather leave on a date that everyone shares, or on the day that your boss proves you are failing?
  - id: fresh-ideas
    side: against
    label: fresh leadership
    claim: Mandatory retirement stops one generation from controlling institutions indefinitely.
    principle: checks-on-power/first
    paraphrases:
      - Organisations need new blood and fresh ideas.
      - Without turnover we end up with a gerontocracy.
      - Leaders who stay for decades resist change.
      - The top ranks only become more diverse when the old guard goes.
    paths:
      - chain: mandatory retirement | + ensures | leadership turnover | + encourages | innovation
        because: even a boss whom nobody dares to challenge has to go
        starts: topic
        ends: good
      - chain: mandatory retirement | - breaks up | entrenched cliques | - block | new ideas
        because: the people who built the old methods cannot guard them for ever
        starts: topic
        ends: good
    impact: People rarely overturn the methods that made their name. Until they leave, everyone beneath them works within those ideas.
    example: American Supreme Court justices have no retirement age, and many have held their seats until death.
    rebuttals:
      - kind: deny
        text: Staleness comes from too long in one post, whatever your age. Term limits deal with that, while an age limit lets someone appointed young rule for decades.
      - kind: shrink
        text: Most older workers control nothing. You are dismissing cashiers and clerks to get at a handful of chief executives.
    defence: Term limits move the same senior people from one chair to another. Retirement is what actually hands an institution to the next generation.
    question: Who tells the most powerful person in the building that it is time to go?
  - id: planning
    side: against
    label: planning and hiring
    claim: A known retirement date lets employers hire and plan with confidence.
    paraphrases:
      - Firms need to know when to train a successor.
      - Companies can't carry their highest salaries indefinitely.
      - Bosses won't take on older applicants if there is no end date.
      - It makes staffing and pension costs predictable.
    paths:
      - chain: mandatory retirement | + enables | succession planning | - prevents | skills shortages
        because: everyone knows years ahead when a post will fall vacant
        starts: topic
        ends: bad
      - chain: mandatory retirement | + allows | orderly handovers | + preserve | know-how
        because: a successor can be hired to work alongside the person leaving
        starts: topic
        ends: good
    impact: A successor can be trained in time, and an older applicant is a safer hire when the commitment has a clear end.
    rebuttals:
      - kind: deny
        text: Staff of every age leave with a few weeks' notice, and employers cope. A firm that wants to know someone's plans can ask.
      - kind: turn
        text: A fixed date makes employers write people off years before it. Nobody hires or trains a worker who is about to be forced out.
    defence: Once retirement is optional, even asking about it can look like discrimination. So managers say nothing, and quietly avoid hiring anyone older.
    question: How do you keep a trained successor when you cannot say whether the job comes up next year or in ten?
  - id: right-to-rest
    side: against
    label: the right to rest
    claim: Without a fixed retirement age, working into old age becomes an expectation.
    principle: workers-rights/first
    paraphrases:
      - We will all end up working until we drop.
      - It gives governments an excuse to push back the pension.
      - People deserve to enjoy their last healthy years.
      - The option to stay on soon turns into pressure to stay on.
    paths:
      - chain: abolishing mandatory retirement | - weakens | pension provision | + secures | a restful old age
        because: anyone short of money can be told to keep working
        starts: motion
        ends: good
      - chain: mandatory retirement | + protects | time for family | + improves | wellbeing
        because: nobody looks disloyal for leaving when everyone has to
        starts: topic
        ends: good
    impact: A professor may enjoy a few more years at a desk. A bricklayer with ruined knees gets the later pension that follows.
    rebuttals:
      - kind: deny
        text: The age at which you may draw a pension is separate from an age at which you must leave. We can keep the first and scrap the second.
      - kind: outweigh
        text: Some people may feel pressure to stay, but they can still refuse. A worker who is forced to retire has no way to refuse at all.
    defence: The two ages are separate on paper and tied together in politics. A state that makes you stop must support you, and one that lets you continue can make you wait.
    question: Once working into old age is normal, what stops the pension from moving later still?
  - id: diversity
    side: against
    label: diversity at the top
    claim: Retirement ages help women and minorities to reach senior posts.
    paraphrases:
      - The old guard is overwhelmingly white and male.
      - Boards and faculties won't diversify if nobody leaves.
      - Oxford kept its retirement age partly for diversity.
    paths:
      - chain: mandatory retirement | + speeds up | diversity in senior posts | + improves | decision-making
        because: those leaving were hired when many others were shut out
        starts: topic
        ends: good
    impact: Fair recruitment changes nothing until there is a post to recruit for. A generation can wait out its whole career.
    rebuttals:
      - kind: deny
        text: A vacancy goes to a woman only if the hiring is fair, and that is the thing to mend. One kind of discrimination is no cure for another.
      - kind: turn
        text: Women and migrants often reach senior posts late, after a slower climb. An age limit removes them just as they get there.
    defence: The fairest panel in the world cannot appoint to a chair that is occupied. Everyone meets the age limit in turn, which is not true of the barriers that it helps to clear.
    question: How does a department hired forty years ago change if none of it leaves?
  - id: wage-bill
    side: against
    label: the cost of seniority
    claim: Employers cannot afford to pay peak salaries with no end date.
    paraphrases:
      - Older staff cost the most while their output falls.
      - You could hire two graduates for one veteran's pay.
      - Insurance and sick leave costs would soar.
    paths:
      - chain: abolishing mandatory retirement | + raises | wage bills | - squeeze | recruitment
        because: pay climbs with years of service and almost never comes down
        starts: motion
        ends: good
    impact: Rising pay was a bargain that had a last day. Take that away and firms will flatten pay and cut benefits for everyone.
    rebuttals:
      - kind: deny
        text: If pay has run ahead of what someone contributes, change the pay scale. Dismissing everyone of a certain age also loses those who are worth every penny.
      - kind: shrink
        text: Only a minority stay on, often part-time, and each one saves the cost of recruiting and training a successor.
    defence: Cutting a loyal worker's pay as she ages is humiliating, and invites a lawsuit. A known end date lets a firm be generous right up to it.
    question: Will you let firms cut older workers' pay, or must they pay the top rate for ever?
  - id: monitoring
    side: against
    label: constant performance checks
    claim: Without a retirement age, every older worker faces constant assessment.
    paraphrases:
      - Firms will bring in competence tests for everyone.
      - Each dismissal turns into an age discrimination lawsuit.
      - Managers will start keeping files on anyone over fifty.
    paths:
      - chain: abolishing mandatory retirement | + multiplies | performance reviews | + cause | workplace stress
        because: a firm needs written evidence before it can let anyone go
        starts: motion
        ends: bad
    impact: To avoid seeming ageist, the firm must test all its staff. Everybody's job becomes less secure so that a few can stay longer.
    rebuttals:
      - kind: deny
        text: Good employers already review their staff at every age. Being judged on your work is what people are asking for.
      - kind: outweigh
        text: An appraisal is a small annoyance beside certain dismissal. Anyone who dislikes being assessed remains free to retire.
    defence: Today a manager can overlook a slow final year. Once there is no final year, she has to record every slip, and both of them know why.
    question: Which test will you use, and how often must a person of seventy pass it?
  - id: judges
    side: against
    label: power held for life
    claim: An age limit is the only safe way to remove judges who cannot be sacked.
    principle: checks-on-power/first
    paraphrases:
      - Look at US Supreme Court justices clinging on until they die.
      - Tenured professors can't be fired for being past it.
      - You can't let ministers performance-review the judiciary.
    paths:
      - chain: mandatory retirement | + protects | judicial independence | + upholds | the rule of law
        because: no minister ever has to decide which judge is past it
        starts: topic
        ends: good
    impact: A failing judge decides who goes to prison and who keeps a child. Someone must be able to end that without being able to pick and choose.
    example: Justices of the United States Supreme Court serve for life, and many have died in office.
    rebuttals:
      - kind: deny
        text: Fixed terms remove judges just as automatically, whatever their age. They protect independence without treating a birthday as a diagnosis.
      - kind: shrink
        text: Judges and tenured professors are a tiny part of the workforce. Their special protection is no reason to retire a bookkeeper.
    defence: A fixed term leaves a judge looking for the next job, and thinking about who might offer it. And once you accept an age limit here, you are no longer abolishing it.
    question: Who would you trust to tell a senior judge that her mind is going?
  - id: test-ability
    side: for
    answer_only: true
    label: testing ability instead
    claim: Workers should be judged by individual tests instead of by age.
    paraphrases:
      - Give pilots and surgeons regular medicals.
      - If someone can't do the job, sack them for that.
      - Use performance reviews and not birthdays.
    rebuttals:
      - text: A test catches a good day, and misses slow decline and sudden collapse. It also means that careers end in a recorded failure, often followed by a lawsuit.
  - id: lump-of-labour
    side: for
    answer_only: true
    label: no fixed stock of jobs
    claim: Older workers do not take jobs from the young.
    paraphrases:
      - That's the lump of labour fallacy.
      - People who earn also spend, which creates jobs.
      - They said the same about women entering the workforce.
    rebuttals:
      - text: The whole economy can grow, and a hospital still has one chief surgeon and a department a fixed number of chairs. For the person waiting on that post, the queue is real.
  - id: abolished-abroad
    side: for
    answer_only: true
    label: countries without the rule
    claim: Countries that abolished mandatory retirement have managed well.
    paraphrases:
      - Britain scrapped the default retirement age in 2011.
      - The US banned it decades ago.
      - Canada and Australia did it and the sky didn't fall.
    rebuttals:
      - text: They kept age limits for jobs such as flying airliners, because they found that they needed them. In American universities, where the limit went, professors stay on and young scholars wait.
  - id: still-free
    side: for
    answer_only: true
    label: still free to retire
    claim: Abolition forces nobody to keep working.
    paraphrases:
      - You can still retire and take your pension at the same age.
      - It's about having the option.
      - I'm not raising the pension age.
    rebuttals:
      - text: Once working on is normal, governments raise the pension age and firms trim their schemes. What begins as an option for professors ends as a necessity for cleaners.
  - id: late-greats
    side: for
    answer_only: true
    label: great work in old age
    claim: Many people do outstanding work long after retirement age.
    paraphrases:
      - Look at Warren Buffett or David Attenborough.
      - We let people in their eighties run countries.
      - Mandela became president at seventy-five.
    rebuttals:
      - text: We remember them because they are exceptions, and we also remember leaders who stayed too long. A retired star can still write, advise or start a firm without holding the same post.
  - id: exceptions
    side: for
    answer_only: true
    label: exceptions for dangerous jobs
    claim: A few safety-critical jobs do not justify an age limit for everyone.
    paraphrases:
      - We can keep exceptions for pilots and firefighters.
      - An accountant isn't going to crash a plane.
      - Employers would have to prove that a limit is necessary.
    rebuttals:
      - text: Then you accept that age can be a fair ground for ending a job, and we are only arguing over the list. A failing doctor, judge or engineer does harm too, only less visibly.
  - id: like-racism
    side: for
    answer_only: true
    label: other kinds of discrimination
    claim: Dismissal for age is as wrong as dismissal for race or sex.
    paraphrases:
      - We'd never fire someone for being a woman.
      - Age is a protected characteristic.
      - You can't help how old you are.
    rebuttals:
      - text: A rule about race divides people for life. A retirement age reaches each of us in turn, and those who leave under it once got their own jobs because of it.
  - id: phased
    side: for
    answer_only: true
    label: winding down gradually
    claim: Older workers can move to lighter roles instead of leaving.
    paraphrases:
      - Let them go part-time and mentor.
      - Phased retirement frees up the top jobs.
      - They can step down without being thrown out.
    rebuttals:
      - text: That works only if the person agrees to step down, and those who most need to often will not. A retirement date is what starts that conversation, and a part-time contract can follow it.
  - id: term-limits
    side: for
    answer_only: true
    label: term limits instead
    claim: Term limits would refresh leadership without discriminating by age.
    paraphrases:
      - Rotate the top posts every ten years.
      - A stale boss can be forty-five.
      - Boards can already replace a chief executive.
    rebuttals:
      - text: Term limits suit a few posts at the very top. Put every senior teacher and engineer on one, and you have made them insecure at forty to avoid retiring them at seventy.
  - id: few-stay
    side: for
    answer_only: true
    label: how few stay on
    claim: Most people would retire at the usual time anyway.
    paraphrases:
      - Only a small number want to carry on.
      - People know when it's time to go.
      - Employers can just ask about their plans.
    rebuttals:
      - text: Those who stay are gathered in the most powerful and comfortable posts, where each blocks a whole ladder. And a person whose judgement is fading is badly placed to notice it.
  - id: no-decline
    side: for
    answer_only: true
    label: older workers' performance
    claim: Older workers perform as well as younger ones.
    paraphrases:
      - Experience makes up for any loss of speed.
      - They are more reliable and loyal.
      - It's a stereotype that they can't learn technology.
    rebuttals:
      - text: That is true of many at sixty, and of fewer with each year after. With no limit at all, every career that is not ended by choice runs on until the decline shows.
  - id: japan
    side: for
    answer_only: true
    label: rehired on lower pay
    claim: Mandatory retirement is used to get the same work for less pay.
    paraphrases:
      - In Japan they retire you at sixty and rehire you on half the salary.
      - Korean retirees end up as security guards.
      - It's just a cheap way to dump expensive staff.
    rebuttals:
      - text: Those workers had decades of secure jobs and rising pay, which firms could promise only because there was an end date. Remove the date and that security goes for everybody.
  - id: raise-it
    side: against
    answer_only: true
    label: raising the age instead
    claim: We should raise the retirement age instead of abolishing it.
    paraphrases:
      - Just move it to seventy.
      - Link it to life expectancy.
      - Update the number but keep a limit.
    rebuttals:
      - text: Any number dismisses someone who is excellent, and shelters someone who stopped coping years before. Moving the line only changes whose birthday it is.
  - id: decline
    side: against
    answer_only: true
    label: decline with age
    claim: Ability really does decline with age.
    paraphrases:
      - Memory and reaction times get worse, that's biology.
      - Older staff struggle with new technology.
      - Dementia risk shoots up after seventy.
    rebuttals:
      - text: Averages fall slowly, and people of the same age differ enormously. An employer has years of this person's actual work to look at, and no need to guess from an average.
  - id: tests-fail
    side: against
    answer_only: true
    label: the limits of testing
    claim: Individual assessments cannot replace a clear age limit.
    paraphrases:
      - Tests are expensive and subjective.
      - No one dares fail the senior partner.
      - A bright line treats everyone the same.
    rebuttals:
      - text: Employers already have to spot the forty-year-old who drinks or cannot cope. If they can do that, they can do it at seventy, and if they cannot, an age limit leaves the public unprotected.
  - id: everyone-ages
    side: against
    answer_only: true
    label: a rule for everyone
    claim: A retirement age is fair because it applies to everyone in turn.
    paraphrases:
      - We all get old so it's not like racism.
      - They've had their fair innings.
      - Boomers got their jobs because others retired.
    rebuttals:
      - text: People reach that age with very different savings and very different careers behind them. Doing the same wrong to each person in turn does not make it right.
  - id: other-limits
    side: against
    answer_only: true
    label: other age limits
    claim: We accept age limits in many other parts of life.
    paraphrases:
      - You can't vote or drive until a certain age.
      - Airline pilots have to stop at sixty-five.
      - Even cardinals lose their vote at eighty.
    rebuttals:
      - text: A minimum age makes an untested child wait a little. A maximum takes a livelihood for good from someone with decades of proof that she can do the job.
  - id: life-after
    side: against
    answer_only: true
    label: life after work
    claim: Retired people can find purpose outside their old jobs.
    paraphrases:
      - They can volunteer, travel or look after grandchildren.
      - There's more to life than work.
      - Nothing stops them consulting or starting a business.
    rebuttals:
      - text: Many will choose just that, and good luck to them. It is not for us to tell a scientist that she would be happier gardening, or that she may go on only if she is unpaid.
  - id: better-pensions
    side: against
    answer_only: true
    label: better pensions instead
    claim: Poverty in old age calls for better pensions.
    paraphrases:
      - Nobody should have to work at seventy-five to eat.
      - Fix the safety net instead of making people work till they drop.
      - Only retire people who have a full pension.
    rebuttals:
      - text: I would welcome better pensions, and they are easier to fund when willing people keep paying in. Until they come, you are taking the wage from someone who needs it now.
  - id: youth-jobless
    side: against
    answer_only: true
    label: young people out of work
    claim: High youth unemployment makes a retirement age necessary.
    paraphrases:
      - Graduates can't find jobs while pensioners hold on to theirs.
      - In India millions are waiting for government posts.
      - AI is shrinking the number of jobs so we must share them.
    rebuttals:
      - text: A school leaver does not step into a chief engineer's job. Countries that pushed older workers out early got a larger pension bill, and their young people stayed unemployed.
  - id: contract
    side: against
    answer_only: true
    label: a freely agreed term
    claim: Employers and staff should be free to agree a retirement age.
    paraphrases:
      - You knew the terms when you signed.
      - Unions negotiate it in return for good pensions.
      - It's my company so I should decide.
    rebuttals:
      - text: A clause signed at twenty-five, as the price of getting a job, is hardly a free choice about life at seventy. We do not let contracts waive other protections against discrimination.
  - id: manual-workers
    side: against
    answer_only: true
    label: worn-out bodies
    claim: A retirement age protects manual workers from working themselves into the ground.
    paraphrases:
      - Builders and nurses are physically broken by sixty-five.
      - Abolition only suits professors and executives.
      - Some people won't stop until it kills them.
    rebuttals:
      - text: What protects a worn-out builder is a pension that he can draw, and he keeps that. Dismissing the librarian who wants to stay does nothing for his back.
  - id: gerontocracy
    side: against
    answer_only: true
    label: ageing leaders
    claim: Leaders who stay too long show why age limits are needed.
    paraphrases:
      - Look at Biden and Dianne Feinstein.
      - We're ruled by a gerontocracy.
      - Eighty-year-olds shouldn't decide a future they won't see.
    rebuttals:
      - text: Politicians can be voted out, and boards can remove a chief. A few powerful people who cling on are no reason to dismiss a shop assistant who is doing her job well.
  - id: rehire
    side: against
    answer_only: true
    label: keeping the best by agreement
    claim: Employers can keep exceptional people on after the retirement age.
    paraphrases:
      - Just rehire the good ones on yearly contracts.
      - Emeritus professors still teach and research.
      - Knowledge can be handed over before they go.
    rebuttals:
      - text: That turns a right into a favour, usually on lower pay and with no security. The ones kept on will be those whom the boss likes, and nobody else can appeal.
