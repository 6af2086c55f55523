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
    impact: The pupil who feels most alone is often from the home where it can never be mentioned, and so the first to be withdrawn.
    rebuttals:
      - kind: turn
        text: A compulsory class can make a pupil who feels different more exposed. The sniggering carries on in the corridor.
      - kind: shrink
        text: Science lessons already explain puberty, and bullying rules already protect those who are different. A school counsellor can do the rest in private.
    defence: A child who is ashamed will not knock on a counsellor's door. A lesson for everybody reaches them without their having to ask.
    question: Who reassures the child whose family will never discuss it?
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
    impact: Parents assume that school has covered it, school has ticked its box, and the pupil has learned nothing from either.
    rebuttals:
      - kind: turn
        text: The subject is badly taught where it is optional, because nobody trains for it. Making it compulsory brings specialists and inspection.
      - kind: outweigh
        text: An awkward teacher with accurate materials is still better than silence. Parents have no training at all.
    defence: Passing a duty is cheap and training is not. Schools judged on exam results will always give this their leftover time.
    question: Would you have taken a private worry to your geography teacher in front of the class?
