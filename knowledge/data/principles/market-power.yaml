format: 1
id: market-power
name: Corporate size and power
first:
  text: A company too big to walk away from has stopped serving people and started ruling them.
  weighing:
    - A bargain lasts only as long as the giant chooses to offer it. Competition protects us whatever the giant chooses.
    - If we are too strict, a good firm can grow again. If we are too lax, there may be no rival left to put things right.
  points:
    - id: captive-customers
      label: captive customers
      claim: A dominant firm can charge more and give less, because customers have nowhere else to go.
      paraphrases:
        - Monopolies rip people off.
        - Without competitors there is no reason to keep prices down or quality up.
        - One ticketing company adds whatever fees it likes.
        - After the airlines merged, fares rose and legroom shrank.
      paths:
        - chain: '[SUBJECT] | - loosens | market dominance | + breeds | overcharging'
          because: sellers have to try harder when buyers have somewhere else to go
          ends: bad
        - chain: '[SUBJECT] | + entrenches | market dominance | + breeds | overcharging'
          because: buyers are left with fewer places to take their money
          ends: bad
      impact: It works like a private tax on every household, and those with the tightest budgets feel it first.
      rebuttals:
        - kind: deny
          text: A dominant firm usually got there by charging less. The day it starts gouging, it makes its own market worth invading.
        - kind: turn
          text: Customers pay more when an industry is kept in small pieces. Each piece has its own overheads, and all of them end up on the bill.
      defence: Low prices are how a firm captures a market. I am talking about what it charges once the alternatives have closed.
      question: What makes a firm treat you well when it knows that you cannot leave?
    - id: smothers-rivals
      label: smothering challengers
      claim: Giants buy or bury their challengers before a better idea can reach the public.
      paraphrases:
        - Incumbents kill off start-ups and stifle innovation.
        - No newcomer can break into a market that one firm controls.
        - Facebook bought Instagram so it would never have to compete with it.
        - Amazon copies its sellers' products and ranks its own first.
      paths:
        - chain: '[SUBJECT] | - lowers | barriers to entry | - choke off | innovation'
          because: newcomers get a chance to reach customers on their own merits
          ends: good
        - chain: '[SUBJECT] | + raises | barriers to entry | - choke off | innovation'
          because: the biggest players gain more ways to shut a newcomer out
          ends: good
      impact: We all lose the products that were never launched, and nobody protests, because nobody knows what they missed.
      rebuttals:
        - kind: deny
          text: Giants fall to challengers all the time. Nokia and Kodak looked untouchable until somebody had a better idea.
        - kind: turn
          text: The hope of being bought by a giant is why many challengers get funded at all. A buyer takes a clever prototype and puts it in everybody's hands.
      defence: Today's giants studied how yesterday's fell. They spot the threat while it is still a dozen people and a cheque will settle it.
      question: Who would back a newcomer that the market leader can copy and give away free?
    - id: political-clout
      label: corporate political clout
      claim: Firms that grow big enough can bend the governments that are meant to control them.
      paraphrases:
        - Huge corporations capture their regulators and write their own laws.
        - Economic power turns into political power.
        - The biggest banks lobbied away the rules meant to restrain them.
        - No minister dares cross the man who owns half the newspapers.
      paths:
        - chain: '[SUBJECT] | - weakens | corporate lobbying power | - erodes | democratic control'
          because: no single firm is left so important that ministers dare not refuse
          ends: good
        - chain: '[SUBJECT] | + strengthens | corporate lobbying power | - erodes | democratic control'
          because: more jobs and money come to depend on a few boardrooms
          ends: good
      impact: Citizens vote for one thing and get another, because somebody they never elected has the minister's private number.
      rebuttals:
        - kind: turn
          text: The biggest firms are the easiest political targets, and every scandal of theirs makes the news. Farmers and car dealers win their favours with nobody watching.
        - kind: deny
          text: Governments fine giant firms and block their deals all the time. If lobbying is the worry, regulate lobbying, whatever the size of the firm.
      defence: No lobbying rule can stop a firm from mentioning how many jobs it could move abroad. That threat comes from size alone.
      question: How does a government say no to a company that it cannot afford to lose?
    - id: squeezes-suppliers
      label: squeezing workers and suppliers
      claim: A dominant firm dictates terms to the workers and suppliers who depend on it.
      paraphrases:
        - When there is only one buyer, it names the price.
        - Monopsony drives down wages.
        - Supermarkets pay farmers less than the milk costs to produce.
        - Musicians have to accept whatever the streaming giant offers.
      paths:
        - chain: '[SUBJECT] | - reduces | corporate buying power | - drives down | ordinary incomes'
          because: people with something to sell gain more than one possible customer
          ends: good
        - chain: '[SUBJECT] | + deepens | corporate buying power | - drives down | ordinary incomes'
          because: people with something to sell have fewer doors to knock on
          ends: good
      impact: The people who do the work carry the risk, while the reward goes to whoever controls the route to the customer.
      rebuttals:
        - kind: deny
          text: Large firms generally pay their staff better than small ones, and offer suppliers steadier orders. That is why people queue up to deal with them.
        - kind: outweigh
          text: A firm that bargains hard with suppliers is bargaining for its shoppers. There are far more of them, and many are poorer than the suppliers are.
      defence: People queue at the only door there is. With a second bidder, the same work would fetch a better price.
      question: How do you negotiate with a firm that can replace you tomorrow, when you cannot replace it?
    - id: single-point-of-failure
      label: depending on one giant
      claim: When everyone depends on a few giants, one firm's mistake becomes everybody's crisis.
      paraphrases:
        - They become too big to fail.
        - Concentration puts all our eggs in one basket.
        - One cloud provider goes down and takes half the internet with it.
        - A single baby formula plant closed and the shelves were empty nationwide.
      paths:
        - chain: '[SUBJECT] | - cuts | dependence on giants | + magnifies | economic shocks'
          because: the same work gets spread across more independent firms
          ends: bad
        - chain: '[SUBJECT] | + increases | dependence on giants | + magnifies | economic shocks'
          because: more of what we need runs through the same few firms
          ends: bad
      impact: People who never dealt with the firm lose their services or their jobs, and are then handed the bill for rescuing it.
      rebuttals:
        - kind: turn
          text: Giant firms have the reserves to ride out a bad year. Small ones hit by the same storm all go down together.
        - kind: shrink
          text: A giant's failure makes headlines because it is so rare. Backups and reserves deal with that risk while letting us keep the benefits of size.
      defence: When a small firm fails, its neighbour takes the orders by Monday. Nobody has the spare capacity to stand in for a giant.
      question: What is your plan for the day that the firm we all rely on stops working?
