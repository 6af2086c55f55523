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
    impact: Children have no income and no choice about being there. What they get during the school day should not depend on their parents' purse.
    example: Finland and Sweden have served free lunches to all pupils for decades.
    rebuttals:
      - kind: deny
        text: A child needs a textbook because of school, but would need lunch anywhere. Compulsory attendance creates no new cost for the state to cover.
      - kind: shrink
        text: The school's duty is to see that no pupil goes unfed. It meets that by offering a meal and paying for those who cannot.
    defence: A patient would need lunch anywhere too, and we do not bring a till to the bedside. Whoever takes charge of you for the day takes on your basic needs.
    question: Why is the chair in the dining hall free when the food is not?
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
      - chain: universal school meals | - divert | money for the poor | - relieves | poverty
        because: the new spending goes to families above the income limit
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
    impact: Children bolt their food in shifts, and the hall is lost to sport and music for much of the day.
    rebuttals:
      - kind: shrink
        text: Children with packed lunches need seats already. Stagger the sittings and deliver from a shared kitchen, and with no tills the queue moves faster.
      - kind: outweigh
        text: A kitchen is built once and feeds children for decades. A small canteen is a reason to phase free meals in, and no reason to leave pupils unfed.
    defence: A sandwich can be eaten in a classroom, but a hot meal needs ovens, servers and washing up. Many old schools have no land to build on.
    question: How does a school with one small hall serve everyone in a single lunch hour?
