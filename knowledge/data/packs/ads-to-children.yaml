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
        because: a viewer with no money can only buy by begging
        starts: topic
        ends: bad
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
        because: splitting the market lets firms sell a family everything twice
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
    impact: A new author or toy maker could not reach a single child, while the famous characters would go on selling themselves.
    rebuttals:
      - kind: shrink
        text: Books and museums are a sliver of what is advertised to children. The big budgets belong to snacks, plastic toys and games that charge as you play.
      - kind: deny
        text: Anything that is good for children can still be advertised to their parents and teachers. Only products that adults would refuse need to go round them.
    defence: Parents pass on the interests that they already have. A child who spots a chemistry set for herself may find one that they would never have thought of.
    question: Why should a publisher be forbidden to tell children about a new book?
