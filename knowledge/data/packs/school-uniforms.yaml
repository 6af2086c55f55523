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
        because: no child can turn up in more expensive clothes than the rest
        starts: topic
        ends: bad
      - chain: school uniforms | - reduce | shame about clothes | - lowers | school attendance
        because: a child with one outfit looks the same as a child with twenty
        starts: topic
        ends: good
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
      - chain: school uniforms | - remove | fashion distractions | - break | concentration
        because: nobody has a new outfit for the class to discuss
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
      - chain: school uniforms | + foster | school pride | + encourages | good behaviour
        because: every pupil wears the same badge as the teams and prize-winners
        starts: topic
        ends: good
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
      - chain: school uniforms | + encourage | hand-me-downs | + stretch | family budgets
        because: last year's blazer never goes out of style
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
      - chain: school uniforms | + ease | supervision on trips | - prevents | accidents
        because: a teacher can pick out the whole class in a crowd
        starts: topic
        ends: bad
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
      - chain: school uniforms | - prevent | morning arguments | - strain | family life
        because: there is nothing to negotiate before breakfast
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
  - id: workplace
    side: for
    label: dressing for working life
    claim: Uniforms prepare pupils for the dress codes of working life.
    paraphrases:
      - You can't wear what you like in a job.
      - Nurses, pilots and police all wear one.
      - It teaches you to look smart and professional.
    paths:
      - chain: school uniforms | + teach | smart presentation | + improves | job prospects
        because: pupils practise dressing to a standard every morning
        starts: topic
        ends: good
    impact: Some children learn at home how to look right for an interview. For the rest, school is the only place that will show them.
    rebuttals:
      - kind: deny
        text: Most workplaces gave up blazers and ties long ago. What adults need is to choose suitable clothes, and a uniform never lets them practise.
      - kind: shrink
        text: Anyone can learn to wear a work uniform on the first morning. It does not take a whole childhood of rehearsal.
    defence: The tie is not the lesson. The habit is turning up ready, to a standard that somebody else has set, and every employer wants that.
    question: Where does a teenager learn to dress for an occasion if nobody has ever required it?
  - id: gangs
    side: for
    label: gang colours and cliques
    claim: Uniforms keep gang colours and rival tribes out of school.
    paraphrases:
      - Kids get attacked for wearing the wrong colour.
      - No football shirts or offensive slogans.
      - It stops everyone splitting into cliques by how they dress.
    paths:
      - chain: school uniforms | - keep out | gang colours | + provoke | playground violence
        because: nobody can dress to show which side they are on
        starts: topic
        ends: bad
    impact: A boy who wants no part in a feud gets one place where he does not have to declare a side.
    rebuttals:
      - kind: deny
        text: Rivals know each other by face and by street. Put them in the same jumper and they will signal with a haircut or a shoelace.
      - kind: turn
        text: A uniform is a set of colours too. It tells every pupil from a rival school whom to pick on at the bus stop.
    defence: A shoelace is a whisper, where a jacket is a challenge across the yard. Fewer challenges mean fewer fights.
    question: Would you rather teachers checked one uniform or kept track of every gang's latest symbol?
  - id: outside-gates
    side: for
    label: behaviour outside the gates
    claim: Uniforms make pupils answerable for their behaviour outside school.
    paraphrases:
      - Truants are easy to spot in town.
      - You're representing the school on the bus.
      - Shopkeepers know exactly who to ring.
    paths:
      - chain: school uniforms | - deter | truancy | - damages | children's education
        because: any adult can see that a child should be in class
        starts: topic
        ends: good
    impact: A child drifting round town on a school morning gets noticed and asked about. In ordinary clothes, nobody would look twice.
    rebuttals:
      - kind: deny
        text: A truant needs only a hoodie in his bag. The register tells a school who is missing far better than a blazer does.
      - kind: turn
        text: A badge tells every stranger where a child can be found each day. Girls in uniform are harassed in the street for just that reason.
    defence: Much bad behaviour is unplanned, and depends on feeling anonymous. A badge that can be traced makes a child think twice.
    question: How does a bus driver report a bully when he cannot tell which school to ring?
  - id: grow-up-slowly
    side: for
    label: pressure to dress older
    claim: Uniforms shield children from pressure to dress like adults.
    paraphrases:
      - Girls feel they have to wear revealing clothes to fit in.
      - School shouldn't be a catwalk.
      - Let kids be kids without influencers picking their outfits.
    paths:
      - chain: school uniforms | - ease | pressure to look grown-up | - harms | body image
        because: the latest adult fashions are simply not an option in class
        starts: topic
        ends: good
    impact: A child of twelve gets a few hours each day in which nobody expects her to look attractive.
    rebuttals:
      - kind: turn
        text: Uniform rules have adults measuring girls' skirts in the corridor. Nothing tells a child more clearly that her body is being watched.
      - kind: shrink
        text: A simple dress code can rule out unsuitable clothes. It does not take a compulsory blazer to do that.
    defence: A dress code means a judgement on each girl's outfit every morning. With a uniform she can blame the rule and never has to defend being sensible.
    question: Who gains when children compete over clothes, apart from the firms that sell them?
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
      - chain: school uniforms | - remove | everyday choices | + develop | good judgement
        because: a teenager never has to decide what suits the day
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
      - chain: school uniforms | + create | a price of entry | - shuts out | poor families
        because: parents see the clothing list before they apply for a place
        starts: topic
        ends: good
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
      - chain: school uniforms | + encourage | cosmetic reforms | - delay | real improvement
        because: changing the blazer is easier than recruiting a maths teacher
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
      - chain: school uniforms | + provoke | daily confrontations | - damage | trust in teachers
        because: the first words that a pupil hears are about an untucked shirt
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
      - chain: school uniforms | + cause | sensory distress | - lowers | school attendance
        because: stiff collars and seams can be unbearable for autistic children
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
      - chain: school uniforms | + invite | scrutiny of girls' bodies | - erodes | confidence
        because: staff are told to check the length of every skirt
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
  - id: conformity
    side: against
    label: teaching conformity
    claim: Uniforms teach children to obey rules that have no good reason.
    principle: freedom-of-choice/first
    paraphrases:
      - Schools aren't the army.
      - It's about control, turning out identical robots.
      - We should teach them to question, not conform.
    paths:
      - chain: school uniforms | + reward | unthinking obedience | - stifles | independent thought
        because: a pupil who asks why a tie matters is just told to comply
        starts: topic
        ends: good
    impact: We tell children to ask for reasons in every lesson, and then punish them for asking about their socks.
    rebuttals:
      - kind: deny
        text: Wearing the same jumper does not make people think the same thoughts. Uniformed schools have turned out plenty of rebels, poets and scientists.
      - kind: turn
        text: Teenagers left to themselves conform fiercely, to whatever the popular ones wear. A uniform frees them from a much harsher rule-maker.
    defence: Those rebels mostly remember the uniform as what they rebelled against. A school should not be the thing that a good mind has to survive.
    question: What do you tell a pupil who asks how the colour of her socks affects her learning?
  - id: active-play
    side: against
    label: clothes that prevent exercise
    claim: Uniforms discourage children from being active.
    paraphrases:
      - You can't cartwheel in a skirt.
      - Nobody cycles to school in a blazer and stiff shoes.
      - Kids stand around at break so they don't ruin their trousers.
    paths:
      - chain: school uniforms | - discourage | active play | + protects | children's health
        because: skirts and stiff shoes make running and climbing awkward
        starts: topic
        ends: good
    impact: Break time and the journey to school are most of the exercise that many children get. We dress them for an office.
    rebuttals:
      - kind: shrink
        text: A uniform can be a polo shirt, shorts and trainers. That is a complaint about one design, and many schools have already changed it.
      - kind: turn
        text: Children in their own best clothes are more careful of them, and fashion is seldom made for running. Nobody minds getting mud on a school jumper.
    defence: Schools choose uniforms to look smart, and smart means formal. A child who wants to run can pick her own trainers today.
    question: Would you choose a blazer and leather shoes to play football in?
  - id: gender
    side: against
    label: gendered uniforms
    claim: Uniforms force children into clothes that do not fit their gender identity.
    paraphrases:
      - Trans kids are made to wear the wrong uniform.
      - Why must girls wear skirts and boys trousers?
      - Non-binary pupils have no option.
    paths:
      - chain: school uniforms | + enforce | rigid gender roles | - harm | pupils' wellbeing
        because: the clothing list is often split into boys and girls
        starts: topic
        ends: good
    impact: For a child who is already unsure of herself, getting dressed becomes a daily reason to stay at home.
    rebuttals:
      - kind: shrink
        text: A school can have one list from which anyone may choose. Many do, and they still have a uniform.
      - kind: turn
        text: Ordinary fashion is far more divided by sex than any uniform. The same jumper and trousers for all is the easiest place for such a child to blend in.
    defence: With a skirt and trousers on the list, picking one is still a public statement. Ordinary clothes offer a hundred quiet ways in between.
    question: Why should a child need the head teacher's permission to feel right in their clothes?
  - id: hidden-poverty
    side: against
    label: hiding the problem
    claim: Uniforms cover up inequality and bullying instead of dealing with them.
    paraphrases:
      - Kids still know who's poor from their shoes and phone.
      - Bullies just find something else.
      - Teach them to respect difference instead of hiding it.
    paths:
      - chain: school uniforms | + breed | complacency about bullying | - endangers | vulnerable pupils
        because: a matching row of children looks like a problem solved
        starts: topic
        ends: good
    impact: The child in the faded, outgrown blazer is still picked out at once. The adults are the only ones who have been fooled.
    rebuttals:
      - kind: shrink
        text: A uniform need not hide every difference to help. It removes the largest and most visible one, which would otherwise be on show afresh each day.
      - kind: deny
        text: Schools with uniforms tackle bullying too, and one does not replace the other. Poor children should not be put on display while their classmates learn tolerance.
    defence: Children rank each other by whatever is left, and a coat or a phone does just as well. Only changing how they treat each other works.
    question: Did the children at your school really not know who was poor?
  - id: subsidy
    side: for
    answer_only: true
    label: help with the cost
    claim: Uniforms can be made affordable for poor families.
    paraphrases:
      - Give grants or provide them free.
      - Run second-hand sales.
      - Keep it to plain supermarket items with no logo.
    rebuttals:
      - text: Schools have been urged to do that for years, and the branded lists go on. A family should not have to apply for charity to buy clothes that it needs only because of your rule.
  - id: other-expression
    side: for
    answer_only: true
    label: other ways to be yourself
    claim: Pupils can express themselves in better ways than clothes.
    paraphrases:
      - They have evenings and weekends to wear what they like.
      - Personality isn't an outfit.
      - Use art, music and ideas.
    rebuttals:
      - text: School is where young people spend their days and meet nearly everyone they know. Having other outlets is no reason to close this one, and you would not accept that argument about your own clothes.
  - id: flexible
    side: for
    answer_only: true
    label: a flexible uniform
    claim: A uniform can be comfortable and allow for different needs.
    paraphrases:
      - Let anyone wear trousers or shorts.
      - Hijabs and turbans in school colours are fine.
      - Make exceptions for sensory issues.
    rebuttals:
      - text: Each exception has to be asked for, and marks out the child who gets it. Once you have allowed for every body and belief, you have a dress code and might as well say so.
  - id: mufti
    side: for
    answer_only: true
    label: non-uniform days
    claim: Non-uniform days show what school would be like without uniforms.
    paraphrases:
      - Poor kids stay home on mufti day.
      - Everyone panics about what to wear.
      - It turns into a fashion parade and no work gets done.
    rebuttals:
      - text: A non-uniform day is a parade because it comes once a term. Where children wear their own clothes daily, the novelty is gone in a week and most turn up in the same old jeans.
  - id: top-schools
    side: for
    answer_only: true
    label: successful schools with uniforms
    claim: The most successful schools tend to have uniforms.
    paraphrases:
      - Look at Japan and Singapore.
      - Every top private school has one.
      - Strict academies get amazing results.
    rebuttals:
      - text: Those schools also have selected pupils, driven parents or strong heads. Plenty of failing schools have blazers too, and Finland and Estonia do very well in jeans.
  - id: long-beach
    side: for
    answer_only: true
    label: schools that brought in uniforms
    claim: Schools that introduced uniforms saw behaviour improve.
    paraphrases:
      - Crime fell in Long Beach schools.
      - Attendance went up after the change.
      - Heads say it turned their school around.
    rebuttals:
      - text: A new uniform usually arrives with a new head, new rules and new attention. Where the clothes are the only thing that changes, the improvement is very hard to find.
  - id: like-teams
    side: for
    answer_only: true
    label: the comparison with teams
    claim: Children happily wear a uniform for teams and clubs.
    paraphrases:
      - Nobody says a football kit crushes individuality.
      - Scouts are proud of theirs.
      - Every team wears the same shirt.
    rebuttals:
      - text: A child chooses the team, wears the kit for an hour and can leave. The pride comes from choosing, and you cannot get it by threatening a detention.
  - id: dress-code-worse
    side: for
    answer_only: true
    label: the trouble with dress codes
    claim: A dress code is harder to enforce than a uniform.
    paraphrases:
      - Teachers would argue about every crop top and slogan.
      - What counts as appropriate is subjective.
      - American schools have endless dress code rows.
    rebuttals:
      - text: A short code is broken by a few pupils now and then. A uniform can be broken by every pupil in a dozen ways each day, down to the top button.
  - id: small-rules
    side: for
    answer_only: true
    label: small rules first
    claim: Enforcing a uniform teaches respect for bigger rules.
    paraphrases:
      - Sweat the small stuff.
      - If they rebel over ties they won't rebel over worse.
      - It's basic discipline.
    rebuttals:
      - text: Children can tell a rule that protects someone from one that protects nothing. Punishing them over a tie spends the authority that a teacher needs for things that matter.
  - id: popular
    side: for
    answer_only: true
    label: support from parents
    claim: Most parents and teachers want school uniforms.
    paraphrases:
      - Surveys show families prefer them.
      - Lots of pupils secretly like it.
      - It's a tradition people are proud of.
    rebuttals:
      - text: Families who like a uniform can dress their child the same way every day. Their preference is no reason to punish the child of a family that does not.
  - id: teacher-bias
    side: for
    answer_only: true
    label: how teachers see pupils
    claim: Uniforms stop teachers from judging pupils by their clothes.
    paraphrases:
      - A kid in a hoodie gets labelled trouble.
      - Staff treat well-dressed children better.
      - Everyone gets the same first impression.
    rebuttals:
      - text: Teachers know their pupils within a week, whatever they wear. A uniform gives them a new way to judge, and the child with the wrong shoes is marked as trouble every morning.
  - id: reputation
    side: for
    answer_only: true
    label: the school's reputation
    claim: Smart uniforms improve a school's reputation.
    paraphrases:
      - They make a good impression in the community.
      - Parents pick schools that look orderly.
      - It makes state kids look as good as private ones.
    rebuttals:
      - text: That makes children into advertisements, at their parents' expense. A school should earn its name by its teaching, and a blazer only makes that harder to judge.
  - id: dress-code
    side: against
    answer_only: true
    label: a dress code instead
    claim: A simple dress code would do the job without a uniform.
    paraphrases:
      - Just ban offensive or revealing clothes.
      - Set some guidelines and let them choose.
      - Smart casual works in sixth form.
    rebuttals:
      - text: A dress code allows every designer label, so the poor child is just as exposed. It also makes teachers rule on each outfit, which is more personal than pointing to a list.
  - id: finland
    side: against
    answer_only: true
    label: countries without uniforms
    claim: Many countries do very well without school uniforms.
    paraphrases:
      - Finland doesn't have them.
      - German and Dutch kids wear their own clothes.
      - Most of Europe manages fine.
    rebuttals:
      - text: Those countries have their own worries about brand pressure, and several keep debating uniforms because of it. Good results tell you nothing about how the poorest child there feels each morning.
  - id: two-wardrobes
    side: against
    answer_only: true
    label: two sets of clothes
    claim: Families must buy ordinary clothes as well as the uniform.
    paraphrases:
      - You're paying for two wardrobes.
      - Kids outgrow it in months.
      - They can't wear it anywhere else.
    rebuttals:
      - text: Children wear out and outgrow whatever they spend the week in. With a uniform they need only a couple of weekend outfits, instead of enough to be seen in something different each day.
  - id: sent-home
    side: against
    answer_only: true
    label: children sent home
    claim: Children lose lessons as a punishment for wearing the wrong thing.
    paraphrases:
      - Kids get put in isolation over shoes.
      - Sent home for the wrong shade of grey.
      - They're punished because their parents can't afford it.
    rebuttals:
      - text: That is foolish enforcement, and a sensible school lends the missing item and sends the child to class. Any rule can be applied stupidly without being a bad rule.
  - id: weather
    side: against
    answer_only: true
    label: heat and cold
    claim: Uniforms ignore the weather.
    paraphrases:
      - Blazers in a heatwave are cruel.
      - Girls freeze in skirts all winter.
      - Boys wore skirts in protest because shorts were banned.
    rebuttals:
      - text: A summer and a winter version solve that, as schools in Australia know. Teenagers left to fashion are hardly famous for dressing to suit the weather.
  - id: teachers-dont
    side: against
    answer_only: true
    label: teachers' own clothes
    claim: It is hypocritical to require uniforms when teachers choose their own clothes.
    paraphrases:
      - Why don't the staff wear one?
      - University students learn fine in hoodies.
      - Adults wouldn't put up with it.
    rebuttals:
      - text: Adults buy their own clothes and are mostly past being tormented for them. A child of twelve wears what her parents can afford, among classmates who notice everything.
  - id: student-voice
    side: against
    answer_only: true
    label: asking the pupils
    claim: Pupils should have a say, and most do not want uniforms.
    paraphrases:
      - Let the students vote.
      - Kids hate wearing them.
      - Nobody asks the people who actually have to wear it.
    rebuttals:
      - text: A show of hands is won by the confident and well dressed. The child who is relieved to have a uniform is the last one who will stand up and say why.
  - id: local-choice
    side: against
    answer_only: true
    label: leaving it to each school
    claim: Each school or family should decide about uniforms for itself.
    paraphrases:
      - Make it optional.
      - The government shouldn't impose it everywhere.
      - Parents should choose how to dress their own kids.
    rebuttals:
      - text: Where a uniform is a choice, the well-off opt out and it becomes a mark of being poor. It protects children only when everybody wears it.
  - id: religion
    side: against
    answer_only: true
    label: religious and cultural dress
    claim: Uniforms clash with pupils' religion and culture.
    paraphrases:
      - Girls have been sent home for a hijab.
      - Sikh pupils had to go to court over turbans and bangles.
      - Black kids get punished for their hair.
    rebuttals:
      - text: A good uniform includes the headscarf and the turban, and leaves natural hair alone. Worn in the school's colours, they say that this child is one of us.
  - id: forced-spirit
    side: against
    answer_only: true
    label: forced school spirit
    claim: Real school spirit cannot be created by matching clothes.
    paraphrases:
      - Belonging comes from friends and good teachers.
      - Nobody feels proud of a polyester blazer.
      - American schools have loads of spirit without uniforms.
    rebuttals:
      - text: Friendships take months, and teams take only the talented. A uniform is the one sign of membership that every child gets on the first day without having to earn it.
  - id: intruders
    side: against
    answer_only: true
    label: doubts about security
    claim: Uniforms do little to keep intruders out.
    paraphrases:
      - Anyone can buy the jumper.
      - ID cards and locked gates do that job.
      - Dangerous adults aren't dressed as pupils anyway.
    rebuttals:
      - text: The usual intruder is a teenager from elsewhere who has come to settle a score, and he does not shop for a blazer first. Staff can spot him across a field, where no one could read a card.
  - id: waste
    side: against
    answer_only: true
    label: wasted clothing
    claim: Uniforms are bad for the environment.
    paraphrases:
      - They're cheap polyester that ends up in landfill.
      - Change the logo and it all gets binned.
      - Stain-proof coatings are full of chemicals.
    rebuttals:
      - text: A school jumper is worn most days for a year and then passed down. Hardly anything in a teenager's own wardrobe gets such use, and daily fashion would mean buying far more.
