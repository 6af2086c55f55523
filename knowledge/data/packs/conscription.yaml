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
      - chain: conscription | + signals | national resolve | - discourages | foreign aggression
        because: an enemy sees that every household is prepared to resist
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
    paths:
      - chain: conscription | + builds | a sense of duty | + sustains | democracy
        because: people feel responsible for a country that they have personally guarded
        starts: topic
        ends: good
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
      - chain: conscription | + speeds up | integration | - reduces | prejudice
        because: children of immigrants wear the same uniform as everybody else
        starts: topic
        ends: bad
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
      - chain: conscription | + instils | self-discipline | - prevents | youth crime
        because: a drifting teenager gets a routine and people who depend on him
        starts: topic
        ends: bad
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
      - chain: conscription | + fuels | peace movements | - shorten | unjust wars
        because: students and their parents will march when their own lives are at stake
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
      - chain: conscription | + supplies | organised rescue teams | + save | lives
        because: thousands of trained people can be called out when a river floods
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
  - id: shortfall
    side: for
    label: too few volunteers
    claim: Volunteer armies can no longer recruit enough people.
    principle: national-security/first
    paraphrases:
      - We miss our recruitment targets every single year.
      - Nobody is signing up and the army is shrinking.
      - Pay rises and adverts haven't filled the ranks.
    paths:
      - chain: conscription | - ends | troop shortages | - weaken | national security
        because: the army no longer has to outbid every civilian employer
        starts: topic
        ends: good
    impact: Ships stay in port for want of crews, and the soldiers who remain are worked until they quit. An enemy can count as well as we can.
    example: Sweden brought conscription back after it failed to attract enough volunteers.
    rebuttals:
      - kind: deny
        text: Plenty of people apply, and give up over poor pay, damp housing and months of paperwork. Mend those before you force anyone.
      - kind: turn
        text: The army is short of engineers, pilots and sergeants, who take years to make. Conscripts fill none of those posts, and tie up the people who do.
    defence: Rich countries have tried bonuses and campaigns for years, with fewer young people to draw on each time. Defence cannot depend on a bad year in the job market.
    question: What do you do when you have raised the pay and the volunteers still do not come?
  - id: poverty-draft
    side: for
    label: who does the fighting
    claim: A volunteer army leaves the fighting to those with the fewest choices.
    principle: greater-good/first
    paraphrases:
      - We already have a poverty draft.
      - Recruiters target poor towns while rich kids go to university.
      - A banker's son should face the same risk as a cleaner's.
    paths:
      - chain: conscription | + ensures | equal sacrifice | + strengthens | social justice
        because: the call-up letter reaches rich streets and poor streets alike
        starts: topic
        ends: good
    impact: At present the comfortable buy their safety with other people's children. The coffins go back to the same few towns.
    rebuttals:
      - kind: turn
        text: The rich escape every draft with a doctor's note or a place abroad. The poor still serve, only now on a conscript's pay and with no right to refuse.
      - kind: deny
        text: Volunteers come from all sorts of homes, and many choose the army over other offers. It insults them to call that desperation.
    defence: Exemptions are a choice that lawmakers make, and we can refuse to write them. In Finland the sons of the powerful serve, and dodging would shame them.
    question: Is it fair that the people with most to protect do least of the protecting?
  - id: citizen-army
    side: for
    label: an army of citizens
    claim: Conscription keeps the army close to the society that it serves.
    paraphrases:
      - A citizen army won't fire on its own people.
      - Professional soldiers become a separate warrior caste.
      - Conscripts bring civilian values into the barracks.
    paths:
      - chain: conscription | + strengthens | civilian oversight | + protects | democracy
        because: ordinary people pass through the barracks and report what they see
        starts: topic
        ends: good
    impact: An army is the one body that could overthrow the state. It is safest when its soldiers think of themselves as civilians who will soon be home.
    example: West Germany built its postwar army on the idea of the citizen in uniform.
    rebuttals:
      - kind: deny
        text: Coups are made by officers, and conscripts obey them. Greece, Chile and Turkey all had conscription when their generals took power.
      - kind: turn
        text: The influence runs the other way. You hand every young voter to the army for a year, and it teaches them to obey.
    defence: No system stops every coup. Still, a general must wonder whether conscripts will turn on a crowd that holds their own friends.
    question: Who is likelier to refuse a wicked order, a student in uniform or someone whose career depends on obeying?
  - id: self-reliance
    side: for
    label: relying on allies
    claim: Conscription lets us defend ourselves without depending on allies.
    principle: national-security/first
    paraphrases:
      - We can't count on America to save us any more.
      - NATO might not turn up.
      - We have to hold out alone until help arrives.
    paths:
      - chain: conscription | - reduces | dependence on allies | + invites | political blackmail
        because: a country can field a large force from its own people
        starts: topic
        ends: bad
    impact: A promise of rescue can be cancelled by one election in another country. Our own trained citizens will still be here.
    example: Finland kept conscription through all its decades outside any military alliance.
    rebuttals:
      - kind: deny
        text: What we need from allies is satellites, missiles and air cover. A crowd of riflemen replaces none of it.
      - kind: turn
        text: Allies value a partner with skilled forces that can be sent where they are needed. Spend the budget on conscripts at home and we are less worth defending.
    defence: Missiles can be bought from many sellers, and soldiers cannot. Allies also come more readily to a country that is still standing.
    question: What is your plan for the day when our strongest ally says no?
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
    paths:
      - chain: conscription | - removes | personal freedom | + underpins | human dignity
        because: a young adult faces prison for declining a job
        starts: topic
        ends: good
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
      - chain: conscription | - lowers | army morale | + wins | battles
        because: units fill up with people who are counting the days until they leave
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
      - chain: conscription | - cuts | young people's wages | - ease | family hardship
        because: recruits get pocket money in place of the pay from a real job
        starts: topic
        ends: bad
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
      - chain: conscription | - diverts | public money | + funds | schools and hospitals
        because: barracks would have to be built for a whole age group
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
      - chain: conscription | + causes | training accidents | + leave | lifelong injuries
        because: unfit and unwilling teenagers are handed live weapons
        starts: topic
        ends: bad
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
      - chain: conscription | + provokes | an arms race | + raises | the risk of war
        because: neighbours see a mass call-up as preparation for attack
        starts: topic
        ends: bad
    impact: Old leaders make the decision and teenagers pay for it. Without the need for volunteers, a bad war can go on long after people have stopped believing in it.
    example: The United States used the draft to keep its army in Vietnam supplied with men for years.
    rebuttals:
      - kind: deny
        text: Having conscripts does not make a country eager to fight. Switzerland and Finland have kept them through generations of peace, while Britain and America invaded Iraq with volunteers.
      - kind: shrink
        text: The law can confine conscripts to defending their own soil. A government that wants a war abroad then still has to find volunteers.
    defence: A promise to keep conscripts at home is made by the same state that can withdraw it. Once the soldiers exist, any war can be called a defence of the homeland.
    question: If too few citizens will volunteer for a war, why should the government be able to fight it?
  - id: conscience
    side: against
    label: freedom of conscience
    claim: Conscription punishes people whose conscience forbids them to fight.
    principle: greater-good/second
    paraphrases:
      - What about pacifists and Quakers?
      - You'd be jailing people for refusing to kill.
      - Nobody should have to serve in a war they think is wrong.
    paths:
      - chain: conscription | - violates | freedom of conscience | + protects | religious minorities
        because: the law orders people to train for what they believe is murder
        starts: topic
        ends: good
    impact: A gentle young person must either betray their deepest belief or start adult life with a conviction. They have harmed nobody.
    example: South Korea imprisoned Jehovah's Witnesses for decades for refusing military service.
    rebuttals:
      - kind: deny
        text: Objectors can serve in a hospital or a fire brigade instead. Conscience excuses you from carrying a rifle, and the law can respect that.
      - kind: outweigh
        text: A pacifist is free to refuse only because others stand guard. An invader would show that conscience no respect at all.
    defence: Someone has to judge whose conscience is real, and tribunals favour the articulate. They also give nothing to the person who objects to one unjust war.
    question: How would an official tell a true pacifist from a frightened teenager, and what happens when he gets it wrong?
  - id: dodging
    side: against
    label: the rich dodging service
    claim: The well-connected dodge conscription while the poor are made to serve.
    paraphrases:
      - Rich kids get a doctor's note for bone spurs.
      - Look at Vietnam and the college deferments.
      - Politicians' children will never see the front line.
    paths:
      - chain: conscription | + breeds | draft dodging | - undermines | public trust
        because: wealthy families can buy a diagnosis or a university place abroad
        starts: topic
        ends: good
    impact: The ones who cannot escape lose their year, and sometimes their lives. They come home to find that the ones who did escape are now their bosses.
    example: During the Vietnam War, college deferments kept many better-off Americans out of the draft.
    rebuttals:
      - kind: deny
        text: Dodging thrives where the law offers loopholes. Use army doctors and let study delay service without cancelling it, as Finland does.
      - kind: turn
        text: With a volunteer army the rich need not even dodge. A draft that catches most of them is fairer than a system that asks none.
    defence: Every draft needs medical exemptions, and money will always find them. Even those who serve can pull strings for a desk.
    question: Do you really expect a minister's child to end up in the same trench as a cleaner's?
  - id: emigration
    side: against
    label: young people leaving
    claim: Conscription drives talented young people to leave the country.
    paraphrases:
      - They'll just move abroad to avoid the call-up.
      - Look how many fled Russia after mobilisation.
      - You would cause a brain drain.
    paths:
      - chain: conscription | + drives | emigration | - weakens | the economy
        because: anyone with a foreign job offer can escape the call-up
        starts: topic
        ends: good
    impact: Those who leave are the ones with the skills to be welcome elsewhere. If coming home means arrest, we lose them for life.
    example: Large numbers of young Russians left the country when mobilisation was announced.
    rebuttals:
      - kind: shrink
        text: People flee from being sent to an unjust war. Few give up their home and family to avoid some months of training, and Norway and Switzerland are hardly emptying.
      - kind: turn
        text: Employers and investors leave a country that looks easy to invade. A credible defence is what makes it safe to build a life here.
    defence: Those countries grew up with the custom. Spring it on a generation that can study and work anywhere, and many will simply enrol abroad.
    question: Would you arrest a young doctor at the airport for having studied abroad instead of serving?
  - id: labour-loss
    side: against
    label: workers taken from the economy
    claim: Conscription takes a whole year's young workers out of the economy.
    paraphrases:
      - Businesses are already short of staff.
      - They'd be marching instead of working and paying tax.
      - It would be a huge hit to GDP.
    paths:
      - chain: conscription | - shrinks | the workforce | + generates | tax revenue
        because: a whole age group is drilling when it could be earning
        starts: topic
        ends: good
    impact: An ageing country needs every young builder, carer and programmer that it has. The loss appears in no defence budget, and everyone pays it.
    rebuttals:
      - kind: shrink
        text: School leavers are the least experienced workers that we have, and many are jobless or on a gap year. Switzerland and Singapore conscript and are very rich.
      - kind: outweigh
        text: Some lost output is the premium on an insurance policy. One month of invasion would destroy more than decades of training cost.
    defence: The year that is lost is really a year of the whole career, since everything starts later. Rich countries bear that cost, which does not make it vanish.
    question: Who does the work that those young people would have done?
  - id: civilian-option
    side: for
    answer_only: true
    label: a civilian option
    claim: Those who object to fighting can do civilian service instead.
    paraphrases:
      - Pacifists could work in hospitals or care homes.
      - Nobody has to hold a gun under my model.
      - Austria lets you drive an ambulance.
    rebuttals:
      - text: Compulsory work in a care home is still compulsory work, and it defends nobody. If most people choose it, you have taken their year and still have no army.
  - id: nordic
    side: for
    answer_only: true
    label: the Nordic example
    claim: Free and happy democracies already have conscription.
    paraphrases:
      - Finland does it and people there support it.
      - Switzerland and Norway aren't dictatorships.
      - It works in Singapore, Israel and South Korea.
    rebuttals:
      - text: Those are mostly small countries, with a dangerous neighbour or generations of habit behind the system. Most democracies that had the choice gave it up, and their armies became more capable.
  - id: like-taxes
    side: for
    answer_only: true
    label: taxes and jury service
    claim: The state already compels us to pay tax and sit on juries.
    paraphrases:
      - School is compulsory and nobody calls that slavery.
      - It's no different from jury duty.
      - We give up some freedom for the common good all the time.
    rebuttals:
      - text: A taxpayer still chooses where to live and what to do each day, and a juror goes home at night. No other duty takes your whole life for months and may order you to kill.
  - id: ukraine
    side: for
    answer_only: true
    label: the lesson of Ukraine
    claim: Ukraine shows that modern wars still need huge numbers of soldiers.
    paraphrases:
      - Drones can't hold ground.
      - A small professional army would be used up in months.
      - Technology hasn't replaced boots in trenches.
    rebuttals:
      - text: Ukraine has a vast land border with its invader, and still begs above all for shells and air defence. People without that equipment are targets, and conscription spends the money that would buy it.
  - id: short-service
    side: for
    answer_only: true
    label: a short term of service
    claim: A short term of service would barely disrupt anyone's life.
    paraphrases:
      - It's only a year, like a gap year.
      - You can defer for university.
      - Everyone starts work a year later so nobody falls behind.
    rebuttals:
      - text: A term short enough not to matter is too short to make a soldier. And a gap year is one that you choose, and can walk away from.
  - id: home-only
    side: for
    answer_only: true
    label: home defence only
    claim: Conscripts would be kept out of foreign wars.
    paraphrases:
      - They would only defend the homeland.
      - Most would do logistics and support and never see combat.
      - Only volunteers get deployed overseas.
    rebuttals:
      - text: That promise is an ordinary law, and a government that is losing a war will change it. Once people are trained and listed, sending them takes one vote.
  - id: paid-service
    side: for
    answer_only: true
    label: pay and rewards
    claim: Conscripts would be paid and rewarded for their service.
    paraphrases:
      - Give them free tuition afterwards.
      - They get a wage, housing and qualifications.
      - It's not slavery if you are paid properly.
    rebuttals:
      - text: If the package is really that good, offer it and people will volunteer. You need compulsion only because you mean to pay less than their year is worth.
  - id: selective
    side: for
    answer_only: true
    label: calling up the best
    claim: The army could call up only the most suitable young people.
    paraphrases:
      - Use the Swedish model and pick a small share.
      - In Norway it's competitive and looks great on a CV.
      - Screen everyone and take only the motivated ones.
    rebuttals:
      - text: If you take only the keen, you have a volunteer army with extra paperwork. If you take the unwilling too, a few lose a year while their classmates get ahead.
  - id: women-too
    side: for
    answer_only: true
    label: calling up women too
    claim: Conscription can apply equally to men and women.
    paraphrases:
      - Norway drafts both sexes.
      - My model is gender neutral.
      - Women serving as well would advance equality.
    rebuttals:
      - text: Taking everyone's freedom equally does not give anyone theirs back. It also doubles an intake that the army already could not house or use.
  - id: alongside
    side: for
    answer_only: true
    label: conscripts alongside professionals
    claim: Conscripts would support the professional army rather than replace it.
    paraphrases:
      - We keep the regulars for specialist jobs.
      - Well-trained conscripts fight just as well.
      - Lots of them will like it and sign on for a career.
    rebuttals:
      - text: Every intake has to be trained and led by those same professionals. Your best sergeants would spend their careers teaching drill to people who are about to leave.
  - id: too-late
    side: for
    answer_only: true
    label: training before a war
    claim: It is too late to start training once a war begins.
    paraphrases:
      - Russia is a threat right now.
      - You buy insurance before the fire.
      - We'd be drafted in a war anyway so better to be prepared.
    rebuttals:
      - text: Skills from one year at eighteen are stale a decade later, so those people would need training again anyway. A volunteer reserve that practises regularly is the real preparation.
  - id: fitness
    side: for
    answer_only: true
    label: fitness and purpose
    claim: Service would make young people fitter and give them purpose.
    paraphrases:
      - It gets kids off their phones.
      - It would tackle obesity and youth unemployment.
      - This generation needs toughening up.
    rebuttals:
      - text: An army exists to fight, and makes a very expensive gym or job centre. Sport and apprenticeships would do that work without a threat of prison.
  - id: pay-volunteers
    side: against
    answer_only: true
    label: paying volunteers properly
    claim: Better pay would attract all the soldiers that we need.
    paraphrases:
      - Fix army housing and people will join.
      - Expand the voluntary reserves instead.
      - Use incentives like free university and not force.
    rebuttals:
      - text: Better pay may fill a small peacetime army. No budget can hire the numbers that a war of survival needs, and keep them waiting for years.
  - id: modern-war
    side: against
    answer_only: true
    label: drones and missiles
    claim: Modern wars are won by technology rather than mass armies.
    paraphrases:
      - It's all drones and cyber now.
      - What use is a teenager with a rifle against a missile?
      - This isn't 1914.
    rebuttals:
      - text: The war in Ukraine is full of drones, and both sides are desperate for people. Someone has to fly them, mend them and hold the ground beneath them.
  - id: no-threat
    side: against
    answer_only: true
    label: the lack of a threat
    claim: We face no invasion that would justify conscription.
    paraphrases:
      - We have NATO and nuclear weapons.
      - Who exactly is going to attack us?
      - Bring it in if there's a war but not in peacetime.
    rebuttals:
      - text: A threat can appear in a year, and a reserve takes a decade to build. An alliance is only the sum of its armies, and nobody will start a nuclear war over a border town.
  - id: vietnam
    side: against
    answer_only: true
    label: the lesson of Vietnam
    claim: Vietnam shows what goes wrong with a draft.
    paraphrases:
      - The draft didn't stop America fighting for years.
      - Russia uses its draftees as cannon fodder.
      - Teenagers were sent to die in a pointless war.
    rebuttals:
      - text: Those are cases against wars of choice, and it was the draft that turned American families against theirs. Finland has trained conscripts for generations and sends none of them to fight abroad.
  - id: men-only
    side: against
    answer_only: true
    label: the burden on men
    claim: Conscription discriminates against young men.
    paraphrases:
      - Why do only boys get drafted?
      - It's sexist.
      - Korean men lose two years while women start their careers.
    rebuttals:
      - text: Then call up men and women on the same terms, as Norway and Sweden do. That is a complaint about who serves, and I am happy to meet it.
  - id: old-send-young
    side: against
    answer_only: true
    label: the old sending the young
    claim: Conscription is imposed on the young by people who will never serve.
    paraphrases:
      - Old politicians start wars and teenagers die in them.
      - Why fight for a country where I can't afford a house?
      - Boomers who never did it want us to.
    rebuttals:
      - text: Every age group would serve in its turn, and stay in the reserve well into adult life. The young also have the most years to lose under an occupier.
  - id: refusal
    side: against
    answer_only: true
    label: mass refusal
    claim: So many would refuse that conscription could not be enforced.
    paraphrases:
      - Are you going to jail a whole generation?
      - There would be riots.
      - Gen Z just won't turn up.
    rebuttals:
      - text: The same was predicted when Lithuania and Sweden brought it back, and people turned up. Once all your friends are going, it becomes an ordinary part of growing up.
  - id: skills-elsewhere
    side: against
    answer_only: true
    label: learning skills elsewhere
    claim: Young people can learn discipline and skills without the army.
    paraphrases:
      - Fund apprenticeships instead.
      - Marching and polishing boots won't get you a job.
      - Sport and volunteering build character too.
    rebuttals:
      - text: Voluntary schemes attract the young people who are doing well already. Service reaches the ones who would never apply, and trains a defence force at the same time.
  - id: forced-unity
    side: against
    answer_only: true
    label: forced patriotism
    claim: Forcing people to serve breeds resentment rather than unity.
    paraphrases:
      - You can't make someone love their country.
      - Conscripts come out hating the state.
      - A country worth defending will find volunteers.
    rebuttals:
      - text: Conscripts grumble at the time, and in Finland and Switzerland they go on to support the system as voters. People can love a country and still hope that someone else will guard it.
  - id: abolished
    side: against
    answer_only: true
    label: countries that gave it up
    claim: Most democracies abandoned conscription for good reason.
    paraphrases:
      - Britain scrapped national service decades ago.
      - The strongest army in the world is all volunteer.
      - Even the generals don't want conscripts.
    rebuttals:
      - text: They gave it up when they expected only small wars far away. That world has gone, which is why Sweden, Latvia and Lithuania have brought it back.
  - id: carers
    side: against
    answer_only: true
    label: carers and the unwell
    claim: Conscription would harm people whose health or family needs keep them home.
    paraphrases:
      - What about young carers and teenage parents?
      - Some people have anxiety or disabilities and couldn't cope.
      - Poor families rely on that eighteen-year-old's wage.
    rebuttals:
      - text: Conscription systems screen for health, and can excuse or defer those with dependants. That some cannot serve is no reason to excuse all those who can.
  - id: indoctrination
    side: against
    answer_only: true
    label: learning to obey
    claim: Military service indoctrinates young people into obedience.
    paraphrases:
      - It's brainwashing.
      - Dictators love conscription because it breaks independent thought.
      - It militarises the whole of society.
    rebuttals:
      - text: The Swiss and the Finns have served for generations, and are among the freest people anywhere. Those who have seen an army from inside are usually the hardest to dazzle with one.
