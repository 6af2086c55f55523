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
      - chain: bullfighting | + produces | botched killings | + prolong | the bull's agony
        because: a sword aimed at a moving animal often misses the heart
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
    paths:
      - chain: bullfighting | + rewards | pleasure in pain | - corrodes | public decency
        because: people buy tickets to watch an animal being wounded
        starts: topic
        ends: good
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
      - chain: bullfighting | + recruits | child apprentices | + suffer | early injuries
        because: a matador has to start practising on calves while still at school
        starts: topic
        ends: bad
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
      - chain: bullfighting | - diverts | arts funding | + supports | theatres and museums
        because: the rings are paid from the same pot as all other culture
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
      - chain: bullfighting | + encourages | amateur bull runs | + cause | serious injuries
        because: young fans want to prove that they are as brave as their heroes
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
    paths:
      - chain: bullfighting | + encourages | horn shaving | + adds to | the bull's distress
        because: a star performer wants the look of danger without the risk
        starts: topic
        ends: bad
    impact: The whole defence of the ring rests on honour and courage. Take away the fair contest, and what remains is an execution in costume.
    rebuttals:
      - kind: deny
        text: A bullfight has never claimed to be a match with two possible winners. It is a ritual, judged on how a person behaves in the face of danger.
      - kind: shrink
        text: Even a tired bull can kill with one turn of its head, as the scars on any matador show. Tampering with horns is already an offence.
    defence: One side has trained for years and chose to come. The other has never seen a ring, and is usually killed even if it fells the matador.
    question: If the matador's courage is the point, why must the bull be lanced first?
  - id: horses
    side: for
    label: the picadors' horses
    claim: Bullfighting terrifies and injures the horses used in the ring.
    principle: animal-rights/first
    paraphrases:
      - The picador's horse is blindfolded and rammed by the bull.
      - Horses get gored and nobody even mentions them.
      - It isn't only bulls that suffer, the horses break ribs under that padding.
    paths:
      - chain: bullfighting | + causes | injuries to horses | + bring | lasting pain
        because: a blindfolded mount is held still while the bull charges it
        starts: topic
        ends: bad
    impact: A horse's whole nature is to run from danger. We cover its eyes so that it cannot, and bring it back the next week.
    rebuttals:
      - kind: shrink
        text: The picador's horse has worn heavy padding for generations, and serious wounds are now rare. Horses die in jump racing too, and that stays legal.
      - kind: deny
        text: These horses are valuable, and are trained for years to lean into a charge. A terrified animal would be useless for the work.
    defence: Padding stops the horn and does nothing about the weight behind it. It mostly spares the crowd from seeing the damage.
    question: If the horse is not afraid, why must it be blindfolded?
  - id: public-opinion
    side: for
    label: what local people want
    claim: Most people in bullfighting countries have turned against it.
    principle: tradition/second
    paraphrases:
      - Young Spaniards don't want it any more.
      - The rings are half empty and polls show a majority opposed.
      - It's locals who are campaigning for a ban and not foreigners.
    paths:
      - chain: banning bullfighting | + honours | the public's wishes | + underpin | democracy
        because: most citizens no longer want bulls killed in their name
        starts: motion
        ends: good
    impact: A culture belongs to the people living in it now. They should not have to carry a national symbol that they are ashamed of.
    example: Catalonia's parliament voted against bullfighting after a petition from its own citizens.
    rebuttals:
      - kind: deny
        text: Staying away from bullfights is one thing, and wanting them outlawed is another. Most people never go to the opera either.
      - kind: turn
        text: If the young have turned away, bullfighting will end peacefully by itself. A ban makes a fading pastime into a cause.
    defence: People are doing more than staying at home. They have signed petitions and elected lawmakers to end it, and a well-connected few keep it going.
    question: How few people must want a tradition before it stops speaking for a nation?
  - id: reputation
    side: for
    label: the country's image
    claim: Bullfighting damages the reputation of the countries that allow it.
    paraphrases:
      - It makes Spain look barbaric.
      - Tourists are disgusted and walk out halfway.
      - Travel companies and sponsors won't touch it any more.
    paths:
      - chain: bullfighting | - tarnishes | a country's image | + attracts | foreign visitors
        because: pictures of bleeding animals travel around the world
        starts: topic
        ends: good
    impact: Places with great food, music and painting are known abroad for a dying animal. Everyone who lives there wears that, including those who hate it.
    rebuttals:
      - kind: deny
        text: Spain is among the most visited countries on earth, bullrings and all. Nobody cancels a holiday over a ticket that they need not buy.
      - kind: outweigh
        text: A people should not trim its customs to please foreign visitors. That way every country ends up as the same resort.
    defence: Visitors come in spite of the bullring, and tour firms have been dropping it from their brochures. A thing that has to be hidden from guests is no asset.
    question: If bullfighting makes a country so proud, why do its tourist adverts prefer the beaches?
  - id: legal-exception
    side: for
    label: an exception to cruelty law
    claim: Bullfighting is a special exemption from cruelty laws that bind everyone else.
    principle: animal-rights/first
    paraphrases:
      - Do that to a dog and you'd go to prison.
      - A farmer who stabbed a cow for twenty minutes would be prosecuted.
      - We banned dogfighting and bear-baiting so why not this?
    paths:
      - chain: bullfighting | - weakens | animal cruelty laws | + protect | other animals
        because: any abuser can point to what is allowed in the ring
        starts: topic
        ends: good
    impact: The law has already decided that this treatment is a crime. It then looks away if the offender wears a costume and sells tickets.
    example: French law punishes cruelty to animals but exempts bullfights where they are a local tradition.
    rebuttals:
      - kind: deny
        text: Animal law always depends on the setting. It lets us hunt, fish and slaughter in ways that would be crimes against a pet, and a regulated bullfight is one more such case.
      - kind: shrink
        text: The exemption covers one ritual, in licensed rings, under the eye of vets. It has not stopped those countries passing ever stricter laws for other animals.
    defence: We permit slaughter on condition that it is as quick as we can make it. The bullring is excused from that very condition.
    question: What is different, for the bull, between being stabbed in a barn and being stabbed in a ring?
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
      - chain: banning bullfighting | - breaks | family traditions | + give | a sense of belonging
        because: grandparents could no longer take children to the ring as they were taken
        starts: motion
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
      - chain: bullfighting | + sustains | traditional crafts | + enrich | cultural life
        because: every suit is embroidered by hand and every fight has its band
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
      - chain: banning bullfighting | + expands | intensive beef farming | + causes | animal suffering
        because: ranchers would have to switch to cattle that fatten quickly in sheds
        starts: motion
        ends: bad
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
      - chain: banning bullfighting | - wipes out | an ancient breed | + adds to | genetic diversity
        because: no farmer keeps dangerous cattle that give little meat
        starts: motion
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
      - chain: banning bullfighting | - destroys | ranch jobs | - hold back | rural decline
        because: breeders have no other buyer for a fighting animal
        starts: motion
        ends: bad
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
    paths:
      - chain: banning bullfighting | + invites | further bans | - erode | personal freedom
        because: campaigners would use the same argument against hunting and fishing
        starts: motion
        ends: good
    impact: A majority that keeps its own meat and its own horse racing would be making criminals of a minority for a different taste.
    rebuttals:
      - kind: deny
        text: Staying away is an answer only when there is no victim. I can choose not to attend, and the bull cannot.
      - kind: outweigh
        text: A spectator who loses the bullring has a hundred other ways to spend the afternoon. That small freedom cannot outweigh an animal's agony.
    defence: The law lets animals die for our pleasure every day, at the table and on the riverbank. Picking out this one case punishes people for being unfashionable.
    question: Would you ban angling too, or only the pastimes that your friends do not enjoy?
  - id: outsiders
    side: against
    label: values imposed from outside
    claim: A ban imposes the values of distant city dwellers on rural communities.
    principle: tradition/first
    paraphrases:
      - This is cultural imperialism.
      - Who are we to tell Spaniards and Mexicans how to live?
      - Urban elites who have never met a bull want to lecture the countryside.
    paths:
      - chain: banning bullfighting | + breeds | rural resentment | - weakens | national unity
        because: people who never kept cattle would overrule those who live beside them
        starts: motion
        ends: good
    impact: These villages have already lost their schools, their trains and their young people. Now the capital tells them that their feast day is a crime.
    rebuttals:
      - kind: deny
        text: The campaigns against bullfighting are led by Spaniards, Mexicans and Colombians. It is their culture as much as any breeder's.
      - kind: outweigh
        text: Every cruel custom has been defended as a local matter. The bull's pain is the same whoever notices it.
    defence: Sharing a passport is not sharing a way of life. Any town that dislikes bullfights can stop holding them without dictating to the next.
    question: Why should a city that has no bullfights decide for a village that loves them?
  - id: reform
    side: against
    label: bloodless bullfights
    claim: Bullfighting can be reformed to spare the bull instead of being banned.
    paraphrases:
      - In Portugal they don't kill the bull in the ring.
      - Just use velcro instead of spears.
      - Keep the capes and the ceremony and take out the blood.
    paths:
      - chain: reforming bullfighting | + encourages | bloodless contests | - reduce | animal suffering
        because: promoters will give up the blades to keep their rings open
        starts: opposite
        ends: bad
    impact: The town keeps its festival, the breeder keeps his herd and the bull walks out. A ban throws away all three.
    example: In the Camargue, competitors snatch ribbons from a bull's horns and the bull goes home.
    rebuttals:
      - kind: deny
        text: Fans say that the kill is the whole meaning of the event, and they have fought every attempt to remove it. Your reform has no takers in the bullring.
      - kind: shrink
        text: A bull in a bloodless show is still goaded to exhaustion before a roaring crowd. In Portugal it is still stabbed with darts, and usually slaughtered afterwards.
    defence: The fans accepted padding for the horses, which they once said would ruin everything. Given a choice between change and closure, they will change again.
    question: If the bull leaves the ring unhurt, what is left for you to ban?
  - id: unlicensed
    side: against
    label: unlicensed village fights
    claim: A ban would push bullfights into unlicensed events with no safeguards.
    paraphrases:
      - It would just go underground.
      - Illegal fights would have no vets and no doctors.
      - Villages will carry on anyway with amateurs doing the killing.
    paths:
      - chain: banning bullfighting | + encourages | secret bullfights | + lead to | botched killings
        because: devotees already own the bulls and the remote ranches
        starts: motion
        ends: bad
    impact: A licensed ring has a vet, a surgeon and a professional with the sword. In a back field the bull dies more slowly, and a gored boy bleeds in a car.
    rebuttals:
      - kind: deny
        text: A bullfight needs a huge animal, an arena and a paying crowd. You cannot hide that in a cellar, and without ticket money nobody will breed the bulls.
      - kind: outweigh
        text: Some people still hold secret dogfights, and we do not license those to make them tidy. A few hidden bullfights are better than a full season of public ones.
    defence: Ranches already have private rings, a long way from any police station. The local officer grew up with the custom and will not go looking.
    question: Who will treat the wounded at a fight that nobody dares to report?
  - id: honest-death
    side: against
    label: facing an animal's death
    claim: Bullfighting honours an animal's death where the meat industry hides it.
    principle: animal-rights/second
    paraphrases:
      - At least the bull has a name and dies with dignity.
      - We just don't like seeing what happens behind abattoir walls.
      - Fans respect the bull more than any shopper respects a burger.
    paths:
      - chain: bullfighting | + builds | respect for animals | - discourages | thoughtless killing
        because: the crowd has to watch what taking a life really means
        starts: topic
        ends: bad
    impact: A society that never sees an animal die will kill any number without a thought. A ban would remove the one death that we look at, and leave the rest.
    rebuttals:
      - kind: deny
        text: Honour is something that the crowd feels. The bull knows nothing of its name or the applause, and gets only the sword.
      - kind: turn
        text: If hidden killing is shameful, the answer is to kill less and more gently. Cheering a slow death teaches people to enjoy it.
    defence: I don't claim that the bull understands the honour. It changes how people treat him, and it buys him years of care that no beef calf gets.
    question: Is it the death that you object to, or having to see it?
  - id: traditions-change
    side: for
    answer_only: true
    label: traditions that we dropped
    claim: Societies drop cruel traditions and keep their identity.
    paraphrases:
      - Slavery and gladiators were traditions too.
      - Being old doesn't make it right, look at foot binding.
      - Spain would still be Spain with flamenco and paella.
    rebuttals:
      - text: The great wrongs that we gave up were done to people, and this concerns cattle, which we kill every day. A town whose year turns on its bulls cannot just be handed some other identity.
  - id: not-art
    side: for
    answer_only: true
    label: calling it art
    claim: Calling bullfighting art does not excuse the real suffering.
    paraphrases:
      - Torture is not culture.
      - In a play nobody actually dies.
      - You can paint a bull without stabbing one.
    rebuttals:
      - text: The reality is what gives it meaning, since an actor risks nothing and a matador risks everything. If an animal may die for a meal that is forgotten by morning, it may die for this.
  - id: jobs-move
    side: for
    answer_only: true
    label: other work for the towns
    claim: People who work in bullfighting can move to other jobs.
    paraphrases:
      - We'd retrain the matadors and compensate the breeders.
      - It's a tiny part of the economy.
      - Barcelona turned a bullring into a shopping centre and rings can host concerts.
    rebuttals:
      - text: A city can fill an old arena, but the herdsman lives on poor land a long way from one. Retraining, for him, means leaving his village.
  - id: reserves
    side: for
    answer_only: true
    label: reserves for the bulls
    claim: The bulls and their pastures can be protected without the fights.
    paraphrases:
      - Put them in sanctuaries.
      - Turn the ranches into nature reserves and ecotourism.
      - We don't stab pandas in order to conserve them.
    rebuttals:
      - text: A reserve might keep a few dozen bulls as a curiosity. Nobody has offered to pay for whole herds and their vast estates, year after year, as the ticket buyers do.
  - id: abattoir-differs
    side: for
    answer_only: true
    label: the comparison with abattoirs
    claim: Killing for food is different from killing slowly for fun.
    paraphrases:
      - In a slaughterhouse they are stunned first.
      - We need to eat but nobody needs a bullfight.
      - Factory farming being bad doesn't make this okay.
    rebuttals:
      - text: Most of us eat beef because we enjoy it, so that is killing for pleasure too. Count the whole life as well as the last minutes, and the fighting bull has much the better bargain.
  - id: good-life-no-excuse
    side: for
    answer_only: true
    label: a good life first
    claim: A pleasant life does not justify a cruel death.
    paraphrases:
      - Four years in a field don't buy the right to torture him.
      - I can't stab my dog because I treated it well.
      - Better never to be born than bred for that.
    rebuttals:
      - text: Those years are paid for by the ring, and they vanish with it. The choice is a long free life with a hard end, or a short one in a shed, or none.
  - id: no-choice
    side: for
    answer_only: true
    label: the bull's lack of choice
    claim: The matador and the crowd choose to be there, and the bull does not.
    paraphrases:
      - Your freedom ends where another creature's pain begins.
      - The bull never consented.
      - Don't like it, don't watch is no help to the animal.
    rebuttals:
      - text: No animal agrees to be ridden, milked or eaten, so consent cannot be the test. The fair test is the life that we give it, and the fighting bull does better than almost any.
  - id: bans-elsewhere
    side: for
    answer_only: true
    label: bans in other places
    claim: Other places have banned bullfighting without harm.
    paraphrases:
      - Catalonia voted to ban it and life went on.
      - Colombia passed a ban and Argentina stopped long ago.
      - The Canary Islands do fine without it.
    rebuttals:
      - text: Bans have come easily where few people still went, and have been bitterly fought where they did. Barcelona tells us little about what Seville or a ranching village would lose.
  - id: bloodless-fails
    side: for
    answer_only: true
    label: half measures in the ring
    claim: Even bloodless bullfights are cruel.
    paraphrases:
      - In Portugal they just kill the bull backstage.
      - It's still terrified and taunted without the sword.
      - You can't regulate torture into being humane.
    rebuttals:
      - text: A death backstage is a fault that a rule can mend. A bull that charges a cloth and goes home has had no worse a day than a racehorse, so why forbid that?
  - id: feels-pain
    side: for
    answer_only: true
    label: what the bull feels
    claim: A bull feels pain and fear as any mammal does.
    paraphrases:
      - It can feel a fly land on its back so of course it feels a lance.
      - The adrenaline story is a myth.
      - It only charges because it is cornered and scared.
    rebuttals:
      - text: I accept that the bull feels the wounds. It has been bred to meet them by attacking, though, and a short fight in hot blood is not obviously worse than a long lorry ride to the abattoir.
  - id: before-the-fight
    side: for
    answer_only: true
    label: treatment before the fight
    claim: Bulls are abused before they ever enter the ring.
    paraphrases:
      - They shave the horns and rub vaseline in its eyes.
      - It's drugged and kept in the dark for days.
      - They starve and beat it beforehand.
    rebuttals:
      - text: Tampering with a bull is already forbidden, and vets inspect each one before the fight. Fans jeer a feeble animal, and a half-blind one would be deadlier to the matador.
  - id: keep-fiesta
    side: for
    answer_only: true
    label: the festival without killing
    claim: Towns can keep their festivals without killing bulls.
    paraphrases:
      - Keep the music, costumes and parades.
      - People come for the party and not for the blood.
      - Put the history in a museum and celebrate some other way.
    rebuttals:
      - text: The parades and the music lead up to the bulls, and take their meaning from them. Remove the centre and you have a street party like any other.
  - id: meat-hypocrisy
    side: against
    answer_only: true
    label: eating meat
    claim: It is hypocritical to ban bullfighting while we eat meat.
    paraphrases:
      - Slaughterhouses kill millions and this is a few thousand.
      - Do you eat burgers?
      - Go after factory farms first.
    rebuttals:
      - text: An abattoir is required to make death as quick as it can, and a bullfight is designed to draw it out. We can end the most needless cruelty today without first solving all the rest.
  - id: meat-eaten
    side: against
    answer_only: true
    label: eating the bull afterwards
    claim: The bull is eaten afterwards, so its death is not wasted.
    paraphrases:
      - The meat goes to the butcher.
      - It would be killed for beef anyway.
      - Restaurants serve the tail and nothing is thrown away.
    rebuttals:
      - text: The same beef could be had with one instant blow. The lances and barbs add nothing to the meal, and they are what I am banning.
  - id: born-to-fight
    side: against
    answer_only: true
    label: a bull bred to fight
    claim: The fighting bull is bred to charge and barely feels its wounds.
    paraphrases:
      - Adrenaline blocks the pain.
      - It's in his nature, he wants to fight.
      - He keeps attacking so he can't be suffering much.
    rebuttals:
      - text: Left alone in a field, that bull grazes. It charges in the ring because it is hurt and has no way out, and its flood of stress hormones is a sign of suffering.
  - id: quick-death
    side: against
    answer_only: true
    label: a short fight
    claim: The bull's suffering lasts only a few minutes.
    paraphrases:
      - A good matador kills with one thrust.
      - It's twenty minutes out of five years.
      - There are strict time limits and rules.
    rebuttals:
      - text: A quarter of an hour is a very long time to be stabbed, and the first thrust often fails. We would close any abattoir that took that long.
  - id: fair-contest
    side: against
    answer_only: true
    label: the matador's risk
    claim: The matador risks his life, so it is a real contest.
    paraphrases:
      - Bulls sometimes win and bullfighters die.
      - A brave bull can be pardoned.
      - It's one man with a cloth against half a tonne of muscle.
    rebuttals:
      - text: A dead matador is world news, and a dead bull is every performance. Pardons are very rare, and a risk that the man chose does nothing for an animal that did not.
  - id: dying-anyway
    side: against
    answer_only: true
    label: letting it fade
    claim: Bullfighting should be left to fade away by itself.
    paraphrases:
      - It's declining anyway so why ban it?
      - Let the market decide.
      - Just cut the subsidies and see if it survives.
    rebuttals:
      - text: It has been fading for decades, and bulls are killed in every season that we wait. We did not leave dogfighting legal until its fans lost interest.
  - id: other-sports
    side: against
    answer_only: true
    label: other animal sports
    claim: Other sports harm animals too, and we allow them.
    paraphrases:
      - What about horse racing and rodeos?
      - Will you ban fishing and hunting next?
      - Where do you draw the line?
    rebuttals:
      - text: I draw the line where wounding the animal is the show. A race in which a horse dies has gone wrong, and a bullfight in which the bull dies has gone to plan.
  - id: local-choice
    side: against
    answer_only: true
    label: letting each town decide
    claim: Each region should decide on bullfighting for itself.
    paraphrases:
      - Hold local referendums instead.
      - What suits Barcelona doesn't suit Seville.
      - No blanket ban, leave it to the towns.
    rebuttals:
      - text: We do not let towns opt out of the law against beating dogs. A local vote consults everyone except the one who is stabbed.
  - id: protected-heritage
    side: against
    answer_only: true
    label: protection as heritage
    claim: Bullfighting is legally recognised as cultural heritage.
    paraphrases:
      - Spain's constitutional court overturned the Catalan ban.
      - People have a right to take part in their culture.
      - Parliament has given it protected status.
    rebuttals:
      - text: That status was voted in by politicians, and can be voted out. It tells us what the law is, and we are arguing about what it should be.
  - id: backlash
    side: against
    answer_only: true
    label: a backlash against a ban
    claim: A ban would make bullfighting more popular.
    paraphrases:
      - It turns matadors into martyrs.
      - Nationalists would use it as a culture war issue.
      - People who never went will defend it out of spite.
    rebuttals:
      - text: There would be angry speeches for a season or two. Once the rings close, no new audience grows up, and nobody now marches for bear-baiting.
  - id: age-limits
    side: against
    answer_only: true
    label: age limits at the ring
    claim: Age limits can protect children without banning bullfights.
    paraphrases:
      - Just make it adults only.
      - Parents can decide what their kids see.
      - Take it off daytime TV and keep under-eighteens out.
    rebuttals:
      - text: If it is too brutal for a child to watch, think what it is to undergo. Checking ages at the gate changes nothing on the sand.
  - id: not-sadists
    side: against
    answer_only: true
    label: why fans go
    claim: Fans go to admire skill and courage rather than suffering.
    paraphrases:
      - They boo a matador who makes the bull suffer.
      - Watching doesn't make anyone violent.
      - Picasso and Hemingway loved it and they weren't sadists.
    rebuttals:
      - text: I need not think the fans wicked. Whatever they come to admire, they have learned to look past a bleeding animal to see it, and their tickets pay for the next one.
