format: 1
id: essential-strikes
motion: We should ban strikes by essential workers
topic_side: against
same: [We should ban strikes in essential services, Essential workers should not be allowed to strike, We should remove the right to strike from essential workers, We should prohibit key workers from striking, Strikes in essential public services should be illegal, We should ban emergency workers from striking, We should ban industrial action in essential services, Strikes by essential workers do more harm than good, We oppose strikes by essential workers, We oppose the right of essential workers to strike]
opposite: [Essential workers should have the right to strike, We should allow essential workers to strike, We support the right to strike in essential services, We oppose a ban on strikes by essential workers]
author: model-written
points:
  - id: lives
    side: for
    label: lives at risk
    claim: Strikes in essential services put lives at risk.
    principle: greater-good/first
    paraphrases:
      - People die when ambulances don't come.
      - Operations and cancer treatment get cancelled.
      - Who puts out the fire when firefighters walk out?
      - Public safety matters more than a pay dispute.
    paths:
      - chain: essential service strikes | - delay | urgent treatment | - prevents | avoidable deaths
        because: nobody else is trained to take over the wards
        starts: topic
        ends: bad
    impact: A pay award can be backdated. The hour that a stroke patient lost cannot be given back.
    example: When Montreal's police went on strike, the city suffered a night of riots and looting.
    rebuttals:
      - kind: shrink
        text: Essential staff give notice and arrange emergency cover before they strike. What stops is mostly routine work that can be rebooked.
      - kind: turn
        text: Lives are at risk every day on an understaffed ward. A strike is often the only thing that forces a government to deal with it.
    defence: Emergency cover catches only what is already known to be an emergency. The routine scan that was cancelled is the one that would have found the tumour.
    question: What do you say to the family whose ambulance came too late on a strike day?
  - id: bystanders
    side: for
    label: harm to bystanders
    claim: Essential strikes hurt vulnerable people who have no part in the dispute.
    principle: the-vulnerable/first
    paraphrases:
      - Patients and children are used as bargaining chips.
      - The rich go private while the poor are stranded.
      - It's the public who suffer and not the employer.
      - Elderly and disabled people have no alternative.
    paths:
      - chain: essential service strikes | - disrupt | public services | + protect | vulnerable people
        because: those who rely on them have no other provider
        starts: topic
        ends: good
    impact: A factory strike costs the owner his profit. A hospital strike leaves a pensioner in pain, and she has no power to meet the demands.
    rebuttals:
      - kind: deny
        text: The public is a party to the dispute, since it elects the employer and benefits from the low pay. And that employer can protect the vulnerable by settling.
      - kind: outweigh
        text: Vulnerable people lose a few days of service in a strike. They lose far more from years of decline that the staff were powerless to resist.
    defence: A child or a dialysis patient did not set anybody's wage. The strike works only by making them suffer until someone else gives in.
    question: Why should a patient's pain be the means of putting pressure on a minister?
  - id: ransom
    side: for
    label: holding government to ransom
    claim: Control of a vital service lets strikers force unfair settlements on the public.
    principle: democratic-legitimacy/first
    paraphrases:
      - They can hold the whole country hostage.
      - Ministers have no choice but to cave in.
      - It's blackmail at the taxpayer's expense.
      - Unions shouldn't dictate the budget to an elected government.
    paths:
      - chain: essential service strikes | + force | costly settlements | - drain | public budgets
        because: no government can hold out while the power is off
        starts: topic
        ends: good
    impact: Money goes to whoever can switch off the most, and is taken from services whose staff and users can threaten nothing.
    rebuttals:
      - kind: deny
        text: Governments sit out strikes for months, while strikers lose pay and will not abandon those in danger. If they could name their price, nurses would be rich.
      - kind: turn
        text: The state is nearly the only employer of firefighters, and it writes the law too. Their strike is the one thing that stops it forcing an unfair settlement on them.
    defence: A government that holds out does so by letting the public suffer. Either way the budget is being set by a test of pain, and not by what voters chose.
    question: Should a pay rise depend on how much damage you can do by stopping?
  - id: arbitration
    side: for
    label: binding arbitration
    claim: Binding arbitration can secure fair pay for essential workers without strikes.
    paraphrases:
      - An independent panel can settle wage disputes.
      - There are other ways to be heard than walking out.
      - Give them a pay review body whose decisions are final.
      - A neutral referee is better than a picket line.
    paths:
      - chain: banning essential strikes | + promotes | binding arbitration | + secures | fair wages
        because: both sides must put their case to a neutral panel
        starts: motion
        ends: good
    impact: Staff get an award based on the evidence without losing a day's pay, and nobody's operation is cancelled to obtain it.
    example: In Ontario, hospital staff may not strike, and their disputes go to binding arbitration.
    rebuttals:
      - kind: deny
        text: The government writes the panel's remit and can legislate over its award. Once the strike is gone, workers have no way to hold it to the bargain.
      - kind: shrink
        text: An arbitrator can split the difference on pay. Panels seldom touch staffing, rotas or funding, which are often what the dispute is about.
    defence: Let both sides choose the panel, give it conditions as well as pay, and make the award enforceable in court. A strike guarantees workers far less than that.
    question: If the claim is fair, why fear putting it to an independent judge?
  - id: duty
    side: for
    label: a duty to serve
    claim: People who choose essential jobs accept a duty not to abandon the public.
    principle: greater-good/first
    paraphrases:
      - Doctors take an oath to care for their patients.
      - Police and soldiers can't strike, so why should paramedics?
      - They knew the responsibility when they signed up.
      - Some jobs are a vocation and you can't just walk out.
    impact: We train these people and forbid anyone else to do their work. Having made everyone depend on them, we are entitled to rely on their turning up.
    example: Police officers and members of the armed forces in Britain are not allowed to strike.
    rebuttals:
      - kind: deny
        text: A nurse promises to care for patients, not to accept any wage for life. The duty to keep the service running belongs to the government.
      - kind: turn
        text: Duty to the public can require a walkout. Carrying on quietly in conditions that you know are unsafe is also a way of abandoning people.
    defence: Nobody is bound for life, since anyone may give notice and leave. What the duty rules out is keeping the post while leaving it empty.
    question: If you accept that soldiers may not strike, what is different about an ambulance crew?
  - id: knock-on
    side: for
    label: the wider shutdown
    claim: A strike in one essential service stops the rest of the economy working.
    principle: jobs-and-growth/first
    paraphrases:
      - When transport stops, nobody can get to work.
      - A few thousand people can paralyse the country.
      - Businesses lose billions when power or freight is cut off.
      - The knock-on costs dwarf the pay claim.
    paths:
      - chain: essential service strikes | - disrupt | supply chains | + sustain | jobs
        because: every business depends on power and transport
        starts: topic
        ends: good
    impact: Shopkeepers and hourly workers lose earnings that no settlement will ever repay, and the loss can far exceed the sum in dispute.
    example: Industrial action by coal miners led Britain to put much of its industry on a three-day week.
    rebuttals:
      - kind: shrink
        text: Most strikes last a day or two and are announced ahead. People work from home, deliveries catch up, and most of the lost trade comes back.
      - kind: turn
        text: If the whole economy stops without these workers, that shows what their work is worth. It is a reason to pay them properly, not to compel them.
    defence: A cafe never sells yesterday's lunches, and a builder cannot work from home. Being able to block a bottleneck does not show that a pay claim is just.
    question: Who repays the shop worker who lost a week's wages because nothing was running?
  - id: right
    side: against
    label: the right to strike
    claim: Withdrawing your labour is a basic right, however important your job.
    principle: greater-good/second
    paraphrases:
      - Striking is a human right.
      - Making people work against their will is forced labour.
      - Nurses shouldn't have fewer freedoms than everyone else.
      - Freedom of association means nothing without industrial action.
    impact: A ban tells the people we need most that they have the least say. It threatens them with the sack or the courts for refusing terms that they never agreed to.
    rebuttals:
      - kind: outweigh
        text: The right to strike protects a person's income, and it gives way when another person's life is at stake. International labour standards allow that very exception.
      - kind: deny
        text: A strike ban forces nobody to work. Anyone may still resign, campaign or join a union, and only the organised shutdown is ruled out.
    defence: Telling a paramedic that she may give up her whole profession is no real freedom. Danger to life justifies emergency cover, not the loss of the entire right.
    question: Why should doing more important work leave a person with fewer rights?
  - id: leverage
    side: against
    label: bargaining power
    claim: Without the threat of a strike, essential workers' pay would be steadily squeezed.
    principle: workers-rights/first
    paraphrases:
      - The government could simply ignore them.
      - Collective bargaining becomes collective begging.
      - Striking is their only leverage.
      - They have just one employer and can't shop around.
    paths:
      - chain: banning essential strikes | - weakens | bargaining power | + secures | fair wages
        because: the employer loses nothing by saying no
        starts: motion
        ends: good
    impact: Every tight budget gets balanced on the people who cannot fight back, until those who keep us alive cannot pay their own rent.
    example: Police in England and Wales cannot strike, and their pay fell behind prices during the years of austerity.
    rebuttals:
      - kind: deny
        text: Pay need not rest on threats. Link it by law to wages elsewhere, or give an independent arbitrator the last word.
      - kind: shrink
        text: Nurses and firefighters have enormous public sympathy, and the state still has to recruit them. Ministers who squeeze their pay lose both votes and staff.
    defence: A pay formula is suspended in the first hard year, by the same government that promised it. Public sympathy brought applause, and applause paid no bills.
    question: What does a nurse do when the government says no, and then says no again?
  - id: staff-leave
    side: against
    label: driving staff away
    claim: A strike ban would drive staff out of services that are already short-handed.
    paraphrases:
      - If they can't strike they will just quit.
      - Doctors and nurses will move abroad.
      - Nobody will want to join these professions.
      - It would wreck morale and recruitment.
    paths:
      - chain: banning essential strikes | + deepens | staff shortages | - endanger | patients
        because: resigning becomes the only way to refuse bad terms
        starts: motion
        ends: good
    impact: A striker is back on Monday. A nurse who emigrates is gone for good, and her replacement takes years to train.
    rebuttals:
      - kind: deny
        text: People choose these careers for the purpose, pay and security, not for the chance to strike. Police forces have recruited for generations without it.
      - kind: turn
        text: Strikes drive staff out too, through lost pay, divided teams and a backlog to clear afterwards. Many would welcome never having to choose between colleagues and patients.
    defence: They leave over the pay and conditions that they can no longer change. The skilled ones have offers from abroad, and being silenced is the last push.
    question: How do you fill the vacancies by making the job worse?
  - id: alarm
    side: against
    label: sounding the alarm
    claim: Strikes let frontline staff force action on conditions that endanger the public.
    paraphrases:
      - Nurses walk out over unsafe staffing and not just pay.
      - They are striking to save the service.
      - It's the last resort when warnings are ignored.
      - Patients benefit when workers can fight cuts.
    paths:
      - chain: essential service strikes | + win | safe staffing levels | + protect | patients
        because: ministers can shelve a report but cannot ignore a walkout
        starts: topic
        ends: good
    impact: Staff see the danger long before the public does. Take away their last resort and the warning comes from an inquest instead.
    example: Nurses in New York ended a strike after winning enforceable staffing levels.
    rebuttals:
      - kind: shrink
        text: Most strikes are called over pay and end when pay improves. Real dangers can be taken to regulators and the press without leaving a post.
      - kind: turn
        text: You cannot protest against unsafe staffing by making it worse. The backlog grows, and the settlement comes from the budget that might have hired more people.
    defence: Staff have usually filed reports for years before they vote to strike. And pay is a safety matter when it is the reason that the posts stand empty.
    question: When every written warning has been ignored, what should the staff do next?
  - id: wildcat
    side: against
    label: unofficial walkouts
    claim: A ban would replace orderly strikes with unofficial action that is more dangerous.
    principle: enforceability/second
    paraphrases:
      - Everyone will just call in sick on the same day.
      - You can't jail or sack all the nurses.
      - There would be wildcat strikes with no warning.
      - Staff will work to rule and refuse overtime instead.
    paths:
      - chain: banning essential strikes | + provokes | unofficial walkouts | - endanger | public safety
        because: angry staff have no lawful way to stop work
        starts: motion
        ends: good
    impact: A lawful strike comes with notice, emergency cover and a leader who can call it off. A mass sick day comes with none of those.
    example: Irish police, who are barred from striking, called in sick together in what became known as the blue flu.
    rebuttals:
      - kind: shrink
        text: Unofficial action is rare and brief where bans exist. Few professionals will risk their career for it, and there is no strike fund to keep them going.
      - kind: deny
        text: Enforcing a ban does not mean jailing nurses. Fine the organisers and offer arbitration, and the anger has somewhere better to go.
    defence: Fine the union and you sideline the only people who could negotiate cover. These services also run on voluntary overtime, which no court can order.
    question: What will you do when a whole ambulance service calls in sick?
  - id: minimum-cover
    side: against
    label: emergency cover
    claim: Guaranteed emergency cover can protect the public without a total strike ban.
    principle: fixable/first
    paraphrases:
      - Unions already keep life and limb services running.
      - Minimum service levels are enough.
      - Strikers leave the picket line for real emergencies.
      - Require notice and a skeleton staff instead of outlawing it.
    paths:
      - chain: regulating essential strikes | + guarantees | emergency cover | + protects | public safety
        because: unions must agree who stays on duty before anyone walks out
        starts: opposite
        ends: good
    impact: The heart attack still gets treated and the nurse keeps her voice. A total ban takes her right away even on days when no life depends on it.
    example: Italy allows strikes in essential services, but requires notice and a minimum level of service.
    rebuttals:
      - kind: deny
        text: A service that barely copes at full strength has no safe minimum. Work that is called non-urgent turns urgent while it waits.
      - kind: shrink
        text: Emergency cover is always contested, because a strike that hurts nobody wins nothing. The union has every reason to keep it as thin as possible.
    defence: Hospitals run on reduced staffing every public holiday, and an independent body can set the level. The pressure comes from cost and embarrassment, and needs nobody to be endangered.
    question: If holiday staffing is safe enough at Christmas, why is it a crime on a strike day?
