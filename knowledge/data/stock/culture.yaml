format: 1
id: culture
points:
  - id: creativity
    stance: pro
    label: creative freedom
    claim: It frees creators to take risks and make something new.
    paraphrases:
      - This encourages originality and experiment.
      - Artists do their best work when nobody is boxing them in.
      - Streaming lets directors make strange shows that TV would never touch.
      - Sampling and remixing gave us whole new genres of music.
    paths:
      - chain: "[SUBJECT] | + encourages | artistic experiment | + enriches | cultural life"
        because: creators try more when they have room to fail
        ends: good
    impact: Much of what we now treasure looked like a bad idea at first. A culture that takes no risks only repeats itself.
    rebuttals:
      - kind: deny
        text: Creative freedom does not by itself produce anything new. Creators still need an audience, so they go on making whatever worked last time.
      - kind: shrink
        text: The freedom to experiment goes to a few established names. Most creators cannot afford a single failure either way.
    defence: It only takes a few experiments to succeed. Everyone else then has something new to build on.
    question: Where does the next new thing come from if nobody has room to get it wrong?
  - id: access
    stance: pro
    label: culture for everyone
    claim: It opens art and sport to people who have been shut out.
    paraphrases:
      - Culture shouldn't be only for the elite.
      - This gets rid of gatekeepers and reaches a wider audience.
      - Free museums let poor families see great paintings.
      - Showing matches on free TV gets kids into cricket.
    paths:
      - chain: "[SUBJECT] | + widens | cultural access | + enriches | ordinary lives"
        because: price and snobbery keep out people who would love to join
        ends: good
    impact: A lifelong passion starts with a first encounter, and who gets one should not depend on their parents.
    rebuttals:
      - kind: shrink
        text: Wider access is mostly taken up by the people who came already. Those who feel it is not for them still stay away.
      - kind: turn
        text: In the effort to reach everyone, the demanding parts get stripped out. Newcomers are let in to something thinner.
    defence: People decide that a thing is not for them because they have never been near it. They rise to it as well as anyone when they are.
    question: Who do you think should be left outside?
  - id: diverse-voices
    stance: pro
    label: diverse voices
    claim: It brings stories that the mainstream has ignored to a wide audience.
    paraphrases:
      - Representation in the media matters.
      - We get to hear from more than the same narrow group of creators.
      - Black Panther let black audiences see their own stories on screen.
      - Translating more novels brings us writers from outside the West.
    paths:
      - chain: "[SUBJECT] | + amplifies | overlooked voices | + broaden | public understanding"
        because: gatekeepers left alone keep choosing stories like their own
        ends: good
    impact: For many people, a screen or a page is the only place they will meet a life unlike theirs.
    rebuttals:
      - kind: shrink
        text: More diverse stories on the surface leave the same people deciding what gets made. Only the versions that they find comfortable get through.
      - kind: turn
        text: Creators brought in for their background get trapped by it. They are asked to tell one story, on behalf of millions.
    defence: The burden of speaking for everyone comes from being the only one. More voices are what lift it.
    question: Whose stories go untold if things are left as they were?
  - id: creators-living
    stance: pro
    label: making a living
    claim: It helps artists and athletes to earn a living from their work.
    paraphrases:
      - The people with the talent deserve to be paid.
      - This brings money into the scene so that people can go professional.
      - Patreon lets small musicians quit their day jobs.
      - Sponsorship means women footballers can train full time.
    paths:
      - chain: "[SUBJECT] | + supports | paid careers | + sustain | excellent work"
        because: mastering a craft takes years that somebody has to fund
        ends: good
    impact: Where talent cannot pay the rent, only the children of the rich can afford to develop it.
    rebuttals:
      - kind: shrink
        text: Money in art and sport flows to a few stars and their middlemen. The struggling majority will hardly see it.
      - kind: turn
        text: Whoever provides the living calls the tune. Performers gain an income and lose the freedom to displease its source.
    defence: A modest income is the difference between carrying on and giving up. Nobody is less free than the talent that had to quit.
    question: How are those people meant to pay their rent while they get good?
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
      - chain: "[SUBJECT] | + promotes | fair competition | + rewards | real talent"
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
  - id: enjoyment
    stance: pro
    fits: [permit, require, fund, policy, choice, value, comparison]
    label: joy and spectacle
    claim: It gives a great many people real enjoyment.
    paraphrases:
      - It's fun, and entertainment matters too.
      - Fans love the spectacle and the escape.
      - Superhero films give people two happy hours after a hard week.
      - The World Cup is a month of joy for billions.
    paths:
      - chain: "[SUBJECT] | + provides | shared enjoyment | - relieves | everyday stress"
        because: people seek out whatever lifts them out of their routine
        ends: bad
    impact: Pleasure is a large part of what people work for. Spread across a whole audience, it is no small thing.
    rebuttals:
      - kind: shrink
        text: The enjoyment is easily replaced. People have more entertainment than they could ever get through, and would soon love something else.
      - kind: outweigh
        text: An audience's pleasure is brief and thinly spread. It cannot justify a serious cost to the people who bear it.
    defence: Things that people love are not interchangeable. Try telling a lifelong fan to just pick something else.
    question: Why should the happiness of all those people count for so little?
  - id: commercialisation
    stance: con
    fits: [permit, require, fund, policy, choice, value, comparison]
    label: commercial pressure
    claim: It turns something that people love into a product to be sold.
    paraphrases:
      - Money takes over and the soul is lost.
      - Profit gets put ahead of the art and the fans.
      - Studios only make safe sequels because they sell.
      - The Super League treated loyal supporters as customers to be milked.
    paths:
      - chain: "[SUBJECT] | + invites | commercial pressure | - erodes | authenticity"
        because: investors back whatever is easiest to sell again
        ends: good
    impact: The people who built it out of love are priced out, and what remains is designed for whoever spends most.
    rebuttals:
      - kind: turn
        text: Commercial success is what pays for the stages, the pitches and the training. Without it there is less to love.
      - kind: deny
        text: Selling something does not empty it of worth. Shakespeare wrote for the box office, and audiences punish work that has no heart.
    defence: Money is useful while it serves the work. The damage begins when the work is redesigned to serve the money.
    question: When what sells and what is good come apart, which one wins?
  - id: misinformation
    stance: con
    label: spreading misinformation
    claim: It helps false and sensational stories to crowd out accurate ones.
    paraphrases:
      - This spreads fake news.
      - Clicks get rewarded over facts.
      - Citizen journalists post rumours that nobody has checked.
      - Historical dramas leave viewers believing things that never happened.
    paths:
      - chain: "[SUBJECT] | + spreads | misinformation | - corrodes | informed debate"
        because: a gripping claim is shared long before anyone checks it
        ends: good
    impact: People vote, spend and treat their illnesses on what they believe, and the correction seldom catches up.
    rebuttals:
      - kind: deny
        text: Audiences are less easily misinformed than you suppose. They compare sources, and one that keeps misleading them loses their trust.
      - kind: outweigh
        text: Some false stories are the price of letting many people speak. A few approved sources get things wrong too, with nobody to correct them.
    defence: Nobody has time to check most of what they hear. We remember the claim long after forgetting how doubtful the source was.
    question: Who catches the falsehood before the audience has believed it?
  - id: heritage
    stance: con
    label: losing cultural heritage
    claim: It wears away local cultures until everything looks the same.
    paraphrases:
      - This homogenises culture.
      - Communities lose ownership of their own heritage.
      - Hollywood drowns out local film industries.
      - Tourism turns sacred dances into hotel entertainment.
    paths:
      - chain: "[SUBJECT] | - displaces | local culture | + sustains | community identity"
        because: whatever has the largest audience sets the pattern for everyone
        ends: good
    impact: A language or craft that skips one generation is gone, along with a way of seeing that existed nowhere else.
    rebuttals:
      - kind: deny
        text: Local cultures have always borrowed and changed. They take what arrives and make something of their own from it.
      - kind: turn
        text: A wider audience is often what saves a local culture. Sealed off, it dwindles along with its oldest members.
    defence: Borrowing between equals enriches both. When one side owns the screens and the shops, the change runs only one way.
    question: Who passes that heritage on once the young have no use for it?
  - id: performers-pay
    stance: con
    label: the toll on performers
    claim: It sacrifices the wellbeing of performers for the audience's sake.
    paraphrases:
      - The people entertaining us get exploited and thrown away.
      - The pressure wrecks their bodies and mental health.
      - Boxers end up with brain damage for our amusement.
      - K-pop trainees lose their childhoods to the industry.
    paths:
      - chain: "[SUBJECT] | + intensifies | pressure to perform | - damages | performers' health"
        because: anyone who refuses can be replaced by someone hungrier
        ends: good
    impact: The crowd moves on within a season. The performer lives with the damage for decades.
    rebuttals:
      - kind: deny
        text: Performers know the demands better than we do, and compete fiercely for the chance. They are not being sacrificed by anyone.
      - kind: shrink
        text: The strain on performers is a matter for contracts, unions and medical rules. It can be eased without giving this up.
    defence: Most commit as children, and have no other trade by the time they understand the price. The rules are written by those who profit.
    question: How much harm to a performer is a good show worth?
  - id: self-censorship
    stance: con
    label: playing it safe
    claim: It makes creators censor themselves for fear of the consequences.
    paraphrases:
      - This has a chilling effect on art.
      - Writers will avoid anything controversial.
      - Comedians drop their best material in case they get cancelled.
      - A state-funded broadcaster won't dare to criticise the government.
    paths:
      - chain: "[SUBJECT] | + encourages | self-censorship | - stifles | challenging work"
        because: nobody can be sure where the line will be drawn
        ends: good
    impact: We never learn what we lost, because the book is not written and the story is not run.
    rebuttals:
      - kind: deny
        text: Thinking about consequences is not self-censorship. Creators have always weighed their audience, and daring work keeps appearing.
      - kind: outweigh
        text: If some creators hesitate before doing harm, that is a gain. The people they used to drive out get room to speak.
    defence: The famous can afford to be daring. It is the newcomer, one mistake from the end of a career, who goes quiet.
    question: Would an unknown artist with bills to pay take that risk?
  - id: dumbing-down
    stance: con
    label: quality and depth
    claim: It rewards shallow work at the expense of real skill and depth.
    paraphrases:
      - This dumbs everything down.
      - Quality stops being what gets you noticed.
      - TikTok has songwriters chasing a fifteen-second hook.
      - Prizes go to the film with the right message over the best-made one.
    paths:
      - chain: "[SUBJECT] | + rewards | shallow work | - crowds out | serious craft"
        because: what is quickest to notice takes the attention
        ends: good
    impact: Nobody spends years mastering something that goes unrewarded, and audiences cannot miss what they are never offered.
    rebuttals:
      - kind: deny
        text: Every generation calls the new thing shallow. Novels, jazz and cinema were all dismissed that way before their skill was recognised.
      - kind: shrink
        text: Light work does not destroy deep work. The two have always lived side by side, and the same people enjoy both.
    defence: My worry is about what gets rewarded, whatever its age. Depth takes time, and it dies when nobody will fund the time.
    question: Why would anyone take the slow and difficult route when the easy one pays better?
