format: 1
id: free-university
motion: We should make university free
topic_side: for
same:
  - We should make college free
  - We should make higher education free
  - We should make university education free
  - We should make college tuition free
  - University should be free for all
  - We should provide free university education
  - We should introduce free college
  - We should abolish tuition fees
  - We should abolish university tuition fees
  - We should scrap tuition fees
  - We should eliminate college tuition
  - We support free university
  - We support free college
  - We support free higher education
  - We oppose tuition fees
opposite:
  - We should charge tuition fees
  - We should keep tuition fees
  - We should introduce tuition fees
  - Students should pay for university
  - Students should pay for college
  - We support tuition fees
  - We oppose free university
  - We oppose free college
  - We oppose free higher education
author: model-written
points:
  - id: access
    side: for
    label: access for poorer students
    claim: Free university opens the door to talented students from poor families.
    paraphrases:
      - Fees put off low-income applicants.
      - Ability should matter more than money.
      - It levels the playing field.
      - Many bright kids cannot afford college.
    paths:
      - chain: free university | + widens | access to degrees | + drives | social mobility
        because: families who fear debt no longer face a huge price
        starts: topic
        ends: good
    impact: A gifted teenager rules out medicine because the fee is more than her family earns, and we never learn what she could have done.
    rebuttals:
      - kind: deny
        text: Poor students are mostly kept out by school grades and the cost of rent. In England their numbers kept rising after fees went up.
      - kind: shrink
        text: Grants for poorer students would open the same door. There is no need to pay every millionaire's fees as well.
    defence: Grants come with forms, thresholds and doubt, and the price is what a family sees first. Free is a promise that a child can plan on years ahead.
    question: Why should the same course be a gift for one student and decades of debt for another?
  - id: debt
    side: for
    label: student debt
    claim: Tuition debt weighs graduates down for decades.
    paraphrases:
      - Student loans are crippling.
      - Young people cannot buy homes or start families.
      - The interest grows faster than you can pay it.
      - Nobody should begin adult life owing a fortune.
    paths:
      - chain: free university | - reduces | student debt | - undermines | financial security
        because: nobody has to borrow to pay for teaching
        starts: topic
        ends: good
    impact: The repayments fall in the very years when people are trying to afford a home and children. Those with rich parents skip them altogether.
    rebuttals:
      - kind: shrink
        text: Loans can be repaid as a share of income, with nothing due from low earners. Debt on those terms cannot ruin anyone.
      - kind: deny
        text: Abolishing fees only moves the bill. Graduates would pay it through higher taxes, and would still borrow for their rent.
    defence: With a loan, the middling earner pays interest for decades while the banker clears it early. Tax asks most from those who have most.
    question: Why should a nurse still be paying for her training when her own children start theirs?
  - id: skills
    side: for
    label: a skilled workforce
    claim: Free university repays the public with a more skilled workforce.
    principle: subsidies/first
    paraphrases:
      - It is an investment in the economy.
      - Graduates pay more tax.
      - We all need doctors and engineers.
      - An educated population benefits everyone.
    paths:
      - chain: free university | + expands | the skilled workforce | + drives | economic growth
        because: people train up to their ability and not their budget
        starts: topic
        ends: good
    impact: You rely on graduates whenever you see a doctor or cross a bridge, whether or not you went to university yourself.
    example: The GI Bill paid for a generation of American veterans to go to college.
    rebuttals:
      - kind: deny
        text: More degrees do not always mean more useful skill. Many graduates already do jobs that never used to need one.
      - kind: shrink
        text: Most of the subsidy goes to people who would have studied anyway, and buys no new skills. Pay for the shortage subjects alone.
    defence: The same was said about free secondary school. Employers create skilled jobs where they can find skilled people, and no ministry can predict which subjects they will need.
    question: If graduates make the whole country richer, why should they alone pay?
  - id: right
    side: for
    label: education as a right
    claim: Higher education is a right that should not be for sale.
    principle: welfare-state/first
    paraphrases:
      - Learning is a public good.
      - School is free so college should be too.
      - A degree is now what a high school diploma used to be.
      - Older generations paid nothing for theirs.
    impact: When most good careers demand a degree, a fee is a toll on taking a full part in society.
    example: Germany's public universities charge most students no tuition.
    rebuttals:
      - kind: deny
        text: University selects some people and turns the rest away. Something that you must pass exams to get is no universal right.
      - kind: outweigh
        text: Food and housing are more basic than a degree, and we do not give them free to people who can pay. Public money should follow need.
    defence: We raised the age of free schooling each time that working life demanded more. It demands more again, and the promise should keep up.
    question: What changes at eighteen that turns education from a right into a purchase?
  - id: careers
    side: for
    label: useful but low-paid careers
    claim: Free university lets graduates choose useful work over high pay.
    paraphrases:
      - Debt pushes people into banking and corporate law.
      - We would get more teachers and social workers.
      - Students could study what they love.
      - Without loans you can risk starting a business.
    paths:
      - chain: free university | + encourages | public service careers | + strengthen | public services
        because: graduates with no repayments can accept a modest salary
        starts: topic
        ends: good
    impact: The village surgery and the legal aid office lose recruits who wanted to come, but could not make the sums work.
    rebuttals:
      - kind: shrink
        text: Forgiving the loans of teachers and nurses would fill those posts directly. Free tuition pays the future banker just as much.
      - kind: deny
        text: Graduates choose high pay because it is high. With no debt, the gap between a bank and a classroom is just as wide.
    defence: Forgiveness schemes ask you to borrow now and trust a future government to keep its word. Many sensible people will not take that bet.
    question: Who will train as a social worker if it costs as much as training for finance?
  - id: completion
    side: for
    label: finishing the degree
    claim: Free tuition helps students to finish their degrees.
    paraphrases:
      - People drop out because they cannot pay.
      - Students work long shifts instead of studying.
      - Money worries wreck their mental health.
      - They could concentrate on their courses.
    paths:
      - chain: free university | - eases | money worries | + push up | dropout rates
        because: no bill for next term hangs over the exams
        starts: topic
        ends: bad
    impact: A student who leaves over one unpaid bill has the worst of both worlds, with the debt and no degree.
    rebuttals:
      - kind: deny
        text: Students take jobs to pay for rent and food. Free tuition leaves those bills exactly where they were.
      - kind: turn
        text: When a year costs nothing, more people enrol on a whim and drift away. Several countries with free tuition have very high dropout rates.
    defence: A student has one purse. Every bit of wages or family help that no longer goes on fees can go on the rent.
    question: Who gains when an able student leaves halfway through for lack of money?
  - id: regressive
    side: against
    label: subsidising the better-off
    claim: Free university makes poorer taxpayers fund people who will out-earn them.
    paraphrases:
      - Why should a plumber pay for a lawyer's degree?
      - It is a handout to the middle class.
      - Graduates get the benefit so they should pay.
      - Rich families would gain the most.
    paths:
      - chain: free university | + creates | a middle-class subsidy | + widens | inequality
        because: children of the well-off take the largest share of places
        starts: topic
        ends: bad
    impact: A cleaner who left school at sixteen helps to pay for her employer's children to become barristers.
    rebuttals:
      - kind: deny
        text: Free tuition can be funded from taxes on high incomes. Then successful graduates pay for it, and the cleaner does not.
      - kind: turn
        text: Universities are full of the better-off partly because they charge. Keeping the fee keeps it that way.
    defence: Whatever tax you raise from the rich could have gone to the poor. You are choosing to hand it back to those with the best prospects.
    question: Why should someone who never went to university pay for someone who will earn far more?
  - id: cost
    side: against
    label: better uses for money
    claim: The money for free university would do more good earlier in childhood.
    principle: subsidies/second
    paraphrases:
      - It would cost taxpayers a fortune.
      - Nothing is free and the country cannot afford it.
      - Spend it on primary schools instead.
      - Taxes would rise or other services be cut.
    paths:
      - chain: free university | - crowds out | early education | + improves | life chances
        because: the state takes on a vast bill that students now meet
        starts: topic
        ends: good
    impact: The child who cannot read at eleven will never reach your free lecture hall, and that is whose help you have spent.
    rebuttals:
      - kind: deny
        text: Nurseries and universities need not compete for one fixed pot. The Nordic countries fund both generously.
      - kind: shrink
        text: The state already pays for many student loans that are never repaid. The extra cost of free tuition is smaller than it looks.
    defence: Students vote and toddlers do not. When money gets tight, free tuition is the promise that is kept, and the rest of education pays.
    question: With one more pound for education, would you give it to an undergraduate or a child who cannot read?
  - id: quality
    side: against
    label: underfunded universities
    claim: Universities would decline if they relied on government money alone.
    paraphrases:
      - Quality would drop without fee income.
      - Lecture halls would be overcrowded.
      - The best professors would go abroad.
      - Colleges would be at the mercy of budget cuts.
    paths:
      - chain: free university | - removes | fee income | + sustains | teaching quality
        because: campuses must compete with hospitals and pensions for every pound
        starts: topic
        ends: good
    impact: Students get a free seat in a packed hall with nobody to read their work, and the rich go abroad for something better.
    rebuttals:
      - kind: deny
        text: Free does not have to mean underfunded. Denmark and Sweden charge their students nothing and have excellent universities.
      - kind: turn
        text: Fees make universities chase customers, with glossy buildings and inflated grades. Public funding lets them concentrate on teaching.
    defence: Those countries accept very high taxes. Elsewhere the easy course is to keep the word free and let the funding for each student shrink.
    question: What happens to your universities in the first recession?
  - id: rationing
    side: against
    label: rationed places
    claim: Free tuition forces governments to limit the number of places.
    paraphrases:
      - There would be a cap on student numbers.
      - Entry would get more competitive.
      - Disadvantaged applicants get squeezed out.
      - It is only free for those who get in.
    paths:
      - chain: free university | + leads to | caps on places | - restrict | access to degrees
        because: every extra student becomes a cost to the treasury
        starts: topic
        ends: good
    impact: When places are short, the grades required go up. The applicant who misses out is the one from a weak school with no tutor.
    example: Scotland pays its students' tuition and limits the number of funded places.
    rebuttals:
      - kind: deny
        text: A cap is a choice about budgets, and free tuition does not require one. Germany has no fees and has greatly expanded its student numbers.
      - kind: outweigh
        text: If places must be limited, ability is a fairer test than willingness to borrow. Admissions can allow for a weak school.
    defence: No treasury signs a blank cheque. It either limits the places or spreads the same money more thinly over them.
    question: What good is free tuition to the applicant who no longer gets a place?
  - id: devalued
    side: against
    label: degree inflation
    claim: Free university would make a degree necessary for jobs that never needed one.
    paraphrases:
      - If everyone has a degree it is worthless.
      - There are already too many graduates.
      - People would enrol just because it costs nothing.
      - You would need a master's to stand out.
    paths:
      - chain: free university | + fuels | degree inflation | - closes off | entry-level jobs
        because: employers use diplomas as a filter once graduates are plentiful
        starts: topic
        ends: good
    impact: Young people spend years qualifying for work that their parents got from school, and those without a degree are not even interviewed.
    rebuttals:
      - kind: deny
        text: Free tuition does not lower entry standards or pass marks. A degree would be just as hard to earn.
      - kind: outweigh
        text: Education is worth more than its rarity. Reading lost its value as a job filter once everyone could do it, and we are all better off.
    defence: Reading is used in every job. A degree demanded of a receptionist is only a longer queue for the same desk.
    question: Where are the graduate jobs for all these extra graduates?
  - id: trades
    side: against
    label: neglecting the trades
    claim: Free university draws young people away from trades that would suit them better.
    paraphrases:
      - College is not for everyone.
      - We need more electricians and plumbers.
      - Apprenticeships would be sidelined.
      - It tells kids that vocational work is second best.
    paths:
      - chain: free university | - sidelines | apprenticeships | + supply | skilled trades
        because: school leavers follow the route that the state pays for
        starts: topic
        ends: good
    impact: Someone who would have made a fine electrician drifts through a course that they dislike, while homes go unbuilt for lack of hands.
    rebuttals:
      - kind: deny
        text: Apprentices earn a wage while students give one up. Germany has free universities and a famously strong apprenticeship system.
      - kind: turn
        text: Using fees to steer people into trades only steers the poor. Without them, everyone can choose by aptitude.
    defence: Germany built its apprenticeships over generations, and even there they now lose recruits to university. Where trades already lack prestige, the pull would be stronger.
    question: What does your plan offer the school leaver who wants to be a welder?
