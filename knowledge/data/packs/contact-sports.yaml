format: 1
id: contact-sports
motion: We should ban contact sports for children
topic_side: against
same: [Children should not play contact sports, We should ban youth contact sports, We should ban contact sports for minors, We should ban contact sports in schools, We should ban collision sports for children, We should ban tackling in youth sport, We should ban youth tackle football, Contact sports for children do more harm than good, We oppose contact sports for children, Contact sports are too dangerous for children]
opposite: [We should allow children to play contact sports, We support contact sports for children, Contact sports are good for children, We should keep contact sports in schools]
author: model-written
points:
  - id: brain-injury
    side: for
    label: damage to young brains
    claim: Blows to the head in contact sports damage children's developing brains.
    principle: public-health/first
    paraphrases:
      - Kids get concussions from tackling.
      - Repeated hits can lead to CTE and dementia later on.
      - A growing brain is especially vulnerable to impacts.
      - Head knocks harm memory and schoolwork.
    paths:
      - chain: youth contact sports | + cause | head injuries | - impair | brain development
        because: each collision shakes the brain inside the skull
        starts: topic
        ends: good
      - chain: youth contact sports | + cause | repeated concussions | + contribute to | depression
        because: a child's weak neck cannot steady the head in a tackle
        starts: topic
        ends: bad
    impact: A child needs that brain for every exam, job and friendship to come, and no surgeon can repair it.
    example: The NFL agreed to compensate former players who developed brain disease.
    rebuttals:
      - kind: shrink
        text: The frightening cases of brain disease are mostly professionals who took huge hits for decades. Children are lighter and slower, and most play for only a few seasons.
      - kind: outweigh
        text: Most childhood concussions clear up with rest. The fitness and friendships that the sport brings go to every player, and last for years.
    defence: The harm builds up with years of small hits, and those years start in childhood. A young neck is less able to steady the head, even at low speed.
    question: How many blows to the head would you call safe for a ten-year-old?
  - id: consent
    side: for
    label: too young to consent
    claim: Children cannot consent to the lifelong risks of contact sports.
    principle: parental-rights/second
    paraphrases:
      - Kids don't understand what they are signing up for.
      - Parents and schools make the choice and the child pays.
      - Let them decide about tackling when they are adults.
      - We don't let minors smoke or get tattoos either.
    paths:
      - chain: youth contact sports | + create | pressure from adults | - overrides | children's own wishes
        because: saying no means letting down a parent and a whole team
        starts: topic
        ends: good
    impact: The adult who lives with the damage never had a say. The decision was made for a child who only wanted to please a parent or a coach.
    rebuttals:
      - kind: deny
        text: Children cannot consent to the risks of riding, skiing or cycling either. That is why parents decide, and we trust them to.
      - kind: turn
        text: A ban takes a choice from the future adult too. Someone who first tackles at eighteen has little chance of ever playing the game well.
    defence: We already limit which dangers a parent may choose for a child. A fall from a bicycle is an accident, whereas a collision in rugby is the plan.
    question: Can a nine-year-old weigh a place in the team against their memory at fifty?
  - id: growing-bodies
    side: for
    label: injuries to growing bodies
    claim: Collisions can leave growing children with permanent injuries.
    paraphrases:
      - Kids break bones and tear ligaments.
      - One bad scrum can paralyse a teenager.
      - Small children get flattened by much bigger ones of the same age.
      - Damaged joints and growth plates cause pain for life.
    paths:
      - chain: youth contact sports | + cause | serious injuries | + lead to | lasting disability
        because: players of the same age can differ hugely in weight
        starts: topic
        ends: bad
      - chain: youth contact sports | + cause | joint damage | + leads to | early arthritis
        because: bones that are still growing give way under a tackle
        starts: topic
        ends: bad
    impact: A knee wrecked at fourteen still hurts at forty, and a broken neck changes a whole family's life in a second.
    rebuttals:
      - kind: shrink
        text: Permanent injuries are very rare, and most knocks are bruises and sprains. Trampolines and horses injure children too, and we do not ban those.
      - kind: deny
        text: The worst collisions come from mismatches in size. Group children by weight, as judo does, and you deal with that directly.
    defence: A rare disaster becomes a certainty when so many children play each weekend. Two players of equal weight still meet at a run.
    question: Where else would we let a child be knocked down by someone twice their size?
  - id: alternatives
    side: for
    label: safer alternatives
    claim: Children can get the same benefits from sports without collisions.
    paraphrases:
      - They can play flag football or touch rugby instead.
      - Swimming and athletics keep kids just as fit.
      - You don't need to hit anyone to learn teamwork.
      - Teach the skills first and add tackling later.
    paths:
      - chain: banning youth contact sports | + promotes | non-contact games | + build | fitness
        because: clubs switch to tag and flag versions to keep their members
        starts: motion
        ends: good
      - chain: banning youth contact sports | + widens | participation in sport | + improves | children's health
        because: small and timid children can join without fear of being flattened
        starts: motion
        ends: good
    impact: Children keep the running, the friends and the Saturday match, and the ones who feared being hit can join in as well.
    example: Rugby clubs already start their youngest players on tag rugby.
    rebuttals:
      - kind: deny
        text: Tag games are not the same sport. They reward only speed, and leave no role for the strong, heavy child who shone in a scrum.
      - kind: shrink
        text: Non-contact games are already on offer. The children who chose tackling over them will not all switch just because you say so.
    defence: Children play what their friends play and what the club puts on. For the strong ones there is rowing, throwing and much else.
    question: What does a child gain from a tackle that no other sport could give?
  - id: play-through
    side: for
    label: playing through pain
    claim: Contact sports pressure children to hide their injuries.
    paraphrases:
      - Kids are told to toughen up and carry on.
      - They won't report a concussion for fear of being dropped.
      - Coaches put winning ahead of safety.
      - The macho culture treats getting hurt as weakness.
    paths:
      - chain: youth contact sports | + glorify | playing through pain | - delays | medical treatment
        because: the child who takes a hit and carries on gets the praise
        starts: topic
        ends: good
      - chain: youth contact sports | + encourage | hidden concussions | + risk | permanent brain damage
        because: a child who admits to dizziness loses a place in the team
        starts: topic
        ends: bad
    impact: A second blow to a brain that has not healed can kill, and the only person who knows about the first may be a child afraid to speak.
    example: Rowan Stringer, a Canadian school rugby player, died after playing on with concussion.
    rebuttals:
      - kind: deny
        text: Youth coaches are now trained to take a child off at the first doubt. It no longer rests on the child owning up.
      - kind: shrink
        text: Young gymnasts and runners hide injuries too. That pressure comes from bad coaching, and it would follow children into any sport.
    defence: A volunteer cannot see a headache from the touchline. A runner who hides an injury gets a sore shin, while a tackler gets hit in the head again.
    question: Would a twelve-year-old admit to feeling dizzy if it meant missing the final?
  - id: aggression
    side: for
    label: rewarding aggression
    claim: Contact sports teach children that hurting others earns respect.
    paraphrases:
      - These games encourage violence.
      - Kids get cheered for smashing each other.
      - The aggression spills over into bullying at school.
      - We tell them not to hit and then give medals for it.
    paths:
      - chain: youth contact sports | + reward | aggression | + fuels | bullying
        because: the hardest hit draws the loudest cheer from the adults
        starts: topic
        ends: bad
      - chain: youth contact sports | + promote | a cult of toughness | - discourages | asking for help
        because: children who flinch or cry are mocked as soft
        starts: topic
        ends: good
    impact: Smaller and gentler children pay for that lesson in the changing room and the playground, where there is no referee.
    rebuttals:
      - kind: turn
        text: Contact sports teach control of aggression. A child learns to use force within rules, stop at the whistle and shake hands.
      - kind: deny
        text: Children know the difference between a tackle and an attack. They are praised for winning the ball, and sent off for trying to hurt.
    defence: A handshake at the end does not undo an hour of being urged to hit harder. Children notice who is admired, and why.
    question: What does a child learn when adults cheer the hit that leaves another child on the ground?
  - id: small-hits
    side: for
    label: damage that builds up
    claim: Years of routine knocks raise the risk of dementia in later life.
    principle: public-health/first
    paraphrases:
      - CTE comes from thousands of little hits and not just concussions.
      - The earlier you start the more blows you collect.
      - Retired rugby and NFL players are losing their memory in their forties.
    paths:
      - chain: youth contact sports | + add to | lifetime head impacts | + raise | the risk of dementia
        because: a child who starts at seven takes an extra decade of knocks
        starts: topic
        ends: bad
    impact: These blows cause no symptoms, so no coach stops the game. The family finds out decades later, when nothing can be done.
    rebuttals:
      - kind: shrink
        text: The frightening dementia cases are mostly professionals who collided with huge men for years. A few seasons of school rugby are nothing like that dose.
      - kind: turn
        text: Inactivity and loneliness also raise the risk of dementia. A sport that someone loves and keeps up protects against both.
    defence: If the harm depends on the total dose, the childhood years are the easiest part to cut. Nobody's living depends on them.
    question: Which rule protects a child from the knocks that nobody notices?
  - id: no-medics
    side: for
    label: no doctor on the touchline
    claim: Children's matches lack the medical cover that makes contact tolerable for professionals.
    paraphrases:
      - The coach is just someone's dad with a first aid kit.
      - Nobody at a school game can spot a concussion.
      - Pros get scans and doctors while kids get sent back on.
    paths:
      - chain: youth contact sports | + lead to | missed concussions | + risk | fatal brain swelling
        because: a volunteer referee cannot examine a dazed child during play
        starts: topic
        ends: bad
    impact: A second blow to a brain that has not recovered can kill. We give the least protection to the players who most need it.
    example: The Northern Irish schoolboy Ben Robinson died after being allowed to play on with concussion in a rugby match.
    rebuttals:
      - kind: deny
        text: A coach needs no medical degree to take a child off after a knock. Youth rules now demand just that, with weeks of rest to follow.
      - kind: shrink
        text: Thin medical cover is a reason to require a trained first-aider at every match. That costs far less than closing the sport.
    defence: Taking a child off works only if somebody saw the blow. One adult cannot watch thirty children, and the signs may come hours later.
    question: Who checks for brain injury at an ordinary Sunday morning match?
  - id: schoolwork
    side: for
    label: lost schooling
    claim: Injuries from contact sports set back children's education.
    paraphrases:
      - A concussion means weeks off school.
      - Kids can't concentrate or revise after a head knock.
      - One bad tackle can ruin your exam year.
    paths:
      - chain: youth contact sports | + cause | concussions | - disrupt | schoolwork
        because: players are tackled to the ground many times in every match
        starts: topic
        ends: good
    impact: Hardly any of these children will earn a living from the game. All of them will need the grades that it puts at risk.
    rebuttals:
      - kind: shrink
        text: Most injured players are back in class within days. They lose more lessons to winter colds than to tackles.
      - kind: turn
        text: For many teenagers the team is the reason to turn up at school and keep their marks up. Take it away and you lose far more lessons.
    defence: Being back at a desk is not the same as being well. Headaches and poor memory can linger for a term, and the exam will not wait.
    question: Why should a school run an activity that harms the very organ it exists to train?
  - id: vested-interests
    side: for
    label: governing bodies' interests
    claim: The bodies that run contact sports cannot be trusted to protect children.
    paraphrases:
      - The NFL hid the concussion evidence for years.
      - They need kids hooked early to feed the professional game.
      - It's like letting tobacco firms write the health rules.
    paths:
      - chain: youth contact sports | + create | vested interests | - suppress | safety warnings
        because: the professional game needs children as its future players and fans
        starts: topic
        ends: good
    impact: Parents think that someone neutral has judged the game safe. The judgement came from people whose income depends on the answer.
    example: The NFL disputed the link between football and brain disease for years before settling with former players.
    rebuttals:
      - kind: deny
        text: A sport that frightens parents has no next generation. That is why governing bodies have lowered tackle heights and limited heading.
      - kind: shrink
        text: If you distrust the governing bodies, put an independent regulator over them. Their past failings are no reason to take the game from children.
    defence: Each reform came late, after lawsuits and bereaved parents forced it. They will trim the game, but they will never admit that the collision is the problem.
    question: Would a governing body ever tell you that its own sport was unfit for children?
  - id: fitness
    side: against
    label: keeping children active
    claim: Banning contact sports would leave many children less active.
    paraphrases:
      - Obesity is a bigger danger than tackling.
      - Take away the game they love and they will sit in front of screens.
      - Rugby and football keep kids fit and healthy.
      - Bigger children have a place in these sports and in few others.
    paths:
      - chain: youth contact sports | + encourage | regular exercise | + improves | children's health
        because: players of every build can find a position that needs them
        starts: topic
        ends: good
      - chain: banning youth contact sports | + increases | idle screen time | + contributes to | childhood obesity
        because: a child who loses a favourite game often takes up no other
        starts: motion
        ends: bad
    impact: A child who gives up sport rarely returns to it, and inactivity shortens far more lives than tackles do.
    rebuttals:
      - kind: deny
        text: The choice is not between tackling and the sofa. The same clubs can run touch and flag games, with just as much running.
      - kind: turn
        text: Contact drives children out of sport. Some are injured, and many more decide that they hate games after being flattened at school.
    defence: Children do not exercise because it is healthy. They do it because they love one particular game, and you cannot assign them another.
    question: What will you offer the heavy child who is picked last for everything except rugby?
  - id: character
    side: against
    label: courage and discipline
    claim: Contact sports teach children courage and self-control.
    paraphrases:
      - They build character and resilience.
      - Kids learn to get knocked down and get back up.
      - You learn teamwork and respect when others depend on your tackle.
      - We shouldn't wrap children in cotton wool.
    paths:
      - chain: youth contact sports | + build | resilience | + protects | mental health
        because: players face something frightening and find that they can cope
        starts: topic
        ends: good
      - chain: youth contact sports | + build | trust between teammates | + creates | lasting friendships
        because: each player relies on the others for physical protection
        starts: topic
        ends: good
    impact: A child who has learned to take a knock without panic or temper carries that into every hard moment of adult life.
    rebuttals:
      - kind: deny
        text: Courage does not come from being hit. A child finds it on a climbing wall, a diving board or the last lap of a race.
      - kind: outweigh
        text: Discipline can be learned in many ways and at any age. An injured brain cannot be replaced, so it is too much to stake on the lesson.
    defence: A climbing wall does not push back. Only an opponent teaches you to keep your temper when someone has just knocked you over.
    question: How does a child learn to handle physical fear without ever meeting it?
  - id: parents
    side: against
    label: the family's choice
    claim: Parents should decide which sports their own children play.
    principle: parental-rights/first
    paraphrases:
      - It is up to families, not the government.
      - A ban is the nanny state at work.
      - Mums and dads can weigh the risks themselves.
      - We let kids ski and ride horses, so why not tackle?
    paths:
      - chain: banning youth contact sports | - overrides | parents' judgement | + protects | each child's interests
        because: one rule covers every child whatever their size or temperament
        starts: motion
        ends: good
    impact: Parents know their child's size, temper and passions. A ban overrules all of them with one answer from someone who has never met the child.
    rebuttals:
      - kind: outweigh
        text: A parent's say ends where serious harm to the child begins. We do not leave seat belts to the family, and collisions on a pitch are no different.
      - kind: deny
        text: Parents cannot weigh damage that they cannot see. A child looks fine after each match, and the cost may not show for decades.
    defence: A seat belt costs a child nothing, and losing a beloved sport costs a great deal. Where there is a real balance to strike, the family should strike it.
    question: Why may a parent put a child on a horse but not on a rugby pitch?
  - id: safer-rules
    side: against
    label: making play safer
    claim: Better rules and coaching can make contact sports safe enough for children.
    principle: fixable/first
    paraphrases:
      - Concussion protocols work better than a ban.
      - Helmets and protective gear keep improving.
      - Lower the tackle height and limit contact in training.
      - Match kids by weight and train the coaches properly.
    paths:
      - chain: keeping supervised contact sports | + allows | safety rules | - reduce | serious injuries
        because: registered clubs must follow their governing body to compete
        starts: opposite
        ends: bad
      - chain: keeping supervised contact sports | + spreads | concussion training | - prevents | missed head injuries
        because: coaches must learn the warning signs to keep their licences
        starts: opposite
        ends: bad
    impact: Children will wrestle and tackle in the park whatever the law says. At a club they do it with a referee and a first aider.
    example: Youth rugby has lowered the legal height of the tackle to protect players' heads.
    rebuttals:
      - kind: deny
        text: No rule or helmet stops the brain moving when the body is stopped dead. A perfectly legal tackle still shakes it.
      - kind: shrink
        text: Safety protocols mostly begin once a child is already hurt. They also assume a medic, and most junior matches have only a volunteer.
    defence: Cutting contact in training and outlawing high tackles prevent the hits from happening. No childhood activity is free of risk, and these are getting safer.
    question: Why ban the whole sport when you can ban the dangerous tackle?
  - id: technique
    side: against
    label: learning to tackle safely
    claim: Learning contact young prevents worse injuries later.
    paraphrases:
      - It is safer to learn technique while you are small and slow.
      - Eighteen-year-old beginners would get badly hurt.
      - Kids need to be taught how to fall and take a hit.
      - A ban just delays the first tackle until it is more dangerous.
    paths:
      - chain: youth contact sports | + teach | safe technique | - prevents | serious injuries
        because: beginners make their mistakes while they are light and slow
        starts: topic
        ends: bad
      - chain: banning youth contact sports | + produces | untrained adult players | + cause | dangerous collisions
        because: everyone makes their first tackle at full size and full speed
        starts: motion
        ends: bad
    impact: Otherwise a player's first clumsy tackle comes at full adult weight and speed, when a head in the wrong place can mean a broken neck.
    rebuttals:
      - kind: deny
        text: Tackling can be taught to adults step by step, on pads and at walking pace. Plenty of people take up rugby at university.
      - kind: outweigh
        text: Most children will never play as adults. You are giving all of them years of hits to prepare the few who carry on.
    defence: Under pressure a player does what is habit, and habit takes years. A few sessions with a tackle bag will not hold in a real match.
    question: Would you rather someone got their first tackle wrong at nine or at nineteen?
  - id: opportunity
    side: against
    label: a way up
    claim: Contact sports give disadvantaged children mentors and a route to opportunity.
    principle: the-vulnerable/second
    paraphrases:
      - Football scholarships are how some kids get to college.
      - The boxing gym keeps teenagers off the streets.
      - A coach may be the only steady adult in a child's life.
      - A ban would close the path to a professional career.
    paths:
      - chain: youth contact sports | + provide | adult mentors | + improve | life chances
        because: clubs reach teenagers who have given up on school
        starts: topic
        ends: good
      - chain: youth contact sports | + open up | sports scholarships | + widen | access to university
        because: colleges will pay for a talented player whose family cannot
        starts: topic
        ends: good
    impact: A well-off child can switch to tennis. In a poor district the gym or the team may be the only door open in the evening.
    rebuttals:
      - kind: turn
        text: Poor children should not have to risk their brains for a chance that rich children get for free. Very few win a scholarship, and all of them take the hits.
      - kind: deny
        text: It is the coach who changes a child's life, and the tackling has nothing to do with it. The same adult can run a basketball team.
    defence: The teenagers hardest to reach come because the sport is tough. Take that out and they do not stay long enough to meet the mentor.
    question: Where do those teenagers go on the evening that their club closes?
  - id: backyard
    side: against
    label: unsupervised games
    claim: A ban would move children's contact sport to places with no supervision.
    paraphrases:
      - Kids will just tackle each other in the park.
      - You'd get backyard boxing with no referee or gumshields.
      - It goes underground where nobody reports injuries.
    paths:
      - chain: banning youth contact sports | + encourages | unsupervised games | + cause | untreated injuries
        because: children copy their heroes in the park when the club shuts
        starts: motion
        ends: bad
    impact: The tackles carry on, but the referee and the first-aider have gone. A hurt child now has a reason not to tell anyone.
    rebuttals:
      - kind: shrink
        text: A scuffle in the park is occasional and stops when someone cries. It does not come close to drilled collisions three times a week for years.
      - kind: deny
        text: Children play what their clubs and friends play. Nobody is going to organise a secret rugby league for twelve-year-olds.
    defence: It takes only a ball, or two pairs of gloves and a phone. The keenest children will carry on, and they are the ones who hit hardest.
    question: Would you sooner have a teenager spar in a gym or in a car park?
  - id: outlet
    side: against
    label: an outlet for aggression
    claim: Contact sports give young people a safe outlet for aggression.
    paraphrases:
      - Better to let off steam on the pitch than on the street.
      - Boxing gyms keep angry teens out of fights.
      - Some kids need rough play to calm down.
    paths:
      - chain: youth contact sports | + provide | a controlled outlet | - reduces | street violence
        because: an angry teenager can hit hard and must stop at the whistle
        starts: topic
        ends: bad
    impact: The anger does not vanish when the gym closes. It turns up in the classroom or outside the chip shop, where there are no rules.
    rebuttals:
      - kind: deny
        text: Anger is not steam that has to be let out. Practising hitting people makes a child readier to hit.
      - kind: outweigh
        text: A troubled child can tire himself out on a running track or a punchbag. Another child's head is too high a price for calming him.
    defence: What he practises is being hit without losing his temper. No running track can teach that.
    question: Why do youth workers and police officers keep opening boxing clubs?
  - id: self-defence
    side: against
    label: learning self-defence
    claim: Combat sports teach children how to defend themselves.
    paraphrases:
      - Judo and karate help kids stand up to bullies.
      - Girls need to know how to fight off an attacker.
      - You can't learn self-defence without sparring.
    paths:
      - chain: youth contact sports | + teach | self-defence | + protects | vulnerable children
        because: pupils practise breaking free from someone who is really holding on
        starts: topic
        ends: good
    impact: A child who has been grabbed a hundred times in training is less likely to freeze when it is real. That confidence often stops the bullying by itself.
    rebuttals:
      - kind: deny
        text: No amount of judo lets a child overpower an adult or a knife. The useful lessons are to shout and run, and they need no blows.
      - kind: outweigh
        text: You are accepting certain knocks every week to prepare for an attack that may never come. The training does more damage than it prevents.
    defence: Most attackers of children are other children, and they look for an easy target. You cannot run until you have broken the grip.
    question: How does a child learn to escape a hold if nobody may hold her?
  - id: community
    side: against
    label: clubs and heritage
    claim: Contact sports hold communities and their traditions together.
    paraphrases:
      - Rugby is a way of life in Wales and Fiji.
      - Friday night football is the heart of small towns.
      - Without juniors the local clubs and the whole sport will die.
    paths:
      - chain: banning youth contact sports | - empties | local clubs | + sustain | community life
        because: junior teams bring in the families who pay and volunteer
        starts: motion
        ends: good
    impact: In many towns the club is the last place where all ages meet. Lose the children and within a generation you lose the club.
    rebuttals:
      - kind: outweigh
        text: A town's pride is no reason to risk a child's brain. We have given up many traditions once we saw who paid for them.
      - kind: deny
        text: The clubhouse, the kit and the local derby all survive with touch rules. Parents who now keep their children away would bring them.
    defence: People give up their weekends to pass on the game that they played. Tell them that it is abuse, and they will not stay to run a different one.
    question: Who will fill the senior team when nobody has grown up playing the game?
  - id: adults-free
    side: for
    answer_only: true
    label: waiting until adulthood
    claim: People can still take up contact sports once they are adults.
    paraphrases:
      - I'm only delaying it until eighteen.
      - Pros can carry on, this is just about kids.
      - Play tag rugby at school and choose tackling when you're old enough.
    rebuttals:
      - text: Very few people take up a hard physical game from scratch as adults. Those who do will meet full-grown opponents with none of the habits that keep a player safe.
  - id: helmets
    side: for
    answer_only: true
    label: the limits of helmets
    claim: Helmets and padding cannot stop concussion.
    paraphrases:
      - The brain still rattles inside the skull.
      - Headguards just make kids hit harder.
      - No equipment makes a tackle safe.
    rebuttals:
      - text: Nobody relies on the padding alone. Lower tackles, weight bands and limits on contact in training cut the number of blows and their force.
  - id: built-in
    side: for
    answer_only: true
    label: collisions by design
    claim: In contact sports the blows are the purpose and not an accident.
    paraphrases:
      - Falling off a bike is a mishap but tackling is the game.
      - The whole aim of boxing is to hit the head.
      - You can't regulate away the collision without ending the sport.
    rebuttals:
      - text: Most contact sports aim to stop a runner or win a hold, and punish a blow to the head as a foul. If one sport rewards that blow, change that sport's junior rules.
  - id: age-limits
    side: for
    answer_only: true
    label: other age limits
    claim: We keep children from alcohol and tobacco, and should do the same here.
    paraphrases:
      - Kids can't drive or get a tattoo.
      - We make them wear seatbelts.
      - We banned child labour for their own safety.
    rebuttals:
      - text: Cigarettes do a child no good at any dose. Rugby and judo give fitness, friends and discipline, so they belong with cycling and swimming, which we teach with care.
  - id: parents-limits
    side: for
    answer_only: true
    label: the limits of parental choice
    claim: Parents have no right to expose their children to serious harm.
    paraphrases:
      - Pushy dads live out their dreams through their kids.
      - Most parents don't understand the risks.
      - If you hit a child like that at home it would be abuse.
    rebuttals:
      - text: The state overrules parents for cruelty and neglect, and driving a child to training is neither. Tell them the risks plainly, since nobody cares more about that child than they do.
  - id: heading-bans
    side: for
    answer_only: true
    label: restrictions already made
    claim: Sports are already removing contact for children, which shows the danger is real.
    paraphrases:
      - The FA and US Soccer banned heading for young kids.
      - Ice hockey raised the age for body checking.
      - Doctors have called for an end to tackling in schools.
    rebuttals:
      - text: Those sports picked out one risky act at one age and kept the game. That is regulation working, and it is the reason why a blanket ban is not needed.
  - id: tragedies
    side: for
    answer_only: true
    label: deaths and paralysis
    claim: Even one child killed or paralysed for a game is too many.
    paraphrases:
      - Teenagers die playing high school football every year.
      - Boys have broken their necks in scrums.
      - What would you say to the mother of a child in a wheelchair?
    rebuttals:
      - text: Those cases are terrible and very rare, and children also die swimming, riding and cycling. A rule of no tragedy ever would leave them nothing but the sofa.
  - id: compulsory-pe
    side: for
    answer_only: true
    label: compulsory school rugby
    claim: Many children are made to play contact sports at school.
    paraphrases:
      - Rugby is compulsory in PE.
      - I never chose to be tackled by boys twice my size.
      - You can't opt out without being laughed at.
    rebuttals:
      - text: I agree that no child should be made to tackle, so make it optional. Forbidding the child who loves it is the same mistake in reverse.
  - id: few-pros
    side: for
    answer_only: true
    label: the odds of turning professional
    claim: Almost no child players ever win a scholarship or a contract.
    paraphrases:
      - The route out of poverty is a lottery.
      - Poor kids shouldn't have to trade their brains for college.
      - Medals and the talent pipeline don't justify hurting children.
    rebuttals:
      - text: Few turn professional, but all of them get a coach who expects them on time and a team that notices when they are missing. That is the opportunity that matters.
  - id: character-elsewhere
    side: for
    answer_only: true
    label: courage without collisions
    claim: Children can learn discipline and grit without being hit.
    paraphrases:
      - Rowing and athletics build character too.
      - Basketball teaches teamwork just as well.
      - Since when do you need a concussion to learn resilience?
    rebuttals:
      - text: Other games teach effort, but few teach a child to stay calm and fair while someone is physically overpowering her. The children who need that lesson are often the ones whom other games never reach.
  - id: teach-later
    side: for
    answer_only: true
    label: teaching tackling later
    claim: Tackling can be taught safely later without childhood collisions.
    paraphrases:
      - Use tackle bags and dummies until they're older.
      - Plenty of NFL stars started with flag football.
      - Good technique doesn't stop concussions anyway.
    rebuttals:
      - text: A bag does not swerve or hit back, so the first real tackle still has to come. It is safer at a child's weight and speed than at an adult's.
  - id: easy-to-enforce
    side: for
    answer_only: true
    label: enforcing it through clubs
    claim: A ban is easy to enforce through schools and clubs.
    paraphrases:
      - We'd just stop licensing junior tackle leagues.
      - Nobody is arresting kids for playing in the garden.
      - Insurers and governing bodies would fall in line.
    rebuttals:
      - text: Then your ban reaches only the places with referees, mats and trained coaches. It removes the safest contact and leaves all the rest.
  - id: everything-risky
    side: against
    answer_only: true
    label: other risky activities
    claim: Children face similar risks in many activities that we allow.
    paraphrases:
      - Are you going to ban cycling and horse riding too?
      - Gymnastics and trampolines cause loads of injuries.
      - You can get hurt crossing the road.
    rebuttals:
      - text: A cyclist is hurt when something goes wrong, and can ride for years without a blow. A rugby player is hit when everything goes right, in every match.
  - id: cotton-wool
    side: against
    answer_only: true
    label: overprotecting children
    claim: Shielding children from every risk leaves them unable to handle it.
    paraphrases:
      - We can't wrap kids in cotton wool.
      - This is the nanny state raising snowflakes.
      - Bumps and bruises are part of growing up.
    rebuttals:
      - text: Let them climb, race and graze their knees, because knees heal. A brain does not get tougher by being hit.
  - id: protective-gear
    side: against
    answer_only: true
    label: modern equipment
    claim: Modern protective equipment keeps young players safe.
    paraphrases:
      - They wear helmets, pads and gumshields.
      - Headgear gets better every year.
      - Just make scrum caps compulsory.
    rebuttals:
      - text: Padding protects the skin, the teeth and the skull, but the brain still moves when the head stops. Feeling armoured only makes children go in harder.
  - id: rare-injuries
    side: against
    answer_only: true
    label: how rare serious injury is
    claim: Serious injuries in children's contact sports are rare.
    paraphrases:
      - Millions play and turn out fine.
      - I played rugby for years and nothing happened to me.
      - Little kids don't hit hard enough to do damage.
    rebuttals:
      - text: Broken necks are rare, but concussion is an ordinary part of a season. A child can look fine for years while the damage adds up.
  - id: evidence-pros
    side: against
    answer_only: true
    label: evidence from professionals
    claim: The evidence of brain disease comes from professionals and not from children.
    paraphrases:
      - CTE studies only look at donated brains of NFL players.
      - There's no proof that youth sport causes dementia.
      - The science isn't settled.
    rebuttals:
      - text: Final proof would mean waiting for today's children to grow old. We know that blows harm adult brains, and have no reason to think that a growing one is tougher.
  - id: kids-love-it
    side: against
    answer_only: true
    label: children's own wishes
    claim: Children love these sports and choose to play them.
    paraphrases:
      - You'd be taking away their passion.
      - Teenagers know the risks and want to play anyway.
      - Has anyone asked the kids?
    rebuttals:
      - text: What they love is the running, the team and the winning, and they keep all of that. A twelve-year-old cannot weigh Saturday's fun against his memory at fifty.
  - id: where-line
    side: against
    answer_only: true
    label: defining contact
    claim: There is no clear line between contact sports and the rest.
    paraphrases:
      - Does football count, or basketball?
      - Judo and boxing are completely different.
      - You'd end up banning nearly every team game.
    rebuttals:
      - text: The line is whether the rules allow you to strike or knock down an opponent on purpose. Referees apply that distinction every weekend.
  - id: tag-not-same
    side: against
    answer_only: true
    label: tag as a poor substitute
    claim: Non-contact versions are no replacement for the real game.
    paraphrases:
      - Tag rugby is boring and only suits fast kids.
      - Where does the big strong child go?
      - You can't do judo or wrestling without contact.
    rebuttals:
      - text: A strong child can row, throw or keep goal, and flag games are drawing in children who never played before. Some loss of thrill is a fair price for an unhurt brain.
  - id: national-teams
    side: against
    answer_only: true
    label: future champions
    claim: A ban would ruin the country's chances in elite sport.
    paraphrases:
      - You can't start boxing at eighteen and win the Olympics.
      - The All Blacks begin at five.
      - Our players would be years behind other countries.
    rebuttals:
      - text: Speed, handling and reading the game can all be learnt without collisions. Even if it cost us a trophy, we should not injure thousands of children to find one squad.
  - id: weight-bands
    side: against
    answer_only: true
    label: matching players by size
    claim: Grouping children by weight would remove the worst dangers.
    paraphrases:
      - New Zealand has weight grades for junior rugby.
      - Bring contact in gradually by age.
      - Boxing and judo already match kids by size.
    rebuttals:
      - text: Two children of equal weight still stop each other's heads dead, and the ground weighs the same for everyone. Matching makes the contest fair without making it safe.
  - id: protocols
    side: against
    answer_only: true
    label: concussion protocols
    claim: Concussion protocols already protect young players.
    paraphrases:
      - If in doubt sit them out.
      - Coaches are trained and there's a mandatory rest period.
      - We could have a medic at every match.
    rebuttals:
      - text: A protocol begins after the brain has been injured. It does nothing about the many smaller blows that nobody notices.
  - id: consent-forms
    side: against
    answer_only: true
    label: informed consent
    claim: Warnings and consent forms are enough to deal with the risk.
    paraphrases:
      - Make it opt-in instead of banning it.
      - Educate families and have them sign a waiver.
      - Nobody is forced to join a club.
    rebuttals:
      - text: The adult signs the form and the child takes the blows. A signature protects the club from being sued, and protects the player from nothing.
