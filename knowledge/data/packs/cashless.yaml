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
    impact: People who live on cash miss the cheapest tariffs and cannot get a fair loan. While notes exist, it is easy to leave them there.
    example: M-Pesa gave millions of Kenyans a way to save and send money from a basic phone.
    rebuttals:
      - kind: deny
        text: Taking cash away does not give a poor person an address, identity papers or a phone. You can offer everybody an account without removing what they use now.
      - kind: turn
        text: For someone on a tiny income, the banking system means overdraft charges and creditors who get paid first. Many have left it for good reason.
    defence: Banks have had decades to serve these customers and have not bothered. A date for the end of cash forces a free, simple account and card for all.
    question: How does someone who lives entirely on cash ever qualify for an affordable loan?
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
    impact: A supermarket can bargain for a low rate. The market stall pays what it is told, and its customers pay a private toll on using their own money.
    rebuttals:
      - kind: deny
        text: Payment fees can be capped, or undercut by a public system. Brazil's central bank runs instant payments that are free for individuals.
      - kind: shrink
        text: Cash takes its own cut, in deposit charges, insurance and time at the bank. Many small traders have gone card-only by choice.
    defence: Cap one card fee and another appears under a new name. Cash is the one rival that the networks can neither buy nor reprice.
    question: What holds card fees down once a shop has no way to refuse cards?
