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
    impact: Shoppers cannot see how long a seam will hold, so they go by price. They end up paying again and again for things that fall apart.
    rebuttals:
      - kind: deny
        text: Durable clothes are on sale now, and their makers do well among people who can afford them. A ban does not give anyone else the money.
      - kind: turn
        text: Remove the cheap rivals and the other brands can charge more for the same quality. Nothing makes them spend the difference on better clothes.
    defence: Lasting clothes are a costly niche because the big factories are busy making the other kind. Set one floor for everyone, and they compete to make good clothes cheaply.
    question: How does a firm that pays for good cloth and fair wages survive beside one that pays for neither?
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
      - chain: banning fast fashion | + favours | offshore sellers | - evade | safety checks
        because: small parcels from abroad are too many to inspect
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
    impact: Clothes used to announce your class as you walked in. Now someone with little money or an unusual size can arrive looking like anyone else.
    rebuttals:
      - kind: outweigh
        text: Affordable style is pleasant, but it is bought from women much poorer than the shopper. Their safety matters more than our range of outfits.
      - kind: deny
        text: A wide range of sizes does not depend on throwaway clothes. Those customers would still be there, and the remaining brands would want their money.
    defence: The traditional brands had generations to serve those customers and chose not to. Small, quick, cheap batches are what made it pay.
    question: Where does someone with a small budget and an uncommon size find an outfit for an interview?
