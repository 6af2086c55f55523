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
    impact: The inventor is paid for the good that a drug does, and every patient gets it at the cost of making it.
    example: Jonas Salk's polio vaccine was funded by charitable donations and was never patented.
    rebuttals:
      - kind: deny
        text: A prize for a drug is only as good as the next government's promise. Investors will not wait a decade on it, and each country will hope that another pays.
      - kind: shrink
        text: Nothing stops us offering prizes for medicines today. Show that they can supply a whole industry's worth of drugs before removing what does.
    defence: Governments already pay for drug research, through the prices that their health services are charged. A binding fund spends the same money without shutting patients out.
    question: If the public pays for new drugs either way, why choose the way that rations them?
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
    impact: Patients get the drugs that exist, and we do not have to stake the next generation of medicines on an untried scheme.
    example: The Medicines Patent Pool licenses patented HIV drugs for cheap manufacture in poorer countries.
    rebuttals:
      - kind: deny
        text: Bargaining with a patent holder means being ready to walk away, and it is patients who then go without. Only a rival supplier gives the buyer real power.
      - kind: shrink
        text: Compulsory licences have been available for decades and are seldom used. Each takes a political fight over one drug in one country.
    defence: The firm needs a country's patients as much as they need the drug, which is why bargaining works. A government too timid to issue one licence will never build a whole replacement system.
    question: Why scrap every drug patent when a government can override the one that is being abused?
