format: 1
id: executive-pay
motion: We should cap executive pay
same: [We should introduce a maximum wage, We should cap CEO pay, We should limit executive compensation, We should cap the salaries of chief executives, We should set a maximum pay ratio between bosses and workers, We should put a legal limit on top pay, We should cap executive salaries and bonuses, There should be a maximum wage, We support a cap on executive pay, A maximum wage does more good than harm]
opposite: [We oppose a maximum wage, We oppose caps on executive pay, Companies should be free to pay executives whatever they like, A maximum wage does more harm than good]
author: model-written
points:
  - id: undeserved
    side: for
    label: what bosses deserve
    claim: No executive contributes enough to deserve hundreds of times a worker's pay.
    principle: merit/second
    paraphrases:
      - Nobody works hundreds of times harder than their staff.
      - The boss makes in days what employees make in a year.
      - The whole workforce creates the profit and one person takes the credit.
      - CEOs get bonuses for a rising market they had nothing to do with.
    paths:
      - chain: capping executive pay | - limits | rewards for luck | - undermine | fair pay
        because: a rising stock market can no longer multiply a boss's package
        starts: motion
        ends: good
    impact: Thousands of people make a company succeed. Paying one of them a fortune while the rest struggle with rent denies the others their part in it.
    rebuttals:
      - kind: deny
        text: Pay reflects what rides on the job, not how tiring it is. In a huge company, one slightly better decision is worth more than the chief executive's whole package.
      - kind: outweigh
        text: Plenty of people are paid more than they seem to deserve, from singers to strikers. That is less dangerous than letting ministers decide what each of us is worth.
    defence: Much rides on the job, but that does not show that this person does it better than their deputy would. When oil prices rise, oil bosses get richer without having decided anything.
    question: Bosses once ran great companies on a far smaller multiple of their workers' pay, so what have they become so much better at?
  - id: lift-wages
    side: for
    label: lifting workers' pay
    claim: Tying top pay to workers' pay gives bosses a reason to raise wages.
    principle: workers-rights/first
    paraphrases:
      - That money should go to the staff instead.
      - If the CEO wants a rise, the cleaners get one first.
      - Executive salaries have soared while wages stagnate.
      - A pay ratio makes firms share their success.
    paths:
      - chain: capping executive pay | + encourages | fair wages | - reduce | poverty
        because: a boss can only earn more by paying staff more
        starts: motion
        ends: bad
      - chain: capping executive pay | - discourages | wage cuts | - lower | living standards
        because: squeezing the staff would shrink the boss's own packet
        starts: motion
        ends: good
    impact: The person with most say over a warehouse worker's wage would for once gain by raising it.
    example: The Mondragon co-operatives in Spain limit top pay to a small multiple of the lowest wage.
    rebuttals:
      - kind: shrink
        text: Spread a chief executive's package across a large workforce and each person gets small change. Shareholders will pocket the saving before they raise the whole wage bill.
      - kind: turn
        text: The quickest way to improve a pay ratio is to get rid of the lowest paid. Cleaners will be outsourced, and lose the benefits that they had.
    defence: The gain comes from changing what the boss wants, not from sharing out one salary. Count contractors in the ratio, and raising pay is the only route left.
    question: Why should a chief executive earn a bonus for holding everyone else's wages down?
  - id: rigged-boards
    side: for
    label: cosy pay committees
    claim: Executive pay is set by friendly boards and not by a real market.
    principle: price-interference/first
    paraphrases:
      - Bosses sit on each other's remuneration committees.
      - They basically decide their own salaries.
      - Even failed CEOs leave with golden parachutes.
      - Every board wants to pay above average, so it spirals.
    paths:
      - chain: capping executive pay | - curbs | boardroom self-dealing | - drains | pension savings
        because: friendly directors can no longer award whatever is asked
        starts: motion
        ends: good
      - chain: capping executive pay | - curbs | boardroom favours | - weaken | oversight of bosses
        because: directors have no giant rises left to trade with each other
        starts: motion
        ends: good
    impact: Directors are being generous with other people's money, and much of it belongs to ordinary savers who never get asked.
    rebuttals:
      - kind: deny
        text: Private owners who bargain with their own money pay executives just as handsomely. That points to scarce skill, not to friendly boards.
      - kind: shrink
        text: If boards are too cosy, give shareholders a binding vote. A cap hits the well-earned package along with the rigged one.
    defence: Shareholder votes are cast by fund managers who are paid the same way, and they nearly always say yes. Once boards inflate the going rate, every other employer has to match it.
    question: In what real market do you get paid millions for being sacked?
  - id: reckless-bonuses
    side: for
    label: reckless bonuses
    claim: Unlimited bonuses tempt executives to gamble with their company's future.
    principle: risk/second
    paraphrases:
      - Bonus culture caused the banking crash.
      - Bosses chase the share price and forget the long term.
      - They cut investment and buy back stock to hit their targets.
      - They keep the winnings and we pay for the bailout.
    paths:
      - chain: capping executive pay | - discourages | reckless risk-taking | + causes | company failures
        because: one lucky year can no longer bring a lifetime's fortune
        starts: motion
        ends: bad
      - chain: capping executive pay | - discourages | false accounting | + causes | corporate collapses
        because: hitting a profit target no longer unlocks a fortune
        starts: motion
        ends: bad
    impact: When the bet fails, the executive keeps the earlier bonuses. The staff lose their jobs and the taxpayer clears up.
    example: The heads of Lehman Brothers were paid fortunes in the years before the bank collapsed.
    rebuttals:
      - kind: deny
        text: Recklessness comes from how a bonus is timed, not from its size. Pay in shares locked away for years, and a larger award makes a boss more careful.
      - kind: turn
        text: Cap the total and executives will take it all as fixed salary. Then they lose nothing when their gamble sinks the firm.
    defence: Locked shares still offer a vast prize for winning and a comfortable life for losing. Shrink the prize, and keeping a good job for years becomes the better bet.
    question: If one good year could make you rich for life, how much would you care about the tenth?
  - id: inequality
    side: for
    label: runaway top incomes
    claim: Runaway executive pay drives the inequality that pulls society apart.
    principle: wealth-distribution/first
    paraphrases:
      - A maximum wage would narrow the gap between rich and poor.
      - Nobody needs that many millions a year.
      - Fat cat salaries make people feel that the system is rigged.
      - Bosses live in a different world from the rest of us.
    paths:
      - chain: capping executive pay | - reduces | inequality | - erodes | social cohesion
        because: top salaries stop racing away from ordinary ones
        starts: motion
        ends: good
      - chain: capping executive pay | - limits | dynastic wealth | - blocks | social mobility
        because: top managers have smaller fortunes to pass to their children
        starts: motion
        ends: good
    impact: The people who run the economy stop sharing schools, hospitals or worries with those who work in it, and their money buys them a louder voice in politics.
    rebuttals:
      - kind: shrink
        text: The great fortunes come from owning companies, not from managing them. A pay cap leaves founders, heirs and landlords exactly where they were.
      - kind: turn
        text: Whatever is not paid to executives stays with shareholders, the biggest of whom are richer still. You would move money from a top employee to a billionaire owner.
    defence: The chief executive's package sets the scale for whole layers of managers and advisers. Bring it down and the top of the income ladder comes down with it.
    question: What does another million do for someone who already gets ten?
  - id: morale
    side: for
    label: staff morale
    claim: Huge pay gaps inside a company destroy the goodwill of its staff.
    paraphrases:
      - Why try hard when the boss takes all the reward?
      - Workers resent a pay freeze when the CEO gets a bonus.
      - Firms with fairer pay have more loyal employees.
      - Fat bonuses at the top provoke strikes and resignations.
    paths:
      - chain: capping executive pay | + lifts | staff morale | + raises | productivity
        because: employees can see that rewards are shared
        starts: motion
        ends: good
      - chain: capping executive pay | - eases | workplace resentment | + fuels | strikes
        because: staff stop seeing record bonuses beside their own pay freeze
        starts: motion
        ends: bad
    impact: A firm runs on effort that no contract can demand. Once people feel taken for fools, they do the minimum or leave.
    rebuttals:
      - kind: deny
        text: Staff compare their pay with the next desk and with the firm down the road. Cutting the salary of someone they have never met will not make them like their jobs.
      - kind: shrink
        text: If a smaller pay gap really gets more out of staff, firms can profit by choosing one. That needs no law.
    defence: Staff notice at once when a bonus is announced in the same month as redundancies. Firms do not fix it because the people who would have to act are the ones collecting.
    question: How can a boss ask for pay restraint in the year that his own package doubles?
  - id: political-power
    side: for
    label: buying political influence
    claim: Vast executive fortunes buy political influence.
    principle: wealth-distribution/first
    paraphrases:
      - Rich CEOs fund campaigns and get the laws they want.
      - That much money in one person's hands is bad for democracy.
      - They use their millions to lobby against workers.
    paths:
      - chain: capping executive pay | - shrinks | political mega-donations | - distort | democracy
        because: bosses have fewer spare millions to hand to parties
        starts: motion
        ends: good
    impact: A chief executive gets dinner with the minister, while his staff get one vote each. The next tax law shows who was heard.
    rebuttals:
      - kind: deny
        text: Lobbying is paid for by companies, and the biggest donors are owners and heirs. A cap on salaries touches none of them.
      - kind: shrink
        text: If the trouble is money in politics, limit donations. That covers every rich person and leaves companies free to hire.
    defence: Money finds a way round donation limits, through think tanks and newspapers. It is safer to stop the fortune piling up.
    question: Do you think that a minister returns a cleaner's call as quickly as her chief executive's?
  - id: investment
    side: for
    label: starved investment
    claim: Huge share awards lead bosses to starve their firms of investment.
    paraphrases:
      - They do buybacks to pump their own stock options.
      - That money should go into research and training.
      - CEOs only care about the next quarter's share price.
    paths:
      - chain: capping executive pay | - discourages | share buybacks | - crowd out | long-term investment
        because: a boss no longer makes a fortune from a brief price rise
        starts: motion
        ends: good
    impact: The executive has cashed out by the time that the products are out of date. The engineers and their town are still there.
    rebuttals:
      - kind: deny
        text: Short-term thinking comes from how pay is timed. Make bosses hold their shares for many years, and a large award makes them more patient.
      - kind: turn
        text: A boss with a big stake in the firm wants it to grow. Cap that stake and he has less reason to begin a hard project that pays off late.
    defence: Boards have been redesigning those awards for decades, and the buybacks have only grown. While the prize is unlimited, people will work the share price.
    question: When a boss can fund a laboratory or lift his own options, which do you expect him to pick?
  - id: failure
    side: for
    label: rewards for failure
    claim: Executives collect fortunes even when they fail.
    principle: merit/second
    paraphrases:
      - They get golden parachutes while staff are laid off.
      - Bankers kept their bonuses after we bailed them out.
      - Water bosses got millions for pumping sewage into rivers.
    paths:
      - chain: capping executive pay | - limits | rewards for failure | - erode | trust in business
        because: no leaving deal can exceed the legal ceiling
        starts: motion
        ends: good
    impact: When a firm goes down, the workers lose their jobs and the taxpayer gets the bill. The one person responsible never needs to work again.
    example: Fred Goodwin left the Royal Bank of Scotland with a huge pension as taxpayers rescued it.
    rebuttals:
      - kind: deny
        text: Rewards for failure call for clawing back the bonus. A cap treats the boss who saved a firm exactly like the one who wrecked it.
      - kind: turn
        text: Under a cap, every executive will demand the maximum as guaranteed salary. Then failure costs them nothing at all.
    defence: Clawback clauses are common and hardly ever used, since boards dread the lawsuit. The only money that we reliably keep is money never handed over.
    question: Which other employee is paid millions for being sacked?
  - id: ratchet
    side: for
    label: the pay spiral
    claim: Only a legal cap can stop companies bidding top pay ever higher.
    principle: price-interference/first
    paraphrases:
      - Every board wants to pay above the average.
      - CEO pay has exploded since the seventies while wages stalled.
      - It's an arms race and no firm can stop alone.
    paths:
      - chain: capping executive pay | - halts | the bidding war | + wastes | company money
        because: no board can outbid a limit that binds every rival
        starts: motion
        ends: bad
    impact: Firms end up with the same people that they would have had anyway, at many times the price. Customers and savers pay the difference.
    rebuttals:
      - kind: deny
        text: Top pay has grown because companies have. A decision that steers a global business is worth more than one that steered a national one.
      - kind: turn
        text: A legal maximum soon becomes the going rate. Every boss who is now below the cap will ask to be raised to it.
    defence: No board will tell the world that its boss is below average, so each aims above the middle. That lifts pay every year, whatever happens to the firm.
    question: How can every company pay above the average without the average rising for ever?
  - id: talent
    side: against
    label: losing the best leaders
    claim: A pay cap would drive the best executives to jobs abroad.
    principle: jobs-and-growth/second
    paraphrases:
      - You have to pay top money to get top talent.
      - There would be a brain drain of managers.
      - The market for CEOs is global.
      - Our companies would be left with second-rate bosses.
    paths:
      - chain: capping executive pay | - drives away | skilled leaders | + protect | jobs
        because: foreign rivals can still offer whatever they like
        starts: motion
        ends: good
      - chain: capping executive pay | - deters | proven managers | - prevent | company failures
        because: nobody takes on a hard rescue for an easy job's wage
        starts: motion
        ends: bad
    impact: The executive will do well anywhere. It is the workforce left under a weaker one who pay for the bad decisions.
    rebuttals:
      - kind: shrink
        text: Most chief executives are promoted from within, and few are ever poached from abroad. For each who leaves there are able deputies eager for the job.
      - kind: deny
        text: The highest paid executives are not reliably the best. Japan has built world-beating manufacturers while paying bosses far less than America does.
    defence: The able deputies get foreign offers too. You lose exactly the people whom others want, and keep those whom nobody tried to hire.
    question: Why would an outstanding manager stay for a fraction of what she is offered next door?
  - id: free-contract
    side: against
    label: the owners' choice
    claim: A company's owners have the right to decide what they pay its leaders.
    principle: big-government/second
    paraphrases:
      - It's the shareholders' money, not the government's.
      - The state has no business setting private salaries.
      - People should be free to earn whatever someone will pay them.
      - Let the market decide what a CEO is worth.
    paths:
      - chain: capping executive pay | + extends | political meddling | - undermines | business confidence
        because: ministers overrule a bargain made with the owners' own money
        starts: motion
        ends: good
    impact: A minimum wage protects someone who cannot bargain. A maximum forbids a deal between willing adults just because others dislike the sum.
    rebuttals:
      - kind: deny
        text: The owners hardly decide pay at all. They are millions of scattered savers, and the package is drawn up by directors close to the person receiving it.
      - kind: outweigh
        text: Company owners enjoy limited liability, which leaves others to bear their unpaid debts. The public may set conditions on pay in return for that privilege.
    defence: Owners can vote out the board or sell their shares whenever they think that they are being cheated. A cap overrules them even when they are delighted with the deal.
    question: If I own a business and think that a manager is worth the money, whom do I wrong by paying it?
  - id: workarounds
    side: against
    label: hidden rewards
    claim: Companies would get round a pay cap with rewards that are harder to see.
    principle: enforceability/second
    paraphrases:
      - They'll just be paid in stock options and perks.
      - Bosses will relabel themselves as consultants.
      - Clever lawyers will find a loophole.
      - The money would be routed through a foreign subsidiary.
    paths:
      - chain: capping executive pay | + encourages | hidden perks | - undermine | transparency
        because: firms still compete for the same few people
        starts: motion
        ends: good
      - chain: capping executive pay | + breeds | avoidance schemes | + waste | company money
        because: lawyers can relabel a salary as a loan or a consulting fee
        starts: motion
        ends: bad
    impact: Executives stay just as rich, and shareholders lose the one published figure that let them object.
    example: When the European Union capped bankers' bonuses, banks raised fixed pay and added new allowances.
    rebuttals:
      - kind: deny
        text: Workarounds thrive when only one kind of pay is capped. Count shares, pensions, fees and perks together, as company accounts already do.
      - kind: shrink
        text: A firm can hide a car or a flat. It cannot hide tens of millions from its auditors and the tax office every year.
    defence: You cannot count a job promised for later, or a cheap stake that soars in value. Try to, and you end up capping ownership as well.
    question: How would your cap treat a boss who takes no salary and is sold a share of the business?
  - id: performance
    side: against
    label: rewarding performance
    claim: Capping pay removes an executive's reason to make the company excel.
    principle: merit/first
    paraphrases:
      - Big rewards drive people to innovate.
      - Once they hit the ceiling, why try any harder?
      - A great CEO adds billions and should share in it.
      - Bonuses line up the boss's interests with the shareholders'.
    paths:
      - chain: capping executive pay | - discourages | innovation | + drives | economic growth
        because: a bold success pays no more than playing safe
        starts: motion
        ends: good
      - chain: capping executive pay | + encourages | coasting | - drags down | company performance
        because: a boss at the ceiling gains nothing from a better year
        starts: motion
        ends: good
    impact: A boss who can be sacked for failure but gains nothing from success will try nothing, and the firm slowly falls behind.
    rebuttals:
      - kind: deny
        text: People who reach the top are driven by pride, power and the wish to win. Generals and surgeons give their best without the hope of a vast bonus.
      - kind: turn
        text: Huge rewards make executives excel at hitting the bonus target. That often means cutting research and buying back shares, which leaves the company weaker.
    defence: Pride can be satisfied by a grand office and a quiet life. A stake in the result is what makes someone drop a pet project or take on a failing firm.
    question: Who would take on a risky rescue when a safe job pays exactly the same?
  - id: tax-instead
    side: against
    label: taxing high pay
    claim: Taxing high pay does more for the public than forbidding it.
    paraphrases:
      - A cap would lose us all the income tax they pay.
      - Just raise the top rate instead.
      - Money saved on the boss goes to shareholders and not to the poor.
      - You can't redistribute a salary that is never paid.
    paths:
      - chain: capping executive pay | - reduces | tax revenue | + funds | public services
        because: top salaries are taxed more heavily than company profits
        starts: motion
        ends: good
      - chain: capping executive pay | - shrinks | income tax receipts | - hold down | public debt
        because: a salary that is never paid can never be taxed
        starts: motion
        ends: bad
    impact: A large part of every huge salary now pays for nurses and teachers. Ban the salary and they lose their share too.
    rebuttals:
      - kind: deny
        text: Money that is not paid to an executive does not disappear. It becomes wages, profit or investment, and those get taxed as well.
      - kind: outweigh
        text: Taxing a huge package leaves all its bad incentives inside the firm. Fairer wages and sounder companies are worth more than the state's cut of the excess.
    defence: Profit is taxed more lightly, and much of it flows to owners abroad. A higher top rate also reaches the star lawyer and the fund manager, whom a boardroom cap would miss.
    question: Would you rather that the extra million went partly to hospitals, or stayed with the shareholders?
  - id: relocation
    side: against
    label: companies moving away
    claim: Companies would move their headquarters abroad to escape a pay cap.
    principle: jobs-and-growth/second
    paraphrases:
      - Multinationals will simply relocate.
      - No foreign business would set up its head office here.
      - Growing firms would list on another stock exchange.
      - We would lose jobs and investment to countries with no limit.
    paths:
      - chain: capping executive pay | - drives away | head offices | + support | local jobs
        because: the people who choose the location are the ones being capped
        starts: motion
        ends: good
      - chain: capping executive pay | - deters | foreign investment | + creates | jobs
        because: managers will not expand into a country that cuts their pay
        starts: motion
        ends: good
    impact: With the head office go the researchers, the accountants and the suppliers, none of whom was anywhere near the cap.
    rebuttals:
      - kind: shrink
        text: A supermarket, a water company or a railway cannot take its customers abroad. Even if a boardroom moves, the shops and most of the jobs stay.
      - kind: deny
        text: Moving a headquarters is costly and usually needs the shareholders' consent. They will hardly vote to uproot the company so that they can be charged more for its managers.
    defence: A board will always find a business reason to give the shareholders. And the next great company need not move at all, since it can just start somewhere else.
    question: Why would a board put its head office in the one country that limits the board's own pay?
  - id: outsourcing
    side: against
    label: outsourcing the low-paid
    claim: A pay ratio would push firms to shed their lowest-paid staff.
    principle: enforceability/second
    paraphrases:
      - They'll just outsource the cleaners to fix the ratio.
      - Bosses will replace low earners with machines or contractors.
      - It punishes supermarkets and lets banks off.
    paths:
      - chain: capping executive pay | + encourages | outsourcing | - erodes | job security
        because: dropping the lowest earners from the payroll lifts the boss's limit
        starts: motion
        ends: good
    impact: The cleaner comes back on Monday to the same floor, working for an agency. She has lost her pension, and her old boss has got his rise.
    rebuttals:
      - kind: deny
        text: The ratio can count agency and contract staff along with everyone else. Then moving a cleaner off the books gains nothing.
      - kind: shrink
        text: Firms outsourced what they could long ago. A supermarket cannot do without the people who run its shops.
    defence: You cannot count every worker at every supplier, so there is always a line. The low-paid will be moved to the far side of it.
    question: Which is cheaper for a boss, raising every low wage or getting it off his books?
  - id: tiny-sum
    side: against
    label: too little to share
    claim: Cutting executive pay would do almost nothing for ordinary workers.
    paraphrases:
      - Split the CEO's salary among the staff and it's pennies each.
      - The savings would just go to shareholders.
      - It is symbolic and doesn't make anyone better off.
    paths:
      - chain: capping executive pay | + boosts | payouts to shareholders | + widen | wealth gaps
        because: whatever the boss is not paid stays with the owners
        starts: motion
        ends: bad
    impact: The worker on the till has the same wage and the same rent as before. A government has spent its energy on a gesture.
    rebuttals:
      - kind: deny
        text: The gain for workers comes from the link. When the boss can rise only with them, he finds money for wages throughout the business.
      - kind: shrink
        text: It is a whole layer of senior managers whose pay follows the chief's. Bring all of that down and the saving is worth having.
    defence: In a firm with a huge workforce, even a small general rise costs more than the whole board earns. The owners will keep the saving and refuse the rise.
    question: What in your cap makes a single penny reach a worker?
  - id: start-ups
    side: against
    label: young companies
    claim: A pay cap would stop young companies from attracting leaders.
    principle: jobs-and-growth/second
    paraphrases:
      - Start-ups pay in stock options because they have no cash.
      - Nobody will leave a safe job without a big upside.
      - You would kill entrepreneurship.
    paths:
      - chain: capping executive pay | - handicaps | young companies | + drive | innovation
        because: a risky venture can only tempt leaders with a big future prize
        starts: motion
        ends: good
    impact: If the safe giant and the risky challenger must offer the same, the giant always wins. We lose the firms that would have replaced it.
    rebuttals:
      - kind: deny
        text: A cap can apply to large companies alone, and founders keep what they own. A start-up would never meet it.
      - kind: turn
        text: It is the giants that outbid young firms for managers today. Cap their offers and a start-up can at last compete.
    defence: The options pay out just when the firm becomes large, which is when your cap bites. Exempting the small only gives them a reason to stay small.
    question: Why would anyone join a firm that will probably fail if success pays no more than staying put?
  - id: go-private
    side: against
    label: flight from the stock market
    claim: A pay cap would push firms and managers into private ownership.
    principle: enforceability/second
    paraphrases:
      - The best people will just go to hedge funds and private equity.
      - Companies will delist to avoid it.
      - Partnerships can pay what they like in secret.
    paths:
      - chain: capping executive pay | + encourages | private buyouts | - reduce | public scrutiny
        because: a boss who becomes an owner can take unlimited profits
        starts: motion
        ends: good
    impact: Ordinary savers can buy a share in a listed firm and read its accounts. Once it goes private, the gains belong to people who are already rich.
    rebuttals:
      - kind: deny
        text: The cap can cover every large employer, whether it is listed or not. Leaving the stock market would then change nothing.
      - kind: shrink
        text: Buying out a great company takes billions in debt. Its shareholders will not sell up just to get one employee a rise.
    defence: You can cap a wage, but a private owner is paid in profit. Unless you cap that too, the managers will simply become partners.
    question: Would you cap a partner's share of the profits as well?
  - id: ratio
    side: for
    answer_only: true
    label: a pay ratio
    claim: The cap would be a multiple of what the firm's workers earn.
    paraphrases:
      - I'd set it at twenty times the lowest wage.
      - It's a ratio and not a fixed number.
      - Bosses can still earn more if they pay their staff more.
    rebuttals:
      - text: A ratio lets the head of a small, rich bank earn far more than the head of a vast supermarket. It rewards employing nobody who is low-paid, which is no help to people who need those jobs.
  - id: bluff
    side: for
    answer_only: true
    label: the threat to leave
    claim: Executives would not really leave over a pay cap.
    paraphrases:
      - They have families and homes here.
      - Most CEOs are promoted from inside and never get poached.
      - Companies need our market, so call their bluff.
    rebuttals:
      - text: A firm can keep selling here while its leaders sit elsewhere. It only takes the few with the best offers to go, and the next generation to build its career abroad.
  - id: replaceable
    side: for
    answer_only: true
    label: plenty of able deputies
    claim: Plenty of capable people would run a company for less.
    paraphrases:
      - If they go someone else will step up.
      - The superstar CEO is a myth.
      - Higher-paid bosses don't get better results.
    rebuttals:
      - text: Plenty would take the job, and few would do it as well. In a huge company a slightly worse decision costs more than any salary, as Nokia's workers could tell you.
  - id: enough
    side: for
    answer_only: true
    label: already rich enough
    claim: Executives would still be rich and motivated under a cap.
    paraphrases:
      - Nobody needs fifty million a year.
      - Does anyone work harder for the tenth million?
      - They do it for status and power anyway.
    rebuttals:
      - text: They may not need the money, but it decides which job they take and how long they stay. Owners offer it to beat a rival's bid, and that rival will still be bidding.
  - id: all-included
    side: for
    answer_only: true
    label: closing the loopholes
    claim: The cap would cover every form of reward.
    paraphrases:
      - I'm including bonuses, shares and perks.
      - We can fine firms that cheat.
      - People dodge tax too and we don't give up on it.
    rebuttals:
      - text: Nobody knows what a share award will be worth, or what next year's consulting job was really for. Bill Clinton tried to curb top salaries through the tax code, and the money moved into stock options.
  - id: japan
    side: for
    answer_only: true
    label: lower pay elsewhere
    claim: Companies thrive where bosses are paid far less.
    paraphrases:
      - Japanese CEOs earn a fraction of American ones.
      - In the sixties the gap was small and growth was strong.
      - Mondragon has a pay ratio and does fine.
    rebuttals:
      - text: Those firms chose their restraint, and could drop it when they needed someone special. Japanese companies pay far more when they hire from abroad, and your law would forbid that.
  - id: minimum-wage
    side: for
    answer_only: true
    label: a ceiling like the floor
    claim: A maximum wage is as legitimate as a minimum wage.
    paraphrases:
      - We already regulate pay at the bottom.
      - They said the minimum wage would wreck the economy too.
      - The government interferes in contracts all the time.
    rebuttals:
      - text: A minimum wage protects someone too weak to bargain, and puts money in her pocket. A maximum protects investors who can look after themselves, and gives her nothing.
  - id: weak-votes
    side: for
    answer_only: true
    label: powerless shareholders
    claim: Shareholder votes and disclosure have failed to restrain top pay.
    paraphrases:
      - Say on pay is only advisory.
      - Fund managers wave everything through.
      - Publishing salaries just made them go up.
    rebuttals:
      - text: Where the vote is weak, make it binding. If the owners then read the figure and still approve it, they think the boss worth the money, and it is their money.
  - id: tax-dodged
    side: for
    answer_only: true
    label: the limits of tax
    claim: Higher taxes cannot replace a cap on pay.
    paraphrases:
      - The rich just dodge tax with clever accountants.
      - Firms would raise the package to cover it.
      - Better to stop the gap at source than redistribute later.
    rebuttals:
      - text: A state that cannot find a boss's income to tax it cannot find it to cap it. And if a firm pays him extra to cover the tax, the public collects even more.
  - id: nurses
    side: for
    answer_only: true
    label: the comparison with nurses
    claim: It is wrong that bosses earn fortunes while essential workers struggle.
    paraphrases:
      - A CEO makes a nurse's yearly pay in three days.
      - Amazon staff use food banks while the top gets millions.
      - Why should he earn more than the prime minister?
    rebuttals:
      - text: Pay is no measure of a person's moral worth, and I want the low-paid to earn more. Cutting an executive's salary gives them nothing, and loses the tax that he paid on it.
  - id: salary-caps
    side: for
    answer_only: true
    label: caps that already exist
    claim: Pay caps already work in other fields.
    paraphrases:
      - The NFL has a salary cap.
      - The EU capped bankers' bonuses.
      - The Netherlands limits top pay in the public sector.
    rebuttals:
      - text: Those limits hold where people have no rival employer, or where the money can take another form. When Europe capped bankers' bonuses, the banks raised their fixed pay instead.
  - id: public-support
    side: for
    answer_only: true
    label: firms that rely on us
    claim: Companies that rely on the public must accept limits on top pay.
    paraphrases:
      - They use our roads and our educated workers.
      - Taxpayers top up their low wages.
      - If you take subsidies and contracts you follow our rules.
    rebuttals:
      - text: Attach conditions to a bailout or a contract by all means. Other firms pay for roads and schools through their taxes, and owe the state no say over their salaries.
  - id: earned
    side: against
    answer_only: true
    label: the weight of the job
    claim: Executives earn their pay through hard work and responsibility.
    paraphrases:
      - They work eighty-hour weeks.
      - Thousands of jobs rest on their decisions.
      - They spent decades climbing to the top.
    rebuttals:
      - text: Surgeons work those hours with lives in their hands, for a sliver of the money. Under a cap the boss is still the best-paid person in the building.
  - id: value-added
    side: against
    answer_only: true
    label: the value of a leader
    claim: A great executive adds far more value than they are paid.
    paraphrases:
      - Look at what Steve Jobs did for Apple.
      - Satya Nadella made Microsoft trillions.
      - Top talent is rare and it's just supply and demand.
    rebuttals:
      - text: For each famous turnaround there are many ordinary bosses paid like geniuses. Steve Jobs came back to Apple on a token salary, so it was hardly the pay that produced the talent.
  - id: footballers
    side: against
    answer_only: true
    label: footballers and film stars
    claim: It is unfair to cap executives and leave other high earners alone.
    paraphrases:
      - What about footballers?
      - Taylor Swift earns more than any CEO.
      - Why not cap lawyers and actors too?
    rebuttals:
      - text: A footballer does not help pick the committee that sets his wage, and everyone can see whether he scores. Nor does he decide what thousands of other people are paid.
  - id: arbitrary
    side: against
    answer_only: true
    label: choosing the number
    claim: Any limit on pay would be arbitrary.
    paraphrases:
      - Who decides how much is too much?
      - Why twenty times and not fifty?
      - One cap can't fit a bakery and a multinational.
    rebuttals:
      - text: Speed limits and the minimum wage are chosen numbers too. An independent commission can set a ratio and review it, and a ratio adjusts to each firm's own wages.
  - id: raise-floor
    side: against
    answer_only: true
    label: raising the floor instead
    claim: We should raise the lowest wages instead of capping the highest.
    paraphrases:
      - Just increase the minimum wage.
      - Stronger unions would do more.
      - Lift people up, don't drag others down.
    rebuttals:
      - text: A minimum wage tells a rich firm the least that it can get away with, and the boss fights every rise. A ratio makes him want that rise, so I would have both.
  - id: say-on-pay
    side: against
    answer_only: true
    label: letting shareholders decide
    claim: Stronger shareholder control would work better than a cap.
    paraphrases:
      - Give investors a binding vote on pay.
      - Publish the ratios and let people judge.
      - Put workers on the pay committee instead.
    rebuttals:
      - text: Britain has binding votes, published ratios and a duty to listen to staff, and top pay is still enormous. The votes are cast by fund managers who are paid in much the same way.
  - id: clawback
    side: against
    answer_only: true
    label: clawing back bonuses
    claim: Better designed bonuses would solve the problem without a cap.
    paraphrases:
      - Claw the money back if things go wrong.
      - Make them hold their shares for ten years.
      - Just link pay to long-term performance.
    rebuttals:
      - text: Every redesign has made the packages more complicated and larger, since bosses demand extra for waiting. It also leaves the gulf between them and their staff untouched.
  - id: envy
    side: against
    answer_only: true
    label: the politics of envy
    claim: Capping pay punishes success out of envy.
    paraphrases:
      - You're just jealous of rich people.
      - This is basically communism.
      - It tells young people not to aim high.
    rebuttals:
      - text: The firms stay private, and their bosses stay rich. It is no envy to ask that the people who helped to earn a profit should rise along with the person at the top.
  - id: owners-richer
    side: against
    answer_only: true
    label: the real billionaires
    claim: A pay cap would miss the people who are really rich.
    paraphrases:
      - Bezos got rich from shares and not salary.
      - Zuckerberg is paid one dollar.
      - Inequality comes from inheritance and property.
    rebuttals:
      - text: Great fortunes need taxes of their own. Executive pay is still a main route into the very top, and it is the part taken from the same pot as workers' wages.
  - id: swiss
    side: against
    answer_only: true
    label: rejected elsewhere
    claim: No successful economy has imposed a general cap on executive pay.
    paraphrases:
      - Swiss voters rejected the one to twelve plan.
      - Britain scrapped its bonus cap.
      - Name one country where this has worked.
    rebuttals:
      - text: Israel has limited pay at its banks, and they still find people to run them. Elsewhere the idea has been beaten by threats to leave, which is different from being tried and failing.
  - id: compression
    side: against
    answer_only: true
    label: squeezing the ranks below
    claim: A cap at the top would squeeze pay all the way down.
    paraphrases:
      - If the CEO is capped then so is every manager.
      - Why seek promotion for no extra money?
      - A star engineer could end up earning more than her boss.
    rebuttals:
      - text: Even a strict ratio leaves room for many generous promotions between the shop floor and the top. Armies and hospitals fill their senior posts on a far shorter ladder.
  - id: trickle-down
    side: against
    answer_only: true
    label: what the rich give back
    claim: Highly paid executives put their money back into society.
    paraphrases:
      - They invest it in new businesses.
      - Lots of them give millions to charity.
      - Their spending creates jobs for everyone else.
    rebuttals:
      - text: The money does not vanish if the boss is not paid it. In wages it would be spent in every high street, and nobody would have to hope for his generosity.
