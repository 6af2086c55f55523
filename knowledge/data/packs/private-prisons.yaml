format: 1
id: private-prisons
motion: We should ban private prisons
topic_side: against
same: [We should abolish private prisons, We should ban for-profit prisons, We should end prison privatisation, We should nationalise private prisons, We should phase out privately run prisons, All prisons should be run by the state, Private companies should not run prisons, Private prisons do more harm than good, We oppose private prisons, We regret the privatisation of prisons]
opposite: [We should privatise prisons, We support private prisons, We should allow companies to run prisons, Private prisons do more good than harm]
author: model-written
points:
  - id: corners
    side: for
    label: cutting staff
    claim: Private prisons make their profit by cutting corners on safety.
    principle: privatization/second
    paraphrases:
      - They hire too few guards and barely train them.
      - For-profit jails are more violent.
      - Companies skimp on food and medical care to please shareholders.
      - Conditions get worse when every saving is profit.
    paths:
      - chain: private prisons | + encourage | understaffing | + fuels | prison violence
        because: wages are the biggest cost that an operator can cut
        starts: topic
        ends: bad
    impact: A prisoner cannot take his custom elsewhere. When the landing is unguarded, he and the one officer on duty pay for the dividend.
    example: The British government took Birmingham prison back from G4S after inspectors found it violent and out of control.
    rebuttals:
      - kind: deny
        text: State prisons are short of staff and violent too, because treasuries cut corners as keenly as shareholders. The budget matters more than the owner.
      - kind: shrink
        text: A contract can set minimum staffing and charge the firm for every lapse. Then cutting corners on safety loses money.
    defence: A contract can count heads on a rota. It cannot measure the experience that stops a fight before it starts, so that is what gets cut.
    question: When wages are most of the cost, where does the profit come from?
  - id: lobbying
    side: for
    label: lobbying for full cells
    claim: Prison companies push for laws that lock more people up.
    principle: market-power/first
    paraphrases:
      - The industry lobbies for longer sentences.
      - They donate to tough-on-crime politicians to keep beds filled.
      - The prison industrial complex drives mass incarceration.
      - Nobody should have a financial stake in more people going to jail.
    paths:
      - chain: private prisons | + fund | lobbying for detention | + drives | mass incarceration
        because: every extra inmate adds to the operator's income
        starts: topic
        ends: bad
    impact: People lose years of their lives to laws that suit a business plan, and every attempt at reform meets a well-funded enemy.
    example: Two Pennsylvania judges were jailed after taking money from the builder of for-profit youth detention centres.
    rebuttals:
      - kind: deny
        text: Harsh sentencing laws win votes, and they came before the prison companies did. Those firms followed the overcrowding rather than causing it.
      - kind: shrink
        text: Public guards' unions and prison towns lobby for full cells as well. A ban just changes who does the lobbying.
    defence: The firms need not have started the boom to keep it going. Other lobbies are no reason to create one more, with shareholders' money behind it.
    question: What would a fall in the prison population do to a prison company's share price?
  - id: state-duty
    side: for
    label: punishment for profit
    claim: Only the state should hold the power to take away someone's liberty.
    principle: privatization/second
    paraphrases:
      - It is immoral to make money from caging people.
      - Punishment is a core function of government.
      - Justice should not be outsourced to a corporation.
      - Inmates become commodities on a balance sheet.
    impact: Guards strip-search people, restrain them and write the reports that delay their release. Nobody should do that on behalf of investors.
    example: Israel's Supreme Court struck down a law allowing a private prison, as a violation of liberty and dignity.
    rebuttals:
      - kind: deny
        text: The state still passes the sentence, sets the rules and decides on release. A contractor carries out that decision, and takes nobody's liberty itself.
      - kind: outweigh
        text: A prisoner cares whether he is safe and taught something. Moving him to a worse prison for the sake of a public badge does him no honour.
    defence: Custody is a thousand daily decisions about force, isolation and discipline. No judge makes those, and the company's staff do.
    question: Would you let a company run the courts if it offered a lower price?
  - id: rehabilitation
    side: for
    label: repeat customers
    claim: Private prisons have no financial reason to rehabilitate anyone.
    paraphrases:
      - Reoffending is good for their business.
      - They are paid per head, so they want inmates to come back.
      - Education and drug programmes are just costs to them.
      - A reformed prisoner is a lost customer.
    paths:
      - chain: private prisons | - neglect | rehabilitation | - reduces | reoffending
        because: the fee is the same whether or not an inmate changes
        starts: topic
        ends: bad
    impact: The company keeps what it saved on the classroom, and the next victim bears the cost.
    rebuttals:
      - kind: turn
        text: A company can be paid according to how many of its prisoners stay out of trouble. A state prison gets its budget however many come back.
      - kind: deny
        text: An operator's customer is the government, and its prize is the next contract. A bad record on rehabilitation puts that at risk.
    defence: Prisoners move between jails and reoffend years later, so nobody can pin the result on one firm. The contract ends up paying for beds.
    question: Why would a business spend its own money on reducing demand for its beds?
  - id: secrecy
    side: for
    label: commercial secrecy
    claim: Private prisons hide abuse behind commercial confidentiality.
    principle: transparency/first
    paraphrases:
      - Freedom of information laws do not reach contractors.
      - Companies answer to shareholders instead of voters.
      - They cover up incidents to avoid penalties.
      - There is less oversight, and ministers just blame the firm.
    paths:
      - chain: private prisons | - obstruct | public scrutiny | - checks | abuse of prisoners
        because: staffing records and incident logs become company property
        starts: topic
        ends: bad
    impact: A family trying to learn how their son died is passed between a ministry and a company, each pointing at the other.
    rebuttals:
      - kind: shrink
        text: Disclosure laws can be extended to contractors, and inspectors given the keys. Secrecy is cured by a clause, with no need for a ban.
      - kind: turn
        text: A government is far keener to expose a contractor's abuse than its own. When the state runs every prison, it marks its own homework.
    defence: Disclosure reveals only what was written down. A firm that is fined for each assault has a reason never to record it.
    question: Why would a company report an incident that it will be fined for?
  - id: false-savings
    side: for
    label: false savings
    claim: Private prisons do not really save the taxpayer money.
    principle: framework/second
    paraphrases:
      - They only look cheap because they take the healthy, low-risk inmates.
      - Occupancy guarantees make us pay for empty beds.
      - The state picks up the bill when a contractor fails.
      - Any efficiency goes to shareholders and executives.
    paths:
      - chain: private prisons | + create | hidden costs | - strain | public finances
        because: the state keeps the sickest inmates and rescues failed contracts
        starts: topic
        ends: good
    impact: The public is tied for decades to a deal in which the firm keeps the gains and hands back the disasters.
    rebuttals:
      - kind: deny
        text: State prisons hide costs too, since their pensions and buildings often sit in other budgets. Count those and a fixed contract price looks much better.
      - kind: shrink
        text: Where a private bid saves nothing, the government can turn it down. A ban only adds a duty to refuse the good bids as well.
    defence: The real price appears after signing. With only a few firms to choose from and prisoners who must be housed, the state cannot walk away.
    question: After the profit margin and the cost of monitoring, what saving is left?
  - id: cost
    side: against
    label: running costs
    claim: Private firms run prisons at a lower cost to the taxpayer.
    principle: privatization/first
    paraphrases:
      - Companies are more efficient than government bureaucracy.
      - Contracting out jails saves public money.
      - Competitive bidding drives the price per inmate down.
      - Nationalising them would cost a fortune.
    paths:
      - chain: private prisons | - cut | running costs | - drain | public finances
        because: a firm that wastes money is underbid by its rivals
        starts: topic
        ends: good
    impact: Whatever we overspend on holding people is lost to the schools and treatment that might have kept them out.
    rebuttals:
      - kind: deny
        text: Private prisons often hold healthier and calmer inmates than the state does. Compare like with like and much of the saving vanishes.
      - kind: outweigh
        text: A prison is made cheap with fewer and greener officers. One riot, or a few more people reoffending, costs more than was saved.
    defence: Savings also come from buildings with clear sight lines, sensible rotas and better purchasing. None of those puts anyone in danger.
    question: If a firm meets the same standard of custody for less, why pay more?
  - id: capacity
    side: against
    label: overcrowding
    claim: Banning private prisons would make overcrowding worse.
    paraphrases:
      - Public jails are already full.
      - Where would all those inmates go?
      - Companies can build new places much faster than the state.
      - Contractors give us spare beds when numbers surge.
    paths:
      - chain: banning private prisons | + worsens | overcrowding | + fuels | prison violence
        because: the same inmates must fit into fewer available cells
        starts: motion
        ends: bad
    impact: A ban shortens nobody's sentence. It puts another bunk in a cell that was built for one.
    rebuttals:
      - kind: deny
        text: The cells do not vanish when the company leaves. The state can take over the buildings and staff as each contract ends.
      - kind: turn
        text: Beds for hire let politicians keep lengthening sentences without facing the cost. The extra places fill, and the crowding returns.
    defence: Where firms own the buildings, the state must buy them out. That spends the construction budget without adding a single cell.
    question: Who builds the next prison in time, when the state has failed to keep up so far?
  - id: competition
    side: against
    label: a rival to the state
    claim: Competition from private operators forces public prisons to improve.
    principle: privatization/first
    paraphrases:
      - A state monopoly on jails gets complacent.
      - Contractors give us a benchmark to compare against.
      - Guards' unions block reform unless there is an alternative.
      - The threat of being put out to tender raises standards everywhere.
    paths:
      - chain: private prisons | + create | competition | + raises | prison standards
        because: a failing governor knows that someone else could take over
        starts: topic
        ends: good
    impact: Most prisoners will always be in state hands, and they gain when those who run their jail can be compared and replaced.
    rebuttals:
      - kind: deny
        text: A handful of firms holding contracts that last for decades is hardly competition. The people who use the service have no choice at all.
      - kind: turn
        text: Prison tenders are won on price. Public prisons compete by shedding officers too, and standards fall in both.
    defence: Even a few rivals are more than none. A government can award contracts on quality, but only if it has someone else to award them to.
    question: What makes a bad state prison change when nobody else is allowed to run it?
  - id: contracts
    side: against
    label: enforceable contracts
    claim: A failing prison company can be fined or sacked.
    principle: fixable/first
    paraphrases:
      - Just write better contracts and inspect them.
      - Regulate private jails instead of outlawing them.
      - Bad operators lose their business, unlike government departments.
      - Tie the fee to safety targets.
    paths:
      - chain: keeping private prisons | + allows | contract penalties | - deter | neglect of prisoners
        because: an outside operator has its own money at stake
        starts: opposite
        ends: bad
    impact: Prisoners get a keeper who loses something when they are mistreated. A ministry that fines itself loses nothing.
    example: G4S lost its contract to run Birmingham prison after conditions there collapsed.
    rebuttals:
      - kind: deny
        text: A government with no spare cells cannot afford to sack its prison contractor. Disgraced firms pay the fine and go on winning bids.
      - kind: outweigh
        text: A firm is sacked only after the riots and the deaths. A penalty clause gives nothing back to those who were inside.
    defence: Contracts have been taken away, and every operator knows it. Some state prisons fail inspections for decades under the same owner.
    question: When was a state prison service last sacked for running a jail badly?
  - id: innovation
    side: against
    label: new ways to rehabilitate
    claim: Private operators are freer to try new ways of rehabilitating prisoners.
    principle: innovation/first
    paraphrases:
      - Pay companies by results and they will cut reoffending.
      - Private jails bring modern facilities and technology.
      - Firms can experiment without civil service red tape.
      - Some of the best job training is in contracted prisons.
    paths:
      - chain: private prisons | + try out | new training schemes | - reduce | reoffending
        because: managers can change the regime without waiting for a ministry
        starts: topic
        ends: bad
    impact: An idea that gets prisoners into work in one jail can be copied in all of them, and each success means fewer victims.
    rebuttals:
      - kind: deny
        text: The prisons most admired for rehabilitation are Norway's, and the state runs them. Give public governors freedom and they experiment too.
      - kind: shrink
        text: Charities and colleges can bring new courses into any prison. We can buy their ideas without handing over the keys.
    defence: A visiting course fails if nobody unlocks the men in time to attend. Real change means running the whole day differently.
    question: If a company could show that fewer of its prisoners came back, would you still shut it out?
  - id: distraction
    side: against
    label: the state's own record
    claim: State prisons have the same abuses, so a ban would fix nothing.
    paraphrases:
      - Government jails are just as violent and squalid.
      - Only a small share of inmates are in private hands.
      - The real problem is sentencing policy, whoever owns the building.
      - Going after contractors is a symbolic distraction from proper reform.
    paths:
      - chain: banning private prisons | - diverts | reformers' energy | + improves | prison conditions
        because: years go into changing the owner of the same cells
        starts: motion
        ends: good
    impact: Politicians get to announce a victory, while prisoners wake to the same sentence on the same wing with a different logo.
    example: New York's Rikers Island, notorious for violence and neglect, is publicly run.
    rebuttals:
      - kind: turn
        text: Wider prison reform is harder while an industry earns its living from full cells. A ban removes one of its best-funded enemies.
      - kind: deny
        text: A state prison that neglects people is failing at its job. A private one that does so may be raising its profit, and that motive is ours to remove.
    defence: The pressure to spend less on prisoners comes from voters and treasuries. It will be just as strong the day after the last company leaves.
    question: What changes for a prisoner on the morning that the state takes over his jail?
