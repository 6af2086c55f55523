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
    impact: A teenager can lose years of liberty on the view of one judge in a closed room, and the community never learns whether justice was done.
    example: In Pennsylvania, a judge who took money from the builder of private detention centres locked up children for years in closed hearings.
    rebuttals:
      - kind: shrink
        text: If youth courts lack juries or scrutiny, add them. A child should not have to risk an adult sentence to get a fair hearing.
      - kind: turn
        text: An open adult court frightens a child into silence. A defendant who cannot follow the trial gets little from its safeguards.
    defence: Give a youth court a jury, reporters and the power to deal with murder, and you have built an adult court. Breaks and plain language can be provided there.
    question: If your child were wrongly accused of murder, would you want a jury or one judge in private?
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
    impact: Someone too young to sign a phone contract is asked to gamble decades of his life on advice that he barely understands.
    example: The European Court of Human Rights ruled that the two boys tried in an adult court for killing James Bulger had not had a fair trial.
    rebuttals:
      - kind: shrink
        text: Most juveniles in adult court are sixteen or seventeen, and can follow a trial as well as many adults. Any who cannot may be found unfit to stand it.
      - kind: deny
        text: Defending the case is the lawyer's job. Adult courts already adapt for young witnesses, and can do the same for a young defendant.
    defence: A lawyer can advise, but the client must decide whether to plead and whether to testify. A child picks whatever gets him home soonest.
    question: Would you let a fourteen-year-old make any other decision that binds him for thirty years?
