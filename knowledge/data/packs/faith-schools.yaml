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
        because: children from the same street are sorted by what their parents believe
        starts: topic
        ends: bad
      - chain: faith schools | - prevent | friendships across faiths | + build | social trust
        because: children can reach adulthood with no classmate of another religion
        starts: topic
        ends: good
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
        because: trusted teachers present belief as if it were as certain as arithmetic
        starts: topic
        ends: good
      - chain: faith schools | + create | pressure to conform | - silences | honest doubt
        because: a child who stops believing risks every friendship at once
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
      - chain: faith schools | + reward | pretended belief | - disadvantages | honest families
        because: a few years in the pews can secure a scarce place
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
    paths:
      - chain: faith schools | - divert | public money | + supports | schools open to all
        because: the state pays for classrooms that many local children cannot enter
        starts: topic
        ends: good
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
      - chain: faith schools | - discourage | reports of homophobic bullying | + protect | gay pupils
        because: asking for help means coming out to staff who may disapprove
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
      - chain: faith schools | - water down | sex education | - prevents | teenage pregnancy
        because: contraception cannot be taught frankly where it is called a sin
        starts: topic
        ends: bad
    impact: Pupils leave with gaps in what they know about the world and their own bodies, and no idea that anything was left out.
    rebuttals:
      - kind: deny
        text: Mainstream faith schools teach evolution and enter pupils for the same science exams as everyone else. Their churches have no quarrel with the biology.
      - kind: shrink
        text: The few schools that censor science can be held to a national curriculum. That calls for inspection, not for closing all the others.
    defence: A school can cover the syllabus and still tell pupils not to believe it. No inspector is in the room for that.
    question: When the textbook and the scripture disagree, which is a faith school there to uphold?
  - id: teachers
    side: for
    label: jobs closed to teachers
    claim: Faith schools discriminate against teachers who do not share the religion.
    principle: discrimination/second
    paraphrases:
      - You can't be head unless you're a practising Catholic.
      - Staff get sacked for being divorced or gay.
      - Why does a maths teacher need a priest's reference?
    paths:
      - chain: faith schools | - turn away | able teachers | + raise | school standards
        because: senior posts can be reserved for practising believers
        starts: topic
        ends: good
    impact: A teacher can be the best in town and find many of its schools closed to her. The pupils get whoever passed the religious test.
    rebuttals:
      - kind: deny
        text: Most faith schools employ teachers of every belief and none. They reserve the few posts that involve leading the faith itself.
      - kind: outweigh
        text: Any body with a mission may choose leaders who believe in it. A religious school run by people who reject the religion would be a fraud on the parents.
    defence: The reserved posts include the top ones, so an unbeliever's career stops halfway. Her private life can be held against her all the while.
    question: What does a teacher's marriage have to do with how well she teaches chemistry?
  - id: no-alternative
    side: for
    label: families with no alternative
    claim: Some families have no real choice except a faith school.
    principle: religion/second
    paraphrases:
      - In our village the only primary is a church school.
      - Atheist kids get assigned there and made to pray.
      - In Ireland nearly every primary is Catholic.
    paths:
      - chain: faith schools | + impose | unwanted worship | - violates | freedom of conscience
        because: the only school within reach may belong to a church
        starts: topic
        ends: good
    impact: Those parents can let their child be taught a creed that they reject, or have her sit alone in the corridor.
    example: The great majority of primary schools in Ireland are under Catholic patronage.
    rebuttals:
      - kind: shrink
        text: Where the only school is religious, open another or change that one. It is no reason to close faith schools in cities where parents queue for them.
      - kind: turn
        text: If it is wrong to leave a family with no school that fits its beliefs, abolition does that wrong to every religious family in the country.
    defence: A village can support only one school, so it has to suit everyone. A believer loses no faith in a school that leaves prayer to the family.
    question: Where should a child go when the only school for miles worships a god that her family does not?
  - id: social-selection
    side: for
    label: selection by class
    claim: Faith schools use religious admissions to pick middle-class pupils.
    principle: discrimination/second
    paraphrases:
      - Their results come from cherry-picking.
      - They take fewer kids on free school meals.
      - It's backdoor selection for pushy parents.
    paths:
      - chain: faith schools | + encourage | selection by class | - undermines | social mobility
        because: comfortable parents find it easier to prove years of worship
        starts: topic
        ends: good
    impact: The school down the road takes the children who were filtered out, and is then blamed for its results.
    rebuttals:
      - kind: deny
        text: Many faith schools were founded for poor migrants and still serve the inner city. Worship is free, which cannot be said of a house near a good secular school.
      - kind: turn
        text: Abolish religious admissions and places go by distance from the gate. Then the richest parents simply buy the nearest houses.
    defence: Worship may be free, but years of Sundays and the right paperwork are not. Any hoop favours the parents with time to jump through it.
    question: If the faith produces the results, why does the school need to choose its pupils?
  - id: closed-ranks
    side: for
    label: reporting abuse
    claim: Religious authority makes it harder to report abuse in faith schools.
    paraphrases:
      - Look at the church school scandals.
      - Nobody believes a child over a priest.
      - They protect the institution and hush it up.
    paths:
      - chain: faith schools | + encourage | deference to clergy | - weakens | child protection
        because: the people in charge are said to speak for God
        starts: topic
        ends: good
    impact: When school, worship and family all answer to the same leaders, a frightened child has no outsider to tell.
    example: An official inquiry in Ireland found decades of abuse in residential schools run by religious orders.
    rebuttals:
      - kind: deny
        text: Abuse has been hidden in secular boarding schools, care homes and football clubs too. The cause is unchecked power, and faith schools now face the same checks as the rest.
      - kind: turn
        text: A registered faith school has vetted staff and visiting inspectors. Move religious teaching into back rooms and those protections are lost.
    defence: Checks depend on someone speaking up. That is far harder when a complaint feels like betraying your God and your whole community.
    question: Whom does a child tell when her parents revere the man that she is afraid of?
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
    paths:
      - chain: abolishing faith schools | - weakens | parental choice | + protects | religious freedom
        because: every family must accept whatever outlook the state prefers
        starts: motion
        ends: good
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
      - chain: faith schools | + attract | committed volunteers | + raise | school standards
        because: a whole congregation treats the school as its own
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
      - chain: faith schools | + provide | strong pastoral care | - eases | teenage anxiety
        because: chaplains have time for a child whatever her grades
        starts: topic
        ends: bad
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
      - chain: faith schools | + preserve | minority languages and customs | + enrich | national culture
        because: the timetable makes room for a community's scriptures and festivals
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
      - chain: abolishing faith schools | + increases | home schooling | - limits | children's horizons
        because: strict parents will keep a child at home before they compromise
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
      - chain: abolishing faith schools | + causes | overcrowded classrooms | - harm | learning
        because: religious owners can take back their sites and sell them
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
  - id: not-neutral
    side: against
    label: a state monopoly on values
    claim: Abolishing faith schools would impose one secular outlook on every child.
    principle: parental-rights/first
    paraphrases:
      - There's no such thing as a neutral school.
      - Secularism is a worldview too.
      - The state shouldn't have a monopoly on what kids believe.
    paths:
      - chain: abolishing faith schools | + creates | a monopoly on values | - stifles | diversity of thought
        because: ministers alone would decide what every school stands for
        starts: motion
        ends: good
    impact: A believing child would spend every weekday learning that the centre of her family's life is not worth mentioning.
    rebuttals:
      - kind: deny
        text: A secular school does not teach that there is no God. It teaches about every religion and leaves the child to decide.
      - kind: turn
        text: A child meets more outlooks in one mixed classroom than in a school of a single creed. Variety between schools is no use to someone who attends only one.
    defence: Every school teaches what a good life is, through what it praises and what it leaves out. I want more than one answer on offer.
    question: Would you want one set of values in every school if your opponents were choosing them?
  - id: poor-families
    side: against
    label: choice for poorer families
    claim: Faith schools give poorer families a choice that only the rich would otherwise have.
    paraphrases:
      - Not everyone can go private or move house.
      - Catholic schools have served inner-city migrants for generations.
      - It's the one good free school on the estate.
    paths:
      - chain: faith schools | - loosen | selection by house price | - limits | social mobility
        because: a place can depend on belonging to a congregation instead of an address
        starts: topic
        ends: good
    impact: A cleaner's daughter can cross the city to a good school. Take that away and her postcode decides.
    rebuttals:
      - kind: turn
        text: Religious admissions favour organised parents with free weekends. The poorest children on the same street are the ones left outside.
      - kind: shrink
        text: That escape is open only to poor families of the right religion. A lottery for places would open it to all of them.
    defence: A congregation is one of the few places where rich and poor still sit together. A catchment area sorts them by income before they even apply.
    question: What do you offer the parent who cannot afford to move near a good school?
  - id: moderation
    side: against
    label: faith taught in the open
    claim: Faith schools teach a more moderate religion than children would learn elsewhere.
    principle: black-market/second
    paraphrases:
      - Better a qualified teacher than a radical preacher online.
      - They learn their faith alongside science and citizenship.
      - Knowing your religion properly protects you from extremists.
    paths:
      - chain: faith schools | + build | religious literacy | - guards against | extremism
        because: trained teachers explain scripture in classrooms open to inspectors
        starts: topic
        ends: bad
    impact: A teenager who knows his own tradition can tell when a stranger on the internet is twisting it.
    rebuttals:
      - kind: deny
        text: A faith school teaches whichever version its sponsors hold, and some are anything but moderate. Inspectors see a prepared lesson every few years.
      - kind: turn
        text: The best cure for extremism is a friend from the group that you are told to hate. A single-faith school makes that friend harder to find.
    defence: Children will be taught their religion by somebody. I prefer the teacher who has a qualification, a syllabus and a licence to lose.
    question: Who will answer a devout teenager's questions once his school may not?
  - id: upheaval
    side: against
    label: breaking up good schools
    claim: Abolition would disrupt huge numbers of children who are thriving where they are.
    paraphrases:
      - Why close schools that are working?
      - Kids would lose their teachers and friends.
      - They're oversubscribed so parents clearly want them.
    paths:
      - chain: abolishing faith schools | + causes | years of upheaval | - damage | children's learning
        because: heads and governors who served for their faith would walk away
        starts: motion
        ends: good
    impact: A good school takes decades to build, and a child gets only one chance to go through it.
    rebuttals:
      - kind: deny
        text: Ending a school's religious status does not close it. The same teachers teach the same children on Monday, with a different assembly.
      - kind: outweigh
        text: The change would unsettle a few year groups for a short while. Sorting children by religion affects every year group for as long as we allow it.
    defence: The church often owns the site and appoints the governors. You cannot remove the founder and the purpose and assume that the rest stays put.
    question: Which failing school gets better because you have dismantled a good one?
  - id: weekends
    side: for
    answer_only: true
    label: religion outside school
    claim: Parents can pass on their faith at home and at worship.
    paraphrases:
      - That's what Sunday school is for.
      - Nobody is banning religion, just keep it out of school.
      - They've got evenings and weekends.
    rebuttals:
      - text: To a devout family, faith shapes how you eat, study and treat people all day long. Telling them to keep it for the weekend is asking them to hold a different religion.
  - id: convert
    side: for
    answer_only: true
    label: converting the schools
    claim: Faith schools would be converted into ordinary schools and not closed.
    paraphrases:
      - Same building, same teachers, open to all.
      - No places would be lost.
      - We'd phase out the religious status gradually.
    rebuttals:
      - text: Those sites often belong to religious trusts, so you must buy them or seize them. You would then have the bricks, without the shared purpose that made parents want the school.
  - id: teach-about
    side: for
    answer_only: true
    label: teaching about all religions
    claim: Schools should teach about all religions without promoting one.
    paraphrases:
      - I'd keep RE but make it neutral.
      - Teach, don't preach.
      - Let kids compare faiths and choose when they're older.
    rebuttals:
      - text: Faith schools can and do teach about other religions. A tour of everyone's festivals is still no substitute for knowing one from the inside, any more than a lesson about languages makes you fluent.
  - id: northern-ireland
    side: for
    answer_only: true
    label: Northern Ireland
    claim: Northern Ireland shows the damage done by separate religious schools.
    paraphrases:
      - Catholics and Protestants grow up never meeting.
      - Look at Belfast.
      - Divided schools kept the Troubles going.
    rebuttals:
      - text: That conflict was about land, jobs and which country to belong to, and the schools reflect it. England and the Netherlands have Catholic and Protestant schools side by side, and live in peace.
  - id: child-rights
    side: for
    answer_only: true
    label: the child's own rights
    claim: A child's right to choose a belief outweighs the parents' wishes.
    paraphrases:
      - Children aren't their parents' property.
      - There's no such thing as a Catholic four-year-old.
      - We wouldn't label a toddler a socialist.
    rebuttals:
      - text: Somebody chooses every young child's language, morals and school, and you are just handing the choice from parents to ministers. She remains free to leave the faith, and will know what she is leaving.
  - id: morals-without
    side: for
    answer_only: true
    label: morals without religion
    claim: Schools can teach good values without religion.
    paraphrases:
      - You don't need God to be kind.
      - Secular schools do charity and discipline too.
      - Are you saying atheists have no morals?
    rebuttals:
      - text: Of course unbelievers can be good. A faith school adds a whole community that holds the same values at home, at worship and in class, and a list on a corridor wall cannot match that.
  - id: france
    side: for
    answer_only: true
    label: secular systems abroad
    claim: Other countries manage well with secular state schools.
    paraphrases:
      - France keeps religion out of the classroom.
      - American public schools can't preach.
      - Quebec got rid of its religious school boards.
    rebuttals:
      - text: France, America and Quebec all still have religious schools, and France even pays their teachers. Those places kept the choice that you want to abolish.
  - id: like-hospitals
    side: for
    answer_only: true
    label: other public services
    claim: We would not accept religious selection in any other public service.
    paraphrases:
      - Imagine a hospital only for Christians.
      - We'd never allow schools split by race or political party.
      - There are no Catholic fire stations.
    rebuttals:
      - text: A hospital mends a leg the same way whatever you believe. A school helps to form a child's character, which is why families have a say in its values and none in the fire brigade's.
  - id: girls
    side: for
    answer_only: true
    label: narrow roles for girls
    claim: Some faith schools teach girls to expect less from life.
    paraphrases:
      - They're told to be obedient wives.
      - Boys and girls get separated and taught different things.
      - It's sexism dressed up as modesty.
    rebuttals:
      - text: A school that gives girls a lesser education should fail its inspection. Many convent and Muslim girls' schools send pupils to university whose parents would have trusted no other school.
  - id: hardline
    side: for
    answer_only: true
    label: hardline schools
    claim: Some faith schools teach intolerance that inspectors fail to stop.
    paraphrases:
      - Extremist books were found in school libraries.
      - They put on a show for Ofsted and carry on.
      - Kids are taught that unbelievers go to hell.
    rebuttals:
      - text: Close any school that teaches hatred, and inspect without warning. The people who run such places would carry on out of sight, while you shut the harmless village church school.
  - id: allowances
    side: for
    answer_only: true
    label: room for every faith
    claim: Ordinary schools can make room for religious pupils.
    paraphrases:
      - Give them a prayer room and halal meals.
      - Tackle the bullying instead of separating the victims.
      - Minority kids can wear what they like in a mixed school.
    rebuttals:
      - text: A spare room and a special menu still leave a child as the exception who must keep explaining herself. Her parents should not have to wait for you to end all bullying before she feels at home.
  - id: decline
    side: for
    answer_only: true
    label: a less religious country
    claim: Faith schools no longer reflect what most families believe.
    paraphrases:
      - Church attendance has collapsed.
      - Most young people have no religion.
      - Parents want the grades, not the God.
    rebuttals:
      - text: If families did not want these schools, they would empty without any help from you. When even unbelievers queue for a place, the school is doing something worth keeping.
  - id: taxpayers-too
    side: against
    answer_only: true
    label: believers pay tax too
    claim: Religious parents pay taxes too and deserve schools that suit them.
    paraphrases:
      - It's their money as well.
      - The state would have to educate those kids anyway.
      - Why should believers pay twice?
    rebuttals:
      - text: Taxes buy a school that every child may attend, and not one made to each payer's beliefs. The unbeliever next door pays the same, and his child can be refused at the gate.
  - id: inspected
    side: against
    answer_only: true
    label: curriculum and inspection
    claim: Faith schools follow the same curriculum and inspections as other schools.
    paraphrases:
      - They have to teach evolution.
      - Ofsted checks them like everyone else.
      - Just shut the few that break the rules.
    rebuttals:
      - text: Faith schools often get their own rules on religious teaching and relationships, which is just where the trouble lies. An inspector can check that a topic was covered, but not what was said about it once he left.
  - id: open-admissions
    side: against
    answer_only: true
    label: reforming admissions
    claim: Faith schools can be made to admit other children instead of being abolished.
    paraphrases:
      - Cap the religious places at half.
      - Lots of church schools already take everyone.
      - Twin them with other schools so the kids mix.
    rebuttals:
      - text: Few families will pick a school devoted to someone else's religion, so the separation goes on. Those who do are guests, sitting through prayers that are not theirs.
  - id: opt-out
    side: against
    answer_only: true
    label: opting out
    claim: Nobody is forced to attend a faith school or join its worship.
    paraphrases:
      - If you don't like it go somewhere else.
      - Parents can withdraw kids from prayers.
      - It's a choice.
    rebuttals:
      - text: The choice belongs to the parent, and it is the child who spends years there. Opting out means being marched from assembly in front of your friends, and few children can bear that.
  - id: still-think
    side: against
    answer_only: true
    label: pupils who leave the faith
    claim: Pupils at faith schools still make up their own minds.
    paraphrases:
      - I went to a Catholic school and I'm an atheist.
      - It's hardly brainwashing.
      - They debate and question religion in class.
    rebuttals:
      - text: Some shrug it off, and others carry the guilt for years or lose their friends by leaving. Religious bodies run schools because it works often enough, and they say that this is their mission.
  - id: housing
    side: against
    answer_only: true
    label: divided neighbourhoods
    claim: Housing divides children more than faith schools do.
    paraphrases:
      - Local schools would be just as segregated.
      - Catholic schools mix Polish, Nigerian and Filipino kids.
      - The real divide is class and postcode.
    rebuttals:
      - text: Neighbourhoods do divide us, and faith schools then split even the children who share a street. A school can be mixed in every other way and still contain nobody who disagrees about God.
  - id: human-right
    side: against
    answer_only: true
    label: human rights law
    claim: Abolishing faith schools would breach human rights law.
    paraphrases:
      - The Universal Declaration lets parents choose their child's education.
      - The courts would strike it down.
      - Only dictatorships ban religious schools.
    rebuttals:
      - text: Those rights protect a family from state indoctrination, and a neutral school respects that. Children have a right to freedom of thought as well, and democracies may set the terms of schooling to protect it.
  - id: private-only
    side: against
    answer_only: true
    label: ending public funding only
    claim: Faith schools should be allowed if they pay their own way.
    paraphrases:
      - Just remove the state funding.
      - Let them go private.
      - If no tax money is involved it's nobody's business.
    rebuttals:
      - text: A child is cut off from her neighbours and taught doctrine as fact whoever pays the bill. Fees would only add a wall of money to the wall of religion.
  - id: founders
    side: against
    answer_only: true
    label: the churches' history in schooling
    claim: Religious bodies have earned their place by centuries of educating children.
    paraphrases:
      - The church taught the poor before the state bothered.
      - They founded our oldest schools.
      - It's part of our Christian heritage.
    rebuttals:
      - text: I am grateful that churches taught children when nobody else would. They once ran the courts for wills and marriages too, and we did not owe them those for ever.
  - id: netherlands
    side: against
    answer_only: true
    label: tolerant countries with faith schools
    claim: Tolerant countries fund faith schools without falling apart.
    paraphrases:
      - Most Dutch children go to religious or independent schools.
      - Australia and Canada have Catholic schools and get on fine.
      - Northern Ireland is a special case.
    rebuttals:
      - text: Those countries get along best where the schools have become religious in little but name. Where the faith still decides who attends, they worry about segregation just as I do.
  - id: alienation
    side: against
    answer_only: true
    label: alienating believers
    claim: Abolition would tell religious communities that they are unwelcome.
    paraphrases:
      - Muslims and Jews would feel targeted.
      - It would cause a huge backlash.
      - You'll create more division than you cure.
    rebuttals:
      - text: One rule for every faith singles out nobody, and the majority church gives up the most. Being invited into the same classroom as everyone else is the opposite of being unwelcome.
  - id: specialist
    side: against
    answer_only: true
    label: other specialist schools
    claim: Faith schools are just one more kind of specialist school.
    paraphrases:
      - We allow Montessori and music schools.
      - What about single-sex or Welsh language schools?
      - Variety is good and one size doesn't fit all.
    rebuttals:
      - text: A music school does not ask what your parents believe, or teach that one composer is the only true one. Faith schools sort children by a creed and then present it as fact.
