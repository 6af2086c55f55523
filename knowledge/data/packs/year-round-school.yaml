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
    impact: A growing town can seat more children without putting them in huts, and spend the building money on teachers.
    rebuttals:
      - kind: turn
        text: Rotating pupils through one building puts brothers and sisters on different holidays, and leaves teachers with no room of their own. Los Angeles tried it and gave it up.
      - kind: shrink
        text: Only overcrowded schools gain from using the building all year. Where rolls are steady or falling, there is nothing to save.
    defence: Siblings can be placed on the same rota. A shared classroom is a smaller hardship than a lesson in the corridor.
    question: What other costly public building would you lock up for a whole season?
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
    impact: Schools already struggle to fill posts. No calendar helps a class that has a different substitute every week.
    rebuttals:
      - kind: turn
        text: Teachers quit from exhaustion in the middle of long terms. Regular breaks would keep more of them.
      - kind: shrink
        text: Teachers keep the same total holiday, and those who want extra pay can run catch-up weeks. Few would abandon a career over the dates.
    defence: A degree course or a seasonal job cannot be fitted into scattered fortnights. The total is the same, but what you can do with it is not.
    question: What will you offer teachers in place of the perk that they value most?
