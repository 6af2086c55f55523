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
      - chain: zero tolerance | - discourages | testing of limits | - wears down | teachers
        because: pupils see that the first offence is treated like the tenth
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
      - chain: zero tolerance | - discourages | knife carrying | + spreads | fear among pupils
        because: no excuse will save anyone who is found with a blade
        starts: topic
        ends: bad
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
      - chain: zero tolerance | + creates | orderly classrooms | + encourage | shy pupils
        because: mockery and shouting out are stopped every single time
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
      - chain: zero tolerance | - blocks | special pleading | - undermines | equal treatment
        because: a well-connected parent cannot talk the head out of a penalty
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
      - chain: zero tolerance | + encourages | reports of bullying | + protect | vulnerable pupils
        because: a victim knows that telling will lead to action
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
      - chain: zero tolerance | - deters | abuse of staff | + causes | teacher burnout
        because: swearing at a teacher always has a consequence
        starts: topic
        ends: bad
    impact: A teacher who is threatened on Monday, and finds the same pupil grinning in class on Tuesday, starts looking for other work.
    rebuttals:
      - kind: turn
        text: An automatic sanction takes authority away from the teacher. She must set off a punishment that she thinks is wrong, or pretend that she saw nothing.
      - kind: deny
        text: Backing a teacher means a senior colleague who comes when called, and help with the hardest pupils. A table of penalties provides neither.
    defence: A new teacher cannot rely on force of personality, or on having a brave head. A rule that always holds lends her the weight of the whole school.
    question: Why should teachers put up with abuse that would get a customer barred from a shop?
  - id: small-things
    side: for
    label: stopping trouble early
    claim: Punishing small offences every time stops them growing into serious ones.
    principle: criminal-deterrence/first
    paraphrases:
      - It's the broken windows theory.
      - Let the little things slide and they push further.
      - Nip it in the bud.
    paths:
      - chain: zero tolerance | - stamps out | petty rule-breaking | + leads to | serious violence
        because: a shove in the corridor is dealt with before it becomes a feud
        starts: topic
        ends: bad
    impact: Children find the boundary by testing it. It is kinder that they meet it over a rude word than over a broken jaw.
    rebuttals:
      - kind: deny
        text: Most children who talk back or forget a pen never go on to anything worse. The violent few have troubles that no detention touches.
      - kind: turn
        text: Punishing every trifle turns small moments into confrontations. A missing tie becomes an argument, and the argument becomes a suspension.
    defence: Most never go further because somebody stopped them. Where small things pass, every pupil can see that the adults are not in charge.
    question: How many times should a pupil get away with it before the rule applies?
  - id: poor-pupils
    side: for
    label: order for poorer pupils
    claim: Strict schools do the most for children from poor backgrounds.
    principle: the-vulnerable/first
    paraphrases:
      - Look at Michaela's results.
      - Rich kids can get tutors when lessons are chaos.
      - Making excuses for poor kids is just low expectations.
    paths:
      - chain: zero tolerance | + sets | high expectations | + raise | poor pupils' results
        because: a hard home life is never accepted as a reason to misbehave
        starts: topic
        ends: good
    impact: A wealthy family can buy its way out of a disorderly school. A poor child gets that classroom or nothing.
    example: Michaela, a very strict state school in London, has achieved outstanding exam results with an inner-city intake.
    rebuttals:
      - kind: deny
        text: The famous strict schools also have superb teaching and parents who chose them. Plenty of others have copied the punishments and got none of the results.
      - kind: turn
        text: Poor children are the ones most often suspended under such rules. The results look good partly because those who struggle have left.
    defence: Superb teaching is possible only in a room that is listening. Most poor children behave well, and they are the ones who pay for leniency.
    question: Why should a child in a poor area put up with behaviour that no private school would allow?
  - id: predictable
    side: for
    label: knowing where you stand
    claim: Clear and fixed rules make anxious children feel secure.
    paraphrases:
      - Kids need boundaries.
      - Everyone knows exactly what will happen.
      - Autistic pupils do better when things are predictable.
    paths:
      - chain: zero tolerance | + creates | a predictable school day | + reassures | anxious children
        because: the rules are the same in every room with every teacher
        starts: topic
        ends: good
    impact: Some children come from homes where the same act gets a laugh one day and a blow the next. School can be the place that makes sense.
    rebuttals:
      - kind: turn
        text: Anxious children are the ones who lie awake over a forgotten ruler. Knowing that no explanation will be heard is what frightens them.
      - kind: deny
        text: A school can have clear rules and steady routines without automatic penalties. Children feel secure with adults who listen.
    defence: What frightens a timid child most is other children whom nobody controls. A known detention is a small worry beside that.
    question: How is a child to know where the line is if each teacher draws it somewhere else?
  - id: drug-free
    side: for
    label: keeping drugs out
    claim: An absolute rule keeps drugs and vapes out of schools.
    principle: criminal-deterrence/first
    paraphrases:
      - Dealers won't risk it if it's instant expulsion.
      - It gives kids an excuse to say no.
      - One pupil with pills gets a whole year group started.
    paths:
      - chain: zero tolerance | - weakens | peer pressure | + spreads | teenage drug use
        because: a pupil can refuse by pointing to certain expulsion
        starts: topic
        ends: bad
    impact: Most children are first offered drugs by someone of their own age. Parents are made to send them to school, and should not be sending them to the supplier.
    rebuttals:
      - kind: deny
        text: An automatic penalty moves the drugs to the park across the road. The same children use them, with no adult in sight.
      - kind: turn
        text: A pupil who is caught with drugs needs help, and may be carrying them for someone older. Expel him and the dealer gets him full time.
    defence: A child can stay away from the park, but she cannot stay away from school. That is the one place that we must keep clean.
    question: How many chances should a pupil get to offer pills to your child?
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
      - chain: zero tolerance | + creates | lasting disciplinary records | - damage | children's prospects
        because: a forgotten penknife is written down as a weapons offence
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
      - chain: zero tolerance | + increases | unsupervised days | - endanger | vulnerable teenagers
        because: a suspended child is sent home while the adults are at work
        starts: topic
        ends: good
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
      - chain: zero tolerance | + multiplies | punishments for poor pupils | + widen | the attainment gap
        because: lateness and missing kit are penalised whatever is happening at home
        starts: topic
        ends: bad
      - chain: zero tolerance | + increases | exclusions of disabled pupils | - undermine | equal opportunity
        because: a tic or a meltdown is counted as defiance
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
      - chain: zero tolerance | - silences | cries for help | + prompt | child protection
        because: nobody asks why a quiet pupil has suddenly lashed out
        starts: topic
        ends: good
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
      - chain: zero tolerance | + breeds | a code of silence | - endangers | pupils in trouble
        because: calling an adult for a drunk friend means ending his schooling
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
      - chain: zero tolerance | - weakens | moral reasoning | + guides | adult behaviour
        because: children learn to ask only whether they will be caught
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
  - id: victims-punished
    side: against
    label: punishing self-defence
    claim: Zero tolerance punishes victims who defend themselves.
    paraphrases:
      - Both kids get suspended no matter who started it.
      - The bullied kid finally hits back and gets expelled.
      - You get in trouble for stepping in to protect a friend.
    paths:
      - chain: zero tolerance | - punishes | self-defence | + protects | bullied children
        because: everyone in a fight gets the same penalty whoever began it
        starts: topic
        ends: good
    impact: A bully who does not care about school can get a good pupil suspended just by attacking him.
    rebuttals:
      - kind: deny
        text: A fixed penalty for assault still requires finding out who assaulted whom. Shielding yourself is not the offence.
      - kind: turn
        text: Every child in every fight says that the other one started it. Accept that excuse and the most convincing liar goes free, who is usually the bully.
    defence: Once staff weigh who provoked whom and how much force was fair, they are using judgement. That is my policy under your name.
    question: What should a child do while he is being hit, if hitting back gets him suspended?
  - id: lost-learning
    side: against
    label: lessons lost to suspension
    claim: Suspensions make pupils fall behind and drop out.
    paraphrases:
      - You punish truancy by sending them home?
      - A week off is a holiday for some kids.
      - They come back further behind and act up more.
    paths:
      - chain: zero tolerance | + multiplies | missed lessons | + lead to | dropping out
        because: the standard penalty is to be sent out of class
        starts: topic
        ends: bad
    impact: The pupil comes back unable to follow the lesson, and would rather look bad than look stupid. So he is sent out again.
    rebuttals:
      - kind: outweigh
        text: One pupil misses a few lessons, and a whole class gets them back. Their education counts as much as his.
      - kind: deny
        text: A fixed sanction can be a detention, or supervised work in another room. Being firm does not require sending anyone home.
    defence: A worksheet in an isolation booth is not teaching. He returns to that same class further behind, so they pay for it as well.
    question: How does missing a week of maths make a child behave better in maths?
  - id: teacher-judgement
    side: against
    label: teachers' judgement
    claim: Zero tolerance stops teachers from using their professional judgement.
    paraphrases:
      - Teachers know their pupils better than a rulebook.
      - Heads are forced to expel kids they know are harmless.
      - It turns staff into prison guards.
    paths:
      - chain: zero tolerance | - damages | relationships with teachers | + encourage | good behaviour
        because: staff must punish even when they know that a quiet word would work
        starts: topic
        ends: good
    impact: A teacher who knows that a boy's mother went into hospital last night has to treat him as if she knew nothing.
    rebuttals:
      - kind: turn
        text: Discretion is what wears teachers out, because every sanction becomes a negotiation. A fixed rule lets them be warm while the system is firm.
      - kind: deny
        text: Judgement is where favouritism and prejudice get in. The charming child gets the quiet word, and the awkward one gets the detention.
    defence: We trust teachers to judge a child's work, safety and welfare all day long. A biased decision can be appealed, and an automatic one cannot.
    question: Why hire people for their understanding of children and then forbid them to use it?
  - id: passed-on
    side: against
    label: passing the problem on
    claim: Expelling pupils only moves the problem to another school.
    principle: retribution/second
    paraphrases:
      - They have to go somewhere.
      - Strict schools dump their difficult kids to look good.
      - Referral units cost a fortune.
    paths:
      - chain: zero tolerance | - overloads | neighbouring schools | + serve | vulnerable pupils
        because: every expelled child has to be given a place somewhere else
        starts: topic
        ends: good
    impact: One head boasts of calm corridors, and the school with empty places collects everyone that he threw out. Its pupils matter too.
    rebuttals:
      - kind: deny
        text: Expelled pupils can go to specialist units with small classes and trained staff. That is better help than a place at the back of an ordinary room.
      - kind: shrink
        text: When the rules are certain, very few pupils get as far as expulsion. Most test the line once and stop.
    defence: Those units are dear, full and have dismal results. They also put all the most troubled children in town together.
    question: If every school adopts your policy, where do the expelled children go?
  - id: serious-only
    side: for
    answer_only: true
    label: serious offences only
    claim: Zero tolerance would apply only to serious offences.
    paraphrases:
      - I mean weapons, drugs and violence.
      - Nobody gets expelled for chewing gum.
      - Define the offences properly and the silly cases vanish.
    rebuttals:
      - text: Heads can already expel for a real weapon or a real assault. All that your policy adds is the cases where a head who knew the facts would have chosen not to.
  - id: support-too
    side: for
    answer_only: true
    label: support alongside sanctions
    claim: Automatic sanctions can go together with counselling and support.
    paraphrases:
      - Punish the behaviour and help the child.
      - It's warm but strict.
      - They'd get mentoring and alternative provision.
    rebuttals:
      - text: The punishment is guaranteed and the counsellor has a waiting list. It is also hard to win a child's trust just after showing him that his side of the story makes no difference.
  - id: real-world
    side: for
    answer_only: true
    label: consequences in adult life
    claim: Zero tolerance prepares pupils for consequences in adult life.
    paraphrases:
      - Punch a colleague and you're fired.
      - The police won't give you three warnings.
      - Better to learn it at school than in prison.
    rebuttals:
      - text: Adult life gives you a hearing, and a court asks what you intended and whether you were defending yourself. You would treat a child more rigidly than we treat a grown criminal.
  - id: restorative-fails
    side: for
    answer_only: true
    label: the failure of soft approaches
    claim: Restorative approaches have left schools in chaos.
    paraphrases:
      - A chat and an apology deters nobody.
      - Victims are made to sit down with their bully.
      - Districts that banned suspensions saw behaviour get worse.
    rebuttals:
      - text: Some schools dropped their sanctions and put nothing in their place, and I would not copy them. I want heads free to punish hard when it is deserved, after hearing what happened.
  - id: rare-stories
    side: for
    answer_only: true
    label: rare absurd cases
    claim: Absurd punishments are rare and should not decide the policy.
    paraphrases:
      - The butter knife stories are cherry-picked.
      - That's just bad implementation.
      - A few unfair cases are worth it for safe schools.
    rebuttals:
      - text: Those cases are the policy working as written, since staff were forbidden to use common sense. For each one that makes the news, many quieter injustices never do.
  - id: knew-the-rules
    side: for
    answer_only: true
    label: fair warning
    claim: Pupils who know the rules have chosen the consequences.
    paraphrases:
      - Just don't break them.
      - It's not hard to leave a knife at home.
      - Everyone signs the behaviour contract.
    rebuttals:
      - text: Children forget, panic and act on impulse, which is why we do not let them sign real contracts. Announcing a penalty in advance does not make it fit the offence.
  - id: no-excuse
    side: for
    answer_only: true
    label: hardship is no excuse
    claim: A hard background is no excuse for harming other pupils.
    paraphrases:
      - Plenty of poor kids behave.
      - The victim doesn't care why he did it.
      - Schools aren't therapy centres.
    rebuttals:
      - text: I ask why a child did it so that I can stop him doing it again. The next victim is better served by that than by a penalty that sends him back unchanged.
  - id: shootings
    side: for
    answer_only: true
    label: the risk of a killing
    claim: One missed warning can end in a death at school.
    paraphrases:
      - Think of Columbine and Parkland.
      - Better safe than sorry with any threat.
      - What if the kid you let off stabs someone?
    rebuttals:
      - text: Some of the worst attackers had already been suspended or expelled, and came back. Attacks are stopped when a classmate tells an adult, and when staff can tell a real threat from a joke.
  - id: singapore
    side: for
    answer_only: true
    label: strict systems abroad
    claim: Countries with strict school discipline get better results.
    paraphrases:
      - Look at Singapore.
      - Classrooms in Japan and Korea are orderly.
      - We were tougher in the past and kids behaved.
    rebuttals:
      - text: Order in those classrooms rests on respected teachers and families who back them, and heads still use their judgement. America is the country that really tried automatic penalties, and many districts have since dropped them.
  - id: adjustments
    side: for
    answer_only: true
    label: allowances for disability
    claim: A zero-tolerance policy can make allowances for disability and accidents.
    paraphrases:
      - Special needs pupils would be exempt.
      - There would be an appeals process.
      - Obviously we'd check the facts first.
    rebuttals:
      - text: Once you weigh disability, intent and circumstances, it is no longer zero tolerance. If you allow only for a formal diagnosis, you miss all the children still waiting for one.
  - id: parents-want
    side: for
    answer_only: true
    label: what parents want
    claim: Parents want schools with strict discipline.
    paraphrases:
      - The strict schools are oversubscribed.
      - Ask any parent whose child was attacked.
      - Families are sick of nothing being done.
    rebuttals:
      - text: Parents want order, and they also want their own child to be heard. Support for automatic penalties lasts until the day that the school rings about theirs.
  - id: harassment
    side: for
    answer_only: true
    label: racism and harassment
    claim: Some behaviour must never be tolerated, such as racism or sexual harassment.
    paraphrases:
      - Girls get told it's just banter.
      - It sends a clear message about our values.
      - A slur should mean suspension every time.
    rebuttals:
      - text: Every such incident should get a response, but a small child repeating a word is not a teenager running a campaign. Many victims will also keep quiet if speaking must get a classmate thrown out.
  - id: restorative
    side: against
    answer_only: true
    label: restorative justice
    claim: Restorative justice works better than automatic punishment.
    paraphrases:
      - Get them to face the victim and make amends.
      - Mediation actually changes behaviour.
      - Teach them why it was wrong.
    rebuttals:
      - text: A practised bully soon learns what to say in the meeting, and his victim has to sit through it. Hold the conversation by all means, but after a consequence and not instead of one.
  - id: pop-tart
    side: against
    answer_only: true
    label: absurd punishments
    claim: Zero tolerance has produced absurd punishments.
    paraphrases:
      - A boy was suspended for biting a pastry into a gun shape.
      - Kids get expelled for aspirin or a butter knife.
      - A Cub Scout was punished for his camping cutlery.
    rebuttals:
      - text: Those stories come from rules that defined a weapon or a drug stupidly, and they are famous because they are rare. Write the definition well and keep the penalty certain.
  - id: no-evidence
    side: against
    answer_only: true
    label: the record in America
    claim: Decades of zero tolerance have not made schools safer.
    paraphrases:
      - The American Psychological Association found it doesn't work.
      - Suspensions soared and behaviour didn't improve.
      - US districts are abandoning it.
    rebuttals:
      - text: The schools that suspend most are those that had most trouble to begin with, so the comparison misleads. Several districts that relaxed their rules soon had teachers begging to bring them back.
  - id: graduated
    side: against
    answer_only: true
    label: a ladder of sanctions
    claim: Sanctions should rise in steps according to the offence.
    paraphrases:
      - Warning, then detention, then suspension.
      - Judge it case by case.
      - You can be strict without being automatic.
    rebuttals:
      - text: Pupils learn exactly how many free steps the ladder has, and each one is another child's ruined lesson. I am happy for small offences to carry small penalties, so long as they always come.
  - id: immature
    side: against
    answer_only: true
    label: children's immaturity
    claim: Children act on impulse and deserve a second chance.
    paraphrases:
      - Teenage brains aren't fully developed.
      - They don't weigh consequences in the moment.
      - One mistake at thirteen shouldn't ruin a life.
    rebuttals:
      - text: The same teenager behaves for one teacher and runs riot for the next, so he can weigh consequences quite well. An impulsive child needs a line that is simple and immediate more than anyone.
  - id: counsellors
    side: against
    answer_only: true
    label: counsellors instead
    claim: Schools should invest in counsellors instead of punishments.
    paraphrases:
      - Fund mental health support.
      - Smaller classes and mentors would fix behaviour.
      - Reward good conduct instead.
    rebuttals:
      - text: Counselling takes months, and the class has a lesson this afternoon. Much misbehaviour also comes from no deep wound, but from finding that it is fun and costs nothing.
  - id: glasgow
    side: against
    answer_only: true
    label: cutting exclusions in Glasgow
    claim: Places that cut exclusions have seen youth violence fall.
    paraphrases:
      - Glasgow kept kids in school and knife crime dropped.
      - Scotland treats it as a public health issue.
      - Finland hardly expels anyone.
    rebuttals:
      - text: Glasgow changed its policing and much else at the same time, so schools cannot take the credit. Scottish teachers now complain of violence in class, and a low exclusion figure can just mean that it is being endured.
  - id: still-biased
    side: against
    answer_only: true
    label: bias in who is reported
    claim: Fixed penalties do not remove bias, because staff still choose whom to report.
    paraphrases:
      - Defiance is subjective.
      - Black pupils get written up for the same behaviour.
      - Teachers look the other way for kids they like.
    rebuttals:
      - text: Discretion gives prejudice two chances, once in the report and again in the penalty. I remove the second, and clear definitions let us check the first.
  - id: police
    side: against
    answer_only: true
    label: police in schools
    claim: Zero tolerance turns school discipline into a police matter.
    paraphrases:
      - Kids get handcuffed for playground fights.
      - Metal detectors and searches make school feel like prison.
      - Children end up with criminal records.
    rebuttals:
      - text: Nothing in a fixed school penalty requires a police officer. It is the school that has lost control of its corridors that ends up calling them.
  - id: nothing-to-lose
    side: against
    answer_only: true
    label: nothing left to lose
    claim: One penalty for every offence encourages pupils to do worse.
    paraphrases:
      - If I'm suspended anyway I might as well hit hard.
      - There's no reason to own up.
      - Why stop once you've crossed the line?
    rebuttals:
      - text: Zero tolerance sets a minimum that always applies. Worse violence or a lie on top can still bring a heavier penalty, so there is always a reason to stop.
  - id: cover
    side: against
    answer_only: true
    label: cover for administrators
    claim: Zero tolerance exists to protect administrators and not children.
    paraphrases:
      - It's about avoiding lawsuits.
      - Heads hide behind the policy.
      - It's a lazy way to look tough.
    rebuttals:
      - text: The easy course for a head is to play an incident down and keep the figures clean. A fixed rule makes him act, and face the angry parent, when he would rather not.
  - id: right-to-school
    side: against
    answer_only: true
    label: the right to an education
    claim: Automatic exclusion denies a child a hearing and an education.
    paraphrases:
      - Every child has a right to go to school.
      - There's no due process.
      - Even criminals get to tell their side.
    rebuttals:
      - text: The pupil is still heard on whether he did it, and is still taught, if need be somewhere else. His classmates have a right to an education too, and he was taking it from them.
