format: 1
id: adolescent-rights
name: Adolescent rights
first:
  text: Teenagers are still growing into their judgement. We owe them protection from decisions that they are not yet ready to answer for.
  weighing:
    - A young person who has to wait loses a little time. One who gets it badly wrong may never get the chance back.
    - The most mature teenagers will do well either way. Judge this by what happens to the most vulnerable.
  points:
    - id: immature
      label: immature judgement
      claim: Teenagers act on impulse and give too little weight to consequences.
      paraphrases:
        - Their brains haven't finished developing.
        - Kids that age just aren't mature enough to decide.
        - Sixteen-year-olds don't have the life experience to vote sensibly.
        - Give teenagers alcohol and they'll binge without thinking about tomorrow.
      paths:
        - chain: '[SUBJECT] | - limits | rash decisions | + cause | lasting harm'
          because: less is left riding on a moment of teenage impulse
          ends: bad
        - chain: '[SUBJECT] | + magnifies | youthful mistakes | + cause | lasting harm'
          because: more is left riding on a moment of teenage impulse
          ends: bad
      impact: The cost of one bad moment lands on someone who was not yet equipped to see it coming.
      rebuttals:
        - kind: deny
          text: Teenagers are impulsive in the heat of the moment. Given time and the facts, older ones reason much as adults do.
        - kind: shrink
          text: Plenty of adults are impulsive too. If poor judgement were really the test, you would be testing judgement instead of counting birthdays.
      defence: Life does not arrive as a calm exam question. The moments that matter come with excitement and friends watching, which is just when young judgement fails.
      question: Would you want to be held to every decision that you made at fifteen?
    - id: pressure
      label: pressure on the young
      claim: Young people are easily pressured and exploited by others.
      paraphrases:
        - Teenagers just do whatever their friends do.
        - Adults will take advantage of them.
        - A girl of sixteen can't say no when her family arranges a marriage.
        - Pupils would simply vote how their parents or teachers tell them.
      paths:
        - chain: '[SUBJECT] | - eases | pressure on teenagers | + leads to | exploitation'
          because: a firm line gives a child a reason to say no
          ends: bad
        - chain: '[SUBJECT] | + invites | pressure on teenagers | + leads to | exploitation'
          because: older people know how badly the young want approval
          ends: bad
      impact: Someone who depends on others for a home, money and approval cannot easily refuse them.
      rebuttals:
        - kind: turn
          text: Teenagers are easiest to pressure when they have no say of their own. Keeping them powerless leaves them at the mercy of whichever adult is nearest.
        - kind: shrink
          text: Everybody is swayed by friends and family. Where influence on the young becomes abuse, go after the abuser.
      defence: An adult under pressure can walk out and pay their own rent. A teenager has to go back to the same home and the same classroom.
      question: How freely can you say no to someone who controls where you live?
    - id: lasting-harm
      label: scars that last
      claim: Harm done during adolescence can shape the whole of a life.
      paraphrases:
        - One mistake at that age can ruin your future.
        - What happens in your formative years stays with you.
        - People who start drinking young are more likely to end up addicted.
        - A criminal record at thirteen follows you into every job interview.
      paths:
        - chain: '[SUBJECT] | - prevents | early setbacks | - damage | life chances'
          because: children get time to grow before the stakes are raised
          ends: good
        - chain: '[SUBJECT] | + causes | early setbacks | - damage | life chances'
          because: adult consequences arrive before adult experience does
          ends: good
      impact: These are the years when schooling, habits and character are settled. Knock them off course and the adult pays for decades.
      rebuttals:
        - kind: shrink
          text: Most teenage mistakes leave no lasting mark. You are describing the rare disaster as though it were the usual story.
        - kind: turn
          text: If the teenage years shape a life, then so does being distrusted all through them. Helplessness is a habit that lasts as well.
      defence: Those who bounce back usually have a family that can rescue them. I am speaking for the ones who get no second chance.
      question: What is lost by waiting that compares with a future thrown away?
    - id: parents
      label: the role of parents
      claim: Parents and other adults should guide young people until they are grown.
      paraphrases:
        - Mums and dads know what's best for their own children.
        - Children need boundaries set by grown-ups.
        - Parents should decide which films their kids are ready for.
        - No minor should get a tattoo without the family having a say.
      paths:
        - chain: '[SUBJECT] | + supports | parental guidance | + protects | child welfare'
          because: families find limits easier to hold when society agrees
          ends: good
        - chain: '[SUBJECT] | - undermines | parental guidance | + protects | child welfare'
          because: families cannot hold a line that society has dropped
          ends: good
      impact: The people who know a child best, and who will pick up the pieces, need some power to step in first.
      rebuttals:
        - kind: deny
          text: Not every parent is wise or kind. Leaving it to the adults fails exactly those teenagers whose trouble is at home.
        - kind: turn
          text: Guidance works when a teenager chooses to listen. Turn it into control and they stop telling their parents anything.
      defence: We have ways to step in where parents fail. That is no reason to sideline the great majority who are doing their best.
      question: Who is better placed to know what a child is ready for than the people raising them?
    - id: childhood
      label: time to be young
      claim: Young people deserve time to grow up without adult burdens.
      paraphrases:
        - Let kids be kids.
        - We are making children grow up too fast.
        - A fifteen-year-old should be with friends, not working night shifts.
        - Schoolchildren shouldn't have parties fighting over their votes.
      paths:
        - chain: '[SUBJECT] | + protects | childhood | + allows | healthy development'
          because: adults carry the worries that would otherwise fall on the young
          ends: good
        - chain: '[SUBJECT] | - shortens | childhood | + allows | healthy development'
          because: the young are handed worries that adults used to carry
          ends: good
      impact: Adult duties last for the rest of a life. The few years for playing, learning and failing safely never come back.
      rebuttals:
        - kind: deny
          text: Keeping teenagers from decisions does not give them a carefree youth. They live with the same problems, and simply have no say in them.
        - kind: turn
          text: Shelter the young from every adult burden and the whole load lands on one birthday. That is much harder than taking it on a piece at a time.
      defence: Some children do have to grow up early, and we rightly think that they have lost something. I do not want that to become the rule.
      question: What is so urgent that it cannot wait a few years?
