format: 1
id: single-sex-schools
motion: We should abolish single-sex schools
topic_side: against
same: [We should ban single-sex schools, We should abolish single-sex education, We should ban single-gender schools, All schools should be co-educational, We should make all schools mixed, We should ban all-boys and all-girls schools, Mixed schools are better than single-sex schools, Single-sex schools do more harm than good, We oppose single-sex schools, We regret single-sex education]
opposite: [We should keep single-sex schools, We support single-sex schools, We should allow single-sex education, Single-sex schools are better than mixed schools]
author: model-written
points:
  - id: real-world
    side: for
    label: preparing for adult life
    claim: Single-sex schools leave pupils unprepared for a mixed world.
    principle: purpose-of-education/first
    paraphrases:
      - Real life is not segregated by gender.
      - Boys and girls need to learn to work together.
      - Pupils leave without knowing how to talk to the opposite sex.
      - Universities and offices are co-ed, so school should be.
    paths:
      - chain: single-sex schools | - limit | mixed friendships | + build | social skills
        because: boys and girls spend their weekdays in separate buildings
        starts: topic
        ends: good
    impact: They will have colleagues and bosses of both sexes all their lives, and will have spent their formative years practising with only one.
    rebuttals:
      - kind: deny
        text: Pupils at single-sex schools live in the mixed world every evening and weekend. They have siblings, neighbours, clubs and jobs.
      - kind: outweigh
        text: Any awkwardness with the other sex wears off in the first term of college. The confidence and qualifications gained at school last a lifetime.
    defence: Meeting at a party is different from sharing a project or losing an argument in class. School is where you learn to see each other as colleagues.
    question: Which workplace is an all-boys school preparing its pupils for?
  - id: stereotypes
    side: for
    label: gender stereotypes
    claim: Separating boys and girls reinforces stereotypes about both.
    principle: gender-equality/first
    paraphrases:
      - It tells kids that the sexes have different kinds of brain.
      - Segregated schools push traditional gender roles.
      - Girls get offered textiles while boys get engineering.
      - Splitting children up exaggerates their differences.
    paths:
      - chain: single-sex schools | + reinforce | gender stereotypes | - limit | children's ambitions
        because: sorting pupils by sex suggests that their minds differ
        starts: topic
        ends: good
    impact: Children differ far more within each sex than between them, and those who do not fit the mould learn that something is wrong with them.
    rebuttals:
      - kind: turn
        text: Stereotypes bite hardest when the other sex is watching. In a single-sex school, girls fill the physics class and boys fill the choir, because there is nobody else to leave it to.
      - kind: deny
        text: Stereotypes come from what a school teaches, whoever it admits. Many girls' schools were founded to defy them, and mixed schools have hardly made them vanish.
    defence: A stereotype dies when you sit beside someone who disproves it. A boy who never sees a girl come top in maths has nothing to correct his assumptions.
    question: What do children conclude when adults decide that they cannot even learn history in the same room?
  - id: sexism
    side: for
    label: respect between the sexes
    claim: All-boys schools let sexist attitudes grow unchallenged.
    paraphrases:
      - Boys' schools breed a macho culture.
      - Lads who never have girls as friends treat them as objects.
      - Misogyny thrives when no women are in the room.
      - Co-education teaches boys to respect girls as equals.
    paths:
      - chain: single-sex schools | + shelter | sexist attitudes | + lead to | harassment
        because: boys can talk about girls with none there to answer
        starts: topic
        ends: bad
    impact: Women meet those attitudes later, at university and at work, when they are much harder to shift.
    rebuttals:
      - kind: deny
        text: Sexist attitudes flourish in mixed schools too, where harassment is a daily complaint. What changes boys is the standard that the adults enforce.
      - kind: outweigh
        text: It is not the job of girls to cure boys of sexism. You would be spending their education on improving someone else's manners.
    defence: Nobody is asking girls to give lessons. It is simply harder to believe nonsense about a group when its members are your friends.
    question: How does a boy learn to see girls as equals if he never works beside one?
  - id: segregation
    side: for
    label: admission by sex
    claim: Refusing a child a school place because of their sex is discrimination.
    principle: discrimination/second
    paraphrases:
      - Separate is never equal.
      - We would not allow schools divided by race.
      - Every child should have access to the same education.
      - Elite boys' schools keep their networks closed to girls.
    impact: A child can live opposite the best school in town, meet every standard, and be turned away for something fixed at birth.
    example: Eton, which has educated many British prime ministers, admits only boys.
    rebuttals:
      - kind: deny
        text: Separating by sex is wrongful only if it marks one sex as inferior. A girls' school, chosen freely with a good mixed one nearby, insults nobody.
      - kind: shrink
        text: Where one sex has fewer good school places, the remedy is to provide more. That does not require closing every single-sex school.
    defence: No two schools have the same teachers, subjects or connections. Whichever is better, half the town's children are barred from it.
    question: What do you tell a girl when the only local school teaching her subject is for boys?
  - id: trans-pupils
    side: for
    label: pupils who do not fit
    claim: Single-sex schools have no comfortable place for transgender and non-binary pupils.
    principle: the-vulnerable/first
    paraphrases:
      - Where is a trans kid supposed to go?
      - They force every child into a gender binary.
      - Coming out can mean having to change schools.
      - They exclude students who are questioning their identity.
    paths:
      - chain: single-sex schools | + deepen | isolation for trans pupils | - damages | mental health
        because: belonging there depends on being a boy or a girl
        starts: topic
        ends: good
    impact: A teenager may have to choose between being honest about themselves and keeping their school and their friends.
    rebuttals:
      - kind: shrink
        text: Transgender pupils can be supported where they are, or choose one of the many mixed schools. Neither needs every single-sex school to close.
      - kind: deny
        text: A mixed school is no guarantee of comfort for a transgender pupil. It divides boys from girls all day in sport, uniform and friendship groups.
    defence: The school is chosen at eleven, often before a child knows. In a mixed school, what they discover later never puts their place in doubt.
    question: What happens to a pupil at a girls' school who comes out as a boy at fifteen?
  - id: selection
    side: for
    label: the exam results myth
    claim: Single-sex schools owe their good results to their intake rather than to separation.
    principle: framework/second
    paraphrases:
      - They only do well because they are selective or private.
      - There is no real evidence that splitting the sexes improves grades.
      - Allow for family income and the advantage disappears.
      - Good teaching matters, not whether the class is mixed.
    paths:
      - chain: single-sex schools | + create | false impressions | - undermine | informed choice
        because: league tables hide how carefully the pupils were selected
        starts: topic
        ends: good
    impact: Children give up half their possible classmates for an advantage that they would have had anyway.
    rebuttals:
      - kind: deny
        text: Intake does not explain all of the results. In Seoul, where places were long assigned by lottery, single-sex schools still did well.
      - kind: shrink
        text: Even if average results are the same, some children do better apart. Being no worse than a mixed school is no ground for abolition.
    defence: Compare similar pupils across many countries and the advantage shrinks to little or nothing. Dividing children by sex needs a stronger justification than that.
    question: If separation is the secret, why do so many of these schools need an entrance exam?
  - id: girls-confidence
    side: against
    label: girls' confidence
    claim: Girls' schools give girls the confidence to speak up and lead.
    principle: group-identity/first
    paraphrases:
      - In mixed classes boys get most of the teacher's attention.
      - Every captain and prefect at an all-girls school is a girl.
      - Young women find their voice without being talked over.
      - Single-sex education empowers female students.
    paths:
      - chain: single-sex schools | + build | girls' confidence | + advances | gender equality
        because: every captaincy and every answer in class falls to a girl
        starts: topic
        ends: good
    impact: A woman who spent seven years expecting to be heard is much harder to talk over in a meeting.
    rebuttals:
      - kind: deny
        text: Confidence built with no boys in the room has never been tested. Girls learn that they can lead men by leading them.
      - kind: turn
        text: If girls are talked over in mixed classes, fix those classes, where most girls are. Removing a lucky few suggests that the girls were the problem.
    defence: We let people build a skill before they face the hardest test of it. Mixed schools have had decades to stop girls being sidelined, and today's pupils cannot wait.
    question: Why take girls' schools away before the mixed ones have learned to give girls an equal hearing?
  - id: subject-choice
    side: against
    label: freer subject choices
    claim: Pupils in single-sex schools feel freer to choose subjects that defy stereotypes.
    paraphrases:
      - More girls take physics and maths in all-girls schools.
      - Boys will sing, act and write poetry without embarrassment.
      - No subject gets labelled as being for the other gender.
      - They help to get women into science and engineering.
    paths:
      - chain: single-sex schools | + widen | subject choice | + improves | career prospects
        because: nobody has to be the only girl in computing
        starts: topic
        ends: good
    impact: A subject dropped at fourteen to avoid standing out can close off a whole career.
    rebuttals:
      - kind: deny
        text: Those subject choices largely reflect selective schools and ambitious families. The same girls would be likely to take physics anywhere.
      - kind: turn
        text: Single-sex schools often narrow the choice by offering what they expect their pupils to want. You cannot defy a stereotype by choosing a subject that is not on the timetable.
    defence: Mixed schools with able, well-off pupils still have computing classes with hardly a girl in them. Ability does not remove the cost of being the odd one out.
    question: How many fourteen-year-olds will volunteer to be the only one of their sex in a class?
  - id: focus
    side: against
    label: fewer distractions
    claim: Pupils concentrate and achieve more without the other sex in the classroom.
    paraphrases:
      - Single-sex schools get better exam results.
      - Teenagers are not distracted by flirting and dating.
      - There is less showing off and less worry about looks.
      - Teachers can tailor lessons to an all-boys or all-girls class.
    paths:
      - chain: single-sex schools | - reduce | classroom distractions | - hinder | learning
        because: pupils feel less need to impress each other during lessons
        starts: topic
        ends: good
    impact: The exams that shape a life fall in its most self-conscious years. A few hours a day free of that pressure can change the grades.
    rebuttals:
      - kind: deny
        text: Teenagers show off, gossip and check their phones whoever is in the classroom. Gay pupils manage to study beside people they might fancy.
      - kind: outweigh
        text: Concentrating with the other sex present is something every adult has to do. A slightly quieter lesson is not worth leaving school without that skill.
    defence: No school removes every distraction. For many teenagers this is the strongest one, and they will risk a wrong answer more readily without it.
    question: Were you as willing to look foolish in class when someone you fancied was watching?
  - id: harassment
    side: against
    label: safety from harassment
    claim: Girls' schools protect pupils from sexual harassment during the school day.
    paraphrases:
      - Girls feel safer without boys around.
      - Groping and sexual comments are common in mixed corridors.
      - Survivors of abuse may need a female-only space.
      - Nobody should be pestered for photos in a maths lesson.
    paths:
      - chain: single-sex schools | - reduce | harassment | - damages | mental health
        because: girls do not share corridors with boys who might target them
        starts: topic
        ends: good
    impact: The law makes a girl attend school. She should be able to pick one where she need not plan her route between lessons.
    rebuttals:
      - kind: shrink
        text: Harassment follows girls onto the bus and their phones, and bullying happens in girls' schools too. Separation only moves the problem outside the gate.
      - kind: turn
        text: Answering harassment by removing girls leaves the boys unchanged, and more of them in all-male schools. The behaviour is waiting when both turn eighteen.
    defence: Seven safe hours a day is a great deal to someone who has been harassed. We can educate boys without making her sit beside them while we try.
    question: What do you offer a girl who was assaulted at a mixed school and cannot face another?
  - id: parental-choice
    side: against
    label: choice for families
    claim: Families should be free to choose a single-sex school if it suits their child.
    principle: parental-rights/first
    paraphrases:
      - Nobody is forced to attend one.
      - Different children thrive in different settings.
      - Parents know best whether co-ed is right for their kid.
      - These schools are popular and oversubscribed.
    impact: Those who want a mixed school can already have one. Abolition gives them nothing, and takes away what other families have found to work.
    rebuttals:
      - kind: deny
        text: One family's choice of a single-sex school changes everybody else's. A popular girls' school leaves the mixed schools nearby full of boys.
      - kind: outweigh
        text: The parents choose a single-sex school, but the child loses years of mixed friendships. We do not let parental preference justify other kinds of segregation.
    defence: Many pupils ask for these schools themselves. To overrule both parent and child you need clear proof of harm, and their former pupils are doing perfectly well.
    question: If a girl and her parents both want a girls' school, why should your preference win?
  - id: faith
    side: against
    label: religious families
    claim: Single-sex schools keep children from some religious families in mainstream education.
    principle: freedom-of-religion/first
    paraphrases:
      - Some faiths require boys and girls to be taught apart.
      - Devout parents would pull their daughters out of school.
      - Abolition would trample on cultural and religious beliefs.
      - In some places girls only get educated if the school is all-female.
    paths:
      - chain: abolishing single-sex schools | + encourages | withdrawal from school | - harms | children's education
        because: some devout parents will not accept mixed classes for teenagers
        starts: motion
        ends: good
    impact: A girl who would have had qualified teachers and a route to university ends up taught at home, or in a school that no inspector knows about.
    rebuttals:
      - kind: shrink
        text: Most religious families already use mixed schools, and care too much about education to withdraw. Separate sport and changing rooms meet most of their concerns.
      - kind: outweigh
        text: Children from religious families have the same right to a shared education as anyone. A threat to withdraw them calls for enforcing attendance, rather than building schools around it.
    defence: The few who would be withdrawn are the children for whom school matters most. Fining their parents will not give them back a chemistry teacher.
    question: Is a girl better off in a girls' school or in no school at all?
