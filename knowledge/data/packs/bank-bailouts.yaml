format: 1
id: bank-bailouts
motion: We should never bail out banks
topic_side: against
same: [We should not bail out banks, Governments should never bail out banks, We should let failing banks fail, We should let banks go bankrupt, We should ban bank bailouts, We should end bank bailouts, We should never rescue banks with public money, Bank bailouts do more harm than good, We oppose bank bailouts, We regret bank bailouts]
opposite: [We should bail out failing banks, Governments should rescue failing banks, We support bank bailouts, Bank bailouts do more good than harm]
author: model-written
points:
  - id: moral-hazard
    side: for
    label: rewarding recklessness
    claim: Banks take reckless risks when they expect to be rescued.
    principle: moral-hazard/second
    paraphrases:
      - Bailouts create moral hazard.
      - Bankers will gamble again if they know we will cover the losses.
      - Each rescue sows the seeds of the next crash.
      - Only the fear of going bust keeps a bank careful.
    paths:
      - chain: bank bailouts | + encourage | reckless lending | + causes | financial crises
        because: creditors who expect to be repaid regardless stop checking the risks
        starts: topic
        ends: bad
    impact: Each rescue buys calm today with a bigger crash later, and ordinary people lose their jobs and homes in that one too.
    rebuttals:
      - kind: deny
        text: No banker plans on a rescue that wrecks the share price and costs them their job. Banks gambled and crashed long before there were bailouts.
      - kind: shrink
        text: Recklessness can be restrained with capital rules and by clawing back bonuses. You do not teach fire safety by letting the street burn.
    defence: Shareholders may suffer, but the bank's creditors get paid in full. So they keep lending cheaply to the wildest banks, and that funds the next gamble.
    question: Why would anyone who lends to a bank check its books, if the state will repay them anyway?
  - id: taxpayers
    side: for
    label: private gains and public losses
    claim: Taxpayers should not have to cover the losses of wealthy bankers.
    paraphrases:
      - Bailouts privatise the profits and socialise the losses.
      - It is socialism for the rich.
      - They kept their bonuses while we picked up the bill.
      - Nobody rescues the corner shop or the family facing repossession.
    impact: People who never shared in the good years are made to pay for the bad ones. It is a transfer from the careful to the careless, and from poor to rich.
    example: Royal Bank of Scotland went on paying large bonuses after British taxpayers rescued it.
    rebuttals:
      - kind: deny
        text: A rescue is for the people who depend on the bank. Its owners can be wiped out and its bosses sacked while the doors stay open.
      - kind: outweigh
        text: Paying for bankers' mistakes is galling. Taxpayers would pay far more for a depression, and watching the bankers suffer would not cover the rent.
    defence: Tough terms are always promised. Then the deal is struck in a panicked weekend, when the bank holds all the cards.
    question: Why should a nurse's taxes repay an investor who made a bad bet?
  - id: public-finances
    side: for
    label: the cost to the state
    claim: Bank bailouts load the state with debts that force cuts to public services.
    principle: subsidies/second
    paraphrases:
      - That money should go to schools and hospitals.
      - Rescuing banks brought us years of austerity.
      - A banking crisis turns into a national debt crisis.
      - Saving the banks can bankrupt the whole country.
    paths:
      - chain: bank bailouts | + increase | public debt | - squeezes | public services
        because: the state takes on losses before anyone knows their size
        starts: topic
        ends: good
    impact: Patients and pupils are still paying long after the banks have returned to profit.
    example: Ireland guaranteed its banks' debts, and then needed an international rescue itself.
    rebuttals:
      - kind: turn
        text: What really wrecks the public finances is the recession after a crash. Let banks collapse and taxes dry up, so the cuts are deeper still.
      - kind: shrink
        text: Much bailout money is lent or swapped for shares, and later comes back. The headline sum is far above the final cost.
    defence: Nobody knows on the night whether the hole is small or bottomless. A bank's debts can be larger than everything that the state collects in a year.
    question: How much of the health budget would you stake on a failing bank's loan book?
  - id: too-big
    side: for
    label: too big to fail
    claim: Bailouts give the biggest banks an unfair edge over smaller rivals.
    principle: market-power/first
    paraphrases:
      - Too big to fail is a hidden subsidy.
      - Rescues make giant banks even bigger.
      - Small careful lenders can't compete with a state guarantee.
      - The government ends up picking winners in finance.
    paths:
      - chain: bank bailouts | + entrench | giant banks | - stifle | competition
        because: money flows cheaply to whoever is sure to be saved
        starts: topic
        ends: good
    impact: Banks are rewarded for becoming dangerous. Customers get less choice, and the country gets an even bigger hostage to worry about.
    rebuttals:
      - kind: turn
        text: With no hope of rescue, frightened savers flee small banks for the biggest name they know. The giants then buy up the wreckage.
      - kind: shrink
        text: An edge that comes from size can be taken back with levies and higher capital requirements. A rescued giant can even be made to sell branches.
    defence: Savers run to the giants precisely because the state stands behind them. Withdraw that promise and a bank has to compete on being sound.
    question: Why would a bank stay small enough to fail, when growing earns it a free guarantee?
  - id: orderly-failure
    side: for
    label: letting bad banks close
    claim: Failed banks can be wound up safely at their investors' expense.
    paraphrases:
      - Protect the depositors and let the bank go under.
      - Shareholders and bondholders should be bailed in instead.
      - In a free market bad businesses die and better ones take over.
      - Propping up zombie banks only drags out the slump.
    paths:
      - chain: bank bailouts | + preserve | zombie banks | - hold back | economic recovery
        because: public money lets managers put off admitting their bad loans
        starts: topic
        ends: good
    impact: Insured savers keep their money, and the branches pass to someone competent. The losses land on the people who were paid to bear the risk.
    rebuttals:
      - kind: shrink
        text: Winding up works for one small bank in calm weather. When several giants are failing together, there is no healthy buyer and the insurance fund runs dry.
      - kind: turn
        text: A bank's investors include pension funds and other banks. Forcing losses on them in a panic is how the failure spreads.
    defence: A big bank needs no buyer if its bonds are turned into shares. It opens on Monday with new owners and no public money.
    question: If savers are insured and the branches stay open, who is your bailout for?
  - id: rigged
    side: for
    label: a rigged system
    claim: Bank bailouts convince people that government serves the well connected.
    paraphrases:
      - Rescues are crony capitalism.
      - Banks lobby their friends in power and get a blank cheque.
      - The bailouts fuelled populist anger.
      - Backroom deals for financiers destroy faith in democracy.
    paths:
      - chain: bank bailouts | - erode | public trust | + underpins | democracy
        because: voters see financiers saved overnight while their neighbours lose homes
        starts: topic
        ends: good
    impact: People who are told that there is no money for them remember how fast it was found for the banks. They stop believing anyone in office.
    example: Anger at America's bank rescues fed both the Tea Party and Occupy Wall Street.
    rebuttals:
      - kind: outweigh
        text: Bailouts make voters angry, but lost savings and mass unemployment make them desperate. The bank collapses of the Great Depression did democracy far more harm.
      - kind: deny
        text: What people resented was that so few bankers were punished and so few homeowners helped. A government can do both while keeping the banks open.
    defence: People can endure hard times when the rules apply to everyone. What they do not forgive is an exemption for those who caused the trouble.
    question: What do you tell a family that lost its home to a bank that their taxes saved?
  - id: contagion
    side: against
    label: stopping a panic
    claim: One big bank's collapse can bring down the whole financial system.
    principle: moral-hazard/first
    paraphrases:
      - Banks fall like dominoes because they all owe each other.
      - A rescue stops the contagion from spreading.
      - Look at what happened after Lehman Brothers.
      - Without a backstop there would be runs on healthy banks too.
    paths:
      - chain: bank bailouts | - halt | bank runs | - destroy | financial stability
        because: nobody rushes to withdraw money that the state stands behind
        starts: topic
        ends: good
    impact: No bank can repay everyone at once. When fear takes hold, the careful ones go down with the reckless.
    example: The failure of Lehman Brothers set off a worldwide financial panic.
    rebuttals:
      - kind: turn
        text: A collapse causes panic when everyone has been counting on a rescue. Rule it out in advance, and banks will limit how much they stake on each other.
      - kind: deny
        text: A central bank can stop the spread by lending to sound banks against good assets. It does not have to save the one that is bust.
    defence: In a panic nobody can tell the sound banks from the bust ones. There were waves of bank runs long before anyone expected a rescue.
    question: Once the queues have formed outside the second and third banks, what do you do?
  - id: savers
    side: against
    label: savings and wages
    claim: Bailouts protect ordinary customers who did nothing wrong.
    paraphrases:
      - People would lose their life savings.
      - Firms couldn't make payroll if their accounts were frozen.
      - Cash machines and card payments would stop working.
      - Depositors can't be expected to audit their bank.
    paths:
      - chain: bank bailouts | + protect | customer deposits | + provide | financial security
        because: accounts stay open instead of being frozen in a bankruptcy
        starts: topic
        ends: good
    impact: Nobody can live without a bank account. The money in it is next week's wages, a house sale or a whole retirement.
    example: When Cyprus imposed bank losses on large depositors, ordinary businesses lost much of their working cash.
    rebuttals:
      - kind: deny
        text: Ordinary customers are covered by deposit insurance, which pays them without saving the bank. A bailout adds protection for big investors.
      - kind: turn
        text: Those same customers are the taxpayers who fund the rescue. People with almost nothing in the bank end up guaranteeing those with fortunes.
    defence: Insurance stops at a limit that an employer's payroll easily passes. And the fund is far too small for a giant bank unless the state steps in.
    question: How do staff get paid on Friday if their employer's bank shut on Monday?
  - id: credit
    side: against
    label: keeping credit flowing
    claim: Rescuing banks keeps credit flowing to the businesses that employ people.
    principle: jobs-and-growth/first
    paraphrases:
      - Letting banks fail turns a recession into a depression.
      - Small firms go under when lending dries up.
      - Bailouts saved millions of jobs.
      - Nobody could get a mortgage or a loan in a credit crunch.
    paths:
      - chain: bank bailouts | + sustain | business lending | + supports | jobs
        because: a lender with fresh capital need not call in its loans
        starts: topic
        ends: good
    impact: A sound factory can close because its overdraft vanished. Its workers then pay for a gamble that they never heard of.
    example: Waves of bank failures deepened the Great Depression in America.
    rebuttals:
      - kind: deny
        text: Rescued banks tend to sit on the money and repair their own books. Small firms were starved of credit even after the great bailouts.
      - kind: shrink
        text: If businesses need credit, the state can guarantee their loans through healthy lenders. It need not pay off a failed bank's old bets first.
    defence: Lending was weak after the rescues, but it did not stop. A new lender cannot get to know a whole country's businesses before their bills fall due.
    question: Who renews a small firm's overdraft when its bank no longer exists?
  - id: cheaper
    side: against
    label: getting the money back
    claim: A bank rescue costs taxpayers far less than a collapse would.
    paraphrases:
      - The bailout loans were repaid with interest.
      - The government gets shares that it can sell later.
      - The state can even make a profit on the deal.
      - Doing nothing would be much more expensive.
    paths:
      - chain: bank bailouts | - avert | economic collapse | - drains | tax revenue
        because: fresh capital keeps payments moving until the panic passes
        starts: topic
        ends: good
    impact: Money put into a bank buys something that can be sold again. Money lost to years of unemployment never comes back.
    example: The American Treasury got back more than it put into banks under its main rescue programme.
    rebuttals:
      - kind: deny
        text: You are remembering the bets that came off. Britain sold its Royal Bank of Scotland shares at a loss, and Ireland lost nearly all that it put into Anglo Irish Bank.
      - kind: shrink
        text: Getting the cash back is a poor return on a risk that no investor would touch. It also leaves out all the free guarantees and cheap loans.
    defence: Even a rescue that loses money has to be set against the alternative. The state pays for a collapse too, in deposit claims, benefits and lost taxes.
    question: Would you refuse a rescue even when refusing cost the taxpayer more?
  - id: conditions
    side: against
    label: rescues with strings attached
    claim: We can rescue a bank while making its owners and bosses pay.
    principle: fixable/first
    paraphrases:
      - Attach strict conditions to the bailout.
      - Sack the executives and wipe out the shareholders.
      - Tougher regulation is the answer to moral hazard.
      - Take the bank into public ownership and claw back the bonuses.
    paths:
      - chain: bank bailouts | + enable | banking reform | - curbs | reckless lending
        because: whoever supplies the last available money can set the terms
        starts: topic
        ends: bad
    impact: The people who gambled lose their stakes and their jobs, and the public keeps a working bank.
    example: Sweden took over failing banks in the nineties and made their shareholders bear losses.
    rebuttals:
      - kind: deny
        text: A government that dare not let a bank fail is in no position to set terms. Whatever rules follow are lobbied away once the crisis is forgotten.
      - kind: shrink
        text: Punishing owners and bosses still leaves the bank's creditors paid in full. Theirs was most of the money that it gambled with.
    defence: A bank that is hours from closing has no other offer. Laws passed in advance can fix the terms, including losses for its bondholders.
    question: Which banker is tempted by a rescue that costs them their job, their shares and their bonus?
  - id: never-say-never
    side: against
    label: a promise nobody believes
    claim: No government could keep a promise never to rescue a bank.
    principle: enforceability/second
    paraphrases:
      - Never is too absolute when you can't foresee the next crisis.
      - Markets know that politicians will cave in.
      - We have to keep bailouts as a last resort.
      - Ruling out rescues only makes them late and chaotic.
    paths:
      - chain: ruling out bailouts | - delays | crisis response | - limits | economic damage
        because: ministers cling to their pledge until the panic has spread
        starts: motion
        ends: bad
    impact: Banks gamble anyway because they do not believe the pledge. Then the rescue comes late, unplanned and at a higher price.
    example: America let Lehman Brothers fail, and was putting public money into its biggest banks within weeks.
    rebuttals:
      - kind: deny
        text: The promise can be kept if it is written into law and backed by a plan for closing each bank. Governments cave in when they have prepared nothing else.
      - kind: turn
        text: Leave an exception for emergencies and every big bank will make sure that its failure counts as one. Only a flat refusal changes how they behave.
    defence: A law can be repealed in an afternoon, and it will be when the cash machines are about to stop. Every banker knows that.
    question: If every major bank were going to close tomorrow, would you really still say no?
