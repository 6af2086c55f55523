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
      - chain: violent video games | + build | hostile habits of thought | + provoke | real fights
        because: players practise treating every stranger as a threat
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
      - chain: violent video games | + breed | indifference to pain | - discourages | helping strangers
        because: screams and wounds become background noise to be played through
        starts: topic
        ends: good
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
      - chain: violent video games | + create | playground pressure | - undermines | parents' rules
        because: a child who may not play is left out by classmates who do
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
      - chain: violent video games | - crowd out | homework | + builds | success at school
        because: a squad expects every member online each evening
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
      - chain: violent video games | + reinforce | racial stereotypes | + feed | prejudice
        because: the same few nationalities are cast as targets again and again
        starts: topic
        ends: bad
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
      - chain: violent video games | + provide | scripts for attacks | + inspire | copycat violence
        because: a disturbed player can rehearse a massacre in convincing detail
        starts: topic
        ends: bad
    impact: It takes only one such person to devastate a school or a town, and no shop can tell which customer it is.
    rebuttals:
      - kind: deny
        text: Most young men play these games, so it tells us nothing that some attackers did. Japan and South Korea play avidly and have very few shootings.
      - kind: turn
        text: Blaming games lets politicians avoid weapons and mental health care. That leaves dangerous people just as dangerous.
    defence: I do not say that a game is enough by itself. It gives someone with a grievance a place to dwell on it and picture it succeeding.
    question: Would you be at ease if someone threatening a school spent every night simulating massacres?
  - id: toxic-lobbies
    side: for
    label: abuse between players
    claim: Violent online games breed communities full of threats and abuse.
    principle: medias-impact/second
    paraphrases:
      - Have you heard a Call of Duty lobby?
      - Girls get rape threats on voice chat.
      - Players have been swatted over a match.
    paths:
      - chain: violent video games | + breed | abusive chat | - harms | young players
        because: strangers are wound up by killing each other and then given microphones
        starts: topic
        ends: good
    impact: The victims here are real people, and many are children. They learn that threats are how you talk when you lose.
    example: A man in Kansas was shot by police after a hoax call that began with a Call of Duty quarrel.
    rebuttals:
      - kind: deny
        text: Football games and social media are just as abusive, with no killing in them. The cause is anonymity and competition, which your ban leaves alone.
      - kind: shrink
        text: Abusive chat can be muted, moderated and punished. It is no reason to ban a story that somebody plays alone.
    defence: Publishers have promised moderation for as long as there has been voice chat. A game built on dominating and humiliating people keeps attracting those who enjoy it.
    question: Would you let a child join any other club where death threats were routine?
  - id: war-glamour
    side: for
    label: war sold as fun
    claim: Military shooters glorify war and sell it to the young.
    principle: medias-impact/second
    paraphrases:
      - Call of Duty is basically army propaganda.
      - The military uses games to recruit teenagers.
      - They make war look fun with no grief or consequences.
    paths:
      - chain: violent video games | + spread | romantic ideas of combat | + encourage | reckless wars
        because: players get the thrill of battle with none of the grief
        starts: topic
        ends: bad
    impact: These players become voters and recruits. Their picture of war has no widows in it, and everybody gets up again.
    example: The United States Army made its own shooting game to attract recruits.
    rebuttals:
      - kind: turn
        text: Some of the strongest anti-war stories of our time are games, which make you live with what you did. Your ban would remove those too.
      - kind: deny
        text: The generations raised on shooters are notably reluctant to enlist. Young men rushed to the trenches without ever seeing a screen.
    defence: The thoughtful games are a niche, and the ones that sell make war a sport. Armies would not spend money on them if they changed nobody's mind.
    question: Why would an army pay for a video game if games have no effect on people?
  - id: extremists
    side: for
    label: a door for extremists
    claim: Extremists use violent games to reach and recruit young people.
    paraphrases:
      - Neo-Nazis groom boys in shooter servers.
      - Terrorists make mods that recreate real massacres.
      - ISIS copied Grand Theft Auto in its propaganda.
    paths:
      - chain: violent video games | + aid | extremist recruiters | - threaten | public safety
        because: talk of killing enemies raises no alarm in the middle of a battle
        starts: topic
        ends: good
    impact: A recruiter can meet a lonely boy every night and test how he takes a cruel joke. His parents think that he is playing with friends.
    rebuttals:
      - kind: deny
        text: Recruiters go wherever young people chat, including building games and video sites. Ban the shooters and they follow the audience elsewhere.
      - kind: turn
        text: A ban would send those boys to pirate servers with no moderators, and hand them a grievance. Extremists could ask for nothing better.
    defence: They go where their message fits best. A game that divides the world into comrades and targets has done the first part of their work.
    question: Where else can a stranger rehearse killing with somebody's child every evening?
  - id: gun-marketing
    side: for
    label: adverts for real guns
    claim: Shooting games advertise real weapons to children.
    principle: medias-impact/second
    paraphrases:
      - Gun makers get their rifles placed in games.
      - Ten-year-olds can name every assault rifle.
      - They make guns look cool.
    paths:
      - chain: violent video games | + promote | gun culture | - endangers | public safety
        because: real rifles appear as prizes to be earned and admired
        starts: topic
        ends: good
    impact: We would never let a rifle maker advertise on children's television. Here a child spends years handling the product before he is old enough to buy it.
    rebuttals:
      - kind: deny
        text: Children in Britain and Japan play the same games and grow up with almost no guns. What arms a country is its gun laws.
      - kind: shrink
        text: If product placement is the worry, forbid real brands in games. That is no case against swords, dragons and ray guns.
    defence: Where guns cannot be bought, the advert has nothing to sell. Where they can, it has, and removing a logo leaves the same weapon on the screen.
    question: Why would gun makers want their products in games if it won them no customers?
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
      - chain: violent video games | - reduce | time on the streets | + leads to | youth crime
        because: bored teenagers spend their evenings indoors at a console
        starts: topic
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
      - chain: violent video games | + explore | moral dilemmas | + deepen | our understanding of war
        because: a player has to make the terrible choice and live with it
        starts: topic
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
    paths:
      - chain: banning violent games | + extends | state paternalism | - erodes | personal freedom
        because: grown people would be allowed only what is fit for a child
        starts: motion
        ends: good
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
      - chain: keeping violent games legal | + supports | parental controls | + protect | young children
        because: a console can only block titles that carry an official rating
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
      - chain: banning violent games | + promotes | pirate sites | + spread | malware and scams
        because: fans will look for the same titles wherever they are offered
        starts: motion
        ends: bad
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
      - chain: violent video games | - relieve | everyday stress | - damages | mental health
        because: an absorbing battle leaves no room for the day's worries
        starts: topic
        ends: good
    impact: For someone housebound, shy or far from home, that nightly match may be most of their social life.
    rebuttals:
      - kind: shrink
        text: Friends can unwind just as well over racing, sport or building games. None of the benefit depends on the killing.
      - kind: deny
        text: Combat games often wind players up. The shouting and abuse in their voice chat do not sound like relaxation.
    defence: Shared danger, even pretended, is what makes a team rely on each other. You cannot order a community to move to a game that it does not enjoy.
    question: What do you offer the people whose friends are all in that game?
  - id: industry
    side: against
    label: jobs in the games industry
    claim: A ban would wreck a major creative industry.
    paraphrases:
      - Gaming is bigger than film and music combined.
      - Thousands of developers would lose their jobs.
      - Esports and streamers would be wiped out.
    paths:
      - chain: banning violent games | - closes | game studios | + employ | artists and programmers
        because: the best-selling titles pay for everything else that a publisher makes
        starts: motion
        ends: good
    impact: These are skilled jobs that young people actually want. The studios would move abroad, and go on making the same games.
    example: Grand Theft Auto is made by a studio in Edinburgh.
    rebuttals:
      - kind: deny
        text: People would still want to play, and would spend the money on sport, racing and building games. Those need the same artists and programmers.
      - kind: outweigh
        text: Tobacco employed a great many people too. If a product harms the young, the size of the industry is the size of the problem.
    defence: Players do not swap a war epic for a farming game, any more than readers swap thrillers for cookbooks. They would buy from abroad, and we would lose only the jobs.
    question: What do you say to the animator whose lawful career you end on a disputed theory?
  - id: vague-line
    side: against
    label: defining a violent game
    claim: No law can draw a sensible line around violent games.
    paraphrases:
      - Is Minecraft violent because you kill zombies?
      - Mario stomps on things.
      - Who decides what counts as too violent?
    paths:
      - chain: banning violent games | + creates | legal uncertainty | - deters | small developers
        because: nobody can know beforehand which fights an official will allow
        starts: motion
        ends: good
    impact: Draw the line widely and you ban cartoons. Draw it narrowly and publishers turn the blood green, and sell the same game.
    example: Games were once sold in Germany with their human enemies changed into robots.
    rebuttals:
      - kind: deny
        text: Ratings boards already tell cartoon scuffles from realistic killing every day. The ban can use the line that they draw.
      - kind: shrink
        text: Every law has borderline cases, from obscenity to dangerous driving. Doubt about a few games is no reason to permit the ones about torture.
    defence: A rating can afford to be rough, because a mistake only changes a label. When a mistake destroys years of work or makes a crime, rough is not good enough.
    question: Which side of your line is Fortnite on, and why?
  - id: scapegoat
    side: against
    label: a convenient scapegoat
    claim: Blaming games distracts us from the real causes of violence.
    principle: medias-impact/first
    paraphrases:
      - Politicians blame games so they don't have to talk about guns.
      - Fix poverty and mental health care instead.
      - It's an easy scapegoat after every shooting.
    paths:
      - chain: banning violent games | - delays | real reform | - prevents | violent deaths
        because: politicians can claim to have acted without touching guns or poverty
        starts: motion
        ends: bad
    impact: After a tragedy there is a brief moment when change is possible. Spend it on games, and the next troubled boy has the same weapon and the same lack of help.
    rebuttals:
      - kind: deny
        text: A government can fund counselling, control guns and restrict games all at once. Violence has many causes, and tackling one does not excuse the rest.
      - kind: shrink
        text: Some politicians do use games as an excuse, and that says nothing about whether games are harmless. It is also an influence that we can remove quickly.
    defence: Attention and political courage run out. The gun lobby points at games after a massacre precisely because it knows that.
    question: If your ban passes and the killings go on, what will you blame next?
  - id: skills
    side: against
    label: what action games teach
    claim: Action games sharpen attention and quick thinking.
    principle: virtual-life/first
    paraphrases:
      - Shooters improve reaction time and hand-eye coordination.
      - Surgeons who game make fewer mistakes.
      - You learn strategy and problem solving.
    paths:
      - chain: violent video games | + train | quick decisions | + improve | performance under pressure
        because: players must track many moving threats at once
        starts: topic
        ends: good
    impact: Millions of people willingly practise something difficult, fail and try again. Teachers would love to inspire that kind of effort.
    rebuttals:
      - kind: deny
        text: The training comes from speed and challenge, and none of it from the gore. Racing games and sport give the same benefits.
      - kind: turn
        text: You say that hours of practice change the brain and carry over into life. Then so do hours of practising violence.
    defence: A skill is different from a wish. Fencing improves your reflexes without making you want to stab anyone, and an opponent who fights back is what makes the exercise so demanding.
    question: Why take away the pastime that trains these skills, from people who have harmed nobody?
  - id: shooters
    side: for
    answer_only: true
    label: what mass killers played
    claim: Several mass killers were devoted to violent games.
    paraphrases:
      - The Columbine shooters played Doom.
      - Breivik said he trained on Call of Duty.
      - The Sandy Hook gunman was a gamer.
    rebuttals:
      - text: Nearly every young man plays these games, so of course some killers did. They also wore trainers, and what sets them apart is hatred, crisis and access to guns.
  - id: interactive
    side: for
    answer_only: true
    label: doing rather than watching
    claim: Games are worse than films because the player commits the violence.
    paraphrases:
      - You pull the trigger yourself.
      - A movie is passive and lasts two hours.
      - You get rewarded for every kill.
    rebuttals:
      - text: Pressing a button to score is closer to playing tag than to killing, and players are thinking about aim and timing. Children have always acted out battles, and known that they were pretending.
  - id: psychologists
    side: for
    answer_only: true
    label: what psychologists found
    claim: Psychologists have found that violent games raise aggression.
    paraphrases:
      - The APA says there's a link.
      - Meta-analyses show a consistent effect.
      - Lab experiments prove players get more hostile.
    rebuttals:
      - text: Those experiments measure things like giving someone a loud noise minutes after playing, and the effect is small and disputed. The same psychologists warn against blaming games for real violence.
  - id: extreme-only
    side: for
    answer_only: true
    label: only the most graphic games
    claim: The ban would cover only realistic and gratuitous violence.
    paraphrases:
      - I don't mean Mario or Minecraft.
      - Just games like Manhunt, Postal and Hatred.
      - A board would ban torture and killing civilians.
    rebuttals:
      - text: If you mean a few obscure shockers, the ban changes nothing except to advertise them. If you mean realistic killing, it takes in the most admired games ever made.
  - id: precaution
    side: for
    answer_only: true
    label: better safe than sorry
    claim: We should not wait for proof when lives may be at stake.
    paraphrases:
      - If it saves one life it's worth it.
      - It's only entertainment so we lose nothing.
      - Tobacco firms said there was no evidence too.
    rebuttals:
      - text: We have waited, through decades of research and billions of players, and the wave of violence never came. A bare possibility would justify banning football, rap and the evening news.
  - id: parents-cannot
    side: for
    answer_only: true
    label: what parents can manage
    claim: Parents cannot police what their children play.
    paraphrases:
      - Kids just play it at a friend's house.
      - Most parents have no idea how the controls work.
      - They lie about their age online.
    rebuttals:
      - text: A child who can get round a console lock can get round your ban, on a site with no lock at all. We help parents with drink and films without forbidding them to every adult.
  - id: already-ban
    side: for
    answer_only: true
    label: other things that we ban
    claim: We already ban harmful content, so games need not be exempt.
    paraphrases:
      - Free speech has limits.
      - We outlaw extreme porn and terrorist videos.
      - You wouldn't allow a rape simulator so why murder?
    rebuttals:
      - text: Those bans chiefly concern real victims or real incitement, and they apply to games already. Make-believe combat has neither, and has been at the heart of stories since Homer.
  - id: other-countries
    side: for
    answer_only: true
    label: bans abroad
    claim: Other countries already ban violent games.
    paraphrases:
      - Australia refuses classification to the worst ones.
      - Germany and China censor gore.
      - Britain blocked Manhunt 2.
    rebuttals:
      - text: Australia and Germany have both relaxed their rules, after years in which players simply imported the games. Neither was shown to be any safer for the trouble.
  - id: other-games
    side: for
    answer_only: true
    label: peaceful games instead
    claim: Players can get the same fun from games without violence.
    paraphrases:
      - Play FIFA or Stardew Valley.
      - You can make friends in Rocket League.
      - Developers would get more creative.
    rebuttals:
      - text: You could say as easily that readers can manage without crime novels. Danger and conflict are what many stories are about, and it is for the state to justify taking them away.
  - id: no-catharsis
    side: for
    answer_only: true
    label: letting off steam
    claim: Violent games stoke anger rather than releasing it.
    paraphrases:
      - Catharsis is a myth.
      - Kids rage and smash their controllers.
      - My brother is always worse after playing.
    rebuttals:
      - text: People rage at losing, and they do it over football games and Monopoly too. It passes in minutes, and what relaxes players is being absorbed among friends.
  - id: realism
    side: for
    answer_only: true
    label: ever more realistic killing
    claim: Modern games are so realistic that old reassurances no longer apply.
    paraphrases:
      - In VR you physically stab someone.
      - The graphics are photorealistic now.
      - Young brains can't separate that from reality.
    rebuttals:
      - text: The same was said of each new console, back to when the victims were a few dots. The pictures have improved beyond recognition, and players have grown no more violent.
  - id: ban-reduces
    side: for
    answer_only: true
    label: making them harder to get
    claim: A ban would greatly reduce play even if some people pirated games.
    paraphrases:
      - Take them off Steam and the consoles.
      - Most kids won't bother with a VPN.
      - Studios won't make what they can't sell.
    rebuttals:
      - text: Studios sell to the whole world, so the games will still be made. You would stop the law-abiding adult, and the obsessed teenager who worries you would have a copy by evening.
  - id: japan
    side: against
    answer_only: true
    label: gamers in Japan
    claim: Countries that play the most games have very little violence.
    paraphrases:
      - Japan and South Korea game constantly and are safe.
      - Everyone plays the same games but only America has the shootings.
      - The difference is guns.
    rebuttals:
      - text: Those countries have strict gun laws and much else that holds violence down. That shows that games are not the only cause, and they can still add to cruelty and bullying everywhere.
  - id: crime-fell
    side: against
    answer_only: true
    label: falling youth crime
    claim: Youth violence fell while violent games became popular.
    paraphrases:
      - Crime has dropped since the nineties.
      - Sales went up and murders went down.
      - If games caused violence we'd see a crime wave.
    rebuttals:
      - text: Crime fell for many reasons, from policing to an ageing population, and might have fallen further. Arrest figures also miss the harm that I mean, in playgrounds and homes.
  - id: films-too
    side: against
    answer_only: true
    label: violence in films and books
    claim: Films and books are just as violent as games.
    paraphrases:
      - Will you ban Tarantino and Shakespeare?
      - The Bible and the news are full of killing.
      - Why single out gaming?
    rebuttals:
      - text: A film shows you somebody else's violence and is over in an evening. A game has you do it, rewards you for it, and asks you back for hundreds of hours.
  - id: moral-panic
    side: against
    answer_only: true
    label: another moral panic
    claim: Fear of games is just the latest moral panic.
    paraphrases:
      - They said the same about comics and rock music.
      - Remember the Dungeons and Dragons scare?
      - Old people always hate new media.
    rebuttals:
      - text: Some old fears were silly, and others, about tobacco and gambling, were right. No comic ever had its reader practise killing for hours each night, so judge this on its own.
  - id: know-fiction
    side: against
    answer_only: true
    label: telling fiction from reality
    claim: Players know the difference between a game and real life.
    paraphrases:
      - It's just pixels.
      - I've played GTA for years and never hurt anyone.
      - Millions play and almost none become killers.
    rebuttals:
      - text: We know that adverts are staged, and they still change what we do. Most players will never attack anyone, but a small shift in temper and sympathy matters when it is spread over millions.
  - id: parents-job
    side: against
    answer_only: true
    label: the parents' job
    claim: Deciding what children play is a job for parents.
    paraphrases:
      - The government isn't your nanny.
      - Don't buy your ten-year-old an eighteen-rated game.
      - Bad parenting is no reason to punish everyone.
    rebuttals:
      - text: The children most at risk are the ones whose parents are not watching. And a careful parent's child still shares a playground with them.
  - id: weak-studies
    side: against
    answer_only: true
    label: flaws in the research
    claim: The studies linking games to aggression are weak.
    paraphrases:
      - Oxford researchers found no link.
      - Giving someone hot sauce in a lab isn't violence.
      - Aggressive kids just choose aggressive games.
    rebuttals:
      - text: No ethical experiment can let people really hurt each other, so researchers use stand-ins, and several long studies of children point the same way. When experts disagree about harm to the young, I favour caution.
  - id: forbidden-fruit
    side: against
    answer_only: true
    label: forbidden fruit
    claim: Banning violent games would make them more attractive.
    paraphrases:
      - Teenagers want whatever is forbidden.
      - It's free publicity.
      - Controversy is what made GTA famous.
    rebuttals:
      - text: Controversy sells a game that is still in the shops. One with no adverts, no console release and no official servers loses most of its players, however daring it sounds.
  - id: supreme-court
    side: against
    answer_only: true
    label: the Supreme Court's ruling
    claim: Courts have ruled that violent games are protected speech.
    paraphrases:
      - The US Supreme Court struck down California's law.
      - It would violate the First Amendment.
      - A ban would never survive a legal challenge.
    rebuttals:
      - text: That is one country's constitution, and its judges were divided. Britain, Germany and Australia have all refused games a release and remain free countries.
  - id: contact-sports
    side: against
    answer_only: true
    label: boxing and rugby
    claim: We allow sports that involve real violence.
    paraphrases:
      - Boxing and rugby actually injure people.
      - Kids play with toy guns and do paintball.
      - Football causes more fights than gaming.
    rebuttals:
      - text: A contact sport teaches restraint, because there is a referee and the other person really hurts. A game rewards killing the helpless, and nobody ever has to shake hands afterwards.
  - id: any-game-addicts
    side: against
    answer_only: true
    label: addiction to any game
    claim: Addiction has nothing to do with whether a game is violent.
    paraphrases:
      - Candy Crush and TikTok are just as addictive.
      - Regulate loot boxes instead.
      - Set time limits if that's the worry.
    rebuttals:
      - text: Other things can hook people too, but combat adds a rush of fear and a team that cannot be left. And what a child is hooked on matters, when it means hours of killing each night.
  - id: policing-players
    side: against
    answer_only: true
    label: policing the players
    claim: Enforcing a ban would turn millions of ordinary players into criminals.
    paraphrases:
      - Are police going to raid bedrooms for Xboxes?
      - What about the games that people already own?
      - You'd have to spy on everyone's downloads.
    rebuttals:
      - text: The ban falls on making and selling, so nobody's bedroom is searched. A handful of online shops carry nearly all the trade, and they already remove games country by country.
