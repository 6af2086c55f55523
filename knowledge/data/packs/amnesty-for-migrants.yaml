format: 1
id: amnesty-for-migrants
motion: We should give undocumented immigrants a path to citizenship
topic_side: for
same: [We should grant amnesty to illegal immigrants, We should grant amnesty to undocumented migrants, We should give illegal immigrants a pathway to citizenship, We should grant citizenship to undocumented immigrants, We should regularise undocumented migrants, We should legalise undocumented immigrants, Undocumented immigrants should be allowed to become citizens, We support a path to citizenship for undocumented immigrants, We support amnesty for illegal immigrants, Amnesty for undocumented immigrants does more good than harm]
opposite: [We oppose amnesty for illegal immigrants, We oppose a path to citizenship for undocumented immigrants, Amnesty for illegal immigrants does more harm than good, We should deny citizenship to illegal immigrants]
author: model-written
points:
  - id: exploitation
    side: for
    label: exploitation at work
    claim: Legal status lets undocumented workers stand up to abusive employers.
    principle: workers-rights/first
    paraphrases:
      - Bosses steal their wages and threaten to call immigration.
      - Without papers you cannot complain about dangerous conditions.
      - We have created an underclass of cheap labour with no rights.
      - Once they can join a union, nobody can use them to undercut pay.
    paths:
      - chain: a path to citizenship | + strengthens | bargaining power | - curbs | exploitation
        because: a boss can no longer answer complaints by threatening deportation
        starts: topic
        ends: bad
    impact: People who pick our food and clean our offices go unpaid or get maimed in silence, and the citizens beside them must compete with those terms.
    rebuttals:
      - kind: shrink
        text: A work permit, or a protected right to complain, would disarm an abusive employer. That does not require citizenship.
      - kind: deny
        text: Abusive employers want workers without papers. Legalise this group and they will hire the next arrivals on the same terms.
    defence: A permit that can be withdrawn leaves the worker afraid of whoever signs the renewal. Only secure status takes the threat away.
    question: Would you report stolen wages if it could get you deported?
  - id: families
    side: for
    label: keeping families together
    claim: A path to citizenship would stop deportation from tearing families apart.
    principle: the-vulnerable/first
    paraphrases:
      - Citizen children are losing their parents to immigration raids.
      - Kids go to school afraid that mum will be gone when they get home.
      - It is cruel to separate husbands from wives over paperwork.
      - Mixed-status households live in constant fear.
    paths:
      - chain: a path to citizenship | - prevents | family separation | + causes | childhood trauma
        because: parents can no longer be removed after a routine traffic stop
        starts: topic
        ends: bad
    impact: A child who has done nothing wrong must lose either a parent or the only country she knows.
    rebuttals:
      - kind: shrink
        text: Judges can be allowed to halt a removal that would devastate a child. That protects families without naturalising everyone who is here unlawfully.
      - kind: turn
        text: If having a family here secures the right to stay, more parents will bring children into the same precarious life.
    defence: A judge's mercy comes after the arrest and the months in detention, if it comes at all. The child lives with the fear every day until then.
    question: What does the country gain when a citizen child's mother is deported?
  - id: belonging
    side: for
    label: the only home they know
    claim: People who have built their lives here deserve to become full members.
    principle: immigration/first
    paraphrases:
      - Dreamers were brought as children and had no say in it.
      - After decades of working here they are citizens in all but name.
      - They are our neighbours and have earned their place.
      - Nobody should live under our laws for life without ever getting a vote.
    impact: Otherwise we keep a class of people who may grow up, work and die among us without ever having a voice.
    rebuttals:
      - kind: deny
        text: Membership takes the consent of the country as well as the wish of the newcomer. Avoiding the law for a long time does not create a right.
      - kind: shrink
        text: Those brought here as children have a strong claim, and can have a law of their own. It does not carry over to adults who knew the terms.
    defence: We took their work for years and looked the other way, which is a kind of consent. Far graver offences than overstaying lapse with time.
    question: How many years must someone live here before you would call it their home?
  - id: taxes
    side: for
    label: taxes and growth
    claim: Bringing undocumented workers on to the books would strengthen the economy.
    principle: jobs-and-growth/first
    paraphrases:
      - They would pay income tax instead of working for cash.
      - With papers they could start businesses and use their qualifications.
      - Farms, building sites and care homes depend on these workers.
      - Legalisation would raise revenue and help pay for pensions.
    paths:
      - chain: a path to citizenship | + expands | formal employment | + raises | tax revenue
        because: people paid in cash can finally take a job with a payslip
        starts: topic
        ends: good
    impact: A trained nurse who is washing dishes for cash is a loss to her patients and to every taxpayer.
    rebuttals:
      - kind: shrink
        text: Undocumented workers are already working and spending, and many already pay tax. Papers add little to what the economy gets from them.
      - kind: outweigh
        text: Low wages bring in little tax, while citizenship brings a claim to pensions and health care. Over a lifetime the bill can exceed the gain.
    defence: Their wages are low partly because they cannot change jobs, train or get a licence. Remove that ceiling and both earnings and taxes rise.
    question: Who gains from keeping a willing taxpayer off the books?
  - id: no-alternative
    side: for
    label: the limits of deportation
    claim: Deporting everyone is impossible, so legal status is the only realistic answer.
    principle: enforceability/second
    paraphrases:
      - You cannot round up millions of people.
      - They are here and they are not going anywhere.
      - Mass removal would cost a fortune and need a police state.
      - Agents should chase dangerous criminals instead of settled workers.
    paths:
      - chain: a path to citizenship | - shrinks | deportation backlogs | - hamper | law enforcement
        because: settled residents no longer need to be traced and detained
        starts: topic
        ends: good
    impact: While we pretend that they will all leave, courts and officers spend years on gardeners and nannies, and the dangerous cases wait.
    rebuttals:
      - kind: deny
        text: Mass deportation and citizenship are not the only choices. Make employers check papers and many people will leave, while hard cases can get permits.
      - kind: outweigh
        text: We never catch every tax evader either, and we do not cancel what they owe. An imperfectly enforced border still deters people.
    defence: People with children and decades here do not leave when work gets harder. They go further underground, and the problem is the same a generation later.
    question: If they will not be deported and cannot become citizens, what is your plan for them?
  - id: safety
    side: for
    label: reporting crime
    claim: Immigrants who no longer fear deportation will help the police.
    paraphrases:
      - Victims without papers are too scared to report crimes.
      - Bringing people out of the shadows makes everyone safer.
      - Witnesses will not testify if it could get them removed.
      - Registration and background checks would tell us who is here.
    paths:
      - chain: a path to citizenship | + builds | trust in the police | + improves | public safety
        because: a witness can give her name without risking her home
        starts: topic
        ends: good
    impact: Gangs and violent partners choose victims who dare not call for help, and then stay free to hurt others.
    rebuttals:
      - kind: shrink
        text: Police can be barred from asking witnesses about their status, and victims can be given visas. Reporting a crime need not depend on citizenship.
      - kind: deny
        text: Anyone who cannot qualify, or who arrives after the deadline, will stay hidden. Their relatives will be as wary of the police as before.
    defence: A promise not to ask can be reversed by the next government, and frightened people know it. They will trust a status that they hold in their hand.
    question: How do you convict an attacker when the only witness is afraid of the court?
  - id: rule-of-law
    side: against
    label: rewarding illegal entry
    claim: Granting citizenship rewards people for breaking immigration law.
    paraphrases:
      - They came illegally and should not get a prize for it.
      - Amnesty undermines the rule of law.
      - A border means nothing if violations are simply forgiven.
      - A country has the right to choose who joins it.
    paths:
      - chain: a path to citizenship | + rewards | illegal entry | - undermines | the rule of law
        because: those who evaded the border get the very thing they sought
        starts: topic
        ends: good
    impact: Citizens voted for those rules. If breaking them works, who joins the country is no longer theirs to decide.
    rebuttals:
      - kind: deny
        text: Paying a fine, settling back taxes and waiting for years is a penalty. The law is upheld by a proportionate punishment, and it need not be exile.
      - kind: turn
        text: What mocks the law is a whole population living outside it indefinitely. Registering them brings them under it.
    defence: A fine that lets you keep what you broke the law to get is only a price. Most would gladly have paid it in advance.
    question: For which other offence do we let people keep the very thing they broke the law to get?
  - id: magnet
    side: against
    label: the next wave
    claim: An amnesty encourages more people to come illegally.
    principle: moral-hazard/second
    paraphrases:
      - It is a magnet for further border crossings.
      - People will come and wait for the next legalisation.
      - We tried it before and the numbers just grew again.
      - Smugglers will use it as their sales pitch.
    paths:
      - chain: a path to citizenship | + encourages | illegal crossings | + enrich | people smugglers
        because: one amnesty gives people abroad reason to expect another
        starts: topic
        ends: bad
    impact: More people risk deserts and small boats on that hope, and in a generation we face the same problem again.
    example: The United States granted an amnesty under Ronald Reagan, and its undocumented population later grew far larger than before.
    rebuttals:
      - kind: deny
        text: People cross for jobs and safety now, not for a law that might pass decades later. They kept coming through all the years when no amnesty was on offer.
      - kind: shrink
        text: A cut-off date excludes anyone who comes later. Pair it with checks on employers and there is little to draw a newcomer.
    defence: Every amnesty has a cut-off date and is called the last. Each argument you make for this one will be just as good for the next.
    question: What will you say to those who arrive the day after the deadline, once they too have settled?
  - id: queue
    side: against
    label: fairness to legal migrants
    claim: An amnesty is unfair to immigrants who followed the rules.
    paraphrases:
      - Why should they get to jump the queue?
      - Others waited years and paid the fees to come legally.
      - It is a slap in the face for people who did it the right way.
      - They should go home and apply like everybody else.
    impact: Someone who left when her visa ran out is shut out for good, while someone who ignored the same date becomes a citizen.
    rebuttals:
      - kind: deny
        text: For most undocumented workers there was never a queue to join. They can be placed behind every current applicant, so nobody loses a turn.
      - kind: outweigh
        text: Legal migrants suffered a slow and costly system, and that should be fixed. Keeping their neighbours in fear gives them none of those years back.
    defence: The back of the queue is a comfortable place if you wait in it here, with a job. The honest applicant does her waiting abroad.
    question: What do you tell the person who obeyed the refusal and stayed at home?
  - id: welfare
    side: against
    label: the cost of benefits
    claim: Making undocumented immigrants citizens would add heavily to the welfare bill.
    paraphrases:
      - They would become eligible for benefits and public housing.
      - Taxpayers will end up funding their health care and pensions.
      - Low earners draw more from the state than they put in.
      - Our services are overstretched already.
    paths:
      - chain: a path to citizenship | + expands | welfare entitlements | - strain | public finances
        because: many low earners qualify for support for the first time
        starts: topic
        ends: good
    impact: Budgets for housing and care do not grow on demand, so those already on the waiting lists wait longer.
    rebuttals:
      - kind: shrink
        text: Most undocumented immigrants are of working age and in work. Benefits can be held back until they have paid in for years.
      - kind: turn
        text: We already pay for their emergency care and their children's schools. Legal jobs would let them cover more of that bill.
    defence: A waiting period only postpones the cost. Workers grow old, and a short record of low contributions will not cover a retirement.
    question: Who makes up the difference when a new citizen's pension exceeds what they paid in?
  - id: wages
    side: against
    label: competition for jobs
    claim: Legalising undocumented workers increases competition for low-paid citizens' jobs.
    principle: the-vulnerable/second
    paraphrases:
      - It will drive down wages for our own working class.
      - Citizens should come first when there is work going.
      - Big business wants amnesty to keep labour plentiful and cheap.
      - Locals without qualifications will be pushed out of work.
    paths:
      - chain: a path to citizenship | + intensifies | competition for jobs | - holds down | wages
        because: posts that require papers open up to many new applicants
        starts: topic
        ends: good
    impact: Lawyers and managers will not feel it. It falls on school leavers and earlier immigrants, who have the least to bargain with.
    rebuttals:
      - kind: turn
        text: The hardest rival for a low-paid citizen is someone who cannot demand the minimum wage. Give that person rights and the undercutting stops.
      - kind: shrink
        text: These workers are in the labour market already. Papers add no new people, and those who earn more spend more in local businesses.
    defence: Today they are confined to a few trades. With papers they can apply everywhere, and later sponsor relatives who will do the same.
    question: Why would an employer raise pay when the line of applicants has just grown?
  - id: enforcement-first
    side: against
    label: securing the border first
    claim: Legalising people before securing the border destroys public trust in immigration policy.
    principle: immigration/second
    paraphrases:
      - Fix the border first and then we can talk.
      - The amnesty always happens and the promised enforcement never does.
      - Voters will revolt and turn to anti-immigrant parties.
      - People only accept newcomers when they feel the system is under control.
    paths:
      - chain: a path to citizenship | - erodes | public trust | + sustains | legal immigration
        because: voters see promised controls abandoned once enough people evade them
        starts: topic
        ends: good
    impact: When voters decide that nobody is in control, they shut the door on refugees, students and lawful workers as well.
    rebuttals:
      - kind: deny
        text: No border will ever be sealed, and many undocumented people simply overstayed a visa. Waiting for a secure border means waiting for ever.
      - kind: turn
        text: What destroys trust is a huge population that the state can neither count nor remove. Registering them is what control looks like.
    defence: Nobody needs a perfect seal, only working checks on employers and visas. Citizenship is permanent while enforcement can be dropped, so the order matters.
    question: Once the citizenship is granted, what makes any government deliver the enforcement?
