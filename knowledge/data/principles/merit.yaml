format: 1
id: merit
name: Merit and luck
first:
  text: Rewards should follow talent and effort, because every other way of handing them out is less fair and serves us worse.
  weighing:
    - No contest is perfectly fair, but people can do something about their performance. They can do nothing about who is favoured.
    - You are looking at who gets the prize. I am also counting everyone who depends on the work being done well.
  points:
    - id: desert
      stance: pro
      label: what people deserve
      claim: It gives people what they have earned by their own conduct.
      paraphrases:
        - People should get what they deserve.
        - You reap what you sow.
        - The worker who did the most should get the bonus.
        - Someone who abused his power doesn't deserve to keep his honours.
      paths:
        - chain: '[SUBJECT] | + upholds | just deserts | + encourage | responsible conduct'
          because: what people receive is tied to what they did
          ends: good
      impact: If conduct makes no difference to how we are treated, then those who did the right thing at a cost were fools.
      rebuttals:
        - kind: deny
          text: What people seem to have earned is largely luck. Nobody picks their talents, their upbringing or the temptations that they meet.
        - kind: outweigh
          text: Giving people what they deserve looks only backwards. It is not worth having if it leaves everyone's future worse.
      defence: Luck shapes us, yet people with the same luck still choose differently. To ignore that is to treat nobody as an adult.
      question: Should someone who behaved well and someone who behaved badly end up just the same?
    - id: fair-competition
      stance: pro
      label: a fair contest
      claim: It makes the contest turn on talent and effort.
      paraphrases:
        - This levels the playing field in sport.
        - Winning shouldn't depend on who has the deepest pockets.
        - A salary cap stops rich clubs from buying the league.
        - Blind auditions mean the best musician gets the seat.
      paths:
        - chain: '[SUBJECT] | + promotes | fair competition | + rewards | real talent'
          because: results mean more when outside advantages count for less
          ends: good
      impact: Competitors give their youth to this, and audiences give their hearts. Both are cheated if the result was settled beforehand.
      rebuttals:
        - kind: deny
          text: No contest turns on talent and effort alone. Genes, coaching and birthplace are all unearned, and you have only picked which advantages to allow.
        - kind: turn
          text: Levelling a contest usually means holding back the best. People come to see how far excellence can go.
      defence: Perfect fairness is out of reach, yet we still have weight classes and referees. Removing one distortion is worth doing.
      question: What is a victory worth if the loser never had a chance?
    - id: best-for-job
      label: getting the best people
      claim: Everyone gains when important work goes to those who do it best.
      paraphrases:
        - Choosing on anything but ability lowers standards.
        - Competence matters however a person came by it.
        - I want the most skilled surgeon, whatever her background.
        - Promoting by seniority leaves mediocre officers in command.
      paths:
        - chain: '[SUBJECT] | + promotes | able people | + deliver | high standards'
          because: positions go to those who have shown that they can do the work
          ends: good
        - chain: '[SUBJECT] | - sidelines | able people | + deliver | high standards'
          because: something other than performance decides who gets ahead
          ends: good
      impact: The patient, the passenger and the pupil never see the selection, but they live with its result.
      rebuttals:
        - kind: deny
          text: We are poor at spotting who will do the work best. We measure polish and past opportunity, and call the result ability.
        - kind: shrink
          text: For most work, many candidates are easily good enough. The tiny gap between them makes no difference to anyone they serve.
      defence: Our measures are rough, but they beat ignoring performance. A small edge in skill adds up over a whole career of decisions.
      question: When your own life depends on the work, how do you want the person chosen?
    - id: reason-to-strive
      label: a reason to strive
      claim: People work to develop their talents only when achievement is rewarded.
      paraphrases:
        - Why try hard if everyone gets the same?
        - Tell people that it is all luck and they stop making an effort.
        - Pupils coast when there are no top grades to aim for.
        - Nobody would train for ten years if the junior earned as much as the consultant.
      paths:
        - chain: '[SUBJECT] | + rewards | hard work | + builds | skill and achievement'
          because: people can see a link between what they do and what they get
          ends: good
        - chain: '[SUBJECT] | - discourages | hard work | + builds | skill and achievement'
          because: trying harder seems to make no difference to where people end up
          ends: good
      impact: Talent is only a possibility until someone puts in the years, and what they never develop is lost to all of us.
      rebuttals:
        - kind: deny
          text: People develop their talents out of pride, curiosity and love of the work. Nurses and scientists strive without any great prize.
        - kind: turn
          text: Rewarding achievement spurs on the few near the top. Everyone who can see that they will not win learns to stop trying.
      defence: Love of the work gets people started. Few keep going through the dull years while watching those who coast do just as well.
      question: Why put in the extra years if you end up in the same place without them?
    - id: beats-patronage
      label: the outsider's ladder
      claim: Judging by performance is the outsider's best weapon against connections.
      paraphrases:
        - Drop objective standards and it all comes down to who you know.
        - Merit is how people from nowhere break into the elite.
        - An entrance exam does not care who your father is.
        - Open civil service tests ended jobs for the minister's nephews.
      paths:
        - chain: '[SUBJECT] | - curbs | favouritism | - blocks | social mobility'
          because: gatekeepers must justify their choice by a standard anyone can meet
          ends: good
        - chain: '[SUBJECT] | + invites | favouritism | - blocks | social mobility'
          because: gatekeepers fall back on whom they know and like
          ends: good
      impact: The well-born will be fine under any system. Someone with no contacts has only their results to show.
      rebuttals:
        - kind: deny
          text: The well-connected buy performance too, with coaching and time to practise. They win the same places and now have a certificate for it.
        - kind: shrink
          text: A few outsiders climb that ladder, and their stories are told endlessly. They are the excuse for leaving the rest where they are.
      defence: Money can help someone prepare, but they still have to perform. Every vaguer standard is easier for insiders to bend.
      question: What does a gifted person with no contacts have left, once results stop deciding?
