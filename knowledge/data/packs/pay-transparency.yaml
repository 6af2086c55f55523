format: 1
id: pay-transparency
motion: We should make all salaries public
topic_side: for
same: [All salaries should be public, We should publish everyone's salary, We should make everyone's pay public, We should make all wages public, Salaries should be public information, We should require employers to publish all salaries, We should introduce full pay transparency, We support full salary transparency, Pay transparency does more good than harm, We oppose pay secrecy]
opposite: [Salaries should be kept private, Salaries should remain confidential, We oppose making salaries public, Pay transparency does more harm than good]
author: model-written
points:
  - id: discrimination
    side: for
    label: exposing unequal pay
    claim: Public salaries expose employers who pay people less for the same work.
    principle: gender-equality/first
    paraphrases:
      - It would help close the gender pay gap.
      - Secrecy lets firms underpay women and minorities.
      - You can't challenge discrimination that you can't see.
      - Equal pay laws are useless unless you know what colleagues earn.
    paths:
      - chain: pay transparency | - deters | pay discrimination | + widens | the gender pay gap
        because: a woman can see what the man beside her is paid
        starts: topic
        ends: bad
      - chain: pay transparency | + enables | equal pay claims | + win | compensation for underpaid staff
        because: a worker can prove the gap before going to a tribunal
        starts: topic
        ends: good
    impact: An unfair starting salary is carried into every rise and into the pension. A person can lose out for a whole career without knowing.
    example: When the BBC published its top salaries, women there challenged their pay and several won rises.
    rebuttals:
      - kind: shrink
        text: Much of the pay gap comes from who gets promoted and who cuts their hours for children. A list of salaries changes neither.
      - kind: deny
        text: Exposing unequal pay does not take publishing names. Audits, and a right to see the average for your role, reveal the same gap.
    defence: An average is easy to explain away, and employers choose the categories. To prove your case you need to point to a real colleague doing your job.
    question: How can someone claim equal pay if they are not allowed to know that it is unequal?
  - id: bargaining
    side: for
    label: knowing your worth
    claim: Workers can bargain for more when they know what others earn.
    principle: workers-rights/first
    paraphrases:
      - The boss knows every salary while you negotiate blind.
      - Pay secrecy only ever benefits the employer.
      - People would find out they are underpaid and ask for a raise.
      - Companies couldn't lowball new hires any more.
    paths:
      - chain: pay transparency | + strengthens | workers' bargaining power | + raises | wages
        because: an employer can no longer bluff about the going rate
        starts: topic
        ends: good
      - chain: pay transparency | + encourages | job switching | + pushes up | wages
        because: an underpaid worker can see which rival firm pays more
        starts: topic
        ends: good
    impact: The well connected already hear what a job pays. The gain goes to newcomers and outsiders, who have nobody to ask.
    rebuttals:
      - kind: turn
        text: When every rise is public, giving one means being asked for a hundred. Employers gain the perfect reason to say no to everybody.
      - kind: shrink
        text: Knowing a colleague's salary gives you no power unless you can walk out. Ranges in job adverts already tell you the going rate.
    defence: An employer who refuses everybody is now visibly paying less than its rivals. Its staff can see exactly where to go.
    question: If secrecy helps workers, why is it employers who fight to keep it?
  - id: favouritism
    side: for
    label: pay that must be justified
    claim: Open salaries force managers to reward contribution instead of favourites.
    principle: merit/first
    paraphrases:
      - Pay would reflect the work and not who haggles hardest.
      - It stops nepotism and backroom deals.
      - Firms would need clear criteria for raises.
      - Bosses would have to explain every difference in pay.
    paths:
      - chain: pay transparency | - curbs | favouritism | - undermines | fair pay
        because: each rise has to be explained to the rest of the team
        starts: topic
        ends: good
      - chain: pay transparency | + forces | clear pay criteria | + reward | hard work
        because: managers need a reason that they can give for every difference
        starts: topic
        ends: good
    impact: The quiet, capable worker stops losing out to the boss's friend, and can see what it takes to earn more.
    rebuttals:
      - kind: turn
        text: Managers who must defend every difference will pay by years served, since that is easy to prove. Real contribution ends up counting for less.
      - kind: deny
        text: A boss who wants to reward a favourite will invent a grander job title. The salary then looks perfectly justified.
    defence: Colleagues usually know who carries the team, and accept that person earning more. The differences that cannot survive daylight are the ones with no good reason.
    question: Why should anyone get a rise that their manager would be embarrassed to explain?
  - id: top-pay
    side: for
    label: the top and the bottom
    claim: Publishing pay puts pressure on firms with indefensible gaps between bosses and staff.
    principle: wealth-distribution/first
    paraphrases:
      - It would shame companies that pay poverty wages.
      - Executives couldn't hide their huge pay packets.
      - People would see how unequal incomes really are.
      - Customers could avoid businesses that underpay their workers.
    paths:
      - chain: pay transparency | + increases | public scrutiny | - restrains | inequality
        because: the cleaner's wage appears beside the director's
        starts: topic
        ends: bad
      - chain: pay transparency | + builds | pressure from staff | + lifts | the lowest wages
        because: a firm cannot plead poverty while its directors' rises are on show
        starts: topic
        ends: good
    impact: A firm cannot plead poverty to its lowest paid staff while everyone can see the rises that its managers took.
    rebuttals:
      - kind: turn
        text: Chief executives' pay is already published at listed firms, and it has soared. Each one points to a better paid rival and asks for more.
      - kind: deny
        text: A firm that is embarrassed by its cleaners' wages will hand them to a contractor. The gap vanishes from the list and nobody gets a rise.
    defence: Publishing only the top lets bosses compare themselves with each other. Publish it all, contractors included, and they are compared with their own staff.
    question: Why should a company be able to announce a pay freeze without showing who escaped it?
  - id: career-choices
    side: for
    label: choosing a career
    claim: Public salaries help people choose the jobs and training that really pay.
    principle: truth/first
    paraphrases:
      - Students could see what a profession earns before committing to it.
      - Job hunters wouldn't waste time on badly paid roles.
      - The labour market works better when prices are visible.
      - You could see which employers pay best and move there.
    paths:
      - chain: pay transparency | + improves | job matching | + raises | productivity
        because: people can see where their skills are most highly valued
        starts: topic
        ends: good
      - chain: pay transparency | - discourages | overpriced courses | + lead to | needless debt
        because: school leavers can see what past students really went on to earn
        starts: topic
        ends: bad
    impact: A teenager with no professionals in the family gets the same knowledge as a lawyer's child, before borrowing for a degree.
    rebuttals:
      - kind: shrink
        text: Choosing a career takes typical pay for the job, which official statistics already give. Nobody needs a named stranger's salary for that.
      - kind: deny
        text: A bare salary leaves out the hours, the stress and the pension. People who choose jobs from that list will be misled.
    defence: Averages blur the very things that people need to know. They do not show which firm pays well, or whether anyone there ever moves up.
    question: Why should we know the price of a sandwich before choosing it, but not the pay of a career?
  - id: trust
    side: for
    label: rumour and suspicion
    claim: Open pay builds trust by replacing rumour with facts.
    principle: transparency/first
    paraphrases:
      - Secrecy makes everyone suspect they are being cheated.
      - People gossip about salaries anyway and get it wrong.
      - Morale is better when the company has nothing to hide.
      - It would break the taboo on talking about money.
    paths:
      - chain: pay transparency | - dispels | suspicion | - corrodes | workplace morale
        because: staff can look up what colleagues earn instead of guessing
        starts: topic
        ends: good
      - chain: pay transparency | + builds | confidence in managers | - reduces | staff turnover
        because: people can check that promises of fair pay were kept
        starts: topic
        ends: bad
    impact: People who are fairly paid can finally be sure of it, and stop resenting colleagues for rises that never happened.
    example: Soldiers, judges and many teachers already work on pay scales that anyone can look up.
    rebuttals:
      - kind: turn
        text: Most of us think that we are better than the average colleague. Facts about pay turn a vague doubt into a grievance with a name on it.
      - kind: shrink
        text: Trust comes from knowing how pay is decided. An employer can publish its bands and rules without exposing any individual.
    defence: There may be a hard few months while unfair gaps are put right. Published rules earn trust only when people can check that they are followed.
    question: If the pay in a workplace is fair, what is there to hide?
  - id: corruption
    side: for
    label: unexplained wealth
    claim: Public salaries make corruption and tax dodging easier to spot.
    principle: transparency/first
    paraphrases:
      - You'd see if someone's lifestyle doesn't match their income.
      - Journalists could find out who is paying politicians.
      - It exposes fake jobs for the boss's relatives.
    paths:
      - chain: publishing all salaries | - deters | suspicious payments | + fund | corruption
        because: any reporter can see who is on whose payroll
        starts: motion
        ends: bad
    impact: A tax office can check only a few people each year. With an open register, the official with a modest wage and a mansion has everyone to explain himself to.
    rebuttals:
      - kind: deny
        text: Bribes do not go through the payroll, and tax dodgers do not declare what they hide. You would publish the honest and miss the crooks.
      - kind: outweigh
        text: We can make politicians and senior officials declare their income. Catching them does not require exposing every nurse and bus driver.
    defence: It is the declared figure that gives the crook away, because it cannot explain the house. The payment also tends to go to a spouse or a friend, whom a narrow rule would miss.
    question: How would you find out that a minister's brother is paid by the firm that won the contract?
  - id: haggling
    side: for
    label: pay by haggling
    claim: Secret pay rewards bold negotiators over good workers.
    principle: merit/first
    paraphrases:
      - Shy people get paid less for the same job.
      - If you don't have connections you don't know what to ask for.
      - One lowball offer follows you for your whole career.
    paths:
      - chain: pay transparency | - reduces | private haggling | - disadvantages | workers without connections
        because: a newcomer can see the rate for the job before naming a figure
        starts: topic
        ends: good
    impact: The lawyer's son is told at dinner what to ask for. The first graduate in her family guesses low, and every later rise is built on that guess.
    rebuttals:
      - kind: deny
        text: Knowing the figure does not make a timid person demand it. The bold will use the list best, and point to whoever is paid most.
      - kind: shrink
        text: A salary range on the advert tells every applicant what to ask for. That solves it without publishing anybody's name.
    defence: Once every deal is seen, a firm cannot afford to pay for cheek. It has to set a proper rate, and the quiet worker gets it without asking.
    question: Why should two equally good engineers earn different pay because one of them enjoys haggling?
  - id: one-way-secret
    side: for
    label: a one-sided secret
    claim: Salaries are already known to everyone except the workers themselves.
    principle: transparency/first
    paraphrases:
      - Companies buy pay data and compare notes.
      - Your bank, HR and the tax office all know what you earn.
      - The taboo about money only protects bosses.
    paths:
      - chain: pay transparency | - deters | wage fixing | - holds down | wages
        because: staff can see when rival firms all pay suspiciously alike
        starts: topic
        ends: good
    impact: Employers share surveys of pay while telling their staff that it is rude to ask. What you call privacy is one side playing with its cards face up.
    example: Apple, Google and other firms settled claims that they had secretly agreed not to poach each other's staff.
    rebuttals:
      - kind: deny
        text: My bank and my employer know my pay for a reason, and must keep it confidential. That is nothing like my neighbours and my former partner knowing.
      - kind: turn
        text: A public list hands every employer its rivals' exact payroll for nothing. That makes it easier for them to hold wages down together.
    defence: Employers can buy those figures already, so publication tells them little. The only people who learn something new are the staff.
    question: If pay is so private, why may employers trade the figures while workers are kept guessing?
  - id: low-pay
    side: for
    label: shaming low payers
    claim: Public salaries would shame employers who pay poverty wages.
    principle: workers-rights/first
    paraphrases:
      - Customers could boycott firms that underpay.
      - You'd instantly see who is below minimum wage.
      - Everyone would see how little carers really get.
    paths:
      - chain: publishing all salaries | - deters | illegal underpayment | + deepens | poverty
        because: an inspector or a customer can read the payroll without a complaint
        starts: motion
        ends: bad
    impact: The worst-paid workers are the most afraid to complain. Publication makes the complaint for them, and nobody can be sacked for it.
    rebuttals:
      - kind: deny
        text: Everyone knows already that cleaners and carers are badly paid, and shoppers still buy the cheapest. The firms that break the law pay in cash or lie about the hours.
      - kind: turn
        text: The shame will fall on the worker, whose small wage is now known to everyone she meets. Her employer can hide behind an agency.
    defence: Knowing that a trade pays badly is different from knowing that this shop pays less than the one next door. Firms with a name to protect move quickly.
    question: Which employer would be harmed by publication, except one that is ashamed of what it pays?
  - id: privacy
    side: against
    label: financial privacy
    claim: What a person earns is their own private business.
    principle: right-to-privacy/first
    paraphrases:
      - My salary is between me and my employer.
      - Nosy neighbours have no right to look up my income.
      - Publishing pay without consent is an invasion of privacy.
      - People should choose for themselves whether to share it.
    paths:
      - chain: publishing all salaries | + encourages | snooping | - destroys | personal privacy
        because: any neighbour or first date can look you up
        starts: motion
        ends: good
    impact: A fall in pay can reveal an illness, a demotion or trouble at home. That would be open to every neighbour and former partner, for good.
    example: Searches of Norway's public tax records fell sharply once people could see who had looked them up.
    rebuttals:
      - kind: deny
        text: A salary is a price set by an employer, and hardly an intimate secret. Many public servants have theirs published and live normal lives.
      - kind: outweigh
        text: Having your pay known is a moment's awkwardness. Keeping it secret can cost the person beside you years of fair wages.
    defence: Anyone who finds it harmless is free to share their own. You would take that decision from everybody, including those with good reason to keep quiet.
    question: Why does my neighbour need to know what I earn?
  - id: envy
    side: against
    label: resentment between colleagues
    claim: Knowing each other's salaries breeds resentment between colleagues.
    principle: mental-wellbeing/second
    paraphrases:
      - It would cause jealousy and conflict at work.
      - People who find they earn less lose motivation and quit.
      - Staff see the number but not the reasons behind it.
      - Constant comparison makes everyone miserable.
    paths:
      - chain: pay transparency | + breeds | envy | - undermines | teamwork
        because: people see the gap without seeing the reasons for it
        starts: topic
        ends: good
      - chain: pay transparency | - lowers | job satisfaction | + sustains | productivity
        because: half of every team learns that it is in the lower half
        starts: topic
        ends: good
    impact: Someone in every team has to be the lowest paid. A person who was content yesterday now feels insulted, and is no richer for it.
    rebuttals:
      - kind: turn
        text: If people resent a pay gap that nobody can explain, they are right to. That anger is what gets it corrected.
      - kind: deny
        text: Firefighters and soldiers know what their colleagues earn, and form the closest teams there are. People accept differences that follow clear rules.
    defence: Those jobs pay by rank, so the number is no verdict on the person. Where pay reflects performance, even a fair gap stings.
    question: How does a manager explain a fair pay gap without telling the team who is worse at the job?
  - id: flat-pay
    side: against
    label: holding pay down
    claim: Public salaries make employers refuse rises even to those who deserve them.
    principle: workers-rights/second
    paraphrases:
      - Firms will flatten pay to avoid complaints.
      - You couldn't reward top performers any more.
      - Everyone gets stuck on rigid bands and the best people leave.
      - Gaps get closed by levelling down.
    paths:
      - chain: pay transparency | - discourages | individual pay rises | + reward | effort
        because: one person's increase sets off demands from the whole team
        starts: topic
        ends: good
      - chain: pay transparency | + encourages | rigid pay scales | - drive away | talented staff
        because: managers find it safer to pay alike than to explain differences
        starts: topic
        ends: good
    impact: The gaps narrow because some get less, while nobody gets more. The employer keeps the difference.
    rebuttals:
      - kind: deny
        text: Outstanding people are paid openly in sport and in boardrooms, and are not short of rises. A firm that refuses will lose them to a rival.
      - kind: outweigh
        text: A few skilled hagglers may lose their private deals. That is worth it for the many who did the same work for less.
    defence: A striker's goals are there for all to count. Most good work is hard to prove, so a manager avoids the row by giving everyone the same.
    question: Why would a boss give you a rise, knowing that the whole floor will ask for it tomorrow?
  - id: targets
    side: against
    label: a list for predators
    claim: A public salary list shows criminals and predatory sellers whom to target.
    paraphrases:
      - Scammers and burglars would know who has money.
      - Loan companies would go after low earners.
      - Data brokers will scrape it and firms will charge you more.
      - A stalker or abusive ex could look up your job and income.
    paths:
      - chain: publishing all salaries | + enables | targeted fraud | - threatens | financial security
        because: a stranger can learn your employer and your exact pay
        starts: motion
        ends: good
      - chain: publishing all salaries | + enables | predatory lending | + leads to | debt
        because: loan firms can pick out everyone whose pay has just fallen
        starts: motion
        ends: bad
    impact: The well paid get the fraudsters and the badly paid get the loan adverts. Once the list has been copied, it can never be taken back.
    rebuttals:
      - kind: shrink
        text: Criminals can already tell who has money from a house, a car or a job title. The exact salary adds little.
      - kind: deny
        text: Public need not mean anonymous bulk access. Norway makes people log in to see incomes, and shows you who has searched for yours.
    defence: A guess from a car has to be made one victim at a time. A database can be sorted, and logging a search does not stop the result from being passed on.
    question: How will you keep this list from the people who would misuse it, when it is open to everyone?
  - id: status
    side: against
    label: being judged by income
    claim: Publishing salaries invites society to rank people by what they earn.
    paraphrases:
      - Low earners would be embarrassed and looked down on.
      - Kids would get bullied over their parents' pay.
      - Friends and dates would judge you by a number.
      - It makes us even more obsessed with money and status.
    paths:
      - chain: publishing all salaries | + fuels | status anxiety | - damages | wellbeing
        because: every new acquaintance can look up your place on the ladder
        starts: motion
        ends: good
      - chain: publishing all salaries | + deepens | shame about low pay | + leads to | social isolation
        because: friends and classmates can see which families earn least
        starts: motion
        ends: bad
    impact: People on low pay can now meet others as equals. You would pin a price on them at every school gate and first date.
    example: Finland's newspapers publish rankings of top earners on a day nicknamed National Jealousy Day.
    rebuttals:
      - kind: shrink
        text: People already guess your income from your job and address. Where incomes are public, the curiosity mostly goes to the rich and famous.
      - kind: turn
        text: Secrecy is what makes low pay feel like a personal shame. When everyone sees how little a carer gets, the embarrassment passes to the employer.
    defence: A guess leaves room for tact, and an exact figure does not. People compare themselves with their friends and relatives far more than with celebrities.
    question: What does a low-paid parent gain when their child's classmates can look up their wage?
  - id: ranges
    side: against
    label: pay ranges and audits
    claim: Pay ranges and anonymous audits deliver fairness without naming anyone.
    principle: fixable/first
    paraphrases:
      - Just put the salary band in the job advert.
      - Make companies report their pay gaps instead.
      - A regulator can check the payroll in confidence.
      - Protect the right to discuss wages and leave it there.
    paths:
      - chain: anonymous pay reporting | + enables | equal pay audits | - curb | pay discrimination
        because: a regulator can compare roles without publishing any names
        starts: opposite
        ends: bad
      - chain: advertising pay ranges | + strengthens | applicants' bargaining power | + raises | starting wages
        because: candidates learn what a job pays without learning anyone's private business
        starts: opposite
        ends: good
    impact: Workers learn whether they are underpaid, employers have to answer for it, and nobody's payslip becomes gossip.
    rebuttals:
      - kind: deny
        text: Employers post ranges so wide that they say nothing, and arrange job categories to hide the gaps. Real salaries cannot be blurred in that way.
      - kind: shrink
        text: A regulator can audit only a few firms, and small ones are usually exempt. With open pay, every worker can check their own case.
    defence: A range can be required to match what is really paid. An auditor also sees hours and experience, which a bare list of names leaves out.
    question: What does a colleague's name tell you about fair pay that their role and experience do not?
  - id: family-pressure
    side: against
    label: pressure from relatives
    claim: Public salaries expose people to pressure from relatives and abusers.
    principle: right-to-privacy/first
    paraphrases:
      - Every cousin will come asking for a loan.
      - A controlling partner would know about your secret savings.
      - A stalker or ex could find out where you work.
    paths:
      - chain: publishing all salaries | + enables | financial abuse | - destroys | personal independence
        because: a controlling partner can check every pound that someone earns
        starts: motion
        ends: good
    impact: A woman who is quietly saving part of a rise in order to leave has lost her way out. You have told the one person whom she needed not to know.
    rebuttals:
      - kind: shrink
        text: People at risk can be left off the list, as they are from the open electoral register. A controlling partner usually reads the payslips already.
      - kind: turn
        text: Secrecy more often protects the partner who hides his income from his family. An open record shows what he can afford in child support.
    defence: To get an exemption she must first declare that she is in danger, and he will see that her name is missing. Privacy protects her only if everyone has it.
    question: How does someone save up to leave a partner who can look up her pay?
  - id: hidden-perks
    side: against
    label: pay moving out of sight
    claim: Employers would move pay into perks that are never published.
    paraphrases:
      - They'll just use bonuses, shares and company cars.
      - Top earners will become contractors.
      - The rich live off assets so only ordinary wages get exposed.
    paths:
      - chain: publishing all salaries | + encourages | hidden perks | - undermine | fair pay
        because: a firm can reward its favourites in ways that no list shows
        starts: motion
        ends: good
    impact: The secretary's whole income is on show and the director's is a fiction. The list would make unfair firms look fair.
    rebuttals:
      - kind: deny
        text: Bonuses, shares and benefits are already reported for tax. We can publish the whole package just as easily as the wage.
      - kind: shrink
        text: A few executives may go to that trouble. No firm can pay a whole workforce in company cars, so most pay would be in plain view.
    defence: The people with most to hide have the best accountants. Each time that you widen the definition, they will form a company and send an invoice.
    question: What does your list show for a consultant who is paid through his own company?
  - id: poaching
    side: against
    label: poaching from small firms
    claim: Public salaries let rich companies poach staff from smaller ones.
    paraphrases:
      - Competitors would know exactly what to offer.
      - Start-ups and charities can't match big tech pay.
      - Payroll is commercially sensitive information.
    paths:
      - chain: publishing all salaries | + encourages | the poaching of staff | - weakens | small businesses
        because: a rich rival can see who is valued and what they cost
        starts: motion
        ends: good
    impact: A small firm spends years training someone, and then has to publish her name and her price. It will think twice before training another.
    rebuttals:
      - kind: turn
        text: What you call poaching is a worker being offered more money. A firm that keeps its staff only by keeping them ignorant is underpaying them.
      - kind: shrink
        text: Recruiters know the market rates already. People stay at small firms and charities for the work, the hours and the colleagues.
    defence: One worker gains once, and the giant gains for good. When the small rivals have been stripped, there is nobody left to bid against it.
    question: How does a ten-person firm keep its best engineer once every giant can see her price?
  - id: ratchet
    side: against
    label: the race in top pay
    claim: Publishing pay pushes the highest salaries higher still.
    paraphrases:
      - CEO pay exploded after it was disclosed.
      - No board wants to pay below average.
      - Executives use the list to demand more.
    paths:
      - chain: pay transparency | + inflates | executive pay | + widens | inequality
        because: every boss can point to a rival who is paid more
        starts: topic
        ends: bad
    impact: Information helps whoever has the power to act on it. The director can threaten to leave, and the cleaner cannot.
    example: Chief executives' pay went on soaring in Britain and America after firms were made to disclose it.
    rebuttals:
      - kind: deny
        text: Top pay rose because of share options and friendly boards, and it rose in private firms too. Disclosure is only how we came to know.
      - kind: turn
        text: So far only bosses have been able to compare their pay, and you say that it worked wonderfully for them. I want the same tool for everyone else.
    defence: It worked for bosses because boards are afraid to lose them. We have decades of published top salaries, and shame has not lowered them.
    question: If publicity restrains top pay, why have the best-publicised salaries risen fastest?
  - id: norway
    side: for
    answer_only: true
    label: the example of Norway
    claim: Norway publishes everyone's income and gets on well.
    paraphrases:
      - It works in Sweden and Finland.
      - Scandinavians can look up anyone's tax return.
      - The Nordic countries do it and they're the happiest in the world.
    rebuttals:
      - text: Norway had so much snooping that it began telling people who had looked them up, and searches collapsed. Its equal pay comes from strong unions, and it still has a gender gap.
  - id: already-public
    side: for
    answer_only: true
    label: salaries that are already public
    claim: Many salaries are public already without any harm.
    paraphrases:
      - Everyone knows what teachers, soldiers and MPs earn.
      - Footballers' wages are in the papers.
      - Buffer and other companies publish all their pay.
    rebuttals:
      - text: Public servants are mostly on fixed scales, and stars and open firms chose that life. Neither shows what happens when individual pay is exposed for people who never agreed to it.
  - id: bbc
    side: for
    answer_only: true
    label: the BBC pay row
    claim: Famous equal pay cases began only when salaries came out.
    paraphrases:
      - Look at Carrie Gracie and the BBC list.
      - Lilly Ledbetter only found out from an anonymous note.
      - Equal pay laws are useless if you can't see the gap.
    rebuttals:
      - text: Those women needed to know what colleagues in the same job were paid. A legal right to that comparison gives them their case, without telling the whole world.
  - id: just-envy
    side: for
    answer_only: true
    label: justified resentment
    claim: Open pay causes resentment only where pay is unfair.
    paraphrases:
      - If the difference is justified managers can explain it.
      - People should be angry if they're underpaid.
      - Good employers have nothing to hide.
    rebuttals:
      - text: Nearly everyone believes that they are above average, so even fair differences feel unfair. To explain them, a manager must tell the office who is worse at the job.
  - id: taboo-fades
    side: for
    answer_only: true
    label: a fading taboo
    claim: Embarrassment about pay would fade once everyone's was known.
    paraphrases:
      - It's just a cultural taboo.
      - Gen Z already share their salaries on TikTok.
      - After a month nobody would care.
    rebuttals:
      - text: Those who are comfortable can share their pay today. The person who earns far less than her friends will not stop minding, and you would be deciding for her.
  - id: logged-searches
    side: for
    answer_only: true
    label: a protected register
    claim: A salary register can be protected against misuse.
    paraphrases:
      - You'd log in and people see who searched them.
      - No addresses or bank details would be shown.
      - Abuse victims could be exempt.
    rebuttals:
      - text: What anyone can look up, someone will copy and sell, and it can never be recalled. If searches are logged, the junior worker will not dare to look up her boss, so you lose the benefit too.
  - id: ranges-fail
    side: for
    answer_only: true
    label: vague ranges and averages
    claim: Pay ranges and averages hide the unfairness that matters.
    paraphrases:
      - Companies post ranges so wide they're meaningless.
      - Gender gap reporting hasn't fixed anything.
      - Glassdoor is unreliable, you need real names.
    rebuttals:
      - text: Then require narrow ranges, and the real average for each role. A worker needs to know where she stands among her peers, and the names add only gossip.
  - id: wealth-visible
    side: for
    answer_only: true
    label: wealth already on show
    claim: People can already guess roughly what others earn.
    paraphrases:
      - Thieves can see your car and your house.
      - House prices are public and nobody minds.
      - We give more data to Facebook every day.
    rebuttals:
      - text: A guess leaves room to keep things to yourself, and many people choose to live modestly. An exact, searchable figure for everybody is a new thing, and nobody could opt out.
  - id: merit-stays
    side: for
    answer_only: true
    label: still paying for performance
    claim: Employers could still pay more for better work.
    paraphrases:
      - Transparent doesn't mean equal.
      - Seeing what top performers get motivates people.
      - Athletes' pay is public and stars still earn more.
    rebuttals:
      - text: Goals can be counted, but good judgement and helping colleagues cannot. When every reward must be defended in public, managers pay for years served and leave it at that.
  - id: gag-clauses
    side: for
    answer_only: true
    label: the fear of asking
    claim: Voluntary sharing fails because workers are afraid to discuss pay.
    paraphrases:
      - Contracts have secrecy clauses.
      - You can get in trouble for asking a colleague.
      - Nobody wants to go first so it has to be compulsory.
    rebuttals:
      - text: Then outlaw the secrecy clauses and protect anyone who speaks. The cure for being forced to keep quiet is a choice, and you offer only a different compulsion.
  - id: race-gap
    side: for
    answer_only: true
    label: gaps beyond gender
    claim: Open salaries would reveal pay gaps by race, class and disability.
    paraphrases:
      - It's not only women who get underpaid.
      - Migrants are paid less and never find out.
      - Researchers could finally see the whole picture.
    rebuttals:
      - text: A list of names and wages shows nobody's disability or background, unless you publish those as well. Confidential audits can measure such gaps properly, with hours and experience included.
  - id: price-tags
    side: for
    answer_only: true
    label: wages as prices
    claim: A labour market needs visible prices like any other market.
    paraphrases:
      - Imagine a supermarket with no price tags.
      - Free markets depend on full information.
      - Secrecy is a market failure.
    rebuttals:
      - text: The price tag belongs on the job, and I would put it in every advert. A shop displays its prices without publishing each customer's receipt.
  - id: gap-causes
    side: against
    answer_only: true
    label: other causes of the gap
    claim: The pay gap comes mostly from things that publication cannot change.
    paraphrases:
      - It's about motherhood and career choices.
      - Unequal pay for the same job is already illegal.
      - Norway has open records and still has a gap.
    rebuttals:
      - text: A gap remains between people in the same job, and a law against it is useless to someone who cannot see it. Open pay also shows who gets promoted, and what a firm does to mothers.
  - id: no-context
    side: against
    answer_only: true
    label: numbers without context
    claim: A bare salary figure misleads without the reasons behind it.
    paraphrases:
      - It doesn't show hours, experience or performance.
      - People will see discrimination where there is none.
      - Firms would be buried in complaints and lawsuits.
    rebuttals:
      - text: Publish the role and the hours beside the figure, and let the employer explain the rest. If nobody can explain a difference, the complaint is deserved.
  - id: voluntary
    side: against
    answer_only: true
    label: sharing by choice
    claim: Workers who want to share their pay can already do so.
    paraphrases:
      - Just ask your colleagues.
      - There's Glassdoor for that.
      - Ban gag clauses and leave it voluntary.
    rebuttals:
      - text: The people who are paid most have the least reason to tell, and the one who asks is marked as trouble. Voluntary figures leave out exactly the salaries that you need to see.
  - id: norway-snooping
    side: against
    answer_only: true
    label: snooping in Norway
    claim: Norway's open records led to snooping and unhappiness.
    paraphrases:
      - Kids were bullied over their parents' income.
      - They had to stop anonymous searches.
      - Nordic culture is different and it wouldn't work here.
    rebuttals:
      - text: Norway dealt with the snooping by showing who had searched, and kept the records open. It mended the system because it thought it worth having, and we can start with the mended version.
  - id: wages-fall
    side: against
    answer_only: true
    label: lower wages overall
    claim: Pay transparency tends to lower wages overall.
    paraphrases:
      - Studies show firms bargain harder when pay is open.
      - In Denmark the gap closed because men got smaller rises.
      - It just levels everyone down.
    rebuttals:
      - text: That can happen when pay is open only inside one firm. Publish it everywhere and workers can see who pays better, so the firm that holds down wages loses its staff.
  - id: red-tape
    side: against
    answer_only: true
    label: the paperwork
    claim: Publishing every salary would be a costly burden.
    paraphrases:
      - Small businesses don't have HR departments.
      - Who is going to run this giant database?
      - Managers would spend all day justifying pay.
    rebuttals:
      - text: Every employer already reports every wage to the tax office, so there is no new form to fill in. The only new work is having a reason for what you pay.
  - id: top-only
    side: against
    answer_only: true
    label: only the powerful
    claim: Only top earners and public officials should have their pay published.
    paraphrases:
      - Publish CEO pay ratios instead.
      - Taxpayers can see government salaries but private firms are private.
      - Why expose the cleaner to catch the boss?
    rebuttals:
      - text: Knowing the chief executive's pay does not tell a clerk whether she is being cheated. She needs the figure at the next desk, and most such desks are in private firms.
  - id: what-next
    side: against
    answer_only: true
    label: other private records
    claim: Publishing salaries sets a precedent for exposing other private data.
    paraphrases:
      - What next, medical records and bank statements?
      - It's Big Brother.
      - It breaks data protection law.
    rebuttals:
      - text: Your health concerns you alone, but your wage is a price that helps to set everybody else's. We have long published house prices for that reason, and medical files stayed shut.
  - id: anchored
    side: against
    answer_only: true
    label: low pay that follows you
    claim: A published salary lets the next employer offer you less.
    paraphrases:
      - Recruiters will see your history and lowball you.
      - We banned salary history questions for a reason.
      - Once underpaid always underpaid.
    rebuttals:
      - text: A low offer works only on someone who does not know the rate. He can see your last wage, but you can see what he pays everyone else in the job.
  - id: landlords
    side: against
    answer_only: true
    label: landlords and sellers
    claim: Landlords and sellers would charge more once they knew your pay.
    paraphrases:
      - Your rent goes up the day you get a raise.
      - The builder will look you up before quoting.
      - Advertisers will use it for personalised pricing.
    rebuttals:
      - text: Landlords and lenders demand your payslips already. A builder who pads his quote loses the job to one who does not, and we can forbid the commercial use of the list.
  - id: talent-leaves
    side: against
    answer_only: true
    label: high earners leaving
    claim: High earners and firms would move abroad to keep pay private.
    paraphrases:
      - Top talent will go to Dubai or Switzerland.
      - Investors won't set up here.
      - Nobody wants to work where their pay is in the tabloids.
    rebuttals:
      - text: Directors of listed companies have had their pay published for decades, and there is still a queue for the job. People move for money and family, and hardly ever for a secret.
  - id: knowing-not-power
    side: against
    answer_only: true
    label: knowledge without power
    claim: Knowing that you are underpaid does not give you power to change it.
    paraphrases:
      - The boss can still just say no.
      - Low paid workers can't afford to quit.
      - Unions and a higher minimum wage would do more.
    rebuttals:
      - text: Knowing is where every remedy starts, whether it is a claim, a union or a new job. Nothing recruits for a union like a look at the payroll.
