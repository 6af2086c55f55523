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
    impact: Smaller and gentler children pay for that lesson in the changing room and the playground, where there is no referee.
    rebuttals:
      - kind: turn
        text: Contact sports teach control of aggression. A child learns to use force within rules, stop at the whistle and shake hands.
      - kind: deny
        text: Children know the difference between a tackle and an attack. They are praised for winning the ball, and sent off for trying to hurt.
    defence: A handshake at the end does not undo an hour of being urged to hit harder. Children notice who is admired, and why.
    question: What does a child learn when adults cheer the hit that leaves another child on the ground?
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
    impact: A well-off child can switch to tennis. In a poor district the gym or the team may be the only door open in the evening.
    rebuttals:
      - kind: turn
        text: Poor children should not have to risk their brains for a chance that rich children get for free. Very few win a scholarship, and all of them take the hits.
      - kind: deny
        text: It is the coach who changes a child's life, and the tackling has nothing to do with it. The same adult can run a basketball team.
    defence: The teenagers hardest to reach come because the sport is tough. Take that out and they do not stay long enough to meet the mentor.
    question: Where do those teenagers go on the evening that their club closes?
