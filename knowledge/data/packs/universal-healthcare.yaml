format: 1
id: universal-healthcare
motion: We should provide universal free healthcare
topic_side: for
same: [We should provide universal healthcare, Healthcare should be free for everyone, Healthcare should be free, We should adopt single-payer healthcare, The government should provide free medical care for all, We should introduce Medicare for All, Healthcare should be free at the point of use, We should have a national health service, We support universal healthcare, Universal healthcare does more good than harm]
opposite: [We oppose universal healthcare, We should abolish free healthcare, People should pay for their own healthcare, Universal free healthcare does more harm than good]
author: model-written
points:
  - id: right-to-care
    side: for
    label: care according to need
    claim: Nobody should be denied medical treatment because they cannot pay.
    principle: welfare-state/first
    paraphrases:
      - Healthcare is a human right.
      - Poor people deserve a doctor as much as the rich.
      - You don't choose to get cancer.
      - No one should die for lack of insurance.
    impact: Illness is largely luck, and a child picks neither her body nor her parents' income. Neither should decide whether she gets to grow up.
    rebuttals:
      - kind: shrink
        text: That is a case for covering those who cannot afford treatment. It does not show why the state should also pay the bills of everyone who can.
      - kind: deny
        text: Declaring care free does not create a single doctor. People are still denied treatment, by a waiting list or a funding committee.
    defence: Every means test leaves someone just above the line or lost in the paperwork. And where care is scarce, the sickest should go first.
    question: What should happen to a diabetic who cannot afford insulin?
  - id: medical-debt
    side: for
    label: medical debt
    claim: Free healthcare stops an illness from ruining a family financially.
    principle: the-vulnerable/first
    paraphrases:
      - People go bankrupt over hospital bills.
      - One accident can wipe out your life savings.
      - Even insured patients get crushed by deductibles.
      - You shouldn't have to crowdfund your chemotherapy.
    paths:
      - chain: universal healthcare | - prevents | medical debt | + deepens | poverty
        because: the cost of an illness is shared among all taxpayers
        starts: topic
        ends: bad
    impact: The bill arrives just when you are too ill to earn. A family can beat the disease and still lose the house.
    example: In the United States, patients routinely turn to crowdfunding to pay medical bills.
    rebuttals:
      - kind: shrink
        text: Ruin comes from rare, enormous bills. Catastrophic cover and a cap on yearly costs prevent it without making every appointment free.
      - kind: turn
        text: Families still pay for free healthcare, through tax on every wage and purchase. For some that is a permanent strain larger than the bills that they had.
    defence: Tax falls when your income falls, and a hospital bill does not. For a family with no savings, even a capped charge is a catastrophe.
    question: How is a cleaner supposed to save up for a premature baby?
  - id: early-treatment
    side: for
    label: catching illness early
    claim: People see a doctor sooner when the visit costs them nothing.
    principle: public-health/first
    paraphrases:
      - Prevention is cheaper than emergency care.
      - The uninsured wait until it is too late.
      - Free check-ups catch cancer and heart disease early.
      - Untreated infections spread to everyone else.
    paths:
      - chain: free healthcare | + encourages | early diagnosis | - prevents | serious illness
        because: nobody has to weigh a symptom against the rent
        starts: topic
        ends: bad
    impact: High blood pressure takes a cheap tablet to treat. Left alone, it becomes a stroke that costs someone their speech.
    rebuttals:
      - kind: turn
        text: When visits are free, appointments fill up. A patient with an early symptom can end up waiting longer than a modest fee would ever have delayed them.
      - kind: shrink
        text: We can make screening, vaccines and basic check-ups free on their own. Early diagnosis does not require paying for the whole of medicine.
    defence: People avoid even a free test when they cannot afford what it might find. Early diagnosis works when the treatment is covered too.
    question: Who gains when someone ignores a lump until it brings them to the emergency room?
  - id: efficiency
    side: for
    label: cutting waste and prices
    claim: A single public system buys the same care for less money.
    principle: big-government/first
    paraphrases:
      - Insurance companies waste a fortune on paperwork and profit.
      - One big buyer can negotiate lower drug prices.
      - America spends the most and still doesn't cover everyone.
      - Single payer cuts out the middlemen.
    paths:
      - chain: universal public healthcare | + concentrates | bargaining power | - holds down | medical costs
        because: drug firms must deal with one buyer for the whole country
        starts: topic
        ends: bad
    impact: Money spent on billing departments and disputed claims treats nobody. It comes out of wages just as surely as a tax does.
    example: The United States spends far more per person on health than Britain, and still leaves people uninsured.
    rebuttals:
      - kind: deny
        text: Public systems often spend less because they provide less, with fewer scanners, older buildings and longer waits. That is not the same care at a lower price.
      - kind: turn
        text: A single buyer saves by squeezing pay and prices. Doctors leave and new medicines arrive late, so patients bear the saving.
    defence: The very same drug from the very same factory costs less where a public system bargains for it. Nobody's care is worse for that, or for having no bill to process.
    question: What does a patient gain from an insurer and a hospital each paying staff to argue over the bill?
  - id: job-lock
    side: for
    label: freedom to change jobs
    claim: Guaranteed healthcare frees workers from depending on an employer for cover.
    principle: workers-rights/first
    paraphrases:
      - People stay in bad jobs just for the health insurance.
      - Lose your job and you lose your doctor.
      - More people would start businesses if they were covered.
      - Small firms would not have to provide medical plans.
    paths:
      - chain: universal healthcare | + increases | job mobility | + drives | economic growth
        because: cover follows the person from one employer to the next
        starts: topic
        ends: good
    impact: A parent with a sick child can leave a bullying boss or start a firm without gambling the child's treatment.
    rebuttals:
      - kind: shrink
        text: Tying insurance to a job is a quirk that can be fixed by itself. Swiss residents buy their own policies and keep them when they change employer.
      - kind: turn
        text: The payroll taxes that fund free care make every worker dearer to hire. It is harder to change jobs when fewer are on offer.
    defence: A portable policy still has a premium, due in the very months when you have no wage. Employers already bear the cost of cover, so moving it into tax adds no new burden.
    question: Why should being made redundant interrupt someone's cancer treatment?
  - id: uninsurable
    side: for
    label: patients insurers avoid
    claim: Health insurance markets fail the people who most need treatment.
    principle: privatization/second
    paraphrases:
      - Insurers turn away anyone with a pre-existing condition.
      - They make their profit by denying claims.
      - The old and chronically ill cannot get affordable cover.
      - You can't shop around from the back of an ambulance.
    paths:
      - chain: universal healthcare | + guarantees | cover for chronic illness | - prevents | early deaths
        because: everyone joins one pool whatever their medical history
        starts: topic
        ends: bad
    impact: To an insurer, a child born with a heart defect is a loss to avoid. She stays one for the rest of her life.
    rebuttals:
      - kind: deny
        text: Insurers can be required to accept the sick at the same price as the healthy, as they are in the Netherlands. That needs rules, and does not need free care.
      - kind: turn
        text: A state budget also sees expensive patients as a cost to control. When the only payer refuses your treatment, there is no rival to go to.
    defence: Insurers made to take the sick still profit by putting them off, through narrow networks and slow approvals. A system that covers everyone for life has nobody to offload them on.
    question: Why would an insurer ever compete for a customer with cystic fibrosis?
  - id: taxes
    side: against
    label: the tax bill
    claim: Free healthcare for everyone demands ever higher taxes.
    principle: subsidies/second
    paraphrases:
      - It isn't free because taxpayers foot the bill.
      - The country cannot afford to pay for everyone's treatment.
      - An ageing population will bankrupt the system.
      - Hospitals will swallow the budget for schools and everything else.
    paths:
      - chain: universal free healthcare | + raises | taxes | - squeeze | household incomes
        because: the state takes on every bill of an ageing population
        starts: topic
        ends: good
    impact: There is always another treatment to fund. Ordinary earners pay more each year, while housing and schools, which also keep people well, go short.
    rebuttals:
      - kind: deny
        text: Households already pay for healthcare in premiums, fees and lower wages. The tax replaces those payments, so it is the total that counts.
      - kind: turn
        text: Ageing raises medical costs under any system. One public budget has the power to restrain prices, which scattered patients never have.
    defence: You are adding people who had no cover and removing every charge, so use will rise. No government finds it easy to withdraw a free treatment once voters have it.
    question: Which tax would you raise when the health budget next outgrows the economy?
  - id: waiting-lists
    side: against
    label: waiting lists
    claim: Free healthcare ends up rationing treatment through long waits.
    principle: price-interference/second
    paraphrases:
      - You wait months for an operation in Britain or Canada.
      - Hospitals would be overwhelmed.
      - There aren't enough doctors to see everyone.
      - Patients get worse or die in the queue.
    paths:
      - chain: free healthcare | + lengthens | waiting lists | - delay | medical treatment
        because: demand rises while a fixed budget limits beds and staff
        starts: topic
        ends: good
    impact: A year waiting for a hip is a year of pain and lost work. The patient has paid in tax and still has no treatment.
    example: Long waits for planned surgery are a persistent problem in both Britain and Canada.
    rebuttals:
      - kind: deny
        text: Waiting times depend on how many staff and beds you fund. Britain cut its waits sharply when it invested, and care stayed free throughout.
      - kind: outweigh
        text: Charging shortens the queue only by keeping the poor out of it. A wait ordered by medical need is better than never being seen.
    defence: The waits came back as soon as money was tight. When care depends on one annual budget, delay is always the easiest cut for a minister to make.
    question: What good is free surgery that comes after the damage is permanent?
  - id: overuse
    side: against
    label: wasted appointments
    claim: People overuse medical care when it costs them nothing.
    principle: moral-hazard/second
    paraphrases:
      - Patients will go to the doctor for every sniffle.
      - Nobody minds missing an appointment that is free.
      - A small fee makes you think twice.
      - Emergency rooms fill up with trivial complaints.
    paths:
      - chain: free healthcare | + encourages | needless appointments | - use up | doctors' time
        because: a visit for a cold costs the patient nothing
        starts: topic
        ends: good
    impact: Each missed slot or needless scan is taken from someone who is really ill.
    rebuttals:
      - kind: turn
        text: Patients cannot tell a trivial symptom from a serious one, which is why they need a doctor. Fees deter the necessary visits along with the needless.
      - kind: shrink
        text: Most health spending goes on the seriously ill. Nobody has chemotherapy or a bypass just because it is free.
    defence: A modest charge with exemptions for the poor and chronically ill leaves real need covered. Even Sweden asks patients to pay something for a visit.
    question: Why would anyone bother to cancel an appointment that costs nothing to miss?
  - id: monopoly
    side: against
    label: choice and quality
    claim: A state health monopoly has little reason to serve patients well.
    principle: privatization/first
    paraphrases:
      - Government-run hospitals are bureaucratic and inefficient.
      - Competition keeps the standard of care high.
      - I want to choose my own doctor and plan.
      - Officials will decide which treatments you may have.
    paths:
      - chain: state healthcare | - weakens | competition | + improves | quality of care
        because: hospitals receive their budget whether or not patients are satisfied
        starts: topic
        ends: good
    impact: A patient who is neglected or refused has already paid through tax, and cannot take that money anywhere else.
    rebuttals:
      - kind: deny
        text: Public payment does not require one provider. Patients can choose among doctors and hospitals, with the funding following them.
      - kind: shrink
        text: Competition is weak in medicine under any system. Most towns have one hospital, and few patients can judge a surgeon before the operation.
    defence: A choice of hospital means little when one payer fixes the price and the list of treatments for all of them. Doing better earns them nothing extra.
    question: Where does a patient turn when the only health plan says no?
  - id: innovation
    side: against
    label: future treatments
    claim: State control of health spending weakens the reward for medical innovation.
    principle: innovation/first
    paraphrases:
      - Price controls mean fewer new drugs.
      - Profit is what pays for medical breakthroughs.
      - Public systems are slow to adopt the latest technology.
      - Other countries free-ride on research that American patients fund.
    paths:
      - chain: single-payer healthcare | - discourages | medical investment | + produces | new treatments
        because: one dominant buyer forces down the price of each discovery
        starts: topic
        ends: good
    impact: The saving shows in this year's budget. The cost is a dementia drug that is never developed, and nobody knows to protest.
    rebuttals:
      - kind: deny
        text: A public system can pay well for real breakthroughs and refuse to overpay for copies. Covering everybody also gives inventors more patients to sell to.
      - kind: outweigh
        text: A breakthrough is no use to someone who cannot afford it. People are dying now for want of treatments that were invented long ago.
    defence: A minister facing an election will always favour a lower price today over a cure in fifteen years. Investors know it and put their money elsewhere.
    question: If every country bargains drug prices down, who pays for the trials that fail?
  - id: responsibility
    side: against
    label: paying for others
    claim: People should not be made to fund care for those able to pay themselves.
    principle: big-government/second
    paraphrases:
      - Your health is your own responsibility.
      - Why should I pay for someone else's smoking and drinking?
      - Help the needy but let everyone else buy insurance.
      - Millionaires don't need free doctors at my expense.
    impact: A shop worker is taxed to cover a wealthy retiree's check-ups, and loses the right to decide how much cover her own family needs.
    rebuttals:
      - kind: deny
        text: The wealthy pay far more into a tax-funded health service than they take out. Including them costs the low earner nothing, and saves running a means test.
      - kind: turn
        text: A health service only for the poor becomes a poor service. When the well-off rely on the same wards, they make sure that those wards are funded.
    defence: The tax paid by the rich could do more if it were not handed back as their own free care. Aim it at those in need, and the same money buys them better treatment.
    question: Why should a hospital short of money treat a millionaire for nothing?
