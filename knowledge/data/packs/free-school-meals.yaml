format: 1
id: free-school-meals
motion: We should provide free school meals to all
topic_side: for
same: [We should provide free school meals to all children, We should introduce universal free school meals, School meals should be free for everyone, School lunches should be free, We should make school dinners free, Every pupil should get a free school lunch, The government should provide free lunch to all students, We should abolish means testing for school meals, We support universal free school meals, Universal free school meals do more good than harm]
opposite: [We oppose universal free school meals, Free school meals should be means-tested, Only poor children should get free school meals, Universal free school meals do more harm than good]
author: model-written
points:
  - id: missed-children
    side: for
    label: children who miss out
    claim: Only free meals for all will reach every hungry child.
    principle: welfare-state/first
    paraphrases:
      - Lots of poor families earn just too much to qualify.
      - No kid should go hungry at school.
      - Means tests let children fall through the cracks.
      - Eligible parents often never fill in the forms.
    paths:
      - chain: universal school meals | - reduce | child hunger | - harms | child development
        because: no child depends on a parent's form or payslip
        starts: topic
        ends: good
      - chain: universal school meals | - prevent | hidden hunger | - harms | children's health
        because: even a well-paid parent may send a child in without lunch
        starts: topic
        ends: good
    impact: For some children lunch is the only proper meal of the day, and they have no say in whether anyone applied for it.
    rebuttals:
      - kind: shrink
        text: Raise the income limit and enrol families automatically from tax records. That reaches the children who miss out for a fraction of the cost.
      - kind: deny
        text: A term-time lunch does not end hunger. The same child still faces evenings, weekends and long holidays in a home with no money.
    defence: No tax record shows a sudden debt, a lost shift or a parent who does not shop. Wherever you draw the line, a hungry child is on the other side.
    question: What should the canteen do with a child who does not qualify and has no lunch?
  - id: learning
    side: for
    label: hunger in lessons
    claim: Children learn better when they have all had a proper lunch.
    paraphrases:
      - You can't concentrate on an empty stomach.
      - Well-fed pupils get higher grades.
      - Behaviour and attendance improve when kids eat.
      - Feeding students is an investment in their education.
    paths:
      - chain: universal school meals | + improve | concentration | + drives | learning
        because: nobody sits through the afternoon on an empty stomach
        starts: topic
        ends: good
      - chain: universal school meals | - reduce | classroom disruption | - holds back | every pupil
        because: a hungry child quickly becomes restless and irritable
        starts: topic
        ends: good
    impact: We already pay for the teacher and the classroom. That money is wasted on a child who can think only about food.
    rebuttals:
      - kind: shrink
        text: Most children already eat lunch. Changing who pays for it does nothing for their concentration.
      - kind: outweigh
        text: If better learning is the aim, the same money buys more of it as tutoring or breakfast clubs. Lunch comes after most of the day's lessons are over.
    defence: A packet of crisps counts as lunch for more children than you think. A few hungry, restless pupils can cost the whole class its afternoon.
    question: How much maths does a child take in when they have not eaten since yesterday?
  - id: stigma
    side: for
    label: shame at lunchtime
    claim: Giving everyone a free meal removes the shame of needing one.
    principle: the-vulnerable/first
    paraphrases:
      - Kids get bullied for being on free lunches.
      - Means testing singles out the poor children.
      - Some would rather skip eating than be seen claiming.
      - Nobody should be humiliated over lunch debt.
    paths:
      - chain: universal school meals | - remove | stigma | - damages | children's confidence
        because: a free lunch no longer reveals what a family earns
        starts: topic
        ends: good
      - chain: universal school meals | - prevent | lunch debts | + lead to | public humiliation
        because: no child reaches the till with an empty account
        starts: topic
        ends: bad
    impact: Some children go without a meal that they are entitled to, just so that their friends will not find out.
    rebuttals:
      - kind: shrink
        text: With cashless tills, every child taps the same card and nobody sees who paid. You can end the embarrassment without buying every lunch.
      - kind: deny
        text: Children tell who is poor from shoes, phones and holidays. A free lunch for their richer classmates will not hide it.
    defence: Children notice whose card covers only the set meal, and whose is refused. Parents also feel the shame of having to apply.
    question: Why should a child have to be marked as poor in order to eat?
  - id: nutrition
    side: for
    label: healthy eating
    claim: Free school meals for all would improve children's diets.
    principle: public-health/first
    paraphrases:
      - Packed lunches are often full of junk.
      - A balanced hot dinner helps tackle childhood obesity.
      - Kids learn to eat vegetables when their friends do.
      - Better nutrition now saves on healthcare later.
    paths:
      - chain: universal school meals | + build | healthy eating habits | + protect | public health
        because: a balanced plate replaces the crisps in many lunchboxes
        starts: topic
        ends: good
      - chain: universal school meals | - reduce | trips to the takeaway | + fuel | childhood obesity
        because: a free hot lunch beats paying for chips down the road
        starts: topic
        ends: bad
    impact: Tastes formed in childhood last for decades, and poor diets are found in busy, well-off homes too.
    rebuttals:
      - kind: deny
        text: Serving vegetables is not the same as getting them eaten. Children pick out the pasta and the pudding, and buy sweets on the way home.
      - kind: shrink
        text: Term-time lunches are a small share of what a child eats in a year. Diet is set at home, and rules for lunchboxes would cost almost nothing.
    defence: Children come to like a food by meeting it often and seeing friends eat it. A shared lunch does that day after day, for years.
    question: Where else can we put a balanced meal in front of every child, five days a week?
  - id: budgets
    side: for
    label: pressure on family budgets
    claim: Free school meals would ease the cost of living for working families.
    principle: subsidies/first
    paraphrases:
      - Dinner money for three kids really adds up.
      - Parents would have more left for rent and bills.
      - Squeezed middle earners need a break too.
      - You shouldn't lose your child's lunch because you got a pay rise.
    paths:
      - chain: universal school meals | - ease | money worries | - strain | family life
        because: parents lose a daily bill for every child
        starts: topic
        ends: good
      - chain: universal school meals | + free up | grocery money | + pays for | decent evening meals
        because: five lunches a week drop off the shopping list
        starts: topic
        ends: good
    impact: The help comes in the most expensive years of a family's life, and a parent can take extra shifts without losing it.
    rebuttals:
      - kind: deny
        text: Working families are the taxpayers who would fund these meals. The bill just moves from the canteen to the payslip.
      - kind: turn
        text: The poorest families already get free meals, so they save nothing. The same money in child benefit would do more for those who struggle most.
    defence: Tax is spread over a lifetime and falls most on high earners. Dinner money lands all at once, and costs a cleaner the same as a banker.
    question: Why should a small pay rise cost a parent their children's lunches?
  - id: part-of-school
    side: for
    label: lunch as part of school
    claim: A state that requires children to attend school should feed them there.
    principle: big-government/first
    paraphrases:
      - We don't means-test desks or textbooks.
      - Free education ought to include lunch.
      - Hospital patients and prisoners get fed, so why not pupils?
      - Food is a basic right while kids are in the school's care.
    paths:
      - chain: universal school meals | + complete | free education | + promotes | equal opportunity
        because: lunch is the last daily charge for attending a state school
        starts: topic
        ends: good
    impact: Children have no income and no choice about being there. What they get during the school day should not depend on their parents' purse.
    example: Finland and Sweden have served free lunches to all pupils for decades.
    rebuttals:
      - kind: deny
        text: A child needs a textbook because of school, but would need lunch anywhere. Compulsory attendance creates no new cost for the state to cover.
      - kind: shrink
        text: The school's duty is to see that no pupil goes unfed. It meets that by offering a meal and paying for those who cannot.
    defence: A patient would need lunch anywhere too, and we do not bring a till to the bedside. Whoever takes charge of you for the day takes on your basic needs.
    question: Why is the chair in the dining hall free when the food is not?
  - id: paperwork
    side: for
    label: the cost of means tests
    claim: Feeding everyone saves the money and time spent on checking who qualifies.
    paraphrases:
      - Means testing is a bureaucratic nightmare.
      - Schools waste hours on forms and chasing dinner money.
      - It's simpler to just give it to every kid.
    paths:
      - chain: universal school meals | - cut | school paperwork | - eats into | time for pupils
        because: nobody has to check incomes or collect dinner money
        starts: topic
        ends: good
    impact: Heads should not be debt collectors. Every hour spent chasing a parent for lunch money is an hour taken from a child.
    rebuttals:
      - kind: shrink
        text: Checking a claim is a quick match against benefit records, and parents pay by app. That costs a sliver of what all the extra lunches would.
      - kind: deny
        text: Schools still need to know who is poor, to get extra funding and help with trips. The forms stay, and parents lose their reason to fill them in.
    defence: An app does not ring the parent whose balance has run out, or decide whether her child eats today. Somebody in the office does that every morning.
    question: What should the canteen do when a six-year-old arrives with nothing in her account?
  - id: cliff-edge
    side: for
    label: the penalty for earning
    claim: An income limit for free meals punishes parents who earn a little more.
    principle: welfare-state/first
    paraphrases:
      - Get a small pay rise and you lose all your kids' lunches.
      - The threshold is a poverty trap.
      - Parents turn down extra shifts to stay eligible.
    paths:
      - chain: means-testing school meals | - discourages | extra work | + raises | family incomes
        because: one small pay rise can cost a family every free lunch
        starts: opposite
        ends: good
    impact: A mother of three takes an extra shift and ends the month poorer. We should never make that the sensible thing to refuse.
    rebuttals:
      - kind: deny
        text: A cliff edge is fixed with a slope. Charge half price above the line, and there is no need to pay for the richest families.
      - kind: shrink
        text: Few parents are close enough to the line for it to matter. Schools can also keep a child's meals going for a year after pay rises.
    defence: Every extra band means another threshold and another income check. A taper is just a slower way of taking back her pay rise.
    question: Why should a parent be worse off for accepting a promotion?
  - id: one-table
    side: for
    label: eating together
    claim: Sharing the same meal brings children of every background together.
    paraphrases:
      - Everyone sits at the same table as equals.
      - Lunch teaches manners and social skills like in Japan.
      - It ends the split between packed lunches and school dinners.
    paths:
      - chain: universal school meals | + encourage | friendships across classes | + build | social cohesion
        because: pupils no longer sit apart according to who brought a lunchbox
        starts: topic
        ends: good
    impact: For some children it is the only meal eaten at a table with other people. That is part of an education too.
    rebuttals:
      - kind: deny
        text: Children sit with their friends, whoever paid for the food. A school that wants mixed tables can arrange them tomorrow for nothing.
      - kind: turn
        text: One menu leaves out the child with an allergy, a religious diet or a horror of certain textures. Her lunchbox stands out more once everyone else has a tray.
    defence: Friends follow each other, so the queue that a child joins decides whom she eats with. Give them one queue and one dish, and they begin on equal terms.
    question: Where else do a banker's child and a cleaner's child eat the same dinner?
  - id: attendance
    side: for
    label: getting children to school
    claim: A guaranteed meal gets more children to come to school.
    paraphrases:
      - Free lunch improves attendance.
      - In poor countries it's the reason parents send their daughters.
      - Kids are less likely to skip or drop out if they're fed.
    paths:
      - chain: universal school meals | + raise | school attendance | + improves | life chances
        because: a day at home means one more meal for parents to find
        starts: topic
        ends: good
    impact: The best teacher in the world can do nothing for an empty chair. Lunch brings in the child whom lessons alone would not.
    example: India serves a free midday meal in its state primary schools, partly to draw children into class.
    rebuttals:
      - kind: shrink
        text: A meal draws children in where families are desperately poor, and those children qualify already. A comfortable family does not decide about school on the price of lunch.
      - kind: deny
        text: Pupils stay away because of illness, anxiety or bullying. Those on free meals are already absent the most, so lunch plainly does not cure it.
    defence: Where families are poorest, there are no payslips to prove it. A meal that is promised to everyone is the one that a parent can count on when deciding.
    question: What else gives a struggling parent a reason to get her child to school every single day?
  - id: rich-families
    side: against
    label: subsidising the well-off
    claim: Free meals for all spend public money on families who can easily pay.
    principle: subsidies/second
    paraphrases:
      - Why should taxpayers buy lunch for millionaires' kids?
      - Help should be targeted at those in need.
      - Poor children already eat free, so this is a middle-class handout.
      - It is wasteful to pay for what parents were happily buying.
    paths:
      - chain: universal school meals | - drain | funds for poor families | - relieve | poverty
        because: the new spending goes to parents above the income limit
        starts: topic
        ends: bad
      - chain: universal school meals | + create | a middle-class subsidy | + widens | inequality
        because: the poorest pupils were already eating for nothing
        starts: topic
        ends: bad
    impact: A low-paid worker helps to buy lunch for a lawyer's child, while the poorest pupil gets nothing new.
    rebuttals:
      - kind: deny
        text: Well-off parents pay for those lunches several times over in tax. It is simpler to test their means there than at the canteen.
      - kind: turn
        text: A service only for the poor is easy to neglect and to cut. Once pushy, well-off parents depend on it too, they keep it good for everyone.
    defence: Whatever you raise from the rich could go to children in need. Handing it back as free lunches is still a choice to spend it on the comfortable.
    question: What does the poorest child gain when the richest stops paying?
  - id: school-budgets
    side: against
    label: money for teaching
    claim: Paying for every lunch would take money away from teaching.
    principle: subsidies/second
    paraphrases:
      - It would cost billions that we don't have.
      - Schools need teachers and books more.
      - Taxes would go up or other services would be cut.
      - Heads would have to cover the catering shortfall from their own funds.
    paths:
      - chain: universal school meals | - strain | education budgets | + pay for | good teaching
        because: the bill returns every day and rises with food prices
        starts: topic
        ends: good
      - chain: universal school meals | + force | cuts to classroom staff | - harm | struggling pupils
        because: heads must cover the gap when the grant falls short
        starts: topic
        ends: good
    impact: Most parents can make a sandwich. They cannot supply the teaching assistant who is let go to pay for it.
    rebuttals:
      - kind: shrink
        text: The country pays for these lunches already, one family at a time. Buying in bulk, with no debts to chase or claims to check, makes each meal cheaper.
      - kind: deny
        text: Meals can have their own grant from general taxation. Nothing says that the money must come out of teachers' pay.
    defence: Grants fall behind prices, and the school must still serve the meal. The gap is then filled from the classroom.
    question: If a head teacher were given this money freely, would they spend it on lunches that parents already buy?
  - id: responsibility
    side: against
    label: parents' responsibility
    claim: Feeding children is the responsibility of parents who can afford to do it.
    principle: welfare-state/second
    paraphrases:
      - It isn't the government's job to feed your kids.
      - Handouts for everyone breed dependency.
      - Schools are for teaching, not for replacing the family.
      - If you have children you should provide for them.
    paths:
      - chain: universal school meals | + encourage | reliance on the state | - weakens | parental responsibility
        because: even capable families hand over a basic daily duty
        starts: topic
        ends: good
    impact: Providing for a child is at the heart of being a parent. Each duty that passes to the school leaves families expecting less of themselves.
    rebuttals:
      - kind: outweigh
        text: When a parent fails in that duty, it is the child who goes hungry. A lesson in responsibility should not be taught through someone else's stomach.
      - kind: deny
        text: Parents would still provide breakfast, dinner and every meal in the holidays. A free lunch no more replaces them than a free lesson does.
    defence: A child whose parents will not feed them needs someone to step in at home. That rare case is no reason to take over from all the parents who cope.
    question: Shoes and coats are needed for school too, so should the state buy everyone those?
  - id: quality
    side: against
    label: the quality of meals
    claim: Making every meal free would drive down the quality of school food.
    principle: big-government/second
    paraphrases:
      - Mass catering on a tight budget means cheap processed slop.
      - Portions would shrink as funding gets stretched.
      - Contractors stop trying when nobody is a paying customer.
      - The lowest bidder would end up feeding our kids.
    paths:
      - chain: universal school meals | + encourage | cheap catering | - harms | children's nutrition
        because: a fixed state payment becomes the kitchen's only income
        starts: topic
        ends: good
      - chain: universal school meals | - remove | pressure from paying parents | + keeps up | food standards
        because: the caterer no longer has to win anybody's dinner money
        starts: topic
        ends: good
    impact: Better-off children will go back to packed lunches. The ones left with the worse meal are those who depend on it.
    rebuttals:
      - kind: turn
        text: A full dining hall spreads the cost of the cook and the kitchen over more plates. That leaves more for ingredients.
      - kind: deny
        text: Quality depends on the standards in the contract. With every voter's child eating the food, no government could let those slip quietly.
    defence: Standards do not buy ingredients. When money is tight, no minister dares to bring back charges, so the saving is made on the plate.
    question: When food prices rise and the grant does not, what comes off the plate?
  - id: waste
    side: against
    label: food in the bin
    claim: Cooking a free meal for every child would waste a lot of food.
    paraphrases:
      - Picky eaters will just throw it away.
      - Many kids prefer a packed lunch from home.
      - People don't value what they get for nothing.
      - One menu can't suit every allergy, diet and taste.
    paths:
      - chain: universal school meals | + generate | food waste | - squanders | public money
        because: children take a tray whether or not they want it
        starts: topic
        ends: good
      - chain: universal school meals | + encourage | over-ordering | + adds to | carbon emissions
        because: kitchens must be ready for every pupil on the roll
        starts: topic
        ends: bad
    impact: The public pays for food to be scraped into a bin, and the child eats less than they would have from a lunchbox made for them.
    rebuttals:
      - kind: shrink
        text: Let pupils order in the morning and choose their portions. A kitchen that knows its numbers throws little away.
      - kind: deny
        text: Children leave food because they dislike it, and have no idea who paid. Sandwiches from home end up in the same bin.
    defence: A paying parent stops buying a meal that goes uneaten. Make it free and they tick the box every day, just in case.
    question: Why pay to cook for a child who would rather eat what they brought?
  - id: kitchens
    side: against
    label: kitchens and queues
    claim: Many schools lack the kitchens and space to feed every pupil.
    paraphrases:
      - Canteens are already overcrowded.
      - Lunch queues would swallow the whole break.
      - Small schools have no cooking facilities or catering staff.
      - You would need endless sittings to serve everyone.
    paths:
      - chain: universal school meals | + lengthen | lunch queues | - eat into | playtime
        because: halls built for some pupils must suddenly seat them all
        starts: topic
        ends: good
      - chain: universal school meals | + require | costly building work | - drains | repair budgets
        because: many old schools have only a hatch and a warming oven
        starts: topic
        ends: good
    impact: Children bolt their food in shifts, and the hall is lost to sport and music for much of the day.
    rebuttals:
      - kind: shrink
        text: Children with packed lunches need seats already. Stagger the sittings and deliver from a shared kitchen, and with no tills the queue moves faster.
      - kind: outweigh
        text: A kitchen is built once and feeds children for decades. A small canteen is a reason to phase free meals in, and no reason to leave pupils unfed.
    defence: A sandwich can be eaten in a classroom, but a hot meal needs ovens, servers and washing up. Many old schools have no land to build on.
    question: How does a school with one small hall serve everyone in a single lunch hour?
  - id: holidays
    side: against
    label: hunger outside school
    claim: Free lunches miss the times when poor children are hungriest.
    paraphrases:
      - What about weekends and the summer holidays?
      - One meal a day doesn't fix poverty.
      - Give poor families the cash so they can eat all year.
    paths:
      - chain: universal school meals | - crowd out | holiday food schemes | - prevent | child hunger
        because: the budget for feeding children is spent on term-time lunches
        starts: topic
        ends: bad
    impact: School is shut for about half the days of the year. A child with an empty fridge in August gains nothing from a richer classmate's free lunch in May.
    rebuttals:
      - kind: deny
        text: Money that a family saves on lunches in term is money for food at the weekend. Nothing in my plan stops a holiday scheme as well.
      - kind: outweigh
        text: No single policy feeds a child all year. One certain meal on every school day is a great deal, and it cannot be swallowed by the rent.
    defence: The poorest families save nothing, since their lunches were free already. They needed the holiday help, and you have spent that money.
    question: What does your plan add for a child who already gets a free lunch and goes hungry at home?
  - id: taxes
    side: against
    label: the bill for taxpayers
    claim: Free meals for all would mean higher taxes on people who are already struggling.
    principle: subsidies/second
    paraphrases:
      - There's no such thing as a free lunch.
      - It would cost billions every year and we're already in debt.
      - Why should childless people pay to feed other people's kids?
    paths:
      - chain: universal school meals | + push up | taxes | - squeeze | household budgets
        because: the state takes on a daily bill that parents used to pay
        starts: topic
        ends: good
    impact: A care worker with no children will help to buy lunch for a surgeon's son. No government will ever dare to take it back.
    rebuttals:
      - kind: deny
        text: The country already pays for these lunches, one lunchbox at a time. Buying them in bulk through fair taxes costs less and asks most from the rich.
      - kind: outweigh
        text: Everyone will depend on today's children for their pensions and their nursing. Feeding them is a small addition to what we already spend on teaching them.
    defence: A sandwich from home costs far less than a cooked meal with staff and a kitchen. You are replacing a small private bill with a large public one.
    question: Which tax would you raise to pay for this every year?
  - id: one-menu
    side: against
    label: one menu for everyone
    claim: A standard school meal cannot suit every child's needs.
    principle: big-government/second
    paraphrases:
      - What about allergies and halal or kosher diets?
      - Autistic kids and fussy eaters won't touch it.
      - Parents know best what their own child will eat.
    paths:
      - chain: universal school meals | - push out | packed lunches | + suit | children with special diets
        because: families feel that they must take what their taxes have bought
        starts: topic
        ends: good
    impact: A child who cannot face the dish of the day eats bread and nothing else. Her parents assume that she has been fed.
    rebuttals:
      - kind: deny
        text: Free does not mean compulsory, and any parent can still pack a lunch. School kitchens handle allergies and religious diets every day.
      - kind: turn
        text: A kitchen that feeds the whole school has the numbers to offer several dishes. Fussy children also try things when their friends are eating them.
    defence: Then the family with a coeliac child pays twice, once in tax and once for the lunchbox. Help in cash would have suited every diet.
    question: What does your scheme give to a child who cannot eat what it serves?
  - id: hidden-need
    side: against
    label: losing sight of poor pupils
    claim: Making meals free for all would hide which pupils need extra help.
    paraphrases:
      - Schools use free meal numbers to get funding.
      - If nobody has to apply then schools lose the pupil premium.
      - It's how we identify disadvantaged kids.
    paths:
      - chain: universal school meals | - reduce | registration of poor pupils | + brings in | extra school funding
        because: parents have no reason to declare a low income
        starts: topic
        ends: good
    impact: The form that claims a lunch also pays for a reading tutor. Poor children keep the meal that they had and lose the tutor.
    rebuttals:
      - kind: deny
        text: The state already knows which families receive benefits. It can fund schools from those records without using lunch as bait.
      - kind: turn
        text: Meal claims have always missed the families too proud or confused to apply. Dropping that measure forces us to use a better one.
    defence: Those records sit in another department, and joining them up has been promised for years. Schools would lose the money long before the new system came.
    question: Why would a parent fill in a form about her poverty once there is nothing in it for her?
  - id: finland
    side: for
    answer_only: true
    label: Finland and Sweden
    claim: Countries that feed every pupil have shown that it works.
    paraphrases:
      - Finland has done it since the forties.
      - Sweden and Estonia give all kids free lunch.
      - If India and Brazil can afford it then so can we.
    rebuttals:
      - text: The Nordic countries built their schools around kitchens and pay very high taxes, and poorer ones began with mass hunger. Norway sends children in with sandwiches, and they do perfectly well.
  - id: pays-back
    side: for
    answer_only: true
    label: a return on the money
    claim: Free school meals pay for themselves in the long run.
    paraphrases:
      - It's an investment and not a cost.
      - Healthier kids save the health service money.
      - Better grades mean higher wages and more tax later.
    rebuttals:
      - text: Those returns come from feeding children who would have gone without. Paying for a lunch that a child was going to eat anyway returns nothing.
  - id: tax-the-rich
    side: for
    answer_only: true
    label: rich parents' taxes
    claim: Wealthy parents would pay for their children's meals through tax.
    paraphrases:
      - The rich put in more than they get out.
      - Fund it with a tax on top earners.
      - I don't mind feeding a millionaire's kid if the millionaire pays his taxes.
    rebuttals:
      - text: If you can raise that tax, you still have to choose how to spend it. Handing it back to comfortable families as lunches does less good than giving it to poor ones.
  - id: like-textbooks
    side: for
    answer_only: true
    label: the comparison with textbooks
    claim: We do not means-test desks or textbooks, and lunch should be the same.
    paraphrases:
      - Rich kids get free teaching too.
      - Hospital patients and prisoners are fed for free.
      - Nobody checks your income at the library.
    rebuttals:
      - text: A child needs textbooks only because of school, and would need lunch wherever she was. She needs shoes to attend too, and we help only the families who cannot buy them.
  - id: bulk
    side: for
    answer_only: true
    label: buying in bulk
    claim: Cooking for every pupil brings down the cost of each meal.
    paraphrases:
      - Economies of scale make it cheap.
      - Schools can buy wholesale, parents can't.
      - The kitchen and staff are already there so extra plates cost little.
    rebuttals:
      - text: The price of a plate may fall a little, while the number that the state buys multiplies. Once the kitchen is full, the next plate needs a new oven and another cook.
  - id: standards
    side: for
    answer_only: true
    label: standards for the food
    claim: Proper standards and funding would keep free meals good.
    paraphrases:
      - We'd set nutrition rules and inspect the kitchens.
      - Let pupils help choose the menu so it gets eaten.
      - Middle-class parents will make sure the food is decent.
    rebuttals:
      - text: Standards are announced once, and the payment per meal is squeezed at every budget. When food prices rise and nobody can be charged, the portions and ingredients give way.
  - id: not-childs-fault
    side: for
    answer_only: true
    label: blameless children
    claim: Children should not go hungry because of their parents' failings.
    paraphrases:
      - Kids don't choose their family.
      - It's no use saying parents should when some just don't.
      - Food is a basic human right for every child.
    rebuttals:
      - text: I agree, and a school should feed any child who turns up with nothing. That duty to a few does not require buying lunch for all the rest.
  - id: working-poor
    side: for
    answer_only: true
    label: families just above the line
    claim: Many struggling families earn just too much to qualify for free meals.
    paraphrases:
      - The threshold is far too low.
      - Working parents are using food banks and still aren't eligible.
      - Loads of kids in poverty miss the cut-off.
    rebuttals:
      - text: Then raise the line until it covers them. That reaches every family that you describe, for a fraction of the cost of including the richest.
  - id: lunchboxes
    side: for
    answer_only: true
    label: what is in lunchboxes
    claim: Packed lunches are usually far less healthy than school meals.
    paraphrases:
      - Kids bring crisps and a chocolate bar.
      - Hardly any lunchboxes meet nutrition standards.
      - Busy parents don't have time to make something proper.
    rebuttals:
      - text: Schools can set rules for lunchboxes at no cost. A canteen meal is balanced on the menu, but the child eats the chips and the pudding and bins the broccoli.
  - id: local-farms
    side: for
    answer_only: true
    label: work for farms and cooks
    claim: Feeding every pupil would support local farmers and create jobs.
    paraphrases:
      - Schools could buy from nearby farms.
      - It means more work for cooks and canteen staff.
      - Brazil sources school food from family farmers.
    rebuttals:
      - text: Those children were already eating food that somebody grew and sold. A tight price per meal sends the contract to a giant caterer, and the local shop loses the trade.
  - id: priorities
    side: for
    answer_only: true
    label: what we can afford
    claim: A country that can afford other big spending can afford children's lunches.
    paraphrases:
      - We found the money to bail out banks.
      - It's tiny compared with the military budget.
      - Politicians get subsidised meals so why not kids?
    rebuttals:
      - text: Waste elsewhere does not make this the best use of the money. Whatever you free up, a poor child gains more from a tutor or a warm home than from her richer classmate's lunch.
  - id: kitchens-fixable
    side: for
    answer_only: true
    label: building the kitchens
    claim: Schools can be given the time and money to feed everyone.
    paraphrases:
      - We'd phase it in starting with primary schools.
      - Just stagger the lunch sittings.
      - London and Wales managed to upgrade their kitchens.
    rebuttals:
      - text: Money cannot add a hall to a school with no spare land. Extra sittings put lunch in mid-morning for some and take over the room used for sport.
  - id: raise-threshold
    side: against
    answer_only: true
    label: wider eligibility instead
    claim: We should widen eligibility for free meals instead of including everyone.
    paraphrases:
      - Just raise the income threshold.
      - Give it to every family on benefits.
      - Target the help at those who need it.
    rebuttals:
      - text: Wherever you put the line, a family just above it struggles and a child just below it is marked out. Last year's income also says nothing about the parent who lost her job this week.
  - id: cashless
    side: against
    answer_only: true
    label: cashless canteens
    claim: Cashless payment has already removed the stigma of free meals.
    paraphrases:
      - Everyone swipes the same card.
      - Nobody can tell who gets it free.
      - You can fix the shame with an anonymous system.
    rebuttals:
      - text: Children notice who can afford only the set meal and whose card is declined. The parent must also still declare her poverty to the school, and some never will.
  - id: auto-enrol
    side: against
    answer_only: true
    label: automatic enrolment
    claim: Automatic enrolment would reach the eligible children who miss out.
    paraphrases:
      - Use benefits data to sign them up.
      - If forms are the problem then get rid of the forms.
      - Poor kids already qualify, we only need better take-up.
    rebuttals:
      - text: That finds only families who are already in the benefits system. It misses the migrant who cannot claim, the household sunk in debt and the parent who has money and does not spend it on food.
  - id: breakfast
    side: against
    answer_only: true
    label: breakfast clubs instead
    claim: Breakfast clubs would do more for learning at a lower cost.
    paraphrases:
      - Most lessons happen before lunch.
      - Toast and porridge are much cheaper than a hot dinner.
      - Hungry kids need feeding in the morning.
    rebuttals:
      - text: A breakfast club reaches only children who arrive early, and those from the most chaotic homes arrive late. Lunch is the one meal for which everybody is there.
  - id: cash
    side: against
    answer_only: true
    label: cash for parents
    claim: Giving parents the money would be better than giving children meals.
    paraphrases:
      - Raise child benefit instead.
      - Vouchers let families choose their own food.
      - Fix low wages, since that's the root cause.
    rebuttals:
      - text: In a hard month, extra cash goes to the landlord or the electricity meter. A meal is the one form of help that can only end up inside the child.
  - id: bad-food
    side: against
    answer_only: true
    label: unhealthy canteen food
    claim: School dinners are not healthy enough to be worth giving to everyone.
    paraphrases:
      - It's all pizza, chips and turkey twizzlers.
      - Canteen food is disgusting and kids hate it.
      - My packed lunch is much better than what school serves.
    rebuttals:
      - text: Canteens sell pizza because they have to tempt paying children, and the typical lunchbox is still worse. A kitchen with a guaranteed income can be held to a proper standard.
  - id: weak-evidence
    side: against
    answer_only: true
    label: doubts about results
    claim: Making lunch free for everyone does little for results.
    paraphrases:
      - The effect on grades is tiny.
      - Most kids already eat fine so they won't learn any more.
      - Finland does well because of its teachers and not its lunches.
    rebuttals:
      - text: Most pupils were fed already, so the average hides a large gain for the few who were not. I would want those children to eat even if it never moved a mark.
  - id: what-next
    side: against
    answer_only: true
    label: free everything
    claim: The case for free lunches would justify making everything free.
    paraphrases:
      - What next, free shoes and free dinners?
      - Where does the nanny state stop?
      - Kids need clothes and beds too, should the government buy those?
    rebuttals:
      - text: The line is the school day. We require children to be there over lunchtime, so we feed them then, just as we heat the classroom without heating their homes.
  - id: dependency
    side: against
    answer_only: true
    label: a habit of handouts
    claim: Free meals for all teach families to depend on the state.
    paraphrases:
      - It creates a handout culture.
      - Parents will get lazy.
      - Children grow up thinking everything comes free.
    rebuttals:
      - text: No parent gives up work because a child gets lunch, and there are still all the other meals to provide. It is the income test that makes earning more a risk.
  - id: other-needs
    side: against
    answer_only: true
    label: more urgent needs
    claim: Schools have more urgent needs than free lunches for everyone.
    paraphrases:
      - Spend it on teachers and textbooks.
      - Roofs are leaking and special needs support is broke.
      - That money could go to hospitals.
    rebuttals:
      - text: The meals should have their own budget, as school buses do. Money spent on a teacher is also wasted for every afternoon that her pupils are too hungry to listen.
  - id: local-choice
    side: against
    answer_only: true
    label: leaving it to local areas
    claim: Local areas should decide whether to offer free meals to all.
    paraphrases:
      - Do it only in the poorest districts.
      - Head teachers know what their school needs.
      - One national policy doesn't fit every community.
    rebuttals:
      - text: Plenty of poor children live in comfortable districts, and they are the ones who stand out most. Whether a child eats should not depend on which side of a boundary she lives.
  - id: charities
    side: against
    answer_only: true
    label: food banks and charities
    claim: Charities and schools already look after children who turn up hungry.
    paraphrases:
      - There are food banks for that.
      - No teacher would let a kid starve.
      - Churches and community groups can fill the gap.
    rebuttals:
      - text: That relies on a child admitting that she is hungry, and many pretend that they have eaten. Teachers buying food out of their own pay is a sign that the system has failed.
