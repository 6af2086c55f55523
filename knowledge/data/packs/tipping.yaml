format: 1
id: tipping
motion: We should abolish tipping
topic_side: against
same: [We should ban tipping, We should end tipping, We should get rid of tipping, We should end tipping culture, We should ban tipping in restaurants, We should replace tips with higher wages, Tipping should be abolished, Tipping does more harm than good, We oppose tipping, We regret tipping culture]
opposite: [We should keep tipping, We support tipping, Tipping does more good than harm, Tipping is a good custom]
author: model-written
points:
  - id: employers-duty
    side: for
    label: who pays the wage
    claim: Tipping lets employers dodge their duty to pay a proper wage.
    principle: workers-rights/first
    paraphrases:
      - Restaurants should pay their own staff.
      - Tips are an excuse to pay less than the minimum wage.
      - Customers end up subsidising cheap bosses.
      - Servers deserve a living wage instead of charity.
    paths:
      - chain: tipping | - holds down | basic pay | - protects against | poverty
        because: owners count on customers to make up the difference
        starts: topic
        ends: bad
      - chain: tipping | + encourages | barely paid shifts | - undermine | financial security
        because: an owner pays almost nothing for a waiter in an empty room
        starts: topic
        ends: good
    impact: A waiter does the work first and then finds out whether a stranger feels like paying for it. The owner's share is never optional.
    example: American federal law sets a much lower minimum cash wage for workers who receive tips.
    rebuttals:
      - kind: shrink
        text: Low basic pay is fixed by requiring the full minimum wage before tips. California does that, and its waiters keep their tips as well.
      - kind: deny
        text: Every wage comes from customers in the end. A tip just reaches the worker without passing through the owner's hands.
    defence: Even with a full minimum wage, tips are the reason given for never paying above it. Skilled staff stay on the legal floor for a whole career.
    question: Why should a restaurant be excused from paying for its staff, when a shop is not?
  - id: unstable
    side: for
    label: unpredictable pay
    claim: Living on tips makes a worker's income unpredictable.
    paraphrases:
      - One slow night and you can't make the rent.
      - Your earnings depend on luck and the customer's mood.
      - You can't budget or get a mortgage on gratuities.
      - Staff need a steady pay cheque.
    paths:
      - chain: tipping | + creates | income insecurity | + causes | stress
        because: a rainy night or a bad shift wipes out the takings
        starts: topic
        ends: bad
      - chain: tipping | - hinders | household budgeting | - prevents | debt
        because: nobody knows on Monday what the week will bring in
        starts: topic
        ends: bad
    impact: The rent is the same every month. Staff come in ill because a missed weekend cannot be made up, and sick pay often ignores their tips.
    rebuttals:
      - kind: outweigh
        text: Tips vary from night to night, but even out over a month. Many servers would rather have a higher income that varies than a low one that is certain.
      - kind: turn
        text: An owner who must pay high fixed wages will send staff home when it is quiet. You swap uncertain tips for uncertain hours.
    defence: It evens out for those who get the Saturday nights. A slow season lasts for months, and the business can carry that risk better than its waiters can.
    question: Would you accept a salary that depended on the weather?
  - id: bias
    side: for
    label: biased tips
    claim: Tips reward looks and race as well as work.
    principle: discrimination/second
    paraphrases:
      - Black servers get tipped less for the same service.
      - Young attractive staff make more money.
      - The size of a tip has little to do with how good you are.
      - Tipping lets customers' prejudice set people's pay.
    paths:
      - chain: tipping | + enables | pay discrimination | + widens | inequality
        because: customers decide on a whim and never give a reason
        starts: topic
        ends: bad
      - chain: tipping | + creates | pressure to look attractive | - undermines | dignity at work
        because: a server earns more when customers like her appearance
        starts: topic
        ends: good
    impact: Two people can give the same service all year and take home different pay. If an employer did that, they could sue.
    rebuttals:
      - kind: shrink
        text: Most diners leave the usual share of the bill, whoever serves them. Pooling tips across the staff removes what bias remains.
      - kind: deny
        text: Abolishing tips hands all pay to a manager, who can be prejudiced too. One biased boss does more damage than an occasional biased table.
    defence: A biased manager leaves a payroll record and can be taken to court. Nobody can bring a case against a year's worth of diners.
    question: Why allow customers to pay people unequally in a way that would be illegal for their boss?
  - id: harassment
    side: for
    label: putting up with harassment
    claim: Depending on tips forces staff to put up with harassment.
    principle: the-vulnerable/first
    paraphrases:
      - Waitresses have to smile at creeps to get paid.
      - You can't stand up to a rude customer who controls your wage.
      - Tipping gives diners too much power over servers.
      - It is degrading to flirt and grovel for your income.
    paths:
      - chain: tipping | - silences | staff complaints | - deter | harassment
        because: the person misbehaving decides what the server earns
        starts: topic
        ends: bad
      - chain: tipping | + emboldens | abusive customers | + cause | distress at work
        because: a diner who controls the pay feels entitled to take liberties
        starts: topic
        ends: bad
    impact: A young worker has to decide whether objecting to a wandering hand is worth the evening's pay. Nobody should have to price that.
    rebuttals:
      - kind: deny
        text: Nurses and shop staff are harassed too, and get no tips. The cause is bad customers and managers who will not throw them out.
      - kind: shrink
        text: A restaurant can pool its tips, or add a fixed charge when it ejects a table. Then objecting to harassment costs the server next to nothing.
    defence: A manager can only act on what is reported. A shop assistant loses no pay by speaking up, while a waitress pays for it that same night.
    question: How freely can you tell a man to stop, when he is about to decide your pay?
  - id: hidden-price
    side: for
    label: guilt and hidden prices
    claim: Tipping hides the real price and collects the rest through guilt.
    paraphrases:
      - The menu should show what you actually pay.
      - Tip prompts on every card machine are out of control.
      - It isn't really voluntary when you are shamed into it.
      - Working out how much to leave is awkward and confusing.
    paths:
      - chain: tipping | - undermines | honest pricing | + builds | consumer trust
        because: the menu leaves out a charge that everyone is expected to pay
        starts: topic
        ends: good
      - chain: tipping | + creates | social anxiety | - spoils | a meal out
        because: nobody is sure how much is expected or by whom
        starts: topic
        ends: good
    impact: The considerate pay extra so that the mean can pay less. A restaurant that prints its true prices looks dear and loses trade.
    example: In Japan tipping is not customary, and diners simply pay the bill.
    rebuttals:
      - kind: shrink
        text: Diners know the custom and allow for it before they sit down. A moment's arithmetic is a tiny harm to set against someone's livelihood.
      - kind: turn
        text: Take away tips and restaurants add service fees in the small print. The price is just as hidden, and now you cannot refuse it.
    defence: The custom keeps creeping upwards and into new shops, so nobody is sure what they owe. One price with service included settles it.
    question: If the tip is expected, why is it missing from the price?
  - id: kitchen
    side: for
    label: the kitchen staff
    claim: Tipping short-changes the cooks and cleaners whom customers never see.
    paraphrases:
      - Servers take home far more than the back of house.
      - The chef made the meal but the waiter gets the reward.
      - Dishwashers work just as hard and get no tips.
      - It divides the staff and causes fights over the money.
    paths:
      - chain: tipping | + creates | unequal pay | - undermines | teamwork
        because: the money goes to whoever brings the bill
        starts: topic
        ends: good
      - chain: tipping | + worsens | the shortage of cooks | - threatens | restaurants
        because: a trained chef can earn more by carrying the plates
        starts: topic
        ends: good
    impact: On a packed night the waiter's pay soars, while the cook works twice as hard for the same wage.
    rebuttals:
      - kind: shrink
        text: Many restaurants already share tips with the kitchen. A sharing rule helps the cooks without abolishing anything.
      - kind: deny
        text: Cooks are paid what the owner must offer to hire them. Taking tips from the waiters does not oblige the owner to give the kitchen a penny.
    defence: Sharing usually means a small cut, handed over grudgingly. When the whole price goes through the payroll, each job can be paid for its skill.
    question: Why should carrying a dish earn more than cooking it?
  - id: wage-theft
    side: for
    label: stolen tips
    claim: Tipping makes it easy for employers to steal from their staff.
    principle: workers-rights/first
    paraphrases:
      - Managers skim the tip jar.
      - Bosses never top up pay when tips fall short.
      - You've no idea if the card tip reaches the waiter.
    paths:
      - chain: tipping | + enables | wage theft | - cuts | take-home pay
        because: staff cannot check how much customers added by card
        starts: topic
        ends: good
    impact: A missing wage shows on a payslip. A missing tip leaves no trace, and the waiter who asks about it loses his Saturday shift.
    rebuttals:
      - kind: deny
        text: Skimming can be outlawed and the records opened to staff, as Britain has done. That protects the money without taking it away.
      - kind: turn
        text: An owner who steals some of the tips will keep all of a price rise. Abolition makes his theft lawful.
    defence: Those laws depend on the weakest worker proving a sum that she never saw. An hourly rate is something that anyone can multiply.
    question: How does a waitress find out whether she got everything that her tables left?
  - id: benefits
    side: for
    label: pensions and sick pay
    claim: Income from tips leaves workers short on pensions, sick pay and credit.
    principle: workers-rights/first
    paraphrases:
      - You don't get tips when you're ill or on holiday.
      - Try getting a mortgage on cash tips.
      - Benefits are worked out on the tiny base wage.
    paths:
      - chain: tipping | - shrinks | sick pay and pensions | - prevent | hardship
        because: benefits are often calculated on the basic wage alone
        starts: topic
        ends: bad
    impact: A waitress with flu works the shift, because staying at home pays almost nothing. At the end of her career the same gap is waiting in her pension.
    rebuttals:
      - kind: deny
        text: Most tips now come by card and can go through the payroll. Count them towards benefits, and the worker keeps both.
      - kind: outweigh
        text: Sick pay on a low flat wage is not worth much either. Many servers would rather have the larger income and save from it.
    defence: No employer volunteers to pay holiday and pension on money that he calls a gift. Make it a wage and those rights follow automatically.
    question: What does a tipped worker live on during a fortnight in bed?
  - id: profiling
    side: for
    label: unequal service
    claim: Tipping leads staff to give worse service to customers who look like poor tippers.
    principle: discrimination/second
    paraphrases:
      - Waiters profile you as you walk in.
      - Black diners and students get ignored because of stereotypes.
      - Big spenders get all the attention.
    paths:
      - chain: tipping | + encourages | profiling of customers | - undermines | equal service
        because: staff must guess in advance which tables will pay
        starts: topic
        ends: good
    impact: A family pays the same menu price as the next table and waits twice as long. Then they tip less, and the prejudice seems confirmed.
    rebuttals:
      - kind: deny
        text: A prejudiced waiter stays prejudiced on a salary. With a tip at stake, neglecting any table at least costs him money.
      - kind: shrink
        text: Experienced servers know that guesses about tippers are often wrong. The way to earn is to look after everyone.
    defence: On a busy night he cannot look after everyone equally, so he bets. Tipping pays him to act on a stereotype that he might otherwise ignore.
    question: Why should the service that I get depend on how rich I look?
  - id: servility
    side: for
    label: servility
    claim: Tipping makes workers grovel for money that they have already earned.
    paraphrases:
      - It's degrading to beg for your pay with a smile.
      - It's a master and servant relic.
      - We don't make professionals perform for spare change.
    paths:
      - chain: tipping | + demands | forced cheerfulness | - erodes | workers' dignity
        because: each customer decides afterwards what the work was worth
        starts: topic
        ends: good
    impact: A plumber names his price and is paid it. A waiter does the work first, and then waits to see whether he pleased you.
    rebuttals:
      - kind: deny
        text: Many servers see themselves as skilled sellers on commission, and take pride in a good night. It is patronising to tell them that they are degraded.
      - kind: shrink
        text: Shop assistants and cabin crew must smile all day with no tips at all. Abolition keeps the performance and removes the reward.
    defence: A commission is agreed beforehand and can be enforced. A tip can be withheld on a whim, and that is what makes it a favour.
    question: Would you accept a job where each client chose your pay after the work was done?
  - id: earnings
    side: against
    label: what servers take home
    claim: Many servers earn more from tips than any employer would pay them.
    principle: workers-rights/second
    paraphrases:
      - Abolishing tips would be a pay cut for waiters.
      - The staff themselves want to keep tipping.
      - A good bartender makes far above the minimum wage.
      - Restaurants that went tip-free lost their best people.
    paths:
      - chain: tipping | + raises | servers' earnings | + provide | financial security
        because: a share of every bill adds up quickly on a busy night
        starts: topic
        ends: good
      - chain: tipping | - protects against | inflation | - erodes | living standards
        because: a share of the bill rises whenever menu prices do
        starts: topic
        ends: good
    impact: This is one of the few jobs in which a student or a single parent can earn well in a few evenings, without a degree.
    example: Maine restored its tipped wage system after restaurant servers campaigned to bring it back.
    rebuttals:
      - kind: shrink
        text: The big tips go to a minority in expensive restaurants and busy bars. Someone on the early shift at a roadside diner barely scrapes by.
      - kind: deny
        text: Customers already pay that money, and would pay it in the price. Owners would have to pass it on in wages to keep good staff.
    defence: Look at what shops and fast food chains pay for untipped work. That is the wage that servers would be offered.
    question: If ending tips is good for servers, why do so many of them fight it?
  - id: service
    side: against
    label: rewarding good service
    claim: Tips give staff a direct reason to provide good service.
    principle: merit/first
    paraphrases:
      - Waiters try harder when there is a tip at stake.
      - Hard workers should earn more than lazy ones.
      - Service would get worse on a flat wage.
      - Tipping lets the customer reward effort on the spot.
    paths:
      - chain: tipping | + rewards | effort | + improves | customer service
        because: the diner sees care that a manager would miss
        starts: topic
        ends: good
      - chain: tipping | + encourages | personal attention | + wins | loyal customers
        because: a server gains by remembering each regular's name and order
        starts: topic
        ends: good
    impact: The waiter who remembers an allergy and rescues a birthday earns more than the one who hides by the till. Customers get more of the first kind.
    rebuttals:
      - kind: deny
        text: People tip by habit and by the size of the bill, almost regardless of service. Japan has famously good service with no tips at all.
      - kind: turn
        text: Tips reward pushing dear dishes and hurrying tables. Anyone who does not look like a big spender gets worse service.
    defence: Each tip may vary only a little, but staff know that it can be lost. It also makes the busiest shifts the ones that the best people want.
    question: On a flat wage, why would anyone volunteer for the extra table on a Saturday night?
  - id: restaurant-costs
    side: against
    label: prices and closures
    claim: Replacing tips with wages would push struggling restaurants to cut jobs or close.
    principle: jobs-and-growth/second
    paraphrases:
      - Menu prices would shoot up and scare off diners.
      - Small restaurants run on razor-thin margins.
      - Owners would cut shifts and bring in ordering screens.
      - Tips keep labour costs low enough to hire more people.
    paths:
      - chain: abolishing tipping | + raises | fixed labour costs | - threaten | restaurant jobs
        because: the full wage is owed even when the tables are empty
        starts: motion
        ends: good
      - chain: abolishing tipping | + speeds up | ordering by screen | - replaces | waiting jobs
        because: a tablet becomes cheaper than a fully paid server
        starts: motion
        ends: good
    impact: Chains can install screens and ride it out. The family restaurant closes, and takes the neighbourhood's first jobs with it.
    example: Several well-known New York restaurants dropped tipping and later brought it back.
    rebuttals:
      - kind: deny
        text: Diners already pay the tip, so moving it into the price costs them no more. Restaurants that tried alone only looked dearer, which ends when everyone switches.
      - kind: shrink
        text: Restaurants thrive in Australia and Japan while paying staff without relying on tips. Any that survive only by underpaying will be replaced by ones that can pay.
    defence: The total is not the same, since a higher menu price attracts more sales tax. And tips fall with trade in a bad month, while a wage bill does not.
    question: How does a small restaurant meet that wage bill through a dead January?
  - id: gratitude
    side: against
    label: the freedom to thank
    claim: People should be free to thank someone with their own money.
    principle: freedom-of-choice/first
    paraphrases:
      - Tipping is voluntary and nobody has to do it.
      - It is my cash and I can give it to whoever I like.
      - A tip is a kind way of showing appreciation.
      - The government shouldn't outlaw generosity.
    paths:
      - chain: tipping | + expresses | personal thanks | + lifts | staff morale
        because: the customer gives something that nobody could demand
        starts: topic
        ends: good
    impact: One adult wants to give and another is glad to receive. Stopping them turns a small kindness into an offence.
    rebuttals:
      - kind: deny
        text: A payment that you are shamed for withholding, and that the worker needs for rent, is no gift. It is a wage with no guarantee.
      - kind: outweigh
        text: Each tip is kindly meant, but together they let a whole industry underpay. The pleasure of giving matters less than the worker's security.
    defence: Then guarantee the wage and leave the gift alone. Feeling some social pressure is very different from being forbidden.
    question: Who is wronged when I leave something extra for a waiter who was kind to my children?
  - id: direct
    side: against
    label: money that bypasses owners
    claim: A tip belongs to the worker, while a higher price belongs to the owner.
    paraphrases:
      - Bosses would raise prices and pocket the difference.
      - At least I know my tip goes to the person who served me.
      - Service charges often never reach the staff.
      - Tips rise with inflation without begging the boss for a raise.
    paths:
      - chain: abolishing tipping | + increases | employers' power | - holds down | wages
        because: everything that the diner pays goes through the owner's till
        starts: motion
        ends: good
      - chain: tipping | + strengthens | workers' independence | + improves | working conditions
        because: a waiter with loyal regulars can take them to another employer
        starts: topic
        ends: good
    impact: Tips give servers a share of the takings that rises with every price increase. Few workers without a union have anything like it.
    rebuttals:
      - kind: deny
        text: Most tips are now paid by card and pass through the owner anyway. Skimming them is far harder to spot than underpaying an agreed wage.
      - kind: turn
        text: Tips give the boss more control. A manager can halve your income by giving you bad tables and quiet shifts, without ever touching your wage.
    defence: An owner who takes tips can be made to hand them back. An owner who keeps a price rise has broken no rule at all.
    question: What makes the owner pass the higher prices on to the staff?
  - id: under-the-table
    side: against
    label: tips under the table
    claim: Abolishing tips would only drive them under the table.
    principle: enforceability/second
    paraphrases:
      - People will keep leaving cash anyway.
      - You can't police a note slipped into someone's hand.
      - The habit is too ingrained to ban.
      - We would end up paying higher prices and still tipping.
    paths:
      - chain: abolishing tipping | + encourages | undeclared payments | - reduce | tax revenue
        because: grateful customers switch from the card machine to cash
        starts: motion
        ends: good
      - chain: abolishing tipping | + creates | a widely broken rule | + invites | arbitrary sackings
        because: staff will go on accepting what grateful customers press on them
        starts: motion
        ends: bad
    impact: Tips that were recorded, taxed and shared become secret. The person who risks the sack for them is the waiter.
    example: Several American states once outlawed tipping, and repealed the laws after they were widely ignored.
    rebuttals:
      - kind: deny
        text: Most people tip because the machine asks and the staff depend on it. Remove the prompt and pay a full wage, and they will be relieved to stop.
      - kind: shrink
        text: An occasional coin left on the table does no harm. The aim is that nobody's rent depends on it.
    defence: France put service into the price, and people still leave something. Once a few customers pay for special treatment, the expectation grows back.
    question: Would you punish the diner who leaves the note, or the waiter who picks it up?
  - id: prices
    side: against
    label: higher menu prices
    claim: Abolishing tips would raise prices and put diners off.
    principle: jobs-and-growth/second
    paraphrases:
      - Your burger would cost a fifth more.
      - Restaurants will just add a compulsory service charge.
      - People on a budget can tip less now but they'd have no choice.
    paths:
      - chain: abolishing tipping | + raises | menu prices | - deter | diners
        because: the whole cost of service must be charged to everyone
        starts: motion
        ends: good
    impact: Today the generous and the expense accounts carry more of the load. A fixed price shifts it to the pensioner who comes in for soup.
    rebuttals:
      - kind: deny
        text: Diners already pay that money, at the end of the meal. Putting it on the menu changes when they find out, and the total stays the same.
      - kind: shrink
        text: Higher prices hurt a restaurant that drops tips alone. When all of them change together, nobody looks dearer than next door.
    defence: The total does not stay the same, since prices and wages attract taxes that tips often do not. People also compare a menu with the cost of eating at home.
    question: What happens to the waiter's hours when people eat out less often?
  - id: hard-shifts
    side: against
    label: the hardest shifts
    claim: Tips pay staff more for the busiest and least sociable shifts.
    principle: merit/first
    paraphrases:
      - Who'd work Saturday night for the same as Tuesday lunch?
      - A flat wage pays the same for ten tables as for two.
      - Tips make weekends and holidays worth it.
    paths:
      - chain: abolishing tipping | - removes | extra weekend earnings | - prevent | staff shortages
        because: a packed night pays the same as an empty afternoon
        starts: motion
        ends: bad
    impact: When the room is full, the owner makes more and the staff work twice as hard. Tips are what give them a share of that night.
    rebuttals:
      - kind: deny
        text: Hospitals and factories fill nights and weekends by paying a higher rate. Australian restaurants do just the same.
      - kind: turn
        text: When some shifts are worth far more, the manager who writes the rota controls everyone's income. The good nights go to his favourites.
    defence: A weekend rate is the owner's guess, fixed as low as he can get away with. Tips follow the actual work, table by table, with no need to ask.
    question: Why should a waiter earn nothing extra on the night when the owner's takings double?
  - id: tried
    side: against
    label: restaurants that tried it
    claim: Restaurants that dropped tipping lost their staff and brought it back.
    paraphrases:
      - Danny Meyer tried it and gave up.
      - Joe's Crab Shack reversed its no-tip policy.
      - The best servers quit when tips go.
    paths:
      - chain: abolishing tipping | - drives away | experienced servers | + sustain | good restaurants
        because: a flat rate cuts the pay of the most skilled
        starts: motion
        ends: good
    impact: These were owners who believed in the idea and wanted it to work. If they could not match what tips paid, the ordinary owner will not try.
    example: Danny Meyer's New York restaurants ended tipping and later brought it back.
    rebuttals:
      - kind: deny
        text: Those restaurants acted alone, against rivals whose menus looked cheaper and whose staff could cross the street. A rule for everyone removes both problems.
      - kind: shrink
        text: Some top earners left because the money was being shared with the kitchen. That is a fairer split, even if the winners under the old one disliked it.
    defence: Staff crossed the street because they were earning less. Closing that exit leaves the pay cut in place, and they will leave the trade instead.
    question: If the no-tip model is better for staff, why did they walk away from it?
  - id: ladder
    side: against
    label: good pay without a degree
    claim: Tipped work is a rare way to earn well without qualifications.
    principle: workers-rights/second
    paraphrases:
      - Students pay for college by waiting tables.
      - A single mum can make her rent in three shifts.
      - Immigrants can walk in and take cash home the same night.
    paths:
      - chain: tipping | + creates | well-paid short shifts | + support | students and parents
        because: a few peak hours can bring in a full day's money
        starts: topic
        ends: good
    impact: Few other jobs let someone with no diploma earn a living around lectures or a school run. You would turn it into one more minimum wage job.
    rebuttals:
      - kind: shrink
        text: That is the story of a bartender in a busy city. The typical tipped worker is in a diner or a nail bar, and is more likely than others to be poor.
      - kind: deny
        text: Evening and weekend work will still need doing, and employers will have to pay to fill it. A parent also needs to know what the shift will bring before she books a babysitter.
    defence: Even in a diner, tips usually beat the shop next door, which is why people choose the job. Raise the floor for the worst off, and leave the ceiling alone.
    question: Which other job will pay those people as much for the hours that they can work?
  - id: japan
    side: for
    answer_only: true
    label: Japan and Australia
    claim: Countries without tipping still have excellent service.
    paraphrases:
      - In Japan a tip is almost an insult.
      - Australia just pays its waiters properly.
      - Most of Europe manages fine with service included.
    rebuttals:
      - text: Japan's service rests on customs that no law can import, and its waiters are poorly paid. Australians and Europeans remain free to leave something extra, and often do.
  - id: living-wage
    side: for
    answer_only: true
    label: a living wage instead
    claim: Tips would be replaced by a proper living wage.
    paraphrases:
      - We'd raise the minimum wage at the same time.
      - Build service into the menu price.
      - Workers won't lose out because employers must pay the difference.
    rebuttals:
      - text: The law can set only a minimum, and many servers earn well above it. You can raise that floor tomorrow without forbidding anyone to add to it.
  - id: subminimum
    side: for
    answer_only: true
    label: the tipped minimum wage
    claim: Tipping is the excuse for paying less than the minimum wage.
    paraphrases:
      - American servers get about two dollars an hour.
      - The tipped minimum hasn't risen in decades.
      - Customers are subsidising cheap bosses.
    rebuttals:
      - text: Then abolish the lower wage. California requires the full minimum with tips on top, and its servers would not thank you for removing the second half.
  - id: not-service
    side: for
    answer_only: true
    label: tips and quality
    claim: Tips have very little to do with the quality of service.
    paraphrases:
      - People leave the same percentage whatever happens.
      - It's the same work to carry a steak or a salad.
      - The weather affects tips more than effort does.
    rebuttals:
      - text: Most tips are similar because most service is good, and the chance of losing one keeps it so. Any waiter can tell you what happens when he neglects a table.
  - id: other-jobs
    side: for
    answer_only: true
    label: jobs without tips
    claim: Other workers do a good job without being tipped.
    paraphrases:
      - We don't tip nurses or teachers.
      - Why the waiter and not the cashier?
      - Managers can reward good staff like in any other business.
    rebuttals:
      - text: A nurse has a career ladder, and a cashier deals with you for a minute. A waiter gives an hour of personal attention that only the customer sees, so the customer is the best judge.
  - id: tipflation
    side: for
    answer_only: true
    label: tip screens everywhere
    claim: Tipping has spread out of control.
    paraphrases:
      - Even self-checkouts ask for a tip now.
      - The iPad starts at twenty-five percent for a coffee.
      - Everyone has tip fatigue.
    rebuttals:
      - text: You can press no, and more people are doing so. An irritating screen calls for a rule about screens, and is no reason to cut the income of someone who served you all evening.
  - id: slavery
    side: for
    answer_only: true
    label: the history of tipping
    claim: Tipping has its roots in slavery and class privilege.
    paraphrases:
      - It spread in America so that freed slaves needn't be paid.
      - The Pullman porters had to live on tips.
      - It's a feudal hangover.
    rebuttals:
      - text: The wrong done then was paying no wage, and the porters' answer was a union and a salary. Where a custom began does not tell us whether today's waitress is better off without it.
  - id: not-voluntary
    side: for
    answer_only: true
    label: a gift in name only
    claim: A tip is no longer a free gift.
    paraphrases:
      - You're shamed if you don't leave one.
      - It's basically compulsory so it isn't gratitude.
      - If you want to say thanks, write a review.
    rebuttals:
      - text: A custom is still a choice, and after a dreadful meal I can leave nothing. You would replace a payment that I feel I ought to make with one that I must.
  - id: enforce
    side: for
    answer_only: true
    label: rules for businesses
    claim: Tipping can be ended by regulating businesses, with no policing of diners.
    paraphrases:
      - Just remove the tip line and the jar.
      - Nobody gets arrested for leaving a coin.
      - Once menus say service included the habit will fade.
    rebuttals:
      - text: Remove the card option and you cut the honest, recorded tips while the cash ones carry on. France put service in the price long ago, and people still leave money on the table.
  - id: same-total
    side: for
    answer_only: true
    label: the same total bill
    claim: Customers would pay the same overall without tipping.
    paraphrases:
      - Prices go up but you save the tip.
      - The money is already being spent.
      - If a restaurant can't pay wages it shouldn't be in business.
    rebuttals:
      - text: The same money would then pass through the owner and the taxman before it reached the waiter. Either the diner pays more or the server gets less, and thin margins leave no third choice.
  - id: tax
    side: for
    answer_only: true
    label: undeclared tips
    claim: Tips let income go untaxed.
    paraphrases:
      - Cash tips never get declared.
      - Everyone else pays tax on all they earn.
      - Proper wages would go through the books.
    rebuttals:
      - text: Most tips are now paid by card and leave a record. Abolish those and what remains is cash, which is the only kind that the tax office cannot see.
  - id: delivery-apps
    side: for
    answer_only: true
    label: tips on delivery apps
    claim: Delivery apps use tips to avoid paying their drivers.
    paraphrases:
      - DoorDash counted tips towards base pay.
      - Customers bait drivers with a tip and then remove it.
      - Gig workers can't survive on the fee alone.
    rebuttals:
      - text: Those drivers are mostly classed as self-employed, so no minimum wage would replace what they lost. Give them a floor and forbid the tricks, and let them keep the tips.
  - id: servers-want
    side: against
    answer_only: true
    label: what servers want
    claim: Servers themselves want to keep tipping.
    paraphrases:
      - Ask any waiter and they'll say no.
      - Restaurant workers in Maine fought to keep the tip system.
      - You're saving people who don't want to be saved.
    rebuttals:
      - text: The loudest voices are the best-paid servers, often organised by the owners' lobby. The breakfast waitress and the dishwasher are seldom asked, and nobody has offered them a decent wage in exchange.
  - id: both
    side: against
    answer_only: true
    label: a full wage plus tips
    claim: We can require a full wage and still allow tips.
    paraphrases:
      - Just scrap the subminimum.
      - California pays minimum wage with tips on top.
      - Low pay is the problem and not tipping.
    rebuttals:
      - text: Tips on top still become most of the pay, and hold the wage at the legal floor. The server still depends on pleasing the man who gropes her, and the diner is still expected to add a fifth.
  - id: pooling
    side: against
    answer_only: true
    label: sharing the tips
    claim: Pooling tips solves the unfairness without abolishing them.
    paraphrases:
      - Share them with the kitchen.
      - A tronc evens out who gets the good tables.
      - Split the jar equally and bias disappears.
    rebuttals:
      - text: Once tips are pooled, your money no longer rewards the person who served you. It is simply a wage bill, collected by guilt and different every week, so put it in the price.
  - id: optional
    side: against
    answer_only: true
    label: a voluntary payment
    claim: Nobody is forced to tip.
    paraphrases:
      - If you don't like it then don't do it.
      - It's completely voluntary.
      - Just press no on the screen.
    rebuttals:
      - text: If I decline, a waiter has served me for almost nothing. A payment that someone's rent depends on is hardly optional, and it lets the mean dine at the expense of the decent.
  - id: culture
    side: against
    answer_only: true
    label: a national custom
    claim: Tipping is too deeply rooted in the culture to abolish.
    paraphrases:
      - It's just how things are done in America.
      - We aren't Japan.
      - People will keep doing it out of habit.
    rebuttals:
      - text: Smoking in restaurants was a custom too, and it vanished within a year of the law. Plenty of diners resent tipping already, and will gladly stop once they know that staff are paid.
  - id: europe-service
    side: against
    answer_only: true
    label: service abroad
    claim: Service is worse in countries where staff are not tipped.
    paraphrases:
      - Try getting a waiter's attention in Paris.
      - American service is the friendliest in the world.
      - On a flat wage they just don't care.
    rebuttals:
      - text: Tokyo has superb service and no tips at all. A French waiter leaves you in peace because that is the custom, while a tipped one hurries you out to get the next bill.
  - id: customer-power
    side: against
    answer_only: true
    label: the diner's say
    claim: Tipping gives customers a way to respond to bad service.
    paraphrases:
      - Why should I pay full price for a rude waiter?
      - It's instant feedback.
      - A fixed service charge takes away my control.
    rebuttals:
      - text: A small tip tells the waiter nothing, and often punishes him for a slow kitchen. You can complain, leave a review or go elsewhere, as you do with every other business.
  - id: unpoliceable
    side: against
    answer_only: true
    label: policing generosity
    claim: A ban on tipping could never be enforced.
    paraphrases:
      - Are you going to arrest me for leaving a fiver?
      - You can't put an inspector at every table.
      - Some American states banned it once and gave up.
    rebuttals:
      - text: The rule falls on businesses, which must pay in full and stop asking. An occasional coin does no harm once nobody's living depends on it.
  - id: poor-countries
    side: against
    answer_only: true
    label: tips from tourists
    claim: In poorer countries, tips from tourists are a lifeline.
    paraphrases:
      - A guide can earn a week's wage in one tip.
      - It moves money straight from rich visitors to poor workers.
      - Hotel staff in Egypt or Mexico depend on it.
    rebuttals:
      - text: They depend on it because the resort pays next to nothing, knowing that guests will. The same visitors can afford a price that includes a wage, for the laundry worker as well as the porter.
  - id: protect-tips
    side: against
    answer_only: true
    label: laws against skimming
    claim: Laws can protect tips from dishonest employers.
    paraphrases:
      - Britain makes bosses pass on every penny.
      - Just enforce the rules against wage theft.
      - Punish the managers who steal and not the staff.
    rebuttals:
      - text: Those laws need a worker to challenge her boss over money that she cannot count. Even when every penny arrives, it still depends on the weather, her looks and a stranger's mood.
  - id: harassment-anyway
    side: against
    answer_only: true
    label: harassment in other jobs
    claim: Harassment and prejudice would continue without tips.
    paraphrases:
      - Nurses and shop staff get abused too.
      - Bosses discriminate when they set wages as well.
      - Throw out the creepy customer instead.
    rebuttals:
      - text: A shop assistant can tell a customer to stop and be paid the same. A biased employer can also be taken to court, while nobody can sue a hundred diners for tipping her less.
  - id: small-business
    side: against
    answer_only: true
    label: small restaurants
    claim: Only big chains could afford to replace tips with wages.
    paraphrases:
      - Family restaurants run on tiny margins.
      - Mom and pop diners would go under.
      - It would be McDonald's and kiosks everywhere.
    rebuttals:
      - text: Their customers already pay for the service, and that money would now come through the till. Italy and Japan are full of tiny family restaurants that do not rely on tips.
