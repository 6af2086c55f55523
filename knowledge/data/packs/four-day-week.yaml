format: 1
id: four-day-week
motion: We should introduce a four-day working week
topic_side: for
same: [We should adopt a four-day work week, We should introduce a four-day workweek, We should move to a four-day week, The working week should be four days long, We should shorten the working week to four days, We should mandate a four-day working week, Workers should have a three-day weekend, We support a four-day working week, A four-day working week does more good than harm, We prefer a four-day working week to a five-day working week]
opposite: [We should keep the five-day working week, We oppose a four-day working week, A four-day working week does more harm than good, We should reject the four-day work week]
author: model-written
points:
  - id: burnout
    side: for
    label: rest and burnout
    claim: A third day off would protect workers from stress and burnout.
    principle: mental-wellbeing/first
    paraphrases:
      - People are exhausted and need a better work-life balance.
      - A longer weekend is good for mental health.
      - Rested staff take fewer sick days.
      - Two days isn't enough to recover from the job.
    paths:
      - chain: a four-day week | - reduces | burnout | - damages | mental health
        because: people get time to recover after the chores are done
        starts: topic
        ends: good
    impact: People who are worn out by work get ill, and their families get only what is left of them.
    rebuttals:
      - kind: turn
        text: The work does not shrink with the week. The same targets in four days mean skipped breaks and more stress.
      - kind: shrink
        text: Burnout comes largely from bad managers, insecurity and having no control. An extra day off sends people back to all three.
    defence: Even a hard job is easier to bear with time to recover. Workers who have tried the shorter week seldom ask for the fifth day back.
    question: When does someone rest, if Saturday goes on chores and Sunday on getting ready for Monday?
  - id: productivity
    side: for
    label: output per hour
    claim: Rested workers can get as much done in four days as in five.
    principle: jobs-and-growth/first
    paraphrases:
      - Productivity goes up when hours go down.
      - Companies that trialled it kept their output.
      - So much of the week is wasted in pointless meetings.
      - Nobody gets anything done on Friday afternoon anyway.
    paths:
      - chain: a four-day week | + sharpens | concentration | + raises | productivity
        because: staff arrive fresh and firms drop needless meetings
        starts: topic
        ends: good
    impact: People give up a day of their lives each week for hours that add little to what their employer sells.
    rebuttals:
      - kind: shrink
        text: An office may have a day of waste to cut. A bus driver or a hairdresser cannot fit five days of customers into four.
      - kind: deny
        text: The firms that kept their output chose to try it, and their staff had a perk to defend. That effort will fade once four days is simply normal.
    defence: Tiredness costs output outside offices too, in errors, accidents and sick leave. A meeting that has been scrapped stays scrapped after the novelty fades.
    question: Do you believe that the last hours of a long week are worth as much as the first?
  - id: family
    side: for
    label: time for family
    claim: A four-day week would give people time to care for their families.
    principle: ambition/second
    paraphrases:
      - Parents would see more of their kids.
      - You would save a day of childcare fees.
      - Mums and dads could share the load at home more equally.
      - People could look after elderly relatives without going part-time.
    paths:
      - chain: a four-day week | + frees up | time for care | + strengthens | family life
        because: each working adult gains a weekday at home
        starts: topic
        ends: good
    impact: Carers, most often women, would no longer have to step off the career ladder to get one weekday at home.
    rebuttals:
      - kind: turn
        text: If the four days get longer, parents miss nursery pickup and bedtime on every one of them. Children need care daily, and it cannot be saved up for Friday.
      - kind: shrink
        text: A right to flexible hours would serve carers better. It does not require changing the week for everyone else.
    defence: Flexible hours mark out whoever asks for them as less committed. When four days is the norm, caring costs nobody a promotion.
    question: Why keep a week designed for households where one adult stayed at home?
  - id: share-gains
    side: for
    label: sharing the gains
    claim: Workers deserve to share in the gains from technology through shorter hours.
    principle: workers-rights/first
    paraphrases:
      - We produce far more than our grandparents and still work five days.
      - Automation should buy us free time, not just profits.
      - The five-day week is an outdated relic of the factory age.
      - We won the weekend, and this is the next step.
    impact: Time is the one thing that a worker cannot earn back. Unless the week changes, each new machine just raises the target.
    example: The six-day week was once normal, until unions and reformers won the two-day weekend.
    rebuttals:
      - kind: deny
        text: Workers have shared in those gains, as better homes, medicine and years of retirement. You cannot spend the same gain again on a day off.
      - kind: outweigh
        text: Many workers would rather take progress as pay. Someone behind on the rent should not have leisure chosen for them.
    defence: No worker could have won Saturday alone, and none can win Friday alone. Hours fall when the standard changes for everyone.
    question: How productive must we become before you would allow people another day off?
  - id: retention
    side: for
    label: keeping good staff
    claim: A four-day week would keep skilled people from quitting their jobs.
    paraphrases:
      - Staff turnover falls with a shorter week.
      - It makes it easier to recruit and retain talent.
      - Nurses and teachers would stay in the profession.
      - Firms save on hiring and training replacements.
    paths:
      - chain: a four-day week | - reduces | staff turnover | - drains | workplace skills
        because: demanding jobs become bearable for a whole career
        starts: topic
        ends: good
    impact: An experienced nurse who stays for four days gives patients far more than one who has left for good.
    rebuttals:
      - kind: deny
        text: A four-day week holds staff because other employers do not offer it. Once they all do, it is no reason to stay anywhere.
      - kind: shrink
        text: Keeping a few people who would have left cannot make up for losing a day from everyone who was staying.
    defence: Many leavers are not going to a rival. They are retiring early or giving up work, and a lighter week keeps them in it.
    question: What does it cost to replace a trained worker who could not face another year of five-day weeks?
  - id: commuting
    side: for
    label: fewer commutes
    claim: Working one day fewer would cut pollution from commuting.
    principle: environment/first
    paraphrases:
      - There would be fewer cars on the road.
      - A shorter week lowers our carbon footprint.
      - Offices could switch off the heating and lights for a day.
      - People would burn less fuel getting to work.
    paths:
      - chain: a four-day week | - cuts | commuter traffic | + causes | air pollution
        because: each worker makes one return journey fewer
        starts: topic
        ends: bad
    impact: Everyone who lives by a main road breathes cleaner air, and nobody has to build or buy anything for it.
    rebuttals:
      - kind: turn
        text: People do not spend a long weekend sitting still. One short flight can undo months of saved commutes.
      - kind: shrink
        text: Workplaces that stay open on a rota burn the same energy, and people who work from home have no commute to save.
    defence: Few people can afford to fly off every weekend. Most free days are spent near home, while the commute is saved every week.
    question: What other way of cutting rush-hour fumes would commuters actually welcome?
  - id: labour-costs
    side: against
    label: the cost to employers
    claim: Many businesses cannot afford five days' pay for four days' work.
    principle: jobs-and-growth/second
    paraphrases:
      - Small firms would go bust.
      - Shops and cafes would have to hire extra staff to cover the gap.
      - Higher wage bills get passed on in prices.
      - Employers on thin margins would lay people off.
    paths:
      - chain: a four-day week | + raises | labour costs | + drive | business closures
        because: the missing shifts must be covered by someone on full pay
        starts: topic
        ends: bad
    impact: A large firm can shuffle its rota. A cafe with three staff raises its prices or shuts, and those jobs go with it.
    rebuttals:
      - kind: shrink
        text: Employers win much of that cost back through less sickness and fewer resignations. Phase it in over years, and rising productivity can cover the rest.
      - kind: deny
        text: Employers predicted the same ruin from the weekend and from paid holidays. When local rivals all face one rule, none is undercut.
    defence: The weekend arrived while factories were rapidly making more per hour. No such leap is coming for someone who has to stand at a counter.
    question: Where does a corner shop find the wages for the fifth day?
  - id: services
    side: against
    label: staffing essential services
    claim: Hospitals and other essential services lack the staff to cover a shorter week.
    paraphrases:
      - Patients need care seven days a week.
      - We are already short of nurses, teachers and police.
      - Waiting lists would get longer.
      - It can't work in jobs that need round-the-clock cover.
    paths:
      - chain: a four-day week | + deepens | staff shortages | - weaken | public services
        because: wards need the same cover from people working fewer shifts
        starts: topic
        ends: good
    impact: One person's day off is another person's cancelled operation, and a new surgeon takes many years to train.
    rebuttals:
      - kind: turn
        text: Those services are short of staff because exhausted people keep leaving. A shorter week is how you keep them and bring others back.
      - kind: shrink
        text: Hospitals already run all week on rotas, with nobody working every day. They can move last, as new staff are trained.
    defence: A rota only shares out the hours that you have. The hours go at once, and the returning staff are just a hope.
    question: Who covers the fifth day on a ward that cannot fill its shifts now?
  - id: compression
    side: against
    label: cramming the work in
    claim: Squeezing the same work into four days would make jobs more stressful.
    principle: mental-wellbeing/second
    paraphrases:
      - You end up doing ten-hour shifts.
      - The deadlines stay the same with less time to meet them.
      - People would just answer emails on their day off.
      - Compressed hours leave staff more tired, not less.
    paths:
      - chain: a four-day week | + intensifies | time pressure | + causes | stress
        because: targets stay the same while a day disappears
        starts: topic
        ends: bad
    impact: Breaks, training and helping a colleague are the first things cut. Older and disabled workers may not be able to keep the pace.
    rebuttals:
      - kind: deny
        text: A real four-day week removes work as well as hours. What goes is the needless meeting and the unread report, and the days stay the same length.
      - kind: outweigh
        text: Four brisker days are a fair price for a whole free one. Most workers who have tried that trade want to keep it.
    defence: Many jobs were stripped of their slack years ago. If pay and output both stay the same, the only thing left to change is the pace.
    question: Which part of a care worker's round would you remove to make it fit?
  - id: hourly-pay
    side: against
    label: workers paid hourly
    claim: Workers paid by the hour would lose income under a four-day week.
    principle: the-vulnerable/second
    paraphrases:
      - Fewer shifts means a smaller pay packet.
      - It is a perk for salaried office staff that leaves everyone else behind.
      - Low earners would have to take a second job.
      - Gig workers and the self-employed get nothing for a day off.
    paths:
      - chain: a four-day week | - threatens | hourly workers' earnings | - guard against | poverty
        because: a shift that is not worked is not paid
        starts: topic
        ends: bad
    impact: The salaried get a long weekend, while the person who cleans their office spends it at a second job.
    rebuttals:
      - kind: deny
        text: Hourly rates can be raised as the week is cut, so that weekly pay holds. That is how earlier cuts in hours were often won.
      - kind: turn
        text: If four days is the standard, a fifth is paid as overtime. Hourly workers who want it would earn more than they do now.
    defence: An employer can refuse the overtime and freeze pay until prices catch up. Workers with the least bargaining power cannot stop either.
    question: Who makes up the lost day for a courier paid by the delivery?
  - id: output
    side: against
    label: national output
    claim: Working fewer days would leave the whole country poorer.
    principle: jobs-and-growth/second
    paraphrases:
      - Less work means lower GDP.
      - We would fall behind countries that still do five days.
      - Investors and clients would take their business abroad.
      - A smaller economy can't pay for an ageing population.
    paths:
      - chain: a four-day week | - lowers | economic output | + funds | public services
        because: most jobs cannot make up a whole lost day
        starts: topic
        ends: good
    impact: Fewer homes get built and less tax gets paid, just as more pensioners come to depend on each worker.
    rebuttals:
      - kind: deny
        text: Wealth comes from skill and equipment more than from long hours. Germany and the Netherlands work short hours and are among the richest countries.
      - kind: outweigh
        text: We could produce more by working Saturdays too, and nobody wants that. A little less output is worth it for a day of life every week.
    defence: Rich countries became productive first and cut their hours afterwards. Taking the time off first does not make the productivity appear.
    question: What would you stop paying for when the tax from that fifth day is gone?
  - id: choice
    side: against
    label: one pattern for everyone
    claim: Workers and employers should be free to agree their own working week.
    principle: workers-rights/second
    paraphrases:
      - One size doesn't fit every industry.
      - Companies can already offer four days if it suits them.
      - Some people want to work more and earn more.
      - Government shouldn't dictate our schedules.
    impact: A farmer at harvest, a parent wanting five short days and someone saving for a home all need different weeks.
    rebuttals:
      - kind: deny
        text: Most people never negotiated their five days. They were handed a standard contract, and asking for less risks the job.
      - kind: shrink
        text: A four-day standard only changes where overtime begins. People could still agree to work more, as they do now.
    defence: Make the fifth day dearer and employers stop offering it, so the choice goes. Where four days really pays, firms will adopt it to win staff.
    question: If four days is as good for business as five, why must firms be made to do it?
