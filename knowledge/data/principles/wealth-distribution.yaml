format: 1
id: wealth-distribution
name: Wealth distribution
first:
  text: Who ends up rich owes a great deal to luck and to rules that we wrote. A fair society shares its wealth so that everyone has a real chance.
  weighing:
    - What the rich give up is a little comfort. What the poor gain is a different life.
    - Growth is worth having only if it reaches people. I care about who gets it as well as how much there is.
  points:
    - id: need
      label: where money matters most
      claim: The same money does far more good for the poor than for the rich.
      paraphrases:
        - The rich have more than they could ever spend.
        - It's wrong that some have billions while others go hungry.
        - A billionaire wouldn't notice a tax that could feed thousands of kids.
        - Bosses get huge bonuses while their staff use food banks.
      paths:
        - chain: '[SUBJECT] | + raises | economic security | - prevents | hardship'
          because: money moves to households that need it for essentials
          ends: bad
        - chain: '[SUBJECT] | - erodes | economic security | - prevents | hardship'
          because: money gathers with those who already have plenty
          ends: bad
      impact: A sum that one household would never notice decides whether another can heat its home.
      rebuttals:
        - kind: deny
          text: The money of the rich is mostly invested in firms that employ people. Move it to the poor as spending and you use up what pays their wages.
        - kind: outweigh
          text: That someone poorer could use your money better does not make it theirs. By that rule nobody could keep anything above the average.
      defence: Money in poorer hands is spent in real businesses, and that supports jobs as well. The rich remain rich afterwards.
      question: What would the richest have to go without, compared with what the poorest go without now?
    - id: luck
      label: an unequal start
      claim: Wealth reflects birth and luck more than effort.
      paraphrases:
        - The rich get richer and the poor never get a chance.
        - There's no level playing field.
        - Rich parents buy tutors and internships for their kids.
        - A nurse works harder than someone who inherited ten flats.
      paths:
        - chain: '[SUBJECT] | + widens | equal opportunity | + drives | social mobility'
          because: a child's prospects depend less on the family's money
          ends: good
        - chain: '[SUBJECT] | - narrows | equal opportunity | + drives | social mobility'
          because: one generation's winnings buy the next a head start
          ends: good
      impact: Talented children lose a race that was decided before they could walk, and we all lose what they might have done.
      rebuttals:
        - kind: shrink
          text: Luck plays a part in wealth, but so do years of work and risk. Levelling the results treats the saver and the heir alike.
        - kind: deny
          text: An unequal start is cured by good schools and open markets. Moving money around afterwards leaves the causes untouched.
      defence: Plenty of people work hard for years and stay poor. Good schools have to be paid for, and one generation's results are the next one's start.
      question: Would today's richest be where they are if they had been born to the poorest?
    - id: power
      label: money and power
      claim: Concentrated wealth buys political power and divides society.
      paraphrases:
        - Extreme inequality is bad for democracy.
        - A huge gap between rich and poor breeds resentment and crime.
        - Billionaires buy newspapers and fund election campaigns.
        - Big corporations lobby to write their own tax loopholes.
      paths:
        - chain: '[SUBJECT] | - reduces | concentrated wealth | - corrodes | democracy'
          because: gains are shared out before they pile up at the top
          ends: good
        - chain: '[SUBJECT] | + increases | concentrated wealth | - corrodes | democracy'
          because: large fortunes are left to grow faster than wages
          ends: good
      impact: Everyone keeps a vote, but the choices on offer are settled by those who pay for them.
      rebuttals:
        - kind: shrink
          text: If wealth buys political power, limit donations and lobbying. That guards democracy without touching what people earn.
        - kind: turn
          text: Taking wealth from private hands concentrates it in the state. Then the same people hold both the money and the power.
      defence: Great wealth finds a way round every rule on donations, and helps to write the next one. A government can at least be voted out.
      question: Do you believe that a billionaire and a cleaner get the same hearing from a minister?
    - id: shared-product
      label: giving back
      claim: Fortunes are built on the work and services of a whole society.
      paraphrases:
        - Nobody gets rich on their own.
        - The wealthy should pay their fair share.
        - Amazon's vans drive on roads we all paid for.
        - Workers create the profits but the shareholders take them.
      paths:
        - chain: '[SUBJECT] | + builds | shared prosperity | + sustains | social cohesion'
          because: those who helped create the wealth receive more of it
          ends: good
        - chain: '[SUBJECT] | - restricts | shared prosperity | + sustains | social cohesion'
          because: those at the top keep what many people helped to create
          ends: good
      impact: People who keep a country running stop believing in it when its success never reaches them.
      rebuttals:
        - kind: deny
          text: Those who build fortunes have already paid for society's help, in wages and taxes. The same roads were open to everyone else.
        - kind: turn
          text: People mostly build fortunes by making something that society wants. Customers and workers have had most of the benefit already.
      defence: The more you own, the more you gain from courts, roads and a skilled workforce. What you owe should grow with it.
      question: How large would that fortune be in a country with no schools, roads or courts?
    - id: mobility
      label: a fair start
      claim: Large gaps in wealth let the rich buy their children's place in life.
      paraphrases:
        - Inequality kills social mobility.
        - There is no equal opportunity without some redistribution.
        - Rich kids get tutors, internships and a deposit.
        - A bright child from a poor estate never gets to the starting line.
      paths:
        - chain: '[SUBJECT] | + widens | equal opportunity | + drives | social mobility'
          because: a child's prospects depend less on the family's money
          ends: good
        - chain: '[SUBJECT] | - narrows | equal opportunity | + drives | social mobility'
          because: a child's prospects depend more on the family's money
          ends: good
      impact: One generation's results become the next one's starting line. Able children lose out to richer ones, and we all lose what they might have done.
      rebuttals:
        - kind: deny
          text: What parents pass on is mostly habits, attention and contacts. Moving money around leaves those advantages just where they were.
        - kind: outweigh
          text: Giving your children a better start is among the best reasons that people have to work. The answer is good schools for the rest, and not holding those families back.
      defence: Money buys the address, the second chance and the unpaid first job. Good schools for the rest have to be paid for, too.
      question: If the race is fair, why do the winners so often have winners for parents?
