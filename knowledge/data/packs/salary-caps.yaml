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
    impact: A medal should tell you who did the best work. Players and coaches lose that when the table is settled by a takeover.
    rebuttals:
      - kind: deny
        text: Money already fails without good judgement. Plenty of costly squads win nothing, while clever small clubs finish above them.
      - kind: turn
        text: Building a huge following is good management too. A cap takes away the reward, and lets a lazy club keep pace without earning anything.
    defence: A rich club can get three signings wrong and buy a fourth. A clever poor one gets everything right, and then has its team bought from under it.
    question: If the giants are so well run, why should they fear an equal budget?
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
    impact: When wages are equal, players choose the famous name and the big city. An unfashionable town loses its one way of tempting them.
    example: Blackburn Rovers won the Premier League after a local businessman paid for a new team.
    rebuttals:
      - kind: turn
        text: Investors like costs that they can predict. Teams in capped American leagues are among the most valuable in the world.
      - kind: outweigh
        text: For each club lifted by a rich backer, dozens fall further behind. Waiting for a billionaire is no fair route to success.
    defence: A cap attracts the owner who wants a safe profit. It turns away the one who wants to put money in and build a winner.
    question: How does an unfashionable club sign a star if it may not offer more?
