format: 1
id: stem-cells
motion: We should fund embryonic stem cell research
topic_side: for
same: [We should subsidise embryonic stem cell research, The government should fund embryonic stem cell research, We should fund stem cell research, We should publicly fund research on human embryos, We should increase funding for embryonic stem cell research, Taxpayers should pay for embryonic stem cell research, We support embryonic stem cell research, We support stem cell research, Embryonic stem cell research does more good than harm, Embryonic stem cell research is justified]
opposite: [We should stop funding embryonic stem cell research, We oppose embryonic stem cell research, Embryonic stem cell research does more harm than good, We regret embryonic stem cell research]
author: model-written
points:
  - id: cures
    side: for
    label: repairing damaged tissue
    claim: Embryonic stem cells could repair damage that no medicine can reverse.
    principle: playing-god/first
    paraphrases:
      - This research could cure Parkinson's, diabetes and blindness.
      - These cells can turn into any tissue in the body.
      - Paralysed people might walk again one day.
      - Growing new nerves and organs would save countless lives.
    paths:
      - chain: embryonic research | + yields | replacement tissue | - relieves | chronic illness
        because: the earliest cells can grow into any part of the body
        starts: topic
        ends: bad
      - chain: embryonic research | + produces | insulin-making cells | + restore | diabetic patients' health
        because: scientists can steer an unformed cell into the type that was lost
        starts: topic
        ends: good
    impact: People with a damaged spine or a failing retina are told that what is lost is lost. This is a chance to give it back.
    rebuttals:
      - kind: shrink
        text: Embryonic cures have been just around the corner for decades. Turning cells into nerves in a dish is a long way from making them work in a patient.
      - kind: outweigh
        text: Wanting a cure does not entitle us to any means of getting it. We refuse to sacrifice one human life for another, however much the patient needs the tissue.
    defence: Cells grown from embryonic lines have already reached trials for diabetes and eye disease. Bone marrow transplants also took years of failure before they saved lives.
    question: What would you offer a patient whose nerve cells will never grow back?
  - id: spare-embryos
    side: for
    label: spare IVF embryos
    claim: Spare IVF embryos are better used for research than thrown away.
    principle: ends-and-means/first
    paraphrases:
      - Fertility clinics would discard them anyway.
      - Leftover embryos just sit in freezers for years.
      - Couples want to donate the ones they don't need.
      - They were never going to be implanted, so nothing is lost.
    paths:
      - chain: embryonic research | + encourages | embryo donation | + advances | medical knowledge
        because: couples with leftovers from IVF are offered something better than disposal
        starts: topic
        ends: good
      - chain: embryonic research | + offers | a chance to help | + comforts | couples after IVF
        because: embryos that would be thrown away can serve the sick instead
        starts: topic
        ends: good
    impact: Refusing the donation brings no child into the world. It only denies a couple the chance to help someone who is ill.
    rebuttals:
      - kind: deny
        text: That a life is going to end does not make it ours to use. We do not experiment on the dying, and an unwanted embryo deserves the same restraint.
      - kind: turn
        text: Once laboratories depend on spare embryos, clinics have a reason to keep producing spares. You entrench the very waste that you regret.
    defence: The couple has already decided against another pregnancy, and the researchers have no say in that. The only choice left is between the laboratory and the bin.
    question: How is an embryo better respected by being thawed and discarded?
  - id: not-a-person
    side: for
    label: patients before cells
    claim: A days-old embryo has no interests to set against a suffering patient's.
    paraphrases:
      - It is only a microscopic clump of cells.
      - A blastocyst has no brain and cannot feel pain.
      - An embryo in a dish isn't a person.
      - Sick people matter more than potential life.
    paths:
      - chain: refusing to fund research | - holds back | new treatments | - relieve | real suffering
        because: cells that cannot feel are put ahead of patients who can
        starts: opposite
        ends: bad
    impact: On one side is something that has never had a feeling. On the other is someone who wakes in pain and knows what is coming.
    rebuttals:
      - kind: deny
        text: Having interests does not depend on feeling them. Someone in a coma feels nothing and still has a future to lose, and so does an embryo.
      - kind: turn
        text: Make human worth depend on mental ability, and you weaken the claim of the very patients with dementia whom you hope to help.
    defence: Someone in a coma has a brain, a past and a life to return to. An embryo this early has no nerve cells, and could still divide into twins.
    question: In a burning clinic, would you carry out a tray of frozen embryos or one child?
  - id: basic-science
    side: for
    label: understanding early development
    claim: Studying embryonic cells reveals how miscarriages and birth defects begin.
    paraphrases:
      - We need to learn how the human body first forms.
      - Mice can't tell us why human pregnancies fail.
      - Scientists can watch a genetic disease develop in a dish.
      - Adult cells cannot show what goes wrong at the start of life.
    paths:
      - chain: embryonic research | + deepens | medical knowledge | - prevents | birth defects
        because: scientists can watch human tissues form from the start
        starts: topic
        ends: bad
      - chain: embryonic research | + improves | fertility treatment | + helps | childless couples
        because: scientists learn why so many pregnancies fail in the first days
        starts: topic
        ends: good
    impact: Couples lose one pregnancy after another and are never told why. The answer often lies in days that no scan can see.
    rebuttals:
      - kind: shrink
        text: Cells in a dish have no womb, placenta or mother, so they show only a small part of why a pregnancy goes wrong.
      - kind: deny
        text: You can model an inherited disease by reprogramming the skin cells of someone who has it. That needs no embryo, and comes with a real medical history.
    defence: Reprogrammed cells are an imitation, and carry marks of the tissue that they came from. We can only tell how good they are by comparing them with embryonic ones.
    question: How would you study the first days of human development without looking at them?
  - id: funding-gap
    side: for
    label: what investors avoid
    claim: Early stem cell science is too slow and uncertain for private investors.
    principle: subsidies/first
    paraphrases:
      - Companies won't pay for work that takes decades to turn a profit.
      - Without government grants the stem cell labs will close.
      - Our best biologists will move to countries that back them.
      - Charities alone cannot carry regenerative medicine.
    paths:
      - chain: funding embryonic research | + sustains | university laboratories | + produce | new treatments
        because: a state can wait decades for a return
        starts: motion
        ends: good
      - chain: funding embryonic research | + supports | work on rare diseases | + helps | neglected patients
        because: a grant does not need a large market to justify it
        starts: motion
        ends: good
    impact: When the grants stop, teams scatter and cell lines sit frozen. Patients with a worsening disease cannot wait for the field to be rebuilt.
    rebuttals:
      - kind: deny
        text: Drug firms and foundations make long bets all the time, and a cure for diabetes would be worth a fortune. Embryonic work that is really promising will find backers.
      - kind: turn
        text: If investors who study the science will not risk their own money on embryonic cells, that is a warning to the taxpayer as well.
    defence: Nobody can own a basic discovery about how cells develop, so no firm gains by paying for it. Investors arrive once public laboratories have shown the way.
    question: Which company will pay for cell biology that may outlast its patents before it treats anyone?
  - id: oversight
    side: for
    label: keeping research accountable
    claim: Public funding brings embryo research under public scrutiny.
    principle: transparency/first
    paraphrases:
      - Grants come with ethical rules attached.
      - Otherwise private labs will do it behind closed doors.
      - The state can insist that embryo donors give proper consent.
      - Government money means published results and shared cell lines.
    paths:
      - chain: funding embryonic research | + strengthens | ethical oversight | + builds | public trust
        because: each grant requires donor consent and open reporting
        starts: motion
        ends: good
      - chain: funding embryonic research | + promotes | open publication | + speeds up | medical progress
        because: a grant can require scientists to share their cells and results
        starts: motion
        ends: good
    impact: If embryos deserve care, they should be handled in laboratories that have to account for every one.
    rebuttals:
      - kind: deny
        text: A government can license and inspect embryo laboratories without paying them. Scrutiny comes from the law, which also reaches those who take no grant.
      - kind: turn
        text: A state that has invested in embryo research wants results from it. That makes it a softer watchdog when scientists ask for the limits to be moved.
    defence: A licence sets only the minimum. A funder also chooses which experiments are worth an embryo, and makes laboratories share cell lines so that they need not make their own.
    question: Would you rather embryo experiments were chosen by a public panel or by shareholders?
  - id: brain-drain
    side: for
    label: keeping scientists at home
    claim: Without funding, stem cell scientists and their discoveries will go abroad.
    principle: subsidies/first
    paraphrases:
      - We'll fall behind China and Singapore.
      - There would be a brain drain.
      - Biotech jobs and patents follow the grants.
    paths:
      - chain: funding embryonic research | + attracts | leading scientists | + build | a biotechnology industry
        because: researchers settle wherever their laboratories can count on support
        starts: motion
        ends: good
    impact: The work will be done somewhere. We would lose the jobs and the early trials, and then buy the treatments at another country's price.
    rebuttals:
      - kind: outweigh
        text: That others will do a wrong thing is no reason to do it first. We give up profitable experiments on ethical grounds all the time.
      - kind: deny
        text: Scientists follow money for any promising field. Japan backed reprogrammed cells and became a world leader in them.
    defence: Top laboratories use both kinds of cell side by side. Forbid them half of their tools, and the whole team moves.
    question: If the cure is found abroad with embryonic cells, will you refuse it to our patients?
  - id: drug-testing
    side: for
    label: testing drugs on human cells
    claim: Embryonic cells let us test new drugs on human tissue first.
    principle: playing-god/first
    paraphrases:
      - You can grow heart cells in a dish and screen medicines.
      - It would cut animal testing.
      - Organoids show side effects that mice don't.
    paths:
      - chain: embryonic research | + improves | drug testing | - prevents | dangerous side effects
        because: one cell line can supply human heart and liver tissue for years
        starts: topic
        ends: bad
    impact: A drug that would stop a human heart can be caught in a dish. That spares the volunteer in the trial, and a great many animals.
    rebuttals:
      - kind: deny
        text: Reprogrammed cells do that job better. They can be made from the very patients who have the disease, and no embryo is needed.
      - kind: shrink
        text: Cells in a dish are immature, and have no blood supply or immune system. The animal and human trials still have to follow.
    defence: Reprogrammed cells can carry mutations and traces of the tissue that they came from. We know when to trust them by checking against embryonic ones.
    question: Would you rather a new drug were first tried on cells in a dish or on a person?
  - id: benchmark
    side: for
    label: the standard for other cells
    claim: The alternatives to embryonic cells depend on embryonic research.
    paraphrases:
      - We only have iPS cells because of embryo work.
      - Embryonic cells are the gold standard.
      - Adult stem cells can't become every tissue.
    paths:
      - chain: embryonic research | + guides | cell reprogramming | + produces | new treatments
        because: scientists need the natural original to check their copies against
        starts: topic
        ends: good
    impact: Cut off the original and the substitute suffers too. Patients would wait longer even for the treatments that nobody objects to.
    example: Shinya Yamanaka found his reprogramming genes by studying what is active in embryonic stem cells.
    rebuttals:
      - kind: shrink
        text: A benchmark needs only the cell lines that already exist. It is no reason to pay for destroying more embryos.
      - kind: deny
        text: Reprogramming was discovered in mice, and has had many years to mature. Having once needed a ladder is no reason to keep climbing it.
    defence: The old lines are few, have gathered mutations and come from a narrow range of people. Nobody yet knows which kind of cell will suit which disease.
    question: How would you know that a reprogrammed cell is right, with nothing to compare it with?
  - id: care-costs
    side: for
    label: the cost of chronic illness
    claim: Stem cell cures could save health services the cost of lifelong care.
    principle: subsidies/first
    paraphrases:
      - Diabetes costs us billions every year.
      - One treatment instead of decades of drugs.
      - The research pays for itself.
    paths:
      - chain: funding embryonic research | + speeds up | lasting cures | - cut | the cost of care
        because: laboratories can work on replacing the cells that a disease destroys
        starts: motion
        ends: bad
    impact: We already pay for these diseases, in insulin, nursing and lost working lives. The research budget is tiny beside that bill.
    rebuttals:
      - kind: deny
        text: Cell therapies are among the dearest treatments ever made, and patients may need drugs for life to stop rejection. They would add to the bill.
      - kind: shrink
        text: That saving arrives only if the cures do, and they have been promised for decades. Prevention would save money this year.
    defence: One embryonic line can supply a great many patients, so the price can fall with scale. Polio research looked costly beside an iron lung, until it worked.
    question: How many more decades of paying to manage these diseases would you prefer to trying to end them?
  - id: human-life
    side: against
    label: destroying embryos
    claim: It is wrong to destroy a human embryo for someone else's benefit.
    principle: ends-and-means/second
    paraphrases:
      - Life begins at conception.
      - Harvesting the cells kills an unborn human being.
      - You cannot take one life to save another.
      - Embryos are not spare parts or lab material.
    paths:
      - chain: embryonic research | + normalises | using humans as material | - erodes | respect for life
        because: the cells are obtained by taking a living embryo apart
        starts: topic
        ends: good
    impact: Every one of us was once an embryo. If human life can be used up when it is small and silent enough, its worth depends on the convenience of the strong.
    rebuttals:
      - kind: deny
        text: An embryo of a few days has no brain and has never felt anything. We treat the loss of the brain as the end of a person, so there is no person before one forms.
      - kind: shrink
        text: The embryos used are left over from fertility treatment and would be discarded. Withholding research money does not save one of them.
    defence: The embryo is already a living human organism, and is building its own brain. Every later line that you draw marks a stage in a life that has begun.
    question: On which day does a developing human stop being material for an experiment?
  - id: alternatives
    side: against
    label: other sources of cells
    claim: Adult and reprogrammed stem cells make the use of embryos unnecessary.
    paraphrases:
      - We can turn skin cells into stem cells now.
      - Cord blood and bone marrow already treat real patients.
      - Induced pluripotent cells do the same job without the ethical problem.
      - Put the grants into adult cells instead.
    paths:
      - chain: funding embryonic research | - crowds out | adult cell research | + produces | new treatments
        because: both fields compete for the same grants and scientists
        starts: motion
        ends: good
      - chain: funding embryonic research | - weakens | the search for alternatives | + yields | treatments everyone can accept
        because: laboratories stay with the cells they are already paid to use
        starts: motion
        ends: good
    impact: We can pursue the same cures in a way that every patient could accept with a clear conscience.
    example: Shinya Yamanaka shared a Nobel Prize for showing that mature cells can be reprogrammed into stem cells.
    rebuttals:
      - kind: deny
        text: Adult stem cells make only a few kinds of tissue, and reprogrammed ones can carry a lifetime of mutations. Neither is a full substitute for embryonic cells.
      - kind: turn
        text: Reprogramming was discovered by studying embryonic cells, and is still checked against them. Starve that work and you slow your own alternative.
    defence: Whatever embryos taught us in the past, reprogrammed cells can now become nerve, heart and retina. Their remaining faults are where the money should go.
    question: Why destroy an embryo for cells that can be made from a scrap of skin?
  - id: conscience
    side: against
    label: the taxpayer's conscience
    claim: Citizens should not have to pay for research that they regard as killing.
    principle: freedom-of-religion/first
    paraphrases:
      - My taxes shouldn't go towards destroying embryos.
      - It forces religious people to fund something against their faith.
      - Let those who approve of embryo experiments donate their own money.
      - This is too morally divisive for state funding.
    paths:
      - chain: funding embryonic research | + provokes | moral outrage | - erodes | public trust in science
        because: millions are made to pay for what they believe is killing
        starts: motion
        ends: good
    impact: Tolerating what a neighbour does with embryos is one thing. Being made to pay for it turns an objector into a participant.
    rebuttals:
      - kind: deny
        text: Pacifists pay for the army and vegans pay for animal experiments. Objectors to embryo research get a vote on the budget like everyone else, and no veto.
      - kind: outweigh
        text: An objector loses a sliver of tax and remains free to refuse any embryonic treatment. A patient who loses the research may lose their life.
    defence: An army can only be paid for by the state. Embryo research can be backed by charities and firms, so the compulsion is avoidable.
    question: Why must the money for embryo experiments come from people who are horrified by them?
  - id: overpromised
    side: against
    label: overpromised cures
    claim: Embryonic stem cells have delivered too little to deserve scarce health funding.
    principle: subsidies/second
    paraphrases:
      - Decades of hype and where are the cures?
      - The cells can form tumours or be rejected by the body.
      - That money should go to treatments that we know work.
      - It sells false hope to desperate patients.
    paths:
      - chain: funding embryonic research | - drains | health budgets | + pay for | proven treatments
        because: cells that can form tumours need years of costly testing
        starts: motion
        ends: good
      - chain: funding embryonic research | + feeds | false hope | + enriches | quack clinics
        because: campaigns for grants promise cures that are decades away
        starts: motion
        ends: bad
    impact: Patients wait for stroke care and cancer screening that work today, while the money goes on transplants that may never be safe.
    rebuttals:
      - kind: deny
        text: Embryonic cells have now reached human trials for diabetes and Parkinson's. Stopping here would abandon the investment just as it reaches patients.
      - kind: turn
        text: Embryonic research was held back for years by funding restrictions. Its slow progress shows the cost of withholding the money.
    defence: An early trial in a few patients is not a treatment that hospitals can offer. Countries that funded this work freely have met the same problems of safety and rejection.
    question: How many more years without a routine embryonic therapy would change your mind?
  - id: slippery-slope
    side: against
    label: manufacturing embryos
    claim: Using spare embryos leads on to creating human life just for experiments.
    principle: playing-god/second
    paraphrases:
      - It is a slippery slope to human cloning.
      - We will end up with embryo farms.
      - Scientists always want to push the limit a bit further.
      - This is playing God and opens the door to designer babies.
    paths:
      - chain: embryonic research | + normalises | embryo manufacture | - erodes | human dignity
        because: scientists want particular genes that leftovers rarely carry
        starts: topic
        ends: good
      - chain: embryonic research | + advances | cloning techniques | + enable | designer babies
        because: the same skills serve to copy and alter an embryo
        starts: topic
        ends: bad
    impact: We would have a class of human life that is made to order, with its destruction planned before it begins.
    example: British law already allows embryos to be created purely for research.
    rebuttals:
      - kind: deny
        text: Using donated embryos does not commit us to making new ones. Canada permits the first for stem cell research and forbids the second.
      - kind: shrink
        text: A stem cell line keeps dividing for years and can supply laboratories everywhere. The work needs few embryos, so there is little call to manufacture them.
    defence: Each limit holds until it gets in the way of an experiment. Scientists are already asking to grow embryos past the fourteen days once offered as the firm boundary.
    question: If cures justify using a spare embryo, why would they not justify making one?
  - id: egg-donors
    side: against
    label: pressure on donors
    claim: The demand for eggs and embryos puts pressure on women to supply them.
    principle: the-vulnerable/second
    paraphrases:
      - Egg harvesting is painful and risky.
      - Poor women will be tempted to sell their eggs to labs.
      - IVF patients find it hard to say no to their own doctor.
      - It treats women's bodies as a source of research material.
    paths:
      - chain: embryonic research | + encourages | egg harvesting | - endangers | women's health
        because: every embryo begins with an egg taken from a donor
        starts: topic
        ends: good
      - chain: embryonic research | + creates | a market for eggs | + exploits | poor women
        because: laboratories need more than unpaid volunteers will give
        starts: topic
        ends: bad
    impact: A woman takes the hormones and undergoes the extraction, and someone else gets the discovery.
    example: In the Hwang cloning scandal in South Korea, some of the eggs came from junior researchers in his own team.
    rebuttals:
      - kind: shrink
        text: Most embryonic lines come from embryos left over after IVF. Those women had the procedure in order to have a child, and donating adds no physical risk.
      - kind: turn
        text: Public grants can forbid payment for eggs and require independent consent. Leave the field to private money and donors lose those conditions.
    defence: Pressure does not need a cash payment. A discount on fertility treatment, or a request from the doctor she depends on, can be enough.
    question: How freely can a woman refuse when the clinic asking for her embryos is her only hope of a child?
  - id: private-money
    side: against
    label: leaving it to willing funders
    claim: Private investors and charities can pay for embryonic research themselves.
    principle: subsidies/second
    paraphrases:
      - I'm not banning it, just not funding it.
      - If it's so promising pharma will invest.
      - Let those who believe in it donate.
    paths:
      - chain: funding embryonic research | - displaces | private investment | + delivers | usable treatments
        because: companies gladly let the taxpayer carry risks they would have taken
        starts: motion
        ends: good
    impact: The research goes on, and nobody is made to take part against his conscience. That is a fair settlement for a divided country.
    example: The first human embryonic stem cell lines were made with private money.
    rebuttals:
      - kind: deny
        text: Investors come in when a product is in sight. The years of basic biology before that cannot be patented, so only the state pays for them.
      - kind: turn
        text: Leave it to companies and the same embryos are used with less scrutiny. The results are then locked behind patents.
    defence: This field was founded on private money, and patient charities and drug firms still back it. Law can regulate a laboratory without paying for it.
    question: If the cures are as close as you say, why would investors need the taxpayer?
  - id: tumours
    side: against
    label: tumours and rejection
    claim: Embryonic cell treatments carry serious risks for patients.
    paraphrases:
      - They can form tumours.
      - The body rejects them as foreign.
      - You'd be on immunosuppressants for life.
    paths:
      - chain: embryonic research | + leads to | risky transplants | - endanger | desperate patients
        because: a cell that can become anything can also become a tumour
        starts: topic
        ends: good
    impact: A pill can be stopped, but cells that have been put into a brain cannot be taken back. The volunteers are people too desperate to say no.
    rebuttals:
      - kind: deny
        text: Patients are given cells that have already matured and been screened. Trials in the eye and brain have so far had a good safety record.
      - kind: turn
        text: Those risks are the very thing that research is for. Bone marrow transplants were deadly at first, and funded science made them routine.
    defence: The trials are small and recent, and a tumour can take years. The cells will always be a stranger's, while reprogrammed ones can be the patient's own.
    question: Why back the kind of cell that the patient's body is built to attack?
  - id: doubt
    side: against
    label: the benefit of the doubt
    claim: If we are unsure whether an embryo is a person, we should protect it.
    principle: ends-and-means/second
    paraphrases:
      - Nobody can prove when personhood starts.
      - Any line after conception is arbitrary.
      - Err on the side of life.
    paths:
      - chain: embryonic research | + encourages | ranking human lives | - endangers | the weakest people
        because: someone has to rule on which humans are developed enough to count
        starts: topic
        ends: good
    impact: If I am wrong, some research goes by another route. If you are wrong, the state is paying to kill human beings.
    rebuttals:
      - kind: deny
        text: There is no real doubt that a ball of cells without a single nerve feels nothing. We already treat the end of the brain as the end of the person.
      - kind: outweigh
        text: Caution has victims too. You set a remote possibility about the embryo above the certain suffering of the patient.
    defence: A dead brain has no future, and an embryo is building one. Whenever we have declared some humans not to count, we have been ashamed of it later.
    question: On which day does an embryo start to matter, and what was it the day before?
  - id: patents
    side: against
    label: cures for the few
    claim: Public stem cell money ends up as private patents and unaffordable treatments.
    principle: subsidies/second
    paraphrases:
      - Taxpayers take the risk and biotech takes the profit.
      - Only the rich will get these therapies.
      - Human cells get turned into a commodity.
    paths:
      - chain: funding embryonic research | + subsidises | patented therapies | + widen | health inequality
        because: universities license their discoveries to whichever firm pays most
        starts: motion
        ends: bad
    impact: The public pays once for the discovery and again for the product. Embryos that were given as a gift become a company's stock.
    rebuttals:
      - kind: turn
        text: Public money is what lets the state demand open cell banks and fair prices. Without it, companies own everything.
      - kind: shrink
        text: Most new treatments start dear and become cheap, and patents run out. A cure that nobody discovers is out of everybody's reach.
    defence: Governments seldom use those powers, for fear of scaring off industry. Living cells are hard to copy, so no cheap generic will follow.
    question: What guarantees that the taxpayer who funded the cure will be able to afford it?
  - id: burning-clinic
    side: for
    answer_only: true
    label: the burning clinic
    claim: Nobody really values an embryo as much as a child.
    paraphrases:
      - In a fire would you save a toddler or a tray of embryos?
      - We don't hold funerals for embryos.
      - An acorn is not an oak tree.
    rebuttals:
      - text: I might save my own child before five strangers, and that would not let me cut the strangers up. Whom you rescue first does not settle whom you may destroy.
  - id: ivf-consistency
    side: for
    answer_only: true
    label: consistency about IVF
    claim: Anyone who accepts IVF already accepts the loss of embryos.
    paraphrases:
      - Would you ban fertility treatment too?
      - Clinics discard them every day.
      - Abortion is legal much later than this.
    rebuttals:
      - text: IVF aims to give an embryo a life, and I would have clinics make fewer. Tolerating a loss is different from paying for one and building an industry that needs more.
  - id: natural-loss
    side: for
    answer_only: true
    label: embryos lost naturally
    claim: Nature discards a great many early embryos anyway.
    paraphrases:
      - Half of them never implant.
      - Is every miscarriage a death we should be fighting?
      - At that stage it can still split into twins.
    rebuttals:
      - text: For most of history a great many infants died too, and that never made it right to kill one. How fragile a life is does not tell us what we may do to it.
  - id: fourteen-days
    side: for
    answer_only: true
    label: strict legal limits
    claim: Strict rules can keep embryo research within bounds.
    paraphrases:
      - There's a fourteen-day limit.
      - Cloning babies stays illegal.
      - Britain has regulated it for decades with no slippery slope.
    rebuttals:
      - text: As soon as scientists could reach the fourteen-day limit, they began asking to extend it. Britain already allows embryos to be made for research, so the line has moved.
  - id: donor-consent
    side: for
    answer_only: true
    label: the parents' consent
    claim: Couples should be free to donate their embryos to science.
    paraphrases:
      - The parents give informed consent.
      - It's just like organ donation.
      - Nobody is paid or pressured.
    rebuttals:
      - text: An organ donor has died before we take anything, and here it is the taking that kills. Parents may consent for a child's good, but not to its destruction.
  - id: trials
    side: for
    answer_only: true
    label: treatments now in trials
    claim: Embryonic cell treatments are already helping patients in trials.
    paraphrases:
      - Some diabetics have come off insulin.
      - People with macular degeneration got sight back.
      - Parkinson's trials are under way.
    rebuttals:
      - text: Those are small early trials, after decades of promises. Reprogrammed cells are being tried for the same diseases, so the hope does not depend on embryos.
  - id: takes-time
    side: for
    answer_only: true
    label: slow science
    claim: Every great medical advance took decades to deliver.
    paraphrases:
      - It's slow because funding was blocked.
      - Bush's restrictions set us back years.
      - mRNA vaccines looked hopeless for ages too.
    rebuttals:
      - text: California, Britain and others have funded this generously for many years. Any failing project can ask for more time, and the money has other patients waiting for it.
  - id: tax-objectors
    side: for
    answer_only: true
    label: taxes and objectors
    claim: Taxpayers cannot opt out of everything that they object to.
    paraphrases:
      - Pacifists pay for the army.
      - Vegans fund animal testing.
      - Most of the public supports this research.
    rebuttals:
      - text: Only the state can provide an army, so we have no choice there. This research has willing private backers, which makes it needless to force those who see it as killing.
  - id: religion
    side: for
    answer_only: true
    label: religion and public policy
    claim: Religious belief should not decide what science is funded.
    paraphrases:
      - Keep church and state separate.
      - Souls aren't a scientific argument.
      - They opposed anatomy and IVF as playing God too.
    rebuttals:
      - text: That an embryo is a living human organism is in any biology textbook. Whether we may use one is an ethical question, and Germany restricts it in the name of human dignity, without appeal to any church.
  - id: fund-both
    side: for
    answer_only: true
    label: funding every kind of cell
    claim: We should fund embryonic and adult stem cell research together.
    paraphrases:
      - It's not either or.
      - Let scientists follow every lead.
      - We don't know yet which will work.
    rebuttals:
      - text: Every grant that goes to one is withheld from the other. When two routes lead to the same place and one destroys embryos, we should take the other first.
  - id: lines-last
    side: for
    answer_only: true
    label: cell lines that last
    claim: A single embryo can supply cells for countless patients.
    paraphrases:
      - Cell lines grow forever.
      - Very few embryos are actually needed.
      - A handful of cells against millions of lives.
    rebuttals:
      - text: If lines last for ever, use those that exist and destroy no more. Many people benefiting has never been enough to justify taking one life for parts.
  - id: face-patient
    side: for
    answer_only: true
    label: facing the patient
    claim: Refusing to fund this research abandons people who are suffering now.
    paraphrases:
      - Tell that to a paralysed child.
      - What if your mother had Parkinson's?
      - How is it pro-life to let patients die?
    rebuttals:
      - text: I would spend every penny on those same patients, through research that harms nobody. Their suffering is real, and it does not make every means acceptable.
  - id: conception
    side: against
    answer_only: true
    label: life from conception
    claim: A human life begins at conception.
    paraphrases:
      - It has its own unique DNA.
      - You and I were embryos once.
      - It's a baby and this is murder.
    rebuttals:
      - text: It is alive and human, and so is a skin cell. What we protect in a person is someone who can feel or think, and at five days there is not yet one nerve.
  - id: potential
    side: against
    answer_only: true
    label: a potential person
    claim: An embryo deserves protection for the person that it could become.
    paraphrases:
      - It could have been the next Einstein.
      - You are taking away its future.
      - Left alone it would grow into a child.
    rebuttals:
      - text: An embryo in a freezer becomes nothing unless a woman chooses to carry it. These ones will never be carried, so research takes no future from them.
  - id: adoption
    side: against
    answer_only: true
    label: embryo adoption
    claim: Spare embryos could be adopted instead of destroyed.
    paraphrases:
      - Look at the snowflake babies.
      - Give them to infertile couples.
      - Clinics should stop making extras.
    rebuttals:
      - text: Couples can offer that already, and most do not want their genetic child raised by strangers. For those who refuse, the choice is still between the laboratory and the bin.
  - id: dying-anyway
    side: against
    answer_only: true
    label: doomed anyway
    claim: Being destined to die does not make a human available for experiments.
    paraphrases:
      - We don't harvest organs from death row.
      - Terminal patients are going to die anyway too.
      - Letting die is different from killing.
    rebuttals:
      - text: A prisoner or a dying patient can be hurt, frightened and wronged. An embryo feels nothing whether it is thawed in a sink or studied, and only one of those helps anybody.
  - id: dark-history
    side: against
    answer_only: true
    label: science without limits
    claim: Medicine has done terrible things in the name of the greater good.
    paraphrases:
      - Remember the Nazi doctors.
      - Tuskegee was justified by progress too.
      - The ends don't justify the means.
    rebuttals:
      - text: Those victims were people who suffered and were never asked. The rules that were written afterwards, on consent and independent review, govern every embryo that is donated.
  - id: playing-god
    side: against
    answer_only: true
    label: playing God
    claim: Experimenting on embryos is playing God.
    paraphrases:
      - Life is sacred.
      - It's unnatural to tamper with creation.
      - My faith says it's wrong.
    rebuttals:
      - text: The same was said of transplants and IVF, and few would give those up now. Faiths disagree on this, and many believers see healing the sick as the duty.
  - id: adult-record
    side: against
    answer_only: true
    label: the record of adult cells
    claim: Adult stem cells already treat patients while embryonic ones do not.
    paraphrases:
      - Bone marrow transplants save thousands.
      - Use cord blood.
      - Back what has actually worked.
    rebuttals:
      - text: Marrow transplants had a head start of decades, and they chiefly rebuild blood. They cannot supply the nerve or insulin cells that other patients have lost.
  - id: existing-lines
    side: against
    answer_only: true
    label: existing cell lines
    claim: Research could be limited to cell lines that already exist.
    paraphrases:
      - That was Bush's compromise.
      - No new embryos need to be destroyed.
      - We have plenty of lines already.
    rebuttals:
      - text: America tried that, and the approved lines proved few and were grown with animal cells. Meanwhile clinics went on discarding embryos, so the limit saved none.
  - id: basic-care
    side: against
    answer_only: true
    label: more urgent health needs
    claim: The money would save more lives in basic health care.
    paraphrases:
      - Spend it on nurses and vaccines.
      - People are dying on waiting lists now.
      - Malaria nets are better value.
    rebuttals:
      - text: Every vaccine and routine treatment was once uncertain research that competed with the wards. This is a sliver of the health budget, aimed at diseases that fill those wards.
  - id: hwang
    side: against
    answer_only: true
    label: fraud in the field
    claim: The race for stem cell glory has bred fraud and abuse.
    paraphrases:
      - Remember Hwang in South Korea.
      - He faked results and used his staff's eggs.
      - Scientists can't be trusted to police themselves.
    rebuttals:
      - text: Hwang was exposed and convicted, and the rules on donors were tightened. Fraud turns up in every science, and the answer is audit and open data, which grants can require.
  - id: chimeras
    side: against
    answer_only: true
    label: human and animal mixtures
    claim: Stem cell research is producing disturbing mixtures and artificial embryos.
    paraphrases:
      - They're putting human cells in pigs and monkeys.
      - Mini brains in a dish might be conscious.
      - It's Frankenstein science.
    rebuttals:
      - text: Those experiments can be done with reprogrammed skin cells too, so refusing this funding would not stop them. They need rules of their own, which we can set.
  - id: no-consent
    side: against
    answer_only: true
    label: the embryo's consent
    claim: An embryo cannot consent to being used in research.
    paraphrases:
      - Nobody asked the embryo.
      - Parents don't own their offspring.
      - We must speak for the voiceless.
    rebuttals:
      - text: It cannot consent to being frozen or discarded either, because there is nobody there yet to ask. Someone must decide, and the couple who made it have the best claim.