second:
  text: Wealth has to be made before it can be shared. Free exchange rewards people for what they offer others, and what they earn that way is theirs.
  weighing:
    - I would rather the poor were better off in an unequal country than worse off in an equal one.
    - A transfer helps once. Growth builds on itself every year.
  points:
    - id: incentives
      label: rewarding effort
      claim: Redistribution weakens the reasons to work, invest and take risks.
      paraphrases:
        - Why work hard if it just gets taken away?
        - Punishing success hurts the whole economy.
        - Nobody will start a business if capital gains tax eats the reward.
        - Doctors cut their hours when the top tax rate kicks in.
      paths:
        - chain: '[SUBJECT] | + rewards | enterprise | + creates | jobs'
          because: people keep more of what their risks bring in
          ends: good
        - chain: '[SUBJECT] | - discourages | enterprise | + creates | jobs'
          because: people bear the whole risk and keep less of the reward
          ends: good
      impact: The loss is the firm that is never started, and it falls on those who would have worked there.
      rebuttals:
        - kind: shrink
          text: People still work and invest when they keep somewhat less of a large reward. The Nordic countries redistribute heavily and are full of successful firms.
        - kind: turn
          text: Redistribution lets more people take risks. It is hard to start a business when one failure would leave your family with nothing.
      defence: Few people stop altogether. They skip the extra shift or the doubtful venture, and across an economy that adds up.
      question: Is there any point at which you think taking more would make people do less?
    - id: earned
      label: keeping what you earn
      claim: People are entitled to what they earn through free exchange.
      paraphrases:
        - It's their money and they worked for it.
        - Taking from one person to give to another is theft.
        - Footballers earn millions because fans choose to pay.
        - Someone who built a company from nothing deserves the profits.
      paths:
        - chain: '[SUBJECT] | + respects | property rights | + underpin | personal freedom'
          because: people decide for themselves what becomes of their earnings
          ends: good
        - chain: '[SUBJECT] | - weakens | property rights | + underpin | personal freedom'
          because: a majority gets to decide what others may keep
          ends: good
      impact: Earnings are hours of a person's life, and a claim on the one is a claim on the other.
      rebuttals:
        - kind: deny
          text: An exchange is hardly free when one side must accept or go hungry. Earnings reflect bargaining power as much as contribution.
        - kind: outweigh
          text: People have a claim to their earnings, but it is not absolute. The last slice of a fortune counts for less than a child's whole future.
      defence: The answer to a weak bargaining position is more employers to choose from. A need, however real, does not show that the earner did wrong.
      question: If every step by which someone got their money was fair, when did the result become unfair?
    - id: flight
      label: money moving abroad
      claim: The wealthy move or shelter their money when too much is demanded.
      paraphrases:
        - The rich will just leave the country.
        - They'll hire accountants and find loopholes.
        - Companies shift their profits to Ireland when corporate tax goes up.
        - Cap executive pay and the best managers go to America.
      paths:
        - chain: '[SUBJECT] | + attracts | mobile capital | + supports | tax revenue'
          because: investors go where they can keep their returns
          ends: good
        - chain: '[SUBJECT] | - drives away | mobile capital | + supports | tax revenue'
          because: investors can move to wherever they keep the most
          ends: good
      impact: The bill passes to people on ordinary salaries, who cannot move and have nowhere to hide it.
      rebuttals:
        - kind: shrink
          text: The wealthy threaten to leave far more often than they go. Their families, customers and businesses are rooted where they are.
        - kind: deny
          text: Sheltering money is possible because of loopholes that we can close. Avoidance is a reason to enforce the rules.
      defence: The owner can stay while the money leaves. Revenue leans so heavily on a few payers that a handful of departures makes a hole.
      question: What stops that money from going somewhere that asks for less?
    - id: growth
      label: growing the pie
      claim: Market growth does more for the poor than sharing out existing wealth.
      paraphrases:
        - A rising tide lifts all boats.
        - The problem is poverty, not inequality.
        - China lifted millions out of poverty by opening its markets.
        - The Soviet Union tried to make everyone equal and ended up with empty shelves.
      paths:
        - chain: '[SUBJECT] | + encourages | economic growth | - reduces | poverty'
          because: capital stays with those who put it to productive use
          ends: bad
        - chain: '[SUBJECT] | - slows | economic growth | - reduces | poverty'
          because: capital gets steered by politics instead of by demand
          ends: bad
      impact: A slightly slower economy leaves the next generation much poorer, and the poorest can least afford that.
      rebuttals:
        - kind: deny
          text: Growth does not reach the poor by itself. Economies have grown for decades while wages at the bottom barely moved.
        - kind: turn
          text: Sharing wealth is one of the causes of growth. Healthy, educated people with money to spend are what a market runs on.
      defence: Even where the gap has widened, growth has made food, medicine and technology cheaper for all. No transfer could have done that.
      question: Would you accept a smaller gap if it left the poorest with less?
    - id: capital
      label: fortunes put to work
      claim: Private fortunes do more good invested than they would in the state's hands.
      paraphrases:
        - The rich create jobs with their money.
        - Their wealth is in companies, not sitting in a vault.
        - Billionaires fund the risky start-ups that no ministry would.
        - A wealth tax makes family firms sell up to pay the bill.
      paths:
        - chain: '[SUBJECT] | + preserves | private investment | + creates | good jobs'
          because: savings stay in the businesses that put them to use
          ends: good
        - chain: '[SUBJECT] | - drains | private investment | + creates | good jobs'
          because: owners must pull money out of their businesses
          ends: good
      impact: A fortune is mostly factories, shares and loans to other people. Break it up for spending, and workers lose the tools that would have raised their pay.
      rebuttals:
        - kind: deny
          text: Much of a private fortune just bids up land and existing shares. That builds nothing, and makes homes dearer for everyone else.
        - kind: turn
          text: Businesses invest when they have customers. Money spread among ordinary people gets spent, and gives firms a reason to grow.
      defence: Customers cannot buy what nobody has built. Someone has to be able to risk a great deal and wait years, and bear the loss if it fails.
      question: What has to be sold, or left unbuilt, to hand that money over?
