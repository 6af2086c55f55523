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
      - chain: gambling | + encourages | chasing losses | + leads to | financial ruin
        because: the next bet always seems to offer a way out
        starts: topic
        ends: bad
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
      - chain: gambling | + breeds | lying at home | - destroys | marriages
        because: the missing money has to be explained somehow
        starts: topic
        ends: good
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
      - chain: gambling | + sells | false hope | + deepens | poverty
        because: a jackpot tempts most those with no other way out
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
      - chain: gambling | + drives | theft from employers | - ruins | small businesses
        because: a desperate loser believes he can win it back before anyone notices
        starts: topic
        ends: good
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
      - chain: gambling | + creates | early betting habits | + lead to | adult addiction
        because: children see odds attached to every match that they watch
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
      - chain: gambling | + provokes | abuse of athletes | - damages | players' mental health
        because: angry punters blame whoever cost them their stake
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
  - id: suicide
    side: for
    label: gambling and suicide
    claim: Gambling losses drive people to despair and suicide.
    paraphrases:
      - Hundreds of gamblers kill themselves every year.
      - Young men lose everything overnight and can't face it.
      - The shame and depression are deadly.
    paths:
      - chain: gambling | + creates | secret debts | + drive | suicidal despair
        because: a person can lose everything without showing any outward sign
        starts: topic
        ends: bad
    impact: Families often learn of the gambling and the death on the same day. No amount of other people's fun makes up for that.
    rebuttals:
      - kind: turn
        text: Shame is what stops a gambler asking for help. Make him a lawbreaker who owes money to criminals, and he has more to hide and more to fear.
      - kind: deny
        text: People in despair often gamble to escape it, so the illness can come first. They need treatment, and closing the bookmaker provides none.
    defence: Whatever brought him there, the bookmaker turned a low mood into a ruinous debt. Most would never have found an illegal one.
    question: How many deaths a year would you accept as the price of a flutter?
  - id: pocket-casino
    side: for
    label: a casino in every pocket
    claim: Betting apps have removed every natural limit on gambling.
    principle: freedom-of-choice/second
    paraphrases:
      - There's a casino in your pocket all day and night.
      - You can lose your wages in bed at three in the morning.
      - Push notifications and in-play bets never let you stop.
    paths:
      - chain: gambling | + spreads | betting apps | + encourage | impulsive bets
        because: firms earn most from customers who can play at any hour
        starts: topic
        ends: bad
    impact: Someone who is trying to stop must carry the temptation everywhere, and it sends him a message on payday.
    rebuttals:
      - kind: turn
        text: An app records every bet, so it is the one place where a limit can really be enforced. Ban it and he moves to a foreign site on the same phone.
      - kind: shrink
        text: That is a case for slowing down online slots. It is no reason to close a bingo hall or cancel a weekly lottery.
    defence: The firms have had that record for years. They have used it to find out who is weakest and when to tempt him.
    question: How does a recovering addict stay away from a casino that lives in his own phone?
  - id: addict-profits
    side: for
    label: profits from problem gamblers
    claim: Gambling firms depend on the customers whom they ruin.
    paraphrases:
      - Most of the profit comes from a few addicts.
      - VIP schemes give free bets to the biggest losers.
      - They ban winners and chase losers.
    paths:
      - chain: gambling | + rewards | targeting heavy losers | + deepens | addiction
        because: one desperate customer is worth hundreds of casual ones
        starts: topic
        ends: bad
    impact: We are asking a firm to send away the very people who pay its bills. It will always find a reason to keep them one more month.
    rebuttals:
      - kind: deny
        text: Lotteries and bingo halls live on small stakes from a great many people. Where a firm does prey on addicts, outlaw its bonuses and take its licence.
      - kind: turn
        text: An illegal bookmaker needs heavy losers just as much, and he lends them the money too. At least a licensed firm can be made to stop.
    defence: The big firms have been fined again and again, and have carried on. The fine is smaller than the takings.
    question: Could a bookmaker stay in business if every customer bet only what they could afford?
  - id: social-costs
    side: for
    label: the public's bill
    claim: Gambling costs society more than it pays in tax.
    paraphrases:
      - We pick up the bill for bankruptcy and homelessness.
      - It produces nothing and just moves money around.
      - Betting shops suck cash out of local businesses.
    paths:
      - chain: gambling | - diverts | local spending | + supports | high street businesses
        because: wages lost to a bookmaker never reach the shops next door
        starts: topic
        ends: good
    impact: The firm keeps the winnings, often offshore. The rest of us pay for the eviction, the court case and the children in care.
    rebuttals:
      - kind: turn
        text: A ban would leave us with the addicts and none of the tax. We would then pay for policing the illegal trade as well.
      - kind: deny
        text: A night at the races produces enjoyment, just as a concert does. Money spent on it pays wages like any other leisure spending.
    defence: Money that is not lost on bets is spent on other things, and taxed there. Those things do not send their best customers to the bankruptcy court.
    question: Once you have paid for the damage, how much of that tax is really left?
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
    paths:
      - chain: banning gambling | + extends | state control of spending | - erodes | personal freedom
        because: officials would decide which pleasures are worth an adult's wages
        starts: motion
        ends: good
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
      - chain: banning gambling | + enriches | loan sharks | + spread | violence
        because: illegal bets are taken on credit and no court will collect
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
      - chain: gambling | + provides | cheap excitement | + brightens | everyday life
        because: a small stake buys a whole afternoon of suspense
        starts: topic
        ends: good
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
      - chain: gambling | + funds | lottery grants | + sustain | local charities
        because: a share of every ticket is set aside for good causes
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
      - chain: licensed gambling | + enforces | age checks | + protect | children
        because: a firm that serves a minor can be shut down
        starts: opposite
        ends: good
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
      - chain: banning gambling | - closes | casino resorts | + employ | local workers
        because: visitors have no other reason to travel to those towns
        starts: motion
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
  - id: policing
    side: against
    label: making criminals of punters
    claim: Enforcing a gambling ban would make criminals of ordinary people.
    paraphrases:
      - Are you going to raid grandma's bingo night?
      - Police have better things to do than stop poker games.
      - You'd have to spy on everyone's phone and bank account.
    paths:
      - chain: banning gambling | - wastes | police time | + protects | public safety
        because: any kitchen table with a pack of cards becomes a crime scene
        starts: motion
        ends: good
    impact: A law that millions break gets enforced against whoever is easiest to catch. That will be the street game, and never the private club.
    rebuttals:
      - kind: deny
        text: The ban is on running a gambling business. Nobody needs to knock on a door to close a casino or take an app out of the shop.
      - kind: turn
        text: The police already spend their days on thefts and frauds that were committed to feed a habit. Fewer gamblers means less of that work.
    defence: Once the companies close, the business moves to the man in the pub and the group chat. Either you follow it there or your ban is a fiction.
    question: What happens to five friends who are caught playing poker for money?
  - id: seeking-help
    side: against
    label: addicts in hiding
    claim: A ban would stop problem gamblers from asking for help.
    principle: black-market/second
    paraphrases:
      - Addicts won't come forward if it's a crime.
      - You'd lose self-exclusion and the helplines the industry pays for.
      - Treat it as a health issue.
    paths:
      - chain: banning gambling | + deepens | addicts' secrecy | - delays | treatment
        because: asking for help means owning up to illegal betting
        starts: motion
        ends: good
    impact: The people who cannot stop are the ones who will carry on under a ban. They lose every safeguard, and they were supposed to be the reason for it.
    rebuttals:
      - kind: deny
        text: I would punish the operator and never the customer. A doctor can treat a gambler in confidence, as she treats a drug user now.
      - kind: outweigh
        text: Very few problem gamblers seek help today, with every helpline open. It does far more good to stop people getting hooked at all.
    defence: Even if the customer is safe in law, he now owes money to someone who wants him silent. No illegal bookmaker prints a helpline on the slip.
    question: Where does an addict sign up to be excluded from an illegal casino?
  - id: sport-funding
    side: against
    label: money for sport
    claim: Many sports depend on money from betting.
    paraphrases:
      - Horse racing would collapse without it.
      - Lower league clubs need bookmaker sponsors.
      - Darts and snooker are paid for by gambling firms.
    paths:
      - chain: gambling | + funds | small sports clubs | + strengthen | local communities
        because: bookmakers pay to sponsor the games that their customers follow
        starts: topic
        ends: good
    impact: The richest leagues will find another name for the shirt. It is the small club and the country racecourse that will close.
    rebuttals:
      - kind: deny
        text: Sport said the same about tobacco sponsorship. The cigarette money went, other sponsors came, and the games went on.
      - kind: turn
        text: That money comes out of the supporters' own pockets, with most of it kept by the bookmaker. A club that lives by ruining its fans is no friend to its town.
    defence: Tobacco was only a name on the hoarding. Betting is why many people watch these sports at all, so the audience goes with the sponsor.
    question: Who is queuing up to sponsor a small club when the bookmaker has gone?
  - id: skill
    side: against
    label: games of skill
    claim: Much gambling is a contest of skill and judgement.
    principle: freedom-of-choice/first
    paraphrases:
      - Poker isn't luck, people do it professionally.
      - Studying form is no different from picking shares.
      - Sports betting rewards knowledge.
    paths:
      - chain: gambling | + rewards | careful study of odds | + sharpens | judgement about risk
        because: a player who calculates badly pays for the mistake at once
        starts: topic
        ends: good
    impact: People give years to mastering these games. A ban treats their craft as if it were a slot machine.
    rebuttals:
      - kind: shrink
        text: A handful of professionals win, and bookmakers close their accounts when they do. Nearly all the money comes from people who cannot beat the odds.
      - kind: turn
        text: Believing that it is skill is what keeps a loser playing. He thinks that he is improving when he is only paying.
    defence: The same faces reach poker's final tables year after year. Most people lose at golf too, and nobody says that they were tricked into playing.
    question: Why may I back my judgement on a share price and not on a hand of cards?
  - id: not-free
    side: for
    answer_only: true
    label: an addict's choice
    claim: An addicted gambler is not making a free choice.
    paraphrases:
      - Addiction hijacks the brain.
      - It's not freedom when you can't stop.
      - We ban heroin for the same reason.
    rebuttals:
      - text: That is true of a small minority, and they need treatment. Everybody else stops when they like, and you would take their choice away as well.
  - id: house-wins
    side: for
    answer_only: true
    label: the house always wins
    claim: Gambling is a swindle because the house always wins.
    paraphrases:
      - The odds are rigged against you.
      - The lottery is a tax on people who can't do maths.
      - It's a legal scam.
    rebuttals:
      - text: Everybody knows that the house has an edge, and it is the price of the entertainment. You always come out of a cinema poorer too.
  - id: limits-fail
    side: for
    answer_only: true
    label: safeguards that fail
    claim: Safer gambling rules have been tried and have failed.
    paraphrases:
      - Self-exclusion is easy to get round.
      - When the fun stops stop is a joke.
      - The industry lobbies every regulation to death.
    rebuttals:
      - text: Slogans have failed, but hard limits work, as Britain found when it cut the stake on betting shop machines. A state too weak to enforce a limit has no hope of enforcing a ban.
  - id: smaller-market
    side: for
    answer_only: true
    label: a much smaller market
    claim: Far fewer people would gamble if it were illegal.
    paraphrases:
      - Most people won't go looking for a criminal bookie.
      - Some black market is no reason to keep it legal.
      - No adverts and no shops means no new addicts.
    rebuttals:
      - text: The people who give up will be the casual players who were in no danger. Those at risk will find a foreign site in a minute, with no limits on it at all.
  - id: block-payments
    side: for
    answer_only: true
    label: blocking sites and payments
    claim: Offshore gambling can be stopped by blocking websites and payments.
    paraphrases:
      - Make banks refuse the transactions.
      - Take the apps out of the app store.
      - We can block the domains.
    rebuttals:
      - text: A blocked site is back under a new name by evening, and takes cryptocurrency. You would teach addicts to bet in ways that no bank or spouse can see.
  - id: operators-only
    side: for
    answer_only: true
    label: targeting the companies
    claim: The ban would target gambling companies and not players.
    paraphrases:
      - I don't care about a bet between friends.
      - Raffles and home poker are exempt.
      - We'd close casinos and bookies and offer addicts treatment.
    rebuttals:
      - text: Then betting is lawful and only the licensed, taxed supplier is not. Every illegal bookmaker will say that his customers are just friends.
  - id: dirty-revenue
    side: for
    answer_only: true
    label: revenue from ruin
    claim: The state should not fund itself from gamblers' losses.
    paraphrases:
      - That tax is blood money.
      - Good causes can be paid for by fair taxes.
      - The government is addicted to the revenue.
    rebuttals:
      - text: It is one of the few taxes that anyone can avoid by choice. End it and you must cut those services or charge people who never bet, while criminals keep the takings.
  - id: jobs-move
    side: for
    answer_only: true
    label: jobs that would move
    claim: Gambling jobs would be replaced as people spend elsewhere.
    paraphrases:
      - The money would go to restaurants and cinemas.
      - Croupiers can retrain.
      - Online betting employs hardly anyone.
    rebuttals:
      - text: The spending would scatter across the country, or go to sites abroad. The job losses would all land on a few resorts and racing towns that have nothing else.
  - id: countries-ban
    side: for
    answer_only: true
    label: countries that ban it
    claim: Many countries already ban gambling.
    paraphrases:
      - It's illegal across much of the Muslim world.
      - Utah and Hawaii manage without it.
      - China doesn't allow casinos on the mainland.
    rebuttals:
      - text: China and Indonesia fight vast illegal betting rings, and people in Utah drive to Nevada. Those bans have changed who takes the bets.
  - id: legalisation-surge
    side: for
    answer_only: true
    label: what legalisation brought
    claim: Harm has soared wherever gambling has been made easier.
    paraphrases:
      - Look at America since sports betting was legalised.
      - Australia's pokies are a disaster.
      - Britain deregulated and got an epidemic.
    rebuttals:
      - text: Those places allowed endless advertising and very fast machines. That shows what bad rules do, and Norway's loss limits show that there are better ones.
  - id: greed
    side: for
    answer_only: true
    label: something for nothing
    claim: Gambling is immoral because it feeds on greed.
    paraphrases:
      - It's a sin in my religion.
      - It teaches people to want money without work.
      - You only win by making someone else lose.
    rebuttals:
      - text: You are free to think it a vice and to stay away. The law should not impose that view on people who see a raffle ticket as a harmless daydream.
  - id: loot-boxes
    side: for
    answer_only: true
    label: gambling in video games
    claim: Gambling has spread into the games that children play.
    paraphrases:
      - Loot boxes are slot machines for kids.
      - Teens bet with skins.
      - FIFA packs get them hooked.
    rebuttals:
      - text: Loot boxes spread because the law mostly does not count them as gambling. Bring them under the age limit, which needs no ban on adults.
  - id: alcohol
    side: against
    answer_only: true
    label: drink and other vices
    claim: We allow alcohol and tobacco, which do more harm than gambling.
    paraphrases:
      - Would you ban beer too?
      - Anything can be addictive, even shopping.
      - Junk food kills more people.
    rebuttals:
      - text: A body can only take so much drink in a night, but there is no limit to what it can bet. No other pleasure can cost a family its house before breakfast.
  - id: prohibition
    side: against
    answer_only: true
    label: the lesson of Prohibition
    claim: Banning gambling would fail as Prohibition did.
    paraphrases:
      - People have always gambled and always will.
      - Remember Al Capone.
      - Betting is illegal in most of India and it's everywhere.
    rebuttals:
      - text: People will always make bets, but they have not always had a global industry urging them on. An illegal bookmaker cannot advertise at half-time or open on the high street.
  - id: vpn
    side: against
    answer_only: true
    label: getting round a ban online
    claim: Anybody could dodge a gambling ban online.
    paraphrases:
      - Just use a VPN.
      - Crypto casinos can't be blocked.
      - They'll fly to Vegas or Macau.
    rebuttals:
      - text: A determined few will manage it. Most habits begin with an advert and one easy tap, and few beginners will go to such trouble to lose money.
  - id: ban-adverts
    side: against
    answer_only: true
    label: banning the adverts
    claim: We should ban gambling adverts and leave gambling legal.
    paraphrases:
      - Treat it like cigarettes.
      - Get the logos off football shirts.
      - Stop the free bet offers.
    rebuttals:
      - text: I would welcome that, but the machine is as addictive without its advert. If a product is too dangerous to mention, it is odd to leave it on sale in every pocket.
  - id: hard-limits
    side: against
    answer_only: true
    label: limits and checks
    claim: Stake limits and affordability checks can prevent ruin.
    paraphrases:
      - Cap deposits and ban credit cards.
      - Addicts can self-exclude with Gamstop.
      - Norway has a state monopoly with loss limits.
    rebuttals:
      - text: An addict who hits a limit opens another account or borrows a name. The rules step in after he is hooked, and leave the industry free to hook the next one.
  - id: responsibility
    side: against
    answer_only: true
    label: personal responsibility
    claim: Gamblers are responsible for their own losses.
    paraphrases:
      - Nobody forces you to bet.
      - Everyone knows the odds.
      - Why punish me because someone else has no self-control?
    rebuttals:
      - text: One side of that bet has psychologists and a record of your every weak moment. And the children who lose their home made no choice at all.
  - id: stock-market
    side: against
    answer_only: true
    label: shares and insurance
    claim: Gambling cannot be separated from other financial risks.
    paraphrases:
      - The stock market is just a casino.
      - What about crypto and day trading?
      - Insurance is a bet too.
    rebuttals:
      - text: A share funds a business, and insurance covers a risk that you already had. A casino invents a risk purely so that you will lose by it, and the law has long known the difference.
  - id: lottery-bingo
    side: against
    answer_only: true
    label: lotteries and bingo
    claim: A total ban would sweep up harmless lotteries and raffles.
    paraphrases:
      - Bingo is not the same as online slots.
      - You'd cancel the school tombola.
      - Just ban the worst machines.
    rebuttals:
      - text: A charity raffle can be exempted in a sentence. Commercial firms use the gentle games as a doorway, which is why the bingo site is full of slot machines.
  - id: tribal
    side: against
    answer_only: true
    label: tribal casinos
    claim: Casinos give some indigenous communities their main income.
    paraphrases:
      - Native American tribes depend on them.
      - Reservation casinos pay for clinics and schools.
      - A ban tramples tribal sovereignty.
    rebuttals:
      - text: A few tribes near big cities have prospered, and many others have gained little. Those nations are owed proper funding, and should not have to raise it from addiction.
  - id: spot-fixing
    side: against
    answer_only: true
    label: catching the fixers
    claim: Legal betting makes corruption easier to detect.
    paraphrases:
      - Bookmakers flag suspicious bets.
      - Match fixing comes from illegal Asian markets.
      - Licensed casinos have to report dirty money.
    rebuttals:
      - text: The industry is offering to detect a problem that it feeds. It opens a market on every yellow card and a till for every bag of cash, and reports some of what follows.
  - id: culture
    side: against
    answer_only: true
    label: a part of our culture
    claim: Gambling is a valued part of many cultures.
    paraphrases:
      - Everyone has a flutter on the Grand National.
      - Mahjong at New Year is a family tradition.
      - People have played dice for thousands of years.
    rebuttals:
      - text: A family game or a yearly sweepstake is not where the money is made. The industry hides behind those customs while it sells a spin every few seconds.
  - id: treat-causes
    side: against
    answer_only: true
    label: treating the addict
    claim: Treatment and education would help addicts more than a ban.
    paraphrases:
      - Make the industry pay for rehab.
      - Teach kids about odds.
      - Addicts would just switch to something else.
    rebuttals:
      - text: Treatment starts after the savings and the marriage have gone, and most never come for it. It makes little sense to fund the clinic by letting the firm create more patients.
