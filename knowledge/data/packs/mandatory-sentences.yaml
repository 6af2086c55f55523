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
      - chain: mandatory minimums | + produce | absurd sentences | - damage | respect for the law
        because: a frightened accomplice gets the term that was written for a ringleader
        starts: topic
        ends: good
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
      - chain: mandatory minimums | + fuel | prison violence | + causes | injuries to staff
        because: inmates with no hope of early release have little to lose
        starts: topic
        ends: bad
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
      - chain: mandatory minimums | + empower | prosecutors | - bypass | open justice
        because: whoever picks the charge has already picked the sentence
        starts: topic
        ends: good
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
      - chain: mandatory minimums | - hollow out | poor neighbourhoods | + raise | the next generation
        because: the same few streets lose their young men for years at a time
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
      - chain: mandatory minimums | + create | vacancies in drug gangs | + draw in | teenage offenders
        because: the customers are still there when a dealer is locked away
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
      - chain: mandatory minimums | + create | hardened criminals | + commit | further crimes
        because: a first offender spends years among professionals and loses every honest contact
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
  - id: families
    side: for
    label: children of prisoners
    claim: Long mandatory sentences tear parents away from their children.
    principle: the-vulnerable/second
    paraphrases:
      - Kids grow up without a dad over one drug charge.
      - Mothers are locked up and the children go into care.
      - Whole neighbourhoods lose their breadwinners.
    paths:
      - chain: mandatory minimums | - break up | families | - protect against | child poverty
        because: a judge may not consider who is waiting at home
        starts: topic
        ends: bad
    impact: The child committed no offence and serves the sentence too. She loses a parent, an income and often her home.
    rebuttals:
      - kind: deny
        text: It is the offender who put his family at risk. A discount for having children would punish the childless more for the very same crime.
      - kind: turn
        text: Violent men and dealers are often a danger to their own households and the children next door. Removing them can be the best thing that happens to that street.
    defence: Where a parent is a danger, a judge can see it and lock him up. A minimum treats him the same as the mother whose children have nobody else.
    question: What does the public gain when a harmless woman's children grow up in care?
  - id: old-prisoners
    side: for
    label: paying to jail the old
    claim: Mandatory terms make taxpayers hold people long after they stop being dangerous.
    principle: retribution/second
    paraphrases:
      - People age out of crime.
      - We're paying a fortune to guard pensioners in wheelchairs.
      - Each prisoner costs more per year than a place at university.
    paths:
      - chain: mandatory minimums | + inflate | prison bills | - drain | money for schools
        because: inmates must be guarded and nursed into old age
        starts: topic
        ends: good
    impact: Most people give up crime as they grow older, so the last years of a long term buy almost no safety. They are also the dearest years of all.
    rebuttals:
      - kind: outweigh
        text: Crime has a bill too, in hospital beds, shuttered shops and ruined lives. A cell is cheap beside what a prolific offender costs outside it.
      - kind: shrink
        text: Most minimums run for a few years, which are just the years when an offender is most active. The frail can have compassionate release without scrapping the rest.
    defence: I will happily pay to hold the dangerous. A fixed term makes us pay for everyone else as well, and forbids anyone to tell them apart.
    question: Who is safer because a man of seventy is still inside for what he did at thirty?
  - id: small-fry
    side: for
    label: couriers and kingpins
    claim: Mandatory drug sentences hit couriers harder than the bosses.
    principle: fair-trial/first
    paraphrases:
      - Mules get ten years while kingpins cut a deal.
      - Girlfriends who knew nothing have nothing to trade.
      - It goes by the weight of the drugs and not by your role.
    paths:
      - chain: mandatory minimums | + favour | gang leaders | - threaten | public safety
        because: only someone with names to sell can bargain for a discount
        starts: topic
        ends: good
    impact: The person caught holding the bag is the poorest and most frightened in the chain. She is replaced within a day and serves for years.
    rebuttals:
      - kind: deny
        text: Prosecutors trade upwards, and have no wish to free a boss in order to catch his driver. Couriers are the very people who are offered the deal.
      - kind: shrink
        text: That is a flaw in laws that go by weight alone. Tie the minimum to a leading role, and keep it for those who deserve it.
    defence: A courier often knows one nickname and a dead phone number. Judging someone's real role takes a person who has heard the evidence, and we call that person a judge.
    question: How can it be right that the less you were involved, the less you have to bargain with?
  - id: acquittals
    side: for
    label: juries that refuse to convict
    claim: Harsh fixed penalties make juries and witnesses unwilling to see people convicted.
    principle: criminal-deterrence/second
    paraphrases:
      - Jurors acquit the guilty when the sentence is too cruel.
      - Victims won't report a relative if it means ten years.
      - Police and prosecutors quietly drop the charge to avoid it.
    paths:
      - chain: mandatory minimums | + provoke | wrongful acquittals | - undermine | the rule of law
        because: a jury's only way to show mercy is to deny the facts
        starts: topic
        ends: good
    impact: One guilty person gets a crushing term and the next walks free. A law that was sold as certain becomes a coin toss.
    example: When England hanged people for theft, juries undervalued stolen goods to spare them.
    rebuttals:
      - kind: deny
        text: Jurors are asked about guilt, and usually are not told the sentence. Most cases never reach a jury at all.
      - kind: turn
        text: Witnesses stay silent when they expect the offender back on their street in months. A guaranteed term is what makes it safe to speak.
    defence: You say that these sentences deter because everyone knows them. If so, the jurors know them too, and so does the wife deciding whether to ring the police.
    question: Would you vote to convict a teenager if you knew that it meant a sentence you thought monstrous?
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
      - chain: mandatory minimums | - hinder | gang recruitment | + spreads | street violence
        because: nobody can promise a newcomer that a first offence means probation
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
      - chain: mandatory minimums | - narrow | regional differences | - undermine | equal justice
        because: every court in the country starts from the same floor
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
      - chain: mandatory minimums | + bring | relief to neighbourhoods | + revives | local life
        because: the few people behind most of the trouble are gone for years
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
    paths:
      - chain: mandatory minimums | + guarantee | real punishment | - discourages | private revenge
        because: a grieving family knows that the offender cannot walk out of court
        starts: topic
        ends: bad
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
      - chain: mandatory minimums | - break | gang loyalty | - obstructs | murder investigations
        because: each member knows that the others have years to gain by talking
        starts: topic
        ends: good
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
      - chain: mandatory minimums | + strengthen | democratic accountability | + improves | criminal law
        because: voters can remove the lawmakers who set a penalty too high or low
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
  - id: guns
    side: against
    label: carrying a gun
    claim: A fixed term for carrying weapons keeps guns and knives off the streets.
    principle: criminal-deterrence/first
    paraphrases:
      - Five years for a gun makes gangs leave it at home.
      - We need automatic jail for knife crime.
      - Robbers go unarmed if a weapon adds a guaranteed sentence.
    paths:
      - chain: mandatory minimums | - discourage | gun carrying | + leads to | fatal shootings
        because: a criminal knows that being found armed means certain prison
        starts: topic
        ends: bad
    impact: Many killings begin as a quarrel in which somebody happened to be armed. If the gun stays at home, everybody lives through the night.
    rebuttals:
      - kind: deny
        text: Young men carry weapons because they fear being killed tonight. A sentence that they might get some day does not compete with that.
      - kind: turn
        text: Gangs answer a gun minimum by making children and girlfriends hold the weapon. The guns stay on the street, and the most exploited people go to prison.
    defence: They are afraid because their rivals are armed. A penalty that makes each side less likely to carry lowers the fear for both.
    question: What should happen to someone who takes a loaded pistol into a crowded street?
  - id: reporting
    side: against
    label: victims coming forward
    claim: Victims come forward when they know that conviction will mean prison.
    principle: retribution/first
    paraphrases:
      - Why go through a rape trial if he might get probation?
      - Abused women need to know that he'll be gone for years.
      - Witnesses won't talk if the guy is back next month.
    paths:
      - chain: mandatory minimums | + encourage | crime reporting | - stops | repeated abuse
        because: a victim knows that her attacker cannot be home within weeks
        starts: topic
        ends: bad
    impact: Giving evidence means being doubted in public and marked by the accused. The least that we owe in return is time to rebuild a life in safety.
    rebuttals:
      - kind: turn
        text: A defendant facing a long fixed term has every reason to fight, so more victims are cross-examined. Those abused by a relative may also keep silent rather than send him away for years.
      - kind: deny
        text: Victims stay away because they expect to be disbelieved and to wait years for a trial. A minimum does nothing for the many cases that never reach a conviction.
    defence: One lenient sentence is reported everywhere, and every victim who reads it draws the lesson. A floor lets the police make her a promise that they can keep.
    question: What do you tell a woman who testified and then meets her attacker at the shops?
  - id: privileged
    side: against
    label: leniency for the privileged
    claim: Without minimums, judges go easy on privileged offenders.
    principle: discrimination/second
    paraphrases:
      - Brock Turner got six months.
      - Rich white defendants get a slap on the wrist.
      - Judges feel sorry for people with a promising future.
    paths:
      - chain: mandatory minimums | - prevent | favours for the privileged | - corrode | trust in the courts
        because: no glowing reference can talk a sentence below the floor
        starts: topic
        ends: good
    impact: Mercy flows most easily to the defendant who reminds the judge of his own son. The victim learns that her injury mattered less than his career.
    example: California passed a mandatory prison law for sexual assault after the outcry over Brock Turner's sentence.
    rebuttals:
      - kind: turn
        text: The privileged get their favour earlier, when a good lawyer bargains the charge down. The minimum passed in anger at one rich man then falls on thousands of poor ones.
      - kind: shrink
        text: Such sentences make headlines because they are unusual. Let prosecutors appeal against a soft sentence, and you fix those cases without touching the others.
    defence: Appeal courts step in only for gross errors, and share the trial judge's sympathies. The everyday discount for a good background is never appealed at all.
    question: Why should a promising career make the same assault cost less?
  - id: swift-pleas
    side: against
    label: sparing victims a trial
    claim: Mandatory minimums bring guilty pleas that spare victims a trial.
    principle: ends-and-means/first
    paraphrases:
      - Courts would grind to a halt without plea deals.
      - Guilty people confess when they know what they're facing.
      - A child doesn't have to testify if he pleads.
    paths:
      - chain: mandatory minimums | + encourage | early guilty pleas | - cut | court delays
        because: a guilty defendant cannot gamble on finding a soft judge
        starts: topic
        ends: bad
    impact: Each needless trial puts a victim in the witness box and makes other cases wait. Some of those waiting are innocent people held on remand.
    rebuttals:
      - kind: turn
        text: A threat big enough to make the guilty confess works on the innocent too. You are clearing the list by making a trial too dangerous to ask for.
      - kind: deny
        text: If the term is the same whatever he says, a defendant may as well fight. An ordinary discount for pleading guilty gets confessions without any minimum.
    defence: A plea still needs evidence behind it, a defence lawyer and a judge's approval. The person most moved by a certain penalty is the one who knows that the case is sound.
    question: How many more victims are you willing to see cross-examined by a man who knows that he did it?
  - id: guidelines
    side: for
    answer_only: true
    label: guidelines instead
    claim: Sentencing guidelines can give consistency without rigid minimums.
    paraphrases:
      - Use a sentencing council like England's.
      - Judges would have a range and must explain departures.
      - Advisory rules with flexibility are enough.
    rebuttals:
      - text: A guideline holds until a judge feels like leaving it, and he can always find a reason. When America made its guidelines advisory, the gaps between one judge and another grew.
  - id: appeals
    side: for
    answer_only: true
    label: appealing soft sentences
    claim: A sentence that is too soft can be corrected on appeal.
    paraphrases:
      - Prosecutors can challenge unduly lenient sentences.
      - Judges aren't unaccountable, there are higher courts.
      - Fix the rare bad ruling and not every case.
    rebuttals:
      - text: Appeal courts change only the sentences that are wildly out, and only when someone makes a fuss. A victim should not need a newspaper campaign and another year of hearings.
  - id: still-jailed
    side: for
    answer_only: true
    label: serious criminals still jailed
    claim: Judges would still give dangerous criminals long sentences.
    paraphrases:
      - Abolishing minimums doesn't mean letting murderers go.
      - The maximum stays the same.
      - No judge is going to free a serial rapist.
    rebuttals:
      - text: If judges would always go above the floor, it costs you nothing to keep it. It matters only in the cases where they would not, and those do happen.
  - id: three-strikes
    side: for
    answer_only: true
    label: three strikes laws
    claim: Three strikes laws have jailed people for decades over petty theft.
    paraphrases:
      - A man got twenty-five to life for stealing a slice of pizza.
      - Life in prison for shoplifting videotapes.
      - California had to roll its law back.
    rebuttals:
      - text: California mended that by requiring the third offence to be serious or violent, and kept the minimum. A badly drawn law calls for redrawing.
  - id: drug-war
    side: for
    answer_only: true
    label: the war on drugs
    claim: Decades of mandatory drug sentences have failed to stop drugs.
    paraphrases:
      - The war on drugs was a disaster.
      - Drugs are cheaper and stronger than ever.
      - America has the most prisoners and still has an overdose crisis.
    rebuttals:
      - text: Drugs are a special case, because a jailed dealer is replaced by another. Nobody steps in to replace a jailed rapist or armed robber, so keep the minimums for them.
  - id: crack
    side: for
    answer_only: true
    label: crack and powder cocaine
    claim: The crack cocaine laws show how minimums write prejudice into law.
    paraphrases:
      - The hundred to one ratio targeted Black Americans.
      - Same drug but a different sentence depending on who uses it.
      - Crack got five years when powder got probation.
    rebuttals:
      - text: That gap was unjust, and because it stood in a statute it could be seen and cut by a vote. The same prejudice spread among a thousand judges could never be repealed.
  - id: norway
    side: for
    answer_only: true
    label: the example of Norway
    claim: Countries with flexible sentencing have less crime and reoffending.
    paraphrases:
      - Look at Norway.
      - Germany and the Netherlands jail far fewer people.
      - Europe is safer than America without these laws.
    rebuttals:
      - text: Norway and Germany both set minimum terms for grave crimes in their own codes. Their safety owes far more to having few guns and little deep poverty.
  - id: politicians
    side: for
    answer_only: true
    label: sentencing by headline
    claim: Politicians pass minimums to look tough rather than to do justice.
    paraphrases:
      - These laws are knee-jerk reactions to one tabloid story.
      - Parliament has never met the defendant.
      - It violates the separation of powers.
    rebuttals:
      - text: Lawmakers define every crime and set every maximum without meeting the defendant, and nobody calls that improper. Answering public anger at soft sentences is what they are elected for.
  - id: judges-object
    side: for
    answer_only: true
    label: what judges say
    claim: Judges themselves say that minimums force them to be unjust.
    paraphrases:
      - Some have apologised from the bench or resigned.
      - They are the trained experts so trust them.
      - Why have judges if a calculator can do the job?
    rebuttals:
      - text: Every profession dislikes limits on its own power. Judges still choose anywhere above the floor, and their training has not stopped them giving very different terms for the same crime.
  - id: abused-defendants
    side: for
    answer_only: true
    label: victims in the dock
    claim: Minimums ignore the abuse or coercion behind an offence.
    paraphrases:
      - A battered wife who kills gets the same life term as a hitman.
      - What about a teenager forced to carry drugs?
      - A mercy killing isn't the same as murder for money.
    rebuttals:
      - text: The law already has defences and lesser charges for duress, self-defence and a disturbed mind. If those are too narrow, widen them, and keep the floor for people with no such excuse.
  - id: valves-fail
    side: for
    answer_only: true
    label: narrow exceptions
    claim: Escape clauses are too narrow to make minimums fair.
    paraphrases:
      - Hardly anyone qualifies for the safety valve.
      - Exceptional circumstances almost never get accepted.
      - If you need exceptions you've admitted judges should decide.
    rebuttals:
      - text: An exception is meant to be rare. Making a judge justify going below the floor is very different from having none, and a clause that proves too tight can be loosened.
  - id: crime-fell-anyway
    side: for
    answer_only: true
    label: why crime fell
    claim: Crime fell just as much where there were no mandatory minimums.
    paraphrases:
      - Canada had the same drop in the nineties.
      - States that repealed them saw no crime wave.
      - Michigan and Texas cut prison numbers and got safer.
    rebuttals:
      - text: Those reforms mostly eased terms for minor drug offences and kept violent offenders inside. Crime has many causes, but a man in a cell is certainly not robbing anyone.
  - id: safety-valve
    side: against
    answer_only: true
    label: an escape clause
    claim: An escape clause can deal with the rare unjust case.
    paraphrases:
      - Add a safety valve for first-time offenders.
      - Let judges go lower in exceptional circumstances.
      - Reform them, don't abolish them.
    rebuttals:
      - text: If the clause is narrow, the injustices continue, since nobody can list them all in advance. If it is wide, the sentence is no longer mandatory and you have joined my side.
  - id: violent-only
    side: against
    answer_only: true
    label: only the gravest crimes
    claim: Minimums can be kept just for violent and sexual crimes.
    paraphrases:
      - I'd drop them for drug possession.
      - Keep them for murder, rape and child abuse.
      - Do you want a child molester to get probation?
    rebuttals:
      - text: Those are the crimes for which judges already give long terms. A minimum bites only on the odd case that nobody foresaw, such as the abused wife or the mercy killing.
  - id: do-the-time
    side: against
    answer_only: true
    label: knowing the penalty
    claim: Offenders know the penalty and choose to risk it.
    paraphrases:
      - Don't do the crime if you can't do the time.
      - Nobody made them break the law.
      - It's easy to avoid a mandatory sentence.
    rebuttals:
      - text: Announcing a penalty does not make it just, or we could give life for shoplifting. Many defendants first hear of the minimum from their lawyer.
  - id: crime-drop
    side: against
    answer_only: true
    label: the fall in crime
    claim: Crime fell after tough mandatory sentences came in.
    paraphrases:
      - Look at America in the nineties.
      - Three strikes cleaned up California.
      - When we went soft crime went back up.
    rebuttals:
      - text: Crime fell at the same time in Canada, and in states that passed no such laws. In California the fall had begun before three strikes did.
  - id: singapore
    side: against
    answer_only: true
    label: the example of Singapore
    claim: Countries with strict fixed penalties are very safe.
    paraphrases:
      - Singapore has almost no drugs or crime.
      - You can walk anywhere at night there.
      - Zero tolerance works in the Gulf states.
    rebuttals:
      - text: Singapore is a small rich island where offenders are very likely to be caught. America tried harsh fixed terms without those advantages, and got full prisons and plenty of drugs.
  - id: just-a-floor
    side: against
    answer_only: true
    label: a floor with room above
    claim: A minimum still leaves judges plenty of discretion.
    paraphrases:
      - It's only a floor.
      - They can go higher for worse cases.
      - We have maximum sentences so why not minimums?
    rebuttals:
      - text: The freedom to go higher is no help to the person who deserves less. A maximum protects a citizen from the state, while a minimum forces the state to punish more than its own judge thinks right.
  - id: moody-judges
    side: against
    answer_only: true
    label: the judge's mood
    claim: Judges are too fallible to be trusted with full discretion.
    paraphrases:
      - Sentences are harsher before lunch.
      - They're out of touch and unelected.
      - Your fate shouldn't depend on which judge you draw.
    rebuttals:
      - text: A judge decides in public, gives reasons and can be appealed. A minimum hands the same choice to a prosecutor, who is just as human and does none of those things.
  - id: rehab-inside
    side: against
    answer_only: true
    label: treatment inside prison
    claim: Offenders can be rehabilitated while they serve a mandatory term.
    paraphrases:
      - Put education and drug programmes in prisons.
      - A longer stay gives time to get clean.
      - Punishment and rehab aren't mutually exclusive.
    rebuttals:
      - text: Fixed terms fill the prisons until the courses have waiting lists and the wings are full of drugs. They also take away the job and family that keep a person straight afterwards.
  - id: fix-policing
    side: against
    answer_only: true
    label: bias before the sentence
    claim: Racial disparities come from policing rather than from minimum sentences.
    paraphrases:
      - The law itself is colour-blind.
      - Fix who gets arrested and charged.
      - Minority neighbourhoods are the ones that suffer most from crime.
    rebuttals:
      - text: A minimum turns each biased stop or charge into years in prison, and forbids the judge to correct it. Until you have cured the bias, it should not be given such force.
  - id: message
    side: against
    answer_only: true
    label: the message of the law
    claim: A minimum sentence declares that society will not tolerate the crime.
    paraphrases:
      - Scrapping it sends the wrong message.
      - It tells criminals that we've gone soft.
      - Drink driving became taboo once the penalty was automatic.
    rebuttals:
      - text: The conviction sends the message, and a high maximum shows how gravely we take the crime. Giving one person more than he deserves in order to address the public uses him as a poster.
  - id: build-prisons
    side: against
    answer_only: true
    label: building more prisons
    claim: Overcrowding is a reason to build prisons rather than shorten sentences.
    paraphrases:
      - You can't put a price on safety.
      - Justice shouldn't depend on bed space.
      - Crime costs more than cells do.
    rebuttals:
      - text: New prisons fill as fast as they open, with money that could have hired detectives. Most crimes are never solved, so catching more offenders buys more safety than holding a few for longer.
  - id: freed-to-offend
    side: against
    answer_only: true
    label: crimes after a soft sentence
    claim: Offenders given another chance go on to hurt new victims.
    paraphrases:
      - He had twenty previous convictions and was still walking around.
      - What do you tell the family when he kills someone?
      - The courts are a revolving door.
    rebuttals:
      - text: Judges can and do lengthen a sentence for a bad record. Nearly every prisoner comes out in the end, and years of needless prison make the next victim more likely.
