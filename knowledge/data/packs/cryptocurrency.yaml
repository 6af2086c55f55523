format: 1
id: cryptocurrency
motion: We should ban cryptocurrencies
topic_side: against
same:
  - We should ban cryptocurrency
  - We should ban crypto
  - We should ban Bitcoin
  - We should ban Bitcoin and other cryptocurrencies
  - We should ban cryptocurrency trading
  - Cryptocurrencies should be illegal
  - Cryptocurrencies do more harm than good
  - Crypto does more harm than good
  - We oppose cryptocurrencies
  - We regret the rise of cryptocurrencies
opposite:
  - We should allow cryptocurrencies
  - We should keep cryptocurrency legal
  - We support cryptocurrencies
  - Cryptocurrencies do more good than harm
author: model-written
points:
  - id: crime
    side: for
    label: ransoms and laundering
    claim: Cryptocurrencies let criminals move money beyond the reach of the law.
    principle: black-market/first
    paraphrases:
      - Crypto is used for money laundering and drug dealing.
      - Ransomware gangs always demand Bitcoin.
      - Anonymous wallets fund terrorists and dodge sanctions.
      - It is the currency of the dark web.
    paths:
      - chain: cryptocurrencies | + enable | ransomware attacks | - disrupt | public services
        because: a gang abroad can be paid without passing any bank's checks
        starts: topic
        ends: good
    impact: Hospitals and schools are locked out of their own records because there is now an easy way to collect the ransom.
    example: The gang that shut down the Colonial Pipeline in America was paid its ransom in Bitcoin.
    rebuttals:
      - kind: turn
        text: Most cryptocurrencies record every payment in public for ever. Police have used that trail to seize criminals' money years after the crime.
      - kind: shrink
        text: Far more criminal money moves through cash, shell companies and ordinary banks. Take crypto away and the gangs go back to those.
    defence: Watching coins move to a country that will not extradite brings nobody to justice. And no gang could collect a fortune from another continent in banknotes.
    question: Why do ransomware gangs ask for crypto rather than a bank transfer?
  - id: speculation
    side: for
    label: speculative bubbles
    claim: Cryptocurrencies are a speculative gamble that wipes out ordinary people's savings.
    principle: freedom-of-choice/second
    paraphrases:
      - The price is wildly volatile.
      - Bitcoin has no real value behind it.
      - It is a pyramid scheme where latecomers lose everything.
      - Young people bet their life savings on hype.
    paths:
      - chain: cryptocurrencies | + fuel | speculative bubbles | - destroy | household savings
        because: a coin's price rests on what the next buyer will pay
        starts: topic
        ends: good
    impact: Early holders cash out with the money of those who came last, who are often people hoping for a house deposit that their wages will never provide.
    example: The Terra and Luna coins lost almost all their value within days.
    rebuttals:
      - kind: outweigh
        text: Adults are allowed to gamble their savings on horses or on a single share. Crypto's swings are no secret, and they justify a warning on the label.
      - kind: turn
        text: If lost savings worry you, look at what a ban does. It makes every ordinary holder's coins unsellable overnight.
    defence: A share is a claim on a business, and a bookmaker does not pose as a pension. Crypto is a bet sold as an investment, and every year brings it new victims.
    question: Where does a crypto investor's profit come from, if not from the next buyer?
  - id: fraud
    side: for
    label: scams and theft
    claim: Cryptocurrencies leave victims of fraud with no way to recover their money.
    principle: the-vulnerable/second
    paraphrases:
      - Crypto is full of scams and rug pulls.
      - If your wallet is hacked, it is gone for good.
      - There is no consumer protection or deposit insurance.
      - Exchanges collapse and take customers' funds with them.
    paths:
      - chain: cryptocurrencies | + attract | fraud | - destroys | household savings
        because: a transfer cannot be reversed once the victim has sent it
        starts: topic
        ends: good
    impact: A pensioner tricked into a card payment can ring the bank. Tricked into sending coins, she has nobody to ring.
    example: The FTX exchange collapsed after its customers' money was misused, and its founder was convicted of fraud.
    rebuttals:
      - kind: shrink
        text: Fraudsters use bank transfers and gift cards too, and that money seldom comes back. The lie does the damage, and it is already a crime.
      - kind: turn
        text: A victim of crypto fraud can go to the police and the courts today. Under a ban, she would have to confess to an offence to report the theft.
    defence: Banks can freeze a payment and be made to refund it, so they work to stop scams. Crypto was designed so that nobody has that power.
    question: Whom do you call when a thief has emptied your crypto wallet?
  - id: energy
    side: for
    label: energy for mining
    claim: Mining cryptocurrency wastes vast amounts of electricity.
    principle: environment/first
    paraphrases:
      - Bitcoin uses as much power as a whole country.
      - Crypto is terrible for the climate.
      - Miners burn fossil fuels to solve pointless puzzles.
      - Mining rigs strain the grid and pile up as electronic waste.
    paths:
      - chain: cryptocurrency mining | + increases | carbon emissions | + drive | climate change
        because: rival computers race day and night to win each new coin
        starts: topic
        ends: bad
    impact: People who have never owned a coin pay for it in their power bills and their climate, and the higher the price goes the more is burned.
    rebuttals:
      - kind: shrink
        text: Not every cryptocurrency needs mining. Ethereum gave it up and cut almost all its electricity use, so your quarrel is with one method.
      - kind: deny
        text: Miners seek the cheapest electricity, which is often wind or water power that nobody else can use. They can switch off when the grid needs it.
    defence: Bitcoin is the largest coin, and it shows no sign of giving up mining. Costly machines earn most by running all day, on whatever the grid is burning.
    question: What does the world get for all the electricity that Bitcoin burns?
  - id: stability
    side: for
    label: financial stability
    claim: A crypto crash could spread to the rest of the financial system.
    principle: risk/second
    paraphrases:
      - Crypto is a shadow banking system with no safety net.
      - A run on a stablecoin could bring down banks.
      - Pension funds are getting exposed to the bubble.
      - Taxpayers will end up bailing it out when it bursts.
    paths:
      - chain: cryptocurrencies | - undermine | financial stability | + protects | jobs
        because: banks and funds lend against tokens that can collapse overnight
        starts: topic
        ends: good
    impact: When lenders fail, people who never placed the bet lose their jobs and homes. The time to cut the link is before it grows too large to cut.
    example: Silvergate Bank closed after its crypto customers rushed to withdraw their deposits.
    rebuttals:
      - kind: deny
        text: Crypto has crashed several times without causing a recession or needing a rescue of its own. The losses stayed mostly with those who chose the risk.
      - kind: shrink
        text: To keep a crypto crash away from the banks, limit how much of it they may hold. That needs a capital rule, and no ban on anybody's wallet.
    defence: The early crashes came while crypto stood apart from ordinary finance. With each new fund and stablecoin it is tied in more tightly, and its lobbyists fight every limit.
    question: Who stops the panic when everyone tries to cash in a stablecoin at once?
  - id: monetary-control
    side: for
    label: control of money
    claim: Cryptocurrencies undermine a country's ability to manage its own economy.
    principle: big-government/first
    paraphrases:
      - Central banks lose control of the money supply.
      - Crypto weakens the national currency.
      - The rich use it to get their wealth past capital controls and taxes.
      - Money should be issued by accountable governments and not by coders.
    paths:
      - chain: cryptocurrencies | - weaken | monetary policy | - cushions | recessions
        because: savings move into tokens that no central bank can influence
        starts: topic
        ends: bad
    impact: In a crisis the well connected move their wealth out with a click, and those paid in the local currency are left with a deeper slump.
    rebuttals:
      - kind: shrink
        text: Wages, mortgages and taxes are still paid in national money. Even when El Salvador made Bitcoin legal tender, most people did not use it.
      - kind: turn
        text: People leave a currency when it is being mismanaged. Having an exit gives the government a reason to manage the economy better.
    defence: Nobody need buy groceries with it for the harm to be done. It is enough that savings can flee a fragile currency in an afternoon.
    question: How does a central bank fight a slump once people's money is in something that it does not issue?
  - id: own-money
    side: against
    label: freedom to invest
    claim: Adults have the right to put their own money into cryptocurrency.
    principle: freedom-of-choice/first
    paraphrases:
      - It's my money and my risk.
      - The government shouldn't tell me what I can invest in.
      - We allow casinos and shares, so why not Bitcoin?
      - People should be free to choose what currency they use.
    impact: A ban would make criminals of peaceful people for holding an asset that officials think overpriced, and destroy what they lawfully bought.
    rebuttals:
      - kind: deny
        text: Buying crypto is not a private matter. Your money supplies the market in which ransoms are cashed, and pays for the power that miners burn.
      - kind: outweigh
        text: We already forbid pyramid schemes, however willing the buyers. The freedom to buy a token counts for little when insiders are rigging its price.
    defence: Criminals use pounds and gold as well, and we do not blame everyone who holds those. Prosecute the person who lies or steals, and leave the honest buyer alone.
    question: Why may I stake my wages on roulette but not on Bitcoin?
  - id: remittances
    side: against
    label: payments without banks
    claim: Cryptocurrencies offer cheap payments to people whom banks fail to serve.
    principle: the-vulnerable/first
    paraphrases:
      - Crypto helps the unbanked.
      - Migrants can send money home without huge fees.
      - All you need is a phone and no account.
      - Transfers cross borders in minutes with no middleman.
    paths:
      - chain: cryptocurrencies | - cut | transfer fees | - burden | poor families
        because: money goes from phone to phone without a chain of banks
        starts: topic
        ends: good
    impact: Each fee taken from a cleaner's wages on their way home is food or schooling that her children go without.
    rebuttals:
      - kind: deny
        text: A crypto payment is cheap only until you need to spend it. Changing it into local money takes an exchange, a fee and usually a bank account.
      - kind: shrink
        text: People without banks have simpler options. Mobile money such as M-Pesa reached them with ordinary currency and no blockchain.
    defence: Mobile money often stops at the border, which is where the worst fees begin. A coin tied to the dollar crosses it, and local traders compete to cash it.
    question: Why should a migrant worker be forced back to the transfer firm that charges her most?
  - id: inflation
    side: against
    label: escaping inflation
    claim: Cryptocurrencies protect savings when governments destroy the value of money.
    paraphrases:
      - Bitcoin is a hedge against inflation.
      - No central bank can print more of it.
      - It is digital gold with a fixed supply.
      - People in Argentina and Venezuela use crypto to survive a collapsing currency.
    paths:
      - chain: cryptocurrencies | - protect against | runaway inflation | - destroys | household savings
        because: no finance minister can order more coins to be printed
        starts: topic
        ends: good
    impact: The rich have always had foreign accounts. This gives a teacher or a shopkeeper a way to keep a month's pay from melting away.
    example: Many Argentinians have bought coins tied to the dollar as the peso has fallen.
    rebuttals:
      - kind: deny
        text: An asset that can halve in months does not protect savings. When inflation surged after the pandemic, Bitcoin fell.
      - kind: shrink
        text: What people fleeing a bad currency really want is dollars. A crypto token gives them only a private company's promise that the dollars are there.
    defence: Those governments often ration real dollars, so the token is what people can get. An uncertain shelter beats a currency that is certain to fall.
    question: Where should someone keep their wages when prices rise every week and dollars are forbidden?
  - id: dissidents
    side: against
    label: money nobody can freeze
    claim: Cryptocurrencies stop governments from silencing people by freezing their money.
    principle: checks-on-power/first
    paraphrases:
      - Activists can still be funded when their bank accounts are shut.
      - Decentralised money can't be censored.
      - Crypto gives us privacy and independence from banks and the state.
      - A refugee can carry her savings in a memorised password.
    paths:
      - chain: cryptocurrencies | + sustain | dissident movements | - challenge | authoritarian rule
        because: donations arrive without the permission of any bank
        starts: topic
        ends: bad
    impact: A regime that controls the banks can starve a newspaper or a protest without a trial. One channel that it cannot close keeps them alive.
    example: Nigerian campaigners against police brutality turned to Bitcoin donations when their bank payments were blocked.
    rebuttals:
      - kind: turn
        text: Money that cannot be frozen serves tyrants too. North Korea steals cryptocurrency to pay for its weapons.
      - kind: deny
        text: A public ledger is a poor refuge from a government. Once the police link one wallet to a name, they can trace everyone who paid into it.
    defence: A dictator has banks, diplomats and smugglers to move his money. The dissident may have only this, so removing it hurts her far more.
    question: How does an opposition group pay its lawyers once the regime has closed its accounts?
  - id: innovation
    side: against
    label: blockchain innovation
    claim: Banning cryptocurrencies would choke off useful financial innovation.
    principle: innovation/first
    paraphrases:
      - Blockchain is the future of finance.
      - Smart contracts can replace expensive middlemen.
      - It would be like banning the early internet.
      - Crypto start-ups and their jobs would move abroad.
    paths:
      - chain: banning cryptocurrencies | - stifles | financial innovation | + benefits | consumers
        because: open blockchains need coins to reward the people who run them
        starts: motion
        ends: good
    impact: Banks have little reason to improve while nobody can build around them. Customers would go on paying for slow transfers, and the developers would leave.
    rebuttals:
      - kind: deny
        text: Crypto has had many years and huge investment to find a useful purpose. Its main innovation is still new ways to bet on crypto.
      - kind: shrink
        text: Financial innovation does not need private coins. India and Brazil built instant, cheap payment systems without them.
    defence: A national payment system lets you build only what its owner approves. Open networks already settle payments worldwide at any hour, and established firms have begun to use them.
    question: What would we have lost by banning the internet after the dot-com crash?
  - id: underground
    side: against
    label: driving crypto underground
    claim: A ban would push crypto trading from regulated exchanges into the shadows.
    principle: black-market/second
    paraphrases:
      - You can't shut down a decentralised network.
      - People will just use VPNs and offshore platforms.
      - Better to regulate and tax crypto than to outlaw it.
      - China banned it and people there still trade.
    paths:
      - chain: banning cryptocurrencies | + feeds | black markets | + breed | fraud
        because: licensed exchanges close while the network keeps running abroad
        starts: motion
        ends: bad
    impact: Exchanges that check identities are where the police put names to wallets. Close those and the criminals carry on, with nobody left to report them.
    example: Nigeria barred its banks from handling crypto, saw trading move to direct deals between users, and later lifted the restriction.
    rebuttals:
      - kind: shrink
        text: A determined few would trade in the shadows. Most people buy crypto because it is advertised and one tap away, and they would simply stop.
      - kind: turn
        text: Regulated exchanges are what make crypto look safe and turn it into spendable money. Cut the link to the banks and the coins are worth less to everyone, criminals included.
    defence: The casual buyer who gives up was never the danger. The launderer stays, and anyone who still wants coins now has to deal with him.
    question: How will you stop someone from holding a currency that needs only a password?
