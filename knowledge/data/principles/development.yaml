format: 1
id: development
name: Aid and dependence
first:
  text: Poor countries cannot save their way out of poverty alone, and help from outside lets them do in years what would take generations.
  weighing:
    - Dependence is a risk that can be managed over time. A childhood lost to poverty cannot be given back.
    - Compare outside help with what would really be there without it. Very often that is nothing at all.
  points:
    - id: development
      stance: pro
      label: development in poor countries
      claim: It helps poorer countries to develop and lift their people out of poverty.
      paraphrases:
        - The developing world needs investment to grow.
        - This lets the Global South catch up.
        - Chinese loans build the ports and railways that African economies need.
        - Cancelling debt frees poor nations to pay for schools and clinics.
      paths:
        - chain: '[SUBJECT] | + supports | economic development | - reduces | extreme poverty'
          because: poor countries lack the capital and openings to use their talent
          ends: bad
      impact: In the poorest countries, a small rise in income decides whether a child sees a doctor or finishes school.
      rebuttals:
        - kind: deny
          text: Development is held back by courts that can be bought and offices that do not work. Until those change, new opportunities go to waste.
        - kind: shrink
          text: The gains to a poor country tend to stop with a few well-connected people in the capital. The growth figures move, and the villages do not.
      defence: No country got good institutions first and growth afterwards. People with wages and businesses are the ones who demand honest government.
      question: What is your route out of poverty for those countries, and how long must they wait?
    - id: capital
      label: the missing investment
      claim: Poor countries cannot build what growth needs without money from outside.
      paraphrases:
        - They are stuck in a poverty trap and need a big push.
        - There is no tax base at home to pay for infrastructure.
        - Chinese loans built the railway that nobody else would fund.
        - Farmers can't get crops to market until a donor pays for the road.
      paths:
        - chain: '[SUBJECT] | + brings in | foreign capital | + builds | basic infrastructure'
          because: projects no longer have to wait for scarce local savings
          ends: good
        - chain: '[SUBJECT] | - cuts off | foreign capital | + builds | basic infrastructure'
          because: projects are left waiting for savings that poor households lack
          ends: good
      impact: Without power and roads, hard work earns almost nothing. With them, a country starts to raise the taxes that pay for the next step itself.
      rebuttals:
        - kind: deny
          text: Money is seldom the missing piece. Where contracts are not honoured and officials steal, outside funds build roads that nobody maintains.
        - kind: turn
          text: Outside money comes in order to take more out. It builds the line from the mine to the port, and the profits leave along it.
      defence: Honest courts and capable officials cost money too. A country cannot be told to get its institutions right first, with nothing to pay them.
      question: Where does a country find the money for a power grid when most of its people have nothing to tax?
    - id: basic-needs
      label: lives saved now
      claim: Outside help keeps people alive when their own state cannot.
      paraphrases:
        - People will die if the aid stops.
        - A small sum from a rich country buys a huge amount of health in a poor one.
        - Donated bed nets and vaccines have saved millions of children.
        - The only clinic in the district is run by a foreign charity.
      paths:
        - chain: '[SUBJECT] | + supports | basic health care | - prevents | needless deaths'
          because: cheap treatments reach places that could never pay for them
          ends: bad
        - chain: '[SUBJECT] | - cuts back | basic health care | - prevents | needless deaths'
          because: local budgets cannot replace what outsiders were paying for
          ends: bad
      impact: The people at stake are mostly children, dying of things that cost very little to prevent. They cannot wait for the economy to grow.
      rebuttals:
        - kind: turn
          text: When outsiders keep people alive, their own state never learns to. Then a donor changes its mind, and the clinics close overnight.
        - kind: shrink
          text: Life-saving relief is a small part of outside money. We can keep the vaccines without defending everything that shelters behind them.
      defence: A state with an empty treasury does not step in when outsiders step out. Children who survive and stay healthy are how it comes to afford its own care.
      question: What happens to the patients in the years between the help ending and the state being ready?
    - id: know-how
      label: passing on skills
      claim: Outsiders bring skills and technology that stay after they have gone.
      paraphrases:
        - It builds local capacity through knowledge transfer.
        - Poor countries can catch up by learning from those who have done it.
        - Workers trained in foreign factories go on to start their own firms.
        - Visiting surgeons train the doctors who will replace them.
      paths:
        - chain: '[SUBJECT] | + spreads | technical skills | + build | local industry'
          because: people learn fastest by working beside those who know how
          ends: good
        - chain: '[SUBJECT] | - shuts out | technical skills | + build | local industry'
          because: people must work out alone what others could have shown them
          ends: good
      impact: Money gets spent once. A trained engineer works for decades and trains others, until the outsiders are no longer needed.
      rebuttals:
        - kind: deny
          text: Outsiders keep the skilled work for their own staff and hire locals to carry and drive. They have no reason to train their replacements.
        - kind: turn
          text: Foreign employers draw the ablest people out of local firms and ministries, and often out of the country. Skills flow away instead of in.
      defence: Flying in staff is expensive, so even a selfish outsider trains local people. Once they know the job, nobody can stop them from setting up next door.
      question: Why should a poor country have to reinvent what somebody could simply teach it?
    - id: reform-pressure
      label: pressure for reform
      claim: Outside money gives bad governments a reason to reform.
      paraphrases:
        - Conditions on aid push countries towards good governance.
        - Donors and investors demand audits and standards that locals cannot.
        - Countries cleaned up their courts to qualify for European funds.
        - The IMF gives ministers cover to scrap wasteful subsidies.
      paths:
        - chain: '[SUBJECT] | + strengthens | pressure for reform | - curbs | corruption'
          because: rulers must open their books to get the funds they want
          ends: bad
        - chain: '[SUBJECT] | - weakens | pressure for reform | - curbs | corruption'
          because: rulers have nothing left to gain by opening their books
          ends: bad
      impact: Citizens who cannot make their rulers listen gain an ally who can. Honest accounts and fair courts are worth more than the money itself.
      rebuttals:
        - kind: deny
          text: Governments promise reform, take the money and carry on. They know that the funder needs them too much to walk away.
        - kind: turn
          text: Reform that is bought from outside looks like a foreign order. It discredits the local people who wanted it, and is undone when the payments end.
      defence: Pay in stages, and a promise alone earns nothing. An auditor or a court that was set up to please a funder soon has defenders at home.
      question: What else does anyone have to offer a ruler that would make him accept scrutiny?
