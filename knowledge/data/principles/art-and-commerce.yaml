format: 1
id: art-and-commerce
name: Culture and commerce
first:
  text: Great art and great sport have always needed someone to pay for them, and a paying crowd is the fairest patron there is.
  weighing:
    - Purists can still find the small and the uncommercial on my side. On yours, much of what millions love is never made.
    - A little lost purity is a matter of taste. A lost career or a closed venue is gone for everyone.
  points:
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
        - chain: '[SUBJECT] | + widens | cultural access | + enriches | ordinary lives'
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
        - chain: '[SUBJECT] | + supports | paid careers | + sustain | excellent work'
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
        - chain: '[SUBJECT] | + provides | shared enjoyment | - relieves | everyday stress'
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
    - id: funds-excellence
      label: paying for excellence
      claim: Commercial success pays for ambitious work and for the next generation of talent.
      paraphrases:
        - The hits fund the risks.
        - Money raises the standard and flows down to the grassroots.
        - Blockbusters bankroll a studio's small films.
        - Television deals pay for academies and full-time training.
      paths:
        - chain: '[SUBJECT] | + attracts | commercial investment | + develops | new talent'
          because: backers put money in where they can see a return
          ends: good
        - chain: '[SUBJECT] | - drives away | commercial investment | + develops | new talent'
          because: backers leave when they cannot see a return
          ends: good
      impact: Mastery takes years of paid time, coaching and equipment. Without that money, much talent never gets past being a hobby.
      rebuttals:
        - kind: deny
          text: The profit from a hit goes to owners and stars, and into copies of that hit. Very little reaches the newcomer or the risky work.
        - kind: turn
          text: Big money raises the price of competing. The small clubs and venues where talent really starts are the first to be driven out.
      defence: Even a greedy backer needs the next star, and has to fund many hopefuls to find one. A small share of a fortune beats all of nothing.
      question: Who pays for the years of training and the failures, if the successes do not?
    - id: audience-judges
      label: letting audiences judge
      claim: Paying audiences are a fairer judge of culture than a small circle of insiders.
      paraphrases:
        - Popular does not mean bad, and saying so is snobbery.
        - Having to please a crowd keeps creators honest.
        - Grant panels fund their friends while ticket buyers pick what is good.
        - Fans chose short-form cricket whatever the old members think.
      paths:
        - chain: '[SUBJECT] | + empowers | ordinary audiences | + sustain | a living culture'
          because: success depends on winning over the public
          ends: good
        - chain: '[SUBJECT] | + empowers | cultural gatekeepers | - stifle | a living culture'
          because: success depends on pleasing a few well-placed people
          ends: good
      impact: Insiders reward people who resemble them. Outsiders have usually broken through by finding a crowd first.
      rebuttals:
        - kind: deny
          text: Audiences choose from what a few companies decide to promote. The market has its own gatekeepers, and they care only about sales.
        - kind: turn
          text: A crowd can only ask for what it already knows. Much that everyone now loves had to be protected through years when nobody would pay for it.
      defence: Heavily promoted things flop all the time, because the public can say no. Nobody can say no to a committee's taste.
      question: Whose taste should count for more than that of the people who turn up, and why?
      example: Shakespeare wrote for a paying crowd, and Dickens sold his novels in popular instalments.
second:
  text: When money becomes the point of art or sport, it drives out the very things that made people care.
  weighing:
    - Entertainment that sells will always be supplied. What does not sell survives only if we protect it.
    - Revenue can be made again next year. A tradition or a community that has been sold off cannot be bought back.
  points:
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
        - chain: '[SUBJECT] | + invites | commercial pressure | - erodes | authenticity'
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
        - chain: '[SUBJECT] | + rewards | shallow work | - crowds out | serious craft'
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
        - chain: '[SUBJECT] | + intensifies | pressure to perform | - damages | performers'' health'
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
    - id: priced-out
      label: pricing out the faithful
      claim: Chasing revenue shuts out the loyal communities that built a sport or an art.
      paraphrases:
        - Real fans get priced out.
        - The people who made the scene are replaced by richer customers.
        - Lifelong supporters can't afford a season ticket any more.
        - The match has vanished behind a paywall and the final has moved abroad.
      paths:
        - chain: '[SUBJECT] | + protects | loyal local audiences | + sustain | a living culture'
          because: devotion counts for more than spending power
          ends: good
        - chain: '[SUBJECT] | - prices out | loyal local audiences | + sustain | a living culture'
          because: every place goes to whoever will pay the most
          ends: good
      impact: People lose something that their families built over generations, and the children who would have carried it on never get in.
      rebuttals:
        - kind: outweigh
          text: Some old regulars lose their place, but commercial reach brings in far more people who never had one. Being there first does not make you the owner.
        - kind: deny
          text: Prices rise because more people want to come. Hold them down and the places go to touts and insiders instead.
      defence: A customer can switch to something else, and will when the fashion passes. The faithful cannot, which is why they are so easy to squeeze and so costly to lose.
      question: When the fashionable money moves on, who will still be there?
    - id: paymaster
      label: who calls the tune
      claim: Whoever pays for art or sport ends up controlling what it may say and do.
      paraphrases:
        - Sponsors and owners call the shots.
        - Creators lose their independence once they need the backer's money.
        - Studios cut scenes to please foreign censors.
        - Athletes stay quiet about abuses to keep their endorsements.
      paths:
        - chain: '[SUBJECT] | + protects | creative independence | + sustains | honest expression'
          because: no single backer can end a career by walking away
          ends: good
        - chain: '[SUBJECT] | - erodes | creative independence | + sustains | honest expression'
          because: nobody can afford to offend the source of the money
          ends: good
      impact: The voices that people listen to most fall silent on just the subjects where money has something to hide.
      rebuttals:
        - kind: shrink
          text: Every source of support has strings, including the state and the private patron. In a market you can at least look for another backer.
        - kind: turn
          text: Commercial success is what buys independence. The performers who can say whatever they like are the ones with a huge paying audience.
      defence: A few stars can defy a backer, but everyone on the way up has learned not to. The order never needs to be given.
      question: What happens to the performer who says what the backer does not want heard?
