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
    impact: The comfort reaches everyone with a frightening diagnosis, including the many who go on to die naturally.
    example: In Oregon, many patients who are prescribed the medication never take it.
    rebuttals:
      - kind: turn
        text: For other patients the option is a new dread. Staying alive becomes a decision that they must keep justifying.
      - kind: shrink
        text: Fear of dying is eased by honest talk and a promise of good care. Hospices give that reassurance without a lethal prescription.
    defence: A hospice can promise to do its best. It cannot promise that the worst will not happen, and that is what keeps people awake.
    question: What would you say to someone who has watched a parent die of the disease that they now have?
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
    impact: Many people live full lives with the very dependence that would be officially recognised as a reason to die.
    rebuttals:
      - kind: deny
        text: A law for people who are already dying passes no judgement on disability. The only person judging a life is the one living it.
      - kind: turn
        text: Many disabled people want this choice, and some have led the court cases for it. Refusing them for their own good is its own disrespect.
    defence: The state does judge, because it decides whose request is reasonable. A healthy person who asks is given help to live.
    question: Why is a wish to die treated as a crisis in the healthy and as sensible in the sick?