second:
  text: Countries grow rich by building their own strength, and whoever lives on outside money ends up answering to outsiders.
  weighing:
    - The good that outside money does ends when the payments end. The damage to a country's own institutions lasts much longer.
    - You can point to the project that was funded. I am counting the firms and the public services that never grew because of it.
  points:
    - id: dependence
      stance: con
      fits: [permit, require, fund, policy, choice, value, comparison]
      label: dependence on foreign powers
      claim: It leaves weaker countries dependent on a foreign power.
      paraphrases:
        - They end up as client states that can't say no.
        - Relying on outsiders stops a nation from standing on its own feet.
        - Belt and Road loans are a debt trap.
        - Food aid ruins local farmers so the country needs aid for ever.
      paths:
        - chain: '[SUBJECT] | + deepens | foreign dependence | + invites | exploitation'
          because: outside support replaces what a country would build for itself
          ends: bad
      impact: A government that cannot survive without its patron answers to that patron before its own people.
      rebuttals:
        - kind: turn
          text: Nothing makes a country as dependent as being poor and alone. Outside help is how it builds the strength to say no.
        - kind: shrink
          text: Dependence runs both ways. The larger partner needs markets, routes and votes, and small states are skilled at shopping around.
      defence: When one partner can walk away and the other would collapse, the need is hardly mutual. The terms get worse at each renewal.
      question: What happens to that country on the day its patron asks for something it should refuse?
    - id: local-producers
      label: undercutting local producers
      claim: Goods and money from outside drive local producers out of business.
      paraphrases:
        - Nobody can compete with free.
        - Foreign giants crowd out home-grown industry.
        - Donated rice ruins the farmers who were growing it.
        - Shiploads of second-hand clothes closed the textile mills.
      paths:
        - chain: '[SUBJECT] | + protects | local producers | + build | a self-reliant economy'
          because: home-grown firms get the chance to win their own customers
          ends: good
        - chain: '[SUBJECT] | - undercuts | local producers | + build | a self-reliant economy'
          because: small firms cannot match rivals who are bankrolled from abroad
          ends: good
      impact: A farmer who is ruined this year plants nothing next year. The country ends up needing more help than before it was helped.
      rebuttals:
        - kind: deny
          text: Outside money is mostly spent locally, on wages, food and building work. It gives local producers the customers that they lacked.
        - kind: outweigh
          text: A few local producers lose trade, but every poor family gains from cheaper goods. What they save is spent at other local businesses.
      defence: Cheap goods are little use to a town with no wages. Industries take years to grow, and they never start if the market is already given away.
      question: How is a local business meant to compete with something that arrives at a price it can never match?
    - id: unaccountable-rulers
      label: rulers who need no taxpayers
      claim: Rulers who live on foreign money have no need to serve their people.
      paraphrases:
        - Aid props up corrupt governments and gets siphoned off by elites.
        - A state that doesn't need taxes doesn't need consent.
        - Donors run the hospitals, so the president spends the budget on his guards.
        - Mobutu stayed in power for decades on Western cash.
      paths:
        - chain: '[SUBJECT] | - reduces | rulers'' unearned income | + feeds | corruption'
          because: governments must turn to their own taxpayers and bargain
          ends: bad
        - chain: '[SUBJECT] | + swells | rulers'' unearned income | + feeds | corruption'
          because: governments get paid whether or not their citizens prosper
          ends: bad
      impact: Needing people's taxes is what has always forced rulers to listen. Citizens who lose that hold have very little else to bargain with.
      rebuttals:
        - kind: deny
          text: Rulers who lose foreign money do not turn into democrats. They squeeze their people harder, or sell off the minerals instead.
        - kind: shrink
          text: Much foreign money never touches a ruler's hands. It goes straight to clinics, firms and families, and is audited more closely than any local budget.
      defence: Money does not have to reach the palace to help it. Every school that an outsider pays for frees the same sum for buying loyalty.
      question: Why would a government listen to its citizens when somebody else pays its bills?
    - id: debt-trap
      label: the debt trap
      claim: Foreign finance leaves poor countries with debts that they cannot escape.
      paraphrases:
        - The loans have to be paid back, with interest.
        - It's debt-trap diplomacy, and the creditor ends up in charge.
        - Sri Lanka had to lease out a port when the money ran short.
        - Some governments spend more on interest than on health.
      paths:
        - chain: '[SUBJECT] | - limits | foreign debt | - drains | public services'
          because: countries rely less on money that has to be paid back
          ends: good
        - chain: '[SUBJECT] | + piles up | foreign debt | - drains | public services'
          because: today's leaders take the money and leave successors the bill
          ends: good
      impact: The repayments come out of schools and hospitals, and fall on people who were children when the deal was signed.
      rebuttals:
        - kind: deny
          text: Debt is no trap when it builds something that earns more than it costs. Rich countries borrowed from abroad to build their own railways.
        - kind: shrink
          text: Much outside finance is grants, investment or very cheap loans. Refusing it sends poor countries to lenders who charge far more.
      defence: The debt is owed in someone else's currency. One bad harvest or one rise in interest rates abroad can turn a sound loan into an impossible one.
      question: When the repayments fall due in a bad year, which services should be cut to meet them?
    - id: donor-priorities
      label: the donor's priorities
      claim: Outside money follows what the giver wants instead of what local people need.
      paraphrases:
        - Aid comes with strings that serve the donor.
        - Foreigners fund fashionable projects without asking anyone who lives there.
        - The village got laptops when it needed a well.
        - Tied aid has to be spent on the donor's own contractors.
      paths:
        - chain: '[SUBJECT] | + strengthens | local control | - prevents | wasteful projects'
          because: decisions move to the people who live with the results
          ends: bad
        - chain: '[SUBJECT] | - weakens | local control | - prevents | wasteful projects'
          because: plans are written to please whoever signs the cheque
          ends: bad
      impact: The poor can neither vote a donor out nor take their custom elsewhere. When a project is useless to them, nobody has to notice.
      rebuttals:
        - kind: shrink
          text: A giver can have its own motives and still meet a real need. A road that was built to win influence carries the harvest just as well.
        - kind: deny
          text: Outside funders often track local needs better than a distant capital does. They have to show results, and they reach places that ministers ignore.
      defence: The results that funders measure are the ones that look good at home. They pay for the opening ceremony, and seldom for the repairs.
      question: When the giver wants one thing and local people want another, who gets their way?
