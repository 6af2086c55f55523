format: 1
id: future-generations
name: The present and the future
first:
  text: People matter just as much whenever they are born, and we have no right to live well by sending them the bill.
  weighing:
    - The cost on my side lasts for some years. The cost on yours is paid by every generation that follows.
    - We can adjust to a burden that we choose. Those who come later must take whatever we leave them.
  points:
    - id: no-voice
      label: those with no vote
      claim: Future generations bear the cost of our decisions without having any say in them.
      paraphrases:
        - The unborn cannot vote, so politicians ignore them.
        - We are making our grandchildren pay for our comfort.
        - Today's voters take the pensions and leave the debt to children.
        - People born next century never agreed to guard our nuclear waste.
      paths:
        - chain: '[SUBJECT] | - restrains | short-term politics | - harms | future generations'
          because: people who cannot yet vote are given some weight
          ends: good
        - chain: '[SUBJECT] | + rewards | short-term thinking | - harms | future generations'
          because: the gains arrive now and the bill comes much later
          ends: good
      impact: Every interest alive today has someone to lobby for it, so the costs keep being pushed on to the one group that has nobody.
      rebuttals:
        - kind: deny
          text: The future is not voiceless. Voters have children and grandchildren, and care about them more than about almost anything.
        - kind: turn
          text: Since future people cannot speak, anyone can claim to speak for them. That becomes a way to overrule real people who have said what they need.
      defence: People care about their own children and still vote to put off shared bills. Caring has not stopped the costs from piling up.
      question: If the people who will pay for this could vote, which of us would they choose?
    - id: irreversible
      label: what cannot be undone
      claim: Some losses can never be reversed, however rich our descendants become.
      paraphrases:
        - Once it is gone, it is gone for ever.
        - Past the tipping point there is no going back.
        - No amount of money will refreeze an ice sheet.
        - When antibiotics stop working, we cannot get them back.
      paths:
        - chain: '[SUBJECT] | - prevents | permanent damage | - harms | future generations'
          because: we stop short of the point of no return
          ends: good
        - chain: '[SUBJECT] | + risks | permanent damage | - harms | future generations'
          because: the loss only becomes plain when it is past repair
          ends: good
      impact: A delayed gain can be had later. A permanent loss is suffered again by everyone who is ever born.
      rebuttals:
        - kind: shrink
          text: Few losses are as final as they look. People rebuild, restore and find substitutes that nobody had imagined.
        - kind: turn
          text: Harm today is irreversible too. Someone who dies or grows up in want while we wait does not get that life back.
      defence: If I am wrong, our descendants can drop the precaution. If you are wrong, they have nothing left to decide.
      question: If this turns out to be a mistake, how would anyone undo it?
    - id: pay-early
      label: paying early
      claim: A small sacrifice now spares those who follow a far greater one.
      paraphrases:
        - Kicking the can down the road only makes the bill bigger.
        - Investment today compounds for decades.
        - Sea walls cost less than rebuilding a drowned city.
        - Raise the pension age gently now or slash pensions later.
      paths:
        - chain: '[SUBJECT] | + encourages | early action | - prevents | future crises'
          because: problems are dealt with while they are still small
          ends: bad
        - chain: '[SUBJECT] | - delays | early action | - prevents | future crises'
          because: a problem left alone keeps growing out of sight
          ends: bad
      impact: The bill gets paid either way. Left to grow, it arrives all at once and falls on people with no time to prepare.
      rebuttals:
        - kind: deny
          text: Acting early is often the dear way to do it. We pay with today's clumsy tools for problems that may never arrive.
        - kind: shrink
          text: The saving only comes if every later government stays the course. More often the sacrifice is made and the next lot spend the proceeds.
      defence: Better tools appear because somebody starts paying for them. While we wait for a bargain, the problem grows faster than the price falls.
      question: What makes this easier to deal with after another thirty years of leaving it?
    - id: stewardship
      label: handing on our inheritance
      claim: We inherited what we have, and we owe the next generation as much.
      paraphrases:
        - We are trustees, and it is not ours to use up.
        - Our ancestors sacrificed for us, so we must pay it forward.
        - The oil belongs to future citizens as well.
        - One generation should not sell off the forests that others planted.
      paths:
        - chain: '[SUBJECT] | + preserves | our common inheritance | + supports | future generations'
          because: we live on the income and leave the capital whole
          ends: good
        - chain: '[SUBJECT] | - runs down | our common inheritance | + supports | future generations'
          because: what took lifetimes to build is spent in one
          ends: good
      impact: A generation that uses up what it was handed leaves its children to start with less than it did.
      rebuttals:
        - kind: deny
          text: Our ancestors did not hand things on untouched. They used what they had to build something better, and we may do the same.
        - kind: outweigh
          text: Plenty of people alive today inherited next to nothing. They have a claim on that inheritance before anyone asks them to preserve it.
      defence: Turning an inheritance into something that lasts is fair. Consuming it and leaving nothing in its place is what I object to.
      question: What would we say of our grandparents if they had treated us this way?
    - id: numbers
      label: the lives to come
      claim: Far more people will live in the future than are alive today.
      paraphrases:
        - Billions of future lives outweigh one generation's costs.
        - A person counts the same whenever they are born.
        - Preventing extinction saves everyone who would ever have lived.
        - A malaria vaccine helps every generation while a bed net helps one child.
      paths:
        - chain: '[SUBJECT] | + creates | lasting benefits | + improve | countless future lives'
          because: each new generation gains again at no further cost
          ends: good
        - chain: '[SUBJECT] | + creates | lasting harms | - blight | countless future lives'
          because: each new generation meets the same damage all over again
          ends: good
      impact: Pain will hurt just as much in a hundred years, and there will be generation after generation to feel it.
      rebuttals:
        - kind: deny
          text: Huge numbers of future people prove nothing unless you can show that we would reach them. Our influence fades with every passing decade.
        - kind: turn
          text: If the unborn always outnumber us, any cruelty to the living can be excused in their name. Every generation sacrifices and none ever benefits.
      defence: I am asking only that they count for something. With so many lives at stake, even a modest weight changes the answer.
      question: Why should someone's suffering count for less because of the year they are born?
