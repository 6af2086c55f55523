format: 1
id: automation
motion: We regret the automation of jobs
topic_side: against
same:
  - We regret automation
  - We regret the rise of automation
  - We regret the automation of work
  - We regret workplace automation
  - We regret the replacement of workers by machines
  - We oppose automation
  - We oppose replacing workers with robots
  - Automation does more harm than good
  - The automation of jobs does more harm than good
  - Automation is bad for society
opposite:
  - We support the automation of jobs
  - We welcome automation
  - Automation does more good than harm
  - Automation is good for society
author: model-written
points:
  - id: displaced
    side: for
    label: displaced workers
    claim: Automation throws people out of jobs that they cannot replace.
    principle: jobs-and-growth/second
    paraphrases:
      - Robots are taking our jobs.
      - Machines will cause mass unemployment.
      - A factory hand can't just retrain as a programmer.
      - People are laid off and never earn as much again.
    paths:
      - chain: automation | + causes | redundancies | + lead to | poverty
        because: a machine works every shift without drawing a wage
        starts: topic
        ends: bad
      - chain: automation | - wipes out | whole trades | - protect against | long-term unemployment
        because: every employer in an industry buys the same machine at once
        starts: topic
        ends: bad
    impact: A worker with a mortgage and half a lifetime in one trade starts again at the bottom, if anybody will take her on at all.
    rebuttals:
      - kind: deny
        text: Machines have been replacing jobs for two centuries, and more people work than ever. Japan and Germany are full of robots and short of workers.
      - kind: shrink
        text: Losing a job to a machine need not mean ruin. Where there is good retraining and income support, as in Denmark, most people move into other work.
    defence: The totals recover, but the people often do not. The new job appears years later, in another city, and goes to somebody younger.
    question: Who hires the middle-aged machinist when every plant nearby has bought the same robot?
  - id: owners-gain
    side: for
    label: who owns the machines
    claim: Automation moves income from workers to the owners of machines.
    principle: wealth-distribution/first
    paraphrases:
      - The rich get richer while everyone else is replaced.
      - All the savings go to shareholders.
      - Robots widen the gap between rich and poor.
      - Middle-class jobs vanish and the profits pile up at the top.
    paths:
      - chain: automation | + widens | inequality | - erodes | social mobility
        because: money once paid as wages becomes profit for shareholders
        starts: topic
        ends: good
      - chain: automation | + builds | giant monopolies | - stifle | competition
        because: only the biggest firms can afford the best machines
        starts: topic
        ends: good
    impact: Most people have only their work to sell. As that loses value, a family's prospects come to depend on what it already owns.
    rebuttals:
      - kind: deny
        text: Owners cannot keep the savings when their rivals buy the same machines. Competition passes the gain to customers, who are workers too.
      - kind: shrink
        text: How the income from machines is shared depends on taxes and wage bargaining. We can divide a larger output more fairly without wishing it smaller.
    defence: The firms that automate first often grow too large to have real rivals. Their owners then have the money to fight every tax that would share the gain.
    question: What share of a robot's earnings goes to the person whom it replaced?
  - id: purpose
    side: for
    label: pride in work
    claim: Automation strips people of the purpose that skilled work gives them.
    principle: mental-wellbeing/second
    paraphrases:
      - A job is about dignity as well as money.
      - People feel useless when a machine does their trade.
      - Craftsmanship is dying and we just push buttons.
      - Being made obsolete leaves people depressed.
    paths:
      - chain: automation | - erodes | pride in work | + supports | mental health
        because: a craft learned over years shrinks to watching a screen
        starts: topic
        ends: good
      - chain: automation | + brings | forced idleness | + leads to | depression
        because: people lose the shift that gave a shape to each day
        starts: topic
        ends: bad
    impact: A benefit payment can replace some of a wage. It cannot replace being good at something that other people need.
    rebuttals:
      - kind: turn
        text: Machines are best at the repetitive work that offers the least purpose. They leave us the caring, fixing and inventing that people are proud of.
      - kind: deny
        text: Purpose does not depend on a machine being unable to do your task. People find it in family, community and new skills, as the grandchildren of weavers did.
    defence: Machines take whatever is profitable to take, and that has included the printer's craft and the draughtsman's. Often they keep the skilled part and leave us the fetching.
    question: What pride is there in watching a machine do the thing that you spent your life learning?
  - id: towns
    side: for
    label: hollowed-out towns
    claim: Automation hollows out the towns that depended on the old jobs.
    paraphrases:
      - When the plant stops hiring, the whole community dies.
      - Industrial regions get left behind.
      - Robots don't spend money in local shops.
      - Young people move away because the new jobs are all in big cities.
    paths:
      - chain: automation | - drains | local spending | + sustains | communities
        because: robots buy nothing from the shops outside the factory gate
        starts: topic
        ends: good
      - chain: automation | - drives away | young families | + sustain | local schools and shops
        because: the new technical jobs appear in distant cities
        starts: topic
        ends: good
    impact: The café closes, then the school, and those who cannot sell their houses stay behind. People who never worked at the plant lose their town too.
    example: Container handling ended most dock work, and old port districts in London and Liverpool declined for decades.
    rebuttals:
      - kind: turn
        text: Automation is often what keeps a town's factory open. Without it the whole plant moves to where wages are lower, and every job goes.
      - kind: shrink
        text: A town that depends on one employer is exposed to any change, from imports to an exhausted mine. It needs other industries, whether or not the machines come.
    defence: A plant that stays open with a handful of technicians does not keep a town alive. What the place needed was the payroll.
    question: What keeps a factory town going when the factory no longer needs the town?
  - id: bargaining
    side: for
    label: workers' bargaining power
    claim: The threat of automation forces workers to accept worse pay and conditions.
    principle: workers-rights/first
    paraphrases:
      - Ask for a rise and they will replace you with a kiosk.
      - Robots don't strike, so unions lose their power.
      - Warehouse staff have to keep pace with the machines.
      - Competing against software drives wages down.
    paths:
      - chain: automation | - weakens | bargaining power | + secures | fair wages
        because: an employer can answer any pay claim by ordering a machine
        starts: topic
        ends: good
      - chain: automation | - blunts | strikes | + win | decent working conditions
        because: the machines keep running when the staff walk out
        starts: topic
        ends: good
    impact: Weekends and safe workplaces were won because employers could not do without their staff. Even those who keep their jobs are losing that hold.
    rebuttals:
      - kind: turn
        text: Workers with better machines produce more and can ask for more. The driver of a digger earns far more than a labourer with a shovel.
      - kind: deny
        text: Pay and conditions depend on labour law and on unions. German car plants are heavily automated, and their workers are among the best protected anywhere.
    defence: One person gets to drive the digger, and the rest of the gang now compete for whatever is left. That queue at the gate is what holds pay down.
    question: What does a strike achieve when the line keeps running without you?
  - id: human-contact
    side: for
    label: the human touch
    claim: Automation replaces human service with machines that cannot care.
    paraphrases:
      - I want to talk to a real person and not a chatbot.
      - Self-checkouts and phone menus make service worse.
      - Robots have no empathy or common sense.
      - For some people the cashier is their only conversation of the day.
    paths:
      - chain: automation | - reduces | human contact | - eases | loneliness
        because: screens take the place of cashiers and clerks and receptionists
        starts: topic
        ends: bad
      - chain: automation | - removes | staffed counters | + help | elderly customers
        because: a touchscreen costs less than a person behind a desk
        starts: topic
        ends: good
    impact: Anyone who is confused, frail or simply has an unusual problem is left arguing with a menu. Nobody is there to notice that they need help.
    rebuttals:
      - kind: turn
        text: When machines handle the simple requests, staff have time for the person who needs care. Nobody felt cared for in a long queue at the bank.
      - kind: outweigh
        text: Some people miss the human service at the counter. Far more are glad to get cash or a ticket at midnight, in a place that could never have staffed one.
    defence: Firms do not keep the freed staff around to be kind. They close the counter, since cutting the wage bill was the reason for buying the machine.
    question: Where does someone turn when their problem is not one of the options on the screen?
  - id: first-rung
    side: for
    label: the missing first rung
    claim: Automation removes the junior jobs in which people learn a trade.
    principle: jobs-and-growth/second
    paraphrases:
      - AI is wiping out entry-level roles for graduates.
      - How do you become a senior if nobody hires juniors?
      - Teenagers used to get their start on the tills.
    paths:
      - chain: automation | - removes | entry-level jobs | + build | skills and experience
        because: the simple tasks given to beginners are the first that machines learn
        starts: topic
        ends: good
    impact: The people already at the top keep their places. The young are asked for experience that nobody will now pay them to get.
    rebuttals:
      - kind: turn
        text: A beginner with good software can do work that once took years to learn. That makes the young more worth hiring.
      - kind: deny
        text: Firms that stop training juniors soon run out of seniors, and they know it. Trainee accountants outlived the calculator by learning other things.
    defence: Each firm hopes to poach the people whom another firm trained. So all of them need juniors, and none of them hires any.
    question: Where does a school leaver get a first year of experience once a machine does the first-year work?
  - id: tax-base
    side: for
    label: a shrinking tax base
    claim: Automation drains the taxes that pay for public services.
    paraphrases:
      - Robots don't pay income tax.
      - More people on benefits and fewer paying in.
      - Wages get taxed here but tech profits go offshore.
    paths:
      - chain: automation | - shrinks | income tax receipts | + pay for | public services
        because: a machine has no payslip for the state to tax
        starts: topic
        ends: good
    impact: The state loses its income at the very moment when laid-off workers need its help.
    rebuttals:
      - kind: deny
        text: Automated firms pay tax on their profits, and their customers pay it on what they buy. The most automated countries have some of the best-funded services.
      - kind: shrink
        text: If too much tax falls on wages, a budget can move it onto profits. That is a fault in the tax code, and the machines can stay.
    defence: A wage is taxed where the worker lives, and a profit wherever the accountant chooses. Governments have chased those profits for decades and mostly lost.
    question: Who pays for the hospital when the payroll has become a software licence held abroad?
  - id: poor-countries
    side: for
    label: the ladder for poor countries
    claim: Automation takes away the factory jobs that let poor countries develop.
    paraphrases:
      - Sewing robots will ruin garment workers in Bangladesh.
      - Rich countries won't need cheap labour abroad any more.
      - Call centres in the Philippines are being replaced by chatbots.
    paths:
      - chain: automation | - undercuts | factories in poor countries | - reduce | extreme poverty
        because: a robot near the customer can beat even the lowest wage
        starts: topic
        ends: bad
    impact: These workers have no redundancy pay and no welfare state. When the orders stop, they go back to the fields.
    example: South Korea and China both rose out of poverty through labour-intensive exports.
    rebuttals:
      - kind: deny
        text: Automated firms grow, and buy more parts and materials from abroad. Vietnam and Bangladesh built their export industries during the age of the robot.
      - kind: turn
        text: Cheap automation gives poor countries the banking, diagnosis and translation that they could never afford to staff. They can skip the sweatshop stage.
    defence: Cheap labour was the one thing that every poor country had to sell. An app is no substitute for a million factory wages.
    question: How does the next poor country get rich when nobody needs its workers?
  - id: machine-boss
    side: for
    label: the algorithm as boss
    claim: Automation puts the remaining workers under the control of algorithms.
    principle: workers-rights/first
    paraphrases:
      - Amazon pickers are timed to the second by a computer.
      - Drivers get fired by an app with no appeal.
      - Humans are made to keep pace with the robots.
    paths:
      - chain: automation | + imposes | relentless targets | + cause | injury and burnout
        because: software times every movement and never gets tired
        starts: topic
        ends: bad
    impact: A foreman could see that you were limping or grieving. The system sees only that you are slow.
    rebuttals:
      - kind: deny
        text: Brutal targets are a manager's choice, and foremen with stopwatches set them long before computers. Labour law can limit them whoever holds the watch.
      - kind: turn
        text: Software has no favourites and no grudges. Many workers would rather have their shifts set by an app than by a supervisor who dislikes them.
    defence: No foreman could watch every worker in every second. The machine makes total control cheap, and then every rival has to copy it.
    question: Whom does a driver argue with when an algorithm has sacked him?
  - id: cheaper-goods
    side: against
    label: affordable goods
    claim: Automation raises living standards by making goods cheaper.
    principle: jobs-and-growth/first
    paraphrases:
      - Machines produce more for less, so prices fall.
      - Higher productivity makes everyone richer.
      - Robots are faster and more efficient than people.
      - Ordinary families can afford what used to be luxuries.
    paths:
      - chain: automation | + raises | productivity | + lifts | living standards
        because: machines let each worker make far more in an hour
        starts: topic
        ends: good
      - chain: automation | + enables | mass production | + provides | affordable household goods
        because: a production line can run all night at little cost
        starts: topic
        ends: good
    impact: The poorest gain most when food and clothing get cheaper, because that is where their money goes.
    example: Mechanised spinning and weaving turned clothing from a major expense into something that most people can buy easily.
    rebuttals:
      - kind: shrink
        text: Automation has made gadgets and shirts cheap, while rent and care keep getting dearer. A cheap television does not make up for a lost wage.
      - kind: deny
        text: Lower costs raise living standards only if they are passed on. A firm with few rivals can keep its prices where they were and pocket the saving.
    defence: Building and care stay dear partly because they are still done by hand. Where machines have taken over, from bread to books, the price in hours of work has collapsed.
    question: How many of the things that you own could you afford if they were made by hand?
  - id: dangerous-work
    side: against
    label: dangerous jobs
    claim: Machines spare people from work that injures and kills them.
    principle: technology/first
    paraphrases:
      - Let robots do the dirty and hazardous jobs.
      - Automation makes workplaces safer.
      - Nobody should wreck their back lifting boxes.
      - Fewer people have to go down mines or breathe toxic fumes.
    paths:
      - chain: automation | - takes over | dangerous work | + causes | injuries
        because: robots can stand heat and fumes that would harm a person
        starts: topic
        ends: bad
      - chain: automation | - cuts | heavy lifting | + causes | chronic back pain
        because: conveyors and robot arms move the loads that people once carried
        starts: topic
        ends: bad
    impact: Those jobs fall to people with the fewest choices, who used to reach retirement with ruined lungs and backs, if they reached it.
    example: Robots now do most of the welding and paint spraying in large car plants.
    rebuttals:
      - kind: shrink
        text: Firms automate what is costly, whether or not it is dangerous. The cashier and the clerk are replaced while the roofer is still up the ladder.
      - kind: turn
        text: Machines bring injuries of their own. People working beside them repeat one motion all day, at a pace that the machine sets.
    defence: Injuries are costly, which is why the furnace and the paint shop were among the first places to get robots. A line that runs too fast can be slowed, but a coalface cannot be made healthy.
    question: Which of the dangerous jobs that robots now do would you hand back to a person?
  - id: new-jobs
    side: against
    label: new kinds of work
    claim: Automation creates new jobs in place of those that it ends.
    principle: innovation/first
    paraphrases:
      - The Luddites feared the same thing and they were wrong.
      - Someone has to build and maintain the robots.
      - Technology always opens up new industries.
      - Workers retrain and move into better careers.
    paths:
      - chain: automation | + frees up | spending money | + creates | new jobs
        because: customers pay less for whatever the machines now make
        starts: topic
        ends: good
      - chain: automation | + launches | new industries | + offer | skilled careers
        because: somebody has to design and install and repair every machine
        starts: topic
        ends: good
    impact: We can have so many nurses, teachers and designers only because we no longer need nearly everyone to bring in the harvest.
    example: Farming once employed most workers in countries where it now employs very few, and their descendants found other work.
    rebuttals:
      - kind: deny
        text: New jobs appeared when machines took muscle work and left us the thinking. Now that they do both, the new tasks can be automated as well.
      - kind: shrink
        text: The new jobs are often worse than the ones that ended. A secure post with a pension turns into delivering parcels by the hour.
    defence: Every generation has believed that its machines were the ones that would end work. People keep wanting more care, teaching and entertainment, and they want it from other people.
    question: If machines destroy work for good, why is anyone still employed after two centuries of them?
  - id: drudgery
    side: against
    label: freedom from drudgery
    claim: Automation frees people from drudgery to do more with their lives.
    paraphrases:
      - Machines take the boring, repetitive tasks.
      - We could all work a shorter week.
      - People can focus on creative and meaningful things.
      - Nobody dreams of a life on an assembly line.
    paths:
      - chain: automation | - removes | drudgery | - erodes | quality of life
        because: repetitive tasks are the easiest ones to hand to a machine
        starts: topic
        ends: good
      - chain: automation | - shortens | working hours | - eat into | family time
        because: the same living can be produced in far less time
        starts: topic
        ends: good
    impact: Long childhoods, weekends and retirement became affordable because machines did the toil. Those are the years and days that people value most.
    example: Working hours in industrial countries are far shorter than they were in the nineteenth century.
    rebuttals:
      - kind: deny
        text: Being freed from a dull job without an income is just being sacked. Those who stay are given more to do, and no afternoon off.
      - kind: shrink
        text: Machines did not hand anyone free time. The early factories lengthened the day, and it took unions and laws to shorten it.
    defence: Unions could win the weekend because five days with machines made more than six without. There has to be a gain before anyone can bargain over it.
    question: Would you want your own child to spend forty years tightening the same bolt?
  - id: ageing
    side: against
    label: labour shortages
    claim: Ageing societies need automation because they are running short of workers.
    paraphrases:
      - Robots fill the vacancies that nobody applies for.
      - Birth rates are falling and the workforce is shrinking.
      - Fewer workers have to support more pensioners.
      - Farms and factories can't find enough staff.
    paths:
      - chain: automation | - eases | labour shortages | - strain | public services
        because: machines cover the posts that retiring workers leave empty
        starts: topic
        ends: good
      - chain: automation | + raises | output per worker | + pays for | pensions
        because: a shrinking workforce gets more done with machines beside it
        starts: topic
        ends: good
    impact: Every person not needed in a warehouse is one who could staff a ward. Without that shift, old people wait for care that nobody is free to give.
    example: Japan has turned to robots and self-service as its working population has shrunk.
    rebuttals:
      - kind: deny
        text: The worst shortages are in nursing and care, which machines do badly. Automation removes the office and factory jobs that people still want.
      - kind: shrink
        text: A shortage of workers is often a shortage of decent pay. Better wages and immigration would fill many of those posts.
    defence: Higher pay moves workers around, but it cannot produce people who were never born. The robot need not do the nursing, so long as it frees somebody who can.
    question: Who does the work when more people retire each year than leave school?
  - id: reliability
    side: against
    label: fewer mistakes
    claim: Machines do exacting work more reliably than people can.
    principle: technology/first
    paraphrases:
      - Automation cuts out human error.
      - Robots don't get tired or lose concentration.
      - You get the same quality every single time.
      - Some products need a precision that no hand can manage.
    paths:
      - chain: automation | - reduces | human error | - endangers | public safety
        because: a machine is as careful at midnight as at noon
        starts: topic
        ends: good
      - chain: automation | + ensures | consistent quality | - prevents | dangerous defects
        because: a robot makes the thousandth weld exactly like the first
        starts: topic
        ends: bad
    impact: When the product is a brake, a blood test or a dose of medicine, a tired worker's slip can cost a stranger's life.
    example: Modern computer chips have features far too small to be made by hand.
    rebuttals:
      - kind: turn
        text: A machine that is wrong is reliably wrong, thousands of times over. With the experienced staff gone, nobody is left to notice.
      - kind: shrink
        text: Machines are reliable on the standard case and lost on the odd one. That argues for giving workers better tools, and keeping the workers.
    defence: A machine's fault is consistent, so you can find it and fix it once. Human slips come at random, and no training has ever ended them.
    question: Would you rather have your medicine measured by a calibrated machine or by someone at the end of a night shift?
  - id: stay-competitive
    side: against
    label: keeping industry at home
    claim: Automation keeps industries alive that would otherwise move abroad.
    principle: jobs-and-growth/first
    paraphrases:
      - If we don't automate China will and we lose the whole factory.
      - Robots are bringing manufacturing back home.
      - Firms that refuse to modernise go bust and then everyone is out of work.
    paths:
      - chain: automation | - prevents | factory closures | - destroy | local jobs
        because: an efficient plant can match the prices of low-wage rivals
        starts: topic
        ends: good
    impact: A plant with robots still needs its fitters, drivers and suppliers. A plant that has gone overseas needs none of them.
    example: Germany and South Korea use robots heavily and remain great manufacturing nations.
    rebuttals:
      - kind: shrink
        text: An automated factory that stays at home employs a handful where it once employed a town. Keeping the building is little comfort to the rest.
      - kind: deny
        text: Being forced to automate because rivals do is no proof that it is good. It describes a race that workers lose in every country.
    defence: The old plant with its thousands was never going to last. The choice was between some good jobs here and none.
    question: How long would a hand-welded car survive against imports built by robots?
  - id: better-work
    side: against
    label: tools for skilled workers
    claim: Automation takes over routine tasks and makes workers more valuable.
    principle: innovation/first
    paraphrases:
      - AI assists people rather than replacing them.
      - Doctors get more time with patients when software does the paperwork.
      - It automates tasks and not whole jobs so wages go up.
    paths:
      - chain: automation | + frees up | time for skilled work | + earns | good wages
        because: software handles the forms and sums that used to fill the day
        starts: topic
        ends: good
    impact: The nurse gets back to the bedside and the engineer to the design. They spend the day on what they trained for.
    example: Spreadsheets took over the arithmetic of accounting, and accountants moved into analysis and advice.
    rebuttals:
      - kind: turn
        text: When software lets one worker do the work of five, the firm keeps one. The tool that helps her has sacked the other four.
      - kind: deny
        text: Machines often take the skilled part and leave us the dull part. Satellite navigation made a cab driver's knowledge worthless, and the pay fell with it.
    defence: When a service gets cheaper, people want far more of it. We are nowhere near having all the medicine, advice and design that we could use.
    question: Would a builder earn more if you took away the digger and handed back the spade?
  - id: services-for-all
    side: against
    label: expertise for everyone
    claim: Automation brings expert services to people who could never get them before.
    principle: technology/first
    paraphrases:
      - An AI tutor or doctor can reach a village that has neither.
      - Automatic captions and translation are life-changing for disabled people.
      - Now anyone can get legal advice or banking on a phone.
    paths:
      - chain: automation | + spreads | affordable expert help | + improves | health and education
        because: one program can serve millions at almost no extra cost
        starts: topic
        ends: good
    impact: For most of the world the alternative to an automated tutor or interpreter is nobody at all.
    rebuttals:
      - kind: turn
        text: Once a chatbot counts as a service, the poor get the chatbot and the rich keep the doctor. It becomes the excuse never to send a real one.
      - kind: deny
        text: Automated advice can be confidently wrong, and someone with no expert nearby cannot check it. The people you want to help are the least able to catch its mistakes.
    defence: We have had a century to put a specialist in every village, and we have not come close. Imperfect help today beats perfect help that never comes.
    question: Who would caption every video and phone call for a deaf person if software did not?
  - id: food-supply
    side: against
    label: feeding the world
    claim: Automated farming lets us feed billions with less land and waste.
    principle: technology/first
    paraphrases:
      - Without tractors and combines we'd all still be in the fields.
      - Farm robots use less water and pesticide.
      - Machines are the reason food is plentiful.
    paths:
      - chain: automation | + secures | plentiful harvests | - prevent | hunger
        because: machines can sow and reap in the few days of good weather
        starts: topic
        ends: bad
    impact: The poorest spend most of their money on food, so they gain first. And their children go to school when the harvest no longer needs them.
    rebuttals:
      - kind: deny
        text: Harvests grew mainly through better seed, fertiliser and irrigation. Machines cut the number of hands far more than they raised the crop.
      - kind: turn
        text: Costly farm machines favour huge estates growing one crop. Smallholders are driven off the land, and cannot afford the food that it grows.
    defence: The best seed is useless if the crop rots before it is gathered. Where farming is still done by hand, hunger is at its worst.
    question: Which of our children would you send back to bring in the wheat by hand?
  - id: this-time-different
    side: for
    answer_only: true
    label: why this time is different
    claim: Artificial intelligence replaces thinking, so past recoveries are no guide.
    paraphrases:
      - This isn't the Industrial Revolution, it's coming for lawyers and coders too.
      - Any new job will be done by AI as well.
      - Horses never found new work after the car.
    rebuttals:
      - text: The same was said of the computer, which took over thinking work and left more people in offices than ever. Each task that gets cheap raises the demand for the human tasks around it.
  - id: retraining-fails
    side: for
    answer_only: true
    label: the limits of retraining
    claim: Retraining does not work for most displaced workers.
    paraphrases:
      - A fifty-year-old trucker isn't going to learn to code.
      - The new jobs need degrees these people don't have.
      - Who pays the mortgage while you go back to college?
    rebuttals:
      - text: Most people move into nearby work, such as driving to dispatch or assembly to maintenance, and few need a degree for it. Denmark pays them while they learn, and we could too.
  - id: fewer-new-jobs
    side: for
    answer_only: true
    label: too few good replacements
    claim: The jobs that automation creates are fewer and worse than those it destroys.
    paraphrases:
      - One technician replaces a hundred line workers.
      - People go from union jobs to delivering takeaways.
      - Tech giants employ hardly anyone compared with the old car plants.
    rebuttals:
      - text: You are counting only the people who tend the machines. The savings are spent on health, building and teaching, and most of the new work appears there, much of it well paid.
  - id: no-ubi
    side: for
    answer_only: true
    label: the promise of basic income
    claim: A basic income will never make up for the lost jobs.
    paraphrases:
      - UBI is a fantasy that billionaires won't pay for.
      - People want a wage and not a handout.
      - Governments never actually compensate the losers.
    rebuttals:
      - text: Industrial wealth has already paid for pensions, sick pay and free schools, all once called fantasies. Voters won those, and a richer economy makes the next step easier to win.
  - id: prices-stay
    side: for
    answer_only: true
    label: savings never passed on
    claim: Firms keep the savings from automation instead of cutting prices.
    paraphrases:
      - Did groceries get cheaper when self-checkouts came in?
      - Productivity has soared and wages have flatlined.
      - We were promised a fifteen-hour week and never got it.
    rebuttals:
      - text: A firm that pockets the saving is undercut by the next one to buy the machine. Clothes and televisions cost a fraction of the working time that they did, while the least automated things keep getting dearer.
  - id: no-customers
    side: for
    answer_only: true
    label: nobody left to buy
    claim: Workers without wages cannot buy what the machines produce.
    paraphrases:
      - Robots don't buy cars.
      - Who will be the customers when everyone is unemployed?
      - Demand will collapse and take the economy with it.
    rebuttals:
      - text: The money saved on wages does not vanish, since customers and owners spend it on other things. Two centuries of machines have left us with more buyers than ever.
  - id: machine-errors
    side: for
    answer_only: true
    label: mistakes without an owner
    claim: Automated systems make serious mistakes that nobody answers for.
    paraphrases:
      - Who is liable when a self-driving car kills someone?
      - Hiring algorithms are biased and chatbots make things up.
      - Look at the Boeing 737 Max.
    rebuttals:
      - text: The company that deploys a faulty system can be sued, and one fix corrects every copy. Human error and prejudice have to be fought afresh in every single worker.
  - id: lost-skills
    side: for
    answer_only: true
    label: dependence on machines
    claim: Automation leaves us helpless when the systems fail.
    paraphrases:
      - Pilots forget how to fly by hand.
      - One cyberattack and the whole supply chain stops.
      - We are losing the ability to do anything ourselves.
    rebuttals:
      - text: We depend on electricity and piped water too, and we answer that with backups and drills. A system run by hand fails more often, through illness, tiredness and simple slips.
  - id: artists
    side: for
    answer_only: true
    label: artists and writers
    claim: Automation is replacing creative workers with copies of their own work.
    paraphrases:
      - AI art is stolen from illustrators.
      - Hollywood writers had to strike over this.
      - Robots were meant to do the dishes while we wrote the poems.
    rebuttals:
      - text: Photography and recorded music were each expected to finish off artists, and each gave them a new art. If work is being copied unfairly, make the firms pay for it.
  - id: backlash
    side: for
    answer_only: true
    label: political anger
    claim: Job losses from automation feed extremism and unrest.
    paraphrases:
      - The Rust Belt turned to populists for a reason.
      - Mass unemployment means crime and riots.
      - People left behind by robots end up blaming immigrants.
    rebuttals:
      - text: Anger grows where a government abandons people, whatever took their jobs. Japan is full of robots and is among the calmest countries on earth.
  - id: luddites-right
    side: for
    answer_only: true
    label: the cost of the transition
    claim: Even if automation pays off eventually, a whole generation suffers first.
    paraphrases:
      - The Luddites were right, the weavers died poor.
      - It's happening too fast for people to adapt.
      - The long run doesn't pay this month's rent.
    rebuttals:
      - text: The weavers had no vote, no schooling and no unemployment pay, and we have all three. We can cushion one generation without denying the gains to every later one.
  - id: energy
    side: for
    answer_only: true
    label: the appetite for energy
    claim: Automation consumes vast amounts of energy and raw materials.
    paraphrases:
      - Data centres guzzle water and electricity.
      - All those robots end up as e-waste.
      - Faster production just means more pollution.
    rebuttals:
      - text: Precise machines waste less material and power on each thing that they make. They are also why solar panels and batteries became cheap enough to replace coal.
  - id: luddites
    side: against
    answer_only: true
    label: the record of history
    claim: Every past panic about machines taking jobs proved wrong.
    paraphrases:
      - The Luddites said the same about looms.
      - Cash machines didn't get rid of bank tellers.
      - We've automated for two hundred years and unemployment is still low.
    rebuttals:
      - text: Jobs came back in total, but often not for the people who lost them, and the handloom weavers died poor. Those machines also left us the thinking, which the new ones do not.
  - id: retrain
    side: against
    answer_only: true
    label: retraining the displaced
    claim: Displaced workers can be retrained for better jobs.
    paraphrases:
      - People just need to upskill.
      - Governments can fund lifelong learning like Singapore does.
      - The cashier can learn to maintain the machines.
    rebuttals:
      - text: A course does not turn a laid-off cashier of fifty into an engineer, and there are far fewer such posts than cashiers. By the time she qualifies, the software may do that job too.
  - id: share-gains
    side: against
    answer_only: true
    label: sharing the gains
    claim: The gains from automation can be taxed and shared with everyone.
    paraphrases:
      - Just bring in a universal basic income.
      - Tax the robots.
      - Your problem is with capitalism and not the technology.
    rebuttals:
      - text: I am judging the automation that we have, and the sharing has not come. Workers won their share when they could stop the factory, and that is the very power that they are losing.
  - id: human-only
    side: against
    answer_only: true
    label: work only people can do
    claim: Machines cannot replace work that needs empathy or creativity.
    paraphrases:
      - We will always need nurses and teachers.
      - A robot can't fix your plumbing.
      - People will pay extra for the human touch.
    rebuttals:
      - text: That list gets shorter every year, and drawing and translating were on it not long ago. Crowd everyone into the few jobs left, and the pay in those jobs collapses.
  - id: inevitable
    side: against
    answer_only: true
    label: unstoppable progress
    claim: Automation is inevitable, so it is pointless to regret it.
    paraphrases:
      - You can't put the genie back in the bottle.
      - Adapt or get left behind.
      - Are you going to ban robots?
    rebuttals:
      - text: I need not be able to stop a thing in order to see that it does harm. And each of these machines was chosen by an employer, often with a tax break for choosing it.
  - id: spoons
    side: against
    answer_only: true
    label: jobs for their own sake
    claim: Keeping needless jobs alive makes no sense.
    paraphrases:
      - Why not dig with spoons to create more work?
      - Do you want lift operators and lamplighters back?
      - Should we give up washing machines and tractors too?
    rebuttals:
      - text: I don't miss every old chore, and a tool that helps its user is welcome. I regret that people lose their only income so that someone else can keep the saving.
  - id: gradual
    side: against
    answer_only: true
    label: time to adapt
    claim: Automation comes slowly enough for workers to adjust.
    paraphrases:
      - Self-driving lorries have been five years away for ever.
      - Most jobs go through retirement and not sackings.
      - AI is overhyped and won't replace people overnight.
    rebuttals:
      - text: It looks gradual in the national figures, but it reaches each workplace on a single morning. And software needs no new factory, so it can reach all of them in the same year.
  - id: convenience
    side: against
    answer_only: true
    label: speed and convenience
    claim: Customers prefer automated services because they are quick and always open.
    paraphrases:
      - I love self-checkout.
      - Nobody wants to queue at a bank when there's an app.
      - Chatbots answer at three in the morning.
    rebuttals:
      - text: Customers were seldom asked, since the staffed counter was simply closed. We now do the clerk's work unpaid, and when something goes wrong we cannot reach a person.
  - id: trade-to-blame
    side: against
    answer_only: true
    label: the real cause of decline
    claim: Trade and bad policy ruined industrial towns, not machines.
    paraphrases:
      - Those jobs went to China and not to robots.
      - Japan and Germany have the most robots and low unemployment.
      - Wages stalled because unions were crushed.
    rebuttals:
      - text: Rich countries make more goods than they did fifty years ago, with far fewer factory workers. Trade and politics did damage too, but only machines explain that.
  - id: small-firms
    side: against
    answer_only: true
    label: help for small firms
    claim: Automation lets small businesses compete with large ones.
    paraphrases:
      - One person can launch a company with AI tools.
      - My mum's shop does its accounts and orders automatically.
      - It lowers the barrier for entrepreneurs.
    rebuttals:
      - text: The small firm rents those tools from a giant that can raise the rent at will. And a business that needs no staff gives a living to one person where it once gave ten.
  - id: discoveries
    side: against
    answer_only: true
    label: faster discoveries
    claim: Automation speeds up scientific and medical discovery.
    paraphrases:
      - AlphaFold cracked protein folding.
      - Robot labs test thousands of drugs a day.
      - Rovers go where no human could.
    rebuttals:
      - text: I welcome a machine that does what no person ever could. That takes nobody's living, and we could have it without sacking the cashier, the clerk and the driver.
  - id: unwanted-jobs
    side: against
    answer_only: true
    label: jobs nobody wants
    claim: Machines mostly fill jobs that nobody wants to do.
    paraphrases:
      - Farmers can't find anyone to pick fruit.
      - No child dreams of working in a warehouse.
      - Better a robot in a sweatshop than a person.
    rebuttals:
      - text: People do those jobs because having none is worse. Where a post stays empty the pay would have had to rise, and the machine is bought to see that it never does.
