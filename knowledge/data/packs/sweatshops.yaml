format: 1
id: sweatshops
motion: We should boycott sweatshop goods
same: [We should boycott sweatshops, We should boycott goods made in sweatshops, We should boycott companies that use sweatshops, We should boycott brands that use sweatshop labour, Consumers should boycott sweatshop products, We should stop buying sweatshop goods, We should refuse to buy clothes made in sweatshops, It is wrong to buy sweatshop goods, We support boycotting sweatshops, Sweatshop boycotts do more good than harm]
opposite: [We should not boycott sweatshop goods, We oppose boycotting sweatshops, It is acceptable to buy sweatshop goods, Sweatshop boycotts do more harm than good]
topic_side: against
author: model-written
points:
  - id: complicity
    side: for
    label: paying for exploitation
    claim: Buying sweatshop goods makes us complicit in exploitation.
    principle: ends-and-means/second
    paraphrases:
      - It is wrong to profit from other people's suffering.
      - Every purchase funds the abuse.
      - A cheap shirt isn't worth someone's dignity.
      - We would never accept those conditions for workers here.
    impact: The saving at the till was taken out of somebody's sleep and health. Distance does not make it any more ours to take.
    rebuttals:
      - kind: turn
        text: Refusing to buy keeps your hands clean and leaves the worker with less. It is a strange morality that feels better by making her poorer.
      - kind: deny
        text: The shopper neither set those conditions nor can see them. The guilt belongs to the owners who break the law and the officials who let them.
    defence: Someone's desperation does not entitle us to take advantage of it. Once we know how a thing is made, paying for more is placing the order.
    question: Would you buy that shirt if it were made in the same way at the end of your street?
  - id: pressure
    side: for
    label: pressure on brands
    claim: Boycotts make brands improve conditions by threatening their sales.
    principle: corporate-responsibility/first
    paraphrases:
      - Companies only listen when it hits their profits.
      - Consumer pressure forced Nike to clean up.
      - We can vote with our wallets.
      - A damaged reputation makes firms police their suppliers.
    paths:
      - chain: sweatshop boycotts | + increase | pressure on brands | + improves | working conditions
        because: a label's value depends on people being proud to wear it
        starts: motion
        ends: good
    impact: One big brand sets the terms for hundreds of factories. Change its sums and you reach workers whom no local inspector ever visits.
    example: After years of boycotts and protests, Nike tightened its labour rules and published a list of its factories.
    rebuttals:
      - kind: turn
        text: A frightened brand's quickest fix is to drop the factory. Its reputation recovers, and the workers lose their jobs.
      - kind: shrink
        text: Boycotts reach only famous labels, and only while the story lasts. They respond with a code of conduct while the work moves to hidden subcontractors.
    defence: A brand still needs its clothes made, and leaving does not end the boycott. The demand is that it stay and put the factory right.
    question: Why would a brand spend anything on its workers if we buy from it regardless?
  - id: safety
    side: for
    label: deadly factories
    claim: Sweatshop orders keep people working in factories that maim and kill.
    paraphrases:
      - Workers die in fires behind locked doors.
      - Remember the Rana Plaza collapse.
      - People breathe toxic fumes and use unguarded machines.
      - Owners skip safety to meet our prices and deadlines.
    paths:
      - chain: buying sweatshop goods | + rewards | unsafe factories | + cause | workplace deaths
        because: the order goes to whoever spends least on the building
        starts: opposite
        ends: bad
    impact: A worker can weigh up a low wage. She cannot know that the beams are cracked or that the fire exit will be locked.
    example: The Rana Plaza building in Bangladesh collapsed on garment workers who had been ordered back inside after cracks appeared.
    rebuttals:
      - kind: turn
        text: Take away the orders and those workers go to brick kilns, mines and scrapyards. They are more dangerous still, and no foreign buyer is watching.
      - kind: deny
        text: Losing orders does not make a factory safe. After Rana Plaza, repairs came from brands that stayed and signed up to binding inspections.
    defence: Brands signed up to inspections because they feared losing their customers. Warnings and earlier fires had not been enough.
    question: What makes an owner pay for a fire escape, if the factory without one wins the order?
  - id: children
    side: for
    label: child and forced labour
    claim: Buying from sweatshops makes child labour and forced labour profitable.
    principle: the-vulnerable/first
    paraphrases:
      - Kids are sewing our clothes when they should be in school.
      - Some of this is modern slavery.
      - Workers have their passports taken and cannot leave.
      - People are trapped in those factories by debt.
    paths:
      - chain: buying sweatshop goods | + sustains | child labour | - disrupts | education
        because: the cheapest suppliers hire those least able to refuse
        starts: opposite
        ends: good
    impact: A child at a machine, or a migrant whose passport is in the boss's safe, never chose this job over anything.
    example: Uzbekistan ended its system of forced and child labour in the cotton harvest after a long international boycott.
    rebuttals:
      - kind: turn
        text: Children work because their families are poor. Cut off the parents' factory wages and more children will be sent out to earn.
      - kind: shrink
        text: Most sweatshop workers are adults who applied for the job. Forced labour is a crime to be tackled with prosecutions and seizures, without punishing all the rest.
    defence: Children are hired because they are cheaper than their parents. When buyers refuse their work, the job goes to an adult at an adult's wage.
    question: Who is helped by buying from a factory that its workers are not allowed to leave?
  - id: ethical-rivals
    side: for
    label: backing decent factories
    claim: A boycott moves our money to factories that treat workers decently.
    paraphrases:
      - Buy fair trade and the ethical producers will grow.
      - Good employers are being undercut by abusive ones.
      - It stops the race to the bottom.
      - The jobs don't vanish because we still need clothes.
    paths:
      - chain: sweatshop boycotts | + reward | responsible employers | + provide | decent jobs
        because: shoppers still need clothes and must buy them somewhere
        starts: motion
        ends: good
    impact: An owner in the same city who pays overtime and allows a union can finally win orders, and the rest have a reason to copy.
    rebuttals:
      - kind: deny
        text: Shoppers who want to be sure buy second-hand, or from richer countries with more machines. The money rarely reaches a better factory in the same poor town.
      - kind: shrink
        text: Certified factories serve a small market of well-off customers. They cannot take on more than a sliver of the people who would be laid off.
    defence: Decent factories already exist in poor countries, and still have the advantage of low costs. They are few because so few buyers insist on them.
    question: How does a decent factory survive if we keep buying from the one that undercuts it?
  - id: living-wage
    side: for
    label: poverty wages
    claim: We should refuse brands that could easily pay a living wage but do not.
    principle: workers-rights/first
    paraphrases:
      - Workers get pennies while the companies make billions.
      - Fair pay would add almost nothing to the price.
      - People work endless shifts and still can't feed their families.
      - We should stand with workers who get sacked for demanding more.
    paths:
      - chain: buying sweatshop goods | + rewards | wage suppression | + perpetuates | poverty
        because: suppliers win contracts by squeezing staff and breaking unions
        starts: opposite
        ends: bad
    impact: The sewing is a tiny part of a garment's price. A sum that the shopper would hardly notice decides whether a worker's children eat properly.
    rebuttals:
      - kind: deny
        text: Wages are set by local suppliers on thin margins, according to what other jobs nearby pay. They rise when more factories compete for workers, which takes more orders.
      - kind: turn
        text: Low costs are the reason that the work went to a poor country. Insist on much higher wages and it moves to a richer one with better ports and machines.
    defence: Those margins are thin because the brands make them so. A living wage in a poor country would still be far below the cost of sewing anywhere rich.
    question: If a few coins on a shirt would pay a living wage, what is the excuse for not paying it?
  - id: lost-jobs
    side: against
    label: the workers' alternatives
    claim: A boycott costs poor workers the best job that they can get.
    principle: sanctions/second
    paraphrases:
      - A bad job is better than no job.
      - If the factory closes they end up scavenging or back on the farm.
      - Boycotts hurt the very people they are meant to help.
      - People queue for that work because everything else pays less.
    paths:
      - chain: sweatshop boycotts | - destroy | factory jobs | - relieve | poverty
        because: an owner with cancelled orders sends the machinists home
        starts: motion
        ends: bad
    impact: There is no unemployment benefit waiting for them. A lost wage means missed meals, and children taken out of school.
    example: When brands cancelled orders in the pandemic, garment workers across Asia were sent home without pay.
    rebuttals:
      - kind: deny
        text: People who boycott a sweatshop still buy clothes, so someone is still hired to make them. The work shifts to better factories, and bad ones reform to win it back.
      - kind: outweigh
        text: Some jobs may be lost for a time. The same warning was given against every factory law, and heeding it would have left each new generation in the same conditions.
    defence: The new order may go to another country, and the dismissed worker cannot follow it. She bears the risk of your plan without having been asked.
    question: What does a worker live on while she waits for your boycott to succeed?
  - id: development
    side: against
    label: the way out of poverty
    claim: Low-wage export factories are how poor countries begin to grow rich.
    principle: globalisation/first
    paraphrases:
      - Sweatshops are the first rung on the development ladder.
      - South Korea and Taiwan started out this way.
      - Cheap labour is the one advantage those economies have.
      - A boycott scares off the investment that raises wages over time.
    paths:
      - chain: sweatshop boycotts | - deter | foreign investment | + drives | economic development
        because: brands avoid any country that might bring them bad headlines
        starts: motion
        ends: good
    impact: Those factories bring ports, power and skills, and better industries follow. Turn them away and a whole country stays poor for longer.
    example: South Korea and Taiwan exported cheap clothes and toys before they moved on to advanced industries.
    rebuttals:
      - kind: deny
        text: It is manufacturing that develops a country, and abuse adds nothing to it. No economy grew because the fire doors were locked.
      - kind: shrink
        text: Growth does not improve factories by itself. Some countries have sewn cheap clothes for decades, and conditions changed only when people applied pressure.
    defence: A country with bad roads and weak inspectors cannot guarantee spotless factories on the first day. Demand that, and investors go somewhere already richer.
    question: What should a poor country sell, if we refuse the only things that it can yet make?
  - id: women
    side: against
    label: women's own wages
    claim: Boycotts threaten the factory wages that give many young women their independence.
    paraphrases:
      - Garment work is often a woman's first income of her own.
      - Factory jobs let girls put off early marriage.
      - Earning money gives women a say in the family.
      - Without that work they go back to the village or domestic service.
    paths:
      - chain: sweatshop boycotts | - reduce | women's employment | + builds | financial independence
        because: the clothing lines that lose orders are largely staffed by women
        starts: motion
        ends: good
    impact: A daughter who earns can refuse a marriage, leave a violent home or keep her sister in school.
    example: Bangladesh's garment industry brought great numbers of women into paid work for the first time.
    rebuttals:
      - kind: deny
        text: A woman who is harassed by her supervisor, forced into overtime and sacked when pregnant is not independent. She has a different master.
      - kind: turn
        text: Those same women have led strikes for better pay and safety. Customers who are ready to walk away give them the power to win.
    defence: They strike to improve those jobs, and seldom ask us to stop buying. They know both the factory and the village, and they keep choosing the factory.
    question: Where else will a young woman with little schooling earn a wage of her own?
  - id: engage
    side: against
    label: reforming the factories
    claim: Binding rules and unions improve factories more than walking away does.
    principle: engagement/first
    paraphrases:
      - We should push for labour laws and inspections instead.
      - Brands that stay have leverage over their suppliers.
      - Support the local unions rather than boycotting.
      - This is a job for governments and not for shoppers.
    paths:
      - chain: staying with suppliers | + enables | factory inspections | + improve | working conditions
        because: an owner opens the doors to a customer worth keeping
        starts: opposite
        ends: good
    impact: The worker keeps her wage and gets a safer workplace. A factory that has lost its foreign buyers answers to nobody.
    example: Under the Bangladesh Accord, brands and unions agreed to binding inspections, and many factories were repaired.
    rebuttals:
      - kind: turn
        text: Brands sign binding agreements when they fear losing customers. Promise to keep buying and you take away the unions' strongest threat.
      - kind: deny
        text: Many of these countries already have labour laws, and ignore them to keep the orders. Organisers are sacked or jailed, so waiting for local reform means waiting indefinitely.
    defence: We can make brands legally liable at home for what happens in their supply chains. That pressure lasts after shoppers lose interest, and cancels nobody's job.
    question: What influence do you have over a factory once you are no longer its customer?
  - id: untraceable
    side: against
    label: hidden supply chains
    claim: Shoppers cannot tell which goods really come from sweatshops.
    paraphrases:
      - Supply chains are too complicated to trace.
      - Ethical labels are often just marketing.
      - The work simply moves to hidden subcontractors.
      - Expensive brands use the same factories as cheap ones.
    paths:
      - chain: sweatshop boycotts | + encourage | supply chain secrecy | - hinders | factory inspections
        because: a brand that admits a problem loses sales to one that hides it
        starts: motion
        ends: good
    impact: The boycott hits whichever firm was in the news, and the money goes to a rival that may be worse.
    rebuttals:
      - kind: shrink
        text: We need not trace every thread to avoid the worst offenders. Unions and campaigners already name them.
      - kind: turn
        text: Supply chains are murky because ignorance costs brands nothing. Refuse those that will not name their factories, and they will soon find out where their clothes are made.
    defence: The factory on the list passes its rush orders to one that is not. If professional auditors are fooled, a shopper with a label has no chance.
    question: Can you say who made the parts of your phone, and in what conditions?
  - id: affordability
    side: against
    label: shoppers on tight budgets
    claim: Poor families cannot afford to boycott cheap goods.
    principle: the-vulnerable/second
    paraphrases:
      - Ethical shopping is a luxury for the rich.
      - Fair trade clothes cost far too much.
      - Parents on low incomes need cheap shoes and uniforms.
      - It shames people who have no other option.
    paths:
      - chain: boycotting sweatshop goods | + raises | living costs | - strain | household budgets
        because: certified brands charge far more than discount shops
        starts: motion
        ends: good
    impact: A parent buying school shoes is made to feel guilty for an industry's sins. A boycott that most people cannot join also changes very little.
    rebuttals:
      - kind: shrink
        text: Nobody asks a family to go without shoes. Much cheap fashion is bought by people with full wardrobes, and they can buy less or buy second-hand.
      - kind: outweigh
        text: Paying more for clothes is a real cost. It is a smaller one than the injuries and hunger of the far poorer people who make them.
    defence: Second-hand shopping takes time and luck, and children outgrow things every few months. The brands that you are trying to move depend on the very customers who cannot leave.
    question: Where should a parent on the minimum wage buy a winter coat?
