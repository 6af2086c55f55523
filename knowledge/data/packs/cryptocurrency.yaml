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
      - chain: cryptocurrencies | + sustain | online drug markets | + spread | addiction
        because: a dealer can be paid by strangers without meeting them
        starts: topic
        ends: bad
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
      - chain: cryptocurrencies | + encourage | compulsive trading | + leads to | debt
        because: prices swing all night on an app in every pocket
        starts: topic
        ends: bad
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
      - chain: cryptocurrencies | - bypass | bank fraud checks | - prevent | romance scams
        because: no cashier is there to question a suspicious transfer
        starts: topic
        ends: bad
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
      - chain: cryptocurrency mining | + pushes up | electricity prices | - squeeze | household budgets
        because: warehouses of computers compete with homes for the same power
        starts: topic
        ends: good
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
      - chain: cryptocurrencies | + invite | sudden runs | - threaten | financial stability
        because: holders have no deposit insurance and flee at the first rumour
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
      - chain: cryptocurrencies | + speed up | capital flight | - weakens | national currencies
        because: the rich can move a fortune abroad in minutes
        starts: topic
        ends: good
    impact: In a crisis the well connected move their wealth out with a click, and those paid in the local currency are left with a deeper slump.
    rebuttals:
      - kind: shrink
        text: Wages, mortgages and taxes are still paid in national money. Even when El Salvador made Bitcoin legal tender, most people did not use it.
      - kind: turn
        text: People leave a currency when it is being mismanaged. Having an exit gives the government a reason to manage the economy better.
    defence: Nobody need buy groceries with it for the harm to be done. It is enough that savings can flee a fragile currency in an afternoon.
    question: How does a central bank fight a slump once people's money is in something that it does not issue?
  - id: sanctions
    side: for
    label: dodging sanctions
    claim: Cryptocurrencies help hostile regimes to escape sanctions and pay for weapons.
    principle: black-market/first
    paraphrases:
      - North Korea funds its missiles with stolen crypto.
      - Russia and Iran use it to get round sanctions.
      - Terrorist groups raise money in bitcoin.
    paths:
      - chain: cryptocurrencies | - weaken | economic sanctions | - restrain | military aggression
        because: a blacklisted regime can be paid without using any bank
        starts: topic
        ends: bad
    impact: Sanctions are the strongest tool that we have short of war. Everyone who buys a coin deepens the market in which those regimes cash out.
    example: North Korean hackers have stolen vast sums from cryptocurrency exchanges.
    rebuttals:
      - kind: shrink
        text: Sanctioned states move far more through shell companies, oil tankers and friendly banks. A country's trade is too large to hide on a public ledger.
      - kind: deny
        text: North Korea will not obey your ban. It will trade abroad, and we lose the licensed exchanges that flag and freeze its funds.
    defence: A stolen coin buys no missile parts until somebody swaps it for real money. Take away the lawful buyers and the loot is worth far less.
    question: Why should we host a market that a nuclear dictatorship uses as its cash machine?
  - id: tax
    side: for
    label: hidden fortunes
    claim: Cryptocurrencies make it easy to hide wealth from the tax authorities.
    principle: big-government/first
    paraphrases:
      - It's an offshore account in your pocket.
      - Crypto millionaires never declare their gains.
      - Tax dodgers use it and the rest of us pay more.
    paths:
      - chain: cryptocurrencies | + enable | tax evasion | - starves | public services
        because: a private wallet has no name and reports to nobody
        starts: topic
        ends: good
    impact: A nurse has her tax taken before she sees her pay. She covers the share of the trader who declares nothing.
    rebuttals:
      - kind: deny
        text: Licensed exchanges report their customers to the tax office, and the ledger keeps every trade for ever. A suitcase of cash is a far better hiding place.
      - kind: turn
        text: Nobody declares a gain on something illegal. A ban turns every holder who pays tax today into one who cannot.
    defence: The exchanges report the honest. Anyone with something to hide moves the coins to a private wallet, where the ledger shows only a number.
    question: How does a tax inspector find a fortune whose only trace is a memorised password?
  - id: rigged
    side: for
    label: a rigged market
    claim: Crypto markets are rigged by insiders at the expense of newcomers.
    principle: the-vulnerable/second
    paraphrases:
      - It's all pump and dumps and rug pulls.
      - A few whales own most of the coins and move the price.
      - Influencers launch meme coins and dump them on their fans.
    paths:
      - chain: cryptocurrencies | + reward | market manipulation | - ruins | small investors
        because: founders can create tokens for nothing and sell into their own hype
        starts: topic
        ends: good
    impact: The newcomer thinks that he is taking a fair risk. In fact the seller made the coin, paid for the hype and chose the moment to leave.
    rebuttals:
      - kind: deny
        text: Shares were rigged in just that way until we passed laws on disclosure and insider dealing. We cleaned up the stock market and kept it open.
      - kind: shrink
        text: Those swindles happen in obscure tokens launched last week. They are no reason to ban Bitcoin, which has no company to run off with the money.
    defence: A listed company has directors, accounts and an address. A token can be launched in minutes by someone whom no regulator will ever identify.
    question: Where does an early holder's profit come from, if not from the people who buy later?
  - id: useless
    side: for
    label: failure as money
    claim: Cryptocurrencies have failed as money, so a ban would cost us very little.
    paraphrases:
      - Nobody buys their groceries with bitcoin.
      - It's too slow and volatile to be a currency.
      - After all these years it's still a solution looking for a problem.
    paths:
      - chain: cryptocurrencies | - divert | talent and capital | + build | useful businesses
        because: trading tokens pays more than making anything that people need
        starts: topic
        ends: good
    impact: We put up with the dangers of cars and medicines because we need them. Here we bear the crime and the losses, and get a worse way to pay.
    example: El Salvador made Bitcoin legal tender, and most of its people went on using dollars.
    rebuttals:
      - kind: deny
        text: Coins look useless from a country with good banks. In Argentina and Nigeria, people use stablecoins to get paid and to save.
      - kind: outweigh
        text: Nobody buys groceries with gold either. A free country does not ban things because officials cannot see the use of them.
    defence: Where people do use coins, they mostly want dollars. That shows the value of a well-run central bank, and a private token only borrows it.
    question: When did you last buy anything with a cryptocurrency because it was the easiest way to pay?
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
    paths:
      - chain: cryptocurrencies | + widen | access to investment | + builds | personal wealth
        because: anyone with a phone can start with pocket money
        starts: topic
        ends: good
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
      - chain: cryptocurrencies | + open up | online work | - reduces | poverty
        because: a freelancer with no bank account can be paid from abroad
        starts: topic
        ends: bad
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
      - chain: cryptocurrencies | + offer | an escape from inflation | + protects | household savings
        because: no finance minister can order more coins to be printed
        starts: topic
        ends: good
      - chain: cryptocurrencies | + provide | access to dollars | + protects | household savings
        because: stablecoins can be bought where banks ration foreign money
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
      - chain: cryptocurrencies | - prevent | seizures at the border | - ruin | refugees
        because: a fleeing family can carry its savings as a memorised phrase
        starts: topic
        ends: good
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
      - chain: cryptocurrencies | + enable | automatic contracts | + speed up | trade
        because: a program can release payment the moment that conditions are met
        starts: topic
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
      - chain: banning cryptocurrencies | - removes | identity checks | - deter | money laundering
        because: traders move to foreign sites that never ask for a name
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
  - id: privacy
    side: against
    label: financial privacy
    claim: Cryptocurrencies preserve some financial privacy as cash disappears.
    principle: checks-on-power/first
    paraphrases:
      - I don't want the government tracking everything I buy.
      - The alternative is a state digital currency that spies on you.
      - Banks and card companies sell our data.
    paths:
      - chain: banning cryptocurrencies | + extends | financial surveillance | - erodes | privacy
        because: every digital payment must then pass through a firm that records names
        starts: motion
        ends: good
    impact: Your payments show your health, your politics and whom you love. There should be some way to spend that is not filed under your name.
    rebuttals:
      - kind: deny
        text: Most blockchains publish every payment for ever. Once your name is tied to a wallet, any stranger can read what a bank would have kept confidential.
      - kind: outweigh
        text: Secrecy for small purchases is what cash is for. Secrecy for millions sent across borders mainly serves people with victims.
    defence: Cash is no use online, and more shops refuse it each year. Some coins are built to be private, and you would outlaw those along with the rest.
    question: Once cash has gone, how will anyone pay for something without being watched?
  - id: industry
    side: against
    label: jobs moving abroad
    claim: A ban would hand a growing industry and its taxes to other countries.
    principle: innovation/first
    paraphrases:
      - The startups will all move to Dubai or Singapore.
      - Crypto employs thousands of skilled people.
      - We would lose investment and fall behind.
    paths:
      - chain: banning cryptocurrencies | - drives away | software firms | + create | skilled jobs
        because: a business that lives online can move country in weeks
        starts: motion
        ends: good
    impact: The coins will still exist. Other countries will get the engineers and the revenue, and will write the rules.
    rebuttals:
      - kind: shrink
        text: Crypto firms employ few people for the money that they handle. Good programmers will be hired at once by businesses that make something.
      - kind: turn
        text: The industry's income is largely fees taken from citizens who are betting. The Bahamas won the race to host FTX, and got a scandal for it.
    defence: Those programmers follow the work that interests them, and take their next company with them. A financial centre that is lost does not come back.
    question: What do we gain when the same firms serve the same customers from Dubai?
  - id: holders
    side: against
    label: people who already own coins
    claim: A ban would wipe out the savings of millions who bought coins lawfully.
    principle: freedom-of-choice/first
    paraphrases:
      - What happens to everyone who already owns bitcoin?
      - You'd crash the price and ruin ordinary investors overnight.
      - It's basically confiscating people's property.
    paths:
      - chain: banning cryptocurrencies | + triggers | panic selling | - destroys | household savings
        because: every holder must find a buyer before the same deadline
        starts: motion
        ends: good
    impact: You say that you fear a crash, and then you order one. The big traders will get out first, and the small saver last.
    rebuttals:
      - kind: shrink
        text: Holders can be given a long period in which to sell on the world market. They lose the right to keep betting, and they keep the proceeds.
      - kind: outweigh
        text: Every bubble has people inside it, and there will be more next year. We cannot keep recruiting new buyers to protect the old ones.
    defence: The price falls on the day of the announcement, however long the deadline. If your ban does not dent the price, it does not dent the mining or the crime either.
    question: Will you compensate the people whose lawful savings your law destroys?
  - id: competition
    side: against
    label: a rival to banks
    claim: Cryptocurrencies give people an alternative to banks that have too much power.
    principle: innovation/first
    paraphrases:
      - The banks caused the financial crisis and got bailed out.
      - Decentralised finance cuts out the middleman.
      - Visa and Mastercard take a cut of everything and need competition.
    paths:
      - chain: cryptocurrencies | - challenge | the big card networks | + impose | high fees
        because: a shop can accept payment directly from a customer's wallet
        starts: topic
        ends: bad
    impact: A handful of firms decide who may be paid and what it costs. A ban makes their only outside rival a criminal.
    rebuttals:
      - kind: deny
        text: Most people hold their coins at a few giant exchanges. Those are banks all over again, with no deposit insurance.
      - kind: shrink
        text: The real competition has come from instant bank payments, like those in India and Brazil. They are cheap, fast and need no coin.
    defence: With a coin I can leave the exchange and hold the money myself. No bank offers me that way out, and the threat of it keeps a middleman honest.
    question: Why should the banks be protected by law from the one rival that they cannot buy?
  - id: on-ramps
    side: for
    answer_only: true
    label: closing the exchanges
    claim: A ban can be enforced where coins are swapped for real money.
    paraphrases:
      - Just shut the exchanges and block bank transfers.
      - We don't need to switch off the blockchain, only the on-ramps.
      - Most people won't bother with a VPN to buy something illegal.
    rebuttals:
      - text: Nigeria cut its banks off from crypto, and people traded directly with each other until it gave way. You would stop the cautious saver and keep every criminal.
  - id: china
    side: for
    answer_only: true
    label: China's ban
    claim: China has shown that a large country can ban cryptocurrency.
    paraphrases:
      - Beijing outlawed mining and trading.
      - Egypt and Algeria have banned it too.
      - Other countries have done it and their economies are fine.
    rebuttals:
      - text: China has the tightest internet controls in the world, and its people still trade and mine. The countries that ban coins tend to be the ones that fear their citizens moving money.
  - id: ftx
    side: for
    answer_only: true
    label: the collapse of FTX
    claim: Collapses like FTX show that the crypto industry cannot be trusted.
    paraphrases:
      - Sam Bankman-Fried stole his customers' money.
      - Terra Luna went to zero in a week.
      - Mt Gox, Celsius, it's one disaster after another.
    rebuttals:
      - text: Those were firms and schemes that made false promises, and their bosses were prosecuted. We answered Enron and Madoff with audits and prison, and did not ban investing.
  - id: ponzi
    side: for
    answer_only: true
    label: nothing behind the coins
    claim: Cryptocurrencies have no real value behind them.
    paraphrases:
      - Bitcoin is a Ponzi scheme.
      - It's tulip mania, it only works while there's a greater fool.
      - Shares have profits and pounds have a government but crypto has nothing.
    rebuttals:
      - text: Gold pays no dividend either, and is prized because it is scarce and others accept it. A Ponzi scheme depends on a lie about the books, and Bitcoin's books are open to everyone.
  - id: cannot-regulate
    side: for
    answer_only: true
    label: the limits of regulation
    claim: Cryptocurrencies are designed to escape regulation, so rules will not work.
    paraphrases:
      - You can't regulate something with no head office.
      - Licensing only makes it look safe and respectable.
      - Regulators have had years and the scams keep coming.
    rebuttals:
      - text: If coins can slip past a rule, they can slip past a ban. Most people buy through companies with offices and bank accounts, and those can be licensed and audited.
  - id: state-coin
    side: for
    answer_only: true
    label: official digital money
    claim: Official digital money can offer the benefits without the dangers.
    paraphrases:
      - A central bank digital currency would do it better.
      - M-Pesa banked the poor with no bitcoin.
      - Apps like Wise already send money abroad cheaply.
    rebuttals:
      - text: Every one of those needs the permission of a state or a firm, which can watch it, freeze it or inflate it. If they are really better, they will win without a ban.
  - id: keep-blockchain
    side: for
    answer_only: true
    label: blockchain without coins
    claim: We can keep blockchain technology and ban only the coins.
    paraphrases:
      - I'm not against the tech, just the tokens.
      - Companies can still use private ledgers for supply chains.
      - Innovation doesn't need a speculative currency.
    rebuttals:
      - text: The coin is what pays strangers to keep an open ledger honest. Remove it and you have an ordinary database with an owner, which is the very thing that it was invented to avoid.
  - id: worse-than-cash
    side: for
    answer_only: true
    label: the comparison with cash
    claim: Cryptocurrency is far more useful to criminals than cash is.
    paraphrases:
      - You can't email a suitcase of banknotes.
      - Cash is mostly used honestly and crypto isn't.
      - Hackers never ask for the ransom in dollars.
    rebuttals:
      - text: Most criminal money still moves as notes and through banks. A banknote remembers nothing, while a coin leaves a trail that has convicted people years later.
  - id: mixers
    side: for
    answer_only: true
    label: covering the trail
    claim: Criminals can easily hide their tracks on a blockchain.
    paraphrases:
      - They use mixers and Monero.
      - Seeing a wallet address doesn't tell you who owns it.
      - Tracing is useless when the hacker is sitting in Russia.
    rebuttals:
      - text: That is a case for outlawing the tools that exist to launder. A thief still has to cash out somewhere, and a licensed exchange is where he gets caught.
  - id: no-haven
    side: for
    answer_only: true
    label: an unsafe haven
    claim: Cryptocurrency is too unstable to protect poor people's money.
    paraphrases:
      - Something that can halve in a month is no inflation hedge.
      - Bitcoin crashed just when prices were rising.
      - Even stablecoins lose their peg.
    rebuttals:
      - text: A coin that might fall beats a currency that is certain to. People in those countries mostly choose tokens backed by dollars, and they know their options better than we do.
  - id: green-myth
    side: for
    answer_only: true
    label: claims of green mining
    claim: Renewable power does not make crypto mining harmless.
    paraphrases:
      - That clean electricity could be heating homes.
      - Miners have reopened old fossil fuel plants.
      - The machines burn out and become mountains of e-waste.
    rebuttals:
      - text: Miners chase the cheapest power, which is often a surplus that nobody else can use. Ethereum gave up mining altogether, so tax the waste and leave the coins that cause none.
  - id: young-targets
    side: for
    answer_only: true
    label: young buyers
    claim: Crypto is marketed to young people who do not understand it.
    paraphrases:
      - Teenagers buy coins because of TikTok.
      - Footballers and celebrities promote it as getting rich quick.
      - It's not a free choice when it's all hype and fear of missing out.
    rebuttals:
      - text: Then control the adverts and check buyers' ages, as we do with betting. Bad marketing to teenagers is no reason to take the choice from every informed adult.
  - id: regulate
    side: against
    answer_only: true
    label: licensing instead
    claim: We should regulate cryptocurrencies instead of banning them.
    paraphrases:
      - License the exchanges and make them check ID.
      - The EU already has MiCA.
      - Tax it and audit it like any other financial product.
    rebuttals:
      - text: Rules reach the exchange, and the coins leave it in one click for a wallet that answers to nobody. Meanwhile the licence tells ordinary savers that the state thinks it safe.
  - id: unstoppable
    side: against
    answer_only: true
    label: an unstoppable network
    claim: A decentralised currency cannot be banned in practice.
    paraphrases:
      - There's no server to switch off.
      - China banned bitcoin and people still use it.
      - Anyone with a VPN gets round it.
    rebuttals:
      - text: I do not need to switch it off. Close the exchanges, the adverts and the link to bank accounts, and the ordinary buyers whose money holds it up stop coming.
  - id: cash-crime
    side: against
    answer_only: true
    label: crime in ordinary money
    claim: Criminals use cash and banks far more than cryptocurrency.
    paraphrases:
      - Should we ban the dollar too?
      - HSBC laundered cartel money.
      - Only a tiny share of crypto transactions are illegal.
    rebuttals:
      - text: Cash and banks run the whole honest economy, so we bear their misuse. Coins do little honest work beyond betting, and they made it easy to hold a hospital to ransom from abroad.
  - id: traceable
    side: against
    answer_only: true
    label: the public ledger
    claim: A public ledger makes cryptocurrency easier to trace than other money.
    paraphrases:
      - Every transaction is on the blockchain for ever.
      - The FBI got much of the Colonial Pipeline ransom back.
      - That's how they caught the dark web dealers.
    rebuttals:
      - text: The ledger shows a number and no name, and mixing services blur even that. Most victims can watch their money move and never get a penny back.
  - id: green-mining
    side: against
    answer_only: true
    label: cleaner coins
    claim: Cryptocurrencies do not have to harm the environment.
    paraphrases:
      - Ethereum moved to proof of stake.
      - Miners use spare hydro and flared gas.
      - The banking system and gold mining use loads of energy too.
    rebuttals:
      - text: The biggest coin still runs on mining and has no plan to stop. Its machines burn whatever is cheapest, all day, to process a sliver of the payments that banks do.
  - id: like-shares
    side: against
    answer_only: true
    label: other risky bets
    claim: We allow other risky investments, so crypto should be no different.
    paraphrases:
      - The stock market crashes too.
      - Gambling and the lottery are legal.
      - People lose money on houses and nobody bans those.
    rebuttals:
      - text: A share is a piece of a business, and a house can be lived in. A casino at least admits what it is, while crypto is sold to people as a way to save.
  - id: fiat
    side: against
    answer_only: true
    label: faith in paper money
    claim: Ordinary money rests on belief just as cryptocurrency does.
    paraphrases:
      - The dollar isn't backed by anything either.
      - Bitcoin is digital gold with a fixed supply.
      - Central banks print as much as they like.
    rebuttals:
      - text: A national currency is needed for taxes and wages, and has a central bank charged with keeping it steady. Anyone can launch another coin tomorrow, and being scarce does not make a thing useful.
  - id: stablecoins
    side: against
    answer_only: true
    label: stablecoins and steady prices
    claim: Stablecoins avoid the wild swings that you complain about.
    paraphrases:
      - USDC is pegged to the dollar.
      - Not every coin is a meme coin.
      - You can't lump Tether in with Dogecoin.
    rebuttals:
      - text: A stablecoin is a private firm's promise to pay, with no deposit insurance behind it. Pegs have broken before, and a steady price makes it more convenient for launderers too.
  - id: early-days
    side: against
    answer_only: true
    label: a young technology
    claim: Cryptocurrency is young and will settle down as it matures.
    paraphrases:
      - People said the internet was just for criminals.
      - The dot-com bubble burst and we still got Amazon.
      - It's the future of money, give it time.
    rebuttals:
      - text: Bitcoin is about as old as the smartphone, which found its uses at once. After so many years, the main thing that people do with a coin is wait to sell it.
  - id: mainstream
    side: against
    answer_only: true
    label: acceptance by big finance
    claim: Cryptocurrency is now too mainstream to ban.
    paraphrases:
      - BlackRock runs a bitcoin fund.
      - El Salvador made it legal tender.
      - Big companies and pension funds have invested, so it's clearly legitimate.
    rebuttals:
      - text: Big firms will sell anything that earns a fee, as they sold subprime mortgages. The deeper coins get into pensions and public budgets, the more people the next crash will hurt.
  - id: fortunes
    side: against
    answer_only: true
    label: people who got rich
    claim: Cryptocurrency has made many ordinary people wealthy.
    paraphrases:
      - Bitcoin has beaten every other investment.
      - It always recovers after a crash if you hold.
      - It's the only way my generation will afford a house.
    rebuttals:
      - text: A coin earns nothing, so every winner was paid by somebody who bought later. You hear from the ones who got rich, and the losers keep quiet.
  - id: too-small
    side: against
    answer_only: true
    label: too small to spread
    claim: Crypto crashes do not threaten the wider economy.
    paraphrases:
      - FTX collapsed and nobody needed a bailout.
      - It's tiny next to the bond market.
      - The last financial crisis was caused by banks and not bitcoin.
    rebuttals:
      - text: The last crash stayed contained because banks and pensions had mostly been kept away. Those walls are coming down, and I would act before the links are too many to cut.
