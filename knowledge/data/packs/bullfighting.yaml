format: 1
id: bullfighting
motion: We should ban bullfighting
topic_side: against
same: [We should abolish bullfighting, We should ban bullfights, Bullfighting should be illegal, We should end bullfighting, Spain should ban bullfighting, We should outlaw the corrida, Bullfighting is wrong, Bullfighting does more harm than good, We oppose bullfighting, We regret bullfighting]
opposite: [We should allow bullfighting, We should keep bullfighting, We support bullfighting, We should protect bullfighting as cultural heritage]
author: model-written
points:
  - id: cruelty
    side: for
    label: the bull's suffering
    claim: Bullfighting puts an animal through a slow and painful death.
    principle: animal-rights/first
    paraphrases:
      - The bull is stabbed again and again until it collapses.
      - It is torture, plain and simple.
      - They bleed the animal with lances and barbs.
      - The sword often misses and it chokes on its own blood.
    paths:
      - chain: bullfighting | + inflicts | deep wounds | + cause | animal suffering
        because: lances and barbs are used to weaken the bull first
        starts: topic
        ends: bad
    impact: The bull cannot escape or understand. It spends its last minutes in pain and exhaustion, and then the next one is let in.
    rebuttals:
      - kind: outweigh
        text: The bull's pain lasts minutes, after years on open pasture. Taken whole, that is a better life than most cattle get.
      - kind: shrink
        text: The wounding can be removed without ending the spectacle. There are forms of bullfighting in which no blade is used.
    defence: A good life does not buy the right to inflict a terrible death. The wounds are no accident, since the matador cannot work until they are made.
    question: If a farmer did to a bull what a matador does, would you not call the police?
  - id: entertainment
    side: for
    label: killing as a show
    claim: No tradition can justify killing an animal to entertain a crowd.
    principle: tradition/second
    paraphrases:
      - Calling it culture doesn't make it right.
      - We banned dogfighting and bear-baiting for the same reason.
      - Blood sports have no place in a modern society.
      - The bull never chose to die for applause.
    impact: If applause is a good enough reason to kill, no law against animal cruelty has a principle left to stand on.
    example: Britain outlawed bull-baiting, which had been a popular custom for centuries.
    rebuttals:
      - kind: deny
        text: The crowd does not come to enjoy a death. It comes to see courage and skill, and it jeers a matador who makes the bull suffer longer.
      - kind: turn
        text: We kill cattle for the pleasure of a steak, and hide it behind walls. The ring at least makes people face the death and respect the animal.
    defence: A slaughterhouse is required to keep pain as brief as it can. In the ring, drawing out the death is what the ticket buys.
    question: Would you permit bullfighting if someone invented it today?
  - id: children
    side: for
    label: what children learn
    claim: Bullfighting teaches children to applaud violence.
    paraphrases:
      - It desensitises people to suffering.
      - Kids watch an animal die while the adults cheer.
      - Bullfighting schools train youngsters to stab calves.
      - Making heroes of matadors normalises cruelty.
    paths:
      - chain: bullfighting | + normalises | cruelty | - erodes | empathy
        because: young spectators see their parents cheer a bleeding animal
        starts: topic
        ends: good
    impact: A child's first instinct is to pity the bull. The ring teaches them to be ashamed of that feeling.
    rebuttals:
      - kind: deny
        text: People raised on bullfights are no more violent than their neighbours. Children can tell a ritual in a ring from how to behave outside it.
      - kind: shrink
        text: If young spectators are the worry, set an age limit. That gives no reason to close the ring to adults.
    defence: A child need not turn violent to have learned that pain can be fun to watch. An age limit does little while the town puts up statues to matadors.
    question: How do you tell a child to be kind to animals on the way home from a bullfight?
  - id: subsidies
    side: for
    label: public subsidies
    claim: Bullfighting is propped up by taxpayers who do not want it.
    principle: subsidies/second
    paraphrases:
      - The industry would collapse without public money.
      - Most Spaniards never go and the rings are half empty.
      - Councils pay for bullfights instead of services.
      - Young people have turned against it but still foot the bill.
    paths:
      - chain: bullfighting | - drains | public money | + funds | local services
        because: councils pay for rings and festivals that tickets cannot support
        starts: topic
        ends: good
    impact: People who are sickened by the killing are made to pay for it, out of the same budget as their library and their clinic.
    example: Spanish local authorities fund bullrings and bullfighting schools.
    rebuttals:
      - kind: shrink
        text: If the subsidy is the problem, end the subsidy. The great rings sell their own tickets, and there is no need to ban them.
      - kind: deny
        text: Opera and cinema also take money from taxpayers who never attend. A bull festival at least returns it through full hotels and bars.
    defence: Nobody objects to opera as a matter of conscience. While bullfighting is legal and classed as heritage, a friendly mayor will always find it money.
    question: If bullfighting is so loved, why can its audience not pay for it?
  - id: human-injuries
    side: for
    label: gorings and deaths
    claim: Bullfighting maims and kills the people who take part.
    principle: freedom-of-choice/second
    paraphrases:
      - Matadors get gored every season.
      - People die in the ring for the sake of a show.
      - Teenage novices risk their lives to get noticed.
      - It is dangerous for humans as well as bulls.
    paths:
      - chain: bullfighting | + causes | gorings | + lead to | needless deaths
        because: the crowd rewards whoever stands closest to the horns
        starts: topic
        ends: bad
    impact: Many start as children, and the unknown ones must take the greatest risks, in small rings far from a hospital.
    example: The matador Víctor Barrio was gored to death on live television.
    rebuttals:
      - kind: outweigh
        text: A matador knows the danger better than anyone and chooses it. We allow mountaineers and racing drivers the same right.
      - kind: shrink
        text: Deaths among bullfighters are now rare, because rings must have medical teams standing by.
    defence: Motor racing works to remove its danger. Bullfighting sells it, and a performer who keeps a safe distance is booed.
    question: What other employer may ask a worker to stand nearer to something that can kill them?
  - id: rigged
    side: for
    label: an unfair fight
    claim: A bullfight is rigged so that the bull has no real chance.
    paraphrases:
      - It isn't a sport when the result is fixed.
      - The animal is weakened before the matador even faces it.
      - Horns get shaved and it is a whole armed team against one.
      - There is nothing brave about finishing off an exhausted beast.
    impact: The whole defence of the ring rests on honour and courage. Take away the fair contest, and what remains is an execution in costume.
    rebuttals:
      - kind: deny
        text: A bullfight has never claimed to be a match with two possible winners. It is a ritual, judged on how a person behaves in the face of danger.
      - kind: shrink
        text: Even a tired bull can kill with one turn of its head, as the scars on any matador show. Tampering with horns is already an offence.
    defence: One side has trained for years and chose to come. The other has never seen a ring, and is usually killed even if it fells the matador.
    question: If the matador's courage is the point, why must the bull be lanced first?
  - id: heritage
    side: against
    label: cultural heritage
    claim: Bullfighting is a centuries-old part of its communities' identity.
    principle: tradition/first
    paraphrases:
      - It is a cherished Spanish tradition.
      - Town fiestas are built around the bulls.
      - A ban would wipe out part of our history.
      - Families have shared it for generations.
    paths:
      - chain: bullfighting | + sustains | local festivals | + strengthen | community ties
        because: whole towns plan their year around the days of the bulls
        starts: topic
        ends: good
    impact: The music, the crafts and the language of the ring are handed on by use. Stop them for one generation and they are gone.
    example: Seville's April fair and Pamplona's San Fermín both have bullfights at their heart.
    rebuttals:
      - kind: deny
        text: Identity does not depend on the bullring. Barcelona stopped holding bullfights, and its festivals are as alive as ever.
      - kind: outweigh
        text: A custom's age does nothing to lessen the bull's pain. Every country has given up some cruelty that its grandparents called heritage.
    defence: Barcelona had largely lost interest before its ring closed. That is very different from tearing the bulls out of a town that still lives for them.
    question: Who should decide what a town's festival means, if not the people who keep it?
  - id: art
    side: against
    label: an art form
    claim: Bullfighting is an art that confronts people with courage and death.
    paraphrases:
      - The corrida is closer to dance or tragedy than to sport.
      - It inspired Goya, Picasso and Hemingway.
      - Banning it is censorship of artistic expression.
      - There is real beauty in the matador's skill with the cape.
    paths:
      - chain: bullfighting | + inspires | great art | + enriches | cultural life
        because: a performer seeks grace while facing real death
        starts: topic
        ends: good
    impact: Modern life hides death away. The ring is one of the last places where people look straight at it together.
    example: Goya, Picasso and Lorca all made major works about the bullring.
    rebuttals:
      - kind: outweigh
        text: A thing can be beautiful and still be wrong. We would not let a film director stab an animal, however fine the film.
      - kind: deny
        text: Art can confront death without causing one, as every tragedy on stage does. Goya painted war too, and that is no reason to keep it.
    defence: An actor gets up when the curtain falls, and the audience knows it. If a bull may die for a meal, it may die for something that people remember all their lives.
    question: Why is a steak a good enough reason for a bull to die, when an art is not?
  - id: better-life
    side: against
    label: life on the ranch
    claim: Fighting bulls live far better lives than cattle raised for meat.
    principle: animal-rights/second
    paraphrases:
      - They roam free for years before the ring.
      - Factory farms and slaughterhouses are much crueller.
      - Anyone who eats beef is a hypocrite to object.
      - The bull is treated like a king and its meat gets eaten anyway.
    paths:
      - chain: bullfighting | + funds | open grazing | + improves | animal welfare
        because: a bull must grow up strong and almost wild
        starts: topic
        ends: good
    impact: A ban would close the kind of ranch where cattle live longest and most freely, and leave every feedlot open.
    rebuttals:
      - kind: deny
        text: A feedlot and a bullring are not the only choices. Cattle can be raised on pasture and then killed without pain.
      - kind: outweigh
        text: Years of good treatment do not earn anyone the right to torment an animal. Nobody could excuse stabbing a dog by saying that it had a lovely home.
    defence: No beef farmer can afford to leave a bull in peace for that many years. Only the ring pays for such a life, so you cannot keep one without the other.
    question: If you had to be born a bull, would you choose the feedlot or the fighting ranch?
  - id: breed
    side: against
    label: the breed and its pastures
    claim: Without bullfighting, the fighting bull and its pastures would disappear.
    principle: environment/first
    paraphrases:
      - The toro bravo would go extinct.
      - Bull ranches preserve the dehesa and its wildlife.
      - Nobody would raise such dangerous cattle for anything else.
      - A ban would send whole herds to the abattoir.
    paths:
      - chain: bullfighting | + preserves | oak pastures | + shelter | wildlife
        because: breeders need wide and undisturbed land for their herds
        starts: topic
        ends: good
    impact: Most animals on those ranches never enter a ring. They would go too, along with the eagles and storks that share the land.
    example: Fighting bulls are reared on the dehesa, the ancient oak pasture of Spain and Portugal.
    rebuttals:
      - kind: shrink
        text: Bull ranches are a small part of the oak pasture. Most of it lives on pigs, sheep and cork, and the rest could too.
      - kind: deny
        text: A breed can be kept without being fought. Rare cattle are conserved in parks and on heritage farms all over Europe.
    defence: A few animals behind a fence are not a living breed. These cattle are too fierce and too slow to fatten for any other farmer to want.
    question: Who will pay to keep herds of dangerous cattle once the rings have closed?
  - id: jobs
    side: against
    label: jobs and visitors
    claim: Bullfighting supports jobs on ranches and in festival towns.
    principle: jobs-and-growth/second
    paraphrases:
      - Thousands of people earn their living from the bulls.
      - It brings in tourists and their money.
      - Breeders, tailors and ring staff would be unemployed.
      - Hotels and bars depend on the feria.
    paths:
      - chain: bullfighting | + attracts | festival visitors | + support | local businesses
        because: followers travel from town to town through the season
        starts: topic
        ends: good
    impact: Ranch hands live in regions that are already emptying, and a bar in a small town may make its year's profit in one festival week.
    rebuttals:
      - kind: deny
        text: Most visitors come for the food, the music and the party, and many avoid the ring. They would spend the same at a festival without it.
      - kind: shrink
        text: Few people live by bullfighting all year round. The public money that it takes could help them into other work.
    defence: A big city can put on a concert instead. A herdsman in the back country has one skill and one employer.
    question: What would bring those visitors to a small inland town without the bulls?
  - id: minority-taste
    side: against
    label: freedom to attend
    claim: People should be free to attend bullfights even if others disapprove.
    principle: freedom-of-choice/first
    paraphrases:
      - If you don't like it, don't go.
      - Outsiders shouldn't force their morals on another culture.
      - Let it die out naturally if people lose interest.
      - The state has no business banning a minority's passion.
    impact: A majority that keeps its own meat and its own horse racing would be making criminals of a minority for a different taste.
    rebuttals:
      - kind: deny
        text: Staying away is an answer only when there is no victim. I can choose not to attend, and the bull cannot.
      - kind: outweigh
        text: A spectator who loses the bullring has a hundred other ways to spend the afternoon. That small freedom cannot outweigh an animal's agony.
    defence: The law lets animals die for our pleasure every day, at the table and on the riverbank. Picking out this one case punishes people for being unfashionable.
    question: Would you ban angling too, or only the pastimes that your friends do not enjoy?
