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
    impact: A project ends when its grant does. A factory with customers pays wages for a lifetime, and needs nobody's pity.
    example: China and Vietnam cut poverty sharply after opening their economies to markets and exports.
    rebuttals:
      - kind: deny
        text: Trade and aid are not rivals. Ending a malaria programme does not lower a single tariff.
      - kind: turn
        text: Investors come only where there are roads, power and workers who can read. Aid pays for the things that trade needs first.
    defence: Aid lets rich countries feel generous while they shut out poor countries' goods. Take away that alibi and the real barrier is in plain view.
    question: If aid brings growth, why are so many long-standing recipients still poor?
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
    impact: We would lose partners that we need, and their citizens would be left with backers who never ask about elections or prisoners.
    example: The Marshall Plan helped to bind Western Europe to the United States.
    rebuttals:
      - kind: deny
        text: Aid buys little influence. Recipients take money from every side, and then vote and trade as their own interests dictate.
      - kind: turn
        text: Aid given to outbid a rival goes to useful rulers instead of needy people. That is how the Cold War's worst dictators were funded.
    defence: Influence does not mean obedience. It means being in the room when the port contract or the election law is decided, and absent countries are not asked.
    question: Who do you think steps in when we walk away, and what will they want for it?
