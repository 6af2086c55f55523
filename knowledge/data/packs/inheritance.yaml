format: 1
id: inheritance
motion: We should abolish inheritance
topic_side: against
same: [We should ban inheritance, We should tax inheritance at 100%, We should introduce a 100% inheritance tax, We should impose a 100% estate tax, We should abolish inherited wealth, We should abolish the right to inherit, All wealth should go to the state on death, Inheritance does more harm than good, We oppose inherited wealth, We regret inherited wealth]
opposite: [We should keep the right to inherit, People should be allowed to leave their wealth to their children, We oppose a 100% inheritance tax, We support the right to inherit]
author: model-written
points:
  - id: equal-start
    side: for
    label: an equal start
    claim: Inheritance gives some people a head start purely by accident of birth.
    principle: wealth-distribution/first
    paraphrases:
      - Everyone should begin life on a level playing field.
      - Who your parents are shouldn't decide whether you own a home.
      - Rich kids get a fortune and poor kids get nothing.
      - Handing down money destroys equality of opportunity.
    paths:
      - chain: inheritance | + entrenches | inequality | - undermines | social mobility
        because: the largest bequests go to those already well off
        starts: topic
        ends: good
    impact: Two teachers work the same job for life. One retires in a house that she was left, and the other is still paying rent.
    rebuttals:
      - kind: deny
        text: Most people inherit in middle age, long after the start of life. The real head start is schooling, contacts and upbringing, and you leave all of that in place.
      - kind: turn
        text: Parents who cannot leave money will spend it on tutors, schools and connections. The head start will come earlier and count for more.
    defence: Someone who knows that money is coming can take risks from the day they leave school. And each legacy pays for the grandchildren's head start in turn.
    question: What did the child who inherits nothing do to deserve less?
  - id: unearned
    side: for
    label: unearned money
    claim: Heirs have done nothing to earn the wealth that they receive.
    principle: merit/first
    paraphrases:
      - People should make their own money.
      - Being born to the right family is not an achievement.
      - It's fairer to tax a windfall than a wage.
      - The dead don't need it and their children didn't work for it.
    impact: We take part of every hour that a carer works, while letting an heir collect more than she will ever earn for doing nothing.
    rebuttals:
      - kind: deny
        text: An heir does not have to earn a gift. The parent earned the money, and it is the parent's right to give it that matters.
      - kind: shrink
        text: That a legacy is unearned may justify taxing it like other income. It cannot justify taking all of it, which we do not do even to a lottery win.
    defence: The earner had a whole life to enjoy the reward. Their desert does not pass to somebody else along with the surname.
    question: If rewards should follow work, what work is an inheritance rewarding?
  - id: dynasties
    side: for
    label: family dynasties
    claim: Inherited fortunes create dynasties with power that nobody voted for.
    principle: checks-on-power/first
    paraphrases:
      - The same families stay on top for centuries.
      - We are breeding a new aristocracy.
      - Old money buys politicians generation after generation.
      - We got rid of hereditary rulers, so why keep hereditary billionaires?
    paths:
      - chain: inheritance | + perpetuates | concentrated wealth | - undermines | democracy
        because: a fortune can keep growing long after its maker dies
        starts: topic
        ends: good
    impact: Whole towns work for, rent from and get their news from people whose only qualification is a grandparent.
    example: Much of central London still belongs to aristocratic families who have held it for centuries.
    rebuttals:
      - kind: shrink
        text: Dynasties are a tiny share of those who inherit. A cap on huge bequests would break them without taking a bus driver's house.
      - kind: turn
        text: Send every estate to the government and, within a lifetime, ministers have had their hands on nearly everything. That is more concentrated power than any dynasty ever held.
    defence: Every cap and allowance becomes a door that dynasties walk through. And a government that misuses wealth can be voted out, which a family cannot.
    question: If we would not let someone inherit a ministry, why let them inherit a media empire?
  - id: shared-estates
    side: for
    label: sharing out estates
    claim: The wealth of the dead could fund a good start for every child.
    principle: welfare-state/first
    paraphrases:
      - Estates could pay for schools and hospitals.
      - Give every young adult a lump sum instead.
      - It would raise so much that we could cut income tax.
      - That money would do more good shared across society.
    paths:
      - chain: abolishing inheritance | + funds | public services | - reduce | poverty
        because: every estate returns to the common purse
        starts: motion
        ends: bad
    impact: Money that now reaches comfortable people near retirement could reach everyone at the age when it changes a life.
    rebuttals:
      - kind: deny
        text: You are counting estates that exist only because people can pass them on. Nobody saves up to leave it all to the treasury, so there will be little to share.
      - kind: shrink
        text: A high tax on estates would fund those children too, and probably raise more. People will put up with losing a part, and do anything to avoid losing the whole.
    defence: Nobody knows when they will die, so people keep their homes and savings to the end. The land and the buildings will still be there to share.
    question: Does a sum of money do more for one heir of sixty, or for many young people with nothing?
  - id: wasted-talent
    side: for
    label: heirs in charge
    claim: Inheritance puts businesses and capital in the hands of people chosen without regard to ability.
    principle: merit/first
    paraphrases:
      - Trust fund kids never have to work.
      - The founder's son often runs the company into the ground.
      - Expecting a fortune kills ambition.
      - Firms should go to whoever can run them best.
    paths:
      - chain: inheritance | + fosters | nepotism | - lowers | productivity
        because: control of a firm passes by blood and not by skill
        starts: topic
        ends: good
    impact: Employees stake their livelihoods on an heir who never had to apply for the job, while abler people never get the chance.
    rebuttals:
      - kind: deny
        text: An heir who cannot run the business can hire a manager or sell it. The market already moves capital away from people who waste it.
      - kind: turn
        text: A daughter raised in the firm often knows it better than any outsider. A state auction picks the deepest pocket, which is no test of ability.
    defence: Nobody can sack an owner. A poor one can spend decades running a firm down before the market forces a sale.
    question: Would you pick a national team from the children of the last one?
  - id: past-injustice
    side: for
    label: handing down old injustice
    claim: Inheritance carries the gains of past injustice into every new generation.
    principle: past-wrongs/first
    paraphrases:
      - Many old fortunes came from slavery and stolen land.
      - It keeps the racial wealth gap alive.
      - Families who were barred from owning property had nothing to pass on.
      - Yesterday's discrimination becomes today's bank balance.
    paths:
      - chain: inheritance | + perpetuates | racial inequality | - erodes | social cohesion
        because: families once barred from owning property have little to leave
        starts: topic
        ends: good
    impact: The unjust laws are repealed, yet children born today are still richer or poorer because of them.
    example: When Britain abolished slavery in its colonies, it compensated the owners and gave the enslaved nothing.
    rebuttals:
      - kind: shrink
        text: Most estates come from a lifetime of wages and mortgage payments, not from an old crime. Where there was a wrong, compensate its victims directly.
      - kind: turn
        text: Families who were once shut out are only now building something to leave. You would close that route just as they reach it.
    defence: Even an honest mortgage was a chance that others were refused. We can never trace every wrong, but we can stop passing on the results.
    question: How does a gap made by discrimination ever close while each side keeps inheriting it?
  - id: right-to-give
    side: against
    label: the right to give
    claim: People have the right to leave what they earned to whom they choose.
    principle: wealth-distribution/second
    paraphrases:
      - It's my money and I decide who gets it.
      - Seizing everything at death is theft.
      - They already paid tax on it once.
      - Property rights include making a will.
    impact: If all that you own goes to the state when you die, you never owned it. You were only allowed to borrow it.
    rebuttals:
      - kind: deny
        text: Ownership protects the plans of living people, and it ends when they do. A will is a power that the law grants, and the law may withdraw it.
      - kind: outweigh
        text: A wish about who gets your money is one that you will never see carried out. It weighs less than the chances of living people who start with nothing.
    defence: A will is made by a living person, who goes without things for years because of it. It is that living person's choice that you override.
    question: Why may I gamble my savings away, but not leave them to my daughter?
  - id: family
    side: against
    label: providing for family
    claim: Abolishing inheritance stops people providing for the family who depend on them.
    principle: loyalty/first
    paraphrases:
      - Every parent wants to leave their children better off.
      - Grieving relatives would be thrown out of the family home.
      - What happens to a disabled child when the parents die?
      - Looking after your own after you're gone is an act of love.
    paths:
      - chain: inheritance | + provides | financial security | - prevents | hardship
        because: the home and savings stay with the bereaved
        starts: topic
        ends: bad
    impact: A daughter who gave up work to nurse her father would lose him and the roof over her head together.
    rebuttals:
      - kind: shrink
        text: Spouses and real dependants can be housed and supported for life. Most heirs are independent adults with homes of their own.
      - kind: turn
        text: Under inheritance, a dependant is safe only if the parents happened to have money. Pool the estates and we can provide for every orphan and every disabled child.
    defence: An allowance from the state can be cut at the next budget. Parents save precisely so that their child will never hang on an official's decision.
    question: What do you say to parents who saved all their lives for a son who can never work?
  - id: saving
    side: against
    label: the reason to save
    claim: People will work and save less if they cannot pass anything on.
    principle: jobs-and-growth/second
    paraphrases:
      - Why build anything if the government gets it all?
      - Everyone would blow their money before they die.
      - Leaving something to the kids is what drives people.
      - It kills the incentive to invest for the long term.
    paths:
      - chain: inheritance | + encourages | long-term investment | + drives | economic growth
        because: people build for children who will outlive them
        starts: topic
        ends: good
    impact: Savings that would have financed new firms and homes go on cruises, and the next generation works in a poorer economy.
    rebuttals:
      - kind: deny
        text: People work and save for comfort, standing and a safe old age. Those without children build companies just as keenly.
      - kind: turn
        text: Any effort lost from parents is gained from heirs, who now have to earn their living. With lower taxes on wages, everyone else has more reason to work too.
    defence: Ambition may start a company, but it does not explain why someone of seventy keeps reinvesting. They do that for whoever comes next.
    question: Why would an old farmer plant an orchard that the state will take before it fruits?
  - id: family-firms
    side: against
    label: family farms and firms
    claim: Family farms and businesses would be broken up whenever an owner died.
    principle: jobs-and-growth/second
    paraphrases:
      - The shop that has been ours for generations would be auctioned off.
      - Big corporations would snap up all the farmland.
      - Staff would lose their jobs when the founder dies.
      - Children who worked in the firm all their lives would lose it.
    paths:
      - chain: inheritance | + preserves | family businesses | + sustain | local jobs
        because: a successor can take over without having to buy everything
        starts: topic
        ends: good
    impact: Corporations never die, so they would buy up the farms and workshops, one funeral at a time.
    example: Many of Germany's specialist manufacturers have stayed in one family for generations.
    rebuttals:
      - kind: deny
        text: A change of owner does not break up a sound business. It can be sold whole, and the staff or the children can buy it by instalments.
      - kind: turn
        text: Keeping farms in families is what locks everyone else out of farming. Land that comes up for sale gives a skilled labourer a chance at last.
    defence: Buying it back loads the firm with its whole value in debt, once every generation. A rival owned by shareholders never carries that weight.
    question: Who will outbid an investment fund when the family farm goes to auction?
  - id: evasion
    side: against
    label: dodging the tax
    claim: The rich would dodge a total inheritance tax while ordinary families lost everything.
    principle: enforceability/second
    paraphrases:
      - People will just give it all away before they die.
      - The wealthy have trusts and offshore accounts.
      - Millionaires would emigrate and only the middle class would pay.
      - You could never enforce it.
    paths:
      - chain: abolishing inheritance | + fuels | tax avoidance | - drains | tax revenue
        because: any escape is worth its cost when the alternative is losing everything
        starts: motion
        ends: good
    impact: The billionaire's heirs collect abroad. The family whose mother died suddenly, owning one house, loses the lot.
    rebuttals:
      - kind: deny
        text: The rich dodge today's tax through its exemptions. Treat large gifts and trusts as inheritance, and tax the heir who receives them, and those routes close.
      - kind: shrink
        text: Some jewels and cash will slip through. Land, houses and companies are on public registers, and that is where great fortunes are held.
    defence: To close every route you must police each gift, each job given to a nephew and each move abroad. The people with advisers will always be a step ahead.
    question: What stops a billionaire and his children moving to a country that allows wills?
  - id: heirlooms
    side: against
    label: homes and heirlooms
    claim: Inherited homes and heirlooms carry family memories that the state should not seize.
    principle: tradition/first
    paraphrases:
      - You would take my grandmother's wedding ring.
      - Some things have sentimental value beyond money.
      - The house I grew up in is part of who I am.
      - Passing things down connects the generations.
    paths:
      - chain: inheritance | + strengthens | family ties | + support | wellbeing
        because: cherished places and objects link children to their grandparents
        starts: topic
        ends: good
    impact: In the week of a funeral, an official would be listing a mother's belongings for sale to strangers.
    rebuttals:
      - kind: shrink
        text: Letters, photographs and keepsakes can stay with the family, who can also have first chance to buy the house. Nobody has fond memories of a share portfolio.
      - kind: outweigh
        text: Children of tenants love their childhood homes too, and hand back the keys. An attachment to a house cannot justify dividing society into heirs and everyone else.
    defence: The things that matter most are often the valuable ones, like the house or the violin. Being invited to buy them back is no comfort to a family without the cash.
    question: Who decides which of my mother's things I am allowed to keep?
