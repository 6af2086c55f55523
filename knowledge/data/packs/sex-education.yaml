format: 1
id: sex-education
motion: We should make sex education compulsory
topic_side: for
same:
  - We should make sex education mandatory
  - We should mandate sex education
  - We should require sex education in schools
  - Sex education should be compulsory in schools
  - We should make sex ed mandatory
  - We should make sexual education compulsory
  - We should make relationships and sex education compulsory
  - Schools should teach sex education
  - We support compulsory sex education
  - We support mandatory sex education
  - We support sex education
opposite:
  - We should make sex education optional
  - Sex education should be voluntary
  - We should leave sex education to parents
  - Parents should be able to opt out of sex education
  - We should abolish compulsory sex education
  - We should abolish mandatory sex education
  - We should ban sex education in schools
  - We oppose compulsory sex education
  - We oppose mandatory sex education
  - We oppose sex education
author: model-written
points:
  - id: pregnancy
    side: for
    label: unplanned pregnancy
    claim: Compulsory sex education prevents unplanned teenage pregnancies.
    paraphrases:
      - Young people need to know about contraception.
      - It brings down teen birth rates.
      - Just telling them to abstain does not work.
      - Informed students make safer decisions.
    paths:
      - chain: compulsory sex education | + increases | contraceptive use | - prevents | unplanned pregnancy
        because: everyone learns the facts before they need them
        starts: motion
        ends: bad
      - chain: compulsory sex education | - reduces | teenage parenthood | - disrupts | girls' education
        because: pupils find out where to get confidential advice from a nurse
        starts: motion
        ends: good
    impact: One mistaken belief can end someone's schooling and decide the course of two lives.
    rebuttals:
      - kind: deny
        text: Early pregnancy follows poverty and poor prospects more than ignorance. Most teenagers already know that contraception exists.
      - kind: shrink
        text: Nearly all parents accept lessons on contraception when they are offered. Compelling the last few would barely change the number of pregnancies.
    defence: Knowing that contraception exists is different from knowing how it works and where to get it. The pupils kept out of class are the least likely to be told at home.
    question: How does knowing less help anyone to avoid a pregnancy?
  - id: safeguarding
    side: for
    label: recognising abuse
    claim: Compulsory lessons help children to recognise abuse and report it.
    paraphrases:
      - Kids need to know when something is wrong and whom to tell.
      - It is a matter of safeguarding.
      - An abusive parent would be the first to opt out.
      - Children who know their rights are better protected.
    paths:
      - chain: compulsory sex education | + encourages | reporting of abuse | + strengthens | child protection
        because: pupils learn that a trusted adult will listen and help
        starts: motion
        ends: good
      - chain: compulsory sex education | - breaks | secrecy at home | + shields | abusers
        because: a parent with something to hide cannot withdraw the child
        starts: motion
        ends: bad
    impact: Abuse usually comes from someone the child knows. An opt-out can hand the decision to the very person with something to hide.
    rebuttals:
      - kind: shrink
        text: Children can be taught personal safety and whom to tell in a short lesson of its own. That does not require the whole sex education syllabus.
      - kind: deny
        text: Children often stay silent from fear or loyalty, even when they know that something is wrong. Protection depends on alert adults more than on a lesson.
    defence: A child cannot report what they have no words for. Vague warnings about strangers are no help when the danger is at home.
    question: Who tells the child, if the person signing the opt-out is the danger?
  - id: infections
    side: for
    label: preventing infections
    claim: Sex education slows the spread of sexually transmitted infections.
    principle: public-health/first
    paraphrases:
      - People need to learn how to avoid HIV.
      - It cuts STD rates.
      - Students find out where to get tested.
      - It is a basic public health measure.
    paths:
      - chain: compulsory sex education | + promotes | testing and protection | - curb | the spread of infection
        because: school leavers know that a disease can have no symptoms
        starts: motion
        ends: bad
      - chain: compulsory sex education | + encourages | early treatment | - prevents | infertility
        because: school leavers know that clinics are free and confidential
        starts: motion
        ends: bad
    impact: An untreated infection can cost someone their fertility years later, and it passes to partners who had no say in what they were taught.
    rebuttals:
      - kind: deny
        text: Infections have risen even in countries with compulsory lessons. People take risks that they understand perfectly well.
      - kind: shrink
        text: A lesson on infections is forgotten long before it is needed. Free, confidential clinics do far more of the work.
    defence: A clinic only helps those who know that they should go. School is the one place where we can tell everybody.
    question: Why would someone with no symptoms get tested, if nobody had told them to?
  - id: consent
    side: for
    label: understanding consent
    claim: Every young person needs to be taught about consent and respect.
    paraphrases:
      - It helps to prevent harassment and assault.
      - Students learn what a healthy relationship looks like.
      - Everyone should know that no means no.
      - They learn to spot a controlling partner.
    paths:
      - chain: compulsory sex education | + teaches | respect for boundaries | - reduces | harassment
        because: the whole class hears the same rules and the same law
        starts: motion
        ends: bad
      - chain: compulsory sex education | + raises | awareness of coercion | - prevents | abusive relationships
        because: pupils learn that jealousy and pressure are not signs of love
        starts: motion
        ends: bad
    impact: When one pupil misses that lesson, the person who pays may be a future partner.
    rebuttals:
      - kind: deny
        text: People who ignore consent rarely do it for lack of a definition. Respect is learned from years of example at home.
      - kind: shrink
        text: Respect and the law can be taught in citizenship lessons that no family objects to. They do not justify compelling everything else.
    defence: The lesson also reaches the friend who could step in, and the person who thought that being controlled was normal. It changes what a whole year group will tolerate.
    question: If the law on consent binds everyone, why should learning it be optional?
  - id: misinformation
    side: for
    label: myths from the internet
    claim: Without lessons, young people get their information from unreliable sources.
    paraphrases:
      - Otherwise they learn it all online.
      - Friends pass on dangerous myths.
      - Many parents are too embarrassed to have the talk.
      - A trained teacher gives accurate facts.
    paths:
      - chain: compulsory sex education | - corrects | health myths | + lead to | risky decisions
        because: a teacher can answer questions that go unasked at home
        starts: motion
        ends: bad
      - chain: compulsory sex education | - counters | pornography's influence | - distorts | ideas about relationships
        because: a trusted adult explains that what is online is staged
        starts: motion
        ends: good
    impact: Leaving the classroom does not stop the questions. It leaves them to be answered by rumour and by strangers with something to sell.
    rebuttals:
      - kind: deny
        text: The alternative to a school lesson need not be the internet. Parents, doctors and good books can all give sound answers.
      - kind: shrink
        text: A few awkward lessons are little match for hours online each day. Few pupils will ask their real questions in front of the class.
    defence: Some parents explain it well, and their children lose nothing by hearing it twice. The rest keep putting it off until it is too late.
    question: Where do you think a withdrawn pupil goes for answers?
  - id: stigma
    side: for
    label: shame and stigma
    claim: Shared lessons take the shame out of growing up.
    paraphrases:
      - Children should understand puberty before it happens.
      - Gay pupils need to hear that they are normal.
      - Talking openly breaks the taboo.
      - Everyone has a right to understand their own health.
    paths:
      - chain: compulsory sex education | - reduces | stigma | - harms | mental health
        because: pupils hear their private worries discussed as ordinary facts
        starts: motion
        ends: good
      - chain: compulsory sex education | - reduces | teasing about periods | + causes | missed school days
        because: boys and girls learn the same plain facts about growing up
        starts: motion
        ends: bad
    impact: The pupil who feels most alone is often from the home where it can never be mentioned, and so the first to be withdrawn.
    rebuttals:
      - kind: turn
        text: A compulsory class can make a pupil who feels different more exposed. The sniggering carries on in the corridor.
      - kind: shrink
        text: Science lessons already explain puberty, and bullying rules already protect those who are different. A school counsellor can do the rest in private.
    defence: A child who is ashamed will not knock on a counsellor's door. A lesson for everybody reaches them without their having to ask.
    question: Who reassures the child whose family will never discuss it?
  - id: online-safety
    side: for
    label: dangers online
    claim: Every pupil needs to be taught how to handle sexual pressure online.
    paraphrases:
      - Kids are being groomed and blackmailed on their phones.
      - They need to know the law on sharing images.
      - Parents have no idea what happens on these apps.
    paths:
      - chain: compulsory sex education | + builds | online safety skills | - prevent | blackmail and grooming
        because: pupils hear how the tricks work before a stranger tries them
        starts: motion
        ends: bad
    impact: A frightened teenager who believes that nobody can help may do something desperate. One lesson can tell them whom to go to.
    rebuttals:
      - kind: deny
        text: Online safety can be taught in computing lessons, with no argument from any parent. It does not need a compulsory course on sex.
      - kind: shrink
        text: Teenagers have sat through many warnings about phones, and the harm keeps growing. The answer lies with the platforms and with age checks.
    defence: You cannot warn a pupil about a danger that you are forbidden to name. Advice about passwords does not cover it.
    question: Who warns the child whose parents have never heard of the app?
  - id: inclusion
    side: for
    label: gay and lesbian pupils
    claim: Compulsory, inclusive lessons protect gay pupils from bullying and isolation.
    paraphrases:
      - LGBT kids need to hear that they're normal.
      - It cuts homophobia in schools.
      - Section 28 left a generation with no support.
    paths:
      - chain: compulsory sex education | - reduces | homophobic bullying | - harms | pupils' mental health
        because: the whole class hears a teacher speak of gay people with respect
        starts: motion
        ends: good
    impact: A gay teenager may be unable to ask a single question at home. If the lesson is optional, that home is the one that opts out.
    rebuttals:
      - kind: deny
        text: Schools can and must punish homophobic bullying under their ordinary rules. Kindness to classmates does not depend on a sex education syllabus.
      - kind: turn
        text: A compulsory syllabus is written by whoever is in power. In many places it would tell gay pupils that they are wrong, with no way to leave the room.
    defence: A rule punishes the bully after the harm. It never tells the quiet pupil at the back that there is nothing wrong with him.
    question: Where does a gay teenager get health advice if both home and school stay silent?
  - id: own-body
    side: for
    label: understanding their own bodies
    claim: Children have a right to understand their own bodies before puberty arrives.
    principle: public-health/first
    paraphrases:
      - Some girls get their first period and think that they're dying.
      - It's basic health knowledge like any other.
      - People should know what's normal and when to see a doctor.
    paths:
      - chain: compulsory sex education | + encourages | early medical advice | - prevents | untreated illness
        because: pupils learn which pains and lumps are not normal
        starts: motion
        ends: bad
    impact: It is the child's body, and it will change whether or not the family is ready to discuss it. Ignorance brings only fear and years of needless pain.
    rebuttals:
      - kind: shrink
        text: Puberty and anatomy are already taught in science, and hardly anyone objects. The dispute is over the lessons on sexual behaviour that you attach to them.
      - kind: deny
        text: A child learns about puberty best in private, from someone who loves them. A giggling classroom is the last place where they will ask what worries them.
    defence: A diagram in biology does not tell a girl what to do on the day, or how much pain is too much. And not every child has someone who will explain.
    question: What good does it do a child to meet puberty with no warning?
  - id: postcode
    side: for
    label: the same for every child
    claim: Only compulsion gets sex education to the children who hear nothing at home.
    paraphrases:
      - Lots of parents are too embarrassed to have the talk.
      - If it's optional it becomes a postcode lottery.
      - The kids who get withdrawn are the ones who need it most.
    paths:
      - chain: compulsory sex education | - closes | gaps in knowledge | + widen | health inequality
        because: no head teacher can drop the subject to avoid complaints
        starts: motion
        ends: bad
    impact: Children in care and children in silent homes did not choose their luck. School is the one place that reaches all of them.
    rebuttals:
      - kind: shrink
        text: Very few parents withdraw their children when lessons are on offer. Require schools to provide them, leave the opt-out, and you reach nearly everyone.
      - kind: deny
        text: Neglectful parents do not fill in withdrawal forms. Those who opt out are usually the attentive ones, who mean to teach the subject themselves.
    defence: A school cannot tell the parent who will teach it well from the one with something to hide. The form looks the same.
    question: Why should what a child knows about staying safe depend on which family they were born into?
  - id: parents
    side: against
    label: the rights of parents
    claim: Parents have the right to decide how their children learn about sex.
    paraphrases:
      - This is a job for the family.
      - The state should stay out of how I raise my kids.
      - Mums and dads must be able to opt out.
      - Such a private subject belongs at home.
    paths:
      - chain: compulsory sex education | - overrides | parental authority | + supports | family life
        because: officials decide what is said and when over a family's objection
        starts: motion
        ends: good
      - chain: compulsory sex education | + provokes | conflict with parents | - damages | school communities
        because: a family's objection is answered with a legal order
        starts: motion
        ends: good
    impact: The people who know a child best, and will live with the results, lose their say over the most personal part of an upbringing.
    rebuttals:
      - kind: outweigh
        text: A parent's wishes matter, but the health at stake is the child's. No parent has a right to keep a child ignorant of how to stay safe.
      - kind: deny
        text: A school lesson takes nothing from parents. They can still teach their own values every day of the week.
    defence: A parent cannot unsay what was taught too soon or against their beliefs. We override families when there is evidence of neglect, and disagreeing with a syllabus is not that.
    question: Why should an official who has never met my child overrule me?
  - id: faith
    side: against
    label: religious convictions
    claim: Compulsory sex education forces contested values on religious families.
    principle: freedom-of-religion/first
    paraphrases:
      - It goes against people's faith.
      - There is no neutral way to teach this.
      - Schools would be pushing an ideology.
      - Different cultures have different beliefs about marriage.
    paths:
      - chain: compulsory sex education | - erodes | religious freedom | + sustains | a tolerant society
        because: faith schools must teach what their own beliefs reject
        starts: motion
        ends: good
    impact: Children are made to choose between their teacher and their faith, and minorities learn that tolerance does not extend to them.
    rebuttals:
      - kind: deny
        text: Explaining how contraception works does not tell anyone to use it. Pupils can learn the facts and keep their faith.
      - kind: outweigh
        text: Children of religious families need health information as much as any others. Some will grow up to live differently from their parents.
    defence: Choosing what to present as normal and responsible is already a moral judgement. Every syllabus takes a side, even when it calls itself factual.
    question: Would you still want it compulsory if people you disagree with wrote the syllabus?
  - id: readiness
    side: against
    label: children's readiness
    claim: A fixed syllabus reaches some children before they are ready.
    paraphrases:
      - They are too young for these topics.
      - Kids mature at different speeds.
      - Let children be children.
      - Some of the material is not age-appropriate.
    paths:
      - chain: compulsory sex education | + imposes | a fixed timetable | - overrides | individual needs
        because: classes are grouped by birthday and not by maturity
        starts: motion
        ends: good
      - chain: compulsory sex education | + causes | confusion and worry | - harm | young children
        because: the least mature pupil hears whatever suits the class average
        starts: motion
        ends: good
    impact: A child who is young for their year, or has been through something painful, has to sit through it with no way to leave.
    rebuttals:
      - kind: deny
        text: Lessons are staged by age. The youngest learn about friendship and safety, and the rest comes years later.
      - kind: outweigh
        text: A lesson that comes a little early causes some embarrassment. One that comes too late can leave a child frightened or unprotected.
    defence: Stages are designed for the average pupil, and a class holds very few of those. An opt-out is how the exceptions get noticed.
    question: Who is better placed to say that a child is ready, a parent or a timetable?
  - id: withdrawal
    side: against
    label: families leaving school
    claim: Compulsion drives objecting families out of mainstream schools.
    principle: coercion/second
    paraphrases:
      - Parents will just homeschool instead.
      - Forcing it causes protests and a backlash.
      - Families will keep their kids at home that day.
      - It destroys trust between parents and teachers.
    paths:
      - chain: compulsory sex education | - erodes | parents' trust | + sustains | school attendance
        because: families with deep objections are left no exit except leaving
        starts: motion
        ends: good
      - chain: compulsory sex education | + encourages | unregistered schooling | + hides | children at risk
        because: parents who cannot skip one lesson will leave the whole school
        starts: motion
        ends: bad
    impact: A child who would have missed a few lessons now misses school altogether, along with every teacher who might have looked out for them.
    example: Lessons on relationships led to months of protests outside primary schools in Birmingham.
    rebuttals:
      - kind: shrink
        text: Very few families give up a school over a handful of lessons. Most objections fade once parents see the materials.
      - kind: outweigh
        text: If a threat to leave can veto a subject, the loudest parents set the syllabus. We would not drop evolution on those terms.
    defence: The few who leave are exactly the children whom compulsion was meant to reach. Everyone else was attending already.
    question: What have you gained if that child is taken out of school completely?
  - id: mixed-message
    side: against
    label: the message it sends
    claim: Compulsory lessons can undermine the message that it is best to wait.
    paraphrases:
      - It encourages risky behaviour.
      - Schools should be promoting abstinence.
      - It sounds like official permission.
      - It makes protection seem foolproof.
    paths:
      - chain: compulsory sex education | + fosters | overconfidence | + encourages | risk-taking
        because: a short course can make every danger sound manageable
        starts: motion
        ends: bad
      - chain: compulsory sex education | + adds to | peer pressure | + leads to | regretted decisions
        because: lessons can give the impression that everyone else has already started
        starts: motion
        ends: bad
    impact: Families who teach patience and commitment find the school's authority set against them, and no precaution removes every risk.
    rebuttals:
      - kind: deny
        text: Teaching the facts does not bring decisions forward. Young people who have had full lessons tend to wait as long or longer.
      - kind: turn
        text: Good lessons teach how to resist pressure and say no. That makes waiting easier than silence does.
    defence: That may hold for the best courses, taught by specialists. A legal duty also covers the hurried one that lists precautions and never mentions waiting.
    question: Why should a family that teaches waiting have to accept a course that does not?
  - id: poor-teaching
    side: against
    label: untrained teachers
    claim: Schools are badly equipped to teach such a sensitive subject.
    paraphrases:
      - Teachers are not trained for it and feel awkward.
      - Pupils just giggle and learn nothing.
      - It becomes a box-ticking exercise.
      - Leave it to doctors and spend the time on core subjects.
    paths:
      - chain: compulsory sex education | + produces | token lessons | - displace | proper advice
        because: the duty lands on whichever teacher has a free period
        starts: motion
        ends: good
      - chain: compulsory sex education | + relies on | unvetted outside providers | + spread | inaccurate advice
        because: schools without trained staff buy whatever course is on offer
        starts: motion
        ends: bad
    impact: Parents assume that school has covered it, school has ticked its box, and the pupil has learned nothing from either.
    rebuttals:
      - kind: turn
        text: The subject is badly taught where it is optional, because nobody trains for it. Making it compulsory brings specialists and inspection.
      - kind: outweigh
        text: An awkward teacher with accurate materials is still better than silence. Parents have no training at all.
    defence: Passing a duty is cheap and training is not. Schools judged on exam results will always give this their leftover time.
    question: Would you have taken a private worry to your geography teacher in front of the class?
  - id: politics
    side: against
    label: a political syllabus
    claim: A compulsory syllabus lets governments and activists push their ideology on children.
    paraphrases:
      - Schools are teaching contested gender theory as fact.
      - Outside groups write the materials and parents can't see them.
      - It's indoctrination by whoever is in power.
    paths:
      - chain: compulsory sex education | + attracts | political campaigners | - undermine | impartial teaching
        because: whoever writes the syllabus gets every child as an audience
        starts: motion
        ends: good
    impact: You may like today's authors. The next government inherits the same captive class, and you will have no right to take your child out.
    rebuttals:
      - kind: deny
        text: How infections spread and what the law says on consent are facts, not ideology. A published national syllabus is the best guard against campaigners.
      - kind: shrink
        text: History and religious studies can be slanted too. We answer that by inspecting the lessons, not by letting children skip them.
    defence: No course on relationships stops at facts, since it must say what is healthy and normal. The right to withdraw is what keeps its authors moderate.
    question: Would you still want it compulsory if your political opponents wrote the lessons?
  - id: parents-step-back
    side: against
    label: parents stepping back
    claim: Compulsory lessons encourage parents to leave the subject to the school.
    paraphrases:
      - Mum and dad will think that it's been covered.
      - We're outsourcing parenting to teachers.
      - A few classes can't replace talking at home.
    paths:
      - chain: compulsory sex education | - displaces | conversations at home | + protect | teenagers
        because: an embarrassed parent can assume that the teacher has dealt with it
        starts: motion
        ends: good
    impact: A teacher has thirty pupils and is gone by summer. The parent is the one who will be there at midnight when something has gone wrong.
    rebuttals:
      - kind: turn
        text: School lessons start conversations at home. A child comes back with a question, and the parent finally has a way in.
      - kind: deny
        text: Parents avoided this subject long before schools taught it. There was no golden age of frank talks for the lessons to displace.
    defence: Asking for a parent's consent makes them read the material and think about it. Compulsion tells them that they are not needed.
    question: Why would a nervous parent start that talk once the state says that it has done the job?
  - id: timetable
    side: against
    label: a crowded timetable
    claim: Another compulsory subject takes time and money from core teaching.
    paraphrases:
      - Schools should stick to maths and reading.
      - The curriculum is already overloaded.
      - Teachers can't be expected to fix every social problem.
    paths:
      - chain: compulsory sex education | - squeezes | core subjects | + improve | life chances
        because: every new duty comes out of the same school week
        starts: motion
        ends: good
    impact: Pupils who are behind lose most. Good qualifications and a future to plan for are themselves strong protection against early parenthood.
    rebuttals:
      - kind: shrink
        text: Sex education takes a few hours in a school year. No child ever failed maths because of it.
      - kind: turn
        text: Nothing wrecks an education like pregnancy, harassment or abuse. A few lessons protect all the others.
    defence: If it is only a few hours, it will not do what you promise. If it is taught properly, something else has to go.
    question: Which lessons would you cut to make room for it?
  - id: distress
    side: against
    label: pupils who cannot leave
    claim: Compulsory lessons force some children to sit through material that distresses them.
    principle: coercion/second
    paraphrases:
      - It could retraumatise an abuse survivor.
      - Shy or autistic kids find it humiliating.
      - Nobody should have to discuss this in front of their classmates.
    paths:
      - chain: compulsory sex education | + causes | distress in class | + leads to | school avoidance
        because: a pupil with painful memories has no right to stay away
        starts: motion
        ends: bad
    impact: The child must either endure the lesson or explain why she cannot. A course about boundaries begins by ignoring hers.
    rebuttals:
      - kind: deny
        text: Teachers warn pupils beforehand and let anyone step out or learn privately. Compulsory means that each child is taught, not that any child is trapped.
      - kind: turn
        text: For an abused child, that lesson may be the first time that anyone says it was not their fault. Keeping them away protects only the abuser.
    defence: Walking out in front of thirty classmates is an announcement. A family that knows the history should be able to decline quietly.
    question: Why should a child have to disclose a trauma in order to be excused?
  - id: netherlands
    side: for
    answer_only: true
    label: the Dutch example
    claim: Countries with thorough sex education have the fewest teenage pregnancies.
    paraphrases:
      - Look at the Netherlands.
      - The Dutch start young and their teens wait longer.
      - Scandinavia teaches it and has far better outcomes than America.
    rebuttals:
      - text: The Dutch also have easy access to doctors, little child poverty and parents who talk openly. Their rates were low long before the lessons became compulsory, so the law cannot take the credit.
  - id: abstinence-fails
    side: for
    answer_only: true
    label: the failure of abstinence teaching
    claim: Telling teenagers only to wait does not work.
    paraphrases:
      - Abstinence-only states have the highest pregnancy rates.
      - They'll do it anyway so they'd better be safe.
      - Just look at Texas and Mississippi.
    rebuttals:
      - text: I am not asking for abstinence classes. Schools can offer full and accurate lessons, and still let a family say that it will handle the subject itself.
  - id: age-appropriate
    side: for
    answer_only: true
    label: lessons suited to age
    claim: The lessons would be matched to each child's age.
    paraphrases:
      - Five-year-olds only learn about friendship and privacy.
      - Nobody is showing little kids anything explicit.
      - Experts would design it to build up year by year.
    rebuttals:
      - text: What suits an age is exactly what parents and officials disagree about, and two children of the same age can be years apart. You settle that dispute by ignoring the person who knows the child.
  - id: no-earlier
    side: for
    answer_only: true
    label: no earlier start
    claim: Sex education does not make young people start any earlier.
    paraphrases:
      - The research shows that they actually delay.
      - Knowing about it isn't the same as doing it.
      - Swimming lessons don't cause drowning.
    rebuttals:
      - text: Those findings come mostly from carefully run programmes with trained staff, and often with parents' consent. They do not show what a rushed lesson imposed on every school will do.
  - id: facts-not-values
    side: for
    answer_only: true
    label: facts and values
    claim: Schools would teach the facts while families still teach their values.
    paraphrases:
      - It's science and not morality.
      - Parents can add their own beliefs at home.
      - Learning that contraception exists doesn't force you to use it.
    rebuttals:
      - text: Choosing what to present as normal, and at what age, is a moral judgement. A child can hear perfectly well when school is contradicting home.
  - id: like-maths
    side: for
    answer_only: true
    label: the comparison with other subjects
    claim: Parents cannot opt out of other essential subjects, so why this one?
    paraphrases:
      - You can't pull your kid out of maths.
      - We teach evolution even if families object.
      - It's a life skill like road safety.
    rebuttals:
      - text: Algebra does not tell a child how to conduct their most intimate life. Where a subject reaches into conscience, as religious worship does, we have long allowed families to withdraw.
  - id: childs-right
    side: for
    answer_only: true
    label: the child's own right
    claim: A child's right to information comes before a parent's wishes.
    paraphrases:
      - Kids aren't property.
      - The UN says that children have a right to health education.
      - It's the teenager who lives with the consequences.
    rebuttals:
      - text: Some adult decides what a child hears either way, and you have chosen a ministry over a mother. If the right is really the child's, let older pupils opt in for themselves.
  - id: train-teachers
    side: for
    answer_only: true
    label: specialist teachers
    claim: Making the subject compulsory would bring proper training and standards.
    paraphrases:
      - We'd use school nurses and specialists.
      - Bad teaching is a reason to improve it.
      - Once it's statutory it gets inspected and funded.
    rebuttals:
      - text: England made it compulsory, and pupils still complain of awkward lessons from untrained staff. A duty costs a minister nothing, and the specialists never arrive.
  - id: consult-parents
    side: for
    answer_only: true
    label: involving parents
    claim: Parents would be consulted and could see all the materials.
    paraphrases:
      - Everything gets published in advance.
      - Faith schools can teach it in their own way.
      - We'd work with families and not against them.
    rebuttals:
      - text: A consultation in which parents cannot say no is only an announcement. If the materials are as reasonable as you say, you have nothing to fear from an opt-out.
  - id: most-parents
    side: for
    answer_only: true
    label: support from parents
    claim: Most parents and pupils want sex education in schools.
    paraphrases:
      - Polls show overwhelming support.
      - Teenagers say that they got too little too late.
      - A loud minority shouldn't hold everyone back.
    rebuttals:
      - text: Then most families will attend willingly, and they lose nothing when a few do not. Your law changes things only for the minority, and popularity is no reason to overrule them.
  - id: saves-money
    side: for
    answer_only: true
    label: savings for the taxpayer
    claim: Sex education saves the public far more than it costs.
    paraphrases:
      - Prevention is cheaper than treating HIV.
      - Fewer teen mums means lower welfare bills.
      - It reduces abortions too.
    rebuttals:
      - text: Those savings come from lessons that nearly everyone would attend by choice. Forcing in the last few families saves very little, and the money would do more in a clinic.
  - id: classmates
    side: for
    answer_only: true
    label: the effect on classmates
    claim: One pupil's ignorance puts other people at risk.
    paraphrases:
      - Your son's future partner needs him to understand consent.
      - Infections don't respect opt-outs.
      - Withdrawn kids just get a garbled version in the playground.
    rebuttals:
      - text: A child who is withdrawn from a lesson is not thereby untaught, and strict homes teach restraint and respect too. People who harm their partners rarely do it for want of a class.
  - id: opt-out
    side: against
    answer_only: true
    label: keeping an opt-out
    claim: Schools should offer sex education while letting families opt out.
    paraphrases:
      - I'm not against it, only against forcing it.
      - Make it optional.
      - Most would attend anyway so why compel the rest?
    rebuttals:
      - text: An opt-out is exercised by the parent, and it is the child who goes without. The homes most eager to use it include those where a child most needs another adult to talk to.
  - id: innocence
    side: against
    answer_only: true
    label: childhood innocence
    claim: Sex education takes away children's innocence.
    paraphrases:
      - Let kids be kids.
      - Primary school is far too young for this.
      - Some of the materials are way too graphic.
    rebuttals:
      - text: Young children are taught about privacy, kindness and telling a grown-up. That protects their innocence, since a phone or an abuser will not wait until you think that they are ready.
  - id: encourages
    side: against
    answer_only: true
    label: putting ideas in heads
    claim: Teaching teenagers about sex encourages them to try it.
    paraphrases:
      - You're putting ideas in their heads.
      - Handing out contraception is a green light.
      - It makes them curious.
    rebuttals:
      - text: Puberty and the internet supply the ideas with no help from teachers. Pupils who get full lessons do not start earlier, and they are better able to say no.
  - id: abstinence
    side: against
    answer_only: true
    label: teaching abstinence
    claim: Young people should simply be taught to wait.
    paraphrases:
      - Abstinence is the only method that always works.
      - Teach them to save it for marriage.
      - Schools should promote self-control and not contraception.
    rebuttals:
      - text: Good lessons do say that waiting is fine and safest. Where that is all that pupils are told, they wait no longer and are unprotected when they stop.
  - id: biology-enough
    side: against
    answer_only: true
    label: biology lessons
    claim: Science lessons already cover what pupils need to know.
    paraphrases:
      - We do reproduction in biology.
      - Stick to the anatomy and leave the rest.
      - Why have a separate subject?
    rebuttals:
      - text: Biology explains how an egg is fertilised. It does not explain how to refuse, how to recognise abuse or where to find a clinic.
  - id: look-it-up
    side: against
    answer_only: true
    label: other sources of advice
    claim: Young people can get reliable advice from doctors and websites.
    paraphrases:
      - It's all on the NHS site.
      - They can ask the school nurse in private.
      - Teens today already know everything from the internet.
    rebuttals:
      - text: A child has to know that something is wrong before looking it up. And a search on this subject brings up pornography and influencers long before it brings up a doctor.
  - id: birmingham
    side: against
    answer_only: true
    label: protests at the gates
    claim: Imposing sex education provokes bitter protests from communities.
    paraphrases:
      - Look at the Birmingham school protests.
      - Parents in Ontario pulled their kids out.
      - It turns schools into a culture war battleground.
    rebuttals:
      - text: Those protests targeted individual heads because the choice seemed to be theirs. A clear national duty takes the pressure off the school, and a picket should not decide what children may know.
  - id: no-proof
    side: against
    answer_only: true
    label: doubtful results
    claim: School sex education does little to change how teenagers behave.
    paraphrases:
      - STI rates keep rising despite the lessons.
      - Teen pregnancy fell everywhere for other reasons.
      - Kids just giggle and forget it.
    rebuttals:
      - text: One awkward talk changes little, and sustained courses linked to clinics do raise the use of contraception. The patchy lessons that you describe are what we get when the subject is optional.
  - id: local-culture
    side: against
    answer_only: true
    label: differences between communities
    claim: One national syllabus cannot suit every culture and community.
    paraphrases:
      - What works in Amsterdam won't work in a conservative village.
      - Let each school decide.
      - It's imposing Western liberal values.
    rebuttals:
      - text: Pregnancy, infection and abuse work the same way in every community. Schools can adapt the tone and the examples, so long as no child is denied the facts.
  - id: teach-parents
    side: against
    answer_only: true
    label: helping parents teach
    claim: The state should help parents to teach the subject themselves.
    paraphrases:
      - Give families books and workshops.
      - Mum and dad know their child best.
      - It's a private matter that belongs at home.
    rebuttals:
      - text: The parents who come to a workshop are the ones who would have talked anyway. It does nothing for the child whose parents are absent, mistaken or the source of the danger.
  - id: safeguarding-separate
    side: against
    answer_only: true
    label: safety without sex education
    claim: Children can be taught to report abuse without full sex education.
    paraphrases:
      - The underwear rule is enough for little ones.
      - Safeguarding is a separate thing.
      - Stopping abuse is a job for police and social workers.
    rebuttals:
      - text: A simple rule helps a six-year-old, but a teenager being groomed believes that she is in a relationship. She needs to know what a healthy one looks like, and police cannot act until somebody tells.
  - id: penalties
    side: against
    answer_only: true
    label: punishing parents
    claim: Enforcing attendance means punishing loving parents.
    paraphrases:
      - Will you fine a mother for keeping her child home?
      - Germany has jailed parents over this.
      - They'll just call in sick that day.
    rebuttals:
      - text: It would be enforced like any other lesson, with a conversation first and a chance to catch up. Most worried parents drop their objection once they see what is really taught.
