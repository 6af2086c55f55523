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
        because: anyone can compare their wage with the next desk's
        starts: topic
        ends: bad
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
        because: staff can check a rumour instead of brooding on it
        starts: topic
        ends: good
    impact: People who are fairly paid can finally be sure of it, and stop resenting colleagues for rises that never happened.
    example: Soldiers, judges and many teachers already work on pay scales that anyone can look up.
    rebuttals:
      - kind: turn
        text: Most of us think that we are better than the average colleague. Facts about pay turn a vague doubt into a grievance with a name on it.
      - kind: shrink
        text: Trust comes from knowing how pay is decided. An employer can publish its bands and rules without exposing any individual.
    defence: There may be a hard few months while unfair gaps are put right. Published rules earn trust only when people can check that they are followed.
    question: If the pay in a workplace is fair, what is there to hide?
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
    impact: Workers learn whether they are underpaid, employers have to answer for it, and nobody's payslip becomes gossip.
    rebuttals:
      - kind: deny
        text: Employers post ranges so wide that they say nothing, and arrange job categories to hide the gaps. Real salaries cannot be blurred in that way.
      - kind: shrink
        text: A regulator can audit only a few firms, and small ones are usually exempt. With open pay, every worker can check their own case.
    defence: A range can be required to match what is really paid. An auditor also sees hours and experience, which a bare list of names leaves out.
    question: What does a colleague's name tell you about fair pay that their role and experience do not?
