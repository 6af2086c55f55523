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
      - chain: inheritance | + buys | unfair advantages | - crowd out | talent from poor homes
        because: an heir can afford years of study and unpaid internships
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
    paths:
      - chain: inheritance | - weakens | faith in hard work | + holds together | a fair society
        because: one funeral can pay more than a lifetime of wages
        starts: topic
        ends: good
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
      - chain: inheritance | + creates | media dynasties | - distort | public debate
        because: newspapers and television stations pass from parent to child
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
      - chain: abolishing inheritance | + funds | grants for young adults | + launch | new businesses
        because: the wealth of each generation can be divided among all of the next
        starts: motion
        ends: good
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
      - chain: inheritance | - locks up | land and capital | + feed | new enterprise
        because: heirs can sit on assets that others would put to work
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
      - chain: inheritance | + preserves | fortunes from slavery | - undermine | racial justice
        because: money stays in a family however it was first made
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
  - id: housing
    side: for
    label: homes only for heirs
    claim: Inherited money prices everyone else out of owning a home.
    principle: wealth-distribution/first
    paraphrases:
      - You can't buy a house without the bank of mum and dad.
      - Heirs outbid people who only have a salary.
      - Property just gets passed down in the same families.
    paths:
      - chain: inheritance | + inflates | house prices | - shut out | first-time buyers
        because: heirs can bid with money that no wage could match
        starts: topic
        ends: good
    impact: Two nurses on the same ward earn the same pay. One will own a home because her grandmother did, and the other will rent from somebody's heir for life.
    rebuttals:
      - kind: deny
        text: Homes are dear because we build too few. Taking them from bereaved families does not add a single one.
      - kind: turn
        text: A legacy is the only way that many ordinary people ever get a deposit. Without it, the houses go to investment funds and the highest earners.
    defence: When homes are scarce, they go to whoever brings the most cash. Build more by all means, but let earnings decide who gets them.
    question: What should a hard-working renter with poor parents do to compete with an heir?
  - id: idle-heirs
    side: for
    label: idle heirs
    claim: Expecting a fortune saps an heir's will to work.
    principle: merit/first
    paraphrases:
      - Trust fund kids never do anything with their lives.
      - Even Warren Buffett won't leave it all to his children.
      - Carnegie said that inherited wealth ruins the young.
    paths:
      - chain: inheritance | + encourages | idleness | - wastes | human talent
        because: someone who is promised a fortune has no need of a career
        starts: topic
        ends: good
    impact: Some of the most expensively educated people in the country are paid to do nothing. We lose their work, and they lose the pride of having done it.
    rebuttals:
      - kind: shrink
        text: Most people inherit a modest sum in late middle age, after decades of work. The idle heir is a rarity from the gossip pages.
      - kind: turn
        text: A cushion lets people take risks, start firms and do poorly paid work that matters. Darwin could study nature because he had family money.
    defence: We are told that a small benefit cheque destroys the will to work. I cannot see why a huge cheque from a parent would be different.
    question: If unearned money is bad for the poor, why is it good for the children of the rich?
  - id: tax-the-dead
    side: for
    label: taxing estates before wages
    claim: Taking estates would let us cut taxes on work.
    principle: merit/first
    paraphrases:
      - Better to tax the dead than the living.
      - Why is my salary taxed more than your windfall?
      - We could slash income tax with the money.
    paths:
      - chain: abolishing inheritance | - lowers | taxes on wages | - discourage | hard work
        because: the state can pay its bills from what the dead leave behind
        starts: motion
        ends: good
    impact: A cleaner is taxed on hours that she spent on her knees. Shift that burden to estates, and people keep their money while they are alive to use it.
    rebuttals:
      - kind: deny
        text: Nobody will leave an estate for the state to take. People will spend it or move it, and the revenue for your tax cut will vanish.
      - kind: outweigh
        text: Many people would gladly pay more tax on their wages in order to leave their children a home. You would take the thing that they care about most to refund what they mind least.
    defence: Nobody knows the date of their death, so people keep their house and savings to the end. A great deal will always be left.
    question: If something must be taxed, why choose the money that was worked for over the money that was not?
  - id: feuds
    side: for
    label: fights over the will
    claim: Inheritance poisons families with greed and disputes.
    paraphrases:
      - Siblings go to court over the will.
      - Relatives pressure confused old people to sign things.
      - Parents use the threat of disinheritance to control their kids.
    paths:
      - chain: inheritance | + provokes | family feuds | - destroy | lifelong bonds
        because: a will puts a price on each child's place in the family
        starts: topic
        ends: good
    impact: Old people wonder whether a visit is love or investment. Brothers and sisters who should be grieving together speak through solicitors.
    rebuttals:
      - kind: shrink
        text: Most estates are shared out quietly and with gratitude. We do not abolish marriage because some couples fight over the house.
      - kind: turn
        text: Abolition would make relatives press the old to hand everything over while they are still alive. That is a far uglier scene than a quarrel after the funeral.
    defence: The court cases are only the part that shows. Many more people shape their marriages and careers around a parent who holds the will.
    question: Would you rather be cared for by children who have something to gain from your death, or nothing?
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
    paths:
      - chain: abolishing inheritance | - undermines | property rights | + protect | personal independence
        because: everything that you own becomes a loan from the state
        starts: motion
        ends: good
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
      - chain: abolishing inheritance | - removes | lifelong support | - prevents | hardship for disabled children
        because: parents could set nothing aside for after their own deaths
        starts: motion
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
      - chain: abolishing inheritance | + encourages | wasteful spending | - drains | national savings
        because: whatever is left unspent at death will be confiscated
        starts: motion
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
      - chain: abolishing inheritance | + forces | farm sales | - empty | rural communities
        because: few farmers' children could buy back the land that they work
        starts: motion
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
      - chain: abolishing inheritance | + drives | capital flight | - destroys | local jobs
        because: wealthy owners can retire to a country that lets them keep it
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
      - chain: abolishing inheritance | + forces | house clearances | + deepen | grief
        because: officials must list and sell belongings soon after the funeral
        starts: motion
        ends: bad
    impact: In the week of a funeral, an official would be listing a mother's belongings for sale to strangers.
    rebuttals:
      - kind: shrink
        text: Letters, photographs and keepsakes can stay with the family, who can also have first chance to buy the house. Nobody has fond memories of a share portfolio.
      - kind: outweigh
        text: Children of tenants love their childhood homes too, and hand back the keys. An attachment to a house cannot justify dividing society into heirs and everyone else.
    defence: The things that matter most are often the valuable ones, like the house or the violin. Being invited to buy them back is no comfort to a family without the cash.
    question: Who decides which of my mother's things I am allowed to keep?
  - id: state-power
    side: against
    label: everything going to the state
    claim: Abolishing inheritance would hand nearly all property to the state.
    principle: wealth-distribution/second
    paraphrases:
      - In one generation the government would own everything.
      - That's communism by the back door.
      - I don't trust politicians with every house and company.
    paths:
      - chain: abolishing inheritance | + concentrates | state power | - threatens | personal liberty
        because: every house and firm would pass through officials' hands
        starts: motion
        ends: good
    impact: Independent wealth pays for opposition newspapers, campaigns and court cases. You would replace many rich families with a single owner that also runs the police.
    example: The Soviet government abolished inheritance and brought it back within a few years.
    rebuttals:
      - kind: deny
        text: The state need keep nothing. Estates can be sold and the proceeds paid out to every young adult, which makes far more private owners than we have now.
      - kind: turn
        text: Liberty is safer when everyone has some property than when a few dynasties have most of it. Those families use their independence to buy the government.
    defence: Somebody has to run those sales and choose the buyers. When Russia sold off a whole economy, it went to the friends of the ministers.
    question: Would you trust the government that you like least with every estate in the country?
  - id: surveillance
    side: against
    label: policing family gifts
    claim: Abolishing inheritance would mean policing every gift within a family.
    principle: enforceability/second
    paraphrases:
      - You'd have to monitor birthday presents.
      - Is paying for my daughter's wedding illegal now?
      - The taxman would be searching granny's jewellery box.
    paths:
      - chain: abolishing inheritance | + requires | financial surveillance | - destroys | family privacy
        because: any present from a living parent could be an early bequest
        starts: motion
        ends: good
    impact: Helping your children is about the most decent impulse that people have. You would make it something to hide from an inspector.
    rebuttals:
      - kind: deny
        text: Many countries already tax large gifts without watching anyone's birthday. Houses and shares are registered, and small presents can be ignored.
      - kind: shrink
        text: Reporting a large transfer is no worse than reporting your salary. We accept that much intrusion from every worker in the country.
    defence: People report gifts now because they keep most of the money. When the state takes it all, every cheap rent and family job becomes a dodge to investigate.
    question: How will you tell a generous parent from a tax evader without watching them both?
  - id: carers
    side: against
    label: children who gave care
    claim: Abolition would rob relatives who gave years of unpaid care.
    principle: loyalty/first
    paraphrases:
      - A daughter who quit work to nurse her mum gets nothing.
      - She'd be evicted from the house after the funeral.
      - Lots of heirs have earned it by looking after their parents.
    paths:
      - chain: inheritance | + rewards | family care | + protects | frail parents
        because: a child can give up a wage knowing that the house will be hers
        starts: topic
        ends: good
    impact: She lost her career and her pension at that bedside. On the day that she is bereaved, you make her homeless too.
    rebuttals:
      - kind: deny
        text: A will is a poor way to pay for care, since the absent brother gets the same share and a tenant's daughter gets nothing. Use the estates to pay every carer a wage.
      - kind: shrink
        text: A carer who lives in the house can be given the right to stay there. That rare case does not justify every fortune passed to someone who never visited.
    defence: No official can measure years of broken nights, and the parent who saw them can. A will lets that person say thank you.
    question: What happens to the son who lived with his mother and nursed her until she died?
  - id: first-rung
    side: against
    label: families climbing out of poverty
    claim: Inheritance is how poor families climb over several generations.
    paraphrases:
      - My grandparents came with nothing and saved so we'd have something.
      - Minority families are only just starting to build wealth.
      - You'd reset working-class families to zero every time.
    paths:
      - chain: inheritance | + builds | modest family savings | - guard against | poverty
        because: each generation starts from where the last one left off
        starts: topic
        ends: bad
    impact: A rich child keeps the schooling, the accent and the contacts whatever you confiscate. For a bus driver's child, the little house was the whole advantage.
    rebuttals:
      - kind: deny
        text: The poorest families leave nothing, or leave debts. Share out all the estates and their children would receive far more than they do now.
      - kind: turn
        text: Families that start late can never catch up while older fortunes keep compounding. Inheritance lets them take a step while the rich take ten.
    defence: A state grant can be cut in any budget, and a house cannot. Families that were once barred from owning have good reason to prefer the deeds.
    question: Why close the route to family wealth just as new families have reached it?
  - id: keepsakes
    side: for
    answer_only: true
    label: an allowance for keepsakes
    claim: Families could keep sentimental items under a small allowance.
    paraphrases:
      - Nobody is taking grandma's wedding ring.
      - Photos and personal things are exempt.
      - It's the millions that I'm after and not the mementoes.
    rebuttals:
      - text: What families treasure most is often the house or the farm, which no small allowance covers. And an official must still go through the dead woman's things to price them.
  - id: dependants-exempt
    side: for
    answer_only: true
    label: spouses and young children
    claim: Spouses and dependent children would still be provided for.
    paraphrases:
      - Widows keep the house for life.
      - There'd be an exemption for orphans and disabled kids.
      - It only applies to grown-up heirs.
    rebuttals:
      - text: Then you agree that people may provide for their own, and we are only arguing over who counts. Need does not end at eighteen, and a parent sees it better than a form does.
  - id: dead-no-rights
    side: for
    answer_only: true
    label: the rights of the dead
    claim: The dead have no property rights.
    paraphrases:
      - You can't take it with you.
      - A corpse can't be harmed by a tax.
      - Your ownership ends when you do.
    rebuttals:
      - text: The right belongs to the living person who works, saves and makes the will. If I may give you my house the day before I die, it is strange to forbid it the day after.
  - id: gift-rules
    side: for
    answer_only: true
    label: closing the loopholes
    claim: Gifts and trusts can be taxed to stop people dodging abolition.
    paraphrases:
      - We'd cap lifetime gifts too.
      - Put an exit tax on anyone moving money abroad.
      - People evade income tax and we don't scrap that.
    rebuttals:
      - text: Governments have chased those loopholes for a century, with far less at stake, and lost. The rich will give their children jobs, contracts and foreign passports, while the family with one house is caught.
  - id: still-work
    side: for
    answer_only: true
    label: why people work
    claim: People would still work hard without heirs to enrich.
    paraphrases:
      - Childless people are just as ambitious.
      - Founders do it for status and the challenge.
      - You still save for your own retirement.
    rebuttals:
      - text: The young may work for themselves, but a successful owner of sixty already has enough. What keeps her building rather than cashing out is the thought of who comes next.
  - id: buy-back
    side: for
    answer_only: true
    label: firms that outlive their owners
    claim: A business can carry on without passing to the owner's children.
    paraphrases:
      - Sell it to the workers as a co-op.
      - The kids can have first refusal and buy it with a loan.
      - The farm doesn't vanish, it just gets a new owner.
    rebuttals:
      - text: A firm that must be bought again in every generation carries a debt that its corporate rivals never do. Most would be sold to those rivals, and the owner would stop investing years before.
  - id: not-double-tax
    side: for
    answer_only: true
    label: the double tax complaint
    claim: Taking an estate is not taxing the same person twice.
    paraphrases:
      - The heir never paid a penny on it.
      - All money is taxed again when it changes hands.
      - Most of it is untaxed house price gains anyway.
    rebuttals:
      - text: Other taxes take a slice when money moves, and leave you the rest. This takes all that a person saved from taxed wages, while the neighbour who spent his keeps everything that he enjoyed.
  - id: few-inherit
    side: for
    answer_only: true
    label: who really inherits
    claim: Most people inherit little, so few would lose from abolition.
    paraphrases:
      - The bulk goes to the richest tenth.
      - Half the country gets nothing anyway.
      - The average heir is nearly sixty and already comfortable.
    rebuttals:
      - text: Wherever most older people own their homes, most families have something to leave. A sum that looks small in your tables can clear a mortgage or rescue a retirement.
  - id: like-titles
    side: for
    answer_only: true
    label: hereditary titles
    claim: We rejected hereditary power and should reject hereditary wealth.
    paraphrases:
      - You can't inherit a seat in the Senate.
      - It's feudalism with bank accounts.
      - We wouldn't pick the Olympic team from the children of old champions.
    rebuttals:
      - text: A public office belongs to the public, so its holder has no right to give it away. My savings are mine, and leaving them to my daughter gives her command over nobody.
  - id: tax-fails
    side: for
    answer_only: true
    label: why a tax is too weak
    claim: Ordinary inheritance taxes have failed to break up great fortunes.
    paraphrases:
      - The current tax is full of loopholes.
      - Dukes pay almost nothing thanks to trusts.
      - Even after forty per cent a billionaire's child is a multimillionaire.
    rebuttals:
      - text: If the state cannot collect part of a fortune, it will hardly collect the whole. Close the loopholes in the tax that we have, and leave ordinary homes alone.
  - id: society-made
    side: for
    answer_only: true
    label: wealth owed to society
    claim: Fortunes are built with society's help and should return to it.
    paraphrases:
      - Nobody is self-made.
      - They used public roads, schools and courts.
      - Your house went up in value through no effort of yours.
    rebuttals:
      - text: People pay for those roads and courts through a lifetime of taxes. Society's help earns it a share, and cannot earn it everything.
  - id: spend-it
    side: for
    answer_only: true
    label: spending it while alive
    claim: It would be good if people spent or donated their wealth while alive.
    paraphrases:
      - Spending boosts the economy more than hoarding.
      - They'd give more to charity.
      - Let pensioners enjoy their own money.
    rebuttals:
      - text: Savings are what pays for factories and mortgages. You would turn them into cruises, and leave those who live longer than they planned with nothing.
  - id: double-tax
    side: against
    answer_only: true
    label: taxing money twice
    claim: An estate has already been taxed once.
    paraphrases:
      - It's double taxation.
      - I paid income tax on that all my life.
      - A death tax is the government's second bite.
    rebuttals:
      - text: The person who paid that tax has died, and the heir has paid nothing. A plumber is taxed on money that his customer was taxed on, and he at least worked for it.
  - id: tax-instead
    side: against
    answer_only: true
    label: taxing large estates
    claim: We can tax large estates without abolishing inheritance.
    paraphrases:
      - Just set a high threshold.
      - Go after billionaires and leave normal families alone.
      - A progressive inheritance tax is the middle ground.
    rebuttals:
      - text: We have had such taxes for generations, and the great fortunes are still here, living in the exemptions. Even half of a fortune is a start that no other child can earn.
  - id: give-early
    side: against
    answer_only: true
    label: giving it away early
    claim: Parents would simply hand over their wealth before they die.
    paraphrases:
      - I'd sign the house over at seventy.
      - It only hits people who die unexpectedly.
      - Everyone would just use gifts.
    rebuttals:
      - text: Large gifts would count as inheritance too, as they already do in many tax systems. And few people will give up their home and savings while they may need them for decades.
  - id: other-advantages
    side: against
    answer_only: true
    label: advantages besides money
    claim: Rich children would keep their advantages without any inheritance.
    paraphrases:
      - They still get private school and connections.
      - You can't abolish good genes or good parenting.
      - The head start comes long before the will is read.
    rebuttals:
      - text: Then they will manage very well without a fortune on top. We cannot share out contacts or bedtime stories, and that is a reason to share the one advantage that we can.
  - id: natural-love
    side: against
    answer_only: true
    label: a parent's instinct
    claim: Wanting to provide for your children is natural and good.
    paraphrases:
      - Every parent wants to leave their kids better off.
      - You're punishing love.
      - Every culture in history has passed things down.
    rebuttals:
      - text: Parents can give their time, teaching and care without limit. It is just as natural to want your child to get the job, and we still forbid nepotism for the sake of other people's children.
  - id: state-waste
    side: against
    answer_only: true
    label: how the state would spend it
    claim: Governments would waste the estates that they took.
    paraphrases:
      - Families spend money better than bureaucrats.
      - It'll go on wars and vanity projects.
      - The poor would never see a penny.
    rebuttals:
      - text: The money can go straight out again as an equal sum for every young adult, with no minister choosing anything. Heirs, meanwhile, are hardly famous for spending wisely.
  - id: sweden
    side: against
    answer_only: true
    label: countries that went the other way
    claim: Even egalitarian countries have given up taxing inheritance.
    paraphrases:
      - Sweden and Norway scrapped it.
      - No country has ever made abolition work.
      - Australia has no death duties and it's fine.
    rebuttals:
      - text: Sweden is equal in wages and very unequal in wealth, with a few old families controlling much of its industry. That those families won a repeal shows their power, which is my complaint.
  - id: unpopular
    side: against
    answer_only: true
    label: what voters would accept
    claim: Voters would never accept the abolition of inheritance.
    paraphrases:
      - It's the most hated tax there is.
      - Even poor people oppose it.
      - The next government would repeal it straight away.
    rebuttals:
      - text: People hate it because they see what is taken and never what is given. Once every young adult receives a share, repealing it would mean taking that from most families.
  - id: luck-everywhere
    side: against
    answer_only: true
    label: other kinds of luck
    claim: Being unearned does not make something wrong to receive.
    paraphrases:
      - Nobody earns their looks or talent either.
      - Will you ban lottery wins and presents?
      - The government didn't earn it any more than the kids did.
    rebuttals:
      - text: Talent cannot be shared out, and a lottery at least sells everyone the same ticket. Inheritance is luck that our own laws create and hand to the same families every time.
  - id: levelling-down
    side: against
    answer_only: true
    label: levelling down
    claim: Taking from heirs does nothing to lift up the poor.
    paraphrases:
      - This is the politics of envy.
      - My inheritance doesn't make you poorer.
      - Improve schools instead of dragging people down.
    rebuttals:
      - text: That wealth would go to the children who would have had none. And an heir's money does affect them, each time that it outbids them for a home.
  - id: charity-bequests
    side: against
    answer_only: true
    label: gifts left to charity
    claim: Charities depend on money left in wills.
    paraphrases:
      - Legacies fund cancer research and lifeboats.
      - The Nobel prizes came from a will.
      - Museums and universities would lose their bequests.
    rebuttals:
      - text: Gifts to real charities can stay lawful, since they give nobody's child a head start. With heirs ruled out, good causes would probably receive far more.
  - id: faith-custom
    side: against
    answer_only: true
    label: religious rules of inheritance
    claim: Abolition would override religious and customary rules of inheritance.
    paraphrases:
      - Islamic law sets out each heir's share.
      - Indigenous families hand down ancestral land.
      - For many people passing it on is a sacred duty.
    rebuttals:
      - text: Land that a whole people holds in common is nobody's estate, and would be untouched. For private wealth, every faith already lives with taxes that its scriptures never mentioned.
