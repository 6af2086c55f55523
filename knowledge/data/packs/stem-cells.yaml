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
      - chain: embryonic research | + draws on | donated embryos | + advance | medical knowledge
        because: fertility clinics create more than couples ever implant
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
    impact: If embryos deserve care, they should be handled in laboratories that have to account for every one.
    rebuttals:
      - kind: deny
        text: A government can license and inspect embryo laboratories without paying them. Scrutiny comes from the law, which also reaches those who take no grant.
      - kind: turn
        text: A state that has invested in embryo research wants results from it. That makes it a softer watchdog when scientists ask for the limits to be moved.
    defence: A licence sets only the minimum. A funder also chooses which experiments are worth an embryo, and makes laboratories share cell lines so that they need not make their own.
    question: Would you rather embryo experiments were chosen by a public panel or by shareholders?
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
    impact: A woman takes the hormones and undergoes the extraction, and someone else gets the discovery.
    example: In the Hwang cloning scandal in South Korea, some of the eggs came from junior researchers in his own team.
    rebuttals:
      - kind: shrink
        text: Most embryonic lines come from embryos left over after IVF. Those women had the procedure in order to have a child, and donating adds no physical risk.
      - kind: turn
        text: Public grants can forbid payment for eggs and require independent consent. Leave the field to private money and donors lose those conditions.
    defence: Pressure does not need a cash payment. A discount on fertility treatment, or a request from the doctor she depends on, can be enough.
    question: How freely can a woman refuse when the clinic asking for her embryos is her only hope of a child?
