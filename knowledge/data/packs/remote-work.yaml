format: 1
id: remote-work
motion: We regret the rise of remote work
topic_side: against
same: [We regret the rise of working from home, We regret the shift to remote work, We regret remote work, We oppose remote work, We oppose working from home, Remote work does more harm than good, Working from home does more harm than good, Telecommuting does more harm than good, Working from home is bad for society, Working in the office is better than working from home]
opposite: [We support remote work, We welcome the rise of remote work, Remote work does more good than harm, Working from home is better than working in the office]
author: model-written
points:
  - id: isolation
    side: for
    label: loneliness at home
    claim: Remote work leaves people lonely.
    principle: virtual-life/second
    paraphrases:
      - You can go for days without seeing another human being.
      - Working from home is isolating and bad for mental health.
      - The office is where adults make friends.
      - Video calls are no substitute for real company.
    paths:
      - chain: remote work | + deepens | loneliness | - damages | mental health
        because: nobody shares a lunch break with a face on a screen
        starts: topic
        ends: good
      - chain: remote work | - prevents | workplace friendships | + provide | support in hard times
        because: a call ends the moment that its business is done
        starts: topic
        ends: good
    impact: For someone who lives alone or is new in town, colleagues may be the only people who would notice that something was wrong.
    rebuttals:
      - kind: turn
        text: Working at home gives people more time with the family and friends they actually chose. It was the long office day that kept them apart.
      - kind: shrink
        text: Most people who work from home still go in for part of the week. Those who miss company can go in more, or share a workspace nearby.
    defence: That suits people who already have a full house and a circle of friends. The rest go in looking for company and find rows of empty desks.
    question: Where does a newcomer to a city make friends, if work is a laptop in a bedroom?
  - id: mentoring
    side: for
    label: learning the job
    claim: Young workers cannot learn their trade properly from a bedroom.
    paraphrases:
      - Junior staff miss out on mentoring.
      - You pick up a job by watching the people around you.
      - Graduates never build a network and get passed over for promotion.
      - Training new hires over video doesn't work.
    paths:
      - chain: remote work | - weakens | mentoring | + builds | careers
        because: beginners never overhear how an old hand deals with a problem
        starts: topic
        ends: good
      - chain: remote work | - shrinks | professional networks | + open up | career opportunities
        because: a newcomer meets nobody outside a small team
        starts: topic
        ends: good
    impact: Senior staff are living comfortably on skills and contacts that they gained in an office. The next generation is denied the same start.
    rebuttals:
      - kind: deny
        text: A beginner can share a screen, sit in on any call and read how every decision was made. Good training comes from a manager making time, wherever the desks are.
      - kind: turn
        text: Learning by hanging around favoured the juniors whom the boss happened to like. Remote teams have to write things down and teach everybody.
    defence: Nobody books a call to ask a question that feels stupid. Beginners ask the person beside them, or they stay stuck.
    question: How does a trainee ask about something that they do not yet know they are getting wrong?
  - id: teamwork
    side: for
    label: teamwork and ideas
    claim: Teams do worse work when their members never share a room.
    paraphrases:
      - Collaboration and creativity suffer when everyone is at home.
      - The best ideas come from chance chats by the coffee machine.
      - A quick question turns into a day of emails and meetings.
      - Productivity falls because scattered staff lose touch and slack off.
    paths:
      - chain: remote work | - reduces | informal conversation | + sparks | innovation
        because: people only call the colleagues whom they already know they need
        starts: topic
        ends: good
      - chain: remote work | + breeds | misunderstandings | - erode | trust between colleagues
        because: a typed message carries no smile or tone of voice
        starts: topic
        ends: good
    impact: Routine tasks still get done, so the loss is easy to miss. It shows up later, in the mistake nobody caught and the product nobody thought of.
    rebuttals:
      - kind: deny
        text: Teams do not need one room to do brilliant work. Linux and Wikipedia were built by people scattered across the world.
      - kind: outweigh
        text: The occasional bright idea in a corridor comes at the price of interruptions all day. A team can meet to plan and then go home to do the work.
    defence: Scattered teams manage when a job splits into neat pieces. Working out what to build takes quick argument between people who trust each other.
    question: When did you last bump into someone from another department on a video call?
  - id: always-on
    side: for
    label: never switching off
    claim: Working from home means that the working day never ends.
    principle: mental-wellbeing/second
    paraphrases:
      - It blurs the line between your job and your private life.
      - People end up answering emails at midnight.
      - Remote staff put in longer hours and burn out.
      - You are really just living at the office.
    paths:
      - chain: remote work | + encourages | unpaid overtime | + causes | burnout
        because: staff who cannot be seen prove themselves by always replying
        starts: topic
        ends: bad
      - chain: remote work | - erodes | evening rest | + protects | mental health
        because: the laptop is still on the table after dinner
        starts: topic
        ends: good
    impact: Home used to be the place where the boss could not follow. Now families share their evenings and their kitchen table with an employer.
    rebuttals:
      - kind: deny
        text: Late emails came with the smartphone, and office workers get them too. The cause is a demanding boss, wherever the desk is.
      - kind: turn
        text: In an office, people stay late just to be seen staying late. At home you can shut the laptop when the work is done.
    defence: Leaving the building was a signal that every boss understood. Without it, each worker has to draw the line alone and risk looking lazy.
    question: When has someone left work, if their desk is beside their bed?
  - id: city-centres
    side: for
    label: empty city centres
    claim: Remote work drains the life and the jobs out of city centres.
    principle: jobs-and-growth/second
    paraphrases:
      - Cafes and shops close when the commuters stop coming.
      - Downtowns are turning into ghost towns.
      - Vacant offices wreck a city's tax base.
      - Public transport loses the fares that keep it running.
    paths:
      - chain: remote work | - hurts | city centre businesses | + provide | jobs
        because: empty offices send nobody out to buy lunch
        starts: topic
        ends: good
      - chain: remote work | - drains | fare income | + sustains | public transport
        because: commuters stop buying the season tickets that paid for the trains
        starts: topic
        ends: good
    impact: Cleaners, cooks and shop staff lose their shifts, and the buses that they rely on are cut as the fares dry up.
    example: San Francisco's downtown was left with empty offices and closed shops after its technology workers went remote.
    rebuttals:
      - kind: turn
        text: The money that left the city centre is spent where people live. Suburbs and small towns that stood empty all day have customers again.
      - kind: outweigh
        text: Some city centre shops will suffer while offices are turned to other uses. That cannot justify a lifetime of commuting just to keep sandwich bars open.
    defence: Much of that spending goes online or simply stops. A centre that served a whole region cannot be rebuilt in scraps across the suburbs.
    question: Who pays for the trains that nurses need, once the office workers stop buying tickets?
  - id: two-tier
    side: for
    label: a divided workforce
    claim: Remote work is a perk for the well-off that widens the class divide.
    paraphrases:
      - Nurses and drivers can't do their jobs from home.
      - It only benefits privileged professionals with a spare room.
      - It creates a two-tier workforce.
      - Rich laptop workers move to cheap towns and price out the locals.
    paths:
      - chain: remote work | + widens | inequality | - erodes | social cohesion
        because: the best paid save on travel while everyone else still pays
        starts: topic
        ends: good
      - chain: remote work | + inflates | rural house prices | - drive out | local families
        because: people on city salaries can outbid anyone who works nearby
        starts: topic
        ends: good
    impact: Managers gain time and comfort, and no longer even meet the staff who have to turn up in all weathers.
    rebuttals:
      - kind: deny
        text: A nurse gains nothing when an accountant is forced to commute. She just gets a more crowded road.
      - kind: turn
        text: Good office jobs used to be reserved for people who could afford big city rents. Remote work opens them to people who never could.
    defence: Those left on site do lose something. Big city salaries now bid for the homes in their towns, while their own wages stay local.
    question: What has working from home done for the person who delivers your parcels?
  - id: offshoring
    side: for
    label: jobs sent abroad
    claim: Remote work makes it easy to send office jobs abroad.
    principle: jobs-and-growth/second
    paraphrases:
      - If you can do it from home someone can do it from Manila.
      - You're now competing with the whole world on pay.
      - Firms will outsource to the cheapest country.
    paths:
      - chain: remote work | + encourages | offshoring | - destroys | secure office jobs
        because: a firm that never sees its staff can hire them anywhere
        starts: topic
        ends: good
    impact: Being close to the office was the one advantage that a clerk or a designer had. What happened to factory towns can now happen to them.
    rebuttals:
      - kind: deny
        text: Firms have been able to send desk work abroad for decades. They hire at home for the language, the time zone and knowledge of the customer, and none of that has changed.
      - kind: turn
        text: The same change lets our workers sell their skills to employers all over the world. And a good job for someone in Nairobi is nothing to regret.
    defence: What held firms back was not knowing how to run a scattered team. Their own staff have now shown them how.
    question: Why would your employer go on paying a local salary to a face on a screen?
  - id: spyware
    side: for
    label: being watched at home
    claim: Remote work brings the employer's surveillance into the home.
    paraphrases:
      - Bosses track your keystrokes and mouse.
      - They take webcam screenshots in your bedroom.
      - You have to keep the green dot on all day.
    paths:
      - chain: remote work | + spreads | monitoring software | - invades | privacy at home
        because: managers who cannot see their staff look for other ways to watch
        starts: topic
        ends: good
    impact: Home used to be the one place that the boss could not look. Now a program counts the minutes that you spend in your own bathroom.
    rebuttals:
      - kind: turn
        text: An open-plan office is surveillance all day long, down to your clothes and your lunch. Most people are watched far less at home.
      - kind: shrink
        text: Spying on staff is a choice made by bad managers, and the law can forbid it. Good remote employers look only at the finished work.
    defence: A manager's glance is forgotten in a moment, while software records everything and keeps it. It also sees your family and your rooms.
    question: Would you have let your employer put a camera in your home before all this?
  - id: promotion
    side: for
    label: out of sight at promotion time
    claim: People who work from home get passed over for promotion.
    paraphrases:
      - Out of sight, out of mind.
      - Mothers stay remote while men go in and get ahead.
      - Proximity bias means remote staff are laid off first.
    paths:
      - chain: remote work | - limits | women's promotions | + advance | gender equality
        because: mothers stay home most often and bosses reward whoever they see
        starts: topic
        ends: good
    impact: She does the same work, with the laundry and the school run added, and watches a colleague get the job. It was sold to her as flexibility.
    rebuttals:
      - kind: turn
        text: For many mothers the alternative was going part-time or leaving altogether. A slower promotion is far better than no career.
      - kind: deny
        text: That bias belongs to offices that reward being seen. Where the whole team is remote, nobody has the boss's ear and the work has to speak.
    defence: Most firms are mixed, and the people at the top go in. Remote work has also given them an excuse not to make the office fit for parents.
    question: When the big project comes up, who gets it, the person in the corridor or the name on a list?
  - id: shifted-costs
    side: for
    label: paying for your own office
    claim: Remote work shifts the cost of the office onto employees.
    paraphrases:
      - I pay for the heating, the desk and the wifi now.
      - Not everyone has a spare room.
      - Young people are hunched on a bed in a flatshare.
    paths:
      - chain: remote work | + raises | household bills | - strain | family budgets
        because: staff must heat and equip the space that they work in
        starts: topic
        ends: good
    impact: The firm gives up its lease and takes over your kitchen for nothing. That is pleasant in a house with a study, and miserable in a rented room.
    rebuttals:
      - kind: outweigh
        text: A little extra heating is far less than fares, fuel and bought lunches. Most people come out well ahead, which is why they fight to stay home.
      - kind: shrink
        text: Employers can supply a chair and an allowance, or pay for a shared desk nearby. Many already do.
    defence: The real expense is the extra room, which costs more than any season ticket. Those who cannot afford one pay with their backs instead.
    question: What rent does your employer pay for the corner of your home that it uses?
  - id: commute
    side: against
    label: the daily commute
    claim: Remote work gives people back the time and money lost to commuting.
    paraphrases:
      - Nobody wants to sit in traffic for hours every day.
      - You save a fortune on fuel and train fares.
      - Skipping the journey leaves time for sleep and exercise.
      - Travelling to an office just to use a laptop is a waste of life.
    paths:
      - chain: remote work | + increases | free time | + improves | wellbeing
        because: the journey to the desk takes only a few steps
        starts: topic
        ends: good
      - chain: remote work | - cuts | travel costs | - strain | family budgets
        because: nobody needs a season ticket or a second car
        starts: topic
        ends: good
    impact: Commuting is unpaid, tiring and repeated for decades. Ending it is like a pay rise and a shorter day at once.
    rebuttals:
      - kind: deny
        text: The time saved on commuting is soon swallowed by earlier calls and later emails. The fare goes on heating the house all day.
      - kind: outweigh
        text: Skipping the commute is a gain that you feel at once. The friendships and promotions that you miss add up slowly, and matter more.
    defence: People know what their own time is worth. Many will turn down better pay to avoid going back to that journey.
    question: Why should anyone travel for an hour to use the same laptop that they have at home?
  - id: family
    side: against
    label: work and family life
    claim: Remote work lets parents and carers fit a career around their families.
    paraphrases:
      - Flexibility gives people a better work-life balance.
      - You can do the school run and still hold down a job.
      - Mothers no longer have to quit or go part time.
      - It lets you be there for an elderly relative.
    paths:
      - chain: remote work | + allows | flexible hours | + support | family life
        because: tasks can be finished before and after the school run
        starts: topic
        ends: good
      - chain: remote work | + encourages | hands-on fatherhood | + supports | mothers' careers
        because: both parents can be in the house when school ends
        starts: topic
        ends: good
    impact: Children see their parents before bedtime, and carers keep an income that they would once have had to give up.
    rebuttals:
      - kind: turn
        text: The parent who works at home becomes the one who handles every chore and sick day. They end up doing two jobs while colleagues in the office get promoted.
      - kind: shrink
        text: Nobody can mind a toddler and do a job at the same time. Parents at home still need childcare, and flexible hours can be offered in an office too.
    defence: For many carers the alternative was never a glittering office career. It was handing in their notice.
    question: How does a parent with a long commute reach the school gate by mid-afternoon?
  - id: disability
    side: against
    label: disabled workers
    claim: Remote work opens up jobs to disabled and chronically ill people.
    principle: the-vulnerable/first
    paraphrases:
      - Some people physically cannot get to an office.
      - Working from home makes employment accessible.
      - You can manage pain or fatigue in your own space.
      - Noisy workplaces shut out many neurodivergent staff.
    paths:
      - chain: remote work | + widens | access to jobs | + supports | financial independence
        because: nobody has to manage station stairs or a packed bus
        starts: topic
        ends: good
      - chain: remote work | + allows | rest during the day | - prevents | painful flare-ups
        because: a person can lie down between tasks without asking permission
        starts: topic
        ends: bad
    impact: People who were always able to do the job, and only unable to reach it, can now earn their own living.
    rebuttals:
      - kind: shrink
        text: Disabled staff can be given home working as an adjustment. That never required emptying the office of everybody else.
      - kind: turn
        text: Home working gives employers an excuse never to make their buildings accessible. Disabled people end up out of sight again.
    defence: Disabled workers asked for that adjustment for years and were told it was impossible. It became easy to get only when it became normal.
    question: What would you say to someone who can do the job perfectly but cannot survive the commute?
  - id: focus
    side: against
    label: getting more done
    claim: People get more done away from the interruptions of an office.
    paraphrases:
      - Staff are more productive at home.
      - Open-plan offices are full of noise and distractions.
      - Remote workers are judged on results instead of looking busy.
      - I can concentrate far better without a manager hovering.
    paths:
      - chain: remote work | + protects | concentration | + raises | productivity
        because: a message can wait while a colleague at your elbow cannot
        starts: topic
        ends: good
      - chain: remote work | - reduces | tiredness | - lowers | the quality of work
        because: people start the day without an hour in traffic
        starts: topic
        ends: good
    impact: Writing, coding and analysis all need unbroken hours. Staff who get them do better work and finish it sooner.
    rebuttals:
      - kind: deny
        text: Home has its own interruptions, from flatmates to children to the television. Anxious managers then fill what is left with calls.
      - kind: turn
        text: Your interruption was a colleague getting the answer that they needed. You finish your own task sooner while the rest of the team waits.
    defence: Firms can see what gets delivered, and many have kept home working long after they had to. They would not do that if the work were not being done.
    question: If offices are so good for work, why do people in them wear headphones to get anything done?
  - id: geography
    side: against
    label: jobs beyond big cities
    claim: Remote work spreads good jobs beyond a few expensive cities.
    principle: jobs-and-growth/first
    paraphrases:
      - You can live anywhere and still have a career.
      - Companies can hire the best talent wherever it is.
      - It brings money back to small towns and rural areas.
      - People can move somewhere with affordable housing.
    paths:
      - chain: remote work | + revives | small towns | + offer | affordable housing
        because: a city salary can be earned and spent far from the city
        starts: topic
        ends: good
      - chain: remote work | - eases | pressure on city housing | - squeezes | young renters
        because: people no longer have to live within reach of the same few streets
        starts: topic
        ends: good
    impact: Young people no longer have to choose between their home town and their ambitions, and the town keeps their talent and their spending.
    rebuttals:
      - kind: turn
        text: A job that can leave the city can leave the country. Employers who stop caring where you live will hire wherever wages are lowest.
      - kind: shrink
        text: Most remote staff still have to go in some days, so they move only as far as the suburbs. Struggling regions see little of the money.
    defence: Employers still need people who share their language, laws and working hours. Even a weekly trip to the office puts far more towns within reach.
    question: Why should a good career depend on being able to pay big city rent?
  - id: emissions
    side: against
    label: traffic and pollution
    claim: Remote work cuts pollution by taking cars off the road.
    principle: environment/first
    paraphrases:
      - Working from home is better for the environment.
      - Fewer commuters means lower carbon emissions.
      - It eases rush hour congestion for everyone.
      - We burn less fuel and need fewer office towers.
    paths:
      - chain: remote work | - reduces | rush hour traffic | + causes | air pollution
        because: the car stays parked on every day spent at home
        starts: topic
        ends: bad
      - chain: remote work | - reduces | business flights | + add to | climate change
        because: clients have got used to meeting on a screen
        starts: topic
        ends: bad
    impact: Everyone who lives beside a main road breathes cleaner air, including those who could never work from home themselves.
    rebuttals:
      - kind: deny
        text: Heating hundreds of separate homes can eat up the fuel saved on the road. The half-empty office stays lit and heated anyway.
      - kind: turn
        text: Remote workers move out to bigger houses in places where every errand needs a car. They swap a train ride for a life of driving.
    defence: Firms give up spare floors as their leases end, and many homes were heated anyway. A long drive twice a day is a great deal of fuel to save.
    question: What is green about driving across a city to join a video call?
  - id: talent-pool
    side: against
    label: hiring from anywhere
    claim: Remote work lets firms hire the best person wherever they live.
    principle: jobs-and-growth/first
    paraphrases:
      - You get a global talent pool.
      - Companies aren't limited to people within commuting distance.
      - A start-up can find specialists that it could never relocate.
    paths:
      - chain: remote work | - eases | skill shortages | - hold back | growing firms
        because: a vacancy is open to people who could never move house
        starts: topic
        ends: good
    impact: The right job and the right person used to miss each other by a hundred miles. Now they meet, and both produce more.
    rebuttals:
      - kind: turn
        text: When every firm can hire anywhere, the richest ones take the best people from every town. The small local employer loses the staff that it had.
      - kind: shrink
        text: Hiring a stranger far away is easy, and making a colleague of them is hard. People who never meet their team drift off to the next offer.
    defence: A small firm could never match a giant's salary or its city address. It can offer freedom, and reach people that it would never have met.
    question: Why should the best candidate lose to the nearest one?
  - id: office-rent
    side: against
    label: savings on offices
    claim: Remote work saves businesses the cost of offices.
    principle: jobs-and-growth/first
    paraphrases:
      - Companies save a fortune on rent.
      - You can start a firm without signing a lease.
      - That money can go on wages instead of glass towers.
    paths:
      - chain: remote work | - cuts | office costs | - hold back | new businesses
        because: a founder can hire a team without signing a lease
        starts: topic
        ends: good
    impact: Rent used to sink young firms before they had a customer. That money can now pay for another employee or another year of trying.
    rebuttals:
      - kind: shrink
        text: Most firms still keep an office, and now pay for one that stands half empty. Add the software and the team gatherings and little is saved.
      - kind: outweigh
        text: Rent is small beside wages. If scattered staff work even slightly less well, the firm loses more than the building ever cost.
    defence: Leases run for years, and firms take less space as each one ends. New companies get the whole saving from their first day.
    question: If offices paid for themselves, why do so many firms shrink them when the lease is up?
  - id: autonomy
    side: against
    label: control over your day
    claim: Remote work makes people happier by giving them control of their day.
    paraphrases:
      - No boss breathing down your neck.
      - People would take a pay cut to keep it.
      - Staff are more satisfied and quit less.
    paths:
      - chain: remote work | + increases | workers' independence | + improves | job satisfaction
        because: people are judged by what they finish rather than hours at a desk
        starts: topic
        ends: good
    impact: Work takes up most of adult life. Being trusted to arrange it yourself is among the biggest gains that employees have made in generations.
    rebuttals:
      - kind: deny
        text: People like what is comfortable today, and the costs arrive slowly. Nobody notices the friend that they never made or the skill that they never picked up.
      - kind: shrink
        text: For many the freedom is a diary full of video calls and a status light that must stay green. They have changed rooms and kept the boss.
    defence: These are adults who have tried both for years. When they keep choosing one, I take their word about their own lives.
    question: If remote work is so bad for people, why do they resign when it is taken away?
  - id: harassment
    side: against
    label: escaping a hostile office
    claim: Remote work shields people from harassment and office politics.
    principle: the-vulnerable/first
    paraphrases:
      - No more creepy colleagues or toxic bosses in your face.
      - Minority staff face fewer microaggressions at home.
      - You're judged on your work and not your looks.
    paths:
      - chain: remote work | - reduces | workplace harassment | - damages | mental health
        because: nobody can corner a colleague in a lift or a stockroom
        starts: topic
        ends: good
    impact: The office was warm and friendly for those who fitted in. Others spent each day bracing themselves, and now they can simply do their jobs.
    rebuttals:
      - kind: deny
        text: Bullies move to private messages and calls, where there are no witnesses. The target is now alone, with no colleague to notice or step in.
      - kind: turn
        text: Letting the targets stay at home spares a firm from dealing with the culprits. The office and its promotions are left to the people who caused the trouble.
    defence: A message can be saved and shown, and a call can be ended. People should not have to endure the office while they wait for it to be reformed.
    question: Would you tell someone who finally feels safe at work that they should miss the office?
  - id: slacking
    side: for
    answer_only: true
    label: slacking at home
    claim: People get less done at home than they claim.
    paraphrases:
      - Everyone's watching Netflix and doing laundry.
      - Mouse jigglers exist for a reason.
      - The productivity studies are all self-reported.
    rebuttals:
      - text: People idled in offices too, with a spreadsheet open. Anyone who does nothing at home has nothing to hand in, and a manager who cannot tell was only ever measuring attendance.
  - id: return-orders
    side: for
    answer_only: true
    label: firms calling staff back
    claim: Leading companies are ordering staff back because remote work failed.
    paraphrases:
      - Amazon and JPMorgan want five days in the office.
      - Even Zoom told its people to come in.
      - CEOs wouldn't pay for offices if it worked.
    rebuttals:
      - text: A few famous orders make the news while a great many firms quietly stay flexible. Bosses have leases to justify and like to be seen in charge, and some hope that staff will resign.
  - id: zoom-fatigue
    side: for
    answer_only: true
    label: endless video calls
    claim: Video calls are a tiring substitute for meeting in person.
    paraphrases:
      - Zoom fatigue is real.
      - A two-minute chat becomes a half-hour meeting.
      - You can't read body language on Teams.
    rebuttals:
      - text: Pointless meetings were invented in offices. Good remote teams write things down and call less, and at least a needless call does not require a train journey.
  - id: hybrid-fails
    side: for
    answer_only: true
    label: half-empty offices
    claim: Hybrid working gives us the worst of both worlds.
    paraphrases:
      - You commute in just to sit on Zoom.
      - Nobody is there on the same day.
      - Hot-desking in a ghost town isn't a workplace.
    rebuttals:
      - text: That is mended by agreeing which days the team comes in. Then people get company when it is useful and quiet when it is not, which they never had before.
  - id: not-a-choice
    side: for
    answer_only: true
    label: losing the office option
    claim: One person's choice to stay home takes the office away from others.
    paraphrases:
      - I want to go in but there's nobody there.
      - My company closed its building.
      - Seniors enjoy their gardens while juniors are left alone.
    rebuttals:
      - text: For generations everyone had to travel in to suit those who liked it. People who want company can find a shared workspace or an office-based firm, and now both kinds have an option.
  - id: inactive
    side: for
    answer_only: true
    label: never leaving the house
    claim: Working from home makes people less active and less healthy.
    paraphrases:
      - You walk ten steps from bed to desk.
      - Back pain and weight gain have shot up.
      - Some people don't go outside for days.
    rebuttals:
      - text: Sitting in a car and then at an office desk was hardly exercise. The hour saved is what lets people run, cook and sleep properly.
  - id: data-leaks
    side: for
    answer_only: true
    label: confidential work at home
    claim: Remote work puts confidential information at risk.
    paraphrases:
      - Home wifi is easy to hack.
      - Your flatmate can hear client calls.
      - Firms have hired fake remote workers who were really scammers.
    rebuttals:
      - text: Most breaches begin with a bad link or a stolen password, which work just as well in an office. Encrypted laptops and proper identity checks protect data wherever the desk is.
  - id: unions
    side: for
    answer_only: true
    label: organising from home
    claim: Scattered workers find it harder to stand together.
    paraphrases:
      - You can't build a union over Slack.
      - Nobody compares pay or shares complaints any more.
      - The boss can read every channel and sack you by email.
    rebuttals:
      - text: Staff organise in private chats that no manager can overhear, and online meetings draw people who never came to a hall. Being able to change employer without moving house is bargaining power too.
  - id: green-myth
    side: for
    answer_only: true
    label: the green savings
    claim: Remote work saves less carbon than people think.
    paraphrases:
      - Heating a million homes is worse than one office.
      - People move to the suburbs and drive everywhere.
      - The office lights stay on anyway.
    rebuttals:
      - text: Some of the saving leaks away, but a warm room uses much less than a long daily drive. It grows as firms give up the floors that they no longer need.
  - id: childcare-myth
    side: for
    answer_only: true
    label: working beside children
    claim: Working from home is no substitute for childcare.
    paraphrases:
      - You can't do a job with a toddler on your lap.
      - Mums end up doing both at once.
      - Kids just see a parent who's always on the laptop.
    rebuttals:
      - text: Nobody expects to mind a toddler through a meeting. The gain is being five minutes from the nursery, and at home for an older child, when you used to be an hour away.
  - id: slow-service
    side: for
    answer_only: true
    label: slower service
    claim: Customers get worse service when staff work from home.
    paraphrases:
      - Nobody answers the phone any more.
      - Civil servants at home caused the passport backlog.
      - Everything takes days because people are away from their desks.
    rebuttals:
      - text: Those queues came from a surge in demand and too few staff, and services that never went remote had them too. A call is answered just as fast from a spare room.
  - id: fix-commute
    side: for
    answer_only: true
    label: mending the commute
    claim: We could have had flexibility and easier commutes without abandoning offices.
    paraphrases:
      - Build better trains and cheaper housing.
      - Flexitime or a four-day week would do the job.
      - Make offices accessible instead of leaving disabled people at home.
    rebuttals:
      - text: We were promised those things for decades, while journeys got longer and dearer. Remote work delivered in a year, and it stops nobody from building a railway.
  - id: hybrid
    side: against
    answer_only: true
    label: a mixture of both
    claim: Hybrid working keeps the benefits of the office.
    paraphrases:
      - Most people still go in two or three days.
      - You get the best of both worlds.
      - Teams can meet when they need to.
    rebuttals:
      - text: The office worked because everyone was in it. With different people in on different days, you travel to a borrowed desk and spend the day on calls to those at home.
  - id: other-friends
    side: against
    answer_only: true
    label: friends outside work
    claim: People can find company outside work.
    paraphrases:
      - Colleagues aren't your real friends.
      - Go to a co-working space or join a club.
      - I see more of my family and neighbours now.
    rebuttals:
      - text: That suits someone who already has a family and a circle. For a newcomer to a city, work was the one place that supplied the same faces every day without any effort.
  - id: tools
    side: against
    answer_only: true
    label: online tools
    claim: Modern tools let teams collaborate well from anywhere.
    paraphrases:
      - We have Slack, Zoom and shared docs.
      - GitLab and Linux were built remotely.
      - You can mentor someone by sharing a screen.
    rebuttals:
      - text: Those tools carry the conversations that somebody thought to arrange. They miss the overheard problem, and the small question that a beginner would never book a call to ask.
  - id: pandemic
    side: against
    answer_only: true
    label: getting through the pandemic
    claim: Remote work keeps the economy running in a crisis.
    paraphrases:
      - It saved jobs and lives during Covid.
      - Snow and train strikes don't stop work now.
      - People don't bring their flu into the office.
    rebuttals:
      - text: I am glad that we had it in an emergency, as I am glad of a lifeboat. What I regret is that we went on living in it.
  - id: switch-off
    side: against
    answer_only: true
    label: a right to switch off
    claim: Overwork at home can be solved by setting boundaries.
    paraphrases:
      - France has a right to disconnect.
      - Just close the laptop at five.
      - That's bad management and not remote work.
    rebuttals:
      - text: A rule cannot make an anxious employee ignore a message, or turn a bedroom back into a bedroom. Leaving the building drew that line for everyone, with no willpower needed.
  - id: spending-moves
    side: against
    answer_only: true
    label: spending closer to home
    claim: Money that left city centres is now spent in local neighbourhoods.
    paraphrases:
      - My local cafe is booming.
      - It's not my job to keep Pret in business.
      - The spending just moves to the suburbs.
    rebuttals:
      - text: Much of it goes to the supermarket and the delivery firm. Theatres, late buses and specialist shops need a crowd in one place, and cannot follow it to a hundred suburbs.
  - id: convert-offices
    side: against
    answer_only: true
    label: offices into homes
    claim: Empty offices can be turned into housing.
    paraphrases:
      - Convert the towers into flats.
      - Cities will adapt as they always do.
      - Only commercial landlords lose out.
    rebuttals:
      - text: Most office floors are too deep for windows and too costly to plumb, so they stand empty. Meanwhile the city loses the taxes, and our pension funds own the buildings.
  - id: not-everyone
    side: against
    answer_only: true
    label: jobs that cannot go remote
    claim: A benefit is not bad just because some workers cannot have it.
    paraphrases:
      - Making me commute doesn't help a nurse.
      - Every job has different perks.
      - Frontline workers get emptier roads.
    rebuttals:
      - text: The nurse does lose, when her train is cut for lack of passengers and her managers are never on site. And the perk went to those who already had the best pay.
  - id: boss-control
    side: against
    answer_only: true
    label: why bosses want offices
    claim: Calls to return to the office are really about control.
    paraphrases:
      - Middle managers need to justify their jobs.
      - It's all about property values.
      - Return mandates are layoffs in disguise.
    rebuttals:
      - text: Firms would love to stop paying rent, and they know that the order is unpopular. When they accept both costs, it is because they have seen training and teamwork suffer.
  - id: trials
    side: against
    answer_only: true
    label: what the trials found
    claim: Trials show that working from home does not reduce output.
    paraphrases:
      - The Stanford study found productivity went up.
      - Profits hit records while everyone was remote.
      - Hybrid staff performed just as well and quit less.
    rebuttals:
      - text: The cheerful results come mostly from routine tasks or a couple of days at home, among staff who had trained together. They do not measure the ideas and skills that go missing over years.
  - id: introverts
    side: against
    answer_only: true
    label: quieter personalities
    claim: Many people are better suited to working alone.
    paraphrases:
      - Introverts thrive at home.
      - Open-plan offices are hell if you're autistic.
      - Not everyone wants small talk and forced fun.
    rebuttals:
      - text: A noisy office calls for quiet rooms, and for exceptions where they are needed. Quiet people are also the easiest to forget, and the least likely to ring anyone when they are sinking.
  - id: teething
    side: against
    answer_only: true
    label: early difficulties
    claim: The problems of remote work are teething troubles.
    paraphrases:
      - We've only been doing this for a few years.
      - Don't confuse it with lockdown loneliness.
      - Managers will learn how to onboard people online.
    rebuttals:
      - text: The early years were the easy ones, because teams were living on friendships and training from the office. As those people move on, the strain will grow.
