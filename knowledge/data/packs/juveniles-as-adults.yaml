format: 1
id: juveniles-as-adults
motion: We should try juveniles as adults
topic_side: for
same: [Juveniles should be tried as adults, We should try minors as adults for serious crimes, We should prosecute young offenders as adults, Teenagers who commit violent crimes should be tried as adults, We should charge children as adults, We should sentence juvenile offenders as adults, Violent juveniles should face adult courts, Young offenders should receive adult sentences, We support trying juveniles as adults, Trying juveniles as adults does more good than harm]
opposite: [We should ban trying children as adults, We oppose trying juveniles as adults, Trying juveniles as adults does more harm than good, We should keep all minors in the youth justice system]
author: model-written
points:
  - id: same-crime
    side: for
    label: justice for victims
    claim: Victims of grave crimes deserve the same justice whatever the offender's age.
    principle: retribution/first
    paraphrases:
      - If you do an adult crime you should do adult time.
      - A murder victim is just as dead when the killer is sixteen.
      - A slap on the wrist is an insult to the family.
      - The punishment should fit the offence and not the birthday.
    paths:
      - chain: adult sentencing | + delivers | fitting punishment | + comforts | victims' families
        because: the penalty can match the harm that was really done
        starts: topic
        ends: good
    impact: A family can meet their son's killer in the street a few years after the funeral. That tells them how little the law thought his life was worth.
    rebuttals:
      - kind: deny
        text: Justice has never measured harm alone. The same death can be murder, manslaughter or an accident, depending on the mind behind it, and a child's mind is different.
      - kind: outweigh
        text: No sentence gives victims back what they lost. Throwing away a second young life is too high a price for the feeling that it might.
    defence: An adult court can still take youth into account. What it will not do is cap the sentence so low that it bears no relation to the crime.
    question: How would you explain to a bereaved mother that the killer's birthday decides the sentence?
  - id: know-wrong
    side: for
    label: knowing right from wrong
    claim: Teenagers are old enough to know that serious crimes are wrong.
    principle: adolescent-rights/second
    paraphrases:
      - A sixteen-year-old understands what killing someone means.
      - They are old enough to drive and work so they can take responsibility.
      - Some of these attacks are planned in cold blood.
      - Being young is no excuse for rape or murder.
    paths:
      - chain: an adult trial | + demands | personal responsibility | + starts | real reform
        because: the offender cannot put the crime down to being young
        starts: topic
        ends: good
    impact: Nearly all teenagers, including those with the hardest lives, manage never to maim anyone. Saying that the rest could not help it insults them.
    rebuttals:
      - kind: deny
        text: Knowing that a thing is wrong is only half of responsibility. The other half is stopping yourself with your friends watching, and that matures much later.
      - kind: shrink
        text: Knowing right from wrong is why teenagers are prosecuted at all. A ten-year-old knows it too, so it cannot show that they are adults.
    defence: Impulse may explain a punch. It does not explain buying a knife, luring the victim and hiding the evidence.
    question: What does an eighteen-year-old understand about murder that he did not understand at seventeen?
  - id: deterrence
    side: for
    label: deterring young offenders
    claim: The prospect of an adult sentence deters teenagers from serious crime.
    principle: criminal-deterrence/first
    paraphrases:
      - Kids offend because they know nothing will happen to them.
      - Real prison time would make them think twice.
      - The youth system is a joke to repeat offenders.
      - Tough consequences send a message to other teens.
    paths:
      - chain: adult sentencing | - deters | youth violence | - threatens | public safety
        because: word of a long prison term spreads quickly among friends
        starts: topic
        ends: good
      - chain: adult sentencing | - discourages | carrying knives | + leads to | teenage deaths
        because: being under age stops looking like a free pass
        starts: topic
        ends: bad
    impact: The victims of teenage violence are mostly other teenagers. Each knife left at home may save two young lives.
    rebuttals:
      - kind: deny
        text: A teenager in a fight is not thinking about which court he will face. He does not expect to be caught, so the length of the sentence never enters his head.
      - kind: shrink
        text: Years in youth custody already feel like for ever at fifteen. Anyone who is not put off by that will not be put off by more.
    defence: The fight may be sudden, but the choice to carry a weapon is made calmly at home. Young offenders know very well what their age protects them from.
    question: What does a teenager learn when his friend is back on the street months after a stabbing?
  - id: dangerous
    side: for
    label: releasing dangerous offenders
    claim: Youth courts have to release offenders who are still dangerous.
    paraphrases:
      - Violent teens walk free as soon as they age out of the system.
      - Society needs protecting from killers of any age.
      - Some young offenders can't be rehabilitated in a couple of years.
      - They can't hurt anyone while they are locked up.
    paths:
      - chain: adult sentencing | + allows | long-term custody | - prevents | repeat attacks
        because: the court's power does not expire on a birthday
        starts: topic
        ends: bad
      - chain: adult sentencing | + allows | supervision after release | + protects | future victims
        because: a parole board can set conditions that last for life
        starts: topic
        ends: good
    impact: When release depends on the calendar, staff can know that someone will attack again and still have to open the gate. The next victim pays for that.
    rebuttals:
      - kind: deny
        text: Nobody can tell at fifteen who will be dangerous at thirty. Most violent teenagers stop as they mature, so you would hold many to catch one.
      - kind: shrink
        text: The rare offender who stays dangerous can be held longer under a youth sentence with regular review. That needs no adult trial.
    defence: It is because we cannot tell that we need the longer sentence. A parole board can free the one who has changed, but nobody can recall the one whose term has run out.
    question: What would you do with a young killer who is still making threats on the day he must be released?
  - id: gang-loophole
    side: for
    label: gangs using children
    claim: Lenient youth sentences encourage gangs to use children for their worst crimes.
    paraphrases:
      - Gangs hand the gun to the youngest member.
      - Criminals recruit minors because they get off lightly.
      - Age has become a loophole for organised crime.
      - Drug bosses know that a kid will be out in no time.
    paths:
      - chain: lenient youth sentencing | + encourages | gang recruitment | + leads to | child exploitation
        because: a boss can promise a boy that he risks very little
        starts: opposite
        ends: bad
      - chain: adult sentencing | + encourages | testimony against gang leaders | - breaks up | criminal gangs
        because: a teenager facing real time has a reason to cooperate
        starts: topic
        ends: bad
    impact: A rule meant to shelter children makes them the most useful people a gang can hire.
    example: Gangs in Sweden have recruited minors to carry out shootings.
    rebuttals:
      - kind: turn
        text: A child used by a gang is its victim. Give him the adult sentence and the boss, who loses nothing, simply finds a younger one.
      - kind: deny
        text: Gangs choose children because they are cheap, obedient and less often searched. A longer sentence changes none of that.
    defence: The recruiter still has to get a yes, and his best line is that nothing much can happen to a minor. We can jail him and take that line away too.
    question: Why do you think the weapon is so often handed to the youngest in the group?
  - id: jury
    side: for
    label: a full public trial
    claim: Grave charges against teenagers need the jury and open scrutiny of an adult court.
    principle: transparency/first
    paraphrases:
      - Juvenile courts are secretive and informal.
      - Young defendants get stronger due process in the adult system.
      - Youth courts were built for shoplifting and not for homicide.
      - The public has a right to see serious cases tried.
    paths:
      - chain: an adult trial | + brings | public scrutiny | - guards against | wrongful convictions
        because: the evidence must convince a jury in open court
        starts: topic
        ends: bad
      - chain: an adult trial | + ensures | open justice | + builds | public confidence
        because: victims and reporters can hear the evidence for themselves
        starts: topic
        ends: good
    impact: A teenager can lose years of liberty on the view of one judge in a closed room, and the community never learns whether justice was done.
    example: In Pennsylvania, a judge who took money from the builder of private detention centres locked up children for years in closed hearings.
    rebuttals:
      - kind: shrink
        text: If youth courts lack juries or scrutiny, add them. A child should not have to risk an adult sentence to get a fair hearing.
      - kind: turn
        text: An open adult court frightens a child into silence. A defendant who cannot follow the trial gets little from its safeguards.
    defence: Give a youth court a jury, reporters and the power to deal with murder, and you have built an adult court. Breaks and plain language can be provided there.
    question: If your child were wrongly accused of murder, would you want a jury or one judge in private?
  - id: repeat-offenders
    side: for
    label: offenders who keep returning
    claim: Youth courts have run out of answers for hardened repeat offenders.
    principle: criminal-deterrence/first
    paraphrases:
      - The same kids get arrested again and again.
      - They laugh at another slap on the wrist.
      - How many second chances do they get?
    paths:
      - chain: lenient youth sentencing | + breeds | a sense of impunity | + encourages | repeat offending
        because: each arrest ends in another warning and a lift home
        starts: opposite
        ends: bad
    impact: A handful of offenders can terrorise a whole estate. Their neighbours pay for every chance that the court hands out.
    rebuttals:
      - kind: turn
        text: A child who keeps offending is usually still in the home or the gang that caused it. Adult prison adds worse company and sends him back to the same street.
      - kind: deny
        text: Youth courts can already lock up a persistent offender. Where they fail, it is mostly because the promised schooling and supervision never arrived.
    defence: I am speaking of those who have had the mentors and the programmes, and have offended all the way through them. At some point the next victim has to count.
    question: After how many victims would you accept that the youth court has failed?
  - id: birthday
    side: for
    label: the eighteenth birthday
    claim: Courts should judge the offender's maturity and not the date of birth.
    principle: adolescent-rights/second
    paraphrases:
      - Nothing magic happens at eighteen.
      - A week's difference in age shouldn't mean decades less.
      - Some seventeen-year-olds are more mature than adults.
    paths:
      - chain: a rigid age limit | + produces | arbitrary sentences | - undermine | equal justice
        because: two partners in one crime can be born a week apart
        starts: opposite
        ends: good
    impact: The ringleader can be out in a few years while his slower, older follower serves life. Nobody can call that justice.
    rebuttals:
      - kind: turn
        text: If maturity does not arrive at eighteen, that is because it comes later. Your argument is a reason to protect young adults too.
      - kind: deny
        text: No test can measure maturity, so judges go by how big the child looks and how shocking the crime was. A fixed age is fairer than that guess.
    defence: Courts judge intent and mental capacity every day, with expert help. They can look at the planning and the cover-up, which tell them more than a calendar.
    question: What does a killer understand on his eighteenth birthday that he did not the night before?
  - id: protect-young-inmates
    side: for
    label: safety in youth homes
    claim: Keeping violent older teenagers in the youth system endangers the other children there.
    paraphrases:
      - Don't put a murderer in with shoplifters.
      - The worst ones run the juvenile centres.
      - They soak up the staff time that could save the others.
    paths:
      - chain: adult sentencing | - reduces | violence in youth homes | - disrupts | rehabilitation
        because: the most dangerous offenders are moved away from younger children
        starts: topic
        ends: good
    impact: A frightened fourteen-year-old learns nothing in class. The youth system can only be gentle if it is not also holding killers.
    rebuttals:
      - kind: deny
        text: Youth systems have secure units for the dangerous few. We can keep them apart from younger children without calling them adults.
      - kind: turn
        text: You protect one child from an older teenager by locking that teenager up with grown men. The abuse is moved and made worse.
    defence: A unit that is built to hold killers for years is a prison by another name. Its needs come to govern the staff and the budget of the whole service.
    question: Would you want your child, held for theft, sharing a corridor with a rapist of seventeen?
  - id: public-confidence
    side: for
    label: faith in the courts
    claim: Light sentences for grave youth crimes destroy faith in the courts.
    principle: retribution/first
    paraphrases:
      - People will take the law into their own hands.
      - The public is outraged when a teen killer walks free.
      - Why testify if he's back in a year?
    paths:
      - chain: lenient youth sentencing | - erodes | faith in the courts | - prevents | revenge attacks
        because: a bereaved family soon meets the killer in the street
        starts: opposite
        ends: bad
    impact: When people stop expecting justice, witnesses stay silent and brothers settle it themselves. The next victim is usually another teenager.
    example: India changed its juvenile law after the youngest of the Delhi bus attackers received three years.
    rebuttals:
      - kind: outweigh
        text: Courts exist to stand between an accused child and public anger. Laws made after one terrible case go on to catch thousands of ordinary ones.
      - kind: turn
        text: Nothing damages confidence like an offender who comes out worse and strikes again. Adult prisons produce more of those.
    defence: This is more than a passing fury. People give up revenge because the state promises a fitting sentence, and it has to keep that promise.
    question: Why would a witness risk speaking up against someone who will be home so soon?
  - id: immaturity
    side: against
    label: immature judgement
    claim: Children are less to blame because their judgement is still developing.
    principle: adolescent-rights/first
    paraphrases:
      - The teenage brain isn't fully formed.
      - Kids are impulsive and give in to peer pressure.
      - They can't vote or drink so they shouldn't be punished as adults.
      - Young people don't grasp long-term consequences.
    paths:
      - chain: adult sentencing | + imposes | excessive punishment | - undermines | justice
        because: a child's impulse is treated like a grown man's settled choice
        starts: topic
        ends: good
    impact: We tell a fifteen-year-old that he is too immature to vote, drink or sit on a jury. Then we call him an adult on the one day when it can only hurt him.
    example: The United States Supreme Court ended the death penalty for juveniles, on the ground that they are less blameworthy.
    rebuttals:
      - kind: shrink
        text: Immature judgement explains shoplifting and reckless dares. It takes very little maturity to know that you must not kill.
      - kind: deny
        text: Judgement does not arrive on a birthday. Some seventeen-year-olds plan with more care than many adults, and a court can assess the one in front of it.
    defence: A terrible crime is no proof of maturity. It is often the clearest sign of someone who could not think past the next five minutes.
    question: If he is adult enough for that sentence, why is he not adult enough to sit on the jury?
  - id: reoffending
    side: against
    label: making hardened criminals
    claim: Young people sent through the adult system are more likely to offend again.
    principle: criminal-deterrence/second
    paraphrases:
      - Adult prison is a school for crime.
      - They come out worse than they went in.
      - Mixing kids with career criminals raises recidivism.
      - Harsh sentences for teens make us less safe in the end.
    paths:
      - chain: adult prison | + builds | criminal networks | + drive | reoffending
        because: a teenager's only mentors there are experienced offenders
        starts: topic
        ends: bad
      - chain: adult prison | - breaks | family ties | - guard against | reoffending
        because: a child is held for years far from home
        starts: topic
        ends: bad
    impact: Nearly all of them will be released. Their next victims will pay for what we taught them inside.
    rebuttals:
      - kind: deny
        text: Those sent to adult court are the most serious offenders to begin with. Their reoffending shows who was chosen, and not what the court did to them.
      - kind: outweigh
        text: A longer sentence covers the years when people are most violent. The attacks prevented in that time count for more than a raised risk afterwards.
    defence: Take two boys who did the same thing. One spends those years with teachers and the other with armed robbers, and it is no mystery who comes out worse.
    question: Who do you want a sixteen-year-old to be learning from for the next five years?
  - id: prison-abuse
    side: against
    label: abuse in adult prisons
    claim: Children in adult prisons face assault, isolation and a high risk of suicide.
    principle: the-vulnerable/second
    paraphrases:
      - Teenagers get raped and beaten by older inmates.
      - They are put in solitary for their own protection.
      - It is cruel to lock a kid up with grown men.
      - Adult jails destroy young people's mental health.
    paths:
      - chain: adult prison | + inflicts | lasting trauma | - ruins | mental health
        because: the youngest inmate is the easiest target on the wing
        starts: topic
        ends: good
      - chain: adult prison | + leads to | solitary confinement | + drives | self-harm
        because: guards have no other way to keep a child from older inmates
        starts: topic
        ends: bad
    impact: No judge would sentence a child to be assaulted or kept alone for months. That is the sentence which many of them actually serve.
    example: Kalief Browder was held on Rikers Island from the age of sixteen, much of the time in solitary. He later took his own life.
    rebuttals:
      - kind: deny
        text: An adult trial need not mean an adult cell. A young offender can be held in a youth unit and moved when he comes of age.
      - kind: turn
        text: Keeping the most violent teenagers in the youth system puts them beside small children held for theft. Those children need protecting from assault too.
    defence: Separate units are promised, and then the beds run out. In an adult jail, keeping a child apart usually means keeping him alone.
    question: How do you keep a fifteen-year-old safe in an adult prison without putting him in solitary?
  - id: second-chance
    side: against
    label: a second chance
    claim: Young offenders can change, and an adult conviction takes away that chance.
    principle: retribution/second
    paraphrases:
      - Kids need rehabilitation and not punishment.
      - One mistake at fifteen shouldn't ruin a whole life.
      - A permanent record means no job and no housing.
      - The juvenile system offers schooling and counselling.
    paths:
      - chain: an adult conviction | - blocks | steady employment | + supports | rehabilitation
        because: the record shows up on background checks for life
        starts: topic
        ends: good
      - chain: adult sentencing | - destroys | hope of release | + drives | the effort to change
        because: decades inside look like for ever to a teenager
        starts: topic
        ends: good
    impact: A man of forty is still being turned away for what a boy did, though he has long since become someone else.
    rebuttals:
      - kind: shrink
        text: Adult court is for crimes like murder and rape, which are no youthful slip. The ordinary young offender keeps his second chance.
      - kind: outweigh
        text: A fresh start for the offender means hiding his past from everyone else. A school or a care home needs to know if an applicant once committed a grave attack.
    defence: The worse the crime, the more it matters that he changes. Nobody works at changing when every door will stay shut regardless.
    question: Would you want to be judged for life on the worst thing you did at fifteen?
  - id: bias
    side: against
    label: who gets treated as adult
    claim: Poor and minority children are the ones most often chosen for adult trial.
    paraphrases:
      - Black teenagers are charged as adults far more often.
      - Prosecutors have too much discretion over who gets transferred.
      - Rich kids with good lawyers stay in juvenile court.
      - The decision depends on race, postcode and headlines.
    paths:
      - chain: transfer to adult court | + magnifies | racial bias | - undermines | equal justice
        because: officials must guess which child seems grown up and beyond help
        starts: topic
        ends: good
      - chain: transfer to adult court | + magnifies | the advantage of wealth | - undermines | equal justice
        because: only some families can hire experts to argue against the move
        starts: topic
        ends: good
    impact: Two children do the same thing. One is seen as a boy who went astray and the other as a menace, and their lives part there.
    rebuttals:
      - kind: shrink
        text: Biased choices call for clear rules on which offences go to adult court, with a right of appeal. They do not show that no case belongs there.
      - kind: turn
        text: Youth courts run on closed hearings and personal impressions of a child's home. Prejudice has more room there than before a jury.
    defence: Fixed rules just move the choice to the prosecutor who picks the charge. One age line for everyone is the only rule that cannot be bent.
    question: Who decides which fifteen-year-old counts as a child, and what are they going on?
  - id: unfit
    side: against
    label: children facing adult trials
    claim: Children cannot properly defend themselves in an adult court.
    principle: fair-trial/first
    paraphrases:
      - Kids don't understand their rights or the proceedings.
      - Scared teenagers confess to things they didn't do.
      - They get pushed into plea deals.
      - A child can't instruct a lawyer or cope with cross-examination.
    paths:
      - chain: adult prosecution | + encourages | false guilty pleas | + lead to | wrongful convictions
        because: a child threatened with decades inside will sign almost anything
        starts: topic
        ends: bad
      - chain: an adult trial | + causes | fear and confusion | - prevent | a fair hearing
        because: a child cannot follow the lawyers or tell them what matters
        starts: topic
        ends: good
    impact: Someone too young to sign a phone contract is asked to gamble decades of his life on advice that he barely understands.
    example: The European Court of Human Rights ruled that the two boys tried in an adult court for killing James Bulger had not had a fair trial.
    rebuttals:
      - kind: shrink
        text: Most juveniles in adult court are sixteen or seventeen, and can follow a trial as well as many adults. Any who cannot may be found unfit to stand it.
      - kind: deny
        text: Defending the case is the lawyer's job. Adult courts already adapt for young witnesses, and can do the same for a young defendant.
    defence: A lawyer can advise, but the client must decide whether to plead and whether to testify. A child picks whatever gets him home soonest.
    question: Would you let a fourteen-year-old make any other decision that binds him for thirty years?
  - id: trauma
    side: against
    label: children who were failed
    claim: Most serious young offenders are victims of abuse or neglect themselves.
    principle: the-vulnerable/second
    paraphrases:
      - These kids come from broken homes and care.
      - They were groomed by gangs.
      - Society failed them first so tackle the root causes.
    paths:
      - chain: adult sentencing | - cuts off | treatment for trauma | - prevents | further violence
        because: an ordinary prison has few staff trained to help children
        starts: topic
        ends: bad
    impact: An adult can walk out of a violent home or move away from a gang. A child has to live where we left him.
    rebuttals:
      - kind: deny
        text: Most abused children never seriously harm anyone. It insults them to say that a hard childhood explains a murder.
      - kind: shrink
        text: An adult court hears about a defendant's upbringing and can reduce the sentence for it. Most adult prisoners had terrible childhoods too.
    defence: The adult has had years in which to get away and get help. The child is still in the middle of it, and a youth court can do something about the home.
    question: When a gang grooms a boy of fourteen, why is he a child victim until the day that we charge him?
  - id: no-deterrence
    side: against
    label: threats that teenagers ignore
    claim: Adult sentences do not deter teenagers, who act on impulse.
    principle: criminal-deterrence/second
    paraphrases:
      - Kids don't think about consequences.
      - No fifteen-year-old reads the sentencing laws.
      - States that got tough saw no drop in youth crime.
    paths:
      - chain: adult sentencing | - drains | money for prevention | - reduces | youth violence
        because: long prison terms are paid for even when they frighten nobody
        starts: topic
        ends: bad
    impact: We throw away a young life in order to send a message, and the boy in the next fight never hears it.
    rebuttals:
      - kind: deny
        text: Teenagers know very well what they can get away with, and many tell the arresting officer their age. Those who plan a robbery can weigh a sentence.
      - kind: outweigh
        text: Even if nobody else is put off, the offender himself cannot attack anyone on the street while he is inside. The sentence is also deserved.
    defence: What they weigh is the chance of being caught, and they all think that it is nil. Adding years to a sentence that they never expect changes nothing.
    question: Which frightened boy with a knife stops to work out what court he will be tried in?
  - id: double-standard
    side: against
    label: adults only for punishment
    claim: It is unfair to punish as adults people who have no adult rights.
    principle: adolescent-rights/first
    paraphrases:
      - They can't vote, drink or sign a contract.
      - Too young for a jury but old enough for life in prison?
      - You can't call them children for everything except this.
    paths:
      - chain: adult prosecution | + creates | a double standard | - undermines | respect for the law
        because: children bear full blame under rules they had no vote on
        starts: topic
        ends: good
    impact: We tell a child that his judgement is too poor to buy a beer. Then we take the worst decision that he ever made as proof that it was excellent.
    rebuttals:
      - kind: deny
        text: Voting and contracts call for experience of the world. Knowing not to kill calls for far less, and comes far earlier.
      - kind: shrink
        text: The law already hands out adulthood in stages, with driving and work before the vote. Answering for grave crimes can be one of the stages.
    defence: Children know the rule, but they are worse at stopping themselves under pressure. That is the very reason for every other age limit.
    question: If he is adult enough for that sentence, would you let him sit on the jury?
  - id: schooling
    side: against
    label: an education cut short
    claim: Adult prisons deny young offenders the schooling that youth custody provides.
    principle: retribution/second
    paraphrases:
      - In juvie they have to go to class.
      - They come out at thirty with no qualifications.
      - Adult jails just warehouse them with no counselling.
    paths:
      - chain: adult prison | - cuts short | schooling | + leads to | honest work
        because: the day is built around locking up grown men
        starts: topic
        ends: good
    impact: Nearly all of them will be released one day. We decide now whether our future neighbour can read and hold down a job.
    rebuttals:
      - kind: deny
        text: The court that tries a teenager need not decide where he sleeps. He can be sentenced as an adult and taught in a youth unit until he is grown.
      - kind: turn
        text: A short youth sentence ends before any course does. A longer one gives time to finish school and learn a trade.
    defence: On his birthday he is moved to an adult wing, and whatever he had begun is dropped. A system that is built for release teaches him, and one built for punishment does not.
    question: What job do you expect from someone whose education stopped at fifteen?
  - id: worst-only
    side: for
    answer_only: true
    label: only the gravest crimes
    claim: Only older teenagers accused of the gravest crimes would be tried as adults.
    paraphrases:
      - I'm talking about murder and rape, not shoplifting.
      - My model is sixteen and over.
      - Nobody is sending ten-year-olds to prison.
    rebuttals:
      - text: A terrible act does not show that its author was grown up. And these laws never stay narrow, since each headline adds an offence or takes off a year.
  - id: judge-decides
    side: for
    answer_only: true
    label: a hearing before transfer
    claim: A judge can decide case by case who belongs in adult court.
    paraphrases:
      - There would be a transfer hearing.
      - Psychologists can assess maturity.
      - It's an option and not automatic.
    rebuttals:
      - text: No expert can tell which fifteen-year-old will still be dangerous at thirty. The judge is left guessing under public pressure, and the guess goes against the poor child.
  - id: separate-housing
    side: for
    answer_only: true
    label: separate cells
    claim: Teenagers can be tried as adults and still be held separately.
    paraphrases:
      - Keep them in youth units until eighteen.
      - Adult court doesn't mean adult prison.
      - Fix prison safety instead of cutting sentences.
    rebuttals:
      - text: That only puts off the adult wing until a birthday, and the long sentence and the record remain. If he needs protecting as a child, he should be judged as one.
  - id: brain-no-excuse
    side: for
    answer_only: true
    label: brains and excuses
    claim: An unfinished brain does not excuse serious violence.
    paraphrases:
      - Every teenager has that brain and hardly any kill.
      - By that logic nobody under twenty-five is responsible.
      - Impulsive means skipping class, not stabbing someone.
    rebuttals:
      - text: I am not excusing it, and a youth court convicts and locks up too. Immaturity means less blame and more chance of change, which should alter the sentence.
  - id: planned
    side: for
    answer_only: true
    label: planned crimes
    claim: Some teenagers plan their crimes as coldly as any adult.
    paraphrases:
      - School shooters prepare for months.
      - They bought the knife and hid the evidence.
      - Premeditated murder is not a childish mistake.
    rebuttals:
      - text: A child can make a plan and still have no grasp of what a death or a lifetime means. Many such plans are fantasies that an adult would have seen through.
  - id: notorious-cases
    side: for
    answer_only: true
    label: notorious child killers
    claim: The worst cases show that youth justice is not enough.
    paraphrases:
      - Look at the killers of James Bulger.
      - Think of Brianna Ghey's murderers.
      - Junko Furuta's torturers got out and offended again.
    rebuttals:
      - text: We remember those cases because they are so rare. A law written for them falls on the lookout and the boy who panicked, and the dangerous few can be detained under review.
  - id: your-child
    side: for
    answer_only: true
    label: facing the victim's family
    claim: No bereaved parent would accept youth as a reason for leniency.
    paraphrases:
      - What if it was your sister?
      - Tell the mother her son's killer gets three years.
      - You care more about the criminal than the victim.
    rebuttals:
      - text: If it were my family I would want revenge, which is why families do not pass sentence. What we can do for them is make another victim less likely, and adult prison does the reverse.
  - id: reform-inside
    side: for
    answer_only: true
    label: reform during a long sentence
    claim: Young offenders can still reform while serving an adult sentence.
    paraphrases:
      - They can earn parole.
      - Prisons have education programmes too.
      - Judges can still take age into account.
    rebuttals:
      - text: They would be reforming in the place least suited to it, and leaving with a record that closes every door. If age matters at every stage, use the court that was built for it.
  - id: selection-effect
    side: for
    answer_only: true
    label: misleading reoffending figures
    claim: Transferred teenagers reoffend more because they were worse to begin with.
    paraphrases:
      - Those studies compare murderers with vandals.
      - Correlation isn't causation.
      - Youth detention has terrible reoffending rates too.
    rebuttals:
      - text: The pattern holds when teenagers with like offences and records are compared across a state line. Youth custody has its failures, and the adult system does worse with the same children.
  - id: fix-bias
    side: for
    answer_only: true
    label: fixing bias directly
    claim: Bias in transfers calls for clear rules and not for leniency.
    paraphrases:
      - Make it depend on the offence alone.
      - Youth courts are biased too.
      - The victims are mostly poor and black as well.
    rebuttals:
      - text: An automatic rule only moves the bias to the prosecutor who picks the charge. While the system is unequal, the harshest power is the last one that we should hand it.
  - id: adult-privileges
    side: for
    answer_only: true
    label: teenagers with adult freedoms
    claim: Teenagers who get adult freedoms should bear adult responsibility.
    paraphrases:
      - They can drive and work at sixteen.
      - People want them to vote.
      - Kids grow up faster these days.
    rebuttals:
      - text: We give those freedoms with learner plates, limited hours and a parent's signature. In each case we admit that the judgement is not yet finished.
  - id: sealed-records
    side: for
    answer_only: true
    label: sealed records
    claim: The public should be able to know about a violent teenager's record.
    paraphrases:
      - Juvenile files get wiped at eighteen.
      - Employers and neighbours deserve to know.
      - Killers shouldn't get anonymity.
    rebuttals:
      - text: Grave offences can still be disclosed for work with children or the vulnerable. Telling everybody else only ensures that he never finds a job or a home, which makes him more dangerous.
  - id: child-rights
    side: against
    answer_only: true
    label: international law
    claim: Trying children as adults breaks international standards.
    paraphrases:
      - The UN Convention on the Rights of the Child forbids it.
      - It's a human rights violation.
      - Even the US Supreme Court says children are different.
    rebuttals:
      - text: Those standards rule out execution and life without hope of release, and I want neither. Many countries that accept them still send the gravest cases to a senior court.
  - id: nordic
    side: against
    answer_only: true
    label: gentler systems abroad
    claim: Countries that treat young offenders as children have less crime.
    paraphrases:
      - Look at Norway.
      - Germany keeps them in youth court until twenty-one.
      - Scotland's hearings focus on welfare.
    rebuttals:
      - text: Those countries differ in guns, poverty and much else. Sweden took the gentle approach too, and its gangs now hire children to do their shooting.
  - id: youth-custody
    side: against
    answer_only: true
    label: youth courts can punish
    claim: Youth courts can already impose serious punishment.
    paraphrases:
      - Juvenile detention is no holiday.
      - They still get locked up for years.
      - Accountability doesn't need an adult court.
    rebuttals:
      - text: For most crimes that is enough. For a murder at seventeen, a power that runs out after a few years is not, however strict those years may be.
  - id: blended
    side: against
    answer_only: true
    label: extended youth sentences
    claim: Dangerous teenagers can be held longer within the youth system.
    paraphrases:
      - Use blended sentences.
      - Review them at twenty-one.
      - Just raise the maximum in juvenile court.
    rebuttals:
      - text: Then you agree that some teenagers need adult-length sentences. Anyone who faces that should have a jury and a public trial, and that is an adult court.
  - id: restorative
    side: against
    answer_only: true
    label: facing the victim
    claim: Restorative justice does more for victims than an adult sentence.
    paraphrases:
      - Make them meet the family and make amends.
      - Many victims want answers and not revenge.
      - Counselling and community service work better.
    rebuttals:
      - text: That may suit a burglary. Nobody can make amends for a killing or a rape, and a victim who wants a meeting can have one while the sentence is served.
  - id: peer-pressure
    side: against
    answer_only: true
    label: led on by others
    claim: Teenagers often offend because older people or friends push them.
    paraphrases:
      - It's peer pressure.
      - He was just the lookout.
      - Gang bosses make the kids carry the gun so punish the bosses.
    rebuttals:
      - text: An adult court can hear about threats and tell a follower from a leader. The boss picks a child because the child risks so little, and leniency keeps it that way.
  - id: grow-out
    side: against
    answer_only: true
    label: growing out of crime
    claim: Most young offenders grow out of crime by themselves.
    paraphrases:
      - Crime peaks in the late teens.
      - You're not who you were at fifteen.
      - Everyone does stupid things as a kid.
    rebuttals:
      - text: Most grow out of shoplifting and scuffles, and I would leave them in the youth court. Killing is no phase, and a parole board can check whether the change has really come.
  - id: central-park
    side: against
    answer_only: true
    label: children wrongly convicted
    claim: Children have been wrongly convicted in adult courts.
    paraphrases:
      - Remember the Central Park Five.
      - George Stinney was executed at fourteen.
      - Kids confess to things they didn't do.
    rebuttals:
      - text: Those wrongs began with police questioning children without proper protection. A false confession would convict them just as surely in a closed youth court, with no jury to doubt it.
  - id: superpredator
    side: against
    answer_only: true
    label: the tough-on-crime era
    claim: America tried this in the nineties and is now retreating from it.
    paraphrases:
      - The superpredator scare was a myth.
      - States are raising the age again.
      - It's just politicians looking tough.
    rebuttals:
      - text: America went too far by sending minor offenders to adult court automatically. The states that reformed still kept that court for the gravest crimes, which is all that I ask.
  - id: cost
    side: against
    answer_only: true
    label: the cost of long sentences
    claim: Jailing a teenager for decades wastes public money.
    paraphrases:
      - Prisons are overcrowded already.
      - Spend it on youth clubs and schools.
      - Rehabilitation is cheaper.
    rebuttals:
      - text: The cases are few, and a secure youth place costs more each year than an adult cell. Another murder costs more than either.
  - id: how-young
    side: against
    answer_only: true
    label: how young is too young
    claim: Once some children count as adults there is no clear limit.
    paraphrases:
      - Would you try a ten-year-old?
      - Where do you draw the line?
      - Eighteen is a bright line so keep it.
    rebuttals:
      - text: The law can set a floor, such as sixteen, and name the offences. That line is as clear as yours, and it does not pretend that a youth of seventeen is like a child of ten.
  - id: life-sentences
    side: against
    answer_only: true
    label: dying in prison
    claim: Adult courts can condemn a child to die in prison.
    paraphrases:
      - Life without parole for a kid is cruel.
      - Mandatory minimums ignore their age.
      - A fifteen-year-old serves far longer than an adult on the same life term.
    rebuttals:
      - text: I would guarantee every young offender a parole review. That leaves hope for the one who changes, and keeps hold of the one who does not.
