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
      - chain: private prisons | + rely on | inexperienced guards | - endanger | inmates and staff
        because: low pay drives officers away as soon as they are trained
        starts: topic
        ends: good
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
      - chain: private prisons | + fund | political donations | - corrupt | criminal justice
        because: an operator's only customer is the politician who writes the law
        starts: topic
        ends: good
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
    paths:
      - chain: private prisons | + introduce | force for profit | - undermines | the legitimacy of punishment
        because: guards who restrain and isolate people answer to shareholders
        starts: topic
        ends: good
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
      - chain: private prisons | - cut back | education and training | + lead to | jobs after release
        because: a locked cell is cheaper to supervise than a classroom
        starts: topic
        ends: good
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
      - chain: private prisons | + encourage | falsified records | - defeat | official inspections
        because: every incident reported can cost the firm a penalty
        starts: topic
        ends: good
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
      - chain: private prisons | + encourage | unrealistic bids | - waste | public money
        because: a firm knows that the state must rescue a failing jail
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
  - id: occupancy
    side: for
    label: guaranteed full beds
    claim: Private prison contracts make the public pay to keep cells full.
    principle: market-power/first
    paraphrases:
      - They have lockup quotas written into the deal.
      - If crime falls the state gets billed for empty beds.
      - Governments are locked in for twenty-five years.
    paths:
      - chain: private prisons | + demand | occupancy guarantees | - obstruct | sentencing reform
        because: investors will not build without a promise of steady income
        starts: topic
        ends: good
    impact: A fall in crime ought to free money for schools. Under these deals it frees nothing, so nobody has a reason to empty a cell.
    example: Arizona signed contracts that promised private operators almost full prisons.
    rebuttals:
      - kind: shrink
        text: An occupancy guarantee is one bad clause, and many contracts do without it. Strike it out and keep the prison.
      - kind: deny
        text: Judges pass sentence without ever seeing the contract. And a state prison's wages and debts must also be paid when its beds are empty.
    defence: The clause keeps appearing because the firm will not take the risk without it, or charges more instead. Either way we pay for prisoners whom we do not have.
    question: Why should taxpayers owe a company money when fewer people commit crimes?
  - id: longer-stays
    side: for
    label: profit from extra days
    claim: Private prisons gain from punishments that delay an inmate's release.
    principle: privatization/second
    paraphrases:
      - Their guards write people up so they lose parole.
      - They're paid per head per day so why let anyone out?
      - Inmates serve longer in for-profit jails for the same crime.
    paths:
      - chain: private prisons | + multiply | misconduct reports | - delay | deserved releases
        because: every extra day inside is another day's fee
        starts: topic
        ends: good
    impact: A man misses his parole over a report that he cannot disprove. The firm that wrote it is paid for the extra year.
    rebuttals:
      - kind: deny
        text: Release is decided by judges and parole boards, and the guard who writes a report earns nothing by it. In a full system the bed would be filled the next day anyway.
      - kind: shrink
        text: Give disciplinary hearings to a state official, and pay the firm for available places. Then no extra day earns it a penny.
    defence: The parole board knows only what is in the file, and the company writes the file. We would never let a judge have that kind of stake in a case.
    question: Would you trust a report on your behaviour from someone who is paid for as long as you stay?
  - id: medical-neglect
    side: for
    label: doctors as a cost
    claim: Private prisons save money by denying inmates medical care.
    principle: privatization/second
    paraphrases:
      - People die in their cells because an ambulance costs too much.
      - Mentally ill prisoners get solitary instead of treatment.
      - Sick inmates are given a painkiller and sent away.
    paths:
      - chain: private prisons | - ration | medical care | - prevents | deaths in custody
        because: each hospital trip comes out of the operator's fixed fee
        starts: topic
        ends: bad
    impact: A prisoner cannot ring another doctor or take himself to hospital. He was sentenced to lose his liberty, and he can lose his life.
    rebuttals:
      - kind: deny
        text: Health care need not be in the operator's hands at all. In England the health service treats inmates in public and private prisons alike.
      - kind: shrink
        text: Medical neglect is rife in state prisons too. California's were so bad that a court took over their health care.
    defence: Whoever employs the doctor, it is the company's guards who must answer the bell and escort the patient. Each escort is a cost that it would rather avoid.
    question: When a prisoner has chest pains at night, should the person deciding have a profit to protect?
  - id: migrants
    side: for
    label: detaining migrants for profit
    claim: Prison companies profit from locking up migrants who have committed no crime.
    principle: market-power/first
    paraphrases:
      - Most ICE detention centres are privately run.
      - They make money from holding asylum seekers and their children.
      - Look at the abuse at Brook House.
    paths:
      - chain: private prisons | + expand | immigration detention | + inflicts | lasting trauma
        because: firms offer ministers ready beds with no need to build
        starts: topic
        ends: bad
    impact: These detainees have no vote, often no lawyer, and may be deported before they can complain. They are the perfect customers to neglect.
    example: A public inquiry found that detainees were mistreated at Brook House, a privately run centre in England.
    rebuttals:
      - kind: deny
        text: Governments decide whom to detain, and voters press them to do it. Change the owner, and the same people are held under the same law.
      - kind: turn
        text: Without contractors, migrants are put in ordinary jails or crammed into border stations. Those state-run cells have been the worst of all.
    defence: Detention grows when it is easy, and a firm with empty beds makes it a single phone call. A state that had to build would look first at bail and reporting.
    question: Why should anyone get richer for each extra week that an asylum seeker waits?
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
      - chain: private prisons | + free up | public money | + pays for | schools and hospitals
        because: a firm can design its building and rotas to avoid waste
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
      - chain: banning private prisons | + forces | distant transfers | - break | family ties
        because: inmates must go wherever the state has a spare bed
        starts: motion
        ends: good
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
      - chain: private prisons | + provide | a benchmark | - drives out | waste in state jails
        because: ministers can see what the same job costs in other hands
        starts: topic
        ends: bad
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
      - chain: keeping private prisons | + allows | independent monitoring | + protects | prisoners' rights
        because: officials judge a contractor more frankly than their own colleagues
        starts: opposite
        ends: good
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
      - chain: private prisons | + pioneer | phones in cells | + strengthen | family ties
        because: a bidder needs fresh ideas to win the contract
        starts: topic
        ends: good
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
      - chain: banning private prisons | + breeds | complacency | - stalls | sentencing reform
        because: voters think the problem is solved when the logo changes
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
  - id: new-buildings
    side: against
    label: modern buildings
    claim: Private investment replaces crumbling jails with modern ones.
    principle: privatization/first
    paraphrases:
      - Companies build prisons faster than the government can.
      - The state's prisons are Victorian and full of rats.
      - No politician wants to spend taxes on a new jail.
    paths:
      - chain: private prisons | + bring | modern buildings | + improve | prison conditions
        because: investors put up money that ministers would never find for inmates
        starts: topic
        ends: good
    impact: A cell with its own toilet, and a wing that staff can see along, make every day safer. Prisoners come last in any public queue for those.
    rebuttals:
      - kind: deny
        text: The taxpayer pays for the building in the end, at a company's higher interest rate. The state could borrow for less and own it.
      - kind: shrink
        text: A firm can build a prison without running it. We hire builders for courts too, and do not let them try the cases.
    defence: The state could borrow for prisons, and for a century it has preferred not to. A firm that must run the place for decades also has a reason to build it well.
    question: If the state is so willing to build, why are men still held in cells from the age of Dickens?
  - id: buyout
    side: against
    label: the cost of taking over
    claim: Taking over private prisons would cost a fortune and improve nothing.
    principle: privatization/first
    paraphrases:
      - You'd have to buy out all the contracts.
      - The companies would sue for compensation.
      - That's billions that could go on rehabilitation.
    paths:
      - chain: banning private prisons | + triggers | compensation claims | - drain | rehabilitation budgets
        because: firms hold long contracts and often own the buildings
        starts: motion
        ends: good
    impact: On the day after, the same men sit in the same cells with the same guards. The money for their classes has gone to shareholders and lawyers.
    rebuttals:
      - kind: deny
        text: Contracts can simply be left to expire, and then no compensation is owed. The fees that we paid the firm will pay the staff.
      - kind: outweigh
        text: A takeover is paid for once. A company's profit, and the damage that it does, are paid for every year.
    defence: Some contracts run for decades, and a firm with no hope of renewal stops repairing anything. You can pay to leave quickly, or let the prisoners pay while you leave slowly.
    question: Which prison programmes would you cut to pay for buildings that we already use?
  - id: guard-unions
    side: against
    label: the guards' own lobby
    claim: A state monopoly hands power to guards' unions that resist reform.
    principle: privatization/first
    paraphrases:
      - Prison officer unions lobby for longer sentences too.
      - California's guards backed the three strikes law.
      - You can't sack an abusive officer in a public jail.
    paths:
      - chain: banning private prisons | + strengthens | guards' unions | - block | prison reform
        because: no minister can face down a strike with nobody else to call
        starts: motion
        ends: good
    impact: Public prisons are somebody's livelihood too. Those interests fight every closure and defend every officer, and they have far more votes than a company.
    example: California's prison officers' union helped to fund the campaign for its three strikes law.
    rebuttals:
      - kind: turn
        text: Unions press for enough trained staff on each wing, which is what keeps prisoners alive. Private jails are dangerous where that pressure is missing.
      - kind: deny
        text: One lobby for imprisonment is no reason to create a second. With private prisons we have the unions and the shareholders both.
    defence: The two lobbies check each other, since each exposes the other's failures. Remove one, and the survivor names its terms.
    question: What does a minister do when the only people who can run a prison refuse to change?
  - id: flexibility
    side: against
    label: room to shrink
    claim: Contracts let the state add or shed prison places as needs change.
    principle: privatization/first
    paraphrases:
      - You can rent beds in a surge and drop them afterwards.
      - It's easier to end a contract than close a state prison.
      - If the state builds more cells it will fill them for ever.
    paths:
      - chain: keeping private prisons | + allows | quick closures | + save | public money
        because: a contract can be left to lapse when inmate numbers fall
        starts: opposite
        ends: good
    impact: A state prison comes with permanent staff and a local politician to defend it. Once built, it will be kept full for a century.
    rebuttals:
      - kind: deny
        text: Operators insist on long contracts and guaranteed payments. The state is tied to those beds whether it needs them or not.
      - kind: turn
        text: Beds that can be rented overnight spare politicians from ever facing the cost of harsh sentences. That is how prison numbers grow.
    defence: Governments have let private contracts lapse as numbers fell, and those were the first beds to go. Closing a public prison takes years of fighting.
    question: If you want fewer prisoners one day, why commit the state to owning more prisons?
  - id: kids-for-cash
    side: for
    answer_only: true
    label: the kids for cash scandal
    claim: Profit from imprisonment has already corrupted judges and officials.
    paraphrases:
      - Look at the kids for cash scandal in Pennsylvania.
      - Judges took kickbacks to send teenagers to a private jail.
      - Mississippi's prisons chief took bribes for contracts.
    rebuttals:
      - text: That was bribery, and the people who took the money went to prison. Builders and suppliers bribe officials in public systems too, and we answer with audits and prosecutions.
  - id: phase-out
    side: for
    answer_only: true
    label: letting contracts expire
    claim: Private prisons can be phased out as their contracts end.
    paraphrases:
      - Nobody gets released, the state just takes over the buildings.
      - We keep the same staff on public pay.
      - Biden ordered federal contracts not to be renewed.
    rebuttals:
      - text: A firm that knows it is leaving has no reason to repair or recruit, so those last years are the worst. At the end you have the same building and the same guards, with nobody left to replace them if they fail.
  - id: fewer-prisoners
    side: for
    answer_only: true
    label: jailing fewer people
    claim: We can do without private beds by jailing fewer people.
    paraphrases:
      - Release non-violent drug offenders.
      - Overcrowding is solved by sentencing reform.
      - Use community sentences and we won't need the extra capacity.
    rebuttals:
      - text: If numbers fall, close the worst prisons first, whoever runs them. Your ban would shut a modern private jail and keep a rotting public one open.
  - id: no-market
    side: for
    answer_only: true
    label: a market without customers
    claim: There is no real competition in the prison business.
    paraphrases:
      - Two or three firms win every contract.
      - Prisoners can't take their custom elsewhere.
      - G4S and Serco fail and still get hired again.
    rebuttals:
      - text: The customer is the state, which can and does move a prison to another firm or run it itself. A few bidders are little competition, but your ban leaves none at all.
  - id: fines-trivial
    side: for
    answer_only: true
    label: fines as a running cost
    claim: Contracts and fines cannot make a prison company behave.
    paraphrases:
      - Penalties are just a cost of doing business.
      - They game whatever target you set.
      - You can't write dignity into a contract.
    rebuttals:
      - text: If a fine is too small, raise it, and take the contract away as governments have done. A failing state prison games its targets too, and it faces no penalty at all.
  - id: birmingham
    side: for
    answer_only: true
    label: prisons that collapsed
    claim: Private prisons have failed so badly that governments had to step in.
    paraphrases:
      - The state had to take Birmingham prison back from G4S.
      - Idaho's was known as gladiator school.
      - Federal inspectors found more assaults in contract prisons.
    rebuttals:
      - text: Those operators lost their contracts, which is the remedy working. Public prisons such as Wandsworth and Rikers Island have been condemned for years, and the same people still run them.
  - id: forced-labour
    side: for
    answer_only: true
    label: labour for pennies
    claim: Private prisons exploit inmates' labour for profit.
    paraphrases:
      - It's modern slavery.
      - Detainees work for a dollar a day.
      - They use prisoners to cook and clean so they don't have to hire staff.
    rebuttals:
      - text: State prisons run farms and factories on the same pay or none. If that is wrong, pass a wage law for all prisoners, since a ban on operators leaves nearly all of it untouched.
  - id: gouging
    side: for
    answer_only: true
    label: charging the families
    claim: Prison companies squeeze money out of inmates' families.
    paraphrases:
      - Phone calls cost a fortune.
      - They mark up soap and food in the commissary.
      - Poor mothers pay just to talk to their sons.
    rebuttals:
      - text: Public prisons hire the same phone and shop contractors, and often take a cut. A price cap would protect every family, and your ban would protect none.
  - id: norway
    side: for
    answer_only: true
    label: the Norwegian model
    claim: The best prison systems in the world are publicly run.
    paraphrases:
      - Norway has low reoffending and no private prisons.
      - Copy Scandinavia and not America.
      - Halden shows what the state can do.
    rebuttals:
      - text: Norway jails few people and spends a great deal on each, which is why it does well. Many of the world's worst prisons are public too, so ownership is not what sets it apart.
  - id: race
    side: for
    answer_only: true
    label: who fills the cells
    claim: Private prisons profit from the mass imprisonment of minorities.
    paraphrases:
      - It's the prison-industrial complex.
      - Black and Latino men are turned into revenue.
      - It goes straight back to convict leasing.
    rebuttals:
      - text: Those disparities come from policing, prosecutors and sentencing laws, all of them run by the state. Handing the state the last few cells would not free a single person.
  - id: israel
    side: for
    answer_only: true
    label: bans elsewhere
    claim: Other democracies have already rejected private prisons.
    paraphrases:
      - Israel's Supreme Court ruled them unconstitutional.
      - Illinois and New York banned them.
      - Canada took its private jail back into public hands.
    rebuttals:
      - text: Those places had few private cells or none, so a ban cost them little, and their jails did not become models. New York has a ban, and it also has Rikers Island.
  - id: public-fixable
    side: for
    answer_only: true
    label: a state that can be held to account
    claim: Public prisons have faults, but voters can get them fixed.
    paraphrases:
      - You can vote out a minister but not a CEO.
      - At least the state has no motive to make things worse.
      - State jails being bad is no excuse for adding profit.
    rebuttals:
      - text: Hardly any election has turned on the welfare of prisoners, and treasuries cut corners as keenly as firms do. The minister answers for a private jail too, and can sack its operator.
  - id: small-share
    side: against
    answer_only: true
    label: a small share of prisoners
    claim: Private prisons hold too few inmates to drive mass incarceration.
    paraphrases:
      - They're under a tenth of the US prison population.
      - The war on drugs filled the jails and not CoreCivic.
      - Companies don't arrest or sentence anyone.
    rebuttals:
      - text: They did not start mass imprisonment, but they spend money to keep it going, and they dominate immigration detention. If their share is so small, it will be easy to do without them.
  - id: pay-by-results
    side: against
    answer_only: true
    label: payment by results
    claim: Contracts can pay prison firms for cutting reoffending.
    paraphrases:
      - Give them a bonus for every inmate who stays out.
      - Australia and New Zealand use performance contracts.
      - Just change the incentives instead of banning them.
    rebuttals:
      - text: The bonus is small, uncertain and years away, while the saving from an empty post is banked today. Firms also learn to work with the easy prisoners and park the rest.
  - id: regulate
    side: against
    answer_only: true
    label: tougher inspection
    claim: Strict standards and inspections would fix private prisons.
    paraphrases:
      - Set minimum staffing levels by law.
      - Put a government monitor in every facility.
      - Extend freedom of information to cover them.
    rebuttals:
      - text: An inspector visits for days, and the pressure to save money is there every night. Once you dictate the staffing and pay someone to watch it all, you might as well run the prison.
  - id: good-ones
    side: against
    answer_only: true
    label: well-run private prisons
    claim: Some private prisons are among the best in the system.
    paraphrases:
      - Inspectors praise Altcourse and Oakwood.
      - Prisoners say they're treated with more respect there.
      - You're cherry-picking American horror stories.
    rebuttals:
      - text: The good ones tend to be new buildings on generous contracts, and a public prison would do well with those too. The same firms have run some of the worst, and one cheap bid turns the first kind into the second.
  - id: profit-everywhere
    side: against
    answer_only: true
    label: profit in other services
    claim: We let companies profit from other vital services.
    paraphrases:
      - Private firms run hospitals and care homes.
      - State prisons already buy in food and health care.
      - Profit isn't evil if the job gets done.
    rebuttals:
      - text: A patient can complain, leave or choose someone else, and a prisoner can do none of those. Selling bread to a jail is also very different from deciding who goes into solitary.
  - id: state-sentences
    side: against
    answer_only: true
    label: the state still punishes
    claim: The state still decides the punishment when a company runs the building.
    paraphrases:
      - Judges set the sentence and the firm just carries it out.
      - The same laws apply inside either kind of prison.
      - An inmate doesn't care whose badge the guard wears.
    rebuttals:
      - text: The judge sets the length, and the guards decide what every day of it is like. They search, restrain and write the reports that settle parole, and that is the power to punish.
  - id: town-jobs
    side: against
    answer_only: true
    label: jobs in prison towns
    claim: Closing private prisons would wreck the towns that depend on them.
    paraphrases:
      - Thousands of guards would lose their jobs.
      - It's the only big employer in some rural areas.
      - They pay local taxes and a state jail doesn't.
    rebuttals:
      - text: Any prison that is still needed will still need staff, and the state usually pays them better. One that is not needed should close, since we cannot lock people up to give a town work.
  - id: ban-lobbying
    side: against
    answer_only: true
    label: banning the lobbying
    claim: We can ban prison companies from lobbying without banning the prisons.
    paraphrases:
      - Just outlaw their political donations.
      - That's a campaign finance problem.
      - Every industry lobbies the government.
    rebuttals:
      - text: Money finds its way through trade bodies, think tanks and jobs for former officials. Other industries lobby to sell more goods, and this one grows only when more people lose their freedom.
  - id: let-out
    side: against
    answer_only: true
    label: criminals let out
    claim: A ban would force dangerous prisoners to be released early.
    paraphrases:
      - Where do all the inmates go?
      - The state has no spare cells.
      - You'd be putting criminals back on the street.
    rebuttals:
      - text: The buildings do not vanish when the contract ends. The state takes over the keys and the staff, as it did at Birmingham, and nobody's sentence changes by a day.
  - id: state-wasteful
    side: against
    answer_only: true
    label: government inefficiency
    claim: Governments run prisons wastefully, as they run everything.
    paraphrases:
      - Bureaucrats have no reason to save money.
      - Public sector pensions and overtime are out of control.
      - Business is just more efficient.
    rebuttals:
      - text: Most of a prison's cost is the people on the landings, and no clever method replaces them. What gets called efficiency is fewer officers on lower pay.
  - id: victims-first
    side: against
    answer_only: true
    label: sympathy for criminals
    claim: Taxpayers should not pay more to make criminals comfortable.
    paraphrases:
      - Prison is meant to be a punishment.
      - Think about the victims instead.
      - If it's cheap and they can't escape that's good enough.
    rebuttals:
      - text: Nearly every prisoner comes out and lives next to somebody. A cheap, violent jail sends him out more dangerous, and the next victim pays for the saving.
  - id: specialist
    side: against
    answer_only: true
    label: specialist providers
    claim: A ban would shut out providers with specialist skills.
    paraphrases:
      - Charities and non-profits could run better jails.
      - Halfway houses and drug treatment units are often private.
      - Contractors have expertise that the state lacks.
    rebuttals:
      - text: The state can still bring in teachers, therapists and charities to work with prisoners. What it must keep for itself is the keys and the use of force.
