format: 1
id: zero-tolerance
motion: We should adopt zero-tolerance policies in schools
topic_side: for
same: [We should adopt a zero-tolerance policy in schools, Schools should have zero-tolerance policies, Schools should adopt zero-tolerance discipline, We should introduce zero tolerance in schools, We support zero-tolerance policies in schools, Zero-tolerance policies in schools do more good than harm, Schools should take a zero-tolerance approach to misbehaviour, Schools should impose automatic punishments for breaking rules, We should keep zero-tolerance policies in schools, Zero-tolerance discipline is good for schools]
opposite: [We should abolish zero-tolerance policies in schools, We oppose zero tolerance in schools, Zero-tolerance policies in schools do more harm than good, We regret zero-tolerance discipline in schools]
author: model-written
points:
  - id: deterrence
    side: for
    label: certain consequences
    claim: Pupils break fewer rules when they know that punishment is certain.
    principle: criminal-deterrence/first
    paraphrases:
      - Kids think twice if there are no second chances.
      - Strict automatic penalties deter bad behaviour.
      - Students push the limits when they reckon they can talk their way out.
      - Empty warnings teach children that they can get away with it.
    paths:
      - chain: zero tolerance | - deters | misbehaviour | - disrupts | learning
        because: no pupil can hope to escape with a warning
        starts: topic
        ends: good
    impact: A fight that never starts spares two children, the one who would have been hurt and the one who would have been punished.
    rebuttals:
      - kind: deny
        text: A child who lashes out is not weighing up the penalty. Certain punishment deters the calm pupils, who were never the problem.
      - kind: turn
        text: For a pupil who hates school, a guaranteed suspension is a guaranteed holiday. You have told him exactly how to get one.
    defence: The same pupils who run riot for one teacher behave perfectly for the next. They can control themselves, and they do it where they know that the rule will be kept.
    question: Why would a pupil take a rule seriously after watching a classmate break it and walk away?
  - id: safety
    side: for
    label: weapons and drugs
    claim: Removing pupils who bring weapons or drugs keeps everyone else safe.
    paraphrases:
      - One knife in a school is one too many.
      - Dangerous students have to be expelled straight away.
      - Parents need to know their children are protected from violence and dealers.
      - A second chance for a violent kid puts the whole class at risk.
    paths:
      - chain: zero tolerance | - removes | dangerous pupils | - threaten | school safety
        because: anyone caught with a knife is out the same day
        starts: topic
        ends: good
    impact: The law makes children go to school. The least we owe them is that they do not have to sit beside someone who came armed.
    rebuttals:
      - kind: shrink
        text: Any head can already expel a pupil who is a real danger. All that an automatic rule adds is the expulsion of those who are not.
      - kind: turn
        text: Schools find out about a knife because a friend tells. Make expulsion automatic, and friends keep quiet.
    defence: Heads cannot reliably tell which armed pupil is the real danger. When they guess wrong, it is someone else's child who gets hurt.
    question: How many times may a pupil bring in a knife before you would remove them?
  - id: calm-classrooms
    side: for
    label: calm classrooms
    claim: Strict discipline stops a disruptive few from ruining everyone else's lessons.
    principle: greater-good/first
    paraphrases:
      - One troublemaker can stop a whole class from learning.
      - Well-behaved students have a right to an education too.
      - Orderly schools get better results.
      - Teachers should spend their time teaching and not on crowd control.
    paths:
      - chain: zero tolerance | - curbs | classroom disruption | - eats up | lesson time
        because: a pupil who derails the class is sent out at once
        starts: topic
        ends: good
    impact: The quiet child with no tutor and no desk at home has only that lesson. Every minute lost to disruption is taken from her.
    rebuttals:
      - kind: deny
        text: Calm lessons come from routines and from teachers who can defuse trouble. An automatic sanction turns a muttered remark into a showdown.
      - kind: shrink
        text: A teacher can send a disruptive pupil out without any zero-tolerance rule. And a suspension only buys a few days, after which he returns further behind and harder to teach.
    defence: Routines only work when something stands behind them. Each round of coaxing one pupil is paid for by a whole room that sits and waits.
    question: How many lessons must a class lose so that one pupil can have another chance?
  - id: consistency
    side: for
    label: one rule for all
    claim: Fixed penalties treat every pupil alike, whoever they are.
    principle: discrimination/second
    paraphrases:
      - The same offence should get the same punishment.
      - Discretion lets teachers play favourites.
      - The star athlete and the kid with pushy parents don't get let off.
      - Automatic rules take bias out of school discipline.
    paths:
      - chain: zero tolerance | - limits | favouritism | - erodes | trust in teachers
        because: the penalty is set before anyone knows who broke the rule
        starts: topic
        ends: good
    impact: Second chances go to the charming pupil and the one whose parents complain. A child with nobody to plead for him gains most from a fixed rule.
    rebuttals:
      - kind: deny
        text: A fixed penalty still leaves a teacher to decide who gets searched, and what counts as defiance. The bias stays, and it costs the child more.
      - kind: turn
        text: Treating a frightened child and a cruel one alike is its own unfairness. Equal penalties are only just when the cases are equal.
    defence: Bias can enter when a pupil is reported and again when he is sentenced. A fixed penalty shuts one of those doors, and you would leave both open.
    question: When a head may make exceptions, whose children do you think get them?
  - id: bullying
    side: for
    label: protecting bullied children
    claim: Zero tolerance forces schools to act on bullying instead of excusing it.
    principle: the-vulnerable/first
    paraphrases:
      - Victims shouldn't have to face their tormentor every day.
      - Too many schools brush harassment off as banter.
      - Bullies carry on because all they get is a talking-to.
      - Kids will report abuse if they know something will be done.
    paths:
      - chain: zero tolerance | - curbs | bullying | - damages | mental health
        because: staff cannot wave a complaint away as harmless teasing
        starts: topic
        ends: good
    impact: When the bully is given chance after chance, it is the victim who ends up changing schools.
    rebuttals:
      - kind: turn
        text: Bullies work out of sight, and it is the victim who gets seen hitting back. Zero tolerance then suspends the very child that it was meant to protect.
      - kind: deny
        text: Most bullying is whispers, messages and leaving someone out. When the only response is a severe one, staff demand proof that a victim cannot give.
    defence: Victims hit back when they have told an adult and nothing has happened. Act on the first report and they are never driven to it.
    question: What do you say to a bullied child who has to share a classroom with the same bully tomorrow?
  - id: backing-teachers
    side: for
    label: backing up teachers
    claim: Automatic sanctions give teachers the backing they need to stay in the job.
    paraphrases:
      - Staff are quitting because of abuse from students.
      - No one should be sworn at or threatened at work.
      - A firm policy restores the teacher's authority.
      - Teachers are undermined when the head caves in to parents.
    paths:
      - chain: zero tolerance | + reinforces | teachers' authority | + supports | staff retention
        because: a sanction cannot be bargained away in the head's office
        starts: topic
        ends: good
    impact: A teacher who is threatened on Monday, and finds the same pupil grinning in class on Tuesday, starts looking for other work.
    rebuttals:
      - kind: turn
        text: An automatic sanction takes authority away from the teacher. She must set off a punishment that she thinks is wrong, or pretend that she saw nothing.
      - kind: deny
        text: Backing a teacher means a senior colleague who comes when called, and help with the hardest pupils. A table of penalties provides neither.
    defence: A new teacher cannot rely on force of personality, or on having a brave head. A rule that always holds lends her the weight of the whole school.
    question: Why should teachers put up with abuse that would get a customer barred from a shop?
  - id: context
    side: against
    label: punishing innocent mistakes
    claim: Automatic punishment treats an innocent mistake like a serious offence.
    paraphrases:
      - Kids get suspended for a butter knife or an aspirin.
      - One size fits all ignores intent and circumstances.
      - A student who defends himself is punished the same as the attacker.
      - The penalty should fit the offence, and heads need to use common sense.
    paths:
      - chain: zero tolerance | + produces | unjust punishments | - erode | respect for rules
        because: staff may not take account of what a child intended
        starts: topic
        ends: good
    impact: A child who forgot what was in her bag can lose her school and her friends, while every adult in the room knows that it is wrong.
    example: American schools have suspended young children for bringing in toy guns and camping cutlery.
    rebuttals:
      - kind: shrink
        text: Absurd punishments make the news because they are rare. Define the offence sensibly, and a fork in a lunchbox never comes under the rule.
      - kind: outweigh
        text: Every pupil who is caught says that it was a mistake. An occasional harsh suspension is a smaller harm than believing the one who meant to use the blade.
    defence: No rule book can foresee everything that children do. Once you let a head say that this case is different, you have given up zero tolerance.
    question: Would you punish a child who found a knife in her own bag and handed it in?
  - id: pipeline
    side: against
    label: exclusion and crime
    claim: Throwing children out of school pushes them towards crime.
    principle: criminal-deterrence/second
    paraphrases:
      - Zero tolerance feeds the school-to-prison pipeline.
      - Suspended students fall behind and drop out.
      - Expelled kids end up on the streets where gangs recruit them.
      - One teenage mistake can wreck a whole future.
    paths:
      - chain: zero tolerance | + increases | school exclusion | + fuels | youth crime
        because: a first offence is enough to lose a place
        starts: topic
        ends: bad
    impact: School may be the only place where that child meets a steady adult. Take it away, and the neighbourhood inherits an angry teenager with empty days.
    rebuttals:
      - kind: deny
        text: Excluded children often offend later because the same behaviour lies behind both. Keeping a violent pupil in class would not have made him peaceful.
      - kind: shrink
        text: Leaving one school need not mean the street. A pupil can be moved to a specialist unit, with small classes and staff trained for the work.
    defence: Troubled children can go either way, and their company decides much of it. Exclusion swaps their classmates for other excluded teenagers, in a unit or on a corner.
    question: Who do you think an expelled teenager spends the day with?
  - id: unequal-burden
    side: against
    label: who gets punished
    claim: Zero tolerance falls hardest on disabled, poor and minority pupils.
    principle: the-vulnerable/second
    paraphrases:
      - Black students get suspended more often for the same behaviour.
      - Children with autism or ADHD are punished for things they can't help.
      - These policies are enforced in a discriminatory way.
      - Rich families find another school and the rest are stuck.
    paths:
      - chain: zero tolerance | - penalises | disadvantaged pupils
        because: the children watched most closely are caught most often
        starts: topic
        ends: good
    impact: A child who is overwhelmed by noise gets recorded as defiant. Those who already find school hardest are the first to be shown the door.
    rebuttals:
      - kind: turn
        text: Poor and disabled pupils suffer most in a disorderly school. They are the likeliest to be picked on, and the least able to move away.
      - kind: deny
        text: Unequal punishment comes from adults going easy on the pupils they identify with. That is a fault of discretion, which a fixed rule removes.
    defence: Words like disruption and defiance are still judged by an adult, with all that adult's assumptions. Zero tolerance just attaches a heavier penalty to the judgement.
    question: Should an autistic child in distress get the same penalty as a pupil who sets out to wreck a lesson?
  - id: root-causes
    side: against
    label: why children misbehave
    claim: Automatic punishment leaves the causes of bad behaviour untouched.
    principle: retribution/second
    paraphrases:
      - Kids who act out need counselling and support.
      - Restorative justice works better than suspension.
      - Misbehaviour is often a sign of trauma or trouble at home.
      - Sending a student away teaches them nothing about how to behave.
    paths:
      - chain: zero tolerance | - crowds out | pastoral support | - prevents | repeated misbehaviour
        because: the case is closed as soon as the penalty is issued
        starts: topic
        ends: bad
    impact: An outburst may be the only sign that a child is being hurt at home. A suspension sends him back there for the week.
    rebuttals:
      - kind: deny
        text: A school can apply the penalty and still ask what lies behind the behaviour. Nothing in a firm rule stops a child from seeing a counsellor.
      - kind: outweigh
        text: The causes of one child's behaviour may take years to mend, and lie beyond any school's reach. His classmates need it to stop today.
    defence: A counsellor cannot work with a child who has been sent away. Where removal is the required first step, it tends to be the last one as well.
    question: What will have changed for a suspended child on the day he comes back?
  - id: silence
    side: against
    label: fear of speaking up
    claim: Pupils hide problems from teachers when telling means automatic punishment.
    paraphrases:
      - Nobody will report a friend if it gets them expelled.
      - A student with a drug problem won't dare ask for help.
      - Harsh rules destroy trust between kids and staff.
      - School starts to feel like a prison where you never talk to the guards.
    paths:
      - chain: zero tolerance | - discourages | early warnings | + protect | school safety
        because: a worried word to a teacher can get a friend expelled
        starts: topic
        ends: good
    impact: Children know about the pills or the planned fight long before any adult does. If they keep quiet, the school finds out when the ambulance comes.
    rebuttals:
      - kind: turn
        text: Pupils stay silent when they fear that the culprit will be back tomorrow, knowing who told. Certain action is what makes it safe to speak.
      - kind: shrink
        text: A pupil who wants help can still talk to a nurse or a counsellor in confidence. The penalty is for what they do in school, and asking for help is no offence.
    defence: The person who knows is usually a friend, who wants it stopped without ruining a life. Your rule cannot offer that friend anything.
    question: At fourteen, would you have told a teacher something that was sure to get your best friend expelled?
  - id: mere-obedience
    side: against
    label: obedience out of fear
    claim: Rigid discipline teaches children fearful obedience instead of good judgement.
    principle: coercion/second
    paraphrases:
      - Students only learn to avoid getting caught.
      - Kids need room to make mistakes and learn right from wrong.
      - Even well-behaved children are anxious about slipping up.
      - Schools should build self-discipline and not blind compliance.
    paths:
      - chain: zero tolerance | + breeds | fear of mistakes | - stunts | independence
        because: one slip is punished however well a child explains it
        starts: topic
        ends: good
    impact: One day those pupils leave, and nobody is patrolling the corridor. They need reasons of their own for behaving well.
    rebuttals:
      - kind: deny
        text: Children get good habits first and see the reasons later. Keeping a firm rule every day is how self-control is built.
      - kind: turn
        text: What makes children fearful is never knowing what an adult or a classmate will do next. Predictable discipline lets them relax.
    defence: A child builds judgement by giving an account of herself and putting things right. A penalty that ignores her reasons tells her that reasons do not count.
    question: How does a child learn judgement from adults who are forbidden to use any?
