format: 1
id: subsidies
name: Subsidies
fits: [fund, abolish, policy, choice, value, comparison]
first:
  text: Some things are worth more to all of us than any one buyer can pay. Public money is well spent when it keeps those things within reach.
  weighing:
    - The cost is spread thinly over everyone. The benefit can change the life of the person who gets it.
    - You can see the price of support in a budget. The price of going without is larger, and turns up everywhere else.
  points:
    - id: affordability
      label: keeping it affordable
      claim: Public funding brings worthwhile things within reach of people on low incomes.
      paraphrases:
        - Without help, only the rich can afford it.
        - Subsidies bring the price down for ordinary people.
        - Poor students can't go to university without grants.
        - Cheap childcare means parents can afford to work.
      paths:
        - chain: '[SUBJECT] | - lowers | cost barriers | - block | equal opportunity'
          because: the public purse covers part of the bill
          ends: good
        - chain: '[SUBJECT] | + raises | cost barriers | - block | equal opportunity'
          because: people are left to meet the whole bill themselves
          ends: good
      impact: For a household with nothing spare, the price decides whether they get it at all.
      rebuttals:
        - kind: deny
          text: A subsidy does not always make things affordable. Suppliers see the extra money coming and raise their prices to meet it.
        - kind: shrink
          text: Much of a subsidy goes to people who could have paid anyway. If low incomes are the worry, cash for the poor does more for less.
      defence: Funding can come with conditions on price and on who qualifies. Helping a few who did not need it is better than shutting out those who do.
      question: What should someone do who needs it and cannot pay the full price?
    - id: spillover
      label: benefits to everyone
      claim: Markets supply too little of things whose benefits spread beyond the buyer.
      paraphrases:
        - It's a public good that helps the whole of society.
        - We should use money to encourage things that are good for everyone.
        - Every bus passenger means less traffic and cleaner air for the rest of us.
        - We all gain from investigative journalism even if we never buy the paper.
      paths:
        - chain: '[SUBJECT] | + supports | public goods | + improve | quality of life'
          because: providers get paid for benefits they could never charge for
          ends: good
        - chain: '[SUBJECT] | - starves | public goods | + improve | quality of life'
          because: providers cannot charge everyone who gains from their work
          ends: good
      impact: Everyone waits for someone else to pay, and we all go without something that we all wanted.
      rebuttals:
        - kind: shrink
          text: Almost everything benefits someone beyond the buyer. You have to show that this benefit is larger than the one the taxpayer gives up.
        - kind: deny
          text: Officials cannot measure those wider benefits any better than a market can. In practice they fund whoever tells the best story.
      defence: A benefit that is hard to measure is still there. Refusing to fund it values it at nothing, which is the one figure we know is wrong.
      question: Who will pay for a benefit that everybody can enjoy for free?
    - id: investment
      label: paying for itself
      claim: Public support now repays itself through growth and later savings.
      paraphrases:
        - It's an investment, not a cost.
        - The money comes back in jobs and taxes.
        - Funding rehab is cheaper than paying for prison.
        - Early subsidies are what made solar panels cheap.
      paths:
        - chain: '[SUBJECT] | + boosts | long-term investment | + builds | future prosperity'
          because: the state can wait years for a return
          ends: good
        - chain: '[SUBJECT] | - cuts | long-term investment | + builds | future prosperity'
          because: private backers will not wait years for a return
          ends: good
      impact: A saving in this year's budget becomes a larger bill for the people who come after us.
      rebuttals:
        - kind: deny
          text: Every claimant says that its subsidy will pay for itself. The spending is certain, and the return is a forecast written by those who want the money.
        - kind: shrink
          text: The growth you credit to public support is mostly moved from elsewhere. Taxpayers would have spent and invested that money too.
      defence: The return arrives in many budgets over many years. No private backer can collect it, and the public can.
      question: Have you counted what it costs us later if we do not pay now?
    - id: survival
      label: keeping vital work alive
      claim: Valuable work will disappear without steady public funding.
      paraphrases:
        - They can't survive on the market alone.
        - Cut the funding and jobs and services will go.
        - Small farms would go bust after one bad harvest.
        - Hospices shouldn't have to rely on bake sales.
      paths:
        - chain: '[SUBJECT] | + provides | stable funding | + sustains | skilled jobs'
          because: a public budget holds up when sales and donations fall
          ends: good
        - chain: '[SUBJECT] | - removes | stable funding | + sustains | skilled jobs'
          because: sales and donations can dry up in one bad year
          ends: good
      impact: Once the staff have scattered and the doors have shut, rebuilding costs far more than keeping it would have.
      rebuttals:
        - kind: deny
          text: Work that people really value finds customers or donors. If it vanishes without public funding, perhaps it was valued less than you say.
        - kind: turn
          text: Steady public funding drives other backers away. The work then hangs on one minister and one budget.
      defence: What people can pay is a poor test of what they value. Those who depend on it most are often the least able to keep it going.
      question: If it closes, who do you expect to do that work?
    - id: infant
      label: getting a new field started
      claim: New ventures need public backing until they are big enough to stand alone.
      paraphrases:
        - Infant industries need support to reach scale.
        - Private investors won't take the early risk.
        - Other countries back their chip makers, so ours can't compete unaided.
        - Early grants are what made electric cars cheap.
      paths:
        - chain: '[SUBJECT] | + nurtures | young industries | + create | skilled jobs'
          because: someone covers the costly years before the customers arrive
          ends: good
        - chain: '[SUBJECT] | - starves | young industries | + create | skilled jobs'
          because: nobody covers the costly years before the customers arrive
          ends: good
      impact: The first of anything is expensive. Without help through that stage a good idea dies, or grows up in a country that was willing to back it.
      rebuttals:
        - kind: deny
          text: Promising ventures attract investors who will wait years for a profit. The ones that need public backing are those that the experts turned down.
        - kind: turn
          text: Ventures raised on public money rarely learn to stand alone. By the time the help should end, they have enough staff to make ending it impossible.
      defence: A pioneer pays for lessons that every rival then copies, so even a sound venture looks a bad private bet. Support can come with an end date.
      question: How does a newcomer reach a competitive size while it is still too small to compete?
