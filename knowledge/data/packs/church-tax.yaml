format: 1
id: church-tax
motion: We should tax religious institutions
same: [We should tax churches, We should tax religious organisations, We should tax religious organizations, We should tax places of worship, Churches should pay taxes, Religious institutions should pay tax, We should end tax exemptions for religious institutions, We should abolish tax breaks for churches, We should remove the tax-exempt status of churches, We oppose tax exemptions for religion]
opposite: [Churches should be tax exempt, We should keep tax exemptions for religious institutions, We support tax breaks for churches, We oppose taxing religious institutions]
author: model-written
points:
  - id: neutrality
    side: for
    label: subsidising religion
    claim: Tax exemptions force non-believers to subsidise religion.
    principle: religion/second
    paraphrases:
      - Why should atheists pay more so that churches pay nothing?
      - A secular state shouldn't give faith special treatment.
      - The tax break is a handout for preaching.
      - Exempting them violates the separation of church and state.
    paths:
      - chain: religious tax exemptions | + entrench | religious privilege | - undermines | state neutrality
        because: a group pays less simply for believing in a god
        starts: opposite
        ends: good
    impact: People are made to cover the bills of bodies whose teaching they reject, including some that preach against them.
    rebuttals:
      - kind: deny
        text: Leaving a congregation its own collection money is not giving it yours. Humanist societies and other non-profits can be exempt too, so belief gets no special favour.
      - kind: turn
        text: Exempting theatres and campaign charities while taxing worship would single out religion for a penalty. That is the opposite of a neutral state.
    defence: Other charities have to show what good they do, while promoting a religion is often taken to be enough. A bill waived for that reason is paid by the neighbours.
    question: Would you vote to hand religious bodies the same sum as a cheque?
  - id: revenue
    side: for
    label: paying for public services
    claim: Taxing religious wealth would raise money for public services.
    principle: wealth-distribution/first
    paraphrases:
      - Churches own a fortune in land and pay nothing on it.
      - That money could go to schools and hospitals.
      - They use the roads and the fire brigade like everyone else.
      - Rich religious bodies should pay their fair share.
    paths:
      - chain: taxing religious institutions | + raises | public revenue | + funds | public services
        because: valuable land and large investments are brought onto the tax roll
        starts: motion
        ends: good
      - chain: taxing religious institutions | + broadens | the tax base | + supports | local schools
        because: some of a town's largest landowners finally get a bill
        starts: motion
        ends: good
    impact: A town with a lot of exempt property must charge its households more or give them less.
    example: The Church of England and the Church of Jesus Christ of Latter-day Saints both hold very large investment funds.
    rebuttals:
      - kind: shrink
        text: Most congregations barely break even, and their wealth is an old building that nobody could sell. There is far less to tax than the spires suggest.
      - kind: turn
        text: Money taken from congregations comes out of work done by volunteers. The state would spend more replacing it with paid staff than it collected.
    defence: A congregation with no surplus would owe little. The revenue would come from share portfolios, farmland and city blocks, which are very real.
    question: When a church catches fire, who should pay for the engine that comes?
  - id: profiteering
    side: for
    label: religion as a business
    claim: Tax exemption lets religious leaders run lucrative businesses in the name of faith.
    paraphrases:
      - Televangelists buy private jets with untaxed donations.
      - Megachurches are corporations in all but name.
      - Anyone can start a cult to dodge tax.
      - Pastors live in mansions while their followers struggle.
    paths:
      - chain: taxing religious institutions | - discourages | religious profiteering | - harms | vulnerable donors
        because: calling a business a ministry no longer shelters the takings
        starts: motion
        ends: good
      - chain: religious tax exemptions | + attract | fraudulent preachers | - exploit | vulnerable believers
        because: a swindler keeps more of the takings by opening a church
        starts: opposite
        ends: good
    impact: The money often comes from poor and sick people who were promised a blessing, and the public tops up the proceeds.
    example: The American televangelist Kenneth Copeland travels in private jets owned by his ministry.
    rebuttals:
      - kind: shrink
        text: Preachers with jets are a tiny few, and most clergy live modestly. Enforce the rules against private enrichment instead of billing every village chapel.
      - kind: deny
        text: Tax does not stop a profiteer. He will book the jet as an expense and ask his followers for more.
    defence: Rules against enrichment are rarely enforced, because officials dread challenging a ministry. Ordinary tax treatment removes the shelter without anyone having to pick that fight.
    question: Why should a preacher's mansion be tax free when his followers' homes are not?
  - id: transparency
    side: for
    label: opening the books
    claim: Taxation would force religious institutions to open their accounts.
    principle: transparency/first
    paraphrases:
      - Nobody knows where the collection money goes.
      - Churches should be audited like any other organisation.
      - Secret finances hide fraud and hush payments.
      - Filing a return would make them accountable.
    paths:
      - chain: taxing religious institutions | + brings | financial scrutiny | - deters | fraud
        because: a tax return must show what came in and where it went
        starts: motion
        ends: bad
      - chain: taxing religious institutions | - exposes | secret payouts | - frustrate | justice for victims
        because: money spent on silencing complaints must appear in the books
        starts: motion
        ends: good
    impact: Worshippers give on trust, and seldom feel able to ask for receipts. They are the first victims when the money goes astray.
    example: Churches in the United States are excused from the annual financial return that most other charities must file.
    rebuttals:
      - kind: deny
        text: You can require accounts without charging tax. Large religious charities in England already publish theirs.
      - kind: turn
        text: Tax returns are usually confidential, while charity accounts are public. Treat a church as a business and its donors may learn less.
    defence: Accounts that nobody checks prove little. A tax authority with money at stake has both the reason and the power to look behind them.
    question: Who checks the books of a ministry whose board is the pastor's family?
  - id: politics
    side: for
    label: preaching politics
    claim: Religious bodies that campaign in politics should not do so tax free.
    paraphrases:
      - Pastors tell people how to vote from the pulpit.
      - If they want a say in government they should pay the entry fee.
      - Churches lobby against abortion and gay rights with untaxed money.
      - They act like political pressure groups.
    paths:
      - chain: religious tax exemptions | + subsidise | religious lobbying | - distorts | democratic debate
        because: gifts that earn tax relief can pay for campaigns
        starts: opposite
        ends: good
      - chain: religious tax exemptions | + shelter | anonymous political money | - erodes | public trust
        because: a donor can fund a campaign through the collection plate
        starts: opposite
        ends: good
    impact: Citizens who defend their rights out of taxed wages face an opponent whose buildings and staff are favoured by the state.
    rebuttals:
      - kind: turn
        text: Exemption is the lever that keeps congregations out of party politics. Tax them, and they can endorse candidates and spend on elections like anyone else.
      - kind: deny
        text: Speaking on moral questions is not something that you buy with tax. Exempt charities campaign on poverty and the climate, and churches did on civil rights.
    defence: The limits on political preaching are openly ignored, since no government dares enforce them. We already have the campaigning, so we may as well end the subsidy.
    question: Why should one side of a referendum get a tax break because it meets in a church?
  - id: real-charity
    side: for
    label: worship and charity
    claim: Only the charitable work of religious bodies deserves tax relief.
    principle: subsidies/second
    paraphrases:
      - Most of the money goes on clergy and buildings and not on the poor.
      - They can deduct the soup kitchen like anyone else.
      - Holding services and seeking converts isn't a public benefit.
      - Make them earn the exemption by actually helping people.
    paths:
      - chain: taxing religious institutions | + encourages | charitable spending | - relieves | poverty
        because: money given to the needy can still be deducted
        starts: motion
        ends: bad
      - chain: religious tax exemptions | + reward | lavish buildings | - drain | funds for the poor
        because: a golden dome earns the same relief as a soup kitchen
        starts: opposite
        ends: good
    impact: A congregation that feeds the homeless and one that builds a grander hall get the same reward, so the relief buys the poor nothing.
    rebuttals:
      - kind: deny
        text: You cannot split the charity from the worship. The same hall, minister and weekly gathering produce the volunteers and the gifts.
      - kind: shrink
        text: Charity has never meant only feeding the poor. We exempt choirs and museums for enriching people's lives, and worship does at least as much.
    defence: Many religious bodies already run their aid work as a separate charity with its own accounts. The line is drawn every day.
    question: What does the public gain from a congregation that spends everything on itself?
  - id: defining-faith
    side: for
    label: officials defining religion
    claim: Tax exemptions force the state to decide what counts as a religion.
    principle: religion/second
    paraphrases:
      - Why does Scientology qualify and not my philosophy club?
      - The taxman shouldn't be judging which faiths are real.
      - Old churches get approved and new ones have to fight for it.
    paths:
      - chain: religious tax exemptions | + invite | official favouritism | - undermines | religious equality
        because: someone must rule on which beliefs are real faiths
        starts: opposite
        ends: good
    impact: The familiar church is waved through, while a small or foreign faith must defend its beliefs to a tax inspector.
    example: Scientology is tax exempt as a religion in the United States, but was refused charitable status in England.
    rebuttals:
      - kind: deny
        text: Officials ask whether a group is sincere and makes no private profit. They do not ask whether its god exists.
      - kind: turn
        text: Taxing religion means ruling on whether every candle, meal and priest's bedroom is a business expense. That takes officials much further inside the faith.
    defence: A test of sincerity is still a test of belief. If everyone pays, the inspector needs to see only the accounts.
    question: Which official would you trust to tell a religion from a cult?
  - id: local-services
    side: for
    label: paying for local services
    claim: Religious institutions should pay for the public services that they use.
    paraphrases:
      - The fire brigade still comes when a church is burning.
      - They use the roads and police like everyone else.
      - The shop next door pays more rates because the church pays none.
    paths:
      - chain: religious tax exemptions | + push up | neighbours' tax bills | - squeeze | small businesses
        because: the cost of roads and fire crews is split among fewer payers
        starts: opposite
        ends: good
    impact: A struggling cafe pays for the street outside, and the far richer landowner next door pays nothing towards it.
    rebuttals:
      - kind: deny
        text: Every worshipper already pays for the roads and the fire brigade at home. Sitting together for an hour does not make them a new burden.
      - kind: outweigh
        text: A place of worship lends its hall, visits the sick and opens its doors in a flood. The town gets back far more than a bin collection.
    defence: Cinema-goers pay tax at home too, and the cinema still gets a bill. A building needs protecting whoever sits in it.
    question: When a cathedral catches fire, who pays the firefighters?
  - id: idle-land
    side: for
    label: hoarded land
    claim: Tax exemption lets religious bodies sit on valuable land that others need.
    principle: wealth-distribution/first
    paraphrases:
      - Empty churches take up prime sites in a housing crisis.
      - They hoard property because it costs nothing to hold.
      - A tax would make them sell what they don't use.
    paths:
      - chain: taxing religious institutions | + frees up | idle land | - eases | the housing shortage
        because: an empty site becomes too costly to hold on to
        starts: motion
        ends: bad
    impact: A religious body never dies, so its land is never inherited or divided. A site can stand locked for generations while families wait for homes.
    rebuttals:
      - kind: shrink
        text: Most religious land is under a graveyard or a protected building. Selling it would do almost nothing for housing.
      - kind: turn
        text: A forced sale goes to the highest bidder. The last hall open to everyone becomes luxury flats that local people cannot enter.
    defence: I am talking about the car parks, vacant plots and shuttered halls. An owner with a yearly bill soon finds a use for those.
    question: Why should it cost nothing to keep a city-centre site empty?
  - id: subsidised-bias
    side: for
    label: subsidising discrimination
    claim: Institutions that discriminate should not enjoy tax breaks.
    principle: religion/second
    paraphrases:
      - They won't ordain women or marry gay couples.
      - Why am I subsidising people who call me a sinner?
      - They're exempt from equality law and from tax as well.
    paths:
      - chain: religious tax exemptions | + subsidise | discrimination | - undermines | equal citizenship
        because: relief flows even to bodies that bar women from leadership
        starts: opposite
        ends: good
    impact: A gay couple must make up the taxes of an institution that would turn them away at the door.
    rebuttals:
      - kind: turn
        text: If the tax bill depends on approved beliefs, the government is fining doctrine. The next government will have its own list of views to punish.
      - kind: shrink
        text: Many congregations ordain women and marry gay couples. Your tax lands on them just as hard as on the ones that you object to.
    defence: They may believe what they like, and I would tax them all alike. Freedom to exclude people does not include a right to those people's money.
    question: Would you give tax relief to any other employer that kept its top jobs for men?
  - id: charity
    side: against
    label: help for the needy
    claim: Taxing religious institutions would take money from their work for the poor.
    principle: religion/first
    paraphrases:
      - Churches run food banks and shelters.
      - They save the government more than they would pay.
      - Mosques and temples already give back to the community.
      - It's the homeless who would end up paying this tax.
    paths:
      - chain: taxing religious institutions | - shrinks | community services | - relieve | poverty
        because: outreach is the first thing cut when fixed bills rise
        starts: motion
        ends: bad
      - chain: taxing religious institutions | - shuts down | volunteer projects | + protect | homeless people
        because: a night shelter cannot run once the hall is sold
        starts: motion
        ends: good
    impact: People who would never approach an official will walk into a church hall for a meal or a bed. They lose that first.
    example: The Salvation Army, which is a church, is a major provider of shelter for homeless people.
    rebuttals:
      - kind: deny
        text: Spending on food banks and shelters would be deductible, as it is for anyone. The tax falls on what is kept or spent on the institution itself.
      - kind: outweigh
        text: Religious help depends on where you live and on who is judged deserving. The same money in public services reaches everyone as of right.
    defence: A deduction for the soup does not pay the tax on the kitchen. If the building goes, everything that happened in it goes too.
    question: Where does the night shelter move to when its church is sold to pay the bill?
  - id: state-control
    side: against
    label: state power over worship
    claim: Taxing religion gives the state a weapon against religious freedom.
    principle: freedom-of-religion/first
    paraphrases:
      - The power to tax is the power to destroy.
      - Exemption is what keeps church and state separate.
      - Governments would audit the faiths they dislike.
      - People shouldn't have to pay in order to pray.
    paths:
      - chain: taxing religious institutions | + invites | state interference | - erodes | religious freedom
        because: officials gain the power to audit and seize places of worship
        starts: motion
        ends: good
      - chain: taxing religious institutions | - silences | outspoken clergy | + defend | human rights
        because: a sermon against the government can be answered with an audit
        starts: motion
        ends: good
    impact: An unpopular minority, or a preacher who criticises ministers, can be ruined by assessments without any ban being passed.
    example: The Soviet Union used crushing taxes on clergy and parishes to close churches.
    rebuttals:
      - kind: deny
        text: Newspapers pay ordinary taxes and the press is still free. A tax that applies to everyone at the same rate persecutes nobody.
      - kind: turn
        text: Exemption makes officials rule on what counts as a real religion, and lets them threaten to withdraw it. Taxing all alike takes that power away.
    defence: Rates can be equal while valuations and audits are not. A small mosque facing a hostile council cannot afford years of appeals.
    question: Would you trust the politician you like least with the power to audit every mosque and synagogue?
  - id: small-congregations
    side: against
    label: small congregations
    claim: A tax would close small congregations while rich ones survived.
    principle: the-vulnerable/second
    paraphrases:
      - Most parishes can barely keep the lights on.
      - Megachurches have accountants and village chapels don't.
      - Immigrant and minority faiths would be hit hardest.
      - Poor neighbourhoods would lose their only meeting place.
    paths:
      - chain: taxing religious institutions | - closes | small congregations | + sustain | community life
        because: property bills arrive however little is in the collection plate
        starts: motion
        ends: good
      - chain: taxing religious institutions | + favours | wealthy megachurches | - crowd out | neighbourhood worship
        because: only large operations can afford the accountants and the bills
        starts: motion
        ends: good
    impact: In a village or on a poor estate, the place of worship may be the last room where people can gather for free.
    rebuttals:
      - kind: deny
        text: A threshold can spare small congregations, just as it spares small businesses. Those with little income would pay little or nothing.
      - kind: shrink
        text: A congregation that cannot meet ordinary bills can share a building or hire a hall. Its neighbours should not have to fund a nearly empty one.
    defence: A poor congregation can sit on land that has become valuable around it. Any threshold high enough to save it leaves little for the tax to collect.
    question: How are twenty pensioners meant to pay the property tax on a city-centre church?
  - id: non-profit
    side: against
    label: treatment of non-profits
    claim: Religious institutions deserve the same exemption as other non-profit bodies.
    paraphrases:
      - Churches aren't businesses and have no shareholders.
      - Donations come from income that was already taxed.
      - We don't tax charities or museums, so why single out faith?
      - There's no profit there to tax.
    paths:
      - chain: taxing religious institutions | + creates | discrimination against believers | - undermines | state neutrality
        because: a humanist society stays exempt while the chapel next door pays
        starts: motion
        ends: good
    impact: People who pool their taxed wages for opera would pay nothing more, and people who pool them for prayer would pay again.
    rebuttals:
      - kind: deny
        text: Other charities earn exemption by benefiting the public. Worship mainly serves a body's own members, which makes it more like a private club.
      - kind: shrink
        text: Donations often attract tax relief, so that money was not taxed the first time. Nor were the rents and dividends that large religious bodies collect.
    defence: Services are open to anyone who walks in, free of charge, which is more than an opera house can say. Nobody takes a dividend from them.
    question: Would you tax a humanist society that met every Sunday to discuss how to live?
  - id: heritage
    side: against
    label: historic buildings
    claim: Taxing religious institutions would put historic buildings at risk.
    paraphrases:
      - Cathedrals cost a fortune to maintain.
      - Ancient churches would be sold to developers.
      - Congregations look after our heritage for free.
      - The state would end up paying for all those old roofs.
    paths:
      - chain: taxing religious institutions | - drains | repair funds | + preserve | cultural heritage
        because: the same donations must cover both the roof and the bill
        starts: motion
        ends: good
      - chain: taxing religious institutions | + forces | sales to developers | - end | public access
        because: an ancient building on a prime site attracts a huge bill
        starts: motion
        ends: good
    impact: Buildings that everyone enjoys are kept standing by a few worshippers. A medieval roof left to leak is soon past saving.
    rebuttals:
      - kind: deny
        text: Historic buildings can get relief for being historic, whoever owns them. That is no reason to exempt a modern auditorium or a share portfolio.
      - kind: shrink
        text: Only a small share of places of worship are treasures. The famous ones already draw on entry fees and public grants.
    defence: Heritage grants never stretch to all the ordinary old churches and temples. They survive because a solvent congregation uses them and clears the gutters.
    question: Who repairs a medieval church once its congregation hands back the keys?
  - id: political-claim
    side: against
    label: a stake in government
    claim: Taxing religious institutions would draw them deeper into politics.
    paraphrases:
      - No taxation without representation.
      - If churches pay in, they'll demand a say.
      - They'd be free to endorse candidates and fund campaigns.
      - Tax-exempt status is what keeps elections out of the pulpit.
    paths:
      - chain: taxing religious institutions | + unleashes | partisan preaching | + deepens | polarisation
        because: clergy no longer have an exemption to lose by backing candidates
        starts: motion
        ends: bad
      - chain: taxing religious institutions | + provokes | religious lobbying | - weakens | secular government
        because: every faith gains a stake in who writes the next budget
        starts: motion
        ends: good
    impact: Every budget becomes a religious battle, and parties bid for the largest faith at the expense of the smaller ones and of unbelievers.
    example: In the United States, a ban on campaigning for candidates was written into the terms of charitable tax exemption.
    rebuttals:
      - kind: shrink
        text: Religious bodies already lobby, mobilise voters and signal whom to support. They have the political voice now, without paying the tax.
      - kind: deny
        text: Paying tax buys no seat in government. Campaign finance limits would bind a church just as they bind a company.
    defence: Hints from the pulpit are a long way from a weekly rally with a collection for the candidate. Most congregations hold back today, and you would remove their reason to.
    question: Once a church pays tax, on what grounds do you tell it to stay out of elections?
  - id: taxed-twice
    side: against
    label: taxing gifts twice
    claim: Taxing religious institutions taxes worshippers twice on the same money.
    paraphrases:
      - The collection plate is money people already paid tax on.
      - It's a gift not income.
      - The bill just gets passed on to the congregation.
    paths:
      - chain: taxing religious institutions | + raises | the cost of worship | - burdens | poor believers
        because: a congregation has nobody to pass the bill to except its members
        starts: motion
        ends: good
    impact: There are no shareholders to absorb it. The tax is paid by the pensioner who puts her coins in the plate.
    rebuttals:
      - kind: deny
        text: All money is taxed again when it changes hands. I pay the barber out of taxed wages, and he still owes tax on it.
      - kind: turn
        text: In many countries a religious gift earns tax relief, and is then exempt when it arrives. Far from being taxed twice, it is never taxed at all.
    defence: The barber sells me something and keeps the profit. Worshippers are pooling their own money to keep their own roof up.
    question: If friends club together to hire a room, who has earned any income?
  - id: minority-faiths
    side: against
    label: minority faiths
    claim: A tax on religion would fall hardest on minority faiths.
    principle: freedom-of-religion/first
    paraphrases:
      - Mosques and temples don't have centuries of endowments.
      - Migrant congregations would be priced out of the city.
      - Guess which religions will get audited first.
    paths:
      - chain: taxing religious institutions | - weakens | migrant congregations | - ease | newcomers' isolation
        because: recent arrivals have mortgages to pay and no old endowments
        starts: motion
        ends: bad
    impact: For a new arrival, that building is where you find a room, a job and someone who speaks your language.
    rebuttals:
      - kind: turn
        text: Exemption gives the most to whoever owns the most, and that is the old majority church. A tax on wealth narrows the gap between faiths.
      - kind: deny
        text: A congregation with little property and no surplus would owe almost nothing. One published rate for every faith leaves no room to pick on any.
    defence: Minority congregations gather in cities, where even a shabby building is valued high. They are poor in everything except the thing that you would tax.
    question: If a town's only mosque cannot pay, will you send in the bailiffs?
  - id: little-revenue
    side: against
    label: how little it raises
    claim: Taxing religious institutions would raise very little money.
    paraphrases:
      - Most parishes barely break even.
      - There's no profit to tax.
      - How do you even value a cathedral?
    paths:
      - chain: taxing religious institutions | + triggers | costly valuation disputes | - waste | public money
        because: nobody can put a market price on a cathedral
        starts: motion
        ends: good
    impact: Volunteer treasurers would spend their evenings on returns, and officials their days checking them, to collect next to nothing.
    rebuttals:
      - kind: deny
        text: Some religious bodies hold vast portfolios of shares, farms and offices. Those are easy to value and well worth taxing.
      - kind: turn
        text: If most congregations would owe almost nothing, the tax is no threat to them. It would fall only on the ones with a fortune.
    defence: The few great funds mostly pay for clergy pensions and repairs, and they can afford advisers. You would process a mountain of returns for a trickle.
    question: What is the market value of a building that can never be sold or altered?
  - id: belonging
    side: against
    label: company and comfort
    claim: Worship itself is a public good that deserves tax relief.
    principle: religion/first
    paraphrases:
      - Churches give lonely people a community.
      - Faith gives people hope and moral guidance.
      - Who else is there for you at a funeral?
    paths:
      - chain: taxing religious institutions | - cuts back | pastoral care | - relieves | loneliness
        because: the tax comes out of the same purse as the minister's wage
        starts: motion
        ends: bad
    impact: For many old people, the weekly service is the one place where somebody would notice that they were missing.
    rebuttals:
      - kind: deny
        text: Pubs and cafes give lonely people company too, and they pay their taxes. Being good for your regulars does not earn an exemption.
      - kind: outweigh
        text: The comfort of worship goes to those who share the belief. The same money spent on social care would reach every lonely person in town.
    defence: A pub wants you only while you are buying. A congregation comes to your bedside when you have nothing to spend.
    question: Which public service will sit with a widow on the night that her husband dies?
  - id: threshold
    side: for
    answer_only: true
    label: sparing small congregations
    claim: Small congregations can be protected by a tax threshold.
    paraphrases:
      - I'd only tax the rich ones.
      - A poor parish with no surplus pays nothing.
      - Make it progressive so the village chapel is safe.
    rebuttals:
      - text: Even a congregation that owes nothing must hire someone to prove it, and an old building can put a penniless parish over the line. The rich ones will split into small trusts and slip under.
  - id: megachurches
    side: for
    answer_only: true
    label: preachers with private jets
    claim: Megachurch pastors live in luxury on untaxed money.
    paraphrases:
      - Televangelists buy private jets.
      - Look at Kenneth Copeland's mansion.
      - Prosperity preachers get rich off poor believers.
    rebuttals:
      - text: A preacher who spends the collection on himself can be pursued under existing charity and tax law. Go after him, and leave out the thousands of clergy who earn less than a teacher.
  - id: vast-wealth
    side: for
    answer_only: true
    label: the richest churches
    claim: The biggest religious bodies are rich enough to pay.
    paraphrases:
      - The Vatican is dripping with gold.
      - The Mormon church has a giant investment fund.
      - The Church of England owns billions in land.
    rebuttals:
      - text: Much of that wealth is buildings and art that cost money to keep, or funds that pay pensions. A tax written with the richest in mind still arrives at every back-street chapel.
  - id: same-law
    side: for
    answer_only: true
    label: one law for all
    claim: Paying ordinary taxes does not violate religious freedom.
    paraphrases:
      - Newspapers pay tax and the press is still free.
      - Nobody is stopping you from praying.
      - Churches follow fire codes so why not tax law?
    rebuttals:
      - text: A tax differs from other rules because it grows with every budget and ends in seizure of the building. A congregation has nothing to sell, so the bill is a charge on meeting to pray.
  - id: caesar
    side: for
    answer_only: true
    label: rendering unto Caesar
    claim: Religious teaching itself supports paying taxes.
    paraphrases:
      - Jesus said render unto Caesar.
      - They preach giving to the poor so let them pay up.
      - Isn't hoarding wealth supposed to be a sin?
    rebuttals:
      - text: Believers do pay their taxes, on every wage and every purchase. It is not for the state to interpret their scriptures and then send them a bill on the strength of it.
  - id: state-does-better
    side: for
    answer_only: true
    label: welfare without a sermon
    claim: The state helps the poor more fairly than religious charity does.
    paraphrases:
      - You shouldn't have to hear a sermon to get soup.
      - Church aid comes with strings attached.
      - Tax money reaches everyone whatever they believe.
    rebuttals:
      - text: Most religious food banks serve anyone who walks in, and many of their visitors were sent by the state. You can tax the money, but the volunteers do not come with it.
  - id: little-on-charity
    side: for
    answer_only: true
    label: where donations go
    claim: Most religious income goes on the institution and not on the needy.
    paraphrases:
      - Only a sliver reaches the poor.
      - It's spent on salaries, buildings and recruiting.
      - They're basically members' clubs.
    rebuttals:
      - text: The salary pays the person who visits the dying, and the building houses the food bank and the toddler group. The accounts call that overheads, but it is how the help is given.
  - id: register
    side: for
    answer_only: true
    label: registering as a charity
    claim: Religious bodies can set up separate charities for their good works.
    paraphrases:
      - Let them apply like any other non-profit.
      - The soup kitchen stays exempt and the preaching doesn't.
      - Just make them pass the same public benefit test.
    rebuttals:
      - text: The same kitchen, hall and minister serve the worshippers in the morning and the homeless at night. Dividing them up means officials deciding which hours of a priest's day are useful.
  - id: trading
    side: for
    answer_only: true
    label: religious businesses
    claim: Businesses owned by religious bodies compete unfairly with taxpaying firms.
    paraphrases:
      - They run hotels and bookshops tax free.
      - Italy let church guesthouses off property tax.
      - Their rental income should be taxed like any landlord's.
    rebuttals:
      - text: Many countries already tax a church's unrelated trading, and I am happy to. A hotel is a reason to tax the hotel, and tells us nothing about the place of worship.
  - id: secular-age
    side: for
    answer_only: true
    label: an outdated privilege
    claim: Religious tax exemption is a relic of a more religious age.
    paraphrases:
      - Hardly anyone goes to church now.
      - It dates from when the church ran schools and hospitals.
      - Society is secular so the privilege should go.
    rebuttals:
      - text: Few people go to the opera or the local museum, and we exempt those too. A faith that has become a minority has more need of protection, and less money to tax.
  - id: heritage-grants
    side: for
    answer_only: true
    label: grants for old buildings
    claim: Historic religious buildings can be protected by grants instead.
    paraphrases:
      - Fund the cathedral as heritage, not as religion.
      - Listed buildings can get their own relief.
      - Most churches are modern sheds with no historic value.
    rebuttals:
      - text: Then you would tax the volunteers who keep those buildings standing and make them apply to get it back. Grants are the first thing cut in a hard year, and the roof cannot wait.
  - id: scandals
    side: for
    answer_only: true
    label: abuse scandals
    claim: Institutions that covered up abuse have forfeited their tax privileges.
    paraphrases:
      - The church protected paedophile priests.
      - Why reward organisations with that record?
      - They hid assets from victims while paying no tax.
    rebuttals:
      - text: Those who hid abuse should be prosecuted and made to pay their victims. A tax sends that money to the treasury instead, and punishes every faith and congregation that did nothing wrong.
  - id: separation
    side: against
    answer_only: true
    label: separating church and state
    claim: Exemption is what keeps church and state separate.
    paraphrases:
      - The government should keep its hands off religion.
      - The wall of separation works both ways.
      - Tax them and you entangle the two.
    rebuttals:
      - text: Separation means that the state neither favours religion nor punishes it. A special exemption is a favour, and sending everyone the same bill takes no view of God at all.
  - id: few-bad
    side: against
    answer_only: true
    label: a few rich preachers
    claim: A few rich preachers do not justify taxing every congregation.
    paraphrases:
      - Most vicars are badly paid.
      - Megachurches are the exception.
      - Just prosecute the frauds.
    rebuttals:
      - text: A tax follows the money, so the modest congregation pays little and the rich preacher pays a lot. Without a tax return, we cannot even tell which is which.
  - id: not-subsidy
    side: against
    answer_only: true
    label: exemption and subsidy
    claim: Leaving religious bodies untaxed is not the same as subsidising them.
    paraphrases:
      - The government isn't giving them anything.
      - Atheists don't pay a penny to churches.
      - It's their own money to begin with.
    rebuttals:
      - text: Cancelling a bill leaves a church exactly as well off as sending it a cheque. Either way the roads still have to be paid for, and the rest of us cover its share.
  - id: clergy-pay
    side: against
    answer_only: true
    label: taxes already paid
    claim: Religious bodies already pay a good deal of tax.
    paraphrases:
      - Priests pay income tax on their salaries.
      - Their shops and businesses are taxed already.
      - They pay payroll taxes and VAT.
    rebuttals:
      - text: Every shop's staff pay income tax, and the shop still pays on its premises and its gains. It is that bill, on the institution's own wealth, that religion escapes.
  - id: audit-instead
    side: against
    answer_only: true
    label: open books without tax
    claim: Religious bodies can be made to open their books without being taxed.
    paraphrases:
      - Just make them file accounts like charities.
      - Give the charity regulator more power.
      - Transparency doesn't need a tax.
    rebuttals:
      - text: Published accounts would show us the fortune and leave it just as untaxed. Accounts also get checked properly only when an inspector has money to recover.
  - id: schools-hospitals
    side: against
    answer_only: true
    label: religious schools and hospitals
    claim: Religious schools and hospitals save the state more than a tax would raise.
    paraphrases:
      - Catholic hospitals treat millions.
      - The government would have to replace all those services.
      - The Salvation Army does it cheaper than the council.
    rebuttals:
      - text: A real hospital, school or shelter would keep its relief on the same terms as a secular one. That is no reason to exempt the share portfolio and the bishop's palace as well.
  - id: backlash
    side: against
    answer_only: true
    label: a backlash from believers
    claim: Believers would see a tax as an attack on their faith.
    paraphrases:
      - It would start a culture war.
      - This is just hostility to religion.
      - There would be mass protests and refusal to pay.
    rebuttals:
      - text: Every group that loses a privilege feels attacked at first. Many believers are also angry about rich ministries, and would welcome proof that their own pays its way.
  - id: dictators
    side: against
    answer_only: true
    label: taxes as persecution
    claim: Regimes have used taxes to crush religions that they disliked.
    paraphrases:
      - The Soviets taxed churches out of existence.
      - The power to tax is the power to destroy.
      - Look at how China squeezes believers.
    rebuttals:
      - text: Those regimes used special penalties, secret police and prisons. An ordinary rate that every shop also pays, with an appeal to an independent court, cannot be aimed at a faith.
  - id: giving-falls
    side: against
    answer_only: true
    label: a fall in giving
    claim: People would give less if their donations were taxed.
    paraphrases:
      - Nobody tithes so the government can take a cut.
      - Donations would dry up.
      - Religious people are the most generous and you'd put them off.
    rebuttals:
      - text: People give to their faith out of conviction, and did so long before tax relief existed. Gifts that go on to feed or house someone would still be untaxed.
  - id: avoidance
    side: against
    answer_only: true
    label: dodging the tax
    claim: Rich religious bodies would avoid the tax anyway.
    paraphrases:
      - They'll move the money to Rome.
      - They'd just relabel everything as charity.
      - Collections will go cash only and off the books.
    rebuttals:
      - text: A church cannot move its land abroad, and calling money charity means showing an inspector whom it helped. Companies try to dodge tax too, and we do not respond by exempting them.
  - id: corporations-first
    side: against
    answer_only: true
    label: taxing corporations first
    claim: The state should chase corporate tax dodgers before it taxes worship.
    paraphrases:
      - Go after Amazon, not the local church.
      - Billionaires avoid far more.
      - There are better places to find the money.
    rebuttals:
      - text: I would chase the corporations as well, and one does not delay the other. A company has to work at avoiding its tax, while a rich church is simply never asked.
  - id: representation
    side: against
    answer_only: true
    label: a claim to political power
    claim: Taxed religious bodies would be entitled to a say in government.
    paraphrases:
      - No taxation without representation.
      - If they pay they get to endorse candidates.
      - Do you really want bishops demanding something for their money?
    rebuttals:
      - text: Religious bodies already lobby on abortion, marriage and schools, and their members already vote. Paying tax buys a bakery no seat in government, and would buy a church none either.
