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
      - chain: free university | + raises | poorer pupils' ambitions | + improve | school results
        because: a child knows from the start that good grades will be enough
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
      - chain: free university | + encourages | early saving | + leads to | home ownership
        because: a young graduate's pay is no longer docked for loan repayments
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
        because: able people no longer skip a degree because of the price
        starts: topic
        ends: good
      - chain: free university | + encourages | new businesses | + create | jobs
        because: a graduate who owes nothing can afford to take a risk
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
    paths:
      - chain: free university | + spreads | critical thinking | + strengthens | democracy
        because: anyone able can study history or science whatever their income
        starts: topic
        ends: good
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
      - chain: free university | - eases | shortages of rural doctors | + lead to | untreated illness
        because: medical graduates need not chase city salaries to clear their loans
        starts: topic
        ends: bad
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
      - chain: free university | - reduces | long hours in jobs | - damage | students' grades
        because: nobody has to earn next term's fees while studying
        starts: topic
        ends: good
    impact: A student who leaves over one unpaid bill has the worst of both worlds, with the debt and no degree.
    rebuttals:
      - kind: deny
        text: Students take jobs to pay for rent and food. Free tuition leaves those bills exactly where they were.
      - kind: turn
        text: When a year costs nothing, more people enrol on a whim and drift away. Several countries with free tuition have very high dropout rates.
    defence: A student has one purse. Every bit of wages or family help that no longer goes on fees can go on the rent.
    question: Who gains when an able student leaves halfway through for lack of money?
  - id: students-not-customers
    side: for
    label: students as customers
    claim: Fees turn universities into businesses that sell degrees.
    paraphrases:
      - Students become customers who expect a first.
      - Unis spend on marketing and shiny buildings instead of teaching.
      - The marketisation of education has ruined it.
    paths:
      - chain: free university | - curbs | grade inflation | - undermines | academic standards
        because: failing a student no longer means losing a paying customer
        starts: topic
        ends: good
    impact: A teacher must be free to tell you that your work is not good enough. That is hard when her department lives on your fee.
    rebuttals:
      - kind: turn
        text: A student who pays can demand good teaching and take the money elsewhere. When the state pays, the university only has to please the ministry.
      - kind: deny
        text: Governments also fund by the head and reward high pass rates. The pressure to recruit and to pass people stays, whoever signs the cheque.
    defence: An eighteen-year-old buys once, and cannot judge the teaching until it is too late. So the competition goes into brochures and easy marks.
    question: How strictly will a university mark the person who pays its bills?
  - id: retraining
    side: for
    label: a second chance for adults
    claim: Free university lets adults retrain when their jobs disappear.
    paraphrases:
      - AI is going to force everyone to reskill.
      - Mature students with kids and mortgages can't take on loans.
      - Lifelong learning only works if it's free.
    paths:
      - chain: free university | + encourages | adult retraining | - reduces | long-term unemployment
        because: a parent with a mortgage can study without taking another loan
        starts: topic
        ends: bad
    impact: A school leaver may shrug at a debt, but a woman of forty with children will not. She stays in a dying trade, and we lose a nurse.
    example: Part-time and mature study fell sharply in England after fees were trebled.
    rebuttals:
      - kind: deny
        text: What keeps adults from studying is the loss of their wages. Free tuition does not pay the mortgage for three years.
      - kind: shrink
        text: A redundant worker usually needs a short course close to home. We can fund that without paying for every school leaver's degree.
    defence: Adults study in the evenings and keep their wages, so the fee is the barrier. When it rose, they were the first to vanish.
    question: How is a laid-off worker of forty-five supposed to pay for a new profession?
  - id: generations
    side: for
    label: fairness between generations
    claim: It is unfair to charge the young for what their elders got free.
    paraphrases:
      - The politicians who brought in fees never paid any.
      - Boomers pulled up the ladder.
      - Our generation already faces crazy rents and now this.
    paths:
      - chain: free university | - narrows | the gap between generations | + breeds | resentment
        because: young graduates keep as much of their pay as older ones did
        starts: topic
        ends: bad
    impact: Two colleagues with the same degree and salary take home different pay, because one was born later. The younger one is also paying the other's pension.
    rebuttals:
      - kind: deny
        text: University was free for that generation because only a small elite went. Most of their age group got nothing, and fees are what opened the doors.
      - kind: turn
        text: Put the cost on the national debt and the young pay it anyway. Those who have just repaid their loans would pay twice.
    defence: Far more children go to secondary school than once did, and we never started charging for that. A richer country can afford what a poorer one gave.
    question: Why should you pay for decades for something that the minister who charges you had for nothing?
  - id: loan-waste
    side: for
    label: a loan system that fails
    claim: Student loans cost the taxpayer heavily while pretending not to.
    paraphrases:
      - Loads of the debt is never repaid anyway.
      - The government writes it off after thirty years.
      - We'd save all the bureaucracy of chasing loans.
    paths:
      - chain: free university | - ends | hidden loan losses | - undermine | honest public accounts
        because: teaching is paid for openly in the year when it happens
        starts: topic
        ends: good
    impact: We have the worst of both worlds. The graduate carries the worry for half her life, and the taxpayer gets much of the bill at the end.
    rebuttals:
      - kind: deny
        text: The write-off is the system working, since it goes only to graduates who earned little. Those who did well repay, and you would let them off too.
      - kind: turn
        text: If losing part of the money is a problem, losing all of it is a bigger one. Free tuition is a loan on which nobody repays a penny.
    defence: Those who do well can repay through the income tax that we already collect. We do not need a second tax office, with interest, to do it.
    question: Why run a vast lending scheme for debts that you never expect to collect?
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
      - chain: free university | + raises | taxes on non-graduates | - squeeze | household budgets
        because: the bill moves from those who study to everyone who works
        starts: topic
        ends: good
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
      - chain: free university | - drains | school budgets | + pay for | help for struggling pupils
        because: ministers must find the lost fees within education spending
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
      - chain: free university | + leads to | overcrowded lectures | - weaken | teaching quality
        because: governments let funding for each student fall as numbers rise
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
      - chain: free university | + drives up | entry grades | - shut out | pupils from weak schools
        because: more applicants chase the few places that the state can afford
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
      - chain: free university | + creates | a glut of graduates | + leads to | wasted qualifications
        because: more people take degrees while the number of professional jobs stays put
        starts: topic
        ends: bad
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
      - chain: free university | + worsens | shortages of builders | - hold back | housebuilding
        because: teenagers who would have learned a trade drift on to campus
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
  - id: living-costs
    side: against
    label: the cost of living
    claim: Rent and food, more than tuition, keep poor students from university.
    paraphrases:
      - Fees are paid later but the landlord wants money now.
      - Maintenance grants would help far more.
      - Free tuition is useless if you can't afford to live.
    paths:
      - chain: free university | - crowds out | maintenance grants | + widen | access to degrees
        because: the budget is used up on the fees of rich and poor alike
        starts: topic
        ends: good
    impact: The student from a poor home still works nights to pay her rent. The money that could have freed her has gone to her wealthy classmate.
    example: Scotland kept tuition free while cutting its grants for poorer students.
    rebuttals:
      - kind: deny
        text: Free tuition and grants are no rivals, and Denmark provides both. Removing one barrier does not stop us from removing the other.
      - kind: turn
        text: Where fees are due each term, they come out of the same purse as the rent. Abolish them and every pound that a student earns or borrows can go on living.
    defence: Every budget has a limit, and the universal promise gets paid first because the middle class defends it. The grant for the poor is what gets cut.
    question: How does a cancelled fee help a student who cannot pay this month's rent?
  - id: no-stake
    side: against
    label: students with nothing at stake
    claim: Students take a course less seriously when it costs them nothing.
    paraphrases:
      - People don't value what's free.
      - They'd go for three years of partying and drop out.
      - You get eternal students doing pointless degrees on the taxpayer.
    paths:
      - chain: free university | + encourages | careless course choices | + push up | dropout rates
        because: enrolling on a whim costs the student nothing in fees
        starts: topic
        ends: bad
    impact: A place taken lightly still costs the public in full. The student loses too, in years that led nowhere.
    rebuttals:
      - kind: deny
        text: A student already stakes three years of life and wages, and must pass exams to stay. That is plenty to concentrate the mind.
      - kind: turn
        text: The student with fees to find is the one who misses lectures for shifts. The one whose parents pay has nothing at stake under your system either.
    defence: At eighteen a few years feel free, and a price makes you ask what the course leads to. We should want that question asked.
    question: What makes someone think twice about a course if somebody else pays for every false start?
  - id: graduates-leave
    side: against
    label: graduates who emigrate
    claim: Taxpayers lose their investment when freely educated graduates move abroad.
    paraphrases:
      - We'd train doctors for Australia.
      - They take the free degree and leave.
      - It's a brain drain at our expense.
    paths:
      - chain: free university | + subsidises | emigration | - drains | the skilled workforce
        because: a graduate can take a costly training abroad and owe nothing
        starts: topic
        ends: good
    impact: The cleaner who stays pays for the surgeon who goes. A loan at least follows its borrower across the border.
    rebuttals:
      - kind: shrink
        text: Most graduates stay, and many who leave come back with more to offer. We also gain graduates whom other countries paid to train.
      - kind: turn
        text: Debt is what sends young doctors in search of higher pay abroad. Loans are also notoriously hard to collect from people overseas.
    defence: The ones who leave are those with the dearest training and the highest pay. They are the very people whose taxes were meant to fund your scheme.
    question: How does the public get its money back from a dentist who moves to Dubai?
  - id: independence
    side: against
    label: independence from ministers
    claim: Universities that depend wholly on the state lose their independence.
    paraphrases:
      - Whoever pays the piper calls the tune.
      - Politicians would decide which subjects get funded.
      - Fees protect academic freedom from government.
    paths:
      - chain: free university | + increases | ministers' control | - threatens | academic freedom
        because: one department of government holds the whole teaching budget
        starts: topic
        ends: good
    impact: Universities exist partly to tell governments that they are wrong. That takes more courage when the minister can close your course.
    rebuttals:
      - kind: deny
        text: Germany's universities are free and publicly funded, and their freedom is written into the constitution. Independence comes from law, as it does for judges.
      - kind: turn
        text: Universities that live on fees must please donors and the foreign governments that send them students. That is a worse master than an elected one.
    defence: A minister need not censor anyone, when he can simply fund fewer places in an awkward subject. Money from thousands of students has no such single owner.
    question: What does a university do when its only paymaster dislikes what it teaches?
  - id: germany
    side: for
    answer_only: true
    label: free university abroad
    claim: Germany and the Nordic countries show that free university works.
    paraphrases:
      - Scotland manages it.
      - Finland and Norway don't charge and they're doing great.
      - If Europe can afford it why can't we?
    rebuttals:
      - text: Germany sorts children early and sends many into apprenticeships, Scotland caps its places, and the Nordic countries tax ordinary workers heavily. Each pays a price, and you have to say which one you would pay.
  - id: tax-the-rich
    side: for
    answer_only: true
    label: taxing the rich to pay
    claim: Higher taxes on wealth can pay for free university.
    paraphrases:
      - Make corporations and billionaires fund it.
      - Just cut military spending.
      - We found the money to bail out banks.
    rebuttals:
      - text: Suppose that you raise that money. You must still explain why it should go to future lawyers ahead of nurseries, care homes and children who cannot read.
  - id: like-school
    side: for
    answer_only: true
    label: the comparison with school
    claim: University should be free for the same reason that school is.
    paraphrases:
      - We don't charge for high school.
      - A degree today is what a school certificate used to be.
      - Why does education stop being a public good at eighteen?
    rebuttals:
      - text: Every child goes to school, so everybody pays and everybody gains. University is chosen by some adults, mostly from better-off homes, and it raises their own pay.
  - id: repay-in-tax
    side: for
    answer_only: true
    label: graduates' taxes
    claim: Graduates repay the cost of their degrees through higher taxes.
    paraphrases:
      - It pays for itself in the long run.
      - They earn more so they contribute more.
      - The GI Bill returned far more than it cost.
    rebuttals:
      - text: Most of those graduates would have studied and paid that tax with fees in place. You gain only from the few extra students, and you pay for them all.
  - id: debt-fear
    side: for
    answer_only: true
    label: the fear of debt
    claim: Even generous loans frighten poor students away.
    paraphrases:
      - Working class families are debt averse.
      - Try telling a kid on a council estate that fifty grand isn't real debt.
      - The sticker price puts people off applying.
    rebuttals:
      - text: Poorer students went to university in growing numbers after England raised its fees. Where the fear exists, a grant for those students cures it for a fraction of the cost.
  - id: means-tests-fail
    side: for
    answer_only: true
    label: gaps in means testing
    claim: Scholarships and means tests miss many students who need help.
    paraphrases:
      - The squeezed middle gets nothing.
      - The forms are so complicated that poor kids give up.
      - Some rich parents refuse to pay, universal is simpler.
    rebuttals:
      - text: A loan that is open to everyone misses nobody, and it tests the graduate's income instead of the parents'. A bad form needs redesigning, which costs less than paying every millionaire's fees.
  - id: all-benefit
    side: for
    answer_only: true
    label: everyone's gain from graduates
    claim: People who never go to university still benefit from those who do.
    paraphrases:
      - The plumber needs a doctor too.
      - We all rely on teachers and engineers.
      - An educated society has less crime and better health.
    rebuttals:
      - text: The doctor needs the plumber too, and nobody buys him his van. A shared benefit justifies sharing the cost, which we do, and not excusing the person who gains most.
  - id: trades-free-too
    side: for
    answer_only: true
    label: free training as well
    claim: Vocational training can be made free alongside university.
    paraphrases:
      - I'd fund apprenticeships and trade school too.
      - It's not either or.
      - Germany has free uni and great apprenticeships.
    rebuttals:
      - text: Then your bill has grown again, and you have not yet met the first one. When money runs short, universities have the louder friends, and the colleges get cut.
  - id: still-selective
    side: for
    answer_only: true
    label: entry on merit
    claim: Free university would still admit students on merit.
    paraphrases:
      - Free doesn't mean everyone gets in.
      - You still need the grades so degrees keep their value.
      - Select by brains not by bank balance.
    rebuttals:
      - text: Grades at eighteen follow family income closely. If the same people get in as before, you have spent a fortune on making life cheaper for the winners.
  - id: rich-pay-less
    side: for
    answer_only: true
    label: interest on loans
    claim: Loans make poorer graduates pay more than rich ones.
    paraphrases:
      - Wealthy families pay up front and dodge the interest.
      - My balance goes up even though I pay every month.
      - A nurse repays for longer than a banker.
    rebuttals:
      - text: That is a fault in the interest rate, and we can cut the rate. Abolishing fees gives the family that paid up front the biggest present of all.
  - id: america
    side: for
    answer_only: true
    label: American student debt
    claim: America shows where charging for university leads.
    paraphrases:
      - US student debt is over a trillion dollars.
      - Fees only ever go up.
      - You can't even escape the loans through bankruptcy.
    rebuttals:
      - text: America lets colleges charge what they like, and I would not copy it. Australia caps the fee and collects only from graduates who earn enough.
  - id: humanities
    side: for
    answer_only: true
    label: subjects that pay less
    claim: Fees push students away from the arts and humanities.
    paraphrases:
      - Everyone picks business just to pay off the loan.
      - Only rich kids can afford to study philosophy.
      - Learning should be about passion, not salary.
    rebuttals:
      - text: With repayments tied to income, the poet who earns little pays little. It is the wage afterwards that steers students, and free tuition does not change that.
  - id: income-loans
    side: against
    answer_only: true
    label: repaying only when earning
    claim: Loans tied to income already make university affordable.
    paraphrases:
      - You pay nothing up front.
      - You only repay above a threshold and then it's written off.
      - It works more like a graduate tax than a debt, look at Australia.
    rebuttals:
      - text: It still takes a slice of a teacher's pay for most of her working life, while the rich pay up front and escape. Governments can also change the terms after she has signed, and they have.
  - id: target-aid
    side: against
    answer_only: true
    label: help for the poorest only
    claim: Help should go only to students who need it.
    paraphrases:
      - Means-test it.
      - Why pay for millionaires' kids?
      - Scholarships and bursaries already cover poor students.
    rebuttals:
      - text: Every means test has a family just above the line and a teenager who never hears of the scheme. Tax the millionaire, and give every child one promise that is simple enough to believe.
  - id: unaffordable
    side: against
    answer_only: true
    label: the size of the bill
    claim: The country cannot afford to pay for everyone's degree.
    paraphrases:
      - Nothing is free, taxes would go up.
      - It would cost billions and add to the deficit.
      - Where's the money coming from?
    rebuttals:
      - text: The country pays for these degrees already, through loans and their write-offs. The lecturers cost the same either way, and I would share that cost by ability to pay.
  - id: own-investment
    side: against
    answer_only: true
    label: a personal investment
    claim: Graduates earn more, so they should pay for their own degrees.
    paraphrases:
      - It's an investment in yourself.
      - The graduate premium is huge.
      - University is a choice and adults pay for their choices.
    rebuttals:
      - text: Those who earn more pay more income tax, for life. A fee charges the social worker and the banker the same price for very different rewards.
  - id: scotland
    side: against
    answer_only: true
    label: Scotland's record
    claim: Free tuition in Scotland has not helped poorer students.
    paraphrases:
      - England has fees and more disadvantaged kids go.
      - Scottish students lose places to fee payers.
      - Applications kept rising after fees tripled.
    rebuttals:
      - text: Scotland's trouble is that it funds too few places, which is a separate choice. Its graduates still start life with far less debt, and English teenagers enrol because they have no alternative.
  - id: best-charge
    side: against
    answer_only: true
    label: the best universities
    claim: The world's best universities charge fees.
    paraphrases:
      - Look at Harvard, Oxford and MIT.
      - Free European unis are nowhere in the rankings.
      - German lecture halls are packed and underfunded.
    rebuttals:
      - text: Rankings measure research and old wealth, and Oxford was great when its students paid nothing. Zurich has a world-leading university that runs almost wholly on public money.
  - id: useless-degrees
    side: against
    answer_only: true
    label: degrees of little use
    claim: Taxpayers should not fund degrees with no job at the end.
    paraphrases:
      - Why should I pay for Mickey Mouse courses?
      - Only make medicine and engineering free.
      - We don't need more media studies graduates.
    rebuttals:
      - text: Ministers are poor at guessing which knowledge will pay, and games and film are now great industries. If a course is badly taught, close it, since selling it to a teenager on credit is no better.
  - id: taxes-abroad
    side: against
    answer_only: true
    label: taxes in the Nordic countries
    claim: Countries with free university are too different for us to copy.
    paraphrases:
      - Scandinavians pay enormous taxes.
      - Norway has oil money.
      - Germany sends fewer people to uni.
    rebuttals:
      - text: Finland has no oil, and much poorer countries than ours charge no fees. What they share is a decision about what taxes are for, and we can make it too.
  - id: graduate-tax
    side: against
    answer_only: true
    label: a graduate tax
    claim: A tax on graduates would be fairer than free tuition.
    paraphrases:
      - Let them pay a bit extra once they're earning.
      - Only people who went should be taxed for it.
      - I'd replace loans with a graduate contribution.
    rebuttals:
      - text: That taxes a nurse with a degree more than a property dealer on the same income without one. If high earners should pay, we have an income tax for that.
  - id: lower-fees
    side: against
    answer_only: true
    label: lower fees instead
    claim: Fees can be cut without being abolished.
    paraphrases:
      - Make it affordable, not free.
      - Just cap tuition and scrap the interest.
      - Split the cost between the student and the state.
    rebuttals:
      - text: England began with a small, capped fee, and then trebled it twice. Once a charge exists, every short budget raises it, and only zero has proved easy to defend.
  - id: foreign-students
    side: against
    answer_only: true
    label: students from overseas
    claim: Free university would draw foreign students at taxpayers' expense.
    paraphrases:
      - The whole world would come here for a free degree.
      - Norway had to start charging international students.
      - Locals would lose their places to outsiders.
    rebuttals:
      - text: The offer can be kept for people who live here, as it is in Scotland. Overseas students can go on paying just as they do now.
  - id: past-borrowers
    side: against
    answer_only: true
    label: those who already paid
    claim: Free tuition is unfair to people who already paid for their degrees.
    paraphrases:
      - What about everyone still paying off loans?
      - I worked two jobs to pay my fees.
      - They'd be taxed again for someone else's course.
    rebuttals:
      - text: Every improvement comes too late for somebody, as the first pensions did. Having carried that debt is a reason to spare your children, who would get the benefit.
