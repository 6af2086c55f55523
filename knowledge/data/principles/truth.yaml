format: 1
id: truth
name: Truth and misinformation
first:
  text: People who can see things as they really are make better choices, for themselves and for everyone else.
  weighing:
    - Whatever else you care about, you need the facts in order to get it. Understanding comes before every other benefit.
    - Do not measure this against perfect knowledge. Measure it against what people would have known otherwise.
  points:
    - id: honesty
      stance: pro
      fits: [choice, value, comparison]
      label: facing the truth
      claim: It helps people to see life as it really is.
      paraphrases:
        - An uncomfortable truth beats a comforting lie.
        - Being realistic lets people make better decisions.
        - Admitting that parenting is often miserable helps couples choose properly.
        - Teaching the ugly side of our history is simply more honest.
      paths:
        - chain: '[SUBJECT] | - dispels | comforting illusions | + lead to | bad decisions'
          because: people get to hear what is usually left unsaid
          ends: bad
      impact: People stake years of their lives on what they believe. They deserve to know the real odds first.
      rebuttals:
        - kind: deny
          text: Calling an outlook realistic does not make it so. It picks out some facts and drops others, like any other story.
        - kind: outweigh
          text: Seeing life clearly is only one of the things people need. A little illusion is often what gives them the nerve to begin.
      defence: Reality arrives whether or not we were warned. Those who saw it coming at least had time to prepare.
      question: Which truths about your own life would you want kept from you?
    - id: informed-public
      stance: pro
      label: an informed public
      claim: It helps citizens to understand the issues that they are deciding.
      paraphrases:
        - Voters will be better informed.
        - It improves the quality of public debate.
        - Teach politics at school and people won't fall for slogans.
        - Televised debates let you compare the candidates for yourself.
      paths:
        - chain: '[SUBJECT] | + informs | public debate | + improves | political decisions'
          because: people get to hear claims explained and tested
          ends: good
      impact: A citizen who cannot tell what is true can be led to vote against everything that they care about.
      rebuttals:
        - kind: deny
          text: Informing citizens seldom changes their minds. People pick out whatever suits the side they were on already.
        - kind: shrink
          text: Extra information reaches those who follow politics anyway. The people who know least are the least likely to be listening.
      defence: Partisans may not move, but they rarely settle the result. The undecided do, and they can use a good reason.
      question: How can people choose well without understanding what they are choosing?
    - id: untold
      stance: pro
      label: what would go untold
      claim: It brings out facts that people would otherwise never hear.
      paraphrases:
        - It gets round the gatekeepers who decide what counts as news.
        - These stories would stay buried without it.
        - Phone footage showed what the official report left out.
        - Independent reporters cover the towns that the big papers abandoned.
      paths:
        - chain: '[SUBJECT] | + uncovers | neglected facts | + improve | public understanding'
          because: a few gatekeepers no longer decide what gets told
          ends: good
      impact: People can argue with a false story. They cannot even ask about one that they have never heard.
      rebuttals:
        - kind: turn
          text: The route that lets out an unheard fact lets out unchecked rumours as well. People hear more and have less idea what is true.
        - kind: shrink
          text: Facts that matter seldom stay buried, since someone always gains by revealing them. Most of what this adds was left out for being trivial.
      defence: A rumour can be tested once it is in the open. A fact that was never told gets no second chance.
      question: Who would have told people these things otherwise?
    - id: correction
      stance: pro
      label: checking false claims
      claim: It helps false claims to get challenged before they take hold.
      paraphrases:
        - Someone has to check the facts and call out the lies.
        - It raises the price of getting things wrong.
        - A note under the viral post stops people sharing the hoax.
        - Live fact-checks make candidates think twice about inventing numbers.
      paths:
        - chain: '[SUBJECT] | + strengthens | fact-checking | - holds back | false beliefs'
          because: claims have to face someone who knows the evidence
          ends: bad
      impact: A falsehood is easiest to stop the first time that it is heard. Once people have repeated it, they defend it as their own.
      rebuttals:
        - kind: shrink
          text: Challenges to false claims mostly reach people who already doubted them. The believers are not listening, or do not trust the challenger.
        - kind: turn
          text: Whoever does the challenging has blind spots too. When they call something false and it proves true, every real liar gains an excuse.
      defence: I do not need to convert the true believer. The audience that matters is the larger one that has not yet made up its mind.
      question: If a false claim meets no challenge, why would anyone stop making it?
    - id: accessible
      stance: pro
      label: reaching ordinary people
      claim: It gets real knowledge to people who would never go looking for it.
      paraphrases:
        - It makes hard subjects easy to follow.
        - A simple version is a gateway to learning more.
        - Comedy shows teach politics to people who never watch the news.
        - A historical drama sends millions off to read what really happened.
      paths:
        - chain: '[SUBJECT] | + spreads | accessible explanations | + improve | public understanding'
          because: people meet the subject in a form that they can follow
          ends: good
      impact: Specialists will be informed whatever happens. The gain goes to busy people, whose alternative was knowing nothing about it.
      rebuttals:
        - kind: turn
          text: Easy knowledge leaves people sure that they understand. Someone who knows that they know nothing will at least ask.
        - kind: deny
          text: What reaches the uninterested is whatever entertains them. They remember the story and the joke, and the knowledge is the part that gets cut.
      defence: Everyone who knows a subject well began with a rough version of it. Interest comes first, and accuracy grows from there.
      question: Do you think these people would otherwise read the expert account, or nothing at all?
