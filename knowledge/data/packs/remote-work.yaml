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
    impact: Managers gain time and comfort, and no longer even meet the staff who have to turn up in all weathers.
    rebuttals:
      - kind: deny
        text: A nurse gains nothing when an accountant is forced to commute. She just gets a more crowded road.
      - kind: turn
        text: Good office jobs used to be reserved for people who could afford big city rents. Remote work opens them to people who never could.
    defence: Those left on site do lose something. Big city salaries now bid for the homes in their towns, while their own wages stay local.
    question: What has working from home done for the person who delivers your parcels?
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
    impact: Everyone who lives beside a main road breathes cleaner air, including those who could never work from home themselves.
    rebuttals:
      - kind: deny
        text: Heating hundreds of separate homes can eat up the fuel saved on the road. The half-empty office stays lit and heated anyway.
      - kind: turn
        text: Remote workers move out to bigger houses in places where every errand needs a car. They swap a train ride for a life of driving.
    defence: Firms give up spare floors as their leases end, and many homes were heated anyway. A long drive twice a day is a great deal of fuel to save.
    question: What is green about driving across a city to join a video call?
