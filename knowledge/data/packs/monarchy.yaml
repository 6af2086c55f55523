format: 1
id: monarchy
motion: We should abolish the monarchy
topic_side: against
same:
  - We should end the monarchy
  - We should scrap the monarchy
  - We should get rid of the monarchy
  - We should abolish the royal family
  - We should abolish monarchies
  - We should abolish the British monarchy
  - The UK should abolish the monarchy
  - Britain should become a republic
  - We should become a republic
  - We should replace the monarch with an elected head of state
  - The monarchy is outdated
  - The monarchy does more harm than good
  - We oppose the monarchy
opposite:
  - We should keep the monarchy
  - We should retain the monarchy
  - We should preserve the monarchy
  - We should keep the royal family
  - Britain should keep its monarchy
  - The UK should remain a monarchy
  - The monarchy does more good than harm
  - We support the monarchy
  - We support constitutional monarchy
  - We support the royal family
author: model-written
points:
  - id: unelected
    side: for
    label: an unelected head
    claim: A head of state should be chosen by the people, not by birth.
    paraphrases:
      - Nobody voted for the king.
      - Hereditary power is undemocratic.
      - We can't remove a bad monarch.
      - Any citizen should be able to hold the top job.
    impact: The highest office in the land is closed to every child but one, and we must take whoever comes, however unfit.
    rebuttals:
      - kind: shrink
        text: A constitutional monarch reigns and does not rule. Every decision that matters is taken by people we elect.
      - kind: deny
        text: Democracy means that people get the system they want. An elected parliament can end the monarchy whenever voters ask it to.
    defence: If the office matters, we should choose who holds it. If it does not, there is no harm in letting us.
    question: What would you do if the next heir were plainly unfit?
  - id: privilege
    side: for
    label: inherited privilege
    claim: The monarchy entrenches the idea that birth matters more than merit.
    paraphrases:
      - It props up the class system.
      - No family is better than the rest of us.
      - Royals live in palaces while others use food banks.
      - It is a symbol of inequality.
    paths:
      - chain: the monarchy | + legitimises | class privilege | - blocks | social mobility
        because: the whole nation is taught to bow to an accident of birth
        starts: topic
        ends: good
    impact: We tell children that effort decides how far they go, and then have them curtsy to someone who was simply born.
    rebuttals:
      - kind: deny
        text: Crowns do not cause inequality. Norway and Denmark have monarchs, and are far more equal than the United States.
      - kind: shrink
        text: Privilege comes from money, schools and housing. Removing one family would not improve a single poor child's chances.
    defence: Those countries are equal because of their taxes, in spite of their crowns. It is harder to challenge unearned advantage while the state celebrates it.
    question: For what other public job would you accept being the last holder's child as a qualification?
  - id: cost
    side: for
    label: the royal bill
    claim: The monarchy costs the public money that could be better spent.
    paraphrases:
      - Taxpayers fund their lavish lifestyle.
      - Royal security and palaces cost a fortune.
      - That money should go to hospitals.
      - They get tax breaks nobody else does.
    paths:
      - chain: the monarchy | - drains | public money | + funds | public services
        because: a whole extended family must be housed and guarded
        starts: topic
        ends: good
    impact: People who cannot heat one home help to maintain several for one of the richest families in the country.
    example: In Britain, what passes from one monarch to the next is exempt from inheritance tax.
    rebuttals:
      - kind: shrink
        text: The royal bill is tiny beside any health budget. A president would need staff, guards and elections, and the palaces would still need roofs.
      - kind: turn
        text: The Crown's estates pay far more into the treasury than the royal household takes out, before you count a single visitor.
    defence: Those estates belong to the office and would stay with the nation. Ireland keeps a respected president for a fraction of the cost.
    question: Why should the public pay to guard and house the head of state's relatives?
  - id: secrecy
    side: for
    label: influence without scrutiny
    claim: Royals enjoy influence and protection without being held to account.
    paraphrases:
      - They lobby ministers in secret.
      - The royal family is above the law.
      - Scandals get covered up by the palace.
      - The king is exempt from rules that bind everyone else.
    paths:
      - chain: the monarchy | + shelters | secret lobbying | - undermines | accountability
        because: royals have private access to ministers and never face voters
        starts: topic
        ends: good
    impact: Laws that touch royal wealth can be shaped in private, and the public has no one to question or dismiss.
    example: Charles's letters to ministers, written as Prince of Wales, were released only after a long legal battle.
    rebuttals:
      - kind: shrink
        text: Royal secrecy can be ended by extending transparency laws. Ministers are already free to ignore a prince's letter.
      - kind: turn
        text: A president has donors to repay and a party to favour. That brings far more hidden influence than a family with nothing to run for.
    defence: A president who abuses the office can be investigated and removed. Deference is the very thing that keeps royal exemptions from being repealed.
    question: To whom does a citizen complain about the king?
  - id: relic
    side: for
    label: a relic of empire
    claim: The monarchy ties the nation to a past that many citizens reject.
    principle: tradition/second
    paraphrases:
      - It is an outdated feudal relic.
      - The crown stands for colonialism and slavery.
      - Royals don't represent a modern diverse country.
      - Young people feel no connection to them.
    paths:
      - chain: the monarchy | + glorifies | imperial nostalgia | - weakens | social cohesion
        because: royal jewels and honours still celebrate conquest
        starts: topic
        ends: good
    impact: Citizens whose grandparents were ruled in that crown's name are asked to treat it as the symbol of their belonging.
    example: Barbados replaced the Queen with a president, describing it as leaving its colonial past behind.
    rebuttals:
      - kind: deny
        text: Empire was the work of governments and traders, and republics such as France had empires too. Removing a king settles none of that history.
      - kind: turn
        text: A crown that has changed with the country can help to reconcile it. Former colonies freely choose to meet in a Commonwealth that the monarch heads.
    defence: A country cannot change its history, but it can choose what to honour. This is the one institution whose whole claim is descent from that past.
    question: If we were founding the country today, would anyone suggest a king?
  - id: weak-check
    side: for
    label: a powerless referee
    claim: An unelected monarch is too weak to stop a government abusing its power.
    paraphrases:
      - The king just rubber-stamps whatever ministers want.
      - Royal prerogative hands the prime minister unchecked power.
      - An elected president could defend the constitution.
      - The crown is useless in a crisis.
    paths:
      - chain: the monarchy | + shields | executive power | - weakens | parliamentary scrutiny
        because: a ruler with no mandate dares not refuse a prime minister
        starts: topic
        ends: good
    impact: The seat where a guardian of the constitution should sit is filled by someone whose survival depends on never acting.
    example: The Queen suspended Parliament on Boris Johnson's advice, and the Supreme Court ruled the suspension unlawful.
    rebuttals:
      - kind: deny
        text: Checking ministers is the job of courts and parliament, and they do it. The monarch is a last resort, as Spain's king was against a coup.
      - kind: turn
        text: A president with a mandate to intervene becomes a rival government. You trade a quiet referee for deadlock.
    defence: A president can have a few written powers and no more. Ireland's can send a doubtful bill to the court, and no deadlock follows.
    question: When would a king really say no to a prime minister?
  - id: neutral
    side: against
    label: a head above politics
    claim: A monarch unites the country by standing above party politics.
    paraphrases:
      - The king represents everyone whoever they vote for.
      - A president would be just another divisive politician.
      - The royals bring the nation together.
      - We need a neutral figurehead.
    paths:
      - chain: the monarchy | + provides | a neutral figurehead | + strengthens | national unity
        because: nobody had to be defeated for a king to take office
        starts: topic
        ends: good
    impact: At a time of grief or danger, someone can speak for the whole country whom half of it did not vote against.
    example: Elizabeth II's broadcast during the pandemic was welcomed across party lines.
    rebuttals:
      - kind: deny
        text: A head of state can be elected and still unite. Ireland's presidents have been widely loved, and they earned it.
      - kind: shrink
        text: A monarch unites only those who believe in monarchy. Many citizens feel nothing for the crown, and the affection depends on who happens to inherit.
    defence: Elections attract parties, donors and old grudges. You might get a beloved poet, but you are likelier to get a retired minister.
    question: Which living politician would you want as the face of the whole nation?
  - id: stability
    side: against
    label: constitutional stability
    claim: The monarchy gives a democracy stability while governments come and go.
    principle: conservatism/first
    paraphrases:
      - It provides continuity.
      - If it isn't broken don't fix it.
      - The crown is a safeguard against dictators.
      - Constitutional monarchies are among the most stable countries.
    paths:
      - chain: the monarchy | - restrains | would-be strongmen | - threaten | democracy
        because: soldiers and judges swear loyalty to someone no politician can replace
        starts: topic
        ends: good
    impact: However large the majority, a prime minister remains a servant who can be replaced by the afternoon.
    example: King Juan Carlos helped to defeat an attempted military coup in Spain.
    rebuttals:
      - kind: deny
        text: Stable countries kept their kings because they were stable. Italy's king handed power to Mussolini.
      - kind: shrink
        text: Continuity comes from courts, civil servants and respect for elections. Germany and Finland have it without a throne.
    defence: No safeguard is certain. A focus of loyalty outside politics is one more obstacle to a strongman, and the one office that he cannot run for.
    question: What in daily government works badly enough to justify this gamble?
  - id: tourism
    side: against
    label: royal tourism
    claim: The monarchy earns the country money by attracting visitors.
    paraphrases:
      - The royals bring in tourists.
      - They generate more than they cost.
      - Weddings and coronations boost the economy.
      - People come from all over to see the palace and the guards.
    paths:
      - chain: the monarchy | + attracts | tourism | + supports | jobs
        because: royal ceremonies advertise the country to the whole world
        starts: topic
        ends: good
    impact: Hotel staff, guides and shopkeepers earn a living from a fascination that no advertising budget could buy.
    rebuttals:
      - kind: deny
        text: Tourists come for the buildings and the history. Versailles is packed, and France has no king.
      - kind: outweigh
        text: Even if royalty sells some hotel rooms, that is no way to choose a head of state. A constitution is worth more than a souvenir trade.
    defence: Many countries have empty palaces. A living monarchy keeps producing weddings and coronations that the world stops to watch.
    question: How many people abroad would get up at dawn to watch a ceremonial president sworn in?
  - id: heritage
    side: against
    label: history and identity
    claim: The monarchy is a living link to the nation's history.
    principle: tradition/first
    paraphrases:
      - It is part of our culture and heritage.
      - Centuries of tradition shouldn't be thrown away.
      - The royals are central to our national identity.
      - People love the pageantry and jubilees.
    paths:
      - chain: the monarchy | + sustains | shared rituals | + build | a sense of belonging
        because: each generation marks the same coronations and jubilees
        starts: topic
        ends: good
    impact: Few things still bring neighbours to one table in the street, and a tradition once ended cannot be ordered back.
    rebuttals:
      - kind: deny
        text: A nation's history does not vanish with its crown. The castles, the language and the stories belong to the people.
      - kind: outweigh
        text: Being old does not make an institution right. We gave up many ancient customs because they treated people as unequal.
    defence: A museum keeps the objects and loses the practice. This tradition has survived by giving up its power, so keeping it oppresses nobody.
    question: What would you put in its place that people would hold a street party for?
  - id: diplomacy
    side: against
    label: royal diplomacy
    claim: The royal family gives the country influence abroad.
    paraphrases:
      - They are great ambassadors.
      - The monarchy is a source of soft power.
      - State visits help win trade deals.
      - The crown holds the Commonwealth together.
    paths:
      - chain: the monarchy | + builds | diplomatic goodwill | + strengthens | alliances
        because: foreign leaders prize an invitation to the palace
        starts: topic
        ends: good
    impact: A government gets a hearing from difficult leaders, through relationships that outlast any minister.
    example: Elizabeth II's state visit to Ireland was widely seen as a landmark in reconciliation.
    rebuttals:
      - kind: deny
        text: Countries sign deals out of interest, whatever the banquet. France and Germany have no trouble being heard.
      - kind: turn
        text: Royal envoys cannot be chosen or easily dropped. Their scandals embarrass the country, and their tours stir up memories of empire.
    defence: Interests decide the terms, but leaders are human and like to be honoured. It is a card that our rivals cannot play.
    question: Why do the presidents of great republics so badly want a royal welcome?
  - id: upheaval
    side: against
    label: the upheaval of change
    claim: Replacing the monarchy would consume years in a divisive constitutional fight.
    principle: conservatism/first
    paraphrases:
      - Most people want to keep the royals.
      - We have more important problems to solve.
      - Nobody agrees on what would replace it.
      - You would have to rewrite the entire constitution.
    paths:
      - chain: abolishing the monarchy | + triggers | constitutional disputes | - crowd out | urgent reforms
        because: every power of the Crown must be handed to someone new
        starts: motion
        ends: good
    impact: Housing and hospitals would wait while politicians fought over their own powers, and millions would lose something they love.
    example: Australia's referendum on a republic failed, with republicans split over how to choose a president.
    rebuttals:
      - kind: shrink
        text: Becoming a republic is a well-trodden path. Barbados did it peacefully, turning its governor-general into a president.
      - kind: outweigh
        text: A few years of argument would settle the matter for generations. Every widening of democracy was once called a distraction.
    defence: Swapping a distant monarch for a local deputy is the easy case. Where the Crown runs through the courts, the forces and the church, everything is reopened.
    question: Who would choose your president, and with what powers?
