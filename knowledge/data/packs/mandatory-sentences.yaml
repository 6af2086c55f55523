format: 1
id: mandatory-sentences
motion: We should abolish mandatory minimum sentences
topic_side: against
same: [We should abolish mandatory minimums, We should end mandatory sentencing, We should repeal mandatory minimum sentencing laws, We should scrap compulsory minimum prison terms, We should abolish mandatory prison sentences, Judges should not be bound by mandatory minimum sentences, Mandatory minimum sentences do more harm than good, Mandatory sentencing is unjust, We oppose mandatory minimum sentences, We regret mandatory minimum sentences]
opposite: [We should keep mandatory minimum sentences, We should introduce mandatory minimum sentences, We support mandatory sentencing, Mandatory minimum sentences do more good than harm]
author: model-written
points:
  - id: proportion
    side: for
    label: fitting the crime
    claim: Mandatory minimums force judges to pass sentences that do not fit the crime.
    paraphrases:
      - One size does not fit all in sentencing.
      - Courts need discretion to consider the circumstances.
      - A low-level courier gets punished like a kingpin.
      - People get decades for petty offences because the judge's hands are tied.
    paths:
      - chain: mandatory minimums | - remove | judicial discretion | - prevents | excessive punishment
        because: the term is fixed before anyone has heard the facts
        starts: topic
        ends: bad
    impact: A frightened girlfriend who carried a bag can lose her youth to a sentence that even the judge calls wrong.
    example: Under California's three strikes law, people received life sentences for shoplifting.
    rebuttals:
      - kind: shrink
        text: A badly set minimum can be lowered, or given an exception for rare cases. That is no reason to have no floor for rape or armed robbery.
      - kind: turn
        text: Judges with a free hand pass sentences that do not fit either. A minimum exists because grave crimes were getting trivial penalties.
    defence: A lenient sentence can be put right on appeal, and a mandatory one cannot. An exception wide enough for every hard case is just discretion again.
    question: How can a legislator know the right sentence for a case that has not happened yet?
  - id: overcrowding
    side: for
    label: overflowing prisons
    claim: Mandatory minimums fill prisons with people who need not be there.
    paraphrases:
      - These laws drive mass incarceration.
      - Taxpayers spend a fortune holding non-violent offenders.
      - Jails are overcrowded because of automatic long terms.
      - We keep people inside long after they have aged out of crime.
    paths:
      - chain: mandatory minimums | + cause | overcrowding | - undermines | rehabilitation
        because: people keep arriving while those inside cannot be released
        starts: topic
        ends: good
    impact: Every year spent guarding someone harmless is money taken from detectives, treatment and victims.
    rebuttals:
      - kind: shrink
        text: Most prisoners serving long terms committed crimes that any judge would jail them for. Removing the minimum would empty few cells.
      - kind: outweigh
        text: Cells are expensive, and so is crime. The cost of releasing offenders early simply lands on victims instead of the treasury.
    defence: Where a judge would give the same term anyway, the minimum does nothing. It bites only on the people a judge thinks should be out sooner.
    question: Why pay to hold someone whom the judge who heard the case would have let go?
  - id: pleas
    side: for
    label: pressure to plead guilty
    claim: Prosecutors use mandatory minimums to frighten people into pleading guilty.
    principle: fair-trial/first
    paraphrases:
      - Innocent defendants take a deal rather than risk decades.
      - Sentencing power just moves from the judge to the prosecution.
      - They make plea bargaining coercive.
      - Whoever picks the charge picks the punishment, behind closed doors.
    paths:
      - chain: mandatory minimums | + encourage | coerced pleas | + produce | wrongful convictions
        because: losing at trial means a long term that no judge can soften
        starts: topic
        ends: bad
    impact: An innocent parent, offered a short term now or a certain decade after a lost trial, may sensibly confess to something that never happened.
    rebuttals:
      - kind: shrink
        text: Defendants are offered a discount for pleading guilty with or without minimums. If deals are coercive, limit the discount and let judges review them.
      - kind: outweigh
        text: Most who plead guilty are guilty, and face strong evidence. Their pleas spare victims the ordeal of being cross-examined.
    defence: Without a minimum, a defendant can refuse the deal and trust the judge to be fair. With one, the prosecutor's threat is guaranteed by law.
    question: If you were innocent, would you risk a mandatory twenty years to prove it?
  - id: disparity
    side: for
    label: unequal impact
    claim: Mandatory minimums fall hardest on poor and minority defendants.
    principle: the-vulnerable/second
    paraphrases:
      - Crack was punished far more harshly than powder cocaine.
      - These laws widen racial disparities in prison.
      - Black defendants are more often charged with offences that carry a fixed term.
      - They have stripped poor neighbourhoods of parents for a generation.
    paths:
      - chain: mandatory minimums | + magnify | racial disparities | - erode | trust in the law
        because: judges cannot correct for bias in who is arrested and charged
        starts: topic
        ends: good
    impact: Children in a few neighbourhoods grow up visiting their parents in prison, for conduct that ends in a clinic elsewhere.
    example: American federal law set far harsher minimums for crack than for powder cocaine, and those sentenced for crack were mostly black.
    rebuttals:
      - kind: turn
        text: Discretion is where privilege does best. Let judges weigh a good family and a bright future, and it is the well-off defendant who walks.
      - kind: shrink
        text: A minimum that singles out one community's offences should be equalised. That faults a particular law, and leaves the idea of a floor untouched.
    defence: The discretion is still there, in the prosecutor's choice of charge. A judge at least uses it in public and can be appealed against.
    question: How is a sentence equal when the charge that triggers it is not brought equally?
  - id: no-deterrence
    side: for
    label: failure to deter
    claim: Fixed long sentences do not deter crime.
    principle: criminal-deterrence/second
    paraphrases:
      - Offenders do not know the penalty and do not expect to be caught.
      - Certainty of arrest matters more than severity.
      - Decades of harsh drug terms never stopped the drug trade.
      - Jail one dealer and another takes the corner the next day.
    paths:
      - chain: mandatory minimums | - crowd out | detective work | - deters | crime
        because: extra years in cells consume the justice budget
        starts: topic
        ends: bad
    impact: We take years from people and promise the public safety in return, and the same drugs are sold on the same corner.
    rebuttals:
      - kind: deny
        text: Those who plan their crimes know the penalties very well. Traffickers split their loads to stay under a threshold, which shows that they are listening.
      - kind: outweigh
        text: Even an offender who cannot be deterred can be stopped. While he serves a long sentence, he is robbing nobody.
    defence: A professional who adjusts his load is still trafficking. The addicts and teenagers who take the sentence never read the statute.
    question: Who would risk five years in prison but be put off by ten?
  - id: treatment
    side: for
    label: treatment instead of prison
    claim: Mandatory prison terms shut out the treatment that would stop reoffending.
    principle: retribution/second
    paraphrases:
      - Addicts need rehab and the law insists on jail.
      - Judges cannot send people to drug courts or mental health care.
      - First-time offenders come out as hardened criminals.
      - There is no reason to reform when your term cannot be shortened.
    paths:
      - chain: mandatory minimums | - block | treatment orders | - reduce | reoffending
        because: a court must choose prison even when illness drove the offence
        starts: topic
        ends: bad
    impact: Someone who sold drugs to feed a habit comes out years later with the same habit, no job and worse friends.
    rebuttals:
      - kind: deny
        text: Treatment can be given inside prison. A fixed term even provides the time to finish a course that many drop out of in the community.
      - kind: shrink
        text: Minimums are mostly attached to trafficking, weapons and repeated violence. Few of those offenders would be sent to a clinic by any judge.
    defence: A weight threshold calls an addict a trafficker all the same. Recovery needs a home and work, and a prison wing offers drugs instead.
    question: If treatment would make this offender safer than prison would, why forbid the judge to order it?
  - id: deterrence
    side: against
    label: a certain penalty
    claim: A guaranteed prison term makes people think twice about serious crime.
    principle: criminal-deterrence/first
    paraphrases:
      - Mandatory minimums are a strong deterrent.
      - Everyone knows that carrying a gun means years inside.
      - Criminals should not be able to gamble on a soft judge.
      - Tough automatic penalties send a clear message.
    paths:
      - chain: mandatory minimums | + strengthen | deterrence | - prevents | violent crime
        because: one fixed number is easy to know and hard to dismiss
        starts: topic
        ends: bad
    impact: Each gun left at home for fear of that sentence is a quarrel that ends without a funeral.
    rebuttals:
      - kind: deny
        text: The term is guaranteed only if you are caught, and offenders expect not to be. Someone drunk, addicted or afraid is not weighing years.
      - kind: shrink
        text: Serious crimes would bring prison with or without a minimum. The guarantee adds very little to what an offender already fears.
    defence: A range of possible sentences lets everyone imagine the lightest. A single number travels by word of mouth, even among those who never read a law.
    question: Which would worry you more, a prison term that is possible or one that is certain?
  - id: consistency
    side: against
    label: equal sentences
    claim: Mandatory minimums ensure that the same crime gets the same basic punishment.
    principle: discrimination/second
    paraphrases:
      - Your sentence should not depend on which judge you draw.
      - Fixed terms keep bias out of the courtroom.
      - Rich, well-spoken defendants cannot charm their way out.
      - Discretion turns sentencing into a lottery.
    paths:
      - chain: mandatory minimums | - limit | judicial bias | - undermines | equal justice
        because: a good school and a good lawyer cannot lower the floor
        starts: topic
        ends: good
    impact: Two people who did the same thing should not find that one goes home and one goes to prison because of whom the judge warmed to.
    rebuttals:
      - kind: deny
        text: Minimums only move the discretion to the prosecutor, who chooses the charge in private. The same conduct still gets very different sentences.
      - kind: shrink
        text: Sentencing guidelines and appeals keep judges consistent. They do it without pretending that a ringleader and his errand boy did the same thing.
    defence: Guidelines can be departed from, and the departures go to those whom judges find sympathetic. Prosecutors have discretion either way, so why add a second lottery?
    question: Why should the length of a sentence depend on which courtroom you are sent to?
  - id: incapacitation
    side: against
    label: repeat offenders
    claim: Mandatory minimums keep dangerous repeat offenders off the streets.
    principle: criminal-deterrence/first
    paraphrases:
      - A few career criminals commit much of the crime.
      - They cannot hurt anyone while they are locked up.
      - Fixed terms stop the revolving door.
      - Judges keep giving violent people one more chance.
    paths:
      - chain: mandatory minimums | - restrain | repeat offenders | - threaten | public safety
        because: a persistent attacker cannot talk his way into another chance
        starts: topic
        ends: good
    impact: When a court's optimism is misplaced, the cost falls on a neighbourhood that already knew exactly who he was.
    rebuttals:
      - kind: shrink
        text: Judges already give dangerous repeat offenders long sentences. The minimum changes the result mainly for those who are not dangerous.
      - kind: turn
        text: Automatic terms keep cells occupied by ageing and petty offenders. Crowded prisons then release more dangerous people early to make room.
    defence: Judges are poor at telling who will offend again, and remorse is easy to perform. A record of repeated violence is the better guide.
    question: How many victims should one offender be allowed before prison is certain?
  - id: victims
    side: against
    label: justice for victims
    claim: Some crimes are so grave that no offender should get off lightly.
    principle: retribution/first
    paraphrases:
      - Victims deserve to know that their attacker will serve real time.
      - A slap on the wrist for rape is an outrage.
      - Lenient judges let child abusers walk free.
      - There has to be a floor for the worst offences.
    impact: A victim who endures a trial, and then sees a token sentence, learns that her attacker's future counted for more than hers.
    example: California brought in mandatory prison terms for more sexual assaults after the outcry over Brock Turner's short sentence.
    rebuttals:
      - kind: shrink
        text: Shockingly light sentences make the news because they are rare. Letting prosecutors appeal corrects them without binding every other case.
      - kind: turn
        text: A rigid penalty makes defendants fight the charge and jurors shrink from convicting. More victims face a trial, and more see an acquittal.
    defence: Appeal courts overturn only the most extreme sentences. A victim should be able to count on justice without needing a public outcry.
    question: In what circumstances would you think no prison time right for raping a child?
  - id: cooperation
    side: against
    label: turning informants
    claim: The threat of a mandatory sentence persuades criminals to testify against their bosses.
    principle: ends-and-means/first
    paraphrases:
      - Prosecutors need leverage to flip low-level dealers.
      - It is how cartels and gangs get dismantled.
      - Nobody informs unless they are facing serious time.
      - Minimums encourage cooperation and guilty pleas.
    paths:
      - chain: mandatory minimums | + encourage | insider testimony | - breaks up | organised crime
        because: helping the prosecution is the one way to a shorter term
        starts: topic
        ends: bad
    impact: Those who run a gang never touch the drugs or the guns. Unless someone below them talks, they are never convicted.
    rebuttals:
      - kind: turn
        text: Senior criminals have the most names to trade, so they get the deals. The courier who knows nothing serves the full minimum.
      - kind: deny
        text: A person facing decades will say whatever the prosecutor wants. That buys testimony, with no assurance that it is true.
    defence: An insider's word can be checked against phones and bank records. Without a certain sentence, he fears his boss more than the court and says nothing.
    question: Why would a gang member risk testifying if he could hope for leniency by keeping quiet?
  - id: democracy
    side: against
    label: the public's say
    claim: Elected lawmakers are entitled to set the least punishment that a crime deserves.
    principle: democratic-legitimacy/first
    paraphrases:
      - Voters want tough sentences and the courts should respect that.
      - Unaccountable judges are out of touch with ordinary people.
      - Parliament sets maximums, so it can set minimums too.
      - Fixed penalties keep public confidence in the justice system.
    paths:
      - chain: mandatory minimums | + sustain | public trust | + supports | the rule of law
        because: people see courts deliver the penalties that they voted for
        starts: topic
        ends: good
    impact: People who live with knife crime seldom sit on the bench. The law is their one way of saying how seriously it must be taken.
    rebuttals:
      - kind: deny
        text: Lawmakers set minimums with the worst headline in mind. Voters who hear the facts of an actual case often want less than the law demands.
      - kind: outweigh
        text: Lawmakers may have the power, and still be the wrong people to use it. We keep sentencing from politicians so that nobody's liberty is bid away at an election.
    defence: The gravity of a crime is a moral question, and judges have no special authority on it. They remain free to weigh the facts above the floor.
    question: If lawmakers may set the highest sentence, why may they not set the lowest?
