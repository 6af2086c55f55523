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
      - chain: essential service strikes | - slow | emergency response | - prevents | needless deaths
        because: the few crews still working must cover a whole city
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
      - chain: essential service strikes | + spread | fear among the frail | + leads to | untreated illness
        because: elderly people hear the news and decide not to call for help
        starts: topic
        ends: bad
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
      - chain: essential service strikes | + trigger | copycat pay claims | + fuel | inflation
        because: every union sees that shutting down a vital service pays
        starts: topic
        ends: bad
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
      - chain: banning essential strikes | + encourages | early negotiation | + produces | lasting agreements
        because: neither side wants to gamble on what an arbitrator might impose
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
    paths:
      - chain: essential service strikes | - erode | professional ethics | + protect | patients
        because: staff learn to treat the sick as bargaining chips
        starts: topic
        ends: good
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
      - chain: essential service strikes | - cut | hourly earnings | - stave off | household debt
        because: a cleaner with no train to work goes unpaid
        starts: topic
        ends: bad
    impact: Shopkeepers and hourly workers lose earnings that no settlement will ever repay, and the loss can far exceed the sum in dispute.
    example: Industrial action by coal miners led Britain to put much of its industry on a three-day week.
    rebuttals:
      - kind: shrink
        text: Most strikes last a day or two and are announced ahead. People work from home, deliveries catch up, and most of the lost trade comes back.
      - kind: turn
        text: If the whole economy stops without these workers, that shows what their work is worth. It is a reason to pay them properly, not to compel them.
    defence: A cafe never sells yesterday's lunches, and a builder cannot work from home. Being able to block a bottleneck does not show that a pay claim is just.
    question: Who repays the shop worker who lost a week's wages because nothing was running?
  - id: backlog
    side: for
    label: the backlog after a strike
    claim: Hospital strikes leave a backlog that harms patients long afterwards.
    principle: the-vulnerable/first
    paraphrases:
      - Thousands of operations get cancelled.
      - Waiting lists ballooned after the doctors' strikes.
      - A delayed cancer scan isn't an emergency until it's too late.
    paths:
      - chain: essential service strikes | + lengthen | waiting lists | - damage | patients' health
        because: every cancelled operation must be squeezed into an already full diary
        starts: topic
        ends: good
    impact: Nobody dies on the picket day, so the strike is called safe. The woman whose tumour was found two months late is never counted.
    rebuttals:
      - kind: shrink
        text: Waiting lists were growing for years before anyone walked out. A few strike days are small beside the operations cancelled all year for want of staff and beds.
      - kind: turn
        text: The queue will only shrink if there are nurses and doctors to work through it. A strike that wins enough to keep them shortens the wait.
    defence: A service with no spare capacity can never make up a lost day. That the queue was long already is what makes adding to it so harmful.
    question: What do you say to the patient whose operation has been cancelled for the second time?
  - id: disorder
    side: for
    label: disorder during a strike
    claim: Strikes by police and prison officers invite crime and disorder.
    principle: greater-good/first
    paraphrases:
      - If the police walk out who answers when you call?
      - Criminals know exactly which night the streets are empty.
      - Prisons would riot with no guards.
    paths:
      - chain: essential service strikes | + create | gaps in policing | + invite | looting
        because: officers announce in advance when they will be off the streets
        starts: topic
        ends: bad
    impact: The first thing that a state owes its people is order. The corner shop is smashed, while the rich hire guards.
    example: Montreal saw looting and riots within hours when its police went on strike.
    rebuttals:
      - kind: shrink
        text: Police are a special case, and in many countries they already cannot strike. That is no argument for binding nurses, teachers and train drivers.
      - kind: deny
        text: Officers can refuse paperwork, fines and overtime while still answering emergency calls. A police dispute need not leave a single street unguarded.
    defence: Once you agree that the police must stay at work, you have accepted my principle. A fire or a heart attack is no more patient than a burglar.
    question: Would you let the guards of a high-security prison walk out for a week?
  - id: trust
    side: for
    label: faith in public services
    claim: Repeated strikes destroy public trust in essential services.
    paraphrases:
      - People stop believing that the ambulance will come.
      - Those who can afford it go private.
      - Doctors lose the public's respect when they walk out.
    paths:
      - chain: essential service strikes | - erode | public confidence | + sustains | tax-funded services
        because: people learn that help may not be there on the day
        starts: topic
        ends: good
    impact: Families who can pay make other arrangements, and then resent paying twice. The poor are left with a service that has lost its defenders.
    rebuttals:
      - kind: deny
        text: The public often sides with striking nurses against the government. People know who ran the service down.
      - kind: turn
        text: What destroys confidence is a night on a trolley in an ordinary week. Staff who fight for the service are the reason that anyone still believes in it.
    defence: Sympathy lasts for the first walkout and wears away with each one after it. People can admire nurses and still buy private insurance.
    question: How long will people pay for a service that they cannot count on?
  - id: strike-costs
    side: for
    label: the bill for emergency cover
    claim: Covering essential strikes wastes money that the service badly needs.
    paraphrases:
      - Hospitals pay a fortune for agency staff on strike days.
      - We have to send in the army to drive ambulances.
      - The strikes cost more than the pay rise would have.
    paths:
      - chain: essential service strikes | + require | expensive emergency cover | - drains | service budgets
        because: stand-ins can name their price when lives depend on them
        starts: topic
        ends: good
    impact: That money buys no new bed and raises nobody's salary. It is spent so that the public can have a worse service than usual.
    rebuttals:
      - kind: turn
        text: If a strike costs more than settling it, blame the minister who would not settle. That bill is a reason to negotiate sooner.
      - kind: outweigh
        text: Agency staff cost far more over years of unfilled posts than over a few strike days. A deal that keeps permanent staff repays the expense.
    defence: Whoever you blame, the money is gone. An arbitrator could have reached the same deal without burning any of it.
    question: Which treatments would you cut to pay for the cover on strike days?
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
    paths:
      - chain: banning essential strikes | + imposes | compulsory work | - violates | human dignity
        because: staff must accept terms that they have voted to reject
        starts: motion
        ends: good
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
      - chain: banning essential strikes | + invites | pay freezes | + cause | hardship for staff
        because: a treasury saves money wherever it meets the least resistance
        starts: motion
        ends: bad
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
      - chain: banning essential strikes | - deters | new recruits | + sustain | public services
        because: school leavers can choose other careers and keep their rights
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
      - chain: essential service strikes | + draw | public attention | + forces | overdue repairs
        because: a picket line puts crumbling wards on the evening news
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
      - chain: banning essential strikes | + encourages | mass sick leave | + causes | chaos on the wards
        because: nobody can prove that a nurse who stays home is well
        starts: motion
        ends: bad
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
      - chain: regulating essential strikes | + ensures | advance warning | + protects | urgent patients
        because: unions must name their dates weeks before any walkout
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
  - id: creep
    side: against
    label: what counts as essential
    claim: Governments would stretch the word essential to cover any inconvenient strike.
    paraphrases:
      - Who decides what counts as essential?
      - First nurses, then teachers, then bin men and baristas.
      - In Covid even supermarket staff were key workers.
    paths:
      - chain: banning essential strikes | + invites | further strike bans | - weaken | workers' rights
        because: ministers can add any troublesome trade to the list
        starts: motion
        ends: good
    impact: Every strike that works is one that disrupts something. If disruption makes a job essential, only useless strikes stay legal.
    rebuttals:
      - kind: deny
        text: There is an established test, which is whether stopping work endangers life, health or safety. Write that into the law and let judges hold ministers to it.
      - kind: shrink
        text: Police have been barred from striking in Britain for generations, and the rest of the country kept the right. Lines of this kind can hold.
    defence: Ministers write the list, and they write it in the middle of a dispute. Governments have already tried the label on teachers and postal workers.
    question: Is a train driver essential, and if so, who is not?
  - id: state-employer
    side: against
    label: an employer who writes the law
    claim: A strike ban lets the government disarm its own employees.
    principle: workers-rights/first
    paraphrases:
      - The state is both the boss and the lawmaker.
      - Nurses have only one real employer so they can't shop around.
      - No private company could just outlaw its workers' strikes.
    paths:
      - chain: banning essential strikes | + gives | unchecked power to ministers | - undermines | fair bargaining
        because: the same government would set the wages and punish any refusal
        starts: motion
        ends: good
    impact: A shop worker can cross the road to a rival. A firefighter has one employer, and now that employer holds the handcuffs too.
    rebuttals:
      - kind: deny
        text: A government answers to voters, who care a great deal about nurses and firefighters. No private boss can be thrown out for underpaying the staff.
      - kind: turn
        text: A sole provider is exactly why these strikes are intolerable. If staff have no other employer, the public has no other fire brigade.
    defence: An election comes every few years and turns on a hundred things. Governments have frozen public pay and been returned to office.
    question: Would you let any other employer make it a crime to refuse its offer?
  - id: morale
    side: against
    label: working under compulsion
    claim: Staff who are forbidden to strike stop giving the goodwill that services rely on.
    paraphrases:
      - They'll just work to rule.
      - Do you want a resentful, burnt-out nurse treating you?
      - Hospitals run on unpaid overtime and that would end.
    paths:
      - chain: banning essential strikes | - destroys | staff goodwill | + sustains | patient care
        because: people ordered back to work stop staying late for nothing
        starts: motion
        ends: good
    impact: A strike ends with a deal and a return to work. Quiet bitterness has no end date, and patients meet it on every shift.
    rebuttals:
      - kind: deny
        text: Police officers and soldiers cannot strike, and still show great dedication. Professionals do not take a pay grievance out on the person in front of them.
      - kind: turn
        text: Strikes poison a workplace for years, setting those who walked out against those who stayed. Settling disputes without them is better for morale.
    defence: Nobody need be spiteful. They have only to take their breaks and leave on time, and a stretched service falls over.
    question: What law will make an exhausted nurse volunteer for the extra shift?
  - id: punishment
    side: against
    label: punishing the strikers
    claim: Enforcing a strike ban means sacking or jailing workers whom we cannot replace.
    principle: enforceability/second
    paraphrases:
      - Are you going to arrest thousands of nurses?
      - You can't fire all the doctors.
      - If they strike anyway the government has no good options.
    paths:
      - chain: banning essential strikes | + leads to | mass dismissals | - cripple | vital services
        because: a government that is defied must carry out its threat
        starts: motion
        ends: good
    impact: A walkout would have lasted days. Training a replacement for each person that you sack takes years.
    example: After America sacked its striking air traffic controllers, rebuilding the workforce took years.
    rebuttals:
      - kind: deny
        text: The penalty falls on the union's funds, and nobody need be jailed or sacked. Unions with money to lose very rarely call an unlawful strike.
      - kind: shrink
        text: Nurses and firefighters are law-abiding people with careers to protect. Most will obey the law, so punishment will seldom arise.
    defence: Bankrupt the union and the anger remains, with nobody left who can call it off. Sooner or later you must punish individuals or back down.
    question: What do you do on the morning when every nurse in the city defies you?
  - id: police-army
    side: for
    answer_only: true
    label: the police and the army
    claim: Police and soldiers already cannot strike, and other vital workers are no different.
    paraphrases:
      - We don't let the army walk out.
      - Why should a paramedic be treated differently from a police officer?
      - Prison officers manage without strikes.
    rebuttals:
      - text: Police and soldiers are barred because they carry the state's weapons, and their refusal could topple it. A nurse has no such power, and the police's own pay complaints show what losing the right costs.
  - id: narrow-list
    side: for
    answer_only: true
    label: a narrow definition
    claim: The ban would cover only services where lives are at stake.
    paraphrases:
      - I mean hospitals, fire, power and water.
      - We're not talking about teachers or postmen.
      - Essential would be tightly defined in law.
    rebuttals:
      - text: Those are the very services where unions already leave emergency cover in place. Your list removes the right from a hospital's clerks and cleaners too, and the next government can lengthen it.
  - id: pay-guarantee
    side: for
    answer_only: true
    label: guaranteed pay rises
    claim: Essential workers can be given guaranteed pay in return for not striking.
    paraphrases:
      - Link their wages to inflation by law.
      - We'd compensate them with better pensions.
      - Pay them well and they won't need to walk out.
    rebuttals:
      - text: A guarantee from the government lasts until its next hard budget, and by then the right to strike is gone. If the offer is that good, make it now and nobody will walk out.
  - id: other-protest
    side: for
    answer_only: true
    label: other ways to protest
    claim: Essential workers have other ways to make themselves heard.
    paraphrases:
      - They can march on their days off.
      - Use petitions, lobbying and the media.
      - They keep their union and their vote.
    rebuttals:
      - text: They have usually marched, petitioned and written for years before they strike. Ministers can ignore all that at no cost, and they have.
  - id: can-quit
    side: for
    answer_only: true
    label: the freedom to resign
    claim: A strike ban is not forced labour, because workers can resign.
    paraphrases:
      - Nobody makes you be a nurse.
      - If you don't like the pay find another job.
      - They're free to leave whenever they want.
    rebuttals:
      - text: So a nurse may leave her patients for ever, and may not leave them for a day to get the ward fixed. Take your advice, and we have nobody left.
  - id: rights-limited
    side: for
    answer_only: true
    label: limits on the right
    claim: The right to strike gives way to the right to life.
    paraphrases:
      - No right is absolute.
      - Your pay packet doesn't outrank my safety.
      - Even international labour law allows bans in essential services.
    rebuttals:
      - text: A right should be limited only as far as is needed. Emergency cover protects life, so a total ban goes further just to protect the employer.
  - id: cover-fails
    side: for
    answer_only: true
    label: thin emergency cover
    claim: Emergency cover during a strike is never enough.
    paraphrases:
      - A skeleton staff can't handle a major accident.
      - Unions decide what counts as an emergency and can withdraw cover.
      - Minimum service levels have been tried and didn't work.
    rebuttals:
      - text: Strike cover is often much like the staffing on a public holiday, and crews leave the picket line for a major incident. If that level is unsafe, so is every Christmas.
  - id: bans-abroad
    side: for
    answer_only: true
    label: bans in other democracies
    claim: Other democracies ban essential strikes and run good services.
    paraphrases:
      - German civil servants can't strike.
      - New York has the Taylor Law.
      - Ontario's hospital staff go to arbitration and are paid fine.
    rebuttals:
      - text: Germany buys its ban with jobs for life and generous pensions, and New York's transport workers struck in spite of theirs. Where there is peace, it comes from the good terms.
  - id: well-paid
    side: for
    answer_only: true
    label: already well paid
    claim: Many essential strikers are already better off than the public.
    paraphrases:
      - Train drivers and doctors earn way above average.
      - They have secure jobs and gold-plated pensions.
      - Poorer taxpayers end up funding their rise.
    rebuttals:
      - text: Your ban also covers porters, care assistants and ambulance call handlers, who earn very little. Where an essential job does pay decently, a union usually won it.
  - id: political-unions
    side: for
    answer_only: true
    label: political strikes
    claim: Union leaders use essential strikes for political ends.
    paraphrases:
      - Union barons want to bring down the government.
      - Remember the Winter of Discontent.
      - A militant minority calls everybody out.
    rebuttals:
      - text: A strike needs ordinary members to vote for it and give up their wages. Nurses do not do that to further somebody's political career.
  - id: crisis-timing
    side: for
    answer_only: true
    label: striking during a crisis
    claim: Unions time essential strikes for when the public is most exposed.
    paraphrases:
      - They always walk out in winter or at Christmas.
      - Imagine a strike in the middle of a pandemic.
      - What if there's a terror attack on strike day?
    rebuttals:
      - text: Health workers worked through the pandemic at the risk of their lives, and took up their pay claim afterwards. When disaster strikes, they put down the placards and go in.
  - id: schools
    side: for
    answer_only: true
    label: closed schools
    claim: Teachers' strikes rob children of education that they cannot get back.
    paraphrases:
      - Kids miss lessons right before exams.
      - Parents have to take unpaid days off when schools shut.
      - Poor pupils lose their free lunch as well.
    rebuttals:
      - text: A few lost days can be made up, and a year without a maths teacher cannot. If a closed school counts as an emergency, your ban has spread far beyond saving lives.
  - id: last-resort
    side: against
    answer_only: true
    label: a last resort
    claim: Essential workers strike rarely, and only as a last resort.
    paraphrases:
      - Nurses don't walk out for fun.
      - They lose pay and have to win a ballot first.
      - It only happens after years of being ignored.
    rebuttals:
      - text: However reluctant the striker, the ambulance is just as late. If the need is for a last resort, a binding ruling supplies one that hurts nobody.
  - id: rigged-panels
    side: against
    answer_only: true
    label: pay panels that fail
    claim: Pay review bodies and arbitrators end up serving the government.
    paraphrases:
      - Ministers appoint the panel and set its budget.
      - They just ignore the recommendations.
      - Arbitration has no teeth without a strike behind it.
    rebuttals:
      - text: That describes an advisory body, and I propose a binding one. Let both sides choose the panel, and let a court enforce the award against the treasury.
  - id: no-deaths
    side: against
    answer_only: true
    label: deaths during strikes
    claim: Death rates do not rise when doctors strike.
    paraphrases:
      - Studies show that mortality stays flat.
      - Consultants cover A and E so it's actually safe.
      - Where's your evidence that anyone died?
    rebuttals:
      - text: Deaths stay level on the day because risky operations are put off and everyone left is moved to emergencies. The harm arrives months later, among the people who were postponed.
  - id: blame-government
    side: against
    answer_only: true
    label: who causes the strike
    claim: The government causes essential strikes by underfunding services.
    paraphrases:
      - Just pay them properly.
      - If they're so essential why are they using food banks?
      - A ban treats the symptom and not the cause.
    rebuttals:
      - text: No budget will ever meet every claim, so there will be disputes under the most generous government. Whoever is in the right, patients should not be the means of settling them.
  - id: heroes
    side: against
    answer_only: true
    label: from applause to threats
    claim: It is a betrayal to strip rights from the workers whom we called heroes.
    paraphrases:
      - We clapped for them in Covid and now we'd sack them.
      - Claps don't pay the bills.
      - You are punishing people for choosing to help others.
    rebuttals:
      - text: We applauded because we cannot live without their work, and that is the reason for the ban. Gratitude should be paid in a fair binding settlement, without patients being put at risk.
  - id: history
    side: against
    answer_only: true
    label: what strikes have won
    claim: Strikes won the working conditions that we all now enjoy.
    paraphrases:
      - We got the weekend and sick pay by striking.
      - The Memphis sanitation workers had to walk out to be heard.
      - No employer ever gave up anything without pressure.
    rebuttals:
      - text: Those workers had no tribunals or safety laws, and no other way to be heard. I would leave most of the workforce free to strike, and give the rest a judge.
  - id: treaties
    side: against
    answer_only: true
    label: international law
    claim: Banning strikes breaches international human rights law.
    paraphrases:
      - Freedom of association is in the European Convention.
      - The ILO protects the right to strike.
      - Courts would throw your ban out.
    rebuttals:
      - text: International labour standards allow a ban where a stoppage would endanger life or health, provided that workers get impartial arbitration. That is just what I propose.
  - id: authoritarian
    side: against
    answer_only: true
    label: the mark of a dictatorship
    claim: Outlawing strikes is what authoritarian governments do.
    paraphrases:
      - This is what China does.
      - Solidarity brought down communism by striking.
      - Free unions are a pillar of democracy.
    rebuttals:
      - text: Dictators ban free unions altogether. Canada and Germany restrict strikes in particular public jobs, leave unions free to campaign, and remain thoroughly democratic.
  - id: short-pain
    side: against
    answer_only: true
    label: brief disruption
    claim: A few days of disruption are worth years of better services.
    paraphrases:
      - Short-term pain for long-term gain.
      - Strikes are meant to be inconvenient.
      - Understaffing kills more people every day than any strike.
    rebuttals:
      - text: The gain is uncertain and mostly goes into pay, while the pain falls on whoever is ill that week. Nobody asked them whether they would be the price.
  - id: public-backing
    side: against
    answer_only: true
    label: public support for strikers
    claim: The public usually supports essential workers who strike.
    paraphrases:
      - Most people backed the nurses.
      - Drivers honk for the picket line.
      - If a strike is unreasonable it loses sympathy and collapses.
    rebuttals:
      - text: Most of those supporters do not need an ambulance that day. And if the public is so firmly on the workers' side, they can win through the ballot box.
  - id: no-contract
    side: against
    answer_only: true
    label: what they signed up for
    claim: Taking a caring job does not mean agreeing to any pay or conditions.
    paraphrases:
      - They didn't sign up for a decade of pay cuts.
      - A vocation doesn't pay the rent.
      - The state broke its side of the bargain first.
    rebuttals:
      - text: I agree that they are owed fair terms, and the state is who owes them. The patient broke no bargain, so the remedy must be one that does not land on her.
  - id: europe-copes
    side: against
    answer_only: true
    label: countries that allow strikes
    claim: Countries with excellent public services allow essential workers to strike.
    paraphrases:
      - Nurses can strike in Denmark and Norway.
      - France strikes all the time and has great healthcare.
      - Italy just requires a minimum service.
    rebuttals:
      - text: Denmark and Norway have both stepped in to end nurses' strikes by law, and France can order staff to work. They allow the strike only until it bites, so why not spare patients the first weeks?
