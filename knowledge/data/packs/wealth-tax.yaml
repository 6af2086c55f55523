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
      - chain: a wealth tax | - slows | runaway fortunes | + entrench | class divisions
        because: the yearly charge offsets part of the return on capital
        starts: topic
        ends: bad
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
      - chain: a wealth tax | - closes | the borrowing loophole | - undermines | fair taxation
        because: living on loans against shares no longer avoids the bill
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
      - chain: a wealth tax | + pays for | childcare and schools | + widen | opportunity
        because: a few thousand households hold enough to transform a budget
        starts: topic
        ends: good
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
      - chain: a wealth tax | - shrinks | billionaires' influence | - distorts | elections
        because: less is left over for buying newspapers and candidates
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
    paths:
      - chain: a wealth tax | + funds | courts and infrastructure | + support | future businesses
        because: those who gained most from public investment pay towards the next round
        starts: topic
        ends: good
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
      - chain: a wealth tax | + encourages | productive investment | + creates | jobs
        because: an asset must earn something to cover its yearly bill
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
  - id: dynasties
    side: for
    label: inherited dynasties
    claim: A wealth tax stops fortunes from hardening into a hereditary aristocracy.
    principle: wealth-distribution/first
    paraphrases:
      - Heirs get billions for being born.
      - So much wealth is inherited and not earned.
      - Rich families dodge inheritance tax with trusts and stay on top for ever.
    paths:
      - chain: a wealth tax | - wears down | inherited fortunes | - undermine | equal opportunity
        because: heirs must pay every year on what they were handed
        starts: topic
        ends: good
    impact: A child's prospects come to depend on what a great-grandparent owned. Work and talent count for less with each generation.
    rebuttals:
      - kind: deny
        text: If inheritance is the problem, tax inheritances properly. A wealth tax falls just as hard on the founder who started with nothing.
      - kind: shrink
        text: Fortunes are split among heirs, spent and lost. Most of the very richest people today built their own companies.
    defence: A tax that falls once in a lifetime gives advisers decades to plan round it. A yearly one is much harder to time, and a successful founder easily outgrows it.
    question: What has a billionaire's grandchild done to deserve more than a nurse earns in a lifetime?
  - id: work-vs-wealth
    side: for
    label: easing taxes on work
    claim: Taxing wealth would let us take less from people's wages.
    paraphrases:
      - A nurse pays a higher rate than a billionaire.
      - We tax work heavily and ownership hardly at all.
      - Shift the burden from payslips to fortunes.
    paths:
      - chain: a wealth tax | - eases | taxes on wages | - squeeze | working families
        because: the state gains a source of money other than payslips
        starts: topic
        ends: good
    impact: As the population ages, somebody has to pay more. Without this it will be young workers, who own the least.
    rebuttals:
      - kind: shrink
        text: Wealth taxes have raised very little beside the taxes on wages and spending. Shared among all workers, the cut would hardly show on a payslip.
      - kind: turn
        text: Tax the capital that firms use and they buy fewer machines and pay lower wages. Workers end up carrying it anyway.
    defence: The old wealth taxes exempted most of what the very rich own. Fortunes have grown far faster than wages since, and a tax that includes them all would be felt.
    question: Why should a pound earned on a night shift be taxed more than a pound gained while asleep?
  - id: housing
    side: for
    label: the price of homes
    claim: A wealth tax would slow the buying up of homes by the very rich.
    paraphrases:
      - The rich outbid us for houses and rent them back to us.
      - Their spare cash inflates every asset price.
      - Luxury flats sit empty as investments while young people can't buy.
    paths:
      - chain: a wealth tax | - discourages | property speculation | - shuts out | first-time buyers
        because: holding a string of houses brings a bill every year
        starts: topic
        ends: good
    impact: A great fortune earns more than its owner can spend, so the rest buys more of what other people need. They end up renting what their parents owned.
    rebuttals:
      - kind: deny
        text: Homes are dear because too few are built. Billionaires hold mostly shares, and they are not the ones bidding for a starter flat.
      - kind: turn
        text: Tax those who finance and let out housing, and less of it gets built. Tenants will pay in higher rents.
    defence: Their money reaches ordinary streets through funds, landlords and lending. Build more by all means, but the deepest pockets will buy those too.
    question: How does someone saving from wages outbid a fortune that grows by itself?
  - id: cohesion
    side: for
    label: shared sacrifice
    claim: Making the richest pay visibly would restore faith that the system is fair.
    principle: wealth-distribution/first
    paraphrases:
      - People are furious that billionaires got richer in the pandemic.
      - Extreme inequality breeds populism and unrest.
      - Why should I pay my taxes if they don't pay theirs?
    paths:
      - chain: a wealth tax | - calms | public resentment | + feeds | political extremism
        because: voters can see the richest sharing the burden in hard times
        starts: topic
        ends: bad
    impact: People will accept hard budgets if they believe that nobody is excused. Once they stop believing it, they turn to whoever promises to smash things.
    rebuttals:
      - kind: turn
        text: A tax that is sold as the answer and then raises little will deepen the cynicism. People will watch the richest slip away while the merely comfortable pay.
      - kind: deny
        text: France had a wealth tax for decades, with no shortage of anger or extremism. People want better wages and services, and a symbol gives them neither.
    defence: France's anger boiled over when the tax was scrapped and fuel duty went up. People notice very exactly who is asked to pay.
    question: How do you ask a carer to tighten her belt while the largest fortunes go untouched?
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
      - chain: a wealth tax | - drives away | business owners | + create | local jobs
        because: moving house is cheaper than paying the charge every year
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
      - chain: a wealth tax | + rewards | hidden assets | - undermine | fair taxation
        because: diamonds and offshore trusts are harder to find than listed shares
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
      - chain: a wealth tax | - discourages | saving | + finances | new businesses
        because: money that is spent escapes the tax and money kept does not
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
    paths:
      - chain: a wealth tax | - penalises | thrift | + builds | financial independence
        because: a saver pays every year while a spender pays nothing more
        starts: topic
        ends: good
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
      - chain: a wealth tax | + encourages | foreign takeovers | - weaken | local ownership
        because: owners must sell shares and buyers abroad do not pay the tax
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
      - chain: a wealth tax | - ties up | tax inspectors | + recover | unpaid taxes
        because: skilled staff must spend every year valuing the same estates
        starts: topic
        ends: good
    impact: Taxes on gains, land and estates are already running. Repair them and the rich pay next year, without a decade in the courts.
    rebuttals:
      - kind: deny
        text: Existing taxes mostly wait for a sale or a death. Raise their rates and the richest simply hold on for longer.
      - kind: turn
        text: A wealth tax makes the other taxes work better. Once fortunes are declared each year, the tax office can see whose reported income makes no sense.
    defence: Tax gains at death as well as on sale, and holding on no longer escapes anything. That takes one amendment and no new bureaucracy.
    question: If the state cannot close the loopholes in its old taxes, why would a new one have none?
  - id: founders
    side: against
    label: founders losing their firms
    claim: A wealth tax punishes founders for building valuable companies.
    principle: jobs-and-growth/second
    paraphrases:
      - Start-up owners are only rich on paper.
      - They'd have to sell shares every year and lose control.
      - Why start a business here if success gets you taxed before any profit?
    paths:
      - chain: a wealth tax | - deters | entrepreneurs | + drive | innovation
        because: a young firm's paper value is taxed before it earns anything
        starts: topic
        ends: good
    impact: A founder can be billed on a valuation that collapses the next year. The ambitious will see that coming, and start their firms somewhere else.
    example: A number of Norwegian business owners moved to Switzerland after Norway raised its wealth tax.
    rebuttals:
      - kind: deny
        text: Nobody abandons an idea for fear of one day being slightly less of a multimillionaire. Switzerland taxes wealth and is among the most inventive countries on earth.
      - kind: shrink
        text: Founders can defer the bill until they sell, or pay it in shares. A firm that grows fast will outrun a small yearly charge.
    defence: Switzerland makes up for it by leaving most capital gains untaxed. Deferral just piles up a debt, and payment in shares makes the state a part-owner of every success.
    question: How does a founder pay tax on shares that she cannot yet sell?
  - id: creep
    side: against
    label: a falling threshold
    claim: A wealth tax would soon spread from billionaires to the middle class.
    paraphrases:
      - Income tax started out only for the rich too.
      - They'll come for your house and pension next.
      - Inflation will drag ordinary savers over the threshold.
    paths:
      - chain: a wealth tax | + invites | raids on ordinary savings | - undermine | secure retirement
        because: the threshold is lowered when the richest yield too little
        starts: topic
        ends: good
    impact: The very rich can move and hire advisers. A retired couple with a house and a pension can do neither, and that is where most of the money is.
    example: America's alternative minimum tax was aimed at a few rich households and came to catch millions.
    rebuttals:
      - kind: deny
        text: The threshold can be set far above any family home and tied to inflation. Homeowners are most of the voters, and no government would dare.
      - kind: turn
        text: Ordinary families already pay tax on their main asset, the house. It is they who will be asked for more if the great fortunes are spared.
    defence: Nobody has to dare anything, since a frozen threshold does the work quietly. The European wealth taxes reached well down into the professional classes.
    question: When the billionaires bring in less than you promised, who is next?
  - id: privacy
    side: against
    label: an inventory of everything
    claim: A wealth tax requires the state to pry into everything that people own.
    paraphrases:
      - Inspectors would be valuing your jewellery and paintings.
      - You'd need a register of every asset.
      - It's a massive invasion of financial privacy.
    paths:
      - chain: a wealth tax | + requires | asset registers | - erode | financial privacy
        because: officials cannot tax possessions without first listing them all
        starts: topic
        ends: good
    impact: People well below the threshold would have to prove that they are below it. A list of who owns what is a gift to thieves and to any vindictive government.
    rebuttals:
      - kind: shrink
        text: Only the very richest would file, and they already list it all for their insurers and bankers. We ask far more intrusive questions of anyone who claims benefits.
      - kind: turn
        text: Knowing who owns what is a gain in itself. Secret ownership is how oligarchs and fraudsters hide their money.
    defence: You choose your insurer, and it cannot raid your house. Tax records do leak, and this one would say what is on your walls.
    question: How will you know who is over the threshold without looking into those who are under it?
  - id: small-yield
    side: against
    label: a disappointing yield
    claim: Wealth taxes raise too little money to be worth the trouble.
    principle: enforceability/second
    paraphrases:
      - Most European countries that had one scrapped it.
      - It brings in peanuts and costs a fortune to run.
      - The revenue forecasts never come true.
    paths:
      - chain: a wealth tax | + breeds | avoidance schemes | - shrink | tax revenue
        because: the rich move their money into whatever is exempt
        starts: topic
        ends: good
    impact: Governments promise lasting services on the strength of this money. When it fails to arrive, other taxpayers make up the gap.
    example: Austria, Denmark and Sweden all abolished their wealth taxes.
    rebuttals:
      - kind: deny
        text: Those taxes were riddled with exemptions and dated from the age of bank secrecy. Switzerland's has a broad base and raises real money every year.
      - kind: outweigh
        text: Even a modest share of national revenue pays for a great many nurses. And slowing the growth of vast fortunes is worth doing for its own sake.
    defence: The exemptions were no accident. Farmers, family firms and pension savers win them in every country, and they would win them from you.
    question: If this tax raises so much, why did so many governments that love revenue give it up?
  - id: high-threshold
    side: for
    answer_only: true
    label: a very high threshold
    claim: The tax would apply only to the very largest fortunes.
    paraphrases:
      - It starts at ten million so your house is safe.
      - Just two per cent on the ultra-rich.
      - Family farms and ordinary savers would never pay it.
    rebuttals:
      - text: Then it rests on a few thousand people, who are the most mobile and best advised in the country. If a handful of the biggest leave, much of your revenue goes with them.
  - id: exit-tax
    side: for
    answer_only: true
    label: an exit tax
    claim: An exit tax would stop the rich from escaping.
    paraphrases:
      - Charge them on the way out.
      - Tax by citizenship like America does.
      - They can leave but their land and businesses can't.
    rebuttals:
      - text: An exit charge catches those who are here, once. The next founder leaves before she is rich, and the foreign one never comes.
  - id: stay-put
    side: for
    answer_only: true
    label: the rich who stay
    claim: Very few rich people really move because of tax.
    paraphrases:
      - Millionaire flight is a myth.
      - Their families and businesses are here.
      - They always threaten to leave and never do.
    rebuttals:
      - text: Most may stay, but the few who go are the ones with the most to pay. Norway saw that, and each took their income tax with them as well.
  - id: switzerland
    side: for
    answer_only: true
    label: the Swiss example
    claim: Switzerland and Norway show that a wealth tax can work.
    paraphrases:
      - The Swiss have had one for a century and are full of millionaires.
      - Spain taxes wealth too.
      - Norway has one and it's among the richest countries.
    rebuttals:
      - text: Switzerland charges low rates and leaves most capital gains and family inheritances alone, so its tax replaces others. Norway piled it on top, and its billionaires moved to Switzerland.
  - id: can-value
    side: for
    answer_only: true
    label: valuing assets
    claim: We already value wealth for other purposes.
    paraphrases:
      - We do it for inheritance tax and divorce.
      - Banks value their assets when they want a loan.
      - Most of it is shares and property with a known price.
    rebuttals:
      - text: Those valuations happen once, and can take years of argument. You would repeat them annually, and the rich would move out of listed shares into things with no clear price.
  - id: wont-notice
    side: for
    answer_only: true
    label: an unnoticed loss
    claim: The very rich would not even notice a small wealth tax.
    paraphrases:
      - Their fortunes grow faster than the tax.
      - Nobody needs a billion.
      - One less yacht could feed thousands of children.
    rebuttals:
      - text: A small share of the capital can be most of that year's return, and it is due in losing years too. The yacht will stay, and the money will come out of the business.
  - id: global-deal
    side: for
    answer_only: true
    label: international cooperation
    claim: Countries can cooperate so that wealth has nowhere to hide.
    paraphrases:
      - Banks now share data across borders.
      - We agreed a global minimum corporate tax.
      - The G20 has discussed a billionaire tax.
    rebuttals:
      - text: It takes only one pleasant country to stay out, and each has a fortune to gain by doing so. Shared bank data tells you where the money is, and does not stop its owner moving there.
  - id: property-tax
    side: for
    answer_only: true
    label: taxes on homes
    claim: Ordinary people already pay a wealth tax on their homes.
    paraphrases:
      - Property tax is a wealth tax for the middle class.
      - My house gets taxed every year so why not their shares?
      - Council tax hits a flat harder than a mansion.
    rebuttals:
      - text: A house cannot emigrate, and the one next door tells you its price. That is why property taxes work, and I would gladly charge mansions more.
  - id: taxed-twice
    side: for
    answer_only: true
    label: being taxed twice
    claim: Double taxation is no objection to a wealth tax.
    paraphrases:
      - I pay VAT out of income that was already taxed.
      - All money gets taxed more than once.
      - Most billionaire wealth has never been taxed at all.
    rebuttals:
      - text: Sales tax is paid once on each purchase, while this is charged on the same savings every year until they are gone. If some gains escape tax, then tax those gains.
  - id: no-trickle
    side: for
    answer_only: true
    label: trickle-down economics
    claim: Leaving fortunes untaxed has not helped everybody else.
    paraphrases:
      - Trickle-down doesn't work.
      - The rich hoard money and ordinary people spend it.
      - Decades of tax cuts at the top and wages are flat.
    rebuttals:
      - text: A fortune is mostly shares in working companies, with staff and machines, and very little of it is a heap of cash. Tax it away and spend it, and there is less equipment behind each worker.
  - id: pay-later
    side: for
    answer_only: true
    label: deferred payment
    claim: Owners who are short of cash could defer the tax or pay in shares.
    paraphrases:
      - Let them pay in instalments.
      - They can borrow against their assets as they already do.
      - Farmers could settle up when the land is sold.
    rebuttals:
      - text: Defer it until a sale or a death and you have reinvented capital gains and inheritance tax, with a yearly valuation on top. Take shares, and the treasury owns scraps of firms that nobody will buy.
  - id: better-design
    side: for
    answer_only: true
    label: learning from Europe
    claim: Europe's wealth taxes failed only because they were badly designed.
    paraphrases:
      - They were full of exemptions.
      - Their thresholds were too low and hit the wrong people.
      - Ours would cover every asset with no loopholes.
    rebuttals:
      - text: Every one of them began as somebody's clean design. Then the farmers, the family firms and the art dealers made their case, and your parliament will hear the same people.
  - id: france
    side: against
    answer_only: true
    label: the French experience
    claim: France and Sweden show that a wealth tax backfires.
    paraphrases:
      - France lost thousands of millionaires and gave up.
      - The founder of IKEA left Sweden.
      - Norway's billionaires are moving to Switzerland.
    rebuttals:
      - text: Those countries made it easy to leave and stop paying, and we can charge people who go. Even so, the great majority stayed, and Norway still collects its tax.
  - id: earned-it
    side: against
    answer_only: true
    label: earned fortunes
    claim: The rich earned their money and have a right to keep it.
    paraphrases:
      - A wealth tax is theft.
      - It's just envy and punishing success.
      - Bezos got rich by giving people what they wanted.
    rebuttals:
      - text: Nurses earn their money too, and we tax them every month. Someone who pays this stays enormously rich, protected by courts and served by workers whom the public educated.
  - id: already-pay
    side: against
    answer_only: true
    label: what the rich already pay
    claim: The rich already pay more than their share of tax.
    paraphrases:
      - The top one per cent pay a huge chunk of all income tax.
      - Half the country pays hardly anything.
      - How much is a fair share, exactly?
    rebuttals:
      - text: That is paid by people with high salaries, such as surgeons and lawyers. The owners of the greatest fortunes declare little income, and often pay a lower share of their gains than their staff do.
  - id: spending-problem
    side: against
    answer_only: true
    label: government waste
    claim: The government should spend better before it taxes more.
    paraphrases:
      - We have a spending problem and not a revenue problem.
      - Politicians would only waste it.
      - Entrepreneurs use money better than bureaucrats.
    rebuttals:
      - text: Every government promises to cut waste, and the hospitals still need paying for. Whatever the state spends, we have to decide who pays, and I would start with those who can most easily.
  - id: philanthropy
    side: against
    answer_only: true
    label: private giving
    claim: A wealth tax would reduce the good done by philanthropy.
    paraphrases:
      - Bill Gates has saved millions of lives.
      - Billionaires already give their fortunes away.
      - Charities and universities would lose their donors.
    rebuttals:
      - text: Most billionaires give away a sliver each year, and money truly given away would not be taxed. Which children get help should not depend on one rich person's interests.
  - id: paper-wealth
    side: against
    answer_only: true
    label: wealth on paper
    claim: Most great wealth is share value that cannot simply be spent.
    paraphrases:
      - Musk doesn't have billions in the bank.
      - You can't tax unrealised gains that may vanish tomorrow.
      - Forced selling would crash the stock market.
    rebuttals:
      - text: It is real enough when they borrow against it to buy a newspaper or a yacht. Founders sell large blocks of shares every year without a crash, and if the value falls so does the bill.
  - id: land-tax
    side: against
    answer_only: true
    label: taxing land or luxuries
    claim: Taxes on land or luxury spending would work better than a wealth tax.
    paraphrases:
      - Land can't move to Monaco.
      - Put a higher VAT on yachts and jets.
      - Tax what the rich consume and not what they invest.
    rebuttals:
      - text: The greatest fortunes are held in shares, and their owners spend only a tiny part. Those taxes would catch the farmer and the dentist, and barely touch the billionaire.
  - id: unconstitutional
    side: against
    answer_only: true
    label: legal challenges
    claim: A wealth tax would be struck down by the courts.
    paraphrases:
      - It's unconstitutional in America.
      - Germany's court ruled against theirs.
      - It violates property rights and would be tied up in lawsuits for years.
    rebuttals:
      - text: Germany's court objected to valuing property and other assets unequally, which can be mended. Other democracies levy one lawfully, and America's income tax was once struck down too.
  - id: not-zero-sum
    side: against
    answer_only: true
    label: poverty and inequality
    claim: Making the rich poorer does not make the poor richer.
    paraphrases:
      - The economy isn't a fixed pie.
      - Poverty is the problem, not inequality.
      - Focus on growth instead of redistribution.
    rebuttals:
      - text: It does when the money pays for their childcare and their clinics. The pie has grown for decades, and the largest slices have grown much the fastest.
  - id: accountants
    side: against
    answer_only: true
    label: clever accountants
    claim: The rich will always find a way round a wealth tax.
    paraphrases:
      - They have the best lawyers and accountants.
      - It will all go into trusts and the Cayman Islands.
      - They'll split it among the family or buy crypto.
    rebuttals:
      - text: We can tax their assets worldwide, look through trusts and audit every one of so small a group. If it were that easy to dodge, they would not spend so much on fighting it.
  - id: passed-on
    side: against
    answer_only: true
    label: costs passed to workers
    claim: Ordinary people would end up bearing a wealth tax.
    paraphrases:
      - Owners will just cut wages and raise prices.
      - Landlords will pass it on in rent.
      - It will hit the shares in everybody's pension.
    rebuttals:
      - text: The bill goes to the owner personally, and the firm's costs do not change. If he could raise prices or cut wages without losing business, he would have done it already.
  - id: one-off-pot
    side: against
    answer_only: true
    label: a shrinking pot
    claim: Billionaires' wealth is too small a pot to fund the state for long.
    paraphrases:
      - Seize it all and you'd run the government for a few months.
      - The tax eats its own base.
      - You eventually run out of other people's money.
    rebuttals:
      - text: Nobody expects it to pay for the whole state. Great fortunes usually grow faster than the rate that I would charge, so it can fund something worthwhile every year.
