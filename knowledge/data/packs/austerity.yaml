format: 1
id: austerity
motion: We should adopt austerity
topic_side: for
same: [We should adopt an austerity regime, We should adopt austerity measures, We should implement austerity policies, We should impose austerity, We should pursue fiscal austerity, We should cut public spending to reduce the deficit, We support austerity, Austerity is necessary, Austerity does more good than harm, Austerity is the right response to a debt crisis]
opposite: [We oppose austerity, We regret austerity, We should end austerity, Austerity does more harm than good]
author: model-written
points:
  - id: next-generation
    side: for
    label: debts left to children
    claim: It is wrong to make our children pay for today's public spending.
    principle: future-generations/first
    paraphrases:
      - We are piling debt on future generations.
      - The country has to live within its means.
      - Borrowing today is just taxing tomorrow.
      - Our grandchildren never voted for this bill.
    impact: The young will have an ageing population and crises of their own to pay for. They should not have to pay for our everyday bills as well.
    rebuttals:
      - kind: turn
        text: Children inherit the country as well as its debt. Cut their schools and let the railways rot, and you leave them poorer than any borrowing would.
      - kind: shrink
        text: A state does not have to clear its debt as a family does. It refinances, and a growing economy makes the old debt smaller to bear.
    defence: Borrowing for a bridge at least leaves them a bridge. Borrowing every year for running costs leaves them only the bill.
    question: If we will not pay for the services that we use, why should our children?
  - id: interest
    side: for
    label: the interest bill
    claim: Cutting the deficit stops interest payments from swallowing the budget.
    paraphrases:
      - Servicing the national debt takes money from schools and hospitals.
      - We are borrowing just to pay the interest.
      - Taxes should go on services and not to bondholders.
      - The debt snowballs unless spending comes down.
    paths:
      - chain: austerity | - curbs | public debt | - squeezes | public services
        because: the state borrows less with each year's budget
        starts: topic
        ends: good
    impact: Interest hires no nurse and mends no road. The longer it grows, the less any future government can do for anyone.
    rebuttals:
      - kind: turn
        text: Cuts shrink the economy that has to carry the interest. Greece cut deeply, and its debt grew heavier against its income.
      - kind: shrink
        text: Interest is manageable so long as the economy grows about as fast as the debt. Many countries have carried large debts for generations.
    defence: Cheap borrowing does not last. Old debt has to be renewed at whatever rate the market asks, and the bill can jump far faster than growth.
    question: Which service would you give up to pay the extra interest?
  - id: confidence
    side: for
    label: avoiding a debt crisis
    claim: Austerity keeps the trust of lenders and heads off a debt crisis.
    principle: risk/second
    paraphrases:
      - If we keep borrowing the country will go bankrupt.
      - The bond markets need to see fiscal discipline.
      - It protects our credit rating and reassures investors.
      - Better to cut now than be forced into worse cuts by a default.
    paths:
      - chain: austerity | + restores | investor confidence | - holds down | borrowing costs
        because: lenders can see how they will be paid back
        starts: topic
        ends: bad
    impact: A government that acts early can choose its cuts and protect the weakest. Once lenders walk away, the creditors do the choosing.
    example: When lenders lost faith in Greece, it had to accept rescue loans on terms set abroad.
    rebuttals:
      - kind: deny
        text: A country that borrows in its own currency cannot simply run out of it. Japan has carried a huge debt for decades without lenders fleeing.
      - kind: turn
        text: Lenders want a growing economy and a stable government. Austerity gives them a slump and street protests, which frighten them more.
    defence: Having your own currency just swaps default for inflation. Britain has one, and unfunded tax cuts still sent its bond market into turmoil within days.
    question: What is your plan for the day when lenders say no?
  - id: private-sector
    side: for
    label: room for business
    claim: Less government borrowing leaves more room for businesses to invest.
    principle: jobs-and-growth/first
    paraphrases:
      - State spending crowds out the private sector.
      - Big deficits push up inflation and interest rates.
      - Real growth comes from enterprise and not from government.
      - Sound finances mean cheaper loans and lower taxes for firms.
    paths:
      - chain: austerity | - lowers | interest rates | - restrain | private investment
        because: the state stops competing with firms for the same savings
        starts: topic
        ends: good
    impact: Jobs that are paid for by customers can last. Jobs that are paid for by borrowing end when the credit does.
    example: Canada cut spending sharply in the nineties, balanced its budget and went on to years of growth.
    rebuttals:
      - kind: deny
        text: Businesses invest when they see customers. Cheap loans will not tempt a firm to expand while cuts are emptying its order book.
      - kind: turn
        text: Private investment follows public investment. Firms go where the state has paid for roads, research and trained workers.
    defence: When the state spends less, the central bank can keep rates lower without risking inflation. That puts money in the hands of every customer with a mortgage.
    question: Why would a firm invest in a country whose debts promise higher taxes for decades?
  - id: waste
    side: for
    label: wasteful spending
    claim: Tight budgets force government to cut waste and set priorities.
    principle: big-government/second
    paraphrases:
      - The public sector is bloated and inefficient.
      - Austerity trims the bureaucracy.
      - Departments only reform when the money runs short.
      - Taxpayers shouldn't fund programmes that don't work.
    paths:
      - chain: austerity | + forces | public sector reform | - reduces | waste
        because: departments can no longer answer every problem with more money
        starts: topic
        ends: bad
    impact: Every failed scheme that survives is paid for by someone who worked for that money and had a better use for it.
    rebuttals:
      - kind: deny
        text: Cuts fall on whatever is easiest to cut, which is seldom the waste. The youth club closes while the well-connected subsidy survives.
      - kind: shrink
        text: Waste can be tackled in any year, and there is too little of it to close a deficit. The big money is in pensions, health and schools.
    defence: Every government promises efficiency, and none delivers while budgets keep rising. A hard limit is what makes a minister take on the lobbies.
    question: When has a department given up a useless programme without being made to?
  - id: next-crisis
    side: for
    label: the next emergency
    claim: Repairing the public finances now leaves room to borrow in the next emergency.
    paraphrases:
      - We need to save for a rainy day.
      - Fix the roof before the next recession hits.
      - A heavily indebted state can't respond to a war or a pandemic.
      - You can only run deficits in bad times if you tighten up afterwards.
    paths:
      - chain: austerity | + rebuilds | borrowing capacity | + strengthens | crisis response
        because: the state stops using up its credit on everyday bills
        starts: topic
        ends: good
    impact: When the next crash or pandemic comes, a solvent state can protect wages. One at its credit limit has to let people fall.
    example: Germany brought its debt down before the pandemic, and then funded a very large rescue of its economy.
    rebuttals:
      - kind: turn
        text: Being ready for an emergency means spare hospital beds, stockpiles and trained staff. Those are the first things that austerity strips out.
      - kind: deny
        text: Heavily indebted countries such as America and Japan borrowed enormous sums in the pandemic. They did not need years of cuts to earn the right.
    defence: A few giant economies can count on lenders whatever they do. Most countries find that credit dries up just when they need it.
    question: If debt rises in every crisis and never falls in between, where does it end?
  - id: recession
    side: against
    label: choking the economy
    claim: Austerity destroys jobs by draining demand from the economy.
    principle: jobs-and-growth/second
    paraphrases:
      - Spending cuts make a recession deeper and longer.
      - You can't cut your way to growth.
      - Laying off public workers takes customers from every shop.
      - A weak economy needs stimulus instead.
    paths:
      - chain: austerity | - reduces | consumer spending | + supports | jobs
        because: people who lose wages or benefits stop buying from local firms
        starts: topic
        ends: good
    impact: Young people who cannot find a first job carry the loss for years, in lower pay and missing skills.
    example: Greece suffered years of depression and mass unemployment while carrying out its austerity programmes.
    rebuttals:
      - kind: deny
        text: Demand does not have to fall when the state spends less. Lower interest rates and exports can take up the slack, as they did in Canada.
      - kind: outweigh
        text: Cuts may slow the economy for a while. A debt crisis destroys far more jobs, and then forces the cuts on you anyway.
    defence: Interest rates can only fall so far, and not every country can export its way out at once. When families and the state both cut back, nobody is left to buy.
    question: If the government and households both spend less, who are businesses going to sell to?
  - id: poorest
    side: against
    label: the burden on the poor
    claim: Austerity falls hardest on the poorest people.
    principle: the-vulnerable/second
    paraphrases:
      - Benefit cuts push families to food banks.
      - Disabled people and children suffer the most.
      - It balances the books on the backs of the vulnerable.
      - Cuts widen inequality while the rich barely notice.
    paths:
      - chain: austerity | - weakens | the safety net | - prevents | poverty
        because: benefits are a large budget item with few powerful defenders
        starts: topic
        ends: bad
    impact: A wealthy family can buy whatever the state withdraws. A poor one chooses between heating and eating.
    example: Food bank use rose sharply in Britain during its years of austerity.
    rebuttals:
      - kind: shrink
        text: A government can choose where cuts fall. It can protect the poorest and trim subsidies and benefits that go to the comfortable.
      - kind: turn
        text: The poor have most to lose when a state runs out of credit. The rich move their money abroad while inflation eats everyone else's wages and pensions.
    defence: Every austerity programme begins by promising to protect the poorest. Then the comfortable fight for their perks, and the cuts land on those who cannot fight.
    question: Whose life changes more when the bus route and the housing benefit go, a cleaner's or a banker's?
  - id: services
    side: against
    label: hospitals and schools
    claim: Austerity runs down the public services that everyone relies on.
    principle: welfare-state/first
    paraphrases:
      - Cuts mean longer hospital waiting lists.
      - We lose teachers and nurses and police officers.
      - Libraries and youth centres get shut.
      - People die when health and social care are starved of funds.
    paths:
      - chain: austerity | - degrades | public services | + protect | public health
        because: most of the budget is staff who cannot be spared
        starts: topic
        ends: good
    impact: An illness caught late or a childhood in a failing school cannot be put right when the budget recovers.
    rebuttals:
      - kind: deny
        text: A service is not measured by what it spends. Front-line care can be protected while back offices are merged and low priorities dropped.
      - kind: turn
        text: Services that run on borrowed money are the ones in danger. Bringing them within what taxes can pay for is how you keep them.
    defence: Protect the hospital and cut home care, and the wards fill with people who cannot be sent home. The front line depends on everything behind it.
    question: How much longer should a patient wait for an operation so that the deficit can fall?
  - id: self-defeating
    side: against
    label: cuts that backfire
    claim: Austerity fails even to bring down the burden of debt.
    principle: framework/second
    paraphrases:
      - Cuts are self-defeating because the tax take falls.
      - Countries that tried it ended up owing more.
      - A national economy is not like a household budget.
      - The way to shrink debt is to grow out of it.
    paths:
      - chain: austerity | - erodes | tax revenue | - holds down | public debt
        because: people who are put out of work have no earnings to declare
        starts: topic
        ends: bad
    impact: The targets are missed, so more cuts are ordered. People go through all of the pain and never get the reward.
    example: Greece's debt was larger relative to its economy after years of cuts than before them.
    rebuttals:
      - kind: deny
        text: Some revenue is lost when spending falls, but usually less than is saved. Sweden and Canada both tightened their budgets and brought their debt down.
      - kind: shrink
        text: Cuts can backfire when they are rushed through in the depths of a slump. That is a reason to pace them, since no deficit closes by itself.
    defence: The success stories cut while their neighbours were booming and buying their exports. Without that luck, income shrinks faster than the debt.
    question: How does a country repay its debts more easily by earning less?
  - id: investment
    side: against
    label: cancelled investment
    claim: Austerity sacrifices the investment that future prosperity depends on.
    paraphrases:
      - Roads and school buildings are left to crumble.
      - Putting off repairs is a false economy.
      - We should borrow to build infrastructure.
      - Slashing research and training makes us poorer in the long run.
    paths:
      - chain: austerity | - cuts | public investment | + drives | economic growth
        because: cancelling a future railway angers fewer voters than closing a ward
        starts: topic
        ends: good
    impact: The saving shows up this year. The leaking roofs and clogged railways are paid for over decades, at a higher price.
    rebuttals:
      - kind: deny
        text: Austerity can spare investment and go after running costs. Most borrowing pays for everyday spending, and builds nothing.
      - kind: turn
        text: It is a rising interest bill that squeezes out investment for good. Countries with sound finances can borrow cheaply when they want to build.
    defence: Ministers chasing a deficit target reach for the building budget first, because the damage appears after the next election.
    question: What have you saved by skipping a repair that will cost more later?
  - id: who-pays
    side: against
    label: who should pay
    claim: The wealthy should close the deficit before ordinary people face any cuts.
    principle: wealth-distribution/first
    paraphrases:
      - Tax the rich instead of slashing services.
      - Workers are being punished for a crisis they didn't cause.
      - Go after corporate tax avoidance first.
      - Austerity is a political choice and an excuse to shrink the state.
    impact: A carer did not run up the national debt. Taking from her while great fortunes go untouched is a choice about whose comfort counts.
    rebuttals:
      - kind: shrink
        text: There are too few rich people to close a large deficit every year. Countries with generous states tax ordinary earners heavily too.
      - kind: turn
        text: Wealth is the easiest thing to move abroad. Lean on it too hard and you lose the investment and the taxes that you already had.
    defence: Land and property cannot move abroad. Even if taxing wealth closes only part of the gap, that part need not come from the poor.
    question: Why is a cut to disability support unavoidable when a tax on fortunes is unthinkable?
