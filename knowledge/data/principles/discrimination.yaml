format: 1
id: discrimination
name: Discrimination
first:
  text: Fairness does not always mean treating everyone the same. Where people's situations really differ, it can be right to treat them differently.
  weighing:
    - Judge an approach by what it does to real people. Looking even-handed on paper is no use if the results are worse.
    - A distinction with a good reason can be tested and reviewed. Refusing to see a difference leaves its effects untouched.
  points:
    - id: relevant
      label: differences that matter
      claim: Ignoring real and relevant differences leads to worse decisions.
      paraphrases:
        - Not every distinction is unfair discrimination.
        - Different cases should be treated differently.
        - We separate men's and women's sport for a reason.
        - Pilots have to retire because reactions slow with age.
      paths:
        - chain: '[SUBJECT] | + recognises | relevant facts | + inform | sound decisions'
          because: people's actual circumstances are allowed to count
          ends: good
        - chain: '[SUBJECT] | - hides | relevant facts | + inform | sound decisions'
          because: unlike cases have to be handled as if they were alike
          ends: good
      impact: A standard that pretends we are all alike suits whoever it was modelled on, and fails everybody else.
      rebuttals:
        - kind: deny
          text: A difference between groups on average tells you little about the person in front of you. If a quality matters, look for that quality.
        - kind: turn
          text: Every past injustice was defended as a real and relevant difference. Those who draw the lines tend to find the differences that suit them.
      defence: Some distinctions were bogus, and we exposed them by looking at the evidence. The same test shows that others are sound.
      question: Is there no difference between people that you would ever allow to count?
    - id: unequal-start
      label: unequal starting points
      claim: Treating unequally placed people the same keeps them unequal.
      paraphrases:
        - Equity matters more than equality.
        - Some groups need extra help to level the playing field.
        - Affirmative action makes up for generations of exclusion.
        - Dyslexic students get extra time in exams and that's fair.
      paths:
        - chain: '[SUBJECT] | + directs | targeted help | - reduces | inequality'
          because: support can follow those who start furthest behind
          ends: bad
        - chain: '[SUBJECT] | - blocks | targeted help | - reduces | inequality'
          because: those who start behind get the same as those ahead
          ends: bad
      impact: Advantage is handed down. Unless something corrects for it, today's gap becomes the next generation's too.
      rebuttals:
        - kind: deny
          text: Group labels are a poor guide to who started behind. The help goes to the best-off members of the group, and misses struggling people outside it.
        - kind: turn
          text: Special treatment casts doubt on everyone who might have received it. It feeds the very prejudice that keeps people unequal.
      defence: No way of aiming help is perfect. But when people were held back as a group, a remedy that cannot see the group will miss the harm.
      question: Is a race fair just because everyone has the same finishing line?
    - id: practical
      label: workable distinctions
      claim: Broad categories are needed when we cannot assess everyone individually.
      paraphrases:
        - You have to draw the line somewhere.
        - It makes sense to focus resources where the risk is.
        - Young drivers pay more for insurance because they crash more.
        - We screen older women for breast cancer, not everybody.
      paths:
        - chain: '[SUBJECT] | + focuses | scarce resources | + deliver | effective services'
          because: effort goes where it is most likely to matter
          ends: good
        - chain: '[SUBJECT] | - dilutes | scarce resources | + deliver | effective services'
          because: effort is spread evenly whether or not it is needed
          ends: good
      impact: Time and money spent where they are not needed are taken from the cases where they are.
      rebuttals:
        - kind: outweigh
          text: Broad categories are convenient for the institution. The price is paid by the same wrongly labelled people, again and again.
        - kind: turn
          text: Relying on a category makes decisions lazier. You waste effort on those who fit the label and miss the real cases who do not.
      defence: Assessing each person is slow, intrusive and full of its own biases. An open rule can at least be seen and challenged.
      question: Would you really assess every single person from scratch, and who would pay for that?
    - id: own-needs
      label: provision that fits
      claim: Some groups are best served by arrangements designed for them.
      paraphrases:
        - Different communities have different needs.
        - People sometimes need a space of their own.
        - Women's refuges have to be able to exclude men.
        - Deaf children do well in schools built around signing.
      paths:
        - chain: '[SUBJECT] | + allows | tailored provision | + builds | a sense of belonging'
          because: a group's own needs can shape what it gets
          ends: good
        - chain: '[SUBJECT] | - squeezes out | tailored provision | + builds | a sense of belonging'
          because: one arrangement for all is shaped around the majority
          ends: good
      impact: Without that, being included just means being expected to fit in with everybody else.
      rebuttals:
        - kind: turn
          text: Separate arrangements rarely stay equal. The weaker group gets the worse version, and the mainstream is excused from ever adapting.
        - kind: deny
          text: People in a group do not all need the same thing. Arrangements designed for the group fit its stereotype and trap the rest.
      defence: There is a world of difference between being shut out and being provided for. Ask whether the people concerned want it.
      question: If a group says that the common arrangement fails it, why should it be denied one that works?
    - id: representation
      label: seeing every group represented
      claim: Institutions serve people better when they deliberately include every group.
      paraphrases:
        - Representation matters.
        - You can't be what you can't see.
        - A police force should look like the city it patrols.
        - Reserved seats get minority concerns heard in parliament.
      paths:
        - chain: '[SUBJECT] | + widens | representation | + builds | public trust'
          because: people from overlooked groups get into the room
          ends: good
        - chain: '[SUBJECT] | - narrows | representation | + builds | public trust'
          because: the same kinds of people keep filling the room
          ends: good
      impact: When nobody in the room has lived your life, your problems go unnoticed, and your children conclude that the room is not for them.
      rebuttals:
        - kind: deny
          text: Sharing a group with someone does not mean that you speak for them. Those who get picked often have more in common with their colleagues than with their community.
        - kind: turn
          text: Including people because of their group puts a question mark over each of them. Even those who would have won anyway are treated as tokens.
      defence: No one person speaks for a group, which is why there must be several. Doubts about them fade once people have seen them do the job.
      question: Would you trust a body that decided your future and never included anyone like you?
