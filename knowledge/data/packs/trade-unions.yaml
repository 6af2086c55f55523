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
      - chain: trade unions | + cause | cancelled operations | + prolong | patients' suffering
        because: a hospital walkout only has force if treatment stops
        starts: topic
        ends: bad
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
        because: employers must pay above the going rate to avoid a strike
        starts: topic
        ends: good
      - chain: trade unions | - deter | investment | + creates | jobs
        because: firms build their new plants where stoppages are least likely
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
      - chain: trade unions | - block | performance pay | + rewards | hard work
        because: a collective deal gives the best and worst worker the same rise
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
      - chain: trade unions | + defend | outdated working rules | + push up | prices
        because: every change of duties must be bought with a new deal
        starts: topic
        ends: bad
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
      - chain: trade unions | + encourage | temporary contracts | + create | job insecurity
        because: firms avoid adding to a permanent staff that they cannot reduce
        starts: topic
        ends: bad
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
      - chain: trade unions | - block | school reform | + improves | children's education
        because: a party dare not cross the teachers who fund and staff it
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
  - id: inflation
    side: for
    label: wages chasing prices
    claim: Union pay demands drive up prices for everyone.
    paraphrases:
      - It causes a wage-price spiral.
      - Look at inflation in the seventies.
      - Their pay rise is just our higher fares and bills.
    paths:
      - chain: trade unions | + fuel | inflation | - erodes | living standards
        because: each big pay deal is passed on in prices and copied elsewhere
        starts: topic
        ends: good
    impact: The strongest unions keep ahead of prices. The pensioner and the worker with no union pay for that race and cannot join it.
    rebuttals:
      - kind: deny
        text: Recent inflation came from energy and supply shocks, while wages trailed behind. Unions were trying to catch up with prices that had already risen.
      - kind: turn
        text: Where unions bargain for whole industries, as in Germany and Austria, they can agree restraint and make it stick. That has helped to keep inflation low.
    defence: Whatever starts inflation, catching up is what keeps it going. Each union is sensible to ask, and together they leave everyone poorer.
    question: When train drivers win a large rise, who do you think pays for it?
  - id: public-sector
    side: for
    label: bargaining against the taxpayer
    claim: Public sector unions win deals that taxpayers cannot afford.
    principle: democratic-legitimacy/first
    paraphrases:
      - Gold-plated pensions are bankrupting cities.
      - Most union members work for the government now.
      - Politicians give in because it's not their money.
    paths:
      - chain: trade unions | + inflate | public pension bills | - squeeze | public services
        because: politicians can buy peace today with promises that fall due later
        starts: topic
        ends: good
    impact: There is no greedy owner on the other side of that table. The money comes from taxpayers who often earn less and retire on less.
    rebuttals:
      - kind: deny
        text: The state is nearly the only employer of nurses and teachers, and it uses that power to hold pay down. Years of pay freezes hardly show unions in command.
      - kind: turn
        text: Decent pay and pensions are what keep staff in hospitals and schools. Without them the taxpayer pays more, for agency cover and empty posts.
    defence: A private union knows that asking too much will sink the firm. A public one faces an employer that cannot close, and that it helps to elect.
    question: Who speaks for the taxpayer when a minister bargains with the union that campaigned for him?
  - id: coercion
    side: for
    label: pressure on dissenting workers
    claim: Unions coerce workers who do not want to join or strike.
    paraphrases:
      - Why should I be forced to pay dues?
      - Cross the picket line and you're called a scab for life.
      - Closed shops take away individual choice.
    paths:
      - chain: trade unions | + encourage | intimidation at work | - destroys | freedom of choice
        because: a strike only succeeds if those who disagree stay out too
        starts: topic
        ends: good
    impact: A worker who cannot afford to lose a week's pay must choose between her rent and her colleagues' contempt. She was promised protection from bullies.
    rebuttals:
      - kind: deny
        text: Closed shops are illegal in most democracies, and strikes commonly need a secret ballot. People are free to stay out of a union, and most do.
      - kind: turn
        text: The real intimidation runs the other way. Workers who try to organise are watched, blacklisted and sacked.
    defence: A ballot is secret but a picket line is not. And the worker who never joined is still bound by the deal that the union strikes.
    question: What happens to the worker who votes against a strike and then goes in to work?
  - id: union-bosses
    side: for
    label: leaders serving themselves
    claim: Union leaders serve themselves more than their members.
    paraphrases:
      - Union barons are on six figure salaries.
      - Look at Jimmy Hoffa and the mob.
      - A handful of militants run it because nobody votes.
    paths:
      - chain: trade unions | + empower | unaccountable leaders | - waste | members' money
        because: only a small band of activists votes in union elections
        starts: topic
        ends: good
    impact: The cleaner pays her subscription out of a small wage. It funds causes that she never chose, and a leader who loses no pay in a strike.
    example: Two former presidents of the United Auto Workers were sent to prison for corruption.
    rebuttals:
      - kind: shrink
        text: Every kind of institution has had its crooks, and companies have had far bigger ones. Most union work is done by unpaid volunteers for their own colleagues.
      - kind: deny
        text: Members elect their leaders, vote on deals and can stop paying tomorrow. No worker has that much control over a chief executive.
    defence: When hardly anyone votes, a leader needs only to please the keenest few. That is why he gains from a fight even when the members lose.
    question: How can a leader claim to speak for workers when most of his own members did not vote for him?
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
      - chain: trade unions | + set | industry pay standards | + lift | non-members' wages
        because: rival employers must match the union rate to keep their staff
        starts: topic
        ends: good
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
      - chain: trade unions | + protect | whistleblowers | - prevent | industrial disasters
        because: a worker who reports a danger has colleagues ready to walk out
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
      - chain: trade unions | + secure | paid leave | + supports | family life
        because: a benefit won in one agreement spreads until it becomes law
        starts: topic
        ends: good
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
      - chain: trade unions | + provide | trained workplace representatives | - deter | bullying
        because: members elect a colleague to sit beside them in any hearing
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
        because: collective deals raise the pay of the worst-paid staff the most
        starts: topic
        ends: good
      - chain: trade unions | - restrain | executive pay | + widens | inequality
        because: a board that rewards itself must then face its organised staff
        starts: topic
        ends: bad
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
      - chain: trade unions | + pass on | shop-floor knowledge | + improves | management decisions
        because: staff speak frankly through a representative who cannot be punished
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
  - id: democracy
    side: against
    label: a counterweight to money
    claim: Unions give ordinary people political power against wealth and dictatorship.
    paraphrases:
      - Solidarity brought down communism in Poland.
      - Without them only corporations would lobby.
      - There's a reason dictators ban unions first.
    paths:
      - chain: trade unions | + organise | working-class voters | + strengthen | democracy
        because: small subscriptions add up to a voice that ministers must hear
        starts: topic
        ends: good
    impact: Business will always have a seat at the table. Take unions away and nobody in the room has ever worked a night shift.
    example: Solidarity in Poland and the unions of South Africa helped to end undemocratic rule.
    rebuttals:
      - kind: deny
        text: Unions speak for a shrinking minority, largely in secure public jobs. They are one more lobby, and the poorest workers are not in it.
      - kind: shrink
        text: Resisting a dictator is admirable in anyone. In a democracy workers have the vote, and need no body that can overrule it by stopping the trains.
    defence: A vote comes once in several years, and corporate lobbyists come every day. Unions are the only lobby with millions of ordinary members.
    question: If unions vanished, who would argue with the employers' lobbyists?
  - id: equal-pay
    side: against
    label: fairness for women and minorities
    claim: Unions win equal treatment for women and minority workers.
    principle: the-vulnerable/first
    paraphrases:
      - The Dagenham strike led to the Equal Pay Act.
      - Pay gaps are smaller in unionised workplaces.
      - They fought for maternity leave and against harassment.
    paths:
      - chain: trade unions | + negotiate | open pay scales | - prevent | pay discrimination
        because: a collective deal sets one rate for everyone in the job
        starts: topic
        ends: bad
    impact: A right to equal pay is little use to a cleaner who cannot afford a lawyer. Her union can bring the case for thousands at once.
    example: The strike by Ford's sewing machinists at Dagenham helped to bring about Britain's Equal Pay Act.
    rebuttals:
      - kind: deny
        text: Unions have often kept women and minorities out of the best jobs. In Glasgow and Birmingham they negotiated the very deals that underpaid women.
      - kind: shrink
        text: Equal treatment is now the law, and it covers members and others alike. Courts and regulators enforce it.
    defence: Unions shared the prejudices of their day, and their own members changed them. In Britain women are now likelier than men to belong to one.
    question: How does one low-paid woman take on her employer's lawyers alone?
  - id: gig-work
    side: against
    label: the new insecure work
    claim: Gig and warehouse workers need unions as much as anyone ever did.
    principle: workers-rights/first
    paraphrases:
      - Look at how Amazon treats its staff.
      - Uber drivers only got holiday pay because a union sued.
      - Algorithms and AI make workers more powerless than ever.
    paths:
      - chain: trade unions | - challenge | false self-employment | + leads to | poverty pay
        because: pooled subscriptions can fund a test case against a giant firm
        starts: topic
        ends: bad
    impact: A courier can be sacked by an app, with no person to appeal to. The law trails years behind, and a union is what drags it forward.
    example: Union-backed drivers won the rights of workers from Uber in Britain's Supreme Court.
    rebuttals:
      - kind: shrink
        text: Hardly any gig workers belong to a union. The real movement spends its strength on people who already have secure jobs and pensions.
      - kind: turn
        text: Many people choose gig work for its freedom. Union campaigns bring fixed shifts and fewer openings, and some platforms leave altogether.
    defence: A few members won that case, and every driver got the holiday pay. That there are too few of them is a reason to want more.
    question: How does one courier negotiate with an algorithm?
  - id: nordic
    side: against
    label: prosperous union countries
    claim: Some of the richest and fairest countries have the strongest unions.
    principle: jobs-and-growth/first
    paraphrases:
      - Look at Sweden and Denmark.
      - German workers sit on company boards and industry thrives.
      - The Nordic model proves unions don't wreck the economy.
    paths:
      - chain: trade unions | + negotiate | retraining schemes | + raise | productivity
        because: organised workers can demand new skills in return for accepting new machines
        starts: topic
        ends: good
    impact: These countries have high wages, high employment and few strikes. If unions did more harm than good, they would be the first to show it.
    example: Denmark and Sweden set wages through union agreements, and have no statutory minimum wage.
    rebuttals:
      - kind: deny
        text: Those countries are rich through open trade, good schools and high trust. Their wealth lets them afford strong unions, and did not come from them.
      - kind: shrink
        text: Nordic unions are unusually moderate, and accept easy redundancies. That says little for the confrontational kind found in France, Britain or America.
    defence: They were poor and full of strikes before employers and unions made their settlement. Unions turn moderate when they are treated as partners.
    question: If unions ruin economies, why is Denmark not poor?
  - id: outdated
    side: for
    answer_only: true
    label: unions as outdated
    claim: Employment law now does the job that unions once did.
    paraphrases:
      - They were needed in Victorian times but not today.
      - We have a minimum wage and health and safety laws.
      - The weekend was won a century ago, what have they done lately?
    rebuttals:
      - text: A law does not enforce itself, and a lone worker who cites it risks her job. The law also sets only a floor, and it gets lowered when nobody is organised to defend it.
  - id: winter
    side: for
    answer_only: true
    label: the Winter of Discontent
    claim: Britain in the seventies shows what powerful unions do.
    paraphrases:
      - Remember the Winter of Discontent.
      - Rubbish piled up and the dead went unburied.
      - Thatcher had to break them to save the economy.
    rebuttals:
      - text: Those strikes came after years of pay being held below soaring prices, and under laws that are long gone. Germany had strong unions in the same decade and prospered, because it bargained with them.
  - id: detroit
    side: for
    answer_only: true
    label: ruined industries
    claim: Unions destroyed the industries that they dominated.
    paraphrases:
      - The UAW killed Detroit.
      - Look at British Leyland and the coal mines.
      - The factories all went to China or non-union states.
    rebuttals:
      - text: Managers chose the bad designs and skipped the investment, and non-union factories went abroad too. German and Japanese car makers have unions, and they are the ones who won.
  - id: police-teachers
    side: for
    answer_only: true
    label: police and teachers' unions
    claim: Police and teachers' unions put their members before the public.
    paraphrases:
      - Police unions protect violent officers.
      - Teachers' unions kept schools shut in Covid.
      - It's impossible to fire a bad teacher.
    rebuttals:
      - text: Where a contract shields misconduct, the politicians who signed it should change it. A fair hearing also protects the teacher who is falsely accused and the officer who reports a colleague.
  - id: decline
    side: for
    answer_only: true
    label: falling membership
    claim: Falling membership shows that workers no longer want unions.
    paraphrases:
      - Hardly anyone in the private sector joins.
      - People are voting with their feet.
      - The dues aren't worth it for young workers.
    rebuttals:
      - text: Membership fell as factories closed and laws made organising harder, while approval of unions stayed high. Employers would not spend fortunes fighting union votes if nobody wanted one.
  - id: just-quit
    side: for
    answer_only: true
    label: changing jobs instead
    claim: Competition for staff protects workers better than unions do.
    paraphrases:
      - If you don't like your job just leave.
      - Good workers can negotiate for themselves.
      - Tech pays brilliantly with no unions.
    rebuttals:
      - text: That works for a programmer with five offers. A care worker with children, in a town with one big employer, cannot walk out, and her manager knows it.
  - id: cartel
    side: for
    answer_only: true
    label: unions as cartels
    claim: A union is a cartel that fixes the price of labour.
    paraphrases:
      - We'd jail companies for colluding like that.
      - They're monopolies that distort the free market.
      - Strikes are legalised blackmail.
    rebuttals:
      - text: A company is already thousands of investors bargaining as one. A union lets the staff do the same, and the freedom to refuse work is what separates a job from servitude.
  - id: works-councils
    side: for
    answer_only: true
    label: other ways to be heard
    claim: Workers can have a voice without unions.
    paraphrases:
      - Use works councils or staff forums.
      - Good HR and share schemes do the job.
      - Unions just create an us and them culture.
    rebuttals:
      - text: A staff forum can be ignored or closed on the day that it asks for money, and the personnel department works for the boss. Works councils have teeth where a union stands behind them.
  - id: nordic-different
    side: for
    answer_only: true
    label: Nordic unions as a special case
    claim: Nordic success tells us nothing about our own unions.
    paraphrases:
      - Scandinavian unions cooperate, ours just fight.
      - Those countries are rich for other reasons.
      - Look at France, always on strike.
    rebuttals:
      - text: Swedish industry was among the most strike-ridden in Europe until employers accepted the unions. France has very few members and many strikes, so it is weak unions that have to shout.
  - id: strikers-lose
    side: for
    answer_only: true
    label: what strikes cost the strikers
    claim: Strikes often leave the workers themselves worse off.
    paraphrases:
      - They lose more in wages than they win.
      - The miners were out for a year and got nothing.
      - Strikes cost the economy billions and drive customers away.
    rebuttals:
      - text: A rise is paid every year afterwards, and a lost week is lost once. Most deals need no strike at all, because the employer knows that one is possible.
  - id: growth-did-it
    side: for
    answer_only: true
    label: growth as the real cause
    claim: Economic growth, more than unions, gave us better pay and shorter hours.
    paraphrases:
      - Henry Ford brought in the five day week without a union.
      - Wages follow productivity.
      - Inequality rose because of technology, not union decline.
    rebuttals:
      - text: Growth makes better pay possible, and bargaining decides who gets it. American output went on rising after the unions shrank, and ordinary wages fell far behind it.
  - id: well-off-members
    side: for
    answer_only: true
    label: comfortable members
    claim: Unions mostly serve workers who are already well off.
    paraphrases:
      - Train drivers earn more than their passengers.
      - It's doctors and civil servants, not cleaners.
      - The really exploited aren't members.
    rebuttals:
      - text: Those jobs pay well because they are organised, and cutting a driver's wage gives the cleaner nothing. Your complaint is that too few people have a union.
  - id: weekend
    side: against
    answer_only: true
    label: the weekend
    claim: We owe the weekend and the eight-hour day to unions.
    paraphrases:
      - Unions ended child labour.
      - Do you like paid holidays and sick pay?
      - Without them we'd still be in Victorian factories.
    rebuttals:
      - text: I am grateful for those, and they have been law or custom for generations. We are judging what unions do now, and an old victory does not pay for today's closed school.
  - id: last-resort
    side: against
    answer_only: true
    label: strikes as a last resort
    claim: Strikes are a rare last resort.
    paraphrases:
      - Nobody wants to lose pay by striking.
      - Most disputes are settled by negotiation.
      - Blame the employer who refused to talk, and there's always emergency cover.
    rebuttals:
      - text: For rail passengers and patients they are hardly rare. Even the quiet deals are signed under that threat, so the rewards go to whoever can hurt the public most.
  - id: wage-premium
    side: against
    answer_only: true
    label: higher pay for members
    claim: Union members earn more and get better benefits.
    paraphrases:
      - There's a clear union wage premium.
      - They have better pensions and health cover.
      - Dues pay for themselves many times over.
    rebuttals:
      - text: Members do gain, as the members of any cartel do. The money comes from customers, taxpayers and the people who were never hired, and you have to count them too.
  - id: stagnation
    side: against
    answer_only: true
    label: wages since unions declined
    claim: Wages stagnated as unions declined.
    paraphrases:
      - Since Reagan and Thatcher the gains all went to the top.
      - Unions built the middle class.
      - CEO pay soared when membership fell.
    rebuttals:
      - text: Trade and technology shrank both the unions and those wages, so one did not simply cause the other. Pay has also stalled in Italy, where union agreements cover nearly everyone.
  - id: free-association
    side: against
    answer_only: true
    label: the right to organise
    claim: Joining a union is a basic human right.
    paraphrases:
      - It's freedom of association.
      - Workers can withdraw their labour or they're slaves.
      - Only dictatorships ban unions.
    rebuttals:
      - text: I am not proposing to ban anything. People have a right to form all kinds of bodies, and we can still judge that one of them does more harm than good.
  - id: laws-need-teeth
    side: against
    answer_only: true
    label: laws that need enforcing
    claim: Employment laws mean little without unions to enforce them.
    paraphrases:
      - Wage theft is everywhere.
      - There aren't enough inspectors and tribunals take years.
      - Rights would be rolled back the moment unions disappeared.
    rebuttals:
      - text: Most workers have no union, and their rights have grown as membership fell, because voters want them. Where enforcement is weak, hire inspectors, who protect everyone and charge no subscription.
  - id: rana-plaza
    side: against
    answer_only: true
    label: workplaces without unions
    claim: Sweatshops show what happens where there are no unions.
    paraphrases:
      - Look at Rana Plaza.
      - Remember the Triangle Shirtwaist fire.
      - Migrant workers died in Qatar where unions are banned.
    rebuttals:
      - text: Those were failures of building law and honest inspection in places where workers had few rights of any kind. Millions work safely without a union wherever the state does its job.
  - id: bad-management
    side: against
    answer_only: true
    label: blaming the managers
    claim: Bad management and globalisation closed the factories, not unions.
    paraphrases:
      - Detroit made bad cars.
      - Jobs went to China whether they were unionised or not.
      - Companies make record profits so they can afford to pay.
    rebuttals:
      - text: Every industry meets hard times, and survives by changing quickly. Union rules and pension bills made that impossible in Detroit, while foreign firms built thriving plants in the same country.
  - id: elected
    side: against
    answer_only: true
    label: union democracy
    claim: Unions are democratic bodies that answer to their members.
    paraphrases:
      - Leaders are elected and strikes need a ballot.
      - A few corrupt officials don't represent the movement.
      - Nobody is forced to join.
    rebuttals:
      - text: Leaders are often chosen on a tiny turnout, by the most militant few. And the passengers, parents and patients who bear the cost of a strike get no ballot at all.
  - id: for-patients
    side: against
    answer_only: true
    label: standing up for services
    claim: Unions defend public services as well as their own members.
    paraphrases:
      - Nurses strike for safe staffing.
      - Teachers fight for smaller classes.
      - Better conditions for staff mean better care for us.
    rebuttals:
      - text: The placards mention patients, and the strike ends when the pay offer rises. Whenever the public's interest and the members' differ, as over weekend working, a union is bound to choose its members.
  - id: spending
    side: against
    answer_only: true
    label: wages that get spent
    claim: Higher union wages boost the whole economy.
    paraphrases:
      - Workers spend their pay in local shops.
      - More money in pockets means more demand.
      - Well paid staff don't need benefits from the taxpayer.
    rebuttals:
      - text: A rise with no extra output is only taken from someone else, who would have spent or invested it too. The town gains nothing when the next factory is built elsewhere.
  - id: business-lobby
    side: against
    answer_only: true
    label: corporate lobbying
    claim: Business has far more political influence than unions do.
    paraphrases:
      - Corporations outspend unions many times over.
      - Employers have their own associations.
      - Union money is small donations from ordinary workers.
    rebuttals:
      - text: I would curb corporate money too, and a second lobby does not cancel the first. Big firms and their unions often want the same tariff or subsidy, and the public pays for both.
