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
    impact: On a packed night the waiter's pay soars, while the cook works twice as hard for the same wage.
    rebuttals:
      - kind: shrink
        text: Many restaurants already share tips with the kitchen. A sharing rule helps the cooks without abolishing anything.
      - kind: deny
        text: Cooks are paid what the owner must offer to hire them. Taking tips from the waiters does not oblige the owner to give the kitchen a penny.
    defence: Sharing usually means a small cut, handed over grudgingly. When the whole price goes through the payroll, each job can be paid for its skill.
    question: Why should carrying a dish earn more than cooking it?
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
    impact: Tips that were recorded, taxed and shared become secret. The person who risks the sack for them is the waiter.
    example: Several American states once outlawed tipping, and repealed the laws after they were widely ignored.
    rebuttals:
      - kind: deny
        text: Most people tip because the machine asks and the staff depend on it. Remove the prompt and pay a full wage, and they will be relieved to stop.
      - kind: shrink
        text: An occasional coin left on the table does no harm. The aim is that nobody's rent depends on it.
    defence: France put service into the price, and people still leave something. Once a few customers pay for special treatment, the expectation grows back.
    question: Would you punish the diner who leaves the note, or the waiter who picks it up?
