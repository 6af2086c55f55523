format: 1
id: year-round-school
motion: We should introduce year-round school
topic_side: for
same:
  - We should introduce year-round schooling
  - We should adopt year-round school
  - We should adopt year-round schooling
  - We should introduce year-round education
  - We should switch to a year-round school calendar
  - We should have school all year round
  - Schools should be open all year
  - School should be year-round
  - We should abolish the long summer holiday
  - We should abolish summer vacation
  - We support year-round school
  - We support year-round schooling
opposite:
  - We should keep the long summer holiday
  - We should keep summer vacation
  - We should keep the traditional school calendar
  - We should ban year-round school
  - We should abolish year-round schooling
  - We oppose year-round school
  - We oppose year-round schooling
author: model-written
points:
  - id: forgetting
    side: for
    label: summer learning loss
    claim: Year-round school stops pupils forgetting their work over the summer.
    paraphrases:
      - It prevents the summer slide.
      - Kids retain more with shorter breaks.
      - Teachers waste September reviewing old material.
      - Continuous learning improves grades.
    paths:
      - chain: year-round school | - reduces | learning loss | - holds back | achievement
        because: no break lasts long enough for skills to go rusty
        starts: topic
        ends: good
      - chain: year-round school | - cuts | weeks of revision | - crowd out | new learning
        because: teachers no longer spend the autumn repeating last year's work
        starts: topic
        ends: good
    impact: Every autumn, weeks go on teaching what was already taught. Over a childhood that is a great deal of school spent standing still.
    rebuttals:
      - kind: deny
        text: Spreading the same days around only spreads the forgetting around. Schools that have switched have seen little change in results.
      - kind: shrink
        text: What fades over a summer comes back after a little revision. That hardly warrants rebuilding the whole calendar.
    defence: A confident reader recovers quickly. A child who had only just grasped fractions has to begin again, and a short break spares them that.
    question: Would you tell someone learning the piano to stop for the whole summer?
  - id: gap
    side: for
    label: poorer children's summers
    claim: The long summer puts poorer children further behind.
    paraphrases:
      - Rich kids get camps and tutors while others get television.
      - It would close the achievement gap.
      - Disadvantaged students lose the most in the holidays.
      - Children learning English go months without practice.
    paths:
      - chain: year-round school | - narrows | the attainment gap | + entrenches | inequality
        because: children without books or camps are never long without a teacher
        starts: topic
        ends: bad
      - chain: year-round school | + maintains | access to books | + builds | poorer children's reading
        because: the school library is never shut for long
        starts: topic
        ends: good
    impact: For the longest stretch of the year, what a child learns depends entirely on what their parents can buy.
    rebuttals:
      - kind: deny
        text: Most of the gap between rich and poor children is there before they start school. Moving the holidays leaves its causes untouched.
      - kind: shrink
        text: Free summer programmes would reach the children who fall behind. There is no need to change the year for everyone else.
    defence: Voluntary summer schemes miss the children whose parents are least able to sign them up. The ordinary school day reaches them all.
    question: What does a long summer offer a child whose family cannot afford to go anywhere?
  - id: burnout
    side: for
    label: regular rest
    claim: Frequent short breaks keep pupils and teachers from burning out.
    paraphrases:
      - Everyone is exhausted by the end of a long term.
      - More regular holidays reduce stress.
      - Teachers get to recharge more often.
      - A balanced calendar keeps students fresh.
    paths:
      - chain: year-round school | + provides | regular rest | - prevents | burnout
        because: a proper break is never more than a couple of months away
        starts: topic
        ends: bad
      - chain: year-round school | - reduces | teacher exhaustion | - lowers | the quality of lessons
        because: staff can recover and plan before each new block of teaching
        starts: topic
        ends: good
    impact: Sleep cannot be saved up in August for use in March. Tired teachers and tired children waste the last weeks of every long term.
    rebuttals:
      - kind: turn
        text: Short breaks fill up with marking and homework, because the next term is always close. Summer is the only time that anyone really stops.
      - kind: deny
        text: Burnout comes from workload and testing. The same load on different dates is just as heavy.
    defence: A break of a few weeks is long enough to stop properly. It also comes when you need it, before the exhaustion has set in.
    question: Why run people into the ground all year and give them the rest in one lump?
  - id: meals
    side: for
    label: meals and supervision
    claim: Year-round school spares vulnerable children a long spell without support.
    paraphrases:
      - Some kids go hungry without free school lunches.
      - Bored teenagers get into trouble over the summer.
      - School is the only safe place some children have.
      - Working parents cannot cover months of childcare.
    paths:
      - chain: year-round school | + maintains | contact with teachers | + protects | vulnerable children
        because: nobody drops out of sight for a whole season
        starts: topic
        ends: good
      - chain: year-round school | - shortens | gaps in school meals | + cause | child hunger
        because: the canteen never closes for more than a few weeks
        starts: topic
        ends: bad
    impact: For some children, summer means an empty fridge and an empty flat, with no adult due to notice until autumn.
    example: Marcus Rashford's campaign won free meals over the summer for poorer pupils in England.
    rebuttals:
      - kind: deny
        text: A year-round calendar has just as many days off. The child misses the same number of lunches, in different months.
      - kind: shrink
        text: Hungry or neglected children need holiday meals and social workers. Term dates are a very blunt way to help them.
    defence: The length of the gap matters. A family can stretch its cupboard for a fortnight, and a bruise or lost weight is seen that much sooner.
    question: Who checks on a neglected child in the middle of August?
  - id: catch-up
    side: for
    label: catching up early
    claim: Breaks spread through the year let struggling pupils catch up sooner.
    paraphrases:
      - Intersessions can be used for tutoring.
      - You need not fail all year and wait for summer school.
      - Extra help comes when it is needed.
      - There is time for remedial classes between terms.
    paths:
      - chain: year-round school | + allows | timely tutoring | - prevents | school failure
        because: each term is followed by free weeks for extra help
        starts: topic
        ends: bad
      - chain: year-round school | - prevents | repeated years | - damage | pupils' confidence
        because: a gap found in autumn can be mended before winter
        starts: topic
        ends: good
    impact: A child who gets lost in October can be back with the class by November, before everything built on that topic is lost as well.
    rebuttals:
      - kind: shrink
        text: Catch-up weeks need staff and money that the calendar does not supply. Where they are voluntary, the pupils who need them often stay away.
      - kind: turn
        text: Using the breaks for catching up means that the weakest pupils never get a holiday. They will come to hate school the most.
    defence: We already pay for summer school, when it is too late to rescue the year. A few mornings at the right time would use that money better.
    question: Why make a child who is lost in autumn wait until summer for help?
  - id: buildings
    side: for
    label: empty school buildings
    claim: Year-round school makes full use of buildings that now stand empty.
    paraphrases:
      - Staggered tracks ease overcrowding.
      - Classrooms sit idle all summer.
      - Districts can avoid building new schools.
      - The old calendar is an outdated waste of facilities.
    paths:
      - chain: year-round school | - eases | overcrowding | - hampers | learning
        because: groups of pupils can take their holidays in rotation
        starts: topic
        ends: good
      - chain: year-round school | - reduces | spending on new buildings | - drains | education budgets
        because: the same classrooms can serve more pupils in rotation
        starts: topic
        ends: good
    impact: A growing town can seat more children without putting them in huts, and spend the building money on teachers.
    rebuttals:
      - kind: turn
        text: Rotating pupils through one building puts brothers and sisters on different holidays, and leaves teachers with no room of their own. Los Angeles tried it and gave it up.
      - kind: shrink
        text: Only overcrowded schools gain from using the building all year. Where rolls are steady or falling, there is nothing to save.
    defence: Siblings can be placed on the same rota. A shared classroom is a smaller hardship than a lesson in the corridor.
    question: What other costly public building would you lock up for a whole season?
  - id: summer-care
    side: for
    label: the long childcare gap
    claim: Short breaks are easier for working parents to cover than one long summer.
    paraphrases:
      - Nobody gets enough annual leave for the whole summer.
      - Camps cost a fortune.
      - It spreads the childcare bill across the year.
    paths:
      - chain: year-round school | - breaks up | the summer childcare bill | - strains | family budgets
        because: parents pay for a fortnight at a time with wages in between
        starts: topic
        ends: good
    impact: A parent can beg a fortnight from an employer or a grandparent. Faced with a whole summer, some give up the job or leave a child at home alone.
    rebuttals:
      - kind: deny
        text: The number of days off is the same, so the bill is too. Parents just have to solve the problem four times a year.
      - kind: turn
        text: Summer is when camps are open, students are free to babysit and children can play outside. Three weeks in February offer none of that.
    defence: Clubs open whenever the schools shut, because that is where their customers are. And a cost in instalments is easier to bear than one lump.
    question: Which would your employer sooner grant, two weeks off each season or the whole summer at once?
  - id: travel
    side: for
    label: holidays outside the peak
    claim: Breaks spread through the year make family holidays more affordable.
    paraphrases:
      - Flights in August are a rip-off.
      - You could travel off-season when it's quiet.
      - Parents wouldn't pull kids out of class for a cheap trip.
    paths:
      - chain: year-round school | - eases | peak holiday prices | - prevent | family trips
        because: families are no longer all competing for the same summer weeks
        starts: topic
        ends: good
    impact: A week away is out of reach for many families at summer prices. In spring or autumn they could go, without a child missing a lesson.
    rebuttals:
      - kind: deny
        text: Travel firms raise their prices whenever schools are out. You would create four peaks, and a shorter summer would be dearer than ever.
      - kind: outweigh
        text: A cheap holiday is a camping trip, and that needs warm weather. A bargain in November is no use to a family that cannot afford to fly.
    defence: The same demand spread over more seasons means lower peaks, especially if regions vary their dates. And there would still be some weeks off in summer.
    question: Why should every family in the country have to bid for the same few weeks?
  - id: routine
    side: for
    label: children who need routine
    claim: A steady school rhythm helps children who struggle without routine.
    paraphrases:
      - Autistic kids find the long summer really hard.
      - Pupils with special needs lose their therapy for months.
      - Going back in September is a huge shock for anxious children.
    paths:
      - chain: year-round school | + preserves | familiar routines | + support | children with special needs
        because: no holiday lasts long enough for school to become strange again
        starts: topic
        ends: good
    impact: Some children spend the autumn regaining speech or confidence that they had in June. Their parents spend the summer coping alone.
    rebuttals:
      - kind: turn
        text: For those children the hardest days are the changes between home and school. Your calendar gives them more of those every year.
      - kind: shrink
        text: Children who need continuous support can be given a summer programme of their own. That does not require moving everybody's holidays.
    defence: A short, regular break becomes part of the routine. It is the long absence, ending in a new class, that undoes them.
    question: How is a child helped by having her speech therapy stop for a whole season?
  - id: idle-summer
    side: for
    label: long idle weeks
    claim: The long summer leaves many children bored, inactive and unsupervised.
    paraphrases:
      - Most kids just sit on screens for weeks.
      - Teenagers get into trouble with nothing to do.
      - Children come back less fit than they left.
    paths:
      - chain: year-round school | - cuts short | weeks of idleness | - harm | children's health
        because: each break ends before the plans and the money run out
        starts: topic
        ends: good
    impact: The summer of lakes and camps belongs to families who can buy it. For many children it is a small flat, a screen and parents at work.
    rebuttals:
      - kind: deny
        text: The days off add up to the same total. You move them from the season when children can play outside to the ones when they are stuck indoors.
      - kind: shrink
        text: Free sports clubs and open libraries would cure a dull summer. That is far simpler than rebuilding the school year.
    defence: A fortnight is a rest, and a family can fill it. It is in the fifth and sixth weeks that the habits slide.
    question: What do you think a child with two working parents and no garden does all summer?
  - id: no-gain
    side: against
    label: little academic gain
    claim: Rearranging the same school days does not improve learning.
    paraphrases:
      - There is no evidence that test scores go up.
      - Kids forget things over every short break too.
      - Teaching quality matters more than the calendar.
      - Constant stopping and starting disrupts lessons.
    paths:
      - chain: year-round school | + multiplies | interruptions | - break | learning routines
        because: classes must wind down and settle again around every holiday
        starts: topic
        ends: good
      - chain: year-round school | + creates | an illusion of reform | - delays | real improvement
        because: officials can announce a big change without improving one lesson
        starts: topic
        ends: good
    impact: Every family is uprooted from its routine, and years of effort go on term dates that could have gone on teaching.
    example: Finland has a long summer holiday and a widely admired school system.
    rebuttals:
      - kind: deny
        text: The spacing of practice matters as much as the amount. Skills survive a short gap that would not survive a long one.
      - kind: shrink
        text: A modest change in the average can hide a real gain for the weakest pupils. They are the ones whom the new calendar is for.
    defence: Many districts have tried it, and plenty have changed back. If the gain were real, it would be easy to see by now.
    question: With the same teachers and the same number of days, where does the extra learning come from?
  - id: childhood
    side: against
    label: the freedom of summer
    claim: Children need a long summer to grow outside the classroom.
    paraphrases:
      - Let kids be kids.
      - They would miss camp and family trips.
      - Students need a real break to recharge.
      - Not all learning happens at a desk.
    paths:
      - chain: year-round school | - cuts short | summer adventures | + build | independence
        because: the next term is always only a few weeks away
        starts: topic
        ends: good
      - chain: year-round school | - squeezes out | long personal projects | + develop | children's talents
        because: no break is long enough to get lost in a sport or a craft
        starts: topic
        ends: good
    impact: A summer with grandparents abroad, or weeks of making their own plans, gives children something that no later holiday will.
    rebuttals:
      - kind: shrink
        text: A year-round calendar still leaves about a month of summer. That is plenty for a camp and a family trip.
      - kind: deny
        text: The summer of adventure belongs to families with money and time. Many children spend it indoors, bored and alone.
    defence: Free weeks in July can be spent outside with friends at no cost. The same weeks moved to February are spent in front of a screen.
    question: Which do you remember better, your childhood summers or the lessons in between?
  - id: childcare
    side: against
    label: childcare for scattered breaks
    claim: Scattered breaks make childcare harder for working parents.
    paraphrases:
      - Who looks after the kids for three weeks in October?
      - Camps and daycare are set up for summer.
      - Siblings could end up on different schedules.
      - Parents cannot keep taking time off work.
    paths:
      - chain: year-round school | - disrupts | childcare | + supports | parents' employment
        because: holiday clubs rely on students who are only free in summer
        starts: topic
        ends: good
      - chain: year-round school | + creates | repeated childcare gaps | + lead to | lost wages
        because: parents must find fresh cover in every season
        starts: topic
        ends: bad
    impact: A parent on shifts faces a new scramble every couple of months, and must choose between lost wages and a child left alone.
    rebuttals:
      - kind: deny
        text: Childcare follows demand. Once all schools break at the same new times, the clubs will open then.
      - kind: turn
        text: Short breaks are easier to cover with leave and grandparents. It is the one enormous summer bill that breaks a family's budget.
    defence: A club can hire for a whole season. It cannot easily find staff for a few weeks here and there while the universities are in term.
    question: Who staffs the holiday club in the middle of October?
  - id: cost
    side: against
    label: summer running costs
    claim: Keeping schools open through the summer costs more.
    paraphrases:
      - Old buildings would need air conditioning.
      - Classrooms are too hot to learn in July.
      - Buses and staff must be paid all year.
      - There is no time left for major repairs.
    paths:
      - chain: year-round school | + raises | running costs | - drain | teaching budgets
        because: classrooms must be cooled through the hottest weeks
        starts: topic
        ends: good
      - chain: year-round school | - hinders | major repairs | + maintain | safe school buildings
        because: builders never have the site empty for long enough
        starts: topic
        ends: good
    impact: Rich districts will buy the cooling. In poor ones, children will swelter or lose a teaching assistant to the electricity bill.
    rebuttals:
      - kind: shrink
        text: Extra summer cooling is partly offset by longer breaks in the heating season. The building is open for the same number of days.
      - kind: outweigh
        text: Hotter springs mean that schools will need cooling anyway. It costs less than paying teachers to repeat last year's lessons.
    defence: An empty school must still be kept from freezing, so winter saves little. Fitting cooling to an old building is a large bill before anyone learns a thing.
    question: What would you cut to pay for the air conditioning?
  - id: summer-jobs
    side: against
    label: teenagers' summer jobs
    claim: Year-round school takes away the summer jobs that teenagers rely on.
    paraphrases:
      - Students need the summer to save for college.
      - Nobody hires you for just three weeks.
      - They would miss internships and work experience.
      - Resorts and farms depend on seasonal staff.
    paths:
      - chain: year-round school | - squeezes out | summer jobs | + provide | work experience
        because: employers will not train someone who leaves within weeks
        starts: topic
        ends: good
      - chain: year-round school | - cuts | teenagers' earnings | + pay for | college
        because: a few scattered weeks cannot replace a full season's wages
        starts: topic
        ends: good
    impact: A teenager from a poor home loses a first reference and the savings that were meant for college.
    rebuttals:
      - kind: shrink
        text: Summer jobs concern only the oldest pupils, and many of them work weekends all year. That should not set the calendar for every small child.
      - kind: outweigh
        text: A few weeks of summer wages matter less than leaving school with good grades. Those raise your pay for life.
    defence: Weekend shifts in term eat into homework. Summer is the one time when a teenager can earn properly at no cost to their grades.
    question: Who will hire and train a lifeguard for a few weeks?
  - id: teachers
    side: against
    label: keeping teachers
    claim: Losing the long summer would drive teachers out of the profession.
    paraphrases:
      - Summers off are a main perk of teaching.
      - Staff use that time for second jobs.
      - Teachers need the break for courses and planning.
      - Recruitment would get even harder.
    paths:
      - chain: year-round school | + worsens | teacher shortages | - damage | school standards
        because: the long holiday is what makes up for modest pay
        starts: topic
        ends: good
      - chain: year-round school | - limits | summer training | + improves | teaching
        because: long courses for staff no longer fit between terms
        starts: topic
        ends: good
    impact: Schools already struggle to fill posts. No calendar helps a class that has a different substitute every week.
    rebuttals:
      - kind: turn
        text: Teachers quit from exhaustion in the middle of long terms. Regular breaks would keep more of them.
      - kind: shrink
        text: Teachers keep the same total holiday, and those who want extra pay can run catch-up weeks. Few would abandon a career over the dates.
    defence: A degree course or a seasonal job cannot be fitted into scattered fortnights. The total is the same, but what you can do with it is not.
    question: What will you offer teachers in place of the perk that they value most?
  - id: heat
    side: against
    label: classrooms in the heat
    claim: Children cannot learn well in classrooms during the hottest weeks.
    paraphrases:
      - Loads of schools have no air conditioning.
      - Nobody can concentrate in a heatwave.
      - Summers are only getting hotter.
    paths:
      - chain: year-round school | + leads to | sweltering lessons | - undermine | concentration
        because: term runs through midsummer in buildings designed to keep heat in
        starts: topic
        ends: good
    impact: You swap a mild day of teaching for one on which little goes in. The oldest buildings, with the poorest pupils, will be the hottest.
    rebuttals:
      - kind: shrink
        text: The summer break can still cover the hottest month. Schools need cooling anyway, since heatwaves now come in term time too.
      - kind: turn
        text: Many children spend those weeks in flats that are hotter than any classroom. A cooled school would be the safest place for them.
    defence: The heat lasts longer than one month, and cooling every old school would take decades. Your calendar would arrive long before the builders.
    question: How much algebra would you take in, in a room of thirty people during a heatwave?
  - id: siblings
    side: against
    label: families on different calendars
    claim: Year-round calendars leave members of one family with different holidays.
    paraphrases:
      - Siblings end up on different tracks.
      - The primary is off while the secondary is in.
      - You could never get the cousins together or plan a trip.
    paths:
      - chain: year-round school | + creates | clashing holidays | - reduce | family time
        because: schools and year groups take their breaks in different weeks
        starts: topic
        ends: good
    impact: A parent can have one child or another at home for much of the year, and hardly a week with all of them.
    rebuttals:
      - kind: shrink
        text: Clashes come from rotating groups through one building. Put every school in the area on the same calendar and there are none.
      - kind: deny
        text: Schools that rotate can place brothers and sisters in the same group. It is a simple rule of admission.
    defence: One calendar for all gives up the saving on buildings. And the parent who teaches in the next district is still on a different one.
    question: When does a family go away if its children are never off together?
  - id: tourism
    side: against
    label: the summer season
    claim: A shorter summer break would damage businesses that depend on the season.
    paraphrases:
      - Seaside towns make their whole year in those weeks.
      - Summer camps and theme parks would go bust.
      - Farms need the family's help at harvest.
    paths:
      - chain: year-round school | - shortens | the summer season | + sustains | seaside towns
        because: families can visit the coast only while schools are shut
        starts: topic
        ends: good
    impact: A guest house earns in summer what keeps it through the winter. Many of those towns are poor already and have no other trade.
    rebuttals:
      - kind: outweigh
        text: The school year should be designed for children's education. We do not set it to suit the owners of theme parks.
      - kind: turn
        text: Breaks in spring and autumn bring visitors when the rooms stand empty. A longer, steadier season gives those towns proper jobs.
    defence: Nobody books a cold beach in October. That money goes on flights to the sun, and the town's own children are the poorer for it.
    question: What replaces the weeks of trade that you take from a seaside town?
  - id: upheaval
    side: against
    label: the upheaval of changing
    claim: Changing the calendar would disrupt everything that is built around the school year.
    paraphrases:
      - Exams and university admissions all assume a summer break.
      - Sports seasons and bus contracts would be in chaos.
      - It's a massive reorganisation for very little.
    paths:
      - chain: year-round school | + causes | administrative upheaval | - distracts from | good teaching
        because: exam dates and staff contracts all have to be renegotiated
        starts: topic
        ends: good
    impact: Schools can manage only so much change at once. Years spent quarrelling over dates are years not spent on reading and maths.
    rebuttals:
      - kind: shrink
        text: The change is made once, with a few years' notice. Every pupil who comes afterwards gets the benefit.
      - kind: deny
        text: Exams can stay where they are, with a month off after them for marking. Schools that have switched still play their matches and send pupils to university.
    defence: Many districts that switched found it so awkward that they switched back. They paid for the upheaval twice.
    question: If you had one big reform to spend on schools, would you really spend it on the dates?
  - id: same-days
    side: for
    answer_only: true
    label: the same days off
    claim: Year-round school keeps the same amount of holiday.
    paraphrases:
      - It's still the same number of school days.
      - Nine weeks on and three weeks off.
      - Kids would still get about a month in summer.
    rebuttals:
      - text: A week in November is no swap for a week in July, and short breaks cannot hold a job or a long camp. And if the teaching days are the same, there is little reason to expect more learning.
  - id: farm-calendar
    side: for
    answer_only: true
    label: an outdated calendar
    claim: The long summer holiday is a relic of another age.
    paraphrases:
      - Kids don't bring in the harvest any more.
      - The calendar was made for a farming society.
      - Nobody designing school today would do it this way.
    rebuttals:
      - text: Farm children were needed in spring and autumn, and the long summer came largely from hot city classrooms. Whatever its origin, families have built their lives round it, and age alone is no fault.
  - id: abroad
    side: for
    answer_only: true
    label: school years abroad
    claim: Countries with shorter summer breaks get excellent results.
    paraphrases:
      - Look at Japan and South Korea.
      - Singapore and Australia have four terms.
      - We're falling behind Asia while our kids are off.
    rebuttals:
      - text: Finland and Estonia have very long summers and do excellently too. East Asia's results come with hours of private tutoring, so the calendar cannot take the credit.
  - id: more-days
    side: for
    answer_only: true
    label: more time in school
    claim: A year-round calendar makes room for more days of teaching.
    paraphrases:
      - More time in class means more learning.
      - We need extra weeks to make up for covid.
      - Charter schools with longer years get better scores.
    rebuttals:
      - text: Extra weeks mean extra salaries, and tired children learn little in them. Countries with the most hours in class are not the ones with the best results.
  - id: break-clubs
    side: for
    answer_only: true
    label: clubs during the breaks
    claim: Schools can run clubs in the short breaks to solve childcare.
    paraphrases:
      - We'd offer intersession programmes.
      - Camps will adapt to the new dates.
      - Keep the building open with activities for working families.
    rebuttals:
      - text: Somebody has to staff and pay for those clubs, and they are the first thing cut. If you have that money, run them in the summer that we already have.
  - id: teachers-like
    side: for
    answer_only: true
    label: teachers who prefer it
    claim: Many teachers prefer a year-round calendar once they have tried it.
    paraphrases:
      - They love the regular breaks.
      - Staff take fewer sick days.
      - They can earn extra teaching in the intersessions.
    rebuttals:
      - text: The teachers in those schools mostly chose to work there. Impose it on the rest and they lose their summer work and study, while the short breaks fill up with catch-up classes.
  - id: adults-work
    side: for
    answer_only: true
    label: the working year
    claim: School should reflect working life, which has no long summer off.
    paraphrases:
      - No job gives you three months' holiday.
      - It prepares kids for the real world.
      - Adults work all year so why not students?
    rebuttals:
      - text: Children are not employees, and they have forty years of that ahead. No job gives three weeks off every term either, so your calendar is no closer to working life.
  - id: cooling
    side: for
    answer_only: true
    label: cooling the classrooms
    claim: Hot classrooms and running costs can be dealt with.
    paraphrases:
      - Just install air conditioning.
      - Solar panels would cover the summer power bill.
      - We save on heating with a longer winter break.
    rebuttals:
      - text: Fitting and running cooling in thousands of old buildings costs far more than a few weeks' heating. That money could have paid for tutors, which we know help.
  - id: jobs-all-year
    side: for
    answer_only: true
    label: part-time work instead
    claim: Teenagers can work in the shorter breaks or at weekends instead.
    paraphrases:
      - Shops need staff at Christmas too.
      - Hardly any teens get summer jobs now.
      - Education matters more than a job scooping ice cream.
    rebuttals:
      - text: A weekend job competes with homework, and nobody trains a lifeguard for a fortnight. The teenagers who lose most are those who were saving for college or helping with the rent.
  - id: pilot
    side: for
    answer_only: true
    label: a gradual introduction
    claim: Year-round school can be introduced gradually, starting where it helps most.
    paraphrases:
      - Pilot it in a few districts.
      - Give everyone several years' notice.
      - Start with disadvantaged areas and let others opt in.
    rebuttals:
      - text: It has been piloted for decades, with feeble results and many schools changing back. A patchwork is also the worst version, since neighbouring schools end up with different holidays.
  - id: schools-succeed
    side: for
    answer_only: true
    label: schools that have switched
    claim: Schools that have gone year-round report good results.
    paraphrases:
      - Studies show gains for low-income pupils.
      - Thousands of American schools already do it.
      - Attendance and behaviour improved where it was tried.
    rebuttals:
      - text: Schools that volunteer for it usually add tutoring and have keen leaders as well. Where whole groups of schools were made to switch, results stayed flat or fell.
  - id: summer-school-fails
    side: for
    answer_only: true
    label: the limits of summer school
    claim: Voluntary summer schools miss the children who need them most.
    paraphrases:
      - The kids who are behind don't turn up.
      - Summer school feels like a punishment.
      - Only a change for everyone reaches every child.
    rebuttals:
      - text: Your catch-up weeks in the breaks would be voluntary too, and the same children would miss them. Make a summer programme free and enjoyable, with meals and a bus, and they come.
  - id: need-rest
    side: against
    answer_only: true
    label: time to recharge
    claim: Pupils need a long break to recover from school.
    paraphrases:
      - Kids will burn out if school never ends.
      - Let children be children.
      - They're stressed enough without losing their summer.
    rebuttals:
      - text: They would have just as many days off, arriving when they are tired. Rest cannot be stored up in August for use in February.
  - id: summer-programmes
    side: against
    answer_only: true
    label: summer programmes instead
    claim: Targeted summer programmes would help more than changing everyone's calendar.
    paraphrases:
      - Offer free camps and meals to those who need them.
      - Just run summer school for kids who are behind.
      - Spend the money on tutoring and libraries.
    rebuttals:
      - text: The children who most need a summer scheme are the least likely to attend, and it is cut in every lean year. A new calendar reaches all of them without singling anybody out.
  - id: finland
    side: against
    answer_only: true
    label: long summers abroad
    claim: Some of the best school systems have long summer holidays.
    paraphrases:
      - Finland takes ten weeks off and beats us.
      - Estonia has nearly three months.
      - It's quality of teaching that counts and not the calendar.
    rebuttals:
      - text: Finland has little child poverty and a good library within most children's reach, so a long summer costs less there. Where home lives are very unequal, those weeks pull children apart.
  - id: switched-back
    side: against
    answer_only: true
    label: districts that gave it up
    claim: Many places tried year-round school and abandoned it.
    paraphrases:
      - Los Angeles went back to the normal calendar.
      - Wake County saw no rise in scores.
      - The research shows it doesn't work.
    rebuttals:
      - text: Those districts rotated pupils through overcrowded buildings to save money, and Los Angeles even cut teaching days. One shared calendar, with extra help in the breaks, is a different policy.
  - id: slide-myth
    side: against
    answer_only: true
    label: doubts about summer loss
    claim: Summer learning loss is exaggerated.
    paraphrases:
      - Newer studies can't replicate the summer slide.
      - Kids pick it all up again in a couple of weeks.
      - The gap is there before they even start school.
    rebuttals:
      - text: Researchers dispute its size, but maths plainly goes rusty without practice. Even a few weeks of going over old work each autumn adds up to months across a childhood.
  - id: more-forgetting
    side: against
    answer_only: true
    label: forgetting in every break
    claim: Several shorter breaks just spread the forgetting through the year.
    paraphrases:
      - Kids forget things in three weeks too.
      - Teachers would have to review four times instead of once.
      - You get back-to-school chaos every term.
    rebuttals:
      - text: After a short break a class returns to the same teacher and the same topic, and is working within a day. After a long summer a stranger must first find out what everyone has lost.
  - id: unpopular
    side: against
    answer_only: true
    label: what families want
    claim: Most families do not want year-round school.
    paraphrases:
      - Parents and students would hate it.
      - The unions will never agree.
      - Summer is a tradition people love.
    rebuttals:
      - text: People prefer the calendar that they grew up with until they have lived with another. Families in year-round schools often fight to keep it.
  - id: family-abroad
    side: against
    answer_only: true
    label: long visits to family
    claim: Some children need a long summer to spend with distant family.
    paraphrases:
      - Immigrant families go back home for weeks.
      - Divorced parents rely on summer custody.
      - You can't visit grandparents overseas in a short break.
    rebuttals:
      - text: A month in summer is still enough for a long journey. And a parent who lives far away would see the child in every season, instead of waiting most of a year.
  - id: sport-camps
    side: against
    answer_only: true
    label: camps and summer sport
    claim: Year-round school would wreck camps, sport and other summer activities.
    paraphrases:
      - What about band camp and football training?
      - Internships and exchanges run in the summer.
      - Athletes would have games during their breaks.
    rebuttals:
      - text: Most camps last a week or two and fit easily into a shorter summer. Organisers follow the school calendar, and would gain three more seasons to fill.
  - id: winter-breaks
    side: against
    answer_only: true
    label: holidays in bad weather
    claim: Time off in winter is worth less to children than time off in summer.
    paraphrases:
      - Who wants three weeks off in February?
      - They'll be indoors on screens in the dark.
      - Kids should be outside when the sun is shining.
    rebuttals:
      - text: They would keep the best month of summer and gain weeks in spring and autumn, which are fine for being outdoors. Summer evenings are long enough for play after school as well.
  - id: real-problems
    side: against
    answer_only: true
    label: the real problems in schools
    claim: Schools need better teaching and funding more than a new calendar.
    paraphrases:
      - Fix class sizes first.
      - A bad school is still bad in July.
      - Poverty is the cause and dates won't cure it.
    rebuttals:
      - text: I want those things too, and they cost a great deal every year. Moving the holidays stops us from losing each summer part of what those teachers have achieved.
  - id: local-choice
    side: against
    answer_only: true
    label: letting each area choose
    claim: Each community should choose its own school calendar.
    paraphrases:
      - One size doesn't fit all.
      - What suits a city won't suit a farming area.
      - Offer it as an option and don't impose it.
    rebuttals:
      - text: A school that changes alone puts its families out of step with every club and neighbouring school, so few dare to. Regions can pick their own dates, but they need to move together.