second:
  text: Public money is limited, and it was earned by somebody else. A thing can be good and still not be the best use of it.
  weighing:
    - You can point to those who get the money. I speak for those who lose it, who are more numerous and harder to see.
    - The test is whether this beats the best other use of the same money, and doing some good does not pass it.
  points:
    - id: priorities
      label: better uses of money
      claim: Money spent on subsidies is taken from more urgent needs.
      paraphrases:
        - We can't afford it, and there are bigger priorities.
        - Why should taxpayers foot the bill?
        - That money should go to hospitals instead of a mission to Mars.
        - We hand cash to dairy farms while schools are falling apart.
      paths:
        - chain: '[SUBJECT] | + frees up | public money | + pays for | essential services'
          because: the treasury has one less standing bill to meet
          ends: good
        - chain: '[SUBJECT] | - drains | public money | + pays for | essential services'
          because: the treasury has one more bill to meet every year
          ends: good
      impact: The loss falls on a patient or a pupil somewhere else, who never learns why the help did not come.
      rebuttals:
        - kind: deny
          text: A budget is not a straight choice between this subsidy and the most urgent need. The money could as easily come from the least useful thing we fund.
        - kind: turn
          text: Urgent needs are often cheap problems that nobody paid to prevent. Support given early leaves more for everything else.
      defence: Wherever you find the money, it could still go to the greatest need. Finding it does not earn your cause first place.
      question: What would you cut, or whom would you tax, to pay for it?
    - id: dependence
      label: dependence on subsidy
      claim: Subsidies keep inefficient providers going and remove the pressure to improve.
      paraphrases:
        - Handouts distort the market.
        - If it were any good it could stand on its own feet.
        - Farmers grow crops nobody wants just to collect the payment.
        - Subsidised rail firms never bother to cut their costs.
      paths:
        - chain: '[SUBJECT] | - reduces | reliance on subsidy | + breeds | inefficiency'
          because: providers have to earn their income from those they serve
          ends: bad
        - chain: '[SUBJECT] | + creates | reliance on subsidy | + breeds | inefficiency'
          because: providers get paid whether or not they do well
          ends: bad
      impact: We pay more each year for the same result, while a better newcomer cannot compete with the funded one.
      rebuttals:
        - kind: shrink
          text: A subsidy need not reward inefficiency. Tie it to results and make providers bid for it, and the pressure stays on.
        - kind: deny
          text: Needing a subsidy does not show that a provider is inefficient. A well-run library still makes no profit.
      defence: Conditions bite only if the funder is willing to let the provider fail. Once jobs depend on the money, no minister is.
      question: At what point would it be able to manage without public money?
    - id: windfall
      label: who really benefits
      claim: Subsidies mostly reward people who would have managed without them.
      paraphrases:
        - The money ends up with the well-off.
        - Suppliers just put their prices up and pocket it.
        - Electric car grants go to rich people buying a second car.
        - Universities raised fees as soon as student aid went up.
      paths:
        - chain: '[SUBJECT] | - trims | windfall gains | + widen | inequality'
          because: comfortable claimants go back to paying their own way
          ends: bad
        - chain: '[SUBJECT] | + hands out | windfall gains | + widen | inequality'
          because: the best informed and best off are the first to claim
          ends: bad
      impact: People on modest wages are taxed to pay for the choices of people richer than themselves.
      rebuttals:
        - kind: shrink
          text: If a subsidy reaches the wrong people, cap it or test for income. That is a flaw in the form, and easily mended.
        - kind: outweigh
          text: Some who get a subsidy could have managed, but they also pay most of the tax. What matters is the person who could not.
      defence: Tighten the rules and the needy give up on the paperwork first. Those with advisers still collect.
      question: How much of the money would pay for things that were going to happen anyway?
    - id: lobbying
      label: political favourites
      claim: Subsidies go to whoever lobbies best rather than whoever deserves them.
      paraphrases:
        - Governments are terrible at picking winners.
        - Whoever takes state money ends up cosy with politicians.
        - Oil companies keep their subsidies because they have powerful friends.
        - A newspaper funded by the government won't criticise it.
      paths:
        - chain: '[SUBJECT] | - discourages | political favouritism | - corrodes | public trust'
          because: there is less to be won by courting ministers
          ends: good
        - chain: '[SUBJECT] | + invites | political favouritism | - corrodes | public trust'
          because: ministers get to choose who receives the money
          ends: good
      impact: Recipients learn to please politicians, and the payment lives on long after its reason has gone.
      rebuttals:
        - kind: shrink
          text: Lobbying for subsidies can be contained by open criteria and independent panels. Research grants are handed out that way every year.
        - kind: turn
          text: Without public subsidy, good causes have to court rich donors. That is favouritism too, with no vote and no audit.
      defence: Politicians still appoint the panel and set its budget. Recipients fight hard for their money, and no single taxpayer has reason to fight back.
      question: Once people depend on the payment, which politician will dare to end it?
    - id: user-pays
      label: paying for others' tastes
      claim: People should not be made to pay for things that only others want.
      paraphrases:
        - Those who use it should pay for it.
        - If people really valued it, they would buy it themselves.
        - Why should a bus driver fund someone's night at the opera?
        - I don't watch it, so I shouldn't pay the licence fee.
      paths:
        - chain: '[SUBJECT] | + respects | taxpayers'' choices | + reflect | real needs'
          because: people pay only for what they themselves value
          ends: good
        - chain: '[SUBJECT] | - overrides | taxpayers'' choices | + reflect | real needs'
          because: people are billed for what somebody else values
          ends: good
      impact: Everyone has things that they love and pay for themselves. It is unfair to make them fund another person's favourite as well.
      rebuttals:
        - kind: deny
          text: You can gain from a thing without ever using it. People with no children still need a country where children were taught to read.
        - kind: outweigh
          text: Everyone pays for something that only others want, and gets something in return. Let each person opt out, and we all lose what we could only afford together.
      defence: Schools and sewers serve everybody in ways that we can point to. If a vague wider benefit is enough, then every hobby qualifies.
      question: Why should someone who will never use it have no right to say no?