second:
  text: Our first duty is to the people who are here and in need, and a decent present is the best gift we can leave the future.
  weighing:
    - The harm on my side is certain and has already begun. Yours rests on a forecast.
    - Those who come later will have years to prepare and tools that we lack. People in need today have only us.
  points:
    - id: urgent-need
      label: need that cannot wait
      claim: People who are suffering now cannot wait for benefits decades away.
      paraphrases:
        - Real people today matter more than hypothetical ones.
        - You can't ask the hungry to think about next century.
        - A family that cannot heat its home needs help this winter.
        - Spend the oil money on clinics now instead of locking it in a fund.
      paths:
        - chain: '[SUBJECT] | + delivers | immediate help | - relieves | present hardship'
          because: resources go to people who need them this year
          ends: bad
        - chain: '[SUBJECT] | - diverts | immediate help | - relieves | present hardship'
          because: resources are tied up in gains that are decades away
          ends: bad
      impact: The people asked to wait are often old, ill or poor, and many will never see the future that they paid for.
      rebuttals:
        - kind: turn
          text: There is always an urgent need, so on that logic we never prepare for anything. Today's emergencies are what yesterday's leaders put off.
        - kind: deny
          text: Caring for the future need not come out of the pockets of the desperate. The comfortable can carry that cost.
      defence: In real budgets the comfortable defend their share, and the sacrifice slides down to those who cannot. Meet their need first and then save.
      question: What do you say to someone who goes without today and will not live to see the benefit?
    - id: richer-future
      label: richer descendants
      claim: Later generations will be richer and better equipped than we are.
      paraphrases:
        - Our grandchildren will have technology that we can't imagine.
        - Sacrificing for the future takes from the poor to give to the rich.
        - A growing economy makes today's debt easy to repay.
        - Bangladesh will afford sea walls far more easily in fifty years.
      paths:
        - chain: '[SUBJECT] | - eases | needless sacrifice | + deepens | present hardship'
          because: costs are left to a time better able to bear them
          ends: bad
        - chain: '[SUBJECT] | + demands | needless sacrifice | + deepens | present hardship'
          because: people with less are made to pay for people with more
          ends: bad
      impact: Making today's workers go without for their wealthier descendants moves money from the poorer to the richer.
      rebuttals:
        - kind: deny
          text: A richer future is not a law of nature. It came about because each generation invested, and it stops when one only consumes.
        - kind: shrink
          text: The future may be richer on average, but averages do not pay the bill. The damage will land on its poorest people.
      defence: Knowledge accumulates even through wars and slumps. Whatever we can do about a problem, they will start from there and know more.
      question: Should our great-grandparents, with all that they lacked, have gone without even more for our sake?
    - id: unknowable
      label: guessing the future
      claim: We cannot know what people in the distant future will need.
      paraphrases:
        - Long-range predictions are nearly always wrong.
        - You are trading a certain cost for a speculative gain.
        - Experts once warned of overpopulation and now fear falling birth rates.
        - A railway planned for fifty years ahead may be obsolete when it opens.
      paths:
        - chain: '[SUBJECT] | - avoids | speculative commitments | + cause | wasted resources'
          because: effort goes where we can see and check the results
          ends: bad
        - chain: '[SUBJECT] | + locks in | speculative commitments | + cause | wasted resources'
          because: plans rest on forecasts that nobody can test for decades
          ends: bad
      impact: When the forecast fails, real people have made the sacrifice and nobody at all receives the benefit.
      rebuttals:
        - kind: deny
          text: We know the basics of what future people will need. They will want health, safety, clean water and freedom from our debts.
        - kind: turn
          text: An uncertain future could be worse than we expect as easily as better. Not knowing is the very reason why people buy insurance.
      defence: Knowing that they will want safety does not tell us what will threaten it. With present needs we can see whether our help works, and correct it.
      question: Which of today's biggest problems would a planner a century ago have got right?
    - id: present-builds-future
      label: building from today
      claim: Meeting people's needs today is the surest way to leave a better future.
      paraphrases:
        - The next generation is being raised by this one.
        - Prosperity now is what pays for tomorrow.
        - Cutting schools to lower the debt hurts the very children it is meant to help.
        - A well-fed child becomes a productive parent.
      paths:
        - chain: '[SUBJECT] | + supports | today''s families | + nurture | the next generation'
          because: parents with enough can give their children a good start
          ends: good
        - chain: '[SUBJECT] | - squeezes | today''s families | + nurture | the next generation'
          because: the sacrifice comes out of homes where children are growing up
          ends: good
      impact: Hardship is inherited. A child who goes without today carries it into adult life and hands it on.
      rebuttals:
        - kind: shrink
          text: Some spending on the present does last, but much is simply consumed. You cannot call every comfort an investment in our children.
        - kind: deny
          text: What helps today does not always help tomorrow. A boom built on debt or on stripped resources leaves the next generation with the wreckage.
      defence: The most valuable thing that anyone inherits is a healthy, educated and stable society. That can only be built out of people who are alive now.
      question: How do you help the next generation by making its parents poorer?
    - id: consent-of-living
      label: keeping the public willing
      claim: Long-term plans collapse when they ask too much of people today.
      paraphrases:
        - Voters will throw out anyone who imposes that much pain.
        - Sacrifice for a distant goal causes a backlash and gets reversed.
        - Fuel tax rises brought protesters on to French streets and were dropped.
        - The next government will just raid the fund.
      paths:
        - chain: '[SUBJECT] | + earns | public support | + sustains | long-term progress'
          because: people feel some benefit within their own lives
          ends: good
        - chain: '[SUBJECT] | - drains | public support | + sustains | long-term progress'
          because: people feel the cost long before they see any return
          ends: good
      impact: People endure the pain, the plan is scrapped before it pays off, and the next attempt is harder to sell.
      rebuttals:
        - kind: deny
          text: People do accept sacrifice for the future when it is explained and fairly shared. They save, plant and build for their children all the time.
        - kind: shrink
          text: Anger at a long-term measure peaks at the start. Once people have adjusted, few governments go to the trouble of undoing it.
      defence: A plan that takes thirty years must survive every election along the way. Its opponents need to win only one.
      question: Who keeps this going when somebody runs for office promising to end the pain?