second:
  text: Much of what we call merit is a head start, and coming first in an unequal race does not make anyone worth more.
  weighing:
    - You are protecting the few who won. I am speaking for the many who never had the same chance to try.
    - Passing over a favourite costs them one opportunity among many. Passing over an outsider may cost them the only one.
  points:
    - id: head-start
      label: the head start
      claim: Achievement mostly reflects the help that a person's family could afford.
      paraphrases:
        - There is no level playing field.
        - Privilege gets passed off as talent.
        - Rich children have tutors, quiet bedrooms and private schools.
        - Only those with parents to pay the rent can take the unpaid internship.
      paths:
        - chain: '[SUBJECT] | - offsets | inherited advantage | - blocks | equal opportunity'
          because: people are seen in the light of where they started
          ends: good
        - chain: '[SUBJECT] | + rewards | inherited advantage | - blocks | equal opportunity'
          because: money buys the coaching and time that impressive results need
          ends: good
      impact: Able children from poor homes lose before they know that there is a contest, and the winners' children start further ahead again.
      rebuttals:
        - kind: shrink
          text: Family help counts, but it cannot do the work for anyone. Children from the same home end up in very different places.
        - kind: turn
          text: If family money can sway even a test of achievement, it will sway anything softer far more. Improve the training and keep the standard.
      defence: The winners did work hard. So did many others, whose effort went into a night job or caring for a parent.
      question: Would the same people come top if they had swapped homes at birth?
    - id: natural-lottery
      label: the lottery of talent
      claim: Nobody earns the talents or the lucky breaks that success depends on.
      paraphrases:
        - Being born clever is as much luck as being born rich.
        - Plenty of people work just as hard and never get the break.
        - A basketball star did nothing to deserve being tall.
        - That founder happened to be in the right place when the boom came.
      paths:
        - chain: '[SUBJECT] | - softens | accidents of birth | + create | undeserved inequality'
          because: less of a life comes to hang on gifts that nobody chose
          ends: bad
        - chain: '[SUBJECT] | + magnifies | accidents of birth | + create | undeserved inequality'
          because: great prizes go to gifts that nobody chose to have
          ends: bad
      impact: People who try just as hard live poorer and shorter lives, for lack of something that was never in their hands.
      rebuttals:
        - kind: deny
          text: Talent is only raw material, and a lucky break only helps the prepared. What people make of both is their own doing.
        - kind: outweigh
          text: Even if nobody earns a talent, we all need it to be used. Rewarding it is how we get the benefit.
      defence: We can pay enough to get the work done without pretending that it is deserved. Effort explains some of the gap, and nothing like all of it.
      question: What did you do to deserve the abilities that you were born with?
    - id: biased-yardstick
      label: who defines merit
      claim: Those at the top define merit to look like themselves.
      paraphrases:
        - The criteria are biased from the start.
        - Supposedly neutral judgements reward the right accent and manner.
        - Cultural fit means hiring people who went to the same university.
        - The same assertiveness is called leadership in a man and abrasiveness in a woman.
      paths:
        - chain: '[SUBJECT] | - challenges | biased standards | - shut out | overlooked talent'
          because: selectors have to look past the signals that they grew up with
          ends: good
        - chain: '[SUBJECT] | + entrenches | biased standards | - shut out | overlooked talent'
          because: selectors mistake what is familiar for what is good
          ends: good
      impact: People who could do the work superbly are turned away for their manner, and told that they were not good enough.
      rebuttals:
        - kind: deny
          text: Much of merit is no matter of taste. The bridge stands or it falls, whoever set the standard.
        - kind: turn
          text: If the measure of merit is biased, make it stricter and blind. Giving up on measuring leaves those at the top free to pick their friends.
      defence: People are chosen long before there are results to judge. Someone decides what promise looks like, and they start from the mirror.
      question: Why do those who set the standard so often find that people like them meet it best?
    - id: winners-hubris
      label: contempt for the losers
      claim: Believing that success is earned teaches us to blame those who fall behind.
      paraphrases:
        - Meritocracy makes winners arrogant and losers ashamed.
        - If the top deserve it, then so must the bottom.
        - People without degrees are told that low pay is their own fault.
        - Self-made millionaires see no reason to fund a safety net.
      paths:
        - chain: '[SUBJECT] | + encourages | humility about success | + sustains | help for the struggling'
          because: winners can see how easily their own lives might have gone otherwise
          ends: good
        - chain: '[SUBJECT] | + breeds | contempt for the poor | - erodes | help for the struggling'
          because: a low position comes to look like a verdict on the person
          ends: good
      impact: People who are already poor carry the shame of it too, and the comfortable feel excused from helping.
      rebuttals:
        - kind: deny
          text: Admiring earned success does not require blaming anyone. We cheer the winner of a race without despising the rest.
        - kind: turn
          text: Telling those who fall behind that nothing was in their hands is the deeper insult. It offers them pity and takes away their hope.
      defence: A race ends and everyone goes home. This ranking decides where you live and who listens to you, so people take it as a judgement on their worth.
      question: If the people at the top deserve to be there, what are you saying about those at the bottom?
    - id: snowball
      label: early wins snowballing
      claim: A small early lead attracts the opportunities that turn it into a large one.
      paraphrases:
        - Success breeds success, whoever was better to begin with.
        - Selection creates the very gap that it claims to find.
        - The oldest children in the year get picked for the squad and get the coaching.
        - Scientists who win one grant go on to win all the others.
      paths:
        - chain: '[SUBJECT] | + spreads | early opportunities | + develop | hidden potential'
          because: people who start slowly still get their turn to improve
          ends: good
        - chain: '[SUBJECT] | - restricts | early opportunities | + develop | hidden potential'
          because: the best chances keep going to whoever got the last one
          ends: good
      impact: Late starters are written off on the strength of one early result, and nobody learns what they could have done.
      rebuttals:
        - kind: deny
          text: An early lead only buys a chance, and people who cannot use it are soon overtaken. Every field is full of forgotten prodigies.
        - kind: outweigh
          text: Opportunities are scarce, and an early lead is the best evidence we have. Spread them evenly and nobody gets enough to excel.
      defence: The favourite gets a second and third chance, while the rival never gets a first. The results then seem to prove the selectors right.
      question: How do you know that the runner-up would not have done as well with the same backing?
