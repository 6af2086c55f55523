format: 1
id: gambling
motion: We should ban gambling
topic_side: against
same:
  - We should abolish gambling
  - We should outlaw gambling
  - We should prohibit gambling
  - We should criminalise gambling
  - We should criminalize gambling
  - We should ban all forms of gambling
  - We should ban betting
  - We should ban casinos and betting
  - Gambling should be illegal
  - Gambling does more harm than good
  - We oppose gambling
opposite:
  - We should legalise gambling
  - We should legalize gambling
  - We should allow gambling
  - We should legalise betting
  - We should decriminalize gambling
  - Gambling should remain legal
  - Gambling does more good than harm
  - We support gambling
author: model-written
points:
  - id: addiction
    side: for
    label: gambling addiction
    claim: Gambling is designed to get people addicted.
    principle: freedom-of-choice/second
    paraphrases:
      - Slot machines are built to keep you hooked.
      - Problem gamblers cannot stop chasing their losses.
      - Betting is as compulsive as a drug.
      - It drives people to depression and suicide.
    paths:
      - chain: gambling | + breeds | addiction | - destroys | mental health
        because: unpredictable wins and near misses keep the brain craving another go
        starts: topic
        ends: good
    impact: An addict can lose a life's savings on a phone in one night, and some do not survive the shame.
    rebuttals:
      - kind: shrink
        text: Most people who bet never become addicted. Treat the minority who do, and restrict the fast machines that hook them.
      - kind: turn
        text: Addicts are the very people who will keep betting under a ban. You would add fear of arrest to their reasons for hiding it.
    defence: Nobody knows that they are in the minority until they are hooked. Every addict began as someone having a harmless flutter.
    question: How free is the choice of someone who is betting the rent to win back the savings?
  - id: families
    side: for
    label: gamblers' families
    claim: Gambling debts ruin families who never placed a bet.
    paraphrases:
      - People bet away the house and the savings.
      - Children go without because a parent lost the wages.
      - It causes divorce and bankruptcy.
      - Partners are left paying off secret loans.
    paths:
      - chain: gambling | + creates | household debt | + causes | family breakdown
        because: losers borrow in secret to win their money back
        starts: topic
        ends: bad
    impact: A partner may first hear of it from the bailiffs. The children lose their home over a choice that they had no part in.
    rebuttals:
      - kind: shrink
        text: Ruinous debts can be stopped with deposit limits and a bar on betting with credit. The family that enjoys a day at the races need not be touched.
      - kind: turn
        text: Families are worse off when the debt is owed to an illegal bookmaker. A bank sends letters, and a loan shark comes to the door.
    defence: A determined gambler gets round a limit with another account and another loan. The family stays exposed for as long as a bet is a tap away.
    question: When did the gambler's children agree to that risk?
  - id: poor
    side: for
    label: preying on the poor
    claim: Gambling takes most from the people who can least afford it.
    paraphrases:
      - Betting shops cluster in deprived areas.
      - The lottery is a tax on the poor.
      - Casinos sell false hope to desperate people.
      - The house always wins and low earners pay.
    paths:
      - chain: gambling | - drains | household savings | - guard against | poverty
        because: the odds ensure that regular players lose in the end
        starts: topic
        ends: bad
    impact: Money leaves the streets that have least and goes to distant shareholders, with nothing to show for it.
    rebuttals:
      - kind: deny
        text: Being on a low wage does not make someone unable to understand odds. A small bet is cheap entertainment, and they are entitled to choose it.
      - kind: turn
        text: Under a ban the rich would fly to a casino abroad. It is the poor who would be left with the back-room game and the criminal record.
    defence: A jackpot is sold as the way out to people who can see no other. That is trading on desperation, however well they know the odds.
    question: Why are there so many betting shops on the poorest high streets?
  - id: crime
    side: for
    label: gambling and crime
    claim: Gambling fuels theft and money laundering.
    paraphrases:
      - Addicts steal from their employers to keep betting.
      - Casinos are used to wash dirty cash.
      - It attracts gangs and loan sharks.
      - Fraud goes up wherever betting spreads.
    paths:
      - chain: gambling | + enables | money laundering | + sustains | organised crime
        because: dirty cash can be swapped for chips and called winnings
        starts: topic
        ends: bad
    impact: The victims are the employer whose accounts were emptied and the neighbourhood whose dealers have found a bank.
    example: Australian inquiries found that Crown's casinos had facilitated money laundering.
    rebuttals:
      - kind: turn
        text: A ban gives criminals the whole gambling trade. They would go from sneaking cash through a casino to owning it.
      - kind: shrink
        text: Laundering happens through banks and property too. Identity checks and traceable payments are the cure in a casino, as they are there.
    defence: Casinos already have a duty to check, and keep being fined for looking away. The suspicious customer is also their best customer.
    question: Why would a casino ask hard questions of its biggest spender?
  - id: young
    side: for
    label: hooking the young
    claim: Legal gambling teaches children that betting is a normal part of life.
    paraphrases:
      - Kids see betting adverts at every football match.
      - Teenagers get on to gambling apps easily.
      - Young people grow up thinking sport needs a wager.
      - Bookmakers are grooming the next generation.
    paths:
      - chain: gambling | + spreads | betting adverts | + encourage | underage betting
        because: bookmakers must keep replacing the customers who go broke
        starts: topic
        ends: bad
    impact: Children know the bookmakers' names before they can work out the odds, and get their first wage with the habit waiting.
    rebuttals:
      - kind: shrink
        text: What children see is a matter of advertising. Take the logos off the shirts, as we did with tobacco, and let adults bet.
      - kind: turn
        text: A licensed bookmaker has to check a customer's age. The illegal site that replaces it will take any child's money.
    defence: Children learn from the shop on the corner and the app on a parent's phone, as well as from adverts. A legal industry will always find a way to be seen.
    question: What does a child conclude when every hero wears a bookmaker's name?
  - id: match-fixing
    side: for
    label: match fixing
    claim: Betting corrupts sport by making it pay to lose.
    paraphrases:
      - Players get bribed to throw games.
      - Gambling leads to rigged matches.
      - Referees and athletes are targeted by fixers.
      - You cannot trust a result with so much money riding on it.
    paths:
      - chain: gambling | + rewards | match fixing | - destroys | trust in sport
        because: a badly paid player can earn more by losing
        starts: topic
        ends: good
    impact: Once fans wonder whether every slip was bought, honest athletes are under suspicion along with the cheats.
    example: Chicago White Sox players took gamblers' money to throw the World Series.
    rebuttals:
      - kind: turn
        text: Fixes are often caught because legal bookmakers report strange bets. Ban them and you switch off the alarm.
      - kind: deny
        text: The big fixing rings work through illegal markets abroad. Closing a betting shop here would not trouble them at all.
    defence: Legal firms created bets on single cards and corners, which one player can fix alone. They should get little credit for spotting a problem that they built.
    question: Who would pay an athlete to lose if nobody could bet on it?
  - id: own-money
    side: against
    label: spending your own money
    claim: Adults have the right to bet their own money.
    principle: freedom-of-choice/first
    paraphrases:
      - It is my wage and my choice.
      - The state should not nanny people over a wager.
      - People are responsible for their own losses.
      - We let people waste cash on all sorts of things.
    impact: If the state may forbid a bet because it thinks the money badly spent, your wages are only yours while it approves of your taste.
    rebuttals:
      - kind: deny
        text: Much of the industry's income comes from people who have lost control. A bet that you are desperate to stop making is no exercise of freedom.
      - kind: outweigh
        text: The money being staked is often the family's rent. Their need for a home counts for more than anyone's wish for a flutter.
    defence: Some people lose control over drink or shopping too. We help them, and do not treat every other adult as incapable.
    question: Why may I stake my savings on shares but not a pound on a horse?
  - id: underground
    side: against
    label: illegal bookmakers
    claim: A ban would hand gambling to criminals and offshore websites.
    principle: black-market/second
    paraphrases:
      - People will just bet underground.
      - Prohibition never works and the mafia would take over.
      - Anyone can reach a foreign casino online.
      - Illegal bookies collect debts with violence.
    paths:
      - chain: banning gambling | + feeds | illegal bookmaking | + funds | organised crime
        because: punters who still want a bet have nowhere lawful to go
        starts: motion
        ends: bad
    impact: Gamblers would face rigged games, endless credit and violent collectors, and could not go to the police about any of it.
    example: Betting on cricket is illegal in most of India, and a huge underground market thrives there.
    rebuttals:
      - kind: shrink
        text: A hard core would find illegal bookmakers, but most people bet because it is advertised and effortless. Remove that and far fewer ever start.
      - kind: deny
        text: Offshore gambling depends on moving money. Make banks block the payments and those sites lose most of their customers.
    defence: The casual punters who give up were never in danger. The addicts stay, and they will learn to pay in cash or cryptocurrency.
    question: How will you shut a website run from the other side of the world?
  - id: harmless-fun
    side: against
    label: a harmless flutter
    claim: Most people gamble small sums for fun and come to no harm.
    paraphrases:
      - Only a tiny minority get addicted.
      - Bingo and poker nights are just entertainment.
      - Why punish everyone for a few problem gamblers?
      - A bet makes the match more exciting.
    paths:
      - chain: gambling | + supports | social gatherings | - ease | loneliness
        because: a small stake brings friends together over cards or bingo
        starts: topic
        ends: bad
    impact: You would take away the pensioner's bingo night and the office sweepstake, and make offenders of people who have hurt nobody.
    rebuttals:
      - kind: outweigh
        text: The casual gambler loses a small pleasure that is easy to replace. The addict loses a home, a marriage and sometimes a life.
      - kind: deny
        text: Harm from gambling starts well short of addiction. Plenty of people who call it fun are missing bills and hiding losses.
    defence: A small pleasure for millions of people, week after week, is no small thing. Ending it does not even cure the addict.
    question: Whom do you protect by closing the bingo hall?
  - id: revenue
    side: against
    label: gambling taxes
    claim: Legal gambling raises money for public services and good causes.
    paraphrases:
      - The government would lose a lot of tax revenue.
      - Lotteries pay for charities and sport.
      - Casino taxes fund schools.
      - We would have to raise other taxes to fill the gap.
    paths:
      - chain: gambling | + generates | tax revenue | + funds | public services
        because: licensed operators hand the state a share of every profit
        starts: topic
        ends: good
    impact: Clubs, museums and charities would lose money that people now hand over willingly, and taxpayers would be sent the bill.
    example: Britain's National Lottery funds Olympic athletes, museums and local charities.
    rebuttals:
      - kind: deny
        text: Money that is not gambled gets spent on other things, and those are taxed too. The revenue does not vanish.
      - kind: turn
        text: Gambling revenue gives the state a stake in its citizens losing. It then pays again for the debt, illness and homelessness that follow.
    defence: Much of that money would go to illegal bookmakers, who pay no tax. We would keep the social costs and lose the means to meet them.
    question: Which service would you cut when the gambling taxes stop?
  - id: regulate
    side: against
    label: safeguards for gamblers
    claim: Regulation can protect problem gamblers without banning everyone from betting.
    principle: fixable/first
    paraphrases:
      - Set stake limits and affordability checks instead.
      - Addicts can exclude themselves from licensed sites.
      - Restrict the adverts and fund treatment.
      - We need tighter rules for casinos rather than prohibition.
    paths:
      - chain: licensed gambling | + allows | spending limits | - prevent | ruinous losses
        because: every bet passes through an account that regulators can inspect
        starts: opposite
        ends: bad
    impact: Someone in trouble can be spotted, blocked and offered treatment, but only by a firm with a licence to lose.
    example: Britain slashed the maximum stake on betting shop machines.
    rebuttals:
      - kind: deny
        text: Gambling firms earn most from their heaviest losers. They will always work round a rule that would cost them those customers.
      - kind: shrink
        text: Safeguards trail years behind the products. By the time one machine is capped, the same game is on every phone.
    defence: Limits can be set by law and enforced across every account, with no reliance on a firm's goodwill. That is far easier than policing a total ban.
    question: If you cannot enforce a stake limit, how will you enforce a ban?
  - id: jobs
    side: against
    label: casino and racing jobs
    claim: Whole towns depend on the jobs that gambling provides.
    paraphrases:
      - Casinos employ thousands of people.
      - Gambling brings in tourists.
      - Horse racing would collapse without betting.
      - A ban would wreck the local economy in resort cities.
    paths:
      - chain: gambling | + attracts | tourism | + supports | local jobs
        because: casino visitors also pay for hotels and meals and shows
        starts: topic
        ends: good
    impact: Dealers, cleaners and stable hands would be out of work together, in places with no other large employer.
    example: Las Vegas grew from a desert railway town on the strength of its casinos.
    rebuttals:
      - kind: turn
        text: A casino swallows money that would have gone to local shops and restaurants. A row of machines employs fewer people than they would.
      - kind: shrink
        text: A few resorts live on gambling, but more and more betting happens on apps that employ hardly anyone nearby.
    defence: A resort's customers come from far away, and they come to play. Their spending will not move to the local shops, because they will stay at home.
    question: What does a casino town live on after the casinos close?
