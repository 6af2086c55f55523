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
      - chain: later school starts | - reduce | weekend jet lag | - disrupts | healthy sleep
        because: pupils no longer swing between dawn alarms and noon lie-ins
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
      - chain: later school starts | + strengthen | memory | + improves | exam results
        because: the brain stores the day's lessons during a full night's sleep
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
      - chain: later school starts | - reduce | morning rows | - strain | family relationships
        because: parents no longer drag an exhausted child out of bed
        starts: topic
        ends: good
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
      - chain: later school starts | - reduce | lateness penalties | + push pupils towards | dropping out
        because: arriving on time no longer means fighting the body clock
        starts: topic
        ends: bad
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
      - chain: later school starts | - ease | rush-hour traffic | - endangers | young cyclists
        because: the school run no longer coincides with the drive to work
        starts: topic
        ends: good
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
      - chain: later school starts | - curb | sugar cravings | + lead to | obesity
        because: a full night's sleep steadies the hormones that control appetite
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
  - id: afternoons
    side: for
    label: unsupervised afternoons
    claim: A later day leaves teenagers less time unsupervised after school.
    paraphrases:
      - Youth crime peaks between three and six.
      - They'd get home around the same time as their parents.
      - Fewer empty hours for getting into trouble.
    paths:
      - chain: later school starts | - shorten | unsupervised afternoons | + invite | teenage crime
        because: the last bell rings nearer the time when parents come home
        starts: topic
        ends: bad
    impact: The hours after school are when teenagers are most likely to be mugged or drawn into a fight. Nobody joins a gang over breakfast.
    rebuttals:
      - kind: turn
        text: The unsupervised hour just moves to the morning. Parents leave for work, and nobody is there to see that the child goes to school at all.
      - kind: deny
        text: Trouble comes when crowds of pupils leave together, whatever the clock says. In winter you would send them out into the dark.
    defence: An unwatched hour in the morning is spent asleep. An unwatched hour in the afternoon is spent on the street.
    question: When is a teenager more likely to get into trouble, at eight in the morning or at four?
  - id: behaviour
    side: for
    label: calmer classrooms
    claim: Rested pupils behave better in class.
    paraphrases:
      - Tired kids are grumpy and disruptive.
      - There'd be fewer fights and detentions.
      - Teachers wouldn't spend first period battling zombies.
    paths:
      - chain: later school starts | - reduce | short tempers | - disrupt | lessons
        because: a rested brain is better at holding back an impulse
        starts: topic
        ends: good
    impact: One exhausted boy can cost a whole class its lesson. We then punish him for a mood that the timetable gave him.
    rebuttals:
      - kind: deny
        text: Bad behaviour comes from trouble at home and weak discipline. It does not disappear because the bell rings an hour later.
      - kind: turn
        text: Ask any teacher, and the worst lesson is the last of the day. You are trading a quiet morning hour for a rowdy late one.
    defence: Pupils fall apart in the afternoon because they are running on too little sleep. Give them the night and they last the day.
    question: Are you at your most patient after a week of short nights?
  - id: poorer-pupils
    side: for
    label: pupils with long journeys
    claim: Early starts hit hardest the pupils who already have least.
    paraphrases:
      - Poor kids take two buses while rich kids get a lift.
      - Rural students are up before six.
      - Starting later narrows the achievement gap.
    paths:
      - chain: later school starts | - narrow | the attainment gap | - limits | social mobility
        because: pupils with the longest bus rides lose the most sleep
        starts: topic
        ends: good
    impact: A child with a lift and a tutor can make up for a lost first lesson. A child on the dawn bus just falls further behind.
    rebuttals:
      - kind: turn
        text: Poorer parents have the least flexible jobs. Their children will be dropped off as early as ever, while the rich ones lie in.
      - kind: deny
        text: A long journey is just as long an hour later. Those pupils now get home after dark, with their homework still to do.
    defence: An hour in the evening is one in which a teenager is awake anyway. The hour before dawn comes straight out of sleep.
    question: What time does the pupil at the far end of the bus route have to get up?
  - id: stimulants
    side: for
    label: running on caffeine
    claim: Early starts drive teenagers to prop themselves up with stimulants.
    principle: public-health/first
    paraphrases:
      - Kids are living on energy drinks.
      - They need three coffees to get through first period.
      - Caffeine all day then melatonin at night.
    paths:
      - chain: later school starts | - cut | energy drink use | - harms | teenagers' health
        because: pupils no longer need caffeine to stay awake in class
        starts: topic
        ends: good
    impact: The can that gets a child through the day keeps them awake that night. We are starting a dependence at fourteen to suit a timetable.
    rebuttals:
      - kind: deny
        text: Teenagers buy energy drinks because they are sweet and heavily advertised. They drink them at weekends too, after a long lie-in.
      - kind: shrink
        text: If caffeine is the worry, stop selling it to children. That is far simpler than moving every family's day.
    defence: Take away the can and you still have the exhaustion that sold it. I would deal with the cause.
    question: Why should a healthy child need a stimulant to get through a maths lesson?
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
      - chain: later school starts | + create | unsupervised mornings | + invite | truancy
        because: parents leave for work before their children are up
        starts: topic
        ends: bad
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
      - chain: later school starts | + force | early exits for matches | - disrupt | afternoon lessons
        because: away games still have to finish before dark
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
      - chain: later school starts | + encourage | late-night scrolling | - delays | sleep
        because: a later alarm removes the reason to put the phone down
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
      - chain: later school starts | + lengthen | bus journeys | - eat into | free time
        because: the run home gets caught in the evening rush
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
      - chain: later school starts | - remove | older siblings' help | - keeps down | childcare bills
        because: the primary school empties while teenagers are still in class
        starts: topic
        ends: bad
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
      - chain: early school starts | + teach | self-discipline | + supports | success at work
        because: pupils learn to get up when they would prefer not to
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
  - id: teachers
    side: against
    label: teachers' evenings
    claim: A later school day would eat into teachers' own lives.
    paraphrases:
      - Staff have kids to collect too.
      - They'd be marking until midnight.
      - We already can't keep teachers and this makes it worse.
    paths:
      - chain: later school starts | + worsen | teacher shortages | - damage | learning
        because: meetings and marking are pushed into family evenings
        starts: topic
        ends: good
    impact: Hours that fit around a family are one of the few perks that teaching has left. Lose a good teacher and no lie-in will make up for it.
    rebuttals:
      - kind: deny
        text: Teachers would work the same hours. Planning and meetings can move to the quiet morning before pupils arrive.
      - kind: turn
        text: Teachers need sleep too, and nothing wears them down like a room that will not wake up. Many would welcome it.
    defence: The last lesson cannot be moved to the morning, and the nursery still shuts at the same time. That is what makes a parent resign.
    question: Who collects the teacher's own children when her last class ends after their school does?
  - id: dark-journeys
    side: against
    label: going home in darkness
    claim: A later finish sends pupils home in the dark.
    paraphrases:
      - In winter the sun sets at four.
      - They'd be walking back in rush hour traffic.
      - It's not safe for kids to be out that late.
    paths:
      - chain: later school starts | + mean | dark journeys home | - endanger | children's safety
        because: the winter sun sets before the last lesson ends
        starts: topic
        ends: good
    impact: Children dawdle and scatter on the way home, just as tired commuters fill the roads. They also lose their only free daylight.
    rebuttals:
      - kind: turn
        text: Early starts already put children at the roadside before dawn, half asleep. If one journey must be dark, let it be the one when they are awake.
      - kind: shrink
        text: A modest shift still gets pupils out in daylight for most of the year. Those in clubs go home later than that already.
    defence: The morning trip is direct and the streets are quiet. The evening has heavier traffic and more people whom a child should not meet.
    question: Would you want your twelve-year-old walking home alone after dark all winter?
  - id: young-children
    side: against
    label: younger children
    claim: Later starts do not suit younger children, who wake early.
    paraphrases:
      - Six-year-olds are up at dawn anyway.
      - Primary kids learn best in the morning.
      - Siblings would end up on different schedules.
    paths:
      - chain: later school starts | - waste | young children's best hours | + support | early learning
        because: small children wake early and tire by the afternoon
        starts: topic
        ends: good
    impact: Move every school and the little ones learn to read when they are worn out. Move only some and a family has two timetables.
    rebuttals:
      - kind: deny
        text: The change is for secondary schools, where the body clock has shifted. Primary schools can keep their hours.
      - kind: turn
        text: Small children's early waking solves the problem. They can take the first buses and leave the later run to the teenagers.
    defence: Swapping the buses puts five-year-olds at the roadside before dawn. It also sends them home before the older sibling who looks after them.
    question: Whose day gets worse so that the teenagers' can get better?
  - id: evenings
    side: against
    label: homework and family evenings
    claim: Finishing later leaves too little evening for homework and family.
    paraphrases:
      - You'd get home at six with three hours of work to do.
      - No more dinner together.
      - Students would lose all their free time.
    paths:
      - chain: later school starts | - shrink | family evenings | + support | children's wellbeing
        because: pupils get home later with the same pile of homework
        starts: topic
        ends: good
    impact: The hour that you give is spent alone in an empty house. The hour that you take was the one when everybody was home.
    rebuttals:
      - kind: deny
        text: The school day is no longer than before. Teenagers are awake until late whatever we do, so there is evening enough.
      - kind: turn
        text: A rested pupil gets through homework faster, and is better company at dinner. Exhaustion is what ruins evenings now.
    defence: Parents and little sisters do not move their bedtime. The homework may fit in somewhere, but the time together is gone.
    question: Which should a pupil drop from a shorter evening, the essay or the family meal?
  - id: doctors
    side: for
    answer_only: true
    label: medical advice
    claim: Doctors and sleep scientists recommend later school starts.
    paraphrases:
      - The American Academy of Pediatrics says not before 8:30.
      - The CDC backs it.
      - The science is settled on this.
    rebuttals:
      - text: That advice was aimed at American schools that begin around half past seven, and many schools elsewhere meet it already. Doctors are asked about sleep, and never have to run the buses.
  - id: seattle
    side: for
    answer_only: true
    label: schools that tried it
    claim: Schools that moved their start later have seen good results.
    paraphrases:
      - Seattle students slept more and got better grades.
      - California made it law.
      - It worked in Minnesota.
    rebuttals:
      - text: Those schools moved from very early starts, and gained some minutes of sleep with mixed results in grades. Other districts tried it and changed back when families could not cope.
  - id: cannot-sleep-earlier
    side: for
    answer_only: true
    label: going to bed earlier
    claim: Teenagers cannot simply go to bed earlier.
    paraphrases:
      - Melatonin doesn't kick in until eleven.
      - It's biology, not laziness.
      - Even without phones they'd lie awake.
    rebuttals:
      - text: The body clock is set largely by light and habit, which is why it moves earlier on a camping trip. Start later and it drifts later to match.
  - id: same-bedtime
    side: for
    answer_only: true
    label: bedtimes staying put
    claim: Pupils really do sleep longer when school starts later.
    paraphrases:
      - Studies show bedtimes stay the same.
      - They don't just stay up an extra hour.
      - Sleep trackers prove they use the time to rest.
    rebuttals:
      - text: The gain is usually well short of the time that was moved, and in some schools it faded within a year. Every family still bears the whole disruption.
  - id: breakfast-club
    side: for
    answer_only: true
    label: opening the doors early
    claim: Breakfast clubs can look after pupils whose parents leave early.
    paraphrases:
      - Keep the library open from 7:30.
      - Schools can offer supervised drop-off.
      - Working parents can still bring them at the usual time.
    rebuttals:
      - text: A child at breakfast club gets up as early as ever and now finishes later too. You have lengthened the day for the poorest pupils and added a staffing bill.
  - id: independent
    side: for
    answer_only: true
    label: teenagers managing alone
    claim: Teenagers can get themselves to school without their parents.
    paraphrases:
      - A fifteen-year-old doesn't need childcare.
      - They can walk or take the bus.
      - This is only for secondary school.
    rebuttals:
      - text: Secondary school starts at about eleven, and many pupils depend on a lift. The ones that you say cannot wake up would be left to do so in an empty house.
  - id: small-shift
    side: for
    answer_only: true
    label: a modest shift
    claim: The start need only move by a modest amount.
    paraphrases:
      - I'm talking about nine, not noon.
      - It's just half an hour or so.
      - We'd hardly finish any later.
    rebuttals:
      - text: A small shift is soon swallowed by a later bedtime, yet it is quite enough to make a parent late for a shift. You get all of the upheaval for little of the sleep.
  - id: same-finish
    side: for
    answer_only: true
    label: keeping the finishing time
    claim: Schools could start later without finishing later.
    paraphrases:
      - Just shorten lunch and cut assembly.
      - Fewer hours but better quality, like Finland.
      - Trim the wasted time in the day.
    rebuttals:
      - text: That time has to come out of lessons or breaks. Pupils either get less teaching or bolt their lunch and never get outside.
  - id: clubs-adapt
    side: for
    answer_only: true
    label: rearranging sport
    claim: Sport and clubs can fit around a later day.
    paraphrases:
      - Just move practice back an hour.
      - If every school shifts the fixtures shift too.
      - Rested athletes play better and get injured less.
    rebuttals:
      - text: Sunset will not move, and most schools have no floodlights. Coaches will put training before school, and the athletes will be up earlier than ever.
  - id: not-practice
    side: for
    answer_only: true
    label: practising being tired
    claim: Losing sleep as a teenager is no preparation for work.
    paraphrases:
      - Adults' body clocks shift back naturally.
      - Lots of jobs are flexible or start at nine.
      - You can't train for sleep deprivation.
    rebuttals:
      - text: Apprentices, nurses and bakers start early while they are still in their teens. What they need to have practised is getting to bed on time because the morning matters.
  - id: worth-cost
    side: for
    answer_only: true
    label: children before logistics
    claim: Pupils' health matters more than adults' convenience.
    paraphrases:
      - School should be designed for kids, not bus companies.
      - Logistics can be worked out.
      - It's a cheap reform that pays for itself.
    rebuttals:
      - text: A parent keeping a job is more than a convenience, and money spent on buses comes out of classrooms. Those costs land on children too.
  - id: pupils-want
    side: for
    answer_only: true
    label: what pupils want
    claim: Pupils themselves want school to start later.
    paraphrases:
      - Ask any student and they'll say yes.
      - Everyone in my class is half asleep.
      - I hate getting up in the dark.
    rebuttals:
      - text: Everyone votes for the lie-in until they hear about the later finish. Ask whether they want to be in chemistry at five and the hands go down.
  - id: phones
    side: against
    answer_only: true
    label: phones at bedtime
    claim: The real cause of tired pupils is screens at night.
    paraphrases:
      - Take their phones away.
      - Parents should enforce a bedtime.
      - They're up gaming until two.
    rebuttals:
      - text: Teenagers' body clocks ran late long before smartphones, and do so across the world. Put the phone away by all means, and they will still not be sleepy at nine.
  - id: less-homework
    side: against
    answer_only: true
    label: cutting homework instead
    claim: Schools should cut the workload and leave the start alone.
    paraphrases:
      - Kids are up late because of homework.
      - Teach sleep hygiene instead.
      - Exam stress is the real problem.
    rebuttals:
      - text: Less homework frees the evening, but it cannot make a teenager fall asleep earlier. Lessons about sleep change little while the alarm still rings at six.
  - id: weak-evidence
    side: against
    answer_only: true
    label: doubtful gains
    claim: The evidence that later starts raise grades is weak.
    paraphrases:
      - The studies are small and mixed.
      - The benefits wear off after a year.
      - It's only a few extra minutes of sleep.
    rebuttals:
      - text: Grades are hard to move with any reform, but the gain in sleep turns up again and again. Half an hour on every school night is worth having for health alone.
  - id: top-countries
    side: against
    answer_only: true
    label: early starts abroad
    claim: Countries with early school starts get excellent results.
    paraphrases:
      - Singapore starts at 7:30 and tops the rankings.
      - German kids begin at eight and do fine.
      - Look at East Asia.
    rebuttals:
      - text: Those countries worry about their exhausted pupils, and parts of South Korea moved the bell later for that reason. Good marks can be bought at too high a price in health.
  - id: we-managed
    side: against
    answer_only: true
    label: earlier generations
    claim: Generations of pupils have coped with early starts.
    paraphrases:
      - I got up at six and turned out fine.
      - Stop coddling teenagers.
      - They're just lazy.
    rebuttals:
      - text: Earlier generations coped with plenty that we later found was bad for them. A rested pupil does more work, so there is nothing soft about it.
  - id: larks
    side: against
    answer_only: true
    label: early risers
    claim: Some pupils work best early in the morning.
    paraphrases:
      - I'm a morning person.
      - Not every teenager is a night owl.
      - Everyone is flagging by late afternoon.
    rebuttals:
      - text: An early riser can read or run before school and lose no sleep at all. A late sleeper has no such way round an early bell.
  - id: local-choice
    side: against
    answer_only: true
    label: letting schools choose
    claim: Each school should set its own hours.
    paraphrases:
      - One size doesn't fit all.
      - Offer a flexible first period instead.
      - Farming areas and cities have different needs.
    rebuttals:
      - text: A school cannot move alone while it shares buses and fixtures with its neighbours. That is why so few do, even when their heads are convinced.
  - id: reorder
    side: against
    answer_only: true
    label: rearranging the timetable
    claim: Schools could put easier lessons first and keep their hours.
    paraphrases:
      - Do PE or art in first period.
      - Schedule maths and exams after ten.
      - Let them nap at lunch.
    rebuttals:
      - text: Shuffling the lessons gives nobody a minute more sleep, and the tiredness lasts all day. Nor can the whole school have art at once.
  - id: breakfast
    side: against
    answer_only: true
    label: waiting for school meals
    claim: Poor children would wait longer for their first meal.
    paraphrases:
      - Some kids only eat when they get to school.
      - Free breakfast would be later.
      - They'd be stuck in a cold house hungry.
    rebuttals:
      - text: The canteen can open as early as it does now. At present many pupils miss the free breakfast because they arrive too late and too tired to eat it.
  - id: upheaval
    side: against
    answer_only: true
    label: upheaval for everyone
    claim: Changing school hours would disrupt the whole community.
    paraphrases:
      - Society runs nine to five.
      - Employers, nurseries and public transport would all have to adjust.
      - It's a logistical nightmare.
    rebuttals:
      - text: School hours already fail to match the working day, since they end in mid-afternoon. Towns that have moved them grumbled for a term and then had a new routine.
  - id: heat
    side: against
    answer_only: true
    label: afternoon heat
    claim: In hot countries school must start early to avoid the heat.
    paraphrases:
      - Classrooms are ovens by two o'clock.
      - We have no air conditioning.
      - You can't learn or do sport in the afternoon sun.
    rebuttals:
      - text: Where afternoons are unbearable, shift by less or change the hours for the hot season. That is no reason for a dawn start in every month and every climate.
  - id: exams
    side: against
    answer_only: true
    label: early exams
    claim: Pupils used to late starts would struggle with early exams.
    paraphrases:
      - National exams still begin at nine.
      - University has 8am lectures.
      - It'll be a shock when they have to get up.
    rebuttals:
      - text: Exam boards can move their papers along with the schools. Even if they don't, one early morning after a year of good sleep beats a year of exhaustion.
