format: 1
id: jobs-and-growth
name: Jobs and growth
first:
  text: A strong economy pays for everything else that we care about. More work and more investment mean better lives for ordinary people.
  weighing:
    - Growth builds on itself. A cost paid once is small beside a gain that returns every year.
    - You can name the few who might lose. I am counting the many more who gain, even though they are harder to picture.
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
        - chain: '[SUBJECT] | + creates | jobs | - reduce | poverty'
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
        - chain: '[SUBJECT] | + raises | productivity | + lifts | living standards'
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
        - chain: '[SUBJECT] | + generates | tax revenue | + funds | public services'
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
    - id: attracts-investment
      label: drawing in investment
      claim: It draws in investment that would otherwise go elsewhere.
      stance: pro
      paraphrases:
        - Businesses will want to set up here.
        - This gives investors the confidence to put their money in.
        - Low corporation tax brought the tech giants to Dublin.
        - A reliable port and power grid bring in foreign factories.
      paths:
        - chain: '[SUBJECT] | + attracts | new investment | + raises | living standards'
          because: money goes where the prospects look best
          ends: good
      impact: Investment leaves behind equipment, skills and suppliers. Workers go on earning more from them long after the first cheque is spent.
      rebuttals:
        - kind: shrink
          text: Investors mostly follow customers and skilled workers. Much of the investment that you claim would have come anyway.
        - kind: turn
          text: Investment that is so easily drawn in is just as easily drawn away. The profits leave, and the threat of following them wins one concession after another.
      defence: Many decisions are close, and a small edge settles them. Once a firm has built and trained in a place, leaving is expensive.
      question: If you were choosing where to put your money, would this make you more willing or less?
    - id: local-spending
      label: money going round
      claim: It puts money in people's pockets, and their spending keeps local businesses alive.
      stance: pro
      paraphrases:
        - There is a multiplier effect as the money circulates.
        - More spending means more demand, which lifts the whole area.
        - Visitors to the tournament fill the hotels, taxis and cafés.
        - Poor families spend every extra pound on their own high street.
      paths:
        - chain: '[SUBJECT] | + boosts | local spending | + sustains | small businesses'
          because: one person's extra income becomes another person's takings
          ends: good
      impact: The gain reaches shopkeepers and tradespeople who have no direct part in it. It can decide whether a high street lives or dies.
      rebuttals:
        - kind: deny
          text: The money in those pockets came out of other pockets, where it would also have been spent. You are counting spending that has only moved.
        - kind: shrink
          text: Little of that spending stays local. It leaks away to landlords, chains and imports before it has gone round once.
      defence: It matters where money moves to. In a place with empty shops and idle hands, it sets people to work who would otherwise have earned nothing.
      question: What happens to the shops in a town when their customers have more to spend?
second:
  text: An economy is people earning a living. Nothing counts as progress if ordinary families pay for it with their livelihoods.
  weighing:
    - The gains that you promise are thinly spread and far off. A lost livelihood hits one household all at once.
    - A business can close in a week. Building another in its place takes years, if it happens at all.
  points:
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
        - chain: '[SUBJECT] | - destroys | jobs | + sustain | local communities'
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
        - chain: '[SUBJECT] | - deters | investment | + creates | jobs'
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
        - chain: '[SUBJECT] | - squeezes | small businesses | + sustain | competition'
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
        - chain: '[SUBJECT] | + raises | prices | - squeeze | living standards'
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
    - id: hollowed-towns
      label: the places left behind
      claim: It undermines industries that whole communities depend on.
      stance: con
      paraphrases:
        - When the main employer goes, the entire town goes with it.
        - Some regions have nothing else, and new work never arrives there.
        - The pit villages never recovered after the mines shut.
        - Without the fishing fleet, the shops and the school close too.
      paths:
        - chain: '[SUBJECT] | - undermines | local industries | + sustain | whole communities'
          because: the losses cluster in places with few other ways to earn
          ends: good
      impact: When the main trade goes, the suppliers and shops follow, and then the young leave. Those who stay own homes that nobody will buy.
      rebuttals:
        - kind: deny
          text: Communities outlive their industries all the time. Workers and premises move to new uses, and they do it faster when we help with the change.
        - kind: turn
          text: A community that depends on one industry is already in danger. Shielding it only keeps another generation there for a harder fall.
      defence: New work comes to other people in other places. Retraining is promised every time, and the towns that heard that promise are still waiting.
      question: What do people do in a town where the main source of work has gone?
