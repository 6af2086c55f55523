format: 1
id: arts-funding
motion: We should fund the arts with public money
topic_side: for
same: [We should subsidise the arts, We should subsidize the arts, The government should fund the arts, We support public funding of the arts, The state should subsidise artists, Taxpayers should fund the arts, We should publicly fund the arts, We should keep arts subsidies, Arts subsidies do more good than harm, We support government grants for the arts]
opposite: [We should abolish arts subsidies, We should end public funding of the arts, We oppose government funding of the arts, The arts should be left to the market]
author: model-written
points:
  - id: access
    side: for
    label: art for everyone
    claim: Public funding puts the arts within reach of people who are not rich.
    principle: subsidies/first
    paraphrases:
      - Subsidies keep tickets cheap and museums free.
      - Culture shouldn't be a luxury for the wealthy.
      - Small towns would have no theatre without grants.
      - Every child deserves to see a play or hear an orchestra.
    paths:
      - chain: arts subsidies | - lower | ticket prices | - limit | access to culture
        because: venues need not recover every cost at the door
        starts: topic
        ends: good
      - chain: arts subsidies | + fund | touring companies | + bring | culture to small towns
        because: a village hall can never sell enough seats to cover a visit
        starts: topic
        ends: good
    impact: The rich will have concerts whatever we decide. What is at stake is whether a child in a poor town ever sets foot in one.
    example: Visits to Britain's national museums rose sharply after the government paid to scrap their entry charges.
    rebuttals:
      - kind: deny
        text: Cheap seats mostly go to the graduates who would have come anyway. What keeps others away is habit and taste, which a discount does not change.
      - kind: shrink
        text: Art has never been cheaper to reach. Anyone with a phone has the world's music, films and books for little or nothing.
    defence: Habits are formed by school visits and touring shows, and those are just what grants pay for. A recording is no substitute for having a stage in your own town.
    question: How does a family on a low wage get to the theatre when each seat costs what it takes to stage the play?
  - id: experiment
    side: for
    label: room to take risks
    claim: Public grants let artists take risks that the market will not back.
    principle: art-and-commerce/second
    paraphrases:
      - Without funding we would get only sequels and safe musicals.
      - Great art often isn't profitable at first.
      - Experimental work can't survive on ticket sales.
      - Commercial hits are developed in subsidised theatres.
    paths:
      - chain: arts subsidies | + enable | artistic experiment | + enriches | culture
        because: a company can survive a bold show that fails
        starts: topic
        ends: good
      - chain: arts subsidies | - ease | commercial pressure | - stifles | original work
        because: a theatre need not fill every season with familiar titles
        starts: topic
        ends: good
    impact: Audiences cannot demand something that they have never seen. Somebody has to pay for the failures among which the next classic turns up.
    example: War Horse was developed at Britain's subsidised National Theatre before it became a worldwide hit.
    rebuttals:
      - kind: deny
        text: Jazz, rock and hip hop were all invented without an arts council. The daring work comes from outsiders, and grants arrive once it is respectable.
      - kind: turn
        text: Grants breed their own kind of caution. Artists learn what the panel likes and make that, with no audience to tell them it is dull.
    defence: You can invent a style of music in a garage. You cannot try out a new play or a symphony without a stage and weeks of wages, and investors want a known title.
    question: What investor would have backed a war story starring a puppet horse?
  - id: economy
    side: for
    label: the creative economy
    claim: Spending on the arts brings visitors and jobs to a town.
    principle: jobs-and-growth/first
    paraphrases:
      - Arts funding pays for itself through tourism.
      - Theatregoers spend money in restaurants and hotels.
      - A new gallery can regenerate a run-down city.
      - The creative industries are a huge employer and exporter.
    paths:
      - chain: arts subsidies | + attract | tourism | + creates | jobs
        because: people will travel a long way for a festival or gallery
        starts: topic
        ends: good
      - chain: arts subsidies | + revive | town centres | + sustain | local businesses
        because: an open theatre brings people onto the streets every evening
        starts: topic
        ends: good
    impact: The café owner and the taxi driver gain from a theatre that they may never enter. The box office cannot collect that value, so without a grant it is lost.
    example: The publicly funded Guggenheim Museum helped to turn industrial Bilbao into a tourist destination.
    rebuttals:
      - kind: deny
        text: Most of what a theatregoer spends would have been spent on another night out. Arts grants move trade from one street to another and call it growth.
      - kind: outweigh
        text: For each gallery that revives a city, others stand half empty. If jobs are the aim, transport or training would create them more reliably.
    defence: A visitor from abroad brings money that was not here before. Firms also settle where their staff want to live, and a town with no culture struggles to keep them.
    question: How many people would visit Edinburgh in August without its festivals?
  - id: heritage
    side: for
    label: keeping heritage alive
    claim: Public funding preserves a cultural heritage that ticket sales cannot sustain.
    principle: tradition/first
    paraphrases:
      - The arts are part of our national identity.
      - Orchestras, folk traditions and collections would disappear.
      - We owe it to future generations to pass our culture on.
      - Small languages would be swamped by Hollywood without support.
    paths:
      - chain: arts subsidies | + sustain | traditional skills | + preserve | cultural heritage
        because: masters can afford to keep performing and to train successors
        starts: topic
        ends: good
      - chain: arts subsidies | + maintain | museum collections | + preserve | national memory
        because: fragile objects need expert care even when nobody is visiting
        starts: topic
        ends: good
    impact: A performing tradition lives only in the people who practise it. Let one generation go untrained, and our grandchildren cannot buy it back at any price.
    example: Japan pays stipends to masters of its traditional arts so that their skills are handed on.
    rebuttals:
      - kind: deny
        text: A heritage that people love is kept up by members, amateurs and donors. One that survives only on grants has already stopped being their culture.
      - kind: turn
        text: Preserving the old forms swallows most of the budget. Officials freeze one version of the nation's culture, and the living kinds must compete against it.
    defence: Tastes come back, as they did for Bach and for folk song. The people who will treasure an art in a century cannot buy a ticket today, so someone must act for them.
    question: Should an art that has lasted centuries die because it had one unfashionable decade?
  - id: talent
    side: for
    label: artists without rich parents
    claim: Without public support, only people with family money can become artists.
    principle: wealth-distribution/first
    paraphrases:
      - Working-class talent needs grants to get started.
      - Young artists can't live on nothing while they learn their craft.
      - Funding gives diverse voices a chance.
      - Most stars began in a subsidised youth theatre or orchestra.
    paths:
      - chain: arts subsidies | + open up | creative careers | + promote | social mobility
        because: a beginner can pay the rent during the years before success
        starts: topic
        ends: good
      - chain: arts subsidies | - reduce | unpaid work | - shuts out | working-class artists
        because: a funded company can afford wages for its newest members
        starts: topic
        ends: good
    impact: Talent is born in every street. If only the comfortable can afford to use it, theirs are the only lives that get written about.
    example: J. K. Rowling received a Scottish Arts Council grant while she was a struggling single parent.
    rebuttals:
      - kind: deny
        text: Grants go to those who know how to write an application and whom to ask. That favours the very art school insiders who least need help.
      - kind: outweigh
        text: Plenty of people would love support while they chase a dream career. It is hard to see why a would-be sculptor deserves it more than a would-be shopkeeper.
    defence: A shopkeeper can take a business plan to a bank, and nobody lends against a first novel. An open grant scheme is far easier for an outsider to enter than a patron's dinner party.
    question: Who supports a gifted young actor whose parents cannot?
  - id: wellbeing
    side: for
    label: community and wellbeing
    claim: Publicly funded arts make people happier and less isolated.
    principle: mental-wellbeing/first
    paraphrases:
      - Art is good for mental health.
      - Choirs and local festivals bring communities together.
      - Drama and music projects keep young people out of trouble.
      - Life is about more than survival and the arts give it meaning.
    paths:
      - chain: arts subsidies | + fund | community projects | - reduce | loneliness
        because: a choir in a care home will never cover its costs
        starts: topic
        ends: bad
      - chain: arts subsidies | + provide | creative therapy | + improves | mental health
        because: musicians and painters can be paid to work on hospital wards
        starts: topic
        ends: good
    impact: For a widower or a teenager adrift, a weekly rehearsal may be the one place where they are expected and missed.
    rebuttals:
      - kind: shrink
        text: Community projects get the crumbs of an arts budget. The choir in the care home is being used to defend the bill for the opera house.
      - kind: deny
        text: What eases isolation is company, and a football club or a pub quiz gives that too. Amateur choirs have thrived for centuries without a grant.
    defence: We fund parks and sports grounds for just that reason, and not everyone can play football. The loneliest people are reached only when someone is paid to go to them.
    question: Who will run the music group on a dementia ward if it has to make a profit?
  - id: pipeline
    side: for
    label: the training ground for hits
    claim: Subsidised theatres and studios develop the talent that commercial entertainment lives on.
    paraphrases:
      - Film and TV stars all start in publicly funded theatre.
      - Grants are research and development for the creative industries.
      - Loads of West End hits began with public money.
    paths:
      - chain: arts subsidies | + develop | new talent | + feeds | the creative industries
        because: small stages can give unknown writers their first paid work
        starts: topic
        ends: good
    impact: Studios and producers hire people who are already good. Someone has to pay for the years in which they become so.
    example: War Horse began at the subsidised National Theatre and went on to the West End and Broadway.
    rebuttals:
      - kind: turn
        text: If film studios and producers live on that talent, they can pay to train it. You have the taxpayer carrying the flops while they keep the hits.
      - kind: deny
        text: Pop music and comedy find their stars in pubs and bedrooms, with hardly a grant in sight. Talent comes through wherever there is an audience.
    defence: No producer will pay to train an actor whom a rival can hire next week. Everyone waits for someone else to do it, so the state has to.
    question: Where would a playwright learn the craft if every first play had to make a profit?
  - id: children
    side: for
    label: children and the arts
    claim: Public arts funding gives children a creative education that they would otherwise miss.
    paraphrases:
      - Kids who learn music and drama do better at school.
      - Youth theatre builds confidence and keeps teenagers out of trouble.
      - Without grants there are no school visits or free instruments.
    paths:
      - chain: arts subsidies | + support | youth theatres and bands | + build | children's confidence
        because: tutors and instruments can be offered without charging parents
        starts: topic
        ends: good
    impact: A child who is failing at everything else may find one thing to be good at. That can change the whole of school for them.
    rebuttals:
      - kind: deny
        text: Teaching children music and drama is a job for the schools budget. It gives us no reason to pay for adults' evenings at the ballet.
      - kind: shrink
        text: Youth arts groups fill up with children whose parents would have paid for lessons anyway. The ones you want to reach seldom sign up.
    defence: A school cannot keep an orchestra or a theatre company in a cupboard. It borrows them, and they have to exist all year for that.
    question: How does a child find out that she is a cellist if nobody ever lends her a cello?
  - id: soft-power
    side: for
    label: reputation abroad
    claim: Funding the arts wins a country friends and influence abroad.
    paraphrases:
      - Culture is soft power.
      - South Korea backed its film and music and now the whole world watches.
      - Our orchestras and museums are our best ambassadors.
    paths:
      - chain: arts subsidies | + promote | our culture abroad | + builds | international goodwill
        because: grants cover the cost of foreign tours and translations
        starts: topic
        ends: good
    impact: People who grow up loving a country's films and books are readier to study there, trade with it and hear it out.
    example: France and Germany both pay for cultural institutes around the world.
    rebuttals:
      - kind: deny
        text: The culture that wins friends abroad is the kind that sells. The Beatles and Harry Potter did more for Britain than any official tour.
      - kind: shrink
        text: No government changes its vote or its tariffs because it enjoyed our ballet. Influence follows trade and arms.
    defence: A promoter counts only the tickets, while the goodwill goes to the whole country. That is why the country should pay a share.
    question: Why do so many hard-headed governments pay to send their artists abroad, if it gains them nothing?
  - id: own-stories
    side: for
    label: telling our own stories
    claim: Without public funding, local and minority voices are drowned out by global entertainment.
    paraphrases:
      - Everything would just be Hollywood and Netflix.
      - Nobody makes a profit on plays in Welsh or Maori.
      - Grants let small communities see themselves on stage and screen.
    paths:
      - chain: arts subsidies | + sustain | local storytelling | + strengthens | cultural identity
        because: a film for a small audience can still cover its costs
        starts: topic
        ends: good
    impact: A people that only ever watches other people's lives comes to think that its own are not worth telling.
    example: New Zealand's film commission helped to pay for Whale Rider.
    rebuttals:
      - kind: deny
        text: It has never been cheaper to record a song or a film in your own language and find its audience online. Small cultures no longer need a grant to be heard.
      - kind: turn
        text: Funding local voices means that officials decide who speaks for a community. Artists end up performing an identity to fit the form.
    defence: An import has already earned back its costs at home, so it can always undercut us. A small audience cannot match that, however keen it is.
    question: Which global studio is going to pay for a drama in Gaelic?
  - id: priorities
    side: against
    label: needs before arts
    claim: Money spent on the arts is needed more by hospitals, schools and housing.
    principle: subsidies/second
    paraphrases:
      - Art is a luxury when people are homeless.
      - We should pay for nurses before ballet dancers.
      - Government should stick to essential services.
      - We can't afford sculptures when budgets are this tight.
    paths:
      - chain: arts subsidies | - drain | public funds | + support | essential services
        because: galleries and care homes are paid from the same budget
        starts: topic
        ends: good
      - chain: arts subsidies | - squeeze | social care | + protects | frail elderly people
        because: a council cannot spend the same pound twice
        starts: topic
        ends: good
    impact: Someone who misses a play has a duller evening. Someone who misses a carer's visit does not get out of bed.
    rebuttals:
      - kind: shrink
        text: The arts take a sliver of public spending. Hand it all to the hospitals and they would use it up in days, while the theatres would be gone for good.
      - kind: outweigh
        text: There will always be one more medical need, so by that rule we could never have a park or a library. A country has to provide things worth staying well for.
    defence: A small share of a national budget is still a great many operations. Each would matter more to that patient than a cheaper ticket does to anyone.
    question: How would you explain a grant for a sculpture to someone waiting in pain for surgery?
  - id: regressive
    side: against
    label: subsidising the well-off
    claim: Arts subsidies make ordinary taxpayers pay for the pastimes of the well-off.
    principle: the-vulnerable/second
    paraphrases:
      - Opera and ballet audiences are rich enough to buy their own tickets.
      - Arts funding is elitist.
      - Most of the money goes to big institutions in the capital.
      - Cleaners are taxed so that bankers can have cheap seats.
    paths:
      - chain: arts subsidies | + fund | perks for the wealthy | + deepen | inequality
        because: grants go mostly to grand venues in the richest cities
        starts: topic
        ends: bad
      - chain: arts subsidies | + add to | the tax burden | - squeezes | poor households
        because: even people who never see an opera must pay towards it
        starts: topic
        ends: good
    impact: A shop worker pays full price for her own night out, and then pays part of her boss's. She may live hours from the venue that her taxes support.
    example: The Royal Opera House in London has long been among the largest recipients of England's arts grants.
    rebuttals:
      - kind: turn
        text: Remove the subsidy and the well-off will still go. It is the cheap seats, the school visits and the regional tours that disappear.
      - kind: shrink
        text: If too much goes to grand venues, move it to brass bands and town theatres. That is a quarrel about how to share out the arts budget, and assumes that we have one.
    defence: Funders have been promising to widen the audience for generations, and it has barely changed. The grand institutions have the connections to protect their share.
    question: Why should a football fan pay for her own ticket and for part of an opera lover's?
  - id: state-taste
    side: against
    label: political strings
    claim: State funding lets politicians and officials steer what artists make.
    principle: checks-on-power/first
    paraphrases:
      - Whoever pays the piper calls the tune.
      - Government money leads to censorship and propaganda.
      - Artists end up ticking boxes to win grants.
      - Art can't challenge power while it depends on the state.
    paths:
      - chain: arts subsidies | + encourage | conformity | - stifles | artistic freedom
        because: applicants learn which themes the funders want to see
        starts: topic
        ends: good
      - chain: arts subsidies | + invite | political interference | - silences | critical artists
        because: a minister can threaten the budget of any troublesome company
        starts: topic
        ends: good
    impact: Art is one of the few places where a society can hear what its rulers would rather it did not. That voice softens when the rent depends on an application.
    example: After rows over provocative works, the US Congress made its arts endowment take standards of decency into account.
    rebuttals:
      - kind: deny
        text: Independent councils keep ministers away from individual grants. Subsidised theatres attack the government of the day constantly.
      - kind: turn
        text: Take away public money and artists must please billionaires and corporate sponsors instead. Having one more source of funds makes it easier to refuse any of them.
    defence: Ministers appoint the council and set its priorities. There are many private patrons with many tastes, but only one state, and nearly every company needs its favour.
    question: How often does a grants panel fund art whose politics it detests?
  - id: own-taste
    side: against
    label: choosing our own art
    claim: People should decide for themselves which art their money supports.
    principle: freedom-of-choice/first
    paraphrases:
      - Why should I pay for art that I don't like?
      - Taste is subjective and bureaucrats have no business judging it.
      - Taxpayers are forced to fund work that offends them.
      - Let those who enjoy it buy the tickets.
    paths:
      - chain: arts subsidies | - override | personal taste | + shapes | a varied culture
        because: a committee spends the money that people would have spent themselves
        starts: topic
        ends: good
    impact: A subsidy takes money that someone would have spent on the music she loves, and gives it to the music that a committee thinks she ought to love.
    rebuttals:
      - kind: deny
        text: People do decide, when they elect governments that fund museums and theatres. Many who seldom go still want them there, and a ticket gives them no way to say so.
      - kind: outweigh
        text: Everyone pays for some shared things that they do not use, from swimming pools to libraries. A small loss of choice buys a far wider range of art to choose from.
    defence: We can agree on what makes a good road or a safe pool. There is no such test for a good poem, so a majority's taste has no claim on my wages.
    question: What makes a panel's taste better than that of the person who earned the money?
  - id: private-money
    side: against
    label: private patrons
    claim: Audiences and donors would support good art without the state.
    principle: big-government/second
    paraphrases:
      - Philanthropy and sponsorship can fill the gap.
      - If it is any good people will pay for it.
      - Artists can use crowdfunding now.
      - Great art was made long before government grants existed.
    paths:
      - chain: arts subsidies | - crowd out | private giving | + sustains | independent art
        because: donors assume that the state has the bill covered
        starts: topic
        ends: good
      - chain: arts subsidies | - discourage | fundraising | + builds | loyal supporters
        because: one grant application is less work than courting a thousand donors
        starts: topic
        ends: good
    impact: A theatre with thousands of supporters belongs to its town. One with a single public funder can be closed by a single budget.
    example: Glyndebourne runs its summer opera festival without public subsidy.
    rebuttals:
      - kind: shrink
        text: Donors give to famous institutions in rich cities, where their names will be seen. They do not rescue the youth theatre in a former mining town.
      - kind: deny
        text: Public grants draw private money in. Sponsors back companies that are already stable, and they leave when the core funding goes.
    defence: Mining towns built their own bands and halls by subscription before any arts council existed. Crowdfunding makes that easier now than it has ever been.
    question: If people value a theatre as much as you say, why would they not pay to keep it?
  - id: insular
    side: against
    label: ignoring the audience
    claim: Subsidies reward artists for making work that hardly anyone wants to see.
    principle: art-and-commerce/first
    paraphrases:
      - Grants prop up mediocre and pretentious art.
      - Funded companies get complacent because they needn't sell tickets.
      - Public money is wasted on plays in empty theatres.
      - The same insiders keep handing awards to each other.
    paths:
      - chain: arts subsidies | + breed | complacency | - lowers | artistic quality
        because: a company gets paid whether or not anybody comes
        starts: topic
        ends: good
      - chain: arts subsidies | + encourage | obscure work | - drives away | ordinary audiences
        because: artists set out to impress the experts on the panel
        starts: topic
        ends: good
    impact: Artists end up talking to each other, and the public concludes that serious art is not meant for them.
    example: A Dutch scheme that bought work from artists left the state with warehouses of unwanted art.
    rebuttals:
      - kind: deny
        text: A grant usually covers only part of a company's costs. It still has to fill seats, and it loses its funding if nobody comes.
      - kind: outweigh
        text: Some funded work flops, as most experiments do in science. A few pieces that last for generations are worth all those that close in a week.
    defence: Shakespeare and Dickens had to hold a paying crowd, and it made them better. When a subsidised show fails, the company can blame the public and apply again.
    question: How empty must a theatre be before you would stop its grant?
  - id: dependence
    side: against
    label: dependence on grants
    claim: Relying on grants leaves arts organisations at the mercy of the next budget.
    paraphrases:
      - One round of cuts and the whole theatre collapses.
      - Subsidy makes them dependent so they never learn to stand alone.
      - Arts money is the first thing to go when the government changes.
    paths:
      - chain: arts subsidies | + create | dependence on one funder | + leads to | sudden closures
        because: a company with a grant stops looking for other income
        starts: topic
        ends: bad
    impact: Actors and staff build their lives round a company, and a single letter from an official can end it.
    rebuttals:
      - kind: deny
        text: Most funded companies also live on tickets, bars and donors. The grant is the steady part that carries them through a bad season.
      - kind: turn
        text: If losing a grant can close a theatre, that is a reason to keep paying it. You would make certain the very thing that you warn of.
    defence: A theatre with thousands of supporters never loses them all on one morning. A theatre with one minister can.
    question: How secure is an orchestra that has to beat the hospitals in every budget?
  - id: insiders
    side: against
    label: grants for insiders
    claim: Arts grants go to well-connected applicants instead of the best artists.
    paraphrases:
      - It's a clique handing money to its friends.
      - You get funded for being good at filling in forms.
      - The same big names win every year and the bureaucracy eats the rest.
    paths:
      - chain: arts subsidies | + reward | well-connected insiders | - shut out | new talent
        because: panels favour familiar names and professionally written applications
        starts: topic
        ends: good
    impact: The gifted outsider with no contacts pays tax towards the career of a rival who has them.
    rebuttals:
      - kind: turn
        text: Take away grants and connections are all that is left. Anyone can send in an application, but few can get invited to dinner with a millionaire.
      - kind: deny
        text: Grant panels change their members, declare their interests and publish their awards. Where one has grown cosy, we can replace it.
    defence: There is no test for good art, so a panel falls back on reputation. New members come from the same small world and choose the same people.
    question: How does a teenager making music in a bedroom beat an opera house's fundraising department?
  - id: unfair-rivals
    side: against
    label: undercutting unfunded artists
    claim: Subsidised venues take audiences away from artists who get no grant.
    paraphrases:
      - How can an independent theatre compete with cheap state-backed tickets?
      - Subsidy distorts the market and picks winners.
      - The little gig venue pays tax to fund its own competitor.
    paths:
      - chain: arts subsidies | - undercut | independent venues | + sustain | grassroots culture
        because: a funded rival can sell its seats below cost
        starts: topic
        ends: good
    impact: The comedy club and the back-room stage risk their own money, and they lose their customers to someone who risks ours.
    rebuttals:
      - kind: turn
        text: Funded venues give people the habit of going out to see things. That is why commercial theatres cluster round them and do well.
      - kind: deny
        text: A subsidised string quartet is not competing with a comedy club. Grants go to work that the independents would never put on.
    defence: Funded theatres stage musicals and pantomimes too, and a family has only so many nights out. The cheap seat wins.
    question: Why should one theatre be taxed so that the theatre across the road can undercut it?
  - id: offence
    side: against
    label: paying for offensive art
    claim: Public arts funding forces people to pay for work that insults their beliefs.
    principle: freedom-of-choice/first
    paraphrases:
      - Why should a Christian pay for art that mocks his religion?
      - My taxes end up funding political propaganda that I hate.
      - Every shocking exhibit paid for by the state starts a culture war.
    paths:
      - chain: arts subsidies | + provoke | culture wars | - erode | public tolerance
        because: people resent being billed for attacks on their own faith
        starts: topic
        ends: good
    impact: I can walk past a work that I loathe and leave its maker in peace. Once I am made to pay for it, I am made to take part.
    example: In America, public grants linked to Andres Serrano and Robert Mapplethorpe set off years of political fighting.
    rebuttals:
      - kind: outweigh
        text: Everyone pays for something that offends them, as the pacifist pays for the army. A culture that upset nobody would have nothing to say.
      - kind: shrink
        text: Offensive works make headlines because they are so unusual. Most of the money goes on concerts, museums and children's shows.
    defence: We cannot each have our own army, but we can each have our own art. Here there is no need to force anyone.
    question: Would you happily fund a brilliant play that attacked everything you believe in?
  - id: tiny-share
    side: for
    answer_only: true
    label: a tiny budget
    claim: The arts take only a tiny share of public spending.
    paraphrases:
      - The whole arts budget would run the hospitals for a few days.
      - It's pennies per taxpayer.
      - We can afford both nurses and theatres so that is a false choice.
    rebuttals:
      - text: Every small budget is defended as too small to matter. Beside the health service it looks like nothing, but it would still pay for carers whom real people are waiting for.
  - id: arms-length
    side: for
    answer_only: true
    label: independent funding bodies
    claim: An independent arts council keeps politicians away from funding decisions.
    paraphrases:
      - Grants are given at arm's length.
      - Experts choose the projects, not ministers.
      - Funded theatres attack the government all the time and keep their money.
    rebuttals:
      - text: Ministers appoint the council's leaders and set its budget, so it knows what it can get away with. And so far as it is independent, it spends our money without answering to us.
  - id: donor-strings
    side: for
    answer_only: true
    label: the trouble with donors
    claim: Private donors are a fickle and self-interested source of arts money.
    paraphrases:
      - Do you want billionaires deciding what art gets made?
      - Oil firms and the Sacklers used galleries to clean up their names.
      - Philanthropy only goes to famous places and dries up in a recession.
    rebuttals:
      - text: There are thousands of donors with thousands of tastes, and an artist refused by one can try the next. There is only one state, and it cuts in hard times too.
  - id: for-its-own-sake
    side: for
    answer_only: true
    label: art beyond price
    claim: Art has a value that cannot be measured in ticket sales.
    paraphrases:
      - The arts are what make life worth living.
      - Not everything has to turn a profit.
      - A civilised country needs beauty as well as roads and drains.
    rebuttals:
      - text: Love, faith and friendship are beyond price too, and none of them needs a grants office. That art is precious does not show that the state should choose it.
  - id: like-parks
    side: for
    answer_only: true
    label: the comparison with parks
    claim: The arts are a public good, like parks and libraries.
    paraphrases:
      - We all pay for things that we don't personally use.
      - I don't drive but my taxes still build roads.
      - Everyone benefits from culture even if they never buy a ticket.
    rebuttals:
      - text: Anyone can walk into a park, and it would be hard to charge them. A concert has a door and a box office, so those who enjoy it can be asked to pay.
  - id: spread-it
    side: for
    answer_only: true
    label: sharing the money out
    claim: Arts funding can be directed to poorer areas and popular art forms.
    paraphrases:
      - It isn't all opera, it's brass bands and carnivals too.
      - I would move the money out of the capital.
      - Make cheap tickets and outreach a condition of every grant.
    rebuttals:
      - text: Funders have promised that for decades, and the grand houses still take the biggest cheques. They have the buildings to keep up and the friends to lobby for them.
  - id: always-patrons
    side: for
    answer_only: true
    label: the history of patronage
    claim: Great art has always depended on patrons outside the market.
    paraphrases:
      - Michelangelo was paid by the Pope.
      - Haydn and Bach lived off courts and churches.
      - The state is just the modern Medici.
    rebuttals:
      - text: Popes and princes bought art to glorify themselves, with money taken from people who had no say. Shakespeare and Dickens did rather well by selling to the public.
  - id: europe
    side: for
    answer_only: true
    label: the European example
    claim: Countries that fund the arts generously have the richest cultural life.
    paraphrases:
      - Look at Germany, with a theatre and orchestra in nearly every city.
      - France protects its cinema and it thrives.
      - Berlin and Vienna show what state support can do.
    rebuttals:
      - text: Those countries were famous for their art long before modern grants. America spends far less in subsidy, and gave the world jazz, Broadway and Hollywood.
  - id: pays-back
    side: for
    answer_only: true
    label: a return on the money
    claim: Public money for the arts comes back to the state in taxes.
    paraphrases:
      - Every pound invested returns several more.
      - There is a multiplier effect.
      - Arts funding pays for itself so it isn't really a cost.
    rebuttals:
      - text: Those sums count every meal that a theatregoer buys as though she would otherwise not have eaten. The money would have been spent and taxed somewhere else.
  - id: slow-fame
    side: for
    answer_only: true
    label: art ahead of its time
    claim: What sells today is a poor guide to what will last.
    paraphrases:
      - Van Gogh sold hardly anything while he was alive.
      - Popular doesn't mean good.
      - Plenty of masterpieces flopped when they first came out.
    rebuttals:
      - text: Official juries missed the geniuses too, and the Paris Salon turned away the Impressionists. A panel has no better view of the future than the public has.
  - id: others-subsidised
    side: for
    answer_only: true
    label: subsidies for other industries
    claim: We subsidise sport, farming and banks, so the arts deserve support too.
    paraphrases:
      - Nobody complains about the money for Olympic athletes.
      - Why single out artists when big business gets handouts?
      - We always find the cash for weapons and bailouts.
    rebuttals:
      - text: Each subsidy has to justify itself, and I would question several of those. A handout to a bank does not make a handout to a ballet company any wiser.
  - id: closures
    side: for
    answer_only: true
    label: venues that would close
    claim: Many theatres, orchestras and museums would close without public money.
    paraphrases:
      - Ticket sales can never cover a full orchestra.
      - In the pandemic only government help kept venues alive.
      - Once the local theatre shuts it's gone for good.
    rebuttals:
      - text: Some would merge or shrink, and those that people love would find backers, as Glyndebourne's festival has. Art has always outlived particular institutions.
  - id: no-judge
    side: against
    answer_only: true
    label: who judges art
    claim: Nobody can say objectively which art deserves public money.
    paraphrases:
      - Art is subjective so who decides?
      - Why opera and not heavy metal or video games?
      - One person's masterpiece is another's pile of bricks.
    rebuttals:
      - text: We judge research grants and public buildings without a formula too. Many panels backing many kinds of work will miss less than a box office that asks only what sells.
  - id: crowdfunding
    side: against
    answer_only: true
    label: crowdfunding and the internet
    claim: Artists can now fund themselves directly online.
    paraphrases:
      - Just use Patreon or Kickstarter.
      - Anyone can reach an audience on YouTube for free.
      - Crowdfunding has made arts councils obsolete.
    rebuttals:
      - text: Crowdfunding pays those who already have a following, and mostly for things that one person can make at home. It will not keep an orchestra playing or mend a museum's roof.
  - id: tax-breaks
    side: against
    answer_only: true
    label: tax relief instead
    claim: Tax relief for donors would support the arts better than grants.
    paraphrases:
      - Do it the American way with philanthropy and deductions.
      - The Met gets by on private gifts.
      - I'd give companies an incentive to sponsor culture instead.
    rebuttals:
      - text: Tax relief is public money too, only the rich decide where it goes. It builds splendid galleries where millionaires live and very little anywhere else.
  - id: art-survives
    side: against
    answer_only: true
    label: art without grants
    claim: People made great art long before there were arts grants.
    paraphrases:
      - Shakespeare ran a business and sold tickets.
      - Jazz and hip hop never needed a subsidy.
      - Real artists will create whether or not the state pays them.
    rebuttals:
      - text: Shakespeare's company had the king for a patron, and many a band came out of a free art school. You can name those who got through, but not those who had to give up.
  - id: real-job
    side: against
    answer_only: true
    label: artists earning a living
    claim: Artists should earn their living like everybody else.
    paraphrases:
      - If nobody buys your paintings get another job.
      - Why should a plumber pay for someone's hobby?
      - We don't prop up restaurants that have no customers.
    rebuttals:
      - text: A plumber can bill everyone who benefits from the work. A mural or a poem goes on giving to people who never pay, so we support it as we do science.
  - id: same-tourists
    side: against
    answer_only: true
    label: doubtful economic gains
    claim: The economic gains claimed for arts spending are exaggerated.
    paraphrases:
      - People would just spend that money on something else.
      - For every Bilbao there is an empty arts centre.
      - If it were really so profitable private investors would fund it.
    rebuttals:
      - text: The gains go to the hotels and cafes round a gallery, which is why no investor can collect them. For a town that had no visitors, that spending really is new.
  - id: still-empty
    side: against
    answer_only: true
    label: who uses cheap tickets
    claim: Cheap tickets do not bring poorer people into the arts.
    paraphrases:
      - Free museums just mean that the middle class goes more often.
      - Working people aren't staying away from ballet because of the price.
      - Decades of outreach and the audience looks exactly the same.
    rebuttals:
      - text: Price is one barrier among several, but it is enough by itself to keep a family out. Charge the full cost and you lose every poorer visitor who does come.
  - id: vouchers
    side: against
    answer_only: true
    label: culture vouchers
    claim: Any help should go to audiences instead of arts institutions.
    paraphrases:
      - Give young people a culture pass and let them choose.
      - Hand out vouchers to the poor instead of grants to theatres.
      - Subsidise the person, not the opera house.
    rebuttals:
      - text: A culture voucher is public money for the arts, so you have granted my principle. It is also no use in a town whose only theatre has shut.
  - id: hard-times
    side: against
    answer_only: true
    label: a luxury in hard times
    claim: A country in debt cannot afford luxuries like arts funding.
    paraphrases:
      - There's a cost of living crisis and you want to buy sculptures.
      - Fund culture once nobody needs a food bank.
      - Art is a want, not a need.
    rebuttals:
      - text: There will always be an unmet need, so waiting means never. Britain set up its Arts Council amid rationing and war debt, because people in hard times need more than food.
  - id: silly-projects
    side: against
    answer_only: true
    label: wasted grants
    claim: Arts grants are often wasted on absurd projects.
    paraphrases:
      - Taxpayers paid for a pile of bricks.
      - Look at the ugly sculptures that councils put on roundabouts.
      - So much funded modern art is pretentious rubbish.
    rebuttals:
      - text: Any fund that tries new things will back some duds, and the papers report only those. People mocked the Angel of the North, and now they would fight to keep it.
  - id: sport-instead
    side: against
    answer_only: true
    label: other routes to happiness
    claim: Other pastimes bring people together more cheaply than the arts.
    paraphrases:
      - A football club does more for wellbeing than a gallery.
      - If loneliness is the problem pay for counsellors and day centres.
      - Gardening makes people happy too and gets no grant.
    rebuttals:
      - text: We do pay for pitches and day centres, and rightly. Someone with dementia who cannot kick a ball or hold a conversation can often still sing.
  - id: keep-museums
    side: against
    answer_only: true
    label: museums but not new art
    claim: We can protect our heritage without paying living artists.
    paraphrases:
      - Keep the national museums and scrap the rest.
      - The National Trust looks after old treasures on membership fees.
      - Preserving the past is different from funding new plays.
    rebuttals:
      - text: Everything in those collections was new once, and somebody paid for it to be made. Look after only the old, and our own age will leave nothing to look after.
