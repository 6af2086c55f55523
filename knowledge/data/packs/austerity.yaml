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
    paths:
      - chain: austerity | - shrinks | inherited debt | - limits | our children's choices
        because: today's voters start paying for what they use
        starts: topic
        ends: good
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
      - chain: austerity | - holds down | interest payments | - crowd out | school and hospital budgets
        because: every loan avoided is one that never has to be serviced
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
      - chain: austerity | - averts | emergency bailouts | - undermine | national independence
        because: a state that covers its bills never has to beg for credit
        starts: topic
        ends: good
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
      - chain: austerity | + frees up | skilled workers | + strengthen | growing businesses
        because: government offices stop outbidding firms for the same staff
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
      - chain: austerity | - ends | vanity projects | - squander | taxpayers' money
        because: every scheme has to justify itself against a hospital ward
        starts: topic
        ends: good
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
      - chain: austerity | + builds | a financial cushion | + protects | jobs in a recession
        because: the good years are used to pay down what is owed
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
  - id: inflation
    side: for
    label: deficits and inflation
    claim: Cutting the deficit helps to bring inflation under control.
    paraphrases:
      - All that government spending is why prices shot up.
      - Pumping borrowed cash into the economy just overheats it.
      - Deficits drive up the cost of living for everybody.
    paths:
      - chain: austerity | - cools | excess demand | + drives | inflation
        because: the state stops bidding for scarce goods with borrowed money
        starts: topic
        ends: bad
    impact: Rising prices are a cut that nobody voted for. They take most from people who have only a wage and no assets.
    rebuttals:
      - kind: deny
        text: Prices jump when energy or food runs short. Closing a library does not put one more tanker of gas on the market.
      - kind: shrink
        text: We have a central bank to deal with inflation, and it can reverse course in a month. A disbanded hospital team takes years to rebuild.
    defence: If the treasury keeps spending, the central bank has to brake twice as hard. Then families pay for the deficit through their mortgages.
    question: When the economy is already at full stretch, what can more borrowing raise except prices?
  - id: tax-burden
    side: for
    label: the burden of tax
    claim: Spending cuts spare working people from ever higher taxes.
    paraphrases:
      - If you won't cut then you have to tax and we're taxed enough.
      - A smaller state lets people keep what they earn.
      - Closing the gap with tax rises would kill enterprise.
    paths:
      - chain: austerity | - heads off | tax rises | - discourage | work and enterprise
        because: a state that spends less has a smaller gap to fill
        starts: topic
        ends: good
    impact: The big money comes from ordinary pay packets and shopping baskets. It is the cleaner and the bus driver who get the bill.
    rebuttals:
      - kind: turn
        text: A family that loses public childcare or transport has to buy it privately. That costs far more than the tax that you saved them.
      - kind: deny
        text: Austerity budgets usually raise taxes as well, and sales tax goes up first. People end up paying more and getting less.
    defence: Taxes go up in those budgets because ministers flinch from the cuts. The more that we save, the less we have to take.
    question: How much more of a nurse's wage would you take to leave every programme untouched?
  - id: work-pays
    side: for
    label: making work pay
    claim: Trimming benefits moves people off welfare and into work.
    paraphrases:
      - Generous handouts trap people in dependency.
      - Nobody should be better off on the dole than in a job.
      - Welfare cuts gave people a reason to find employment.
    paths:
      - chain: austerity | + strengthens | work incentives | - reduce | long-term unemployment
        because: a wage pulls further ahead of what benefits pay
        starts: topic
        ends: bad
    impact: Every year out of work makes the next job harder to get. A wage brings skills, company and a way up that no benefit can.
    rebuttals:
      - kind: deny
        text: Most people on benefits are already working, or are ill or caring for someone. Taking their money does not make them any more available.
      - kind: turn
        text: A jobseeker needs a bus fare, a phone and childcare. Cut the money for those and you move her further from work.
    defence: I can protect those who cannot work and still expect more of those who can. Parking them on benefits for life is no kindness.
    question: Why should someone on low pay support a neighbour who could work and does not?
  - id: ageing
    side: for
    label: an ageing population
    claim: We must cut spending now because an ageing population will cost far more.
    paraphrases:
      - Pensions and health bills are about to explode.
      - There will be fewer workers for every retiree.
      - The welfare state is unsustainable unless we trim it today.
    paths:
      - chain: austerity | - restrains | unfunded promises | - endanger | future pensions
        because: ministers must match each commitment to the tax that will be raised
        starts: topic
        ends: good
    impact: A person of forty can adjust to a smaller promise. A person of eighty cannot adjust to a broken one.
    rebuttals:
      - kind: deny
        text: Austerity nearly always spares pensioners, because they vote. It cuts everything except the cost that you say is growing.
      - kind: turn
        text: An older country needs each young worker to be healthy and skilled. Cutting schools and colleges weakens the very people who must pay those pensions.
    defence: Then let the savings reach pensions too. If we cannot balance the books with today's workforce, we never will with tomorrow's.
    question: If we borrow for everyday bills now, what will we do when far more of us have retired?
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
      - chain: austerity | + causes | mass redundancies | + deepen | recessions
        because: wages are the first thing that a squeezed department can cut
        starts: topic
        ends: bad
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
      - chain: austerity | + increases | rent arrears | + lead to | homelessness
        because: housing support is frozen while landlords go on charging more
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
      - chain: austerity | - drives out | experienced staff | + sustain | public services
        because: pay is frozen while the workload grows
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
      - chain: austerity | - shrinks | national income | - lightens | the debt burden
        because: every pound that the state cuts was somebody's earnings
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
      - chain: austerity | - starves | colleges and laboratories | + raise | future productivity
        because: the rewards of training and research come after the next election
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
    paths:
      - chain: austerity | + shields | large fortunes | + widen | inequality
        because: the deficit is closed with cuts instead of taxes on wealth
        starts: topic
        ends: bad
    impact: A carer did not run up the national debt. Taking from her while great fortunes go untouched is a choice about whose comfort counts.
    rebuttals:
      - kind: shrink
        text: There are too few rich people to close a large deficit every year. Countries with generous states tax ordinary earners heavily too.
      - kind: turn
        text: Wealth is the easiest thing to move abroad. Lean on it too hard and you lose the investment and the taxes that you already had.
    defence: Land and property cannot move abroad. Even if taxing wealth closes only part of the gap, that part need not come from the poor.
    question: Why is a cut to disability support unavoidable when a tax on fortunes is unthinkable?
  - id: lives-lost
    side: against
    label: lives cut short
    claim: Austerity makes people ill and shortens their lives.
    paraphrases:
      - These cuts literally kill people.
      - Suicides rose and life expectancy stalled after the cuts.
      - Old people die waiting for care that was taken away.
    paths:
      - chain: austerity | - strips away | home care | - prevents | early deaths
        because: councils save money by turning away all but the frailest
        starts: topic
        ends: bad
    impact: A debt can be paid a decade late. Nobody can give back a mother who lay all night on the floor because her visit was cancelled.
    rebuttals:
      - kind: deny
        text: Health depends on diet, age and epidemics as well as budgets. Gains in lifespan slowed in rich countries that made few cuts, too.
      - kind: turn
        text: The deadliest cuts are the ones made overnight when the money runs out. Saving early is how we keep medicines on the shelves.
    defence: When the care visits stop and the ambulance takes hours, the link is no mystery. Your crisis is a forecast, and those deaths are not.
    question: How many early deaths is a balanced budget worth?
  - id: false-economy
    side: against
    label: false economies
    claim: Cutting preventive services costs the state more later.
    paraphrases:
      - Shut the youth club and you pay for the prison cell.
      - Skipping repairs just stores up a bigger bill.
      - Penny wise and pound foolish, the problems all end up in A and E.
    paths:
      - chain: austerity | - dismantles | early help | + saves | public money
        because: services that prevent trouble are the easiest to close unnoticed
        starts: topic
        ends: good
    impact: We pay for the hostel instead of the rent, and for foster care instead of the family worker. The taxpayer and the family both lose.
    rebuttals:
      - kind: deny
        text: Every programme claims to pay for itself. If they all did, the years of high spending would have left us with a surplus.
      - kind: shrink
        text: That is a reason to spare the few preventive schemes that really work. It does not protect the rest of a vast budget.
    defence: A department told to save this year cuts whatever will not show until next year. Prevention always goes first.
    question: What have we saved when a patient fills a hospital bed for want of a home help?
  - id: extremism
    side: against
    label: anger at the ballot box
    claim: Austerity breeds unrest and drives voters to the extremes.
    paraphrases:
      - Cuts gave us riots and the rise of populism.
      - Look at Golden Dawn in Greece.
      - Abandoned towns lose faith in democracy and blame migrants.
    paths:
      - chain: austerity | + breeds | resentment | + feeds | political extremism
        because: neighbours are left competing for the few homes and appointments
        starts: topic
        ends: bad
    impact: People who see the state leave their town stop believing in the parties that ran it. Minorities get the blame, long after the books are balanced.
    example: The neo-Nazi Golden Dawn entered the Greek parliament during the years of cuts.
    rebuttals:
      - kind: deny
        text: Populists have also thrived in booming countries that were spending freely. Their voters are angry about much more than the budget.
      - kind: turn
        text: Nothing radicalises a country like frozen bank accounts and worthless savings. That is where unchecked deficits lead.
    defence: Anger has many sources, but a closed clinic gives it proof. The demagogue only has to point down the high street.
    question: Who will people vote for when every moderate party offers them less each year?
  - id: not-household
    side: against
    label: the household comparison
    claim: A state with its own currency need not balance its books like a household.
    paraphrases:
      - Government debt is nothing like a credit card.
      - Countries never retire so they can roll debt over forever.
      - We borrow in our own money and mostly owe it to ourselves.
    paths:
      - chain: austerity | + imposes | needless hardship | - erodes | living standards
        because: ministers rush to repay loans that lenders would gladly renew
        starts: topic
        ends: good
    impact: Real people are losing real services to settle a debt that nobody is calling in.
    rebuttals:
      - kind: deny
        text: Rolling a debt over means finding a willing lender every week. They can raise their price at any time, whatever currency we use.
      - kind: turn
        text: A state that prints its way out of debt pays in inflation instead. That is a default on every saver and wage earner.
    defence: There is a limit, and it is what the economy can produce. While workers stand idle we are nowhere near it.
    question: If a state must clear its debts like a family, how has Britain carried one for centuries?
  - id: living-within-means
    side: for
    answer_only: true
    label: living within our means
    claim: A country cannot go on spending more than it earns.
    paraphrases:
      - There is no magic money tree.
      - Any family knows you can't live on the credit card forever.
      - Where is the money going to come from?
    rebuttals:
      - text: A country can run a modest deficit for ever, so long as its economy grows as fast as its debt. The money comes from that growth, and your cuts choke it.
  - id: protect-frontline
    side: for
    answer_only: true
    label: protecting the front line
    claim: We can cut spending while protecting the poorest and the front line.
    paraphrases:
      - I'd ring-fence hospitals and schools.
      - We cut bureaucrats and consultants not nurses.
      - Means-test the benefits so the needy keep theirs.
    rebuttals:
      - text: Health, schools, pensions and benefits are most of the budget. Protect them all and you save almost nothing, or you gut the care and housing that they depend on.
  - id: gradual
    side: for
    answer_only: true
    label: a gradual squeeze
    claim: Austerity can be phased in gently enough to avoid a recession.
    paraphrases:
      - I'm talking about freezing budgets not slashing them.
      - We would spread the savings over ten years.
      - Make the cuts while the economy is growing.
    rebuttals:
      - text: A freeze is a fresh cut every year that prices rise and patients multiply. Stretching it out just gives us a lost decade instead of a short slump.
  - id: greek-warning
    side: for
    answer_only: true
    label: the Greek debt crisis
    claim: Greece shows what happens to a country that leaves its debts too long.
    paraphrases:
      - Do you want to end up like Athens begging the IMF?
      - Sri Lanka borrowed until it couldn't buy fuel.
      - Argentina keeps defaulting because it never stops spending.
    rebuttals:
      - text: Those crises came from debts in a currency that the country could not issue. And when Greece was given your cure, its economy collapsed and its debt burden rose.
  - id: recoveries
    side: for
    answer_only: true
    label: countries that cut and recovered
    claim: Several countries cut their spending and then grew strongly.
    paraphrases:
      - Canada balanced its budget in the nineties and boomed.
      - Ireland and Estonia took the medicine and bounced back.
      - Sweden fixed its finances and is doing great.
    rebuttals:
      - text: The success stories were rescued by exports to customers who were still spending. They recovered in spite of the cuts, and not every country can export its way out.
  - id: rich-not-enough
    side: for
    answer_only: true
    label: the limits of taxing wealth
    claim: Taxing the rich cannot raise enough to close the deficit.
    paraphrases:
      - The millionaires will simply move abroad.
      - The top earners already pay a huge share of the tax.
      - Wealth taxes were tried in Europe and brought in peanuts.
    rebuttals:
      - text: Land and houses cannot emigrate, and gains from wealth are often taxed more lightly than wages. Whatever we raise there is that much less to take from a disabled tenant.
  - id: stimulus-fails
    side: for
    answer_only: true
    label: spending our way out
    claim: We cannot borrow our way to growth.
    paraphrases:
      - You don't cure debt with more debt.
      - Stimulus is a sugar rush that never pays for itself.
      - Japan spent for decades and just got a mountain of debt.
    rebuttals:
      - text: Firms borrow to grow all the time, and so can a country with idle workers. A loan that builds a railway leaves us the railway and the taxes of everyone who uses it.
  - id: never-the-time
    side: for
    answer_only: true
    label: the right moment to cut
    claim: Those who want to delay the cuts never find a right time.
    paraphrases:
      - If not now then when?
      - Keynes said save in the boom but politicians never do.
      - You are kicking the can down the road.
    rebuttals:
      - text: The time is when jobs are plentiful, and then rising tax receipts do most of the work. Governments have run surpluses in booms without tearing up their services.
  - id: short-pain
    side: for
    answer_only: true
    label: short-term pain
    claim: The pain of cuts is temporary and the benefits last.
    paraphrases:
      - It's bitter medicine but the patient gets better.
      - Tighten our belts for a few years and we come out stronger.
      - Any downturn would be brief.
    rebuttals:
      - text: A young person who starts out unemployed earns less for years, and a child gets only one education. That damage is still there long after the budget is forgotten.
  - id: poor-lose-in-crash
    side: for
    answer_only: true
    label: who suffers in a default
    claim: The poor suffer most when a state runs out of money.
    paraphrases:
      - There's nothing compassionate about going bankrupt.
      - Cut a little now or the IMF cuts a lot later.
      - No safety net survives a debt crisis.
    rebuttals:
      - text: You are imposing certain hardship on the poor to spare them a bankruptcy that rich countries very rarely face. If the danger is real, send the bill to those who can bear it.
  - id: truss
    side: for
    answer_only: true
    label: the British mini-budget
    claim: Markets punish even rich countries that borrow recklessly.
    paraphrases:
      - Look at what happened to Liz Truss.
      - One unfunded budget and mortgage rates went through the roof.
      - The bond market can turn on us in a day.
    rebuttals:
      - text: The British panic was over unfunded tax cuts with no forecast behind them. The same lenders had calmly financed a whole pandemic, because they could see what the money was for.
  - id: others-step-in
    side: for
    answer_only: true
    label: charities and firms stepping in
    claim: Charities and businesses can take over what the state stops doing.
    paraphrases:
      - The private sector will run it better anyway.
      - Volunteers can keep the library open.
      - Communities step up when government steps back.
    rebuttals:
      - text: Firms go where there are paying customers, and volunteers where people have time to spare. The poorest towns have neither, and their charities lived on the grants that you cut.
  - id: grow-out
    side: against
    answer_only: true
    label: growing out of debt
    claim: Growth is a better way to reduce debt than cuts.
    paraphrases:
      - Invest now and the tax receipts will close the deficit.
      - We built the NHS with huge war debts and grew out of them.
      - My alternative is stimulus like the New Deal.
    rebuttals:
      - text: Every government promises growth, and none can order it. The post-war debt fell through years of tight budgets and inflation, with a young workforce that we no longer have.
  - id: greece-cuts
    side: against
    answer_only: true
    label: what cuts did to Greece
    claim: Austerity devastated Greece and southern Europe.
    paraphrases:
      - The Greek economy shrank by a quarter under the troika.
      - Half of young Spaniards were out of work.
      - Portugal only recovered once it eased off the cuts.
    rebuttals:
      - text: Those countries had to cut savagely because lenders had already walked away. That is the case for saving early, while we can still choose the pace.
  - id: britain
    side: against
    answer_only: true
    label: the British experience
    claim: Britain tried austerity and got a lost decade.
    paraphrases:
      - Osborne missed every target and wages flatlined.
      - The UK ended up with food banks and crumbling schools.
      - America used stimulus and recovered faster than Britain did.
    rebuttals:
      - text: Britain brought down a huge deficit while employment rose to a record. Its weak productivity began with the banking crash, before a single cut was made.
  - id: bankers
    side: against
    answer_only: true
    label: who caused the crisis
    claim: Ordinary people should not pay for a crisis that they did not cause.
    paraphrases:
      - The banks got bailed out and nurses got the bill.
      - Libraries didn't crash the economy.
      - There's always money for the City but never for us.
    rebuttals:
      - text: Blaming the banks does not close the gap. A rescue is paid for once, while a deficit on everyday spending comes back every year until somebody deals with it.
  - id: cheap-borrowing
    side: against
    answer_only: true
    label: affordable borrowing
    claim: The state can borrow cheaply, so there is no urgency to cut.
    paraphrases:
      - Investors are queuing up to buy our bonds.
      - Japan has far more debt and is fine.
      - The debt crisis you keep predicting never comes.
    rebuttals:
      - text: Old debt has to be renewed at tomorrow's rates, and those can leap within a year. Lenders always look calm until the week that they are not.
  - id: ideology
    side: against
    answer_only: true
    label: an excuse to shrink government
    claim: Austerity is a political choice dressed up as a necessity.
    paraphrases:
      - It's just cover for shrinking the state.
      - They cut benefits and corporation tax in the same budget.
      - Run the services down and then sell them off, that's the plan.
    rebuttals:
      - text: Governments of the left have cut spending too, in Sweden and New Zealand, because the sums forced them to. Doubting my motives does not make the deficit any smaller.
  - id: no-fat
    side: against
    answer_only: true
    label: nothing left to trim
    claim: There is too little waste for efficiency savings to close the deficit.
    paraphrases:
      - Services are already cut to the bone.
      - Tell me exactly what you would cut.
      - Sack the back office and the police end up doing the paperwork.
    rebuttals:
      - text: I would start with business subsidies, overrunning projects and perks for well-off pensioners. Every department swears that it has no fat until its budget stops rising.
  - id: children-inherit
    side: against
    answer_only: true
    label: what children really inherit
    claim: Cuts harm the next generation more than debt does.
    paraphrases:
      - Our kids inherit the crumbling schools too.
      - You don't help children by closing their nurseries.
      - Young people paid for austerity with tuition fees and no youth services.
    rebuttals:
      - text: Most of the borrowing goes on today's bills and leaves nothing behind for children. They get the same worn-out schools, and the interest on top.
  - id: confidence-myth
    side: against
    answer_only: true
    label: the promise of confidence
    claim: Spending cuts do not make businesses confident enough to invest.
    paraphrases:
      - The confidence fairy never shows up.
      - Firms invest when they have customers not when the deficit falls.
      - Crowding out doesn't happen in a slump.
    rebuttals:
      - text: A firm planning a factory looks twenty years ahead. A runaway deficit tells it that higher taxes and dearer loans are coming, and it builds somewhere else.
  - id: economists
    side: against
    answer_only: true
    label: what economists now say
    claim: Economists have turned against austerity.
    paraphrases:
      - Even the IMF admitted it underestimated the damage.
      - The famous debt paper had a spreadsheet error.
      - Keynes disproved all this in the thirties.
    rebuttals:
      - text: The economists' quarrel is about how fast to cut in a slump. Hardly any of them think that debt can outgrow the economy for ever, and the IMF still tells countries to save.
  - id: women-disabled
    side: against
    answer_only: true
    label: women and disabled people
    claim: Cuts shift the work of care on to women and disabled people's families.
    paraphrases:
      - Mothers quit their jobs when the day centre shuts.
      - Disabled people lost their independence with their benefits.
      - Austerity is sexist because women pick up the unpaid care.
    rebuttals:
      - text: Which budgets to cut is a choice, and I would spare care and disability support. Those families need a solvent state more than anybody does.
  - id: tax-dodging
    side: against
    answer_only: true
    label: collecting unpaid tax
    claim: We should collect the tax that is being dodged before cutting anything.
    paraphrases:
      - Make Amazon and Google pay their share.
      - Close the loopholes and the havens.
      - There are billions lost to evasion every year.
    rebuttals:
      - text: Every government promises to close the loopholes, and the yield always disappoints. Chase that money by all means, but we cannot pay wages with tax that we only hope to find.