second:
  text: Young people can reason, and they have lives of their own to run. They should be judged by what they can do, not by their date of birth.
  weighing:
    - You are guarding against what a few teenagers might do. The cost of that falls on every one of them.
    - These years are part of a life, not a waiting room. A say that is denied now cannot be handed back later.
  points:
    - id: capable
      label: what teenagers can handle
      claim: Teenagers can understand serious decisions about as well as many adults.
      paraphrases:
        - Young people are smarter and better informed than you think.
        - Nothing magic happens on your eighteenth birthday.
        - Lots of sixteen-year-olds know more about politics than their parents.
        - A fourteen-year-old knows perfectly well that stealing is wrong.
      paths:
        - chain: '[SUBJECT] | + builds | self-respect | + supports | mental health'
          because: young people notice when their judgement is taken seriously
          ends: good
        - chain: '[SUBJECT] | - erodes | self-respect | + supports | mental health'
          because: capable young people are treated as if they understood nothing
          ends: good
      impact: It is an insult to be presumed incapable, and we would tolerate it for no other group.
      rebuttals:
        - kind: deny
          text: Understanding a risk is different from resisting it. Teenagers can give the right answer in class and still do the opposite among friends.
        - kind: shrink
          text: Some teenagers are very capable, but we cannot examine each one. An age line has to be drawn with the less ready in mind.
      defence: We do not ask adults for perfect judgement, only enough of it. Hold the young to the same standard and most of them pass.
      question: What test of competence would most teenagers fail and most adults pass?
    - id: double-standard
      label: the double standard
      claim: It is inconsistent to treat teenagers as adults only when it suits us.
      paraphrases:
        - If they have adult responsibilities they should get adult rights.
        - The age limits we have are all over the place.
        - You can work and pay tax but you can't vote.
        - Old enough to join the army but not to buy a beer.
      paths:
        - chain: '[SUBJECT] | - removes | double standards | - erode | respect for rules'
          because: rights and duties come at the same stage of life
          ends: good
        - chain: '[SUBJECT] | + entrenches | double standards | - erode | respect for rules'
          because: the same person counts as grown one day and a child the next
          ends: good
      impact: A young person who is handed the burdens of adulthood without its standing learns that rules are about power, not fairness.
      rebuttals:
        - kind: deny
          text: Different ages for different things is no double standard. The risks differ, so the age at which you are ready differs too.
        - kind: turn
          text: If we load adult burdens on teenagers too early, that inconsistency is a reason to lift the burdens. It does not make them adults.
      defence: Different ages would be fine if they tracked the difficulty of the decision. They mostly track what is convenient for adults.
      question: Why is a teenager grown up enough for some of life's gravest matters, but not for this one?
    - id: learning
      label: learning by doing
      claim: Young people learn responsibility by being given it.
      paraphrases:
        - You can't mature if you never get to make mistakes.
        - Wrapping kids in cotton wool leaves them unprepared.
        - Voting while still at school builds a habit for life.
        - Teens who have wine with the family learn to drink sensibly.
      paths:
        - chain: '[SUBJECT] | + gives | practice at deciding | + builds | good judgement'
          because: teenagers face real consequences while help is still close by
          ends: good
        - chain: '[SUBJECT] | - takes away | practice at deciding | + builds | good judgement'
          because: adults make every hard call on a teenager's behalf
          ends: good
      impact: Otherwise it all arrives on one birthday, just as they leave the people who could have helped.
      rebuttals:
        - kind: outweigh
          text: Learning from mistakes is fine when the mistake can be undone. Some lessons cost a young person far more than they teach.
        - kind: deny
          text: Teenagers can practise responsibility on schoolwork, money and friendships. They do not need the highest stakes in order to learn.
      defence: Practice with nothing at stake teaches very little. The first real decision is risky at any age, so it had better come with support nearby.
      question: Where is good judgement supposed to come from, if they never get to use any?
    - id: secrecy
      label: teenage secrecy
      claim: Treating teenagers as children makes them hide what they do.
      paraphrases:
        - They'll just do it behind their parents' backs.
        - Telling a teenager no only makes them rebel.
        - Underage drinkers won't call an ambulance in case they get in trouble.
        - Kids just lie about their age to get on social media.
      paths:
        - chain: '[SUBJECT] | - reduces | teenage secrecy | - blocks | adult help'
          because: young people who feel trusted have less to hide
          ends: good
        - chain: '[SUBJECT] | + breeds | teenage secrecy | - blocks | adult help'
          because: young people who expect a telling-off learn to keep quiet
          ends: good
      impact: When something goes wrong, a frightened teenager ends up dealing with it alone.
      rebuttals:
        - kind: shrink
          text: Some teenagers will sneak round any limit. Many more keep to it, and even the rebels start later and do less.
        - kind: deny
          text: Teenagers keep secrets however much freedom they have. Move the boundary and they will simply test the next one.
      defence: Wanting privacy is normal, but being afraid to ask for help is something we cause. It hits the very ones who are taking the risks.
      question: If a teenager gets into trouble in your world, whom do they dare to tell?
    - id: stake
      label: young people's stake
      claim: Young people deserve a say in decisions that shape their future.
      paraphrases:
        - They are the ones who have to live with it.
        - Adults ignore the interests of the young when the young have no voice.
        - Sixteen-year-olds will inherit the debt that pensioners vote for.
        - Pupils know what is wrong with their school and nobody asks them.
      paths:
        - chain: '[SUBJECT] | + amplifies | young voices | + shape | long-term decisions'
          because: adults have to listen to those who will live with the result
          ends: good
        - chain: '[SUBJECT] | - muffles | young voices | + shape | long-term decisions'
          because: adults can settle things without asking those who will live with them
          ends: good
      impact: Whoever has no voice is the easiest person to send the bill to, and the young will be paying it the longest.
      rebuttals:
        - kind: deny
          text: Having a stake in a decision is different from being ready to make it. A toddler has the longest future of all.
        - kind: shrink
          text: Young people's future already has champions. Their parents care about it fiercely, and they will have their own say within a few years.
      defence: Even loving adults have interests of their own. By the time the young get their turn, the biggest choices have been made for them.
      question: Why should those who will live with it longest have the least say?
