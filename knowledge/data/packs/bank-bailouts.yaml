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
      - chain: bank bailouts | + encourage | heavy borrowing by banks | + leads to | bank failures
        because: owners see no need for a cushion when the state provides one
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
    paths:
      - chain: bank bailouts | + raise | taxes on ordinary workers | + worsen | inequality
        because: the public must make good what wealthy investors have lost
        starts: topic
        ends: bad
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
      - chain: bank bailouts | + lead to | austerity | + deepens | poverty
        because: money borrowed for the rescue must be found from later budgets
        starts: topic
        ends: bad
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
        because: investors lend more cheaply to firms that are sure to be rescued
        starts: topic
        ends: good
      - chain: bank bailouts | + encourage | bank mergers | + increase | the danger of collapse
        because: only the very largest lenders can count on being saved
        starts: topic
        ends: bad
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
      - chain: ruling out bailouts | + forces | planning for failure | + protects | financial stability
        because: regulators can no longer fall back on the public purse
        starts: motion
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
      - chain: bank bailouts | + reward | lobbying by banks | - corrupts | democracy
        because: a friend in the treasury can be worth a firm's survival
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
  - id: fair-market
    side: for
    label: the same rules as other firms
    claim: Banks should be allowed to fail like any other business.
    paraphrases:
      - That's how capitalism is meant to work.
      - Nobody bails out the corner shop.
      - Let the bad banks die and better ones take their place.
    paths:
      - chain: bank bailouts | + protect | incompetent managers | - waste | the nation's savings
        because: a bank that lent foolishly is kept open to lend again
        starts: topic
        ends: good
    impact: Failure is how a market moves money from people who use it badly to people who use it well. You switch that off in the very trade that directs everyone else's money.
    rebuttals:
      - kind: deny
        text: When a shop fails, its rivals gain its customers. When a bank fails, its rivals lose the money that it owed them, so banks are not like other firms.
      - kind: outweigh
        text: Letting a bank fail may be good market theory, but the shops that banked there fail with it. I would rather bend the rule than ruin them.
    defence: Every industry says that it is special. Banks have made themselves dangerous to close because being dangerous pays.
    question: Why should the baker who misjudges his trade lose everything, when the banker does not?
  - id: doom-loop
    side: for
    label: countries sunk by their banks
    claim: Rescuing banks can bankrupt the country that tries it.
    principle: subsidies/second
    paraphrases:
      - Ireland guaranteed its banks and needed a bailout itself.
      - Some banks are too big to save.
      - A banking crisis just turns into a sovereign debt crisis.
    paths:
      - chain: bank bailouts | + risk | national bankruptcy | - destroys | living standards
        because: a large bank can owe more than its whole country earns
        starts: topic
        ends: good
    impact: A country can survive the loss of a bank. When the state's own credit goes, pensions and nurses' wages go with it.
    example: Ireland guaranteed its banks' debts and then had to be rescued itself.
    rebuttals:
      - kind: shrink
        text: That danger belongs to small countries with huge banks and no currency of their own. It is a reason for them to be careful, and no reason for everyone to say never.
      - kind: turn
        text: Nothing wrecks a state's credit like a collapsed economy. Lenders flee fastest from a country whose cash machines have stopped.
    defence: Ministers must decide overnight, on figures supplied by the bank. No country knows that the hole is too big until it has jumped in.
    question: Who rescues the government when the losses turn out to be bigger than it was told?
  - id: help-people
    side: for
    label: helping households directly
    claim: Rescue money should go to households instead of banks.
    paraphrases:
      - Bail out Main Street not Wall Street.
      - Give the cash to homeowners facing repossession.
      - Banks just sat on the money and didn't lend it.
    paths:
      - chain: bank bailouts | - crowd out | help for homeowners | - prevents | repossessions
        because: the state spends its emergency funds on the lenders first
        starts: topic
        ends: bad
    impact: Money given to a family clears a debt and keeps a roof. Money given to its bank leaves the family owing every penny.
    rebuttals:
      - kind: deny
        text: Help for households is paid into bank accounts and spent by bank card. If the banks have collapsed, it cannot even reach them.
      - kind: outweigh
        text: A scheme for millions of families takes months to set up, and a bank run takes hours. Stop the run first and then help the families.
    defence: A frightened bank hoards whatever it is given. A family spends it, and a mortgage that gets paid mends the bank as well.
    question: If the trouble is that people cannot pay their mortgages, why give the money to the lender?
  - id: bubbles
    side: for
    label: inflated asset prices
    claim: Bailouts prop up asset bubbles that enrich the already wealthy.
    paraphrases:
      - They print money to save banks and house prices soar.
      - The rich got richer after 2008.
      - Rescues stop the market from correcting.
    paths:
      - chain: bank bailouts | + prop up | inflated asset prices | + widen | inequality
        because: lenders are spared from selling property at what it is worth
        starts: topic
        ends: bad
    impact: Those who own shares and houses are saved from their losses. The young, who own neither, must then buy at the rescued price.
    rebuttals:
      - kind: deny
        text: High house prices come from low interest rates and too little building. Putting capital into a failing bank is a different policy.
      - kind: turn
        text: In a crash the poor lose their jobs and the rich buy everything cheaply. Letting asset prices collapse is what really concentrates wealth.
    defence: If prices may rise freely but are never allowed to fall, owners can only win. Each rescue sets the floor for the next bubble.
    question: Why should a tenant's taxes be spent on keeping houses beyond her reach?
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
      - chain: bank bailouts | + restore | lending between banks | + underpins | financial stability
        because: each lender knows that the others will be able to repay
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
      - chain: bank bailouts | + protect | pension funds | + provide | security in old age
        because: much of what banks owe is owed to people's retirement savings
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
      - chain: bank bailouts | + keep up | mortgage lending | + supports | home ownership
        because: a bank that is fighting for survival turns every buyer away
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
      - chain: bank bailouts | - prevent | mass unemployment | - drains | public finances
        because: employers keep the overdrafts that pay their staff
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
      - chain: bank bailouts | + allow | limits on bonuses | + restore | public trust
        because: the state becomes the shareholder that approves the pay
        starts: topic
        ends: good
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
      - chain: ruling out bailouts | + invites | early bank runs | - destroy | financial stability
        because: large depositors know that only the first to leave get paid
        starts: motion
        ends: good
    impact: Banks gamble anyway because they do not believe the pledge. Then the rescue comes late, unplanned and at a higher price.
    example: America let Lehman Brothers fail, and was putting public money into its biggest banks within weeks.
    rebuttals:
      - kind: deny
        text: The promise can be kept if it is written into law and backed by a plan for closing each bank. Governments cave in when they have prepared nothing else.
      - kind: turn
        text: Leave an exception for emergencies and every big bank will make sure that its failure counts as one. Only a flat refusal changes how they behave.
    defence: A law can be repealed in an afternoon, and it will be when the cash machines are about to stop. Every banker knows that.
    question: If every major bank were going to close tomorrow, would you really still say no?
  - id: repaid
    side: against
    label: rescues that pay back
    claim: Bailouts are investments that the taxpayer often gets back.
    paraphrases:
      - TARP actually made a profit.
      - They're loans with interest, not gifts.
      - The government buys shares cheap and sells them later.
    paths:
      - chain: bank bailouts | + create | public shareholdings | + earn | money for taxpayers
        because: the state buys into banks when nobody else dares to
        starts: topic
        ends: good
    impact: The state is the one investor that can wait out a panic. It can save the system and be paid for doing so.
    example: The United States got back more than it put into its banks under the TARP rescue.
    rebuttals:
      - kind: deny
        text: Some rescues are repaid and others never are. Britain sold its stake in the Royal Bank of Scotland at a heavy loss.
      - kind: shrink
        text: Getting the money back years later is a poor return on a risk that no investor would touch. A lucky bet with public money was still a bet.
    defence: Even a rescue that loses money returns most of it. Nothing comes back from the benefits paid out in a slump.
    question: If the public is repaid with interest, what exactly has it lost?
  - id: sound-banks
    side: against
    label: sound banks in a panic
    claim: A panic can destroy a healthy bank unless the state steps in.
    paraphrases:
      - No bank can pay all its depositors at once.
      - Sometimes it's a liquidity problem and not their fault.
      - A rumour on social media can start a run in hours.
    paths:
      - chain: bank bailouts | - prevent | fire sales | - ruin | healthy banks
        because: a lender with emergency cash need not dump its loans cheaply
        starts: topic
        ends: good
    impact: A bank that lent carefully can be killed by a rumour, a war or a pandemic. Letting it die teaches nobody anything.
    rebuttals:
      - kind: deny
        text: A sound bank can borrow against its good loans from the central bank, and that is no bailout. A bank that needs the taxpayer's capital has really lost the money.
      - kind: turn
        text: Every failing bank claims to be the innocent victim of a panic. Make that the test and you will rescue them all.
    defence: In a panic nobody can tell what a loan is worth, so any emergency lending puts public money at risk. Allow that and you have given up on never.
    question: Would you let a well-run bank die because of a false rumour?
  - id: payments
    side: against
    label: the payment system
    claim: Banks run the payment system that daily life depends on.
    paraphrases:
      - If they go down the cash machines stop and wages don't get paid.
      - Banks are infrastructure like water or electricity.
      - Nobody could buy food if cards stopped working.
    paths:
      - chain: bank bailouts | + keep up | everyday payments | + sustain | ordinary trade
        because: a rescued bank opens on Monday with its cards still working
        starts: topic
        ends: good
    impact: A family with a frozen account cannot buy food this week. A promise of compensation later does not get it through the checkout.
    rebuttals:
      - kind: deny
        text: Regulators can move accounts to another bank over a weekend. Keeping the payments running does not require repaying the investors.
      - kind: turn
        text: If payments are that vital, wall them off from the banks' gambling. Rescues let bankers go on using our wages as hostages.
    defence: A small bank can be moved in a weekend if a buyer exists. When the giants are failing together, there is nobody to move the accounts to.
    question: How do people buy food on the morning when their bank's cards stop working?
  - id: extremism
    side: against
    label: the politics of a slump
    claim: Letting banks collapse brings the kind of slump that destroys democracies.
    paraphrases:
      - The Great Depression happened because banks were left to fail.
      - Bank failures in the thirties helped the Nazis rise.
      - Mass unemployment leads to riots and extremism.
    paths:
      - chain: ruling out bailouts | + risks | mass unemployment | + feeds | political extremism
        because: each failed lender takes its business customers down with it
        starts: motion
        ends: bad
    impact: People who lose their work and their savings together stop believing in the system. That damage outlasts any debt.
    example: Waves of bank failures deepened the Great Depression in America and Germany.
    rebuttals:
      - kind: deny
        text: The bank failures of the Depression came before deposit insurance and the modern welfare state. A failure today would not leave families with nothing.
      - kind: turn
        text: We rescued the banks in the last great crash and got the angry politics anyway. It was the rescue that people could not forgive.
    defence: People were angry after the last rescue, but they had their savings and most kept their jobs. Anger with neither is far more dangerous.
    question: How deep would a slump have to get before you broke your rule?
  - id: iceland
    side: for
    answer_only: true
    label: the example of Iceland
    claim: Iceland let its banks fail and recovered.
    paraphrases:
      - Look at Iceland, they jailed the bankers instead.
      - Iceland refused to pay and bounced back faster than Ireland.
      - Reykjavik proved you can say no to the banks.
    rebuttals:
      - text: Iceland put public money into new domestic banks, took an international rescue loan and saw its currency collapse. Much of the loss fell on foreigners, which a large economy cannot arrange.
  - id: deposit-insurance
    side: for
    answer_only: true
    label: insured savers
    claim: Deposit insurance protects savers without rescuing the bank.
    paraphrases:
      - Ordinary people's money is guaranteed anyway.
      - I would protect depositors and let the bank go.
      - The FDIC or FSCS pays you back if it fails.
    rebuttals:
      - text: The insurance fund holds enough for a small bank, and would need the taxpayer for a giant. Its limit also leaves out the business accounts from which wages are paid.
  - id: bail-in
    side: for
    answer_only: true
    label: making creditors pay
    claim: Bondholders can be made to refinance a failing bank.
    paraphrases:
      - Do a bail-in not a bailout.
      - Convert the debt into shares.
      - Banks have living wills now so creditors take the hit.
    rebuttals:
      - text: That can work for one bank on a calm day. In a general panic, burning one bank's creditors tells the creditors of every other bank to run.
  - id: bonuses
    side: for
    answer_only: true
    label: bonuses after the rescue
    claim: Rescued bankers kept their bonuses and escaped punishment.
    paraphrases:
      - They paid themselves millions with our money.
      - Hardly anyone went to jail after 2008.
      - Conditions never stick, Fred Goodwin still got a huge pension.
    rebuttals:
      - text: Then claw back the pay and prosecute the guilty, which is easier when the state owns the bank. A collapse leaves those men just as rich and ruins their customers.
  - id: break-up
    side: for
    answer_only: true
    label: breaking up big banks
    claim: We should break up big banks instead of rescuing them.
    paraphrases:
      - Too big to fail means too big to exist.
      - Bring back Glass-Steagall.
      - Split the casino from the high street so failure is safe.
    rebuttals:
      - text: Small, plain banks fail together when they have all lent on the same houses, as thousands did in the Depression. Break them up if you like, and you will still need a last resort.
  - id: more-capital
    side: for
    answer_only: true
    label: banks' own cushions
    claim: Banks should hold enough capital to rescue themselves.
    paraphrases:
      - Make them pay into their own rescue fund.
      - Tough regulation means we'd never need a bailout.
      - Without a safety net they'd keep bigger reserves.
    rebuttals:
      - text: I want thicker cushions too, but each is sized for the last crisis. Good fire rules are no reason to close the fire station.
  - id: buyers
    side: for
    answer_only: true
    label: private buyers
    claim: Healthy rivals will buy whatever is worth saving in a failed bank.
    paraphrases:
      - Someone else will take over the loans and branches.
      - Barings was sold for a pound and life went on.
      - Other lenders would fill the gap in credit.
    rebuttals:
      - text: Buyers appear when one bank is sick and the rest are well. In a real crisis they are all short of cash, and will sign only if the state covers the losses.
  - id: scare-story
    side: for
    answer_only: true
    label: exaggerated warnings
    claim: Banks exaggerate the danger of collapse to get public money.
    paraphrases:
      - Contagion is just scaremongering.
      - They hold the economy to ransom.
      - Small banks fail all the time and nothing happens.
    rebuttals:
      - text: Small failures pass quietly, and I would not rescue those. The warning about big ones was tested on Lehman Brothers, and credit froze around the world within days.
  - id: bind-by-law
    side: for
    answer_only: true
    label: a binding ban
    claim: A law can make the promise of no bailouts believable.
    paraphrases:
      - Put it in the constitution.
      - Let one bank fail and the rest will get the message.
      - If ministers have no power to rescue them markets will believe it.
    rebuttals:
      - text: Any law can be changed or dodged in a night when the cash machines are about to stop. America made an example of Lehman Brothers, and was rescuing the insurer AIG the next day.
  - id: hidden-cost
    side: for
    answer_only: true
    label: the hidden cost of rescues
    claim: Claims that bailouts were repaid hide their real cost.
    paraphrases:
      - We lost billions on RBS.
      - The profit figures ignore guarantees and cheap loans.
      - Taxpayers took all the risk and never got a fair return.
    rebuttals:
      - text: Some rescues did lose money, as putting out a fire does. Set that loss beside the wages and taxes that a collapse would have destroyed, and it is small.
  - id: short-sharp
    side: for
    answer_only: true
    label: a short, sharp crash
    claim: A quick crash is better than years of propping up bad banks.
    paraphrases:
      - Rip the plaster off.
      - Japan saved its banks and lost a decade.
      - Bailouts only kick the can down the road.
    rebuttals:
      - text: Banking crashes are sharp but never short, because a firm that has closed does not reopen. Japan's mistake was to wait years before putting capital in and clearing the bad loans.
  - id: like-gambler
    side: for
    answer_only: true
    label: the comparison with gambling
    claim: Rescuing a bank is like paying off a gambler's debts.
    paraphrases:
      - Heads they win, tails we lose.
      - Would you give an addict more chips?
      - It's like rewarding a spoilt child for breaking things.
    rebuttals:
      - text: This gambler is holding the whole town's wages. I would take his stake and bar him from the table, but I would still get the wages back.
  - id: lehman
    side: against
    answer_only: true
    label: the fall of Lehman
    claim: The fall of Lehman Brothers shows what refusing a rescue does.
    paraphrases:
      - We tried letting one fail in 2008.
      - Lehman went under and the world economy crashed.
      - Do you want another Lehman?
    rebuttals:
      - text: Lehman caused panic because the rescue of Bear Stearns had taught everyone to expect another, so nobody prepared. A rule known in advance removes that shock.
  - id: insurance-limit
    side: against
    answer_only: true
    label: the limits of deposit insurance
    claim: Deposit insurance cannot cope with a large bank's failure.
    paraphrases:
      - The guarantee only covers you up to a limit.
      - Start-ups at Silicon Valley Bank couldn't have made payroll.
      - The insurance fund would run dry in a day.
    rebuttals:
      - text: Depositors can stand first in line for everything that the bank owns, and other banks can be charged to refill the fund. None of that requires saving its shareholders or bondholders.
  - id: nobody-wants-rescue
    side: against
    answer_only: true
    label: no reward in a rescue
    claim: No banker takes risks in the hope of being rescued.
    paraphrases:
      - Moral hazard is overblown.
      - Shareholders lost nearly everything and the CEOs were sacked.
      - Being bailed out is humiliating, nobody plans for it.
    rebuttals:
      - text: The boss keeps the bonuses from the good years, and the bondholders are repaid in full. It is those lenders who would have restrained him, had they anything to fear.
  - id: regulate-risk
    side: against
    answer_only: true
    label: regulating risk
    claim: Regulation can curb risky banking while rescues stay available.
    paraphrases:
      - We have stress tests and capital rules now.
      - Basel and Dodd-Frank deal with moral hazard.
      - Regulate them in good times and save them in bad.
    rebuttals:
      - text: Credit Suisse met its capital rules right up to the weekend of its rescue. Regulators are always a step behind, and only investors with money to lose keep up.
  - id: nationalise
    side: against
    answer_only: true
    label: taking banks into public hands
    claim: The state can take over a failing bank and clean it up.
    paraphrases:
      - Nationalise it like Northern Rock.
      - Sweden took ownership in the nineties and it worked.
      - If we pay for it we own it.
    rebuttals:
      - text: Owning a broken bank means owning all its debts, so its creditors are paid in full by the public. That is the same bailout with a new name over the door.
  - id: last-resort
    side: against
    answer_only: true
    label: keeping a last resort
    claim: Bailouts should stay available for the rare extreme case.
    paraphrases:
      - Never is too absolute.
      - I only need one case where a rescue is right.
      - Why tie our hands when we can decide case by case?
    rebuttals:
      - text: Every big bank believes that it will be the exception, and borrows accordingly. Keeping the option open is what makes the extreme case come round.
  - id: bail-in-fails
    side: against
    answer_only: true
    label: the limits of winding up
    claim: A giant bank cannot be wound up safely in a crisis.
    paraphrases:
      - Bail-ins just spread the panic.
      - Look at Cyprus where savers lost their money.
      - Even the Swiss didn't dare use their plan on Credit Suisse.
    rebuttals:
      - text: Cyprus imposed the losses, and was growing again within a few years. Winding up looks impossible elsewhere because ministers with a rescue to hand never have to make it work.
  - id: iceland-special
    side: against
    answer_only: true
    label: Iceland as a special case
    claim: Iceland is no model for a large economy.
    paraphrases:
      - Iceland is the size of one city.
      - They just dumped the losses on British and Dutch savers.
      - Their currency crashed and they needed the IMF.
    rebuttals:
      - text: Iceland's banks were far larger beside its economy than those of any big country, so its test was the harder one. It had a few painful years, and then recovered without carrying their debts.
  - id: like-fire
    side: against
    answer_only: true
    label: the comparison with a fire
    claim: Rescuing a bank is like putting out a careless neighbour's fire.
    paraphrases:
      - You don't let the street burn to teach one man a lesson.
      - Doctors still treat drunk drivers.
      - Put out the fire first and argue about blame later.
    rebuttals:
      - text: The fire brigade does not rebuild the man's house and refund his matches. Protect the neighbours by all means, and let him bear his own loss.
  - id: bank-staff
    side: against
    answer_only: true
    label: ordinary bank staff
    claim: A bank's collapse throws thousands of ordinary staff out of work.
    paraphrases:
      - Cashiers and call centre workers didn't cause it.
      - Finance is a huge employer and taxpayer.
      - Whole towns would lose their branch and its jobs.
    rebuttals:
      - text: Rescued banks shed staff and shut branches by the thousand anyway. A cashier deserves the same help as a laid-off steelworker, whose employer is seldom saved.
  - id: other-rescues
    side: against
    answer_only: true
    label: rescues in other industries
    claim: Governments rescue other vital industries, so banks are no different.
    paraphrases:
      - We bailed out General Motors.
      - Airlines and pubs got help in Covid.
      - Would you have scrapped furlough too?
    rebuttals:
      - text: Firms in the pandemic were shut by a virus and by order of the state. Banks fail on bets of their own choosing, and no other trade makes its plans around being saved.
  - id: money-flees
    side: against
    answer_only: true
    label: money moving abroad
    claim: Money would flee a country that alone refused to back its banks.
    paraphrases:
      - Investors would move to banks in New York or Frankfurt.
      - Other countries will still bail theirs out.
      - Our banks would pay more to borrow and lose business.
    rebuttals:
      - text: Our banks would have to win trust by holding more capital, and careful money likes that. If the reckless business moves abroad, another country's taxpayers can stand behind it.
