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
      - chain: banning school junk food | - cuts | daily sugar intake | + leads to | obesity
        because: water and milk replace fizzy drinks for most of the day
        starts: motion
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
      - chain: junk food in schools | + causes | afternoon tiredness | - harms | concentration
        because: a lunch of sweets leaves a child hungry again within the hour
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
      - chain: junk food in schools | + trains | a taste for sugar | + leads to | poor diets in adulthood
        because: a sweet snack at every break soon feels normal
        starts: topic
        ends: bad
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
      - chain: junk food in schools | + lends | respectability to snack brands | + encourages | unhealthy diets
        because: children assume that whatever their school sells must be fine
        starts: topic
        ends: bad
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
      - chain: junk food in schools | + builds | loyalty to snack brands | - undermines | healthy eating habits
        because: firms can tempt children daily while their parents are away
        starts: topic
        ends: good
      - chain: junk food in schools | + encourages | impulse buying | - crowds out | balanced meals
        because: a hungry child with dinner money meets the sweets first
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
      - chain: banning school junk food | + improves | free school meals | + support | poorer pupils' learning
        because: caterers must spend the meal allowance on real ingredients
        starts: motion
        ends: good
    impact: A well-off child makes up for a bad lunch at dinner. For a child with an empty fridge, the bad lunch was all there was.
    rebuttals:
      - kind: deny
        text: A ban puts nothing nutritious on a poor child's plate. That takes free meals and a funded kitchen, and we can provide both without one.
      - kind: turn
        text: If that is the child's only meal, what matters most is that it gets eaten. A slice of pizza does more for her than lentils left on the tray.
    defence: Funding a good meal achieves little while doughnuts are sold beside it, and caterers on thin margins will serve whatever is cheapest. A rule makes the good meal the one that she gets.
    question: If a child gets one hot meal today, why let it be a bad one?
  - id: teeth
    side: for
    label: children's teeth
    claim: Sweets and fizzy drinks at school rot children's teeth.
    principle: public-health/first
    paraphrases:
      - Kids are having teeth pulled out in hospital.
      - Sipping cola all day destroys enamel.
      - Tooth decay is totally preventable and sugar causes it.
    paths:
      - chain: junk food in schools | + encourages | constant sugary snacking | + causes | tooth decay
        because: sweets and fizzy drinks are on hand at every break
        starts: topic
        ends: bad
    impact: A child with toothache cannot sleep or listen, and an adult tooth never grows back.
    example: Tooth decay is a leading reason for young children being admitted to hospital in England.
    rebuttals:
      - kind: deny
        text: The worst decay starts before school age, from bottles and unbrushed teeth at home. Fruit juice and raisins, which you would allow, attack teeth too.
      - kind: shrink
        text: Supervised brushing and fluoride do far more for teeth than a rule about break time. We can have those without policing anyone's lunch.
    defence: Teeth are harmed by how often sugar reaches them. Six hours without it, five days a week, gives them time to recover.
    question: Why should a school supply the thing that sends its pupils to have teeth pulled?
  - id: duty-of-care
    side: for
    label: the school's duty of care
    claim: A school should not profit from food that harms the children in its care.
    paraphrases:
      - Schools act in loco parentis.
      - Taxpayers shouldn't be funding chips and cola.
      - Vending machine deals put money before pupils' health.
    paths:
      - chain: junk food in schools | + creates | conflicts of interest | - undermine | pupils' welfare
        because: the budget gains each time a child buys another fizzy drink
        starts: topic
        ends: good
    impact: The law makes children attend, and the state then chooses what is put in front of them. It cannot shrug and call the result their choice.
    rebuttals:
      - kind: deny
        text: A duty of care means offering a good meal, and it does not mean forbidding a biscuit. Careful parents allow treats, so a careful school can too.
      - kind: turn
        text: Money spent in the school tuck shop comes back as books and trips. Close it and the same sweets are bought from a shop that gives nothing back.
    defence: A parent who allows a treat makes no money from it. A school that needs the takings will never tell a child that she has had enough.
    question: What other harmful product would you let a school sell because it needed the income?
  - id: backs-parents
    side: for
    label: backing up parents
    claim: A ban supports parents who are trying to feed their children well.
    paraphrases:
      - I pack a healthy lunch and he swaps it for crisps.
      - Parents can't see what dinner money gets spent on.
      - If one kid has chocolate they all want it.
    paths:
      - chain: banning school junk food | - reduces | peer pressure at lunch | - undermines | healthy eating habits
        because: no child has to eat an apple beside a friend's chocolate bar
        starts: motion
        ends: good
    impact: A family can do everything right at home and be overruled at the school counter. They are not there to say no, so the school must.
    rebuttals:
      - kind: deny
        text: Cashless canteens already let parents see and limit what their own child buys. They do not need a rule for everyone else's.
      - kind: turn
        text: Parents are the ones who get the note home about a slice of cake. Being inspected and told off does not feel like support.
    defence: A parent can block a card, but cannot block the next child's lunchbox. Those who want to give sweets can still do it at home time.
    question: How is a mother at work supposed to stop her son spending his dinner money on doughnuts?
  - id: energy-drinks
    side: for
    label: energy drinks and behaviour
    claim: Energy drinks and sugary snacks make classrooms harder to teach in.
    paraphrases:
      - Kids are wired on Monster and then crash.
      - Teachers say behaviour is worst after break.
      - Caffeine and sugar make pupils disruptive.
    paths:
      - chain: junk food in schools | + fuels | classroom disruption | - wastes | teaching time
        because: pupils come back from break full of caffeine from energy drinks
        starts: topic
        ends: good
    impact: One restless pupil takes the lesson away from the whole class. That makes his drink everybody's business.
    rebuttals:
      - kind: deny
        text: The idea that sugar makes children wild is a myth. They are lively after break because they have been running about with their friends.
      - kind: shrink
        text: That is an argument about caffeine, and I would keep energy drinks out. It gives you no reason to ban a packet of crisps.
    defence: Cola and energy drinks come from the same machines as the sweets, and stand in for the same missed meal. A child who is jittery and then hungry cannot sit and learn.
    question: Would you want to teach a class that had energy drinks for lunch?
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
      - chain: banning school junk food | + creates | a playground black market | - undermines | respect for school rules
        because: any pupil with a multipack can sell sweets at a profit
        starts: motion
        ends: good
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
      - chain: banning school junk food | - prevents | practice in moderation | - guards against | overeating in adulthood
        because: pupils never have to stop at one biscuit by themselves
        starts: motion
        ends: bad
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
    paths:
      - chain: banning school junk food | + provokes | quarrels with parents | - weaken | support for the school
        because: staff must overrule what a family has chosen to pack
        starts: motion
        ends: good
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
      - chain: banning school junk food | + increases | food waste | - drains | school budgets
        because: children made to take vegetables scrape them into the bin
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
      - chain: banning school junk food | + raises | meal prices | - hurt | poorer families
        because: fresh ingredients and trained cooks cost more than frozen food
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
      - chain: banning school junk food | + increases | cravings for sweets | + lead to | secret bingeing
        because: children want most whatever they are told they cannot have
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
  - id: food-police
    side: against
    label: teachers as food police
    claim: A ban turns teachers into lunchbox police.
    paraphrases:
      - Are staff going to search bags for crisps?
      - Teachers have better things to do than confiscate chocolate.
      - Kids would get detention for a biscuit.
    paths:
      - chain: banning school junk food | + leads to | lunchbox searches | - damage | trust in teachers
        because: somebody has to check what every child brings in
        starts: motion
        ends: good
    impact: The child is shamed in front of her friends for what her parent packed. The teacher spends on a biscuit the authority that he needs for things that matter.
    rebuttals:
      - kind: deny
        text: Most of a ban is simply what the canteen and the machines stock. That takes no teacher's time at all.
      - kind: shrink
        text: Schools already keep out nuts and chewing gum with a letter home. After a term the rule is normal and hardly needs enforcing.
    defence: If you leave the lunchboxes alone, the junk just moves into them. Either the ban is empty or somebody is opening bags.
    question: What should a teacher do when the only lunch that a child has brought is a banned one?
  - id: defining-junk
    side: against
    label: what counts as junk
    claim: No sensible line divides junk food from other food.
    paraphrases:
      - Orange juice has as much sugar as cola.
      - Is pizza junk if it has vegetables on it?
      - There are no bad foods, only bad diets.
    paths:
      - chain: banning school junk food | + rewards | misleading health foods | - undermine | understanding of nutrition
        because: makers tweak a recipe until it just slips past the rule
        starts: motion
        ends: good
    impact: Children learn that a sugary cereal bar is virtuous and a slice of home-made cake is wicked. They end up knowing less about food than before.
    rebuttals:
      - kind: deny
        text: Nutritionists already score foods by their sugar, salt and fat, and advertising law uses those scores. Caterers can follow the same list.
      - kind: shrink
        text: A hard case about flapjacks does not make cola a hard case. We can remove the obvious things and argue about the rest later.
    defence: Score by fat and salt and you catch cheese, while diet cola passes. What matters is the whole week's eating, and no list can see that.
    question: Why should a child be allowed a sugary smoothie and refused a square of chocolate?
  - id: home-diet
    side: against
    label: what is eaten at home
    claim: Children's weight is decided mostly outside school.
    paraphrases:
      - It's one meal a day for half the year.
      - They'll just binge when they get home.
      - Obesity comes from poverty and no exercise, not the tuck shop.
    paths:
      - chain: banning school junk food | + encourages | bingeing after school | + fuels | childhood obesity
        because: children who went without all day pass the sweet shop hungry
        starts: motion
        ends: bad
    impact: Ministers get to say that they have acted. The child's breakfast, dinner, weekends and holidays are just as they were.
    example: England restricted junk food in schools years ago, and childhood obesity remains high.
    rebuttals:
      - kind: outweigh
        text: School is the one part of a child's diet that the public controls. That we cannot fix every meal is no reason to spoil this one.
      - kind: deny
        text: Children do not make up every missed sweet later. One good meal on each school day, for a whole childhood, is a large share of what they eat.
    defence: A measure has to be judged by what it changes. If the same snacks are eaten at four o'clock, you have all the quarrels and none of the health.
    question: If school bans work, why have children not grown slimmer where they were brought in?
  - id: treats
    side: against
    label: treats and celebrations
    claim: An occasional treat is a harmless part of school life.
    paraphrases:
      - Everything in moderation.
      - You'd ban birthday cake and bake sales.
      - Why punish healthy active kids who enjoy a cookie?
    paths:
      - chain: banning school junk food | - ends | cake sales and parties | + build | school community
        because: a birthday cake breaks the same rule as a vending machine
        starts: motion
        ends: good
    impact: Sharing something sweet is how people everywhere mark a happy day. Most children are a healthy weight, and you take that from all of them.
    rebuttals:
      - kind: deny
        text: With thirty birthdays, rewards and a tuck shop, the treat is no longer occasional. A ban on the daily supply can still leave room for the summer fair.
      - kind: outweigh
        text: Children have evenings, weekends and holidays for cake. A class can celebrate with a game, and nobody's health pays for it.
    defence: Once you allow the fair and the birthday, you agree that the amount is what matters. That is moderation, and it is my case.
    question: What harm does a slice of cake do to a child who has just played an hour of football?
  - id: japan
    side: for
    answer_only: true
    label: school lunches abroad
    claim: Japan and France show that children will eat healthy school food.
    paraphrases:
      - Japanese schools have no vending machines and hardly any obesity.
      - French kids get proper three course lunches.
      - Finland does it and it works.
    rebuttals:
      - text: Those countries pay for cooks, kitchens and a long lunch, and their families eat differently at home. Copy the good meals if you like, since a ban supplies none of that.
  - id: jamie-oliver
    side: for
    answer_only: true
    label: the school dinners campaign
    claim: Results improved when schools replaced junk with proper meals.
    paraphrases:
      - Jamie Oliver got rid of Turkey Twizzlers and grades went up.
      - Studies show healthier lunches raise test scores.
      - Absences fell in Greenwich when the menu changed.
    rebuttals:
      - text: That campaign brought trained cooks and new recipes, so the credit goes to better cooking. When the rules spread across the country, many pupils stopped taking school dinners at all.
  - id: like-smoking
    side: for
    answer_only: true
    label: the comparison with cigarettes
    claim: Schools ban cigarettes and alcohol, and junk food is no different.
    paraphrases:
      - Sugar is addictive like a drug.
      - We don't let kids choose to vape at school.
      - Some pupils smuggle cigarettes but we still ban them.
    rebuttals:
      - text: There is no healthy amount of smoking, but a biscuit does a healthy child no harm. Food is something that she must learn to manage, and treating it as a drug teaches fear.
  - id: only-school-hours
    side: for
    answer_only: true
    label: only during school hours
    claim: Families remain free to eat what they like outside school.
    paraphrases:
      - It's only six hours a day.
      - Nobody is banning sweets at home.
      - Schools set rules on uniform and phones so why not food?
    rebuttals:
      - text: A phone disturbs the lesson, and a packet of crisps at lunch disturbs nobody. If children can eat it all at home, you have overruled their parents for very little health.
  - id: tasty-and-cheap
    side: for
    answer_only: true
    label: good food on a budget
    claim: Healthy school food can be tasty and cheap.
    paraphrases:
      - It doesn't have to be boring salad.
      - Pasta, curry and soup cost pennies in bulk.
      - The government can subsidise fresh meals.
    rebuttals:
      - text: If the healthy dish is tasty and cheap, put it on the counter and it will win. Needing to remove its rivals suggests that you expect the usual soggy vegetables.
  - id: health-bill
    side: for
    answer_only: true
    label: savings for the health service
    claim: A school ban would save the health service money.
    paraphrases:
      - Obesity costs the NHS billions.
      - Prevention is cheaper than treating diabetes.
      - We all pay for it later through taxes.
    rebuttals:
      - text: Those savings come only if children end up slimmer for life, and changing one meal has not been shown to do that. The catering bill arrives this year, and the school pays it.
  - id: less-is-enough
    side: for
    answer_only: true
    label: making junk harder to get
    claim: Children eat less junk when it is harder to get.
    paraphrases:
      - A few will smuggle sweets but most won't bother.
      - No rule is perfect, it still cuts consumption.
      - Out of sight out of mind, and we can close the gates at lunch.
    rebuttals:
      - text: The children who will not bother are the ones who ate little of it anyway. Those you are worried about pass a shop each morning, where the packets are bigger and cheaper.
  - id: lessons-fail
    side: for
    answer_only: true
    label: the limits of food lessons
    claim: Teaching about nutrition does not change what children pick.
    paraphrases:
      - Every kid knows chips are bad and still buys them.
      - Put pizza next to salad and pizza wins.
      - We've tried education and obesity keeps rising.
    rebuttals:
      - text: A poster about vitamins changes little, but cooking, tasting and a cheaper healthy dish do. If children can never choose well with chips in sight, your ban fails the day that they leave.
  - id: will-adapt
    side: for
    answer_only: true
    label: children getting used to it
    claim: Children soon get used to healthy meals.
    paraphrases:
      - No kid will starve themselves over a missing burger.
      - They moan for a few weeks and then eat it.
      - Picky eaters come round if there's no alternative.
    rebuttals:
      - text: A teenager can easily hold out until three o'clock, and learns nothing all afternoon. Some children, including many autistic ones, really will eat nothing sooner than something strange.
  - id: canteen-only
    side: for
    answer_only: true
    label: only what schools sell
    claim: The ban need cover only what schools sell and serve.
    paraphrases:
      - Just take out the vending machines.
      - I'm not searching anyone's lunchbox.
      - Swap the tuck shop sweets for fruit and water.
    rebuttals:
      - text: Then the crisps come in from home or the corner shop, and pupils leave the canteen for packed lunches. Those are usually less healthy than the dinner that they replace.
  - id: parents-struggle
    side: for
    answer_only: true
    label: parents who cannot manage
    claim: Schools must step in because many parents do not feed children well.
    paraphrases:
      - Some lunchboxes are just crisps and a chocolate bar.
      - Busy parents don't have time or don't know about nutrition.
      - A child shouldn't suffer for their parents' choices.
    rebuttals:
      - text: A poor lunchbox usually means a family short of money or time. Offer that child a free hot meal, since taking away her crisps feeds her nothing.
  - id: ultra-processed
    side: for
    answer_only: true
    label: ultra-processed food
    claim: Ultra-processed food is unfit to serve to growing children.
    paraphrases:
      - It's full of additives and E numbers.
      - Junk food is empty calories with no vitamins.
      - Do you know what goes into a chicken nugget?
    rebuttals:
      - text: Processing is a poor guide to health, since it covers baked beans and sliced wholemeal bread. A nugget beside some vegetables nourishes a child better than a lentil bake left on the plate.
  - id: teach-instead
    side: against
    answer_only: true
    label: teaching instead of banning
    claim: Schools should teach nutrition instead of banning food.
    paraphrases:
      - Education not prohibition.
      - Give them cooking classes.
      - Put calorie labels on and let them make informed choices.
    rebuttals:
      - text: Children already know that an apple is better than a doughnut, and at break the doughnut wins. Teach them by all means, and let the canteen show that we meant it.
  - id: more-sport
    side: against
    answer_only: true
    label: more exercise instead
    claim: More exercise would do more for children than a food ban.
    paraphrases:
      - The real problem is screens and sitting around.
      - Just add more PE.
      - Active kids burn it off.
    rebuttals:
      - text: A child can drink in a minute what takes half an hour to run off, and no amount of sport mends a rotten tooth. Have more games and better food together.
  - id: nudge
    side: against
    answer_only: true
    label: making healthy food attractive
    claim: Schools can promote healthy food without forbidding the rest.
    paraphrases:
      - Make the salad cheaper and put it at the front.
      - Limit chips to Fridays.
      - Offer both and use smaller portions.
    rebuttals:
      - text: Snacks are designed by experts to beat whatever sits beside them. A nudge moves the children who were nearly choosing well, and leaves the ones in most danger eating as before.
  - id: rawmarsh
    side: against
    answer_only: true
    label: revolts against school menus
    claim: Past attempts at healthy menus caused revolts.
    paraphrases:
      - Mums passed burgers through the fence after Jamie Oliver.
      - Michelle Obama's lunches ended up in the bin.
      - Kids just stopped buying school dinners.
    rebuttals:
      - text: The protests made the news and then faded, and school meals stayed healthier. Children who start school with good food have nothing to miss.
  - id: my-body
    side: against
    answer_only: true
    label: pupils' own choice
    claim: Pupils have a right to choose what they eat.
    paraphrases:
      - It's my body and my money.
      - A sixteen year old can get a job but can't buy a Twix?
      - This is the nanny state.
    rebuttals:
      - text: Pupils can buy what they like on the way home. Being free to eat something has never meant that your school must stock it.
  - id: cheap-calories
    side: against
    answer_only: true
    label: what poorer families can afford
    claim: Poorer families rely on cheap snacks to fill a lunchbox.
    paraphrases:
      - Healthy food is too expensive.
      - Crisps are cheaper than berries and don't go off.
      - It's classist to shame what people can afford.
    rebuttals:
      - text: A banana costs less than a chocolate bar, and a family that cannot fill a lunchbox needs a free school meal. Poor children already suffer most from bad diets, so leaving them to it is no kindness.
  - id: medical-needs
    side: against
    answer_only: true
    label: children with special diets
    claim: Some children need the very foods that a ban would remove.
    paraphrases:
      - Diabetics need sweets when their sugar drops.
      - Autistic kids may only eat a few safe foods.
      - Underweight children need the calories.
    rebuttals:
      - text: A child with a medical need gets an exception, as she does for medicines. One pupil's glucose tablets are no reason to sell sweets to the whole school.
  - id: local-choice
    side: against
    answer_only: true
    label: leaving it to each school
    claim: Each school should set its own food policy.
    paraphrases:
      - Head teachers know their pupils best.
      - One size doesn't fit all.
      - Primary kids and sixth formers need different rules.
    rebuttals:
      - text: Sugar does the same thing to a child in every town. Leave it to each school and those with the tightest budgets keep the machines, and they teach the poorest children.
  - id: quick-energy
    side: against
    answer_only: true
    label: a lift in a long day
    claim: A snack helps pupils through a long and stressful day.
    paraphrases:
      - Chocolate gives you energy before an exam.
      - Lunch is the one thing kids look forward to.
      - Athletes need quick sugar after training.
    rebuttals:
      - text: Nobody is banning snacks, and toast or a banana will carry a child further than sweets. Teaching her to meet stress with chocolate does her no favour.
  - id: tax-makers
    side: against
    answer_only: true
    label: going after the manufacturers
    claim: Government should target food companies instead of schoolchildren.
    paraphrases:
      - A sugar tax works better.
      - Make manufacturers change their recipes.
      - Ban the adverts and the takeaways near the gates.
    rebuttals:
      - text: I would welcome those too, and none of them conflicts with this. It would be odd to tax a drink as harmful while selling it in our own school corridors.
  - id: not-schools-job
    side: against
    answer_only: true
    label: the job of a school
    claim: Schools exist to teach, and children's diets are not their job.
    paraphrases:
      - They should focus on maths and reading.
      - Schools have bigger problems like bullying.
      - Stop dumping every social problem on teachers.
    rebuttals:
      - text: A school that runs a canteen is already shaping children's diets, well or badly. Ordering different stock takes nothing from maths, and well-fed pupils learn more of it.
  - id: fat-shaming
    side: against
    answer_only: true
    label: shaming heavier children
    claim: A food ban stigmatises overweight children.
    paraphrases:
      - The bigger kids will get blamed for it.
      - All this obesity talk leads to bullying.
      - It tells children their bodies are a problem.
    rebuttals:
      - text: A rule for the whole school singles out nobody, and nobody is weighed. It is under free choice that the heavier child is watched and judged for what is on her tray.
