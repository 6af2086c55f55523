format: 1
id: faith-schools
motion: We should abolish faith schools
topic_side: against
same: [We should ban faith schools, We should abolish religious schools, We should ban religious schools, We should close all faith schools, We should abolish denominational schools, We should make all schools secular, Faith schools do more harm than good, Religious schools do more harm than good, We oppose faith schools, We regret faith schools]
opposite: [We should keep faith schools, We support faith schools, We should allow religious schools, Faith schools do more good than harm]
author: model-written
points:
  - id: segregation
    side: for
    label: dividing children by religion
    claim: Faith schools divide communities by separating children according to religion.
    principle: group-identity/second
    paraphrases:
      - Religious schools segregate kids from the age of five.
      - Pupils never meet anyone who believes something different.
      - Teaching each creed apart breeds sectarianism and intolerance.
      - Integration starts with everyone sharing a classroom.
    paths:
      - chain: faith schools | + deepen | segregation | + breeds | prejudice
        because: children from one street are sent through different gates
        starts: topic
        ends: bad
    impact: A child with no friend of another religion has nothing to set against the first ugly rumour they hear about it.
    example: In Northern Ireland, most Catholic and Protestant children still go to separate schools.
    rebuttals:
      - kind: turn
        text: A church or mosque draws families from many districts and many countries. Replace its school with a local catchment, and you separate children by house price.
      - kind: shrink
        text: Many faith schools already teach children of every religion and none. Where one is too closed, reserve places for other families.
    defence: Housing divides children enough without a second sorting at the gate. An open place does little when the name over the door tells other families to look elsewhere.
    question: How do children learn to live together by spending every school day apart?
  - id: indoctrination
    side: for
    label: a child's own beliefs
    claim: Faith schools press a religion on children too young to judge it.
    principle: parental-rights/second
    paraphrases:
      - Religious schooling is indoctrination.
      - Kids should make up their own minds about God.
      - Pupils are made to pray and told that doctrine is fact.
      - Education should teach you how to think, not what to believe.
    paths:
      - chain: faith schools | + instil | religious dogma | - stifles | critical thinking
        because: the adults who teach sums present belief as equally certain
        starts: topic
        ends: good
    impact: When home, worship and school all give one answer, a doubting child has no adult left to talk to.
    rebuttals:
      - kind: deny
        text: Faith schools turn out plenty of atheists. Pupils study other religions, argue about their own, and leave well able to reject it.
      - kind: shrink
        text: A child's religion comes mostly from home. Close the school and the same beliefs are taught in the evening, with no trained teacher to take questions.
    defence: That some pupils break free does not excuse the pressure on the rest. School should be the one place where the family's answer is open to question.
    question: Can a school teach a child to question the very belief it was founded to pass on?
  - id: admissions
    side: for
    label: religious admissions tests
    claim: Faith schools unfairly turn children away because of their parents' religion.
    principle: discrimination/second
    paraphrases:
      - You can be refused by your nearest school for not being baptised.
      - Picking pupils by creed is discrimination.
      - Parents have to fake churchgoing to get a place.
      - Non-religious families are pushed to the back of the queue.
    paths:
      - chain: faith schools | + practise | religious selection | - undermines | equal opportunity
        because: scarce places go first to families who attend worship
        starts: topic
        ends: good
    impact: A child can live opposite a good school and be bussed past it for years, over something they never chose.
    rebuttals:
      - kind: shrink
        text: Religious priority mostly bites where a school is full. You can change an admissions rule without abolishing the school.
      - kind: outweigh
        text: Every popular school disappoints someone. It is reasonable to favour the family that needs a religious education over one that other schools can serve.
    defence: Faith schools say that they must select to keep their character. If they are right, the discrimination cannot be reformed away.
    question: Would you let a hospital ask for a baptism certificate before giving a child a bed?
  - id: public-money
    side: for
    label: taxes spent on religion
    claim: Taxpayers should not have to fund schools that promote a religion.
    principle: religion/second
    paraphrases:
      - Church and state should be separate.
      - Why should an atheist pay for someone else's preaching?
      - A secular government has no business backing any creed.
      - Public money for religious education is a privilege for the big churches.
    impact: People are made to pay for spreading beliefs that they reject, and sometimes beliefs that condemn them.
    rebuttals:
      - kind: deny
        text: The money buys maths, English and science that the state would pay for anyway. Religious parents are taxpayers too, and are only getting their share.
      - kind: shrink
        text: An objection to public funding is a reason to end the subsidy. It gives you no reason to close a faith school that pays its own way.
    defence: These schools boast that faith runs through every lesson. They cannot also claim that the public pays only for the maths.
    question: Would you fund a school run by a political party, as long as it taught fractions well?
  - id: gay-pupils
    side: for
    label: shame over sexuality
    claim: Faith schools can teach gay pupils to be ashamed of who they are.
    principle: freedom-of-religion/second
    paraphrases:
      - LGBT students are told that they are sinful.
      - Some religious schools give homophobia official backing.
      - Queer kids have to hide from their own teachers.
      - Doctrine about sex and marriage damages teenagers who don't fit it.
    paths:
      - chain: faith schools | + risk | shame about sexuality | - damages | mental health
        because: some creeds require teachers to call gay relationships wrong
        starts: topic
        ends: good
    impact: No parent knows whether the five-year-old they enrol will be gay. That child finds out years later, in a place they cannot leave.
    rebuttals:
      - kind: deny
        text: Many faith schools welcome gay pupils, and teach that every child has equal worth. You are judging them all by the harshest.
      - kind: shrink
        text: Shaming a gay pupil should fail an inspection in any school. Enforce that rule, and leave alone the faith schools that keep it.
    defence: An inspector can punish bullying, but here the hurt is in the official teaching. Hearing it said kindly does not make it easier to bear.
    question: What should a teacher say to a gay pupil when the school's creed calls that love a sin?
  - id: curriculum
    side: for
    label: doctrine over science
    claim: Faith schools can withhold knowledge that conflicts with their doctrine.
    principle: value-of-science/first
    paraphrases:
      - Some teach creationism instead of evolution.
      - Pupils are kept in the dark about contraception.
      - Scripture takes time away from proper subjects.
      - Religious governors censor the textbooks.
    paths:
      - chain: faith schools | + risk | censored lessons | - undermine | scientific literacy
        because: governors loyal to a creed decide what gets taught
        starts: topic
        ends: good
    impact: Pupils leave with gaps in what they know about the world and their own bodies, and no idea that anything was left out.
    rebuttals:
      - kind: deny
        text: Mainstream faith schools teach evolution and enter pupils for the same science exams as everyone else. Their churches have no quarrel with the biology.
      - kind: shrink
        text: The few schools that censor science can be held to a national curriculum. That calls for inspection, not for closing all the others.
    defence: A school can cover the syllabus and still tell pupils not to believe it. No inspector is in the room for that.
    question: When the textbook and the scripture disagree, which is a faith school there to uphold?
  - id: parents
    side: against
    label: raising children in faith
    claim: Parents have the right to educate their children in their own faith.
    principle: parental-rights/first
    paraphrases:
      - Religious freedom includes choosing a religious school.
      - Families, not the government, should decide what values kids learn.
      - Nobody is forced to send their child to one.
      - Imposing secular schooling on believers is intolerant.
    impact: For a devout family, faith is a whole way of life. You would make them hand over their children every day to a school that leaves it out.
    rebuttals:
      - kind: deny
        text: Parents would still pray with their children and take them to worship. Freedom of religion does not include having a school to do it for you.
      - kind: outweigh
        text: The child has freedom of belief as well as the parent. Parents get the evenings and weekends, and the child deserves a few hours of other views.
    defence: No school is free of values, and a secular one teaches that faith can be left at the door. Someone must choose, and parents know the child best.
    question: Why should a minister's view of a good upbringing overrule a mother's?
  - id: results
    side: against
    label: strong academic results
    claim: Faith schools often give children a better education than other schools.
    principle: framework/first
    paraphrases:
      - Church schools get great exam results.
      - They are oversubscribed because they are good.
      - Religious schools have better discipline and higher standards.
      - Why close some of the best performers in the country?
    paths:
      - chain: faith schools | + build | a shared ethos | + supports | learning
        because: teachers and parents sign up to the same expectations
        starts: topic
        ends: good
    impact: A good school takes decades to build, and for many poor families the church school is the only one within reach.
    rebuttals:
      - kind: deny
        text: Those results owe a lot to who gets in. A test of regular worship picks out organised, settled families, whose children would do well anywhere.
      - kind: shrink
        text: Good results come from good teachers, and they can stay. The same school can open next term without the religious label.
    defence: Many of those teachers came because they see the work as a calling. Take away the mission and you cannot assume that the effort stays.
    question: Why do even unbelieving parents queue for places at these schools?
  - id: character
    side: against
    label: moral education
    claim: Faith schools give children a strong moral grounding.
    principle: purpose-of-education/first
    paraphrases:
      - They teach values like compassion and service.
      - Religious education builds character.
      - Pupils learn right from wrong, not just how to pass exams.
      - Children need spiritual development too.
    paths:
      - chain: faith schools | + cultivate | habits of service | + strengthen | communities
        because: charity and reflection are built into every week
        starts: topic
        ends: good
    impact: Children leave with something to steer by when they meet grief or temptation, and no exam gives them that.
    rebuttals:
      - kind: deny
        text: Kindness and honesty belong to no religion. Secular schools teach them every day, and run the same food bank collections.
      - kind: turn
        text: Tie right and wrong to a creed, and a teenager who loses the creed is left without reasons. Morals taught through empathy survive doubt.
    defence: Any school can put kindness on a poster. A faith brings stories, rituals and a congregation that practises it alongside the child.
    question: What would you put in place of a moral tradition that the child's school and family both live by?
  - id: minorities
    side: against
    label: a haven for minorities
    claim: Faith schools let religious minorities learn without hiding who they are.
    principle: group-identity/first
    paraphrases:
      - Jewish and Muslim pupils are safe from religious bullying there.
      - Small communities need schools to keep their culture alive.
      - Children can pray and keep their festivals without being the odd one out.
      - Abolition would force minorities to assimilate.
    paths:
      - chain: faith schools | + foster | a sense of belonging | + protects | mental health
        because: nobody there is mocked for a headscarf or a skullcap
        starts: topic
        ends: good
    impact: The majority finds its holidays and customs in every school. A small community may have only this one.
    rebuttals:
      - kind: turn
        text: Taking minority children out of ordinary schools leaves everyone else ignorant of them. They meet that ignorance later, at work and in the street.
      - kind: deny
        text: A child does not need a separate school to pray or eat according to their faith. A prayer room, a suitable menu and firm action on bullying can be had in any school.
    defence: A child should not have to endure years as the outsider to educate their classmates. Confidence gained among your own makes it easier to mix later.
    question: What do you say to parents who moved their child to a faith school to escape religious abuse?
  - id: underground
    side: against
    label: unregistered religious schooling
    claim: Abolishing faith schools would push devout families into unregulated schooling.
    principle: black-market/second
    paraphrases:
      - Strict parents would just home-school instead.
      - Religious teaching would go underground.
      - It is better to have these schools where inspectors can see them.
      - Illegal classrooms would spring up with no safeguarding.
    paths:
      - chain: abolishing faith schools | + encourages | unregistered schooling | - endangers | child safety
        because: the most devout parents will refuse a secular classroom
        starts: motion
        ends: good
    impact: The most isolated children would lose their qualified teachers, their exams and the only outside adults who check on them.
    rebuttals:
      - kind: shrink
        text: Most parents pick a faith school because it is close or good, and would stay when it turned secular. Very few would give up a job to teach at home.
      - kind: deny
        text: Children need not vanish from view. Register every child taught at home, visit them, and close illegal schools.
    defence: The few who leave are exactly the children you most wanted to reach. An occasional home visit sees far less than a teacher does every day.
    question: Is a child from a strict home better off in an inspected school or in a back room?
  - id: places
    side: against
    label: lost school places
    claim: The state would struggle to replace the school places that religious bodies provide.
    paraphrases:
      - Churches own the land and buildings.
      - Buying out all those schools would cost a fortune.
      - Other schools would be overcrowded if they closed.
      - Congregations put in money and volunteers that taxpayers would have to cover.
    paths:
      - chain: abolishing faith schools | - drains | education budgets | + pay for | good teaching
        because: the state must buy or replace buildings that churches own
        starts: motion
        ends: good
    impact: Money meant for teachers would go on buying classrooms that children already sit in, and a village could lose its only school.
    rebuttals:
      - kind: shrink
        text: Where the state already pays the staff and the bills, little has to be replaced. Lease the buildings, and the same children keep the same desks.
      - kind: outweigh
        text: Buying the sites is a cost that is paid once and can be spread over years. In return, every future child gets a local school that is open to them.
    defence: A church that gave land for a religious school need not lease it for a secular one. You must pay its price or seize its property.
    question: Where do the pupils go if the church declines to hand over the keys?