second:
  text: A company grows big when millions of people choose it, and punishing its size punishes their choice.
  weighing:
    - Judge a firm by what its customers get. My benefits show up on every receipt, while your fears are about what it might one day do.
    - We can punish a particular abuse when it happens. Attacking size itself throws away the good with the bad.
  points:
    - id: scale
      label: economies of scale
      claim: Big firms spread their costs over more customers, which makes things cheaper for everyone.
      paraphrases:
        - Economies of scale bring prices down.
        - Splitting a firm up just duplicates its overheads.
        - Supermarkets feed families for far less than corner shops can.
        - Only a huge delivery network can offer free next-day shipping.
      paths:
        - chain: '[SUBJECT] | + unlocks | economies of scale | - lower | living costs'
          because: one set of overheads can serve many more customers
          ends: bad
        - chain: '[SUBJECT] | - destroys | economies of scale | - lower | living costs'
          because: each smaller operation has to pay for its own overheads
          ends: bad
      impact: Cheap essentials matter most to the poorest, who cannot pay extra for the charm of a small supplier.
      rebuttals:
        - kind: deny
          text: Lower costs become lower prices only when a rival forces the matter. A giant with no rival keeps the saving for its shareholders.
        - kind: shrink
          text: The savings from scale run out long before a firm dominates its market. Past that point it is just adding managers and power.
      defence: A few large rivals can fight harder on price than a hundred small ones. A small firm cannot pass on a saving that it never had.
      question: How does a firm a tenth of the size pay for the same equipment without charging more?
    - id: deep-pockets
      label: funding big research
      claim: Only large firms can afford the long, costly research behind major advances.
      paraphrases:
        - Big profits pay for research and development.
        - Small companies cannot fund huge risky projects.
        - It takes a giant drug company to survive ten failed trials.
        - No start-up can build a chip factory.
      paths:
        - chain: '[SUBJECT] | + sustains | large research budgets | + produce | breakthroughs'
          because: firms with steady profits can survive years of failed experiments
          ends: good
        - chain: '[SUBJECT] | - shrinks | large research budgets | + produce | breakthroughs'
          because: firms fighting over thin margins cannot wait years for a return
          ends: good
      impact: The medicines and machines that change lives take years to pay back, and somebody has to meet the wages in the meantime.
      example: The transistor was invented in the laboratories of America's telephone giant.
      rebuttals:
        - kind: turn
          text: A giant has the money for research and the least reason to upset its own business. Kodak invented a digital camera and kept on selling film.
        - kind: deny
          text: Good research does not need a giant's profits. Investors fund tiny firms through years of losses, and universities do much of the groundwork.
      defence: A small team can have the idea. Testing it and making it by the million is the expensive part, and that is when they call a large firm.
      question: Who else can lose a fortune on nine failures in order to reach the tenth attempt?
    - id: earned
      label: punishing success
      claim: Firms grow by serving people better, and penalising that teaches them to stop trying.
      paraphrases:
        - They are big because customers like them.
        - You are punishing companies for being successful.
        - People use Google because it gives the best results.
        - Nobody is forced to subscribe to Netflix.
      paths:
        - chain: '[SUBJECT] | + protects | the reward for excellence | + drives | good service'
          because: firms get to keep the customers that they have fairly won
          ends: good
        - chain: '[SUBJECT] | - cuts | the reward for excellence | + drives | good service'
          because: winning more customers starts to count against a firm
          ends: good
      impact: Customers lose when the best firm in the market decides that it is safer to stop winning them.
      rebuttals:
        - kind: deny
          text: A firm may have earned its lead years ago and hold it today through lock-in and takeovers. Winning one race does not entitle it to own the track.
        - kind: shrink
          text: Nobody gives up on a business for fear of becoming merely very rich. Limits on the very largest firms leave plenty of reward for success.
      defence: If a firm cheats, prosecute the cheating. Once size is the offence, every price cut and every improvement becomes evidence against it.
      question: What should a firm do when more people want its product, turn them away?
    - id: contestable
      label: giants can be toppled
      claim: Even the biggest firm must keep pleasing customers, or a newcomer will replace it.
      paraphrases:
        - Monopolies never last, because the market disrupts them.
        - Competition is only a click away.
        - MySpace and Nokia looked unbeatable once.
        - TikTok came from nowhere and took on Facebook.
      paths:
        - chain: '[SUBJECT] | + sharpens | the threat of newcomers | - checks | corporate complacency'
          because: the prize for toppling a market leader stays worth chasing
          ends: bad
        - chain: '[SUBJECT] | - blunts | the threat of newcomers | - checks | corporate complacency'
          because: firms come to rely on officials to settle who wins
          ends: bad
      impact: Customers get their remedy from the next good product, years before any official inquiry could report.
      example: Nokia led the world in mobile phones, and lost that lead within a few years of the iPhone.
      rebuttals:
        - kind: deny
          text: A newcomer cannot replace a giant just by being better. It also needs the data, the distribution and all your friends to move on the same day.
        - kind: outweigh
          text: A giant may fall eventually, but eventually can mean decades. Customers overpay for every year of the wait.
      defence: Each fallen giant was said to have an advantage that nobody could match. The challenger did not match it, and changed the product instead.
      question: If these firms are so safe, why do they spend so much on trying to stay ahead?
    - id: one-network
      label: one joined-up service
      claim: Many services work best when one large provider connects everybody.
      paraphrases:
        - Network effects make a big platform more useful.
        - Fragmenting the service makes it worse for users.
        - A messaging app is only good if all your friends are on it.
        - Nobody wants six streaming subscriptions to watch one sport.
      paths:
        - chain: '[SUBJECT] | + supports | joined-up services | - cut | everyday hassle'
          because: users can find everyone and everything in the same place
          ends: bad
        - chain: '[SUBJECT] | - breaks up | joined-up services | - cut | everyday hassle'
          because: users get scattered across systems that do not work together
          ends: bad
      impact: People get one thing that works wherever they go, which matters most to those with little time or technical skill.
      rebuttals:
        - kind: deny
          text: Connecting everybody takes a common standard, and no single owner. Email reaches the whole world and belongs to nobody.
        - kind: turn
          text: If everyone has to be on one network, nobody can afford to leave it. That is exactly why its owner cannot be left unchecked.
      defence: Shared standards move at the pace of the slowest member, and leave nobody responsible when things break. People keep choosing the joined-up version for a reason.
      question: How is a customer better off needing five accounts to do what one did before?
