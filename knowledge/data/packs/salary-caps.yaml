format: 1
id: salary-caps
motion: We should introduce salary caps in sport
topic_side: for
same: [We should cap the salaries of professional athletes, Professional sports should have salary caps, We support salary caps in sport, We should introduce a salary cap in football, We should cap footballers' wages, We should limit athletes' pay, Sports leagues should impose wage caps, We should limit what clubs spend on player wages, Salary caps are good for sport, Salary caps in sport do more good than harm]
opposite: [We should abolish salary caps in sport, We oppose salary caps in sport, Salary caps in sport do more harm than good, Clubs should be free to pay players whatever they like]
author: model-written
points:
  - id: balance
    side: for
    label: competitive balance
    claim: Salary caps stop the richest clubs from buying every title.
    principle: market-power/first
    paraphrases:
      - A cap levels the playing field.
      - The same few teams win every year because they have the most money.
      - Small-market sides would finally have a chance.
      - Talent gets spread around the league.
    paths:
      - chain: salary caps | + promote | competitive balance | + sustains | fan interest
        because: no single club can afford to hoard all the stars
        starts: topic
        ends: good
      - chain: salary caps | + create | open title races | + excite | supporters everywhere
        because: a small city's club can field as costly a squad as the capital's
        starts: topic
        ends: good
    impact: Most supporters follow a club that is not rich. They deserve to start a season with some hope of winning it.
    rebuttals:
      - kind: deny
        text: Capping wages does not level a league. Rich clubs move their money into coaches, academies and facilities, and stars still choose the glamorous cities.
      - kind: outweigh
        text: An even league is not always a better one. People tune in for great teams, and for the rare day when an underdog beats one.
    defence: A fine training ground helps a little, but players win matches. Few stars will halve their pay for a nicer gym.
    question: What can a small club's supporters hope for when a rival's bench costs more than their whole team?
  - id: solvency
    side: for
    label: clubs going bust
    claim: Salary caps stop clubs from spending themselves into ruin.
    paraphrases:
      - Teams go bankrupt trying to keep up on wages.
      - A cap ends the arms race.
      - Owners gamble the club's future on promotion.
      - It makes the league financially sustainable.
    paths:
      - chain: salary caps | - restrain | reckless spending | + leads to | bankruptcy
        because: owners no longer have to match every rival's wildest offer
        starts: topic
        ends: bad
      - chain: salary caps | - prevent | club collapses | - devastate | local communities
        because: nobody can gamble the ground on one season's promotion push
        starts: topic
        ends: good
    impact: When the gamble fails, the owner walks away. The town loses a club that its families have followed for generations.
    example: Leeds United borrowed heavily to fund a star squad, and ended up in administration and the third tier.
    rebuttals:
      - kind: deny
        text: A cap high enough for the big clubs is far above what a small one can afford. The clubs most at risk can still ruin themselves beneath it.
      - kind: shrink
        text: Clubs collapse because of bad owners and debt. Vet the owners and limit the borrowing, and there is no need to touch anyone's wages.
    defence: Even a sensible owner must overspend when the alternative is relegation. Only a limit that binds the rivals too makes it safe to stop.
    question: How can one club hold its wages down while all its rivals are raising theirs?
  - id: ticket-prices
    side: for
    label: ticket prices
    claim: Capping wages would make sport more affordable for fans.
    paraphrases:
      - Supporters pay for those contracts at the turnstile.
      - Ordinary families are being priced out of the stadium.
      - Lower payrolls mean cheaper seats.
      - Television subscriptions and shirts keep going up to fund the stars.
    paths:
      - chain: salary caps | - ease | pressure on ticket prices | - threatens | family attendance
        because: extra gate money can no longer buy a stronger squad
        starts: topic
        ends: good
      - chain: salary caps | - slow | rises in subscription prices | - shut out | ordinary fans
        because: leagues need not wring every penny from broadcasters to fund wages
        starts: topic
        ends: good
    impact: The people who gave a club its voice end up watching from home, and their children never get the habit of going.
    rebuttals:
      - kind: deny
        text: Clubs charge what fans will pay, whatever the wage bill. The NFL has a strict cap and some of the dearest tickets in sport.
      - kind: shrink
        text: Top wages are paid mostly out of television money. If you want cheaper seats, limit the price of seats.
    defence: Today a club that freezes its prices falls behind on the pitch. A cap removes that penalty, and the excuse for every rise.
    question: How can a club cut its prices while every spare pound is needed for wages?
  - id: excess
    side: for
    label: excessive pay
    claim: Top athletes are paid far more than their work can justify.
    principle: wealth-distribution/first
    paraphrases:
      - Footballers earn more in a week than a nurse does in years.
      - Nobody needs that much for kicking a ball.
      - These obscene contracts send the wrong message about what we value.
      - Sports stars are overpaid.
    paths:
      - chain: salary caps | - curb | extreme pay | + widens | inequality
        because: clubs cannot keep outbidding each other for the same few names
        starts: topic
        ends: bad
      - chain: salary caps | - narrow | the gulf with supporters | - weakens | loyalty to clubs
        because: a week's wage stops climbing beyond what a fan earns in years
        starts: topic
        ends: good
    impact: The cleaners and stewards in the same stadium struggle to pay their rent, while one contract could transform all their lives.
    rebuttals:
      - kind: turn
        text: Cutting an athlete's pay gives nothing to a nurse. It leaves the money with an owner who is richer still, and takes income tax away from the hospital.
      - kind: deny
        text: A star is paid so much because millions of people each choose to pay a little to watch. That is as honest a justification as any wage has.
    defence: Those wages rest on clubs and loyalties that whole towns built over a century. The game is entitled to say how much of that one person may take.
    question: Would any great player try less hard for a smaller fortune?
  - id: grassroots
    side: for
    label: investing in the game
    claim: Salary caps free up money for youth and community sport.
    paraphrases:
      - The savings could go to grassroots pitches and coaching.
      - Clubs would invest in academies instead of superstars.
      - Every new television deal gets swallowed by wages and agents.
      - There would be more left for the women's team and the lower leagues.
    paths:
      - chain: salary caps | + encourage | youth development | + creates | opportunities for children
        because: growing talent becomes the best way to gain an edge
        starts: topic
        ends: good
      - chain: salary caps | + free up | club income | + pays for | women's and youth teams
        because: each new television deal is no longer swallowed by the first team
        starts: topic
        ends: good
    impact: A small part of one star's wage would keep pitches open and coaches paid for children across a city.
    rebuttals:
      - kind: deny
        text: Nothing in a wage cap sends the savings to youth sport. Owners can simply keep them.
      - kind: turn
        text: A cap makes an academy less worth running. Why raise a generation of stars when you will not be allowed to pay enough to keep them?
    defence: Owners still want to win. When they cannot buy a finished star, the young player they trained is the best bargain left.
    question: How much of the next television deal will reach a children's pitch if wages can rise without limit?
  - id: skill
    side: for
    label: winning on merit
    claim: Salary caps make success depend on good coaching and judgement.
    principle: merit/first
    paraphrases:
      - Trophies should be earned by smart management.
      - With equal budgets the best-run team wins.
      - Sport shouldn't be a contest between billionaires' wallets.
      - Scouting and tactics would matter more than an oil-rich owner.
    paths:
      - chain: salary caps | + reward | good coaching | + improves | standards of play
        because: a club cannot cover its mistakes by signing another star
        starts: topic
        ends: good
      - chain: salary caps | + reward | clever scouting | + uncovers | overlooked talent
        because: the only way to get ahead is to find a bargain
        starts: topic
        ends: good
    impact: A medal should tell you who did the best work. Players and coaches lose that when the table is settled by a takeover.
    rebuttals:
      - kind: deny
        text: Money already fails without good judgement. Plenty of costly squads win nothing, while clever small clubs finish above them.
      - kind: turn
        text: Building a huge following is good management too. A cap takes away the reward, and lets a lazy club keep pace without earning anything.
    defence: A rich club can get three signings wrong and buy a fourth. A clever poor one gets everything right, and then has its team bought from under it.
    question: If the giants are so well run, why should they fear an equal budget?
  - id: state-owners
    side: for
    label: clubs owned by states
    claim: Salary caps stop states and oligarchs from using clubs to buy influence.
    principle: market-power/first
    paraphrases:
      - Nobody can compete with an oil state.
      - Look at Manchester City and PSG.
      - It would put an end to sportswashing.
    paths:
      - chain: salary caps | - deter | sportswashing | + hides | human rights abuses
        because: a bottomless fortune can no longer guarantee trophies
        starts: topic
        ends: bad
    impact: A club that a town built over a century becomes a government's advertisement. Its rivals must then find a government of their own.
    example: Paris Saint-Germain came to dominate French football after Qatar bought the club.
    rebuttals:
      - kind: deny
        text: A state that wants prestige can buy stadiums, coaches and whole tournaments. Capping the players' pay just makes its advertisement cheaper.
      - kind: shrink
        text: If some owners are unfit, bar them with an ownership test. There is no need to cut the pay of every player at every other club.
    defence: A regime buys a club in order to be seen winning. Take away the certainty of that, and most of the attraction has gone.
    question: How is a club that lives on ticket sales meant to outbid a country?
  - id: keep-heroes
    side: for
    label: keeping local heroes
    claim: Salary caps let small clubs keep the stars that they develop.
    principle: market-power/first
    paraphrases:
      - Every good player gets poached after one season.
      - Smaller teams are just feeder clubs now.
      - Ajax and Monaco were stripped as soon as they did well.
    paths:
      - chain: salary caps | - limit | raids on small clubs | - break up | home-grown teams
        because: the giants have no room left to treble a player's wages
        starts: topic
        ends: good
    impact: A child in a small city should be able to buy a shirt without knowing that the name on it will be gone by summer.
    example: Monaco's title-winning side was sold off to richer clubs within a couple of seasons.
    rebuttals:
      - kind: deny
        text: When the pay is the same everywhere, a star picks the famous club in the glamorous city. A cap removes the one thing that a small club could offer to keep him.
      - kind: turn
        text: Selling a star is how a small club pays for its academy and its next five seasons. Stop the giants from buying, and that money stops flowing down.
    defence: A famous club can fit only a few stars under its limit. The rest must play somewhere else, and many will stay where they are loved.
    question: What is the point of raising a great player if he is certain to be taken from you?
  - id: hoarding
    side: for
    label: stars on the bench
    claim: Salary caps stop rich clubs from stockpiling players who rarely play.
    principle: merit/first
    paraphrases:
      - World-class talent is rotting on the bench.
      - Chelsea sign players just so nobody else can have them.
      - Young stars take the money and never get a game.
    paths:
      - chain: salary caps | - discourage | stockpiling players | - wastes | sporting talent
        because: every highly paid substitute uses up room needed for a starter
        starts: topic
        ends: good
    impact: A career lasts about ten years. Fans lose the chance to watch some of the best players alive, because they are someone's insurance.
    rebuttals:
      - kind: shrink
        text: Limits on squad size and loans deal with stockpiling directly. They do it without touching anybody's pay.
      - kind: turn
        text: Top teams play twice a week and need deep squads. Thin them out, and the stars are played until they break.
    defence: A squad limit still lets one club own two complete teams of internationals. Only a limit on wages sends the second eleven out to play against the first.
    question: Who gains when a player who would star anywhere else spends his best years as a substitute?
  - id: league-value
    side: for
    label: a league worth watching
    claim: A capped league earns more, because more of its matches matter.
    paraphrases:
      - Close contests bring bigger TV deals.
      - The NFL has a cap and it's the richest league on earth.
      - Players end up better off because the whole pie grows.
    paths:
      - chain: salary caps | + produce | close contests | + attract | broadcasting income
        because: squads of similar cost are hard to tell apart on the day
        starts: topic
        ends: good
    impact: Clubs are rivals on the pitch and partners in selling the contest. When that sells better, there is more for every player and every town.
    example: The NFL has a strict cap, and earns more than any other sports league.
    rebuttals:
      - kind: deny
        text: Audiences flock to superteams and dynasties. The Premier League and Real Madrid conquered the world with no cap to level them.
      - kind: shrink
        text: American football is rich because it has a huge home market and no foreign rival. It was already the country's favourite sport before it had a cap.
    defence: The Premier League sells because it shares its television money and has several contenders. Leagues with one permanent champion struggle to sell their rights.
    question: Who pays to watch a season whose winner is known before it starts?
  - id: market-worth
    side: against
    label: the right to earn
    claim: Athletes have a right to earn whatever clubs will freely pay them.
    principle: wealth-distribution/second
    paraphrases:
      - Let the free market decide what a player is worth.
      - We don't cap actors, singers or bankers.
      - Careers are short and they must earn while they can.
      - They worked all their lives for that talent and deserve the reward.
    paths:
      - chain: salary caps | - cut | peak earnings | + provide | security after retirement
        because: an athlete's few best years are sold below their value
        starts: topic
        ends: good
    impact: An athlete gives up a childhood for a career that one injury can end. Earnings denied in those few years can never be made up.
    rebuttals:
      - kind: deny
        text: Sport is not an ordinary market, because a club needs strong rivals to have anything to sell. A player's worth depends on the league that the cap protects.
      - kind: outweigh
        text: A star under a cap is still rich for life. The right to be a little richer counts for less than a contest that millions can believe in.
    defence: If rival firms in any other trade agreed to hold down wages, we would call it a cartel. Being well paid does not cancel the right to bargain.
    question: Why cap the player's income and not the owner's?
  - id: owners
    side: against
    label: enriching the owners
    claim: Salary caps move money from players to wealthy owners.
    principle: workers-rights/first
    paraphrases:
      - The billionaires just pocket the difference.
      - A cap is wage suppression by the bosses.
      - Revenue stays the same and the people who earn it get less.
      - That is why players' unions go on strike against caps.
    paths:
      - chain: salary caps | - weaken | players' bargaining power | + secures | fair pay
        because: a rival employer is forbidden to make a better offer
        starts: topic
        ends: good
      - chain: salary caps | + swell | owners' profits | + widen | inequality
        because: ticket and television income keeps rising while wages cannot
        starts: topic
        ends: bad
    impact: Stars will still get their deals. The ordinary squad player, with only a few seasons to earn, is the one squeezed to make the sums fit.
    example: The NHL's owners cancelled a whole season in a lockout to get a salary cap.
    rebuttals:
      - kind: deny
        text: A cap need not enrich owners. It can come with a wage floor and a guaranteed share of revenue, so that players gain whenever the league does.
      - kind: shrink
        text: Many clubs have no profit for an owner to pocket. For them a cap only turns a dangerous loss into breaking even.
    defence: Owners would not shut down a season to win a rule that left them paying the same. The guaranteed share is less than open bidding would give.
    question: If caps are good for players, why is it always the owners who demand them?
  - id: talent-drain
    side: against
    label: losing stars abroad
    claim: A salary cap would drive the best players to uncapped leagues.
    paraphrases:
      - The stars would just move overseas.
      - It only works if every country does it.
      - Our clubs could not compete in Europe.
      - Saudi teams would snap up all the talent.
    paths:
      - chain: salary caps | + cause | an exodus of talent | - weakens | domestic leagues
        because: foreign clubs remain free to offer far more
        starts: topic
        ends: good
      - chain: salary caps | + lead to | defeats by foreign clubs | - drain | a league's prestige
        because: rivals abroad can still field the best squad that money buys
        starts: topic
        ends: good
    impact: Broadcasters follow the stars, so fans get a poorer league with less money for every club in it.
    example: English rugby has lost leading internationals to French clubs that can pay more.
    rebuttals:
      - kind: shrink
        text: Rich foreign leagues have only so many places, and the best players want the great trophies and crowds. Most of those who leave for cash are past their peak.
      - kind: deny
        text: A cap need not stop at one border. Governing bodies can make it a condition of entering the international competitions that every big club wants.
    defence: Caps hold in American football because its players have nowhere comparable to go. In a global sport, one rich league staying out is enough.
    question: Why would a star stay for half of what is on offer abroad?
  - id: evasion
    side: against
    label: hidden payments
    claim: Rich clubs would get round a salary cap with hidden payments.
    principle: enforceability/second
    paraphrases:
      - Teams always find loopholes.
      - They will pay through fake sponsorships and image rights.
      - A cap is impossible to police.
      - It rewards whoever has the most creative accountants.
    paths:
      - chain: salary caps | + encourage | secret payments | - erode | trust in sport
        because: a wealthy owner can route wages through friendly companies
        starts: topic
        ends: good
      - chain: salary caps | + lead to | stripped titles | - destroy | faith in results
        because: hidden wages come to light years after the trophy is lifted
        starts: topic
        ends: good
    impact: Honest clubs lose to dishonest ones, and fans find out years later that the final they watched was a fraud.
    example: Melbourne Storm were stripped of two titles for hiding payments to players.
    rebuttals:
      - kind: deny
        text: Hidden wages leave a trail, and clubs do get caught. Saracens were relegated for breaking rugby's cap, which is a risk few owners will run.
      - kind: shrink
        text: A club might hide a few side deals, but it cannot hide a second payroll. Even a leaky cap narrows the gap enormously.
    defence: The clubs that were caught had been lifting trophies for years first. A league's auditors cannot follow every company that a billionaire's friends own.
    question: How would you prove that a star's sponsorship deal was really a wage?
  - id: broken-teams
    side: against
    label: breaking up great teams
    claim: Salary caps force successful clubs to break up their teams.
    paraphrases:
      - A cap punishes success.
      - Fan favourites get traded just to make the numbers fit.
      - You end up with mediocrity and no dynasties.
      - Clubs can't keep the stars they developed.
    paths:
      - chain: salary caps | + increase | player turnover | - weakens | fan loyalty
        because: champions earn pay rises that no longer fit under the limit
        starts: topic
        ends: good
      - chain: salary caps | - force out | long-serving players | + embody | a club's identity
        because: a loyal veteran takes up more of the budget than a newcomer
        starts: topic
        ends: good
    impact: A player wants to stay, the club can pay and the fans adore them. They are sent away regardless, and the sport loses a great side.
    example: The Chicago Blackhawks had to shed several players to meet the cap just after winning the Stanley Cup.
    rebuttals:
      - kind: turn
        text: Without a cap, good teams are broken up all the time. It happens to every small club that has a fine season and is raided by the rich.
      - kind: shrink
        text: Leagues can give allowances for home-grown and long-serving players. Well-run teams have built dynasties under a cap.
    defence: A club that sells by choice gets a fee to rebuild with. A cap forces the loss, and each exemption added to soften it is a loophole for the rich.
    question: Why should a club lose a player for having coached them too well?
  - id: investment
    side: against
    label: deterring investment
    claim: Salary caps discourage the investment that lets ambitious clubs grow.
    principle: price-interference/second
    paraphrases:
      - Why would anyone buy a team if they can't spend on it?
      - A cap locks in the established giants.
      - Challengers have to pay extra to attract players.
      - Less money would come into the sport.
    paths:
      - chain: salary caps | - deter | new investment | + helps | struggling clubs
        because: a backer cannot spend to catch up with famous rivals
        starts: topic
        ends: good
      - chain: salary caps | + entrench | famous clubs | - shut out | new challengers
        because: players offered equal pay will choose the biggest name
        starts: topic
        ends: good
    impact: When wages are equal, players choose the famous name and the big city. An unfashionable town loses its one way of tempting them.
    example: Blackburn Rovers won the Premier League after a local businessman paid for a new team.
    rebuttals:
      - kind: turn
        text: Investors like costs that they can predict. Teams in capped American leagues are among the most valuable in the world.
      - kind: outweigh
        text: For each club lifted by a rich backer, dozens fall further behind. Waiting for a billionaire is no fair route to success.
    defence: A cap attracts the owner who wants a safe profit. It turns away the one who wants to put money in and build a winner.
    question: How does an unfashionable club sign a star if it may not offer more?
  - id: squad-players
    side: against
    label: squeezing the ordinary player
    claim: A salary cap squeezes ordinary players while the stars still get paid.
    principle: workers-rights/first
    paraphrases:
      - Veterans get cut for cheap rookies.
      - The superstar takes his share and the rest fight for scraps.
      - It's the journeymen who lose out and not the millionaires.
    paths:
      - chain: salary caps | + force | cuts to squad players | - shorten | ordinary careers
        because: a club pays its star first and saves on everyone else
        starts: topic
        ends: good
    impact: Most professionals are not famous and are finished by their early thirties. They are the ones released to make the sums work.
    example: NFL teams routinely release experienced players to make room under the cap.
    rebuttals:
      - kind: deny
        text: A cap comes with a minimum wage and a minimum spend, and it can limit what any one star takes. Basketball's ordinary players have done very well from that.
      - kind: outweigh
        text: The squad player's real nightmare is a club that goes bust and stops paying him. A slightly smaller wage that always arrives is the better deal.
    defence: A minimum wage for veterans just makes them dearer than a newcomer. Under a fixed total, every pound for one player is taken from a teammate.
    question: When a club is over the limit, do you think it drops its superstar or its reserve defender?
  - id: mediocrity
    side: against
    label: levelling down
    claim: Salary caps level the best teams down and make sport mediocre.
    paraphrases:
      - Fans want to see superteams.
      - We'd never have had Messi, Suarez and Neymar together.
      - Dynasties and underdogs are what make sport exciting.
    paths:
      - chain: salary caps | - prevent | truly great teams | + inspire | new fans
        because: no club can afford to put the best players side by side
        starts: topic
        ends: good
    impact: People remember the great sides for fifty years, and the day that someone beat them. Nobody remembers a season in which everyone was average.
    rebuttals:
      - kind: deny
        text: Capped leagues still have dynasties, such as the Patriots and the Warriors. They were built by judgement, which makes them more admirable.
      - kind: outweigh
        text: A superteam is fun for its own fans and for a few big nights. Everyone else gets a season of foregone conclusions.
    defence: Those dynasties relied on stars being paid less than they were worth. And a cap is designed to pull such teams apart, so you cannot take credit when it fails to.
    question: Would football have been better if the great Barcelona side had never been allowed to exist?
  - id: open-leagues
    side: against
    label: promotion and relegation
    claim: One salary cap cannot fit leagues with promotion and relegation.
    principle: enforceability/second
    paraphrases:
      - Caps only work in closed American leagues with a draft.
      - Set it high and it's meaningless, set it low and you cripple the big clubs.
      - What happens to the contracts when a team goes down?
    paths:
      - chain: salary caps | + encourage | closed leagues | - shut out | ambitious small clubs
        because: owners will only accept equal squads if nobody can be relegated
        starts: topic
        ends: good
    impact: Make all the squads equal, and any giant can go down in a bad year. Their owners will answer by pulling up the ladder.
    rebuttals:
      - kind: deny
        text: English and French rugby both brought in caps alongside relegation. Each division has its own limit, and contracts adjust when a club moves.
      - kind: turn
        text: Relegation is what makes clubs gamble on wages that they cannot afford. An open league needs a cap more than a closed one does.
    defence: English rugby went on to suspend relegation, and lost clubs to bankruptcy all the same. A limit that suits the top club means nothing to the bottom one.
    question: What single figure would restrain Real Madrid and mean anything to a newly promoted village side?
  - id: cartel
    side: against
    label: an employers' cartel
    claim: A salary cap is wage-fixing that players will fight in court and by striking.
    principle: price-interference/second
    paraphrases:
      - In any other industry that's an illegal cartel.
      - The NHL lost a whole season over the cap.
      - It breaks competition law and the unions won't accept it.
    paths:
      - chain: salary caps | + provoke | strikes and lockouts | - wipe out | whole seasons
        because: owners and players must fight over one figure for the entire league
        starts: topic
        ends: good
    impact: Fans lose their sport, and stadium workers lose their wages, while lawyers argue over a percentage.
    example: Ice hockey's NHL cancelled an entire season in a dispute over a salary cap.
    rebuttals:
      - kind: deny
        text: A cap that is negotiated with the players' union is lawful, and several have lasted for decades. Baseball has no cap, and it lost a World Series to a strike.
      - kind: shrink
        text: Sport is unlike other trades, because a club needs its rivals to survive. The law already allows it transfer windows and squad limits for that reason.
    defence: That baseball strike was against a proposed cap. Unions sign these deals after being locked out, and the fight returns each time the deal expires.
    question: Would you let hospitals agree among themselves on the most that they will pay their nurses?
  - id: nfl
    side: for
    answer_only: true
    label: the American example
    claim: Capped leagues already produce a wider range of champions.
    paraphrases:
      - In the NFL any team can win on any given Sunday.
      - The NBA and NHL have caps and they work.
      - Compare that with Bayern winning eleven in a row.
    rebuttals:
      - text: Those leagues also have drafts, shared income and knockout play-offs, which do most of the shuffling. Baseball has had as wide a spread of champions with no cap at all.
  - id: revenue-share
    side: for
    answer_only: true
    label: a guaranteed share for players
    claim: A cap tied to revenue, with a floor, protects the players.
    paraphrases:
      - Players would be guaranteed half the league's income.
      - There'd be a minimum spend so owners can't pocket it.
      - The union negotiates it so it's fair.
    rebuttals:
      - text: If players were going to get as much as a free market pays, owners would not want the cap. And a spending floor forces the poorest clubs to pay wages that they cannot afford.
  - id: worldwide
    side: for
    answer_only: true
    label: one cap across borders
    claim: A cap set by an international body would leave players nowhere to run.
    paraphrases:
      - UEFA or FIFA could apply it everywhere.
      - All the big leagues would sign up together.
      - It would be a global cap.
    rebuttals:
      - text: No one figure can suit England, Portugal and Brazil, with their different incomes and taxes. And every league gains by being the one that stays out, as a Saudi league gladly would.
  - id: stars-stay
    side: for
    answer_only: true
    label: why stars would stay
    claim: The best players would stay for trophies and prestige.
    paraphrases:
      - Nobody dreams of playing in the Saudi league.
      - China threw money around and it fizzled out.
      - Only ageing stars leave for the cash.
    rebuttals:
      - text: Prestige follows the players, and the players follow the pay. Italy had the glamorous league until England could offer more, and it took only a few years to change.
  - id: audits
    side: for
    answer_only: true
    label: catching the cheats
    claim: Audits and harsh penalties can enforce a salary cap.
    paraphrases:
      - Saracens got caught and relegated.
      - Melbourne Storm were stripped of their titles.
      - Dock points and clubs will soon stop cheating.
    rebuttals:
      - text: Those clubs cheated for years and lifted the trophies before anyone knew, and they were caught by leaks. Against owners with states and armies of lawyers behind them, an auditor has even less chance.
  - id: still-rich
    side: for
    answer_only: true
    label: still millionaires
    claim: Capped athletes would still be extremely well paid.
    paraphrases:
      - Nobody will starve on five million a year.
      - They won't try any less hard.
      - A short career is no problem when you earn a lifetime's pay in a month.
    rebuttals:
      - text: The money that they lose goes to owners who are far richer still. Being well paid does not cancel your right to the value of your work, and most professionals are nowhere near millions.
  - id: nurses
    side: for
    answer_only: true
    label: footballers and nurses
    claim: It is wrong that athletes earn so much more than essential workers.
    paraphrases:
      - A footballer makes more in a day than a nurse does in a year.
      - They only kick a ball.
      - What message does that send to kids?
    rebuttals:
      - text: Not a penny taken from a striker would reach a nurse, since it stays with the club's owner. His wage is heavily taxed, and that tax does pay for nurses.
  - id: ffp-failed
    side: for
    answer_only: true
    label: the failure of spending rules
    claim: Existing spending rules have failed, so we need a hard cap.
    paraphrases:
      - Financial Fair Play is a joke.
      - Linking spending to revenue just protects the big clubs.
      - Rich owners simply pay the luxury tax.
    rebuttals:
      - text: Those rules struggle because rich clubs disguise their money and outlast the regulator in court. A hard cap relies on the same regulator reading the same accounts, with more to be gained by cheating.
  - id: formula-one
    side: for
    answer_only: true
    label: Formula One's cost cap
    claim: Spending limits have worked outside American sport.
    paraphrases:
      - Formula One's cost cap closed up the field.
      - The IPL gives every team the same purse.
      - Aussie rules and rugby league have had caps for years.
    rebuttals:
      - text: Each of those is the only top competition of its kind, so its stars have nowhere else to go. Formula One even leaves drivers' salaries out of its cap.
  - id: leicester
    side: for
    answer_only: true
    label: the one-off miracle
    claim: Without a cap, wage bills all but decide the league table.
    paraphrases:
      - Leicester was a five-thousand-to-one fluke.
      - The same few clubs win every year.
      - Show me the payroll and I'll tell you who finishes top.
    rebuttals:
      - text: Good players cost more, so wages and results will always go together. Well-run small clubs still beat wasteful giants every season, and sharing television money would narrow the gap without docking anyone's pay.
  - id: marquee
    side: for
    answer_only: true
    label: exceptions for stars
    claim: A flexible cap can leave room for stars and loyal players.
    paraphrases:
      - Allow one marquee player outside the cap.
      - Home-grown players wouldn't count.
      - Use a soft cap like the NBA's.
    rebuttals:
      - text: Every exception is a door that only the rich clubs can afford to walk through. You end up with the same gap as before, and a rulebook that needs a lawyer to follow it.
  - id: agents
    side: for
    answer_only: true
    label: agents and spiralling fees
    claim: Salary caps would end the bidding wars that enrich agents.
    paraphrases:
      - Agents take hundreds of millions out of the game.
      - Transfer fees and wages are a bubble.
      - Every record deal drags up everyone else's demands.
    rebuttals:
      - text: Cap the wage, and clubs will bid with transfer fees and side deals, which is where agents thrive. If agents take too much, limit their commission.
  - id: luxury-tax
    side: against
    answer_only: true
    label: a luxury tax instead
    claim: A luxury tax or shared revenue would balance leagues better than a cap.
    paraphrases:
      - Let clubs overspend and pay the smaller ones for it.
      - Split the TV money equally.
      - Baseball manages with a tax and no cap.
    rebuttals:
      - text: To an owner with a bottomless fortune, a tax is just the price of the trophy. Shared money helps only if the giants cannot outbid it, and that takes a limit.
  - id: ffp-enough
    side: against
    answer_only: true
    label: living within their means
    claim: Rules that tie spending to income already protect clubs.
    paraphrases:
      - We have Financial Fair Play for that.
      - Let each club spend what it earns.
      - Badly run clubs should just be allowed to fail.
    rebuttals:
      - text: Tying wages to income tells the biggest clubs that they may outspend the rest for ever. And when a club gambles and fails, the owner walks away while the town loses its team.
  - id: actors
    side: against
    answer_only: true
    label: actors and bankers
    claim: We do not cap anyone else's pay, so athletes should not be singled out.
    paraphrases:
      - Nobody limits what Taylor Swift earns.
      - Why not cap CEOs and film stars?
      - It's only resented because working-class kids get rich.
    rebuttals:
      - text: A singer does not need an evenly matched rival in order to put on a show, and a team does. Sport already limits squads, weights and engines for the sake of the contest.
  - id: short-career
    side: against
    answer_only: true
    label: short and risky careers
    claim: Athletes need high pay because their careers are short and dangerous.
    paraphrases:
      - One injury and it's all over.
      - They retire at thirty-five with wrecked knees.
      - They gave up their childhood and education for this.
    rebuttals:
      - text: A capped star still earns in a few seasons more than most people do in a lifetime. The player who really needs protecting is lower down, and he needs a pension and a club that stays solvent.
  - id: prices-demand
    side: against
    answer_only: true
    label: what sets ticket prices
    claim: Ticket prices follow demand, so a cap would not lower them.
    paraphrases:
      - Owners will charge whatever fans will pay.
      - NFL tickets cost a fortune even with a cap.
      - The savings will never reach supporters.
    rebuttals:
      - text: Clubs justify every rise by saying that they must keep up with their rivals' wages, and many fans accept it for that reason. A cap removes the excuse, and the league can make a price freeze part of the deal.
  - id: dynasties
    side: against
    answer_only: true
    label: dynasties under a cap
    claim: Capped leagues are still dominated by a few teams.
    paraphrases:
      - The Patriots and the Chiefs kept winning.
      - The Warriors built a superteam under the cap.
      - Some NFL teams have been terrible for decades.
    rebuttals:
      - text: Those teams won by choosing and coaching better, and came from places such as Kansas City. I want an equal chance for every club, and what each does with it is up to them.
  - id: underdogs
    side: against
    answer_only: true
    label: upsets without a cap
    claim: Money does not guarantee success, so a cap is unnecessary.
    paraphrases:
      - Leicester won the league.
      - Manchester United spend a fortune and get nowhere.
      - Brighton and Brentford compete on small budgets.
    rebuttals:
      - text: Everyone names Leicester because it happened once in a generation. A rich club can waste its money, but a poor one has to be perfect, and then its best players are bought.
  - id: other-spending
    side: against
    answer_only: true
    label: spending on everything else
    claim: Rich clubs would simply spend their advantage on other things.
    paraphrases:
      - They'll buy the best coaches and training grounds.
      - Stars will pick big cities for the endorsements.
      - The money just moves to transfer fees.
    rebuttals:
      - text: A fine training ground helps a little, and having all the best players decides the title. If the money goes into academies and stadiums, the sport at least has something lasting to show for it.
  - id: fans-happy
    side: against
    answer_only: true
    label: a sport that is thriving
    claim: Uncapped leagues are more popular than ever.
    paraphrases:
      - The Premier League is watched all over the world.
      - Stadiums are full so what's the problem?
      - If it isn't broken don't fix it.
    rebuttals:
      - text: A few clubs at the top are thriving, while many below them lose money every year trying to keep up. Ask the supporters of Bury whether anything is broken.
  - id: motivation
    side: against
    answer_only: true
    label: the reward for excellence
    claim: Capping pay would weaken athletes' drive to excel.
    paraphrases:
      - Why train harder if you can't earn more?
      - Talented kids will pick another sport.
      - The best deserve to be rewarded for being the best.
    rebuttals:
      - text: A team cap still pays the best players the most, and it is still a fortune. Nobody who has watched a Super Bowl thinks that those players have stopped trying.
  - id: rugby-bust
    side: against
    answer_only: true
    label: clubs that failed anyway
    claim: Salary caps have not stopped clubs from going bust.
    paraphrases:
      - Wasps and Worcester collapsed under rugby's cap.
      - Clubs treat the limit as a target.
      - Bad owners ruin teams and not wages.
    rebuttals:
      - text: Rugby's cap was set above what its clubs earned, and was full of exemptions. That calls for a limit tied to the league's real income, since with none they would have sunk sooner.
  - id: tax-and-charity
    side: against
    answer_only: true
    label: what high earners give back
    claim: High salaries in sport benefit the wider public.
    paraphrases:
      - Footballers pay huge amounts of tax.
      - Sadio Mane built a hospital in his village.
      - Players support whole families and foundations back home.
    rebuttals:
      - text: A capped star is still rich enough to be generous. And the money does not vanish, since it is taxed and spent when it goes to other staff, academies and grounds.
