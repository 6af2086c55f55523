format: 1
id: later-school-start
motion: We should start school later in the morning
topic_side: for
same: [School should start later, The school day should start later, We should delay school start times, We should introduce later school start times, We should push back the start of the school day, High schools should start later, Secondary schools should start later in the morning, We support later school start times, Early school start times do more harm than good, We oppose early school start times]
opposite: [We should keep current school start times, We oppose later school start times, School should start early in the morning, Later school start times do more harm than good]
author: model-written
points:
  - id: body-clock
    side: for
    label: the teenage body clock
    claim: Early starts rob teenagers of sleep because their body clocks run late.
    principle: value-of-science/first
    paraphrases:
      - Teens are biologically wired to fall asleep late.
      - Puberty shifts your circadian rhythm.
      - Students are chronically sleep-deprived.
      - Adolescents aren't lazy, their melatonin just kicks in later.
    paths:
      - chain: later school starts | + protect | teenage sleep | + supports | healthy development
        because: puberty delays the hour at which the body gets drowsy
        starts: topic
        ends: good
    impact: Teenagers lose sleep five nights a week, in the very years when their brains and bodies are changing fast.
    rebuttals:
      - kind: deny
        text: Body clocks follow light and habit as well as age. Move the bell and bedtime drifts after it, leaving teenagers as tired as before.
      - kind: shrink
        text: Much of that lost sleep goes on phones and caffeine. A family can fix those tonight without moving anyone's timetable.
    defence: Teenagers were falling asleep late long before smartphones. You can send them to bed early, but you cannot order them to sleep.
    question: Why is it easier to change a teenager's biology than to change a bell?
  - id: learning
    side: for
    label: alertness in lessons
    claim: Pupils learn more when lessons begin after they are properly awake.
    paraphrases:
      - Kids are half asleep in first period.
      - Rested students get better grades.
      - You can't focus or remember anything when you're exhausted.
      - A later bell would improve academic performance.
    paths:
      - chain: later school starts | + improve | concentration | + drives | learning
        because: pupils reach their desks after the morning grogginess has passed
        starts: topic
        ends: good
    impact: We pay for a first lesson every day that much of the class is too tired to take in.
    rebuttals:
      - kind: turn
        text: The lesson that you take from the morning lands in the late afternoon. Pupils are hungry and flagging by then, and early risers lose their best hour.
      - kind: shrink
        text: Results depend far more on teaching than on the clock. Put sport or art first and you deal with the drowsy hour for nothing.
    defence: A short night dulls the whole day, and not just the first lesson. Sleep is also when yesterday's learning is fixed in memory.
    question: Would you want your child to sit their most important exam at the first bell?
  - id: mood
    side: for
    label: tiredness and mental health
    claim: A later start would protect teenagers' mental health.
    principle: mental-wellbeing/first
    paraphrases:
      - Lack of sleep feeds depression and anxiety.
      - Students would be happier and less stressed.
      - Exhausted teens are irritable and can't cope.
      - More rest means better moods and less burnout.
    paths:
      - chain: later school starts | - reduce | exhaustion | + feeds | depression
        because: the alarm no longer cuts every night short
        starts: topic
        ends: bad
    impact: A rested teenager can shrug off a bad day that would overwhelm a tired one. This help reaches all of them with no waiting list.
    rebuttals:
      - kind: shrink
        text: Teenage distress comes from bullying, exams and trouble at home. All of those are still waiting an hour later.
      - kind: turn
        text: A later finish eats into time with friends and time outdoors. Those protect a teenager's mood too, and in winter the daylight would be gone.
    defence: Sleep does not remove a teenager's problems, but it changes how well they can bear them. It is also the one cause that a school directly controls.
    question: If a doctor would tell a depressed teenager to get enough sleep, why should school prevent it?
  - id: attendance
    side: for
    label: lateness and absence
    claim: Starting later would cut lateness and absence.
    paraphrases:
      - Fewer students would oversleep and miss the bus.
      - Attendance goes up when the bell is later.
      - Kids skip the whole day once they've missed first period.
      - There would be less tardiness and truancy.
    paths:
      - chain: later school starts | + improve | attendance | + supports | learning
        because: far fewer pupils sleep through the only bus
        starts: topic
        ends: good
    impact: The gain is greatest for pupils with long journeys and nobody to drive them, for whom a missed bus is a missed day.
    rebuttals:
      - kind: turn
        text: With a later bell, parents have left for work before the child gets up. Nobody is there to make sure that they go at all.
      - kind: shrink
        text: Persistent absence comes from illness, fear or caring duties. A different bell helps only those who were a few minutes late.
    defence: Long absences often begin with small ones. A pupil who keeps missing the first lesson falls behind, gets punished and starts to stay away.
    question: Why keep handing out detentions for oversleeping when we could stop so much of it happening?
  - id: roads
    side: for
    label: safer morning journeys
    claim: A later start would make the journey to school safer.
    paraphrases:
      - Drowsy teen drivers cause crashes.
      - Children wouldn't have to walk to the bus stop in the dark.
      - Pupils could travel after the rush hour.
      - Sleepy kids on bikes get into accidents.
    paths:
      - chain: later school starts | - reduce | drowsy travel | + causes | road accidents
        because: pupils set out rested and in daylight
        starts: topic
        ends: bad
    impact: A tired teenager on a bike or behind a wheel needs only a second's lapse to be killed.
    rebuttals:
      - kind: turn
        text: A later start means a later finish. In winter you send children home at dusk, straight into the evening traffic.
      - kind: shrink
        text: Most pupils do not drive themselves to school. Crossings, lighting and lower speed limits would do more for them than a new timetable.
    defence: A modest shift still gets pupils home before the evening rush. Whatever the light, they cross the road more safely when they are rested.
    question: Would you be happy for your child's bus driver to have slept as little as the passengers?
  - id: physical-health
    side: for
    label: healthy mornings
    claim: Later mornings would give pupils healthier eating habits.
    principle: public-health/first
    paraphrases:
      - Kids would have time for a proper breakfast.
      - Tired students live on energy drinks and sugar.
      - Short sleep is linked to obesity.
      - Teens rush out of the door on an empty stomach.
    paths:
      - chain: later school starts | - reduce | skipped breakfasts | + encourage | unhealthy snacking
        because: pupils no longer choose between eating and sleeping
        starts: topic
        ends: bad
    impact: A teenager who gets through each morning on caffeine and sweets carries that habit into adult life.
    rebuttals:
      - kind: deny
        text: The same hour cannot be spent on both sleep and breakfast. Teenagers will stay in bed until the last minute and run out unfed as before.
      - kind: shrink
        text: Many pupils miss breakfast because there is little food at home. A breakfast club solves that, and a later bell does not.
    defence: It is appetite as well as time. A body woken too early does not want breakfast, and a tired one craves sugar all day.
    question: Why do you think so many pupils arrive at school holding an energy drink?
  - id: working-parents
    side: against
    label: working parents
    claim: A later school start would clash with parents' working hours.
    principle: the-vulnerable/second
    paraphrases:
      - Mums and dads have to drop kids off before work.
      - Families would need to pay for morning childcare.
      - Children would be left home alone.
      - Not everyone has a flexible job.
    paths:
      - chain: later school starts | + raise | childcare costs | - strain | family budgets
        because: shifts begin at the same hour whatever the bell does
        starts: topic
        ends: good
    impact: A manager can move a meeting. A cleaner or a nurse has to lose pay or leave a child alone.
    rebuttals:
      - kind: shrink
        text: The pupils who need a later start are teenagers, and most can get themselves to school. For the rest, open the library early.
      - kind: turn
        text: School already ends hours before work does. A later day shrinks that afternoon gap, which is the one that parents struggle most to cover.
    defence: A child dropped at an early club gets no extra sleep, only a longer day. The benefit goes to families who can afford to wait at home.
    question: What should a single parent do when the shift starts before the school opens?
  - id: activities
    side: against
    label: sport and clubs
    claim: Finishing later would squeeze out sport and other activities after school.
    principle: purpose-of-education/first
    paraphrases:
      - There would be no time left for extracurriculars.
      - Practice would run into the dark.
      - Kids would get home too late for hobbies and family.
      - Athletes would miss class to get to matches.
    paths:
      - chain: later school starts | - squeeze | sport and clubs | + build | confidence
        because: lessons run on into the last hours of daylight
        starts: topic
        ends: good
    impact: For some pupils the team or the band is the best part of the day, and the reason they come to school.
    rebuttals:
      - kind: shrink
        text: Clubs and fixtures follow the school day. When every school moves, they move too, and the hour comes out of late-night screen time.
      - kind: outweigh
        text: Some pupils play in a team, and all of them need sleep. Training should fit around their health.
    defence: You can move a fixture, but you cannot move the sunset. Coaches without floodlights will train before school, and the lie-in is gone.
    question: When does a school with no floodlights hold football practice in winter?
  - id: bedtime
    side: against
    label: later bedtimes
    claim: Teenagers would simply stay up later if school started later.
    principle: framework/second
    paraphrases:
      - They would spend the extra hour on their phones.
      - Kids should just go to bed earlier.
      - It shifts the schedule without adding any sleep.
      - The real problem is screens and homework at night.
    paths:
      - chain: later school starts | + encourage | late nights | - erode | teenage sleep
        because: homework and dinner slide back along with the last lesson
        starts: topic
        ends: good
    impact: Every family would rearrange its day, and a term later the same pupils would be yawning through the first lesson.
    rebuttals:
      - kind: deny
        text: Teenagers fall asleep when their bodies let them, whatever time the alarm is set for. Where schools have moved the bell, pupils have generally slept longer.
      - kind: shrink
        text: Some will stay up a little later. If they waste half of the extra hour, they still gain the other half every night.
    defence: Body clocks adjust, as anyone who has changed time zone knows. An early gain can fade once the new hour becomes normal.
    question: What stops the extra hour going on the phone?
  - id: buses
    side: against
    label: school transport
    claim: Changing start times would make school transport more costly.
    paraphrases:
      - Districts would need more buses and drivers.
      - The same vehicles serve several schools in turn.
      - Rescheduling all the routes is a logistical nightmare.
      - Younger children would be pushed into the early pickup slot.
    paths:
      - chain: later school starts | + raise | transport costs | - drain | education budgets
        because: one bus can no longer serve two schools in turn
        starts: topic
        ends: good
    impact: Either the money for extra buses comes out of classrooms, or the youngest children take the dawn run.
    rebuttals:
      - kind: deny
        text: Move every school by the same amount and the buses run the same routes in the same order. That needs no extra vehicle.
      - kind: outweigh
        text: Redrawing bus routes is one summer's work. The buses exist to serve children's education, and should not dictate its hours.
    defence: Move everyone and the last school starts in mid-morning, and its buses come home through the rush hour. Slower routes need more drivers every year.
    question: Would you buy more buses, or put the five-year-olds on the earliest one?
  - id: jobs-and-care
    side: against
    label: jobs after school
    claim: A later finish would hurt pupils who work or care for family after school.
    principle: the-vulnerable/second
    paraphrases:
      - Students would lose shifts at their part-time jobs.
      - Older kids have to pick up their little brothers and sisters.
      - Low-income households depend on a teenager's wages.
      - Young carers need to be home in the afternoon.
    paths:
      - chain: later school starts | - cut | pupils' earnings | + support | family budgets
        because: the afternoon shift begins before the last lesson ends
        starts: topic
        ends: good
    impact: Those duties do not go away. They push homework towards midnight for the pupils who are already the most tired.
    rebuttals:
      - kind: shrink
        text: Most teenage jobs are in the evening or at the weekend. Pupils with a real clash can be given a free last period.
      - kind: turn
        text: A pupil who works until closing time suffers most from an early alarm. A later start finally lets them recover.
    defence: A small child still has to be collected when the primary school shuts. Excusing the older one from lessons makes them pay in education.
    question: Who collects the younger child while the older one is still in class?
  - id: routine
    side: against
    label: habits for working life
    claim: Early starts prepare pupils for the routine of working life.
    paraphrases:
      - Your boss won't let you sleep in.
      - Getting up on time teaches discipline.
      - We shouldn't pander to kids who want a lie-in.
      - Most jobs begin early, so they had better get used to it.
    paths:
      - chain: early school starts | + build | morning routines | + support | steady employment
        because: pupils spend years planning their evenings around an alarm
        starts: opposite
        ends: good
    impact: A school leaver may be due on a building site or a ward at dawn, where lateness costs the job.
    rebuttals:
      - kind: deny
        text: Body clocks move earlier again in adulthood, without any training. You cannot practise for needing less sleep.
      - kind: shrink
        text: Punctuality means arriving at the agreed time. A later bell teaches that just as well as an early one.
    defence: Many start work in their teens, long before their body clocks change. What they need is the habit of going to bed when they would rather not.
    question: How will an apprentice cope with a dawn start after years of late mornings?
