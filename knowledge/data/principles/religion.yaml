format: 1
id: religion
name: Religion
first:
  text: Faith gives people meaning, and binds them into communities that look after one another. A society loses a great deal when that weakens.
  weighing:
    - The scandals make the news. The quiet good that faith does happens every day, in far more lives.
    - Bad institutions can be reformed. A community that has dissolved is very hard to build again.
  points:
    - id: community
      label: faith and belonging
      claim: Religion gives people a community that stands by them.
      paraphrases:
        - Faith brings people together.
        - Shared rituals give you a sense of belonging.
        - When my gran was ill, her church brought meals every day.
        - For new immigrants the mosque or temple is where they find friends.
      paths:
        - chain: '[SUBJECT] | + sustains | faith communities | - relieve | loneliness'
          because: shared worship brings the same people together every week
          ends: bad
        - chain: '[SUBJECT] | - weakens | faith communities | - relieve | loneliness'
          because: people drift apart without the practices they share
          ends: bad
      impact: It matters most to the old, the bereaved and the newly arrived, who may have nobody else to notice them.
      rebuttals:
        - kind: turn
          text: A religious community stands by you for as long as you conform. Doubt it or love the wrong person, and you can lose everyone at once.
        - kind: deny
          text: Belonging comes from meeting and caring for each other, and needs no creed. Clubs, unions and neighbourhoods provide it too.
      defence: A club shares your hobby. A congregation accepts a duty to you from birth to burial, and very little else does.
      question: What else brings young and old, rich and poor, into one room every week?
    - id: meaning
      label: meaning and comfort
      claim: Faith gives people purpose and comfort in the hardest parts of life.
      paraphrases:
        - Religion gives life meaning.
        - Believing in something bigger gives people hope.
        - Prayer helps people cope when someone they love dies.
        - Lots of addicts say God is what got them through recovery.
      paths:
        - chain: '[SUBJECT] | + nurtures | a sense of purpose | - holds off | despair'
          because: believers can see their suffering as part of something larger
          ends: bad
        - chain: '[SUBJECT] | - erodes | a sense of purpose | - holds off | despair'
          because: believers are cut off from what makes sense of their suffering
          ends: bad
      impact: For someone facing grief or death, that may be the only help left when medicine and money have run out.
      rebuttals:
        - kind: deny
          text: People find purpose in love, work and each other without any faith. Non-believers get through grief as well.
        - kind: turn
          text: The same faith that comforts one person fills another with guilt and dread. It can teach people to endure what they ought to escape.
      defence: Some people do find meaning elsewhere. That is no help to the many who have found it here.
      question: What would you offer a grieving believer in place of their faith?
    - id: morals
      label: moral guidance
      claim: Religion teaches people to live by a moral code.
      paraphrases:
        - Faith gives people a moral compass.
        - Our values of right and wrong come from religion.
        - Sunday school teaches kids honesty and forgiveness.
        - Fasting in Ramadan teaches self-control and care for the hungry.
      paths:
        - chain: '[SUBJECT] | + reinforces | moral habits | + build | social trust'
          because: believers are regularly reminded of what they owe to others
          ends: good
        - chain: '[SUBJECT] | - weakens | moral habits | + build | social trust'
          because: the teaching that calls people to account loses its hold
          ends: good
      impact: We all depend on strangers doing right when nobody is watching, and no police force can supply that.
      rebuttals:
        - kind: deny
          text: Morality does not depend on religion. Some of the least religious countries are among the safest and most honest.
        - kind: turn
          text: A moral code held to be sacred is very hard to correct. Decent people go on defending its cruel parts long after they would otherwise have stopped.
      defence: Knowing right from wrong is the easy part. Religion gets people to practise it, week after week, in company.
      question: Where else are adults regularly asked to examine how they have treated others?
    - id: charity
      label: religious charity
      claim: Religious groups care for people whom everyone else has overlooked.
      paraphrases:
        - Believers give and volunteer a huge amount.
        - Faith groups fill the gaps the government leaves.
        - Churches run the food banks and homeless shelters.
        - Sikh temples feed anyone who walks in for free.
      paths:
        - chain: '[SUBJECT] | + encourages | charitable work | - relieves | poverty'
          because: believers treat giving as a duty rather than a favour
          ends: bad
        - chain: '[SUBJECT] | - discourages | charitable work | - relieves | poverty'
          because: congregations under strain have less time and money to give
          ends: bad
      impact: Hungry and homeless people rely on that help tonight, and no replacement is waiting.
      example: Sikh gurdwaras serve free meals to all comers, whatever their faith.
      rebuttals:
        - kind: shrink
          text: Much religious giving goes on the religion's own buildings and clergy. The part that reaches the needy could be done by any charity.
        - kind: turn
          text: Religious help can come with a sermon attached. Desperate people should not have to please a faith to get care.
      defence: Any charity could do it, but it takes volunteers who keep turning up for decades. Faith is what keeps them coming.
      question: If those volunteers stopped tomorrow, who would take their shifts?
    - id: justice
      label: faith against injustice
      claim: Faith gives people the courage to stand up to unjust power.
      paraphrases:
        - Religion has driven great movements for justice.
        - Believers answer to something higher than the state.
        - The civil rights movement was organised from black churches.
        - The Church helped to bring down communism in Poland.
      paths:
        - chain: '[SUBJECT] | + strengthens | moral resistance | - checks | tyranny'
          because: believers draw on an authority that no ruler controls
          ends: bad
        - chain: '[SUBJECT] | - weakens | moral resistance | - checks | tyranny'
          because: people lose a source of authority that no ruler controls
          ends: bad
      impact: Where parties and newspapers have been crushed, a place of worship is often the last place where people can gather and say no.
      rebuttals:
        - kind: turn
          text: Faith has blessed unjust power at least as often as it has resisted it. Slaveholders and kings quoted the same scriptures as their opponents.
        - kind: shrink
          text: Brave people stand up to power with faith and without it. Trade unionists and students have filled the same prisons.
      defence: Rulers will borrow any idea that suits them. Faith gives the powerless a text that the ruler also claims to obey, and a congregation to stand with.
      question: Why do dictators work so hard to control religion, if it is no threat to them?
