format: 1
id: drug-patents
motion: We should abolish patents on medicines
topic_side: against
same: [We should abolish drug patents, We should abolish pharmaceutical patents, We should ban patents on life-saving drugs, We should end patent protection for medicines, Medicines should not be patentable, We should abolish intellectual property rights for medicines, We should let anyone make generic versions of new drugs, We oppose pharmaceutical patents, We regret the patenting of medicines, Drug patents do more harm than good]
opposite: [We should keep patents on medicines, We support pharmaceutical patents, Drug companies should be allowed to patent medicines, Drug patents do more good than harm]
author: model-written
points:
  - id: prices
    side: for
    label: monopoly prices
    claim: Patents price patients out of medicines that are cheap to make.
    principle: market-power/first
    paraphrases:
      - Drug companies can charge whatever they like.
      - Generics cost a fraction of the branded version.
      - People die because they can't afford their prescriptions.
      - Big pharma puts profit before lives.
    paths:
      - chain: drug patents | + inflate | medicine prices | - restrict | access to treatment
        because: no rival may sell the same pill for less
        starts: topic
        ends: good
      - chain: drug patents | + force | rationing of doses | + causes | avoidable deaths
        because: a sole seller can charge whatever the desperate will pay
        starts: topic
        ends: bad
    impact: The cure exists and the factory could make more tomorrow. A patient goes without because the law forbids anyone to sell it cheaply.
    rebuttals:
      - kind: deny
        text: The second pill is cheap, but the first one took years of trials. Without a price that repays them, there would be no medicine to be priced out of.
      - kind: shrink
        text: A patent runs out, and the drug is cheap for ever afterwards. In the meantime, public insurance and price bargaining can get it to patients.
    defence: Prices are set by what a desperate buyer will bear, and keep going long after the research is repaid. Someone with cancer cannot wait for a patent to expire.
    question: What limits the price when the customer must buy the drug or die?
  - id: poor-countries
    side: for
    label: access in poor countries
    claim: Patents stop poor countries from making the medicines that their people need.
    principle: the-vulnerable/first
    paraphrases:
      - Developing nations can't afford branded drugs.
      - People in Africa died of AIDS while treatment existed.
      - In a pandemic every factory should be free to make the vaccine.
      - Rich countries hoard the recipes.
    paths:
      - chain: drug patents | - block | generic production | + improves | global health
        because: local factories need permission from a foreign owner
        starts: topic
        ends: good
      - chain: drug patents | - delay | treatment in poor countries | - curbs | epidemics
        because: prices are set for the richest buyers in the world
        starts: topic
        ends: bad
    impact: A disease becomes manageable in one country and stays fatal in another, for years after the science is finished.
    example: The price of HIV treatment in Africa fell dramatically once Indian firms supplied generic versions.
    rebuttals:
      - kind: deny
        text: Most essential medicines are already off patent and still fail to reach the poorest. What is missing is clinics, staff and reliable supply.
      - kind: shrink
        text: Trade rules already let countries override a patent for public health, and firms license cheap versions for poor markets. That needs no abolition.
    defence: Countries that override a patent face lawsuits and trade threats, and voluntary licences leave many out. Clinics get built once there is an affordable drug to give.
    question: How long should a poor country wait for a drug that it could manufacture today?
  - id: public-science
    side: for
    label: paying twice
    claim: Companies should not own medicines built on publicly funded science.
    paraphrases:
      - Taxpayers fund the research and then pay again at the pharmacy.
      - The real discoveries are made in universities.
      - The public takes the risk and pharma takes the profit.
      - Life-saving knowledge should belong to everyone.
    paths:
      - chain: drug patents | + create | private monopolies | - overcharge | taxpayers
        because: firms buy sole rights to what public laboratories discovered
        starts: topic
        ends: good
    impact: A patient's taxes paid for the discovery, and volunteers lent their bodies to the trials. One firm then decides whether any of them can afford the result.
    example: The mRNA vaccines against Covid drew on decades of publicly funded research.
    rebuttals:
      - kind: deny
        text: A university finding is not yet a medicine. Firms pay for most of the trials that turn it into one, and bear the loss when it fails.
      - kind: shrink
        text: Where public money helped to create a drug, attach a fair price or a royalty to the grant. That is no reason to strip patents from every other medicine.
    defence: Firms step in after the public has funded the most uncertain years. They deserve payment for the trials that they run, which is far short of owning the whole result.
    question: Why should the last contributor to a medicine get the only right to sell it?
  - id: evergreening
    side: for
    label: gaming the patent system
    claim: Drug firms stretch their monopolies with trivial changes to old medicines.
    principle: fixable/second
    paraphrases:
      - Evergreening keeps generics off the market for years.
      - They tweak the coating and patent it again.
      - Companies pay rivals to delay cheaper versions.
      - The system rewards lawyers more than scientists.
    paths:
      - chain: drug patents | + reward | legal manoeuvring | - delays | cheap generics
        because: each extra year of monopoly is worth a fortune
        starts: topic
        ends: good
      - chain: drug patents | + reward | trivial tweaks | - crowd out | real breakthroughs
        because: a new coating is cheaper to invent than a new cure
        starts: topic
        ends: good
    impact: Patients were promised a cheap drug after a fixed term. They go on paying the monopoly price for no new benefit.
    example: A thicket of patents kept rivals to Humira off the American market for years after they were on sale in Europe.
    rebuttals:
      - kind: shrink
        text: Trivial patents can be refused while real inventions stay protected. India already rejects new forms of old drugs that work no better.
      - kind: deny
        text: A patent on a new version does not extend the patent on the old one. Rivals may copy the original, and doctors may prescribe it.
    defence: Firms move patients to the new version and sue whoever copies the old. While a year's delay is worth so much, each closed loophole will be replaced by another.
    question: What new cure did patients get in return for a patent on a different coating?
  - id: neglected-diseases
    side: for
    label: neglected diseases
    claim: Patents steer research towards profitable drugs and away from the greatest needs.
    principle: price-interference/first
    paraphrases:
      - Nobody develops new antibiotics because there's no money in them.
      - Tropical diseases get ignored since the patients are poor.
      - We get copycat pills for rich markets.
      - Firms prefer a lifelong treatment to a cheap cure.
    paths:
      - chain: drug patents | - sideline | neglected disease research | + improves | global health
        because: the reward depends on how much a patient can pay
        starts: topic
        ends: good
      - chain: drug patents | - sideline | antibiotic research | - holds back | resistant infections
        because: a drug kept in reserve sells too little to repay its owner
        starts: topic
        ends: bad
    impact: Our best chemists work on another version of a bestseller, while infections grow resistant to the antibiotics that we have left.
    rebuttals:
      - kind: deny
        text: Diseases of the poor are neglected because nobody is paying for the cure. Removing the reward for cancer drugs does not create one for sleeping sickness.
      - kind: shrink
        text: We can add grants and advance orders for antibiotics and tropical diseases. Filling those gaps does not require scrapping patents where they work.
    defence: Patent prices swallow the health budgets that could fund that work, and draw away the scientists. Free that money and we can aim it by need.
    question: What does a patent offer the inventor of an antibiotic that ought to be used as little as possible?
  - id: prizes
    side: for
    label: prizes and public funding
    claim: Prizes and public funding could reward drug discovery without monopolies.
    principle: big-government/first
    paraphrases:
      - Governments should pay for the research directly.
      - Give inventors a lump sum and let anyone manufacture it.
      - Open science would move faster than secretive competition.
      - We could fund the trials with what we save on drug bills.
    paths:
      - chain: replacing patents with prizes | + encourages | open research | + speeds up | medical progress
        because: inventors are paid without having to exclude anyone
        starts: motion
        ends: good
      - chain: replacing patents with prizes | + allows | immediate competition | + delivers | cheap medicines
        because: any factory may make a drug once its inventor is paid
        starts: motion
        ends: good
    impact: The inventor is paid for the good that a drug does, and every patient gets it at the cost of making it.
    example: Jonas Salk's polio vaccine was funded by charitable donations and was never patented.
    rebuttals:
      - kind: deny
        text: A prize for a drug is only as good as the next government's promise. Investors will not wait a decade on it, and each country will hope that another pays.
      - kind: shrink
        text: Nothing stops us offering prizes for medicines today. Show that they can supply a whole industry's worth of drugs before removing what does.
    defence: Governments already pay for drug research, through the prices that their health services are charged. A binding fund spends the same money without shutting patients out.
    question: If the public pays for new drugs either way, why choose the way that rations them?
  - id: pandemics
    side: for
    label: patents in a pandemic
    claim: Patents hold back the supply of medicines in an emergency.
    principle: the-vulnerable/first
    paraphrases:
      - Africa waited for Covid vaccines while firms guarded their IP.
      - Rich countries blocked the TRIPS waiver.
      - In a pandemic every factory should be allowed to produce.
    paths:
      - chain: drug patents | - limit | emergency production | - shortens | pandemics
        because: able factories must wait for a licence while the disease spreads
        starts: topic
        ends: bad
    impact: Every month of shortage is counted in funerals, and gives the virus more chances to change and come back.
    example: India and South Africa asked for Covid patents to be waived, and the talks dragged on for well over a year.
    rebuttals:
      - kind: deny
        text: Covid vaccines were held up by ingredients, skilled staff and export bans. Moderna promised not to enforce its patents, and no flood of copies followed.
      - kind: turn
        text: The vaccines came so fast because investors had backed patented technology for years. Abolish that and the next pandemic finds the cupboard bare.
    defence: Nobody builds a factory or trains staff for a product that they may be sued for making. The missing capacity is itself the work of patents.
    question: Why should a company decide how many factories may fight a pandemic?
  - id: blocked-science
    side: for
    label: blocked research
    claim: Patents stop scientists from building on each other's discoveries.
    paraphrases:
      - Researchers need a lawyer before they can run an experiment.
      - Patent thickets slow innovation down.
      - Open science would find cures faster.
    paths:
      - chain: drug patents | - obstruct | follow-on research | + produces | new treatments
        because: one project can need permission from dozens of owners
        starts: topic
        ends: good
    impact: The better version of a drug may be obvious to a rival laboratory, and patients wait years because it may not sell it.
    example: Myriad's patents on breast cancer genes kept rival tests off the American market until they were struck down.
    rebuttals:
      - kind: deny
        text: Many countries let scientists experiment on a patented invention, and firms license to each other all the time. Rival drugs of the same class appear within a few years.
      - kind: turn
        text: Firms share their compounds with universities because a patent keeps them safe. Without one, the samples would stay locked away.
    defence: Being allowed to experiment is little use if you cannot bring the result to a patient. Funders drop the project as soon as they see the thicket.
    question: How does medicine advance faster when only one firm may develop an idea?
  - id: health-budgets
    side: for
    label: drained health budgets
    claim: Monopoly drug prices drain the budgets of public health systems.
    principle: market-power/first
    paraphrases:
      - The NHS pays billions extra for branded drugs.
      - Taxpayers and insurers get ripped off.
      - That money could be hiring nurses.
    paths:
      - chain: drug patents | - drain | health budgets | + pay for | nurses and beds
        because: a hospital cannot bargain hard with the only supplier
        starts: topic
        ends: good
    impact: The patient who waits a year for a new hip never learns that the money went on another patient's overpriced pills.
    rebuttals:
      - kind: shrink
        text: Patented medicines are a modest slice of health spending, and most prescriptions are generic already. A national buyer can and does bargain the price down.
      - kind: turn
        text: A new drug that cures hepatitis spares the hospital a liver transplant. Without the invention the budget would be in a worse state.
    defence: The seller knows that no minister can let patients die on the evening news. That is a ransom, and the same cure could be had at the cost of making it.
    question: Why should a health service pay many times over for a pill that another factory offers cheaply?
  - id: overselling
    side: for
    label: pushing pills
    claim: Monopoly profits drive firms to oversell drugs and play down their risks.
    paraphrases:
      - Look at Purdue and OxyContin.
      - They bury bad trial results to protect a blockbuster.
      - Patents are why reps wine and dine doctors.
    paths:
      - chain: drug patents | + reward | aggressive marketing | + leads to | harmful prescribing
        because: each extra prescription is almost pure profit until the term ends
        starts: topic
        ends: bad
    impact: Patients are given the drug with the best sales force, and some are killed by what the salesman left out.
    example: Purdue Pharma pleaded guilty to misleading people about its patented painkiller OxyContin.
    rebuttals:
      - kind: deny
        text: Lying about a drug is fraud, and the answer is regulators and prosecutors. Quacks oversold their remedies long before medicines had real patents.
      - kind: shrink
        text: Firms can be made to publish every trial and barred from advertising to patients. Neither requires us to stop paying for invention.
    defence: When a lie earns more than the fine, the fine is a business expense. Nobody bribes a doctor to prescribe a generic that earns pennies.
    question: Why leave the testing of a drug to the one firm that makes a fortune if it passes?
  - id: incentive
    side: against
    label: funding new medicines
    claim: Without patents, companies could not recover the cost of developing new drugs.
    principle: innovation/first
    paraphrases:
      - Nobody will invest in research if rivals can copy the result.
      - It takes years and a fortune to bring a drug to market.
      - The few successes have to pay for all the failed trials.
      - No profit means no new cures.
    paths:
      - chain: drug patents | + attract | research investment | + produces | new treatments
        because: a successful medicine can repay years of failed trials
        starts: topic
        ends: good
      - chain: abolishing drug patents | + rewards | copying | - deters | clinical trials
        because: a rival can sell the same pill without paying to test it
        starts: motion
        ends: good
    impact: We would get today's medicines cheaply, once. Everyone with a disease that is still incurable would pay for that bargain.
    rebuttals:
      - kind: deny
        text: Research has to be paid for, but monopoly is only one way to pay. Prizes and public contracts can cover the trials and leave the drug free to copy.
      - kind: shrink
        text: Only part of a patented drug's price goes back into research. Much goes on marketing and shareholders, so we could fund the same science for far less.
    defence: A drug is very costly to prove and very easy to copy. Patents put private money at risk on that problem, and no prize fund has come near their scale.
    question: Who would pay for a decade of trials if a rival could sell the same pill straight away?
  - id: temporary
    side: against
    label: tomorrow's cheap generics
    claim: A temporary patent gives the world a cheap medicine for ever afterwards.
    principle: future-generations/first
    paraphrases:
      - Patents expire and then anyone can make the drug.
      - Today's generics were yesterday's patented breakthroughs.
      - High prices only last for a few years.
      - Generic makers would have nothing new to copy.
    paths:
      - chain: drug patents | + lead to | future generics | + widen | access to treatment
        because: every protected invention becomes free to copy when its term ends
        starts: topic
        ends: good
      - chain: drug patents | + spur | constant invention | + benefits | future patients
        because: a firm must find a new drug before its old one expires
        starts: topic
        ends: good
    impact: One group of patients pays a high price for a limited time. Every generation after them inherits the medicine for very little.
    example: Statins were once costly patented drugs, and are now among the cheapest prescriptions.
    rebuttals:
      - kind: outweigh
        text: The patent is temporary, but dying during it is permanent. A cheap drug in ten years is no use to someone who has two.
      - kind: deny
        text: Drug patents do not end when they should. Firms pile new ones on the old, and hold off generics long past the promised date.
    defence: We can help today's patients by paying for their treatment. Nothing can help tomorrow's if the drug was never invented.
    question: Where will the generics of twenty years from now come from?
  - id: secrecy
    side: against
    label: secrets instead of patents
    claim: Without patents, drug firms would keep their discoveries secret.
    principle: transparency/first
    paraphrases:
      - A patent makes you publish how the medicine works.
      - Companies would rely on trade secrets that never expire.
      - Scientists couldn't build on each other's compounds.
      - Nobody would share manufacturing know-how with partners.
    paths:
      - chain: abolishing drug patents | + encourages | trade secrecy | - slows | medical progress
        because: hiding a method becomes the only way to protect it
        starts: motion
        ends: good
      - chain: drug patents | + require | published recipes | + speed up | medical progress
        because: protection is granted only to those who explain their invention
        starts: topic
        ends: good
    impact: A patent is published and runs out. A secret process for a vaccine can be kept for ever, while other laboratories repeat the same dead ends.
    rebuttals:
      - kind: deny
        text: A medicine cannot be sold without a regulator seeing how it is made. We can make publication a condition of approval.
      - kind: shrink
        text: Drug firms already patent the molecule and keep the know-how secret. We are paying for an openness that we largely do not get.
    defence: Approval comes many years after discovery, and most compounds never reach it. Patents reveal that work early, failures included.
    question: Why would a firm publish a promising molecule that it could no longer protect?
  - id: inventors-right
    side: against
    label: the inventor's reward
    claim: Those who create a medicine deserve to own the result of their work.
    principle: wealth-distribution/second
    paraphrases:
      - Copying someone's drug is theft.
      - Pharmaceutical inventions are intellectual property like any other.
      - It's unfair for generic firms to free-ride on others' effort.
      - The people who took the risk have earned the profit.
    paths:
      - chain: drug patents | + secure | a fair reward | + sustains | careers in science
        because: nobody may take years of a chemist's work for nothing
        starts: topic
        ends: good
    impact: We would protect the inventor of a better mousetrap, and refuse the same to someone who cures a cancer. The more good you did, the less you could keep.
    rebuttals:
      - kind: deny
        text: Copying a molecule takes nothing out of its inventor's hands. A patent is a privilege granted for the public's benefit, and the scientist rarely owns it anyway.
      - kind: outweigh
        text: Inventors deserve to be paid, but not to decide who goes without a medicine. A patient's life outweighs a claim to exclusive sales.
    defence: The patent withholds nothing that patients had before, because the drug did not exist. If society wants everyone to have it, society should buy it.
    question: Why should the firm that copied a drug earn as much from it as the one that discovered it?
  - id: start-ups
    side: against
    label: small biotech firms
    claim: Small biotech firms depend on patents to raise money and survive.
    principle: jobs-and-growth/second
    paraphrases:
      - A start-up's only asset is its intellectual property.
      - Venture capital would abandon drug discovery.
      - The giants would simply copy small companies' ideas.
      - Research jobs and university spin-outs would disappear.
    paths:
      - chain: drug patents | + protect | biotech start-ups | + drive | medical progress
        because: a laboratory with no factory can still license its discovery
        starts: topic
        ends: good
      - chain: abolishing drug patents | + favours | giant manufacturers | - squeeze out | small inventors
        because: whoever has the biggest factory wins once anyone may copy
        starts: motion
        ends: good
    impact: Many new medicines begin in small laboratories. Without patents, the winner is whoever has the largest factory and sales force.
    rebuttals:
      - kind: deny
        text: A small laboratory needs a payment for success, and a prize or research contract provides it. It could earn that without selling itself to a giant.
      - kind: turn
        text: Patents also shut small firms out. A start-up can be blocked by a larger company's portfolio and ruined by a single lawsuit.
    defence: A grant depends on convincing one committee. A patent lets a founder with an unfashionable idea try every investor until one says yes.
    question: What would a start-up have left to sell once a drug giant had seen its molecule?
  - id: targeted-tools
    side: against
    label: bargaining over prices
    claim: We can make medicines affordable without abolishing patents.
    principle: fixable/first
    paraphrases:
      - Governments can negotiate or cap drug prices.
      - Use compulsory licences in an emergency.
      - Charge rich countries more and poor countries less.
      - Close the evergreening loopholes and keep the system.
    paths:
      - chain: reforming drug patents | + allows | compulsory licensing | + widens | access to treatment
        because: the law can make exceptions where a price blocks care
        starts: opposite
        ends: good
      - chain: reforming drug patents | - ends | evergreening | - delays | cheap generics
        because: examiners can refuse protection for trivial changes
        starts: opposite
        ends: good
    impact: Patients get the drugs that exist, and we do not have to stake the next generation of medicines on an untried scheme.
    example: The Medicines Patent Pool licenses patented HIV drugs for cheap manufacture in poorer countries.
    rebuttals:
      - kind: deny
        text: Bargaining with a patent holder means being ready to walk away, and it is patients who then go without. Only a rival supplier gives the buyer real power.
      - kind: shrink
        text: Compulsory licences have been available for decades and are seldom used. Each takes a political fight over one drug in one country.
    defence: The firm needs a country's patients as much as they need the drug, which is why bargaining works. A government too timid to issue one licence will never build a whole replacement system.
    question: Why scrap every drug patent when a government can override the one that is being abused?
  - id: rare-diseases
    side: against
    label: rare diseases
    claim: Patients with rare diseases depend most on exclusive rights.
    principle: innovation/first
    paraphrases:
      - Nobody would make orphan drugs without a monopoly.
      - Cystic fibrosis treatments only exist because they pay.
      - With so few patients you need a high price to break even.
    paths:
      - chain: drug patents | + attract | rare disease research | + saves | children's lives
        because: a protected price lets a tiny market repay the trials
        starts: topic
        ends: good
    impact: These families are too few to swing an election or a research budget. An investor's hope of a return is what gets their illness studied.
    example: Treatments for rare diseases multiplied after America offered their makers exclusive rights and tax credits.
    rebuttals:
      - kind: turn
        text: Rare disease drugs carry the most outrageous prices of all. Parents end up begging online for a treatment that already exists.
      - kind: deny
        text: Charities and public laboratories did the groundwork on most rare diseases. They could fund the last step too, with what we save on monopoly prices.
    defence: A dear treatment can be bargained over, and one day it will be cheap. A treatment that nobody developed leaves nothing to bargain for.
    question: Who would pay for years of trials on an illness that strikes a handful of children?
  - id: political-funding
    side: against
    label: politicians choosing research
    claim: Without patents, drug research would depend on the whims of politicians.
    paraphrases:
      - Governments are terrible at picking winners.
      - Funding gets cut in every recession.
      - Taxpayers would be paying for all the failed trials.
    paths:
      - chain: abolishing drug patents | + invites | political meddling | - derails | long-term research
        because: ministers would hold the only purse for developing medicines
        starts: motion
        ends: good
    impact: A drug takes longer to develop than most governments last. One round of cuts can kill a cure that was halfway there.
    rebuttals:
      - kind: deny
        text: Governments have funded basic medical science steadily for generations, through independent panels of scientists. The same bodies can fund trials.
      - kind: turn
        text: Shareholders are more fickle than any minister. They walked away from new antibiotics because the returns were poor.
    defence: Basic science is the cheap part. No minister wants to explain a fortune lost on a failed trial, and most trials fail.
    question: What happens to a half-finished Alzheimer's trial when the treasury needs savings?
  - id: pharma-jobs
    side: against
    label: the research industry
    claim: Abolishing patents would drive drug companies and their jobs abroad.
    principle: jobs-and-growth/second
    paraphrases:
      - Pharma would just move to Switzerland.
      - Thousands of scientists would be laid off.
      - We'd lose one of our biggest export industries.
    paths:
      - chain: abolishing drug patents | - drives away | research laboratories | + provide | skilled jobs
        because: firms invest where governments protect what they discover
        starts: motion
        ends: good
    impact: When the laboratories go, the clinical trials go too, and with them our patients' first chance at a new treatment.
    rebuttals:
      - kind: deny
        text: Laboratories go where the scientists and universities are. A firm can patent abroad wherever it does its research, so it gains nothing by moving.
      - kind: outweigh
        text: Overcharging the sick is a cruel way to create jobs. Generic factories and public laboratories would employ chemists too.
    defence: Firms do put their trials and launches in the countries that respect their rights. Copying old pills needs far fewer scientists than finding new ones.
    question: Why would a firm build its next laboratory in a country that gives its work away?
  - id: safety-checks
    side: against
    label: responsibility for safety
    claim: A patent gives one firm a reason to guard a medicine's quality.
    paraphrases:
      - The market would flood with dodgy knock-offs.
      - Counterfeit pills would be everywhere.
      - Who pays for follow-up safety studies if nobody owns the drug?
    paths:
      - chain: drug patents | + fund | follow-up trials | + improve | patient safety
        because: the owner earns more by proving a medicine safe for new patients
        starts: topic
        ends: good
    impact: When sellers compete only on price, none can afford to learn the right dose for a child or the harm that shows after years.
    rebuttals:
      - kind: deny
        text: Safety comes from the regulator, which holds a generic to the same standard as the original. Most pills in any pharmacy are already copies.
      - kind: turn
        text: High prices are what make faking a medicine worth the risk. Few criminals bother when the real one costs pennies.
    defence: A regulator can inspect a factory, but somebody has to pay for new trials. Firms largely stop studying a drug on the day that it goes generic.
    question: Which of twenty rival copiers will pay for the next safety trial?
  - id: marketing-spend
    side: for
    answer_only: true
    label: where the profits go
    claim: Drug firms spend their monopoly profits on marketing and shareholders.
    paraphrases:
      - They spend more on ads than on R&D.
      - It all goes on buybacks and CEO bonuses.
      - The billion-dollar cost per drug is inflated.
    rebuttals:
      - text: Few industries put more of their income into research, and the payouts are why investors accept so many failures. Remove the profit and the laboratories are cut along with the adverts.
  - id: insulin
    side: for
    answer_only: true
    label: the price of insulin
    claim: Insulin shows how patents let firms gouge patients.
    paraphrases:
      - Diabetics in America die rationing it.
      - Banting sold the patent for a dollar.
      - Look at Shkreli and the EpiPen price hikes.
    rebuttals:
      - text: The famous gouging cases mostly involve old drugs whose main patents had expired. They cost far less in Europe, which has patents too, so the fault lies in how America buys medicine.
  - id: salk
    side: for
    answer_only: true
    label: science without profit
    claim: Scientists will discover medicines without the lure of a patent.
    paraphrases:
      - Salk never patented the polio vaccine.
      - Researchers want to cure people, not get rich.
      - Fleming gave penicillin away.
    rebuttals:
      - text: A scientist may work for love, but a trial with thousands of patients has to be paid for. Goodwill finds a promising molecule, and investment turns it into a medicine.
  - id: india
    side: for
    answer_only: true
    label: India's generic industry
    claim: India shows what medicine without patents can achieve.
    paraphrases:
      - It became the pharmacy of the developing world.
      - Cipla made HIV drugs for a dollar a day.
      - Generics saved millions from AIDS in Africa.
    rebuttals:
      - text: Those factories copied drugs that had been invented under patents elsewhere. Copying works only while somebody else is still paying for the originals.
  - id: right-to-health
    side: for
    answer_only: true
    label: medicine as a right
    claim: Access to medicine is a human right that outranks profit.
    paraphrases:
      - Lives matter more than intellectual property.
      - You can't put a price on life.
      - A cancer drug isn't an iPhone.
    rebuttals:
      - text: A right to medicine is a reason for the state to buy it for everyone. It does nothing for the patient whose cure was never invented because nobody could be paid for it.
  - id: first-mover
    side: for
    answer_only: true
    label: profit without monopoly
    claim: Drug companies could still make money without patents.
    paraphrases:
      - Being first to market is enough.
      - People still buy Nurofen though ibuprofen is generic.
      - They'd just earn normal profits like everyone else.
    rebuttals:
      - text: When a patent expires, the original pill usually loses most of its sales within a year or so. That would cover the cost of making it, and never the years of trials.
  - id: twenty-years
    side: for
    answer_only: true
    label: waiting for expiry
    claim: Sick people cannot wait for a patent to expire.
    paraphrases:
      - Twenty years is a death sentence.
      - Temporary means nothing if you have cancer now.
      - How many die before the generic arrives?
    rebuttals:
      - text: Much of a patent's term is used up in trials, and insurance or subsidy can cover patients for the rest. Without the patent they would be waiting for a drug that never comes.
  - id: licences-fail
    side: for
    answer_only: true
    label: the failure of exceptions
    claim: Compulsory licences and discounts have failed to secure access.
    paraphrases:
      - Countries that try it get threatened with sanctions.
      - Pharma sued Mandela's government.
      - Donation schemes are just PR.
    rebuttals:
      - text: Licences and patent pools have brought cheap HIV treatment to millions. If governments lack the nerve to use an exception, they will hardly find the nerve for abolition.
  - id: pay-from-savings
    side: for
    answer_only: true
    label: paying for public research
    claim: The savings on drug prices would pay for public research.
    paraphrases:
      - Governments already foot the bill through the NHS and Medicare.
      - Set up a global R&D fund.
      - Nationalise drug development and cut out the middleman.
    rebuttals:
      - text: The savings arrive today and the lost cures only after many elections, so that money will go on something else. Each country will also wait for the others to pay.
  - id: not-free-market
    side: for
    answer_only: true
    label: a state-granted monopoly
    claim: A drug patent is a state-granted monopoly that blocks fair competition.
    paraphrases:
      - Real capitalism means anyone can make it.
      - Nobody can own a molecule.
      - Copying an idea takes nothing from the inventor.
    rebuttals:
      - text: A race is not fair when one runner pays for all the trials and the rest join at the finish. Patents make firms compete at inventing, which is the contest that patients need.
  - id: me-too
    side: for
    answer_only: true
    label: copycat drugs
    claim: Most newly patented drugs are little better than the old ones.
    paraphrases:
      - It's all me-too drugs.
      - Big pharma doesn't really innovate.
      - We get another statin instead of a cure.
    rebuttals:
      - text: Similar drugs compete on price, and help patients who react badly to the first. The same system also cured hepatitis C and made HIV survivable.
  - id: oxford
    side: for
    answer_only: true
    label: medicines sold at cost
    claim: Non-profit projects have already delivered new medicines.
    paraphrases:
      - The Oxford vaccine was sold at cost.
      - DNDi developed a sleeping sickness pill.
      - Cuba makes its own vaccines.
    rebuttals:
      - text: Such projects are free to work alongside patents today, and the best known leaned on big firms' factories and compounds. They supply a handful of medicines, and you need them to supply all.
  - id: covid-speed
    side: against
    answer_only: true
    label: the Covid vaccines
    claim: Patents gave us Covid vaccines in record time.
    paraphrases:
      - Pfizer and Moderna did it in under a year.
      - mRNA only exists because investors backed it.
      - The profit motive ended the pandemic.
    rebuttals:
      - text: Those vaccines rested on decades of public science, and governments ordered the doses in advance. That is reward by public purse, which is just what I propose.
  - id: price-caps
    side: against
    answer_only: true
    label: negotiating prices
    claim: Governments can bring drug prices down by bargaining or subsidy.
    paraphrases:
      - Just cap prices.
      - The NHS negotiates big discounts.
      - It's an American insurance problem, not a patent problem.
    rebuttals:
      - text: A buyer facing one seller can only pay or let patients go without, and even the NHS has had to go without for years. Rival makers cut prices further than any negotiator.
  - id: tiered
    side: against
    answer_only: true
    label: discounts for poor countries
    claim: Patent holders already supply poor countries cheaply.
    paraphrases:
      - There's tiered pricing.
      - The Medicines Patent Pool licenses HIV drugs.
      - Companies donate millions of doses.
    rebuttals:
      - text: The owner chooses which drugs and which countries, and leaves out most cancer medicines and many middle-income nations. Staying alive should not depend on a firm's generosity.
  - id: infrastructure
    side: against
    answer_only: true
    label: clinics and supply chains
    claim: Poor countries lack clinics and factories more than they lack patent rights.
    paraphrases:
      - Most essential medicines are off patent and still don't arrive.
      - You need fridges, roads and doctors.
      - A recipe is useless if you can't manufacture it.
    rebuttals:
      - text: The same was said of HIV drugs, until generics cut the price and the clinics followed. Money saved on pills is money for nurses and fridges.
  - id: prizes-fail
    side: against
    answer_only: true
    label: the trouble with prizes
    claim: Prize funds cannot replace the rewards that patents provide.
    paraphrases:
      - Who decides what a drug is worth?
      - No government will put up that much money.
      - Every country would free-ride on the fund.
    rebuttals:
      - text: Health services already measure what each drug is worth, and already pay for the research through inflated prices. A prize spends that same money without shutting any patient out.
  - id: shorter-terms
    side: against
    answer_only: true
    label: shorter patents
    claim: Patents should be shortened or tightened and not abolished.
    paraphrases:
      - Cut it to ten years.
      - Just ban evergreening like India did.
      - Close the loopholes and keep the system.
    rebuttals:
      - text: A shorter monopoly gives the firm reason to charge even more while it lasts. It still aims research at rich customers, and its lobbyists will be back to lengthen it.
  - id: last-mile
    side: against
    answer_only: true
    label: from laboratory to pharmacy
    claim: Public science does not become a medicine without private investment.
    paraphrases:
      - Universities only do the basic research.
      - Companies pay for phase three trials.
      - An NIH grant doesn't get a drug approved.
    rebuttals:
      - text: Trials are run in hospitals by doctors, who will do the same work whoever pays. Public bodies already fund large ones, such as the trial that found a cheap steroid for Covid.
  - id: treaties
    side: against
    answer_only: true
    label: trade treaties
    claim: Abolishing drug patents would break trade treaties and invite retaliation.
    paraphrases:
      - It violates TRIPS.
      - The US would slap sanctions on us.
      - No country can do this on its own.
    rebuttals:
      - text: Governments wrote those treaties and can rewrite them, as they have already done for the poorest states. That the drug lobby got there first does not make the rule right.
  - id: other-patents
    side: against
    answer_only: true
    label: singling out medicine
    claim: It makes no sense to protect gadgets and leave medicines unprotected.
    paraphrases:
      - Investors will put their money in apps instead.
      - Why can I patent a toaster but not a cure?
      - Authors get copyright so why not chemists?
    rebuttals:
      - text: Anyone can walk away from an overpriced gadget, and nobody can walk away from chemotherapy. I would reward a cure handsomely, only not with the power to withhold it.
  - id: complex-drugs
    side: against
    answer_only: true
    label: drugs that resist copying
    claim: Many modern medicines would stay expensive even without patents.
    paraphrases:
      - Biologics are really hard to copy.
      - Gene therapy costs a fortune to make.
      - Off-patent drugs get price hikes too.
    rebuttals:
      - text: Even complex drugs fall sharply in price once rivals are let in, as Humira did in Europe. Some will stay dear to make, which is no reason to add a monopoly on top.
  - id: withheld
    side: against
    answer_only: true
    label: firms withholding drugs
    claim: Companies would stop launching new drugs where they have no protection.
    paraphrases:
      - They just won't sell here.
      - Our patients would get new treatments last.
      - Why enter a market that copies you?
    rebuttals:
      - text: A firm can withhold a drug only while it alone may make it. Once anyone can, a refusal just hands the market to a generic maker.
  - id: track-record
    side: against
    answer_only: true
    label: the record of patents
    claim: Most modern medicines came from countries with strong patents.
    paraphrases:
      - America invents most of the world's new drugs.
      - How many cures did the Soviet Union produce?
      - The system has given us statins and cancer immunotherapy.
    rebuttals:
      - text: Those countries are also the richest, and pour the most public money into science. Switzerland built a great drug industry before it allowed patents on the medicines themselves.
