format: 1
id: economy
points:
  - id: creates-jobs
    stance: pro
    label: creating jobs
    claim: It creates jobs for people who need them.
    paraphrases:
      - This will boost employment.
      - Whole new industries will be hiring.
      - Hosting the Olympics means work for builders and hotel staff.
      - Wind farms bring skilled jobs to run-down coastal towns.
    paths:
      - chain: "[SUBJECT] | + creates | jobs | - reduce | poverty"
        because: new activity needs people to carry it out
        ends: bad
    impact: A job is rent, routine and self-respect. Each wage is then spent again in the shops nearby.
    rebuttals:
      - kind: deny
        text: The jobs you count are mostly moved from somewhere else. The same money would have employed people wherever it was spent.
      - kind: shrink
        text: New jobs are often short-lived, or go to outsiders who already have the skills. The people who most need work see few of them.
    defence: Where people are out of work, hiring them takes nothing from anyone. Even a short job leaves them with skills and a reference.
    question: Where else do you expect those people to find work?
  - id: growth
    stance: pro
    label: economic growth
    claim: It makes the economy more productive, which raises living standards.
    paraphrases:
      - It's good for the economy.
      - GDP goes up and everyone gets richer.
      - Free trade lets each country make what it's best at.
      - Childcare gets parents back to work and the whole country produces more.
    paths:
      - chain: "[SUBJECT] | + raises | productivity | + lifts | living standards"
        because: time and talent go where they achieve the most
        ends: good
    impact: A small gain in growth builds on itself every year. It decides what our children will be able to afford.
    rebuttals:
      - kind: shrink
        text: Growth is a total, and says nothing about who gets it. An economy can swell while ordinary pay stands still.
      - kind: outweigh
        text: Growth is only a means to better lives. It is a poor bargain when it costs people things that money cannot buy back.
    defence: We can argue about how to share a gain once we have it. In a stagnant economy, nobody gets more unless somebody else gets less.
    question: How do you pay for anything you want without a growing economy?
  - id: competition
    stance: pro
    label: more competition
    claim: It opens up competition, which gives customers a better deal.
    paraphrases:
      - More rivals means lower prices and better quality.
      - It breaks the grip of the monopolies.
      - Flights got cheap once the budget airlines were let in.
      - Split up the tech giants and they'd have to treat users properly.
    paths:
      - chain: "[SUBJECT] | + opens up | competition | - holds down | high prices"
        because: newcomers get a chance to challenge the established players
        ends: bad
    impact: Customers who can walk away get listened to. That matters most to those who have to count every penny.
    rebuttals:
      - kind: deny
        text: Competition rarely lasts where size is an advantage. The biggest player buys or undercuts the rest, and we are back where we began.
      - kind: turn
        text: Fierce competition rewards whoever cuts the most corners. The savings come out of wages, safety and the things that a customer cannot see.
    defence: Even the threat of a rival keeps a big firm honest. A sheltered one cuts corners too, and keeps the savings.
    question: Why would anyone improve their offer when their customers have nowhere else to go?
  - id: innovation
    stance: pro
    label: new ideas
    claim: It pushes people to develop new and better ways of doing things.
    paraphrases:
      - This will spur innovation.
      - It gives firms a reason to invest in research.
      - Tough emissions rules made car makers get serious about electric.
      - Patents are why drug companies bother inventing new medicines.
    paths:
      - chain: "[SUBJECT] | + spurs | innovation | + raises | living standards"
        because: there is a reward for whoever finds a new approach first
        ends: good
    impact: An idea has to be found only once. After that it can serve everyone, including people who never paid for it.
    rebuttals:
      - kind: deny
        text: Innovation cannot be ordered up. You are resting your case on inventions that do not exist and may never arrive.
      - kind: shrink
        text: Much of what gets called innovation is a cleverer way to sell things or dodge rules. Being new does not make it useful.
    defence: I cannot name the invention in advance, and nobody ever could. But when more people have a reason to search, more gets found.
    question: Why would anyone take a risk on a new idea with nothing to gain from it?
  - id: tax-revenue
    stance: pro
    label: tax revenue
    claim: It brings in tax revenue that can pay for public services.
    paraphrases:
      - The government would make a lot of money from it.
      - The extra income could go to schools and hospitals.
      - Legalise cannabis and tax it like cigarettes.
      - Casinos put millions into the city's budget.
    paths:
      - chain: "[SUBJECT] | + generates | tax revenue | + funds | public services"
        because: the state takes a share when money changes hands
        ends: good
    impact: That money means nurses and teachers, without asking more of families who are already stretched.
    rebuttals:
      - kind: shrink
        text: Tax revenue is only one side of the ledger. Take off the costs, and the tax lost on other spending, and little may be left.
      - kind: turn
        text: A state that relies on the revenue can no longer judge its source fairly. It gains a reason to overlook whatever harm is done.
    defence: Even a modest net gain comes in year after year. Turn it down, and the same services must be cut or paid for by someone else.
    question: Which tax would you raise to bring in that money instead?
  - id: bargaining-power
    stance: pro
    label: workers' bargaining power
    claim: It gives workers the power to demand better pay and conditions.
    paraphrases:
      - Employees get more leverage against their bosses.
      - It evens up the balance between labour and management.
      - With a basic income you can afford to quit a terrible job.
      - One driver can't take on Uber, but a union can.
    paths:
      - chain: "[SUBJECT] | + strengthens | bargaining power | + secures | decent wages"
        because: staff who can safely say no have to be listened to
        ends: good
    impact: An employer can wait months to fill a post, while a worker cannot wait a month to eat. Evening that up changes every working day.
    rebuttals:
      - kind: turn
        text: Bargaining power helps those who already have secure jobs. It makes employers slower to hire, and people outside pay for that.
      - kind: deny
        text: Workers get their real leverage from having skills that are hard to replace. Without those, pressing for more just gets them replaced.
    defence: Firms hire because they have customers to serve. Many could pay more out of profit, and will not until they have to.
    question: What can a worker do today when the boss simply says no?
  - id: stability
    stance: pro
    label: economic security
    claim: It makes the economy better able to withstand shocks.
    paraphrases:
      - It protects us when the next recession comes.
      - We shouldn't have all our eggs in one basket.
      - Making banks hold more capital stops another crash.
      - If we grow our own food, a war abroad can't empty the shelves.
    paths:
      - chain: "[SUBJECT] | + builds | economic resilience | - limits | financial hardship"
        because: having something to fall back on stops one failure from spreading
        ends: bad
    impact: A crash wipes out years of gains in months, and people who lose their homes in it may never catch up.
    rebuttals:
      - kind: deny
        text: Guarding against shocks usually means guarding against the last one. The next crisis comes from somewhere nobody was looking.
      - kind: outweigh
        text: Insurance against a rare shock is paid for in every ordinary year. A richer economy would ride out the bad times better.
    defence: I do not need to predict the next crisis. Reserves and alternatives help whichever direction it comes from.
    question: What is your plan for the year when things go wrong?
  - id: job-losses
    stance: con
    label: lost jobs
    claim: It will put people out of work.
    paraphrases:
      - Unemployment will go up.
      - Think of everyone whose livelihood depends on this.
      - Shut the coal mines and whole towns lose their income.
      - Raise the minimum wage and shops will swap cashiers for machines.
    paths:
      - chain: "[SUBJECT] | - destroys | jobs | + sustain | local communities"
        because: employers cut staff when the work no longer pays
        ends: good
    impact: The losses cluster in particular towns and trades. Someone laid off at fifty may never earn the same again.
    rebuttals:
      - kind: deny
        text: Jobs move when spending moves. The money is spent on something else, and that employs people too.
      - kind: outweigh
        text: Every practice we ever gave up employed somebody. Lost jobs are a reason to help those workers, and cannot be a reason never to change.
    defence: The new jobs appear in other places and need other skills. A healthy national total is no help to the person who was let go.
    question: What do you say to the worker who has done nothing else for thirty years?
  - id: prices
    stance: con
    label: higher prices
    claim: It pushes up the prices that ordinary people pay.
    paraphrases:
      - Businesses will just pass the cost on to consumers.
      - The cost of living will go through the roof.
      - Ban factory farming and families won't be able to afford chicken.
      - Tariffs make everything in the shops dearer.
    paths:
      - chain: "[SUBJECT] | + raises | prices | - squeeze | living standards"
        because: sellers pass their extra costs on to customers
        ends: good
    impact: A price rise is a pay cut for everybody, and it bites hardest where there was nothing left over.
    rebuttals:
      - kind: shrink
        text: Firms cannot raise prices as they please while rivals want their customers. Much of any cost comes out of profit, and the rest is spread thin.
      - kind: turn
        text: A low price often means that somebody else is paying, through their wages or their health. I would rather the true cost were on the label.
    defence: When all the rivals face the same cost, they all raise prices together. The customer has nowhere cheaper to go.
    question: Who do you think pays in the end, if not the customer?
  - id: investment-flight
    stance: con
    label: driving investment away
    claim: It drives businesses and investment to other countries.
    paraphrases:
      - Companies will just move abroad.
      - Investors will be scared off and we'll be less competitive.
      - Tax billionaires and they'll all be in Monaco by Friday.
      - Strict carbon rules only send the factories overseas.
    paths:
      - chain: "[SUBJECT] | - deters | investment | + creates | jobs"
        because: money can move to wherever the terms are best
        ends: good
    impact: The owners can leave and the workers cannot. They are left with fewer employers and a smaller tax base.
    rebuttals:
      - kind: deny
        text: Businesses threaten to leave far more often than they go. They are here for customers, skilled staff and reliable courts, and cannot pack those.
      - kind: outweigh
        text: If the fear of losing investment settles every question, investors govern us. Some standards are worth more than the firms that would flee them.
    defence: Nobody has to leave for the harm to be done. The next factory is simply built elsewhere, and we never hear of it.
    question: Why would an investor choose us when they can get better terms next door?
  - id: moral-hazard
    stance: con
    label: rewarding recklessness
    claim: It encourages recklessness by shielding people from the cost of their decisions.
    paraphrases:
      - That creates moral hazard.
      - If you know you'll be rescued, why be careful?
      - Bail out the banks and they'll gamble again.
      - Cancel a country's debts and its leaders will just borrow more.
    paths:
      - chain: "[SUBJECT] | + encourages | reckless risk-taking | + causes | heavy losses"
        because: people take less care when others will pick up the bill
        ends: bad
    impact: The careful end up paying for the careless, and learn that they were fools to be careful.
    rebuttals:
      - kind: deny
        text: People do not court disaster because it has been made a little softer. Failure still hurts, and most of it comes from bad luck.
      - kind: outweigh
        text: Letting people fail as a lesson against recklessness also ruins those who depend on them. That is too high a price for a lesson.
    defence: Nobody has to want disaster. They only have to take slightly bigger chances, and those who lend to them ask fewer questions.
    question: If someone keeps the gains and passes on the losses, why would they hold back?
  - id: small-firms
    stance: con
    label: small businesses
    claim: It squeezes small businesses and leaves the big ones stronger.
    paraphrases:
      - Small firms can't absorb this the way corporations can.
      - Independents will go under and the giants will take over.
      - A family cafe can't cover a year of parental leave but Starbucks can.
      - Google has an army of lawyers for data rules and a start-up has none.
    paths:
      - chain: "[SUBJECT] | - squeezes | small businesses | + sustain | competition"
        because: only large firms have the reserves and staff to adapt
        ends: good
    impact: Owners lose their life savings, and customers are left with a few giants who no longer need to try.
    rebuttals:
      - kind: shrink
        text: Small firms are often quicker to adapt than large ones. Where they really cannot, they can be given time or help.
      - kind: outweigh
        text: A business is not owed survival just for being small. Its workers and customers matter as much as anyone else's.
    defence: Adapting takes cash, and a small firm may have only weeks of it. A giant can simply wait for its rivals to fold.
    question: How does a firm of five people cope with this?
  - id: debt
    stance: con
    fits: [require, fund, policy]
    label: public debt
    claim: It adds to public debt that future taxpayers must repay.
    paraphrases:
      - We'd be borrowing money we don't have.
      - The deficit will balloon and our kids get the bill.
      - Higher pensions today go on the national credit card.
      - We'll be paying interest on that high-speed railway for decades.
    paths:
      - chain: "[SUBJECT] | + adds to | public debt | - squeezes | future services"
        because: politicians find borrowing easier than raising taxes
        ends: good
    impact: Interest is paid before any teacher or nurse is, by people who were too young to vote on the loan.
    rebuttals:
      - kind: turn
        text: Future taxpayers inherit the benefits along with the debt. Leaving them an unsolved problem is the more expensive legacy.
      - kind: shrink
        text: A state is not a household, and need not clear its debt by a set date. What matters is that the economy keeps pace with the interest.
    defence: Every government calls its spending an investment. The interest falls due whether or not the returns turn up.
    question: Who repays this, and when did they agree to?
  - id: work-incentive
    stance: con
    label: the reward for effort
    claim: It weakens the link between effort and reward, so people try less.
    paraphrases:
      - Why work hard if you get the same either way?
      - It punishes success and kills ambition.
      - Nobody will do overtime if most of it goes in tax.
      - Pay all teachers the same and the best ones stop bothering.
    paths:
      - chain: "[SUBJECT] | - weakens | the work ethic | + drives | prosperity"
        because: extra effort no longer brings much extra return
        ends: good
    impact: When the most able ease off, everyone loses what they would have made, treated or taught.
    rebuttals:
      - kind: deny
        text: Effort is not just bought with rewards. People also work for pride, purpose and the respect of those around them.
      - kind: shrink
        text: The link between effort and reward is already loose. Some of the hardest jobs are the worst paid, and luck explains much of the rest.
    defence: Pride may get people to work. It is the extra shift, the long training and the risky venture that need a reward.
    question: Why would anyone take the harder path if it leaves them no better off?
