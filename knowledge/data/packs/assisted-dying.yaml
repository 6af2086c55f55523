format: 1
id: assisted-dying
motion: We should legalise assisted dying
topic_side: for
same:
  - We should legalize assisted dying
  - We should legalise assisted suicide
  - We should legalize assisted suicide
  - We should legalize physician-assisted suicide
  - We should legalise euthanasia
  - We should legalize euthanasia
  - We should legalise voluntary euthanasia
  - We should allow assisted dying
  - We should allow medical aid in dying
  - Assisted dying should be legal
  - Euthanasia should be legal
  - The terminally ill should have the right to die
  - We support the right to die
  - We support assisted dying
  - We support euthanasia
opposite:
  - We should ban assisted dying
  - We should ban assisted suicide
  - We should ban euthanasia
  - We should prohibit physician-assisted suicide
  - We should criminalise assisted dying
  - We should keep assisted dying illegal
  - Euthanasia should be illegal
  - Assisted suicide should remain illegal
  - Euthanasia is wrong
  - We oppose assisted dying
  - We oppose assisted suicide
  - We oppose euthanasia
author: model-written
points:
  - id: autonomy
    side: for
    label: choosing your own death
    claim: Dying adults have the right to decide how their own lives end.
    principle: freedom-of-choice/first
    paraphrases:
      - It's my life and my choice.
      - People should be able to die with dignity on their own terms.
      - The state shouldn't force anyone to stay alive.
      - Bodily autonomy includes the right to die.
    paths:
      - chain: assisted dying | + restores | a sense of control | + protects | human dignity
        because: the patient decides when the illness has taken enough
        starts: topic
        ends: good
    impact: Someone who has made every other decision in their life is overruled on the last, by people who will not have to endure it.
    rebuttals:
      - kind: deny
        text: A choice made in fear, pain and dependence on others is not simply free. The wish to die often passes when depression or loneliness is treated.
      - kind: outweigh
        text: A law is made for everyone. Giving the confident a choice exposes many frailer people to pressure that they cannot resist.
    defence: We already let the same patients refuse a ventilator, knowing that they will die. If we can tell that this choice is free, we can tell for the other.
    question: Why may I die by refusing treatment, but not by a gentler means?
  - id: suffering
    side: for
    label: unbearable suffering
    claim: Assisted dying spares people suffering that medicine cannot relieve.
    paraphrases:
      - Nobody should have to die in agony.
      - Palliative care can't control all pain.
      - We put animals down out of mercy.
      - It is cruel to drag out a terminal illness.
    paths:
      - chain: assisted dying | - shortens | unbearable suffering | - destroys | human dignity
        because: a patient can go before the worst stage of an illness
        starts: topic
        ends: good
      - chain: banning assisted dying | + prolongs | choking and breathlessness | + cause | terror
        because: some diseases slowly paralyse the muscles of the throat and chest
        starts: opposite
        ends: bad
    impact: For these patients death is coming either way. All that the ban adds is the final weeks of choking, sickness or pain.
    rebuttals:
      - kind: shrink
        text: Good palliative care relieves nearly all pain, and sedation remains for the rest. Most bad deaths come from not getting that care.
      - kind: deny
        text: Where it is legal, people mostly ask because they fear losing independence. Pain comes well down the list, so this is not chiefly about agony.
    defence: Even the best hospices have patients whom they cannot help. Being unable to move or swallow is suffering too, and morphine does not touch it.
    question: What do you offer the patient for whom the best care has failed?
  - id: abroad
    side: for
    label: dying alone or abroad
    claim: The ban drives dying people to end their lives earlier and alone.
    paraphrases:
      - Only the rich can afford to go to Switzerland.
      - People travel to Dignitas while they still can.
      - Desperate patients take matters into their own hands.
      - It happens anyway with no oversight.
    paths:
      - chain: banning assisted dying | + forces | lonely early deaths | + deepen | family grief
        because: patients must act while still able to manage without help
        starts: opposite
        ends: bad
      - chain: banning assisted dying | + leads to | botched suicides | + cause | terrible injuries
        because: desperate patients experiment at home with no medical advice
        starts: opposite
        ends: bad
    impact: People give up months that they wanted to live, and die far from home, because waiting would mean losing the choice.
    rebuttals:
      - kind: shrink
        text: Very few people travel abroad to die. A law at home would bring about many times more deaths than the ones you describe.
      - kind: deny
        text: Despair among the dying calls for care and suicide prevention, as it does in anyone else. Legalising has not been shown to bring other suicides down.
    defence: The numbers are small because the journey takes money and strength. The rest want the same choice and are simply trapped.
    question: Who is protected when someone dies in a foreign clinic months before they wished to?
  - id: safeguards
    side: for
    label: open safeguards
    claim: A regulated system protects patients better than a ban does.
    paraphrases:
      - Two doctors and a waiting period prevent abuse.
      - It has worked for years in Oregon.
      - Strict rules can limit it to competent terminally ill adults.
      - Doctors already hasten deaths in secret.
    paths:
      - chain: legalising assisted dying | + introduces | independent checks | + protect | vulnerable patients
        because: every request must be examined while the patient can still speak
        starts: motion
        ends: good
      - chain: banning assisted dying | + encourages | secret mercy killings | - endanger | vulnerable patients
        because: anyone who helps a patient must hide what was done
        starts: opposite
        ends: good
    impact: Today the questions about pressure are asked after the death, when the only person who knows cannot answer.
    example: Oregon has allowed assisted dying for decades, and still limits it to terminally ill adults.
    rebuttals:
      - kind: deny
        text: A doctor in a short appointment cannot see what is said at home. Nor can anyone reliably tell how long a patient has left.
      - kind: shrink
        text: Safeguards hold only until they are called barriers. Waiting periods have been shortened or dropped in Oregon and Canada.
    defence: No check is perfect, but the comparison is with none at all. A hidden death involves no second doctor and no offer of other care.
    question: Is it safer to ask about coercion before a death or after it?
  - id: families
    side: for
    label: relatives facing prosecution
    claim: Families should not risk prison for helping someone they love to die.
    paraphrases:
      - Relatives get treated as criminals for an act of compassion.
      - Loved ones have to watch helplessly.
      - Grieving spouses face police investigations.
      - Families deserve a peaceful goodbye.
    paths:
      - chain: banning assisted dying | + triggers | police investigations | + compound | family grief
        because: even accompanying a dying spouse can count as a crime
        starts: opposite
        ends: bad
      - chain: banning assisted dying | - silences | honest family conversations | + comfort | dying people
        because: a patient who shares her plans makes her children suspects
        starts: opposite
        ends: good
    impact: A widow comes home from her husband's deathbed to an interview under caution, and months of waiting to hear if she will be charged.
    rebuttals:
      - kind: shrink
        text: Prosecutors seldom charge relatives who acted from compassion. The law keeps a firm rule and applies it with mercy.
      - kind: turn
        text: The prospect of investigation is what restrains a relative with an eye on the house. Not every family is a loving one.
    defence: Mercy that is decided afterwards gives no one any certainty. It also leaves the act to frightened amateurs.
    question: Would you send a man to prison for doing what his dying wife begged of him?
  - id: reassurance
    side: for
    label: peace of mind
    claim: Knowing that they have the option frees dying people from fear.
    paraphrases:
      - Just having the choice is a comfort.
      - Many get the prescription and never use it.
      - It gives patients back a sense of control.
      - People can enjoy their last months without dreading the end.
    paths:
      - chain: legalising assisted dying | - eases | fear of dying | - spoils | the final months
        because: patients know that there is a limit to what they must endure
        starts: motion
        ends: good
      - chain: assisted dying | + gives | peace of mind | + strengthens | the will to live
        because: a patient can try another treatment without fear of being trapped
        starts: topic
        ends: good
    impact: The comfort reaches everyone with a frightening diagnosis, including the many who go on to die naturally.
    example: In Oregon, many patients who are prescribed the medication never take it.
    rebuttals:
      - kind: turn
        text: For other patients the option is a new dread. Staying alive becomes a decision that they must keep justifying.
      - kind: shrink
        text: Fear of dying is eased by honest talk and a promise of good care. Hospices give that reassurance without a lethal prescription.
    defence: A hospice can promise to do its best. It cannot promise that the worst will not happen, and that is what keeps people awake.
    question: What would you say to someone who has watched a parent die of the disease that they now have?
  - id: refusing-treatment
    side: for
    label: the right to refuse treatment
    claim: Patients may already choose death by refusing treatment, so refusing them help is arbitrary.
    principle: freedom-of-choice/first
    paraphrases:
      - You can switch off a ventilator but not take a pill, where is the logic?
      - There's no moral difference between killing and letting die.
      - We let people starve themselves to death in hospital and call that ethical.
    paths:
      - chain: banning assisted dying | + leads to | deaths by starvation | + cause | needless suffering
        because: refusing food is the only lawful way out for some patients
        starts: opposite
        ends: bad
    impact: Two patients make the same decision. The one on a ventilator goes in minutes, and the one with cancer must wait for weeks.
    rebuttals:
      - kind: deny
        text: When treatment stops, the illness kills the patient, and if she survives nobody has failed. A lethal drug has no purpose except her death.
      - kind: deny
        text: Refusing treatment is a right to be left alone. It gives nobody a claim to have the health service supply a poison.
    defence: The patient wants the same thing in both rooms, and the doctor knows what will follow in both. All that your distinction changes is how long it takes.
    question: If I am competent to have my ventilator switched off, why am I not competent to take a medicine?
  - id: only-the-rich
    side: for
    label: a choice for the rich
    claim: The ban leaves an assisted death available only to those who can afford it.
    paraphrases:
      - If you've got the money you just fly to Dignitas.
      - We have a two-tier system where the poor have to suffer.
      - It's already an option for wealthy people so make it equal.
    paths:
      - chain: banning assisted dying | + creates | a wealth barrier | + deepens | inequality
        because: a foreign clinic costs more than most families have saved
        starts: opposite
        ends: bad
    impact: A retired banker can buy a gentle end in Switzerland. His cleaner, with the same tumour, has to see it through.
    rebuttals:
      - kind: deny
        text: The rich can travel to buy a kidney too. That they can escape a law is no reason to think the law wrong.
      - kind: turn
        text: The poor get the worst care and feel the cost of illness most. Offer them a free death and they will be the ones pushed towards it.
    defence: Nobody has the stomach to stop those journeys, because few people think them wicked. If we accept the act, we should not ration it by savings.
    question: Would you stop the rich at the airport, or is your ban only for everyone else?
  - id: one-faith
    side: for
    label: imposed beliefs
    claim: The ban forces one religious view of death on people who do not share it.
    principle: freedom-of-choice/first
    paraphrases:
      - Your God shouldn't decide how I die.
      - We live in a secular country so keep faith out of the law.
      - If it's against your religion then don't have one.
    paths:
      - chain: banning assisted dying | - overrides | freedom of conscience | + sustains | a tolerant society
        because: an atheist must die by the rules of another person's church
        starts: opposite
        ends: good
    impact: A believer loses nothing under my law, since she can wait for a natural end. Under yours, the unbeliever suffers for a creed that he rejects.
    rebuttals:
      - kind: deny
        text: Many opponents of assisted dying are doctors and disabled campaigners with no faith at all. You need no God to fear that a frail person will be pushed.
      - kind: deny
        text: The rule against taking life belongs to every legal system, religious or secular. It does not become a private creed because churches agree with it.
    defence: A worry about pressure can be met by checks. If no check could ever satisfy you, what is left is a belief about life, and the patient need not share it.
    question: If a patient is certain and under no pressure, what reason can you give her that she has to accept?
  - id: goodbye
    side: for
    label: a chance to say goodbye
    claim: Assisted dying lets people die at home, awake and with their families.
    paraphrases:
      - You can pick the day and say a proper goodbye.
      - Nobody wants their kids to remember them screaming in a hospital bed.
      - Relatives are traumatised by watching a slow death.
    paths:
      - chain: assisted dying | + allows | a planned farewell | + comforts | grieving families
        because: everyone knows the day and can be there in time
        starts: topic
        ends: good
    impact: The last hour stays with a family for the rest of their lives. It can be a conversation instead of a call from the night nurse.
    rebuttals:
      - kind: turn
        text: A chosen date leaves relatives asking for ever whether they should have argued. A natural death at least is nobody's decision.
      - kind: deny
        text: Hospice teams already help people to die at home with their families around them. Saying goodbye does not need a lethal dose.
    defence: A hospice cannot tell you the day, or promise that you will still know your daughter when it comes. Many people slip into confusion long before the end.
    question: Why is it better to die unconscious next month than to say goodbye this week?
  - id: burden
    side: against
    label: pressure on the vulnerable
    claim: Vulnerable people would feel pressure to die rather than be a burden.
    paraphrases:
      - The elderly could be coerced by relatives.
      - A right to die becomes a duty to die.
      - Greedy heirs will push people into it.
      - Safeguards can't detect subtle pressure.
    paths:
      - chain: legalising assisted dying | + creates | pressure to die | - endangers | vulnerable patients
        because: staying alive becomes a choice that costs the family money
        starts: motion
        ends: good
      - chain: legalising assisted dying | + breeds | guilt about needing care | + drives | unwanted deaths
        because: a patient knows that one signature would free her exhausted daughter
        starts: motion
        ends: bad
    impact: A grandmother who sees the care fees eating her children's inheritance needs no one to say a word, and she will tell the doctor it was her idea.
    example: In Oregon, being a burden on others is among the reasons that patients commonly give.
    rebuttals:
      - kind: deny
        text: Families mostly beg the patient to hold on. Where it is legal, those who choose it tend to be well educated and used to control.
      - kind: turn
        text: Pressure can already be put on someone to refuse treatment, with hardly any checks. A legal process brings independent people in to look for it.
    defence: An assessor can look for a bullying relative. No interview can screen out guilt that the patient has come to feel for herself.
    question: How would a doctor tell a wish to die from a wish to stop being a trouble?
  - id: slope
    side: against
    label: widening eligibility
    claim: Once assisted dying is legal, it spreads beyond the terminally ill.
    paraphrases:
      - It's a slippery slope.
      - Look at what happened in Canada.
      - Next it will be offered for depression or to children.
      - The criteria always get expanded.
    paths:
      - chain: legalising assisted dying | + invites | legal challenges | - erode | safeguards
        because: anyone left outside the rules can claim unequal treatment
        starts: motion
        ends: good
      - chain: legalising assisted dying | - weakens | the taboo on killing | + protects | mentally ill people
        because: each new group looks only a small step from the last
        starts: motion
        ends: good
    impact: People who might have had decades, and might have recovered their hope, come under a law that was passed for the last weeks of life.
    example: Canada began with people whose death was reasonably foreseeable, and dropped that requirement within a few years.
    rebuttals:
      - kind: deny
        text: Widening is not inevitable. Oregon has kept to terminal illness for decades, and Canada's change came through its own courts and charter.
      - kind: outweigh
        text: A future parliament can refuse a wider law. People dying now should not suffer to prevent a decision that nobody has taken.
    defence: The pressure comes from the argument itself. If choice and suffering justify it, someone with years of suffering ahead has the stronger claim.
    question: On your own principles, why refuse someone who is suffering but not dying?
  - id: sanctity
    side: against
    label: the value of life
    claim: It is wrong to end a human life deliberately, even on request.
    principle: playing-god/second
    paraphrases:
      - Life is sacred.
      - Only God should decide when we die.
      - Killing is killing whatever you call it.
      - We should not be playing God.
    paths:
      - chain: assisted dying | - erodes | respect for life | + protects | the weak
        because: the law accepts that some people are better off dead
        starts: topic
        ends: good
    impact: The rule against killing protects everyone because it never asks whose life is still worth having.
    rebuttals:
      - kind: deny
        text: A life is precious because of what it means to the person living it. Forcing them through its last agonies does not honour that.
      - kind: outweigh
        text: Anyone who holds life sacred may decline an assisted death. That belief should not bind a dying neighbour who does not share it.
    defence: It takes no religion to hold this. We pull a stranger back from a bridge because we think that their life has worth even when they do not.
    question: Why should we prevent one person's suicide and assist another's?
  - id: palliative
    side: against
    label: care at the end
    claim: Assisted dying would weaken the effort to provide good palliative care.
    paraphrases:
      - We should fund hospices instead.
      - Death is cheaper than treatment.
      - Modern pain relief makes it unnecessary.
      - People will choose to die because they can't get proper care.
    paths:
      - chain: legalising assisted dying | - undercuts | palliative care | + provides | a peaceful death
        because: a lethal prescription costs far less than months of nursing
        starts: motion
        ends: good
      - chain: assisted dying | - discourages | research into pain relief | + helps | dying patients
        because: the hardest cases are ended before anyone learns to treat them
        starts: topic
        ends: good
    impact: Someone who cannot get a hospice bed, but can get an appointment to die, has not been given a real choice.
    rebuttals:
      - kind: deny
        text: Good care and assisted dying go together. Most who use Oregon's law are already in hospice care, and Belgium expanded both at once.
      - kind: shrink
        text: Better hospices would help many patients, but not all. Those beyond their help should not have to wait for a perfect health service.
    defence: Nobody needs to plan a cut. In a stretched service, the cheap option is always available and the costly one has a waiting list.
    question: Would you offer someone help to die before you could guarantee them help to live?
  - id: doctors
    side: against
    label: trust in doctors
    claim: Helping patients to die would corrupt the role of doctors.
    paraphrases:
      - Doctors swear to do no harm.
      - It violates the Hippocratic oath.
      - Patients would stop trusting their physicians.
      - Medical staff should heal and never kill.
    paths:
      - chain: assisted dying | - erodes | trust in doctors | + underpins | patient care
        because: the person treating an illness may also propose a death
        starts: topic
        ends: good
      - chain: assisted dying | + inflicts | moral distress | + drives | burnout among doctors
        because: people who trained to save lives are asked to end them
        starts: topic
        ends: bad
    impact: A frightened patient may hide how bad the pain is, for fear of what the doctor will suggest.
    rebuttals:
      - kind: deny
        text: Trust in doctors remains high in the Netherlands after decades of assisted dying. Patients value a doctor who will discuss everything.
      - kind: turn
        text: Relieving suffering is a doctor's duty too. Leaving a patient to a dreadful death against their will is the greater harm.
    defence: General trust tells us little about those who already fear being written off. From a doctor, even mentioning the option sounds like advice.
    question: How would you feel if your doctor raised it before you did?
  - id: disability
    side: against
    label: the message about disability
    claim: Assisted dying tells ill and disabled people that their lives are worth less.
    paraphrases:
      - It devalues disabled lives.
      - Needing help is not undignified.
      - Disability campaigners fear this law.
      - It says some people are better off dead.
    paths:
      - chain: legalising assisted dying | + reinforces | prejudice about disability | - undermines | equal treatment
        because: needing help to wash or eat is accepted as grounds for death
        starts: motion
        ends: good
      - chain: assisted dying | - undercuts | support for disabled people | + enables | independent lives
        because: a death is approved faster than an adapted home
        starts: topic
        ends: good
    impact: Many people live full lives with the very dependence that would be officially recognised as a reason to die.
    rebuttals:
      - kind: deny
        text: A law for people who are already dying passes no judgement on disability. The only person judging a life is the one living it.
      - kind: turn
        text: Many disabled people want this choice, and some have led the court cases for it. Refusing them for their own good is its own disrespect.
    defence: The state does judge, because it decides whose request is reasonable. A healthy person who asks is given help to live.
    question: Why is a wish to die treated as a crisis in the healthy and as sensible in the sick?
  - id: prognosis
    side: against
    label: mistaken prognoses
    claim: Doctors cannot reliably tell who is dying, and an assisted death cannot be undone.
    paraphrases:
      - People given six months often live for years.
      - What if the diagnosis is wrong?
      - A new treatment might come along after they're gone.
    paths:
      - chain: assisted dying | + leads to | premature deaths | - take away | years of life
        because: patients act on a forecast that is often wrong
        starts: topic
        ends: good
    impact: Someone will give up years with her grandchildren on a doctor's best guess. Nobody will ever find the mistake, because she will be dead.
    example: Stephen Hawking was given a few years to live as a student, and lived into his seventies.
    rebuttals:
      - kind: shrink
        text: People who get the prescription mostly wait until the illness is plainly winning. Someone who stays well leaves it in the cupboard.
      - kind: outweigh
        text: Patients refuse chemotherapy on the same uncertain forecasts. We tell them the odds and let them decide, because it is their life at stake.
    defence: Someone who refuses chemotherapy and proves the doctors wrong is still alive to enjoy it. Only your option makes the forecast come true.
    question: How would you ever discover that someone who took the drugs had years left?
  - id: depression
    side: against
    label: treatable despair
    claim: A wish to die often comes from depression that could be treated.
    paraphrases:
      - People aren't thinking straight after a terminal diagnosis.
      - Lots of patients change their minds once they get support.
      - They need counselling, not a lethal injection.
    paths:
      - chain: assisted dying | - sidelines | treatment for depression | + restores | the will to live
        because: despair looks reasonable in someone who is gravely ill
        starts: topic
        ends: good
    impact: The weeks after a diagnosis can be the darkest of a life. Many come through them and treasure the time that follows.
    rebuttals:
      - kind: deny
        text: A dying person can be sad and still think clearly. Any doubt about depression sends the request to a psychiatrist, and a waiting period tests whether it lasts.
      - kind: turn
        text: Under a ban, a despairing patient keeps his plans secret. A lawful request puts him in front of a doctor who can treat him.
    defence: Tiredness, poor sleep and hopelessness are signs of both cancer and depression. A doctor who meets the patient twice will take one for the other.
    question: How does your doctor tell a settled wish from an illness whose symptom is wanting to die?
  - id: prevention
    side: against
    label: the message about suicide
    claim: Legal assisted dying undermines the work of preventing suicide.
    paraphrases:
      - It normalises suicide as a solution.
      - How can we run helplines while handing out lethal drugs?
      - Struggling teenagers will hear that death is an answer to pain.
    paths:
      - chain: legalising assisted dying | + normalises | suicide | - devastates | families
        because: the state agrees that death can be the answer to suffering
        starts: motion
        ends: good
    impact: People in despair believe that their own pain is unbearable and permanent. We should never give that belief an official stamp.
    rebuttals:
      - kind: deny
        text: A suicidal person has a life ahead, and a terminal patient is choosing between two deaths. The public understands that difference perfectly well.
      - kind: turn
        text: Dying people already take their own lives, violently and in secret. A lawful route prevents those suicides and brings the patient to a doctor.
    defence: The case for your law is made in terms of suffering and choice. A desperate person hears those words and does not stop to read the conditions.
    question: What should a helpline say to a caller who asks why his suffering does not count?
  - id: abuse
    side: against
    label: abuse by relatives
    claim: No safeguard can detect a relative who is quietly pushing a patient to die.
    paraphrases:
      - Greedy children will do it for the inheritance.
      - Coercion happens behind closed doors where doctors can't see.
      - Elder abuse is already common and this makes it lethal.
    paths:
      - chain: legalising assisted dying | + rewards | coercion by relatives | - endangers | frail patients
        because: an early death saves the inheritance from care home fees
        starts: motion
        ends: good
    impact: A woman controlled by her husband for decades will say exactly what he tells her to. Afterwards the only witness is gone.
    rebuttals:
      - kind: turn
        text: A greedy relative can already push a patient to refuse treatment, and nobody checks. My law adds private interviews and makes that pressure a crime.
      - kind: shrink
        text: Families far more often beg a patient to hold on than urge her to go. An heir has little to gain from risking prison to save a few weeks.
    defence: Doctors miss abuse in patients whom they have known for years. A private interview does not help when the victim has come to believe that it was her own idea.
    question: How will a doctor find out in one appointment what has been said at home for a year?
  - id: strict-model
    side: for
    answer_only: true
    label: strict conditions
    claim: Only terminally ill adults of sound mind would qualify, after independent checks.
    paraphrases:
      - My model needs two doctors and a judge to sign off.
      - There'd be a cooling-off period and a psychiatric assessment.
      - It's just for people with six months left who take the drug themselves.
    rebuttals:
      - text: Those checks rest on a guess about time and a short interview with a stranger. Once the law is in, campaigners call each of them a barrier and set about removing it.
  - id: oregon
    side: for
    answer_only: true
    label: the record in Oregon
    claim: Assisted dying has worked safely for years in places such as Oregon.
    paraphrases:
      - Oregon has stayed terminal-only since the nineties.
      - Australia and New Zealand do it without problems.
      - Look at the countries that have it, the horror stories never came true.
    rebuttals:
      - text: Those records rest largely on forms filled in by the doctors who took part, so pressure would never show in them. Even Oregon has since relaxed its waiting period and dropped its residence rule.
  - id: no-slope
    side: for
    answer_only: true
    label: a line that can hold
    claim: A narrow assisted dying law need never be widened.
    paraphrases:
      - The slippery slope is a fallacy.
      - We aren't Canada, parliament would have to vote for any change.
      - You can't deny the terminally ill because of some future law.
    rebuttals:
      - text: Your own reasons are choice and suffering, and neither stops at the terminally ill. Canada began with the dying too, and dropped that condition within a few years.
  - id: hospice-limits
    side: for
    answer_only: true
    label: the limits of hospices
    claim: Even the best palliative care cannot help every dying patient.
    paraphrases:
      - Morphine doesn't work for everyone.
      - Hospices can't fix incontinence or losing your dignity.
      - Some pain just can't be controlled however much you spend.
    rebuttals:
      - text: When nothing else works, a specialist can sedate the patient so that she feels nothing. Most bad deaths happen because that specialist never came.
  - id: both
    side: for
    answer_only: true
    label: hospices and choice together
    claim: We can fund palliative care and allow assisted dying as well.
    paraphrases:
      - It's not either or.
      - Belgium expanded hospice care when it legalised euthanasia.
      - Most people who choose it are already in a hospice programme.
    rebuttals:
      - text: The assisted death would be a legal entitlement, while the hospice bed stays a matter of luck and charity. When money is short, the cheap promise is the one that gets kept.
  - id: pets
    side: for
    answer_only: true
    label: mercy for animals
    claim: We show suffering animals a mercy that we deny to people.
    paraphrases:
      - You wouldn't let a dog die like that.
      - We put pets down out of love.
      - A vet would be prosecuted for keeping an animal alive in that state.
    rebuttals:
      - text: We also put dogs down because the treatment is dear or the owner cannot cope. That is exactly the reasoning that I want kept away from people.
  - id: popular
    side: for
    answer_only: true
    label: public support
    claim: Most people want assisted dying to be legal.
    paraphrases:
      - Polls show a huge majority in favour.
      - Politicians are way behind the public on euthanasia.
      - In a democracy the right to die should follow what voters want.
    rebuttals:
      - text: People say yes to a painless death, and grow doubtful when they hear how it would work. A healthy majority is also not the group that would feel the pressure.
  - id: opt-out
    side: for
    answer_only: true
    label: doctors who object
    claim: No doctor would be forced to take part in an assisted death.
    paraphrases:
      - There would be a conscience clause like with abortion.
      - Medics who disagree can just opt out.
      - Only volunteers would prescribe the drugs.
    rebuttals:
      - text: If the doubters step aside, every request goes to the few doctors most inclined to say yes. The patient is then judged by a stranger instead of someone who knows her.
  - id: mercy-is-medicine
    side: for
    answer_only: true
    label: a doctor's duty
    claim: Helping a patient to die peacefully is part of a doctor's duty of care.
    paraphrases:
      - Do no harm means not prolonging agony.
      - The Hippocratic oath is outdated, it bans surgery too.
      - I'd trust my doctor more if she respected my wishes at the end.
    rebuttals:
      - text: A doctor can stop every futile treatment and ease every symptom without aiming at death. Once death is a treatment, she must wonder whether to suggest it to each patient who is struggling.
  - id: already-happens
    side: for
    answer_only: true
    label: what doctors already do
    claim: Doctors already hasten deaths with heavy doses of painkillers.
    paraphrases:
      - They quietly turn up the morphine and everyone knows it.
      - Terminal sedation is just slow euthanasia.
      - Double effect is a fig leaf.
    rebuttals:
      - text: Morphine and sedation are measured against the symptoms, and properly used they seldom shorten life. A doctor who goes further in secret is a reason for better policing.
  - id: already-dying
    side: for
    answer_only: true
    label: people who are already dying
    claim: Assisted dying shortens a death, and is not the same as suicide.
    paraphrases:
      - These people want to live but the cancer has decided.
      - It's not life versus death, it's a good death or a bad one.
      - Being alive in a bed with no quality of life isn't living.
    rebuttals:
      - text: Those last months are still life, and people often find things in them that they never expected. Once we say that they hardly count, we have said it of everyone on the ward.
  - id: not-pressure
    side: for
    answer_only: true
    label: fears about pressure
    claim: Fears that vulnerable people will be pushed into dying are overblown.
    paraphrases:
      - The people who use it are mostly educated and well off.
      - Disability or old age alone wouldn't qualify anyone.
      - It's patronising to assume sick people can't make up their own minds.
    rebuttals:
      - text: Where it is legal, patients regularly give being a burden as one of their reasons. A degree and a pension do not protect anyone from that feeling.
  - id: canada
    side: against
    answer_only: true
    label: the warning from Canada
    claim: Canada and the Netherlands show how far assisted dying goes once it starts.
    paraphrases:
      - Canadians have asked for MAID because they couldn't get housing.
      - Belgium allows euthanasia for children.
      - The Dutch do it for depression and dementia.
    rebuttals:
      - text: Those countries built their laws on suffering, which has no clear edge. Oregon built its law on terminal illness, and has kept that line for a generation.
  - id: fund-hospices
    side: against
    answer_only: true
    label: better hospices instead
    claim: We should give everyone good palliative care instead.
    paraphrases:
      - Modern pain relief means nobody has to die in agony.
      - Fund hospices properly and the demand disappears.
      - Kill the pain, not the patient.
    rebuttals:
      - text: I would fund every hospice too, and some of their patients would still ask. No drug gives back the power to swallow, move or speak.
  - id: not-private
    side: against
    answer_only: true
    label: limits to choice
    claim: A choice to die is never private, so autonomy cannot settle it.
    paraphrases:
      - Your right to die involves doctors and changes things for everyone.
      - We don't let people sell their organs even if they consent.
      - The law must protect the many even if a few lose a choice.
    rebuttals:
      - text: Other people's stake is a reason to check that the request is free. It cannot be a reason to make a clear-headed woman suffer for weeks on their behalf.
  - id: rubber-stamp
    side: against
    answer_only: true
    label: checks on paper
    claim: The checks on assisted dying would become a rubber stamp.
    paraphrases:
      - People will shop around until two doctors say yes.
      - Safeguards look good on paper but overworked staff just tick boxes.
      - No system is foolproof and one wrongful death is too many.
    rebuttals:
      - text: Each refusal can be put on a record that the next doctor must read, and an outside panel can review every case. Today life is ended by withdrawing treatment with far less scrutiny.
  - id: oath
    side: against
    answer_only: true
    label: the Hippocratic oath
    claim: Doctors swear to do no harm, and many refuse to help patients die.
    paraphrases:
      - It goes against the Hippocratic oath.
      - Most palliative specialists are opposed.
      - Nurses and Catholic hospitals would be forced to act against their conscience.
    rebuttals:
      - text: Nobody who objects would have to take part. Other doctors believe that leaving a patient in agony against her will is the real harm, and they have consciences too.
  - id: god-decides
    side: against
    answer_only: true
    label: life as a gift
    claim: Only God may decide when a life ends.
    paraphrases:
      - Life is a sacred gift and not ours to give back.
      - Euthanasia is a sin in nearly every religion.
      - We shouldn't play God, let nature take its course.
    rebuttals:
      - text: Anyone who believes that may wait for a natural end, and I would defend their right to. We overrule nature with every ventilator, and one person's faith cannot bind the patient in the next bed.
  - id: botched
    side: against
    answer_only: true
    label: deaths that go wrong
    claim: An assisted death is not always quick or peaceful.
    paraphrases:
      - The drugs can take hours or even days.
      - Some patients vomit or wake up again.
      - Lethal injections get botched so it's not the dignified end you imagine.
    rebuttals:
      - text: Nearly all these patients fall asleep within minutes and never wake. They are told of the small risk, and weigh it against the death that the disease has in store.
  - id: saves-money
    side: against
    answer_only: true
    label: savings for the state
    claim: A stretched health service would come to treat assisted dying as a saving.
    paraphrases:
      - Killing patients is cheaper than caring for them.
      - Insurers will cover the pills but not the chemo.
      - Hospitals will use it to free up beds.
    rebuttals:
      - text: These patients have only weeks left, so there is little to save. Only the patient could make the request, and the doctors who assess it would gain nothing from a yes.
  - id: dementia
    side: against
    answer_only: true
    label: patients who cannot consent
    claim: Many dying people are too confused to give real consent.
    paraphrases:
      - What about someone with Alzheimer's?
      - Patients on heavy medication can't make that decision.
      - Who decides for a person in a coma?
    rebuttals:
      - text: Anyone who cannot understand the decision would not qualify, and nobody could ask on their behalf. Doctors already make that assessment whenever a patient refuses treatment.
  - id: keep-discretion
    side: against
    answer_only: true
    label: mercy from prosecutors
    claim: The present law already treats compassionate relatives with mercy.
    paraphrases:
      - Hardly anyone is prosecuted for going to Switzerland with a spouse.
      - Hard cases make bad law so leave it to prosecutors.
      - Keep the ban as a deterrent and be lenient case by case.
    rebuttals:
      - text: That mercy comes after the death and months of police questions. If motives are to be examined, do it while the patient is alive to speak and to be protected.
  - id: other-exits
    side: against
    answer_only: true
    label: choices that already exist
    claim: Dying people already have enough control without assisted dying.
    paraphrases:
      - You can refuse treatment or sign a do not resuscitate order.
      - Letting someone die is totally different from killing them.
      - Suicide isn't illegal so why involve a doctor?
    rebuttals:
      - text: Refusing treatment helps only someone whom a treatment is keeping alive. You leave the rest to starve or to try something violent alone, and I cannot see why that is kinder.
  - id: eugenics
    side: against
    answer_only: true
    label: the history of euthanasia
    claim: History shows that a state must never be allowed to end sick people's lives.
    paraphrases:
      - The Nazis started with euthanasia.
      - This is eugenics by another name.
      - We abolished the death penalty because the state shouldn't kill.
    rebuttals:
      - text: Those were killings that the state chose and the victims did not. Here the patient asks and can stop at any moment, and it is the ban that puts the state in charge of her body.
