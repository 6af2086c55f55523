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
    impact: A rumour takes a day to spread and years to disprove. The children who miss their jabs in those years can stay unprotected into adult life.
    example: After a false claim linked the MMR vaccine to autism, uptake in Britain fell and measles returned.
    rebuttals:
      - kind: turn
        text: A mandate is a gift to the people who spread vaccine scares. They get to ask why something so safe has to be forced, and they get martyrs to point to.
      - kind: deny
        text: Proof that a vaccine works is a reason to recommend it, and gives no right to impose it. Plenty of treatments are well proven, and patients may still decline them.
    defence: Calling a vaccine optional tells a nervous parent that doctors are unsure of it. Requiring it shows that it is as basic as clean water.
    question: How many children should catch measles while we wait for a rumour to die down?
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
    impact: A wealthy objector pays up or hires a tutor. A mother on shifts with no car loses the nursery place that let her work.
    rebuttals:
      - kind: turn
        text: A state that requires vaccines has to make them free and easy to get, so mandates bring nurses into schools. Poor families gain most, since outbreaks hit crowded homes hardest.
      - kind: shrink
        text: A family that has only missed an appointment can be offered the jab on the spot. Penalties need fall only on those who are offered it and still refuse.
    defence: Sending a penalty notice is cheaper than sending a nurse, so that is the part that gets done. If you can bring the clinic to the family, you no longer need the threat.
    question: How does a fine help a mother who could not afford the bus to the clinic?
