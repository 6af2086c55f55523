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
    paths:
      - chain: buying sweatshop goods | + funds | abusive employers | + inflict | daily misery
        because: part of every price goes to the owner who locks the doors
        starts: opposite
        ends: bad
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
      - chain: sweatshop boycotts | + alarm | shareholders | + force | company reform
        because: a tainted name threatens years of future profit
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
      - chain: sweatshop boycotts | + prompt | safety agreements | - prevent | factory fires
        because: no brand can afford to have its label found in the ashes
        starts: motion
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
      - chain: buying sweatshop goods | + rewards | debt bondage | + causes | years of misery
        because: a worker who owes the recruiter money can be paid almost nothing
        starts: opposite
        ends: bad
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
      - chain: sweatshop boycotts | + expand | fair trade | + raises | workers' incomes
        because: shops stock more of whatever their customers switch to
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
      - chain: buying sweatshop goods | + sustains | endless overtime | - ruins | workers' health
        because: the basic pay is too low to cover food and rent
        starts: opposite
        ends: good
    impact: The sewing is a tiny part of a garment's price. A sum that the shopper would hardly notice decides whether a worker's children eat properly.
    rebuttals:
      - kind: deny
        text: Wages are set by local suppliers on thin margins, according to what other jobs nearby pay. They rise when more factories compete for workers, which takes more orders.
      - kind: turn
        text: Low costs are the reason that the work went to a poor country. Insist on much higher wages and it moves to a richer one with better ports and machines.
    defence: Those margins are thin because the brands make them so. A living wage in a poor country would still be far below the cost of sewing anywhere rich.
    question: If a few coins on a shirt would pay a living wage, what is the excuse for not paying it?
  - id: throwaway
    side: for
    label: throwaway fashion
    claim: Boycotting sweatshop goods cuts the pollution of throwaway fashion.
    paraphrases:
      - The same factories dump dye into rivers.
      - Shein hauls end up in landfill.
      - Fast fashion is wrecking the planet as well as the workers.
    paths:
      - chain: buying sweatshop goods | + rewards | polluting factories | - poison | local rivers
        because: an owner who skimps on wages also skimps on treating waste
        starts: opposite
        ends: good
    impact: The seamstress goes home to drink the water that her factory fouled. All that is for a top which is worn twice.
    rebuttals:
      - kind: deny
        text: A boycott over wages does not clean a river. A shirt from a well-paid worker needs the same cotton and dye, so pollution calls for its own laws.
      - kind: outweigh
        text: If the plan is for us to buy far fewer clothes, it is a plan for far fewer jobs. The poorest workers would be paying for our green conscience.
    defence: The filth and the low pay have one cause, which is a price too low to do anything properly. Fewer and better clothes can pay the same workers more.
    question: How can a shirt cost less than a sandwich unless somebody else is paying for it?
  - id: solidarity
    side: for
    label: backing the workers' unions
    claim: A boycott gives power to workers who are punished for organising.
    principle: workers-rights/first
    paraphrases:
      - Union leaders there get beaten and sacked.
      - They can't strike so we have to act for them.
      - It's solidarity with garment workers who are fighting back.
    paths:
      - chain: sweatshop boycotts | + protect | union organisers | + win | decent wages
        because: sacking an activist starts to cost the owner his foreign orders
        starts: motion
        ends: good
    impact: An owner can replace any machinist by lunchtime. He cannot replace his customers, so our refusal is the one threat that she can borrow.
    example: Russell Athletic rehired sacked union workers in Honduras after universities cancelled their contracts.
    rebuttals:
      - kind: deny
        text: Garment unions usually ask us to keep buying and to press the brands. A boycott that they did not call is hardly solidarity.
      - kind: turn
        text: When orders fall, the union members are the first to be laid off. Nobody can bargain hard in a factory with no work.
    defence: Unions can be prosecuted for calling a boycott, so silence is not refusal. And the pressure that they ask for works only if the brand believes that we might walk away.
    question: What does a brand have to fear from a union if its customers will buy whatever happens?
  - id: new-laws
    side: for
    label: from boycott to law
    claim: Boycotts build the public pressure that gets laws passed.
    principle: corporate-responsibility/first
    paraphrases:
      - They raise awareness.
      - Politicians only act when consumers show they care.
      - Supply chain laws came out of campaigns like this.
    paths:
      - chain: sweatshop boycotts | + spur | supply chain laws | - curb | forced labour
        because: politicians see that voters care enough to change their shopping
        starts: motion
        ends: bad
    impact: Garment workers have no vote in the countries where the brands are based. A boycott puts their case on our news, and then before our lawmakers.
    example: British campaigners boycotted slave-grown sugar on the way to abolishing the slave trade.
    rebuttals:
      - kind: turn
        text: Shopping differently lets people feel that they have done their part. The energy goes into choosing trainers, and the law is left as it was.
      - kind: deny
        text: Supply chain laws came from disasters, journalists and unions. We can campaign for them without first cancelling anybody's job.
    defence: The people who boycott are the same ones who sign, march and write. And a brand that is losing sales starts asking for rules to bind its rivals.
    question: Why would a minister act on something that shoppers show they do not mind?
  - id: harassment
    side: for
    label: abuse on the factory floor
    claim: Sweatshop orders fund the abuse of women on the factory floor.
    principle: the-vulnerable/first
    paraphrases:
      - Supervisors hit and grope the workers.
      - Women get fired for being pregnant.
      - They aren't even allowed toilet breaks.
    paths:
      - chain: buying sweatshop goods | + sustains | impossible production targets | + provoke | abuse by supervisors
        because: brands compete on how fast and cheaply they can restock
        starts: opposite
        ends: bad
    impact: These jobs are praised for freeing young women. A woman who must put up with her supervisor's hands in order to keep one is not free.
    rebuttals:
      - kind: turn
        text: A woman who loses the factory job goes into domestic service or the street trade, where abuse is worse and nobody is watching. You would remove her from the one workplace that has inspectors.
      - kind: deny
        text: Harassment is stopped by complaint lines, unions and sacking the culprit. A fall in sales tells the factory nothing about which supervisor to dismiss.
    defence: Brands sign up to those complaint systems when their name is in danger. The threat to sales is what gets the supervisor sacked.
    question: How much abuse may a job include before you would stop paying for it?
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
      - chain: sweatshop boycotts | - cut off | money sent home | - prevents | village hunger
        because: one machinist often supports parents and siblings in the countryside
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
      - chain: sweatshop boycotts | - reduce | export earnings | + pay for | roads and schools
        because: clothing is the main thing that some poor countries sell abroad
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
      - chain: sweatshop boycotts | - close off | paid work for women | - delays | early marriage
        because: few other employers will hire a village girl with little schooling
        starts: motion
        ends: bad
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
      - chain: sweatshop boycotts | - weaken | garment unions | + win | pay rises
        because: workers dare not make demands while orders are falling
        starts: motion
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
      - chain: sweatshop boycotts | - hurt | decent factories | + provide | good jobs
        because: shoppers can only go by the country on the label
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
      - chain: sweatshop boycotts | + spread | snobbery about cheap clothes | - hurts | poor families
        because: only the well-off can pay for a label that signals virtue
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
  - id: worse-work
    side: against
    label: where the children go
    claim: Children pushed out of export factories end up in worse work.
    principle: sanctions/second
    paraphrases:
      - They don't go to school, they go to the brickyard.
      - The Harkin bill put Bangladeshi kids on the streets.
      - The family still needs the money so they scavenge instead.
    paths:
      - chain: sweatshop boycotts | + expand | backstreet work | - endangers | poor children
        because: a dismissed child still has to bring money home
        starts: motion
        ends: good
    impact: The family is as hungry as before, and the child is now where no foreign buyer will ever look. We have cleaned our label and harmed her.
    example: When America threatened to bar goods made by children, Bangladeshi factories dismissed them and many found worse work.
    rebuttals:
      - kind: deny
        text: That same pressure produced a deal to send dismissed children to school with a stipend. Make that the boycott's demand, and they have somewhere to go.
      - kind: turn
        text: Children are hired because they undercut adults. Take them out of the factories and their parents' wages rise, which is what ends child labour.
    defence: The schooling came late and missed many who had already gone. A frightened owner sacks first, and no shopper can make him do anything else.
    question: Who feeds that child in the week after your boycott succeeds?
  - id: no-staying-power
    side: against
    label: boycotts that fizzle out
    claim: Consumer boycotts are too small and brief to change a brand.
    paraphrases:
      - People forget in a week.
      - Shein keeps growing after every scandal.
      - Everyone says they care and then buys the cheapest thing.
    paths:
      - chain: sweatshop boycotts | - use up | campaigners' energy | + drives | legal reform
        because: millions of shoppers must be persuaded again at every purchase
        starts: motion
        ends: good
    impact: The brand waits for the news to move on, and learns that outrage is harmless. The effort could have gone into a law that works while nobody is watching.
    rebuttals:
      - kind: deny
        text: A boycott need not empty the shops. A small loss of young customers frightens investors and sponsors, which is how Nike was made to change.
      - kind: outweigh
        text: A weak boycott costs little and at least keeps my own money out of it. That others go on buying is a reason to persuade them.
    defence: Nike is still the example after decades, and the industry has grown faster and cheaper since. The worst sellers now have no reputation to lose.
    question: If boycotts work, why do the most criticised brands keep breaking sales records?
  - id: ethics-washing
    side: against
    label: ethical labels
    claim: Boycotts reward ethical marketing rather than real change.
    paraphrases:
      - Brands just slap on a conscious label.
      - Audits are faked and workers are coached.
      - Expensive brands use the same factories anyway.
    paths:
      - chain: sweatshop boycotts | + encourage | sham audits | - undermine | real inspections
        because: a certificate wins back shoppers more cheaply than a pay rise
        starts: motion
        ends: good
    impact: The shopper pays extra and stops worrying, while the machinist's day is unchanged. Now there is a document to say that she has no complaint.
    example: Factories in the Rana Plaza building had been audited before it collapsed.
    rebuttals:
      - kind: deny
        text: Independent monitors interview workers away from the factory and publish what they find. A brand caught lying suffers more than one that said nothing.
      - kind: turn
        text: A brand that makes an ethical promise can be sued and shamed for breaking it. Without the threat of a boycott it would not even have to pretend.
    defence: A few monitors cannot cover a whole world of workshops, and the adverts reach far more people than their reports. Pretending stays the cheaper course.
    question: How would you know that the dearer shirt paid its maker a penny more?
  - id: reshoring
    side: against
    label: work taken from poor countries
    claim: Boycotts push brands to move production out of poor countries altogether.
    principle: globalisation/first
    paraphrases:
      - They'll just use robots instead.
      - It's protectionism dressed up as ethics.
      - Made in America means nothing made in Bangladesh.
    paths:
      - chain: sweatshop boycotts | + speed up | automation | - closes | routes out of poverty
        because: a machine at home can never cause a labour scandal
        starts: motion
        ends: good
    impact: Cheap labour is the one thing that the poorest countries have to offer. Make it shameful to hire them, and the work goes to people and machines that never needed it.
    example: Disney ended production of its goods in Bangladesh after factory disasters there.
    rebuttals:
      - kind: deny
        text: Sewing soft cloth is still very hard to automate, and decent pay in Dhaka is far below any wage here. Improving a factory costs much less than leaving.
      - kind: shrink
        text: The boycott is of abusive suppliers, and the demand is that brands stay and pay. One that cuts and runs stays on the list.
    defence: A brand need not come home to be safe, since any richer country with fewer headlines will do. Shoppers never protest about a factory that was not opened.
    question: When a brand can end the scandal by leaving, why would it pay to stay?
  - id: nike
    side: for
    answer_only: true
    label: how Nike changed
    claim: Boycotts have already forced big brands to reform.
    paraphrases:
      - Nike cleaned up after the nineties protests.
      - They published their factory list and raised the minimum age.
      - Uzbekistan ended forced cotton picking after a boycott.
    rebuttals:
      - text: The wins came from organised campaigns with one target and a precise demand, followed by years of working with the suppliers. Shoppers shunning cheap goods in general make no demand that anyone can meet.
  - id: rana-plaza
    side: for
    answer_only: true
    label: Rana Plaza
    claim: Rana Plaza shows what our cheap clothes really cost.
    paraphrases:
      - Over a thousand people died in that collapse.
      - Workers were ordered back into a cracked building.
      - Primark labels were found in the rubble.
    rebuttals:
      - text: After that collapse, Bangladesh's unions asked buyers to stay. The factories were made safer by a binding agreement with brands that kept their orders there.
  - id: apartheid
    side: for
    answer_only: true
    label: great boycotts of the past
    claim: Boycotts have defeated great injustices before.
    paraphrases:
      - It worked against apartheid.
      - Think of the Montgomery buses and the grape boycott.
      - People said those would hurt the victims too.
    rebuttals:
      - text: Those boycotts were called and led by the people who would bear the cost. Garment workers are mostly asking for better jobs and steady orders, and we should listen to them in the same way.
  - id: low-bar
    side: for
    answer_only: true
    label: better than starving
    claim: Being better than starvation does not make a job acceptable.
    paraphrases:
      - Slave owners said that they fed their slaves.
      - A choice between abuse and hunger isn't a choice.
      - The alternative to a sweatshop is a decent factory.
    rebuttals:
      - text: The job is a bad one, and she took it because the others were worse. Your boycott removes her best option, and cannot promise the decent factory in its place.
  - id: targeted
    side: for
    answer_only: true
    label: targeting the worst brands
    claim: A boycott can target the worst brands with clear demands.
    paraphrases:
      - We're not boycotting whole countries.
      - Lift it as soon as they sign the safety accord.
      - Pick one company and make an example of it.
    rebuttals:
      - text: A targeted brand's quickest cure is to drop the supplier that was in the news. The workers who spoke up lose their jobs, and everyone else learns to keep quiet.
  - id: apps
    side: for
    answer_only: true
    label: checking a brand
    claim: Shoppers can easily find out which brands use sweatshops.
    paraphrases:
      - There are apps like Good On You.
      - Look for the Fairtrade label.
      - Five minutes on Google tells you.
    rebuttals:
      - text: Those ratings rest largely on what brands say about themselves. The brands often do not know which workshop their supplier passed the order to, so an app can hardly know.
  - id: second-hand
    side: for
    answer_only: true
    label: buying second-hand
    claim: Anyone can avoid sweatshop goods by buying less or buying second-hand.
    paraphrases:
      - Charity shops and Vinted are cheap.
      - Nobody needs twenty new tops a month.
      - Only those who can afford it need to join in.
    rebuttals:
      - text: A second-hand coat pays no garment worker anything. It takes away her bad job without creating a good one, and gives no brand a customer to win back.
  - id: pennies
    side: for
    answer_only: true
    label: pennies on a shirt
    claim: Decent wages would add only pennies to the price.
    paraphrases:
      - Labour is a tiny share of a T-shirt's cost.
      - Brands make billions and could absorb it.
      - They won't leave over a few cents.
    rebuttals:
      - text: Those pennies are the whole margin of the factory owner, who is the one paying the wages. Only a binding contract gets them from the till to him, and an unsold shirt sends nothing.
  - id: uyghur
    side: for
    answer_only: true
    label: forced labour in Xinjiang
    claim: Goods made by forced labour give their makers no benefit to lose.
    paraphrases:
      - Uyghurs in camps didn't choose those jobs.
      - Their passports are confiscated and they can't leave.
      - You can't say slaves are better off employed.
    rebuttals:
      - text: Slavery is a crime, and its products should be seized at the border by law. Most sweatshop workers applied for their jobs and want to keep them, and a boycott hits them too.
  - id: governments-fail
    side: for
    answer_only: true
    label: governments that will not act
    claim: Consumers must act because governments will not.
    paraphrases:
      - Factory owners sit in parliament over there.
      - Labour laws exist but inspectors are bribed.
      - We can boycott today while regulation takes decades.
    rebuttals:
      - text: Our own governments can make brands answer for their suppliers, and France and Germany have passed such laws. That binds every firm, while a boycott reaches only the famous ones.
  - id: no-stage
    side: for
    answer_only: true
    label: a stage that can be skipped
    claim: Countries do not need sweatshops in order to develop.
    paraphrases:
      - Locked fire exits don't cause growth.
      - Bangladesh has sewn for forty years and wages are still tiny.
      - Our own factories improved because people protested.
    rebuttals:
      - text: No locked door is needed, but low costs are what bring the first factories. Wages rise when many employers compete for workers, and a boycott leaves fewer of them.
  - id: every-purchase
    side: for
    answer_only: true
    label: voting with your wallet
    claim: Every purchase is a vote, and small choices add up.
    paraphrases:
      - If everyone thought one person can't matter nothing would change.
      - Vote with your wallet.
      - Companies only understand money.
    rebuttals:
      - text: A vote says what you want, and a missing sale says nothing. The brand cannot tell a protest from a dislike of the colour, and its usual answer to weak sales is to squeeze the factory.
  - id: workers-say
    side: against
    answer_only: true
    label: what the workers ask
    claim: Garment workers themselves ask us not to boycott.
    paraphrases:
      - Bangladeshi unions say keep buying.
      - People queue up for those jobs.
      - It's Western saviours deciding for them.
    rebuttals:
      - text: What they ask is that brands be made to pay and stay, and a brand listens only if it can lose customers. Where workers have called for a boycott, as in Honduras, it has won them their union.
  - id: korea
    side: against
    answer_only: true
    label: how Korea grew rich
    claim: Today's rich countries all began with sweatshops.
    paraphrases:
      - South Korea and Taiwan started out sewing shirts.
      - Britain had its mills.
      - China's wages soared after its sweatshop phase.
    rebuttals:
      - text: Conditions in those countries improved when people struck, protested and refused to put up with them. Factories brought the growth, and the locked doors and beatings added nothing to it.
  - id: above-average
    side: against
    answer_only: true
    label: pay by local standards
    claim: Sweatshops pay more than other local work.
    paraphrases:
      - Two dollars a day goes further there.
      - It beats subsistence farming.
      - You can't judge their wages by our standards.
    rebuttals:
      - text: I am judging by local standards, since many of these factories break their own country's laws on pay and hours. A little more money does not cover a fire with the exits locked.
  - id: import-laws
    side: against
    answer_only: true
    label: laws instead of shopping
    claim: Import laws would do more than consumer boycotts.
    paraphrases:
      - Make brands legally liable for their suppliers.
      - It's the government's job and not the shopper's.
      - Put labour standards into trade deals.
    rebuttals:
      - text: I want those laws too, and they get passed after customers have made a scandal too costly to ignore. While we wait, nothing obliges us to keep paying the offenders.
  - id: accord
    side: against
    answer_only: true
    label: the Bangladesh Accord
    claim: The Bangladesh safety accord worked without any boycott.
    paraphrases:
      - Brands stayed and fixed the factories.
      - Thousands of buildings were inspected after Rana Plaza.
      - Binding agreements are the real answer.
    rebuttals:
      - text: Brands had refused such an agreement for years, and signed when protesters were outside their shops. Fear of losing customers is what put the pen in their hands.
  - id: everything-tainted
    side: against
    answer_only: true
    label: sweatshops in everything
    claim: Sweatshop labour is in too many products to avoid.
    paraphrases:
      - Your phone has it too.
      - Are you going to give up chocolate, coffee and electronics?
      - There's no ethical consumption under capitalism.
    rebuttals:
      - text: We need not be spotless to be useful. Leave the worst firm for a better one, and every firm has a reason not to be the worst.
  - id: feel-good
    side: against
    answer_only: true
    label: a clean conscience
    claim: Boycotts soothe the shopper's conscience without helping any worker.
    paraphrases:
      - It's just virtue signalling.
      - Clean hands don't feed anyone.
      - This is slacktivism for rich Westerners.
    rebuttals:
      - text: A brand's accounts do not record my motives, only the lost sale. And carrying on buying is the choice that really suits our comfort.
  - id: donate
    side: against
    answer_only: true
    label: giving the difference
    claim: Buying cheap and donating the savings would help more.
    paraphrases:
      - Give the money to unions or GiveDirectly.
      - The ethical premium mostly goes to the retailer.
      - Fund schools there instead.
    rebuttals:
      - text: Hardly anyone who buys the cheap shirt sends the difference. And a gift to one family does not excuse paying for the mistreatment of another.
  - id: relocate
    side: against
    answer_only: true
    label: moving to the next country
    claim: Boycotted brands simply switch to another sweatshop.
    paraphrases:
      - They'll move from Bangladesh to Ethiopia.
      - The factory reopens under a new name.
      - It's whack-a-mole.
    rebuttals:
      - text: The boycott follows the brand, and a brand cannot change its name or hide its shops. Moving the abuse does not win back a single customer.
  - id: squeeze
    side: against
    answer_only: true
    label: cost cutting after lost sales
    claim: Falling sales make factories treat workers even worse.
    paraphrases:
      - Owners will cut wages to make up the loss.
      - The CEO won't suffer, the seamstress will.
      - When orders were cancelled in Covid workers went unpaid.
    rebuttals:
      - text: In a slump, cutting costs is the way to recover. In a boycott it prolongs the damage, because the only way to get the customers back is to treat workers better.
  - id: their-laws
    side: against
    answer_only: true
    label: each country's own rules
    claim: Working conditions are for each country's own people to decide.
    paraphrases:
      - Who are we to impose Western labour standards?
      - It's their government's responsibility.
      - That's economic imperialism.
    rebuttals:
      - text: Our brands already decide those conditions, through the prices and deadlines that they set. Wanting to be paid and to get out of a fire is no Western peculiarity.
  - id: not-my-fault
    side: against
    answer_only: true
    label: the shopper's responsibility
    claim: Shoppers are not to blame for what factory owners do.
    paraphrases:
      - I just bought a T-shirt.
      - Stop guilt-tripping ordinary people.
      - My one purchase makes no difference.
    rebuttals:
      - text: The owner is most to blame, and he does it to meet the price that we reward. Once we know how the thing was made, buying it again is a choice.
