format: 1
id: cashless
motion: We should abolish cash
topic_side: against
same:
  - We should ban cash
  - We should phase out cash
  - We should get rid of cash
  - We should abolish physical money
  - We should abolish notes and coins
  - We should go cashless
  - We should become a cashless society
  - We should replace cash with digital payments
  - We support a cashless society
  - Cash does more harm than good
opposite:
  - We should keep cash
  - We oppose a cashless society
  - We regret the move towards a cashless society
  - A cashless society does more harm than good
author: model-written
points:
  - id: crime
    side: for
    label: untraceable criminal money
    claim: Organised crime depends on cash that cannot be traced.
    principle: right-to-privacy/second
    paraphrases:
      - Drug dealers and traffickers run on banknotes.
      - Going cashless would make money laundering harder.
      - Bribes get paid in brown envelopes.
      - Digital payments leave a trail for the police.
    paths:
      - chain: cash | + enables | money laundering | + sustains | organised crime
        because: a banknote keeps no record of who has held it
        starts: topic
        ends: bad
      - chain: cash | + sustains | street drug dealing | + spreads | addiction
        because: buyer and seller can trade without ever giving their names
        starts: topic
        ends: bad
    impact: Gangs that must put every street sale through an account can be mapped and frozen. The neighbourhoods that they prey on gain most.
    example: The European Central Bank stopped issuing its largest banknote over concerns about its use in crime.
    rebuttals:
      - kind: deny
        text: Organised crime would switch to crypto, gold or foreign notes. The largest laundering schemes already run through banks and shell companies.
      - kind: shrink
        text: Criminals need large notes and large payments, so restrict those. You need not take the coins from everybody's pocket.
    defence: Every substitute is harder to spend and must be turned back into money somewhere, which leaves a record. A street market cannot run on gold bars.
    question: How does a drug dealer take payment from all his customers without leaving a trail?
  - id: tax
    side: for
    label: cash-in-hand tax dodging
    claim: Cash lets people hide their income from tax.
    paraphrases:
      - Cash-in-hand jobs never get declared.
      - A cashless economy would stop tax evasion.
      - Some businesses keep half their takings off the books.
      - We would shrink the shadow economy and raise more revenue.
    paths:
      - chain: cash | + enables | tax evasion | - drains | public services
        because: a sale paid in notes need never reach the books
        starts: topic
        ends: good
      - chain: cash | + rewards | off-the-books traders | - undercut | honest businesses
        because: a builder who hides a job can knock the tax off the price
        starts: topic
        ends: good
    impact: The nurse taxed on every payslip covers the gap, and the honest builder loses work to the one who offers a discount for cash.
    rebuttals:
      - kind: shrink
        text: The great fortunes escape tax through trusts and offshore accounts, without touching a banknote. You would catch the window cleaner and miss the billionaire.
      - kind: deny
        text: Hidden income does not turn into tax just because cash has gone. Much of that work would move to barter or foreign apps, or not be done at all.
    defence: Small hidden sales, repeated across a whole country, are a large part of unpaid tax. We can pursue offshore wealth and close this gap too.
    question: Why do you think that some traders charge less if you pay in notes?
  - id: robbery
    side: for
    label: robbery and theft
    claim: Cash makes shops and people targets for robbery.
    paraphrases:
      - Nobody holds up a till with nothing in it.
      - You can cancel a stolen card but not stolen notes.
      - Carrying money around gets you mugged.
      - Staff are safer when there are no takings to bank.
    paths:
      - chain: cash | + attracts | robbery | - endangers | shop workers
        because: stolen notes can be spent at once by anyone
        starts: topic
        ends: good
      - chain: cash | + attracts | burglars | + terrify | elderly people
        because: savings kept at home are there for anyone who breaks in
        starts: topic
        ends: bad
    impact: The person facing the knife is a low-paid worker alone on a night shift, and the fear lasts long after the money is replaced.
    example: Bank robberies all but vanished in Denmark as its branches stopped holding cash.
    rebuttals:
      - kind: turn
        text: Without cash, robbers go for your phone and force you to unlock it. They once got what was in your wallet, and now they can get your savings.
      - kind: shrink
        text: A shop that fears robbery can use a drop safe, and anyone can choose to carry less. That risk can be managed while cash stays legal.
    defence: A forced transfer goes to an account that can be traced and frozen, and the victim can be refunded. Notes are gone the moment that the thief turns the corner.
    question: Who would hold up a corner shop with no money on the premises?
  - id: handling
    side: for
    label: the cost of cash
    claim: Printing, guarding and counting cash wastes money and time.
    principle: technology/first
    paraphrases:
      - Tapping a card is quicker and more convenient.
      - Coins can cost more to make than they are worth.
      - Businesses spend hours cashing up and going to the bank.
      - Hardly anyone uses notes now, yet we pay for all those machines and vans.
    paths:
      - chain: cash | + creates | handling costs | + push up | prices
        because: every note must be counted and guarded and driven to a bank
        starts: topic
        ends: bad
      - chain: cash | + requires | nightly cashing up | - wastes | staff time
        because: every till must be checked against the day's receipts
        starts: topic
        ends: good
    impact: The vans, vaults and machines cost much the same however few people use them, and every customer pays for that second system.
    example: Canada stopped making its penny, which cost more to produce than it was worth.
    rebuttals:
      - kind: deny
        text: Digital payments have their own costs, in terminals, fraud and a fee on each sale. For many small traders, counting cash is the cheaper option.
      - kind: outweigh
        text: Printing and guarding cash is a small price for money that works for everyone. We pay for fire escapes too, though most days nobody uses them.
    defence: Cash only looks free because the shopkeeper does not bill herself for the evening's counting. Its cost for each sale climbs every year as its use falls.
    question: How few people must be using cash before you would stop running a national network for it?
  - id: wages
    side: for
    label: off-the-books workers
    claim: Cash wages let employers exploit workers without leaving evidence.
    principle: workers-rights/first
    paraphrases:
      - Bosses pay under the table to dodge the minimum wage.
      - Workers paid in an envelope get no pension or sick pay.
      - An electronic record proves what you were really paid.
      - Gangmasters rely on cash to hide forced labour.
    paths:
      - chain: cash wages | + enable | wage theft | + deepens | poverty
        because: an envelope of notes leaves no proof of what was paid
        starts: topic
        ends: bad
      - chain: cash wages | + hide | unregistered jobs | - deny workers | pensions and sick pay
        because: no payroll record shows that the person was ever employed
        starts: topic
        ends: good
    impact: A kitchen porter paid in notes cannot prove that he was short-changed, or that he ever worked there. He cannot show a landlord an income either.
    rebuttals:
      - kind: turn
        text: The most exploited workers often cannot open an account. Without cash, their wages go into one that the boss controls.
      - kind: shrink
        text: We can require wages to be paid by transfer and send in inspectors. That protects workers without ending cash in the shops.
    defence: A rule on wages is easy to dodge while the till is full of unrecorded notes. When all takings are on record, the missing payroll shows.
    question: How does someone paid in an envelope prove to a tribunal what was in it?
  - id: inclusion
    side: for
    label: accounts for everyone
    claim: Going cashless would bring poor people into the banking system.
    paraphrases:
      - The state would have to give everybody a free account.
      - Mobile money has helped people who never had a bank.
      - Digital payments build a credit history.
      - Living on cash means paying more and borrowing from loan sharks.
    paths:
      - chain: abolishing cash | + drives | access to banking | - reduces | poverty
        because: the state must give everyone an account before withdrawing notes
        starts: motion
        ends: bad
      - chain: abolishing cash | + builds | credit histories | + unlock | affordable loans
        because: every wage and bill paid on time goes on record
        starts: motion
        ends: good
    impact: People who live on cash miss the cheapest tariffs and cannot get a fair loan. While notes exist, it is easy to leave them there.
    example: M-Pesa gave millions of Kenyans a way to save and send money from a basic phone.
    rebuttals:
      - kind: deny
        text: Taking cash away does not give a poor person an address, identity papers or a phone. You can offer everybody an account without removing what they use now.
      - kind: turn
        text: For someone on a tiny income, the banking system means overdraft charges and creditors who get paid first. Many have left it for good reason.
    defence: Banks have had decades to serve these customers and have not bothered. A date for the end of cash forces a free, simple account and card for all.
    question: How does someone who lives entirely on cash ever qualify for an affordable loan?
  - id: bribery
    side: for
    label: bribes in envelopes
    claim: Cash makes bribery easy and almost impossible to prove.
    paraphrases:
      - Corrupt officials take brown envelopes, not bank transfers.
      - You can't slip a traffic cop a card payment.
      - Digital welfare payments stop middlemen skimming.
    paths:
      - chain: cash | + enables | everyday bribery | - corrodes | honest government
        because: an official can pocket a note without leaving a trace
        starts: topic
        ends: good
    impact: It is the poor who pay for a hospital bed or a permit that should be free. A record of every payment puts the official at risk for once.
    rebuttals:
      - kind: shrink
        text: Serious corruption runs through shell companies, consultancy fees and jobs for relatives. It left the envelope behind long ago.
      - kind: turn
        text: A corrupt state is the last one that should see everybody's payments. Its officials would know exactly whom to squeeze and for how much.
    defence: A minister may have a shell company, but the clerk at the counter does not. His is the corruption that ordinary people meet every week.
    question: How does a traffic officer explain a hundred small transfers from the drivers he stopped?
  - id: recessions
    side: for
    label: tools against recession
    claim: Abolishing cash gives central banks more power to fight recessions.
    paraphrases:
      - You can't have negative interest rates while people hoard notes.
      - Stimulus could reach every account instantly.
      - Money under the mattress does nothing for the economy.
    paths:
      - chain: abolishing cash | + allows | deep interest rate cuts | - shorten | recessions
        because: savers could no longer dodge negative rates by hoarding notes
        starts: motion
        ends: bad
    impact: A slump that drags on costs people their jobs and homes. Central banks should not run out of room just when they are needed.
    rebuttals:
      - kind: turn
        text: A negative interest rate means that your savings shrink by order. Frightened people then save harder, or rush into houses and gold.
      - kind: deny
        text: Governments can fight a recession by spending or by sending out cheques. Neither requires taking away anyone's banknotes.
    defence: Small savings can be exempt. The aim is to make firms invest their idle millions, and that works faster than any parliament.
    question: What should a central bank do in the next slump, once its rate has already reached zero?
  - id: checkout
    side: for
    label: quicker payments
    claim: Digital payments are quicker and easier than cash.
    principle: technology/first
    paraphrases:
      - Tapping a card takes a second.
      - No more fumbling for change or hunting for an ATM.
      - Queues move faster when nobody is counting coins.
    paths:
      - chain: cash | + causes | slow queues | - waste | people's time
        because: every sale waits while coins are found and change is counted
        starts: topic
        ends: good
    impact: One slow payment holds up a whole bus or a whole lunch queue. That happens all day, in every town.
    example: London's buses stopped taking cash, and passengers now board with a tap.
    rebuttals:
      - kind: deny
        text: Anyone who finds a card quicker can use one today. Abolishing cash adds nothing to their convenience and removes everyone else's.
      - kind: outweigh
        text: A few seconds at the till are a small thing. They cannot be set against a pensioner being unable to pay at all.
    defence: While anyone may pay in coins, every shop needs a till and everyone waits behind it. The full gain comes only when we all switch.
    question: Why should a whole busload wait while the driver looks for change?
  - id: recoverable
    side: for
    label: money you can get back
    claim: Lost cash is gone for good, while digital money can be recovered.
    paraphrases:
      - If I lose my card I just freeze it.
      - Life savings in a drawer can go up in a house fire.
      - Pay a cowboy builder in notes and you'll never get a refund.
    paths:
      - chain: cash | + invites | permanent losses | - wipe out | household savings
        because: nobody can cancel a banknote that is lost or handed to a cheat
        starts: topic
        ends: good
    impact: The people who keep their savings in a tin are those who can least afford to lose them. No bank will ever make it good.
    rebuttals:
      - kind: turn
        text: A lost wallet costs what was in it. A scammer with your login can empty the account from another continent, and the bank may blame you.
      - kind: shrink
        text: People who fear losing cash can already put it in a bank. That small risk is theirs to take.
    defence: A fraudulent payment can be traced, frozen and often refunded. With banknotes you cannot even prove that you had them.
    question: Whom do you ring to cancel the notes in a lost purse?
  - id: excluded
    side: against
    label: people who rely on cash
    claim: Abolishing cash would shut out people who cannot use digital payments.
    principle: the-vulnerable/second
    paraphrases:
      - Many elderly people can't manage apps and cards.
      - Homeless people don't have bank accounts.
      - Not everyone has a smartphone or a good signal.
      - The poor and the unbanked would be left behind.
    paths:
      - chain: abolishing cash | + causes | financial exclusion | + deepens | poverty
        because: every purchase would need an account and a working device
        starts: motion
        ends: bad
      - chain: abolishing cash | + forces | reliance on carers | - erodes | older people's independence
        because: someone baffled by apps must hand a helper the card
        starts: motion
        ends: good
    impact: Someone who cannot remember a code must hand her card to another person just to buy bread. Someone with no papers cannot buy it at all.
    example: When India suddenly withdrew its largest notes, daily labourers and small traders were hit hard.
    rebuttals:
      - kind: deny
        text: A digital payment can be as simple as tapping a free prepaid card. It needs no smartphone, and it is easier than counting change.
      - kind: turn
        text: People who rely on cash are being shut out already, as branches close and shops refuse it. A planned change would at least come with help.
    defence: A card can be blocked, and it does not show you what is left. Every such scheme misses some people, and here being missed means being unable to eat.
    question: How does a man with no address, phone or papers buy his lunch?
  - id: privacy
    side: against
    label: private purchases
    claim: Without cash, every purchase that we make can be tracked.
    principle: right-to-privacy/first
    paraphrases:
      - A cashless society is a surveillance state.
      - I don't want banks and the government seeing everything I buy.
      - Notes are the last anonymous way to pay.
      - Companies will harvest and sell our spending data.
    paths:
      - chain: abolishing cash | + expands | surveillance | - erodes | privacy
        because: each digital payment records who paid whom and where
        starts: motion
        ends: good
      - chain: abolishing cash | + feeds | customer profiling | + exposes | intimate secrets
        because: payment firms learn of every visit to a chemist or a clinic
        starts: motion
        ends: bad
    impact: Your spending reveals your health, your faith and whom you love. A woman saving to leave a violent partner needs money that shows on no statement.
    rebuttals:
      - kind: shrink
        text: Purchase records can be protected by law, as medical records are, and opened only with a warrant. Small payments can go on cards that carry no name.
      - kind: outweigh
        text: The secrecy that hides an embarrassing purchase also hides a bribe or a trafficker's takings. Their victims have more at stake than the shopper does.
    defence: A privacy law can be repealed and a database can leak. The only record that cannot be misused is the one that was never made.
    question: Would you trust every future government with a list of everything that you have ever bought?
  - id: outages
    side: against
    label: when systems fail
    claim: Cash still works when power cuts or cyberattacks stop digital payments.
    principle: risk/second
    paraphrases:
      - What happens when the card machines go down?
      - Hackers could paralyse a cashless economy.
      - You need notes in a flood or a blackout.
      - We shouldn't depend entirely on the internet to buy food.
    paths:
      - chain: cash | + provides | a backup in emergencies | + protects | access to food
        because: a banknote needs no signal and no electricity
        starts: topic
        ends: good
      - chain: abolishing cash | + invites | cyberattacks | + cause | nationwide chaos
        because: an enemy could halt all trade by hitting a few networks
        starts: motion
        ends: bad
    impact: A storm or a hostile state could leave a whole country unable to buy food and medicine, with the goods sitting on the shelves.
    example: Sweden, where few people still pay with notes, advises households to keep some for emergencies.
    rebuttals:
      - kind: shrink
        text: A power cut stops cash machines and tills as well. Few people keep enough notes at home to last beyond a day or two.
      - kind: deny
        text: Digital payments can be built to survive an outage. Cards and battery terminals can work offline and settle up afterwards.
    defence: Batteries run down, and offline cards still rely on the software that is under attack. A shopkeeper can take notes by candlelight.
    question: How do you buy food on the third day of a blackout?
  - id: control
    side: against
    label: being cut off
    claim: Without cash, governments and banks could cut anyone off from their money.
    principle: checks-on-power/first
    paraphrases:
      - The state could freeze protesters' accounts with one click.
      - They could control what you are allowed to buy.
      - Cash is the only money that you really hold yourself.
      - You could never take your savings out to escape negative interest rates.
    paths:
      - chain: abolishing cash | + strengthens | state control | - threatens | civil liberties
        because: every payment would need the approval of an intermediary
        starts: motion
        ends: good
      - chain: abolishing cash | + spreads | fear of frozen accounts | - silences | dissent
        because: one official order could leave a protester unable to buy food
        starts: motion
        ends: good
    impact: A blocked account is a hardship today. With no cash it would be a sentence, passed without a trial, on anyone whom an official or an algorithm suspects.
    example: Canada used emergency powers to freeze the bank accounts of people involved in the truckers' protests.
    rebuttals:
      - kind: shrink
        text: Wages and savings already sit in accounts that can be frozen. The few notes in your wallet are no real check on a government.
      - kind: deny
        text: The law can guarantee everyone a basic account that only a judge may restrict. Courts are what stop people from being cut off.
    defence: With cash, a friend can keep you fed while you fight the case. Without it, even the help has to pass through the system that blocked you.
    question: What do you live on while you appeal against a frozen account?
  - id: budgeting
    side: against
    label: keeping to a budget
    claim: Cash helps people to control their spending.
    paraphrases:
      - It is too easy to overspend when you just tap.
      - Handing over real notes makes you think twice.
      - Families on tight budgets divide their money into envelopes.
      - Children learn the value of money from coins.
    paths:
      - chain: cash | - curbs | overspending | + leads to | debt
        because: people can see and feel their money running out
        starts: topic
        ends: bad
      - chain: cash | + teaches | the value of money | + builds | good saving habits
        because: a child can watch the coins in a jar run out
        starts: topic
        ends: good
    impact: For a family with nothing spare, a few unnoticed taps can mean an overdraft charge and a missed rent payment.
    rebuttals:
      - kind: turn
        text: A banking app controls spending better than a purse. It shows where everything went, sets the rent aside and can block a betting site.
      - kind: shrink
        text: The feel of cash matters mainly to those who grew up with it. A prepaid card stops at zero just as an envelope does.
    defence: An app tells you afterwards, while a thinning wallet tells you at the till. Payment firms work hard to make spending painless, because we then spend more.
    question: Why take away the method that keeps a struggling family out of debt?
  - id: fees
    side: against
    label: card companies' fees
    claim: Ending cash would let payment companies take a cut of every sale.
    principle: market-power/first
    paraphrases:
      - Card fees hurt small businesses.
      - Visa and Mastercard would have us over a barrel.
      - Banks could charge what they liked with no alternative.
      - Market traders and buskers lose a slice of each payment.
    paths:
      - chain: abolishing cash | + raises | card fees | - squeeze | small businesses
        because: traders could no longer walk away from the payment networks
        starts: motion
        ends: good
      - chain: abolishing cash | + entrenches | the card giants | + push up | shop prices
        because: the only free way to pay would be gone
        starts: motion
        ends: bad
    impact: A supermarket can bargain for a low rate. The market stall pays what it is told, and its customers pay a private toll on using their own money.
    rebuttals:
      - kind: deny
        text: Payment fees can be capped, or undercut by a public system. Brazil's central bank runs instant payments that are free for individuals.
      - kind: shrink
        text: Cash takes its own cut, in deposit charges, insurance and time at the bank. Many small traders have gone card-only by choice.
    defence: Cap one card fee and another appears under a new name. Cash is the one rival that the networks can neither buy nor reprice.
    question: What holds card fees down once a shop has no way to refuse cards?
  - id: abuse-escape
    side: against
    label: an escape fund
    claim: Victims of domestic abuse need cash to get away unseen.
    principle: the-vulnerable/second
    paraphrases:
      - A controlling husband checks every bank statement.
      - Women hide a few notes at a time to save up and leave.
      - One card payment tells your abuser where you've run to.
    paths:
      - chain: abolishing cash | - wipes out | secret escape funds | + protect | victims of abuse
        because: a controlling partner can inspect every account on a phone
        starts: motion
        ends: good
    impact: She needs a taxi fare and a night's lodging that he knows nothing about. Without cash, the statement tells him where she went.
    rebuttals:
      - kind: turn
        text: An abuser can find and take a roll of notes. A private account can be hidden, and its records prove financial abuse in court.
      - kind: shrink
        text: Banks can give victims confidential accounts and emergency payments, and some do already. That helps more than coins saved from the shopping.
    defence: A secret account needs a phone, a password and an address, and he controls all three. A note in a shoe needs none of them.
    question: How does she save for her escape when he sees every penny move?
  - id: small-change
    side: against
    label: tips and small change
    claim: People who live on tips and small change would lose their income.
    principle: the-vulnerable/second
    paraphrases:
      - How do you give a homeless person a pound without coins?
      - Buskers, charity tins and school fairs run on cash.
      - Card tips go to the manager and not the waiter.
    paths:
      - chain: abolishing cash | - dries up | casual giving | - relieves | hardship on the streets
        because: passers-by have no coins in their pockets to hand over
        starts: motion
        ends: bad
    impact: For a man sleeping rough, those coins are tonight's meal. He has no card reader and nowhere to charge one.
    rebuttals:
      - kind: deny
        text: Buskers and street magazine sellers already take contactless payments. A printed code costs nothing and needs no battery.
      - kind: turn
        text: Most passers-by have stopped carrying coins anyway. Give everyone a way to take a digital tip, and their takings will recover.
    defence: A code needs an account behind it, and few people will open their banking app for a stranger. A coin asks for no trust on either side.
    question: What do you put in the cup of a rough sleeper who has no phone?
  - id: scams
    side: against
    label: online fraud
    claim: Forcing everyone to pay digitally exposes more people to fraud.
    principle: risk/second
    paraphrases:
      - Hackers can drain your whole account in seconds.
      - My gran would fall for the first phishing text.
      - You are just swapping muggings for card cloning and identity theft.
    paths:
      - chain: abolishing cash | + multiplies | online scams | - wipe out | life savings
        because: people who have never banked online are forced to start
        starts: motion
        ends: good
    impact: A pickpocket gets what is in your purse. A scammer gets everything that you have, and is never in the same country as the police.
    rebuttals:
      - kind: deny
        text: Banks can spot a strange payment, block it and refund it. Nobody offers that to a pensioner cheated out of cash on the doorstep.
      - kind: turn
        text: Scammers turn their takings into cash to break the trail. Without it, stolen money stays where it can be followed.
    defence: The money is abroad within minutes, and refunds are disputed when the victim pressed the button herself. Many avoid online banking because they know their own limits.
    question: Why force someone who cannot spot a fake bank message to keep all her money behind one?
  - id: public-money
    side: against
    label: money outside the banks
    claim: Cash is the only money that people can hold without trusting a bank.
    principle: market-power/first
    paraphrases:
      - If banks go negative on interest you can't take your savings out.
      - Remember Cyprus raiding people's deposits.
      - I shouldn't be forced to lend my wages to a private bank.
    paths:
      - chain: abolishing cash | + creates | captive depositors | - lose | control of their savings
        because: nobody can withdraw money from the banking system any more
        starts: motion
        ends: good
    impact: When a bank wobbles or starts charging you to save, your last defence is to take your money home. That door would be locked.
    example: In the Cyprus banking crisis, large depositors lost part of their savings.
    rebuttals:
      - kind: deny
        text: A central bank can issue digital money directly, just as it issues notes. Nobody need depend on a private bank.
      - kind: shrink
        text: Ordinary deposits are guaranteed by the state. They are far safer in a bank than in a biscuit tin.
    defence: A state account can be charged or frozen just as a private one can. The guarantee is a promise, and a banknote is already in my hand.
    question: If every bank starts charging me to hold my wages, where do I take them?
  - id: free-accounts
    side: for
    answer_only: true
    label: an account for everyone
    claim: The state can give everyone a free account and a simple card.
    paraphrases:
      - We'd hand out prepaid cards to the homeless and unbanked.
      - You don't need a smartphone, just a basic card.
      - A central bank digital currency would be open to all with no fees.
    rebuttals:
      - text: A free card still gets lost, blocked or locked behind a forgotten number, and the replacement needs an address and proof of who you are. A banknote works for anyone who is holding it.
  - id: phase-out
    side: for
    answer_only: true
    label: a gradual withdrawal
    claim: Cash can be phased out slowly while people are helped to adapt.
    paraphrases:
      - Start with the big notes and take ten years.
      - We'd run classes for the elderly.
      - Old people managed decimalisation and they can learn to tap a card.
    rebuttals:
      - text: Time and lessons do not cure dementia, failing sight or having no address. However slowly you go, the last people using cash will be those who cannot use anything else.
  - id: sweden
    side: for
    answer_only: true
    label: countries already cashless
    claim: Some countries already manage almost without cash.
    paraphrases:
      - Sweden is basically cashless and it's fine.
      - In China even street vendors use WeChat Pay.
      - Look at M-Pesa in Kenya and UPI in India.
    rebuttals:
      - text: None of those countries has abolished cash, so it is still there when the app fails. Sweden went furthest, and now tells households to keep banknotes for a crisis.
  - id: dying-anyway
    side: for
    answer_only: true
    label: the decline of cash
    claim: Cash is dying out already.
    paraphrases:
      - Hardly anyone my age carries notes.
      - Most payments are by card so it's inevitable.
      - We moved on from barter and gold and this is the next step.
    rebuttals:
      - text: If cash were no longer needed, you would not have to abolish it. The people still using it have had years to switch, and they have their reasons.
  - id: already-tracked
    side: for
    answer_only: true
    label: nothing to hide
    claim: Honest people lose no privacy that they have not already given up.
    paraphrases:
      - Your phone tracks you anyway.
      - If you've nothing to hide why care who sees your shopping?
      - Only criminals need anonymous payments.
    rebuttals:
      - text: I can leave my phone at home, but I cannot stop buying things. A pregnancy test or a gift to a campaign is perfectly lawful, and still nobody else's business.
  - id: warrants
    side: for
    answer_only: true
    label: legal safeguards
    claim: Strong laws can stop payment records and accounts from being abused.
    paraphrases:
      - The police would need a warrant to see your transactions.
      - Small payments can be kept anonymous by design.
      - We live in a democracy, courts won't let them freeze you out.
    rebuttals:
      - text: The next government can repeal a safeguard in an afternoon, and the payment system will still be there. Cash protects me without anyone having to keep a promise.
  - id: offline-cards
    side: for
    answer_only: true
    label: offline payments
    claim: Digital payments can be built to survive an outage.
    paraphrases:
      - Cards can work offline and sync later.
      - Cash machines and tills die in a blackout too.
      - Backup generators and networks solve that.
    rebuttals:
      - text: An offline card still needs a charged reader and a shopkeeper willing to risk it. The notes already in people's pockets work on the fifth day of a blackout as well as the first.
  - id: cap-fees
    side: for
    answer_only: true
    label: capping card fees
    claim: Card fees can be capped or removed by law.
    paraphrases:
      - The EU already limits interchange fees.
      - Brazil's Pix is free to use.
      - A public payment system would cut out Visa and Mastercard.
    rebuttals:
      - text: Cap one card fee and another tends to appear, and a free public system is free only until a budget is tight. A trader's one sure defence is being able to ask for cash.
  - id: germs
    side: for
    answer_only: true
    label: dirty banknotes
    claim: Notes and coins spread germs.
    paraphrases:
      - Cash is filthy and passes through thousands of hands.
      - Covid showed that contactless is more hygienic.
      - I don't want the person making my sandwich handling money.
    rebuttals:
      - text: Banknotes are no worse than door handles, keypads or the phone that you pay with. Washing your hands is easier than abolishing the currency.
  - id: forgery
    side: for
    answer_only: true
    label: forged notes
    claim: Abolishing cash would end counterfeiting.
    paraphrases:
      - You can't print a fake bank transfer in your garage.
      - Shops lose money on forged fifties.
      - No more fake notes in circulation.
    rebuttals:
      - text: Modern banknotes are very hard to forge, and the losses are tiny beside card and online fraud. You would close the small door and push everyone through the large one.
  - id: budget-apps
    side: for
    answer_only: true
    label: budgeting by app
    claim: Banking apps help people budget better than cash does.
    paraphrases:
      - My app shows exactly where every pound went.
      - You can set spending limits and get alerts.
      - Kids can have pocket money cards with parental controls.
    rebuttals:
      - text: An app tells you about the money after it has gone, while an emptying purse stops you at the till. Whoever prefers the app can have it today, with cash still there for the rest.
  - id: green
    side: for
    answer_only: true
    label: the footprint of cash
    claim: Making and moving cash harms the environment.
    paraphrases:
      - We mine metal for coins that nobody wants.
      - Think of the plastic notes and armoured vans.
      - Digital money is greener.
    rebuttals:
      - text: A coin lasts for decades and uses no power in your pocket. Its replacement needs plastic cards, batteries and data centres that never switch off.
  - id: crime-adapts
    side: against
    answer_only: true
    label: criminals adapting
    claim: Criminals would simply switch to other untraceable money.
    paraphrases:
      - Dealers will use crypto or gold.
      - They'll just hold dollars instead.
      - The big laundering and tax dodging already goes through banks.
    rebuttals:
      - text: Crypto, gold and foreign notes all have to be exchanged before they buy groceries, and that is where criminals get caught. Hiding money becomes a job for specialists, when today anyone can do it.
  - id: keep-both
    side: against
    answer_only: true
    label: keeping both
    claim: People should be free to choose between cash and cards.
    paraphrases:
      - Why not just keep both?
      - Nobody is stopping you tapping your phone.
      - Let cash fade naturally if people stop wanting it.
    rebuttals:
      - text: As long as cash is an option, it is the option that every tax cheat and drug dealer will take. The rest of us pay for that, and for the vans and machines that keep it going.
  - id: no-signal
    side: against
    answer_only: true
    label: places without signal
    claim: Rural areas lack the connections that digital payments need.
    paraphrases:
      - There's no signal in my village.
      - Farmers' markets and remote shops can't run card readers.
      - Much of the developing world has no reliable internet.
    rebuttals:
      - text: Remote places are where cash is hardest to get, with the nearest bank an hour away. Cards can work offline, and rural Kenya took up mobile money on the simplest of phones.
  - id: india
    side: against
    answer_only: true
    label: India's cancelled notes
    claim: India's withdrawal of banknotes caused chaos and achieved little.
    paraphrases:
      - Demonetisation was a disaster.
      - People queued for days and the black money came straight back.
      - Nigeria's cash shortage led to riots.
    rebuttals:
      - text: Those governments pulled notes in a rush, before people had another way to pay. That is a case for giving everyone an account first and years of notice.
  - id: sweden-retreat
    side: against
    answer_only: true
    label: second thoughts in Sweden
    claim: Even the most cashless countries are now protecting cash.
    paraphrases:
      - Sweden tells people to keep notes at home.
      - Norway made shops accept cash again.
      - No country has actually abolished it.
    rebuttals:
      - text: Those countries let cash fade before they had built a public backup, and they are filling the gap. Their people have not gone back to notes, and their bank robbers have all but vanished.
  - id: big-notes
    side: against
    answer_only: true
    label: scrapping only large notes
    claim: Scrapping large notes would curb crime without abolishing cash.
    paraphrases:
      - Just get rid of the fifty.
      - Put a limit on big cash purchases.
      - Fund tax inspectors instead of punishing everyone who uses coins.
    rebuttals:
      - text: Street drugs, hidden wages and undeclared jobs are paid for in small notes. No limit or inspector can catch a payment that leaves no record.
  - id: pocket-money
    side: against
    answer_only: true
    label: children and pocket money
    claim: Children need coins to learn about money.
    paraphrases:
      - What about the tooth fairy and piggy banks?
      - A six-year-old can't have a bank card.
      - Grandparents put a tenner in a birthday card.
    rebuttals:
      - text: Children's cards and savings apps already let a family give pocket money and watch it grow. They should learn on the kind of money that they will actually use.
  - id: tradition
    side: against
    answer_only: true
    label: cash as heritage
    claim: Notes and coins are part of a nation's culture.
    paraphrases:
      - Red envelopes at New Year need real money.
      - Our banknotes carry our history and heroes.
      - People like something they can hold.
    rebuttals:
      - text: Customs outlive the form that money takes, and red envelopes are now sent by phone across China. Fondness for a portrait is a poor reason to keep the tool of every tax cheat.
  - id: switch-cost
    side: against
    answer_only: true
    label: the cost of switching
    claim: Moving everyone to digital payments would be hugely expensive.
    paraphrases:
      - Every stallholder has to buy a card reader.
      - Who pays for all the phones and broadband?
      - The infrastructure would cost billions.
    rebuttals:
      - text: A phone or a printed code is all that a stall needs, and most of the network exists already. We pay for the switch once, and for printing and guarding cash every year.
  - id: visitors
    side: against
    answer_only: true
    label: tourists and newcomers
    claim: Visitors and newcomers cannot always use local payment systems.
    paraphrases:
      - Tourists in China struggled to pay for anything.
      - What if my foreign card gets declined?
      - A refugee arrives with no bank account.
    rebuttals:
      - text: A prepaid card can be handed over at the border as easily as foreign notes are today. It works on arrival, and can be replaced if it is stolen.
  - id: dead-phone
    side: against
    answer_only: true
    label: a flat battery
    claim: One lost phone or blocked card would leave a person stranded.
    paraphrases:
      - What happens when your battery dies?
      - My bank froze my card by mistake on a night out.
      - I always keep a twenty for emergencies.
    rebuttals:
      - text: A spare card needs no battery and fits where the emergency note did. Wallets get lost too, and nobody can send banknotes to a stranded friend in ten seconds.
  - id: programmable
    side: against
    answer_only: true
    label: money with strings attached
    claim: Digital money could be programmed to control what people buy.
    paraphrases:
      - A CBDC could expire or block you from buying meat.
      - It's a step to a social credit system.
      - Canada froze the truckers' accounts.
    rebuttals:
      - text: Wages and savings are nearly all digital already, so a few banknotes would not save you from such a government. Courts and elections do that, and the law can forbid strings on money.
