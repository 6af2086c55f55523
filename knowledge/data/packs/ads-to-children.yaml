format: 1
id: ads-to-children
motion: We should ban advertising aimed at children
topic_side: against
same: [We should ban advertising to children, We should ban marketing to children, We should ban adverts that target children, We should ban ads aimed at kids, We should ban advertisements directed at children, We should ban children's advertising, Companies should not be allowed to advertise to children, Advertising to children does more harm than good, We oppose advertising aimed at children, We regret advertising to children]
opposite: [We should allow advertising aimed at children, Companies should be allowed to advertise to children, We support advertising to children, Advertising to children does more good than harm]
author: model-written
points:
  - id: defenceless
    side: for
    label: children's trust
    claim: Young children cannot tell when an advert is manipulating them.
    principle: the-vulnerable/first
    paraphrases:
      - Kids believe whatever they see on television.
      - They don't know the difference between a show and a commercial.
      - It is wrong to exploit gullible young minds.
      - Little ones lack the critical thinking to resist marketing.
    paths:
      - chain: advertising to children | - exploits | children's trust | + supports | early learning
        because: a young child takes a friendly voice on screen for a teacher
        starts: topic
        ends: good
    impact: We excuse a sales pitch because the listener can judge it. Aim it at a five-year-old and that excuse is gone.
    example: Quebec bans commercial advertising aimed at children under thirteen.
    rebuttals:
      - kind: shrink
        text: A child young enough to believe every advert is too young to go shopping. An adult always stands between the wish and the purchase.
      - kind: deny
        text: Children grow wise to adverts quickly, usually with the first disappointing toy. A ban treats a sharp eleven-year-old like a toddler.
    defence: The advert has done its work before anyone reaches a shop. It has changed what the child wants and believes, by a trick that the child could not see.
    question: Would you let a salesman sit alone with your four-year-old for an hour every day?
  - id: junk-food
    side: for
    label: junk food
    claim: Adverts aimed at children build a taste for unhealthy food.
    principle: public-health/first
    paraphrases:
      - Marketing to kids fuels childhood obesity.
      - Cartoon mascots are used to sell sugary cereal.
      - Commercials push sweets, fizzy drinks and burgers.
      - Nobody runs a campaign to make them crave broccoli.
    paths:
      - chain: advertising to children | + promotes | junk food | + causes | childhood obesity
        because: sugary snacks earn enough to pay for the best-loved characters
        starts: topic
        ends: bad
      - chain: advertising to children | - undermines | healthy eating habits | + protect | lifelong health
        because: vegetables have no cartoon mascot to compete with the sweets
        starts: topic
        ends: good
    impact: Tastes formed at six are still there at forty, along with the bad teeth and the risk of diabetes.
    example: Chile removed cartoon mascots from boxes of sugary cereal.
    rebuttals:
      - kind: shrink
        text: If unhealthy food is the worry, restrict adverts for unhealthy food. Books, bicycles and building bricks make nobody ill.
      - kind: deny
        text: Children do not need an advert to like sugar. Their diet depends on what is cheap and what the family eats, and a ban changes neither.
    defence: Rules on food alone are easy to dodge. The burger chain advertises its toy or its carrot sticks, and the child still asks for the burger.
    question: Why put a cartoon tiger on a cereal if it makes no difference to what children eat?
  - id: pester-power
    side: for
    label: pester power
    claim: Advertisers use children to nag their parents into spending.
    paraphrases:
      - Ads cause tantrums in the supermarket.
      - Mums and dads are guilt-tripped into buying toys they can't afford.
      - Companies go through the kid to reach the wallet.
      - The constant begging leads to rows at home.
    paths:
      - chain: advertising to children | + encourages | pestering | + causes | family conflict
        because: a child with no money can only get a toy by begging
        starts: topic
        ends: bad
      - chain: advertising to children | + drives | impulse buying | - drains | family savings
        because: a tired parent will pay to end a tantrum in a shop
        starts: topic
        ends: good
    impact: It falls hardest on parents who are short of money. They must either borrow or disappoint their child over and over.
    rebuttals:
      - kind: deny
        text: Children nag for whatever their friends have and whatever is on the shelf. Take away the adverts and the pestering carries on.
      - kind: turn
        text: Hearing no is how a child learns that money runs out. A nagging request for a toy is a cheap chance to teach that.
    defence: The friend who has the toy saw the advert first. Parents have enough occasions to say no without an industry manufacturing more.
    question: If the parent pays, why not address the advert to the parent?
  - id: materialism
    side: for
    label: growing up materialistic
    claim: Advertising teaches children to measure their worth by what they own.
    principle: mental-wellbeing/second
    paraphrases:
      - It turns kids into little consumers.
      - Pupils get bullied for not having the right brands.
      - They learn that happiness comes from buying stuff.
      - Poorer children feel left out of every craze.
    paths:
      - chain: advertising to children | + fosters | materialism | - erodes | self-esteem
        because: the child with the product is always shown surrounded by friends
        starts: topic
        ends: good
      - chain: advertising to children | + breeds | envy | + leads to | bullying
        because: every child learns which brands a classmate has to go without
        starts: topic
        ends: bad
    impact: The child in the wrong trainers is made to feel like the wrong kind of person, over something that no child controls.
    rebuttals:
      - kind: deny
        text: Children take their values from the people who raise them. Playgrounds had crazes and pecking orders long before anyone advertised trainers.
      - kind: shrink
        text: Wanting the toy from the advert is a phase, and it passes. Most of us circled half the catalogue and grew up to value our friends more.
    defence: Anyone could join a craze for conkers. Advertising attaches a price to belonging, and then changes the product every season.
    question: What does a child learn from hearing every day that the popular kids have something that she lacks?
  - id: online
    side: for
    label: adverts in games and videos
    claim: Online adverts reach children where their parents cannot see or stop them.
    principle: parental-rights/second
    paraphrases:
      - Influencers sneak promotions into unboxing videos.
      - Apps track kids and target them with ads.
      - Games trick young players into in-app purchases.
      - No one can supervise a tablet every minute.
    paths:
      - chain: advertising to children | + rewards | online tracking | - erodes | children's privacy
        because: apps earn more when they know what each young user wants
        starts: topic
        ends: good
      - chain: advertising to children | + funds | influencer marketing | - evades | parental oversight
        because: a paid toy review looks just like an ordinary video
        starts: topic
        ends: good
    impact: A child thinks that the person in the video is a friend. No parent can explain a sales pitch that they never knew was made.
    example: YouTube was fined in the United States for collecting children's data to target adverts.
    rebuttals:
      - kind: shrink
        text: Hidden promotions and the tracking of children can be outlawed by themselves. That does not require banning a plainly marked toy advert.
      - kind: turn
        text: A ban is easiest to enforce on television, where parents can see the adverts. It would send those budgets to foreign influencers, where they cannot.
    defence: A label means nothing to a child who cannot yet read it. A few platforms carry most of these adverts, and they can be made to switch them off.
    question: Could you name the adverts that a child saw on a tablet yesterday, even if you were in the room?
  - id: stereotypes
    side: for
    label: pink and blue marketing
    claim: Children's adverts push narrow ideas of what girls and boys should be.
    principle: gender-equality/first
    paraphrases:
      - Toy commercials reinforce gender stereotypes.
      - Dolls are marketed to daughters and science kits to sons.
      - Kids are told how they ought to look from an early age.
      - Everything gets sorted into pink and blue.
    paths:
      - chain: advertising to children | + reinforces | gender stereotypes | - limit | children's ambitions
        because: toy firms sell more by labelling everything for girls or for boys
        starts: topic
        ends: good
      - chain: advertising to children | - discourages | girls' interest in science | + opens up | career opportunities
        because: the children shown with building kits are so often boys
        starts: topic
        ends: good
    impact: A child who decides at five that building or caring is for other people may never try it again.
    rebuttals:
      - kind: shrink
        text: Stereotypes can be dealt with in the advertising code. Britain already forbids harmful gender stereotypes in adverts, without a ban on selling toys.
      - kind: turn
        text: Adverts can break a stereotype faster than any lesson. A campaign that shows girls building robots reaches homes where nobody else would suggest it.
    defence: A code catches the crude cases. It cannot catch the colours, the music and the casting, which tell a child in seconds who a toy is for.
    question: Why should a toy firm's sales plan shape what a child thinks she can become?
  - id: poor-families
    side: for
    label: pressure on poorer families
    claim: Adverts aimed at children hurt most in families that cannot afford the product.
    principle: the-vulnerable/first
    paraphrases:
      - Poor kids get bullied for not having the right trainers.
      - Parents go into debt every Christmas to buy the must-have toy.
      - It makes children on low incomes feel left out.
    paths:
      - chain: advertising to children | + fuels | playground crazes | + lead to | family debt
        because: a whole class is told to want one toy at once
        starts: topic
        ends: bad
    impact: A parent who is short of money must choose between a bill and a child who is left out. The advertiser has arranged that choice on purpose.
    rebuttals:
      - kind: deny
        text: Crazes spread from child to child, as they did with marbles and conkers. A poor child will still see what the others have.
      - kind: turn
        text: Advertising brings the big sales that make toys cheap, and pays for the shows that cost nothing. Poorer families would lose most from a ban.
    defence: Children have always compared their things, but a conker was free. Advertisers make sure that the thing to have is one with a price.
    question: What should a mother say when the toy that you advertised costs her week's food money?
  - id: brand-loyalty
    side: for
    label: customers for life
    claim: Advertisers target children to fix brand loyalties that last a lifetime.
    paraphrases:
      - They want to get them hooked young.
      - Toddlers know the McDonald's logo before they can read.
      - It's cradle to grave marketing and the habits stick.
    paths:
      - chain: advertising to children | + plants | blind brand loyalty | - weakens | competition
        because: a logo loved in the nursery still feels safe decades later
        starts: topic
        ends: good
    impact: The adult believes that she is choosing freely. The choice was made for her before she could read a price.
    rebuttals:
      - kind: deny
        text: Children drop their favourite brands as fast as they outgrow their shoes. A teenager wants nothing that he liked in the nursery.
      - kind: shrink
        text: A lasting fondness for one cereal over another is hardly an injury. Adults switch brands as soon as the price is wrong.
    defence: Banks and car makers court children who cannot buy from them for years. They would not spend that money if it wore off.
    question: Why would a firm advertise to someone with no income, unless it expected the message to last?
  - id: hooked
    side: for
    label: screens built to hook
    claim: Advertising money rewards apps and videos for keeping children glued to screens.
    principle: mental-wellbeing/second
    paraphrases:
      - Kids' games are made addictive so they watch more ads.
      - Autoplay exists to sell children's attention.
      - Ad-funded content is just junk designed to stop them switching off.
    paths:
      - chain: advertising to children | + rewards | addictive apps | - disrupt | children's sleep
        because: every extra minute on screen is another advert sold
        starts: topic
        ends: good
    impact: A parent calling bedtime is up against a team of engineers who are paid to prevent it. The child loses sleep, play and reading.
    rebuttals:
      - kind: deny
        text: Subscription services use autoplay too, and they carry no adverts. Any business that entertains children wants them to keep watching.
      - kind: turn
        text: Take away the adverts and free games must live on purchases inside the app. Those are built to be far more addictive.
    defence: A subscription earns the same from one hour as from five. Only advertising pays more for every minute that a child cannot stop.
    question: If an app is paid by the minute, why would it ever tell a child to go outside?
  - id: body-image
    side: for
    label: insecurity about looks
    claim: Adverts make children ashamed of their looks in order to sell to them.
    principle: mental-wellbeing/second
    paraphrases:
      - Ten year olds are buying anti-ageing skincare.
      - Airbrushed models give kids eating disorders.
      - Beauty ads teach girls that their bodies are wrong.
    paths:
      - chain: advertising to children | + creates | anxiety about looks | - damages | mental health
        because: a beauty product only sells to someone who sees a flaw
        starts: topic
        ends: good
    impact: A child who has learned to dislike her own face does not unlearn it when the campaign ends.
    rebuttals:
      - kind: deny
        text: Children get their ideas about beauty from friends, films and adverts meant for adults. Your ban touches none of those.
      - kind: shrink
        text: Nearly all children's adverts are for toys, snacks and days out. We can stop the marketing of cosmetics to children and leave the rest.
    defence: There is a difference between glimpsing an adult's advert and being told by a child of your own age that you need fixing. The second is designed to land.
    question: What does a child with perfect skin gain from being sold a cure for it?
  - id: parents
    side: against
    label: the parents' job
    claim: Parents should be the ones who control what their children watch and buy.
    principle: parental-rights/first
    paraphrases:
      - Mum and Dad can just say no.
      - Kids don't have their own money anyway.
      - This is the nanny state taking over child-rearing.
      - Families can switch off the TV or use parental controls.
    paths:
      - chain: banning children's adverts | - weakens | parental responsibility | + protects | child welfare
        because: families assume that the state has made every screen safe
        starts: motion
        ends: good
    impact: Families differ about toys, treats and screens. A ban replaces all those judgements with one official's view of a proper childhood.
    rebuttals:
      - kind: deny
        text: No parent can control every screen, shop and bus stop. One tired adult is up against an industry that studies how to get past them.
      - kind: turn
        text: Advertising to children exists to go behind the parent's back. A ban makes firms speak to the adult, which puts parents back in control.
    defence: Parents need not see every advert, because they hold the purse. Nothing comes into the house unless they agree to it.
    question: Who actually pays for the cereal, the child or the parent?
  - id: programmes
    side: against
    label: funding children's programmes
    claim: Advertising pays for the programmes and games that children enjoy for free.
    paraphrases:
      - Kids' TV would lose its funding.
      - Cartoons and educational apps would go behind paywalls.
      - Channels would stop making shows for young viewers.
      - Low-income families can't afford subscriptions.
    paths:
      - chain: advertising to children | + funds | children's programmes | + support | early learning
        because: broadcasters make shows for the audiences that bring in revenue
        starts: topic
        ends: good
      - chain: banning children's adverts | + encourages | paywalls | + widen | inequality between children
        because: the makers of shows and games must find their money elsewhere
        starts: motion
        ends: bad
    impact: Richer children would move to paid services. Poorer ones would get repeats, or shows made for adults with the adult adverts included.
    rebuttals:
      - kind: deny
        text: Good children's television does not need adverts. The BBC's children's channels carry none in Britain, and other countries can fund the same.
      - kind: turn
        text: When advertisers pay for children's shows, the shows become adverts. We get cartoons built around toy ranges and games built to be hard to put down.
    defence: A ban does not come with a cheque. Even where there is a public broadcaster, it cannot replace all the free channels, magazines and apps.
    question: Who will make programmes for an audience that earns them nothing?
  - id: literacy
    side: against
    label: learning to be sceptical
    claim: Children learn to see through advertising by meeting it while they are young.
    principle: medias-impact/first
    paraphrases:
      - Teach media literacy instead of hiding adverts.
      - You can't wrap kids in cotton wool.
      - They need practice at being smart consumers.
      - Sheltered children will be easy prey as adults.
    paths:
      - chain: advertising to children | + prompts | conversations about money | + build | good judgement
        because: asking for a toy makes a parent explain the price
        starts: topic
        ends: good
      - chain: banning children's adverts | - removes | practice in spotting hype | - guards against | costly mistakes
        because: young people would meet their first sales pitch with wages to lose
        starts: motion
        ends: bad
    impact: It is better to be fooled by a toy at eight, with a parent beside you, than by a loan at eighteen.
    rebuttals:
      - kind: deny
        text: Scepticism comes with age, and not with exposure. A four-year-old who sees a thousand adverts just wants more things.
      - kind: shrink
        text: Children will still see plenty of adverts meant for adults, and can study them in class. They can practise without being the target.
    defence: A mortgage advert teaches a child nothing, because it does not tempt her. The lesson comes from wanting something and finding that it was oversold.
    question: How does a child learn to resist a sales pitch without ever hearing one meant for her?
  - id: definition
    side: against
    label: defining a children's advert
    claim: Nobody can draw a workable line around adverts aimed at children.
    principle: enforceability/second
    paraphrases:
      - Firms will just say that the ad is for the whole family.
      - Kids watch the same shows and football matches as adults.
      - You can't police foreign websites and influencers.
      - Marketers will find loopholes like product placement.
    paths:
      - chain: banning children's adverts | + encourages | covert marketing | - undermines | parental oversight
        because: brands can move their budgets into videos and family shows
        starts: motion
        ends: good
      - chain: banning children's adverts | + creates | legal uncertainty | - harms | small businesses
        because: a cartoon on a poster might appeal to any age
        starts: motion
        ends: good
    impact: Children would see just as much selling, in forms that are harder to spot, while parents believed that the problem was solved.
    example: Channels broadcasting from Britain were able to avoid Sweden's ban on television adverts aimed at children.
    rebuttals:
      - kind: deny
        text: Regulators can look at the product, the style and where the advert runs. Quebec has drawn the line around children's adverts that way for decades.
      - kind: shrink
        text: Some adverts will sit on the border, but a toy commercial in the middle of a cartoon does not. Removing the clear cases removes the most potent ones.
    defence: The clear cases are on children's television, which children are leaving. What they watch now is made abroad, for all ages at once.
    question: Is a chocolate advert with a cartoon in it, shown during a football match, aimed at children?
  - id: targeted-rules
    side: against
    label: rules for harmful adverts
    claim: Targeted rules can stop harmful children's adverts without banning them all.
    principle: fixable/first
    paraphrases:
      - Just restrict the junk food commercials.
      - There are already strict codes on marketing to kids.
      - A blanket ban goes too far when regulation would do.
      - Punish misleading ads and leave the honest ones alone.
    paths:
      - chain: regulating children's adverts | + rewards | responsible marketing | + protects | child welfare
        because: firms keep their airtime only by meeting the standard
        starts: opposite
        ends: good
      - chain: regulating children's adverts | + encourages | healthy recipes | - reduce | childhood obesity
        because: a cereal can stay on air only by cutting its sugar
        starts: opposite
        ends: bad
    impact: If only healthy snacks may be advertised, firms have a reason to cut the sugar. Ban every advert and that reason disappears.
    example: British rules already forbid adverts that directly urge children to pester their parents.
    rebuttals:
      - kind: deny
        text: No code can make it fair to persuade someone who does not understand persuasion. The fault is in targeting children at all, whatever the product.
      - kind: shrink
        text: Advertising codes act after a complaint, when the campaign has already run. The firm gets a reprimand and keeps the sales.
    defence: Adverts can be cleared before they run, as they are for British television. And we persuade children of things all day, so what matters is whether it harms them.
    question: What harm is done by an honest advert for a box of crayons?
  - id: good-products
    side: against
    label: discovering good things
    claim: Adverts introduce children to books, toys and activities that are good for them.
    paraphrases:
      - Marketing can promote educational games and healthy snacks.
      - Kids have a right to know what is out there for them.
      - Small toy makers and publishers need to reach their audience.
      - It is how they hear about sports clubs and museums.
    paths:
      - chain: advertising to children | + sparks | new interests | + support | child development
        because: a poster can show a hobby that nobody at home has tried
        starts: topic
        ends: good
      - chain: advertising to children | + boosts | sales of children's books | + support | literacy
        because: young readers ask for the stories that they have heard about
        starts: topic
        ends: good
    impact: A new author or toy maker could not reach a single child, while the famous characters would go on selling themselves.
    rebuttals:
      - kind: shrink
        text: Books and museums are a sliver of what is advertised to children. The big budgets belong to snacks, plastic toys and games that charge as you play.
      - kind: deny
        text: Anything that is good for children can still be advertised to their parents and teachers. Only products that adults would refuse need to go round them.
    defence: Parents pass on the interests that they already have. A child who spots a chemistry set for herself may find one that they would never have thought of.
    question: Why should a publisher be forbidden to tell children about a new book?
  - id: free-speech
    side: against
    label: the freedom to advertise
    claim: Firms have a right to tell their customers truthfully about lawful products.
    paraphrases:
      - Banning ads is censorship.
      - If it's legal to sell a toy it should be legal to advertise it.
      - Companies have free speech too.
    paths:
      - chain: banning children's adverts | + widens | state censorship | - threatens | free expression
        because: officials must judge whom every picture and jingle might appeal to
        starts: motion
        ends: good
    impact: A picture book is legal to write, print and sell. You would make it an offence to tell its readers that it exists.
    rebuttals:
      - kind: outweigh
        text: Free speech protects persuasion between people who can answer back. It gives no stranger a right to work on a small child for profit.
      - kind: shrink
        text: A firm can still say whatever it likes about its toys. It only has to say it to the adult who pays.
    defence: We silence adverts for things that kill, such as tobacco. A true statement about a teddy bear comes nowhere near that line.
    question: If a toy is safe enough to hand to a child, why is it too dangerous to mention to one?
  - id: new-brands
    side: against
    label: new toy makers
    claim: A ban would protect famous children's brands from new competitors.
    paraphrases:
      - Lego and Disney would be fine but small firms would die.
      - How does a new toy company get noticed without ads?
      - Less competition means higher prices for parents.
    paths:
      - chain: banning children's adverts | + entrenches | giant toy brands | + push up | prices
        because: a newcomer has no way to become known to its customers
        starts: motion
        ends: bad
    impact: The giants have films, theme parks and every child's memory. The inventor with a better toy has only an advert.
    rebuttals:
      - kind: turn
        text: It is the giants who can afford to fill every advert break. Take that weapon away and a small maker can compete on the toy itself.
      - kind: deny
        text: New firms can still advertise to parents, who do the buying. A good toy also spreads through a playground without any help.
    defence: A cheap online advert is within any small firm's reach, and a feature film is not. You ban the first and leave the second.
    question: How will a child ever ask for a toy that is not already famous?
  - id: sponsorship
    side: against
    label: sponsors of children's sport
    claim: A ban would take sponsors away from children's sport and events.
    paraphrases:
      - Local businesses pay for the kids' football kit.
      - Youth clubs and school fairs rely on brand money.
      - Without sponsorship the fees go up and children drop out.
    paths:
      - chain: banning children's adverts | - cuts off | sponsorship | + pays for | children's sport
        because: a firm gains nothing from a shirt that cannot carry its name
        starts: motion
        ends: good
    impact: When the sponsor leaves, the cost of the pitch and the kit falls on parents. The children who drop out are those whose parents cannot pay.
    rebuttals:
      - kind: deny
        text: The plumber's name on a junior shirt is aimed at the parents on the touchline. That sponsorship would carry on.
      - kind: turn
        text: The big sponsors of children's sport sell burgers and fizzy drinks. They are buying a healthy image, and undoing the good of the exercise.
    defence: No sponsor will risk a prosecution to find out whom a shirt is aimed at. They will take their money to the adult league.
    question: Who buys the kit for the junior team once its sponsor has been banned?
  - id: wrong-target
    side: against
    label: the real causes of obesity
    claim: Banning adverts would leave the real causes of childhood obesity untouched.
    paraphrases:
      - Kids like sugar whether it's advertised or not.
      - Obesity is about poverty and exercise, not commercials.
      - Ads only make you switch brands, they don't make you eat more.
    paths:
      - chain: banning children's adverts | + encourages | discounts on junk food | + fuel | childhood obesity
        because: snack makers who cannot advertise must compete on price instead
        starts: motion
        ends: bad
    impact: Ministers get a headline that costs them nothing. The child still lives where chips are cheap and there is nowhere to play.
    rebuttals:
      - kind: deny
        text: Food firms would not spend fortunes on adverts that changed nothing. A child who has just watched a snack advert wants a snack.
      - kind: outweigh
        text: Obesity has many causes, and no one measure cures it. Adverts are the cause that we can remove most easily, and they undo our work on the others.
    defence: Firms advertise to take customers from each other. Silence them all and the child eats a different biscuit, not an apple.
    question: If adverts create the appetite, why did children love sweets long before television?
  - id: sweden-quebec
    side: for
    answer_only: true
    label: bans in other countries
    claim: Sweden, Norway and Quebec already ban adverts aimed at children.
    paraphrases:
      - It works in Scandinavia so it can work here.
      - Quebec has done this for decades and the sky didn't fall.
      - Other countries have shown a ban can be enforced.
    rebuttals:
      - text: Children in those places still see adverts from foreign channels and the internet, and still want the same toys. A national ban mostly binds the local broadcasters who make shows for them.
  - id: like-tobacco
    side: for
    answer_only: true
    label: the comparison with tobacco
    claim: We banned tobacco adverts and should treat children's adverts the same way.
    paraphrases:
      - We already restrict alcohol and gambling ads.
      - Smoking fell when cigarette ads went.
      - Remember Joe Camel, that was marketing to kids too.
    rebuttals:
      - text: Tobacco, drink and betting are restricted because the product itself does harm. That is a reason to go product by product, and it does not reach crayons or bicycles.
  - id: parents-outgunned
    side: for
    answer_only: true
    label: outmatched parents
    claim: Parents cannot compete with a whole advertising industry.
    paraphrases:
      - You can't watch your kid every minute of the day.
      - It's one tired mum against billions in marketing.
      - Working parents can't just switch everything off.
    rebuttals:
      - text: A parent need not see every advert to control the result. The child has no money, and nothing is bought until an adult says yes.
  - id: public-funding
    side: for
    answer_only: true
    label: other ways to fund shows
    claim: Children's programmes can be paid for without adverts.
    paraphrases:
      - CBeebies has no ads and it's brilliant.
      - The government could fund kids' TV.
      - Netflix manages on subscriptions.
    rebuttals:
      - text: Then either the taxpayer pays or the family does. Public money runs to a channel or two, and everything else goes behind a subscription that poorer homes cannot afford.
  - id: clear-test
    side: for
    answer_only: true
    label: a test for children's adverts
    claim: Regulators can easily tell when an advert is aimed at children.
    paraphrases:
      - Just look at the audience, the time slot and the product.
      - My ban covers anything targeted at under thirteens.
      - If it has cartoons and child actors it's obviously for kids.
    rebuttals:
      - text: Any test that you publish becomes a guide to getting round it. The same toy will appear with a parent in the shot, during the family show that children watch most.
  - id: advertise-to-parents
    side: for
    answer_only: true
    label: advertising to parents instead
    claim: Firms could still advertise children's products to adults.
    paraphrases:
      - Toy companies won't go bust, they can market to parents.
      - Pitch it to the person with the wallet.
      - People will still buy toys and books without kids' ads.
    rebuttals:
      - text: A toy is only a good buy if the child wants it, and she cannot want what she has never heard of. You would also move the pressure on to parents' guilt, which is just as easy to exploit.
  - id: codes-fail
    side: for
    answer_only: true
    label: failed advertising codes
    claim: Partial rules on children's advertising have been tried and have failed.
    paraphrases:
      - Self-regulation is a joke.
      - Companies always find loopholes in the junk food rules.
      - By the time the watchdog rules the campaign is over.
    rebuttals:
      - text: A slow watchdog calls for checks before broadcast and real fines. The same watchdog would have to police your ban, with far more adverts to chase.
  - id: too-young-to-learn
    side: for
    answer_only: true
    label: too young for media lessons
    claim: Media literacy lessons cannot protect young children from adverts.
    paraphrases:
      - You can't teach a four year old to be sceptical.
      - Their brains aren't developed enough to learn from ads.
      - Even kids who know it's an ad still want the thing.
    rebuttals:
      - text: Small children do not shop, so wanting a toy costs them nothing. The toy that disappoints teaches them to doubt, years before they have money of their own.
  - id: psychologists
    side: for
    answer_only: true
    label: experts in persuasion
    claim: Advertisers hire psychologists to find children's weak spots.
    paraphrases:
      - They test ads on kids in labs.
      - The colours and jingles are engineered to brainwash them.
      - Companies only care about profit and prey on children.
    rebuttals:
      - text: Sesame Street also uses psychologists to find out what holds a child's attention. Knowing your audience is no offence, and deceiving it is already illegal.
  - id: loot-boxes
    side: for
    answer_only: true
    label: selling inside games
    claim: Adverts in games lure children into spending real money.
    paraphrases:
      - Loot boxes are gambling for kids.
      - Children run up huge bills on Roblox and Fortnite.
      - Pop-ups trick them into in-app purchases.
    rebuttals:
      - text: The trouble there is a till inside the game, and I would lock it with a parent's password. Ban the adverts and free games will lean on that till even harder.
  - id: cannot-contract
    side: for
    answer_only: true
    label: children and contracts
    claim: Children too young to sign a contract should not be sold to.
    paraphrases:
      - We don't let kids vote or drink so why let firms target them?
      - Children never consented to being marketed at.
      - Would you let a salesman come up to your child in the park?
    rebuttals:
      - text: Those protections stop a child from being bound by a decision. An advert binds her to nothing, and the adult beside her still makes the decision.
  - id: plastic-waste
    side: for
    answer_only: true
    label: throwaway toys
    claim: Children's adverts drive a wasteful cycle of throwaway toys.
    paraphrases:
      - All that plastic tat ends up in landfill.
      - It trains kids to overconsume and wrecks the planet.
      - Happy Meal toys get played with for five minutes.
    rebuttals:
      - text: Plastic waste is dealt with by rules on what toys are made of. An advertising ban silences the lasting wooden toy along with the rubbish.
  - id: just-say-no
    side: against
    answer_only: true
    label: saying no
    claim: Parents can simply refuse to buy what is advertised.
    paraphrases:
      - Kids don't have credit cards.
      - Just say no, that's called parenting.
      - Children have to learn they can't have everything.
    rebuttals:
      - text: A parent must say no a hundred times, and the advertiser needs only one yes. No firm should be paid for starting that quarrel in somebody's home.
  - id: industry-jobs
    side: against
    answer_only: true
    label: jobs in toys and advertising
    claim: A ban would cost jobs in toy making and advertising.
    paraphrases:
      - The toy industry is worth billions.
      - Sales would collapse and hurt the economy.
      - Ad agencies and shops would lay people off.
    rebuttals:
      - text: Children will still have birthdays, and families will spend the money on something. Any sale that depends on misleading a small child is one that we can do without.
  - id: borderless
    side: against
    answer_only: true
    label: adverts from abroad
    claim: A national ban cannot stop adverts on the internet.
    paraphrases:
      - YouTube and TikTok are global.
      - Sweden's ban was dodged by channels broadcasting from London.
      - Kids lie about their age and use VPNs.
    rebuttals:
      - text: Platforms already sell adverts by country and by likely age, and the brands that buy them have shops here. We can fine the firm that pays, wherever the video comes from.
  - id: teach-in-school
    side: against
    answer_only: true
    label: lessons about advertising
    claim: Schools should teach children to see through adverts instead.
    paraphrases:
      - Education is better than a ban.
      - I'd put media literacy on the curriculum.
      - Label ads clearly and explain to kids how they work.
    rebuttals:
      - text: A lesson or a label is no use to a child who cannot yet read or grasp a selling motive. Teach them by all means, and hold the adverts back until the teaching can work.
  - id: already-regulated
    side: against
    answer_only: true
    label: existing advertising rules
    claim: Children's adverts are already strictly regulated.
    paraphrases:
      - The ASA bans misleading ads.
      - You can't show junk food during kids' TV anyway.
      - There's already a watershed and a code of practice.
    rebuttals:
      - text: Those codes deal with false claims and a few products. An advert can obey every one of them and still work on a child who does not know that she is being sold to.
  - id: health-campaigns
    side: against
    answer_only: true
    label: helpful campaigns
    claim: A ban would also stop helpful messages aimed at children.
    paraphrases:
      - What about road safety adverts?
      - Childline needs to advertise to kids.
      - Anti-bullying and tooth brushing campaigns would be illegal.
    rebuttals:
      - text: The ban is on selling to children. A helpline or a road safety film sells nothing, and would be easier to hear without the toys shouting over it.
  - id: savvy-kids
    side: against
    answer_only: true
    label: savvy children
    claim: Children understand adverts better than adults think.
    paraphrases:
      - Kids just hit skip.
      - A twelve year old knows it's trying to sell something.
      - We all grew up with toy ads and turned out fine.
    rebuttals:
      - text: Knowing that something is an advert does not stop it working, as any adult can tell you. The youngest viewers do not even know that much.
  - id: friends-matter
    side: against
    answer_only: true
    label: the influence of friends
    claim: Children will want things because of their friends, with or without adverts.
    paraphrases:
      - Peer pressure is the real cause.
      - Fidget spinners took off with no ads at all.
      - They'll still see toys in shops and at school.
    rebuttals:
      - text: Ask where the first child in the class got the idea. The odd craze starts by itself, but most are bought, and those are the ones that I can stop.
  - id: shows-are-adverts
    side: against
    answer_only: true
    label: shows that sell toys
    claim: Children's films and cartoons are themselves adverts for toys.
    paraphrases:
      - Would you ban Peppa Pig and Paw Patrol?
      - The Lego Movie is one long commercial.
      - Is a mascot on a cereal box an advert?
    rebuttals:
      - text: A story that a family chooses to watch is different from a sales pitch pushed into the middle of it. A few hard cases at the edge are no reason to allow the plain ones.
  - id: parental-controls
    side: against
    answer_only: true
    label: ad-free options
    claim: Families who dislike adverts can already avoid them.
    paraphrases:
      - Use an ad blocker or parental controls.
      - There are ad-free channels and subscriptions.
      - Just turn the TV off or take the tablet away.
    rebuttals:
      - text: That protects the children whose parents have money, time and technical skill. The rest are left to the advertisers, and no setting blocks the poster at the bus stop.
  - id: adult-adverts
    side: against
    answer_only: true
    label: adverts meant for adults
    claim: Children would just see adverts meant for adults instead.
    paraphrases:
      - The slots would be filled with loans and betting.
      - Kids watch family shows and see billboards anyway.
      - Better a toy ad than a diet pill ad.
    rebuttals:
      - text: An advert for insurance washes over a child, because it was never built to catch her. Adverts for drink and betting are already kept out of children's programmes, and would stay out.
  - id: nanny-state
    side: against
    answer_only: true
    label: the nanny state
    claim: Banning children's adverts is overprotective government.
    paraphrases:
      - This is the nanny state gone mad.
      - You can't wrap kids in cotton wool.
      - What next, banning sweet shops and toy shop windows?
    rebuttals:
      - text: Small children are the one group who really do need a nanny. No family loses a single toy or sweet under this ban, which restrains only the firms.
