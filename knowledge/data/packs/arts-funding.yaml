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
    impact: For a widower or a teenager adrift, a weekly rehearsal may be the one place where they are expected and missed.
    rebuttals:
      - kind: shrink
        text: Community projects get the crumbs of an arts budget. The choir in the care home is being used to defend the bill for the opera house.
      - kind: deny
        text: What eases isolation is company, and a football club or a pub quiz gives that too. Amateur choirs have thrived for centuries without a grant.
    defence: We fund parks and sports grounds for just that reason, and not everyone can play football. The loneliest people are reached only when someone is paid to go to them.
    question: Who will run the music group on a dementia ward if it has to make a profit?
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
    impact: Artists end up talking to each other, and the public concludes that serious art is not meant for them.
    example: A Dutch scheme that bought work from artists left the state with warehouses of unwanted art.
    rebuttals:
      - kind: deny
        text: A grant usually covers only part of a company's costs. It still has to fill seats, and it loses its funding if nobody comes.
      - kind: outweigh
        text: Some funded work flops, as most experiments do in science. A few pieces that last for generations are worth all those that close in a week.
    defence: Shakespeare and Dickens had to hold a paying crowd, and it made them better. When a subsidised show fails, the company can blame the public and apply again.
    question: How empty must a theatre be before you would stop its grant?
