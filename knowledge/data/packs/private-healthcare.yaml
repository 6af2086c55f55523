format: 1
id: private-healthcare
motion: We should ban private healthcare
topic_side: against
same: [We should abolish private healthcare, We should ban private hospitals, We should ban private medicine, We should ban private health insurance, We should nationalise all healthcare, The state should be the only provider of healthcare, Private healthcare should be illegal, We oppose private healthcare, We regret the rise of private healthcare, Private healthcare does more harm than good]
opposite: [We should allow private healthcare, We should keep private healthcare, We support private healthcare, People should be free to pay for private medical treatment]
author: model-written
points:
  - id: queue-jumping
    side: for
    label: buying a place ahead
    claim: Medical need should decide who is treated first, whatever their wealth.
    principle: privatization/second
    paraphrases:
      - The rich shouldn't be able to jump the queue.
      - Private medicine creates a two-tier system.
      - A banker's life is worth no more than a cleaner's.
      - Health is a right and should not be for sale.
    impact: Two people have the same pain and the same surgeon. One is treated next week and the other next year, and only money separates them.
    rebuttals:
      - kind: deny
        text: A private patient leaves the public queue, and everyone behind moves up. Making that person wait too does nothing for the one in greater need.
      - kind: outweigh
        text: Equal waiting is a poor goal if it means more people in pain. I would rather raise the standard of public care than forbid anyone to get well sooner.
    defence: The private patient leaves the queue and takes the surgeon along. While specialists are scarce, an hour sold to one person is an hour denied to someone sicker.
    question: Why should a mild case with insurance be seen before a severe case without it?
  - id: staff-drain
    side: for
    label: draining public staff
    claim: Private hospitals draw scarce doctors and nurses away from public patients.
    paraphrases:
      - They poach staff trained at the taxpayer's expense.
      - Consultants spend their time on paying clients.
      - The best surgeons go where the money is.
      - There are only so many doctors to go round.
    paths:
      - chain: private healthcare | + worsens | public staff shortages | + lengthen | waiting lists
        because: clinics offer better pay to the same limited workforce
        starts: topic
        ends: bad
    impact: The public pays to train a specialist, and then waits longer because that specialist is working across the road.
    rebuttals:
      - kind: deny
        text: Much private work is done on top of a full public week. Ban it and those hours are lost, because the public hospital has no budget to buy them.
      - kind: turn
        text: Private earnings keep senior doctors in the country on a modest public salary. Remove them and some will emigrate, taking their public hours too.
    defence: A surgeon has only so much energy, and the nurses and anaesthetists come from the same pool. If extra hours exist, they should go to the longest waiters.
    question: Where do private hospitals find their nurses, if not on public wards?
  - id: shared-stake
    side: for
    label: a stake for everyone
    claim: Public healthcare would improve if the powerful had to use it.
    principle: greater-good/first
    paraphrases:
      - Politicians would fix the hospitals if they couldn't go private.
      - People with insurance stop caring about the public system.
      - The wealthy vote for cuts that never touch them.
      - A service for the poor becomes a poor service.
    paths:
      - chain: private healthcare | - weakens | pressure for reform | + improves | public hospitals
        because: influential people can buy their way out of every delay
        starts: topic
        ends: good
    impact: The people who set health budgets can escape the results. Those left on the trolleys have the least power to change anything.
    rebuttals:
      - kind: deny
        text: The powerful will fly abroad or ring a friend who runs a ward. It is the teacher saving for a hip operation who would be stuck.
      - kind: shrink
        text: Privately insured people already rely on public ambulances and intensive care, and most voters use nothing else. Hospitals do not lack political attention.
    defence: A few can fly out for an operation, but nobody goes abroad for every scan and appointment. The whole professional class would feel the waits and demand better.
    question: How long would the waiting lists last if ministers' families were on them?
  - id: overtreatment
    side: for
    label: profit in the clinic
    claim: The profit motive pushes private doctors to sell treatment that patients do not need.
    principle: fixable/second
    paraphrases:
      - Private clinics order pointless tests to pad the bill.
      - Companies put shareholders before patients.
      - A surgeon paid per operation will recommend operating.
      - It is wrong to make money out of frightened sick people.
    paths:
      - chain: private healthcare | + rewards | unnecessary treatment | - undermines | patient safety
        because: the person giving the advice earns a fee for each procedure
        starts: topic
        ends: good
    impact: A frightened patient cannot check the advice. They pay for an operation that they never needed, and bear its risks as well.
    rebuttals:
      - kind: shrink
        text: Needless treatment comes from paying by the procedure, which some public systems do too. Salaries, audits and second opinions deal with it without a ban.
      - kind: turn
        text: A fixed public budget has the opposite bias, and rewards withholding care. A private opinion is how some patients learn that they did need treatment.
    defence: Most overtreatment lies in borderline cases that no audit can prove wrong. As long as the hospital earns more from yes, the advice will lean that way.
    question: How can a patient tell whether a private surgeon's advice is medicine or a sales pitch?
  - id: cherry-picking
    side: for
    label: picking the easy cases
    claim: Private providers take the profitable cases and leave costly ones to the public.
    paraphrases:
      - They cherry-pick healthy patients and simple operations.
      - When something goes wrong they call a public ambulance.
      - Insurers drop you once you are old or chronically ill.
      - The taxpayer picks up the bill for private complications.
    paths:
      - chain: private healthcare | + encourages | cherry-picking | - strains | public hospitals
        because: routine surgery pays well and intensive care does not
        starts: topic
        ends: good
    impact: The company keeps the fee while the public carries the risk. Public wards also lose the routine cases on which young surgeons learn.
    example: Many private hospitals in Britain have no intensive care unit, and transfer emergencies to the NHS.
    rebuttals:
      - kind: turn
        text: Doing routine operations elsewhere frees major hospitals for the complex cases that only they can handle. That is a useful division of work.
      - kind: shrink
        text: Without private care the public would fund the easy cases and the hard ones alike. If transfers are the worry, bill the clinic for them.
    defence: A bill does not create an intensive care bed at midnight. The private business only works because a public hospital stands ready to rescue it.
    question: Could a private clinic operate at all without the public emergency department down the road?
  - id: overheads
    side: for
    label: billing and overheads
    claim: Private healthcare wastes money on billing, marketing and profit.
    principle: big-government/first
    paraphrases:
      - Insurance middlemen take a cut and treat nobody.
      - The same operation costs far more privately.
      - One national system would be cheaper to run.
      - Premiums go on advertising and executive bonuses.
    paths:
      - chain: private healthcare | + multiplies | administrative costs | - eat into | spending on patients
        because: each insurer runs its own sales team and claims department
        starts: topic
        ends: good
    impact: The country has only so much to spend on health. The same money in one public system would treat more people.
    rebuttals:
      - kind: deny
        text: Private premiums are people's own money, spent on top of their taxes. Ban the insurance and that money goes on holidays, with no gain to public wards.
      - kind: outweigh
        text: A clinic that keeps its theatres busy and rarely cancels can save more than its billing costs. Low overheads are no bargain if surgeons stand idle.
    defence: Those premiums show that people can afford to spend more on health. Collect it through tax and it buys treatment without the sales commission.
    question: Which patient was ever made better by an insurer's advertising budget?
  - id: own-money
    side: against
    label: paying for your health
    claim: People have the right to spend their own money on their own health.
    principle: freedom-of-choice/first
    paraphrases:
      - It is my body and my savings.
      - I can buy a sports car but not a hip replacement?
      - Patients should be free to choose their doctor.
      - The state cannot make me wait in pain and forbid me to go elsewhere.
    impact: A ban tells someone in pain that the state will not treat them yet, and will punish anyone who does.
    example: Canada's Supreme Court struck down Quebec's ban on private health insurance in a case about long waits.
    rebuttals:
      - kind: deny
        text: Buying treatment is not a purely private act. You are bidding for a scarce surgeon's time against someone who may need it more.
      - kind: outweigh
        text: The freedom to buy care belongs only to those with the money. It counts for less than everyone's claim to be treated by need.
    defence: The number of doctors is not fixed, and paying patients fund more of them. If the state has trained too few, it should not make the sick answer for that.
    question: Why may I spend my savings on a cruise, but not on saving my sight?
  - id: relief
    side: against
    label: relieving public hospitals
    claim: Private patients take pressure off the public health system.
    paraphrases:
      - Everyone who goes private frees up a bed.
      - A ban would dump all those people on the waiting list.
      - They pay their taxes and then pay again for their own care.
      - The state can't afford to replace the private hospitals.
    paths:
      - chain: banning private healthcare | + lengthens | waiting lists | - delay | medical treatment
        because: former paying patients arrive with no extra money behind them
        starts: motion
        ends: good
    impact: The same public budget would have to cover more people. Those who could never afford to go private would wait longer than they do now.
    rebuttals:
      - kind: deny
        text: The private patients would not arrive alone. Their doctors, nurses and theatres would join the public system too, and be used by need.
      - kind: shrink
        text: Private care mostly handles simple planned operations. The real pressure comes from emergencies and frail patients, whom it barely touches.
    defence: Those staff must be paid and those theatres bought. You lose the private money that funded them, and hand the whole bill to the taxpayer.
    question: How does adding every insured patient to the public list make it shorter?
  - id: competition
    side: against
    label: an alternative to monopoly
    claim: Competition from private providers raises the standard of care.
    principle: privatization/first
    paraphrases:
      - A state monopoly gets complacent.
      - Private hospitals are faster and better run.
      - Clinics that can lose customers try harder.
      - Patients need somewhere else to go when the public system fails them.
    paths:
      - chain: private healthcare | + creates | competition | + improves | quality of care
        because: a neglected patient can go to another hospital
        starts: topic
        ends: good
    impact: With one provider, a patient who is dismissed or mistreated has no way out, and the public has nothing to compare it with.
    example: Germany and France both cover everyone using a mix of public and private hospitals.
    rebuttals:
      - kind: deny
        text: Patients can judge the room and the food, but seldom the surgery. Private hospitals compete on comfort, and look good because they take the simple cases.
      - kind: shrink
        text: Public hospitals can be compared with each other, and patients can choose among them. We can have that pressure without anyone paying a fee.
    defence: Patients can certainly judge a cancelled operation or a ward where nobody answers the bell. Hospitals with one owner and one rulebook tend to fail in the same ways.
    question: What makes a hospital improve when its patients are forbidden to go anywhere else?
  - id: new-treatments
    side: against
    label: treatments the state refuses
    claim: Private care offers new treatments that the public system will not fund.
    principle: innovation/first
    paraphrases:
      - Some cancer drugs are only available if you pay.
      - Private clinics invest in the latest technology first.
      - Paying patients fund innovations that later reach everyone.
      - If the state won't cover it, nobody could have it at all.
    paths:
      - chain: private healthcare | + funds | new treatments | - prevent | early deaths
        because: paying patients can adopt a therapy before officials approve the cost
        starts: topic
        ends: bad
    impact: A committee's judgement that a drug is too dear for the taxpayer would become a ruling that you may not have it at any price.
    rebuttals:
      - kind: shrink
        text: Most medical advances are developed and tested in universities and teaching hospitals. Private clinics mainly sell what was proven there.
      - kind: turn
        text: Public systems often refuse a treatment because it does very little. Selling it privately takes a dying person's savings for false hope.
    defence: Public systems also refuse drugs that work, simply because of the price. A few more months may be poor value to a treasury and worth everything to a parent.
    question: If the state will not buy me a drug that works, who is helped by stopping me from buying it?
  - id: medical-tourism
    side: against
    label: going abroad for care
    claim: A ban would move paid treatment abroad or under the table.
    principle: black-market/second
    paraphrases:
      - The rich will just fly to another country for surgery.
      - People will bribe doctors to get seen.
      - You would create a black market in medicine.
      - Connections will replace cash as the way to skip the list.
    paths:
      - chain: banning private healthcare | + encourages | bribery | - corrodes | public trust
        because: people in pain will still pay to be seen sooner
        starts: motion
        ends: good
    impact: The very rich keep their advantage. Everyone else faces a hidden price with no receipt and no right to complain.
    example: In the Soviet Union, where care was officially free, informal payments to doctors were common.
    rebuttals:
      - kind: deny
        text: Bribery grows where doctors are badly paid and nobody checks the lists. Canada tightly restricts private payment without a culture of envelopes.
      - kind: shrink
        text: Few people will travel abroad while ill, and those who do use no surgeon of ours. A small leak is better than a whole second tier.
    defence: Canadians with money do cross the border for care. The longer the wait, the more people will pay to escape it, and our hospitals treat the complications when they return.
    question: Would you stop a patient at the airport on the way to an operation?
  - id: doctors-leave
    side: against
    label: losing doctors
    claim: Doctors would leave if the state were their only possible employer.
    paraphrases:
      - Top specialists would emigrate for better pay.
      - A ban would cause a medical brain drain.
      - Nurses should be free to work for whom they like.
      - Fewer people will study medicine without private practice.
    paths:
      - chain: banning private healthcare | + drives | medical emigration | + worsens | staff shortages
        because: doctors lose income and hold skills wanted in every country
        starts: motion
        ends: bad
    impact: A specialist takes over a decade to train. When one leaves, the public patients and the trainees lose that doctor too.
    rebuttals:
      - kind: shrink
        text: Many doctors do no private work, and the rest have homes and families here. Only a few high earners would uproot themselves over the fees.
      - kind: deny
        text: Doctors mostly leave over exhausting, understaffed wards. Bring private staff into the public service and those conditions improve.
    defence: With a single employer, a government can hold pay down year after year. The only way left for a doctor to resign is to leave medicine or leave the country.
    question: Where does a burnt-out surgeon go when every hospital has the same boss?
