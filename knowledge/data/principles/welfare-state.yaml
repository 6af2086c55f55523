format: 1
id: welfare-state
name: Welfare state
first:
  text: Anyone can fall ill, lose a job or be born poor. A decent state makes sure that bad luck never costs a person the basics of life.
  weighing:
    - If I am too generous, some money is wasted. If you are too strict, someone goes without what they need to live.
    - Judge a society by what happens to you at your lowest, since none of us knows when that will be.
  points:
    - id: basic-needs
      label: a basic safety net
      claim: The state owes everyone the basics of a decent life.
      paraphrases:
        - Nobody should go without in a rich country.
        - The government has a duty to look after the vulnerable.
        - Healthcare is a human right, not a privilege.
        - Cutting benefits will leave families homeless.
      paths:
        - chain: '[SUBJECT] | + strengthens | the safety net | - prevents | destitution'
          because: help arrives according to need rather than ability to pay
          ends: bad
        - chain: '[SUBJECT] | - weakens | the safety net | - prevents | destitution'
          because: people with no savings are left to cover essentials alone
          ends: bad
      impact: People who are hungry, ill or without a home cannot make use of any other right.
      rebuttals:
        - kind: deny
          text: Wanting everyone to have the basics does not make the state the best provider. Jobs, families and communities meet those needs more lastingly.
        - kind: shrink
          text: A duty to provide the basics covers those who cannot manage. It does not justify every programme, or support for those who can.
      defence: Jobs end and families run out of money, usually in the same bad year. Only the state is still there when everything else has failed.
      question: What should happen to someone who has no money and nobody to ask?
    - id: insurance
      label: sharing life's risks
      claim: Public provision protects us all against misfortunes that nobody can plan for.
      paraphrases:
        - Any of us could need help one day.
        - We all pay in so it's there when things go wrong.
        - Getting cancer shouldn't bankrupt you.
        - It's not your fault when the factory closes.
      paths:
        - chain: '[SUBJECT] | + provides | financial security | - relieves | chronic stress'
          because: the cost of bad luck is spread across everyone
          ends: bad
        - chain: '[SUBJECT] | - erodes | financial security | - relieves | chronic stress'
          because: each household has to carry its own bad luck
          ends: bad
      impact: Even those who never claim live more freely, knowing that one accident will not ruin them.
      rebuttals:
        - kind: shrink
          text: Most of life's misfortunes can be met by saving and insurance. People could afford both if less were taken from their pay.
        - kind: turn
          text: When the state covers every misfortune, people stop preparing for any. They are then helpless when the rules change.
      defence: Private insurers avoid the very people who most need cover. Nobody can save in advance for being born with a disability.
      question: Who will insure a person who is already ill and already poor?
    - id: springboard
      label: a way out of poverty
      claim: Public support gives people the footing to improve their own lives.
      paraphrases:
        - Welfare breaks the cycle of poverty.
        - Helping people early saves money later.
        - Kids can't learn if they come to school hungry.
        - Free childcare lets single parents get back to work.
      paths:
        - chain: '[SUBJECT] | + builds | household stability | + supports | social mobility'
          because: people can plan beyond the next unpaid bill
          ends: good
        - chain: '[SUBJECT] | - undermines | household stability | + supports | social mobility'
          because: one setback can force people out of work or study
          ends: good
      impact: A child who is fed, housed and taught becomes an adult who pays back far more than it cost.
      rebuttals:
        - kind: turn
          text: Support that is withdrawn as you earn is a poor footing. It makes each step up cost nearly as much as it pays.
        - kind: deny
          text: Public support eases poverty without ending it. The same places have received it for generations and are still waiting for jobs.
      defence: Most people who get help use it for a while and move on. We overlook them because they no longer look poor.
      question: How is someone meant to train or look for work while they cannot cover the basics?
    - id: charity
      label: the limits of charity
      claim: Charity and family cannot reliably reach everyone who needs help.
      paraphrases:
        - People shouldn't have to beg for what they need.
        - Not everyone has relatives to fall back on.
        - Food banks run short just when a recession hits.
        - Crowdfunding your surgery only works if your story goes viral.
      paths:
        - chain: '[SUBJECT] | + guarantees | dependable support | + protects | human dignity'
          because: people can claim help as a right instead of a favour
          ends: good
        - chain: '[SUBJECT] | - removes | dependable support | + protects | human dignity'
          because: people must hope that someone chooses to be generous
          ends: good
      impact: The unpopular and the friendless are missed, and they are the ones in the deepest trouble.
      rebuttals:
        - kind: deny
          text: The state misses people just as charity does. Its forms and tests defeat the very people who most need help.
        - kind: turn
          text: Charity and family look weak because the state has taken their role and their money. They grow when they are needed.
      defence: Someone wrongly refused by the state can appeal. Nobody can appeal against a donor's lack of interest.
      question: Who helps the person whose story moves nobody?
    - id: social-costs
      label: the price of poverty
      claim: Leaving people in poverty costs society more than supporting them does.
      paraphrases:
        - Welfare pays for itself through less crime and illness.
        - We all pay for destitution one way or another.
        - Housing a rough sleeper is cheaper than the ambulances and cells.
        - Cut benefits and shoplifting goes up.
      paths:
        - chain: '[SUBJECT] | - prevents | destitution | + drives | crime and illness'
          because: people get help before a setback becomes a crisis
          ends: bad
        - chain: '[SUBJECT] | + deepens | destitution | + drives | crime and illness'
          because: people get no help until a setback becomes a crisis
          ends: bad
      impact: The need does not vanish when the support does. It turns up in hospitals, courts and children's homes, where it costs more and is harder to mend.
      rebuttals:
        - kind: shrink
          text: Support saves money on a few people in deep crisis. Most welfare goes to people who would never have ended up in a cell or a ward.
        - kind: deny
          text: If supporting people paid for itself, generous states would see their bills fall. They go on spending more on welfare and on everything else.
      defence: We cannot know beforehand which family will be the one to fall. Catching many cheaply is how we avoid rescuing some at great expense.
      question: Where do you think people go when the support is not there?
