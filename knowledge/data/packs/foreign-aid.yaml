format: 1
id: foreign-aid
motion: We should end foreign aid
topic_side: against
same: [We should abolish foreign aid, We should stop giving foreign aid, We should end development aid, We should scrap the overseas aid budget, We should stop sending aid to developing countries, Rich countries should stop giving aid to poor countries, Foreign aid does more harm than good, Development aid does more harm than good, We oppose foreign aid, We regret foreign aid]
opposite: [We should keep foreign aid, We support foreign aid, Foreign aid does more good than harm, Rich countries should give aid to poor countries]
author: model-written
points:
  - id: corruption
    side: for
    label: aid and corruption
    claim: Foreign aid enriches corrupt rulers and helps them stay in power.
    principle: development/second
    paraphrases:
      - The money never reaches the people who need it.
      - It ends up in dictators' Swiss bank accounts.
      - Officials and warlords skim off the donations.
      - We are propping up bad regimes.
    paths:
      - chain: foreign aid | + feeds | corruption | + entrenches | poverty
        because: officials control large sums that distant donors cannot trace
        starts: topic
        ends: bad
      - chain: foreign aid | + props up | dictators | - crush | democratic reform
        because: a ruler whose clinics are paid for can spend his own money on soldiers
        starts: topic
        ends: good
    impact: The poor lose twice. They never see the money, and it buys the loyalty that keeps their oppressor in his palace.
    example: Mobutu amassed a fortune while Western governments kept sending aid to Zaire.
    rebuttals:
      - kind: shrink
        text: Aid need not pass through a corrupt ruler's hands. It can go as vaccines, or as cash sent straight to a family's phone.
      - kind: deny
        text: Corrupt rulers do not fall when aid stops. They live on oil, minerals and bribes, and it is the clinics that close.
    defence: Even honestly spent aid frees the ruler's own budget. When we pay for his hospitals, he can pay for his guards.
    question: How do you fund a dictator's public services without helping the dictator?
  - id: dependency
    side: for
    label: dependence on donors
    claim: Aid makes poor countries dependent on donors instead of building their own institutions.
    principle: development/second
    paraphrases:
      - Handouts stop nations standing on their own feet.
      - Governments have no reason to collect taxes or reform.
      - Leaders answer to foreign funders and not to their own citizens.
      - Decades of assistance have only created a need for more.
    paths:
      - chain: foreign aid | - weakens | government accountability | + improves | public services
        because: ministers funded from abroad need not bargain with their own taxpayers
        starts: topic
        ends: good
      - chain: foreign aid | - hollows out | local ministries | + run | essential services
        because: foreign agencies hire away the ablest officials at several times their pay
        starts: topic
        ends: good
    impact: Whether a village has a nurse comes to depend on an election on another continent, in which no villager has a vote.
    rebuttals:
      - kind: deny
        text: Countries outgrow aid all the time. South Korea once relied on it heavily, and is now a donor itself.
      - kind: turn
        text: Aid is often what builds the institutions. It trains the tax officials, teachers and nurses that a country needs in order to manage alone.
    defence: The countries that outgrew aid had governments already set on growth. Elsewhere it has let leaders put off the hard reforms for generations.
    question: After so many decades, when do you expect the aid to be no longer needed?
  - id: home-first
    side: for
    label: needs at home
    claim: Taxpayers' money should go to people in need in their own country first.
    principle: loyalty/first
    paraphrases:
      - Charity begins at home.
      - We have homeless people on our own streets.
      - Why send billions overseas when our hospitals are struggling?
      - If you want to give abroad, donate your own money.
    paths:
      - chain: foreign aid | - drains | the national budget | + funds | public services
        because: money sent overseas cannot also be spent at home
        starts: topic
        ends: good
      - chain: foreign aid | + fuels | voter resentment | - erodes | trust in government
        because: people see money sent abroad while their own services are cut
        starts: topic
        ends: good
    impact: A low-paid worker has no choice about paying tax. She is owed an explanation when it goes abroad while her mother waits for an operation.
    rebuttals:
      - kind: shrink
        text: Aid is a sliver of what a rich state spends. End all of it and the waiting lists at home would look much the same.
      - kind: outweigh
        text: Putting our own people first does not mean giving others nothing. A sum that buys a small comfort here keeps a child alive there.
    defence: A sliver of a national budget is still a great many homes and nurses. A government holds that money in trust for the people it was taken from.
    question: What do you tell someone sleeping rough here about why the money went abroad?
  - id: local-markets
    side: for
    label: undercutting local producers
    claim: Free goods from donors put local farmers and firms out of business.
    principle: development/second
    paraphrases:
      - Dumping food destroys the market for home-grown crops.
      - Nobody can compete with something given away.
      - Donations distort the local economy.
      - Shipments of clothes and grain wipe out jobs there.
    paths:
      - chain: foreign aid | - undercuts | local businesses | + create | jobs
        because: nobody buys from a neighbour what a donor hands out free
        starts: topic
        ends: good
      - chain: foreign aid | - depresses | local crop prices | + sustain | farming families
        because: donated grain often arrives just as the harvest comes to market
        starts: topic
        ends: good
    impact: The farmer who cannot sell this year does not plant next year, and then he too is in the queue for food.
    rebuttals:
      - kind: shrink
        text: Shipping in free goods is one old-fashioned kind of aid. No local farmer is ruined by a vaccine or a clean well.
      - kind: turn
        text: Aid given as cash, or spent on local harvests, brings those farmers customers. The roads that it builds get their crops to market.
    defence: Donors have known better for decades and still ship their own produce, because their own farmers and firms lobby for the contracts.
    question: How is a rice farmer supposed to compete with rice that costs nothing?
  - id: strings
    side: for
    label: the strings attached
    claim: Donors use aid to control the policies of poorer countries.
    principle: intervention/second
    paraphrases:
      - It is neo-colonialism dressed up as generosity.
      - The money always comes with conditions.
      - Rich nations are buying votes and contracts for themselves.
      - Western experts impose their own priorities on everyone else.
    paths:
      - chain: foreign aid | + creates | donor control | - undermines | self-government
        because: a state that needs the next payment cannot refuse the conditions
        starts: topic
        ends: good
      - chain: foreign aid | + imposes | forced privatisation | - weakens | public services
        because: donors release the money only when their favourite reforms are passed
        starts: topic
        ends: good
    impact: People who fought for independence find their budgets written by foreigners, who fly home when the plan goes wrong.
    example: Structural adjustment loans required many African governments to cut spending and sell state firms.
    rebuttals:
      - kind: shrink
        text: Many conditions on aid ask only for honest accounts and respect for basic rights. A government that dislikes them may decline.
      - kind: turn
        text: End aid and poor countries have even less control. They must borrow from whoever will lend, on harsher terms, with their mines as security.
    defence: A government that cannot pay its teachers is in no position to decline. The side with the money will always set the agenda.
    question: Would you accept a foreign government deciding what goes in our budget?
  - id: trade
    side: for
    label: trade rather than aid
    claim: Countries escape poverty through trade and investment, which aid cannot replace.
    principle: globalisation/first
    paraphrases:
      - We have spent a fortune and those places are still poor.
      - Open our markets instead of writing cheques.
      - Asia got rich by exporting and not through charity.
      - Development projects are wasted on consultants and produce no growth.
    paths:
      - chain: foreign aid | - crowds out | private enterprise | + drives | economic growth
        because: talented graduates earn more from donors than from starting firms
        starts: topic
        ends: good
      - chain: foreign aid | - weakens | export industries | + create | lasting jobs
        because: a flood of donor money pushes up the local currency
        starts: topic
        ends: good
    impact: A project ends when its grant does. A factory with customers pays wages for a lifetime, and needs nobody's pity.
    example: China and Vietnam cut poverty sharply after opening their economies to markets and exports.
    rebuttals:
      - kind: deny
        text: Trade and aid are not rivals. Ending a malaria programme does not lower a single tariff.
      - kind: turn
        text: Investors come only where there are roads, power and workers who can read. Aid pays for the things that trade needs first.
    defence: Aid lets rich countries feel generous while they shut out poor countries' goods. Take away that alibi and the real barrier is in plain view.
    question: If aid brings growth, why are so many long-standing recipients still poor?
  - id: war-economy
    side: for
    label: aid that feeds wars
    claim: Aid gets seized by armed groups and keeps wars going.
    paraphrases:
      - Warlords steal the food and sell it for guns.
      - Our money ends up with the Taliban.
      - Militias tax every convoy that passes.
    paths:
      - chain: foreign aid | + supplies | armed groups | + prolong | civil wars
        because: every convoy must pay whoever controls the road
        starts: topic
        ends: bad
    impact: Hungry civilians become an asset, because they bring in the lorries. The men who caused the famine are the first to be fed.
    example: After the Rwandan genocide, the killers regrouped in refugee camps supplied by foreign donors.
    rebuttals:
      - kind: outweigh
        text: Some sacks are stolen, and the rest keep children alive. Men with guns eat whatever happens, so cutting off the food starves only the unarmed.
      - kind: deny
        text: Wars are paid for by oil, minerals and foreign backers. Stolen grain is small change to a militia, and the fighting would go on without it.
    defence: A commander who need not feed his people or his troops can spend everything on the war. We save lives this month and pay for next year's killing.
    question: How much of a convoy would you hand to a militia before you stopped sending it?
  - id: overheads
    side: for
    label: money that never arrives
    claim: Much of the aid budget goes to consultants and contractors in rich countries.
    paraphrases:
      - It's swallowed up by admin and NGO salaries.
      - Hardly any of it reaches the poor.
      - Aid is an industry of white jeeps and conferences.
    paths:
      - chain: foreign aid | + enriches | Western contractors | - drain | money for the poor
        because: donors hire their own firms at their own salaries
        starts: topic
        ends: good
    impact: Taxpayers believe that they are feeding a village, and they are paying for a report about it. Those who live on the problem have no reason to end it.
    rebuttals:
      - kind: shrink
        text: Vaccines do not deliver themselves, and audits are how we stop theft. Much of what you call overhead is the cost of getting the work done.
      - kind: deny
        text: Waste on consultants is a fault of particular contracts. We can buy locally or send cash straight to poor families, and some donors already do.
    defence: Donors have promised to spend locally for decades, and the same firms keep winning the work. The poor cannot vote here, and the contractors can lobby.
    question: If aid is for the poor, why does so much of it never leave the donor's capital?
  - id: planners
    side: for
    label: projects designed from afar
    claim: Distant donors fund projects that local people neither want nor can maintain.
    principle: development/second
    paraphrases:
      - Africa is littered with broken wells and empty schools.
      - Western experts think they know best.
      - They build a hospital and leave no doctors to run it.
    paths:
      - chain: foreign aid | + produces | unsuitable projects | - waste | local effort
        because: the planners answer to donors and never to the villagers
        starts: topic
        ends: good
    impact: A business that ignores its customers closes. An aid project that ignores them is photographed, declared a success and repeated.
    example: Donors replaced working hand pumps in Africa with roundabout pumps that villagers found harder to use.
    rebuttals:
      - kind: deny
        text: Aid is now among the most tested kinds of public spending. Programmes are trialled with local partners, and money moves to the things that work, such as bed nets.
      - kind: outweigh
        text: Every government and every business has failed projects. A broken pump does not cancel the millions of people who drink from working ones.
    defence: A trial shows what works while the researchers are watching. When they leave, the villager still has no way to sack the donor.
    question: When a project fails, who at the aid agency loses anything?
  - id: debt
    side: for
    label: loans dressed as gifts
    claim: Aid given as loans leaves poor countries trapped in debt.
    principle: intervention/second
    paraphrases:
      - A lot of so-called aid has to be paid back with interest.
      - They spend more on repayments than on health.
      - World Bank loans are a debt trap.
    paths:
      - chain: foreign aid | + piles up | public debt | - squeezes | health budgets
        because: much of the money is lent and must be repaid in dollars
        starts: topic
        ends: good
    impact: The minister who signed is long gone, and so is the project. Children who were not yet born are left to repay it.
    example: Many poor countries needed their debts to official lenders cancelled after decades of development loans.
    rebuttals:
      - kind: turn
        text: Aid loans are far cheaper than any others on offer. End them, and poor countries will borrow from bond markets at rates that really do ruin them.
      - kind: shrink
        text: Aid to the poorest countries comes largely as grants. If loans are the trouble, give more grants and cancel the debts.
    defence: A cheap loan is still ruinous when it buys nothing that earns. Easy terms are what tempt rulers to borrow for things that no investor would back.
    question: Why call it help when the next generation gets the bill?
  - id: lives
    side: against
    label: lives saved from disease
    claim: Foreign aid saves millions of lives from preventable disease.
    principle: development/first
    paraphrases:
      - It pays for vaccines, bed nets and clean water.
      - Children will die if we cut off the funding.
      - People with HIV rely on donated medicine.
      - Poor countries cannot afford basic healthcare alone.
    paths:
      - chain: foreign aid | + funds | vaccination | - prevents | child deaths
        because: the poorest states cannot afford even cheap medicines for everyone
        starts: topic
        ends: bad
      - chain: foreign aid | + supplies | HIV medicines | - prevent | early deaths
        because: donors buy in bulk what no poor patient could afford alone
        starts: topic
        ends: bad
    impact: A patient whose treatment stops this month cannot wait for the economy to grow. She will be dead before it does.
    example: Smallpox was wiped out by an international campaign that donor countries helped to fund.
    rebuttals:
      - kind: shrink
        text: Fighting disease is only part of the aid budget, and the part that private charities do well. It cannot justify all the rest.
      - kind: turn
        text: When donors run the fight against disease, governments spend their own money elsewhere. Patients are left relying on a foreign budget that can vanish overnight.
    defence: Charities cannot supply whole nations year after year, and the poorest governments do not have the money hidden away. The gap would simply go unfilled.
    question: Who buys the medicine on the day after the aid ends?
  - id: duty
    side: against
    label: what rich countries owe
    claim: Rich countries have a moral duty to help people in extreme poverty.
    principle: wealth-distribution/first
    paraphrases:
      - Nobody chooses to be born in a poor place.
      - We owe them after colonialism and exploitation.
      - A life abroad matters as much as a life here.
      - It is wrong to look away when helping costs us so little.
    paths:
      - chain: foreign aid | + provides | basic necessities | - relieve | extreme suffering
        because: a sum that we barely notice feeds a family elsewhere
        starts: topic
        ends: bad
    impact: We did nothing to earn our birthplace, and a hungry child did nothing to deserve hers. We can help at a price that we barely notice.
    rebuttals:
      - kind: deny
        text: A duty to the poor is a duty to do what works. Payments that ease our conscience and entrench their rulers do not discharge it.
      - kind: shrink
        text: The duty to help strangers belongs to each of us, and we are free to give. It does not entitle ministers to be generous with other people's wages.
    defence: If some help fails, the duty is to help better. And a debt that a whole nation owes cannot be left to whoever feels like paying.
    question: If you could save a child at almost no cost, would her passport matter?
  - id: disasters
    side: against
    label: famine and disaster relief
    claim: Poor countries cannot cope with famines and disasters without outside help.
    principle: the-vulnerable/first
    paraphrases:
      - Earthquake and flood victims need emergency supplies.
      - People would starve in the next drought.
      - Refugee camps run on humanitarian funding.
      - Somebody has to send food and shelter in a crisis.
    paths:
      - chain: foreign aid | + provides | emergency relief | - prevents | starvation
        because: donors keep food and transport ready before a crisis strikes
        starts: topic
        ends: bad
      - chain: foreign aid | + speeds up | rebuilding | + restores | livelihoods
        because: an earthquake destroys a country's income just when the bills arrive
        starts: topic
        ends: good
    impact: A disaster destroys a country's means of responding at the very moment it needs them. The survivors have days.
    example: After the Indian Ocean tsunami, foreign governments sent water, food and medical teams to the stricken coasts.
    rebuttals:
      - kind: shrink
        text: Disasters are when the public gives most freely. Emergency appeals can meet them without a permanent flow of money between governments.
      - kind: turn
        text: Many famines are made by war, and relief gets seized by the armies that cause them. Feeding the fighters can prolong the hunger.
    defence: Appeals raise money after the pictures appear, and only for crises that get filmed. Warehouses and aircraft have to be paid for beforehand.
    question: When the next harvest fails in a country with an empty treasury, what should we do?
  - id: foundations
    side: against
    label: foundations for growth
    claim: Aid builds the schools and infrastructure that let countries escape poverty.
    principle: development/first
    paraphrases:
      - It gets girls into education.
      - Roads and electricity help an economy take off.
      - They are too poor to invest, so they need a push to get started.
      - Countries we once helped are now our trading partners.
    paths:
      - chain: foreign aid | + expands | education | + drives | economic growth
        because: donors pay for classrooms that no private investor would finance
        starts: topic
        ends: good
      - chain: foreign aid | + builds | rural roads | + raise | farm incomes
        because: donors can wait decades for a benefit that no bank would finance
        starts: topic
        ends: good
    impact: A girl who finishes school earns more and sends her own children. The help is given once, and goes on paying for generations.
    example: South Korea was a major recipient of aid, and now gives it.
    rebuttals:
      - kind: deny
        text: Buildings are not what poor countries chiefly lack. Without honest government, the donated school has no teacher and the donated road is never repaired.
      - kind: shrink
        text: Infrastructure that really pays its way can be financed by loans and investors. Aid is left funding the projects that do not.
    defence: No investor can collect a return on teaching a child to read. And it is educated citizens who go on to demand honest government.
    question: How does a country too poor to school its children ever earn enough to start?
  - id: stability
    side: against
    label: crises that cross borders
    claim: Aid protects donor countries by containing crises before they spread.
    principle: self-interest/first
    paraphrases:
      - Failed states breed terrorism that reaches us.
      - Helping people where they live means fewer refugees.
      - Stopping an epidemic over there keeps us safe here.
      - It is cheaper than sending in the army later.
    paths:
      - chain: foreign aid | - prevents | state collapse | + causes | refugee crises
        because: fragile governments can keep paying their nurses and police
        starts: topic
        ends: bad
      - chain: foreign aid | + creates | work for young people | - weakens | extremist recruitment
        because: irrigation and training projects reach regions that the state has abandoned
        starts: topic
        ends: bad
    impact: Wars and viruses do not stay where they start. Our own taxpayers meet the cost either way, and it is far higher once the trouble arrives.
    example: Foreign money and medical teams helped West African countries to contain Ebola.
    rebuttals:
      - kind: deny
        text: Aid cannot buy stability. Afghanistan received it on a vast scale for two decades, and its government collapsed in weeks.
      - kind: turn
        text: Pouring money into a fragile state can feed the crisis. It makes control of the capital a prize worth fighting over.
    defence: Aid cannot win a war, but it can stop a drought or an outbreak from turning into a collapse. Those successes never make the news.
    question: Would you rather pay to stop an epidemic in one district or after it lands at our airports?
  - id: influence
    side: against
    label: influence abroad
    claim: Ending aid would hand our influence in poorer countries to authoritarian rivals.
    principle: self-interest/first
    paraphrases:
      - China and Russia will fill the gap.
      - It is a vital source of soft power.
      - Giving wins us allies and goodwill.
      - We would lose our leverage on human rights.
    paths:
      - chain: foreign aid | + builds | goodwill abroad | + strengthens | diplomatic influence
        because: governments remember who turned up when they needed help
        starts: topic
        ends: good
      - chain: ending foreign aid | + strengthens | authoritarian rivals | - threaten | our security
        because: a government that loses our money will trade its ports for theirs
        starts: motion
        ends: good
    impact: We would lose partners that we need, and their citizens would be left with backers who never ask about elections or prisoners.
    example: The Marshall Plan helped to bind Western Europe to the United States.
    rebuttals:
      - kind: deny
        text: Aid buys little influence. Recipients take money from every side, and then vote and trade as their own interests dictate.
      - kind: turn
        text: Aid given to outbid a rival goes to useful rulers instead of needy people. That is how the Cold War's worst dictators were funded.
    defence: Influence does not mean obedience. It means being in the room when the port contract or the election law is decided, and absent countries are not asked.
    question: Who do you think steps in when we walk away, and what will they want for it?
  - id: outbreaks
    side: against
    label: stopping outbreaks early
    claim: Aid stops epidemics abroad before they reach us.
    principle: self-interest/first
    paraphrases:
      - Viruses don't respect borders.
      - We contained Ebola in West Africa with aid money.
      - Funding their clinics prevents the next pandemic here.
    paths:
      - chain: foreign aid | + funds | disease surveillance | - prevents | pandemics
        because: poor countries cannot pay for laboratories in every remote district
        starts: topic
        ends: bad
    impact: An outbreak caught in one village costs a few tents and nurses. The same one caught at our airport can close the country.
    example: Smallpox was wiped out by a worldwide campaign in which rich countries helped to vaccinate poor ones.
    rebuttals:
      - kind: shrink
        text: Watching for new diseases is a tiny part of the aid budget. We can pay for it as our own health defence and end the rest.
      - kind: deny
        text: Covid began in a country with fine laboratories and spread through rich ones first. Decades of aid did nothing to keep it from us.
    defence: You cannot spot an outbreak where there is no clinic for the first patient to visit. The everyday health service is the alarm.
    question: Would you rather fight the next Ebola where it starts, or in our own hospitals?
  - id: girls
    side: against
    label: chances for girls
    claim: Aid gives women and girls chances that their own governments neglect.
    principle: development/first
    paraphrases:
      - It keeps girls in school and out of child marriage.
      - Cut aid and millions lose contraception.
      - Donors pay for midwives and safe births.
    paths:
      - chain: foreign aid | + supports | girls' schooling | - prevents | child marriage
        because: a small grant means that parents need not choose between their children
        starts: topic
        ends: bad
    impact: A girl who finishes school marries later, earns more and raises healthier children. When money goes, she is the first to be kept at home.
    rebuttals:
      - kind: deny
        text: Gains that rest on foreign money vanish with it, as Afghan girls found. Women's rights last when they are won at home.
      - kind: turn
        text: When donors pay for women's services, governments never have to. Equality gets branded a foreign import, and local campaigners suffer for it.
    defence: A woman who has learned to read cannot be made to unlearn it. Those local campaigners very often began in a classroom that aid paid for.
    question: Who will pay the midwife in a country whose rulers never thought her worth paying?
  - id: reparation
    side: against
    label: a debt from empire
    claim: Rich countries owe aid for the wealth that they took through empire.
    principle: wealth-distribution/first
    paraphrases:
      - It's reparations and not charity.
      - We colonised and looted these places.
      - They are poor because of slavery and borders that we drew.
    paths:
      - chain: foreign aid | - repairs | colonial damage | - holds back | poor countries
        because: some of the wealth that empires took flows back as clinics and schools
        starts: topic
        ends: good
    impact: We inherited the ports, banks and universities that empire paid for. Others inherited the mines and the borders, and walking away leaves that account unpaid.
    rebuttals:
      - kind: deny
        text: A debt is paid to whoever was wronged, without conditions, and then it ends. Aid goes where the donor pleases and on the donor's terms, so it repays nothing.
      - kind: turn
        text: Aid keeps the colonial relationship alive, with officials in our capital deciding what theirs may do. The way to make amends is to stop managing them.
    defence: If we are repaying badly, we should repay with more respect. No debtor ever put things right by stopping the payments.
    question: If we keep what empire gained, how can we disown what it cost?
  - id: climate
    side: against
    label: help with climate damage
    claim: Poor countries need aid to survive a changing climate that they did not cause.
    principle: the-vulnerable/first
    paraphrases:
      - We burned the coal and they get the floods.
      - Bangladesh and the Pacific islands can't pay for sea walls.
      - Without climate finance they can't adapt or go green.
    paths:
      - chain: foreign aid | + funds | flood defences | - prevent | mass displacement
        because: no private investor profits from a sea wall around a poor village
        starts: topic
        ends: bad
    impact: A farmer who has never owned a car is losing her field to the sea. Our emissions did that, and a modest sum would keep her on it.
    example: Cyclone shelters and warnings, built with donors' help, have greatly cut storm deaths in Bangladesh.
    rebuttals:
      - kind: deny
        text: Much climate aid is old spending with a new label, or loans that add to debt. What protects a country from storms is growing rich enough to build well.
      - kind: turn
        text: Climate aid lets rich countries buy a clean conscience while they go on polluting. It also comes with orders not to use the cheap energy that made us rich.
    defence: The floods will not wait for those countries to grow rich. Each one that gets through washes away the growth that you are counting on.
    question: Who should pay for the sea wall, those who raised the sea or those who live beside it?
  - id: private-charity
    side: for
    answer_only: true
    label: private giving instead
    claim: People who want to help can give to charity themselves.
    paraphrases:
      - It shouldn't be forced on taxpayers.
      - Oxfam and the Gates Foundation will fill the gap.
      - Generosity with other people's money isn't generosity.
    rebuttals:
      - text: Donations surge for a televised earthquake and dry up in a month. They cannot keep a whole country's patients on medicine for years, and the big charities rely on government grants themselves.
  - id: phase-out
    side: for
    answer_only: true
    label: a gradual exit
    claim: Aid can be wound down gradually so that countries can adjust.
    paraphrases:
      - We'd phase it out over ten years.
      - Nobody is pulling the plug overnight.
      - A deadline would force governments to take over.
    rebuttals:
      - text: A deadline does not give Malawi or South Sudan a tax base. Aid already winds down as countries grow richer, and your timetable would cut off those that have not.
  - id: emergency-only
    side: for
    answer_only: true
    label: keeping disaster relief
    claim: We can keep emergency relief and end long-term aid.
    paraphrases:
      - I'd still help after an earthquake.
      - Humanitarian help is different from development money.
      - Famine relief is exempt in my model.
    rebuttals:
      - text: Then you accept that aid works and that we should give it. You would just wait for the famine, when the irrigation that prevents it costs far less.
  - id: trillions
    side: for
    answer_only: true
    label: decades without results
    claim: Decades of aid have failed to end poverty.
    paraphrases:
      - We've sent trillions to Africa and it's still poor.
      - Haiti is full of NGOs and is worse than ever.
      - If it worked it would be finished by now.
    rebuttals:
      - text: Spread over so many people and years, it came to very little each, and child deaths still fell enormously. Aid goes where things are worst, so blaming it is like blaming hospitals for the sick.
  - id: china-grew
    side: for
    answer_only: true
    label: how China grew
    claim: The countries that escaped poverty did so through their own reforms.
    paraphrases:
      - China didn't get rich on handouts.
      - Singapore and Vietnam opened their markets.
      - Name one country that developed because of aid.
    rebuttals:
      - text: South Korea, Taiwan and Botswana all had heavy aid before they took off, and China borrowed from the World Bank for decades. Reform pays when people are healthy and schooled enough to use it.
  - id: remittances
    side: for
    answer_only: true
    label: money sent by migrants
    claim: Money sent home by migrants helps more than aid does.
    paraphrases:
      - Remittances are several times bigger than aid.
      - Give them work visas instead.
      - That cash goes straight to families with no officials in between.
    rebuttals:
      - text: That money goes to families who could afford to send someone abroad. It misses the very poorest, and it does not run a vaccination campaign.
  - id: space-programmes
    side: for
    answer_only: true
    label: aid to rising powers
    claim: We send aid to countries that could pay for themselves.
    paraphrases:
      - India has a space programme.
      - Why fund governments that buy fighter jets?
      - Nigeria has oil and billionaires.
    rebuttals:
      - text: That is a reason to move the money to Chad or Malawi, and donors have been winding down grants to richer countries. It is no reason to stop helping those with nothing.
  - id: saviours
    side: for
    answer_only: true
    label: the white saviour image
    claim: Aid is patronising and portrays poor countries as helpless.
    paraphrases:
      - It's a white saviour complex.
      - African economists like Dambisa Moyo want it stopped.
      - Pictures of starving children scare off investors.
    rebuttals:
      - text: Most aid work is done by local nurses, teachers and engineers, whose governments ask for the support. Change the adverts by all means, but nobody gains dignity by losing her medicine.
  - id: reform-fails
    side: for
    answer_only: true
    label: promises of reform
    claim: Aid has resisted every attempt to reform it.
    paraphrases:
      - They've been promising better oversight for fifty years.
      - You can't audit a dictatorship.
      - Even earmarked money just frees up their budget for something else.
    rebuttals:
      - text: Aid has changed a great deal since it was a cheque to a Cold War ally. Funds for vaccines and HIV count the people treated, and suspend grants when money goes missing.
  - id: no-loyalty
    side: for
    answer_only: true
    label: buying influence
    claim: Aid does not buy us loyalty or security.
    paraphrases:
      - They take our money and vote with China anyway.
      - We poured billions into Afghanistan and the Taliban won.
      - If it's about soft power then it's just a bribe.
    rebuttals:
      - text: Aid buys a hearing, which is all that diplomacy ever gets. It could not win a war in Afghanistan, but we would soon learn its worth in a region where only our rivals turned up.
  - id: abuse-scandals
    side: for
    answer_only: true
    label: abuse by aid workers
    claim: Aid agencies abuse their power over the people whom they serve.
    paraphrases:
      - Look at the Oxfam scandal in Haiti.
      - Aid workers have traded food for sex.
      - Nobody holds NGOs accountable.
    rebuttals:
      - text: Those who did it belong in court, and the agencies that hid it should lose their contracts. Taking away the victims' food and clinics would punish them a second time.
  - id: more-migration
    side: for
    answer_only: true
    label: aid and migration
    claim: Aid does not reduce migration.
    paraphrases:
      - When people get a bit richer more of them leave.
      - We've paid for years and the boats keep coming.
      - Spend it on border control if that's your worry.
    rebuttals:
      - text: People who move for work and people who flee hunger are different cases. Most refugees stay close to home while there is food and schooling there, and move on when the rations are cut.
  - id: tiny-share
    side: against
    answer_only: true
    label: a small share of spending
    claim: Aid is a tiny share of a rich country's budget.
    paraphrases:
      - It's less than a penny in the pound of national income.
      - Cutting it wouldn't fix the NHS.
      - We can afford to help at home and abroad.
    rebuttals:
      - text: A small share of a national budget is still billions, and would be a fortune to our hospices or homeless shelters. Being small does not excuse spending that does harm.
  - id: mend-it
    side: against
    answer_only: true
    label: reforming aid
    claim: Badly run aid should be reformed rather than ended.
    paraphrases:
      - Add audits and transparency.
      - Bypass corrupt governments and go through NGOs.
      - Don't throw the baby out with the bathwater.
    rebuttals:
      - text: Every decade brings a new summit and the same promise. Send the money through the government and it props up the ruler, and send it around him and it replaces the state.
  - id: marshall-plan
    side: against
    answer_only: true
    label: the Marshall Plan
    claim: Aid has turned ruined countries into prosperous ones.
    paraphrases:
      - The Marshall Plan rebuilt Europe.
      - South Korea went from recipient to donor.
      - Look at how far Rwanda and Botswana have come.
    rebuttals:
      - text: Europe already had the courts, firms and skills, and its help stopped after a few years. Korea's boom came as aid fell and exports rose, so both cases favour an ending.
  - id: cash
    side: against
    answer_only: true
    label: cash for poor families
    claim: Aid can go straight to poor families as cash.
    paraphrases:
      - GiveDirectly sends it to their phones.
      - No official can skim off mobile money.
      - People invest it in livestock and small businesses.
    rebuttals:
      - text: Cash eases one family's year, and leaves the courts, the roads and the rulers as they were. It also makes foreign voters the welfare state, and they can lose interest at any election.
  - id: cuts-kill
    side: against
    answer_only: true
    label: when aid is cut
    claim: Cutting aid closes clinics that nobody else will fund.
    paraphrases:
      - Look what happened when USAID was shut down.
      - HIV patients lost their medicine overnight.
      - What happens to the people who depend on it tomorrow?
    rebuttals:
      - text: That one foreign election can close a nation's clinics is the danger that I am describing. A planned handover ends that dependence, and carrying on only stores up the next shock.
  - id: trade-too
    side: against
    answer_only: true
    label: trade and aid together
    claim: Trade cannot replace aid in the poorest countries.
    paraphrases:
      - Why not do both?
      - Nobody invests in a war zone with no roads.
      - You can't run a business when your workers have malaria.
    rebuttals:
      - text: Investors go to hard places when contracts are honoured and exports are let in. Aid lets their rulers put off the first, and lets ours feel generous while refusing the second.
  - id: future-customers
    side: against
    answer_only: true
    label: future customers
    claim: Aid pays us back by creating markets for our exports.
    paraphrases:
      - Today's recipients are tomorrow's trading partners.
      - It's an investment with a return.
      - Our own companies win business out of it.
    rebuttals:
      - text: Giving people money in the hope that they spend some of it with us is a poor bargain. If the aim is to help our exporters, it is a business subsidy wearing a halo.
  - id: drowning-child
    side: against
    answer_only: true
    label: the drowning child
    claim: A life abroad is worth as much as a life at home.
    paraphrases:
      - You'd save a drowning child even if it ruined your suit.
      - Where you are born is just luck.
      - The same money saves far more people over there.
    rebuttals:
      - text: Every life is worth the same, but a government is trusted with its own people's money for their needs. And a rescue from a pond is certain and happens once, which cannot be said of aid.
  - id: disease-wins
    side: against
    answer_only: true
    label: diseases beaten
    claim: Aid has already beaten back some of the world's worst diseases.
    paraphrases:
      - Smallpox is gone and polio nearly is.
      - PEPFAR saved millions from AIDS.
      - Bed nets have slashed malaria deaths.
    rebuttals:
      - text: A few medical campaigns are always brought out to defend a budget that mostly goes on other things. Foundations and the countries themselves can carry those on.
  - id: corruption-small
    side: against
    answer_only: true
    label: the scale of theft
    claim: Only a small part of aid is lost to corruption.
    paraphrases:
      - Most of it gets where it's meant to go.
      - There's fraud in our own welfare system and we don't scrap that.
      - Even if half was stolen the rest would save lives.
    rebuttals:
      - text: The figures count only the theft that was caught. Even honest aid frees a ruler's own revenue for palaces and soldiers, and no audit records that.
  - id: promises
    side: against
    answer_only: true
    label: promises already made
    claim: Ending aid would break our international promises.
    paraphrases:
      - We signed up to the UN target.
      - We committed to the Sustainable Development Goals.
      - Other donors would copy us and walk away.
    rebuttals:
      - text: Most rich countries have missed that target for decades, and the sky has not fallen. A pledge to spend a fixed sum, whatever it achieves, is one that we should withdraw openly.
  - id: ukraine-refugees
    side: against
    answer_only: true
    label: allies and refugees
    claim: Countries hit by war need aid to keep going.
    paraphrases:
      - Would you cut off Ukraine?
      - Jordan and Lebanon can't host millions of refugees alone.
      - Who feeds the camps in Sudan?
    rebuttals:
      - text: Backing an ally in a war is defence policy, and can be argued for as that. As for the camps, open-ended aid has kept people in them for generations, when they need the right to work.
