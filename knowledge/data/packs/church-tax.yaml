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
        because: a return must declare what came in and where it went
        starts: motion
        ends: bad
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
    impact: A congregation that feeds the homeless and one that builds a grander hall get the same reward, so the relief buys the poor nothing.
    rebuttals:
      - kind: deny
        text: You cannot split the charity from the worship. The same hall, minister and weekly gathering produce the volunteers and the gifts.
      - kind: shrink
        text: Charity has never meant only feeding the poor. We exempt choirs and museums for enriching people's lives, and worship does at least as much.
    defence: Many religious bodies already run their aid work as a separate charity with its own accounts. The line is drawn every day.
    question: What does the public gain from a congregation that spends everything on itself?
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
    impact: Every budget becomes a religious battle, and parties bid for the largest faith at the expense of the smaller ones and of unbelievers.
    example: In the United States, a ban on campaigning for candidates was written into the terms of charitable tax exemption.
    rebuttals:
      - kind: shrink
        text: Religious bodies already lobby, mobilise voters and signal whom to support. They have the political voice now, without paying the tax.
      - kind: deny
        text: Paying tax buys no seat in government. Campaign finance limits would bind a church just as they bind a company.
    defence: Hints from the pulpit are a long way from a weekly rally with a collection for the candidate. Most congregations hold back today, and you would remove their reason to.
    question: Once a church pays tax, on what grounds do you tell it to stay out of elections?
