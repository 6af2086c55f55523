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
      - chain: a path to citizenship | - deters | wage theft | - undercuts | honest employers
        because: a worker with papers can safely take her boss to court
        starts: topic
        ends: good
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
      - chain: a path to citizenship | + protects | family incomes | - prevent | child poverty
        because: the main earner can no longer be detained without warning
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
    paths:
      - chain: a path to citizenship | + encourages | integration | + strengthens | local communities
        because: people put down roots once they know they can stay
        starts: topic
        ends: good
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
      - chain: a path to citizenship | + encourages | new businesses | + create | jobs
        because: people with papers can get a licence and a bank loan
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
      - chain: a path to citizenship | - shrinks | deportation backlogs | - slow down | the courts
        because: settled residents no longer need to be traced and detained
        starts: topic
        ends: good
      - chain: a path to citizenship | - replaces | mass raids | + spread | fear
        because: people come forward willingly when they have something to gain
        starts: topic
        ends: bad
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
      - chain: a path to citizenship | + increases | crime reporting | - deters | domestic abuse
        because: a victim can call for help without being deported herself
        starts: topic
        ends: bad
    impact: Gangs and violent partners choose victims who dare not call for help, and then stay free to hurt others.
    rebuttals:
      - kind: shrink
        text: Police can be barred from asking witnesses about their status, and victims can be given visas. Reporting a crime need not depend on citizenship.
      - kind: deny
        text: Anyone who cannot qualify, or who arrives after the deadline, will stay hidden. Their relatives will be as wary of the police as before.
    defence: A promise not to ask can be reversed by the next government, and frightened people know it. They will trust a status that they hold in their hand.
    question: How do you convict an attacker when the only witness is afraid of the court?
  - id: dreamers
    side: for
    label: those brought as children
    claim: People brought here as children should not be punished for their parents' choice.
    paraphrases:
      - Dreamers have never known any other country.
      - A two-year-old didn't decide to cross the border.
      - DACA kids grew up here and can't even speak the language back home.
    paths:
      - chain: a path to citizenship | + opens up | higher education | + improves | young people's prospects
        because: school leavers without papers are refused most grants and loans
        starts: topic
        ends: good
    impact: They sat in the same classrooms as everyone else. Then they turn eighteen and find that they cannot lawfully take a job.
    rebuttals:
      - kind: shrink
        text: Those brought as children are a special case, and a narrow law could cover them. Their innocence is no reason to legalise adults who knew what they were doing.
      - kind: turn
        text: Promise citizenship to anyone brought in young, and you give parents a reason to take a child across a desert.
    defence: A law for the children alone lets them stay and removes their mothers. They would still be paying for a choice that they never made.
    question: What should a three-year-old have done differently at the border?
  - id: essential-work
    side: for
    label: workers we depend on
    claim: Farms, building sites and care homes depend on undocumented workers.
    paraphrases:
      - Who do you think picks the fruit?
      - They do the jobs that citizens won't do.
      - Agriculture and construction would collapse without them.
    paths:
      - chain: a path to citizenship | + secures | essential workers | - prevent | labour shortages
        because: a single raid can no longer empty a farm at harvest
        starts: topic
        ends: bad
    impact: We trust these people with our food and our frail parents. When they vanish, crops rot and care shifts go unfilled.
    rebuttals:
      - kind: deny
        text: Citizens will do hard jobs for decent pay. Those industries depend on low wages, and a supply of people without papers is what keeps them low.
      - kind: turn
        text: Once farmhands have papers, many will leave for easier work. The growers will then look for a new set of illegal arrivals.
    defence: Growers have raised pay and still found few local takers. The people who know this work are already doing it.
    question: If we need their labour every day, why should their presence be an offence?
  - id: health
    side: for
    label: fear of the doctor
    claim: Fear of deportation keeps undocumented people away from doctors.
    paraphrases:
      - They wait until it's an emergency before going to hospital.
      - In a pandemic you need everyone to come forward for vaccines.
      - Legal status means they can get health insurance.
    paths:
      - chain: a path to citizenship | + encourages | early treatment | + protects | public health
        because: patients stop fearing that a clinic will report them
        starts: topic
        ends: good
    impact: A cough that goes untreated becomes tuberculosis on a crowded bus. Infections do not check anybody's papers.
    rebuttals:
      - kind: deny
        text: A clinic can treat people and tell the immigration service nothing. That takes a rule on confidentiality, and nobody needs a passport for it.
      - kind: outweigh
        text: Full medical cover for so many new citizens would cost far more than their emergency visits do, and lengthen the queue for everyone else.
    defence: Many clinics promise confidentiality already, and people still stay away. Nobody stakes their whole life here on a receptionist's word.
    question: Do you want the man cooking your lunch to be afraid of seeing a doctor?
  - id: underclass
    side: for
    label: a permanent underclass
    claim: A democracy should not keep a permanent class of residents with no vote.
    paraphrases:
      - It's taxation without representation.
      - We have created second-class people living in the shadows.
      - They obey our laws for decades and never get a say in them.
    paths:
      - chain: a path to citizenship | + widens | political representation | - curbs | official neglect
        because: settled residents would at last be able to vote
        starts: topic
        ends: bad
    impact: Whole neighbourhoods can be ignored at no cost to any politician. Their schools and their streets show it.
    rebuttals:
      - kind: deny
        text: People who entered without permission have a vote in their own country. Living somewhere unlawfully does not earn a share in governing it.
      - kind: outweigh
        text: Democracy also means that citizens choose who joins them. Granting the vote to whoever stays long enough takes that choice away.
    defence: We have taken their work and their taxes for decades with our eyes open. A country that does that has already chosen to have them.
    question: How many decades must someone live under our laws before they get a say in them?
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
      - chain: a path to citizenship | + rewards | overstaying | - undermines | the visa system
        because: visitors who ignored their leaving date end up with a passport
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
      - chain: a path to citizenship | + encourages | dangerous journeys | + cause | migrant deaths
        because: smugglers tell their customers that arriving is all it takes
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
    paths:
      - chain: a path to citizenship | + rewards | queue-jumping | - discourages | lawful applications
        because: those who waited abroad end up behind those who did not
        starts: topic
        ends: good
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
      - chain: a path to citizenship | + adds to | pension costs | - burden | future taxpayers
        because: low earners draw more in old age than they paid in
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
      - chain: a path to citizenship | + enlarges | the labour pool | - holds back | pay rises
        because: employers who check papers gain many more people to choose from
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
      - chain: a path to citizenship | - removes | pressure for border control | - curbs | illegal crossings
        because: politicians can declare the problem solved once everyone has papers
        starts: topic
        ends: bad
    impact: When voters decide that nobody is in control, they shut the door on refugees, students and lawful workers as well.
    rebuttals:
      - kind: deny
        text: No border will ever be sealed, and many undocumented people simply overstayed a visa. Waiting for a secure border means waiting for ever.
      - kind: turn
        text: What destroys trust is a huge population that the state can neither count nor remove. Registering them is what control looks like.
    defence: Nobody needs a perfect seal, only working checks on employers and visas. Citizenship is permanent while enforcement can be dropped, so the order matters.
    question: Once the citizenship is granted, what makes any government deliver the enforcement?
  - id: fraud
    side: against
    label: claims nobody can check
    claim: An amnesty invites fraud because nobody can prove when they arrived.
    paraphrases:
      - People will just fake rent receipts to qualify.
      - How do you vet someone with no documents?
      - Criminals will slip through under a new name.
    paths:
      - chain: a path to citizenship | + rewards | forged documents | + enrich | criminal gangs
        because: eligibility rests on years that left no official record
        starts: topic
        ends: bad
    impact: An official cannot tell ten years of residence from a good forgery. The prize for fooling her is a passport for life.
    example: The farmworker programme in America's 1986 amnesty became notorious for false claims.
    rebuttals:
      - kind: turn
        text: Applicants must give fingerprints and an address, and pass a criminal check. Today we know nothing about them at all.
      - kind: deny
        text: Years of living somewhere leave school reports, medical notes and bank transfers. Officials can check those with whoever issued them.
    defence: Fingerprints catch only people who are already on file. They cannot tell you who arrived last month with a folder of fake payslips.
    question: How would you test the story of someone who has spent years avoiding every record?
  - id: backlog
    side: against
    label: an overwhelmed visa system
    claim: Processing an amnesty would swamp an immigration service that is already behind.
    paraphrases:
      - The system can't handle millions of extra applications.
      - Asylum and visa cases already take years.
      - The bureaucracy would grind to a halt.
    paths:
      - chain: a path to citizenship | + swells | visa backlogs | + prolong | family separation
        because: the same officials must handle a flood of new applications
        starts: topic
        ends: bad
    impact: A husband abroad and a refugee in a hostel will each wait longer, while their caseworker is moved to the amnesty.
    rebuttals:
      - kind: deny
        text: Applicants pay a fee, and the fees hire new caseworkers. The applications can also be taken in stages over several years.
      - kind: turn
        text: Immigration courts are clogged with attempts to remove settled people. Legalise them and those cases leave the list.
    defence: The fees come in after the applications do, and a caseworker takes a long time to train. Every refusal then becomes an appeal.
    question: If the service cannot clear today's cases, how will it clear all of these as well?
  - id: chain
    side: against
    label: relatives who follow
    claim: Each new citizen can sponsor relatives, so the numbers keep growing.
    paraphrases:
      - Amnesty sets off chain migration.
      - They will bring over their parents and siblings.
      - It's not just the people here, it's their whole extended families.
    paths:
      - chain: a path to citizenship | + increases | family migration | - strains | local services
        because: citizens have the right to sponsor relatives from abroad
        starts: topic
        ends: good
    impact: Voters are told that this only concerns people who are already here. Their towns then need homes and doctors for many who were not.
    rebuttals:
      - kind: shrink
        text: Sponsoring a relative takes years and proof that you can support them. That makes for a slow, checked and lawful flow.
      - kind: turn
        text: Relatives arrive with a home waiting and someone to find them work. They are among the easiest immigrants to settle.
    defence: A delay changes when they come, and they still come. Each can then become a sponsor in turn.
    question: Will you tell voters the total with the relatives included?
  - id: electorate
    side: against
    label: reshaping the electorate
    claim: Mass naturalisation lets a governing party add voters who are in its debt.
    paraphrases:
      - This is just a way of importing votes.
      - Politicians only want amnesty because it wins them elections.
      - It dilutes the votes of existing citizens.
    paths:
      - chain: a path to citizenship | + invites | electoral manipulation | - erodes | public trust
        because: the party that grants the vote can expect gratitude for it
        starts: topic
        ends: good
    impact: Those who lose the next election will believe that the government picked its own voters. That suspicion will outlast any one parliament.
    rebuttals:
      - kind: deny
        text: Immigrants disagree about tax, faith and crime like everyone else, and their first vote would be many years off. Any party can win them.
      - kind: outweigh
        text: Every widening of the vote was said to help one party. How people might vote is never a fair reason to keep them from citizenship.
    defence: It is enough that politicians expect to gain. They are then deciding who belongs with an eye on their own seats.
    question: Would any party offer this amnesty if it expected the new citizens to vote against it?
  - id: earned
    side: for
    answer_only: true
    label: earning citizenship
    claim: Citizenship would be earned through fines, back taxes and years of waiting.
    paraphrases:
      - It's not a free pass, they pay a penalty.
      - They would have to learn the language and hold a job.
      - This isn't amnesty because there are conditions.
    rebuttals:
      - text: Lawful immigrants also pay fees, pay tax and wait, and they do their waiting abroad. After the fine, the person who broke the rule still keeps what he broke it for.
  - id: cut-off
    side: for
    answer_only: true
    label: a cut-off date
    claim: A cut-off date would stop the offer from attracting new arrivals.
    paraphrases:
      - Only people who have been here five years qualify.
      - Anyone who comes tomorrow gets nothing.
      - It's a one-off so there is no incentive to cross.
    rebuttals:
      - text: Every amnesty has had a cut-off date, and has been called the last. People abroad know that they need only arrive and wait for the next one.
  - id: background-checks
    side: for
    answer_only: true
    label: screening out criminals
    claim: Anyone with a serious criminal record would be refused.
    paraphrases:
      - We would run background checks on everybody.
      - Gang members and felons still get deported.
      - My plan is only for law-abiding people.
    rebuttals:
      - text: The dangerous ones will simply not apply, and will stay where they are. For the rest, you are relying on foreign police records that you often cannot get.
  - id: no-queue
    side: for
    answer_only: true
    label: no queue to join
    claim: Most undocumented immigrants never had a legal queue to join.
    paraphrases:
      - There is no line for a poor labourer.
      - The legal route takes decades, the system is broken.
      - They would have come legally if they could.
    rebuttals:
      - text: Having no visa open to you means that the country has said no. Others heard the same answer and stayed at home, and you would leave them with nothing.
  - id: push-factors
    side: for
    answer_only: true
    label: why people really come
    claim: People migrate because of violence and poverty, whatever our citizenship rules say.
    paraphrases:
      - Nobody crosses a desert because of an amnesty bill.
      - They are fleeing gangs and just want a better life.
      - They kept coming through decades with no amnesty at all.
    rebuttals:
      - text: Hardship explains why people leave, and the chance of staying shapes where they go. A family deciding whether to pay a smuggler weighs exactly that.
  - id: already-competing
    side: for
    answer_only: true
    label: already in the workforce
    claim: Legalisation adds no new workers, because these people already have jobs here.
    paraphrases:
      - They aren't taking anyone's job, they've been working for years.
      - Citizens gain when nobody can be hired below the minimum wage.
      - Immigrants spend money and create as many jobs as they fill.
    rebuttals:
      - text: Today they are confined to a few trades that ask no questions. With papers they can apply for every warehouse and shop job that a low-paid citizen relies on.
  - id: pay-in
    side: for
    answer_only: true
    label: paying in already
    claim: Undocumented immigrants already pay in more than they can claim.
    paraphrases:
      - They pay sales tax and social security and get nothing back.
      - They come to work and not to live on benefits.
      - The idea that they drain welfare is a myth.
    rebuttals:
      - text: They claim little now because they are barred from claiming. Citizenship lifts that bar, and a low wage does not cover a pension and a lifetime of healthcare.
  - id: low-crime
    side: for
    answer_only: true
    label: law-abiding neighbours
    claim: Undocumented immigrants are no more prone to crime than citizens.
    paraphrases:
      - Most are hard-working people who keep their heads down.
      - Immigrants actually commit less crime.
      - Stop painting them all as criminals.
    rebuttals:
      - text: I accept that most are decent people, and so are most of those whom we refuse a visa. Good behaviour after arriving does not give anyone a right to have come.
  - id: do-both
    side: for
    answer_only: true
    label: borders and status together
    claim: We can secure the border and legalise settled people at the same time.
    paraphrases:
      - I am not arguing for open borders.
      - Pair it with tougher checks on employers.
      - If we wait for a perfect border we wait for ever.
    rebuttals:
      - text: The papers are handed out once and for good, while enforcement must be paid for every year. That is why such bargains deliver the amnesty and then forget the border.
  - id: time-limit
    side: for
    answer_only: true
    label: an old, minor offence
    claim: An immigration offence from long ago should not be punished for life.
    paraphrases:
      - Overstaying a visa is just a civil violation.
      - Even theft has a statute of limitations.
      - Exile is out of all proportion to crossing a line twenty years ago.
    rebuttals:
      - text: Staying without permission is a breach that continues every day. And when we forgive an old offence, we do not usually add a prize.
  - id: nation-of-immigrants
    side: for
    answer_only: true
    label: our own immigrant past
    claim: A country built by immigrants should welcome these ones too.
    paraphrases:
      - America is a nation of immigrants.
      - Our ancestors just got off a boat at Ellis Island.
      - Diversity has always made us stronger.
    rebuttals:
      - text: We can honour that history by admitting people lawfully, as we do every year. Even Ellis Island inspected those who came, and sent some back.
  - id: precedents
    side: for
    answer_only: true
    label: earlier legalisations
    claim: Other governments have legalised undocumented people with good results.
    paraphrases:
      - Even Reagan signed an amnesty.
      - Spain regularised its migrants and tax receipts went up.
      - Ireland did it and the sky didn't fall.
    rebuttals:
      - text: America and Spain both legalised people, and both soon had a large new population without papers. A cure that has to be repeated has left the cause untouched.
  - id: work-permits
    side: against
    answer_only: true
    label: permits without citizenship
    claim: Work permits would solve the problem without granting citizenship.
    paraphrases:
      - Give them legal residency but not the vote.
      - A guest worker programme is enough.
      - Why does it have to be a passport and not a visa?
    rebuttals:
      - text: A permit that must be renewed leaves a worker afraid of every boss and every election. You would be writing into law a class of people who may serve us and never join us.
  - id: reagan
    side: against
    answer_only: true
    label: the Reagan amnesty
    claim: Past amnesties were followed by even more illegal immigration.
    paraphrases:
      - We tried this in 1986 and it failed.
      - Reagan was promised enforcement and never got it.
      - Spain and Italy have to do a new one every few years.
    rebuttals:
      - text: Those laws legalised the workers and opened too few routes for the next ones whom employers wanted. The jobs drew the newcomers, while those who got papers did better for it.
  - id: attrition
    side: against
    answer_only: true
    label: checks on employers
    claim: Strict checks on employers would lead people to leave without mass deportation.
    paraphrases:
      - Make E-Verify mandatory and they will go home.
      - Nobody needs round-ups, just cut off the jobs.
      - Fine the companies that hire them.
    rebuttals:
      - text: A parent with children in school here will not leave because a payslip stops. She will work for cash under a worse boss, further out of sight.
  - id: sovereignty
    side: against
    answer_only: true
    label: deciding who joins
    claim: A nation has the right to decide who becomes a citizen.
    paraphrases:
      - Without borders you don't have a country.
      - Citizenship is a privilege and not a right.
      - You can't break into my house and demand to join the family.
    rebuttals:
      - text: A law passed by our own legislature, on our own terms, is the nation deciding. Leaving so many people here unrecorded is what losing control looks like.
  - id: parents-choice
    side: against
    answer_only: true
    label: the parents' own choice
    claim: Parents who came illegally are responsible for the risk to their families.
    paraphrases:
      - They knew they could be deported when they had kids.
      - The family can stay together by all going home.
      - We jail other lawbreakers even if they have children.
    rebuttals:
      - text: Whatever the parents knew, the child chose nothing and is often a citizen. You would make her give up either her mother or her country.
  - id: fix-legal
    side: against
    answer_only: true
    label: widening legal routes
    claim: We should improve legal immigration instead of excusing illegal immigration.
    paraphrases:
      - Make visas faster and cheaper.
      - Let them go home and apply like everyone else.
      - I'd rather have a points system that picks the skills we need.
    rebuttals:
      - text: Better visas help the next arrivals and do nothing for those already settled. Leaving to apply can mean being barred for years, so they will stay hidden.
  - id: citizens-first
    side: against
    answer_only: true
    label: our own poor first
    claim: The government should look after its own struggling citizens first.
    paraphrases:
      - We have homeless veterans on the streets.
      - Schools and hospitals are already full.
      - Why spend on illegal immigrants when locals can't afford a house?
    rebuttals:
      - text: These people already live in our homes and send their children to our schools. Keeping them off the books houses nobody, and loses tax that could.
  - id: taxes-small
    side: against
    answer_only: true
    label: the small tax gain
    claim: The extra tax from legalised workers would be very small.
    paraphrases:
      - Most earn too little to owe income tax.
      - You will never collect back taxes on cash wages.
      - They send their money home anyway.
    rebuttals:
      - text: Their pay is low partly because they have no papers. Let them train and change jobs, and their earnings rise, with their employers paying contributions too.
  - id: dangerous
    side: against
    answer_only: true
    label: dangerous applicants
    claim: An amnesty would let some dangerous people stay for good.
    paraphrases:
      - What about cartel members and terrorists?
      - We have no idea who these people are.
      - Once a criminal is a citizen you can't deport him.
    rebuttals:
      - text: A dangerous man is best hidden in a huge crowd with no papers. Once the rest have come forward and been checked, the police can concentrate on those who will not.
  - id: integration
    side: against
    answer_only: true
    label: language and integration
    claim: Citizenship should not go to people who have not integrated.
    paraphrases:
      - Many don't even speak English.
      - Legalising so many at once threatens our national identity.
      - They live in separate communities with no loyalty to the country.
    rebuttals:
      - text: It is hard to join a class or a club while you are hiding. A path with a language test at the end gives people both the reason and the safety to join in.
  - id: root-causes
    side: against
    answer_only: true
    label: problems at the source
    claim: We should tackle the reasons that people leave their own countries.
    paraphrases:
      - Send aid so they don't need to migrate.
      - Amnesty doesn't fix the root cause.
      - Their governments should be looking after them.
    rebuttals:
      - text: Aid may change who sets out in a generation's time. It settles nothing for a woman who has lived down your street for twenty years.
  - id: case-by-case
    side: against
    answer_only: true
    label: judging each case
    claim: Hard cases can be handled individually without a general amnesty.
    paraphrases:
      - Just protect the Dreamers and leave it there.
      - Judges can already make humanitarian exceptions.
      - Real refugees can claim asylum.
    rebuttals:
      - text: Narrow exceptions leave out most settled workers, and asking for one can mean risking removal. Clear conditions let people know where they stand before they come forward.