second:
  text: Religion puts authority beyond question, and people get hurt when they cannot question what rules them. It deserves no special deference.
  weighing:
    - The good that religion does can be had without it. The harm of a command that nobody may question is its own.
    - Comfort for those who fit in cannot pay for the suffering of those who do not.
  points:
    - id: oppression
      label: doctrine and discrimination
      claim: Religious doctrine is used to deny people equal treatment.
      paraphrases:
        - Religion has been used to oppress women and minorities.
        - People hide their prejudice behind holy books.
        - Gay teenagers get told they are sinful.
        - Women are barred from being priests just for being women.
      paths:
        - chain: '[SUBJECT] | - challenges | religious dogma | + entrenches | discrimination'
          because: old teachings have to answer to the people they affect
          ends: bad
        - chain: '[SUBJECT] | + strengthens | religious dogma | + entrenches | discrimination'
          because: old teachings gain an authority that few dare to question
          ends: bad
      impact: Those affected are told that their lower place is sacred, so even complaining becomes a sin.
      rebuttals:
        - kind: deny
          text: Prejudice borrows whatever language is to hand, religious or not. Secular states have denied people equal treatment just as readily.
        - kind: turn
          text: Religious doctrine has also been the great weapon against inequality. The campaigns against slavery and segregation were preached from pulpits.
      defence: An ordinary prejudice can be argued down. One that is taken for the will of God is protected from argument.
      question: Would you accept the same unequal treatment if no religion were behind it?
    - id: conflict
      label: sectarian conflict
      claim: Religion divides people into rival groups and fuels conflict.
      paraphrases:
        - So many wars have been fought over religion.
        - It creates an us and them mentality.
        - Look at Catholics and Protestants in Northern Ireland.
        - Separate faith schools mean kids grow up suspicious of each other.
      paths:
        - chain: '[SUBJECT] | - softens | sectarian divisions | + fuel | violence'
          because: creed counts for less in how neighbours treat each other
          ends: bad
        - chain: '[SUBJECT] | + hardens | sectarian divisions | + fuel | violence'
          because: neighbours learn to sort each other by creed
          ends: bad
      impact: Minorities pay first, and the grievance is handed down to children who had no part in it.
      rebuttals:
        - kind: deny
          text: Conflicts called religious are mostly about land and power. Take away the faith and the same groups would fight under another flag.
        - kind: shrink
          text: Nearly all believers live peacefully beside people of other faiths. You are judging billions by a violent few.
      defence: A quarrel over land can be settled by sharing it. Call the land holy and every compromise becomes a betrayal.
      question: How do two groups compromise when each believes that God has ruled it out?
    - id: pressure
      label: pressure to believe
      claim: Religion is pressed on people who never freely chose it.
      paraphrases:
        - Children are indoctrinated before they can think for themselves.
        - Nobody should have a faith forced on them.
        - A baby can't agree to be baptised.
        - Kids who sit out school prayers get treated as outsiders.
      paths:
        - chain: '[SUBJECT] | - eases | pressure to conform | - stifles | independent thought'
          because: people get room to decide their beliefs for themselves
          ends: good
        - chain: '[SUBJECT] | + increases | pressure to conform | - stifles | independent thought'
          because: doubting means disappointing everyone you depend on
          ends: good
      impact: People spend their lives under rules that they do not believe in, because leaving would cost them their families.
      rebuttals:
        - kind: deny
          text: Every child is raised in some view of the world, religious or not. Adults leave their parents' faith all the time, so upbringing is not force.
        - kind: outweigh
          text: Passing on a faith is part of raising a family. Having outsiders decide which beliefs may be handed down is a far heavier pressure.
      defence: Most views can be dropped without being threatened with damnation or exile. That some pay the price of leaving does not make it fair.
      question: If faith is freely chosen, why do most believers have the same one as their parents?
    - id: authority
      label: unchecked religious power
      claim: Religious authority shields powerful people from scrutiny.
      paraphrases:
        - Religious leaders abuse the trust people put in them.
        - Faith institutions think they are above the law.
        - The church covered up abuse for decades.
        - TV preachers get rich off followers who can barely pay rent.
      paths:
        - chain: '[SUBJECT] | - limits | deference to clergy | + conceals | abuse of power'
          because: religious leaders face the same questions as anybody else
          ends: bad
        - chain: '[SUBJECT] | + deepens | deference to clergy | + conceals | abuse of power'
          because: challenging a leader comes to look like challenging God
          ends: bad
      impact: Victims stay silent for years, because the person who harmed them is the one everybody trusts.
      rebuttals:
        - kind: deny
          text: Powerful people have escaped scrutiny in sport, schools and film studios too. The cause is secrecy, and the cure is the same with or without religion.
        - kind: turn
          text: Religious authority is often the one voice that rulers cannot silence. It has held dictators to account when nobody else could.
      defence: A coach or a producer can threaten your career. Only a religious leader can claim power over your soul.
      question: To whom do you appeal against someone who claims to speak for God?
    - id: reason
      label: faith against evidence
      claim: Religion teaches people to accept claims without evidence.
      paraphrases:
        - Faith discourages critical thinking.
        - Dogma holds back science and progress.
        - Some parents pray over a sick child instead of calling a doctor.
        - Churches fought stem cell research.
      paths:
        - chain: '[SUBJECT] | - challenges | unquestioning belief | - obstructs | sound decisions'
          because: people are expected to give reasons that others can check
          ends: good
        - chain: '[SUBJECT] | + rewards | unquestioning belief | - obstructs | sound decisions'
          because: people are praised for believing what they cannot check
          ends: good
      impact: A belief that rests on no evidence cannot be corrected by any. When it is wrong about medicine or the world, people go on paying for the mistake.
      rebuttals:
        - kind: deny
          text: Religion has long traditions of argument and doubt. It founded universities, and many great scientists have been devout.
        - kind: shrink
          text: Most believers see a doctor and trust an engineer like anybody else. Their faith answers questions of meaning, which no evidence could settle.
      defence: Believers reason well wherever their doctrine is silent. The trouble comes where the two collide, and they have been taught that doubt is the failing.
      question: What evidence would lead a faith to give up one of its central teachings?
