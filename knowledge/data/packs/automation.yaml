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
    impact: Anyone who is confused, frail or simply has an unusual problem is left arguing with a menu. Nobody is there to notice that they need help.
    rebuttals:
      - kind: turn
        text: When machines handle the simple requests, staff have time for the person who needs care. Nobody felt cared for in a long queue at the bank.
      - kind: outweigh
        text: Some people miss the human service at the counter. Far more are glad to get cash or a ticket at midnight, in a place that could never have staffed one.
    defence: Firms do not keep the freed staff around to be kind. They close the counter, since cutting the wage bill was the reason for buying the machine.
    question: Where does someone turn when their problem is not one of the options on the screen?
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
      - chain: automation | - reduces | dangerous work | + causes | injuries
        because: robots can take the heat and fumes and heavy loads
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
    impact: When the product is a brake, a blood test or a dose of medicine, a tired worker's slip can cost a stranger's life.
    example: Modern computer chips have features far too small to be made by hand.
    rebuttals:
      - kind: turn
        text: A machine that is wrong is reliably wrong, thousands of times over. With the experienced staff gone, nobody is left to notice.
      - kind: shrink
        text: Machines are reliable on the standard case and lost on the odd one. That argues for giving workers better tools, and keeping the workers.
    defence: A machine's fault is consistent, so you can find it and fix it once. Human slips come at random, and no training has ever ended them.
    question: Would you rather have your medicine measured by a calibrated machine or by someone at the end of a night shift?
