format: 1
id: affirmative-action
motion: We should use affirmative action
topic_side: for
same:
  - We should introduce affirmative action
  - We should adopt affirmative action
  - We should keep affirmative action
  - We should allow affirmative action
  - We should use affirmative action in university admissions
  - We should use affirmative action in college admissions
  - We should use race-based affirmative action
  - We should use positive discrimination
  - We should allow positive discrimination
  - Universities should use affirmative action
  - Universities should consider race in admissions
  - Colleges should consider race in admissions
  - We support affirmative action
  - We support race-based affirmative action
  - We support race-conscious admissions
  - We support positive discrimination
  - Affirmative action is justified
  - Affirmative action is necessary
  - Affirmative action does more good than harm
opposite:
  - We should abolish affirmative action
  - We should end affirmative action
  - We should ban affirmative action
  - We should end race-based affirmative action
  - We should end affirmative action in college admissions
  - We should ban positive discrimination
  - We should ban racial preferences in admissions and hiring
  - University admissions should be race-blind
  - We oppose affirmative action
  - We oppose positive discrimination
  - We regret affirmative action
  - Affirmative action is unfair
  - Affirmative action does more harm than good
author: model-written
points:
  - id: repair
    side: for
    label: repairing past exclusion
    claim: Affirmative action repairs disadvantage handed down from generations of exclusion.
    principle: discrimination/first
    paraphrases:
      - We owe something for slavery and segregation.
      - You can't hold people back for centuries and then call the race fair.
      - It makes up for historical injustice against minorities.
      - Families who were barred from schools and property are still behind today.
    paths:
      - chain: affirmative action | + opens up | professional careers | + build | family wealth
        because: places go to people whose parents were kept out of them
        starts: topic
        ends: good
      - chain: affirmative action | + builds | a minority middle class | - breaks | the cycle of poverty
        because: a family's first graduate can help all those who follow
        starts: topic
        ends: bad
    impact: Homes, savings and contacts pass from parent to child. If nothing interrupts that, an unjust law goes on working long after its repeal.
    example: Black Americans were barred by law from many state universities within living memory.
    rebuttals:
      - kind: deny
        text: A repair should be paid for by whoever did the wrong. Affirmative action sends the bill to a young applicant who excluded nobody, and whose own family may have arrived with nothing.
      - kind: shrink
        text: Generations of exclusion left whole neighbourhoods without wealth or good schools. A few places at selective institutions leave nearly all of that damage where it was.
    defence: No applicant is being blamed for history. A head start that came from shutting others out was never earned, and the institutions that did the shutting out are still here to put it right.
    question: If exclusion lasted for centuries, why would its effects end on the day that the law changed?
  - id: present-bias
    side: for
    label: bias in selection
    claim: Affirmative action offsets the bias that minority applicants still face.
    principle: discrimination/first
    paraphrases:
      - The same CV gets fewer callbacks with a foreign-sounding name.
      - Recruiters unconsciously pick people who look like them.
      - Colour-blind hiring is a myth while racism still exists.
      - Old boys' networks and legacy places already give preferences to the privileged.
    paths:
      - chain: affirmative action | - counters | hidden bias | - undermines | equal opportunity
        because: selectors must look again at people they would have passed over
        starts: topic
        ends: good
      - chain: affirmative action | + encourages | open recruitment | - curbs | favouritism
        because: managers with a target cannot just hire people like themselves
        starts: topic
        ends: bad
    impact: An applicant who is dropped because of her name is never told why. She has nothing to take to a court, so the correction has to come before the decision.
    rebuttals:
      - kind: deny
        text: The cure for biased selection is to remove the bias, with nameless applications and the same questions for all. A preference for one person does nothing for a different one who was wronged.
      - kind: turn
        text: Affirmative action tells selectors to notice an applicant's race and act on it. That keeps alive the very habit that you want them to lose.
    defence: You can take the name off a form, but not the face out of an interview. Bias is also in the references and the internships before the form arrives.
    question: How does a ban on discrimination help someone who can never prove why she was turned down?
  - id: potential
    side: for
    label: grades in context
    claim: The same grades show more talent when they were earned against greater obstacles.
    paraphrases:
      - Test scores reflect privilege as much as merit.
      - Minority students often go to underfunded schools with no tutors.
      - It levels the playing field for people who had a harder start.
      - Admissions should look at potential and not just polish.
    paths:
      - chain: affirmative action | + uncovers | overlooked talent | + drives | social mobility
        because: selectors weigh each result against what it took to get
        starts: topic
        ends: good
      - chain: affirmative action | + rewards | perseverance | + drives | success at university
        because: good marks earned without help finally count for something extra
        starts: topic
        ends: good
    impact: A student who nearly matched the tutored candidates, with no tutor and low expectations all round her, may be the best in the pile. Ranking by marks alone throws her away.
    rebuttals:
      - kind: deny
        text: Obstacles belong to a person's own life, and you cannot read them off her race. If hardship is what makes grades impressive, ask about hardship.
      - kind: outweigh
        text: Grades earned against obstacles are admirable, but a course starts from what you know now. Talent does not supply the maths that a poor school never taught.
    defence: Race is one of the obstacles, even at the same income. It affects where a family could buy a home, and which children a teacher puts in the top set.
    question: If two runners finish together and one ran uphill, which would you pick for your team?
  - id: diversity
    side: for
    label: diverse classes and teams
    claim: Classes and workplaces do better when they include people from different backgrounds.
    paraphrases:
      - Diversity on campus benefits every student.
      - Mixed teams bring more perspectives and make better decisions.
      - Studying alongside other races breaks down prejudice.
      - A company where everyone is alike has blind spots.
    paths:
      - chain: affirmative action | + creates | mixed classrooms | - break down | prejudice
        because: students from separate neighbourhoods are admitted to the same courses
        starts: topic
        ends: bad
      - chain: affirmative action | + builds | diverse teams | - catch | costly mistakes
        because: people with different lives end up around the same table
        starts: topic
        ends: bad
    impact: Future judges and managers may have grown up among only people like themselves. University can be their first chance to learn what they have been missing.
    rebuttals:
      - kind: deny
        text: Different ancestry does not guarantee different ideas. A class of lawyers' children from the same suburbs can look varied and think exactly alike.
      - kind: outweigh
        text: A more varied seminar is a modest gain that is hard to measure. It cannot justify turning a particular person away because of her race.
    defence: People of one race do not share one opinion, but they can share experiences that others never have. A class on policing changes when someone in it is often stopped in the street.
    question: How good is a discussion of racism in a room where nobody has faced it?
  - id: role-models
    side: for
    label: role models
    claim: Affirmative action creates role models who draw the next generation in.
    paraphrases:
      - You can't be what you can't see.
      - Minority kids aim higher when people like them reach the top.
      - The first ones through the door mentor those who follow.
      - Seeing a Black professor or a woman engineer breaks the stereotype.
    paths:
      - chain: affirmative action | + creates | visible role models | + raise | children's ambitions
        because: people from excluded groups reach jobs where everyone can see them
        starts: topic
        ends: good
      - chain: affirmative action | + supplies | minority mentors | + support | young people's careers
        because: senior posts go to people who remember being the outsider
        starts: topic
        ends: good
    impact: A girl who has met a surgeon from her own community can picture becoming one. One appointment changes who applies for years afterwards.
    rebuttals:
      - kind: turn
        text: A role model inspires by showing that it can be done on equal terms. Affirmative action hands every doubter a reason to say that it was not.
      - kind: shrink
        text: Children in excluded communities have plenty of ambition already. What they lack is schooling and money, and a distant role model supplies neither.
    defence: A child who meets a doctor from her own street does not ask about admissions rules. She gains someone who can tell her what to study and how to apply.
    question: Why would a teenager aim for a profession in which she has never seen anyone like herself?
  - id: representation
    side: for
    label: professions that reflect society
    claim: Doctors, judges and police serve the public better when they reflect it.
    paraphrases:
      - Minority patients get better care when there are minority doctors.
      - People won't trust courts and police drawn from only one group.
      - Our leaders and institutions should look like the country.
      - Graduates from underserved communities often go back to work there.
    paths:
      - chain: affirmative action | + builds | representative institutions | + earn | public trust
        because: recruits come from every community that a profession has to serve
        starts: topic
        ends: good
      - chain: affirmative action | + produces | minority doctors | + improve | care in neglected areas
        because: medical schools take students from communities that they used to overlook
        starts: topic
        ends: good
    impact: A patient who trusts her doctor mentions the lump, and a witness who trusts the police comes forward. The gain reaches people who never applied for anything.
    example: Northern Ireland recruited Catholic and other police officers in equal numbers for a decade, and the Catholic share of the force rose sharply.
    rebuttals:
      - kind: outweigh
        text: What a patient or a defendant needs most is the ablest doctor or judge available. Sharing a background matters far less than getting the decision right.
      - kind: turn
        text: Say that people are best served by their own group, and you tell them to distrust everyone else. A judge's authority rests on her background making no difference.
    defence: Every doctor and judge still has to pass the same professional exams. Among those who can, knowing a community and being trusted by it is part of being good at the job.
    question: Would you trust a court system in which nobody from your community ever sat as a judge?
  - id: existing-preferences
    side: for
    label: preferences for the privileged
    claim: Affirmative action balances the preferences that privileged applicants already enjoy.
    paraphrases:
      - Legacy admissions are affirmative action for rich white kids.
      - Nobody complains when donors' children get in.
      - It was never a meritocracy, people get hired through their dad's friends.
    paths:
      - chain: affirmative action | - breaks up | old boys' networks | - block | social mobility
        because: recruiters have to look beyond the families they already know
        starts: topic
        ends: good
    impact: The outsider is told to wait for a fair contest, while the places are quietly promised to somebody's nephew.
    rebuttals:
      - kind: turn
        text: Favours for the well connected are a reason to abolish those favours. Add a racial preference, and the applicant with neither is pushed back twice.
      - kind: deny
        text: A preference for minorities takes nothing from the donor's son. His place is safe, and it is an ordinary applicant who makes room.
    defence: You can abolish a legacy box, but you cannot abolish a quiet word between friends. Something has to weigh on the other side.
    question: Why does a preference become a scandal only when it helps the people who were shut out?
  - id: neutral-fails
    side: for
    label: what colour-blind rules deliver
    claim: Where affirmative action has been banned, minority numbers have fallen sharply.
    principle: discrimination/first
    paraphrases:
      - Look what happened at Berkeley after Prop 209.
      - Black enrolment dropped at MIT after the Supreme Court ruling.
      - Colour-blind admissions just make top campuses less diverse.
    paths:
      - chain: colour-blind selection | + preserves | inherited advantages | + entrench | racial inequality
        because: results are compared as if everyone had the same schooling
        starts: opposite
        ends: bad
    impact: Every year that we try neutrality again, another class of able young people goes missing from the courses that train our leaders.
    example: Black and Latino enrolment at Berkeley fell steeply after California banned racial preferences.
    rebuttals:
      - kind: shrink
        text: The students who miss the most famous campus do not vanish. They go to other good universities, and graduate from those.
      - kind: turn
        text: A fall after a ban shows how heavily race was being counted. Preferences had been hiding a gap that the schools should have been made to close.
    defence: Judges and ministers are drawn from a handful of universities. Being sent somewhere else means being sent away from power.
    question: If neutral rules left a top law school with almost no black students, would you change anything?
  - id: test-bias
    side: for
    label: what tests really measure
    claim: Entrance tests reward coaching and background as much as ability.
    paraphrases:
      - The SAT just measures how rich your parents are.
      - Standardised exams are culturally biased.
      - Merit is defined by people who could pay for tutors.
    paths:
      - chain: affirmative action | - offsets | paid exam coaching | - distorts | fair competition
        because: selectors stop treating a few extra marks as the last word
        starts: topic
        ends: good
    impact: A few purchased marks decide who becomes a doctor, and we then tell the loser that she was not clever enough.
    rebuttals:
      - kind: turn
        text: An exam is the one part of an application that an unknown child can win alone. Essays and interviews are far easier for the rich to polish.
      - kind: deny
        text: Coaching follows money, and a racial preference does not. It adds marks for the tutored child of surgeons and none for the untutored child of another colour.
    defence: I would keep the exam and read it sensibly. Families on the same income still live in very different neighbourhoods, with very different schools.
    question: If the test measures only ability, what are parents buying from all those tutors?
  - id: too-slow
    side: for
    label: the cost of waiting
    claim: Without affirmative action, exclusion will take generations to fade.
    principle: discrimination/first
    paraphrases:
      - Waiting for things to even out hasn't worked.
      - Companies promised diversity for decades and only quotas changed anything.
      - At this rate equal boardrooms are a century away.
    paths:
      - chain: affirmative action | + creates | mixed hiring panels | - reduce | discrimination
        because: today's recruits become the managers who choose the next intake
        starts: topic
        ends: bad
    impact: A woman who is passed over this year does not get her career back when equality arrives for her granddaughter.
    example: Women's share of Norwegian board seats rose rapidly once a quota became law.
    rebuttals:
      - kind: deny
        text: Women came to fill medical and law schools in much of the world without a quota. Once the bars were lifted, change came quickly.
      - kind: shrink
        text: A quota changes the photograph quickly and little else. The same few people collect the board seats, and the staff below them see no difference.
    defence: Getting into a profession is one thing and getting to run it is another. Those at the top keep choosing successors who remind them of themselves.
    question: How many more generations would you ask to wait before you did something?
  - id: equal-treatment
    side: against
    label: equal treatment of applicants
    claim: It is wrong to favour or reject any applicant because of race or sex.
    principle: discrimination/second
    paraphrases:
      - Affirmative action is just reverse discrimination.
      - You can't fix racism with more racism.
      - Asian and white students lose places for something they didn't do.
      - People should be judged by their character and not their skin colour.
    paths:
      - chain: affirmative action | + legitimises | judging by race | - undermines | equal citizenship
        because: officials are told that ancestry is a proper reason to choose
        starts: topic
        ends: good
    impact: Places are limited, so each preference is also a rejection. Someone did all that was asked of her, and lost because of the one thing that she could not change.
    example: The United States Supreme Court ruled that Harvard's use of race in admissions was unlawful.
    rebuttals:
      - kind: deny
        text: Using race to keep a group down and using it to let that group in are different acts. One brands people as inferior, and the other says no such thing about anyone.
      - kind: turn
        text: Race and sex have shaped each application long before a selector opens it. Refusing to look lets them decide the result with nobody correcting for it.
    defence: The rejected applicant loses the same place whatever the motive was. The right not to be judged by race belongs to each person, and cannot be averaged across a group.
    question: What would you say to the applicant who would have got in if she had been of another race?
  - id: merit
    side: against
    label: selection on merit
    claim: Jobs and places should go to the best-qualified candidate.
    principle: discrimination/second
    paraphrases:
      - Hire on merit and nothing else.
      - Quotas lower standards.
      - I want the best surgeon, not the one who ticks a diversity box.
      - Preferences reward identity over hard work and ability.
    paths:
      - chain: affirmative action | - weakens | selection on merit | + sustains | professional standards
        because: something other than ability helps to decide who is chosen
        starts: topic
        ends: good
      - chain: affirmative action | - weakens | the reward for effort | + drives | high achievement
        because: the same work earns different results for different applicants
        starts: topic
        ends: good
    impact: A medical school chooses on behalf of all its future patients. They need the ablest people, and students need to know that the work they put in is what counts.
    rebuttals:
      - kind: deny
        text: The best qualifications on paper do not always mark the best candidate. They also record tutors, contacts and unpaid internships, and affirmative action corrects for that.
      - kind: shrink
        text: Selective institutions have far more well-qualified applicants than places. Affirmative action chooses among people who can all do the work, and who must pass the same exams afterwards.
    defence: If our measures of ability are poor, improve them for every applicant. A preference matters only when it changes the result, which means passing over someone you judged stronger.
    question: If the favoured candidates are already the best, why do they need a preference?
  - id: stigma
    side: against
    label: doubts about achievement
    claim: Affirmative action casts doubt on the achievements of the people it means to help.
    paraphrases:
      - Everyone assumes that you are just a diversity hire.
      - It is patronising to suggest that minorities can't make it on their own.
      - Tokenism taints even those who got in on merit.
      - Beneficiaries are left wondering whether they really earned their place.
    paths:
      - chain: affirmative action | + feeds | stigma | - damages | minority careers
        because: colleagues cannot tell who would have been chosen anyway
        starts: topic
        ends: good
      - chain: affirmative action | + plants | self-doubt | - erodes | ambition
        because: nobody is told whether they would have got in without it
        starts: topic
        ends: good
    impact: The woman who would have come top under any rules can never prove it. She carries that doubt into every meeting and every promotion.
    rebuttals:
      - kind: deny
        text: People doubted women and minorities long before affirmative action existed. Nobody questions the donor's son in the same way, which shows that the doubt comes from prejudice.
      - kind: outweigh
        text: Being doubted with a degree and a career is better than being shut out of both. Good work can answer a sneer, but only once you are in the room.
    defence: Prejudice is older than affirmative action, but it used to have no official support. Announce different standards, and you give it a reason that sounds respectable.
    question: How does someone who needed no preference prove that to her colleagues?
  - id: class
    side: against
    label: missing the poorest
    claim: Group preferences mostly help the well-off and miss the poor of every race.
    paraphrases:
      - We should base it on income and class rather than race.
      - A rich minority kid gets the boost while a poor white kid gets nothing.
      - The benefits go to the creamy layer who need them least.
      - The truly deprived never get as far as applying, so fix their schools instead.
    paths:
      - chain: affirmative action | - crowds out | help based on need | + drives | social mobility
        because: a university can meet its targets with the children of professionals
        starts: topic
        ends: good
      - chain: affirmative action | + entrenches | class privilege | - blocks | social mobility
        because: the best-schooled members of each group collect the reserved places
        starts: topic
        ends: good
    impact: The surgeon's daughter gets a lift and the cleaner's son gets none. The prospectus looks fairer, and the poorest children are as absent as before.
    example: India excludes the better-off, known as the creamy layer, from some of its reserved places.
    rebuttals:
      - kind: deny
        text: Income does not capture what race does. A minority family on a good salary often has far less wealth than its peers, and still meets prejudice at the interview.
      - kind: shrink
        text: Missing some poor applicants is a reason to count class as well as race. Dropping race gives the poor nothing, and minority admissions fell at top universities that did it.
    defence: Poor students need scholarships, and well-off minority students pay their fees. While the cheap route to diversity is open, universities will keep taking it.
    question: Why should a millionaire's child get a preference that a cleaner's child does not?
  - id: mismatch
    side: against
    label: students set up to struggle
    claim: Large preferences put students on courses for which their schools never prepared them.
    paraphrases:
      - Admitting people with lower grades sets them up to fail.
      - The mismatch effect means that more of them drop out.
      - They would thrive at a college that fitted their preparation.
      - Underprepared students fall behind and give up on science or law.
    paths:
      - chain: affirmative action | + creates | gaps in preparation | + lead to | failed degrees
        because: some students are admitted without the grounding that their classmates have
        starts: topic
        ends: bad
      - chain: affirmative action | + creates | academic mismatch | - cuts short | science careers
        because: lectures are pitched at classmates who had years more teaching
        starts: topic
        ends: good
    impact: A student who would have become an engineer elsewhere falls behind, and decides that she was never good enough. The university has its diversity, and she has the debt.
    rebuttals:
      - kind: deny
        text: Students admitted with a preference are generally more likely to graduate at a selective university than at a weaker one. It has more money, more support and higher expectations.
      - kind: shrink
        text: A gap left by a poor school can be closed with a foundation year and tutoring. It calls for teaching the student, and is no reason to refuse her.
    defence: Graduation rates hide the students who came for physics or medicine and switched to survive. In those subjects each week builds on the last, and the class does not wait.
    question: What happens in the first week of calculus to a student whose school never taught the groundwork?
  - id: division
    side: against
    label: resentment between groups
    claim: Allocating opportunities by group sets groups against each other.
    paraphrases:
      - Racial preferences breed resentment and backlash.
      - We will never be a colour-blind society while we sort people into boxes.
      - It entrenches identity politics, with every community fighting for its quota.
      - These schemes are meant to be temporary but they keep race alive for ever.
    paths:
      - chain: affirmative action | + breeds | resentment between groups | - erodes | social cohesion
        because: many rejected applicants each believe that their ancestry cost them the place
        starts: topic
        ends: good
      - chain: affirmative action | + fuels | populist backlash | - threatens | minority rights
        because: demagogues can point to a rule that really does favour others
        starts: topic
        ends: good
    impact: Once a category carries a prize, every community has to fight over who counts. Politicians gain a lasting reason to keep those lines sharp.
    example: In India, campaigns by castes to be included in reserved quotas have led to riots.
    rebuttals:
      - kind: turn
        text: Nothing divides groups like one of them holding the good jobs generation after generation. Sharing those opportunities is how the lines between them fade.
      - kind: outweigh
        text: Every step towards racial equality has been resented, including the end of segregation. The anger of those who lose an advantage cannot be a veto.
    defence: Ending segregation gave everyone one rule, which even its opponents could come to accept. A preference gives them different rules, so the grievance is renewed with every year's applications.
    question: How will you know when to end the preferences, and which group will agree to give them up?
  - id: asian-penalty
    side: against
    label: minorities who pay
    claim: Affirmative action penalises minorities who happen to do well.
    principle: discrimination/second
    paraphrases:
      - Asian Americans needed higher scores to get into Harvard.
      - It is the Jewish quota all over again.
      - Why should a refugee's child lose out because her group is overrepresented?
    paths:
      - chain: affirmative action | + creates | hidden ethnic ceilings | - shut out | able immigrant children
        because: raising one group's share means holding another's down
        starts: topic
        ends: good
    impact: These families often arrived with nothing and met prejudice of their own. They are handed the bill for a wrong that they never did.
    rebuttals:
      - kind: deny
        text: Marking Asian applicants down against white ones is plain bias, and I would stop it. Giving a hand to excluded groups does not require it.
      - kind: shrink
        text: At a university that rejects nearly everyone, a small preference barely changes any other applicant's chances. Far more places go to athletes and alumni families.
    defence: Places are fixed, so a plus for some is a minus for the rest. It lands hardest on whoever is said to be too numerous.
    question: What would you tell a girl who needs higher marks because too many people with her ancestry did well?
  - id: root-causes
    side: against
    label: fixing schools first
    claim: Affirmative action distracts from the failing schools that cause the gap.
    paraphrases:
      - It's a sticking plaster that comes too late.
      - Invest in early education instead of fiddling admissions.
      - By eighteen the damage is already done.
    paths:
      - chain: affirmative action | - eases | pressure for school reform | + improves | poor children's prospects
        because: a balanced intake lets politicians claim that the problem is solved
        starts: topic
        ends: good
    impact: The child who leaves school unable to read never applies for anything. No preference will ever reach him.
    rebuttals:
      - kind: deny
        text: Places that ended preferences did not then pour money into poor schools. A university can admit fairly while a government mends the classrooms.
      - kind: outweigh
        text: Better nurseries will produce their first applicants in fifteen years. Those who are leaving bad schools this summer need a chance now.
    defence: Preferences cost a government nothing and schools cost a great deal. While the cheap answer is on offer, it is the one that we will get.
    question: What does an admissions preference do for the pupil who dropped out at fifteen?
  - id: crude-boxes
    side: against
    label: crude racial boxes
    claim: Affirmative action forces people into crude racial categories.
    principle: discrimination/second
    paraphrases:
      - Who decides who counts as black?
      - What box does a mixed-race kid tick?
      - Lumping everyone together as Asian makes no sense and people lie on the form.
    paths:
      - chain: affirmative action | + hardens | racial labels | + feed | stereotypes
        because: every applicant must declare a group and be judged by it
        starts: topic
        ends: bad
    impact: We set out to make ancestry matter less, and we end with officials ruling on who has enough of it.
    example: Brazilian universities set up panels to judge applicants' race by their appearance.
    rebuttals:
      - kind: deny
        text: Society sorted people by race long before any form did. A remedy has to use the same lines as the injury.
      - kind: shrink
        text: Every rule has borderline cases, including any test of poverty. Most people's background is not in doubt, and the rest can explain theirs in their own words.
    defence: One box holds a diplomat's son and the descendant of slaves. A label that cannot tell them apart is not tracking the injury.
    question: How many grandparents from a group should it take to qualify?
  - id: no-end
    side: against
    label: preferences that never end
    claim: Group preferences become permanent once people depend on them.
    paraphrases:
      - It was meant to be temporary so when does it stop?
      - India's reservations keep expanding and every caste wants in.
      - No politician will ever dare to remove a quota.
    paths:
      - chain: affirmative action | + creates | ethnic lobbies | - block | political reform
        because: every favoured group has places to lose if the scheme ends
        starts: topic
        ends: good
    impact: Politics becomes a contest to be listed as disadvantaged, and no group can afford to admit that it has made progress.
    example: Malaysia's preferences for Malays have long outlived the twenty-year plan that expanded them.
    rebuttals:
      - kind: deny
        text: Preferences do end. Northern Ireland dropped its police recruitment quota after a decade, with far more Catholics in uniform.
      - kind: outweigh
        text: The schemes have lasted because the exclusion has. Centuries of harm were never going to be undone in one parliament.
    defence: Those who decide whether the job is finished are elected by those who benefit. They will always find one more gap.
    question: What result would make you say that the preferences can stop tomorrow?
  - id: tie-breaker
    side: for
    answer_only: true
    label: choosing among the qualified
    claim: Affirmative action chooses only among candidates who are already qualified.
    paraphrases:
      - Nobody is hiring surgeons who can't operate.
      - It is just a tie-breaker between equally good people.
      - Everyone still has to meet the bar and pass the same finals.
    rebuttals:
      - text: If it only broke ties it would hardly change the intake. To move the numbers it must pass over stronger candidates, and clearing a minimum is not the same as being best.
  - id: not-quotas
    side: for
    answer_only: true
    label: one factor among many
    claim: Background can be one factor in a decision without any quota.
    paraphrases:
      - I'm not defending fixed quotas.
      - My model is holistic admissions.
      - We look at the whole person and race is just part of it.
    rebuttals:
      - text: Whenever that one factor changes the result, somebody has lost because of race. A vague process only stops them from finding out.
  - id: equity
    side: for
    answer_only: true
    label: equity and equality
    claim: Treating unequal people identically is not fair.
    paraphrases:
      - Equity is not the same as equality.
      - You can't start a race miles behind and call it fair.
      - Levelling the playing field isn't reverse racism.
    rebuttals:
      - text: Then measure where each runner really started. Skin colour does not tell you which of two applicants went hungry or had a tutor.
  - id: stigma-older
    side: for
    answer_only: true
    label: prejudice came first
    claim: Minorities were doubted long before affirmative action existed.
    paraphrases:
      - Racists will call you a diversity hire anyway.
      - I'd rather have the degree and the stigma than neither.
      - The stigma is the bigot's problem.
    rebuttals:
      - text: Prejudice came first, but a preference hands it an argument. The person who needed no help gets the doubt and gains nothing in return.
  - id: class-not-enough
    side: for
    answer_only: true
    label: why class is not enough
    claim: Help based on income alone misses the harm done by racism.
    paraphrases:
      - Rich black people still face discrimination.
      - Class-based admissions don't produce racial diversity.
      - Families on the same income have very different wealth depending on race.
    rebuttals:
      - text: Then count wealth, neighbourhood and school as well as income. Wherever racism has held a family back it will show there, and you need never ask their colour.
  - id: students-thrive
    side: for
    answer_only: true
    label: students who catch up
    claim: Students admitted through affirmative action go on to succeed.
    paraphrases:
      - Mismatch theory has been debunked.
      - They graduate at higher rates at top colleges.
      - With a bridging course they catch up fast.
    rebuttals:
      - text: Graduation figures hide those who came to be engineers and switched to something else to survive. The ones who thrive are often those who needed little preference.
  - id: sunset
    side: for
    answer_only: true
    label: a temporary measure
    claim: Affirmative action can be ended once the gaps have closed.
    paraphrases:
      - I would add a sunset clause.
      - It's only temporary until things are equal.
      - Review it every ten years.
    rebuttals:
      - text: Groups never come out exactly level in everything, so there will always be a gap to justify renewal. A deadline that can be extended is no deadline.
  - id: schools-too
    side: for
    answer_only: true
    label: doing both
    claim: We can improve schools and use affirmative action together.
    paraphrases:
      - It's not either or.
      - Fixing primary education takes decades and these kids are applying now.
      - Of course tackle root causes as well.
    rebuttals:
      - text: We have been promised both for decades, and have been given the one that is free. If the schools were really being mended, the preference would be shrinking.
  - id: backlash-no-veto
    side: for
    answer_only: true
    label: resentment is no veto
    claim: Resentment from the majority is no reason to deny justice.
    paraphrases:
      - Every civil rights law caused a backlash.
      - When you are used to privilege equality feels like oppression.
      - Segregation divides society more than the remedy does.
    rebuttals:
      - text: Civil rights laws could answer the angry by saying that the rule was the same for all. You cannot, and many of those who object have never had any privilege.
  - id: india-brazil
    side: for
    answer_only: true
    label: successes abroad
    claim: Quotas have opened doors in India, Brazil and South Africa.
    paraphrases:
      - Reservations lifted millions of Dalits.
      - Brazil's universities were transformed by quotas.
      - After apartheid you couldn't just say everyone is equal now.
    rebuttals:
      - text: In those countries a fortunate layer has risen, while most of the group remains poor and badly schooled. The quota then passes to the children of those who already rose.
  - id: women-gained
    side: for
    answer_only: true
    label: gains for women
    claim: Affirmative action has brought women into jobs that were closed to them.
    paraphrases:
      - Gender quotas work in politics.
      - All-women shortlists changed Parliament.
      - Girls need a push to get into engineering and tech.
    rebuttals:
      - text: Women's greatest gains came from removing bars and letting them compete. A reserved seat leaves the hours and the childcare problem just as they were for everyone else.
  - id: profits
    side: for
    answer_only: true
    label: the business case
    claim: Firms with diverse staff make more money.
    paraphrases:
      - McKinsey found diverse companies outperform.
      - Diversity is good for the economy.
      - Businesses need people who understand all their customers.
    rebuttals:
      - text: Rich firms can afford diversity programmes, which does not show that the programmes made them rich. Where a background really helps with the job, hiring on merit will reward it.
  - id: use-income
    side: against
    answer_only: true
    label: helping by income
    claim: We should give preference by income instead of race.
    paraphrases:
      - Use socioeconomic status.
      - Contextual offers by postcode would be fairer.
      - My alternative is scholarships for all poor kids.
    rebuttals:
      - text: I would count poverty too, but it is a different injury. An employer who discards a foreign-sounding name does not check the family's income first.
  - id: blind-hiring
    side: against
    answer_only: true
    label: anonymous applications
    claim: Anonymous applications would remove bias without any preference.
    paraphrases:
      - Just take names off the CVs.
      - Orchestras use blind auditions.
      - Enforce the discrimination laws we already have.
    rebuttals:
      - text: A hidden name lasts until the interview, and a rejected applicant can rarely prove why she lost. Neither secrecy nor lawsuits touch the disadvantage that is already written into the CV.
  - id: not-my-guilt
    side: against
    answer_only: true
    label: paying for the past
    claim: Today's applicants should not pay for wrongs that they never committed.
    paraphrases:
      - I never owned slaves.
      - Why punish an eighteen-year-old for history?
      - The people who benefit weren't the ones who were wronged.
    rebuttals:
      - text: Nobody is being found guilty. Houses, schooling and contacts are inherited, and we cannot keep the advantages of the past while disowning its debts.
  - id: two-wrongs
    side: against
    answer_only: true
    label: two wrongs
    claim: You cannot end discrimination by discriminating.
    paraphrases:
      - Two wrongs don't make a right.
      - Martin Luther King said judge by character not colour.
      - Reverse racism is still racism.
    rebuttals:
      - text: A rule made to keep a people down is not the same as one made to let them in. If we refuse to notice race, we leave in place everything that racism built.
  - id: already-equal
    side: against
    answer_only: true
    label: barriers already gone
    claim: Equal rights laws have already removed the barriers.
    paraphrases:
      - It's not the 1960s any more.
      - America elected a black president.
      - Anyone who works hard can make it now.
    rebuttals:
      - text: The same CV still gets fewer replies under a minority name. A few famous successes show that the barrier can be climbed, and not that it has gone.
  - id: court-ruling
    side: against
    answer_only: true
    label: the court ruling
    claim: Racial preferences break the legal promise of equal protection.
    paraphrases:
      - The Supreme Court struck it down.
      - It is unconstitutional.
      - Positive discrimination is illegal in Britain for a reason.
    rebuttals:
      - text: Courts have gone both ways, and the constitutions of India and South Africa expressly allow it. Telling me what one country's law is does not tell me what it should be.
  - id: unpopular
    side: against
    answer_only: true
    label: public opposition
    claim: Most people oppose racial preferences, including many minority voters.
    paraphrases:
      - Even California voted against bringing it back.
      - Polls show the public hates it.
      - Plenty of black people don't want it either.
    rebuttals:
      - text: The answer changes with how the question is put. In any case, a minority's fair chance should not wait on the permission of the majority.
  - id: patronising
    side: against
    answer_only: true
    label: low expectations
    claim: Lowering the bar for a group insults its members.
    paraphrases:
      - It's the soft bigotry of low expectations.
      - You are saying minorities can't make it on their own.
      - It teaches people to see themselves as victims.
    rebuttals:
      - text: The judgement is about the obstacles and not about the people. The real insult is to see so few get through and conclude that the rest lacked the talent.
  - id: tokenism
    side: against
    answer_only: true
    label: box-ticking
    claim: Diversity targets produce token appointments without real change.
    paraphrases:
      - It's just box-ticking for the brochure.
      - They hire one woman and ignore her.
      - Different skin colours doesn't mean different ideas.
    rebuttals:
      - text: A token is what you get when there is only one. Bring in enough people and they stop being symbols, and start to sit on the panels that decide things.
  - id: surgeon
    side: against
    answer_only: true
    label: the surgeon and the pilot
    claim: Preferences are dangerous in jobs where lives depend on competence.
    paraphrases:
      - Would you want a diversity hire flying your plane?
      - I want the best surgeon not the most diverse one.
      - Lower standards for firefighters get people killed.
    rebuttals:
      - text: Every surgeon and pilot has to pass the same licensing tests. Affirmative action affects who gets the chance to train, and leaves those tests alone.
  - id: outreach
    side: against
    answer_only: true
    label: outreach and mentoring
    claim: Outreach can widen the pool without changing the standard.
    paraphrases:
      - Offer mentoring and summer schools instead.
      - Texas admits the top students from every high school.
      - Recruit in more places and then pick fairly.
    rebuttals:
      - text: California spent heavily on outreach and guaranteed places after its ban, and its top campuses still struggled to reflect the state. Those schemes help, but they have not been enough alone.
  - id: different-choices
    side: against
    answer_only: true
    label: gaps without discrimination
    claim: Unequal numbers do not prove that anyone was treated unfairly.
    paraphrases:
      - Men and women just choose different careers.
      - Equality of opportunity isn't equality of outcome.
      - Nobody demands quotas in basketball or nursing.
    rebuttals:
      - text: People choose among the doors that look open. Women were once said not to want medicine or law, and they filled both as soon as they were welcome.
