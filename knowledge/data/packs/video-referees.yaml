format: 1
id: video-referees
motion: We should use video technology in refereeing
topic_side: for
same: [We should use VAR, We should keep VAR, We support VAR, We should use video assistant referees, We should use video referees in sport, Referees should use video replays, We should use instant replay in sport, Football should use video technology, VAR is good for football, VAR does more good than harm]
opposite: [We should abolish VAR, We should ban video technology in refereeing, VAR does more harm than good, We regret the introduction of VAR, We oppose video refereeing]
author: model-written
points:
  - id: accuracy
    side: for
    label: correct decisions
    claim: Video review corrects mistakes that no referee could avoid at full speed.
    principle: technology/first
    paraphrases:
      - VAR gets more calls right.
      - The human eye can't follow everything on the pitch.
      - Replays make the game fairer by cutting out errors.
      - Cameras show whether it was really offside or over the line.
    paths:
      - chain: video review | - reduces | refereeing errors | - undermine | fair competition
        because: officials can see an incident again from several angles
        starts: topic
        ends: good
      - chain: video review | - overturns | wrong offside calls | - cancel | good goals
        because: a paused picture shows the passer and the runner at once
        starts: topic
        ends: good
    impact: Players train for years so that their own skill will settle the match. It should not turn on where the referee happened to be standing.
    example: Frank Lampard's World Cup shot against Germany clearly crossed the line, and no goal was given.
    rebuttals:
      - kind: shrink
        text: Referees already get the great majority of calls right. Review stops every match in order to catch the rare howler.
      - kind: deny
        text: Most disputed calls are matters of judgement. A replay swaps one official's opinion of a foul for another's, and slow motion makes every touch look worse.
    defence: Review does not need to be perfect to beat a single glance. Goals scored from yards offside have all but vanished where it is used.
    question: Why would a referee decide better after seeing it once than after seeing it three times?
  - id: cheating
    side: for
    label: catching cheats
    claim: Video review deters diving and other cheating.
    principle: criminal-deterrence/first
    paraphrases:
      - Players won't fake a foul if they know the cameras will catch them.
      - You can't con the ref for a penalty any more.
      - The Hand of God would never stand with VAR.
      - Replays keep the players honest.
    paths:
      - chain: video review | - deters | cheating | - corrodes | sportsmanship
        because: a trick that fools one official cannot fool every camera
        starts: topic
        ends: good
      - chain: video review | - discourages | diving | + wins | undeserved penalties
        because: a replay shows whether there was any contact at all
        starts: topic
        ends: bad
    impact: When deceit wins matches, the honest player is punished for staying on their feet, and children copy the one who fell.
    example: Thierry Henry's unseen handball set up the goal that kept Ireland out of a World Cup.
    rebuttals:
      - kind: turn
        text: Review rewards play-acting. Players now go down at the slightest touch and stay down, because a replay will find some contact.
      - kind: shrink
        text: Cheats can be banned on video evidence after the match. That deters them without stopping play.
    defence: A ban next week does not give the victims their match back. Cheating stops paying only when the goal itself is taken away.
    question: Why would a player punch the ball into the net if the goal is certain to be ruled out?
  - id: stakes
    side: for
    label: what one call costs
    claim: Too much rides on professional matches to let one bad call decide them.
    paraphrases:
      - A wrong decision can cost a club millions.
      - Teams get relegated because of a referee's blunder.
      - Errors don't even out in a cup final.
      - Titles and careers are on the line.
    paths:
      - chain: video review | - prevents | unjust defeats | - damage | sporting careers
        because: a decisive blunder can be undone before play restarts
        starts: topic
        ends: good
      - chain: video review | - prevents | wrongful relegations | + cause | job losses
        because: a season's last and biggest call can be checked before it counts
        starts: topic
        ends: bad
    impact: Relegation costs the ticket staff and the youth coaches their jobs, and an athlete may reach only one final in a lifetime.
    rebuttals:
      - kind: deny
        text: No club goes down because of one call. It goes down because of a season of missed chances, over which luck runs both ways.
      - kind: outweigh
        text: The money at stake is there only because people love watching. Spoiling the spectacle to protect the owners' investment gets things backwards.
    defence: Nothing evens out in a knockout match. The team that was robbed goes home, and there is no next week.
    question: What would you say to a team that lost a final to a goal everyone knows was illegal?
  - id: referee-support
    side: for
    label: supporting referees
    claim: Video review spares referees from abuse over honest mistakes.
    paraphrases:
      - It takes the pressure off the officials.
      - Everyone at home sees the replay except the one person who decides.
      - Refs get death threats for a split-second error.
      - Umpires deserve a safety net.
    paths:
      - chain: video review | - prevents | glaring errors | + provoke | abuse of referees
        because: a colleague can flag what was hidden from the pitch
        starts: topic
        ends: bad
      - chain: video review | - eases | pressure on referees | - harms | mental health
        because: an official knows that one missed incident will be put right
        starts: topic
        ends: good
    impact: An official can be hounded for years over something they had no way of seeing. Few young people will take up the whistle on those terms.
    rebuttals:
      - kind: turn
        text: Fans could forgive a mistake made in a split second. A mistake made after a replay gets called corruption, and the abuse is worse.
      - kind: deny
        text: Abuse of referees comes from people who hate losing. They shout just as loudly when the screen proves the call right.
    defence: Television will show the error whether or not the referee may look. It is far kinder to be corrected in a minute than blamed for a decade.
    question: Why should the referee be the only person who is not allowed to see the replay?
  - id: safety
    side: for
    label: dangerous play
    claim: Video review protects players by catching dangerous fouls.
    paraphrases:
      - Cameras spot elbows and stamps off the ball.
      - Leg-breaking tackles get the red card they deserve.
      - Replays pick up high hits to the head.
      - Violent conduct behind the ref's back no longer goes unpunished.
    paths:
      - chain: video review | - discourages | dangerous fouls | + cause | serious injuries
        because: an elbow thrown out of sight still earns a red card
        starts: topic
        ends: bad
      - chain: video review | + speeds up | concussion checks | - prevent | brain injuries
        because: a replay shows the blow to the head that everyone missed
        starts: topic
        ends: bad
    impact: One reckless blow can end a career, and the player who got away with it is still on the pitch to do it again.
    example: Rugby uses its television match official to pick up high tackles that the referee missed.
    rebuttals:
      - kind: shrink
        text: Most dangerous tackles are mistimed in an instant, with no thought of cameras. Deliberate violence can be punished by a panel afterwards.
      - kind: turn
        text: Review creates dangers of its own. Officials keep the flag down and let play run, so players collide in moves that will never count.
    defence: Coaches change how they teach tackling when a foul reliably costs them a player that same afternoon.
    question: Should a player who has just elbowed someone in the face stay on because the referee was looking elsewhere?
  - id: bias
    side: for
    label: bias and home crowds
    claim: Video review checks favouritism towards home sides and big clubs.
    paraphrases:
      - A camera isn't intimidated by the crowd.
      - Small teams finally get the same calls as the giants.
      - Technology is neutral and objective.
      - It is harder for a bent referee to fix a match.
    paths:
      - chain: video review | - curbs | refereeing bias | - erodes | trust in sport
        because: an official in a quiet booth has no crowd to please
        starts: topic
        ends: good
      - chain: video review | + protects | underdogs | + enrich | the competition
        because: an offside line takes no account of the badge on the shirt
        starts: topic
        ends: good
    impact: The underdog already has less money and fewer stars. It should at least get the same offside line.
    rebuttals:
      - kind: deny
        text: The official in the booth knows which club is the big one too. Bias just moves to the choice of which incidents get a second look.
      - kind: turn
        text: Decisions made in a distant room feed suspicion of favouritism. Fans could at least see the referee on the pitch.
    defence: A biased call now has to get past a second official and a recording. That is much harder than giving way to a roar.
    question: Who is more likely to be swayed, someone surrounded by home fans or someone alone with the footage?
  - id: everyone-sees
    side: for
    label: what viewers already see
    claim: The referee should not be the only person who cannot see the replay.
    principle: technology/first
    paraphrases:
      - Millions at home know it's wrong within seconds.
      - Every fan in the ground has it on their phone.
      - TV will show the mistake anyway so let the officials look.
    paths:
      - chain: video review | - prevents | televised injustices | - damage | the sport's credibility
        because: officials get the same pictures as the audience at home
        starts: topic
        ends: good
    impact: A sport looks absurd when the whole world knows that a goal was illegal and the one person with authority has to let it stand.
    example: At the South Africa World Cup, viewers saw Frank Lampard's shot cross the line, and no goal was given.
    rebuttals:
      - kind: turn
        text: Fans forgave a referee who had one look. When he sees the same replay as they do and still disagrees, they call it corruption.
      - kind: outweigh
        text: Television's replays are entertainment for people on sofas. The match should be run for those who are playing it and those who came.
    defence: We cannot go back to a time before replays. The mistake will be seen either way, and the only question is whether it gets fixed.
    question: Why should the person making the decision have the worst information in the stadium?
  - id: match-fixing
    side: for
    label: match-fixing
    claim: Video review makes it much harder to fix a match.
    principle: criminal-deterrence/first
    paraphrases:
      - A bribed ref can't just invent a penalty.
      - Betting syndicates would have to buy the whole booth.
      - It guards against scandals like Calciopoli.
    paths:
      - chain: video review | - deters | match-fixing | - destroys | trust in results
        because: a bought official's decisions are checked at once by colleagues
        starts: topic
        ends: good
    impact: Once supporters suspect that results are for sale, nothing on the pitch means anything. The cheapest person to bribe has always been the referee.
    example: The German referee Robert Hoyzer was jailed for fixing matches, in which he gave false penalties.
    rebuttals:
      - kind: turn
        text: Video review gives fixers a new target, an unseen official who picks which incidents and angles get looked at.
      - kind: shrink
        text: Match-fixing happens mostly in minor leagues with no cameras, and on bookings and corners that nobody reviews.
    defence: A video official can only advise, and every word and frame is recorded. A fix now needs several people and leaves evidence.
    question: How would a bribed referee get an invented penalty past a replay?
  - id: drama
    side: for
    label: the drama of a review
    claim: Reviews add suspense and tactics that spectators enjoy.
    paraphrases:
      - The whole crowd claps along to Hawk-Eye.
      - Waiting for the big screen in cricket is great theatre.
      - You get to celebrate twice, or cheer when theirs is ruled out.
    paths:
      - chain: video review | + creates | moments of suspense | + excite | the crowd
        because: a whole stadium waits on a single picture
        starts: topic
        ends: good
    impact: Every cancelled goal is a roar at the other end. The emotion is still there, and it now follows what really happened.
    rebuttals:
      - kind: deny
        text: Review is fun in tennis, where it takes seconds and everyone sees it. In football the crowd stares at a man with a finger in his ear.
      - kind: outweigh
        text: The suspense of a review is the suspense of waiting for an official. People pay to be thrilled by athletes.
    defence: That is a reason to put the pictures and the voices on the big screen. Where sports do so, crowds love it.
    question: If reviews kill the excitement, why does a cricket ground hold its breath for one?
  - id: less-dissent
    side: for
    label: calmer players
    claim: Players argue and retaliate less when they know that incidents are checked.
    paraphrases:
      - No more McEnroe tantrums since Hawk-Eye.
      - There's no point mobbing the ref if the video decides.
      - In cricket you review it or you shut up.
    paths:
      - chain: video review | - defuses | players' grievances | - spoil | the match
        because: a wronged team knows that the incident has been looked at again
        starts: topic
        ends: good
    impact: A side that feels robbed spends the next hour kicking and complaining, and children copy it on Sunday morning.
    rebuttals:
      - kind: turn
        text: Video review gives players one more thing to demand. They now surround the referee drawing screens in the air.
      - kind: deny
        text: Managers rage at video decisions as much as they ever did at referees. People argue because they are losing, and no replay cures that.
    defence: Give teams a limited number of challenges and they must back their complaint or drop it. Rows over line calls have all but vanished from tennis.
    question: What is there to shout about once everyone has seen where the ball landed?
  - id: delays
    side: against
    label: the flow of play
    claim: Video reviews break up the flow of the game.
    paraphrases:
      - VAR checks take far too long.
      - Everyone stands around for minutes waiting for a decision.
      - Constant stoppages kill the momentum.
      - Replays make matches slow and boring.
    paths:
      - chain: video review | + causes | long stoppages | - spoil | the spectacle
        because: officials replay each close incident frame by frame
        starts: topic
        ends: good
      - chain: video review | - breaks | a team's momentum | + produces | exciting play
        because: defenders get minutes to rest and regroup during each check
        starts: topic
        ends: good
    impact: A team on the attack loses its rhythm, and a full stadium is left watching someone listen to an earpiece.
    rebuttals:
      - kind: shrink
        text: Most checks happen while play goes on. Far more time is lost to throw-ins, substitutions and time-wasting than to reviews.
      - kind: outweigh
        text: A review takes a minute, and the minute is added back. A wrong result stays in the record for ever.
    defence: Nobody minds waiting for a throw-in. Reviews strike at the most exciting moments, and added time cannot bring those back.
    question: If an error is clear and obvious, why does it take minutes to find?
  - id: celebration
    side: against
    label: celebrating goals
    claim: Video review takes the joy out of celebrating a goal.
    paraphrases:
      - You can't cheer any more in case it gets ruled out.
      - VAR kills the passion and the emotion.
      - Fans in the ground are left in the dark and the atmosphere dies.
      - The spontaneous moment has gone from football.
    paths:
      - chain: video review | + creates | doubt over goals | - dampens | the atmosphere
        because: any score may be cancelled long after the cheering starts
        starts: topic
        ends: good
      - chain: video review | - stifles | spontaneous celebration | + bonds | supporters
        because: fans learn to glance at the referee before they cheer
        starts: topic
        ends: good
    impact: Supporters give up their weekends and their wages for that one second. Now they spend it looking at the referee.
    rebuttals:
      - kind: deny
        text: Stadiums still erupt when the ball goes in. A review adds suspense, and often gives the crowd a second roar.
      - kind: outweigh
        text: The joy of an illegal goal is paid for by the fans at the other end. Their right to a fair result matters more than an uninterrupted cheer.
    defence: The doubt hangs over every goal, including all the good ones. Relief after a check is a poor copy of joy.
    question: Would you rather celebrate a goal or an announcement?
  - id: subjective
    side: against
    label: inconsistent judgement
    claim: Video review is still inconsistent because people must interpret the pictures.
    principle: framework/second
    paraphrases:
      - VAR still gets it wrong.
      - There is more controversy now than before.
      - The same handball is a penalty one week and not the next.
      - Slow motion makes innocent tackles look deliberate.
    paths:
      - chain: video review | + produces | conflicting rulings | - erode | trust in referees
        because: officials read intent and force differently from the same footage
        starts: topic
        ends: good
      - chain: video review | + raises | false hopes of perfection | + fuel | conspiracy theories
        because: fans cannot believe that an error made with replays is honest
        starts: topic
        ends: bad
    impact: Fans gave up the speed of the game in return for certainty, and they still go home arguing about the referee.
    example: Luis Díaz had an onside goal against Tottenham ruled out after the video officials misunderstood the call on the pitch.
    rebuttals:
      - kind: shrink
        text: The calls that remain disputed are the close ones. The outrageous ones get corrected, and so nobody talks about them.
      - kind: turn
        text: If human judgement is inconsistent with a replay, it is worse without one. You would keep the same people and give them less to go on.
    defence: Fouls and handballs are the calls that decide matches, and no camera can measure intent. We pay the full price of review and keep the disputes.
    question: Why do experts who watch the same replay still disagree about the penalty?
  - id: margins
    side: against
    label: hairline decisions
    claim: Video review punishes tiny infringements that give no real advantage.
    paraphrases:
      - Goals get disallowed for a toenail or an armpit.
      - Drawing lines to the millimetre is against the spirit of the game.
      - The cameras aren't precise enough for such tight offsides.
      - Common sense has been replaced by nitpicking.
    paths:
      - chain: video review | + encourages | hairline rulings | - undermine | attacking play
        because: a frozen frame reveals gaps that no player could sense
        starts: topic
        ends: good
      - chain: video review | + multiplies | accidental handball penalties | + produce | undeserved results
        because: a camera finds every brush of the ball against an arm
        starts: topic
        ends: bad
    impact: The offside law was written to stop goal-hanging. Now it wipes out brilliant moves because of a striker's boot size.
    rebuttals:
      - kind: shrink
        text: Hairline calls are a complaint about the rule. Allow a margin of tolerance, as cricket does, and keep the cameras.
      - kind: deny
        text: A narrow offside is still offside, just as a ball narrowly over the line is still a goal. The same precision rescues good goals that a flag would have stopped.
    defence: Add a margin and officials will measure to the edge of the margin. The hair-splitting comes with the freeze-frame.
    question: What advantage does a striker gain from a toe?
  - id: authority
    side: against
    label: the referee's authority
    claim: Video review undermines the authority of the referee on the pitch.
    principle: technology/second
    paraphrases:
      - Refs have stopped making decisions and just wait for the booth.
      - Human error is part of the game.
      - Matches are being re-refereed by someone miles away.
      - Officials lose confidence when they are always second-guessed.
    paths:
      - chain: video review | + breeds | hesitant refereeing | + invites | dissent from players
        because: leaving a hard call to the booth feels safer
        starts: topic
        ends: bad
      - chain: video review | - erodes | on-field judgement | + sustains | good refereeing
        because: an official called to the screen feels bound to change his mind
        starts: topic
        ends: good
    impact: Sport teaches people to accept a decision and play on. Once every whistle is provisional, every whistle is worth disputing.
    rebuttals:
      - kind: turn
        text: Nothing destroys a referee's authority like a blunder that the whole crowd can see on its phones. Being able to correct it earns respect.
      - kind: deny
        text: Referees have always taken advice from their assistants. A replay is one more adviser, and the last word stays on the pitch.
    defence: A referee sent to the monitor almost always changes the call. The players know where the power lies, and they crowd round demanding a check.
    question: Why would a player accept the whistle when it might be overturned in a minute?
  - id: two-tiers
    side: against
    label: a two-tier game
    claim: Video review is too expensive for all but the richest competitions.
    paraphrases:
      - Lower leagues can't afford the equipment.
      - The rules should be the same from the park to the World Cup.
      - That money would be better spent training grassroots referees.
      - Some cup ties have VAR and others don't.
    paths:
      - chain: video review | - drains | refereeing budgets | + support | grassroots sport
        because: every match needs extra cameras and a second team of officials
        starts: topic
        ends: good
      - chain: video review | + creates | a two-tier sport | - undermines | fair cup competitions
        because: only the ties played at big grounds have the equipment
        starts: topic
        ends: good
    impact: Small leagues must choose between a bill that they cannot afford and a version of the game that is treated as second class.
    example: The FA Cup has used video review at some grounds and not at others in the same round.
    rebuttals:
      - kind: outweigh
        text: A park match has no floodlights or team doctor either. We do not deny the top level a useful tool because not everyone can buy it.
      - kind: shrink
        text: Top matches are filmed already, and simpler systems with a few cameras are bringing the cost down for the rest.
    defence: Floodlights do not change what counts as a goal. With review, the same move stands at one ground and is cancelled at the next.
    question: How is a cup fair when only the ties at rich grounds get a second look?
  - id: stadium-fans
    side: against
    label: fans in the ground
    claim: Video review leaves the fans in the stadium not knowing what is happening.
    paraphrases:
      - You pay for a ticket and stare at a screen saying checking.
      - It's made for TV viewers.
      - People at home know more than those at the match.
    paths:
      - chain: video review | - alienates | match-going fans | + create | the atmosphere
        because: the real decision is made in a studio that they cannot see
        starts: topic
        ends: good
    impact: The people who travel and pay the most get the worst view of the moment that decides the match. Without them there is no spectacle to broadcast.
    rebuttals:
      - kind: deny
        text: Confusion in the ground comes from poor communication. Rugby shows the replay and lets the crowd hear the referee, and any sport can copy it.
      - kind: shrink
        text: Fans in the stand never knew why a whistle had gone. Grounds are as full as ever, and nobody enjoys travelling home robbed.
    defence: An announcement explains the wait and does not give the moment back. Supporters have had years of improvements and still sing against it.
    question: Why do the fans of both teams join in the same chant against video review?
  - id: slow-motion
    side: against
    label: misleading slow motion
    claim: Slow motion makes innocent contact look like a deliberate foul.
    principle: framework/second
    paraphrases:
      - Every tackle is a red card in a freeze frame.
      - Replays distort what really happened at full speed.
      - We get soft penalties for the slightest touch.
    paths:
      - chain: video review | + exaggerates | harmless contact | + leads to | unjust red cards
        because: a slowed picture suggests time to think that the player never had
        starts: topic
        ends: bad
    impact: A player is sent off for an accident that lasted a blink. The technology has created an error that the naked eye would not have made.
    rebuttals:
      - kind: deny
        text: Officials are told to use slow motion for the point of contact and full speed for the force. They have both, where once they had a glimpse.
      - kind: outweigh
        text: A few tackles look worse slowed down. Far more leg-breaking ones were missed entirely before there was a replay.
    defence: The referee reaches the monitor and the first thing shown is the ugliest still. Nobody can unsee that.
    question: How can you judge a split-second movement by watching it for two minutes?
  - id: late-flags
    side: against
    label: late offside flags
    claim: Video review makes officials let play run on, which gets players hurt.
    paraphrases:
      - Linesmen keep the flag down when it's obviously offside.
      - Keepers get clattered in moves that never counted.
      - Players go cold during checks and then pull hamstrings.
    paths:
      - chain: video review | + encourages | delayed flags | + cause | needless collisions
        because: assistants must let an attack finish in case they are wrong
        starts: topic
        ends: bad
    impact: Defenders and goalkeepers have to throw themselves into challenges that everybody suspects are meaningless, and the injuries are real.
    rebuttals:
      - kind: shrink
        text: A delayed flag adds a few seconds of ordinary play, and injuries in them are very rare. An early wrong flag kills a good goal for ever.
      - kind: deny
        text: Automatic offside alerts can now reach the assistant almost at once. Late flags are cured by more technology.
    defence: Those seconds are a striker racing a goalkeeper, the most dangerous play in the game. And any close call still has to run.
    question: What do you tell a player who is injured in a move that never counted?
  - id: human-game
    side: against
    label: the human element
    claim: Human error is part of sport's drama and tradition.
    principle: technology/second
    paraphrases:
      - Bad calls give us something to argue about in the pub.
      - Players make mistakes so why not refs?
      - We'd never have had the Hand of God.
    paths:
      - chain: video review | + breeds | an obsession with perfection | - spoils | enjoyment of the game
        because: every incident becomes evidence to be examined like a crime scene
        starts: topic
        ends: good
    impact: Sport is play, and living with bad luck is part of what it teaches. Treat it as a trial and we lose the reason for watching.
    rebuttals:
      - kind: deny
        text: The human element that people pay for is the players. Nobody ever bought a ticket in the hope of a refereeing blunder.
      - kind: outweigh
        text: A famous wrong call is a good story for neutrals. For the athlete who was cheated it is the one chance of a lifetime gone.
    defence: Those games became the most loved on earth with every error left in. People wanted them fast and fair enough, never flawless.
    question: Do people enjoy football more now than they did before video review?
  - id: other-sports
    side: for
    answer_only: true
    label: success in other sports
    claim: Video review already works well in other sports.
    paraphrases:
      - Look at Hawk-Eye in tennis.
      - Cricket has DRS and rugby has the TMO.
      - The NFL has used replay for decades.
    rebuttals:
      - text: Those sports stop after every play, and mostly ask the camera where a ball went. A flowing game full of judgement calls has neither the pauses nor the clear answers.
  - id: goal-line
    side: for
    answer_only: true
    label: goal-line technology
    claim: Goal-line technology shows that cameras can decide instantly and correctly.
    paraphrases:
      - The ref's watch buzzes in a second.
      - Nobody wants ghost goals back.
      - Either it crossed the line or it didn't.
    rebuttals:
      - text: A goal-line sensor answers one factual question with no pause and no opinion. That is nothing like people in a booth rewinding tackles, and its success does not carry over.
  - id: hand-of-god
    side: for
    answer_only: true
    label: famous injustices
    claim: Video review would have prevented the worst injustices in sport.
    paraphrases:
      - Maradona's Hand of God would have been disallowed.
      - Henry's handball cost Ireland a World Cup place.
      - Lampard's goal against Germany would have stood.
    rebuttals:
      - text: We remember those few because they came years apart. To catch them, you have put every goal in every match under suspicion.
  - id: accuracy-figures
    side: for
    answer_only: true
    label: the accuracy figures
    claim: The share of correct decisions has risen since video review came in.
    paraphrases:
      - Accuracy went from the low nineties to nearly perfect.
      - The stats show far fewer errors.
      - It needn't be flawless to be better than before.
    rebuttals:
      - text: Referees were already right nearly all the time, and much of the gain is offsides that nobody had noticed. It is a small improvement, and we pay for it in every match.
  - id: short-checks
    side: for
    answer_only: true
    label: the length of checks
    claim: Reviews take less time than other stoppages.
    paraphrases:
      - It's about a minute a game on average.
      - Throw-ins and fake injuries waste far more.
      - I'd rather wait a bit and get it right.
    rebuttals:
      - text: A throw-in does not interrupt the best moment of the match. An average hides the five-minute waits, and they fall exactly when the emotion is highest.
  - id: automated
    side: for
    answer_only: true
    label: automatic offsides
    claim: The technology is getting faster and better every season.
    paraphrases:
      - Semi-automated offside takes seconds.
      - There's a chip in the ball now.
      - These are teething problems and AI will sort them out.
    rebuttals:
      - text: We have been promised that for years. A faster machine still rules out goals by a toe, and no chip can say whether a push was a foul.
  - id: challenges
    side: for
    answer_only: true
    label: a challenge system
    claim: Limited challenges and time limits would keep reviews short.
    paraphrases:
      - Give each captain two appeals.
      - If it takes over a minute the call stands.
      - Only use it for clear and obvious errors.
    rebuttals:
      - text: It was sold as being for obvious errors only, and it spread, because nobody can define obvious. Coaches will spend spare challenges on every late goal, and a blunder after the limit still stands.
  - id: blame-rules
    side: for
    answer_only: true
    label: blaming the rules
    claim: The complaints are about the rules and the operators, not the technology.
    paraphrases:
      - Fix the handball law.
      - Offside is offside even by an inch.
      - It works at the World Cup so English refs are the problem.
    rebuttals:
      - text: The rules worked for generations until they were put under a microscope, and have been rewritten repeatedly to suit it. There is no video review without people operating it, so their failings are part of the package.
  - id: mic-up
    side: for
    answer_only: true
    label: explaining decisions aloud
    claim: Broadcasting the review would keep the crowd involved.
    paraphrases:
      - Mic up the refs like in rugby.
      - Show the replay on the big screen.
      - Release the audio so that it's transparent.
    rebuttals:
      - text: Hearing officials debate a frame tells me why I am waiting, and I am still waiting. Rugby does all that, and its own fans complain of endless stoppages.
  - id: ref-decides
    side: for
    answer_only: true
    label: the referee's final say
    claim: The referee still makes the final decision.
    paraphrases:
      - VAR only assists.
      - It's just another tool like a linesman.
      - He goes to the monitor and makes up his own mind.
    rebuttals:
      - text: A referee who is sent to the monitor has been told before millions that he is wrong, and he almost always gives way. The real decision is made in the booth.
  - id: too-fast
    side: for
    answer_only: true
    label: the speed of modern sport
    claim: Modern sport is too fast for the human eye.
    paraphrases:
      - No linesman can watch the pass and the runner at once.
      - Serves come at over a hundred miles an hour.
      - Everything else has modernised so refereeing should too.
    rebuttals:
      - text: Top officials get the great majority of those calls right. When a margin is too small for any human to see, it is too small to have given anyone an unfair advantage.
  - id: affordable
    side: for
    answer_only: true
    label: paying for the cameras
    claim: Professional sport can easily afford video review.
    paraphrases:
      - The cameras are already there for TV.
      - It costs less than one player's wages.
      - Sunday league has no floodlights either and that's fine.
    rebuttals:
      - text: A handful of leagues are rich, and most professional clubs are not. Once review becomes the standard, they must pay for a cheap version with too few angles or be treated as second class.
  - id: luis-diaz
    side: against
    answer_only: true
    label: blunders despite the video
    claim: Video officials still make glaring mistakes.
    paraphrases:
      - Luis Diaz's goal at Spurs was wrongly ruled out with VAR.
      - They forgot to draw the lines.
      - The referees' body apologises every other week.
    rebuttals:
      - text: Those blunders are scandals because they have become rare. In that Liverpool match the flag was wrong first, so without video you get the same error, along with all those that it corrects.
  - id: evens-out
    side: against
    answer_only: true
    label: luck evening out
    claim: Refereeing mistakes even out over a season.
    paraphrases:
      - You win some and you lose some.
      - The best team still tops the table.
      - It's swings and roundabouts.
    rebuttals:
      - text: Nothing evens out in a final or a knockout tie. And there is no law of nature that repays a relegated club, especially when doubtful calls lean towards the big sides.
  - id: fans-hate
    side: against
    answer_only: true
    label: supporters' opposition
    claim: Supporters do not want video review.
    paraphrases:
      - Polls show that most fans would scrap VAR.
      - Swedish clubs refused to bring it in.
      - Wolves forced a vote on getting rid of it.
    rebuttals:
      - text: Fans want it quicker and clearer, and they demand it the moment a wrong call goes against them. When English clubs voted on scrapping it, all but one chose to keep it.
  - id: line-only
    side: against
    answer_only: true
    label: keeping only line technology
    claim: Technology should be kept for instant factual calls only.
    paraphrases:
      - Keep goal-line tech and bin VAR.
      - Sensors are fine but replays aren't.
      - Use it for in or out and leave fouls to the ref.
    rebuttals:
      - text: Then you accept that cameras should correct the referee, and we differ only on which errors. A goal punched into the net is as plain a fact as one that crossed the line.
  - id: better-refs
    side: against
    answer_only: true
    label: better referees instead
    claim: The money should go on better referees.
    paraphrases:
      - Train them properly and pay them more.
      - Add extra officials behind the goal.
      - Make them all full-time professionals.
    rebuttals:
      - text: The best referee in the world cannot see through a defender's body. European football tried extra officials behind the goal, and they missed things too.
  - id: punish-later
    side: against
    answer_only: true
    label: punishment after the match
    claim: Cheating can be punished after the match without stopping play.
    paraphrases:
      - Use retrospective bans for diving.
      - Let a panel review the video on Monday.
      - Rugby has citing commissioners for foul play.
    rebuttals:
      - text: A ban on Monday does not give back Saturday's result, and it helps only the cheat's next opponents. Plenty of players would swap three matches for a winning penalty.
  - id: frame-rate
    side: against
    answer_only: true
    label: false precision
    claim: The cameras are not precise enough for the calls that they are used for.
    paraphrases:
      - A player moves several inches between frames.
      - Nobody knows exactly when the ball was kicked.
      - Ball tracking is only a prediction.
    rebuttals:
      - text: The camera's margin of error is inches, and the human eye's can be yards. We can allow for it, as cricket does with the umpire's call, and still remove the big mistakes.
  - id: not-tennis
    side: against
    answer_only: true
    label: flowing sports
    claim: Review suits stop-start sports but not a flowing game.
    paraphrases:
      - Football isn't tennis or cricket.
      - The NFL has breaks anyway.
      - There's no natural pause in which to check things.
    rebuttals:
      - text: Goals, penalties and red cards all stop the game already, and those are the moments that get reviewed. Hockey flows as fast as football and has used video for years.
  - id: creep
    side: against
    answer_only: true
    label: ever more reviews
    claim: Video review keeps expanding beyond its original limits.
    paraphrases:
      - It was meant to be for clear and obvious errors.
      - Now they re-referee the whole build-up.
      - Next it'll be corners, yellow cards and robot refs.
    rebuttals:
      - text: Each sport writes down what may be reviewed, and can narrow the list as easily as widen it. Rugby has reined its video official in before, and kept the benefit.
  - id: more-rows
    side: against
    answer_only: true
    label: more controversy than before
    claim: Video review has created more controversy than it has settled.
    paraphrases:
      - All anyone talks about now is VAR.
      - Pundits spend the whole show on replays.
      - It was supposed to end the arguments.
    rebuttals:
      - text: Pundits spent the whole show on referees before, too. We used to argue about goals that were yards offside and now we argue about inches, which is progress.
  - id: same-game
    side: against
    answer_only: true
    label: one game for everyone
    claim: A sport should be played the same way from the park to the final.
    paraphrases:
      - The beauty of football is its simplicity.
      - Kids don't have VAR.
      - Lower leagues now play a different game.
    rebuttals:
      - text: The laws are the same, and only the means of seeing differ. A park match has no neutral linesmen either, and nobody suggests that the World Cup should do without them.
  - id: gaming-it
    side: against
    answer_only: true
    label: playing for the review
    claim: Players learn to exploit video review.
    paraphrases:
      - They go down at any touch because the replay will find contact.
      - Strikers aim at defenders' arms.
      - Teams use challenges just to waste time.
    rebuttals:
      - text: Players dived long before there were replays, and then they needed no contact at all. Now an invented foul gets overturned, and a wasted challenge can be made to cost something.
