format: 1
id: price-interference
name: Price interference
first:
  text: A market price tells you what people can pay, which is not the same as what society needs. When the two come apart, it is right to correct the price.
  weighing:
    - A little lost efficiency is spread thinly over everyone. Being priced out lands with full force on those who have least.
    - Getting the price wrong has a cost whether or not the state steps in. I would rather count it than leave it to fall on bystanders.
  points:
    - id: affordability
      label: being priced out
      claim: People should not be priced out of things that they need.
      paraphrases:
        - Essentials have to be affordable for everyone.
        - Leave it to the market and only the rich can have it.
        - Diabetics shouldn't have to ration insulin.
        - Childcare costs so much that parents can't afford to work.
      paths:
        - chain: '[SUBJECT] | + improves | affordability | - relieves | hardship'
          because: what people pay is brought closer to what they can manage
          ends: bad
        - chain: '[SUBJECT] | - reduces | affordability | - relieves | hardship'
          because: people face the full price whatever their means
          ends: bad
      impact: When the price of a necessity rises, the rich grumble and the poor go without.
      rebuttals:
        - kind: turn
          text: Making something look cheaper brings more buyers without making more of it. The people who were priced out end up queued out instead.
        - kind: shrink
          text: If people cannot afford what they need, they are short of money. Help them directly, and you need not change the price for everyone else.
      defence: Cash help arrives late, misses people and is swallowed by the next price rise. A lower price reaches everyone at the moment of need.
      question: What should someone do when they need it and cannot pay the market price?
    - id: true-cost
      label: costs the market ignores
      claim: Market prices leave out the harms and benefits that fall on other people.
      paraphrases:
        - It's a market failure, there are externalities.
        - The price should reflect the real cost to society.
        - Polluters should pay for the damage they do.
        - Everyone gains from cheap buses because there's less traffic.
      paths:
        - chain: '[SUBJECT] | - corrects | market failure | - reduces | public welfare'
          because: buyers and sellers start to feel their effect on others
          ends: good
        - chain: '[SUBJECT] | + worsens | market failure | - reduces | public welfare'
          because: buyers and sellers can ignore their effect on others
          ends: good
      impact: We get too much of what hurts bystanders and too little of what helps them, and the bystanders have no say.
      rebuttals:
        - kind: deny
          text: Nobody knows the true size of the harms and benefits that a price leaves out. The correction ends up being set by politics.
        - kind: shrink
          text: Nearly everything we buy has some effect on other people. Unless it is very large, correcting the price costs more than it saves.
      defence: We do not know the exact figure, but we know that it is not nothing. Leaving the price alone picks the one number that is sure to be wrong.
      question: Who should pay for the effects that neither the buyer nor the seller feels?
    - id: steers-behaviour
      label: steering by price
      claim: Changing a price changes behaviour without forbidding anything.
      paraphrases:
        - People respond to financial incentives.
        - Make the good option cheaper and people will switch.
        - Grants got people buying electric cars.
        - The sugar tax made companies change their recipes.
      paths:
        - chain: '[SUBJECT] | + creates | useful incentives | + encourage | responsible choices'
          because: doing the right thing becomes the cheaper option
          ends: good
        - chain: '[SUBJECT] | - removes | useful incentives | + encourage | responsible choices'
          because: doing the right thing is left as the dearer option
          ends: good
      impact: Millions of everyday decisions shift a little, and each person still finds the way that suits them best.
      rebuttals:
        - kind: shrink
          text: A changed price mostly rewards or charges people for what they would have done anyway. Habit and need move far less than you hope.
        - kind: turn
          text: Steering by price steers only those who have to count their money. The rich carry on as before, so it is a rule for the poor alone.
      defence: Not everyone has to move. Those who were nearly persuaded go first, and suppliers then redesign what they sell for everybody.
      question: If prices do not change what people do, why does any shop hold a sale?
    - id: market-power
      label: sellers' power
      claim: Where buyers cannot walk away, sellers can charge far more than is fair.
      paraphrases:
        - Companies are just price gouging.
        - There's no real competition in that market.
        - Drug firms charge what they like because patients have no choice.
        - Landlords keep raising the rent because you have to live somewhere.
      paths:
        - chain: '[SUBJECT] | - restrains | profiteering | - squeezes | living standards'
          because: sellers can no longer name any price they like
          ends: good
        - chain: '[SUBJECT] | + enables | profiteering | - squeezes | living standards'
          because: buyers with no alternative must pay whatever is asked
          ends: good
      impact: The extra money buys nothing better. It simply passes from people with no choice to people with no rivals.
      rebuttals:
        - kind: turn
          text: High prices are what draw new sellers in. Hold down the reward and you protect the existing firms from the rivals who would undercut them.
        - kind: deny
          text: A high price is not proof that sellers are abusing their power. It usually means that the thing is scarce or costly to provide.
      defence: Rivals can take years to arrive, and in some markets they never do. The buyer needs it this week.
      question: What holds a price down when the customer cannot say no?
    - id: volatility
      label: steadying wild prices
      claim: People cannot plan their lives around prices that swing wildly.
      paraphrases:
        - Markets are too volatile for essentials.
        - A guaranteed price gives people certainty.
        - One bad season's milk price can wipe out a good farm.
        - Tenants need to know what next year's rent will be.
      paths:
        - chain: '[SUBJECT] | - smooths | price swings | - wreck | household plans'
          because: people know in advance what they will pay or be paid
          ends: good
        - chain: '[SUBJECT] | + amplifies | price swings | - wreck | household plans'
          because: people are left exposed to each passing panic or glut
          ends: good
      impact: A price may recover in a year, but the family that lost its home or its business in that year does not.
      rebuttals:
        - kind: turn
          text: A price swings because something real has changed. Hold it still and nobody adjusts, so the shock is far bigger when it finally comes.
        - kind: shrink
          text: People can already guard against price swings with fixed contracts, savings and insurance. That needs nobody to override the market.
      defence: Large firms can hedge, but a household or a smallholder cannot. Slowing a change gives them time to adjust without being ruined first.
      question: How is a family meant to budget for a bill that may double by winter?
