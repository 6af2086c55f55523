format: 1
id: compulsory-vaccination
motion: We should make vaccination compulsory
topic_side: for
same:
  - We should make vaccination mandatory
  - We should make vaccines compulsory
  - We should make vaccines mandatory
  - We should make immunisation compulsory
  - We should make childhood vaccination compulsory
  - We should introduce compulsory vaccination
  - We should introduce mandatory vaccination
  - We should introduce vaccine mandates
  - We should mandate vaccines
  - We should require children to be vaccinated
  - We should require parents to vaccinate their children
  - Vaccination should be compulsory
  - Vaccines should be mandatory
  - Vaccines should be required for children
  - Vaccinations should be mandatory for children
  - Routine child vaccinations should be mandatory
  - We support compulsory vaccination
  - We support mandatory vaccination
  - We support vaccine mandates
  - Compulsory vaccination is justified
opposite:
  - Vaccination should be voluntary
  - Vaccines should be optional
  - Vaccination should not be compulsory
  - Vaccines should not be mandatory
  - We should abolish compulsory vaccination
  - We should end vaccine mandates
  - We should ban vaccine mandates
  - Parents should be allowed to refuse vaccines for their children
  - We oppose compulsory vaccination
  - We oppose mandatory vaccination
  - We oppose vaccine mandates
  - Vaccine mandates do more harm than good
