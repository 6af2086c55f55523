format: 1
id: organ-sales
motion: We should legalise the sale of organs
topic_side: for
same: [We should legalise the sale of human organs, We should legalise organ sales, We should legalise the organ trade, We should allow people to sell their organs, We should allow people to sell their kidneys, We should pay organ donors, We should create a legal market in organs, Selling organs should be legal, We support a regulated organ market, A legal organ market would do more good than harm]
opposite: [We should ban the sale of organs, Selling organs should remain illegal, We oppose paying organ donors, Organ markets do more harm than good]
author: model-written
points:
  - id: shortage
    side: for
    label: the organ shortage
    claim: Paying donors would save patients who now die waiting for an organ.
    principle: price-interference/second
    paraphrases:
      - A financial incentive would increase the supply of kidneys.
      - People are dying on transplant waiting lists.
      - Goodwill alone has never provided enough donors.
      - Far more would come forward if there was money in it.
    paths:
      - chain: paying organ donors | + increases | organ transplants | - prevent | early deaths
        because: many who would never give a kidney would sell one
        starts: motion
        ends: bad
      - chain: paying organ donors | - cuts | years of waiting | - ruin | patients' health
        because: a suitable kidney can be found as soon as it is needed
        starts: motion
        ends: good
    impact: These patients have a condition that we know how to treat. They die because the law forbids rewarding the person who could save them.
    example: The United States pays plasma donors, and supplies much of the world's plasma.
    rebuttals:
      - kind: turn
        text: Put a price on kidneys and relatives stop offering their own, since a stranger's can be bought. Sales replace gifts, and the supply comes to rest on hardship.
      - kind: shrink
        text: Living sellers can supply little beyond kidneys and parts of livers. Better donation after death helps heart and lung patients too, with no healthy person cut open.
    defence: Kidneys are what most people on the list are waiting for, and too few of us die in a way that allows donation. Even the best unpaid systems still have a queue.
    question: Where will the missing kidneys come from, if nobody may be paid for one?
  - id: own-body
    side: for
    label: owning your body
    claim: Adults have the right to sell an organ that they may already give away.
    principle: freedom-of-choice/first
    paraphrases:
      - It is my kidney and my decision.
      - The government doesn't own my body.
      - We let people take dangerous jobs for money.
      - If donating is legal then selling should be too.
    paths:
      - chain: legalising organ sales | + extends | bodily autonomy | + underpins | human dignity
        because: each adult decides which risks are worth which rewards
        starts: motion
        ends: good
    impact: The operation and the risk are the same as for a donor whom we call a hero. The law punishes a person only for benefiting from it.
    rebuttals:
      - kind: deny
        text: Giving and selling an organ are different choices. A price lets debt do the deciding, and consent under that pressure is not the freedom that you describe.
      - kind: outweigh
        text: A few people would sell a kidney freely, but the market opened for them would catch many who are cornered. Protecting those people matters more than that one liberty.
    defence: Unpaid donors face pressure too, from a dying relative and a watching family. We handle it with independent interviews and time to withdraw, and can do the same for sellers.
    question: Why may I risk my body for a wage on a trawler, but not to save a kidney patient?
  - id: trafficking
    side: for
    label: the illegal organ trade
    claim: A legal organ market would take business away from traffickers.
    principle: black-market/second
    paraphrases:
      - Kidneys are already sold on the black market.
      - Better a proper hospital than a backstreet surgeon.
      - Regulation would put an end to transplant tourism.
      - Illegal sellers get cheated and have no aftercare.
    paths:
      - chain: legalising organ sales | - undercuts | organ trafficking | + causes | botched surgery
        because: patients can get a screened kidney in a licensed hospital
        starts: motion
        ends: bad
      - chain: legalising organ sales | + creates | enforceable contracts | - prevent | cheating by brokers
        because: a seller who is underpaid or injured can go to court
        starts: motion
        ends: bad
    impact: Today's seller can be underpaid, sent home with an infected wound and left afraid to report it. A lawful seller has a doctor and a right to the money.
    rebuttals:
      - kind: turn
        text: A legal market gives traffickers somewhere to hide. They can coach a coerced seller through the interview and take the fee afterwards.
      - kind: shrink
        text: Licensed organs will come with costs and eligibility rules. Patients who are refused, or want a cheaper deal, will still keep illegal brokers in business.
    defence: Patients risk an illegal transplant because the alternative is dying in the queue. Shorten the queue and the broker loses almost every customer.
    question: Who would go to a trafficker if a safe kidney were available at home?
  - id: fair-reward
    side: for
    label: rewarding the donor
    claim: It is unfair that everyone in a transplant gains except the donor.
    paraphrases:
      - Surgeons and hospitals make money from transplants.
      - Donors deserve compensation for their pain and risk.
      - Expecting a kidney for free is the real exploitation.
      - The one who makes the sacrifice gets nothing.
    paths:
      - chain: paying organ donors | + rewards | donors' sacrifice | + saves | lives
        because: the person who bears the pain finally gets a share
        starts: motion
        ends: good
    impact: The donor takes on the surgery, the weeks of recovery and a lifetime with one kidney, and is sent home with a thank-you.
    rebuttals:
      - kind: deny
        text: A surgeon is paid for work and goes home whole. Paying for a piece of a person is a different transaction, so there is no double standard.
      - kind: shrink
        text: We can cover a donor's lost wages, travel and lifelong care without buying the organ. Fairness needs no market.
    defence: Repaying expenses puts the donor's bank balance back where it was. It values the pain and the risk at nothing.
    question: Why does money leave the surgeon's good deed intact but spoil the donor's?
  - id: dialysis
    side: for
    label: the cost of dialysis
    claim: Buying kidneys would cost the health service less than years of dialysis.
    paraphrases:
      - A transplant is much cheaper than keeping someone on a machine.
      - Payments to donors would pay for themselves.
      - Kidney failure eats up a huge share of hospital budgets.
      - Patients could get off dialysis and go back to work.
    paths:
      - chain: paying kidney donors | - reduces | long-term dialysis | - drains | health budgets
        because: one transplant can replace years of hospital sessions
        starts: motion
        ends: good
      - chain: paying kidney donors | + frees up | dialysis machines | + help | other kidney patients
        because: each person with a transplant stops needing three sessions a week
        starts: motion
        ends: good
    impact: The saving is enough to reward the donor well and provide the kidney free, so poor patients gain along with rich ones.
    rebuttals:
      - kind: shrink
        text: The saving on dialysis shrinks once you pay for kidneys that used to be given, and for every seller's care over a lifetime.
      - kind: outweigh
        text: A health service should not balance its books by operating on healthy people who need cash. That a kidney is cheap does not make it right to buy.
    defence: A donor is paid once, while dialysis is paid for several times a week for years. There is room in that gap for both the fee and the aftercare.
    question: Why spend more on dialysis to give a patient a shorter, harder life?
  - id: seller-gains
    side: for
    label: what the seller gains
    claim: Selling a kidney could give someone a real financial fresh start.
    paraphrases:
      - The money could lift a family out of poverty.
      - You can live a normal life with one kidney and clear your debts.
      - Both the buyer and the seller end up better off.
      - A ban just takes one more option away from the poor.
    paths:
      - chain: legal organ sales | + build | family savings | + provide | financial security
        because: a seller receives a lump sum that wages could rarely match
        starts: topic
        ends: good
      - chain: legal organ sales | - clear | crushing debts | + lead to | eviction
        because: one payment can settle what years of wages could not
        starts: topic
        ends: bad
    impact: Someone may reasonably prefer one kidney and a secure home to two kidneys and an eviction. Forbidding the sale does not pay their rent.
    rebuttals:
      - kind: deny
        text: A kidney payment goes to the creditors, and whatever caused the debt is still there. The seller is soon poor again, with nothing left to sell.
      - kind: outweigh
        text: If people need surgery to keep their homes, they need debt relief and a safety net. Offering to buy a kidney lets us off providing either.
    defence: The sellers who end up no better off are those cheated by illegal brokers. A guaranteed price, careful screening and proper care make it a different bargain.
    question: How is a poor person helped by being forbidden the sale and offered nothing else?
  - id: better-matches
    side: for
    label: better transplants
    claim: A larger pool of paid living donors would make transplants more successful.
    paraphrases:
      - Kidneys from living people last longer than ones from the dead.
      - With more sellers you get a closer tissue match.
      - Patients could have the operation before dialysis wears them out.
    paths:
      - chain: paying organ donors | + allows | close tissue matches | - reduce | organ rejection
        because: doctors can choose among many healthy volunteers for each patient
        starts: motion
        ends: bad
    impact: Today a patient takes whatever comes, after years of getting weaker. A planned operation with a well-matched kidney can give her many more years.
    rebuttals:
      - kind: deny
        text: Kidney exchange schemes already find close matches among unpaid donors. We can widen those without putting a price on anyone.
      - kind: turn
        text: People who sell are likely to be poorer and in worse health than people who give. You would get more kidneys of a worse kind.
    defence: An exchange helps only those who bring a willing donor of their own. With plenty of volunteers, doctors can turn down all but the fittest.
    question: Why should a patient wait until she is almost too ill for the operation?
  - id: family-pressure
    side: for
    label: pressure on relatives
    claim: Paying willing strangers would lift the pressure on patients' relatives to donate.
    paraphrases:
      - How free is the choice when your brother is dying?
      - Family donation runs on guilt.
      - People with no family have nobody to ask.
    paths:
      - chain: paying organ donors | - relieves | pressure on relatives | - undermines | free consent
        because: a patient no longer depends on the one sister who matches
        starts: motion
        ends: good
    impact: A stranger can refuse an offer and never think of it again. A daughter who refuses has to face her family at the funeral.
    rebuttals:
      - kind: deny
        text: Transplant teams see each relative alone, and will give a reluctant one a medical excuse. No such excuse makes a seller's debts go away.
      - kind: turn
        text: Payment gives families a new reason to lean on someone. The least powerful member of the household will be told to sell for the good of the rest.
    defence: An excuse may fool the family, but she still knows that he will die. If we accept consent given under that weight, we can accept it from a paid volunteer.
    question: Why is a kidney given out of guilt more freely given than one sold by choice?
  - id: poor-patients
    side: for
    label: poor patients on the list
    claim: The ban on organ sales falls hardest on poor patients.
    paraphrases:
      - The rich already fly abroad and buy a kidney.
      - It's poor and minority patients who die on the waiting list.
      - Only people who can afford weeks off work can donate now.
    paths:
      - chain: paying organ donors | - shortens | waiting lists | - harm | poor patients
        because: the health service can buy kidneys for people who have no donor
        starts: motion
        ends: good
    impact: Kidney failure is commonest among the poor, whose relatives can least afford time off to donate. A rule that claims to protect them leaves them at the back of the queue.
    rebuttals:
      - kind: turn
        text: The poor would supply nearly all of the organs, and some would later need one themselves. You would be moving illness around among the same people.
      - kind: deny
        text: If lost wages stop poorer relatives from donating, we can repay lost wages. That removes the barrier without creating a market.
    defence: Repaying wages helps only a patient who has a healthy, willing match. Screened sellers seldom come to harm, while people on the list are dying now.
    question: How does it protect the poor to let them die waiting while the rich go abroad?
  - id: after-death
    side: for
    label: payment after death
    claim: Paying for organs after death would stop usable ones from being buried.
    paraphrases:
      - Offer to cover the funeral and more families would say yes.
      - Let people sell the rights now and collect when they die.
      - A dead person can't be exploited or harmed by surgery.
    paths:
      - chain: paying for organs | - reduces | family refusals | - waste | life-saving organs
        because: grieving relatives are offered real help with the funeral
        starts: motion
        ends: good
    impact: Hearts can come only from the dead, and one body can save several people. Nobody has to take any risk for it.
    rebuttals:
      - kind: turn
        text: Offering money at a deathbed can insult a family that would have given. It also makes people wonder why the life support is being switched off.
      - kind: shrink
        text: Very few people die in a way that leaves their organs usable, and many of those already donate. Payment would add only a handful.
    defence: The offer can be made years ahead, when someone signs the register, and separate doctors already decide on death. Each extra yes is several lives.
    question: Who is harmed when a widow gets help with the funeral and a stranger gets a heart?
  - id: exploitation
    side: against
    label: preying on the poor
    claim: An organ market would exploit people too poor to refuse.
    principle: the-vulnerable/second
    paraphrases:
      - Only the desperate would sell a kidney.
      - The poor would become spare parts for the rich.
      - Consent means nothing when you can't feed your children.
      - No millionaire is ever going to be the seller.
    paths:
      - chain: organ sales | + encourage | exploitation | - erodes | human dignity
        because: the offer tempts only those with no other way out
        starts: topic
        ends: good
      - chain: organ sales | + create | a class of suppliers | + deepens | inequality
        because: the comfortable will buy kidneys and never need to sell one
        starts: topic
        ends: bad
    impact: Our transplant system would come to need a steady supply of people in trouble, and would take from them something that never grows back.
    example: In Iran, where kidney donors are legally paid, most sellers are poor.
    rebuttals:
      - kind: turn
        text: Exploitation means taking much and giving little. The ban sets the price of a kidney at nothing, and leaves poor sellers to brokers who cheat them.
      - kind: shrink
        text: A long waiting period and payment by instalments would deter anyone selling an organ in a panic. We can screen out desperation without refusing everybody.
    defence: A better price does not change who lies on the table. If you really screened out everyone in need, you would have hardly any sellers.
    question: Would anyone you know sell a kidney if they had another way to raise the money?
  - id: highest-bidder
    side: against
    label: organs for the rich
    claim: Selling organs would give transplants to the richest patients ahead of the sickest.
    principle: price-interference/first
    paraphrases:
      - Kidneys would go to the highest bidder.
      - Poor patients would be priced out of a transplant.
      - Wealthy people could jump the waiting list.
      - Medical need should decide who gets an organ.
    paths:
      - chain: organ sales | + create | bidding wars | - undermine | equal access to care
        because: a dying patient will offer everything they own
        starts: topic
        ends: good
      - chain: organ sales | - drain | the public waiting list | + protects | the sickest patients
        because: nobody will give away what a private buyer would pay for
        starts: topic
        ends: good
    impact: A child near the top of the list could lose a matching kidney to someone less ill with a larger bank account.
    rebuttals:
      - kind: deny
        text: Paying for organs does not mean auctioning them. The health service can be the only buyer, and hand them out by need just as it does now.
      - kind: turn
        text: The shortage is what favours the rich, who can already travel for a transplant. A larger supply does most for the patients stuck on the public list.
    defence: Once a kidney is lawful to sell, a seller will want the best price and a rich patient will offer it. A fixed state fee soon attracts private top-ups.
    question: If the kidney is mine to sell, how will you stop me selling to whoever offers most?
  - id: commodification
    side: against
    label: pricing the human body
    claim: Human body parts should never be treated as goods for sale.
    principle: ends-and-means/second
    paraphrases:
      - Some things should not have a price tag.
      - Trading in flesh is degrading.
      - It turns people into commodities.
      - The body is sacred and not a piece of property.
    paths:
      - chain: organ sales | + encourage | the pricing of people | - erodes | equal human worth
        because: buyers grade each seller by age and health like livestock
        starts: topic
        ends: good
    impact: We do not let people sell themselves into servitude, even willingly. An organ market teaches us to look at a struggling neighbour and see stock.
    rebuttals:
      - kind: deny
        text: A person's worth does not sit in a kidney. People are paid for plasma and eggs in some countries, and remain every bit as much people.
      - kind: outweigh
        text: Unease about pricing organs is felt by healthy onlookers, and paid for by patients who die. There is little dignity in a preventable death.
    defence: Plasma is replaced within days, while a kidney is gone for good. Medicine has always refused some ways of saving lives, because of what they make of other people.
    question: Would you let someone sell an eye, if the price was right?
  - id: seller-health
    side: against
    label: risks to health
    claim: Payment tempts people into organ surgery that is unsafe for them.
    principle: public-health/first
    paraphrases:
      - Losing a kidney can damage your health for life.
      - Sellers will lie about their medical history to get the cash.
      - What happens if the remaining kidney fails?
      - Doctors shouldn't cut open healthy people for money.
    paths:
      - chain: organ sales | + reward | concealment of illness | - undermines | patient safety
        because: an honest medical history can cost a seller the fee
        starts: topic
        ends: good
      - chain: organ sales | + multiply | operations on healthy people | + cause | lasting complications
        because: a large payment makes a distant risk easy to ignore
        starts: topic
        ends: bad
    impact: Today's seller can become tomorrow's kidney patient, and a hidden infection can pass to the recipient as well.
    rebuttals:
      - kind: shrink
        text: We already judge kidney removal safe enough for screened volunteers, and most live full lives. A payment does not change the operation.
      - kind: deny
        text: Transplant teams rely on scans, blood tests and medical records, and do not just take a seller's word. Anyone unfit is turned away, whatever they hope to earn.
    defence: That safety record belongs to unusually healthy volunteers with good aftercare. No scan reveals a family history that the seller chooses to hide.
    question: Why would someone who badly needs the fee mention the thing that would disqualify them?
  - id: crowding-out
    side: against
    label: losing the gift
    claim: Paying for organs would drive away people who now donate freely.
    paraphrases:
      - Nobody will give for nothing what others get paid for.
      - A market would destroy altruistic donation.
      - Why ask your brother for a kidney if you can buy one?
      - Grieving families will refuse once it looks like a business.
    paths:
      - chain: organ sales | - crowd out | voluntary donation | + sustains | transplant services
        because: a gift of life starts to look like an unpaid sale
        starts: topic
        ends: good
      - chain: organ sales | - discourage | gifts from relatives | + provide | well-matched kidneys
        because: no patient will ask a sister when a stranger can be paid
        starts: topic
        ends: good
    impact: Hearts come only from the dead and their families' goodwill. Sour that, and patients whom no living seller can help will pay for it.
    rebuttals:
      - kind: deny
        text: People donate because they love someone or want good to come of a death. A stranger being paid for a kidney removes neither reason.
      - kind: outweigh
        text: Some gifts of organs may be lost, but payment can be raised until the need is met. Patients need enough kidneys more than they need pure motives.
    defence: Love is exactly why a patient would buy from a stranger before risking a sister. Once the habit of giving is gone, a repeal will not bring it back.
    question: Who would let their own child donate a kidney when one could simply be bought?
  - id: coercion
    side: against
    label: being forced to sell
    claim: Legal sales would let creditors and criminals force people to give up organs.
    principle: black-market/first
    paraphrases:
      - Loan sharks would treat your kidney as collateral.
      - Traffickers could launder stolen organs through the legal system.
      - Abusive relatives would push someone into selling.
      - It creates an incentive to kidnap people for their body parts.
    paths:
      - chain: legalising organ sales | + invites | coercion by creditors | - destroys | bodily autonomy
        because: every debtor suddenly owns something worth a large sum
        starts: motion
        ends: good
      - chain: organ sales | + invite | pressure within families | - endangers | dependent wives
        because: whoever controls the household gets to spend the fee
        starts: topic
        ends: good
    impact: Even someone who never wanted to sell is worse off. They can no longer say that they have nothing left to give.
    rebuttals:
      - kind: deny
        text: The law can keep organ payments out of creditors' reach, and require private interviews before any surgery. A transplant needs a whole hospital, which makes it easy to supervise.
      - kind: turn
        text: Forced sales happen now, because scarcity makes an illegal kidney so valuable. A lawful supply lowers that prize and lets victims go to the police.
    defence: A loan shark does not apply to a court, and a frightened seller says whatever gets them through the interview. The threat is made at home, where no inspector goes.
    question: How does a hospital spot a seller whose family has been threatened?
  - id: aftermath
    side: against
    label: life after selling
    claim: People who sell a kidney often end up poorer and sicker than before.
    principle: the-vulnerable/second
    paraphrases:
      - The money is gone in a year and the damage is permanent.
      - Sellers in India couldn't do manual work any more and fell back into debt.
      - Most of them say that they regret it.
    paths:
      - chain: organ sales | - weaken | labourers' earning power | - keeps away | debt
        because: many sellers cannot return to heavy work after the operation
        starts: topic
        ends: bad
    impact: The payment goes straight to the moneylender. The family is left with the same poverty and a breadwinner who tires more easily.
    example: Kidney sellers in India and Nepal have widely reported poor health and continuing debt.
    rebuttals:
      - kind: deny
        text: Those sellers were cheated by criminals and given no aftercare. Screened donors in good hospitals return to work and live normal lives.
      - kind: turn
        text: If selling a kidney were so ruinous, we could not let relatives give one. It is the same operation, and the seller at least has money to recover on.
    defence: A relative who donates usually has a secure home, sick pay and a doctor. Sellers come forward because they have none of those, and legality does not change that.
    question: What does a seller do about the next debt, when there is no kidney left to spare?
  - id: opt-out
    side: against
    label: better ways to find organs
    claim: We can raise the supply of organs without buying them.
    paraphrases:
      - Switch to an opt-out system.
      - Spain leads the world in donation and pays nobody.
      - Kidney exchanges and better hospital coordination would cut the list.
    paths:
      - chain: legalising organ sales | - sidelines | donation after death | + supplies | hearts and lungs
        because: buying kidneys is easier than organising hospitals to approach bereaved families
        starts: motion
        ends: good
    impact: An organ from someone who has died puts no healthy person on the operating table. We should use all of those before we ask the poor for theirs.
    example: Spain built one of the world's highest donation rates by putting trained coordinators in its hospitals.
    rebuttals:
      - kind: shrink
        text: Even Spain has a waiting list for kidneys. Too few people die in the right circumstances, however many have agreed to donate.
      - kind: deny
        text: Wales and England moved to opt-out, and their queues are still there. We can do all of that and pay living donors too.
    defence: Most countries are nowhere near Spain, because they changed the form and never hired the staff. Do that first, and see how much of the shortage is left.
    question: Why cut into the living poor while we still bury so many usable organs?
  - id: global-trade
    side: against
    label: a trade across borders
    claim: Legal organ sales would turn poor countries into suppliers for rich ones.
    principle: black-market/first
    paraphrases:
      - It would fuel transplant tourism.
      - Traffickers would launder organs through the legal market.
      - Brokers will always go where kidneys are cheapest.
    paths:
      - chain: legal organ sales | + provide | cover for traffickers | - endangers | poor migrants
        because: a recruited victim can be passed off as a willing seller
        starts: topic
        ends: good
    impact: Poor countries fought hard to close their kidney bazaars. They cannot hold that line once rich ones declare that buying is respectable.
    example: Pakistan became a centre of transplant tourism before it outlawed the trade.
    rebuttals:
      - kind: turn
        text: Patients go abroad because there are no organs at home. Meet the need here, from our own residents, and the brokers lose their customers.
      - kind: deny
        text: A transplant needs a hospital, a surgeon and a named donor, so it is easy to trace. A single public buyer can refuse anyone from outside its register.
    defence: Other countries will copy the permission and leave out the safeguards. Papers can be forged, as brokers already forge proof of kinship.
    question: Once we call it acceptable to buy a kidney, how do we object when someone buys a cheaper one abroad?
  - id: trust
    side: against
    label: trust in transplant doctors
    claim: Money for organs would corrupt doctors and destroy trust in transplants.
    paraphrases:
      - Clinics would profit from approving every seller.
      - Surgeons are meant to do no harm, not harvest parts.
      - People will fear that they're worth more dead than alive.
    paths:
      - chain: organ sales | + create | conflicts of interest | - erode | trust in doctors
        because: a clinic earns nothing from a seller whom it turns away
        starts: topic
        ends: good
    impact: The whole system rests on families believing that the doctor cares only for the patient in the bed. One scandal can make them refuse for years.
    example: Donations in Germany fell after doctors were found to have manipulated transplant waiting lists.
    rebuttals:
      - kind: deny
        text: Hospitals and surgeons are already paid for every transplant. Give the donor a separate, salaried doctor with a veto, just as we do now.
      - kind: turn
        text: Scandals grow out of scarcity, when doctors cheat to get their own patient a rare organ. End the shortage and the temptation goes.
    defence: Today the donor's doctor is looking after a volunteer. In a market he is inspecting a supplier, with the buyer waiting and a target to meet.
    question: Would you trust advice on your own health from a clinic that needs your kidney?
  - id: single-buyer
    side: for
    answer_only: true
    label: a single public buyer
    claim: The state would be the only buyer and would allocate organs by need.
    paraphrases:
      - There'd be a fixed price and no bidding.
      - The health service pays and the sickest patient gets it.
      - I'm proposing a regulated system, not eBay for kidneys.
    rebuttals:
      - text: That makes it fair who receives the organs, and leaves untouched who supplies them. The state would be relying on some of its citizens staying poor enough to sell.
  - id: iran
    side: for
    answer_only: true
    label: the Iranian system
    claim: Iran shows that paying kidney donors can clear the waiting list.
    paraphrases:
      - Iran has had a legal market for decades.
      - The one country that pays has hardly any queue.
      - It already works in Iran.
    rebuttals:
      - text: Iran's sellers are overwhelmingly poor, and they advertise their kidneys on the walls outside hospitals. Patients pay them extra on the side, and many still wait.
  - id: plasma-eggs
    side: for
    answer_only: true
    label: plasma and eggs
    claim: We already pay people for plasma, eggs and surrogacy.
    paraphrases:
      - America pays for plasma and supplies much of the world.
      - You can sell sperm or hair so why not a kidney?
      - Volunteers get paid for drug trials.
    rebuttals:
      - text: Plasma is replaced within days, and a kidney never is. Even those trades cluster where people are short of money, which shows who would be on the operating table.
  - id: risky-jobs
    side: for
    answer_only: true
    label: dangerous jobs
    claim: We let people take greater risks for money in dangerous jobs.
    paraphrases:
      - Soldiers and miners are paid to risk their lives.
      - Deep-sea fishing is more dangerous than donating a kidney.
      - By your logic all low-paid work is exploitation.
    rebuttals:
      - text: In a dangerous job the injury is an accident that we try to prevent, and the worker can quit. Here the injury is the very thing being bought, and it cannot be undone.
  - id: one-kidney
    side: for
    answer_only: true
    label: living with one kidney
    claim: A healthy person can live a normal life with one kidney.
    paraphrases:
      - The operation is very safe.
      - You have a spare and the liver grows back.
      - If it's safe enough to donate it's safe enough to sell.
    rebuttals:
      - text: That record comes from carefully chosen donors with good care and no reason to lie about their health. Even they face a raised risk of kidney failure, and sellers would start from a worse place.
  - id: safeguards
    side: for
    answer_only: true
    label: screening and aftercare
    claim: Screening and waiting periods would protect organ sellers.
    paraphrases:
      - There would be counselling and a cooling-off period.
      - Sellers get free healthcare for life and priority if they need a kidney.
      - Doctors would reject anyone who is being pressured.
    rebuttals:
      - text: Someone who needs the money will learn the right answers, and will need it just as badly after the wait. No interview can detect the lender standing outside.
  - id: paternalism
    side: for
    answer_only: true
    label: taking away an option
    claim: Banning organ sales takes an option from the poor without helping them.
    paraphrases:
      - They are still poor after you've protected them.
      - It's patronising to say that poor people can't decide.
      - If it's their best choice why remove it?
    rebuttals:
      - text: We also forbid working below the minimum wage or selling yourself into bondage. Once a desperate option is lawful, lenders and officials begin to expect people to take it.
  - id: squeamish
    side: for
    answer_only: true
    label: disgust against lives
    claim: Discomfort about selling organs is no reason to let patients die.
    paraphrases:
      - Dignity is no use to a corpse.
      - It's just the yuck factor.
      - Tell a dying child that your principles matter more.
    rebuttals:
      - text: My objection is about a second person, who is cut open because he is short of money. We do not save patients by any means available, and his body counts as much as theirs.
  - id: non-cash
    side: for
    answer_only: true
    label: rewards other than cash
    claim: Donors could be paid in ways that do not tempt the desperate.
    paraphrases:
      - Offer tax credits or pension contributions instead of cash.
      - Pay their university fees.
      - Spread the payment over years so nobody does it for quick money.
    rebuttals:
      - text: A reward large enough to win a kidney is large enough to sway someone in need, and lenders will advance cash against it. One too small for that will not fill your list.
  - id: altruism-failed
    side: for
    answer_only: true
    label: the limits of altruism
    claim: Relying on generosity has never produced enough organs.
    paraphrases:
      - Decades of donor card campaigns and the list keeps growing.
      - Even opt-out countries have shortages.
      - You can't crowd out donors who don't exist.
    rebuttals:
      - text: Some countries get several times as many donors as others with no payment at all. Most have not exhausted generosity, and have simply failed to organise it.
  - id: paid-heroes
    side: for
    answer_only: true
    label: payment and virtue
    claim: Being paid does not make a good act less good.
    paraphrases:
      - Firefighters get a salary and are still heroes.
      - People who want to give for free still could.
      - A mother will donate to her child whatever strangers get paid.
    rebuttals:
      - text: A firefighter sells his time and keeps his body. Once a kidney has a price, giving one looks like throwing money away, and patients will buy before they ask someone they love.
  - id: high-price
    side: for
    answer_only: true
    label: a generous price
    claim: A high enough price would make organ sales fair.
    paraphrases:
      - It's only exploitation if they are underpaid.
      - Set a legal minimum that is life-changing.
      - Pay well and middle-class people would sell too.
    rebuttals:
      - text: The higher the price, the harder it is for someone in trouble to refuse. And a health service short of money will soon notice that the desperate would accept less.
  - id: iran-fails
    side: against
    answer_only: true
    label: sellers in Iran
    claim: Iran's kidney market shows how badly sellers fare.
    paraphrases:
      - In Iran desperate people post adverts on hospital walls.
      - The only legal market is full of poor sellers who regret it.
      - Even Iran still has brokers and side payments.
    rebuttals:
      - text: Iran leaves patients and sellers to haggle, and gives little aftercare in an economy under great strain. We can fix the price and provide the care, and still save the lives that it saves.
  - id: expenses-only
    side: against
    answer_only: true
    label: covering expenses
    claim: We should repay donors' costs without paying for the organ.
    paraphrases:
      - Cover lost wages and travel instead.
      - Give donors priority on the list like Israel does.
      - Remove the barriers but don't offer a profit.
    rebuttals:
      - text: Countries that repay expenses still have long queues, because breaking even is no reason to have surgery for a stranger. If lost wages deserve payment, so do pain and risk.
  - id: lab-grown
    side: against
    answer_only: true
    label: artificial organs
    claim: New technology will end the organ shortage without a market.
    paraphrases:
      - We'll soon be growing kidneys in the lab.
      - Pig transplants are already being tested.
      - Invest in artificial organs and prevention instead.
    rebuttals:
      - text: I hope so, and on that day we can stop paying. The people on the list now have a few years at most, and cannot wait for an experiment.
  - id: what-next
    side: against
    answer_only: true
    label: where it would lead
    claim: Allowing kidney sales would lead to selling other body parts.
    paraphrases:
      - What next, an eye or a hand?
      - Could someone sell their heart to feed their family?
      - It's a slippery slope to treating people as spare parts.
    rebuttals:
      - text: The line is already drawn, at what a living person may safely give. No surgeon will take a heart from a volunteer today, and payment would not change that rule.
  - id: murder
    side: against
    answer_only: true
    label: killing for organs
    claim: Putting a price on organs would encourage kidnapping and murder.
    paraphrases:
      - People would be killed for their kidneys.
      - Gangs would harvest the homeless.
      - Relatives might pull the plug early to cash in.
    rebuttals:
      - text: A hospital would pay only a donor who had agreed in person, after months of tests, so a stolen organ would have no buyer. It is the shortage that makes one worth stealing.
  - id: irreversible
    side: against
    answer_only: true
    label: a choice with no return
    claim: Selling an organ is too permanent a choice to make for money.
    paraphrases:
      - You can't buy your kidney back.
      - A student could do it at nineteen and regret it for life.
      - What if the other one fails later?
    rebuttals:
      - text: A gift is just as permanent, and we admire those who make it. Set a higher age limit, require months of reflection, and put sellers first in the queue if they ever need one.
  - id: fix-poverty
    side: against
    answer_only: true
    label: poverty as the real problem
    claim: Poor people need real help instead of an offer for their organs.
    paraphrases:
      - Nobody should have to sell a kidney to pay the rent.
      - Governments would use it as an excuse to cut welfare.
      - Fix poverty, don't harvest it.
    rebuttals:
      - text: I want that help too, and the ban provides none of it. The law can leave organs out of every means test, while patients stop dying in the meantime.
  - id: world-consensus
    side: against
    answer_only: true
    label: the worldwide ban
    claim: Almost every country and medical body rejects organ sales.
    paraphrases:
      - The World Health Organization is against it.
      - Transplant surgeons signed the Declaration of Istanbul.
      - It's illegal nearly everywhere for a reason.
    rebuttals:
      - text: That agreement was formed in horror at unregulated trading, which I oppose as well. It has left a shortage nearly everywhere, and many transplant doctors now want to test payment.
  - id: rules-erode
    side: against
    answer_only: true
    label: safeguards that slip
    claim: A regulated organ market would not stay regulated.
    paraphrases:
      - Middlemen and under-the-table payments will creep in.
      - Corrupt officials will wave anything through.
      - The safeguards look good on paper only.
    rebuttals:
      - text: Transplants happen in a few major hospitals, with both patients named and followed for years. Hardly any activity is easier to supervise, and today's illegal trade has no supervision at all.
  - id: sacred
    side: against
    answer_only: true
    label: the body as sacred
    claim: Selling organs offends deep religious and moral beliefs.
    paraphrases:
      - The body is a gift from God and not ours to sell.
      - Some things should never be for sale, like votes or children.
      - We abolished slavery because people aren't property.
    rebuttals:
      - text: Anyone who believes that may refuse to buy or sell. A seller stays a free person and saves a life, which most faiths count among the best things that one can do.
  - id: bad-blood
    side: against
    answer_only: true
    label: infected organs
    claim: Paid donors would pass more diseases to patients.
    paraphrases:
      - Remember the infected blood scandal.
      - Sellers will lie about drug use to get the money.
      - Bought organs are lower quality.
    rebuttals:
      - text: Paid blood was pooled from thousands of people before there were tests for those viruses. A kidney seller is tested repeatedly over months, far more thoroughly than someone who has just died.
  - id: too-costly
    side: against
    answer_only: true
    label: the cost of buying organs
    claim: Paying for organs would make transplants unaffordable.
    paraphrases:
      - The health service can't pay for what it now gets free.
      - Prices would go through the roof.
      - Insurers would pass the cost on to patients.
    rebuttals:
      - text: Dialysis costs a fortune every year that the patient lives. Even with a generous fee for the donor, a transplant soon saves money.
