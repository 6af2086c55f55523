format: 1
id: public-shaming
name: Public shaming
first:
  text: When the law will not hold people to account, the rest of us may. Nobody is owed our silence about what they have done.
  weighing:
    - Shame is uncomfortable for those who did wrong. Silence is dangerous for everyone who meets them next.
    - Do not compare public pressure with a perfect court. Compare it with what most victims get, which is nothing.
  points:
    - id: last-resort
      label: when official channels fail
      claim: Public exposure is the only justice left when official channels fail.
      paraphrases:
        - The courts and HR let victims down, so going public is all they have.
        - Calling people out gets results when formal complaints go nowhere.
        - The police dropped her case, and he only lost his job once she posted about it.
        - The landlord ignored every letter until the mould went viral.
      paths:
        - chain: '[SUBJECT] | + encourages | public exposure | + delivers | justice for victims'
          because: people speak up once they expect to be heard
          ends: good
        - chain: '[SUBJECT] | - discourages | public exposure | + delivers | justice for victims'
          because: people keep quiet when speaking up looks costly or pointless
          ends: good
      impact: These are people who filled in the form and waited their turn. Without an audience, their complaint ends in a drawer.
      rebuttals:
        - kind: deny
          text: Public exposure does not find the cases that the system missed. It finds the ones with a famous name or a good video, and most victims have neither.
        - kind: turn
          text: Going public lets a failing institution off. It drops one embarrassing person, waits for the noise to stop, and keeps the process that failed everyone else.
      defence: Complaints procedures get fixed after scandals, and hardly ever before. The threat of publicity is what makes an official open the file.
      question: What should someone do after they have reported it properly and nothing has happened?
    - id: fear-of-exposure
      label: the fear of exposure
      claim: People behave better when they know that wrongdoing will cost them their good name.
      paraphrases:
        - Nobody wants to be the next one called out, so they think twice.
        - Social disapproval enforces norms better than any fine.
        - Managers keep their hands to themselves now that they could end up trending.
        - Companies pay their tax when the dodgers are named in the papers.
      paths:
        - chain: '[SUBJECT] | + raises | the risk of disgrace | - deters | abusive behaviour'
          because: misconduct is more likely to be noticed and talked about
          ends: bad
        - chain: '[SUBJECT] | - lowers | the risk of disgrace | - deters | abusive behaviour'
          because: misconduct is less likely to be noticed and talked about
          ends: bad
      impact: One person is exposed and thousands take note. The real winners are the people who are never mistreated in the first place.
      rebuttals:
        - kind: deny
          text: Disgrace strikes too randomly to deter. Thousands do the same thing and one goes viral, so everyone assumes that it will be somebody else.
        - kind: turn
          text: Fear for their good name teaches people to hide things. You get the same conduct behind closed doors, and more pressure on witnesses to keep quiet.
      defence: Even a small chance of losing everyone's respect weighs heavily. And someone who has to hide their behaviour gets far fewer chances to indulge it.
      question: If reputation changes nobody's behaviour, why do people spend so much on protecting theirs?
    - id: reaches-the-powerful
      label: reaching the powerful
      claim: Public pressure reaches people who are too rich or well connected to be punished otherwise.
      paraphrases:
        - The elite can buy off the courts but not public opinion.
        - Acting together online gives ordinary people power over the untouchable.
        - A star can settle every lawsuit, but he cannot survive losing his fans.
        - An oil giant shrugs at fines and panics at a boycott.
      paths:
        - chain: '[SUBJECT] | + strengthens | public pressure | - curbs | abuse of power'
          because: scattered complaints can add up to something too loud to ignore
          ends: bad
        - chain: '[SUBJECT] | - weakens | public pressure | - curbs | abuse of power'
          because: scattered complaints never add up to anything loud enough to matter
          ends: bad
      impact: Money can buy lawyers and silence one accuser at a time. It cannot settle with everybody at once.
      rebuttals:
        - kind: deny
          text: The powerful ride out public pressure. They hire a publicist and are back within a year, while an ordinary worker loses everything.
        - kind: turn
          text: The rich and famous have the biggest crowds of all. Make public pressure the weapon, and they will turn their followers on whoever accuses them.
      defence: Even those who come back have lost the thing that protected them, which was that nobody dared to say it. They are watched from then on.
      question: What else frightens someone who can afford every lawyer and every fine?
    - id: warns-others
      label: warning others
      claim: Naming wrongdoers warns other people and brings more victims forward.
      paraphrases:
        - People deserve to know who is dangerous so that they can stay away.
        - Once one person speaks out, the others realise they are not alone.
        - One post about that coach and a dozen former pupils said it happened to them too.
        - Reviews naming a rogue builder save the next family from hiring him.
      paths:
        - chain: '[SUBJECT] | + spreads | public warnings | - prevent | repeated abuse'
          because: what one victim knows can reach the people at risk
          ends: bad
        - chain: '[SUBJECT] | - silences | public warnings | - prevent | repeated abuse'
          because: what one victim knows never reaches the people at risk
          ends: bad
      impact: A serial wrongdoer depends on each victim thinking that they are the only one. Silence hands over the next.
      rebuttals:
        - kind: shrink
          text: A warning only helps those who happen to see it. The truly dangerous move on, while the name sticks to people who are no threat to anyone.
        - kind: turn
          text: When naming someone sets off a public storm, other victims see what the accuser goes through. Many decide that they will never speak.
      defence: A warning travels fastest in the very circles where that person works and lives. And it is far easier to be the second accuser than the first.
      question: If you were about to trust someone who had done this before, would you want to be told?
    - id: free-to-shun
      label: the right to walk away
      claim: People have every right to criticise bad conduct and withdraw their support.
      paraphrases:
        - Freedom of speech is not freedom from consequences.
        - Nobody is entitled to an audience, a following or our money.
        - If a comedian mocks people like me, I am free to stop buying tickets and say why.
        - Shoppers who boycott a brand are only using their own voice.
      paths:
        - chain: '[SUBJECT] | + protects | open criticism | + upholds | shared standards'
          because: people can say what they think of how others behave
          ends: good
        - chain: '[SUBJECT] | - stifles | open criticism | + upholds | shared standards'
          because: people are expected to swallow their objections and carry on
          ends: good
      impact: For most people, their voice and their custom are the only say that they have. They should not owe either to someone who wrongs them.
      rebuttals:
        - kind: deny
          text: Withdrawing your own support is one thing. Pressing employers and friends to cut someone off takes that same choice away from everybody else.
        - kind: outweigh
          text: Having a right to criticise does not make every use of it decent. Thousands of people, each within their rights, can still wreck a life.
      defence: Employers and friends are free to hear the criticism and ignore it. An objection does not become illegitimate because many people share it.
      question: Who exactly is obliged to keep supporting someone whose conduct disgusts them?