author: model-written
points:
  - id: herd-immunity
    side: for
    label: herd immunity
    claim: Compulsory vaccination keeps immunity high enough to stop outbreaks.
    principle: public-health/first
    paraphrases:
      - We need nearly everyone jabbed to reach herd immunity.
      - Measles comes back as soon as vaccination rates drop.
      - Mandates raise uptake and save lives.
      - Requiring the shots stops deadly diseases from spreading.
    paths:
      - chain: compulsory vaccination | + builds | herd immunity | - prevents | outbreaks
        because: people who would have put off the jab now get it
        starts: motion
        ends: bad
      - chain: compulsory vaccination | - closes | local immunity gaps | + allow | measles epidemics
        because: families who refuse tend to share the same schools
        starts: motion
        ends: bad
    impact: Measles needs only one school with too many gaps. It can leave a child deaf, brain-damaged or dead, and we know how to stop it.
    example: After Italy and France made more childhood vaccines compulsory, uptake rose in both.
    rebuttals:
      - kind: deny
        text: High immunity does not need compulsion. Portugal and Sweden vaccinate nearly all their children by consent, while some countries with mandates do worse.
      - kind: shrink
        text: Outbreaks start in close communities of firm refusers, who will pay a fine or teach their children at home. A mandate nudges the national average and leaves those pockets as they were.
    defence: Most people who miss a vaccine are busy or unsure rather than firmly opposed, and a requirement gets them to the clinic. Those last few are the difference between one case and an outbreak.
    question: When persuasion has been tried and measles is spreading anyway, what is your next step?
  - id: vulnerable
    side: for
    label: people who cannot be vaccinated
    claim: Refusing a vaccine endangers people who cannot be vaccinated themselves.
    principle: greater-good/first
    paraphrases:
      - Newborns and cancer patients depend on the rest of us being immunised.
      - Your freedom ends where you start infecting other people.
      - We have to protect the immunocompromised.
      - It isn't a personal choice when the disease is contagious.
    paths:
      - chain: compulsory vaccination | - curbs | the spread of infection | - endangers | vulnerable people
        because: a virus finds fewer carriers in each classroom and waiting room
        starts: motion
        ends: good
      - chain: compulsory vaccination | + creates | safe classrooms | + benefit | children with cancer
        because: a pupil on chemotherapy depends on classmates not carrying measles
        starts: motion
        ends: good
    impact: A child on chemotherapy has no choice to make. Whether she can safely go to school is decided by the parents of her classmates.
    rebuttals:
      - kind: shrink
        text: Not every vaccine protects other people. Tetanus is not catching and some jabs do little to stop spread, so the danger to others cannot justify a general mandate.
      - kind: outweigh
        text: A frail patient has a strong claim on our care, but not on our bodies. We do not force anyone even to give blood, though it would certainly save a life.
    defence: Declining to give blood leaves a stranger as you found him. Carrying measles into a waiting room is what puts him in danger, and the law may stop us harming others.
    question: What choice does a baby too young for the measles jab get?
  - id: child-rights
    side: for
    label: a child's right to protection
    claim: Children should not suffer preventable diseases because of their parents' beliefs.
    paraphrases:
      - Not vaccinating your kid is a form of neglect.
      - A baby can't choose, so the state has to step in and protect it.
      - We make parents use car seats, and jabs are no different.
      - Every child has a right to be immunised, whatever mum and dad read online.
    paths:
      - chain: compulsory vaccination | - prevents | childhood meningitis | + causes | lifelong disability
        because: a baby gets the jab whatever the parents have read online
        starts: motion
        ends: bad
    impact: The parent makes the decision, and the child gets the meningitis. By the time she is old enough to choose for herself, the most dangerous years are over.
    rebuttals:
      - kind: shrink
        text: The state overrules parents when a child is in serious and present danger. A healthy child who misses a jab, where the disease is rare, is a long way from that.
      - kind: turn
        text: A mandate makes children suffer for their parents' beliefs twice over. They stay unvaccinated, and now the family is fined or the nursery place is gone.
    defence: We require a car seat on every journey, without waiting until a crash is likely. A vaccine is the same, since it is no use once the child is ill.
    question: What would you say to an adult left disabled by a disease that her parents chose not to prevent?
  - id: free-riding
    side: for
    label: sharing the risk fairly
    claim: Everyone who benefits from herd immunity should do their share to maintain it.
    principle: greater-good/first
    paraphrases:
      - The unvaccinated are free-riding on everybody else.
      - Getting your shots is a civic duty, like paying tax.
      - Refusers are only safe because other people took the jab.
      - It is selfish to enjoy the protection and skip the needle.
    paths:
      - chain: compulsory vaccination | - stops | free riding | - erodes | herd immunity
        because: nobody can leave the small risk of a jab to the neighbours
        starts: motion
        ends: good
    impact: Most families accept the sore arm and the feverish night. If the reward for refusing is the same safety at no cost, more will refuse, until nobody has it.
    rebuttals:
      - kind: deny
        text: People who refuse a vaccine are seldom calculating on a free ride. They are frightened of it, and they never asked anyone to be vaccinated on their behalf.
      - kind: outweigh
        text: It may be unfair to enjoy herd immunity without adding to it. A small unfairness is still a far lesser wrong than injecting someone who has said no.
    defence: Whatever the motive, refusing a vaccine feels safe only because the neighbours did not refuse. Nobody can fairly claim an exception that would be a disaster if everyone took it.
    question: Would you still defend refusing vaccines if every family on your street did it?
  - id: hospitals
    side: for
    label: pressure on hospitals
    claim: Compulsory vaccination spares hospitals the cost of treating preventable disease.
    paraphrases:
      - A jab is far cheaper than a stay in intensive care.
      - Unvaccinated patients take up beds that others need.
      - Epidemics overwhelm the health service and keep people off work.
      - Taxpayers shouldn't foot the bill for outbreaks that a shot would have stopped.
    paths:
      - chain: compulsory vaccination | - reduces | avoidable hospital admissions | - strain | the health service
        because: immunised people are far less likely to fall seriously ill
        starts: motion
        ends: good
      - chain: compulsory vaccination | + frees up | hospital beds | - shorten | waiting lists
        because: far fewer people need oxygen for infections each winter
        starts: motion
        ends: bad
    impact: When an outbreak fills the ward, someone else's operation is cancelled. That patient had no say in the refusal that took the bed.
    rebuttals:
      - kind: shrink
        text: Most people are vaccinated willingly, so hospitals have nearly all of that saving already. Chasing the last few brings its own bill for records, appeals and prosecutions.
      - kind: outweigh
        text: Saving hospital money is too weak a reason to compel a medical procedure. Drinkers and rugby players fill beds too, and we treat them without taking over their lives.
    defence: A rugby injury fills one bed, and is not catching. An infection sends patients in all at once, and takes out the nurses as well.
    question: Whose operation should be postponed when a preventable outbreak fills the ward?
  - id: misinformation
    side: for
    label: scares about vaccines
    claim: Vaccines are too well proven to let false scares decide who gets them.
    principle: value-of-science/first
    paraphrases:
      - Vaccines are safe and effective, and the science is settled.
      - Anti-vax myths spread online faster than doctors can correct them.
      - Jabs don't cause autism, so there is no good reason to opt out.
      - People have forgotten what polio was like and believe conspiracy theories instead.
    paths:
      - chain: compulsory vaccination | - blunts | vaccine scares | - undermine | public health
        because: a legal requirement holds steady while a rumour comes and goes
        starts: motion
        ends: good
      - chain: compulsory vaccination | + signals | medical consensus | + reassures | hesitant parents
        because: people assume that anything left optional is still in doubt
        starts: motion
        ends: good
    impact: A rumour takes a day to spread and years to disprove. The children who miss their jabs in those years can stay unprotected into adult life.
    example: After a false claim linked the MMR vaccine to autism, uptake in Britain fell and measles returned.
    rebuttals:
      - kind: turn
        text: A mandate is a gift to the people who spread vaccine scares. They get to ask why something so safe has to be forced, and they get martyrs to point to.
      - kind: deny
        text: Proof that a vaccine works is a reason to recommend it, and gives no right to impose it. Plenty of treatments are well proven, and patients may still decline them.
    defence: Calling a vaccine optional tells a nervous parent that doctors are unsure of it. Requiring it shows that it is as basic as clean water.
    question: How many children should catch measles while we wait for a rumour to die down?
  - id: eradication
    side: for
    label: wiping out diseases
    claim: Near-universal vaccination can wipe out a disease for ever.
    paraphrases:
      - That is how we got rid of smallpox.
      - Polio is almost gone and we need to finish the job.
      - We could eradicate measles if everyone had the jab.
    paths:
      - chain: compulsory vaccination | + speeds up | disease eradication | + protects | future generations
        because: a virus that lives only in humans runs out of hosts
        starts: motion
        ends: good
    impact: Once a disease is gone, no child ever catches it or needs that injection again. Few laws give so much for so long.
    example: Vaccination eradicated smallpox, and routine smallpox jabs then stopped.
    rebuttals:
      - kind: deny
        text: Smallpox was finished off by tracing cases and vaccinating their contacts. Eradication takes fieldwork in the last affected places, which a law here does nothing for.
      - kind: shrink
        text: Hardly any diseases can be eradicated. Flu lives in birds and tetanus in soil, so your compulsion would never end.
    defence: Tracing works once cases are rare, and mass vaccination is what makes them rare. Every gap at home gives the virus a way back.
    question: How do you finish off a disease while leaving it pockets to live in?
  - id: no-lockdowns
    side: for
    label: avoiding lockdowns
    claim: Compulsory vaccination spares everyone far harsher restrictions.
    principle: greater-good/first
    paraphrases:
      - A jab is better than another lockdown.
      - Outbreaks shut schools and wreck the economy.
      - Vaccines are what gave us our freedom back.
    paths:
      - chain: compulsory vaccination | - averts | quarantines and closures | - disrupt | work and schooling
        because: an infection cannot race through a town that is already immune
        starts: motion
        ends: good
    impact: The choice is between a few minutes at a clinic and weeks shut indoors, and the weeks fall on people who did everything right.
    rebuttals:
      - kind: deny
        text: Lockdowns come with a new disease, when there is no vaccine to require. Once one exists, most people queue for it willingly.
      - kind: outweigh
        text: A closure ends and leaves my body as it was. The state cannot threaten one restriction in order to make a deeper one look kind.
    defence: Old diseases close schools too. A single measles case can send every unprotected classmate home for weeks.
    question: Which takes more of your freedom, an injection or a month in quarantine?
  - id: duty-to-deliver
    side: for
    label: reaching every child
    claim: A legal requirement makes the state get vaccines to every child.
    paraphrases:
      - If it's mandatory the government has to make it free and easy.
      - Kids in poor areas stop slipping through the net.
      - Most unvaccinated families just forgot and a rule catches them.
    paths:
      - chain: compulsory vaccination | + prompts | catch-up clinics | + protect | children in poverty
        because: schools must check every record and chase each missing dose
        starts: motion
        ends: good
    impact: The child who has moved house three times gets the same protection as the one whose parents never miss a letter.
    rebuttals:
      - kind: deny
        text: The state can check records and send a nurse to every school tomorrow. None of that needs a penalty on the family.
      - kind: turn
        text: Compulsion lets ministers blame parents for missed vaccines. It is cheaper to post a fine than to open a clinic.
    defence: Voluntary outreach is the first thing cut in a hard year. A duty in law has to be funded and has to be checked.
    question: Who notices the missed child when nobody is obliged to look?
  - id: antibiotics
    side: for
    label: saving antibiotics
    claim: Widespread vaccination slows the rise of drug-resistant infections.
    principle: public-health/first
    paraphrases:
      - Fewer infections means fewer antibiotics.
      - Vaccines help us fight superbugs.
      - If people don't get pneumonia the bacteria can't become resistant.
    paths:
      - chain: compulsory vaccination | - cuts | antibiotic use | + breeds | drug-resistant bacteria
        because: an infection that never happens needs no prescription
        starts: motion
        ends: bad
    impact: Surgery and cancer care depend on antibiotics that still work. Each needless infection spends a little of something that we all share.
    rebuttals:
      - kind: shrink
        text: Drug resistance is driven by careless prescribing and by farms. Vaccinating the last few objectors would barely touch it.
      - kind: outweigh
        text: A slight, distant effect on antibiotics cannot justify an unwanted injection. By that test the state could dictate everything that we do for our health.
    defence: We have to use every brake on resistance at once. This one also spares the patient the illness.
    question: Why use up our last good antibiotics on diseases that we could have prevented?
  - id: bodily-autonomy
    side: against
    label: consent to medical treatment
    claim: Nobody should be made to have an injection without consent.
    principle: public-health/second
    paraphrases:
      - My body, my choice.
      - Forced vaccination violates bodily autonomy.
      - Informed consent is the foundation of medical ethics.
      - The government has no right to stick a needle in me.
    paths:
      - chain: compulsory vaccination | - overrides | informed consent | + protects | patients' dignity
        because: a yes given under threat of punishment is not freely given
        starts: motion
        ends: good
    impact: Consent is what protects every patient from people who are sure that they know best. A yes given under threat of losing your job is no consent at all.
    rebuttals:
      - kind: outweigh
        text: The person you infect did not consent either. A moment's injection is a far smaller invasion of the body than a disease that someone else chose to risk for you.
      - kind: shrink
        text: Compulsory vaccination does not mean holding anyone down. It means a fine or a condition of entry, and you may still refuse the needle and bear the cost.
    defence: A penalty heavy enough to make me take an injection is force by another route. The state may keep me at home while I am infectious, but its power should stop at my skin.
    question: If someone still refuses the needle after every fine, what will you do to them?
  - id: distrust
    side: against
    label: trust in doctors
    claim: Forcing vaccines on people deepens their distrust of medicine.
    principle: coercion/second
    paraphrases:
      - Mandates backfire and turn the hesitant into hardened anti-vaxxers.
      - Compulsion feeds conspiracy theories about what's in the jab.
      - Educating people about vaccines works better than threatening them.
      - Communities that doctors once mistreated will just stay away from clinics.
    paths:
      - chain: compulsory vaccination | - erodes | trust in doctors | + sustains | public health
        because: a worried parent gets a threat in place of an answer
        starts: motion
        ends: good
      - chain: compulsory vaccination | + feeds | conspiracy theories | + spread | vaccine refusal
        because: people wonder why a good medicine would need force behind it
        starts: motion
        ends: bad
    impact: A family that fears being reported stops coming to the surgery for anything. And in the next epidemic, we will need them to believe what they are told.
    example: Compulsory smallpox vaccination in Victorian England provoked mass protests, and Parliament ended up allowing objectors to opt out.
    rebuttals:
      - kind: deny
        text: Most hesitant people take a required vaccine, find that nothing bad happens, and move on. Those who march against it distrusted medicine long before.
      - kind: outweigh
        text: A vaccine works just as well in someone who resents it. I would rather have an angry parent and a protected child than a contented parent and an outbreak.
    defence: A mandate wins one injection and can lose a patient for life. Most of medicine cannot be compelled, and depends on that person choosing to come back.
    question: Why would a frightened parent trust a vaccine more after being threatened over it?
  - id: side-effects
    side: against
    label: rare side effects
    claim: The state should not impose even a small risk of vaccine injury on anyone.
    paraphrases:
      - Some people have serious adverse reactions to vaccines.
      - Where there is risk there must be choice.
      - New jabs can have side effects that the trials missed.
      - If a forced shot harms me, the drug company won't be the one to suffer.
    paths:
      - chain: compulsory vaccination | + imposes | rare side effects | - harm | healthy people
        because: no screening can identify everyone who will react badly
        starts: motion
        ends: good
      - chain: compulsory vaccination | - discourages | admitting safety problems | - prevents | further injuries
        because: officials who ordered a jab have every reason to defend it
        starts: motion
        ends: bad
    impact: Serious reactions are very rare, but across a whole country someone will have one. That person was well, said no, and was overruled.
    example: Several countries restricted the AstraZeneca Covid vaccine after rare blood clots came to light.
    rebuttals:
      - kind: outweigh
        text: Serious vaccine injury is far rarer than serious harm from the diseases themselves. Leaving people unvaccinated imposes the greater risk, and on more people.
      - kind: shrink
        text: A mandate can cover only long-tested vaccines, excuse anyone with a medical reason and compensate the rare injury. Seat belts occasionally hurt someone too, and we still require them.
    defence: I agree that the odds favour the vaccine, and I would advise anyone to take it. The person who has to live with a bad reaction should still be the one to accept those odds.
    question: What do you say to the rare person who is injured by a vaccine that they tried to refuse?
  - id: conscience
    side: against
    label: religious objections
    claim: Compulsory vaccination forces some people to act against their faith or conscience.
    principle: freedom-of-religion/first
    paraphrases:
      - Some people refuse vaccines on religious grounds.
      - Mandates trample on freedom of belief.
      - Believers may object to jabs made with foetal cell lines or pork gelatine.
      - There has to be a conscientious exemption from immunisation.
    paths:
      - chain: compulsory vaccination | - alienates | religious communities | + support | health campaigns
        because: believers are told to choose between their faith and the law
        starts: motion
        ends: good
    impact: A sincere objector must either do what she believes is a sin or be shut out of work and school. We excuse pacifists even in wartime to avoid that cruelty.
    rebuttals:
      - kind: shrink
        text: The major religions all permit vaccination, and many of their leaders urge it. Where an exemption for belief exists, it soon becomes a box that anyone can tick.
      - kind: outweigh
        text: You may take risks for your own faith, but a virus does not stay within the congregation. Conscience gives nobody the right to endanger a neighbour's baby.
    defence: Conscience belongs to the believer, whatever her religious leaders permit. If true objectors are so few, herd immunity can survive leaving them alone.
    question: Would you really punish someone for refusing an injection that they believe is a sin?
  - id: parents
    side: against
    label: the rights of parents
    claim: Parents, not officials, should make medical decisions for their children.
    paraphrases:
      - It is up to mums and dads whether their kids get jabbed.
      - The state doesn't own my child.
      - Families know their own child's health better than a bureaucrat does.
      - Vaccine mandates take away parental choice.
    paths:
      - chain: compulsory vaccination | - overrules | parents' judgement | + protects | children's welfare
        because: an official schedule cannot know one child's history
        starts: motion
        ends: good
    impact: Parents sit up through the fever and live with every result. A mandate treats a loving mother who wants to delay one jab as though she were an abuser.
    rebuttals:
      - kind: deny
        text: Parents make medical decisions in trust for the child, and that trust has limits. Courts already overrule them when they refuse a child a life-saving transfusion.
      - kind: turn
        text: A parent who refuses a vaccine makes a medical decision for every baby in the waiting room. A mandate protects the choice of all those other parents.
    defence: Courts step in for one child in grave danger, after hearing the family. A vaccine mandate overrules every parent in advance, and hears none of them.
    question: If officials can overrule parents on a healthy child's jabs, which medical decisions are still theirs?
  - id: penalties
    side: against
    label: who the penalties hit
    claim: Vaccine penalties punish poor families who need easier access to clinics.
    paraphrases:
      - Banning unvaccinated kids from school wrecks their education.
      - Rich refusers just pay the fine, while the poor lose their benefits.
      - Many people miss jabs because they can't get time off or reach a doctor.
      - Make vaccines free and convenient instead of punishing people.
    paths:
      - chain: compulsory vaccination | + brings | fines and exclusions | + deepen | poverty
        because: the law treats a missed appointment like a refusal
        starts: motion
        ends: bad
      - chain: compulsory vaccination | - discourages | visits to the doctor | - prevent | untreated illness
        because: a parent who is behind on jabs fears being reported
        starts: motion
        ends: bad
    impact: A wealthy objector pays up or hires a tutor. A mother on shifts with no car loses the nursery place that let her work.
    rebuttals:
      - kind: turn
        text: A state that requires vaccines has to make them free and easy to get, so mandates bring nurses into schools. Poor families gain most, since outbreaks hit crowded homes hardest.
      - kind: shrink
        text: A family that has only missed an appointment can be offered the jab on the spot. Penalties need fall only on those who are offered it and still refuse.
    defence: Sending a penalty notice is cheaper than sending a nurse, so that is the part that gets done. If you can bring the clinic to the family, you no longer need the threat.
    question: How does a fine help a mother who could not afford the bus to the clinic?
  - id: precedent
    side: against
    label: a dangerous precedent
    claim: Compulsory vaccination sets a precedent for other forced medical treatment.
    principle: public-health/second
    paraphrases:
      - Where does it stop?
      - Next they will mandate diets or sterilisation.
      - Give the government power over our bodies and it will be abused.
    paths:
      - chain: compulsory vaccination | + expands | state medical powers | - threaten | civil liberties
        because: judges reuse the reasoning of one case in the next
        starts: motion
        ends: good
    impact: The power will pass to governments that you did not choose, and the unpopular will feel it first.
    example: The US Supreme Court cited compulsory vaccination when it upheld forced sterilisation.
    rebuttals:
      - kind: deny
        text: Vaccination has a clear stopping point, which is contagion. Your diet cannot infect the child beside you.
      - kind: shrink
        text: Democracies have required vaccines for generations, and over that time patients' rights have grown stronger. The slope has run the other way.
    defence: Almost any private choice can be said to cost or endanger others. The only line that holds is consent.
    question: Which treatment could the state not impose, once the common good is reason enough?
  - id: staff-exodus
    side: against
    label: losing essential workers
    claim: Vaccine mandates drive badly needed staff out of their jobs.
    paraphrases:
      - Nurses quit rather than be forced.
      - Care homes lost thousands of workers over the jab rule.
      - You'd be sacking people in the middle of a staffing crisis.
    paths:
      - chain: compulsory vaccination | + worsens | staff shortages | - harm | patient care
        because: some nurses and carers will resign before they give in
        starts: motion
        ends: good
    impact: A frail resident is in more danger from an empty night shift than from an unvaccinated carer.
    example: England dropped its planned Covid vaccine requirement for health service staff before it took effect.
    rebuttals:
      - kind: shrink
        text: Many staff threaten to quit over a vaccine, and very few do when the deadline comes. Surgeons have long accepted hepatitis jabs.
      - kind: turn
        text: Nothing empties a rota like an outbreak. Vaccinated staff stay at work and do not infect their patients.
    defence: A service that is already short cannot spare even a few. The sick come back in a week, and the sacked never do.
    question: Who covers the shifts of the nurses whom you dismiss?
  - id: persuasion
    side: against
    label: persuasion that works
    claim: Countries can reach very high vaccination rates without compulsion.
    principle: coercion/second
    paraphrases:
      - Sweden and Norway do fine with voluntary jabs.
      - Educate people instead of forcing them.
      - Reminders and a chat with a nurse work better than mandates.
    paths:
      - chain: voluntary vaccination | + encourages | patient conversations | + build | confidence in vaccines
        because: a nurse who cannot give orders has to answer questions
        starts: opposite
        ends: good
    impact: A parent who is convinced comes back for the next dose and tells her friends. One who is forced does the minimum.
    example: Sweden and Norway vaccinate nearly all their children without requiring it.
    rebuttals:
      - kind: deny
        text: Persuasion works until a scare arrives. Britain relied on it, and measles came back after one fraudulent paper.
      - kind: shrink
        text: A high national vaccination rate hides schools where half the class is unprotected. Those parents have heard every leaflet and still say no.
    defence: Britain's rates climbed again after that scare, with no compulsion at all. The state must use the gentler tool where it works.
    question: If compulsion is necessary, how do the Nordic countries manage without it?
  - id: two-classes
    side: against
    label: an excluded class
    claim: Enforcing vaccination shuts a minority out of ordinary life.
    principle: coercion/second
    paraphrases:
      - Vaccine passports create second-class citizens.
      - Unvaccinated kids would be banned from school for their parents' choice.
      - It splits society into the clean and the unclean.
    paths:
      - chain: compulsory vaccination | + leads to | school exclusions | - damage | children's education
        because: the usual way to enforce the rule is at the classroom door
        starts: motion
        ends: good
    impact: A child who has already missed a vaccine now misses an education too, and ends up among others who are just as unprotected.
    rebuttals:
      - kind: turn
        text: Someone is shut out either way. Without a vaccine rule it is the child with leukaemia who must stay at home, and she has no choice in it.
      - kind: shrink
        text: Very few families hold out once vaccination is required. For those who do, the exclusion ends with one free appointment.
    defence: The five-year-old cannot book that appointment. You are punishing the one person who made no decision.
    question: What happens to the child whose parents never give in?
  - id: seat-belts
    side: for
    answer_only: true
    label: the comparison with seat belts
    claim: We already accept safety laws that limit our freedom.
    paraphrases:
      - Seat belts are compulsory so why not jabs?
      - You can't drink and drive either.
      - Your right to swing your fist ends at my nose.
    rebuttals:
      - text: A seat belt comes off at the end of the journey, and a driving law tells me what not to do. Neither puts something permanently inside my body.
  - id: exemptions
    side: for
    answer_only: true
    label: medical exemptions
    claim: Anyone with a medical reason would be exempt.
    paraphrases:
      - Obviously allergic people wouldn't have to.
      - A doctor's note gets you out of it.
      - My model excuses the immunocompromised.
    rebuttals:
      - text: An exemption helps only those whose risk is known beforehand. Most people who react badly to a vaccine find out afterwards, and you will have left them no choice.
  - id: no-force
    side: for
    answer_only: true
    label: conditions without force
    claim: Nobody would be physically forced to have a vaccine.
    paraphrases:
      - We're not holding anyone down.
      - It would just be a condition of school or benefits.
      - You can still refuse and pay a small fine.
    rebuttals:
      - text: Losing your income or your child's school place is force for anyone who is not rich. You have kept consent for those who can afford it.
  - id: very-safe
    side: for
    answer_only: true
    label: the safety record
    claim: Serious vaccine side effects are far rarer than harm from the diseases.
    paraphrases:
      - Vaccines go through rigorous trials.
      - The autism link was debunked years ago.
      - It's a one in a million risk against measles killing you.
    rebuttals:
      - text: I agree that vaccines are very safe, and I would urge anyone to have them. Plenty of treatments are good bets, and we still let the patient place the bet.
  - id: italy-france
    side: for
    answer_only: true
    label: mandates that worked
    claim: Vaccination rates rose in places that made it compulsory.
    paraphrases:
      - Italy and France brought in mandates and uptake jumped.
      - California scrapped its opt-outs and it worked.
      - Australia has no jab no pay.
    rebuttals:
      - text: Those laws came with publicity, reminders and often a frightening outbreak, all of which raise uptake by themselves. They mostly moved the forgetful, while firm refusers found a way round.
  - id: measles-back
    side: for
    answer_only: true
    label: the return of measles
    claim: Voluntary vaccination is failing and old diseases are returning.
    paraphrases:
      - Measles is back because rates are dropping.
      - Look at the children who died in Samoa.
      - We've tried education campaigns for years and they aren't enough.
    rebuttals:
      - text: Outbreaks follow cuts to clinics or a collapse in trust, and they happen in countries with mandates too. A penalty neither reopens a clinic nor wins back a frightened parent.
  - id: compensation
    side: for
    answer_only: true
    label: compensation for injuries
    claim: The state can compensate the few who are injured by a vaccine.
    paraphrases:
      - We'd set up a no-fault payout scheme.
      - Anyone harmed gets looked after for life.
      - There are vaccine damage funds for exactly that.
    rebuttals:
      - text: Those schemes make injured people fight for years and turn most of them down. And offering money afterwards does not give you permission beforehand.
  - id: faiths-agree
    side: for
    answer_only: true
    label: religious support for vaccines
    claim: Religion gives no good reason to refuse a vaccine.
    paraphrases:
      - The Pope called vaccination an act of love.
      - No major faith actually forbids it.
      - Freedom of belief doesn't cover infecting other people.
    rebuttals:
      - text: Conscience belongs to the believer, whatever the leaders say. And if so few people object on grounds of faith, herd immunity can easily spare them.
  - id: not-perfect
    side: for
    answer_only: true
    label: why others' jabs matter
    claim: Vaccinated people still need those around them to be vaccinated.
    paraphrases:
      - No vaccine is a hundred percent effective.
      - My jab might not take, so yours matters to me.
      - The unvaccinated breed new variants that get round it.
    rebuttals:
      - text: A vaccinated person is left with a small risk, of the kind that we accept from each other every day. Shaving a little more off it cannot justify overriding someone's consent.
  - id: core-list
    side: for
    answer_only: true
    label: a short list of vaccines
    claim: Only proven vaccines against serious contagious diseases would be required.
    paraphrases:
      - I mean MMR and polio, not every new booster.
      - An independent panel would pick the list.
      - These jabs have been around for decades.
    rebuttals:
      - text: Lists grow, since every maker will lobby to be on this one. And parents will read anything left off it as unimportant, so uptake of those vaccines falls.
  - id: already-required
    side: for
    answer_only: true
    label: existing requirements
    claim: Vaccines are already required for some jobs, schools and journeys.
    paraphrases:
      - You need a yellow fever certificate to travel.
      - Soldiers and surgeons have to get their jabs.
      - American schools have demanded shots for generations.
    rebuttals:
      - text: I can decline a job or a journey, and school rules have usually had opt-outs. A general duty attaches to simply being alive, and leaves nowhere to step aside.
  - id: parents-limits
    side: for
    answer_only: true
    label: limits on parental rights
    claim: Parents' rights stop where a child's safety begins.
    paraphrases:
      - Kids aren't their parents' property.
      - Courts order blood transfusions over parents' objections.
      - Not vaccinating is basically neglect.
    rebuttals:
      - text: Courts overrule parents when a particular child faces grave and immediate danger. A healthy child with a small chance of future illness is nowhere near that line.
  - id: big-pharma
    side: against
    answer_only: true
    label: drug company profits
    claim: Mandates give drug companies a captive market.
    paraphrases:
      - Big Pharma just wants the profit.
      - Pfizer can't even be sued if it goes wrong.
      - Why trust the firms behind the opioid crisis?
    rebuttals:
      - text: Childhood vaccines are cheap, and they are checked by independent regulators all over the world. A drug company would earn far more from treating the diseases.
  - id: rushed
    side: against
    answer_only: true
    label: unknown long-term effects
    claim: People should not be made to take vaccines whose long-term effects are unknown.
    paraphrases:
      - The Covid jabs were rushed.
      - AstraZeneca was called safe and then came the blood clots.
      - Science has been wrong before, look at thalidomide.
    rebuttals:
      - text: The vaccines that I would require have been given for decades, and their side effects show within weeks. Monitoring catches even very rare ones, while the diseases do lasting damage that we know all too well.
  - id: yours-works
    side: against
    answer_only: true
    label: protection for the willing
    claim: People who want protection can simply get vaccinated themselves.
    paraphrases:
      - If your vaccine works why do you care about mine?
      - The unvaccinated only put themselves at risk.
      - It's my risk to take.
    rebuttals:
      - text: A newborn is too young for the measles jab, and a transplant patient cannot have it. They have no protection except yours, so the risk is never only your own.
  - id: still-spreads
    side: against
    answer_only: true
    label: vaccines and transmission
    claim: Some vaccines do not stop people passing the disease on.
    paraphrases:
      - Vaccinated people still caught and spread Covid.
      - Tetanus isn't even contagious.
      - The flu jab barely works so herd immunity is a myth.
    rebuttals:
      - text: The measles and rubella vaccines block spread extremely well, which is why those diseases vanish where uptake is high. A weaker vaccine for another illness is no reason to leave them optional.
  - id: natural-immunity
    side: against
    answer_only: true
    label: natural immunity
    claim: People with natural immunity or low risk do not need a vaccine.
    paraphrases:
      - I've already had it so I have antibodies.
      - Young healthy people can fight it off.
      - Catching it gives better protection anyway.
    rebuttals:
      - text: To get natural immunity you must catch the disease, and you spread it while you do. Being likely to recover does nothing for the baby whom you infect on the way.
  - id: incentives
    side: against
    answer_only: true
    label: rewards instead
    claim: Rewards would raise vaccination without taking away choice.
    paraphrases:
      - Pay people to get the jab.
      - Use carrots and not sticks.
      - Offer vouchers, time off work and mobile clinics.
    rebuttals:
      - text: I would make it easy too, but the places that offered prizes mostly paid people who were coming anyway. When the offers run out and the gap remains, you have no next step.
  - id: unenforceable
    side: against
    answer_only: true
    label: enforcing the mandate
    claim: A vaccine mandate cannot be enforced against determined refusers.
    paraphrases:
      - Are you going to hold people down or jail them?
      - They'll buy fake certificates or find a friendly doctor.
      - Austria passed one and scrapped it without fining anybody.
    rebuttals:
      - text: Schools already check records at enrolment, and that is all the enforcement that it takes. A few will dodge it, but herd immunity needs only the much larger group who are drifting.
  - id: past-abuses
    side: against
    answer_only: true
    label: past medical abuses
    claim: Communities once abused by doctors have good reason to refuse compulsion.
    paraphrases:
      - Remember Tuskegee.
      - The Nuremberg Code says consent is essential.
      - Minorities were experimented on and now you want to force them.
    rebuttals:
      - text: Those crimes were experiments on people singled out and lied to, and at Tuskegee the crime was withholding treatment. A tested vaccine given openly to everyone is the reverse, and neglected communities suffer most from outbreaks.
  - id: protests
    side: against
    answer_only: true
    label: protests and backlash
    claim: Vaccine mandates provoke a political backlash.
    paraphrases:
      - Look at the Canadian truckers.
      - There were riots across Europe over Covid passes.
      - You'd turn anti-vaxxers into martyrs and win them elections.
    rebuttals:
      - text: The protests were loud, and far more people quietly went and got the jab. Routine childhood requirements have stood for decades in many countries with broad support.
  - id: other-risks
    side: against
    answer_only: true
    label: other risky choices
    claim: We let people make other unhealthy choices, so we should allow this one.
    paraphrases:
      - We don't ban smoking or junk food.
      - Should exercise be compulsory too?
      - Obesity costs hospitals more and nobody mandates diets.
    rebuttals:
      - text: You cannot catch obesity in a waiting room. Where a habit does reach other people's lungs, as smoking indoors does, we already forbid it.
  - id: already-enough
    side: against
    answer_only: true
    label: rates already high
    claim: Most people already vaccinate, so compulsion is out of proportion.
    paraphrases:
      - Uptake is over ninety percent anyway.
      - Anti-vaxxers are a tiny minority.
      - These diseases are so rare now that it's overkill.
    rebuttals:
      - text: Measles is so contagious that most people is not enough, and refusers cluster in the same schools. The diseases are rare only for as long as nearly everyone keeps vaccinating.
  - id: targeted-only
    side: against
    answer_only: true
    label: narrower mandates
    claim: Mandates should be kept for emergencies and high-risk jobs.
    paraphrases:
      - Just require it for hospital staff.
      - Send unvaccinated kids home only during an outbreak.
      - Let people test or wear masks instead.
    rebuttals:
      - text: A vaccine takes weeks to work, and measles spreads before the rash appears. By the time that you declare an emergency, it has been through the nursery and the bus.
