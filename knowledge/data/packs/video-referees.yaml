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
    impact: The underdog already has less money and fewer stars. It should at least get the same offside line.
    rebuttals:
      - kind: deny
        text: The official in the booth knows which club is the big one too. Bias just moves to the choice of which incidents get a second look.
      - kind: turn
        text: Decisions made in a distant room feed suspicion of favouritism. Fans could at least see the referee on the pitch.
    defence: A biased call now has to get past a second official and a recording. That is much harder than giving way to a roar.
    question: Who is more likely to be swayed, someone surrounded by home fans or someone alone with the footage?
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
    impact: Small leagues must choose between a bill that they cannot afford and a version of the game that is treated as second class.
    example: The FA Cup has used video review at some grounds and not at others in the same round.
    rebuttals:
      - kind: outweigh
        text: A park match has no floodlights or team doctor either. We do not deny the top level a useful tool because not everyone can buy it.
      - kind: shrink
        text: Top matches are filmed already, and simpler systems with a few cameras are bringing the cost down for the rest.
    defence: Floodlights do not change what counts as a goal. With review, the same move stands at one ground and is cancelled at the next.
    question: How is a cup fair when only the ties at rich grounds get a second look?
