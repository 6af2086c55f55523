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
      - chain: a four-day week | + protects | time with friends | + supports | mental health
        because: the weekend is no longer swallowed by errands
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
      - chain: a four-day week | - reduces | fatigue | + causes | costly mistakes
        because: nobody has to drag through a fifth day in a row
        starts: topic
        ends: bad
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
      - chain: a four-day week | - cuts | childcare bills | - strain | family budgets
        because: two parents can each cover one weekday at home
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
    paths:
      - chain: a four-day week | + spreads | the gains from automation | + improve | quality of life
        because: hours saved by machines go to staff as time off
        starts: topic
        ends: good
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
      - chain: a four-day week | - delays | early retirement | - drains | workplace experience
        because: older staff can keep going at a gentler pace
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
      - chain: a four-day week | - lowers | office energy use | + adds to | carbon emissions
        because: a building that shuts on Friday needs no heat or light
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
  - id: sickness
    side: for
    label: less time off sick
    claim: A four-day week would keep workers physically healthier.
    paraphrases:
      - People take fewer sick days.
      - You'd have time to sleep, exercise and see the doctor.
      - Long hours cause heart disease and cost the NHS a fortune.
    paths:
      - chain: a four-day week | + allows | sleep and exercise | - prevent | chronic illness
        because: people get back a day spent sitting at a desk
        starts: topic
        ends: bad
    impact: We already lose those working days, to bad backs and high blood pressure. I would rather people had them while they were well.
    rebuttals:
      - kind: shrink
        text: The serious damage to health comes from extremely long hours. An ordinary five-day job is nowhere near that, and a free day may be spent on the sofa.
      - kind: turn
        text: To fit the work in, people will skip lunch and stay late. Four days like that are harder on the body than five steady ones.
    defence: A free weekday is when the lump gets checked and the tooth gets fixed. People put those things off for as long as it means asking the boss.
    question: When is someone who works every weekday supposed to see a doctor?
  - id: share-work
    side: for
    label: sharing out the work
    claim: A shorter week would share the available work among more people.
    principle: jobs-and-growth/first
    paraphrases:
      - Firms would hire extra staff to cover the fifth day.
      - It cuts unemployment.
      - With AI taking jobs we need to spread the hours around.
    paths:
      - chain: a four-day week | + opens up | new vacancies | - reduce | unemployment
        because: firms that stay open all week need extra hands
        starts: topic
        ends: bad
    impact: We have some people worn out by too much work and others desperate for any. One change helps both.
    rebuttals:
      - kind: deny
        text: There is no fixed lump of work to share out. Make each hour dearer and employers buy fewer hours.
      - kind: shrink
        text: The jobs that would need cover are for nurses, drivers and electricians. People who are out of work cannot simply step into those.
    defence: Employers train people when they need them, and not before. A gap in the rota is the best reason that they will ever have.
    question: When machines cut the work to be done, would you rather shorten everyone's week or sack some people?
  - id: equality
    side: for
    label: fairness for women
    claim: A four-day week would narrow the gap between men's and women's careers.
    paraphrases:
      - Mums already work four days and get punished for it.
      - It helps close the gender pay gap.
      - Dads would do their share of the childcare.
    paths:
      - chain: a four-day week | - shrinks | the part-time penalty | - holds back | women's careers
        because: a mother on shorter hours now works the same as everyone
        starts: topic
        ends: good
    impact: Many women now take a cut in pay and lose their promotion for the sake of one day at home. That loss follows them into their pension.
    rebuttals:
      - kind: deny
        text: A free day does not make anyone pick up the laundry. One partner may get a day of leisure while the other gets more chores.
      - kind: turn
        text: Four longer days run past the time that nurseries close. Whoever collects the children will be the one who cannot keep up.
    defence: The penalty comes from being the only person who is away on Friday. When the director is away too, nobody looks less committed.
    question: Why should four days' good work rule someone out of promotion?
  - id: community
    side: for
    label: time for the community
    claim: A third free day would enrich life outside work.
    principle: ambition/second
    paraphrases:
      - People could volunteer or study something new.
      - There is more to life than your job.
      - More time for hobbies and going out helps the local area.
    paths:
      - chain: a four-day week | + encourages | volunteering | + strengthens | local communities
        because: people have a free day left once the errands are done
        starts: topic
        ends: good
    impact: Youth teams and food banks are short of helpers of working age. Those people are willing, and have no hours to give.
    rebuttals:
      - kind: deny
        text: Most extra free time goes on screens and chores. People who do not volunteer at the weekend are unlikely to begin on Friday.
      - kind: outweigh
        text: Hobbies and good causes need money as well as time. A poorer country has less to spend on the clubs and colleges that you want to fill.
    defence: Retired people keep half our clubs alive, and what they have is time. Even those who only rest are living a day of their own.
    question: What is a rich economy for, if nobody has time to enjoy it?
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
      - chain: a four-day week | - squeezes | small firms' profits | + pay for | new jobs
        because: a shop with three staff must hire a fourth to stay open
        starts: topic
        ends: good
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
      - chain: a four-day week | + lengthens | waiting lists | + prolong | patients' suffering
        because: each surgeon has one day fewer in the operating theatre
        starts: topic
        ends: bad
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
      - chain: a four-day week | - squeezes out | breaks and conversation | + sustain | staff morale
        because: managers hunt down every idle minute to make up the time
        starts: topic
        ends: good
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
      - chain: a four-day week | + encourages | second jobs | + cause | exhaustion
        because: people who lose a shift still have the same rent to pay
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
      - chain: a four-day week | - slows | wage growth | + lifts | living standards
        because: employers pay for the day off by withholding future rises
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
    paths:
      - chain: a four-day week | - restricts | flexible arrangements | + help | working parents
        because: one pattern is set for people who need five short days
        starts: topic
        ends: good
    impact: A farmer at harvest, a parent wanting five short days and someone saving for a home all need different weeks.
    rebuttals:
      - kind: deny
        text: Most people never negotiated their five days. They were handed a standard contract, and asking for less risks the job.
      - kind: shrink
        text: A four-day standard only changes where overtime begins. People could still agree to work more, as they do now.
    defence: Make the fifth day dearer and employers stop offering it, so the choice goes. Where four days really pays, firms will adopt it to win staff.
    question: If four days is as good for business as five, why must firms be made to do it?
  - id: two-tier
    side: against
    label: a perk for offices
    claim: A four-day week would benefit office staff and leave other workers behind.
    principle: the-vulnerable/second
    paraphrases:
      - It only works for people with laptops.
      - Farmers, builders and the self-employed will never get it.
      - It creates a two-tier workforce.
    paths:
      - chain: a four-day week | + creates | a two-tier workforce | + breeds | resentment at work
        because: only desk jobs can save a day by dropping meetings
        starts: topic
        ends: bad
    impact: The best-paid get a long weekend, and the rest spend it serving them. The hardest jobs become harder still to fill.
    rebuttals:
      - kind: deny
        text: A legal standard covers the warehouse as well as the office, with overtime for anyone who works more. It is leaving it to employers that makes it a perk.
      - kind: turn
        text: Manual workers have the most to gain from a day's rest. The weekend itself began in factories and spread to offices.
    defence: A law cannot make a cow need milking less often, or give a self-employed plumber a paid Friday. Those people will work on and pay the higher prices.
    question: How does a bus driver fit five days of driving into four?
  - id: prices
    side: against
    label: higher prices
    claim: A four-day week would push up prices for everyone.
    principle: jobs-and-growth/second
    paraphrases:
      - Firms will pass the cost on to customers.
      - It would fuel inflation in a cost of living crisis.
      - Childcare and care homes would get even dearer.
    paths:
      - chain: a four-day week | + pushes up | prices | - erode | living standards
        because: firms must recover the same wages from fewer hours
        starts: topic
        ends: good
    impact: Pensioners and the unemployed get no extra day off. They only get the bigger bill.
    rebuttals:
      - kind: deny
        text: Prices rise only if each item costs more to make. Firms that spend less on sickness and recruitment can hold theirs steady.
      - kind: shrink
        text: Wages are only part of any price, and the change would be spread over years. Ordinary growth in productivity can absorb it.
    defence: In a nursery or a care home, the hours are the product. There is no saving to find, so it all goes on the fee.
    question: Who pays for the fifth day of a care home resident's week?
  - id: competitors
    side: against
    label: foreign competition
    claim: A four-day week would hand business to foreign competitors.
    principle: jobs-and-growth/second
    paraphrases:
      - China and America won't be taking Fridays off.
      - Companies will move jobs overseas.
      - Clients who can't reach us will go elsewhere.
    paths:
      - chain: a four-day week | - drives away | export orders | + support | jobs
        because: foreign rivals can deliver sooner and answer every day
        starts: topic
        ends: good
    impact: An order lost abroad takes the whole job with it. The worker who was promised one day off gets all five.
    rebuttals:
      - kind: deny
        text: Germany and the Netherlands work some of the shortest hours in the world and are great exporters. Customers buy quality, and never ask about the rota.
      - kind: turn
        text: Firms compete for skilled people as well as for orders. A country with a three-day weekend will draw them from everywhere.
    defence: Those countries became highly productive first and took the leisure afterwards. You want to take the reward and hope that the rest follows.
    question: Why would an investor build here when the same wage buys another day abroad?
  - id: schooling
    side: against
    label: schools and childcare
    claim: A four-day week would disrupt children's schooling.
    paraphrases:
      - Do teachers get Friday off too?
      - Kids would lose a fifth of their lessons.
      - Parents who still work would need childcare on the extra day.
    paths:
      - chain: a four-day week | - cuts | teaching time | + drives | pupils' progress
        because: schools cannot find enough staff to cover the missing day
        starts: topic
        ends: good
    impact: Well-off families will fill the spare day with tutors. The poorest children lose lessons and a hot meal.
    rebuttals:
      - kind: deny
        text: Pupils can attend for five days while each teacher works four. Secondary timetables already fit round part-time staff.
      - kind: turn
        text: Children suffer most when worn-out teachers leave and a string of supply staff replaces them. A shorter week would keep good ones in the classroom.
    defence: Covering that timetable takes many more teachers, and we cannot fill today's posts. Either the pupils lose a day or the teachers are left out.
    question: Would you close schools on Friday, or tell teachers that the reform is not for them?
  - id: trials
    side: for
    answer_only: true
    label: the successful trials
    claim: Trials of the four-day week have been a success.
    paraphrases:
      - Nearly all the firms in the UK pilot kept it.
      - Look at Iceland.
      - Microsoft Japan saw productivity jump.
    rebuttals:
      - text: Those employers volunteered because they expected it to suit them, and many cut only a few hours. That tells us little about a foundry or a care home that is made to do it.
  - id: weekend
    side: for
    answer_only: true
    label: how we won the weekend
    claim: The five-day week was once called unaffordable too.
    paraphrases:
      - Henry Ford cut the week and did fine.
      - People used to work six days.
      - The weekend is a hundred years old and due an update.
    rebuttals:
      - text: The weekend came as factories made enormous gains in output that paid for it. Productivity now grows slowly, and each day that you remove is a bigger share of what is left.
  - id: same-pay
    side: for
    answer_only: true
    label: no loss of pay
    claim: Workers would keep their full pay for the shorter week.
    paraphrases:
      - It's the hundred, eighty, hundred model.
      - Hourly rates would go up to match.
      - Nobody's salary gets cut.
    rebuttals:
      - text: The same pay for four days is a very large rise in the cost of each hour. A law can protect this year's wage, but employers will take it back through frozen pay and fewer jobs.
  - id: rotas
    side: for
    answer_only: true
    label: staggered days off
    claim: Services can stay open by staggering days off.
    paraphrases:
      - Not everyone has to take Friday.
      - Hospitals already run seven days on shifts.
      - Just use a rota.
    rebuttals:
      - text: A rota moves hours around and cannot create them. If everybody works a day less, you need more people to fill the same shifts, and someone must find and pay them.
  - id: real-cut
    side: for
    answer_only: true
    label: a real cut in hours
    claim: The week would be shorter, with no lengthening of the days.
    paraphrases:
      - I mean thirty-two hours and not compressed hours.
      - Nobody is doing ten-hour shifts.
      - We cut the workload, we don't cram it in.
    rebuttals:
      - text: If the hours really fall, then either less gets done or people work faster. You cannot promise the employer the same output and promise the worker no extra pressure.
  - id: wasted-time
    side: for
    answer_only: true
    label: wasted office hours
    claim: Much of the five-day week is wasted anyway.
    paraphrases:
      - Nobody does anything on Friday afternoon.
      - Work expands to fill the time.
      - People are only productive three hours a day.
    rebuttals:
      - text: That may describe some offices, but a cook or a carer has no idle day to give up. And where people do drift on Friday afternoon, they will soon drift on Thursday.
  - id: phase-in
    side: for
    answer_only: true
    label: a gradual introduction
    claim: The four-day week can be phased in with help for employers.
    paraphrases:
      - We would do it over ten years.
      - Small businesses get tax breaks or exemptions.
      - Start with the public sector and big firms.
    rebuttals:
      - text: Going slowly delays the bill without shrinking it. Subsidies pass it to taxpayers, and exemptions leave some people working five days to pay for others to work four.
  - id: short-hour-countries
    side: for
    answer_only: true
    label: rich countries with short hours
    claim: Countries that work fewer hours are richer and happier.
    paraphrases:
      - Germans work less than Greeks and produce more.
      - Look at Denmark and the Netherlands.
      - Japan's long hours haven't helped its economy.
    rebuttals:
      - text: Those countries work less because they are productive, and you have the cause backwards. Sending people home does not give them German machinery or Danish training.
  - id: no-bargain
    side: for
    answer_only: true
    label: no real choice today
    claim: Most workers cannot get a shorter week by asking for it.
    paraphrases:
      - Try telling your boss you want Fridays off.
      - Paid holiday only came through the law.
      - Leave it to employers and it will never happen.
    rebuttals:
      - text: Millions already work four days by agreement. What they cannot get is five days' pay for it, and passing a law does not produce that money.
  - id: spending
    side: for
    answer_only: true
    label: a boost for leisure businesses
    claim: A longer weekend would boost consumer spending.
    paraphrases:
      - People would go shopping and take short breaks.
      - Tourism and cafes would boom.
      - An extra day off is an extra day to spend.
    rebuttals:
      - text: People will have more time and no more money. What they spend at the seaside on Friday is what they would have spent somewhere else.
  - id: popular
    side: for
    answer_only: true
    label: what workers want
    claim: Most workers want a four-day week.
    paraphrases:
      - Who wouldn't like a three-day weekend?
      - Polls show huge support.
      - Young people care more about balance than money.
    rebuttals:
      - text: Of course people want the same pay for less work. Offer them the day off along with its real cost, and many will choose the money, as they do now.
  - id: overtime
    side: for
    answer_only: true
    label: freedom to work more
    claim: People could still work a fifth day for overtime.
    paraphrases:
      - Nobody is banned from working more.
      - It just changes what counts as full time.
      - If you want extra money you can pick up a shift.
    rebuttals:
      - text: Then many people will work the same five days, and one of them will simply cost more. Firms that cannot pay the premium will withdraw the shift from those who needed it.
  - id: biased-trials
    side: against
    answer_only: true
    label: hand-picked trials
    claim: The four-day trials do not prove that it works everywhere.
    paraphrases:
      - Those companies volunteered.
      - Iceland only cut a few hours.
      - Six months of self-reported results means nothing.
    rebuttals:
      - text: The trials included factories, shops and public services, and most of the employers chose to carry on afterwards. Firms do not keep a policy that is losing them money.
  - id: novelty
    side: against
    answer_only: true
    label: gains that wear off
    claim: The productivity boost would fade once four days became normal.
    paraphrases:
      - It's just a honeymoon effect.
      - People only work harder so as to keep the perk.
      - Thursday becomes the new Friday.
    rebuttals:
      - text: The gain comes from proper rest and from dropping useless tasks, and neither wears off. Firms that switched years ago are still doing it.
  - id: france
    side: against
    answer_only: true
    label: the French experiment
    claim: Shorter working weeks have disappointed where they were tried.
    paraphrases:
      - France's thirty-five hours hurt its economy.
      - Hardly anyone in Belgium took it up.
      - Gothenburg dropped its short days as too expensive.
    rebuttals:
      - text: Belgium only squeezed the same hours together, and the Swedish carers were healthier on shorter ones. France has kept its short week for decades and remains highly productive for each hour worked.
  - id: flexible
    side: against
    answer_only: true
    label: flexible working instead
    claim: Flexible working would help more than a four-day week.
    paraphrases:
      - Let people work from home.
      - Give staff a right to choose their start times.
      - More annual leave would be simpler.
    rebuttals:
      - text: Moving the hours around leaves just as many of them, and working from home is no use to a cleaner. A regular day back every week is something that any worker can plan a life around.
  - id: market-will
    side: against
    answer_only: true
    label: leaving it to employers
    claim: If a four-day week paid for itself, firms would adopt it unprompted.
    paraphrases:
      - Why do you need a law if it's so productive?
      - Businesses aren't stupid.
      - Let the companies that want it go ahead.
    rebuttals:
      - text: No firm likes to go first while its clients keep the old week, and much of the gain goes to families and hospitals. The weekend needed unions and laws for the same reason.
  - id: hands-on
    side: against
    answer_only: true
    label: work that takes time
    claim: Many jobs cannot be done any faster.
    paraphrases:
      - A hairdresser can't cut five days of hair in four.
      - A production line runs at one speed.
      - You can't be a quarter more productive as a security guard.
    rebuttals:
      - text: Some jobs will need extra staff, and they are often the ones that now lose most to sickness and resignations. Those savings pay part of the cost, and the rest is a price worth paying, as it was for Saturday.
  - id: bad-timing
    side: against
    answer_only: true
    label: the wrong moment
    claim: An ageing, indebted country cannot afford to work less now.
    paraphrases:
      - We already have labour shortages.
      - Who will pay for pensions?
      - The economy is too weak for experiments.
    rebuttals:
      - text: We are short of workers partly because so many drop out ill, or to care for someone. A week that people can sustain keeps them earning and paying tax for more years.
  - id: work-ethic
    side: against
    answer_only: true
    label: the value of work
    claim: A shorter week would weaken people's work ethic.
    paraphrases:
      - This is just laziness.
      - Work gives people purpose and structure.
      - They'll only waste the day on Netflix.
    rebuttals:
      - text: Four days of work give plenty of purpose, and nobody thinks us idle for having Saturday off. What adults do with their own time is their affair.
  - id: on-call
    side: against
    answer_only: true
    label: working on the day off
    claim: People would end up working on their day off anyway.
    paraphrases:
      - The emails won't stop on Friday.
      - Salaried staff will just do unpaid overtime.
      - Deadlines don't care about your policy.
    rebuttals:
      - text: Some people answer emails on Sunday, and we are still far better off for having a weekend. Once colleagues and clients are off too, there is much less to answer.
  - id: three-days
    side: against
    answer_only: true
    label: where the cuts end
    claim: The case for four days would apply equally to three.
    paraphrases:
      - Why not a two-day week then?
      - Where does it stop?
      - If less work means more output, why work at all?
    rebuttals:
      - text: Rest helps up to a point, as with sleep or training. Four days is the step that employers have tested and kept, and I claim nothing beyond it.
  - id: coordination
    side: against
    answer_only: true
    label: teams that never meet
    claim: Different days off would make work hard to coordinate.
    paraphrases:
      - Half the team is missing whenever you need them.
      - Customers will wait longer for an answer.
      - Scheduling would be a nightmare for managers.
    rebuttals:
      - text: Firms already cope with shifts, holidays and part-timers. Set a few days when everyone is in, and arrange cover for the rest.
  - id: other-fixes
    side: against
    answer_only: true
    label: the real causes of stress
    claim: Burnout comes from bad jobs rather than from the fifth day.
    paraphrases:
      - A toxic boss is still toxic four days a week.
      - People need higher pay and not more time off.
      - Fix workloads and fund mental health support instead.
    rebuttals:
      - text: I would tackle bad bosses and low pay as well. Even people who love their jobs run short of time, and no counselling session or pay rise gives that back.
