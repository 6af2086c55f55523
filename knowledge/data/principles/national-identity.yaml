format: 1
id: national-identity
name: National identity
first:
  text: A country is millions of strangers, and shared pride is what makes them willing to look after one another.
  weighing:
    - Every other good in this debate needs people to pull together. I am defending the reason that they do.
    - Pride that goes too far can be argued down. A country that has stopped feeling like one is far harder to mend.
  points:
    - id: common-ground
      label: a shared national identity
      claim: A shared national identity unites people across class, faith and region.
      paraphrases:
        - Patriotism gives us something in common that is bigger than our differences.
        - Without a national story, everyone retreats into their own tribe.
        - When the national team plays, rich and poor cheer for the same side.
        - One flag and one anthem held the new state together after independence.
      paths:
        - chain: '[SUBJECT] | + strengthens | national identity | + builds | social cohesion'
          because: people are reminded of what they have in common
          ends: good
        - chain: '[SUBJECT] | - weakens | national identity | + builds | social cohesion'
          because: people lose the few things that they all have in common
          ends: good
      impact: People who feel that they are one nation can lose an argument to each other and still live together afterwards.
      rebuttals:
        - kind: deny
          text: A national identity is never neutral between groups. It is usually the largest group's faith and language, with everyone else invited to applaud.
        - kind: shrink
          text: The unity that a flag brings lasts about as long as the parade. People go home to the same unequal streets with the same quarrels.
      defence: A nation is the widest loyalty that most people really feel, and a newcomer can join it. Take it away and they fall back on blood and creed.
      question: What else do a banker in the capital and a farmer on the border both belong to?
    - id: sacrifice
      label: willingness to contribute
      claim: People give more for others when they feel part of one nation.
      paraphrases:
        - Love of country is why citizens pay their taxes and do their duty.
        - Nobody makes sacrifices for a place that they feel nothing for.
        - Rich regions only pay for poor ones because they see them as compatriots.
        - Ukrainians queued to enlist because they believed in their nation.
      paths:
        - chain: '[SUBJECT] | + nurtures | national loyalty | + inspires | public service'
          because: people come to see distant strangers as their own
          ends: good
        - chain: '[SUBJECT] | - erodes | national loyalty | + inspires | public service'
          because: people stop seeing distant strangers as their own
          ends: good
      impact: The sick, the poor and the flooded all depend on help from people who will never meet them.
      rebuttals:
        - kind: deny
          text: People contribute when the system is fair and works, and national feeling has little to do with it. Plenty of flag-wavers hide their money abroad.
        - kind: turn
          text: A readiness to sacrifice for the nation is easily exploited. The poor are asked for their wages and their sons, and are paid in medals.
      defence: No system feels fair to someone who puts in more than they get back, unless they care about the people it goes to. The nation is why they care.
      question: Why should anyone pay for a hospital at the far end of the country, if its patients are nothing to them?
    - id: dignity
      label: pride and self-respect
      claim: Pride in their nation gives people dignity and a sense of where they belong.
      paraphrases:
        - People need roots, and a history that they can be proud of.
        - Teaching a nation to be ashamed of itself destroys its confidence.
        - Bringing the bronzes home restores a colonised people's pride.
        - An Olympic gold lets a small country hold its head high.
      paths:
        - chain: '[SUBJECT] | + feeds | national pride | + gives | a sense of worth'
          because: people see their own history and achievements honoured
          ends: good
        - chain: '[SUBJECT] | - wounds | national pride | + gives | a sense of worth'
          because: people see their own history and achievements slighted
          ends: good
      impact: This matters most to those with no wealth or title to be proud of, and to nations long told that they were inferior.
      rebuttals:
        - kind: turn
          text: Tie people's dignity to the nation and every criticism of it becomes a personal insult. That makes them touchy, and no more secure.
        - kind: outweigh
          text: National pride is what leaders hand out when they have no jobs or houses to offer. A decent life does far more for anyone's dignity.
      defence: People have gone hungry for the right to fly their own flag. They clearly do not think that comfort is a substitute for respect.
      question: Would you tell a people who fought for their independence that their pride in it is a mistake?
    - id: ideals
      label: living up to national ideals
      claim: Love of country moves people to hold it to its own best ideals.
      paraphrases:
        - The real patriot is the one who wants the nation to do better.
        - Reformers win by appealing to the values the country says it was founded on.
        - Martin Luther King quoted the Declaration of Independence back at America.
        - People march against corruption because they are ashamed to see their homeland robbed.
      paths:
        - chain: '[SUBJECT] | + upholds | national ideals | + inspire | reform'
          because: citizens are reminded of what their country claims to stand for
          ends: good
        - chain: '[SUBJECT] | - discredits | national ideals | + inspire | reform'
          because: citizens stop believing that their country stands for anything
          ends: good
      impact: Campaigners get a standard that even their opponents have sworn to, and that is how a minority wins over a majority.
      rebuttals:
        - kind: deny
          text: National ideals are vague enough for anyone to claim. The defenders of every injustice waved the same flag as the people who fought it.
        - kind: turn
          text: Making reform a matter of patriotism means that victims must praise the country before they may complain. Those too angry to do so go unheard.
      defence: Both sides may wave the flag, but only one can point to a broken promise. People will change to be true to themselves long before they change to please an accuser.
      question: Who works to improve a country that they have given up believing in?
    - id: cede-flag
      label: leaving the flag to extremists
      claim: When moderates give up on national pride, extremists get to define it.
      paraphrases:
        - People will love their country anyway, so decent leaders had better speak to that.
        - Sneer at patriotism and you hand it to the far right.
        - If only racists fly the flag, it becomes a racist flag.
        - Scrapping the national holiday is a gift to the ultranationalists.
      paths:
        - chain: '[SUBJECT] | + fosters | inclusive patriotism | - holds back | extreme nationalism'
          because: ordinary people get a decent way to love their country
          ends: bad
        - chain: '[SUBJECT] | - sidelines | inclusive patriotism | - holds back | extreme nationalism'
          because: ordinary people lose a decent way to love their country
          ends: bad
      impact: Minorities pay the most when the only people speaking for the nation are those who want them out of it.
      rebuttals:
        - kind: turn
          text: Competing with extremists over national pride moves the contest on to their ground. They can always wave the flag harder, and you have made it the test.
        - kind: deny
          text: Extremists do not grow for want of moderate flag-waving. They grow on lost jobs and broken services, and thrive in very patriotic countries.
      defence: The feeling is there whether or not we approve of it. Somebody will tell people what their country means, and I would like it to be somebody decent.
      question: If respectable people will not speak for the nation, who do you expect to?