second:
  text: A false picture is worse than none, because people act on it with confidence.
  weighing:
    - Ignorance can be cured by telling people. A false belief fights back, and outlasts every correction.
    - A bad decision can be put right while people still agree on the facts. Lose that, and we lose the means of mending anything else.
  points:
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
        - chain: '[SUBJECT] | + spreads | misinformation | - corrodes | informed debate'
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
    - id: oversimplifying
      stance: con
      fits: [choice, value, comparison]
      label: an oversimplified story
      claim: It flattens something complicated into a simple and misleading story.
      paraphrases:
        - This is black and white thinking with no nuance.
        - It distorts reality by leaving out the messy parts.
        - Great man history erases the thousands who did the work.
        - Framing a war as good against evil hides why it started.
      paths:
        - chain: '[SUBJECT] | + spreads | simplistic thinking | + produces | the wrong remedies'
          because: a neat story travels faster than an accurate one
          ends: bad
      impact: People who misread a problem can work very hard at it and still make it worse.
      rebuttals:
        - kind: outweigh
          text: Every idea that reaches millions is simplified. A rough guide that people use does more good than a perfect account that nobody reads.
        - kind: deny
          text: A simple story is where understanding starts. It gets people interested, and the detail follows.
      defence: A good simplification drops the detail and keeps the shape. This one drops the parts that would change your mind.
      question: What does this story do with the cases that do not fit it?
    - id: paymaster
      stance: con
      label: who shapes the story
      claim: It lets interested parties pass off their own spin as the truth.
      paraphrases:
        - Whoever pays for the message controls what it says.
        - It's propaganda dressed up as information.
        - A billionaire's newspaper will never investigate its owner.
        - Studies funded by the drug's maker somehow always find that it works.
      paths:
        - chain: '[SUBJECT] | + empowers | vested interests | - distort | public understanding'
          because: those with most at stake choose what gets said
          ends: good
      impact: People are on guard against an open sales pitch. They have no defence against one that they take for a neutral account.
      rebuttals:
        - kind: shrink
          text: Every source has an interest, and people know it. One party's spin gets picked apart by rivals with the opposite interest.
        - kind: deny
          text: An interested party still needs to be believed. Being caught twisting the truth costs it the audience that made it worth listening to.
      defence: They need never tell a lie. They only choose which truths get told, and nobody is caught out by a story that never ran.
      question: What happens when the truth is bad for whoever controls the message?
    - id: echo-chamber
      stance: con
      label: hearing only one side
      claim: It feeds people only what confirms the views that they already hold.
      paraphrases:
        - Everyone ends up in their own echo chamber.
        - People never meet the facts that would change their minds.
        - The feed learns your politics and hides the other half of the story.
        - Viewers of a partisan channel never hear about their own side's scandals.
      paths:
        - chain: '[SUBJECT] | + builds | echo chambers | + entrench | false beliefs'
          because: people are drawn to whatever tells them they were right
          ends: bad
      impact: Each piece can be true while the whole picture is false. People grow more certain every day without once being tested.
      rebuttals:
        - kind: deny
          text: People meet opposing views all the time, at work, at home and on their screens. Rejecting a view is different from never hearing it.
        - kind: shrink
          text: People have always preferred friends and sources that agree with them. The few who seal themselves off would do so whatever we decide.
      defence: What they meet is the other side at its most foolish, picked out to be laughed at. That only makes them surer.
      question: Where would someone in that position come across the best evidence that they are wrong?
    - id: nothing-believed
      stance: con
      label: doubting everything
      claim: It blurs fact and fiction until people stop believing even reliable sources.
      paraphrases:
        - When anything could be fake, nobody trusts anything.
        - We lose any shared set of facts.
        - A politician caught on tape just says that it's a deepfake.
        - After one exaggerated health scare, people ignore the real warning.
      paths:
        - chain: '[SUBJECT] | + spreads | blanket distrust | - drowns out | reliable information'
          because: people cannot tell which accounts have been checked
          ends: good
      impact: The guilty no longer need to be believed. They only need people to shrug and say that nobody can know.
      rebuttals:
        - kind: turn
          text: A little more doubt is healthy. People who know that they can be fooled start asking where a story came from, and that favours reliable sources.
        - kind: deny
          text: People are good at telling one kind of source from another. When their health or money is at stake, they still know whom to ask.
      defence: Doubt is only useful to people with the time and means to check. The rest just believe whatever suits them.
      question: How does someone with a true story prove it to people who have learned to believe nothing?
