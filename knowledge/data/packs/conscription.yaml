format: 1
id: conscription
motion: We should introduce conscription
topic_side: for
same:
  - We should reintroduce conscription
  - We should bring back conscription
  - We should keep conscription
  - We should introduce military conscription
  - We should introduce compulsory military service
  - We should introduce mandatory military service
  - We should make military service compulsory
  - We should make military service mandatory
  - We should bring back national service
  - We should introduce compulsory national service
  - We should reinstate the draft
  - We should bring back the military draft
  - We should require all citizens to serve in the military
  - Military service should be compulsory
  - Military service should be mandatory
  - National service should be compulsory
  - We support conscription
  - We support compulsory military service
  - We support mandatory military service
  - Conscription is justified
opposite:
  - We should abolish conscription
  - We should end conscription
  - We should ban conscription
  - We should abolish compulsory military service
  - We should end mandatory military service
  - We should abolish the draft
  - Military service should be voluntary
  - Military service should not be compulsory
  - We oppose conscription
  - We oppose compulsory military service
  - Conscription is wrong
  - Conscription does more harm than good
author: model-written
points:
  - id: deterrence
    side: for
    label: a trained reserve
    claim: Conscription builds a reserve large enough to deter an invader.
    principle: national-security/first
    paraphrases:
      - We need enough trained soldiers ready if war breaks out.
      - The army can't recruit enough volunteers to defend the country.
      - Nobody attacks a nation where every citizen knows how to fight.
      - Ukraine shows that a long war takes huge numbers of troops.
    paths:
      - chain: conscription | + builds | a trained reserve | - deters | invasion
        because: each year another age group learns to soldier and goes home
        starts: topic
        ends: bad
    impact: A small professional army can be worn down in months. After that, civilians fight anyway, and the only question is whether anyone trained them first.
    example: Finland, which borders Russia, keeps a large wartime reserve through conscription.
    rebuttals:
      - kind: deny
        text: An invader is deterred by air power, missiles and allies. A list of people who held a rifle for a few months, years ago, frightens nobody.
      - kind: shrink
        text: A mass reserve may suit a small country with a hostile neighbour. Most countries face no invasion, and could fill the reserve that they need by paying volunteers properly.
    defence: Missiles cannot hold a town, and the war in Ukraine has been fought in trenches as well as with drones. A reserve takes years to build, so it has to be started before the threat is certain.
    question: When the professional army has taken its first months of losses, who replaces it?
  - id: shared-duty
    side: for
    label: sharing the burden of defence
    claim: Everyone who enjoys a country's protection should share in defending it.
    principle: greater-good/first
    paraphrases:
      - Serving your country is a civic duty.
      - A volunteer army leaves the poor to do the dying.
      - Rich kids should have to wear the uniform too.
      - Freedom isn't free, and we all owe the nation a year of service.
    impact: A volunteer army recruits hardest where there are fewest other jobs. The comfortable get their safety from other people's children.
    rebuttals:
      - kind: deny
        text: Citizens already share in defence by paying for it. We all rely on firefighters too, and nobody thinks that we must each take a turn on the ladder.
      - kind: turn
        text: Conscription shares the burden less fairly than it promises. The well-connected find a deferment or a desk, and the poor serve as before, now without a choice or a proper wage.
    defence: Paying tax and risking your life are not equal shares. When a job may mean dying for everyone, it should not be handed to whoever most needs the wage.
    question: If your country were attacked, whose children do you think should defend it?
  - id: cohesion
    side: for
    label: serving side by side
    claim: Serving together unites young people from every class and region.
    paraphrases:
      - National service builds a shared identity.
      - Rich and poor sleep in the same barracks and learn to get along.
      - The army is a melting pot that would heal our divisions.
      - It gives young people patriotism and a sense of belonging.
    paths:
      - chain: conscription | + forges | friendships across classes | + strengthen | social cohesion
        because: strangers share a barracks and must rely on each other
        starts: topic
        ends: good
    impact: Many people never live beside anyone unlike themselves. It is harder to despise half the country when one of them once carried your pack.
    example: Singapore uses national service to bring together young men from its different ethnic communities.
    rebuttals:
      - kind: deny
        text: Armies sort recruits by education, so the classes hardly serve together. The well-schooled go to officer training or intelligence, and the old divisions get badges of rank.
      - kind: turn
        text: A call-up opens new divisions, between those who serve and those who are excused. In Israel, the question of who is exempt is among the bitterest in politics.
    defence: Everyone goes through the same basic training, in the same mud. Even an imperfect mix in uniform is more than our schools and neighbourhoods manage.
    question: Where else would a banker's son and a labourer's son spend a year depending on each other?
  - id: skills
    side: for
    label: discipline and skills
    claim: Military service gives young people discipline and skills that last for life.
    paraphrases:
      - A year in the army builds character.
      - Conscripts learn teamwork, leadership and a trade.
      - It would get aimless youngsters fit and keep them out of crime.
      - Employers value people who have done their service.
    paths:
      - chain: conscription | + teaches | practical skills | + improve | job prospects
        because: an army has to train its own drivers and medics and mechanics
        starts: topic
        ends: good
    impact: For someone whom school has failed, it is a second start. They come home with a trade, a reference and proof that they can do hard things.
    rebuttals:
      - kind: shrink
        text: Most conscripts learn drill, guard duty and how to look busy. Little of that is any use to a civilian employer.
      - kind: outweigh
        text: Whatever skills a year in barracks gives, a year's apprenticeship gives more. It costs less, and nobody has to be ordered to attend.
    defence: The young people who most need structure are the least likely to sign up for an apprenticeship. A call-up reaches them, and puts them in charge of people and equipment.
    question: Which civilian employer would trust a teenager with no qualifications to lead a team?
  - id: restraint
    side: for
    label: caution about war
    claim: Leaders are slower to start wars when every family has someone who could be sent.
    paraphrases:
      - Politicians would think twice if their own kids could be drafted.
      - A draft gives voters skin in the game.
      - With a professional army the public can ignore endless foreign wars.
      - A citizen army keeps the military tied to the people.
    paths:
      - chain: conscription | + sharpens | public scrutiny of war | - discourages | reckless wars
        because: every voter knows someone who might be sent to fight
        starts: topic
        ends: bad
    impact: A war fought by a small group of volunteers can drag on for decades with hardly a vote lost. Soldiers and foreign civilians pay for that indifference.
    example: The draft helped to drive American protest against the Vietnam War.
    rebuttals:
      - kind: turn
        text: Conscription hands leaders a supply of soldiers who cannot say no. America could send so many to Vietnam, for so long, because it had the draft.
      - kind: outweigh
        text: Even if a call-up made leaders more careful, it would do so by holding teenagers hostage. A vote in parliament can check a war without staking their lives.
    defence: The draft is a large part of why Vietnam became politically unbearable. Volunteers fought in Afghanistan for longer still, and most voters barely noticed.
    question: Would politicians vote for war as readily if their own children had call-up papers?
  - id: resilience
    side: for
    label: readiness for disasters
    claim: Conscription leaves a whole population trained to help in emergencies.
    paraphrases:
      - Conscripts can be sent to deal with floods and wildfires.
      - Everyone would know first aid and what to do in a crisis.
      - National service gives us manpower for civil defence.
      - In a pandemic or a blackout we'd have organised reservists to call on.
    paths:
      - chain: conscription | + spreads | emergency training | + strengthens | disaster relief
        because: every recruit learns first aid and how to work under pressure
        starts: topic
        ends: good
    impact: In a flood, the first person to reach you is a neighbour. It matters a great deal whether that neighbour can stop a bleed and organise a street.
    example: Switzerland called up its citizen soldiers to support hospitals during the Covid pandemic.
    rebuttals:
      - kind: deny
        text: Training for emergencies does not take an army. First aid can be taught at school in days, with no rifle and no barracks.
      - kind: shrink
        text: What a conscript learned about emergencies fades within a few years. Disasters need practised firefighters, nurses and engineers far more than a crowd of former recruits.
    defence: A first-aid lesson does not give you units, vehicles and a list of who reports where. Reservists have those, and refresher training keeps them ready.
    question: When a disaster outruns the emergency services, where do your extra trained hands come from?
  - id: forced-labour
    side: against
    label: being forced to serve
    claim: The state has no right to force people to train, kill and die for it.
    principle: greater-good/second
    paraphrases:
      - The draft is a form of slavery.
      - Joining the army should be a free choice.
      - Pacifists shouldn't be made to carry a gun against their conscience.
      - The government doesn't own a year of my life.
    impact: A conscript has committed no crime, yet is told where to live, is jailed for leaving, and may be ordered to kill. No other demand of the state goes so far.
    rebuttals:
      - kind: outweigh
        text: The right to refuse service lasts only as long as the country that protects it. A conqueror will take far more than a year, and may well draft you into his own army.
      - kind: shrink
        text: Nobody need be forced to kill, since objectors can serve in hospitals or rescue teams. What remains is a demand on your time, like school or jury duty.
    defence: An objector who is sent to a hospital is still working under threat of prison. A country worth defending can ask its people, and pay them enough to say yes.
    question: Would you send a teenager to prison for refusing to put on a uniform?
  - id: professionals
    side: against
    label: a professional army
    claim: Willing professionals make a far better army than reluctant conscripts.
    principle: coercion/second
    paraphrases:
      - Draftees are unmotivated and badly trained.
      - Modern warfare needs specialists and technology, not cannon fodder.
      - Even the generals don't want to babysit people who'd rather be elsewhere.
      - A few months of basic training doesn't make a soldier.
    paths:
      - chain: conscription | - dilutes | military expertise | + underpins | national security
        because: recruits leave just as they become good at the job
        starts: topic
        ends: good
    impact: The best sergeants spend their careers teaching beginners to march. When war comes, half-trained troops die in ways that experienced ones would not.
    example: In the Falklands, British professionals defeated an Argentine force made up largely of conscripts.
    rebuttals:
      - kind: deny
        text: Conscripts who are trained well and defending their homes fight very well. Nobody takes the Finnish or Israeli army lightly.
      - kind: turn
        text: Conscription makes the professional core better. It shows the army the ablest coders and engineers of each year, and some who would never have applied choose to stay.
    defence: Even conscript armies rely on long-serving people for their jets, ships and air defences. Those skills take years, and every instructor sent to basic training is taken from them.
    question: Would you want to go into battle beside someone who is counting the days until he can leave?
  - id: lost-years
    side: against
    label: interrupted studies and careers
    claim: Conscription takes young people out of study and work at a crucial age.
    paraphrases:
      - It wastes a year or two of your prime.
      - Military service delays university and sets careers back.
      - The economy loses workers who are stuck in barracks.
      - Athletes, apprentices and young carers can't just put life on hold.
    paths:
      - chain: conscription | - interrupts | education and training | + raise | lifetime earnings
        because: the call-up comes just as courses and apprenticeships begin
        starts: topic
        ends: good
    impact: Every nurse and electrician qualifies later, and some never go back to their studies. A family that needed that first wage has to manage without it.
    rebuttals:
      - kind: shrink
        text: Service takes about a year from a working life of decades, and plenty of students take a gap year by choice. When the whole age group serves, nobody falls behind their peers.
      - kind: deny
        text: Time in uniform is not time away from learning. Many conscripts come out with a qualification and a clearer idea of what to study.
    defence: A gap year is chosen, and fitted round your plans. Delaying everyone does not cancel the loss, since the country is still short of a year's work from every doctor that it trains.
    question: Why is a future nurse more useful guarding a gate than finishing her training?
  - id: expense
    side: against
    label: the cost of conscripts
    claim: Housing and training conscripts drains money from the defence that we really need.
    paraphrases:
      - National service would cost billions.
      - We don't have the barracks or instructors for a whole year group.
      - That budget would be better spent on drones, ships and cyber defence.
      - It's cheaper to pay volunteers well than to feed and equip every teenager.
    paths:
      - chain: conscription | - drains | the equipment budget | + sustains | national security
        because: every new intake needs beds and boots and instructors
        starts: topic
        ends: good
    impact: The army ends up with more people and less to fight with. It pays to train each intake, and then waves them goodbye.
    example: France suspended conscription in order to build a smaller professional force.
    rebuttals:
      - kind: deny
        text: Conscription is the cheap way to have a large army. You train people once and send them home, instead of paying salaries and pensions for decades.
      - kind: outweigh
        text: Barracks and instructors cost money, but the best equipment is useless with nobody to crew it. Running out of soldiers in a war costs far more.
    defence: Conscripts look cheap only because they are underpaid. A reserve still needs weapons, stores and regular training, or it is just a list of names.
    question: Which ships or air defences would you cancel to pay for the barracks?
  - id: harm-to-recruits
    side: against
    label: harm to young recruits
    claim: Conscripts face bullying and trauma in an institution that they cannot leave.
    paraphrases:
      - Hazing and abuse are rife in conscript armies.
      - Forced service damages mental health and drives some to suicide.
      - Not everybody is cut out for military life.
      - Teenagers come home injured or with PTSD.
    paths:
      - chain: conscription | + enables | abuse in barracks | - damages | mental health
        because: a recruit cannot resign and must obey the people above him
        starts: topic
        ends: good
    impact: A frightened teenager who would have quit any other job is made to stay, far from home and close to weapons. Some never get over it.
    example: Brutal bullying of conscripts has caused national scandals in Russia and South Korea.
    rebuttals:
      - kind: shrink
        text: Bullying comes from bad command, and volunteer armies have it too. Medical screening, an independent ombudsman and a civilian option protect conscripts who cannot cope.
      - kind: turn
        text: Abuse is harder to hide when every family has a child in uniform. Conscripts soon go home and talk, while a career soldier has a reason to keep quiet.
    defence: An army that needs volunteers has to treat them well enough to attract more. One that gets its recruits by law will be sent the next batch however it treated the last.
    question: What does a bullied conscript do when the bully is his commander and leaving is a crime?
  - id: militarism
    side: against
    label: making war easier
    claim: A ready supply of conscripts makes governments more willing to fight.
    paraphrases:
      - The draft gives politicians endless cannon fodder.
      - Compulsory service militarises society and glorifies war.
      - If people won't volunteer for a war, it shouldn't be fought.
      - Building a mass army provokes the neighbours into an arms race.
    paths:
      - chain: conscription | + encourages | military adventures | - destroy | young lives
        because: a government can replace its losses without persuading anyone to enlist
        starts: topic
        ends: good
    impact: Old leaders make the decision and teenagers pay for it. Without the need for volunteers, a bad war can go on long after people have stopped believing in it.
    example: The United States used the draft to keep its army in Vietnam supplied with men for years.
    rebuttals:
      - kind: deny
        text: Having conscripts does not make a country eager to fight. Switzerland and Finland have kept them through generations of peace, while Britain and America invaded Iraq with volunteers.
      - kind: shrink
        text: The law can confine conscripts to defending their own soil. A government that wants a war abroad then still has to find volunteers.
    defence: A promise to keep conscripts at home is made by the same state that can withdraw it. Once the soldiers exist, any war can be called a defence of the homeland.
    question: If too few citizens will volunteer for a war, why should the government be able to fight it?