second:
  text: A crowd is accuser, judge and executioner all at once. Punishment without a hearing or a limit is not justice.
  weighing:
    - A court that gets it wrong can be appealed. A crowd that gets it wrong has already moved on.
    - You are counting on the crowd to pick the right targets. I am counting what happens every time it does not.
  points:
    - id: no-hearing
      label: trial by crowd
      claim: Crowds condemn people before the facts are known.
      paraphrases:
        - There is no due process in the court of public opinion.
        - An accusation is enough, and innocent people get ruined.
        - A ten-second clip with no context got her sacked.
        - Internet sleuths named the wrong man as the bomber.
      paths:
        - chain: '[SUBJECT] | - restrains | the rush to judgement | - ruins | innocent people'
          because: the accused gets time to answer before others act
          ends: good
        - chain: '[SUBJECT] | + fuels | the rush to judgement | - ruins | innocent people'
          because: an accusation travels much faster than any answer to it
          ends: good
      impact: The accusation reaches everyone and the correction reaches almost nobody. Being innocent does not get you your life back.
      rebuttals:
        - kind: shrink
          text: The accusations that stick usually come with a recording or a string of witnesses. The crowd gets the facts wrong far less often than you suggest.
        - kind: outweigh
          text: Waiting until every fact is proved has victims too. Most wrongs never reach a hearing, so your rule means that they are never mentioned at all.
      defence: Recordings get clipped and rumours get repeated until they look like witnesses. Nobody in a crowd has the job of checking.
      question: At what point does the accused get to give their side, and who is still listening?
    - id: pile-on
      label: the pile-on
      claim: Mass shaming punishes people far beyond anything that they deserve.
      paraphrases:
        - The punishment is wildly out of proportion to the offence.
        - One mistake brings death threats and a lost career.
        - She made one bad joke and had the whole internet after her by morning.
        - A rude customer should not be doxxed and driven out of town.
      paths:
        - chain: '[SUBJECT] | - calms | mass outrage | + inflicts | needless suffering'
          because: fewer strangers are drawn into punishing the same person
          ends: bad
        - chain: '[SUBJECT] | + feeds | mass outrage | + inflicts | needless suffering'
          because: each stranger adds a blow without seeing the total
          ends: bad
      impact: A moment's stupidity can cost someone their job, their friends and their health. No judge would pass that sentence.
      rebuttals:
        - kind: shrink
          text: Most mass shaming is a bad week online, and then attention moves on. Lasting ruin is rare, and usually follows serious and repeated conduct.
        - kind: outweigh
          text: You measure what the shamed person suffers and leave out the people they hurt. An occasional overreaction is a smaller wrong than no reaction ever.
      defence: It is a week for the crowd. The person at the centre has been sacked by the second day, and nobody comes back to ask whether that was too much.
      question: Who in the crowd decides that the person has suffered enough?
    - id: no-way-back
      label: no way back
      claim: Public disgrace follows people for ever and leaves them no way to change.
      paraphrases:
        - The internet never forgets, so there is no redemption.
        - If no apology is ever accepted, why would anyone reform?
        - Something he posted at fifteen still comes up at every job interview.
        - Shunned by everyone else, she ended up with the extremists who would have her.
      paths:
        - chain: '[SUBJECT] | - limits | lasting stigma | - blocks | a fresh start'
          because: people get the chance to be known for something else
          ends: good
        - chain: '[SUBJECT] | + creates | lasting stigma | - blocks | a fresh start'
          because: a person's worst moment becomes the first thing that anyone learns
          ends: good
      impact: Even a prison sentence ends. People who are never let back in will find a home among those who tell them that they did nothing wrong.
      rebuttals:
        - kind: deny
          text: People come back from disgrace all the time. Those who own up and make amends are usually forgiven, and those who are not have mostly never tried.
        - kind: turn
          text: Disgrace is often what starts the change. Plenty of people were asked nicely for years, and only listened once it cost them something.
      defence: Celebrities get a comeback interview. An ordinary person gets a search result, and the employer who reads it never asks what happened next.
      question: What would someone have to do to be forgiven, and who would tell them that they had been?
    - id: climate-of-fear
      label: a climate of fear
      claim: Fear of being shamed stops people from saying what they really think.
      paraphrases:
        - Everyone self-censors in case they are next.
        - The threat of a pile-on enforces conformity and kills honest debate.
        - Students will not ask a question in class in case it ends up online.
        - Novelists avoid whole subjects for fear of being cancelled.
      paths:
        - chain: '[SUBJECT] | - eases | fear of humiliation | - silences | honest debate'
          because: one clumsy remark is less likely to ruin anyone
          ends: good
        - chain: '[SUBJECT] | + spreads | fear of humiliation | - silences | honest debate'
          because: everyone can see what happened to the last person singled out
          ends: good
      impact: Doubts that cannot be voiced never get answered. People nod along in public, and mistakes go unchallenged for years.
      rebuttals:
        - kind: shrink
          text: The views that people are supposedly afraid to voice are aired every day, to huge audiences. What has changed is that somebody answers back.
        - kind: turn
          text: When bullies fear being shamed, their targets can finally speak. You count the people who now hold their tongues and forget those who always had to.
      defence: The loud and the famous carry on. The ones who fall silent are thoughtful people with a job to lose, and they cannot tell where the line will be next year.
      question: Would you try out an unpopular thought if getting it wrong could cost you your job?
    - id: easy-targets
      label: picking easy targets
      claim: Crowds go after whoever is easiest to hate, instead of whoever did most harm.
      paraphrases:
        - Shaming follows prejudice and entertainment, and the powerless get the worst of it.
        - The big names survive while nobodies are destroyed.
        - The cashier gets hounded and the chief executive is never mentioned.
        - Online mobs come down hardest on women and minorities.
      paths:
        - chain: '[SUBJECT] | - discourages | scapegoating | - harms | vulnerable people'
          because: there is less applause to be won by hounding someone
          ends: good
        - chain: '[SUBJECT] | + encourages | scapegoating | - harms | vulnerable people'
          because: attacking someone who cannot fight back wins easy applause
          ends: good
      impact: Those who were already unpopular and have no lawyer take the blows. The crowd goes home satisfied, with the real wrong untouched.
      rebuttals:
        - kind: deny
          text: The campaigns that last are aimed upwards, at stars, bosses and officials. Easy targets make a day's gossip, but serious harm is what keeps people angry.
        - kind: turn
          text: Courts and employers already favour the strong over easy targets. A crowd is the one kind of power that people with no money can gather for themselves.
      defence: A star has savings and loyal fans to outlast the anger. A day's gossip is enough to finish somebody who lives from one wage to the next.
      question: Why would a crowd's anger land on the worst offender, and not just the one who was caught on camera?