second:
  text: A nation that is busy admiring itself stops seeing its own faults, and stops seeing the people it leaves out.
  weighing:
    - Pride is a pleasant feeling for those who already belong. Being treated as a foreigner at home shapes a whole life.
    - People can find belonging in many places. There is nowhere to hide from a state that has decided you are disloyal.
  points:
    - id: outsiders
      label: who gets left out
      claim: Defining who belongs to the nation marks everyone else as an outsider.
      paraphrases:
        - National identity always ends up meaning the majority's identity.
        - Patriotism slides into xenophobia against anyone who looks or prays differently.
        - A Hindu idea of India makes Muslims guests in their own home.
        - An anthem about the settlers tells indigenous children that it is not their country.
      paths:
        - chain: '[SUBJECT] | - challenges | narrow nationalism | + fuels | discrimination'
          because: people no longer need the majority's customs to count as belonging
          ends: bad
        - chain: '[SUBJECT] | + promotes | narrow nationalism | + fuels | discrimination'
          because: the majority's customs become the test of who belongs
          ends: bad
      impact: People who have never had another home must keep proving their loyalty, to employers, neighbours and the police.
      rebuttals:
        - kind: deny
          text: A nation can be defined by citizenship and shared values, which anyone can adopt. Newcomers are often the proudest of all.
        - kind: turn
          text: Without a national identity to join, minorities stay outsiders for good. It is what lets them say that they belong as much as anyone.
      defence: Even a test of values is only ever put to some people. Nobody asks the majority to prove that they hold them.
      question: Who decides what a true member of the nation is like, and what happens to those who do not match?
    - id: whitewash
      label: whitewashing the past
      claim: National pride makes a country hide the wrongs in its own history.
      paraphrases:
        - Patriotic myths erase the victims and turn villains into heroes.
        - You cannot make amends for a past that you insist was glorious.
        - Textbooks that celebrate the empire skip the famines and massacres.
        - Statues of slave owners teach us to honour them and forget the enslaved.
      paths:
        - chain: '[SUBJECT] | - punctures | national myths | - block | an honest reckoning'
          because: the uncomfortable parts of the story get a hearing
          ends: good
        - chain: '[SUBJECT] | + sustains | national myths | - block | an honest reckoning'
          because: the flattering parts of the story crowd out the rest
          ends: good
      impact: The victims' descendants live with the damage, and are told that it never happened or was for their own good.
      rebuttals:
        - kind: deny
          text: Pride in a country does not require lying about it. A nation can honour its achievements and its victims, as many do on the same street.
        - kind: turn
          text: People face a nation's wrongs only if they feel that its history is theirs. Without that attachment, the crimes are just something that strangers once did.
      defence: Pride and truth get along until the truth touches a hero. Then it is always the awkward chapter that gets shortened.
      question: When the facts spoil the national story, which of the two do you expect to give way?
    - id: silences-dissent
      label: loyalty as a weapon
      claim: Leaders use patriotism to paint their critics as traitors.
      paraphrases:
        - Wrap a policy in the flag and nobody dares to question it.
        - Nationalism breeds blind obedience and distracts from the government's failures.
        - Anyone who doubted the invasion was accused of hating the troops.
        - Journalists who expose corruption get branded anti-national.
      paths:
        - chain: '[SUBJECT] | - discourages | blind loyalty | - silences | criticism of government'
          because: doubting the official story becomes a respectable thing to do
          ends: good
        - chain: '[SUBJECT] | + encourages | blind loyalty | - silences | criticism of government'
          because: doubting the official story starts to look like betrayal
          ends: good
      impact: Bad wars and corrupt ministers go unchallenged, because the people who could expose them fear being called the enemy.
      rebuttals:
        - kind: deny
          text: Loving a country is different from obeying its government, and people know it. Crowds that bring down rulers usually carry the national flag.
        - kind: shrink
          text: A leader who wants to smear critics does not need patriotism. Religion, class or the revolution will serve just as well.
      defence: The government owns the ceremonies, the uniforms and the schoolbooks. It is far better placed than any protester to pass itself off as the nation.
      question: How does someone oppose a policy once supporting it has become the test of loving their country?
    - id: hostility
      label: rivalry between nations
      claim: National pride turns other countries into enemies and compromise into humiliation.
      paraphrases:
        - Nationalism is how wars start.
        - Once honour is at stake, no leader can afford to back down.
        - Two countries will risk a war over an empty rock because it is sacred soil.
        - Cricket between India and Pakistan becomes a proxy for hatred.
      paths:
        - chain: '[SUBJECT] | - cools | national rivalry | + fuels | conflict'
          because: disputes stop being treated as tests of a country's honour
          ends: bad
        - chain: '[SUBJECT] | + inflames | national rivalry | + fuels | conflict'
          because: disputes come to be treated as tests of a country's honour
          ends: bad
      impact: Quarrels that could be settled over a table last for generations, and young people die in them.
      rebuttals:
        - kind: deny
          text: Loving your own country does not mean hating another, any more than loving your family does. Many proud nations are the best of neighbours.
        - kind: turn
          text: National pride also keeps the peace. An aggressor thinks twice about a people who will plainly fight for their home.
      defence: Pride is friendly while nothing is at stake. At the first real dispute, it is what makes a fair deal look like surrender.
      question: How does a leader give any ground to a neighbour after telling voters that the nation's honour is on the line?
    - id: moral-borders
      label: caring only for our own
      claim: Putting the nation first teaches us that foreigners' lives count for less.
      paraphrases:
        - A border is a morally arbitrary place for compassion to stop.
        - Our own people first means that everyone else can suffer.
        - Rich countries hoarded vaccines while nurses abroad had none.
        - We shrug at refugees drowning because they hold the wrong passport.
      paths:
        - chain: '[SUBJECT] | - curbs | national selfishness | - undermines | help for foreigners'
          because: people learn to look past the passport of someone in need
          ends: good
        - chain: '[SUBJECT] | + feeds | national selfishness | - undermines | help for foreigners'
          because: people learn to check the passport of someone in need
          ends: good
      impact: Those who bear the cost live abroad and have no vote here, so our sympathy is the only protection that they have.
      rebuttals:
        - kind: deny
          text: Caring for compatriots does not use up our care for foreigners. People learn duty close to home, and proud countries are often generous ones.
        - kind: outweigh
          text: A country does owe its own people more, since they keep its laws and pay its bills. A duty owed equally to everyone gets carried out by nobody.
      defence: A little preference would be one thing. In practice a small convenience at home outweighs a life abroad, and we call that loyalty.
      question: Why should the same suffering matter less a mile beyond the border?
