format: 1
id: wealth-tax
motion: We should introduce a wealth tax
topic_side: for
same: [We should implement a wealth tax, We should impose a wealth tax, We should tax wealth, We should introduce an annual tax on net worth, We should levy an annual tax on large fortunes, We should impose a wealth tax on the super-rich, We should tax the wealth of billionaires, We support a wealth tax, Wealth taxes do more good than harm, We need a wealth tax]
opposite: [We oppose a wealth tax, We should abolish wealth taxes, Wealth taxes do more harm than good, We regret wealth taxes]
author: model-written
points:
  - id: compounding
    side: for
    label: the wealth gap
    claim: A wealth tax stops great fortunes pulling ever further away from everyone else.
    principle: wealth-distribution/first
    paraphrases:
      - The rich keep getting richer while the rest stand still.
      - A tiny group owns more than half the country put together.
      - Taxing net worth would reduce inequality.
      - Money makes money, and wages can never catch up.
    paths:
      - chain: a wealth tax | - reduces | inequality | - undermines | social mobility
        because: large fortunes give up part of their growth each year
        starts: topic
        ends: good
    impact: When owning pays better than working, a young person's future depends on what their family already holds.
    rebuttals:
      - kind: shrink
        text: A small yearly levy barely slows a growing fortune. The gap will still be vast, and you will have given poor families nothing to own.
      - kind: deny
        text: A founder's fortune is not taken from a fixed pot. Her shares are worth a lot because she built something, and making them worth less enriches nobody.
    defence: A small levy compounds just as a fortune does. Over a generation it makes a great difference to who owns the country.
    question: If we never tax the fortune itself, what stops it growing for ever?
  - id: untaxed-gains
    side: for
    label: fortunes that escape tax
    claim: Income tax misses most of what the very rich gain each year.
    paraphrases:
      - Billionaires pay a lower rate than their secretaries.
      - They borrow against their shares so they never have to sell.
      - The super-rich don't pay their fair share.
      - Wages get taxed straight away and unrealised gains never do.
    paths:
      - chain: a wealth tax | - curbs | tax avoidance | - erodes | public trust
        because: the bill falls due even when no shares are sold
        starts: topic
        ends: good
    impact: A nurse is taxed before her pay reaches her. A billionaire can gain her lifetime's earnings in a day and owe nothing on it.
    rebuttals:
      - kind: deny
        text: A rise in a share price is not income, and it can vanish next month. The profits behind it are taxed already, and the gain is taxed when it is cashed in.
      - kind: shrink
        text: If gains slip past the income tax, tax them at death or when they are borrowed against. That closes the gap without valuing everything a person owns every year.
    defence: Those gains are real enough for a bank to lend on, and real enough to buy a yacht with. Waiting for a sale lets the owner choose when to pay, and the choice is often never.
    question: Why should money that you work for be taxed sooner than money that piles up while you sleep?
  - id: revenue
    side: for
    label: funding public services
    claim: Taxing the largest fortunes would fund public services without burdening ordinary workers.
    principle: welfare-state/first
    paraphrases:
      - It would raise billions for schools and hospitals.
      - Multimillionaires wouldn't even notice the money was gone.
      - Better to tax the broadest shoulders than to cut services.
      - A sliver of their assets could pay for childcare and housing.
    paths:
      - chain: a wealth tax | + funds | public services | - reduce | poverty
        because: even a low rate on vast fortunes raises large sums
        starts: topic
        ends: bad
    impact: The payer loses nothing from daily life. The patient on a waiting list gets an operation.
    rebuttals:
      - kind: shrink
        text: Taxes on fortunes have mostly raised a tiny share of what a state spends. There are too few very rich people to run a health service on.
      - kind: turn
        text: Services need steady money, and great fortunes rise and fall with the stock market. Tie hospitals to them and the budget collapses in a slump, just when it is needed.
    defence: It need not pay for everything to be worth collecting. Whatever it raises is money that we do not have to take from wages or cut from care.
    question: If the money is not to come from the largest fortunes, whose pay would you take it from?
  - id: political-power
    side: for
    label: money in politics
    claim: Great fortunes buy political power unless taxation keeps them in check.
    principle: market-power/first
    paraphrases:
      - Billionaires buy elections and newspapers.
      - We are sliding into oligarchy.
      - Concentrated wealth is a threat to democracy.
      - The mega-rich pay lobbyists to write the laws.
    paths:
      - chain: a wealth tax | - curbs | concentrated wealth | - undermines | democracy
        because: the biggest fortunes pay the most every year
        starts: topic
        ends: good
    impact: A voter gets one ballot. Someone who can fund a party and own a news channel gets to shape what is on it.
    rebuttals:
      - kind: deny
        text: Buying influence costs a billionaire small change. After your tax he can still afford the newspaper and the lobbyists, so limit the donations instead.
      - kind: turn
        text: A yearly charge on their fortunes gives the rich a stronger reason than ever to buy politicians. Every exemption becomes worth a campaign.
    defence: Cap donations and the money moves to think tanks and television. As long as the fortune keeps swelling, it will find a way in.
    question: How rich can one citizen become before the rest of us stop being their political equals?
  - id: debt-to-society
    side: for
    label: what fortunes owe society
    claim: Great fortunes depend on public institutions, so their owners owe a share back.
    principle: wealth-distribution/first
    paraphrases:
      - Nobody becomes a billionaire on their own.
      - They got rich using our roads and our educated workers.
      - Much of that wealth is luck or inheritance.
      - The state protects their property, so they should pay for it.
    impact: Taxpayers fund the courts that guard those assets and the research that made them valuable. It is unjust for them to carry the cost while a few keep the gain.
    rebuttals:
      - kind: deny
        text: The rich pay for roads and courts through taxes on profits, dividends and pay. Using what is open to everyone does not create a debt that can never be settled.
      - kind: turn
        text: Society has already had the larger share of a founder's success, in jobs and in products that people chose to buy. The fortune is the small part left over.
    defence: The state guards a fortune every year that it exists, and the more you own the more that protection is worth. A yearly payment matches a yearly benefit.
    question: What would a billionaire's shares be worth without courts to enforce them?
  - id: idle-assets
    side: for
    label: idle assets
    claim: A wealth tax pushes owners to put idle assets to productive use.
    principle: jobs-and-growth/first
    paraphrases:
      - The rich hoard money that should be circulating.
      - It discourages sitting on empty mansions and vacant land.
      - Capital would have to earn its keep.
      - Fortunes parked in art and gold do nothing for the economy.
    paths:
      - chain: a wealth tax | - discourages | land hoarding | - holds back | economic growth
        because: an empty plot costs its owner money every year
        starts: topic
        ends: good
    impact: A vacant site gets sold to someone who will build on it, and a town gains homes and work.
    rebuttals:
      - kind: deny
        text: Great fortunes are not idle. They are mostly shares in working companies, which are already employing people and making things.
      - kind: turn
        text: Shares and factories are easy for a tax office to see, and gold and paintings are easy to hide. You would push money into the idlest assets of all.
    defence: Today the owner who builds pays tax on the profit, while the one who sits and waits pays next to nothing. Charging on value makes the idle owner pay too.
    question: Why should someone who leaves land empty pay less than someone who builds a business on it?
  - id: flight
    side: against
    label: the rich leaving
    claim: A wealth tax drives rich taxpayers and their money abroad.
    principle: self-interest/second
    paraphrases:
      - Millionaires will just move to another country.
      - It causes capital flight.
      - When the wealthy emigrate we lose all the other taxes they pay.
      - They will shift everything to a tax haven.
    paths:
      - chain: a wealth tax | + triggers | capital flight | - drains | tax revenue
        because: the very rich can choose which country to live in
        starts: topic
        ends: good
    impact: Each one who goes takes their income tax and their next business with them, and those who cannot move make up the difference.
    example: After Norway raised its taxes on wealth and dividends, several of its richest people moved to Switzerland.
    rebuttals:
      - kind: shrink
        text: Far more rich people threaten to leave than ever go. Their families, firms and standing are here, and those who stay pay more than the leavers take.
      - kind: deny
        text: Moving abroad only pays if we let it. Charge an exit tax and keep the bill running for years after departure, and there is little to gain by going.
    defence: The money comes from so few people that a handful of departures matters. And an exit tax teaches the next founder to leave before she gets rich.
    question: How much do you collect from a billionaire who now lives in Monaco?
  - id: valuation
    side: against
    label: valuing assets
    claim: Wealth is too hard to value and too easy to hide to tax well.
    principle: enforceability/second
    paraphrases:
      - How do you put a price on a painting or a private company?
      - Accountants will bury it all in trusts.
      - It would be an administrative nightmare that raises very little.
      - Most countries that tried it gave up because it didn't work.
    paths:
      - chain: a wealth tax | + provokes | valuation disputes | - waste | public money
        because: private firms and artworks have no price until they are sold
        starts: topic
        ends: good
    impact: The honest saver with a visible house and bank account pays in full, while the largest fortunes argue their bills away.
    example: Austria, Denmark and Sweden all had wealth taxes and abolished them.
    rebuttals:
      - kind: deny
        text: We value whole fortunes for every large inheritance and divorce. Banks and insurers do it daily, and banks now report accounts across borders.
      - kind: shrink
        text: Valuation is a burden when a tax covers millions of households and is full of exemptions. Set the threshold high and there are few enough fortunes to audit properly.
    defence: Valuing an estate happens once in a lifetime and can take years of argument. You would do it every year, against the best advisers that money can hire.
    question: What is a private company worth in a year when nobody has offered to buy it?
  - id: investment
    side: against
    label: investment and jobs
    claim: Taxing wealth every year drains the investment that creates jobs.
    principle: jobs-and-growth/second
    paraphrases:
      - It punishes entrepreneurs for building successful companies.
      - That money is working in businesses, not sitting in a vault.
      - People will save and invest less.
      - Start-ups will lose their backers and growth will slow.
    paths:
      - chain: a wealth tax | - discourages | investment | + creates | jobs
        because: a yearly levy can swallow most of an asset's return
        starts: topic
        ends: good
    impact: Workers bear the loss, in factories that are never built and pay rises that never come.
    rebuttals:
      - kind: deny
        text: Nobody gives up on a company because they might end up a slightly smaller billionaire. When an owner sells shares to pay, someone else holds them and the investment stays.
      - kind: turn
        text: The money raised gets invested too, in schools, transport and research. Those do more for new jobs than another rise in the price of existing shares.
    defence: Whoever buys those shares uses savings that could have backed something new. Each year, capital is turned into government spending and there is less to build with.
    question: Why would anyone back a risky firm if they are taxed on it even in the years that it loses money?
  - id: double-tax
    side: against
    label: being taxed twice
    claim: It is unjust to keep taxing savings built from income that was already taxed.
    principle: wealth-distribution/second
    paraphrases:
      - This is double taxation.
      - They earned it and paid their dues, so it belongs to them.
      - It penalises the saver and lets the spender off.
      - Taking a slice of your property each year is slow confiscation.
    impact: Two people earn the same and pay the same tax. The one who spends it all owes nothing more, and the one who saves is billed for life.
    rebuttals:
      - kind: deny
        text: The largest fortunes are not saved wages. They are mostly gains on shares that have never been sold, and their owners have not paid tax on those gains even once.
      - kind: shrink
        text: Everyone is taxed twice. A cleaner pays sales tax out of taxed wages, and nobody calls that a breach of her rights.
    defence: A sales tax is paid once, when you choose to buy. This one returns to the same savings every year, and never asks whether they were taxed before.
    question: How many times may the state tax the same money before it is finally yours?
  - id: cash-poor
    side: against
    label: forced sales
    claim: A wealth tax forces owners with little cash to sell their farms and firms.
    paraphrases:
      - Lots of people are asset rich and cash poor.
      - Farmers would have to sell land to pay the bill.
      - Founders would lose control of their own companies.
      - You can't pay the taxman with money that exists only on paper.
    paths:
      - chain: a wealth tax | - drains | family businesses | + sustain | local jobs
        because: the bill arrives even in a year with no profit
        starts: topic
        ends: good
    impact: A firm rooted in one town is sold piece by piece to distant funds that owe the town nothing.
    rebuttals:
      - kind: shrink
        text: A high threshold leaves ordinary farms and shops untouched. Anyone above it owns enough to borrow against.
      - kind: deny
        text: Being short of cash need not force a sale. Let the owner defer the bill until the asset changes hands, or pay in shares.
    defence: Borrowing or deferring only piles debt on a business that has earned nothing to repay it with. Thresholds also creep down once a treasury needs the money.
    question: Which field should a farmer sell after a failed harvest, to pay tax on the others?
  - id: better-taxes
    side: against
    label: mending existing taxes
    claim: Mending existing taxes would reach the rich better than a wealth tax.
    principle: fixable/first
    paraphrases:
      - Just close the loopholes we already have.
      - Raise capital gains tax instead.
      - A proper inheritance or land tax would do the job.
      - Fund the tax office to collect what the rich already owe.
    paths:
      - chain: a wealth tax | - delays | tax reform | - closes | tax loopholes
        because: officials spend years building a whole new system
        starts: topic
        ends: bad
    impact: Taxes on gains, land and estates are already running. Repair them and the rich pay next year, without a decade in the courts.
    rebuttals:
      - kind: deny
        text: Existing taxes mostly wait for a sale or a death. Raise their rates and the richest simply hold on for longer.
      - kind: turn
        text: A wealth tax makes the other taxes work better. Once fortunes are declared each year, the tax office can see whose reported income makes no sense.
    defence: Tax gains at death as well as on sale, and holding on no longer escapes anything. That takes one amendment and no new bureaucracy.
    question: If the state cannot close the loopholes in its old taxes, why would a new one have none?