second:
  text: Help from the state can trap the people it is meant to free. Lasting security comes from work, family and community, and welfare can weaken all three.
  weighing:
    - Judge help by how many people stop needing it, and never by how much is spent.
    - A promise that cannot be paid for fails the people who trusted it most.
  points:
    - id: dependency
      label: welfare dependency
      claim: State support weakens the incentive to work and traps people in dependence.
      paraphrases:
        - Handouts make people reliant on the government.
        - Why get a job if you're better off on benefits?
        - With a basic income lots of people would just stop working.
        - My cousin turned down extra hours because she'd lose her housing support.
      paths:
        - chain: '[SUBJECT] | - reduces | welfare dependency | + entrenches | poverty'
          because: earning more leaves people clearly better off
          ends: bad
        - chain: '[SUBJECT] | + encourages | welfare dependency | + entrenches | poverty'
          because: earning more can mean losing the help
          ends: bad
      impact: People make a sensible choice each month, and years later have lost the skills and contacts to get out.
      rebuttals:
        - kind: deny
          text: Most people on state support are working, caring, ill or old. Taking it away would not give them an incentive that they lack.
        - kind: shrink
          text: The trap comes from withdrawing support too sharply. Taper it gently and work always pays.
      defence: A gentler taper costs more and draws more people into the system. However you draw it, someone is penalised for earning.
      question: If an extra day's work leaves someone barely better off, why would they do it?
    - id: unaffordable
      label: the welfare bill
      claim: Welfare promises grow faster than taxpayers can fund them.
      paraphrases:
        - We simply can't afford it.
        - Working people end up paying for everyone else.
        - Pensions will bankrupt us as the population ages.
        - Free university just piles debt on the next generation.
      paths:
        - chain: '[SUBJECT] | - contains | public debt | - squeezes | future services'
          because: the state takes on fewer open-ended commitments
          ends: good
        - chain: '[SUBJECT] | + adds to | public debt | - squeezes | future services'
          because: an entitlement is easy to grant and hard to withdraw
          ends: good
      impact: The young pay for promises that they never voted on, and may find nothing left for themselves.
      rebuttals:
        - kind: turn
          text: Cutting welfare does not remove the bill. It comes back through emergency wards, shelters and prisons, at a higher price.
        - kind: deny
          text: Generous welfare can be funded. Denmark and Sweden have it, with less public debt than many meaner states.
      defence: The countries that manage it tax ordinary earners heavily. Voters are offered the benefits and seldom shown that price.
      question: Who pays when there are more people claiming and fewer working?
    - id: bureaucracy
      label: welfare bureaucracy
      claim: State welfare is too clumsy to give people the help they really need.
      paraphrases:
        - The money gets lost in red tape and fraud.
        - One-size-fits-all programmes don't fix the real problem.
        - Public housing estates ended up concentrating poverty.
        - Free healthcare is no use if you wait a year to be seen.
      paths:
        - chain: '[SUBJECT] | - cuts | red tape | - delays | effective help'
          because: fewer decisions have to pass through a distant office
          ends: good
        - chain: '[SUBJECT] | + multiplies | red tape | - delays | effective help'
          because: every claim has to be checked against central rules
          ends: good
      impact: Those best at forms get the most, and those in the worst trouble get a place in a queue.
      rebuttals:
        - kind: shrink
          text: Clumsy welfare is a reason to simplify it. Most of the red tape comes from trying to keep people out.
        - kind: outweigh
          text: State help may be clumsy, but it reaches millions every week. A perfect local scheme is no use to those who live somewhere else.
      defence: Every government promises to simplify it. Public money needs rules, and no rule can tell what one particular person needs.
      question: If these programmes work, why does the need for them never seem to fall?
    - id: responsibility
      label: family and community
      claim: State provision displaces the responsibility of individuals, families and communities.
      paraphrases:
        - People should stand on their own two feet.
        - Charities and neighbours do it better than the government.
        - Parents should pay for their own children.
        - We used to care for our elderly ourselves and now we leave it to the state.
      paths:
        - chain: '[SUBJECT] | + revives | mutual aid | + strengthens | community ties'
          because: people see that their own help is needed
          ends: good
        - chain: '[SUBJECT] | - crowds out | mutual aid | + strengthens | community ties'
          because: people assume their taxes have already done the job
          ends: good
      impact: A payment cannot visit, encourage or notice that something is wrong. People lose those who would have.
      rebuttals:
        - kind: deny
          text: State provision arose because families and charities were overwhelmed. The age before it was one of workhouses and untreated illness.
        - kind: turn
          text: Public provision keeps families and communities going. People have more to give each other when they are not crushed by the cost of care.
      defence: That age was poorer in every way, and still built friendly societies in almost every town. A richer one could do far more.
      question: Why would people step in for a neighbour once they are told that it is the state's job?
    - id: contributors
      label: fairness to contributors
      claim: It is unfair to make those who work support those who could and do not.
      paraphrases:
        - Nobody should get something for nothing.
        - People should put in before they take out.
        - A cleaner on early shifts pays for her neighbour to stay home.
        - Those who saved get nothing while those who spent get it free.
      paths:
        - chain: '[SUBJECT] | + upholds | fair contribution | + sustains | social solidarity'
          because: what people receive is tied to what they put in
          ends: good
        - chain: '[SUBJECT] | - erodes | fair contribution | + sustains | social solidarity'
          because: people receive the same whether or not they try
          ends: good
      impact: Much of the bill falls on people who are barely better off themselves. When they feel cheated, they stop supporting help even for those who need it.
      rebuttals:
        - kind: shrink
          text: Very few people choose not to work. Most support goes to the old, the ill, children and people who already have a job.
        - kind: deny
          text: Those who pay and those who receive are the same people at different times. Today's claimant paid in last year, and will again.
      defence: If so few could work and do not, then asking it of them costs the rest nothing. A shared pot lasts only while people trust each other to put in.
      question: What do you say to the worker who is no better off than a neighbour who chose not to?
