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
    impact: Only you know your health, your savings and what your work means to you. Those who want to stop can still stop, and the rest keep a say in their own lives.
    rebuttals:
      - kind: deny
        text: A job is an agreement between two parties, and nobody owns a post for life. Retired people remain free to freelance or start something of their own.
      - kind: outweigh
        text: One person's choice to stay on is another's lost chance to start. Someone who has had a full career has the weaker claim.
    defence: Nobody is asking for a job regardless of performance. They ask to keep it on the same terms as every other adult.
    question: Who knows better than the worker whether they are ready to stop?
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
    impact: A professor may enjoy a few more years at a desk. A bricklayer with ruined knees gets the later pension that follows.
    rebuttals:
      - kind: deny
        text: The age at which you may draw a pension is separate from an age at which you must leave. We can keep the first and scrap the second.
      - kind: outweigh
        text: Some people may feel pressure to stay, but they can still refuse. A worker who is forced to retire has no way to refuse at all.
    defence: The two ages are separate on paper and tied together in politics. A state that makes you stop must support you, and one that lets you continue can make you wait.
    question: Once working into old age is normal, what stops the pension from moving later still?
