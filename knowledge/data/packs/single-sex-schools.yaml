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
      - chain: single-sex schools | + breed | awkwardness between the sexes | - hampers | teamwork in adult life
        because: pupils reach eighteen without sharing a task with the other sex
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
      - chain: single-sex schools | + encourage | gendered timetables | - narrow | career choices
        because: a school drops the subjects that few of its sex request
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
      - chain: single-sex schools | + encourage | objectification of girls | - undermines | healthy relationships
        because: boys meet girls only at parties and on screens
        starts: topic
        ends: good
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
    paths:
      - chain: single-sex schools | + legitimise | segregation by sex | - undermines | equal opportunity
        because: the law lets a school reject a child for being a girl
        starts: topic
        ends: good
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
      - chain: single-sex schools | + force | painful transfers | - disrupt | trans pupils' education
        because: coming out can put a child's school place in doubt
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
      - chain: single-sex schools | - draw away | well-supported pupils | + strengthen | neighbouring schools
        because: a borrowed reputation for results attracts the most ambitious families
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
  - id: networks
    side: for
    label: old boys' networks
    claim: Elite boys' schools build networks of power that shut women out.
    principle: gender-equality/first
    paraphrases:
      - Look how many prime ministers went to Eton.
      - The old boys' club starts at school.
      - The best-funded schools are the ones girls can't get into.
    paths:
      - chain: single-sex schools | + sustain | old boys' networks | - block | women's advancement
        because: future leaders make their closest friends among boys alone
        starts: topic
        ends: good
    impact: Years later those friends recommend each other for jobs and seats. A woman of equal talent never hears of the opening.
    example: Eton, which admits only boys, has educated more British prime ministers than any other school.
    rebuttals:
      - kind: deny
        text: Those networks come from wealth. Admit girls to Eton and you have a mixed club of rich children, with everyone else still outside.
      - kind: turn
        text: Girls' schools build the networks that women otherwise lack. You would close all of those in order to reach a few famous boys' schools.
    defence: Wealth is one barrier and sex is a second, since even the rich man's daughter is kept out. Oxford's colleges opened to women, and the professions changed with them.
    question: Why should the surest road to high office be closed to every girl?
  - id: local-places
    side: for
    label: fewer local places
    claim: Single-sex schools leave local children with fewer schools to attend.
    paraphrases:
      - My nearest school won't take my son.
      - Brothers and sisters get split up.
      - Girls' schools leave the mixed ones full of boys.
    paths:
      - chain: single-sex schools | + force | long school journeys | - strain | family life
        because: the nearest school turns away half of the street's children
        starts: topic
        ends: good
    impact: One family's preference removes a place from the family next door. Their child takes two buses past a school with empty desks.
    rebuttals:
      - kind: shrink
        text: Single-sex schools are a small minority, mostly in towns with several others. Almost every family that wants a mixed school has one.
      - kind: deny
        text: An imbalance of places is a planning fault. A council can pair a boys' school with a girls' school, often on the same road.
    defence: More parents want separation for daughters than for sons, so the pairs never balance. The mixed schools nearby end up short of girls, and nobody chose that.
    question: What choice has the boy who lives opposite a girls' school?
  - id: perspectives
    side: for
    label: half the points of view
    claim: Lessons are poorer when one sex is missing from the discussion.
    principle: purpose-of-education/first
    paraphrases:
      - Boys and girls learn from each other.
      - You need different perspectives in class.
      - How do you discuss feminism with no girls in the room?
    paths:
      - chain: single-sex schools | - narrow | classroom discussion | + develops | critical thinking
        because: nobody present can say how things look to the other sex
        starts: topic
        ends: good
    impact: A class can read a whole novel about a marriage and hear from only one side. Its easy assumptions go home unchallenged.
    rebuttals:
      - kind: deny
        text: Girls do not share one opinion, and nor do boys. A room of either holds every kind of politics, faith and temperament.
      - kind: turn
        text: Teenagers speak more honestly about bodies, feelings and love poems without the other sex listening. Mixed schools often split those lessons for that reason.
    defence: Their opinions vary, but some experiences do not cross over. A boy learns more from a classmate who is afraid to walk home than from any worksheet.
    question: Who tells a room full of boys that they have misunderstood what girls think?
  - id: macho
    side: for
    label: pressure to be tough
    claim: All-boys schools breed a macho culture that hurts the boys themselves.
    principle: gender-equality/first
    paraphrases:
      - Toxic masculinity thrives there.
      - Sensitive or gay boys get bullied.
      - It's all rugby, hazing and never showing your feelings.
    paths:
      - chain: single-sex schools | + intensify | macho pecking orders | + fuel | bullying
        because: status among boys alone tends to rest on toughness
        starts: topic
        ends: bad
    impact: The gentle boy, who might have found his friends among the girls, has nowhere to go. He learns to hide whatever hurts.
    rebuttals:
      - kind: turn
        text: Much of boys' swagger is a show put on for girls. Without that audience they will sing in the choir and admit to being upset.
      - kind: deny
        text: Bullying depends on how a school is led, and mixed schools have plenty. It is no job of girls to civilise their classmates.
    defence: Boys perform mainly for other boys. A mixed school offers more than one way to belong, so failing at toughness costs less.
    question: Where does a boy who does not fit in with other boys find friends at a boys' school?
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
      - chain: single-sex schools | + provide | female role models | + raise | girls' ambitions
        because: each new girl sees older girls running everything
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
      - chain: single-sex schools | - remove | fear of ridicule | - stifles | boys' artistic talent
        because: singing and drama cannot be girls' subjects where there are none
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
      - chain: single-sex schools | - limit | romantic dramas | - disrupt | exam preparation
        because: fewer pupils have to share a classroom with a former sweetheart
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
      - chain: single-sex schools | + provide | a sense of safety | + improves | girls' attendance
        because: pupils can use the stairs without being groped or filmed by boys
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
    paths:
      - chain: abolishing single-sex schools | - reduces | variety among schools | + serves | children's different needs
        because: every family is left with the same mixed model
        starts: motion
        ends: good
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
      - chain: abolishing single-sex schools | + feeds | unregistered schools | - endanger | children's welfare
        because: strict communities will arrange separate teaching out of inspectors' sight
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
  - id: boys-behind
    side: against
    label: help for struggling boys
    claim: Boys' schools can help boys who fall behind in mixed classrooms.
    principle: group-identity/first
    paraphrases:
      - Boys mature later and get written off.
      - Girls outperform them at every stage.
      - Teachers can pick books and methods that get boys engaged.
    paths:
      - chain: single-sex schools | + build | boys' confidence in reading | - prevents | school failure
        because: a late developer is not measured daily against girls who are ahead
        starts: topic
        ends: bad
    impact: A boy who decides at twelve that study is for girls may never come back to it. In a boys' school the best reader in the class is always a boy.
    rebuttals:
      - kind: deny
        text: Boys differ from each other far more than they differ from girls. Those who struggle need good reading teachers, in any kind of school.
      - kind: turn
        text: Boys tend to behave better and learn more with girls in the class. Putting all the restless ones together makes things worse.
    defence: Mixed schools have had decades to close that gap and have not. I want to keep the schools that make it their whole purpose.
    question: If mixed classes suit boys so well, why are so many boys failing in them?
  - id: appearance
    side: against
    label: freedom from being looked at
    claim: Single-sex schools ease the pressure on teenagers over their looks.
    paraphrases:
      - Girls don't feel they need make-up for class.
      - Puberty is less embarrassing without the opposite sex around.
      - More girls keep playing sport when boys aren't watching.
    paths:
      - chain: single-sex schools | - ease | self-consciousness | - discourages | taking part in sport
        because: teenagers can get sweaty and muddy without the other sex watching
        starts: topic
        ends: good
    impact: Many girls give up games at the age when their bodies change. A few years free of that audience can leave them active for life.
    rebuttals:
      - kind: deny
        text: Pressure over looks comes from phones and from friends of the same sex. Girls' schools have their full share of eating disorders.
      - kind: shrink
        text: A mixed school can hold separate games lessons, and most do. That is no reason to separate maths and lunch.
    defence: The comments come in the corridor and on the way to the field, as well as in the lesson. A girl who faces them online all evening deserves a break by day.
    question: Why take away the one place where a teenage girl is not being rated by boys?
  - id: upheaval
    side: against
    label: breaking good schools
    claim: Abolition would disrupt successful schools for no clear gain.
    paraphrases:
      - Why close some of the best schools in the country?
      - Converting all the buildings would cost a fortune.
      - You'd destroy centuries of tradition.
    paths:
      - chain: abolishing single-sex schools | + forces | costly mergers | - disrupt | children's education
        because: buildings and staff must be reorganised around a new intake
        starts: motion
        ends: good
    impact: A good school takes generations to build and a few bad years to lose. The children there during the upheaval get no second turn.
    rebuttals:
      - kind: deny
        text: No school has to close. It admits a mixed first year, keeps its teachers and its name, and is fully mixed within a few years.
      - kind: shrink
        text: Many famous boys' schools have gone mixed by choice and flourished. The main expense was changing rooms.
    defence: Those schools chose their moment and had the money. In forced mergers it is usually the girls' school that loses its site, its head and its character.
    question: With so many failing schools to fix, why begin with ones that work?
  - id: safe-start
    side: against
    label: recovering from abuse
    claim: Some pupils who have been abused can only learn in a single-sex school.
    paraphrases:
      - Survivors of assault need a safe space.
      - A traumatised girl may refuse to go to a mixed school.
      - Some kids move there to escape what happened with boys.
    paths:
      - chain: single-sex schools | + offer | a refuge after abuse | + restores | school attendance
        because: a frightened girl can start again with no boys in the room
        starts: topic
        ends: good
    impact: For that pupil the alternative may be her bedroom. She loses her education on top of everything else.
    rebuttals:
      - kind: shrink
        text: A pupil in that position needs counselling and specialist provision, which I would keep. It does not justify dividing ordinary schools by sex.
      - kind: turn
        text: Offering the victim another school makes her the one who has to leave. It is the boy who hurt her who should go.
    defence: A specialist unit marks her out and teaches half a timetable. A girls' school lets her be an ordinary pupil again.
    question: Where would you send a girl who cannot yet sit beside a boy without panic?
  - id: no-evidence
    side: for
    answer_only: true
    label: no academic advantage
    claim: Research finds no real benefit from separating the sexes.
    paraphrases:
      - The big meta-analyses show no difference.
      - Boys' and girls' brains don't learn differently.
      - Gendered learning styles are pseudoscience.
    rebuttals:
      - text: In Seoul, where places were assigned by lottery, the single-sex schools did better. And a draw on average would be a reason to let families choose, since some children plainly thrive in them.
  - id: race
    side: for
    answer_only: true
    label: the comparison with race
    claim: Separating pupils by sex is as wrong as separating them by race.
    paraphrases:
      - Separate is never equal.
      - We wouldn't allow whites-only schools.
      - It's gender apartheid.
    rebuttals:
      - text: Racial segregation was forced on people in order to keep them down. Girls' schools were founded to lift women up, are freely chosen, and rest on a distinction that we also accept in sport.
  - id: fix-boys
    side: for
    answer_only: true
    label: tackling harassment directly
    claim: Schools should stop harassment instead of hiding girls from it.
    paraphrases:
      - Teach boys to behave.
      - Separating girls is victim blaming.
      - They will meet men at university anyway.
    rebuttals:
      - text: I want boys taught better too, and mixed schools have been promising it for years. A girl who is thirteen now should not have to be their teaching material while we wait.
  - id: phase-in
    side: for
    answer_only: true
    label: a gradual change
    claim: Single-sex schools could go mixed gradually without closing.
    paraphrases:
      - Start with the youngest year.
      - Just merge the boys' and girls' schools.
      - Plenty have gone co-ed and done fine.
    rebuttals:
      - text: A gradual change puts a handful of girls into a school built round boys, and they bear the cost of the experiment. At the end of it, the families who wanted something different have nothing.
  - id: split-classes
    side: for
    answer_only: true
    label: separate lessons when needed
    claim: Mixed schools can offer separate sessions where they help.
    paraphrases:
      - Split PE and sex education.
      - Run a girls' coding club.
      - You can have safe spaces without a whole separate school.
    rebuttals:
      - text: Then you agree that separation helps. A weekly club does not change who dominates the other lessons, or what is said in the corridor on the way there.
  - id: child-choice
    side: for
    answer_only: true
    label: the child's own choice
    claim: Parents' preferences should not decide that a child grows up segregated.
    paraphrases:
      - The kid doesn't choose, the parents do.
      - An eleven-year-old gets no say.
      - Parental choice has limits.
    rebuttals:
      - text: Many children ask for these schools, and parents choose every other kind of school as well. Abolition gives the child no more say, and simply hands the decision to a minister.
  - id: public-money
    side: for
    answer_only: true
    label: public money for separation
    claim: The state should not support schools that exclude by sex.
    paraphrases:
      - Why should my taxes fund a school my daughter can't attend?
      - Religion is no excuse for segregation on public money.
      - Private ones get tax breaks too.
    rebuttals:
      - text: Families who want these schools pay tax too, and their children cost no more to teach. The state's duty is a good place for every child, and it can meet that without making all schools alike.
  - id: outdated
    side: for
    answer_only: true
    label: a Victorian relic
    claim: Single-sex schools are a relic of a more sexist age.
    paraphrases:
      - They date from when girls were taught sewing.
      - It's the twenty-first century.
      - Universities went mixed long ago.
    rebuttals:
      - text: Many girls' schools were founded to teach the science and Latin that women were denied. They will be out of date when girls stop being talked over, and families can judge when that is.
  - id: distraction-myth
    side: for
    answer_only: true
    label: the distraction myth
    claim: Separating the sexes does not remove distraction.
    paraphrases:
      - Gay students exist.
      - Teenagers are distracted by their phones anyway.
      - They just get more obsessed with the opposite sex.
    rebuttals:
      - text: No school removes every distraction. For most teenagers, though, showing off to the other sex is a large one, and six hours without it is worth having.
  - id: nordic
    side: for
    answer_only: true
    label: mixed systems that succeed
    claim: Countries with mixed schools achieve excellent results and greater equality.
    paraphrases:
      - Finland is all co-ed.
      - Scandinavia manages without single-sex schools.
      - The most segregated systems are in the most sexist countries.
    rebuttals:
      - text: Finland has one of the widest reading gaps between girls and boys, and Nordic careers remain sharply divided by sex. Ireland and New Zealand have many single-sex schools, and women there do well.
  - id: outside-not-enough
    side: for
    answer_only: true
    label: too little contact outside
    claim: Occasional contact outside school cannot replace learning together.
    paraphrases:
      - One disco a term isn't enough.
      - Not everyone has a brother or sister.
      - Boarders barely see the other sex at all.
    rebuttals:
      - text: Children spend most of their waking hours outside school, in families, clubs and group chats. Many single-sex schools also share plays, trips and senior classes with a partner school.
  - id: bubble
    side: for
    answer_only: true
    label: confidence in a bubble
    claim: Confidence built away from boys does not survive the real world.
    paraphrases:
      - Girls' schools are a bubble.
      - They get a shock at university.
      - You only learn to stand up to men by practising.
    rebuttals:
      - text: We let people practise every other skill in safety before testing it. A girl who has been listened to for seven years notices when she is interrupted, and does not put up with it.
  - id: results
    side: against
    answer_only: true
    label: top of the league tables
    claim: Single-sex schools get better exam results.
    paraphrases:
      - They dominate the league tables.
      - Girls' schools outperform mixed ones every year.
      - A study in South Korea proved it.
    rebuttals:
      - text: Most of those schools select their pupils or charge fees. Compare children of the same background and the advantage mostly disappears, and the good teachers would still be there after going mixed.
  - id: mix-elsewhere
    side: against
    answer_only: true
    label: mixing outside school
    claim: Pupils meet the other sex outside school.
    paraphrases:
      - They have siblings, clubs and social media.
      - We do joint plays and dances with the boys' school.
      - It's only six hours a day.
    rebuttals:
      - text: Meeting at a dance teaches you to see the other sex as dates. It is the daily business of sharing a lab bench and losing an argument that teaches you to see them as equals.
  - id: learn-differently
    side: against
    answer_only: true
    label: different ways of learning
    claim: Boys and girls learn differently and need different teaching.
    paraphrases:
      - Their brains develop at different rates.
      - Boys need movement and competition.
      - Lessons can be tailored to each gender.
    rebuttals:
      - text: The differences within each sex are far greater than those between them. Teach to the supposed typical boy and you fail the quiet boys, along with every girl who loves to compete.
  - id: voluntary
    side: against
    answer_only: true
    label: nobody is forced
    claim: Nobody is forced to attend a single-sex school.
    paraphrases:
      - If you don't like them, go to a mixed one.
      - It's not segregation when it is voluntary.
      - One size doesn't fit all.
    rebuttals:
      - text: The child is sent by her parents, and in some towns the only good school is single-sex. The boy turned away at the gate did not volunteer either.
  - id: mixed-sexism
    side: against
    answer_only: true
    label: sexism in mixed schools
    claim: Mixed schools are just as sexist.
    paraphrases:
      - Boys dominate the class and teachers let them.
      - Andrew Tate fans are in co-ed schools too.
      - Putting them together doesn't create respect.
    rebuttals:
      - text: In a mixed school the sexism shows, so teachers and classmates can challenge it. Separation lets it grow unseen until university or the office, where nobody is in charge of correcting it.
  - id: alumnae
    side: against
    answer_only: true
    label: successful former pupils
    claim: Many leading women came from girls' schools.
    paraphrases:
      - Look at Malala and Margaret Thatcher.
      - Lots of female CEOs and scientists went to one.
      - I went to one and it made me who I am.
    rebuttals:
      - text: In earlier generations most academic schools were single-sex, so of course the leaders came from them. Able girls with determined families would have shone in a good mixed school too.
  - id: developing
    side: against
    answer_only: true
    label: girls in poorer countries
    claim: In some countries girls' schools are the only way for girls to be educated.
    paraphrases:
      - In rural Pakistan parents would keep daughters at home.
      - This is a very Western view.
      - Girls need safe toilets and women teachers.
    rebuttals:
      - text: What those parents mostly need is a school close to home, with women teachers and safe toilets. Insisting on separation often means that a village's only school goes to the boys.
  - id: reform
    side: against
    answer_only: true
    label: reform instead of abolition
    claim: Single-sex schools can fix their faults without being abolished.
    paraphrases:
      - Teach consent and respect in boys' schools.
      - Have a mixed sixth form.
      - Inspect the bad ones and leave the rest.
    rebuttals:
      - text: A lesson about respecting girls is thin stuff when no girl is there. Each of your fixes tries to imitate a mixed school, and the real thing is available.
  - id: other-spaces
    side: against
    answer_only: true
    label: other single-sex spaces
    claim: We accept separation by sex in many other places.
    paraphrases:
      - Sports teams are split.
      - Would you ban the Girl Guides too?
      - What about women's refuges and changing rooms?
    rebuttals:
      - text: Sport and changing rooms are divided because bodies matter there, and a club takes one evening a week. Nothing about algebra depends on your body, and school takes up a childhood.
  - id: inclusive
    side: against
    answer_only: true
    label: welcoming trans pupils
    claim: Single-sex schools can be welcoming to transgender pupils.
    paraphrases:
      - Many girls' schools let trans students stay.
      - They can update their admissions policy.
      - Trans kids get bullied in mixed schools too.
    rebuttals:
      - text: However kind the staff are, someone has to rule on whether that child still counts. A mixed school never needs to ask, and the pupil's place is never in doubt.
  - id: keep-girls
    side: against
    answer_only: true
    label: keeping girls' schools
    claim: Girls' schools should stay even if boys' schools are a problem.
    paraphrases:
      - Why punish girls for toxic boys?
      - Disadvantaged groups need their own spaces.
      - Girls aren't there to civilise boys.
    rebuttals:
      - text: You cannot take the girls out without leaving schools full of boys behind. The men whom those girls will work with are being formed there, so girls do not escape the result.
  - id: bigger-problems
    side: against
    answer_only: true
    label: what really divides schools
    claim: Money and teaching matter far more than whether a school is mixed.
    paraphrases:
      - The real problem is private schools and class.
      - Abolishing them won't end sexism.
      - Focus on funding instead.
    rebuttals:
      - text: If teaching is what counts, these schools lose nothing by admitting everyone. I can care about funding and still end a rule that turns children away for their sex.