second:
  text: Each person deserves to be judged as an individual, by the same standard as everyone else. The group that you belong to should not decide how you are treated.
  weighing:
    - The gains from sorting people are small and doubtful. The wrong to the person who is sorted is certain.
    - Equal treatment protects everyone only while it has no exceptions. Allow yours, and you have no answer to the next person's.
  points:
    - id: individual
      label: judging the individual
      claim: It is wrong to treat people worse for something they did not choose.
      paraphrases:
        - Everyone deserves equal rights, full stop.
        - Judge people on who they are, not what group they're in.
        - Nobody should be searched because of their skin colour.
        - Gay couples should be able to marry like anyone else.
      paths:
        - chain: '[SUBJECT] | + secures | equal treatment | + upholds | human dignity'
          because: people are judged on what they themselves do
          ends: good
        - chain: '[SUBJECT] | - denies | equal treatment | + upholds | human dignity'
          because: a label settles the matter before the person is heard
          ends: good
      impact: No effort or good conduct can get you out of a category. You are told that who you are counts for nothing.
      rebuttals:
        - kind: deny
          text: Unchosen things are sometimes relevant. Nobody chooses their age or their eyesight, and both rightly affect whether they may drive.
        - kind: turn
          text: Unchosen things already shape people's lives. If we refuse to take them into account, we leave that unfairness exactly where it is.
      defence: Where something really affects the task, test for it and apply that test to all. What I reject is assuming the answer from a label.
      question: What would you say to the person who fits your category but none of your assumptions?
    - id: stereotypes
      label: reinforcing stereotypes
      claim: Treating groups differently strengthens prejudice against them.
      paraphrases:
        - It just reinforces stereotypes.
        - Singling people out stigmatises them.
        - Profiling teaches the public to see Muslims as suspects.
        - Quotas make people assume she only got the job for being a woman.
      paths:
        - chain: '[SUBJECT] | - weakens | stereotypes | + feed | prejudice'
          because: people get to see each other succeed on the same terms
          ends: bad
        - chain: '[SUBJECT] | + reinforces | stereotypes | + feed | prejudice'
          because: a line drawn in public suggests that the groups differ in worth
          ends: bad
      impact: The label follows people into every interview and every street, far beyond the place where it was first used.
      rebuttals:
        - kind: deny
          text: Prejudice does not wait for a formal distinction. It was there before, and it thrives quite happily under identical treatment.
        - kind: outweigh
          text: A risk of stereotyping has to be set against the real need that a distinction meets. Ignoring the need to spare appearances helps nobody.
      defence: Prejudice may come first, but a respectable distinction gives it authority. It lets the bigot say that everyone agrees with him.
      question: What does a child conclude on seeing that people like them are treated differently?
    - id: talent
      label: wasted talent
      claim: Sorting people by group wastes the abilities of those shut out.
      paraphrases:
        - It should be about merit and nothing else.
        - Discrimination means we miss out on the best people.
        - If a woman passes the fitness test, let her serve in combat.
        - Forced retirement throws away our most experienced staff.
      paths:
        - chain: '[SUBJECT] | + widens | fair opportunity | + unlocks | talent'
          because: what a person can do counts for more than their background
          ends: good
        - chain: '[SUBJECT] | - narrows | fair opportunity | + unlocks | talent'
          because: able people are marked down before they can prove themselves
          ends: good
      impact: They lose the life that they could have had, and the rest of us lose what they would have given.
      rebuttals:
        - kind: turn
          text: Identical treatment wastes talent too. One standard for all rewards whoever had the best preparation, and overlooks able people who had none.
        - kind: shrink
          text: A sensible distinction shuts out very little talent. It follows a real difference, and it can leave room for the exceptional case.
      defence: People do not even try for a door that looks closed. You never meet most of the talent that you lose.
      question: If someone can meet the standard, what more do you need to know about them?
    - id: division
      label: dividing society
      claim: Different rules for different groups set people against each other.
      paraphrases:
        - It creates an us and them mentality.
        - Unequal treatment breeds resentment and alienation.
        - Communities that are always stopped and searched stop helping the police.
        - Caste quotas have groups fighting over who counts as backward.
      paths:
        - chain: '[SUBJECT] | - eases | group resentment | - erodes | social cohesion'
          because: nobody has cause to think that others get a better deal
          ends: good
        - chain: '[SUBJECT] | + breeds | group resentment | - erodes | social cohesion'
          because: people see others getting a different deal because of who they are
          ends: good
      impact: People who feel like second-class members stop trusting the institutions that we all depend on.
      rebuttals:
        - kind: deny
          text: People accept different treatment when they can see the reason. Few resent a pensioner's bus pass or a disabled parking space.
        - kind: turn
          text: What divides a society is real needs going unmet while everyone is told that they are equal. Keeping quiet about differences does not heal them.
      defence: People accept help for needs that any of us might come to have. A line between groups that nobody can cross is a different matter.
      question: How do you persuade someone on the wrong side of your line that they count equally?
    - id: crude-proxy
      label: a crude measure
      claim: A person's group is a poor guide to their real needs or abilities.
      paraphrases:
        - Averages tell you nothing about the individual.
        - Look at the thing you care about instead of using a proxy.
        - Quotas help the surgeon's daughter and miss the miner's son.
        - Plenty of seventy-year-olds drive better than I do.
      paths:
        - chain: '[SUBJECT] | - replaces | crude labels | + cause | unfair decisions'
          because: people are assessed on their own circumstances
          ends: bad
        - chain: '[SUBJECT] | + spreads | crude labels | + cause | unfair decisions'
          because: a box on a form stands in for a whole life
          ends: bad
      impact: The label rewards comfortable people inside the line and misses struggling people outside it. Both mistakes were avoidable.
      rebuttals:
        - kind: shrink
          text: No measure is perfect, and a group can be a very good guide. A few odd cases do not outweigh the many that it gets right.
        - kind: deny
          text: Sometimes the group is the very thing that matters. Prejudice is aimed at people for belonging to it, however rich or able they are.
      defence: We can ask about income, test for skill and look at a record. Where the real thing can be measured, guessing from a label is just laziness.
      question: If it is need or ability that you care about, why not measure that?
