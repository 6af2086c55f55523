format: 1
id: trade-unions
motion: Trade unions do more harm than good
topic_side: against
same: [Labour unions do more harm than good, Labor unions do more harm than good, Unions do more harm than good, Trade unions are harmful, Trade unions are bad for society, Trade unions are bad for the economy, Trade unions have outlived their usefulness, We oppose trade unions, We regret the power of trade unions, We would be better off without trade unions]
opposite: [Trade unions do more good than harm, We support trade unions, Trade unions are a force for good, We regret the decline of trade unions]
author: model-written
points:
  - id: strikes
    side: for
    label: disruption from strikes
    claim: Unions win their demands by inflicting strikes on an innocent public.
    principle: the-vulnerable/second
    paraphrases:
      - They hold the country to ransom.
      - Walkouts shut schools and stop the trains.
      - Ordinary people suffer in a dispute that isn't theirs.
      - Industrial action costs the economy a fortune.
    paths:
      - chain: trade unions | + organise | strikes | - disrupt | public services
        because: their bargaining power rests on the threat of stopping work
        starts: topic
        ends: good
    impact: A manager can work from home when the trains stop. The cleaner who cannot get in loses a day's pay, and often earns less than the strikers.
    example: In Britain's Winter of Discontent, strikes left rubbish piled in the streets.
    rebuttals:
      - kind: shrink
        text: Nearly all union agreements are reached without a strike. You notice the few days of disruption and miss the years of quiet settlement.
      - kind: deny
        text: A strike takes two sides, and the employer can end it too. Workers give up their own pay to walk out, so they do it only when talking has failed.
    defence: Even the quiet settlements are won by the threat of disruption. The reward goes to whoever can hurt the public most, not to whoever needs it most.
    question: What has the stranded commuter done, and how can she settle the dispute?
  - id: job-losses
    side: for
    label: pricing out jobs
    claim: Unions push labour costs so high that jobs disappear.
    principle: jobs-and-growth/second
    paraphrases:
      - They make companies uncompetitive.
      - Factories move abroad to escape union demands.
      - Wages above the market rate cause unemployment.
      - Investors avoid heavily unionised industries.
    paths:
      - chain: trade unions | + raise | labour costs | - discourage | hiring
        because: employers must concede more than the market rate to avoid stoppages
        starts: topic
        ends: good
    impact: The pay rise lasts until the next factory is built somewhere else. Then a whole town has good terms on paper and nowhere to work.
    example: Detroit's carmakers carried heavy union pension and health costs, while foreign rivals built non-union plants in the American South.
    rebuttals:
      - kind: deny
        text: A union has no interest in bankrupting its members' employer, and mostly bargains over profit. Denmark and Sweden have both strong unions and high employment.
      - kind: turn
        text: Well-paid staff stay longer, work better and spend their wages locally. That supports more jobs than a race to be cheapest.
    defence: A union answers to today's members, who may retire before the bill arrives. The person who would have been hired in ten years has no vote.
    question: Why would a company put its next plant where labour costs most and stops most often?
  - id: poor-performers
    side: for
    label: shielding poor performers
    claim: Unions make it too hard to remove people who do their jobs badly.
    principle: merit/first
    paraphrases:
      - It's nearly impossible to fire a bad teacher.
      - Police unions protect abusive officers.
      - Seniority counts for more than ability.
      - Hard workers get treated the same as slackers.
    paths:
      - chain: trade unions | + shield | poor performers | - weaken | public services
        because: every dismissal becomes a long and costly fight
        starts: topic
        ends: good
    impact: A class loses a year to a teacher who should have gone, while an excellent newcomer is laid off for having arrived last.
    example: In American cities, police officers sacked for misconduct have been reinstated through union arbitration.
    rebuttals:
      - kind: deny
        text: A union secures a hearing, not a job for life. A manager who has evidence and follows the procedure can dismiss a poor worker.
      - kind: outweigh
        text: The rule that slows the sacking of one idler also protects the whistleblower and the person whom the boss dislikes. Far more people need that protection than abuse it.
    defence: When the procedure takes years, managers give up and move the problem to another school or station. Fair hearings do not require that.
    question: Who speaks for the pupils when the union is speaking for the failing teacher?
  - id: block-change
    side: for
    label: resisting change
    claim: Unions block the new technology and working methods that industries need.
    principle: innovation/first
    paraphrases:
      - They fight automation to save obsolete jobs.
      - Rigid work rules hold back productivity.
      - Every reform gets vetoed by the union.
      - They cling to outdated practices.
    paths:
      - chain: trade unions | - obstruct | modernisation | + raises | living standards
        because: their members hold the jobs that new methods would replace
        starts: topic
        ends: good
    impact: Customers pay for work that no longer needs doing, and the change that was put off arrives in the end as a collapse.
    example: Fleet Street's print unions resisted computer typesetting for years.
    rebuttals:
      - kind: turn
        text: Workers accept new machines more readily when a union has secured retraining and a share of the gain. German carmakers automated heavily with unions on their boards.
      - kind: outweigh
        text: A slower change is a fair price for not discarding people in their fifties overnight. Someone has to make the firm count that cost.
    defence: Unions co-operate where foreign rivals leave them no choice. In ports, railways and schools, where the customer cannot leave, they can hold out for decades.
    question: Why would a union ever welcome a machine that halves its membership?
  - id: insiders
    side: for
    label: insiders and outsiders
    claim: Unions protect established members at the expense of workers outside.
    principle: the-vulnerable/second
    paraphrases:
      - They are a cartel for people who already have good jobs.
      - Young and temporary staff get sacrificed first.
      - Most low-paid workers aren't members and just pay the higher prices.
      - Nobody at the table speaks for the unemployed.
    paths:
      - chain: trade unions | + entrench | seniority rules | - disadvantage | young workers
        because: long-serving members have the most votes and influence
        starts: topic
        ends: good
    impact: Secure staff keep their pensions, and the young doing the same work get temporary contracts and the first redundancy notices.
    rebuttals:
      - kind: deny
        text: Union gains spill over to outsiders, since other employers must match them to keep staff. Unions also campaign for minimum wages that mostly help non-members.
      - kind: turn
        text: If workers outside a union do worse, that shows what a union is worth. The cure is to organise them too.
    defence: Watch what happens when money is short. The deal protects existing members and puts new recruits on a lower tier, because they were not there to vote.
    question: Who represents the jobseeker when a union and an employer strike a deal?
  - id: political-power
    side: for
    label: union political power
    claim: Union leaders use members' money to gain undue influence over government.
    principle: democratic-legitimacy/first
    paraphrases:
      - Dues go to parties that many members don't support.
      - Public sector unions help elect the people who set their pay.
      - Union bosses pursue their own political agenda.
      - They are a special interest that buys politicians.
    paths:
      - chain: trade unions | + fuel | political favouritism | - erodes | public trust
        because: ministers bargain with the very groups that funded their campaigns
        starts: topic
        ends: good
    impact: The union is in effect on both sides of the table, and taxpayers are left with promises that take decades to pay off.
    rebuttals:
      - kind: turn
        text: Union money is small sums pooled by millions of workers. Without it, politicians would hear only from companies and rich donors.
      - kind: deny
        text: Union leaders are elected, and members can remove them or commonly opt out of political funding. That is more consent than a corporate lobbyist ever gets.
    defence: Those leaders are often chosen on a tiny turnout, by the keenest activists. People join for help at work, and find their dues spent on causes that they never chose.
    question: Who defends the taxpayer when a minister negotiates with the union that got him elected?
  - id: bargaining
    side: against
    label: bargaining together
    claim: Unions win fair pay that no worker could bargain for alone.
    principle: workers-rights/first
    paraphrases:
      - Members earn more and get better benefits.
      - There is strength in numbers.
      - Collective bargaining balances the power of the employer.
      - One employee is easy to replace but a whole workforce isn't.
    paths:
      - chain: trade unions | + secure | fair wages | - reduce | poverty
        because: an employer can replace one person but not the whole staff
        starts: topic
        ends: bad
    impact: For a porter or a factory hand, that is the difference between one job that supports a family and two that barely do.
    rebuttals:
      - kind: deny
        text: Lasting pay rises come from productivity and from employers competing for staff. Plenty of well-paid trades have hardly any union members.
      - kind: turn
        text: A union's pay rise comes out of higher prices and fewer hires. Other workers pay for it, and many are poorer than the members.
    defence: Competition works for people with rare skills and many offers. In a town with one big employer, productivity can rise for years without reaching the wage packet.
    question: What can one warehouse worker say to a giant company that tells her to take it or leave it?
  - id: safety
    side: against
    label: safety at work
    claim: Unions keep workplaces safe by letting staff refuse dangerous work together.
    principle: workers-rights/first
    paraphrases:
      - Unionised sites have fewer deaths.
      - Safety reps stop bosses cutting corners.
      - Workers can report hazards without being fired.
      - Inspectors can't be everywhere but the union is.
    paths:
      - chain: trade unions | + enforce | safety standards | - prevent | workplace injuries
        because: a representative on site can challenge a hazard without fear
        starts: topic
        ends: bad
    impact: A builder who can say no to a bad scaffold goes home that night. Compensation afterwards is no substitute.
    example: Mining unions fought for dust controls and for compensation for lung disease.
    rebuttals:
      - kind: shrink
        text: Dangerous work is now policed by inspectors, insurers and the courts. Those protect every employee, with or without a union.
      - kind: turn
        text: Unions also cry danger to defend overstaffing or to press a pay claim. That makes the real warnings easier to ignore.
    defence: An inspector may come once in years, often after the accident. A safety law works only if someone on the shift dares to invoke it.
    question: Would you refuse an unsafe order if you had to do it alone?
  - id: won-rights
    side: against
    label: rights that unions won
    claim: Unions won the basic rights at work that everyone now relies on.
    principle: framework/first
    paraphrases:
      - They gave us the weekend and the eight-hour day.
      - We owe paid holidays and sick leave to the labour movement.
      - They fought child labour and campaigned for equal pay.
      - Without them our protections would be rolled back.
    paths:
      - chain: trade unions | + defend | employment rights | - prevent | exploitation
        because: organised workers can make lawmakers listen
        starts: topic
        ends: bad
    impact: People who never joined still get their evenings, holidays and maternity leave. Those last only while someone is organised to defend them.
    example: A strike by sewing machinists at Ford in Dagenham helped bring about Britain's Equal Pay Act.
    rebuttals:
      - kind: shrink
        text: Those rights are now law, and voters would punish anyone who repealed them. Victories from a century ago do not show that unions do good today.
      - kind: deny
        text: Shorter hours and paid leave came as countries grew rich enough to afford them. Reformers and employers competing for staff did much of what unions take credit for.
    defence: Rights need not be repealed to be lost, as false self-employment shows. It is unions that bring the test cases and win them back.
    question: When employers next lobby to weaken those rights, who will be lobbying on the other side?
  - id: representation
    side: against
    label: someone on your side
    claim: Unions defend individual workers against bullying and unfair dismissal.
    principle: the-vulnerable/first
    paraphrases:
      - A rep will stand beside you at a disciplinary hearing.
      - HR works for the company and not for you.
      - Most people can't afford an employment lawyer.
      - They fight discrimination and stop arbitrary sackings.
    paths:
      - chain: trade unions | + provide | legal representation | - deters | unfair dismissal
        because: small subscriptions add up to a fund for any member's case
        starts: topic
        ends: bad
    impact: A cleaner sacked for being pregnant has rights on paper. With a union she also has someone who knows them and can afford to go to court.
    rebuttals:
      - kind: shrink
        text: A bullied or sacked worker can turn to tribunals, advice centres or legal insurance. None of those comes with strikes and restrictive practices attached.
      - kind: turn
        text: When the bully is a member too, the union defends him. The same machinery that helps one victim keeps another working beside her harasser.
    defence: A tribunal hears you long after the job has gone. A representative is in the room that week, and most cases end there.
    question: If you were falsely accused at work tomorrow, who would be on your side of the table?
  - id: inequality
    side: against
    label: sharing the gains
    claim: Strong unions narrow the gap between the rich and everyone else.
    principle: wealth-distribution/first
    paraphrases:
      - Inequality soared as membership fell.
      - Unions built the middle class.
      - They make sure profits are shared with the workforce.
      - Organised labour is the only counterweight to corporate power.
    paths:
      - chain: trade unions | - reduce | inequality | - erodes | social cohesion
        because: collective deals lift the lowest grades and claim a share of profit
        starts: topic
        ends: good
    impact: Growth reaches people through their own wages, so they can feel that the economy works for them without waiting for a benefit payment.
    example: The Nordic countries combine very high union membership with comparatively small gaps in pay.
    rebuttals:
      - kind: deny
        text: The gap has been driven by technology and trade, which also shrank the unionised industries. Two things changing together does not show that unions held it closed.
      - kind: shrink
        text: Today's union members are often graduates in secure public jobs. Taxes and benefits reach the poorest far better than their pay deals do.
    defence: Rich countries all met the same technology and trade. Those that kept broad collective bargaining generally kept narrower pay gaps.
    question: Without a union, what makes a company share a record profit with its staff?
  - id: voice
    side: against
    label: a voice at work
    claim: Unions give workers a voice that makes businesses run better.
    principle: jobs-and-growth/first
    paraphrases:
      - Staff who are listened to stay longer.
      - They bring democracy into the workplace.
      - Managers get one partner to negotiate change with.
      - Problems get raised and solved before people quit.
    paths:
      - chain: trade unions | - reduce | staff turnover | - lowers | productivity
        because: unhappy employees can get a problem fixed instead of leaving
        starts: topic
        ends: good
    impact: Managers hear the truth from the shop floor, and people get a say in the place where they spend most of their waking lives.
    example: In the global financial crisis, German unions and employers agreed shorter hours to avoid mass redundancies.
    rebuttals:
      - kind: deny
        text: If unions made businesses run better, owners would be inviting them in. Good managers can listen to staff without a go-between.
      - kind: turn
        text: A union needs grievances to show that it is worth the dues. It turns problems that a conversation would settle into a contest between two camps.
    defence: Owners resist because a union shares out the gains and the control, even when the firm works better. And staff are candid only when speaking cannot cost them their jobs.
    question: How honest would you be in a staff survey run by the person who decides your future?
