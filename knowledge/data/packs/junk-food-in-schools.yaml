format: 1
id: junk-food-in-schools
motion: We should ban junk food in schools
topic_side: against
same: [Schools should ban junk food, We should ban unhealthy food in schools, We should ban the sale of junk food in schools, We should ban fast food in schools, We should remove junk food from school canteens, Junk food should be banned from school cafeterias, We should ban sweets and fizzy drinks in schools, Schools should serve only healthy food, Junk food in schools does more harm than good, We oppose junk food in schools]
opposite: [We should allow junk food in schools, Schools should be allowed to sell junk food, We oppose a ban on junk food in schools, Banning junk food in schools does more harm than good]
author: model-written
points:
  - id: health
    side: for
    label: children's health
    claim: Taking junk food out of schools protects children from obesity and disease.
    principle: public-health/first
    paraphrases:
      - Childhood obesity is an epidemic and school lunches add to it.
      - Sugary snacks and soda cause diabetes and rotten teeth.
      - Kids will eat better if chips and candy aren't there.
      - Healthier pupils now mean lower medical bills later.
    paths:
      - chain: junk food in schools | + fuels | childhood obesity | + leads to | diabetes
        because: pupils can fill up on sugar and fat every weekday
        starts: topic
        ends: bad
    impact: Weight gained in childhood is very hard to lose. A person can spend decades paying for lunches that they chose at eleven.
    rebuttals:
      - kind: shrink
        text: Children eat most of their meals outside school. A ban leaves evenings, weekends and holidays untouched, and that is where their weight is decided.
      - kind: deny
        text: A child who is denied chocolate at break buys it on the way home. You change the hour at which it is eaten, and their health stays the same.
    defence: School is a meal and a snack on most weekdays for the whole of childhood. Much of that eating is on impulse, and what is out of sight is often never bought.
    question: Which child is healthier for having a sweet machine in the corridor?
  - id: concentration
    side: for
    label: concentration in class
    claim: Pupils learn better on a proper meal than on sweets and fizzy drinks.
    paraphrases:
      - Kids crash in the afternoon after a sugary lunch.
      - Good nutrition improves focus and grades.
      - Energy drinks and snacks make students restless and tired.
      - You can't study on a bag of crisps.
    paths:
      - chain: junk food in schools | - displaces | balanced meals | + support | learning
        because: a child full of crisps at break skips lunch
        starts: topic
        ends: good
    impact: We pay for a teacher all afternoon. That hour is wasted on a child who lunched on sweets and is hungry again.
    rebuttals:
      - kind: deny
        text: Sleep and good teaching decide how an afternoon lesson goes. A biscuit with lunch does not stop anyone from learning.
      - kind: turn
        text: The worst lunch for learning is no lunch. Take away the food that fussy pupils will eat, and they sit through the afternoon empty.
    defence: Where sweets are on sale, many children have them in place of lunch. Remove that option and most will eat the meal that keeps them going.
    question: Would you send your own child into an exam on cola and a chocolate bar?
  - id: habits
    side: for
    label: tastes for life
    claim: Children who eat well at school form tastes that last into adulthood.
    paraphrases:
      - Eating habits are set when you are young.
      - Kids only try vegetables if fries aren't on offer.
      - Healthy lunches every day make good food normal.
      - Get hooked on sugar early and you crave it for life.
    paths:
      - chain: banning school junk food | + builds | healthy eating habits | + protect | public health
        because: children come to like the dishes that they meet every day
        starts: motion
        ends: good
    impact: Those children will one day shop and cook for their own. What seems a normal lunch to them gets passed down.
    example: Japanese primary schools serve everyone the same balanced lunch and treat it as part of their education.
    rebuttals:
      - kind: deny
        text: Tastes are formed at the family table, long before school. Eating salad because nothing else is allowed is a habit that ends at the gate.
      - kind: turn
        text: Being made to eat overcooked school vegetables has put people off them for life. The banned burger becomes the taste of freedom.
    defence: Children learn to like a food by tasting it often, among friends who are eating it too. That never starts while chips are in the next tray.
    question: How will a child come to like vegetables if there is always a reason not to try them?
  - id: mixed-message
    side: for
    label: practising what schools teach
    claim: Schools undermine their own health lessons when they sell junk food.
    paraphrases:
      - It's hypocritical to teach nutrition and then serve soda.
      - Schools should set a good example.
      - Vending machines in the hall send a mixed message.
      - Kids assume that whatever the canteen offers must be fine.
    paths:
      - chain: junk food in schools | - undermines | nutrition lessons | + promote | healthy eating habits
        because: pupils see the canteen selling what the teacher warned against
        starts: topic
        ends: good
    impact: Children believe what adults do. They conclude that advice about diet is something to write in a test and ignore at lunch.
    rebuttals:
      - kind: deny
        text: Health lessons teach balance, with room for an occasional treat. A canteen that sells both fruit and cake matches them exactly.
      - kind: turn
        text: A ban tells pupils that the school has no faith in its own health lessons. It explains how to choose and then forbids the choice.
    defence: A treat that is on sale at every break is no longer occasional. The school is taking money for the very habit that it warns against.
    question: Which will a child believe, the poster about sugar or the machine underneath it?
  - id: captive-market
    side: for
    label: selling to children
    claim: Children are too young to resist food that is designed and marketed to tempt them.
    principle: adolescent-rights/first
    paraphrases:
      - Snack companies shouldn't get a captive audience of kids.
      - A ten-year-old will pick candy every time.
      - Schools have a duty of care while parents aren't there.
      - Families can't stop their children spending lunch money on rubbish.
    paths:
      - chain: junk food in schools | - exploits | children's trust
        because: brands reach young customers while their parents are away
        starts: topic
        ends: good
    impact: A parent can say no in the supermarket. At school she has to rely on the adults in charge, and they should not be working for the other side.
    rebuttals:
      - kind: shrink
        text: That may be true of infants, who rarely carry money anyway. A pupil who is old enough to have a job can cope with the sight of a chocolate bar.
      - kind: deny
        text: Schools can remove the branding and let parents set limits on a lunch account. That deals with the marketing without outlawing the food.
    defence: The temptation is in the recipe as much as the wrapper, and plenty of adults lose to it. We should not set a hungry child that test every day.
    question: Why should a snack company have access to children whom the law requires to be there?
  - id: poorer-children
    side: for
    label: the day's main meal
    claim: School may be a poor child's only chance of a nutritious meal.
    principle: the-vulnerable/first
    paraphrases:
      - Low-income kids depend on school lunch for real food.
      - Some families can't afford fresh fruit and vegetables.
      - Free meals shouldn't be nuggets and fries.
      - Healthy canteens narrow the health gap between rich and poor.
    paths:
      - chain: banning school junk food | + secures | nutritious lunches | - reduce | health inequality
        because: caterers can no longer fill the menu with cheap fried snacks
        starts: motion
        ends: bad
    impact: A well-off child makes up for a bad lunch at dinner. For a child with an empty fridge, the bad lunch was all there was.
    rebuttals:
      - kind: deny
        text: A ban puts nothing nutritious on a poor child's plate. That takes free meals and a funded kitchen, and we can provide both without one.
      - kind: turn
        text: If that is the child's only meal, what matters most is that it gets eaten. A slice of pizza does more for her than lentils left on the tray.
    defence: Funding a good meal achieves little while doughnuts are sold beside it, and caterers on thin margins will serve whatever is cheapest. A rule makes the good meal the one that she gets.
    question: If a child gets one hot meal today, why let it be a bad one?
  - id: workaround
    side: against
    label: buying it elsewhere
    claim: Pupils will simply get their junk food outside school or from each other.
    principle: black-market/second
    paraphrases:
      - Kids will smuggle in sweets and sell them in the playground.
      - They'll just go to the takeaway down the road.
      - Students will eat the same stuff at home, so a ban won't work.
      - It creates a black market in crisps and candy.
    paths:
      - chain: banning school junk food | + encourages | takeaway lunches | + worsen | unhealthy diets
        because: pupils desert a canteen that sells nothing they want
        starts: motion
        ends: bad
    impact: The canteen could at least limit the portion and add some vegetables. The corner shop sells a family bag and asks no questions.
    example: When a school in Rotherham brought in healthier meals, parents passed takeaway orders through the fence.
    rebuttals:
      - kind: shrink
        text: A few determined pupils will find their sweets. Most eat whatever is nearest, and younger ones cannot leave the grounds at all.
      - kind: outweigh
        text: Some pupils get cigarettes outside school too, and we do not respond by stocking them. A school answers for what it supplies.
    defence: It takes one pupil with a rucksack to supply a whole year group. Those who go to the trouble of buying are the heavy snackers that your ban was meant for.
    question: What stops a pupil from filling a bag at the shop on the way in?
  - id: learning-to-choose
    side: against
    label: learning to choose
    claim: Pupils only learn to eat sensibly by making real choices about food.
    principle: adolescent-rights/second
    paraphrases:
      - Teach nutrition instead of banning things.
      - Students should be free to decide what they eat.
      - Kids need to practise moderation and self-control.
      - The real world is full of fast food and they have to be ready.
    paths:
      - chain: banning school junk food | - removes | everyday food choices | + build | self-control
        because: every decision is made before a pupil reaches the counter
        starts: motion
        ends: good
    impact: At eighteen they walk into streets full of takeaways with their own money. School was the safe place to practise saying no.
    rebuttals:
      - kind: deny
        text: Pupils face junk food in every shop and at every party, so they are not short of practice. What they lack is one place where eating well is easy.
      - kind: shrink
        text: A healthy canteen still offers real choices, between pasta, curry and a sandwich. Only the worst options have gone.
    defence: In the shops nobody helps them to think about it. School is the one place where the lesson and the choice can sit side by side.
    question: How does a child learn moderation with nothing to be moderate about?
  - id: parents
    side: against
    label: parents and lunchboxes
    claim: Parents, not schools, should decide what their children eat.
    principle: parental-rights/first
    paraphrases:
      - Teachers shouldn't be the lunchbox police.
      - It's nanny state interference in family life.
      - If I want to pack my kid a cookie, that's my business.
      - Mums and dads know their own child's diet best.
    impact: A parent knows what the child had for breakfast and what the family can afford. Confiscating the biscuit that she packed shames them both.
    rebuttals:
      - kind: turn
        text: Parents are not there at lunch, and junk food on sale lets children overrule them. A ban backs up the many who want their child to eat well.
      - kind: shrink
        text: Parents still decide breakfast, dinner and every weekend. Schools set rules for their own hours on food, as they do on clothes and phones.
    defence: A parent who wants no sweets can pack a lunch and send no money. Under a ban, the parent who judges differently has no say at all.
    question: Why should a lunchtime supervisor overrule a parent about a slice of cake?
  - id: uneaten
    side: against
    label: meals in the bin
    claim: Many children will go hungry rather than eat the approved food.
    principle: the-vulnerable/second
    paraphrases:
      - The healthy lunches just get thrown away.
      - Picky eaters will skip meals altogether.
      - Some autistic kids can only manage a few familiar foods.
      - Any lunch is better than an empty stomach.
    paths:
      - chain: banning school junk food | + leads to | skipped meals | - harm | learning
        because: some children refuse anything that they do not recognise
        starts: motion
        ends: good
    impact: A salad in the bin nourishes nobody. The child who could not face it has to get through the afternoon on nothing.
    rebuttals:
      - kind: shrink
        text: Children refuse a new menu for a few weeks and then get used to it. The few with a medical or sensory need can be exempted.
      - kind: deny
        text: Food without junk still includes baked potatoes, pasta and sandwiches. Hardly any child would go hungry sooner than eat one of those.
    defence: Canteens cook in bulk on small budgets, and their healthy dishes are seldom tempting. Pupils who give up on them stop queuing, so nobody sees what they miss.
    question: Is a child better off with a sausage roll or with no lunch?
  - id: cost
    side: against
    label: canteen budgets
    claim: Banning junk food raises catering costs and takes away income that schools need.
    paraphrases:
      - Vending machines help pay for clubs and sports teams.
      - Fresh healthy meals are more expensive to make.
      - Lunch prices will go up for families.
      - Bake sales and tuck shops are how schools raise funds.
    paths:
      - chain: banning school junk food | - strains | school budgets | + fund | after-school activities
        because: profitable snacks give way to dishes that need cooks and kitchens
        starts: motion
        ends: good
    impact: The gap is filled by dearer lunches or by cutting clubs. The schools with no rich parents to ask feel it first.
    rebuttals:
      - kind: outweigh
        text: A school should not fund its football team by rotting its pupils' teeth. The income is small beside the cost of treating the damage.
      - kind: deny
        text: Pupils bring the same lunch money whatever is on sale. With no snack machines, more of it goes on school meals, and a busy kitchen is cheaper per plate.
    defence: Any saving on health arrives decades later in someone else's budget. The head has to pay the cooks this term, while the lunch money goes to the shop outside.
    question: Who pays for the extra cooks once the best-selling items have gone?
  - id: forbidden-food
    side: against
    label: guilt about food
    claim: Forbidding foods gives children an unhealthy relationship with eating.
    principle: mental-wellbeing/second
    paraphrases:
      - Banning treats only makes kids crave them more.
      - Labelling food good or bad can feed eating disorders.
      - Restriction leads to bingeing in secret.
      - An occasional snack is harmless and nobody should be shamed for it.
    paths:
      - chain: banning school junk food | + breeds | guilt about food | + feeds | disordered eating
        because: an ordinary treat becomes something to hide from adults
        starts: motion
        ends: bad
    impact: A teenager who is already anxious about her body learns that eating chocolate is an offence. She starts to do it alone.
    rebuttals:
      - kind: deny
        text: Leaving sweets off a menu shames nobody. Children do not feel guilty about food that simply is not there.
      - kind: turn
        text: Guilt comes from facing temptation daily and being watched as you give in. When everyone eats the same decent meal, no child's tray is judged.
    defence: A ban has to be explained and enforced. That means adults calling some food bad, and taking it from a child in front of her friends.
    question: What does a child learn about eating when her snack is treated as contraband?
