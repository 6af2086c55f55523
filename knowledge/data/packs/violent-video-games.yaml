format: 1
id: violent-video-games
motion: We should ban violent video games
topic_side: against
same:
  - We should ban violent games
  - We should ban violent videogames
  - We should ban violent computer games
  - We should ban the sale of violent video games
  - We should ban violence in video games
  - We should outlaw violent video games
  - We should prohibit violent video games
  - Violent video games should be illegal
  - Violent video games do more harm than good
  - We oppose violent video games
opposite:
  - We should allow violent video games
  - We should allow violent games
  - We should allow the sale of violent video games
  - We should legalise violent video games
  - We should legalize violent video games
  - Violent video games should remain legal
  - We support violent video games
author: model-written
points:
  - id: aggression
    side: for
    label: rehearsing aggression
    claim: Violent games train players to be more aggressive.
    principle: medias-impact/second
    paraphrases:
      - Kids copy what they do on screen.
      - Shooters reward you for killing.
      - Gaming makes children angry and leads to fights.
      - They encourage violence in real life.
    paths:
      - chain: violent video games | + reward | aggression | + fuels | bullying
        because: players earn points for attacking over and over again
        starts: topic
        ends: bad
    impact: Even a small push, given daily to millions of players, means more shoves in the corridor and more tempers lost at home.
    rebuttals:
      - kind: deny
        text: Players can tell a game from life. Youth violence fell in many countries during the very decades when these games spread.
      - kind: shrink
        text: Any rise in aggression after playing is slight and soon gone. Losing at football does the same.
    defence: Crime rises and falls for many reasons, and most aggression never reaches a police record. We accept that games can teach every other habit that they reward.
    question: If practice shapes us in everything else, why would practising violence be the exception?
  - id: numbness
    side: for
    label: numbness to suffering
    claim: Violent games make players numb to real suffering.
    principle: medias-impact/second
    paraphrases:
      - They desensitise people to gore.
      - Killing starts to seem normal.
      - Gamers lose empathy for victims.
      - War is made to look like fun.
    paths:
      - chain: violent video games | - dull | empathy | - restrains | cruelty
        because: graphic killing becomes routine after hours of repetition
        starts: topic
        ends: bad
    impact: The flinch at another person's pain is what makes a bystander step in. Wear it down and more victims are filmed than helped.
    rebuttals:
      - kind: deny
        text: Getting used to animated blood is not getting used to real pain. A keen player is as shaken by a real accident as anyone.
      - kind: turn
        text: Some violent games make you live with what you have done. They can bring home the cost of war better than a news report.
    defence: For every game that mourns a death, a shelf of them replays it in slow motion as a prize. The makers keep raising the gore because players stop feeling it.
    question: Why does each sequel need to be more graphic than the last?
  - id: ratings-fail
    side: for
    label: failed age ratings
    claim: Age ratings fail to keep violent games away from children.
    principle: fixable/second
    paraphrases:
      - Young kids play adult titles all the time.
      - Parents ignore the label on the box.
      - Anyone can lie about their age online.
      - Children just play at a friend's house.
    paths:
      - chain: violent video games | + spread | graphic content | - harms | children's wellbeing
        because: a copy sold to an adult soon reaches younger hands
        starts: topic
        ends: good
    impact: A careful parent can say no at home, and their child will still be acting out executions at a friend's house.
    rebuttals:
      - kind: shrink
        text: Leaky ratings call for proper age checks and console locks. We do not ban wine because some children get hold of it.
      - kind: turn
        text: A banned game would circulate as a pirate copy with no rating or parental controls. Children would be less protected than now.
    defence: A lock only works if every parent in the class sets it. We have had decades of labels, and the playground still knows every adult title.
    question: How many young teenagers do you know who have never played an adult-rated game?
  - id: compulsion
    side: for
    label: compulsive play
    claim: Violent games hook young players at the cost of sleep and school.
    paraphrases:
      - These games are addictive.
      - Teenagers stay up all night on shooters.
      - Grades and friendships suffer.
      - The adrenaline keeps them glued to the screen.
    paths:
      - chain: violent video games | + encourage | compulsive play | - disrupts | sleep
        because: the rush of combat makes one more round hard to refuse
        starts: topic
        ends: good
    impact: A teenager who fights until the small hours sleeps through the lessons that decide their future.
    example: The World Health Organization recognises gaming disorder as a health condition.
    rebuttals:
      - kind: deny
        text: Games hook people through rewards and streaks, with or without violence. Ban the shooters and the same teenager stays up playing football games.
      - kind: shrink
        text: Only a small minority of players lose control. Time limits and treatment help them without taking the hobby from everyone.
    defence: Mortal threat grips attention as little else does, which is why designers use it. A body braced for ambush does not go to sleep.
    question: Why do so many of the games that teenagers cannot put down involve killing?
  - id: degrading
    side: for
    label: cruelty as entertainment
    claim: Some games turn the abuse of women and minorities into entertainment.
    paraphrases:
      - They glorify crime and torture.
      - Women are shown only as victims.
      - The enemies are racist stereotypes.
      - Murdering innocent people for fun is just wrong.
    paths:
      - chain: violent video games | + trivialise | abuse | - violates | human dignity
        because: helpless characters are offered up as targets for a laugh
        starts: topic
        ends: good
    impact: People who have survived such attacks see them sold as a pastime, and then meet the same contempt in the players' chat.
    rebuttals:
      - kind: shrink
        text: A few vile titles do not speak for every game with a sword in it. Shops and ratings boards already refuse the worst.
      - kind: deny
        text: Depicting abuse is not endorsing it. Crime novels and films show the same things, and nobody real is hurt.
    defence: A reader watches the cruelty, while a player chooses it and gets paid in points. Some of the best-selling games offer exactly that.
    question: What of value is lost if nobody can play at beating a helpless stranger?
  - id: vulnerable
    side: for
    label: troubled players
    claim: Violent games can feed the fantasies of people already close to violence.
    paraphrases:
      - Mass shooters were obsessed with these games.
      - They work as murder simulators.
      - Unstable people blur fiction and reality.
      - They can inspire copycat attacks.
    paths:
      - chain: violent video games | + feed | violent fantasies | - endanger | public safety
        because: an isolated player can act out revenge every night
        starts: topic
        ends: good
    impact: It takes only one such person to devastate a school or a town, and no shop can tell which customer it is.
    rebuttals:
      - kind: deny
        text: Most young men play these games, so it tells us nothing that some attackers did. Japan and South Korea play avidly and have very few shootings.
      - kind: turn
        text: Blaming games lets politicians avoid weapons and mental health care. That leaves dangerous people just as dangerous.
    defence: I do not say that a game is enough by itself. It gives someone with a grievance a place to dwell on it and picture it succeeding.
    question: Would you be at ease if someone threatening a school spent every night simulating massacres?
  - id: no-link
    side: against
    label: no link to crime
    claim: Violent games do not make people commit real violence.
    principle: medias-impact/first
    paraphrases:
      - There is no evidence that gaming causes crime.
      - Millions play and never hurt anyone.
      - People know fantasy from reality.
      - It is a moral panic and a scapegoat.
    paths:
      - chain: banning violent games | - drains | police resources | - curb | violent crime
        because: officers would be chasing software while the real causes go untouched
        starts: motion
        ends: bad
    impact: Millions lose a pastime and nobody is safer, while abuse, poverty and untreated illness carry on producing victims.
    example: Japan has a huge gaming culture and very little violent crime.
    rebuttals:
      - kind: shrink
        text: Crime figures only catch the extreme. Games can make people harsher at school and at home without anyone being arrested.
      - kind: deny
        text: Many harmless players do not show that there is no effect. A risk can be real and still strike only a vulnerable few.
    defence: These games went from nowhere to nearly every teenager's bedroom. An effect large enough to justify a ban would have shown itself by now.
    question: Where is the wave of violence that these games should have caused?
  - id: expression
    side: against
    label: games as art
    claim: Games deserve the same freedom of expression as books and films.
    principle: offensive-speech/first
    paraphrases:
      - A ban is censorship.
      - Video games are an art form.
      - Movies and novels are just as violent.
      - It violates free speech.
    paths:
      - chain: banning violent games | + extends | censorship | - stifles | artistic freedom
        because: officials must decide which stories of conflict may be told
        starts: motion
        ends: good
    impact: War and murder have been subjects of art since Homer. A whole medium would be forbidden to deal with them.
    example: The US Supreme Court ruled that video games are protected speech.
    rebuttals:
      - kind: deny
        text: A game differs from a book because you perform the violence and are rewarded for it. Limiting that suppresses no opinion.
      - kind: outweigh
        text: Expression already gives way when it puts children at risk. The artistic loss in one more shooting game is small.
    defence: Taking part is what lets a game make you feel guilt or fear for yourself. Every good book draws you in too, and we do not ban it for succeeding.
    question: Why may I read about a battle and watch one, but not play one?
  - id: adults
    side: against
    label: adults choosing their games
    claim: Adults have the right to choose their own entertainment.
    principle: freedom-of-choice/first
    paraphrases:
      - What I play at home is my business.
      - Most gamers are grown-ups.
      - Shooting pixels hurts nobody.
      - We do not need a nanny state.
    impact: Someone old enough to be sent to a real war would be told that they cannot be trusted with an imaginary one.
    rebuttals:
      - kind: deny
        text: Entertainment is not purely private if it changes how you treat others. The people around a player never chose it.
      - kind: outweigh
        text: An adult who loses violent games still has countless others to play. That small loss is worth it to keep them from children.
    defence: To take a freedom from an adult you need a victim, and a hunch about influence does not supply one. Otherwise we are all limited to what suits a child.
    question: Who is harmed when I fight a dragon in my own living room?
  - id: ratings
    side: against
    label: ratings and parental controls
    claim: Age ratings and parental controls can protect children without a ban.
    principle: fixable/first
    paraphrases:
      - It is up to parents what their kids play.
      - Adult titles are already labelled.
      - Just enforce the age limits.
      - Consoles let you block mature content.
    paths:
      - chain: keeping violent games legal | + sustains | age ratings | + guide | parents
        because: publishers must declare their content to get into the shops
        starts: opposite
        ends: good
    impact: Each family can judge what its own child is ready for, and a teenager is not treated like an infant.
    rebuttals:
      - kind: deny
        text: Ratings have existed for decades, and children still play the most violent titles. A label stops nobody at a friend's house.
      - kind: shrink
        text: Controls only protect children whose parents are attentive. Those most at risk are in homes where nobody sets them.
    defence: Games are moving to online accounts, where a lock is far easier to enforce than at a shop counter. We can turn it on by default.
    question: Why is an age limit enough for horror films but not for games?
  - id: piracy
    side: against
    label: pirate copies
    claim: Banned games would simply be downloaded illegally.
    principle: black-market/second
    paraphrases:
      - You could never enforce it.
      - People will use a VPN or torrent them.
      - Forbidding them makes them cooler.
      - It would create a black market.
    paths:
      - chain: banning violent games | + drives | piracy | - bypasses | age checks
        because: a file can be copied from abroad in minutes
        starts: motion
        ends: good
    impact: Teenagers would get the same games from sites full of malware, with no moderator and nobody asking their age.
    rebuttals:
      - kind: shrink
        text: Some would pirate, but the big games depend on consoles and official servers. Close those and most players move on.
      - kind: deny
        text: Piracy needs something to copy. Studios will not spend fortunes on violent games that they cannot sell.
    defence: The rest of the world would keep making them, and fans already run their own servers. The keenest players, who worry you most, would be the last to stop.
    question: How will you stop a download without watching everyone's computer?
  - id: outlet
    side: against
    label: friendship and stress relief
    claim: Combat games give millions a harmless way to unwind with friends.
    principle: virtual-life/first
    paraphrases:
      - They are an outlet for anger and stress.
      - Online shooters build teamwork.
      - Gaming keeps young people off the streets.
      - It is how I keep in touch with my mates.
    paths:
      - chain: violent video games | + build | friendships | - ease | loneliness
        because: a squad has to talk and cooperate every evening
        starts: topic
        ends: bad
    impact: For someone housebound, shy or far from home, that nightly match may be most of their social life.
    rebuttals:
      - kind: shrink
        text: Friends can unwind just as well over racing, sport or building games. None of the benefit depends on the killing.
      - kind: deny
        text: Combat games often wind players up. The shouting and abuse in their voice chat do not sound like relaxation.
    defence: Shared danger, even pretended, is what makes a team rely on each other. You cannot order a community to move to a game that it does not enjoy.
    question: What do you offer the people whose friends are all in that game?