second:
  text: A price carries information about what is scarce and what people want. Override it and the problem stays, while the signal that would solve it is lost.
  weighing:
    - The benefit of a managed price is easy to see, and the cost is hidden. What never gets built or offered is a loss all the same.
    - A firm that gets a price wrong loses money and changes course. A government that gets it wrong can carry on for decades.
  points:
    - id: distortion
      label: shortages and gluts
      claim: Overriding market prices creates shortages of some things and waste of others.
      paraphrases:
        - It distorts the market.
        - You can't beat supply and demand.
        - Rent control means fewer flats to rent.
        - Farm subsidies gave us mountains of butter nobody wanted.
      paths:
        - chain: '[SUBJECT] | + restores | price signals | - prevent | shortages'
          because: producers can see what people really want more of
          ends: bad
        - chain: '[SUBJECT] | - distorts | price signals | - prevent | shortages'
          because: what people pay stops reflecting what is scarce
          ends: bad
      impact: When price stops deciding who gets what, queues and connections take over, and the poor do no better at those.
      rebuttals:
        - kind: deny
          text: The market price was not a perfect signal to begin with. It ignored bystanders and anyone too poor to bid, so adjusting it can reduce waste.
        - kind: shrink
          text: Shortages come from crude caps set below the cost of supply. A measured tax or subsidy leaves buyers and sellers free to adjust.
      defence: A gentler push still sends money and effort where people would not have chosen to put them. The waste is only harder to photograph.
      question: When the price no longer balances supply and demand, what does?
    - id: knowledge
      label: officials guessing prices
      claim: Officials cannot know the right price better than buyers and sellers do.
      paraphrases:
        - Governments are terrible at picking winners.
        - The market knows best what things are worth.
        - Ministers pushed diesel cars and it turned out to be a mistake.
        - Soviet planners could never get prices right.
      paths:
        - chain: '[SUBJECT] | - limits | political guesswork | + causes | wasted resources'
          because: decisions rest with people who risk their own money
          ends: bad
        - chain: '[SUBJECT] | + invites | political guesswork | + causes | wasted resources'
          because: no office can track what millions of people want
          ends: bad
      impact: A market makes many small bets and drops the losers. A government makes one large bet, with everyone's money.
      rebuttals:
        - kind: deny
          text: Officials do not need to know the perfect price. They only need to know which way the present one is wrong, and that is often obvious.
        - kind: shrink
          text: Buyers and sellers know their own interests very well. They have no reason to find out what their deal does to anybody else.
      defence: The direction is not enough, since too large a push does harm of its own. And the right amount changes faster than any rule can be rewritten.
      question: How will anyone know when the official price is wrong?
    - id: hidden-bill
      label: who really pays
      claim: A managed price only moves the cost on to somebody else.
      paraphrases:
        - There's no such thing as a free lunch.
        - Taxpayers and consumers end up footing the bill.
        - Poor taxpayers end up subsidising rich people's Teslas.
        - Tax landlords and they'll just pass it on in the rent.
      paths:
        - chain: '[SUBJECT] | - removes | hidden costs | - squeeze | household budgets'
          because: people pay for what they use and can see the bill
          ends: good
        - chain: '[SUBJECT] | + creates | hidden costs | - squeeze | household budgets'
          because: the difference has to be made up through taxes or other prices
          ends: good
      impact: The gain goes to whoever buys the most, and the bill often goes to people who are worse off than they are.
      rebuttals:
        - kind: turn
          text: Moving the cost is the purpose. It should sit with those who can bear it or who cause it, and the market puts it on neither.
        - kind: deny
          text: A managed price can shrink a cost as well as move it. Paying a little to prevent a problem saves paying a great deal for the consequences.
      defence: You can choose who gets the bill, but not who ends up paying it. It gets passed along until it reaches someone with no power to pass it further.
      question: Who makes up the difference, and are you sure that they are richer than those who gain?
    - id: lobbying
      label: lobbying and dependence
      claim: Once politics sets prices, firms compete for favours instead of customers.
      paraphrases:
        - Industries get hooked on handouts and stop innovating.
        - It's a gift to lobbyists and you can never take it back.
        - The farm lobby has kept its subsidies for generations.
        - Any government that touches cheap fuel gets riots.
      paths:
        - chain: '[SUBJECT] | + sharpens | competition | + drives | innovation'
          because: firms can only prosper by pleasing their customers
          ends: good
        - chain: '[SUBJECT] | + rewards | lobbying | - crowds out | innovation'
          because: a word with a minister can pay better than a good product
          ends: good
      impact: The firm with the best connections beats the one with the best idea, and a temporary measure becomes permanent.
      rebuttals:
        - kind: shrink
          text: Firms lobby whether or not prices are managed. Open rules and an end date deal with favours without abandoning the goal.
        - kind: turn
          text: Support through prices can create competition. It gave solar power the scale to take on established rivals, and the costs then tumbled.
      defence: Those who gain from a favour are few and organised, and those who pay are many and busy. That is why end dates keep being put back.
      question: Once an industry depends on this, which politician is going to take it away?
    - id: evasion
      label: payment under the table
      claim: When the official price is wrong, people pay the real one under the table.
      paraphrases:
        - Price controls create black markets.
        - Sellers just find another way to charge.
        - Capped rents lead to key money and made-up fees.
        - Taxed cigarettes get smuggled in by the vanload.
      paths:
        - chain: '[SUBJECT] | - removes | hidden dealing | + rewards | corruption'
          because: there is no gap between official and real prices to exploit
          ends: bad
        - chain: '[SUBJECT] | + creates | hidden dealing | + rewards | corruption'
          because: a gap opens between the official price and the real one
          ends: bad
      impact: Goods go to whoever has contacts and is willing to cheat. Honest buyers and sellers come last, and nobody gets a receipt.
      rebuttals:
        - kind: shrink
          text: Some people will deal under the table, but most trade runs through firms with books and licences to lose. Most buyers get the official price.
        - kind: deny
          text: Side payments are not a law of nature. Let buyers reclaim them and fine the seller, and few sellers will dare to ask.
      defence: Both parties want the deal, so neither reports it. The more your price differs from the real one, the better it pays to cheat.
      question: When buyer and seller both gain by dodging your price, who tells the inspector?
