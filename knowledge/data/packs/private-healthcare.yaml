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
    paths:
      - chain: private healthcare | + allows | queue-jumping | - delays | urgent treatment
        because: a surgeon's next free hour goes to whoever can pay for it
        starts: topic
        ends: good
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
      - chain: private healthcare | - drains | senior expertise | + supports | junior doctors' training
        because: experienced surgeons spend their spare sessions away from teaching hospitals
        starts: topic
        ends: good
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
      - chain: private healthcare | + breeds | resistance to tax | - starves | public hospitals
        because: people with insurance resent paying for a service that they seldom use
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
      - chain: private healthcare | + promotes | needless scans | + cause | false alarms
        because: worried healthy people are the easiest customers to sell to
        starts: topic
        ends: bad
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
      - chain: private healthcare | + generates | emergency transfers | - burden | public hospitals
        because: clinics without intensive care send their complications elsewhere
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
      - chain: private healthcare | + funds | shareholder dividends | - divert | money for care
        because: investors expect a return on every operation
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
  - id: dual-practice
    side: for
    label: doctors with two jobs
    claim: Doctors who also work privately profit from long public waiting lists.
    paraphrases:
      - The same consultant can see you next week if you pay.
      - It's a conflict of interest.
      - Why would a surgeon clear the queue that brings him customers?
    paths:
      - chain: private healthcare | + rewards | long public queues | - harm | patients who cannot pay
        because: a consultant's private income depends on people tiring of the wait
        starts: topic
        ends: good
    impact: The people best placed to shorten the wait are the ones who lose money if it shortens. No other public service would allow that.
    rebuttals:
      - kind: deny
        text: Queues are set by beds, theatres and budgets, which no surgeon controls. Private work is done in evenings that the state was not paying for.
      - kind: shrink
        text: A contract can fix a doctor's public hours and forbid him to recruit from his own list. That ends the conflict without closing a single clinic.
    defence: Nobody has to sabotage anything. He just declines the extra public session, because the same Saturday pays far more across the road.
    question: Would you let a passport officer run a paid fast lane in his spare time?
  - id: medical-debt
    side: for
    label: ruin by medical bills
    claim: Private healthcare drives sick people into debt.
    paraphrases:
      - Families go bankrupt over cancer bills.
      - People remortgage the house for an operation.
      - Desperate patients will pay anything and the clinics know it.
    paths:
      - chain: private healthcare | + creates | medical debt | + pushes up | poverty
        because: a frightened patient will agree to almost any price
        starts: topic
        ends: bad
    impact: Illness takes a person's income just as the bills arrive. A family can lose its home and still lose the patient.
    example: Many Americans turn to online fundraising to pay for cancer treatment.
    rebuttals:
      - kind: deny
        text: Medical bankruptcy comes from having no public cover. Where everyone has that, going private is a choice and nobody is forced into debt.
      - kind: turn
        text: Someone borrows for an operation because the wait is worse than the debt. Take away that option and she is left with the pain.
    defence: A choice between debt and two years of pain is hardly free. As more people pay, the public service retreats, and paying stops being optional.
    question: What price would you refuse if it were your child on the table?
  - id: denied-claims
    side: for
    label: insurers refusing to pay
    claim: Private insurers make their money by refusing care to the sick.
    principle: fixable/second
    paraphrases:
      - They exclude pre-existing conditions.
      - Claims get denied on the small print.
      - Premiums shoot up as soon as you're old or ill.
    paths:
      - chain: private healthcare | + rewards | refused claims | - delay | vital treatment
        because: every bill that an insurer avoids is added to its profit
        starts: topic
        ends: good
    impact: People pay for years while they are well. They find out what the policy is worth when they are too ill to fight.
    rebuttals:
      - kind: shrink
        text: The Netherlands and Switzerland make insurers accept everybody and cover a set list of treatments. Regulation deals with this without a ban.
      - kind: turn
        text: Public systems refuse treatment too, by rationing drugs and making people wait. Under your ban that refusal is final.
    defence: A public body that says no spends the saving on another patient. An insurer keeps it, so it will look for a way round every rule.
    question: Why trust a company with your health when it earns most by not treating you?
  - id: single-buyer
    side: for
    label: one buyer for medicines
    claim: A single public system can bargain down the price of drugs and treatment.
    principle: big-government/first
    paraphrases:
      - One big buyer gets the best deal.
      - Look what Americans pay for insulin.
      - Private hospitals bid up the cost of everything.
    paths:
      - chain: banning private healthcare | + strengthens | public bargaining power | - curbs | inflated drug prices
        because: a manufacturer has no other customer in the country
        starts: motion
        ends: bad
    impact: Every pound not handed to a drug company treats somebody else. The same budget reaches more patients.
    rebuttals:
      - kind: deny
        text: A public system that treats most of the country already has that buying power. A small private sector beside it does not weaken its hand.
      - kind: turn
        text: A sole buyer that drives too hard a bargain finds that new drugs are launched elsewhere. Patients then cannot get them at any price.
    defence: A company holds out longer when it can sell privately and let desperate patients shame the minister. With one customer it has to settle.
    question: Why should we bid against ourselves for the same medicine?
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
    paths:
      - chain: banning private healthcare | - removes | control over treatment | + protects | personal dignity
        because: an official alone decides when and how a person is treated
        starts: motion
        ends: good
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
      - chain: private healthcare | + frees up | public money | + funds | care for poorer patients
        because: those who go private still pay their taxes in full
        starts: topic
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
      - chain: private healthcare | + provides | a benchmark | + drives | public hospital reform
        because: patients can see the same operation done sooner elsewhere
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
      - chain: private healthcare | + pioneers | new techniques | + benefit | public patients
        because: early customers pay the high prices that come before mass use
        starts: topic
        ends: good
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
      - chain: banning private healthcare | + encourages | surgery abroad | + leads to | untreated complications
        because: anyone with savings can fly to a clinic far from home
        starts: motion
        ends: bad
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
      - chain: banning private healthcare | - weakens | doctors' bargaining power | + protects | working conditions
        because: a badly treated doctor has no other employer to go to
        starts: motion
        ends: good
    impact: A specialist takes over a decade to train. When one leaves, the public patients and the trainees lose that doctor too.
    rebuttals:
      - kind: shrink
        text: Many doctors do no private work, and the rest have homes and families here. Only a few high earners would uproot themselves over the fees.
      - kind: deny
        text: Doctors mostly leave over exhausting, understaffed wards. Bring private staff into the public service and those conditions improve.
    defence: With a single employer, a government can hold pay down year after year. The only way left for a doctor to resign is to leave medicine or leave the country.
    question: Where does a burnt-out surgeon go when every hospital has the same boss?
  - id: takeover-cost
    side: against
    label: the cost of taking over
    claim: The state cannot afford to replace everything that private healthcare provides.
    paraphrases:
      - Taxes would have to soar.
      - You'd have to buy out every private hospital.
      - Why make taxpayers fund care the rich were happy to pay for?
    paths:
      - chain: banning private healthcare | - drains | the health budget | + pays for | care for the poor
        because: the state must compensate owners and treat all their former patients
        starts: motion
        ends: good
    impact: We would spend a fortune to end up with the same beds and doctors. The first new money would go on the wealthy patients' operations.
    rebuttals:
      - kind: deny
        text: The country already pays for those beds, through premiums and fees. Collect the same money in tax and it buys more care, with no profit taken out.
      - kind: shrink
        text: A buyout is paid once, and the state gets hospitals in return. That is far quicker than building them.
    defence: Premiums are paid willingly, and the tax would have to be won at an election. The patients arrive at once, whether or not the money follows.
    question: Which tax would you raise to pay for operations that people are now buying for themselves?
  - id: no-escape
    side: against
    label: nowhere else to turn
    claim: A ban leaves patients with no way out when the public system fails them.
    principle: freedom-of-choice/first
    paraphrases:
      - What if the state hospital misdiagnoses you?
      - People would die on waiting lists with no alternative.
      - You need a safety valve and a second opinion.
    paths:
      - chain: banning private healthcare | - removes | independent second opinions | + catch | missed diagnoses
        because: every doctor would work under the same rules and the same budget
        starts: motion
        ends: good
    impact: A woman who knows that something is wrong, and has been sent home three times, can now pay for a scan. You would make that an offence.
    example: Canada's Supreme Court struck down Quebec's ban on private insurance because of long public waits.
    rebuttals:
      - kind: shrink
        text: That way out is open only to those with money. A right to a second opinion at another public hospital would protect everybody.
      - kind: turn
        text: The escape route is why the failures last. The patients most able to force a change leave quietly, and the rest are sent home as before.
    defence: A second public doctor works to the same guideline and the same queue. And she cannot wait for a reform that her suffering might one day inspire.
    question: What do you say to someone in pain who could be treated tomorrow, and whom you forbid to be?
  - id: gaps
    side: against
    label: care the state leaves out
    claim: Private providers supply whole kinds of care that the state barely offers.
    paraphrases:
      - What about dentists, opticians and physios?
      - Most therapy and IVF is private.
      - Is the taxpayer going to fund cosmetic surgery or does it just vanish?
    paths:
      - chain: banning private healthcare | - closes | dental and therapy practices | + relieve | everyday suffering
        because: these services live on fees that patients could no longer pay
        starts: motion
        ends: good
    impact: Ordinary people pay for a filling, a counsellor or a last try for a baby. Those needs will always come behind cancer in a public budget.
    rebuttals:
      - kind: shrink
        text: The ban need only cover medically necessary care, and the state would take on those dentists and therapists. Anyone could still buy a cosmetic procedure.
      - kind: turn
        text: The state neglects teeth and mental health because people with money can buy them. That is what a private market does to any service in the end.
    defence: Then an official must draw the line, and anything useful that he will not fund is either banned or sold. If it is sold, you have private healthcare again.
    question: When the state refuses a couple another round of fertility treatment, may they pay for it or not?
  - id: investment
    side: against
    label: private money for hospitals
    claim: Private investment adds hospitals and equipment that the state would never build.
    principle: privatization/first
    paraphrases:
      - Private clinics bring extra beds and scanners.
      - The NHS sends its own patients to them to clear backlogs.
      - Investors take the risk instead of taxpayers.
    paths:
      - chain: private healthcare | + adds | beds and scanners | + speed up | diagnosis and treatment
        because: investors will build wherever patients are waiting
        starts: topic
        ends: good
    impact: Public building budgets are the first thing cut in a hard year. A second source of money keeps capacity growing when the treasury says no.
    rebuttals:
      - kind: deny
        text: A scanner treats nobody without staff, and those come from the public hospital. The building is new, and the capacity has only moved.
      - kind: shrink
        text: Investors build in wealthy suburbs, for simple operations. They add little where the need is greatest.
    defence: Surgeons often stand idle for want of a theatre or a bed. Give them another one and more operations get done.
    question: If the state would have built those hospitals, why has it not?
  - id: human-right
    side: for
    answer_only: true
    label: health as a right
    claim: Healthcare is a human right and should not be for sale.
    paraphrases:
      - Nobody should profit from sickness.
      - Health isn't a commodity like a car.
      - A rich life isn't worth more than a poor one.
    rebuttals:
      - text: Food and shelter are rights too, and we guarantee them without banning grocers or builders. A right to care means that everyone gets enough, and stopping one person's treatment gives it to nobody else.
  - id: america
    side: for
    answer_only: true
    label: the American system
    claim: America shows what private healthcare does to a country.
    paraphrases:
      - The US spends the most and people die younger.
      - Millions there are uninsured.
      - Do you want to pay thousands for an ambulance?
    rebuttals:
      - text: America's failing is that it lacks universal cover, which I support. France, Germany and Australia cover everyone and allow private care, and they get excellent results.
  - id: canada
    side: for
    answer_only: true
    label: Canada and Cuba
    claim: Countries that restrict private care show that one system for all can work.
    paraphrases:
      - Canada doesn't let you pay to skip the queue.
      - Cuba has great outcomes with no private hospitals.
      - Canadians are proud that everybody is treated alike.
    rebuttals:
      - text: Canada has some of the longest waits in the rich world, and those who can afford it cross the border. Cuba has empty pharmacies and special clinics for its elite.
  - id: nationalise
    side: for
    answer_only: true
    label: absorbing private hospitals
    claim: Private hospitals and staff would simply join the public system.
    paraphrases:
      - We'd nationalise them so no capacity is lost.
      - The doctors and beds don't vanish.
      - Phase it in over ten years and buy them out.
    rebuttals:
      - text: The buildings would transfer, and the fees that ran them would stop. You would have the same beds, all their patients, and a new bill for the taxpayer.
  - id: tax-instead
    side: for
    answer_only: true
    label: taxes in place of premiums
    claim: The money now spent on premiums can be raised in tax instead.
    paraphrases:
      - Tax the rich to fund the extra patients.
      - People would pay less in tax than they do for insurance.
      - We'd put all that cash into the NHS.
    rebuttals:
      - text: If you can win that tax rise, you can fix the public system without banning anything. If you cannot, the ban just adds patients to the same budget.
  - id: false-choice
    side: for
    answer_only: true
    label: a choice only for some
    claim: The freedom to go private means nothing to those who cannot afford it.
    paraphrases:
      - It's choice for the rich and queues for the rest.
      - A cleaner doesn't get to pick her surgeon.
      - Your liberty argument only covers the top tenth.
    rebuttals:
      - text: Plenty of those patients are builders and pensioners spending their savings to walk again. A freedom that not everyone can afford is a reason to help the others, and removing it helps none of them.
  - id: not-a-market
    side: for
    answer_only: true
    label: patients as customers
    claim: Competition cannot work in medicine, because patients cannot shop around.
    paraphrases:
      - You don't compare prices from an ambulance.
      - Patients can't judge if a surgeon is any good.
      - Private hospitals compete on carpets and menus.
    rebuttals:
      - text: Most private care is planned weeks ahead, with time to ask a family doctor and compare results. Laser eye surgery became better and more affordable in just that way.
  - id: doctors-stay
    side: for
    answer_only: true
    label: why doctors would stay
    claim: Doctors would stay in the public system if private work ended.
    paraphrases:
      - Most go into medicine to help people.
      - They won't uproot their families over a side income.
      - We'd pay them properly so there's no exodus.
    rebuttals:
      - text: Doctors already leave for Australia and the Gulf over pay and conditions. It takes only a few senior surgeons going, or retiring early, to close a whole department.
  - id: few-travel
    side: for
    answer_only: true
    label: few would go abroad
    claim: Very few patients would go abroad or pay illegally after a ban.
    paraphrases:
      - You can't run a secret operating theatre.
      - Nobody flies out for a GP visit or an emergency.
      - If a few billionaires leave at least they aren't using our doctors.
    rebuttals:
      - text: Ordinary people already fly abroad for hips and teeth. And paying illegally needs no secret theatre, only an envelope for the public surgeon, as was routine in the Soviet bloc.
  - id: trained-by-us
    side: for
    answer_only: true
    label: doctors trained at public expense
    claim: Private hospitals live off doctors whom the taxpayer trained.
    paraphrases:
      - We pay for medical school and they poach the graduates.
      - The private sector trains nobody.
      - Doctors owe their skills to the public.
    rebuttals:
      - text: Most of those doctors give the public system decades of work, and do private sessions on top. If training is the complaint, charge private hospitals a levy for it.
  - id: like-justice
    side: for
    answer_only: true
    label: things money should not buy
    claim: Some things should not be bought, and medical priority is one of them.
    paraphrases:
      - You can't pay for a faster fire engine.
      - We don't let the rich buy organs or votes.
      - We don't auction seats on a lifeboat.
    rebuttals:
      - text: Donated organs and votes are fixed in number, so buying one takes it from somebody else. Operations are not, and a paying patient funds one that would not otherwise have happened.
  - id: creeping
    side: for
    answer_only: true
    label: creeping privatisation
    claim: A private sector keeps growing until the public service is only for the poor.
    paraphrases:
      - Look at what happened to NHS dentistry.
      - It's privatisation by the back door.
      - Health companies lobby to run the public system down.
    rebuttals:
      - text: Britain has had private hospitals since the day that its health service began, and the public budget has multiplied. People go private after a service is neglected, so the cure is to fund it.
  - id: mixed-systems
    side: against
    answer_only: true
    label: successful mixed systems
    claim: The best health systems combine public and private care.
    paraphrases:
      - Look at Germany, France and Australia.
      - Singapore and Switzerland use private providers and get top results.
      - Hardly any country bans it.
    rebuttals:
      - text: Those countries do well through generous funding and tight control of prices. Even so, the privately insured in Germany and Australia are seen sooner than sicker people who are not.
  - id: fix-public
    side: against
    answer_only: true
    label: improving public care instead
    claim: We should improve public healthcare instead of banning the alternative.
    paraphrases:
      - Fund the NHS properly and nobody will need to go private.
      - Level up, don't level down.
      - A ban doesn't add one nurse.
    rebuttals:
      - text: That improvement has been promised for decades by people who never have to wait themselves. Put them in the same queue, with the staff who now work privately, and it will come.
  - id: regulate
    side: against
    answer_only: true
    label: regulating private providers
    claim: Regulation and taxes can deal with the faults of private healthcare.
    paraphrases:
      - Cap their prices and make insurers take everyone.
      - Put a levy on private care to fund the public side.
      - Require doctors to do their public hours first.
    rebuttals:
      - text: No rule removes the thing being sold, which is treatment ahead of someone who needs it more. Regulate that away and there is no business left.
  - id: canada-waits
    side: against
    answer_only: true
    label: the queues in Canada
    claim: Countries that suppress private care end up with terrible waits.
    paraphrases:
      - Canadians wait months and go to America for surgery.
      - Soviet medicine was queues and bribes.
      - State monopolies are always slow and inefficient.
    rebuttals:
      - text: Canada waits because it has few doctors and beds for its size. Britain and Ireland allow all the private care that anyone can buy, and their queues are dreadful too.
  - id: other-goods
    side: against
    answer_only: true
    label: other things money buys
    claim: We let people buy better food, housing and schooling, so why not healthcare?
    paraphrases:
      - Would you ban private schools and gyms too?
      - I can buy a sports car but not a new hip?
      - I can pay for my dog's scan and not my own.
    rebuttals:
      - text: Buying a car does not push anyone else down a list. There are only so many surgeons, and the hour that you buy is taken from a patient in greater need.
  - id: pay-twice
    side: against
    answer_only: true
    label: patients who pay twice
    claim: Private patients pay for the public system without using it.
    paraphrases:
      - They pay their taxes and their premiums.
      - Every one who goes private frees a place in the queue.
      - They're subsidising everyone else.
    rebuttals:
      - text: A private patient leaves the queue and takes a surgeon with him. He also comes straight back for emergencies, intensive care and anything else that is truly costly.
  - id: not-just-rich
    side: against
    answer_only: true
    label: ordinary private patients
    claim: Many private patients are ordinary people rather than the rich.
    paraphrases:
      - Loads get cover through their job.
      - My gran used her savings for a cataract operation.
      - A self-employed builder can't wait a year for his knee.
    rebuttals:
      - text: They are paying out of desperation for care that their taxes should have bought. I want those same surgeons treating them without charge, along with the neighbour who has no savings.
  - id: elite-escape
    side: against
    answer_only: true
    label: how elites would escape
    claim: The powerful would never really share the public queue.
    paraphrases:
      - Billionaires will fly to Switzerland.
      - Ministers will pull strings for a private room.
      - Only the middle class would be trapped.
    rebuttals:
      - text: A few billionaires may fly. The judges, editors and managers who shape opinion will not go abroad for every scan, and they are numerous enough to move a government.
  - id: poor-countries
    side: against
    answer_only: true
    label: countries with weak public systems
    claim: In poorer countries private clinics are often the only care available.
    paraphrases:
      - Most Indians rely on private doctors.
      - Mission hospitals serve places the state never reached.
      - Ban them in Nigeria and people have nothing.
    rebuttals:
      - text: Fees at those clinics push millions into poverty, and the poorest go without. I would bring the same doctors and mission hospitals on to the public payroll before ending the charges.
  - id: research
    side: against
    answer_only: true
    label: profit and medical research
    claim: Without private profit there would be less medical research.
    paraphrases:
      - Who will develop new drugs?
      - Pharma companies gave us the covid vaccines.
      - Innovation comes from the market and not from bureaucrats.
    rebuttals:
      - text: Drug companies would still sell to the public system, which is their biggest customer already. Most trials are run in public and university hospitals, and hardly any in private clinics.
  - id: jobs
    side: against
    answer_only: true
    label: jobs in private medicine
    claim: A ban would destroy a large industry and its jobs.
    paraphrases:
      - Thousands of clinic and insurance staff would be sacked.
      - We'd lose the income from foreign patients.
      - You're confiscating people's businesses.
    rebuttals:
      - text: Every nurse, doctor and porter would be wanted in the public system the next morning, and owners would be compensated. Only the selling and billing would go, and those never cured anybody.
  - id: better-care
    side: against
    answer_only: true
    label: the quality of private care
    claim: Private hospitals give better and quicker care than public ones.
    paraphrases:
      - You get your own room and more time with the doctor.
      - They're cleaner and run more efficiently.
      - Why ban the part that actually works?
    rebuttals:
      - text: Any hospital looks good if it picks healthy patients and has no emergency department. When something goes badly wrong there, they call an ambulance to the public one.
