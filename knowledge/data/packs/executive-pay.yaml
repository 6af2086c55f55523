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
    impact: A firm runs on effort that no contract can demand. Once people feel taken for fools, they do the minimum or leave.
    rebuttals:
      - kind: deny
        text: Staff compare their pay with the next desk and with the firm down the road. Cutting the salary of someone they have never met will not make them like their jobs.
      - kind: shrink
        text: If a smaller pay gap really gets more out of staff, firms can profit by choosing one. That needs no law.
    defence: Staff notice at once when a bonus is announced in the same month as redundancies. Firms do not fix it because the people who would have to act are the ones collecting.
    question: How can a boss ask for pay restraint in the year that his own package doubles?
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
    impact: With the head office go the researchers, the accountants and the suppliers, none of whom was anywhere near the cap.
    rebuttals:
      - kind: shrink
        text: A supermarket, a water company or a railway cannot take its customers abroad. Even if a boardroom moves, the shops and most of the jobs stay.
      - kind: deny
        text: Moving a headquarters is costly and usually needs the shareholders' consent. They will hardly vote to uproot the company so that they can be charged more for its managers.
    defence: A board will always find a business reason to give the shareholders. And the next great company need not move at all, since it can just start somewhere else.
    question: Why would a board put its head office in the one country that limits the board's own pay?
