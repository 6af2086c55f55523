format: 1
id: school-uniforms
motion: We should require school uniforms
topic_side: for
same:
  - We should make school uniforms compulsory
  - School uniforms should be mandatory
  - We should mandate school uniforms
  - We should introduce school uniforms
  - We should keep school uniforms
  - Students should have to wear uniforms
  - Pupils should wear school uniform
  - Children should wear school uniforms
  - Schools should require uniforms
  - School uniforms do more good than harm
  - We support school uniforms
opposite:
  - We should ban school uniforms
  - We should abolish school uniforms
  - We should scrap school uniforms
  - We should get rid of school uniforms
  - School uniforms should be optional
  - Students should not have to wear uniforms
  - Students should be allowed to wear their own clothes to school
  - School uniforms do more harm than good
  - We oppose school uniforms
author: model-written
points:
  - id: leveller
    side: for
    label: hiding the wealth gap
    claim: Uniforms stop children being picked on for what their parents can afford.
    paraphrases:
      - Rich and poor kids look the same in uniform.
      - Nobody gets bullied for not having designer brands.
      - Dressing alike makes all students equal.
      - Without them school turns into a fashion contest.
    paths:
      - chain: school uniforms | - hide | differences in wealth | + fuel | bullying
        because: nobody can wear a dearer label than anyone else
        starts: topic
        ends: bad
    impact: A child who dreads being laughed at for the same old jumper starts finding reasons to stay at home.
    rebuttals:
      - kind: deny
        text: Children know who is poor from the phone, the shoes and the holidays. A matching blazer fools nobody.
      - kind: turn
        text: Uniform can show poverty up. When everyone wears the same thing, the faded, outgrown one is the first you notice.
    defence: A phone sits in a pocket, but clothes are on show all day. Removing the biggest marker helps even if smaller ones remain.
    question: Why do you think some poorer children stay at home on non-uniform days?
  - id: focus
    side: for
    label: focus and discipline
    claim: Uniforms put pupils in the frame of mind to work.
    paraphrases:
      - Students behave better when they are dressed smartly.
      - Kids concentrate on lessons instead of outfits.
      - A uniform creates discipline and raises grades.
      - Everyday clothes are a distraction in class.
    paths:
      - chain: school uniforms | + encourage | orderly classrooms | + support | learning
        because: changing clothes marks the line between play and work
        starts: topic
        ends: good
    impact: A settled room matters most to the pupil who is already behind and has no tutor to fill the gaps.
    rebuttals:
      - kind: deny
        text: Pupils work when the teaching is good and the rules are fair. Finland runs admired schools full of children in jeans.
      - kind: turn
        text: Uniform gives a restless class one more thing to fight about. The lesson starts with a row over a tie.
    defence: Clothes do not replace good teaching. They give a teacher a small, clear standard to set before the big ones are tested.
    question: If clothes do nothing to our attitude, why do people dress up for an interview?
  - id: belonging
    side: for
    label: a sense of belonging
    claim: A shared uniform makes every pupil feel part of the school.
    paraphrases:
      - It builds school spirit and pride.
      - Wearing the same colours makes you a team.
      - Uniforms give a common identity across cliques.
      - New kids fit in straight away.
    paths:
      - chain: school uniforms | + build | a shared identity | - eases | loneliness
        because: a newcomer looks like a member from the first morning
        starts: topic
        ends: bad
    impact: For a child who has just changed town or country, that is one way of fitting in that does not have to be earned.
    rebuttals:
      - kind: deny
        text: Belonging comes from friends and from teachers who know your name. A lonely child in a blazer is still lonely.
      - kind: turn
        text: School colours mark out outsiders too. They tell pupils from a rival school exactly whom to pick on at the bus stop.
    defence: Friendships start more easily when clothes have not already sorted children into tribes.
    question: Why does every team and choir choose to dress alike?
  - id: cheaper
    side: for
    label: savings for parents
    claim: A uniform costs families less than keeping up with fashion.
    paraphrases:
      - Parents only need to buy a couple of outfits.
      - Uniforms save money over the year.
      - They last for ages and can be handed down.
      - Kids stop nagging for expensive new clothes.
    paths:
      - chain: school uniforms | - curb | spending on fashion | - strains | family finances
        because: the same few shirts will do for the whole year
        starts: topic
        ends: good
    impact: A parent on a tight budget can plan for one bill, and stop having to say no every time a trend changes.
    rebuttals:
      - kind: deny
        text: Children still need their own clothes for evenings and weekends. Uniform is a second wardrobe to pay for.
      - kind: shrink
        text: Any saving holds only for plain supermarket kit. It disappears as soon as a school wants its crest on the blazer.
    defence: Two weekend outfits cost far less than a fresh look for every school day. A jumper that never goes out of style can also pass to a sister.
    question: How many outfits does a teenager need before nobody remarks on the repeats?
  - id: safety
    side: for
    label: spotting strangers
    claim: Uniforms keep pupils safer by showing who belongs at the school.
    paraphrases:
      - Intruders stand out immediately.
      - Teachers can find their students on trips.
      - It is easier to spot kids playing truant.
      - Uniforms keep gang colours out of the corridors.
    paths:
      - chain: school uniforms | - deter | intruders | - threaten | child safety
        because: an outsider stands out at once in the playground
        starts: topic
        ends: good
    impact: A few adults have to watch hundreds of children, and they need to see at a glance when one has strayed.
    rebuttals:
      - kind: shrink
        text: Gates and visitor badges already deal with strangers, and a bright vest does the job on a trip.
      - kind: turn
        text: A uniform tells every stranger in the street where a child can be found each afternoon.
    defence: A visitor badge works on someone who signs in. It does nothing about the teenager who slips in with the morning crowd.
    question: How would you pick out your own class on a packed railway platform?
  - id: mornings
    side: for
    label: easier mornings
    claim: Uniforms spare children the daily worry of choosing what to wear.
    paraphrases:
      - Getting ready for school is quicker.
      - There are no arguments about outfits at breakfast.
      - Teens stress less about how they look.
      - You just put it on and go.
    paths:
      - chain: school uniforms | - reduce | anxiety about appearance | - erodes | confidence
        because: nobody is judged on an outfit chosen by the school
        starts: topic
        ends: good
    impact: At the most self-conscious age of their lives, children get a rest from being rated on their taste.
    rebuttals:
      - kind: shrink
        text: Picking a T-shirt takes a minute, and anyone who hates choosing can wear the same thing daily without a rule.
      - kind: turn
        text: A teenager who is anxious about their body feels worse in a cut they cannot change. Their own clothes let them feel at ease.
    defence: Choosing to wear one outfit every day gets you teased. It only becomes safe when everybody does it.
    question: What does a shy thirteen-year-old gain from having their outfit judged every morning?
  - id: expression
    side: against
    label: freedom of expression
    claim: Uniforms deny young people the freedom to express who they are.
    principle: freedom-of-choice/first
    paraphrases:
      - Students should be able to choose their own clothes.
      - Uniforms crush individuality and creativity.
      - Making everyone look identical teaches conformity.
      - What I wear is part of my personality.
    paths:
      - chain: school uniforms | - stifle | self-expression | + builds | confidence
        because: an adult decides every detail of how a child looks
        starts: topic
        ends: good
    impact: These are the years in which people work out who they are, and the school's daily message is that being different is an offence.
    rebuttals:
      - kind: shrink
        text: Uniform covers a few hours on weekdays. Pupils still have their words, their art and every evening to be themselves.
      - kind: turn
        text: Left to choose, teenagers copy whatever the popular crowd wears. Uniform frees them to be known for their character.
    defence: School is where a child's whole social life happens. Freedom that starts once everyone has gone home is not worth much.
    question: Whom does a pupil harm by wearing a yellow jumper?
  - id: cost
    side: against
    label: the price of uniform
    claim: Compulsory uniforms are a heavy expense for poor families.
    paraphrases:
      - Blazers and PE kits cost a fortune.
      - Parents have to buy from one overpriced supplier.
      - Kids outgrow them every year.
      - Low-income households cannot afford a second set of clothes.
    paths:
      - chain: school uniforms | + create | extra bills | + push up | household debt
        because: branded blazers often come from a single approved shop
        starts: topic
        ends: bad
    impact: Schooling is meant to be free, yet parents borrow every summer to get their children through the gate.
    rebuttals:
      - kind: shrink
        text: High prices come from crests and exclusive suppliers. Require plain trousers and a plain jumper, and any supermarket can sell them cheaply.
      - kind: turn
        text: Scrap the uniform and parents pay for brands instead. Playground fashion demands far more than any head teacher.
    defence: A family can put off buying trainers or find a bargain. It cannot put off the uniform list when the child will be sent home.
    question: What should happen to a child whose parents cannot pay for the blazer?
  - id: no-results
    side: against
    label: effect on learning
    claim: Uniforms do nothing to improve how much pupils learn.
    principle: framework/second
    paraphrases:
      - Clothes have no effect on grades.
      - Plenty of top schools have no uniform.
      - A tie doesn't make you smarter or better behaved.
      - Good teachers matter and dress codes don't.
    paths:
      - chain: school uniforms | - distract from | teaching quality | + drives | learning
        because: a new blazer makes a failing school look reformed
        starts: topic
        ends: good
    impact: A school that orders children about owes them a benefit in return, and looking tidy in the prospectus is not one.
    example: Finland's schools are widely admired, and their pupils do not wear uniforms.
    rebuttals:
      - kind: deny
        text: Uniform helps learning by way of calm. Heads who take over chaotic schools often start with it because it resets what is expected.
      - kind: outweigh
        text: Marks are not all that a school is for. Sparing a poor child daily embarrassment is worth doing even if no grade moves.
    defence: Schools that bring in a uniform usually change the staff and the rules as well. The blazer takes credit for their work.
    question: What can a child understand in a tie that they could not understand in a T-shirt?
  - id: enforcement
    side: against
    label: petty punishments
    claim: Enforcing uniform rules wastes time that should go to teaching.
    paraphrases:
      - Kids get sent home for the wrong shoes.
      - Teachers spend lessons policing skirts and ties.
      - Detentions over socks are ridiculous.
      - Uniform checks turn staff and students against each other.
    paths:
      - chain: school uniforms | + trigger | petty punishments | - eat into | lesson time
        because: every wrong sock becomes an offence that staff must pursue
        starts: topic
        ends: good
    impact: A pupil who came ready to learn spends the day in isolation, and decides that school is the enemy.
    rebuttals:
      - kind: shrink
        text: Sending children home over shoes is bad management. A cupboard of spares settles it in a minute.
      - kind: turn
        text: Without a uniform, teachers must judge every slogan and hemline one by one. That makes for more rows, and more personal ones.
    defence: A rule that is not enforced soon stops being a uniform. To keep it, you have to keep punishing children over cloth.
    question: Would you take a child out of a maths lesson for wearing the wrong shoes?
  - id: comfort
    side: against
    label: discomfort in class
    claim: Uniforms are too uncomfortable to learn and play in.
    paraphrases:
      - Blazers are boiling in summer and useless in winter.
      - The fabric is itchy and stiff.
      - Children with sensory issues can't bear them.
      - You can't run around in formal clothes.
    paths:
      - chain: school uniforms | + cause | physical discomfort | - breaks | concentration
        because: one cut and fabric must do for every body and season
        starts: topic
        ends: good
    impact: For a child who is sensitive to touch, a scratchy collar can be all they think about from morning to home time.
    rebuttals:
      - kind: shrink
        text: A uniform can be a polo shirt and soft trousers. Discomfort is a reason to change the fabric.
      - kind: deny
        text: Teenagers left to themselves do not dress for comfort. They wear tight jeans and go without a coat if that is the fashion.
    defence: Whatever fabric you pick will be wrong for somebody. The child is the only one who knows what feels right.
    question: Why should a pupil need permission to take off a blazer in a heatwave?
  - id: unequal-rules
    side: against
    label: girls and minorities
    claim: Uniform rules fall hardest on girls and minority pupils.
    paraphrases:
      - Making girls wear skirts is sexist.
      - Dress rules clash with religious clothing.
      - Uniforms force kids into gender stereotypes.
      - Black students get punished for their natural hair.
    paths:
      - chain: school uniforms | + entrench | discrimination | - undermines | equal opportunity
        because: the approved look is drawn from the customs of the majority
        starts: topic
        ends: good
    impact: Some children meet the standard just by turning up, while others must ask permission for their faith or their hair.
    rebuttals:
      - kind: shrink
        text: Unfair rules can be rewritten. Offer trousers to everyone and a headscarf in school colours, and you still have a uniform.
      - kind: turn
        text: A pupil who looks different is more exposed when everyone dresses freely. The uniform says that they belong as much as anyone.
    defence: Each exception is won only after some child has been shamed and some family has fought. Free dress needs no exceptions.
    question: Who gets to decide which hair and which clothes count as smart?
