format: 1
id: fast-fashion
motion: We should ban fast fashion
topic_side: against
same: [Fast fashion should be illegal, We should outlaw fast fashion, We should abolish fast fashion, We should ban fast fashion brands, We should ban the sale of fast fashion, We should ban cheap disposable clothing, Fast fashion does more harm than good, We oppose fast fashion, We regret fast fashion, We regret the rise of fast fashion]
opposite: [We should allow fast fashion, Fast fashion should stay legal, We support fast fashion, Fast fashion does more good than harm]
author: model-written
points:
  - id: sweatshops
    side: for
    label: sweatshop labour
    claim: Fast fashion depends on underpaid workers in unsafe factories.
    principle: workers-rights/first
    paraphrases:
      - Those clothes are made in sweatshops.
      - Brands exploit women and children to keep prices low.
      - Garment workers do brutal hours for poverty wages.
      - Somebody else pays for your bargain T-shirt with their safety.
    paths:
      - chain: fast fashion | + drives | forced overtime | - endangers | workers' health
        because: brands demand huge orders at short notice for tiny prices
        starts: topic
        ends: good
      - chain: fast fashion | + encourages | hidden subcontracting | + shelters | child labour
        because: suppliers take rush orders that their own factories cannot finish
        starts: topic
        ends: bad
    impact: A woman sews late into the night behind a locked fire door, to make a top that will be worn twice.
    example: The Rana Plaza building in Bangladesh collapsed on garment workers who had been ordered back in after cracks appeared.
    rebuttals:
      - kind: turn
        text: People take garment jobs because their other choices are worse. Cancel the orders and they lose the wage without gaining any safety.
      - kind: deny
        text: Bad factories come from weak labour laws, and they sew for expensive labels too. Banning the cheap brands does not hire one inspector.
    defence: We will still need clothes, and people will still be paid to make them. What goes is the impossible deadline that makes a decent factory lose the order.
    question: How can a shirt cost less than a sandwich if everyone who made it was fairly paid?
  - id: waste
    side: for
    label: mountains of waste
    claim: Fast fashion fills dumps with clothes that were barely worn.
    principle: environment/first
    paraphrases:
      - Outfits get worn once and end up in landfill.
      - Our cast-offs are shipped to poor countries and dumped.
      - Unsold stock and returns are burned.
      - Cheap blended fabrics cannot be recycled.
    paths:
      - chain: fast fashion | + creates | textile waste | - pollutes | the environment
        because: replacing a flimsy garment costs less than mending it
        starts: topic
        ends: good
      - chain: fast fashion | + encourages | overproduction | + fills | landfill sites
        because: unsold stock costs a brand less than a missed trend
        starts: topic
        ends: bad
    impact: A polyester dress is worn for an evening and lies in the ground for generations, often beside people who never bought it.
    example: Discarded clothes from rich countries pile up on beaches in Ghana and in Chile's Atacama Desert.
    rebuttals:
      - kind: shrink
        text: Clothing waste can be tackled by making brands pay to collect and recycle what they sell. That needs a fee on each garment, and no ban.
      - kind: deny
        text: A low price does not make anyone throw a shirt away. Plenty of people wear cheap clothes for years, while costly ones hang unworn.
    defence: Mixed fibres are very hard to recycle, so collecting them mostly means dumping them somewhere else. The cure is to make fewer.
    question: Where do you think all those clothes go when the trend ends?
  - id: water
    side: for
    label: poisoned rivers
    claim: Making so many cheap clothes drains and poisons water supplies.
    principle: environment/first
    paraphrases:
      - Factories pour toxic dyes into rivers.
      - Growing cotton for one pair of jeans takes a huge amount of water.
      - Polyester sheds microplastics into the ocean.
      - Textile chemicals contaminate what villages drink.
    paths:
      - chain: fast fashion | + causes | water pollution | - damages | public health
        because: dye works cut costs by emptying their vats untreated
        starts: topic
        ends: good
      - chain: fast fashion | + expands | cotton irrigation | - drains | rivers and lakes
        because: every extra shirt needs more of a very thirsty crop
        starts: topic
        ends: good
    impact: The families downstream have to wash, fish and grow their food in that water.
    rebuttals:
      - kind: deny
        text: A costly shirt needs cotton and dye just as a cheap one does. Rivers are cleaned by treatment plants and enforcement where the mills stand.
      - kind: turn
        text: The natural fabrics that would replace cheap polyester need far more water and land. You could leave dry regions drier.
    defence: One shirt that lasts is dyed once, and the string of cheap ones that it replaces are each dyed in turn. The volume is what overwhelms the river.
    question: Would you accept those dye works on the river that you drink from?
  - id: carbon
    side: for
    label: fashion's carbon footprint
    claim: Churning out disposable clothes adds needlessly to climate change.
    principle: future-generations/first
    paraphrases:
      - The clothing industry is a major source of greenhouse gases.
      - Synthetic fabric is made from oil in coal-powered mills.
      - Flying parcels around the world has a massive carbon footprint.
      - We are heating the planet for the sake of new outfits.
    paths:
      - chain: fast fashion | + increases | carbon emissions | + drive | climate change
        because: every short-lived garment must be spun and shipped afresh
        starts: topic
        ends: bad
      - chain: fast fashion | + relies on | air freight | + adds to | global warming
        because: a trend would be over before a ship could arrive
        starts: topic
        ends: bad
    impact: Cutting carbon from food or heating is hard. Here we could cut it just by wearing the same clothes for longer.
    rebuttals:
      - kind: shrink
        text: Clothing's carbon comes mostly from the power that runs the mills. Clean up that power and you fix it for every garment at every price.
      - kind: deny
        text: Money not spent on cheap clothes gets spent on something else, such as flights or gadgets. The emissions move instead of vanishing.
    defence: Clean mills are a long way off, and polyester is still made from oil. Money spent on one well-made coat buys more skill and less fuel.
    question: If we will not give up clothes that we hardly wear, what will we give up for the climate?
  - id: trend-pressure
    side: for
    label: pressure to keep buying
    claim: Fast fashion pressures young people into buying clothes they do not need.
    principle: mental-wellbeing/second
    paraphrases:
      - Influencer hauls and micro-trends fuel overconsumption.
      - Teenagers are ashamed to be seen in the same outfit twice.
      - The apps are designed to make shopping addictive.
      - It breeds a throwaway consumer culture.
    paths:
      - chain: fast fashion | + encourages | compulsive shopping | + leads to | debt
        because: new ranges make last month's outfit look out of date
        starts: topic
        ends: bad
      - chain: fast fashion | + feeds | anxiety about appearance | - erodes | teenagers' self-esteem
        because: influencers are paid never to wear the same thing twice
        starts: topic
        ends: good
    impact: A teenager ends up with a full wardrobe, a bill on credit and the feeling that she still has nothing to wear.
    rebuttals:
      - kind: turn
        text: Young people felt pressure about clothes long before cheap brands arrived. Take those brands away and only the rich ones can keep up.
      - kind: deny
        text: The urge to keep buying comes from feeds and advertising. Those would carry on, selling trainers or make-up instead.
    defence: Fashion used to change with the seasons, and now new lines arrive every day. The feeds can only push that pace because the factories supply it.
    question: Who gains when a perfectly good dress feels embarrassing after a month?
  - id: undercutting
    side: for
    label: undercutting better makers
    claim: Makers of lasting clothes cannot compete while throwaway brands undercut them.
    principle: fixable/second
    paraphrases:
      - A ban would give sustainable and ethical labels a chance.
      - Big chains copy independent designers and put them out of business.
      - We would get quality garments that last and save money in the end.
      - Voluntary pledges are greenwashing because the cheapest firm always wins.
    paths:
      - chain: fast fashion | - undercuts | responsible manufacturers | + produce | durable clothing
        because: a firm that skimps on cloth and wages can always charge less
        starts: topic
        ends: good
      - chain: fast fashion | - wipes out | repair shops | + extend | the life of clothes
        because: a new pair of jeans costs less than a new zip
        starts: topic
        ends: good
    impact: Shoppers cannot see how long a seam will hold, so they go by price. They end up paying again and again for things that fall apart.
    rebuttals:
      - kind: deny
        text: Durable clothes are on sale now, and their makers do well among people who can afford them. A ban does not give anyone else the money.
      - kind: turn
        text: Remove the cheap rivals and the other brands can charge more for the same quality. Nothing makes them spend the difference on better clothes.
    defence: Lasting clothes are a costly niche because the big factories are busy making the other kind. Set one floor for everyone, and they compete to make good clothes cheaply.
    question: How does a firm that pays for good cloth and fair wages survive beside one that pays for neither?
  - id: microplastics
    side: for
    label: plastic in our clothes
    claim: Cheap synthetic clothes shed plastic into the sea and our food.
    principle: environment/first
    paraphrases:
      - Polyester is basically oil.
      - Every wash releases microfibres.
      - Microplastics from clothes end up in fish and in our blood.
    paths:
      - chain: fast fashion | + spreads | plastic fibres | - contaminate | the food chain
        because: the cheapest cloth is polyester that sheds in every wash
        starts: topic
        ends: good
    impact: Nobody can sweep those fibres back out of the ocean. A top that was worn twice will still be there when its owner is gone.
    rebuttals:
      - kind: deny
        text: An expensive fleece or pair of leggings sheds plastic too. The trouble is the fabric, and filters on washing machines would catch it whatever the brand.
      - kind: turn
        text: Push shoppers off polyester and they move to cotton and wool. Those need far more land and water.
    defence: New garments shed most in their first washes. A business that keeps everything new keeps the shedding at its worst.
    question: How do you plan to get the plastic back once it is in the sea?
  - id: dumping
    side: for
    label: cast-offs sent abroad
    claim: Our unwanted clothes are dumped on poorer countries.
    paraphrases:
      - Ghana's beaches are covered in our old T-shirts.
      - There's a mountain of clothes in the Atacama desert.
      - Donations wreck local tailors in Africa.
    paths:
      - chain: fast fashion | + produces | worthless cast-offs | - ruin | African market traders
        because: charity shops export whatever is too flimsy to sell here
        starts: topic
        ends: good
    impact: A trader borrows to buy a sealed bale and finds it full of rags. Her city then has to burn what we could not be bothered to bury.
    example: Discarded clothing from rich countries chokes the beaches and drains of Accra.
    rebuttals:
      - kind: turn
        text: The second-hand trade clothes and employs millions in those countries. Cut off the supply and you close their markets.
      - kind: deny
        text: Exporting rubbish is a failure of waste law. Inspect the bales and forbid the unsellable ones, and the shops here can stay open.
    defence: Those traders want clothes with some life left in them. They are the first to say that the quality has collapsed.
    question: Why should a town in Ghana have to deal with what we wore once?
  - id: toxic-clothes
    side: for
    label: chemicals in cheap clothes
    claim: Ultra-cheap clothes can expose their wearers to toxic chemicals.
    paraphrases:
      - Tests found lead in Shein products.
      - Kids' clothes are full of forever chemicals.
      - Nobody checks what dyes they use.
    paths:
      - chain: fast fashion | - outruns | safety testing | + protects | shoppers' health
        because: thousands of new lines appear before anyone can examine them
        starts: topic
        ends: good
    impact: These things are worn against a child's skin all day, and a parent has no way to tell which one is tainted.
    rebuttals:
      - kind: deny
        text: Dangerous chemicals in clothes are illegal already. We recall the item and fine the seller, as we do with toys.
      - kind: shrink
        text: The failures come mostly from a few websites that post direct. High street chains test their ranges, and your ban would close them too.
    defence: A recall takes months, and the line has sold out in a fortnight. Speed is the business, and it is what defeats the checks.
    question: Who has tested a dress that was designed last week and posted yesterday?
  - id: copying
    side: for
    label: stolen designs
    claim: Fast fashion lives by copying the work of independent designers.
    paraphrases:
      - Shein rips off small artists.
      - A knock-off is online within days.
      - They steal indigenous patterns and never pay.
    paths:
      - chain: fast fashion | + rewards | design theft | - ruins | independent designers
        because: a copy can be on sale before the original has shipped
        starts: topic
        ends: good
    impact: One person spends months on an idea, and a giant takes the profit in a week. She cannot afford the lawyer to say so.
    rebuttals:
      - kind: shrink
        text: Someone who buys a cheap imitation was never going to pay for the original. All fashion borrows, and the luxury houses do it too.
      - kind: deny
        text: Copying is a matter for design rights and a cheap court to enforce them. It is no reason to outlaw a plain, inexpensive shirt.
    defence: The victims are often small makers who sell at ordinary prices. Their own customers see the copy first, and think that they are the imitators.
    question: Why would anyone create something new if it will be copied by Friday?
  - id: affordable
    side: against
    label: affordable clothes
    claim: Families on low incomes rely on cheap clothes.
    principle: the-vulnerable/second
    paraphrases:
      - Not everyone can afford sustainable brands.
      - A ban would push up prices and punish the poor.
      - Parents need budget clothing for growing kids.
      - Ethical shopping is a luxury for the rich.
    paths:
      - chain: fast fashion | - lowers | living costs | - strain | family budgets
        because: mass production makes a coat or a shirt cheap
        starts: topic
        ends: good
      - chain: banning fast fashion | + raises | children's clothing costs | - strain | poor families
        because: parents must replace everything each year however well it is made
        starts: motion
        ends: good
    impact: A child outgrows a coat in a year however well it is made. A parent who is short this week cannot buy it as an investment.
    rebuttals:
      - kind: turn
        text: Clothes that fall apart are dear in the end, because you buy them again and again. Poor families lose the most from that.
      - kind: deny
        text: Plain cheap basics and second-hand clothes would still be on sale. Fast fashion makes its money from people buying bagfuls that they do not need.
    defence: The cheap basics come from the same shops and factories that you would close. A charity shop cannot promise the right size on the day you need it.
    question: Where does a parent with almost nothing to spare buy a winter coat after your ban?
  - id: garment-jobs
    side: against
    label: garment workers' jobs
    claim: A ban would destroy jobs that poor countries depend on.
    principle: jobs-and-growth/second
    paraphrases:
      - Millions of textile workers would be unemployed.
      - The economy of Bangladesh relies on clothing exports.
      - A factory wage gives women independence.
      - Sewing for low pay is still better than no income.
    paths:
      - chain: fast fashion | + creates | factory jobs | - reduce | poverty
        because: sewing needs many hands and little formal schooling
        starts: topic
        ends: bad
      - chain: fast fashion | + brings in | export earnings | + fund | economic development
        because: rich shoppers place orders that poor countries are able to fill
        starts: topic
        ends: good
    impact: For many women this is the first wage of their own. Without it they go back to field work or domestic service, for less.
    example: When brands cancelled orders during the pandemic, garment workers in Bangladesh were sent home unpaid.
    rebuttals:
      - kind: deny
        text: People will still buy clothes, and the same countries will still sew them. Better garments take more hours each, and can pay more.
      - kind: outweigh
        text: Those jobs come with dangerous buildings and ruined rivers, and they vanish once a brand finds somewhere cheaper. A country cannot build its future on them.
    defence: The whole purpose of your ban is that far fewer clothes get made. That means fewer people making them, and no benefit office to catch the rest.
    question: What does a laid-off machinist in Dhaka do for a living the next day?
  - id: definition
    side: against
    label: defining fast fashion
    claim: No law could draw a workable line around fast fashion.
    principle: enforceability/second
    paraphrases:
      - What even counts as fast fashion?
      - Brands would just relabel themselves and find loopholes.
      - People would order from overseas websites anyway.
      - Customs could never police all those parcels.
    paths:
      - chain: banning fast fashion | + favours | offshore sellers | - undermine | product safety
        because: shoppers can order from abroad in parcels too numerous to inspect
        starts: motion
        ends: good
      - chain: banning fast fashion | + rewards | legal loopholes | - undermine | honest retailers
        because: a brand can rename its ranges to slip under any threshold
        starts: motion
        ends: good
    impact: The high street chain that can be inspected closes, and its customers move to a website that answers to nobody.
    rebuttals:
      - kind: deny
        text: The law can set durability tests and limit how many new lines a seller launches. We already write technical rules for toys and fridges.
      - kind: shrink
        text: A few parcels will slip through. The business needs huge volume, with apps, adverts and payment systems, and those are easy to find and stop.
    defence: Limit the new lines and one firm becomes many small brands. Test the seams and you still cannot stop a sturdy top being worn once.
    question: What exactly makes one cheap shirt legal and the next one illegal?
  - id: choice
    side: against
    label: choosing what to wear
    claim: People have the right to choose what clothes they buy.
    principle: freedom-of-choice/first
    paraphrases:
      - The government has no business in my wardrobe.
      - Consumers can decide for themselves how to spend their money.
      - Fashion is how we express who we are.
      - Telling shoppers that they have too many outfits is nanny state overreach.
    paths:
      - chain: banning fast fashion | + extends | control over wardrobes | - limits | self-expression
        because: officials would decide how many new styles a shop may offer
        starts: motion
        ends: good
    impact: Clothes are how people show the world who they are. No official should decide how often you may change your mind about that.
    rebuttals:
      - kind: outweigh
        text: Your choice of clothes stops being private when someone else lives with the dye and the dump. Their health counts for more than a new look.
      - kind: deny
        text: You could still wear any style you liked. A rule about how clothes are made no more limits your expression than a rule against flammable pyjamas.
    defence: Everything we buy has some footprint. Charge for the damage by all means, and then let people judge what is worth it to them.
    question: Who gets to decide how many new clothes a person needs?
  - id: regulate
    side: against
    label: cleaning up the industry
    claim: Labour and pollution rules would fix fast fashion without a ban.
    principle: fixable/first
    paraphrases:
      - Regulate the supply chain instead.
      - Tax the waste and make companies recycle.
      - Hold brands responsible for conditions in their factories.
      - Luxury labels pollute too, so set standards for all of them.
    paths:
      - chain: regulating clothing brands | + strengthens | factory inspections | + protect | worker safety
        because: suppliers will meet conditions to keep a large customer
        starts: opposite
        ends: good
      - chain: regulating clothing brands | + rewards | durable design | - cuts | textile waste
        because: a firm that pays for disposal wants its goods to last
        starts: opposite
        ends: bad
    impact: Workers keep their wages and get a safer building, and the rules reach the luxury labels that a ban would miss.
    example: After Rana Plaza, a binding accord between brands and unions brought inspections and repairs to factories in Bangladesh.
    rebuttals:
      - kind: deny
        text: Factory rules get dodged when the deadline is impossible. The approved supplier passes the order to a workshop that no inspector has heard of.
      - kind: shrink
        text: Rules might make each garment a little cleaner. They do nothing about the sheer number being made and thrown away.
    defence: Make the brand liable for whoever sews its label, and it will find those workshops itself. A fee on each item deals with the volume.
    question: If a cheap shirt were made cleanly and for fair pay, would you still ban it?
  - id: inclusion
    side: against
    label: style for everyone
    claim: Fast fashion opens up style to people whom other brands ignore.
    paraphrases:
      - Cheap chains are often the only ones with plus sizes.
      - It has democratised fashion.
      - Looking trendy should not be reserved for the elite.
      - Anyone can fit in at school or look smart at an interview.
    paths:
      - chain: fast fashion | + widens | access to style | + builds | self-confidence
        because: huge ranges cover sizes and tastes that boutiques skip
        starts: topic
        ends: good
      - chain: fast fashion | + supplies | affordable work clothes | + improve | job prospects
        because: a smart jacket costs no more than a few hours' wages
        starts: topic
        ends: good
    impact: Clothes used to announce your class as you walked in. Now someone with little money or an unusual size can arrive looking like anyone else.
    rebuttals:
      - kind: outweigh
        text: Affordable style is pleasant, but it is bought from women much poorer than the shopper. Their safety matters more than our range of outfits.
      - kind: deny
        text: A wide range of sizes does not depend on throwaway clothes. Those customers would still be there, and the remaining brands would want their money.
    defence: The traditional brands had generations to serve those customers and chose not to. Small, quick, cheap batches are what made it pay.
    question: Where does someone with a small budget and an uncommon size find an outfit for an interview?
  - id: women-workers
    side: against
    label: women's first wages
    claim: Garment work gives women in poor countries their independence.
    principle: jobs-and-growth/second
    paraphrases:
      - Most of the workers are women with their own income for the first time.
      - Factory jobs let girls delay marriage.
      - Without it they are back in the village or in domestic service.
    paths:
      - chain: fast fashion | + provides | wages for women | - reduce | early marriage
        because: clothing factories hire daughters whom other employers turn away
        starts: topic
        ends: bad
    impact: A woman with a pay packet can refuse a husband or leave one. Take it away and somebody else decides for her again.
    rebuttals:
      - kind: deny
        text: Women are hired because they can be paid less and bullied more. A wage that does not cover the rent is not independence.
      - kind: turn
        text: Well-made clothes take more hours of sewing and sell for more. The same women could make them, on better terms.
    defence: They queue for these jobs, and they know the alternatives better than we do. Their unions ask for higher pay and never for the orders to stop.
    question: Have the women whose jobs you would end asked you to do it?
  - id: shop-jobs
    side: against
    label: jobs on the high street
    claim: A ban would close shops and cost jobs at home.
    principle: jobs-and-growth/second
    paraphrases:
      - Primark and H&M keep the high street alive.
      - Think of all the retail and warehouse staff.
      - It's a massive industry and the economy would take a hit.
    paths:
      - chain: banning fast fashion | - closes | big clothing shops | + sustain | town centres
        because: those chains survive only by selling a lot at low prices
        starts: motion
        ends: good
    impact: These are the jobs that students and single parents can get. When the big shop goes dark, the cafe next door follows it.
    rebuttals:
      - kind: deny
        text: People will still need clothes and will still spend money on them. It will go to menders, resale shops and better makers, who all employ staff.
      - kind: turn
        text: It is the ultra-cheap websites that are emptying the high street. Stop them and local shops have a chance again.
    defence: A few boutiques do not replace a store that fills a town centre on Saturday. The new jobs will be in rich districts, and the lost ones everywhere else.
    question: What goes into the biggest empty shop in a poor town after your ban?
  - id: dear-not-clean
    side: against
    label: expensive is not ethical
    claim: Expensive clothes are often made just as badly as cheap ones.
    paraphrases:
      - Luxury brands use the same factories.
      - Burberry burned its unsold stock.
      - A higher price just means a bigger markup.
    paths:
      - chain: banning fast fashion | + protects | premium brands' markups | - squeeze | ordinary shoppers
        because: dearer labels lose their rivals without having to change anything
        starts: motion
        ends: good
    impact: The shopper pays three times as much and the seamstress gets the same. All that you have abolished is the low price.
    example: Burberry admitted to destroying unsold goods, and stopped after an outcry.
    rebuttals:
      - kind: deny
        text: My objection is to volume. A brand that sells a few coats to be kept for years does less harm than one that sells a new outfit every week.
      - kind: turn
        text: Dearer brands cut corners because the throwaway ones have set the pace. End that race and we can hold them all to a standard.
    defence: If the fault is in the factory, then write rules for factories. A ban on the cheap end lets the rich end carry on.
    question: What in your ban puts a single extra coin in a garment worker's pocket?
  - id: green-scale
    side: against
    label: big brands can change
    claim: Large clothing chains have the scale to make fashion greener.
    principle: fixable/first
    paraphrases:
      - H&M and Zara are investing in recycled fabric.
      - They already run take-back and repair schemes.
      - Innovation will fix this faster than a ban.
    paths:
      - chain: fast fashion | + funds | fabric recycling | - cuts | textile waste
        because: only huge orders make a new kind of mill worth building
        starts: topic
        ends: bad
    impact: A green shirt that only the rich can buy changes nothing. It takes a mass retailer to make it the ordinary one.
    rebuttals:
      - kind: deny
        text: Hardly any old clothing becomes new clothing, because cheap blends cannot easily be separated. The bin in the shop is there to hand you a voucher for more.
      - kind: outweigh
        text: Each garment gets slightly greener while the number of garments soars. No fabric can make wearing something once sustainable.
    defence: Recycling is young, as solar power once was, and it gets cheap through big buyers. You would close the only customers large enough.
    question: Who will pay to build the recycling mills once the biggest buyers of cloth have gone?
  - id: second-hand
    side: for
    answer_only: true
    label: buying second-hand
    claim: People on low incomes can buy second-hand instead.
    paraphrases:
      - Charity shops and Vinted are just as cheap.
      - Thrift, swap or rent.
      - There are already enough clothes on the planet.
    rebuttals:
      - text: Second-hand means hunting for your size with time that a working parent lacks, and nobody wants used underwear. Once everybody is sent to the same rails, those prices will rise too.
  - id: cost-per-wear
    side: for
    answer_only: true
    label: the cost per wear
    claim: Cheap clothes cost more in the end because they fall apart.
    paraphrases:
      - Buy less and buy better.
      - One good coat outlasts five bad ones.
      - It's a false economy for poor people.
    rebuttals:
      - text: That sum works only if you have the price of the good coat today. A parent with a cold child and little cash cannot buy ten years of wear in advance.
  - id: hauls
    side: for
    answer_only: true
    label: who really buys it
    claim: Fast fashion is driven by comfortable shoppers and not by the poor.
    paraphrases:
      - Nobody needs a giant Shein haul.
      - It's middle-class kids buying outfits for one photo.
      - Poor families aren't the ones shopping every week.
    rebuttals:
      - text: The haul buyer will shrug and go to a dearer shop. The person who buys three things a year has nowhere else to go, so your ban misses its target and hits her.
  - id: rana-plaza
    side: for
    answer_only: true
    label: Rana Plaza
    claim: Disasters like Rana Plaza show the true price of cheap clothes.
    paraphrases:
      - Over a thousand workers died in Bangladesh.
      - They were ordered back into a cracked building.
      - People burn in locked factories for our T-shirts.
    rebuttals:
      - text: After Rana Plaza a binding safety accord inspected and repaired a great many factories. It worked because the brands stayed and paid, and a ban would send them away.
  - id: forced-labour
    side: for
    answer_only: true
    label: forced and child labour
    claim: Fast fashion supply chains hide forced labour and child labour.
    paraphrases:
      - The cotton is picked by Uyghur prisoners.
      - Kids are sewing these clothes.
      - It's modern slavery.
    rebuttals:
      - text: Tainted cotton turns up in dear clothes as well as cheap ones. Stop goods made by forced labour at the border, whatever their price, and leave honest factories their orders.
  - id: greenwashing
    side: for
    answer_only: true
    label: broken green promises
    claim: Fashion brands have shown that they will not reform themselves.
    paraphrases:
      - Conscious collections are greenwashing.
      - Audits are faked.
      - We've had years of pledges and production keeps rising.
    rebuttals:
      - text: Voluntary pledges have failed, and I am not relying on them. Between a promise and a ban lies binding law with heavy fines, which has hardly been tried.
  - id: how-defined
    side: for
    answer_only: true
    label: drawing the line
    claim: Fast fashion can be defined by volume and durability.
    paraphrases:
      - Cap the number of new lines a year.
      - Set a minimum quality standard.
      - France is already targeting ultra-fast fashion.
    rebuttals:
      - text: A cap is dodged by splitting one brand into ten, and a quality standard is simply regulation. Even France went for charges and advertising limits, and left the clothes on sale.
  - id: better-jobs
    side: for
    answer_only: true
    label: better jobs instead
    claim: Garment workers could have better jobs making fewer, better clothes.
    paraphrases:
      - Sweatshop jobs aren't worth saving.
      - We'd phase it in and fund retraining.
      - They said the same about ending child labour.
    rebuttals:
      - text: Our law can cancel their orders, but it cannot create their next job. Dearer clothes will be made by machines or nearer home, and no retraining scheme of ours will reach Dhaka.
  - id: shoppers-cannot
    side: for
    answer_only: true
    label: why boycotts fail
    claim: Individual shoppers cannot fix fast fashion by themselves.
    paraphrases:
      - Everyone knows it's bad and still buys it.
      - Awareness campaigns haven't worked.
      - You can't see the supply chain from the label.
    rebuttals:
      - text: If shoppers lack the facts, require labels, and if the price is too low, add a charge. That people go on buying shows how much they need what you would forbid.
  - id: not-only-yours
    side: for
    answer_only: true
    label: costs borne by others
    claim: The freedom to shop does not cover harm to other people.
    paraphrases:
      - Nobody has a right to a five pound dress.
      - The price doesn't include the pollution.
      - Your outfit isn't worth someone else's river.
    rebuttals:
      - text: If the price leaves out the damage, put the damage in the price. That protects the river and still lets people decide which clothes are worth it.
  - id: like-plastic-bags
    side: for
    answer_only: true
    label: other banned products
    claim: We have banned other harmful products and people adapted.
    paraphrases:
      - We got rid of plastic bags and straws.
      - Think of CFCs and leaded petrol.
      - Disposable clothes are like disposable vapes.
    rebuttals:
      - text: Those were single products that anyone could identify, with a substitute ready. A cheap shirt is only disposable if its owner throws it away, and many are worn for years.
  - id: managed-before
    side: for
    answer_only: true
    label: how we used to dress
    claim: People dressed well before fast fashion existed.
    paraphrases:
      - Our grandparents mended things.
      - Nobody went naked in the eighties.
      - You can be stylish with a small wardrobe.
    rebuttals:
      - text: Clothes then took a far larger share of a wage, and women did the mending unpaid. Poor children could be picked out across the playground by what they wore.
  - id: tax-instead
    side: against
    answer_only: true
    label: a tax instead
    claim: A tax on each garment would work better than a ban.
    paraphrases:
      - Make the polluter pay.
      - Add a levy and fund recycling.
      - Charge brands for their waste.
    rebuttals:
      - text: A small levy is lost in the price of a haul, and a large one hurts the poor as much as you say a ban would. Either way the firm buys permission to carry on.
  - id: educate
    side: against
    answer_only: true
    label: informed shoppers
    claim: Education and labels can change how people shop.
    paraphrases:
      - Run awareness campaigns.
      - Put an eco score on the tag.
      - Young people are already switching to thrifting.
    rebuttals:
      - text: The generation that knows most about the damage also buys the most. A label cannot compete with an app that is built to make you order at midnight.
  - id: worse-alternatives
    side: against
    answer_only: true
    label: worse work elsewhere
    claim: Sweatshop jobs are better than the alternatives that workers have.
    paraphrases:
      - They'd be scavenging or farming for less.
      - People queue up for factory work.
      - A bad wage beats no wage.
    rebuttals:
      - text: Being desperate enough to accept a job does not make its terms fair. The world will still need clothes sewn, and without the race to the bottom they can be sewn for a living wage.
  - id: ladder
    side: against
    answer_only: true
    label: the first rung
    claim: Cheap clothing is how poor countries begin to industrialise.
    paraphrases:
      - South Korea and China started with textiles.
      - Bangladesh's growth is built on garments.
      - Britain had mills too.
    rebuttals:
      - text: Countries rose by moving on from the cheapest work. Fast fashion leaves for a poorer country the moment that wages climb, which keeps each one on the bottom rung.
  - id: resale-limits
    side: against
    answer_only: true
    label: the limits of second-hand
    claim: Second-hand and ethical brands cannot clothe everybody.
    paraphrases:
      - Sustainable labels cost a fortune.
      - Thrift shops never have my size.
      - Charity shop prices would shoot up.
    rebuttals:
      - text: Plain, lasting basics would still be made in bulk, and in every size. Ethical clothes are dear today because they are a niche, and a ban makes them the mass market.
  - id: snobbery
    side: against
    answer_only: true
    label: snobbery about cheap clothes
    claim: Banning fast fashion is class snobbery.
    paraphrases:
      - Easy to say if you can afford designer.
      - The rich keep their wardrobes and the poor get lectured.
      - It's elitist.
    rebuttals:
      - text: The poorest people in this story are sewing the clothes and drinking from the river. There is nothing snobbish in saying that a cheap shirt should survive the wash.
  - id: bigger-polluters
    side: against
    answer_only: true
    label: bigger polluters
    claim: Clothing is a small part of the climate problem.
    paraphrases:
      - Go after oil and coal first.
      - Flying and meat are worse.
      - One country's ban won't change global emissions.
    rebuttals:
      - text: Cheap clothes are made from oil, in mills that burn coal. Few emissions are as easy to give up as those from a garment that is barely worn.
  - id: wear-longer
    side: against
    answer_only: true
    label: how clothes are used
    claim: Waste comes from how people treat clothes and not from their price.
    paraphrases:
      - I've had my Primark jumper for years.
      - Blame the consumer.
      - Cheap doesn't have to mean disposable.
    rebuttals:
      - text: Some people do make them last, in spite of the seller. A firm that launches new lines every day would go bust if its customers behaved like that.
  - id: black-market
    side: against
    answer_only: true
    label: fakes and imports
    claim: People would get cheap clothes through imports and the black market.
    paraphrases:
      - They'll just order from Temu.
      - You can't open every parcel.
      - Counterfeit stalls would boom.
    rebuttals:
      - text: This trade depends on apps, adverts and card payments, all of which a law can reach. Nobody will seek out a smuggler for a top that they only bought on impulse.
  - id: trade-law
    side: against
    answer_only: true
    label: rules for supply chains
    claim: Brands can be made legally responsible for their suppliers.
    paraphrases:
      - Require a living wage in the supply chain.
      - The Bangladesh Accord made factories safer.
      - Use due diligence laws and trade deals.
    rebuttals:
      - text: Buildings got safer, and the wages and deadlines stayed brutal. No rule survives a buyer who demands a price that can only be met by breaking it.
  - id: what-next
    side: against
    answer_only: true
    label: banning other cheap goods
    claim: The same logic would ban every cheap product.
    paraphrases:
      - What about phones and flat-pack furniture?
      - Fast food is wasteful too.
      - Where does the nanny state stop?
    rebuttals:
      - text: A phone or a table is bought to be used for years. This trade is built on things being thrown away while they are new, and that is a clear place to stop.
  - id: slow-also-thirsty
    side: against
    answer_only: true
    label: the cost of natural fibres
    claim: The alternatives to fast fashion damage the environment too.
    paraphrases:
      - Organic cotton needs more land.
      - Wool and leather have huge emissions.
      - Rental means endless deliveries and dry cleaning.
    rebuttals:
      - text: Every fibre has a cost, which is why the number of garments matters most. One jumper worn for years beats ten that are worn for a month, whatever they are made of.
