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
    paths:
      - chain: free healthcare | - removes | price barriers | + cause | avoidable deaths
        because: a doctor asks what is wrong without asking who will pay
        starts: topic
        ends: bad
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
      - chain: universal healthcare | + protects | family savings | + provide | security in old age
        because: nobody has to sell a house to pay for chemotherapy
        starts: topic
        ends: good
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
      - chain: free healthcare | - reduces | emergency admissions | - overload | hospitals
        because: people keep taking tablets that they would otherwise skip to save money
        starts: topic
        ends: good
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
      - chain: universal public healthcare | - discourages | needless procedures | - waste | medical resources
        because: a salaried doctor earns nothing by ordering another scan
        starts: topic
        ends: good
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
      - chain: universal healthcare | + encourages | new businesses | + create | jobs
        because: a founder can resign without losing the family's cover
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
      - chain: universal healthcare | - ends | cherry-picking by insurers | - harms | the chronically ill
        because: nobody can profit by turning away an expensive patient
        starts: topic
        ends: good
    impact: To an insurer, a child born with a heart defect is a loss to avoid. She stays one for the rest of her life.
    rebuttals:
      - kind: deny
        text: Insurers can be required to accept the sick at the same price as the healthy, as they are in the Netherlands. That needs rules, and does not need free care.
      - kind: turn
        text: A state budget also sees expensive patients as a cost to control. When the only payer refuses your treatment, there is no rival to go to.
    defence: Insurers made to take the sick still profit by putting them off, through narrow networks and slow approvals. A system that covers everyone for life has nobody to offload them on.
    question: Why would an insurer ever compete for a customer with cystic fibrosis?
  - id: contagion
    side: for
    label: stopping infections
    claim: Free healthcare protects everyone from infectious disease.
    principle: public-health/first
    paraphrases:
      - Viruses don't check your insurance.
      - Covid showed we're only as safe as the poorest person.
      - People who can't afford a test keep spreading it.
    paths:
      - chain: free healthcare | + encourages | prompt testing | - contains | epidemics
        because: a person with a fever has no bill to fear
        starts: topic
        ends: bad
    impact: The cook who cannot afford to have his cough checked goes on making everybody's lunch.
    rebuttals:
      - kind: shrink
        text: Vaccines and treatment for infections can be free without making everything else free. Most health spending goes on conditions that nobody can catch.
      - kind: deny
        text: Countries with free healthcare were hit hard by covid too. Epidemics are stopped by tracing, vaccines and sick pay, whoever pays the hospital.
    defence: Nobody knows that a cough is tuberculosis until a doctor has seen it. The visit has to be free before the diagnosis.
    question: Do you want the person beside you on the bus to be putting off a test because of the price?
  - id: paperwork
    side: for
    label: billing and paperwork
    claim: Private insurance wastes vast sums on billing and paperwork.
    principle: big-government/first
    paraphrases:
      - American hospitals have armies of billing staff.
      - Doctors spend hours arguing with insurers.
      - Premiums go on marketing and profit, not care.
    paths:
      - chain: universal public healthcare | - cuts | billing bureaucracy | - eats up | doctors' time
        because: nobody has to check a policy or chase a patient for payment
        starts: topic
        ends: good
    impact: One office is paid to send the claim and another is paid to refuse it. The patient funds both and is treated by neither.
    rebuttals:
      - kind: deny
        text: State systems have their own armies of managers, targets and forms. The paperwork changes its name and stays.
      - kind: turn
        text: Checking claims is how fraud and needless treatment get caught. A system that pays without asking saves on clerks and loses far more.
    defence: One set of rules needs fewer managers than hundreds of competing policies. A public system also has no advertising to buy and no dividend to pay.
    question: Which patient was ever cured by a billing department?
  - id: children
    side: for
    label: a healthy start
    claim: Free healthcare gives every child a healthy start.
    principle: the-vulnerable/first
    paraphrases:
      - Kids don't choose their parents' income.
      - Infant mortality is lower with universal care.
      - Poor mothers skip check-ups in pregnancy.
    paths:
      - chain: free healthcare | + improves | children's health | + widens | equal opportunity
        because: parents never have to price a check-up before booking it
        starts: topic
        ends: good
    impact: An untreated ear infection becomes poor hearing, and poor hearing becomes a failed education. The child made none of those decisions.
    rebuttals:
      - kind: shrink
        text: Children and pregnant women can be covered free, as they are in many insurance systems. That is no reason to pay for every wealthy adult.
      - kind: deny
        text: A child's health depends mostly on housing, food and family income. Countries with free care still have wide gaps between rich and poor children.
    defence: Schemes for poor children lose them whenever a form is missed or a wage changes. A child also needs her parents to be well.
    question: What has a child done to deserve worse care than the one at the next desk?
  - id: workforce
    side: for
    label: a healthy workforce
    claim: Free healthcare strengthens the economy by keeping people fit to work.
    paraphrases:
      - Healthy workers are more productive.
      - It pays for itself in fewer sick days.
      - Untreated illness pushes people onto benefits.
    paths:
      - chain: universal healthcare | - reduces | long-term sickness | - shrinks | the workforce
        because: a bad back or diabetes is treated before it ends a career
        starts: topic
        ends: good
    impact: A builder who cannot afford a knee operation stops paying tax and starts drawing benefits. We pay for that knee either way.
    rebuttals:
      - kind: shrink
        text: Most health spending goes on people who have retired. It may be kind, but it will not pay for itself in wages.
      - kind: turn
        text: Free systems leave workers on waiting lists for months, unable to earn. Someone with insurance has the operation and is back at work.
    defence: A wait is bad, and never being treated is worse. The manual workers whose bodies wear out first are the least likely to be insured.
    question: How does the economy gain when a skilled worker stays at home for want of an operation?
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
      - chain: universal free healthcare | + swells | public debt | - burdens | future generations
        because: voters want every new treatment and resist every new tax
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
      - chain: free healthcare | + creates | a two-tier system | - fails | poor patients
        because: those with money pay to escape the queue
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
      - chain: free healthcare | + encourages | missed appointments | - waste | scarce clinic time
        because: a patient loses nothing by failing to turn up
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
      - chain: state healthcare | + protects | failing hospitals | - endanger | patient safety
        because: patients have nowhere else to take their custom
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
      - chain: single-payer healthcare | - delays | new medicines | + save | lives
        because: a drug is withheld while officials haggle over its price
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
    paths:
      - chain: universal free healthcare | + subsidises | wealthy patients | - use up | funds for the poor
        because: a millionaire's check-up is charged to ordinary taxpayers
        starts: topic
        ends: good
    impact: A shop worker is taxed to cover a wealthy retiree's check-ups, and loses the right to decide how much cover her own family needs.
    rebuttals:
      - kind: deny
        text: The wealthy pay far more into a tax-funded health service than they take out. Including them costs the low earner nothing, and saves running a means test.
      - kind: turn
        text: A health service only for the poor becomes a poor service. When the well-off rely on the same wards, they make sure that those wards are funded.
    defence: The tax paid by the rich could do more if it were not handed back as their own free care. Aim it at those in need, and the same money buys them better treatment.
    question: Why should a hospital short of money treat a millionaire for nothing?
  - id: staff-exodus
    side: against
    label: losing doctors and nurses
    claim: State healthcare holds down pay and drives doctors and nurses away.
    principle: price-interference/second
    paraphrases:
      - Junior doctors are leaving for Australia.
      - NHS staff are burnt out and striking.
      - With one employer you can't negotiate.
    paths:
      - chain: state healthcare | + causes | staff shortages | - endanger | patient safety
        because: ministers balance the budget by holding down medical pay
        starts: topic
        ends: good
    impact: The promise of free care is kept by overworking the people who give it. Each one who leaves makes the next night shift worse.
    rebuttals:
      - kind: deny
        text: Doctors who leave Britain mostly go to Australia or Canada, which also cover everyone. They are fleeing one government's pay offer.
      - kind: turn
        text: Doctors in insurance systems burn out from fighting for approvals and turning away the poor. Many would gladly just treat whoever is ill.
    defence: Pay is the largest cost and the easiest for a treasury to squeeze. When the state is nearly the only employer, the only way to refuse is to leave.
    question: What is a free appointment worth when there is no doctor to keep it?
  - id: state-decides
    side: against
    label: officials choosing treatments
    claim: State healthcare lets officials decide which treatments patients may have.
    principle: big-government/second
    paraphrases:
      - NICE refuses cancer drugs that cost too much.
      - A bureaucrat puts a price on your life.
      - I want to choose my own doctor and plan.
    paths:
      - chain: single-payer healthcare | + imposes | central rationing | - removes | patient choice
        because: one committee decides which drugs are worth their price
        starts: topic
        ends: good
    impact: A patient can pay taxes all her life and then be told that the drug she needs is poor value. She has no other plan to turn to.
    example: The health service in England has refused some cancer drugs on the ground that they cost too much for the benefit.
    rebuttals:
      - kind: turn
        text: Private insurers refuse treatments every day, and keep the money when they do. A public body at least publishes its reasons and answers to voters.
      - kind: deny
        text: Free healthcare forbids nobody to buy more. It guarantees a floor, and someone with no money has no choices to lose.
    defence: I can leave an insurer and take my premium with me. The state keeps my money, so only the rich can afford a second opinion.
    question: Who should decide whether six more months of your life are worth the price?
  - id: crowding-out
    side: against
    label: swallowing the budget
    claim: Free healthcare crowds out spending that would do more for people's health.
    principle: subsidies/second
    paraphrases:
      - The NHS eats the whole budget.
      - Schools and housing get cut to feed hospitals.
      - An ageing population makes it a bottomless pit.
    paths:
      - chain: universal free healthcare | - squeezes | housing and education budgets | + support | public health
        because: no minister dares to refuse a hospital more money
        starts: topic
        ends: good
    impact: We end up treating a child's asthma again and again, because there is nothing left to mend the damp flat that causes it.
    rebuttals:
      - kind: deny
        text: People grow old and fall ill whoever pays. America leaves much of it to insurers, and its government still spends more per head on health than most.
      - kind: turn
        text: A state that pays for every illness has the best reason to prevent it. An insurer gains nothing from mending anybody's flat.
    defence: The reason is there, but the ambulance queue is on tonight's news and prevention pays off in twenty years. The hospital wins every budget.
    question: What share of public spending would be too much for health?
  - id: political-football
    side: against
    label: hospitals run by politicians
    claim: State healthcare puts hospitals at the mercy of politicians.
    principle: privatization/first
    paraphrases:
      - Every new government reorganises it.
      - One austerity budget and the whole system suffers.
      - Do you want the party you hate deciding on your care?
    paths:
      - chain: state healthcare | + invites | political meddling | - undermines | long-term investment
        because: ministers need results before the next election
        starts: topic
        ends: good
    impact: Repairs and scanners are put off to pay for this winter's headline. When a government gets it wrong, every patient in the country suffers at once.
    rebuttals:
      - kind: turn
        text: Politicians fear nothing more than a failing health service, because everybody uses it. No insurance executive can be voted out.
      - kind: shrink
        text: Health services can have long-term budgets and independent boards. Paying from taxes does not mean that a minister runs the ward.
    defence: That fear is what makes them meddle and dodge every hard decision. No board is independent of the treasury that pays it.
    question: Would you trust the politician whom you like least with your family's only source of care?
  - id: america
    side: for
    answer_only: true
    label: the American example
    claim: America shows what happens without universal healthcare.
    paraphrases:
      - The US spends the most and people die younger.
      - Diabetics ration insulin there.
      - People crowdfund for cancer and refuse ambulances.
    rebuttals:
      - text: I am not defending America, which has a mess all of its own. Switzerland, the Netherlands and Singapore cover everyone without making care free, and get excellent results.
  - id: everyone-else
    side: for
    answer_only: true
    label: other rich countries
    claim: Almost every rich country already provides universal healthcare.
    paraphrases:
      - The NHS has done it since 1948.
      - Canada and Scandinavia manage.
      - Even Thailand and Cuba can do it.
    rebuttals:
      - text: Nearly all of them cover everyone, but few make everything free, and many use insurers and charges. Britain and Canada come closest to your model, and are known for their queues.
  - id: premiums
    side: for
    answer_only: true
    label: taxes replacing premiums
    claim: Higher taxes would simply replace what people now pay in premiums.
    paraphrases:
      - Most families would pay less overall.
      - No more deductibles or copays.
      - You're paying for it already, just to an insurer.
    rebuttals:
      - text: That assumes that people use no more care once it is free, and that doctors accept less pay. If either fails the tax keeps rising, and unlike a premium I cannot shop around for it.
  - id: triage
    side: for
    answer_only: true
    label: queues by need
    claim: Waiting by medical need is fairer than rationing by wealth.
    paraphrases:
      - Urgent cases get seen straight away.
      - The uninsured wait for ever.
      - I'd rather queue than go bankrupt.
    rebuttals:
      - text: A hip or a cataract counts as not urgent, and takes a year of someone's life in pain. The rich pay to skip that queue, so it is still the poor who wait.
  - id: underfunded
    side: for
    answer_only: true
    label: underfunding
    claim: Long waits come from underfunding and not from free care.
    paraphrases:
      - The NHS was fine before austerity.
      - Just hire more doctors.
      - Governments starve it on purpose.
    rebuttals:
      - text: Every free system is said to be one funding rise away from working, however much its budget has grown. If it succeeds only under generous governments in good years, that is a fault in the design.
  - id: public-research
    side: for
    answer_only: true
    label: publicly funded research
    claim: Medical innovation does not depend on high private prices.
    paraphrases:
      - Taxpayers fund the basic research.
      - Pharma spends more on marketing.
      - Britain gave us IVF and the Oxford vaccine.
    rebuttals:
      - text: Universities find the leads, but firms pay for the long trials in which most of them fail. They take that gamble for the markets that pay well, and the free systems ride along.
  - id: private-option
    side: for
    answer_only: true
    label: keeping private care
    claim: People could still buy private care on top of the free system.
    paraphrases:
      - I'm not banning private insurance.
      - It's a floor not a ceiling.
      - You can go private if you want it quicker.
    rebuttals:
      - text: Then anyone who wants prompt care pays twice, and only the well-off can. The same surgeons work in both systems, so each private operation is time taken from your queue.
  - id: like-fire
    side: for
    answer_only: true
    label: the comparison with firefighters
    claim: Healthcare should be a public service like the fire brigade.
    paraphrases:
      - We don't bill people for calling the police.
      - Schools are free so why not hospitals?
      - Some things shouldn't be run for profit.
    rebuttals:
      - text: Fires are rare and nobody wants a second one, so the cost has a natural limit. The demand for medicine has none, and food is just as vital without being handed out free to all.
  - id: no-shopping
    side: for
    answer_only: true
    label: patients cannot shop around
    claim: Markets cannot work when patients are in no position to shop around.
    paraphrases:
      - You can't compare prices in an ambulance.
      - You'll pay anything to stay alive.
      - Patients don't know what treatment they need.
    rebuttals:
      - text: Emergencies are a small part of medicine, and you choose your insurer while you are well. For scans, prescriptions and planned operations, people can and do compare.
  - id: not-for-fun
    side: for
    answer_only: true
    label: nobody enjoys treatment
    claim: People do not seek medical treatment just because it is free.
    paraphrases:
      - Nobody gets chemo for fun.
      - Fees put off the sick as much as the time-wasters.
      - GPs act as gatekeepers.
    rebuttals:
      - text: Nobody wants needless surgery, but plenty will book a visit for a cold or a scan just in case. A small charge, waived for the poor, keeps those slots for people who are ill.
  - id: bad-luck
    side: for
    answer_only: true
    label: illness as bad luck
    claim: Illness is mostly bad luck, so its cost should be shared.
    paraphrases:
      - Nobody chooses to get cancer.
      - Any of us could be next.
      - The healthy pay for the sick and one day it's your turn.
    rebuttals:
      - text: Sharing bad luck is what insurance does, and I would help everyone to have it. That covers the catastrophe, without sending every routine bill to the taxpayer.
  - id: emergency-room
    side: for
    answer_only: true
    label: paying through emergency rooms
    claim: We already pay for the uninsured when they reach the emergency room.
    paraphrases:
      - Hospitals pass unpaid bills on to everyone else.
      - The ER is the most expensive way to treat anyone.
      - It's cheaper to cover them up front.
    rebuttals:
      - text: Then require basic insurance and subsidise those who cannot afford it. Unpaid bills from a minority are no reason to take over the bills of everyone who was paying.
  - id: insurance-model
    side: against
    answer_only: true
    label: compulsory insurance instead
    claim: Regulated insurance can cover everyone without making care free.
    paraphrases:
      - Look at Switzerland and the Netherlands.
      - Germany has competing sickness funds.
      - Mandate cover and subsidise the premiums.
    rebuttals:
      - text: A premium that the law makes you pay is a tax with extra paperwork. Where those systems add charges, poorer patients skip care, and the Swiss pay some of the highest bills in the world.
  - id: safety-net
    side: against
    answer_only: true
    label: free care for the poor only
    claim: Free care should be kept for those who cannot afford to pay.
    paraphrases:
      - Means test it.
      - That's what Medicaid is for.
      - Why pay for a billionaire's operation?
    rebuttals:
      - text: Almost nobody can afford cancer, so a means test leaves ordinary families just above the line exposed. The rich pay their share through tax, and a service that they use too is kept in good repair.
  - id: small-fees
    side: against
    answer_only: true
    label: small charges
    claim: Small charges would cut waste without denying anyone care.
    paraphrases:
      - Ten pounds to see a GP isn't much.
      - Even Sweden has copays.
      - People value what they pay for.
    rebuttals:
      - text: A patient cannot tell the harmless lump from the deadly one, which is why she needs the doctor. A fee puts off both visits, and exempting the poor and the old leaves little to collect.
  - id: singapore
    side: against
    answer_only: true
    label: medical savings accounts
    claim: Personal medical savings accounts work better than free care.
    paraphrases:
      - Singapore spends far less and lives longer.
      - Let people keep their own money for health.
      - Save for routine costs and insure for catastrophes.
    rebuttals:
      - text: Singapore's government owns most of the hospitals and heavily subsidises them. Savings suit the healthy, while someone born with a lifelong illness empties the account and never refills it.
  - id: nhs-crisis
    side: against
    answer_only: true
    label: Britain and Canada
    claim: Britain and Canada show that free healthcare fails in practice.
    paraphrases:
      - The NHS is collapsing.
      - People die on trolleys in corridors.
      - Canadians cross the border for treatment.
    rebuttals:
      - text: Britain's waits were short when the service was properly funded, and it was just as free then. For all their complaints, people in neither country would swap it for medical bills.
  - id: lifestyle
    side: against
    answer_only: true
    label: paying for others' habits
    claim: People should not have to pay for others' unhealthy choices.
    paraphrases:
      - Why should I fund a smoker's lungs?
      - Free care removes the incentive to stay fit.
      - Obesity is self-inflicted.
    rebuttals:
      - text: Nobody takes up smoking because the chemotherapy is free, and smokers pay heavily in tax. Private premiums pool those same habits, and I do not want doctors deciding who deserves to be ill.
  - id: not-a-right
    side: against
    answer_only: true
    label: no right to others' labour
    claim: Nobody has a right to a service that others must provide.
    paraphrases:
      - Healthcare is a commodity, not a human right.
      - You aren't entitled to a doctor's labour.
      - Taxing me for your treatment is socialism.
    rebuttals:
      - text: A fair trial needs the labour of judges, and we call that a right without enslaving any. Doctors choose the job and are paid for it, and all that changes is who gets the bill.
  - id: health-tourism
    side: against
    answer_only: true
    label: health tourism
    claim: Free healthcare would attract patients from abroad.
    paraphrases:
      - Immigrants will come just for treatment.
      - Health tourists never paid in.
      - You can't have open borders and free hospitals.
    rebuttals:
      - text: Entitlement can go with residence, and visitors can be billed. People who move country are mostly young and well, and a great many of them end up staffing the hospitals.
  - id: transition
    side: against
    answer_only: true
    label: the upheaval of switching
    claim: Switching to a free system would cause enormous disruption.
    paraphrases:
      - Millions would lose plans they like.
      - What happens to all the insurance jobs?
      - Hospitals would close on government rates.
    rebuttals:
      - text: People are attached to their doctor, and already lose their plan whenever they change jobs. Taiwan and Canada both made the switch, and it can be done one age group at a time.
  - id: poor-countries
    side: against
    answer_only: true
    label: what poor countries can afford
    claim: Poorer countries cannot afford free healthcare for all.
    paraphrases:
      - They don't have the tax base.
      - There aren't enough doctors or clinics.
      - It's free on paper and you pay bribes in practice.
    rebuttals:
      - text: Thailand and Sri Lanka offered care to everyone long before they were rich. Midwives, vaccines and basic medicines are cheap, and save the most lives where people have least.
  - id: nanny-state
    side: against
    answer_only: true
    label: policing lifestyles
    claim: Free healthcare gives the state an excuse to control how people live.
    paraphrases:
      - Next come sugar taxes and smoking bans.
      - They'll refuse you surgery for being fat.
      - If they pay for your body they own it.
    rebuttals:
      - text: Governments tax tobacco and sugar whether or not care is free. Insurers and employers pry into your habits much more closely, and you cannot vote them out.
  - id: fix-prices
    side: against
    answer_only: true
    label: bringing prices down
    claim: The real problem is high prices, which competition can fix.
    paraphrases:
      - Make hospitals publish their prices.
      - Laser eye surgery got cheaper in a free market.
      - Allow more generics and train more doctors.
    rebuttals:
      - text: Prices fall for treatments that you can take or leave. Even at half the cost, a month in intensive care would ruin an ordinary family, so someone still has to guarantee the bill.
