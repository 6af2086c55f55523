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
    impact: A patient who trusts her doctor mentions the lump, and a witness who trusts the police comes forward. The gain reaches people who never applied for anything.
    example: Northern Ireland recruited Catholic and other police officers in equal numbers for a decade, and the Catholic share of the force rose sharply.
    rebuttals:
      - kind: outweigh
        text: What a patient or a defendant needs most is the ablest doctor or judge available. Sharing a background matters far less than getting the decision right.
      - kind: turn
        text: Say that people are best served by their own group, and you tell them to distrust everyone else. A judge's authority rests on her background making no difference.
    defence: Every doctor and judge still has to pass the same professional exams. Among those who can, knowing a community and being trusted by it is part of being good at the job.
    question: Would you trust a court system in which nobody from your community ever sat as a judge?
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
      - chain: affirmative action | + widens | gaps in preparation | + contribute to | student dropout
        because: some entrants start without courses that their classmates have already taken
        starts: topic
        ends: bad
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
    impact: Once a category carries a prize, every community has to fight over who counts. Politicians gain a lasting reason to keep those lines sharp.
    example: In India, campaigns by castes to be included in reserved quotas have led to riots.
    rebuttals:
      - kind: turn
        text: Nothing divides groups like one of them holding the good jobs generation after generation. Sharing those opportunities is how the lines between them fade.
      - kind: outweigh
        text: Every step towards racial equality has been resented, including the end of segregation. The anger of those who lose an advantage cannot be a veto.
    defence: Ending segregation gave everyone one rule, which even its opponents could come to accept. A preference gives them different rules, so the grievance is renewed with every year's applications.
    question: How will you know when to end the preferences, and which group will agree to give them up?
