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
    impact: Someone may reasonably prefer one kidney and a secure home to two kidneys and an eviction. Forbidding the sale does not pay their rent.
    rebuttals:
      - kind: deny
        text: A kidney payment goes to the creditors, and whatever caused the debt is still there. The seller is soon poor again, with nothing left to sell.
      - kind: outweigh
        text: If people need surgery to keep their homes, they need debt relief and a safety net. Offering to buy a kidney lets us off providing either.
    defence: The sellers who end up no better off are those cheated by illegal brokers. A guaranteed price, careful screening and proper care make it a different bargain.
    question: How is a poor person helped by being forbidden the sale and offered nothing else?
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
    impact: Even someone who never wanted to sell is worse off. They can no longer say that they have nothing left to give.
    rebuttals:
      - kind: deny
        text: The law can keep organ payments out of creditors' reach, and require private interviews before any surgery. A transplant needs a whole hospital, which makes it easy to supervise.
      - kind: turn
        text: Forced sales happen now, because scarcity makes an illegal kidney so valuable. A lawful supply lowers that prize and lets victims go to the police.
    defence: A loan shark does not apply to a court, and a frightened seller says whatever gets them through the interview. The threat is made at home, where no inspector goes.
    question: How does a hospital spot a seller whose family has been threatened?
